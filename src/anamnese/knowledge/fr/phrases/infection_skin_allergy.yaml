# French phrases for infections, travel, skin complaints and allergies.

signs:
  hives_after_nuts:
    noun: ["une urticaire étendue après ingestion de fruits à coque"]
    short:
      - "urticaire généralisée après ingestion de fruits à coque"
      - "plaques urticariennes diffuses après fruits à coque"
    prose:
      - "{il|elle} a développé une urticaire généralisée après avoir mangé des fruits à coque"
      - "un plat contenant des noix a été suivi de papules urticariennes sur tout le corps"
    lay:
      - "<j'ai|{il|elle} a> mangé des noix de cajou et <je suis|{il|elle} est> {couvert|couverte} d'urticaire"
      - "<j'ai|{il|elle} a> des plaques gonflées partout après un gâteau aux noisettes"
      - "<j'ai|{il|elle} a> comme des piqûres d'ortie sur tout le corps après avoir mangé des noix"
  hives_on_antibiotic:
    noun: ["une urticaire étendue après une prise d'antibiotique"]
    short: ["urticaire diffuse après prise d'ATB", "urticaire généralisée sous antibiotique"]
    prose:
      - "une urticaire diffuse est apparue après une prise d'antibiotique"
      - "{il|elle} présente des plaques urticariennes sur tout le corps depuis la prise d'un antibiotique"
    lay:
      - "<j'ai|{il|elle} a> pris un antibiotique et <j'ai|{il|elle} a> de l'urticaire de la tête aux pieds"
      - "<je suis|{il|elle} est> {couvert|couverte} de plaques rouges en relief depuis la prise de l'antibiotique"
      - "des boursouflures comme des piqûres d'ortie sont sorties partout après <mon|son> antibiotique"
  whistling_breath:
    noun: ["une respiration sifflante et difficile"]
    short: ["dyspnée sifflante", "sibilants audibles + gêne respi"]
    prose: ["{il|elle} est dyspnéique avec des sibilants audibles", "la respiration est difficile et sifflante"]
    lay:
      - "<je|{il|elle}> respire mal et ça siffle"
      - "<j'ai|{il|elle} a> du mal à trouver de l'air et <ma|sa> poitrine siffle"
      - "<je|{il|elle}> manque d'air avec un sifflement à chaque respiration"
  throat_and_breathing_clear:
    noun: ["une respiration normale sans gonflement de la gorge"]
    short: ["pas d'œdème pharyngé, pas de dyspnée", "eupnéique, gorge non gonflée"]
    prose: ["il n'y a ni œdème pharyngé ni dyspnée", "{il|elle} respire normalement, sans gonflement de la gorge"]
    lay:
      - "<ma|sa> gorge n'est pas gonflée et <je|{il|elle}> respire bien"
      - "<je|{il|elle}> n'<ai|a> pas la gorge enflée et <je|{il|elle}> respire sans difficulté"
      - "la respiration est normale et rien n'a gonflé dans la gorge"
  adrenaline_pen_used:
    noun: ["une réaction allergique avec gorge serrée calmée par un stylo d'adrénaline"]
    short:
      - "réaction allergique + gorge serrée, Anapen fait, mieux depuis"
      - "réaction allergique avec striction laryngée, améliorée après auto-injection d'adré"
    prose:
      - "une réaction allergique avec striction pharyngée s'est améliorée après usage de son stylo d'adrénaline"
      - "{il|elle} a eu besoin de son auto-injecteur d'adrénaline pour une réaction allergique avec gorge serrée, et se sent mieux"
    lay:
      - "<j'ai|{il|elle} a> fait une réaction allergique avec la gorge qui se fermait, mais ça va mieux depuis l'EpiPen"
      - "<j'ai|{il|elle} a> dû utiliser <mon|son> stylo d'adrénaline pour une allergie qui <me|lui> serrait la gorge, et ça s'est calmé"
      - "<mon|son> allergie s'est déclenchée et <ma|sa> gorge s'est serrée, mais la piqûre d'adrénaline a fait effet"
  tongue_swelling_after_seafood:
    noun: ["un gonflement croissant de la langue après des fruits de mer"]
    short: ["œdème lingual progressif après fruits de mer", "langue qui gonfle après crustacés, en majoration"]
    prose:
      - "sa langue gonfle de plus en plus depuis un repas de fruits de mer"
      - "{il|elle} présente un œdème lingual évolutif après ingestion de crustacés"
    lay:
      - "<ma|sa> langue n'arrête pas de gonfler depuis un plat de crevettes"
      - "<j'ai|{il|elle} a> mangé des fruits de mer et <ma|sa> langue grossit de plus en plus"
      - "<j'ai|{il|elle} a> la langue qui enfle à vue d'œil après des scampis"
  few_weals_now_gone:
    noun: ["quelques plaques d'urticaire sur un bras désormais disparues"]
    short: ["qq papules urticariennes d'un bras, disparues", "urticaire localisée au bras, résolue"]
    prose:
      - "{il|elle} a présenté quelques papules urticariennes sur un bras, entièrement résolutives"
      - "une petite plaque d'urticaire du bras a disparu sans laisser de trace"
    lay:
      - "<j'ai|{il|elle} a> eu quelques boutons comme des piqûres d'ortie sur un bras, mais c'est parti"
      - "deux ou trois plaques d'urticaire sont sorties sur <mon|son> bras avant de disparaître"
      - "<j'ai|{il|elle} a> eu de petites boursouflures au bras et on ne voit plus rien"
  pollen_sneezing:
    noun: ["des éternuements avec nez qui coule au contact des pollens"]
    short: ["éternuements + rhinorrhée claire aux pollens", "nez qui coule, salves d'éternuements si pollens"]
    prose:
      - "{il|elle} présente des salves d'éternuements et une rhinorrhée claire au contact des pollens"
      - "les pollens déclenchent éternuements et écoulement nasal"
    lay:
      - "<je|{il|elle}> n'arrête pas d'éternuer et <mon|son> nez coule à cause du pollen"
      - "<j'ai|{il|elle} a> le nez comme une fontaine et des éternuements en rafale avec les pollens"
      - "le pollen <me|lui> donne la goutte au nez et des crises d'éternuements"
  itchy_watery_eyes:
    noun: ["des yeux qui démangent et larmoient"]
    short: ["prurit oculaire + larmoiement", "yeux qui grattent, larmoyants"]
    prose: ["{il|elle} signale un prurit oculaire avec larmoiement", "les deux yeux démangent et larmoient"]
    lay:
      - "<mes|ses> yeux grattent et pleurent"
      - "<j'ai|{il|elle} a> les yeux qui démangent et qui coulent"
      - "<je|{il|elle}> <me|se> frotte sans arrêt les yeux, qui grattent et larmoient"
  antihistamine_taken:
    noun: ["un antihistaminique déjà pris"]
    short: ["antihistaminique pris", "anti-H1 per os déjà pris"]
    prose: ["{il|elle} a déjà pris un antihistaminique", "un anti-H1 a été pris par voie orale"]
    lay:
      - "<j'ai|{il|elle} a> pris un antihistaminique"
      - "<j'ai|{il|elle} a> avalé un médicament contre l'allergie"
      - "<j'ai|{il|elle} a> déjà pris de la cétirizine"
  known_food_allergy:
    noun: ["une allergie alimentaire connue"]
    short: ["allergie alimentaire", "allergie alimentaire connue"]
    prose: ["{il|elle} a une allergie alimentaire connue", "une allergie alimentaire figure au dossier"]
    lay:
      - "<j'ai|{il|elle} a> une allergie alimentaire"
      - "<je suis|{il|elle} est> allergique à certains aliments"
      - "<je fais|{il|elle} fait> des allergies à certains aliments"
  feverish_chesty_cough:
    noun: ["une toux grasse fébrile"]
    short: ["toux productive fébrile", "fièvre + toux avec expecto purulentes"]
    prose:
      - "{il|elle} présente une toux fébrile avec expectorations purulentes"
      - "la fièvre s'accompagne d'une toux ramenant des crachats verdâtres"
    lay:
      - "<j'ai|{il|elle} a> de la fièvre et <je|{il|elle}> tousse en crachant vert"
      - "<j'ai|{il|elle} a> une grosse toux grasse pleine de glaires, avec de la température"
      - "<je|{il|elle}> <fais|fait> de la fièvre et <je|{il|elle}> crache jaune à chaque quinte de toux"
  flu_symptoms:
    noun: ["une fièvre avec courbatures et toux"]
    short: ["sd grippal : fièvre, myalgies, toux", "fièvre + toux + courbatures"]
    prose:
      - "{il|elle} présente un syndrome grippal avec fièvre, myalgies et toux"
      - "{il|elle} est fébrile, tousse et se plaint de courbatures diffuses"
    lay:
      - "<j'ai|{il|elle} a> de la fièvre, de la toux et des courbatures partout"
      - "ça ressemble à une grippe, avec température, toux et mal dans tous les muscles"
      - "<je suis|{il|elle} est> {brûlant|brûlante} de fièvre, {courbaturé|courbaturée} de partout, et <je|{il|elle}> tousse"
  keeps_no_drink_down:
    noun: ["des vomissements à chaque boisson"]
    short: ["vomissements, intolérance aux liquides", "vomit toute boisson"]
    prose: ["{il|elle} vomit à chaque tentative d'hydratation", "les vomissements empêchent toute prise de liquide"]
    lay:
      - "<je|{il|elle}> <vomis|vomit> tout, même l'eau"
      - "chaque gorgée ressort aussitôt"
      - "<je|{il|elle}> ne garde aucune boisson, tout est vomi"
  weeks_of_cough:
    noun: ["une toux évoluant depuis $n semaines"]
    short: ["toux depuis $n sem", "toux traînante, $n semaines"]
    prose: ["{il|elle} tousse depuis $n semaines", "une toux persiste depuis $n semaines"]
    lay:
      - "<je|{il|elle}> tousse depuis $n semaines"
      - "<je|{il|elle}> traîne une toux depuis $n semaines"
      - "ça fait $n semaines que <ma|sa> toux ne passe pas"
  night_sweats_and_weight_loss:
    noun: ["des sueurs nocturnes avec amaigrissement"]
    short: ["sueurs nocturnes + perte de poids", "amaigrissement, sueurs profuses la nuit"]
    prose:
      - "{il|elle} décrit des sueurs nocturnes et un amaigrissement involontaire"
      - "{il|elle} perd du poids et transpire abondamment la nuit"
    lay:
      - "<je|{il|elle}> trempe les draps de sueur la nuit et <j'ai|{il|elle} a> maigri"
      - "<j'ai|{il|elle} a> perdu des kilos sans le vouloir et <je|{il|elle}> transpire toutes les nuits"
      - "<je|{il|elle}> <me|se> réveille en nage et <je|{il|elle}> <fonds|fond> à vue d'œil"
  throat_obstructed_by_tonsils:
    noun: ["un mal de gorge avec hypersalivation et stridor"]
    short: ["odynophagie, bave, stridor", "mal de gorge, n'avale plus sa salive, bruit inspiratoire"]
    prose:
      - "{il|elle} a mal à la gorge, n'avale plus sa salive et présente un stridor"
      - "la douleur pharyngée s'accompagne d'une hypersialorrhée et d'un bruit inspiratoire rauque"
    lay:
      - "{il|elle} a tellement mal à la gorge qu'{il|elle} bave, et {il|elle} fait un bruit rauque en inspirant"
      - "{il|elle} a mal à la gorge, n'arrive plus à avaler sa salive et fait un bruit aigu en inspirant"
      - "sa gorge lui fait mal, la salive coule de sa bouche et l'air passe en grinçant"
  coated_tonsils:
    noun: ["un mal de gorge avec amygdales couvertes d'un enduit blanc"]
    short: ["odynophagie, amygdales érythémato-pultacées", "mal de gorge, enduit blanc amygdalien"]
    prose:
      - "{il|elle} a mal à la gorge avec un exsudat sur les deux amygdales"
      - "la gorge est douloureuse et les amygdales sont pultacées"
    lay:
      - "<j'ai|{il|elle} a> mal à la gorge et les amygdales toutes blanches"
      - "<ma|sa> gorge fait mal et il y a des plaques blanches au fond"
      - "<j'ai|{il|elle} a> mal en avalant, avec plein de points blancs sur les amygdales"
  swollen_neck_glands:
    noun: ["des ganglions gonflés dans le cou"]
    short: ["ADP cervicales", "ganglions cervicaux augmentés"]
    prose: ["on palpe des adénopathies cervicales", "les ganglions du cou sont augmentés de volume"]
    lay:
      - "<j'ai|{il|elle} a> des ganglions dans le cou"
      - "<mes|ses> ganglions du cou sont gros comme des billes"
      - "<j'ai|{il|elle} a> les glandes gonflées des deux côtés du cou"
  hoarse_with_a_cold:
    noun: ["une voix enrouée au cours d'un rhume"]
    short: ["dysphonie + rhinite", "voix enrouée sur rhume"]
    prose: ["{il|elle} présente une dysphonie au cours d'un rhume", "une rhinite s'accompagne d'un enrouement"]
    lay:
      - "<j'ai|{il|elle} a> un rhume et la voix cassée"
      - "<je suis|{il|elle} est> {enrhumé|enrhumée} et presque aphone"
      - "<j'ai|{il|elle} a> le nez pris et la voix tout éraillée"
  sick_contacts:
    noun: ["des proches également malades"]
    short: ["notion de contage", "entourage malade"]
    prose: ["plusieurs proches sont également malades", "il existe une notion de contage dans l'entourage"]
    lay:
      - "d'autres sont malades autour de <moi|{lui|elle}>"
      - "un microbe tourne dans la famille"
      - "<j'ai|{il|elle} a> côtoyé des gens malades"
  fever_with_purple_spots:
    noun: ["une fièvre avec taches violacées ne s'effaçant pas à la pression"]
    short: ["purpura fébrile", "fièvre + taches ne s'effaçant pas à la vitropression"]
    prose:
      - "{il|elle} est fébrile avec un purpura des membres inférieurs"
      - "des pétéchies et des taches purpuriques sont apparues avec la fièvre"
    lay:
      - "<j'ai|{il|elle} a> de la fièvre et des taches violettes qui ne partent pas quand on appuie"
      - "<je suis|{il|elle} est> {brûlant|brûlante} de fièvre avec des points rouge foncé qui restent visibles sous un verre"
      - "<j'ai|{il|elle} a> de la température et comme des petits bleus sur les jambes, qui ne blanchissent pas sous le doigt"
  fever_with_strange_behaviour:
    noun: ["une fièvre avec confusion et comportement étrange"]
    short: ["confusion fébrile + troubles du comportement", "fièvre, DTS, comportement inhabituel"]
    prose:
      - "{il|elle} est fébrile et {désorienté|désorientée}, avec un comportement inhabituel"
      - "la fièvre s'accompagne d'une confusion et d'un changement de personnalité"
    lay:
      - "{il|elle} a de la fièvre, mélange tout et fait des choses bizarres"
      - "{il|elle} a de la température, dit n'importe quoi et n'est plus {lui-même|elle-même}"
      - "{il|elle} est {brûlant|brûlante} de fièvre, ne sait plus où {il|elle} est et se comporte étrangement"
  fever_back_from_africa:
    noun: ["une fièvre au retour d'Afrique subsaharienne"]
    short: ["fièvre au retour d'Afrique subsaharienne", "fièvre, séjour récent en Afrique tropicale"]
    prose:
      - "{il|elle} est fébrile au retour d'un séjour en Afrique subsaharienne"
      - "la fièvre fait suite à un voyage récent en Afrique tropicale"
    lay:
      - "{il|elle} a de la fièvre depuis son retour de Côte d'Ivoire"
      - "{il|elle} vient de rentrer du Congo et {il|elle} est {brûlant|brûlante} de fièvre"
      - "{il|elle} fait beaucoup de température après un séjour au Cameroun"
  no_malaria_tablets:
    noun: ["un voyage sans prophylaxie antipaludique"]
    short: ["pas de prophylaxie antipalu", "aucun antipaludique pris"]
    prose:
      - "{il|elle} n'a pas pris de chimioprophylaxie antipaludique"
      - "le voyage s'est fait sans traitement préventif du paludisme"
    lay:
      - "<je|{il|elle}> n'<ai|a> pas pris de cachets contre le palu"
      - "<je suis|{il|elle} est> {parti|partie} sans traitement contre la malaria"
      - "<je|{il|elle}> n'<ai|a> rien pris contre le paludisme"
  fever_back_from_asia:
    noun: ["une fièvre au retour d'Asie du Sud-Est"]
    short: ["fièvre au retour d'Asie du SE", "fièvre, séjour récent en Asie du Sud-Est"]
    prose:
      - "{il|elle} est fébrile au retour d'Asie du Sud-Est"
      - "la fièvre fait suite à un séjour récent en Asie du Sud-Est"
    lay:
      - "<je|{il|elle}> rentre de Thaïlande avec de la fièvre"
      - "<j'ai|{il|elle} a> de la température depuis un voyage au Vietnam"
      - "<je suis|{il|elle} est> {revenu|revenue} du Cambodge avec une grosse fièvre"
  bleeding_gums_and_belly_pain:
    noun: ["un saignement des gencives avec douleur abdominale intense"]
    short: ["gingivorragies + dlr abdo intense", "douleur abdo sévère, gencives qui saignent"]
    prose:
      - "{il|elle} présente des gingivorragies spontanées et une douleur abdominale intense"
      - "les gencives saignent et l'abdomen est très douloureux"
    lay:
      - "<mes|ses> gencives saignent toutes seules et <j'ai|{il|elle} a> très mal au ventre"
      - "<j'ai|{il|elle} a> un mal de ventre terrible et du sang qui sort des gencives"
      - "<je|{il|elle}> saigne des gencives et <mon|son> ventre <me|lui> fait horriblement mal"
  monkey_bite_abroad:
    noun: ["une morsure de singe non traitée survenue à l'étranger"]
    short:
      - "petite morsure de singe à la main à l'étranger, non traitée"
      - "morsure de singe à l'étranger, effraction cutanée, aucun soin"
    prose:
      - "{il|elle} a été {mordu|mordue} à la main par un singe à l'étranger et n'a reçu aucun soin"
      - "une morsure de singe a entamé la peau lors d'un voyage à l'étranger, sans prise en charge sur place"
    lay:
      - "un singe <m'a|l'a> {mordu|mordue} à la main pendant un voyage à l'étranger et personne n'a soigné ça"
      - "<j'ai|{il|elle} a> eu une petite morsure de singe à Bali, ça a saigné et aucun médecin ne l'a vue"
      - "<je|{il|elle}> <me suis|s'est> fait mordre par un macaque à l'étranger, sans consulter sur place"
  no_recent_travel:
    noun: ["l'absence de voyage récent"]
    short: ["pas de voyage récent", "pas de séjour à l'étranger"]
    prose: ["{il|elle} n'a pas voyagé récemment", "il n'y a pas de notion de séjour récent à l'étranger"]
    lay:
      - "<je|{il|elle}> n'<ai|a> pas voyagé ces derniers temps"
      - "<je|{il|elle}> <ne suis|n'est> pas {parti|partie} à l'étranger récemment"
      - "il n'y a eu aucun voyage dernièrement"
  diarrhoea_after_holiday:
    noun: ["une diarrhée au retour de vacances à l'étranger"]
    short: ["diarrhée au retour de voyage", "selles liquides après séjour à l'étranger"]
    prose:
      - "{il|elle} présente une diarrhée au retour de vacances à l'étranger"
      - "des selles liquides sont apparues après un voyage"
    lay:
      - "<j'ai|{il|elle} a> la diarrhée depuis <mes|ses> vacances en Égypte"
      - "<je suis|{il|elle} est> {rentré|rentrée} du Maroc avec la courante"
      - "<j'ai|{il|elle} a> ramené une diarrhée de <mon|son> voyage en Tunisie"
  blood_and_mucus_in_stool:
    noun: ["du sang et des glaires dans les selles"]
    short: ["selles glairo-sanglantes", "sang + glaires dans les selles"]
    prose: ["les selles sont glairo-sanglantes", "{il|elle} émet des selles mêlées de glaires et de sang"]
    lay:
      - "il y a du sang et des glaires dans <mes|ses> selles"
      - "<mes|ses> selles sont gluantes avec des filets de sang"
      - "<j'ai|{il|elle} a> vu des glaires avec un peu de sang en allant à la selle"
  few_stools_a_day:
    noun: ["seulement $n selles par jour"]
    short: ["$n selles/j", "$n selles par 24 h"]
    prose: ["{il|elle} n'a pas plus de $n selles par jour", "la fréquence est de $n selles quotidiennes"]
    lay:
      - "<je|{il|elle}> ne <vais|va> à la selle que $n fois par jour"
      - "ça se limite à $n passages aux toilettes par jour"
      - "<j'ai|{il|elle} a> $n selles par jour, pas plus"
  diarrhoea_after_antibiotics:
    noun: ["une diarrhée à $n selles par jour après des antibiotiques"]
    short: ["diarrhée post-ATB, $n selles/j", "$n selles liquides/j après antibiothérapie"]
    prose:
      - "{il|elle} a $n selles liquides par jour depuis une cure d'antibiotiques"
      - "une antibiothérapie récente a été suivie d'une diarrhée à $n selles quotidiennes"
    lay:
      - "<j'ai|{il|elle} a> la diarrhée $n fois par jour depuis la fin des antibiotiques"
      - "<j'ai|{il|elle} a> pris des antibiotiques et maintenant c'est la courante, $n fois par jour"
      - "<mes|ses> selles sont comme de l'eau, $n fois par jour, après un traitement antibiotique"
  distended_agonising_belly:
    noun: ["un abdomen distendu et extrêmement douloureux"]
    short: ["abdo distendu, hyperalgique", "météorisme majeur + dlr abdo intense"]
    prose:
      - "l'abdomen est très distendu et extrêmement douloureux"
      - "{il|elle} présente une douleur abdominale intense avec un météorisme majeur"
    lay:
      - "<mon|son> ventre est gonflé comme un ballon et la douleur est atroce"
      - "<j'ai|{il|elle} a> le ventre énorme et un mal de chien"
      - "<j'ai|{il|elle} a> une douleur insupportable dans le ventre, qui a beaucoup enflé"
  fever_with_loin_pain:
    noun: ["une fièvre avec douleur du flanc [droit|gauche]"]
    short: ["fièvre + dlr fosse lombaire [D|G]", "douleur fébrile du flanc [droit|gauche]"]
    prose:
      - "{il|elle} est fébrile avec une douleur de la fosse lombaire [droite|gauche]"
      - "une douleur du flanc [droit|gauche] s'accompagne de fièvre"
    lay:
      - "<j'ai|{il|elle} a> de la fièvre et mal au rein [droit|gauche]"
      - "<j'ai|{il|elle} a> mal sur le côté [droit|gauche], derrière sous les côtes, avec de la température"
      - "<je|{il|elle}> <fais|fait> de la fièvre et ça <me|lui> lance dans le flanc [droit|gauche]"
  fever_with_stinging_urine:
    noun: ["une fièvre avec brûlures urinaires"]
    short: ["fièvre + brûlures mictionnelles", "SFU fébriles à type de brûlures"]
    prose: ["{il|elle} présente des brûlures mictionnelles fébriles", "la fièvre s'accompagne de mictions douloureuses"]
    lay:
      - "<j'ai|{il|elle} a> de la fièvre et ça brûle en urinant"
      - "ça pique quand <je|{il|elle}> <fais|fait> pipi et <j'ai|{il|elle} a> de la température"
      - "<je suis|{il|elle} est> {fiévreux|fiévreuse} et <j'ai|{il|elle} a> l'impression d'uriner des lames de rasoir"
  cloudy_smelly_urine:
    noun: ["des urines troubles et malodorantes"]
    short: ["urines troubles, malodorantes", "urines louches et nauséabondes"]
    prose: ["les urines sont troubles et malodorantes", "{il|elle} a remarqué des urines louches d'odeur forte"]
    lay:
      - "<mes|ses> urines sont troubles et sentent mauvais"
      - "<mon|son> pipi est trouble et sent très fort"
      - "<j'ai|{il|elle} a> les urines opaques avec une sale odeur"
  pus_from_penis:
    noun: ["un écoulement urétral purulent"]
    short: ["écoulement urétral purulent", "pus au méat"]
    prose: ["il présente un écoulement urétral purulent", "il a constaté un écoulement jaunâtre au méat"]
    lay:
      - "<j'ai|{il|elle} a> du pus qui sort de la verge"
      - "<j'ai|{il|elle} a> un écoulement jaune au bout du pénis"
      - "un liquide épais et jaunâtre coule de <mon|son> sexe"
  recent_unprotected_sex:
    noun: ["un rapport récent non protégé"]
    short: ["rapport non protégé récent", "RS récent sans préservatif"]
    prose:
      - "{il|elle} rapporte un rapport sexuel récent non protégé"
      - "un rapport sans préservatif a eu lieu récemment"
    lay:
      - "<j'ai|{il|elle} a> eu un rapport non protégé il y a peu"
      - "<j'ai|{il|elle} a> couché avec quelqu'un sans préservatif récemment"
      - "<j'ai|{il|elle} a> eu une relation sans capote dernièrement"
  painful_genital_blisters:
    noun: ["une première poussée de vésicules génitales douloureuses"]
    short: ["vésicules + ulcérations génitales douloureuses, 1er épisode", "1re éruption vésiculeuse génitale, algique"]
    prose:
      - "{il|elle} présente pour la première fois des vésicules et des érosions génitales douloureuses"
      - "un premier bouquet de vésicules douloureuses est apparu sur les organes génitaux"
    lay:
      - "<j'ai|{il|elle} a> des cloques douloureuses sur le sexe, ce qui n'était jamais arrivé"
      - "<j'ai|{il|elle} a> pour la première fois des petites plaies à vif sur les parties intimes"
      - "des boutons pleins d'eau qui font mal sont sortis sur <mes|ses> parties, c'est la première fois"
  hot_red_lower_leg:
    noun: ["une grosse jambe [droite|gauche] rouge et chaude"]
    short: ["grosse jambe rouge et chaude à [D|G]", "placard inflammatoire + œdème jambe [droite|gauche]"]
    prose:
      - "la jambe [droite|gauche] est rouge, chaude et œdématiée"
      - "{il|elle} présente un placard inflammatoire et œdémateux de la jambe [droite|gauche]"
    lay:
      - "<ma|sa> jambe [droite|gauche] est toute rouge, chaude et enflée sous le genou"
      - "<j'ai|{il|elle} a> une grande plaque rouge, gonflée et brûlante sur le tibia [droit|gauche]"
      - "la peau de <ma|sa> jambe [droite|gauche] est écarlate, gonflée et brûlante"
  red_streak_up_the_arm:
    noun: ["une écorchure infectée de la main avec traînée rouge sur l'avant-bras"]
    short:
      - "écorchure infectée main [D|G] + traînée rouge avant-bras"
      - "égratignure purulente de la main, cordon rouge ascendant"
    prose:
      - "une traînée rouge remonte l'avant-bras depuis une écorchure infectée de la main [droite|gauche]"
      - "{il|elle} présente une excoriation purulente de la main avec un trajet inflammatoire ascendant"
    lay:
      - "une égratignure s'est infectée sur <ma|sa> main et un trait rouge monte sur l'avant-bras"
      - "<j'ai|{il|elle} a> une écorchure avec du pus à la main [droite|gauche] et une ligne rouge au-dessus du poignet"
      - "une traînée rouge grimpe sur <mon|son> bras à partir d'un bobo infecté à la main"
  abscess_in_buttock_cleft:
    noun: ["une tuméfaction purulente et douloureuse du pli fessier"]
    short: ["tuméfaction fluctuante douloureuse du sillon interfessier", "abcès sacro-coccygien algique"]
    prose:
      - "{il|elle} présente une tuméfaction fluctuante et douloureuse du sillon interfessier"
      - "une collection douloureuse s'est formée en regard du coccyx"
    lay:
      - "<j'ai|{il|elle} a> un gros furoncle douloureux en haut de la raie des fesses"
      - "<j'ai|{il|elle} a> une boule pleine de pus qui fait mal au niveau du coccyx"
      - "un abcès <me|lui> lance juste en haut des fesses"
  old_lump_on_back:
    noun: ["une petite boule ancienne dans le dos"]
    short: ["petite masse du dos depuis des années", "nodule sous-cutané dorsal ancien"]
    prose:
      - "{il|elle} porte depuis des années un petit nodule sous-cutané du dos"
      - "il existe une tuméfaction dorsale ancienne de la taille d'une bille"
    lay:
      - "<j'ai|{il|elle} a> une petite boule sous la peau du dos depuis des années"
      - "<j'ai|{il|elle} a> depuis très longtemps comme une bille dans le dos"
      - "il y a une petite grosseur près de <mon|son> omoplate qui date de plusieurs années"
  lump_turned_red_and_sore:
    noun: ["une inflammation douloureuse et purulente de cette boule"]
    short: ["lésion devenue rouge, douloureuse, fluctuante", "désormais rouge, sensible, avec pus"]
    prose:
      - "la lésion est devenue rouge, douloureuse et fluctuante"
      - "la masse est désormais inflammatoire, douloureuse et collectée"
    lay:
      - "maintenant c'est rouge, ça fait mal et c'est plein de pus"
      - "ça s'est enflammé et c'est douloureux, avec une pointe jaune"
      - "ça s'est rempli de pus comme un furoncle et ça lance"
  lump_painless_and_unchanged:
    noun: ["l'absence de douleur ou de changement de taille"]
    short: ["indolore, taille stable", "non sensible, pas d'augmentation de volume"]
    prose: ["la lésion est indolore et de taille stable", "la masse n'est pas sensible et n'a pas grossi"]
    lay:
      - "ça ne fait pas mal et ça n'a pas changé de taille"
      - "c'est indolore et ça ne grossit pas"
      - "ça n'a jamais fait mal et c'est toujours pareil"
  hot_knee_that_will_not_bend:
    noun: ["un genou [droit|gauche] chaud et gonflé impossible à plier"]
    short:
      - "genou [D|G] chaud, gonflé, flexion impossible"
      - "gros genou [droit|gauche] inflammatoire, impotence totale"
    prose:
      - "le genou [droit|gauche] est chaud, tuméfié et impossible à fléchir"
      - "{il|elle} présente un épanchement chaud du genou [droit|gauche] interdisant toute mobilisation"
    lay:
      - "<mon|son> genou [droit|gauche] est énorme, chaud, et ne plie plus"
      - "<je|{il|elle}> ne <peux|peut> plus bouger le genou [droit|gauche], qui est enflé et brûlant"
      - "<j'ai|{il|elle} a> le genou [droit|gauche] comme un melon, tout chaud et bloqué"
  red_swelling_on_elbow_tip:
    noun: ["une tuméfaction inflammatoire de la pointe du coude à mobilité conservée"]
    short:
      - "tuméfaction inflammatoire olécrane [D|G], mobilité conservée"
      - "boule rouge et chaude pointe du coude, flexion libre"
    prose:
      - "il existe une tuméfaction rouge et chaude de l'olécrane [droit|gauche], sans limitation articulaire"
      - "la pointe du coude [droit|gauche] est gonflée et inflammatoire, mais l'articulation reste mobile"
    lay:
      - "<j'ai|{il|elle} a> comme un œuf rouge et chaud au bout du coude [droit|gauche], mais le bras plie bien"
      - "la pointe de <mon|son> coude est rouge, chaude et enflée, même s'il bouge normalement"
      - "<j'ai|{il|elle} a> une poche molle, rouge et chaude au coude, qui n'empêche pas de le plier"
  itchy_mosquito_bites:
    noun: ["quelques piqûres de moustique qui démangent"]
    short: ["piqûres de moustique prurigineuses aux jambes", "qq boutons de moustique, prurit"]
    prose:
      - "{il|elle} présente plusieurs piqûres de moustique prurigineuses"
      - "quelques papules dues à des moustiques {le|la} démangent"
    lay:
      - "<j'ai|{il|elle} a> des boutons de moustique qui grattent beaucoup"
      - "les moustiques <m'ont|l'ont> {piqué|piquée} aux jambes et ça démange"
      - "<je|{il|elle}> n'arrête pas de gratter quelques piqûres de moustique"
  forearm_rash_after_gardening:
    noun: ["une éruption des avant-bras après du jardinage"]
    short: ["éruption des 2 avant-bras après jardinage", "érythème limité aux avant-bras, contact végétaux"]
    prose:
      - "une éruption limitée aux avant-bras est apparue après du désherbage"
      - "{il|elle} présente un érythème aux endroits où des plantes ont frotté ses avant-bras"
    lay:
      - "<j'ai|{il|elle} a> désherbé et maintenant <j'ai|{il|elle} a> des rougeurs sur les avant-bras"
      - "<mes|ses> avant-bras ont fait des petits boutons après le jardinage"
      - "<j'ai|{il|elle} a> des plaques rouges sur les avant-bras, là où les plantes ont frotté"
  night_itch_between_fingers:
    noun: ["des démangeaisons nocturnes des poignets et entre les doigts"]
    short: ["prurit nocturne interdigital + poignets", "démangeaisons mains/poignets, surtout la nuit"]
    prose:
      - "{il|elle} décrit un prurit des poignets et des espaces interdigitaux à recrudescence nocturne"
      - "les démangeaisons siègent aux poignets et entre les doigts, surtout la nuit"
    lay:
      - "ça gratte entre les doigts et aux poignets, surtout la nuit"
      - "<j'ai|{il|elle} a> les mains et les poignets qui démangent terriblement au lit"
      - "<je|{il|elle}> passe <mes|ses> nuits à <me|se> gratter les poignets et entre les doigts"
  household_also_scratching:
    noun: ["des démangeaisons chez d'autres membres du foyer"]
    short: ["prurit familial", "entourage se gratte aussi"]
    prose:
      - "d'autres membres du foyer se grattent également"
      - "un prurit touche aussi les personnes vivant sous le même toit"
    lay:
      - "tout le monde se gratte à la maison"
      - "les autres à la maison ont aussi des démangeaisons"
      - "<je|{il|elle}> <ne suis|n'est> pas {le seul|la seule} de la famille à <me|se> gratter"
  lice_in_hair:
    noun: ["des poux dans les cheveux"]
    short: ["poux + lentes", "poux vivants dans les cheveux"]
    prose: ["des poux vivants et des lentes ont été trouvés dans ses cheveux", "le peignage a ramené des poux"]
    lay:
      - "<j'ai|{il|elle} a> attrapé des poux"
      - "<j'ai|{il|elle} a> la tête pleine de poux et de lentes"
      - "le peigne a sorti des petites bêtes et des œufs de <mes|ses> cheveux"
  scaly_ring_on_arm:
    noun: ["une petite plaque ronde et squameuse sur le bras"]
    short: ["petite lésion annulaire squameuse bras [D|G]", "médaillon unique du bras, bordure squameuse"]
    prose:
      - "{il|elle} présente une petite plaque annulaire à bordure squameuse du bras [droit|gauche]"
      - "il existe sur le bras une lésion ronde qui desquame, de la taille d'une pièce"
    lay:
      - "<j'ai|{il|elle} a> un rond rouge qui pèle sur le bras, grand comme une pièce"
      - "<j'ai|{il|elle} a> une petite plaque ronde au bord tout sec sur le bras [droit|gauche]"
      - "un petit anneau rouge avec des peaux mortes est apparu sur <mon|son> bras"
  thick_yellow_toenail:
    noun: ["un ongle d'orteil épais et jaune"]
    short: ["ongle hallux [D|G] épaissi, jaune", "ongle d'orteil jaunâtre, dystrophique"]
    prose:
      - "l'ongle du gros orteil [droit|gauche] est épaissi et jaune"
      - "{il|elle} présente un ongle d'orteil dystrophique et jaunâtre"
    lay:
      - "l'ongle de <mon|son> gros orteil est devenu épais et jaune"
      - "<j'ai|{il|elle} a> un ongle de pied tout jaune qui s'effrite"
      - "un de <mes|ses> ongles de pied est jaunâtre et trop épais pour être coupé"
  wart_on_sole:
    noun: ["une verrue sous le pied"]
    short: ["verrue plante du pied [D|G]", "petite lésion verruqueuse plantaire"]
    prose:
      - "{il|elle} a une verrue sous le pied [droit|gauche]"
      - "il existe une petite lésion verruqueuse de la plante [droite|gauche]"
    lay:
      - "<j'ai|{il|elle} a> une verrue sous le pied [droit|gauche]"
      - "une verrue a poussé sur la plante de <mon|son> pied"
      - "<j'ai|{il|elle} a> un petit rond dur sous le pied, genre verrue"
  eczema_in_the_creases:
    noun: ["une légère poussée d'un eczéma connu"]
    short: ["poussée légère d'eczéma connu, plis des coudes", "DA connue, petite poussée des plis"]
    prose:
      - "son eczéma habituel fait une légère poussée aux plis des coudes"
      - "{il|elle} présente quelques plaques sèches de sa dermatite atopique dans les plis"
    lay:
      - "<mon|son> eczéma ressort un peu au creux des coudes"
      - "<j'ai|{il|elle} a> quelques plaques de <mon|son> eczéma habituel derrière les genoux"
      - "<je|{il|elle}> <refais|refait> un peu d'eczéma dans les plis, comme d'habitude"
  usual_cream_run_out:
    noun: ["une rupture du traitement local habituel"]
    short: ["n'a plus sa crème", "ttt local habituel épuisé"]
    prose: ["{il|elle} n'a plus de sa crème habituelle", "{il|elle} est à court de son traitement local"]
    lay:
      - "<je|{il|elle}> n'<ai|a> plus de crème"
      - "le tube de <ma|sa> pommade habituelle est vide"
      - "<j'ai|{il|elle} a> fini <ma|sa> crème habituelle"
  cold_sore_on_lip:
    noun: ["un petit bouquet de vésicules sur la lèvre"]
    short: ["petit bouquet vésiculeux labial", "vésicules groupées lèvre sup"]
    prose:
      - "{il|elle} présente un petit bouquet de vésicules au bord de la lèvre"
      - "quelques vésicules groupées sont apparues sur la lèvre supérieure"
    lay:
      - "<j'ai|{il|elle} a> un bouton de fièvre sur la lèvre"
      - "<j'ai|{il|elle} a> des petites cloques qui picotent au bord de la lèvre"
      - "une grappe de minuscules cloques est sortie sur <ma|sa> lèvre"
  honey_crusts_on_chin:
    noun: ["quelques croûtes couleur miel sur le menton"]
    short: ["qq croûtes mélicériques du menton", "petite plaque croûteuse jaunâtre menton"]
    prose:
      - "{il|elle} présente quelques croûtes mélicériques du menton"
      - "de petites lésions croûteuses dorées sont limitées au menton"
    lay:
      - "<j'ai|{il|elle} a> quelques croûtes jaunes sur le menton"
      - "<j'ai|{il|elle} a> une petite plaque comme du miel séché au menton"
      - "deux ou trois boutons à croûte dorée sont sortis sous <ma|sa> bouche"
  flaky_itchy_scalp:
    noun: ["un cuir chevelu qui pèle et démange"]
    short: ["cuir chevelu squameux + prurit", "pellicules, prurit du scalp"]
    prose:
      - "le cuir chevelu est prurigineux et finement squameux"
      - "{il|elle} se plaint de pellicules et de démangeaisons du cuir chevelu"
    lay:
      - "<j'ai|{il|elle} a> le cuir chevelu qui gratte et qui pèle"
      - "<j'ai|{il|elle} a> plein de pellicules et la tête qui démange"
      - "<je|{il|elle}> <me|se> gratte la tête et il tombe des petites peaux blanches"
  pharmacy_remedy_no_help:
    noun: ["un produit de pharmacie resté sans effet"]
    short: ["automédication inefficace", "produit sans ordonnance sans effet"]
    prose:
      - "un traitement sans ordonnance n'a pas eu d'effet"
      - "{il|elle} a essayé un produit de pharmacie sans résultat"
    lay:
      - "le produit de la pharmacie n'a rien fait"
      - "<j'ai|{il|elle} a> essayé un truc sans ordonnance, ça ne marche pas"
      - "ce que le pharmacien a conseillé n'a rien changé"
  no_new_toiletries:
    noun: ["l'absence de changement de savon ou de lessive"]
    short: ["pas de nouveau savon ni lessive", "produits d'hygiène et lessive inchangés"]
    prose:
      - "{il|elle} n'a changé ni de savon ni de lessive"
      - "aucun nouveau produit de toilette ou de lessive n'a été utilisé"
    lay:
      - "<je|{il|elle}> n'<ai|a> pas changé de savon ni de lessive"
      - "c'est le même gel douche et la même lessive que d'habitude"
      - "il n'y a pas de nouveau produit de toilette ni de nouvelle lessive"

