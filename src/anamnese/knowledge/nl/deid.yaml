# Dutch cues for de-identification. en/deid.yaml explains each key.

locale: nl_NL
hospital_surrogate: $name Ziekenhuis

cues:
  title: dr, drs, dhr, mw, mevr, prof, mej
  loose_title: dokter, meneer, mijnheer, mevrouw, heer, zuster, zr, broeder, juffrouw, professor, fam, familie
  title_after: aios, anios, aso, haio
  named: naam is, ik heet, hij heet, ze heet, zij heet, genaamd, voornaam, achternaam, familienaam, roepnaam, meisjesnaam, patiëntnaam, naam patiënt, initialen, voorletters
  signed: getekend, ondertekend, ondertekend door, afgetekend, gevalideerd door, geautoriseerd door, gedicteerd door, opgesteld door, operator, operateur, paraaf, groet, groeten, groetjes, mvg, hoogachtend, t.a.v., tav, i.o.m., iom, in overleg met, namens, diensthoofd, zorgverlener, begeleider, huisarts, supervisor
  role:
    - naam, patiënt, patiënte, pt, pte, cliënt, cliënte, bewoner, bewoonster, kind, baby, betreft, inzake
    - man, vrouw, echtgenoot, echtgenote, partner, zoon, zoontje, dochter, dochtertje, vader, moeder, mama, papa, broer, zus, oom, tante, neef, nicht, opa, oma, kleinzoon, kleindochter, schoonzoon, schoondochter, vriend, vriendin, buurman, buurvrouw, mantelzorger, voogd, mentor, contactpersoon, contact
    - chirurg, specialist, assistent, assistente, vpk, verloskundige, vroedvrouw, apotheker, diëtist, diëtiste, secretaresse, collega, behandelaar, aanvrager, verwijzer, uitvoerder, operateur, auteur, zorgverlener, anesthesist, internist, laborant, kinesist, poh
    - door, overleg met, besproken met, gesproken met, gebeld met, kopie aan, kopie naar, cc, zag, zagen, zagen wij, zag ik, voor
    - ik ben, dit is, spreekt met, beste, geachte, lieve, hoi, hallo, hey, dag, bedankt, liefs, gr
  particle: van, de, den, der, ter, ten, te, het, t, vd, vande, vanden, vander, sint
  eponym_before:
    - ziekte van, syndroom van, morbus, m, teken van, test van, proef van, reflex van, score van, schaal van, classificatie van, criteria van, trias van, tetralogie van, fenomeen van, manoeuvre van, handgreep van, methode van, formule van, wet van, operatie van, volgens, type
    - bundel van, buis van, kanaal van, klier van, klieren van, ligament van, spier van, cirkel van, lis van, kapsel van, eilandjes van, cellen van, lichaampjes van, punt van, driehoek van, ruimte van, plexus van, zenuw van, membraan van, divertikel van, cyste van, tumor van, fractuur van, angina van, verlamming van, vitamine, hepatitis, factor, groep, stadium
  eponym_after: syndroom, ziekte, score, schaal, test, reflex, teken, criteria, classificatie, fractuur, lymfoom, sarcoom, tumor, cyste, katheter, sonde, procedure, operatie, manoeuvre, virus, positief, negatief, stadium, coma, ademhaling, geruis, oedeem, slokdarm, dieet

  street: straat, laan, steenweg, plein, postbus, appartement
  resides: woont in, woont te, woon in, wonen in, wonende te, wonend in, woonachtig in, woonachtig te, woonplaats, geboren te, geboren in, geboorteplaats, afkomstig uit, verhuisd naar, gemeente, kom uit
  postcode: postcode
  hospital: mutualiteit, ziekenfonds, az, uz, umc, mc, zna, gza, wzc, ocmw, ggz, ggd, medisch centrum, algemeen ziekenhuis, universitair ziekenhuis, academisch ziekenhuis, universitair medisch centrum, campus, instituut, hospice, zorgbedrijf, zorggroep, stichting, vzw
  hospital_tail: site, locatie, dienst, afdeling, vzw
  hospital_name: sint, st, heilig, heilige, onze, koningin, koning, prinses
  visited: opgenomen in, opname in, overgeplaatst naar, overgebracht naar, geopereerd in, behandeld in, besproken in, verblijft in, opgenomen in het, overgeplaatst naar het, geopereerd in het, behandeld in het, zorginstelling
  generic:
    - algemeen, universitair, academisch, medisch, regionaal, lokaal, psychiatrisch, geriatrisch, ander, andere, eigen, dichtstbijzijnde, perifeer
    - dienst, afdeling, poli, seh, spoed, ic, ok, kamer, team, cardiologie, neurologie, chirurgie, geriatrie, pediatrie, radiologie, interne, geneeskunde, opname, ontslag, datum, leeftijd, geslacht, adres, mail, verslag, controle, overleg

  phone: telefoon, tel, telefoonnummer, telnr, gsm, mobiel, fax, toestel, tst, sein, dect, pieper, bereikbaar, bellen, bel, belt, terugbellen, rechtstreeks, doorkiesnummer, overleg via
  extension: toestel, tst, sein
  id: bsn, insz, niss, rrn, rijksregister, dossier, id, mrn, pid, riziv, agb, big, polis, iban, rekening, kenmerk, referentie, ref, nr, sleutel, paspoort, aanvraag, protocol, zorgpas
  label_filler: nr, nummer, is, op, via, van, het, naar, mij, me
  measure: rr, bd, bloeddruk, tensie, pijn, pijnscore, nrs, vas, score, emv, visus, kracht, souffle, titer, trombocyten, trombo, leukocyten, leuko, schema, dosis, dosering, ad
  unit: ie, eh, eenheden, tablet, tabletten, druppels, keer, maal, dd, dagen, weken, maanden, jaar, uur, minuten, mensen, patiënten, euro
  on_date: op, d.d., dd, datum, sinds, per, vanaf, tot, t/m, gepland, ontvangen, maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag
  born: geboren, geboren op, geboortedatum, geb, gebdat, gbd

  function:
    - de, het, een, deze, dit, die, dat, mijn, uw, zijn, haar, ons, onze, hun, geen, alle, elke, ik, je, jij, u, hij, zij, ze, we, wij, me, mij, hem, zich, wie, wat, waar, hoe, er
    - is, ben, bent, was, waren, heb, heeft, hebben, had, wordt, werd, worden, kan, kon, zal, zou, moet, mag, wil, gaat, komt, zegt, zei
    - en, of, maar, want, dus, als, dan, omdat, toen, van, in, op, te, aan, met, voor, na, naar, bij, door, om, over, uit, tot, sinds, via, per, zonder, tegen, rond, vanaf, wegens, vanwege, niet, wel, ook, nog, al, nu, hier, daar, zeer, erg, heel, vandaag, gisteren, morgen, jaar

