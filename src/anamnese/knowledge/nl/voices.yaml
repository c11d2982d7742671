# How a Dutch case is framed. The markup is explained in docs/knowledge.md.

conjunction: en
decimal_mark: ","
units:
  minute: [minuut, minuten, min]
  hour: [uur, uur, uur]
  day: [dag, dagen, dagen]
  week: [week, weken, weken]
  month: [maand, maanden, mnd]
  year: [jaar, jaar, jaar]

ages:
  0: {person: ["{jongetje|meisje}", "baby", "zuigeling"], relative: ["mijn {zoontje|dochtertje}", "ons {zoontje|dochtertje}", "onze baby"]}
  1: {person: ["{jongen|meisje}", "{jongetje|meisje}"], relative: ["mijn {zoontje|dochtertje}", "onze {zoon|dochter}", "mijn {kleinzoon|kleindochter}"]}
  12: {person: ["{jongen|meisje}"], relative: ["mijn {zoon|dochter}", "onze {zoon|dochter}", "mijn {neefje|nichtje}"]}
  18: {person: ["{man|vrouw}", "{patiënt|patiënte}"], relative: ["mijn {vriend|vriendin}", "mijn {broer|zus}", "mijn {zoon|dochter}", "mijn partner"]}
  32: {person: ["{man|vrouw}", "{patiënt|patiënte}"], relative: ["mijn {man|vrouw}", "mijn partner", "mijn {broer|zus}"]}
  62: {person: ["{man|vrouw}", "{patiënt|patiënte}"], relative: ["mijn {vader|moeder}", "mijn {man|vrouw}", "mijn {buurman|buurvrouw}", "mijn {schoonvader|schoonmoeder}"]}

vitals:
  cited:
    systolic: ["bloeddruk $systolic/$diastolic mmHg", "bovendruk $systolic mmHg"]
    heart_rate: ["pols $heart_rate/min"]
    respiratory_rate: ["ademfrequentie $respiratory_rate/min"]
    temperature: ["temperatuur $temperature °C"]
    spo2: ["SpO2 $spo2%"]
    pain: ["pijnscore $pain/10"]
    glasgow: ["EMV $glasgow"]
  chart:
    systolic: ["bloeddruk $systolic/$diastolic mmHg", "RR $systolic/$diastolic", "RR $systolic/$diastolic mmHg", "BD $systolic/$diastolic"]
    heart_rate: ["pols $heart_rate/min", "pols $heart_rate", "HF $heart_rate", "P $heart_rate"]
    respiratory_rate: ["ademfrequentie $respiratory_rate/min", "AF $respiratory_rate", "AH $respiratory_rate/min"]
    temperature: ["temperatuur $temperature °C", "temp $temperature", "T $temperature"]
    spo2: ["SpO2 $spo2%", "sat $spo2%", "sat $spo2% zonder O2"]
    pain: ["pijnscore $pain/10", "NRS $pain", "VAS $pain"]
    glasgow: ["EMV $glasgow", "GCS $glasgow"]
  spoken:
    systolic: ["bloeddruk $systolic/$diastolic mmHg", "tensie $systolic/$diastolic", "bloeddruk $systolic over $diastolic"]
    heart_rate: ["pols $heart_rate", "hartfrequentie $heart_rate/min"]
    respiratory_rate: ["ademfrequentie $respiratory_rate", "ademhaling $respiratory_rate per minuut"]
    temperature: ["temperatuur $temperature °C", "temperatuur $temperature"]
    spo2: ["saturatie $spo2%", "saturatie $spo2% bij kamerlucht"]
    pain: ["pijnscore $pain", "pijn $pain op 10"]
    glasgow: ["EMV $glasgow", "EMV-score $glasgow"]
  lay:
    systolic: ["<mijn|{zijn|haar}> bloeddruk is $systolic/$diastolic", "de bloeddrukmeter geeft $systolic over $diastolic aan"]
    heart_rate: ["<mijn|{zijn|haar}> hartslag is $heart_rate", "<mijn|{zijn|haar}> pols is $heart_rate"]
    temperature: ["de thermometer geeft $temperature aan", "<mijn|{zijn|haar}> temperatuur is $temperature"]
    pain: ["de pijn is een $pain op 10", "<ik geef|{hij|ze} geeft> de pijn een $pain"]
  relayed:
    respiratory_rate: ["we telden $respiratory_rate ademhalingen per minuut"]
    spo2: ["de saturatiemeter geeft $spo2% aan", "<mijn|{zijn|haar}> zuurstofgehalte is $spo2%"]
    glasgow: ["de hulpverlener heeft het over EMV $glasgow"]