presentations:
  nut_anaphylaxis_with_wheeze:
    reason: "Une urticaire avec respiration sifflante après des fruits à coque fait craindre une anaphylaxie, qui peut asphyxier en quelques minutes."
    action: "Injecter l'adrénaline dans la face externe de la cuisse, avec le stylo s'il y en a un. Laisser en position assise et renouveler l'injection après cinq minutes sans amélioration."
    diagnosis: "une anaphylaxie aux fruits à coque"
  nut_hives_with_clear_airway:
    reason: "Une urticaire étendue après des fruits à coque demande un traitement et une surveillance, même sans atteinte de la gorge ni de la respiration."
    action: "Donner un antihistaminique si ce n'est déjà fait et surveiller. Injecter l'adrénaline aussitôt si la gorge gonfle ou en cas de sifflements, de vomissements répétés ou de malaise."
    diagnosis: "une urticaire allergique aux fruits à coque"
  antibiotic_anaphylaxis_with_faint:
    reason: "Une urticaire avec perte de connaissance après un antibiotique fait craindre un choc anaphylactique."
    action: "Allonger jambes surélevées et injecter l'adrénaline dans la cuisse. Arrêter l'antibiotique et ne pas relever la personne."
    diagnosis: "un choc anaphylactique médicamenteux"
  antibiotic_hives_with_clear_airway:
    reason: "Une urticaire étendue sous antibiotique évoque une allergie médicamenteuse à évaluer aujourd'hui, sans signe d'atteinte respiratoire."
    action: "Suspendre l'antibiotique jusqu'à l'avis médical et donner un antihistaminique si ce n'est déjà fait. Alerter aussitôt en cas de gonflement de la bouche, d'essoufflement, de malaise ou de bulles."
    diagnosis: "une urticaire médicamenteuse"
  anaphylaxis_eased_by_adrenaline_pen:
    reason: "Une réaction ayant serré la gorge peut reprendre quand l'adrénaline cesse d'agir, malgré l'amélioration."
    action: "Garder la personne allongée sous surveillance constante, un second stylo à portée de main. Réinjecter si les signes reprennent et organiser une surveillance hospitalière."
    diagnosis: "une anaphylaxie"
  seafood_allergy_with_swelling_tongue:
    reason: "Une langue qui continue de gonfler après des fruits de mer évoque une allergie grave pouvant obstruer les voies aériennes."
    action: "Injecter l'adrénaline dans la cuisse et maintenir en position assise. Ne rien donner par la bouche et anticiper une intubation difficile."
    diagnosis: "un angio-œdème allergique de la langue"
  few_hives_already_gone:
    reason: "Quelques plaques disparues, sans gêne de la gorge ni de la respiration, évoquent une réaction bénigne et passagère."
    action: "Noter les déclencheurs possibles et prendre un antihistaminique en cas de récidive. Appeler les secours si la langue gonfle ou en cas d'essoufflement ou de malaise."
    diagnosis: "une urticaire passagère"
  seasonal_pollen_rhinitis:
    reason: "Des éternuements et des yeux qui démangent au contact des pollens évoquent un rhume des foins, qui relève d'un traitement symptomatique."
    action: "Laver le nez au sérum physiologique et demander un antihistaminique ou un spray nasal. Consulter en cas de sifflements, d'essoufflement ou de douleur oculaire."
    diagnosis: "une rhinite allergique"
  crop_of_mosquito_bites:
    reason: "Quelques piqûres de moustique qui démangent sont une réaction locale qui guérit habituellement seule."
    action: "Appliquer du froid et éviter de gratter. Consulter en cas de rougeur qui s'étend, de pus, de fièvre ou de gonflement du visage."
    diagnosis: "une réaction locale aux piqûres de moustique"
  monkey_bite_needing_rabies_prophylaxis:
    reason: "Une morsure de singe non traitée, survenue à l'étranger, expose à la rage, que seule une prévention rapide permet d'éviter."
    action: "Laver longuement à l'eau et au savon. Organiser aujourd'hui la prophylaxie antirabique, vérifier la vaccination antitétanique et évaluer le risque d'herpès B."
    diagnosis: "une exposition à la rage"
  pneumonia_with_new_confusion:
    reason: "Une confusion récente avec toux grasse fébrile fait craindre une pneumonie grave avec sepsis ou manque d'oxygène."
    action: "Installer en position demi-assise, mesurer saturation et glycémie, donner de l'oxygène si besoin. Prélever les hémocultures et débuter l'antibiothérapie sans attendre."
    diagnosis: "une pneumonie grave"
  chest_infection_needing_xray:
    reason: "Une toux grasse fébrile qui s'aggrave peut traduire une pneumonie ; la saturation est conservée, mais un bilan s'impose aujourd'hui."
    action: "Prévoir une auscultation et une radiographie du thorax, faire boire. Alerter en cas d'essoufflement, de confusion ou de lèvres bleues."
    diagnosis: "une pneumonie communautaire"
  chronic_cough_with_night_sweats:
    reason: "Une toux de plusieurs semaines avec sueurs nocturnes et amaigrissement impose d'écarter une tuberculose ou une tumeur."
    action: "Faire porter un masque et installer à l'écart. Prévoir une radiographie du thorax et l'analyse des crachats ; alerter en cas de crachats de sang."
    diagnosis: "une tuberculose pulmonaire"
  influenza_with_respiratory_failure:
    reason: "Un essoufflement empêchant de parler au cours d'un syndrome grippal fait craindre une insuffisance respiratoire aiguë."
    action: "Asseoir, donner de l'oxygène à haut débit et surveiller en continu. Porter un masque et préparer une assistance ventilatoire."
    diagnosis: "une pneumonie grippale avec détresse respiratoire"
  influenza_unable_to_keep_fluids:
    reason: "Un syndrome grippal avec vomissement de toute boisson expose à la déshydratation et peut nécessiter une perfusion."
    action: "Proposer une solution de réhydratation par petites gorgées, envisager antiémétique et perfusion. Alerter en cas de somnolence, d'essoufflement ou de raideur de nuque."
    diagnosis: "une grippe avec déshydratation"
  tonsils_obstructing_the_airway:
    reason: "Un mal de gorge empêchant d'avaler la salive, avec une respiration bruyante, fait craindre une infection obstruant les voies aériennes."
    action: "Laisser en position assise, au calme et à jeun, sans examiner la gorge. Donner de l'oxygène et appeler le réanimateur et l'ORL."
    diagnosis: "une obstruction infectieuse des voies aériennes supérieures"
  glandular_fever_needing_tests:
    reason: "Une fièvre qui dure avec amygdales blanches, ganglions et fatigue évoque une mononucléose et justifie des examens."
    action: "Faire boire, donner du paracétamol, prévoir un test de gorge et une prise de sang. Éviter les sports de contact ; alerter si gêne respiratoire ou douleur abdominale."
    diagnosis: "une mononucléose infectieuse"
  viral_laryngitis_with_a_cold:
    reason: "Une voix enrouée avec toux sèche au cours d'un rhume évoque une laryngite virale, qui guérit seule."
    action: "Reposer la voix, boire souvent et éviter la fumée. Consulter en cas de gêne pour respirer ou avaler, ou d'enrouement au-delà de trois semaines."
    diagnosis: "une laryngite virale"
  meningococcal_rash_in_teen_or_adult:
    reason: "Une fièvre avec des taches ne s'effaçant pas à la pression fait craindre un purpura fulminans, mortel en quelques heures."
    action: "Faire injecter un antibiotique immédiatement, sans attendre les examens. Allonger, surveiller la circulation et porter un masque."
    diagnosis: "un purpura fulminans"
  encephalitis_with_odd_behaviour:
    reason: "Une fièvre avec confusion et troubles du comportement fait craindre une infection du cerveau ou un sepsis."
    action: "Rester auprès de la personne, mesurer la glycémie et guetter des convulsions. Débuter antiviral et antibiotique sans attendre l'imagerie ni la ponction lombaire."
    diagnosis: "une encéphalite herpétique"
  severe_malaria_with_drowsiness:
    reason: "Une somnolence fébrile au retour d'Afrique tropicale fait craindre un paludisme grave."
    action: "Mettre en position latérale de sécurité et mesurer la glycémie. Signaler le voyage, rechercher aussitôt un paludisme et préparer le traitement intraveineux."
    diagnosis: "un neuropaludisme"
  dengue_with_warning_signs:
    reason: "Des gencives qui saignent et une douleur abdominale intense avec fièvre au retour des tropiques font craindre une dengue sévère."
    action: "Allonger et ne donner ni aspirine ni anti-inflammatoire. Poser une voie veineuse, prélever une numération et rechercher un paludisme."
    diagnosis: "une dengue sévère"
  fulminant_colitis_after_antibiotics:
    reason: "Un abdomen distendu et très douloureux avec diarrhée après antibiotiques fait craindre un mégacôlon toxique ou une perforation."
    action: "Laisser à jeun, sans antidiarrhéique. Isoler, perfuser, soulager la douleur et obtenir un scanner et un avis chirurgical."
    diagnosis: "une colite fulminante à Clostridioides difficile"
  stable_diarrhoea_after_antibiotics:
    reason: "Une diarrhée abondante après antibiotiques évoque une infection à Clostridioides difficile et demande un bilan, même si la tension est conservée."
    action: "Réhydrater, éviter le lopéramide et se laver les mains au savon. Analyser selles et sang ; alerter si le ventre gonfle ou devient très douloureux."
    diagnosis: "une colite à Clostridioides difficile"
  bloody_diarrhoea_after_travel:
    reason: "Une diarrhée glairo-sanglante au retour de voyage évoque une infection intestinale invasive à documenter."
    action: "Donner une solution de réhydratation et éviter le lopéramide. Analyser selles et sang ; alerter en cas de saignement abondant, de forte fièvre ou de malaise."
    diagnosis: "une dysenterie"
  mild_travellers_diarrhoea:
    reason: "Quelques selles liquides par jour après un voyage, avec un bon état général, guérissent habituellement sans traitement."
    action: "Boire abondamment et bien se laver les mains. Consulter en cas de fièvre, de sang dans les selles, de déshydratation ou au-delà d'une semaine."
    diagnosis: "une diarrhée du voyageur"
  kidney_infection_with_septic_shock:
    reason: "Une tension basse et un pouls rapide avec fièvre et douleur du flanc font craindre un choc septique d'origine rénale."
    action: "Allonger, débuter aussitôt remplissage, prélèvements et antibiotiques. Rechercher un obstacle urinaire par imagerie."
    diagnosis: "une pyélonéphrite avec choc septique"
  febrile_urine_infection_on_chemotherapy:
    reason: "Toute fièvre sous chimiothérapie fait craindre une neutropénie fébrile, même si les signes semblent seulement urinaires."
    action: "Installer à l'écart des autres malades et prévenir l'oncologue. Prélever numération et cultures, puis débuter les antibiotiques sans attendre les résultats."
    diagnosis: "une neutropénie fébrile d'origine urinaire"
  febrile_urine_infection_in_man:
    reason: "Des signes urinaires fébriles chez un homme évoquent une infection prostatique ou rénale ; la tension est conservée, mais un bilan s'impose."
    action: "Recueillir les urines avant tout antibiotique, faire une prise de sang et vérifier la vidange vésicale. Alerter en cas de frissons, de confusion ou de rétention."
    diagnosis: "une prostatite aiguë"
  purulent_urethritis_needing_tests:
    reason: "Un écoulement purulent avec brûlures évoque une infection sexuellement transmissible, qui demande des prélèvements et souvent une injection."
    action: "Rechercher gonocoque et chlamydia, puis traiter. Éviter les rapports et prévenir les partenaires ; alerter en cas de douleur testiculaire ou de fièvre."
    diagnosis: "une urétrite gonococcique"
  first_genital_herpes_outbreak:
    reason: "Une première poussée de vésicules génitales douloureuses évoque un herpès, à prélever et à traiter tôt."
    action: "Soulager la douleur, prévoir un prélèvement et un antiviral. Éviter les rapports ; alerter en cas d'impossibilité d'uriner ou de violent mal de tête."
    diagnosis: "une primo-infection herpétique génitale"
  leg_cellulitis_with_sepsis:
    reason: "Une grosse jambe rouge fébrile avec tension basse et pouls rapide fait craindre un choc septique."
    action: "Allonger, débuter remplissage, hémocultures et antibiotiques. Délimiter la rougeur et faire écarter une forme nécrosante par un chirurgien."
    diagnosis: "une dermohypodermite avec choc septique"
  lymphangitis_from_infected_graze:
    reason: "Une traînée rouge partant d'une écorchure infectée évoque une infection qui s'étend, à traiter aujourd'hui."
    action: "Nettoyer, retirer les bagues, délimiter la rougeur et surélever le bras. Prévoir un antibiotique et vérifier le vaccin antitétanique ; alerter si frissons ou douleur intense."
    diagnosis: "une lymphangite aiguë"
  pilonidal_abscess_to_drain:
    reason: "Une collection de pus douloureuse en regard du coccyx nécessite probablement un drainage."
    action: "Soulager la douleur, ne pas presser et prévoir une incision. Alerter en cas de fièvre ou de rougeur qui s'étend vite."
    diagnosis: "un abcès pilonidal"
  infected_back_cyst_to_drain:
    reason: "Une boule ancienne devenue douloureuse et purulente évoque un kyste infecté à drainer."
    action: "Appliquer des compresses chaudes sans presser et prévoir un drainage sous anesthésie locale. Alerter en cas de fièvre ou de rougeur qui s'étend."
    diagnosis: "un kyste épidermique infecté"
  quiet_cyst_on_the_back:
    reason: "Une petite boule indolore et inchangée depuis des années évoque un kyste ou un lipome bénin."
    action: "Ne pas la manipuler et la montrer lors d'une consultation ordinaire. Consulter plus tôt si elle grossit, durcit, rougit ou devient douloureuse."
    diagnosis: "un kyste épidermique"
  septic_knee_with_unbearable_pain:
    reason: "Un genou chaud et bloqué avec fièvre et douleur insupportable fait craindre une arthrite septique, qui détruit vite l'articulation."
    action: "Immobiliser la jambe, donner un antalgique puissant et laisser à jeun. Organiser sans attendre ponction, hémocultures et antibiotiques."
    diagnosis: "une arthrite septique du genou"
  inflamed_olecranon_bursa:
    reason: "Une tuméfaction rouge et chaude d'un coude resté mobile évoque une bursite, dont il faut écarter l'infection."
    action: "Éviter l'appui, délimiter la rougeur et discuter ponction et antibiotique. Alerter en cas de fièvre ou si le coude se bloque."
    diagnosis: "une bursite olécranienne"
  plant_dermatitis_on_forearms:
    reason: "Une éruption qui démange, limitée aux avant-bras après du jardinage, évoque une dermite de contact."
    action: "Laver la peau et les vêtements, éviter le soleil et demander une crème corticoïde. Consulter en cas de gonflement du visage, de grosses cloques ou de pus."
    diagnosis: "une dermite de contact aux végétaux"
  household_scabies:
    reason: "Des démangeaisons nocturnes des mains partagées par le foyer évoquent une gale, qui ne demande qu'une ordonnance."
    action: "Faire traiter tout le foyer le même jour et laver linge et literie à chaud. Consulter en cas de pus, de croûtes épaisses ou de fièvre."
    diagnosis: "une gale"
  ringworm_patch_on_arm:
    reason: "Une seule petite plaque ronde qui pèle et démange évoque une mycose superficielle."
    action: "Appliquer une crème antifongique et ne pas partager les serviettes. Consulter si elle s'étend, gagne le cuir chevelu ou fait suite à une piqûre de tique."
    diagnosis: "une dermatophytie circinée"
  mild_flexural_eczema_flare:
    reason: "Une légère poussée d'un eczéma connu ne demande que le renouvellement du traitement habituel."
    action: "Hydrater généreusement la peau et faire renouveler la crème. Consulter rapidement en cas de suintement, de vésicules douloureuses ou de fièvre."
    diagnosis: "une poussée de dermatite atopique"
  simple_cold_sore:
    reason: "Un petit bouquet de vésicules sur la lèvre évoque un bouton de fièvre, qui guérit seul."
    action: "Ne pas y toucher, éviter les baisers et le contact avec les nouveau-nés. Consulter en cas d'extension, d'œil rouge ou de difficulté à boire."
    diagnosis: "un herpès labial"
  localised_impetigo_on_chin:
    reason: "Quelques croûtes dorées avec un bon état général évoquent un impétigo localisé, qui relève de soins locaux."
    action: "Laver à l'eau et au savon, garder une serviette à part et demander un traitement local. Consulter en cas de fièvre, de bulles ou d'extension rapide."
    diagnosis: "un impétigo"
  head_lice_infestation:
    reason: "Les poux sont une gêne sans gravité, qui se traite à domicile."
    action: "Utiliser une lotion antipoux et un peigne fin, recommencer après une semaine et examiner tout le foyer. Consulter si le cuir chevelu suinte."
    diagnosis: "une pédiculose du cuir chevelu"
  dandruff_with_itchy_scalp:
    reason: "Un cuir chevelu qui pèle et démange évoque une dermite séborrhéique, sans gravité."
    action: "Utiliser un shampooing antifongique pendant plusieurs semaines. Consulter en cas de plaques sans cheveux, de pus ou de gonflement douloureux."
    diagnosis: "une dermite séborrhéique du cuir chevelu"
  fungal_toenail:
    reason: "Un ongle d'orteil épais et jaune évoque une mycose, d'évolution lente, qui peut attendre."
    action: "Garder les pieds secs et l'ongle court, prévoir un prélèvement en ville. Consulter en cas de rougeur, de pus ou de bande noire."
    diagnosis: "une onychomycose"
  plantar_wart:
    reason: "Une verrue sous le pied est bénigne et disparaît souvent d'elle-même."
    action: "La couvrir à la piscine et demander un traitement au pharmacien. Consulter si elle saigne, change d'aspect ou gêne la marche."
    diagnosis: "une verrue plantaire"
