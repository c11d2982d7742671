# Dutch phrases for infections, travel, skin complaints and allergies.

signs:
  hives_after_nuts:
    noun: ["uitgebreide galbulten na het eten van noten"]
    short: ["gegeneraliseerde urticaria na eten noten", "galbulten hele lichaam na noten"]
    prose:
      - "{hij|ze} kreeg gegeneraliseerde urticaria na het eten van noten"
      - "na een gerecht met noten ontstonden kwaddels op romp en ledematen"
    lay:
      - "<ik heb|{hij|ze} heeft> iets met noten gegeten en zit nu onder de galbulten"
      - "<ik heb|{hij|ze} heeft> overal netelroos na een handje cashewnoten"
      - "<mijn|{zijn|haar}> hele lijf staat vol met een soort brandnetelbulten na het eten van een koek met noten"
  hives_on_antibiotic:
    noun: ["uitgebreide galbulten na inname van een antibioticum"]
    short: ["diffuse urticaria na gift AB", "galbulten hele lichaam na inname antibioticum"]
    prose:
      - "na inname van een antibioticum ontstond diffuse urticaria"
      - "{hij|ze} heeft kwaddels over het hele lichaam sinds een dosis antibiotica"
    lay:
      - "<ik|{hij|ze}> zit van top tot teen onder de galbulten na <mijn|{zijn|haar}> antibiotica"
      - "<ik heb|{hij|ze} heeft> een antibioticum ingenomen en <heb|heeft> nu overal dikke rode bulten"
      - "<mijn|{zijn|haar}> huid staat helemaal vol netelroos sinds de antibiotica"
  whistling_breath:
    noun: ["een piepende en moeizame ademhaling"]
    short: ["dyspnoe + piepen", "benauwd, hoorbare wheezing"]
    prose: ["{hij|ze} is kortademig met een hoorbaar piepend exspirium", "de ademhaling is moeizaam en piepend"]
    lay:
      - "<ik|{hij|ze}> <piep|piept> en <krijg|krijgt> te weinig lucht"
      - "<ik ben|{hij|ze} is> benauwd en het fluit in <mijn|{zijn|haar}> borst"
      - "ademen gaat moeilijk en met een piepend geluid"
  throat_and_breathing_clear:
    noun: ["een normale ademhaling zonder zwelling van de keel"]
    short: ["geen zwelling keel, geen dyspnoe", "geen farynxoedeem, ademt normaal"]
    prose: ["er is geen zwelling van de keel en geen dyspnoe", "{hij|ze} ademt rustig, zonder oedeem van de farynx"]
    lay:
      - "<mijn|{zijn|haar}> keel is niet gezwollen en ademen gaat prima"
      - "<ik heb|{hij|ze} heeft> geen dikke keel en <ben|is> niet benauwd"
      - "het ademen gaat gewoon en in de keel is niets opgezet"
  adrenaline_pen_used:
    noun: ["een allergische reactie met dichtzittende keel die afnam na een adrenalinepen"]
    short:
      - "allergische reactie met dichte keel, EpiPen gezet, nu beter"
      - "adrenaline-auto-injector gebruikt bij allergische reactie + dichtzittende keel, opgeknapt"
    prose:
      - "{hij|ze} had {zijn|haar} adrenalinepen nodig voor een allergische reactie met een dichtzittende keel en voelt zich nu beter"
      - "een allergische reactie met een dichtzittende keel is afgenomen na gebruik van de auto-injector"
    lay:
      - "<ik|{hij|ze}> kreeg een allergische reactie waarbij <mijn|{zijn|haar}> keel dichtging, maar de EpiPen heeft geholpen"
      - "<ik|{hij|ze}> moest <mijn|{zijn|haar}> adrenalinepen gebruiken omdat <mijn|{zijn|haar}> keel dichtkneep door een allergie, en nu gaat het beter"
      - "<mijn|{zijn|haar}> allergie sloeg op <mijn|{zijn|haar}> keel, maar sinds de prik met adrenaline is het gezakt"
  tongue_swelling_after_seafood:
    noun: ["een toenemende zwelling van de tong na het eten van schaaldieren"]
    short: ["progressieve tongzwelling na schaaldieren", "tongoedeem na zeevruchten, neemt toe"]
    prose:
      - "{zijn|haar} tong zwelt steeds verder op sinds het eten van schaaldieren"
      - "er is progressief oedeem van de tong na een maaltijd met zeevruchten"
    lay:
      - "<mijn|{zijn|haar}> tong wordt steeds dikker na het eten van garnalen"
      - "<ik heb|{hij|ze} heeft> scampi gegeten en nu blijft <mijn|{zijn|haar}> tong maar opzwellen"
      - "<mijn|{zijn|haar}> tong zet na een bord zeevruchten zo op dat er steeds minder plaats is in <mijn|{zijn|haar}> mond"
  few_weals_now_gone:
    noun: ["enkele inmiddels verdwenen galbulten op één arm"]
    short: ["enkele kwaddels op één arm, nu weg", "lokale urticaria arm, volledig verdwenen"]
    prose:
      - "{hij|ze} had enkele kwaddels op één arm, die volledig zijn weggetrokken"
      - "een klein plekje urticaria op de arm is restloos verdwenen"
    lay:
      - "<ik|{hij|ze}> had een paar bultjes als van brandnetels op één arm, maar die zijn weg"
      - "er kwamen wat galbultjes op <mijn|{zijn|haar}> arm en die verdwenen weer"
      - "<ik|{hij|ze}> had een plekje netelroos op de arm en nu is er niets meer te zien"
  pollen_sneezing:
    noun: ["niezen en een loopneus bij pollen"]
    short: ["niesbuien + waterige rinorroe bij pollen", "loopneus, niezen bij pollencontact"]
    prose:
      - "{hij|ze} heeft niesbuien en een waterige loopneus bij blootstelling aan pollen"
      - "stuifmeel lokt niezen en rinorroe uit"
    lay:
      - "<ik|{hij|ze}> <blijf|blijft> maar niezen en <mijn|{zijn|haar}> neus loopt door de pollen"
      - "<ik heb|{hij|ze} heeft> niesbuien en een loopneus van al dat stuifmeel"
      - "<mijn|{zijn|haar}> neus loopt als een kraan en het niezen begint zodra er pollen zijn"
  itchy_watery_eyes:
    noun: ["jeukende tranende ogen"]
    short: ["jeuk + tranen beide ogen", "jeukende, waterige ogen bdz"]
    prose: ["beide ogen jeuken en tranen", "{hij|ze} meldt jeuk aan de ogen met tranenvloed"]
    lay:
      - "<mijn|{zijn|haar}> ogen jeuken en tranen"
      - "<ik heb|{hij|ze} heeft> kriebelende, waterige ogen"
      - "<ik|{hij|ze}> <wrijf|wrijft> steeds in <mijn|{zijn|haar}> tranende ogen van de jeuk"
  antihistamine_taken:
    noun: ["een al ingenomen antihistaminicum"]
    short: ["antihistaminicum ingenomen", "reeds antihistaminicum p.o. gehad"]
    prose: ["{hij|ze} heeft al een antihistaminicum ingenomen", "er is al een oraal antihistaminicum gebruikt"]
    lay:
      - "<ik heb|{hij|ze} heeft> een allergiepilletje genomen"
      - "<ik heb|{hij|ze} heeft> al iets tegen allergie ingenomen"
      - "<ik heb|{hij|ze} heeft> al cetirizine gehad"
  known_food_allergy:
    noun: ["een bekende voedselallergie"]
    short: ["voedselallergie", "bekende voedingsallergie"]
    prose: ["{hij|ze} is bekend met een voedselallergie", "in het dossier staat een voedselallergie"]
    lay:
      - "<ik heb|{hij|ze} heeft> een voedselallergie"
      - "<ik ben|{hij|ze} is> allergisch voor bepaald eten"
      - "er zijn voedingsmiddelen waar <ik|{hij|ze}> allergisch voor <ben|is>"
  feverish_chesty_cough:
    noun: ["productief hoesten met koorts"]
    short: ["productieve hoest + koorts", "febriel, hoest purulent sputum op"]
    prose:
      - "{hij|ze} heeft koorts en hoest purulent sputum op"
      - "er is koorts met een productieve hoest en groen slijm"
    lay:
      - "<ik heb|{hij|ze} heeft> koorts en hoest dik groen slijm op"
      - "<ik|{hij|ze}> hoest gele fluimen op en <heb|heeft> koorts"
      - "<ik|{hij|ze}> <gloei|gloeit> van de koorts en <heb|heeft> een vette hoest met veel slijm"
  flu_symptoms:
    noun: ["koorts met hoest en spierpijn"]
    short: ["griepbeeld: koorts, myalgie, hoest", "koorts + hoesten + spierpijn"]
    prose:
      - "{hij|ze} heeft een griepbeeld met koorts, myalgie en hoest"
      - "{hij|ze} is koortsig, hoest en heeft overal spierpijn"
    lay:
      - "<ik heb|{hij|ze} heeft> koorts, hoest en overal spierpijn"
      - "het lijkt op griep, met koorts, hoesten en zere spieren"
      - "<ik|{hij|ze}> <lig|ligt> te hoesten met koorts en alle spieren doen zeer"
  keeps_no_drink_down:
    noun: ["braken na elke slok"]
    short: ["braakt, houdt geen vocht binnen", "braken na elke slok"]
    prose: ["{hij|ze} braakt bij elke poging tot drinken", "door het braken blijft geen vocht binnen"]
    lay:
      - "<ik geef|{hij|ze} geeft> alles over, zelfs water"
      - "elke slok komt er meteen weer uit"
      - "<ik|{hij|ze}> moet overgeven van elk beetje drinken"
  weeks_of_cough:
    noun: ["al $n weken aanhoudende hoest"]
    short: ["$n wkn hoesten", "aanhoudende hoest sinds $n weken"]
    prose: ["{hij|ze} hoest al $n weken", "er bestaat sinds $n weken een hardnekkige hoest"]
    lay:
      - "<ik|{hij|ze}> hoest al $n weken"
      - "<ik|{hij|ze}> <loop|loopt> al $n weken te hoesten"
      - "<mijn|{zijn|haar}> hoest sleept nu al $n weken aan"
  night_sweats_and_weight_loss:
    noun: ["nachtzweten met gewichtsverlies"]
    short: ["nachtzweten + gewichtsverlies", "vermagerd, profuus nachtzweten"]
    prose:
      - "{hij|ze} meldt nachtzweten en ongewild gewichtsverlies"
      - "{hij|ze} valt af en transpireert 's nachts hevig"
    lay:
      - "<ik|{hij|ze}> zweet 's nachts het bed nat en <val|valt> af"
      - "de kilo's vliegen eraf en 's nachts <ben ik|is {hij|ze}> drijfnat van het zweet"
      - "<ik ben|{hij|ze} is> zomaar vermagerd en <word|wordt> badend in het zweet wakker"
  throat_obstructed_by_tonsils:
    noun: ["keelpijn met kwijlen en een gierende ademhaling"]
    short: ["keelpijn, kwijlt, stridor", "keelpijn, slikt speeksel niet weg, gierende inspiratie"]
    prose:
      - "{hij|ze} heeft keelpijn met een inspiratoire stridor en kan {zijn|haar} speeksel niet wegslikken"
      - "de keelpijn gaat gepaard met kwijlen en een gierende inademing"
    lay:
      - "{hij|ze} heeft zo'n keelpijn dat {hij|ze} kwijlt, en het inademen giert"
      - "{hij|ze} heeft een zere keel, krijgt {zijn|haar} speeksel niet meer weg en ademt met een raspend geluid in"
      - "{zijn|haar} keel doet pijn, het speeksel loopt uit {zijn|haar} mond en de lucht gaat gierend naar binnen"
  coated_tonsils:
    noun: ["keelpijn met beslag op de amandelen"]
    short: ["keelpijn, tonsillen met beslag", "keelpijn + wit exsudaat tonsillen"]
    prose:
      - "{hij|ze} heeft keelpijn met exsudaat op beide tonsillen"
      - "de keel is pijnlijk en de amandelen zijn wit beslagen"
    lay:
      - "<ik heb|{hij|ze} heeft> keelpijn en <mijn|{zijn|haar}> amandelen zijn helemaal wit"
      - "<mijn|{zijn|haar}> keel doet zeer en achterin zitten witte plekken"
      - "slikken doet pijn en er zitten witte stippen op <mijn|{zijn|haar}> amandelen"
  swollen_neck_glands:
    noun: ["gezwollen halsklieren"]
    short: ["cervicale lymfadenopathie", "vergrote halsklieren"]
    prose: ["de cervicale lymfeklieren zijn vergroot", "er zijn beiderzijds opgezette klieren in de hals"]
    lay:
      - "de klieren in <mijn|{zijn|haar}> hals zijn opgezet"
      - "<ik heb|{hij|ze} heeft> dikke klieren aan beide kanten van de hals"
      - "<mijn|{zijn|haar}> halsklieren lijken wel knikkers"
  hoarse_with_a_cold:
    noun: ["heesheid bij een verkoudheid"]
    short: ["hees + neusverkouden", "dysfonie bij verkoudheid"]
    prose: ["{hij|ze} is hees geworden tijdens een verkoudheid", "er is een neusverkoudheid met een schorre stem"]
    lay:
      - "<ik ben|{hij|ze} is> verkouden en schor"
      - "<ik ben|{hij|ze} is> door een verkoudheid <mijn|{zijn|haar}> stem bijna kwijt"
      - "<mijn|{zijn|haar}> neus zit dicht en <mijn|{zijn|haar}> stem kraakt"
  sick_contacts:
    noun: ["zieken in de omgeving"]
    short: ["zieken in omgeving", "contact met zieken +"]
    prose: ["meerdere naasten zijn ook ziek", "{hij|ze} heeft contact gehad met zieke mensen"]
    lay:
      - "er zijn meer mensen ziek in <mijn|{zijn|haar}> omgeving"
      - "er heerst iets in de familie"
      - "<ik ben|{hij|ze} is> bij mensen geweest die ziek waren"
  fever_with_purple_spots:
    noun: ["koorts met niet-wegdrukbare paarse vlekjes"]
    short: ["koorts + niet-wegdrukbare vlekjes", "febriel, purpura benen"]
    prose:
      - "{hij|ze} heeft koorts met niet-wegdrukbare purpura"
      - "tegelijk met de koorts zijn petechiën en purpura ontstaan"
    lay:
      - "<ik heb|{hij|ze} heeft> koorts en paarse vlekjes die je niet kunt wegdrukken"
      - "<ik|{hij|ze}> <gloei|gloeit> van de koorts en <heb|heeft> donkerrode puntjes die onder een glas zichtbaar blijven"
      - "<ik heb|{hij|ze} heeft> koorts en een soort kleine bloeduitstortinkjes op de benen die niet verbleken als je erop duwt"
  fever_with_strange_behaviour:
    noun: ["koorts met verwardheid en vreemd gedrag"]
    short: ["koorts, verward, vreemd gedrag", "febriel + desoriëntatie, gedragsverandering"]
    prose:
      - "{hij|ze} heeft koorts, is gedesoriënteerd en gedraagt zich ongewoon"
      - "de koorts gaat gepaard met verwardheid en een karakterverandering"
    lay:
      - "{hij|ze} heeft koorts, is in de war en doet heel rare dingen"
      - "{hij|ze} heeft koorts, slaat wartaal uit en is zichzelf niet"
      - "{hij|ze} gloeit van de koorts, weet niet waar {hij|ze} is en doet heel vreemd"
  fever_back_from_africa:
    noun: ["koorts na een reis naar tropisch Afrika"]
    short: ["koorts na terugkeer uit tropisch Afrika", "febriel, recent in Sub-Sahara-Afrika"]
    prose:
      - "{hij|ze} kreeg koorts na terugkeer uit Sub-Sahara-Afrika"
      - "de koorts volgt op een recent verblijf in tropisch Afrika"
    lay:
      - "{hij|ze} heeft koorts sinds {hij|ze} terug is uit Ghana"
      - "{hij|ze} is net terug uit Congo en gloeit van de koorts"
      - "{hij|ze} heeft hoge koorts na een reis door West-Afrika"
  no_malaria_tablets:
    noun: ["een reis zonder malariaprofylaxe"]
    short: ["geen malariaprofylaxe", "geen antimalariamiddel gebruikt"]
    prose: ["{hij|ze} heeft geen malariaprofylaxe gebruikt", "voor de reis zijn geen malariatabletten ingenomen"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen malariapillen geslikt"
      - "<ik ben|{hij|ze} is> zonder malariatabletten vertrokken"
      - "<ik heb|{hij|ze} heeft> niets tegen malaria genomen"
  fever_back_from_asia:
    noun: ["koorts na een reis naar Zuidoost-Azië"]
    short: ["koorts, net terug uit ZO-Azië", "febriel na verblijf Zuidoost-Azië"]
    prose:
      - "{hij|ze} heeft koorts na terugkeer uit Zuidoost-Azië"
      - "de koorts volgt op een recente reis door Zuidoost-Azië"
    lay:
      - "<ik ben|{hij|ze} is> net met koorts teruggekomen uit Thailand"
      - "<ik heb|{hij|ze} heeft> koorts sinds een reis door Indonesië"
      - "<ik ben|{hij|ze} is> terug uit Vietnam en <gloei|gloeit> van de koorts"
  bleeding_gums_and_belly_pain:
    noun: ["bloedend tandvlees met hevige buikpijn"]
    short: ["tandvleesbloeding + hevige buikpijn", "heftige buikpijn, gingivabloeding"]
    prose:
      - "{hij|ze} heeft hevige buikpijn en spontaan bloedend tandvlees"
      - "het tandvlees bloedt en de buik is zeer pijnlijk"
    lay:
      - "<mijn|{zijn|haar}> tandvlees bloedt vanzelf en <ik heb|{hij|ze} heeft> vreselijke buikpijn"
      - "<mijn|{zijn|haar}> buik doet ontzettend zeer en er komt bloed uit <mijn|{zijn|haar}> tandvlees"
      - "<ik|{hij|ze}> <verga|vergaat> van de buikpijn en <heb|heeft> bloedend tandvlees"
  monkey_bite_abroad:
    noun: ["een onbehandelde apenbeet in het buitenland"]
    short: ["kleine apenbeet hand in buitenland, onbehandeld", "in buitenland gebeten door aap, huid kapot, nog geen zorg"]
    prose:
      - "{hij|ze} is in het buitenland door een aap in de hand gebeten en is niet behandeld"
      - "{hij|ze} liep in het buitenland een apenbeet door de huid op, die ter plaatse niet is verzorgd"
    lay:
      - "een aap heeft in het buitenland in <mijn|{zijn|haar}> hand gebeten en niemand heeft ernaar gekeken"
      - "<ik ben|{hij|ze} is> op Bali tot bloedens toe door een aapje gebeten en niet naar een dokter geweest"
      - "<ik heb|{hij|ze} heeft> in het buitenland een kleine beet van een aap opgelopen en er niets aan gedaan"
  no_recent_travel:
    noun: ["geen recente reis"]
    short: ["geen recente reis", "reisanamnese negatief"]
    prose: ["{hij|ze} heeft niet recent gereisd", "er is geen recent verblijf in het buitenland"]
    lay:
      - "<ik ben|{hij|ze} is> de laatste tijd niet in het buitenland geweest"
      - "<ik heb|{hij|ze} heeft> onlangs geen reis gemaakt"
      - "<ik ben|{hij|ze} is> recent nergens naartoe gereisd"
  diarrhoea_after_holiday:
    noun: ["diarree na een vakantie in het buitenland"]
    short: ["diarree na buitenlandse reis", "dunne ontlasting sinds vakantie buitenland"]
    prose:
      - "{hij|ze} heeft diarree na een vakantie in het buitenland"
      - "na een buitenlandse reis ontstond dunne ontlasting"
    lay:
      - "<ik ben|{hij|ze} is> aan de diarree sinds een vakantie in Egypte"
      - "<ik ben|{hij|ze} is> met buikloop teruggekomen uit Marokko"
      - "<ik heb|{hij|ze} heeft> diarree overgehouden aan een reis naar Turkije"
  blood_and_mucus_in_stool:
    noun: ["bloed en slijm bij de ontlasting"]
    short: ["bloed + slijm bij def", "bloederig-slijmerige stoelgang"]
    prose: ["de ontlasting bevat bloed en slijm", "{hij|ze} heeft slijmerige feces met bloedbijmenging"]
    lay:
      - "er zit bloed en slijm bij <mijn|{zijn|haar}> ontlasting"
      - "<mijn|{zijn|haar}> stoelgang is slijmerig met sliertjes bloed"
      - "<ik heb|{hij|ze} heeft> slijm en wat bloed in <mijn|{zijn|haar}> poep gezien"
  few_stools_a_day:
    noun: ["slechts $n keer per dag ontlasting"]
    short: ["def $n dd", "$n x per dag stoelgang"]
    prose: ["{hij|ze} heeft niet vaker dan $n keer per dag ontlasting", "de defecatiefrequentie is $n keer per dag"]
    lay:
      - "<ik|{hij|ze}> moet maar $n keer per dag"
      - "het blijft bij $n keer per dag naar de wc"
      - "<ik heb|{hij|ze} heeft> $n keer per dag ontlasting, niet vaker"
  diarrhoea_after_antibiotics:
    noun: ["$n keer per dag diarree na antibiotica"]
    short: ["waterdunne diarree $n dd na AB-kuur", "$n x per dag diarree na antibiotica"]
    prose:
      - "{hij|ze} heeft sinds een antibioticakuur $n keer per dag waterdunne ontlasting"
      - "na recent antibioticagebruik ontstond diarree, $n maal daags"
    lay:
      - "<ik heb|{hij|ze} heeft> $n keer per dag diarree sinds de antibiotica op zijn"
      - "<ik heb|{hij|ze} heeft> een antibioticakuur gehad en <heb|heeft> nu $n keer per dag buikloop"
      - "<mijn|{zijn|haar}> ontlasting is na een kuur antibiotica net water, $n keer per dag"
  distended_agonising_belly:
    noun: ["een opgezette en uiterst pijnlijke buik"]
    short: ["bolle buik, hevige pijn", "fors opgezet abdomen + extreme buikpijn"]
    prose:
      - "het abdomen is fors opgezet en uiterst pijnlijk"
      - "{hij|ze} heeft hevige buikpijn met een sterk gedistendeerde buik"
    lay:
      - "<mijn|{zijn|haar}> buik staat bol als een ballon en de pijn is verschrikkelijk"
      - "<ik heb|{hij|ze} heeft> een enorm opgezette buik die vreselijk zeer doet"
      - "de pijn in <mijn|{zijn|haar}> dikke, opgeblazen buik is niet te harden"
  fever_with_loin_pain:
    noun: ["koorts met pijn in de [rechter|linker]flank"]
    short: ["koorts + flankpijn [re|li]", "febriel, pijn nierloge [rechts|links]"]
    prose:
      - "{hij|ze} heeft koorts met pijn in de [rechter|linker]flank"
      - "er is pijn in de nierloge [rechts|links] met koorts"
    lay:
      - "<ik heb|{hij|ze} heeft> koorts en pijn bij <mijn|{zijn|haar}> [rechter|linker]nier"
      - "<mijn|{zijn|haar}> [rechter|linker]zij doet zeer, achter onder de ribben, en <ik heb|{hij|ze} heeft> koorts"
      - "<ik|{hij|ze}> <gloei|gloeit> van de koorts en het steekt [rechts|links] in <mijn|{zijn|haar}> zij"
  fever_with_stinging_urine:
    noun: ["koorts met pijn bij het plassen"]
    short: ["koorts + dysurie", "febriel, branderige mictie"]
    prose: ["{hij|ze} heeft dysurie en koorts", "de koorts gaat gepaard met een pijnlijke, branderige mictie"]
    lay:
      - "plassen brandt en <ik heb|{hij|ze} heeft> koorts"
      - "<ik heb|{hij|ze} heeft> koorts en het schrijnt bij het plassen"
      - "<ik ben|{hij|ze} is> koortsig en plassen voelt als scheermesjes"
  cloudy_smelly_urine:
    noun: ["troebele stinkende urine"]
    short: ["urine troebel + riekend", "troebele, sterk ruikende urine"]
    prose: ["de urine is troebel en riekt", "{hij|ze} heeft troebele, onwelriekende urine opgemerkt"]
    lay:
      - "<mijn|{zijn|haar}> plas is troebel en stinkt"
      - "<mijn|{zijn|haar}> urine is niet helder en ruikt vies"
      - "<ik heb|{hij|ze} heeft> troebele urine met een sterke geur"
  pus_from_penis:
    noun: ["pusafscheiding uit de plasbuis"]
    short: ["purulent écoulement", "gele afscheiding uit urethra"]
    prose: ["hij heeft purulente afscheiding uit de urethra", "hij bemerkt gelige uitvloed uit de plasbuis"]
    lay:
      - "er komt pus uit <mijn|{zijn|haar}> penis"
      - "<ik heb|{hij|ze} heeft> gele afscheiding uit <mijn|{zijn|haar}> plasbuis"
      - "er druppelt dik, gelig spul uit <mijn|{zijn|haar}> penis"
  recent_unprotected_sex:
    noun: ["recent onbeschermd seksueel contact"]
    short: ["recent onbeschermd contact", "onlangs seks zonder condoom"]
    prose: ["{hij|ze} meldt recent onbeschermd seksueel contact", "er was onlangs gemeenschap zonder condoom"]
    lay:
      - "<ik heb|{hij|ze} heeft> pas onveilig gevreeën"
      - "<ik heb|{hij|ze} heeft> laatst seks gehad zonder condoom"
      - "<ik ben|{hij|ze} is> onlangs onbeschermd met iemand naar bed geweest"
  painful_genital_blisters:
    noun: ["een eerste uitbraak van pijnlijke genitale blaasjes"]
    short: ["pijnlijke genitale vesikels + ulcera, 1e episode", "voor het eerst pijnlijke blaasjes genitaal"]
    prose:
      - "{hij|ze} heeft voor het eerst pijnlijke vesikels en zweertjes op de genitaliën"
      - "er is een eerste groepje pijnlijke blaasjes op de geslachtsdelen ontstaan"
    lay:
      - "<ik heb|{hij|ze} heeft> pijnlijke blaasjes op <mijn|{zijn|haar}> geslachtsdelen, wat nog nooit is gebeurd"
      - "<ik heb|{hij|ze} heeft> voor het eerst schrijnende zweertjes in de schaamstreek"
      - "er zitten van onderen zere blaasjes, voor de allereerste keer"
  hot_red_lower_leg:
    noun: ["een warme rode zwelling van het [rechter|linker]onderbeen"]
    short: ["onderbeen [re|li] rood, warm, gezwollen", "warm erytheem + zwelling scheen [rechts|links]"]
    prose:
      - "het [rechter|linker]onderbeen is rood, warm en gezwollen"
      - "{hij|ze} heeft een warm, gezwollen erytheem op het [rechter|linker]scheenbeen"
    lay:
      - "<mijn|{zijn|haar}> [rechter|linker]been is onder de knie vuurrood, warm en dik"
      - "<ik heb|{hij|ze} heeft> een grote rode, gloeiende zwelling op <mijn|{zijn|haar}> [rechter|linker]scheen"
      - "de huid van <mijn|{zijn|haar}> [rechter|linker]onderbeen is rood, opgezet en heet"
  red_streak_up_the_arm:
    noun: ["een ontstoken schaafwondje op de hand met een rode streep over de onderarm"]
    short:
      - "geïnfecteerde schaafwond hand [re|li] + rode streep onderarm"
      - "pussende schram hand, opstijgende rode streep"
    prose:
      - "vanaf een geïnfecteerde schaafwond op de [rechter|linker]hand loopt een rode streep over de onderarm"
      - "{hij|ze} heeft een purulente excoriatie op de hand met streepvormig opstijgend erytheem"
    lay:
      - "een schram op <mijn|{zijn|haar}> hand is ontstoken en er loopt een rode streep over <mijn|{zijn|haar}> onderarm"
      - "<ik heb|{hij|ze} heeft> een etterend wondje op <mijn|{zijn|haar}> [rechter|linker]hand en een rode lijn boven de pols"
      - "er kruipt een rode streep langs <mijn|{zijn|haar}> arm omhoog vanaf een ontstoken schaafplek op <mijn|{zijn|haar}> hand"
  abscess_in_buttock_cleft:
    noun: ["een pijnlijke zwelling met pus boven in de bilspleet"]
    short: ["pijnlijke fluctuerende zwelling bilspleet", "pijnlijk abces t.h.v. stuit"]
    prose:
      - "{hij|ze} heeft een pijnlijke, fluctuerende zwelling in de bilspleet"
      - "ter hoogte van het stuitbeen is een pijnlijke puscollectie ontstaan"
    lay:
      - "<ik heb|{hij|ze} heeft> een grote zere steenpuist boven aan <mijn|{zijn|haar}> bilnaad"
      - "er zit een pijnlijke bult vol etter bij <mijn|{zijn|haar}> stuitje"
      - "<ik heb|{hij|ze} heeft> een kloppend abces net boven <mijn|{zijn|haar}> billen"
  old_lump_on_back:
    noun: ["een al lang bestaand knobbeltje op de rug"]
    short: ["sinds jaren knobbeltje op rug", "lang bestaande kleine subcutane nodus rug"]
    prose:
      - "{hij|ze} heeft al jaren een kleine subcutane zwelling op de rug"
      - "er zit een lang bestaande knikkergrote nodus onder de huid van de rug"
    lay:
      - "<ik heb|{hij|ze} heeft> al jaren een bultje onder de huid van <mijn|{zijn|haar}> rug"
      - "er zit al tijden een soort knikker op <mijn|{zijn|haar}> rug"
      - "<ik heb|{hij|ze} heeft> een bolletje bij <mijn|{zijn|haar}> schouderblad dat er al jaren zit"
  lump_turned_red_and_sore:
    noun: ["een pijnlijke ontsteking van die knobbel met pus"]
    short: ["nu rood, pijnlijk, fluctuerend", "sinds kort ontstoken + pijnlijk, met pus"]
    prose:
      - "de zwelling is rood, pijnlijk en fluctuerend geworden"
      - "de afwijking is nu ontstoken en gevoelig, met pus onder de huid"
    lay:
      - "nu is het rood en pijnlijk en zit er pus in"
      - "het is ineens ontstoken en zeer, met een gele kop"
      - "het zit vol pus, als een steenpuist, en doet flink pijn"
  lump_painless_and_unchanged:
    noun: ["geen pijn of groei"]
    short: ["pijnloos, grootte onveranderd", "niet drukpijnlijk, geen groei"]
    prose: ["de zwelling is pijnloos en niet van grootte veranderd", "de afwijking is niet gevoelig en groeit niet"]
    lay:
      - "het doet geen pijn en is nog even groot als altijd"
      - "het is pijnloos en wordt niet groter"
      - "het heeft nooit zeer gedaan en groeit niet"
  hot_knee_that_will_not_bend:
    noun: ["een warme gezwollen [rechter|linker]knie die niet meer buigt"]
    short: ["knie [re|li] warm, gezwollen, flexie onmogelijk", "warme hydrops knie [rechts|links], niet te bewegen"]
    prose:
      - "de [rechter|linker]knie is warm en gezwollen en kan niet gebogen worden"
      - "{hij|ze} heeft een warme hydrops van de [rechter|linker]knie en laat geen beweging toe"
    lay:
      - "<mijn|{zijn|haar}> [rechter|linker]knie is heel dik en warm en wil niet buigen"
      - "<ik|{hij|ze}> kan <mijn|{zijn|haar}> [rechter|linker]knie niet bewegen, zo gezwollen en heet is die"
      - "<mijn|{zijn|haar}> [rechter|linker]knie lijkt wel een voetbal, gloeit en zit helemaal vast"
  red_swelling_on_elbow_tip:
    noun: ["een warme rode zwelling op de elleboogpunt zonder bewegingsbeperking"]
    short: ["rode warme zwelling olecranon [re|li], functie intact", "warme rode bult punt elleboog, vrij beweeglijk"]
    prose:
      - "er is een rode, warme zwelling over het olecranon [rechts|links] met behouden beweeglijkheid"
      - "de punt van de [rechter|linker]elleboog is gezwollen, rood en warm, maar het gewricht beweegt vrij"
    lay:
      - "<ik heb|{hij|ze} heeft> een warme rode buil op de punt van <mijn|{zijn|haar}> elleboog, maar buigen gaat goed"
      - "de punt van <mijn|{zijn|haar}> [rechter|linker]elleboog is rood, warm en dik, al beweegt de arm gewoon"
      - "er zit een zachte, warme, rode bult op <mijn|{zijn|haar}> elleboog die het buigen niet hindert"
  itchy_mosquito_bites:
    noun: ["enkele jeukende muggenbulten"]
    short: ["jeukende muggenbeten benen", "enkele muggenbulten, jeuk"]
    prose: ["{hij|ze} heeft meerdere jeukende muggenbeten", "er zijn enkele jeukende papels door muggensteken"]
    lay:
      - "<ik heb|{hij|ze} heeft> een paar muggenbulten die enorm jeuken"
      - "de muggen hebben <mijn|{zijn|haar}> benen te pakken gehad en het jeukt flink"
      - "<ik|{hij|ze}> <blijf|blijft> maar krabben aan een handvol muggenbeten"
  forearm_rash_after_gardening:
    noun: ["uitslag op de onderarmen na tuinieren"]
    short: ["uitslag beide onderarmen na tuinieren", "erytheem alleen onderarmen, contact met planten"]
    prose:
      - "na onkruid wieden ontstond een uitslag die beperkt is tot de onderarmen"
      - "{hij|ze} heeft erytheem waar planten langs {zijn|haar} onderarmen streken"
    lay:
      - "<ik heb|{hij|ze} heeft> onkruid gewied en <heb|heeft> nu uitslag op <mijn|{zijn|haar}> onderarmen"
      - "<mijn|{zijn|haar}> onderarmen zitten vol rode pukkeltjes na het werken in de tuin"
      - "<ik heb|{hij|ze} heeft> rode plekken op de onderarmen waar de planten ertegenaan kwamen"
  night_itch_between_fingers:
    noun: ["nachtelijke jeuk aan de polsen en tussen de vingers"]
    short: ["nachtelijke jeuk interdigitaal + polsen", "pruritus handen/polsen, vooral 's nachts"]
    prose:
      - "{hij|ze} heeft vooral 's nachts jeuk aan de polsen en tussen de vingers"
      - "de pruritus aan polsen en interdigitale ruimten neemt in bed toe"
    lay:
      - "het jeukt tussen <mijn|{zijn|haar}> vingers en aan <mijn|{zijn|haar}> polsen, vooral 's nachts"
      - "<mijn|{zijn|haar}> handen en polsen jeuken verschrikkelijk in bed"
      - "<ik|{hij|ze}> <lig|ligt> 's nachts aan <mijn|{zijn|haar}> polsen en vingers te krabben"
  household_also_scratching:
    noun: ["jeuk bij huisgenoten"]
    short: ["huisgenoten ook jeuk", "gezinsleden krabben ook"]
    prose: ["ook huisgenoten hebben jeuk", "andere gezinsleden krabben zich eveneens"]
    lay:
      - "iedereen thuis loopt te krabben"
      - "de anderen in huis hebben ook jeuk"
      - "<ik ben|{hij|ze} is> thuis niet de enige met jeuk"
  lice_in_hair:
    noun: ["luizen in het haar"]
    short: ["hoofdluis + neten", "levende hoofdluizen gezien"]
    prose: ["in het haar zijn levende luizen en neten gevonden", "bij het kammen kwam hoofdluis tevoorschijn"]
    lay:
      - "<ik heb|{hij|ze} heeft> luizen"
      - "er zitten luizen en neten op <mijn|{zijn|haar}> hoofd"
      - "er kwamen beestjes en eitjes mee met de kam"
  scaly_ring_on_arm:
    noun: ["een kleine schilferende ring op de arm"]
    short: ["muntgrote annulaire schilferende plek arm [re|li]", "één klein rond plekje arm, randschilfering"]
    prose:
      - "{hij|ze} heeft een muntgrote ringvormige plek met schilferende rand op de [rechter|linker]arm"
      - "op de arm zit één kleine, ronde, schilferende laesie"
    lay:
      - "<ik heb|{hij|ze} heeft> een rode schilferige kring op <mijn|{zijn|haar}> arm, zo groot als een munt"
      - "er zit een klein rond plekje met een droog randje op <mijn|{zijn|haar}> [rechter|linker]arm"
      - "<ik heb|{hij|ze} heeft> één rood ringetje met velletjes op <mijn|{zijn|haar}> arm"
  thick_yellow_toenail:
    noun: ["een dikke gele teennagel"]
    short: ["nagel hallux [re|li] verdikt, geel", "gelige dystrofische teennagel"]
    prose:
      - "de nagel van de grote teen [rechts|links] is verdikt en geel"
      - "{hij|ze} heeft een dystrofische, gelig verkleurde teennagel"
    lay:
      - "de nagel van <mijn|{zijn|haar}> grote teen is dik en geel geworden"
      - "<ik heb|{hij|ze} heeft> een lelijke, brokkelige gele teennagel"
      - "een van <mijn|{zijn|haar}> teennagels is gelig en te dik om te knippen"
  wart_on_sole:
    noun: ["een wrat onder de voet"]
    short: ["wrat voetzool [re|li]", "kleine verruca onder voet"]
    prose:
      - "{hij|ze} heeft een wrat op de [rechter|linker]voetzool"
      - "onder de voorvoet zit een kleine verruceuze afwijking"
    lay:
      - "<ik heb|{hij|ze} heeft> een wrat onder <mijn|{zijn|haar}> [rechter|linker]voet"
      - "er groeit een wratje op <mijn|{zijn|haar}> voetzool"
      - "<ik heb|{hij|ze} heeft> een hard, wratachtig plekje onder <mijn|{zijn|haar}> voet"
  eczema_in_the_creases:
    noun: ["een lichte opvlamming van bekend eczeem"]
    short: ["lichte exacerbatie bekend eczeem, elleboogplooien", "bekend CE, milde opstoot in plooien"]
    prose:
      - "{zijn|haar} bekende eczeem vlamt licht op in de elleboogplooien"
      - "{hij|ze} heeft enkele droge plekken van bekend constitutioneel eczeem in de plooien"
    lay:
      - "<mijn|{zijn|haar}> eczeem speelt een beetje op in de elleboogholtes"
      - "<ik heb|{hij|ze} heeft> weer wat van <mijn|{zijn|haar}> gewone eczeemplekjes in de knieholtes"
      - "<mijn|{zijn|haar}> eczeem is een beetje terug op de bekende plekken"
  usual_cream_run_out:
    noun: ["het opraken van de eigen zalf"]
    short: ["eigen zalf op", "geen vaste crème meer in huis"]
    prose: ["{zijn|haar} gebruikelijke zalf is op", "{hij|ze} heeft geen voorraad meer van de vaste crème"]
    lay:
      - "<mijn|{zijn|haar}> zalf is op"
      - "de tube van <mijn|{zijn|haar}> vaste crème is leeg"
      - "<ik heb|{hij|ze} heeft> niets meer van <mijn|{zijn|haar}> gewone zalf"
  cold_sore_on_lip:
    noun: ["een groepje blaasjes op de lip"]
    short: ["groepje vesikels liprand", "enkele blaasjes bovenlip"]
    prose:
      - "{hij|ze} heeft een klein groepje vesikels op de rand van de lip"
      - "op de bovenlip zijn enkele gegroepeerde blaasjes verschenen"
    lay:
      - "<ik heb|{hij|ze} heeft> een koortslip"
      - "er zit een koortsblaasje op <mijn|{zijn|haar}> lip"
      - "<ik heb|{hij|ze} heeft> een paar tintelende blaasjes op de rand van <mijn|{zijn|haar}> lip"
  honey_crusts_on_chin:
    noun: ["enkele honinggele korstjes op de kin"]
    short: ["enkele honinggele crustae kin", "klein plekje gele korstjes kin"]
    prose:
      - "{hij|ze} heeft een klein plekje met honinggele korsten op de kin"
      - "enkele goudgele crusteuze laesies zijn beperkt tot de kin"
    lay:
      - "<ik heb|{hij|ze} heeft> een paar gele korstjes op <mijn|{zijn|haar}> kin"
      - "er zit een klein plekje op <mijn|{zijn|haar}> kin dat op opgedroogde honing lijkt"
      - "<ik heb|{hij|ze} heeft> twee of drie plekjes met een goudgele korst onder <mijn|{zijn|haar}> mond"
  flaky_itchy_scalp:
    noun: ["een schilferende jeukende hoofdhuid"]
    short: ["hoofdhuid jeukt + schilfert", "roos met jeuk"]
    prose: ["de hoofdhuid jeukt en schilfert fijn", "{hij|ze} klaagt over roos en een jeukende hoofdhuid"]
    lay:
      - "<mijn|{zijn|haar}> hoofdhuid jeukt en schilfert"
      - "<ik heb|{hij|ze} heeft> veel roos en jeuk op <mijn|{zijn|haar}> hoofd"
      - "<ik|{hij|ze}> <krab|krabt> steeds op <mijn|{zijn|haar}> hoofd en er vallen witte schilfers af"
  pharmacy_remedy_no_help:
    noun: ["een zelfzorgmiddel zonder effect"]
    short: ["zelfzorgmiddel zonder effect", "middel van apotheek hielp niet"]
    prose:
      - "een vrij verkrijgbaar middel heeft niet geholpen"
      - "{hij|ze} probeerde zonder resultaat een product van de apotheek"
    lay:
      - "het spul van de drogist doet niets"
      - "<ik heb|{hij|ze} heeft> iets van de apotheek geprobeerd, maar dat helpt niet"
      - "wat de apotheker aanraadde heeft niets uitgehaald"
  no_new_toiletries:
    noun: ["geen verandering van zeep of wasmiddel"]
    short: ["geen nieuwe zeep/wasmiddel", "verzorgings- en wasproducten ongewijzigd"]
    prose: ["{hij|ze} gebruikt geen nieuwe zeep of wasmiddel", "verzorgingsproducten en wasmiddel zijn niet veranderd"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen andere zeep of waspoeder gebruikt"
      - "het is dezelfde douchegel en hetzelfde wasmiddel als altijd"
      - "<ik ben|{hij|ze} is> niet van zeep of wasmiddel veranderd"

presentations:
  nut_anaphylaxis_with_wheeze:
    reason: "Galbulten met een piepende ademhaling na noten passen bij anafylaxie, die de luchtwegen binnen minuten kan afsluiten."
    action: "Spuit adrenaline in de buitenkant van het bovenbeen, met de pen als die er is. Laat zitten en herhaal na vijf minuten als het niet verbetert."
    diagnosis: "anafylaxie door noten"
  nut_hives_with_clear_airway:
    reason: "Uitgebreide galbulten na noten vragen om behandeling en observatie, ook al zijn keel en ademhaling nog vrij."
    action: "Geef een antihistaminicum als dat nog niet is ingenomen en observeer. Geef direct adrenaline bij keelzwelling, piepen, herhaald braken of flauwte."
    diagnosis: "allergische urticaria door noten"
  antibiotic_anaphylaxis_with_faint:
    reason: "Galbulten met een wegraking na een antibioticum doen een anafylactische shock vrezen."
    action: "Leg plat met de benen omhoog en spuit adrenaline in het bovenbeen. Stop het antibioticum en laat niet opstaan."
    diagnosis: "een anafylactische shock door een antibioticum"
  antibiotic_hives_with_clear_airway:
    reason: "Uitgebreide galbulten bij een antibioticum passen bij een geneesmiddelallergie die vandaag beoordeeld moet worden, zonder tekenen van een bedreigde luchtweg."
    action: "Onderbreek het antibioticum tot de beoordeling en geef een antihistaminicum als dat nog niet is ingenomen. Sla direct alarm bij zwelling in de mond, benauwdheid, flauwte of blaren."
    diagnosis: "urticaria door een geneesmiddel"
  anaphylaxis_eased_by_adrenaline_pen:
    reason: "Een reactie met een dichtzittende keel kan ondanks de verbetering terugkomen zodra de adrenaline is uitgewerkt."
    action: "Laat liggen onder voortdurend toezicht en houd een tweede pen klaar. Spuit opnieuw als de klachten terugkomen en regel bewaakte observatie."
    diagnosis: "anafylaxie"
  seafood_allergy_with_swelling_tongue:
    reason: "Een tong die blijft opzwellen na schaaldieren wijst op een ernstige allergie die de luchtweg kan afsluiten."
    action: "Spuit adrenaline in het bovenbeen en laat rechtop zitten. Geef niets via de mond en bereid een moeilijke intubatie voor."
    diagnosis: "allergisch angio-oedeem van de tong"
  few_hives_already_gone:
    reason: "Enkele verdwenen galbulten zonder keel- of ademhalingsklachten passen bij een lichte, voorbijgaande reactie."
    action: "Noteer mogelijke uitlokkers en neem een antihistaminicum als de bulten terugkomen. Roep spoedhulp in bij een dikke tong, benauwdheid of flauwte."
    diagnosis: "voorbijgaande urticaria"
  seasonal_pollen_rhinitis:
    reason: "Niezen en jeukende ogen bij pollen passen bij hooikoorts, waarvoor verlichting van de klachten volstaat."
    action: "Spoel de neus met zout water en vraag de apotheek om een antihistaminicum of neusspray. Raadpleeg een arts bij piepen, benauwdheid of oogpijn."
    diagnosis: "allergische rinitis"
  crop_of_mosquito_bites:
    reason: "Enkele jeukende muggenbulten zijn een plaatselijke reactie die meestal vanzelf overgaat."
    action: "Koel de bulten en probeer niet te krabben. Raadpleeg een arts bij uitbreidende roodheid, pus, koorts of zwelling van het gezicht."
    diagnosis: "een lokale reactie op muggenbeten"
  monkey_bite_needing_rabies_prophylaxis:
    reason: "Een onbehandelde apenbeet in het buitenland geeft risico op hondsdolheid, die alleen met tijdige preventie te voorkomen is."
    action: "Was de beet grondig met water en zeep. Regel vandaag rabiësprofylaxe en beoordeel de tetanusstatus en het risico op herpes B."
    diagnosis: "een blootstelling aan rabiës"
  pneumonia_with_new_confusion:
    reason: "Nieuwe verwardheid bij koorts en productief hoesten doet een ernstige longontsteking met sepsis of zuurstoftekort vrezen."
    action: "Zet halfrechtop, meet saturatie en glucose en geef zo nodig zuurstof. Neem kweken af en start onmiddellijk antibiotica."
    diagnosis: "een ernstige longontsteking"
  chest_infection_needing_xray:
    reason: "Toenemend productief hoesten met koorts kan een longontsteking zijn; de saturatie is goed, maar onderzoek is vandaag nodig."
    action: "Laat de longen beluisteren, regel een thoraxfoto en laat goed drinken. Sla alarm bij benauwdheid, verwardheid of blauwe lippen."
    diagnosis: "een thuis opgelopen longontsteking"
  chronic_cough_with_night_sweats:
    reason: "Wekenlang hoesten met nachtzweten en gewichtsverlies vraagt om onderzoek naar tuberculose of een tumor."
    action: "Geef een mondmasker en laat apart wachten. Regel een thoraxfoto en sputumonderzoek; sla alarm bij bloed ophoesten."
    diagnosis: "longtuberculose"
  influenza_with_respiratory_failure:
    reason: "Te benauwd zijn om te praten tijdens een griepbeeld wijst op ademhalingsfalen."
    action: "Zet rechtop, geef ruim zuurstof en bewaak continu. Draag een mondmasker en bereid ademhalingsondersteuning voor."
    diagnosis: "een influenzapneumonie met ademhalingsfalen"
  influenza_unable_to_keep_fluids:
    reason: "Een griepbeeld waarbij geen drinken binnenblijft kan tot uitdroging leiden en een infuus nodig maken."
    action: "Geef kleine slokjes ORS en overweeg een antibraakmiddel en een infuus. Sla alarm bij sufheid, benauwdheid of een stijve nek."
    diagnosis: "griep met uitdroging"
  tonsils_obstructing_the_airway:
    reason: "Keelpijn met kwijlen en een gierende ademhaling doet een infectie vrezen die de luchtweg afsluit."
    action: "Laat rustig rechtop zitten, geef niets via de mond en kijk niet in de keel. Geef zuurstof en roep de anesthesist en kno-arts erbij."
    diagnosis: "een infectieuze bovensteluchtwegobstructie"
  glandular_fever_needing_tests:
    reason: "Aanhoudende koorts met beslagen amandelen, gezwollen klieren en moeheid past bij klierkoorts en rechtvaardigt onderzoek."
    action: "Laat drinken, geef paracetamol en regel een keeluitstrijk en bloedonderzoek. Vermijd contactsport; sla alarm bij kwijlen, benauwdheid of buikpijn."
    diagnosis: "de ziekte van Pfeiffer"
  viral_laryngitis_with_a_cold:
    reason: "Heesheid en een droge hoest bij een verkoudheid passen bij een virale strottenhoofdontsteking, die vanzelf geneest."
    action: "Spaar de stem, drink regelmatig en vermijd rook. Raadpleeg een arts bij moeite met ademen of slikken, of bij heesheid langer dan drie weken."
    diagnosis: "een virale laryngitis"
  meningococcal_rash_in_teen_or_adult:
    reason: "Koorts met niet-wegdrukbare vlekjes kan een meningokokkensepsis zijn, die binnen uren dodelijk kan verlopen."
    action: "Laat onmiddellijk een antibioticum inspuiten, zonder onderzoek af te wachten. Laat liggen, bewaak de circulatie en draag een mondmasker."
    diagnosis: "een meningokokkensepsis"
  encephalitis_with_odd_behaviour:
    reason: "Koorts met verwardheid en veranderd gedrag doet een herseninfectie of sepsis vrezen."
    action: "Blijf erbij, meet de glucose en let op stuipen. Start antivirale middelen en antibiotica zonder beeldvorming of lumbaalpunctie af te wachten."
    diagnosis: "een herpesencefalitis"
  severe_malaria_with_drowsiness:
    reason: "Sufheid met koorts na een reis naar tropisch Afrika doet ernstige malaria vrezen."
    action: "Leg in stabiele zijligging en meet de glucose. Meld de reis, test direct op malaria en bereid intraveneuze behandeling voor."
    diagnosis: "cerebrale malaria"
  dengue_with_warning_signs:
    reason: "Bloedend tandvlees en hevige buikpijn met koorts na een tropenreis passen bij ernstige dengue, met kans op shock."
    action: "Laat liggen en geef geen aspirine of ontstekingsremmers. Breng een infuus in, bepaal het bloedbeeld en test op malaria."
    diagnosis: "ernstige dengue"
  fulminant_colitis_after_antibiotics:
    reason: "Een opgezette, zeer pijnlijke buik met diarree na antibiotica doet een toxisch megacolon of een perforatie vrezen."
    action: "Houd nuchter en geef geen diarreeremmer. Isoleer, start vocht en pijnstilling en regel beeldvorming en een chirurgisch consult."
    diagnosis: "een fulminante colitis door Clostridioides difficile"
  stable_diarrhoea_after_antibiotics:
    reason: "Frequente diarree na antibiotica kan op Clostridioides difficile wijzen en vraagt om onderzoek, ook al is de bloeddruk goed."
    action: "Vul vocht aan, vermijd loperamide en was de handen met zeep. Onderzoek ontlasting en bloed; sla alarm bij een opgezette of zeer pijnlijke buik."
    diagnosis: "een colitis door Clostridioides difficile"
  bloody_diarrhoea_after_travel:
    reason: "Diarree met bloed en slijm na een reis past bij een invasieve darminfectie die onderzocht moet worden."
    action: "Geef ORS en vermijd loperamide. Onderzoek ontlasting en bloed; sla alarm bij veel bloedverlies, hoge koorts of flauwte."
    diagnosis: "dysenterie"
  mild_travellers_diarrhoea:
    reason: "Enkele keren per dag dunne ontlasting na een reis, zonder andere ziekteverschijnselen, gaat meestal vanzelf over."
    action: "Drink veel en was de handen goed. Raadpleeg een arts bij koorts, bloed bij de ontlasting, uitdroging of diarree langer dan een week."
    diagnosis: "reizigersdiarree"
  kidney_infection_with_septic_shock:
    reason: "Een lage bloeddruk en snelle pols bij koorts en flankpijn doen een septische shock vanuit de nier vrezen."
    action: "Leg plat en start direct vocht, kweken en antibiotica. Sluit met beeldvorming een afvloedbelemmering uit."
    diagnosis: "een nierbekkenontsteking met septische shock"
  febrile_urine_infection_on_chemotherapy:
    reason: "Elke koorts tijdens chemotherapie kan een neutropene sepsis zijn, ook als het alleen om plasklachten lijkt te gaan."
    action: "Houd apart van andere patiënten en waarschuw de oncoloog. Neem bloedbeeld en kweken af en start antibiotica zonder de uitslag af te wachten."
    diagnosis: "een neutropene sepsis vanuit de urinewegen"
  febrile_urine_infection_in_man:
    reason: "Koorts met plasklachten bij een man past bij een prostaat- of nierinfectie; de bloeddruk is goed, maar onderzoek is nodig."
    action: "Vang urine op vóór antibiotica, prik bloed en controleer of de blaas leeg raakt. Sla alarm bij rillingen, verwardheid of niet kunnen plassen."
    diagnosis: "een acute prostatitis"
  purulent_urethritis_needing_tests:
    reason: "Pus uit de plasbuis met branderig plassen past bij een soa, waarvoor tests en vaak een injectie nodig zijn."
    action: "Test op gonorroe en chlamydia en behandel. Vermijd seks en waarschuw partners; sla alarm bij pijn aan een zaadbal of koorts."
    diagnosis: "gonorroe"
  first_genital_herpes_outbreak:
    reason: "Een eerste uitbraak van pijnlijke genitale blaasjes past bij herpes, die een uitstrijk en vroege behandeling vraagt."
    action: "Geef pijnstilling en regel een uitstrijk en een antiviraal middel. Vermijd seks; sla alarm bij niet kunnen plassen of hevige hoofdpijn."
    diagnosis: "een primaire herpes genitalis"
  leg_cellulitis_with_sepsis:
    reason: "Een rood, warm been met koorts, lage bloeddruk en een snelle pols doet een septische shock vrezen."
    action: "Leg plat en start vocht, kweken en antibiotica. Teken de roodheid af en laat een chirurg een necrotiserende infectie uitsluiten."
    diagnosis: "een cellulitis met septische shock"
  lymphangitis_from_infected_graze:
    reason: "Een rode streep vanaf een ontstoken schaafwond wijst op een zich uitbreidende infectie die vandaag behandeld moet worden."
    action: "Reinig de wond, doe ringen af, teken de roodheid af en houd de arm hoog. Regel antibiotica en controleer de tetanusstatus; sla alarm bij rillingen of hevige pijn."
    diagnosis: "een acute lymfangitis"
  pilonidal_abscess_to_drain:
    reason: "Een pijnlijke ophoping van pus bij de stuit moet waarschijnlijk worden geopend."
    action: "Geef pijnstilling, knijp er niet in en regel incisie en drainage. Sla alarm bij koorts of snel uitbreidende roodheid."
    diagnosis: "een pilonidaal abces"
  infected_back_cyst_to_drain:
    reason: "Een oude knobbel die pijnlijk wordt en pus bevat past bij een ontstoken cyste die geopend moet worden."
    action: "Leg warme kompressen zonder te knijpen en regel drainage onder plaatselijke verdoving. Sla alarm bij koorts of uitbreidende roodheid."
    diagnosis: "een ontstoken atheroomcyste"
  quiet_cyst_on_the_back:
    reason: "Een kleine pijnloze knobbel die al jaren niet verandert past bij een goedaardige cyste of vetbult."
    action: "Blijf eraf en laat de knobbel zien op een gewoon spreekuur. Ga eerder als hij groeit, hard of rood wordt of pijn doet."
    diagnosis: "een atheroomcyste"
  septic_knee_with_unbearable_pain:
    reason: "Een warme, onbeweeglijke knie met koorts en ondraaglijke pijn doet een bacteriële artritis vrezen, die het gewricht snel verwoest."
    action: "Geef het been rust, geef sterke pijnstilling en houd nuchter. Regel direct een gewrichtspunctie, kweken en antibiotica."
    diagnosis: "een septische artritis van de knie"
  inflamed_olecranon_bursa:
    reason: "Een warme rode zwelling op een beweeglijke elleboog past bij een slijmbeursontsteking, waarbij een infectie moet worden uitgesloten."
    action: "Leun niet op de elleboog, teken de roodheid af en overweeg een punctie en antibiotica. Sla alarm bij koorts of als buigen niet meer lukt."
    diagnosis: "een bursitis olecrani"
  plant_dermatitis_on_forearms:
    reason: "Jeukende uitslag die na tuinieren tot de onderarmen beperkt blijft past bij contacteczeem."
    action: "Was huid en kleding, vermijd zon op de uitslag en vraag naar een corticosteroïdcrème. Raadpleeg een arts bij een gezwollen gezicht, grote blaren of pus."
    diagnosis: "contacteczeem door planten"
  household_scabies:
    reason: "Nachtelijke jeuk aan de handen met ook jeuk bij huisgenoten past bij schurft, waarvoor een recept volstaat."
    action: "Laat alle huisgenoten op dezelfde dag behandelen en was kleding en beddengoed heet. Raadpleeg een arts bij pus, dikke korsten of koorts."
    diagnosis: "schurft"
  ringworm_patch_on_arm:
    reason: "Eén kleine, jeukende, schilferende ring past bij een oppervlakkige schimmelinfectie."
    action: "Smeer een antischimmelcrème en deel geen handdoeken. Raadpleeg een arts als de plek zich uitbreidt, de hoofdhuid bereikt of na een tekenbeet ontstond."
    diagnosis: "ringworm"
  mild_flexural_eczema_flare:
    reason: "Bij een lichte opvlamming van bekend eczeem hoeft alleen de gebruikelijke behandeling te worden herhaald."
    action: "Houd de huid goed vet en vraag een herhaalrecept. Raadpleeg snel een arts bij natten, pijnlijke blaasjes of koorts."
    diagnosis: "een opvlamming van constitutioneel eczeem"
  simple_cold_sore:
    reason: "Een groepje blaasjes op de lip past bij een koortslip, die vanzelf geneest."
    action: "Blijf eraf, zoen niet en vermijd contact met pasgeborenen. Raadpleeg een arts bij uitbreiding, een rood oog of moeite met drinken."
    diagnosis: "een koortslip"
  localised_impetigo_on_chin:
    reason: "Enkele gele korstjes zonder andere ziekteverschijnselen passen bij beperkte krentenbaard, waarvoor een crème meestal volstaat."
    action: "Was met water en zeep, gebruik een eigen handdoek en vraag naar een crème. Raadpleeg een arts bij koorts, blaren of snelle uitbreiding."
    diagnosis: "krentenbaard"
  head_lice_infestation:
    reason: "Hoofdluis is hinderlijk maar onschuldig en kan thuis worden behandeld."
    action: "Gebruik een luizenmiddel en een fijne kam, herhaal na een week en controleer huisgenoten. Raadpleeg een arts als de hoofdhuid gaat natten."
    diagnosis: "hoofdluis"
  dandruff_with_itchy_scalp:
    reason: "Een jeukende, schilferende hoofdhuid past bij seborroïsch eczeem, dat onschuldig is."
    action: "Gebruik enkele weken een antischimmelshampoo. Raadpleeg een arts bij kale plekken, pus of een pijnlijke zwelling."
    diagnosis: "seborroïsch eczeem van de hoofdhuid"
  fungal_toenail:
    reason: "Een dikke gele teennagel past bij een schimmelinfectie, die traag verloopt en kan wachten."
    action: "Houd de voeten droog en de nagel kort en bespreek het op een gewoon spreekuur. Ga eerder bij roodheid, pus of een donkere streep."
    diagnosis: "een schimmelnagel"
  plantar_wart:
    reason: "Een wrat onder de voet is goedaardig en verdwijnt vaak vanzelf."
    action: "Dek de wrat af bij het zwemmen en vraag de apotheek om een wrattenmiddel. Raadpleeg een arts bij bloeden, verandering of hinder bij het lopen."
    diagnosis: "een voetwrat"
