# Dutch wording of the paediatric signs and presentations.

signs:
  playing_normally:
    noun: ["normaal spelgedrag"]
    short: ["speelt normaal", "levendig, speelt"]
    prose: ["{hij|ze} speelt zoals gewoonlijk", "{hij|ze} is even actief en speels als anders"]
    lay: ["{hij|ze} speelt alsof er niets aan de hand is", "{hij|ze} is lekker aan het spelen", "{hij|ze} is vrolijk bezig met {zijn|haar} speelgoed"]
  bright_and_alert:
    noun: ["een normale alertheid"]
    short: ["alert, goed contact", "helder, goede tonus"]
    prose: ["{hij|ze} is alert met een normale tonus", "{hij|ze} is wakker en reageert adequaat"]
    lay: ["{hij|ze} is goed wakker", "{hij|ze} reageert gewoon als ik tegen {hem|haar} praat", "{hij|ze} kijkt helder uit {zijn|haar} ogen"]
  good_colour:
    noun: ["een normale huidskleur"]
    short: ["roze, goed doorbloed", "kleur goed"]
    prose: ["{hij|ze} is roze en goed gecirculeerd", "de huidskleur is normaal"]
    lay: ["{hij|ze} heeft een gezonde kleur", "{zijn|haar} kleur is zoals altijd", "{hij|ze} heeft gewoon kleur op de wangen"]
  wet_nappies:
    noun: ["voldoende natte luiers"]
    short: ["goede plasluiers", "natte pampers zoals anders"]
    prose: ["{hij|ze} heeft voldoende plasluiers", "het aantal natte luiers is onveranderd"]
    lay: ["{hij|ze} heeft genoeg natte luiers", "{zijn|haar} pampers zijn even nat als anders", "we verschonen net zoveel plasluiers als normaal"]
  urinates_normally:
    noun: ["een normale urineproductie"]
    short: ["mictie gb", "diurese normaal"]
    prose: ["de mictie is ongestoord", "de urineproductie is op peil"]
    lay: ["{hij|ze} plast gewoon", "{hij|ze} doet evenveel pipi als anders", "het plassen gaat zoals altijd"]
  gaining_weight:
    noun: ["een goede gewichtstoename"]
    short: ["groeit goed", "gewicht volgt curve"]
    prose: ["de gewichtstoename is goed", "{hij|ze} volgt {zijn|haar} groeicurve"]
    lay: ["{hij|ze} komt goed aan", "{hij|ze} komt flink bij in gewicht", "{zijn|haar} gewicht was prima bij de laatste weging"]
  grizzly:
    noun: ["huilerigheid"]
    short: ["huilerig", "jengelig, prikkelbaar"]
    prose: ["{hij|ze} is prikkelbaarder dan normaal", "de ouders vinden {hem|haar} huilerig"]
    lay: ["{hij|ze} is erg jengelig", "{hij|ze} is lastiger dan anders", "{hij|ze} huilt om het minste of geringste"]
  floppy_and_listless:
    noun: ["slapte en sufheid"]
    short: ["slap, lethargisch", "hypotoon, reageert nauwelijks"]
    prose: ["{hij|ze} is hypotoon en reageert nauwelijks op prikkels", "{hij|ze} is slap en apathisch"]
    lay: ["{hij|ze} is helemaal slap en reageert bijna niet", "{hij|ze} hangt als een lappenpop en doet {zijn|haar} ogen amper open", "{hij|ze} ligt er slap en suf bij"]
  refuses_feeds:
    noun: ["voedselweigering"]
    short: ["weigert voeding", "drinkt niet meer"]
    prose: ["{hij|ze} weigert alle voedingen", "{hij|ze} is gestopt met drinken"]
    lay: ["{hij|ze} wil helemaal niet meer drinken", "{hij|ze} draait telkens weg van de melk", "ik krijg er geen voeding meer in"]
  half_feeds:
    noun: ["half zoveel drinken als normaal"]
    short: ["intake 50%", "drinkt helft van normaal"]
    prose: ["{hij|ze} drinkt ongeveer de helft van de voedingen", "de intake is gehalveerd"]
    lay: ["{hij|ze} drinkt maar de helft van normaal", "{hij|ze} laat de helft van {zijn|haar} melk staan", "{hij|ze} stopt halverwege elke voeding"]
  sick_contact:
    noun: ["een zieke in het gezin"]
    short: ["zieke gezinsleden", "ziektecontact thuis"]
    prose: ["er is een zieke in het gezin", "een huisgenoot is eveneens ziek"]
    lay: ["{zijn|haar} grote zus is ook ziek", "er heerst iets bij ons thuis", "{zijn|haar} broer had net daarvoor iets te pakken"]
  bulging_fontanelle:
    noun: ["een bomberende fontanel"]
    short: ["bomberende fontanel", "fontanel gespannen, bol"]
    prose: ["de grote fontanel bombeert", "de fontanel staat gespannen en bol"]
    lay: ["{zijn|haar} fontanel staat bol", "het zachte plekje boven op {zijn|haar} hoofd puilt uit", "het kuiltje op {zijn|haar} hoofdje is een bult geworden"]
  high_pitched_cry:
    noun: ["afwijkend hoog huilen"]
    short: ["hoog, schel huilen", "afwijkend schril huilen"]
    prose: ["{hij|ze} huilt abnormaal hoog", "het huilen klinkt ongewoon schril"]
    lay: ["{hij|ze} heeft een snerpend huiltje dat ik niet ken", "{zijn|haar} gehuil klinkt raar en heel hoog", "{hij|ze} krijst schel, heel anders dan normaal"]
  smelly_urine:
    noun: ["stinkende urine"]
    short: ["riekende urine", "urine ruikt sterk"]
    prose: ["de urine is sterk riekend", "de ouders melden onwelriekende urine"]
    lay: ["{zijn|haar} plas stinkt", "{zijn|haar} pipi ruikt heel sterk", "{zijn|haar} plasluiers hebben een vieze geur"]
  no_cough_or_cold:
    noun: ["geen hoest of verkoudheid"]
    short: ["geen hoest of rinitis", "geen BLWI-klachten"]
    prose: ["er is geen hoest of neusverkoudheid", "{hij|ze} hoest niet en heeft geen rinorroe"]
    lay: ["{hij|ze} hoest niet en is niet verkouden", "{hij|ze} heeft geen hoest of snotneus", "{hij|ze} is niet snotterig en hoest ook niet"]
  red_eyes_cracked_lips:
    noun: ["rode ogen en gebarsten lippen"]
    short: ["conjunctivitis bdz, lipkloofjes", "rode ogen, gebarsten lippen"]
    prose: ["er is beiderzijds conjunctivale roodheid met fissuren van de lippen", "beide ogen zijn rood en de lippen gebarsten"]
    lay: ["{zijn|haar} ogen zijn bloeddoorlopen en {zijn|haar} lippen zijn kapot", "{hij|ze} heeft rode ogen en kloofjes in de lippen", "{zijn|haar} oogwit is rood en {zijn|haar} lippen zijn helemaal gesprongen"]
  puffy_red_hands_and_feet:
    noun: ["rode, gezwollen handen en voeten"]
    short: ["erytheem + oedeem handen/voeten", "rode dikke handen en voeten"]
    prose: ["handpalmen en voetzolen zijn erythemateus en gezwollen", "er is roodheid en oedeem van handen en voeten"]
    lay: ["{zijn|haar} handen en voeten zijn rood en dik", "{hij|ze} heeft opgezette, vuurrode handjes en voetjes", "{zijn|haar} handpalmen en voetzolen zijn rood en pafferig"]
  cold_hands_and_feet:
    noun: ["koude handen en voeten"]
    short: ["koude acra", "perifeer koud"]
    prose: ["de acra zijn koud", "de extremiteiten voelen koud aan"]
    lay: ["{zijn|haar} handen en voeten zijn ijskoud", "{zijn|haar} vingers en tenen zijn net ijsklompjes", "{hij|ze} heeft steenkoude handen en voeten"]
  wheezy_cough:
    noun: ["hoesten met een piepende ademhaling", "hoesten en piepen"]
    short: ["hoesten + piepen", "hoest, exp. wheezing"]
    prose: ["{hij|ze} hoest en heeft een piepend expirium", "het hoesten gaat gepaard met wheezing"]
    lay: ["{hij|ze} hoest en piept", "{hij|ze} hoest en er zit een fluitje op {zijn|haar} borst", "{hij|ze} blijft hoesten en het piept als {hij|ze} uitademt"]
  barking_cough:
    noun: ["een blafhoest", "een zeehondenhoest"]
    short: ["blafhoest", "blaffende hoest"]
    prose: ["{hij|ze} heeft een blaffende hoest", "de hoest klinkt hard en blaffend"]
    lay: ["{hij|ze} hoest als een zeehond", "{zijn|haar} hoest klinkt als een blaffende hond", "{hij|ze} heeft een harde, holle blafhoest"]
  hoarse_voice:
    noun: ["heesheid"]
    short: ["hees", "dysfonie"]
    prose: ["de stem is hees", "er is sprake van dysfonie"]
    lay: ["{hij|ze} is schor", "{zijn|haar} stem klinkt hees", "{hij|ze} heeft een krakerig stemmetje"]
  stridor_at_rest:
    noun: ["een stridor in rust"]
    short: ["stridor in rust", "insp. stridor, ook indien rustig"]
    prose: ["er is een inspiratoire stridor in rust", "de stridor houdt aan als {hij|ze} kalm is"]
    lay: ["{hij|ze} giert bij elke inademing, ook als {hij|ze} rustig is", "{zijn|haar} keel maakt een hoog geluid bij het inademen, ook zonder huilen", "{hij|ze} ademt in met een zagend geluid, zelfs als {hij|ze} stilzit"]
  chest_indrawing:
    noun: ["forse intrekkingen"]
    short: ["intrekkingen +++", "forse tirage, ademarbeid sterk verhoogd"]
    prose: ["er zijn forse jugulaire en intercostale intrekkingen", "{hij|ze} trekt diep in bij sterk verhoogde ademarbeid"]
    lay: ["de huid tussen {zijn|haar} ribben trekt bij elke ademhaling diep naar binnen", "{hij|ze} vecht om lucht en het kuiltje in {zijn|haar} hals zuigt naar binnen", "{zijn|haar} borstkas deukt in van het zwoegen"]
  quiet_breathing_at_rest:
    noun: ["een rustige ademhaling zonder bijgeluiden"]
    short: ["geen stridor of intrekkingen in rust", "eupnoïsch, geen stridor"]
    prose: ["in rust zijn er geen stridor of intrekkingen", "tussen de hoestbuien ademt {hij|ze} stil en moeiteloos"]
    lay: ["{hij|ze} ademt stil en rustig als {hij|ze} niet hoest", "{zijn|haar} ademhaling is tussendoor kalm en geluidloos", "{hij|ze} ademt in rust zonder moeite of geluid"]
  no_indrawing:
    noun: ["geen intrekkingen"]
    short: ["geen intrekkingen", "geen tirage"]
    prose: ["er zijn geen intrekkingen", "{hij|ze} ademt zonder in te trekken"]
    lay: ["de huid tussen {zijn|haar} ribben trekt niet naar binnen", "{hij|ze} hoeft niet te vechten om lucht", "{zijn|haar} borstkas deukt niet in bij het ademen"]
  cough_and_fast_breathing:
    noun: ["hoesten met een snelle ademhaling", "hoest en tachypneu"]
    short: ["hoesten + tachypneu", "hoest, ademt snel"]
    prose: ["{hij|ze} hoest en is tachypnoïsch", "het hoesten gaat samen met een versnelde ademhaling"]
    lay: ["{hij|ze} hoest en ademt sneller dan normaal", "{hij|ze} heeft een lelijke hoest en een gejaagde ademhaling", "{hij|ze} blijft hoesten en ademt nogal vlug"]
  reliever_wears_off:
    noun: ["onvolledige verlichting door de luchtwegverwijder"]
    short: ["partiële respons op salbutamol", "thuis Ventolin, onvoldoende effect"]
    prose: ["salbutamol thuis geeft slechts gedeeltelijke verlichting", "de reactie op luchtwegverwijders is onvolledig"]
    lay: ["{zijn|haar} blauwe puffer helpt maar half", "de pufjes doen wel iets maar niet genoeg", "de Ventolin werkt niet voldoende"]
  talks_in_sentences:
    noun: ["spreken in volzinnen"]
    short: ["spreekt in volzinnen", "geen spreekdyspneu"]
    prose: ["{hij|ze} spreekt in volledige zinnen", "{hij|ze} praat zonder adempauzes"]
    lay: ["{hij|ze} kan {zijn|haar} zinnen afmaken", "{hij|ze} praat zonder naar adem te happen", "{hij|ze} babbelt nog gewoon"]
  cough_after_cold:
    noun: ["een aanslepende hoest na een verkoudheid"]
    short: ["resthoest na BLWI", "blijft hoesten na verkoudheid"]
    prose: ["de hoest houdt aan na een bovensteluchtweginfectie", "{hij|ze} heeft aan een verkoudheid een hoest overgehouden"]
    lay: ["{hij|ze} hoest nog terwijl de verkoudheid over is", "{zijn|haar} hoest blijft aanslepen sinds die verkoudheid", "{hij|ze} is verkouden geweest en raakt de hoest niet kwijt"]
  green_vomit:
    noun: ["groen braken", "gallig braken"]
    short: ["gallig braken", "braakt groen"]
    prose: ["{hij|ze} braakt gallig", "het braaksel is duidelijk groen"]
    lay: ["{hij|ze} spuugt donkergroen spul", "{zijn|haar} braaksel is zo groen als spinazie", "{hij|ze} heeft grasgroen overgegeven"]
  projectile_milk_vomits:
    noun: ["projectielbraken van melk na de voeding"]
    short: ["projectielbraken na voeding, niet gallig", "braakt melk in een straal na elke voeding"]
    prose: ["{hij|ze} heeft na elke voeding niet-gallig projectielbraken", "elke voeding wordt met kracht uitgebraakt, zonder gal"]
    lay: ["{hij|ze} spuugt {zijn|haar} melk na elke voeding met een boog uit", "de melk komt er na het drinken als een fontein uit", "{hij|ze} geeft {zijn|haar} melk zo hard over dat het door de kamer spuit"]
  hungry_after_vomiting:
    noun: ["honger direct na het braken"]
    short: ["hongerig na braken", "wil direct weer drinken"]
    prose: ["{hij|ze} wil direct na het braken weer drinken", "{hij|ze} blijft gretig ondanks het braken"]
    lay: ["{hij|ze} heeft meteen na het spugen weer honger", "{hij|ze} wil opnieuw drinken zodra {hij|ze} heeft overgegeven", "{hij|ze} hapt na het spugen gelijk weer naar melk"]
  not_gaining_weight:
    noun: ["een stagnerend gewicht"]
    short: ["gewicht stagneert", "geen gewichtstoename"]
    prose: ["de gewichtscurve vlakt af", "{hij|ze} komt niet meer aan"]
    lay: ["{hij|ze} komt niet meer bij in gewicht", "{zijn|haar} gewicht staat stil", "{hij|ze} was bij de laatste weging geen gram aangekomen"]
  spits_up_milk:
    noun: ["het teruggeven van mondjes melk na de voeding", "regurgitatie na de voeding"]
    short: ["regurgitatie na voeding", "geeft mondjes terug"]
    prose: ["{hij|ze} regurgiteert na de voeding moeiteloos wat melk", "na de fles komen kleine hoeveelheden melk terug"]
    lay: ["{hij|ze} geeft na elke fles een mondje terug", "{hij|ze} spuugt een beetje melk bij het boeren", "er loopt na het drinken wat melk terug uit {zijn|haar} mond"]
  vomiting_and_diarrhoea:
    noun: ["braken en diarree"]
    short: ["braken + diarree", "braakt, waterdunne def."]
    prose: ["{hij|ze} braakt en heeft waterdunne ontlasting", "er is sprake van diarree met braken"]
    lay: ["{hij|ze} geeft over en is aan de diarree", "{hij|ze} spuugt en {zijn|haar} poep is net water", "{hij|ze} moet overgeven en heeft platte stoelgang"]
  keeps_nothing_down:
    noun: ["het niet binnenhouden van vocht"]
    short: ["houdt niets binnen", "ORS mislukt"]
    prose: ["{hij|ze} verdraagt geen vocht per os", "orale rehydratie is niet gelukt"]
    lay: ["{hij|ze} houdt zelfs geen water binnen", "alles wat {hij|ze} drinkt komt er meteen weer uit", "zelfs kleine slokjes blijven er niet in"]
  dry_mouth_less_urine:
    noun: ["een droge mond en minder plassen"]
    short: ["droge slijmvliezen, verminderde diurese", "droge mond, plast minder"]
    prose: ["de slijmvliezen zijn droog en de diurese is afgenomen", "{hij|ze} heeft een droge tong en plast minder"]
    lay: ["{zijn|haar} mond is droog en {hij|ze} plast minder", "{hij|ze} heeft droge lippen en doet weinig pipi", "{zijn|haar} tong is plakkerig en {hij|ze} plast niet vaak meer"]
  sunken_eyes_no_urine:
    noun: ["ingevallen ogen en niet meer plassen"]
    short: ["ingevallen ogen, anurie", "ogen diepliggend, geen mictie"]
    prose: ["de ogen zijn ingevallen en de diurese is gestopt", "er is anurie en de ogen liggen diep"]
    lay: ["{zijn|haar} ogen liggen diep en {hij|ze} plast helemaal niet meer", "{hij|ze} heeft holle ogen en er komt geen druppel plas", "{hij|ze} doet geen pipi meer en {zijn|haar} ogen zijn ingevallen"]
  thirsty_and_thinner:
    noun: ["recent veel dorst, veel plassen en gewichtsverlies"]
    short: ["recent polyurie, polydipsie, gewichtsverlies", "drinkt en plast laatste tijd +++, afgevallen"]
    prose: ["er gingen polyurie, polydipsie en gewichtsverlies aan vooraf", "{hij|ze} heeft de laatste tijd veel dorst, plast veel en is vermagerd"]
    lay: ["{hij|ze} heeft de laatste tijd steeds dorst, plast aan één stuk door en is afgevallen", "{hij|ze} drinkt tegenwoordig liters water, doet heel veel pipi en is vermagerd", "{hij|ze} vraagt de laatste tijd dag en nacht om drinken, plast enorm en zwemt in {zijn|haar} kleren"]
  deep_sighing_breaths:
    noun: ["een diepe, snelle ademhaling"]
    short: ["kussmaulademhaling", "diepe tachypneu"]
    prose: ["de ademhaling is diep en snel, van het kussmaultype", "{hij|ze} ademt snel en opvallend diep"]
    lay: ["{hij|ze} ademt snel en heel diep, alsof {hij|ze} gerend heeft", "{hij|ze} neemt steeds grote, snelle teugen lucht terwijl {hij|ze} stilligt", "{zijn|haar} adem gaat vlug, met telkens een diepe zucht"]
  soft_belly:
    noun: ["een soepele buik"]
    short: ["buik soepel", "abdomen soepel"]
    prose: ["het abdomen is soepel", "de buik voelt bij palpatie soepel aan"]
    lay: ["{zijn|haar} buik is zacht", "{zijn|haar} buikje is niet hard", "{zijn|haar} buik geeft gewoon mee als ik erop druk"]
  non_blanching_spots:
    noun: ["niet-wegdrukbare paarse vlekjes", "purpura"]
    short: ["niet-wegdrukbare vlekjes", "petechiën en purpura"]
    prose: ["{hij|ze} heeft purpura", "er zijn paarse huidafwijkingen die niet wegdrukbaar zijn"]
    lay: ["{hij|ze} heeft paarse vlekjes die ik niet kan wegdrukken", "{hij|ze} heeft donkerrode stipjes die je door een glas heen blijft zien", "{hij|ze} heeft vlekjes gekregen die op bloedinkjes onder de huid lijken en blijven staan als ik erop duw"]
  spots_spreading_fast:
    noun: ["een snelle uitbreiding van de vlekjes"]
    short: ["snel uitbreidend", "laesies snel progressief"]
    prose: ["de laesies breiden zich snel uit", "er komen zienderogen nieuwe plekjes bij"]
    lay: ["er komen in hoog tempo vlekjes bij", "ik zie er meer elke keer dat ik kijk", "de uitslag verspreidt zich razendsnel"]
  raised_purple_spots_on_legs:
    noun: ["verheven paarse vlekjes op benen en billen", "palpabele purpura op benen en billen"]
    short: ["palpabele purpura benen/billen", "verheven purpura OE + nates"]
    prose: ["er is palpabele purpura op de benen en billen", "{hij|ze} heeft purpurische papels, beperkt tot nates en onderste ledematen"]
    lay: ["{hij|ze} heeft paarse bultjes op {zijn|haar} benen en billen", "{zijn|haar} benen en billen zitten vol dikke stipjes als kleine blauwe plekken", "{hij|ze} heeft voelbare donkerrode vlekjes van {zijn|haar} billen tot {zijn|haar} voeten"]
  aching_knees_and_ankles:
    noun: ["pijnlijke knieën en enkels"]
    short: ["artralgie knieën + enkels", "pijn knieën/enkels"]
    prose: ["{hij|ze} heeft artralgie van knieën en enkels", "de enkels en knieën zijn pijnlijk"]
    lay: ["{zijn|haar} knieën en enkels doen zeer", "{hij|ze} klaagt over {zijn|haar} enkels en knieën", "{hij|ze} heeft pijn aan {zijn|haar} knieën en enkels"]
  itchy_blisters_all_over:
    noun: ["jeukende blaasjes over het hele lichaam", "een jeukende vesiculeuze uitslag"]
    short: ["gegeneraliseerd jeukende blaasjes", "verspreide vesikels, jeuk"]
    prose: ["{hij|ze} heeft verspreid jeukende vesikels", "romp, gelaat en ledematen tonen een jeukend vesiculeus exantheem"]
    lay: ["{hij|ze} zit onder de jeukende blaasjes", "{hij|ze} heeft overal bultjes met vocht en blijft krabben", "{hij|ze} staat van top tot teen vol blaasjes die jeuken"]
  chickenpox_contact:
    noun: ["contact met waterpokken"]
    short: ["contact waterpokken", "varicella in omgeving"]
    prose: ["{hij|ze} is blootgesteld aan varicella", "in de omgeving heersen waterpokken"]
    lay: ["{zijn|haar} neefje heeft net waterpokken gehad", "de windpokken gaan rond bij {zijn|haar} vriendjes", "{hij|ze} heeft gespeeld met een kindje dat waterpokken had"]
  spots_on_hands_feet_mouth:
    noun: ["kleine blaasjes op handen en voeten en in de mond"]
    short: ["vesikels handpalmen, voetzolen, mond", "blaasjes handen/voeten + oraal"]
    prose: ["er zijn kleine vesikels op handpalmen, voetzolen en mondslijmvlies", "{hij|ze} heeft een vesiculeuze uitslag aan handen, voeten en mond"]
    lay: ["{hij|ze} heeft kleine blaasjes op {zijn|haar} handen en voeten en in {zijn|haar} mond", "er zijn waterige bultjes gekomen op {zijn|haar} handpalmen, voetzolen en tong", "{zijn|haar} handjes, voetjes en mond zitten vol piepkleine blaasjes"]
  blanching_pink_rash:
    noun: ["een wegdrukbare roze uitslag op de romp"]
    short: ["wegdrukbaar exantheem romp", "roze maculae romp, wegdrukbaar"]
    prose: ["op de romp zit een wegdrukbaar maculopapuleus exantheem", "roze vlekjes op de romp verbleken bij druk"]
    lay: ["{hij|ze} heeft roze vlekjes op {zijn|haar} lijf die ik kan wegdrukken", "{zijn|haar} buik en rug zitten vol uitslag die onder een glas verdwijnt", "{hij|ze} heeft roze plekjes op {zijn|haar} borst die wit worden als ik erop duw"]
  fever_has_gone:
    noun: ["drie dagen koorts die vóór de uitslag verdween"]
    short: ["3 dgn koorts vóór uitslag, nu over", "exantheem na koortsdaling op dag 3"]
    prose: ["de uitslag verscheen toen drie dagen koorts voorbij waren", "een koortsperiode van drie dagen eindigde vlak voor het exantheem"]
    lay: ["{hij|ze} had drie dagen koorts, die net voor de vlekjes zakte", "de uitslag kwam toen de koorts na drie dagen weg was", "{hij|ze} gloeide drie dagen voordat de vlekjes kwamen, maar dat is over"]
  tires_and_sweats_at_feeds:
    noun: ["uitputting en zweten bij het drinken"]
    short: ["snel moe + zweten bij voeding", "transpireert bij drinken, houdt niet vol"]
    prose: ["{hij|ze} raakt uitgeput en transpireert tijdens de voeding", "de voedingen worden afgebroken door vermoeidheid met zweten"]
    lay: ["{hij|ze} zweet bij het drinken en is te moe om door te gaan", "{hij|ze} is na een paar slokjes op, met een kletsnat hoofdje", "het drinken put {hem|haar} uit en {hij|ze} baadt dan in het zweet"]
  oozing_cord_stump:
    noun: ["een nattende navelstomp", "afscheiding uit de navel"]
    short: ["nattende navel", "afscheiding navelstomp"]
    prose: ["de basis van de navelstomp is nattend", "er komt vocht uit de navel"]
    lay: ["{zijn|haar} naveltje is nat", "{zijn|haar} navelstompje lekt en maakt vlekken in het rompertje", "er komt wat smurrie uit {zijn|haar} navel"]
  redness_spreading_from_navel:
    noun: ["een uitbreidende roodheid rond de navel"]
    short: ["uitbreidend peri-umbilicaal erytheem", "roodheid vanuit navel over buikwand"]
    prose: ["warm erytheem breidt zich vanuit de navel uit over de buikwand", "de peri-umbilicale roodheid neemt in omvang toe"]
    lay: ["een warme rode plek rond {zijn|haar} navel wordt steeds groter", "de roodheid kruipt vanaf de navel over {zijn|haar} buikje", "de huid rond het stompje is vurig en die kring groeit"]
  skin_round_navel_normal:
    noun: ["een rustige huid zonder pus rond de navel"]
    short: ["geen roodheid of pus rond navel", "omgevende huid rustig, geen pus"]
    prose: ["de huid rond de navel is rustig, zonder pus", "er is geen peri-umbilicaal erytheem of pus"]
    lay: ["de huid rond {zijn|haar} navel is niet rood en er is geen pus", "ik zie geen roodheid of etter rond het stompje", "{zijn|haar} buikje ziet er rondom normaal uit, zonder pus"]
  yellow_newborn:
    noun: ["geelzucht tot op de buik", "icterus van gelaat en romp"]
    short: ["icterus gelaat + romp", "geel tot op abdomen"]
    prose: ["{hij|ze} is icterisch tot op het abdomen", "gelaat en romp zijn geel verkleurd"]
    lay: ["{hij|ze} ziet geel van {zijn|haar} gezicht tot {zijn|haar} buik", "{zijn|haar} gezichtje en lijfje zijn geel geworden", "{hij|ze} heeft een oranjegele kleur tot aan {zijn|haar} navel"]
  normal_coloured_stools:
    noun: ["normaal gekleurde ontlasting"]
    short: ["def. normaal van kleur", "geen ontkleurde ontlasting"]
    prose: ["de ontlasting is normaal gekleurd", "er is geen ontkleurde stoelgang"]
    lay: ["{zijn|haar} poep is mosterdgeel", "{zijn|haar} kaka heeft een gewone kleur", "{zijn|haar} ontlasting is niet bleek"]
  evening_crying:
    noun: ["lange huilbuien in de avond", "dagelijks avondhuilen"]
    short: ["dagelijks huilbuien 's avonds", "elke avond langdurig huilen"]
    prose: ["{hij|ze} heeft elke avond langdurige huilbuien", "het huilen keert dagelijks aan het eind van de dag terug"]
    lay: ["{hij|ze} krijst elke avond urenlang", "{hij|ze} heeft aan het eind van elke dag een enorme huilbui", "{hij|ze} weent iedere avond aan één stuk door"]
  content_between_bouts:
    noun: ["normaal gedrag tussen de huilbuien"]
    short: ["tussendoor tevreden", "buiten huilbuien normaal gedrag"]
    prose: ["tussen de buien is {hij|ze} rustig en tevreden", "het gedrag is buiten het huilen normaal"]
    lay: ["{hij|ze} is de rest van de tijd een vrolijke baby", "{hij|ze} is tussendoor heel content", "er is buiten die buien niets aan {hem|haar} te merken"]
  still_convulsing:
    noun: ["een convulsie die al $n minuten duurt"]
    short: ["convulsie sinds $n min, houdt aan", "tonisch-clonisch insult gaande, $n min"]
    prose: ["{hij|ze} heeft al $n minuten onafgebroken trekkingen", "een gegeneraliseerd insult duurt al $n minuten"]
    lay: ["{hij|ze} schokt al $n minuten over {zijn|haar} hele lijf en het stopt niet", "{hij|ze} heeft al $n minuten aan één stuk stuipen", "{zijn|haar} hele lichaam is al $n minuten stijf en aan het schudden"]
  eyes_rolled_back:
    noun: ["weggedraaide ogen"]
    short: ["ogen weggedraaid", "dwangstand ogen naar boven"]
    prose: ["de ogen zijn naar boven weggedraaid", "er is een opwaartse dwangstand van de ogen"]
    lay: ["{zijn|haar} ogen zijn weggedraaid", "ik zie alleen nog {zijn|haar} oogwit", "{zijn|haar} ogen staan vast naar boven"]
  brief_convulsion:
    noun: ["een gegeneraliseerde convulsie van $n minuten"]
    short: ["tonisch-clonisch insult $n min, spontaan gestopt", "gegeneraliseerde convulsie van $n min, voorbij"]
    prose: ["{hij|ze} had een gegeneraliseerde convulsie die na $n minuten spontaan stopte", "trekkingen van alle ledematen hielden $n minuten aan"]
    lay: ["{hij|ze} heeft $n minuten stuipen gehad en toen hield het op", "{hij|ze} verstijfde en schokte $n minuten over {zijn|haar} hele lijf", "{hij|ze} had een aanval van $n minuten met trekkende armen en benen"]
  back_to_normal:
    noun: ["een volledig herstel"]
    short: ["volledig hersteld", "weer als vanouds"]
    prose: ["bewustzijn en gedrag zijn weer normaal", "{hij|ze} is volledig hersteld"]
    lay: ["{hij|ze} is weer helemaal zichzelf", "{hij|ze} doet nu weer heel gewoon", "{hij|ze} is weer helemaal de oude"]
  breath_holding_in_tantrum:
    noun: ["kort inhouden van de adem tijdens een driftbui"]
    short: ["adem enkele sec ingehouden bij driftbui", "boos huilen, daarna kort adem ingehouden"]
    prose: ["{hij|ze} hield tijdens een driftbui enkele seconden de adem in", "tijdens boos huilen stokte de adem kort"]
    lay: ["{hij|ze} kreeg een driftbui en hield een paar tellen {zijn|haar} adem in", "{hij|ze} huilde zo kwaad dat {hij|ze} even achter {zijn|haar} adem bleef", "{hij|ze} kreeg {zijn|haar} zin niet en brulde tot {zijn|haar} adem even stokte"]
  stopped_breathing_went_blue:
    noun: ["een adempauze met blauwe kleur waarvoor stimulatie nodig was"]
    short: ["apneu + cyanose, herstel na stimulatie", "incident met ademstop, blauw, door ouder gestimuleerd"]
    prose: ["{hij|ze} had een apneu met cyanose die na stimulatie ophield", "de ademhaling stopte en {hij|ze} werd cyanotisch tot {hij|ze} werd gestimuleerd"]
    lay: ["{hij|ze} stopte met ademen en werd blauw, en ik moest wrijven om {hem|haar} weer op gang te krijgen", "{hij|ze} ademde niet en had paarse lipjes tot we op {zijn|haar} rug klopten", "{zijn|haar} gezichtje liep blauw aan en {hij|ze} ademde pas weer toen ik {hem|haar} prikkelde"]
  no_jerking:
    noun: ["geen trekkingen"]
    short: ["geen trekkingen", "geen convulsie"]
    prose: ["er zijn geen trekkingen gezien", "er was geen convulsieve activiteit"]
    lay: ["{hij|ze} heeft niet geschokt", "{hij|ze} heeft geen stuipen gehad", "{zijn|haar} armen en benen hebben niet getrokken"]
  swallowed_button_battery:
    noun: ["een ingeslikte knoopcelbatterij"]
    short: ["ingestie knoopcel", "knoopbatterij ingeslikt"]
    prose: ["{hij|ze} heeft een knoopcelbatterij ingeslikt", "er is sprake van ingestie van een lithiumknoopcel"]
    lay: ["{hij|ze} heeft een knoopbatterij ingeslikt", "{hij|ze} heeft het ronde batterijtje van de afstandsbediening doorgeslikt", "{hij|ze} heeft zo'n plat batterijtje uit een speeltje binnengekregen"]
  swallowed_heart_tablets:
    noun: ["inname van hartmedicatie van een volwassene"]
    short: ["accidentele inname hartmedicatie", "verapamil van familielid ingenomen"]
    prose: ["{hij|ze} heeft de calciumantagonist van een familielid ingenomen", "{hij|ze} heeft per ongeluk bètablokkers van een volwassene geslikt"]
    lay: ["{hij|ze} heeft hartpillen uit een handtas opgegeten", "{hij|ze} heeft de hartpilletjes van opa voor snoepjes aangezien en doorgeslikt", "{hij|ze} heeft oma's pillendoos opengemaakt en haar hartmedicijnen opgegeten"]
  number_of_tablets_unknown:
    noun: ["een onbekende ingenomen hoeveelheid"]
    short: ["hoeveelheid onbekend", "aantal tbl onbekend"]
    prose: ["de ingenomen dosis is onbekend", "het aantal tabletten is niet te achterhalen"]
    lay: ["ik weet niet hoeveel {hij|ze} er op heeft", "we komen er niet achter hoeveel er ontbreken", "niemand heeft gezien hoeveel het er waren"]
  swallowed_coin:
    noun: ["een ingeslikte munt"]
    short: ["muntje ingeslikt", "ingestie corpus alienum: munt"]
    prose: ["{hij|ze} heeft in het bijzijn van een ouder een munt ingeslikt", "er is sprake van ingestie van een muntstuk"]
    lay: ["{hij|ze} heeft een muntje ingeslikt", "ik zag {hem|haar} een euro doorslikken", "{hij|ze} heeft een centje uit {zijn|haar} spaarpot binnengekregen"]
  ate_silica_gel:
    noun: ["inname van enkele korrels silicagel"]
    short: ["enkele korrels silicagel ingenomen", "ingestie beetje silicagel"]
    prose: ["{hij|ze} heeft enkele korrels silicagel ingenomen", "{hij|ze} heeft wat droogkorrels uit een zakje silicagel ingeslikt"]
    lay: ["{hij|ze} heeft een paar bolletjes uit het silicazakje van een schoenendoos gegeten", "{hij|ze} heeft korreltjes gegeten uit zo'n zakje silicagel waar 'niet eten' op staat", "{hij|ze} heeft een zakje silicagel opengebeten en er een beetje van doorgeslikt"]
  swallows_normally:
    noun: ["normaal slikken"]
    short: ["geen slikklachten of kwijlen", "slikt goed, kwijlt niet"]
    prose: ["{hij|ze} slikt normaal en kwijlt niet", "het speeksel wordt zonder moeite weggeslikt"]
    lay: ["{hij|ze} slikt gewoon en kwijlt niet", "{hij|ze} kan {zijn|haar} spuug goed doorslikken", "het slikken gaat zonder moeite"]
  did_not_choke:
    noun: ["geen verslikking"]
    short: ["niet verslikt", "geen verslikmoment"]
    prose: ["er is geen verslikincident geweest", "een verstikkingsmoment wordt niet gemeld"]
    lay: ["{hij|ze} heeft zich niet verslikt", "er is niets in het verkeerde keelgat geschoten", "{hij|ze} heeft zich nergens in verslikt"]
  packaging_kept:
    noun: ["een bewaarde verpakking"]
    short: ["verpakking bewaard", "verpakking beschikbaar"]
    prose: ["de verpakking is bewaard", "de familie heeft de verpakking bij de hand"]
    lay: ["de verpakking is er nog", "we hebben de verpakking apart gelegd", "de verpakking ligt hier voor me"]
  fell_from_changing_table:
    noun: ["een val van de commode op het hoofd"]
    short: ["val van commode, op hoofd", "trauma capitis na val van verzorgingstafel"]
    prose: ["{hij|ze} is van de commode op het hoofd gevallen", "{hij|ze} liep een hoofdtrauma op bij een val van de verzorgingstafel"]
    lay: ["{hij|ze} is van de commode op {zijn|haar} hoofd gevallen", "{hij|ze} gleed van de luiertafel en kwam met {zijn|haar} hoofdje op de tegels", "{hij|ze} is bij het verschonen met {zijn|haar} hoofd vooruit van de tafel gevallen"]
  boggy_scalp_swelling:
    noun: ["een grote weke zwelling opzij van het hoofd"]
    short: ["grote weke zwelling pariëtaal", "fors fluctuerend hematoom temporopariëtaal [re|li]"]
    prose: ["pariëtaal is een groot fluctuerend hematoom palpabel", "er zit een forse weke zwelling temporopariëtaal [rechts|links]"]
    lay: ["{hij|ze} heeft een grote zachte bult opzij van {zijn|haar} hoofd", "{zijn|haar} hoofd is boven het oor heel dik en sponzig", "er zit een grote buil als een waterballon aan de zijkant van {zijn|haar} schedel"]
  tripped_and_bumped_forehead:
    noun: ["een stoot tegen het voorhoofd na struikelen"]
    short: ["gestruikeld, op voorhoofd", "val uit stand, frontale impact"]
    prose: ["{hij|ze} is gestruikeld en op het voorhoofd terechtgekomen", "{hij|ze} viel uit stand en stootte het voorhoofd"]
    lay: ["{hij|ze} is over het kleed gestruikeld en heeft {zijn|haar} voorhoofd gestoten", "{hij|ze} is al lopend op {zijn|haar} voorhoofd gevallen", "{hij|ze} struikelde in de living en botste met {zijn|haar} voorhoofd op de vloer"]
  cried_at_once:
    noun: ["direct huilen zonder bewustzijnsverlies"]
    short: ["direct gehuild, geen bewustzijnsverlies", "niet buiten kennis, huilde meteen"]
    prose: ["{hij|ze} huilde direct en verloor het bewustzijn niet", "{hij|ze} bleef bij kennis en huilde meteen"]
    lay: ["{hij|ze} huilde meteen en is niet weg geweest", "{hij|ze} begon direct te wenen en was niet bewusteloos", "{hij|ze} zette het gelijk op een brullen en is niet flauwgevallen"]
  egg_on_forehead:
    noun: ["een buil op het voorhoofd"]
    short: ["frontaal hematoom", "buil voorhoofd"]
    prose: ["er is een frontaal hematoom", "op het voorhoofd zit een buil"]
    lay: ["{hij|ze} heeft een flink ei op {zijn|haar} voorhoofd", "er staat een indrukwekkende buil op {zijn|haar} voorhoofd", "{hij|ze} heeft een blauwe bult op {zijn|haar} voorhoofd"]
  chin_split_in_fall:
    noun: ["een wijkende kinwond na een val uit stand"]
    short: ["wijkende wond kin na val uit stand", "gestruikeld, gapende kinwonde"]
    prose: ["een val uit stand heeft een wijkende wond aan de kin veroorzaakt", "{hij|ze} is gestruikeld en heeft een gapende laceratie van de kin"]
    lay: ["{hij|ze} is gestruikeld en {zijn|haar} kin ligt open", "{hij|ze} gleed uit en heeft een snee in de kin die niet dicht blijft", "{hij|ze} viel bij het rennen en heeft een open jaap onder {zijn|haar} kin"]
  teeth_and_jaw_fine:
    noun: ["een gaaf gebit en een beweeglijke kaak"]
    short: ["gebit intact, mondopening normaal", "geen tandletsel, kaak vrij beweeglijk"]
    prose: ["het gebit is intact en de mond gaat normaal open", "er is geen tandletsel of beperking van de mondopening"]
    lay: ["{zijn|haar} tanden zijn heel en {hij|ze} kan de mond goed opendoen", "er is geen tand beschadigd en {zijn|haar} kaak beweegt gewoon", "{hij|ze} doet de mond wijd open en de tandjes zijn in orde"]
  will_not_stand_after_tumble:
    noun: ["niet willen staan op het [rechter|linker]been na een kleine val"]
    short: ["belast [re|li] been niet na kleine val", "mankt, weigert nu te lopen na valpartij"]
    prose: ["{hij|ze} belast het [rechter|linker]been niet meer sinds een kleine val", "{hij|ze} weigert [rechts|links] te steunen na een val bij het spelen"]
    lay: ["{hij|ze} wil {zijn|haar} [rechter|linker]voet niet meer neerzetten na een tuimeling", "{hij|ze} is onder aan de glijbaan gevallen en wil niet meer lopen", "{hij|ze} viel tijdens het rennen en steunt niet meer op {zijn|haar} [rechter|linker]been"]
  tender_shin:
    noun: ["een drukpijnlijk scheenbeen"]
    short: ["drukpijn tibia", "scheenbeen drukpijnlijk"]
    prose: ["de tibia is drukpijnlijk", "er is lokale drukpijn over de tibiaschacht"]
    lay: ["{hij|ze} huilt als ik aan {zijn|haar} scheenbeen kom", "{hij|ze} trekt {zijn|haar} been weg als ik onder de knie duw", "de voorkant van {zijn|haar} onderbeen doet zeer bij aanraken"]
  limps_with_hip_pain:
    noun: ["mank lopen met pijn in de [rechterheup|linkerheup]"]
    short: ["mankt, pijn heup [re|li], belast wel", "antalgisch looppatroon, liespijn [re|li]"]
    prose: ["{hij|ze} loopt mank met pijn in de [rechterheup|linkerheup]", "er is een antalgisch looppatroon met pijn in de [rechterlies|linkerlies]"]
    lay: ["{hij|ze} loopt mank en zegt dat {zijn|haar} [rechterheup|linkerheup] zeer doet", "{hij|ze} trekt met {zijn|haar} [rechterbeen|linkerbeen] en klaagt over de lies", "{hij|ze} mankt omdat {zijn|haar} [rechterbeen|linkerbeen] bovenaan pijn doet"]
  will_not_use_arm:
    noun: ["het ontzien van een pijnlijke [rechter|linker]arm"]
    short: ["gebruikt [re|li] arm niet, pijn bij bewegen", "[re|li] arm hangt in pronatie, pijnlijk"]
    prose: ["{hij|ze} houdt de [rechter|linker]arm langs het lichaam en huilt bij bewegen", "{hij|ze} ontziet de [rechter|linker]arm vanwege pijn aan de elleboog"]
    lay: ["{hij|ze} gebruikt {zijn|haar} [rechter|linker]arm niet en huilt als we die bewegen", "{hij|ze} laat {zijn|haar} [rechter|linker]armpje hangen omdat het zeer doet", "{hij|ze} heeft pijn aan {zijn|haar} [rechter|linker]elleboog en pakt niets meer aan"]
  was_pulled_by_the_hand:
    noun: ["een ruk aan de hand"]
    short: ["tractie aan arm", "aan pols omhooggetrokken"]
    prose: ["het mechanisme is axiale tractie aan de arm", "een volwassene had {hem|haar} net aan de hand opgetild"]
    lay: ["ik had {hem|haar} net aan {zijn|haar} hand meegetrokken", "{hij|ze} werd aan {zijn|haar} pols de stoep op getild", "we waren {hem|haar} aan de handen aan het rondzwaaien"]
  no_deformity:
    noun: ["geen standsafwijking"]
    short: ["geen standsafwijking", "geen deformiteit"]
    prose: ["er is geen standsafwijking", "de extremiteit is niet misvormd"]
    lay: ["er staat niets scheef", "ik zie geen rare stand", "niets ziet er krom uit"]
  screaming_bouts_legs_drawn_up:
    noun: ["aanvallen van buikpijn met opgetrokken benen"]
    short: ["aanvalsgewijze buikpijn, trekt benen op", "gilbuien met opgetrokken knieën"]
    prose: ["{hij|ze} heeft koliekaanvallen waarbij {hij|ze} de benen optrekt", "aanvallen van gillen met opgetrokken knieën blijven terugkomen"]
    lay: ["{hij|ze} gilt het in vlagen uit en trekt {zijn|haar} knietjes naar {zijn|haar} buik", "{hij|ze} krimpt in golven ineen van de buikpijn, met de beentjes omhoog", "{hij|ze} rolt zich elk kwartier krijsend op"]
  pale_and_limp_between_bouts:
    noun: ["bleekheid en slapte tussen de aanvallen"]
    short: ["bleek, slap tussen aanvallen", "tussendoor bleek + apathisch"]
    prose: ["tussen de aanvallen is {hij|ze} bleek en hypotoon", "na elke aanval blijft {hij|ze} bleek en lethargisch"]
    lay: ["{hij|ze} is tussendoor spierwit en slap", "{hij|ze} ligt er na elke aanval bleek en krachteloos bij", "{hij|ze} is lijkbleek en futloos als de pijn even wegtrekt"]
  redcurrant_jelly_stool:
    noun: ["ontlasting met bloed en slijm"]
    short: ["bessengelei-ontlasting", "bloed + slijm per anum"]
    prose: ["{hij|ze} had bloederig slijm bij de ontlasting", "de ontlasting leek op aalbessengelei"]
    lay: ["er zat bloed en slijm in {zijn|haar} luier", "{zijn|haar} poep leek op rode jam", "{hij|ze} had slijmerige kaka met bloed erbij"]
  tummy_ache:
    noun: ["buikpijn"]
    short: ["buikpijn", "abdominale pijn"]
    prose: ["{hij|ze} klaagt over buikpijn", "{hij|ze} geeft pijn in de buik aan"]
    lay: ["{hij|ze} heeft buikpijn", "{hij|ze} zegt dat {zijn|haar} buik zeer doet", "{hij|ze} klaagt steeds over {zijn|haar} buik"]
  pain_moved_to_lower_right:
    noun: ["buikpijn die zich naar rechtsonder heeft verplaatst"]
    short: ["pijn verplaatst naar ROB", "eerst peri-umbilicaal, nu re fossa"]
    prose: ["de pijn is van de navel naar de rechteronderbuik gezakt", "de pijn heeft zich naar de rechter fossa iliaca verplaatst"]
    lay: ["de pijn begon bij {zijn|haar} navel en zit nu rechtsonder", "{hij|ze} wees eerst het midden aan en nu rechts onderaan", "de pijn is naar rechts onder in {zijn|haar} buik getrokken"]
  hurts_to_hop:
    noun: ["pijn bij springen"]
    short: ["pijn bij hinkelen", "schokpijn +"]
    prose: ["hinkelen lokt de pijn uit", "de pijn neemt toe bij schokken"]
    lay: ["het doet meer pijn als {hij|ze} springt", "{hij|ze} voelt elke hobbel in {zijn|haar} buik", "{hij|ze} kan niet hinkelen zonder naar {zijn|haar} buik te grijpen"]
  hard_infrequent_stools:
    noun: ["harde, weinig frequente ontlasting"]
    short: ["harde def., infrequent", "obstipatie, keutels"]
    prose: ["de ontlasting is hard en komt weinig", "{hij|ze} is geobstipeerd met keutelige ontlasting"]
    lay: ["{hij|ze} poept alleen af en toe harde keutels", "{hij|ze} gaat zelden naar de wc en het is keihard", "{hij|ze} zit verstopt en maakt konijnenkeuteltjes"]
  drooling_cannot_swallow:
    noun: ["kwijlen met onvermogen om te slikken"]
    short: ["kwijlt, kan niet slikken", "speekselvloed, slikt niet meer"]
    prose: ["{hij|ze} kwijlt en kan het speeksel niet wegslikken", "er is speekselvloed doordat slikken onmogelijk is"]
    lay: ["{hij|ze} kwijlt omdat {hij|ze} niet meer kan slikken", "het speeksel loopt uit {zijn|haar} mond en {hij|ze} krijgt het niet weg", "{hij|ze} kan zelfs {zijn|haar} eigen spuug niet doorslikken"]
  sits_forward_to_breathe:
    noun: ["vooroverzitten om te kunnen ademen"]
    short: ["tripodhouding", "dyspneu, wil niet liggen"]
    prose: ["{hij|ze} zit in tripodhouding om te ademen", "{hij|ze} is benauwd en wil alleen voorovergebogen zitten"]
    lay: ["{hij|ze} leunt naar voren om lucht te krijgen", "{hij|ze} kan alleen zittend ademen, met {zijn|haar} kin vooruit", "{hij|ze} wil niet liggen omdat {hij|ze} dan geen adem krijgt"]
  muffled_voice:
    noun: ["een gedempte stem"]
    short: ["gedempte stem", "hot potato voice"]
    prose: ["de stem klinkt gedempt", "{hij|ze} heeft een hete-aardappelstem"]
    lay: ["{hij|ze} praat alsof {hij|ze} een hete aardappel in {zijn|haar} mond heeft", "{zijn|haar} stem klinkt dof", "{hij|ze} klinkt alsof {zijn|haar} mond vol zit"]
  bead_in_nostril:
    noun: ["een kraal in het [rechter|linker]neusgat"]
    short: ["corpus alienum neus [re|li]: kraal", "plastic kraal in neus"]
    prose: ["{hij|ze} heeft een kraal in het [rechter|linker]neusgat gestopt", "er zit een plastic kraal vast in de [rechter|linker] neusgang"]
    lay: ["{hij|ze} heeft een kraaltje in {zijn|haar} neus gestopt en het komt er niet uit", "er zit een plastic kraal vast in {zijn|haar} [rechter|linker]neusgat", "{hij|ze} heeft een pareltje van een ketting in {zijn|haar} neus geduwd"]
  earache:
    noun: ["oorpijn [rechts|links]"]
    short: ["otalgie [re|li]", "oorpijn [re|li]"]
    prose: ["{hij|ze} klaagt over otalgie [rechts|links]", "het [rechter|linker]oor is pijnlijk"]
    lay: ["{zijn|haar} [rechter|linker]oor doet zeer", "{hij|ze} grijpt naar {zijn|haar} [rechter|linker]oor en zegt dat het pijn doet", "{hij|ze} heeft [rechts|links] oorpijn"]
  nothing_behind_ear:
    noun: ["geen roodheid of zwelling achter het oor"]
    short: ["mastoïd gb", "geen retroauriculaire zwelling of roodheid"]
    prose: ["het mastoïd is niet rood of gezwollen", "retro-auriculair zijn er geen ontstekingstekenen"]
    lay: ["het is niet rood of dik achter het oor", "ik zie niets bijzonders achter {zijn|haar} oor", "er zit geen bult of roodheid achter het oor"]
  born_at_term:
    noun: ["een geboorte à terme"]
    short: ["à terme geboren", "voldragen"]
    prose: ["{hij|ze} is à terme geboren", "de zwangerschap was voldragen"]
    lay: ["{hij|ze} is op tijd geboren", "{hij|ze} was niet te vroeg geboren", "{hij|ze} kwam rond de uitgerekende datum"]
  born_preterm:
    noun: ["een vroeggeboorte bij $n weken"]
    short: ["ex-prematuur $n wk", "geboren bij AD $n wk"]
    prose: ["{hij|ze} is prematuur geboren bij $n weken", "de geboorte vond plaats na $n weken zwangerschap"]
    lay: ["{hij|ze} is te vroeg geboren, met $n weken", "{hij|ze} was een prematuurtje van $n weken", "{hij|ze} kwam al op $n weken zwangerschap"]
  born_by_caesarean:
    noun: ["een geboorte via keizersnede"]
    short: ["geboren per sectio", "partus via keizersnede"]
    prose: ["{hij|ze} is per sectio geboren", "de bevalling verliep via een keizersnede"]
    lay: ["{hij|ze} is met een keizersnede geboren", "de bevalling was een keizersnee", "{hij|ze} is met een keizersnee gehaald"]
  breastfed:
    noun: ["borstvoeding"]
    short: ["borstvoeding", "krijgt moedermelk"]
    prose: ["{hij|ze} krijgt borstvoeding", "de voeding bestaat uit moedermelk"]
    lay: ["{hij|ze} krijgt de borst", "{hij|ze} is een borstkindje", "{hij|ze} krijgt moedermelk"]
  bottle_fed:
    noun: ["flesvoeding"]
    short: ["flesvoeding", "kunstvoeding"]
    prose: ["{hij|ze} krijgt kunstvoeding", "de voeding bestaat uit zuigelingenmelk"]
    lay: ["{hij|ze} krijgt de fles", "{hij|ze} krijgt poedermelk", "we geven flesvoeding"]
  goes_to_nursery:
    noun: ["bezoek aan een kinderdagverblijf"]
    short: ["bezoekt KDV", "gaat naar crèche"]
    prose: ["{hij|ze} bezoekt een kinderdagverblijf", "{hij|ze} wordt in een crèche opgevangen"]
    lay: ["{hij|ze} gaat naar de crèche", "{hij|ze} zit op de opvang", "{hij|ze} is doordeweeks op het kinderdagverblijf"]
  recurrent_ear_infections:
    noun: ["terugkerende oorontstekingen"]
    short: ["recidiverende OMA", "frequente otitiden"]
    prose: ["{hij|ze} heeft recidiverende otitiden gehad", "{hij|ze} is bekend met herhaalde oorontstekingen"]
    lay: ["{hij|ze} heeft vaak oorontsteking", "{hij|ze} heeft al heel wat oorontstekingen gehad", "{hij|ze} sukkelt geregeld met {zijn|haar} oren"]
  cows_milk_allergy:
    noun: ["een koemelkallergie"]
    short: ["KMA", "koemelkeiwitallergie"]
    prose: ["{hij|ze} heeft een koemelkeiwitallergie", "{hij|ze} is bekend met koemelkallergie"]
    lay: ["{hij|ze} is allergisch voor koemelk", "{hij|ze} krijgt speciale melk vanwege koemelkallergie", "{hij|ze} mag geen koemelk door een allergie"]
  innocent_murmur:
    noun: ["een onschuldig hartgeruis"]
    short: ["onschuldige souffle", "functioneel hartgeruis"]
    prose: ["{hij|ze} is bekend met een onschuldige souffle", "er is een functioneel hartgeruis vastgesteld"]
    lay: ["{hij|ze} heeft een onschuldig hartruisje", "de cardioloog hoorde een ruisje dat geen kwaad kan", "{hij|ze} heeft een ruisje aan het hart dat niets voorstelt"]
  autism:
    noun: ["autisme"]
    short: ["ASS", "autisme"]
    prose: ["{hij|ze} heeft een autismespectrumstoornis", "{hij|ze} is bekend met autisme"]
    lay: ["{hij|ze} is autistisch", "{hij|ze} heeft ASS", "{hij|ze} heeft een vorm van autisme"]
  past_bronchiolitis:
    noun: ["een doorgemaakte bronchiolitis"]
    short: ["eerder bronchiolitis", "1x bronchiolitis gehad"]
    prose: ["{hij|ze} heeft eerder bronchiolitis doorgemaakt", "de voorgeschiedenis vermeldt een bronchiolitis"]
    lay: ["{hij|ze} heeft als kleine baby bronchiolitis gehad", "{hij|ze} heeft al eens bronchiolitis gehad", "{hij|ze} had in {zijn|haar} eerste maanden een bronchiolitis"]
  febrile_seizures_in_family:
    noun: ["koortsstuipen in de familie"]
    short: ["fam. koortsconvulsies", "koortsstuipen in familie"]
    prose: ["de familieanamnese is positief voor koortsconvulsies", "een familielid had als kind koortsstuipen"]
    lay: ["{zijn|haar} oom had vroeger koortsstuipen", "koortsstuipen zitten in de familie", "{zijn|haar} zus heeft ooit stuipjes bij koorts gehad"]
  known_breath_holding:
    noun: ["bekende breath-holding spells met normaal onderzoek"]
    short: ["bekend met breath-holding spells, onderzoek gb", "identieke episodes, analyse kinderarts normaal"]
    prose: ["identieke aanvallen zijn eerder onderzocht, zonder afwijkingen", "de kinderarts stelde al onschuldige breath-holding spells vast"]
    lay: ["{hij|ze} heeft dit vaker en volgens de kinderarts is het onschuldig", "{hij|ze} houdt wel vaker zo {zijn|haar} adem in en alle onderzoeken waren goed", "zo'n aanval heeft {hij|ze} geregeld en de pediater heeft niets gevonden"]

