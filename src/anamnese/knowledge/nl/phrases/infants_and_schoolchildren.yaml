# Dutch wording of the presentations of infants and schoolchildren.

signs:
  grunting_and_indrawing:
    noun: ["kreunende ademhaling met forse intrekkingen"]
    short: ["kreunen, intrekkingen ++", "forse tirage, expiratoir kreunen"]
    prose: ["{hij|ze} kreunt en heeft forse intercostale intrekkingen", "er zijn diepe intrekkingen met een kreunende uitademing"]
    lay: ["{hij|ze} kreunt bij elke ademhaling en de huid trekt diep tussen de ribben", "{zijn|haar} borstkas zuigt helemaal naar binnen, met een kreuntje bij het uitademen", "{hij|ze} trekt hard in onder de ribbetjes en maakt een kreunend geluid"]
  coughing_fits:
    noun: ["hoestbuien", "aanvalsgewijs hoesten"]
    short: ["paroxismale hoest", "lange hoestbuien"]
    prose: ["{hij|ze} heeft langdurige hoestaanvallen", "het hoesten komt in lange buien"]
    lay: ["{hij|ze} heeft hoestbuien waar geen eind aan komt", "{hij|ze} krijgt steeds van die lange hoestaanvallen", "{hij|ze} hoest bij vlagen aan één stuk door"]
  blue_during_fits:
    noun: ["blauw aanlopen bij het hoesten"]
    short: ["cyanose bij hoesten", "loopt blauw aan in hoestbui"]
    prose: ["tijdens de hoestbuien wordt {hij|ze} cyanotisch", "de hoestaanvallen gaan gepaard met periorale cyanose"]
    lay: ["{zijn|haar} lipjes worden blauw als {hij|ze} hoest", "{hij|ze} hoest tot {hij|ze} blauw ziet", "{hij|ze} loopt paars aan rond de mond tijdens het hoesten"]
  wheezing:
    noun: ["een piepende ademhaling"]
    short: ["piepen", "expiratoire wheezing"]
    prose: ["{hij|ze} heeft een piepend expirium", "er is hoorbare wheezing"]
    lay: ["{hij|ze} piept bij het ademen", "het fluit in {zijn|haar} borst", "je hoort {zijn|haar} longen piepen als {hij|ze} uitademt"]
  snuffly_nose:
    noun: ["een verstopte neus", "neusverkoudheid"]
    short: ["neusverkouden", "neusobstructie"]
    prose: ["{hij|ze} is neusverkouden", "er is sprake van neuscongestie"]
    lay: ["{zijn|haar} neusje zit dicht", "{hij|ze} is flink snotterig", "{hij|ze} heeft een snotneus en snottert de hele tijd"]
  reliever_no_help:
    noun: ["geen effect van de luchtwegverwijder"]
    short: ["salbutamol zonder effect", "geen respons op puffs"]
    prose: ["herhaald salbutamol geeft geen verbetering", "{hij|ze} reageert niet op de luchtwegverwijder"]
    lay: ["de blauwe puffer doet niks", "we blijven pufjes geven en het helpt niet", "de Ventolin haalt niets uit"]
  refuses_feeds:
    noun: ["weigering van de voeding"]
    short: ["drinkt niet meer", "weigert voeding"]
    prose: ["{hij|ze} weigert alle voedingen", "{hij|ze} is gestopt met drinken"]
    lay: ["{hij|ze} wil geen melk meer", "ik krijg er geen voeding meer in", "{hij|ze} wil helemaal niet meer drinken"]
  floppy:
    noun: ["slapte", "hypotonie"]
    short: ["slap", "hypotoon"]
    prose: ["{hij|ze} is duidelijk hypotoon", "{hij|ze} voelt slap aan bij het oppakken"]
    lay: ["{hij|ze} is zo slap als een lappenpop", "{zijn|haar} armpjes en beentjes hangen erbij als ik {hem|haar} optil", "{hij|ze} ligt helemaal slap in mijn armen"]
  weak_moaning_cry:
    noun: ["zwak en klaaglijk huilen"]
    short: ["zwakke, klaaglijke huil", "jammert alleen zwak"]
    prose: ["{hij|ze} huilt zwak en klaaglijk", "{hij|ze} brengt alleen zwak gejammer voort"]
    lay: ["{hij|ze} kermt zachtjes in plaats van echt te huilen", "{zijn|haar} wenen is alleen nog een zwak gejammer", "{hij|ze} jammert alsof {hij|ze} geen kracht meer heeft om te huilen"]
  inconsolable:
    noun: ["ontroostbaar huilen"]
    short: ["ontroostbaar", "krijst continu"]
    prose: ["{hij|ze} huilt ontroostbaar", "{hij|ze} krijst en is niet te kalmeren"]
    lay: ["{hij|ze} gilt het uit en niets helpt", "{hij|ze} blijft krijsen, ook op de arm", "we krijgen {hem|haar} met geen mogelijkheid stil"]
  below_birth_weight:
    noun: ["een gewicht dat onder het geboortegewicht blijft"]
    short: ["nog onder geboortegewicht, groeit niet", "GG niet bereikt, gewicht stagneert"]
    prose: ["het gewicht stagneert onder het geboortegewicht", "{hij|ze} komt niet aan en is nog niet terug op het geboortegewicht"]
    lay: ["{hij|ze} weegt nog altijd minder dan bij de geboorte en komt niet aan", "de vroedvrouw zegt dat {hij|ze} onder {zijn|haar} geboortegewicht blijft steken", "{hij|ze} komt niet bij en heeft {zijn|haar} geboortegewicht nog niet terug"]
  teething:
    noun: ["gevoelig tandvlees bij een doorkomend tandje"]
    short: ["doorkomend tandje, kauwt veel", "tanddoorbraak, tandvlees wat rood"]
    prose: ["{hij|ze} kauwt op alles en er breekt een tand door", "het tandvlees is wat rood boven een doorkomende tand"]
    lay: ["{hij|ze} bijt overal op en ik zie een tandje komen", "{hij|ze} sabbelt op {zijn|haar} vuistjes en er prikt een tandje door", "{hij|ze} wrijft steeds over het tandvlees waar een tand doorkomt"]
  fever_without_focus:
    noun: ["koorts zonder duidelijke oorzaak", "koorts zonder focus"]
    short: ["koorts zonder focus", "koorts e.c.i."]
    prose: ["{hij|ze} heeft koorts zonder focus", "er is koorts zonder lokaliserende verschijnselen"]
    lay: ["{hij|ze} heeft koorts en we zien niet waarvan", "{hij|ze} blijft koorts maken zonder dat we een reden vinden", "de koorts komt steeds terug zonder duidelijke oorzaak"]
  fever_after_vaccines:
    noun: ["koorts na een vaccinatie"]
    short: ["koorts na vaccinatie", "postvaccinale koorts"]
    prose: ["{hij|ze} kreeg koorts na een reguliere vaccinatie", "er is koorts ontstaan in aansluiting op de inentingen"]
    lay: ["{hij|ze} heeft koorts sinds de prikken op het consultatiebureau", "{hij|ze} maakt koorts na {zijn|haar} spuitje bij Kind en Gezin", "{hij|ze} is ingeënt en heeft nu koorts"]
  talking_nonsense:
    noun: ["aanhoudende verwardheid met vreemd gedrag"]
    short: ["aanhoudend verward, vreemd gedrag", "blijft gedesoriënteerd, wartaal"]
    prose: ["{hij|ze} blijft gedesoriënteerd en gedraagt zich vreemd", "{hij|ze} is aanhoudend verward en spreekt onsamenhangend"]
    lay: ["{hij|ze} slaat wartaal uit en het gaat niet over", "{hij|ze} doet heel raar en weet nog steeds niet waar {hij|ze} is", "{hij|ze} blijft in de war en zegt de gekste dingen"]
  watery_stools:
    noun: ["frequente waterdunne ontlasting", "forse diarree"]
    short: ["waterdunne diarree ++", "frequent vloeibare stoelgang"]
    prose: ["{hij|ze} heeft frequent waterdunne ontlasting", "er is sprake van profuse diarree"]
    lay: ["{zijn|haar} poep is net water en het blijft komen", "{hij|ze} heeft de ene spuitluier na de andere", "{hij|ze} heeft heel erge diarree"]
  sunken_eyes_dry_nappies:
    noun: ["ingevallen ogen met droge luiers"]
    short: ["ingevallen ogen, droge luiers", "geen mictie, diepliggende ogen"]
    prose: ["de ogen zijn ingevallen en {hij|ze} plast niet meer", "{hij|ze} heeft diepliggende ogen en geen diurese meer"]
    lay: ["{zijn|haar} oogjes liggen diep en {hij|ze} plast niet meer", "er zit geen pipi meer in de pampers en {zijn|haar} ogen zijn ingevallen", "{hij|ze} heeft holle ogen en geen plasluiers meer"]
  fewer_wet_nappies:
    noun: ["minder natte luiers"]
    short: ["minder plasluiers", "diurese verminderd"]
    prose: ["de urineproductie is verminderd", "{hij|ze} heeft minder natte luiers dan gewoonlijk"]
    lay: ["{hij|ze} plast minder dan anders", "{hij|ze} plast nog wel, maar niet zo vaak", "ik ververs minder natte pampers dan normaal"]
  infrequent_soft_stools:
    noun: ["weinig frequente maar zachte ontlasting"]
    short: ["def 1x per 4-5 dgn, zacht", "zelden stoelgang, wel zacht"]
    prose: ["{hij|ze} heeft slechts om de paar dagen zachte ontlasting", "de defecatie is infrequent maar blijft zacht"]
    lay: ["{hij|ze} poept maar eens in de vier of vijf dagen, wel zacht", "{hij|ze} doet soms dagen geen kaka, maar daarna is het gewoon zacht", "er zitten dagen tussen de poepluiers, die zacht en geel blijven"]
  hard_groin_lump:
    noun: ["een harde niet-reponibele zwelling in de lies"]
    short: ["harde zwelling lies [re|li], niet reponibel", "gespannen lieszwelling [re|li], gaat niet terug"]
    prose: ["er zit een harde niet-reponibele zwelling in de [rechter|linker]lies", "{hij|ze} heeft [rechts|links] inguinaal een gespannen massa die niet terug te duwen is"]
    lay: ["{hij|ze} heeft een harde bult in de [rechter|linker]lies die niet teruggaat", "er zit een keiharde bobbel vast in de plooi boven {zijn|haar} beentje", "in {zijn|haar} lies is een harde knobbel opgekomen die niet meer weggaat"]
  soft_navel_bulge:
    noun: ["een zachte reponibele zwelling van de navel"]
    short: ["zachte navelzwelling, reponibel", "navel puilt uit, soepel, gaat vlot terug"]
    prose: ["{hij|ze} heeft een zachte en goed reponibele navelzwelling", "de navel puilt uit bij persen maar is soepel terug te duwen"]
    lay: ["{zijn|haar} navel floept naar buiten bij het huilen en gaat vanzelf terug", "{hij|ze} heeft een zacht bultje op de navel dat je zo terugduwt", "{zijn|haar} naveltje steekt uit, maar het is zacht en gaat er makkelijk weer in"]
  sudden_testicle_pain:
    noun: ["plotselinge hevige pijn in één zaadbal"]
    short: ["acuut hevige testispijn [re|li]", "peracute scrotale pijn [re|li] +++"]
    prose: ["hij kreeg acuut hevige pijn in de [rechter|linker]testis", "er ontstond plots heftige scrotale pijn [rechts|links]"]
    lay: ["hij kreeg ineens vreselijke pijn in zijn [rechter|linker]bal", "een van zijn teelballen doet plots verschrikkelijk zeer", "hij kromp opeens in elkaar van de pijn in een balletje"]
  steady_tummy_ache:
    noun: ["aanhoudende buikpijn"]
    short: ["continue buikpijn", "aanhoudende matige buikpijn"]
    prose: ["{hij|ze} heeft continue matige buikpijn", "{hij|ze} geeft buikpijn aan die niet afzakt"]
    lay: ["{hij|ze} heeft buikpijn die niet overgaat", "{hij|ze} blijft klagen over {zijn|haar} buik", "{zijn|haar} buik doet de hele tijd zeer"]
  school_morning_tummy_aches:
    noun: ["lichte buikpijn op schoolochtenden"]
    short: ["lichte buikpijn, alleen op schooldagen", "kortdurend buikpijn voor schooltijd"]
    prose: ["{hij|ze} heeft alleen op schoolochtenden kortdurend lichte buikpijn", "milde pijn rond de navel keert terug voor schooltijd maar nooit in het weekend"]
    lay: ["{hij|ze} heeft voor school wat buikpijn, nooit in het weekend", "{hij|ze} heeft op schoolochtenden een beetje pijn in de buik, die vanzelf overgaat", "{zijn|haar} buik zeurt wat op schooldagen maar niet in de vakantie"]
  comfortable_now:
    noun: ["op dit moment geen klachten"]
    short: ["nu klachtenvrij", "momenteel geen last"]
    prose: ["{hij|ze} is momenteel klachtenvrij", "op dit moment zijn er geen symptomen"]
    lay: ["{hij|ze} voelt zich nu prima", "op dit moment heeft {hij|ze} nergens last van", "nu is er niks aan de hand"]
  itchy_bottom_with_worms:
    noun: ["anale jeuk met kleine witte wormpjes"]
    short: ["anale jeuk, witte wormpjes gezien", "pruritus ani, witte draadjes in feces"]
    prose: ["{hij|ze} heeft perianale jeuk en er zijn kleine witte wormpjes gezien", "er is pruritus ani met draadvormige wormpjes in de ontlasting"]
    lay: ["{hij|ze} krabt steeds aan {zijn|haar} billen en ik heb witte wormpjes gezien", "{zijn|haar} poepgaatje jeukt en er bewegen witte draadjes in de ontlasting", "{hij|ze} heeft jeuk aan de anus en we vonden piepkleine wormpjes"]
  daytime_wetting:
    noun: ["recent ontstaan broekplassen overdag"]
    short: ["sinds kort overdag nat", "nieuwe urine-incontinentie overdag"]
    prose: ["{hij|ze} is overdag opnieuw incontinent voor urine", "er zijn overdag plasongelukjes ontstaan"]
    lay: ["{hij|ze} heeft overdag ineens weer plasongelukjes", "{hij|ze} plast in {zijn|haar} broek, wat anders nooit gebeurt", "{hij|ze} haalt de wc niet meer op tijd om te plassen"]
  drinking_and_weeing_a_lot:
    noun: ["veel dorst en veel plassen", "polyurie en polydipsie"]
    short: ["polyurie/polydipsie", "dorst ++, plast veel"]
    prose: ["{hij|ze} heeft polyurie en polydipsie", "{hij|ze} heeft voortdurend dorst en plast grote hoeveelheden"]
    lay: ["{hij|ze} drinkt aan één stuk door en plast heel veel", "{hij|ze} klokt flessen water weg en plast dag en nacht", "{hij|ze} heeft altijd dorst en moet constant plassen"]
  deep_breaths_acetone:
    noun: ["een diepe snelle ademhaling met acetongeur"]
    short: ["Kussmaul-ademhaling, acetongeur", "diepe snelle AH, ruikt naar aceton"]
    prose: ["de ademhaling is nu diep en snel met een acetongeur", "{hij|ze} heeft inmiddels een Kussmaul-ademhaling met een fruitige foetor"]
    lay: ["{hij|ze} ademt nu diep en snel en ruikt naar zure appeltjes", "{zijn|haar} adem ruikt naar nagellakremover en {hij|ze} haalt snel en diep adem", "{hij|ze} is snel en diep gaan zuchten, met een rare zoete adem"]
  high_finger_prick_glucose:
    noun: ["een hoge glucose bij de vingerprik zonder ketonen"]
    short: ["glucose hoog, ketonen neg", "capillaire glycemie verhoogd, geen ketonen"]
    prose: ["de capillaire glucose is verhoogd en de ketonen zijn negatief", "de vingerprik toont hyperglykemie zonder ketose"]
    lay: ["de huisarts prikte een hoge suiker, maar geen ketonen", "{zijn|haar} bloedsuiker was te hoog, zonder ketonen", "bij de vingerprik was de suiker hoog en waren de ketonen normaal"]
  lost_weight:
    noun: ["gewichtsverlies"]
    short: ["afgevallen", "vermagering"]
    prose: ["{hij|ze} is afgevallen", "er is recent gewichtsverlies"]
    lay: ["{hij|ze} is vermagerd", "{zijn|haar} kleren worden te wijd", "{hij|ze} is dunner geworden"]
  unexplained_bruises_in_baby:
    noun: ["onverklaarde blauwe plekken op gezicht en romp"]
    short: ["onverklaarde hematomen gelaat + romp", "hematomen wang/thorax, geen toedracht"]
    prose: ["{hij|ze} heeft hematomen in het gelaat en op de romp zonder verklaring", "er zijn meerdere onverklaarde bloeduitstortingen op wang en thorax"]
    lay: ["{hij|ze} heeft blauwe plekken op wang en borst en niemand weet waarvan", "ik vond blauwe plekken op {zijn|haar} gezicht en lijfje die ik niet kan verklaren", "er zitten blauwe plekken op {zijn|haar} gezichtje en ribben en niemand kan zeggen hoe dat komt"]
  rolled_off_sofa:
    noun: ["een val van de bank op het hoofd"]
    short: ["val van bank, hoofd gestoten", "trauma capitis na val uit zetel"]
    prose: ["{hij|ze} is van een bank gevallen en kwam op het hoofd terecht", "{hij|ze} stootte het hoofd bij een lage val van de bank"]
    lay: ["{hij|ze} is van de bank gerold en heeft {zijn|haar} hoofd gestoten", "{hij|ze} is uit de zetel op {zijn|haar} voorhoofd gevallen", "{hij|ze} kukelde van de bank met {zijn|haar} hoofdje op de vloer"]
  walked_into_table:
    noun: ["een bultje op het voorhoofd na een botsing met een tafel"]
    short: ["tegen tafel gelopen, bultje voorhoofd", "voorhoofd tegen tafel gestoten, kleine buil"]
    prose: ["{hij|ze} liep tegen een tafel en heeft een kleine bult op het voorhoofd", "{hij|ze} stootte het voorhoofd tegen een tafel en hield er een kleine bult aan over"]
    lay: ["{hij|ze} is tegen de tafel gewaggeld en heeft een bultje op {zijn|haar} voorhoofd", "{hij|ze} botste met {zijn|haar} voorhoofd tegen de tafel en heeft daar een bultje", "{hij|ze} liep tegen de tafel en heeft nu een kleine buil op het voorhoofd"]
  playground_head_knock:
    noun: ["een val op het hoofd bij het spelen"]
    short: ["val op hoofd in speeltuin", "trauma capitis, gestruikeld bij spelen"]
    prose: ["{hij|ze} liep een hoofdtrauma op bij een val in de speeltuin", "{hij|ze} viel al rennend met het hoofd op de grond"]
    lay: ["{hij|ze} is op de speelplaats op {zijn|haar} hoofd gevallen", "{hij|ze} struikelde bij het rennen en knalde met {zijn|haar} hoofd op de grond", "{hij|ze} maakte in de speeltuin een smak op {zijn|haar} hoofd"]
  elbow_deformed:
    noun: ["een standsafwijking van de elleboog na een val"]
    short: ["standsafwijking elleboog [re|li] na val", "val klimrek, elleboog [re|li] misvormd"]
    prose: ["de [rechter|linker]elleboog toont een forse standsafwijking na een val", "{hij|ze} viel op een trampoline en de [rechter|linker]elleboog is duidelijk misvormd"]
    lay: ["{hij|ze} is van het klimrek gevallen en {zijn|haar} elleboog staat de verkeerde kant op", "{zijn|haar} [rechter|linker]elleboog staat helemaal scheef na een val", "{hij|ze} kwam verkeerd neer op de trampoline en er zit een rare knik bij de elleboog"]
  hand_cold_and_white:
    noun: ["een koude witte hand aan de gewonde kant"]
    short: ["hand koud en wit", "distaal bleke, koude hand"]
    prose: ["de hand aan die zijde is koud en wit", "distaal van het letsel is de hand bleek en koud"]
    lay: ["{zijn|haar} hand aan die kant is wit en koud geworden", "de vingers van die arm zijn ijskoud en hebben geen kleur meer", "die hand is steenkoud en veel bleker dan de andere"]
  wrist_swollen_after_fall:
    noun: ["een pijnlijke gezwollen pols na een val met de step"]
    short: ["val met step, pols [re|li] dik en pijnlijk", "polsletsel [re|li] na val step, zwelling + drukpijn"]
    prose: ["{hij|ze} viel met de step en heeft een pijnlijke gezwollen [rechter|linker]pols", "de [rechter|linker]pols is dik en drukpijnlijk na een val met de step"]
    lay: ["{hij|ze} is met de step gevallen en {zijn|haar} pols is dik en doet zeer", "{zijn|haar} [rechter|linker]pols is gezwollen en pijnlijk na een val van de step", "{hij|ze} viel bij het steppen op {zijn|haar} hand en ontziet nu een dikke pols"]
  fingertip_in_door:
    noun: ["een wond en zwelling van een vingertop die tussen de deur zat"]
    short: ["vinger tussen deur, wond + zwelling top", "vingertopletsel door deur, laceratie, gezwollen"]
    prose: ["{hij|ze} kreeg een vinger tussen de deur en de top is gezwollen met een wond", "een dichtslaande deur gaf een gezwollen vingertop met een laceratie naast de nagel"]
    lay: ["{zijn|haar} vinger zat tussen de deur en het topje is open en dik", "de deur sloeg dicht op {zijn|haar} vingertop, die gezwollen is met een snee erin", "{hij|ze} zat met een vinger tussen het scharnier, het topje is dik en ligt open bij de nagel"]
  shin_bruise_from_football:
    noun: ["een kleine blauwe plek op het scheenbeen door voetbal"]
    short: ["klein hematoom scheen [re|li], voetbal", "lichte contusie scheenbeen bij voetbal"]
    prose: ["{hij|ze} heeft een klein hematoom op het [rechter|linker]scheenbeen na een trap bij het voetbal", "een tik bij het voetballen gaf een lichte pretibiale contusie"]
    lay: ["{hij|ze} kreeg een schop bij het voetballen en heeft een blauw plekje op {zijn|haar} scheen", "{hij|ze} kwam van het voetbal met een kleine blauwe plek op het scheenbeen", "{hij|ze} heeft een blauw plekje op de [rechter|linker]scheen van een stamp bij het voetballen"]
  hair_round_toe:
    noun: ["een haar om een gezwollen maar roze teen"]
    short: ["haar om teen, gezwollen, roze", "insnoering teen door haar, dik, goed doorbloed"]
    prose: ["er zit een haar strak om een teen die gezwollen maar roze is", "een teen is ingesnoerd door een haar en is dik maar goed doorbloed"]
    lay: ["er zit een haar vast om {zijn|haar} teentje, dat dik is maar nog roze", "ik krijg een haar niet van {zijn|haar} teen af en die is roze en gezwollen", "één teentje is dik en roze doordat er een haar in snijdt"]
  kettle_scald:
    noun: ["een uitgebreide verbranding van gezicht en borst"]
    short: ["uitgebreide heetwaterverbranding gelaat + thorax", "kokend water over gelaat/borst, grote blaren"]
    prose: ["{hij|ze} heeft uitgebreide brandwonden in het gelaat en op de thorax door heet water", "kokend water heeft het gelaat en vrijwel de hele borst verbrand"]
    lay: ["{hij|ze} trok de waterkoker om en {zijn|haar} gezicht en hele borst zijn verbrand", "er is kokend water over {zijn|haar} gezicht en borst gegaan en de vellen hangen erbij", "{hij|ze} kreeg een pan kokend water over gezicht en bovenlijf en alles zit onder de blaren"]
  oven_door_blister:
    noun: ["een kleine brandblaar in de handpalm"]
    short: ["kleine brandblaar handpalm [re|li], oven", "contactverbranding palm, blaar 2 cm"]
    prose: ["{hij|ze} heeft een kleine brandblaar in de [rechter|linker]handpalm door een ovendeur", "contact met een oven gaf een kleine tweedegraads brandwond van de handpalm"]
    lay: ["{hij|ze} raakte de ovendeur aan en heeft een blaartje in {zijn|haar} handpalm", "{hij|ze} heeft {zijn|haar} handje aan de oven verbrand, met een blaar zo groot als een muntje", "er zit een kleine brandblaar in {zijn|haar} [rechter|linker]hand van de oven"]
  cooled_under_tap:
    noun: ["een al met water gekoelde brandwond"]
    short: ["gekoeld met water", "EHBO: gekoeld onder kraan"]
    prose: ["de huid is gekoeld met stromend water", "er is gekoeld met lauw water"]
    lay: ["we hebben de huid met lauw water gekoeld", "ik heb de plek onder de kraan gehouden", "we hebben er meteen water over laten lopen"]
  swallowed_magnets:
    noun: ["het inslikken van meerdere sterke magneten"]
    short: ["meerdere magneten ingeslikt", "ingestie multipele magneetjes"]
    prose: ["{hij|ze} heeft meerdere sterke magneten ingeslikt", "er is ingestie van verscheidene neodymium balletjes"]
    lay: ["{hij|ze} heeft een paar van die sterke magneetballetjes ingeslikt", "{hij|ze} heeft meerdere magneetjes van een bouwset doorgeslikt", "{hij|ze} heeft minstens drie supersterke magneetjes binnengekregen"]
  swallowed_cherry_stone:
    noun: ["een ingeslikte kersenpit"]
    short: ["kersenpit ingeslikt", "ingestie 1 kersenpit"]
    prose: ["{hij|ze} heeft één kersenpit ingeslikt", "{hij|ze} slikte per ongeluk een hele kersenpit door"]
    lay: ["{hij|ze} heeft een kersenpit doorgeslikt", "{hij|ze} at een kers met pit en al", "{hij|ze} vergat een kersenpit uit te spugen"]
  no_cough_or_choking:
    noun: ["geen hoesten of verslikken"]
    short: ["geen hoest, niet verslikt", "geen verslikking of hoesten"]
    prose: ["er was geen hoesten of verslikken", "{hij|ze} heeft zich niet verslikt en hoest niet"]
    lay: ["{hij|ze} heeft niet gehoest en zich niet verslikt", "{hij|ze} moest niet hoesten en is niet bijna gestikt", "{hij|ze} verslikte zich niet en hoest ook niet"]
  hives_after_egg:
    noun: ["uitgebreide galbulten na het eten van ei"]
    short: ["uitgebreide urticaria na ei", "galbulten romp + ledematen na ei"]
    prose: ["{hij|ze} kreeg uitgebreide urticaria na het eten van ei", "na een maaltijd met ei verschenen kwaddels op romp en ledematen"]
    lay: ["{hij|ze} zit onder de galbulten na een hapje roerei", "{hij|ze} heeft ei gegeten en heeft nu overal netelroos", "na wat omelet kreeg {hij|ze} over het hele lijfje dikke rode vlekken"]
  hives_after_nuts:
    noun: ["galbulten over het hele lichaam na het eten van noten"]
    short: ["gegeneraliseerde urticaria na noten", "overal galbulten na noten"]
    prose: ["{hij|ze} kreeg gegeneraliseerde urticaria na het eten van noten", "na inname van noten verschenen diffuus kwaddels"]
    lay: ["{hij|ze} heeft cashewnoten gegeten en zit helemaal onder de galbulten", "{hij|ze} heeft overal netelroos na een koekje met noten", "na een paar nootjes kreeg {hij|ze} overal bulten als van brandnetels"]
  nappy_rash:
    noun: ["lichte roodheid in het luiergebied"]
    short: ["licht erytheem luiergebied", "milde luieruitslag"]
    prose: ["er is licht erytheem dat beperkt blijft tot het luiergebied", "{hij|ze} heeft milde uitslag in alleen de luierstreek"]
    lay: ["{hij|ze} heeft een beetje rode billetjes", "de huid onder de pamper is wat geïrriteerd", "{hij|ze} heeft wat uitslag, precies waar de luier zit"]
  honey_crusts:
    noun: ["enkele gele korstjes onder de neus"]
    short: ["klein plekje honinggele korsten onder neus", "enkele gele crustae bij neusgat"]
    prose: ["onder de neus zit een klein plekje met honinggele korsten", "{hij|ze} heeft enkele geel verkorste laesies naast een neusgat"]
    lay: ["{hij|ze} heeft een paar plekjes met gele korstjes onder de neus", "naast {zijn|haar} neusgat zit een klein korstje dat op opgedroogde honing lijkt", "{hij|ze} heeft twee of drie zweertjes met een geel korstje boven de lip"]
  bead_in_ear:
    noun: ["een plastic kraal in het oor"]
    short: ["plastic kraal in oor [re|li]", "corpus alienum gehoorgang [re|li] (kraal)"]
    prose: ["er zit een plastic kraal vast in de [rechter|linker]gehoorgang", "{hij|ze} heeft een plastic kraal in het [rechter|linker]oor gestopt"]
    lay: ["{hij|ze} heeft een plastic kraaltje in {zijn|haar} oor geduwd en het komt er niet uit", "er zit een strijkkraal vast in {zijn|haar} [rechter|linker]oor", "{hij|ze} stak een pareltje in {zijn|haar} oor en ik kan er niet bij"]
  grommet_discharge:
    noun: ["een pijnloos loopoor bij buisjes"]
    short: ["pijnloos loopoor [re|li], buisjes", "otorroe [re|li] bij TVB, pijnloos"]
    prose: ["{hij|ze} heeft [rechts|links] pijnloze otorroe via een trommelvliesbuisje", "het [rechter|linker]oor loopt pijnloos bij buisjes in situ"]
    lay: ["{hij|ze} heeft buisjes en één oor loopt, zonder dat het zeer doet", "er komt viezigheid uit het oor met het buisje, maar het doet geen pijn", "{zijn|haar} [rechter|linker]oor met het buisje lekt zonder dat {hij|ze} er last van heeft"]
  watery_sticky_white_eye:
    noun: ["een tranend plakoogje dat wit blijft"]
    short: ["traanoog [re|li], plakt, oogwit blank", "epifora [re|li], korstjes wimpers, rustig oog"]
    prose: ["het [rechter|linker]oog traant en plakt terwijl de conjunctiva blank blijft", "{hij|ze} heeft [rechts|links] epifora met verkleefde wimpers bij een rustig oog"]
    lay: ["{zijn|haar} [rechter|linker]oogje traant en plakt, maar het oogwit is mooi wit", "na het slapen zit er prut in één oogje, dat wel mooi wit blijft", "{hij|ze} heeft één traanoogje met korstjes, het oog zelf ziet er gewoon uit"]
  pink_gummy_eyes:
    noun: ["wat rode en plakkende ogen"]
    short: ["bdz wat rode plakogen", "milde roodheid + afscheiding ODS"]
    prose: ["beide ogen zijn licht geïnjecteerd met plakkerige afscheiding", "{hij|ze} heeft beiderzijds wat rode ogen met verkleefde wimpers"]
    lay: ["allebei {zijn|haar} ogen zijn een beetje rood en plakken", "{hij|ze} wordt wakker met dichtgeplakte, wat roze ogen", "er zit gele prut in beide ogen en ze zijn een tikje rood"]
  red_swollen_eyelids:
    noun: ["warme rode gezwollen oogleden aan één kant"]
    short: ["periorbitale zwelling [re|li], rood + warm", "oogleden [re|li] dik, rood, warm"]
    prose: ["de oogleden [rechts|links] zijn rood, warm en gezwollen", "er is een warme rode zwelling rond het [rechter|linker]oog"]
    lay: ["de huid rond {zijn|haar} [rechter|linker]oog is rood, warm en dik", "aan één kant zijn {zijn|haar} oogleden helemaal opgezet, rood en warm", "één oog zit half dicht door rode gloeiende oogleden"]
  eye_moves_and_sees:
    noun: ["een normaal zicht en normale oogbewegingen"]
    short: ["visus en oogbewegingen normaal", "ziet goed, motiliteit intact"]
    prose: ["de visus en de oogbewegingen zijn ongestoord", "{hij|ze} ziet normaal en beweegt het oog vrij"]
    lay: ["{hij|ze} ziet goed en kan alle kanten op kijken", "{zijn|haar} zicht is normaal en het oog beweegt gewoon", "{hij|ze} ziet even goed als anders en kijkt zonder moeite rond"]
  screams_in_sleep:
    noun: ["korte gilbuien tijdens de slaap"]
    short: ["kort gillen in slaap, geen herinnering", "nachtelijke gilbuien, slaapt verder, weet er niets van"]
    prose: ["{hij|ze} heeft korte episodes van gillen in de slaap zonder herinnering", "sommige nachten zit {hij|ze} angstig rechtop, slaapt weer in en weet er niets van"]
    lay: ["sommige nachten gilt {hij|ze} in {zijn|haar} slaap, wordt weer rustig en weet er niks meer van", "{hij|ze} zit soms een paar minuten roepend in bed en is dat 's morgens vergeten", "{hij|ze} schreeuwt het soms even uit zonder wakker te worden en herinnert zich dat nooit"]
  usual_self_by_day:
    noun: ["normaal gedrag overdag"]
    short: ["overdag gb", "gedrag overdag normaal"]
    prose: ["het gedrag overdag is volkomen normaal", "overdag functioneert {hij|ze} als altijd"]
    lay: ["overdag is {hij|ze} gewoon zichzelf", "{hij|ze} doet de hele dag volkomen normaal", "overdag merk je niets aan {hem|haar}"]
  awake_and_responsive:
    noun: ["een normale alertheid"]
    short: ["alert, goed contact", "helder, reageert goed"]
    prose: ["{hij|ze} is alert en maakt goed contact", "{hij|ze} is helder en reageert adequaat"]
    lay: ["{hij|ze} is goed wakker en reageert normaal", "{hij|ze} kijkt helder uit {zijn|haar} ogen", "{hij|ze} reageert op ons zoals altijd"]
  playing:
    noun: ["normaal speelgedrag"]
    short: ["speelt normaal", "vrolijk, speels"]
    prose: ["{hij|ze} speelt normaal", "{hij|ze} is opgewekt en actief"]
    lay: ["{hij|ze} speelt zoals altijd", "{hij|ze} is zo vrolijk als wat", "{hij|ze} zit te spelen alsof er niets aan de hand is"]
  runs_and_jumps:
    noun: ["normaal rennen en springen"]
    short: ["rent en springt, mankt niet", "volledig belastbaar, rent"]
    prose: ["{hij|ze} rent en hinkelt zonder te manken", "{hij|ze} belast volledig en rent vrijuit"]
    lay: ["{hij|ze} rent en springt zoals altijd", "{hij|ze} holt overal rond zonder mank te lopen", "{hij|ze} kan prima rennen en huppelen"]
  wet_nappies:
    noun: ["voldoende natte luiers"]
    short: ["goede plasluiers", "diurese normaal"]
    prose: ["de diurese is normaal", "{hij|ze} heeft het gewone aantal natte luiers"]
    lay: ["{hij|ze} heeft genoeg natte luiers", "{hij|ze} plast evenveel als anders", "{zijn|haar} pampers zijn goed nat"]
  gaining_weight:
    noun: ["een goede gewichtstoename"]
    short: ["groeit goed", "volgt gewichtscurve"]
    prose: ["{hij|ze} komt goed aan in gewicht", "{hij|ze} volgt de eigen gewichtscurve"]
    lay: ["{hij|ze} komt mooi aan", "{hij|ze} komt goed bij", "{zijn|haar} gewicht gaat netjes omhoog"]
  grizzly:
    noun: ["lichte huilerigheid"]
    short: ["wat huilerig", "jengelig, troostbaar"]
    prose: ["{hij|ze} is huilerig maar troostbaar", "{hij|ze} is wat prikkelbaarder dan gewoonlijk"]
    lay: ["{hij|ze} is een beetje jengelig", "{hij|ze} is wat lastig maar wordt rustig op de arm", "{hij|ze} moppert wat meer dan anders"]
  cried_at_once:
    noun: ["direct huilen"]
    short: ["direct gehuild", "huilde meteen"]
    prose: ["{hij|ze} huilde direct", "{hij|ze} heeft onmiddellijk gehuild"]
    lay: ["{hij|ze} begon meteen te huilen", "{hij|ze} weende direct", "{hij|ze} zette het gelijk op een brullen"]
  sibling_has_a_cold:
    noun: ["een verkouden broer of zus"]
    short: ["broer/zus verkouden", "BLWI bij ander kind in gezin"]
    prose: ["een ander kind in het gezin heeft een bovensteluchtweginfectie", "thuis is een broer of zus verkouden"]
    lay: ["{zijn|haar} grote broer is verkouden", "{zijn|haar} zus loopt te snotteren", "een van de andere kinderen thuis heeft een verkoudheid"]
  born_at_term:
    noun: ["een geboorte à terme"]
    short: ["à terme geboren", "voldragen"]
    prose: ["{hij|ze} is à terme geboren", "de zwangerschap was voldragen"]
    lay: ["{hij|ze} is op tijd geboren", "{hij|ze} was een voldragen baby", "{hij|ze} kwam rond de uitgerekende datum"]
  born_a_little_early:
    noun: ["een geboorte na $n weken zwangerschap"]
    short: ["geboren bij AD $n wk", "laat prematuur ($n wk)"]
    prose: ["{hij|ze} is geboren bij een amenorroeduur van $n weken", "{hij|ze} is laat prematuur geboren na $n weken"]
    lay: ["{hij|ze} is iets te vroeg geboren, met $n weken", "{hij|ze} kwam na $n weken zwangerschap", "{hij|ze} was een beetje prematuur, geboren op $n weken"]
  breastfed:
    noun: ["borstvoeding"]
    short: ["borstvoeding", "krijgt BV"]
    prose: ["{hij|ze} krijgt borstvoeding", "{hij|ze} wordt gevoed met moedermelk"]
    lay: ["{hij|ze} krijgt de borst", "{hij|ze} krijgt moedermelk", "we geven borstvoeding"]
  bottle_fed:
    noun: ["flesvoeding"]
    short: ["flesvoeding", "kunstvoeding"]
    prose: ["{hij|ze} krijgt kunstvoeding", "{hij|ze} wordt met de fles gevoed"]
    lay: ["{hij|ze} krijgt de fles", "{hij|ze} is een flessenkindje", "we geven flesvoeding"]
  goes_to_nursery:
    noun: ["bezoek aan de kinderopvang"]
    short: ["gaat naar KDV", "crèchebezoek"]
    prose: ["{hij|ze} bezoekt een kinderdagverblijf", "{hij|ze} gaat naar de groepsopvang"]
    lay: ["{hij|ze} gaat naar de crèche", "{hij|ze} zit op de opvang", "{hij|ze} is doordeweeks op het kinderdagverblijf"]
  treated_reflux:
    noun: ["behandelde reflux"]
    short: ["reflux wv alginaat", "behandelde GOR"]
    prose: ["{hij|ze} wordt behandeld voor reflux", "{hij|ze} heeft gastro-oesofageale reflux onder behandeling"]
    lay: ["{hij|ze} krijgt een siroopje tegen reflux", "{hij|ze} wordt behandeld voor reflux", "{hij|ze} krijgt iets tegen babyreflux"]
  past_ear_infections:
    noun: ["eerdere oorontstekingen"]
    short: ["eerder otitiden", "recidiverende OMA"]
    prose: ["{hij|ze} is bekend met recidiverende otitis", "{hij|ze} maakte eerder meerdere oorontstekingen door"]
    lay: ["{hij|ze} had vroeger vaak oorontsteking", "{hij|ze} heeft al een paar oorontstekingen gehad", "vorige winter had {hij|ze} de ene oorontsteking na de andere"]
  adhd:
    noun: ["ADHD"]
    short: ["ADHD", "bekend met ADHD"]
    prose: ["{hij|ze} is bekend met ADHD", "{hij|ze} wordt gevolgd voor een aandachtsstoornis"]
    lay: ["{hij|ze} heeft ADHD", "{hij|ze} krijgt begeleiding voor ADHD", "er is ADHD bij {hem|haar} vastgesteld"]

