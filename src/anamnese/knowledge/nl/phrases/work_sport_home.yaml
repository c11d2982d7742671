# Dutch wording of accidents and overuse at work, in sport, on the road, outdoors and at home.

signs:
  foot_turned_over:
    noun: ["een verzwikte [rechter|linker]voet"]
    short: ["[re|li] voet verzwikt", "inversietrauma voet [rechts|links]"]
    prose: ["{hij|ze} heeft bij een misstap de [rechter|linker]voet verzwikt", "{hij|ze} liep een inversietrauma van de [rechter|linker]voet op"]
    lay: ["<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> [rechter|linker]voet verzwikt", "<ik|{hij|ze}> miste een trede en <mijn|{zijn|haar}> [rechter|linker]voet klapte dubbel", "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> [rechter|linker]voet omgeslagen"]
  ankle_out_of_line:
    noun: ["een forse standsafwijking van de enkel"]
    short: ["forse standsafwijking enkel", "enkel evident gedeformeerd"]
    prose: ["de enkel toont een forse standsafwijking", "de voet staat zichtbaar uit de as van het onderbeen"]
    lay: ["<mijn|{zijn|haar}> voet wijst de verkeerde kant op", "<mijn|{zijn|haar}> enkel staat helemaal scheef", "de voet staat dwars op het been"]
  foot_cold_white:
    noun: ["een koude witte voet"]
    short: ["voet koud en wit", "voet bleek, voelt koud"]
    prose: ["de voet is koud en wit", "de aangedane voet is bleek en koud vergeleken met de andere"]
    lay: ["die voet is wit en koud geworden", "<mijn|{zijn|haar}> voet is ijskoud en alle kleur is eruit", "de tenen aan die kant zijn spierwit en steenkoud"]
  cannot_put_weight:
    noun: ["een niet-belastbaar been"]
    short: ["kan niet belasten", "steunname onmogelijk"]
    prose: ["{hij|ze} kan het been niet belasten", "vier stappen zetten lukt niet"]
    lay: ["<ik|{hij|ze}> kan er niet op staan", "steunen op dat been gaat niet", "<ik|{hij|ze}> kan er geen stap mee zetten"]
  outer_foot_swollen:
    noun: ["een pijnlijke zwelling van de buitenrand van de voet"]
    short: ["zwelling en drukpijn basis MT5", "laterale voetrand dik, drukpijnlijk"]
    prose: ["er is zwelling en drukpijn over het vijfde middenvoetsbeentje", "de laterale voetrand is gezwollen en drukpijnlijk"]
    lay: ["de buitenkant van <mijn|{zijn|haar}> voet is dik en doet zeer bij aanraken", "er zit een pijnlijke bult op de zijkant van de voet", "halverwege de voet is het aan de kant van de kleine teen gezwollen en gevoelig"]
  thigh_blow:
    noun: ["een klap tegen het [rechter|linker]bovenbeen bij het sporten"]
    short: ["klap op bovenbeen [re|li] bij tackle", "sportbotsing, direct trauma dij [rechts|links]"]
    prose: ["{hij|ze} kreeg bij een tackle een directe klap op het [rechter|linker]bovenbeen", "een tegenstander botste tijdens een wedstrijd tegen {zijn|haar} [rechter|linker]dij"]
    lay: ["<ik|{hij|ze}> kreeg bij een tackle een dreun op <mijn|{zijn|haar}> [rechter|linker]bovenbeen", "een andere speler knalde tegen <mijn|{zijn|haar}> [rechter|linker]dij", "<ik heb|{hij|ze} heeft> tijdens de match een stamp tegen <mijn|{zijn|haar}> [rechter|linker]bovenbeen gekregen"]
  thigh_bent:
    noun: ["een standsafwijking en verkorting van het bovenbeen"]
    short: ["standsafwijking bovenbeen, been verkort", "angulatie midden dij met verkorting"]
    prose: ["het bovenbeen staat krom en het been is verkort", "er is een angulatie halverwege de dij met beenverkorting"]
    lay: ["<mijn|{zijn|haar}> bovenbeen staat in het midden krom en het been lijkt korter", "er zit een knik boven de knie en dat been is korter dan het andere", "de dij staat helemaal scheef en het been lijkt korter"]
  walks_with_small_bruise:
    noun: ["een kleine blauwe plek zonder moeite met lopen"]
    short: ["klein hematoom, loopt normaal", "lichte kneuzing, normaal looppatroon"]
    prose: ["er is een kleine blauwe plek en {hij|ze} loopt normaal", "de kneuzing is gering en hindert het lopen niet"]
    lay: ["er zit een kleine blauwe plek maar <ik|{hij|ze}> kan gewoon lopen", "het is alleen een beetje blauw en stappen gaat prima", "<ik|{hij|ze}> <loop|loopt> gewoon rond met alleen een blauw plekje"]
  snap_behind_ankle:
    noun: ["een knap achter de [rechter|linker]enkel met verlies van afzetkracht"]
    short: ["knap achter [re|li] enkel bij sprint, tenenstand onmogelijk", "knal boven hiel [rechts|links] bij sport, geen afzet"]
    prose: ["{hij|ze} voelde bij een sprint een knap achter de [rechter|linker]enkel en kan niet op de tenen staan", "tijdens het sporten knapte er iets boven de [rechter|linker]hiel, waarna afzetten niet meer lukt"]
    lay: ["er knapte iets achter <mijn|{zijn|haar}> [rechter|linker]enkel bij het sprinten en <ik|{hij|ze}> kan niet meer op <mijn|{zijn|haar}> tenen staan", "<ik|{hij|ze}> voelde tijdens de wedstrijd een knal boven <mijn|{zijn|haar}> [rechter|linker]hiel en afzetten lukt niet meer", "het was bij het rennen net of iemand achter tegen <mijn|{zijn|haar}> [rechter|linker]enkel trapte, en op de tenen staan gaat niet"]
  locked_knee:
    noun: ["een [rechter|linker]knie die na een verdraaiing op slot zit"]
    short: ["slotstand knie [re|li] na verdraaiing", "rotatietrauma knie [rechts|links], strekblokkade"]
    prose: ["de [rechter|linker]knie staat sinds een draaibeweging gebogen op slot", "{hij|ze} verdraaide de [rechter|linker]knie en heeft een mechanische strekbeperking"]
    lay: ["<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> [rechter|linker]knie verdraaid en nu zit die gebogen vast", "<mijn|{zijn|haar}> [rechter|linker]knie schoot bij het draaien op slot en wil niet meer recht", "er blokkeerde iets in <mijn|{zijn|haar}> [rechter|linker]knie bij het omdraaien en strekken gaat niet"]
  heel_pain_first_steps:
    noun: ["lichte pijn onder de [rechter|linker]hiel bij de eerste stappen"]
    short: ["lichte startpijn onder hiel [re|li]", "zeurende hiel [rechts|links] bij opstaan, loopt eruit"]
    prose: ["{hij|ze} heeft bij de eerste stappen van de dag lichte pijn onder de [rechter|linker]hiel", "er is milde plantaire startpijn van de [rechter|linker]hiel die bij het lopen wegtrekt"]
    lay: ["<mijn|{zijn|haar}> [rechter|linker]hiel doet bij de eerste stappen van de dag een beetje zeer", "bij het opstaan lijkt er een steentje onder <mijn|{zijn|haar}> [rechter|linker]hak te zitten en daarna trekt het weg", "<ik heb|{hij|ze} heeft> wat last onder de [rechter|linker]hiel als <ik|{hij|ze}> uit bed <kom|komt>"]
  hip_ache_after_running:
    noun: ["pijn aan de buitenkant van de [rechter|linker]heup na het hardlopen"]
    short: ["laterale heuppijn [re|li] na hardlopen", "zeurende trochanterregio [rechts|links] na joggen"]
    prose: ["{hij|ze} heeft na het hardlopen pijn aan de buitenzijde van de [rechter|linker]heup", "na het joggen zeurt het ter hoogte van de trochanter major [rechts|links]"]
    lay: ["de buitenkant van <mijn|{zijn|haar}> [rechter|linker]heup zeurt na het hardlopen", "<ik heb|{hij|ze} heeft> na het joggen last van de zijkant van <mijn|{zijn|haar}> [rechter|linker]heup", "na een rondje rennen trekt het opzij aan <mijn|{zijn|haar}> [rechter|linker]heup"]
  fell_on_elbow:
    noun: ["een val op de [rechter|linker]elleboog"]
    short: ["val op [re|li] elleboog", "gestruikeld, op elleboog [rechts|links] gevallen"]
    prose: ["{hij|ze} is op de [rechter|linker]elleboog gevallen", "{hij|ze} struikelde en kwam op de [rechter|linker]elleboog terecht"]
    lay: ["<ik ben|{hij|ze} is> op <mijn|{zijn|haar}> [rechter|linker]elleboog gevallen", "<ik|{hij|ze}> maakte een smak en <mijn|{zijn|haar}> [rechter|linker]elleboog ving de klap op", "<ik ben|{hij|ze} is> gestruikeld en hard op <mijn|{zijn|haar}> [rechter|linker]elleboog neergekomen"]
  elbow_misshapen:
    noun: ["een standsafwijking van de elleboog"]
    short: ["standsafwijking elleboog", "elleboog evident gedeformeerd"]
    prose: ["de elleboog staat in een duidelijk afwijkende stand", "er is een forse angulatie ter hoogte van de elleboog"]
    lay: ["de elleboog staat helemaal scheef", "er zit een knik in {zijn|haar} arm die er niet hoort", "{zijn|haar} elleboog steekt in een akelige hoek uit"]
  hand_cold_white:
    noun: ["een koude witte hand"]
    short: ["hand koud en wit", "hand distaal bleek, koud"]
    prose: ["de hand aan die kant is koud en wit", "distaal is de hand bleek en koud"]
    lay: ["{zijn|haar} hand is wit en koud geworden", "die hand is ijskoud en alle kleur is eruit", "de vingers aan die kant zijn steenkoud en spierwit"]
  elbow_will_not_straighten:
    noun: ["een gezwollen elleboog die niet volledig strekt"]
    short: ["elleboog dik, extensiebeperking", "hydrops elleboog, strekt niet volledig"]
    prose: ["de elleboog is gezwollen en strekt niet volledig", "er is zwelling van de elleboog met een extensiebeperking"]
    lay: ["de elleboog is dik en <ik|{hij|ze}> <krijg|krijgt> hem niet recht", "het gewricht is opgezet en de arm gaat niet meer helemaal open", "<mijn|{zijn|haar}> elleboog is gezwollen en blijft half geplooid"]
  paint_gun_injection:
    noun: ["een hogedrukinjectie van verf in de [rechter|linker]wijsvinger"]
    short: ["hogedrukinjectie verf wijsvinger [re|li], puntvormige insteek", "airless spuit in dig II [rechts|links], minuscuul wondje"]
    prose: ["een hogedrukspuit heeft via een puntvormig gaatje verf in de [rechter|linker]wijsvinger geïnjecteerd", "{hij|ze} spoot met een airless verfspuit in de [rechter|linker]wijsvinger, met een minieme insteekopening"]
    lay: ["<ik heb|{hij|ze} heeft> met een hogedrukspuit verf in <mijn|{zijn|haar}> [rechter|linker]wijsvinger gespoten en je ziet alleen een prikje", "de airless spuit ging af tegen <mijn|{zijn|haar}> [rechter|linker]wijsvinger en de verf is door een piepklein gaatje naar binnen gegaan", "een straal verf onder hoge druk is in <mijn|{zijn|haar}> [rechter|linker]wijsvinger geschoten, maar er zit maar een stipje"]
  arm_in_machine:
    noun: ["een in een machine geplette [rechter|linker]arm"]
    short: ["[re|li] arm geplet in machine", "crushletsel arm [rechts|links] tussen walsen"]
    prose: ["{zijn|haar} [rechter|linker]arm is een machine in getrokken en geplet", "{hij|ze} liep tussen industriële walsen een crushletsel van de [rechter|linker]arm op"]
    lay: ["<mijn|{zijn|haar}> [rechter|linker]arm is door een machine gegrepen en geplet", "de rollen van een machine hebben <mijn|{zijn|haar}> [rechter|linker]arm meegetrokken en platgedrukt", "<mijn|{zijn|haar}> [rechter|linker]arm is in een machine verbrijzeld"]
  finger_in_door:
    noun: ["een tussen de deur geklemde vinger van de [rechter|linker]hand"]
    short: ["middelvinger [re|li] tussen deur", "beknelling top dig III [rechts|links], deur"]
    prose: ["{hij|ze} kreeg de [rechter|linker]middelvinger tussen een deur", "een deur viel dicht op de top van {zijn|haar} [rechter|linker]middelvinger"]
    lay: ["<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> [rechter|linker]middelvinger tussen de deur gehad", "er sloeg een deur dicht op het topje van <mijn|{zijn|haar}> [rechter|linker]middelvinger", "<ik ben|{hij|ze} is> met een vinger van <mijn|{zijn|haar}> [rechter|linker]hand tussen de deur gekomen"]
  nail_black_throbbing:
    noun: ["een kloppende bloeduitstorting onder de hele nagel"]
    short: ["subunguaal hematoom hele nagel, kloppend", "nagel geheel zwart, bonzende pijn"]
    prose: ["er zit een kloppend subunguaal hematoom onder de hele nagel", "onder de volledige nagelplaat staat bloed, met bonzende pijn"]
    lay: ["de hele nagel is zwart en het klopt", "er zit bloed onder heel de nagel en het bonst", "de nagel is van voor tot achter paars en de hartslag is erin te voelen"]
  finger_barely_marked:
    noun: ["een vage afdruk op een normaal bewegende vinger"]
    short: ["alleen vage afdruk, volledige functie", "enkel lichte roodheid, vinger goed beweeglijk"]
    prose: ["de vinger toont alleen een vage afdruk en beweegt volledig", "er is slechts lichte roodheid bij een ongestoorde functie"]
    lay: ["er zit alleen een rood plekje en de vinger buigt gewoon", "je ziet er bijna niets van en <ik|{hij|ze}> kan hem normaal bewegen", "de vinger is alleen wat roze en doet het zoals altijd"]
  ring_stuck:
    noun: ["een vastzittende ring om een gezwollen maar goed doorbloede vinger"]
    short: ["ring vast om gezwollen vinger, top roze", "ring niet te verwijderen, vinger dik, refill normaal"]
    prose: ["een ring gaat niet meer van een gezwollen vinger af, die wel roze blijft", "door zwelling van de vinger zit een ring klem, bij een normale capillaire refill"]
    lay: ["<mijn|{zijn|haar}> vinger is dik en <mijn|{zijn|haar}> ring gaat er niet meer af, al is de kleur normaal", "<mijn|{zijn|haar}> ring zit muurvast om een opgezette vinger die nog mooi roze is", "de ring is met geen mogelijkheid van <mijn|{zijn|haar}> gezwollen vinger te krijgen, maar het topje heeft de gewone kleur"]
  elbow_overuse:
    noun: ["lichte pijn aan de buitenkant van de [rechter|linker]elleboog door herhaalde bewegingen"]
    short: ["lichte laterale elleboogpijn [re|li], repeterend werk", "elleboog [rechts|links] gevoelig bij knijpen, overbelasting"]
    prose: ["{hij|ze} heeft door veelvuldig gebruik van gereedschap lichte pijn over de laterale epicondyl [rechts|links]", "repeterend handwerk heeft de buitenzijde van de [rechter|linker]elleboog wat gevoelig gemaakt bij knijpen"]
    lay: ["de buitenkant van <mijn|{zijn|haar}> [rechter|linker]elleboog zeurt wat van het vele schroeven", "<ik heb|{hij|ze} heeft> na veel klussen een beetje last van <mijn|{zijn|haar}> [rechter|linker]elleboog bij het vastpakken", "van steeds dezelfde beweging met gereedschap is <mijn|{zijn|haar}> [rechter|linker]elleboog wat gevoelig"]
  shoulder_overuse:
    noun: ["lichte pijn in een goed beweeglijke [rechter|linker]schouder na schilderwerk"]
    short: ["lichte schouderpijn [re|li] na plafond schilderen, volledige functie", "schouder [rechts|links] wat gevoelig na bovenhands werk, beweegt vrij"]
    prose: ["{hij|ze} heeft na het schilderen van een plafond lichte pijn in de [rechter|linker]schouder, met een volledige functie", "na bovenhands werk is de [rechter|linker]schouder wat gevoelig maar vrij beweeglijk"]
    lay: ["<mijn|{zijn|haar}> [rechter|linker]schouder zeurt wat van het plafond witten maar beweegt prima", "<ik heb|{hij|ze} heeft> te lang geschilderd en <mijn|{zijn|haar}> [rechter|linker]schouder protesteert een beetje, al kan de arm helemaal omhoog", "van het werken boven <mijn|{zijn|haar}> hoofd is <mijn|{zijn|haar}> [rechter|linker]schouder wat gevoelig, maar alle bewegingen gaan goed"]
  forearm_cast:
    noun: ["een probleem met het gips om de [rechter|linker]onderarm"]
    short: ["gipsklacht onderarm [re|li]", "controle onderarmgips [rechts|links]"]
    prose: ["{hij|ze} heeft een probleem met het gips om de [rechter|linker]onderarm", "er zijn zorgen over het onderarmgips [rechts|links]"]
    lay: ["er is iets met het gips om <mijn|{zijn|haar}> [rechter|linker]onderarm", "er klopt iets niet met de plaaster rond <mijn|{zijn|haar}> [rechter|linker]arm", "er moet iemand naar het gips om <mijn|{zijn|haar}> [rechter|linker]pols kijken"]
  fingers_blue_numb:
    noun: ["koude blauwe gevoelloze vingers"]
    short: ["vingers blauw, koud, gevoelloos", "vingers livide en koud, sensibiliteit weg"]
    prose: ["de vingers zijn blauw, koud en gevoelloos", "distaal van het gips zijn de vingers livide en koud, met sensibiliteitsverlies"]
    lay: ["<mijn|{zijn|haar}> vingers zijn blauw, koud en gevoelloos", "de vingers die eruit steken zijn paars en ijskoud en voelen dood aan", "<mijn|{zijn|haar}> vingers zijn helemaal doof, koud en akelig blauw"]
  cast_broken:
    noun: ["gebroken gips dat de pols niet meer steunt"]
    short: ["gips doorgebroken, pols niet gefixeerd", "gips zacht en kapot, geen steun"]
    prose: ["het gips is doorgebroken en immobiliseert de pols niet meer", "het gips heeft het begeven en de pols beweegt erin"]
    lay: ["het gips is doormidden en <mijn|{zijn|haar}> pols beweegt erin", "het gips is pap geworden en houdt niets meer tegen", "het gips is bij de pols gebarsten en buigt als karton"]
  cast_edge_frayed:
    noun: ["een rafelige rand aan stevig en goed zittend gips"]
    short: ["polstering rafelt aan rand, gips stevig en comfortabel", "alleen rafelige kous, gips intact, goede pasvorm"]
    prose: ["de polstering rafelt aan een rand maar het gips is stevig en zit goed", "alleen de tricotkous is versleten, bij intact en comfortabel gips"]
    lay: ["de watten rafelen wat aan de rand maar het gips is stevig en zit lekker", "er komt alleen wat pluis uit het uiteinde, het is nog hard en past goed", "alleen het stofje slijt een beetje, de rest is stevig en voelt prima"]
  came_off_bike:
    noun: ["een val van de fiets"]
    short: ["val van fiets", "met fiets gevallen"]
    prose: ["{hij|ze} is van de fiets gevallen", "{hij|ze} kwam met de fiets ten val"]
    lay: ["<ik ben|{hij|ze} is> van <mijn|{zijn|haar}> fiets gevallen", "<ik ben|{hij|ze} is> met de fiets onderuitgegaan", "<mijn|{zijn|haar}> fiets slipte en <ik|{hij|ze}> lag op de grond"]
  handlebar_in_belly:
    noun: ["een stoot van het stuur in de buik"]
    short: ["stuur in buik gekregen", "stomp buiktrauma door fietsstuur"]
    prose: ["het uiteinde van het stuur werd in {zijn|haar} buik gedrukt", "{hij|ze} liep door het stuur een stomp buiktrauma op"]
    lay: ["<ik|{hij|ze}> kreeg het stuur vol in <mijn|{zijn|haar}> buik", "<ik ben|{hij|ze} is> met <mijn|{zijn|haar}> buik op het uiteinde van het stuur beland", "het handvat ramde hard in <mijn|{zijn|haar}> buik"]
  belly_pain_building:
    noun: ["toenemende buikpijn"]
    short: ["toenemende buikpijn", "progressieve pijn abdomen"]
    prose: ["de buikpijn neemt gestaag toe", "{hij|ze} heeft progressieve pijn in de buik"]
    lay: ["<mijn|{zijn|haar}> buik doet steeds meer pijn", "de buikpijn blijft maar oplopen", "<ik heb|{hij|ze} heeft> alsmaar meer buikpijn"]
  collarbone_pain:
    noun: ["een pijnlijke bult op het [rechter|linker]sleutelbeen"]
    short: ["pijnlijke zwelling clavicula [re|li]", "drukpijnlijke bult midden sleutelbeen [rechts|links]"]
    prose: ["er is een pijnlijke zwelling over de [rechter|linker]clavicula", "midden op het [rechter|linker]sleutelbeen is een drukpijnlijke bult te voelen"]
    lay: ["er zit een pijnlijke bult op <mijn|{zijn|haar}> [rechter|linker]sleutelbeen", "<mijn|{zijn|haar}> [rechter|linker]sleutelbeen is dik en heel gevoelig", "het bot tussen <mijn|{zijn|haar}> hals en [rechter|linker]schouder doet zeer en er zit een knobbel op"]
  shallow_grazes_only:
    noun: ["slechts enkele schone oppervlakkige schaafplekken"]
    short: ["alleen enkele schone excoriaties", "schone schaafplekjes knie en handpalm, verder gb"]
    prose: ["het enige letsel bestaat uit enkele schone oppervlakkige excoriaties", "er zijn alleen kleine schone schaafplekken op een knie en een handpalm"]
    lay: ["<ik heb|{hij|ze} heeft> alleen een paar schone schaafplekjes", "er is alleen wat vel van een knie en een hand af, zonder vuil erin", "<ik ben|{hij|ze} is> er met een paar lichte, propere schrammen van afgekomen"]
  ladder_fall:
    noun: ["een val van $n meter van een ladder"]
    short: ["val van ladder, $n m", "val van $n m hoogte (ladder)"]
    prose: ["{hij|ze} is van $n meter hoogte van een ladder gevallen", "de ladder schoof weg en {hij|ze} maakte een val van $n meter"]
    lay: ["<ik ben|{hij|ze} is> van $n meter hoog van een ladder gevallen", "de ladder gleed weg en <ik|{hij|ze}> viel zeker $n meter naar beneden", "<ik ben|{hij|ze} is> boven van de ladder $n meter omlaag gestort"]
  shallow_dive:
    noun: ["een duik in ondiep water met het hoofd op de bodem"]
    short: ["duik in ondiep water, hoofd op bodem", "axiaal trauma hoofd bij duik"]
    prose: ["{hij|ze} dook in ondiep water en raakte met het hoofd de bodem", "{hij|ze} kreeg bij een duik in het ondiepe een axiale klap op de schedel"]
    lay: ["<ik|{hij|ze}> dook erin en sloeg met <mijn|{zijn|haar}> hoofd op de bodem", "<ik heb|{hij|ze} heeft> bij een duik in het ondiepe <mijn|{zijn|haar}> hoofd gestoten", "het water was niet diep genoeg en <ik|{hij|ze}> knalde met <mijn|{zijn|haar}> kruin op de bodem"]
  neck_pain_tingling_arms:
    noun: ["nekpijn met tintelingen in beide armen"]
    short: ["nekpijn, paresthesieën beide armen", "pijn CWK + tintelingen armen bdz"]
    prose: ["{hij|ze} heeft nekpijn met tintelingen in beide armen", "er is cervicale pijn met paresthesieën in beide bovenste extremiteiten"]
    lay: ["<mijn|{zijn|haar}> nek doet pijn en allebei <mijn|{zijn|haar}> armen tintelen", "<ik heb|{hij|ze} heeft> een zere nek en prikkelingen tot in beide handen", "<ik heb|{hij|ze} heeft> pijn in <mijn|{zijn|haar}> nek en het lijkt of er stroom door beide armen gaat"]
  slipped_onto_buttocks:
    noun: ["een val op het zitvlak na uitglijden"]
    short: ["uitgegleden, op zitvlak gevallen", "val uit stand op natte vloer, zittend geland"]
    prose: ["{hij|ze} gleed uit en viel hard op het zitvlak", "{hij|ze} viel op een natte vloer vanuit stand en kwam zittend neer"]
    lay: ["<ik ben|{hij|ze} is> uitgegleden en hard op <mijn|{zijn|haar}> billen gevallen", "<mijn|{zijn|haar}> voeten schoten weg en <ik|{hij|ze}> viel op <mijn|{zijn|haar}> achterste", "<ik ben|{hij|ze} is> op een natte vloer pal op <mijn|{zijn|haar}> zitvlak gevallen"]
  low_back_bone_pain:
    noun: ["plaatselijke pijn op de lendenwervels"]
    short: ["lokale pijn midline LWK", "lage rugpijn, drukpijn op één spinosus"]
    prose: ["{hij|ze} heeft lokale pijn over de lumbale wervelkolom", "er is lage rugpijn met drukpijn op één processus spinosus"]
    lay: ["één plek op <mijn|{zijn|haar}> ruggengraat doet flink pijn, onder in de rug", "<ik heb|{hij|ze} heeft> scherpe pijn precies op het bot in <mijn|{zijn|haar}> onderrug", "<mijn|{zijn|haar}> onderrug doet zeer op één bepaalde wervel"]
  back_ache_after_gardening:
    noun: ["lage rugpijn na het tuinieren"]
    short: ["lage rugpijn na tuinieren", "spierpijn lumbaal na spitten"]
    prose: ["{hij|ze} heeft lage rugpijn na het tuinieren", "de lumbale spieren zijn pijnlijk na het spitten"]
    lay: ["<mijn|{zijn|haar}> onderrug zeurt van het werken in de tuin", "<ik heb|{hij|ze} heeft> te veel in de tuin gedaan en nu is <mijn|{zijn|haar}> rug pijnlijk", "<ik heb|{hij|ze} heeft> rugpijn van al dat onkruid wieden"]
  head_knock:
    noun: ["een stoot tegen het hoofd"]
    short: ["hoofd gestoten", "trauma capitis"]
    prose: ["{hij|ze} heeft het hoofd gestoten", "{hij|ze} kreeg een klap tegen het hoofd"]
    lay: ["<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> hoofd gestoten", "<ik|{hij|ze}> kreeg een stoot tegen <mijn|{zijn|haar}> hoofd", "<ik ben|{hij|ze} is> met <mijn|{zijn|haar}> hoofd ergens tegenaan gebotst"]
  fit_after_knock:
    noun: ["een insult na de klap"]
    short: ["insult na impact", "posttraumatische convulsie"]
    prose: ["daarna kreeg {hij|ze} een gegeneraliseerd insult", "op de klap volgde een tonisch-clonische aanval"]
    lay: ["daarna kreeg {hij|ze} stuipen", "toen verstijfde {hij|ze} en begon {hij|ze} te stuiptrekken", "even later kreeg {hij|ze} een soort epileptische aanval met schokken over het hele lijf"]
  eyebrow_split:
    noun: ["een wijkende wond van $n cm in de [rechter|linker]wenkbrauw"]
    short: ["wijkende wond wenkbrauw [re|li], $n cm", "barstwond $n cm wenkbrauw [rechts|links], randen wijken"]
    prose: ["er is een wijkende wond van $n cm in de [rechter|linker]wenkbrauw", "de [rechter|linker]wenkbrauw is over $n cm opengebarsten met wijkende randen"]
    lay: ["<mijn|{zijn|haar}> [rechter|linker]wenkbrauw ligt over $n cm open", "er zit een jaap van $n cm in <mijn|{zijn|haar}> [rechter|linker]wenkbrauw die niet dicht blijft", "<ik heb|{hij|ze} heeft> een gapende snee van $n cm door <mijn|{zijn|haar}> [rechter|linker]wenkbrauw"]
  light_knock_tender_spot:
    noun: ["alleen een gevoelige plek na een tikje tegen een kastdeur"]
    short: ["tikje tegen kastdeur, alleen gevoelige plek", "minimale impact tegen kast, enkel lokale drukpijn"]
    prose: ["het ging om een lichte tik tegen een kastdeur die alleen een gevoelige plek achterliet", "de impact tegen een kast was minimaal en lokale drukpijn is de enige klacht"]
    lay: ["het was maar een tikje tegen een kastdeur en er is alleen een gevoelig plekje", "<ik|{hij|ze}> raakte het kastje maar net en het is alleen wat beurs bij aanraken", "het was een klein stootje tegen een kast en meer dan een zeer plekje is het niet"]
  ball_in_eye:
    noun: ["een klap van een bal op het [rechter|linker]oog"]
    short: ["harde bal op [re|li] oog", "stomp oogtrauma [rechts|links] door bal"]
    prose: ["{hij|ze} kreeg een harde bal op het [rechter|linker]oog", "{hij|ze} liep door een bal een stomp trauma van het [rechter|linker]oog op"]
    lay: ["<ik|{hij|ze}> kreeg een bal vol op <mijn|{zijn|haar}> [rechter|linker]oog", "een bal raakte <mijn|{zijn|haar}> [rechter|linker]oog op volle snelheid", "iemand sloeg een bal recht in <mijn|{zijn|haar}> [rechter|linker]oog"]
  eye_sees_nothing:
    noun: ["verlies van het zicht in het geraakte oog"]
    short: ["visusverlies aan dat oog", "acuut blind aan aangedane zijde"]
    prose: ["{hij|ze} is het zicht in dat oog kwijt", "er is ernstig visusverlies aan de aangedane zijde"]
    lay: ["<ik|{hij|ze}> <zie|ziet> niets meer met dat oog", "<ik zie|{hij|ze} ziet> aan die kant alleen nog zwart", "dat oog is blind geworden"]
  welders_flash:
    noun: ["pijnlijke rode ogen na lassen zonder kap"]
    short: ["beide ogen rood en pijnlijk na lassen zonder kap", "oogpijn, roodheid, tranen ODS na vlamboog"]
    prose: ["beide ogen werden enkele uren na lassen zonder kap rood en pijnlijk", "na onbeschermde blootstelling aan een lasboog ontstonden beiderzijds oogpijn en roodheid"]
    lay: ["<ik heb|{hij|ze} heeft> zonder kap gelast en nu zijn beide ogen rood en branden ze", "<mijn|{zijn|haar}> ogen zijn rood en doen zeer alsof er zand in zit, na lassen zonder bescherming", "<ik heb|{hij|ze} heeft> in de lasvlam gekeken en later werden allebei <mijn|{zijn|haar}> ogen rood en pijnlijk"]
  dust_rinsed_from_eye:
    noun: ["een uitgespoeld stofje in het [rechter|linker]oog zonder restklachten"]
    short: ["stofje [re|li] oog, uitgespoeld, nu klachtenvrij", "vuiltje in oog [rechts|links] gewaaid, na spoelen geen last meer"]
    prose: ["er waaide stof in het [rechter|linker]oog en na spoelen was alle hinder weg", "een vuiltje is uit het [rechter|linker]oog gespoeld, dat nu normaal aanvoelt"]
    lay: ["er waaide stof in <mijn|{zijn|haar}> [rechter|linker]oog maar dat is eruit gespoeld en het voelt weer normaal", "<ik|{hij|ze}> had een vuiltje in <mijn|{zijn|haar}> [rechter|linker]oog en na het spoelen is het helemaal over", "er zat wat stof in <mijn|{zijn|haar}> [rechter|linker]oog en met water was het meteen opgelost"]
  grinder_cut_pouring:
    noun: ["een onstelpbare bloeding uit een slijptolwond in het [rechter|linker]bovenbeen"]
    short: ["slijptolwond bovenbeen [re|li], bloeding niet te stelpen", "diepe wond dij [rechts|links] door slijpschijf, massale bloeding"]
    prose: ["een slijptol sneed diep in het [rechter|linker]bovenbeen en de bloeding is met druk niet te stelpen", "{hij|ze} bloedt massaal uit een diepe slijpschijfwond in de [rechter|linker]dij"]
    lay: ["de slijptol is in <mijn|{zijn|haar}> [rechter|linker]bovenbeen geschoten en het bloed gutst eruit", "<ik heb|{hij|ze} heeft> met de flex in <mijn|{zijn|haar}> [rechter|linker]dij gesneden en het bloeden stopt niet, hoe hard er ook gedrukt wordt", "de slijpschijf sloeg terug en haalde <mijn|{zijn|haar}> [rechter|linker]bovenbeen open, het bloed stroomt eruit"]
  nail_through_shoe:
    noun: ["een diepe wond in de [rechter|linker]voetzool door een spijker"]
    short: ["in spijker getrapt door schoen, diepe wond voetzool [re|li]", "diepe plantaire prikwond [rechts|links], spijker door zool"]
    prose: ["{hij|ze} trapte in een spijker die door de schoen diep in de [rechter|linker]voet drong", "{hij|ze} heeft een diepe prikwond in de [rechter|linker]voetzool door een spijker die door het schoeisel ging"]
    lay: ["<ik ben|{hij|ze} is> in een spijker getrapt, dwars door <mijn|{zijn|haar}> schoen diep de [rechter|linker]voet in", "een spijker ging door <mijn|{zijn|haar}> sportschoen een heel eind <mijn|{zijn|haar}> [rechter|linker]voet in", "<ik|{hij|ze}> stapte op een plank en er schoot een spijker door de zool diep in <mijn|{zijn|haar}> [rechter|linker]voet"]
  knife_cut_finger:
    noun: ["een snee in de [rechter|linker]wijsvinger"]
    short: ["snijwond wijsvinger [re|li], keukenmes", "in dig II [rechts|links] gesneden bij koken"]
    prose: ["{hij|ze} sneed zich met een keukenmes in de [rechter|linker]wijsvinger", "bij het koken schoot een mes uit in {zijn|haar} [rechter|linker]wijsvinger"]
    lay: ["<ik heb|{hij|ze} heeft> met een keukenmes in <mijn|{zijn|haar}> [rechter|linker]wijsvinger gesneden", "het mes schoot uit en sneed in <mijn|{zijn|haar}> [rechter|linker]wijsvinger", "<ik heb|{hij|ze} heeft> bij het groenten snijden een snee in een vinger van <mijn|{zijn|haar}> [rechter|linker]hand opgelopen"]
  fingertip_will_not_bend:
    noun: ["een vingertop die niet meer buigt"]
    short: ["geen actieve flexie DIP", "kan eindkootje niet buigen"]
    prose: ["{hij|ze} kan de vingertop niet actief buigen", "de flexie in het DIP-gewricht is uitgevallen"]
    lay: ["<ik|{hij|ze}> kan het topje van die vinger niet meer buigen", "het topje blijft recht als <ik|{hij|ze}> een vuist <maak|maakt>", "het laatste kootje plooit niet meer"]
  cut_skin_deep:
    noun: ["een piepklein oppervlakkig sneetje dat niet meer bloedt"]
    short: ["miniem oppervlakkig sneetje, bloedt niet meer", "enkele mm, alleen opperhuid, droog"]
    prose: ["het sneetje is miniem en oppervlakkig en bloedt niet meer", "het gaat om een droog ondiep wondje van enkele millimeters"]
    lay: ["het is een piepklein ondiep sneetje en het bloedt niet meer", "het is amper meer dan een papiersneetje en het is al droog", "het ging maar net door het vel en het bloeden was zo over"]
  splinter_in_palm:
    noun: ["een splinterverwonding van de [rechter|linker]handpalm"]
    short: ["houtsplinter handpalm [re|li]", "splinter in hand [rechts|links] gekregen"]
    prose: ["{hij|ze} kreeg een houtsplinter in de [rechter|linker]handpalm", "een stukje hout drong in {zijn|haar} [rechter|linker]hand"]
    lay: ["<ik heb|{hij|ze} heeft> een splinter in <mijn|{zijn|haar}> [rechter|linker]handpalm gekregen", "er schoot een stukje hout in <mijn|{zijn|haar}> [rechter|linker]hand", "<ik|{hij|ze}> liep aan een plank een splinter op in <mijn|{zijn|haar}> [rechter|linker]hand"]
  splinter_buried:
    noun: ["een groot diep achtergebleven stuk hout"]
    short: ["groot fragment diep in situ", "lang corpus alienum, niet te verwijderen"]
    prose: ["een groot fragment zit nog diep in het weefsel", "een lang stuk is onder de huid afgebroken en niet te pakken"]
    lay: ["een groot stuk is diep vanbinnen afgebroken en wil er niet uit", "er zit nog een lang eind in waar een pincet niet bij kan", "het meeste zit nog ver onder de huid vast"]
  splinter_out:
    noun: ["een kleine geheel verwijderde splinter met rustige huid"]
    short: ["klein, in toto verwijderd, huid rustig", "splintertje heel eruit, insteek schoon"]
    prose: ["de kleine splinter is in zijn geheel verwijderd en de huid is rustig", "het splintertje kwam er heel uit en de insteekplaats is schoon"]
    lay: ["het was een kleintje dat er heel uit kwam en de huid ziet er goed uit", "met een pincet is het hele dingetje eruit gehaald en je ziet er amper iets van", "het splintertje is er in één stuk uit en alles ziet er netjes uit"]
  large_scald:
    noun: ["brandwonden met blaren op de buik en beide benen door kokend water"]
    short: ["uitgebreide heetwaterverbranding buik + beide benen, blaren", "brandwonden romp en benen bdz door kokend water, huid laat los"]
    prose: ["een pan kokend water heeft de buik en beide benen verbrand, met overal blaren", "{hij|ze} heeft door kokende vloeistof uitgebreide brandwonden met blaren op de buik en beide benen"]
    lay: ["een grote pan kokend water is over <mijn|{zijn|haar}> buik en beide benen gegaan en de vellen hangen erbij", "<ik ben|{hij|ze} is> door kokend water verbrand van <mijn|{zijn|haar}> buik tot onder aan beide benen, met overal blaren", "de soepketel kiepte om en <mijn|{zijn|haar}> buik en allebei <mijn|{zijn|haar}> benen zijn verbrand en zitten vol blaren"]
  cement_burn:
    noun: ["een kleine brandwond op het [rechter|linker]scheenbeen door nat cement"]
    short: ["cementbrandwond scheen [re|li], ca. 4 cm, open", "kleine open chemische brandwond onderbeen [rechts|links], nat beton"]
    prose: ["nat cement heeft een kleine open brandwond op het [rechter|linker]scheenbeen veroorzaakt", "{hij|ze} heeft door vers beton een erosieve chemische brandwond van enkele centimeters op het [rechter|linker]onderbeen"]
    lay: ["er liep cement in <mijn|{zijn|haar}> laars en dat heeft een rauw plekje op <mijn|{zijn|haar}> [rechter|linker]scheen gebrand", "nat beton heeft een paar centimeter vel van <mijn|{zijn|haar}> [rechter|linker]scheenbeen weggebrand", "<ik heb|{hij|ze} heeft> door natte specie een open brandwond zo groot als een ei op <mijn|{zijn|haar}> [rechter|linker]scheen"]
  oven_burn:
    noun: ["een piepklein brandplekje zonder blaar op de [rechter|linker]onderarm door de oven"]
    short: ["brandplekje oven 1 cm onderarm [re|li], geen blaar", "minieme contactverbranding onderarm [rechts|links], alleen erytheem"]
    prose: ["{hij|ze} raakte het ovenrooster en heeft een piepklein rood brandplekje zonder blaar op de [rechter|linker]onderarm", "de oven liet een oppervlakkige brandwond ter grootte van een nagel achter op de [rechter|linker]onderarm"]
    lay: ["<ik|{hij|ze}> kwam met <mijn|{zijn|haar}> [rechter|linker]onderarm tegen de oven en er zit een klein brandplekje dat alleen rood is", "het ovenrooster heeft een roze brandplekje op <mijn|{zijn|haar}> [rechter|linker]arm achtergelaten, zonder blaar", "<ik heb|{hij|ze} heeft> van de ovendeur een rood brandwondje zo groot als een nagel op <mijn|{zijn|haar}> [rechter|linker]onderarm"]
  smoke_filled_room:
    noun: ["rookinhalatie bij een woningbrand"]
    short: ["rookinhalatie, woningbrand", "rook ingeademd bij brand in gesloten ruimte"]
    prose: ["{hij|ze} heeft bij een woningbrand dikke rook ingeademd", "{hij|ze} zat vast in een brandende kamer en inhaleerde dichte rook"]
    lay: ["<ik heb|{hij|ze} heeft> veel rook ingeademd toen het huis in brand stond", "<ik|{hij|ze}> zat bij een brand vast in een kamer vol zwarte rook", "er was brand in het appartement en <ik heb|{hij|ze} heeft> flink wat rook binnengekregen"]
  hoarse_with_soot:
    noun: ["een hese stem met roet in de mond"]
    short: ["hees, roet in mond", "dysfonie, roet in orofarynx"]
    prose: ["de stem is hees en er zit roet in de mond", "er is dysfonie met roetaanslag in de orofarynx"]
    lay: ["<mijn|{zijn|haar}> stem is hees geworden en er zit roet in <mijn|{zijn|haar}> mond", "<ik ben|{hij|ze} is> helemaal schor en <mijn|{zijn|haar}> speeksel is zwart", "<mijn|{zijn|haar}> tong ziet zwart van het roet en <mijn|{zijn|haar}> stem kraakt"]
  pulled_from_water:
    noun: ["een bijna-verdrinking in een zwembad"]
    short: ["submersie, van bodem zwembad gehaald", "drenkeling, zwembad"]
    prose: ["{hij|ze} is als drenkeling van de bodem van een zwembad gehaald", "{hij|ze} werd na een submersie uit het zwembad gered"]
    lay: ["{hij|ze} is bijna verdronken in het zwembad", "{hij|ze} ging onder in het zwembad en moest van de bodem worden gehaald", "ze hebben {hem|haar} uit het zwembad gevist toen {hij|ze} niet meer bovenkwam"]
  came_round_after_breaths:
    noun: ["herstel pas na beademing"]
    short: ["bijgekomen na beademing", "hersteld na mond-op-mond"]
    prose: ["{hij|ze} kwam bij na enkele beademingen", "een omstander bracht {hem|haar} met mond-op-mondbeademing bij"]
    lay: ["{hij|ze} kwam bij nadat iemand mond-op-mond had gedaan", "er moest lucht in {zijn|haar} mond geblazen worden voor {hij|ze} wakker werd", "de badmeester moest {hem|haar} beademen om {hem|haar} bij te brengen"]
  viper_bite:
    noun: ["een adderbeet in de [rechter|linker]enkel"]
    short: ["adderbeet enkel [re|li]", "beet gifslang enkel [rechts|links]"]
    prose: ["{hij|ze} is door een adder in de [rechter|linker]enkel gebeten", "{hij|ze} liep tijdens een wandeling een beet van een gifslang in de [rechter|linker]enkel op"]
    lay: ["een adder heeft in <mijn|{zijn|haar}> [rechter|linker]enkel gebeten", "<ik ben|{hij|ze} is> op de hei door een adder in <mijn|{zijn|haar}> [rechter|linker]enkel gebeten", "een giftige slang beet tijdens het wandelen in <mijn|{zijn|haar}> [rechter|linker]enkel"]
  swelling_climbing:
    noun: ["zwelling tot boven de knie"]
    short: ["zwelling tot boven knie", "snel uitbreidend oedeem tot dij"]
    prose: ["de zwelling reikt al tot boven de knie", "het oedeem breidt zich snel uit tot het bovenbeen"]
    lay: ["de zwelling is al voorbij <mijn|{zijn|haar}> knie gekropen", "het hele been zet op, tot aan de dij", "de zwelling kruipt steeds hoger en zit nu boven de knie"]
  cat_bite:
    noun: ["een kattenbeet in de [rechter|linker]pols"]
    short: ["kattenbeet pols [re|li]", "gebeten door huiskat, pols [rechts|links]"]
    prose: ["{hij|ze} is door een kat in de [rechter|linker]pols gebeten", "een huiskat beet in {zijn|haar} [rechter|linker]pols"]
    lay: ["de kat heeft in <mijn|{zijn|haar}> [rechter|linker]pols gebeten", "een kat zette zijn tanden in <mijn|{zijn|haar}> [rechter|linker]pols", "<ik ben|{hij|ze} is> door de poes van de buren in <mijn|{zijn|haar}> [rechter|linker]pols gebeten"]
  bite_red_swollen:
    noun: ["roodheid en pus rond de beet"]
    short: ["beet rood, gezwollen, pus", "lokale cellulitis, purulente bijtwondjes"]
    prose: ["de beet is rood en gezwollen met wat pus", "er is lokale cellulitis rond purulente tandafdrukken"]
    lay: ["de beet is rood en dik geworden en er komt pus uit", "uit de tandafdrukken komt geel vocht en het ziet er ontstoken uit", "rond de gaatjes is het vurig en gezwollen, met etter"]
  mosquito_bites:
    noun: ["enkele jeukende muggenbulten"]
    short: ["enkele jeukende muggenbulten benen", "paar kleine muggenbeten, jeuk"]
    prose: ["{hij|ze} heeft enkele jeukende muggenbulten op de benen", "er zijn meerdere kleine jeukende papels door muggenbeten"]
    lay: ["<ik heb|{hij|ze} heeft> een paar muggenbulten die vreselijk jeuken", "de muggen hebben <mijn|{zijn|haar}> enkels te pakken gehad en de bultjes jeuken", "<ik|{hij|ze}> <blijf|blijft> maar krabben aan een handvol muggenbeten"]
  mild_and_coping:
    noun: ["lichte pijn die de gewone bezigheden toelaat"]
    short: ["milde pijn, ADL ongestoord", "lichte hinder, functioneert normaal"]
    prose: ["de pijn is licht en beperkt het dagelijks leven niet", "{hij|ze} functioneert gewoon, met slechts wat hinder"]
    lay: ["het valt mee en <ik|{hij|ze}> kan alles nog", "het is vooral vervelend, het gewone leven gaat door", "het is niet zo erg dat <ik|{hij|ze}> er iets voor laat"]
  at_work:
    noun: ["een bedrijfsongeval"]
    short: ["bedrijfsongeval", "arbeidsongeval"]
    prose: ["het betreft een arbeidsongeval", "{hij|ze} was op dat moment aan het werk"]
    lay: ["het gebeurde op het werk", "<ik|{hij|ze}> was aan het werk", "het was tijdens <mijn|{zijn|haar}> dienst"]
  ice_applied:
    noun: ["koeling met ijs"]
    short: ["gekoeld met ijs", "coldpack gebruikt"]
    prose: ["er is met ijs gekoeld", "{hij|ze} heeft een coldpack gebruikt"]
    lay: ["<ik heb|{hij|ze} heeft> er ijs op gelegd", "er heeft een zak diepvrieserwten op gelegen", "<ik heb|{hij|ze} heeft> een coldpack geprobeerd"]
  rinsed:
    noun: ["spoeling met water"]
    short: ["gespoeld met water", "gespoeld met stromend water"]
    prose: ["de plek is met water gespoeld", "er is met stromend water gespoeld"]
    lay: ["het is onder stromend water gehouden", "<ik heb|{hij|ze} heeft> er veel water over laten lopen", "het is goed afgespoeld met water"]
  covered:
    noun: ["een al aangelegd verband"]
    short: ["verband in situ", "afgedekt met gaas"]
    prose: ["er is een verband aangelegd", "de plek is met een gaas afgedekt"]
    lay: ["er zit een verbandje om", "het is met een gaasje afgedekt", "<ik heb|{hij|ze} heeft> er een verband op gedaan"]
  tetanus_current:
    noun: ["een geldige tetanusvaccinatie"]
    short: ["tetanus up-to-date", "tetanusvaccinatie in orde"]
    prose: ["de tetanusvaccinatie is nog geldig", "{hij|ze} is beschermd tegen tetanus"]
    lay: ["<mijn|{zijn|haar}> tetanusprik is nog geldig", "<ik heb|{hij|ze} heeft> alle prikken tegen tetanus gehad", "<ik ben|{hij|ze} is> in orde met het vaccin tegen de klem"]
  tetanus_unknown:
    noun: ["een onbekende tetanusstatus"]
    short: ["tetanusstatus onbekend", "laatste tetanusbooster niet bekend"]
    prose: ["de tetanusstatus is onbekend", "de datum van de laatste tetanusbooster is onzeker"]
    lay: ["<ik|{hij|ze}> weet niet meer wanneer <mijn|{zijn|haar}> laatste tetanusprik was", "geen idee hoe het met de tetanusspuit zit", "<ik ben|{hij|ze} is> niet zeker van <mijn|{zijn|haar}> tetanusvaccin"]
  wore_helmet:
    noun: ["het dragen van een helm"]
    short: ["helm gedragen", "droeg helm"]
    prose: ["{hij|ze} droeg een helm", "er werd een fietshelm gedragen"]
    lay: ["<ik|{hij|ze}> had <mijn|{zijn|haar}> helm op", "<ik|{hij|ze}> droeg een fietshelm", "gelukkig had <ik|{hij|ze}> een helm op"]
  worse_on_movement:
    noun: ["pijn bij bewegen"]
    short: ["erger bij bewegen", "bewegingsafhankelijke pijn"]
    prose: ["de pijn neemt toe bij bewegen", "de pijn is bewegingsafhankelijk"]
    lay: ["het doet meer pijn bij bewegen", "bij bepaalde bewegingen speelt het op", "stilhouden scheelt"]
  wants_back_to_sport:
    noun: ["de wens om weer te sporten"]
    short: ["vraagt wanneer sporten weer mag", "wil training hervatten"]
    prose: ["{hij|ze} vraagt wanneer sporten weer mag", "{hij|ze} wil de training graag hervatten"]
    lay: ["<ik|{hij|ze}> wil graag weten wanneer sporten weer mag", "<ik|{hij|ze}> wil zo snel mogelijk weer trainen", "<ik|{hij|ze}> kan niet wachten om weer te sporten"]
  no_tingling:
    noun: ["geen tintelingen of doof gevoel"]
    short: ["geen tintelingen of doof gevoel", "geen paresthesieën"]
    prose: ["er zijn geen tintelingen en er is geen doof gevoel", "{hij|ze} meldt geen paresthesieën"]
    lay: ["<ik heb|{hij|ze} heeft> geen tintelingen", "er is geen doof gevoel", "<ik voel|{hij|ze} voelt> geen tintelingen"]
  no_neck_pain:
    noun: ["geen nekpijn"]
    short: ["geen nekpijn", "geen pijn CWK"]
    prose: ["{hij|ze} heeft geen nekpijn", "er is geen cervicale pijn"]
    lay: ["<mijn|{zijn|haar}> nek doet geen pijn", "<ik heb|{hij|ze} heeft> geen last van <mijn|{zijn|haar}> nek", "<ik heb|{hij|ze} heeft> geen nekpijn"]
  nothing_else_hurt:
    noun: ["geen ander letsel"]
    short: ["geen ander letsel", "geïsoleerd letsel"]
    prose: ["er is geen ander letsel", "het betreft een geïsoleerd letsel"]
    lay: ["<ik ben|{hij|ze} is> nergens anders gewond", "dat is de enige schade", "de rest is heel gebleven"]
  skin_unbroken:
    noun: ["een intacte huid"]
    short: ["huid intact", "geen wond"]
    prose: ["de huid is intact", "er is geen open wond"]
    lay: ["de huid is niet kapot", "er is geen wond", "het vel is nog heel"]
  fingers_pink_warm:
    noun: ["warme roze vingers"]
    short: ["vingers warm en roze", "vingers goed doorbloed"]
    prose: ["de vingers zijn warm en roze", "de doorbloeding van de vingers is normaal"]
    lay: ["<mijn|{zijn|haar}> vingers zijn warm en roze", "<mijn|{zijn|haar}> vingers hebben hun gewone kleur en zijn lekker warm", "het bloed komt goed tot in <mijn|{zijn|haar}> vingertoppen"]
  sight_normal:
    noun: ["een normaal zicht"]
    short: ["visus normaal", "geen visusklachten"]
    prose: ["het zicht is normaal", "er zijn geen visusklachten"]
    lay: ["<ik|{hij|ze}> kan goed zien", "<mijn|{zijn|haar}> zicht is zoals altijd", "er is niets mis met <mijn|{zijn|haar}> zicht"]
  tooth_chipped:
    noun: ["een pijnloos afgebroken hoekje van een voortand"]
    short: ["miniem glazuurstukje van snijtand door flesje, pijnloos", "hoekje van voortand door fles, niet gevoelig"]
    prose: ["{hij|ze} stootte met een fles een miniem stukje glazuur van een snijtand, zonder pijn", "door een flesje is een pijnloos schilfertje van een voortand afgebroken"]
    lay: ["<ik heb|{hij|ze} heeft> met een flesje een piepklein hoekje van <mijn|{zijn|haar}> voortand gestoten en het doet geen pijn", "er tikte een fles tegen <mijn|{zijn|haar}> voortand en er is een flintertje af, zonder dat het zeer doet", "er is door een flesje een klein stukje van <mijn|{zijn|haar}> voortand af, maar het is helemaal niet gevoelig"]

