# Dutch wording of the neurological and spinal signs and presentations.

signs:
  explosive_headache:
    noun: ["peracute hoofdpijn die binnen seconden maximaal was", "donderslaghoofdpijn"]
    short: ["peracute hoofdpijn", "donderslaghoofdpijn, direct maximaal"]
    prose: ["de hoofdpijn was binnen enkele seconden maximaal", "{hij|ze} beschrijft een explosieve hoofdpijn die meteen op zijn hevigst was"]
    lay: ["<ik|{hij|ze}> kreeg in één klap de ergste hoofdpijn van <mijn|{zijn|haar}> leven", "er knapte iets in <mijn|{zijn|haar}> hoofd en de pijn was meteen niet te harden", "<ik|{hij|ze}> kreeg van de ene seconde op de andere vreselijke koppijn, als een mokerslag"]
  severe_headache:
    noun: ["hevige hoofdpijn", "heftige diffuse hoofdpijn"]
    short: ["hevige hoofdpijn", "diffuse hoofdpijn +++"]
    prose: ["{hij|ze} klaagt over hevige hoofdpijn", "de hoofdpijn is heftig en zit in het hele hoofd"]
    lay: ["<ik heb|{hij|ze} heeft> barstende hoofdpijn", "<mijn|{zijn|haar}> hoofd doet verschrikkelijk zeer", "<ik|{hij|ze}> <verga|vergaat> van de koppijn"]
  throbbing_headache:
    noun: ["bonzende hoofdpijn [rechts|links]", "halfzijdige kloppende hoofdpijn [rechts|links]"]
    short: ["bonzende hoofdpijn [re|li]", "pulserende hemicranie [rechts|links]"]
    prose: ["{hij|ze} beschrijft een pulserende hoofdpijn [rechts|links]", "de hoofdpijn is kloppend en zit aan de [rechterkant|linkerkant]"]
    lay: ["<ik heb|{hij|ze} heeft> bonkende hoofdpijn aan de [rechterkant|linkerkant]", "de [rechterhelft|linkerhelft] van <mijn|{zijn|haar}> hoofd klopt van de pijn", "<ik heb|{hij|ze} heeft> koppijn alsof er [rechts|links] iemand staat te hameren"]
  new_temple_headache:
    noun: ["nieuwe, geleidelijk ontstane hoofdpijn aan de [rechterslaap|linkerslaap]"]
    short: ["nieuwe hoofdpijn temporaal [re|li], geleidelijk ontstaan", "sluipend begonnen, onbekende hoofdpijn [rechterslaap|linkerslaap]"]
    prose: ["er is geleidelijk een nieuwe hoofdpijn ontstaan, temporaal [rechts|links]", "{hij|ze} meldt een niet eerder gekende hoofdpijn aan de [rechterslaap|linkerslaap] met sluipend begin"]
    lay: ["<ik heb|{hij|ze} heeft> langzaamaan hoofdpijn gekregen bij <mijn|{zijn|haar}> [rechterslaap|linkerslaap], en dat is nieuw", "er is stilaan een hoofdpijn opgekomen aan <mijn|{zijn|haar}> [rechterslaap|linkerslaap] die <ik|{hij|ze}> niet <ken|kent>", "<ik heb|{hij|ze} heeft> anders nooit hoofdpijn, maar nu zeurt het steeds meer bij de [rechterslaap|linkerslaap]"]
  band_headache:
    noun: ["lichte, bandvormige hoofdpijn", "milde drukkende hoofdpijn aan beide kanten"]
    short: ["lichte bandvormige hoofdpijn", "milde drukkende hoofdpijn bdz"]
    prose: ["{hij|ze} beschrijft een lichte hoofdpijn als een band om het hoofd", "de hoofdpijn is mild, drukkend en tweezijdig"]
    lay: ["<ik heb|{hij|ze} heeft> een beetje hoofdpijn, alsof er een band om <mijn|{zijn|haar}> hoofd zit", "<mijn|{zijn|haar}> hoofd doet rondom wat zeer, als van een te krappe pet", "<ik heb|{hij|ze} heeft> een lichte, zeurende hoofdpijn aan twee kanten"]
  daily_headache_building:
    noun: ["nieuwe dagelijkse hoofdpijn die langzaam toeneemt"]
    short: ["nieuwe dagelijkse hoofdpijn, langzaam progressief", "elke dag hoofdpijn, nieuw, geleidelijk erger"]
    prose: ["{hij|ze} heeft een nieuwe, dagelijkse hoofdpijn die langzaam verergert", "een niet eerder gekende hoofdpijn keert dagelijks terug en neemt geleidelijk toe"]
    lay: ["<ik heb|{hij|ze} heeft> tegenwoordig elke dag hoofdpijn en het wordt langzaam erger", "<ik heb|{hij|ze} heeft> een nieuw soort koppijn die iedere dag wat sterker is", "<mijn|{zijn|haar}> hoofd doet de laatste tijd elke dag zeer en dat neemt stilaan toe"]
  zigzags_then_headache:
    noun: ["een aanval van flikkerscotomen gevolgd door hoofdpijn"]
    short: ["episode flikkerscotoom, daarna hoofdpijn", "zigzaglijnen gezien, aansluitend hoofdpijn"]
    prose: ["{hij|ze} had een flikkerscotoom gevolgd door hoofdpijn", "schitterende zigzaglijnen gingen aan een hoofdpijnaanval vooraf"]
    lay: ["<ik|{hij|ze}> zag flitsende zigzagjes en kreeg daarna hoofdpijn", "<ik|{hij|ze}> had schitteringen voor <mijn|{zijn|haar}> ogen en toen kwam de koppijn", "<mijn|{zijn|haar}> beeld zat vol flikkerende lijntjes, met hoofdpijn erachteraan"]
  light_hurts:
    noun: ["lichtschuwheid"]
    short: ["fotofobie", "lichtschuw"]
    prose: ["{hij|ze} is lichtschuw", "er is sprake van fotofobie"]
    lay: ["<ik|{hij|ze}> kan geen licht verdragen", "licht doet pijn aan <mijn|{zijn|haar}> ogen", "de gordijnen moeten dicht omdat het daglicht te fel is"]
  cannot_bend_neck:
    noun: ["nekstijfheid"]
    short: ["nekstijf", "nekstijfheid, flexie lukt niet"]
    prose: ["{hij|ze} is duidelijk nekstijf", "de nek is stijf en laat zich niet buigen"]
    lay: ["<mijn|{zijn|haar}> nek is te stijf om voorover te buigen", "<ik|{hij|ze}> <krijg|krijgt> <mijn|{zijn|haar}> kin niet op de borst, zo stijf is <mijn|{zijn|haar}> nek", "<ik heb|{hij|ze} heeft> een nek zo stijf als een plank"]
  like_usual_migraine:
    noun: ["hetzelfde beeld als bij de bekende migraine"]
    short: ["herkenbaar als eigen migraine", "bekend met migraine, typische aanval"]
    prose: ["{hij|ze} herkent dit volledig als {zijn|haar} migraine", "de aanval verloopt net als de bekende migraineaanvallen"]
    lay: ["het is precies zoals <mijn|{zijn|haar}> gewone migraine", "<ik heb|{hij|ze} heeft> vaker migraine en die gaat altijd zo", "<ik|{hij|ze}> <herken|herkent> dit helemaal van <mijn|{zijn|haar}> migraineaanvallen"]
  unlike_any_headache:
    noun: ["hoofdpijn die anders is dan ooit"]
    short: ["hoofdpijn niet herkenbaar", "nieuw type hoofdpijn"]
    prose: ["de hoofdpijn lijkt op geen enkele eerdere", "{hij|ze} heeft nooit eerder zulke hoofdpijn gehad"]
    lay: ["<ik heb|{hij|ze} heeft> nog nooit zulke hoofdpijn gehad", "deze hoofdpijn is heel anders dan <ik|{hij|ze}> ooit <heb|heeft> gehad", "dit soort koppijn is helemaal nieuw voor <mij|{hem|haar}>"]
  wants_migraine_tablets:
    noun: ["een verzoek om een herhaalrecept voor migraine"]
    short: ["vraagt herhaalrecept triptaan", "wil nieuw voorschrift aanvalsmedicatie"]
    prose: ["{hij|ze} vraagt een herhaalrecept voor {zijn|haar} triptaan", "{hij|ze} wil een nieuw voorschrift voor de aanvalsmedicatie"]
    lay: ["<ik|{hij|ze}> wil alleen een herhaalrecept voor <mijn|{zijn|haar}> migrainepillen", "<ik heb|{hij|ze} heeft> een nieuw voorschrift nodig voor <mijn|{zijn|haar}> triptaan", "<ik|{hij|ze}> zou graag een nieuw recept krijgen voor <mijn|{zijn|haar}> migrainetabletten"]
  jaw_aches_on_chewing:
    noun: ["kaakclaudicatie"]
    short: ["kaakclaudicatie", "kaakpijn bij kauwen, zakt in rust"]
    prose: ["kauwen geeft kaakpijn die in rust verdwijnt", "er is sprake van kaakclaudicatie"]
    lay: ["<mijn|{zijn|haar}> kaken gaan zeer doen als <ik|{hij|ze}> even <kauw|kauwt>", "<ik|{hij|ze}> moet onder het eten pauzeren door de pijn in <mijn|{zijn|haar}> kaken", "<ik|{hij|ze}> <krijg|krijgt> kramp in de kaken van een boterham kauwen"]
  tender_scalp:
    noun: ["een gevoelige hoofdhuid"]
    short: ["drukpijnlijke hoofdhuid", "pijn bij haren kammen"]
    prose: ["de hoofdhuid is pijnlijk bij aanraking", "lichte druk op de schedelhuid is al gevoelig"]
    lay: ["<mijn|{zijn|haar}> haar kammen doet pijn", "<mijn|{zijn|haar}> hoofdhuid is heel gevoelig", "zelfs het kussen doet zeer aan de huid van <mijn|{zijn|haar}> hoofd"]
  one_side_weak:
    noun: ["plotseling krachtsverlies in de [rechterarm en het rechterbeen|linkerarm en het linkerbeen]", "een acute hemiparese [rechts|links]"]
    short: ["acute hemiparese [re|li]", "plots krachtsverlies arm + been [rechts|links]"]
    prose: ["{hij|ze} verloor plotseling de kracht in de [rechter|linker] lichaamshelft", "er ontstond acuut een hemiparese [rechts|links]"]
    lay: ["{hij|ze} heeft ineens geen kracht meer aan de [rechterkant|linkerkant]", "{zijn|haar} arm en been doen het [rechts|links] opeens niet meer", "{zijn|haar} hele [rechterkant|linkerkant] werd plots slap"]
  mouth_droops:
    noun: ["een afhangende mondhoek [rechts|links]"]
    short: ["afhangende mondhoek [re|li]", "scheve mond, hangt [rechts|links]"]
    prose: ["de [rechtermondhoek|linkermondhoek] hangt af", "het gelaat is asymmetrisch met een hangende mondhoek [rechts|links]"]
    lay: ["{zijn|haar} mond hangt [rechts|links] scheef", "{hij|ze} lacht scheef, de [rechterkant|linkerkant] doet niet mee", "{zijn|haar} mondhoek is [rechts|links] naar beneden gezakt"]
  slurred_speech:
    noun: ["onduidelijke spraak"]
    short: ["dysartrie", "lallende spraak"]
    prose: ["{hij|ze} is dysartrisch", "de spraak is onduidelijk"]
    lay: ["<ik|{hij|ze}> praat met een dubbele tong", "<ik|{hij|ze}> <klink|klinkt> alsof <ik|{hij|ze}> gedronken <heb|heeft>", "<mijn|{zijn|haar}> woorden komen er brabbelend uit"]
  sudden_jumbled_speech:
    noun: ["een plotse, aanhoudende taalstoornis", "acuut ontstane, aanhoudende afasie"]
    short: ["acute taalstoornis, persisteert", "plots jargon + parafasieën, houdt aan"]
    prose: ["{zijn|haar} taal werd plotseling onbegrijpelijk en is dat nog", "er is een acuut ontstane afasie die aanhoudt"]
    lay: ["{hij|ze} gebruikt ineens allemaal verkeerde woorden en dat blijft zo", "{hij|ze} praat plots koeterwaals en het gaat niet over", "{zijn|haar} woorden liepen opeens door elkaar en dat is nog steeds zo"]
  lost_words_for_a_while:
    noun: ["een taalstoornis die $n minuten duurde", "een episode van afasie van $n minuten"]
    short: ["passagère afasie $n min", "woordvindstoornis gedurende $n min"]
    prose: ["{hij|ze} was $n minuten afatisch", "er waren gedurende $n minuten forse woordvindstoornissen"]
    lay: ["<ik|{hij|ze}> kon $n minuten lang niet uit <mijn|{zijn|haar}> woorden komen", "<ik|{hij|ze}> sprak $n minuten lang alleen verkeerde woorden", "de woorden wilden er $n minuten niet uit"]
  hand_was_weak:
    noun: ["voorbijgaand krachtsverlies in de rechterhand"]
    short: ["passagère parese re hand", "krachtsverlies rechterhand tijdens episode"]
    prose: ["de rechterhand was tijdens de episode paretisch", "tegelijk was er krachtsverlies in de rechterhand"]
    lay: ["<mijn|{zijn|haar}> rechterhand had op dat moment geen kracht", "<ik|{hij|ze}> liet toen alles uit <mijn|{zijn|haar}> rechterhand vallen, die was als verlamd", "<ik|{hij|ze}> kon ondertussen met rechts niets vastpakken"]
  whole_half_face_paralysed:
    noun: ["een verlamming van de hele [rechter|linker] gezichtshelft, met voorhoofd en ooglid"]
    short: ["facialisparese [re|li] incl. voorhoofd, oog sluit niet", "hangend gelaat [rechts|links], voorhoofd aangedaan, lagoftalmie"]
    prose: ["de aangezichtsverlamming [rechts|links] treft voorhoofd en ooglid evenzeer als de mond", "de [rechter|linker] gelaatshelft beweegt niet, met een glad voorhoofd en onvolledige oogsluiting"]
    lay: ["de hele [rechterkant|linkerkant] van <mijn|{zijn|haar}> gezicht hangt, ook het voorhoofd, en dat oog gaat niet dicht", "<mijn|{zijn|haar}> mond hangt [rechts|links] en aan die kant kan <ik|{hij|ze}> de wenkbrauw niet optrekken of het oog sluiten", "<mijn|{zijn|haar}> gezicht is [rechts|links] verlamd van voorhoofd tot kin, het ooglid ook"]
  altered_taste:
    noun: ["een veranderde smaak"]
    short: ["smaakstoornis", "smaak veranderd"]
    prose: ["{hij|ze} meldt een smaakstoornis", "de smaak is veranderd"]
    lay: ["alles smaakt raar", "<ik|{hij|ze}> <proef|proeft> anders dan normaal", "het eten heeft een vreemde smaak"]
  dead_arm_after_lying_on_it:
    noun: ["een dove, zware [rechterarm|linkerarm] nadat {hij|ze} erop had geslapen"]
    short: ["[re|li] arm doof en zwaar bij ontwaken, erop gelegen", "slapende [rechterarm|linkerarm] na druk tijdens slaap"]
    prose: ["{hij|ze} werd wakker op {zijn|haar} [rechterarm|linkerarm], die doof en zwaar aanvoelde", "de [rechterarm|linkerarm] lag in de slaap bekneld en was bij ontwaken gevoelloos"]
    lay: ["<ik|{hij|ze}> had op <mijn|{zijn|haar}> [rechterarm|linkerarm] geslapen en die leek wel dood", "<ik|{hij|ze}> werd wakker boven op <mijn|{zijn|haar}> [rechterarm|linkerarm], die helemaal zwaar was en tintelde", "<mijn|{zijn|haar}> [rechterarm|linkerarm] was voos en lam nadat <ik|{hij|ze}> erop in slaap was gevallen"]
  cleared_on_moving:
    noun: ["volledig herstel binnen twee minuten na houdingsverandering"]
    short: ["volledig hersteld 2 min na houdingsverandering", "over binnen 2 min na vrijmaken arm"]
    prose: ["alles verdween binnen twee minuten na verandering van houding", "het herstel was twee minuten na het vrijmaken van de arm compleet"]
    lay: ["alles kwam binnen twee minuten terug toen <ik|{hij|ze}> anders ging liggen", "na twee minuutjes bewegen was het helemaal over", "de arm was twee minuten na het omdraaien weer gewoon"]
  legs_getting_weak:
    noun: ["toenemend krachtsverlies in beide benen"]
    short: ["progressieve parese benen bdz", "toenemende paraparese"]
    prose: ["de kracht in beide benen neemt steeds verder af", "er is een progressieve paraparese"]
    lay: ["<ik heb|{hij|ze} heeft> steeds minder kracht in allebei <mijn|{zijn|haar}> benen", "<mijn|{zijn|haar}> benen worden zo slap dat ze <me|{hem|haar}> amper nog dragen", "<mijn|{zijn|haar}> beide benen raken beetje bij beetje verlamd"]
  still_convulsing:
    noun: ["een insult dat niet stopt", "aanhoudende gegeneraliseerde trekkingen"]
    short: ["insult nog gaande", "aanhoudend tonisch-clonisch insult"]
    prose: ["{hij|ze} heeft onafgebroken trekkingen", "het gegeneraliseerde insult houdt aan"]
    lay: ["{hij|ze} heeft een toeval en het houdt niet op", "{zijn|haar} hele lijf blijft maar schokken, met weggedraaide ogen", "{hij|ze} ligt nog altijd te stuiptrekken"]
  had_a_fit:
    noun: ["een insult van $n minuten dat vanzelf stopte", "een tonisch-clonische aanval van $n minuten"]
    short: ["tonisch-clonisch insult $n min, spontaan gestopt", "gegeneraliseerd insult van $n min, zelflimiterend"]
    prose: ["{hij|ze} had een gegeneraliseerd insult dat na $n minuten spontaan stopte", "omstanders beschrijven $n minuten trekkingen die vanzelf ophielden"]
    lay: ["<ik heb|{hij|ze} heeft> een toeval gehad die na $n minuten stopte", "<ik|{hij|ze}> verstijfde en schokte $n minuten over <mijn|{zijn|haar}> hele lijf<, hoorde ik achteraf|>", "<ik|{hij|ze}> kreeg stuipen die na $n minuten vanzelf overgingen"]
  never_had_a_fit:
    noun: ["een eerste insult"]
    short: ["eerste insult", "1e aanval ooit"]
    prose: ["het gaat om een eerste insult", "dit is de eerste aanval in {zijn|haar} leven"]
    lay: ["het is <mijn|{zijn|haar}> allereerste aanval", "zoiets is <me|{hem|haar}> nog nooit overkomen", "<ik heb|{hij|ze} heeft> dit nooit eerder meegemaakt"]
  bit_tongue:
    noun: ["een tongbeet"]
    short: ["laterale tongbeet", "tongbeet +"]
    prose: ["er is een laterale tongbeet", "{hij|ze} heeft op de tong gebeten"]
    lay: ["<ik heb|{hij|ze} heeft> op <mijn|{zijn|haar}> tong gebeten", "de zijkant van <mijn|{zijn|haar}> tong is kapotgebeten", "er staan tandafdrukken in <mijn|{zijn|haar}> tong"]
  wet_self:
    noun: ["urineverlies"]
    short: ["urineverlies", "incontinent voor urine"]
    prose: ["{hij|ze} heeft urine laten lopen", "er was incontinentie voor urine"]
    lay: ["<ik heb|{hij|ze} heeft> in <mijn|{zijn|haar}> broek geplast", "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> plas laten lopen", "<mijn|{zijn|haar}> kleren zijn nat van de urine"]
  missed_epilepsy_tablets:
    noun: ["gemiste medicatie bij bekende epilepsie"]
    short: ["bekende epilepsie, medicatie vergeten", "epilepsie, doses Keppra overgeslagen"]
    prose: ["{hij|ze} is bekend met epilepsie en heeft enkele doses gemist", "de anti-epileptica voor {zijn|haar} epilepsie zijn recent overgeslagen"]
    lay: ["<ik heb|{hij|ze} heeft> epilepsie en was <mijn|{zijn|haar}> pillen vergeten", "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> medicijnen tegen epilepsie een paar keer overgeslagen", "<ik|{hij|ze}> had <mijn|{zijn|haar}> epilepsiepilletjes niet genomen"]
  jolt_on_falling_asleep:
    noun: ["losse schokken, alleen bij het inslapen"]
    short: ["losse schok, uitsluitend bij inslapen", "eenmalige lichaamsschok bij indommelen, sommige avonden"]
    prose: ["{hij|ze} beschrijft één korte schok, alleen op het moment van inslapen", "losse spierschokken treden uitsluitend bij het inslapen op"]
    lay: ["<mijn|{zijn|haar}> hele lijf schokt soms één keer, alleen als <ik|{hij|ze}> in slaap <val|valt>", "<ik|{hij|ze}> <schrik|schrikt> met een ruk op net als <ik|{hij|ze}> <wegdommel|wegdommelt>, alsof <ik|{hij|ze}> een trede <mis|mist>", "er gaat sommige avonden één grote schok door <me|{hem|haar}> heen, enkel bij het inslapen"]
  aware_during_jolts:
    noun: ["een helder bewustzijn tijdens de schokken"]
    short: ["bewustzijn intact", "maakt schokken bewust mee"]
    prose: ["het bewustzijn blijft tijdens de schokken intact", "{hij|ze} merkt elke schok op en herinnert zich die"]
    lay: ["<ik ben|{hij|ze} is> er helemaal bij als het gebeurt", "<ik|{hij|ze}> <maak|maakt> het elke keer bewust mee", "<ik|{hij|ze}> weet achteraf precies wat er gebeurde"]
  constant_spinning:
    noun: ["continue draaiduizeligheid", "aanhoudende vertigo"]
    short: ["continue draaiduizeligheid", "aanhoudende vertigo, ook in rust"]
    prose: ["{hij|ze} is onafgebroken draaiduizelig", "de vertigo houdt ook bij stilliggen aan"]
    lay: ["de kamer blijft maar om <me|{hem|haar}> heen draaien", "<ik ben|{hij|ze} is> aan één stuk door duizelig, als in een draaimolen", "alles tolt, ook als <ik|{hij|ze}> <stillig|stilligt>"]
  brief_spinning_on_turning:
    noun: ["enkele seconden durende draaiduizeligheid bij hoofdbewegingen"]
    short: ["korte houdingsafhankelijke vertigo", "enkele sec draaiduizelig bij hoofd draaien, in rust niet"]
    prose: ["{hij|ze} is enkele seconden draaiduizelig bij omdraaien in bed", "korte vertigo treedt alleen op bij standsverandering van het hoofd"]
    lay: ["alles draait een paar tellen als <ik|{hij|ze}> <me|zich> <omdraai|omdraait> in bed", "<ik|{hij|ze}> <word|wordt> heel even duizelig bij omhoogkijken of bukken, daarna is het weg", "de kamer tolt een ogenblik, alleen als <ik|{hij|ze}> <mijn|{zijn|haar}> hoofd <beweeg|beweegt>"]
  dizzy_on_standing:
    noun: ["duizeligheid bij het opstaan", "een licht gevoel in het hoofd bij staan"]
    short: ["orthostatische duizeligheid", "licht in het hoofd bij opstaan"]
    prose: ["{hij|ze} wordt licht in het hoofd bij het opstaan", "de duizeligheid treedt op zodra {hij|ze} gaat staan"]
    lay: ["<ik|{hij|ze}> <word|wordt> duizelig als <ik|{hij|ze}> <opsta|opstaat>", "<ik ben|{hij|ze} is> telkens draaierig bij het rechtkomen uit de zetel", "<ik|{hij|ze}> <word|wordt> zweverig in <mijn|{zijn|haar}> hoofd zodra <ik|{hij|ze}> overeind <kom|komt>"]
  cannot_stand:
    noun: ["een evenwichtsstoornis die staan onmogelijk maakt"]
    short: ["atactisch, kan niet staan", "rompataxie, staan zonder steun lukt niet"]
    prose: ["{hij|ze} is te atactisch om te staan", "de balans is zo gestoord dat zelfstandig staan niet lukt"]
    lay: ["<ik ben|{hij|ze} is> <mijn|{zijn|haar}> evenwicht helemaal kwijt en kan niet staan", "<ik|{hij|ze}> <zak|zakt> opzij weg als niemand <me|{hem|haar}> vasthoudt", "<ik|{hij|ze}> <zwalk|zwalkt> zo erg dat rechtop blijven niet gaat"]
  stands_unaided:
    noun: ["zelfstandig kunnen staan"]
    short: ["staat zelfstandig", "staan zonder steun lukt"]
    prose: ["{hij|ze} kan zonder steun staan", "zelfstandig staan is mogelijk"]
    lay: ["<ik|{hij|ze}> kan zelf blijven staan", "rechtop staan lukt zonder <me|zich> vast te houden", "niemand hoeft <me|{hem|haar}> overeind te houden"]
  double_vision:
    noun: ["dubbelzien"]
    short: ["diplopie", "ziet dubbel"]
    prose: ["{hij|ze} meldt diplopie", "er is sprake van dubbelzien"]
    lay: ["<ik|{hij|ze}> <zie|ziet> dubbel", "<ik|{hij|ze}> <zie|ziet> alles twee keer", "<ik heb|{hij|ze} heeft> dubbel beeld"]
  like_known_ear_crystals:
    noun: ["hetzelfde beeld als bij eerder vastgestelde positieduizeligheid"]
    short: ["identiek aan bekende BPPD", "herkenbaar van eerdere BPPV"]
    prose: ["het beeld is gelijk aan de eerder vastgestelde BPPD", "{hij|ze} herkent de positieduizeligheid die de kno-arts eerder bevestigde"]
    lay: ["<ik heb|{hij|ze} heeft> precies dit al eens gehad en toen waren het volgens de dokter de oorkristallen", "het is net als de vorige keer dat er gruis in <mijn|{zijn|haar}> evenwichtsorgaan zat", "<ik|{hij|ze}> <herken|herkent> het van de positieduizeligheid die eerder is vastgesteld"]
  new_water_tablet:
    noun: ["een recent gestart diureticum"]
    short: ["recent diureticum gestart", "sinds kort furosemide"]
    prose: ["er is onlangs een diureticum gestart", "{hij|ze} gebruikt sinds kort een diureticum"]
    lay: ["<ik ben|{hij|ze} is> net met plaspillen begonnen", "de huisarts heeft <me|{hem|haar}> pas een vochtafdrijver gegeven", "<ik|{hij|ze}> <neem|neemt> sinds kort waterpillen"]
  recent_cold:
    noun: ["een recent doorgemaakte verkoudheid"]
    short: ["recente BLWI", "onlangs verkouden geweest"]
    prose: ["{hij|ze} heeft net een verkoudheid doorgemaakt", "een virale bovensteluchtweginfectie ging eraan vooraf"]
    lay: ["<ik ben|{hij|ze} is> net verkouden geweest", "<ik heb|{hij|ze} heeft> vlak ervoor een valling gehad", "<ik|{hij|ze}> had laatst een koutje te pakken"]
  snoring_breathing:
    noun: ["een snurkende ademhaling"]
    short: ["snurkende AH", "stertoreuze ademhaling"]
    prose: ["de ademhaling is stertoreus", "{hij|ze} ademt luid snurkend"]
    lay: ["{hij|ze} ademt met een hard gesnurk", "{zijn|haar} adem maakt een zwaar geluid in de keel", "er komt bij elke ademteug een raar snurkgeluid"]
  hit_head_weeks_ago:
    noun: ["een klap op het hoofd $n weken geleden"]
    short: ["trauma capitis $n wk geleden", "$n weken geleden hoofd gestoten"]
    prose: ["{hij|ze} had $n weken geleden een hoofdtrauma", "de familie meldt een klap op het hoofd $n weken eerder"]
    lay: ["{hij|ze} heeft $n weken geleden {zijn|haar} hoofd gestoten", "{hij|ze} is $n weken terug met het hoofd tegen een kast gebotst", "{hij|ze} kreeg een week of $n geleden een tik op het hoofd"]
  more_muddled_than_usual:
    noun: ["iets meer verwardheid dan gewoonlijk", "een lichte toename van de bekende desoriëntatie"]
    short: ["iets verwarder dan anders", "lichte toename desoriëntatie"]
    prose: ["{hij|ze} is wat meer gedesoriënteerd dan gewoonlijk", "de bestaande verwardheid is licht toegenomen"]
    lay: ["{hij|ze} is wat meer in de war dan anders", "{hij|ze} haalt dagen en namen iets vaker door elkaar dan normaal", "{hij|ze} is een beetje warriger dan we gewend zijn"]
  new_sleeping_tablet:
    noun: ["een recent gestart slaapmiddel"]
    short: ["recent slaapmedicatie gestart", "sinds kort temazepam"]
    prose: ["er is onlangs een slaapmiddel voorgeschreven", "aan de medicatie is pas een hypnoticum toegevoegd"]
    lay: ["{hij|ze} is net met slaappillen begonnen", "de dokter heeft {hem|haar} een nieuw pilletje gegeven om te slapen", "{hij|ze} krijgt sinds kort iets voor de nacht"]
  slowly_more_forgetful:
    noun: ["vergeetachtigheid die in de loop van maanden is ontstaan", "sluipende geheugenklachten sinds maanden"]
    short: ["geleidelijke vergeetachtigheid sinds maanden", "sluipende geheugenklachten, al maanden"]
    prose: ["de geheugenklachten zijn in de loop van maanden ontstaan", "{hij|ze} vergeet sinds maanden langzaamaan vaker namen en afspraken"]
    lay: ["<mijn|{zijn|haar}> geheugen gaat al maanden langzaam achteruit", "<ik|{hij|ze}> vergeet namen en afspraken, dat is er in maanden ingeslopen", "<ik ben|{hij|ze} is> de voorbije maanden stilaan vergeetachtig geworden"]
  tingling_feet:
    noun: ["tintelingen in beide voeten", "paresthesieën van beide voeten"]
    short: ["paresthesieën voeten bdz", "sokvormige tintelingen bdz"]
    prose: ["{hij|ze} beschrijft symmetrische paresthesieën van de voeten", "beide voeten tintelen"]
    lay: ["<ik heb|{hij|ze} heeft> tintelingen in allebei <mijn|{zijn|haar}> voeten", "<mijn|{zijn|haar}> voeten tintelen alsof ze slapen", "allebei <mijn|{zijn|haar}> voeten zijn voos, alsof <ik|{hij|ze}> op watten <loop|loopt>"]
  numb_patch_on_leg:
    noun: ["een nieuw, langzaam uitbreidend doof gevoel in het [rechterbeen|linkerbeen]"]
    short: ["nieuwe hypesthesie [re|li] been, breidt langzaam uit", "nieuw, geleidelijk doof gevoel [rechterbeen|linkerbeen]"]
    prose: ["een nieuwe gevoelsstoornis breidt zich geleidelijk uit over het [rechterbeen|linkerbeen]", "{hij|ze} beschrijft een nieuw doof gebied op het [rechterbeen|linkerbeen] dat langzaam groter wordt"]
    lay: ["<ik heb|{hij|ze} heeft> een nieuwe dove plek op <mijn|{zijn|haar}> [rechterbeen|linkerbeen] die langzaam groeit", "<mijn|{zijn|haar}> [rechterbeen|linkerbeen] is stilaan voos geworden, dat is nieuw", "de huid van <mijn|{zijn|haar}> [rechterbeen|linkerbeen] is beetje bij beetje als karton gaan aanvoelen"]
  night_tingling_fingers:
    noun: ["nachtelijke tintelingen in duim, wijs- en middelvinger [rechts|links]"]
    short: ["nachtelijke paresthesieën dig. 1-3 [re|li]", "'s nachts tintelende duim, wijs- en middelvinger [rechts|links]"]
    prose: ["{hij|ze} heeft nachtelijke paresthesieën in de eerste drie vingers [rechts|links]", "duim, wijsvinger en middelvinger [rechts|links] worden 's nachts doof"]
    lay: ["<ik heb|{hij|ze} heeft> 's nachts tintelingen in de duim en twee vingers van <mijn|{zijn|haar}> [rechterhand|linkerhand]", "de duimkant van <mijn|{zijn|haar}> [rechterhand|linkerhand] slaapt elke nacht", "<mijn|{zijn|haar}> eerste drie vingers [rechts|links] tintelen 's nachts in bed"]
  shaking_hand_helps:
    noun: ["verlichting door wapperen met de hand"]
    short: ["wapperen helpt", "verdwijnt na schudden hand"]
    prose: ["de klachten verdwijnen door met de hand te wapperen", "schudden met de pols geeft verlichting"]
    lay: ["het gaat over als <ik|{hij|ze}> met <mijn|{zijn|haar}> hand <wapper|wappert>", "even schudden met de pols helpt", "<ik|{hij|ze}> <schud|schudt> <mijn|{zijn|haar}> hand los en dan is het weg"]
  recent_stomach_bug:
    noun: ["een buikgriep in de voorafgaande weken"]
    short: ["gastro-enteritis enkele wk eerder", "recent buikgriep, hersteld"]
    prose: ["een gastro-enteritis ging er enkele weken aan vooraf", "{hij|ze} maakte in de weken ervoor een darminfectie door"]
    lay: ["<ik|{hij|ze}> had een paar weken ervoor buikgriep", "<ik|{hij|ze}> was net van een darminfectie af", "<ik heb|{hij|ze} heeft> vorige maand een buikvirus gehad"]
  low_back_pain:
    noun: ["lage rugpijn", "pijn in de onderrug"]
    short: ["lage rugpijn", "lumbale pijn"]
    prose: ["{hij|ze} klaagt over lage rugpijn", "de lumbale regio is pijnlijk"]
    lay: ["<ik heb|{hij|ze} heeft> pijn in <mijn|{zijn|haar}> onderrug", "<mijn|{zijn|haar}> rug doet onderaan zeer", "<ik heb|{hij|ze} heeft> last van pijn laag in de rug"]
  sudden_back_pain_to_belly:
    noun: ["plotse rugpijn met uitstraling naar de buik"]
    short: ["acute rugpijn, uitstralend naar abdomen", "plots rug- en buikpijn"]
    prose: ["de rugpijn begon abrupt en straalt uit naar de buik", "{hij|ze} beschrijft een plotse lumbale pijn die doortrekt naar het abdomen"]
    lay: ["<ik|{hij|ze}> kreeg ineens pijn in <mijn|{zijn|haar}> rug en die trekt door naar <mijn|{zijn|haar}> buik", "het schoot zomaar in <mijn|{zijn|haar}> rug en <mijn|{zijn|haar}> buik doet er ook zeer van", "<ik heb|{hij|ze} heeft> plots rugpijn gekregen, dwars door tot in de buik"]
  sciatic_pain:
    noun: ["lage rugpijn met uitstraling in het [rechterbeen|linkerbeen]", "lumbo-ischialgie [rechts|links]"]
    short: ["lumbo-ischialgie [re|li]", "rugpijn met radiculaire uitstraling [rechterbeen|linkerbeen]"]
    prose: ["de pijn trekt van de onderrug door het [rechterbeen|linkerbeen] tot in de voet", "{hij|ze} beschrijft lumbale pijn met radiculaire uitstraling [rechts|links]"]
    lay: ["<ik heb|{hij|ze} heeft> rugpijn die door <mijn|{zijn|haar}> bil naar <mijn|{zijn|haar}> [rechterbeen|linkerbeen] trekt", "er schieten pijnscheuten van <mijn|{zijn|haar}> onderrug tot in <mijn|{zijn|haar}> [rechtervoet|linkervoet]", "<mijn|{zijn|haar}> rug doet zeer en het straalt helemaal uit in <mijn|{zijn|haar}> [rechterbeen|linkerbeen]"]
  saddle_numbness:
    noun: ["een doof gevoel in het rijbroekgebied"]
    short: ["rijbroekanesthesie", "zadelanesthesie"]
    prose: ["er is sprake van rijbroekanesthesie", "de sensibiliteit van het perineum is verminderd"]
    lay: ["<ik heb|{hij|ze} heeft> een doof gevoel tussen <mijn|{zijn|haar}> benen en rond <mijn|{zijn|haar}> billen", "<ik|{hij|ze}> <voel|voelt> het wc-papier niet meer bij het afvegen", "<mijn|{zijn|haar}> kruis en zitvlak zijn als verdoofd"]
  cannot_feel_bladder:
    noun: ["nieuw, ongemerkt urineverlies"]
    short: ["nieuwe urine-incontinentie, voelt het niet", "nieuw urineverlies zonder aandrang"]
    prose: ["{hij|ze} verliest nu urine zonder het te voelen", "er is incontinentie ontstaan met verlies van aandrang"]
    lay: ["<ik|{hij|ze}> <verlies|verliest> nu urine zonder het te merken", "<ik|{hij|ze}> <voel|voelt> <mijn|{zijn|haar}> blaas niet meer en het loopt er zo uit", "<mijn|{zijn|haar}> plas lekt opeens weg zonder dat <ik|{hij|ze}> aandrang <heb|heeft>"]
  after_lifting:
    noun: ["het ontstaan bij het tillen"]
    short: ["ontstaan bij tillen", "na tilmoment"]
    prose: ["de pijn ontstond bij het tillen van een last", "een tilbeweging lokte de pijn uit"]
    lay: ["de pijn kwam toen <ik|{hij|ze}> een doos optilde", "<ik heb|{hij|ze} heeft> <me|zich> vertild aan een zware boodschappentas", "het schoot erin bij het tillen van iets zwaars"]
  one_vertebra_tender:
    noun: ["forse drukpijn op één wervel"]
    short: ["lokale kloppijn wervelkolom", "drukpijn op één proc. spinosus"]
    prose: ["er is felle kloppijn op één wervel", "er is scherpe drukpijn op één processus spinosus"]
    lay: ["één plekje op <mijn|{zijn|haar}> ruggengraat doet erg zeer als je erop drukt", "een van <mijn|{zijn|haar}> wervels is heel gevoelig bij aanraken", "<ik|{hij|ze}> <spring|springt> op als iemand op dat ene botje in <mijn|{zijn|haar}> rug duwt"]
  worse_on_moving:
    noun: ["toename bij bewegen"]
    short: ["erger bij bewegen", "bewegingsafhankelijk"]
    prose: ["bewegen verergert de klachten", "de klachten nemen toe bij beweging"]
    lay: ["het is erger als <ik|{hij|ze}> <beweeg|beweegt>", "bewegen maakt het erger", "bij elke beweging wordt het erger"]
  one_sided_neck_pain:
    noun: ["nekpijn [rechts|links]", "pijn aan de [rechterkant|linkerkant] van de nek"]
    short: ["nekpijn [re|li]", "cervicalgie [rechts|links]"]
    prose: ["{hij|ze} klaagt over pijn [rechts|links] in de nek", "de hals is aan de [rechterzijde|linkerzijde] pijnlijk"]
    lay: ["<ik heb|{hij|ze} heeft> [rechts|links] pijn in <mijn|{zijn|haar}> nek", "de [rechterkant|linkerkant] van <mijn|{zijn|haar}> nek doet zeer", "<ik heb|{hij|ze} heeft> een trekkende pijn [rechts|links] in <mijn|{zijn|haar}> hals"]
  droopy_lid_small_pupil:
    noun: ["een nieuw hangend ooglid met kleine pupil [rechts|links]"]
    short: ["nieuwe ptosis + miosis [re|li]", "nieuwe Horner [rechts|links]"]
    prose: ["er zijn [rechts|links] een ptosis en een miosis ontstaan", "er is een nieuw syndroom van Horner [rechts|links]"]
    lay: ["<mijn|{zijn|haar}> [rechterooglid|linkerooglid] is gaan hangen en die pupil is kleiner", "<mijn|{zijn|haar}> [rechteroog|linkeroog] zit nu half dicht, met een piepkleine pupil", "<mijn|{zijn|haar}> ogen zijn niet meer gelijk, [rechts|links] zakt het ooglid en is de pupil gekrompen"]
  after_neck_manipulation:
    noun: ["een recente nekmanipulatie"]
    short: ["recent cervicale manipulatie", "nek kort tevoren gemanipuleerd"]
    prose: ["de nek is kort tevoren gemanipuleerd", "de klachten ontstonden na een cervicale manipulatie"]
    lay: ["de chiropractor heeft vlak ervoor <mijn|{zijn|haar}> nek gekraakt", "het kwam nadat de osteopaat <mijn|{zijn|haar}> nek had rechtgezet", "<ik|{hij|ze}> had net <mijn|{zijn|haar}> nek laten kraken"]
  after_screen_work:
    noun: ["een geleidelijk begin na lang beeldschermwerk"]
    short: ["geleidelijk ontstaan na lang beeldschermwerk", "sluipend begin na uren computerwerk"]
    prose: ["de pijn ontstond geleidelijk na langdurig beeldschermwerk", "de klachten bouwden zich langzaam op na uren aan de computer"]
    lay: ["het kwam langzaam op na uren achter de computer", "het is er ingeslopen door lang over de laptop te hangen", "de pijn kwam stilaan na lang naar een scherm turen"]
  pain_down_arm:
    noun: ["pijnscheuten in de [rechterarm|linkerarm] bij nekbewegingen"]
    short: ["schiet in [re|li] arm bij nekbeweging", "radiculaire pijn [rechterarm|linkerarm] bij hoofdrotatie"]
    prose: ["nekbewegingen geven elektrische pijnscheuten in de [rechterarm|linkerarm]", "draaien van het hoofd provoceert radiculaire pijn in de [rechterarm|linkerarm]"]
    lay: ["<ik|{hij|ze}> <krijg|krijgt> scheuten in <mijn|{zijn|haar}> [rechterarm|linkerarm] als <ik|{hij|ze}> <mijn|{zijn|haar}> hoofd <draai|draait>", "het schiet [rechts|links] tot in <mijn|{zijn|haar}> vingers bij elke nekbeweging", "er trekt een felle steek door <mijn|{zijn|haar}> [rechterarm|linkerarm] als <ik|{hij|ze}> <mijn|{zijn|haar}> hoofd <kantel|kantelt>"]
  woke_with_wry_neck:
    noun: ["een nek die bij het ontwaken scheef vastzat"]
    short: ["wakker geworden met scheve, vaste nek", "eenzijdige spierkramp nek bij opstaan"]
    prose: ["de nek zat bij het ontwaken naar één kant vast", "{hij|ze} stond op met een spierkramp die het draaien van het hoofd beperkt"]
    lay: ["<ik|{hij|ze}> werd wakker met een nek die naar één kant vastzit", "<ik heb|{hij|ze} heeft> vast verkeerd gelegen, want bij het opstaan draaide <mijn|{zijn|haar}> hoofd maar één kant op", "<mijn|{zijn|haar}> hoofd stond scheef en geblokkeerd toen <ik|{hij|ze}> uit bed kwam"]
  painkillers_failed:
    noun: ["geen effect van pijnstillers thuis"]
    short: ["orale pijnstilling zonder effect", "eigen analgetica helpen niet"]
    prose: ["orale pijnstillers hebben geen effect gehad", "de pijn reageert niet op de thuis genomen medicatie"]
    lay: ["pijnstillers doen helemaal niets", "<ik heb|{hij|ze} heeft> het hele medicijnkastje al geprobeerd, zonder resultaat", "geen enkele pil helpt <me|{hem|haar}> tegen de pijn"]
  back_to_normal:
    noun: ["volledig herstel"]
    short: ["volledig hersteld", "nu klachtenvrij"]
    prose: ["{hij|ze} is volledig hersteld", "alles is inmiddels genormaliseerd"]
    lay: ["<ik ben|{hij|ze} is> nu weer helemaal de oude", "<ik|{hij|ze}> <voel|voelt> <me|zich> weer zoals altijd", "het is intussen helemaal over"]
  carries_on_as_usual:
    noun: ["ongestoorde dagelijkse bezigheden"]
    short: ["functioneert normaal", "geen ADL-beperking"]
    prose: ["{hij|ze} zet de gewone bezigheden voort", "het dagelijks leven lijdt er niet onder"]
    lay: ["<ik|{hij|ze}> <doe|doet> alles nog gewoon", "het zit <me|{hem|haar}> overdag niet in de weg", "<ik|{hij|ze}> <ga|gaat> gewoon door met <mijn|{zijn|haar}> dagelijkse dingen"]
  no_recent_change:
    noun: ["geen recente verergering"]
    short: ["geen recente achteruitgang", "laatste weken stabiel"]
    prose: ["er is geen recente verslechtering", "het beeld is de laatste weken stabiel"]
    lay: ["het is de laatste tijd niet erger geworden", "er is de voorbije weken niets veranderd", "het blijft van week tot week hetzelfde"]
  under_stress:
    noun: ["recente stress"]
    short: ["veel stress", "overbelast"]
    prose: ["{hij|ze} zit in een stressvolle periode", "er speelt veel spanning en drukte"]
    lay: ["<ik heb|{hij|ze} heeft> momenteel veel stress", "<ik heb|{hij|ze} heeft> de laatste tijd veel aan <mijn|{zijn|haar}> hoofd", "<ik|{hij|ze}> <sta|staat> flink onder druk"]
  sight_normal:
    noun: ["geen visusklachten"]
    short: ["geen visusklachten", "visus normaal"]
    prose: ["{hij|ze} meldt geen visusklachten", "het zicht is ongestoord"]
    lay: ["<ik|{hij|ze}> <zie|ziet> gewoon goed", "er is niets mis met <mijn|{zijn|haar}> zicht", "<mijn|{zijn|haar}> ogen doen het zoals altijd"]
  speech_normal:
    noun: ["geen spraakstoornis"]
    short: ["spraak normaal", "geen afasie of dysartrie"]
    prose: ["de spraak is helder en vloeiend", "er is geen spraak- of taalstoornis"]
    lay: ["<ik|{hij|ze}> praat normaal", "<ik|{hij|ze}> <kom|komt> gewoon uit <mijn|{zijn|haar}> woorden", "aan <mijn|{zijn|haar}> spraak is niets veranderd"]
  limbs_strong:
    noun: ["normale kracht in armen en benen"]
    short: ["kracht 5/5 armen en benen", "geen krachtsverlies extremiteiten"]
    prose: ["de kracht is in alle ledematen normaal", "er is geen motorische uitval aan armen of benen"]
    lay: ["<ik heb|{hij|ze} heeft> gewoon kracht in <mijn|{zijn|haar}> armen en benen", "<mijn|{zijn|haar}> armen en benen doen het prima", "<ik ben|{hij|ze} is> geen kracht kwijt in armen of benen"]
  bladder_normal:
    noun: ["normale controle over de blaas"]
    short: ["mictie ongestoord", "geen retentie of incontinentie"]
    prose: ["er zijn geen mictiestoornissen", "{hij|ze} is continent en plast normaal"]
    lay: ["<ik|{hij|ze}> <plas|plast> normaal, zonder ongelukjes", "<ik heb|{hij|ze} heeft> geen moeite met plassen of ophouden", "<mijn|{zijn|haar}> blaas werkt zoals het hoort"]
  hearing_normal:
    noun: ["geen gehoorverlies"]
    short: ["gehoor normaal", "geen gehoorverlies"]
    prose: ["het gehoor is intact", "{hij|ze} meldt geen gehoorverlies"]
    lay: ["<ik|{hij|ze}> <hoor|hoort> gewoon goed", "er is niets mis met <mijn|{zijn|haar}> gehoor", "<mijn|{zijn|haar}> oren doen het zoals altijd"]
  awake_and_calm:
    noun: ["een normale alertheid zonder onrust"]
    short: ["alert, rustig", "goed wakker, niet geagiteerd"]
    prose: ["{hij|ze} is goed wakker en rustig", "er is geen sufheid of agitatie"]
    lay: ["{hij|ze} is klaarwakker en kalm", "{hij|ze} is niet suf en niet onrustig", "{hij|ze} kijkt helder uit de ogen en blijft rustig"]
  feet_skin_intact:
    noun: ["normaal gekleurde voeten zonder wonden"]
    short: ["voeten goed doorbloed, geen wonden", "huid voeten intact, normale kleur"]
    prose: ["de voeten zijn normaal van kleur en zonder wonden", "de huid van beide voeten is intact en goed doorbloed"]
    lay: ["<ik heb|{hij|ze} heeft> geen wondjes aan <mijn|{zijn|haar}> voeten en de kleur is normaal", "<mijn|{zijn|haar}> voeten hebben hun gewone kleur en zijn nergens kapot", "het vel van <mijn|{zijn|haar}> voeten is gaaf en ziet er gezond uit"]
  known_migraine:
    noun: ["bekende migraine"]
    short: ["migraine", "bekend met migraine"]
    prose: ["{hij|ze} is bekend met migraine", "de voorgeschiedenis vermeldt migraine"]
    lay: ["<ik heb|{hij|ze} heeft> af en toe migraine", "<ik ben|{hij|ze} is> gevoelig voor migraine", "<ik ben|{hij|ze} is> al jaren {migrainepatiënt|migrainepatiënte}"]
  multiple_sclerosis:
    noun: ["multiple sclerose"]
    short: ["relapsing-remitting MS", "multiple sclerose"]
    prose: ["{hij|ze} is bekend met multiple sclerose", "{hij|ze} wordt door de neuroloog gevolgd voor MS"]
    lay: ["<ik heb|{hij|ze} heeft> MS", "<ik|{hij|ze}> <leef|leeft> met multiple sclerose", "<ik|{hij|ze}> kreeg een paar jaar geleden de diagnose MS"]
  known_slipped_disc:
    noun: ["een eerdere rughernia"]
    short: ["lumbale HNP", "discushernia L5-S1"]
    prose: ["{hij|ze} is bekend met een lumbale hernia", "de voorgeschiedenis vermeldt een discushernia"]
    lay: ["<ik heb|{hij|ze} heeft> ooit een hernia in <mijn|{zijn|haar}> rug gehad", "<ik heb|{hij|ze} heeft> een oude discushernia", "er is vroeger een uitpuilende tussenwervelschijf bij <me|{hem|haar}> gevonden"]
  known_aortic_aneurysm:
    noun: ["een bekend aneurysma van de buikaorta"]
    short: ["AAA onder controle", "aneurysma aortae abdominalis"]
    prose: ["een aneurysma van de buikaorta wordt gevolgd", "{hij|ze} is bekend met een AAA"]
    lay: ["<ik heb|{hij|ze} heeft> een aneurysma in de buik dat ze in de gaten houden", "<mijn|{zijn|haar}> grote buikslagader is verwijd", "<ik|{hij|ze}> <sta|staat> onder controle voor een verbrede aorta"]
  injects_drugs:
    noun: ["intraveneus drugsgebruik"]
    short: ["i.v. drugsgebruik", "spuit drugs"]
    prose: ["{hij|ze} gebruikt intraveneus drugs", "er is actief intraveneus middelengebruik"]
    lay: ["<ik|{hij|ze}> spuit drugs", "<ik|{hij|ze}> <gebruik|gebruikt> heroïne met de naald", "<ik|{hij|ze}> <injecteer|injecteert> harddrugs"]
  on_beta_blocker:
    noun: ["gebruik van een bètablokker"]
    short: ["bètablokker", "metoprolol"]
    prose: ["{hij|ze} gebruikt een bètablokker", "de medicatie omvat bisoprolol"]
    lay: ["<ik|{hij|ze}> <slik|slikt> een bètablokker", "<ik|{hij|ze}> <neem|neemt> bisoprolol", "<ik|{hij|ze}> <gebruik|gebruikt> al jaren metoprolol"]
  in_care_home:
    noun: ["verblijf in een verpleeghuis"]
    short: ["woont in verpleeghuis", "verblijft in WZC"]
    prose: ["{hij|ze} woont in een verpleeghuis", "{hij|ze} verblijft in een woonzorgcentrum"]
    lay: ["{hij|ze} woont in een verzorgingshuis", "{hij|ze} zit in het rusthuis", "{hij|ze} woont in een woonzorgcentrum"]