endings:
  street: straat, laan, weg, plein, dreef, kade, gracht, singel, dijk, lei, steeg, baan, hof, pad, dam, plantsoen, markt, vest, kaai, wal, str
  hospital: ziekenhuis, ziekenhuizen, gasthuis, kliniek, praktijk, centrum, kinderdagverblijf, apotheek, verpleeghuis, verzorgingshuis, rusthuis, huisartsenpost
  role: arts, oloog, ologe, iater, therapeut, therapeute, verpleegkundige, verpleegster, contact
  id: nummer
word_endings: itis, ose, emie, urie, oom, pathie, ectomie, otomie, plastiek, scopie, grafie, ologie, algie, mycine, cilline, azol, isch, ische, atie, aties, heid, lijk, lijke, ering, eren, eerd, eerde, therapie, onderzoek, klachten, pijn, score, test, stoornis, ziekte, syndroom, beleid, plan, zorg, controle, verslag, lijst, meting, medicatie, functie, datum
interjections: eh, ehm, uh, uhm, euh, hm, hmm, oh, ah, ach, jeetje, o, ja, nee, oke, goh, pff, ho, nou, tja

dates:
  day_first: true
  dashed: true
  months: ["januari, jan", "februari, feb, febr", "maart, mrt", "april, apr", "mei, mei", "juni, jun", "juli, jul", "augustus, aug", "september, sep, sept", "oktober, okt", "november, nov", "december, dec"]
  weekdays: maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag, ma, di, wo, do, vr, za, zo
  ordinals: e, de, ste
  spelt_days: eerste, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf, dertien, veertien, vijftien, zestien, zeventien, achttien, negentien, twintig, eenentwintig, tweeëntwintig, drieëntwintig, vierentwintig, vijfentwintig, zesentwintig, zevenentwintig, achtentwintig, negenentwintig, dertig, eenendertig
  joiners: van
  ranges: tot, tot en met, t/m, en

columns:
  PERSON: naam, voornaam, achternaam, familienaam, roepnaam, patiëntnaam, naam patiënt, arts, huisarts, behandelaar
  ADDRESS: adres, straat
  LOCATION: woonplaats, plaats, gemeente, stad, geboorteplaats
  HOSPITAL: ziekenhuis, instelling, praktijk
  PHONE: telefoon, telefoonnummer, mobiel
  DATE: geboortedatum
  ID: bsn, insz, rijksregisternummer, patiëntnummer, dossiernummer
