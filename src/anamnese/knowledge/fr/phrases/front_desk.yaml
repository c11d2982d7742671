# French wording of the bare chief complaints.

signs:
  unconscious:
    noun: ["un état d'inconscience", "un coma"]
    short: ["{inconscient|inconsciente}", "coma", "{aréactif|aréactive}", "non réveillable"]
    prose: ["{il|elle} est {inconscient|inconsciente}", "{il|elle} est dans le coma", "{il|elle} reste sans réaction aux stimulations"]
    lay: ["{il|elle} ne se réveille pas du tout", "{il|elle} est toujours sans connaissance", "{il|elle} est inerte et ne répond plus", "personne n'arrive à {le|la} réveiller"]
  in_cardiac_arrest:
    noun: ["un arrêt cardiaque", "un arrêt cardio-respiratoire"]
    short: ["ACR", "arrêt cardiaque", "arrêt cardio-respiratoire", "pouls absent, ne respire plus"]
    prose: ["{il|elle} est en arrêt cardiaque", "{il|elle} est en arrêt cardio-respiratoire", "{il|elle} n'a plus ni pouls ni respiration"]
    lay: ["son cœur s'est arrêté", "son cœur ne bat plus", "{il|elle} fait un arrêt cardiaque", "{il|elle} n'a plus de pouls ni de souffle"]
  stabbed:
    noun: ["une plaie par arme blanche", "un coup de couteau"]
    short: ["plaie par arme blanche", "coup de couteau", "plaie pénétrante par couteau", "blessure par coup de couteau"]
    prose: ["{il|elle} a reçu un coup de couteau", "{il|elle} présente une plaie par arme blanche", "{il|elle} a été {poignardé|poignardée}"]
    lay: ["<j'ai|{il|elle} a> pris un coup de couteau", "on <m'a|l'a> {poignardé|poignardée}", "quelqu'un <m'a|lui a> planté un couteau", "on <m'a|lui a> donné un coup de couteau"]
  vomiting_blood:
    noun: ["une hématémèse", "des vomissements de sang"]
    short: ["hématémèse", "vomit du sang", "vomissements sanglants", "vomissements de sang"]
    prose: ["{il|elle} vomit du sang", "{il|elle} présente une hématémèse", "{il|elle} a des vomissements sanglants"]
    lay: ["<je vomis|{il|elle} vomit> du sang", "<j'ai|{il|elle} a> rendu du sang", "c'est du sang <que je vomis|qu'{il|elle} vomit>", "<j'ai|{il|elle} a> vomi et c'était du sang"]
  chest_pain:
    noun: ["une douleur thoracique", "une douleur dans la poitrine"]
    short: ["douleur thoracique", "douleur poitrine", "dlr thoracique", "précordialgie"]
    prose: ["{il|elle} a une douleur thoracique", "{il|elle} se plaint de précordialgies", "{il|elle} décrit une douleur dans la poitrine"]
    lay: ["<j'ai|{il|elle} a> mal à la poitrine", "<j'ai|{il|elle} a> une douleur dans le thorax", "la poitrine <me|lui> fait mal", "ça <me|lui> fait mal dans la poitrine"]
  fighting_for_breath:
    noun: ["une détresse respiratoire", "une dyspnée majeure"]
    short: ["détresse respiratoire", "DRA", "dyspnée majeure", "détresse respi +++"]
    prose: ["{il|elle} est en détresse respiratoire", "{il|elle} présente une dyspnée majeure", "{il|elle} lutte pour respirer"]
    lay: ["{il|elle} n'arrive presque plus à respirer", "{il|elle} suffoque", "{il|elle} cherche son air, c'est affreux", "{il|elle} a énormément de mal à respirer"]
  sudden_one_sided_weakness:
    noun: ["une faiblesse brutale du côté [droit|gauche]", "une hémiparésie [droite|gauche] brutale"]
    short: ["hémiparésie [D|G] brutale", "déficit moteur brutal hémicorps [droit|gauche]", "faiblesse soudaine côté [droit|gauche]", "déficit brutal MS + MI [D|G]"]
    prose: ["{il|elle} présente une hémiparésie [droite|gauche] brutale", "son hémicorps [droit|gauche] est brutalement devenu déficitaire", "{il|elle} a soudain perdu la force à [droite|gauche]"]
    lay: ["<mon|son> côté [droit|gauche] a lâché d'un coup", "<j'ai|{il|elle} a> soudain perdu la force à [droite|gauche]", "tout <mon|son> côté [droit|gauche] est brusquement devenu faible", "<mon|son> bras et <ma|sa> jambe ont soudain lâché du côté [droit|gauche]"]
  sudden_speech_trouble:
    noun: ["un trouble brutal de la parole", "une difficulté soudaine à parler"]
    short: ["trouble brutal de la parole", "tb phasique brutal", "difficulté soudaine à parler", "trouble du langage aigu"]
    prose: ["{il|elle} présente un trouble brutal de la parole", "son langage s'est brusquement altéré", "{il|elle} a soudain eu du mal à s'exprimer"]
    lay: ["{il|elle} s'est {mis|mise} d'un seul coup à parler de travers", "{il|elle} n'arrive soudain plus à parler correctement", "ses mots sortent tout à coup n'importe comment", "{il|elle} s'est brusquement {mis|mise} à bafouiller"]
  still_fitting:
    noun: ["des convulsions en cours", "une crise convulsive qui se prolonge"]
    short: ["convulsions en cours", "convulse toujours", "crise convulsive persistante", "convulsions continues"]
    prose: ["{il|elle} convulse toujours", "la crise convulsive se poursuit", "{il|elle} présente des convulsions ininterrompues"]
    lay: ["{il|elle} convulse et ça ne s'arrête pas", "{il|elle} est encore en pleine crise de convulsions", "ses convulsions continuent", "{il|elle} convulse sans arrêt"]
  deliberate_overdose:
    noun: ["une intoxication médicamenteuse volontaire", "un surdosage volontaire de médicaments"]
    short: ["IMV", "intox médicamenteuse volontaire", "surdosage volontaire de comprimés", "ingestion médicamenteuse volontaire"]
    prose: ["{il|elle} a fait une intoxication médicamenteuse volontaire", "{il|elle} a volontairement pris une surdose de médicaments", "{il|elle} s'est {intoxiqué|intoxiquée} délibérément avec des comprimés"]
    lay: ["<j'ai|{il|elle} a> avalé plein de cachets exprès", "<j'ai|{il|elle} a> pris trop de médicaments, volontairement", "<j'ai|{il|elle} a> fait exprès une overdose de comprimés", "<j'ai|{il|elle} a> avalé exprès des boîtes de médicaments"]
  wants_to_end_life:
    noun: ["une intention suicidaire", "des idées suicidaires actives"]
    short: ["idées suicidaires actives", "IDS avec intention", "crise suicidaire", "veut se suicider"]
    prose: ["{il|elle} exprime une intention suicidaire", "{il|elle} dit vouloir mettre fin à ses jours", "{il|elle} verbalise des idées suicidaires actives"]
    lay: ["<je veux me|{il|elle} veut se> suicider", "<j'ai|{il|elle} a> décidé d'en finir", "<je veux|{il|elle} veut> mettre fin à <mes|ses> jours", "<je vais me|{il|elle} dit qu'{il|elle} va se> tuer"]
  run_over:
    noun: ["un accident piéton contre voiture", "un AVP piéton contre véhicule léger"]
    short: ["AVP piéton contre VL", "renversement par une voiture", "AVP piéton-voiture", "choc VL contre piéton"]
    prose: ["{il|elle} a été {renversé|renversée} par une voiture", "une voiture l'a {percuté|percutée} alors qu'{il|elle} marchait", "{il|elle} a été {fauché|fauchée} par un véhicule"]
    lay: ["une voiture <m'a|l'a> {renversé|renversée}", "<je me suis|{il|elle} s'est> fait faucher par une voiture", "<je suis|{il|elle} est> passé{|e} sous une voiture", "une auto <m'a|l'a> {percuté|percutée} quand <je marchais|{il|elle} marchait>"]
  wound_bleeding_heavily:
    noun: ["une plaie avec hémorragie massive", "une hémorragie incontrôlée sur plaie"]
    short: ["plaie, hémorragie massive", "hémorragie non contrôlée sur plaie", "plaie hémorragique +++", "saignement incontrôlable sur plaie"]
    prose: ["{il|elle} présente une plaie massivement hémorragique", "{il|elle} saigne très abondamment d'une plaie", "{il|elle} a une plaie dont l'hémorragie n'est pas contrôlée"]
    lay: ["<j'ai|{il|elle} a> une plaie qui pisse le sang", "<je perds|{il|elle} perd> énormément de sang par une coupure", "le sang coule à flots de <ma|sa> blessure", "<mon|son> entaille saigne énormément"]
  tongue_and_throat_swelling:
    noun: ["un gonflement de la langue et de la gorge", "un œdème lingual et pharyngé"]
    short: ["œdème langue + gorge", "œdème lingual et pharyngé", "langue et gorge gonflées", "gonflement langue et gorge"]
    prose: ["sa langue et sa gorge gonflent", "{il|elle} présente un œdème lingual et pharyngé", "{il|elle} a la langue et la gorge œdématiées"]
    lay: ["<ma|sa> langue et <ma|sa> gorge gonflent", "<ma|sa> langue est énorme, <ma|sa> gorge se ferme", "<ma|sa> gorge enfle, <ma|sa> langue aussi", "<j'ai|{il|elle} a> la gorge et la langue enflées"]
  tarry_stools:
    noun: ["un méléna", "des selles noires comme du goudron"]
    short: ["méléna", "selles noires goudronneuses", "méléna extériorisé", "selles noires et poisseuses"]
    prose: ["{il|elle} présente un méléna", "{il|elle} émet des selles noires et goudronneuses", "{il|elle} extériorise du méléna"]
    lay: ["<mes|ses> selles sont noires comme du goudron", "<je fais|{il|elle} fait> caca tout noir et collant", "<j'ai|{il|elle} a> des selles toutes noires et gluantes", "<mes|ses> selles ressemblent à du goudron"]
  sudden_worst_headache:
    noun: ["une céphalée brutale et intense", "une céphalée en coup de tonnerre"]
    short: ["céphalée en coup de tonnerre", "céphalée brutale intense", "céphalée explosive", "mal de tête brutal +++"]
    prose: ["{il|elle} présente une céphalée brutale et intense", "{il|elle} décrit une céphalée en coup de tonnerre", "une céphalée atroce est apparue subitement"]
    lay: ["<j'ai|{il|elle} a> eu d'un coup très mal à la tête, comme une explosion", "un mal de crâne atroce <m'a|l'a> {pris|prise} d'un seul coup", "un mal de tête horrible <m'a|l'a> {foudroyé|foudroyée}", "<j'ai|{il|elle} a> soudain eu atrocement mal au crâne"]
  hard_to_rouse:
    noun: ["des troubles de la conscience", "une somnolence profonde"]
    short: ["troubles de conscience", "obnubilation", "somnolence ++, réveil difficile", "vigilance altérée"]
    prose: ["{il|elle} est {somnolent|somnolente} et difficile à réveiller", "sa vigilance est altérée", "{il|elle} est {stuporeux|stuporeuse}"]
    lay: ["{il|elle} est très dur{|e} à réveiller", "{il|elle} n'est qu'à moitié {conscient|consciente}", "{il|elle} réagit à peine et se rendort aussitôt", "j'ai un mal fou à {le|la} garder {éveillé|éveillée}"]
  agitated_and_violent:
    noun: ["une agitation violente", "une agitation avec hétéro-agressivité"]
    short: ["agitation violente", "agitation, hétéro-agressivité", "agitation ++ avec violence", "crise clastique, frappe l'entourage"]
    prose: ["{il|elle} est {agité et violent|agitée et violente}", "{il|elle} présente une agitation avec hétéro-agressivité", "{il|elle} s'agite et porte des coups"]
    lay: ["{il|elle} est incontrôlable et frappe tout le monde", "{il|elle} est {déchaîné|déchaînée} et donne des coups", "{il|elle} est en furie et nous attaque", "{il|elle} s'énerve et devient {violent|violente}"]
  abdominal_pain:
    noun: ["une douleur abdominale", "des maux de ventre"]
    short: ["douleur abdo", "douleurs abdominales", "dlr abdo", "mal au ventre"]
    prose: ["{il|elle} a des douleurs abdominales", "{il|elle} se plaint du ventre", "{il|elle} rapporte une douleur de l'abdomen"]
    lay: ["<j'ai|{il|elle} a> mal au ventre", "<mon|son> ventre <me|lui> fait mal", "<j'ai|{il|elle} a> des douleurs dans le ventre", "<j'ai|{il|elle} a> mal au bide"]
  twisted_ankle:
    noun: ["une torsion de la cheville", "un traumatisme de la cheville"]
    short: ["trauma cheville", "cheville tordue", "torsion de cheville", "trauma cheville en inversion"]
    prose: ["{il|elle} s'est tordu la cheville", "{il|elle} présente un traumatisme de cheville en torsion", "{il|elle} a eu un traumatisme de la cheville en inversion"]
    lay: ["<je me suis|{il|elle} s'est> tordu la cheville", "<ma|sa> cheville a tourné", "<je me suis|{il|elle} s'est> foulé la cheville", "<j'ai|{il|elle} a> fait un faux pas et <ma|sa> cheville s'est tordue"]
  cut_needing_stitches:
    noun: ["une plaie à suturer", "une coupure nécessitant des points"]
    short: ["plaie à suturer", "coupure, points nécessaires", "plaie pour suture", "entaille à recoudre"]
    prose: ["{il|elle} présente une plaie à suturer", "{il|elle} a une coupure qui nécessite des points", "sa plaie relève d'une suture"]
    lay: ["<j'ai|{il|elle} a> une coupure à recoudre", "<je me suis|{il|elle} s'est> {coupé|coupée}, il faut des points", "<j'ai|{il|elle} a> une entaille qui demande des points", "il va falloir recoudre <ma|sa> plaie"]
  dizziness:
    noun: ["des vertiges", "des étourdissements"]
    short: ["vertiges", "sensations vertigineuses", "étourdissements", "tête qui tourne"]
    prose: ["{il|elle} se plaint de vertiges", "{il|elle} décrit des sensations vertigineuses", "{il|elle} rapporte des étourdissements"]
    lay: ["<j'ai|{il|elle} a> la tête qui tourne", "<j'ai|{il|elle} a> des vertiges", "<j'ai|{il|elle} a> le tournis", "<je me sens|{il|elle} se sent> tout {étourdi|étourdie}"]
  flank_pain:
    noun: ["une douleur du flanc [droit|gauche]", "une douleur de la fosse lombaire [droite|gauche]"]
    short: ["douleur flanc [D|G]", "dlr fosse lombaire [droite|gauche]", "douleur loge rénale [D|G]", "mal au flanc [droit|gauche]"]
    prose: ["{il|elle} a une douleur du flanc [droit|gauche]", "sa fosse lombaire [droite|gauche] est douloureuse", "{il|elle} se plaint du flanc [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> mal vers le rein [droit|gauche]", "<mon|son> flanc [droit|gauche] <me|lui> fait mal", "<j'ai|{il|elle} a> une douleur au rein [droit|gauche]", "ça <me|lui> lance dans le flanc [droit|gauche]"]
  fainted_and_came_round:
    noun: ["un bref évanouissement", "une syncope avec récupération"]
    short: ["syncope avec récupération", "malaise avec PC brève", "bref évanouissement", "PCI brève, résolutive"]
    prose: ["{il|elle} a fait une syncope, puis a récupéré", "{il|elle} a brièvement perdu connaissance", "{il|elle} a présenté un malaise syncopal résolutif"]
    lay: ["<je suis|{il|elle} est> {tombé|tombée} dans les pommes un instant", "<je me suis|{il|elle} s'est> {évanoui|évanouie}, puis c'est passé", "<j'ai|{il|elle} a> tourné de l'œil quelques secondes", "<j'ai|{il|elle} a> perdu connaissance un court moment"]
  headache_not_easing:
    noun: ["des céphalées persistantes", "un mal de tête continu"]
    short: ["céphalées persistantes", "céphalée continue", "mal de tête tenace", "céphalées ne cédant pas"]
    prose: ["{il|elle} a des céphalées persistantes", "{il|elle} se plaint d'un mal de tête continu", "{il|elle} décrit une céphalée qui ne cède pas"]
    lay: ["<mon|son> mal de tête ne passe pas", "<j'ai|{il|elle} a> tout le temps mal au crâne", "<j'ai|{il|elle} a> mal à la tête sans arrêt", "<je traîne|{il|elle} traîne> un mal de crâne tenace"]
  somewhat_breathless:
    noun: ["un essoufflement modéré", "une dyspnée modérée"]
    short: ["dyspnée modérée", "essoufflement modéré", "gêne respiratoire modérée", "essoufflement sans détresse"]
    prose: ["{il|elle} est modérément dyspnéique", "{il|elle} rapporte un certain essoufflement", "{il|elle} se plaint d'une gêne respiratoire modérée"]
    lay: ["<je suis|{il|elle} est> un peu {essoufflé|essoufflée}", "<j'ai|{il|elle} a> le souffle un peu court", "<je respire|{il|elle} respire> moins bien que d'habitude", "<je manque|{il|elle} manque> un peu de souffle"]
  felt_palpitations:
    noun: ["des palpitations", "une sensation de cœur qui cogne"]
    short: ["palpitations", "sensation de palpitations", "cœur qui cogne", "palpitations ressenties"]
    prose: ["{il|elle} se plaint de palpitations", "{il|elle} sent son cœur cogner", "{il|elle} décrit des battements cardiaques inhabituels"]
    lay: ["<j'ai|{il|elle} a> des palpitations", "<mon|son> cœur cogne fort", "<mon|son> cœur bat bizarrement", "<j'ai|{il|elle} a> le cœur qui palpite"]
  hurt_swollen_wrist:
    noun: ["un traumatisme du poignet [droit|gauche] avec gonflement", "un poignet [droit|gauche] gonflé après un choc"]
    short: ["trauma poignet [D|G], œdème", "poignet [droit|gauche] gonflé post-trauma", "choc poignet [D|G], tuméfié", "traumatisme poignet [droit|gauche], enflé"]
    prose: ["son poignet [droit|gauche] est tuméfié après un traumatisme", "{il|elle} s'est blessé{|e} au poignet [droit|gauche], qui gonfle", "{il|elle} présente un œdème post-traumatique du poignet [droit|gauche]"]
    lay: ["<mon|son> poignet [droit|gauche] a gonflé après un choc", "<je me suis|{il|elle} s'est> cogné le poignet [droit|gauche], ça enfle", "<j'ai|{il|elle} a> le poignet [droit|gauche] blessé et gonflé", "un coup a fait enfler <mon|son> poignet [droit|gauche]"]
  keeps_nothing_down:
    noun: ["des vomissements avec intolérance alimentaire totale", "des vomissements empêchant de boire"]
    short: ["vomissements incoercibles, liquides compris", "vomissements, intolérance digestive totale", "vomit tout, même l'eau", "vomissements ++, ne garde rien"]
    prose: ["{il|elle} vomit tout, y compris les liquides", "{il|elle} présente des vomissements incoercibles et ne garde aucun liquide", "{il|elle} vomit à chaque prise orale"]
    lay: ["<je vomis|{il|elle} vomit> tout, même l'eau", "<je rends|{il|elle} rend> la moindre gorgée", "<je n'arrête|{il|elle} n'arrête> pas de vomir, rien ne passe", "tout ce <que j'avale|qu'{il|elle} avale> ressort aussitôt"]
  dog_bite_to_hand:
    noun: ["une morsure de chien à la main", "une morsure canine de la main"]
    short: ["morsure de chien, main", "morsure canine à la main", "main mordue par un chien", "plaie main par morsure de chien"]
    prose: ["un chien l'a {mordu|mordue} à la main", "{il|elle} présente une morsure canine de la main", "{il|elle} a été {mordu|mordue} à la main par un chien"]
    lay: ["un chien <m'a|lui a> mordu la main", "<j'ai|{il|elle} a> une morsure de chien à la main", "<je me suis|{il|elle} s'est> fait mordre à la main par un chien", "un chien <m'a|lui a> planté ses crocs dans la main"]
  blood_in_urine:
    noun: ["du sang dans les urines", "une hématurie macroscopique"]
    short: ["hématurie", "hématurie macroscopique", "sang dans les urines", "urines sanglantes"]
    prose: ["{il|elle} présente une hématurie macroscopique", "{il|elle} signale du sang dans les urines", "ses urines sont sanglantes"]
    lay: ["il y a du sang quand <je fais|{il|elle} fait> pipi", "<j'ai|{il|elle} a> du sang dans les urines", "<mes|ses> urines sont rouges de sang", "<j'urine|{il|elle} urine> du sang"]
  skin_abscess:
    noun: ["un abcès de la cuisse", "une collection purulente de la cuisse"]
    short: ["abcès cuisse", "abcès cutané de la cuisse", "collection purulente cuisse", "abcès collecté de la cuisse"]
    prose: ["{il|elle} présente un abcès de la cuisse", "{il|elle} a une collection purulente à la cuisse", "un abcès s'est formé sur sa cuisse"]
    lay: ["<j'ai|{il|elle} a> un abcès à la cuisse", "<j'ai|{il|elle} a> une boule de pus sur la cuisse", "<j'ai|{il|elle} a> un gros furoncle à la cuisse", "une bosse pleine de pus a poussé sur <ma|sa> cuisse"]
  speck_stuck_in_eye:
    noun: ["un corps étranger dans l'œil", "un corps étranger oculaire"]
    short: ["CE oculaire", "corps étranger œil", "CE dans l'œil", "particule coincée dans l'œil"]
    prose: ["{il|elle} a un corps étranger dans l'œil", "{il|elle} présente un corps étranger oculaire", "une particule s'est logée dans son œil"]
    lay: ["<j'ai|{il|elle} a> quelque chose de coincé dans l'œil", "<j'ai|{il|elle} a> une saleté bloquée dans l'œil", "un truc est resté dans <mon|son> œil", "un grain reste collé dans <mon|son> œil"]
  fell_at_home:
    noun: ["une chute à domicile", "une chute à la maison"]
    short: ["chute à domicile", "chute au domicile", "chute domestique", "chute à la maison"]
    prose: ["{il|elle} a chuté à son domicile", "{il|elle} a fait une chute chez {lui|elle}", "{il|elle} a été victime d'une chute domestique"]
    lay: ["<je suis|{il|elle} est> {tombé|tombée} à la maison", "<j'ai|{il|elle} a> fait une chute chez <moi|{lui|elle}>", "<je me suis|{il|elle} s'est> {étalé|étalée} par terre à la maison", "<je suis|{il|elle} est> {tombé|tombée} chez <moi|{lui|elle}>"]
  blistered_burn_on_arm:
    noun: ["une brûlure du bras avec cloques", "une brûlure du deuxième degré au bras"]
    short: ["brûlure bras, phlyctènes", "brûlure 2e degré bras", "brûlure cloquée au bras", "bras brûlé, cloques"]
    prose: ["{il|elle} présente une brûlure phlycténulaire du bras", "son bras est brûlé au deuxième degré", "{il|elle} a une brûlure cloquée au bras"]
    lay: ["<je me suis|{il|elle} s'est> brûlé le bras, ça cloque", "<j'ai|{il|elle} a> le bras brûlé, avec des cloques", "<j'ai|{il|elle} a> une brûlure au bras qui fait des ampoules", "<ma|sa> brûlure au bras a cloqué"]
  bleeding_in_early_pregnancy:
    noun: ["des saignements en début de grossesse", "des métrorragies du premier trimestre"]
    short: ["métrorragies T1", "saignement en début de grossesse", "grossesse débutante, métrorragies", "enceinte 1er trimestre, pertes de sang"]
    prose: ["elle présente des métrorragies du premier trimestre", "elle saigne en début de grossesse", "sa grossesse débutante s'accompagne de saignements vaginaux"]
    lay: ["<je suis|{il|elle} est> enceinte depuis peu et <je saigne|elle saigne>", "<je perds|elle perd> du sang en début de grossesse", "<je saigne|elle saigne> au premier trimestre de grossesse", "<ma|sa> grossesse débute et <je perds|elle perd> du sang"]
  common_cold:
    noun: ["un rhume", "une rhinite"]
    short: ["rhume", "rhinite", "coryza", "rhume banal"]
    prose: ["{il|elle} a un rhume", "{il|elle} présente une rhinite", "{il|elle} est {enrhumé|enrhumée}"]
    lay: ["<j'ai|{il|elle} a> un rhume", "<je suis|{il|elle} est> {enrhumé|enrhumée}", "<j'ai|{il|elle} a> attrapé un rhume", "<j'ai|{il|elle} a> le nez pris par un rhume"]
  earache:
    noun: ["un mal d'oreille", "une otalgie"]
    short: ["otalgie", "mal d'oreille", "douleur oreille", "oreille douloureuse"]
    prose: ["{il|elle} a mal à une oreille", "{il|elle} se plaint d'une otalgie", "{il|elle} signale une douleur d'oreille"]
    lay: ["<j'ai|{il|elle} a> mal à l'oreille", "<mon|son> oreille <me|lui> fait mal", "ça <me|lui> lance dans l'oreille", "<j'ai|{il|elle} a> une oreille douloureuse"]
  lost_prescription:
    noun: ["une ordonnance perdue", "une demande de duplicata d'ordonnance"]
    short: ["ordonnance perdue", "perte d'ordonnance", "ordo égarée", "duplicata d'ordonnance"]
    prose: ["{il|elle} a perdu son ordonnance", "{il|elle} demande le duplicata d'une ordonnance égarée", "{il|elle} a égaré sa prescription"]
    lay: ["<j'ai|{il|elle} a> perdu <mon|son> ordonnance", "<je ne retrouve|{il|elle} ne retrouve> plus <mon|son> ordonnance", "<j'ai|{il|elle} a> égaré <ma|sa> prescription", "<mon|son> ordonnance est perdue, il faudrait la refaire"]
  plain_sore_throat:
    noun: ["un mal de gorge", "une douleur pharyngée"]
    short: ["mal de gorge", "maux de gorge", "douleur pharyngée", "gorge douloureuse"]
    prose: ["{il|elle} a mal à la gorge", "{il|elle} se plaint de maux de gorge", "{il|elle} rapporte une douleur pharyngée"]
    lay: ["<j'ai|{il|elle} a> mal à la gorge", "<ma|sa> gorge <me|lui> brûle", "<j'ai|{il|elle} a> la gorge irritée", "<ma|sa> gorge pique et fait mal"]
  slight_cough:
    noun: ["une toux légère", "une petite toux"]
    short: ["toux légère", "petite toux", "toux occasionnelle", "toux discrète"]
    prose: ["{il|elle} a une toux légère", "{il|elle} rapporte une toux discrète", "{il|elle} tousse occasionnellement"]
    lay: ["<je tousse|{il|elle} tousse> un peu", "<j'ai|{il|elle} a> une petite toux", "<je toussote|{il|elle} toussote>", "<je tousse|{il|elle} tousse> de temps en temps"]
  toothache:
    noun: ["un mal de dents", "une douleur dentaire"]
    short: ["douleur dentaire", "mal de dents", "odontalgie", "dent douloureuse"]
    prose: ["{il|elle} a mal aux dents", "{il|elle} se plaint d'une douleur dentaire", "{il|elle} signale une dent douloureuse"]
    lay: ["<j'ai|{il|elle} a> mal aux dents", "une dent <me|lui> fait mal", "<j'ai|{il|elle} a> une dent qui lance", "<j'ai|{il|elle} a> une dent qui <m'embête|l'embête>"]
  wants_sick_note:
    noun: ["une demande d'arrêt de travail", "une demande de certificat pour l'employeur"]
    short: ["demande d'arrêt de travail", "certificat pour l'employeur", "demande certif maladie", "demande d'arrêt maladie"]
    prose: ["{il|elle} demande un arrêt de travail", "{il|elle} souhaite un certificat pour son employeur", "{il|elle} sollicite un certificat d'incapacité"]
    lay: ["il <me|lui> faut un arrêt de travail", "<je voudrais|{il|elle} voudrait> un certificat pour le boulot", "<mon|son> patron réclame un papier du médecin", "<j'ai|{il|elle} a> juste besoin d'un arrêt maladie"]
  stitches_due_out:
    noun: ["une ablation de fils", "un retrait de points de suture"]
    short: ["ablation de fils", "retrait des points", "fils à retirer", "ablation sutures"]
    prose: ["{il|elle} vient pour une ablation de fils", "ses points de suture sont à retirer", "{il|elle} se présente pour le retrait des sutures"]
    lay: ["il faut <m'enlever|lui enlever> les fils", "<mes|ses> points sont à retirer", "c'est le moment d'ôter <mes|ses> fils de suture", "<je dois|{il|elle} doit> faire enlever <mes|ses> points"]
  dressing_due_for_change:
    noun: ["un changement de pansement", "une réfection de pansement"]
    short: ["réfection de pansement", "pansement à refaire", "changement de pansement", "pst à changer"]
    prose: ["{il|elle} vient pour une réfection de pansement", "son pansement est à renouveler", "{il|elle} demande un changement de pansement"]
    lay: ["<mon|son> pansement est à changer", "il faut refaire <mon|son> pansement", "<j'ai|{il|elle} a> besoin d'un nouveau pansement", "c'est le moment de changer <mon|son> bandage"]
  mosquito_bites:
    noun: ["des piqûres de moustique", "quelques boutons de moustique"]
    short: ["piqûres de moustique", "qq piqûres de moustiques", "boutons de moustique", "papules sur piqûres de moustique"]
    prose: ["{il|elle} présente quelques piqûres de moustique", "{il|elle} a été {piqué|piquée} par des moustiques", "{il|elle} montre des papules de piqûres de moustique"]
    lay: ["<j'ai|{il|elle} a> des boutons de moustique", "les moustiques <m'ont|l'ont> {piqué|piquée}", "<je me suis|{il|elle} s'est> fait piquer par des moustiques", "<j'ai|{il|elle} a> quelques piqûres de moustique"]
  small_itchy_patch:
    noun: ["une petite plaque rouge qui démange", "une éruption prurigineuse localisée"]
    short: ["petite plaque prurigineuse", "éruption localisée, prurit", "plaque rouge qui gratte", "petite éruption qui démange"]
    prose: ["{il|elle} présente une petite plaque prurigineuse", "{il|elle} a une éruption localisée qui démange", "{il|elle} signale une plaque érythémateuse avec prurit"]
    lay: ["<j'ai|{il|elle} a> une petite plaque rouge qui gratte", "<j'ai|{il|elle} a> un petit coin de peau rouge qui démange", "<j'ai|{il|elle} a> une petite rougeur qui démange", "<j'ai|{il|elle} a> une petite éruption qui gratte"]
  sticky_eyes:
    noun: ["des yeux collés", "des sécrétions oculaires"]
    short: ["yeux collés", "sécrétions oculaires", "paupières collées", "yeux chassieux"]
    prose: ["{il|elle} a les yeux collés", "{il|elle} présente des sécrétions oculaires", "ses paupières sont collées par des sécrétions"]
    lay: ["<j'ai|{il|elle} a> les yeux qui collent", "<mes|ses> yeux font des croûtes", "<mes|ses> paupières sont toutes collées", "<j'ai|{il|elle} a> les yeux pleins de saletés qui collent"]
  mild_backache:
    noun: ["une lombalgie légère", "un léger mal de dos"]
    short: ["lombalgie légère", "petite douleur lombaire", "lombalgies minimes", "léger mal au bas du dos"]
    prose: ["{il|elle} a une lombalgie légère", "{il|elle} rapporte une discrète douleur lombaire", "{il|elle} décrit une gêne lombaire minime"]
    lay: ["<j'ai|{il|elle} a> un peu mal au dos", "le bas du dos <me|lui> tire un peu", "<j'ai|{il|elle} a> un petit mal de dos", "<mes|ses> lombaires sont un peu douloureuses"]
  grazed_elbow:
    noun: ["une écorchure au coude", "une dermabrasion du coude"]
    short: ["dermabrasion coude", "écorchure au coude", "éraflure coude", "coude éraflé"]
    prose: ["{il|elle} présente une dermabrasion du coude", "{il|elle} s'est écorché le coude", "{il|elle} a une abrasion superficielle au coude"]
    lay: ["<je me suis|{il|elle} s'est> éraflé le coude", "<j'ai|{il|elle} a> une écorchure au coude", "<mon|son> coude est un peu râpé", "<j'ai|{il|elle} a> une égratignure au coude"]
  ear_blocked_by_wax:
    noun: ["une oreille bouchée par du cérumen", "un bouchon de cérumen"]
    short: ["bouchon de cérumen", "oreille bouchée, cérumen", "cérumen impacté", "conduit obstrué par du cérumen"]
    prose: ["{il|elle} a un bouchon de cérumen", "son conduit auditif est obstrué par du cérumen", "{il|elle} signale une oreille bouchée par le cérumen"]
    lay: ["<j'ai|{il|elle} a> un bouchon de cire dans l'oreille", "<mon|son> oreille est bouchée par la cire", "<j'ai|{il|elle} a> l'oreille pleine de cérumen", "du cérumen <me|lui> bouche l'oreille"]
  somewhat_constipated:
    noun: ["une constipation légère", "un transit un peu ralenti"]
    short: ["constipation légère", "petite constipation", "selles dures et espacées", "transit paresseux"]
    prose: ["{il|elle} est légèrement {constipé|constipée}", "{il|elle} rapporte des selles dures et espacées", "son transit est un peu ralenti"]
    lay: ["<je suis|{il|elle} est> un peu {constipé|constipée}", "<j'ai|{il|elle} a> les intestins un peu paresseux", "<je vais|{il|elle} va> un peu difficilement à la selle", "<mes|ses> selles sont dures et plus rares"]
  mild_diarrhoea:
    noun: ["une diarrhée légère", "quelques selles liquides"]
    short: ["diarrhée légère", "qq selles liquides", "selles un peu molles", "petite diarrhée"]
    prose: ["{il|elle} a une diarrhée légère", "{il|elle} a émis quelques selles liquides", "{il|elle} rapporte un transit un peu accéléré"]
    lay: ["<j'ai|{il|elle} a> un peu la diarrhée", "<j'ai|{il|elle} a> une petite courante", "<mes|ses> selles sont un peu liquides", "<j'ai|{il|elle} a> les intestins un peu dérangés"]
  trouble_sleeping:
    noun: ["des troubles du sommeil", "une insomnie"]
    short: ["insomnie", "troubles du sommeil", "mauvais sommeil", "difficultés de sommeil"]
    prose: ["{il|elle} se plaint d'insomnie", "{il|elle} a des difficultés à dormir", "{il|elle} rapporte un mauvais sommeil"]
    lay: ["<je dors|{il|elle} dort> mal", "<j'ai|{il|elle} a> du mal à dormir", "<je fais|{il|elle} fait> des insomnies", "<je me retourne|{il|elle} se retourne> des heures dans <mon|son> lit"]