presentations:
  enamel_chip_on_front_tooth:
    reason: "Een piepklein pijnloos afgebroken hoekje lijkt beperkt tot het glazuur en kan door de tandarts worden bijgewerkt."
    action: "Bijt niet af met de tand en maak een afspraak bij de tandarts. Ga eerder als de tand pijn doet, loszit of verkleurt."
    diagnosis: "een glazuurbreuk"
  ankle_dislocation_with_cold_foot:
    reason: "Een standsafwijking van de enkel met een koude witte voet doet een luxatie vrezen die de bloedtoevoer afknelt."
    action: "Ondersteun het been zoals het ligt en geef niets te eten of te drinken. Regel pijnstilling en onmiddellijke repositie door een arts."
    diagnosis: "een luxatiefractuur van de enkel"
  outer_foot_injury_needing_xray:
    reason: "Een pijnlijke voetrand die niet belast kan worden kan op een breuk wijzen en vraagt een röntgenfoto."
    action: "Belast de voet niet, leg hem hoog en koel met ijs in een doek. Geef pijnstilling en regel een röntgenfoto."
    diagnosis: "een breuk van het vijfde middenvoetsbeentje"
  thigh_fracture_in_contact_sport:
    reason: "Een standsafwijking van het bovenbeen met ondraaglijke pijn wijst op een mogelijke dijbeenbreuk, die inwendig fors kan bloeden."
    action: "Laat de persoon stil, warm en nuchter liggen en ondersteun het been. Regel sterke pijnstilling en een spalk en let op shock."
    diagnosis: "een femurschachtfractuur"
  dead_leg_in_contact_sport:
    reason: "Een kleine blauwe plek bij normaal lopen past bij een eenvoudige spierkneuzing."
    action: "Koel met ijs in een doek, masseer niet en bouw het sporten rustig op. Kom terug als het bovenbeen gespannen, erg pijnlijk of doof wordt."
    diagnosis: "een kneuzing van de dijspier"
  achilles_rupture_at_sport:
    reason: "Een knap achter de enkel met verlies van afzetkracht past bij een peesscheur, die onderzocht en gespalkt moet worden."
    action: "Belast het been niet en rek de kuit niet. Laat de pees onderzoeken en de enkel in spitsstand spalken."
    diagnosis: "een achillespeesruptuur"
  knee_locked_after_twist:
    reason: "Een knie die na een verdraaiing op slot zit kan op een ingeklemde meniscus wijzen en vraagt onderzoek en beeldvorming."
    action: "Forceer het strekken niet, gebruik krukken en koel de knie. Regel pijnstilling, beeldvorming en orthopedisch advies."
    diagnosis: "een ingeklemde meniscusscheur"
  plantar_heel_pain_from_overuse:
    reason: "Lichte hielpijn bij de eerste stappen past bij overbelasting van de voetzool en vraagt geen dringend onderzoek."
    action: "Draag dempende schoenen, rek de kuit en beperk schokbelasting. Kom terug bij roodheid, koorts of niet kunnen staan."
    diagnosis: "een fasciitis plantaris"
  runners_hip_tendon_ache:
    reason: "Lichte pijn aan de buitenkant van de heup na hardlopen, zonder beperking, past bij een overbelaste pees."
    action: "Beperk het hardlopen tijdelijk en bouw langzaam weer op. Kom terug bij manken, liespijn, nachtelijke pijn of koorts."
    diagnosis: "een tendinopathie van de bilspier"
  displaced_elbow_with_ischaemic_hand:
    reason: "Een standsafwijking van de elleboog met een koude witte hand doet een breuk vrezen die de slagader afknelt."
    action: "Ondersteun de arm zoals hij ligt zonder te buigen en houd het kind nuchter. Regel pijnstilling en onmiddellijke beoordeling door een chirurg."
    diagnosis: "een supracondylaire fractuur met vaatletsel"
  elbow_injury_needing_xray:
    reason: "Een gezwollen elleboog die na een val niet meer strekt kan gebroken zijn en vraagt een röntgenfoto."
    action: "Leg de arm in een draagdoek, doe ringen af en koel met ijs in een doek. Geef pijnstilling en regel een röntgenfoto."
    diagnosis: "een radiuskopfractuur"
  tennis_elbow_from_tools:
    reason: "Lichte elleboogpijn door herhaalde bewegingen past bij een overbelaste pees, waarvoor advies volstaat."
    action: "Beperk knijpen en wringen en neem een eenvoudige pijnstiller. Kom terug als de elleboog warm of dik wordt of de hand verzwakt."
    diagnosis: "een tenniselleboog"
  shoulder_ache_after_painting:
    reason: "Lichte pijn in een goed beweeglijke schouder na bovenhands werk past bij eenvoudige overbelasting."
    action: "Vermijd een tijdje bovenhands werk maar blijf de schouder bewegen. Zoek hulp bij krachtverlies, koorts, pijn op de borst of benauwdheid."
    diagnosis: "een overbelaste schouderpees"
  high_pressure_paint_injection:
    reason: "Onder druk ingespoten verf kan zich diep verspreiden en de vinger verwoesten, hoe klein het wondje ook is."
    action: "Knijp of snijd niet in de wond, doe ringen af en houd de persoon nuchter. Schakel meteen een handchirurg in en neem het productetiket mee."
    diagnosis: "een hogedrukinjectieletsel"
  arm_crushed_in_machine:
    reason: "Een door een machine geplette arm doet schade aan vaten, zenuwen en spieren vrezen die de arm bedreigt."
    action: "Zorg dat de machine uit staat, druk op elke bloeding en ondersteun de arm. Houd de persoon nuchter en waarschuw het traumateam."
    diagnosis: "een crushletsel met compartimentsyndroom"
  crushed_fingertip_with_blood_under_nail:
    reason: "Een kloppende bloeduitstorting onder de hele nagel moet mogelijk ontlast worden en kan een breukje verbergen."
    action: "Doe ringen af, houd de hand hoog en prik de nagel niet zelf door. Laat het bloed onder de nagel weghalen en regel een röntgenfoto."
    diagnosis: "een subunguaal hematoom met een breuk van het eindkootje"
  finger_pinched_in_door_unharmed:
    reason: "Een normaal bewegende vinger met alleen een vage afdruk past bij een lichte kneuzing."
    action: "Koel de vinger en gebruik hem zoals het gaat. Kom terug als hij dik of stijf wordt of de nagel zwart wordt en klopt."
    diagnosis: "een gekneusde vingertop"
  ring_stuck_on_swollen_finger:
    reason: "De vinger is nog goed doorbloed, maar de ring moet eraf voordat de zwelling de bloedsomloop afknelt."
    action: "Houd de hand hoog en koel, trek niet verder en laat de ring verwijderen of doorknippen. Sla meteen alarm als de vinger blauw, wit of doof wordt."
    diagnosis: "een ringbeknelling"
  tight_forearm_cast_with_blue_fingers:
    reason: "Koude, blauwe, gevoelloze vingers bij gips doen afknelling van vaten en zenuwen vrezen die de hand bedreigt."
    action: "Maak elke zwachtel los en houd de arm op harthoogte. Laat het gips meteen tot op de huid splijten en vraag een chirurg erbij."
    diagnosis: "een compartimentsyndroom van de onderarm"
  broken_cast_needing_replacement:
    reason: "Gips dat de pols niet meer steunt moet vervangen worden, omdat het letsel kan verschuiven."
    action: "Leg de arm in een draagdoek en repareer of verwijder het gips niet zelf. Laat het vervangen, zo nodig met een röntgenfoto."
    diagnosis: "een verschoven breuk in kapot gips"
  frayed_edge_of_sound_cast:
    reason: "Een rafelige rand aan stevig en goed zittend gips doet niets af aan de steun."
    action: "Plak de rand af met zachte tape, houd het gips droog en steek er niets in. Kom terug bij toenemende pijn of dove of verkleurde vingers."
    diagnosis: "gewone slijtage van de gipsrand"
  handlebar_injury_to_abdomen:
    reason: "Toenemende buikpijn na een stoot van het stuur doet een inwendige bloeding of een gescheurd orgaan vrezen."
    action: "Laat de persoon warm en nuchter liggen. Bewaak pols en bloeddruk en regel onmiddellijk beeldvorming en chirurgische beoordeling."
    diagnosis: "een miltruptuur"
  collarbone_injury_in_cyclist:
    reason: "Een pijnlijke bult op het sleutelbeen na een val past bij een breuk en vraagt een röntgenfoto."
    action: "Leg de arm in een draagdoek, geef pijnstilling en regel een röntgenfoto. Sla meteen alarm bij benauwdheid of een dove hand."
    diagnosis: "een sleutelbeenbreuk"
  grazes_after_tumble_from_bicycle:
    reason: "Enkele schone oppervlakkige schaafplekken zonder klap op het hoofd vragen alleen eenvoudige wondzorg."
    action: "Spoel met water, dek af en controleer de tetanusvaccinatie. Kom terug bij uitbreidende roodheid, pus of nieuwe pijn."
    diagnosis: "een oppervlakkige schaafwond"
  ladder_fall_from_height_looking_well:
    reason: "Een val van meerdere meters kan wervels of organen beschadigen, ook als iemand er goed uitziet."
    action: "Laat de persoon stil, warm en nuchter liggen met het hoofd in lijn met de romp. Regel een volledige traumaopvang."
    diagnosis: "een wervelbreuk met inwendig letsel"
  slip_with_lumbar_pain_needing_xray:
    reason: "Plaatselijke wervelpijn na een val kan op een inzakking wijzen en vraagt beeldvorming, ook zonder krachtverlies."
    action: "Rust liggend, geef pijnstilling en regel beeldvorming. Sla meteen alarm bij zwakke of dove benen of moeite met plassen."
    diagnosis: "een ingezakte lendenwervel"
  neck_injury_from_shallow_dive:
    reason: "Nekpijn met tintelende armen na een duik doet een instabiel nekletsel vrezen dat het ruggenmerg bedreigt."
    action: "Houd het hoofd stil in lijn met de romp en laat de persoon niet zitten of lopen. Bewaak de ademhaling en regel onmiddellijk beeldvorming."
    diagnosis: "een nekwervelbreuk met ruggenmergletsel"
  back_ache_after_gardening:
    reason: "Lichte rugpijn na tuinieren die de gewone bezigheden toelaat past bij overbelaste spieren."
    action: "Blijf bewegen en gebruik warmte en een eenvoudige pijnstiller. Zoek hulp bij een zwak been, een doof zitvlak, plasproblemen of koorts."
    diagnosis: "aspecifieke lage rugpijn"
  seizure_after_knock_to_head:
    reason: "Een insult na een klap op het hoofd doet een bloeding binnen de schedel vrezen."
    action: "Houd de luchtweg vrij, gebruik bij sufheid de stabiele zijligging en stop niets in de mond. Bewaak het bewustzijn en regel onmiddellijk een hersenscan."
    diagnosis: "een intracraniële bloeding"
  split_eyebrow_needing_closure:
    reason: "Een wijkende wenkbrauwwond zonder bewustzijnsverlies moet gereinigd en gesloten worden."
    action: "Druk met een schoon gaas, controleer de tetanusvaccinatie en laat de wond sluiten. Sla meteen alarm bij braken, sufheid of toenemende hoofdpijn."
    diagnosis: "een eenvoudige barstwond van de wenkbrauw"
  light_knock_on_cupboard_door:
    reason: "Een lichte stoot met alleen een gevoelige plek en zonder bewustzijnsverlies past bij een eenvoudige kneuzing."
    action: "Koel de plek en neem zo nodig paracetamol. Zoek hulp bij braken, sufheid, verwardheid of toenemende hoofdpijn."
    diagnosis: "een kneuzing van de hoofdhuid"
  ball_in_eye_with_loss_of_sight:
    reason: "Verlies van het zicht na een klap op het oog doet een bloeding of scheur vrezen die blijvend blind kan maken."
    action: "Scherm het oog af zonder te drukken, houd het hoofd hoog en geef niets te eten of te drinken. Schakel onmiddellijk een oogarts in."
    diagnosis: "een oogbolruptuur"
  welders_flash_burn_of_eyes:
    reason: "Pijnlijke rode ogen na onbeschermd lassen passen bij oppervlakkige hoornvliesschade, die met kleurstof onderzocht moet worden."
    action: "Doe lenzen uit, wrijf niet en blijf in gedempt licht. Regel pijnstilling en een oogonderzoek om een metaalsplinter uit te sluiten."
    diagnosis: "een geval van lasogen"
  dust_in_eye_rinsed_out:
    reason: "Het stofje is uitgespoeld en het oog voelt normaal, zodat schade onwaarschijnlijk is."
    action: "Wrijf niet en gebruik zo nodig kunsttranen. Kom terug bij pijn, roodheid, een zandgevoel of wazig zien."
    diagnosis: "een voorbijgaande oogirritatie"
  grinder_cut_to_thigh_with_haemorrhage:
    reason: "Een onstelpbare bloeding uit een diepe bovenbeenwond kan binnen enkele minuten dodelijk zijn."
    action: "Druk hard op de wond, leg erboven een tourniquet aan en noteer de tijd. Leg de persoon plat en houd die warm."
    diagnosis: "een letsel van de dijslagader"
  nail_puncture_through_shoe:
    reason: "Een diepe prikwond door een schoen kan vuil bevatten en ontsteken, en moet gereinigd en beoordeeld worden."
    action: "Spoel de wond en belast de voet niet. Laat de wond onderzoeken, controleer de tetanusvaccinatie en overweeg een röntgenfoto."
    diagnosis: "een vervuilde prikwond van de voetzool"
  finger_cut_with_tendon_injury:
    reason: "Een vingertop die na een snee niet meer buigt past bij een doorgesneden pees, die operatief hersteld moet worden."
    action: "Spoel en bedek de wond, doe ringen af en houd de vinger stil. Controleer de tetanusvaccinatie en verwijs naar een handchirurg."
    diagnosis: "een buigpeesletsel"
  skin_deep_kitchen_cut:
    reason: "Een piepklein oppervlakkig sneetje dat niet meer bloedt geneest doorgaans zonder hechten."
    action: "Spoel, plak een pleister en controleer de tetanusvaccinatie. Kom terug bij roodheid, pus, een doof gevoel of moeite met buigen."
    diagnosis: "een oppervlakkige snijwond"
  buried_splinter_to_remove:
    reason: "Een grote diepe splinter gaat gemakkelijk ontsteken en moet onder plaatselijke verdoving verwijderd worden."
    action: "Peuter niet, week de hand niet en dek de plek af. Laat de splinter opsporen en verwijderen en controleer de tetanusvaccinatie."
    diagnosis: "een achtergebleven stuk hout in de hand"
  splinter_already_removed:
    reason: "Een kleine splinter die geheel uit een rustige huid is verwijderd vraagt alleen eenvoudige verzorging."
    action: "Was met water en zeep en controleer de tetanusvaccinatie. Kom terug bij roodheid, zwelling, pus of het gevoel dat er nog iets zit."
    diagnosis: "een onschuldig splinterwondje"
  scald_of_abdomen_and_both_legs:
    reason: "Brandwonden met blaren over zo'n groot oppervlak geven risico op vochtverlies, shock en onderkoeling."
    action: "Verwijder kleding die niet vastkleeft, koel de wonden met lauw water, houd de rest warm en dek losjes af. Regel een infuus, sterke pijnstilling en brandwondenzorg."
    diagnosis: "een uitgebreide tweedegraads verbranding"
  wet_cement_burn_of_shin:
    reason: "Een cementbrandwond kan ook na spoelen dieper worden en moet beoordeeld worden, zelfs als ze klein is."
    action: "Trek vervuilde kleding uit, spoel opnieuw langdurig en smeer er niets op. Laat de diepte beoordelen en controleer de tetanusvaccinatie."
    diagnosis: "een loogverbranding"
  oven_shelf_burn_without_blister:
    reason: "Een piepklein brandplekje met alleen roodheid lijkt oppervlakkig en geneest doorgaans vanzelf."
    action: "Koel een verse brandwond onder lauw stromend water en houd de huid daarna soepel. Kom terug bij grote blaren, uitbreidende roodheid of pus."
    diagnosis: "een eerstegraads brandwond"
  smoke_inhalation_with_hoarse_voice:
    reason: "Heesheid en roet na rookinhalatie doen een dichtzwellende luchtweg en een koolmonoxidevergiftiging vrezen."
    action: "Zet de persoon rechtop in de frisse lucht en geef veel zuurstof, ongeacht de saturatie. Laat de luchtweg onmiddellijk beoordelen."
    diagnosis: "een inhalatietrauma"
  swimmer_revived_after_submersion:
    reason: "Na een onderdompeling waarbij beademing nodig was kunnen de longen ondanks schijnbaar herstel alsnog falen."
    action: "Droog en verwarm de persoon, geef zuurstof en bewaak de ademhaling voortdurend. Start de reanimatie als de normale ademhaling stopt."
    diagnosis: "een verdrinking met aspiratie"
  viper_bite_with_spreading_swelling:
    reason: "Opstijgende zwelling na een adderbeet past bij een forse vergiftiging, waarvoor antiserum nodig kan zijn."
    action: "Laat de persoon stil liggen, spalk het been en verwijder alles wat knelt. Snijd niet, zuig niet en bind niet af; regel bewaking en antiserum."
    diagnosis: "een ernstige vergiftiging door addergif"
  infected_cat_bite_of_wrist:
    reason: "Een kattenbeet met roodheid en pus past bij een infectie die pezen of het gewricht kan bereiken."
    action: "Spoel de beet, doe ringen af en houd de hand hoog. Regel wondinspectie en antibiotica en controleer de tetanusvaccinatie en het risico op rabiës."
    diagnosis: "een Pasteurella-infectie"
  itchy_mosquito_bites:
    reason: "Enkele jeukende bulten passen bij een gewone plaatselijke reactie."
    action: "Koel de bulten of neem een antihistaminicum en krab niet. Zoek hulp bij koorts, uitbreidende roodheid, een gezwollen gezicht of benauwdheid."
    diagnosis: "een plaatselijke reactie op muggenbeten"
