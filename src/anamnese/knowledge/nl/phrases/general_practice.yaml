# Dutch words for the general practice signs and presentations.

signs:
  rigors:
    noun: ["koude rillingen"]
    short: ["koude rillingen ++", "KR met klappertanden"]
    prose: ["{hij|ze} heeft heftige koude rillingen", "er zijn koude rillingen met klappertanden"]
    lay: ["<ik lig|{hij|ze} ligt> te klappertanden", "<ik ril|{hij|ze} rilt> zo hard dat het bed schudt", "<ik kan|{hij|ze} kan> niet stoppen met bibberen"]
  too_weak_to_stand:
    noun: ["zwakte waardoor staan niet meer lukt"]
    short: ["te zwak om te staan", "forse algehele zwakte, komt bed niet uit"]
    prose: ["{hij|ze} is te zwak geworden om te staan", "door algehele zwakte komt {hij|ze} het bed niet meer uit"]
    lay: ["<ik heb|{hij|ze} heeft> de kracht niet meer om te staan", "<ik ben|{hij|ze} is> te slap om uit bed te komen", "<ik kan|{hij|ze} kan> van zwakte niet meer op <mijn|{zijn|haar}> benen staan"]
  no_recent_travel:
    noun: ["geen recente reis"]
    short: ["geen recente reis", "reisanamnese blanco"]
    prose: ["{hij|ze} heeft recent niet gereisd", "de reisanamnese is negatief"]
    lay: ["<ik ben|{hij|ze} is> de laatste tijd niet op reis geweest", "<ik ben|{hij|ze} is> niet in het buitenland geweest", "<ik heb|{hij|ze} heeft> geen verre reis gemaakt"]
  recent_chemotherapy:
    noun: ["een chemokuur $n dagen geleden"]
    short: ["dag $n na chemo", "laatste chemokuur $n dgn geleden"]
    prose: ["de laatste chemokuur was $n dagen geleden", "{hij|ze} kreeg $n dagen geleden chemotherapie"]
    lay: ["<ik heb|{hij|ze} heeft> $n dagen geleden chemo gehad", "<mijn|{zijn|haar}> laatste chemokuur was $n dagen terug", "<ik word|{hij|ze} wordt> behandeld voor kanker, met $n dagen geleden nog chemo"]
  spleen_removed:
    noun: ["een vroegere miltverwijdering"]
    short: ["asplenie", "splenectomie"]
    prose: ["{hij|ze} onderging jaren geleden een splenectomie", "er is sprake van asplenie na een oude operatie"]
    lay: ["<mijn|{zijn|haar}> milt is jaren geleden verwijderd", "<ik heb|{hij|ze} heeft> geen milt meer", "ze hebben lang geleden <mijn|{zijn|haar}> milt weggehaald"]
  flu_in_household:
    noun: ["griep in het gezin"]
    short: ["griep in gezin", "huisgenoot met influenza"]
    prose: ["een huisgenoot heeft griep", "er heerst influenza in het gezin"]
    lay: ["iemand thuis heeft griep", "de griep gaat rond in de familie", "er ligt thuis nog iemand met griep"]
  back_from_malaria_area:
    noun: ["terugkeer uit tropisch Afrika $n dagen geleden"]
    short: ["$n dgn terug uit tropisch Afrika", "tropenreis (Afrika), $n dgn geleden terug"]
    prose: ["{hij|ze} keerde $n dagen geleden terug uit sub-Sahara-Afrika", "{hij|ze} verbleef tot $n dagen geleden in Afrikaans malariagebied"]
    lay: ["<ik ben|{hij|ze} is> $n dagen geleden teruggekomen uit West-Afrika", "<ik zat|{hij|ze} zat> $n dagen geleden nog in Centraal-Afrika", "<ik ben|{hij|ze} is> $n dagen terug van een reis door tropisch Afrika"]
  no_malaria_tablets:
    noun: ["geen malariaprofylaxe"]
    short: ["geen malariaprofylaxe", "antimalariamiddelen niet genomen"]
    prose: ["{hij|ze} heeft geen malariaprofylaxe gebruikt", "er zijn preventief geen antimalariamiddelen ingenomen"]
    lay: ["<ik heb|{hij|ze} heeft> geen malariapillen geslikt", "<ik heb|{hij|ze} heeft> niets tegen malaria genomen", "<ik ben|{hij|ze} is> zonder malariatabletten vertrokken"]
  operated_days_ago:
    noun: ["een operatie $n dagen geleden"]
    short: ["dag $n postoperatief", "OK $n dgn geleden"]
    prose: ["{hij|ze} is $n dagen geleden geopereerd", "{hij|ze} onderging $n dagen geleden een chirurgische ingreep"]
    lay: ["<ik ben|{hij|ze} is> $n dagen geleden geopereerd", "<mijn|{zijn|haar}> operatie was $n dagen terug", "<ik ben|{hij|ze} is> $n dagen geleden onder het mes geweest"]
  not_themselves:
    noun: ["algehele achteruitgang", "algehele malaise"]
    short: ["algehele achteruitgang", "anders dan anders volgens familie"]
    prose: ["volgens de omgeving is {hij|ze} niet zichzelf", "de algemene toestand is achteruitgegaan zonder duidelijke klacht"]
    lay: ["{hij|ze} is gewoon zichzelf niet", "{hij|ze} is niet in {zijn|haar} gewone doen", "{hij|ze} gaat achteruit zonder dat we weten waarom"]
  needs_help_to_walk:
    noun: ["niet meer zelfstandig kunnen lopen"]
    short: ["loopt alleen nog met hulp", "mobiliteit verminderd, voorheen zelfstandig"]
    prose: ["{hij|ze} heeft nu hulp nodig bij het lopen", "{hij|ze} was zelfstandig mobiel maar moet nu ondersteund worden"]
    lay: ["we moeten {hem|haar} nu vasthouden om bij de wc te komen", "{hij|ze} kan niet meer zonder hulp stappen, dat is nieuw", "{hij|ze} heeft ineens een arm nodig om te lopen"]
  in_care_home:
    noun: ["verblijf in een zorginstelling"]
    short: ["woont in verpleeghuis", "WZC-bewoner"]
    prose: ["{hij|ze} woont in een verpleeghuis", "{hij|ze} verblijft in een woonzorgcentrum"]
    lay: ["{hij|ze} zit in een verzorgingshuis", "{hij|ze} woont in het rusthuis", "{hij|ze} woont in een zorgcentrum"]
  on_diuretic:
    noun: ["gebruik van een diureticum"]
    short: ["diureticum", "gebruikt diuretica"]
    prose: ["{hij|ze} gebruikt een diureticum", "de medicatie omvat een diureticum"]
    lay: ["<ik slik|{hij|ze} slikt> plaspillen", "<ik neem|{hij|ze} neemt> een vochtafdrijver", "<ik gebruik|{hij|ze} gebruikt> plastabletten"]
  addisons_disease:
    noun: ["de ziekte van Addison, behandeld met hydrocortison"]
    short: ["M. Addison, hydrocortison", "bijnierschorsinsufficiëntie met substitutie"]
    prose: ["{hij|ze} heeft de ziekte van Addison en gebruikt hydrocortison", "{hij|ze} krijgt substitutie voor bijnierschorsinsufficiëntie"]
    lay: ["<ik heb|{hij|ze} heeft> de ziekte van Addison en <slik|slikt> hydrocortison", "<mijn|{zijn|haar}> bijnieren werken niet, dus <ik moet|{hij|ze} moet> elke dag cortisone nemen", "<ik zit|{hij|ze} zit> levenslang aan de hydrocortison voor een bijnierziekte"]
  tablets_not_staying_down:
    noun: ["het niet binnenhouden van tabletten"]
    short: ["houdt medicatie niet binnen", "orale medicatie komt terug"]
    prose: ["{hij|ze} houdt de orale medicatie niet binnen", "de vaste tabletten komen na elke inname terug"]
    lay: ["<ik hou|{hij|ze} houdt> zelfs <mijn|{zijn|haar}> pillen niet binnen", "<mijn|{zijn|haar}> medicijnen komen er meteen weer uit", "geen enkel tabletje blijft erin"]
  tired_all_the_time:
    noun: ["aanhoudende vermoeidheid"]
    short: ["aanhoudend moe", "persisterende vermoeidheid"]
    prose: ["{hij|ze} beschrijft aanhoudende vermoeidheid", "{hij|ze} klaagt over voortdurend gebrek aan energie"]
    lay: ["<ik ben|{hij|ze} is> altijd moe", "<ik sleep me|{hij|ze} sleept zich> de dag door", "<ik ben|{hij|ze} is> de hele tijd futloos"]
  keeps_usual_activities:
    noun: ["normaal dagelijks functioneren"]
    short: ["ADL ongestoord", "functioneert als altijd"]
    prose: ["{hij|ze} zet de gewone bezigheden voort", "het dagelijks functioneren is niet beperkt"]
    lay: ["<ik doe|{hij|ze} doet> alles nog zoals altijd", "<mijn|{zijn|haar}> dagelijkse leven gaat gewoon door", "<ik kan|{hij|ze} kan> <mijn|{zijn|haar}> dagelijkse dingen nog doen"]
  weight_stable:
    noun: ["een stabiel gewicht"]
    short: ["gewicht stabiel", "geen gewichtsverlies"]
    prose: ["het gewicht is stabiel", "er is geen gewichtsverlies"]
    lay: ["<ik ben|{hij|ze} is> niet afgevallen", "<mijn|{zijn|haar}> gewicht blijft gelijk", "<ik ben|{hij|ze} is> niet vermagerd"]
  asks_for_check_up:
    noun: ["een verzoek om een algemene controle"]
    short: ["wil ook check-up", "vraagt routinecontrole"]
    prose: ["{hij|ze} wil ook een algemene controle", "{hij|ze} vraagt meteen om een routineonderzoek"]
    lay: ["<ik wil|{hij|ze} wil> meteen ook een check-up", "<ik zou me|{hij|ze} zou zich> graag eens helemaal laten nakijken", "een algemene controle zou ook fijn zijn"]
  glucose_very_low:
    noun: ["een bloedsuiker van $n mg/dl"]
    short: ["glucose $n mg/dl", "hypo, glycemie $n mg/dl"]
    prose: ["de capillaire glucose is $n mg/dl", "de vingerprik toont een hypoglykemie van $n mg/dl"]
    lay: ["{zijn|haar} suiker is gezakt tot $n mg/dl", "de suikermeter geeft maar $n mg/dl aan", "{hij|ze} heeft een hypo van $n mg/dl"]
  glucose_very_high:
    noun: ["een bloedsuiker van $n mmol/l"]
    short: ["glucose $n mmol/l", "hyperglykemie $n mmol/l"]
    prose: ["de capillaire glucose is $n mmol/l", "de vingerprik toont een hyperglykemie van $n mmol/l"]
    lay: ["<mijn|{zijn|haar}> suiker is opgelopen tot $n mmol/l", "de suikermeter geeft $n mmol/l aan", "<ik heb|{hij|ze} heeft> een hyper van $n mmol/l"]
  glucose_high:
    noun: ["een bloedsuiker van 3$n mg/dl"]
    short: ["glycemie 3$n mg/dl", "hyperglykemie 3$n mg/dl"]
    prose: ["de capillaire glycemie is 3$n mg/dl", "de vingerprik toont een hyperglykemie van 3$n mg/dl"]
    lay: ["<mijn|{zijn|haar}> suiker staat op 3$n", "de suikermeter geeft 3$n mg/dl aan", "<mijn|{zijn|haar}> bloedsuiker is gestegen tot 3$n"]
  glucose_slightly_high:
    noun: ["een eenmalige bloedsuiker van $n mmol/l"]
    short: ["eenmalig glucose $n mmol/l", "thuismeting glucose 1x $n mmol/l"]
    prose: ["bij zelfcontrole was de glucose eenmalig $n mmol/l", "{hij|ze} mat één keer een glycemie van $n mmol/l"]
    lay: ["<mijn|{zijn|haar}> suiker was één keer $n mmol/l", "de suikermeter gaf eenmalig $n mmol/l aan", "<ik had|{hij|ze} had> bij één meting een bloedsuiker van $n mmol/l"]
  on_insulin:
    noun: ["behandeling met insuline"]
    short: ["insuline", "insulineafhankelijke DM"]
    prose: ["de diabetes wordt met insuline behandeld", "{hij|ze} gebruikt insuline"]
    lay: ["<ik spuit|{hij|ze} spuit> insuline", "<ik gebruik|{hij|ze} gebruikt> insuline voor <mijn|{zijn|haar}> suikerziekte", "<ik zit|{hij|ze} zit> aan de insuline"]
  skipped_meal:
    noun: ["een overgeslagen maaltijd"]
    short: ["maaltijd overgeslagen", "laatste maaltijd gemist"]
    prose: ["{hij|ze} heeft een maaltijd overgeslagen", "de laatste maaltijd is gemist"]
    lay: ["{hij|ze} heeft een keer het eten overgeslagen", "{hij|ze} heeft {zijn|haar} bord laten staan", "{hij|ze} heeft de laatste maaltijd niets gegeten"]
  acetone_breathing:
    noun: ["een diepe, snelle ademhaling met acetongeur"]
    short: ["Kussmaul-ademhaling, acetongeur", "diepe snelle AH, ruikt naar aceton"]
    prose: ["de ademhaling is diep en snel en ruikt naar aceton", "er is een Kussmaul-ademhaling met acetonfoetor"]
    lay: ["<ik adem|{hij|ze} ademt> snel en diep, en <mijn|{zijn|haar}> adem ruikt naar nagellakremover", "<mijn|{zijn|haar}> ademhaling is zwaar en snel, met een geur van rotte appels", "<ik haal|{hij|ze} haalt> heel diep en vlug adem en dat ruikt naar aceton"]
  passing_much_urine:
    noun: ["grote hoeveelheden urine"]
    short: ["polyurie", "plast zeer veel"]
    prose: ["er is sprake van polyurie", "{hij|ze} produceert grote hoeveelheden urine"]
    lay: ["<ik plas|{hij|ze} plast> enorm veel", "<ik plas|{hij|ze} plast> liters op een dag", "er komt veel meer urine dan normaal"]
  after_big_meal:
    noun: ["een meting na een zware maaltijd"]
    short: ["gemeten na zware maaltijd", "postprandiaal, dieetfout"]
    prose: ["de meting volgde op een uitgebreide maaltijd", "er is geprikt na een dieetfout"]
    lay: ["dat was na een flinke maaltijd", "<ik had|{hij|ze} had> net veel gegeten", "<ik kwam|{hij|ze} kwam> net van een feestmaal"]
  potassium_very_high:
    noun: ["een kalium van 7,$n mmol/l"]
    short: ["K 7,$n", "hyperkaliëmie 7,$n"]
    prose: ["het lab toont een kalium van 7,$n mmol/l", "er is een hyperkaliëmie van 7,$n mmol/l gemeten"]
    lay: ["<mijn|{zijn|haar}> kalium is 7,$n", "uit het bloedonderzoek komt een kalium van 7,$n", "het kalium in <mijn|{zijn|haar}> bloed is gestegen tot 7,$n"]
  creatinine_doubled:
    noun: ["een verdubbeld creatinine bij bloedonderzoek", "een recente verdubbeling van het creatinine"]
    short: ["kreat verdubbeld bij lab huisarts", "creatinine 2x uitgangswaarde"]
    prose: ["het lab toont een creatinine van tweemaal de uitgangswaarde", "het serumcreatinine is sinds de vorige controle verdubbeld"]
    lay: ["uit het bloedonderzoek blijkt dat <mijn|{zijn|haar}> creatinine verdubbeld is", "volgens de bloeduitslag werken <mijn|{zijn|haar}> nieren nog maar half zo goed als eerst", "<mijn|{zijn|haar}> creatinine is twee keer zo hoog als anders"]
  potassium_normal:
    noun: ["een normaal kalium"]
    short: ["K normaal", "normokaliëmie"]
    prose: ["het kalium is normaal", "het serumkalium valt binnen de norm"]
    lay: ["het kalium was normaal", "<mijn|{zijn|haar}> kalium is goed", "met het kalium is niets mis"]
  still_passing_urine:
    noun: ["een normale urineproductie"]
    short: ["diurese op peil", "plast normaal"]
    prose: ["de diurese is op peil", "{hij|ze} produceert een normale hoeveelheid urine"]
    lay: ["<ik plas|{hij|ze} plast> evenveel als anders", "het plassen gaat gewoon", "de hoeveelheid urine is niet veranderd"]
  missed_dialysis:
    noun: ["$n gemiste dialyses"]
    short: ["$n x dialyse gemist", "HD, laatste $n sessies overgeslagen"]
    prose: ["{hij|ze} heeft de laatste $n hemodialyses gemist", "de laatste $n dialysesessies zijn niet doorgegaan"]
    lay: ["<ik heb|{hij|ze} heeft> $n keer de dialyse gemist", "<ik ben|{hij|ze} is> de laatste $n keer niet naar de nierspoeling geweest", "<ik heb|{hij|ze} heeft> $n dialyses op rij overgeslagen"]
  lab_phoned:
    noun: ["een telefoontje van het laboratorium"]
    short: ["uitslag doorgebeld door lab", "gebeld door labo"]
    prose: ["het laboratorium heeft de uitslag doorgebeld", "het resultaat is telefonisch door het labo gemeld"]
    lay: ["het lab heeft gebeld met de uitslag", "<ik kreeg|{hij|ze} kreeg> telefoon van het labo", "iemand van het lab belde erover"]
  inr_high:
    noun: ["een INR van $n"]
    short: ["INR $n", "doorgeschoten INR ($n)"]
    prose: ["bij controle is de INR $n", "de INR is doorgeschoten naar $n"]
    lay: ["<mijn|{zijn|haar}> INR is $n", "<mijn|{zijn|haar}> bloed is veel te dun, met een INR van $n", "bij het bloedprikken kwam er een INR van $n uit"]
  black_stools:
    noun: ["zwarte, teerachtige ontlasting"]
    short: ["melena", "zwarte teerachtige def"]
    prose: ["{hij|ze} meldt melena", "de ontlasting is zwart en teerachtig"]
    lay: ["<mijn|{zijn|haar}> ontlasting is zwart als teer", "<ik heb|{hij|ze} heeft> plakkerige zwarte stoelgang", "<mijn|{zijn|haar}> poep is pikzwart"]
  haemoglobin_low:
    noun: ["een hemoglobine van 7,$n g/dl"]
    short: ["Hb 7,$n g/dl", "anemie, Hb 7,$n g/dl bij huisarts"]
    prose: ["het bloedbeeld toont een hemoglobine van 7,$n g/dl", "er is een anemie gevonden met een Hb van 7,$n g/dl"]
    lay: ["<mijn|{zijn|haar}> hemoglobine is maar 7,$n g/dl", "<ik heb|{hij|ze} heeft> bloedarmoede, met een Hb van 7,$n g/dl", "volgens het bloedonderzoek is <mijn|{zijn|haar}> Hb gezakt tot 7,$n g/dl"]
  no_visible_bleeding:
    noun: ["geen zichtbaar bloedverlies"]
    short: ["geen zichtbaar bloedverlies", "geen bloedingen"]
    prose: ["er is geen manifest bloedverlies", "er zijn geen bloedingen opgemerkt"]
    lay: ["<ik bloed|{hij|ze} bloedt> nergens", "er is nergens bloed te zien", "<ik verlies|{hij|ze} verliest> voor zover te zien geen bloed"]
  recent_antibiotics:
    noun: ["een recente antibioticakuur"]
    short: ["recent AB-kuur", "antibiotica net afgerond"]
    prose: ["{hij|ze} heeft net een antibioticakuur afgerond", "er zijn onlangs antibiotica gebruikt"]
    lay: ["<ik heb|{hij|ze} heeft> net een kuurtje antibiotica op", "<ik zat|{hij|ze} zat> pas nog aan de antibiotica", "<ik heb|{hij|ze} heeft> onlangs antibiotica genomen"]
  ferritin_low:
    noun: ["een laag ferritine zonder bloedarmoede"]
    short: ["ferritine laag, Hb normaal", "ijzergebrek zonder anemie"]
    prose: ["het lab toont een laag ferritine bij een normaal Hb", "er is een ijzertekort zonder anemie gevonden"]
    lay: ["<ik heb|{hij|ze} heeft> volgens het bloedonderzoek ijzertekort maar geen bloedarmoede", "<mijn|{zijn|haar}> ferritine is te laag terwijl het Hb goed is", "<mijn|{zijn|haar}> ijzervoorraad is laag maar de rode bloedcellen zijn in orde"]
  widespread_rash:
    noun: ["een uitgebreide huiduitslag"]
    short: ["uitslag romp en ledematen", "gegeneraliseerd exantheem"]
    prose: ["er is uitslag over de romp en de ledematen", "{hij|ze} heeft een uitgebreid exantheem"]
    lay: ["<ik heb|{hij|ze} heeft> overal rode plekken", "<ik zit|{hij|ze} zit> onder de rode vlekken", "bijna <mijn|{zijn|haar}> hele lijf zit onder de uitslag"]
  skin_peeling:
    noun: ["blaren met loslating van de huid"]
    short: ["bullae, Nikolsky pos", "blaarvorming, huid laat los"]
    prose: ["er vormen zich blaren en de opperhuid laat los", "de huid vertoont bullae en schuift af bij lichte druk"]
    lay: ["<mijn|{zijn|haar}> huid krijgt blaren en laat in vellen los", "er zitten blaren en het vel gaat eraf als je wrijft", "<mijn|{zijn|haar}> vel komt in blaren omhoog en laat los"]
  mouth_erosions:
    noun: ["erosies van mond en lippen"]
    short: ["erosies mond en lippen", "mondslijmvlies fors ulcererend"]
    prose: ["het mondslijmvlies en de lippen zijn erosief", "er zijn uitgebreide ulceraties in de mond"]
    lay: ["<mijn|{zijn|haar}> mond en lippen liggen open", "<mijn|{zijn|haar}> mond zit vol zweren", "de binnenkant van <mijn|{zijn|haar}> mond is helemaal rauw"]
  new_medicine:
    noun: ["een $n weken geleden gestart geneesmiddel"]
    short: ["nieuwe medicatie sinds $n wkn", "$n weken geleden nieuw middel gestart"]
    prose: ["er is $n weken geleden een nieuw geneesmiddel gestart", "{hij|ze} gebruikt sinds $n weken nieuwe medicatie"]
    lay: ["<ik ben|{hij|ze} is> $n weken geleden met een nieuw medicijn begonnen", "<ik slik|{hij|ze} slikt> sinds $n weken nieuwe pillen", "de dokter heeft $n weken terug iets nieuws voorgeschreven"]
  gout:
    noun: ["jicht in de voorgeschiedenis"]
    short: ["jicht", "eerdere jichtaanvallen"]
    prose: ["{hij|ze} is bekend met jicht", "de voorgeschiedenis vermeldt jicht"]
    lay: ["<ik heb|{hij|ze} heeft> eerder jicht gehad", "<ik heb|{hij|ze} heeft> af en toe een jichtaanval", "<ik ben|{hij|ze} is> gevoelig voor jicht"]
  forehead_blisters:
    noun: ["uitslag met blaasjes [rechts|links] op het voorhoofd"]
    short: ["blaasjes voorhoofd [re|li]", "vesiculeuze uitslag V1 [rechts|links]"]
    prose: ["er staan gegroepeerde blaasjes op de [rechter|linker]helft van het voorhoofd", "{hij|ze} heeft een vesiculeuze uitslag [rechts|links] frontaal"]
    lay: ["<ik heb|{hij|ze} heeft> kleine blaasjes [rechts|links] op <mijn|{zijn|haar}> voorhoofd", "boven <mijn|{zijn|haar}> [rechter|linker]wenkbrauw zitten bultjes met vocht", "de [rechter|linker]kant van <mijn|{zijn|haar}> voorhoofd zit vol blaasjes"]
  red_eye_same_side:
    noun: ["een rood [rechter|linker]oog"]
    short: ["rood oog [re|li]", "conjunctivale roodheid [OD|OS]"]
    prose: ["het [rechter|linker]oog is rood", "de conjunctiva is [rechts|links] geïnjecteerd"]
    lay: ["<mijn|{zijn|haar}> [rechter|linker]oog is rood", "<mijn|{zijn|haar}> [rechter|linker]oog is bloeddoorlopen", "het oogwit ziet [rechts|links] rood"]
  sight_unchanged:
    noun: ["een onveranderd zicht"]
    short: ["visus onveranderd", "geen visusdaling"]
    prose: ["de visus is onveranderd", "er is geen visusdaling"]
    lay: ["<ik zie|{hij|ze} ziet> net zo goed als anders", "<mijn|{zijn|haar}> zicht is niet veranderd", "<ik heb|{hij|ze} heeft> geen moeite met zien"]
  herald_patch:
    noun: ["een voorafgaande ovale, schilferende plek"]
    short: ["begonnen met moederplek", "eerst één ovale schilferende plaque"]
    prose: ["een ovale schilferende plek ging aan de rest vooraf", "de uitslag begon met één moederplek"]
    lay: ["eerst was er maar één droge ovale plek", "één grote schilferige ovale vlek kwam eerder dan de rest", "de eerste plek was groter, ovaal en wat schilferig"]
  itchy_patch_on_wrist:
    noun: ["een jeukende rode plek, alleen op de [rechter|linker]pols", "een plaatselijke jeukende uitslag op de [rechter|linker]pols"]
    short: ["jeukende uitslag, alleen pols [re|li]", "solitaire jeukende plaque pols [re|li]"]
    prose: ["{hij|ze} heeft een jeukende erythemateuze plek die beperkt is tot de [rechter|linker]pols", "een jeukende uitslag blijft beperkt tot de [rechter|linker]pols"]
    lay: ["<ik heb|{hij|ze} heeft> een jeukende rode plek, alleen op <mijn|{zijn|haar}> [rechter|linker]pols", "er zit uitslag op <mijn|{zijn|haar}> [rechter|linker]pols die kriebelt, verder nergens", "<ik krab|{hij|ze} krabt> steeds aan één rode vlek op <mijn|{zijn|haar}> [rechter|linker]pols"]
  under_new_strap:
    noun: ["contact met een nieuw polsbandje"]
    short: ["onder nieuw polsbandje", "t.p.v. nieuwe horlogeband"]
    prose: ["de afwijking volgt de vorm van een nieuw polsbandje", "de aangedane huid was in contact met een nieuwe horlogeband"]
    lay: ["het zit precies onder <mijn|{zijn|haar}> nieuwe horlogebandje", "<ik draag|{hij|ze} draagt> daar een nieuwe armband", "de plek volgt het bandje van <mijn|{zijn|haar}> nieuwe uurwerk"]
  mouth_clear:
    noun: ["geen afwijkingen in de mond"]
    short: ["mondslijmvlies gaaf", "geen orale laesies"]
    prose: ["het mondslijmvlies is gespaard", "er zijn geen afwijkingen in de mond"]
    lay: ["in <mijn|{zijn|haar}> mond zit niets", "<mijn|{zijn|haar}> mond is helemaal gaaf", "<ik heb|{hij|ze} heeft> geen zweertjes in de mond"]
  red_hot_leg:
    noun: ["een rood, warm en gezwollen [rechter|linker]onderbeen"]
    short: ["onderbeen [re|li] rood, warm, gezwollen", "erytheem, calor en zwelling onderbeen [rechts|links]"]
    prose: ["op het [rechter|linker]onderbeen zit een warm, gezwollen erytheem", "het [rechter|linker]onderbeen is rood, warm en gezwollen"]
    lay: ["<mijn|{zijn|haar}> [rechter|linker]been is rood, warm en dik", "<ik heb|{hij|ze} heeft> een grote hete, dikke rode plek op <mijn|{zijn|haar}> [rechter|linker]scheen", "<mijn|{zijn|haar}> [rechter|linker]onderbeen is opgezet, vuurrood en gloeiend"]
  pain_beyond_redness:
    noun: ["hevige pijn tot buiten de roodheid"]
    short: ["hevige disproportionele pijn, tot buiten erytheem", "extreme pijn voorbij de roodheid"]
    prose: ["de pijn is hevig en reikt tot ver buiten het erytheem", "{hij|ze} heeft extreme pijn, ook ver buiten het rode gebied"]
    lay: ["<ik verga|{hij|ze} vergaat> van de pijn, ook waar het niet rood is", "de pijn is ondraaglijk en gaat veel verder dan de rode plek", "het doet vreselijk zeer tot ver boven het rode stuk"]
  dusky_blisters:
    noun: ["snel uitbreidende paarse plekken met blaren"]
    short: ["livide bullae, snel progressief", "paarse verkleuring met blaren, breidt snel uit"]
    prose: ["livide plekken met blaren breiden zich per uur uit", "de huid raakt snel bedekt met paarse bullae"]
    lay: ["paarse plekken met blaren worden zienderogen groter", "de huid wordt razendsnel paars en krijgt blaren", "er komen elk uur meer donkerpaarse blaren bij"]
  no_blisters_or_necrosis:
    noun: ["geen blaren of necrose"]
    short: ["geen bullae of necrose", "geen blaren, geen zwarte verkleuring"]
    prose: ["er zijn geen bullae en geen necrose", "de huid vertoont geen blaren of donkere plekken"]
    lay: ["er zitten geen blaren of zwarte plekken", "de huid krijgt geen blaren en wordt niet zwart", "er is niets zwarts te zien en ook geen blaren"]
  cracked_toe_webs:
    noun: ["kloofjes tussen de tenen"]
    short: ["kloofjes tussen tenen", "interdigitale fissuren voet"]
    prose: ["er zijn fissuren tussen de tenen", "de huid tussen de tenen is gebarsten"]
    lay: ["<ik heb|{hij|ze} heeft> kloofjes tussen de tenen", "het vel tussen <mijn|{zijn|haar}> tenen is kapot", "<ik heb|{hij|ze} heeft> zwemmerseczeem met kloofjes"]
  infected_foot_ulcer:
    noun: ["een etterende zweer met rode rand onder de [rechter|linker]voet", "een ontstoken, purulent ulcus van de [rechter|linker] voetzool"]
    short: ["ulcus voetzool [re|li], pus, rode rand", "ontstoken plantair ulcus [re|li], purulent"]
    prose: ["{hij|ze} heeft [rechts|links] een purulent plantair ulcus met omringend erytheem", "er komt pus uit een rood omrand ulcus onder de [rechter|linker]voet"]
    lay: ["<ik heb|{hij|ze} heeft> een zweer onder <mijn|{zijn|haar}> [rechter|linker]voet die rood is en ettert", "er zit een gat in <mijn|{zijn|haar}> [rechter|linker] voetzool, rood eromheen en met pus", "een open plek onder <mijn|{zijn|haar}> [rechter|linker]voet is rood geworden en er komt geel vocht uit"]
  armpit_abscess:
    noun: ["een pijnlijke pusophoping van $n cm in de [rechter|linker]oksel"]
    short: ["abces oksel [re|li] $n cm", "pijnlijke fluctuerende zwelling $n cm axilla [rechts|links]"]
    prose: ["in de [rechter|linker]oksel zit een rode, pijnlijke, fluctuerende zwelling van $n cm", "{hij|ze} heeft [rechts|links] axillair een pijnlijke collectie van $n cm"]
    lay: ["<ik heb|{hij|ze} heeft> een zere bult van $n cm vol pus onder <mijn|{zijn|haar}> [rechter|linker]arm", "in <mijn|{zijn|haar}> [rechter|linker]oksel klopt een etterbuil van $n cm", "er zit een pijnlijk abces van $n cm in <mijn|{zijn|haar}> [rechter|linker]oksel"]
  pus_beside_fingernail:
    noun: ["een pijnlijke pusophoping naast een nagel van de [rechter|linker]hand", "een pijnlijke pusophoping in de nagelwal van een vinger [rechts|links]"]
    short: ["pijnlijke puscollectie nagelwal, vinger [re|li]", "fluctuerende, pijnlijke nagelriem hand [re|li]"]
    prose: ["{hij|ze} heeft een pijnlijke puscollectie in een nagelwal van de [rechter|linker]hand", "de huid naast een vingernagel [rechts|links] is pijnlijk en bolt op van de pus"]
    lay: ["<ik heb|{hij|ze} heeft> een kloppende bult met pus naast een nagel van <mijn|{zijn|haar}> [rechter|linker]hand", "een vinger van <mijn|{zijn|haar}> [rechter|linker]hand doet zeer en zit rond de nagel vol etter", "er zit een pijnlijke gele pusblaas bij een nagelriem van <mijn|{zijn|haar}> [rechter|linker]hand"]
  finger_bends_freely:
    noun: ["een vrij beweeglijke vinger"]
    short: ["vingerfunctie intact", "flexie en extensie vinger vrij"]
    prose: ["de vinger kan vrij worden gebogen en gestrekt", "de beweeglijkheid van de vinger is volledig"]
    lay: ["<ik kan|{hij|ze} kan> de vinger gewoon buigen en strekken", "de vinger beweegt normaal", "plooien en strekken van die vinger lukt prima"]
  pustules_after_shaving:
    noun: ["kleine puistjes na het scheren"]
    short: ["kleine pustels op geschoren huid", "folliculaire pustels na scheren"]
    prose: ["na het scheren zijn rond de haarzakjes kleine pustels ontstaan", "{hij|ze} heeft enkele oppervlakkige pustels op geschoren huid"]
    lay: ["<ik heb|{hij|ze} heeft> kleine witte puistjes waar <ik me heb|{hij|ze} zich heeft> geschoren", "na het scheren kwamen er etterpuistjes rond de haartjes", "het scheermesje heeft allemaal kleine pukkeltjes achtergelaten"]
  toenail_digging_in:
    noun: ["een nagel die in de huid van de [rechter|linker] grote teen drukt", "een nagelrand die in de [rechter|linker] grote teen groeit"]
    short: ["nagel hallux [re|li] drukt in nagelwal", "nagelrand groeit in huid, grote teen [re|li]"]
    prose: ["de nagelrand van de [rechter|linker] grote teen drukt in de huid", "de nagel van de hallux [rechts|links] groeit in de laterale nagelwal"]
    lay: ["de nagel van <mijn|{zijn|haar}> [rechter|linker] grote teen groeit in het vel", "er prikt een hoekje nagel in <mijn|{zijn|haar}> [rechter|linker] grote teen", "de nagel van <mijn|{zijn|haar}> [rechter|linker] dikke teen drukt opzij in het vlees"]
  no_pus:
    noun: ["geen pus"]
    short: ["geen pus", "niet purulent"]
    prose: ["er is geen pus", "er is geen purulente afscheiding te zien"]
    lay: ["er zit geen pus", "het ettert niet", "<ik zie|{hij|ze} ziet> nergens etter"]
  no_spreading_redness:
    noun: ["geen uitbreidende roodheid"]
    short: ["geen uitbreidend erytheem", "omliggende huid rustig"]
    prose: ["er is geen uitbreidend erytheem", "de omliggende huid is rustig"]
    lay: ["de roodheid breidt zich niet uit", "de huid eromheen ziet er normaal uit", "de rode plek wordt niet groter"]
  limb_bone_pain:
    noun: ["botpijn in armen en benen"]
    short: ["botpijn alle extremiteiten", "pijn lange pijpbeenderen, armen en benen"]
    prose: ["{hij|ze} heeft botpijn in alle ledematen", "de lange botten van armen en benen zijn pijnlijk"]
    lay: ["de botten in <mijn|{zijn|haar}> armen en benen doen pijn", "<ik heb|{hij|ze} heeft> pijn diep in de botten van armen en benen", "<mijn|{zijn|haar}> armen en benen doen zeer tot op het bot"]
  strong_painkillers_failed:
    noun: ["geen effect van sterke pijnstillers thuis"]
    short: ["opioïden thuis zonder effect", "sterke pijnstilling helpt niet"]
    prose: ["thuis ingenomen opioïden hadden geen effect", "de pijn reageert niet op sterke analgetica"]
    lay: ["zelfs <mijn|{zijn|haar}> sterkste pijnstillers doen niets", "<ik heb|{hij|ze} heeft> de zware pijnstillers al genomen, zonder resultaat", "de sterke pillen van thuis helpen niet tegen de pijn"]
  sickle_cell_disease:
    noun: ["sikkelcelziekte"]
    short: ["sikkelcelziekte", "HbSS"]
    prose: ["{hij|ze} is bekend met sikkelcelziekte", "{hij|ze} wordt gevolgd voor sikkelcelanemie"]
    lay: ["<ik heb|{hij|ze} heeft> sikkelcelziekte", "<ik ben|{hij|ze} is> geboren met sikkelcel", "<ik heb|{hij|ze} heeft> sikkelcelanemie"]
  knee_pain:
    noun: ["pijn in de [rechter|linker]knie"]
    short: ["kniepijn [re|li]", "gonalgie [rechts|links]"]
    prose: ["{hij|ze} klaagt over pijn in de [rechter|linker]knie", "de [rechter|linker]knie is pijnlijk"]
    lay: ["<mijn|{zijn|haar}> [rechter|linker]knie doet pijn", "<ik heb|{hij|ze} heeft> last van <mijn|{zijn|haar}> [rechter|linker]knie", "<ik heb|{hij|ze} heeft> een zere [rechter|linker]knie"]
  knee_hot_swollen:
    noun: ["een warme, gezwollen knie"]
    short: ["knie warm, hydrops", "gewricht warm en gezwollen"]
    prose: ["het gewricht is warm met hydrops", "de knie is gezwollen en warm"]
    lay: ["de knie is dik en voelt heet aan", "<mijn|{zijn|haar}> knie is opgezwollen en gloeit", "het gewricht is helemaal opgezet en warm"]
  worse_on_stairs:
    noun: ["pijn bij belasting die in rust zakt"]
    short: ["belastingsafhankelijk", "erger bij traplopen, zakt in rust"]
    prose: ["de pijn is belastingsafhankelijk en zakt in rust", "de klachten komen bij inspanning en verdwijnen in rust"]
    lay: ["het doet pijn op de trap maar niet in rust", "het speelt op bij lang wandelen en zakt als <ik zit|{hij|ze} zit>", "de pijn komt bij belasten en trekt weg met rust"]
  no_joint_swelling:
    noun: ["geen gewrichtszwelling"]
    short: ["geen gewrichtszwelling", "geen hydrops"]
    prose: ["geen enkel gewricht is gezwollen", "er is geen gewrichtszwelling"]
    lay: ["er is niets dik", "<ik heb|{hij|ze} heeft> geen gezwollen gewrichten", "er is geen zwelling te zien"]
  wants_prescription:
    noun: ["een verzoek om een herhaalrecept"]
    short: ["herhaalrecept", "vraagt voorschrift"]
    prose: ["{hij|ze} vraagt om een herhaalrecept", "{hij|ze} wil een nieuw voorschrift voor de vaste medicatie"]
    lay: ["<ik heb|{hij|ze} heeft> alleen een recept nodig", "<ik wil|{hij|ze} wil> graag een nieuw voorschrift", "<mijn|{zijn|haar}> medicijnen moeten opnieuw voorgeschreven worden"]
  nitrate_spray_used_up:
    noun: ["een nitrospray die in enkele dagen op is"]
    short: ["nitrospray in enkele dgn leeg", "NTG-gebruik ++, flacon op"]
    prose: ["{hij|ze} heeft de nitrospray in enkele dagen opgebruikt", "het nitraatgebruik is zo gestegen dat de spray op is"]
    lay: ["<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> hartspray in een paar dagen leeggemaakt", "de nitro is op omdat <ik|{hij|ze}> er de laatste dagen zoveel van nodig <heb|heeft>", "de spray voor onder de tong is nu al leeg van het vele gebruik"]
  chest_tight_at_rest:
    noun: ["herhaalde snoerende pijn op de borst in rust"]
    short: ["recidiverend snoerende POB in rust", "herhaald beklemmende thoracale pijn in rust"]
    prose: ["snoerende pijn op de borst treedt nu ook in rust op", "{hij|ze} noemt terloops herhaalde beklemmende pijn op de borst zonder inspanning"]
    lay: ["<mijn|{zijn|haar}> borst knijpt nu zelfs samen als <ik|{hij|ze}> stilzit", "<ik krijg|{hij|ze} krijgt> steeds een strakke band om de borst, ook zonder iets te doen", "de beklemmende pijn op de borst komt telkens terug, zelfs in bed"]
  doctor_unavailable:
    noun: ["geen plek bij de huisarts"]
    short: ["geen plek bij HA", "HA-praktijk volgeboekt"]
    prose: ["{hij|ze} kon niet bij de huisarts terecht", "in de eerste lijn was geen afspraak mogelijk"]
    lay: ["<ik kon|{hij|ze} kon> geen afspraak krijgen", "de praktijk zit helemaal vol", "de huisdokter had geen plaats meer"]
  out_of_insulin:
    noun: ["$n dagen zonder insuline"]
    short: ["$n dgn zonder insuline", "insuline op sinds $n dagen"]
    prose: ["{hij|ze} zit al $n dagen zonder insuline", "de insuline is $n dagen geleden opgeraakt"]
    lay: ["<mijn|{zijn|haar}> insuline is al $n dagen op", "<mijn|{zijn|haar}> insulinepennen zijn sinds $n dagen leeg", "<ik heb|{hij|ze} heeft> al $n dagen geen insuline meer"]
  few_tablets_left:
    noun: ["een medicijnvoorraad voor nog $n dagen"]
    short: ["nog voor $n dgn medicatie", "tabletten over $n dagen op"]
    prose: ["{hij|ze} heeft nog medicatie voor $n dagen", "de voorraad tabletten volstaat nog $n dagen"]
    lay: ["<ik heb|{hij|ze} heeft> nog pillen voor $n dagen", "<mijn|{zijn|haar}> doosje is over $n dagen leeg", "<ik kan|{hij|ze} kan> er nog $n dagen mee vooruit"]
  wants_sick_note:
    noun: ["een verzoek om een ziektebriefje"]
    short: ["vraagt ziektebriefje", "attest voor werkgever"]
    prose: ["{hij|ze} vraagt om een ziekteattest", "{hij|ze} wil een doktersverklaring voor de werkgever"]
    lay: ["<ik heb|{hij|ze} heeft> alleen een ziektebriefje nodig", "<ik moet|{hij|ze} moet> een doktersbriefje hebben voor het werk", "<mijn|{zijn|haar}> baas wil een attest van de dokter"]
  suicide_plan:
    noun: ["suïcidegedachten met een concreet plan"]
    short: ["suïcidaal met plan", "suïcidale ideatie, concreet plan"]
    prose: ["{hij|ze} vertelt uiteindelijk over suïcidegedachten met een concreet plan", "bij doorvragen blijkt er een uitgewerkt suïcideplan te zijn"]
    lay: ["<ik denk|{hij|ze} denkt> eraan er een eind aan te maken en alles is al voorbereid", "<ik heb|{hij|ze} heeft> besloten hoe en wanneer <ik|{hij|ze}> uit het leven <stap|stapt>", "<ik wil|{hij|ze} wil> dood en <mijn|{zijn|haar}> plan ligt klaar"]
  swollen_calf:
    noun: ["een gezwollen, pijnlijke [rechter|linker]kuit"]
    short: ["kuit [re|li] dik, pijnlijk", "eenzijdig gezwollen drukpijnlijke kuit [rechts|links]"]
    prose: ["{hij|ze} noemt een gezwollen, pijnlijke [rechter|linker]kuit", "de [rechter|linker]kuit is drukpijnlijk en in omvang toegenomen"]
    lay: ["<mijn|{zijn|haar}> [rechter|linker]kuit is dik en doet pijn", "<mijn|{zijn|haar}> [rechter|linker]kuit zeurt en is dikker dan de andere", "er zit een soort kramp in <mijn|{zijn|haar}> [rechter|linker]kuit, die ook opgezet is"]
  over_stomach_bug:
    noun: ["een doorgemaakte buikgriep"]
    short: ["gastro-enteritis, hersteld", "buikgriep voorbij"]
    prose: ["{hij|ze} is hersteld van een gastro-enteritis", "een episode van buikgriep is volledig over"]
    lay: ["<ik had|{hij|ze} had> buikgriep maar dat is over", "<ik ben|{hij|ze} is> weer beter na een buikvirus", "<mijn|{zijn|haar}> buikgriep is voorbij"]
  cast_bothers:
    noun: ["klachten van het gips om de [rechter|linker]onderarm"]
    short: ["gipsklachten onderarm [re|li]", "last van onderarmgips [rechts|links]"]
    prose: ["{hij|ze} heeft klachten van het onderarmgips [rechts|links]", "het gips om de [rechter|linker]onderarm wordt slecht verdragen"]
    lay: ["<ik heb|{hij|ze} heeft> last van het gips om <mijn|{zijn|haar}> [rechter|linker]arm", "het gips aan <mijn|{zijn|haar}> [rechter|linker]arm geeft problemen", "<ik verdraag|{hij|ze} verdraagt> het gips om <mijn|{zijn|haar}> [rechter|linker]onderarm slecht"]
  pain_rising_under_cast:
    noun: ["hevige, toenemende pijn onder het gips"]
    short: ["hevige progressieve pijn onder gips", "oplopende extreme pijn ingegipste arm"]
    prose: ["de pijn onder het gips is hevig en blijft toenemen", "{hij|ze} beschrijft oplopende, inmiddels ondraaglijke pijn in de arm"]
    lay: ["de pijn eronder is vreselijk en wordt steeds erger", "<mijn|{zijn|haar}> arm doet steeds meer pijn, alsof hij gaat knappen", "de pijn binnenin loopt op en is niet te harden"]
  fingers_numb_painful_stretch:
    noun: ["dove vingers die pijn doen bij strekken"]
    short: ["vingers doof, pijn bij passief strekken", "paresthesieën vingers, forse rekpijn"]
    prose: ["de vingers zijn doof en passief strekken is zeer pijnlijk", "er zijn paresthesieën in de vingers met forse rekpijn"]
    lay: ["<mijn|{zijn|haar}> vingers zijn gevoelloos en strekken doet gemeen pijn", "<mijn|{zijn|haar}> vingers tintelen en rechttrekken doet heel erg zeer", "<ik voel|{hij|ze} voelt> <mijn|{zijn|haar}> vingers amper, en strekken is een marteling"]
  itch_under_cast:
    noun: ["jeuk onder het gips"]
    short: ["jeuk onder gips", "pruritus onder gipsverband"]
    prose: ["{hij|ze} beschrijft jeuk onder het gips", "de huid onder het gipsverband jeukt"]
    lay: ["<ik word|{hij|ze} wordt> gek van de jeuk eronder", "het kriebelt onder het gips", "<ik wil|{hij|ze} wil> er de hele tijd onder krabben"]
  fingers_normal:
    noun: ["warme vingers met normale beweging en gevoel"]
    short: ["vingers NV intact", "vingers warm, motoriek en sensibiliteit goed"]
    prose: ["de vingers zijn warm met normale motoriek en sensibiliteit", "de hand is neurovasculair intact"]
    lay: ["<mijn|{zijn|haar}> vingers zijn warm en bewegen en voelen normaal", "<ik kan|{hij|ze} kan> alle vingers goed bewegen en voelen, en ze zijn mooi roze", "kleur, gevoel en beweging van de vingers zijn gewoon"]
  wants_stitches_out:
    noun: ["een verzoek om hechtingen te verwijderen"]
    short: ["hechtingen verwijderen", "komt draadjes laten verwijderen"]
    prose: ["{hij|ze} komt om hechtingen te laten verwijderen", "de hechtingen zijn aan verwijdering toe"]
    lay: ["<mijn|{zijn|haar}> hechtingen moeten eruit", "het is tijd om de draadjes te laten weghalen", "<ik moet|{hij|ze} moet> hechtingen laten verwijderen"]
  wound_pus:
    noun: ["een rode, gezwollen wond met pus"]
    short: ["wond rood, gezwollen, pus ++", "ontstoken bomberende wondnaad, purulent"]
    prose: ["de wond is rood en gezwollen met pus tussen de hechtingen", "uit een ontstoken, gezwollen wondnaad komt pus"]
    lay: ["het litteken is rood en dik en er komt pus uit", "het ettert tussen de draadjes, en alles is rood en opgezet", "er loopt dik geel vocht uit de wond, die rood en gezwollen is"]
  wound_healing_well:
    noun: ["een rustige wondgenezing"]
    short: ["rustige genezing", "geen tekenen van infectie"]
    prose: ["de genezing verloopt rustig zonder tekenen van infectie", "het litteken is rustig, zonder roodheid of pus"]
    lay: ["het geneest mooi, zonder roodheid of pus", "het litteken ziet er schoon en droog uit", "alles groeit netjes dicht"]
  wants_dressing_change:
    noun: ["een verbandwissel"]
    short: ["verbandwissel", "verband vernieuwen"]
    prose: ["{hij|ze} komt voor een verbandwissel", "het verband is aan vervanging toe"]
    lay: ["<mijn|{zijn|haar}> verband moet verschoond worden", "<ik heb|{hij|ze} heeft> een nieuw verband nodig", "<ik zoek|{hij|ze} zoekt> iemand om het verband te verversen"]
  feeding_tube_out:
    noun: ["een uitgevallen gastrostomiesonde"]
    short: ["PEG-sonde eruit", "luxatie gastrostomiesonde"]
    prose: ["de gastrostomiesonde is uitgevallen", "de PEG-sonde is per ongeluk uitgetrokken"]
    lay: ["het voedingsslangetje in {zijn|haar} buik is eruit", "{zijn|haar} sonde is uit de buik gevallen", "we vonden {zijn|haar} PEG-sonde los in bed"]
  tube_long_established:
    noun: ["een $n maanden geleden aangelegde gastrostomie"]
    short: ["fistel $n mnd oud", "$n maanden geleden geplaatst"]
    prose: ["de gastrostomie is $n maanden geleden aangelegd", "het fistelkanaal bestaat $n maanden"]
    lay: ["{hij|ze} heeft die sonde al $n maanden", "de sonde is $n maanden geleden geplaatst", "{hij|ze} wordt al $n maanden zo gevoed"]
  needlestick:
    noun: ["een prikaccident op het werk"]
    short: ["prikaccident op werk", "prikongeval met gebruikte naald, arbeidsongeval"]
    prose: ["{hij|ze} heeft zich op het werk geprikt aan een bebloede naald", "{hij|ze} meldt een beroepsmatig prikaccident met een gebruikte naald"]
    lay: ["<ik heb me|{hij|ze} heeft zich> op het werk geprikt aan de naald van een patiënt", "een gebruikte naald ging tijdens de dienst door <mijn|{zijn|haar}> handschoen", "<ik kreeg|{hij|ze} kreeg> op het werk een vuile naald in <mijn|{zijn|haar}> vinger"]
  source_untreated_hiv:
    noun: ["een bron met onbehandelde hiv"]
    short: ["bron hiv-pos, onbehandeld", "bronpatiënt bekend met hiv, geen ART"]
    prose: ["de bronpatiënt heeft een onbehandelde hiv-infectie", "de bron is hiv-positief en gebruikt geen antiretrovirale middelen"]
    lay: ["de naald was gebruikt bij iemand met hiv die niet behandeld wordt", "het bloed kwam van iemand met onbehandelde hiv", "die patiënt is seropositief en slikt er niets voor"]
  source_low_risk:
    noun: ["een nog niet geteste bron zonder bekend risico"]
    short: ["bron laag risico, serologie volgt", "bron niet getest, geen risicofactoren"]
    prose: ["de bronpatiënt heeft geen bekende risicofactoren maar is nog niet getest", "de serologie van de laagrisicobron moet nog gebeuren"]
    lay: ["die patiënt heeft geen bekende infecties maar is nog niet getest", "de patiënt geldt niet als risico, al moet het bloed nog geprikt worden", "er is geen virus bekend bij die persoon, die nog getest moet worden"]
  puncture_washed:
    noun: ["een gespoelde en ontsmette prikplaats"]
    short: ["gespoeld en gedesinfecteerd", "lokale zorg verricht"]
    prose: ["de prikplaats is gespoeld en gedesinfecteerd", "de insteek is ter plekke gereinigd en ontsmet"]
    lay: ["<ik heb|{hij|ze} heeft> het meteen gewassen en ontsmet", "het prikgaatje is goed gespoeld en ontsmet", "<ik heb|{hij|ze} heeft> het afgespoeld en er alcohol op gedaan"]
  hepatitis_b_vaccinated:
    noun: ["vaccinatie tegen hepatitis B"]
    short: ["HBV-gevaccineerd", "hep B-vaccinatie compleet"]
    prose: ["{hij|ze} is gevaccineerd tegen hepatitis B", "de hepatitis B-vaccinatie is volledig"]
    lay: ["<ik ben|{hij|ze} is> ingeënt tegen hepatitis B", "<ik heb|{hij|ze} heeft> de prikken tegen hepatitis B gehad", "<mijn|{zijn|haar}> hepatitis B-vaccin is in orde"]
  tick_bite:
    noun: ["een tekenbeet"]
    short: ["tekenbeet", "gebeten door teek"]
    prose: ["{hij|ze} is door een teek gebeten", "{hij|ze} meldt een tekenbeet"]
    lay: ["<ik ben|{hij|ze} is> gebeten door een teek", "<ik heb|{hij|ze} heeft> een teek opgelopen", "er had zich een teek in <mijn|{zijn|haar}> huid vastgebeten"]
  tick_removed_whole:
    noun: ["een volledig verwijderde teek"]
    short: ["teek in toto verwijderd", "teek volledig eruit"]
    prose: ["de teek is in zijn geheel verwijderd", "de teek kon volledig worden uitgetrokken"]
    lay: ["de teek is er met kop en al uit", "het beestje kwam er in zijn geheel uit", "<ik heb|we hebben> de hele teek eruit gekregen"]
  expanding_ring:
    noun: ["een groeiende rode kring van $n cm rond de beet"]
    short: ["uitbreidend annulair erytheem $n cm", "rode ring $n cm rond beet, wordt groter"]
    prose: ["rond de beet breidt een ringvormig erytheem van $n cm zich langzaam uit", "om de beetplaats zit een groeiende schietschijflaesie van $n cm"]
    lay: ["rond de beet groeit langzaam een rode kring van $n cm", "er zit nu een soort rode schietschijf van $n cm die groter wordt", "op die plek is een rode ring uitgegroeid tot $n cm"]

