# French wording of the digestive, urinary and male genital presentations.

signs:
  sudden_belly_pain:
    noun: ["une douleur abdominale brutale", "des douleurs du ventre d'apparition soudaine"]
    short: ["douleur abdo brutale", "douleur abdo de début soudain"]
    prose: ["{il|elle} décrit une douleur abdominale d'installation brutale", "une douleur abdominale est survenue brutalement"]
    lay: ["<j'ai|{il|elle} a> eu mal au ventre d'un seul coup et ça ne passe pas", "une douleur <m'a|l'a> {pris|prise} au ventre sans prévenir", "<j'ai|{il|elle} a> une douleur dans le ventre qui est arrivée comme un coup de poignard"]
  diffuse_belly_pain:
    noun: ["des douleurs abdominales diffuses", "une douleur abdominale mal localisée"]
    short: ["douleurs abdo diffuses", "douleurs abdo non localisées"]
    prose: ["{il|elle} se plaint de douleurs abdominales diffuses", "{il|elle} a mal dans tout l'abdomen, sans point précis"]
    lay: ["<j'ai|{il|elle} a> mal au ventre un peu partout", "tout le ventre <me|lui> fait mal", "<j'ai|{il|elle} a> mal au bide sans pouvoir dire où exactement"]
  right_lower_pain:
    noun: ["une douleur de la fosse iliaque droite", "une douleur abdominale basse à droite"]
    short: ["douleur FID", "douleur abdo en fosse iliaque dte"]
    prose: ["{il|elle} présente une douleur en fosse iliaque droite", "la douleur siège dans le quadrant inférieur droit de l'abdomen"]
    lay: ["<j'ai|{il|elle} a> mal en bas du ventre à droite", "<j'ai|{il|elle} a> un point douloureux au ventre, entre le nombril et la hanche droite", "le ventre <me|lui> fait mal du côté droit, tout en bas"]
  left_lower_pain:
    noun: ["une douleur de la fosse iliaque gauche", "une douleur abdominale basse à gauche"]
    short: ["douleur FIG", "douleur abdo en fosse iliaque gche"]
    prose: ["{il|elle} présente une douleur en fosse iliaque gauche", "{il|elle} a mal dans le quadrant inférieur gauche de l'abdomen"]
    lay: ["<j'ai|{il|elle} a> mal en bas du ventre à gauche", "<j'ai|{il|elle} a> une douleur au ventre, juste au-dessus de la hanche gauche", "le ventre <me|lui> fait mal côté gauche, sous le niveau du nombril"]
  right_upper_pain:
    noun: ["une douleur de l'hypochondre droit", "une douleur abdominale sous-costale droite"]
    short: ["douleur HCD", "douleur abdo sous-costale dte"]
    prose: ["{il|elle} a une douleur de l'hypochondre droit", "{il|elle} a mal dans le quadrant supérieur droit de l'abdomen"]
    lay: ["<j'ai|{il|elle} a> mal au ventre à droite, sous les côtes", "<j'ai|{il|elle} a> une douleur au ventre du côté du foie", "le haut du ventre <me|lui> fait mal à droite"]
  epigastric_pain:
    noun: ["une douleur épigastrique", "des épigastralgies"]
    short: ["épigastralgies", "douleur abdo haute médiane"]
    prose: ["{il|elle} décrit une douleur du creux épigastrique", "{il|elle} se plaint d'épigastralgies"]
    lay: ["<j'ai|{il|elle} a> mal au creux de l'estomac", "<j'ai|{il|elle} a> une barre douloureuse en haut du ventre", "le ventre <me|lui> fait mal au milieu, au-dessus du nombril"]
  mild_cramps:
    noun: ["de légères crampes abdominales", "des spasmes abdominaux peu intenses"]
    short: ["crampes abdo légères", "spasmes abdominaux peu intenses"]
    prose: ["{il|elle} signale des crampes abdominales peu intenses", "{il|elle} ressent de légères douleurs abdominales spasmodiques"]
    lay: ["<j'ai|{il|elle} a> de petites crampes au ventre", "<j'ai|{il|elle} a> un peu mal au ventre, comme des spasmes", "<j'ai|{il|elle} a> le ventre qui se tord un peu, c'est très supportable"]
  sore_belly_muscles:
    noun: ["des courbatures de la paroi abdominale", "une douleur des muscles abdominaux"]
    short: ["courbatures abdominales", "douleur musculaire de la paroi abdo"]
    prose: ["{il|elle} a mal aux muscles de la paroi abdominale", "{il|elle} décrit une douleur abdominale superficielle, à type de courbature"]
    lay: ["<j'ai|{il|elle} a> mal aux abdos", "les muscles du ventre <me|lui> font mal", "<j'ai|{il|elle} a> comme des courbatures sur le devant du ventre"]
  heartburn_after_meals:
    noun: ["des remontées acides après les repas", "un pyrosis postprandial"]
    short: ["pyrosis postprandial", "remontées acides après les repas"]
    prose: ["{il|elle} décrit un pyrosis après les repas", "des régurgitations acides surviennent en postprandial"]
    lay: ["<j'ai|{il|elle} a> des remontées acides après manger", "<j'ai|{il|elle} a> des aigreurs en sortant de table", "<j'ai|{il|elle} a> de l'acide qui remonte jusque dans la gorge après les repas"]
  rigid_belly:
    noun: ["une contracture abdominale", "un ventre de bois"]
    short: ["ventre de bois", "contracture abdo généralisée"]
    prose: ["l'abdomen est contracturé dans son ensemble", "la palpation retrouve un ventre de bois"]
    lay: ["<mon|son> ventre est dur comme du bois", "<j'ai|{il|elle} a> le ventre raide comme une planche, impossible d'y toucher", "<mon|son> ventre est tout dur et contracté, on ne peut pas l'enfoncer"]
  soft_belly:
    noun: ["un abdomen souple"]
    short: ["abdo souple", "ventre souple, dépressible"]
    prose: ["l'abdomen reste souple", "la palpation ne retrouve pas de contracture"]
    lay: ["<mon|son> ventre reste souple", "<je n'ai|{il|elle} n'a> pas le ventre dur", "<mon|son> ventre est mou quand on appuie"]
  tender_belly:
    noun: ["une douleur à la palpation de l'abdomen"]
    short: ["abdo sensible à la palpation", "douleur abdo provoquée à la pression"]
    prose: ["la palpation abdominale réveille la douleur", "l'abdomen est sensible à cet endroit"]
    lay: ["ça fait mal quand on appuie sur le ventre", "<mon|son> ventre est sensible au toucher à cet endroit", "<je grimace|{il|elle} grimace> dès qu'on presse ce coin du ventre"]
  bloated:
    noun: ["un ballonnement abdominal"]
    short: ["ballonnements", "météorisme abdominal"]
    prose: ["l'abdomen est météorisé", "{il|elle} se sent {ballonné|ballonnée}"]
    lay: ["<j'ai|{il|elle} a> le ventre gonflé", "<je suis|{il|elle} est> {ballonné|ballonnée}", "<j'ai|{il|elle} a> le ventre comme un ballon"]
  pain_through_to_back:
    noun: ["une irradiation de la douleur dans le dos"]
    short: ["irradiation dorsale", "douleur transfixiante vers le dos"]
    prose: ["la douleur irradie dans le dos", "la douleur est transfixiante, ressentie jusque dans le dos"]
    lay: ["la douleur traverse jusque dans le dos", "ça <me|lui> fait mal jusqu'au dos", "la douleur part aussi vers l'arrière, dans le dos"]
  worse_on_walking:
    noun: ["une douleur majorée à la marche"]
    short: ["majorée à la marche", "douleur accrue à chaque pas"]
    prose: ["la marche aggrave la douleur", "la douleur augmente dès qu'{il|elle} fait quelques pas"]
    lay: ["chaque pas résonne dans le ventre", "c'est pire quand <je|{il|elle}> marche", "marcher <me|lui> fait encore plus mal"]
  after_fatty_meal:
    noun: ["un début après un repas gras"]
    short: ["début après repas gras", "survenue après un repas riche"]
    prose: ["la douleur a suivi un repas riche en graisses", "les troubles sont apparus au décours d'un repas gras"]
    lay: ["c'est venu après un repas bien gras", "<j'ai|{il|elle} a> mangé très gras juste avant que ça commence", "la douleur est arrivée après un gueuleton plutôt lourd"]
  after_workout:
    noun: ["un début après une séance de sport"]
    short: ["apparue après le sport", "suite à un entraînement"]
    prose: ["la douleur est apparue après une séance de sport", "la gêne fait suite à un entraînement physique"]
    lay: ["c'est venu après une séance de muscu", "<j'ai|{il|elle} a> forcé au sport juste avant que ça commence", "la douleur est arrivée après un entraînement"]
  only_on_twisting:
    noun: ["une douleur limitée à certains mouvements du tronc"]
    short: ["uniquement aux mouvements du tronc", "douleur mécanique, nulle au repos"]
    prose: ["la douleur n'apparaît qu'à la mobilisation du tronc", "le repos fait disparaître la douleur, purement mécanique"]
    lay: ["ça ne fait mal que quand <je me tourne ou me redresse|{il|elle} se tourne ou se redresse>", "au repos <je ne sens|{il|elle} ne sent> rien, c'est seulement sur certains mouvements", "ça tire seulement quand <je me penche|{il|elle} se penche>"]
  eased_by_stool:
    noun: ["un soulagement après la défécation"]
    short: ["soulagement à la défécation", "cède après les selles"]
    prose: ["la douleur cède après la défécation", "l'émission de selles {le|la} soulage"]
    lay: ["ça passe une fois <que je suis {allé|allée}|qu'{il|elle} est {allé|allée}> à la selle", "aller à la selle <me|{le|la}> soulage", "ça se calme après la grosse commission"]
  antacids_help:
    noun: ["un soulagement par les antiacides"]
    short: ["cède sous antiacides", "Gaviscon efficace"]
    prose: ["les antiacides font disparaître la gêne", "un pansement gastrique {le|la} soulage bien"]
    lay: ["ça passe avec du Gaviscon", "un antiacide suffit à <me|{le|la}> soulager", "ça se calme dès <que je prends|qu'{il|elle} prend> un Rennie"]
  watery_diarrhoea:
    noun: ["une diarrhée à raison de $n selles par jour"]
    short: ["diarrhée, $n selles/j", "$n selles liquides/24 h"]
    prose: ["{il|elle} a une diarrhée aqueuse, à raison de $n selles par jour", "{il|elle} émet des selles liquides au rythme de $n par jour"]
    lay: ["<j'ai|{il|elle} a> la diarrhée, $n fois par jour", "<j'ai|{il|elle} a> des selles comme de l'eau, dans les $n par jour", "<j'ai|{il|elle} a> la courante, $n fois par jour"]
  bloody_diarrhoea:
    noun: ["une diarrhée glairo-sanglante", "une diarrhée avec des glaires et des filets de sang"]
    short: ["diarrhée glairo-sanglante", "selles liquides, glaires + filets de sang"]
    prose: ["{il|elle} présente une diarrhée glairo-sanglante", "les selles sont liquides, glaireuses et striées de sang"]
    lay: ["<j'ai|{il|elle} a> la diarrhée avec des glaires et un peu de sang", "<mes|ses> selles sont liquides, avec des glaires et des filets de sang", "<j'ai|{il|elle} a> la courante et il y a des traces de sang et du mucus dedans"]
  keeps_nothing_down:
    noun: ["une impossibilité de garder les liquides"]
    short: ["intolérance digestive totale", "ne garde aucun liquide"]
    prose: ["{il|elle} ne garde aucune boisson", "toute tentative d'hydratation orale échoue"]
    lay: ["<je ne garde|{il|elle} ne garde> rien, même pas l'eau", "la moindre gorgée ressort aussitôt", "tout ce <que je bois|qu'{il|elle} boit> remonte"]
  others_have_gastro:
    noun: ["des cas semblables dans l'entourage"]
    short: ["contage digestif dans l'entourage", "cas similaires chez des proches"]
    prose: ["plusieurs proches ont les mêmes troubles digestifs", "il existe des cas semblables dans l'entourage"]
    lay: ["d'autres ont la même chose autour <de moi|{de lui|d'elle}>", "il y a une gastro qui tourne dans la famille", "des proches ont été malades pareil"]
  vomiting_blood:
    noun: ["des vomissements de sang abondants", "une hématémèse abondante"]
    short: ["hématémèse abondante", "vomissements de sang en grande quantité"]
    prose: ["{il|elle} a présenté une hématémèse de grande abondance", "{il|elle} a vomi une quantité importante de sang"]
    lay: ["<j'ai|{il|elle} a> vomi beaucoup de sang", "<j'ai|{il|elle} a> rendu du sang, l'équivalent d'un grand bol", "<j'ai|{il|elle} a> vomi et c'était du sang plein le lavabo"]
  black_stools:
    noun: ["des selles noires et goudronneuses", "un méléna"]
    short: ["méléna", "selles noires, poisseuses, fétides"]
    prose: ["{il|elle} a émis des selles noires d'aspect goudronneux", "{il|elle} présente un méléna"]
    lay: ["<mes|ses> selles sont noires comme du goudron", "<je|{il|elle}> <fais|fait> des selles noires et collantes qui sentent très mauvais", "<j'ai|{il|elle} a> des selles couleur charbon, toutes poisseuses"]
  blood_mixed_in_stool:
    noun: ["du sang rouge dans plusieurs selles", "des rectorragies répétées de faible abondance"]
    short: ["rectorragies répétées, peu abondantes", "sang rouge mêlé à plusieurs selles"]
    prose: ["{il|elle} a eu plusieurs rectorragies de faible abondance", "du sang rouge était mêlé aux selles à plusieurs reprises"]
    lay: ["<j'ai|{il|elle} a> eu plusieurs fois du sang rouge mélangé aux selles", "il y a du sang dans <mes|ses> selles, pas des litres mais à chaque fois", "<j'ai|{il|elle} a> encore fait des selles avec du sang rouge dedans"]
  heavy_rectal_bleeding:
    noun: ["des rectorragies abondantes et répétées avec caillots", "des pertes répétées de sang en abondance par l'anus, avec caillots"]
    short: ["rectorragies abondantes répétées, caillots", "émissions répétées de sang par l'anus +++, caillots"]
    prose: ["{il|elle} a eu plusieurs rectorragies de grande abondance, avec caillots", "{il|elle} a des émissions répétées et abondantes de sang et de caillots par l'anus"]
    lay: ["<j'ai|{il|elle} a> rempli plusieurs fois la cuvette de sang et de caillots en allant à la selle", "<je perds|{il|elle} perd> beaucoup de sang par l'anus, avec des caillots, et ça recommence sans cesse", "à chaque selle il sort un grand bol de sang avec des caillots"]
  blood_on_paper:
    noun: ["des traces de sang rouge à l'essuyage", "un saignement anal minime à l'essuyage"]
    short: ["traces de sang à l'essuyage", "rectorragie minime, sur le papier seulement"]
    prose: ["{il|elle} a remarqué un peu de sang rouge vif sur le papier toilette", "le saignement anal se limite à des traces à l'essuyage"]
    lay: ["<j'ai|{il|elle} a> vu un peu de sang rouge vif sur le papier toilette", "ça saigne un tout petit peu quand <je m'essuie|{il|elle} s'essuie> après la selle", "il y avait un filet de sang sur le papier après la grosse commission"]
  constipated:
    noun: ["une constipation", "des selles dures et rares"]
    short: ["constipation", "selles dures et rares"]
    prose: ["{il|elle} est {constipé|constipée}", "le transit est ralenti, avec des selles dures"]
    lay: ["<je suis|{il|elle} est> {constipé|constipée}", "<j'ai|{il|elle} a> du mal à aller à la selle", "<je suis|{il|elle} est> {constipé|constipée}, avec des selles toutes dures"]
  passing_wind:
    noun: ["une émission de gaz conservée"]
    short: ["gaz +", "gaz conservés"]
    prose: ["l'émission de gaz est conservée", "il n'y a pas d'arrêt des gaz"]
    lay: ["les gaz passent normalement", "<j'ai|{il|elle} a> toujours des gaz", "<je|{il|elle}> <fais|fait> des gaz normalement"]
  no_stool_no_wind:
    noun: ["un arrêt des matières et des gaz"]
    short: ["arrêt des matières et des gaz", "ni selles ni gaz"]
    prose: ["il existe un arrêt des matières et des gaz", "{il|elle} n'émet plus ni selles ni gaz"]
    lay: ["plus rien ne passe, ni selles ni gaz", "<je ne vais|{il|elle} ne va> plus à la selle et même les gaz sont bloqués", "<je n'ai|{il|elle} n'a> plus de selles du tout, pas même un pet"]
  anal_pain:
    noun: ["une douleur anale", "une douleur de la région anale"]
    short: ["douleur anale", "proctalgie"]
    prose: ["{il|elle} se plaint d'une douleur de la marge anale", "{il|elle} décrit une douleur péri-anale"]
    lay: ["<j'ai|{il|elle} a> mal à l'anus", "<j'ai|{il|elle} a> mal au derrière, juste autour de l'anus", "ça <me|lui> lance au niveau du fondement"]
  anal_pain_on_stool:
    noun: ["une douleur anale limitée au passage des selles", "une douleur de l'anus uniquement à la défécation"]
    short: ["douleur anale à la défécation seulement", "proctalgie rythmée par les selles, nulle sinon"]
    prose: ["{il|elle} a une douleur anale déclenchée par la défécation, absente le reste du temps", "la marge anale n'est douloureuse qu'au moment des selles"]
    lay: ["<j'ai|{il|elle} a> mal à l'anus seulement en allant à la selle", "ça <me|lui> pique à l'anus quand les selles passent, puis ça se calme", "<j'ai|{il|elle} a> mal à l'anus en allant à la selle, mais pas le reste du temps"]
  anal_swelling:
    noun: ["une tuméfaction rouge et chaude près de l'anus"]
    short: ["tuméfaction inflammatoire de la marge anale", "masse péri-anale rouge, chaude"]
    prose: ["il existe une tuméfaction rouge et chaude de la marge anale", "on note une voussure inflammatoire à côté de l'anus"]
    lay: ["<j'ai|{il|elle} a> une boule rouge et chaude à côté de l'anus", "une grosseur rouge et brûlante a poussé au bord de l'anus", "il y a comme une noix près de l'anus, toute rouge et chaude"]
  no_anal_swelling:
    noun: ["l'absence de tuméfaction anale"]
    short: ["pas de tuméfaction anale", "marge anale sans voussure"]
    prose: ["il n'y a pas de tuméfaction de la marge anale", "aucune masse n'est notée autour de l'anus"]
    lay: ["il n'y a pas de boule près de l'anus", "rien n'est gonflé autour de l'anus", "<je ne sens|{il|elle} ne sent> aucune grosseur au bord de l'anus"]
  perineum_turning_black:
    noun: ["un gonflement extensif du périnée avec des plaques noires"]
    short: ["œdème périnéal extensif, plages noirâtres", "placard du périnée qui s'étend, peau nécrosée"]
    prose: ["le périnée est le siège d'un œdème extensif avec des zones noirâtres", "un placard tuméfié gagne le périnée, où la peau noircit"]
    lay: ["le gonflement s'étend à tout l'entrejambe et la peau devient noire", "<j'ai|{il|elle} a> l'entrejambe qui enfle de plus en plus, avec des taches noires", "la peau entre les jambes est gonflée, elle vire au noir et ça s'étale"]
  losing_weight:
    noun: ["une perte de poids de $n kg"]
    short: ["perte de $n kg", "amaigrissement de $n kg"]
    prose: ["{il|elle} a perdu $n kg", "on note un amaigrissement de $n kg"]
    lay: ["<j'ai|{il|elle} a> perdu $n kilos", "<j'ai|{il|elle} a> maigri de $n kilos", "<j'ai|{il|elle} a> fondu, $n kilos en moins"]
  stable_weight:
    noun: ["un poids stable"]
    short: ["poids stable", "pas d'amaigrissement"]
    prose: ["le poids est stable", "il n'y a pas eu d'amaigrissement"]
    lay: ["<je n'ai|{il|elle} n'a> pas maigri", "<mon|son> poids n'a pas bougé", "<je n'ai|{il|elle} n'a> pas perdu de poids"]
  no_dizziness:
    noun: ["l'absence d'étourdissement"]
    short: ["pas d'étourdissement", "pas de vertige au lever"]
    prose: ["{il|elle} ne signale aucun étourdissement", "{il|elle} se lève sans sensation vertigineuse"]
    lay: ["<je n'ai|{il|elle} n'a> pas la tête qui tourne", "<je n'ai|{il|elle} n'a> pas de vertiges", "<je me lève|{il|elle} se lève> sans être {étourdi|étourdie}"]
  yellow_skin:
    noun: ["un ictère", "une coloration jaune de la peau et des yeux"]
    short: ["ictère cutanéo-muqueux", "peau et conjonctives jaunes"]
    prose: ["{il|elle} présente un ictère franc", "les téguments et les conjonctives sont jaunes"]
    lay: ["<j'ai|{il|elle} a> la peau et les yeux jaunes", "<je suis|{il|elle} est> {devenu tout jaune|devenue toute jaune}", "<j'ai|{il|elle} a> le teint jaune comme un citron, même le blanc des yeux"]
  faintly_yellow_eyes:
    noun: ["un léger jaunissement du blanc des yeux", "un subictère conjonctival"]
    short: ["subictère conjonctival", "sclères discrètement jaunes"]
    prose: ["{il|elle} présente un discret ictère conjonctival", "les sclères sont légèrement jaunes"]
    lay: ["<j'ai|{il|elle} a> le blanc des yeux un peu jaune", "<mes|ses> yeux tirent légèrement sur le jaune", "<j'ai|{il|elle} a> un petit reflet jaune dans les yeux"]
  dark_urine_pale_stools:
    noun: ["des urines foncées et des selles décolorées"]
    short: ["urines foncées, selles décolorées", "urines porto, selles mastic"]
    prose: ["les urines sont foncées et les selles décolorées", "{il|elle} décrit des selles mastic avec des urines brunes"]
    lay: ["<mes|ses> urines sont très foncées et <mes|ses> selles presque blanches", "<je|{il|elle}> <fais|fait> pipi couleur thé et les selles sont toutes claires", "<j'ai|{il|elle} a> les urines comme de la bière brune et des selles beiges"]
  usual_urine_and_stool_colour:
    noun: ["des urines et des selles de couleur normale"]
    short: ["urines et selles normocolorées", "urines claires, selles non décolorées"]
    prose: ["les urines et les selles gardent leur couleur habituelle", "il n'y a ni urines foncées ni selles décolorées"]
    lay: ["<mes|ses> urines et <mes|ses> selles ont leur couleur normale", "rien n'a changé dans la couleur du pipi ou des selles", "<je n'ai|{il|elle} n'a> ni urines foncées ni selles pâles"]
  food_stuck:
    noun: ["un morceau de viande bloqué dans l'œsophage", "un blocage alimentaire"]
    short: ["blocage alimentaire (viande)", "bouchée de viande coincée dans l'œsophage"]
    prose: ["une bouchée de viande est restée bloquée après la déglutition", "{il|elle} a avalé un morceau de viande qui ne descend pas"]
    lay: ["<j'ai|{il|elle} a> un bout de viande coincé qui ne descend pas", "une bouchée de steak <m'est|lui est> restée bloquée en bas de la gorge", "<j'ai|{il|elle} a> avalé un morceau de poulet et il est resté coincé en route"]
  cannot_swallow_saliva:
    noun: ["une impossibilité d'avaler la salive"]
    short: ["aphagie, recrache sa salive", "hypersialorrhée, ne déglutit plus"]
    prose: ["{il|elle} ne peut plus déglutir sa salive", "l'aphagie est complète, avec une salive qui s'écoule de la bouche"]
    lay: ["<je n'arrive|{il|elle} n'arrive> même plus à avaler <ma|sa> salive", "<je|{il|elle}> bave parce que plus rien ne passe", "<je|{il|elle}> <dois|doit> recracher toute <ma|sa> salive dans un bol"]
  fishbone_stuck:
    noun: ["une arête coincée dans la gorge", "une sensation d'arête plantée dans la gorge"]
    short: ["arête bloquée dans la gorge", "sensation de CE pharyngé (arête)"]
    prose: ["{il|elle} sent une arête de poisson fichée dans le pharynx", "une arête est restée coincée dans la gorge au cours d'un repas"]
    lay: ["<j'ai|{il|elle} a> une arête coincée dans la gorge", "<j'ai|{il|elle} a> avalé une arête et ça pique toujours au même endroit", "une arête de poisson <m'est|lui est> restée plantée au fond de la gorge"]
  lump_in_throat_feeling:
    noun: ["une sensation intermittente de boule dans la gorge"]
    short: ["sensation de boule pharyngée intermittente", "impression de boule dans la gorge par moments"]
    prose: ["{il|elle} décrit par moments une sensation de boule dans la gorge", "{il|elle} rapporte une gêne pharyngée intermittente, à type de boule"]
    lay: ["<j'ai|{il|elle} a> par moments comme une boule dans la gorge", "<j'ai|{il|elle} a> une impression de nœud dans la gorge qui va et vient", "<je|{il|elle}> <sens|sent> parfois une espèce de boule au niveau de la pomme d'Adam"]
  swallows_liquids:
    noun: ["une déglutition des liquides conservée"]
    short: ["avale liquides et salive", "déglutition des liquides OK"]
    prose: ["{il|elle} déglutit les liquides et sa salive", "les boissons passent toujours"]
    lay: ["<j'arrive|{il|elle} arrive> à boire", "l'eau et la salive passent bien", "<je|{il|elle}> <peux|peut> quand même avaler les liquides"]
  swallows_normally:
    noun: ["une déglutition normale"]
    short: ["pas de dysphagie", "solides et liquides passent bien"]
    prose: ["{il|elle} n'a de dysphagie ni aux solides ni aux liquides", "la déglutition se fait normalement"]
    lay: ["<j'avale|{il|elle} avale> tout à fait normalement", "les aliments et les boissons passent sans accrocher", "<je n'ai|{il|elle} n'a> aucun mal à avaler"]
  colicky_flank_pain:
    noun: ["une douleur du flanc [droit|gauche] par crises, irradiant vers l'aine", "une douleur lombaire [droite|gauche] paroxystique descendant vers l'aine"]
    short: ["douleur flanc [D|G] par crises, irradiant à l'aine", "douleur paroxystique fosse lombaire [dte|gche] vers l'aine"]
    prose: ["{il|elle} a des accès douloureux du flanc [droit|gauche] qui descendent vers l'aine", "une douleur de la fosse lombaire [droite|gauche] évolue par vagues, avec irradiation inguinale"]
    lay: ["<j'ai|{il|elle} a> mal au rein [droit|gauche] par vagues, ça descend vers l'aine", "<j'ai|{il|elle} a> des crises de douleur dans le flanc [droit|gauche] qui filent jusqu'à l'aine", "une douleur <me|{le|la}> prend par à-coups sur le côté [droit|gauche], des reins jusqu'à l'aine"]
  flank_ache:
    noun: ["une douleur du flanc [droit|gauche]", "une douleur de la fosse lombaire [droite|gauche]"]
    short: ["douleur flanc [D|G]", "douleur fosse lombaire [dte|gche]"]
    prose: ["{il|elle} se plaint d'une douleur du flanc [droit|gauche]", "la fosse lombaire [droite|gauche] est douloureuse"]
    lay: ["<j'ai|{il|elle} a> mal au flanc [droit|gauche]", "<j'ai|{il|elle} a> mal du côté du rein [droit|gauche]", "<j'ai|{il|elle} a> une douleur sur le côté [droit|gauche], entre les côtes et la hanche"]
  cannot_pass_urine:
    noun: ["une impossibilité d'uriner", "un blocage complet des urines"]
    short: ["miction impossible", "n'urine plus malgré l'envie"]
    prose: ["{il|elle} ne parvient plus à uriner", "aucune miction n'est possible malgré le besoin"]
    lay: ["<je n'arrive|{il|elle} n'arrive> plus à uriner", "<j'ai|{il|elle} a> envie de faire pipi mais rien ne sort", "<j'ai|{il|elle} a> beau pousser, pas une goutte d'urine ne vient"]
  painful_full_bladder:
    noun: ["un bas-ventre tendu et douloureux"]
    short: ["voussure sus-pubienne douloureuse", "hypogastre tendu, douloureux"]
    prose: ["on palpe une masse sus-pubienne tendue et douloureuse", "l'hypogastre est bombé et douloureux"]
    lay: ["<j'ai|{il|elle} a> le bas-ventre gonflé et douloureux", "<ma|sa> vessie est pleine à craquer et ça fait mal", "<j'ai|{il|elle} a> mal au bas du ventre, qui est tout tendu"]
  blood_in_urine:
    noun: ["du sang dans les urines", "une hématurie macroscopique"]
    short: ["hématurie macroscopique", "urines sanglantes"]
    prose: ["{il|elle} présente une hématurie macroscopique", "les urines sont teintées de sang"]
    lay: ["<j'ai|{il|elle} a> du sang dans les urines", "<je|{il|elle}> <fais|fait> pipi rouge, c'est du sang", "<j'urine|{il|elle} urine> du sang"]
  urinary_frequency:
    noun: ["des envies fréquentes d'uriner"]
    short: ["pollakiurie", "mictions très fréquentes"]
    prose: ["{il|elle} signale une pollakiurie", "les mictions sont anormalement rapprochées"]
    lay: ["<j'ai|{il|elle} a> tout le temps envie de faire pipi", "<je|{il|elle}> <vais|va> uriner sans arrêt", "<je|{il|elle}> <cours|court> aux toilettes toutes les cinq minutes pour trois gouttes"]
  cloudy_urine:
    noun: ["des urines troubles et malodorantes"]
    short: ["urines troubles, malodorantes", "urines troubles et nauséabondes"]
    prose: ["les urines sont troubles et malodorantes", "{il|elle} a remarqué des urines troubles à l'odeur forte"]
    lay: ["<mes|ses> urines sont troubles et sentent fort", "<mon|son> pipi est trouble et sent mauvais", "<j'ai|{il|elle} a> les urines troubles, avec une drôle d'odeur"]
  passes_urine_freely:
    noun: ["des mictions conservées"]
    short: ["mictions conservées", "pas de rétention"]
    prose: ["{il|elle} vide sa vessie sans difficulté", "il n'y a pas de rétention urinaire"]
    lay: ["<j'arrive|{il|elle} arrive> à uriner sans forcer", "l'urine s'écoule bien", "<je n'ai|{il|elle} n'a> pas de blocage pour faire pipi"]
  no_urinary_symptoms:
    noun: ["l'absence de signes urinaires"]
    short: ["pas de SFU", "aucun signe urinaire"]
    prose: ["il n'y a pas de signe fonctionnel urinaire", "{il|elle} ne rapporte aucun trouble mictionnel"]
    lay: ["<je n'ai|{il|elle} n'a> aucun souci pour uriner", "tout est normal côté pipi", "<j'urine|{il|elle} urine> comme d'habitude, sans brûlure ni sang"]
  no_flank_pain:
    noun: ["l'absence de douleur des flancs"]
    short: ["pas de douleur des flancs", "fosses lombaires indolores"]
    prose: ["les fosses lombaires sont indolores", "{il|elle} n'a pas de douleur du flanc"]
    lay: ["<je n'ai|{il|elle} n'a> pas mal aux reins", "<je n'ai|{il|elle} n'a> aucune douleur sur les côtés", "rien ne <me|lui> fait mal du côté des reins"]
  catheter_blocked:
    noun: ["une sonde urinaire bouchée", "une sonde vésicale qui ne draine plus"]
    short: ["SAD bouchée", "sonde vésicale obstruée, poche vide"]
    prose: ["sa sonde à demeure ne draine plus", "la sonde vésicale est obstruée"]
    lay: ["<ma|sa> sonde urinaire est bouchée", "plus rien ne coule dans la poche de <ma|sa> sonde", "<j'ai|{il|elle} a> une sonde pour uriner et la poche reste vide"]
  urine_bypassing_catheter:
    noun: ["des fuites d'urine le long de la sonde"]
    short: ["fuites autour de la sonde", "urine à côté de la SAD"]
    prose: ["de l'urine s'écoule le long de la sonde", "on note des fuites urinaires autour de la sonde"]
    lay: ["l'urine coule à côté du tuyau", "ça fuit tout autour de la sonde", "le pipi passe le long de la sonde au lieu d'aller dedans"]
  catheter_bag_leaking:
    noun: ["une fuite de la poche de sonde urinaire", "un collecteur d'urines qui fuit"]
    short: ["fuite de la poche de SAD", "collecteur de sonde vésicale percé"]
    prose: ["la poche de sa sonde à demeure fuit", "le sac collecteur de sa sonde vésicale n'est plus étanche"]
    lay: ["la poche de <ma|sa> sonde urinaire fuit", "<j'ai|{il|elle} a> une sonde et le sac à urine est percé", "le sac de <ma|sa> sonde goutte par le robinet"]
  catheter_draining:
    noun: ["une sonde qui draine des urines claires"]
    short: ["sonde perméable, urines claires", "sonde en place, draine clair"]
    prose: ["la sonde est perméable et ramène des urines claires", "le drainage se fait normalement, avec des urines limpides"]
    lay: ["la sonde elle-même coule bien et l'urine est claire", "le tuyau n'est pas bouché, le pipi est clair", "l'urine descend normalement dans le tuyau, bien claire"]
  sudden_testicle_pain:
    noun: ["une douleur brutale et intense du testicule [droit|gauche]", "une violente douleur scrotale [droite|gauche] d'apparition soudaine"]
    short: ["douleur testiculaire [D|G] brutale, intense", "douleur scrotale [dte|gche] soudaine et violente"]
    prose: ["il a ressenti une douleur brutale et intense du testicule [droit|gauche]", "une violente douleur de la bourse [droite|gauche] est apparue soudainement"]
    lay: ["<j'ai|{il|elle} a> eu d'un coup très mal au testicule [droit|gauche] et ça continue", "une douleur atroce <m'a|l'a> pris subitement dans la bourse [droite|gauche]", "<j'ai|il a> super mal au testicule [droit|gauche], c'est venu d'un seul coup"]
  testicle_riding_high:
    noun: ["un testicule ascensionné"]
    short: ["testicule ascensionné", "testicule rétracté à l'anneau"]
    prose: ["le testicule douloureux est ascensionné", "le testicule atteint est remonté à la racine de la bourse"]
    lay: ["le testicule est remonté plus haut que d'habitude", "le testicule qui fait mal est bien plus haut que l'autre", "on dirait que le testicule est tiré vers le haut"]
  gradual_testicle_pain:
    noun: ["un testicule [droit|gauche] progressivement gonflé et douloureux", "une grosse bourse [droite|gauche] douloureuse d'installation progressive"]
    short: ["grosse bourse [D|G] douloureuse, début progressif", "douleur et œdème testiculaires [dts|gches] progressifs"]
    prose: ["la bourse [droite|gauche] est devenue peu à peu grosse et douloureuse", "il décrit une douleur testiculaire [droite|gauche] d'installation lente, avec tuméfaction"]
    lay: ["<mon|son> testicule [droit|gauche] a gonflé petit à petit et fait mal", "<j'ai|{il|elle} a> la bourse [droite|gauche] enflée et douloureuse, c'est venu doucement", "<j'ai|{il|elle} a> de plus en plus mal au testicule [droit|gauche], qui grossit lentement"]
  urethral_discharge:
    noun: ["un écoulement urétral"]
    short: ["écoulement urétral", "écoulement au méat"]
    prose: ["il signale un écoulement urétral", "un écoulement est visible au méat"]
    lay: ["<j'ai|{il|elle} a> un écoulement au bout de la verge", "un liquide jaunâtre sort de <mon|son> pénis", "<j'ai|{il|elle} a> le sexe qui coule et ça tache le slip"]
  blood_in_semen:
    noun: ["un épisode unique de sang dans le sperme", "un épisode d'hémospermie"]
    short: ["hémospermie, épisode unique", "sperme sanglant x1"]
    prose: ["il a constaté une hémospermie à une seule reprise", "un éjaculat était teinté de sang"]
    lay: ["<j'ai|{il|elle} a> eu une fois du sang dans le sperme", "<mon|son> sperme était rouge de sang lors d'un rapport", "<j'ai|{il|elle} a> éjaculé du sang, une seule fois"]
  red_itchy_glans:
    noun: ["une légère rougeur du gland avec démangeaisons", "un discret érythème prurigineux du gland"]
    short: ["gland un peu rouge, prurit", "érythème balanique discret, prurigineux"]
    prose: ["il présente un discret érythème prurigineux du gland", "le gland est légèrement rouge et le démange"]
    lay: ["<j'ai|il a> le gland un peu rouge et ça gratte", "le bout de <mon|son> sexe est légèrement rouge et démange", "<j'ai|il a> des petites rougeurs qui grattent sous le prépuce"]
  foreskin_moves_freely:
    noun: ["un prépuce qui coulisse normalement"]
    short: ["décalottage et recalottage faciles", "prépuce mobile, non coincé"]
    prose: ["le prépuce se rétracte et se remet en place sans difficulté", "le prépuce coulisse librement"]
    lay: ["<je décalotte et recalotte|il décalotte et recalotte> sans problème", "la peau du prépuce glisse bien dans les deux sens", "le prépuce bouge normalement et ne reste pas coincé"]
  groin_lump:
    noun: ["une grosseur de l'aine [droite|gauche]", "une tuméfaction inguinale [droite|gauche]"]
    short: ["tuméfaction inguinale [D|G]", "masse au pli de l'aine [dt|gche]"]
    prose: ["{il|elle} présente une tuméfaction inguinale [droite|gauche]", "une masse est apparue dans l'aine [droite|gauche]"]
    lay: ["<j'ai|{il|elle} a> une boule à l'aine [droite|gauche]", "une bosse est sortie dans le pli en haut de <ma|sa> cuisse [droite|gauche]", "<j'ai|{il|elle} a> une grosseur dans le pli de l'aine, à [droite|gauche]"]
  lump_hard_and_stuck:
    noun: ["une masse dure irréductible et très douloureuse"]
    short: ["masse dure, hyperalgique, irréductible", "tendue, très douloureuse, non réductible"]
    prose: ["la masse est dure, très douloureuse et irréductible", "la tuméfaction, tendue et hyperalgique, ne se réintègre plus"]
    lay: ["la boule est dure, elle fait très mal et ne rentre plus", "cette grosseur est devenue comme un caillou, très douloureuse, impossible à repousser", "la bosse reste coincée dehors, toute dure, et fait un mal de chien"]
  lump_is_a_boil:
    noun: ["un aspect de gros furoncle avec une pointe de pus"]
    short: ["aspect de gros furoncle, pointe de pus", "collection cutanée rouge, fluctuante, purulente"]
    prose: ["la lésion est cutanée, rouge et fluctuante, centrée par une pointe de pus", "l'aspect est celui d'un gros furoncle collecté"]
    lay: ["ça ressemble à un gros furoncle plein de pus", "c'est dans la peau, rouge, avec une tête de pus", "on dirait un énorme bouton infecté, avec du pus dessous"]
  lump_goes_back:
    noun: ["une masse souple et réductible"]
    short: ["souple, réductible", "masse molle, se réduit en décubitus"]
    prose: ["la tuméfaction est souple et se réduit facilement", "la masse est molle et disparaît en position couchée"]
    lay: ["la boule est molle et rentre quand on appuie", "la bosse est souple et disparaît quand <je m'allonge|{il|elle} s'allonge>", "cette grosseur toute molle se remet en place avec un doigt"]
  past_ulcer:
    noun: ["un antécédent d'ulcère de l'estomac"]
    short: ["ulcère gastrique ancien", "ATCD d'UGD"]
    prose: ["{il|elle} a déjà eu un ulcère gastrique", "un ulcère gastroduodénal a été traité par le passé"]
    lay: ["<j'ai|{il|elle} a> déjà eu un ulcère à l'estomac", "on <m'a|l'a> {soigné|soignée} pour un ulcère autrefois", "<j'ai|{il|elle} a> fait un ulcère il y a des années"]
  known_aortic_aneurysm:
    noun: ["un anévrisme connu de l'aorte abdominale"]
    short: ["AAA connu", "anévrisme de l'aorte abdominale surveillé"]
    prose: ["{il|elle} est {suivi|suivie} pour un anévrisme de l'aorte abdominale", "une dilatation de l'aorte abdominale est sous surveillance"]
    lay: ["<j'ai|{il|elle} a> un anévrisme dans le ventre qu'on surveille", "on <m'a|lui a> trouvé une aorte dilatée au niveau du ventre", "<j'ai|{il|elle} a> la grosse artère du ventre élargie, d'après les échographies"]
  known_gallstones:
    noun: ["des calculs biliaires connus"]
    short: ["lithiase vésiculaire", "calculs biliaires connus"]
    prose: ["{il|elle} a une lithiase vésiculaire connue", "des calculs biliaires ont déjà été mis en évidence"]
    lay: ["<j'ai|{il|elle} a> des calculs dans la vésicule", "on <m'|lui >a déjà trouvé des calculs à la vésicule", "une ancienne échographie a montré des calculs dans <ma|sa> vésicule"]
  known_diverticulosis:
    noun: ["une diverticulose colique"]
    short: ["diverticulose", "diverticules sigmoïdiens connus"]
    prose: ["{il|elle} a une diverticulose colique", "une coloscopie a montré des diverticules"]
    lay: ["<j'ai|{il|elle} a> des diverticules", "on <m'a|lui a> trouvé des petites poches sur le côlon", "<ma|sa> coloscopie avait montré des diverticules"]
  irritable_bowel:
    noun: ["un syndrome de l'intestin irritable"]
    short: ["colopathie fonctionnelle", "SII connu"]
    prose: ["{il|elle} a un syndrome de l'intestin irritable", "{il|elle} est {suivi|suivie} pour des troubles fonctionnels intestinaux"]
    lay: ["<j'ai|{il|elle} a> le côlon irritable", "on <m'a|lui a> diagnostiqué un intestin irritable", "<je suis|{il|elle} est> colopathe"]
  known_piles:
    noun: ["des hémorroïdes connues"]
    short: ["hémorroïdes", "maladie hémorroïdaire"]
    prose: ["{il|elle} a des hémorroïdes connues", "{il|elle} a déjà consulté pour une maladie hémorroïdaire"]
    lay: ["<j'ai|{il|elle} a> déjà eu des hémorroïdes", "<je suis|{il|elle} est> {sujet|sujette} aux hémorroïdes", "<je|{il|elle}> <fais|fait> des hémorroïdes de temps en temps"]
  gilbert_syndrome:
    noun: ["un syndrome de Gilbert connu"]
    short: ["maladie de Gilbert", "sd de Gilbert connu"]
    prose: ["{il|elle} a un syndrome de Gilbert documenté", "une maladie de Gilbert a déjà été diagnostiquée"]
    lay: ["<j'ai|{il|elle} a> la maladie de Gilbert", "on <m'a|lui a> trouvé un syndrome de Gilbert", "<mon|son> médecin a confirmé un syndrome de Gilbert il y a longtemps"]
  stone_in_ureter:
    noun: ["un calcul bloqué dans l'uretère, non évacué"]
    short: ["calcul urétéral obstructif non évacué", "lithiase enclavée dans l'uretère au dernier scanner"]
    prose: ["un calcul obstructif de l'uretère est toujours en place", "un scanner récent a montré une lithiase urétérale enclavée"]
    lay: ["<j'ai|{il|elle} a> un calcul coincé sous le rein, qui n'est pas sorti", "le scanner a montré un calcul qui bouche le canal du rein", "on <m'a|lui a> trouvé un calcul bloqué dans l'uretère et il y est toujours"]
  past_kidney_stones:
    noun: ["un antécédent de calculs rénaux"]
    short: ["ATCD de lithiase urinaire", "calculs rénaux anciens"]
    prose: ["{il|elle} a déjà eu des calculs rénaux", "on relève un antécédent de lithiase urinaire"]
    lay: ["<j'ai|{il|elle} a> déjà eu des calculs aux reins", "<j'ai|{il|elle} a> fait des calculs aux reins dans le temps", "<j'ai|{il|elle} a> éliminé un calcul rénal il y a quelques années"]
  enlarged_prostate:
    noun: ["une hypertrophie bénigne de la prostate"]
    short: ["HBP", "adénome prostatique"]
    prose: ["il a une hypertrophie bénigne de la prostate", "il est suivi pour un adénome prostatique"]
    lay: ["<j'ai|{il|elle} a> une grosse prostate", "<j'ai|{il|elle} a> un adénome de la prostate", "l'urologue dit que <ma|sa> prostate a grossi"]
  old_abdominal_surgery:
    noun: ["une chirurgie abdominale ancienne"]
    short: ["laparotomie ancienne", "chirurgie abdo il y a des années"]
    prose: ["{il|elle} a eu une laparotomie il y a des années", "on relève une chirurgie abdominale ancienne"]
    lay: ["<j'ai|{il|elle} a> été {opéré|opérée} du ventre il y a des années", "on <m'a|lui a> ouvert le ventre il y a longtemps", "<j'ai|{il|elle} a> une vieille cicatrice d'opération sur le ventre"]
  appendix_removed:
    noun: ["une appendicectomie ancienne"]
    short: ["appendicectomie ancienne", "{appendicectomisé|appendicectomisée} dans l'enfance"]
    prose: ["{il|elle} a eu une appendicectomie il y a des années", "l'appendice a été retiré dans l'enfance"]
    lay: ["on <m'a|lui a> enlevé l'appendice il y a longtemps", "<je n'ai|{il|elle} n'a> plus d'appendice", "<j'ai|{il|elle} a> été {opéré|opérée} de l'appendicite dans l'enfance"]

