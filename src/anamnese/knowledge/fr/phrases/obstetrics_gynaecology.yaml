# French wording of the pregnancy, postnatal, gynaecological, breast and sexual health presentations.

signs:
  early_pregnant:
    noun: ["une grossesse de $n semaines"]
    short: ["enceinte de $n SA", "grossesse T1, $n SA"]
    prose: ["elle est enceinte de $n semaines d'aménorrhée", "une grossesse est en cours, à $n SA"]
    lay: ["<je suis|elle est> enceinte de $n semaines", "<je suis|elle est> en début de grossesse, à $n semaines", "<j'attends|elle attend> un bébé, <j'en suis|elle en est> à $n semaines"]
  late_pregnant:
    noun: ["une grossesse de $n semaines"]
    short: ["enceinte de $n SA", "grossesse T3, $n SA"]
    prose: ["elle est enceinte de $n semaines d'aménorrhée", "elle est au troisième trimestre de grossesse, à $n SA"]
    lay: ["<je suis|elle est> enceinte de $n semaines", "<j'en suis|elle en est> à $n semaines de grossesse", "<j'attends|elle attend> un bébé, <je suis|elle est> à $n semaines"]
  preterm_pregnant:
    noun: ["une grossesse de $n semaines"]
    short: ["enceinte de $n SA", "grossesse $n SA"]
    prose: ["elle est enceinte de $n semaines d'aménorrhée", "sa grossesse n'en est qu'à $n SA"]
    lay: ["<je suis|elle est> enceinte de $n semaines", "<je n'en suis|elle n'en est> qu'à $n semaines de grossesse", "<j'attends|elle attend> un bébé, <je suis|elle est> à $n semaines"]
  mid_pregnant:
    noun: ["une grossesse de $n semaines"]
    short: ["enceinte de $n SA", "grossesse en cours, $n SA"]
    prose: ["elle est enceinte de $n semaines d'aménorrhée", "une grossesse est en cours, à $n SA"]
    lay: ["<je suis|elle est> enceinte de $n semaines", "<j'en suis|elle en est> à $n semaines de grossesse", "<j'attends|elle attend> un bébé, <je suis|elle est> à $n semaines"]
  at_term:
    noun: ["une grossesse à terme de $n semaines"]
    short: ["enceinte à terme, $n SA", "grossesse $n SA"]
    prose: ["elle est enceinte et à terme, à $n SA", "sa grossesse en est à $n semaines d'aménorrhée"]
    lay: ["<je suis|elle est> enceinte de $n semaines", "<je suis|elle est> en toute fin de grossesse, à $n semaines", "<j'attends|elle attend> un bébé pour bientôt, <j'en suis|elle en est> à $n semaines"]
  scan_in_womb:
    noun: ["une grossesse intra-utérine confirmée à l'échographie"]
    short: ["GIU confirmée à l'écho", "écho déjà faite : embryon intra-utérin"]
    prose: ["une échographie a déjà confirmé une grossesse intra-utérine", "une échographie précoce montrait un embryon en place dans l'utérus"]
    lay: ["<ma|sa> première écho a montré que le bébé est bien dans l'utérus", "le gynéco a déjà vu l'embryon au bon endroit à l'échographie", "<j'ai|elle a> déjà passé une écho où l'embryon était bien placé"]
  no_scan_yet:
    noun: ["l'absence d'échographie à ce stade"]
    short: ["pas encore d'écho", "écho de datation non faite"]
    prose: ["aucune échographie n'a encore été réalisée", "elle n'a pas encore eu son échographie de datation"]
    lay: ["<je n'ai|elle n'a> pas encore fait d'écho", "<ma|sa> première échographie n'a pas encore eu lieu", "<j'attends|elle attend> toujours le rendez-vous de la première écho"]
  morning_nausea:
    noun: ["des nausées matinales", "des nausées au lever"]
    short: ["nausées matinales", "état nauséeux au réveil"]
    prose: ["elle décrit des nausées à prédominance matinale", "elle est nauséeuse surtout au lever"]
    lay: ["<j'ai|elle a> mal au cœur le matin", "<je suis|elle est> barbouillée au réveil", "<j'ai|elle a> des nausées, surtout en début de journée"]
  keeps_nothing_down:
    noun: ["une intolérance alimentaire totale, liquides compris"]
    short: ["intolérance alimentaire totale", "ne garde ni solides ni liquides"]
    prose: ["elle ne garde plus rien, pas même les liquides", "toute hydratation par la bouche est devenue impossible"]
    lay: ["<je ne garde|elle ne garde> rien, même pas l'eau", "la moindre gorgée ressort aussitôt", "<je n'arrive|elle n'arrive> plus à garder ni repas ni boisson"]
  scant_dark_urine:
    noun: ["des urines rares et foncées"]
    short: ["urines rares et concentrées", "diurèse diminuée, urines foncées"]
    prose: ["ses urines sont rares et concentrées", "elle urine peu et foncé"]
    lay: ["<je fais|elle fait> très peu pipi et c'est foncé", "<mes|ses> urines sont foncées et il y en a peu", "<je vais|elle va> à peine uriner et c'est couleur thé"]
  close_contractions:
    noun: ["des contractions toutes les $n minutes", "des contractions utérines espacées de $n minutes"]
    short: ["CU toutes les $n min", "contractions rapprochées, toutes les $n min"]
    prose: ["elle contracte toutes les $n minutes", "les contractions utérines se succèdent à $n minutes d'intervalle"]
    lay: ["<j'ai|elle a> des contractions toutes les $n minutes", "les contractions s'enchaînent, il n'y a que $n minutes entre deux", "<mon|son> ventre se contracte toutes les $n minutes"]
  regular_painful_contractions:
    noun: ["des contractions douloureuses toutes les $n minutes", "des contractions utérines régulières et douloureuses, espacées de $n minutes"]
    short: ["CU douloureuses toutes les $n min", "contractions régulières et douloureuses, toutes les $n min"]
    prose: ["elle a des contractions douloureuses toutes les $n minutes", "des contractions utérines douloureuses reviennent à $n minutes d'intervalle"]
    lay: ["<j'ai|elle a> des contractions qui font mal toutes les $n minutes", "<mon|son> ventre se contracte douloureusement toutes les $n minutes", "les contractions font mal et reviennent pile toutes les $n minutes"]
  spaced_contractions:
    noun: ["des contractions espacées de $n minutes"]
    short: ["CU toutes les $n min", "contractions espacées, toutes les $n min"]
    prose: ["elle contracte environ toutes les $n minutes", "les contractions utérines restent espacées de $n minutes"]
    lay: ["<j'ai|elle a> une contraction à peu près toutes les $n minutes", "les contractions sont encore à $n minutes d'écart", "<mon|son> ventre se contracte toutes les $n minutes environ"]
  no_contractions:
    noun: ["l'absence de contractions"]
    short: ["pas de CU", "pas de contractions"]
    prose: ["elle ne ressent pas de contractions", "aucune contraction utérine n'est rapportée"]
    lay: ["<je n'ai|elle n'a> pas de contractions", "<je ne sens|elle ne sent> aucune contraction", "<je ne contracte|elle ne contracte> pas"]
  urge_to_push:
    noun: ["une envie de pousser"]
    short: ["envie de pousser", "efforts expulsifs"]
    prose: ["elle a une envie irrépressible de pousser", "les efforts expulsifs ont commencé"]
    lay: ["<j'ai|elle a> envie de pousser", "ça pousse en bas, <je sens|elle sent> le bébé qui arrive", "<je ne peux|elle ne peut> plus <me|se> retenir de pousser"]
  waters_broke:
    noun: ["une perte des eaux de couleur claire", "une rupture de la poche des eaux avec un liquide clair"]
    short: ["perte des eaux, LA clair", "RSM, liquide clair"]
    prose: ["elle a rompu la poche des eaux et le liquide est clair", "elle décrit un écoulement franc de liquide amniotique clair"]
    lay: ["<j'ai|elle a> perdu les eaux, c'était transparent", "la poche des eaux a percé et le liquide est clair", "<j'ai|elle a> senti plein de liquide clair couler d'un coup entre <mes|ses> jambes"]
  no_fluid_loss:
    noun: ["l'absence de perte de liquide amniotique"]
    short: ["pas de perte de liquide", "pas de PDE"]
    prose: ["elle n'a pas perdu les eaux", "aucun écoulement de liquide amniotique n'est signalé"]
    lay: ["<je n'ai|elle n'a> pas perdu les eaux", "<je ne perds|elle ne perd> pas de liquide", "la poche des eaux n'a pas percé"]
  baby_moves_less:
    noun: ["une diminution des mouvements fœtaux", "une baisse des mouvements du bébé"]
    short: ["diminution des MAF", "mvts fœtaux moins perçus"]
    prose: ["elle perçoit moins les mouvements actifs fœtaux", "elle signale une nette baisse de l'activité fœtale"]
    lay: ["<je sens|elle sent> moins bouger le bébé", "le bébé donne bien moins de coups que d'habitude", "le bébé est anormalement calme dans <mon|son> ventre"]
  baby_moves_well:
    noun: ["des mouvements fœtaux bien perçus"]
    short: ["MAF +", "mvts fœtaux bien perçus"]
    prose: ["elle perçoit bien les mouvements actifs fœtaux", "l'activité fœtale est habituelle"]
    lay: ["le bébé bouge bien", "<je sens|elle sent> les coups du bébé comme d'habitude", "le bébé gigote toujours autant"]
  stubborn_headache:
    noun: ["des céphalées persistantes", "un mal de tête qui ne cède pas"]
    short: ["céphalées persistantes", "céphalée continue, ne cède pas"]
    prose: ["elle se plaint de céphalées rebelles", "elle décrit une céphalée permanente que rien ne calme"]
    lay: ["<j'ai|elle a> un mal de tête qui ne passe pas", "<j'ai|elle a> mal au crâne sans arrêt", "<j'ai|{il|elle} a> mal à la tête en continu et rien n'y fait"]
  flashing_lights:
    noun: ["des phosphènes"]
    short: ["phosphènes", "points lumineux devant les yeux"]
    prose: ["elle décrit des phosphènes", "elle rapporte des taches scintillantes dans le champ visuel"]
    lay: ["<je vois|elle voit> des petites lumières qui clignotent", "<j'ai|elle a> des mouches brillantes devant les yeux", "<je vois|elle voit> comme des étoiles"]
  normal_vision:
    noun: ["l'absence de trouble visuel"]
    short: ["pas de trouble visuel", "vision normale"]
    prose: ["elle ne signale aucun trouble visuel", "sa vision est inchangée"]
    lay: ["<je vois|elle voit> normalement", "<je n'ai|elle n'a> aucun souci de vue", "<ma|sa> vue est comme d'habitude"]
  pain_under_ribs:
    noun: ["une barre épigastrique"]
    short: ["barre épigastrique", "douleur épigastrique en barre"]
    prose: ["elle décrit une douleur épigastrique en barre", "une douleur lui barre le haut de l'abdomen"]
    lay: ["<j'ai|elle a> comme une barre en haut du ventre", "<j'ai|elle a> mal en travers de l'estomac", "une douleur <me|lui> serre le ventre juste sous les côtes"]
  swollen_ankles:
    noun: ["des œdèmes des deux chevilles", "un gonflement des deux chevilles"]
    short: ["OMI bilatéraux", "œdèmes des 2 chevilles"]
    prose: ["elle présente des œdèmes symétriques des chevilles", "ses deux chevilles sont œdématiées"]
    lay: ["<j'ai|elle a> les deux chevilles gonflées", "<mes|ses> chevilles et <mes|ses> pieds enflent, <je ne rentre|elle ne rentre> plus dans <mes|ses> chaussures", "<j'ai|elle a> les chevilles comme des poteaux"]
  swelling_eases_with_rest:
    noun: ["un gonflement qui régresse au repos"]
    short: ["œdèmes régressant au repos", "dégonfle jambes surélevées"]
    prose: ["les œdèmes régressent en décubitus", "le gonflement se résorbe lorsqu'elle surélève les jambes"]
    lay: ["<mes|ses> chevilles dégonflent quand <je m'allonge|elle s'allonge>", "le gonflement part après une nuit de sommeil", "<mes|ses> pieds désenflent dès <que je les surélève|qu'elle les surélève>"]
  fell_on_bump:
    noun: ["une chute sur le ventre", "une chute avec choc abdominal direct"]
    short: ["chute sur le ventre", "chute avec impact abdo"]
    prose: ["elle a fait une chute avec réception sur l'abdomen", "elle est tombée en avant et son ventre a heurté le sol"]
    lay: ["<je suis|elle est> tombée sur le ventre", "<j'ai|elle a> fait une chute et <mon|son> ventre a tapé par terre", "<je suis|elle est> tombée en avant, en plein sur le bidon"]
  hard_painful_womb:
    noun: ["un utérus dur et douloureux en permanence"]
    short: ["utérus dur et douloureux en continu", "contracture utérine douloureuse"]
    prose: ["son utérus est douloureux et ne se relâche pas", "elle a une douleur abdominale continue avec hypertonie utérine"]
    lay: ["<mon|son> ventre reste tout dur et fait mal sans arrêt", "<j'ai|elle a> mal au ventre en continu, il est dur comme de la pierre", "<mon|son> ventre est douloureux et ne se détend plus du tout"]
  pelvic_pressure:
    noun: ["une pesanteur pelvienne"]
    short: ["pesanteur pelvienne", "sensation d'appui vers le bas"]
    prose: ["elle décrit une pesanteur pelvienne", "elle ressent une pression dans le petit bassin"]
    lay: ["ça pèse tout en bas", "<j'ai|elle a> l'impression que le bébé appuie vers le bas", "<je sens|elle sent> comme un poids dans le bassin"]
  spotting:
    noun: ["un saignement vaginal peu abondant", "des métrorragies minimes"]
    short: ["métrorragies minimes", "spotting"]
    prose: ["elle présente des métrorragies de faible abondance", "elle signale de petites pertes de sang par voie vaginale"]
    lay: ["<je perds|elle perd> un peu de sang par le vagin", "<j'ai|elle a> des petits saignements qui tachent à peine la culotte", "<j'ai|elle a> de légères pertes de sang, un protège-slip suffit"]
  fresh_red_bleeding:
    noun: ["un saignement vaginal franc de sang rouge", "des métrorragies franches de sang rouge"]
    short: ["métrorragies franches, sang rouge", "saignement vaginal rouge vif ++"]
    prose: ["elle présente des métrorragies franches de sang rouge", "elle perd du sang rouge vif par voie vaginale, plus que lors de règles"]
    lay: ["<je perds|elle perd> pas mal de sang bien rouge par le vagin", "<je saigne|elle saigne> d'en bas, rouge vif, plus que des règles", "<j'ai|elle a> des pertes de sang frais qui ont traversé <mon|son> pantalon"]
  flooding:
    noun: ["une hémorragie vaginale saturant une protection en 15 minutes"]
    short: ["hémorragie génitale, 1 garniture en 15 min", "métrorragies massives, protection saturée en 15 min"]
    prose: ["elle présente une hémorragie génitale qui sature une garniture en 15 minutes", "des métrorragies massives l'obligent à changer de protection toutes les 15 minutes"]
    lay: ["<je perds|elle perd> énormément de sang, une serviette est trempée en 15 minutes", "<je saigne|elle saigne> à flots par le vagin, il faut changer de protection toutes les 15 minutes", "le sang coule d'en bas sans s'arrêter et remplit une grosse serviette en 15 minutes"]
  long_heavy_period:
    noun: ["des règles anormalement abondantes depuis $n jours", "des ménorragies depuis $n jours"]
    short: ["ménorragies depuis $n j", "règles abondantes et prolongées, J$n"]
    prose: ["elle présente des ménorragies depuis $n jours", "ses règles durent depuis $n jours, bien plus abondantes qu'à l'ordinaire"]
    lay: ["<j'ai mes|elle a ses> règles depuis $n jours et <je saigne|elle saigne> bien plus que d'habitude", "<mes|ses> règles n'en finissent pas, ça fait $n jours que ça coule beaucoup", "<je perds|elle perd> beaucoup de sang depuis le début de <mes|ses> règles il y a $n jours"]
  large_clots:
    noun: ["de gros caillots"]
    short: ["gros caillots", "caillots ++"]
    prose: ["elle évacue de volumineux caillots", "le saignement s'accompagne de gros caillots"]
    lay: ["<je perds|elle perd> de gros caillots", "il y a de gros morceaux de sang coagulé", "<j'ai|elle a> perdu des caillots gros comme des noix"]
  no_bleeding:
    noun: ["l'absence de saignement vaginal"]
    short: ["pas de métrorragies", "pas de saignement vaginal"]
    prose: ["elle n'a pas de métrorragies", "aucun saignement génital n'est rapporté"]
    lay: ["<je ne perds|elle ne perd> pas de sang", "<je n'ai|elle n'a> aucun saignement vaginal", "<je n'ai|elle n'a> pas de pertes de sang"]
  faint_on_standing:
    noun: ["des malaises au lever"]
    short: ["lipothymies orthostatiques", "présyncope au lever"]
    prose: ["elle fait une lipothymie à chaque lever", "la station debout déclenche un malaise présyncopal"]
    lay: ["<je manque|elle manque> de tomber dans les pommes dès <que je me lève|qu'elle se lève>", "<je me sens|elle se sent> partir quand <je suis|elle est> debout", "<j'ai|elle a> failli <m'évanouir|s'évanouir> en <me|se> levant"]
  gave_birth_days_ago:
    noun: ["un accouchement il y a $n jours"]
    short: ["J$n du post-partum", "a accouché il y a $n j"]
    prose: ["elle a accouché il y a $n jours", "elle est à J$n du post-partum"]
    lay: ["<j'ai|elle a> accouché il y a $n jours", "<j'ai|elle a> eu <mon|son> bébé il y a $n jours", "<mon|son> accouchement remonte à $n jours"]
  gave_birth_weeks_ago:
    noun: ["un accouchement il y a $n semaines"]
    short: ["post-partum $n sem", "a accouché il y a $n semaines"]
    prose: ["elle a accouché il y a $n semaines", "elle est à $n semaines du post-partum"]
    lay: ["<j'ai|elle a> accouché il y a $n semaines", "<j'ai|elle a> mis <mon|son> bébé au monde il y a $n semaines", "<mon|son> accouchement date d'il y a $n semaines"]
  foul_lochia:
    noun: ["des lochies malodorantes"]
    short: ["lochies fétides", "pertes vaginales malodorantes"]
    prose: ["les lochies sont fétides", "elle décrit des pertes vaginales nauséabondes"]
    lay: ["<mes|ses> pertes sentent très mauvais", "<j'ai|elle a> des pertes vaginales qui ont une odeur de pourri", "ce <que je perds|qu'elle perd> dans la serviette a une sale odeur"]
  normal_lochia:
    noun: ["des lochies normales"]
    short: ["lochies normales", "lochies sp"]
    prose: ["les lochies sont d'aspect et d'abondance habituels", "les lochies sont physiologiques"]
    lay: ["<mes|ses> pertes d'après l'accouchement sont normales", "les lochies diminuent comme prévu", "<je n'ai|elle n'a> rien remarqué d'anormal dans <mes|ses> pertes depuis la naissance"]
  caesarean_wound_oozing:
    noun: ["une cicatrice de césarienne rouge et purulente", "un écoulement de pus sur une cicatrice de césarienne inflammatoire"]
    short: ["cicatrice de césarienne rouge, pus", "Pfannenstiel inflammatoire, écoulement purulent"]
    prose: ["sa cicatrice de césarienne est rouge et laisse sourdre du pus", "un écoulement purulent provient de la cicatrice de césarienne, inflammatoire"]
    lay: ["<ma|sa> cicatrice de césarienne est rouge et du pus en sort", "la plaie de <ma|sa> césarienne a rougi et suppure", "un liquide jaune épais coule de <ma|sa> césarienne, qui est toute rouge"]
  sudden_breathlessness:
    noun: ["un essoufflement brutal", "une dyspnée d'apparition soudaine"]
    short: ["dyspnée brutale", "essoufflement soudain"]
    prose: ["elle présente une dyspnée d'installation brutale", "elle est devenue subitement dyspnéique"]
    lay: ["<je suis|elle est> essoufflée, c'est venu d'un coup", "l'air s'est mis à <me|lui> manquer sans prévenir", "<j'ai|elle a> eu subitement du mal à respirer et ça continue"]
  pain_on_breathing:
    noun: ["une douleur thoracique à l'inspiration"]
    short: ["DT majorée à l'inspiration", "douleur basithoracique [dte|gche] respiro-dépendante"]
    prose: ["elle décrit une douleur thoracique de type pleural", "chaque inspiration réveille une douleur de l'hémithorax [droit|gauche]"]
    lay: ["<j'ai|elle a> mal dans la poitrine en inspirant", "<j'ai|elle a> un point dans le thorax à chaque respiration", "ça <me|lui> pique dans la poitrine à [droite|gauche] quand <je respire|elle respire> à fond"]
  swollen_calf:
    noun: ["un mollet [droit|gauche] gonflé et douloureux"]
    short: ["gros mollet [dt|gche] douloureux", "mollet [droit|gauche] tendu, sensible"]
    prose: ["son mollet [droit|gauche] est augmenté de volume et douloureux", "elle a une grosse jambe douloureuse à [droite|gauche]"]
    lay: ["<mon|son> mollet [droit|gauche] est gonflé et fait mal", "<j'ai|elle a> un mollet enflé et sensible", "<j'ai|elle a> mal au mollet [droit|gauche], il est plus gros que l'autre"]
  no_calf_pain:
    noun: ["l'absence de douleur des mollets"]
    short: ["mollets indolores", "pas de douleur des mollets"]
    prose: ["les mollets sont indolores", "elle ne signale aucune douleur des mollets"]
    lay: ["<je n'ai|elle n'a> pas mal aux mollets", "<mes|ses> mollets ne sont pas douloureux", "<je ne sens|elle ne sent> aucune douleur dans les mollets"]
  delusions_about_baby:
    noun: ["des idées délirantes centrées sur son bébé", "des propos délirants au sujet de son enfant"]
    short: ["propos délirants centrés sur le bébé", "délire autour du nouveau-né"]
    prose: ["elle exprime des idées délirantes au sujet de son enfant", "elle soutient avec une conviction délirante que son bébé a été échangé"]
    lay: ["elle délire, elle dit que le bébé n'est pas le sien", "elle est persuadée que son bébé est possédé", "elle croit dur comme fer qu'on a remplacé son bébé par un autre"]
  restless:
    noun: ["un état d'agitation"]
    short: ["agitée", "agitation psychomotrice"]
    prose: ["elle présente une agitation psychomotrice", "elle est agitée et déambule sans cesse"]
    lay: ["elle ne tient pas en place", "elle est très agitée", "elle tourne en rond comme un lion en cage"]
  tearful:
    noun: ["des crises de larmes", "des pleurs répétés"]
    short: ["crises de larmes", "pleurs itératifs"]
    prose: ["elle fond en larmes par moments", "elle présente des accès de pleurs"]
    lay: ["<je pleure|elle pleure> par moments sans pouvoir <me|se> retenir", "<j'ai|elle a> des crises de larmes", "les larmes <me|lui> montent sans prévenir"]
  cares_for_baby:
    noun: ["un bon lien avec son bébé"]
    short: ["bon lien mère-enfant", "s'occupe bien du bébé, y prend plaisir"]
    prose: ["elle s'occupe de son enfant avec plaisir", "les interactions avec le nouveau-né sont de bonne qualité"]
    lay: ["<je m'occupe|elle s'occupe> du bébé avec plaisir", "<j'adore|elle adore> pouponner malgré tout", "<je passe|elle passe> quand même de bons moments avec le bébé"]
  no_dark_thoughts:
    noun: ["l'absence d'idées suicidaires"]
    short: ["pas d'IDS", "pas d'idées noires"]
    prose: ["elle n'exprime aucune idée suicidaire", "l'entretien ne retrouve pas d'idées de mort"]
    lay: ["<je n'ai|elle n'a> pas d'idées noires", "<je ne pense|elle ne pense> pas du tout au suicide", "<je n'ai|elle n'a> aucune envie de mourir"]
  baby_feeds_well:
    noun: ["un bébé qui boit bien"]
    short: ["bébé boit bien", "nouveau-né s'alimente bien"]
    prose: ["son bébé s'alimente correctement", "le nouveau-né boit normalement"]
    lay: ["le bébé boit bien", "<mon|son> bébé a bon appétit", "le petit mange comme il faut"]
  one_sided_pelvic_pain:
    noun: ["une douleur pelvienne [droite|gauche]"]
    short: ["douleur pelvienne [dte|gche]", "algie pelvienne latéralisée à [droite|gauche]"]
    prose: ["elle décrit une douleur pelvienne latéralisée à [droite|gauche]", "elle a mal en fosse iliaque [droite|gauche]"]
    lay: ["<j'ai|elle a> mal dans le bas-ventre à [droite|gauche]", "<j'ai|elle a> une douleur du côté de l'ovaire [droit|gauche]", "ça <me|lui> lance en bas du ventre, seulement à [droite|gauche]"]
  sudden_pelvic_pain:
    noun: ["une douleur pelvienne [droite|gauche] brutale", "une douleur soudaine du bas-ventre à [droite|gauche]"]
    short: ["douleur pelvienne [dte|gche] brutale", "algie pelvienne [droite|gauche] de début soudain"]
    prose: ["elle présente une douleur pelvienne [droite|gauche] d'installation brutale", "une douleur est survenue subitement en fosse iliaque [droite|gauche]"]
    lay: ["<j'ai|elle a> eu d'un coup mal dans le bas-ventre à [droite|gauche] et ça ne lâche pas", "une douleur <m'a|l'a> prise sans prévenir du côté de l'ovaire [droit|gauche]", "<j'ai|elle a> senti comme un coup de couteau en bas du ventre à [droite|gauche] et la douleur reste"]
  lower_belly_pain:
    noun: ["des douleurs pelviennes", "des douleurs du bas-ventre"]
    short: ["douleurs pelviennes", "douleur hypogastrique"]
    prose: ["elle se plaint de douleurs pelviennes", "elle décrit une douleur de l'hypogastre"]
    lay: ["<j'ai|elle a> mal au bas-ventre", "<j'ai|elle a> une douleur juste au-dessus du pubis", "le bas du ventre <me|lui> fait mal"]
  period_cramps:
    noun: ["des douleurs de règles", "des crampes pelviennes pendant les règles"]
    short: ["dysménorrhée", "crampes pelviennes, règles en cours"]
    prose: ["elle présente des crampes pelviennes contemporaines de ses règles", "elle est réglée et se plaint de dysménorrhée"]
    lay: ["<j'ai mes|elle a ses> règles et ça <me|lui> donne des crampes dans le bas-ventre", "<j'ai|elle a> mal au ventre à cause de <mes|ses> règles", "<je suis|elle est> indisposée et ça tire dans le bas du ventre"]
  shoulder_tip_pain:
    noun: ["une douleur projetée à l'épaule"]
    short: ["scapulalgie associée", "douleur projetée à l'épaule"]
    prose: ["la douleur irradie à l'épaule", "une scapulalgie est apparue en même temps"]
    lay: ["<j'ai|elle a> aussi mal à la pointe de l'épaule", "la douleur remonte jusque dans l'épaule", "<j'ai|elle a> une drôle de douleur en haut de l'épaule"]
  pain_during_sex:
    noun: ["des rapports sexuels douloureux"]
    short: ["dyspareunie profonde", "rapports douloureux"]
    prose: ["elle rapporte une dyspareunie profonde", "les rapports sexuels sont devenus douloureux"]
    lay: ["<j'ai|elle a> mal au fond pendant les rapports", "faire l'amour <me|lui> fait mal", "les rapports sont devenus douloureux"]
  negative_test:
    noun: ["un test de grossesse négatif"]
    short: ["test de grossesse négatif", "hCG urinaires nég"]
    prose: ["le test de grossesse est négatif", "les bêta-hCG urinaires sont négatives"]
    lay: ["<mon|son> test de grossesse est négatif", "<je ne suis|elle n'est> pas enceinte, <j'ai|elle a> fait un test", "le test de grossesse de la pharmacie est revenu négatif"]
  no_urinary_symptoms:
    noun: ["l'absence de signes urinaires"]
    short: ["pas de SFU", "pas de plainte urinaire"]
    prose: ["elle n'a pas de signes fonctionnels urinaires", "les mictions sont normales"]
    lay: ["<j'urine|elle urine> normalement", "<je n'ai|elle n'a> aucun souci pour faire pipi", "tout est normal côté urines"]
  no_flank_pain:
    noun: ["l'absence de douleur des flancs"]
    short: ["fosses lombaires indolores", "pas de douleur des flancs"]
    prose: ["les fosses lombaires sont indolores", "elle n'a pas de douleur du flanc"]
    lay: ["<je n'ai|elle n'a> pas mal aux reins", "<je n'ai|elle n'a> aucune douleur dans les flancs", "rien ne <me|lui> fait mal du côté des reins"]
  yellow_discharge:
    noun: ["des pertes vaginales purulentes"]
    short: ["leucorrhées purulentes", "pertes vaginales jaune-vert"]
    prose: ["elle présente des leucorrhées purulentes", "elle décrit un écoulement vaginal jaunâtre inhabituel"]
    lay: ["<j'ai|elle a> des pertes jaunes pas normales", "<mes|ses> pertes sont devenues verdâtres", "<j'ai|elle a> comme du pus qui coule du vagin"]
  white_discharge:
    noun: ["des pertes blanches épaisses"]
    short: ["leucorrhées caillebottées", "pertes blanches grumeleuses"]
    prose: ["elle présente des leucorrhées blanches caillebottées", "les pertes vaginales sont blanches et épaisses"]
    lay: ["<j'ai|elle a> des pertes blanches comme du lait caillé", "<mes|ses> pertes sont blanches et toutes épaisses", "<j'ai|elle a> des pertes qui font des grumeaux blancs"]
  fishy_discharge:
    noun: ["des pertes vaginales grisâtres à odeur de poisson", "des leucorrhées grisâtres à odeur de poisson"]
    short: ["leucorrhées grisâtres, odeur de poisson", "pertes vaginales grises, odeur aminée"]
    prose: ["elle décrit des leucorrhées grisâtres à odeur de poisson", "ses pertes vaginales sont grises, d'odeur aminée"]
    lay: ["<j'ai|elle a> des pertes grisâtres qui sentent le poisson", "<mes|ses> pertes sont un peu grises, avec une odeur de marée", "<j'ai|elle a> un écoulement gris en bas et ça sent le poisson pas frais"]
  no_discharge:
    noun: ["l'absence de pertes vaginales anormales"]
    short: ["pas de leucorrhées", "pas de pertes anormales"]
    prose: ["elle n'a pas de leucorrhées pathologiques", "aucun écoulement vaginal anormal n'est signalé"]
    lay: ["<je n'ai|elle n'a> pas de pertes bizarres", "<je n'ai|elle n'a> pas remarqué de pertes inhabituelles", "<je n'ai|elle n'a> aucun écoulement anormal"]
  vulval_itch:
    noun: ["des démangeaisons vulvaires", "un prurit vulvaire"]
    short: ["prurit vulvaire", "démangeaisons vulvo-vaginales"]
    prose: ["elle se plaint d'un prurit vulvaire", "elle décrit des démangeaisons génitales"]
    lay: ["<j'ai|elle a> la vulve qui gratte", "ça <me|la> démange aux parties intimes", "<j'ai|elle a> des démangeaisons à l'entrée du vagin à devenir folle"]
  vulval_lump:
    noun: ["une tuméfaction vulvaire rouge et douloureuse", "une boule inflammatoire de la grande lèvre [droite|gauche]"]
    short: ["tuméfaction inflammatoire grande lèvre [dte|gche]", "masse vulvaire rouge, douloureuse"]
    prose: ["elle présente une tuméfaction inflammatoire de la grande lèvre [droite|gauche]", "une masse rouge et douloureuse déforme la vulve"]
    lay: ["<j'ai|elle a> une boule rouge qui fait mal à l'entrée du vagin", "<j'ai|elle a> une grosseur chaude et douloureuse sur un côté de la vulve", "une bosse enflammée a poussé sur <mes|ses> parties intimes et ça lance"]
  hurts_to_sit:
    noun: ["une position assise douloureuse"]
    short: ["station assise douloureuse", "s'assoit difficilement"]
    prose: ["la douleur gêne la position assise", "elle peine à s'asseoir du fait de la douleur"]
    lay: ["<j'ai|elle a> mal dès <que je m'assois|qu'elle s'assoit>", "<je ne peux|elle ne peut> <m'asseoir|s'asseoir> que sur une fesse", "rester sur une chaise <me|lui> fait mal"]
  tampon_left_in:
    noun: ["un tampon resté en place de façon prolongée"]
    short: ["tampon oublié", "port prolongé d'un tampon"]
    prose: ["un tampon périodique est resté en place plus d'une journée", "elle a oublié un tampon pendant ses règles"]
    lay: ["<j'ai|elle a> oublié de retirer un tampon", "<j'ai|elle a> gardé le même tampon plus d'une journée", "<j'ai mes|elle a ses> règles et un tampon est resté bien trop longtemps"]
  sunburn_rash:
    noun: ["une éruption rouge diffuse"]
    short: ["érythrodermie", "rash diffus type coup de soleil"]
    prose: ["elle présente un exanthème scarlatiniforme diffus", "une éruption rouge en nappe couvre le tronc et les membres"]
    lay: ["<je suis|elle est> rouge partout comme après un coup de soleil", "<j'ai|elle a> une éruption rouge sur tout le corps", "de grandes plaques rouges sont sorties partout sur <ma|sa> peau"]
  hot_breast_lump:
    noun: ["une masse rouge et douloureuse du sein [droit|gauche]", "une tuméfaction inflammatoire du sein [droit|gauche]"]
    short: ["masse inflammatoire sein [dt|gche]", "sein [droit|gauche] : tuméfaction rouge, chaude, douloureuse"]
    prose: ["elle présente une tuméfaction inflammatoire du sein [droit|gauche]", "son sein [droit|gauche] est le siège d'une masse rouge et douloureuse"]
    lay: ["<j'ai|elle a> une boule rouge et chaude qui fait mal dans le sein [droit|gauche]", "<mon|son> sein [droit|gauche] est rouge, avec une grosseur qui lance", "<j'ai|elle a> une bosse enflammée et douloureuse à un sein"]
  engorged_breasts:
    noun: ["des seins tendus et sensibles des deux côtés", "une tension mammaire bilatérale"]
    short: ["tension mammaire bilatérale", "2 seins tendus, sensibles"]
    prose: ["ses deux seins sont tendus et sensibles", "elle décrit une congestion mammaire bilatérale"]
    lay: ["<j'ai|elle a> les deux seins gonflés et durs", "<mes|ses> seins sont tellement pleins qu'on dirait qu'ils vont exploser", "<j'ai|elle a> les seins comme des pierres, des deux côtés"]
  painless_breast_lump:
    noun: ["une boule indolore dans le sein [droit|gauche]", "un nodule mammaire [droit|gauche] indolore"]
    short: ["nodule indolore sein [dt|gche]", "masse mammaire [droite|gauche] à l'autopalpation, indolore"]
    prose: ["elle a découvert un nodule indolore du sein [droit|gauche]", "l'autopalpation a révélé une masse mammaire [droite|gauche] non douloureuse"]
    lay: ["<j'ai|elle a> senti une boule dans le sein [droit|gauche], ça ne fait pas mal", "<j'ai|elle a> senti sous la douche une grosseur indolore dans un sein", "<j'ai|elle a> comme une bille dans le sein [droit|gauche], sans aucune douleur"]
  breast_skin_normal:
    noun: ["l'absence de rougeur du sein"]
    short: ["pas de rougeur mammaire", "peau des seins normale"]
    prose: ["la peau des seins ne présente aucun signe inflammatoire", "il n'y a pas d'érythème mammaire"]
    lay: ["<mes|ses> seins ne sont pas rouges", "la peau des seins a sa couleur normale", "<je n'ai|elle n'a> aucune rougeur sur les seins"]
  no_nipple_discharge:
    noun: ["l'absence d'écoulement du mamelon"]
    short: ["pas d'écoulement mamelonnaire", "mamelons secs"]
    prose: ["il n'y a pas d'écoulement mamelonnaire", "elle n'a constaté aucune sécrétion au mamelon"]
    lay: ["rien ne coule du mamelon", "<je n'ai|elle n'a> pas de liquide qui sort du téton", "<mes|ses> mamelons ne coulent pas"]
  raped:
    noun: ["un viol", "une agression sexuelle avec pénétration"]
    short: ["viol déclaré", "agression sexuelle avec pénétration"]
    prose: ["elle déclare avoir été victime d'un viol", "elle rapporte un rapport sexuel imposé sous la contrainte"]
    lay: ["<j'ai|elle a> été violée", "un homme <m'a|l'a> forcée à avoir un rapport", "<j'ai|elle a> subi un rapport sexuel alors <que j'avais|qu'elle avait> dit non"]
  not_washed_since:
    noun: ["l'absence de toilette depuis les faits"]
    short: ["pas de toilette depuis les faits", "non douchée depuis"]
    prose: ["elle n'a pas fait de toilette depuis les faits", "elle ne s'est pas douchée depuis l'agression"]
    lay: ["<je ne me suis|elle ne s'est> pas lavée depuis", "<je n'ai|elle n'a> pas encore pris de douche", "<je n'ai|elle n'a> fait aucune toilette après"]
  bruised_arms:
    noun: ["des ecchymoses des bras"]
    short: ["ecchymoses des 2 bras", "hématomes des avant-bras"]
    prose: ["elle porte des ecchymoses sur les bras", "des hématomes sont visibles aux membres supérieurs"]
    lay: ["<j'ai|elle a> des bleus sur les bras", "<mes|ses> bras sont marqués de bleus", "<j'ai|elle a> des marques violettes aux avant-bras"]
  condom_split:
    noun: ["une rupture de préservatif", "un accident de préservatif"]
    short: ["rupture de préservatif", "accident de préservatif"]
    prose: ["le préservatif s'est rompu lors d'un rapport", "elle rapporte un accident de préservatif"]
    lay: ["le préservatif a craqué pendant un rapport", "<j'ai|elle a> eu un rapport et la capote s'est déchirée", "<j'ai|elle a> eu un accident de préservatif"]
  wants_morning_after_pill:
    noun: ["une demande de contraception d'urgence"]
    short: ["demande contraception d'urgence", "souhaite pilule du lendemain"]
    prose: ["elle demande une contraception d'urgence", "elle souhaite une contraception postcoïtale"]
    lay: ["<je voudrais|elle voudrait> la pilule du lendemain", "<je|elle> cherche à avoir la pilule du lendemain", "il <me|lui> faudrait une contraception d'urgence"]
  no_contraception:
    noun: ["l'absence de contraception régulière"]
    short: ["pas de contraception de fond", "ni pilule ni DIU"]
    prose: ["elle n'a pas de contraception régulière", "aucune contraception de fond n'est en place"]
    lay: ["<je n'ai|elle n'a> ni pilule ni stérilet", "<je ne prends|elle ne prend> pas de contraception", "<je n'utilise|elle n'utilise> rien d'autre comme contraceptif"]
  wants_sti_test:
    noun: ["une demande de dépistage des IST", "un dépistage des infections sexuellement transmissibles"]
    short: ["demande de dépistage IST", "souhaite bilan MST"]
    prose: ["elle demande un dépistage des infections sexuellement transmissibles", "elle souhaite un bilan d'IST"]
    lay: ["<je voudrais me|elle voudrait se> faire dépister pour les IST", "<j'aimerais|elle aimerait> faire les tests pour les MST", "<je veux|elle veut> vérifier <que je n'ai|qu'elle n'a> pas attrapé de maladie sexuelle"]
  late_period:
    noun: ["un retard de règles de $n jours"]
    short: ["retard de règles de $n j", "règles attendues il y a $n j, non venues"]
    prose: ["elle signale un retard de règles de $n jours", "ses règles, attendues il y a $n jours, ne sont pas survenues"]
    lay: ["<j'ai|elle a> $n jours de retard de règles", "<mes|ses> règles auraient dû arriver il y a $n jours", "ça fait $n jours <que j'attends mes|qu'elle attend ses> règles"]
  wants_pregnancy_test:
    noun: ["une demande de test de grossesse"]
    short: ["demande un test de grossesse", "souhaite un dosage des hCG"]
    prose: ["elle demande un test de grossesse", "elle souhaite un dosage des bêta-hCG"]
    lay: ["<je voudrais|elle voudrait> faire un test de grossesse", "<j'aimerais|elle aimerait> un test pour savoir si <je suis|elle est> enceinte", "il <me|lui> faudrait juste un test de grossesse"]
  new_partner:
    noun: ["un nouveau partenaire sexuel"]
    short: ["nouveau partenaire", "changement de partenaire récent"]
    prose: ["elle a un nouveau partenaire sexuel", "elle signale un changement récent de partenaire"]
    lay: ["<j'ai|elle a> un nouveau partenaire", "<je couche|elle couche> avec quelqu'un de nouveau", "<j'ai|elle a> changé de partenaire récemment"]
  coil_just_fitted:
    noun: ["un stérilet posé il y a $n semaines"]
    short: ["DIU posé il y a $n sem", "pose de stérilet il y a $n semaines"]
    prose: ["un dispositif intra-utérin a été posé il y a $n semaines", "elle porte un stérilet depuis $n semaines"]
    lay: ["on <m'a|lui a> posé un stérilet il y a $n semaines", "<j'ai|elle a> un stérilet depuis $n semaines", "la pose de <mon|son> DIU remonte à $n semaines"]
  threads_not_felt:
    noun: ["des fils de stérilet introuvables"]
    short: ["fils du DIU non perçus", "ne sent plus les fils"]
    prose: ["elle ne perçoit plus les fils du dispositif", "les fils du stérilet ne sont plus retrouvés"]
    lay: ["<je ne sens|elle ne sent> plus les fils", "les fils du stérilet ont disparu", "<je n'arrive|elle n'arrive> plus à trouver les petits fils"]
  new_pill:
    noun: ["une pilule commencée il y a $n semaines"]
    short: ["nouvelle CO depuis $n sem", "pilule débutée il y a $n semaines"]
    prose: ["elle a débuté une contraception orale il y a $n semaines", "une nouvelle pilule contraceptive a été introduite il y a $n semaines"]
    lay: ["<j'ai|elle a> commencé la pilule il y a $n semaines", "<je prends|elle prend> une nouvelle pilule depuis $n semaines", "<je suis|elle est> sous pilule depuis seulement $n semaines"]
  first_pregnancy:
    noun: ["une première grossesse"]
    short: ["G1P0", "primigeste"]
    prose: ["il s'agit de sa première grossesse", "elle est primigeste"]
    lay: ["c'est <ma|sa> première grossesse", "<je suis|elle est> enceinte pour la première fois", "<je n'avais|elle n'avait> encore jamais été enceinte"]
  has_children:
    noun: ["$n accouchements antérieurs"]
    short: ["multipare, $n enfants", "parité $n"]
    prose: ["elle a déjà accouché $n fois", "elle est mère de $n enfants"]
    lay: ["<j'ai|elle a> déjà $n enfants", "<je suis|elle est> maman de $n enfants", "<j'ai|elle a> eu $n enfants"]
  previous_caesarean:
    noun: ["un antécédent de césarienne"]
    short: ["utérus cicatriciel", "césarienne ancienne"]
    prose: ["elle a un antécédent de césarienne", "elle a un utérus cicatriciel après césarienne"]
    lay: ["<j'ai|elle a> eu une césarienne il y a quelques années", "<mon|son> aîné est né par césarienne", "<j'ai|elle a> une vieille cicatrice de césarienne"]
  previous_miscarriage:
    noun: ["un antécédent de fausse couche"]
    short: ["1 FCS ancienne", "fausse couche antérieure"]
    prose: ["elle a un antécédent de fausse couche spontanée", "elle a fait une fausse couche par le passé"]
    lay: ["<j'ai|elle a> déjà fait une fausse couche autrefois", "<j'ai|elle a> eu une fausse couche il y a deux ans", "<j'ai|elle a> vécu une fausse couche par le passé"]
  ivf_pregnancy:
    noun: ["une grossesse obtenue par FIV"]
    short: ["grossesse sur FIV", "grossesse issue de PMA (FIV)"]
    prose: ["la grossesse a été obtenue par fécondation in vitro", "il s'agit d'une grossesse après FIV"]
    lay: ["<je suis|elle est> tombée enceinte grâce à une FIV", "c'est une grossesse par FIV", "il a fallu une fécondation in vitro pour cette grossesse"]
  gestational_diabetes:
    noun: ["un diabète gestationnel"]
    short: ["diabète gestationnel", "DG"]
    prose: ["elle est suivie pour un diabète gestationnel", "un diabète a été découvert pendant la grossesse"]
    lay: ["<j'ai|elle a> un diabète de grossesse", "on <m'a|lui a> trouvé du diabète gestationnel", "<je fais|elle fait> du diabète depuis <que je suis|qu'elle est> enceinte"]
  born_by_caesarean:
    noun: ["un accouchement par césarienne"]
    short: ["césarienne récente", "accouchement par césarienne"]
    prose: ["elle a accouché par césarienne", "la naissance a eu lieu par voie haute"]
    lay: ["<j'ai|elle a> eu une césarienne", "le bébé est né par césarienne", "l'accouchement s'est fini en césarienne"]
  born_vaginally:
    noun: ["un accouchement par voie basse"]
    short: ["AVB", "accouchement voie basse"]
    prose: ["elle a accouché par voie basse", "la naissance a eu lieu par les voies naturelles"]
    lay: ["<j'ai|elle a> accouché par voie basse", "le bébé est né par les voies naturelles", "l'accouchement s'est fait sans césarienne"]
  breastfeeding:
    noun: ["un allaitement en cours"]
    short: ["allaitement maternel", "allaitement en cours"]
    prose: ["elle allaite son enfant", "un allaitement maternel est en cours"]
    lay: ["<j'allaite|elle allaite>", "<je donne|elle donne> le sein", "<je nourris|elle nourrit> le bébé au sein"]
  fibroids:
    noun: ["des fibromes utérins"]
    short: ["utérus polymyomateux", "fibromes utérins"]
    prose: ["elle a des fibromes utérins connus", "elle est suivie pour un utérus myomateux"]
    lay: ["<j'ai|elle a> des fibromes", "le gynéco <m'a|lui a> trouvé des fibromes dans l'utérus", "<je suis|elle est> suivie pour des myomes"]
  endometriosis:
    noun: ["une endométriose"]
    short: ["endométriose", "endométriose connue"]
    prose: ["elle est suivie pour une endométriose", "elle a une endométriose connue"]
    lay: ["<j'ai|elle a> de l'endométriose", "on <m'a|lui a> diagnostiqué une endométriose", "<je suis|elle est> suivie pour de l'endométriose"]
  ovarian_cyst:
    noun: ["un kyste ovarien connu"]
    short: ["kyste ovarien connu", "kyste de l'ovaire surveillé"]
    prose: ["elle est porteuse d'un kyste ovarien", "un kyste de l'ovaire est sous surveillance"]
    lay: ["<j'ai|elle a> un kyste à un ovaire", "on <m'a|lui a> vu un kyste sur l'ovaire à une ancienne écho", "le gynéco <me|lui> surveille un kyste ovarien"]
  past_chlamydia:
    noun: ["un antécédent d'infection à chlamydia"]
    short: ["chlamydiose ancienne", "IST à chlamydia traitée"]
    prose: ["elle a déjà été traitée pour une chlamydiose", "elle a un antécédent d'infection à chlamydia"]
    lay: ["<j'ai|elle a> déjà eu la chlamydia", "<j'ai|elle a> été soignée pour une chlamydia par le passé", "<j'avais|elle avait> attrapé une chlamydia il y a un bon moment"]

