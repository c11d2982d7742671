# French wording of the paediatric signs and presentations.

signs:
  playing_normally:
    noun: ["une activité de jeu conservée"]
    short: ["joue normalement", "activité et jeu conservés"]
    prose: ["{il|elle} joue comme à son habitude", "le comportement et le jeu sont conservés"]
    lay: ["{il|elle} joue comme si de rien n'était", "{il|elle} s'amuse comme d'habitude", "{il|elle} a toujours autant d'entrain pour jouer"]
  bright_and_alert:
    noun: ["un éveil normal"]
    short: ["bien {éveillé|éveillée}, {réactif|réactive}", "tonique, bon contact"]
    prose: ["{il|elle} est tonique, avec un bon contact", "l'éveil et la réactivité sont normaux"]
    lay: ["{il|elle} est bien {réveillé|réveillée}", "{il|elle} réagit bien quand on lui parle", "{il|elle} a le regard bien éveillé"]
  good_colour:
    noun: ["une coloration normale"]
    short: ["bien {coloré|colorée}", "teint normal"]
    prose: ["la coloration cutanée est normale", "{il|elle} est bien rose"]
    lay: ["{il|elle} a de bonnes couleurs", "son teint est comme d'habitude", "{il|elle} a bonne mine"]
  wet_nappies:
    noun: ["des couches bien mouillées"]
    short: ["couches mouillées", "couches bien mouillées"]
    prose: ["les couches sont mouillées normalement", "la diurèse est conservée d'après les changes"]
    lay: ["{il|elle} mouille bien ses couches", "ses couches sont mouillées comme d'habitude", "on change autant de couches mouillées qu'avant"]
  urinates_normally:
    noun: ["une diurèse conservée"]
    short: ["diurèse conservée", "mictions normales"]
    prose: ["{il|elle} urine normalement", "la diurèse est habituelle"]
    lay: ["{il|elle} fait pipi comme d'habitude", "{il|elle} urine autant qu'avant", "il n'y a rien de changé côté pipi"]
  gaining_weight:
    noun: ["une bonne prise de poids"]
    short: ["prise pondérale OK", "courbe de poids régulière"]
    prose: ["la croissance pondérale est satisfaisante", "{il|elle} suit bien sa courbe de poids"]
    lay: ["{il|elle} grossit bien", "{il|elle} prend du poids comme il faut", "sa courbe de poids monte bien"]
  grizzly:
    noun: ["une irritabilité"]
    short: ["{grognon|grognonne}", "irritable"]
    prose: ["{il|elle} est plus irritable que d'ordinaire", "les parents {le|la} trouvent {grognon|grognonne}"]
    lay: ["{il|elle} est {grincheux|grincheuse}", "{il|elle} pleurniche pour un rien", "{il|elle} chouine plus que d'habitude"]
  floppy_and_listless:
    noun: ["une hypotonie avec léthargie"]
    short: ["hypotonique, léthargique", "{mou|molle}, très peu {réactif|réactive}"]
    prose: ["{il|elle} est hypotonique et réagit à peine aux stimulations", "on note une léthargie avec perte du tonus"]
    lay: ["{il|elle} est {tout mou|toute molle} et ne réagit presque plus", "{il|elle} est comme une poupée de chiffon, complètement amorphe", "{il|elle} ne se tient plus et ouvre à peine les yeux"]
  refuses_feeds:
    noun: ["un refus de s'alimenter"]
    short: ["refus alimentaire", "refuse de boire"]
    prose: ["{il|elle} refuse toutes les prises de lait", "{il|elle} ne s'alimente plus"]
    lay: ["{il|elle} ne veut plus téter", "{il|elle} ne veut plus de son lait", "je n'arrive plus à {le|la} faire boire"]
  half_feeds:
    noun: ["des prises alimentaires réduites de moitié"]
    short: ["prises alim. à 50 %", "boit la moitié des rations"]
    prose: ["{il|elle} ne prend que la moitié de ses rations", "les apports ont diminué de moitié"]
    lay: ["{il|elle} boit moitié moins que d'habitude", "{il|elle} laisse la moitié de son lait", "{il|elle} s'arrête à la moitié de chaque repas"]
  sick_contact:
    noun: ["un contage dans l'entourage"]
    short: ["notion de contage", "entourage malade"]
    prose: ["il existe un contage familial", "un autre membre du foyer est malade"]
    lay: ["sa grande sœur est malade aussi", "il y a un virus qui tourne à la maison", "son frère a attrapé quelque chose juste avant"]
  bulging_fontanelle:
    noun: ["une fontanelle bombée"]
    short: ["fontanelle bombée", "FA tendue, bombante"]
    prose: ["la fontanelle antérieure est bombée", "on palpe une fontanelle tendue et saillante"]
    lay: ["sa fontanelle est toute gonflée", "la partie molle sur le dessus de sa tête fait une bosse", "le creux en haut de son crâne est devenu bombé"]
  high_pitched_cry:
    noun: ["un cri aigu inhabituel"]
    short: ["cri aigu inhabituel", "pleurs stridents, anormaux"]
    prose: ["le cri est aigu et inhabituel", "les pleurs ont une tonalité stridente anormale"]
    lay: ["{il|elle} pousse des cris perçants que je ne lui connais pas", "ses pleurs sont bizarres, très aigus", "{il|elle} a un cri strident qui ne lui ressemble pas"]
  smelly_urine:
    noun: ["des urines malodorantes"]
    short: ["urines malodorantes", "urines nauséabondes"]
    prose: ["les urines sont malodorantes", "les parents signalent des urines fétides"]
    lay: ["son pipi sent très fort", "ses couches ont une odeur d'urine infecte", "ses urines sentent mauvais"]
  no_cough_or_cold:
    noun: ["l'absence de toux et de rhume"]
    short: ["ni toux ni rhinite", "pas de toux, pas de rhinorrhée"]
    prose: ["il n'y a ni toux ni rhinorrhée", "{il|elle} ne tousse pas et n'a pas de rhinite"]
    lay: ["{il|elle} n'a ni toux ni rhume", "{il|elle} ne tousse pas et son nez ne coule pas", "{il|elle} n'est pas {enrhumé|enrhumée} et ne tousse pas"]
  red_eyes_cracked_lips:
    noun: ["des yeux rouges et des lèvres fissurées"]
    short: ["conjonctivite bilat. + chéilite", "yeux rouges, lèvres fissurées"]
    prose: ["on note une hyperhémie conjonctivale bilatérale et une chéilite", "les conjonctives sont injectées et les lèvres fissurées"]
    lay: ["{il|elle} a les deux yeux rouges et les lèvres toutes craquelées", "ses yeux sont injectés de sang et ses lèvres se fendent", "{il|elle} a le blanc des yeux tout rouge et les lèvres gercées"]
  puffy_red_hands_and_feet:
    noun: ["des mains et des pieds rouges et gonflés"]
    short: ["érythème + œdème des extrémités", "mains et pieds rouges, gonflés"]
    prose: ["les paumes et les plantes sont érythémateuses et œdématiées", "il existe un œdème rouge des extrémités"]
    lay: ["ses mains et ses pieds sont rouges et boudinés", "{il|elle} a les mains et les pieds enflés, tout rouges", "ses paumes et le dessous de ses pieds ont rougi et gonflé"]
  cold_hands_and_feet:
    noun: ["des extrémités froides"]
    short: ["extrémités froides", "mains et pieds froids"]
    prose: ["les extrémités sont froides", "{il|elle} a les mains et les pieds froids au toucher"]
    lay: ["ses mains et ses pieds sont glacés", "{il|elle} a les pieds et les mains gelés", "ses doigts et ses orteils sont tout froids"]
  wheezy_cough:
    noun: ["une toux avec respiration sifflante", "une toux sifflante"]
    short: ["toux + sibilants", "toux, wheezing"]
    prose: ["{il|elle} tousse et présente des sibilants", "la toux s'accompagne d'un sifflement expiratoire"]
    lay: ["{il|elle} tousse et ça siffle quand {il|elle} respire", "{il|elle} tousse avec un sifflement dans les bronches", "sa poitrine siffle et {il|elle} n'arrête pas de tousser"]
  barking_cough:
    noun: ["une toux aboyante", "une toux rauque"]
    short: ["toux aboyante", "toux rauque, d'allure laryngée"]
    prose: ["{il|elle} présente une toux rauque et aboyante", "la toux est de timbre laryngé"]
    lay: ["{il|elle} tousse comme un chien qui aboie", "{il|elle} a une toux de phoque", "{il|elle} a une grosse toux rauque qui résonne"]
  hoarse_voice:
    noun: ["une voix enrouée"]
    short: ["dysphonie", "voix éraillée"]
    prose: ["la voix est enrouée", "il existe une dysphonie"]
    lay: ["{il|elle} a la voix cassée", "{il|elle} est {tout enroué|tout enrouée}", "sa voix est éraillée"]
  stridor_at_rest:
    noun: ["un stridor au repos"]
    short: ["stridor de repos", "stridor inspiratoire même au calme"]
    prose: ["un stridor inspiratoire persiste au repos", "on entend un cornage permanent, même au calme"]
    lay: ["{il|elle} fait un bruit aigu à chaque inspiration, même au calme", "l'air grince dans sa gorge quand {il|elle} inspire, même sans pleurer", "sa gorge fait un bruit de scie en prenant l'air, même au repos"]
  chest_indrawing:
    noun: ["un tirage marqué", "des signes de lutte marqués"]
    short: ["tirage +++", "signes de lutte marqués"]
    prose: ["il existe un tirage sus-sternal et intercostal intense", "les signes de lutte respiratoire sont marqués"]
    lay: ["sa peau se creuse fort entre les côtes à chaque respiration", "{il|elle} lutte pour respirer, ça se creuse à la base du cou", "sa poitrine s'enfonce tellement {il|elle} force pour respirer"]
  quiet_breathing_at_rest:
    noun: ["une respiration calme et silencieuse au repos"]
    short: ["ni stridor ni tirage au repos", "eupnéique, pas de stridor"]
    prose: ["il n'y a ni stridor ni signe de lutte au repos", "la respiration est calme et silencieuse entre les quintes"]
    lay: ["{il|elle} respire sans bruit ni effort quand {il|elle} ne tousse pas", "sa respiration est tranquille et silencieuse entre deux quintes", "{il|elle} ne force pas pour respirer et on n'entend rien au repos"]
  no_indrawing:
    noun: ["l'absence de signe de lutte"]
    short: ["pas de tirage", "pas de signe de lutte"]
    prose: ["on ne voit pas de signe de lutte", "il n'y a pas de tirage"]
    lay: ["ses côtes ne se creusent pas", "{il|elle} ne lutte pas pour respirer", "{il|elle} n'a pas l'air de forcer pour prendre l'air"]
  cough_and_fast_breathing:
    noun: ["une toux avec respiration rapide", "une toux avec polypnée"]
    short: ["toux + polypnée", "tousse, respire vite"]
    prose: ["{il|elle} tousse et sa respiration est accélérée", "la toux s'accompagne d'une tachypnée"]
    lay: ["{il|elle} tousse et respire plus vite que d'habitude", "{il|elle} a une mauvaise toux et le souffle un peu rapide", "{il|elle} tousse beaucoup et je trouve sa respiration accélérée"]
  reliever_wears_off:
    noun: ["un soulagement incomplet par le bronchodilatateur"]
    short: ["réponse partielle au salbutamol", "Ventoline à domicile, effet incomplet"]
    prose: ["le salbutamol donné à domicile ne soulage qu'en partie", "la réponse aux bronchodilatateurs inhalés est incomplète"]
    lay: ["sa Ventoline ne {le|la} soulage qu'à moitié", "les bouffées l'aident un peu mais ça ne suffit pas", "son inhalateur bleu ne fait pas assez d'effet"]
  talks_in_sentences:
    noun: ["une parole conservée, en phrases complètes"]
    short: ["parle en phrases complètes", "élocution non gênée par le souffle"]
    prose: ["{il|elle} s'exprime en phrases complètes", "la parole n'est pas entrecoupée"]
    lay: ["{il|elle} arrive à finir ses phrases", "{il|elle} parle sans devoir reprendre son souffle", "{il|elle} papote encore normalement"]
  cough_after_cold:
    noun: ["une toux qui traîne après un rhume"]
    short: ["toux résiduelle après rhinopharyngite", "toux traînante post-rhume"]
    prose: ["une toux persiste au décours d'une rhinopharyngite", "{il|elle} garde une toux à la suite d'un rhume"]
    lay: ["{il|elle} tousse encore alors que son rhume est fini", "sa toux traîne depuis son rhume", "{il|elle} a eu un rhume et la toux ne veut pas partir"]
  green_vomit:
    noun: ["des vomissements verts", "des vomissements bilieux"]
    short: ["vomissements bilieux", "vomit vert"]
    prose: ["{il|elle} présente des vomissements bilieux", "les vomissements sont franchement verts"]
    lay: ["{il|elle} vomit un liquide vert foncé", "{il|elle} a rendu quelque chose de vert comme des épinards", "son vomi est tout vert"]
  projectile_milk_vomits:
    noun: ["des vomissements de lait en jet après les repas"]
    short: ["vomissements en jet post-prandiaux, non bilieux", "vomit son lait en jet à chaque repas"]
    prose: ["{il|elle} a des vomissements lactés en jet après chaque repas", "chaque prise est suivie d'un vomissement explosif non bilieux"]
    lay: ["{il|elle} vomit son lait en jet après chaque repas", "son lait ressort comme un geyser chaque fois qu'{il|elle} a bu", "{il|elle} vomit tout son lait si fort que ça gicle loin"]
  hungry_after_vomiting:
    noun: ["une faim conservée après les vomissements"]
    short: ["{affamé|affamée} après avoir vomi", "réclame aussitôt après"]
    prose: ["{il|elle} réclame à boire aussitôt après avoir vomi", "l'appétit reste vorace malgré les vomissements"]
    lay: ["{il|elle} a de nouveau faim juste après avoir vomi", "{il|elle} redemande à boire dès qu'{il|elle} a rendu", "{il|elle} est {affamé|affamée} à peine le vomi essuyé"]
  not_gaining_weight:
    noun: ["une stagnation du poids"]
    short: ["stagnation pondérale", "pas de prise de poids"]
    prose: ["la courbe de poids stagne", "{il|elle} ne prend plus de poids"]
    lay: ["{il|elle} ne grossit plus", "son poids ne bouge plus", "{il|elle} n'a pas pris un gramme à la dernière pesée"]
  spits_up_milk:
    noun: ["des régurgitations après les repas", "de petits renvois de lait"]
    short: ["régurgitations post-prandiales", "petits rejets de lait sans effort"]
    prose: ["{il|elle} régurgite un peu de lait sans effort après les repas", "de petits rejets lactés suivent les biberons"]
    lay: ["{il|elle} recrache un peu de lait après chaque repas", "{il|elle} a des petits renvois de lait en faisant son rot", "un peu de lait lui remonte après avoir bu"]
  vomiting_and_diarrhoea:
    noun: ["des vomissements et une diarrhée"]
    short: ["vomissements + diarrhée", "selles liquides, vomit"]
    prose: ["{il|elle} présente des vomissements et des selles liquides", "une diarrhée aqueuse s'associe à des vomissements"]
    lay: ["{il|elle} vomit et {il|elle} a la diarrhée", "{il|elle} rend et ses selles sont comme de l'eau", "{il|elle} a la courante et des vomissements"]
  keeps_nothing_down:
    noun: ["une intolérance aux liquides"]
    short: ["échec du SRO", "intolérance alimentaire totale"]
    prose: ["{il|elle} ne tolère aucun liquide par la bouche", "la réhydratation orale a échoué"]
    lay: ["{il|elle} ne garde rien, même pas l'eau", "tout ce qu'{il|elle} boit ressort aussitôt", "même les petites gorgées ne restent pas"]
  dry_mouth_less_urine:
    noun: ["une bouche sèche avec des urines diminuées"]
    short: ["muqueuses sèches, diurèse diminuée", "bouche sèche, urine moins"]
    prose: ["les muqueuses sont sèches et la diurèse a baissé", "{il|elle} a la langue sèche et urine moins"]
    lay: ["{il|elle} a la bouche sèche et fait moins pipi", "ses lèvres sont sèches et {il|elle} urine peu", "{il|elle} a la langue pâteuse et les pipis se font rares"]
  sunken_eyes_no_urine:
    noun: ["des yeux creux avec arrêt des urines"]
    short: ["yeux creux, anurie", "yeux enfoncés, n'urine plus"]
    prose: ["les yeux sont enfoncés et {il|elle} n'urine plus", "on note des yeux creux et une diurèse nulle"]
    lay: ["{il|elle} a les yeux creusés et ne fait plus du tout pipi", "ses yeux sont enfoncés et il n'y a plus une goutte d'urine", "{il|elle} n'urine plus et ses yeux sont tout creux"]
  thirsty_and_thinner:
    noun: ["une soif intense, des urines abondantes et un amaigrissement récents"]
    short: ["sd polyuro-polydipsique + amaigrissement récents", "boit et urine +++ dernièrement, perte de poids"]
    prose: ["un syndrome polyuro-polydipsique avec amaigrissement a précédé l'épisode", "{il|elle} boit et urine beaucoup ces derniers temps, et a perdu du poids"]
    lay: ["{il|elle} a tout le temps soif ces temps-ci, fait pipi sans arrêt et a maigri", "{il|elle} vide des bouteilles d'eau dernièrement, urine énormément et a fondu", "{il|elle} réclame à boire jour et nuit ces derniers temps, fait des litres de pipi et flotte dans ses vêtements"]
  deep_sighing_breaths:
    noun: ["une respiration ample et rapide"]
    short: ["respiration de Kussmaul", "polypnée ample"]
    prose: ["la respiration est ample et rapide, de type Kussmaul", "{il|elle} présente une hyperpnée profonde et rapide"]
    lay: ["{il|elle} respire vite et très profondément, comme après une course", "{il|elle} enchaîne de grandes respirations rapides sans avoir bougé", "sa respiration est rapide, avec de gros soupirs à chaque fois"]
  soft_belly:
    noun: ["un ventre souple"]
    short: ["abdo souple", "ventre souple, dépressible"]
    prose: ["l'abdomen est souple", "la palpation trouve un ventre dépressible"]
    lay: ["son ventre est souple", "son ventre n'est pas dur", "{il|elle} a le ventre mou quand j'appuie"]
  non_blanching_spots:
    noun: ["des taches violacées ne s'effaçant pas à la pression", "un purpura"]
    short: ["purpura", "taches violacées, ne s'effacent pas à la vitropression"]
    prose: ["{il|elle} présente des éléments purpuriques", "des macules violacées persistent à la vitropression"]
    lay: ["{il|elle} a des taches violettes qui ne partent pas quand on appuie", "{il|elle} a des points rouge foncé qu'on voit encore en pressant un verre dessus", "des taches comme du sang sous la peau sont sorties et ne blanchissent pas sous le doigt"]
  spots_spreading_fast:
    noun: ["une extension rapide des taches"]
    short: ["lésions rapidement extensives", "extension rapide"]
    prose: ["les lésions s'étendent rapidement", "de nouveaux éléments apparaissent à vue d'œil"]
    lay: ["les taches se multiplient à vue d'œil", "il en sort de nouvelles chaque fois que je regarde sa peau", "les marques gagnent du terrain très vite"]
  raised_purple_spots_on_legs:
    noun: ["des taches violacées en relief sur les jambes et les fesses", "un purpura palpable des jambes et des fesses"]
    short: ["purpura infiltré MI + fesses", "purpura déclive palpable, jambes et fesses"]
    prose: ["un purpura palpable siège sur les jambes et les fesses", "{il|elle} a des papules purpuriques limitées aux fesses et aux membres inférieurs"]
    lay: ["{il|elle} a des petits boutons violets sur les jambes et les fesses", "ses jambes et ses fesses ont des taches lie-de-vin en relief", "{il|elle} a des points rouge foncé un peu bombés, des fesses aux pieds"]
  aching_knees_and_ankles:
    noun: ["des douleurs des genoux et des chevilles"]
    short: ["arthralgies genoux + chevilles", "genoux et chevilles douloureux"]
    prose: ["{il|elle} a des arthralgies des genoux et des chevilles", "les chevilles et les genoux sont douloureux"]
    lay: ["{il|elle} a mal aux genoux et aux chevilles", "{il|elle} se plaint des chevilles et des genoux", "ses genoux et ses chevilles lui font mal"]
  itchy_blisters_all_over:
    noun: ["des vésicules qui démangent sur tout le corps", "une éruption vésiculeuse prurigineuse"]
    short: ["éruption vésiculeuse diffuse prurigineuse", "vésicules disséminées, prurit"]
    prose: ["{il|elle} présente des vésicules prurigineuses disséminées", "une éruption vésiculeuse qui démange touche le tronc, le visage et les membres"]
    lay: ["{il|elle} a des boutons pleins d'eau partout et se gratte", "{il|elle} est {couvert|couverte} de petites cloques qui démangent", "{il|elle} a des boutons comme des gouttes d'eau qui grattent, de la tête aux pieds"]
  chickenpox_contact:
    noun: ["un contage varicelleux"]
    short: ["contage varicelle", "cas de varicelle dans l'entourage"]
    prose: ["{il|elle} a été en contact avec un cas de varicelle", "la varicelle circule dans son entourage"]
    lay: ["son cousin vient d'avoir la varicelle", "la varicelle tourne chez ses copains", "{il|elle} a joué avec un enfant qui avait la varicelle"]
  spots_on_hands_feet_mouth:
    noun: ["de petites vésicules sur les mains, les pieds et dans la bouche"]
    short: ["petites vésicules paumes, plantes et bouche", "éruption vésiculeuse mains, pieds, bouche"]
    prose: ["de petites vésicules siègent sur les paumes, les plantes et la muqueuse buccale", "{il|elle} présente une éruption vésiculeuse des extrémités et de la bouche"]
    lay: ["{il|elle} a des petites cloques sur les mains, les pieds et dans la bouche", "des petits boutons d'eau sont sortis sur ses paumes, sous ses pieds et sur sa langue", "ses mains, ses pieds et sa bouche ont de minuscules ampoules"]
  blanching_pink_rash:
    noun: ["une éruption rosée du tronc s'effaçant à la pression"]
    short: ["exanthème du tronc, s'efface à la vitropression", "macules rosées du tronc, non purpuriques"]
    prose: ["un exanthème maculeux du tronc s'efface à la vitropression", "{il|elle} a sur le torse des macules rosées qui blanchissent sous le doigt"]
    lay: ["{il|elle} a plein de taches roses sur le torse, qui partent quand on appuie", "son ventre et son dos sont couverts de rougeurs qui blanchissent sous le doigt", "{il|elle} a des petits boutons roses sur le buste, qui s'effacent sous un verre"]
  fever_has_gone:
    noun: ["une fièvre de trois jours tombée avant l'éruption"]
    short: ["3 j de fièvre avant l'éruption, résolue", "défervescence à J3 puis éruption"]
    prose: ["l'éruption a suivi la chute d'une fièvre de trois jours", "un épisode fébrile de trois jours a cédé juste avant l'éruption"]
    lay: ["{il|elle} a eu trois jours de fièvre, qui est tombée juste avant les boutons", "les taches sont sorties quand sa fièvre de trois jours est partie", "{il|elle} a eu de la fièvre pendant trois jours avant l'éruption, mais c'est fini"]
  tires_and_sweats_at_feeds:
    noun: ["un épuisement avec sueurs lors des tétées"]
    short: ["fatigabilité + sueurs aux tétées", "s'épuise en buvant, transpire"]
    prose: ["{il|elle} s'épuise et transpire pendant les tétées", "les repas sont écourtés par une fatigue avec sueurs"]
    lay: ["{il|elle} transpire en tétant et s'arrête, à bout de forces", "{il|elle} n'a plus la force de finir son lait et finit en nage", "{il|elle} se fatigue après quelques gorgées, le front trempé"]
  oozing_cord_stump:
    noun: ["un suintement du cordon ombilical", "un ombilic suintant"]
    short: ["ombilic suintant", "écoulement au cordon"]
    prose: ["la base du cordon suinte", "il existe un écoulement ombilical"]
    lay: ["son nombril suinte", "son bout de cordon est humide et tache le body", "ça coule un peu au niveau de son cordon"]
  redness_spreading_from_navel:
    noun: ["une rougeur qui s'étend autour de l'ombilic"]
    short: ["érythème péri-ombilical extensif", "placard inflammatoire gagnant la paroi abdo"]
    prose: ["un placard inflammatoire s'étend de l'ombilic à la paroi abdominale", "l'érythème péri-ombilical est chaud et progresse"]
    lay: ["une plaque rouge et chaude s'étale autour de son nombril", "la rougeur part du nombril et gagne son ventre", "la peau est enflammée autour du cordon, sur un rond de plus en plus large"]
  skin_round_navel_normal:
    noun: ["une peau péri-ombilicale saine sans pus"]
    short: ["pas d'érythème péri-ombilical ni de pus", "pourtour sain, pas de pus"]
    prose: ["la peau péri-ombilicale est saine, sans pus", "il n'y a ni inflammation ni pus autour de l'ombilic"]
    lay: ["la peau autour du nombril n'est pas rouge et il n'y a pas de pus", "je ne vois ni rougeur ni pus autour du cordon", "son ventre est normal tout autour, sans rougeur ni pus"]
  yellow_newborn:
    noun: ["une jaunisse étendue au ventre", "un ictère du visage et du tronc"]
    short: ["ictère visage + tronc", "ictère cutané jusqu'à l'abdomen"]
    prose: ["{il|elle} présente un ictère qui descend jusqu'à l'abdomen", "le visage et le tronc sont ictériques"]
    lay: ["{il|elle} est jaune du visage jusqu'au ventre", "sa peau a jauni sur la figure et le torse", "{il|elle} a la jaunisse jusqu'au nombril"]
  normal_coloured_stools:
    noun: ["des selles de couleur normale"]
    short: ["selles colorées", "pas de selles décolorées"]
    prose: ["les selles sont normalement colorées", "il n'y a pas de décoloration des selles"]
    lay: ["ses selles sont jaune moutarde", "son caca a une couleur normale", "ses selles ne sont pas pâles"]
  evening_crying:
    noun: ["des pleurs prolongés en fin de journée", "des crises de pleurs le soir"]
    short: ["pleurs vespéraux quotidiens", "accès de pleurs tous les soirs"]
    prose: ["{il|elle} a chaque soir de longs accès de pleurs", "les pleurs reviennent quotidiennement en fin de journée"]
    lay: ["{il|elle} hurle tous les soirs pendant des heures", "{il|elle} fait une grosse crise de larmes chaque fin de journée", "{il|elle} pleure à n'en plus finir dès que le soir arrive"]
  content_between_bouts:
    noun: ["un comportement normal entre les crises"]
    short: ["calme entre les accès", "comportement normal en dehors des pleurs"]
    prose: ["{il|elle} est calme et {souriant|souriante} entre les accès", "le comportement est normal en dehors des pleurs"]
    lay: ["{il|elle} est adorable le reste du temps", "{il|elle} est {tout content|toute contente} entre deux crises", "{il|elle} va très bien en dehors de ces moments-là"]
  still_convulsing:
    noun: ["des convulsions persistant depuis $n minutes"]
    short: ["convulse depuis $n min", "crise tonico-clonique en cours, $n min"]
    prose: ["{il|elle} convulse sans interruption depuis $n minutes", "une crise généralisée dure depuis $n minutes sans céder"]
    lay: ["{il|elle} est {secoué|secouée} de partout depuis $n minutes et ça ne s'arrête pas", "{il|elle} fait des convulsions depuis $n minutes sans arrêt", "tout son corps est raide et pris de secousses depuis $n minutes"]
  eyes_rolled_back:
    noun: ["une révulsion oculaire"]
    short: ["révulsion oculaire", "yeux révulsés"]
    prose: ["les yeux sont révulsés", "on note un plafonnement du regard"]
    lay: ["ses yeux partent en arrière", "on ne voit que le blanc de ses yeux", "{il|elle} a les yeux retournés"]
  brief_convulsion:
    noun: ["une convulsion généralisée de $n minutes"]
    short: ["crise tonico-clonique de $n min, a cédé", "convulsion généralisée $n min, arrêt spontané"]
    prose: ["{il|elle} a fait une crise généralisée de $n minutes, spontanément résolutive", "des clonies des quatre membres ont duré $n minutes avant de céder"]
    lay: ["{il|elle} a convulsé pendant $n minutes, puis ça s'est arrêté", "{il|elle} s'est {raidi|raidie} et a eu des secousses partout pendant $n minutes", "{il|elle} a fait une crise de $n minutes, avec les bras et les jambes qui sautaient"]
  back_to_normal:
    noun: ["une récupération complète"]
    short: ["récupération complète", "retour à l'état habituel"]
    prose: ["{il|elle} a retrouvé une conscience et un comportement normaux", "la récupération est complète"]
    lay: ["{il|elle} est {redevenu|redevenue} comme d'habitude", "{il|elle} est de nouveau tout à fait {lui-même|elle-même}", "{il|elle} a complètement récupéré"]
  breath_holding_in_tantrum:
    noun: ["un bref blocage de la respiration pendant une colère"]
    short: ["blocage respi de qq secondes sur colère", "pleurs de colère puis souffle bloqué qq secondes"]
    prose: ["{il|elle} a bloqué sa respiration quelques secondes au cours d'une colère", "des pleurs de frustration ont été suivis d'un bref blocage expiratoire"]
    lay: ["{il|elle} a piqué une colère et a bloqué son souffle quelques secondes", "{il|elle} a eu le souffle bloqué un instant à force de pleurer de rage", "{il|elle} a hurlé pour un caprice, jusqu'à rester quelques secondes sans reprendre son air"]
  stopped_breathing_went_blue:
    noun: ["une pause respiratoire avec cyanose ayant nécessité une stimulation"]
    short: ["apnée + cyanose, reprise après stimulation", "malaise avec pause respi et cyanose, {stimulé|stimulée} par les parents"]
    prose: ["{il|elle} a fait une apnée avec cyanose, qui a cédé à la stimulation", "sa respiration s'est arrêtée, avec un teint bleu, jusqu'à ce qu'on {le|la} stimule"]
    lay: ["{il|elle} a arrêté de respirer et est {devenu bleu|devenue bleue}, j'ai dû {le|la} frictionner pour que ça reparte", "{il|elle} ne respirait plus et avait les lèvres violettes, jusqu'à ce qu'on lui tapote le dos", "son visage a bleui et son souffle n'est revenu qu'en {le|la} stimulant"]
  no_jerking:
    noun: ["l'absence de convulsion"]
    short: ["pas de clonies", "pas de mouvements anormaux"]
    prose: ["il n'y a pas eu de mouvement convulsif", "aucune clonie n'a été observée"]
    lay: ["{il|elle} n'a pas eu de secousses", "{il|elle} n'a pas convulsé", "ses bras et ses jambes n'ont pas tressauté"]
  swallowed_button_battery:
    noun: ["l'ingestion d'une pile bouton"]
    short: ["ingestion pile bouton", "a avalé une pile plate au lithium"]
    prose: ["{il|elle} a ingéré une pile bouton", "{il|elle} a avalé une pile plate au lithium"]
    lay: ["{il|elle} a avalé une pile bouton", "{il|elle} a avalé la petite pile ronde de la télécommande", "{il|elle} a gobé une pile plate sortie d'un jouet"]
  swallowed_heart_tablets:
    noun: ["l'ingestion de comprimés pour le cœur destinés à un adulte"]
    short: ["ingestion accidentelle de cardiotropes", "a avalé les cp de vérapamil d'un proche"]
    prose: ["{il|elle} a ingéré les comprimés d'inhibiteur calcique d'un proche", "{il|elle} a avalé accidentellement le bêtabloquant d'un adulte"]
    lay: ["{il|elle} a avalé des cachets pour le cœur trouvés dans un sac", "{il|elle} a mangé les pilules pour le cœur de son papy comme des bonbons", "{il|elle} a ouvert le pilulier de sa mamie et avalé ses médicaments pour le cœur"]
  number_of_tablets_unknown:
    noun: ["une quantité ingérée inconnue"]
    short: ["DSI inconnue", "nombre de cp inconnu"]
    prose: ["la dose ingérée n'est pas connue", "le nombre de comprimés reste indéterminé"]
    lay: ["je ne sais pas combien {il|elle} en a pris", "on n'arrive pas à savoir combien il en manque", "personne n'a vu combien de comprimés y sont passés"]
  swallowed_coin:
    noun: ["l'ingestion d'une pièce de monnaie"]
    short: ["ingestion pièce de monnaie", "CE ingéré : pièce, devant témoin"]
    prose: ["{il|elle} a ingéré une pièce de monnaie devant témoin", "{il|elle} a avalé une pièce de vingt centimes"]
    lay: ["{il|elle} a avalé une pièce de monnaie", "je l'ai {vu|vue} avaler une pièce d'un euro", "{il|elle} a gobé une pièce de sa tirelire"]
  ate_silica_gel:
    noun: ["l'ingestion de quelques billes de gel de silice"]
    short: ["ingestion qq billes de gel de silice", "a avalé un peu de silicagel"]
    prose: ["{il|elle} a ingéré quelques grains de gel de silice", "{il|elle} a avalé un peu du contenu d'un sachet dessiccant de silice"]
    lay: ["{il|elle} a mangé quelques billes du sachet de silice d'une boîte à chaussures", "{il|elle} a avalé des grains du petit sachet de silica gel marqué « ne pas manger »", "{il|elle} a percé un sachet anti-humidité de gel de silice et en a avalé un peu"]
  swallows_normally:
    noun: ["une déglutition normale"]
    short: ["pas de dysphagie ni d'hypersialorrhée", "déglutit bien, ne bave pas"]
    prose: ["la déglutition est normale, sans hypersialorrhée", "{il|elle} avale sa salive sans difficulté"]
    lay: ["{il|elle} avale normalement et ne bave pas", "{il|elle} n'a aucun mal à avaler sa salive", "{il|elle} déglutit sans gêne"]
  did_not_choke:
    noun: ["l'absence de fausse route"]
    short: ["pas de sd de pénétration", "pas de fausse route"]
    prose: ["il n'y a pas eu de syndrome de pénétration", "aucun épisode de suffocation n'est rapporté"]
    lay: ["{il|elle} ne s'est pas {étouffé|étouffée}", "{il|elle} n'a rien avalé de travers", "{il|elle} n'a pas fait de fausse route"]
  packaging_kept:
    noun: ["un emballage conservé"]
    short: ["emballage conservé", "emballage disponible"]
    prose: ["l'emballage a été conservé", "la famille dispose du conditionnement"]
    lay: ["j'ai gardé l'emballage", "on a mis l'emballage de côté", "j'ai l'emballage sous les yeux"]
  fell_from_changing_table:
    noun: ["une chute de la table à langer sur la tête"]
    short: ["chute table à langer, TC", "TC sur chute du plan de change"]
    prose: ["{il|elle} a chuté de la table à langer, avec impact crânien", "{il|elle} a subi un traumatisme crânien en tombant du plan de change"]
    lay: ["{il|elle} est {tombé|tombée} de la table à langer sur la tête", "{il|elle} a glissé du meuble à langer et sa tête a tapé le carrelage", "{il|elle} a basculé de la table pendant le change, tête la première"]
  boggy_scalp_swelling:
    noun: ["une grosse tuméfaction molle sur le côté du crâne"]
    short: ["volumineux hématome pariétal fluctuant", "grosse tuméfaction molle temporo-pariétale [D|G]"]
    prose: ["on palpe un volumineux hématome pariétal fluctuant", "une large tuméfaction molle occupe la région temporo-pariétale [droite|gauche]"]
    lay: ["{il|elle} a une grosse bosse toute molle sur le côté de la tête", "son crâne est très gonflé au-dessus de l'oreille, comme une éponge", "je sens comme une grosse poche d'eau sur le côté de son crâne"]
  tripped_and_bumped_forehead:
    noun: ["un choc au front en tombant de sa hauteur"]
    short: ["chute de sa hauteur, choc frontal", "a trébuché, impact frontal"]
    prose: ["{il|elle} a trébuché et s'est cogné le front", "{il|elle} a fait une chute de sa hauteur avec impact frontal"]
    lay: ["{il|elle} s'est pris les pieds dans le tapis et s'est cogné le front", "{il|elle} est {tombé|tombée} sur le front en marchant", "{il|elle} a trébuché dans le salon et son front a tapé par terre"]
  cried_at_once:
    noun: ["des pleurs immédiats, sans perte de connaissance"]
    short: ["pleurs immédiats, pas de PC", "pas de PCI, a pleuré aussitôt"]
    prose: ["{il|elle} a pleuré immédiatement, sans perte de connaissance", "les pleurs ont été immédiats et la conscience conservée"]
    lay: ["{il|elle} a pleuré tout de suite, sans tomber dans les pommes", "{il|elle} a hurlé aussitôt et n'a pas perdu connaissance", "{il|elle} a crié sur le coup, sans s'évanouir"]
  egg_on_forehead:
    noun: ["une bosse au front"]
    short: ["bosse frontale", "hématome frontal"]
    prose: ["il existe une bosse frontale", "on note un hématome du front"]
    lay: ["{il|elle} a un bel œuf de pigeon sur le front", "une bosse impressionnante est sortie sur son front", "{il|elle} a une boule bleue sur le front"]
  chin_split_in_fall:
    noun: ["une plaie ouverte du menton après une chute de sa hauteur"]
    short: ["plaie du menton à berges écartées, chute de sa hauteur", "a trébuché, plaie béante du menton"]
    prose: ["une chute de sa hauteur a causé une plaie béante du menton", "{il|elle} présente une plaie mentonnière à berges écartées après avoir trébuché"]
    lay: ["{il|elle} s'est ouvert le menton en trébuchant et les bords s'écartent", "{il|elle} a glissé et son menton est fendu, bien ouvert", "{il|elle} a une entaille qui bâille sous le menton après une gamelle en courant"]
  teeth_and_jaw_fine:
    noun: ["des dents intactes et une mâchoire mobile"]
    short: ["dents intactes, ouverture buccale normale", "pas de lésion dentaire, mandibule mobile"]
    prose: ["les dents sont intactes et la bouche s'ouvre normalement", "il n'y a ni lésion dentaire ni limitation de l'ouverture buccale"]
    lay: ["ses dents n'ont rien et {il|elle} ouvre bien la bouche", "aucune dent n'est abîmée et sa mâchoire bouge normalement", "{il|elle} ouvre grand la bouche et les dents sont intactes"]
  will_not_stand_after_tumble:
    noun: ["un refus d'appui sur la jambe [droite|gauche] après une petite chute"]
    short: ["refus d'appui [MID|MIG] après chute banale", "boiterie puis refus de marche après petite chute"]
    prose: ["{il|elle} refuse l'appui sur la jambe [droite|gauche] depuis une chute banale", "une impotence du membre inférieur [droit|gauche] fait suite à une chute en jouant"]
    lay: ["{il|elle} ne veut plus poser le pied [droit|gauche] depuis une petite gamelle", "{il|elle} est {tombé|tombée} en bas du toboggan et refuse de marcher", "{il|elle} a fait une chute en courant et ne s'appuie plus sur sa jambe [droite|gauche]"]
  tender_shin:
    noun: ["un tibia douloureux à la palpation"]
    short: ["douleur palpation tibia", "point douloureux tibial"]
    prose: ["la palpation du tibia est douloureuse", "il existe un point douloureux sur la diaphyse tibiale"]
    lay: ["{il|elle} pleure quand je touche son tibia", "{il|elle} retire sa jambe dès qu'on appuie sous le genou", "le devant de sa jambe lui fait mal au toucher"]
  limps_with_hip_pain:
    noun: ["une boiterie avec douleur de la hanche [droite|gauche]"]
    short: ["boiterie, douleur hanche [D|G], appui possible", "boiterie d'esquive [droite|gauche], douleur inguinale"]
    prose: ["{il|elle} marche en boitant, avec une douleur de la hanche [droite|gauche]", "une boiterie d'esquive accompagne une douleur de l'aine [droite|gauche]"]
    lay: ["{il|elle} boite et dit avoir mal à la hanche [droite|gauche]", "{il|elle} marche en traînant la jambe [droite|gauche] et se plaint de l'aine", "{il|elle} clopine parce que le haut de sa cuisse [droite|gauche] lui fait mal"]
  will_not_use_arm:
    noun: ["une impotence douloureuse du bras [droit|gauche]"]
    short: ["impotence douloureuse [MSD|MSG]", "bras [D|G] ballant en pronation, douleur à la mobilisation"]
    prose: ["{il|elle} garde le bras [droit|gauche] le long du corps et pleure à la mobilisation", "{il|elle} ne se sert plus de son bras [droit|gauche], douloureux au coude"]
    lay: ["{il|elle} ne se sert plus de son bras [droit|gauche] et pleure si on le bouge", "{il|elle} laisse pendre son bras [droit|gauche] parce que ça lui fait mal", "{il|elle} a mal au coude [droit|gauche] et n'attrape plus rien avec cette main"]
  was_pulled_by_the_hand:
    noun: ["une traction sur la main"]
    short: ["traction sur la main", "a été {tiré|tirée} par le poignet"]
    prose: ["le mécanisme est une traction dans l'axe du bras", "un adulte venait de {le|la} soulever par la main"]
    lay: ["je venais de {le|la} tirer par la main", "on l'a {soulevé|soulevée} par le poignet pour monter un trottoir", "on jouait à {le|la} balancer par les mains"]
  no_deformity:
    noun: ["l'absence de déformation"]
    short: ["pas de déformation", "membre bien axé"]
    prose: ["le membre n'est pas déformé", "il n'y a pas de déformation visible"]
    lay: ["rien n'a l'air tordu", "je ne vois aucune déformation", "il n'y a rien de travers à l'œil nu"]
  screaming_bouts_legs_drawn_up:
    noun: ["des crises de douleur abdominale avec jambes repliées"]
    short: ["douleurs abdo paroxystiques, replie les jambes", "accès de cris, jambes repliées sur le ventre"]
    prose: ["{il|elle} a des accès douloureux abdominaux paroxystiques en repliant les jambes", "des crises de cris avec flexion des cuisses sur l'abdomen se répètent"]
    lay: ["{il|elle} hurle par crises en ramenant les genoux sur le ventre", "{il|elle} se tord de mal au ventre par vagues, les jambes repliées", "{il|elle} se met en boule en criant tous les quarts d'heure"]
  pale_and_limp_between_bouts:
    noun: ["une pâleur avec hypotonie entre les crises"]
    short: ["pâle, hypotonique entre les crises", "pâleur + apathie entre les accès"]
    prose: ["{il|elle} reste pâle et hypotonique entre les accès", "les intervalles sont marqués par une pâleur et une léthargie"]
    lay: ["{il|elle} est {tout blanc|toute blanche} et {tout mou|toute molle} entre deux crises", "{il|elle} retombe livide et sans force après chaque crise", "{il|elle} est pâle comme un linge et amorphe quand ça se calme"]
  redcurrant_jelly_stool:
    noun: ["des selles glairo-sanglantes"]
    short: ["selle gelée de groseille", "rectorragie glaireuse"]
    prose: ["{il|elle} a émis une selle glairo-sanglante", "une selle avait un aspect de gelée de groseille"]
    lay: ["il y avait du sang et des glaires dans sa couche", "son caca ressemblait à de la confiture rouge", "{il|elle} a fait une selle gluante avec du sang"]
  tummy_ache:
    noun: ["des douleurs abdominales", "un mal de ventre"]
    short: ["douleur abdo", "maux de ventre"]
    prose: ["{il|elle} se plaint de douleurs abdominales", "{il|elle} décrit un mal de ventre"]
    lay: ["{il|elle} a mal au ventre", "{il|elle} se plaint de son ventre", "{il|elle} dit que son bidon lui fait mal"]
  pain_moved_to_lower_right:
    noun: ["une douleur ayant migré en fosse iliaque droite"]
    short: ["migration en FID", "douleur péri-ombilicale puis FID"]
    prose: ["la douleur a migré de l'ombilic vers la fosse iliaque droite", "la douleur s'est secondairement fixée en fosse iliaque droite"]
    lay: ["la douleur est partie du nombril pour descendre en bas à droite", "{il|elle} montrait le milieu du ventre, et maintenant le bas à droite", "le mal s'est déplacé vers le bas du ventre, côté droit"]
  hurts_to_hop:
    noun: ["une douleur majorée au saut"]
    short: ["douleur au saut", "saut monopodal douloureux"]
    prose: ["le saut à cloche-pied réveille la douleur", "la douleur est majorée par les secousses"]
    lay: ["{il|elle} a encore plus mal quand {il|elle} saute", "chaque secousse lui résonne dans le ventre", "{il|elle} ne peut pas sautiller sans se tenir le ventre"]
  hard_infrequent_stools:
    noun: ["des selles dures et rares"]
    short: ["selles dures, espacées", "constipation, selles en billes"]
    prose: ["les selles sont rares et dures", "{il|elle} est {constipé|constipée}, avec des selles en billes"]
    lay: ["{il|elle} ne fait que des petites crottes dures de temps en temps", "{il|elle} va rarement à la selle et c'est dur comme des cailloux", "{il|elle} est {constipé|constipée} et fait des crottes de bique"]
  drooling_cannot_swallow:
    noun: ["une salivation avec impossibilité d'avaler"]
    short: ["hypersialorrhée, aphagie", "bave, n'avale plus sa salive"]
    prose: ["{il|elle} bave et ne peut plus déglutir sa salive", "il existe une aphagie avec hypersialorrhée"]
    lay: ["{il|elle} bave parce qu'{il|elle} n'arrive plus à avaler", "sa salive coule de sa bouche, {il|elle} ne peut plus l'avaler", "{il|elle} n'avale même plus sa salive"]
  sits_forward_to_breathe:
    noun: ["une position penchée en avant pour respirer"]
    short: ["position en tripode", "dyspnée, refuse le décubitus"]
    prose: ["{il|elle} se tient en tripode pour respirer", "la gêne respiratoire lui impose de rester {assis penché|assise penchée} en avant"]
    lay: ["{il|elle} reste {penché|penchée} en avant pour trouver son air", "{il|elle} n'arrive à respirer qu'{assis|assise}, le menton en avant", "{il|elle} refuse de s'allonger parce que l'air passe mal"]
  muffled_voice:
    noun: ["une voix étouffée"]
    short: ["voix étouffée", "voix de patate chaude"]
    prose: ["la voix est étouffée", "le timbre de la voix est assourdi"]
    lay: ["{il|elle} parle comme avec une patate chaude dans la bouche", "sa voix est tout étouffée", "{il|elle} a une voix sourde, comme la bouche pleine"]
  bead_in_nostril:
    noun: ["une perle coincée dans la narine [droite|gauche]"]
    short: ["CE narine [D|G] : perle", "perle en plastique dans le nez"]
    prose: ["{il|elle} s'est introduit une perle dans la fosse nasale [droite|gauche]", "une perle en plastique est enclavée dans la narine [droite|gauche]"]
    lay: ["{il|elle} s'est mis une perle dans le nez, impossible de la faire ressortir", "{il|elle} a une perle en plastique coincée dans la narine [droite|gauche]", "{il|elle} s'est enfoncé une perle de collier dans le nez"]
  earache:
    noun: ["une douleur de l'oreille [droite|gauche]", "une otalgie [droite|gauche]"]
    short: ["otalgie [D|G]", "mal à l'oreille [droite|gauche]"]
    prose: ["{il|elle} se plaint d'une otalgie [droite|gauche]", "l'oreille [droite|gauche] est douloureuse"]
    lay: ["{il|elle} a mal à l'oreille [droite|gauche]", "{il|elle} se tient l'oreille [droite|gauche] en disant que ça fait mal", "son oreille [droite|gauche] {le|la} lance"]
  nothing_behind_ear:
    noun: ["l'absence de rougeur et de gonflement derrière l'oreille"]
    short: ["mastoïde RAS", "pas de tuméfaction ni de rougeur rétro-auriculaire"]
    prose: ["la région mastoïdienne n'est ni rouge ni tuméfiée", "il n'y a pas d'inflammation rétro-auriculaire"]
    lay: ["ce n'est ni rouge ni gonflé derrière l'oreille", "je ne vois rien d'anormal derrière son oreille", "{il|elle} n'a pas de bosse ni de rougeur derrière l'oreille"]
  born_at_term:
    noun: ["une naissance à terme"]
    short: ["{né|née} à terme", "naissance à terme"]
    prose: ["{il|elle} est {né|née} à terme", "la grossesse a été menée à terme"]
    lay: ["{il|elle} est {né|née} à terme", "{il|elle} n'était pas {prématuré|prématurée}", "la grossesse est allée jusqu'au bout"]
  born_preterm:
    noun: ["une naissance prématurée à $n semaines"]
    short: ["prématurité $n SA", "{né|née} à $n SA"]
    prose: ["{il|elle} est {né|née} à $n semaines d'aménorrhée", "c'est {un ancien prématuré|une ancienne prématurée} de $n semaines"]
    lay: ["{il|elle} est {né|née} en avance, à $n semaines", "{il|elle} était préma, $n semaines", "{il|elle} est {arrivé|arrivée} trop tôt, à $n semaines de grossesse"]
  born_by_caesarean:
    noun: ["une naissance par césarienne"]
    short: ["{né|née} par césarienne", "naissance par voie haute"]
    prose: ["{il|elle} est {né|née} par césarienne", "l'accouchement s'est fait par voie haute"]
    lay: ["{il|elle} est {né|née} par césarienne", "l'accouchement a été une césarienne", "{il|elle} est {venu|venue} au monde par césarienne"]
  breastfed:
    noun: ["un allaitement maternel"]
    short: ["allaitement maternel", "{nourri|nourrie} au sein"]
    prose: ["{il|elle} est {allaité|allaitée}", "l'alimentation se fait au sein"]
    lay: ["{il|elle} est au sein", "{il|elle} est {allaité|allaitée}", "{il|elle} est {nourri|nourrie} au lait maternel"]
  bottle_fed:
    noun: ["une alimentation au biberon"]
    short: ["lait artificiel", "{nourri|nourrie} au biberon"]
    prose: ["{il|elle} reçoit une préparation pour nourrissons", "l'allaitement est artificiel"]
    lay: ["{il|elle} est au biberon", "{il|elle} est au lait en poudre", "on lui donne du lait infantile"]
  goes_to_nursery:
    noun: ["une garde en crèche"]
    short: ["{gardé|gardée} en crèche", "garde en collectivité"]
    prose: ["{il|elle} fréquente la crèche", "{il|elle} est {gardé|gardée} en collectivité"]
    lay: ["{il|elle} va à la crèche", "{il|elle} passe ses journées à la crèche", "{il|elle} est en crèche la semaine"]
  recurrent_ear_infections:
    noun: ["des otites à répétition"]
    short: ["OMA à répétition", "otites récidivantes"]
    prose: ["{il|elle} a fait plusieurs otites", "{il|elle} a des antécédents d'otites récidivantes"]
    lay: ["{il|elle} fait souvent des otites", "{il|elle} a déjà eu pas mal d'otites", "{il|elle} enchaîne les otites chaque hiver"]
  cows_milk_allergy:
    noun: ["une allergie aux protéines de lait de vache"]
    short: ["APLV", "allergie au lait de vache"]
    prose: ["{il|elle} est allergique aux protéines de lait de vache", "une APLV est connue"]
    lay: ["{il|elle} est allergique au lait de vache", "{il|elle} a un lait spécial pour son allergie au lait de vache", "on lui a trouvé une allergie aux protéines de lait"]
  innocent_murmur:
    noun: ["un souffle cardiaque fonctionnel"]
    short: ["souffle anorganique", "souffle fonctionnel connu"]
    prose: ["un souffle fonctionnel est connu", "{il|elle} a un souffle cardiaque jugé bénin"]
    lay: ["{il|elle} a un petit souffle au cœur sans gravité", "le cardiologue lui a trouvé un souffle bénin", "{il|elle} a un souffle au cœur, bénin d'après le médecin"]
  autism:
    noun: ["un trouble du spectre de l'autisme"]
    short: ["TSA", "autisme"]
    prose: ["{il|elle} est {suivi|suivie} pour un trouble du spectre de l'autisme", "un autisme a été diagnostiqué"]
    lay: ["{il|elle} est autiste", "{il|elle} a un TSA", "{il|elle} est {suivi|suivie} pour son autisme"]
  past_bronchiolitis:
    noun: ["un antécédent de bronchiolite"]
    short: ["bronchiolite ancienne", "1 épisode de bronchiolite"]
    prose: ["{il|elle} a déjà fait une bronchiolite", "on retrouve un épisode ancien de bronchiolite"]
    lay: ["{il|elle} a eu une bronchiolite {tout petit|toute petite}", "{il|elle} a déjà fait une bronchiolite", "{il|elle} a eu la bronchiolite dans ses premiers mois"]
  febrile_seizures_in_family:
    noun: ["des convulsions fébriles dans la famille"]
    short: ["convulsions fébriles familiales", "crises fébriles chez un parent"]
    prose: ["il existe des antécédents familiaux de convulsions fébriles", "un parent a fait des crises fébriles dans l'enfance"]
    lay: ["son oncle convulsait avec la fièvre quand il était petit", "il y a eu des convulsions dues à la fièvre dans la famille", "sa sœur a déjà fait des convulsions fébriles"]
  known_breath_holding:
    noun: ["des spasmes du sanglot connus, au bilan normal"]
    short: ["spasmes du sanglot connus, bilan normal", "épisodes identiques, bilan pédiatrique normal"]
    prose: ["des spasmes du sanglot identiques ont déjà été explorés, sans anomalie", "le pédiatre a déjà conclu à des spasmes du sanglot bénins"]
    lay: ["{il|elle} a déjà fait pareil et le pédiatre a conclu à des spasmes du sanglot", "{il|elle} est {habitué|habituée} des spasmes du sanglot et ses examens étaient normaux", "ça lui arrive souvent et le bilan du pédiatre n'a rien montré"]

