# Dutch wording of the pregnancy, postnatal, gynaecological, breast and sexual health presentations.

signs:
  early_pregnant:
    noun: ["een zwangerschap van $n weken"]
    short: ["zwanger, AD $n wk", "$n wk gravida"]
    prose: ["ze is zwanger met een amenorroeduur van $n weken", "ze zit in het eerste trimester van de zwangerschap, op $n weken"]
    lay: ["<ik ben|ze is> $n weken zwanger", "<ik ben|ze is> nog maar $n weken in verwachting", "<ik ben|ze is> pril zwanger, zo'n $n weken"]
  late_pregnant:
    noun: ["een zwangerschap van $n weken"]
    short: ["zwanger, AD $n wk", "gravida 3e trimester, $n wk"]
    prose: ["ze is $n weken zwanger", "de zwangerschapsduur bedraagt $n weken"]
    lay: ["<ik ben|ze is> $n weken zwanger", "<ik ben|ze is> in verwachting, nu $n weken", "<ik verwacht|ze verwacht> een kindje en <ben|is> $n weken ver"]
  preterm_pregnant:
    noun: ["een zwangerschap van $n weken"]
    short: ["zwanger, AD $n wk", "$n wk gravida"]
    prose: ["ze is $n weken zwanger", "de zwangerschapsduur bedraagt pas $n weken"]
    lay: ["<ik ben|ze is> $n weken zwanger", "<ik ben|ze is> nog maar $n weken in verwachting", "<ik verwacht|ze verwacht> een kindje en <ben|is> $n weken ver"]
  mid_pregnant:
    noun: ["een zwangerschap van $n weken"]
    short: ["zwanger, AD $n wk", "$n wk gravida"]
    prose: ["ze is $n weken zwanger", "de zwangerschapsduur bedraagt $n weken"]
    lay: ["<ik ben|ze is> $n weken zwanger", "<ik ben|ze is> in verwachting, nu $n weken", "<ik verwacht|ze verwacht> een kindje en <ben|is> $n weken ver"]
  at_term:
    noun: ["een voldragen zwangerschap van $n weken"]
    short: ["à terme zwanger, AD $n wk", "$n wk gravida"]
    prose: ["ze is à terme zwanger, $n weken", "de zwangerschap is met $n weken voldragen"]
    lay: ["<ik ben|ze is> $n weken zwanger", "<ik ben|ze is> hoogzwanger, $n weken", "<ik loop|ze loopt> op de laatste dagen, <ik ben|ze is> $n weken in verwachting"]
  scan_in_womb:
    noun: ["een echografisch bevestigde intra-uteriene zwangerschap"]
    short: ["eerdere echo: intra-uterien", "IUG bevestigd op echo"]
    prose: ["een eerdere echo toonde een intra-uteriene graviditeit", "echografisch is al vastgesteld dat de vrucht in de uterus zit"]
    lay: ["<ik heb|ze heeft> al een echo gehad en het vruchtje zat netjes in de baarmoeder", "de eerste echo liet zien dat het kindje op de goede plek zit", "de gynaecoloog heeft het vruchtje al in de baarmoeder gezien"]
  no_scan_yet:
    noun: ["nog geen echo"]
    short: ["nog geen echo", "termijnecho nog niet verricht"]
    prose: ["er is nog geen echo gemaakt", "ze heeft nog geen echografie gehad"]
    lay: ["<ik heb|ze heeft> nog geen echo gehad", "<mijn|haar> eerste echo moet nog komen", "<ik wacht|ze wacht> nog op de afspraak voor de eerste echo"]
  morning_nausea:
    noun: ["ochtendmisselijkheid", "misselijkheid bij het opstaan"]
    short: ["ochtendmisselijkheid", "nausea bij opstaan"]
    prose: ["ze is vooral in de ochtend misselijk", "ze klaagt over nausea bij het ontwaken"]
    lay: ["<ik ben|ze is> 's ochtends misselijk", "<ik word|ze wordt> wakker met een wee gevoel in <mijn|haar> maag", "<ik voel me|ze voelt zich> mottig bij het opstaan"]
  keeps_nothing_down:
    noun: ["het niet binnenhouden van vocht"]
    short: ["houdt niets binnen", "orale intake onmogelijk"]
    prose: ["ze houdt geen voeding of vocht meer binnen", "ze verdraagt niets meer per os"]
    lay: ["<ik hou|ze houdt> niets binnen, zelfs geen water", "elk slokje komt er meteen weer uit", "eten en drinken blijven er niet meer in"]
  scant_dark_urine:
    noun: ["weinig en donkere urine"]
    short: ["weinig, geconcentreerde urine", "diurese verminderd, urine donker"]
    prose: ["ze produceert weinig en geconcentreerde urine", "de urine is schaars en donker"]
    lay: ["<ik plas|ze plast> bijna niet en het is heel donker", "<mijn|haar> urine is donker en er komt maar weinig", "<ik doe|ze doet> alleen nog kleine plasjes met de kleur van thee"]
  close_contractions:
    noun: ["weeën om de $n minuten", "contracties met $n minuten tussentijd"]
    short: ["weeën à $n min", "contracties om de $n min"]
    prose: ["ze heeft om de $n minuten weeën", "de contracties volgen elkaar elke $n minuten op"]
    lay: ["<ik heb|ze heeft> om de $n minuten een wee", "de weeën komen al elke $n minuten", "er zitten maar $n minuten tussen de weeën"]
  regular_painful_contractions:
    noun: ["pijnlijke weeën om de $n minuten", "regelmatige, pijnlijke contracties met $n minuten tussentijd"]
    short: ["pijnlijke contracties à $n min", "pijnlijke weeën om de $n min"]
    prose: ["ze heeft om de $n minuten pijnlijke contracties", "pijnlijke weeën volgen elkaar elke $n minuten op"]
    lay: ["<ik heb|ze heeft> om de $n minuten een pijnlijke wee", "<mijn|haar> buik trekt elke $n minuten pijnlijk samen", "de weeën doen zeer en komen precies om de $n minuten"]
  spaced_contractions:
    noun: ["weeën om de $n minuten"]
    short: ["weeën à $n min", "contracties om de $n min"]
    prose: ["ze heeft ongeveer om de $n minuten een wee", "de contracties liggen nog $n minuten uit elkaar"]
    lay: ["<ik heb|ze heeft> zo om de $n minuten een wee", "er zitten nog $n minuten tussen de weeën", "<mijn|haar> buik trekt ongeveer elke $n minuten samen"]
  no_contractions:
    noun: ["geen weeën"]
    short: ["geen weeën", "geen contracties"]
    prose: ["ze heeft geen weeën", "er is geen weeënactiviteit"]
    lay: ["<ik heb|ze heeft> geen weeën", "<ik voel|ze voelt> geen weeën of harde buiken", "de weeën zijn niet begonnen"]
  urge_to_push:
    noun: ["persdrang"]
    short: ["persdrang", "perst reflectoir mee"]
    prose: ["ze heeft onhoudbare persdrang", "ze perst reflectoir mee"]
    lay: ["<ik moet|ze moet> persen", "<ik voel|ze voelt> dat de baby er nu aankomt", "<ik kan|ze kan> het persen niet meer tegenhouden"]
  waters_broke:
    noun: ["gebroken vliezen met helder vruchtwater", "verlies van helder vruchtwater"]
    short: ["gebroken vliezen, helder VW", "helder vruchtwaterverlies"]
    prose: ["de vliezen zijn gebroken en het vruchtwater is helder", "ze heeft ruim helder vruchtwater verloren"]
    lay: ["<mijn|haar> vliezen zijn gebroken, het vocht was helder", "<mijn|haar> water is gebroken en het is doorzichtig", "er liep ineens een plens helder vocht langs <mijn|haar> benen"]
  no_fluid_loss:
    noun: ["geen vruchtwaterverlies"]
    short: ["geen vochtverlies", "geen VW-verlies"]
    prose: ["ze verliest geen vruchtwater", "de vliezen zijn niet gebroken"]
    lay: ["<mijn|haar> vliezen zijn niet gebroken", "<ik verlies|ze verliest> geen vocht", "<mijn|haar> water is niet gebroken"]
  baby_moves_less:
    noun: ["verminderde kindsbewegingen", "minder kindsbewegingen"]
    short: ["minder leven", "verminderde KB"]
    prose: ["ze voelt minder leven", "ze meldt een duidelijke afname van de foetale bewegingen"]
    lay: ["<ik voel|ze voelt> de baby minder bewegen", "de baby schopt veel minder dan anders", "het kindje is ongewoon stil in <mijn|haar> buik"]
  baby_moves_well:
    noun: ["normale kindsbewegingen"]
    short: ["goed leven", "KB +"]
    prose: ["ze voelt goed leven", "de foetale bewegingen zijn onveranderd"]
    lay: ["de baby beweegt goed", "<ik voel|ze voelt> de schopjes zoals altijd", "het kindje stampt nog evenveel"]
  stubborn_headache:
    noun: ["aanhoudende hoofdpijn", "hoofdpijn die niet overgaat"]
    short: ["persisterende hoofdpijn", "continue hoofdpijn, zakt niet"]
    prose: ["ze klaagt over hardnekkige hoofdpijn", "ze heeft continue hoofdpijn die nergens op reageert"]
    lay: ["<ik heb|ze heeft> hoofdpijn die maar niet weggaat", "<mijn|haar> hoofd doet aan één stuk door zeer", "<ik raak|ze raakt> die koppijn niet kwijt"]
  flashing_lights:
    noun: ["lichtflitsen in het gezichtsveld"]
    short: ["ziet sterretjes", "lichtflitsen"]
    prose: ["ze beschrijft fotopsieën", "ze ziet flikkerende vlekken in het gezichtsveld"]
    lay: ["<ik zie|ze ziet> sterretjes", "<ik zie|ze ziet> steeds lichtflitsen", "er dansen lichtpuntjes voor <mijn|haar> ogen"]
  normal_vision:
    noun: ["geen visusklachten"]
    short: ["geen visusklachten", "visus gb"]
    prose: ["ze heeft geen visusklachten", "het zicht is ongestoord"]
    lay: ["<ik zie|ze ziet> gewoon goed", "<mijn|haar> zicht is zoals altijd", "er is niets mis met <mijn|haar> ogen"]
  pain_under_ribs:
    noun: ["bandvormige pijn in de bovenbuik"]
    short: ["pijnlijk bandgevoel bovenbuik", "pijn in epigastrio"]
    prose: ["ze beschrijft een pijnlijk bandgevoel om de bovenbuik", "ze heeft pijn in epigastrio"]
    lay: ["<ik heb|ze heeft> een strakke, pijnlijke band om <mijn|haar> bovenbuik", "<mijn|haar> buik doet zeer net onder de ribben", "<ik heb|ze heeft> pijn dwars over de maagstreek"]
  swollen_ankles:
    noun: ["gezwollen enkels beiderzijds", "oedeem van beide enkels"]
    short: ["enkeloedeem bdz", "oedeem beide enkels"]
    prose: ["ze heeft symmetrisch enkeloedeem", "beide voeten en enkels zijn oedemateus"]
    lay: ["<ik heb|ze heeft> twee dikke enkels", "<mijn|haar> voeten en enkels zijn zo opgezet dat <mijn|haar> schoenen niet meer passen", "<ik hou|ze houdt> vocht vast in allebei <mijn|haar> enkels"]
  swelling_eases_with_rest:
    noun: ["een zwelling die in rust wegtrekt"]
    short: ["oedeem trekt weg in rust", "slinkt bij hoogleggen"]
    prose: ["het oedeem verdwijnt in liggende houding", "de zwelling neemt af bij hoogleggen van de benen"]
    lay: ["de zwelling trekt weg als <ik|ze> met de benen omhoog zit", "<mijn|haar> enkels zijn na een nacht slapen weer normaal", "het vocht zakt weg zodra <ik ga|ze gaat> liggen"]
  fell_on_bump:
    noun: ["een val op de buik", "een val met een directe klap op de buik"]
    short: ["val op buik", "gevallen, directe impact abdomen"]
    prose: ["ze is gevallen en op haar buik terechtgekomen", "ze viel voorover waarbij de buik de grond raakte"]
    lay: ["<ik ben|ze is> op <mijn|haar> buik gevallen", "<ik ben|ze is> gevallen en <mijn|haar> buik klapte tegen de grond", "<ik|ze> struikelde en viel plat op <mijn|haar> buik"]
  hard_painful_womb:
    noun: ["een continu harde, pijnlijke baarmoeder"]
    short: ["uterus continu hard en pijnlijk", "continue buikpijn, hypertone uterus"]
    prose: ["de uterus is pijnlijk en ontspant niet", "ze heeft continue buikpijn met een hypertone uterus"]
    lay: ["<mijn|haar> buik blijft hard en doet constant pijn", "<mijn|haar> buik is keihard en de pijn houdt niet op", "<ik heb|ze heeft> buikpijn en <mijn|haar> buik ontspant helemaal niet meer"]
  pelvic_pressure:
    noun: ["een drukkend gevoel in het bekken"]
    short: ["druk in bekken", "zwaar gevoel kleine bekken"]
    prose: ["ze beschrijft druk in het bekken", "ze heeft een zwaar gevoel in het kleine bekken"]
    lay: ["het voelt zwaar van onderen", "het lijkt of de baby naar beneden drukt", "<ik voel|ze voelt> een gewicht in <mijn|haar> bekken"]
  spotting:
    noun: ["licht vaginaal bloedverlies", "spotting"]
    short: ["gering VBV", "spotting"]
    prose: ["ze heeft gering vaginaal bloedverlies", "ze meldt spoortjes vaginaal bloedverlies"]
    lay: ["<ik verlies|ze verliest> een beetje bloed uit de vagina", "<ik bloed|ze bloedt> licht van onderen, alleen wat vlekjes in <mijn|haar> onderbroek", "<ik heb|ze heeft> wat bloedverlies, een inlegkruisje is genoeg"]
  fresh_red_bleeding:
    noun: ["ruim helderrood vaginaal bloedverlies", "vers vaginaal bloedverlies, meer dan een menstruatie"]
    short: ["ruim helderrood VBV", "vers vaginaal bloedverlies ++"]
    prose: ["ze heeft ruim helderrood vaginaal bloedverlies", "ze verliest vaginaal vers bloed, meer dan bij een menstruatie"]
    lay: ["<ik verlies|ze verliest> flink wat felrood bloed uit de vagina", "<ik bloed|ze bloedt> van onderen, helderrood en meer dan bij een menstruatie", "er komt vers bloed uit <mijn|haar> vagina, dwars door <mijn|haar> broek heen"]
  flooding:
    noun: ["vaginaal bloedverlies waarbij een maandverband in 15 minuten doorweekt is"]
    short: ["fluxus, verband vol in 15 min", "massaal VBV, 1 verband per 15 min"]
    prose: ["ze heeft een massale vaginale bloeding waarbij een verband in 15 minuten verzadigd is", "ze vloeit zo hevig dat ze elke 15 minuten een nieuw verband nodig heeft"]
    lay: ["<ik verlies|ze verliest> enorm veel bloed, een kraamverband is in 15 minuten doorweekt", "het bloed gutst uit <mijn|haar> vagina, er moet om de 15 minuten nieuw verband in", "het bloeden van onderen stopt niet en een dik maandverband zit in 15 minuten vol"]
  long_heavy_period:
    noun: ["een ongewoon hevige menstruatie sinds $n dagen", "menorragie sinds $n dagen"]
    short: ["menorragie sinds $n dgn", "HMB, dag $n"]
    prose: ["ze heeft sinds $n dagen hevig menstrueel bloedverlies", "haar menstruatie duurt al $n dagen en is veel heviger dan anders"]
    lay: ["<ik ben|ze is> al $n dagen ongesteld en veel heviger dan normaal", "<mijn|haar> regels stoppen maar niet, <ik vloei|ze vloeit> al $n dagen flink", "<ik verlies|ze verliest> veel bloed sinds <mijn|haar> menstruatie $n dagen geleden begon"]
  large_clots:
    noun: ["grote stolsels"]
    short: ["grote stolsels", "stolsels ++"]
    prose: ["ze verliest grote stolsels", "het bloedverlies gaat gepaard met forse coagula"]
    lay: ["<ik verlies|ze verliest> grote stolsels", "er komen dikke bloedklonters mee", "<ik heb|ze heeft> proppen bloed verloren zo groot als een golfbal"]
  no_bleeding:
    noun: ["geen vaginaal bloedverlies"]
    short: ["geen VBV", "geen vaginaal bloedverlies"]
    prose: ["ze heeft geen vaginaal bloedverlies", "er is geen sprake van vaginaal bloedverlies"]
    lay: ["<ik verlies|ze verliest> geen bloed", "<ik bloed|ze bloedt> niet van onderen", "er zit geen bloed in <mijn|haar> ondergoed"]
  faint_on_standing:
    noun: ["bijna flauwvallen bij het opstaan"]
    short: ["presyncope bij staan", "orthostatische collapsneiging"]
    prose: ["ze heeft collapsneiging zodra ze gaat staan", "rechtop komen lokt een presyncope uit"]
    lay: ["<ik val|ze valt> bijna flauw als <ik opsta|ze opstaat>", "het wordt <me|haar> zwart voor de ogen zodra <ik sta|ze staat>", "<ik|ze> ging bijna van <mijn|haar> stokje bij het overeind komen"]
  gave_birth_days_ago:
    noun: ["een bevalling $n dagen geleden"]
    short: ["dag $n post partum", "kraamvrouw, dag $n"]
    prose: ["ze is $n dagen geleden bevallen", "ze is $n dagen post partum"]
    lay: ["<ik ben|ze is> $n dagen geleden bevallen", "<ik heb|ze heeft> $n dagen geleden een baby gekregen", "<mijn|haar> bevalling was $n dagen terug"]
  gave_birth_weeks_ago:
    noun: ["een bevalling $n weken geleden"]
    short: ["$n wk post partum", "partus $n wk geleden"]
    prose: ["ze is $n weken geleden bevallen", "ze is $n weken post partum"]
    lay: ["<ik ben|ze is> $n weken geleden bevallen", "<ik heb|ze heeft> $n weken geleden een kindje gekregen", "<mijn|haar> bevalling is nu $n weken geleden"]
  foul_lochia:
    noun: ["stinkende lochia"]
    short: ["riekende lochia", "foetide vaginale afscheiding"]
    prose: ["de lochia zijn foetide", "ze meldt onwelriekende vaginale afscheiding"]
    lay: ["<mijn|haar> afscheiding stinkt heel erg", "het kraamverband ruikt rot", "<ik heb|ze heeft> vies ruikende afscheiding van onderen"]
  normal_lochia:
    noun: ["normale lochia"]
    short: ["lochia normaal", "lochia gb"]
    prose: ["de lochia zijn normaal van hoeveelheid en aspect", "de kraamvloed is niet afwijkend"]
    lay: ["het vloeien na de bevalling is normaal", "de kraamvloed wordt minder zoals het hoort", "<ik zie|ze ziet> niets geks in het kraamverband"]
  caesarean_wound_oozing:
    noun: ["een rode keizersnedewond met pus", "pusuitvloed uit een ontstoken sectiowond"]
    short: ["sectiowond rood, pus", "ontstoken pfannenstielwond, purulent"]
    prose: ["de sectiowond is rood en er komt pus uit", "er is purulente uitvloed uit een ontstoken keizersnedewond"]
    lay: ["het litteken van <mijn|haar> keizersnede is rood en er komt pus uit", "de wond van <mijn|haar> keizersnee is vurig en ettert", "er loopt dik geel vocht uit <mijn|haar> keizersnedewond, die helemaal rood is"]
  sudden_breathlessness:
    noun: ["plotselinge kortademigheid", "acuut ontstane dyspneu"]
    short: ["acute dyspneu", "plots kortademig"]
    prose: ["ze is acuut dyspnoïsch geworden", "de kortademigheid ontstond plotseling"]
    lay: ["<ik|ze> kreeg het ineens benauwd en dat blijft zo", "<ik ben|ze is> plots kort van adem", "<ik kom|ze komt> opeens lucht tekort"]
  pain_on_breathing:
    noun: ["pijn op de borst bij het inademen"]
    short: ["POB vast aan ademhaling", "pleurale pijn thorax [re|li]"]
    prose: ["ze heeft thoracale pijn die vastzit aan de ademhaling", "elke inspiratie geeft pijn in de [rechter|linker] thoraxhelft"]
    lay: ["<ik heb|ze heeft> pijn op de borst bij het inademen", "<ik voel|ze voelt> bij elke ademteug een steek in <mijn|haar> borstkas", "diep ademen doet [rechts|links] pijn in <mijn|haar> borstkas"]
  swollen_calf:
    noun: ["een gezwollen, pijnlijke [rechter|linker]kuit"]
    short: ["kuit [re|li] dik en pijnlijk", "eenzijdig gezwollen, drukpijnlijke kuit"]
    prose: ["haar [rechter|linker]kuit is gezwollen en drukpijnlijk", "ze heeft een pijnlijke zwelling van één kuit"]
    lay: ["<mijn|haar> [rechter|linker]kuit is dik en doet zeer", "<ik heb|ze heeft> één opgezette, gevoelige kuit", "<mijn|haar> [rechter|linker]kuit doet pijn en is dikker dan de andere"]
  no_calf_pain:
    noun: ["geen kuitpijn"]
    short: ["kuiten niet pijnlijk", "geen kuitpijn"]
    prose: ["de kuiten zijn niet drukpijnlijk", "ze heeft geen pijn in de kuiten"]
    lay: ["<mijn|haar> kuiten doen geen pijn", "<ik heb|ze heeft> geen last van <mijn|haar> kuiten", "<ik voel|ze voelt> niets bijzonders in de kuiten"]
  delusions_about_baby:
    noun: ["waanideeën over haar baby", "wanen rond haar pasgeboren kind"]
    short: ["wanen over baby", "waanideeën m.b.t. pasgeborene"]
    prose: ["ze uit waanideeën over haar kind", "ze is er oncorrigeerbaar van overtuigd dat haar baby verwisseld is"]
    lay: ["ze heeft wanen, ze zegt dat de baby niet van haar is", "ze is ervan overtuigd dat haar baby bezeten is", "ze gelooft heilig dat iemand haar kindje heeft omgewisseld"]
  restless:
    noun: ["agitatie"]
    short: ["geagiteerd", "psychomotore onrust"]
    prose: ["er is sprake van psychomotore agitatie", "ze is geagiteerd en loopt voortdurend rond"]
    lay: ["ze kan geen moment stilzitten", "ze is heel onrustig", "ze loopt opgejaagd te ijsberen"]
  tearful:
    noun: ["huilbuien", "herhaald huilen"]
    short: ["huilbuien", "huilt bij vlagen"]
    prose: ["ze barst bij momenten in tranen uit", "ze heeft huilbuien"]
    lay: ["<ik moet|ze moet> steeds huilen", "<ik begin|ze begint> telkens te wenen", "de tranen komen zomaar opzetten"]
  cares_for_baby:
    noun: ["een goede band met haar baby"]
    short: ["goede moeder-kindbinding", "zorgt met plezier voor baby"]
    prose: ["ze zorgt met plezier voor haar kind", "de interactie met de pasgeborene is goed"]
    lay: ["<ik zorg|ze zorgt> wel met plezier voor de baby", "<ik geniet|ze geniet> toch van de kleine", "<ik heb|ze heeft> een goede band met het kindje"]
  no_dark_thoughts:
    noun: ["geen suïcidale gedachten"]
    short: ["niet suïcidaal", "geen suïcidegedachten"]
    prose: ["ze ontkent suïcidale gedachten", "er is geen doodswens"]
    lay: ["<ik denk|ze denkt> helemaal niet aan zelfmoord", "<ik heb|ze heeft> geen zwarte gedachten", "<ik wil|ze wil> absoluut niet dood"]
  baby_feeds_well:
    noun: ["een baby die goed drinkt"]
    short: ["baby drinkt goed", "voeding pasgeborene gb"]
    prose: ["haar baby drinkt goed", "de pasgeborene neemt de voedingen normaal"]
    lay: ["de baby drinkt goed", "<mijn|haar> kindje drinkt zoals het hoort", "de kleine drinkt prima"]
  one_sided_pelvic_pain:
    noun: ["pijn [rechts|links] in de onderbuik"]
    short: ["pijn [ROB|LOB]", "onderbuikpijn [re|li]"]
    prose: ["ze heeft eenzijdige onderbuikpijn [rechts|links]", "de pijn zit in de [rechter|linker] fossa iliaca"]
    lay: ["<ik heb|ze heeft> [rechts|links] pijn in <mijn|haar> onderbuik", "<ik heb|ze heeft> pijn ter hoogte van <mijn|haar> [rechter|linker] eierstok", "het steekt laag in <mijn|haar> buik, alleen [rechts|links]"]
  sudden_pelvic_pain:
    noun: ["plotselinge pijn [rechts|links] in de onderbuik", "acute onderbuikpijn [rechts|links]"]
    short: ["acute pijn [ROB|LOB]", "peracute onderbuikpijn [re|li]"]
    prose: ["ze kreeg acuut pijn [rechts|links] in de onderbuik", "er ontstond plotseling pijn in de [rechter|linker] fossa iliaca"]
    lay: ["<ik|ze> kreeg ineens pijn [rechts|links] in <mijn|haar> onderbuik en het houdt niet op", "de pijn schoot er zomaar in bij <mijn|haar> [rechter|linker] eierstok", "<ik|ze> voelde plots een felle steek [rechts|links] onder in <mijn|haar> buik en de pijn blijft"]
  lower_belly_pain:
    noun: ["onderbuikpijn", "pijn in het kleine bekken"]
    short: ["onderbuikpijn", "pijn suprapubisch"]
    prose: ["ze klaagt over pijn in de onderbuik", "ze heeft pijn in het kleine bekken"]
    lay: ["<ik heb|ze heeft> pijn in <mijn|haar> onderbuik", "<mijn|haar> buik doet zeer net boven het schaambeen", "<ik heb|ze heeft> buikpijn, helemaal onderaan"]
  period_cramps:
    noun: ["menstruatiekrampen", "krampende onderbuikpijn tijdens de menstruatie"]
    short: ["dysmenorroe", "onderbuikkrampen bij menses"]
    prose: ["ze heeft krampende onderbuikpijn bij haar menstruatie", "ze menstrueert en klaagt over dysmenorroe"]
    lay: ["<ik ben|ze is> ongesteld en <heb|heeft> krampen in <mijn|haar> onderbuik", "<ik heb|ze heeft> menstruatiepijn", "<ik heb|ze heeft> buikpijn van <mijn|haar> maandstonden"]
  shoulder_tip_pain:
    noun: ["pijn op de schoudertop"]
    short: ["schoudertoppijn", "uitstraling naar schouder"]
    prose: ["de pijn straalt uit naar de schoudertop", "ze meldt daarbij schouderpijn"]
    lay: ["<ik heb|ze heeft> ook pijn boven op <mijn|haar> schouder", "de pijn trekt door tot in <mijn|haar> schouder", "<ik voel|ze voelt> een rare pijn in de punt van <mijn|haar> schouder"]
  pain_during_sex:
    noun: ["pijn bij het vrijen"]
    short: ["diepe dyspareunie", "pijn bij coïtus"]
    prose: ["ze meldt diepe dyspareunie", "de coïtus is pijnlijk geworden"]
    lay: ["vrijen doet diep vanbinnen pijn", "<ik heb|ze heeft> pijn tijdens de seks", "seks is pijnlijk geworden"]
  negative_test:
    noun: ["een negatieve zwangerschapstest"]
    short: ["zwangerschapstest neg", "urine-hCG negatief"]
    prose: ["de zwangerschapstest is negatief", "het hCG in de urine is negatief"]
    lay: ["<mijn|haar> zwangerschapstest was negatief", "<ik ben|ze is> niet zwanger, <ik heb|ze heeft> een test gedaan", "de zwangerschapstest van de apotheek was negatief"]
  no_urinary_symptoms:
    noun: ["geen plasklachten"]
    short: ["geen mictieklachten", "mictie gb"]
    prose: ["ze heeft geen mictieklachten", "de mictie is ongestoord"]
    lay: ["plassen gaat gewoon", "<ik heb|ze heeft> geen last bij het plassen", "<ik plas|ze plast> normaal"]
  no_flank_pain:
    noun: ["geen flankpijn"]
    short: ["geen flankpijn", "nierloges niet pijnlijk"]
    prose: ["ze heeft geen flankpijn", "de nierloges zijn pijnvrij"]
    lay: ["<ik heb|ze heeft> geen pijn in <mijn|haar> zij", "<mijn|haar> nieren doen geen zeer", "<ik heb|ze heeft> geen pijn in de nierstreek"]
  yellow_discharge:
    noun: ["etterige vaginale afscheiding"]
    short: ["purulente fluor", "geelgroene vaginale afscheiding"]
    prose: ["ze heeft purulente fluor vaginalis", "ze beschrijft afwijkende gelige afscheiding"]
    lay: ["<ik heb|ze heeft> gele afscheiding die er anders niet is", "<mijn|haar> afscheiding is groenig geworden", "er komt iets als etter uit <mijn|haar> vagina"]
  white_discharge:
    noun: ["dikke witte afscheiding"]
    short: ["witte brokkelige fluor", "dikke witte afscheiding"]
    prose: ["ze heeft witte, brokkelige fluor", "de vaginale afscheiding is dik en wit"]
    lay: ["<ik heb|ze heeft> witte afscheiding die op hüttenkäse lijkt", "<mijn|haar> afscheiding is dik en wit", "<ik heb|ze heeft> klonterig witverlies"]
  fishy_discharge:
    noun: ["grijzige vaginale afscheiding met een visgeur", "grijze, naar vis ruikende fluor"]
    short: ["grijze fluor, visgeur", "grijzige vaginale afscheiding, aminegeur"]
    prose: ["ze heeft grijzige fluor met een visgeur", "de vaginale afscheiding is grijs en heeft een aminegeur"]
    lay: ["<ik heb|ze heeft> grijzige afscheiding die naar vis ruikt", "<mijn|haar> afscheiding is grijs en heeft een vislucht", "<ik heb|ze heeft> grauw witverlies met een geur van rotte vis"]
  no_discharge:
    noun: ["geen afwijkende afscheiding"]
    short: ["geen afwijkende fluor", "geen fluorklachten"]
    prose: ["ze heeft geen afwijkende fluor", "ze meldt geen abnormale vaginale afscheiding"]
    lay: ["<ik heb|ze heeft> geen rare afscheiding", "<ik heb|ze heeft> geen ongewone afscheiding gezien", "<ik heb|ze heeft> geen abnormaal witverlies"]
  vulval_itch:
    noun: ["jeuk aan de vulva", "vulvaire jeuk"]
    short: ["pruritus vulvae", "vulvovaginale jeuk"]
    prose: ["ze klaagt over pruritus vulvae", "ze heeft genitale jeuk"]
    lay: ["<ik heb|ze heeft> jeuk van onderen", "<mijn|haar> schaamlippen jeuken", "<ik word|ze wordt> gek van de jeuk aan <mijn|haar> vagina"]
  vulval_lump:
    noun: ["een rode, pijnlijke zwelling van de vulva", "een ontstoken bult in de [rechter|linker] schaamlip"]
    short: ["rode pijnlijke zwelling labium [re|li]", "ontstoken zwelling vulva"]
    prose: ["ze heeft een ontstoken zwelling van het [rechter|linker] labium", "er zit een rode, drukpijnlijke zwelling aan één zijde van de vulva"]
    lay: ["<ik heb|ze heeft> een rode, pijnlijke bult bij de ingang van <mijn|haar> vagina", "<mijn|haar> [rechter|linker] schaamlip is dik, warm en pijnlijk", "er zit een vurige, kloppende bobbel in <mijn|haar> schaamlip"]
  hurts_to_sit:
    noun: ["pijn bij het zitten"]
    short: ["zitten pijnlijk", "kan moeilijk zitten door pijn"]
    prose: ["zitten is pijnlijk", "ze kan door de pijn nauwelijks zitten"]
    lay: ["zitten doet zeer", "<ik kan|ze kan> alleen nog op één bil zitten", "<ik hou|ze houdt> het op een stoel niet lang uit van de pijn"]
  tampon_left_in:
    noun: ["een tampon die te lang is blijven zitten"]
    short: ["tampon vergeten", "tampon langdurig in situ geweest"]
    prose: ["een tampon is langer dan een dag blijven zitten", "ze is tijdens haar menstruatie een tampon vergeten"]
    lay: ["<ik ben|ze is> vergeten een tampon eruit te halen", "<ik heb|ze heeft> dezelfde tampon meer dan een dag in gehad", "<ik ben|ze is> ongesteld en een tampon is veel te lang blijven zitten"]
  sunburn_rash:
    noun: ["een diffuse rode huiduitslag"]
    short: ["erytrodermie", "diffuus rood exantheem"]
    prose: ["ze heeft een diffuus erythemateus exantheem", "een confluerende rode uitslag bedekt romp en ledematen"]
    lay: ["<ik ben|ze is> overal rood, als na een dag in de zon", "<ik heb|ze heeft> rode uitslag over <mijn|haar> hele lijf", "<mijn|haar> huid zit overal onder de grote rode vlekken"]
  hot_breast_lump:
    noun: ["een rode, pijnlijke zwelling in de [rechter|linker]borst", "een ontstoken knobbel in de [rechter|linker]borst"]
    short: ["rode pijnlijke zwelling mamma [re|li]", "warm, pijnlijk infiltraat [rechter|linker]borst"]
    prose: ["ze heeft een ontstoken zwelling in de [rechter|linker] mamma", "er zit een rode, drukpijnlijke massa in haar [rechter|linker]borst"]
    lay: ["<ik heb|ze heeft> een warme, rode, pijnlijke bult in <mijn|haar> [rechter|linker]borst", "<mijn|haar> [rechter|linker]borst is rood met een kloppende knobbel erin", "<mijn|haar> ene borst heeft een vurige, zere zwelling"]
  engorged_breasts:
    noun: ["gespannen, gevoelige borsten beiderzijds", "een gespannen gevoel in beide borsten"]
    short: ["mammae bdz gespannen en gevoelig", "volle, harde borsten bdz"]
    prose: ["beide mammae zijn gespannen en gevoelig", "ze heeft beiderzijds volle, gespannen borsten"]
    lay: ["<mijn|haar> borsten zijn allebei opgezet en hard", "<mijn|haar> borsten zijn zo vol dat ze op knappen staan", "<ik heb|ze heeft> aan twee kanten keiharde borsten"]
  painless_breast_lump:
    noun: ["een pijnloze knobbel in de [rechter|linker]borst", "een niet-pijnlijke zwelling in de [rechter|linker] mamma"]
    short: ["pijnloze knobbel mamma [re|li]", "zelf gevoelde nodus [rechter|linker]borst, niet pijnlijk"]
    prose: ["ze heeft een pijnloze knobbel in de [rechter|linker]borst ontdekt", "ze vond bij zelfonderzoek een niet-pijnlijke nodus in de [rechter|linker] mamma"]
    lay: ["<ik heb|ze heeft> een knobbeltje in <mijn|haar> [rechter|linker]borst gevoeld dat geen pijn doet", "<ik|ze> voelde onder de douche een pijnloos bolletje in één borst", "er zit een soort knikker in <mijn|haar> [rechter|linker]borst, zonder dat het zeer doet"]
  breast_skin_normal:
    noun: ["geen roodheid van de borst"]
    short: ["geen roodheid mammae", "huid borsten gb"]
    prose: ["de huid van de borsten vertoont geen ontstekingsverschijnselen", "er is geen erytheem van de mammae"]
    lay: ["<mijn|haar> borsten zijn niet rood", "de huid van <mijn|haar> borsten ziet er normaal uit", "<ik zie|ze ziet> geen rode plekken op de borsten"]
  no_nipple_discharge:
    noun: ["geen tepeluitvloed"]
    short: ["geen tepeluitvloed", "geen tepelvochtverlies"]
    prose: ["er is geen tepeluitvloed", "ze heeft geen secretie uit de tepel opgemerkt"]
    lay: ["er komt niets uit de tepel", "<mijn|haar> tepels lekken niet", "<ik heb|ze heeft> geen vocht uit de tepel gezien"]
  raped:
    noun: ["een verkrachting", "seksueel geweld met penetratie"]
    short: ["meldt verkrachting", "seksueel geweld met penetratie"]
    prose: ["ze vertelt dat ze is verkracht", "ze meldt dat ze tot geslachtsgemeenschap is gedwongen"]
    lay: ["<ik ben|ze is> verkracht", "een man heeft <me|haar> tot seks gedwongen", "iemand heeft seks met <me|haar> gehad terwijl <ik|ze> nee had gezegd"]
  not_washed_since:
    noun: ["het feit dat ze zich sindsdien niet heeft gewassen"]
    short: ["sindsdien niet gewassen", "nog niet gedoucht"]
    prose: ["ze heeft zich sindsdien niet gewassen", "ze heeft na de feiten niet gedoucht"]
    lay: ["<ik heb me|ze heeft zich> sindsdien niet gewassen", "<ik heb|ze heeft> nog niet gedoucht", "<ik ben|ze is> daarna niet in bad of onder de douche geweest"]
  bruised_arms:
    noun: ["blauwe plekken op de armen"]
    short: ["hematomen beide armen", "blauwe plekken onderarmen"]
    prose: ["ze heeft hematomen op beide armen", "er zijn bloeduitstortingen zichtbaar op de bovenste ledematen"]
    lay: ["<ik heb|ze heeft> blauwe plekken op <mijn|haar> armen", "<mijn|haar> armen zijn bont en blauw", "er zitten paarse plekken op <mijn|haar> onderarmen"]
  condom_split:
    noun: ["een gescheurd condoom", "condoomfalen"]
    short: ["condoom gescheurd", "condoomfalen"]
    prose: ["het condoom is tijdens de coïtus gescheurd", "ze meldt condoomfalen"]
    lay: ["het condoom is gescheurd tijdens het vrijen", "<ik heb|ze heeft> seks gehad en het condoom ging kapot", "<ik|ze> had een ongelukje met een geknapt condoom"]
  wants_morning_after_pill:
    noun: ["een verzoek om noodanticonceptie"]
    short: ["vraagt MAP", "wenst noodanticonceptie"]
    prose: ["ze vraagt om noodanticonceptie", "ze wenst postcoïtale anticonceptie"]
    lay: ["<ik wil|ze wil> graag de morning-afterpil", "<ik heb|ze heeft> de noodpil nodig", "<ik zoek|ze zoekt> zo'n pil voor de ochtend erna"]
  no_contraception:
    noun: ["geen vaste anticonceptie"]
    short: ["geen vaste anticonceptie", "geen OAC of IUD"]
    prose: ["ze gebruikt geen vaste anticonceptie", "er is geen onderhoudsanticonceptie"]
    lay: ["<ik heb|ze heeft> geen pil of spiraaltje", "<ik gebruik|ze gebruikt> verder geen anticonceptie", "<ik neem|ze neemt> geen andere voorbehoedsmiddelen"]
  wants_sti_test:
    noun: ["een verzoek om een soa-test", "een vraag om soa-screening"]
    short: ["verzoek soa-test", "wenst soa-screening"]
    prose: ["ze vraagt om screening op seksueel overdraagbare aandoeningen", "ze wenst een soa-onderzoek"]
    lay: ["<ik wil me|ze wil zich> laten testen op soa's", "<ik wil|ze wil> graag een soa-test", "<ik wil|ze wil> zeker weten dat <ik|ze> geen geslachtsziekte <heb|heeft>"]
  late_period:
    noun: ["een menstruatie die $n dagen uitblijft"]
    short: ["$n dgn over tijd", "menses $n dgn uitgebleven"]
    prose: ["ze is $n dagen over tijd", "de menstruatie werd $n dagen geleden verwacht en is uitgebleven"]
    lay: ["<ik ben|ze is> $n dagen over tijd", "<ik|ze> had $n dagen geleden ongesteld moeten worden", "<mijn|haar> regels zijn $n dagen te laat"]
  wants_pregnancy_test:
    noun: ["een verzoek om een zwangerschapstest"]
    short: ["vraagt zwangerschapstest", "wenst hCG-bepaling"]
    prose: ["ze vraagt om een zwangerschapstest", "ze wenst een hCG-bepaling"]
    lay: ["<ik wil|ze wil> graag een zwangerschapstest", "<ik wil|ze wil> laten testen of er een baby op komst is", "<ik heb|ze heeft> alleen een zwangerschapstest nodig"]
  new_partner:
    noun: ["een nieuwe seksuele partner"]
    short: ["nieuwe sekspartner", "recente partnerwissel"]
    prose: ["ze heeft een nieuwe seksuele partner", "ze is recent van partner gewisseld"]
    lay: ["<ik heb|ze heeft> een nieuwe partner", "<ik ga|ze gaat> sinds kort met iemand anders naar bed", "<ik vrij|ze vrijt> met een nieuw lief"]
  coil_just_fitted:
    noun: ["een spiraaltje dat $n weken geleden is geplaatst"]
    short: ["IUD $n wk geleden geplaatst", "spiraal sinds $n wk"]
    prose: ["er is $n weken geleden een IUD geplaatst", "ze heeft sinds $n weken een spiraal"]
    lay: ["<ik heb|ze heeft> $n weken geleden een spiraaltje laten zetten", "<ik heb|ze heeft> sinds $n weken een spiraal", "<mijn|haar> spiraaltje is $n weken terug gezet"]
  threads_not_felt:
    noun: ["onvindbare draadjes van de spiraal"]
    short: ["draadjes IUD niet voelbaar", "voelt touwtjes niet meer"]
    prose: ["ze kan de draadjes van het IUD niet meer voelen", "de draadjes van de spiraal zijn niet terug te vinden"]
    lay: ["<ik voel|ze voelt> de draadjes niet meer", "de touwtjes van het spiraaltje zijn verdwenen", "<ik kan|ze kan> de draadjes nergens meer vinden"]
  new_pill:
    noun: ["een anticonceptiepil die $n weken geleden is gestart"]
    short: ["nieuwe OAC sinds $n wk", "pil $n wk geleden gestart"]
    prose: ["ze is $n weken geleden met orale anticonceptie gestart", "ze gebruikt sinds $n weken een nieuwe anticonceptiepil"]
    lay: ["<ik ben|ze is> $n weken geleden met de pil begonnen", "<ik slik|ze slikt> sinds $n weken een nieuwe anticonceptiepil", "<ik ben|ze is> pas $n weken aan de pil"]
  first_pregnancy:
    noun: ["een eerste zwangerschap"]
    short: ["G1P0", "primigravida"]
    prose: ["dit is haar eerste zwangerschap", "ze is primigravida"]
    lay: ["dit is <mijn|haar> eerste zwangerschap", "<ik ben|ze is> voor het eerst zwanger", "<ik ben|ze is> voor de eerste keer in verwachting"]
  has_children:
    noun: ["$n eerdere bevallingen"]
    short: ["para $n", "multipara, $n kinderen"]
    prose: ["ze is $n keer eerder bevallen", "ze is moeder van $n kinderen"]
    lay: ["<ik heb|ze heeft> al $n kinderen", "<ik ben|ze is> mama van $n", "<ik heb|ze heeft> $n kinderen gekregen"]
  previous_caesarean:
    noun: ["een eerdere keizersnede"]
    short: ["sectio i.a.", "eerdere sectio"]
    prose: ["ze heeft een sectio in de voorgeschiedenis", "ze is eerder per keizersnede bevallen"]
    lay: ["<ik heb|ze heeft> een paar jaar geleden een keizersnede gehad", "<mijn|haar> oudste is met een keizersnede geboren", "<ik heb|ze heeft> een oud litteken van een keizersnee"]
  previous_miscarriage:
    noun: ["een eerdere miskraam"]
    short: ["miskraam i.a.", "eerder 1x spontane abortus"]
    prose: ["ze heeft een miskraam in de voorgeschiedenis", "ze maakte eerder een spontane abortus door"]
    lay: ["<ik heb|ze heeft> vroeger een miskraam gehad", "<ik|ze> had twee jaar geleden een miskraam", "<ik heb|ze heeft> ooit een misval gehad"]
  ivf_pregnancy:
    noun: ["een zwangerschap na ivf"]
    short: ["ivf-zwangerschap", "zwanger na ivf"]
    prose: ["de zwangerschap is via in-vitrofertilisatie ontstaan", "het betreft een ivf-zwangerschap"]
    lay: ["<ik ben|ze is> zwanger geworden via ivf", "dit is een ivf-zwangerschap", "er was ivf nodig om zwanger te raken"]
  gestational_diabetes:
    noun: ["zwangerschapsdiabetes"]
    short: ["diabetes gravidarum", "GDM"]
    prose: ["ze is bekend met diabetes gravidarum", "er is tijdens deze zwangerschap diabetes vastgesteld"]
    lay: ["<ik heb|ze heeft> zwangerschapsdiabetes", "<ik heb|ze heeft> zwangerschapssuiker", "<ik heb|ze heeft> suikerziekte sinds <ik|ze> zwanger <ben|is>"]
  born_by_caesarean:
    noun: ["een bevalling per keizersnede"]
    short: ["recente sectio", "partus per sectio"]
    prose: ["ze is per sectio bevallen", "de geboorte verliep via een keizersnede"]
    lay: ["<ik heb|ze heeft> een keizersnede gehad", "de baby is met een keizersnee gehaald", "de bevalling is op een keizersnede uitgedraaid"]
  born_vaginally:
    noun: ["een vaginale bevalling"]
    short: ["vaginale partus", "vaginaal bevallen"]
    prose: ["ze is vaginaal bevallen", "het betrof een vaginale partus"]
    lay: ["<ik ben|ze is> vaginaal bevallen", "de baby is op de natuurlijke manier geboren", "het was een gewone bevalling, geen keizersnede"]
  breastfeeding:
    noun: ["het geven van borstvoeding"]
    short: ["geeft BV", "borstvoeding"]
    prose: ["ze geeft borstvoeding", "ze voedt haar kind aan de borst"]
    lay: ["<ik geef|ze geeft> borstvoeding", "de baby krijgt de borst", "<ik voed|ze voedt> de baby zelf"]
  fibroids:
    noun: ["vleesbomen in de baarmoeder"]
    short: ["uterus myomatosus", "myomen"]
    prose: ["ze is bekend met een uterus myomatosus", "ze heeft myomen"]
    lay: ["<ik heb|ze heeft> vleesbomen", "de gynaecoloog heeft myomen in <mijn|haar> baarmoeder gevonden", "<ik ben|ze is> onder controle voor fibromen in de baarmoeder"]
  endometriosis:
    noun: ["endometriose"]
    short: ["endometriose", "bekend met endometriose"]
    prose: ["ze is bekend met endometriose", "ze wordt gevolgd voor endometriose"]
    lay: ["<ik heb|ze heeft> endometriose", "er is bij <mij|haar> endometriose vastgesteld", "<ik loop|ze loopt> bij de gynaecoloog voor endometriose"]
  ovarian_cyst:
    noun: ["een bekende eierstokcyste"]
    short: ["bekende ovariumcyste", "ovariële cyste onder controle"]
    prose: ["ze is bekend met een ovariumcyste", "een cyste van het ovarium wordt opgevolgd"]
    lay: ["<ik heb|ze heeft> een cyste op een eierstok", "een oude echo liet een cyste aan <mijn|haar> eierstok zien", "de gynaecoloog houdt een cyste op <mijn|haar> eierstok in de gaten"]
  past_chlamydia:
    noun: ["een doorgemaakte chlamydia-infectie"]
    short: ["chlamydia i.a.", "behandelde chlamydia"]
    prose: ["ze is eerder behandeld voor chlamydia", "ze heeft een chlamydia-infectie doorgemaakt"]
    lay: ["<ik heb|ze heeft> ooit chlamydia gehad", "<ik ben|ze is> vroeger behandeld voor chlamydia", "<ik heb|ze heeft> een hele tijd terug chlamydia opgelopen"]