presentations:
  brought_in_unconscious:
    reason: "Une inconscience qui persiste menace les voies aériennes et fait craindre une cause cérébrale, métabolique ou toxique grave."
    action: "Vérifier la respiration : position latérale de sécurité si elle est normale, massage cardiaque sinon. Mesurer la glycémie et ne rien donner par la bouche."
    diagnosis: "un coma toxique"
  brought_in_under_cpr:
    reason: "Dans un arrêt cardiaque, chaque minute sans réanimation réduit les chances de survie."
    action: "Commencer ou poursuivre le massage cardiaque et poser un défibrillateur dès que possible."
    diagnosis: "une fibrillation ventriculaire"
  stab_wound_told_briefly:
    reason: "Une plaie par arme blanche peut atteindre un organe ou un gros vaisseau, même si elle paraît petite."
    action: "Comprimer tout saignement, laisser en place une éventuelle lame et prévenir l'équipe de déchocage."
    diagnosis: "une hémorragie interne"
  vomiting_blood_told_briefly:
    reason: "Vomir du sang évoque une hémorragie digestive haute, qui peut évoluer brutalement vers un choc."
    action: "Allonger sur le côté et laisser à jeun. Surveiller pouls et tension, poser une voie veineuse et prélever le groupe sanguin."
    diagnosis: "un ulcère hémorragique"
  chest_pain_from_middle_age_told_briefly:
    reason: "À cet âge, une douleur thoracique fait craindre un infarctus tant que l'ECG et le bilan ne l'ont pas écarté."
    action: "Cesser tout effort et réaliser un ECG dans les dix minutes, un défibrillateur à proximité."
    diagnosis: "un infarctus du myocarde"
  fighting_for_breath_told_briefly:
    reason: "Une grande difficulté à respirer peut conduire rapidement au manque d'oxygène et à l'épuisement."
    action: "Installer en position assise, desserrer les vêtements, donner de l'oxygène et conduire en salle de déchocage."
    diagnosis: "une insuffisance respiratoire aiguë"
  one_sided_weakness_told_briefly:
    reason: "Une faiblesse brutale d'un côté évoque un AVC, dont le traitement dépend du délai."
    action: "Noter l'heure de début, mesurer la glycémie et alerter la filière neurovasculaire. Ne donner ni boisson, ni aliment, ni aspirine."
    diagnosis: "un AVC ischémique"
  sudden_speech_trouble_told_briefly:
    reason: "Un trouble brutal de la parole fait craindre un AVC, même sans autre signe."
    action: "Noter l'heure de début, mesurer la glycémie et organiser une imagerie cérébrale immédiate. Laisser à jeun."
    diagnosis: "un AVC"
  brought_in_still_fitting:
    reason: "Une crise convulsive qui ne cède pas menace la respiration et le cerveau."
    action: "Protéger la tête, tourner sur le côté et ne rien mettre dans la bouche. Mesurer la glycémie et donner l'anticonvulsivant prescrit ou prévu par le protocole."
    diagnosis: "un état de mal épileptique"
  deliberate_overdose_told_briefly:
    reason: "Un surdosage volontaire peut devenir toxique avec retard, et le risque suicidaire persiste."
    action: "Surveiller en permanence, rassembler les boîtes et ne pas faire vomir. Réaliser un ECG et prendre l'avis du centre antipoison."
    diagnosis: "une intoxication au paracétamol"
  suicidal_intent_told_briefly:
    reason: "La volonté exprimée de mettre fin à ses jours fait craindre un passage à l'acte à tout moment."
    action: "Rester auprès de la personne, l'écouter calmement, éloigner tout moyen dangereux et obtenir un avis psychiatrique urgent."
    diagnosis: "une dépression sévère"
  run_over_told_briefly:
    reason: "Un piéton heurté par une voiture peut avoir des lésions internes graves, invisibles au début."
    action: "Éviter tout mouvement, maintenir la tête dans l'axe, couvrir, comprimer tout saignement et prévenir l'équipe de déchocage."
    diagnosis: "un polytraumatisme"
  uncontrolled_bleeding_told_briefly:
    reason: "Le saignement abondant d'une plaie peut provoquer un choc en quelques minutes."
    action: "Comprimer fortement la plaie sans relâcher et allonger. Sur un membre, poser un garrot si la compression ne suffit pas."
    diagnosis: "une section artérielle"
  throat_swelling_told_briefly:
    reason: "Un gonflement de la langue et de la gorge peut fermer les voies aériennes en quelques minutes."
    action: "Installer en position assise, injecter l'adrénaline intramusculaire si une allergie est possible et appeler le réanimateur."
    diagnosis: "une anaphylaxie"
  tarry_stools_told_briefly:
    reason: "Des selles noires et goudronneuses évoquent une hémorragie digestive, parfois plus abondante qu'il n'y paraît."
    action: "Allonger et laisser à jeun. Surveiller pouls et tension, doser l'hémoglobine et prélever le groupe sanguin."
    diagnosis: "un ulcère duodénal hémorragique"
  sudden_worst_headache_told_briefly:
    reason: "Une céphalée brutale et intense fait craindre un saignement autour du cerveau."
    action: "Mettre au repos, éviter aspirine et anti-inflammatoires, et organiser un scanner cérébral immédiat."
    diagnosis: "une hémorragie méningée"
  hard_to_rouse_told_briefly:
    reason: "Une conscience altérée fait craindre une cause cérébrale, infectieuse, métabolique ou toxique grave et peut se dégrader vite."
    action: "Allonger sur le côté, surveiller la respiration et mesurer la glycémie. Ne rien donner par la bouche."
    diagnosis: "une encéphalopathie"
  violent_agitation_told_briefly:
    reason: "Une agitation violente met en danger la personne et son entourage, et peut avoir une cause médicale ou toxique."
    action: "Garder ses distances, parler calmement et appeler du renfort. Mesurer glycémie, température et saturation dès que possible sans danger."
    diagnosis: "une bouffée délirante"
  abdominal_pain_told_briefly:
    reason: "Une douleur abdominale demande un examen dans la journée, souvent avec un bilan, pour écarter une cause chirurgicale."
    action: "Soulager, laisser à jeun et analyser les urines, avec un test de grossesse s'il y a lieu. Réévaluer aussitôt en cas de malaise ou d'aggravation."
    diagnosis: "une appendicite"
  twisted_ankle_told_briefly:
    reason: "Une cheville tordue doit être examinée, parfois radiographiée, pour écarter une fracture."
    action: "Mettre la cheville au repos, la glacer, la surélever et donner un antalgique. Radiographier si un os est douloureux ou l'appui impossible."
    diagnosis: "une fracture de la cheville"
  cut_needing_stitches_told_briefly:
    reason: "Une plaie à suturer doit être explorée, nettoyée et refermée dans les heures qui suivent."
    action: "Rincer, couvrir et comprimer avec un pansement propre jusqu'à la suture. Vérifier mobilité, sensibilité et vaccination antitétanique."
    diagnosis: "une lésion tendineuse"
  dizziness_told_briefly:
    reason: "Des vertiges demandent un examen dans la journée pour distinguer une cause ORL d'une cause cardiaque ou neurologique."
    action: "Asseoir ou allonger, ne pas conduire. Contrôler tension, glycémie et ECG ; alerter aussitôt en cas de faiblesse, de vision double ou de trouble de la parole."
    diagnosis: "une névrite vestibulaire"
  flank_pain_told_briefly:
    reason: "Une douleur du flanc évoque un calcul ou une infection du rein et demande un bilan dans la journée."
    action: "Soulager, faire une bandelette urinaire et envisager une imagerie. Alerter en cas de fièvre, de malaise ou d'absence d'urines."
    diagnosis: "une colique néphrétique"
  brief_faint_told_briefly:
    reason: "Un évanouissement, même suivi d'une récupération, demande un ECG et un examen dans la journée."
    action: "Allonger jambes surélevées, ne pas conduire. Contrôler ECG, glycémie et tension ; alerter en cas de douleur thoracique ou de récidive."
    diagnosis: "un malaise vagal"
  persistent_headache_told_briefly:
    reason: "Un mal de tête qui persiste demande un examen neurologique et un antalgique dans la journée."
    action: "Installer au calme et soulager. Alerter aussitôt en cas de fièvre, de nuque raide, de faiblesse ou de somnolence."
    diagnosis: "une migraine"
  shortness_of_breath_told_briefly:
    reason: "Un essoufflement, même modéré, demande un examen du cœur et des poumons dans la journée."
    action: "Asseoir, mesurer la saturation et envisager ECG et radiographie. Alerter si parler devient difficile ou si les lèvres bleuissent."
    diagnosis: "une pneumonie"
  palpitations_told_briefly:
    reason: "Des palpitations demandent un ECG dans la journée, à la recherche d'un trouble du rythme."
    action: "Mettre au repos, éviter les excitants et réaliser un ECG. Alerter aussitôt en cas de douleur thoracique, d'essoufflement ou de malaise."
    diagnosis: "une fibrillation auriculaire"
  wrist_injury_told_briefly:
    reason: "Un poignet qui gonfle après un choc peut être fracturé et demande une radiographie."
    action: "Retirer les bagues, immobiliser, glacer et soulager. Vérifier la couleur et la sensibilité des doigts."
    diagnosis: "une fracture du poignet"
  keeping_nothing_down_told_briefly:
    reason: "Des vomissements qui empêchent de boire exposent à la déshydratation et peuvent nécessiter un antiémétique, un bilan ou une perfusion."
    action: "Proposer une solution de réhydratation par petites gorgées, contrôler glycémie et hydratation. Alerter en cas de somnolence ou de vomissements verts ou sanglants."
    diagnosis: "une gastro-entérite"
  dog_bite_told_briefly:
    reason: "Une morsure de chien à la main s'infecte facilement et doit être explorée et nettoyée dans la journée."
    action: "Laver longuement à l'eau et au savon, puis couvrir. Vérifier les tendons, la vaccination antitétanique, le risque de rage et l'indication d'antibiotiques."
    diagnosis: "une morsure infectée"
  blood_in_urine_told_briefly:
    reason: "Du sang visible dans les urines demande une analyse d'urines et un examen dans la journée."
    action: "Boire normalement et recueillir un échantillon d'urines. Alerter en cas de caillots, de fièvre, de malaise ou d'impossibilité d'uriner."
    diagnosis: "une cystite hémorragique"
  abscess_told_briefly:
    reason: "Un abcès doit le plus souvent être drainé, de préférence dans la journée."
    action: "Ne pas presser, couvrir et soulager avant le drainage. Alerter en cas de fièvre ou de rougeur qui s'étend vite."
    diagnosis: "un abcès à staphylocoque"
  something_in_eye_told_briefly:
    reason: "Un corps étranger dans l'œil peut abîmer la cornée et doit être retiré dans la journée."
    action: "Ne pas frotter, rincer au sérum physiologique et ne pas retirer soi-même ce qui est incrusté. Contrôler la vision et faire un test à la fluorescéine."
    diagnosis: "un ulcère de cornée"
  fall_in_old_age_told_briefly:
    reason: "À cet âge, une chute peut cacher une fracture ou une cause médicale et demande un examen dans la journée."
    action: "Ne pas forcer le lever ; vérifier hanches, tête, ECG et traitements. Alerter en cas de somnolence ou de choc à la tête sous anticoagulant."
    diagnosis: "une fracture du col du fémur"
  blistered_burn_told_briefly:
    reason: "Une brûlure avec cloques demande, dans la journée, une évaluation de son étendue et de sa profondeur et un pansement adapté."
    action: "Refroidir une brûlure récente vingt minutes à l'eau courante, retirer les bijoux et couvrir sans serrer. Ne pas percer les cloques et soulager."
    diagnosis: "une brûlure profonde"
  early_pregnancy_bleeding_told_briefly:
    reason: "Un saignement en début de grossesse demande un bilan dans la journée, à la recherche d'une fausse couche ou d'une grossesse extra-utérine."
    action: "Utiliser des serviettes hygiéniques plutôt que des tampons et prévoir hCG, groupe sanguin et échographie. Alerter aussitôt en cas de douleur, de saignement abondant ou de malaise."
    diagnosis: "une fausse couche"
  common_cold_told_briefly:
    reason: "Un rhume guérit habituellement seul et ne demande que des conseils."
    action: "Se reposer, boire et laver le nez au sérum physiologique. Reconsulter en cas de gêne respiratoire ou de fièvre élevée ou durable."
    diagnosis: "une sinusite"
  earache_told_briefly:
    reason: "Un mal d'oreille isolé ne demande en général qu'un examen du tympan et un antalgique."
    action: "Prendre du paracétamol et ne rien mettre dans l'oreille. Reconsulter en cas de gonflement derrière l'oreille, d'écoulement ou de forte fièvre."
    diagnosis: "une otite"
  lost_prescription_told_briefly:
    reason: "Remplacer une ordonnance perdue relève du médecin traitant ou du pharmacien."
    action: "Apporter les boîtes au médecin traitant ou au pharmacien avant d'être à court. Reconsulter si une prise manquée entraîne des symptômes."
    diagnosis: "une rupture de traitement"
  sore_throat_told_briefly:
    reason: "Un mal de gorge isolé est le plus souvent viral et peut attendre une consultation ordinaire."
    action: "Boire souvent et prendre du paracétamol. Reconsulter aussitôt si avaler sa salive, respirer ou ouvrir la bouche devient difficile."
    diagnosis: "une angine à streptocoque"
  slight_cough_told_briefly:
    reason: "Une toux légère et isolée est le plus souvent virale et guérit seule."
    action: "Bien boire et éviter la fumée. Reconsulter en cas d'essoufflement, de forte fièvre, de sang ou de toux au-delà de trois semaines."
    diagnosis: "une bronchite"
  toothache_told_briefly:
    reason: "Un mal de dents isolé relève d'un antalgique et du dentiste plutôt que des urgences."
    action: "Prendre du paracétamol et consulter un dentiste. Reconsulter en cas de gonflement du visage, de fièvre ou de gêne pour avaler."
    diagnosis: "une carie"
  sick_note_told_briefly:
    reason: "Une demande d'arrêt de travail, sans plainte décrite, n'est pas une urgence."
    action: "Demander le certificat au médecin traitant. Reconsulter si un symptôme inquiétant apparaît."
    diagnosis: "un épuisement professionnel"
  stitches_out_told_briefly:
    reason: "Le retrait de fils est un soin programmé, réalisable par un infirmier en ville."
    action: "Faire retirer les fils par un infirmier à la date prévue. Reconsulter si la plaie rougit, coule ou s'ouvre."
    diagnosis: "une plaie cicatrisée"
  dressing_change_told_briefly:
    reason: "Un changement de pansement est un soin courant, à programmer avec un infirmier."
    action: "Garder le pansement propre et sec jusqu'au soin infirmier. Reconsulter en cas de pus, de rougeur qui s'étend ou de fièvre."
    diagnosis: "une plaie qui cicatrise normalement"
  mosquito_bites_told_briefly:
    reason: "Des piqûres de moustique isolées donnent une réaction locale qui disparaît en quelques jours."
    action: "Laver, appliquer du froid et éviter de gratter. Reconsulter en cas de fièvre ou de rougeur étendue, aussitôt si le visage gonfle ou si respirer devient difficile."
    diagnosis: "une réaction locale aux piqûres"
  itchy_patch_told_briefly:
    reason: "Une petite plaque qui démange évoque une irritation bénigne, qui peut attendre une consultation ordinaire."
    action: "Hydrater la peau et éviter les irritants. Reconsulter en cas de fièvre, de cloques, d'extension rapide ou de taches ne s'effaçant pas à la pression."
    diagnosis: "un eczéma"
  sticky_eye_told_briefly:
    reason: "Des yeux collés, sans autre signe, évoquent une conjonctivite, qui guérit avec des soins simples."
    action: "Nettoyer au sérum physiologique, se laver les mains et ne pas porter de lentilles. Reconsulter en cas de douleur, de gêne à la lumière ou de baisse de vision."
    diagnosis: "une conjonctivite bactérienne"
  backache_told_briefly:
    reason: "À cet âge, une lombalgie légère est habituellement mécanique et s'améliore seule."
    action: "Continuer à bouger, appliquer du chaud et prendre un antalgique simple. Reconsulter aussitôt en cas de jambe faible, de périnée engourdi, de trouble urinaire ou de fièvre."
    diagnosis: "une hernie discale"
  grazed_elbow_told_briefly:
    reason: "Une écorchure ne demande qu'un nettoyage et un pansement simple."
    action: "Laver à l'eau et au savon, couvrir et vérifier la vaccination antitétanique. Reconsulter en cas de pus, de rougeur qui s'étend ou de coude raide et gonflé."
    diagnosis: "une dermabrasion superficielle"
  earwax_told_briefly:
    reason: "Une oreille bouchée par du cérumen est sans gravité et se traite en consultation ordinaire."
    action: "Utiliser des gouttes ramollissantes si le tympan est intact, jamais de coton-tige. Reconsulter en cas de douleur, d'écoulement, de vertige ou de surdité brutale."
    diagnosis: "un bouchon de cérumen"
  constipation_told_briefly:
    reason: "Une constipation légère et isolée cède en général avec l'alimentation et un laxatif simple."
    action: "Boire davantage, manger des fibres et bouger. Reconsulter en cas de vomissements, de mal de ventre, de sang ou d'arrêt des gaz."
    diagnosis: "une constipation fonctionnelle"
  loose_stools_told_briefly:
    reason: "Une diarrhée légère cède habituellement en quelques jours si l'on boit assez."
    action: "Boire souvent et bien se laver les mains. Reconsulter en cas de sang, de forte fièvre, de douleur marquée ou d'urines rares."
    diagnosis: "une gastro-entérite virale"
  poor_sleep_told_briefly:
    reason: "Des troubles du sommeil isolés relèvent du médecin traitant."
    action: "Garder des horaires réguliers et éviter café, alcool et écrans le soir. Consulter aussitôt en cas d'idées suicidaires."
    diagnosis: "une insomnie chronique"
