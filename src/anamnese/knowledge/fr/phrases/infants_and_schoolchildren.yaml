# French wording of the presentations of infants and schoolchildren.

signs:
  grunting_and_indrawing:
    noun: ["un geignement expiratoire avec un tirage marqué"]
    short: ["geignement, tirage +++", "signes de lutte marqués, grunting"]
    prose: ["{il|elle} présente un geignement expiratoire avec un tirage intense", "on note un tirage intercostal marqué et un geignement à chaque expiration"]
    lay: ["{il|elle} gémit à chaque respiration et ça se creuse fort entre ses côtes", "sa poitrine s'enfonce quand {il|elle} respire, avec une petite plainte à chaque souffle", "{il|elle} tire très fort sous les côtes et geint en soufflant"]
  coughing_fits:
    noun: ["des quintes de toux", "une toux quinteuse"]
    short: ["toux quinteuse", "quintes prolongées"]
    prose: ["{il|elle} fait de longues quintes de toux", "la toux survient par accès prolongés"]
    lay: ["{il|elle} a des quintes qui n'en finissent pas", "{il|elle} tousse par longues crises", "{il|elle} part dans de grosses quintes de toux"]
  blue_during_fits:
    noun: ["une cyanose pendant la toux"]
    short: ["quintes cyanosantes", "cyanose à la toux"]
    prose: ["les quintes sont cyanosantes", "une cyanose péribuccale accompagne les accès de toux"]
    lay: ["ses lèvres deviennent bleues quand {il|elle} tousse", "{il|elle} tousse à en devenir {tout bleu|toute bleue}", "{il|elle} vire au violet autour de la bouche pendant la toux"]
  wheezing:
    noun: ["une respiration sifflante", "des sibilants"]
    short: ["sibilants", "wheezing"]
    prose: ["{il|elle} présente des sibilants expiratoires", "sa respiration est sifflante"]
    lay: ["ça siffle dans sa poitrine", "{il|elle} siffle en respirant", "on entend un sifflement dans ses bronches quand {il|elle} souffle"]
  snuffly_nose:
    noun: ["un nez encombré", "une obstruction nasale"]
    short: ["nez encombré", "rhinite obstructive"]
    prose: ["{il|elle} présente un encombrement nasal", "{il|elle} a une rhinite avec obstruction nasale"]
    lay: ["{il|elle} a le nez tout pris", "son petit nez est bouché", "{il|elle} est {enrhumé|enrhumée} et renifle beaucoup"]
  reliever_no_help:
    noun: ["un bronchodilatateur sans effet"]
    short: ["Ventoline inefficace", "échec des B2 à domicile"]
    prose: ["les bouffées répétées de salbutamol sont restées sans effet", "{il|elle} ne répond pas à son bronchodilatateur"]
    lay: ["la Ventoline ne fait rien", "on enchaîne les bouffées et ça ne change rien", "son puff de secours ne marche pas"]
  refuses_feeds:
    noun: ["un refus de boire"]
    short: ["refus alimentaire", "ne boit plus"]
    prose: ["{il|elle} refuse toute prise de lait", "{il|elle} ne s'alimente plus"]
    lay: ["{il|elle} ne veut plus de son lait", "je n'arrive plus du tout à {le|la} faire boire", "{il|elle} refuse de boire son lait"]
  floppy:
    noun: ["une hypotonie"]
    short: ["hypotonie", "bébé mou, hypotonique"]
    prose: ["{il|elle} est franchement hypotonique", "on note une hypotonie globale"]
    lay: ["{il|elle} est {tout mou|toute molle}, comme une poupée de chiffon", "ses bras et ses jambes pendent quand je {le|la} porte", "{il|elle} n'a plus aucun tonus"]
  weak_moaning_cry:
    noun: ["un cri faible et plaintif"]
    short: ["cri faible, plaintif", "{geignard|geignarde}, cri faible"]
    prose: ["son cri est faible et plaintif", "{il|elle} n'émet que de faibles gémissements"]
    lay: ["{il|elle} gémit au lieu de pleurer vraiment", "ses pleurs ne sont plus qu'une petite plainte", "{il|elle} geint comme {s'il|si elle} n'avait plus la force de pleurer"]
  inconsolable:
    noun: ["des pleurs inconsolables"]
    short: ["inconsolable", "hurle en continu"]
    prose: ["{il|elle} présente des pleurs inconsolables", "{il|elle} hurle sans pouvoir être {apaisé|apaisée}"]
    lay: ["{il|elle} hurle et rien ne {le|la} calme", "{il|elle} crie sans arrêt, même dans les bras", "on n'arrive pas à {le|la} consoler"]
  below_birth_weight:
    noun: ["un poids de naissance non repris"]
    short: ["PN non repris, stagnation", "stagnation pondérale sous le poids de naissance"]
    prose: ["son poids stagne en dessous du poids de naissance", "{il|elle} ne grossit pas et n'a pas repris son poids de naissance"]
    lay: ["{il|elle} pèse toujours moins qu'à la naissance et ne grossit pas", "la sage-femme dit que son poids reste bloqué sous celui de la naissance", "{il|elle} ne prend pas un gramme et n'a jamais retrouvé son poids de naissance"]
  teething:
    noun: ["une gencive irritée par une dent qui perce"]
    short: ["dent en éruption, mordille", "gencive rouge sur dent qui perce"]
    prose: ["{il|elle} mordille tout et une dent est en éruption", "la gencive est un peu rouge en regard d'une dent qui perce"]
    lay: ["{il|elle} mâchouille tout et je vois une dent qui pointe", "{il|elle} bavouille avec une quenotte qui sort", "{il|elle} se frotte la gencive là où une dent perce"]
  fever_without_focus:
    noun: ["une fièvre sans point d'appel", "une fièvre isolée"]
    short: ["fièvre nue", "hyperthermie sans foyer"]
    prose: ["{il|elle} est fébrile sans point d'appel", "{il|elle} présente une fièvre sans foyer évident"]
    lay: ["{il|elle} a de la fièvre et on ne voit pas pourquoi", "{il|elle} fait de la température sans rien qui l'explique", "la fièvre revient sans raison apparente"]
  fever_after_vaccines:
    noun: ["une fièvre après un vaccin"]
    short: ["fièvre post-vaccinale", "fébrile après vaccins du calendrier"]
    prose: ["une fièvre est apparue après une vaccination de routine", "{il|elle} est fébrile au décours de ses vaccins"]
    lay: ["{il|elle} a de la fièvre depuis son vaccin", "{il|elle} fait de la température après ses piqûres de vaccin", "{il|elle} a eu son rappel et maintenant {il|elle} a de la fièvre"]
  talking_nonsense:
    noun: ["une confusion persistante avec un comportement étrange"]
    short: ["confusion persistante, comportement inhabituel", "propos incohérents persistants"]
    prose: ["{il|elle} reste {désorienté|désorientée} avec un comportement étrange", "{il|elle} présente une confusion persistante avec des propos incohérents"]
    lay: ["{il|elle} dit n'importe quoi et ça ne passe pas", "{il|elle} est très bizarre et ne sait toujours pas où {il|elle} est", "{il|elle} n'arrête pas de divaguer"]
  watery_stools:
    noun: ["des selles liquides fréquentes", "une diarrhée profuse"]
    short: ["diarrhée aqueuse ++", "selles liquides répétées"]
    prose: ["{il|elle} émet de nombreuses selles liquides", "{il|elle} présente une diarrhée profuse"]
    lay: ["ses selles sont comme de l'eau et ça n'arrête pas", "{il|elle} enchaîne les couches de diarrhée", "{il|elle} a une grosse diarrhée"]
  sunken_eyes_dry_nappies:
    noun: ["des yeux creux avec des couches sèches"]
    short: ["yeux creux, couches sèches", "n'urine plus, yeux excavés"]
    prose: ["ses yeux sont creux et {il|elle} n'urine plus", "on note des yeux excavés et une absence de diurèse"]
    lay: ["{il|elle} a les yeux creusés et ne fait plus pipi", "il n'y a plus de pipi dans ses couches et ses yeux sont enfoncés", "{il|elle} n'urine plus du tout et a les yeux tout creux"]
  fewer_wet_nappies:
    noun: ["des couches moins mouillées"]
    short: ["couches moins mouillées", "diurèse diminuée"]
    prose: ["sa diurèse est diminuée", "{il|elle} mouille moins de couches qu'à l'ordinaire"]
    lay: ["{il|elle} fait moins pipi que d'habitude", "{il|elle} urine encore, mais moins souvent", "je change moins de couches mouillées que d'habitude"]
  infrequent_soft_stools:
    noun: ["des selles rares mais molles"]
    short: ["selles rares, molles", "1 selle molle tous les 4-5 j"]
    prose: ["{il|elle} n'émet une selle molle que tous les quatre ou cinq jours", "ses selles sont espacées mais restent molles"]
    lay: ["{il|elle} ne fait caca que tous les quatre ou cinq jours, mais c'est mou", "{il|elle} reste des jours sans selles, et après c'est bien mou", "ses selles sont très espacées, toujours jaunes et molles"]
  hard_groin_lump:
    noun: ["une masse dure et irréductible de l'aine"]
    short: ["masse inguinale [D|G] dure, irréductible", "tuméfaction tendue aine [D|G], ne rentre pas"]
    prose: ["{il|elle} présente une tuméfaction inguinale [droite|gauche] dure et irréductible", "on palpe une masse tendue et non réductible de l'aine [droite|gauche]"]
    lay: ["{il|elle} a une boule dure à l'aine [droite|gauche] qui ne rentre pas", "une bosse dure comme une pierre est coincée dans le pli en haut de sa cuisse", "une grosseur toute dure est sortie à l'aine et ne repart plus"]
  soft_navel_bulge:
    noun: ["une voussure souple et réductible du nombril"]
    short: ["voussure ombilicale souple, réductible", "nombril saillant, mou, se réduit bien"]
    prose: ["{il|elle} présente une tuméfaction ombilicale souple et réductible", "son ombilic fait saillie à l'effort mais se réduit aisément"]
    lay: ["son nombril ressort quand {il|elle} pleure et rentre tout seul", "{il|elle} a une boule molle au nombril qui rentre avec le doigt", "son nombril fait une bosse, mais c'est souple et ça se remet en place"]
  sudden_testicle_pain:
    noun: ["une douleur testiculaire brutale et intense"]
    short: ["dlr testiculaire [D|G] brutale, intense", "douleur scrotale [D|G] aiguë +++, début brutal"]
    prose: ["il présente une douleur brutale et intense du testicule [droit|gauche]", "une violente douleur scrotale [droite|gauche] est survenue brusquement"]
    lay: ["il a eu très mal d'un coup au testicule [droit|gauche]", "une douleur terrible l'a pris d'un seul coup dans une bourse", "il s'est soudain plié en deux tellement il a mal à un testicule"]
  steady_tummy_ache:
    noun: ["une douleur abdominale persistante"]
    short: ["dlr abdo continue", "douleur abdominale persistante, modérée"]
    prose: ["{il|elle} présente une douleur abdominale continue et modérée", "{il|elle} décrit des douleurs abdominales qui ne cèdent pas"]
    lay: ["{il|elle} a un mal de ventre qui ne passe pas", "{il|elle} se plaint sans arrêt du ventre", "{il|elle} a tout le temps mal au ventre"]
  school_morning_tummy_aches:
    noun: ["de légers maux de ventre les matins d'école"]
    short: ["dlr abdo légères, jours d'école seulement", "brefs maux de ventre avant l'école"]
    prose: ["{il|elle} a de brèves douleurs abdominales légères les seuls matins d'école", "de discrètes douleurs périombilicales reviennent avant la classe mais jamais le week-end"]
    lay: ["{il|elle} a un peu mal au ventre avant l'école, jamais le week-end", "{il|elle} a de petits maux de ventre les matins de classe, qui passent tout seuls", "son ventre {le|la} gêne un peu les jours d'école mais pas en vacances"]
  comfortable_now:
    noun: ["l'absence de gêne actuelle"]
    short: ["asymptomatique ce jour", "pas de plainte actuelle"]
    prose: ["{il|elle} est actuellement asymptomatique", "{il|elle} n'a aucune plainte pour le moment"]
    lay: ["{il|elle} se sent très bien en ce moment", "{il|elle} ne se plaint de rien pour l'instant", "tout va bien à l'heure qu'il est"]
  itchy_bottom_with_worms:
    noun: ["des démangeaisons anales avec de petits vers blancs"]
    short: ["prurit anal, petits vers blancs vus", "prurit anal + filaments blancs mobiles"]
    prose: ["{il|elle} présente un prurit anal avec de petits vers blancs visibles", "un prurit anal s'accompagne de vers filiformes dans les selles"]
    lay: ["{il|elle} se gratte les fesses et j'ai vu de tout petits vers blancs", "son derrière {le|la} démange et des fils blancs bougent dans son caca", "ça {le|la} gratte à l'anus et on a trouvé des petits vers"]
  daytime_wetting:
    noun: ["des fuites urinaires récentes en journée"]
    short: ["fuites diurnes récentes", "accidents urinaires de jour, inhabituels"]
    prose: ["des fuites urinaires diurnes sont apparues", "{il|elle} présente une incontinence urinaire diurne récente"]
    lay: ["{il|elle} a de nouveau des accidents de pipi la journée", "{il|elle} mouille {son slip|sa culotte}, ce qui ne lui arrivait plus", "{il|elle} n'arrive plus à retenir son pipi jusqu'aux toilettes"]
  drinking_and_weeing_a_lot:
    noun: ["une soif intense avec des urines abondantes", "un syndrome polyuro-polydipsique"]
    short: ["SPUPD", "polyurie, polydipsie"]
    prose: ["{il|elle} présente un syndrome polyuro-polydipsique", "{il|elle} a soif en permanence et urine abondamment"]
    lay: ["{il|elle} boit sans arrêt et fait énormément pipi", "{il|elle} vide des bouteilles d'eau et urine jour et nuit", "{il|elle} a toujours soif et n'arrête pas de faire pipi"]
  deep_breaths_acetone:
    noun: ["une respiration ample et rapide avec une haleine acétonique"]
    short: ["Kussmaul, haleine cétonique", "polypnée ample, odeur d'acétone"]
    prose: ["sa respiration est désormais ample et rapide avec une haleine acétonique", "{il|elle} présente à présent une dyspnée de Kussmaul avec une odeur cétonique"]
    lay: ["{il|elle} respire maintenant vite et fort, avec une haleine qui sent la pomme", "son haleine sent le dissolvant et {il|elle} prend de grandes respirations rapides", "{il|elle} s'est {mis|mise} à souffler vite et profondément, avec une drôle d'odeur fruitée"]
  high_finger_prick_glucose:
    noun: ["une glycémie capillaire élevée sans cétose"]
    short: ["dextro élevé, cétonémie nég", "hyperglycémie capillaire, pas de cétose"]
    prose: ["la glycémie capillaire est élevée avec une cétonémie négative", "le dextro montre une hyperglycémie sans cétose"]
    lay: ["le médecin a trouvé trop de sucre au bout du doigt, mais pas d'acétone", "sa glycémie est trop haute, sans corps cétoniques", "le test de la pharmacie montre un sucre élevé et pas de cétones"]
  lost_weight:
    noun: ["une perte de poids"]
    short: ["amaigrissement", "perte de poids"]
    prose: ["{il|elle} a perdu du poids", "on note un amaigrissement récent"]
    lay: ["{il|elle} a maigri", "{il|elle} flotte dans ses vêtements", "{il|elle} a fondu"]
  unexplained_bruises_in_baby:
    noun: ["des ecchymoses inexpliquées du visage et du tronc"]
    short: ["ecchymoses inexpliquées visage + tronc", "hématomes joue/thorax, sans mécanisme rapporté"]
    prose: ["{il|elle} présente des ecchymoses du visage et du tronc sans explication", "on découvre plusieurs hématomes inexpliqués de la joue et du thorax"]
    lay: ["{il|elle} a des bleus sur la joue et la poitrine et personne ne sait pourquoi", "j'ai trouvé sur son visage et son corps des bleus que je ne m'explique pas", "{il|elle} a des bleus à la figure et sur les côtes, sans qu'on puisse me dire d'où ça vient"]
  rolled_off_sofa:
    noun: ["un choc à la tête en tombant du canapé"]
    short: ["chute du canapé avec TC", "TC, chute de faible hauteur (canapé)"]
    prose: ["{il|elle} a chuté d'un canapé avec un impact crânien", "{il|elle} s'est cogné la tête en tombant d'un canapé bas"]
    lay: ["{il|elle} a roulé du canapé et s'est cogné la tête", "{il|elle} est {tombé|tombée} du divan sur le front", "sa tête a tapé par terre quand {il|elle} a glissé du canapé"]
  walked_into_table:
    noun: ["une petite bosse au front après un choc contre une table"]
    short: ["petite bosse frontale, choc contre table", "choc frontal minime contre table, petite bosse"]
    prose: ["{il|elle} a heurté une table en marchant et garde une petite bosse frontale", "{il|elle} s'est fait une petite bosse en se cognant le front contre une table"]
    lay: ["{il|elle} s'est pris la table en marchant et a une petite bosse au front", "{il|elle} s'est cogné le front contre la table, ça fait une petite bosse", "{il|elle} a une toute petite bosse au front après avoir trottiné droit dans la table"]
  playground_head_knock:
    noun: ["un choc à la tête lors d'une chute en jouant"]
    short: ["TC sur chute en jouant", "chute aire de jeux, impact crânien"]
    prose: ["{il|elle} a subi un traumatisme crânien en chutant sur une aire de jeux", "sa tête a heurté le sol lors d'une chute en courant"]
    lay: ["{il|elle} est {tombé|tombée} dans la cour et s'est tapé la tête", "{il|elle} a trébuché en courant et sa tête a cogné par terre", "{il|elle} a fait une chute sur la tête à la plaine de jeux"]
  elbow_deformed:
    noun: ["un coude déformé après une chute"]
    short: ["déformation coude [D|G] sur chute", "chute trampoline, coude [D|G] déformé"]
    prose: ["son coude [droit|gauche] est très déformé après une chute", "{il|elle} présente une déformation évidente du coude [droit|gauche] après une chute sur un trampoline"]
    lay: ["{il|elle} est {tombé|tombée} du toboggan et son coude est plié dans le mauvais sens", "son coude [droit|gauche] est tout déformé depuis sa chute", "{il|elle} est mal {retombé|retombée} au trampoline et son coude est de travers"]
  hand_cold_and_white:
    noun: ["une main froide et blanche du côté blessé"]
    short: ["main froide, blanche", "main pâle et froide en aval"]
    prose: ["la main du même côté est froide et blanche", "la main est pâle et froide en aval de la lésion"]
    lay: ["sa main de ce côté est devenue blanche et froide", "les doigts de ce bras sont glacés et n'ont plus de couleur", "cette main est gelée et bien plus pâle que l'autre"]
  wrist_swollen_after_fall:
    noun: ["un poignet gonflé et douloureux après une chute de trottinette"]
    short: ["chute trottinette, poignet [D|G] gonflé, douloureux", "trauma poignet [D|G] en trottinette, œdème + dlr"]
    prose: ["{il|elle} a le poignet [droit|gauche] tuméfié et douloureux après une chute de trottinette", "une chute de trottinette a laissé un œdème sensible du poignet [droit|gauche]"]
    lay: ["{il|elle} est {tombé|tombée} de sa trottinette et son poignet est enflé et lui fait mal", "son poignet [droit|gauche] est gonflé et douloureux depuis une gamelle en trottinette", "{il|elle} est {tombé|tombée} sur la main en trottinette et a mal au poignet, qui est tout gonflé"]
  fingertip_in_door:
    noun: ["une plaie et un gonflement du bout d'un doigt coincé dans une porte"]
    short: ["doigt de porte, plaie + œdème", "doigt coincé dans porte, plaie pulpaire gonflée"]
    prose: ["{il|elle} présente un doigt de porte avec une plaie et un œdème de la pulpe", "une porte lui a pincé un doigt dont l'extrémité est ouverte et tuméfiée"]
    lay: ["{il|elle} s'est coincé le doigt dans la porte et le bout est fendu et gonflé", "une porte a claqué sur son doigt, qui est coupé et enflé au bout", "son doigt s'est pris dans la charnière, c'est gonflé et ouvert près de l'ongle"]
  shin_bruise_from_football:
    noun: ["un petit bleu au tibia après un coup au football"]
    short: ["petite ecchymose tibia [D|G], foot", "contusion tibiale minime au foot"]
    prose: ["{il|elle} a une petite ecchymose du tibia [droit|gauche] après un coup au football", "un choc au football a laissé une contusion prétibiale minime"]
    lay: ["{il|elle} a pris un coup au foot et a un petit bleu sur le tibia", "{il|elle} est {rentré|rentrée} du foot avec un petit bleu à la jambe [droite|gauche]", "un copain lui a fait un petit bleu au tibia en jouant au ballon"]
  hair_round_toe:
    noun: ["un cheveu enroulé autour d'un orteil gonflé mais rose"]
    short: ["cheveu enroulé sur orteil, gonflé, rose", "striction d'orteil par cheveu, œdème, bien perfusé"]
    prose: ["un cheveu enserre un orteil qui est gonflé mais rose", "un orteil est œdématié par un cheveu enroulé mais reste bien perfusé"]
    lay: ["{il|elle} a un cheveu coincé autour d'un orteil, qui est gonflé mais encore rose", "je n'arrive pas à enlever un cheveu enroulé sur son doigt de pied, tout rose et enflé", "un de ses orteils est rose et boudiné, serré par un cheveu"]
  kettle_scald:
    noun: ["une brûlure étendue du visage et du thorax"]
    short: ["brûlure étendue face + thorax, eau bouillante", "ébouillantement visage/thorax, large décollement"]
    prose: ["{il|elle} présente une brûlure étendue du visage et du thorax par eau bouillante", "un ébouillantement a causé de larges phlyctènes de la face et du tronc"]
    lay: ["{il|elle} s'est renversé la bouilloire dessus, son visage et toute sa poitrine sont brûlés", "{il|elle} a reçu de l'eau bouillante sur la figure et tout le torse, la peau se décolle", "une casserole d'eau bouillante lui a brûlé le visage et tout le devant du corps"]
  oven_door_blister:
    noun: ["une petite brûlure cloquée de la paume"]
    short: ["petite brûlure paume [D|G], phlyctène, four", "brûlure palmaire par contact, phlyctène 2 cm"]
    prose: ["{il|elle} a une petite brûlure phlycténulaire de la paume [droite|gauche] due à une porte de four", "le contact d'un four a causé une petite brûlure palmaire du deuxième degré"]
    lay: ["{il|elle} a touché la porte du four et a une petite cloque dans la paume", "{il|elle} s'est brûlé la main sur le four, ça fait une cloque comme une pièce", "{il|elle} a une petite brûlure avec une cloque dans la main [droite|gauche] à cause du four"]
  cooled_under_tap:
    noun: ["un refroidissement à l'eau déjà réalisé"]
    short: ["cooling fait", "refroidissement à l'eau fait"]
    prose: ["la zone a été refroidie à l'eau courante", "un refroidissement à l'eau a été réalisé"]
    lay: ["on a fait couler de l'eau fraîche sur la peau", "j'ai refroidi la peau sous le robinet", "on a tout de suite mis de l'eau dessus"]
  swallowed_magnets:
    noun: ["une ingestion de plusieurs aimants puissants"]
    short: ["ingestion plusieurs aimants", "a avalé plusieurs billes aimantées"]
    prose: ["{il|elle} a ingéré plusieurs aimants puissants", "{il|elle} a avalé plusieurs billes en néodyme"]
    lay: ["{il|elle} a avalé plusieurs de ces petites billes aimantées", "{il|elle} a gobé des aimants d'un jeu de construction", "{il|elle} a avalé au moins trois petits aimants très forts"]
  swallowed_cherry_stone:
    noun: ["un noyau de cerise avalé"]
    short: ["noyau de cerise avalé", "ingestion 1 noyau de cerise"]
    prose: ["{il|elle} a avalé un seul noyau de cerise", "{il|elle} a ingéré par mégarde un noyau de cerise entier"]
    lay: ["{il|elle} a avalé un noyau de cerise", "{il|elle} a mangé une cerise avec le noyau", "{il|elle} a oublié de recracher un noyau de cerise"]
  no_cough_or_choking:
    noun: ["l'absence de toux et de suffocation"]
    short: ["pas de toux ni d'étouffement", "pas de sd de pénétration, pas de toux"]
    prose: ["il n'y a eu ni toux ni suffocation", "on ne rapporte ni syndrome de pénétration ni toux"]
    lay: ["{il|elle} n'a pas toussé et ne s'est pas {étouffé|étouffée}", "il n'y a eu ni toux ni étouffement", "{il|elle} n'a ni toussé ni avalé de travers"]
  hives_after_egg:
    noun: ["une urticaire étendue après avoir mangé de l'œuf"]
    short: ["urticaire étendue après œuf", "urticaire tronc + membres, ingestion d'œuf"]
    prose: ["une urticaire étendue est apparue après une ingestion d'œuf", "{il|elle} présente des papules urticariennes diffuses après un repas à base d'œuf"]
    lay: ["{il|elle} a de l'urticaire partout après avoir mangé de l'œuf", "{il|elle} a goûté de l'omelette et son corps s'est couvert de plaques en relief", "des plaques comme des piqûres d'ortie sont sorties partout après son œuf"]
  hives_after_nuts:
    noun: ["une urticaire généralisée après avoir mangé des fruits à coque"]
    short: ["urticaire généralisée après fruits à coque", "urticaire diffuse, ingestion de noix"]
    prose: ["une urticaire généralisée est apparue après une ingestion de fruits à coque", "{il|elle} présente une éruption urticarienne diffuse après avoir mangé des noix"]
    lay: ["{il|elle} a mangé des noix de cajou et a de l'urticaire partout", "{il|elle} est {couvert|couverte} de plaques gonflées après un gâteau aux noisettes", "des plaques comme des piqûres d'ortie sont sorties partout après des pistaches"]
  nappy_rash:
    noun: ["une légère rougeur du siège"]
    short: ["érythème du siège, léger", "fesses un peu rouges sous la couche"]
    prose: ["{il|elle} présente un érythème discret limité au siège", "on note une légère rougeur de la seule zone de la couche"]
    lay: ["{il|elle} a les fesses un peu rouges", "sa peau est légèrement irritée juste sous la couche", "{il|elle} a de petites rougeurs à l'endroit de la couche"]
  honey_crusts:
    noun: ["quelques croûtes jaunâtres sous le nez"]
    short: ["petite plaque de croûtes mélicériques sous le nez", "qq croûtes jaunes périnarinaires"]
    prose: ["{il|elle} présente une petite plaque de croûtes mélicériques sous le nez", "on note quelques lésions croûteuses jaunâtres près d'une narine"]
    lay: ["{il|elle} a quelques boutons à croûte jaune sous le nez", "{il|elle} a une petite croûte couleur miel à côté de la narine", "{il|elle} a deux ou trois petits bobos à croûte dorée au-dessus de la lèvre"]
  bead_in_ear:
    noun: ["une perle en plastique coincée dans l'oreille"]
    short: ["perle plastique oreille [D|G]", "CE du CAE [D|G] (perle plastique)"]
    prose: ["une perle en plastique est enclavée dans le conduit auditif [droit|gauche]", "{il|elle} s'est introduit une perle en plastique dans l'oreille [droite|gauche]"]
    lay: ["{il|elle} s'est mis une perle en plastique dans l'oreille et ça ne ressort pas", "{il|elle} a une perle de bricolage coincée dans l'oreille [droite|gauche]", "{il|elle} s'est enfoncé une petite perle dans l'oreille et je n'arrive pas à l'attraper"]
  grommet_discharge:
    noun: ["un écoulement indolore d'une oreille porteuse d'un aérateur"]
    short: ["otorrhée [D|G] indolore sur ATT", "oreille [D|G] qui coule sur yoyo, indolore"]
    prose: ["{il|elle} présente une otorrhée [droite|gauche] indolore sur aérateur transtympanique", "son oreille [droite|gauche] coule sans douleur à travers un drain"]
    lay: ["{il|elle} a des yoyos et une oreille coule, sans lui faire mal", "du liquide sort de l'oreille où {il|elle} a un drain, mais ce n'est pas douloureux", "son oreille [droite|gauche], celle du diabolo, suinte sans {le|la} gêner"]
  watery_sticky_white_eye:
    noun: ["un œil larmoyant et collé qui reste blanc"]
    short: ["œil [D|G] larmoyant, collé, blanc", "larmoiement [D|G] + sécrétions, œil blanc"]
    prose: ["son œil [droit|gauche] larmoie et colle alors que la conjonctive reste blanche", "{il|elle} présente un larmoiement [droit|gauche] avec des cils collés sur un œil calme"]
    lay: ["son œil [droit|gauche] pleure et colle, mais le blanc est bien blanc", "{il|elle} a un œil qui colle après la sieste mais reste bien blanc", "{il|elle} a un œil qui coule avec des croûtes sur les cils, l'œil lui-même est normal"]
  pink_gummy_eyes:
    noun: ["des yeux un peu rouges et collés"]
    short: ["yeux rosés et collés, bilatéral", "légère rougeur + sécrétions des 2 yeux"]
    prose: ["les deux yeux sont discrètement hyperhémiés avec des sécrétions", "{il|elle} présente une légère rougeur oculaire bilatérale avec des cils collés"]
    lay: ["{il|elle} a les deux yeux un peu rouges et qui collent", "{il|elle} se réveille avec les yeux collés et rosés", "{il|elle} a du jaune au coin des deux yeux, qui sont un peu rouges"]
  red_swollen_eyelids:
    noun: ["un gonflement rouge et chaud des paupières d'un œil"]
    short: ["œdème palpébral [D|G] rouge, chaud", "tuméfaction périorbitaire [D|G] inflammatoire"]
    prose: ["les paupières [droites|gauches] sont rouges, chaudes et œdématiées", "{il|elle} présente un œdème périorbitaire [droit|gauche] inflammatoire"]
    lay: ["le tour de son œil [droit|gauche] est rouge, chaud et gonflé", "ses paupières sont tout enflées d'un côté, rouges et chaudes", "{il|elle} a un œil à moitié fermé par des paupières rouges et brûlantes"]
  eye_moves_and_sees:
    noun: ["une vision et des mouvements oculaires normaux"]
    short: ["vision et oculomotricité normales", "voit bien, œil mobile"]
    prose: ["la vision et l'oculomotricité sont conservées", "{il|elle} voit normalement et mobilise librement son œil"]
    lay: ["{il|elle} voit bien et regarde dans toutes les directions", "sa vue est normale et son œil bouge comme d'habitude", "{il|elle} voit comme avant et n'a aucun mal à tourner les yeux"]
  screams_in_sleep:
    noun: ["de brefs épisodes de cris pendant le sommeil"]
    short: ["brefs cris en dormant, sans souvenir", "accès de cris nocturnes, se rendort, aucun souvenir"]
    prose: ["{il|elle} a de brefs accès de cris pendant son sommeil sans en garder le souvenir", "certaines nuits {il|elle} se redresse {terrifié|terrifiée}, se rendort et ne se rappelle rien"]
    lay: ["certaines nuits {il|elle} hurle en dormant, se calme et ne se souvient de rien", "{il|elle} s'assoit dans son lit en criant quelques minutes et a tout oublié le matin", "{il|elle} pousse parfois des cris de peur sans se réveiller et ne s'en souvient jamais"]
  usual_self_by_day:
    noun: ["un comportement normal en journée"]
    short: ["RAS en journée", "comportement diurne normal"]
    prose: ["son comportement diurne est tout à fait normal", "{il|elle} est dans son état habituel pendant la journée"]
    lay: ["{il|elle} est comme d'habitude la journée", "tout est parfaitement normal pendant la journée", "on ne remarque rien du tout dans la journée"]
  awake_and_responsive:
    noun: ["un éveil normal"]
    short: ["bon éveil, bon contact", "{éveillé|éveillée}, {réactif|réactive}"]
    prose: ["{il|elle} est bien {éveillé|éveillée} avec un bon contact", "sa vigilance et sa réactivité sont normales"]
    lay: ["{il|elle} est bien {réveillé|réveillée} et réagit normalement", "{il|elle} a l'œil vif", "{il|elle} réagit comme d'habitude quand on lui parle"]
  playing:
    noun: ["un entrain conservé"]
    short: ["joue normalement", "{souriant|souriante}, joue"]
    prose: ["{il|elle} joue normalement", "{il|elle} reste {gai|gaie} et {actif|active}"]
    lay: ["{il|elle} joue comme d'habitude", "{il|elle} a la pêche", "{il|elle} s'amuse comme si de rien n'était"]
  runs_and_jumps:
    noun: ["l'absence de gêne pour courir et sauter"]
    short: ["court et saute, pas de boiterie", "appui complet, court"]
    prose: ["{il|elle} court et saute sans boiter", "son appui est complet et {il|elle} court librement"]
    lay: ["{il|elle} court et saute comme d'habitude", "{il|elle} galope partout sans boiter", "{il|elle} arrive très bien à courir et à sautiller"]
  wet_nappies:
    noun: ["des couches bien mouillées"]
    short: ["couches bien mouillées", "diurèse conservée"]
    prose: ["sa diurèse est conservée", "{il|elle} mouille normalement ses couches"]
    lay: ["{il|elle} mouille bien ses couches", "{il|elle} fait pipi autant que d'habitude", "ses couches sont bien mouillées"]
  gaining_weight:
    noun: ["une bonne prise de poids"]
    short: ["bonne prise pondérale", "suit sa courbe de poids"]
    prose: ["sa prise pondérale est satisfaisante", "{il|elle} suit sa courbe de poids"]
    lay: ["{il|elle} grossit bien", "son poids monte comme il faut", "{il|elle} prend bien du poids"]
  grizzly:
    noun: ["un comportement un peu grognon"]
    short: ["un peu grognon", "{grincheux|grincheuse}, consolable"]
    prose: ["{il|elle} est grognon mais consolable", "{il|elle} pleure un peu plus qu'à l'ordinaire"]
    lay: ["{il|elle} est un peu ronchon", "{il|elle} chouine mais se calme dans les bras", "{il|elle} râle un peu plus que d'habitude"]
  cried_at_once:
    noun: ["des pleurs immédiats"]
    short: ["pleurs immédiats", "a pleuré d'emblée"]
    prose: ["{il|elle} a pleuré immédiatement", "les pleurs ont été immédiats"]
    lay: ["{il|elle} a pleuré tout de suite", "{il|elle} a fondu en larmes sur le coup", "{il|elle} s'est {mis|mise} à pleurer aussitôt"]
  sibling_has_a_cold:
    noun: ["un rhume dans la fratrie"]
    short: ["contage : rhume fratrie", "fratrie enrhumée"]
    prose: ["il existe un contage de rhume dans la fratrie", "un autre enfant du foyer a une rhinopharyngite"]
    lay: ["son grand frère est enrhumé", "sa sœur a un rhume", "un autre de nos enfants traîne un rhume"]
  born_at_term:
    noun: ["une naissance à terme"]
    short: ["{né|née} à terme", "naissance à terme"]
    prose: ["{il|elle} est {né|née} à terme", "la grossesse a été menée à terme"]
    lay: ["{il|elle} est {né|née} à terme", "{il|elle} est {arrivé|arrivée} à la date prévue", "{il|elle} n'était pas {prématuré|prématurée}"]
  born_a_little_early:
    noun: ["une naissance à $n semaines d'aménorrhée"]
    short: ["{né|née} à $n SA", "prématurité tardive ($n SA)"]
    prose: ["{il|elle} est {né|née} à $n semaines d'aménorrhée", "la naissance a eu lieu à $n SA"]
    lay: ["{il|elle} est {né|née} un peu en avance, à $n semaines", "{il|elle} est {arrivé|arrivée} à $n semaines de grossesse", "{il|elle} était un peu {prématuré|prématurée}, {né|née} à $n semaines"]
  breastfed:
    noun: ["un allaitement maternel"]
    short: ["allaitement maternel", "{nourri|nourrie} au sein"]
    prose: ["{il|elle} est {allaité|allaitée}", "{il|elle} reçoit du lait maternel"]
    lay: ["{il|elle} est au sein", "{il|elle} est {allaité|allaitée}", "{il|elle} est {nourri|nourrie} au lait maternel"]
  bottle_fed:
    noun: ["une alimentation au biberon"]
    short: ["lait artificiel", "au biberon"]
    prose: ["{il|elle} est {nourri|nourrie} au lait infantile", "{il|elle} est sous allaitement artificiel"]
    lay: ["{il|elle} est au biberon", "{il|elle} est au lait en poudre", "on {le|la} nourrit au biberon"]
  goes_to_nursery:
    noun: ["une garde en crèche"]
    short: ["va en crèche", "garde en collectivité"]
    prose: ["{il|elle} fréquente une crèche", "{il|elle} est {gardé|gardée} en collectivité"]
    lay: ["{il|elle} va à la crèche", "{il|elle} est en garderie la semaine", "{il|elle} passe ses journées à la crèche"]
  treated_reflux:
    noun: ["un reflux traité"]
    short: ["RGO traité", "reflux sous alginate"]
    prose: ["{il|elle} est {traité|traitée} pour un reflux", "{il|elle} a un reflux gastro-œsophagien sous traitement"]
    lay: ["{il|elle} a un sirop pour le reflux", "{il|elle} est {soigné|soignée} pour un reflux", "{il|elle} prend quelque chose contre le reflux"]
  past_ear_infections:
    noun: ["des antécédents d'otites"]
    short: ["otites anciennes", "OMA à répétition"]
    prose: ["{il|elle} a des antécédents d'otites récidivantes", "{il|elle} a fait plusieurs otites par le passé"]
    lay: ["{il|elle} a fait beaucoup d'otites", "{il|elle} a déjà eu quelques otites", "{il|elle} a enchaîné les otites l'hiver dernier"]
  adhd:
    noun: ["un TDAH"]
    short: ["TDAH", "TDA/H suivi"]
    prose: ["{il|elle} a un TDAH connu", "{il|elle} est {suivi|suivie} pour un trouble de l'attention"]
    lay: ["{il|elle} a un TDAH", "{il|elle} est {suivi|suivie} pour hyperactivité", "on lui a diagnostiqué un trouble de l'attention"]