presentations:
  perforated_ulcer_peritonitis:
    reason: "Une douleur abdominale brutale avec un ventre contracturé fait craindre une perforation digestive et une péritonite."
    action: "Ne rien donner à boire ni à manger, allonger jambes fléchies et éviter tout anti-inflammatoire. Obtenir un avis chirurgical et un scanner."
    diagnosis: "un ulcère perforé"
  mesenteric_ischaemia_in_af:
    reason: "Une douleur abdominale brutale et insupportable sur fibrillation atriale fait craindre l'obstruction d'une artère de l'intestin."
    action: "Laisser à jeun, au repos, et signaler le trouble du rythme. Organiser un angioscanner et un avis chirurgical, même si le ventre est souple."
    diagnosis: "un infarctus mésentérique"
  leaking_abdominal_aneurysm:
    reason: "À cet âge, une douleur abdominale brutale irradiant dans le dos avec perte de connaissance fait craindre une rupture de l'aorte."
    action: "Allonger, couvrir, laisser à jeun et surveiller conscience et respiration. Alerter la chirurgie vasculaire et prévoir une transfusion."
    diagnosis: "une rupture d'anévrisme de l'aorte abdominale"
  febrile_belly_pain_on_steroids:
    reason: "Une douleur abdominale fébrile sous corticoïdes au long cours fait craindre une infection grave ou une perforation, dont le traitement masque les signes."
    action: "Laisser à jeun, éviter les anti-inflammatoires et signaler les corticoïdes, à ne pas interrompre. Prévoir hémocultures, antibiotiques, scanner et avis chirurgical."
    diagnosis: "une diverticulite perforée"
  appendicitis_stable:
    reason: "Une douleur de la fosse iliaque droite majorée à la marche évoque une appendicite, à explorer le jour même."
    action: "Laisser à jeun et soulager la douleur. Prévoir prise de sang, imagerie et, si une grossesse est possible, un test de grossesse."
    diagnosis: "une appendicite aiguë"
  gallbladder_pain_stable:
    reason: "Une douleur de l'hypochondre droit après un repas gras évoque une atteinte de la vésicule, qui demande bilan et échographie."
    action: "Laisser à jeun, soulager la douleur et prévoir bilan hépatique, échographie et, après 50 ans ou en cas de diabète, un ECG. Signaler aussitôt frissons, jaunisse ou malaise."
    diagnosis: "une cholécystite aiguë"
  sigmoid_diverticulitis_stable:
    reason: "Une douleur de la fosse iliaque gauche réveillée par la palpation évoque une diverticulite, à confirmer par un bilan et un scanner."
    action: "Éviter anti-inflammatoires et laxatifs, et prévoir une prise de sang et un scanner. Signaler aussitôt un ventre qui durcit ou un malaise."
    diagnosis: "une diverticulite sigmoïdienne"
  pancreatitis_stable:
    reason: "Une douleur épigastrique irradiant dans le dos avec vomissement évoque une atteinte du pancréas ; pouls et tension sont conservés."
    action: "Laisser à jeun, soulager la douleur et prévoir un ECG et un dosage de la lipase. Signaler aussitôt malaise, sueurs ou essoufflement."
    diagnosis: "une pancréatite aiguë"
  undifferentiated_belly_pain:
    reason: "Une douleur abdominale diffuse qui s'aggrave demande un examen et un bilan le jour même, même si le ventre reste souple."
    action: "Laisser à jeun et prévoir prise de sang, analyse d'urines et, selon le terrain, ECG, test de grossesse et imagerie. Signaler aussitôt un ventre dur ou un malaise."
    diagnosis: "un début d'occlusion intestinale"
  adhesive_bowel_obstruction_stable:
    reason: "Des douleurs avec arrêt des matières et des gaz sur un ventre opéré évoquent une occlusion ; ventre souple, pouls et tension conservés."
    action: "Laisser à jeun, sans laxatif, et prévoir perfusion, scanner et avis chirurgical. Signaler aussitôt douleur intense, ventre dur, fièvre ou malaise."
    diagnosis: "une occlusion sur bride"
  irritable_bowel_flare:
    reason: "Des crampes légères, habituelles et soulagées par la selle évoquent une poussée de l'intestin irritable déjà connu."
    action: "Appliquer une bouillotte, manger léger et reprendre le traitement habituel. Reconsulter en cas de fièvre, de sang dans les selles ou de douleur inhabituelle."
    diagnosis: "une poussée de colopathie fonctionnelle"
  reflux_in_young_adult:
    reason: "À cet âge, des remontées acides après les repas, calmées par les antiacides, évoquent un reflux sans gravité."
    action: "Alléger le dîner et éviter alcool, tabac et anti-inflammatoires. Reconsulter en cas de douleur thoracique, de selles noires ou de gêne pour avaler."
    diagnosis: "un reflux gastro-œsophagien"
  abdominal_muscle_soreness:
    reason: "Une douleur des muscles abdominaux après le sport, limitée à certains mouvements, évoque une simple atteinte musculaire."
    action: "Suspendre l'entraînement quelques jours et prendre du paracétamol au besoin. Reconsulter en cas de douleur au repos, de fièvre, de vomissements ou de grosseur."
    diagnosis: "une élongation des abdominaux"
  gastroenteritis_with_hypovolaemia:
    reason: "Une tension effondrée et un pouls rapide au cours d'une diarrhée font craindre un choc par déshydratation ou infection."
    action: "Allonger jambes surélevées, couvrir et surveiller la conscience. Faire poser une perfusion et ne donner ni diurétique ni antihypertenseur."
    diagnosis: "un choc hypovolémique"
  vomiting_needing_a_drip:
    reason: "Des vomissements répétés qui empêchent toute boisson exposent à une déshydratation et justifient un bilan et une perfusion."
    action: "Proposer de très petites gorgées, contrôler la glycémie et prévoir un ionogramme et une réhydratation. Signaler aussitôt somnolence, malaise ou sang vomi."
    diagnosis: "une gastro-entérite avec déshydratation"
  febrile_dysentery_stable:
    reason: "Une diarrhée glairo-sanglante fébrile évoque une colite infectieuse ou inflammatoire, à explorer le jour même ; pouls et tension sont conservés."
    action: "Faire boire, ne donner ni lopéramide ni anti-inflammatoire, et prévoir prise de sang et coproculture. Signaler aussitôt ventre dur, malaise ou saignement abondant."
    diagnosis: "une colite bactérienne"
  mild_adult_gastroenteritis:
    reason: "Une diarrhée sans sang chez une personne qui boit bien évoque une gastro-entérite bénigne."
    action: "Boire souvent, manger léger et bien se laver les mains. Reconsulter en cas de sang dans les selles, de forte fièvre ou d'impossibilité de boire."
    diagnosis: "une gastro-entérite virale"
  large_haematemesis:
    reason: "Un vomissement de sang abondant fait craindre une hémorragie digestive active, qui peut rapidement conduire au choc."
    action: "Allonger sur le côté, laisser à jeun et surveiller conscience et pouls. Prévoir perfusion, groupage sanguin et endoscopie."
    diagnosis: "une rupture de varices œsophagiennes"
  melaena_with_dizziness:
    reason: "Des selles noires avec des étourdissements font craindre une hémorragie digestive déjà importante."
    action: "Allonger, laisser à jeun et ne donner ni aspirine, ni anti-inflammatoire, ni anticoagulant avant avis médical. Prévoir hémoglobine, groupage et endoscopie."
    diagnosis: "un ulcère hémorragique"
  heavy_rectal_bleeding_on_anticoagulant:
    reason: "Des rectorragies abondantes et répétées sous anticoagulant peuvent conduire vite au choc, même quand l'état général paraît conservé."
    action: "Allonger, laisser à jeun, ne plus donner l'anticoagulant et noter l'heure de la dernière prise. Prévoir voies veineuses, hémoglobine, groupage et antagonisation."
    diagnosis: "une hémorragie diverticulaire"
  rectal_bleeding_stable:
    reason: "Du sang rouge dans plusieurs selles demande à cet âge un bilan le jour même ; pouls et tension sont conservés."
    action: "Éviter les anti-inflammatoires et prévoir un examen rectal et une numération. Signaler aussitôt un saignement abondant, des caillots ou un malaise."
    diagnosis: "un saignement diverticulaire"
  haemorrhoidal_spotting:
    reason: "À cet âge, des traces de sang limitées au papier sur fond de constipation évoquent un saignement anal bénin."
    action: "Boire davantage, manger des fibres et éviter de pousser. Reconsulter si le saignement persiste ou augmente, ou en cas de selles noires ou de malaise."
    diagnosis: "un saignement hémorroïdaire"
  perineal_necrotising_infection:
    reason: "Un gonflement fébrile du périnée qui s'étend et noircit fait craindre une infection nécrosante."
    action: "Laisser à jeun, ne rien percer et ne donner aucun anti-inflammatoire. Alerter le chirurgien et prévoir des antibiotiques intraveineux."
    diagnosis: "une gangrène de Fournier"
  perianal_abscess_to_drain:
    reason: "Une tuméfaction anale rouge, chaude et douloureuse évoque un abcès, à drainer le jour même."
    action: "Ne pas percer, éviter les anti-inflammatoires et rester à jeun jusqu'à l'avis chirurgical. Signaler aussitôt fièvre ou rougeur qui s'étend."
    diagnosis: "un abcès de la marge anale"
  simple_adult_constipation:
    reason: "Une constipation sans douleur abdominale, avec des gaz conservés, n'évoque pas une occlusion."
    action: "Boire, marcher, manger des fibres et demander conseil pour un laxatif doux. Reconsulter en cas de douleur, de vomissements, de sang ou d'arrêt des gaz."
    diagnosis: "une constipation fonctionnelle"
  anal_fissure_after_hard_stools:
    reason: "Une douleur anale limitée aux selles sur fond de constipation, sans tuméfaction ni fièvre, évoque une simple fissure."
    action: "Ramollir les selles avec fibres, eau et laxatif doux, et faire des bains de siège tièdes. Reconsulter si la douleur devient continue, ou en cas de boule, de fièvre ou de saignement persistant."
    diagnosis: "une fissure anale"
  cholangitis_with_confusion:
    reason: "Un ictère fébrile avec confusion fait craindre une infection grave des voies biliaires."
    action: "Allonger, laisser à jeun et surveiller conscience et tension. Prévoir hémocultures, antibiotiques intraveineux et imagerie biliaire."
    diagnosis: "une angiocholite grave"
  painless_obstructive_jaundice:
    reason: "Un ictère sans fièvre avec urines foncées et selles décolorées évoque un obstacle biliaire, à explorer le jour même."
    action: "Prévoir bilan hépatique, coagulation et échographie ; éviter alcool et automédication. Signaler aussitôt fièvre, confusion ou saignement."
    diagnosis: "un cancer de la tête du pancréas"
  gilbert_syndrome_episode:
    reason: "Un léger jaunissement habituel, avec urines et selles normales, évoque une poussée bénigne du syndrome de Gilbert connu."
    action: "Se reposer, boire et ne pas sauter de repas. Reconsulter en cas d'urines foncées, de fièvre, de douleur ou de jaunisse plus marquée."
    diagnosis: "une poussée de maladie de Gilbert"
  complete_oesophageal_obstruction:
    reason: "Un aliment bloqué qui empêche d'avaler la salive fait craindre une obstruction complète de l'œsophage, avec risque d'inhalation ou de perforation."
    action: "Asseoir, laisser cracher, ne rien faire avaler et ne pas faire vomir. Surveiller la respiration et organiser une endoscopie."
    diagnosis: "une impaction alimentaire de l'œsophage"
  fishbone_in_throat:
    reason: "Une arête coincée demande un examen et une extraction le jour même ; respiration et déglutition des liquides sont conservées."
    action: "Ne plus manger, pas même de mie de pain, et ne pas tenter de retirer l'arête. Prévoir un examen ORL et signaler toute gêne respiratoire."
    diagnosis: "une arête plantée dans l'amygdale"
  globus_sensation:
    reason: "Une sensation intermittente de boule dans la gorge, sans gêne pour avaler ni respirer, évoque un trouble bénin."
    action: "Boire par petites gorgées et éviter de se racler la gorge. Reconsulter si les aliments accrochent, si la voix change ou en cas d'amaigrissement."
    diagnosis: "un globus pharyngé"
  infected_obstructing_stone:
    reason: "Fièvre et frissons sur un calcul bloqué font craindre un rein infecté en amont de l'obstacle, avec risque de choc septique."
    action: "Laisser à jeun, éviter les anti-inflammatoires et surveiller la tension. Alerter l'urologue pour un drainage et prévoir des antibiotiques intraveineux."
    diagnosis: "une pyélonéphrite obstructive"
  uncomplicated_renal_colic:
    reason: "Des crises douloureuses du flanc descendant vers l'aine, sans fièvre, évoquent une colique néphrétique à soulager et à explorer."
    action: "Soulager vite la douleur, ne pas forcer les boissons et prévoir bandelette, créatinine et imagerie. Signaler aussitôt fièvre, malaise ou arrêt des urines."
    diagnosis: "une colique néphrétique"
  stable_pyelonephritis_in_woman:
    reason: "Une douleur fébrile du flanc avec brûlures urinaires évoque une infection du rein ; pouls et tension sont conservés."
    action: "Faire boire et recueillir les urines avant l'antibiotique ; vérifier l'absence de grossesse si elle est possible. Signaler aussitôt malaise ou confusion."
    diagnosis: "une pyélonéphrite aiguë"
  flank_muscle_strain:
    reason: "Une douleur du flanc après le sport, limitée aux mouvements et sans signe urinaire, évoque une origine musculaire."
    action: "Appliquer du chaud, bouger doucement et prendre du paracétamol au besoin. Reconsulter en cas de fièvre, d'urines rouges ou brunes, ou de douleur au repos."
    diagnosis: "une contracture musculaire"
  urosepsis_on_blocked_catheter:
    reason: "Fièvre et confusion sur une sonde bouchée font craindre un sepsis d'origine urinaire."
    action: "Vérifier que le tuyau n'est pas coudé et surveiller conscience et tension. Faire changer la sonde et prévoir prélèvements, perfusion et antibiotiques."
    diagnosis: "un sepsis urinaire"
  acute_prostatic_retention:
    reason: "L'impossibilité d'uriner avec un bas-ventre tendu évoque une rétention aiguë, à soulager rapidement par un sondage."
    action: "Ne pas faire boire davantage ni appuyer sur le ventre. Prévoir une mesure du volume vésical, un sondage et un dosage de la créatinine."
    diagnosis: "une rétention aiguë d'urine sur adénome prostatique"
  visible_haematuria_voiding_well:
    reason: "Du sang visible dans les urines demande à cet âge des analyses le jour même, même si la vessie se vide bien."
    action: "Boire régulièrement et prévoir une analyse d'urines, une prise de sang puis un avis urologique. Signaler aussitôt caillots, blocage des urines ou malaise."
    diagnosis: "une tumeur de la vessie"
  cystitis_needing_urine_test:
    reason: "Des brûlures avec envies fréquentes et urines troubles évoquent une infection urinaire basse, à confirmer par une analyse avant traitement."
    action: "Boire suffisamment et recueillir un échantillon d'urines avant tout antibiotique. Signaler fièvre, frissons, douleur du flanc ou, s'il y a lieu, une grossesse possible."
    diagnosis: "une cystite aiguë"
  blocked_catheter_without_fever:
    reason: "Une sonde qui ne draine plus doit être débouchée ou changée avant que la vessie se distende, même sans fièvre."
    action: "Vérifier que le tuyau n'est pas coudé et que la poche est sous la vessie, puis faire changer la sonde par un soignant. Signaler aussitôt fièvre, confusion ou forte douleur."
    diagnosis: "une sonde obstruée par des dépôts"
  leaking_catheter_bag:
    reason: "La sonde draine des urines claires : la fuite de la poche paraît être un simple problème de matériel."
    action: "Remplacer la poche avec des mains propres, sans tirer sur la sonde. Reconsulter si elle ne draine plus, ou en cas de fièvre, de douleur ou de sang."
    diagnosis: "une poche de recueil défectueuse"
  torsion_of_testicle:
    reason: "Une douleur testiculaire brutale et intense fait craindre une torsion, qui peut détruire le testicule en quelques heures."
    action: "Laisser à jeun, noter l'heure de début et soulager la douleur. Alerter le chirurgien sans attendre une échographie."
    diagnosis: "une torsion testiculaire"
  epididymitis_stable:
    reason: "Une bourse devenue douloureuse en plusieurs jours, avec brûlures urinaires, évoque une infection à examiner et à traiter le jour même."
    action: "Soutenir les bourses et prévoir analyse d'urines, dépistage des IST et échographie au moindre doute. Signaler aussitôt une douleur brutale ou une peau qui noircit."
    diagnosis: "une orchi-épididymite"
  isolated_haematospermia:
    reason: "Avant 40 ans, un épisode isolé de sang dans le sperme, sans douleur ni signe urinaire, est presque toujours bénin."
    action: "Surveiller simplement et en parler au médecin traitant. Reconsulter en cas de récidive, de fièvre, de douleur ou de sang dans les urines."
    diagnosis: "une hémospermie bénigne"
  mild_balanitis:
    reason: "Une légère rougeur du gland, avec un prépuce mobile et sans signe urinaire, évoque une irritation ou une mycose bénigne."
    action: "Laver à l'eau sans savon, bien sécher et voir le médecin traitant pour une crème. Reconsulter en cas de prépuce coincé, de difficulté à uriner, d'ulcération ou de fièvre."
    diagnosis: "une balanite à Candida"
  strangulated_groin_hernia:
    reason: "Une masse de l'aine dure, douloureuse et irréductible avec vomissements fait craindre un étranglement de l'intestin."
    action: "Laisser à jeun, allonger et ne pas tenter de repousser la masse. Alerter le chirurgien et soulager la douleur."
    diagnosis: "une hernie étranglée"
  groin_boil_to_drain:
    reason: "Une grosseur de l'aine contenant du pus évoque un abcès cutané, à examiner et probablement à inciser le jour même."
    action: "Ne pas presser ni percer, couvrir d'une compresse et éviter les anti-inflammatoires. Signaler aussitôt fièvre ou rougeur qui s'étend."
    diagnosis: "un abcès cutané de l'aine"
  reducible_inguinal_hernia:
    reason: "Une grosseur de l'aine souple, réductible et indolore évoque une hernie non compliquée."
    action: "Éviter les charges lourdes et programmer un avis chirurgical. Revenir en urgence si la grosseur durcit, devient douloureuse, ne rentre plus ou s'accompagne de vomissements."
    diagnosis: "une hernie inguinale simple"
