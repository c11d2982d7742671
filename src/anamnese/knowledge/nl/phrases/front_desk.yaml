# Dutch wording of the bare chief complaints.

signs:
  unconscious:
    noun: ["bewusteloosheid", "een coma"]
    short: ["bewusteloos", "niet aanspreekbaar, niet wekbaar", "comateus", "buiten bewustzijn"]
    prose: ["{hij|ze} is bewusteloos", "{hij|ze} is comateus", "{hij|ze} is niet wekbaar"]
    lay: ["{hij|ze} wordt helemaal niet wakker", "{hij|ze} is nog steeds buiten westen", "{hij|ze} ligt daar en reageert nergens op", "niemand krijgt {hem|haar} wakker"]
  in_cardiac_arrest:
    noun: ["een hartstilstand", "een circulatiestilstand"]
    short: ["hartstilstand", "circulatiestilstand", "cardiaal arrest", "pols afwezig, ademt niet"]
    prose: ["{hij|ze} heeft een hartstilstand", "er is sprake van een circulatiestilstand", "{hij|ze} heeft geen pols en ademt niet"]
    lay: ["{zijn|haar} hart is gestopt", "{hij|ze} ademt niet en heeft geen hartslag", "{hij|ze} heeft een hartstilstand gekregen", "{zijn|haar} hart klopt niet meer"]
  stabbed:
    noun: ["een steekwond", "een messteek"]
    short: ["steekwond", "steekverwonding", "penetrerend letsel door mes", "neergestoken"]
    prose: ["{hij|ze} is neergestoken", "{hij|ze} heeft een steekverwonding opgelopen", "{hij|ze} is het slachtoffer van een steekpartij"]
    lay: ["<ik ben|{hij|ze} is> neergestoken", "iemand heeft <me|{hem|haar}> met een mes gestoken", "<ik heb|{hij|ze} heeft> een messteek gekregen", "ze hebben een mes in <me|{hem|haar}> gestoken"]
  vomiting_blood:
    noun: ["bloedbraken", "hematemesis"]
    short: ["bloedbraken", "hematemesis", "braakt bloed", "bloederig braken"]
    prose: ["{hij|ze} braakt bloed", "er is sprake van hematemesis", "{hij|ze} heeft bloed gebraakt"]
    lay: ["<ik geef|{hij|ze} geeft> bloed over", "<ik heb|{hij|ze} heeft> bloed gekotst", "<ik moest|{hij|ze} moest> overgeven en het was bloed", "<ik ben|{hij|ze} is> bloed aan het braken"]
  chest_pain:
    noun: ["pijn op de borst", "thoracale pijn"]
    short: ["POB", "pijn op de borst", "thoracale pijn", "borstpijn"]
    prose: ["{hij|ze} heeft pijn op de borst", "{hij|ze} klaagt over thoracale pijn", "{hij|ze} geeft pijn in de borststreek aan"]
    lay: ["<ik heb|{hij|ze} heeft> pijn op <mijn|{zijn|haar}> borst", "<mijn|{zijn|haar}> borstkas doet zeer", "<ik voel|{hij|ze} voelt> pijn in de borststreek", "het doet pijn in <mijn|{zijn|haar}> borstkas"]
  fighting_for_breath:
    noun: ["ernstige ademnood", "hevige benauwdheid"]
    short: ["ernstige ademnood", "respiratoire distress", "ernstige dyspneu", "benauwd +++"]
    prose: ["{hij|ze} verkeert in ademnood", "{hij|ze} is ernstig dyspnoïsch", "{hij|ze} ademt uiterst moeizaam"]
    lay: ["{hij|ze} krijgt bijna geen lucht", "{hij|ze} snakt naar adem", "{hij|ze} is vreselijk benauwd", "{hij|ze} vecht voor elke ademhaling"]
  sudden_one_sided_weakness:
    noun: ["plots krachtsverlies [rechts|links]", "een acute hemiparese [rechts|links]"]
    short: ["acute hemiparese [re|li]", "plots krachtsverlies [rechts|links]", "acute uitval arm en been [re|li]", "plots halfzijdig zwak [rechts|links]"]
    prose: ["{hij|ze} heeft een acute hemiparese [rechts|links]", "{hij|ze} verloor plots de kracht aan de [rechterzijde|linkerzijde]", "er is acute halfzijdige zwakte [rechts|links]"]
    lay: ["<mijn|{zijn|haar}> [rechterkant|linkerkant] werd ineens slap", "<ik heb|{hij|ze} heeft> opeens geen kracht meer [rechts|links]", "<mijn|{zijn|haar}> [rechterarm|linkerarm] en -been vielen plots uit", "<mijn|{zijn|haar}> hele [rechterkant|linkerkant] wil ineens niet meer"]
  sudden_speech_trouble:
    noun: ["een plotse spraakstoornis", "acute moeite met spreken"]
    short: ["acute spraakstoornis", "plots moeite met spreken", "spraak acuut gestoord", "plots onverstaanbare spraak"]
    prose: ["{hij|ze} heeft een acute spraakstoornis", "{zijn|haar} spraak raakte plots gestoord", "{hij|ze} kreeg acuut moeite met spreken"]
    lay: ["{hij|ze} kan ineens niet goed meer praten", "{zijn|haar} woorden komen er opeens verkeerd uit", "{hij|ze} komt plots niet meer uit {zijn|haar} woorden", "{hij|ze} begon ineens te brabbelen"]
  still_fitting:
    noun: ["een aanhoudend insult", "aanhoudende stuipen"]
    short: ["aanhoudend insult", "trekt nog steeds, insult", "persisterende convulsies", "actief aan het stuipen"]
    prose: ["{hij|ze} heeft een aanhoudend insult", "de convulsies duren voort", "{hij|ze} heeft onafgebroken epileptische trekkingen"]
    lay: ["{hij|ze} heeft een epileptische aanval die niet stopt", "{hij|ze} ligt nog altijd te stuipen", "{zijn|haar} stuiptrekkingen blijven maar doorgaan", "{hij|ze} zit nog midden in een toeval"]
  deliberate_overdose:
    noun: ["een opzettelijke overdosis", "een auto-intoxicatie met medicijnen"]
    short: ["auto-intoxicatie medicatie", "opzettelijke overdosis", "auto-intox tabletten", "intentionele medicatie-intoxicatie"]
    prose: ["{hij|ze} heeft opzettelijk een overdosis genomen", "er is een auto-intoxicatie met medicatie", "{hij|ze} nam bewust te veel tabletten in"]
    lay: ["<ik heb|{hij|ze} heeft> expres een hoop pillen geslikt", "<ik heb|{hij|ze} heeft> met opzet een overdosis genomen", "<ik heb|{hij|ze} heeft> bewust veel te veel medicijnen ingenomen", "<ik heb|{hij|ze} heeft> expres strips vol tabletten ingenomen"]
  wants_to_end_life:
    noun: ["acute suïcidaliteit", "een voornemen tot zelfdoding"]
    short: ["suïcidaal", "actieve suïcidegedachten met intentie", "acute suïcidaliteit", "wil zich van het leven beroven"]
    prose: ["{hij|ze} is acuut suïcidaal", "{hij|ze} uit een voornemen tot zelfdoding", "{hij|ze} zegt {zijn|haar} leven te willen beëindigen"]
    lay: ["<ik|{hij|ze}> wil zelfmoord plegen", "<ik|{hij|ze}> wil een eind aan <mijn|{zijn|haar}> leven maken", "<ik|{hij|ze}> wil uit het leven stappen", "<ik|{hij|ze}> wil <mezelf|zichzelf> van kant maken"]
  run_over:
    noun: ["een aanrijding als voetganger door een auto", "een voetgangersongeval met een auto"]
    short: ["voetganger vs auto", "als voetganger aangereden door auto", "overreden door auto", "VKO voetganger-auto"]
    prose: ["{hij|ze} is als voetganger door een auto aangereden", "{hij|ze} werd te voet geschept door een auto", "{hij|ze} is door een wagen omvergereden"]
    lay: ["<ik ben|{hij|ze} is> door een auto overreden", "een auto heeft <me|{hem|haar}> omvergereden", "<ik ben|{hij|ze} is> lopend door een auto geschept", "<ik ben|{hij|ze} is> onder een auto gekomen"]
  wound_bleeding_heavily:
    noun: ["een onstelpbaar bloedende wond", "een massale bloeding uit een wond"]
    short: ["wond, massale bloeding", "onstelpbare wondbloeding", "wond, bloedverlies +++", "niet te stelpen bloeding uit wond"]
    prose: ["{hij|ze} heeft een onstelpbaar bloedende wond", "{hij|ze} verliest massaal bloed uit een wond", "er is een niet te stelpen bloeding uit een wond"]
    lay: ["het bloed gutst uit <mijn|{zijn|haar}> wond", "<ik verlies|{hij|ze} verliest> enorm veel bloed uit een snee", "<ik heb|{hij|ze} heeft> een wond die vreselijk hard bloedt", "<ik heb|{hij|ze} heeft> een wond en <bloed|bloedt> als een rund"]
  tongue_and_throat_swelling:
    noun: ["zwelling van tong en keel", "oedeem van tong en keel"]
    short: ["zwelling tong en keel", "tong- en farynxoedeem", "dikke tong + keel", "tong gezwollen, keel zwelt dicht"]
    prose: ["{zijn|haar} tong en keel zwellen op", "{hij|ze} heeft oedeem van tong en farynx", "er is zwelling van tong en keel"]
    lay: ["<mijn|{zijn|haar}> tong en keel zwellen op", "<mijn|{zijn|haar}> tong is dik, <mijn|{zijn|haar}> keel gaat dicht", "<ik heb|{hij|ze} heeft> een opgezette tong en keel", "<mijn|{zijn|haar}> keel en tong worden steeds dikker"]
  tarry_stools:
    noun: ["melena", "zwarte teerachtige ontlasting"]
    short: ["melena", "teerontlasting", "zwarte, teerachtige def", "zwarte plakkerige stoelgang"]
    prose: ["{hij|ze} heeft melena", "{hij|ze} meldt zwarte, teerachtige ontlasting", "{zijn|haar} stoelgang is zwart en teerachtig"]
    lay: ["<mijn|{zijn|haar}> poep is zwart als teer", "<ik heb|{hij|ze} heeft> pikzwarte, plakkerige ontlasting", "<mijn|{zijn|haar}> stoelgang lijkt wel pek", "<ik poep|{hij|ze} poept> zwart, kleverig spul"]
  sudden_worst_headache:
    noun: ["plotse zeer hevige hoofdpijn", "donderslaghoofdpijn"]
    short: ["donderslaghoofdpijn", "peracute hevige hoofdpijn", "explosieve hoofdpijn", "acute hoofdpijn +++"]
    prose: ["{hij|ze} heeft peracute, zeer hevige hoofdpijn", "{hij|ze} beschrijft donderslaghoofdpijn", "{hij|ze} kreeg plots ondraaglijke hoofdpijn"]
    lay: ["<mijn|{zijn|haar}> hoofd ontplofte ineens van de pijn", "<ik|{hij|ze}> kreeg uit het niets vreselijke hoofdpijn", "<ik heb|{hij|ze} heeft> in één klap barstende koppijn gekregen", "een helse hoofdpijn sloeg in als de bliksem"]
  hard_to_rouse:
    noun: ["een verlaagd bewustzijn", "ernstige sufheid"]
    short: ["verlaagd bewustzijn", "somnolent, moeilijk wekbaar", "suf ++", "verminderd aanspreekbaar"]
    prose: ["{hij|ze} is suf en moeilijk wekbaar", "{zijn|haar} bewustzijn is gedaald", "{hij|ze} is soporeus"]
    lay: ["{hij|ze} is bijna niet wakker te krijgen", "{hij|ze} is maar half bij bewustzijn", "{hij|ze} reageert amper en zakt steeds weg", "ik kan {hem|haar} nauwelijks wakker houden"]
  agitated_and_violent:
    noun: ["agitatie met fysieke agressie", "gewelddadig gedrag"]
    short: ["geagiteerd, gewelddadig", "fysiek agressief", "agitatie ++, slaat om zich heen", "gewelddadig gedrag"]
    prose: ["{hij|ze} is geagiteerd en gewelddadig", "{hij|ze} is fysiek agressief naar omstanders", "{hij|ze} is zeer onrustig en valt mensen aan"]
    lay: ["{hij|ze} is door het dolle heen en slaat", "{hij|ze} gaat door het lint en schopt iedereen", "{hij|ze} is razend en mept om zich heen", "{hij|ze} flipt en wordt gewelddadig"]
  abdominal_pain:
    noun: ["buikpijn", "abdominale pijn"]
    short: ["buikpijn", "abdominale pijn", "pijn abdomen", "pijnlijke buik"]
    prose: ["{hij|ze} heeft buikpijn", "{hij|ze} klaagt over abdominale pijn", "{hij|ze} geeft pijn in de buik aan"]
    lay: ["<ik heb|{hij|ze} heeft> buikpijn", "<mijn|{zijn|haar}> buik doet zeer", "<ik heb|{hij|ze} heeft> pijn in <mijn|{zijn|haar}> buik", "<ik heb|{hij|ze} heeft> last van een zere buik"]
  twisted_ankle:
    noun: ["een verzwikte enkel", "een enkeltrauma"]
    short: ["enkel verzwikt", "inversietrauma enkel", "enkeltrauma", "voet omgeslagen"]
    prose: ["{hij|ze} heeft {zijn|haar} enkel verzwikt", "{hij|ze} liep een inversietrauma van de enkel op", "{hij|ze} is door de enkel gezwikt"]
    lay: ["<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> enkel verzwikt", "<ik ben|{hij|ze} is> door <mijn|{zijn|haar}> enkel gegaan", "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> voet omgeslagen", "<mijn|{zijn|haar}> enkel is dubbelgeklapt"]
  cut_needing_stitches:
    noun: ["een te hechten snijwond", "een wond die gehecht moet worden"]
    short: ["te hechten wond", "snijwond, hechten", "laceratie, hechting nodig", "snee, moet gehecht"]
    prose: ["{hij|ze} heeft een te hechten snijwond", "{hij|ze} liep een wond op die gehecht moet worden", "{zijn|haar} laceratie moet worden gehecht"]
    lay: ["<ik heb|{hij|ze} heeft> een snee die gehecht moet worden", "<mijn|{zijn|haar}> wond moet genaaid worden", "<ik heb|{hij|ze} heeft> een jaap waar hechtingen in moeten", "<ik heb|{hij|ze} heeft> <me|zich> gesneden, er moeten draadjes in"]
  dizziness:
    noun: ["duizeligheid", "draaierigheid"]
    short: ["duizelig", "duizeligheid", "draaierig", "duizeligheidsklachten"]
    prose: ["{hij|ze} klaagt over duizeligheid", "{hij|ze} is duizelig", "{hij|ze} meldt een draaierig gevoel"]
    lay: ["<ik ben|{hij|ze} is> duizelig", "<mijn|{zijn|haar}> hoofd tolt", "<ik voel me|{hij|ze} voelt zich> draaierig", "het duizelt <me|{hem|haar}>"]
  flank_pain:
    noun: ["flankpijn [rechts|links]", "pijn in de [rechterflank|linkerflank]"]
    short: ["flankpijn [re|li]", "pijn nierloge [rechts|links]", "pijn [rechterflank|linkerflank]", "lendenpijn [re|li]"]
    prose: ["{hij|ze} heeft flankpijn [rechts|links]", "{hij|ze} klaagt over pijn in de [rechter|linker] nierloge", "{zijn|haar} [rechterflank|linkerflank] is pijnlijk"]
    lay: ["<ik heb|{hij|ze} heeft> pijn in <mijn|{zijn|haar}> [rechterzij|linkerzij]", "het doet zeer bij <mijn|{zijn|haar}> [rechternier|linkernier]", "<mijn|{zijn|haar}> [rechterflank|linkerflank] doet pijn", "<ik heb|{hij|ze} heeft> [rechts|links] pijn in de nierstreek"]
  fainted_and_came_round:
    noun: ["een korte wegraking", "een syncope met herstel"]
    short: ["syncope, hersteld", "korte wegraking", "flauwgevallen, weer bij", "collaps, bijgekomen"]
    prose: ["{hij|ze} is flauwgevallen en weer bijgekomen", "{hij|ze} had een kortdurende syncope", "{hij|ze} heeft een korte wegraking gehad"]
    lay: ["<ik ben|{hij|ze} is> even flauwgevallen", "<ik ben|{hij|ze} is> even van <mijn|{zijn|haar}> stokje gegaan", "<ik|{hij|ze}> was heel even buiten westen", "<ik|{hij|ze}> viel flauw maar kwam weer bij"]
  headache_not_easing:
    noun: ["aanhoudende hoofdpijn", "continue hoofdpijn"]
    short: ["aanhoudende hoofdpijn", "persisterende cefalgie", "continu hoofdpijn", "hoofdpijn, zakt niet"]
    prose: ["{hij|ze} heeft aanhoudende hoofdpijn", "{hij|ze} klaagt over continue hoofdpijn", "{hij|ze} meldt hoofdpijn die niet afneemt"]
    lay: ["<mijn|{zijn|haar}> hoofdpijn gaat maar niet over", "<ik heb|{hij|ze} heeft> de hele tijd koppijn", "<mijn|{zijn|haar}> hoofd blijft maar zeer doen", "<ik raak|{hij|ze} raakt> die hoofdpijn niet kwijt"]
  somewhat_breathless:
    noun: ["matige kortademigheid", "matige dyspneu"]
    short: ["matige dyspneu", "wat kortademig", "matig benauwd", "enige kortademigheid"]
    prose: ["{hij|ze} is matig kortademig", "{hij|ze} meldt enige benauwdheid", "{hij|ze} klaagt over matige dyspneu"]
    lay: ["<ik ben|{hij|ze} is> een beetje kortademig", "<ik heb|{hij|ze} heeft> het wat benauwd", "<ik ben|{hij|ze} is> sneller buiten adem dan anders", "<ik ben|{hij|ze} is> wat kort van adem"]
  felt_palpitations:
    noun: ["hartkloppingen", "palpitaties"]
    short: ["hartkloppingen", "palpitaties", "bonzend hart", "voelt hart fladderen"]
    prose: ["{hij|ze} heeft hartkloppingen", "{hij|ze} klaagt over palpitaties", "{hij|ze} voelt {zijn|haar} hart bonzen"]
    lay: ["<ik heb|{hij|ze} heeft> last van hartkloppingen", "<mijn|{zijn|haar}> hart bonkt", "<mijn|{zijn|haar}> hart klopt raar", "<mijn|{zijn|haar}> hart fladdert steeds"]
  hurt_swollen_wrist:
    noun: ["een gezwollen [rechterpols|linkerpols] na een letsel", "een polstrauma [rechts|links] met zwelling"]
    short: ["polstrauma [re|li], zwelling", "letsel [rechterpols|linkerpols], gezwollen", "dikke pols [re|li] na trauma", "pols [rechts|links] bezeerd, dik"]
    prose: ["{zijn|haar} [rechterpols|linkerpols] is gezwollen na een trauma", "{hij|ze} heeft polsletsel [rechts|links] met zwelling", "{hij|ze} bezeerde {zijn|haar} [rechterpols|linkerpols], die nu opgezet is"]
    lay: ["<mijn|{zijn|haar}> [rechterpols|linkerpols] is dik na een klap", "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> [rechterpols|linkerpols] bezeerd, die is dik", "<ik|{hij|ze}> stootte <mijn|{zijn|haar}> [rechterpols|linkerpols] en die zwelt op", "<mijn|{zijn|haar}> [rechterpols|linkerpols] kreeg een dreun en is opgezet"]
  keeps_nothing_down:
    noun: ["braken na elke hap of slok", "aanhoudend braken van voedsel en vocht"]
    short: ["braakt alles uit", "persisterend braken, ook vocht", "braken ++, houdt niets binnen", "blijft braken, ook water"]
    prose: ["{hij|ze} braakt alles uit, ook vocht", "{hij|ze} braakt na elke orale inname", "door aanhoudend braken blijft geen vocht binnen"]
    lay: ["<ik geef|{hij|ze} geeft> alles over, zelfs water", "elke slok komt er meteen weer uit", "<ik blijf|{hij|ze} blijft> maar overgeven, niets blijft erin", "<ik kots|{hij|ze} kotst> echt alles uit"]
  dog_bite_to_hand:
    noun: ["een hondenbeet in de hand", "een bijtwond van een hond aan de hand"]
    short: ["hondenbeet hand", "bijtwond hand (hond)", "in hand gebeten door hond", "beet van hond, hand"]
    prose: ["een hond beet {hem|haar} in de hand", "{hij|ze} heeft een hondenbeet in de hand", "{hij|ze} is door een hond in de hand gebeten"]
    lay: ["een hond heeft in <mijn|{zijn|haar}> hand gebeten", "<ik heb|{hij|ze} heeft> een hondenbeet in <mijn|{zijn|haar}> hand", "een hond zette zijn tanden in <mijn|{zijn|haar}> hand", "<mijn|{zijn|haar}> hand is door een hond gebeten"]
  blood_in_urine:
    noun: ["bloed in de urine", "macroscopische hematurie"]
    short: ["hematurie", "macroscopische hematurie", "bloed in urine", "bloederige urine"]
    prose: ["{hij|ze} heeft macroscopische hematurie", "{hij|ze} meldt bloed bij de urine", "{zijn|haar} urine is bloederig"]
    lay: ["<ik plas|{hij|ze} plast> bloed", "er zit bloed in <mijn|{zijn|haar}> plas", "<mijn|{zijn|haar}> urine is rood van het bloed", "<ik zie|{hij|ze} ziet> bloed bij het plassen"]
  skin_abscess:
    noun: ["een abces op het bovenbeen", "een met pus gevulde zwelling op de dij"]
    short: ["abces bovenbeen", "huidabces dij", "puscollectie bovenbeen", "fluctuerend abces dij"]
    prose: ["{hij|ze} heeft een abces op het bovenbeen", "er zit een puscollectie op {zijn|haar} dij", "{hij|ze} ontwikkelde een huidabces aan het bovenbeen"]
    lay: ["<ik heb|{hij|ze} heeft> een abces op <mijn|{zijn|haar}> bovenbeen", "<ik heb|{hij|ze} heeft> een dikke steenpuist op <mijn|{zijn|haar}> dij", "op <mijn|{zijn|haar}> bovenbeen zit een bult vol pus", "<ik heb|{hij|ze} heeft> een etterbuil op <mijn|{zijn|haar}> dij"]
  speck_stuck_in_eye:
    noun: ["een vreemd voorwerp in het oog", "een corpus alienum in het oog"]
    short: ["corpus alienum oog", "vreemd lichaam oog", "vuiltje vast in oog", "iets in oog, zit vast"]
    prose: ["{hij|ze} heeft een corpus alienum in het oog", "er zit een deeltje vast in {zijn|haar} oog", "{hij|ze} meldt een vreemd voorwerp in het oog"]
    lay: ["er zit iets vast in <mijn|{zijn|haar}> oog", "<ik heb|{hij|ze} heeft> een vuiltje vastzitten in <mijn|{zijn|haar}> oog", "er zit iets in <mijn|{zijn|haar}> oog dat er niet uit wil", "een korreltje blijft in <mijn|{zijn|haar}> oog zitten"]
  fell_at_home:
    noun: ["een val thuis", "een val in huis"]
    short: ["val thuis", "thuis gevallen", "val in eigen woning", "valincident thuis"]
    prose: ["{hij|ze} is thuis gevallen", "{hij|ze} kwam in {zijn|haar} woning ten val", "{hij|ze} heeft thuis een val gemaakt"]
    lay: ["<ik ben|{hij|ze} is> thuis gevallen", "<ik ben|{hij|ze} is> in huis onderuitgegaan", "<ik heb|{hij|ze} heeft> thuis een smak gemaakt", "<ik ben|{hij|ze} is> thuis op de grond gevallen"]
  blistered_burn_on_arm:
    noun: ["een brandwond met blaren op de arm", "een tweedegraads brandwond op de arm"]
    short: ["brandwond arm, blaren", "2e graads brandwond arm", "arm verbrand, blaarvorming", "verbranding arm met blaren"]
    prose: ["{hij|ze} heeft een tweedegraads brandwond op de arm", "{hij|ze} verbrandde {zijn|haar} arm, met blaarvorming", "op {zijn|haar} arm zit een brandwond met blaren"]
    lay: ["<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> arm verbrand, met blaren", "<ik heb|{hij|ze} heeft> brandblaren op <mijn|{zijn|haar}> arm", "op <mijn|{zijn|haar}> verbrande arm staan blaren", "er zijn blaren gekomen op de brandwond op <mijn|{zijn|haar}> arm"]
  bleeding_in_early_pregnancy:
    noun: ["bloedverlies in de vroege zwangerschap", "vaginaal bloedverlies in het eerste trimester"]
    short: ["vag. bloedverlies 1e trimester", "bloedverlies jonge zwangerschap", "pril zwanger, vaginaal bloedverlies", "vroege graviditeit, bloedverlies"]
    prose: ["ze heeft vaginaal bloedverlies in het eerste trimester", "ze verliest bloed bij een prille zwangerschap", "er is bloedverlies in de vroege graviditeit"]
    lay: ["<ik ben|{hij|ze} is> pas zwanger en <verlies|verliest> bloed", "<ik bloed|ze bloedt> in het begin van <mijn|{zijn|haar}> zwangerschap", "<ik ben|{hij|ze} is> net in verwachting en <heb|heeft> bloedverlies", "<ik ben|ze is> nog maar kort zwanger en <vloei|vloeit>"]
  common_cold:
    noun: ["een verkoudheid", "verkoudheidsklachten"]
    short: ["verkouden", "verkoudheid", "neusverkouden", "rinitis"]
    prose: ["{hij|ze} is verkouden", "{hij|ze} heeft verkoudheidsklachten", "{hij|ze} meldt een neusverkoudheid"]
    lay: ["<ik ben|{hij|ze} is> verkouden", "<ik heb|{hij|ze} heeft> een koutje gevat", "<ik ben|{hij|ze} is> snipverkouden", "<ik heb|{hij|ze} heeft> een valling"]
  earache:
    noun: ["oorpijn", "otalgie"]
    short: ["oorpijn", "otalgie", "pijn oor", "pijnlijk oor"]
    prose: ["{hij|ze} heeft oorpijn", "{hij|ze} klaagt over otalgie", "{hij|ze} geeft pijn aan één oor aan"]
    lay: ["<ik heb|{hij|ze} heeft> oorpijn", "<mijn|{zijn|haar}> oor doet zeer", "<ik heb|{hij|ze} heeft> pijn aan <mijn|{zijn|haar}> oor", "het steekt in <mijn|{zijn|haar}> oor"]
  lost_prescription:
    noun: ["een kwijtgeraakt recept", "een verloren voorschrift"]
    short: ["recept kwijt", "voorschrift verloren", "recept zoek, wil nieuw", "duplicaat recept"]
    prose: ["{hij|ze} is {zijn|haar} recept kwijt", "{hij|ze} vraagt vervanging van een verloren voorschrift", "{zijn|haar} medicatierecept is zoekgeraakt"]
    lay: ["<ik ben|{hij|ze} is> <mijn|{zijn|haar}> recept kwijt", "<ik|{hij|ze}> kan <mijn|{zijn|haar}> voorschrift nergens vinden", "<mijn|{zijn|haar}> doktersrecept is zoek", "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> voorschrift verloren"]
  plain_sore_throat:
    noun: ["keelpijn", "een zere keel"]
    short: ["keelpijn", "zere keel", "pijnlijke keel", "keelklachten, pijn"]
    prose: ["{hij|ze} heeft keelpijn", "{hij|ze} klaagt over een pijnlijke keel", "{hij|ze} geeft pijn in de keel aan"]
    lay: ["<ik heb|{hij|ze} heeft> keelpijn", "<mijn|{zijn|haar}> keel doet zeer", "<ik heb|{hij|ze} heeft> een rauwe keel", "<mijn|{zijn|haar}> keel schuurt en brandt"]
  slight_cough:
    noun: ["een lichte hoest", "milde hoestklachten"]
    short: ["lichte hoest", "hoest wat", "milde hoestklachten", "af en toe hoesten"]
    prose: ["{hij|ze} heeft een lichte hoest", "{hij|ze} meldt milde hoestklachten", "{hij|ze} hoest af en toe"]
    lay: ["<ik hoest|{hij|ze} hoest> een beetje", "<ik heb|{hij|ze} heeft> een kuchje", "<ik heb|{hij|ze} heeft> een klein kriebelhoestje", "<ik|{hij|ze}> moet soms wat hoesten"]
  toothache:
    noun: ["kiespijn", "tandpijn"]
    short: ["kiespijn", "tandpijn", "dentale pijn", "pijnlijke kies"]
    prose: ["{hij|ze} heeft kiespijn", "{hij|ze} klaagt over tandpijn", "{hij|ze} meldt een pijnlijk gebitselement"]
    lay: ["<ik heb|{hij|ze} heeft> kiespijn", "<mijn|{zijn|haar}> tand doet zeer", "<ik heb|{hij|ze} heeft> last van een kies", "een van <mijn|{zijn|haar}> tanden zeurt"]
  wants_sick_note:
    noun: ["een verzoek om een ziektebriefje", "een vraag om een attest voor het werk"]
    short: ["ziektebriefje", "wil attest voor werk", "vraagt ziekteattest", "doktersverklaring werkgever"]
    prose: ["{hij|ze} vraagt een ziekteattest", "{hij|ze} komt voor een verklaring voor {zijn|haar} werkgever", "{hij|ze} verzoekt om een arbeidsongeschiktheidsattest"]
    lay: ["<ik heb|{hij|ze} heeft> een ziektebriefje nodig", "<ik|{hij|ze}> wil een doktersbriefje voor het werk", "<mijn|{zijn|haar}> baas vraagt een briefje van de dokter", "<ik|{hij|ze}> moet alleen een ziekteattest hebben"]
  stitches_due_out:
    noun: ["te verwijderen hechtingen", "een verzoek om hechtingen te verwijderen"]
    short: ["hechtingen verwijderen", "draadjes uithalen", "hechtingen eruit", "komt voor verwijderen hechtingen"]
    prose: ["{hij|ze} komt om hechtingen te laten verwijderen", "{zijn|haar} hechtingen mogen worden verwijderd", "{hij|ze} meldt zich voor het uithalen van hechtingen"]
    lay: ["<mijn|{zijn|haar}> hechtingen moeten eruit", "<mijn|{zijn|haar}> draadjes mogen eruit", "het is tijd om <mijn|{zijn|haar}> hechtingen te verwijderen", "<ik|{hij|ze}> moet de draadjes laten uithalen"]
  dressing_due_for_change:
    noun: ["een verbandwissel", "een verzoek om nieuw verband"]
    short: ["verbandwissel", "verband verschonen", "nieuw verband", "komt voor verbandwissel"]
    prose: ["{hij|ze} komt voor een verbandwissel", "{zijn|haar} verband is aan vervanging toe", "{hij|ze} vraagt om verschoning van het verband"]
    lay: ["<mijn|{zijn|haar}> verband moet verschoond worden", "<ik heb|{hij|ze} heeft> een nieuw verband nodig", "het is tijd om <mijn|{zijn|haar}> verband te verversen", "<ik|{hij|ze}> wil <mijn|{zijn|haar}> verband laten vervangen"]
  mosquito_bites:
    noun: ["muggenbeten", "enkele muggenbulten"]
    short: ["muggenbeten", "enkele muggenbulten", "gestoken door muggen", "muggensteken"]
    prose: ["{hij|ze} heeft enkele muggenbeten", "{hij|ze} is door muggen gestoken", "{hij|ze} heeft een paar bultjes van muggensteken"]
    lay: ["<ik heb|{hij|ze} heeft> wat muggenbulten", "de muggen hebben <me|{hem|haar}> te pakken gehad", "<ik ben|{hij|ze} is> door muggen geprikt", "<ik heb|{hij|ze} heeft> een paar muggenbeten"]
  small_itchy_patch:
    noun: ["een plekje jeukende uitslag", "een plaatselijke jeukende huiduitslag"]
    short: ["plekje jeukende uitslag", "lokale uitslag, jeuk", "jeukend rood plekje", "klein erytheem met jeuk"]
    prose: ["{hij|ze} heeft een plekje jeukende uitslag", "er is een beperkte, jeukende huiduitslag", "{hij|ze} meldt één jeukende rode plek"]
    lay: ["<ik heb|{hij|ze} heeft> een rood plekje dat jeukt", "<ik heb|{hij|ze} heeft> een beetje jeukende uitslag", "een stukje huid is rood en jeukt", "op <mijn|{zijn|haar}> huid zit een jeukend plekje"]
  sticky_eyes:
    noun: ["plakkende ogen", "afscheiding uit de ogen"]
    short: ["plakogen", "afscheiding ogen", "verkleefde oogleden", "prutogen"]
    prose: ["{hij|ze} heeft plakkende ogen", "er is afscheiding uit beide ogen", "{zijn|haar} oogleden zijn verkleefd door afscheiding"]
    lay: ["<mijn|{zijn|haar}> ogen plakken dicht", "<ik heb|{hij|ze} heeft> prut in <mijn|{zijn|haar}> ogen", "<ik heb|{hij|ze} heeft> korstjes aan <mijn|{zijn|haar}> ogen", "<mijn|{zijn|haar}> oogleden kleven aan elkaar"]
  mild_backache:
    noun: ["lichte lage rugpijn", "milde lumbago"]
    short: ["lichte lage rugpijn", "milde lumbalgie", "wat pijn onderrug", "geringe lage rugklachten"]
    prose: ["{hij|ze} heeft lichte lage rugpijn", "{hij|ze} meldt milde lumbale pijn", "{hij|ze} klaagt over wat pijn in de onderrug"]
    lay: ["<mijn|{zijn|haar}> onderrug zeurt een beetje", "<ik heb|{hij|ze} heeft> wat last van <mijn|{zijn|haar}> onderrug", "<ik heb|{hij|ze} heeft> wat pijn onder in <mijn|{zijn|haar}> rug", "<mijn|{zijn|haar}> onderrug speelt wat op"]
  grazed_elbow:
    noun: ["een schaafwond aan de elleboog", "een geschaafde elleboog"]
    short: ["schaafwond elleboog", "excoriatie elleboog", "elleboog geschaafd", "oppervlakkige schaafplek elleboog"]
    prose: ["{hij|ze} heeft een schaafwond aan de elleboog", "er is een oppervlakkige excoriatie van de elleboog", "{hij|ze} schaafde {zijn|haar} elleboog"]
    lay: ["<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> elleboog geschaafd", "<ik heb|{hij|ze} heeft> een schaafplekje op <mijn|{zijn|haar}> elleboog", "er is wat vel van <mijn|{zijn|haar}> elleboog geschaafd", "<ik heb|{hij|ze} heeft> een schrammetje op <mijn|{zijn|haar}> elleboog"]
  ear_blocked_by_wax:
    noun: ["een door oorsmeer verstopt oor", "een cerumenprop"]
    short: ["cerumenprop", "oor dicht door oorsmeer", "oorprop", "cerumen obturans"]
    prose: ["{hij|ze} heeft een cerumenprop", "{zijn|haar} gehoorgang is verstopt door oorsmeer", "{hij|ze} meldt een prop oorsmeer"]
    lay: ["<mijn|{zijn|haar}> oor zit dicht met oorsmeer", "<ik heb|{hij|ze} heeft> een prop smeer in <mijn|{zijn|haar}> oor", "<mijn|{zijn|haar}> oor zit vol oorsmeer", "<mijn|{zijn|haar}> oor is verstopt door oorsmeer"]
  somewhat_constipated:
    noun: ["lichte obstipatie", "milde verstopping"]
    short: ["lichte obstipatie", "wat geconstipeerd", "harde, weinig frequente def", "trage stoelgang"]
    prose: ["{hij|ze} is licht geobstipeerd", "{hij|ze} meldt harde, minder frequente ontlasting", "{hij|ze} klaagt over milde constipatie"]
    lay: ["<ik heb|{hij|ze} heeft> een beetje last van verstopping", "<mijn|{zijn|haar}> darmen zijn wat traag", "<ik|{hij|ze}> kan wat moeilijk poepen", "<mijn|{zijn|haar}> stoelgang is hard en komt minder vaak"]
  mild_diarrhoea:
    noun: ["lichte diarree", "wat dunne ontlasting"]
    short: ["lichte diarree", "wat dunne def", "milde diarree", "enkele keren dunne ontlasting"]
    prose: ["{hij|ze} heeft lichte diarree", "{hij|ze} had enkele keren dunne ontlasting", "{hij|ze} meldt wat lossere stoelgang"]
    lay: ["<ik heb|{hij|ze} heeft> een beetje diarree", "<ik ben|{hij|ze} is> een beetje aan de dunne", "<mijn|{zijn|haar}> poep is wat dun", "<ik heb|{hij|ze} heeft> wat platte stoelgang"]
  trouble_sleeping:
    noun: ["slaapproblemen", "slapeloosheid"]
    short: ["slaapproblemen", "insomnie", "slaapt slecht", "slapeloosheid"]
    prose: ["{hij|ze} klaagt over slapeloosheid", "{hij|ze} heeft moeite met slapen", "{hij|ze} meldt een slechte nachtrust"]
    lay: ["<ik slaap|{hij|ze} slaapt> slecht", "<ik lig|{hij|ze} ligt> 's nachts uren wakker", "<ik|{hij|ze}> kan de slaap moeilijk vatten", "<ik lig|{hij|ze} ligt> 's nachts maar te woelen"]

