# Dutch wording of the trauma signs and presentations.

signs:
  head_knock:
    noun: ["een klap tegen het hoofd", "hoofdletsel"]
    short: ["trauma capitis", "hoofd gestoten"]
    prose: ["{hij|ze} heeft een hoofdtrauma opgelopen", "{hij|ze} is met het hoofd tegen iets hards gekomen"]
    lay: ["<ik heb mijn|{hij|ze} heeft {zijn|haar}> hoofd gestoten", "<ik heb|{hij|ze} heeft> een klap op het hoofd gehad", "<ik ben|{hij|ze} is> met <mijn|{zijn|haar}> hoofd ergens tegenaan geknald"]
  sport_head_clash:
    noun: ["een klap tegen het hoofd tijdens een wedstrijd", "hoofdletsel na een sportwedstrijd"]
    short: ["trauma capitis tijdens wedstrijd", "slag op hoofd tijdens match"]
    prose: ["{hij|ze} liep tijdens een wedstrijd een hoofdtrauma op", "{hij|ze} werd tijdens een sportwedstrijd aan het hoofd geraakt"]
    lay: ["<ik heb|{hij|ze} heeft> tijdens de wedstrijd een klap tegen het hoofd gehad", "<ik kreeg|{hij|ze} kreeg> een slag op het hoofd tijdens de match", "een andere speler knalde in de wedstrijd tegen <mijn|{zijn|haar}> hoofd"]
  forehead_lump:
    noun: ["een buil op het voorhoofd"]
    short: ["frontaal hematoom", "buil voorhoofd"]
    prose: ["er is een frontaal hematoom", "op het voorhoofd is een buil zichtbaar"]
    lay: ["<ik heb|{hij|ze} heeft> een bult op het voorhoofd", "er zit een ei op <mijn|{zijn|haar}> voorhoofd", "op <mijn|{zijn|haar}> voorhoofd is een flinke buil gekomen"]
  scalp_gash:
    noun: ["een wijkende hoofdwond"]
    short: ["wijkende wond behaarde hoofd", "gapende scalpwonde"]
    prose: ["op het behaarde hoofd zit een wijkende wond", "er is een gapende laceratie van de hoofdhuid"]
    lay: ["<ik heb|{hij|ze} heeft> een gat in het hoofd dat openstaat", "er zit een open snee tussen <mijn|{zijn|haar}> haren", "<mijn|{zijn|haar}> hoofdhuid is opengebarsten"]
  impact_forgotten:
    noun: ["geheugenverlies voor de klap"]
    short: ["amnesie voor het gebeuren", "geen herinnering aan impact"]
    prose: ["er is amnesie voor het ongeval", "{hij|ze} heeft geen herinnering aan de impact"]
    lay: ["<ik weet|{hij|ze} weet> niets meer van de klap", "het moment zelf is een gat in <mijn|{zijn|haar}> geheugen", "<ik kan me|{hij|ze} kan zich> niet herinneren hoe het ging"]
  unequal_pupils:
    noun: ["ongelijke pupillen"]
    short: ["anisocorie", "pupilverschil"]
    prose: ["er is sprake van anisocorie", "de pupillen zijn ongelijk van grootte"]
    lay: ["de ene pupil is groter dan de andere", "{zijn|haar} pupillen zijn niet even groot", "het zwart van één oog is veel groter"]
  normal_since_knock:
    noun: ["normaal gedrag zonder hoofdpijn of braken"]
    short: ["normaal gedrag, geen hoofdpijn of braken", "geen hoofdpijn, niet gebraakt, gedrag als altijd"]
    prose: ["het gedrag is normaal gebleven, zonder hoofdpijn of braken", "{hij|ze} gedraagt zich als altijd en heeft geen hoofdpijn of braakklachten"]
    lay: ["<ik ben|{hij|ze} is> gewoon de oude, zonder hoofdpijn of overgeven", "<ik heb|{hij|ze} heeft> niet overgegeven, geen hoofdpijn en <doe|doet> heel normaal", "<ik ben|{hij|ze} is> zoals altijd, geen hoofdpijn en niet moeten braken"]
  car_crash:
    noun: ["letsel na een auto-ongeluk", "klachten na een verkeersongeval met de auto"]
    short: ["auto-ongeval", "verkeersongeval, inzittende personenwagen"]
    prose: ["{hij|ze} was als inzittende betrokken bij een auto-ongeval", "{hij|ze} heeft een verkeersongeval met de auto gehad"]
    lay: ["<ik heb|{hij|ze} heeft> een auto-ongeluk gehad", "<ik zat|{hij|ze} zat> in een auto die bij een botsing betrokken raakte", "<ik heb|{hij|ze} heeft> een accident gehad met de auto"]
  high_speed_rollover:
    noun: ["een crash waarbij de auto met $n km/u over de kop sloeg"]
    short: ["over de kop bij $n km/u", "HET, voertuig over de kop met $n km/u"]
    prose: ["het voertuig is bij ongeveer $n km/u over de kop geslagen", "het gaat om een hoogenergetisch trauma waarbij de auto met $n km/u over de kop ging"]
    lay: ["de auto sloeg met $n km/u over de kop", "de auto reed $n per uur en is op zijn dak beland", "de wagen is aan $n per uur overkop gegaan"]
  low_speed_shunt:
    noun: ["een aanrijding van achteren bij lage snelheid"]
    short: ["kop-staartbotsing, lage snelheid", "laagenergetisch van achteren aangereden"]
    prose: ["de auto werd met lage snelheid van achteren aangereden", "het betreft een laagenergetische achteropaanrijding"]
    lay: ["iemand reed er zachtjes achterop", "de auto erachter tikte met een slakkengang tegen de bumper", "het was een lichte botsing langs achter"]
  seatbelt_bruise:
    noun: ["een gordelafdruk op de buik"]
    short: ["seatbelt sign abdomen", "gordelhematoom over de buik"]
    prose: ["over het abdomen loopt een hematoom van de gordel", "er is een seatbelt sign op de buik"]
    lay: ["<ik heb|{hij|ze} heeft> een blauwe streep over de buik waar de gordel zat", "de gordel heeft een paarse afdruk op <mijn|{zijn|haar}> buik achtergelaten", "dwars over <mijn|{zijn|haar}> buik zit een blauwe plek van de riem"]
  pedestrian_hit:
    noun: ["een aanrijding door een auto waarbij {hij|ze} als voetganger is weggeslingerd"]
    short: ["voetganger vs auto, meters weggeslingerd", "als voetganger geschept door personenwagen, weggeslingerd"]
    prose: ["{hij|ze} is als voetganger door een auto geschept en meters weggeslingerd", "{hij|ze} werd bij het oversteken door een wagen gegrepen en weggekatapulteerd"]
    lay: ["<ik ben|{hij|ze} is> te voet door een auto geschept en meters verder neergekomen", "een auto raakte <me|{hem|haar}> bij het oversteken en <ik|{hij|ze}> vloog door de lucht", "<ik|{hij|ze}> was te voet toen een wagen <me|{hem|haar}> meters ver wegslingerde"]
  got_up_unaided:
    noun: ["zelfstandig opstaan"]
    short: ["zelf opgestaan", "ter plaatse zonder hulp overeind"]
    prose: ["{hij|ze} is zelfstandig opgestaan", "{hij|ze} kwam ter plaatse zonder hulp overeind"]
    lay: ["<ik ben|{hij|ze} is> zelf weer opgestaan", "<ik ben|{hij|ze} is> zonder hulp rechtgekrabbeld", "niemand hoefde <me|{hem|haar}> overeind te helpen"]
  midline_neck_pain:
    noun: ["pijn op de nekwervels"]
    short: ["drukpijn midline CWK", "nekpijn over processus spinosi"]
    prose: ["er is drukpijn over de cervicale wervels in de middellijn", "{hij|ze} heeft nekpijn ter hoogte van de processus spinosi"]
    lay: ["<mijn|{zijn|haar}> nek doet pijn precies op de botjes in het midden", "drukken op de nekwervels doet zeer", "<ik heb|{hij|ze} heeft> nekpijn pal op de wervels"]
  delayed_neck_ache:
    noun: ["later ontstane spierpijn in de nek"]
    short: ["myogene nekpijn, later ontstaan", "pijn trapezius na klachtenvrij interval"]
    prose: ["na een klachtenvrij interval ontstond spierpijn in de nek", "de paravertebrale nekspieren werden pas later pijnlijk"]
    lay: ["<ik voelde|{hij|ze} voelde> eerst niets, de nekspieren gingen pas later zeuren", "de zijkanten van <mijn|{zijn|haar}> nek zijn pas een tijd nadien pijn gaan doen", "achteraf kwam er spierpijn in <mijn|{zijn|haar}> nek"]
  neck_moves_freely:
    noun: ["een vrij beweeglijke nek zonder drukpijn op de wervels"]
    short: ["nekrotatie volledig, geen drukpijn midline", "CWK vrij beweeglijk, niet drukpijnlijk"]
    prose: ["de nekrotatie is volledig en de wervels zijn niet drukpijnlijk", "de halswervelkolom beweegt vrij, zonder drukpijn in de middellijn"]
    lay: ["<ik kan|{hij|ze} kan> het hoofd goed naar beide kanten draaien en de wervels zijn niet gevoelig", "<mijn|{zijn|haar}> nek beweegt gewoon en op de botjes drukken kan prima", "<ik kan|{hij|ze} kan> over beide schouders kijken en in het midden is niets gevoelig"]
  no_neck_pain:
    noun: ["geen nekpijn"]
    short: ["geen nekpijn", "CWK niet pijnlijk"]
    prose: ["{hij|ze} geeft geen nekpijn aan", "de halswervelkolom is niet pijnlijk"]
    lay: ["<mijn|{zijn|haar}> nek doet geen pijn", "<ik heb|{hij|ze} heeft> geen last van de nek", "met <mijn|{zijn|haar}> nek is niets aan de hand"]
  no_tingling:
    noun: ["geen tintelingen of doof gevoel"]
    short: ["geen paresthesieën", "geen tintelingen"]
    prose: ["er zijn geen paresthesieën", "{hij|ze} meldt geen tintelingen of doof gevoel"]
    lay: ["<ik heb|{hij|ze} heeft> geen tintelingen", "niets voelt doof aan", "<ik heb|{hij|ze} heeft> nergens een voos gevoel"]
  fall_from_height:
    noun: ["een val van $n meter hoogte", "letsel na een val van $n meter"]
    short: ["val van hoogte, $n m", "ca. $n m naar beneden gevallen"]
    prose: ["{hij|ze} is van $n meter hoogte gevallen", "{hij|ze} maakte een val van naar schatting $n meter"]
    lay: ["<ik ben|{hij|ze} is> $n meter naar beneden gevallen", "<ik ben|{hij|ze} is> van zo'n $n meter hoog op de grond gesmakt", "<ik heb|{hij|ze} heeft> een val van $n meter gemaakt"]
  mid_back_pain:
    noun: ["pijn midden in de rug"]
    short: ["thoracolumbale rugpijn", "pijn midden op wervelkolom"]
    prose: ["{hij|ze} geeft thoracolumbale rugpijn aan", "er is pijn halverwege de wervelkolom"]
    lay: ["<ik heb|{hij|ze} heeft> pijn midden in de rug", "<mijn|{zijn|haar}> ruggengraat doet halverwege zeer", "het midden van <mijn|{zijn|haar}> rug doet pijn"]
  legs_paralysed:
    noun: ["verlamming van beide benen"]
    short: ["paraplegie", "kracht 0 in beide benen"]
    prose: ["er is een paraplegie", "beide benen zijn verlamd"]
    lay: ["<ik kan mijn|{hij|ze} kan {zijn|haar}> benen niet meer bewegen", "<mijn|{zijn|haar}> benen doen niets meer", "<ik krijg|{hij|ze} krijgt> geen beweging meer in de benen"]
  hands_weak_and_tingling:
    noun: ["nieuw krachtsverlies en tintelingen in beide handen"]
    short: ["nieuwe parese + paresthesieën handen bdz", "beide handen tintelen, knijpkracht verminderd sinds ongeval"]
    prose: ["er zijn paresthesieën en krachtsverlies in beide handen ontstaan", "sinds het ongeval tintelen beide handen en is de knijpkracht verminderd"]
    lay: ["allebei <mijn|{zijn|haar}> handen tintelen en er zit geen kracht meer in", "<ik heb|{hij|ze} heeft> tintelingen in beide handen en kan geen kopje meer vasthouden", "<mijn|{zijn|haar}> handen zijn slap geworden en tintelen aan beide kanten"]
  ground_fall:
    noun: ["een val na struikelen", "letsel na een struikelval"]
    short: ["gestruikeld, val uit stand", "struikelval"]
    prose: ["{hij|ze} is gestruikeld en vanuit stand gevallen", "{hij|ze} is na struikelen ten val gekomen"]
    lay: ["<ik ben|{hij|ze} is> gestruikeld en gevallen", "<ik bleef|{hij|ze} bleef> met een voet haken en ging onderuit", "<ik ben|{hij|ze} is> ergens over gevallen"]
  hip_pain_cannot_stand:
    noun: ["pijn in de [rechterheup|linkerheup] waardoor staan niet lukt"]
    short: ["pijn heup [re|li], kan niet staan", "pijnlijke [rechterheup|linkerheup], niet belastbaar"]
    prose: ["de [rechterheup|linkerheup] is pijnlijk en niet belastbaar", "door pijn in de [rechterheup|linkerheup] kan {hij|ze} niet staan"]
    lay: ["<mijn|{zijn|haar}> [rechterheup|linkerheup] doet pijn en <ik kom|{hij|ze} komt> niet meer overeind", "<ik kan|{hij|ze} kan> niet staan van de pijn in de [rechterheup|linkerheup]", "<ik geraak|{hij|ze} geraakt> niet meer recht door de pijn aan de [rechterheup|linkerheup]"]
  leg_short_and_rotated:
    noun: ["een verkort en naar buiten gedraaid been"]
    short: ["been verkort en in exorotatie", "verkorting + exorotatie [re|li]"]
    prose: ["het been ligt verkort en in exorotatie", "er is beenverkorting met exorotatiestand"]
    lay: ["dat been lijkt korter en de voet ligt naar buiten", "<mijn|{zijn|haar}> voet valt naar buiten en het been oogt korter", "het ene been is korter en ligt naar buiten gedraaid"]
  large_thigh_bruise:
    noun: ["een grote bloeduitstorting op het [rechterbovenbeen|linkerbovenbeen]"]
    short: ["fors hematoom bovenbeen [re|li]", "uitgebreide ecchymose [rechterdij|linkerdij]"]
    prose: ["op het [rechterbovenbeen|linkerbovenbeen] zit een fors hematoom", "de [rechterdij|linkerdij] vertoont een uitgebreide bloeduitstorting"]
    lay: ["<ik heb|{hij|ze} heeft> een enorme blauwe plek op het [rechterbovenbeen|linkerbovenbeen]", "een groot stuk van <mijn|{zijn|haar}> [rechterdij|linkerdij] is bont en blauw", "op <mijn|{zijn|haar}> [rechterdij|linkerdij] zit een blauwe plek zo groot als een bord"]
  grazed_knees:
    noun: ["alleen geschaafde knieën"]
    short: ["alleen excoriaties beide knieën", "knieën geschaafd, verder geen letsel"]
    prose: ["het letsel beperkt zich tot excoriaties van de knieën", "er zijn alleen oppervlakkige schaafplekken op beide knieën"]
    lay: ["<ik heb|{hij|ze} heeft> alleen geschaafde knieën", "enkel <mijn|{zijn|haar}> knieën zijn wat geschaafd", "het bleef bij wat schrammen op de knieën"]
  fingers_severed:
    noun: ["twee afgezaagde vingers", "een amputatie van twee vingers door een zaag"]
    short: ["zaagletsel, amputatie 2 vingers [re|li]", "2 vingers volledig afgezaagd"]
    prose: ["een zaag heeft twee vingers van de [rechterhand|linkerhand] geamputeerd", "er is een traumatische amputatie van twee vingers door een zaagmachine"]
    lay: ["<ik heb|{hij|ze} heeft> twee vingers afgezaagd", "de zaag heeft twee van <mijn|{zijn|haar}> vingers er helemaal af gehaald", "<ik ben|{hij|ze} is> twee vingers kwijt door de zaagmachine"]
  fingers_kept:
    noun: ["bewaarde vingerdelen"]
    short: ["amputaten bewaard", "vingers veiliggesteld"]
    prose: ["de amputaten zijn veiliggesteld", "de afgezaagde delen zijn bewaard"]
    lay: ["we hebben de stukken opgeraapt", "de vingers zitten in een zakje", "iemand heeft de vingers teruggevonden en bewaard"]
  wrist_injury:
    noun: ["letsel aan de [rechterpols|linkerpols]", "een trauma van de [rechterpols|linkerpols]"]
    short: ["polsletsel [re|li]", "trauma [rechterpols|linkerpols]"]
    prose: ["{hij|ze} heeft letsel aan de [rechterpols|linkerpols] opgelopen", "er is een trauma van de [rechterpols|linkerpols]"]
    lay: ["<ik heb mijn|{hij|ze} heeft {zijn|haar}> [rechterpols|linkerpols] bezeerd", "<mijn|{zijn|haar}> [rechterpols|linkerpols] heeft een klap gehad", "<ik heb me|{hij|ze} heeft zich> pijn gedaan aan de [rechterpols|linkerpols]"]
  fell_on_hand:
    noun: ["een val op de uitgestrekte hand"]
    short: ["val op uitgestrekte hand", "FOOSH"]
    prose: ["{hij|ze} is op de uitgestrekte hand gevallen", "{hij|ze} ving een val op met de hand"]
    lay: ["<ik ben op mijn|{hij|ze} is op {zijn|haar}> hand gevallen", "<ik stak mijn|{hij|ze} stak {zijn|haar}> hand uit om een val te breken", "bij het vallen kwam <mijn|{zijn|haar}> hele gewicht op die hand"]
  wrist_swollen_and_stiff:
    noun: ["een gezwollen, nauwelijks beweeglijke pols"]
    short: ["polsgewricht gezwollen, functie sterk beperkt", "zwelling ++, forse bewegingsbeperking"]
    prose: ["het polsgewricht is gezwollen en sterk beperkt in beweging", "er is zwelling met functieverlies van het polsgewricht"]
    lay: ["de pols is dik en <ik kan|{hij|ze} kan> hem amper bewegen", "<mijn|{zijn|haar}> pols is helemaal opgezet en buigt bijna niet", "het gewricht staat dik en er zit nauwelijks beweging in"]
  shoulder_out:
    noun: ["een [rechterschouder|linkerschouder] die na een verkeerde beweging in een vreemde stand vastzit"]
    short: ["trauma schouder [re|li], standsafwijking, niet te bewegen", "epauletschouder [re|li] na geforceerde beweging, functieverlies"]
    prose: ["de [rechterschouder|linkerschouder] staat afwijkend en zit vast na een geforceerde beweging", "sinds een ruk aan de arm is de contour van de [rechterschouder|linkerschouder] afwijkend en bewegen onmogelijk"]
    lay: ["<mijn|{zijn|haar}> [rechterschouder|linkerschouder] is uit de kom geschoten en gaat niet terug", "na een verkeerde beweging staat <mijn|{zijn|haar}> [rechterschouder|linkerschouder] raar en zit hij vast", "<mijn|{zijn|haar}> arm sloeg naar achteren en nu ligt de [rechterschouder|linkerschouder] eruit"]
  hand_warm_with_feeling:
    noun: ["een warme hand met normaal gevoel"]
    short: ["hand neurovasculair intact", "hand warm, sensibiliteit intact"]
    prose: ["de hand is neurovasculair intact", "doorbloeding en sensibiliteit van de hand zijn normaal"]
    lay: ["<mijn|{zijn|haar}> hand is warm en <ik voel|{hij|ze} voelt> alle vingers", "de vingers zijn mooi roze en het gevoel is normaal", "de hand heeft zijn gewone kleur en gevoel"]
  finger_jammed:
    noun: ["een gestoten vinger van de [rechterhand|linkerhand]", "vingerletsel"]
    short: ["vingerletsel hand [re|li]", "axiaal trauma vinger [re|li]"]
    prose: ["{hij|ze} heeft een vinger van de [rechterhand|linkerhand] gestoten", "één vinger kreeg een klap in de lengterichting"]
    lay: ["<ik heb|{hij|ze} heeft> een vinger van de [rechterhand|linkerhand] gestoten", "<ik|{hij|ze}> kreeg een klap op de top van een vinger", "een van <mijn|{zijn|haar}> vingers heeft een klap recht op de top gekregen"]
  finger_swollen_and_stiff:
    noun: ["een gezwollen, blauw vingergewricht dat amper buigt"]
    short: ["PIP gezwollen, hematoom, flexie beperkt", "vinger dik en blauw, buigt amper"]
    prose: ["het PIP-gewricht is gezwollen en blauw, met een forse bewegingsbeperking", "het vingergewricht vertoont zwelling en een hematoom en buigt nauwelijks"]
    lay: ["de vinger is blauw, zo dik als een worstje en buigt bijna niet", "het middelste gewrichtje is dik en paars en <ik kan|{hij|ze} kan> het amper plooien", "<mijn|{zijn|haar}> vinger is opgezet, blauw en stijf"]
  twisted_ankle:
    noun: ["een verzwikte [rechterenkel|linkerenkel]", "een inversietrauma van de [rechterenkel|linkerenkel]"]
    short: ["inversietrauma enkel [re|li]", "[rechterenkel|linkerenkel] verzwikt"]
    prose: ["{hij|ze} liep een inversietrauma van de [rechterenkel|linkerenkel] op", "{hij|ze} heeft de [rechterenkel|linkerenkel] verzwikt"]
    lay: ["<ik ben door mijn|{hij|ze} is door {zijn|haar}> [rechterenkel|linkerenkel] gegaan", "<ik heb mijn|{hij|ze} heeft {zijn|haar}> [rechtervoet|linkervoet] omgeslagen", "<mijn|{zijn|haar}> [rechterenkel|linkerenkel] is dubbelgeklapt"]
  twisted_knee:
    noun: ["een verdraaide [rechterknie|linkerknie]", "een rotatietrauma van de [rechterknie|linkerknie]"]
    short: ["rotatietrauma knie [re|li]", "[rechterknie|linkerknie] verdraaid"]
    prose: ["{hij|ze} liep een rotatietrauma van de [rechterknie|linkerknie] op", "de [rechterknie|linkerknie] verdraaide terwijl de voet bleef staan"]
    lay: ["<ik heb mijn|{hij|ze} heeft {zijn|haar}> [rechterknie|linkerknie] verdraaid", "<ik ben|{hij|ze} is> bij een draai door de [rechterknie|linkerknie] gegaan", "<mijn|{zijn|haar}> voet bleef staan en de [rechterknie|linkerknie] draaide door"]
  knee_swollen:
    noun: ["een fors gezwollen knie"]
    short: ["hydrops knie ++", "knie fors gezwollen"]
    prose: ["er is een forse hydrops van de knie", "de knie is duidelijk gezwollen"]
    lay: ["de knie is opgezwollen als een ballon", "<mijn|{zijn|haar}> knie staat helemaal dik", "je ziet de knieschijf niet meer door de zwelling"]
  bone_through_skin:
    noun: ["bot dat door de huid steekt"]
    short: ["bot door de huid", "open wond met zichtbaar bot"]
    prose: ["er steekt een botfragment door de huid", "in de wond ligt bot bloot"]
    lay: ["het bot steekt door het vel", "er komt een stuk bot naar buiten", "de huid ligt open en je ziet het bot uitsteken"]
  cannot_bear_weight:
    noun: ["een niet-belastbaar been"]
    short: ["niet belastbaar", "kan geen 4 stappen zetten"]
    prose: ["belasten is niet mogelijk", "{hij|ze} kan geen vier stappen zetten"]
    lay: ["<ik kan|{hij|ze} kan> niet op die voet staan", "<ik kan|{hij|ze} kan> er niet op steunen", "lopen op dat been lukt helemaal niet"]
  malleolus_swollen_and_tender:
    noun: ["een gezwollen, drukpijnlijke buitenenkel"]
    short: ["zwelling + drukpijn laterale malleolus", "distale fibula gezwollen en drukpijnlijk"]
    prose: ["de laterale malleolus is gezwollen en drukpijnlijk", "er is zwelling met ossale drukpijn over de distale fibula"]
    lay: ["de knobbel aan de buitenkant is dik en doet pijn als je erop drukt", "er zit een ei op de buitenenkel en het bot is erg gevoelig", "het bot aan de buitenkant van de enkel is opgezet en doet zeer bij aanraken"]
  foot_warm_with_feeling:
    noun: ["een warme voet met normaal gevoel"]
    short: ["voet neurovasculair intact", "voet warm, sensibiliteit intact"]
    prose: ["de voet is neurovasculair intact", "distaal zijn doorbloeding en sensibiliteit normaal"]
    lay: ["<mijn|{zijn|haar}> voet is warm en <ik voel mijn|{hij|ze} voelt {zijn|haar}> tenen goed", "de tenen zijn roze en het gevoel is normaal", "de voet heeft zijn gewone kleur en gevoel"]
  joint_moves_fully:
    noun: ["een volledig beweeglijk gewricht"]
    short: ["volledige ROM", "functie ongestoord"]
    prose: ["de bewegingsuitslag is volledig", "het gewricht is vrij beweeglijk"]
    lay: ["<ik kan|{hij|ze} kan> het gewricht alle kanten op bewegen", "buigen en draaien gaat gewoon", "alle bewegingen lukken nog"]
  no_bony_tenderness:
    noun: ["geen drukpijn op het bot"]
    short: ["geen ossale drukpijn", "bot niet drukpijnlijk"]
    prose: ["er is geen ossale drukpijn", "palpatie van het bot is pijnloos"]
    lay: ["drukken op het bot doet geen pijn", "de botten zijn niet gevoelig", "je kunt op het bot duwen zonder dat het zeer doet"]
  small_bruise:
    noun: ["een kleine blauwe plek"]
    short: ["klein hematoom", "geringe lokale ecchymose"]
    prose: ["er is een klein hematoom", "ter plaatse is een geringe bloeduitstorting te zien"]
    lay: ["<ik heb|{hij|ze} heeft> daar een kleine blauwe plek", "er zit een blauw plekje", "de plek ziet een beetje blauw"]
  skin_intact:
    noun: ["een intacte huid"]
    short: ["huid intact", "geen wond"]
    prose: ["de huid is intact", "er zijn geen open wonden"]
    lay: ["de huid is niet kapot", "er is geen wond te zien", "<ik heb|{hij|ze} heeft> nergens een open wonde"]
  forearm_cut:
    noun: ["een accidentele snijwond aan de [rechteronderarm|linkeronderarm]"]
    short: ["accidentele snijwond onderarm [re|li]", "snijwonde [rechtervoorarm|linkervoorarm], ongeval"]
    prose: ["{hij|ze} heeft zich per ongeluk in de [rechteronderarm|linkeronderarm] gesneden", "er is een accidentele snijwond aan de [rechteronderarm|linkeronderarm]"]
    lay: ["<ik heb me|{hij|ze} heeft zich> per ongeluk in de [rechteronderarm|linkeronderarm] gesneden", "<ik heb mijn|{hij|ze} heeft {zijn|haar}> [rechteronderarm|linkeronderarm] opengehaald aan iets scherps", "<ik heb|{hij|ze} heeft> door een ongelukje een snee in de [rechteronderarm|linkeronderarm]"]
  finger_cut:
    noun: ["een snijwond aan een vinger"]
    short: ["snijwond vinger [re|li]", "in vinger gesneden"]
    prose: ["{hij|ze} heeft zich in een vinger van de [rechterhand|linkerhand] gesneden", "er is een snijwond aan een vinger"]
    lay: ["<ik heb in mijn|{hij|ze} heeft in {zijn|haar}> vinger gesneden", "<ik heb|{hij|ze} heeft> een sneetje in een vinger", "er zit een snee in een vinger van <mijn|{zijn|haar}> [rechterhand|linkerhand]"]
  spurting_blood:
    noun: ["een spuitende bloeding ondanks druk"]
    short: ["spuitende bloeding ondanks druk", "pulserende bloeding, niet te stelpen"]
    prose: ["de wond bloedt pulserend ondanks directe druk", "er is een spuitende bloeding die met afdrukken niet stopt"]
    lay: ["het bloed spuit eruit, ook als je erop drukt", "het bloed gutst er in golven uit en is niet te stoppen", "het bloed blijft spuiten, dwars door alle doeken heen"]
  gaping_wound:
    noun: ["een wijkende wond van $n cm"]
    short: ["$n cm, wijkende wondranden", "gapende wonde van $n cm"]
    prose: ["de wond is $n cm lang en de randen wijken", "het betreft een gapende wond van $n cm"]
    lay: ["de snee is zo'n $n cm lang en staat open", "het is een open jaap van $n centimeter", "de randen gaan over $n cm uit elkaar"]
  shallow_wound:
    noun: ["een kort, oppervlakkig wondje met gesloten randen"]
    short: ["oppervlakkig, 1 cm, niet wijkend", "klein en ondiep, wondranden aaneen"]
    prose: ["de wond is kort en oppervlakkig en wijkt niet", "het gaat om een klein, ondiep wondje met aaneenliggende randen"]
    lay: ["het sneetje is klein, ondiep en blijft netjes dicht", "het is maar een oppervlakkig wondje dat niet openstaat", "het wondje is klein en niet diep, de randjes liggen tegen elkaar"]
  bleeding_stopped:
    noun: ["een gestopte bloeding"]
    short: ["bloeding gestelpt", "geen actieve bloeding"]
    prose: ["de bloeding is gestelpt", "er is geen actieve bloeding meer"]
    lay: ["het bloedt niet meer", "het bloeden is gestopt", "er komt geen bloed meer uit"]
  fingers_move_normally:
    noun: ["normaal beweeglijke vingers"]
    short: ["vingerfunctie intact", "flexie/extensie vingers normaal"]
    prose: ["flexie en extensie van de vingers zijn intact", "de vingers bewegen normaal"]
    lay: ["<ik kan|{hij|ze} kan> alle vingers goed bewegen", "de hand open en dicht doen gaat prima", "<mijn|{zijn|haar}> vingers buigen en strekken gewoon"]
  flame_burn_face_and_chest:
    noun: ["brandwonden aan gezicht en borst door een brand"]
    short: ["vlamverbranding gelaat + thorax", "brandwonden gezicht en borst na brand"]
    prose: ["{hij|ze} liep bij een brand brandwonden op aan gelaat en thorax", "er is een vlamverbranding van het gezicht en de borst"]
    lay: ["<mijn|{zijn|haar}> gezicht en borst zijn verbrand bij een brand", "er brak brand uit en de vlammen hebben <mijn|{zijn|haar}> gezicht en borst verbrand", "<ik heb|{hij|ze} heeft> door het vuur brandwonden in het gezicht en op de borst"]
  soot_in_mouth:
    noun: ["roet in mond en neus"]
    short: ["roet in mond en neus", "roetaanslag orofarynx en neusgaten"]
    prose: ["in mond en neusgaten zit roet", "de orofarynx en de neus vertonen roetaanslag"]
    lay: ["<mijn|{zijn|haar}> mond en neus zitten vol roet", "<mijn|{zijn|haar}> mond en neus zijn vanbinnen zwart van de rook", "<ik spuug en snuit|{hij|ze} spuugt en snuit> zwart"]
  hoarse_voice:
    noun: ["een hees geworden stem"]
    short: ["hese stem", "nieuwe dysfonie"]
    prose: ["de stem is hees geworden", "er is dysfonie ontstaan"]
    lay: ["<mijn|{zijn|haar}> stem is hees geworden", "<ik klink|{hij|ze} klinkt> nu helemaal schor", "<mijn|{zijn|haar}> stem is veranderd en kraakt"]
  forearm_scald:
    noun: ["een verbranding van de [rechteronderarm|linkeronderarm] door hete vloeistof"]
    short: ["heetwaterverbranding onderarm [re|li]", "brandwond [rechtervoorarm|linkervoorarm] door hete vloeistof"]
    prose: ["{hij|ze} heeft de [rechteronderarm|linkeronderarm] verbrand aan hete vloeistof", "er is een heetwaterverbranding van de [rechteronderarm|linkeronderarm]"]
    lay: ["<ik heb mijn|{hij|ze} heeft {zijn|haar}> [rechteronderarm|linkeronderarm] verbrand met kokend water", "<ik kreeg|{hij|ze} kreeg> gloeiend heet water over de [rechteronderarm|linkeronderarm]", "er is iets kokendheets over <mijn|{zijn|haar}> [rechteronderarm|linkeronderarm] gegaan"]
  palm_sized_blistering:
    noun: ["blaren over een handpalmgroot gebied"]
    short: ["blaren, handpalmgroot", "2e graads, ca. 1% TVLO"]
    prose: ["een handpalmgroot gebied vertoont blaren", "het letsel is tweedegraads over ongeveer 1% van het lichaamsoppervlak"]
    lay: ["er zitten blaren op een stuk zo groot als een handpalm", "een plek ter grootte van een hand staat vol blaren", "de huid trekt blazen over ongeveer een handpalm"]
  small_redness_no_blister:
    noun: ["een kleine rode plek zonder blaren"]
    short: ["erytheem 3 cm, geen blaren", "1e graads, klein oppervlak"]
    prose: ["er is alleen een klein gebied met erytheem zonder blaarvorming", "het letsel is eerstegraads en enkele centimeters groot"]
    lay: ["er zit alleen een klein rood plekje zonder blaren", "de huid is een paar centimeter rood maar er is geen blaar", "de plek is rood, zo groot als een munt en zonder blaasjes"]
  sunburnt_shoulders:
    noun: ["door de zon verbrande schouders"]
    short: ["zonverbranding schouders", "erythema solare, alleen schouders"]
    prose: ["er is erytheem van beide schouders na blootstelling aan de zon", "de huid van de schouders is door de zon verbrand"]
    lay: ["<mijn|{zijn|haar}> schouders zijn verbrand in de zon", "<ik heb|{hij|ze} heeft> kreeftrode schouders van de zon", "<ik|{hij|ze}> was de zonnecrème vergeten en nu zijn <mijn|{zijn|haar}> schouders verbrand"]
  no_blisters:
    noun: ["geen blaren"]
    short: ["geen blaren", "geen bullae"]
    prose: ["er is geen blaarvorming", "de huid vertoont geen bullae"]
    lay: ["er zitten geen blaren op", "er komen geen blaren op de huid", "<ik heb|{hij|ze} heeft> nergens een blaar"]
  cooled_under_water:
    noun: ["koeling met water"]
    short: ["gekoeld met water", "koeling toegepast"]
    prose: ["de huid is met stromend water gekoeld", "als eerste hulp is er met water gekoeld"]
    lay: ["<ik heb|we hebben> met lauw water gekoeld", "er is meteen water overheen gegaan", "<ik heb|we hebben> er kraanwater over laten lopen"]
  wasp_sting:
    noun: ["een wespensteek"]
    short: ["wespensteek", "gestoken door wesp"]
    prose: ["{hij|ze} is door een wesp gestoken", "{hij|ze} heeft een wespensteek opgelopen"]
    lay: ["<ik ben|{hij|ze} is> door een wesp gestoken", "een wesp heeft <me|{hem|haar}> geprikt", "<ik heb|{hij|ze} heeft> een wespensteek gehad"]
  widespread_hives:
    noun: ["galbulten over het hele lichaam"]
    short: ["gegeneraliseerde urticaria", "urticaria hele lichaam"]
    prose: ["er is gegeneraliseerde urticaria", "het hele lichaam vertoont urticariële kwaddels"]
    lay: ["<ik zit|{hij|ze} zit> helemaal onder de galbulten", "<ik heb|{hij|ze} heeft> overal netelroos", "over <mijn|{zijn|haar}> hele lijf komen bulten op als van brandnetels"]
  throat_closing:
    noun: ["een opzwellende keel"]
    short: ["zwelling keel", "gevoel van dichtzittende keel"]
    prose: ["er is oedeem van de farynx", "{hij|ze} geeft aan dat de keel opzwelt en dichtgaat"]
    lay: ["<mijn|{zijn|haar}> keel zwelt op", "<ik voel mijn|{hij|ze} voelt {zijn|haar}> keel dichtgaan", "<mijn|{zijn|haar}> keel wordt dik en nauw"]
  local_reaction_only:
    noun: ["zwelling alleen rond de steek op de arm"]
    short: ["alleen lokale reactie arm", "zwelling beperkt tot steekplaats (arm)"]
    prose: ["de reactie blijft beperkt tot een lokale zwelling op de arm", "alleen de steekplaats op de arm is rood en gezwollen"]
    lay: ["<mijn|{zijn|haar}> arm is dik rond de steek en verder nergens", "er zit alleen een rode bult op de arm waar de angel in ging", "enkel de plek op <mijn|{zijn|haar}> arm is opgezwollen"]
  dog_bite_to_hand:
    noun: ["een hondenbeet in de [rechterhand|linkerhand]"]
    short: ["hondenbeet hand [re|li]", "bijtwond [rechterhand|linkerhand] door hond"]
    prose: ["{hij|ze} is door een hond in de [rechterhand|linkerhand] gebeten", "er is een hondenbeet aan de [rechterhand|linkerhand]"]
    lay: ["een hond heeft in <mijn|{zijn|haar}> [rechterhand|linkerhand] gebeten", "<ik ben|{hij|ze} is> door een hond in de [rechterhand|linkerhand] gebeten", "een hond zette zijn tanden in <mijn|{zijn|haar}> [rechterhand|linkerhand]"]
  deep_tooth_marks:
    noun: ["diepe wondjes van de tanden"]
    short: ["meerdere diepe punctiewonden", "diepe tandwonden"]
    prose: ["de tanden hebben meerdere diepe wonden achtergelaten", "er zijn verschillende diepe punctiewonden"]
    lay: ["de tanden zijn er diep in gegaan", "er zitten een paar diepe gaatjes", "de hoektanden gingen tot ver onder de huid"]
  tick_bite:
    noun: ["een tekenbeet"]
    short: ["tekenbeet", "teek gehad"]
    prose: ["{hij|ze} heeft een tekenbeet opgelopen", "er heeft zich een teek in de huid vastgezet"]
    lay: ["<ik heb|{hij|ze} heeft> een teek gehad", "er zat een teek in <mijn|{zijn|haar}> huid", "<ik heb|{hij|ze} heeft> een tekenbeet"]
  tick_out_red_dot:
    noun: ["alleen een rood puntje na verwijdering van de teek"]
    short: ["teek verwijderd, alleen rood puntje", "teek eruit, enkel kleine papel"]
    prose: ["de teek is verwijderd en er rest alleen een rood puntje", "na verwijdering van de teek is enkel een minieme papel zichtbaar"]
    lay: ["de teek is eruit en er zit alleen een rood stipje", "het beestje is weggehaald en liet maar een piepklein bultje achter", "nu de teek weg is zie je enkel nog een puntje"]
  chest_stab:
    noun: ["een steekwond in de borst", "een messteek in de thorax"]
    short: ["steekverwonding thorax [re|li]", "messteek borstkas [rechts|links]"]
    prose: ["{hij|ze} is met een mes in de [rechterthorax|linkerthorax] gestoken", "er is een penetrerende steekverwonding van de thorax"]
    lay: ["<ik ben|{hij|ze} is> met een mes in de borst gestoken", "iemand heeft een mes tussen <mijn|{zijn|haar}> ribben gestoken", "<ik heb|{hij|ze} heeft> een messteek in de borstkas gekregen"]
  small_entry_wound:
    noun: ["een kleine ingangswond"]
    short: ["ingangswond 1 cm", "kleine intredewond"]
    prose: ["de ingangswond is klein", "de huidwond meet slechts een centimeter"]
    lay: ["het gaatje is heel klein", "de wond lijkt niet veel voor te stellen", "vanbuiten zie je maar een kleine opening"]
  abdominal_gunshot:
    noun: ["een schotwond in de buik"]
    short: ["schotwond abdomen", "schotverwonding buik"]
    prose: ["{hij|ze} is in de buik geschoten", "er is een abdominale schotverwonding"]
    lay: ["{hij|ze} heeft een kogel in de buik gekregen", "iemand heeft {hem|haar} in de buik geschoten", "er viel een schot en {hij|ze} is in de buik geraakt"]
  rib_blow:
    noun: ["een klap tegen de ribben [rechts|links]", "een stoot tegen de ribbenkast [rechts|links]"]
    short: ["klap op ribben [re|li]", "directe stoot ribbenkast [rechts|links]"]
    prose: ["{hij|ze} kreeg een directe klap tegen de ribben [rechts|links]", "de ribbenkast is [rechts|links] door een stoot geraakt"]
    lay: ["<ik heb|{hij|ze} heeft> [rechts|links] een klap tegen de ribben gehad", "<ik ben|{hij|ze} is> met de ribben [rechts|links] ergens tegenaan gebotst", "<ik kreeg|{hij|ze} kreeg> een stoot in de ribben aan de [rechterkant|linkerkant]"]
  focal_rib_pain:
    noun: ["plaatselijke ribpijn bij inademen"]
    short: ["lokale ribpijn, erger bij inspiratie", "drukpijn op één rib, pijn bij inademen"]
    prose: ["er is lokale ribpijn die toeneemt bij inspiratie", "inademen geeft scherpe pijn op één punt van een rib"]
    lay: ["één plek op een rib doet pijn bij elke ademhaling", "<ik voel|{hij|ze} voelt> een steek in een rib bij het inademen", "bij het ademen doet het zeer op één punt van de ribben"]
  deep_breath_painless:
    noun: ["pijnloos diep ademen"]
    short: ["diep doorademen pijnloos", "volledige, pijnloze ademexcursies"]
    prose: ["diepe inspiratie is volledig en pijnloos", "{hij|ze} kan zonder klachten diep doorademen"]
    lay: ["<ik kan|{hij|ze} kan> diep inademen zonder pijn", "diep zuchten gaat prima", "een flinke hap lucht nemen is geen probleem"]
  assaulted:
    noun: ["letsel na mishandeling", "letsel na fysiek geweld"]
    short: ["mishandeling", "slachtoffer van slagen en verwondingen"]
    prose: ["{hij|ze} is slachtoffer van fysiek geweld", "{hij|ze} vertelt te zijn mishandeld"]
    lay: ["<ik ben|{hij|ze} is> aangevallen", "iemand heeft <me|{hem|haar}> geslagen", "<ik ben|{hij|ze} is> mishandeld"]
  strangled:
    noun: ["een verwurging"]
    short: ["manuele strangulatie", "keel dichtgeknepen door dader"]
    prose: ["de dader heeft met de handen de keel dichtgeknepen", "er is sprake geweest van manuele strangulatie"]
    lay: ["die persoon kneep <mijn|{zijn|haar}> keel dicht", "de ander probeerde <me|{hem|haar}> te wurgen", "<ik werd|{hij|ze} werd> bij de keel gegrepen en er is hard geknepen"]
  nose_punched_crooked:
    noun: ["een gezwollen, scheve neus na een vuistslag"]
    short: ["vuistslag, neus gezwollen en scheef", "zwelling + scheefstand neus na vuistslag"]
    prose: ["na een vuistslag is de neus gezwollen en staat deze scheef", "een vuistslag heeft zwelling en deviatie van de neus veroorzaakt"]
    lay: ["<ik kreeg|{hij|ze} kreeg> een vuist op de neus en die is nu dik en scheef", "<mijn|{zijn|haar}> neus is opgezet en staat krom door een stomp", "door een vuistslag staat <mijn|{zijn|haar}> neus dik en naar één kant"]
  nosebleed_over:
    noun: ["een gestopte bloedneus"]
    short: ["epistaxis gestopt", "bloedneus gehad, nu droog"]
    prose: ["de epistaxis is spontaan gestopt", "de neusbloeding is tot staan gekomen"]
    lay: ["<ik had|{hij|ze} had> een bloedneus maar die is over", "de neus bloedt niet meer", "de bloedneus is vanzelf gestopt"]
  arm_bruises_only:
    noun: ["alleen enkele blauwe plekken op de armen"]
    short: ["alleen enkele hematomen armen", "wat blauwe plekken armen, verder geen letsel"]
    prose: ["het letsel beperkt zich tot enkele hematomen op de armen", "er zijn uitsluitend lichte kneuzingen van de armen"]
    lay: ["<ik heb|{hij|ze} heeft> alleen een paar blauwe plekken op de armen", "het bleef bij wat blauwe plekken op de armen", "enkel op <mijn|{zijn|haar}> armen zitten wat blauwe plekken"]
  wants_injury_report:
    noun: ["een verzoek om een letselverklaring"]
    short: ["wil letselverklaring", "vraagt attest slagen en verwondingen"]
    prose: ["{hij|ze} vraagt om een letselverklaring", "{hij|ze} wenst een medisch attest van de letsels"]
    lay: ["<ik wil|{hij|ze} wil> het letsel laten vastleggen voor de aangifte", "<ik heb|{hij|ze} heeft> een attest nodig om klacht in te dienen", "<ik wil|{hij|ze} wil> graag een doktersverklaring van het letsel"]
  police_told:
    noun: ["een melding bij de politie"]
    short: ["politie op de hoogte", "politie verwittigd"]
    prose: ["de politie is ingelicht", "het voorval is bij de politie gemeld"]
    lay: ["de politie weet ervan", "iemand heeft de politie gebeld", "de politie is verwittigd"]
  pulled_from_water:
    noun: ["een bijna-verdrinking", "een submersieletsel"]
    short: ["drenkeling", "submersie, uit het water gehaald"]
    prose: ["{hij|ze} is na submersie uit het water gehaald", "{hij|ze} is van de verdrinking gered"]
    lay: ["{hij|ze} is bijna verdronken", "{hij|ze} bleef onder water en moest eruit worden gehaald", "{hij|ze} was aan het verdrinken en is op de kant getrokken"]
  collapse_in_heat:
    noun: ["onwelwording bij inspanning in de hitte"]
    short: ["onwel bij inspanning in hitte", "in elkaar gezakt bij inspanning, heet weer"]
    prose: ["{hij|ze} is bij zware inspanning in de hitte in elkaar gezakt", "{hij|ze} werd onwel tijdens inspanning bij extreme warmte"]
    lay: ["{hij|ze} is in elkaar gezakt bij een zware inspanning in de hitte", "{hij|ze} ging voluit in de brandende zon en zakte door de benen", "{hij|ze} is onwel geworden van het zwoegen in deze hittegolf"]
  hot_skin:
    noun: ["een zeer hete huid"]
    short: ["huid zeer heet", "heet en rood"]
    prose: ["de huid voelt zeer heet aan", "de huid is rood en heet"]
    lay: ["{zijn|haar} huid is gloeiend heet", "{hij|ze} voelt aan als een kachel", "de hitte slaat van {zijn|haar} lijf af"]
  cramps_in_heat:
    noun: ["spierkrampen na inspanning in de hitte"]
    short: ["spierkrampen na inspanning in hitte", "inspanningskrampen bij warm weer"]
    prose: ["{hij|ze} kreeg spierkrampen na inspanning in de hitte", "inspanning bij warm weer heeft spierkrampen uitgelokt"]
    lay: ["<ik kreeg|{hij|ze} kreeg> kramp in de spieren na een inspanning in de hitte", "<mijn|{zijn|haar}> spieren schoten in de kramp na het zwoegen in de zon", "<ik had|{hij|ze} had> spierkrampen van het bezig zijn in die warmte"]
  eased_by_rest_and_fluids:
    noun: ["volledig herstel na rust en drinken"]
    short: ["klachtenvrij na rust en drinken", "volledig hersteld met rust + vocht per os"]
    prose: ["de klachten verdwenen met rust en orale vochtinname", "na rusten en drinken is {hij|ze} klachtenvrij"]
    lay: ["met rust en drinken is alles overgegaan", "na wat water en even zitten was het weg", "<ik heb|{hij|ze} heeft> goed gedronken en gerust en nu is het over"]
  found_in_cold:
    noun: ["langdurige blootstelling aan kou"]
    short: ["langdurige koude-expositie", "aangetroffen na uren in de kou"]
    prose: ["{hij|ze} is aangetroffen na langdurige blootstelling aan kou", "{hij|ze} heeft uren in de kou doorgebracht voordat {hij|ze} werd gevonden"]
    lay: ["we hebben {hem|haar} na uren in de kou gevonden", "{hij|ze} heeft heel lang in de vrieskou gezeten", "{hij|ze} was al uren in de kou toen iemand {hem|haar} vond"]
  cold_not_shivering:
    noun: ["een ijskoud lichaam zonder rillen"]
    short: ["ijskoud, rilt niet", "romp koud, geen rillingen"]
    prose: ["het lichaam voelt ijskoud aan en {hij|ze} rilt niet", "de romp is koud en rillingen ontbreken"]
    lay: ["{hij|ze} is ijskoud maar rilt niet", "{zijn|haar} hele lijf is steenkoud en {hij|ze} bibbert niet eens", "zelfs {zijn|haar} buik is koud, en toch rilt {hij|ze} niet"]
  fingers_chilled:
    noun: ["verkleumde vingers"]
    short: ["vingers gevoelloos geworden in de kou", "koude-expositie, dove vingertoppen"]
    prose: ["de vingers werden gevoelloos bij blootstelling aan kou", "{hij|ze} kreeg buiten in de kou dove vingertoppen"]
    lay: ["<mijn|{zijn|haar}> vingers werden gevoelloos van de kou", "<ik had|{hij|ze} had> buiten totaal verkleumde vingers", "door de vrieskou werden <mijn|{zijn|haar}> vingertoppen voos"]
  fingers_recovered:
    noun: ["volledig herstel na opwarmen, zonder blaren"]
    short: ["volledig hersteld na opwarmen, geen blaren", "kleur en gevoel terug, geen blaarvorming"]
    prose: ["kleur en sensibiliteit keerden na opwarmen terug, zonder blaren", "na opwarmen is het herstel volledig en er zijn geen blaren"]
    lay: ["in de warmte werd alles weer normaal, zonder blaren", "de vingers zijn weer roze, het gevoel is terug en er zijn geen blaren", "kleur en gevoel kwamen helemaal terug en er is geen blaar te zien"]
  mains_shock:
    noun: ["een elektrische schok van het lichtnet", "een stroomstoot van netspanning"]
    short: ["elektrische schok 230 V", "stroomletsel, netspanning"]
    prose: ["{hij|ze} kreeg een elektrische schok van het lichtnet", "{hij|ze} heeft een stroomstoot van 230 volt gehad"]
    lay: ["<ik heb|{hij|ze} heeft> een schok gekregen van het stopcontact", "<ik heb|{hij|ze} heeft> even onder stroom gestaan aan een gewoon snoer", "<ik kreeg|{hij|ze} kreeg> een optater van 220 volt"]
  fingertip_burn:
    noun: ["een brandwondje op een vingertop"]
    short: ["kleine intredebrandwond vingertop", "puntvormige brandwond vinger"]
    prose: ["op een vingertop zit een kleine intredebrandwond", "één vinger vertoont een puntvormige brandwond"]
    lay: ["<ik heb|{hij|ze} heeft> een brandwondje op een vingertop", "er zit een schroeiplekje op <mijn|{zijn|haar}> vinger", "de stroom heeft een verbrand puntje op een vinger achtergelaten"]
  at_work:
    noun: ["een arbeidsongeval"]
    short: ["bedrijfsongeval", "arbeidsongeval"]
    prose: ["het betreft een arbeidsongeval", "{hij|ze} was op dat moment aan het werk"]
    lay: ["<ik was|{hij|ze} was> aan het werk", "het was op <mijn|{zijn|haar}> werk", "het is een werkongeval"]
  during_sport:
    noun: ["een sportongeval"]
    short: ["sportletsel", "tijdens sport"]
    prose: ["het betreft een sportletsel", "{hij|ze} was op dat moment aan het sporten"]
    lay: ["<ik was|{hij|ze} was> aan het sporten", "<ik was|{hij|ze} was> aan het trainen", "het was tijdens de training"]
  ice_applied:
    noun: ["koeling met ijs"]
    short: ["gekoeld met ijs", "coldpack gebruikt"]
    prose: ["de plek is met ijs gekoeld", "er is een coldpack aangebracht"]
    lay: ["<ik heb|we hebben> er ijs op gelegd", "<ik heb|we hebben> gekoeld met een coldpack", "er heeft een zak diepvrieserwten op gelegen"]
  tetanus_up_to_date:
    noun: ["een geldige tetanusvaccinatie"]
    short: ["tetanus up-to-date", "tetanusvaccinatie in orde"]
    prose: ["de tetanusvaccinatie is up-to-date", "{hij|ze} is voldoende tegen tetanus gevaccineerd"]
    lay: ["<mijn|{zijn|haar}> tetanusprik is nog geldig", "<ik ben|{hij|ze} is> in orde met de tetanusprik", "<ik ben|{hij|ze} is> goed ingeënt tegen tetanus"]
  tetanus_unknown:
    noun: ["een onbekende tetanusstatus"]
    short: ["tetanusstatus onbekend", "laatste tetanusbooster onbekend"]
    prose: ["de tetanusstatus is onbekend", "{hij|ze} weet niet wanneer de laatste tetanusvaccinatie was"]
    lay: ["<ik weet|{hij|ze} weet> niet wanneer <mijn|{zijn|haar}> laatste tetanusprik was", "<ik heb|{hij|ze} heeft> geen idee of de tetanusspuit nog geldig is", "van <mijn|{zijn|haar}> tetanusvaccin <weet ik|weet {hij|ze}> de datum niet meer"]
  uses_walking_frame:
    noun: ["gebruik van een rollator"]
    short: ["mobiel met rollator", "loopt met looprek"]
    prose: ["{hij|ze} loopt gewoonlijk met een rollator", "{hij|ze} gebruikt dagelijks een looprek"]
    lay: ["<ik loop|{hij|ze} loopt> normaal met een rollator", "<ik gebruik|{hij|ze} gebruikt> altijd een looprekje", "<ik heb|{hij|ze} heeft> een rollator nodig om te stappen"]

