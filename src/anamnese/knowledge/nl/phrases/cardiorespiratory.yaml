# Dutch words for the heart, vessel, lung and allergy presentations.

signs:
  crushing_chest_pain:
    noun: ["drukkende pijn op de borst", "snoerende retrosternale pijn"]
    short: ["drukkende POB", "snoerende thoracale pijn"]
    prose: ["{hij|ze} beschrijft een zware, drukkende pijn retrosternaal", "{hij|ze} heeft een snoerende pijn op de borst"]
    lay: ["het voelt alsof er een olifant op <mijn|{zijn|haar}> borst zit", "<ik heb|{hij|ze} heeft> een strakke, pijnlijke band om <mijn|{zijn|haar}> borst", "<mijn|{zijn|haar}> borstkas wordt samengeknepen als in een bankschroef"]
  pain_to_arm_and_jaw:
    noun: ["uitstraling naar de linkerarm en de kaak"]
    short: ["uitstraling li arm en kaak", "straalt uit naar kaak + li arm"]
    prose: ["de pijn straalt uit naar de linkerarm en de kaak", "er is uitstraling naar de kaken en de linkerarm"]
    lay: ["de pijn trekt naar <mijn|{zijn|haar}> linkerarm en <mijn|{zijn|haar}> kaak", "<ik|{hij|ze}> voel<|t> het tot in <mijn|{zijn|haar}> kaken en <mijn|{zijn|haar}> linkerarm", "het schiet door naar <mijn|{zijn|haar}> linkerarm en onderkaak"]
  chest_tightness_gone:
    noun: ["drukkende pijn op de borst in rust die $n minuten aanhield"]
    short: ["$n min drukkende POB in rust, nu pijnvrij", "snoerende thoracale pijn in rust ged. $n min, verdwenen"]
    prose: ["{hij|ze} had in rust $n minuten een snoerende pijn op de borst, die nu weg is", "een retrosternale druk kwam in rust op en zakte na $n minuten af"]
    lay: ["<ik|{hij|ze}> had in rust $n minuten een strakke band om <mijn|{zijn|haar}> borst, maar dat is nu over", "er drukte $n minuten iets zwaars op <mijn|{zijn|haar}> borst terwijl <ik|{hij|ze}> stilzat, daarna was het weg", "<mijn|{zijn|haar}> borstkas leek $n minuten te worden dichtgeknepen terwijl <ik|{hij|ze}> rustig zat, en toen hield het op"]
  burning_behind_breastbone:
    noun: ["een branderig gevoel achter het borstbeen", "retrosternaal branden"]
    short: ["retrosternaal branden", "branderig gevoel midthoracaal"]
    prose: ["{hij|ze} beschrijft een brandend gevoel retrosternaal", "{hij|ze} klaagt over branden midden op de borst"]
    lay: ["het brandt achter <mijn|{zijn|haar}> borstbeen", "<ik heb|{hij|ze} heeft> iets als brandend maagzuur midden op de borst", "<ik heb|{hij|ze} heeft> een branderig gevoel in <mijn|{zijn|haar}> borstkas"]
  antacid_no_help:
    noun: ["geen effect van maagzuurmiddelen"]
    short: ["antacidum zonder effect", "geen baat bij antacida"]
    prose: ["antacida gaven geen verlichting", "een zuurbinder had geen effect"]
    lay: ["Rennies helpen helemaal niet", "<ik heb|{hij|ze} heeft> iets tegen maagzuur genomen zonder resultaat", "Gaviscon doet niks"]
  antacid_helps:
    noun: ["volledige verlichting door maagzuurmiddelen"]
    short: ["verdwijnt met antacidum", "goed effect antacida"]
    prose: ["antacida nemen de klacht volledig weg", "de klacht verdwijnt met een zuurbinder"]
    lay: ["het gaat over met een Rennie", "een tabletje tegen maagzuur lost het telkens op", "Gaviscon haalt het helemaal weg"]
  acid_after_meals:
    noun: ["zure oprispingen na zware maaltijden"]
    short: ["zure regurgitatie na grote maaltijd", "zure oprispingen na zwaar eten"]
    prose: ["{hij|ze} heeft zure regurgitatie na grote maaltijden", "zware maaltijden geven zure oprispingen"]
    lay: ["er komt zuur omhoog na een zware maaltijd", "<ik|{hij|ze}> krijg<|t> zure boeren als <ik|{hij|ze}> te veel eet", "<ik heb|{hij|ze} heeft> last van het zuur na uitgebreid tafelen"]
  tearing_chest_pain:
    noun: ["scheurende pijn op de borst met uitstraling naar de rug"]
    short: ["scheurende POB, doortrekkend naar rug", "scheurende thoracale pijn tot interscapulair"]
    prose: ["{hij|ze} beschrijft scheurende thoracale pijn die naar de rug trekt", "{hij|ze} heeft een scheurende pijn van de borst tot tussen de schouderbladen"]
    lay: ["het voelt alsof er iets scheurt van <mijn|{zijn|haar}> borst tot in <mijn|{zijn|haar}> rug", "<ik heb|{hij|ze} heeft> een scheurende pijn in <mijn|{zijn|haar}> borst en tussen <mijn|{zijn|haar}> schouderbladen", "<mijn|{zijn|haar}> borstkas lijkt tot in de rug opengereten te worden"]
  one_sided_chest_pain:
    noun: ["pijn [rechts|links] op de borst", "[rechtszijdige|linkszijdige] thoracale pijn"]
    short: ["thoracale pijn [re|li]", "POB [rechts|links]"]
    prose: ["{hij|ze} klaagt over pijn in de [rechter|linker] thoraxhelft", "{hij|ze} heeft [rechtszijdige|linkszijdige] pijn op de borst"]
    lay: ["<ik heb|{hij|ze} heeft> pijn aan de [rechterkant|linkerkant] van <mijn|{zijn|haar}> borst", "het doet zeer bij <mijn|{zijn|haar}> ribben [rechts|links]", "<mijn|{zijn|haar}> borstkas doet [rechts|links] pijn"]
  sharp_central_chest_pain:
    noun: ["scherpe pijn midden op de borst", "stekende precordiale pijn"]
    short: ["stekende POB centraal", "scherpe retrosternale pijn"]
    prose: ["{hij|ze} beschrijft een scherpe retrosternale pijn", "{hij|ze} heeft stekende pijn midden op de thorax"]
    lay: ["<ik heb|{hij|ze} heeft> een scherpe pijn midden op de borst", "<ik|{hij|ze}> voel<|t> steken achter <mijn|{zijn|haar}> borstbeen", "het prikt als naalden midden in <mijn|{zijn|haar}> borstkas"]
  vague_chest_discomfort:
    noun: ["vage, wisselende pijn op de borst"]
    short: ["aspecifieke POB, intermitterend", "vage thoracale last, komt en gaat"]
    prose: ["{hij|ze} beschrijft een vage thoracale pijn die komt en gaat", "er is met tussenpozen een moeilijk te omschrijven pijn op de borst"]
    lay: ["<ik heb|{hij|ze} heeft> een rare pijn op de borst die komt en gaat", "<mijn|{zijn|haar}> borst doet af en toe wat zeer, moeilijk uit te leggen", "er zeurt bij vlagen iets in <mijn|{zijn|haar}> borstkas"]
  abrupt_onset:
    noun: ["een plotseling begin"]
    short: ["acuut ontstaan", "peracuut begin"]
    prose: ["de klachten ontstonden peracuut", "het begin was abrupt"]
    lay: ["het kwam in één klap", "het was er van de ene seconde op de andere", "het kwam ineens uit het niets"]
  worse_on_breathing:
    noun: ["pijn die toeneemt bij inademen"]
    short: ["vastzittend aan ademhaling", "erger bij inspiratie"]
    prose: ["de pijn zit vast aan de ademhaling", "diepe inspiratie verergert de pijn"]
    lay: ["het doet meer pijn als <ik|{hij|ze}> diep inadem<|t>", "elke diepe zucht maakt de pijn erger", "de pijn steekt harder bij het inademen"]
  eased_leaning_forward:
    noun: ["pijn die afneemt bij vooroverbuigen"]
    short: ["minder bij vooroverzitten", "verlichting bij vooroverbuigen"]
    prose: ["de pijn neemt af bij vooroverzitten", "vooroverbuigen geeft verlichting"]
    lay: ["het doet minder pijn als <ik|{hij|ze}> vooroverbuig<|t>", "voorover zitten helpt tegen de pijn", "de pijn zakt wat als <ik|{hij|ze}> naar voren leun<|t>"]
  recent_viral_illness:
    noun: ["een recente virusinfectie"]
    short: ["recent viraal infect", "onlangs grippaal beeld"]
    prose: ["{hij|ze} maakte onlangs een virale infectie door", "er ging een griepachtig beeld aan vooraf"]
    lay: ["<ik heb|{hij|ze} heeft> net een griepje gehad", "<ik|{hij|ze}> had kort geleden een virus te pakken", "<ik ben|{hij|ze} is> pas grieperig geweest"]
  tender_on_pressing:
    noun: ["pijn die met druk op te wekken is"]
    short: ["herkenbare drukpijn thoraxwand", "reproduceerbaar bij palpatie"]
    prose: ["palpatie wekt de herkenbare pijn op", "de pijn is met druk op de thoraxwand te reproduceren"]
    lay: ["het doet precies daar pijn als je erop drukt", "<ik|{hij|ze}> kan de pijn opwekken door er met een vinger op te duwen", "duwen op die plek geeft dezelfde pijn"]
  not_tender_on_pressing:
    noun: ["pijn die niet met druk op te wekken is"]
    short: ["niet reproduceerbaar bij palpatie", "thoraxwand niet drukpijnlijk"]
    prose: ["palpatie wekt de pijn niet op", "de thoraxwand is niet drukpijnlijk"]
    lay: ["op de ribben duwen doet niks", "<mijn|{zijn|haar}> borstkas is niet gevoelig als je erop drukt", "<ik|{hij|ze}> kan de pijn niet opwekken door erop te duwen"]
  after_workout:
    noun: ["het ontstaan daags na krachttraining"]
    short: ["ontstaan dag na krachttraining", "begon daags na gewichtheffen"]
    prose: ["de pijn ontstond daags na krachttraining", "{hij|ze} had de dag voor het begin met gewichten getraind"]
    lay: ["het kwam de dag na een zware krachttraining", "<ik|{hij|ze}> had de dag ervoor te fanatiek aan bankdrukken gedaan", "<ik|{hij|ze}> werd ermee wakker na een avond gewichten heffen in de sportschool"]
  racing_heart:
    noun: ["aanhoudende snelle hartkloppingen", "een aanhoudend jagend hart"]
    short: ["snelle palpitaties, aanhoudend", "hartjagen, nog bezig"]
    prose: ["{hij|ze} heeft aanhoudende snelle palpitaties", "{hij|ze} voelt een snelle hartslag die niet zakt"]
    lay: ["<mijn|{zijn|haar}> hart is op hol geslagen en komt niet tot rust", "<mijn|{zijn|haar}> hart gaat aan één stuk door als een razende tekeer", "<mijn|{zijn|haar}> hart blijft maar heel snel bonzen"]
  irregular_heartbeat:
    noun: ["een aanhoudend onregelmatige hartslag", "continue onregelmatige hartkloppingen"]
    short: ["continu irregulaire palpitaties", "voelt hartslag steeds onregelmatig"]
    prose: ["{hij|ze} voelt een voortdurend onregelmatige hartslag", "{hij|ze} beschrijft aanhoudende, irregulaire palpitaties"]
    lay: ["<mijn|{zijn|haar}> hart klopt de hele tijd onregelmatig", "<mijn|{zijn|haar}> hart blijft fladderen zonder enig ritme", "<mijn|{zijn|haar}> hartslag is voortdurend helemaal van slag"]
  racing_episode_over:
    noun: ["een inmiddels gestopte aanval van hartkloppingen van $n minuten", "een spontaan gestopte aanval van hartjagen van $n minuten"]
    short: ["$n min snelle palpitaties, nu over", "aanval hartjagen $n min, spontaan gestopt"]
    prose: ["{hij|ze} had snelle palpitaties die na $n minuten stopten", "{hij|ze} meldt een spontaan beëindigde aanval van hartjagen van $n minuten"]
    lay: ["<mijn|{zijn|haar}> hart sloeg $n minuten op hol en werd toen weer rustig", "<ik|{hij|ze}> had $n minuten heel snelle hartkloppingen die vanzelf overgingen", "<mijn|{zijn|haar}> hart ging $n minuten als een gek tekeer, daarna was het over"]
  skipped_beats:
    noun: ["af en toe een hartoverslag in rust", "losse overslagen van het hart in rust"]
    short: ["incidenteel overslagen in rust", "losse hartoverslagen, in rust"]
    prose: ["{hij|ze} voelt in rust af en toe een overslag", "{hij|ze} beschrijft geïsoleerde hartoverslagen in rust"]
    lay: ["<mijn|{zijn|haar}> hart slaat in rust af en toe een slag over", "<ik|{hij|ze}> voel<|t> soms één rare bons als <ik|{hij|ze}> stilzit", "<mijn|{zijn|haar}> hart maakt nu en dan een sprongetje als <ik|{hij|ze}> rustig in de zetel zit"]
  much_caffeine:
    noun: ["een hoog cafeïnegebruik"]
    short: ["veel cafeïne", "koffie +++"]
    prose: ["{hij|ze} gebruikt veel cafeïne", "{zijn|haar} koffiegebruik is fors"]
    lay: ["<ik|{hij|ze}> drink<|t> sloten koffie", "<ik|{hij|ze}> <leef|leeft> zowat op koffie", "<ik|{hij|ze}> krijg<|t> erg veel cafeïne binnen"]
  normal_on_exertion:
    noun: ["geen klachten bij inspanning"]
    short: ["geen inspanningsklachten", "normale inspanningstolerantie"]
    prose: ["inspanning lokt geen klachten uit", "de inspanningstolerantie is normaal"]
    lay: ["<ik|{hij|ze}> kan sporten zonder last", "traplopen gaat zonder problemen", "<ik|{hij|ze}> merk<|t> niks als <ik|{hij|ze}> <me|zich> inspan<|t>"]
  collapsed_unresponsive:
    noun: ["aanhoudende bewusteloosheid na een collaps"]
    short: ["collaps, niet aanspreekbaar", "in elkaar gezakt, geen reactie"]
    prose: ["{hij|ze} is gecollabeerd en reageert nergens op", "{hij|ze} is bewusteloos na een plotselinge collaps"]
    lay: ["{hij|ze} is in elkaar gezakt en reageert niet meer", "{hij|ze} viel als een blok neer en wordt niet wakker", "{hij|ze} is neergevallen en reageert niet als we {hem|haar} schudden"]
  not_breathing:
    noun: ["geen normale ademhaling"]
    short: ["geen normale ademhaling", "geen effectieve AH"]
    prose: ["er is geen effectieve ademhaling", "{hij|ze} ademt niet normaal"]
    lay: ["{hij|ze} ademt niet meer", "{zijn|haar} borstkas gaat niet meer op en neer", "{hij|ze} ademt niet echt, alleen af en toe een snik"]
  cpr_under_way:
    noun: ["een lopende reanimatie"]
    short: ["reanimatie gaande", "BLS gestart"]
    prose: ["de reanimatie is gaande", "er is gestart met thoraxcompressies"]
    lay: ["iemand geeft hartmassage", "we zijn aan het reanimeren", "een buurman is met borstcompressies begonnen"]
  defibrillator_fetched:
    noun: ["een aangesloten defibrillator"]
    short: ["AED aangesloten", "defi-pads geplakt"]
    prose: ["er is een AED aangesloten", "de elektroden van de defibrillator zijn geplakt"]
    lay: ["we hebben een AED aangesloten", "iemand heeft de plakkers van de AED opgeplakt", "de defibrillator zit erop"]
  fainted_during_sport:
    noun: ["een wegraking tijdens het sporten", "een syncope bij inspanning"]
    short: ["syncope tijdens inspanning", "kort bewustzijnsverlies bij sporten"]
    prose: ["{hij|ze} kreeg een syncope tijdens inspanning", "{hij|ze} verloor kort het bewustzijn tijdens het sporten"]
    lay: ["<ik ben|{hij|ze} is> midden in het hardlopen flauwgevallen", "<ik ben|{hij|ze} is> even weggeraakt tijdens een sprint", "<ik|{hij|ze}> ging in volle wedstrijd even van <mijn|{zijn|haar}> stokje"]
  no_warning:
    noun: ["geen voortekenen"]
    short: ["geen prodromen", "zonder waarschuwing"]
    prose: ["er waren geen prodromen", "de wegraking kwam zonder voorafgaande klachten"]
    lay: ["<ik|{hij|ze}> voelde het niet aankomen", "er was geen enkele waarschuwing", "<ik heb|{hij|ze} heeft> vooraf niks gemerkt"]
  fully_recovered:
    noun: ["een volledig herstel"]
    short: ["volledig hersteld", "weer als vanouds"]
    prose: ["het herstel was vlot en volledig", "{hij|ze} is weer geheel de oude"]
    lay: ["<ik|{hij|ze}> voel<|t> <me|zich> weer helemaal goed", "alles was snel weer normaal", "<ik ben|{hij|ze} is> weer helemaal de oude"]
  fainted_on_standing:
    noun: ["een wegraking bij het opstaan", "een syncope bij het rechtkomen"]
    short: ["syncope bij opstaan", "korte wegraking na overeind komen"]
    prose: ["{hij|ze} verloor kort het bewustzijn bij het opstaan", "{hij|ze} kreeg een syncope bij het overeind komen"]
    lay: ["<ik ben|{hij|ze} is> een paar tellen flauwgevallen toen <ik|{hij|ze}> opstond", "<ik|{hij|ze}> raakte even weg toen <ik|{hij|ze}> uit de stoel kwam", "<ik|{hij|ze}> ging bij het rechtstaan even van <mijn|{zijn|haar}> stokje"]
  fainted_in_hot_crowd:
    noun: ["een korte wegraking in een warme ruimte", "een syncope in een hete, bedompte omgeving"]
    short: ["korte wegraking in warme ruimte", "syncope in hete omgeving"]
    prose: ["{hij|ze} verloor kort het bewustzijn in een oververhitte ruimte", "{hij|ze} had een korte syncope in een warme, bedompte omgeving"]
    lay: ["<ik ben|{hij|ze} is> flauwgevallen in een snikhete zaal", "<ik|{hij|ze}> raakte een paar tellen weg in een bloedhete bus", "<ik|{hij|ze}> ging even van <mijn|{zijn|haar}> stokje in een wachtrij in de hitte"]
  woozy_at_needle:
    noun: ["bijna flauwvallen bij het bloedprikken", "een presyncope bij een bloedafname"]
    short: ["presyncope bij bloedafname", "bijna-collaps bij venapunctie"]
    prose: ["{hij|ze} werd presyncopaal tijdens een bloedafname", "{hij|ze} viel bijna flauw bij een venapunctie"]
    lay: ["<ik ben|{hij|ze} is> bijna flauwgevallen bij het bloedprikken", "<ik|{hij|ze}> ging bijna van <mijn|{zijn|haar}> stokje toen <ik|{hij|ze}> de naald van de bloedafname zag", "<ik|{hij|ze}> werd heel draaierig bij het bloed trekken maar bleef wel bij"]
  no_palpitations:
    noun: ["geen hartkloppingen"]
    short: ["geen palpitaties", "geen hartkloppingen"]
    prose: ["{hij|ze} meldt geen palpitaties", "er zijn geen hartkloppingen geweest"]
    lay: ["<ik heb|{hij|ze} heeft> geen hartkloppingen gehad", "<mijn|{zijn|haar}> hart is niet op hol geslagen", "<ik heb|{hij|ze} heeft> niks geks aan <mijn|{zijn|haar}> hartslag gemerkt"]
  high_pressure_reading:
    noun: ["een hoge bloeddruk bij thuismeting", "verhoogde bloeddrukwaarden"]
    short: ["hoge RR bij thuismeting", "thuis verhoogde tensie"]
    prose: ["{hij|ze} mat thuis een verhoogde bloeddruk", "de thuismeting toont een te hoge tensie"]
    lay: ["<mijn|{zijn|haar}> bloeddruk is te hoog op de meter thuis", "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> bloeddruk gemeten en die is hoog", "het toestel thuis geeft een te hoge bloeddruk aan"]
  severe_headache:
    noun: ["hevige hoofdpijn"]
    short: ["hevige hoofdpijn", "hoofdpijn +++"]
    prose: ["{hij|ze} klaagt over hevige hoofdpijn", "{hij|ze} heeft zeer forse hoofdpijn"]
    lay: ["<ik heb|{hij|ze} heeft> barstende hoofdpijn", "<mijn|{zijn|haar}> hoofd doet vreselijk zeer", "<ik heb|{hij|ze} heeft> knallende koppijn"]
  blurred_vision:
    noun: ["wazig zien"]
    short: ["wazige visus", "troebel zicht"]
    prose: ["{hij|ze} meldt wazig zien", "de visus is troebel geworden"]
    lay: ["<ik|{hij|ze}> zie<|t> wazig", "<mijn|{zijn|haar}> zicht is troebel", "er hangt een waas voor <mijn|{zijn|haar}> ogen"]
  missed_pressure_tablets:
    noun: ["gemiste bloeddrukmedicatie"]
    short: ["antihypertensiva overgeslagen", "bloeddrukmedicatie onregelmatig ingenomen"]
    prose: ["{hij|ze} heeft doses van {zijn|haar} antihypertensivum overgeslagen", "de bloeddrukmedicatie wordt onregelmatig ingenomen"]
    lay: ["<ik ben|{hij|ze} is> <mijn|{zijn|haar}> bloeddrukpillen een paar keer vergeten", "<ik|{hij|ze}> neem<|t> <mijn|{zijn|haar}> pilletjes voor de bloeddruk niet altijd", "<ik heb|{hij|ze} heeft> wat tabletten tegen hoge bloeddruk overgeslagen"]
  sudden_leg_pain:
    noun: ["plotselinge pijn in het [rechterbeen|linkerbeen]"]
    short: ["acute pijn [re|li] been", "plots pijn [rechterbeen|linkerbeen]"]
    prose: ["{hij|ze} kreeg acuut pijn in het [rechterbeen|linkerbeen]", "er ontstond plots pijn in het [rechter|linker] onderste lidmaat"]
    lay: ["<mijn|{zijn|haar}> [rechterbeen|linkerbeen] begon ineens pijn te doen", "er schoot plots een pijn in <mijn|{zijn|haar}> [rechterbeen|linkerbeen] die niet weggaat", "<ik|{hij|ze}> kreeg uit het niets pijn in <mijn|{zijn|haar}> [rechterbeen|linkerbeen]"]
  cold_white_foot:
    noun: ["een koude, witte [rechtervoet|linkervoet]"]
    short: ["[re|li] voet koud en wit", "koude bleke [rechtervoet|linkervoet]"]
    prose: ["de [rechtervoet|linkervoet] is koud en wit", "de [rechtervoet|linkervoet] is wasbleek en duidelijk kouder dan de andere"]
    lay: ["<mijn|{zijn|haar}> [rechtervoet|linkervoet] is spierwit en ijskoud", "<mijn|{zijn|haar}> [rechtervoet|linkervoet] heeft geen kleur meer en is veel kouder dan de andere", "<ik heb|{hij|ze} heeft> een steenkoude, lijkbleke [rechtervoet|linkervoet]"]
  numb_toes:
    noun: ["dove tenen"]
    short: ["doof gevoel tenen", "sensibiliteit tenen verminderd"]
    prose: ["de sensibiliteit van de tenen is verminderd", "{hij|ze} meldt een doof gevoel in de tenen"]
    lay: ["<ik|{hij|ze}> voel<|t> <mijn|{zijn|haar}> tenen bijna niet meer", "<mijn|{zijn|haar}> tenen slapen", "<mijn|{zijn|haar}> tenen zijn voos"]
  swollen_calf:
    noun: ["een gezwollen, pijnlijke [rechterkuit|linkerkuit]", "een dikke, pijnlijke kuit [rechts|links]"]
    short: ["dikke pijnlijke kuit [re|li]", "zwelling + pijn [rechterkuit|linkerkuit]"]
    prose: ["de [rechterkuit|linkerkuit] is gezwollen en drukpijnlijk", "{hij|ze} heeft een pijnlijke zwelling van de [rechterkuit|linkerkuit]"]
    lay: ["<mijn|{zijn|haar}> [rechterkuit|linkerkuit] is dik en doet zeer", "<ik heb|{hij|ze} heeft> pijn in <mijn|{zijn|haar}> [rechterkuit|linkerkuit] en die is dikker dan de andere", "<mijn|{zijn|haar}> [rechterkuit|linkerkuit] is opgezet en voelt als een kramp die niet overgaat"]
  tender_vein_cord:
    noun: ["een rode, harde, pijnlijke ader in het [rechterbeen|linkerbeen]"]
    short: ["rode pijnlijke veneuze streng [re|li] been", "harde, ontstoken oppervlakkige vene [rechterbeen|linkerbeen]"]
    prose: ["er is een rode, drukpijnlijke streng in het verloop van een vene van het [rechterbeen|linkerbeen]", "een oppervlakkige ader van het [rechterbeen|linkerbeen] is verhard, rood en pijnlijk"]
    lay: ["een ader in <mijn|{zijn|haar}> [rechterbeen|linkerbeen] is rood, hard en pijnlijk geworden", "er loopt een zere, rode streng onder het vel van <mijn|{zijn|haar}> [rechterbeen|linkerbeen]", "<ik heb|{hij|ze} heeft> een keiharde, vurige ader op <mijn|{zijn|haar}> [rechterbeen|linkerbeen] die zeer doet"]
  long_journey:
    noun: ["een recente lange reis"]
    short: ["recent lange reis", "onlangs langdurig gereisd"]
    prose: ["{hij|ze} maakte onlangs een lange reis", "er was recent een langdurige zittende reis"]
    lay: ["<ik ben|{hij|ze} is> net terug van een lange vlucht", "<ik heb|{hij|ze} heeft> pas een heel lange busreis gemaakt", "<ik|{hij|ze}> zat onlangs een hele dag in de auto"]
  no_calf_swelling:
    noun: ["geen gezwollen kuit"]
    short: ["kuiten soepel, slank", "geen kuitzwelling"]
    prose: ["de kuiten zijn soepel en symmetrisch", "er is geen zwelling van de kuiten"]
    lay: ["<mijn|{zijn|haar}> kuiten zijn niet dik", "de ene kuit is niet dikker dan de andere", "<ik heb|{hij|ze} heeft> geen opgezette kuit"]
  heavy_legs:
    noun: ["zware benen aan het eind van de dag", "een zwaar gevoel in beide benen 's avonds"]
    short: ["zware benen in de avond", "zwaar gevoel benen bdz einde dag"]
    prose: ["{hij|ze} klaagt over zware benen aan het eind van de dag", "beide benen voelen tegen de avond zwaar aan"]
    lay: ["<mijn|{zijn|haar}> benen zijn 's avonds loodzwaar", "<ik heb|{hij|ze} heeft> aan het eind van de dag zware, vermoeide benen", "allebei <mijn|{zijn|haar}> benen voelen tegen de avond als lood"]
  night_calf_cramp:
    noun: ["een korte nachtelijke kramp in de [rechterkuit|linkerkuit] die na rekken overging"]
    short: ["korte nachtelijke kuitkramp [re|li], over na rekken", "'s nachts kramp [rechterkuit|linkerkuit], snel weg met stretchen"]
    prose: ["{hij|ze} had 's nachts een kramp in de [rechterkuit|linkerkuit] die met rekken snel verdween", "een korte nachtelijke verkramping van de [rechterkuit|linkerkuit] ging over na stretchen"]
    lay: ["<ik|{hij|ze}> had 's nachts kramp in <mijn|{zijn|haar}> [rechterkuit|linkerkuit] en die ging met rekken snel over", "<ik|{hij|ze}> werd wakker van kramp in <mijn|{zijn|haar}> [rechterkuit|linkerkuit], maar even strekken hielp meteen", "<mijn|{zijn|haar}> [rechterkuit|linkerkuit] trok 's nachts even samen tot <ik|{hij|ze}> <mijn|{zijn|haar}> tenen optrok"]
  eased_by_leg_raising:
    noun: ["verlichting met de benen omhoog"]
    short: ["beter bij hoogleggen", "verdwijnt met benen in hoogstand"]
    prose: ["hoogleggen van de benen geeft verlichting", "de klachten verdwijnen in hoogstand"]
    lay: ["het gaat beter met de benen omhoog", "het zakt weg als <ik|{hij|ze}> <mijn|{zijn|haar}> voeten op een kussen leg<|t>", "de benen hoog leggen helpt goed"]
  feet_warm:
    noun: ["warme, goed doorbloede voeten"]
    short: ["voeten warm, goed doorbloed", "voeten bdz warm, normale kleur"]
    prose: ["beide voeten zijn warm en goed doorbloed", "de voeten hebben een normale kleur en temperatuur"]
    lay: ["<mijn|{zijn|haar}> voeten zijn warm en normaal van kleur", "<mijn|{zijn|haar}> voeten zijn niet koud of wit", "<ik heb|{hij|ze} heeft> warme voeten met een gewone kleur"]
  swollen_ankles:
    noun: ["zwelling van beide enkels"]
    short: ["enkeloedeem bdz", "bilateraal malleolair oedeem"]
    prose: ["{hij|ze} heeft beiderzijds enkeloedeem", "beide enkels zijn oedemateus"]
    lay: ["<ik heb|{hij|ze} heeft> twee dikke enkels", "<mijn|{zijn|haar}> enkels zwellen op en <mijn|{zijn|haar}> sokken laten een rand achter", "er zit vocht in allebei <mijn|{zijn|haar}> enkels"]
  wheezy_breathlessness:
    noun: ["benauwdheid met een piepende ademhaling", "kortademigheid en een piepende ademhaling"]
    short: ["dyspneu + piepen", "benauwd, wheezing"]
    prose: ["{hij|ze} is dyspnoïsch met hoorbaar piepen", "{hij|ze} is kortademig met een piepend expirium"]
    lay: ["<ik ben|{hij|ze} is> benauwd en <ik|{hij|ze}> piep<|t>", "<ik|{hij|ze}> krijg<|t> moeilijk lucht en het fluit in <mijn|{zijn|haar}> borst", "<ik ben|{hij|ze} is> kort van adem en <mijn|{zijn|haar}> longen piepen"]
  reliever_no_help:
    noun: ["geen effect van de luchtwegverwijder"]
    short: ["salbutamol zonder effect", "geen reactie op puffs"]
    prose: ["herhaalde salbutamol heeft geen effect", "{hij|ze} reageert niet op {zijn|haar} noodinhalator"]
    lay: ["{zijn|haar} blauwe puffer doet niks meer", "{hij|ze} neemt de ene puf na de andere zonder resultaat", "de Ventolin helpt helemaal niet"]
  reliever_partly_helps:
    noun: ["slechts gedeeltelijk effect van de luchtwegverwijder"]
    short: ["salbutamol deels effect", "onvolledige reactie op puffs"]
    prose: ["salbutamol geeft slechts gedeeltelijk verlichting", "de reactie op de luchtwegverwijder is onvolledig"]
    lay: ["<mijn|{zijn|haar}> blauwe puffer helpt een beetje maar niet genoeg", "de Ventolin werkt maar half", "de pufjes geven wat lucht zonder dat het overgaat"]
  full_sentences:
    noun: ["spreken in volzinnen"]
    short: ["spreekt volzinnen", "praat zonder moeite"]
    prose: ["{hij|ze} spreekt in volzinnen", "{hij|ze} praat zonder adempauzes"]
    lay: ["<ik|{hij|ze}> kan gewoon praten", "<ik|{hij|ze}> kan <mijn|{zijn|haar}> zinnen afmaken zonder naar lucht te happen", "een gesprek voeren lukt prima"]
  inhaler_renewal:
    noun: ["een verzoek om een herhaalrecept voor de inhalator"]
    short: ["herhaalrecept inhalator", "vraagt voorschrift salbutamol"]
    prose: ["{hij|ze} vraagt een herhaalrecept voor {zijn|haar} inhalator", "{hij|ze} komt voor een nieuw voorschrift voor salbutamol"]
    lay: ["<ik heb|{hij|ze} heeft> een nieuw recept nodig voor <mijn|{zijn|haar}> puffer", "<mijn|{zijn|haar}> inhalator is bijna leeg en <ik heb|{hij|ze} heeft> geen voorschrift meer", "<ik|{hij|ze}> wil graag een herhaalrecept voor Ventolin"]
  cannot_lie_flat:
    noun: ["benauwdheid bij platliggen"]
    short: ["orthopneu", "dyspneu, kan niet platliggen"]
    prose: ["{hij|ze} is orthopnoïsch", "platliggen is door de dyspneu onmogelijk"]
    lay: ["{hij|ze} stikt bijna zodra {hij|ze} gaat liggen", "{hij|ze} moet rechtop zitten om lucht te krijgen", "{hij|ze} kan van benauwdheid niet plat liggen"]
  frothy_sputum:
    noun: ["roze, schuimend sputum"]
    short: ["roze schuimend sputum", "geeft rozig schuim op"]
    prose: ["{hij|ze} geeft roze, schuimend sputum op", "het sputum is schuimig en rozig"]
    lay: ["{hij|ze} geeft roze schuim op", "er komt rozig schuim uit {zijn|haar} mond", "{zijn|haar} fluimen zijn roze en vol belletjes"]
  breathless_on_exertion:
    noun: ["ongewone kortademigheid bij inspanning", "toegenomen dyspnée d'effort"]
    short: ["toegenomen dyspnée d'effort", "meer kortademig bij inspanning"]
    prose: ["{hij|ze} is bij inspanning kortademiger dan gewoonlijk", "{hij|ze} meldt toegenomen inspanningsdyspneu"]
    lay: ["<ik ben|{hij|ze} is> bij het lopen veel sneller buiten adem dan anders", "<ik|{hij|ze}> hijg<|t> op de trap meer dan normaal", "<ik|{hij|ze}> raak<|t> ongewoon snel buiten adem als <ik|{hij|ze}> iets doe<|t>"]
  weight_gain:
    noun: ["een gewichtstoename van $n kg"]
    short: ["+$n kg", "$n kg aangekomen"]
    prose: ["{hij|ze} is $n kg aangekomen", "het gewicht is met $n kg gestegen"]
    lay: ["<ik ben|{hij|ze} is> $n kilo aangekomen", "de weegschaal geeft $n kilo meer aan", "<ik ben|{hij|ze} is> $n kilo bijgekomen"]
  sudden_breathlessness:
    noun: ["plotselinge kortademigheid", "acuut ontstane dyspneu"]
    short: ["acute dyspneu", "plots kortademig"]
    prose: ["{hij|ze} werd acuut dyspnoïsch", "er ontstond plotseling kortademigheid"]
    lay: ["<ik|{hij|ze}> werd ineens benauwd en dat blijft zo", "<ik|{hij|ze}> kom<|t> plots adem tekort", "<ik|{hij|ze}> raakte uit het niets buiten adem"]
  choking_on_food:
    noun: ["verstikking door voedsel", "een luchtwegobstructie door voedsel"]
    short: ["verslikt in voedsel, luchtweg dicht", "luchtwegobstructie door voedselbrok"]
    prose: ["{hij|ze} stikt in een stuk voedsel", "een voedselbrok sluit de luchtweg af"]
    lay: ["{hij|ze} stikt in een stuk vlees", "{hij|ze} heeft zich verslikt en er komt geen lucht meer door", "er zit eten vast in {zijn|haar} luchtpijp"]
  cannot_cough_or_speak:
    noun: ["niet kunnen hoesten of spreken"]
    short: ["kan niet hoesten of spreken", "geen geluid, hoesten lukt niet"]
    prose: ["{hij|ze} kan hoesten noch spreken", "{hij|ze} maakt geen geluid en kan niet hoesten"]
    lay: ["{hij|ze} kan niet hoesten of praten", "er komt geen geluid uit, zelfs geen kuch", "{zijn|haar} mond staat open maar roepen of hoesten lukt niet"]
  back_blows_failed:
    noun: ["rugslagen zonder effect"]
    short: ["rugslagen zonder effect", "slagen op rug niet effectief"]
    prose: ["rugslagen hadden geen effect", "slagen tussen de schouderbladen hebben niets losgemaakt"]
    lay: ["we hebben op {zijn|haar} rug geslagen maar er komt niks uit", "op de rug kloppen helpt niet", "we hebben tevergeefs tussen {zijn|haar} schouderbladen geslagen"]
  clutching_throat:
    noun: ["grijpen naar de keel"]
    short: ["grijpt naar keel", "handen aan de hals"]
    prose: ["{hij|ze} grijpt naar de keel", "{hij|ze} houdt de handen om de hals"]
    lay: ["{hij|ze} grijpt naar {zijn|haar} keel", "{hij|ze} heeft beide handen om {zijn|haar} hals", "{hij|ze} klauwt steeds naar {zijn|haar} keel"]
  coughing_fit_on_drink:
    noun: ["een korte hoestbui na verslikken bij het drinken"]
    short: ["korte hoestbui na verslikken in water", "verslikt in slok drinken, kort gehoest"]
    prose: ["{hij|ze} had een korte hoestbui na verslikken in water", "{hij|ze} verslikte zich bij het drinken en hoestte kort"]
    lay: ["<ik|{hij|ze}> verslikte <me|zich> in een slok water en moest even flink hoesten", "een slok schoot in het verkeerde keelgat en <ik|{hij|ze}> kreeg een hoestbui", "<ik heb|{hij|ze} heeft> even de longen uit <mijn|{zijn|haar}> lijf gehoest na een verkeerde slok"]
  more_purulent_sputum:
    noun: ["toegenomen purulent sputum"]
    short: ["toename sputum, purulent", "meer sputum, groen"]
    prose: ["het sputum is toegenomen en purulent geworden", "{hij|ze} geeft meer en groen sputum op"]
    lay: ["er komt meer slijm op dan anders en het is groen", "<ik heb|{hij|ze} heeft> veel meer fluimen, geelgroen van kleur", "<mijn|{zijn|haar}> slijm is groen geworden en het is veel meer"]
  no_haemoptysis:
    noun: ["geen bloed bij het hoesten"]
    short: ["geen hemoptoë", "geen bloed bij hoesten"]
    prose: ["er is geen hemoptoë", "{hij|ze} heeft geen bloed opgehoest"]
    lay: ["<ik|{hij|ze}> hoest geen bloed op", "er komt geen bloed mee als <ik|{hij|ze}> hoest", "<ik heb|{hij|ze} heeft> nooit bloed opgehoest"]
  coughing_much_blood:
    noun: ["massale hemoptoë", "fors bloedverlies bij het hoesten"]
    short: ["forse hemoptoë", "hoest helderrood bloed +++"]
    prose: ["{hij|ze} heeft massale hemoptoë", "{hij|ze} hoest grote hoeveelheden helderrood bloed op"]
    lay: ["<ik|{hij|ze}> hoest monden vol helderrood bloed op", "<ik heb|{hij|ze} heeft> een hele kom bloed opgehoest", "het bloed gutst eruit telkens als <ik|{hij|ze}> hoest"]
  blood_streaked_sputum:
    noun: ["sliertjes bloed in het sputum", "geringe hemoptoë"]
    short: ["bloedsliertjes in sputum", "geringe hemoptoë"]
    prose: ["{hij|ze} hoest sputum met bloedbijmenging op", "{hij|ze} meldt hemoptoë van geringe omvang"]
    lay: ["er zitten streepjes bloed in wat <ik|{hij|ze}> ophoest", "<ik|{hij|ze}> hoest slijm op met een beetje bloed erin", "<ik|{hij|ze}> zie<|t> rode sliertjes in <mijn|{zijn|haar}> fluimen als <ik|{hij|ze}> hoest"]
  weight_loss:
    noun: ["een gewichtsverlies van $n kg"]
    short: ["$n kg afgevallen", "vermagering $n kg"]
    prose: ["{hij|ze} is $n kg afgevallen", "er is een gewichtsverlies van $n kg"]
    lay: ["<ik ben|{hij|ze} is> $n kilo afgevallen", "<ik ben|{hij|ze} is> $n kilo vermagerd", "er is $n kilo af gegaan"]
  spat_blood_once:
    noun: ["eenmalig wat bloed spugen", "eenmalig bloed in het speeksel"]
    short: ["1x spoortje bloed gespuugd", "eenmalig bloederig speeksel"]
    prose: ["{hij|ze} heeft eenmalig wat bloed uitgespuugd", "{hij|ze} zag één keer een spoor bloed in het speeksel"]
    lay: ["<ik heb|{hij|ze} heeft> één keer een beetje bloed uitgespuugd", "er zat één keer wat bloed in <mijn|{zijn|haar}> speeksel", "<ik|{hij|ze}> spuwde één klein rood kloddertje uit"]
  after_nosebleed:
    noun: ["een korte, gestopte bloedneus vlak ervoor"]
    short: ["direct na korte epistaxis, gestopt", "na kleine neusbloeding, nu droog"]
    prose: ["dit volgde op een korte epistaxis die is gestopt", "{hij|ze} had net een kleine, vanzelf gestelpte neusbloeding gehad"]
    lay: ["<ik|{hij|ze}> had net een kleine bloedneus gehad die vanzelf stopte", "het was vlak na een korte neusbloeding, die nu over is", "<mijn|{zijn|haar}> neus had net daarvoor even gebloed en is nu droog"]
  no_cough:
    noun: ["geen hoest"]
    short: ["geen hoest", "hoest niet"]
    prose: ["{hij|ze} hoest niet", "er zijn geen hoestklachten"]
    lay: ["<ik|{hij|ze}> hoest niet", "<ik heb|{hij|ze} heeft> geen hoest", "<ik heb|{hij|ze} heeft> helemaal niet gehoest"]
  widespread_hives:
    noun: ["galbulten over het hele lichaam", "gegeneraliseerde urticaria"]
    short: ["gegeneraliseerde urticaria", "diffuus galbulten"]
    prose: ["{hij|ze} heeft gegeneraliseerde urticaria", "romp en ledematen zitten vol kwaddels"]
    lay: ["<ik|{hij|ze}> zit onder de galbulten", "<ik heb|{hij|ze} heeft> overal netelroos", "<mijn|{zijn|haar}> hele lijf staat vol dikke rode plekken als van brandnetels"]
  throat_swelling:
    noun: ["zwelling van tong en keel"]
    short: ["zwelling tong + keel", "angio-oedeem tong/farynx"]
    prose: ["tong en keel zijn gezwollen", "er is angio-oedeem van de tong en de farynx"]
    lay: ["<mijn|{zijn|haar}> tong zwelt op en <mijn|{zijn|haar}> keel gaat dicht", "<mijn|{zijn|haar}> keel knijpt dicht en <mijn|{zijn|haar}> tong voelt enorm", "<ik heb|{hij|ze} heeft> een dikke tong en een opgezwollen keel"]
  no_throat_swelling:
    noun: ["geen zwelling van tong of keel"]
    short: ["geen zwelling tong/keel", "geen orofaryngeaal oedeem"]
    prose: ["er is geen zwelling van tong of keel", "er is geen oedeem van de orofarynx"]
    lay: ["<mijn|{zijn|haar}> tong en keel zijn niet gezwollen", "er is niks dik in <mijn|{zijn|haar}> mond of keel", "<mijn|{zijn|haar}> keel zit niet dicht en <mijn|{zijn|haar}> tong is normaal"]
  after_nuts:
    noun: ["het ontstaan na het eten van noten"]
    short: ["na eten van noten", "na inname noten"]
    prose: ["de klachten ontstonden na het eten van noten", "{hij|ze} had net iets met noten gegeten"]
    lay: ["het kwam na het eten van cashewnoten", "<ik|{hij|ze}> had net notentaart gegeten", "er zaten noten in wat <ik|{hij|ze}> vlak daarvoor at"]
  took_antihistamine:
    noun: ["een al ingenomen antihistaminicum"]
    short: ["antihistaminicum ingenomen", "al antihistaminicum p.o. gehad"]
    prose: ["{hij|ze} heeft een antihistaminicum ingenomen", "er is al een oraal antihistaminicum gebruikt"]
    lay: ["<ik heb|{hij|ze} heeft> een allergiepilletje genomen", "<ik heb|{hij|ze} heeft> al cetirizine geslikt", "<ik|{hij|ze}> nam al een tablet tegen allergie"]
  local_sting_swelling:
    noun: ["een plaatselijke zwelling door een wespensteek op de [rechter|linker]onderarm"]
    short: ["wespensteek [re|li] onderarm, lokale zwelling", "lokale reactie op wespensteek onderarm [rechts|links]"]
    prose: ["een wespensteek gaf een lokale zwelling van de [rechter|linker]onderarm", "{hij|ze} heeft een lokale reactie op een wespensteek aan de [rechter|linker]onderarm"]
    lay: ["<ik ben|{hij|ze} is> door een wesp in <mijn|{zijn|haar}> [rechter|linker]onderarm gestoken en die plek is dik", "<ik heb|{hij|ze} heeft> een flinke bult op <mijn|{zijn|haar}> [rechter|linker]onderarm van een wespensteek", "<mijn|{zijn|haar}> [rechter|linker]onderarm is opgezwollen rond een wespensteek"]
  no_hives:
    noun: ["geen galbulten elders"]
    short: ["elders geen urticaria", "huid verder gaaf"]
    prose: ["elders zijn er geen urticaria", "de huid is verder niet afwijkend"]
    lay: ["<ik heb|{hij|ze} heeft> nergens anders bulten", "de rest van <mijn|{zijn|haar}> huid ziet er normaal uit", "er is verder niks op <mijn|{zijn|haar}> lichaam verschenen"]
  tall_and_thin:
    noun: ["een lange, magere bouw"]
    short: ["lang en mager", "leptosome bouw"]
    prose: ["{hij|ze} is lang en mager", "{hij|ze} heeft een leptosome lichaamsbouw"]
    lay: ["<ik ben|{hij|ze} is> lang en dun", "<ik ben|{hij|ze} is> nogal een bonenstaak", "<ik ben|{hij|ze} is> altijd groot en mager geweest"]
  family_heart_attack:
    noun: ["vroeg coronairlijden in de familie"]
    short: ["fam. belast voor coronairlijden", "vader jong coronairlijden"]
    prose: ["{zijn|haar} vader had op jonge leeftijd coronairlijden", "de familieanamnese is positief voor vroeg coronairlijden"]
    lay: ["<mijn|{zijn|haar}> vader had al jong verstopte kransslagaders", "<mijn|{zijn|haar}> vader is jong aan zijn kransslagaders geholpen", "vroege problemen met de kransslagaders zitten bij <mijn|{zijn|haar}> vader in de familie"]
  family_sudden_death:
    noun: ["een plotse dood in de familie"]
    short: ["fam. plotse dood", "familielid jong plots overleden"]
    prose: ["een naast familielid is jong plotseling overleden", "de familieanamnese vermeldt een onverklaarde plotse dood"]
    lay: ["iemand uit <mijn|{zijn|haar}> naaste familie is heel jong plots overleden", "een broer van <mij|{hem|haar}> is jong zomaar doodgevallen", "er is in <mijn|{zijn|haar}> familie iemand jong en onverklaard ineens gestorven"]
  new_pressure_tablet:
    noun: ["een recent gestart bloeddrukmiddel"]
    short: ["nieuw antihypertensivum", "recent bloeddrukverlager gestart"]
    prose: ["er is onlangs een antihypertensivum gestart", "{hij|ze} gebruikt sinds kort een nieuw middel tegen hypertensie"]
    lay: ["<ik ben|{hij|ze} is> net met een nieuwe bloeddrukpil begonnen", "de huisarts heeft er pas een pilletje voor <mijn|{zijn|haar}> bloeddruk bij gedaan", "<ik|{hij|ze}> slik<|t> sinds kort iets nieuws tegen hoge bloeddruk"]
  on_ace_inhibitor:
    noun: ["het gebruik van een ACE-remmer"]
    short: ["ACE-remmer", "gebruikt lisinopril"]
    prose: ["{hij|ze} gebruikt een ACE-remmer", "{zijn|haar} medicatie omvat perindopril"]
    lay: ["<ik|{hij|ze}> slik<|t> lisinopril", "<ik|{hij|ze}> neem<|t> perindopril", "<ik|{hij|ze}> krijg<|t> enalapril van de huisarts"]
  previous_thrombosis:
    noun: ["een vroeger trombosebeen"]
    short: ["status na DVT", "trombosebeen jaren geleden"]
    prose: ["{hij|ze} maakte vroeger een diepe veneuze trombose door", "{hij|ze} had jaren geleden een DVT"]
    lay: ["<ik heb|{hij|ze} heeft> jaren geleden een trombosebeen gehad", "<ik|{hij|ze}> had ooit een bloedklonter in <mijn|{zijn|haar}> been", "<ik ben|{hij|ze} is> vroeger behandeld voor trombose in een been"]
  varicose_veins:
    noun: ["spataderen"]
    short: ["varices", "varicosis benen"]
    prose: ["{hij|ze} heeft varices aan de benen", "{hij|ze} is bekend met varicosis"]
    lay: ["<ik heb|{hij|ze} heeft> spataderen", "<ik heb|{hij|ze} heeft> dikke kronkelende aders op <mijn|{zijn|haar}> benen", "<ik|{hij|ze}> loop<|t> al lang met spataders rond"]
  recent_operation:
    noun: ["een operatie $n dagen geleden"]
    short: ["OK $n dgn geleden", "dag $n postop"]
    prose: ["{hij|ze} is $n dagen geleden geopereerd", "{hij|ze} is $n dagen postoperatief"]
    lay: ["<ik ben|{hij|ze} is> $n dagen geleden geopereerd", "<ik ben|{hij|ze} is> $n dagen terug onder het mes geweest", "<mijn|{zijn|haar}> operatie was $n dagen geleden"]
  ex_smoker:
    noun: ["roken in het verleden"]
    short: ["{ex-roker|ex-rookster}", "roken gestaakt"]
    prose: ["{hij|ze} is gestopt met roken", "{hij|ze} heeft vroeger gerookt"]
    lay: ["<ik ben|{hij|ze} is> jaren geleden gestopt met roken", "<ik|{hij|ze}> rookte vroeger", "<ik ben|{hij|ze} is> al lang van de sigaretten af"]