presentations:
  brought_in_unconscious:
    reason: "Aanhoudende bewusteloosheid bedreigt de luchtweg en kan wijzen op een ernstige oorzaak in hersenen of stofwisseling, of een vergiftiging."
    action: "Controleer de ademhaling: stabiele zijligging als die normaal is, anders reanimeren. Meet de glucose en geef niets via de mond."
    diagnosis: "een toxisch coma"
  brought_in_under_cpr:
    reason: "Bij een hartstilstand verkleint elke minuut zonder reanimatie de kans op overleven."
    action: "Start borstcompressies of ga ermee door en sluit zo snel mogelijk een AED aan."
    diagnosis: "ventrikelfibrilleren"
  stab_wound_told_briefly:
    reason: "Een steekwond kan een orgaan of groot bloedvat raken, hoe klein ze ook lijkt."
    action: "Druk een bloeding stevig af, laat een mes zitten en waarschuw het traumateam."
    diagnosis: "een inwendige bloeding"
  vomiting_blood_told_briefly:
    reason: "Bloedbraken wijst op een hoge maag-darmbloeding, die plots tot shock kan leiden."
    action: "Leg op de zij en houd nuchter. Bewaak pols en bloeddruk, prik een infuus en neem kruisbloed af."
    diagnosis: "een bloedende maagzweer"
  chest_pain_from_middle_age_told_briefly:
    reason: "Op deze leeftijd kan pijn op de borst een hartinfarct zijn, tot ECG en onderzoek dat uitsluiten."
    action: "Vermijd elke inspanning en maak binnen tien minuten een ECG, met een defibrillator bij de hand."
    diagnosis: "een hartinfarct"
  fighting_for_breath_told_briefly:
    reason: "Ernstige ademnood kan snel leiden tot zuurstoftekort en uitputting."
    action: "Zet rechtop, maak kleding los, geef zuurstof en breng naar de acute opvangkamer."
    diagnosis: "acuut respiratoir falen"
  one_sided_weakness_told_briefly:
    reason: "Plots krachtsverlies aan één kant doet denken aan een beroerte, waarbij elke minuut telt."
    action: "Noteer het begintijdstip, meet de glucose en waarschuw het stroketeam. Geef geen eten, drinken of aspirine."
    diagnosis: "een herseninfarct"
  sudden_speech_trouble_told_briefly:
    reason: "Plotse moeite met spreken doet een beroerte vrezen, ook zonder andere verschijnselen."
    action: "Noteer het begintijdstip, meet de glucose en regel direct een hersenscan. Houd nuchter."
    diagnosis: "een beroerte"
  brought_in_still_fitting:
    reason: "Een insult dat niet stopt, bedreigt de ademhaling en de hersenen."
    action: "Bescherm het hoofd, draai op de zij en stop niets in de mond. Meet de glucose en geef noodmedicatie volgens voorschrift of protocol."
    diagnosis: "een status epilepticus"
  deliberate_overdose_told_briefly:
    reason: "Een opzettelijke overdosis kan pas later giftig blijken, en het suïciderisico blijft bestaan."
    action: "Houd voortdurend toezicht, verzamel de verpakkingen en laat niet braken. Maak een ECG en overleg met het vergiftigingencentrum."
    diagnosis: "een paracetamolvergiftiging"
  suicidal_intent_told_briefly:
    reason: "Wie zegt een einde aan het leven te willen maken, kan daar op elk moment naar handelen."
    action: "Blijf erbij, luister rustig, haal gevaarlijke middelen weg en regel met spoed een psychiatrische beoordeling."
    diagnosis: "een ernstige depressie"
  run_over_told_briefly:
    reason: "Een aangereden voetganger kan ernstig inwendig letsel hebben dat eerst niet opvalt."
    action: "Laat stil liggen met het hoofd recht, houd warm, druk bloedingen af en waarschuw het traumateam."
    diagnosis: "een multitrauma"
  uncontrolled_bleeding_told_briefly:
    reason: "Een hevig bloedende wond kan binnen minuten tot shock leiden."
    action: "Druk hard op de wond zonder los te laten en leg plat. Leg aan een arm of been een tourniquet aan als druk niet volstaat."
    diagnosis: "een slagaderlijke bloeding"
  throat_swelling_told_briefly:
    reason: "Zwelling van tong en keel kan de luchtweg binnen minuten afsluiten."
    action: "Zet rechtop, geef adrenaline in de spier als een allergie mogelijk is en roep hulp voor de luchtweg."
    diagnosis: "een anafylaxie"
  tarry_stools_told_briefly:
    reason: "Zwarte, teerachtige ontlasting wijst op een maag-darmbloeding, die groter kan zijn dan ze lijkt."
    action: "Leg plat en houd nuchter. Bewaak pols en bloeddruk, bepaal het Hb en neem kruisbloed af."
    diagnosis: "een bloedende zweer van de twaalfvingerige darm"
  sudden_worst_headache_told_briefly:
    reason: "Plotse, zeer hevige hoofdpijn doet een bloeding rond de hersenen vrezen."
    action: "Laat rusten, vermijd aspirine en ontstekingsremmers en regel direct een CT van de hersenen."
    diagnosis: "een subarachnoïdale bloeding"
  hard_to_rouse_told_briefly:
    reason: "Een verlaagd bewustzijn kan wijzen op een ernstige hersenaandoening, infectie, ontregeling of vergiftiging en kan snel verder dalen."
    action: "Leg op de zij, bewaak de ademhaling en meet de glucose. Geef niets via de mond."
    diagnosis: "een encefalopathie"
  violent_agitation_told_briefly:
    reason: "Agitatie met fysieke agressie brengt de persoon en anderen in gevaar en kan een lichamelijke of toxische oorzaak hebben."
    action: "Houd afstand, praat rustig en roep versterking. Meet glucose, temperatuur en saturatie zodra dat veilig kan."
    diagnosis: "een acute psychose"
  abdominal_pain_told_briefly:
    reason: "Buikpijn vraagt vandaag om een beoordeling, vaak met aanvullend onderzoek, om een chirurgische oorzaak uit te sluiten."
    action: "Geef pijnstilling, houd nuchter en onderzoek de urine, zo nodig met zwangerschapstest. Herbeoordeel direct bij flauwte of verergering."
    diagnosis: "een blindedarmontsteking"
  twisted_ankle_told_briefly:
    reason: "Een verzwikte enkel moet worden onderzocht, soms met een foto om een breuk uit te sluiten."
    action: "Laat rusten, koel, leg hoog en geef pijnstilling. Maak een foto bij drukpijn op het bot of als lopen niet lukt."
    diagnosis: "een enkelfractuur"
  cut_needing_stitches_told_briefly:
    reason: "Een wond die gehecht moet worden, hoort binnen enkele uren te worden bekeken, gereinigd en gesloten."
    action: "Spoel, dek af en druk met schoon verband tot de wond wordt gesloten. Controleer beweging, gevoel en tetanusbescherming."
    diagnosis: "een peesletsel"
  dizziness_told_briefly:
    reason: "Duizeligheid vraagt vandaag om onderzoek, om een oorzaak in het oor van een hart- of hersenoorzaak te onderscheiden."
    action: "Laat zitten of liggen en niet autorijden. Controleer bloeddruk, glucose en ECG; sla direct alarm bij krachtsverlies, dubbelzien of spraakproblemen."
    diagnosis: "een neuritis vestibularis"
  flank_pain_told_briefly:
    reason: "Flankpijn kan van een niersteen of nierinfectie komen en vraagt vandaag om onderzoek."
    action: "Geef pijnstilling, onderzoek de urine en overweeg beeldvorming. Sla alarm bij koorts, flauwte of uitblijvende urine."
    diagnosis: "een niersteenkoliek"
  brief_faint_told_briefly:
    reason: "Een wegraking vraagt ook na herstel vandaag om een ECG en een onderzoek."
    action: "Laat liggen met de benen omhoog en niet autorijden. Controleer ECG, glucose en bloeddruk; sla alarm bij pijn op de borst of herhaling."
    diagnosis: "een vasovagale syncope"
  persistent_headache_told_briefly:
    reason: "Aanhoudende hoofdpijn vraagt vandaag om neurologisch onderzoek en pijnstilling."
    action: "Laat rusten in een stille ruimte en geef pijnstilling. Sla direct alarm bij koorts, een stijve nek, krachtsverlies of sufheid."
    diagnosis: "migraine"
  shortness_of_breath_told_briefly:
    reason: "Kortademigheid, ook matige, vraagt vandaag om onderzoek van hart en longen."
    action: "Zet rechtop, meet de saturatie en overweeg een ECG en longfoto. Sla alarm als praten moeilijk wordt of de lippen blauw worden."
    diagnosis: "een longontsteking"
  palpitations_told_briefly:
    reason: "Hartkloppingen vragen vandaag om een ECG, op zoek naar een ritmestoornis."
    action: "Laat rusten, vermijd opwekkende middelen en maak een ECG. Sla direct alarm bij pijn op de borst, benauwdheid of flauwte."
    diagnosis: "boezemfibrilleren"
  wrist_injury_told_briefly:
    reason: "Een pols die na een letsel opzwelt, kan gebroken zijn en vraagt om een röntgenfoto."
    action: "Doe ringen af, spalk, koel en geef pijnstilling. Controleer kleur en gevoel van de vingers."
    diagnosis: "een polsfractuur"
  keeping_nothing_down_told_briefly:
    reason: "Alles uitbraken geeft kans op uitdroging en kan een antibraakmiddel, onderzoek of een infuus nodig maken."
    action: "Bied kleine slokjes ORS aan en controleer glucose en vochttoestand. Sla alarm bij sufheid of bij groen of bloederig braaksel."
    diagnosis: "een buikgriep"
  dog_bite_told_briefly:
    reason: "Een hondenbeet in de hand ontsteekt gemakkelijk en moet vandaag worden bekeken en gereinigd."
    action: "Was langdurig met water en zeep en dek af. Beoordeel pezen, tetanusbescherming, rabiësrisico en de noodzaak van antibiotica."
    diagnosis: "een geïnfecteerde bijtwond"
  blood_in_urine_told_briefly:
    reason: "Zichtbaar bloed in de urine vraagt vandaag om urineonderzoek en een beoordeling."
    action: "Drink normaal en vang urine op. Sla alarm bij stolsels, koorts, flauwte of niet kunnen plassen."
    diagnosis: "een blaasontsteking"
  abscess_told_briefly:
    reason: "Een abces moet meestal worden geopend, bij voorkeur vandaag."
    action: "Knijp er niet in, dek af en geef pijnstilling voor de drainage. Sla alarm bij koorts of snel uitbreidende roodheid."
    diagnosis: "een stafylokokkenabces"
  something_in_eye_told_briefly:
    reason: "Een vreemd voorwerp in het oog kan het hoornvlies beschadigen en moet vandaag worden verwijderd."
    action: "Wrijf niet, spoel met schoon water en haal niet zelf weg wat vastzit. Controleer de visus en kleur het hoornvlies aan."
    diagnosis: "een hoornvlieszweer"
  fall_in_old_age_told_briefly:
    reason: "Op deze leeftijd kan achter een val een breuk of een ziekte schuilgaan, wat vandaag onderzoek vraagt."
    action: "Forceer het opstaan niet; controleer heupen, hoofd, ECG en medicatie. Sla alarm bij sufheid of bij hoofdletsel onder bloedverdunners."
    diagnosis: "een heupfractuur"
  blistered_burn_told_briefly:
    reason: "Bij een brandwond met blaren moeten grootte en diepte vandaag worden beoordeeld, met een passend verband."
    action: "Koel een verse brandwond twintig minuten met lauw stromend water, doe sieraden af en dek losjes af. Laat blaren heel en geef pijnstilling."
    diagnosis: "een diepe brandwond"
  early_pregnancy_bleeding_told_briefly:
    reason: "Bloedverlies in de vroege zwangerschap vraagt vandaag om onderzoek naar een miskraam of buitenbaarmoederlijke zwangerschap."
    action: "Gebruik maandverband en regel hCG, bloedgroep en een echo. Sla direct alarm bij pijn, hevig bloedverlies of flauwte."
    diagnosis: "een miskraam"
  common_cold_told_briefly:
    reason: "Een verkoudheid gaat meestal vanzelf over en vraagt alleen om advies."
    action: "Rust, drink en spoel de neus met zout water. Kom terug bij benauwdheid of bij hoge of aanhoudende koorts."
    diagnosis: "een bijholteontsteking"
  earache_told_briefly:
    reason: "Oorpijn alleen vraagt meestal niet meer dan een blik op het trommelvlies en pijnstilling."
    action: "Neem paracetamol en stop niets in het oor. Kom terug bij zwelling achter het oor, een loopoor of hoge koorts."
    diagnosis: "een oorontsteking"
  lost_prescription_told_briefly:
    reason: "Een verloren recept vervangen is iets voor de huisarts of apotheker."
    action: "Ga met de medicijndoosjes naar huisarts of apotheek voordat de voorraad op is. Kom terug als een gemiste dosis klachten geeft."
    diagnosis: "een onderbreking van de behandeling"
  sore_throat_told_briefly:
    reason: "Keelpijn alleen komt meestal door een virus en kan wachten op het gewone spreekuur."
    action: "Drink vaak en neem paracetamol. Kom direct terug bij kwijlen, benauwdheid of moeite om de mond te openen."
    diagnosis: "een streptokokkenkeelontsteking"
  slight_cough_told_briefly:
    reason: "Een lichte hoest zonder meer komt meestal door een virus en gaat vanzelf over."
    action: "Drink voldoende en vermijd rook. Kom terug bij benauwdheid, hoge koorts, bloed of hoest die langer dan drie weken duurt."
    diagnosis: "een bronchitis"
  toothache_told_briefly:
    reason: "Kiespijn alleen vraagt om pijnstilling en een tandarts, niet om spoedzorg."
    action: "Neem paracetamol en maak een afspraak bij de tandarts. Kom terug bij een dikke wang, koorts of moeite met slikken."
    diagnosis: "een gaatje"
  sick_note_told_briefly:
    reason: "Een verzoek om een ziektebriefje, zonder beschreven klacht, is geen spoed."
    action: "Vraag het attest aan de huisarts of bedrijfsarts. Kom terug als er verontrustende klachten ontstaan."
    diagnosis: "een burn-out"
  stitches_out_told_briefly:
    reason: "Hechtingen verwijderen is geplande zorg die de huisartsenpraktijk kan geven."
    action: "Laat ze op de afgesproken dag in de praktijk verwijderen. Kom terug als de wond rood wordt, lekt of opengaat."
    diagnosis: "een genezen wond"
  dressing_change_told_briefly:
    reason: "Een verbandwissel is gewone zorg die met een verpleegkundige kan worden gepland."
    action: "Houd het verband schoon en droog tot de wissel. Kom terug bij pus, uitbreidende roodheid of koorts."
    diagnosis: "een normaal genezende wond"
  mosquito_bites_told_briefly:
    reason: "Muggenbeten zonder meer geven een plaatselijke reactie die in enkele dagen verdwijnt."
    action: "Was en koel de bulten en probeer niet te krabben. Kom terug bij koorts of uitbreidende roodheid, en direct bij een gezwollen gezicht of benauwdheid."
    diagnosis: "een plaatselijke reactie op muggenbeten"
  itchy_patch_told_briefly:
    reason: "Een klein jeukend plekje is meestal een onschuldige irritatie en kan wachten op het gewone spreekuur."
    action: "Smeer met een vette crème en vermijd irriterende stoffen. Kom terug bij koorts, blaren, snelle uitbreiding of niet wegdrukbare vlekjes."
    diagnosis: "eczeem"
  sticky_eye_told_briefly:
    reason: "Plakkende ogen zonder meer passen bij een bindvliesontsteking, die meestal met eenvoudige zorg overgaat."
    action: "Maak schoon met lauw water, was de handen en draag geen lenzen. Kom terug bij oogpijn, lichtschuwheid of slechter zien."
    diagnosis: "een bacteriële bindvliesontsteking"
  backache_told_briefly:
    reason: "Lichte lage rugpijn is op deze leeftijd meestal onschuldig en gaat vanzelf over."
    action: "Blijf bewegen en gebruik warmte en een eenvoudige pijnstiller. Kom direct terug bij een zwak been, een doof zitvlak, plasproblemen of koorts."
    diagnosis: "een hernia"
  grazed_elbow_told_briefly:
    reason: "Een schaafwond hoeft alleen te worden schoongemaakt en afgedekt."
    action: "Spoel met lauw water, dek af en controleer de tetanusbescherming. Kom terug bij pus, uitbreidende roodheid of een stijve, dikke elleboog."
    diagnosis: "een oppervlakkige schaafwond"
  earwax_told_briefly:
    reason: "Een door oorsmeer verstopt oor is onschuldig en kan op het gewone spreekuur worden verholpen."
    action: "Druppel met olie als het trommelvlies heel is en gebruik geen wattenstaafjes. Kom terug bij pijn, een loopoor, draaiduizeligheid of plotse doofheid."
    diagnosis: "een cerumenprop"
  constipation_told_briefly:
    reason: "Lichte verstopping zonder meer reageert meestal op voeding en een eenvoudig laxeermiddel."
    action: "Drink meer, eet vezels en beweeg. Kom terug bij braken, buikpijn, bloed of als er geen winden meer komen."
    diagnosis: "functionele obstipatie"
  loose_stools_told_briefly:
    reason: "Lichte diarree gaat bij voldoende drinken meestal in enkele dagen over."
    action: "Drink vaak en was de handen goed. Kom terug bij bloed, hoge koorts, flinke pijn of heel weinig plassen."
    diagnosis: "een virale buikgriep"
  poor_sleep_told_briefly:
    reason: "Slaapproblemen zonder meer horen bij de huisarts."
    action: "Houd vaste bedtijden aan en vermijd 's avonds cafeïne, alcohol en schermen. Zoek direct hulp bij gedachten aan zelfdoding."
    diagnosis: "chronische slapeloosheid"
