# Dutch phrases for the psychiatric, addiction and poisoning presentations.

signs:
  low_mood:
    noun: ["somberheid", "een sombere stemming"]
    short: ["somber", "depressieve klachten"]
    prose: ["de stemming is somber", "{hij|ze} geeft aan neerslachtig te zijn"]
    lay:
      - "<ik zit|{hij|ze} zit> in de put"
      - "<ik voel me|{hij|ze} voelt zich> verdrietig en leeg"
      - "<ik ben|{hij|ze} is> erg down"
  grieving:
    noun: ["verdriet na het overlijden van een naaste"]
    short: ["somber, recent verlies van naaste", "huilt veel, dierbare onlangs overleden"]
    prose: ["{hij|ze} is verdrietig sinds het overlijden van een naaste", "{hij|ze} treurt om een onlangs overleden dierbare"]
    lay: ["<ik heb|{hij|ze} heeft> veel verdriet sinds er een dierbare is overleden", "<ik heb|{hij|ze} heeft> pas iemand verloren en <huil|huilt> vaak", "<ik ben|{hij|ze} is> erg bedroefd sinds een sterfgeval in de familie"]
  suicide_plan:
    noun: ["suïcidegedachten met een plan"]
    short: ["suïcidaal, concreet plan", "suïcidale ideatie met plan"]
    prose:
      - "{hij|ze} uit suïcidegedachten met een concreet plan"
      - "{hij|ze} is van plan {zijn|haar} leven te beëindigen en heeft dat uitgewerkt"
    lay:
      - "<ik|{hij|ze}> wil er een eind aan maken en <heb|heeft> alles al bedacht"
      - "<ik denk|{hij|ze} denkt> aan zelfmoord en weet al hoe"
      - "<ik heb|{hij|ze} heeft> besloten uit het leven te stappen en het plan ligt klaar"
  said_goodbyes:
    noun: ["afscheid van naasten"]
    short: ["heeft afscheid genomen", "afscheidsberichten verstuurd"]
    prose: ["{hij|ze} heeft afscheid genomen van {zijn|haar} naasten", "{hij|ze} heeft afscheidsberichten gestuurd"]
    lay:
      - "<ik heb|{hij|ze} heeft> iedereen vaarwel gezegd"
      - "<ik heb|{hij|ze} heeft> afscheidsbrieven geschreven"
      - "<ik heb|{hij|ze} heeft> al afscheid genomen van de familie"
  cannot_function:
    noun: ["onvermogen tot dagelijkse zelfzorg"]
    short: ["komt bed niet uit, zelfverwaarlozing", "ADL lukt niet meer"]
    prose:
      - "{hij|ze} blijft in bed en verzorgt zich niet meer"
      - "{hij|ze} verwaarloost zichzelf en komt het bed niet meer uit"
    lay:
      - "<ik kom|{hij|ze} komt> <mijn|{zijn|haar}> bed niet meer uit, zelfs niet om te douchen"
      - "opstaan en aankleden lukt <me|{hem|haar}> niet meer"
      - "<ik lig|{hij|ze} ligt> de hele dag in bed en <was me|wast zich> niet meer"
  still_coping:
    noun: ["normaal dagelijks functioneren"]
    short: ["functioneert normaal", "dagelijkse bezigheden lukken"]
    prose: ["{hij|ze} zet {zijn|haar} gewone bezigheden voort", "het dagelijks functioneren is intact"]
    lay:
      - "<ik doe|{hij|ze} doet> alles nog zoals anders"
      - "het gewone leven lukt <me|{hem|haar}> nog prima"
      - "<ik draai|{hij|ze} draait> overdag gewoon mee"
  recent_setback:
    noun: ["recente persoonlijke problemen"]
    short: ["recente stressor", "privéproblemen"]
    prose: ["{hij|ze} heeft onlangs een tegenslag gehad", "er spelen psychosociale stressoren"]
    lay:
      - "<ik zit|{hij|ze} zit> in een moeilijke periode"
      - "<ik heb|{hij|ze} heeft> pas een flinke klap te verwerken gekregen"
      - "<ik heb|{hij|ze} heeft> privé veel aan <mijn|{zijn|haar}> hoofd"
  wants_therapist:
    noun: ["een verzoek om psychologische hulp"]
    short: ["wil verwijzing psycholoog", "vraagt gesprekstherapie"]
    prose: ["{hij|ze} wil met psychotherapie beginnen", "{hij|ze} vraagt een verwijzing naar een psycholoog"]
    lay:
      - "<ik|{hij|ze}> wil graag naar een psycholoog"
      - "<ik zoek|{hij|ze} zoekt> een hulpverlener om mee te praten"
      - "<ik|{hij|ze}> zou in therapie willen gaan"
  cut_self:
    noun: ["zelf toegebrachte snijwonden"]
    short: ["automutilatie, snijwonden", "zelfverwonding, gesneden"]
    prose: ["{hij|ze} heeft zichzelf opzettelijk gesneden", "{hij|ze} heeft snijwonden door automutilatie"]
    lay:
      - "<ik heb|{hij|ze} heeft> <mezelf|zichzelf> expres gesneden"
      - "<ik heb|{hij|ze} heeft> sneetjes die <ik|{hij|ze}> <mezelf heb|zichzelf heeft> toegebracht"
      - "<ik heb|{hij|ze} heeft> met opzet in <mezelf|zichzelf> gesneden"
  meant_to_die:
    noun: ["de bedoeling om te sterven"]
    short: ["TS, wilde dood", "suïcidale intentie"]
    prose: ["het betreft een suïcidepoging", "{hij|ze} zegt dat {hij|ze} {zijn|haar} leven wilde beëindigen"]
    lay:
      - "<ik|{hij|ze}> wilde dood"
      - "het was de bedoeling er een eind aan te maken"
      - "<ik heb|{hij|ze} heeft> geprobeerd zelfmoord te plegen"
  to_relieve_tension:
    noun: ["de bedoeling om spanning te ontladen"]
    short: ["doel: spanningsreductie", "ter ontlading van emoties"]
    prose:
      - "de handeling diende om spanning te verminderen"
      - "{hij|ze} beschrijft het als uitlaatklep voor heftige emoties"
    lay:
      - "<ik|{hij|ze}> deed het om de druk kwijt te raken"
      - "het was een uitlaatklep toen alles te veel werd"
      - "<ik|{hij|ze}> wilde alleen rust in <mijn|{zijn|haar}> hoofd krijgen"
  gaping_wound:
    noun: ["een wijkende wond"]
    short: ["1 wijkende wond", "wondranden wijken, te hechten"]
    prose: ["een van de wonden wijkt", "de randen van één wond sluiten niet aan"]
    lay:
      - "één snee blijft openstaan"
      - "één wond moet volgens mij gehecht worden"
      - "er zit een jaap bij die niet vanzelf dichtgaat"
  bleeding_stopped:
    noun: ["een gestelpte bloeding"]
    short: ["bloeding gestelpt", "geen actieve bloeding"]
    prose: ["de bloeding is gestelpt", "er is geen actief bloedverlies meer"]
    lay: ["het bloedt niet meer", "het bloeden is gestopt", "er komt geen bloed meer uit"]
  old_self_harm_scars:
    noun: ["oude littekens van zelfverwonding"]
    short: ["oude littekens automutilatie", "jaren geleden zelfverwonding, genezen"]
    prose:
      - "{hij|ze} toont genezen littekens van vroegere automutilatie"
      - "{hij|ze} vertelt over zelfbeschadiging van jaren geleden, die goed genezen is"
    lay:
      - "<ik heb|{hij|ze} heeft> oude littekens van toen <ik|{hij|ze}> <mezelf|zichzelf> pijn deed"
      - "<ik|{hij|ze}> deed jaren geleden aan zelfverwonding en dat zie je nog"
      - "<ik heb|{hij|ze} heeft> nog vervaagde strepen van vroegere zelfbeschadiging"
  no_urge_or_fresh_wound:
    noun: ["geen recent letsel en geen drang tot herhaling"]
    short: ["geen vers letsel, geen drang", "niet recent, geen neiging tot herhaling"]
    prose:
      - "er is geen vers letsel en geen drang tot herhaling"
      - "{hij|ze} is niet teruggevallen en voelt daar geen neiging toe"
    lay:
      - "<ik heb|{hij|ze} heeft> het nooit meer gedaan en wil dat ook niet"
      - "er zijn geen nieuwe wonden en de drang is weg"
      - "<ik ben|{hij|ze} is> ermee gestopt en <heb|heeft> er geen behoefte meer aan"
  panic_feeling:
    noun: ["een paniekgevoel", "een vermoedelijke paniekaanval"]
    short: ["paniekerig", "paniekaanval?"]
    prose: ["{hij|ze} beschrijft plots opkomende paniek", "{hij|ze} denkt een paniekaanval te hebben"]
    lay:
      - "<ik ben|{hij|ze} is> helemaal in paniek"
      - "<ik lijk|{hij|ze} lijkt> een paniekaanval te hebben"
      - "<ik|{hij|ze}> werd uit het niets doodsbang"
  usual_panic_over:
    noun: ["een herkenbare paniekaanval die inmiddels voorbij is"]
    short: ["herkenbare paniekaanval, nu over", "paniek als eerder, volledig gezakt"]
    prose: ["{hij|ze} had een paniekaanval zoals eerder, die volledig is overgegaan", "een herkenbare paniekepisode is helemaal weggeëbd"]
    lay: ["<ik|{hij|ze}> had een van <mijn|{zijn|haar}> gewone paniekaanvallen en die is helemaal over", "<ik|{hij|ze}> raakte net als de andere keren in paniek maar <ben|is> weer helemaal rustig", "de paniek kwam precies zoals altijd op en is nu weg"]
  tingling_fingers:
    noun: ["tintelingen in beide handen"]
    short: ["paresthesieën handen bdz", "tintelende vingers bdz"]
    prose: ["{hij|ze} heeft paresthesieën in beide handen", "de vingers tintelen beiderzijds"]
    lay:
      - "allebei <mijn|{zijn|haar}> handen tintelen"
      - "<ik heb|{hij|ze} heeft> prikkelingen in al <mijn|{zijn|haar}> vingers"
      - "<mijn|{zijn|haar}> handen voelen allebei alsof ze slapen"
  constant_worry:
    noun: ["aanhoudend piekeren", "angstklachten"]
    short: ["piekert veel", "aanhoudende angstklachten"]
    prose: ["{hij|ze} beschrijft dagelijks angstig piekeren", "{hij|ze} meldt aanhoudende overmatige bezorgdheid"]
    lay:
      - "<ik maak me|{hij|ze} maakt zich> overal zorgen over"
      - "<ik pieker me|{hij|ze} piekert zich> suf over kleinigheden"
      - "<ik ben|{hij|ze} is> de hele tijd aan het tobben"
  very_agitated:
    noun: ["hevige agitatie", "ernstige onrust"]
    short: ["fors geagiteerd", "motorisch zeer onrustig"]
    prose: ["{hij|ze} is ernstig geagiteerd", "er is forse psychomotorische onrust"]
    lay:
      - "{hij|ze} is vreselijk onrustig"
      - "{hij|ze} is over {zijn|haar} toeren en niet te kalmeren"
      - "{hij|ze} kan geen seconde stil blijven"
  threatens_others:
    noun: ["geweld en bedreigingen naar anderen"]
    short: ["agressief, bedreigt anderen", "gewelddadig, uit dreigementen"]
    prose: ["{hij|ze} is gewelddadig en bedreigt omstanders", "{hij|ze} is fysiek agressief en uit dreigementen"]
    lay:
      - "{hij|ze} slaat alles kort en klein en dreigt ons iets aan te doen"
      - "{hij|ze} wordt gewelddadig en bedreigt iedereen"
      - "{hij|ze} valt mensen aan en schreeuwt dreigementen"
  feels_persecuted:
    noun: ["achtervolgingswanen"]
    short: ["paranoïde wanen", "achtervolgingswaan"]
    prose: ["{hij|ze} uit paranoïde waanideeën", "{hij|ze} heeft de waan in de gaten te worden gehouden"]
    lay:
      - "<ik|{hij|ze}> weet zeker dat <ik|{hij|ze}> dag en nacht <word|wordt> afgeluisterd"
      - "<ik denk|{hij|ze} denkt> dat er een complot tegen <me|{hem|haar}> is"
      - "<ik voel me|{hij|ze} voelt zich> overal door vreemden achtervolgd"
  hears_voices:
    noun: ["auditieve hallucinaties"]
    short: ["hoort stemmen", "akoestische hallucinaties"]
    prose: ["{hij|ze} meldt akoestische hallucinaties", "{hij|ze} hoort stemmen die niemand anders hoort"]
    lay:
      - "<ik hoor|{hij|ze} hoort> stemmen"
      - "er praten stemmen tegen <me|{hem|haar}> terwijl er niemand is"
      - "<ik heb|{hij|ze} heeft> stemmen in <mijn|{zijn|haar}> hoofd"
  stopped_treatment:
    noun: ["gestaakte psychiatrische medicatie"]
    short: ["antipsychotica gestaakt", "psychofarmaca gestaakt"]
    prose: ["{hij|ze} heeft {zijn|haar} antipsychoticum gestaakt", "{hij|ze} neemt {zijn|haar} psychofarmaca niet meer"]
    lay:
      - "<ik slik|{hij|ze} slikt> de pillen van de psychiater niet meer"
      - "<ik ben|{hij|ze} is> met <mijn|{zijn|haar}> antipsychotica gestopt"
      - "<ik neem|{hij|ze} neemt> <mijn|{zijn|haar}> medicatie tegen psychose niet meer"
  elated_and_overactive:
    noun: ["euforie met overactiviteit en grootheidsideeën"]
    short: ["eufoor, overactief, grootheidsideeën", "uitgelaten, druk, grandioze plannen"]
    prose: ["{hij|ze} is eufoor en overactief, met grootheidsideeën", "de stemming is uitgelaten, met dadendrang en grandioze plannen"]
    lay: ["{hij|ze} is door het dolle heen, blijft maar doorgaan en denkt alles te kunnen", "{hij|ze} is overdreven vrolijk en druk in de weer met enorme plannen", "{hij|ze} stuitert van geluk en energie en vindt zichzelf een genie"]
  figure_on_waking:
    noun: ["het kort zien van een schim bij het ontwaken zonder te kunnen bewegen"]
    short:
      - "bij ontwaken gestalte gezien, enkele sec niet kunnen bewegen"
      - "schim bij wakker worden, paar sec verstijfd"
    prose:
      - "{hij|ze} zag bij het ontwaken een gestalte en kon enkele seconden niet bewegen"
      - "{hij|ze} beschrijft een vluchtige hallucinatie bij het ontwaken met een verstijfd lichaam"
    lay:
      - "<ik|{hij|ze}> zag bij het wakker worden een schim in de kamer en kon een paar tellen niet bewegen"
      - "<ik|{hij|ze}> werd wakker met een gedaante naast het bed en lag heel even als vastgenageld"
      - "<ik|{hij|ze}> dacht bij het ontwaken iemand aan het voeteneind te zien en was enkele seconden verstijfd"
  only_around_sleep:
    noun: ["direct herstel zonder klachten overdag"]
    short: ["direct hersteld, overdag g.b.", "meteen over, nooit bij volledig wakker zijn"]
    prose:
      - "alles verdween bij volledig ontwaken en overdag komt dit niet voor"
      - "het herstel was onmiddellijk en overdag zijn er geen verschijnselen"
    lay:
      - "alles was meteen weer normaal en overdag gebeurt het nooit"
      - "het was weg zodra <ik|{hij|ze}> goed wakker was en overdag is er niks"
      - "het was direct voorbij en <ik zie|{hij|ze} ziet> overdag nooit iets raars"
  cannot_fall_asleep:
    noun: ["inslaapproblemen", "slapeloosheid"]
    short: ["inslaapproblemen", "insomnie, valt moeilijk in slaap"]
    prose: ["{hij|ze} klaagt over een inslaapstoornis", "{hij|ze} kan de slaap moeilijk vatten"]
    lay:
      - "<ik lig|{hij|ze} ligt> uren wakker voor <ik|{hij|ze}> in slaap <val|valt>"
      - "<ik lig|{hij|ze} ligt> 's avonds eindeloos te woelen"
      - "<ik geraak|{hij|ze} geraakt> heel moeilijk in slaap"
  needs_no_sleep:
    noun: ["slapeloosheid zonder vermoeidheid"]
    short: ["verminderde slaapbehoefte", "slaapt amper, niet moe"]
    prose: ["{hij|ze} slaapt nauwelijks zonder moe te zijn", "de slaapbehoefte is sterk verminderd"]
    lay: ["{hij|ze} slaapt bijna niet en is niet eens moe", "{hij|ze} is nachtenlang op en blijft fris", "{hij|ze} zegt geen slaap meer nodig te hebben"]
  starving_self:
    noun: ["ernstige voedselrestrictie"]
    short: ["ernstig restrictief eetpatroon", "eetstoornis, minimale intake"]
    prose:
      - "{hij|ze} beperkt {zijn|haar} voeding extreem uit angst om aan te komen"
      - "er is een restrictieve eetstoornis met minimale intake"
    lay:
      - "<ik|{hij|ze}> eet bijna niks meer uit angst om dik te worden"
      - "<ik honger mezelf|{hij|ze} hongert zichzelf> uit om dunner te worden"
      - "<ik weiger|{hij|ze} weigert> bijna elke maaltijd vanwege <mijn|{zijn|haar}> gewicht"
  lost_much_weight:
    noun: ["fors gewichtsverlies"]
    short: ["fors afgevallen", "gewichtsverlies ++"]
    prose: ["{hij|ze} is sterk vermagerd", "er is aanzienlijk gewichtsverlies"]
    lay:
      - "<ik ben|{hij|ze} is> heel veel afgevallen"
      - "de kilo's zijn eraf gevlogen"
      - "<ik ben|{hij|ze} is> zo vermagerd dat al <mijn|{zijn|haar}> kleren te groot zijn"
  makes_self_vomit:
    noun: ["dagelijks zelfopgewekt braken"]
    short: ["dagelijks zelfopgewekt braken", "eetstoornis, braakt elke dag opzettelijk"]
    prose: ["{hij|ze} wekt dagelijks braken op", "{hij|ze} beschrijft dagelijks opzettelijk braken"]
    lay:
      - "<ik geef|{hij|ze} geeft> elke dag expres over"
      - "<ik|{hij|ze}> laat <mezelf|zichzelf> iedere dag na het eten braken"
      - "<ik|{hij|ze}> kan geen dag zonder opzettelijk over te geven"
  muscle_cramps:
    noun: ["spierkrampen"]
    short: ["spierkrampen", "kramp in ledematen"]
    prose: ["{hij|ze} klaagt over spierkrampen", "er treden krampen in de ledematen op"]
    lay:
      - "<ik heb|{hij|ze} heeft> steeds kramp in <mijn|{zijn|haar}> armen en benen"
      - "<mijn|{zijn|haar}> spieren verkrampen vanzelf"
      - "de kramp schiet telkens in <mijn|{zijn|haar}> spieren"
  deliberate_overdose:
    noun: ["een opzettelijke overdosis medicijnen"]
    short: ["auto-intoxicatie medicatie", "intentionele overdosis"]
    prose:
      - "{hij|ze} heeft opzettelijk een overdosis medicatie ingenomen"
      - "er is sprake van een bewuste auto-intoxicatie met geneesmiddelen"
    lay:
      - "<ik heb|{hij|ze} heeft> expres veel te veel pillen geslikt"
      - "<ik heb|{hij|ze} heeft> met opzet een overdosis genomen"
      - "<ik heb|{hij|ze} heeft> te veel tabletten ingenomen om <mezelf|zichzelf> iets aan te doen"
  now_regrets:
    noun: ["spijt van de daad"]
    short: ["heeft spijt", "betreurt de daad"]
    prose: ["{hij|ze} heeft nu spijt van {zijn|haar} daad", "{hij|ze} toont berouw"]
    lay:
      - "<ik heb|{hij|ze} heeft> er nu spijt van"
      - "<ik|{hij|ze}> wou dat <ik|{hij|ze}> het niet gedaan had"
      - "<ik zie|{hij|ze} ziet> nu in dat het een vergissing was"
  diabetes_tablets_twice:
    noun: ["een onbedoelde dubbele dosis diabetestabletten"]
    short: ["per abuis dubbele dosis orale antidiabetica", "diabetesmedicatie 2x genomen, vergissing"]
    prose:
      - "{hij|ze} heeft per vergissing tweemaal {zijn|haar} orale antidiabetica ingenomen"
      - "{hij|ze} heeft onbedoeld één dosis van {zijn|haar} diabetestabletten verdubbeld"
    lay:
      - "<ik heb|{hij|ze} heeft> per ongeluk twee keer <mijn|{zijn|haar}> suikerpillen geslikt"
      - "<ik heb me|{hij|ze} heeft zich> vergist met de pillendoos en <mijn|{zijn|haar}> diabetestabletten nog eens genomen"
      - "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> pillen voor de suikerziekte per ongeluk dubbel ingenomen"
  shaky_spell_eased_by_sugar:
    noun: ["een aanval van trillen en zweten die na suiker overging"]
    short: ["trillen + zweten, over na glucose", "episode tremor en transpireren, hersteld na suiker"]
    prose:
      - "een episode van trillen en transpireren verdween na glucose"
      - "{hij|ze} werd trillerig en zweterig maar herstelde volledig na een zoete drank"
    lay:
      - "<ik|{hij|ze}> ging trillen en zweten tot <ik|{hij|ze}> wat suiker nam"
      - "<ik|{hij|ze}> stond te bibberen en te zweten maar met een glas sap was het over"
      - "<ik|{hij|ze}> werd even beverig en klam en dat ging weg met iets zoets"
  cholesterol_tablet_twice:
    noun: ["een onbedoelde dubbele dosis van de cholesteroltablet"]
    short: ["statine per abuis 2x genomen", "accidenteel dubbele dosis statine"]
    prose:
      - "{hij|ze} heeft per vergissing tweemaal {zijn|haar} statine ingenomen"
      - "{hij|ze} heeft onbedoeld één dosis van {zijn|haar} cholesterolverlager verdubbeld"
    lay:
      - "<ik heb|{hij|ze} heeft> per ongeluk twee keer <mijn|{zijn|haar}> cholesterolpil geslikt"
      - "<ik|{hij|ze}> dacht dat <ik|{hij|ze}> <mijn|{zijn|haar}> statine vergeten was en nam die nog eens"
      - "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> pilletje voor de cholesterol per ongeluk dubbel genomen"
  nothing_else_taken:
    noun: ["geen andere medicatiefout"]
    short: ["geen andere middelen betrokken", "verder geen medicatiefout"]
    prose: ["er zijn geen andere geneesmiddelen bij betrokken", "er is geen andere innamefout gemaakt"]
    lay:
      - "<ik heb|{hij|ze} heeft> verder niets te veel genomen"
      - "dat was de enige vergissing met de medicijnen"
      - "er is niks anders dubbel ingenomen"
  used_heroin:
    noun: ["heroïnegebruik"]
    short: ["heroïne gebruikt", "vlgs omstanders heroïne"]
    prose: ["{hij|ze} heeft heroïne gebruikt", "omstanders melden heroïnegebruik"]
    lay:
      - "{hij|ze} heeft heroïne genomen"
      - "{hij|ze} had net heroïne gebruikt"
      - "{hij|ze} zat vlak daarvoor aan de heroïne"
  used_cocaine:
    noun: ["cocaïnegebruik kort tevoren"]
    short: ["kort tevoren cocaïne gebruikt", "ontstaan na cocaïnegebruik"]
    prose: ["{hij|ze} heeft kort tevoren cocaïne gebruikt", "de klachten ontstonden na cocaïnegebruik"]
    lay: ["<ik|{hij|ze}> had vlak ervoor coke gebruikt", "het kwam na het gebruik van cocaïne", "<ik|{hij|ze}> had net cocaïne genomen"]
  slow_breathing:
    noun: ["een zeer trage ademhaling"]
    short: ["bradypneu", "AH traag en oppervlakkig"]
    prose: ["er is een bradypneu", "de ademhaling is zeer traag en oppervlakkig"]
    lay: ["{hij|ze} ademt amper", "{zijn|haar} ademhaling gaat heel langzaam", "{hij|ze} haalt maar af en toe adem"]
  pinpoint_pupils:
    noun: ["speldenknoppupillen"]
    short: ["pinpointpupillen", "miosis bdz"]
    prose: ["de pupillen zijn pinpoint", "er is beiderzijds een uitgesproken miosis"]
    lay:
      - "{zijn|haar} pupillen zijn piepklein"
      - "{hij|ze} heeft pupillen als speldenknopjes"
      - "het zwart van {zijn|haar} ogen is nog maar een puntje"
  drunk:
    noun: ["dronkenschap", "een alcoholintoxicatie"]
    short: ["alcoholintox", "C2H5OH ++, dronken"]
    prose: ["{hij|ze} is duidelijk onder invloed van alcohol", "er is een acute ethanolintoxicatie"]
    lay: ["{hij|ze} is stomdronken", "{hij|ze} heeft veel te veel gezopen en is ladderzat", "{hij|ze} is straalbezopen"]
  awake_and_answering:
    noun: ["een intact bewustzijn"]
    short: ["wakker, geeft antwoord", "aanspreekbaar, voert opdrachten uit"]
    prose: ["{hij|ze} is wakker en beantwoordt vragen", "{hij|ze} blijft goed aanspreekbaar"]
    lay:
      - "{hij|ze} heeft {zijn|haar} ogen open en geeft antwoord"
      - "{hij|ze} is gewoon wakker"
      - "we kunnen nog met {hem|haar} praten"
  staggering:
    noun: ["een wankele gang"]
    short: ["atactisch looppatroon", "loopt wankel"]
    prose: ["het looppatroon is atactisch", "{hij|ze} staat onvast op de benen"]
    lay: ["{hij|ze} kan niet recht lopen", "{hij|ze} wankelt op {zijn|haar} benen", "{hij|ze} zwalkt alle kanten op"]
  withdrawal_shakes:
    noun: ["een ontwenningstremor"]
    short: ["onttrekkingstremor", "ontwenning, trilt"]
    prose: ["{hij|ze} heeft een onttrekkingstremor", "{hij|ze} vertoont ontwenningsverschijnselen met bevende handen"]
    lay:
      - "<ik ben|{hij|ze} is> aan het afkicken en <tril|trilt> helemaal"
      - "<ik heb|{hij|ze} heeft> de bibbers van de ontwenning"
      - "<mijn|{zijn|haar}> handen beven door het afkicken"
  stopped_heavy_drinking:
    noun: ["abrupt gestaakt zwaar alcoholgebruik"]
    short: ["alcoholabusus, abrupt gestopt", "chronisch ethylisme, plots gestaakt"]
    prose:
      - "{hij|ze} is abrupt gestopt met fors dagelijks alcoholgebruik"
      - "{hij|ze} is alcoholafhankelijk en heeft het drinken plots gestaakt"
    lay:
      - "<ik|{hij|ze}> dronk elke dag heel veel en <ben|is> in één keer gestopt"
      - "<ik heb|{hij|ze} heeft> na jaren zwaar drinken de fles ineens laten staan"
      - "<ik ben|{hij|ze} is> verslaafd aan alcohol en <drink|drinkt> sinds kort geen druppel meer"
  unwell_off_opioids:
    noun: ["ontwenningsverschijnselen na stoppen met opioïden"]
    short: ["onttrekking na staken opiaten", "opioïdafhankelijk, ontwenning sinds stoppen"]
    prose: ["{hij|ze} heeft ontwenningsverschijnselen sinds het staken van opioïden", "er zijn onttrekkingsklachten na het onderbreken van dagelijks opiaatgebruik"]
    lay: ["<ik ben|{hij|ze} is> met opiaten gestopt en zwaar aan het afkicken", "<ik heb|{hij|ze} heeft> afkickverschijnselen sinds de methadon op is", "<ik ben|{hij|ze} is> van de heroïne af en ziek van het afkicken"]
  sees_crawling_things:
    noun: ["visuele hallucinaties"]
    short: ["visuele hallucinaties", "ziet beestjes die er niet zijn"]
    prose: ["{hij|ze} hallucineert visueel", "{hij|ze} ziet insecten die er niet zijn"]
    lay:
      - "{hij|ze} ziet beesten op de muur"
      - "{hij|ze} grijpt steeds naar denkbeeldige beestjes"
      - "{hij|ze} zegt dat er overal ongedierte kruipt terwijl er niks is"
  hangover:
    noun: ["de naweeën van een avond drinken", "een kater"]
    short: ["kater", "brak na avond alcohol, nu nuchter"]
    prose:
      - "{hij|ze} voelt zich niet lekker de dag na een avond drinken"
      - "{hij|ze} is ontnuchterd en beschrijft een kater"
    lay:
      - "<ik heb|{hij|ze} heeft> een flinke kater"
      - "<ik heb|{hij|ze} heeft> gisteravond te veel gedronken en dat <voel ik|voelt {hij|ze}> vandaag"
      - "<ik ben|{hij|ze} is> brak van het feestje van gisteren"
  unwell_after_cannabis:
    noun: ["een slechte reactie op cannabis"]
    short: ["onwel na cannabis", "slechte reactie op THC"]
    prose: ["{hij|ze} voelt zich onwel na het gebruik van cannabis", "{hij|ze} reageert slecht op gebruikte cannabis"]
    lay: ["<ik voel me|{hij|ze} voelt zich> beroerd sinds een joint", "<ik ga|{hij|ze} gaat> heel slecht op wiet", "<ik heb|{hij|ze} heeft> geblowd en dat is helemaal verkeerd gevallen"]
  wants_to_quit_cannabis:
    noun: ["de wens om met cannabis te stoppen"]
    short: ["hulpvraag stoppen cannabis", "regelmatig THC-gebruik, wil stoppen"]
    prose:
      - "{hij|ze} vraagt begeleiding om met cannabis te stoppen"
      - "{hij|ze} gebruikt regelmatig cannabis en wil daarvan af"
    lay:
      - "<ik|{hij|ze}> wil hulp om te stoppen met blowen"
      - "<ik rook|{hij|ze} rookt> te veel wiet en wil ervan af"
      - "<ik zoek|{hij|ze} zoekt> hulp om de joints te laten staan"
  tight_chest_pain:
    noun: ["drukkende pijn op de borst"]
    short: ["drukkende POB", "snoerende retrosternale pijn"]
    prose: ["{hij|ze} beschrijft een snoerende pijn op de borst", "{hij|ze} klaagt over een pijnlijke retrosternale druk"]
    lay: ["<ik heb|{hij|ze} heeft> een drukkende pijn op de borst", "er zit een strakke, pijnlijke band om <mijn|{zijn|haar}> borst", "<mijn|{zijn|haar}> borstkas wordt pijnlijk samengeknepen"]
  household_headache:
    noun: ["hoofdpijn bij alle huisgenoten"]
    short: ["hoofdpijn, huisgenoten idem", "hoofdpijn bij hele gezin"]
    prose:
      - "{hij|ze} heeft hoofdpijn, net als de andere bewoners"
      - "alle huisgenoten hebben hoofdpijn, {hijzelf|zijzelf} ook"
    lay:
      - "<ik heb|{hij|ze} heeft> hoofdpijn, net als iedereen in huis"
      - "<ik heb|{hij|ze} heeft> koppijn en de anderen in het appartement ook"
      - "het hele gezin heeft tegelijk hoofdpijn, <ik|{hij|zij}> ook"
  faulty_heater:
    noun: ["een defect verwarmingstoestel thuis"]
    short: ["defecte cv-ketel thuis", "gaskachel werkt slecht"]
    prose: ["het verwarmingstoestel in de woning is defect", "de gasketel thuis functioneert slecht"]
    lay: ["de cv-ketel hapert de laatste tijd", "de oude gaskachel doet raar", "de chauffage thuis brandt niet goed"]
  swallowed_caustic_by_mistake:
    noun: ["het per ongeluk inslikken van een bijtend middel"]
    short: ["accidentele ingestie caustisch middel", "per abuis bijtend product gedronken"]
    prose:
      - "{hij|ze} heeft per ongeluk een etsende stof ingenomen"
      - "{hij|ze} heeft een bijtend schoonmaakmiddel aangezien voor drinken en doorgeslikt"
    lay:
      - "<ik heb|{hij|ze} heeft> per ongeluk ontstopper gedronken"
      - "<ik heb|{hij|ze} heeft> iets bijtends doorgeslikt omdat het op water leek"
      - "<ik|{hij|ze}> pakte de verkeerde fles en dronk een bijtend schoonmaakmiddel"
  burning_on_swallowing:
    noun: ["pijnlijk en moeizaam slikken"]
    short: ["odynofagie + dysfagie", "slikken pijnlijk en moeizaam"]
    prose: ["het slikken is pijnlijk en moeizaam", "{hij|ze} heeft slikklachten met brandende pijn"]
    lay:
      - "<mijn|{zijn|haar}> keel staat in brand en slikken gaat moeilijk"
      - "<ik|{hij|ze}> kan amper slikken omdat het zo brandt"
      - "slikken doet erg zeer en lukt slecht"
  breathed_chlorine:
    noun: ["het per ongeluk inademen van chloordamp"]
    short: ["accidentele inhalatie chloordamp", "chloordampen ingeademd"]
    prose:
      - "{hij|ze} heeft per ongeluk chloordamp geïnhaleerd"
      - "{hij|ze} is accidenteel blootgesteld aan chloordampen"
    lay:
      - "<ik heb|{hij|ze} heeft> chloordamp ingeademd bij het onderhoud van het zwembad"
      - "<ik|{hij|ze}> kreeg een wolk chloor binnen bij het openen van een bus"
      - "<ik heb|{hij|ze} heeft> tijdens het poetsen chloordampen ingeademd"
  watering_eyes:
    noun: ["tranende ogen"]
    short: ["tranende ogen", "tranenvloed"]
    prose: ["de ogen tranen", "er is tranenvloed"]
    lay:
      - "<mijn|{zijn|haar}> ogen tranen"
      - "de tranen blijven uit <mijn|{zijn|haar}> ogen lopen"
      - "<ik heb|{hij|ze} heeft> waterige ogen"
  bothered_by_paint_smell:
    noun: ["kortdurende hinder van verflucht"]
    short: ["last gehad van verflucht", "kort hinder van verse verfgeur"]
    prose:
      - "{hij|ze} had last van de geur van verse verf"
      - "{hij|ze} voelde zich kort onprettig in een pas geschilderde kamer"
    lay:
      - "<ik|{hij|ze}> werd een beetje wee van de verflucht"
      - "<ik|{hij|ze}> had last van de geur bij het schilderen van een slaapkamer"
      - "<ik voelde me|{hij|ze} voelde zich> even niet lekker door de verse verf"
  cleared_in_fresh_air:
    noun: ["volledig herstel in de frisse lucht"]
    short: ["volledig hersteld in buitenlucht", "klachtenvrij na luchten"]
    prose: ["alles verdween in de frisse lucht", "de hinder is na ventileren volledig overgegaan"]
    lay:
      - "het ging helemaal over in de frisse lucht"
      - "er is niks meer aan de hand sinds de ramen openstaan"
      - "<ik voelde me|{hij|ze} voelde zich> buiten meteen weer prima"
  ate_wild_mushrooms:
    noun: ["een maaltijd met wilde paddenstoelen"]
    short: ["wilde paddenstoelen gegeten", "maaltijd met zelfgeplukte paddenstoelen"]
    prose: ["{hij|ze} heeft zelfgeplukte paddenstoelen gegeten", "de laatste maaltijd bevatte wilde paddenstoelen"]
    lay:
      - "<ik heb|{hij|ze} heeft> paddenstoelen uit het bos gegeten"
      - "<ik heb|{hij|ze} heeft> paddenstoelen op die de buurman had geplukt"
      - "<ik heb|{hij|ze} heeft> een bord wilde zwammen gegeten die niemand had nagekeken"
  sick_soon_after_meal:
    noun: ["het ontstaan binnen twee uur na de maaltijd"]
    short: ["begin binnen 2 u na maaltijd", "korte latentie, minder dan 2 u"]
    prose:
      - "de klachten ontstonden binnen twee uur na de maaltijd"
      - "het interval tussen maaltijd en klachten was korter dan twee uur"
    lay:
      - "<ik|{hij|ze}> werd binnen twee uur na het eten ziek"
      - "het sloeg nog geen twee uur na de maaltijd toe"
      - "er zat geen twee uur tussen het eten en de eerste klachten"
  belly_cramps:
    noun: ["buikkrampen"]
    short: ["buikkrampen", "krampende buikpijn"]
    prose: ["{hij|ze} heeft krampende buikpijn", "er zijn darmkrampen"]
    lay:
      - "<ik heb|{hij|ze} heeft> kramp in <mijn|{zijn|haar}> buik"
      - "<mijn|{zijn|haar}> buik trekt pijnlijk samen"
      - "<ik heb|{hij|ze} heeft> buikpijn in golven"
  stiff_and_jerking:
    noun: ["spierstijfheid met schokjes"]
    short: ["rigiditeit + myoclonieën", "hypertoon, spierschokken"]
    prose: ["{hij|ze} is hypertoon met myoclonieën", "de ledematen zijn rigide en vertonen schokjes"]
    lay:
      - "{hij|ze} is helemaal stijf en {zijn|haar} spieren schokken"
      - "{zijn|haar} benen zijn stijf en trekken vanzelf"
      - "{zijn|haar} spieren staan strak en er gaan overal schokjes doorheen"
  new_antidepressant:
    noun: ["een recent gestart antidepressivum"]
    short: ["recent antidepressivum gestart", "nieuw: SSRI"]
    prose: ["er is onlangs een antidepressivum gestart", "{hij|ze} is recent begonnen met een SSRI"]
    lay:
      - "<ik ben|{hij|ze} is> net begonnen met antidepressiva"
      - "de dokter heeft <me|{hem|haar}> pas antidepressiva voorgeschreven"
      - "<ik slik|{hij|ze} slikt> een nieuw antidepressivum"
  neck_pulled_sideways:
    noun: ["een onwillekeurige verkramping van de nek"]
    short: ["nekspasme, dwangstand hoofd", "onwillekeurige draaiing nek"]
    prose:
      - "{hij|ze} heeft een onwillekeurig nekspasme met dwangstand van het hoofd"
      - "het hoofd wordt door een aanhoudende contractie opzij getrokken"
    lay:
      - "<mijn|{zijn|haar}> hoofd draait vanzelf opzij"
      - "<mijn|{zijn|haar}> nek trekt scheef en <ik|{hij|ze}> kan het niet tegenhouden"
      - "krampen trekken <mijn|{zijn|haar}> hoofd naar één kant"
  took_antiemetic:
    noun: ["recente inname van een anti-emeticum"]
    short: ["recent metoclopramide", "na inname anti-emeticum"]
    prose:
      - "{hij|ze} heeft kort tevoren metoclopramide gebruikt"
      - "aan de klachten ging de inname van een anti-emeticum vooraf"
    lay:
      - "<ik|{hij|ze}> had net een antibraakmiddel genomen"
      - "<ik heb|{hij|ze} heeft> kort daarvoor Primperan geslikt"
      - "het kwam na een pilletje Primperan"
  dry_mouth:
    noun: ["een droge mond"]
    short: ["droge mond", "xerostomie"]
    prose: ["{hij|ze} meldt een droge mond", "{hij|ze} klaagt over monddroogte"]
    lay:
      - "<ik heb|{hij|ze} heeft> een droge mond"
      - "<mijn|{zijn|haar}> mond is kurkdroog"
      - "<ik heb|{hij|ze} heeft> weinig speeksel"
  no_suicidal_thoughts:
    noun: ["geen suïcidegedachten"]
    short: ["niet suïcidaal", "geen suïcidale ideatie"]
    prose: ["{hij|ze} ontkent suïcidegedachten", "er zijn geen aanwijzingen voor suïcidaliteit"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen zelfmoordgedachten"
      - "<ik|{hij|ze}> wil absoluut niet dood"
      - "<ik denk|{hij|ze} denkt> helemaal niet aan zelfdoding"
  no_hallucinations:
    noun: ["geen hallucinaties"]
    short: ["geen hallucinaties", "waarneming ongestoord"]
    prose: ["er zijn geen hallucinaties", "{hij|ze} ontkent waarnemingsstoornissen"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen hallucinaties"
      - "<ik zie of hoor|{hij|ze} ziet of hoort> geen dingen die er niet zijn"
      - "<ik heb|{hij|ze} heeft> geen last van stemmen of beelden"
  no_alcohol_or_drugs:
    noun: ["geen alcohol- of drugsgebruik"]
    short: ["geen alcohol of drugs", "alcohol -, drugs -"]
    prose: ["er zijn geen alcohol of drugs in het spel", "{hij|ze} heeft alcohol noch drugs gebruikt"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen alcohol of drugs op"
      - "<ik heb|{hij|ze} heeft> niet gedronken en geen drugs gebruikt"
      - "er komt geen drank of drugs bij kijken"
  no_seizure:
    noun: ["geen insult"]
    short: ["geen insult", "geen convulsies"]
    prose: ["{hij|ze} heeft geen insult gehad", "er zijn geen convulsies gemeld"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen stuipen gehad"
      - "<ik heb|{hij|ze} heeft> geen epileptische aanval gehad"
      - "er is geen toeval geweest"
  calm_and_cooperative:
    noun: ["rustig en coöperatief gedrag"]
    short: ["rustig, coöperatief", "kalm, werkt mee"]
    prose: ["{hij|ze} is rustig en coöperatief", "{hij|ze} is kalm in het contact en aanvaardt zorg"]
    lay:
      - "<ik ben|{hij|ze} is> rustig en wil best geholpen worden"
      - "<ik blijf|{hij|ze} blijft> kalm en <werk|werkt> gewoon mee"
      - "<ik ben|{hij|ze} is> kalm en <sta|staat> open voor hulp"
  not_aggressive:
    noun: ["geen geweld of bedreigingen"]
    short: ["niet agressief", "geen geweld of dreiging"]
    prose: ["{hij|ze} is niet gewelddadig of dreigend", "er is geen agressie naar anderen"]
    lay: ["<ik ben|{hij|ze} is> niet agressief", "<ik bedreig|{hij|ze} bedreigt> niemand", "<ik doe|{hij|ze} doet> niemand kwaad"]
  well_supported:
    noun: ["een steunende omgeving"]
    short: ["goed steunsysteem", "betrokken familie"]
    prose: ["{hij|ze} heeft een goed steunsysteem", "de familie is betrokken en steunend"]
    lay:
      - "<ik heb|{hij|ze} heeft> lieve mensen om <me|zich> heen"
      - "<ik|{hij|ze}> kan op <mijn|{zijn|haar}> familie rekenen"
      - "vrienden en familie staan voor <me|{hem|haar}> klaar"
  no_symptoms:
    noun: ["geen lichamelijke klachten"]
    short: ["asymptomatisch", "geen lichamelijke klachten"]
    prose: ["{hij|ze} is asymptomatisch", "{hij|ze} heeft geen somatische klachten"]
    lay:
      - "<ik merk|{hij|ze} merkt> er lichamelijk niks van"
      - "<ik heb|{hij|ze} heeft> geen enkel symptoom"
      - "<ik voel me|{hij|ze} voelt zich> lichamelijk net als anders"
  schizophrenia:
    noun: ["bekende schizofrenie"]
    short: ["schizofrenie", "bekend met schizofrenie"]
    prose: ["{hij|ze} is bekend met schizofrenie", "{hij|ze} is onder behandeling voor schizofrenie"]
    lay:
      - "<ik heb|{hij|ze} heeft> schizofrenie"
      - "<ik heb|{hij|ze} heeft> de diagnose schizofrenie"
      - "<ik loop|{hij|ze} loopt> bij een psychiater voor schizofrenie"
  bipolar_disorder:
    noun: ["een bekende bipolaire stoornis"]
    short: ["bipolaire stoornis", "bipolair"]
    prose: ["{hij|ze} is bekend met een bipolaire stoornis", "{hij|ze} wordt gevolgd voor een bipolaire stoornis"]
    lay:
      - "<ik ben|{hij|ze} is> bipolair"
      - "<ik ben|{hij|ze} is> manisch-depressief"
      - "<ik heb|{hij|ze} heeft> een bipolaire stoornis"
  anxiety_disorder:
    noun: ["een bekende angststoornis"]
    short: ["angststoornis", "gegeneraliseerde angststoornis"]
    prose: ["{hij|ze} is bekend met een angststoornis", "{hij|ze} is eerder behandeld voor een angststoornis"]
    lay:
      - "<ik heb|{hij|ze} heeft> een angststoornis"
      - "<ik ben|{hij|ze} is> vroeger behandeld voor angsten"
      - "<ik heb|{hij|ze} heeft> ooit de diagnose angststoornis gekregen"

presentations:
  suicide_plan_in_calm_patient:
    reason: "Suïcidegedachten met een uitgewerkt plan geven een hoog risico op een poging op korte termijn."
    action: "Laat de persoon niet alleen, haal gevaarlijke voorwerpen weg en luister zonder oordeel. Zorg voor een psychiatrische beoordeling."
    diagnosis: "een suïcidale crisis bij een ernstige depressie"
  disabling_depression_without_suicidality:
    reason: "Gewichtsverlies en zelfverwaarlozing passen bij een ernstige depressie, die ook zonder suïcidegedachten vandaag beoordeeld moet worden."
    action: "Regel lichamelijk onderzoek, bloedonderzoek en een psychiatrisch consult. Blijf in de buurt en sla alarm bij suïcidegedachten of weigeren van drinken."
    diagnosis: "een ernstige depressieve episode"
  mild_low_mood_still_coping:
    reason: "Somberheid zonder suïcidegedachten en met normaal dagelijks functioneren kan op een gewone afspraak worden besproken."
    action: "Praat met de huisarts of een psycholoog en houd dagritme en contacten vast. Zoek direct hulp bij suïcidegedachten."
    diagnosis: "een aanpassingsstoornis"
  recent_grief_still_coping:
    reason: "Verdriet na een overlijden, zonder suïcidegedachten en met normaal functioneren, past bij rouw die steun vraagt en geen spoedzorg."
    action: "Zoek steun bij naasten en praat met de huisarts. Zoek direct hulp bij suïcidegedachten of als eten en opstaan niet meer lukken."
    diagnosis: "een normale rouwreactie"
  self_cutting_with_wish_to_die:
    reason: "Een daad met de bedoeling te sterven geeft direct risico op herhaling, hoe klein de wonden ook zijn."
    action: "Blijf bij de persoon, haal gevaarlijke voorwerpen weg en druk bloedende wonden dicht. Vraag naar ingenomen medicijnen en regel een psychiatrische beoordeling."
    diagnosis: "een suïcidepoging bij een depressie"
  self_cutting_needing_sutures:
    reason: "Een wijkende, zelf toegebrachte wond vraagt vandaag om sluiting en een psychosociale beoordeling, ook zonder doodswens."
    action: "Dek de wond af, laat die sluiten en controleer de tetanusstatus. Steun zonder oordeel en laat het suïciderisico vóór ontslag opnieuw inschatten."
    diagnosis: "niet-suïcidale zelfverwonding"
  past_self_harm_seeking_therapy:
    reason: "Vroegere zelfverwonding zonder vers letsel, drang of suïcidegedachten vraagt om geplande begeleiding en niet om spoedzorg."
    action: "Moedig de hulpvraag aan en verwijs naar een psycholoog. Zoek direct hulp bij drang tot zelfverwonding of suïcidegedachten."
    diagnosis: "littekenvorming na vroegere zelfverwonding"
  hypoxia_mistaken_for_panic:
    reason: "Angst verklaart zo'n lage saturatie niet; die kan wijzen op een ernstige long- of hartaandoening."
    action: "Zet de persoon rechtop, geef zo mogelijk zuurstof en maak een ecg. Geef geen kalmeringsmiddel en laat niet in een zakje ademen."
    diagnosis: "een longembolie"
  first_panic_attack_needing_ecg:
    reason: "Een eerste paniekepisode met snelle pols en normale saturatie vraagt om een ecg voordat angst als oorzaak geldt."
    action: "Zoek een rustige plek, begeleid een trage ademhaling en controleer ecg en glucose. Sla alarm bij pijn op de borst of flauwvallen."
    diagnosis: "een paniekaanval"
  everyday_worry_still_coping:
    reason: "Angstklachten zonder suïcidegedachten, die de gewone bezigheden niet verhinderen, kunnen wachten op een afspraak."
    action: "Ga naar de huisarts, beperk cafeïne en alcohol en blijf bewegen. Zoek snel hulp bij suïcidegedachten of als het dagelijks leven niet meer lukt."
    diagnosis: "een gegeneraliseerde angststoornis"
  usual_panic_attack_now_over:
    reason: "Een herkenbare aanval die voorbij is, zonder borstpijn, benauwdheid of suïcidegedachten, kan bij een gewone controle worden besproken."
    action: "Oefen rustig ademen, beperk cafeïne en ga naar de huisarts. Zoek direct hulp bij een aanval die anders voelt, borstpijn, flauwvallen of suïcidegedachten."
    diagnosis: "een paniekstoornis"
  violent_agitation_with_delusions:
    reason: "Gewelddadige agitatie met achtervolgingswanen brengt de persoon en de omgeving direct in gevaar."
    action: "Houd afstand en een uitweg vrij, praat rustig en haal hulp in plaats van alleen in te grijpen. Laat een toxische of lichamelijke oorzaak uitsluiten."
    diagnosis: "een acute psychose"
  calm_relapse_of_schizophrenia:
    reason: "Als een rustige, niet-suïcidale persoon met schizofrenie stemmen hoort, past dat bij een terugval die vandaag beoordeeld moet worden."
    action: "Wacht met een naaste op een rustige plek en regel een psychiatrische beoordeling. Sla alarm bij gevaarlijke opdrachten van de stemmen of bij agitatie."
    diagnosis: "een terugval van schizofrenie"
  manic_relapse_without_violence:
    reason: "Bij een bipolaire stoornis past euforie met slapeloosheid, zonder geweld of suïcidegedachten, bij een manische terugval die vandaag beoordeeld moet worden."
    action: "Wacht met een naaste op een rustige plek, laat niet autorijden en regel een psychiatrische beoordeling. Sla alarm bij agressie, gevaarlijk gedrag of weglopen."
    diagnosis: "een manische episode"
  sleep_paralysis_with_vision:
    reason: "Bij het ontwaken kort een schim zien en niet kunnen bewegen, zonder klachten overdag, past bij een onschuldig slaapverschijnsel."
    action: "Stel gerust en houd vaste slaaptijden aan. Raadpleeg een arts bij beelden overdag, onbedwingbare slaapaanvallen of frequente episodes."
    diagnosis: "slaapverlamming"
  anorexia_with_extreme_bradycardia:
    reason: "Zo'n trage pols met gewichtsverlies en duizeligheid kan wijzen op ernstige ondervoeding met risico op een hartstilstand."
    action: "Leg de persoon neer, houd warm en bewaak het hartritme; controleer ecg, glucose en elektrolyten. Begin niet abrupt met bijvoeden."
    diagnosis: "gecompliceerde anorexia nervosa"
  purging_with_muscle_cramps:
    reason: "Dagelijks zelfopgewekt braken met krampen doet een kaliumtekort vermoeden, dat vandaag gecontroleerd moet worden."
    action: "Controleer elektrolyten en ecg en bied zonder oordeel gespecialiseerde hulp aan. Sla alarm bij hartkloppingen, flauwvallen of bloedbraken."
    diagnosis: "hypokaliëmie door boulimia"
  simple_sleep_onset_insomnia:
    reason: "Inslaapproblemen met normaal functioneren overdag vragen om advies en een gewone afspraak."
    action: "Sta op een vaste tijd op, mijd 's avonds schermen, koffie en alcohol en neem niet zelf slaapmiddelen. Kom terug bij somberheid of suïcidegedachten."
    diagnosis: "primaire slapeloosheid"
  deliberate_overdose_looking_well:
    reason: "Een opzettelijke overdosis kan ook zonder klachten ernstig zijn, en het suïciderisico moet nog worden ingeschat."
    action: "Blijf bij de persoon, wek geen braken op en bewaar de verpakkingen. Zorg voor een ecg, toxicologisch onderzoek en een psychiatrische beoordeling."
    diagnosis: "een ernstige geneesmiddelenvergiftiging"
  double_dose_of_diabetes_tablets:
    reason: "Trillen en zweten na dubbel ingenomen diabetestabletten passen bij een lage bloedsuiker, die hersteld is maar kan terugkomen."
    action: "Geef iets te eten, meet vaak de glucose en regel observatie in het ziekenhuis vóór een volgende dosis. Sla alarm bij verwardheid of sufheid."
    diagnosis: "een hypoglykemie door medicatie"
  double_dose_of_cholesterol_tablet:
    reason: "Eén onbedoelde dubbele dosis van een cholesterolverlager, zonder klachten, is doorgaans onschuldig."
    action: "Vraag de apotheker om bevestiging, hervat het gewone schema en gebruik een pillendoos. Raadpleeg een arts bij spierpijn of donkere urine."
    diagnosis: "een onschuldige innamefout"
  opioid_coma_with_slow_breathing:
    reason: "Bewusteloosheid met een zeer trage ademhaling na heroïne kan wijzen op een dreigende ademstilstand."
    action: "Maak de luchtweg vrij, geef naloxon indien beschikbaar en ondersteun de ademhaling. Start reanimatie als de ademhaling stopt of happend wordt."
    diagnosis: "een overdosis opioïden"
  alcohol_withdrawal_delirium:
    reason: "Verwardheid en hallucinaties na stoppen met alcohol kunnen wijzen op een ernstige, mogelijk dodelijke onttrekking."
    action: "Blijf bij de persoon in een rustige, verlichte kamer, voorkom vallen en meet de glucose. Laat bewaakte sedatie, vocht en thiamine starten."
    diagnosis: "een delirium tremens"
  drunk_and_hard_to_wake:
    reason: "Dronkenschap met een verlaagd bewustzijn geeft risico op stikken in braaksel en kan een lage bloedsuiker of hersenletsel verbergen."
    action: "Leg in stabiele zijligging, houd warm, meet de glucose en zoek naar hoofdletsel. Bewaak de ademhaling en laat de roes nooit zonder toezicht uitslapen."
    diagnosis: "een ernstige alcoholvergiftiging"
  chest_pain_after_cocaine:
    reason: "Drukkende pijn op de borst na cocaïne kan op elke leeftijd wijzen op een hartinfarct of schade aan de aorta."
    action: "Houd rust, zorg direct voor een ecg en bewaak het ritme. Meld het cocaïnegebruik aan de hulpverleners en houd een AED bij de hand."
    diagnosis: "een hartinfarct door cocaïne"
  early_alcohol_withdrawal_lucid:
    reason: "Trillen na stoppen met alcohol, zonder verwardheid, past bij onttrekking die vandaag behandeld moet worden om complicaties te voorkomen."
    action: "Laat de onttrekking beoordelen en behandelen, met bloedonderzoek en thiamine, en zorg voor gezelschap. Sla alarm bij een insult, verwardheid of hallucinaties."
    diagnosis: "een alcoholonttrekkingssyndroom"
  opioid_withdrawal_with_vomiting:
    reason: "Ontwenning van opioïden met herhaald braken kan uitdroging geven en vraagt vandaag behandeling, ook bij een helder bewustzijn."
    action: "Regel vocht, een anti-emeticum en overleg met de verslavingszorg, en vermijd zelfmedicatie. Sla alarm bij verwardheid, koorts of suïcidegedachten."
    diagnosis: "een opioïdonttrekkingssyndroom"
  drunk_but_awake_and_vomiting:
    reason: "Dronkenschap met herhaald braken vraagt om onderzoek en observatie, ook bij een wakkere persoon zonder hoofdletsel."
    action: "Leg de persoon op de zij, houd warm, meet de glucose en blijf erbij. Sla alarm bij moeilijk wekken of een tragere ademhaling."
    diagnosis: "een acute alcoholintoxicatie"
  cannabis_reaction_with_palpitations:
    reason: "Hartkloppingen na cannabis, zonder borstpijn of verwardheid, passen bij een voorbijgaand effect, maar de snelle pols vraagt een ecg en observatie."
    action: "Stel gerust op een rustige plek, maak een ecg en laat niet autorijden. Sla alarm bij pijn op de borst, sufheid of agitatie."
    diagnosis: "een acute cannabisintoxicatie"
  simple_hangover:
    reason: "Klachten de dag na het drinken, bij iemand die helder is, geen letsel heeft en goed drinkt, wijzen niet op gevaar."
    action: "Rust uit, drink water, eet licht en bestuur geen voertuig. Raadpleeg een arts bij aanhoudend braken, hevige pijn of verwardheid."
    diagnosis: "een gewone kater"
  request_for_help_with_cannabis:
    reason: "De wens om met cannabis te stoppen, bij normaal dagelijks functioneren, kan wachten op een geplande afspraak."
    action: "Moedig het besluit aan en verwijs naar huisarts of verslavingszorg. Zoek snel hulp bij hallucinaties, suïcidegedachten of onstilbaar braken."
    diagnosis: "een cannabisverslaving"
  household_carbon_monoxide_exposure:
    reason: "Hoofdpijn bij alle bewoners met een defect verwarmingstoestel kan wijzen op een koolmonoxidevergiftiging, die een saturatiemeter niet opmerkt."
    action: "Breng iedereen naar buiten, zet het toestel uit als dat veilig kan en waarschuw de brandweer. Geef zuurstof met een hoge flow."
    diagnosis: "een koolmonoxidevergiftiging"
  accidental_caustic_ingestion_in_adult:
    reason: "Pijnlijk slikken na een bijtend middel kan wijzen op een verbranding van de slokdarm en zwelling van de luchtweg."
    action: "Wek geen braken op, geef niets te drinken en laat rechtop zitten. Bewaar de verpakking en let op stem en ademhaling."
    diagnosis: "een etsing van de slokdarm"
  chlorine_fumes_with_cough:
    reason: "Hoesten na chloordamp vraagt ondanks een normale saturatie om onderzoek en observatie, omdat longschade later kan optreden."
    action: "Rust in de frisse lucht, trek besmette kleding uit en laat de longen beluisteren. Sla alarm bij benauwdheid, piepen of stemverandering."
    diagnosis: "luchtwegirritatie door chloor"
  early_vomiting_after_wild_mushrooms:
    reason: "Vroeg braken na wilde paddenstoelen past bij maag-darmirritatie, maar sluit een giftiger soort niet uit."
    action: "Bewaar resten of foto's, noteer het tijdstip van de maaltijd en waarschuw tafelgenoten. Regel vocht, bloedonderzoek en overleg met het antigifcentrum."
    diagnosis: "een maag-darmvergiftiging door paddenstoelen"
  paint_smell_discomfort_resolved:
    reason: "Hinder van verflucht die in de frisse lucht verdween, zonder benauwdheid, wijst niet op een vergiftiging van betekenis."
    action: "Ventileer goed en slaap niet in de kamer zolang de geur blijft hangen. Raadpleeg een arts bij hoesten, benauwdheid of aanhoudende hoofdpijn."
    diagnosis: "een onschuldige reactie op verflucht"
  serotonin_toxicity_on_new_antidepressant:
    reason: "Stijfheid, schokken, agitatie en koorts bij een nieuw antidepressivum kunnen wijzen op een ernstige, snel verergerende geneesmiddelreactie."
    action: "Geef het middel niet meer, koel de persoon en vermijd fixatie. Bewaak temperatuur en hartritme en verzamel alle gebruikte medicijnen."
    diagnosis: "een serotoninesyndroom"
  acute_dystonia_after_antiemetic:
    reason: "Een nekspasme na een anti-emeticum, zonder benauwdheid, past bij een bijwerking die met een injectie behandeld moet worden."
    action: "Stop het anti-emeticum, forceer de nek niet en laat een tegenmiddel toedienen. Sla alarm bij moeite met ademen of slikken."
    diagnosis: "een acute dystonie door medicatie"
  nausea_on_starting_antidepressant:
    reason: "Misselijkheid bij de start van een antidepressivum, zonder braken of suïcidegedachten, past bij een gewone, voorbijgaande bijwerking."
    action: "Neem de tablet bij het eten en stop niet zonder overleg met de voorschrijver. Zoek direct hulp bij koorts, onrust, spierschokken of suïcidegedachten."
    diagnosis: "een milde bijwerking van het antidepressivum"