presentations:
  fever_in_first_three_months:
    reason: "Onder de drie maanden kan elke koorts wijzen op een ernstige bacteriële infectie, ook als de baby er goed uitziet."
    action: "Laat de kinderarts de baby op infectie onderzoeken en wacht het effect van koortswerende middelen niet af. Let op alertheid, kleur en ademhaling."
    diagnosis: "een invasieve bacteriële infectie"
  infant_meningitis_with_bulging_fontanelle:
    reason: "Koorts met een bomberende fontanel, afwijkend huilen en voedselweigering kan wijzen op een hersenvliesontsteking."
    action: "Waarschuw de kinderarts voor kweken en een snelle start van antibiotica. Kleed de baby uit, zoek naar niet-wegdrukbare vlekjes en bewaak het bewustzijn."
    diagnosis: "een bacteriële meningitis"
  febrile_urine_infection_in_toddler:
    reason: "Koorts met stinkende urine en zonder verkoudheid past bij een urineweginfectie, die ook bij een alert kind onderzoek vraagt."
    action: "Laat schoon opgevangen urine onderzoeken voordat antibiotica worden gestart. Bied drinken aan en meld sufheid of een gemarmerde huid direct."
    diagnosis: "een nierbekkenontsteking"
  kawasaki_disease_in_young_child:
    reason: "Minstens vijf dagen koorts met afwijkingen aan ogen, lippen, handen en voeten past bij een ontstekingsziekte die het hart kan aantasten."
    action: "Laat het kind in het ziekenhuis beoordelen, met bloedonderzoek en zo nodig een hartecho. Meld sufheid, bleekheid of benauwdheid direct."
    diagnosis: "de ziekte van Kawasaki"
  feverish_cold_in_playful_child:
    reason: "Matige koorts met een verkoudheid bij een kind dat gewoon speelt, past bij een onschuldige virusinfectie."
    action: "Geef voldoende drinken en bij ongemak paracetamol volgens gewicht. Kom terug bij sufheid, niet-wegdrukbare vlekjes, benauwdheid of koorts langer dan drie dagen."
    diagnosis: "een gewone verkoudheid"
  bronchiolitis_with_hypoxia:
    reason: "Bij een verkoudheid met piepen wijst de zeer lage saturatie op een gevaarlijk zuurstoftekort bij deze zuigeling."
    action: "Laat zuurstof geven, maak de neus vrij en houd de baby rechtop. Dring geen voeding op en let op adempauzes."
    diagnosis: "een ernstige bronchiolitis"
  bronchiolitis_with_reduced_feeds:
    reason: "Hoesten en piepen met gehalveerde voeding en een krappe saturatie vragen beoordeling in het ziekenhuis, al is het kind alert."
    action: "Spoel de neus met zout water, geef vaker kleine voedingen en volg de saturatie. Sla direct alarm bij adempauzes, blauwe lippen of uitputting."
    diagnosis: "een bronchiolitis"
  croup_with_stridor_at_rest:
    reason: "Een stridor in rust met forse intrekkingen kan wijzen op een ernstige vernauwing van de bovenste luchtweg."
    action: "Houd het kind rustig en rechtop bij een ouder op schoot en kijk niet in de keel. Laat zuurstof, adrenalineverneveling en een corticosteroïd klaarzetten."
    diagnosis: "een ernstige pseudokroep"
  mild_croup_without_stridor:
    reason: "Een blafhoest zonder stridor of ademarbeid in rust, bij een spelend kind, past bij milde pseudokroep."
    action: "Stel het kind gerust, geef drinken en vraag dezelfde dag een arts of een corticosteroïd zinvol is. Kom direct terug bij gieren in rust, intrekkingen of kwijlen."
    diagnosis: "een milde pseudokroep"
  childhood_pneumonia_without_distress:
    reason: "Koorts, hoesten en een snelle ademhaling passen bij een longontsteking, voorlopig zonder intrekkingen of zuurstoftekort."
    action: "Laat de longen beluisteren, zo nodig met een foto, en blijf drinken aanbieden. Sla alarm bij intrekkingen, kreunen of blauwe lippen."
    diagnosis: "een longontsteking"
  childhood_asthma_attack_still_talking:
    reason: "Piepen dat onvoldoende op de puffer reageert, past bij een astma-aanval die behandeling vraagt, al zijn spraak en saturatie goed."
    action: "Laat het kind rechtop zitten en geef de luchtwegverwijder via de voorzetkamer volgens het actieplan. Sla direct alarm bij moeilijk praten, intrekkingen, blauwe lippen of sufheid."
    diagnosis: "een matige astma-aanval"
  lingering_cough_in_playful_child:
    reason: "Hoesten na een verkoudheid, zonder koorts of benauwdheid, bij een spelend kind, past bij voorbijgaande prikkeling van de luchtwegen."
    action: "Geef drinken en vermijd rook en hoestsiroop. Kom terug bij koorts, snel of piepend ademen, hoestbuien met braken of hoesten langer dan drie weken."
    diagnosis: "een postvirale hoest"
  bilious_vomiting_in_young_infant:
    reason: "Groen braken bij zo'n jonge baby kan wijzen op een gedraaide darm, die binnen uren kan afsterven."
    action: "Stop de voeding en waarschuw de kinderchirurg voor directe beeldvorming. Draai de baby bij braken op de zij."
    diagnosis: "een volvulus"
  pyloric_stenosis_in_alert_infant:
    reason: "Projectielbraken van melk bij een hongerige baby past bij een vernauwde maaguitgang, met kans op uitdroging."
    action: "Laat de baby wegen en een echo en elektrolytenbepaling doen. Meld groen braaksel, sufheid of droge luiers direct."
    diagnosis: "een pylorusstenose"
  posseting_in_thriving_infant:
    reason: "Mondjes melk teruggeven bij een alerte baby die goed groeit, past bij gewone reflux."
    action: "Las pauzes in bij de voeding, houd de baby daarna rechtop en laat op de rug slapen. Kom terug bij groen, bloederig of krachtig braken of gewichtsverlies."
    diagnosis: "een onschuldige reflux"
  child_gastroenteritis_with_shock:
    reason: "Slapte, een gemarmerde huid en niet meer plassen bij braken en diarree kunnen wijzen op shock door uitdroging."
    action: "Laat een infuus met vocht starten en de glucose meten. Houd het kind warm in zijligging en dring geen drinken op."
    diagnosis: "een hypovolemische shock"
  new_diabetes_mistaken_for_stomach_bug:
    reason: "Braken met een diepe, snelle ademhaling na dorst en gewichtsverlies kan wijzen op ketoacidose door nog onbekende diabetes."
    action: "Laat direct glucose en ketonen meten en waarschuw de kinderarts voor een infuus. Geef geen zoete dranken en bewaak het bewustzijn."
    diagnosis: "een diabetische ketoacidose"
  child_gastroenteritis_with_dehydration:
    reason: "Het kind is alert maar houdt geen vocht binnen en toont tekenen van uitdroging, waarvoor een sonde of infuus nodig kan zijn."
    action: "Weeg het kind, meet de glucose en blijf ORS per lepeltje proberen. Meld sufheid of een gemarmerde huid direct."
    diagnosis: "een buikgriep met uitdroging"
  child_gastroenteritis_well_hydrated:
    reason: "Het kind drinkt, plast en speelt normaal, wat past bij buikgriep zonder uitdroging."
    action: "Geef vaak kleine beetjes drinken of ORS en laat gewoon eten. Kom terug bij sufheid, weinig plassen, groen braaksel of bloed bij de ontlasting."
    diagnosis: "een virale buikgriep"
  febrile_purpura_in_child:
    reason: "Snel uitbreidende, niet-wegdrukbare vlekjes met koorts kunnen wijzen op een meningokokkensepsis, die binnen uren fataal kan zijn."
    action: "Laat een antibioticum inspuiten zonder op onderzoek te wachten. Kleed het kind uit, teken de vlekjes af en bewaak het bewustzijn."
    diagnosis: "een meningokokkensepsis"
  iga_vasculitis_in_well_child:
    reason: "Purpura op de benen met gewrichtspijn en zonder koorts past bij een vaatontsteking; bloedplaatjes en nieren moeten worden gecontroleerd."
    action: "Laat bloedbeeld, urine en bloeddruk controleren. Meld koorts, hevige buikpijn of pijn in de balzak direct."
    diagnosis: "de ziekte van Henoch-Schönlein"
  uncomplicated_childhood_chickenpox:
    reason: "Jeukende blaasjes na een bekend contact, bij een spelend kind, passen bij ongecompliceerde waterpokken."
    action: "Knip de nagels kort, geef geen ibuprofen of aspirine en mijd zwangeren, pasgeborenen en mensen met weinig weerstand. Kom terug bij aanhoudende of terugkerende koorts, een pijnlijke rode huid, sufheid of benauwdheid."
    diagnosis: "een waterpokkeninfectie"
  hand_foot_and_mouth_drinking_well:
    reason: "Blaasjes op handen en voeten en in de mond, bij een kind dat drinkt en speelt, passen bij een onschuldige virusinfectie."
    action: "Geef koel drinken en zacht eten, en zo nodig paracetamol volgens gewicht. Kom terug bij niet drinken, weinig plassen, sufheid of koorts langer dan drie dagen."
    diagnosis: "hand-voet-mondziekte"
  roseola_rash_after_fever:
    reason: "Wegdrukbare uitslag die verschijnt als de koorts zakt, bij een spelend kind, past bij een onschuldige virusinfectie."
    action: "Laat de uitslag vanzelf wegtrekken en geef gewoon te drinken. Kom terug bij nieuwe koorts, niet-wegdrukbare vlekjes of sufheid."
    diagnosis: "de zesde ziekte"
  infant_heart_failure_with_poor_feeding:
    reason: "Een bleke baby die zweet en uitgeput raakt bij het drinken, met een zeer snelle hartslag, kan wijzen op hartfalen."
    action: "Zorg voor monitorbewaking, een ecg en directe beoordeling door de kinderarts. Houd de baby rechtop en dring geen voeding op."
    diagnosis: "hartfalen"
  spreading_omphalitis_in_newborn:
    reason: "Uitbreidende roodheid rond de navel bij een pasgeborene die niet drinkt, kan wijzen op een infectie die de bloedbaan bereikt."
    action: "Laat de baby opnemen voor kweken en antibiotica via een infuus. Teken de rand van de roodheid af en smeer er niets op."
    diagnosis: "een omfalitis"
  normally_separating_cord_stump:
    reason: "Een natte navel zonder roodheid, pus of koorts, bij een goed drinkende baby, past bij normale genezing."
    action: "Maak schoon met water, dep droog en vouw de luier onder de navel. Kom direct terug bij roodheid, pus, koorts of slecht drinken."
    diagnosis: "een normaal loslatende navelstomp"
  jaundice_in_alert_newborn:
    reason: "Geelzucht tot op de romp vraagt een bilirubinebepaling, ook bij een alerte pasgeborene zonder koorts."
    action: "Laat het bilirubine meten en de baby wegen, en blijf vaak voeden. Meld sufheid, schril huilen of niet drinken direct."
    diagnosis: "een fysiologische geelzucht"
  evening_colic_in_thriving_infant:
    reason: "Avondhuilen bij een baby zonder koorts, die goed groeit en tussendoor tevreden is, past bij darmkrampjes."
    action: "Troost om beurten en schud nooit; leg de baby op de rug in bed als het te veel wordt. Kom terug bij koorts, braken of afwijkend huilen."
    diagnosis: "een geval van darmkrampjes"
  febrile_status_epilepticus_in_child:
    reason: "Een convulsie van meer dan vijf minuten stopt vaak niet vanzelf en bedreigt de ademhaling en de hersenen."
    action: "Leg het kind op de zij en stop niets in de mond. Laat zuurstof en noodmedicatie geven en de glucose meten."
    diagnosis: "een febriele status epilepticus"
  apnoeic_spell_in_young_infant:
    reason: "Een adempauze met blauwe kleur bij zo'n jonge baby kan terugkomen en op ernstige ziekte wijzen, ook na volledig herstel."
    action: "Bewaak voortdurend de ademhaling, zorg voor monitorbewaking en schud de baby nooit. Geef vijf beademingen en start de reanimatie als de baby niet reageert en niet ademt."
    diagnosis: "een levensbedreigende apneu"
  simple_febrile_seizure_recovered:
    reason: "Een korte convulsie bij koorts met volledig herstel past bij een koortsstuip, maar de oorzaak van de koorts moet worden gezocht."
    action: "Laat het kind onderzoeken en observeren. Leg het bij een nieuwe aanval op de zij, houd de tijd bij en sla alarm."
    diagnosis: "een typische koortsstuip"
  known_breath_holding_spell:
    reason: "Kort de adem inhouden bij een driftbui, eerder onderzocht en met volledig herstel, past bij een onschuldige aanval."
    action: "Leg het kind tijdens een aanval op de zij en schud het niet. Kom direct terug als een aanval langer dan een minuut duurt, zonder aanleiding komt of met trekkingen gepaard gaat."
    diagnosis: "een breath-holding spell"
  button_battery_in_well_child:
    reason: "Een knoopcel die in de slokdarm blijft steken, kan binnen twee uur diepe brandwonden geven, ook zonder klachten."
    action: "Laat direct een röntgenfoto maken en waarschuw de endoscopist. Wek geen braken op en geef niets via de mond zonder medisch advies."
    diagnosis: "een batterij in de slokdarm"
  toddler_swallowed_heart_tablets:
    reason: "Bij een jong kind kunnen enkele hartpillen met vertraging een collaps veroorzaken, en de dosis is onbekend."
    action: "Wek geen braken op, bewaar de verpakking en laat overleggen met het vergiftigingencentrum. Zorg voor monitorbewaking, een ecg en een glucosemeting."
    diagnosis: "een vergiftiging met hartmedicatie"
  swallowed_coin_without_symptoms:
    reason: "Een ingeslikte munt kan zonder slik- of ademklachten in de slokdarm blijven steken en moet worden gelokaliseerd."
    action: "Laat een röntgenfoto maken, houd het kind tot dan nuchter en wek geen braken op. Sla alarm bij kwijlen, hoesten of benauwdheid."
    diagnosis: "een munt in de maag"
  child_ate_silica_gel:
    reason: "Een kleine hoeveelheid silicagel is niet giftig, en het kind speelt en heeft zich niet verslikt."
    action: "Spoel de mond, geef wat water en laat het product bevestigen door arts of antigifcentrum. Kom terug bij hoesten, braken of buikpijn."
    diagnosis: "een onschuldige inname"
  infant_fall_with_boggy_scalp:
    reason: "Een weke zwelling op de schedel met herhaald braken na een val kan wijzen op een schedelbreuk en een bloeding in het hoofd."
    action: "Laat de baby beoordelen voor een CT-scan en van top tot teen nakijken. Geef geen voeding, beweeg de nek zo min mogelijk en bewaak het bewustzijn."
    diagnosis: "een epiduraal hematoom"
  child_forehead_bump_from_standing:
    reason: "Een val uit stand op het voorhoofd, zonder bewusteloosheid of braken, bij een spelend kind, geeft een zeer laag risico."
    action: "Koel de plek en houd het kind 24 uur in de gaten. Kom direct terug bij braken, sufheid, toenemende hoofdpijn of wankel lopen."
    diagnosis: "een gewone buil"
  chin_laceration_in_child:
    reason: "Een wijkende kinwond moet worden gereinigd en gesloten; de val gaf geen bewustzijnsverlies."
    action: "Spoel, druk met een schoon gaas en laat gebit, kaak en tetanusvaccinatie controleren. Meld braken, sufheid of bloed uit een oor direct."
    diagnosis: "een ongecompliceerde kinwond"
  toddler_not_weight_bearing_after_tumble:
    reason: "Niet willen staan met een drukpijnlijk scheenbeen na een val past bij een kleine breuk, ook zonder standsafwijking."
    action: "Draag het kind, geef pijnstilling en laat een foto van het been maken. Meld koorts of een koude voet."
    diagnosis: "een peuterfractuur van het scheenbeen"
  afebrile_limp_without_injury:
    reason: "Mank lopen met heuppijn zonder ongeval vraagt onderzoek en vaak beeldvorming, al is een infectie zonder koorts minder waarschijnlijk."
    action: "Laat het kind rusten, geef pijnstilling en laat de heup onderzoeken, met een echo of foto. Meld koorts of niet meer willen steunen direct."
    diagnosis: "een coxitis fugax"
  pulled_elbow_in_toddler:
    reason: "Een arm die na een ruk aan de hand niet wordt gebruikt, past bij een verschoven elleboogbandje, dat een arts eenvoudig terugzet."
    action: "Laat het kind de arm houden zoals het wil en geef pijnstilling. Laat het terugzetten aan een zorgverlener over en trek er niet aan."
    diagnosis: "een zondagsarmpje"
  intussusception_with_lethargy:
    reason: "Pijnaanvallen met braken, bleekheid en slapte doen vrezen dat een ineengeschoven darm te weinig bloed krijgt."
    action: "Houd het kind nuchter en waarschuw de kinderchirurg voor een infuus en een directe echo."
    diagnosis: "een invaginatie"
  appendicitis_in_schoolchild:
    reason: "Buikpijn die naar rechtsonder trekt en toeneemt bij springen, past bij een blindedarmontsteking."
    action: "Houd het kind nuchter, geef pijnstilling en laat bloedonderzoek en een echo doen. Meld een harde buik of achteruitgang direct."
    diagnosis: "een acute appendicitis"
  childhood_functional_constipation:
    reason: "Buikpijn met harde ontlasting en zonder braken, bij een spelend kind, past bij verstopping."
    action: "Geef genoeg drinken, laat het kind na de maaltijd naar de wc gaan en vraag de arts om een laxeermiddel. Kom terug bij braken, koorts, een bolle buik of aanhoudende pijn."
    diagnosis: "een functionele obstipatie"
  child_drooling_with_threatened_airway:
    reason: "Een kind met koorts dat kwijlt en vooroverzit om te ademen, kan een infectie hebben die de luchtweg afsluit."
    action: "Laat het kind zitten, leg het nooit plat en kijk niet in de keel. Waarschuw anesthesist en kno-arts en bied zuurstof aan zonder onrust te wekken."
    diagnosis: "een epiglottitis"
  bead_in_child_nostril:
    reason: "De kraal hindert de ademhaling niet, maar moet met geschikt materiaal worden verwijderd."
    action: "Laat een zorgverlener de kraal verwijderen; gebruik zelf geen pincet en laat het kind niet snuiven. Meld plots hoesten of twijfel over een batterij of magneet direct."
    diagnosis: "een vreemd voorwerp in de neus"
  simple_childhood_otitis_media:
    reason: "Oorpijn zonder zwelling achter het oor, bij een verder fit kind, past bij een gewone middenoorontsteking."
    action: "Geef paracetamol volgens gewicht en laat de trommelvliezen bekijken. Kom snel terug bij zwelling achter het oor, sufheid of een stijve nek."
    diagnosis: "een acute middenoorontsteking"