presentations:
  fever_in_first_three_months:
    reason: "Avant trois mois, toute fièvre fait craindre une infection bactérienne grave, même si le bébé paraît aller bien."
    action: "Faire examiner le bébé aux urgences pédiatriques pour un bilan infectieux, sans attendre l'effet d'un antipyrétique. Surveiller l'éveil, le teint et la respiration."
    diagnosis: "une infection bactérienne invasive"
  infant_meningitis_with_bulging_fontanelle:
    reason: "Une fièvre avec fontanelle bombée, cri anormal et refus de boire fait craindre une méningite."
    action: "Alerter l'équipe pédiatrique pour des prélèvements et une antibiothérapie sans retard. Déshabiller le bébé à la recherche d'un purpura et surveiller sa conscience."
    diagnosis: "une méningite bactérienne"
  febrile_urine_infection_in_toddler:
    reason: "Une fièvre sans rhume ni toux, avec des urines malodorantes, évoque une infection urinaire à rechercher chez cet enfant bien éveillé."
    action: "Faire analyser des urines recueillies proprement avant tout antibiotique. Faire boire et signaler aussitôt somnolence ou marbrures."
    diagnosis: "une pyélonéphrite"
  kawasaki_disease_in_young_child:
    reason: "Une fièvre d'au moins cinq jours avec atteinte des yeux, des lèvres et des extrémités évoque une maladie inflammatoire pouvant toucher le cœur."
    action: "Faire examiner l'enfant à l'hôpital pour un bilan sanguin et un avis sur une échographie cardiaque. Signaler aussitôt somnolence, pâleur ou essoufflement."
    diagnosis: "une maladie de Kawasaki"
  feverish_cold_in_playful_child:
    reason: "Une fièvre modérée avec un rhume, chez un enfant qui joue normalement, évoque une virose bénigne."
    action: "Faire boire, laver le nez et donner du paracétamol adapté au poids en cas d'inconfort. Reconsulter si somnolence, taches violacées, gêne respiratoire ou fièvre au-delà de trois jours."
    diagnosis: "une rhinopharyngite virale"
  bronchiolitis_with_hypoxia:
    reason: "Derrière un rhume avec toux sifflante, la saturation très basse indique un manque d'oxygène dangereux chez ce nourrisson."
    action: "Faire administrer de l'oxygène, désobstruer le nez et tenir le bébé redressé. Ne pas le forcer à boire et guetter les pauses respiratoires."
    diagnosis: "une bronchiolite grave"
  bronchiolitis_with_reduced_feeds:
    reason: "Une toux sifflante avec apports réduits de moitié et saturation limite justifie une évaluation hospitalière, même si l'éveil reste bon."
    action: "Laver le nez, fractionner les repas et surveiller la saturation. Alerter aussitôt si pauses respiratoires, lèvres bleues ou épuisement."
    diagnosis: "une bronchiolite"
  croup_with_stridor_at_rest:
    reason: "Un stridor au repos avec tirage marqué fait craindre une obstruction sévère du larynx."
    action: "Garder l'enfant assis et calme dans les bras d'un parent, sans examiner la gorge. Faire préparer oxygène, aérosol d'adrénaline et corticoïde."
    diagnosis: "une laryngite sévère"
  mild_croup_without_stridor:
    reason: "Une toux aboyante sans stridor ni lutte au repos, chez un enfant qui joue, évoque une laryngite légère."
    action: "Rassurer l'enfant, le faire boire et demander dans la journée à un médecin si un corticoïde oral est utile. Reconsulter en urgence si bruit inspiratoire au repos, tirage ou difficulté à avaler."
    diagnosis: "une laryngite virale bénigne"
  childhood_pneumonia_without_distress:
    reason: "Une toux fébrile avec respiration rapide évoque une pneumonie, pour l'instant sans signe de lutte ni manque d'oxygène."
    action: "Faire ausculter l'enfant, avec une radiographie si besoin, et le faire boire. Alerter si tirage, geignement ou lèvres bleues."
    diagnosis: "une pneumonie"
  childhood_asthma_attack_still_talking:
    reason: "Des sifflements mal soulagés chez un enfant asthmatique évoquent une crise à traiter, mais la parole et la saturation sont conservées."
    action: "Asseoir l'enfant et poursuivre le bronchodilatateur en chambre d'inhalation selon son plan d'action. Alerter aussitôt s'il peine à parler, bleuit, somnole ou présente un tirage."
    diagnosis: "une crise d'asthme modérée"
  lingering_cough_in_playful_child:
    reason: "Une toux après un rhume, sans fièvre ni gêne respiratoire, chez un enfant qui joue, évoque une irritation passagère des bronches."
    action: "Faire boire et éviter la fumée et les sirops antitussifs. Reconsulter si fièvre, respiration rapide ou sifflante, quintes avec vomissements ou toux au-delà de trois semaines."
    diagnosis: "une toux post-virale"
  bilious_vomiting_in_young_infant:
    reason: "Des vomissements verts chez un si jeune bébé font craindre une torsion de l'intestin, qui peut se nécroser en quelques heures."
    action: "Laisser le bébé à jeun et alerter le chirurgien pédiatrique pour une imagerie immédiate. Le tourner sur le côté s'il vomit."
    diagnosis: "un volvulus du grêle"
  pyloric_stenosis_in_alert_infant:
    reason: "Des vomissements de lait en jet chez un bébé affamé évoquent un obstacle à la sortie de l'estomac, avec risque de déshydratation."
    action: "Faire peser le bébé et réaliser une échographie et un ionogramme. Alerter si vomissement vert, somnolence ou couches sèches."
    diagnosis: "une sténose du pylore"
  posseting_in_thriving_infant:
    reason: "De petits rejets de lait chez un bébé éveillé qui grossit bien évoquent un reflux banal."
    action: "Faire des pauses pendant les repas, tenir le bébé droit ensuite et le coucher sur le dos. Reconsulter si vomissements verts, sanglants ou en jet, ou perte de poids."
    diagnosis: "un reflux physiologique"
  child_gastroenteritis_with_shock:
    reason: "Hypotonie, marbrures et arrêt des urines au cours d'une diarrhée font craindre un choc par déshydratation."
    action: "Faire poser une voie d'abord pour un remplissage et contrôler la glycémie. Allonger l'enfant sur le côté, le couvrir et ne pas le forcer à boire."
    diagnosis: "un choc hypovolémique"
  new_diabetes_mistaken_for_stomach_bug:
    reason: "Des vomissements avec respiration ample, après une période de soif et d'amaigrissement, font craindre une acidocétose révélant un diabète."
    action: "Faire mesurer immédiatement glycémie et cétones, et alerter l'équipe pédiatrique pour une perfusion. Ne pas donner de boisson sucrée et surveiller la conscience."
    diagnosis: "une acidocétose diabétique inaugurale"
  child_gastroenteritis_with_dehydration:
    reason: "L'enfant reste éveillé mais ne garde aucun liquide et montre des signes de déshydratation, qui peut nécessiter une sonde ou une perfusion."
    action: "Peser l'enfant, contrôler la glycémie et reproposer un soluté de réhydratation à la cuillère. Alerter si somnolence ou marbrures."
    diagnosis: "une gastro-entérite avec déshydratation"
  child_gastroenteritis_well_hydrated:
    reason: "L'enfant boit, urine et joue normalement, ce qui évoque une gastro-entérite sans déshydratation."
    action: "Donner un soluté de réhydratation par petites quantités et reprendre l'alimentation. Reconsulter si somnolence, urines rares, vomissements verts ou sang dans les selles."
    diagnosis: "une gastro-entérite virale"
  febrile_purpura_in_child:
    reason: "Un purpura qui s'étend avec de la fièvre fait craindre une infection foudroyante à méningocoque."
    action: "Faire injecter un antibiotique sans attendre aucun examen. Déshabiller l'enfant, entourer les taches et surveiller sa conscience."
    diagnosis: "un purpura fulminans"
  iga_vasculitis_in_well_child:
    reason: "Un purpura des jambes avec douleurs articulaires, sans fièvre, évoque une vascularite et impose de vérifier plaquettes et reins."
    action: "Faire réaliser une numération, une bandelette urinaire et une mesure de la tension. Alerter aussitôt si fièvre, fort mal de ventre ou douleur testiculaire."
    diagnosis: "un purpura rhumatoïde"
  uncomplicated_childhood_chickenpox:
    reason: "Des vésicules qui démangent après un contage, chez un enfant qui joue, évoquent une varicelle simple."
    action: "Couper les ongles, éviter ibuprofène et aspirine, et tenir l'enfant loin des femmes enceintes, nouveau-nés et immunodéprimés. Reconsulter si fièvre qui dure ou revient, bouton très rouge et douloureux, somnolence ou gêne respiratoire."
    diagnosis: "une varicelle"
  hand_foot_and_mouth_drinking_well:
    reason: "De petites vésicules des mains, des pieds et de la bouche, chez un enfant qui boit et joue, évoquent une virose bénigne."
    action: "Proposer boissons fraîches et aliments mous, avec du paracétamol adapté au poids si besoin. Reconsulter si refus de boire, urines rares, somnolence ou fièvre au-delà de trois jours."
    diagnosis: "un syndrome pieds-mains-bouche"
  roseola_rash_after_fever:
    reason: "Une éruption qui s'efface à la pression, apparue à la chute de la fièvre chez un enfant en forme, évoque une virose bénigne."
    action: "Laisser l'éruption disparaître seule et faire boire normalement. Reconsulter si la fièvre revient, si des taches ne s'effacent plus ou si l'enfant devient somnolent."
    diagnosis: "une roséole"
  infant_heart_failure_with_poor_feeding:
    reason: "Un bébé pâle qui s'épuise en tétant, avec un pouls très rapide, fait craindre une défaillance cardiaque."
    action: "Faire placer le bébé sous scope, avec ECG et avis pédiatrique immédiat. Le tenir redressé et ne pas le forcer à boire."
    diagnosis: "une insuffisance cardiaque"
  spreading_omphalitis_in_newborn:
    reason: "Une rougeur qui s'étend depuis l'ombilic chez un nouveau-né refusant de boire fait craindre une infection en train de se généraliser."
    action: "Faire hospitaliser le bébé pour des prélèvements et des antibiotiques intraveineux. Tracer le contour de la rougeur et ne rien appliquer dessus."
    diagnosis: "une omphalite"
  normally_separating_cord_stump:
    reason: "Un suintement sans rougeur, pus ni fièvre, chez un bébé qui boit bien, évoque la cicatrisation normale du cordon."
    action: "Nettoyer à l'eau et au savon, bien sécher et replier la couche sous le nombril. Reconsulter en urgence si rougeur, pus, fièvre ou refus de boire."
    diagnosis: "une chute normale du cordon"
  jaundice_in_alert_newborn:
    reason: "Une jaunisse étendue au tronc impose de doser la bilirubine, même chez un nouveau-né éveillé et sans fièvre."
    action: "Faire mesurer la bilirubine et peser le bébé, en poursuivant des tétées fréquentes. Alerter si somnolence, cri aigu ou refus de boire."
    diagnosis: "un ictère physiologique"
  evening_colic_in_thriving_infant:
    reason: "Des pleurs du soir chez un bébé sans fièvre, qui grossit et va bien entre les crises, évoquent des coliques."
    action: "Bercer le bébé, se relayer et ne jamais le secouer : le poser sur le dos dans son lit si l'on est à bout. Reconsulter si fièvre, vomissements ou cri inhabituel."
    diagnosis: "un épisode de coliques du nourrisson"
  febrile_status_epilepticus_in_child:
    reason: "Une convulsion qui dépasse cinq minutes fait craindre un état de mal, dangereux pour la respiration et le cerveau."
    action: "Mettre l'enfant sur le côté, sans rien introduire dans la bouche. Faire administrer de l'oxygène et un anticonvulsivant d'urgence, et contrôler la glycémie."
    diagnosis: "un état de mal épileptique fébrile"
  apnoeic_spell_in_young_infant:
    reason: "Une pause respiratoire avec cyanose chez un si jeune bébé peut récidiver et révéler une maladie grave, même après récupération complète."
    action: "Surveiller la respiration en continu et faire placer le bébé sous scope, sans jamais le secouer. S'il ne réagit plus et ne respire plus, faire cinq insufflations puis commencer la réanimation."
    diagnosis: "un malaise grave du nourrisson"
  simple_febrile_seizure_recovered:
    reason: "Une convulsion brève avec fièvre et récupération complète évoque une crise fébrile simple, mais la cause de la fièvre doit être recherchée."
    action: "Faire examiner et surveiller l'enfant, et traiter l'inconfort lié à la fièvre. En cas de nouvelle crise, le mettre sur le côté, chronométrer et alerter."
    diagnosis: "une convulsion fébrile simple"
  known_breath_holding_spell:
    reason: "Un bref blocage respiratoire pendant une colère, déjà exploré et suivi d'une récupération complète, évoque un spasme du sanglot."
    action: "Allonger l'enfant sur le côté pendant les épisodes, sans le secouer. Reconsulter en urgence si un épisode dépasse une minute, survient sans déclencheur ou s'accompagne de secousses."
    diagnosis: "un spasme du sanglot"
  button_battery_in_well_child:
    reason: "Une pile bouton bloquée dans l'œsophage peut le brûler gravement en deux heures, même sans aucun symptôme."
    action: "Faire réaliser une radiographie immédiate et prévenir l'endoscopiste. Ne pas faire vomir et ne rien donner par la bouche sans avis du centre antipoison."
    diagnosis: "une pile bloquée dans l'œsophage"
  toddler_swallowed_heart_tablets:
    reason: "Chez un jeune enfant, quelques comprimés pour le cœur peuvent provoquer un collapsus retardé, et la dose est inconnue."
    action: "Ne pas faire vomir, garder les boîtes et joindre le centre antipoison. Faire surveiller l'enfant sous scope, avec ECG et glycémie."
    diagnosis: "une intoxication aux cardiotropes"
  swallowed_coin_without_symptoms:
    reason: "Une pièce avalée peut rester dans l'œsophage sans gêner la déglutition ni la respiration, et doit être localisée."
    action: "Faire réaliser une radiographie, en laissant l'enfant à jeun et sans le faire vomir. Alerter s'il bave, tousse ou respire mal."
    diagnosis: "une pièce dans l'estomac"
  child_ate_silica_gel:
    reason: "Le gel de silice n'est pas toxique en petite quantité, et l'enfant joue sans avoir fait de fausse route."
    action: "Rincer la bouche, donner de l'eau et confirmer le produit auprès du centre antipoison. Reconsulter si toux, vomissements ou mal de ventre."
    diagnosis: "une ingestion sans danger"
  infant_fall_with_boggy_scalp:
    reason: "Une tuméfaction molle du crâne avec vomissements répétés après une chute fait craindre une fracture et un saignement intracrânien."
    action: "Faire évaluer le bébé pour un scanner cérébral et l'examiner entièrement. Le laisser à jeun, limiter les mouvements du cou et surveiller son éveil."
    diagnosis: "un hématome extradural"
  child_forehead_bump_from_standing:
    reason: "Un choc au front lors d'une simple chute, sans perte de connaissance ni vomissement, chez un enfant qui joue, est à très faible risque."
    action: "Appliquer du froid et surveiller l'enfant pendant 24 heures. Reconsulter en urgence si vomissements, somnolence, mal de tête croissant ou démarche anormale."
    diagnosis: "une simple contusion du front"
  chin_laceration_in_child:
    reason: "Une plaie ouverte du menton doit être nettoyée et refermée ; la chute n'a pas entraîné de perte de connaissance."
    action: "Rincer, comprimer avec une compresse propre et faire contrôler dents, mâchoire et vaccination antitétanique. Alerter si vomissements, somnolence ou saignement par l'oreille."
    diagnosis: "une plaie simple du menton"
  toddler_not_weight_bearing_after_tumble:
    reason: "Un refus d'appui avec tibia douloureux après une chute évoque une petite fracture, même sans déformation."
    action: "Porter l'enfant, soulager la douleur et faire radiographier la jambe. Signaler toute fièvre ou un pied froid."
    diagnosis: "une fracture en cheveu du tibia"
  afebrile_limp_without_injury:
    reason: "Une boiterie avec douleur de hanche, sans traumatisme, demande un examen et souvent une imagerie ; l'absence de fièvre rend une infection moins probable."
    action: "Mettre l'enfant au repos, soulager la douleur et faire examiner la hanche, avec échographie ou radiographie. Alerter aussitôt si fièvre ou refus de poser le pied."
    diagnosis: "une synovite aiguë transitoire de la hanche"
  pulled_elbow_in_toddler:
    reason: "Un bras que l'enfant n'utilise plus après une traction sur la main évoque une subluxation du coude, qui se réduit par un geste médical simple."
    action: "Laisser le bras dans la position choisie par l'enfant et soulager la douleur. Confier la réduction à un soignant, sans tirer dessus."
    diagnosis: "une pronation douloureuse"
  intussusception_with_lethargy:
    reason: "Des crises douloureuses avec vomissements, pâleur et hypotonie font craindre une invagination qui prive l'intestin de sang."
    action: "Laisser l'enfant à jeun et alerter l'équipe de chirurgie pédiatrique pour une perfusion et une échographie immédiates."
    diagnosis: "une invagination intestinale aiguë"
  appendicitis_in_schoolchild:
    reason: "Une douleur qui migre en bas à droite du ventre et augmente au saut évoque une appendicite."
    action: "Laisser l'enfant à jeun, soulager la douleur et faire réaliser bilan sanguin et échographie. Alerter si le ventre durcit ou si l'état se dégrade."
    diagnosis: "une appendicite aiguë"
  childhood_functional_constipation:
    reason: "Un mal de ventre avec selles dures, sans vomissement, chez un enfant qui joue, évoque une constipation."
    action: "Faire boire, proposer les toilettes après les repas et demander un laxatif adapté au médecin. Reconsulter si vomissements, fièvre, ventre gonflé ou douleur fixe."
    diagnosis: "une constipation fonctionnelle"
  child_drooling_with_threatened_airway:
    reason: "Un enfant fébrile qui bave et se penche pour respirer fait craindre une infection obstruant les voies aériennes."
    action: "Laisser l'enfant assis, sans jamais l'allonger ni examiner sa gorge. Alerter l'anesthésiste et l'ORL, et proposer de l'oxygène sans le contrarier."
    diagnosis: "une épiglottite"
  bead_in_child_nostril:
    reason: "Une perle dans le nez ne gêne pas ici la respiration, mais doit être retirée avec un matériel adapté."
    action: "Faire extraire la perle par un soignant, sans essayer à la pince ni faire renifler. Alerter si toux brutale ou doute sur une pile ou un aimant."
    diagnosis: "un corps étranger nasal"
  simple_childhood_otitis_media:
    reason: "Une douleur d'oreille sans gonflement derrière le pavillon, avec un bon état général, évoque une otite simple."
    action: "Donner du paracétamol adapté au poids et faire examiner les tympans. Reconsulter vite si gonflement derrière l'oreille, somnolence ou nuque raide."
    diagnosis: "une otite moyenne aiguë"