presentations:
  bleeding_ectopic_pregnancy:
    reason: "En début de grossesse, un saignement avec douleur pelvienne latéralisée et douleur de l'épaule fait craindre une grossesse extra-utérine compliquée d'une hémorragie interne."
    action: "Allonger, laisser à jeun et ne pas faire marcher. À l'hôpital, poser une voie veineuse et alerter le gynécologue pour une échographie au lit de la patiente."
    diagnosis: "une grossesse extra-utérine rompue"
  threatened_miscarriage:
    reason: "Un saignement minime et indolore du premier trimestre demande de vérifier le jour même la localisation et l'évolution de la grossesse."
    action: "Utiliser des serviettes plutôt que des tampons ; prévoir échographie, hCG et groupe Rhésus. Signaler aussitôt douleur, malaise ou saignement abondant."
    diagnosis: "une menace de fausse couche"
  hyperemesis_of_pregnancy:
    reason: "Des vomissements qui empêchent de boire pendant la grossesse exposent à une déshydratation et demandent un bilan et probablement une perfusion."
    action: "Proposer de très petites gorgées et éviter l'automédication. Prévoir pesée, bandelette urinaire, ionogramme et réhydratation intraveineuse."
    diagnosis: "une hyperémèse gravidique"
  cystitis_in_pregnancy:
    reason: "Pendant la grossesse, des brûlures urinaires demandent une analyse et un traitement le jour même, même sans fièvre ni douleur du flanc."
    action: "Faire boire, éviter les anti-inflammatoires et prélever un ECBU avant un antibiotique compatible avec la grossesse. Signaler aussitôt fièvre, douleur du flanc ou contractions."
    diagnosis: "une cystite gravidique"
  morning_sickness:
    reason: "Des nausées matinales sans difficulté à boire sont habituelles au premier trimestre de la grossesse."
    action: "Fractionner les repas, boire par petites quantités et demander conseil avant tout médicament. Revenir si les boissons ne passent plus, ou en cas d'amaigrissement, de douleur ou de saignement."
    diagnosis: "un simple état nauséeux de la grossesse"
  late_period_wanting_a_test:
    reason: "Un retard de règles sans douleur ni saignement demande un test de grossesse, mais pas de soins urgents."
    action: "Faire un test urinaire et, s'il est positif, voir une sage-femme ou un médecin dans la semaine. Consulter en urgence en cas de douleur du ventre ou de l'épaule, de saignement ou de malaise."
    diagnosis: "un début de grossesse"
  imminent_birth:
    reason: "À terme, des contractions très rapprochées avec envie de pousser font craindre une naissance dans les minutes qui viennent."
    action: "Allonger sur le côté, ne pas faire marcher ni partir en voiture, préparer des serviettes chaudes. Si l'enfant naît, ne pas tirer, le sécher et le poser peau à peau."
    diagnosis: "un accouchement imminent"
  severe_pre_eclampsia:
    reason: "Au troisième trimestre, une hypertension avec céphalées et phosphènes fait craindre une prééclampsie sévère, qui peut se compliquer de convulsions."
    action: "Installer sur le côté gauche, au calme, recontrôler la tension et prévenir l'équipe obstétricale. En cas de convulsions, protéger la tête sans rien mettre dans la bouche."
    diagnosis: "une prééclampsie sévère"
  abruption_after_fall:
    reason: "Un utérus dur et douloureux après une chute sur le ventre fait craindre un décollement du placenta, même sans saignement visible."
    action: "Allonger sur le côté gauche et laisser à jeun. Alerter l'équipe obstétricale pour un enregistrement immédiat du cœur fœtal."
    diagnosis: "un hématome rétroplacentaire"
  painless_antepartum_haemorrhage:
    reason: "Un saignement franc du troisième trimestre, même indolore, peut venir du placenta et devenir massif en quelques minutes."
    action: "Allonger sur le côté gauche, laisser à jeun et alerter l'équipe obstétricale. Ne faire aucun toucher vaginal avant l'échographie."
    diagnosis: "un placenta prævia hémorragique"
  preterm_labour:
    reason: "Des contractions douloureuses et rapprochées si loin du terme font craindre une naissance prématurée, dont les traitements préventifs ne peuvent pas attendre."
    action: "Allonger sur le côté gauche et ne pas faire marcher. Alerter l'équipe obstétricale pour un monitoring, un examen du col et, au besoin, une corticothérapie anténatale."
    diagnosis: "un accouchement prématuré"
  waters_broken_at_term:
    reason: "Une perte de liquide clair à terme, avec un bébé qui bouge bien, demande un examen en maternité sans évoquer de détresse."
    action: "Rejoindre la maternité avec une serviette hygiénique, sans bain ni tampon. Signaler aussitôt liquide teinté, sang, fièvre, cordon perçu ou envie de pousser."
    diagnosis: "une rupture des membranes à terme"
  fetal_movements_reduced:
    reason: "Une baisse des mouvements fœtaux au troisième trimestre peut traduire une souffrance du bébé et impose un contrôle rapide."
    action: "Se rendre directement en maternité pour un enregistrement du cœur fœtal. Ne pas attendre le lendemain ni se fier à un doppler domestique."
    diagnosis: "une souffrance fœtale"
  ankle_swelling_of_pregnancy:
    reason: "Des œdèmes des deux chevilles cédant au repos, sans hypertension ni céphalées, sont courants en fin de grossesse."
    action: "Surélever les jambes, marcher, porter des bas de contention et en parler à la sage-femme. Revenir en urgence si céphalées, troubles visuels, visage gonflé, mollet douloureux ou bébé moins actif."
    diagnosis: "un œdème physiologique de la grossesse"
  secondary_postpartum_haemorrhage:
    reason: "Un saignement massif avec caillots dans les jours suivant un accouchement peut conduire rapidement à un choc hémorragique."
    action: "Allonger jambes surélevées, couvrir, laisser à jeun et ne rien introduire dans le vagin. À l'hôpital, poser deux voies veineuses et alerter l'obstétricien."
    diagnosis: "une hémorragie secondaire du post-partum"
  postpartum_pulmonary_embolism:
    reason: "Un essoufflement brutal avec douleur thoracique dans les semaines suivant un accouchement fait craindre une embolie pulmonaire."
    action: "Installer en position demi-assise et interdire tout effort. Mesurer la saturation, donner de l'oxygène si elle est basse et faire un ECG."
    diagnosis: "une embolie pulmonaire du post-partum"
  postpartum_pre_eclampsia:
    reason: "Après un accouchement, une hypertension avec céphalées persistantes et phosphènes fait craindre une prééclampsie, qui peut encore provoquer convulsions ou AVC."
    action: "Installer au calme, confier le bébé à un proche, recontrôler la tension et alerter l'équipe obstétricale. Éviter les anti-inflammatoires ; en cas de convulsions, protéger la tête puis mettre sur le côté."
    diagnosis: "une prééclampsie du post-partum"
  puerperal_psychosis:
    reason: "Des idées délirantes après un accouchement font craindre une psychose puerpérale, avec un danger pour la mère comme pour l'enfant."
    action: "Rester auprès d'elle et confier le bébé à un autre adulte. Écarter objets dangereux et médicaments, parler calmement et obtenir un avis médical et psychiatrique immédiat."
    diagnosis: "une psychose puerpérale"
  postpartum_endometritis:
    reason: "Une fièvre avec lochies malodorantes évoque une infection utérine à traiter rapidement, le pouls et la tension n'indiquant pas de choc."
    action: "Éviter les anti-inflammatoires ; prévoir examen gynécologique, prélèvements et antibiotiques. Signaler aussitôt malaise, confusion, respiration rapide ou saignement abondant."
    diagnosis: "une endométrite du post-partum"
  lactational_breast_abscess:
    reason: "Une masse inflammatoire du sein avec fièvre pendant l'allaitement évoque une mastite ou un abcès, à explorer le jour même."
    action: "Poursuivre les tétées ou tirer le lait, sans presser la masse. Prévoir une échographie, des antibiotiques et un drainage si elle est collectée ; signaler aussitôt un malaise ou une rougeur qui s'étend vite."
    diagnosis: "un abcès du sein"
  caesarean_wound_infection:
    reason: "Une cicatrice de césarienne rouge et purulente évoque une infection de paroi, à examiner et à traiter le jour même, même sans fièvre."
    action: "Couvrir d'une compresse sans presser ; prévoir prélèvement, soins locaux et, au besoin, drainage et antibiotique. Signaler aussitôt fièvre, douleur intense, rougeur qui s'étend ou plaie qui s'ouvre."
    diagnosis: "un abcès de paroi"
  breast_engorgement:
    reason: "Une tension des deux seins sans fièvre, peu après la naissance, évoque un simple engorgement."
    action: "Donner le sein à la demande, exprimer un peu de lait, appliquer du froid et contacter la sage-femme. Revenir en cas de fièvre, de zone rouge ou de boule persistante."
    diagnosis: "un engorgement mammaire"
  baby_blues:
    reason: "Des pleurs dans les premiers jours, avec un bon lien au bébé et sans idées suicidaires, évoquent un baby blues passager."
    action: "Se faire relayer pour dormir et en parler à la sage-femme. Consulter si cela dépasse deux semaines, et en urgence si idées noires, propos étranges ou insomnie totale."
    diagnosis: "un baby blues"
  heavy_period_with_shock:
    reason: "Une tension effondrée et un pouls rapide au cours de règles abondantes font craindre un choc hémorragique."
    action: "Allonger jambes surélevées, couvrir et laisser à jeun. À l'hôpital, poser deux voies veineuses et demander hémoglobine, groupe sanguin et hCG."
    diagnosis: "un choc hémorragique sur ménorragies"
  heavy_period_stable:
    reason: "Des règles abondantes et prolongées avec fatigue font rechercher une anémie le jour même, malgré un pouls et une tension conservés."
    action: "Compter les protections et ne pas prendre d'aspirine ; prévoir numération, hCG et examen gynécologique. Signaler aussitôt un malaise ou une protection saturée en moins d'une heure."
    diagnosis: "une anémie sur ménorragies"
  breakthrough_spotting_on_pill:
    reason: "De petits saignements indolores sont fréquents dans les premiers mois sous pilule, et le test de grossesse est négatif."
    action: "Poursuivre la pilule à heure fixe et en parler au prescripteur si cela dépasse trois mois. Revenir en cas de douleur, de fièvre ou de saignement abondant."
    diagnosis: "un spotting lié à la pilule"
  ovarian_torsion:
    reason: "Une douleur pelvienne latéralisée, brutale et intense, avec vomissements, fait craindre une torsion d'annexe qui menace l'ovaire."
    action: "Allonger et laisser à jeun. À l'hôpital, soulager la douleur, doser les hCG et alerter le gynécologue sans attendre l'imagerie."
    diagnosis: "une torsion de l'ovaire"
  pelvic_inflammatory_disease:
    reason: "Des douleurs pelviennes avec pertes purulentes et rapports douloureux évoquent une infection génitale haute, à traiter le jour même."
    action: "Prévoir test de grossesse, examen gynécologique et prélèvements avant les antibiotiques. Éviter les rapports et signaler aussitôt malaise ou douleur brutale."
    diagnosis: "une salpingite"
  ovarian_cyst_pain_stable:
    reason: "Une douleur pelvienne latéralisée, sans vomissement et avec un test de grossesse négatif, demande un examen et une échographie le jour même."
    action: "Soulager la douleur et prévoir bandelette urinaire, prise de sang et échographie pelvienne. Signaler aussitôt douleur brutale et intense, vomissements, fièvre ou malaise."
    diagnosis: "un kyste ovarien hémorragique"
  usual_period_pain:
    reason: "Des crampes de règles identiques aux précédentes et calmées par le paracétamol n'évoquent pas de complication."
    action: "Appliquer une bouillotte et poursuivre l'antalgique habituel selon la notice. Revenir si la douleur change ou se latéralise, ou en cas de fièvre, de malaise ou de grossesse possible."
    diagnosis: "une dysménorrhée banale"
  menstrual_toxic_shock:
    reason: "Une fièvre avec éruption diffuse et malaises après le port prolongé d'un tampon fait craindre un choc toxique."
    action: "Retirer le tampon s'il est encore en place et allonger jambes surélevées. À l'hôpital, débuter sans délai remplissage et antibiotiques."
    diagnosis: "un syndrome de choc toxique staphylococcique"
  bartholin_abscess:
    reason: "Une tuméfaction vulvaire inflammatoire qui s'aggrave évoque un abcès, à examiner et probablement à drainer le jour même."
    action: "Ne pas presser ni percer, prendre du paracétamol et éviter les anti-inflammatoires. Signaler aussitôt une fièvre ou une rougeur qui s'étend."
    diagnosis: "un abcès de la glande de Bartholin"
  vaginal_thrush:
    reason: "Des démangeaisons vulvaires avec pertes blanches épaisses, sans douleur abdominale, évoquent une mycose sans gravité."
    action: "Demander un antifongique local au pharmacien et éviter douches vaginales et savons parfumés. Revenir en cas de fièvre, de douleur pelvienne, de plaies ou d'échec après une semaine."
    diagnosis: "une mycose vaginale"
  bacterial_vaginosis:
    reason: "Des pertes grisâtres malodorantes, sans douleur abdominale et hors grossesse, évoquent un déséquilibre bénin de la flore vaginale."
    action: "Éviter les douches vaginales et voir un médecin ou une sage-femme pour un traitement. Revenir en cas de fièvre, de douleur pelvienne ou de saignement inhabituel."
    diagnosis: "une vaginose bactérienne"
  breast_lump_to_investigate:
    reason: "Une boule dans le sein, indolore et sans rougeur, doit être explorée, mais en consultation plutôt qu'aux urgences."
    action: "Prendre rendez-vous pour un examen et une imagerie du sein dans les deux semaines. Consulter plus tôt si le sein devient rouge ou chaud, ou en cas de fièvre."
    diagnosis: "un adénofibrome du sein"
  recent_sexual_assault:
    reason: "Après un viol récent, la mise en sécurité, la recherche de lésions, les traitements préventifs et les prélèvements ne peuvent pas attendre."
    action: "Mettre à l'abri, écouter sans juger, éviter si possible la toilette et garder les vêtements dans un sac en papier. Avec son accord, organiser examen médico-légal, prévention du VIH et, si besoin, contraception d'urgence."
    diagnosis: "un traumatisme génital après un viol"
  displaced_coil:
    reason: "Des douleurs pelviennes avec des fils introuvables après la pose d'un stérilet font rechercher un déplacement ou une perforation."
    action: "Ne pas chercher à retirer le stérilet et utiliser des préservatifs ; prévoir test de grossesse et échographie. Signaler aussitôt fièvre, malaise ou douleur brutale."
    diagnosis: "un stérilet déplacé"
  emergency_contraception_request:
    reason: "Une demande de contraception d'urgence ne nécessite pas le plateau technique des urgences, mais le comprimé doit être pris au plus tôt."
    action: "Se procurer la contraception d'urgence aujourd'hui même en pharmacie, puis faire un test de grossesse dans trois semaines. Consulter immédiatement si le partenaire peut être porteur du VIH."
    diagnosis: "un simple accident de contraception"
  sti_screen_without_symptoms:
    reason: "Un dépistage demandé en l'absence de symptômes relève d'une consultation programmée ou d'un centre de dépistage."
    action: "Utiliser des préservatifs jusqu'aux résultats. Consulter le jour même en cas de douleur pelvienne, de fièvre ou d'exposition possible au VIH datant de moins de trois jours."
    diagnosis: "une chlamydiose silencieuse"
