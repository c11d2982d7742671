# Dutch wording of the geriatric presentations.

signs:
  woke_with_one_side_weak:
    noun: ["krachtsverlies [rechts|links] bij het ontwaken"]
    short: ["hemiparese [re|li] bij ontwaken", "wakker geworden met zwakte arm + been [rechts|links]"]
    prose:
      - "{hij|ze} werd wakker met krachtsverlies in de [rechter|linker] lichaamshelft"
      - "bij het opstaan bleek er een hemiparese [rechts|links] te zijn"
    lay:
      - "<mijn|{zijn|haar}> hele [rechterkant|linkerkant] doet bijna niets meer sinds het wakker worden"
      - "<ik|{hij|ze}> werd wakker zonder kracht in <mijn|{zijn|haar}> [rechterarm en rechterbeen|linkerarm en linkerbeen]"
      - "<mijn|{zijn|haar}> arm en been hangen er [rechts|links] slap bij sinds het opstaan"
  passing_droop_and_slurring:
    noun: ["een voorbijgaande scheve mond met onduidelijke spraak"]
    short: ["passagère scheve mond + dysartrie", "hangende mondhoek en lallende spraak, nu hersteld"]
    prose:
      - "{hij|ze} had een afhangende mondhoek met dysartrie, inmiddels volledig hersteld"
      - "{zijn|haar} mond trok scheef en de spraak was onduidelijk, waarna alles bijtrok"
    lay:
      - "<mijn|{zijn|haar}> mond hing scheef en <ik|{hij|ze}> praatte met dubbele tong, maar dat is weer over"
      - "<mijn|{zijn|haar}> gezicht zakte even aan één kant weg en <ik|{hij|ze}> brabbelde"
      - "<ik|{hij|ze}> klonk een tijdje alsof <ik|{hij|ze}> dronken was, met een hangende mondhoek"
  wants_physio_prescription:
    noun: ["een verzoek om een nieuw voorschrift voor fysiotherapie"]
    short: ["verlenging voorschrift fysio", "vraagt nieuw kinevoorschrift"]
    prose:
      - "{hij|ze} wil het voorschrift voor fysiotherapie laten verlengen"
      - "{hij|ze} vraagt een nieuw voorschrift voor kinesitherapie"
    lay:
      - "<ik heb|{hij|ze} heeft> een nieuw briefje nodig voor de fysio"
      - "<mijn|{zijn|haar}> beurten bij de kinesist zijn op en moeten verlengd worden"
      - "<ik|{hij|ze}> wil graag een voorschrift om door te gaan met de oefentherapie"
  old_stroke_stiffness_unchanged:
    noun: ["een onveranderd stijf been na een oud CVA"]
    short: ["stijf been [re|li] na oud CVA, onveranderd", "stabiele restspasticiteit been, oud CVA"]
    prose:
      - "de stijfheid van het [rechterbeen|linkerbeen] na een oud CVA is onveranderd"
      - "{hij|ze} heeft een stabiel spastisch been als restverschijnsel van een vroeger CVA"
    lay:
      - "<mijn|{zijn|haar}> [rechterbeen|linkerbeen] is stijf sinds een beroerte jaren geleden, niet meer of minder dan anders"
      - "<ik heb|{hij|ze} heeft> aan een oude beroerte een stijf been overgehouden, daar is niets nieuws aan"
      - "<mijn|{zijn|haar}> been is nog net zo stram als altijd sinds die attaque van jaren terug"
  collapsed_walking_uphill:
    noun: ["een wegraking bij het bergop lopen", "een syncope bij inspanning"]
    short: ["inspanningssyncope op helling", "kort buiten kennis tijdens bergop lopen"]
    prose:
      - "{hij|ze} verloor kort het bewustzijn bij het oplopen van een helling"
      - "{hij|ze} kreeg een syncope tijdens inspanning, bergop"
    lay:
      - "<ik ben|{hij|ze} is> flauwgevallen toen <ik|{hij|ze}> een helling op liep"
      - "<ik|{hij|ze}> was even helemaal weg, halverwege een steile straat"
      - "<ik ben|{hij|ze} is> van <mijn|{zijn|haar}> stokje gegaan tijdens het bergop stappen"
  near_faint_leaving_table:
    noun: ["een bijna-wegraking bij het opstaan van tafel", "een presyncope na de maaltijd"]
    short: ["presyncope bij opstaan na maaltijd, hersteld", "bijna-collaps na het eten, bijgetrokken"]
    prose:
      - "{hij|ze} viel bijna flauw bij het opstaan na de maaltijd en herstelde zittend"
      - "{hij|ze} had een kortdurende presyncope bij het verlaten van de tafel"
    lay:
      - "<ik|{hij|ze}> viel bijna flauw toen <ik|{hij|ze}> van tafel opstond, zittend ging het over"
      - "het werd <me|{hem|haar}> even zwart voor de ogen bij het opstaan na het eten, daarna trok het bij"
      - "<ik|{hij|ze}> ging na de maaltijd haast van <mijn|{zijn|haar}> stokje bij het rechtstaan, maar het duurde niet lang"
  chest_weight_at_rest:
    noun: ["aanhoudende druk op de borst in rust"]
    short: ["drukkende POB in rust, houdt aan", "persisterende thoracale druk in rust"]
    prose:
      - "{hij|ze} beschrijft een retrosternale druk die in rust begon en niet afzakt"
      - "{hij|ze} heeft continu een beklemmend gevoel op de borst, zonder inspanning"
    lay:
      - "er ligt een zware steen op <mijn|{zijn|haar}> borst die niet weggaat, ook niet in rust"
      - "<ik heb|{hij|ze} heeft> de hele tijd een knellende band om de borst, gewoon in de zetel"
      - "het blijft maar drukken op <mijn|{zijn|haar}> borst, ook als <ik|{hij|ze}> stilzit"
  both_ankles_swollen:
    noun: ["zwelling van beide enkels"]
    short: ["enkeloedeem bdz", "2 dikke enkels"]
    prose:
      - "{hij|ze} heeft beiderzijds enkeloedeem"
      - "beide enkels zijn oedemateus"
    lay:
      - "<ik heb|{hij|ze} heeft> twee dikke enkels"
      - "<mijn|{zijn|haar}> enkels zwellen op en de sokken laten een rand achter"
      - "er zit vocht in allebei <mijn|{zijn|haar}> enkels"
  quick_weight_gain:
    noun: ["een snelle gewichtstoename van $n kg"]
    short: ["+$n kg in enkele dagen", "snel $n kg aangekomen"]
    prose:
      - "{hij|ze} is in enkele dagen $n kg aangekomen"
      - "het gewicht is snel met $n kg gestegen"
    lay:
      - "<ik ben|{hij|ze} is> in een paar dagen $n kilo aangekomen"
      - "de weegschaal geeft ineens $n kilo meer aan"
      - "<ik ben|{hij|ze} is> op korte tijd $n kilo bijgekomen"
  swelling_gone_by_morning:
    noun: ["een zwelling die 's nachts wegtrekt"]
    short: ["alleen avondoedeem, 's ochtends weg", "zwelling trekt 's nachts weg"]
    prose:
      - "de zwelling ontstaat tegen de avond en verdwijnt 's nachts"
      - "het oedeem is elke ochtend verdwenen"
    lay:
      - "de zwelling is 's ochtends helemaal weg"
      - "het wordt dik tegen de avond en slinkt weer in bed"
      - "<mijn|{zijn|haar}> enkels zijn bij het opstaan altijd weer slank"
  forgot_one_pressure_tablet:
    noun: ["één vergeten bloeddruktablet zonder klachten"]
    short: ["1x antihypertensivum vergeten, geen klachten", "1 dosis bloeddrukmedicatie gemist, asymptomatisch"]
    prose:
      - "{hij|ze} is één dosis van het antihypertensivum vergeten en heeft geen klachten"
      - "{hij|ze} heeft één bloeddruktablet overgeslagen en voelt zich als altijd"
    lay:
      - "<ik ben|{hij|ze} is> één keer <mijn|{zijn|haar}> bloeddrukpil vergeten en <voel me|voelt zich> zoals altijd"
      - "er is één bloeddruktablet in <mijn|{zijn|haar}> pillendoos blijven zitten, maar het gaat prima"
      - "<ik heb|{hij|ze} heeft> één pilletje voor de bloeddruk overgeslagen, zonder er iets van te merken"
  more_breathless_than_usual:
    noun: ["meer kortademigheid dan gewoonlijk"]
    short: ["toename dyspnoe", "benauwder dan normaal"]
    prose:
      - "de bekende dyspnoe is duidelijk toegenomen"
      - "{hij|ze} is veel kortademiger dan gewoonlijk"
    lay:
      - "{hij|ze} is veel benauwder dan anders"
      - "{hij|ze} komt veel meer lucht tekort dan normaal"
      - "{hij|ze} is nog korter van adem dan we gewend zijn"
  rattly_cough:
    noun: ["een rochelende hoest"]
    short: ["rochelende hoest", "hoesten, zit vol"]
    prose:
      - "{hij|ze} hoest en klinkt vol op de longen"
      - "{hij|ze} heeft een natte, rochelende hoest"
    lay:
      - "<ik hoest|{hij|ze} hoest> en het reutelt in de borst"
      - "<ik heb|{hij|ze} heeft> een lelijke hoest met veel slijm"
      - "<ik|{hij|ze}> zit helemaal vol en <blijf|blijft> maar hoesten"
  coughs_when_fed:
    noun: ["verslikken bij de maaltijden"]
    short: ["verslikt zich frequent", "hoest bij elke intake"]
    prose:
      - "{hij|ze} verslikt zich herhaaldelijk in eten en drinken"
      - "het slikken lokt bij elke maaltijd een hoestbui uit"
    lay:
      - "{hij|ze} verslikt zich steeds"
      - "{hij|ze} begint te proesten zodra {hij|ze} te drinken krijgt"
      - "het eten schiet telkens in het verkeerde keelgat"
  tracheostomy_blocked:
    noun: ["een verstopte tracheacanule met ademnood"]
    short: ["tracheacanule geobstrueerd, ademnood", "tracheostoma verstopt, resp. distress"]
    prose:
      - "de tracheacanule is verstopt en {hij|ze} vecht om lucht"
      - "{hij|ze} is in ademnood door een plug in de tracheacanule"
    lay:
      - "{zijn|haar} canule zit dicht en {hij|ze} krijgt geen lucht"
      - "er gaat bijna geen lucht meer door het buisje in {zijn|haar} hals, {hij|ze} vecht om adem"
      - "het adembuisje in {zijn|haar} keel is verstopt en {hij|ze} stikt bijna"
  found_on_floor:
    noun: ["een val zonder getuigen"]
    short: ["val zonder getuigen", "na val op de grond aangetroffen"]
    prose:
      - "{hij|ze} werd na een val op de grond aangetroffen"
      - "{hij|ze} is gevallen zonder dat iemand het zag"
    lay:
      - "<ik ben|{hij|ze} is> na een val op de grond gevonden"
      - "<ik ben|{hij|ze} is> gevallen toen er niemand bij was"
      - "<ik heb|{hij|ze} heeft> een smak gemaakt en niemand heeft het gezien"
  bruised_temple:
    noun: ["een klap op het hoofd met een bloeduitstorting op de slaap"]
    short: ["trauma capitis, hematoom temporaal [re|li]", "hoofd gestoten, buil slaap [rechts|links]"]
    prose:
      - "een hematoom op de [rechterslaap|linkerslaap] wijst op een klap tegen het hoofd"
      - "{hij|ze} heeft het hoofd gestoten en heeft temporaal een hematoom"
    lay:
      - "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> hoofd gestoten, er zit een blauwe plek op de slaap"
      - "<ik heb|{hij|ze} heeft> een ei op <mijn|{zijn|haar}> [rechterslaap|linkerslaap] van de klap"
      - "de zijkant van <mijn|{zijn|haar}> hoofd heeft een klap gehad en ziet paars"
  hours_on_floor:
    noun: ["een ligduur van $n uur op de grond"]
    short: ["$n uur op de grond gelegen", "ligduur ca. $n u"]
    prose:
      - "{hij|ze} heeft $n uur op de grond gelegen"
      - "de ligduur wordt geschat op $n uur"
    lay:
      - "<ik heb|{hij|ze} heeft> $n uur op de vloer gelegen"
      - "<ik|{hij|ze}> lag daar $n uur en kwam niet overeind"
      - "het duurde $n uur voor iemand <me|{hem|haar}> overeind hielp"
  cola_urine:
    noun: ["donkerbruine urine"]
    short: ["colakleurige urine", "urine donkerbruin"]
    prose:
      - "de urine is colakleurig"
      - "{hij|ze} produceert donkerbruine urine"
    lay:
      - "<mijn|{zijn|haar}> plas heeft de kleur van cola"
      - "<ik plas|{hij|ze} plast> donkerbruin"
      - "<mijn|{zijn|haar}> urine lijkt op heel sterke thee"
  tripped_indoors:
    noun: ["een val na struikelen", "een mechanische val"]
    short: ["mechanische val", "gestruikeld, val uit stand"]
    prose:
      - "{hij|ze} is gestruikeld en uit stand gevallen"
      - "{hij|ze} maakte een mechanische val doordat de voet bleef haken"
    lay:
      - "<ik ben|{hij|ze} is> over het kleedje gestruikeld en gevallen"
      - "<ik|{hij|ze}> bleef in de gang met <mijn|{zijn|haar}> voet haken en ging onderuit"
      - "<ik ben|{hij|ze} is> over een drempel gevallen"
  groin_pain_on_steps:
    noun: ["liespijn die het lopen tot enkele passen beperkt"]
    short: ["liespijn [re|li] bij belasten, enkele passen mogelijk", "pijn lies [rechts|links], beperkt mobiel"]
    prose:
      - "belasten geeft pijn in de [rechterlies|linkerlies], al lukken enkele passen"
      - "{hij|ze} zet maar een paar passen door pijn in de [rechterlies|linkerlies]"
    lay:
      - "<mijn|{zijn|haar}> [rechterlies|linkerlies] doet zeer en <ik|{hij|ze}> kan maar een paar stappen zetten"
      - "staan lukt, maar elke stap doet pijn in de lies"
      - "<ik|{hij|ze}> kan alleen nog wat schuifelen door de pijn in <mijn|{zijn|haar}> lies"
  cannot_lift_shoulder:
    noun: ["een pijnlijk letsel van de [rechterschouder|linkerschouder] waardoor heffen van de arm niet lukt"]
    short: ["schouderletsel [re|li], heffen te pijnlijk", "op schouder [rechts|links] terechtgekomen, functio laesa"]
    prose:
      - "{hij|ze} kwam op de [rechterschouder|linkerschouder] terecht en kan de arm door de pijn niet heffen"
      - "de [rechterschouder|linkerschouder] ving de klap op en is te pijnlijk om te bewegen"
    lay:
      - "<ik ben|{hij|ze} is> op <mijn|{zijn|haar}> [rechterschouder|linkerschouder] beland en het doet te veel pijn om de arm op te tillen"
      - "<mijn|{zijn|haar}> schouder kreeg de klap, haren kammen gaat niet van de pijn"
      - "<ik hou|{hij|ze} houdt> de arm tegen het lijf, zo'n dreun heeft de schouder gehad"
  artificial_hip_gave_way:
    noun: ["een uit de kom geschoten kunstheup met een verkort been"]
    short: ["THP [re|li] uit de kom, been verkort", "knap in heupprothese, been verkort + geroteerd"]
    prose:
      - "de heupprothese [rechts|links] is uit de kom geschoten en het been is verkort"
      - "{hij|ze} voelde de kunstheup verspringen en het been staat vast in rotatie"
    lay:
      - "<mijn|{zijn|haar}> kunstheup is eruit geschoten en het been ligt gedraaid"
      - "<mijn|{zijn|haar}> kunstheup zei knak en nu is het [rechterbeen|linkerbeen] korter en scheef"
      - "<ik|{hij|ze}> voelde <mijn|{zijn|haar}> heupprothese uit de kom gaan, het been zit schuin vast"
  shin_skin_flap:
    noun: ["een lapwond op het scheenbeen", "een pretibiale huidscheur"]
    short: ["pretibiale lapwond [re|li], grote lap", "skin tear scheenbeen [rechts|links], meerdere cm"]
    prose:
      - "{hij|ze} heeft een grote pretibiale lapwond na stoten tegen een meubel"
      - "op het scheenbeen [rechts|links] is een huidlap van enkele centimeters losgescheurd"
    lay:
      - "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> scheen opengehaald aan een meubel, er hangt een grote lap vel los"
      - "de huid van <mijn|{zijn|haar}> [rechterscheen|linkerscheen] is centimeters ver als papier gescheurd"
      - "<ik|{hij|ze}> bleef met <mijn|{zijn|haar}> scheenbeen haken en een flink stuk vel is opgestroopt"
  wants_walking_frame:
    noun: ["een verzoek om een voorschrift voor een rollator"]
    short: ["vraagt voorschrift rollator", "aanvraag loophulpmiddel"]
    prose:
      - "{hij|ze} wil een voorschrift voor een rollator voor buitenshuis"
      - "{hij|ze} vraagt om een looprek op wielen voorgeschreven te krijgen"
    lay:
      - "<ik|{hij|ze}> wil graag een voorschrift voor een rollator, voor de boodschappen"
      - "<ik heb|{hij|ze} heeft> een briefje van de dokter nodig voor een looprek"
      - "<ik|{hij|ze}> zou graag zo'n loopwagentje voorgeschreven krijgen om te wandelen"
  sudden_agonising_belly_pain:
    noun: ["plotse hevige buikpijn"]
    short: ["peracute hevige buikpijn", "plots ondraaglijke pijn abdomen"]
    prose:
      - "{hij|ze} kreeg acuut ondraaglijke buikpijn"
      - "{hij|ze} heeft buikpijn die vanaf het eerste moment zeer hevig was"
    lay:
      - "<ik|{hij|ze}> kreeg ineens vreselijke buikpijn die niet meer loslaat"
      - "<ik krimp|{hij|ze} krimpt> ineen van een helse buikpijn die uit het niets kwam"
      - "<mijn|{zijn|haar}> buik deed opeens zo zeer dat <ik|{hij|ze}> het kon uitschreeuwen"
  nagging_low_belly_ache:
    noun: ["aanhoudende matige pijn in de onderbuik"]
    short: ["continue matige pijn onderbuik", "zeurende onderbuikpijn, persisterend"]
    prose:
      - "{hij|ze} klaagt over een doffe, continue pijn in de onderbuik"
      - "{hij|ze} heeft matige maar aanhoudende pijn laag in de buik"
    lay:
      - "<ik heb|{hij|ze} heeft> pijn onder in de buik, het is te doen maar het gaat niet weg"
      - "er zit steeds een zeurende pijn onder <mijn|{zijn|haar}> navel"
      - "<mijn|{zijn|haar}> onderbuik doet de hele tijd zeer, al is het niet hevig"
  days_without_stool:
    noun: ["het uitblijven van ontlasting sinds $n dagen"]
    short: ["$n dgn geen def", "obstipatie, laatste stoelgang $n d geleden"]
    prose:
      - "{hij|ze} heeft al $n dagen geen ontlasting gehad"
      - "de laatste defecatie was $n dagen geleden"
    lay:
      - "<ik heb|{hij|ze} heeft> al $n dagen niet gepoept"
      - "<ik|{hij|ze}> zit verstopt, al $n dagen niets"
      - "<mijn|{zijn|haar}> laatste stoelgang is van $n dagen geleden"
  drum_belly_without_wind:
    noun: ["een sterk opgezette buik met uitblijven van winden"]
    short: ["abdomen fors bol, geen flatus", "sterk opgezette buik, geen winden meer"]
    prose:
      - "het abdomen is sterk opgezet en er is geen flatus meer"
      - "{hij|ze} heeft een forse buikdistensie en laat geen winden meer"
    lay:
      - "<mijn|{zijn|haar}> buik staat als een trommel en er komt geen wind meer uit"
      - "<ik heb|{hij|ze} heeft> een enorme buik en zelfs windjes lukken niet meer"
      - "<mijn|{zijn|haar}> buik is twee keer zo dik, zonder ook maar één scheet"
  faecal_vomit:
    noun: ["braaksel dat naar ontlasting ruikt"]
    short: ["fecaal braken", "fecaloïd braaksel"]
    prose:
      - "er is sprake van fecaal braken"
      - "{hij|ze} braakt bruin vocht met een fecale geur"
    lay:
      - "<ik geef|{hij|ze} geeft> bruin spul over dat naar poep ruikt"
      - "wat <ik|{hij|ze}> <uitbraak|uitbraakt> stinkt naar het riool"
      - "<mijn|{zijn|haar}> braaksel is bruin en ruikt naar stoelgang"
  stool_stuck_despite_laxatives:
    noun: ["vastzittende ontlasting ondanks laxeermiddelen"]
    short: ["harde prop rectaal, laxantia zonder effect", "feces zit vast ondanks laxeren"]
    prose:
      - "{hij|ze} voelt een harde massa in het rectum die met laxantia niet loskomt"
      - "de ontlasting blijft ondanks laxantia in de endeldarm steken"
    lay:
      - "er zit een prop van achteren en laxeermiddel doet niets"
      - "<ik pers|{hij|ze} perst> wel, maar alles blijft bij de uitgang steken, ook met laxeermiddel"
      - "zakjes en zetpillen krijgen die harde bal er niet uit"
  small_hard_stools:
    noun: ["harde maar regelmatige ontlasting"]
    short: ["harde def, om de dag", "lichte obstipatie, wel stoelgang"]
    prose:
      - "{hij|ze} heeft ongeveer om de dag harde ontlasting"
      - "{hij|ze} meldt lichte obstipatie, maar heeft nog wel ontlasting"
    lay:
      - "<ik|{hij|ze}> kan om de dag naar de wc en de ontlasting is hard"
      - "<mijn|{zijn|haar}> stoelgang gaat wat moeilijk, maar het komt altijd wel"
      - "het poepen lukt, maar het zijn harde keuteltjes"
  passing_wind:
    noun: ["het nog kunnen laten van winden"]
    short: ["flatus +", "laat winden"]
    prose:
      - "er is nog flatus"
      - "{hij|ze} laat nog gewoon winden"
    lay:
      - "<ik|{hij|ze}> kan nog gewoon winden laten"
      - "de windjes komen er goed door"
      - "<ik|{hij|ze}> laat nog wel scheten"
  coffee_ground_vomit:
    noun: ["koffiedikbraken"]
    short: ["koffiedikbraken", "oud bloed gebraakt"]
    prose:
      - "{hij|ze} heeft koffiedikachtig materiaal gebraakt"
      - "{hij|ze} braakte donker, verteerd bloed"
    lay:
      - "<ik heb|{hij|ze} heeft> zwart spul overgegeven, net koffiedik"
      - "<ik heb|{hij|ze} heeft> gespuugd en het was bijna zwart en korrelig"
      - "<mijn|{zijn|haar}> braaksel was heel donker, net oud bloed"
  watery_stools_after_antibiotics:
    noun: ["$n keer per dag diarree na antibiotica"]
    short: ["diarree $n dd na AB-kuur", "$n x/dag waterdunne def, recent antibiotica"]
    prose:
      - "{hij|ze} heeft na een antibioticakuur $n keer per dag waterdunne ontlasting"
      - "aansluitend op antibiotica ontstond diarree, $n maal daags"
    lay:
      - "<ik ben|{hij|ze} is> sinds de antibioticakuur $n keer per dag aan de dunne"
      - "<ik heb|{hij|ze} heeft> $n keer per dag diarree, vlak na een kuur antibiotica"
      - "<mijn|{zijn|haar}> stoelgang is net water sinds de antibiotica, $n keer op een dag"
  oozing_nosebleed:
    noun: ["een lichte neusbloeding die ondanks dichtknijpen terugkomt"]
    short: ["epistaxis [re|li], gering, recidief na compressie", "druppelende bloedneus, stopt niet met knijpen"]
    prose:
      - "{hij|ze} heeft een geringe epistaxis die na compressie opnieuw begint"
      - "uit het [rechterneusgat|linkerneusgat] blijft ondanks druk bloed druppelen"
    lay:
      - "<mijn|{zijn|haar}> neus bloedt een beetje en begint weer zodra het knijpen stopt"
      - "er blijft bloed uit <mijn|{zijn|haar}> neus druppen, niet veel, maar dichtdrukken helpt niet"
      - "<ik heb|{hij|ze} heeft> een kleine bloedneus die steeds terugkomt, ook na dichtknijpen"
  cloudy_smelly_urine:
    noun: ["troebele stinkende urine"]
    short: ["urine troebel, riekend", "troebele, sterk ruikende urine"]
    prose:
      - "de urine is troebel en riekt"
      - "{hij|ze} heeft troebele, onwelriekende urine"
    lay:
      - "<mijn|{zijn|haar}> plas is troebel en ruikt heel sterk"
      - "<mijn|{zijn|haar}> urine ziet melkachtig en stinkt"
      - "<mijn|{zijn|haar}> water is niet helder en ruikt vies"
  red_urine_flowing_freely:
    noun: ["bloed in de urine bij vlot plassen", "zichtbare hematurie zonder retentie"]
    short: ["macroscopische hematurie, vlotte mictie", "bloederige urine, geen retentie"]
    prose:
      - "{hij|ze} heeft macroscopische hematurie en plast zonder moeite"
      - "de urine is bloederig bij een ongestoorde mictie"
    lay:
      - "er zit bloed in <mijn|{zijn|haar}> plas, maar het loopt goed door"
      - "<ik plas|{hij|ze} plast> bloedrood, zonder moeite"
      - "er komt bloed mee bij het plassen, al zit er niets verstopt"
  long_standing_night_voids:
    noun: ["al jaren bestaand nachtelijk plassen ($n keer per nacht)"]
    short: ["nycturie $n x, al jaren stabiel", "$n x mictie/nacht, lang bestaand"]
    prose:
      - "{hij|ze} staat al jaren $n keer per nacht op om te plassen"
      - "er is een lang bestaande, stabiele nycturie van $n keer"
    lay:
      - "<ik|{hij|ze}> moet er 's nachts $n keer uit om te plassen, al jaren"
      - "<mijn|{zijn|haar}> blaas maakt <me|{hem|haar}> al tijden $n keer per nacht wakker"
      - "het is al jaren elke nacht $n keer naar het toilet voor een plasje"
  catheter_came_out:
    noun: ["een uitgevallen verblijfskatheter die vervangen moet worden"]
    short: ["CAD uitgevallen, herplaatsen", "verblijfssonde eruit, nieuwe nodig"]
    prose:
      - "de verblijfskatheter is uitgevallen en moet opnieuw worden ingebracht"
      - "{hij|ze} is de blaassonde kwijt waarvan {hij|ze} afhankelijk is"
    lay:
      - "<mijn|{zijn|haar}> katheter is eruit en er moet een nieuwe in"
      - "het slangetje van <mijn|{zijn|haar}> blaas is eruit gevallen en niemand hier kan het terugplaatsen"
      - "<mijn|{zijn|haar}> blaassonde is losgekomen en <ik heb|{hij|ze} heeft> een andere nodig"
  bag_strap_chafes:
    noun: ["een schurend bandje van de urinezak bij een intacte huid"]
    short: ["bandje beenzak schuurt, huid intact", "last van fixatie urinezak, geen wond"]
    prose:
      - "het bandje van de urinezak schuurt over het bovenbeen zonder de huid te beschadigen"
      - "{hij|ze} heeft last van de fixatie van de beenzak, bij een intacte huid"
    lay:
      - "het elastiek van <mijn|{zijn|haar}> urinezak schuurt, maar de huid is niet kapot"
      - "het riempje van <mijn|{zijn|haar}> plaszak zit vervelend, al is er geen wondje"
      - "het bandje van de beenzak laat een afdruk na op <mijn|{zijn|haar}> dij, niets open"
  catheter_drains_clear:
    noun: ["een katheter die heldere urine afvoert"]
    short: ["CAD loopt goed, urine helder", "sonde doorgankelijk, heldere urine"]
    prose:
      - "de katheter voert vlot heldere urine af"
      - "de sonde is doorgankelijk en de urine is helder"
    lay:
      - "de katheter loopt goed en het is helder"
      - "de zak loopt gewoon vol, lichtgeel"
      - "de plas loopt af zoals altijd en ziet er helder uit"
  hot_red_leg_around_ulcer:
    noun: ["zich uitbreidende warme roodheid rond een beenulcus"]
    short: ["uitbreidend warm erytheem rond ulcus cruris [re|li]", "beenulcus, omgeving rood, warm, progressief"]
    prose:
      - "rond het ulcus aan het [rechterbeen|linkerbeen] breidt zich een warm erytheem uit"
      - "de huid rond het ulcus cruris is rood en warm geworden en het gebied groeit"
    lay:
      - "<mijn|{zijn|haar}> been is rood en warm rond de open plek, en het breidt zich uit"
      - "de oude wond aan <mijn|{zijn|haar}> [rechterbeen|linkerbeen] is vurig geworden en de roodheid breidt zich uit"
      - "<ik heb|{hij|ze} heeft> een gloeiende rode vlek die groter wordt rond <mijn|{zijn|haar}> open been"
  very_low_finger_prick:
    noun: ["een zeer lage glucose bij de vingerprik"]
    short: ["glucose zeer laag", "diepe hypo bij vingerprik"]
    prose:
      - "de capillaire glucose is zeer laag"
      - "de meter toont een diepe hypoglykemie"
    lay:
      - "{zijn|haar} suiker is heel diep gezakt"
      - "de suikermeter geeft een zware hypo aan"
      - "we hebben in {zijn|haar} vinger geprikt en de suiker staat veel te laag"
  swallowed_anothers_heart_tablets:
    noun: ["het per ongeluk innemen van andermans hartmedicatie"]
    short: ["medicatiefout: cardiale medicatie van ander ingenomen", "per abuis andermans hartmedicatie gekregen"]
    prose:
      - "{hij|ze} kreeg per vergissing de hartmedicatie van iemand anders"
      - "{hij|ze} nam na verwisseling van pillendozen andermans cardiale medicatie in"
    lay:
      - "<ik heb|{hij|ze} heeft> per ongeluk de hartpillen van iemand anders geslikt"
      - "de pillendozen zijn verwisseld en <ik|{hij|ze}> nam de hartmedicijnen van een ander"
      - "<ik heb|{hij|ze} heeft> pillen voor het hart ingenomen die niet voor <mij|{hem|haar}> waren"
  low_sodium_result:
    noun: ["een natrium van $n mmol/L bij bloedonderzoek"]
    short: ["Na $n in lab", "hyponatriëmie $n"]
    prose:
      - "het bloedonderzoek toont een natrium van $n mmol/L"
      - "het laboratorium meldt een hyponatriëmie van $n mmol/L"
    lay:
      - "het lab belde dat <mijn|{zijn|haar}> natrium $n is"
      - "er zit te weinig zout in <mijn|{zijn|haar}> bloed, de uitslag is $n"
      - "<mijn|{zijn|haar}> natrium is te laag, er staat $n op het blad"
  barely_drinking:
    noun: ["een zeer geringe vochtinname"]
    short: ["minimale vochtintake", "drinkt nauwelijks"]
    prose:
      - "{hij|ze} neemt bijna geen vocht meer in"
      - "de vochtintake is beperkt tot enkele slokjes"
    lay:
      - "<ik drink|{hij|ze} drinkt> bijna niets meer"
      - "<mijn|{zijn|haar}> glas water blijft de hele dag vol staan"
      - "er gaan maar een paar slokjes per dag in"
  dry_tongue_scant_urine:
    noun: ["een droge mond met weinig urine"]
    short: ["droge slijmvliezen, weinig diurese", "droge tong, plast weinig"]
    prose:
      - "de slijmvliezen zijn droog en de diurese is verminderd"
      - "{hij|ze} heeft een droge tong en plast weinig"
    lay:
      - "<mijn|{zijn|haar}> mond is kurkdroog en <ik plas|{hij|ze} plast> heel weinig"
      - "<mijn|{zijn|haar}> tong is net leer en er komt weinig urine"
      - "<ik|{hij|ze}> moet veel minder plassen en <mijn|{zijn|haar}> lippen zijn uitgedroogd"
  tender_arm_after_flu_jab:
    noun: ["een wat gevoelige arm na de griepprik"]
    short: ["lichte pijn prikplaats na griepvaccin", "bovenarm [re|li] gevoelig na griepprik"]
    prose:
      - "{hij|ze} meldt lichte pijn op de injectieplaats van het griepvaccin"
      - "de [rechterarm|linkerarm] is wat gevoelig waar de griepprik is gezet"
    lay:
      - "<mijn|{zijn|haar}> arm doet een beetje zeer op de plek van de griepprik"
      - "<mijn|{zijn|haar}> [rechterarm|linkerarm] is wat stijf en beurs sinds de griepspuit"
      - "de plek van het griepvaccin is gevoelig als je erop drukt"
  recurring_forearm_bruises:
    noun: ["al jaren terugkerende blauwe plekjes op de onderarmen"]
    short: ["kleine hematomen onderarmen, dunne huid, al jaren", "lang bestaande recidiverende ecchymosen, alleen onderarmen"]
    prose:
      - "{hij|ze} heeft al jaren kleine bloeduitstortingen, uitsluitend op de onderarmen"
      - "de dunne huid van de onderarmen verkleurt sinds lang bij de minste aanraking"
    lay:
      - "<ik heb|{hij|ze} heeft> al jaren blauwe plekjes op de onderarmen die komen en gaan"
      - "<mijn|{zijn|haar}> onderarmen worden van niets al blauw, nergens anders, en dat is al tijden zo"
      - "het kleinste tikje geeft al jaren een blauwe plek op het dunne vel van <mijn|{zijn|haar}> onderarmen"
  dry_itchy_shins:
    noun: ["een droge jeukende huid op de onderbenen"]
    short: ["droge jeukende huid onderbenen", "xerosis + pruritus schenen"]
    prose:
      - "{hij|ze} heeft een droge, jeukende huid aan beide onderbenen"
      - "de huid van de schenen is droog, schilfert en jeukt"
    lay:
      - "de huid van <mijn|{zijn|haar}> benen is heel droog en jeukt"
      - "<mijn|{zijn|haar}> schenen schilferen en kriebelen"
      - "<ik|{hij|ze}> zit steeds aan <mijn|{zijn|haar}> benen te krabben, het vel is net perkament"
  wax_behind_hearing_aid:
    noun: ["een door oorsmeer verstopt oor met hoortoestel"]
    short: ["oor [re|li] dicht door cerumen, hoortoestel", "cerumen achter hoorapparaat, hoort minder"]
    prose:
      - "{hij|ze} hoort minder met het hoortoestel doordat het oor vol cerumen zit"
      - "cerumen sluit het [rechteroor|linkeroor] af en vervuilt het hoortoestel"
    lay:
      - "<mijn|{zijn|haar}> oor zit dicht en het hoorapparaat komt er vol smeer uit"
      - "<ik hoor|{hij|ze} hoort> minder met <mijn|{zijn|haar}> toestel, het oor zit vol oorsmeer"
      - "<mijn|{zijn|haar}> gehoorapparaat fluit omdat het [rechteroor|linkeroor] dichtzit met smeer"
  denture_rubs:
    noun: ["een kunstgebit dat het tandvlees irriteert"]
    short: ["drukplek onder gebitsprothese", "kunstgebit schuurt"]
    prose:
      - "de gebitsprothese schuurt en irriteert het tandvlees"
      - "{hij|ze} heeft een gevoelige drukplek onder de prothese"
    lay:
      - "<mijn|{zijn|haar}> kunstgebit schuurt over het tandvlees"
      - "<ik heb|{hij|ze} heeft> een zeer plekje onder <mijn|{zijn|haar}> gebit"
      - "<mijn|{zijn|haar}> valse tanden zitten los en irriteren het tandvlees"
  thumb_base_ache:
    noun: ["lang bestaande pijn aan de duimbasis bij gebruik"]
    short: ["chronische belastingspijn duimbasis [re|li]", "al lang pijn duim [rechts|links] bij knijpen"]
    prose:
      - "{hij|ze} beschrijft lang bestaande mechanische pijn aan de basis van de [rechterduim|linkerduim]"
      - "de duimbasis is sinds lang pijnlijk bij het grijpen"
    lay:
      - "de onderkant van <mijn|{zijn|haar}> duim doet zeer bij het openen van potten, dat is niets nieuws"
      - "<mijn|{zijn|haar}> [rechterduim|linkerduim] doet al lang pijn bij het omdraaien van een sleutel"
      - "<ik heb|{hij|ze} heeft> al heel lang pijn in de duim zodra <ik|{hij|ze}> iets <vastknijp|vastknijpt>"
  eyes_water_outdoors:
    noun: ["tranende ogen in de buitenlucht"]
    short: ["epifora bdz bij wind", "traanogen buiten"]
    prose:
      - "{hij|ze} heeft buiten last van beiderzijds tranende ogen"
      - "beide ogen tranen bij wind en kou"
    lay:
      - "<mijn|{zijn|haar}> ogen tranen zodra <ik|{hij|ze}> buiten <kom|komt>"
      - "bij het minste windje beginnen <mijn|{zijn|haar}> ogen te tranen"
      - "<ik ben|{hij|ze} is> buiten steeds <mijn|{zijn|haar}> waterige ogen aan het deppen"
  thick_yellow_toenails:
    noun: ["dikke gele teennagels"]
    short: ["teennagels verdikt, geel", "dystrofische gele teennagels"]
    prose:
      - "de teennagels zijn verdikt en geel verkleurd"
      - "{hij|ze} heeft vergeelde teennagels die te dik zijn om te knippen"
    lay:
      - "<mijn|{zijn|haar}> teennagels zijn dik en geel geworden"
      - "<ik heb|{hij|ze} heeft> van die gele kalknagels aan de tenen"
      - "de schaar komt niet meer door <mijn|{zijn|haar}> dikke gele teennagels"
  care_home_resident:
    noun: ["verblijf in een verpleeghuis"]
    short: ["woont in verpleeghuis", "verblijft in WZC"]
    prose:
      - "{hij|ze} woont in een verpleeghuis"
      - "{hij|ze} verblijft in een woonzorgcentrum"
    lay:
      - "<ik woon|{hij|ze} woont> in een verzorgingshuis"
      - "<ik|{hij|ze}> zit in het rusthuis"
      - "<ik verblijf|{hij|ze} verblijft> in een woonzorgcentrum"
  home_help:
    noun: ["thuiszorg"]
    short: ["thuiswonend met thuiszorg", "gezinshulp aan huis"]
    prose:
      - "{hij|ze} woont thuis met thuiszorg"
      - "{hij|ze} krijgt hulp aan huis"
    lay:
      - "<ik heb|{hij|ze} heeft> thuiszorg"
      - "er komt iemand bij <mij|{hem|haar}> thuis helpen"
      - "<ik krijg|{hij|ze} krijgt> gezinshulp aan huis"
  walks_with_stick:
    noun: ["het gebruik van een wandelstok"]
    short: ["loopt met stok", "mobiel met wandelstok"]
    prose:
      - "{hij|ze} loopt gewoonlijk met een stok"
      - "{hij|ze} gebruikt dagelijks een wandelstok"
    lay:
      - "<ik loop|{hij|ze} loopt> normaal met een stok"
      - "<ik ga|{hij|ze} gaat> nooit zonder wandelstok de deur uit"
      - "<ik heb|{hij|ze} heeft> een stok om te stappen"
  many_daily_medicines:
    noun: ["$n geneesmiddelen per dag"]
    short: ["polyfarmacie ($n middelen)", "$n vaste medicijnen"]
    prose:
      - "{hij|ze} gebruikt $n vaste geneesmiddelen"
      - "de medicatielijst telt $n middelen"
    lay:
      - "<ik slik|{hij|ze} slikt> $n verschillende medicijnen"
      - "<ik neem|{hij|ze} neemt> $n soorten pillen per dag"
      - "er staan $n medicijnen op <mijn|{zijn|haar}> lijst"
  parkinson_disease:
    noun: ["de ziekte van Parkinson"]
    short: ["M. Parkinson", "parkinson"]
    prose:
      - "{hij|ze} is bekend met de ziekte van Parkinson"
      - "{hij|ze} wordt behandeld voor parkinson"
    lay:
      - "<ik heb|{hij|ze} heeft> parkinson"
      - "<ik ben|{hij|ze} is> onder behandeling voor parkinson"
      - "<ik heb|{hij|ze} heeft> de ziekte van Parkinson"
  stroke_years_ago:
    noun: ["een CVA in het verleden"]
    short: ["oud CVA", "CVA jaren geleden"]
    prose:
      - "{hij|ze} heeft een oud CVA in de voorgeschiedenis"
      - "{hij|ze} maakte jaren geleden een CVA door"
    lay:
      - "<ik heb|{hij|ze} heeft> jaren geleden een beroerte gehad"
      - "<ik heb|{hij|ze} heeft> lang geleden een attaque gehad"
      - "<ik ben|{hij|ze} is> jaren terug door een beroerte getroffen"
  tight_aortic_valve:
    noun: ["een ernstige aortaklepstenose"]
    short: ["ernstige AoS", "ernstige aortaklepstenose"]
    prose:
      - "{hij|ze} is bekend met een ernstige aortaklepstenose"
      - "{hij|ze} wordt gevolgd voor een sterk vernauwde aortaklep"
    lay:
      - "<ik heb|{hij|ze} heeft> een sterk vernauwde hartklep"
      - "<mijn|{zijn|haar}> cardioloog zegt dat de aortaklep bijna niet meer opengaat"
      - "<mijn|{zijn|haar}> aortaklep is ernstig vernauwd"
  large_prostate:
    noun: ["een vergrote prostaat"]
    short: ["BPH", "prostaathypertrofie"]
    prose:
      - "hij is bekend met benigne prostaathyperplasie"
      - "hij heeft een goedaardige prostaatvergroting"
    lay:
      - "<ik heb|{hij|ze} heeft> een vergrote prostaat"
      - "<mijn|{zijn|haar}> prostaat is te groot"
      - "<ik heb|{hij|ze} heeft> een dikke prostaat, goedaardig"
  long_term_catheter:
    noun: ["een verblijfskatheter"]
    short: ["chronisch CAD", "verblijfssonde"]
    prose:
      - "{hij|ze} heeft een verblijfskatheter"
      - "{hij|ze} draagt langdurig een blaassonde"
    lay:
      - "<ik heb|{hij|ze} heeft> een vaste katheter"
      - "<ik leef|{hij|ze} leeft> met een slangetje in de blaas"
      - "<ik heb|{hij|ze} heeft> altijd een blaassonde in"
  on_gliclazide:
    noun: ["diabetes behandeld met gliclazide"]
    short: ["DM2 wv gliclazide", "diabetes met SU-derivaat"]
    prose:
      - "{hij|ze} gebruikt gliclazide voor diabetes"
      - "de diabetes wordt behandeld met een sulfonylureumderivaat"
    lay:
      - "{hij|ze} slikt gliclazide voor de suikerziekte"
      - "{hij|ze} heeft suiker en neemt Diamicron"
      - "{zijn|haar} diabetes wordt behandeld met gliclazide"
  on_water_tablet:
    noun: ["het gebruik van een diureticum"]
    short: ["gebruikt diureticum", "chronisch diureticagebruik"]
    prose:
      - "{hij|ze} gebruikt een diureticum"
      - "op de medicatielijst staat een diureticum"
    lay:
      - "<ik slik|{hij|ze} slikt> plaspillen"
      - "<ik neem|{hij|ze} neemt> een waterafdrijver"
      - "<ik gebruik|{hij|ze} gebruikt> plastabletten"
  on_amlodipine:
    noun: ["hypertensie behandeld met amlodipine"]
    short: ["hypertensie wv amlodipine", "AHT onder amlodipine"]
    prose:
      - "{hij|ze} gebruikt amlodipine voor hypertensie"
      - "de hypertensie wordt behandeld met amlodipine"
    lay:
      - "<ik slik|{hij|ze} slikt> amlodipine voor de bloeddruk"
      - "<ik neem|{hij|ze} neemt> Amlor tegen hoge bloeddruk"
      - "<mijn|{zijn|haar}> bloeddrukpil is amlodipine"
  on_iron:
    noun: ["het gebruik van ijzertabletten"]
    short: ["orale ijzersuppletie", "gebruikt ijzertabletten"]
    prose:
      - "{hij|ze} gebruikt ijzertabletten"
      - "{hij|ze} krijgt ijzersuppletie"
    lay:
      - "<ik slik|{hij|ze} slikt> staalpillen"
      - "<ik neem|{hij|ze} neemt> ijzertabletten"
      - "de dokter heeft <me|{hem|haar}> ijzer voorgeschreven"