presentations:
  bleeding_ectopic_pregnancy:
    reason: "Bloedverlies met eenzijdige onderbuikpijn en schouderpijn vroeg in de zwangerschap kan wijzen op een buitenbaarmoederlijke zwangerschap met inwendige bloeding."
    action: "Leg haar plat, houd haar nuchter en laat haar niet lopen. Prik in het ziekenhuis een infuus en waarschuw de gynaecoloog voor een echo aan bed."
    diagnosis: "een gebarsten buitenbaarmoederlijke zwangerschap"
  threatened_miscarriage:
    reason: "Bij licht, pijnloos bloedverlies in het eerste trimester moeten plaats en vitaliteit van de zwangerschap vandaag worden gecontroleerd."
    action: "Gebruik maandverband en geen tampons; regel een echo, hCG en resusbepaling. Meld pijn, flauwte of hevig bloedverlies meteen."
    diagnosis: "een dreigende miskraam"
  hyperemesis_of_pregnancy:
    reason: "Braken dat drinken onmogelijk maakt kan in de zwangerschap tot uitdroging leiden en vraagt onderzoek en waarschijnlijk een infuus."
    action: "Geef heel kleine slokjes en vermijd zelfmedicatie. Weeg haar en regel urineonderzoek, elektrolyten en vocht via een infuus."
    diagnosis: "hyperemesis gravidarum"
  cystitis_in_pregnancy:
    reason: "In de zwangerschap vraagt branderig plassen vandaag urineonderzoek en behandeling, ook zonder koorts of flankpijn."
    action: "Laat drinken, vermijd ontstekingsremmers en zet een urinekweek in vóór een antibioticum dat in de zwangerschap veilig is. Meld koorts, flankpijn of weeën meteen."
    diagnosis: "een blaasontsteking in de zwangerschap"
  morning_sickness:
    reason: "Ochtendmisselijkheid waarbij drinken goed lukt is gewoon in het eerste trimester van de zwangerschap."
    action: "Eet vaak kleine porties, drink met kleine slokjes en overleg voor elk medicijn. Kom terug als drinken niet meer lukt, of bij gewichtsverlies, pijn of bloedverlies."
    diagnosis: "gewone zwangerschapsmisselijkheid"
  late_period_wanting_a_test:
    reason: "Een uitblijvende menstruatie zonder pijn of bloedverlies vraagt een zwangerschapstest, maar geen spoedzorg."
    action: "Doe een urinetest en neem bij een positieve uitslag binnen de week contact op met verloskundige of huisarts. Zoek met spoed hulp bij buik- of schouderpijn, bloedverlies of flauwte."
    diagnosis: "een prille zwangerschap"
  imminent_birth:
    reason: "Zeer frequente weeën met persdrang bij een voldragen zwangerschap wijzen erop dat de geboorte binnen minuten kan volgen."
    action: "Leg haar op haar zij, laat haar niet lopen of in de auto stappen en leg warme handdoeken klaar. Trek niet als de baby komt; droog het kind af en leg het huid op huid."
    diagnosis: "een op handen zijnde geboorte"
  severe_pre_eclampsia:
    reason: "Hoge bloeddruk met hoofdpijn en lichtflitsen in het derde trimester kan wijzen op een ernstige pre-eclampsie, die tot stuipen kan leiden."
    action: "Leg haar in een rustige ruimte op de linkerzij, meet de bloeddruk opnieuw en waarschuw het verloskundig team. Bescherm bij stuipen het hoofd en stop niets in de mond."
    diagnosis: "een ernstige pre-eclampsie"
  abruption_after_fall:
    reason: "Een harde, pijnlijke baarmoeder na een val op de buik kan wijzen op loslating van de placenta, ook zonder zichtbaar bloedverlies."
    action: "Leg haar op de linkerzij en houd haar nuchter. Waarschuw het verloskundig team voor een onmiddellijk CTG."
    diagnosis: "een placentaloslating"
  painless_antepartum_haemorrhage:
    reason: "Ruim bloedverlies in het derde trimester kan, ook zonder pijn, van de placenta komen en binnen minuten massaal worden."
    action: "Leg haar op de linkerzij, houd haar nuchter en waarschuw het verloskundig team. Verricht geen vaginaal toucher voordat er een echo is gemaakt."
    diagnosis: "een bloedende voorliggende placenta"
  preterm_labour:
    reason: "Frequente, pijnlijke weeën zo ver voor de uitgerekende datum kunnen wijzen op een dreigende vroeggeboorte, en behandeling om de baby te beschermen kan niet wachten."
    action: "Leg haar op de linkerzij en laat haar niet lopen. Waarschuw het verloskundig team voor een CTG, beoordeling van de baarmoederhals en zo nodig longrijping."
    diagnosis: "een vroeggeboorte"
  waters_broken_at_term:
    reason: "Verlies van helder vruchtwater à terme met goede kindsbewegingen vraagt verloskundige beoordeling, maar wijst niet op nood."
    action: "Bel de verloskundige of de verloskamer, draag maandverband en vermijd bad en tampons. Meld verkleurd vocht, bloed, koorts, een voelbare navelstreng of persdrang meteen."
    diagnosis: "het breken van de vliezen à terme"
  fetal_movements_reduced:
    reason: "Minder kindsbewegingen in het derde trimester kunnen betekenen dat de baby het moeilijk heeft en vragen snelle controle."
    action: "Ga rechtstreeks naar de verloskamer voor een CTG. Wacht niet tot morgen en vertrouw niet op een thuisdoppler."
    diagnosis: "foetale nood"
  ankle_swelling_of_pregnancy:
    reason: "Zwelling van beide enkels die in rust wegtrekt, zonder hoge bloeddruk of hoofdpijn, komt laat in de zwangerschap vaak voor."
    action: "Leg de benen hoog, blijf wandelen, draag steunkousen en meld het aan de verloskundige. Kom met spoed terug bij hoofdpijn, visusklachten, een opgezet gezicht, kuitpijn of minder leven."
    diagnosis: "onschuldig zwangerschapsoedeem"
  secondary_postpartum_haemorrhage:
    reason: "Massaal bloedverlies met stolsels in de dagen na een bevalling kan snel tot een verbloedingsshock leiden."
    action: "Leg haar plat met de benen omhoog, houd haar warm en nuchter en breng niets in de vagina in. Prik in het ziekenhuis twee infusen en waarschuw de gynaecoloog."
    diagnosis: "een late nabloeding na de bevalling"
  postpartum_pulmonary_embolism:
    reason: "Plotselinge kortademigheid met pijn op de borst in de weken na een bevalling kan wijzen op een longembolie."
    action: "Laat haar halfzittend rusten en vermijd elke inspanning. Meet de saturatie, geef zuurstof als die laag is en maak een ecg."
    diagnosis: "een longembolie in het kraambed"
  postpartum_pre_eclampsia:
    reason: "Hoge bloeddruk met aanhoudende hoofdpijn en lichtflitsen na een bevalling kan wijzen op pre-eclampsie, die ook nu nog stuipen of een beroerte kan geven."
    action: "Laat haar rustig liggen, laat een ander voor de baby zorgen, meet de bloeddruk opnieuw en waarschuw het verloskundig team. Vermijd ontstekingsremmers; bescherm bij stuipen het hoofd en leg haar daarna op de zij."
    diagnosis: "een pre-eclampsie in het kraambed"
  puerperal_psychosis:
    reason: "Wanen na een bevalling kunnen wijzen op een kraambedpsychose, met gevaar voor moeder en kind."
    action: "Blijf bij haar en laat een andere volwassene voor de baby zorgen. Berg medicijnen en gevaarlijke voorwerpen op, praat rustig en regel direct een medische en psychiatrische beoordeling."
    diagnosis: "een kraambedpsychose"
  postpartum_endometritis:
    reason: "Koorts met stinkende lochia past bij een baarmoederinfectie die snel behandeling vraagt, al wijzen pols en bloeddruk niet op shock."
    action: "Vermijd ontstekingsremmers; regel gynaecologisch onderzoek, kweken en antibiotica. Meld flauwte, verwardheid, snelle ademhaling of hevig bloedverlies meteen."
    diagnosis: "een endometritis in het kraambed"
  lactational_breast_abscess:
    reason: "Een ontstoken zwelling in de borst met koorts tijdens borstvoeding past bij mastitis of een abces en moet vandaag worden beoordeeld."
    action: "Blijf voeden of kolven en knijp niet in de zwelling. Regel een echo, antibiotica en drainage als er pus zit; meld flauwte of snel uitbreidende roodheid meteen."
    diagnosis: "een borstabces"
  caesarean_wound_infection:
    reason: "Een rode keizersnedewond met pus past bij een wondinfectie die vandaag beoordeling en behandeling vraagt, ook zonder koorts."
    action: "Dek af zonder te knijpen; regel een kweek, wondzorg en zo nodig drainage en antibiotica. Meld koorts, hevige pijn, uitbreidende roodheid of een openwijkende wond meteen."
    diagnosis: "een wondabces na de keizersnede"
  breast_engorgement:
    reason: "Twee gespannen borsten zonder koorts, kort na de geboorte, passen bij gewone stuwing."
    action: "Voed op verzoek, kolf een beetje af, koel de borsten en overleg met de verloskundige. Kom terug bij koorts, een rode plek of een blijvende knobbel."
    diagnosis: "borststuwing"
  baby_blues:
    reason: "Huilbuien in de eerste dagen, met een goede band met de baby en zonder suïcidale gedachten, passen bij voorbijgaande kraamtranen."
    action: "Aanvaard hulp om te kunnen slapen en praat met de verloskundige. Zoek hulp als het langer dan twee weken duurt, en met spoed bij doodsgedachten, vreemde ideeën of volledige slapeloosheid."
    diagnosis: "de babyblues"
  heavy_period_with_shock:
    reason: "Een zeer lage bloeddruk en een snelle pols bij hevig menstrueel bloedverlies kunnen wijzen op een verbloedingsshock."
    action: "Leg haar plat met de benen omhoog en houd haar warm en nuchter. Prik in het ziekenhuis twee infusen en neem Hb, kruisbloed en hCG af."
    diagnosis: "een verbloedingsshock door menorragie"
  heavy_period_stable:
    reason: "Bij een lange, hevige menstruatie met vermoeidheid moet vandaag op bloedarmoede worden gecontroleerd, ook al zijn pols en bloeddruk normaal."
    action: "Tel de verbanden en neem geen aspirine; regel een bloedbeeld, hCG en gynaecologisch onderzoek. Meld flauwte of een binnen het uur doorweekt verband meteen."
    diagnosis: "bloedarmoede door menorragie"
  breakthrough_spotting_on_pill:
    reason: "Licht, pijnloos bloedverlies komt vaak voor in de eerste maanden van de pil, en de zwangerschapstest is negatief."
    action: "Blijf de pil innemen op een vast tijdstip en overleg met de voorschrijver als het langer dan drie maanden duurt. Kom terug bij pijn, koorts of hevig bloedverlies."
    diagnosis: "een doorbraakbloeding door de pil"
  ovarian_torsion:
    reason: "Plotselinge, hevige eenzijdige onderbuikpijn met braken kan wijzen op een steeldraai die de eierstok bedreigt."
    action: "Laat haar liggen en houd haar nuchter. Geef in het ziekenhuis pijnstilling, bepaal het hCG en waarschuw de gynaecoloog zonder op beeldvorming te wachten."
    diagnosis: "een gedraaide eierstok"
  pelvic_inflammatory_disease:
    reason: "Onderbuikpijn met etterige afscheiding en pijn bij het vrijen past bij een opstijgende genitale infectie die vandaag behandeling vraagt."
    action: "Regel een zwangerschapstest, gynaecologisch onderzoek en kweken vóór de antibiotica. Vermijd seks en meld flauwte of plotselinge pijn meteen."
    diagnosis: "een eileiderontsteking"
  ovarian_cyst_pain_stable:
    reason: "Eenzijdige onderbuikpijn, zonder braken en met een negatieve zwangerschapstest, vraagt vandaag lichamelijk onderzoek en een echo."
    action: "Bestrijd de pijn en regel urineonderzoek, bloedonderzoek en een gynaecologische echo. Meld plotselinge hevige pijn, braken, koorts of flauwte meteen."
    diagnosis: "een ingebloede eierstokcyste"
  usual_period_pain:
    reason: "Herkenbare menstruatiekrampen die op paracetamol reageren, wijzen niet op een complicatie."
    action: "Gebruik een warme kruik en de gewone pijnstiller volgens de bijsluiter. Kom terug als de pijn verandert of eenzijdig wordt, of bij koorts, flauwte of mogelijke zwangerschap."
    diagnosis: "gewone menstruatiepijn"
  menstrual_toxic_shock:
    reason: "Koorts, diffuse uitslag en bijna flauwvallen na langdurig tampongebruik kunnen wijzen op een toxische shock."
    action: "Verwijder de tampon als die er nog zit en leg haar plat met de benen omhoog. Start in het ziekenhuis onmiddellijk vocht en antibiotica."
    diagnosis: "een toxischeshocksyndroom"
  bartholin_abscess:
    reason: "Een toenemende, ontstoken zwelling van de vulva past bij een abces dat vandaag beoordeeld en waarschijnlijk geopend moet worden."
    action: "Knijp of prik er niet in en neem paracetamol tegen de pijn. Meld koorts of uitbreidende roodheid meteen."
    diagnosis: "een abces van de klier van Bartholin"
  vaginal_thrush:
    reason: "Jeuk aan de vulva met dikke witte afscheiding en zonder buikpijn past bij een onschuldige schimmelinfectie."
    action: "Vraag de apotheker om een lokaal antischimmelmiddel en vermijd zeep en vaginale spoelingen. Kom terug bij koorts, onderbuikpijn, zweertjes of als het na een week niet beter is."
    diagnosis: "een vaginale schimmelinfectie"
  bacterial_vaginosis:
    reason: "Grijzige afscheiding met een visgeur, zonder buikpijn en buiten de zwangerschap, past bij een onschuldige verstoring van de vaginale flora."
    action: "Gebruik geen zeep of vaginale spoelingen en ga voor behandeling naar de huisarts. Kom terug bij koorts, onderbuikpijn of ongewoon bloedverlies."
    diagnosis: "een bacteriële vaginose"
  breast_lump_to_investigate:
    reason: "Een pijnloze knobbel in de borst zonder roodheid moet worden onderzocht, maar op afspraak en niet op de spoed."
    action: "Maak een afspraak voor borstonderzoek en beeldvorming binnen twee weken. Kom eerder als de borst rood of warm wordt, of bij koorts."
    diagnosis: "een fibroadenoom"
  recent_sexual_assault:
    reason: "Na een recente verkrachting kunnen veiligheid, letselonderzoek, preventieve behandeling en sporenonderzoek niet wachten."
    action: "Breng haar naar een veilige plek, luister zonder oordeel, stel wassen zo mogelijk uit en bewaar kleding in een papieren zak. Regel met haar instemming forensisch onderzoek, hiv-profylaxe en zo nodig noodanticonceptie."
    diagnosis: "genitaal letsel door een verkrachting"
  displaced_coil:
    reason: "Bij onderbuikpijn en onvindbare draadjes na plaatsing van een spiraal moet verschuiving of perforatie worden uitgesloten."
    action: "Probeer de spiraal niet zelf te verwijderen en gebruik condooms; regel een zwangerschapstest en een echo. Meld koorts, flauwte of plotselinge pijn meteen."
    diagnosis: "een verschoven spiraal"
  emergency_contraception_request:
    reason: "Voor noodanticonceptie is de spoedafdeling niet nodig, maar de pil moet wel zo snel mogelijk worden ingenomen."
    action: "Haal de morning-afterpil vandaag nog bij de apotheek en doe over drie weken een zwangerschapstest. Zoek direct hulp als de partner hiv kan hebben."
    diagnosis: "een geval van falende anticonceptie"
  sti_screen_without_symptoms:
    reason: "Een soa-test zonder klachten kan op afspraak bij de huisarts of een soa-centrum."
    action: "Gebruik condooms tot de uitslag bekend is. Zoek dezelfde dag hulp bij onderbuikpijn, koorts of mogelijke blootstelling aan hiv in de afgelopen drie dagen."
    diagnosis: "een stille chlamydia-infectie"