voices:
  nurse:
    form: short
    chief_form: short
    history_form: short
    vitals_style: chart
    orders: [[opening, story, history, vitals, aside, closing], [opening, story, vitals, history, aside, closing]]
    joiners: [", ", ", ", "."]
    opening: ["{M|V} $age", "{M|V}, $age, $chief", "$person, $age. RvK: $chief", "$person, $age: $chief", "$age, $chief"]
    onset: ["sinds $ago", "begin $ago geleden", "duur $ago"]
    event: ["$ago geleden", "$ago geleden gebeurd"]
    history: ["VG: $history", "VG/med: $history", "voorgeschiedenis: $history"]
    vitals: ["$vitals", "$vitals", "controles: $vitals", "parameters: $vitals"]
    aside: ["familie aanwezig", "familie ingelicht", "polsbandje om", "geen verwijsbrief", "ID gecontroleerd"]
  clinician:
    form: prose
    history_form: short
    vitals_style: spoken
    orders: [[opening, story, history, vitals, aside, closing], [opening, story, vitals, history, aside, closing]]
    joiners: [".", ".", ".", " en ", "; "]
    opening: ["$person van $age, gezien op de SEH vanwege $chief", "een $person van $age wordt beoordeeld in verband met $chief", "het betreft een $person van $age", "$person, $age, op de spoed gezien wegens $chief", "$person van $age"]
    onset: ["de klachten zijn $ago geleden begonnen", "dit speelt sinds $ago", "de klachten bestaan sinds $ago"]
    event: ["dit is $ago geleden gebeurd", "het voorval vond $ago geleden plaats"]
    history: ["voorgeschiedenis en medicatie: $history", "achtergrond: $history", "verder te vermelden: $history"]
    vitals: ["bij binnenkomst: $vitals", "vitale parameters: $vitals", "bij triage: $vitals"]
    aside: ["er is een familielid bij", "de huisarts is niet geraadpleegd", "het is {zijn|haar} eerste bezoek aan de afdeling"]
  paramedic:
    form: prose
    history_form: short
    vitals_style: spoken
    ambulance: true
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", ", "]
    opening: ["we brengen een $person van $age met $chief", "overdracht ambulance: $person van $age met $chief", "dit is een $person van $age, we zijn opgeroepen voor $chief", "ambulance hier, we hebben een $person van $age"]
    onset: ["het is $ago geleden begonnen", "volgens de omgeving sinds $ago"]
    event: ["het is $ago geleden gebeurd", "dat was $ago geleden"]
    history: ["qua voorgeschiedenis: $history", "goed om te weten: $history"]
    vitals: ["laatste controles: $vitals", "ter plaatse $vitals", "onderweg $vitals"]
    aside: ["de familie komt met eigen vervoer", "{zijn|haar} spullen zitten in de tas", "er is een familielid meegereden"]
    closing: ["het ritformulier volgt", "nog vragen?", "dat was het van onze kant"]
  patient:
    speakers: [self]
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [story, opening, history, vitals, aside, closing], [opening, aside, story, history, vitals, closing]]
    joiners: [".", ".", " en ", ", "]
    opening: ["ik ben $age_number", "ik ben $age", "ik ben een {man|vrouw} van $age_number"]
    onset: ["het is $ago geleden begonnen", "dat is nu al $ago zo", "het duurt nu $ago"]
    event: ["het is $ago geleden gebeurd", "dat was $ago geleden"]
    history: ["$history", "o ja, $history", "voor de volledigheid: $history", "misschien goed om te weten: $history"]
    vitals: ["$vitals", "net gemeten: $vitals"]
    aside: ["ik wil niemand tot last zijn", "het zal wel niks zijn", "ik maak me echt zorgen", "mijn huisarts is op vakantie", "mijn familie drong erop aan", "ik heb het opgezocht en ben me rot geschrokken", "het komt slecht uit, ik heb een drukke week"]
    closing: ["wat moet ik doen?", "kan het wachten?", "wat denkt u?", "is het ernstig?"]
  relative:
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", " en ", ", "]
    opening: ["het gaat om $relative van $age", "$relative is $age oud", "ik bel voor $relative van $age", "hallo, het is voor $relative, {hij|ze} is $age"]
    onset: ["het is $ago geleden begonnen", "dat is nu al $ago zo", "het duurt nu $ago"]
    event: ["het is $ago geleden gebeurd", "dat was $ago geleden"]
    history: ["$history", "o ja, $history", "voor de volledigheid: $history", "misschien goed om te weten: $history"]
    vitals: ["$vitals", "net gemeten: $vitals"]
    aside: ["misschien maak ik me druk om niks", "ik vertrouw het niet", "de huisarts neemt niet op", "we wonen nogal afgelegen", "ik wil niemands tijd verdoen", "de hele familie is in rep en roer"]
    closing: ["wat moeten we doen?", "kan het wachten?", "is het ernstig?", "wat raadt u aan?"]
  forum:
    speakers: [self, self, self, other]
    form: lay
    history_form: lay
    vitals_style: lay
    casual: true
    orders: [[opening, story, history, vitals, aside, closing], [opening, aside, story, vitals, history, closing]]
    joiners: [".", ", ", ", ", " en "]
    opening: ["hoi allemaal, <ik ben|$relative is> $age", "<{man|vrouw} van $age_number hier|ik post dit voor $relative van $age>", "graag jullie advies, <ik ben|$relative is> $age oud", "even een vraagje <|over $relative >(<{m|v}, |>$age)"]
    onset: ["het is $ago geleden begonnen", "duurt nu al $ago", "dit speelt sinds $ago"]
    event: ["is $ago geleden gebeurd", "dat was $ago geleden"]
    history: ["$history", "ter info: $history", "geen idee of het uitmaakt maar $history"]
    vitals: ["$vitals", "even de cijfers: $vitals"]
    aside: ["dit is mijn eerste bericht hier", "ik heb op het forum gezocht maar niks gevonden", "een afspraak krijgen lukt niet", "ik zit er behoorlijk mee", "zal wel niks zijn maar toch"]
    closing: ["herkent iemand dit?", "alvast bedankt", "wat zouden jullie doen?", "alle tips zijn welkom"]
