# Dutch words for the presentations of adults from 38 to 72 years.

signs:
  chest_band_at_rest:
    noun: ["een beklemmende pijn op de borst in rust met uitstraling naar beide armen"]
    short: ["snoerende POB in rust, uitstr. beide armen", "bandgevoel thorax in rust, naar beide armen"]
    prose: ["{hij|ze} beschrijft een snoerende retrosternale pijn in rust, uitstralend naar beide armen", "er is een beklemmend bandgevoel op de borst in rust dat naar beide armen trekt"]
    lay: ["<mijn|{zijn|haar}> borst zit in een bankschroef, ook in rust, en het trekt naar beide armen", "<ik heb|{hij|ze} heeft> een strakke band om de borst tot in allebei de armen, zonder iets te doen", "iets knijpt <mijn|{zijn|haar}> borst samen en het straalt uit naar beide armen, zelfs als <ik|{hij|ze}> stilzit"]
  rib_pain_after_cough:
    noun: ["ribpijn [rechts|links] sinds een hoestbui"]
    short: ["ribpijn [re|li] na hoestbui", "pijn laterale thoraxwand [re|li] na hard hoesten"]
    prose: ["een hoestbui heeft pijn aan de thoraxwand [rechts|links] uitgelokt", "{hij|ze} heeft [rechts|links] pijn aan de ribben sinds een heftige hoestaanval"]
    lay: ["<ik heb|{hij|ze} heeft> zo hard gehoest dat de ribben [rechts|links] sindsdien zeer doen", "er knapte [rechts|links] iets in <mijn|{zijn|haar}> ribbenkast tijdens een hoestbui en dat doet nog pijn", "<mijn|{zijn|haar}> ribben doen [rechts|links] pijn sinds een flinke hoestbui"]
  one_tender_rib_spot:
    noun: ["drukpijn op één rib"]
    short: ["lokale drukpijn op één rib", "pijn opwekbaar bij palpatie van één rib"]
    prose: ["druk op één rib wekt precies dezelfde pijn op", "er is scherp omschreven drukpijn op één rib"]
    lay: ["<ik|{hij|ze}> kan met één vinger de zere rib aanwijzen", "de rib is op één plekje heel gevoelig als je erop duwt", "dezelfde pijn komt terug als je op die ene rib drukt"]
  old_shingles_stinging:
    noun: ["een licht prikkende huid op de ribben na gordelroos"]
    short: ["licht prikken op plek oude gordelroos, ribben [re|li]", "huid thorax [re|li] wat gevoelig na zona"]
    prose: ["de huid op de ribben prikt licht waar {hij|ze} gordelroos had", "er resteert een lichte overgevoeligheid van de huid na een thoracale herpes zoster"]
    lay: ["<mijn|{zijn|haar}> huid prikt nog een beetje op de ribben, waar de gordelroos zat", "<mijn|{zijn|haar}> kleren schuren wat op de plek van de oude zona, op de ribben", "de strook op <mijn|{zijn|haar}> ribben waar <ik|{hij|ze}> gordelroos had blijft een tikje gevoelig"]
  skin_fully_healed:
    noun: ["een volledig genezen huid"]
    short: ["huid volledig genezen", "alle laesies genezen"]
    prose: ["de laesies zijn volledig genezen", "de huid is weer gaaf"]
    lay: ["de blaasjes zijn allemaal genezen", "de huid zelf is weer helemaal dicht", "de korstjes zijn weg en alles is geheeld"]
  slightly_winded:
    noun: ["lichte kortademigheid"]
    short: ["licht dyspnoïsch", "iets kortademig"]
    prose: ["{hij|ze} geeft toe wat kortademig te zijn", "{hij|ze} meldt slechts lichte dyspneu"]
    lay: ["<ik ben|{hij|ze} is> gewoon een beetje buiten adem", "<ik ben|{hij|ze} is> wat korter van adem dan anders, niks ergs", "<ik heb|{hij|ze} heeft> net iets minder lucht"]
  feels_starved_of_air:
    noun: ["het gevoel geen lucht te krijgen"]
    short: ["gevoel van luchttekort ++", "subjectieve luchthonger"]
    prose: ["{hij|ze} zegt niet genoeg lucht te krijgen", "{hij|ze} klaagt over uitgesproken luchthonger"]
    lay: ["<ik heb|{hij|ze} heeft> het gevoel dat de lucht er niet in wil", "<ik|{hij|ze}> <hap|hapt> naar adem en het lijkt nooit genoeg", "<ik|{hij|ze}> kan maar niet goed doorademen"]
  talks_with_ease:
    noun: ["moeiteloos spreken in hele zinnen"]
    short: ["spreekt vlot volzinnen", "praat moeiteloos"]
    prose: ["{hij|ze} spreekt zonder moeite in lange zinnen", "een gesprek voeren gaat moeiteloos"]
    lay: ["<ik|{hij|ze}> kan wel gewoon praten", "<ik|{hij|ze}> <babbel|babbelt> door zonder te moeten stoppen", "hele zinnen zeggen gaat prima"]
  oximeter_scare:
    noun: ["één zeer lage waarde op een eigen saturatiemeter"]
    short: ["eenmalig zeer lage sat op thuismeter", "één alarmerende meting eigen oximeter"]
    prose: ["de eigen saturatiemeter gaf eenmalig een zeer lage waarde aan", "{hij|ze} is geschrokken van één zeer lage saturatiemeting thuis"]
    lay: ["het knijpertje op <mijn|{zijn|haar}> vinger gaf één keer akelig weinig zuurstof aan", "<ik|{hij|ze}> had thuis één rampzalige zuurstofwaarde op het apparaatje", "<mijn|{zijn|haar}> saturatiemeter liet één keer een heel laag getal zien"]
  hands_were_cold:
    noun: ["koude handen tijdens de meting"]
    short: ["koude handen bij meting", "gemeten aan koude vingers"]
    prose: ["de meting gebeurde aan koude vingers", "{zijn|haar} handen waren koud tijdens de meting"]
    lay: ["<mijn|{zijn|haar}> handen waren ijskoud bij het meten", "<ik|{hij|ze}> had koude vingers tijdens die meting", "<ik|{hij|ze}> had <mijn|{zijn|haar}> koude handen niet opgewarmd voor het meten"]
  small_chesty_cough:
    noun: ["een lichte hoest"]
    short: ["lichte hoest", "hoestje, bagatelliseert"]
    prose: ["{hij|ze} meldt een naar eigen zeggen onschuldig hoestje", "{hij|ze} heeft een hoest die weinig hindert"]
    lay: ["<ik heb|{hij|ze} heeft> alleen een hoestje", "<ik|{hij|ze}> hoest een beetje, stelt niks voor", "<ik heb|{hij|ze} heeft> een kuchje van niks"]
  defibrillator_fired:
    noun: ["meerdere schokken van een inwendige defibrillator"]
    short: ["meerdere ICD-shocks", "ICD herhaald afgegaan"]
    prose: ["{zijn|haar} ICD heeft meerdere schokken afgegeven", "{hij|ze} kreeg herhaalde shocks van de geïmplanteerde defibrillator"]
    lay: ["<mijn|{zijn|haar}> ICD is een paar keer afgegaan", "de defibrillator in <mijn|{zijn|haar}> borst gaf de ene schok na de andere", "<ik heb|{hij|ze} heeft> meerdere klappen van <mijn|{zijn|haar}> inwendige defibrillator gehad, als een trap van een paard"]
  heart_feels_runaway:
    noun: ["het gevoel dat het hart op hol slaat"]
    short: ["gevoel van op hol geslagen hart", "heftige palpitaties, voelt zeer snel"]
    prose: ["{hij|ze} is ervan overtuigd dat het hart op hol slaat", "{hij|ze} beschrijft hartkloppingen die extreem snel aanvoelen"]
    lay: ["<mijn|{zijn|haar}> hart lijkt wel duizend per uur te gaan", "het voelt alsof <mijn|{zijn|haar}> hart uit <mijn|{zijn|haar}> borst springt", "<ik|{hij|ze}> <voel|voelt> <mijn|{zijn|haar}> hart als een gek tekeergaan"]
  watch_slow_pulse_alert:
    noun: ["een smartwatchmelding van een trage hartslag in de slaap"]
    short: ["smartwatchmelding lage HF in slaap", "trage pols 's nachts volgens horloge"]
    prose: ["{zijn|haar} smartwatch meldde een lage hartslag tijdens de slaap", "een sporthorloge gaf een melding van nachtelijke bradycardie"]
    lay: ["<mijn|{zijn|haar}> horloge gaf in het rood aan dat <mijn|{zijn|haar}> hart te traag ging in de slaap", "<ik|{hij|ze}> werd wakker met een melding van een lage hartslag op <mijn|{zijn|haar}> smartwatch", "<mijn|{zijn|haar}> sporthorloge zegt dat <mijn|{zijn|haar}> pols tijdens het slapen te ver zakte"]
  run_down:
    noun: ["een gebrek aan energie"]
    short: ["wat futloos", "minder energie"]
    prose: ["{hij|ze} voelt zich wat vermoeid", "{hij|ze} meldt minder energie dan gewoonlijk"]
    lay: ["<ik ben|{hij|ze} is> een beetje futloos", "<ik heb|{hij|ze} heeft> minder pit dan anders", "<ik voel me|{hij|ze} voelt zich> wat lamlendig"]
  flu_now_over:
    noun: ["een recente griep die over is"]
    short: ["recent griep, hersteld", "na doorgemaakte influenza"]
    prose: ["dit volgt op een griep die inmiddels over is", "{hij|ze} is net hersteld van influenza"]
    lay: ["<ik heb|{hij|ze} heeft> net een griep achter de rug", "<ik|{hij|ze}> had pas griep, maar die is over", "<mijn|{zijn|haar}> griep is nog maar net voorbij"]
  sore_heavy_thighs:
    noun: ["forse spierpijn in bovenbenen en schouders"]
    short: ["forse myalgie bovenbenen + schouders", "proximale spierpijn ++"]
    prose: ["{hij|ze} heeft uitgesproken myalgie van bovenbenen en schouders", "de spieren van schouder- en bekkengordel zijn erg pijnlijk"]
    lay: ["<mijn|{zijn|haar}> dijen en schouders doen zeer als na een marathon", "de spieren van <mijn|{zijn|haar}> bovenbenen en schouders doen echt veel pijn", "<ik heb|{hij|ze} heeft> flinke spierpijn in de bovenbenen en de schouders"]
  woke_one_side_weak:
    noun: ["krachtsverlies van de [rechter|linker]arm en het [rechter|linker]been bij het ontwaken vandaag"]
    short: ["hemiparese [re|li] bij ontwaken vandaag", "vandaag wakker met krachtsverlies arm + been [re|li]"]
    prose: ["{hij|ze} werd vandaag wakker met krachtsverlies van arm en been [rechts|links]", "bij het ontwaken vandaag viel een hemiparese [rechts|links] op"]
    lay: ["<ik|{hij|ze}> werd vandaag wakker en <mijn|{zijn|haar}> [rechter|linker]arm en -been doen het niet goed", "<mijn|{zijn|haar}> hele [rechter|linker]kant is slap sinds het opstaan vandaag", "<ik|{hij|ze}> <sleep|sleept> met het [rechter|linker]been en die arm wil niet omhoog sinds het wakker worden vandaag"]
  speech_suddenly_slurred:
    noun: ["plotseling onduidelijke spraak"]
    short: ["acute dysartrie", "plots lallende spraak"]
    prose: ["{zijn|haar} spraak werd plotseling onduidelijk", "er is een acuut ontstane dysartrie"]
    lay: ["{hij|ze} praat ineens met dubbele tong", "{zijn|haar} woorden werden van het ene op het andere moment een brij", "{hij|ze} kan plots niet meer articuleren, alsof {zijn|haar} mond vol zit"]
  hoarse_after_voice_use:
    noun: ["een hese stem na veel schreeuwen"]
    short: ["hees na schreeuwen", "dysfonie na stembelasting"]
    prose: ["{hij|ze} is hees na langdurig roepen", "na overbelasting van de stem is heesheid ontstaan"]
    lay: ["<ik ben|{hij|ze} is> schor van het juichen bij een wedstrijd", "<mijn|{zijn|haar}> stem kraakt na een avond boven de muziek uit praten", "<ik ben|{hij|ze} is> hees van al het roepen"]
  half_of_view_lost:
    noun: ["plotselinge uitval van de [rechter|linker]helft van het gezichtsveld"]
    short: ["acute hemianopsie [re|li]", "plots gezichtsvelduitval [re|li], beide ogen"]
    prose: ["{hij|ze} verloor plotseling aan beide ogen de [rechter|linker]helft van het gezichtsveld", "er is een acuut ontstane homonieme hemianopsie [rechts|links]"]
    lay: ["<ik|{hij|ze}> <zie|ziet> ineens niets meer aan de [rechter|linker]kant, met geen van beide ogen", "de [rechter|linker]helft van alles is in één klap weg, aan allebei de ogen", "<mijn|{zijn|haar}> zicht is [rechts|links] plots weggevallen, aan beide ogen"]
  lines_look_wavy:
    noun: ["vervormd zien van lijnen met het [rechter|linker]oog"]
    short: ["metamorfopsie [OD|OS]", "golvende lijnen [re|li] oog"]
    prose: ["lijnen lijken vervormd met het [rechter|linker]oog", "{hij|ze} meldt nieuwe metamorfopsie [rechts|links]"]
    lay: ["deurposten lijken krom met <mijn|{zijn|haar}> [rechter|linker]oog", "de regels in de krant golven als <ik|{hij|ze}> met het [rechter|linker]oog <kijk|kijkt>", "<ik|{hij|ze}> <zie|ziet> de tegelvoegen kronkelen met het [rechter|linker]oog"]
  eyelid_flicker:
    noun: ["een trillend ooglid [rechts|links]"]
    short: ["af en toe trillend ooglid [re|li]", "myokymie ooglid [re|li]"]
    prose: ["het [rechter|linker]ooglid trilt bij vlagen", "{hij|ze} merkt af en toe fijne trekjes in één ooglid"]
    lay: ["<mijn|{zijn|haar}> [rechter|linker]ooglid zit steeds te trillen", "<ik heb|{hij|ze} heeft> een irritant trekje in één ooglid", "<mijn|{zijn|haar}> ooglid trilt af en toe vanzelf"]
  sight_unchanged:
    noun: ["een onveranderd gezichtsvermogen"]
    short: ["visus ongewijzigd", "geen visusklachten"]
    prose: ["de visus is ongestoord", "het zicht is niet veranderd"]
    lay: ["<ik|{hij|ze}> <zie|ziet> even goed als altijd", "<mijn|{zijn|haar}> zicht is prima", "er is niets veranderd aan <mijn|{zijn|haar}> zicht"]
  slightly_hazy_sight:
    noun: ["licht wazig zien"]
    short: ["licht wazige visus", "ziet wat troebel"]
    prose: ["{hij|ze} ziet licht wazig", "{hij|ze} noemt een wat troebel zicht"]
    lay: ["<ik|{hij|ze}> <zie|ziet> een beetje wazig", "<mijn|{zijn|haar}> zicht is wat mistig", "alles is net niet scherp voor <mijn|{zijn|haar}> ogen"]
  upright_headache_after_spinal:
    noun: ["hoofdpijn bij overeind komen na een ruggenprik"]
    short: ["houdingsafh. hoofdpijn na spinaal, verdwijnt liggend", "orthostatische hoofdpijn na ruggenprik"]
    prose: ["sinds een spinale anesthesie heeft {hij|ze} rechtop hoofdpijn die liggend verdwijnt", "na een ruggenprik is orthostatische hoofdpijn ontstaan die liggend wegtrekt"]
    lay: ["<mijn|{zijn|haar}> hoofd bonkt bij het rechtop zitten sinds de ruggenprik, en liggend houdt het op", "<ik heb|{hij|ze} heeft> een ruggenprik gehad en nu doet <mijn|{zijn|haar}> hoofd zeer, behalve als <ik|{hij|ze}> plat <lig|ligt>", "de hoofdpijn komt bij elk opstaan terug sinds de verdoving in <mijn|{zijn|haar}> rug en zakt in bed weg"]
  dull_head_without_coffee:
    noun: ["lichte doffe hoofdpijn sinds het stoppen met koffie"]
    short: ["lichte hoofdpijn sinds stop koffie", "milde doffe hoofdpijn, cafeïne gestaakt"]
    prose: ["na het stoppen met koffie is geleidelijk een lichte doffe hoofdpijn ontstaan", "{hij|ze} heeft milde hoofdpijn sinds het staken van cafeïne"]
    lay: ["<ik heb|{hij|ze} heeft> wat zeurende hoofdpijn sinds het stoppen met koffie", "<ik ben|{hij|ze} is> van de koffie af en er is een lichte hoofdpijn ingeslopen", "<mijn|{zijn|haar}> hoofd doet een beetje zeer sinds <ik|{hij|ze}> geen koffie meer <drink|drinkt>"]
  woozy_on_standing:
    noun: ["lichte duizeligheid bij het opstaan"]
    short: ["licht duizelig bij opstaan", "milde orthostatische duizeligheid"]
    prose: ["{hij|ze} is wat duizelig bij het overeind komen", "{hij|ze} meldt lichte orthostatische duizeligheid"]
    lay: ["<ik|{hij|ze}> <word|wordt> een beetje draaierig bij het opstaan", "<ik ben|{hij|ze} is> wat licht in het hoofd bij het rechtkomen", "<ik ben|{hij|ze} is> alleen een tikje duizelig als <ik|{hij|ze}> uit de stoel <kom|komt>"]
  familiar_spinning_attack:
    noun: ["een herkenbare aanval van draaiduizeligheid"]
    short: ["draaiduizelig, als eerdere aanvallen", "herkenbaar recidief vertigo"]
    prose: ["{hij|ze} heeft een aanval van draaiduizeligheid die gelijk is aan de eerdere aanvallen", "de bekende draaiduizeligheid is teruggekeerd"]
    lay: ["alles draait, precies als bij <mijn|{zijn|haar}> andere aanvallen", "<ik heb|{hij|ze} heeft> weer een van <mijn|{zijn|haar}> gewone duizelaanvallen", "de kamer tolt rond zoals bij elke aanval"]
  giddy_on_winding_road:
    noun: ["een episode van duizeligheid en misselijkheid op een bochtige weg"]
    short: ["duizelig + misselijk als passagier op bochtige weg", "draaierig en nausea tijdens bochtige busrit"]
    prose: ["{hij|ze} werd als passagier duizelig en misselijk op een bochtige weg", "een busrit vol bochten gaf duizeligheid en misselijkheid"]
    lay: ["<ik|{hij|ze}> werd achter in de auto draaierig en misselijk van de bochten", "<ik|{hij|ze}> was duizelig en onpasselijk in de bus op een kronkelweg", "<ik|{hij|ze}> werd als bijrijder duizelig en beroerd van de haarspeldbochten"]
  settled_completely:
    noun: ["volledig herstel"]
    short: ["volledig over", "nu klachtenvrij"]
    prose: ["de klachten zijn volledig verdwenen", "{hij|ze} is weer helemaal de oude"]
    lay: ["alles is nu over", "<ik voel me|{hij|ze} voelt zich> weer kiplekker", "er is nu niets meer van te merken"]
  belly_pain_after_colonoscopy:
    noun: ["hevige buikpijn na een coloscopie"]
    short: ["hevige buikpijn na coloscopie", "zeer pijnlijk abdomen post colonoscopie"]
    prose: ["na een coloscopie is hevige buikpijn ontstaan", "{hij|ze} heeft intense abdominale pijn sinds een colonoscopie"]
    lay: ["<ik heb|{hij|ze} heeft> vreselijke buikpijn sinds het darmonderzoek met de camera", "<mijn|{zijn|haar}> buik doet ontzettend zeer na de coloscopie", "<ik|{hij|ze}> <lig|ligt> krom van de buikpijn na een kijkonderzoek van de darm"]
  belly_hard:
    noun: ["een plankharde buik"]
    short: ["plankharde buik", "défense musculaire diffuus"]
    prose: ["de buik is plankhard", "er is diffuse défense musculaire"]
    lay: ["<mijn|{zijn|haar}> buik is zo hard als een plank", "<ik heb|{hij|ze} heeft> een keiharde buik", "<mijn|{zijn|haar}> hele buik voelt als steen"]
  gnawing_after_meals:
    noun: ["knagende pijn in de bovenbuik na de maaltijd"]
    short: ["postprandiale pijn in epigastrio", "knagende maagpijn na eten"]
    prose: ["{hij|ze} heeft na elke maaltijd knagende pijn in epigastrio", "eten lokt pijn in de bovenbuik uit"]
    lay: ["<ik heb|{hij|ze} heeft> na het eten een knagende pijn in de maagstreek", "elke maaltijd geeft pijn boven in <mijn|{zijn|haar}> buik", "<mijn|{zijn|haar}> maag doet zeer zodra er eten in zit"]
  habitual_wind:
    noun: ["een al jaren af en toe optredend opgeblazen gevoel na grote maaltijden"]
    short: ["al jaren soms opgeblazen na grote maaltijd", "af en toe postprandiaal meteorisme, al jaren"]
    prose: ["{hij|ze} heeft al jaren af en toe een opgeblazen gevoel na grote maaltijden", "{hij|ze} beschrijft lang bestaande wisselende winderigheid na zwaar eten"]
    lay: ["<ik ben|{hij|ze} is> al jaren soms winderig na een grote maaltijd", "<mijn|{zijn|haar}> buik zet weleens op na zwaar tafelen, dat is al jaren zo", "<ik heb|{hij|ze} heeft> altijd al af en toe lucht in de darmen na veel eten"]
  new_mid_back_pain:
    noun: ["nieuwe pijn midden in de rug"]
    short: ["nieuwe pijn TWK", "nieuwe thoracale rugpijn"]
    prose: ["{hij|ze} heeft nieuwe pijn ter hoogte van de thoracale wervelkolom", "midden in de rug is pijn ontstaan"]
    lay: ["<ik heb|{hij|ze} heeft> een nieuwe pijn halverwege de ruggengraat", "het midden van <mijn|{zijn|haar}> rug is zeer gaan doen", "<mijn|{zijn|haar}> wervels doen midden op de rug pijn, dat is nieuw"]
  legs_giving_way:
    noun: ["toenemend krachtsverlies in beide benen"]
    short: ["progressief krachtsverlies benen bdz", "toenemende paraparese"]
    prose: ["beide benen verliezen geleidelijk kracht", "er is een toenemende paraparese"]
    lay: ["<mijn|{zijn|haar}> benen worden steeds slapper en knikken door", "<ik heb|{hij|ze} heeft> almaar minder kracht in allebei de benen", "<mijn|{zijn|haar}> benen dragen <me|{hem|haar}> steeds minder"]
  pain_wakes_at_night:
    noun: ["pijn die de slaap onderbreekt"]
    short: ["nachtelijke pijn, wordt er wakker van", "wakker van de pijn"]
    prose: ["{hij|ze} wordt 's nachts wakker van de pijn", "er is nachtelijke pijn die de slaap onderbreekt"]
    lay: ["de pijn maakt <me|{hem|haar}> midden in de nacht wakker", "<ik|{hij|ze}> <word|wordt> 's nachts wakker van de pijn", "<mijn|{zijn|haar}> nachten worden door de pijn onderbroken"]
  usual_low_back_ache:
    noun: ["lichte lage rugpijn die al jaren gelijk is"]
    short: ["chronische milde lage rugpijn, ongewijzigd", "bekende lichte lumbalgie, al jaren idem"]
    prose: ["{hij|ze} heeft al jaren dezelfde lichte lage rugpijn", "de chronische milde lumbalgie is onveranderd"]
    lay: ["<mijn|{zijn|haar}> onderrug zeurt een beetje, zoals al jaren", "<ik heb|{hij|ze} heeft> wat last van de onderrug, net als al die jaren", "<ik|{hij|ze}> <sukkel|sukkelt> al jaren met wat pijn onder in de rug en dat is nog net zo"]
  snap_behind_ankle:
    noun: ["mank lopen na een knap achter de [rechter|linker]enkel"]
    short: ["knap achter enkel [re|li] bij afzet, loopt mank", "knal achillesregio [re|li] bij afzetten, mankt"]
    prose: ["{hij|ze} voelde bij het afzetten een knap achter de [rechter|linker]enkel en loopt sindsdien mank", "na een knal boven de [rechter|linker]hiel bij een uitvalspas loopt {hij|ze} kreupel"]
    lay: ["er knapte iets boven <mijn|{zijn|haar}> [rechter|linker]hiel bij een sprintje en nu <loop ik|loopt {hij|ze}> mank", "<ik|{hij|ze}> voelde bij het afzetten een soort trap achter de [rechter|linker]enkel en <strompel|strompelt> sindsdien", "er schoot met een knal iets los achter <mijn|{zijn|haar}> [rechter|linker]enkel bij het rennen en <ik|{hij|ze}> <hink|hinkt> nu"]
  heel_sore_on_first_steps:
    noun: ["lichte pijn aan de [rechter|linker]hiel bij de eerste stappen van de dag"]
    short: ["lichte startpijn hiel [re|li] 's ochtends", "milde plantaire hielpijn [re|li] bij opstaan"]
    prose: ["de [rechter|linker]hiel is 's ochtends bij de eerste stappen licht pijnlijk", "{hij|ze} heeft milde plantaire hielpijn bij het opstaan"]
    lay: ["<mijn|{zijn|haar}> [rechter|linker]hiel doet een beetje zeer bij de eerste stappen uit bed", "de onderkant van <mijn|{zijn|haar}> hiel steekt 's morgens eventjes", "<ik heb|{hij|ze} heeft> bij het opstaan wat pijn onder de hak, als een steentje"]
  loin_to_groin_pain:
    noun: ["pijn in de [rechter|linker]flank die naar de lies trekt"]
    short: ["flankpijn [re|li], uitstr. lies", "pijn nierloge [re|li] naar lies"]
    prose: ["{hij|ze} heeft flankpijn [rechts|links] met uitstraling naar de lies", "de pijn loopt van de [rechter|linker]nierloge naar de lies"]
    lay: ["<ik heb|{hij|ze} heeft> een pijn die van de [rechter|linker]zij naar de lies schiet", "de pijn trekt van <mijn|{zijn|haar}> [rechter|linker]nier helemaal naar de lies", "<mijn|{zijn|haar}> [rechter|linker]flank doet zeer en dat zakt af naar de lies"]
  writhing_in_pain:
    noun: ["ondraaglijke pijn met bewegingsdrang"]
    short: ["ondraaglijke pijn, bewegingsdrang", "kronkelt van de pijn"]
    prose: ["{hij|ze} kronkelt van ondraaglijke pijn", "de pijn is niet te houden en geen houding geeft verlichting"]
    lay: ["<ik|{hij|ze}> <kruip|kruipt> over de grond van de pijn", "de pijn is in geen enkele houding te harden", "<ik|{hij|ze}> <verga|vergaat> van de pijn en kan niet stilzitten"]
  cannot_void_after_hernia_repair:
    noun: ["niet kunnen plassen na een liesbreukoperatie"]
    short: ["geen mictie sinds liesbreuk-OK, wel aandrang", "kan niet plassen na liesbreukcorrectie"]
    prose: ["{hij|ze} kan sinds een liesbreukcorrectie niet urineren", "na een liesbreukoperatie in dagbehandeling komt de mictie niet op gang"]
    lay: ["<ik|{hij|ze}> kan niet meer plassen sinds <mijn|{zijn|haar}> liesbreukoperatie", "<ik ben|{hij|ze} is> aan een liesbreuk geopereerd en er komt geen urine, ondanks de aandrang", "<mijn|{zijn|haar}> blaas zit op slot sinds de operatie aan de liesbreuk"]
  blood_tinged_urine:
    noun: ["zichtbaar bloed in de urine"]
    short: ["macroscopische hematurie", "bloederige urine"]
    prose: ["er zit zichtbaar bloed in de urine", "{hij|ze} heeft macroscopische hematurie opgemerkt"]
    lay: ["<ik|{hij|ze}> <plas|plast> bloed", "<mijn|{zijn|haar}> urine is rood van het bloed", "er zit bloed in de wc-pot na het plassen"]
  bladder_empties_freely:
    noun: ["een normale blaaslediging"]
    short: ["mictie vlot", "geen retentie"]
    prose: ["de blaas wordt zonder moeite geleegd", "er is geen urineretentie"]
    lay: ["de plas komt er zonder moeite uit", "<ik|{hij|ze}> kan goed uitplassen", "het plassen zelf gaat vlot"]
  long_standing_night_voiding:
    noun: ["tweemaal per nacht moeten plassen"]
    short: ["nycturie 2x", "2x per nacht mictie"]
    prose: ["hij staat tweemaal per nacht op om te plassen", "hij meldt twee nachtelijke micties"]
    lay: ["<ik|{hij|ze}> moet er 's nachts twee keer uit om te plassen", "<mijn|{zijn|haar}> blaas haalt <me|hem> elke nacht twee keer uit bed", "<ik|{hij|ze}> <ga|gaat> iedere nacht tweemaal naar het toilet om te plassen"]
  coffee_ground_vomit:
    noun: ["koffiedikbraken"]
    short: ["koffiedikbraken", "oud bloed gebraakt"]
    prose: ["{hij|ze} heeft koffiedikachtig materiaal gebraakt", "er is donker, verteerd bloed gebraakt"]
    lay: ["<ik heb|{hij|ze} heeft> zwart spul overgegeven, net koffiedik", "<ik heb|{hij|ze} heeft> donker oud bloed overgegeven", "<mijn|{zijn|haar}> braaksel leek op koffiegruis"]
  socket_still_oozing:
    noun: ["aanhoudend nasijpelen van bloed na het trekken van een kies"]
    short: ["sijpelende nabloeding na extractie ondanks gaas", "extractiewond blijft licht bloeden, druk helpt niet"]
    prose: ["uit een extractiewond blijft bloed sijpelen ondanks bijten op een gaasje", "na een tandextractie houdt een trage bloeding aan ondanks druk"]
    lay: ["<ik heb|{hij|ze} heeft> een kies laten trekken en het gat blijft wat bloeden, ook na bijten op een gaasje", "er sijpelt nog bloed uit <mijn|{zijn|haar}> tandvlees waar de tand eruit is, ondanks de kompressen", "er blijft een beetje bloed komen waar <mijn|{zijn|haar}> kies getrokken is, en drukken helpt niet"]
  gums_bleed_on_brushing:
    noun: ["licht bloedend tandvlees bij het poetsen"]
    short: ["tandvlees bloedt licht bij poetsen", "minimale gingivabloeding, alleen bij poetsen"]
    prose: ["het tandvlees bloedt licht bij het poetsen", "er is een geringe gingivabloeding, alleen bij tandenpoetsen"]
    lay: ["<mijn|{zijn|haar}> tandvlees bloedt een beetje bij het poetsen", "<ik|{hij|ze}> <spuug|spuugt> na het poetsen wat roze uit, van het tandvlees", "<mijn|{zijn|haar}> tandvlees laat een spoortje bloed op de borstel achter"]
  cuff_scare:
    noun: ["één zeer hoge bloeddrukmeting thuis"]
    short: ["eenmalig zeer hoge tensie thuis", "één alarmerende bloeddruk op eigen meter"]
    prose: ["een thuismeter gaf eenmalig een zeer hoge bloeddruk aan", "{hij|ze} is geschrokken van één zeer hoge waarde op de eigen bloeddrukmeter"]
    lay: ["<mijn|{zijn|haar}> bloeddruk was thuis bij één meting torenhoog", "<mijn|{zijn|haar}> eigen meter gaf één keer een enorme bloeddruk aan", "<ik|{hij|ze}> had één keer een schrikbarend getal op de bloeddrukmeter thuis"]
  sugar_stays_low:
    noun: ["een lage bloedsuiker die aanhoudt ondanks suikerinname"]
    short: ["hypo persisteert ondanks orale glucose", "glucose blijft laag na sap"]
    prose: ["de glucose blijft laag ondanks orale suiker", "een hypoglykemie houdt aan na zoete drank"]
    lay: ["{zijn|haar} suiker blijft te laag, ook na vruchtensap", "{hij|ze} heeft een hypo en druivensuiker helpt niet", "de suikermeter blijft te laag aangeven, al heeft {hij|ze} iets zoets gehad"]
  sugars_high_on_steroid_course:
    noun: ["hoge bloedsuikers tijdens een prednisonkuur"]
    short: ["glucose fors verhoogd bij prednisonkuur", "hyperglykemie onder stootkuur corticosteroïden"]
    prose: ["de glucosewaarden zijn fors gestegen tijdens een korte kuur corticosteroïden", "{hij|ze} is hyperglykemisch sinds de start van een prednisonkuur"]
    lay: ["<mijn|{zijn|haar}> suikers zijn veel te hoog sinds de prednisonkuur", "de cortisonekuur heeft <mijn|{zijn|haar}> bloedsuiker flink omhooggejaagd", "<mijn|{zijn|haar}> suiker staat steeds te hoog sinds het begin van een kuurtje prednison"]
  sensor_dip_when_lain_on:
    noun: ["een alarm voor lage glucose van een in de slaap platgedrukte sensor"]
    short: ["sensoralarm lage glucose, lag op sensor", "CGM laag bij druk op sensor in slaap"]
    prose: ["de glucosesensor alarmeerde voor een lage waarde terwijl {hij|ze} erop lag", "de continue glucosemeter gaf een lage waarde bij druk tijdens de slaap"]
    lay: ["<mijn|{zijn|haar}> suikersensor piepte voor een lage waarde toen <ik|{hij|ze}> er in bed op lag", "de glucosesensor op <mijn|{zijn|haar}> arm gaf een te lage waarde aan terwijl <ik|{hij|ze}> erop sliep", "<ik|{hij|ze}> kreeg van de sensor een melding van een lage suiker toen <ik|{hij|ze}> op die arm lag"]
  finger_prick_normal:
    noun: ["een normale vingerprik op hetzelfde moment"]
    short: ["gelijktijdige vingerprik normaal", "capillaire glucose op dat moment normaal"]
    prose: ["een vingerprik op dat moment was normaal", "de gelijktijdige capillaire glucose was goed"]
    lay: ["<ik heb|{hij|ze} heeft> meteen in de vinger geprikt en dat was normaal", "de vingerprik was op dat moment prima", "<mijn|{zijn|haar}> gewone meter gaf tegelijk een normale suiker aan"]
  groin_swelling_after_angiogram:
    noun: ["een pijnlijke zwelling in de lies na een hartkatheterisatie"]
    short: ["pijnlijke zwelling lies [re|li] na CAG", "drukpijnlijke massa femorale punctieplaats na katheterisatie"]
    prose: ["na een angiografie is een pijnlijke zwelling op de punctieplaats in de [rechter|linker]lies ontstaan", "{hij|ze} heeft een pijnlijke bult in de lies waar een hartkatheter is ingebracht"]
    lay: ["<ik heb|{hij|ze} heeft> een pijnlijke bult in de lies waar ze erin gingen voor de hartkatheterisatie", "<mijn|{zijn|haar}> [rechter|linker]lies is dik en pijnlijk op de plek van de hartkatheter", "er zit een zere bobbel in <mijn|{zijn|haar}> lies waar de slagader is aangeprikt voor het onderzoek"]
  swelling_growing_fast:
    noun: ["een snel groeiende zwelling"]
    short: ["snel expanderend", "groeit zienderogen"]
    prose: ["de zwelling neemt snel in omvang toe", "de massa wordt zichtbaar groter"]
    lay: ["de bult groeit met de minuut", "de zwelling wordt razendsnel groter", "je ziet de bobbel gewoon dikker worden"]
  wound_edges_parted:
    noun: ["een oppervlakkig opengegane recente operatiewond"]
    short: ["oppervlakkige dehiscentie OK-wond, enkele cm", "recente incisie wijkt, alleen huid"]
    prose: ["een recente operatiewond is over enkele centimeters oppervlakkig opengegaan", "de huidranden van de recente incisie wijken over een kort stuk"]
    lay: ["de wond van <mijn|{zijn|haar}> recente operatie is een stukje opengegaan, alleen de huid", "een paar hechtingen van <mijn|{zijn|haar}> operatie hebben losgelaten en de huid gaapt wat", "<mijn|{zijn|haar}> verse operatielitteken is een paar centimeter open, niet diep"]
  wrist_bruise_after_angiogram:
    noun: ["een kleine blauwe plek op de pols na een hartkatheterisatie"]
    short: ["kleine blauwe plek pols [re|li] na CAG", "geringe ecchymose radiale punctieplaats"]
    prose: ["na een angiografie zit er een kleine ecchymose op de punctieplaats aan de [rechter|linker]pols", "een hartkatheterisatie heeft een kleine blauwe plek op de pols achtergelaten"]
    lay: ["<ik heb|{hij|ze} heeft> een blauw plekje op de pols waar ze erin gingen voor de hartkatheterisatie", "<mijn|{zijn|haar}> [rechter|linker]pols heeft een paars vlekje na de hartkatheter", "het vaatonderzoek heeft een blauwe plek zo groot als een munt op <mijn|{zijn|haar}> pols achtergelaten"]
  bruise_flat_and_hand_normal:
    noun: ["een vlakke en stabiele blauwe plek zonder afwijkingen aan de hand"]
    short: ["vlak, stabiel, hand normaal", "geen bult of uitbreiding, hand goed doorbloed"]
    prose: ["de plek is vlak en stabiel en de hand is normaal", "er is geen zwelling of uitbreiding, en de hand is warm en roze"]
    lay: ["de plek is plat en groeit niet, en <mijn|{zijn|haar}> hand is prima", "er zit geen bult, het breidt zich niet uit en <mijn|{zijn|haar}> hand voelt normaal", "de vlek blijft plat en even groot, en <mijn|{zijn|haar}> vingers zijn gewoon warm"]
  blames_stress:
    noun: ["aan stress toegeschreven klachten"]
    short: ["wijt het aan stress", "denkt zelf aan spanning"]
    prose: ["{hij|ze} schrijft het toe aan stress", "{hij|ze} denkt zelf aan spanningen als oorzaak"]
    lay: ["<ik|{hij|ze}> <denk|denkt> dat het stress is", "<ik|{hij|ze}> <gooi|gooit> het op de drukte", "<ik|{hij|ze}> <houd|houdt> het op de zenuwen"]
  took_nothing_for_it:
    noun: ["geen zelfmedicatie"]
    short: ["niets ingenomen hiervoor", "geen zelfmedicatie"]
    prose: ["{hij|ze} heeft er niets voor ingenomen", "er is nog geen middel geprobeerd"]
    lay: ["<ik heb|{hij|ze} heeft> er niets voor genomen", "<ik heb|{hij|ze} heeft> er nog geen medicijn voor geprobeerd", "<ik heb|{hij|ze} heeft> er geen pilletje voor geslikt"]
  new_knee:
    noun: ["een $n dagen geleden geplaatste knieprothese"]
    short: ["TKP $n dgn geleden", "dag $n na knieprothese"]
    prose: ["{hij|ze} kreeg $n dagen geleden een knieprothese", "$n dagen geleden is een totale knieprothese geplaatst"]
    lay: ["<ik heb|{hij|ze} heeft> $n dagen geleden een nieuwe knie gekregen", "<mijn|{zijn|haar}> kunstknie zit er $n dagen in", "<ik ben|{hij|ze} is> $n dagen geleden geopereerd voor een knieprothese"]
  statin_dose_raised:
    noun: ["een onlangs verhoogde statinedosis"]
    short: ["statine recent opgehoogd", "atorvastatine pas verdubbeld"]
    prose: ["de statine is onlangs opgehoogd", "de dosis atorvastatine is pas verhoogd"]
    lay: ["<mijn|{zijn|haar}> statine is pas verhoogd", "de dokter heeft <mijn|{zijn|haar}> cholesterolpil net verdubbeld", "<ik|{hij|ze}> <slik|slikt> sinds kort een zwaardere statine"]
  known_menieres:
    noun: ["de ziekte van Ménière"]
    short: ["M. Ménière", "ziekte van Ménière"]
    prose: ["{hij|ze} is bekend met de ziekte van Ménière", "de ziekte van Ménière is eerder vastgesteld"]
    lay: ["<ik heb|{hij|ze} heeft> Ménière", "<ik ben|{hij|ze} is> onder behandeling voor de ziekte van Ménière", "<ik heb|{hij|ze} heeft> de ziekte van Ménière, aan het binnenoor"]
  treated_for_cancer:
    noun: ["{prostaat|borst}kanker in de voorgeschiedenis"]
    short: ["{prostaat|mamma}ca., behandeld", "status na {prostaat|mamma}carcinoom"]
    prose: ["{hij|ze} is behandeld voor {prostaat|borst}kanker", "de voorgeschiedenis vermeldt een {prostaat|mamma}carcinoom"]
    lay: ["<ik ben|{hij|ze} is> behandeld voor {prostaat|borst}kanker", "<ik heb|{hij|ze} heeft> {prostaat|borst}kanker gehad", "<ik|{hij|ze}> <sta|staat> onder controle na {prostaat|borst}kanker"]
  on_gliclazide:
    noun: ["diabetes behandeld met een sulfonylureumderivaat"]
    short: ["DM2 met gliclazide", "diabetes, SU-derivaat"]
    prose: ["{hij|ze} gebruikt gliclazide voor diabetes", "de diabetes wordt behandeld met een sulfonylureumderivaat"]
    lay: ["{hij|ze} slikt gliclazide voor de suikerziekte", "{hij|ze} heeft diabetes en neemt glimepiride", "{hij|ze} heeft gliclazidetabletten voor {zijn|haar} diabetes"]
  family_heart_trouble:
    noun: ["hartziekten in de familie"]
    short: ["familiair cardiaal belast", "FA positief voor hartziekten"]
    prose: ["in de familie komen hartziekten voor", "de familieanamnese is cardiaal belast"]
    lay: ["hartproblemen zitten bij <mij|{hem|haar}> in de familie", "meerdere familieleden hebben het aan het hart", "<ik|{hij|ze}> <kom|komt> uit een familie van hartpatiënten"]
  ex_smoker:
    noun: ["roken in het verleden"]
    short: ["ex-{roker|rookster}", "roken gestaakt"]
    prose: ["{hij|ze} heeft vroeger gerookt", "{hij|ze} is gestopt met roken"]
    lay: ["<ik heb|{hij|ze} heeft> vroeger gerookt", "<ik ben|{hij|ze} is> al jaren van de sigaretten af", "<ik ben|{hij|ze} is> ex-{roker|rookster}"]
  on_bisoprolol:
    noun: ["gebruik van een bètablokker"]
    short: ["bisoprolol", "bètablokker"]
    prose: ["{hij|ze} gebruikt bisoprolol", "{hij|ze} is ingesteld op een bètablokker"]
    lay: ["<ik|{hij|ze}> <slik|slikt> een bètablokker", "<ik|{hij|ze}> <neem|neemt> bisoprolol", "<ik|{hij|ze}> <gebruik|gebruikt> elke dag metoprolol"]
  enlarged_prostate:
    noun: ["een vergrote prostaat"]
    short: ["BPH", "benigne prostaatvergroting"]
    prose: ["hij heeft benigne prostaathyperplasie", "een vergrote prostaat is bekend"]
    lay: ["<ik heb|{hij|ze} heeft> een vergrote prostaat", "<mijn|{zijn|haar}> prostaat is aan de grote kant", "<mijn|{zijn|haar}> prostaat is volgens de dokter te groot"]
  gallbladder_removed:
    noun: ["een vroegere cholecystectomie"]
    short: ["cholecystectomie jaren geleden", "galblaas lang geleden verwijderd"]
    prose: ["de galblaas is jaren geleden verwijderd", "{hij|ze} onderging lang geleden een cholecystectomie"]
    lay: ["<mijn|{zijn|haar}> galblaas is er jaren geleden uitgehaald", "<ik heb|{hij|ze} heeft> al lang geen galblaas meer", "<ik ben|{hij|ze} is> lang geleden aan de galblaas geopereerd"]