presentations:
  septic_shock_with_rigors:
    reason: "Koorts met rillingen, een gemarmerde huid en ernstige zwakte kan wijzen op een zware infectie met falende circulatie."
    action: "Leg plat met de benen omhoog en bewaak bewustzijn en ademhaling. Bereid zuurstof, infuus, bloedkweken en antibiotica voor."
    diagnosis: "een septische shock"
  fever_after_chemotherapy_cycle:
    reason: "Koorts kort na chemotherapie kan wijzen op een infectie bij een tekort aan witte bloedcellen, die zeer snel kan verergeren, ook als iemand niet ziek oogt."
    action: "Houd apart van andere zieken en waarschuw de oncoloog. Neem bloedbeeld en kweken af en wacht met antibiotica niet op de uitslag."
    diagnosis: "neutropene koorts"
  fever_in_kidney_transplant_recipient:
    reason: "Koorts met rillingen na een niertransplantatie kan wijzen op een ernstige infectie, waarvan de tekenen gemaskeerd kunnen zijn."
    action: "Houd apart, waarschuw het transplantatieteam en bereid kweken, urineonderzoek en antibiotica voor. Vermijd ontstekingsremmers."
    diagnosis: "een infectie van de donornier"
  fever_without_a_spleen:
    reason: "Zonder milt kan koorts met rillingen binnen uren uitlopen op een overweldigende infectie, ook als iemand niet ziek oogt."
    action: "Meld meteen dat de milt ontbreekt en neem het noodantibioticum als dat is voorgeschreven. Neem bloedkweken af en start antibiotica via het infuus zonder op uitslagen te wachten."
    diagnosis: "een pneumokokkensepsis"
  fever_after_tropical_travel:
    reason: "Bij koorts na een reis naar tropisch Afrika moet malaria dezelfde dag worden uitgesloten, ook bij een helder bewustzijn."
    action: "Meld de reis bij aankomst en laat het bloed op malaria testen. Vermijd aspirine en ontstekingsremmers; sla alarm bij sufheid, geelzucht of bloedingen."
    diagnosis: "malaria"
  fever_days_after_surgery:
    reason: "Koorts enkele dagen na een operatie kan op een complicatie wijzen en vraagt onderzoek, ook bij een helder bewustzijn."
    action: "Laat wond, longen, urine en kuiten nakijken en licht de chirurg in. Sla alarm bij verwardheid, flauwte of benauwdheid."
    diagnosis: "een postoperatieve wondinfectie"
  flu_like_illness_in_fit_person:
    reason: "Koorts met spierpijn en een loopneus, zonder benauwdheid, past bij een gewone virusinfectie."
    action: "Rust, drink voldoende en neem zo nodig paracetamol. Kom terug bij benauwdheid, verwardheid, een stijve nek, paarse vlekjes of aanhoudende koorts, en dezelfde dag na een tropenreis."
    diagnosis: "griep"
  occult_shock_in_frail_elder:
    reason: "Op deze leeftijd kan vage achteruitgang met een zeer lage bloeddruk en snelle pols wijzen op shock."
    action: "Leg plat, houd warm en bewaak continu. Bereid glucosemeting, ecg, infuus en onderzoek naar infectie of bloeding voor."
    diagnosis: "een sepsis"
  vomiting_in_adrenal_insufficiency:
    reason: "Bij bijnierschorsinsufficiëntie kan braken waardoor de tabletten niet binnenblijven leiden tot een bijniercrisis, met kans op shock."
    action: "Leg plat en geef de noodinjectie hydrocortison als die er is. Meet de bloedsuiker en bereid hydrocortison en vocht via het infuus voor zonder op uitslagen te wachten."
    diagnosis: "een addisoncrisis"
  frail_elder_off_legs:
    reason: "Achter recent verlies van zelfstandigheid schuilt op deze leeftijd vaak een acute ziekte, dus onderzoek is nodig, ook bij een helder bewustzijn."
    action: "Begeleid bij het lopen en verzamel de medicatielijst. Regel bloedonderzoek, ecg en urineonderzoek; sla alarm bij sufheid of verwardheid."
    diagnosis: "een urineweginfectie"
  long_standing_tiredness:
    reason: "Al langer bestaande moeheid zonder gewichtsverlies of beperkingen wijst niet op een acute ziekte."
    action: "Houd een vast slaapritme aan en maak een afspraak bij de huisarts. Kom terug bij benauwdheid, koorts, afvallen of gedachten aan de dood."
    diagnosis: "overbelasting"
  severe_hypoglycaemia_on_insulin:
    reason: "Een zeer lage bloedsuiker met sufheid bij insulinegebruik geeft risico op stuipen en hersenschade."
    action: "Leg op de zij en geef niets via de mond. Dien glucagon toe als dat er is, of glucose per infuus, en meet de suiker opnieuw."
    diagnosis: "een overdosis insuline"
  ketoacidosis_in_type_1_diabetes:
    reason: "Een zeer hoge bloedsuiker met braken en een diepe, naar aceton ruikende ademhaling kan wijzen op een ketoacidose."
    action: "Blijf erbij en bewaak het bewustzijn. Bereid ketonen, bloedgas, kalium en een infuus voor, vóór intraveneuze insuline."
    diagnosis: "een diabetische ketoacidose"
  symptomatic_hyperglycaemia_without_crisis:
    reason: "Een hoge bloedsuiker met dorst en veel plassen vraagt onderzoek en behandeling, al is het bewustzijn nu helder."
    action: "Laat water drinken en controleer ketonen, elektrolyten en nierfunctie. Sla alarm bij braken, snelle ademhaling of sufheid."
    diagnosis: "een ontregelde diabetes"
  slightly_high_home_glucose:
    reason: "Eén licht verhoogde waarde zonder andere klachten komt bij diabetes type 2 vaak voor."
    action: "Ga door met de behandeling zonder extra dosis en noteer de waarden voor de huisarts. Kom terug als ze stijgen, of bij hevige dorst, braken of sufheid."
    diagnosis: "een dieetfout"
  hyperkalaemia_after_missed_dialysis:
    reason: "Een zo hoog kalium na gemiste dialyses kan zonder waarschuwing een hartstilstand geven."
    action: "Laat rusten aan de monitor, maak een ecg en waarschuw de nefroloog voor dialyse. Leg intraveneus calcium klaar en geef niets te eten of te drinken."
    diagnosis: "een levensbedreigende hyperkaliëmie"
  high_inr_with_black_stools:
    reason: "Zwarte ontlasting en duizeligheid bij een zeer hoge INR kunnen wijzen op een actieve maag-darmbloeding."
    action: "Leg plat, houd nuchter en geef de bloedverdunner niet meer. Bereid infusen, kruisbloed en couperen van de antistolling voor."
    diagnosis: "een bloedende maagzweer"
  marked_anaemia_on_blood_test:
    reason: "Forse bloedarmoede met moeheid, zonder zichtbaar bloedverlies, vraagt onderzoek en soms een transfusie."
    action: "Vermijd inspanning, neem de uitslagen mee en regel bloedbeeld en bloedgroep. Sla alarm bij pijn op de borst, flauwvallen, benauwdheid in rust of zwarte ontlasting."
    diagnosis: "bloedarmoede door verborgen bloedverlies"
  creatinine_rise_on_blood_test:
    reason: "Een verdubbeld creatinine past bij acute nierschade en vraagt dezelfde dag onderzoek, ook met een normaal kalium en een normale urineproductie."
    action: "Neem geen ontstekingsremmers, laat de overige medicatie vóór de volgende inname nakijken en regel bloedonderzoek, urineonderzoek en een echo. Sla alarm bij niet meer plassen, benauwdheid of verwardheid."
    diagnosis: "nierschade door geneesmiddelen"
  high_inr_without_bleeding:
    reason: "Een zo hoge INR geeft bloedingsrisico en moet dezelfde dag worden gecorrigeerd, ook zonder bloeding."
    action: "Onderbreek de bloedverdunner, herhaal de INR en laat vitamine K overwegen. Sla alarm bij een bloeding, hoofdpijn of een val."
    diagnosis: "een wisselwerking tussen geneesmiddelen"
  low_ferritin_without_anaemia:
    reason: "IJzertekort zonder bloedarmoede of zichtbaar bloedverlies is niet direct gevaarlijk."
    action: "Bespreek de uitslag met de huisarts om de oorzaak te zoeken en te behandelen. Kom terug bij benauwdheid, flauwvallen, bloedverlies of zwarte ontlasting."
    diagnosis: "een ijzertekort door de voeding"
  blistering_drug_eruption:
    reason: "Uitslag met loslatende huid en een aangetaste mond na een nieuw geneesmiddel kan wijzen op een levensbedreigende geneesmiddelreactie."
    action: "Geef het verdachte middel niet meer en neem het doosje mee. Houd warm, plak niets op de huid en vraag specialistisch advies."
    diagnosis: "een toxische epidermale necrolyse"
  shingles_near_the_eye:
    reason: "Blaasjes aan één kant van het voorhoofd met een rood oog passen bij gordelroos die het hoornvlies kan aantasten, ook bij goed zicht."
    action: "Laat het oog onderzoeken en een virusremmer voorschrijven. Gebruik geen lenzen of cortisonedruppels; sla alarm als het zicht daalt."
    diagnosis: "gordelroos van het oog"
  widespread_rash_after_herald_patch:
    reason: "Uitslag na één ovale plek, zonder koorts of mondafwijkingen, past ondanks de omvang bij een onschuldige aandoening."
    action: "Smeer de huid in en laat de uitslag aan de huisarts zien. Kom terug bij koorts, blaren, zweertjes in de mond, paarse vlekjes of zwangerschap."
    diagnosis: "pityriasis rosea"
  contact_dermatitis_under_strap:
    reason: "Een jeukende plek die beperkt blijft tot de plaats van een nieuw polsbandje past bij een eenvoudige contactreactie."
    action: "Doe het bandje af, krab niet en vraag apotheek of huisarts om een crème. Kom terug bij pus, koorts of uitbreiding, en met spoed als het gezicht opzwelt."
    diagnosis: "contacteczeem"
  necrotising_leg_infection:
    reason: "Pijn tot buiten de roodheid met snel uitbreidende paarse blaren kan wijzen op een necrotiserende infectie."
    action: "Houd nuchter, teken de randen af en geef geen ontstekingsremmers. Waarschuw de chirurg en bereid intraveneuze antibiotica voor."
    diagnosis: "een necrotiserende fasciitis"
  febrile_leg_cellulitis:
    reason: "Een rood, warm been met koorts, zonder blaren of necrose, past bij een huidinfectie die dezelfde dag onderzoek en behandeling vraagt."
    action: "Leg het been hoog, teken de randen af en vermijd ontstekingsremmers; regel bloedonderzoek en antibiotica. Sla alarm bij hevige pijn, blaren of snelle uitbreiding."
    diagnosis: "wondroos"
  infected_diabetic_foot_ulcer:
    reason: "Een etterende voetzweer bij diabetes kan het bot bereiken en vraagt dezelfde dag onderzoek, ook zonder necrose."
    action: "Dek af, belast de voet niet en regel glucosemeting, bloedonderzoek, een röntgenfoto, controle van de voetpulsaties en antibiotica. Sla alarm bij koorts, zwarte huid, een koude voet of snelle uitbreiding."
    diagnosis: "een botinfectie van een diabetische voet"
  armpit_abscess_to_drain:
    reason: "Een pusophoping van deze grootte geneest zelden vanzelf en moet meestal worden geopend."
    action: "Knijp of prik er niet in, dek af en regel drainage. Sla alarm bij koorts of uitbreidende roodheid."
    diagnosis: "een stafylokokkenabces"
  finger_paronychia_to_drain:
    reason: "Opgehoopte pus naast een nagel moet meestal met een kleine ingreep worden ontlast; de vinger is nog goed beweeglijk."
    action: "Doe ringen af, prik er niet zelf in, regel drainage en controleer de tetanusvaccinatie. Sla alarm bij koorts, een rode streep of een vinger die niet meer strekt."
    diagnosis: "een acute omloop"
  folliculitis_after_shaving:
    reason: "Kleine puistjes na het scheren, zonder koorts of uitbreidende roodheid, passen bij oppervlakkig ontstoken haarzakjes."
    action: "Scheer even niet, was met milde zeep en knijp niets uit. Kom terug bij een pijnlijke bult, uitbreidende roodheid of koorts."
    diagnosis: "een folliculitis"
  ingrowing_toenail_without_pus:
    reason: "Een nagel die in de huid drukt, zonder pus, vraagt eenvoudige voetverzorging en een gewone afspraak."
    action: "Was en droog de teen dagelijks, draag ruime schoenen en ga naar een pedicure of de huisarts, bij diabetes op korte termijn. Kom terug bij pus, uitbreidende roodheid of koorts."
    diagnosis: "een ingegroeide teennagel"
  sickle_cell_bone_crisis:
    reason: "Bij sikkelcelziekte wijst ondraaglijke botpijn ondanks sterke pijnstillers mogelijk op een ernstige crise, die snel complicaties kan geven."
    action: "Houd warm, geef vocht en bereid getitreerde morfine voor; koel niet. Bewaak saturatie en temperatuur en let op pijn op de borst."
    diagnosis: "een vaso-occlusieve crise"
  hot_swollen_knee_without_fever:
    reason: "Een warme, gezwollen knie vraagt onderzoek, vaak een punctie, om een infectie uit te sluiten, ook zonder koorts."
    action: "Geef de knie rust, koel en start geen antibiotica vóór de punctie. Sla alarm bij koorts of rillingen."
    diagnosis: "een jichtaanval"
  long_standing_mechanical_knee_pain:
    reason: "Al langer bestaande kniepijn die in rust zakt, zonder zwelling, past bij een mechanische oorzaak zonder spoed."
    action: "Blijf rustig bewegen, neem zo nodig paracetamol en ga naar de huisarts. Kom terug als de knie warm of dik wordt, op slot zit of niet belastbaar is."
    diagnosis: "artrose van de knie"
  spray_renewal_hiding_rest_angina:
    reason: "Ook al komt iemand alleen voor een recept, herhaalde pijn op de borst in rust kan bij bekend coronairlijden wijzen op een dreigend hartinfarct."
    action: "Volsta niet met een recept: laat rusten, maak een ecg en bewaak het hartritme. Laat niet autorijden of naar huis gaan."
    diagnosis: "instabiele angina pectoris"
  out_of_insulin_with_high_glucose:
    reason: "Een hoge bloedsuiker na meerdere dagen zonder insuline kan ontsporen, ook zonder braken, dus een recept volstaat niet."
    action: "Controleer ketonen en elektrolyten, laat water drinken en herstart insuline onder medisch toezicht. Sla alarm bij braken, snelle ademhaling of sufheid."
    diagnosis: "een ontregelde diabetes"
  routine_renewal_of_usual_tablets:
    reason: "Het gaat om een herhaalrecept zonder klachten, met nog enkele dagen medicatie in voorraad."
    action: "Blijf de medicatie innemen en ga met het oude recept naar huisarts of apotheek voordat ze op is. Kom terug bij nieuwe klachten."
    diagnosis: "een goed ingestelde chronische aandoening"
  sick_note_hiding_suicide_plan:
    reason: "Ook al komt iemand alleen voor een briefje, suïcidegedachten met een concreet plan wijzen op een hoog risico op korte termijn."
    action: "Blijf bij de persoon, luister zonder oordeel en haal gevaarlijke middelen weg. Regel een psychiatrische beoordeling vóór vertrek."
    diagnosis: "een ernstige depressie"
  sick_note_hiding_swollen_calf:
    reason: "Ook al komt iemand alleen voor een briefje, een dikke, pijnlijke kuit kan op trombose wijzen, voorlopig zonder benauwdheid."
    action: "Masseer niet en regel onderzoek met D-dimeer of echo. Sla alarm bij benauwdheid, pijn op de borst of flauwvallen."
    diagnosis: "een trombosebeen"
  sick_note_after_stomach_bug:
    reason: "De vraag is administratief en de buikgriep is voorbij."
    action: "Vraag het briefje aan de huisarts of bedrijfsarts en blijf goed drinken. Kom terug bij braken, koorts, buikpijn of bloed bij de ontlasting."
    diagnosis: "een genezen virale buikgriep"
  compartment_syndrome_under_cast:
    reason: "Hevige, toenemende pijn onder gips met dove vingers en rekpijn kan wijzen op een oplopende weefseldruk die de arm bedreigt."
    action: "Laat het gips over de hele lengte splijten en houd de arm op harthoogte. Houd nuchter en waarschuw de chirurg."
    diagnosis: "een compartimentsyndroom"
  infected_wound_at_stitch_removal:
    reason: "Een rode, gezwollen, etterende gehechte wond past bij een infectie die meer vraagt dan hechtingen verwijderen."
    action: "Dek af zonder te knijpen, laat de wond openen en spoelen en antibiotica overwegen. Sla alarm bij koorts of een rode streep."
    diagnosis: "een wondabces"
  dislodged_gastrostomy_tube:
    reason: "De opening van een langer bestaande gastrostomie kan binnen uren sluiten, al stelt het ontbreken van buikpijn gerust."
    action: "Dek de opening af, neem de sonde mee en laat een nieuwe plaatsen. Dien niets toe vóór controle van de ligging; sla alarm bij pijn of koorts."
    diagnosis: "een geknapte sondeballon"
  stitch_removal_from_clean_wound:
    reason: "Hechtingen verwijderen uit een rustig genezende wond is planbare zorg."
    action: "Laat de hechtingen door een verpleegkundige of de huisarts verwijderen en houd het litteken schoon. Kom terug bij roodheid, pus, openwijken of koorts."
    diagnosis: "een normale wondgenezing"
  routine_dressing_change:
    reason: "Het verband van een rustig genezende wond wisselen is gewone zorg."
    action: "Laat het verband door een verpleegkundige vernieuwen en houd het schoon en droog. Kom terug bij roodheid, pus, toenemende pijn of koorts."
    diagnosis: "een normale wondgenezing"
  itch_under_sound_cast:
    reason: "Jeuk onder gips, zonder pijn en met normale vingers, wijst niet op beknelling."
    action: "Blaas er koude lucht in met een föhn en steek niets onder het gips. Kom terug bij pijn, stank of dove, koude of dikke vingers."
    diagnosis: "een droge huid onder het gips"
  needlestick_from_untreated_hiv_source:
    reason: "Een recent prikaccident met een onbehandelde hiv-bron vraagt preventieve behandeling, die met elk uur minder goed werkt."
    action: "Spoel en ontsmet de prikplaats als dat nog niet is gebeurd. Laat PEP starten zonder op uitslagen te wachten en meld daarna het ongeval."
    diagnosis: "een hiv-besmetting"
  needlestick_from_low_risk_source:
    reason: "Een prik aan een gebruikte naald vraagt dezelfde dag een risico-inschatting en bloedonderzoek, ook bij een laagrisicobron."
    action: "Spoel en ontsmet de prikplaats als dat nog niet is gebeurd. Laat de bron testen, controleer de bescherming tegen hepatitis B en meld het ongeval."
    diagnosis: "een blootstelling zonder besmetting"
  tick_bite_without_symptoms:
    reason: "Na een volledig verwijderde teek, zonder koorts, volstaat meestal opletten."
    action: "Ontsmet, noteer de datum en houd de plek drie maanden in de gaten. Kom terug bij een groeiende rode kring, koorts of een scheef gezicht."
    diagnosis: "een onschuldige tekenbeet"
  expanding_ring_after_tick_bite:
    reason: "Een groeiende rode kring na een tekenbeet, zonder koorts, past bij een vroege infectie die op het spreekuur te behandelen is."
    action: "Fotografeer de plek en ga naar de huisarts voor antibiotica, ook als de kring verbleekt. Kom terug bij koorts, hoofdpijn, hartkloppingen of een scheef gezicht."
    diagnosis: "de ziekte van Lyme"