presentations:
  acs_with_crushing_pain:
    reason: "Drukkende pijn op de borst met uitstraling naar arm en kaak kan wijzen op een acuut coronair syndroom."
    action: "Houd volledige rust en zorg direct voor een ecg. Houd een AED bij de hand en laat de persoon niet zelf rijden."
    diagnosis: "een hartinfarct"
  acs_mistaken_for_indigestion:
    reason: "Bij diabetes kan branden op de borst met zweten, zonder effect van maagzuurmiddelen, op een atypisch verlopend hartinfarct wijzen."
    action: "Houd rust en zorg direct voor een ecg. Ga niet uit van maagklachten en blijf bij de persoon."
    diagnosis: "een hartinfarct"
  resolved_rest_angina_after_stent:
    reason: "Bij een coronaire stent kan langdurige drukkende borstpijn in rust wijzen op een acuut coronair syndroom, ook als de pijn weg is."
    action: "Houd rust, zorg direct voor een ecg en laat troponine bepalen. Laat de persoon niet zelf rijden en houd een AED bij de hand."
    diagnosis: "instabiele angina pectoris"
  aortic_dissection_with_chest_pain:
    reason: "Plotselinge, scheurende pijn op de borst die naar de rug trekt, kan wijzen op een aortadissectie."
    action: "Zorg voor strikte rust en meet de bloeddruk aan beide armen. Geef geen aspirine of antistolling vóór de beeldvorming."
    diagnosis: "een aortadissectie"
  small_pneumothorax_stable:
    reason: "Plotselinge eenzijdige pijn op de borst, erger bij inademen, kan wijzen op een klaplong die vooralsnog goed verdragen wordt."
    action: "Houd rust en laat een longfoto en een ecg maken. Sla direct alarm bij benauwdheid of neiging tot flauwvallen."
    diagnosis: "een spontane klaplong"
  pericarditis_in_young_adult:
    reason: "Op deze leeftijd past scherpe borstpijn die afneemt bij vooroverbuigen, zonder benauwdheid, bij pericarditis en is onderzoek nodig."
    action: "Vermijd inspanning en laat een ecg en bloedonderzoek doen. Sla direct alarm bij benauwdheid of neiging tot flauwvallen."
    diagnosis: "een acute pericarditis"
  vague_chest_pain_in_young_adult:
    reason: "Op deze leeftijd is vage borstpijn met een normale pols en zonder benauwdheid zelden ernstig, maar een ecg blijft nodig."
    action: "Laat bij aankomst een ecg maken en zo nodig verder onderzoek doen. Sla direct alarm bij drukkende pijn, zweten of benauwdheid."
    diagnosis: "aspecifieke thoracale pijn"
  chest_wall_strain_after_workout:
    reason: "Op deze leeftijd past met druk op te wekken borstpijn na krachttraining, zonder benauwdheid, bij een spierverrekking."
    action: "Stop even met krachttraining en neem zo nodig paracetamol. Zoek direct hulp bij benauwdheid, flauwvallen of drukkende pijn."
    diagnosis: "een verrekte borstspier"
  familiar_reflux_after_meals:
    reason: "Op deze leeftijd past branden met zure oprispingen na het eten, dat met maagzuurmiddelen verdwijnt, bij gewone reflux."
    action: "Eet kleinere porties en ga daarna niet meteen liggen. Zoek direct hulp bij drukkende pijn, pijn bij inspanning of zwarte ontlasting."
    diagnosis: "maagzuurreflux"
  sustained_tachyarrhythmia:
    reason: "Een aanhoudend zeer snelle hartslag met duizeligheid kan wijzen op een slecht verdragen ritmestoornis."
    action: "Laat de persoon liggen, zorg voor een ecg en bewaak het ritme. Houd een AED bij de hand."
    diagnosis: "een ventrikeltachycardie"
  new_irregular_pulse_well_tolerated:
    reason: "Een onregelmatige, wat snelle pols zonder borstpijn of benauwdheid past bij een goed verdragen ritmestoornis die onderzoek vraagt."
    action: "Laat een ecg en bloedonderzoek doen. Sla direct alarm bij flauwvallen, pijn op de borst, spraakproblemen of eenzijdig krachtsverlies."
    diagnosis: "boezemfibrilleren"
  racing_heart_episode_resolved:
    reason: "Een gestopte aanval van hartjagen zonder wegraking of borstpijn vraagt om een ecg, maar wijst niet op direct gevaar."
    action: "Laat een ecg maken en vermijd opwekkende middelen. Sla direct alarm bij een nieuwe aanval of neiging tot flauwvallen."
    diagnosis: "een supraventriculaire tachycardie"
  isolated_skipped_beats:
    reason: "Losse overslagen in rust, zonder wegraking of inspanningsklachten, passen bij onschuldige extrasystolen."
    action: "Beperk cafeïne, alcohol en tabak en bespreek het met de huisarts. Zoek direct hulp bij flauwvallen, borstpijn of aanhoudend hartjagen."
    diagnosis: "onschuldige extrasystolie"
  witnessed_cardiac_arrest:
    reason: "Bij iemand die niet reageert en niet normaal ademt, moet van een hartstilstand worden uitgegaan."
    action: "Start borstcompressies of ga er zonder onderbreking mee door. Sluit zo snel mogelijk een AED aan en volg de instructies."
    diagnosis: "ventrikelfibrilleren"
  simple_faint_needing_ecg:
    reason: "Een korte wegraking in de warmte met volledig herstel past bij gewoon flauwvallen, maar vraagt om een ecg."
    action: "Laat een ecg, een glucosemeting en zo nodig een zwangerschapstest doen. Ga bij herhaling liggen met de benen omhoog en sla alarm."
    diagnosis: "een vasovagale syncope"
  heart_block_with_blackout:
    reason: "Een wegraking zonder voortekenen met een zeer trage pols kan wijzen op een ernstige geleidingsstoornis van het hart."
    action: "Laat de persoon liggen, zorg voor een ecg en bewaak het ritme. Geef geen hartvertragende medicijnen en houd een AED bij de hand."
    diagnosis: "een totaal AV-blok"
  exertional_syncope_with_family_history:
    reason: "Een wegraking zonder voortekenen bij inspanning, met plotse dood in de familie, kan wijzen op een gevaarlijke ritmestoornis."
    action: "Sta geen inspanning toe, zorg voor een ecg en bewaak het ritme. Blijf erbij, met een AED bij de hand."
    diagnosis: "een hypertrofische cardiomyopathie"
  orthostatic_faint_in_older_adult:
    reason: "Flauwvallen bij opstaan na een nieuw bloeddrukmiddel, met volledig herstel, past bij orthostase maar vraagt op deze leeftijd onderzoek."
    action: "Laat een ecg maken, de bloeddruk liggend en staand meten en de medicatie nakijken. Help bij het opstaan en sla alarm bij herhaling."
    diagnosis: "orthostatische hypotensie door medicatie"
  near_faint_at_blood_test:
    reason: "Bijna flauwvallen bij een bloedafname, met volledig herstel, past bij een onschuldige vasovagale reactie."
    action: "Drink en eet wat, en laat voortaan liggend prikken. Zoek hulp bij flauwvallen tijdens inspanning, zonder aanleiding of met hartkloppingen."
    diagnosis: "een vasovagale reactie"
  hypertensive_emergency_with_headache:
    reason: "Een zeer hoge bloeddruk met hevige hoofdpijn en wazig zien kan wijzen op schade aan hersenen of netvlies."
    action: "Laat halfzittend rusten en let op bewustzijn, spraak en kracht. Verlaag de bloeddruk niet zonder medisch advies."
    diagnosis: "een hypertensieve encefalopathie"
  severe_hypertension_without_symptoms:
    reason: "Een zeer hoge bloeddruk zonder pijn of benauwdheid wijst niet op acute orgaanschade, maar vraagt controle en onderzoek."
    action: "Meet opnieuw in rust en laat onderzoek doen, zonder medicijnen te verdubbelen. Sla alarm bij hoofdpijn, borstpijn, krachtsverlies of slechter zien."
    diagnosis: "een ongecompliceerde ernstige hypertensie"
  mildly_raised_pressure_reading:
    reason: "Een matig verhoogde bloeddruk zonder pijn wijst niet op een acute complicatie en kan bij een gewone controle worden besproken."
    action: "Noteer de bloeddruk 's ochtends en 's avonds in rust voor de huisarts. Zoek direct hulp bij hevige hoofdpijn, borstpijn, benauwdheid of krachtsverlies."
    diagnosis: "essentiële hypertensie"
  acute_leg_ischaemia:
    reason: "Plotselinge beenpijn met een koude, witte voet kan wijzen op een afgesloten slagader die het been bedreigt."
    action: "Houd de persoon nuchter en leg het been iets lager, zonder warmte of druk. Schakel een vaatchirurg in."
    diagnosis: "een acute arteriële afsluiting"
  suspected_calf_thrombosis:
    reason: "Eén gezwollen, pijnlijke kuit zonder benauwdheid kan op een trombosebeen wijzen en vraagt onderzoek."
    action: "Laat een D-dimeer of een echo doen en masseer de kuit niet. Sla direct alarm bij benauwdheid of pijn op de borst."
    diagnosis: "een diepe veneuze trombose"
  superficial_leg_vein_thrombosis:
    reason: "Een rode, harde ader zonder benauwdheid past bij een oppervlakkige trombose, waarbij uitbreiding naar de diepe aders moet worden uitgesloten."
    action: "Laat een echo maken, blijf lopen en masseer het been niet. Sla direct alarm bij benauwdheid, pijn op de borst of een dik been."
    diagnosis: "een oppervlakkige tromboflebitis"
  heavy_legs_with_varicose_veins:
    reason: "Zware benen in de avond die verbeteren bij hoogleggen, zonder gezwollen kuit, passen bij veneuze insufficiëntie."
    action: "Wandel, leg de benen hoog en bespreek steunkousen met de huisarts. Zoek direct hulp bij één dikke kuit of benauwdheid."
    diagnosis: "chronische veneuze insufficiëntie"
  night_calf_cramp_resolved:
    reason: "Een korte nachtelijke kramp die met rekken overgaat, zonder dikke kuit en met normaal lopen, past bij een gewone spierkramp."
    action: "Rek de kuiten voor het slapen en drink voldoende. Zoek direct hulp als de kuit dik wordt of pijnlijk blijft, of bij benauwdheid."
    diagnosis: "een onschuldige kuitkramp"
  acute_severe_asthma_attack:
    reason: "Benauwdheid met piepen die spreken onmogelijk maakt en niet op de luchtwegverwijder reageert, kan wijzen op een levensbedreigende astma-aanval."
    action: "Laat de persoon rechtop zitten en herhaal de luchtwegverwijder. Geef zuurstof zodra die beschikbaar is."
    diagnosis: "een ernstige astma-aanval"
  acute_pulmonary_oedema:
    reason: "Ernstige benauwdheid met schuimend sputum en niet plat kunnen liggen kan wijzen op acuut longoedeem."
    action: "Zet de persoon rechtop met de benen omlaag en geef zuurstof zodra die er is. Laat niet liggen of drinken."
    diagnosis: "acuut longoedeem"
  pulmonary_embolism_after_operation:
    reason: "Plotselinge kortademigheid met pijn op de borst na een recente operatie kan wijzen op een longembolie."
    action: "Laat halfzittend rusten, zonder te lopen, en geef zuurstof bij een lage saturatie. Zorg voor een ecg en beeldvorming van de longen."
    diagnosis: "een longembolie"
  painless_acs_in_older_diabetic:
    reason: "Op deze leeftijd en bij diabetes kan plotselinge kortademigheid met zweten en misselijkheid wijzen op een hartinfarct, ook zonder borstpijn."
    action: "Laat halfzittend rusten, zorg direct voor een ecg en meet de glucose. Sta geen inspanning toe en houd een AED bij de hand."
    diagnosis: "een stil hartinfarct"
  complete_choking_on_food:
    reason: "Verstikking waarbij hoesten en spreken niet lukken, wijst op een volledig afgesloten luchtweg."
    action: "Wissel vijf slagen tussen de schouderbladen af met vijf buikstoten. Start de reanimatie als de persoon bewusteloos raakt."
    diagnosis: "een voedselbrok in het strottenhoofd"
  moderate_asthma_attack:
    reason: "Benauwdheid met piepen die deels op de inhalator reageert, met normaal spreken, past bij een matige astma-aanval die behandeling vraagt."
    action: "Blijf rechtop zitten, herhaal de luchtwegverwijder en laat de piekstroom meten. Sla direct alarm als praten moeilijk wordt of de lippen blauw kleuren."
    diagnosis: "een matige astma-aanval"
  copd_flare_without_distress:
    reason: "Bij COPD passen meer kortademigheid en purulent sputum, met normaal spreken, bij een longaanval zonder ademnood."
    action: "Gebruik de luchtwegverwijder, laat longen en behandeling beoordelen en geef zuurstof alleen getitreerd. Sla direct alarm bij sufheid of moeite met praten."
    diagnosis: "een COPD-exacerbatie"
  gradual_heart_failure_congestion:
    reason: "Bij hartfalen passen kortademigheid bij inspanning en dikke enkels, met normaal spreken, bij overvulling zonder ademnood."
    action: "Blijf halfzittend en laat een ecg, bloedonderzoek en een longfoto doen om de behandeling aan te passen. Sla direct alarm bij benauwdheid in rust."
    diagnosis: "gedecompenseerd hartfalen"
  unexplained_exertional_breathlessness:
    reason: "Ongewone kortademigheid bij inspanning, met normale saturatie en zonder borstpijn, wijst niet op ademnood maar vraagt onderzoek van hart, longen en bloed."
    action: "Beperk inspanning en laat een ecg, bloedonderzoek en een longfoto doen. Sla direct alarm bij benauwdheid in rust, borstpijn of flauwvallen."
    diagnosis: "beginnend hartfalen"
  drink_went_down_the_wrong_way:
    reason: "Een korte hoestbui na verslikken bij het drinken, met volledig herstel en zonder benauwdheid, wijst niet op een afsluiting."
    action: "Drink rustig en rechtop zittend. Zoek hulp bij koorts, aanhoudend hoesten, benauwdheid of herhaald verslikken."
    diagnosis: "een onschuldige verslikking"
  inhaler_renewal_in_stable_asthma:
    reason: "Een verzoek om een herhaalrecept voor de inhalator, zonder benauwdheid, wijst niet op een aanval."
    action: "Vernieuw het recept voordat de inhalator leeg is en laat de inhalatietechniek nakijken. Zoek direct hulp bij piepen of benauwdheid."
    diagnosis: "goed ingesteld astma"
  pneumonia_with_quiet_hypoxia:
    reason: "Hoesten en koorts met een zeer lage saturatie kunnen wijzen op een ernstige longontsteking, ook als de klachten meevallen."
    action: "Zet de persoon rechtop en geef zuurstof zodra die beschikbaar is. Bewaak ademhaling, bloeddruk en bewustzijn."
    diagnosis: "een ernstige longontsteking"
  stable_community_pneumonia:
    reason: "Productieve hoest met koorts en kortademigheid bij inspanning, bij een normale saturatie, past bij een longontsteking zonder alarmtekens."
    action: "Laat de longen beluisteren en een foto maken, en blijf drinken. Sla direct alarm bij verwardheid of benauwdheid in rust."
    diagnosis: "een longontsteking"
  simple_viral_bronchitis:
    reason: "Productieve hoest zonder koorts of benauwdheid past bij een gewone virale bronchitis."
    action: "Neem rust, drink voldoende en vermijd rook. Zoek hulp bij koorts, benauwdheid, bloed in het slijm of meer dan drie weken hoesten."
    diagnosis: "een virale bronchitis"
  lingering_cough_after_virus:
    reason: "Een droge hoest na een virusinfectie, zonder koorts of benauwdheid, past bij geprikkelde luchtwegen die vanzelf herstellen."
    action: "Drink iets warms met honing en vermijd rook. Zoek hulp bij koorts, benauwdheid, bloed ophoesten of meer dan drie weken hoesten."
    diagnosis: "een postvirale hoest"
  dry_cough_on_ace_inhibitor:
    reason: "Alleen een droge hoest bij gebruik van een ACE-remmer, zonder benauwdheid, past bij een onschuldige bijwerking."
    action: "Bespreek het middel met de voorschrijver en stop er niet zelf mee. Zoek direct hulp bij een gezwollen gezicht, benauwdheid of bloed ophoesten."
    diagnosis: "kriebelhoest door de ACE-remmer"
  massive_haemoptysis:
    reason: "Veel bloed ophoesten met benauwdheid doet vrezen dat de luchtwegen vollopen."
    action: "Laat de persoon voorover zitten en uitspugen, en geef zuurstof zodra die er is. Geef niets te drinken en meld eventuele bloedverdunners."
    diagnosis: "een gescheurde bronchiale slagader"
  blood_streaked_sputum_in_smoker:
    reason: "Bij iemand die rookt kan bloed in het sputum op een longafwijking wijzen, ook zonder benauwdheid."
    action: "Laat beeldvorming van de longen en bloedonderzoek doen. Sla direct alarm als het bloeden toeneemt of benauwdheid ontstaat."
    diagnosis: "longkanker"
  blood_spat_after_nosebleed:
    reason: "Eenmalig bloed spugen na een gestopte bloedneus, zonder hoesten, past bij bloed uit de neus."
    action: "Snuit niet hard en knijp de neus bij nieuw bloeden tien minuten dicht, voorovergebogen. Zoek hulp als het aanhoudt of bij bloed ophoesten."
    diagnosis: "bloed dat uit de neus is gezakt"
  anaphylaxis_with_throat_swelling:
    reason: "Galbulten met zwelling van de keel en benauwdheid kunnen wijzen op anafylaxie."
    action: "Spuit adrenaline in de buitenkant van het bovenbeen zodra die beschikbaar is. Laat zitten bij benauwdheid en anders liggen, nooit staan."
    diagnosis: "een anafylactische shock"
  widespread_hives_skin_only:
    reason: "Uitgebreide, toenemende galbulten zonder keelzwelling of benauwdheid vragen om behandeling en observatie."
    action: "Vermijd de vermoedelijke oorzaak en laat een arts beslissen over een antihistaminicum en observatie. Sla direct alarm bij een dichte keel, benauwdheid of flauwvallen."
    diagnosis: "allergische netelroos"
  local_reaction_to_wasp_sting:
    reason: "Een zwelling alleen rond de steek, zonder galbulten of benauwdheid, past bij een gewone plaatselijke reactie."
    action: "Was de plek, koel en doe ringen af. Zoek direct hulp bij benauwdheid, galbulten elders, flauwvallen of koorts."
    diagnosis: "een plaatselijke reactie op wespengif"
