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
  7: {person: ["{jongen|meisje}"], relative: ["mijn {zoon|dochter}", "onze {zoon|dochter}", "mijn {kleinzoon|kleindochter}"]}
  12: {person: ["{jongen|meisje}"], relative: ["mijn {zoon|dochter}", "onze {zoon|dochter}", "mijn {neefje|nichtje}"]}
  18: {person: ["{man|vrouw}"], relative: ["mijn {vriend|vriendin}", "mijn {broer|zus}", "mijn {zoon|dochter}", "mijn partner"]}
  32: {person: ["{man|vrouw}"], relative: ["mijn {man|vrouw}", "mijn partner", "mijn {broer|zus}"]}
  62: {person: ["{man|vrouw}"], relative: ["mijn {vader|moeder}", "mijn {man|vrouw}", "mijn {buurman|buurvrouw}", "mijn {schoonvader|schoonmoeder}"]}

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
    opening:
      - "{M|V} $age"
      - "{M|V}, $age, $chief"
      - "$person, $age. RvK: $chief"
      - "$person, $age: $chief"
      - "$age, $chief"
      - "$person van $age"
      - "{patiënt|patiënte}, $age. Reden van komst: $chief"
      - "triage: $person, $age, $chief"
      - "{M|V}, $age. Hoofdklacht: $chief"
      - "leeftijd $age. Ingangsklacht: $chief"
      - "aanmelding SEH: $person van $age, $chief"
      - "$person ($age), $chief"
      - "triagenotitie, $person van $age"
    onset:
      - "sinds $ago"
      - "begin $ago geleden"
      - "duur $ago"
      - "$ago geleden begonnen"
      - "bestaat al $ago"
      - "klachtenduur $ago"
      - "ontstaan $ago geleden"
    event:
      - "$ago geleden"
      - "$ago geleden gebeurd"
      - "voorval $ago geleden"
      - "ca. $ago geleden"
      - "tijdstip: $ago geleden"
    history:
      - "VG: $history"
      - "VG/med: $history"
      - "voorgeschiedenis: $history"
      - "antecedenten: $history"
      - "relevante VG: $history"
      - "achtergrond: $history"
    vitals:
      - "$vitals"
      - "$vitals"
      - "controles: $vitals"
      - "parameters: $vitals"
      - "vitale functies: $vitals"
      - "bij triage: $vitals"
      - "metingen: $vitals"
    aside:
      - "familie aanwezig"
      - "contactpersoon genoteerd"
      - "polsbandje om"
      - "geen verwijsbrief"
      - "ID gecontroleerd"
      - "verzekeringsgegevens volgen"
      - "adresgegevens bijgewerkt"
    closing:
      - "einde notitie"
      - "triagegesprek afgerond"
      - "dossier aangemaakt"
      - "urgentie nog toe te kennen"
      - "graag urgentie bepalen"
      - "genoteerd door triagist"
      - "zie verder dossier"
      - "kleurcode volgt"
  clinician:
    form: prose
    history_form: short
    vitals_style: spoken
    orders: [[opening, story, history, vitals, aside, closing], [opening, story, vitals, history, aside, closing]]
    joiners: [".", ".", ".", " en ", "; "]
    opening:
      - "$person van $age, gezien op de SEH vanwege $chief"
      - "een $person van $age wordt beoordeeld in verband met $chief"
      - "het betreft een $person van $age"
      - "$person, $age, op de spoed gezien wegens $chief"
      - "{patiënt|patiënte} van $age"
      - "wij zien een $person van $age in verband met $chief"
      - "{patiënt|patiënte} van $age, aangemeld vanwege $chief"
      - "graag overleg over een $person van $age"
      - "casus: $person van $age"
      - "reden van komst bij deze {patiënt|patiënte} van $age: $chief"
      - "op de spoedeisende hulp zie ik een $person van $age vanwege $chief"
      - "consult bij een $person van $age wegens $chief"
    onset:
      - "de klachten zijn $ago geleden begonnen"
      - "dit speelt nu $ago"
      - "de klachten bestaan inmiddels $ago"
      - "het beeld is $ago geleden ontstaan"
      - "de klachtenduur bedraagt $ago"
      - "anamnestisch begon dit $ago geleden"
    event:
      - "dit is $ago geleden gebeurd"
      - "het voorval vond $ago geleden plaats"
      - "dat was ongeveer $ago geleden"
      - "volgens de anamnese gebeurde dit $ago geleden"
      - "een en ander speelde zich $ago geleden af"
    history:
      - "voorgeschiedenis en medicatie: $history"
      - "achtergrond: $history"
      - "verder te vermelden: $history"
      - "relevante voorgeschiedenis: $history"
      - "antecedenten: $history"
      - "uit het dossier: $history"
    vitals:
      - "bij binnenkomst: $vitals"
      - "vitale parameters: $vitals"
      - "bij triage: $vitals"
      - "controles: $vitals"
      - "bij onderzoek: $vitals"
      - "de verpleegkundige noteert: $vitals"
    aside:
      - "er is een familielid bij"
      - "de contactgegevens zijn gecontroleerd"
      - "het is {zijn|haar} eerste bezoek aan deze afdeling"
      - "er is geen verwijsbrief"
      - "het gesprek verloopt in het Nederlands"
      - "er kijkt een coassistent mee"
    closing:
      - "graag uw inschatting van de urgentie"
      - "welke prioriteit past hierbij?"
      - "het beleid moet nog worden bepaald"
      - "met collegiale groet"
      - "graag advies over het vervolg"
      - "tot zover de gegevens"
      - "hoe schat u dit in?"
      - "de verslaglegging volgt"
  paramedic:
    form: prose
    history_form: short
    vitals_style: spoken
    ambulance: true
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", ", "]
    opening:
      - "we brengen een $person van $age vanwege $chief"
      - "overdracht ambulance: $person van $age, melding van $chief"
      - "dit is een $person van $age, we zijn opgeroepen voor $chief"
      - "ambulance hier, we hebben een $person van $age"
      - "vooraankondiging van de ambulance: $person van $age"
      - "we komen eraan met een $person van $age"
      - "we zijn bij een $person van $age geroepen in verband met $chief"
      - "korte overdracht: {patiënt|patiënte} van $age"
      - "met de ziekenwagen, we zijn onderweg met een $person van $age"
      - "we hebben een $person van $age opgehaald wegens $chief"
      - "$person van $age, per ambulance binnengebracht vanwege $chief"
      - "de meldkamer stuurde ons naar een $person van $age"
    onset:
      - "het is $ago geleden begonnen"
      - "volgens de melder speelt dit nu $ago"
      - "dit is nu $ago aan de gang"
      - "het zou $ago geleden begonnen zijn"
      - "begin van de klachten: $ago geleden"
      - "dat is al $ago zo"
    event:
      - "het is $ago geleden gebeurd"
      - "dat was $ago geleden"
      - "volgens de melder was dat $ago geleden"
      - "het zou $ago geleden gebeurd zijn"
      - "het voorval was zo'n $ago geleden"
    history:
      - "qua voorgeschiedenis: $history"
      - "goed om te weten: $history"
      - "als achtergrond: $history"
      - "wat we van de voorgeschiedenis weten: $history"
      - "verder kregen we door: $history"
    vitals:
      - "laatste controles: $vitals"
      - "ter plaatse: $vitals"
      - "onderweg: $vitals"
      - "in de wagen: $vitals"
      - "bij onze aankomst: $vitals"
      - "wij noteerden: $vitals"
    aside:
      - "de familie komt met eigen vervoer"
      - "{zijn|haar} spullen zitten in de tas"
      - "de contactpersoon staat op het formulier"
      - "het was druk op de weg"
      - "we moesten even zoeken naar het adres"
      - "de verzekeringsgegevens ontbreken nog"
    closing:
      - "het ritformulier volgt"
      - "nog vragen?"
      - "dat was het van onze kant"
      - "waar mogen we heen?"
      - "tot zover de overdracht"
      - "de rest staat in het verslag"
      - "nemen jullie het over?"
      - "meer hebben we niet"
  patient:
    speakers: [self]
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [story, opening, history, vitals, aside, closing], [opening, aside, story, history, vitals, closing]]
    joiners: [".", ".", " en ", ", "]
    opening:
      - "ik ben $age_number"
      - "ik ben $age"
      - "ik ben een $person van $age_number"
      - "ik ben $age oud"
      - "ik ben inmiddels $age oud"
      - "het gaat om mezelf, ik ben $age"
      - "ik ben $age_number, mocht dat uitmaken"
      - "voor uw gegevens: ik ben $age"
      - "ik bel voor mezelf, ik ben een $person van $age"
      - "u wilt vast mijn leeftijd weten: ik ben $age_number"
      - "ik ben $age, dat moet ik er even bij zeggen"
      - "even over mezelf: $person, $age"
    onset:
      - "het is $ago geleden begonnen"
      - "dat is nu al $ago zo"
      - "het duurt nu $ago"
      - "dat begon zo'n $ago geleden"
      - "het speelt nu, even denken, $ago"
      - "het begon… wacht even, ja, $ago geleden"
      - "dat is al $ago aan de gang, als ik het goed heb"
    event:
      - "het is $ago geleden gebeurd"
      - "dat was $ago geleden"
      - "dat is nu zo'n $ago geleden"
      - "het gebeurde, even rekenen, $ago geleden"
      - "dat was… wacht even, ja, $ago geleden"
      - "dat zal $ago geleden geweest zijn"
    history:
      - "$history"
      - "$history"
      - "o ja, $history"
      - "voor de volledigheid: $history"
      - "misschien goed om te weten: $history"
      - "dat vergat ik bijna: $history"
      - "en dan nog iets: $history"
    vitals:
      - "$vitals"
      - "$vitals"
      - "wat de cijfers betreft: $vitals"
      - "voor het geval u er iets aan hebt: $vitals"
      - "dit staat op mijn briefje: $vitals"
      - "even kijken, $vitals"
    aside:
      - "ik wil niemand tot last zijn"
      - "het zal wel niks zijn"
      - "ik maak me echt zorgen"
      - "mijn huisarts is op vakantie"
      - "mijn familie vond dat ik contact moest opnemen"
      - "ik had beter niet kunnen googelen"
      - "het komt slecht uit, ik heb een drukke week"
      - "ik loop normaal niet snel naar de dokter"
      - "er zijn vast mensen die u harder nodig hebben"
      - "mijn telefoon is trouwens bijna leeg"
      - "mijn pasje zit in mijn jas, o nee, in mijn tas"
      - "ik woon op nummer twaalf, nee, sorry, veertien, we zijn net verhuisd"
      - "sorry als ik het wat rommelig vertel"
      - "straks moet iemand de kat nog eten geven"
      - "ik hoop maar dat ik me aanstel"
      - "ik wil gewoon weten waar ik aan toe ben"
      - "ik zou donderdag, nee, vrijdag eigenlijk een paar dagen weggaan"
    closing:
      - "wat moet ik doen?"
      - "kan het wachten?"
      - "wat denkt u?"
      - "is het ernstig?"
      - "moet ik langskomen?"
      - "wat raadt u me aan?"
      - "zegt u het maar"
      - "dat was het, geloof ik"
  relative:
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", " en ", ", "]
    opening:
      - "het gaat om $relative van $age"
      - "$relative is $age oud"
      - "ik bel voor $relative van $age"
      - "hallo, het is voor $relative, {hij|ze} is $age"
      - "kunt u ons helpen? Het gaat om $relative van $age"
      - "goeiedag, ik bel over $relative, {hij|ze} is $age oud"
      - "het is niet voor mezelf maar voor $relative van $age"
      - "ik sta hier met $relative van $age"
      - "ja, hallo, het gaat over $relative, $age oud"
      - "u moet even meedenken over $relative van $age"
      - "ik neem contact op voor $relative, {hij|ze} is $age"
      - "het zit zo: $relative is $age"
    onset:
      - "het is $ago geleden begonnen"
      - "dat is nu al $ago zo"
      - "het duurt nu $ago"
      - "dat begon zo'n $ago geleden"
      - "het speelt nu, even denken, $ago"
      - "het begon… wacht even, ja, $ago geleden"
      - "dat is al $ago aan de gang, als ik het goed heb"
    event:
      - "het is $ago geleden gebeurd"
      - "dat was $ago geleden"
      - "dat is nu zo'n $ago geleden"
      - "het gebeurde, even rekenen, $ago geleden"
      - "dat was… wacht even, ja, $ago geleden"
      - "dat zal $ago geleden geweest zijn"
    history:
      - "$history"
      - "$history"
      - "o ja, $history"
      - "voor de volledigheid: $history"
      - "misschien goed om te weten: $history"
      - "dat vergat ik bijna: $history"
      - "en dan nog iets: $history"
    vitals:
      - "$vitals"
      - "$vitals"
      - "wat de cijfers betreft: $vitals"
      - "voor het geval u er iets aan hebt: $vitals"
      - "dit staat op mijn briefje: $vitals"
      - "even kijken, $vitals"
    aside:
      - "misschien maak ik me druk om niks"
      - "ik vertrouw het niet"
      - "de huisarts neemt niet op"
      - "we wonen nogal afgelegen"
      - "we willen niemands tijd verdoen"
      - "thuis zijn ze het er niet over eens wat we moeten doen"
      - "het zal wel meevallen, maar toch"
      - "we zijn geen mensen die snel een dokter bellen"
      - "het laat me gewoon niet los"
      - "mijn telefoon is trouwens bijna leeg"
      - "{zijn|haar} pasje ligt in de keuken, o nee, het zit hier in mijn tas"
      - "het huisnummer is twaalf, nee, sorry, veertien"
      - "sorry als ik het wat rommelig vertel"
      - "uitgerekend nu staat de auto bij de garage"
      - "we zouden donderdag, nee, vrijdag eigenlijk visite krijgen"
      - "let niet op het lawaai, dat is de hond"
      - "ik bel liever een keer te veel dan te weinig"
    closing:
      - "wat moeten we doen?"
      - "kan het wachten?"
      - "is het ernstig?"
      - "wat raadt u aan?"
      - "moeten we langskomen?"
      - "moet er een dokter naar kijken?"
      - "wat zou u doen?"
      - "meer weet ik ook niet"
  forum:
    speakers: [self, self, self, other]
    form: lay
    history_form: lay
    vitals_style: lay
    casual: true
    orders: [[opening, story, history, vitals, aside, closing], [opening, aside, story, vitals, history, closing]]
    joiners: [".", ", ", ", ", " en "]
    opening:
      - "hoi allemaal, <ik ben|$relative is> $age"
      - "<$person van $age_number hier|ik post dit voor $relative van $age>"
      - "graag jullie advies, <ik ben|$relative is> $age oud"
      - "even een vraagje <|over $relative >(<{m|v}, |>$age)"
      - "hallo, <ik ben een $person|het gaat om $relative> van $age"
      - "beste forumleden, <ik ben|$relative is> $age oud"
      - "wie denkt er even mee? <Ik ben|Het gaat over $relative van> $age"
      - "nieuw hier, <ik ben|ik schrijf voor $relative van> $age"
      - "hey, <ik ben $age_number en|$relative is $age en ik> zit met een vraag"
      - "sorry als dit al eens gevraagd is. <Ik ben|Het is voor $relative van> $age"
      - "dag iedereen, <ik ben|mijn vraag gaat over $relative van> $age"
      - "advies gezocht<, ik ben| voor $relative van> $age"
    onset:
      - "het is $ago geleden begonnen"
      - "duurt nu al $ago"
      - "dit speelt nu $ago"
      - "begon zo'n $ago geleden"
      - "is al, even rekenen, $ago zo"
      - "begon… even terugscrollen in mijn appjes… ja, $ago geleden"
    event:
      - "is $ago geleden gebeurd"
      - "dat was $ago geleden"
      - "gebeurde zo'n $ago geleden"
      - "was, even rekenen, $ago geleden"
      - "dat is nu… ja, $ago geleden"
    history:
      - "$history"
      - "ter info: $history"
      - "geen idee of het uitmaakt maar $history"
      - "o ja, $history"
      - "edit: $history"
      - "nog vergeten te zeggen: $history"
    vitals:
      - "$vitals"
      - "$vitals"
      - "even de cijfers: $vitals"
      - "voor wie het wil weten: $vitals"
      - "mocht het helpen: $vitals"
      - "update: $vitals"
    aside:
      - "dit is mijn eerste bericht hier"
      - "op het forum vond ik er niks over"
      - "een afspraak krijgen lukt niet"
      - "ik zit er behoorlijk mee"
      - "zal wel niks zijn maar toch"
      - "sorry voor de typfouten, ik zit op mijn telefoon"
      - "ja, ik weet het, niet googelen"
      - "ik lees hier al een tijdje stilletjes mee"
      - "hopelijk staat dit in de goede rubriek"
      - "graag alleen serieuze reacties"
      - "misschien overdrijf ik, zeg het gerust"
      - "het laat me gewoon niet los"
      - "dit stond eerst in een ander topic, o nee, dat was op een ander forum"
      - "donderdag, nee, vrijdag staat er ook nog een verjaardag gepland"
      - "de wifi valt hier steeds uit, dus misschien staat dit er dubbel"
      - "ik weet dat jullie geen dokters zijn"
    closing:
      - "herkent iemand dit?"
      - "alvast bedankt"
      - "wat zouden jullie doen?"
      - "alle tips zijn welkom"
      - "iemand ervaring mee?"
      - "bellen of afwachten?"
      - "bedankt voor het lezen"
      - "groetjes"
