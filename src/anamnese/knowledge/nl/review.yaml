# What reviewers read, on the page and in the sheets.

language: Nederlands
words:
  language: Taal
  name: Uw naam
  name_help: Gebruik steeds dezelfde naam, dan kunt u verder waar u gebleven was. Uw naam wordt nooit gepubliceerd.
  start: Beginnen
  choose: Kies een taak
  finished: U bent klaar met deze taak. Dank u wel.
  back: Vorige
  skip: Overslaan
  save: Opslaan en verder
  reveal: Opslaan en vergelijken
  saving: Bezig met opslaan…
  saved: Opgeslagen.
  not_saved: Niet opgeslagen.
  doubts: "Opgeslagen, maar controleer dit en sla dan opnieuw op:"
  offline: De server reageert niet. Laat deze pagina open en probeer het opnieuw.
  comment: Opmerking (niet verplicht)
  question: Vraag
  answer: Antwoord
  original: Origineel
  concepts: Begrippen
  suggested: voorstel
  rubric: Alle scoreomschrijvingen
  vignettes: Eén ziektebeeld, bij verschillende patiënten
  mined: Casus
  level: Uw urgentie
  ours: "Het corpus zegt:"
  missed: Gemiste persoonsgegevens
  nothing_missed: Nog geen.
  type_missed: Selecteer het, of typ het hier
  mark: Markeren

tasks:
  post-edit:
    name: Vertalingen verbeteren
    help: "Zorg dat de vertaling zegt wat er in het Engels staat, en laat codes als #Person1# staan. Over de gemarkeerde stukken bestaat twijfel."
    sheet: Zet de hele verbeterde tekst in question_edited of answer_edited. Zet een x bij approved als wat u leeg laat al klopt.
  risk: {name: De riskantste vertalingen verbeteren, help: "Eerst de vertalingen waarin een dosis, getal of ontkenning veranderd lijkt.", sheet: ""}
  label:
    name: Vragen labelen
    help: Vink aan waar de vraag over gaat. Met een letter springt u naar een label, met de spatiebalk vinkt u het aan.
    sheet: Zet een x bij approved als de voorgestelde labels kloppen. Zet anders alle juiste labels bij concepts, met puntkomma's ertussen, of - als er geen is.
  rate:
    name: Gesprekken beoordelen
    help: Lees het hele gesprek en geef scores van 1 (slecht) tot 5 (als een echt gesprek). Met de toetsen 1 tot 5 scoort u de criteria een voor een.
    sheet: Lees het hele gesprek en geef elk criterium een heel getal van 1 tot 5.
  triage:
    name: Triage valideren
    help: Kies de urgentie die u zou geven. Die van het corpus ziet u zodra uw keuze is opgeslagen.
    sheet: Vul bij level de urgentie in die u zou geven.
  deid:
    name: Maskering controleren
    help: Markeer elke naam, plaats, datum of elk nummer waaraan iemand te herkennen is. Het wordt in het hele corpus gemaskeerd.
    sheet: Kopieer naar missed elke naam, plaats, datum of elk nummer waaraan iemand te herkennen is, met puntkomma's ertussen. Zet een x bij approved als er niets is.
  disputed: {name: Meningsverschillen beslechten, help: Urgenties en labels waarover uw collega's het oneens zijn. Hun antwoorden ziet u niet., sheet: ""}

criteria:
  coherence:
    name: Samenhang
    help: Sluit elke beurt aan op de vorige?
    anchors: [De beurten staan los van elkaar., Springt vaak of begint opnieuw., "Te volgen, met een paar abrupte overgangen.", Eén kleine sprong., Loopt van begroeting tot afscheid.]
  consistency:
    name: Consistentie
    help: Blijven de feiten en de rollen gelijk?
    anchors: [Feiten of rollen wisselen steeds., Meerdere tegenstrijdigheden., Eén duidelijke tegenstrijdigheid., Eén twijfelachtig detail., Niets spreekt elkaar tegen.]
  fluency:
    name: Vlotheid
    help: Klinkt het als moedertaalsprekers die praten?
    anchors: [Moeilijk te begrijpen., "Veel fouten, of klinkt vertaald.", "Correct, maar schrijftaal.", "Natuurlijk, op een enkele zin na.", Het zou een transcript kunnen zijn.]
  relevance:
    name: Relevantie
    help: Gaat het over wat in dit specialisme speelt?
    anchors: [Gaat ergens anders over., "Medisch, maar past bij elk consult.", "De juiste onderwerpen, oppervlakkig.", "Specifiek, met een klein gat.", Specifiek en volledig.]
  clinical_use:
    name: Bruikbaarheid
    help: Zou u het gebruiken voor onderwijs of om een systeem te trainen?
    anchors: ["Nee: onjuist of onveilig.", Alleen na herschrijven., Na meerdere verbeteringen., Na één kleine verbetering., Zoals het is.]

levels:
  URGENCE_VITALE: {name: Levensbedreigend, help: "Direct hulp, of binnen 20 minuten"}
  URGENCE_MODEREE: {name: Dringend, help: Binnen twee uur zien}
  CONSULTATION_DIFFEREE: {name: Kan wachten, help: Een gewone afspraak volstaat}

speakers: {doctor: Arts, patient: Patiënt, companion: Begeleider}
flags: {dose: Dosis, number: Getal, unit: Eenheid, frequency: Frequentie, duration: Duur, negation: Ontkenning, opposite: Tegendeel, placeholder: Code, empty: Leeg, side: Links of rechts, drug: Geneesmiddel, omission: Weglating, addition: Toevoeging, repetition: Herhaling, untranslated: Niet vertaald}
approvals: [ja, j, waar]
refusals: [nee, onwaar]