presentations:
  acs_with_tight_band_in_midlife:
    reason: "Beklemming op de borst in rust met uitstraling naar de armen kan op een afgesloten kransslagader wijzen, ook bij normale parameters."
    action: "Staak elke inspanning en blijf halfzittend, met iemand erbij. Maak binnen tien minuten een ECG en houd een defibrillator bij de hand."
    diagnosis: "een hartinfarct"
  cough_fracture_of_rib:
    reason: "Lokale ribpijn na hoesten, zonder kortademigheid, past bij letsel van de borstwand maar vraagt onderzoek en een thoraxfoto."
    action: "Geef pijnstilling en regel onderzoek, ECG en thoraxfoto. Sla direct alarm bij kortademigheid of druk op de borst."
    diagnosis: "een gebroken rib"
  mild_neuralgia_after_shingles:
    reason: "Licht prikken van de genezen huid na gordelroos past bij resterende zenuwprikkeling, zonder teken van acute ziekte."
    action: "Draag losse kleding en bespreek de zenuwpijn met de huisarts. Zoek direct hulp bij diepe pijn op de borst, kortademigheid of nieuwe blaasjes."
    diagnosis: "postherpetische neuralgie"
  copd_flare_with_drowsiness:
    reason: "Sufheid met kortademigheid bij COPD doet koolzuurstapeling en dreigende uitputting van de ademhaling vrezen."
    action: "Zet rechtop, bewaak de ademhaling voortdurend en geef geen kalmeermiddel. Titreer zuurstof, prik een bloedgas en bereid beademing voor."
    diagnosis: "hypercapnisch respiratoir falen"
  quiet_hypoxia_after_knee_replacement:
    reason: "Ondanks de lichte klacht doen een lage saturatie en een snelle pols na een knieoperatie een longembolie vrezen."
    action: "Laat niet lopen, zet rechtop en geef zuurstof. Bewaak continu en regel een ECG en spoedbeeldvorming van de longen."
    diagnosis: "een longembolie"
  air_hunger_with_normal_vitals:
    reason: "Het gevoel is beangstigend, maar vlot spreken en normale saturatie, ademhaling en pols pleiten tegen ademnood; de oorzaak vraagt wel onderzoek."
    action: "Laat rustig zitten en regel onderzoek, ECG en thoraxfoto. Sla alarm bij pijn op de borst, moeite met spreken of een dalende saturatie."
    diagnosis: "hyperventilatie"
  false_alarm_from_home_oximeter:
    reason: "Een normale saturatie en ademhaling bij controle, zonder klachten, wijzen op een meetfout."
    action: "Meet alleen in rust, aan een warme vinger zonder nagellak. Zoek direct hulp bij kortademigheid, blauwe lippen of herhaald lage waarden."
    diagnosis: "een meetfout"
  small_cough_with_pneumonia_vitals:
    reason: "De hoest lijkt onschuldig, maar koorts, een snelle pols en een verlaagde saturatie passen bij een longinfectie die vandaag onderzoek vraagt."
    action: "Regel onderzoek, thoraxfoto en bloedonderzoek en herhaal de saturatie. Sla alarm bij moeizaam ademen, verwardheid of een dalende bloeddruk."
    diagnosis: "een longontsteking"
  repeated_defibrillator_shocks:
    reason: "Herhaalde ICD-schokken doen een terugkerende kamerritmestoornis vrezen, ook als het tussendoor goed lijkt te gaan."
    action: "Laat liggen, blijf erbij en laat niet zelf rijden. Bewaak het ritme met een externe defibrillator paraat en laat de ICD uitlezen."
    diagnosis: "een ritmestorm"
  runaway_heart_feeling_with_normal_pulse:
    reason: "Het hart lijkt op hol, maar de gemeten pols en bloeddruk zijn normaal, zonder pijn op de borst; een ECG blijft nodig."
    action: "Neem rust, vermijd cafeïne en alcohol en laat een ECG maken. Sla alarm bij flauwvallen, pijn op de borst, kortademigheid of een zeer snelle gemeten pols."
    diagnosis: "een reeks extrasystolen"
  watch_alert_for_slow_pulse_asleep:
    reason: "De hartslag daalt van nature in de slaap; een normale pols en bloeddruk overdag, zonder klachten, zijn geruststellend."
    action: "Laat de metingen aan de huisarts zien. Zoek direct hulp bij flauwvallen, duizeligheid, kortademigheid of pijn op de borst."
    diagnosis: "een normale hartslagdaling in de slaap"
  rapid_flutter_felt_as_tiredness:
    reason: "De klacht is slechts moeheid, maar zo'n snelle pols doet een ritmestoornis of een verborgen ernstige ziekte vrezen."
    action: "Laat liggen en vermijd elke inspanning. Maak direct een ECG, bewaak ritme en bloeddruk en breng een infuus in."
    diagnosis: "een snelle boezemflutter"
  muscle_pain_on_higher_statin_dose:
    reason: "Toenemende spierpijn na verhoging van een statine kan op spierschade wijzen en vraagt vandaag bloedonderzoek."
    action: "Onderbreek de statine tot de beoordeling, drink water en laat CK, kalium en nierfunctie bepalen. Sla alarm bij donkere of weinig urine."
    diagnosis: "een statinemyopathie"
  tiredness_fading_after_flu:
    reason: "Moeheid die al afneemt na een doorgemaakte griep past bij gewoon herstel."
    action: "Slaap voldoende en bouw activiteiten rustig op. Raadpleeg een arts als het weken duurt, en snel bij nieuwe koorts, kortademigheid of pijn op de borst."
    diagnosis: "postvirale vermoeidheid"
  wake_up_stroke_in_midlife:
    reason: "Halfzijdig krachtsverlies bij het ontwaken doet een beroerte vrezen, die ook bij onbekende begintijd nog behandelbaar kan zijn."
    action: "Noteer wanneer alles voor het laatst goed was en geef niets via de mond, ook geen aspirine. Meet de glucose en waarschuw het stroketeam."
    diagnosis: "een herseninfarct"
  stroke_with_slurred_speech_alone:
    reason: "Plotseling onduidelijke spraak doet, ook als enig teken, een beroerte vrezen waarbij elke minuut telt."
    action: "Noteer de begintijd en geef niets via de mond. Meet de glucose en waarschuw het stroketeam voor directe beeldvorming."
    diagnosis: "een beroerte"
  hoarseness_after_voice_strain:
    reason: "Heesheid na zware stembelasting past bij eenvoudige irritatie van de stembanden."
    action: "Spaar de stem, drink vaak en vermijd rook. Raadpleeg een arts na drie weken heesheid, en direct bij moeite met ademen of slikken."
    diagnosis: "overbelasting van de stem"
  occipital_stroke_with_field_loss:
    reason: "Plotselinge uitval van een gezichtsveldhelft wijst eerder op de hersenen dan op het oog en doet een beroerte vrezen."
    action: "Noteer de begintijd, rijd niet zelf en blijf nuchter. Waarschuw het stroketeam voor directe beeldvorming."
    diagnosis: "een occipitaal herseninfarct"
  macular_distortion_in_one_eye:
    reason: "Nieuw vervormd zien met één oog past bij een aandoening van de gele vlek, die snel netvliesonderzoek vraagt."
    action: "Regel oogspiegelen en een OCT-scan en rijd niet zelf. Sla alarm bij een gordijn voor het oog of plotseling zichtverlies."
    diagnosis: "natte maculadegeneratie"
  benign_eyelid_twitch:
    reason: "Een trillend ooglid met normaal zicht is meestal onschuldig en hangt samen met moeheid of cafeïne."
    action: "Slaap meer en beperk cafeïne. Raadpleeg een arts als het aanhoudt of zich uitbreidt, en direct bij een scheef gezicht of dubbelzien."
    diagnosis: "een onschuldige ooglidtrilling"
  slight_headache_with_extreme_pressure:
    reason: "De klachten lijken licht, maar hoofdpijn en wazig zien bij zo'n hoge bloeddruk doen acute orgaanschade vrezen."
    action: "Laat rusten en geef geen extra bloeddrukpillen zonder arts. Herhaal de meting en regel neurologisch onderzoek, oogspiegelen, ECG en bloedonderzoek."
    diagnosis: "een hypertensief spoedgeval"
  headache_after_spinal_anaesthetic:
    reason: "Houdingsafhankelijke hoofdpijn zonder koorts na een ruggenprik past bij lekkage van hersenvocht, waarvoor een ingreep nodig kan zijn."
    action: "Blijf plat liggen, drink normaal en vraag de anesthesioloog om beoordeling. Sla alarm bij koorts, verwardheid, krachtsverlies of pijn die liggend aanhoudt."
    diagnosis: "postpunctionele hoofdpijn"
  caffeine_withdrawal_headache:
    reason: "Lichte hoofdpijn na stoppen met koffie, die op een gewone pijnstiller reageert, past bij cafeïneonttrekking."
    action: "Drink water en neem rust; dit gaat meestal binnen een week over. Zoek direct hulp bij plotse hevige hoofdpijn, koorts, krachtsverlies of slechter zien."
    diagnosis: "cafeïneonttrekking"
  wooziness_with_shock_vitals:
    reason: "De duizeligheid klinkt licht, maar een zeer lage bloeddruk met snelle pols doet shock vrezen, mogelijk door een verborgen bloeding."
    action: "Leg plat met de benen omhoog en laat niet opstaan. Breng een infuus in, bewaak en zoek naar een bloeding, infectie of cardiale oorzaak."
    diagnosis: "een hypovolemische shock"
  meniere_attack_with_vomiting:
    reason: "Een herkenbare aanval bij de ziekte van Ménière is zelden gevaarlijk, maar herhaald braken vraagt onderzoek en behandeling per injectie."
    action: "Laat stil liggen, voorkom vallen en regel een anti-emeticum en vocht. Sla alarm bij dubbelzien, onduidelijke spraak, krachtsverlies of hevige hoofdpijn."
    diagnosis: "een aanval van Ménière"
  travel_sickness_now_settled:
    reason: "Duizeligheid door een bochtige weg die volledig over is, past bij gewone reisziekte."
    action: "Ga voorin zitten, kijk naar de horizon en vraag de apotheker om advies. Zoek hulp bij duizeligheid in rust, onvast lopen of spraakproblemen."
    diagnosis: "reisziekte"
  perforation_after_colonoscopy:
    reason: "Hevige pijn met een plankharde buik na een coloscopie doet een darmperforatie vrezen."
    action: "Houd nuchter en laat liggen. Breng een infuus in, bestrijd de pijn, waarschuw de chirurg en regel een spoed-CT."
    diagnosis: "een darmperforatie"
  ulcer_pain_on_anti_inflammatory:
    reason: "Pijn in de bovenbuik na het eten bij NSAID-gebruik past bij een maagzweer; ook zonder gemelde bloeding is vandaag onderzoek nodig."
    action: "Stop de ontstekingsremmer en regel onderzoek, ECG en bloedonderzoek. Sla alarm bij zwarte ontlasting, bloedbraken of plotse hevige pijn."
    diagnosis: "een maagzweer"
  habitual_wind_after_meals:
    reason: "Al jaren af en toe een opgeblazen gevoel na grote maaltijden past bij een onschuldige spijsverteringsklacht."
    action: "Eet kleinere porties, eet rustig en beperk koolzuurhoudende dranken. Raadpleeg een arts bij een blijvend bolle buik, gewichtsverlies, veranderde stoelgang, bloed of pijn."
    diagnosis: "een functionele darmklacht"
  metastatic_cord_compression:
    reason: "Rugpijn met verzwakkende benen na kanker doet druk op het ruggenmerg vrezen, waarbij uitstel blijvende verlamming kan geven."
    action: "Leg plat en laat niet lopen. Regel een spoed-MRI, controleer de blaas en waarschuw neuroloog en oncoloog."
    diagnosis: "myelumcompressie door een uitzaaiing"
  night_back_pain_after_cancer:
    reason: "Nieuwe nachtelijke rugpijn na kanker vraagt snel beeldvorming, ook zonder krachtsverlies dat op ruggenmergcompressie wijst."
    action: "Til niet en regel pijnstilling, neurologisch onderzoek en beeldvorming van de wervelkolom. Sla alarm bij slappe benen, een doof gevoel of plasproblemen."
    diagnosis: "een wervelmetastase"
  chronic_low_back_ache_unchanged:
    reason: "Lichte rugpijn die al jaren gelijk is, past bij een mechanische oorzaak en vraagt geen spoedonderzoek."
    action: "Blijf bewegen, gebruik warmte en bespreek oefeningen met de huisarts. Zoek direct hulp bij een slap been, een doof zitvlak, plasproblemen of koorts."
    diagnosis: "chronische aspecifieke rugpijn"
  achilles_rupture_on_push_off:
    reason: "Een knap achter de enkel met daarna mank lopen past bij een gescheurde pees, die vandaag onderzoek en een spalk vraagt."
    action: "Belast het been niet, leg het hoog en koel met ijs in een doek. Regel onderzoek en een spalk in spitsstand."
    diagnosis: "een achillespeesruptuur"
  plantar_heel_pain_on_rising:
    reason: "Lichte hielpijn bij de eerste stappen past bij overbelasting van de peesplaat en vraagt geen spoedonderzoek."
    action: "Draag dempende schoenen en rek kuit en voetzool. Raadpleeg een arts bij roodheid, zwelling, een wondje, koorts of niet kunnen staan."
    diagnosis: "fasciitis plantaris"
  renal_colic_with_writhing_pain:
    reason: "Ondraaglijke flankpijn past bij een afgesloten urineleider en vraagt directe pijnstilling, terwijl een vaatoorzaak wordt uitgesloten."
    action: "Laat krachtige pijnstilling geven en forceer het drinken niet. Controleer temperatuur, urine en nierfunctie en breng nieren en aorta in beeld."
    diagnosis: "een niersteenkoliek"
  retention_after_hernia_repair:
    reason: "Niet kunnen plassen na een operatie past bij een overvolle blaas, die een scan en waarschijnlijk een katheter vraagt."
    action: "Drink niet extra en regel een bladderscan en katheterisatie. Sla alarm bij koorts, hevige pijn, slappe benen of een doof zitvlak."
    diagnosis: "postoperatieve urineretentie"
  blood_in_urine_on_anticoagulant:
    reason: "Zichtbaar bloed in de urine bij antistolling vraagt vandaag onderzoek, ook al leegt de blaas zich goed."
    action: "Regel urineonderzoek, bloedbeeld en nierfunctie en overleg vóór de volgende dosis antistolling. Sla alarm bij stolsels, niet kunnen plassen of flauwte."
    diagnosis: "een blaasbloeding"
  long_standing_prostatic_nocturia:
    reason: "Tweemaal per nacht plassen en goed kunnen uitplassen past bij een goedaardige verandering die op het spreekuur kan worden beoordeeld."
    action: "Drink 's avonds minder en maak een afspraak bij de huisarts. Zoek snel hulp bij niet kunnen plassen, bloed, koorts of veel dorst."
    diagnosis: "een goedaardige prostaatvergroting"
  coffee_ground_vomiting_looking_well:
    reason: "Koffiedikbraken wijst op een bloeding hoog in het maag-darmkanaal, die ook bij normale parameters plots kan verergeren."
    action: "Houd nuchter en leg op de zij. Breng een infuus in, bepaal bloedbeeld en bloedgroep en regel een gastroscopie."
    diagnosis: "een bloedende maagzweer"
  socket_bleeding_after_extraction:
    reason: "Een trage bloeding die na een extractie ondanks druk aanhoudt, vraagt waarschijnlijk tamponneren of een hechting."
    action: "Ga rechtop zitten en bijt stevig op een vochtig gaas, zonder te spoelen, tot de behandeling. Sla alarm bij veel bloedverlies, flauwte of zwelling in de mond."
    diagnosis: "een nabloeding na extractie"
  gums_bleeding_on_brushing:
    reason: "Licht bloeden bij het poetsen past bij ontstoken tandvlees, dat de tandarts op afspraak kan behandelen."
    action: "Blijf zacht poetsen, reinig tussen de tanden en ga naar de tandarts. Raadpleeg snel een arts bij spontaan bloeden, onverklaarde blauwe plekken of koorts."
    diagnosis: "tandvleesontsteking"
  alarming_home_reading_normal_on_recheck:
    reason: "Eén alarmerende meting zonder klachten, niet bevestigd bij controle, past bij een voorbijgaande stijging of een meetfout."
    action: "Neem geen extra pillen en noteer rustmetingen voor de huisarts. Zoek direct hulp bij pijn op de borst, hevige hoofdpijn, krachtsverlies of slechter zien."
    diagnosis: "een voorbijgaande bloeddrukstijging"
  lingering_hypoglycaemia_on_gliclazide:
    reason: "Een aanhoudend lage suiker met verwardheid bij gebruik van een sulfonylureumderivaat bedreigt de hersenen en kan vele uren duren."
    action: "Blijf erbij en geef alleen suiker via de mond als slikken veilig gaat. Geef glucose per infuus, staak de tabletten en meet vaak opnieuw."
    diagnosis: "een hypoglykemie door een sulfonylureumderivaat"
  high_sugars_on_steroid_course:
    reason: "Hoge suikers met dorst tijdens een steroïdkuur vragen vandaag bloedonderzoek en aanpassing van de behandeling, ook bij helder bewustzijn."
    action: "Drink water, stop de kuur niet zonder overleg en laat glucose, ketonen en elektrolyten bepalen. Sla alarm bij braken, sufheid of snel ademen."
    diagnosis: "hyperglykemie door corticosteroïden"
  false_low_from_glucose_sensor:
    reason: "Een lage waarde van een platgedrukte sensor, met een normale vingerprik, past bij vals alarm."
    action: "Houd de gewone behandeling aan en plaats de volgende sensor elders. Behandel een bevestigde hypo met suiker en zoek hulp bij verwardheid of herhaalde hypo's."
    diagnosis: "een drukartefact van de sensor"
  expanding_groin_haematoma_after_angiogram:
    reason: "Een snel groeiende zwelling op een arteriële punctieplaats doet een actieve bloeding uit de liesslagader vrezen."
    action: "Leg plat en druk hard net boven de prikplaats, zonder los te laten. Breng een infuus in en waarschuw de vaatchirurg."
    diagnosis: "een bloeding uit de liesslagader"
  shallow_gape_of_surgical_wound:
    reason: "Een oppervlakkig opengegane operatiewond vraagt vandaag onderzoek en wondzorg om infectie of dieper wijken uit te sluiten."
    action: "Dek af met schoon verband, vermijd kracht zetten en laat de wond beoordelen. Sla alarm bij koorts, veel lekkage of uitpuilend weefsel."
    diagnosis: "een oppervlakkige wonddehiscentie"
  flat_wrist_bruise_after_angiogram:
    reason: "Een kleine, vlakke, stabiele blauwe plek met een normale hand is gebruikelijk na een slagaderpunctie."
    action: "Ontzie de pols en blijf de voorgeschreven medicijnen nemen. Zoek direct hulp bij een groeiende bult, een bloeding of een koude, dove of pijnlijke hand."
    diagnosis: "een gewone blauwe plek na de punctie"