presentations:
  subarachnoid_thunderclap:
    reason: "Hoofdpijn die binnen seconden maximaal is, kan wijzen op een bloeding rond de hersenen, ook als verder alles normaal lijkt."
    action: "Zorg voor rust, geef niets te eten of drinken en bewaak het bewustzijn tot de CT-scan. Geef geen aspirine of ontstekingsremmers."
    diagnosis: "een subarachnoïdale bloeding"
  meningitis_with_severe_headache:
    reason: "Hevige hoofdpijn met koorts en nekstijfheid kan wijzen op hersenvliesontsteking, waarbij antibiotica niet kunnen wachten."
    action: "Isoleer met een mondmasker, controleer de hele huid op puntbloedingen en bewaak het bewustzijn. Stel antibiotica niet uit voor onderzoek."
    diagnosis: "een bacteriële meningitis"
  new_severe_headache_on_anticoagulant:
    reason: "Bij antistolling kan hevige, ongewone hoofdpijn met braken wijzen op een bloeding in het hoofd."
    action: "Houd nuchter, bewaak het bewustzijn en regel een CT-scan. Noteer wanneer de antistolling het laatst is ingenomen en geef geen volgende dosis of aspirine."
    diagnosis: "een hersenbloeding bij antistolling"
  migraine_with_persistent_vomiting:
    reason: "De aanval lijkt op de bekende migraine, maar het braken en het uitblijvende effect van pijnstillers vragen om behandeling per injectie."
    action: "Zorg voor een stille, donkere kamer en regel pijnstilling en een anti-emeticum via infuus. Sla alarm bij koorts, uitval of ongewone hoofdpijn."
    diagnosis: "een zware migraineaanval"
  temporal_headache_with_jaw_claudication:
    reason: "Op deze leeftijd doet nieuwe hoofdpijn aan de slaap met kaakclaudicatie denken aan arteriitis, die behandeld moet worden voordat het zicht wordt aangetast."
    action: "Laat CRP en bezinking bepalen en een arts over corticosteroïden beslissen. Sla meteen alarm bij elke verandering van het zicht."
    diagnosis: "een reuscelarteriitis"
  new_daily_headache_for_imaging:
    reason: "Nieuwe, langzaam toenemende hoofdpijn zonder koorts, uitval of verwardheid wijst niet op direct gevaar, maar de oorzaak moet worden gezocht."
    action: "Regel neurologisch onderzoek, fundoscopie, bloedonderzoek en een hersenscan. Sla alarm bij plotse verergering, braken, sufheid of uitval."
    diagnosis: "een hersentumor"
  recurrent_tension_headache:
    reason: "Lichte, herkenbare hoofdpijn die de dagelijkse bezigheden niet hindert, past bij spanningshoofdpijn."
    action: "Neem rust, drink voldoende en wees zuinig met paracetamol. Kom meteen terug bij plotse hevige hoofdpijn, koorts, braken of uitval."
    diagnosis: "spanningshoofdpijn"
  usual_migraine_aura_now_over:
    reason: "De aanval verliep als de bekende migraine en is helemaal over, zodat alleen een recept nodig is."
    action: "Laat het recept vernieuwen en houd een hoofdpijndagboek bij. Kom meteen terug bij een aura van meer dan een uur, krachtsverlies of plotse hevige hoofdpijn."
    diagnosis: "migraine met aura"
  stroke_with_hemiparesis:
    reason: "Plots halfzijdig krachtsverlies met een hangende mondhoek kan wijzen op een beroerte, waarbij elke minuut telt."
    action: "Noteer het begintijdstip, meet de glucose en waarschuw het stroketeam. Geef niets via de mond, ook geen aspirine."
    diagnosis: "een herseninfarct"
  transient_aphasia_and_hand_weakness:
    reason: "Een taalstoornis met een zwakke hand doet ook na herstel denken aan een TIA, die een beroerte kan aankondigen."
    action: "Noteer tijdstip en duur, controleer glucose en ecg en regel een neurologische beoordeling met beeldvorming. Rijd niet zelf en begin niet zonder medisch advies met aspirine."
    diagnosis: "een TIA"
  peripheral_facial_palsy:
    reason: "Een aangezichtsverlamming die ook het voorhoofd treft, met normale ledematen en spraak, past bij een perifere oorzaak die vroeg bevestigd en behandeld moet worden."
    action: "Bescherm het oog met kunsttranen, plak het 's nachts af en laat gezicht en oor onderzoeken. Sla alarm bij krachtsverlies in arm of been of bij spraakproblemen."
    diagnosis: "een verlamming van Bell"
  arm_slept_on_and_recovered:
    reason: "Een arm die doof was na erop slapen en binnen twee minuten herstelde, past bij kortdurende, onschuldige druk op een zenuw."
    action: "Slaap niet op de arm. Zoek direct hulp als krachtsverlies zonder druk ontstaat, aanhoudt of samengaat met een scheve mond of spraakproblemen."
    diagnosis: "een houdingsgebonden zenuwbeknelling"
  convulsive_status_epilepticus:
    reason: "Trekkingen die langer dan vijf minuten duren, wijzen op een mogelijke status epilepticus, die hersenen en ademhaling bedreigt."
    action: "Bescherm het hoofd, draai op de zij zodra het kan en stop niets in de mond. Regel zuurstof, een glucosemeting en een benzodiazepine volgens protocol."
    diagnosis: "een status epilepticus"
  first_seizure_fully_recovered:
    reason: "De aanval was kort en het herstel is volledig, maar bij een eerste insult moet de oorzaak worden gezocht."
    action: "Blijf observeren en regel glucose, ecg, bloedonderzoek en beeldvorming. Rijd niet zelf en sla meteen alarm bij een nieuwe aanval of sufheid."
    diagnosis: "een beginnende epilepsie"
  epileptic_seizure_after_missed_tablets:
    reason: "Een kort insult na gemiste medicatie, met volledig herstel, vraagt observatie en controle maar wijst niet op direct gevaar."
    action: "Observeer, meet de glucose, zoek naar letsel en hervat de medicatie zonder dubbele dosis. Rijd niet zelf en sla alarm bij een nieuwe aanval."
    diagnosis: "een insult door gemiste medicatie"
  hypnic_jerks:
    reason: "Losse schokken die alleen bij het inslapen optreden, bij helder bewustzijn, passen bij een normaal slaapverschijnsel."
    action: "Beperk cafeïne en houd vaste bedtijden aan. Kom terug bij schokken overdag, bewustzijnsverlies of een tongbeet."
    diagnosis: "een onschuldige inslaapschok"
  vertigo_from_posterior_stroke:
    reason: "Continue draaiduizeligheid met dubbelzien en niet kunnen staan kan wijzen op een beroerte in de kleine hersenen of de hersenstam."
    action: "Laat liggen, geef niets via de mond, noteer het begintijdstip en meet de glucose. Waarschuw het stroketeam."
    diagnosis: "een infarct in de achterste hersencirculatie"
  dizziness_with_very_slow_pulse:
    reason: "Duizeligheid met een pols onder de 40 kan wijzen op een ernstige geleidingsstoornis, hoe gewoon de klacht ook klinkt."
    action: "Laat liggen en blijf erbij; regel een ecg en ritmebewaking met een defibrillator bij de hand. Geef geen middelen die de hartslag vertragen."
    diagnosis: "een totaal AV-blok"
  vestibular_neuritis_with_vomiting:
    reason: "Continue draaiduizeligheid met braken, bij zelfstandig staan en normale spraak, past bij een stoornis van het evenwichtsorgaan; een centrale oorzaak moet nog worden uitgesloten."
    action: "Voorkom vallen en regel neurologisch onderzoek, een anti-emeticum en vocht. Sla alarm bij dubbelzien, hoofdpijn of niet kunnen staan."
    diagnosis: "een neuritis vestibularis"
  postural_dizziness_on_new_diuretic:
    reason: "Duizeligheid bij opstaan na de start van een diureticum, met normale pols en bloeddruk, doet denken aan orthostase of een elektrolytstoornis."
    action: "Help bij het opstaan en regel een bloeddrukmeting liggend en staand, een ecg en elektrolyten. Laat de medicatie herzien en sla alarm bij flauwvallen."
    diagnosis: "orthostatische hypotensie door medicatie"
  first_positional_vertigo_with_vomiting:
    reason: "Korte positieduizeligheid met zelfstandig staan past bij een stoornis van het evenwichtsorgaan, maar een eerste episode met braken vraagt onderzoek en behandeling."
    action: "Voorkom vallen en regel neurologisch onderzoek, een anti-emeticum en een kiepproef. Sla alarm als de duizeligheid aanhoudt of als zien, spreken of lopen verandert."
    diagnosis: "benigne paroxismale positieduizeligheid"
  known_positional_vertigo_recurrence:
    reason: "Korte houdingsafhankelijke duizeligheid, gelijk aan een eerder vastgestelde episode en met normaal lopen, past bij een goedaardig recidief."
    action: "Sta rustig op, rijd niet zelf en laat een kiepmanoeuvre doen. Kom meteen terug als de duizeligheid aanhoudt of als lopen, zien of spreken verandert."
    diagnosis: "benigne paroxismale positieduizeligheid"
  unexplained_coma:
    reason: "Niet wekbaar zijn met een snurkende ademhaling kan wijzen op een diep coma dat de luchtweg bedreigt, wat de oorzaak ook is."
    action: "Maak de luchtweg vrij, leg in stabiele zijligging en meet de glucose. Start reanimatie als de ademhaling stopt of overgaat in happen naar lucht."
    diagnosis: "een grote hersenbloeding"
  drowsy_elder_weeks_after_head_bump:
    reason: "Op deze leeftijd kunnen verwardheid en sufheid weken na een klap op het hoofd wijzen op een bloeding die op de hersenen drukt."
    action: "Geef niets via de mond, bewaak bewustzijn en pupillen en meet de glucose in afwachting van de CT-scan. Meld elk gebruik van bloedverdunners."
    diagnosis: "een subduraal hematoom"
  aphasia_mistaken_for_confusion:
    reason: "Een plotse, aanhoudende taalstoornis kan wijzen op een beroerte, ook bij normale kracht in armen en benen."
    action: "Noteer het begintijdstip, meet de glucose en waarschuw het stroketeam. Geef niets via de mond en houd het niet voor gewone verwardheid."
    diagnosis: "een infarct in de linker hersenhelft"
  dementia_worse_on_new_sleeping_tablet:
    reason: "Iets meer verwardheid bij een nieuw slaapmiddel, zonder koorts of sufheid, doet denken aan een bijwerking; andere oorzaken moeten nog worden uitgesloten."
    action: "Blijf erbij, verzamel de medicatielijst en regel glucose, bloedonderzoek en controle op blaasretentie of obstipatie. Sla alarm bij sufheid, koorts of uitval."
    diagnosis: "een delier door medicatie"
  slow_memory_decline:
    reason: "Vergeetachtigheid die in maanden ontstond, zonder recente verergering of desoriëntatie, hoort thuis in een gepland geheugenonderzoek."
    action: "Noteer voorbeelden en alle medicijnen voor de huisarts. Kom meteen terug bij plotse verwardheid, sufheid of een val."
    diagnosis: "een beginnende ziekte van Alzheimer"
  ascending_paralysis_with_dyspnoea:
    reason: "Tintelingen met toenemende beenzwakte en kortademigheid kunnen wijzen op een opstijgende verlamming die de ademhalingsspieren bereikt."
    action: "Laat halfzittend rusten, geef niets via de mond en bewaak ademhaling, hoestkracht en slikken. Waarschuw de intensivist, ook bij een normale saturatie."
    diagnosis: "het syndroom van Guillain-Barré"
  sensory_relapse_of_multiple_sclerosis:
    reason: "Een nieuw, geleidelijk doof gevoel bij multiple sclerose, met normale kracht en blaascontrole, doet denken aan een opstoot die beoordeeld moet worden."
    action: "Regel neurologisch onderzoek, urine- en bloedonderzoek en overleg met de neuroloog. Sla alarm bij krachtsverlies, plasproblemen of slechter zien."
    diagnosis: "een opstoot van multiple sclerose"
  night_time_carpal_tunnel:
    reason: "Nachtelijke tintelingen in de vingers die verdwijnen door wapperen, bij normale kracht, passen bij een beknelde zenuw in de pols."
    action: "Draag 's nachts een polsspalk en beperk herhaalde bewegingen. Kom terug als het dove gevoel blijft, en meteen als het gezicht of een hele lichaamshelft meedoet."
    diagnosis: "een carpaletunnelsyndroom"
  stable_diabetic_foot_tingling:
    reason: "Lang bestaande, stabiele tintelingen in de voeten bij diabetes, met een gave huid, passen bij een chronische neuropathie."
    action: "Bekijk de voeten dagelijks, draag goed passende schoenen en laat de diabetesinstelling nakijken. Kom snel terug bij een wond, verkleuring of krachtsverlies."
    diagnosis: "een diabetische neuropathie"
  cauda_equina_with_back_pain:
    reason: "Rugpijn met een doof rijbroekgebied en urineverlies kan wijzen op beknelling van de cauda equina, die snel blijvende schade geeft."
    action: "Laat liggen, houd nuchter en meet het blaasresidu. Regel een MRI en overleg met de neurochirurg."
    diagnosis: "een caudasyndroom"
  spinal_infection_with_weak_legs:
    reason: "Rugpijn met koorts en zwakker wordende benen kan wijzen op een wervelinfectie die op het ruggenmerg of de zenuwwortels drukt."
    action: "Laat plat liggen, houd nuchter en bewaak beenkracht en plassen. Regel bloedkweken, een MRI en overleg met de neurochirurg."
    diagnosis: "een spinaal epiduraal abces"
  aortic_aneurysm_leak_as_back_pain:
    reason: "Op deze leeftijd kan plotse rug- en buikpijn met een lage bloeddruk wijzen op een gescheurd aneurysma van de aorta."
    action: "Laat plat liggen, houd warm en geef niets via de mond. Regel twee infusen en bloed, en waarschuw de vaatchirurg."
    diagnosis: "een geruptureerd aneurysma van de buikaorta"
  sciatica_with_uncontrolled_pain:
    reason: "De pijn past bij ischias zonder uitval of plasproblemen, maar is ondanks pijnstillers zo hevig dat sterkere behandeling nodig is."
    action: "Zoek de minst pijnlijke houding en regel pijnstilling en neurologisch onderzoek. Sla alarm bij een klapvoet, een doof kruis of plasproblemen."
    diagnosis: "ischias door een hernia"
  lumbago_with_uncontrolled_pain:
    reason: "Rugpijn met normale kracht en blaascontrole wijst niet op beknelling, maar is ondanks pijnstillers zo hevig dat sterkere behandeling nodig is."
    action: "Zoek de minst pijnlijke houding en regel pijnstilling, lichamelijk onderzoek en een urinetest. Sla alarm bij koorts, een zwak been, een doof kruis of plasproblemen."
    diagnosis: "hevige spit"
  osteoporotic_vertebral_collapse:
    reason: "Bij osteoporose doet pijn op één wervel na tillen denken aan een inzakking, die beeldvorming en pijnstilling vraagt."
    action: "Vermijd belasting, help bij het verplaatsen en regel pijnstilling en een röntgenfoto. Sla alarm bij zwakke benen, plasproblemen of onwel worden."
    diagnosis: "een osteoporotische wervelfractuur"
  simple_lumbago_after_lifting:
    reason: "Rugpijn na tillen, met normaal lopen en normale blaascontrole, past bij gewone spit waarvoor geen beeldvorming nodig is."
    action: "Blijf in beweging, gebruik warmte en neem een eenvoudige pijnstiller. Kom meteen terug bij koorts, krachtsverlies in een been, een doof kruis of plasproblemen."
    diagnosis: "spit"
  mild_sciatica_eased_by_paracetamol:
    reason: "Rugpijn die in het been trekt en op paracetamol reageert, met normale kracht en blaascontrole, past bij ongecompliceerde ischias."
    action: "Blijf bewegen, til niet zwaar en ga naar de huisarts. Kom meteen terug bij een klapvoet, een doof kruis, plasproblemen of koorts."
    diagnosis: "ongecompliceerde ischias"
  carotid_dissection_with_horner:
    reason: "Eenzijdige nekpijn met een hangend ooglid en kleine pupil kan wijzen op een scheur in de halsslagader, met risico op een beroerte."
    action: "Zorg voor rust, manipuleer de nek niet en bewaak spraak en kracht. Regel een CT-angiografie en een neurologische beoordeling."
    diagnosis: "een carotisdissectie"
  cervical_root_pain_uncontrolled:
    reason: "Nekpijn die in de arm schiet, bij normale kracht, past bij een geprikkelde zenuwwortel; hevige pijn ondanks pijnstillers vraagt sterkere behandeling."
    action: "Ondersteun de arm, vermijd manipulatie en regel pijnstilling en neurologisch onderzoek. Sla alarm bij krachtsverlies, onzeker lopen of pijn op de borst."
    diagnosis: "een cervicaal radiculair syndroom"
  wry_neck_on_waking:
    reason: "Een nek die bij het ontwaken naar één kant vastzit, zonder koorts of letsel, past bij een gewone spierkramp."
    action: "Gebruik warmte, beweeg voorzichtig en neem een eenvoudige pijnstiller. Kom meteen terug bij koorts, hevige hoofdpijn, slikproblemen of krachtsverlies."
    diagnosis: "een musculaire torticollis"
  postural_neck_ache_from_screen_work:
    reason: "Geleidelijke nekpijn na beeldschermwerk, zonder letsel of krachtsverlies, past bij spierspanning door de houding."
    action: "Neem pauzes, beweeg de nek rustig en gebruik warmte. Kom meteen terug bij koorts, hevige hoofdpijn, slechter zien of krachtsverlies."
    diagnosis: "houdingsgebonden nekpijn"