presentations:
  wake_up_stroke_in_elder:
    reason: "Halfzijdig krachtsverlies bij het ontwaken doet een beroerte vrezen, die mogelijk nog te behandelen is."
    action: "Laat liggen, geef niets via de mond en meet de glucose. Noteer wanneer alles voor het laatst normaal was en waarschuw het stroketeam."
    diagnosis: "een beroerte"
  tia_with_passing_facial_droop:
    reason: "Een scheve mond met onduidelijke spraak past, ook na herstel, bij een TIA met een hoog risico op een vroege beroerte."
    action: "Noteer tijdstip en duur, en regel neurologische beoordeling met beeldvorming. Geef niet op eigen initiatief aspirine."
    diagnosis: "een TIA"
  physio_renewal_after_old_stroke:
    reason: "De vraag gaat over revalidatie van een oud, onveranderd restverschijnsel, zonder nieuwe uitval."
    action: "Vraag de huisarts om de verlenging en blijf oefenen. Sla alarm bij nieuw krachtsverlies of spraakproblemen."
    diagnosis: "restspasticiteit"
  effort_syncope_in_aortic_stenosis:
    reason: "Een wegraking bij inspanning met een ernstige aortaklepstenose doet een cardiale oorzaak met risico op plotse dood vrezen."
    action: "Laat liggen en sta geen inspanning toe. Maak een ecg, bewaak het ritme en vermijd nitraten."
    diagnosis: "een syncope door aortaklepstenose"
  after_meal_near_faint_in_elder:
    reason: "Een herstelde bijna-wegraking na de maaltijd past bij een bloeddrukdaling, maar vraagt op deze leeftijd een ecg en onderzoek."
    action: "Maak een ecg en meet de glucose en de bloeddruk liggend en staand. Help bij het opstaan en kijk de medicatie na."
    diagnosis: "postprandiale hypotensie"
  rest_chest_pressure_in_very_old:
    reason: "Aanhoudende druk op de borst in rust doet op deze leeftijd een acuut coronair syndroom vrezen."
    action: "Laat halfzittend rusten en niet lopen. Maak een ecg en houd een defibrillator bij de hand."
    diagnosis: "een hartinfarct"
  leg_oedema_with_weight_gain_in_elder:
    reason: "Dikke enkels en snelle gewichtstoename bij hartfalen passen bij beginnende overvulling, waarvoor onderzoek nodig is."
    action: "Regel een ecg en bloedonderzoek en pas plaspillen niet zelf aan. Sla alarm bij kortademigheid in rust."
    diagnosis: "gedecompenseerd hartfalen"
  evening_ankle_swelling_on_amlodipine:
    reason: "Enkelzwelling die 's nachts wegtrekt, zonder kortademigheid, past bij een onschuldige bijwerking van amlodipine."
    action: "Leg de benen hoog en overleg met de huisarts zonder de tabletten te stoppen. Kom terug bij kortademigheid of een pijnlijke kuit."
    diagnosis: "oedeem door amlodipine"
  one_missed_pressure_tablet_in_elder:
    reason: "Eén vergeten bloeddruktablet zonder klachten vraagt alleen om advies."
    action: "Neem de volgende dosis op het gewone uur en verdubbel niet. Sla alarm bij hevige hoofdpijn, pijn op de borst of halfzijdige zwakte."
    diagnosis: "een gewone vergeten dosis"
  copd_flare_with_drowsiness_in_elder:
    reason: "Sufheid met toenemende kortademigheid bij COPD doet koolzuurstapeling en uitputting van de ademhaling vrezen."
    action: "Zet rechtop, doseer zuurstof voorzichtig en geef geen kalmerende middelen. Bepaal een bloedgas en bereid niet-invasieve beademing voor."
    diagnosis: "hypercapnisch respiratoir falen"
  aspiration_with_hypoxia_in_frail_elder:
    reason: "Rochelend hoesten met verslikken en een zeer lage saturatie doet een ernstige aspiratiepneumonie vrezen."
    action: "Zet rechtop, geef zuurstof en geef geen eten of drinken. Houd eventuele behandelafspraken bij de hand."
    diagnosis: "een aspiratiepneumonie"
  febrile_chest_infection_in_lucid_elder:
    reason: "Hoesten met koorts kan op deze leeftijd op een longontsteking wijzen, ook bij een helder bewustzijn en normale saturatie."
    action: "Regel longonderzoek, een thoraxfoto en bloedonderzoek, en laat drinken. Sla alarm bij verwardheid of benauwdheid."
    diagnosis: "een longontsteking"
  head_cold_with_cough_in_fit_elder:
    reason: "Hoesten en een loopneus met normale eetlust, temperatuur en saturatie passen bij een gewone verkoudheid."
    action: "Spoel de neus, drink voldoende en vermijd versuffende hoestdrank. Kom terug bij koorts, kortademigheid of verwardheid."
    diagnosis: "een verkoudheid"
  blocked_tracheostomy_in_elder:
    reason: "Een verstopte tracheacanule met ademnood kan binnen minuten tot verstikking leiden."
    action: "Verwijder spreekklep en binnencanule, zuig uit en geef zuurstof op gezicht en hals. Laat de canule verwijderen als er nog geen lucht passeert."
    diagnosis: "een canuleobstructie"
  long_term_catheter_fallen_out:
    reason: "Een uitgevallen verblijfskatheter moet vervangen worden voordat urineretentie ontstaat."
    action: "Breng de oude katheter niet opnieuw in, maar bewaar hem om de ballon na te kijken. Laat een nieuwe plaatsen en meld pijn, bloed of koorts."
    diagnosis: "een uitgevallen blaaskatheter"
  chafing_leg_bag_strap:
    reason: "De katheter werkt en de huid is heel, zodat het alleen om ongemak lijkt te gaan."
    action: "Maak het bandje losser, bescherm de huid en wissel van been. Kom terug bij een wond, koorts of een katheter die niet meer loopt."
    diagnosis: "irritatie door wrijving"
  unwitnessed_fall_with_head_bruise_on_doac:
    reason: "Een klap op het hoofd bij antistolling doet een bloeding in de schedel vrezen, ook zonder klachten."
    action: "Beperk nekbewegingen, bewaak het bewustzijn en regel een CT-scan. Noteer de laatste dosis antistolling en geef de volgende pas na medisch advies."
    diagnosis: "een subduraal hematoom"
  long_lie_with_dark_urine:
    reason: "Urenlang op de grond liggen met bruine urine doet spierafbraak vrezen, met kans op nierfalen en een te hoog kalium."
    action: "Houd warm en zet niet overeind. Maak een ecg, start een infuus en zoek naar breuken en de oorzaak van de val."
    diagnosis: "rabdomyolyse"
  pubic_ramus_fracture_after_indoor_trip:
    reason: "Liespijn na een val kan op een bekken- of heupbreuk wijzen, ook als enkele passen nog lukken."
    action: "Vermijd belasten, bestrijd de pijn en maak een röntgenfoto van bekken en heup. Meld bleekheid of flauwte."
    diagnosis: "een schaambeenbreuk"
  humeral_neck_fracture_in_elder:
    reason: "Een schouder die na een val te pijnlijk is om de arm te heffen, kan gebroken zijn en vraagt een röntgenfoto."
    action: "Leg de arm in een draagdoek, verwijder ringen en bestrijd de pijn. Controleer warmte en gevoel van de hand."
    diagnosis: "een subcapitale humerusfractuur"
  walking_frame_request_without_fall:
    reason: "Het gaat om een vraag naar een loophulpmiddel, zonder gemelde acute klacht."
    action: "Ga naar de huisarts voor het voorschrift en een evenwichtsonderzoek. Kom eerder na een val of als het lopen plots achteruitgaat."
    diagnosis: "een loopstoornis door ouderdom"
  dislocated_hip_prosthesis_in_agony:
    reason: "Een kunstheup die uit de kom lijkt, met ondraaglijke pijn, vraagt pijnstilling en repositie die niet kunnen wachten."
    action: "Ondersteun het been zonder eraan te trekken en houd nuchter. Behandel de pijn en controleer pulsaties en gevoel van de voet."
    diagnosis: "een luxatie van de heupprothese"
  pretibial_skin_tear_in_elder:
    reason: "Een huidlap op het scheenbeen moet gereinigd en teruggelegd worden om niet af te sterven."
    action: "Spoel, behoud de lap, dek af met niet-klevend verband en leg het been hoog. Controleer de tetanusvaccinatie."
    diagnosis: "een pretibiale lapwond"
  sudden_severe_belly_pain_in_elder:
    reason: "Plotse hevige buikpijn doet op deze leeftijd een perforatie, darmischemie of een gescheurd aneurysma vrezen."
    action: "Laat liggen en houd nuchter. Prik een infuus, behandel de pijn en regel een CT-scan en chirurgische beoordeling."
    diagnosis: "darmischemie"
  moderate_low_belly_ache_in_elder:
    reason: "Aanhoudende onderbuikpijn vraagt op deze leeftijd, ook als ze matig is, om onderzoek en vaak beeldvorming."
    action: "Regel buik-, urine- en bloedonderzoek en vermijd ontstekingsremmers. Sla alarm bij hevige pijn of flauwte."
    diagnosis: "diverticulitis"
  obstruction_with_faecal_vomiting_in_elder:
    reason: "Uitblijven van ontlasting en winden met fecaal braken past bij een gevorderde darmafsluiting, met kans op aspiratie en perforatie."
    action: "Zet rechtop, houd nuchter en geef geen laxeermiddel. Regel een infuus, een maagsonde en chirurgische beoordeling."
    diagnosis: "een ileus"
  faecal_impaction_in_elder:
    reason: "Ontlasting die ondanks laxeermiddelen dagenlang vastzit, past bij een impactie die verwijderd moet worden."
    action: "Regel een rectaal toucher en een klysma, en controleer op een volle blaas. Sla alarm bij braken of een sterk opgezette buik."
    diagnosis: "fecale impactie"
  hard_stools_on_iron_in_elder:
    reason: "Harde ontlasting die wel blijft komen, past bij gewone verstopping door ijzer."
    action: "Drink voldoende, beweeg, eet vezels en vraag advies over een mild laxeermiddel. Kom terug bij braken, pijn of uitblijvende winden."
    diagnosis: "obstipatie door ijzer"
  coffee_ground_vomiting_in_elder:
    reason: "Zwart braaksel past bij een hoge maag-darmbloeding, die op deze leeftijd plots kan verergeren."
    action: "Leg op de zij, houd nuchter en geef geen aspirine, ontstekingsremmer of antistolling. Prik een infuus en bepaal hemoglobine en bloedgroep."
    diagnosis: "een bloedende maagzweer"
  diarrhoea_after_antibiotics_in_elder:
    reason: "Frequente diarree na antibiotica kan op deze leeftijd op een darminfectie wijzen en tot uitdroging leiden."
    action: "Laat drinken, was de handen met zeep en vermijd diarreeremmers. Regel bloed- en ontlastingsonderzoek."
    diagnosis: "een Clostridioides difficile-infectie"
  oozing_nosebleed_in_elder:
    reason: "Een lichte neusbloeding die met dichtknijpen niet stopt, vraagt een plaatselijke behandeling."
    action: "Laat voorovergebogen zitten en knijp de neus dicht tot aanstippen of tamponneren mogelijk is. Meld flauwte of fors bloedverlies."
    diagnosis: "een voorste neusbloeding"
  febrile_delirium_with_foul_urine:
    reason: "Nieuwe verwardheid met koorts doet een sepsis vrezen, hier mogelijk vanuit de urinewegen."
    action: "Blijf erbij en meet bloeddruk en glucose. Neem bloed- en urinekweken af zonder de antibiotica uit te stellen."
    diagnosis: "een urosepsis"
  urine_infection_in_lucid_elder:
    reason: "Branderig plassen met troebele urine zonder koorts past bij een blaasontsteking, waarvoor op deze leeftijd urineonderzoek nodig is."
    action: "Vang urine op vóór antibiotica en laat drinken. Sla alarm bij koorts, flankpijn of verwardheid."
    diagnosis: "een blaasontsteking"
  red_urine_on_warfarin_in_elder:
    reason: "Bloed in de urine bij antistolling vraagt, ook als het plassen vlot gaat, om controle van stolling en hemoglobine."
    action: "Controleer INR, bloedbeeld en urine vóór de volgende dosis. Sla alarm bij stolsels, niet kunnen plassen of flauwte."
    diagnosis: "doorgeschoten antistolling"
  long_standing_nocturia_in_elder:
    reason: "Nachtelijk plassen dat al jaren bestaat, hoort bij een geplande afspraak."
    action: "Drink 's avonds minder, verlicht de weg naar het toilet en houd een plasdagboek bij. Kom terug bij branderigheid, bloed of niet kunnen plassen."
    diagnosis: "nycturie door ouderdom"
  cellulitis_around_leg_ulcer_in_elder:
    reason: "Warme roodheid die zich rond een ulcus uitbreidt, past bij een huidinfectie waarvoor onderzoek en antibiotica nodig zijn."
    action: "Teken de roodheid af, leg het been hoog en vermijd ontstekingsremmers. Sla alarm bij hevige pijn, blaren of verwardheid."
    diagnosis: "wondroos"
  thickened_toenails_in_elder:
    reason: "Dikke gele teennagels passen bij een schimmel of veroudering van de nagel en zijn niet dringend."
    action: "Maak een afspraak bij een medisch pedicure en houd de voeten droog. Kom terug bij roodheid, pus of een wondje."
    diagnosis: "een schimmelnagel"
  sulfonylurea_hypoglycaemia_in_elder:
    reason: "Een lage glucose met sufheid bij gliclazide bedreigt de hersenen en kan urenlang terugkeren."
    action: "Leg op de zij en laat niets slikken. Laat glucose inspuiten, stop de gliclazide en bewaak de glucose in het ziekenhuis."
    diagnosis: "een hypoglykemie door gliclazide"
  wrong_heart_tablets_with_hypotension:
    reason: "Een zeer lage bloeddruk na inname van hartmedicatie doet een vergiftiging vrezen die nog kan verergeren."
    action: "Laat liggen met de benen omhoog, wek geen braken op en verzamel de verpakkingen. Maak een ecg, start een infuus en overleg met het antigifcentrum."
    diagnosis: "een vergiftiging met hartmedicatie"
  low_sodium_on_diuretic_in_lucid_elder:
    reason: "Een duidelijk verlaagd natrium bij een diureticum vraagt, ook bij een helder bewustzijn, om controle en herziening van de medicatie."
    action: "Herhaal de elektrolyten en vraag medisch advies vóór de volgende plaspil. Sla alarm bij verwardheid, braken of stuipen."
    diagnosis: "hyponatriëmie door diuretica"
  poor_intake_with_dehydration_in_elder:
    reason: "Een droge mond en weinig urine passen bij uitdroging, die ondanks een normaal bewustzijn en normale bloeddruk onderzoek vraagt."
    action: "Bied vaak kleine slokjes aan, controleer de nierfunctie en zoek de oorzaak. Sla alarm bij sufheid of flauwte."
    diagnosis: "uitdroging"
  sore_arm_after_flu_vaccine_in_elder:
    reason: "Lichte pijn op de prikplaats is een gewone, voorbijgaande reactie op het vaccin."
    action: "Koel de plek en blijf de arm bewegen. Kom terug bij uitbreidende roodheid of koorts."
    diagnosis: "een plaatselijke vaccinreactie"
  thin_skin_bruises_on_forearms:
    reason: "Blauwe plekjes die al jaren alleen op de onderarmen voorkomen, passen bij een broze ouderdomshuid."
    action: "Vet de huid in en draag lange mouwen. Kom terug bij blauwe plekken elders of bij bloedingen."
    diagnosis: "ouderdomspurpura"
  dry_skin_itch_in_elder:
    reason: "Droge, jeukende onderbenen passen bij de gewone droge huid van de oudere leeftijd."
    action: "Smeer dagelijks een vette crème en vermijd heet water. Kom terug bij blaren, warme roodheid of een gele huid."
    diagnosis: "een droge huid"
  earwax_with_hearing_aid:
    reason: "Een oor vol smeer achter een hoortoestel past bij een gewone oorsmeerprop."
    action: "Reinig het oorstukje, gebruik geen wattenstaafjes en laat het oor nakijken. Kom eerder bij pijn, een loopoor of plotse doofheid."
    diagnosis: "een oorsmeerprop"
  rubbing_denture_in_elder:
    reason: "Geïrriteerd tandvlees onder een kunstgebit past bij een slechte pasvorm."
    action: "Laat het gebit 's nachts uit, spoel de mond en ga naar de tandarts. Kom terug bij zwelling, koorts of een plek die na twee weken niet geneest."
    diagnosis: "een drukplek van de prothese"
  thumb_osteoarthritis_in_elder:
    reason: "Lang bestaande duimpijn bij gebruik past bij artrose en is niet dringend."
    action: "Ontzie de duim en vraag de huisarts naar een spalk. Kom terug als het gewricht rood, warm of dik wordt."
    diagnosis: "duimbasisartrose"
  watery_eyes_outdoors_in_elder:
    reason: "Tranen van beide ogen in de buitenlucht past bij droge ogen of slappe oogleden."
    action: "Probeer kunsttranen en een bril tegen de wind. Laat snel kijken bij een rood oog, pijn of slechter zien."
    diagnosis: "het droge-ogensyndroom"