presentations:
  head_injury_on_anticoagulant:
    reason: "Bij antistolling kan zelfs een lichte klap tegen het hoofd een bloeding in de schedel geven, soms eerst zonder klachten."
    action: "Laat de persoon onder toezicht rusten in afwachting van een CT-scan. Noteer wanneer de antistolling het laatst is ingenomen en wacht met de volgende dosis op medisch advies."
    diagnosis: "een subduraal hematoom"
  head_injury_with_deterioration:
    reason: "Sufheid en herhaald braken na een klap tegen het hoofd kunnen wijzen op een bloeding die op de hersenen drukt."
    action: "Bewaak voortdurend de ademhaling en draai bij braken op de zij, met het hoofd in lijn. Geef niets via de mond en bereid een CT-scan voor."
    diagnosis: "een epiduraal hematoom"
  sport_concussion:
    reason: "Geheugenverlies voor de klap past bij een hersenschudding die onderzoek vraagt, ook bij een helder bewustzijn en zonder bewustzijnsverlies."
    action: "Stop met sporten en blijf niet alleen tot het neurologisch onderzoek. Sla meteen alarm bij sufheid, braken of toenemende hoofdpijn."
    diagnosis: "een hersenschudding"
  head_knock_in_elder_without_anticoagulant:
    reason: "Op deze leeftijd vraagt een klap tegen het hoofd onderzoek en vaak een scan, ook zonder antistolling, bewustzijnsverlies of verwardheid."
    action: "Laat de persoon niet alleen en laat zoeken naar ander letsel en de oorzaak van de val. Sla meteen alarm bij sufheid, braken, verwardheid of nekpijn."
    diagnosis: "een hoofdtrauma zonder hersenletsel"
  scalp_laceration_to_close:
    reason: "Een wijkende hoofdwond moet worden geïnspecteerd en gesloten; de klap gaf geen bewustzijnsverlies."
    action: "Dek af met een schoon gaas, druk bij bloeden en controleer de tetanusvaccinatie. Meld braken of sufheid meteen."
    diagnosis: "een ongecompliceerde hoofdwond"
  simple_forehead_bump:
    reason: "Een buil zonder bewustzijnsverlies, hoofdpijn, braken of gedragsverandering past bij een onschuldige stoot."
    action: "Koel de buil en blijf een dag in gezelschap. Zoek met spoed hulp bij braken, sufheid, toenemende hoofdpijn of gebruik van antistolling."
    diagnosis: "een kneuzing van het voorhoofd"
  high_speed_rollover_looking_well:
    reason: "Over de kop slaan bij hoge snelheid met een gordelafdruk op de buik kan wijzen op inwendig letsel, ook als iemand er goed uitziet."
    action: "Laat plat en warm liggen met het hoofd in lijn, en houd nuchter. Bewaak hartslag en bewustzijn tot het traumateam het overneemt."
    diagnosis: "een traumatische darmperforatie"
  pedestrian_thrown_by_car_looking_well:
    reason: "Weggeslingerd worden door een auto is een hoogenergetisch trauma met kans op inwendig letsel, ook als iemand zelf is opgestaan."
    action: "Laat buiten het verkeer stil en warm liggen, met het hoofd in lijn, en houd nuchter. Bewaak hartslag en bewustzijn tot het traumateam het overneemt."
    diagnosis: "een polytrauma met bekkenbreuk"
  shunt_with_midline_neck_pain:
    reason: "Pijn op de nekwervels na een botsing vraagt om beeldvorming, ook bij lage snelheid en zonder krachtsverlies."
    action: "Houd de nek stil tot het onderzoek en rijd niet zelf. Sla meteen alarm bij krachtsverlies of tintelingen."
    diagnosis: "een verstuiking van de nek"
  shunt_with_delayed_neck_ache:
    reason: "Later ontstane spierpijn na een lichte botsing, met een beweeglijke nek zonder drukpijn op de wervels, past bij een verrekking."
    action: "Blijf bewegen, gebruik warmte en neem zo nodig paracetamol. Zoek met spoed hulp bij krachtsverlies, tintelingen, duizeligheid of hevige hoofdpijn."
    diagnosis: "een lichte whiplash"
  fall_from_height_with_cord_injury:
    reason: "Verlamde benen na een val van hoogte kunnen wijzen op ruggenmergletsel en andere ernstige verwondingen."
    action: "Verplaats de persoon alleen bij direct gevaar en houd hoofd, nek en romp in lijn. Houd warm en bewaak de ademhaling."
    diagnosis: "een wervelbreuk met dwarslaesie"
  trip_with_neck_pain_and_weak_hands:
    reason: "Nekpijn met krachtsverlies en tintelingen in beide handen kan wijzen op ruggenmergletsel, ook na een gewone struikelval."
    action: "Laat niet meer lopen of het hoofd draaien en ondersteun de nek zonder te forceren. Bewaak de ademhaling en regel liggend vervoer, beeldvorming en chirurgisch overleg."
    diagnosis: "een kneuzing van het halsmerg"
  hip_fracture_after_trip:
    reason: "Heuppijn waardoor staan niet lukt na een val wijst op deze leeftijd op een mogelijke breuk, die een foto en pijnstilling vraagt."
    action: "Probeer niet te laten staan; ondersteun het been, houd warm en regel liggend vervoer. Laat de pijn al voor de foto behandelen."
    diagnosis: "een gebroken heup"
  thigh_haematoma_on_warfarin:
    reason: "Een grote bloeduitstorting bij antistolling vraagt om beoordeling en bloedonderzoek, al is de bloeddruk goed en het hoofd niet geraakt."
    action: "Geef het been rust, teken de rand van de plek af en laat INR en hemoglobine bepalen. Sla alarm bij flauwte of een gespannen, zeer pijnlijk bovenbeen."
    diagnosis: "een doorgeschoten antistolling"
  trip_with_grazed_knees:
    reason: "Schaafplekken na struikelen, zonder klap op het hoofd en met normaal lopen, vragen alleen plaatselijke verzorging."
    action: "Spoel met lauw water, dek af en controleer de tetanusvaccinatie. Kom terug bij pus, uitbreidende roodheid of mank lopen."
    diagnosis: "een gewone schaafwond"
  fingers_amputated_by_saw:
    reason: "Afgezaagde vingers kunnen hevig bloeden, en de kans op terugzetten daalt met de tijd."
    action: "Druk de wond dicht, houd de hand hoog en houd nuchter. Doe de vingers in gaas in een gesloten zak en leg die op ijs, zonder direct contact."
    diagnosis: "een replanteerbare vingeramputatie"
  anterior_shoulder_dislocation:
    reason: "Een schouder die in een afwijkende stand vastzit, past bij een ontwrichting die vlot pijnstilling en repositie vraagt; doorbloeding en gevoel van de hand zijn goed."
    action: "Ondersteun de arm met een draagdoek, zet hem niet zelf terug en blijf nuchter. Sla alarm als de hand koud of gevoelloos wordt."
    diagnosis: "een voorste schouderluxatie"
  wrist_fracture_after_fall_on_hand:
    reason: "Een gezwollen, nauwelijks beweeglijke pols na een val op de hand kan gebroken zijn en vraagt om een röntgenfoto."
    action: "Doe ringen en horloge af, houd de pols stil en koel. Sla alarm als de vingers koud, wit of gevoelloos worden."
    diagnosis: "een distale radiusfractuur"
  jammed_finger_needing_xray:
    reason: "Een gezwollen, blauw vingergewricht dat na een stoot amper buigt, vraagt om een röntgenfoto en controle van de pezen."
    action: "Doe ringen af, houd de hand hoog en koel; trek niet aan de vinger. Sla alarm als die wit, koud of gevoelloos wordt."
    diagnosis: "een gebroken vingerkootje"
  bruised_wrist_moving_freely:
    reason: "Een volledig beweeglijke pols zonder drukpijn op het bot maakt een breuk onwaarschijnlijk."
    action: "Koel en ontzie de pols enkele dagen. Kom terug bij zwelling of aanhoudende pijn, vooral aan de basis van de duim."
    diagnosis: "een gekneusde pols"
  jammed_finger_moving_freely:
    reason: "Een normaal beweeglijke vinger zonder drukpijn op het bot maakt een breuk of peesletsel onwaarschijnlijk."
    action: "Doe ringen af, koel en ontzie de vinger enkele dagen. Kom terug als die opzwelt, scheef staat of niet meer helemaal strekt."
    diagnosis: "een gekneusde vinger"
  open_ankle_fracture:
    reason: "Bot dat door de huid steekt geeft risico op diepe infectie en vaatletsel, wat het been kan bedreigen."
    action: "Dek schoon af en houd het been stil zonder het bot terug te duwen. Houd nuchter, controleer de voet en bereid antibiotica en een operatie voor."
    diagnosis: "een open luxatiefractuur van de enkel"
  ankle_injury_needing_xray:
    reason: "Niet kunnen steunen en een drukpijnlijke buitenenkel na verzwikken vragen om een röntgenfoto om een breuk op te sporen."
    action: "Belast het been niet, leg het hoog en koel. Sla alarm als de voet koud of gevoelloos wordt."
    diagnosis: "een breuk van de buitenenkel"
  twisted_knee_with_effusion:
    reason: "Een gezwollen, niet-belastbare knie na verdraaien past bij band- of botletsel en vraagt om onderzoek en een röntgenfoto."
    action: "Belast het been niet, leg het hoog en koel; forceer de knie niet. Sla alarm als de voet koud, krachteloos of gevoelloos wordt."
    diagnosis: "een gescheurde voorste kruisband"
  mild_ankle_sprain_walking:
    reason: "Normaal lopen zonder drukpijn op het bot past bij een lichte verstuiking waarvoor geen foto nodig is."
    action: "Koel, draag een steunverband en loop zover de pijn het toelaat. Kom terug als steunen niet meer lukt of het na een week niet beter gaat."
    diagnosis: "een licht verstuikte enkel"
  forearm_cut_with_arterial_bleeding:
    reason: "Spuitend bloed ondanks druk wijst op een mogelijke slagaderlijke bloeding, die binnen minuten tot shock kan leiden."
    action: "Leg de persoon neer en druk hard zonder los te laten. Leg bij aanhoudend bloeden een tourniquet aan boven de wond en noteer de tijd."
    diagnosis: "een doorgesneden polsslagader"
  forearm_cut_needing_sutures:
    reason: "Een wijkende wond moet binnen enkele uren worden geïnspecteerd en gehecht, ook als het bloeden is gestopt."
    action: "Spoel met water, dek schoon af en controleer de tetanusvaccinatie. Druk stevig als het opnieuw bloedt."
    diagnosis: "een snijwond zonder peesletsel"
  shallow_forearm_cut:
    reason: "Een korte, ondiepe snee met gesloten randen die niet meer bloedt, hoeft waarschijnlijk niet gehecht te worden."
    action: "Spoel met lauw water, plak een pleister en controleer de tetanusvaccinatie. Kom terug bij roodheid, pus of koorts."
    diagnosis: "een oppervlakkige snijwond"
  finger_nick_on_anticoagulant:
    reason: "Ook bij antistolling vraagt een klein, ondiep sneetje dat niet meer bloedt alleen plaatselijke verzorging."
    action: "Spoel, plak een pleister en blijf de antistolling innemen. Zoek snel hulp als het opnieuw bloedt en na tien minuten drukken niet stopt."
    diagnosis: "een oppervlakkig sneetje in de vinger"
  flame_burn_with_inhalation:
    reason: "Brandwonden in het gezicht met roet en heesheid kunnen wijzen op snelle zwelling van de luchtweg en rookvergiftiging."
    action: "Haal de persoon uit de rook, laat rechtop zitten en geef zo mogelijk ruim zuurstof. Koel de brandwonden met lauw water en houd de rest van het lichaam warm."
    diagnosis: "een inhalatietrauma"
  blistering_forearm_scald:
    reason: "Een handpalmgrote brandwond met blaren vraagt om beoordeling van de diepte en een passend verband."
    action: "Koel een verse brandwond tien tot twintig minuten met lauw water, doe sieraden af en dek losjes af met huishoudfolie. Prik de blaren niet door."
    diagnosis: "een oppervlakkige tweedegraads brandwond"
  small_superficial_scald:
    reason: "Een kleine rode plek zonder blaren past bij een oppervlakkige verbranding die meestal vanzelf geneest."
    action: "Koel met lauw water, houd de huid daarna soepel en vermijd de zon. Kom terug bij blaren, pus of uitbreidende roodheid."
    diagnosis: "een eerstegraads verbranding"
  sunburnt_shoulders_without_blisters:
    reason: "Door de zon verbrande schouders zonder blaren, bij iemand die verder fit is, passen bij een oppervlakkige verbranding die vanzelf geneest."
    action: "Koel de huid en smeer die in, drink voldoende en blijf uit de zon. Kom terug bij blaren, koorts, braken of flauwte."
    diagnosis: "een gewone zonverbranding"
  wasp_sting_with_throat_swelling:
    reason: "Galbulten over het hele lichaam en een opzwellende keel na een steek kunnen wijzen op anafylaxie, met kans op verstikking."
    action: "Spuit adrenaline in het bovenbeen als die beschikbaar is en herhaal na vijf minuten zonder verbetering. Laat liggen, of zitten bij benauwdheid."
    diagnosis: "een anafylactische shock door wespengif"
  deep_dog_bite_to_hand:
    reason: "Een diepe beet in de hand ontsteekt gemakkelijk en kan een pees of gewricht raken, zodat wondinspectie nodig is."
    action: "Spoel langdurig met water, doe ringen af en dek af zonder de wond te sluiten. Laat beoordelen of antibiotica en bescherming tegen tetanus en rabiës nodig zijn."
    diagnosis: "een bijtwond met peesletsel"
  wasp_sting_with_local_swelling:
    reason: "Zwelling alleen rond de steek, zonder benauwdheid, past bij een gewone plaatselijke reactie."
    action: "Koel de plek en vraag bij jeuk een antihistaminicum. Bel de hulpdiensten bij benauwdheid, zwelling van het gezicht of flauwte."
    diagnosis: "een lokale reactie op wespengif"
  tick_removed_without_symptoms:
    reason: "Een rood puntje na het verwijderen van een teek, zonder koorts, hoeft alleen in de gaten te worden gehouden."
    action: "Ontsmet de plek en let er drie maanden op. Raadpleeg een arts bij een groter wordende rode vlek, koorts, gewrichtspijn of een scheef gezicht."
    diagnosis: "een tekenbeet zonder infectie"
  chest_stab_looking_well:
    reason: "Een messteek in de borst kan de long of het hart raken, hoe klein de wond ook lijkt."
    action: "Laat halfzittend rusten, peil de wond niet en sluit haar niet luchtdicht af. Bewaak ademhaling en hartslag tot het traumateam het overneemt."
    diagnosis: "een hematopneumothorax"
  gunshot_to_abdomen:
    reason: "Een schotwond in de buik met bleekheid kan wijzen op een inwendige bloeding die onmiddellijk een operatie vraagt."
    action: "Zorg voor veiligheid, leg het slachtoffer neer en druk zichtbare bloedingen dicht. Houd warm, geef niets te drinken en bewaak de ademhaling."
    diagnosis: "een verbloedingsshock door leverletsel"
  rib_blow_with_hidden_bleeding:
    reason: "Een zeer lage bloeddruk en snelle hartslag na een klap tegen de ribben kunnen wijzen op een inwendige bloeding uit milt of lever."
    action: "Laat liggen, houd warm en nuchter. Bewaak bewustzijn en hartslag en bereid een infuus, echografie en chirurgisch consult voor."
    diagnosis: "een bloeding in de buikholte"
  painful_rib_injury_stable:
    reason: "Forse plaatselijke ribpijn na een klap past bij een breuk die beoordeling en pijnstilling vraagt, zonder benauwdheid of buikpijn."
    action: "Blijf halfzittend en zwachtel de borstkas niet in, in afwachting van onderzoek en eventueel een foto. Sla alarm bij benauwdheid, bloed ophoesten of flauwte."
    diagnosis: "een gebroken rib"
  bruised_ribs_breathing_freely:
    reason: "Geruime tijd na de klap past een kleine blauwe plek, zonder pijn bij diep ademen en zonder buikpijn, bij een kneuzing."
    action: "Neem zo nodig paracetamol en vermijd contactsport enkele dagen. Zoek met spoed hulp bij benauwdheid, buikpijn of flauwte."
    diagnosis: "een ribkneuzing"
  assault_with_strangulation:
    reason: "Heesheid na een verwurging kan wijzen op letsel van het strottenhoofd of de halsslagaders, dat plots kan verergeren."
    action: "Breng de persoon in veiligheid, laat rechtop zitten, houd nuchter en bewaak de ademhaling. Bereid beeldvorming van de hals voor en leg het letsel vast."
    diagnosis: "een larynxfractuur"
  assault_with_broken_nose:
    reason: "Een scheve neus na een vuistslag past bij een breuk; een septumhematoom en ander aangezichtsletsel moeten worden uitgesloten."
    action: "Koel, snuit de neus niet en laat het letsel vastleggen. Sla alarm bij dubbelzien, helder vocht uit de neus of braken."
    diagnosis: "een gebroken neus"
  assault_bruises_for_report:
    reason: "Enkele blauwe plekken op de armen zonder klap op het hoofd vragen om onderzoek en een verklaring, zonder duidelijke medische spoed."
    action: "Fotografeer het letsel, zorg voor een veilige plek en neem contact op met slachtofferhulp. Zoek direct hulp bij nieuwe pijn, psychische nood of dreiging."
    diagnosis: "een kneuzing van de armen"
  drowning_with_breathlessness:
    reason: "Benauwdheid na onderdompeling kan wijzen op ingeademd water en zuurstoftekort, wat snel kan verergeren."
    action: "Droog af, houd warm en geef zo mogelijk zuurstof. Geef vijf beademingen en start de reanimatie als de persoon niet reageert en niet normaal ademt."
    diagnosis: "longoedeem door verdrinking"
  exertional_heat_stroke_with_confusion:
    reason: "Verwardheid met een zeer hoge temperatuur na inspanning in de hitte past bij een hitteberoerte, die alle organen bedreigt."
    action: "Kleed uit en koel meteen, in koud water met het hoofd ondersteund of door natmaken en wapperen. Geef geen drinken of koortsremmers."
    diagnosis: "een hitteberoerte door inspanning"
  found_cold_and_drowsy:
    reason: "Sufheid met een ijskoud lichaam dat niet rilt kan wijzen op onderkoeling, met risico op een hartstilstand."
    action: "Breng de persoon heel voorzichtig en liggend naar een beschutte plek en verwarm de romp zonder te wrijven. Bewaak de ademhaling en meet de bloedsuiker."
    diagnosis: "een ernstige onderkoeling"
  mains_shock_with_fingertip_burn:
    reason: "Een schok van het lichtnet met een brandwondje vraagt om een ecg en onderzoek, ook zonder bewustzijnsverlies of pijn op de borst."
    action: "Schakel de stroom uit, dek het wondje af en blijf niet alleen. Sla meteen alarm bij hartkloppingen, flauwte of donkere urine."
    diagnosis: "een stroomletsel zonder hartschade"
  heat_cramps_settled:
    reason: "Krampen die met rust en drinken verdwenen, bij een normale temperatuur en helder bewustzijn, passen bij een lichte hitteklacht."
    action: "Blijf in de koelte, drink, eet iets zouts en vermijd een dag inspanning. Zoek met spoed hulp bij verwardheid, braken of zeer donkere urine."
    diagnosis: "een aanval van hittekramp"
  frostnip_rewarmed:
    reason: "Vingers die na opwarmen weer normaal zijn, zonder blaren, passen bij een oppervlakkig en omkeerbaar koudeletsel."
    action: "Houd de handen warm zonder te wrijven en vermijd nieuwe kou. Kom terug bij blaren, verkleuring of gevoelsverlies."
    diagnosis: "een lichte, voorbijgaande bevriezing"
