# Dutch wording of the young adults' signs and presentations.

signs:
  stabbing_breath_pain:
    noun: ["pijn [rechts|links] op de borst bij het inademen", "pleurale pijn [rechts|links]"]
    short: ["POB [re|li], vast aan de ademhaling", "stekende thoracale pijn [rechts|links] bij inspiratie"]
    prose: ["{hij|ze} heeft stekende pijn [rechts|links] op de borst die vastzit aan de ademhaling", "er is ademhalingsgebonden pijn in de [rechter|linker] thoraxhelft"]
    lay: ["het steekt [rechts|links] in <mijn|{zijn|haar}> borst bij elke ademteug", "inademen doet pijn aan de [rechterkant|linkerkant] van <mijn|{zijn|haar}> borstkas", "<ik heb|{hij|ze} heeft> bij het ademen precies een naald [rechts|links] in de borst"]
  one_calf_swollen:
    noun: ["een gezwollen en pijnlijke [rechterkuit|linkerkuit]"]
    short: ["dikke pijnlijke kuit [re|li]", "eenzijdige pijnlijke kuitzwelling"]
    prose: ["de [rechterkuit|linkerkuit] is gezwollen en drukpijnlijk", "{hij|ze} heeft een pijnlijke zwelling van één kuit"]
    lay: ["<mijn|{zijn|haar}> [rechterkuit|linkerkuit] is dik en doet zeer", "<mijn|{zijn|haar}> ene kuit is dikker dan de andere en doet pijn", "<ik heb|{hij|ze} heeft> [rechts|links] een opgezette, zere kuit"]
  chest_vice_into_arm:
    noun: ["drukkende pijn op de borst met uitstraling naar de linkerarm"]
    short: ["drukkende POB, uitstraling li arm", "snoerende retrosternale pijn tot in linkerarm"]
    prose: ["{hij|ze} beschrijft een snoerende pijn achter het borstbeen die naar de linkerarm trekt", "er is beklemmende thoracale pijn met uitstraling in de linkerarm"]
    lay: ["<mijn|{zijn|haar}> borst zit als in een bankschroef en het trekt naar de linkerarm", "het is alsof er iemand op <mijn|{zijn|haar}> borst staat, en de pijn trekt tot in <mijn|{zijn|haar}> linkerarm", "<ik heb|{hij|ze} heeft> een knellende band om de borst met pijn tot in de linkerarm"]
  just_had_a_cold:
    noun: ["een recente virale infectie"]
    short: ["recente BLWI", "na viraal infect"]
    prose: ["{hij|ze} heeft net een virale luchtweginfectie doorgemaakt", "aan de klachten ging een griepachtig beeld vooraf"]
    lay: ["<ik ben|{hij|ze} is> vlak daarvoor flink verkouden geweest", "<ik heb|{hij|ze} heeft> net een griepje achter de rug", "het kwam na een stevige verkoudheid"]
  sore_spot_by_breastbone:
    noun: ["een plekje naast het borstbeen dat alleen bij druk pijn doet"]
    short: ["alleen lokale drukpijn parasternaal", "thoraxwandpijn enkel bij palpatie"]
    prose: ["{hij|ze} heeft één parasternaal punt dat alleen bij palpatie pijnlijk is", "de pijn op de borst is puntvormig en treedt enkel op bij druk op een rib"]
    lay: ["<ik heb|{hij|ze} heeft> een plekje naast het borstbeen dat alleen zeer doet als je erop duwt", "<mijn|{zijn|haar}> borst is op één punt gevoelig, enkel bij aanraken", "een rib bij <mijn|{zijn|haar}> borstbeen doet pijn, maar alleen als je drukt"]
  heart_tests_normal:
    noun: ["een eerder normaal ecg en een normale longfoto bij dezelfde klacht"]
    short: ["zelfde klacht al onderzocht: ecg en X-thorax g.b.", "onveranderd sinds normaal ecg + RX thorax"]
    prose: ["dezelfde klacht is al onderzocht, met een normaal ecg en een normale thoraxfoto", "er is niets veranderd sinds een ecg en longfoto zonder afwijkingen"]
    lay: ["<ik heb|{hij|ze} heeft> hiervoor al een hartfilmpje en een foto gehad, alles was goed en er is niets veranderd", "de dokter heeft voor hetzelfde al een ecg en een foto laten maken en niets gevonden", "het is nog net als toen het hartfilmpje en de longfoto in orde bleken"]
  wheezy_but_talking:
    noun: ["piepen en kortademigheid zonder moeite met spreken"]
    short: ["piepen, licht dyspnoïsch, spreekt volzinnen", "wheezing + matige dyspneu, praat vlot"]
    prose: ["{hij|ze} piept en is wat kortademig, maar spreekt in hele zinnen", "er is een piepende ademhaling met matige dyspneu, het spreken gaat vlot"]
    lay: ["<ik piep|{hij|ze} piept> en <ben|is> wat benauwd, maar praten gaat prima", "<mijn|{zijn|haar}> adem fluit en is wat kort, al lukt praten gewoon", "<ik ben|{hij|ze} is> een beetje kortademig met gepiep, maar <ik|{hij|ze}> kan normaal praten"]
  reliever_empty:
    noun: ["een lege salbutamolinhalator"]
    short: ["salbutamol op", "Ventolin leeg"]
    prose: ["{zijn|haar} luchtwegverwijder is op", "{hij|ze} heeft geen salbutamol meer in huis"]
    lay: ["<mijn|{zijn|haar}> blauwe puffer is leeg", "<ik|{hij|ze}> zit zonder Ventolin", "er komt niets meer uit <mijn|{zijn|haar}> pufje"]
  cannot_breathe_through_nose:
    noun: ["een verstopte neus met mondademhaling"]
    short: ["neusobstructie, mondademhaling vrij", "neus bdz dicht, ademt door mond"]
    prose: ["{hij|ze} krijgt geen lucht door de neus, maar ademt vrij door de mond", "de hinder beperkt zich tot een verstopte neus met mondademhaling"]
    lay: ["<ik|{hij|ze}> kan niet door de neus ademen, door de mond gaat het prima", "<mijn|{zijn|haar}> neus zit potdicht, dus ademen gaat door de mond", "<ik adem|{hij|ze} ademt> alleen nog door de mond, zo verstopt is <mijn|{zijn|haar}> neus"]
  pollen_sneezing:
    noun: ["niesbuien bij pollen"]
    short: ["niesbuien bij pollen", "niest buiten, pollenseizoen"]
    prose: ["{hij|ze} heeft niesbuien bij blootstelling aan pollen", "het niezen treedt op zodra er veel stuifmeel is"]
    lay: ["<ik nies|{hij|ze} niest> aan één stuk door als er pollen zijn", "van stuifmeel moet <ik|{hij|ze}> steeds niezen", "<ik heb|{hij|ze} heeft> de ene niesbui na de andere als het gras bloeit"]
  watch_flagged_workout_pulse:
    noun: ["een smartwatchmelding tijdens het sporten zonder klachten"]
    short: ["melding horloge: hoge pols alleen bij sport, geen klachten", "HF hoog bij inspanning op sporthorloge, in rust normaal, niets gevoeld"]
    prose: ["{zijn|haar} smartwatch meldde een hoge pols tijdens het sporten, die in rust normaliseerde en geen klachten gaf", "{hij|ze} heeft een vraag over een snelle pols bij inspanning op het horloge, niet gevoeld en in rust normaal"]
    lay: ["<mijn|{zijn|haar}> horloge gaf een hoge hartslag aan bij het hardlopen, <ik|{hij|ze}> voelde niets en daarna zakte het weer", "volgens <mijn|{zijn|haar}> sporthorloge gaat <mijn|{zijn|haar}> hart snel in de sportschool, terwijl alles goed voelt en het in rust normaal is", "<ik|{hij|ze}> kreeg tijdens de training een hartslagmelding zonder iets te merken, en in rust is alles gewoon"]
  head_exploded_on_effort:
    noun: ["explosieve hoofdpijn tijdens inspanning"]
    short: ["donderslaghoofdpijn bij inspanning", "peracute hoofdpijn tijdens sport, direct maximaal"]
    prose: ["tijdens inspanning ontstond hoofdpijn die binnen seconden maximaal was", "{hij|ze} beschrijft een peracute, zeer heftige hoofdpijn bij kracht zetten"]
    lay: ["het was alsof <mijn|{zijn|haar}> hoofd ontplofte tijdens het sporten", "<ik|{hij|ze}> kreeg bij het kracht zetten in één klap de ergste hoofdpijn ooit", "er knalde midden in de training ineens een vreselijke pijn door <mijn|{zijn|haar}> hoofd"]
  migraine_despite_triptan:
    noun: ["een herkenbare migraine die niet op aanvalsmedicatie reageert"]
    short: ["herkenbare migraine, triptaan zonder effect", "bekende migraine, aanvalsmedicatie faalt"]
    prose: ["{zijn|haar} migraine, herkenbaar van karakter, reageert niet op een triptaan", "{hij|ze} heeft een migraineaanval zoals eerder, die niet wijkt voor de eigen medicatie"]
    lay: ["<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> gewone migraine, alleen doet de triptaan niets", "het is dezelfde migraine als altijd, maar <mijn|{zijn|haar}> pillen krijgen die niet weg", "<mijn|{zijn|haar}> bekende migraine wil maar niet zakken, ook niet met de medicijnen"]
  dull_head_after_screens:
    noun: ["lichte hoofdpijn na lange schermdagen"]
    short: ["lichte hoofdpijn na schermwerk", "milde frontale druk na computergebruik"]
    prose: ["{hij|ze} krijgt lichte hoofdpijn na langdurig beeldschermwerk", "na lange dagen aan de computer ontstaat een milde frontale hoofdpijn"]
    lay: ["<ik heb|{hij|ze} heeft> wat pijn in het voorhoofd na uren achter de laptop", "van lange schermdagen <krijg ik|krijgt {hij|ze}> een beetje koppijn", "<mijn|{zijn|haar}> hoofd zeurt wat na het turen naar de computer"]
  gone_after_rest:
    noun: ["klachten die met rust verdwijnen"]
    short: ["verdwijnt met rust", "weg na rusten"]
    prose: ["de klachten verdwijnen volledig met rust", "rust volstaat om de hinder te laten wegtrekken"]
    lay: ["het gaat vanzelf over met wat rust", "even liggen en het is weg", "na een beetje rusten is er niets meer van te merken"]
  pain_spread_belly_hard:
    noun: ["pijn in de hele buik met een plankharde buikwand"]
    short: ["diffuse buikpijn, plankhard", "gegeneraliseerde buikpijn met harde buik, défense musculaire"]
    prose: ["de pijn heeft zich over de hele buik verspreid, die plankhard is", "{hij|ze} heeft diffuse buikpijn met een volledig gespannen, harde buikwand"]
    lay: ["de pijn zit nu in <mijn|{zijn|haar}> hele buik, en die is zo hard als een plank", "<mijn|{zijn|haar}> buik doet overal zeer en is keihard", "<ik heb|{hij|ze} heeft> overal buikpijn en de buik voelt als steen"]
  right_low_belly_pain:
    noun: ["pijn rechtsonder in de buik die bij lopen toeneemt"]
    short: ["buikpijn ROB, erger bij lopen", "pijn rechter fossa, vervoerspijn"]
    prose: ["{hij|ze} heeft pijn in de rechteronderbuik die toeneemt bij lopen", "de buikpijn zit in de rechter fossa iliaca en verergert bij schokken"]
    lay: ["<ik heb|{hij|ze} heeft> pijn rechtsonder in de buik, vooral bij het lopen", "elke stap doet zeer rechts onder in <mijn|{zijn|haar}> buik", "<mijn|{zijn|haar}> buik doet rechts onder de navel pijn, en hobbels maken het erger"]
  gassy_after_meals:
    noun: ["een opgeblazen gevoel na het eten dat met winden overgaat"]
    short: ["postprandiaal opgeblazen, beter na flatus", "voorbijgaand meteorisme na maaltijd"]
    prose: ["{hij|ze} heeft na de maaltijd een opgeblazen gevoel dat wegtrekt na winden", "na het eten treedt kortdurend meteorisme op"]
    lay: ["<mijn|{zijn|haar}> buik zet op na het eten en dat zakt weer na een paar windjes", "<ik ben|{hij|ze} is> na de maaltijd een tijdje opgeblazen", "<mijn|{zijn|haar}> buik borrelt en zit vol lucht na het eten, daarna gaat het over"]
  one_sided_pelvic_pain:
    noun: ["pijn [rechts|links] in de onderbuik"]
    short: ["onderbuikpijn [re|li]", "pijn adnexstreek [rechts|links]"]
    prose: ["ze heeft pijn [rechts|links] in het kleine bekken", "de pijn zit laag in de buik aan de [rechterzijde|linkerzijde]"]
    lay: ["<ik heb|{hij|ze} heeft> pijn [rechts|links] in de onderbuik", "het doet zeer ter hoogte van <mijn|{zijn|haar}> [rechtereierstok|linkereierstok]", "<mijn|{zijn|haar}> buik doet helemaal onderaan [rechts|links] pijn"]
  positive_test_no_scan:
    noun: ["een positieve zwangerschapstest zonder echo"]
    short: ["zwangerschapstest pos, nog geen echo", "prille zwangerschap, lokalisatie onbekend"]
    prose: ["de zwangerschapstest is positief en er is nog geen echo gemaakt", "ze is pril zwanger, de lokalisatie is nog niet bevestigd"]
    lay: ["<ik heb|{hij|ze} heeft> een positieve zwangerschapstest, maar nog geen echo gehad", "<ik ben|{hij|ze} is> net zwanger en de eerste echo moet nog komen", "<mijn|{zijn|haar}> zwangerschapstest is positief, een echo is nog niet gedaan"]
  shoulder_tip_pain:
    noun: ["pijn in de schoudertop"]
    short: ["schoudertoppijn", "uitstraling naar schouder"]
    prose: ["de pijn straalt uit naar de schoudertop", "daarbij is er onverklaarde schouderpijn"]
    lay: ["<ik heb|{hij|ze} heeft> ook een rare pijn boven op de schouder", "de pijn trekt helemaal tot in <mijn|{zijn|haar}> schouder", "het puntje van <mijn|{zijn|haar}> schouder doet ook zeer, zomaar"]
  negative_pregnancy_test:
    noun: ["een negatieve zwangerschapstest"]
    short: ["zwangerschapstest negatief", "hCG urine neg"]
    prose: ["de zwangerschapstest is negatief", "volgens een urinetest is ze niet zwanger"]
    lay: ["<mijn|{zijn|haar}> zwangerschapstest was negatief", "<ik heb|{hij|ze} heeft> een test gedaan en <ben|is> niet zwanger", "<ik ben|{hij|ze} is> niet zwanger, dat is getest"]
  usual_midcycle_twinge:
    noun: ["een vertrouwd steekje halverwege de cyclus dat alweer weg is"]
    short: ["gebruikelijk midcyclisch steekje, nu over", "maandelijks ovulatiegevoel, verdwenen"]
    prose: ["ze had haar gebruikelijke lichte steek halverwege de cyclus, die nu weg is", "een kort trekkend gevoel in de onderbuik, zoals elke maand midcyclisch, is geheel verdwenen"]
    lay: ["<ik|{hij|ze}> had <mijn|{zijn|haar}> gewone steekje tussen twee menstruaties in, en het is alweer over", "het trok wat in de onderbuik zoals halverwege elke cyclus, nu is er niets meer", "<ik|{hij|ze}> voelde hetzelfde prikje als elke maand rond de eisprong, en het is weg"]
  writhing_with_loin_pain:
    noun: ["ondraaglijke pijn in de [rechterflank|linkerflank]"]
    short: ["zeer heftige flankpijn [re|li], bewegingsdrang", "onhoudbare lendenpijn [rechts|links], kronkelt"]
    prose: ["{hij|ze} kronkelt van ondraaglijke pijn in de [rechterflank|linkerflank]", "de pijn in de [rechter|linker] nierloge is onhoudbaar, met hevige bewegingsdrang"]
    lay: ["<ik verga|{hij|ze} vergaat> van de pijn in de [rechterzij|linkerzij] en kan niet stilzitten", "de pijn bij <mijn|{zijn|haar}> [rechternier|linkernier] is om te gillen, geen houding helpt", "<mijn|{zijn|haar}> flank doet [rechts|links] zo'n pijn dat het niet te harden is"]
  loin_ache:
    noun: ["draaglijke pijn in de [rechterflank|linkerflank]"]
    short: ["matige flankpijn [re|li]", "zeurende pijn nierloge [rechts|links]"]
    prose: ["{hij|ze} heeft matige pijn in de [rechter|linker] nierloge", "er is draaglijke pijn in de [rechterflank|linkerflank]"]
    lay: ["<ik heb|{hij|ze} heeft> pijn bij de [rechternier|linkernier], maar het is te doen", "het zeurt in <mijn|{zijn|haar}> [rechterzij|linkerzij], richting de rug", "<mijn|{zijn|haar}> flank doet [rechts|links] zeer, al is het uit te houden"]
  red_urine:
    noun: ["bloed in de urine"]
    short: ["macroscopische hematurie", "rode urine"]
    prose: ["de urine is zichtbaar bloederig", "{hij|ze} heeft hematurie opgemerkt"]
    lay: ["er zit bloed in <mijn|{zijn|haar}> plas", "<mijn|{zijn|haar}> urine is rood", "<mijn|{zijn|haar}> plas is roze, alsof er bloed bij zit"]
  side_sore_on_twisting:
    noun: ["spierpijn in de [rechterzij|linkerzij] die alleen bij draaien optreedt"]
    short: ["spierpijn flank [re|li], alleen bij rotatie", "stijve zij [rechts|links], in rust niets"]
    prose: ["{hij|ze} heeft spierpijn in de [rechterflank|linkerflank], uitsluitend bij rompdraaiing", "de spieren van de [rechterzij|linkerzij] zijn gevoelig bij bewegen en pijnloos in rust"]
    lay: ["<ik heb|{hij|ze} heeft> spierpijn in de [rechterzij|linkerzij], alleen bij het omdraaien", "er trekt een spier [rechts|links] in <mijn|{zijn|haar}> zij bij het draaien, verder niets", "<mijn|{zijn|haar}> [rechterzij|linkerzij] is stijf, maar enkel bij bewegen"]
  after_painting_ceiling:
    noun: ["recent schilderwerk"]
    short: ["na plafond witten", "na schilderklus"]
    prose: ["de klachten ontstonden na een dag schilderen", "{hij|ze} had kort tevoren een plafond gewit"]
    lay: ["het kwam na het witten van een plafond", "<ik heb|{hij|ze} heeft> vlak daarvoor uren met de verfroller gestaan", "het begon na een dag verven in huis"]
  woken_by_testicle_pain:
    noun: ["plotse hevige pijn in de [rechterteelbal|linkerteelbal] tijdens de slaap"]
    short: ["gewekt door acute hevige testispijn [re|li]", "wakker geworden met acute heftige scrotale pijn [rechts|links]"]
    prose: ["hij werd wakker van plotselinge, hevige pijn in de [rechter|linker] testis", "acute en intense scrotale pijn [rechts|links] heeft hem gewekt"]
    lay: ["<ik|{hij|ze}> schrok wakker van vreselijke pijn in <mijn|{zijn|haar}> [rechterbal|linkerbal]", "<mijn|{zijn|haar}> [rechterteelbal|linkerteelbal] deed in de slaap ineens verschrikkelijk pijn", "<ik ben|{hij|ze} is> wakker geworden van plotse, felle pijn [rechts|links] in de balzak"]
  erection_will_not_subside:
    noun: ["een pijnlijke erectie die niet verdwijnt"]
    short: ["aanhoudende pijnlijke erectie", "rigide pijnlijke penis, geen detumescentie"]
    prose: ["hij heeft een rigide, pijnlijke erectie die niet afneemt", "een pijnlijke erectie houdt zonder prikkeling onafgebroken aan"]
    lay: ["<ik heb|{hij|ze} heeft> een erectie die niet zakt en pijn doet", "<mijn|{zijn|haar}> penis blijft de hele tijd stijf en dat doet zeer", "<ik|{hij|ze}> zit met een zere erectie die niet weggaat"]
  testicle_slowly_sore:
    noun: ["geleidelijk ontstane pijn in de [rechterteelbal|linkerteelbal]"]
    short: ["geleidelijke testispijn [re|li]", "scrotale pijn [rechts|links], sluipend begin"]
    prose: ["de pijn in de [rechter|linker] testis is geleidelijk opgekomen", "hij beschrijft langzaam ontstane scrotale pijn [rechts|links]"]
    lay: ["<mijn|{zijn|haar}> [rechterbal|linkerbal] is stilaan pijn gaan doen", "<ik heb|{hij|ze} heeft> pijn [rechts|links] in de balzak, die langzaam is opgekomen", "<mijn|{zijn|haar}> [rechterteelbal|linkerteelbal] werd beetje bij beetje gevoeliger"]
  penile_discharge:
    noun: ["afscheiding uit de plasbuis"]
    short: ["urethrale afscheiding", "écoulement uit penis"]
    prose: ["hij heeft purulente afscheiding uit de urethra", "bij de meatus is gelige afscheiding te zien"]
    lay: ["er komt geel spul uit <mijn|{zijn|haar}> penis", "<ik heb|{hij|ze} heeft> etter aan het plasgaatje", "er lekt afscheiding uit <mijn|{zijn|haar}> penis in de onderbroek"]
  usual_varicocele_drag:
    noun: ["een onveranderd zwaar gevoel bij een bekende varicocele"]
    short: ["bekende varicocele li, zwaar gevoel onveranderd", "gebruikelijk trekken, varicocele op eerdere echo"]
    prose: ["hij voelt de gebruikelijke lichte zwaarte van een echografisch bevestigde varicocele", "zijn bekende varicocele links geeft een mild, onveranderd trekkend gevoel"]
    lay: ["<mijn|{zijn|haar}> varicocele voelt wat zwaar, precies als anders", "de bekende spatader in <mijn|{zijn|haar}> balzak trekt een beetje, niets nieuws", "<ik heb|{hij|ze} heeft> nog altijd hetzelfde zware gevoel van de zakaderbreuk die op de echo te zien was"]
  light_vaginal_bleeding:
    noun: ["licht vaginaal bloedverlies"]
    short: ["gering vaginaal bloedverlies", "vaginale spotting"]
    prose: ["ze heeft een kleine hoeveelheid vaginaal bloedverlies", "er is spaarzaam bloedverlies per vaginam"]
    lay: ["<ik verlies|ze verliest> een beetje bloed uit de vagina", "<ik heb|{hij|ze} heeft> vanonder wat bloedverlies", "er zitten veegjes bloed in <mijn|{zijn|haar}> inlegkruisje"]
  early_pregnancy_scanned:
    noun: ["een intra-uteriene zwangerschap van $n weken"]
    short: ["AD $n wk, echo: intra-uterien", "$n wk zwanger, IUG bevestigd"]
    prose: ["ze is $n weken zwanger, echografisch intra-uterien", "de zwangerschap van $n weken is op de echo in de baarmoeder gezien"]
    lay: ["<ik ben|{hij|ze} is> $n weken zwanger en op de echo zat het kindje op de goede plek", "<ik ben|{hij|ze} is> $n weken in verwachting, het vruchtje zit netjes in de baarmoeder", "<mijn|{zijn|haar}> zwangerschap van $n weken zat volgens de echo waar het hoort"]
  drinks_before_positive_test:
    noun: ["zorgen over een glas alcohol van voor de zwangerschapstest"]
    short: ["pril zwanger, vraag over één glas voor de test", "zwanger, ongerust over eenmalig drankje voor ze het wist"]
    prose: ["ze maakt zich zorgen over een glas wijn van voordat ze wist dat ze zwanger was", "ze vraagt advies over eenmalig alcoholgebruik voorafgaand aan de positieve zwangerschapstest"]
    lay: ["<ik heb|{hij|ze} heeft> op een feestje een glas cava gedronken voor <ik|{hij|ze}> wist dat <ik|{hij|ze}> zwanger was, en dat knaagt", "<ik ben|{hij|ze} is> net zwanger en <voel me|voelt zich> schuldig over één wijntje van voor de test", "<ik ben|{hij|ze} is> bang voor de baby door een drankje van toen de zwangerschap nog niet bekend was"]
  foul_lochia:
    noun: ["stinkende vaginale afscheiding"]
    short: ["riekende lochia", "foetide fluor"]
    prose: ["de lochia zijn sterk gaan ruiken", "ze meldt zeer onwelriekende vaginale afscheiding"]
    lay: ["<mijn|{zijn|haar}> afscheiding stinkt heel erg", "<ik heb|{hij|ze} heeft> vanonder verlies met een rotte geur", "wat er in <mijn|{zijn|haar}> kraamverband komt, ruikt vreselijk"]
  gave_birth_days_ago:
    noun: ["een bevalling $n dagen geleden"]
    short: ["dag $n post partum", "partus $n dgn geleden"]
    prose: ["ze is $n dagen geleden bevallen", "ze is $n dagen post partum"]
    lay: ["<ik ben|{hij|ze} is> $n dagen geleden bevallen", "<mijn|{zijn|haar}> baby is $n dagen geleden geboren", "<mijn|{zijn|haar}> bevalling was $n dagen geleden"]
  hot_red_breast:
    noun: ["een pijnlijke rode plek op de [rechterborst|linkerborst]"]
    short: ["mamma [re|li] rood, warm, pijnlijk", "ontstoken kwadrant [rechter|linker] mamma"]
    prose: ["de [rechter|linker] mamma toont een rood, warm en pijnlijk gebied", "ze heeft een pijnlijk ontstoken segment in de [rechterborst|linkerborst]"]
    lay: ["<mijn|{zijn|haar}> [rechterborst|linkerborst] is rood, gloeiend en gevoelig", "<ik heb|{hij|ze} heeft> een vuurrode, warme, zere plek op de [rechterborst|linkerborst]", "een stuk van <mijn|{zijn|haar}> [rechterborst|linkerborst] is helemaal ontstoken"]
  nipples_sore_at_feeds:
    noun: ["gevoelige tepels bij het voeden zonder borstontsteking"]
    short: ["pijnlijke tepels bij voeden, borsten soepel", "kleine tepelkloofjes, geen roodheid"]
    prose: ["de tepels zijn gevoelig tijdens het voeden en de borsten zijn soepel", "ze heeft kleine tepelkloven door de borstvoeding, zonder ontsteking"]
    lay: ["<mijn|{zijn|haar}> tepels doen zeer als de baby drinkt, maar met de borsten zelf is niets mis", "<ik heb|{hij|ze} heeft> wat tepelkloofjes van de borstvoeding, maar de borsten zijn niet rood", "<mijn|{zijn|haar}> tepels zijn schraal en prikken bij het aanleggen, verder zijn de borsten in orde"]
  unrousable_after_party_drugs:
    noun: ["bewusteloosheid na drugsgebruik op een feest"]
    short: ["niet wekbaar na partydrugs", "comateus na drugs bij uitgaan"]
    prose: ["{hij|ze} is bewusteloos na drugsgebruik op een feest", "{hij|ze} reageert op geen enkele prikkel na gebruik van partydrugs"]
    lay: ["{hij|ze} heeft drugs genomen op een feest en we krijgen {hem|haar} niet wakker", "{hij|ze} is out gegaan na iets gebruikt te hebben in de club en reageert nergens op", "{hij|ze} zakte op een fuif in elkaar na drugs en komt niet meer bij"]
  vomiting_eased_by_hot_showers:
    noun: ["uitbraken van alle vocht dat afneemt onder een hete douche"]
    short: ["onstilbaar braken, houdt niets binnen, hete douche helpt", "braakt alle vocht uit, verlichting door warm water"]
    prose: ["{hij|ze} braakt alles uit wat {hij|ze} drinkt en alleen heet douchen geeft verlichting", "door het braken lukt drinken niet, en het neemt enkel af onder warm water"]
    lay: ["<ik blijf|{hij|ze} blijft> overgeven, zelfs water, en alleen een hete douche helpt", "niets blijft binnen, het spugen mindert alleen onder warm water", "<ik|{hij|ze}> moet na elke slok kotsen, behalve in een heet bad"]
  daily_cannabis:
    noun: ["dagelijks cannabisgebruik"]
    short: ["dagelijks cannabis", "blowt elke dag"]
    prose: ["{hij|ze} gebruikt iedere dag cannabis", "er is sprake van dagelijks cannabisgebruik"]
    lay: ["<ik blow|{hij|ze} blowt> elke dag", "er gaat geen dag voorbij zonder <mijn|{zijn|haar}> joint", "<ik rook|{hij|ze} rookt> dagelijks wiet"]
  drink_maybe_spiked:
    noun: ["een vermoeden van drogering via een drankje"]
    short: ["mogelijk gedrogeerd via drankje", "vermoeden spiking"]
    prose: ["{hij|ze} vermoedt dat er een middel in {zijn|haar} drankje is gedaan", "{hij|ze} vreest in een café ongemerkt gedrogeerd te zijn"]
    lay: ["<ik denk|{hij|ze} denkt> dat er iets in <mijn|{zijn|haar}> glas is gedaan", "<ik ben|{hij|ze} is> waarschijnlijk gedrogeerd tijdens het uitgaan", "<mijn|{zijn|haar}> drankje viel heel raar, iemand moet er iets in gegooid hebben"]
  friends_stayed_throughout:
    noun: ["voortdurend gezelschap van vrienden en afwezigheid van geweld"]
    short: ["steeds bij vrienden, geen geweld", "nooit alleen geweest, geen aanranding of geweld"]
    prose: ["vrienden zijn steeds bij {hem|haar} gebleven en er was geen geweld", "{hij|ze} was de hele tijd in gezelschap en is niet belaagd"]
    lay: ["<mijn|{zijn|haar}> vrienden waren er de hele tijd bij, niemand heeft <mij|{hem|haar}> iets aangedaan", "<ik ben|{hij|ze} is> nooit alleen geweest en er was geen geweld", "vrienden hebben van begin tot eind op <mij|{hem|haar}> gelet, dus niemand heeft <mij|{hem|haar}> aangeraakt"]
  cigarette_cravings:
    noun: ["trek in sigaretten sinds het stoppen met roken"]
    short: ["rookdrang na stoppen", "craving nicotine, gestopt met roken"]
    prose: ["{hij|ze} heeft sterke rookdrang sinds het stoppen", "het stoppen met roken gaat gepaard met zucht naar nicotine"]
    lay: ["<ik ben|{hij|ze} is> gestopt met roken en <snak|snakt> naar een peuk", "<ik mis|{hij|ze} mist> de sigaret enorm sinds het stoppen", "<ik heb|{hij|ze} heeft> steeds goesting om te roken sinds <mijn|{zijn|haar}> laatste sigaret"]
  wants_patches:
    noun: ["een verzoek om nicotinevervangers"]
    short: ["wil recept nicotinepleisters", "vraagt nicotinevervanging"]
    prose: ["{hij|ze} wil graag een recept voor nicotinevervangers", "de vraag betreft een voorschrift voor nicotinepleisters"]
    lay: ["<ik|{hij|ze}> wil graag een recept voor pleisters", "<ik|{hij|ze}> zou kauwgom of pleisters willen om het vol te houden", "<ik hoop|{hij|ze} hoopt> op een voorschrift voor nicotinepleisters"]
  took_medicines_to_self_harm:
    noun: ["een opzettelijke overdosis na een ruzie"]
    short: ["auto-intoxicatie na ruzie", "intentionele overdosis medicatie na conflict"]
    prose: ["{hij|ze} heeft na een ruzie opzettelijk een overdosis medicatie ingenomen", "na een conflict met een naaste volgde een auto-intoxicatie met geneesmiddelen"]
    lay: ["<ik heb|{hij|ze} heeft> na een ruzie expres te veel pillen geslikt", "<ik heb|{hij|ze} heeft> in een opwelling een overdosis genomen na een ruzie", "<ik heb|{hij|ze} heeft> na een conflict medicijnen ingenomen om <mezelf|zichzelf> iets aan te doen"]
  suicidal_and_feels_unsafe:
    noun: ["suïcidegedachten met angst ernaar te handelen na een relatiebreuk"]
    short: ["suïcidaal na relatiebreuk, staat niet voor zichzelf in", "suïcidale ideatie na scheiding, voelt zich onveilig"]
    prose: ["{hij|ze} heeft sinds een relatiebreuk suïcidegedachten en vreest ernaar te handelen", "een scheiding heeft suïcidale gedachten uitgelokt die {hij|ze} niet meer in de hand heeft"]
    lay: ["<ik denk|{hij|ze} denkt> aan zelfmoord sinds het uit is en <ben|is> bang het echt te doen", "<ik|{hij|ze}> wil er sinds de breuk een einde aan maken en <voel me|voelt zich> niet meer veilig", "<ik|{hij|ze}> wil dood sinds de relatie voorbij is en <sta niet voor mezelf|staat niet voor zichzelf> in"]
  voices_say_hurt_others:
    noun: ["stemmen die tot geweld aanzetten en de angst daaraan toe te geven"]
    short: ["imperatieve hallucinaties tot geweld, vreest toe te geven", "stemmen zetten aan tot agressie, houdt zich amper in"]
    prose: ["{hij|ze} hoort stemmen die opdragen anderen aan te vallen en vreest te gehoorzamen", "bevelshallucinaties zetten aan tot geweld, waar {hij|ze} nauwelijks weerstand aan kan bieden"]
    lay: ["stemmen zeggen dat <ik|{hij|ze}> mensen pijn moet doen en <ik ben|{hij|ze} is> bang dat het gebeurt", "<ik hoor|{hij|ze} hoort> steeds bevelen om iemand aan te vallen, en nee zeggen lukt bijna niet meer", "de stemmen in <mijn|{zijn|haar}> hoofd willen dat <ik|{hij|ze}> anderen iets <aandoe|aandoet>, en het scheelt niet veel"]
  panic_attacks_housebound:
    noun: ["herhaalde paniekaanvallen die het dagelijks leven onmogelijk maken"]
    short: ["meermaals daags paniekaanvallen, functioneert niet", "reeks paniekaanvallen, invaliderend"]
    prose: ["{hij|ze} heeft de ene paniekaanval na de andere en redt het dagelijks leven niet meer", "meerdere paniekaanvallen per dag maken elke activiteit onmogelijk"]
    lay: ["<ik heb|{hij|ze} heeft> paniekaanval op paniekaanval en er komt niets meer uit <mijn|{zijn|haar}> handen", "de paniek slaat meerdere keren per dag toe, gewoon leven gaat niet meer", "<ik heb|{hij|ze} heeft> zoveel paniekaanvallen dat zelfs boodschappen doen niet lukt"]
  no_suicidal_thoughts:
    noun: ["afwezigheid van suïcidegedachten"]
    short: ["niet suïcidaal", "geen suïcidegedachten"]
    prose: ["{hij|ze} heeft geen suïcidegedachten", "er is geen suïcidale ideatie"]
    lay: ["<ik denk|{hij|ze} denkt> niet aan zelfmoord", "<ik heb|{hij|ze} heeft> geen zelfmoordgedachten", "<ik|{hij|ze}> wil helemaal niet dood"]
  check_up_after_friends_illness:
    noun: ["een verzoek om een check-up sinds een vriend ziek werd"]
    short: ["wil check-up, vriend ziek geworden", "vraagt preventief onderzoek na diagnose bij vriend"]
    prose: ["{hij|ze} vraagt een algemene controle omdat een vriend ernstig ziek is geworden", "de ziekte van een vriend is aanleiding voor een verzoek om preventief onderzoek"]
    lay: ["een vriend is ernstig ziek geworden, dus <ik|{hij|ze}> wil graag een volledige check-up", "<ik|{hij|ze}> wil alles laten nakijken na wat een maat is overkomen", "door de ziekte van een vriend wil <ik|{hij|ze}> voor de zekerheid een controle"]
  feels_no_symptoms:
    noun: ["afwezigheid van lichamelijke klachten"]
    short: ["geen lichamelijke klachten", "asymptomatisch"]
    prose: ["{hij|ze} heeft geen lichamelijke klachten", "de anamnese levert geen somatische klachten op"]
    lay: ["lichamelijk is er niets met <mij|{hem|haar}> aan de hand", "<ik merk|{hij|ze} merkt> niets bijzonders aan <mijn|{zijn|haar}> lijf", "<ik heb|{hij|ze} heeft> lichamelijk nergens last van"]
  partner_hit_belly:
    noun: ["klappen in de buik bij partnergeweld"]
    short: ["partnergeweld, slagen op abdomen", "stomp buiktrauma, huiselijk geweld"]
    prose: ["ze is door haar partner in de buik geslagen", "ze meldt partnergeweld met een stomp buiktrauma"]
    lay: ["<mijn partner|haar ex> heeft <mij|{hem|haar}> in de buik geslagen", "<ik heb|{hij|ze} heeft> klappen in de buik gekregen van <mijn|{zijn|haar}> ex", "<degene met wie ik samenwoon,|haar vroegere vriend> heeft <mij|{hem|haar}> in de buik gestompt"]
  late_pregnancy:
    noun: ["een zwangerschap van $n weken"]
    short: ["zwanger, AD $n wk", "gravida, $n weken"]
    prose: ["ze is $n weken zwanger", "de amenorroeduur bedraagt $n weken"]
    lay: ["<ik ben|{hij|ze} is> $n weken zwanger", "<ik ben|{hij|ze} is> in verwachting, $n weken nu", "<mijn|{zijn|haar}> zwangerschap is $n weken ver"]
  punched_wall_hand_swollen:
    noun: ["een gezwollen [rechterhand|linkerhand] na een vuistslag tegen een muur"]
    short: ["tegen muur geslagen, zwelling MC5 [re|li]", "vuistslag op muur, hand [rechts|links] dik, huid intact"]
    prose: ["{hij|ze} heeft met de vuist tegen een muur geslagen en de [rechterhand|linkerhand] is gezwollen", "er is zwelling over het vijfde middenhandsbeen [rechts|links] na een stoot tegen een muur"]
    lay: ["<ik heb|{hij|ze} heeft> tegen de muur geslagen en <mijn|{zijn|haar}> [rechterhand|linkerhand] is helemaal dik", "<ik heb|{hij|ze} heeft> uit kwaadheid tegen een muur gestompt, de knokkel van de pink is flink opgezet", "<mijn|{zijn|haar}> [rechtervuist|linkervuist] is gezwollen na een stomp tegen de muur"]
  condom_split_hiv_unknown:
    noun: ["een gescheurd condoom bij een partner met onbekende hiv-status"]
    short: ["condoom gescheurd, hiv-status partner onbekend", "seksaccident, vrijwillig contact, serostatus bron onbekend"]
    prose: ["het condoom is gescheurd bij vrijwillige seks met een partner met onbekende hiv-status", "{hij|ze} meldt condoomfalen bij iemand van wie de hiv-status niet bekend is"]
    lay: ["het condoom is geknapt bij iemand van wie <ik|{hij|ze}> de hiv-status niet weet", "<ik heb|{hij|ze} heeft> seks gehad waarbij het condoom scheurde, geen idee of de ander hiv heeft", "het condoom ging stuk bij een onenightstand die misschien nooit op hiv is getest"]
  asks_for_hiv_prophylaxis:
    noun: ["een verzoek om postexpositieprofylaxe"]
    short: ["vraagt PEP", "wil hiv-profylaxe"]
    prose: ["{hij|ze} vraagt om postexpositieprofylaxe", "{hij|ze} wenst een preventieve hiv-behandeling"]
    lay: ["<ik|{hij|ze}> wil graag de noodkuur tegen hiv", "<ik|{hij|ze}> kreeg de raad om PEP te vragen", "<ik|{hij|ze}> zou de pillen willen die besmetting voorkomen"]
  painful_genital_blisters:
    noun: ["een eerste uitbraak van pijnlijke genitale zweertjes"]
    short: ["pijnlijke genitale blaasjes + ulcera, 1e episode", "nieuwe pijnlijke genitale erosies"]
    prose: ["{hij|ze} heeft voor het eerst pijnlijke genitale blaasjes en zweertjes", "een eerste erosieve genitale uitslag maakt zitten pijnlijk"]
    lay: ["<ik heb|{hij|ze} heeft> voor het eerst open, pijnlijke blaasjes op de geslachtsdelen", "er zijn brandende zweertjes in <mijn|{zijn|haar}> schaamstreek gekomen, dat is nieuw", "<ik heb|{hij|ze} heeft> vanonder allemaal zere open plekjes, nog nooit gehad"]
  forgot_one_pill:
    noun: ["een vraag over één vergeten anticonceptiepil"]
    short: ["één pil vergeten, wil advies", "eenmalig anticonceptiepil gemist"]
    prose: ["ze is één anticonceptiepil vergeten en vraagt wat te doen", "ze wil advies na een eenmalig gemiste dosis orale anticonceptie"]
    lay: ["<ik ben|{hij|ze} is> één keer de pil vergeten en weet niet wat nu", "er zit nog één vergeten anticonceptiepil in <mijn|{zijn|haar}> strip", "<ik heb|{hij|ze} heeft> een dag de pil overgeslagen en wil weten hoe het verder moet"]
  shared_glass_fears_hiv:
    noun: ["angst voor hiv na het delen van een glas"]
    short: ["bang voor hiv na gedeeld glas", "zorgen over hiv, enig contact: zelfde beker"]
    prose: ["{hij|ze} vreest hiv na het drinken uit het glas van een onbekende", "{hij|ze} is bezorgd over hiv-overdracht door alleen een gedeelde beker"]
    lay: ["<ik heb|{hij|ze} heeft> uit andermans glas gedronken en <ben|is> bang voor hiv", "<ik heb|{hij|ze} heeft> een beker gedeeld met een vreemde en <blijf|blijft> maar aan hiv denken", "<ik|{hij|ze}> nam een slok uit iemands glas en <vraag me|vraagt zich> af of je zo hiv krijgt"]
  tooth_swelling_down_neck:
    noun: ["kiespijn met zwelling tot in de hals"]
    short: ["pijn ondermolaar, zwelling uitbreidend naar hals", "kiespijn + submandibulaire en cervicale zwelling"]
    prose: ["een zwelling vanuit een pijnlijke kies breidt zich uit naar de hals", "{hij|ze} heeft kiespijn met zwelling onder de kaak en in de hals"]
    lay: ["<mijn|{zijn|haar}> kies klopt en de zwelling loopt door tot in de hals", "<ik heb|{hij|ze} heeft> tandpijn en nu is het dik onder de kaak en in de hals", "<mijn|{zijn|haar}> wang en hals zijn helemaal opgezet door een zere kies"]
  jaw_locked_drooling:
    noun: ["een kaakklem met onvermogen speeksel door te slikken"]
    short: ["forse trismus, kwijlt", "trismus, slikt speeksel niet weg"]
    prose: ["er is een forse trismus en speeksel wordt niet meer doorgeslikt", "{hij|ze} krijgt de mond nauwelijks open en kwijlt"]
    lay: ["<mijn|{zijn|haar}> mond gaat amper open en <ik|{hij|ze}> kan <mijn|{zijn|haar}> speeksel niet doorslikken", "<ik kwijl|{hij|ze} kwijlt> omdat slikken niet meer gaat, en de kaak zit vast", "<mijn|{zijn|haar}> kaak zit bijna op slot en het spuug loopt er zo uit"]
  socket_keeps_oozing:
    noun: ["aanhoudend nasijpelen na het trekken van een kies"]
    short: ["nabloeding na extractie, sijpelt ondanks druk", "alveole blijft licht bloeden, gaasje helpt niet"]
    prose: ["de alveole sijpelt na een extractie nog na, ondanks druk", "een lichte nabloeding op de extractieplaats houdt aan ondanks gaasjes"]
    lay: ["er is bij <mij|{hem|haar}> een kies getrokken en het blijft wat bloeden, ook met bijten op een gaasje", "het gat van <mijn|{zijn|haar}> getrokken tand blijft sijpelen door de kompressen heen", "er komt steeds een beetje bloed waar <mijn|{zijn|haar}> kies eruit is, zelfs met drukken"]
  filling_fell_out:
    noun: ["een uitgevallen vulling"]
    short: ["vulling eruit", "restauratie kies verloren"]
    prose: ["{hij|ze} is een vulling uit een kies kwijt", "bij het eten is een tandvulling losgekomen"]
    lay: ["er is een vulling uit <mijn|{zijn|haar}> kies gevallen", "<mijn|{zijn|haar}> vulling bleef aan een toffee hangen", "<ik heb|{hij|ze} heeft> een gat in een tand waar de vulling zat"]
  no_drugs_taken:
    noun: ["afwezigheid van drugsgebruik"]
    short: ["geen drugs", "geen middelengebruik"]
    prose: ["{hij|ze} heeft geen drugs gebruikt", "recent drugsgebruik wordt niet gemeld"]
    lay: ["<ik heb|{hij|ze} heeft> geen drugs genomen", "er zijn geen drugs in het spel", "<ik heb|{hij|ze} heeft> geen verdovende middelen gebruikt"]
  no_urinary_trouble:
    noun: ["afwezigheid van plasklachten"]
    short: ["geen mictieklachten", "mictie g.b."]
    prose: ["er zijn geen mictieklachten", "de mictie is ongestoord"]
    lay: ["plassen gaat gewoon", "<ik heb|{hij|ze} heeft> geen last bij het plassen", "met <mijn|{zijn|haar}> plas is niets mis"]
  no_vaginal_bleeding:
    noun: ["afwezigheid van vaginaal bloedverlies"]
    short: ["geen vaginaal bloedverlies", "geen VBV"]
    prose: ["ze heeft geen vaginaal bloedverlies", "bloedverlies per vaginam is er niet"]
    lay: ["<ik verlies|ze verliest> geen bloed", "<ik heb|{hij|ze} heeft> geen vaginale bloeding", "er komt vanonder geen bloed"]
  under_stress:
    noun: ["een stressvolle periode"]
    short: ["veel stress", "recent overbelast"]
    prose: ["{hij|ze} zit in een stressvolle periode", "op de achtergrond speelt overbelasting"]
    lay: ["<ik heb|{hij|ze} heeft> de laatste tijd veel aan <mijn|{zijn|haar}> hoofd", "<ik|{hij|ze}> zit nogal in de stress", "het is een drukke, zware tijd voor <mij|{hem|haar}>"]
  new_partner:
    noun: ["onbeschermde seks met een nieuwe partner"]
    short: ["onbeschermd contact, nieuwe partner", "nieuw sekscontact zonder condoom"]
    prose: ["{hij|ze} had onbeschermde seks met een nieuwe partner", "er is een recent nieuw seksueel contact zonder condoom"]
    lay: ["<ik ben|{hij|ze} is> zonder condoom met een nieuwe partner naar bed geweest", "<ik heb|{hij|ze} heeft> onveilig gevreeën met een nieuw lief", "<ik heb|{hij|ze} heeft> een nieuwe relatie en er is geen condoom gebruikt"]
  vapes:
    noun: ["gebruik van een e-sigaret"]
    short: ["vapet", "e-sigaret"]
    prose: ["{hij|ze} vapet", "{hij|ze} gebruikt een e-sigaret"]
    lay: ["<ik vape|{hij|ze} vapet>", "<ik|{hij|ze}> zit aan de e-sigaret", "<ik heb|{hij|ze} heeft> altijd een vape op zak"]
  weekend_cannabis:
    noun: ["incidenteel cannabisgebruik"]
    short: ["af en toe cannabis", "blowt incidenteel"]
    prose: ["{hij|ze} gebruikt af en toe cannabis", "er is sporadisch cannabisgebruik"]
    lay: ["<ik rook|{hij|ze} rookt> soms een jointje", "<ik blow|{hij|ze} blowt> weleens in het weekend", "<ik gebruik|{hij|ze} gebruikt> nu en dan wiet"]
  sporty:
    noun: ["regelmatig sporten"]
    short: ["sportief", "sport regelmatig"]
    prose: ["{hij|ze} sport regelmatig", "{hij|ze} is lichamelijk erg actief"]
    lay: ["<ik|{hij|ze}> sport veel", "<ik train|{hij|ze} traint> een paar keer per week", "<ik ben|{hij|ze} is> best sportief"]
  adhd:
    noun: ["ADHD"]
    short: ["ADHD", "aandachtstekortstoornis"]
    prose: ["{hij|ze} heeft ADHD", "er is een aandachtstekortstoornis bekend"]
    lay: ["<ik heb|{hij|ze} heeft> ADHD", "er is bij <mij|{hem|haar}> een aandachtsstoornis vastgesteld", "<ik ben|{hij|ze} is> bekend met ADHD"]
  migraine_history:
    noun: ["migraine in de voorgeschiedenis"]
    short: ["bekend met migraine", "migraine in het verleden"]
    prose: ["{hij|ze} is bekend met migraine", "de voorgeschiedenis vermeldt migraine"]
    lay: ["<ik heb|{hij|ze} heeft> vroeger migraine gehad", "<ik ben|{hij|ze} is> gevoelig voor migraine", "<ik heb|{hij|ze} heeft> in het verleden weleens migraine gehad"]
  past_chlamydia:
    noun: ["een doorgemaakte chlamydia-infectie"]
    short: ["chlamydia gehad, behandeld", "eerdere soa (chlamydia)"]
    prose: ["{hij|ze} is in het verleden behandeld voor chlamydia", "de voorgeschiedenis vermeldt een chlamydia-infectie"]
    lay: ["<ik heb|{hij|ze} heeft> ooit chlamydia gehad", "<ik ben|{hij|ze} is> lang geleden behandeld voor chlamydia", "<ik heb|{hij|ze} heeft> vroeger een soa gehad, chlamydia"]
  past_kidney_stone:
    noun: ["een eerdere niersteen"]
    short: ["eerder niersteen", "status na urolithiasis"]
    prose: ["{hij|ze} heeft eerder een niersteen gehad", "de voorgeschiedenis vermeldt urolithiasis"]
    lay: ["<ik heb|{hij|ze} heeft> al eens een niersteen gehad", "<ik heb|{hij|ze} heeft> jaren geleden een steentje uitgeplast", "er is ooit een steen in <mijn|{zijn|haar}> nier gevonden"]
  past_miscarriage:
    noun: ["een eerdere miskraam"]
    short: ["1x miskraam", "eerder spontane abortus"]
    prose: ["ze heeft in het verleden een miskraam gehad", "de voorgeschiedenis vermeldt één zwangerschapsverlies"]
    lay: ["<ik heb|{hij|ze} heeft> ooit een miskraam gehad", "<ik heb|{hij|ze} heeft> een paar jaar geleden een zwangerschap verloren", "<ik heb|{hij|ze} heeft> al eens een miskraam meegemaakt"]