presentations:
  infant_grunting_with_indrawing:
    reason: "Un geignement avec un tirage marqué traduit une détresse respiratoire, et un nourrisson s'épuise vite."
    action: "Tenir l'enfant redressé, suspendre les repas, puis oxygéner sous surveillance continue dès que possible."
    diagnosis: "une bronchiolite grave"
  young_infant_blue_with_coughing_fits:
    reason: "Des quintes cyanosantes à cet âge font craindre une coqueluche, avec un risque d'apnée même si tout semble normal entre les accès."
    action: "Surveiller la respiration en continu, isoler des autres bébés et préparer l'oxygène. Faire des insufflations si la respiration s'arrête."
    diagnosis: "une coqueluche"
  viral_wheeze_in_alert_toddler:
    reason: "Des sifflements chez un jeune enfant éveillé à la saturation normale demandent un examen et parfois un traitement inhalé."
    action: "Redresser l'enfant, laver le nez et le faire ausculter. Alerter en cas de tirage, de lèvres bleues ou de somnolence."
    diagnosis: "un bronchospasme d'origine virale"
  snuffly_baby_feeding_well:
    reason: "Un nez encombré chez un bébé qui boit et respire bien évoque un simple rhume."
    action: "Laver le nez au sérum physiologique avant les repas. Consulter en cas de gêne respiratoire, de prises réduites de moitié ou de fièvre."
    diagnosis: "un rhume"
  floppy_baby_refusing_feeds:
    reason: "Un tout-petit hypotonique qui refuse de boire fait craindre une infection grave ou une hypoglycémie, même sans fièvre."
    action: "Garder au chaud, surveiller la respiration et ne pas forcer à boire. Faire contrôler la glycémie et rechercher aussitôt un sepsis."
    diagnosis: "un sepsis"
  newborn_below_birth_weight:
    reason: "Un nouveau-né éveillé qui n'a pas repris son poids de naissance doit être examiné, pour rechercher des apports insuffisants ou une maladie."
    action: "Nourrir souvent et faire évaluer le poids, l'hydratation et une tétée. Alerter en cas de somnolence, de fièvre ou de couches sèches."
    diagnosis: "une insuffisance d'apports"
  hair_tourniquet_on_pink_toe:
    reason: "L'orteil reste rose, mais le cheveu doit être entièrement retiré avant qu'il ne coupe la circulation."
    action: "Surélever le pied et faire retirer le cheveu sans creuser soi-même. Alerter si l'orteil devient bleu ou blanc."
    diagnosis: "un syndrome du cheveu étrangleur"
  teething_baby:
    reason: "Une gêne de la gencive sur une dent qui perce est une étape normale et ne demande aucun bilan."
    action: "Proposer un anneau réfrigéré, sans gel anesthésiant ni collier. Consulter en cas de fièvre, de refus de boire ou de somnolence."
    diagnosis: "une poussée dentaire"
  feverish_infant_mottled_and_moaning:
    reason: "Une fièvre avec des marbrures et un cri faible fait craindre un sepsis avec défaillance circulatoire."
    action: "Surveiller la respiration et chercher un purpura. Prévoir sans attendre oxygène, voie d'abord et antibiotiques."
    diagnosis: "un choc septique"
  persistent_fever_without_focus_in_infant:
    reason: "Plusieurs jours de fièvre inexpliquée chez un nourrisson éveillé justifient un examen et une analyse d'urine."
    action: "Faire boire, donner du paracétamol si inconfort et recueillir les urines. Alerter en cas de somnolence, de marbrures ou de purpura."
    diagnosis: "une infection urinaire"
  mild_fever_after_infant_vaccines:
    reason: "Une fièvre brève après un vaccin chez un nourrisson qui joue est une réaction attendue."
    action: "Faire boire et donner du paracétamol si inconfort. Consulter si la fièvre dépasse deux jours, ou en cas de somnolence, de convulsion ou d'éruption."
    diagnosis: "une réaction vaccinale"
  infant_diarrhoea_dry_and_drowsy:
    reason: "Une diarrhée avec des yeux creux, une absence d'urines et une somnolence fait craindre une déshydratation sévère."
    action: "Ne pas forcer à boire un enfant somnolent. Faire contrôler la glycémie et perfuser sans attendre."
    diagnosis: "une déshydratation sévère"
  infant_diarrhoea_with_fewer_wet_nappies:
    reason: "Une diarrhée avec des urines diminuées chez un nourrisson éveillé évoque un début de déshydratation, à corriger sous surveillance."
    action: "Donner un soluté de réhydratation par petites gorgées et faire peser l'enfant. Alerter en cas de somnolence ou de peau froide et marbrée."
    diagnosis: "une gastro-entérite avec déshydratation"
  infrequent_stools_in_breastfed_baby:
    reason: "Des selles rares mais molles sont habituellement normales chez un bébé allaité qui grossit bien."
    action: "Poursuivre l'allaitement, sans laxatif. Consulter en cas de ventre gonflé, de vomissements ou de selles dures, décolorées ou sanglantes."
    diagnosis: "un transit normal de bébé allaité"
  incarcerated_hernia_in_infant:
    reason: "Une masse inguinale dure et irréductible avec des cris et des vomissements fait craindre une hernie étranglée menaçant l'intestin."
    action: "Laisser à jeun et ne pas appuyer sur la masse. Soulager la douleur et prévenir aussitôt le chirurgien pédiatre."
    diagnosis: "une hernie inguinale étranglée"
  soft_umbilical_hernia_in_baby:
    reason: "Une voussure souple et réductible du nombril est fréquente et disparaît le plus souvent seule."
    action: "Ne mettre ni bande ni sparadrap. Consulter en urgence si elle durcit, devient douloureuse, change de couleur ou s'accompagne de vomissements."
    diagnosis: "une hernie ombilicale"
  kettle_scald_of_face_and_chest:
    reason: "Une brûlure étendue du visage et du thorax d'un nourrisson menace les voies aériennes et entraîne douleur intense et pertes liquidiennes."
    action: "Ôter les vêtements mouillés, refroidir la brûlure à l'eau tempérée et garder le reste du corps au chaud. Prévoir une analgésie forte et l'avis d'un centre des brûlés."
    diagnosis: "une brûlure grave"
  oven_door_burn_on_toddler_palm:
    reason: "Une brûlure cloquée de la paume d'un jeune enfant, même petite, demande une évaluation de sa profondeur et un pansement."
    action: "Refroidir vingt minutes à l'eau tempérée, ne pas percer la cloque et couvrir sans serrer. Soulager la douleur et faire panser."
    diagnosis: "une brûlure du deuxième degré"
  unexplained_bruising_in_young_baby:
    reason: "Des ecchymoses inexpliquées chez un bébé qui ne se déplace pas font craindre un traumatisme infligé ou un trouble de la coagulation."
    action: "Garder le bébé en sécurité sous surveillance constante. Obtenir un examen pédiatrique complet, un bilan de coagulation et une évaluation de sa protection."
    diagnosis: "un traumatisme infligé"
  infant_sofa_fall_with_one_vomit:
    reason: "Un vomissement après un choc à la tête justifie un examen et une surveillance chez un nourrisson, même bien éveillé."
    action: "Faire examiner et surveiller l'enfant. Alerter en cas de nouveau vomissement, de somnolence, de convulsion ou de bosse molle du crâne."
    diagnosis: "une commotion légère"
  toddler_walked_into_table:
    reason: "Un léger choc frontal suivi de pleurs immédiats et d'un jeu normal, sans vomissement, comporte très peu de risque."
    action: "Appliquer du frais et surveiller pendant une journée. Consulter en urgence en cas de vomissements, de somnolence ou de comportement inhabituel."
    diagnosis: "une contusion du front"
  infant_hives_after_egg_skin_only:
    reason: "Une urticaire étendue après ingestion d'œuf demande un examen et une surveillance, même si la respiration et l'éveil sont normaux."
    action: "Ne plus donner d'œuf, surveiller l'enfant et discuter un antihistaminique. En cas de toux, de voix rauque, de vomissement ou d'hypotonie, alerter et injecter l'adrénaline si disponible."
    diagnosis: "une allergie à l'œuf"
  simple_nappy_rash:
    reason: "Une légère rougeur limitée au siège évoque une simple irritation."
    action: "Changer souvent, laisser la peau à l'air et appliquer une crème protectrice. Consulter en cas de fièvre, de cloques ou d'extension."
    diagnosis: "un érythème fessier"
  blocked_tear_duct_in_baby:
    reason: "Un œil larmoyant et collé qui reste blanc évoque un canal lacrymal bouché, qui s'ouvre le plus souvent seul."
    action: "Nettoyer au sérum physiologique et masser le coin interne. Consulter en cas de rougeur, de gonflement, d'œil trouble ou de gêne à la lumière."
    diagnosis: "un canal lacrymal bouché"
  schoolchild_asthma_unable_to_speak:
    reason: "Un essoufflement empêchant de parler malgré le bronchodilatateur fait craindre une crise d'asthme grave."
    action: "Asseoir l'enfant et poursuivre les bouffées avec la chambre d'inhalation. Débuter oxygène et nébulisations dès que possible."
    diagnosis: "un asthme aigu grave"
  child_nut_anaphylaxis_with_wheeze:
    reason: "Une urticaire avec des sifflements après des fruits à coque évoque une anaphylaxie, qui peut s'aggraver en quelques minutes."
    action: "Injecter l'adrénaline dans la cuisse et répéter après cinq minutes en l'absence d'amélioration. Laisser l'enfant assis, sans le lever ni le faire marcher."
    diagnosis: "une anaphylaxie"
  feverish_child_talking_nonsense:
    reason: "Une fièvre avec une confusion persistante fait craindre une infection du cerveau ou des méninges."
    action: "Rester auprès de l'enfant et le mettre sur le côté s'il somnole. Faire contrôler la glycémie et discuter aussitôt un traitement anti-infectieux."
    diagnosis: "une encéphalite"
  night_terrors_in_well_child:
    reason: "De brefs cris pendant le sommeil, sans souvenir et avec des journées normales, évoquent des terreurs nocturnes bénignes."
    action: "Garder des horaires de coucher réguliers et rester à côté sans réveiller l'enfant. Consulter en cas de secousses, de raideur ou d'épisodes en journée."
    diagnosis: "un épisode de terreur nocturne"
  thirsty_child_with_acidotic_breathing:
    reason: "Une soif et des urines abondantes avec une respiration ample à l'odeur d'acétone font craindre une acidocétose révélant un diabète."
    action: "Faire mesurer aussitôt glycémie et cétonémie, puis perfuser. Ne pas donner de boisson sucrée et surveiller la vigilance."
    diagnosis: "une acidocétose diabétique"
  new_diabetes_in_well_schoolchild:
    reason: "Une soif avec une hyperglycémie sans cétose évoque un diabète débutant, à traiter le jour même, y compris chez un enfant bien éveillé."
    action: "Faire boire de l'eau et organiser un bilan pédiatrique le jour même. Alerter en cas de vomissements, de respiration ample ou de somnolence."
    diagnosis: "un diabète de type 1"
  sudden_testicle_pain_in_schoolboy:
    reason: "Une douleur testiculaire brutale et intense fait craindre une torsion, qui peut détruire le testicule en quelques heures."
    action: "Laisser à jeun, soulager la douleur et prévenir aussitôt le chirurgien, sans attendre d'échographie."
    diagnosis: "une torsion testiculaire"
  feverish_child_with_steady_tummy_ache:
    reason: "Une douleur abdominale persistante et fébrile demande un examen et un bilan pour écarter une appendicite."
    action: "Donner du paracétamol, suspendre les repas et faire examiner le ventre et les urines. Alerter en cas de douleur intense, de ventre dur ou de vomissement vert."
    diagnosis: "une adénolymphite mésentérique"
  school_morning_tummy_aches_now_well:
    reason: "De légers maux de ventre liés à l'école, avec un appétit normal et sans douleur actuelle, évoquent une cause fonctionnelle."
    action: "Noter les épisodes, parler de l'école et voir le médecin traitant. Consulter plus tôt en cas de douleur nocturne, d'amaigrissement, de fièvre ou de vomissements."
    diagnosis: "une douleur abdominale fonctionnelle"
  threadworms_in_child:
    reason: "Des démangeaisons anales avec de petits vers blancs évoquent des oxyures, bénins et faciles à traiter."
    action: "Demander au pharmacien ou au médecin un vermifuge pour toute la famille, laver les mains et la literie. Consulter en cas de mal de ventre ou de persistance."
    diagnosis: "une oxyurose"
  child_cystitis_with_wetting:
    reason: "Des brûlures urinaires avec des fuites récentes chez un enfant demandent une analyse d'urine avant tout traitement."
    action: "Faire boire et recueillir proprement les urines. Alerter en cas de fièvre, de douleur lombaire ou de vomissements."
    diagnosis: "une cystite"
  child_drowsy_after_playground_fall:
    reason: "Une somnolence et des vomissements répétés après un choc à la tête font craindre un saignement intracrânien."
    action: "Allonger sur le côté en gardant le cou dans l'axe et laisser à jeun. Obtenir aussitôt un examen et un scanner cérébral."
    diagnosis: "un hématome extradural"
  child_headache_after_playground_fall:
    reason: "Des céphalées et des nausées après un choc à la tête évoquent une commotion, à examiner et surveiller malgré un éveil normal."
    action: "Arrêter le sport et faire pratiquer un examen neurologique. Alerter en cas de vomissements répétés, de céphalée croissante ou de somnolence."
    diagnosis: "une commotion cérébrale"
  child_elbow_fracture_with_cold_hand:
    reason: "Un coude déformé avec une main froide et blanche fait craindre une fracture qui interrompt la circulation du bras."
    action: "Soutenir le bras sans le redresser et laisser à jeun. Prévoir une analgésie forte et prévenir aussitôt l'orthopédiste."
    diagnosis: "une fracture supracondylienne avec atteinte artérielle"
  child_wrist_buckle_after_scooter_fall:
    reason: "Un poignet gonflé et douloureux après une chute demande une radiographie, car l'os de l'enfant se fracture facilement."
    action: "Immobiliser, appliquer du froid et soulager la douleur avant la radiographie. Alerter si les doigts deviennent engourdis, froids ou pâles."
    diagnosis: "une fracture en motte de beurre"
  child_fingertip_caught_in_door:
    reason: "Un bout de doigt entaillé et gonflé peut cacher une fracture ou une plaie du lit de l'ongle à réparer."
    action: "Rincer, couvrir, surélever la main et soulager la douleur. Faire examiner et radiographier le doigt, et vérifier la vaccination antitétanique."
    diagnosis: "une plaie du lit de l'ongle"
  child_bruised_shin_running_about:
    reason: "Un petit bleu chez un enfant qui court normalement rend une fracture très improbable."
    action: "Appliquer du froid dans un linge. Consulter en cas de boiterie, de gonflement croissant ou de bleus inexpliqués."
    diagnosis: "une contusion du tibia"
  child_swallowed_several_magnets:
    reason: "Plusieurs aimants peuvent pincer la paroi de l'intestin et la perforer, même si l'enfant semble aller bien."
    action: "Laisser à jeun et ne pas faire vomir. Obtenir aussitôt des radiographies et un avis spécialisé pour l'extraction."
    diagnosis: "une lésion intestinale par aimants"
  child_swallowed_cherry_stone:
    reason: "Un seul noyau de cerise avalé sans toux ni suffocation devrait s'éliminer naturellement."
    action: "Nourrir normalement, sans laxatif. Consulter en cas de toux, de salivation excessive, de vomissements ou de mal de ventre."
    diagnosis: "une ingestion sans danger"
  bead_stuck_in_child_ear:
    reason: "Une perle dans le conduit auditif n'est pas dangereuse, mais doit être retirée avec des instruments adaptés."
    action: "Ne rien introduire dans l'oreille et faire extraire la perle. Alerter en cas de saignement, de douleur vive ou de doute sur une pile."
    diagnosis: "un corps étranger de l'oreille"
  runny_ear_through_grommet:
    reason: "Un écoulement indolore sur aérateur chez un enfant en forme ne demande en général que des gouttes auriculaires."
    action: "Garder l'oreille au sec et voir le médecin traitant pour des gouttes. Consulter plus tôt en cas de fièvre, de douleur ou de gonflement derrière l'oreille."
    diagnosis: "une otorrhée sur aérateur"
  child_periorbital_cellulitis_seeing_well:
    reason: "Des paupières chaudes et gonflées évoquent une infection à traiter aujourd'hui, la vision et la mobilité normales plaidant contre une atteinte orbitaire."
    action: "Faire examiner l'œil et discuter un antibiotique. Alerter en cas d'œil saillant, de mouvements douloureux, de trouble visuel ou de somnolence."
    diagnosis: "une cellulite préseptale"
  pink_eye_in_schoolchild:
    reason: "Des yeux un peu rouges et collés chez un enfant évoquent une conjonctivite, qui guérit le plus souvent seule."
    action: "Nettoyer au sérum physiologique, laver les mains et ne pas partager les serviettes. Consulter en cas de douleur, de paupières gonflées ou de vue trouble."
    diagnosis: "une conjonctivite"
  small_patch_of_impetigo_in_child:
    reason: "Une petite plaque de croûtes jaunâtres évoque un impétigo localisé, qui relève de soins locaux."
    action: "Laver doucement, ne pas partager les serviettes et voir le médecin traitant pour une crème. Consulter plus tôt en cas de fièvre, de bulles ou d'extension rapide."
    diagnosis: "un impétigo"