presentations:
  infant_grunting_with_indrawing:
    reason: "Kreunen met forse intrekkingen wijst op ademnood, en een jong kind raakt snel uitgeput."
    action: "Houd het kind rechtop, stop met voeden en geef zo snel mogelijk zuurstof onder continue bewaking."
    diagnosis: "een ernstige bronchiolitis"
  young_infant_blue_with_coughing_fits:
    reason: "Blauw aanlopen bij hoestbuien doet op deze leeftijd kinkhoest vrezen, met kans op ademstops, ook als het tussendoor goed gaat."
    action: "Bewaak de ademhaling continu, houd andere baby's op afstand en leg zuurstof klaar. Beadem als de ademhaling stopt."
    diagnosis: "kinkhoest"
  viral_wheeze_in_alert_toddler:
    reason: "Piepen bij een alert jong kind met een normale saturatie vraagt onderzoek en mogelijk inhalatiebehandeling."
    action: "Houd het kind rechtop, spoel de neus en laat de longen beluisteren. Sla alarm bij intrekkingen, blauwe lippen of sufheid."
    diagnosis: "viraal piepen"
  snuffly_baby_feeding_well:
    reason: "Een verstopte neus bij een baby die goed drinkt en rustig ademt, past bij een gewone verkoudheid."
    action: "Druppel zout water in de neus voor de voeding. Zoek hulp bij moeizaam ademen, half zoveel drinken of koorts."
    diagnosis: "een verkoudheid"
  floppy_baby_refusing_feeds:
    reason: "Een slappe jonge baby die niet drinkt kan een ernstige infectie of een lage bloedsuiker hebben, ook zonder koorts."
    action: "Houd de baby warm, let op de ademhaling en dring geen voeding op. Laat direct de glucose meten en op sepsis onderzoeken."
    diagnosis: "een sepsis"
  newborn_below_birth_weight:
    reason: "Een alerte pasgeborene die onder het geboortegewicht blijft, moet worden onderzocht op te weinig voeding of ziekte."
    action: "Voed vaak en laat gewicht, hydratatie en een voeding beoordelen. Sla alarm bij sufheid, koorts of droge luiers."
    diagnosis: "ondervoeding"
  hair_tourniquet_on_pink_toe:
    reason: "De teen is nog roze, maar de haar moet volledig weg voordat de doorbloeding wordt afgekneld."
    action: "Houd de voet hoog en laat de haar verwijderen zonder zelf te peuteren. Sla alarm als de teen blauw of wit wordt."
    diagnosis: "een haartourniquet"
  teething_baby:
    reason: "Gevoelig tandvlees bij een doorkomende tand hoort bij de ontwikkeling en vraagt geen onderzoek."
    action: "Geef een gekoelde bijtring, geen verdovende gel of ketting. Zoek hulp bij koorts, niet drinken of sufheid."
    diagnosis: "een doorkomend tandje"
  feverish_infant_mottled_and_moaning:
    reason: "Koorts met een gemarmerde huid en zwak huilen doet sepsis met een falende circulatie vrezen."
    action: "Let op de ademhaling en zoek naar niet-wegdrukbare vlekjes. Zorg onmiddellijk voor zuurstof, een infuus en antibiotica."
    diagnosis: "een septische shock"
  persistent_fever_without_focus_in_infant:
    reason: "Meerdere dagen onverklaarde koorts bij een alert jong kind vragen lichamelijk onderzoek en urineonderzoek."
    action: "Bied drinken aan, geef paracetamol bij ongemak en vang urine op. Sla alarm bij sufheid, een gemarmerde huid of niet-wegdrukbare vlekjes."
    diagnosis: "een urineweginfectie"
  mild_fever_after_infant_vaccines:
    reason: "Kortdurende koorts na een vaccinatie is bij een spelend kind een verwachte reactie."
    action: "Bied drinken aan en geef paracetamol bij ongemak. Zoek hulp bij koorts langer dan twee dagen, sufheid, een stuip of uitslag."
    diagnosis: "een vaccinatiereactie"
  infant_diarrhoea_dry_and_drowsy:
    reason: "Diarree met ingevallen ogen, droge luiers en sufheid doet ernstige uitdroging vrezen."
    action: "Dwing een suf kind niet te drinken. Laat direct de glucose meten en een infuus starten."
    diagnosis: "ernstige uitdroging"
  infant_diarrhoea_with_fewer_wet_nappies:
    reason: "Diarree met minder plassen bij een alert jong kind past bij beginnende uitdroging, waarvoor rehydratie onder toezicht nodig is."
    action: "Geef vaak kleine slokjes ORS en laat het kind wegen. Sla alarm bij sufheid of een koude, gemarmerde huid."
    diagnosis: "buikgriep met uitdroging"
  infrequent_stools_in_breastfed_baby:
    reason: "Weinig frequente zachte ontlasting is meestal normaal bij een baby die borstvoeding krijgt en goed aankomt."
    action: "Ga door met de borstvoeding en geef geen laxeermiddel. Zoek hulp bij een bolle buik, braken of harde, ontkleurde of bloederige ontlasting."
    diagnosis: "een normaal ontlastingspatroon bij borstvoeding"
  incarcerated_hernia_in_infant:
    reason: "Een harde vastzittende lieszwelling met krijsen en braken doet een beklemde breuk vrezen, die de darm bedreigt."
    action: "Houd het kind nuchter en duw niet op de zwelling. Zorg direct voor pijnstilling en een kinderchirurg."
    diagnosis: "een beklemde liesbreuk"
  soft_umbilical_hernia_in_baby:
    reason: "Een zachte navelzwelling die teruggaat, komt vaak voor en verdwijnt meestal vanzelf."
    action: "Plak of bind de navel niet af. Zoek met spoed hulp als de zwelling hard, pijnlijk of verkleurd raakt, of bij braken."
    diagnosis: "een navelbreuk"
  kettle_scald_of_face_and_chest:
    reason: "Een uitgebreide verbranding van gezicht en borst bedreigt bij een jong kind de luchtweg en geeft hevige pijn en vochtverlies."
    action: "Trek natte kleren uit, koel de wond met lauw stromend water en houd de rest van het lichaam warm. Zorg voor sterke pijnstilling en overleg met een brandwondencentrum."
    diagnosis: "een ernstige verbranding"
  oven_door_burn_on_toddler_palm:
    reason: "Ook een kleine brandblaar in de handpalm van een jong kind moet op diepte worden beoordeeld en verbonden."
    action: "Koel twintig minuten met lauw stromend water, laat de blaar heel en dek losjes af. Geef pijnstilling en laat de wond verbinden."
    diagnosis: "een tweedegraads brandwond"
  unexplained_bruising_in_young_baby:
    reason: "Onverklaarde blauwe plekken bij een baby die zich nog niet verplaatst kunnen wijzen op toegebracht letsel of een stollingsstoornis."
    action: "Houd de baby veilig en onder voortdurend toezicht. Zorg voor onderzoek door een kinderarts, stollingsonderzoek en een veiligheidsbeoordeling."
    diagnosis: "toegebracht letsel"
  infant_sofa_fall_with_one_vomit:
    reason: "Eenmaal braken na een val op het hoofd vraagt bij een jong kind onderzoek en observatie, ook als het alert is."
    action: "Laat het kind onderzoeken en observeren. Sla alarm bij opnieuw braken, sufheid, een stuip of een weke zwelling op het hoofd."
    diagnosis: "een lichte hersenschudding"
  toddler_walked_into_table:
    reason: "Een lichte stoot tegen het voorhoofd met direct huilen en normaal spelen, zonder braken, geeft zeer weinig risico."
    action: "Koel de plek en houd het kind een dag in de gaten. Zoek met spoed hulp bij braken, sufheid of ongewoon gedrag."
    diagnosis: "een kneuzing van het voorhoofd"
  infant_hives_after_egg_skin_only:
    reason: "Uitgebreide galbulten na ei vragen beoordeling en observatie, ook al zijn ademhaling en alertheid normaal."
    action: "Geef geen ei meer, blijf bij het kind en overleg over een antihistaminicum. Sla alarm bij hoesten, heesheid, braken of slapte en geef dan adrenaline als die er is."
    diagnosis: "een kippenei-allergie"
  simple_nappy_rash:
    reason: "Lichte roodheid in alleen het luiergebied past bij gewone irritatie."
    action: "Verschoon vaak, laat de huid aan de lucht drogen en smeer zinkzalf. Zoek hulp bij koorts, blaren of uitbreiding."
    diagnosis: "luieruitslag"
  blocked_tear_duct_in_baby:
    reason: "Een tranend plakoogje dat wit blijft past bij een verstopt traankanaal, dat meestal vanzelf opengaat."
    action: "Reinig met zout water en masseer de binnenste ooghoek. Zoek hulp bij roodheid, zwelling, een troebel oog of lichtschuwheid."
    diagnosis: "een verstopt traankanaal"
  schoolchild_asthma_unable_to_speak:
    reason: "Te benauwd zijn om te praten ondanks de luchtwegverwijder doet een ernstige astma-aanval vrezen."
    action: "Zet het kind rechtop en blijf pufjes geven met de voorzetkamer. Start zo snel mogelijk zuurstof en verneveling."
    diagnosis: "een ernstige astma-aanval"
  child_nut_anaphylaxis_with_wheeze:
    reason: "Galbulten met piepen na noten wijzen op anafylaxie, die binnen minuten kan verergeren."
    action: "Spuit nu adrenaline in het bovenbeen en herhaal na vijf minuten als het niet beter gaat. Laat het kind zitten, niet staan of lopen."
    diagnosis: "een anafylaxie"
  feverish_child_talking_nonsense:
    reason: "Koorts met aanhoudende verwardheid doet een infectie van de hersenen of de hersenvliezen vrezen."
    action: "Blijf bij het kind en leg het op de zij als het suf wordt. Laat direct de glucose meten en behandeling tegen infectie overwegen."
    diagnosis: "een hersenontsteking"
  night_terrors_in_well_child:
    reason: "Kort gillen in de slaap zonder herinnering en met normale dagen past bij onschuldige nachtangst."
    action: "Houd vaste bedtijden aan en blijf erbij zonder het kind te wekken. Zoek hulp bij schokken, verstijven of aanvallen overdag."
    diagnosis: "pavor nocturnus"
  thirsty_child_with_acidotic_breathing:
    reason: "Dorst en veel plassen met een diepe ademhaling en acetongeur doen ketoacidose bij nog onbekende diabetes vrezen."
    action: "Laat direct glucose en ketonen meten en een infuus starten. Geef geen zoete drank en bewaak het bewustzijn."
    diagnosis: "een diabetische ketoacidose"
  new_diabetes_in_well_schoolchild:
    reason: "Dorst en een hoge glucose zonder ketonen passen bij beginnende diabetes, die ook bij een alert kind dezelfde dag behandeling vraagt."
    action: "Geef water en regel dezelfde dag beoordeling door een kinderarts met bloedonderzoek. Sla alarm bij braken, diep ademen of sufheid."
    diagnosis: "diabetes type 1"
  sudden_testicle_pain_in_schoolboy:
    reason: "Plotselinge hevige pijn in een zaadbal doet een torsie vrezen, waardoor de bal binnen uren verloren kan gaan."
    action: "Houd hem nuchter. Zorg direct voor pijnstilling en een chirurg of uroloog, zonder op een echo te wachten."
    diagnosis: "een torsio testis"
  feverish_child_with_steady_tummy_ache:
    reason: "Aanhoudende buikpijn met koorts vraagt onderzoek om een blindedarmontsteking uit te sluiten."
    action: "Geef paracetamol, wacht met eten en laat buik en urine onderzoeken. Sla alarm bij hevige pijn, een harde buik of groen braken."
    diagnosis: "een lymfeklierontsteking in de buik"
  school_morning_tummy_aches_now_well:
    reason: "Lichte buikpijn op schooldagen, met normale eetlust en nu geen pijn, past bij een functionele oorzaak."
    action: "Houd een dagboekje bij, vraag naar zorgen op school en ga naar de huisarts. Zoek eerder hulp bij nachtelijke pijn, afvallen, koorts of braken."
    diagnosis: "functionele buikpijn"
  threadworms_in_child:
    reason: "Anale jeuk met kleine witte wormpjes past bij aarsmaden, die onschuldig en goed te behandelen zijn."
    action: "Vraag apotheek of huisarts om een wormkuur en was handen en beddengoed. Zoek hulp bij buikpijn of aanhoudende klachten."
    diagnosis: "een aarsmadeninfectie"
  child_cystitis_with_wetting:
    reason: "Pijn bij het plassen met opnieuw broekplassen vraagt bij een kind urineonderzoek voordat er wordt behandeld."
    action: "Laat goed drinken en vang urine op in een schoon potje. Sla alarm bij koorts, flankpijn of braken."
    diagnosis: "een blaasontsteking"
  child_drowsy_after_playground_fall:
    reason: "Sufheid en herhaald braken na een val op het hoofd doen een bloeding in de schedel vrezen."
    action: "Leg het kind op de zij met de nek in één lijn en houd het nuchter. Zorg direct voor onderzoek en een hersenscan."
    diagnosis: "een epiduraal hematoom"
  child_headache_after_playground_fall:
    reason: "Hoofdpijn en misselijkheid na een val op het hoofd passen bij een hersenschudding en vragen onderzoek en observatie, ook bij een alert kind."
    action: "Stop met sporten en laat neurologisch onderzoek doen. Sla alarm bij herhaald braken, toenemende hoofdpijn of sufheid."
    diagnosis: "een hersenschudding"
  child_elbow_fracture_with_cold_hand:
    reason: "Een scheefstaande elleboog met een koude witte hand doet een breuk vrezen die de bloedtoevoer afknelt."
    action: "Ondersteun de arm zoals hij ligt en houd het kind nuchter. Zorg direct voor sterke pijnstilling en een chirurg."
    diagnosis: "een supracondylaire fractuur met vaatletsel"
  child_wrist_buckle_after_scooter_fall:
    reason: "Een pijnlijke dikke pols na een val vraagt een röntgenfoto, omdat kinderbot gemakkelijk knikt."
    action: "Spalk, koel en geef pijnstilling in afwachting van de foto. Sla alarm bij gevoelloze, koude of bleke vingers."
    diagnosis: "een torusfractuur"
  child_fingertip_caught_in_door:
    reason: "Een gezwollen vingertop met een wond kan een breuk of nagelbedletsel verbergen dat herstel vraagt."
    action: "Spoel, dek af, houd de hand hoog en geef pijnstilling. Laat de wond beoordelen, een foto maken en de tetanusvaccinatie nagaan."
    diagnosis: "een nagelbedletsel"
  child_bruised_shin_running_about:
    reason: "Een kleine blauwe plek bij een kind dat normaal rent maakt een breuk zeer onwaarschijnlijk."
    action: "Koel met een coldpack in een doek. Zoek hulp bij mank lopen, toenemende zwelling of onverklaarde blauwe plekken."
    diagnosis: "een gekneusd scheenbeen"
  child_swallowed_several_magnets:
    reason: "Meerdere magneten kunnen de darmwand afklemmen en perforeren, ook als het kind zich goed lijkt te voelen."
    action: "Houd het kind nuchter en wek geen braken op. Zorg direct voor röntgenfoto's en specialistisch overleg over verwijdering."
    diagnosis: "darmletsel door magneten"
  child_swallowed_cherry_stone:
    reason: "Eén kersenpit die zonder hoesten of verslikken is ingeslikt, komt er normaal vanzelf uit."
    action: "Laat gewoon eten en geef geen laxeermiddel. Zoek hulp bij hoesten, kwijlen, braken of buikpijn."
    diagnosis: "een onschuldige ingeslikte pit"
  bead_stuck_in_child_ear:
    reason: "Een kraal in de gehoorgang is niet gevaarlijk, maar moet met geschikte instrumenten worden verwijderd."
    action: "Steek niets in het oor en laat de kraal verwijderen. Sla alarm bij bloeding, hevige pijn of als het een batterij kan zijn."
    diagnosis: "een vreemd voorwerp in het oor"
  runny_ear_through_grommet:
    reason: "Een pijnloos loopoor bij buisjes vraagt bij een verder gezond kind meestal alleen oordruppels."
    action: "Houd het oor droog en vraag de huisarts naar druppels. Zoek hulp bij koorts, pijn of zwelling achter het oor."
    diagnosis: "een loopoor bij buisjes"
  child_periorbital_cellulitis_seeing_well:
    reason: "Warme gezwollen oogleden passen bij een infectie die vandaag behandeling vraagt; normaal zicht en normale oogbewegingen pleiten tegen uitbreiding naar de oogkas."
    action: "Laat het oog onderzoeken en antibiotica overwegen. Sla alarm bij een uitpuilend oog, pijnlijke oogbewegingen, slechter zien of sufheid."
    diagnosis: "een preseptale cellulitis"
  pink_eye_in_schoolchild:
    reason: "Wat rode, plakkende ogen wijzen bij een kind op een bindvliesontsteking, die meestal vanzelf geneest."
    action: "Reinig met zout water, was de handen en deel geen handdoeken. Zoek hulp bij oogpijn, dikke oogleden of wazig zien."
    diagnosis: "een bindvliesontsteking"
  small_patch_of_impetigo_in_child:
    reason: "Een klein plekje met gele korstjes past bij beperkte krentenbaard, waarvoor plaatselijke behandeling volstaat."
    action: "Was voorzichtig, deel geen handdoeken en vraag de huisarts naar een crème. Zoek hulp bij koorts, blaren of snelle uitbreiding."
    diagnosis: "krentenbaard"