presentations:
  pulmonary_embolism_on_the_pill:
    reason: "Pijn op de borst met kortademigheid en een dikke kuit bij pilgebruik doet een stolsel in de longen vrezen."
    action: "Laat haar halfzittend rusten, zonder te lopen of de kuit te masseren. Let op de ademhaling en meld het pilgebruik."
    diagnosis: "een longembolie"
  infarction_in_young_adult:
    reason: "Drukkende pijn op de borst met uitstraling naar de arm kan van de kransslagaders komen, ook op jonge leeftijd."
    action: "Stop elke inspanning en laat een ecg maken. Blijf erbij en start reanimatie als de persoon niet reageert en niet normaal ademt."
    diagnosis: "een hartinfarct"
  pleuritic_pain_after_a_cold:
    reason: "Pijn bij het inademen na een virusinfectie past bij een geprikkeld longvlies, maar hart en longen moeten worden nagekeken."
    action: "Vermijd inspanning en regel een ecg en longfoto. Sla alarm bij kortademigheid, flauwvallen of bloed ophoesten."
    diagnosis: "een virale pleuritis"
  chest_wall_soreness_already_checked:
    reason: "Een plek die alleen bij druk pijn doet, onveranderd sinds normaal onderzoek, past bij pijn van de borstwand."
    action: "Neem zo nodig paracetamol en druk er niet steeds op. Kom terug bij beklemming, kortademigheid of flauwvallen."
    diagnosis: "een costochondritis"
  large_pneumothorax_in_distress:
    reason: "Benauwdheid die spreken belet, met eenzijdige pijn op de borst, doet een klaplong of embolie vrezen."
    action: "Zet de persoon rechtop, geef zo mogelijk zuurstof en blijf erbij."
    diagnosis: "een spanningspneumothorax"
  wheeze_with_empty_inhaler:
    reason: "Piepen bij iemand met astma zonder puffer vraagt behandeling, ook al gaat spreken nog normaal."
    action: "Blijf rechtop zitten en laat een luchtwegverwijder toedienen. Sla alarm bij moeite met spreken, blauwe lippen of sufheid."
    diagnosis: "een astma-aanval"
  nose_blocked_by_pollen:
    reason: "Een verstopte neus met niezen bij pollen past bij hooikoorts, zonder aanwijzing voor een longprobleem."
    action: "Spoel de neus met zout water en vraag de apotheek om een antihistaminicum. Kom terug bij piepen, benauwdheid of een gezwollen gezicht."
    diagnosis: "een allergische rinitis"
  smartwatch_pulse_worry:
    reason: "Een pols die bij inspanning stijgt en in rust daalt, zonder klachten, past bij een normale reactie."
    action: "Laat de metingen aan de huisarts zien. Kom terug bij hartkloppingen in rust, pijn op de borst of wegraken bij inspanning."
    diagnosis: "een normale inspanningsreactie"
  thunderclap_during_exertion:
    reason: "Explosieve hoofdpijn bij inspanning doet een hersenbloeding vrezen, ook als de persoon er goed uitziet."
    action: "Laat rustig liggen met het hoofd omhoog, zonder aspirine of ontstekingsremmer. Bewaak het bewustzijn tot de CT-scan."
    diagnosis: "een subarachnoïdale bloeding"
  migraine_not_yielding_to_triptan:
    reason: "Een herkenbare migraine die niet op aanvalsmedicatie reageert, kan onderzoek en behandeling per injectie vragen."
    action: "Rust in een stille, donkere ruimte en neem geen extra aanvalsmedicatie. Sla alarm bij koorts, krachtsverlies of verwardheid."
    diagnosis: "een hardnekkige migraine"
  headache_after_screen_days:
    reason: "Lichte hoofdpijn door schermwerk die met rust verdwijnt, past bij spanningshoofdpijn."
    action: "Neem pauzes, drink genoeg en laat de ogen meten. Kom terug bij plotse hevige pijn, nachtelijke pijn of braken."
    diagnosis: "spanningshoofdpijn"
  peritonitis_from_burst_appendix:
    reason: "Een harde, overal pijnlijke buik met koorts doet een buikvliesontsteking vrezen."
    action: "Laat liggen met opgetrokken knieën en geef niets te eten of te drinken. Schakel de chirurg in en bewaak pols en bloeddruk."
    diagnosis: "een geperforeerde appendicitis"
  right_lower_belly_pain_on_walking:
    reason: "Pijn rechtsonder in de buik die bij lopen toeneemt, kan een blindedarmontsteking zijn en vraagt onderzoek."
    action: "Blijf nuchter en regel bloedonderzoek en beeldvorming, zo nodig met zwangerschapstest. Sla alarm bij een harde buik of flauwvallen."
    diagnosis: "een appendicitis"
  wind_after_meals:
    reason: "Een voorbijgaand opgeblazen gevoel na het eten past bij een functionele darmklacht."
    action: "Eet rustig en beperk koolzuurhoudende dranken. Kom terug bij aanhoudende pijn, braken, bloed bij de ontlasting of gewichtsverlies."
    diagnosis: "een functionele darmklacht"
  ectopic_with_shoulder_tip_pain:
    reason: "Onderbuikpijn met schouderpijn bij een prille zwangerschap zonder echo doet een bloedende buitenbaarmoederlijke zwangerschap vrezen."
    action: "Laat haar liggen, houd haar nuchter en bewaak pols en bloeddruk. Schakel de gynaecoloog in voor een echo."
    diagnosis: "een gebarsten buitenbaarmoederlijke zwangerschap"
  one_sided_pelvic_pain_for_scan:
    reason: "Matige eenzijdige onderbuikpijn zonder zwangerschap kan van de eierstok komen en vraagt onderzoek met echo."
    action: "Regel lichamelijk onderzoek, urineonderzoek en een echo. Sla alarm bij plotse hevige pijn, braken of flauwvallen."
    diagnosis: "een eierstokcyste"
  ovulation_twinge_now_gone:
    reason: "Een vertrouwd, verdwenen steekje halverwege de cyclus met negatieve zwangerschapstest past bij ovulatiepijn."
    action: "Noteer de data en bespreek ze met de huisarts. Kom terug bij hevige of aanhoudende pijn, koorts of flauwvallen."
    diagnosis: "een pijnlijke eisprong"
  renal_colic_with_unbearable_pain:
    reason: "Ondraaglijke flankpijn met braken past bij een vastzittende steen, en pijnstilling kan niet wachten."
    action: "Laat pijnstilling per injectie geven en dring geen drinken op. Controleer de temperatuur en of er nog urine komt."
    diagnosis: "een hevige niersteenkoliek"
  loin_ache_with_red_urine:
    reason: "Draaglijke flankpijn met bloed in de urine past bij een steen en vraagt onderzoek."
    action: "Regel urineonderzoek, nierfunctie en beeldvorming. Sla alarm bij koorts, ondraaglijke pijn of niet meer plassen."
    diagnosis: "een niersteen"
  side_sore_after_decorating:
    reason: "Pijn in de zij die alleen bij bewegen optreedt, na ongewone inspanning, past bij spierpijn."
    action: "Blijf rustig bewegen en gebruik warmte. Kom terug bij koorts, rode urine of pijn in rust."
    diagnosis: "een overbelaste spier"
  testicular_pain_waking_from_sleep:
    reason: "Plotse hevige pijn in een teelbal doet een torsie vrezen, die de bal binnen enkele uren bedreigt."
    action: "Houd hem nuchter en schakel de uroloog in zonder op beeldvorming te wachten. Noteer het begintijdstip."
    diagnosis: "een torsio testis"
  ischaemic_priapism:
    reason: "Een pijnlijke erectie van vier uur of langer kan zuurstoftekort in het weefsel en blijvende schade geven."
    action: "Schakel de uroloog in en laat de pijn bestrijden. Meld medicijnen, drugs of sikkelcelziekte."
    diagnosis: "ischemisch priapisme"
  testicular_ache_with_discharge:
    reason: "Geleidelijke pijn in een teelbal met afscheiding past bij een bijbalontsteking, die onderzoek en behandeling vraagt."
    action: "Regel onderzoek, kweken en antibiotica, en vermijd seks. Sla alarm bij plotse hevige pijn of hoge koorts."
    diagnosis: "een bijbalontsteking"
  known_varicocele_unchanged:
    reason: "Een onveranderd zwaar gevoel bij een bekende varicocele, dat met rust verdwijnt, wijst niet op een complicatie."
    action: "Draag steunend ondergoed en bespreek het met de huisarts. Kom direct terug bij plotse pijn, en snel bij een harde knobbel."
    diagnosis: "een ongecompliceerde varicocele"
  light_bleeding_after_dating_scan:
    reason: "Licht bloedverlies bij een jonge zwangerschap in de baarmoeder kan op een miskraam wijzen en vraagt controle."
    action: "Regel een echo en controleer de resusfactor. Sla alarm bij veel bloedverlies, hevige pijn of flauwvallen."
    diagnosis: "een dreigende miskraam"
  drank_before_knowing_of_pregnancy:
    reason: "Eén glas voordat de zwangerschap bekend was, zonder pijn, geeft weinig risico en vraagt alleen advies."
    action: "Drink geen alcohol meer, neem foliumzuur en maak een afspraak bij de verloskundige. Kom terug bij bloedverlies of buikpijn."
    diagnosis: "loos alarm"
  puerperal_sepsis_with_fast_pulse:
    reason: "Koorts met stinkende afscheiding en een zeer snelle pols na een bevalling doet een sepsis vrezen."
    action: "Laat haar liggen en bewaak pols, bloeddruk en bewustzijn. Waarschuw de gynaecoloog voor infuus en antibiotica."
    diagnosis: "een kraambedsepsis"
  febrile_mastitis_while_breastfeeding:
    reason: "Een rode, pijnlijke borst met koorts na de bevalling past bij een borstontsteking, die antibiotica of een echo kan vragen."
    action: "Ga door met eventuele borstvoeding, koel de borst en laat die onderzoeken. Sla alarm bij flauwvallen, verwardheid of snelle uitbreiding."
    diagnosis: "een mastitis"
  sore_nipples_from_feeding:
    reason: "Gevoelige tepels bij het voeden, zonder koorts of borstontsteking, passen bij irritatie door het aanleggen."
    action: "Laat de verloskundige of lactatiekundige meekijken. Kom terug bij koorts, een rode borst of een slecht drinkende baby."
    diagnosis: "een tepelirritatie"
  coma_after_party_drugs:
    reason: "Wie na drugsgebruik niet wakker te krijgen is, kan stoppen met ademen of braaksel inademen."
    action: "Leg de persoon in stabiele zijligging en geef naloxon als dat er is. Start reanimatie als de ademhaling niet normaal is."
    diagnosis: "een coma door drugs"
  cannabis_hyperemesis:
    reason: "Braken waardoor drinken niet lukt, bij dagelijks cannabisgebruik, geeft kans op uitdroging en vraagt bloedonderzoek en vocht."
    action: "Stop met cannabis en regel bloedonderzoek, een antibraakmiddel en vocht. Sla alarm bij bloedbraken, pijn op de borst of flauwvallen."
    diagnosis: "een cannabishyperemesissyndroom"
  suspected_spiked_drink_now_awake:
    reason: "Mogelijke drogering, bij helder bewustzijn en zonder geweld, vraagt onderzoek en vroege afname van monsters."
    action: "Blijf bij een vertrouwd iemand, rijd niet zelf en bewaar de eerste urine. Sla alarm bij sufheid, verwardheid of ademproblemen."
    diagnosis: "een drogering"
  cravings_after_stopping_smoking:
    reason: "Rookdrang na het stoppen past bij nicotineontwenning, die vervelend maar ongevaarlijk is."
    action: "Vraag de apotheek of huisarts om nicotinevervangers en stopbegeleiding. Kom terug als de stemming duidelijk daalt."
    diagnosis: "nicotineontwenning"
  impulsive_overdose_after_argument:
    reason: "Een opzettelijke overdosis kan ernstig worden terwijl de persoon nog goed lijkt, en herhaling is mogelijk."
    action: "Blijf erbij, wek geen braken op en bewaar de verpakkingen voor de hulpverleners. Regel toxicologische en psychiatrische beoordeling."
    diagnosis: "een ernstige medicijnvergiftiging"
  suicidal_crisis_after_break_up:
    reason: "Suïcidegedachten die iemand niet meer in de hand denkt te hebben, wijzen op acuut levensgevaar."
    action: "Zorg dat er iemand bij blijft, luister zonder oordeel en haal gevaarlijke zaken weg. Schakel de crisisdienst in."
    diagnosis: "een suïcidale crisis"
  voices_ordering_violence:
    reason: "Stemmen die tot geweld aanzetten en nauwelijks te weerstaan zijn, wijzen op direct gevaar voor de persoon en anderen."
    action: "Praat rustig, houd afstand en een uitgang vrij, en haal hulp. Regel een psychiatrische beoordeling."
    diagnosis: "een acute psychose"
  repeated_panic_unable_to_cope:
    reason: "Herhaalde, invaliderende paniekaanvallen zonder suïcidegedachten vragen een medische en psychische beoordeling."
    action: "Zoek rust met iemand erbij, adem langzaam en vermijd alcohol en cafeïne. Sla alarm bij suïcidegedachten, pijn op de borst of flauwvallen."
    diagnosis: "een paniekstoornis"
  health_worry_asking_for_check_up:
    reason: "Een verzoek om controle zonder lichamelijke klachten hoort bij preventie."
    action: "Bespreek met de huisarts welk onderzoek zinvol is. Kom terug bij klachten of als de zorgen het dagelijks leven beheersen."
    diagnosis: "een vorm van ziekteangst"
  partner_violence_in_late_pregnancy:
    reason: "Klappen in de buik bij een gevorderde zwangerschap doen een placentaloslating vrezen, ook zonder bloedverlies, en nieuw geweld."
    action: "Breng haar in veiligheid, weg van de pleger, en leg haar op de linkerzij. Regel verloskundige beoordeling met CTG."
    diagnosis: "een placentaloslating"
  swollen_knuckle_after_punching_wall:
    reason: "Een gezwollen hand na een vuistslag tegen een muur kan gebroken zijn en vraagt een röntgenfoto."
    action: "Doe ringen af, houd de hand hoog en koel. Sla alarm als de vingers koud, wit of gevoelloos worden."
    diagnosis: "een boksersfractuur"
  hiv_prophylaxis_after_split_condom:
    reason: "Na een recente mogelijke seksuele blootstelling aan hiv moet profylaxe worden overwogen, die het best werkt bij een vroege start."
    action: "Laat het risico inschatten en testen afnemen, en spoel niet inwendig. Bespreek ook hepatitis B en zo nodig noodanticonceptie."
    diagnosis: "een blootstelling aan hiv"
  first_painful_genital_sores:
    reason: "Een eerste uitbraak van pijnlijke genitale zweertjes past bij herpes, waarvoor een uitstrijk en vroege behandeling nodig zijn."
    action: "Spoel met lauw water, vermijd seks en meld een eventuele zwangerschap. Sla alarm bij niet kunnen plassen, hevige hoofdpijn of een stijve nek."
    diagnosis: "genitale herpes"
  one_missed_contraceptive_pill:
    reason: "Eén vergeten pil vraagt advies, dat afhangt van het soort pil en de vertraging."
    action: "Neem de vergeten pil in, ga door met de strip, gebruik condooms en vraag de apotheek meteen of noodanticonceptie nodig is. Doe een test als de menstruatie uitblijft."
    diagnosis: "een vergeten pil zonder gevolgen"
  hiv_worry_after_shared_glass:
    reason: "Hiv wordt niet overgedragen via speeksel of een gedeeld glas, dus dit contact vraagt geen behandeling."
    action: "Stel gerust en bied desgewenst een routinetest aan. Zoek direct hulp na onveilige seks of bloedcontact."
    diagnosis: "een angst zonder echte blootstelling"
  molar_infection_reaching_neck:
    reason: "Een zwelling vanuit een kies tot in de hals, waarbij speeksel slikken niet lukt, doet een luchtwegafsluiting vrezen."
    action: "Houd de persoon rechtop en nuchter en forceer de mond niet open. Waarschuw de anesthesist en de kaakchirurg."
    diagnosis: "een diepe halsinfectie"
  socket_oozing_after_extraction:
    reason: "Sijpelen dat na een extractie ondanks druk aanhoudt, kan tamponneren of hechten nodig maken."
    action: "Zit rechtop en bijt stevig op een vochtig gaasje, zonder te spoelen of te spugen. Sla alarm bij hevig bloeden of flauwvallen."
    diagnosis: "een nabloeding"
  lost_dental_filling:
    reason: "Een uitgevallen vulling zonder andere gebitsklachten hoort bij een gewone tandartsafspraak."
    action: "Houd de kies schoon, kauw aan de andere kant en maak een afspraak bij de tandarts. Kom terug bij een dikke wang, koorts of hevige pijn."
    diagnosis: "een losgeraakte vulling"
  urethritis_needing_swab:
    reason: "Branderig plassen met afscheiding uit de plasbuis past bij een soa, die getest en behandeld moet worden."
    action: "Regel testen en antibiotica, vermijd seks en waarschuw partners. Sla alarm bij koorts of pijn in een teelbal."
    diagnosis: "gonorroe"
