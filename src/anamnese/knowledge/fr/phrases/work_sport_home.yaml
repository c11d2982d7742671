# French wording of accidents and overuse at work, in sport, on the road, outdoors and at home.

signs:
  foot_turned_over:
    noun: ["une torsion du pied [droit|gauche]"]
    short: ["torsion pied [D|G]", "trauma pied [droit|gauche] en inversion"]
    prose: ["{il|elle} s'est tordu le pied [droit|gauche] en ratant une marche", "{il|elle} a subi un traumatisme en inversion du pied [droit|gauche]"]
    lay: ["<je me suis|{il|elle} s'est> tordu le pied [droit|gauche]", "<j'ai|{il|elle} a> raté une marche et <mon|son> pied [droit|gauche] a tourné", "<mon|son> pied [droit|gauche] est parti de travers en marchant"]
  ankle_out_of_line:
    noun: ["une déformation majeure de la cheville"]
    short: ["cheville très déformée", "déformation majeure cheville"]
    prose: ["la cheville est franchement déformée", "le pied est désaxé par rapport à la jambe"]
    lay: ["<mon|son> pied n'est plus du tout dans l'axe", "<ma|sa> cheville est complètement déformée", "le pied regarde sur le côté, comme déboîté"]
  foot_cold_white:
    noun: ["un pied froid et blanc"]
    short: ["pied froid et blanc", "pied livide, froid"]
    prose: ["le pied est froid et blanc", "le pied atteint est pâle et froid par rapport à l'autre"]
    lay: ["<mon|son> pied est devenu tout blanc et froid", "ce pied-là est glacé et a perdu sa couleur", "les orteils de ce côté sont gelés et blancs comme de la cire"]
  cannot_put_weight:
    noun: ["un appui impossible"]
    short: ["appui impossible", "impotence fonctionnelle, pas d'appui"]
    prose: ["l'appui est impossible", "{il|elle} ne peut pas faire quatre pas sur le membre atteint"]
    lay: ["<je ne peux|{il|elle} ne peut> pas poser le pied par terre", "<je n'arrive|{il|elle} n'arrive> pas à tenir sur cette jambe", "c'est impossible de marcher dessus"]
  outer_foot_swollen:
    noun: ["un gonflement douloureux du bord externe du pied"]
    short: ["œdème douloureux base du 5e méta", "bord latéral du pied gonflé, sensible"]
    prose: ["la base du cinquième métatarsien est tuméfiée et douloureuse", "le bord externe du pied est gonflé et sensible à la palpation"]
    lay: ["le bord extérieur du pied est gonflé et fait mal au toucher", "il y a un œuf très sensible sur le côté du pied", "c'est enflé et douloureux au milieu du pied, côté petit orteil"]
  thigh_blow:
    noun: ["un choc sur la cuisse [droite|gauche] pendant un match"]
    short: ["choc cuisse [D|G] en match", "trauma direct cuisse [droite|gauche] sur tacle"]
    prose: ["{il|elle} a reçu un choc direct sur la cuisse [droite|gauche] lors d'un plaquage", "un adversaire a percuté sa cuisse [droite|gauche] pendant un match"]
    lay: ["<j'ai|{il|elle} a> pris un coup sur la cuisse [droite|gauche] en plein match", "un autre joueur <m'est|lui est> rentré dans la cuisse [droite|gauche]", "<j'ai|{il|elle} a> reçu un tacle dans la cuisse [droite|gauche]"]
  thigh_bent:
    noun: ["une cuisse déformée et raccourcie"]
    short: ["cuisse déformée, membre raccourci", "angulation mi-cuisse avec raccourcissement"]
    prose: ["la cuisse est déformée et le membre raccourci", "il existe une déformation en crosse de la cuisse avec raccourcissement"]
    lay: ["<ma|sa> cuisse est pliée au milieu et la jambe paraît plus courte", "la jambe fait un angle au-dessus du genou et elle a raccourci", "la cuisse est toute tordue, plus courte que l'autre"]
  walks_with_small_bruise:
    noun: ["un petit bleu sans gêne à la marche"]
    short: ["petite ecchymose, marche normale", "contusion minime, pas de boiterie"]
    prose: ["il existe une petite ecchymose et la marche est normale", "la contusion est minime et ne gêne pas la marche"]
    lay: ["il y a un petit bleu mais <je|{il|elle}> marche normalement", "ça a juste laissé une petite marque bleue, qui n'empêche pas de marcher", "<j'ai|{il|elle} a> un bleu de rien du tout et <je|{il|elle}> ne boite pas"]
  snap_behind_ankle:
    noun: ["un claquement derrière la cheville [droite|gauche] avec perte de la propulsion"]
    short: ["claquement arrière cheville [D|G] au démarrage, pointe du pied impossible", "coup de fouet au-dessus du talon [droit|gauche] au sport, perte de propulsion"]
    prose: ["{il|elle} a senti un claquement derrière la cheville [droite|gauche] en sprintant et ne tient plus sur la pointe du pied", "un coup de fouet est survenu au-dessus du talon [droit|gauche] pendant le sport, avec perte de la propulsion"]
    lay: ["ça a claqué derrière <ma|sa> cheville [droite|gauche] en courant et <je n'arrive|{il|elle} n'arrive> plus à monter sur la pointe du pied", "<j'ai|{il|elle} a> senti comme un coup de fouet au-dessus du talon [droit|gauche] en plein match et le pied ne pousse plus", "quelque chose a pété à l'arrière de <ma|sa> cheville [droite|gauche] au démarrage, impossible de tenir sur la pointe"]
  locked_knee:
    noun: ["un blocage du genou [droit|gauche] après une torsion"]
    short: ["genou [D|G] bloqué après torsion", "torsion genou [droit|gauche], flessum irréductible"]
    prose: ["son genou [droit|gauche] est bloqué en flexion depuis un mouvement de torsion", "{il|elle} présente un blocage de l'extension du genou [droit|gauche] après un pivot"]
    lay: ["<je me suis|{il|elle} s'est> tordu le genou [droit|gauche] et il reste coincé plié", "<mon|son> genou [droit|gauche] s'est bloqué en pivotant et ne se tend plus", "quelque chose s'est coincé dans <mon|son> genou [droit|gauche] en tournant, impossible de le déplier"]
  heel_pain_first_steps:
    noun: ["une légère douleur du talon [droit|gauche] aux premiers pas"]
    short: ["talalgie [D|G] légère aux premiers pas", "gêne sous talon [droit|gauche] au lever, cède à la marche"]
    prose: ["{il|elle} a une légère douleur sous le talon [droit|gauche] aux premiers pas du matin", "{il|elle} décrit une talalgie [droite|gauche] légère au lever qui cède au dérouillage"]
    lay: ["<j'ai|{il|elle} a> un peu mal au talon [droit|gauche] aux premiers pas le matin", "ça fait comme un caillou sous <mon|son> talon [droit|gauche] au lever, puis ça passe", "<mon|son> talon [droit|gauche] tire un peu en sortant du lit"]
  hip_ache_after_running:
    noun: ["une douleur du côté de la hanche [droite|gauche] après la course"]
    short: ["douleur latérale hanche [D|G] après footing", "gêne trochantérienne [droite|gauche] post course à pied"]
    prose: ["{il|elle} a mal à la face externe de la hanche [droite|gauche] après la course", "le jogging est suivi d'une gêne en regard du grand trochanter [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> mal sur le côté de la hanche [droite|gauche] après avoir couru", "ça tire à l'extérieur de <ma|sa> hanche [droite|gauche] après le footing", "la course à pied <me|lui> laisse une douleur sur le côté de la hanche [droite|gauche]"]
  fell_on_elbow:
    noun: ["une chute sur le coude [droit|gauche]"]
    short: ["chute sur coude [D|G]", "trauma coude [droit|gauche] sur chute"]
    prose: ["{il|elle} est tomb{é|ée} sur le coude [droit|gauche]", "{il|elle} a trébuché et chuté avec réception sur le coude [droit|gauche]"]
    lay: ["<je suis|{il|elle} est> tomb{é|ée} sur le coude [droit|gauche]", "<j'ai|{il|elle} a> fait une chute et c'est le coude [droit|gauche] qui a tout pris", "<j'ai|{il|elle} a> trébuché et atterri sur le coude [droit|gauche]"]
  elbow_misshapen:
    noun: ["une déformation du coude"]
    short: ["coude déformé", "déformation évidente du coude"]
    prose: ["le coude est nettement déformé", "il existe une angulation franche au niveau du coude"]
    lay: ["son coude est tout déformé", "son bras fait un angle pas normal du tout", "le coude part complètement de travers"]
  hand_cold_white:
    noun: ["une main froide et blanche"]
    short: ["main froide et blanche", "main pâle, froide en aval"]
    prose: ["la main du même côté est froide et blanche", "en aval la main est pâle et froide"]
    lay: ["sa main est devenue blanche et froide", "cette main-là est glacée et a perdu sa couleur", "ses doigts de ce côté sont gelés et tout blancs"]
  elbow_will_not_straighten:
    noun: ["un coude gonflé qui ne s'étend plus complètement"]
    short: ["coude gonflé, déficit d'extension", "épanchement du coude, extension limitée"]
    prose: ["le coude est gonflé et l'extension incomplète", "il existe un œdème du coude avec déficit d'extension"]
    lay: ["le coude est gonflé et <je n'arrive|{il|elle} n'arrive> pas à le tendre", "l'articulation a enflé et le bras ne se déplie plus jusqu'au bout", "<mon|son> coude a grossi et reste à moitié plié"]
  paint_gun_injection:
    noun: ["une injection de peinture sous haute pression dans l'index [droit|gauche]"]
    short: ["injection peinture haute pression index [D|G], orifice punctiforme", "pistolet airless déchargé dans index [droit|gauche], plaie minime"]
    prose: ["un pistolet à haute pression lui a injecté de la peinture dans l'index [droit|gauche] par un orifice punctiforme", "{il|elle} a déchargé un pistolet à peinture airless dans son index [droit|gauche], avec un point d'entrée minime"]
    lay: ["<je me suis|{il|elle} s'est> injecté de la peinture dans l'index [droit|gauche] avec un pistolet haute pression, on voit juste un petit point", "le pistolet airless est parti contre <mon|son> index [droit|gauche] et la peinture est rentrée par un trou minuscule", "un jet de peinture sous pression est entré dans <mon|son> index [droit|gauche], ça fait à peine une piqûre"]
  arm_in_machine:
    noun: ["un écrasement du bras [droit|gauche] dans une machine"]
    short: ["bras [D|G] écrasé dans une machine", "écrasement membre sup [droit|gauche] entre rouleaux"]
    prose: ["son bras [droit|gauche] a été happé et écrasé par une machine", "{il|elle} a subi un écrasement du membre supérieur [droit|gauche] entre des rouleaux industriels"]
    lay: ["<mon|son> bras [droit|gauche] a été happé par une machine et écrasé", "les rouleaux d'une machine <m'ont|lui ont> happé et écrasé le bras [droit|gauche]", "<je me suis|{il|elle} s'est> fait broyer le bras [droit|gauche] dans une machine"]
  finger_in_door:
    noun: ["un doigt de la main [droite|gauche] coincé dans une porte"]
    short: ["doigt de porte majeur [D|G]", "majeur [droit|gauche] coincé dans une porte"]
    prose: ["{il|elle} s'est coincé le majeur [droit|gauche] dans une porte", "une porte s'est refermée sur l'extrémité de son majeur [droit|gauche]"]
    lay: ["<je me suis|{il|elle} s'est> coincé le majeur [droit|gauche] dans une porte", "une porte s'est refermée sur le bout de <mon|son> majeur [droit|gauche]", "<je me suis|{il|elle} s'est> pincé un doigt de la main [droite|gauche] dans la portière"]
  nail_black_throbbing:
    noun: ["un hématome sous tout l'ongle avec une douleur lancinante"]
    short: ["hématome sous-unguéal complet, dlr pulsatile", "ongle entièrement noir, douleur battante"]
    prose: ["un hématome sous-unguéal occupe tout l'ongle, avec une douleur pulsatile", "du sang est collecté sous toute la tablette, avec une douleur battante"]
    lay: ["tout l'ongle est devenu noir et ça lance", "il y a du sang sous l'ongle entier et ça tape", "l'ongle est violet d'un bout à l'autre, avec le cœur qui bat dedans"]
  finger_barely_marked:
    noun: ["une marque discrète sur un doigt qui bouge normalement"]
    short: ["simple marque, mobilité complète", "rougeur minime isolée, doigt mobile"]
    prose: ["le doigt ne porte qu'une marque discrète et bouge normalement", "il n'existe qu'une légère rougeur avec des amplitudes complètes"]
    lay: ["il y a juste une petite marque rouge et le doigt se plie bien", "on ne voit presque rien et <je|{il|elle}> le bouge normalement", "le doigt est à peine rosé et fonctionne comme d'habitude"]
  ring_stuck:
    noun: ["une bague coincée sur un doigt gonflé mais bien coloré"]
    short: ["bague coincée sur doigt gonflé, pulpe rose", "anneau non retirable, œdème du doigt, TRC normal"]
    prose: ["une bague ne peut plus être retirée d'un doigt gonflé qui reste rose", "{il|elle} a un anneau bloqué par un œdème du doigt, avec une recoloration normale"]
    lay: ["<mon|son> doigt a gonflé et <ma|sa> bague ne sort plus, mais la couleur est normale", "<ma|sa> bague est coincée sur un doigt boudiné qui reste bien rose", "rien à faire pour enlever l'anneau de <mon|son> doigt enflé, le bout garde sa couleur habituelle"]
  elbow_overuse:
    noun: ["une légère douleur externe du coude [droit|gauche] liée à des gestes répétés"]
    short: ["épicondylalgie [D|G] légère, gestes répétitifs", "gêne externe coude [droit|gauche] à la préhension, surmenage"]
    prose: ["{il|elle} a une légère douleur de l'épicondyle [droit|gauche] liée à l'usage répété d'outils", "des gestes répétitifs ont rendu la face externe du coude [droit|gauche] un peu sensible au serrage"]
    lay: ["<j'ai|{il|elle} a> un peu mal à l'extérieur du coude [droit|gauche] à force de visser", "<mon|son> coude [droit|gauche] tiraille en serrant les objets, après beaucoup de bricolage", "à refaire toujours le même geste avec les outils, <j'ai|{il|elle} a> une petite douleur au coude [droit|gauche]"]
  shoulder_overuse:
    noun: ["une légère douleur de l'épaule [droite|gauche] sans raideur après des travaux de peinture"]
    short: ["gêne épaule [D|G] après peinture plafond, mobilité complète", "scapulalgie [droite|gauche] légère post travail bras levés, amplitudes normales"]
    prose: ["{il|elle} a une légère douleur de l'épaule [droite|gauche] après avoir peint un plafond, avec une mobilité complète", "un travail bras en l'air a laissé l'épaule [droite|gauche] un peu sensible mais parfaitement mobile"]
    lay: ["<j'ai|{il|elle} a> un peu mal à l'épaule [droite|gauche] d'avoir peint un plafond, mais elle bouge bien", "<j'ai|{il|elle} a> forcé sur la peinture et <mon|son> épaule [droite|gauche] tiraille, même si le bras monte jusqu'en haut", "travailler les bras en l'air a un peu endolori <mon|son> épaule [droite|gauche], qui tourne quand même dans tous les sens"]
  forearm_cast:
    noun: ["un problème de plâtre à l'avant-bras [droit|gauche]"]
    short: ["pb de plâtre avant-bras [D|G]", "manchette plâtrée [droite|gauche] à contrôler"]
    prose: ["{il|elle} a un problème avec son plâtre de l'avant-bras [droit|gauche]", "sa manchette plâtrée [droite|gauche] pose problème"]
    lay: ["il y a un souci avec <mon|son> plâtre à l'avant-bras [droit|gauche]", "quelque chose ne va pas avec le plâtre de <mon|son> bras [droit|gauche]", "il faudrait regarder le plâtre de <mon|son> poignet [droit|gauche]"]
  fingers_blue_numb:
    noun: ["des doigts bleus et froids devenus insensibles"]
    short: ["doigts bleus, froids, insensibles", "doigts violacés et froids, anesthésie"]
    prose: ["les doigts sont bleus, froids et insensibles", "en aval du plâtre les doigts sont violacés et froids, avec une perte de sensibilité"]
    lay: ["<mes|ses> doigts sont bleus, froids et engourdis", "les doigts qui dépassent sont violets, glacés et comme morts", "<mes|ses> doigts sont tout endormis, froids et d'un vilain bleu"]
  cast_broken:
    noun: ["un plâtre cassé qui ne maintient plus le poignet"]
    short: ["plâtre fendu, poignet non maintenu", "plâtre ramolli et cassé, inefficace"]
    prose: ["le plâtre est fendu de part en part et n'immobilise plus le poignet", "la contention a cédé et le poignet bouge à l'intérieur"]
    lay: ["le plâtre s'est cassé et <mon|son> poignet bouge dedans", "le plâtre est parti en bouillie et ne tient plus rien", "le plâtre a craqué au poignet et se plie comme du carton"]
  cast_edge_frayed:
    noun: ["un rembourrage effiloché sur un plâtre solide et confortable"]
    short: ["jersey effiloché au bord, plâtre solide et bien toléré", "simple usure du coton, plâtre intact et adapté"]
    prose: ["le rembourrage s'effiloche sur un bord mais le plâtre est solide et confortable", "seul le jersey est usé, sur un plâtre intact et bien toléré"]
    lay: ["le coton s'effiloche un peu au bord mais le plâtre est solide et ne gêne pas", "il y a juste de la ouate qui sort au bout, le plâtre reste bien dur et ne serre pas", "c'est seulement le tissu qui s'abîme un peu, le reste tient bien et ne fait pas mal"]
  came_off_bike:
    noun: ["une chute de vélo"]
    short: ["chute de vélo", "chute à vélo sans tiers"]
    prose: ["{il|elle} a fait une chute de vélo", "{il|elle} a chuté de sa bicyclette"]
    lay: ["<je suis|{il|elle} est> tomb{é|ée} de vélo", "<j'ai|{il|elle} a> pris une gamelle à vélo", "<mon|son> vélo a dérapé et <j'ai|{il|elle} a> fini par terre"]
  handlebar_in_belly:
    noun: ["un choc du guidon dans l'abdomen"]
    short: ["choc guidon dans l'abdomen", "trauma abdo fermé par guidon"]
    prose: ["l'extrémité du guidon s'est enfoncée dans son abdomen", "{il|elle} a subi un traumatisme abdominal fermé sur le guidon"]
    lay: ["<j'ai|{il|elle} a> pris le guidon en plein ventre", "le bout du guidon a tapé fort dans <mon|son> ventre", "<j'ai|{il|elle} a> atterri le ventre sur la poignée du guidon"]
  belly_pain_building:
    noun: ["une douleur abdominale croissante"]
    short: ["douleur abdo croissante", "abdomen de plus en plus algique"]
    prose: ["la douleur abdominale ne cesse d'augmenter", "{il|elle} a des douleurs abdominales d'intensité croissante"]
    lay: ["<j'ai|{il|elle} a> de plus en plus mal au ventre", "le mal de ventre n'arrête pas de monter", "<mon|son> ventre fait toujours plus mal"]
  collarbone_pain:
    noun: ["une bosse douloureuse sur la clavicule [droite|gauche]"]
    short: ["tuméfaction douloureuse clavicule [D|G]", "voussure sensible tiers moyen clavicule [droite|gauche]"]
    prose: ["il existe une tuméfaction douloureuse de la clavicule [droite|gauche]", "on palpe une saillie sensible au milieu de la clavicule [droite|gauche]"]
    lay: ["<j'ai|{il|elle} a> une bosse qui fait mal sur la clavicule [droite|gauche]", "<ma|sa> clavicule [droite|gauche] est gonflée et très sensible", "l'os entre le cou et l'épaule [droite|gauche] fait mal, avec une boule dessus"]
  shallow_grazes_only:
    noun: ["de simples éraflures propres et superficielles"]
    short: ["qq dermabrasions propres isolées", "éraflures superficielles propres genou et paume, RAS par ailleurs"]
    prose: ["les seules lésions sont quelques dermabrasions propres et superficielles", "le bilan se limite à de petites éraflures propres d'un genou et d'une paume"]
    lay: ["<j'ai|{il|elle} a> juste quelques petites égratignures bien propres", "ça a seulement râpé un peu le genou et la main, sans gravillon dedans", "<je m'en tire|{il|elle} s'en tire> avec deux ou trois écorchures légères et propres"]
  ladder_fall:
    noun: ["une chute d'échelle de $n mètres"]
    short: ["chute d'échelle, $n m", "chute de $n m de haut (échelle)"]
    prose: ["{il|elle} a chuté d'une échelle d'une hauteur de $n mètres", "son échelle a glissé, entraînant une chute de $n mètres"]
    lay: ["<je suis|{il|elle} est> tomb{é|ée} d'une échelle, de $n mètres de haut", "l'échelle a ripé et <j'ai|{il|elle} a> fait une chute de $n mètres", "<j'ai|{il|elle} a> dégringolé de $n mètres, du haut d'une échelle"]
  shallow_dive:
    noun: ["un plongeon en eau peu profonde avec choc à la tête"]
    short: ["plongeon en eau peu profonde, impact crânien", "choc du vertex sur le fond en plongeant"]
    prose: ["{il|elle} a plongé en eau peu profonde et sa tête a heurté le fond", "{il|elle} a subi un choc axial sur le crâne en plongeant dans le petit bassin"]
    lay: ["<j'ai|{il|elle} a> plongé et <ma|sa> tête a tapé le fond", "<je me suis|{il|elle} s'est> cogné le haut du crâne en plongeant dans le petit bain", "il n'y avait pas assez d'eau et <j'ai|{il|elle} a> heurté le fond la tête la première"]
  neck_pain_tingling_arms:
    noun: ["une douleur du cou avec des fourmillements des deux bras"]
    short: ["cervicalgie, paresthésies des 2 MS", "douleur rachis cervical + fourmillements bilatéraux des bras"]
    prose: ["{il|elle} a mal au cou avec des fourmillements dans les deux bras", "il existe des cervicalgies avec paresthésies des deux membres supérieurs"]
    lay: ["<j'ai|{il|elle} a> mal au cou et des fourmis dans les deux bras", "<ma|sa> nuque fait mal et ça picote jusque dans les deux mains", "<j'ai|{il|elle} a> une douleur dans le cou, avec comme de l'électricité dans les deux bras"]
  slipped_onto_buttocks:
    noun: ["une chute sur les fesses par glissade"]
    short: ["glissade, chute sur les fesses", "chute de sa hauteur sur sol mouillé, réception assise"]
    prose: ["{il|elle} a glissé et chuté lourdement sur les fesses", "{il|elle} a fait une chute de sa hauteur sur sol mouillé avec réception assise"]
    lay: ["<j'ai|{il|elle} a> glissé et <je suis|{il|elle} est> tomb{é|ée} lourdement sur les fesses", "<mes|ses> pieds sont partis et <j'ai|{il|elle} a> fait une chute sur le derrière", "<je suis|{il|elle} est> tomb{é|ée} {assis|assise} sur le carrelage mouillé"]
  low_back_bone_pain:
    noun: ["une douleur localisée sur la colonne lombaire"]
    short: ["douleur lombaire médiane élective", "lombalgie, épineuse douloureuse à la palpation"]
    prose: ["{il|elle} a une douleur élective du rachis lombaire", "la lombalgie est réveillée par la palpation d'une épineuse"]
    lay: ["<j'ai|{il|elle} a> mal en bas du dos, à un point précis de la colonne", "ça fait mal pile sur l'os, dans le creux des reins", "<j'ai|{il|elle} a> une douleur vive sur une vertèbre du bas du dos"]
  back_ache_after_gardening:
    noun: ["un mal de dos après du jardinage"]
    short: ["lombalgie après jardinage", "courbatures lombaires post bêchage"]
    prose: ["{il|elle} a mal au bas du dos après avoir jardiné", "{il|elle} décrit des douleurs musculaires lombaires après une séance de bêchage"]
    lay: ["<j'ai|{il|elle} a> mal au bas du dos d'avoir fait le jardin", "<j'ai|{il|elle} a> forcé au potager et le bas du dos tire", "tout ce désherbage <m'a|lui a> donné mal au bas du dos"]
  head_knock:
    noun: ["un choc à la tête"]
    short: ["choc à la tête", "TC"]
    prose: ["{il|elle} s'est cogné la tête", "{il|elle} a reçu un choc sur le crâne"]
    lay: ["<je me suis|{il|elle} s'est> cogné la tête", "<j'ai|{il|elle} a> pris un coup sur la tête", "<ma|sa> tête a heurté quelque chose"]
  fit_after_knock:
    noun: ["une convulsion après le choc"]
    short: ["convulsion après l'impact", "crise tonico-clonique post-traumatique"]
    prose: ["{il|elle} a ensuite fait une crise convulsive généralisée", "le choc a été suivi d'une crise tonico-clonique"]
    lay: ["après ça {il|elle} a fait des convulsions", "ensuite {il|elle} s'est {raidi|raidie} et a convulsé", "un peu après {il|elle} a fait comme une crise d'épilepsie, tout son corps sautait"]
  eyebrow_split:
    noun: ["une plaie béante de $n cm à l'arcade [droite|gauche]"]
    short: ["plaie arcade [D|G] $n cm, béante", "plaie sourcil [droit|gauche] $n cm, berges écartées"]
    prose: ["il existe une plaie béante de $n cm de l'arcade [droite|gauche]", "le sourcil [droit|gauche] est fendu sur $n cm avec des berges écartées"]
    lay: ["<j'ai|{il|elle} a> l'arcade [droite|gauche] ouverte sur $n cm", "<mon|son> sourcil [droit|gauche] est fendu sur $n cm et ça ne se referme pas", "il y a une entaille de $n cm qui bâille dans le sourcil [droit|gauche]"]
  light_knock_tender_spot:
    noun: ["un simple point sensible après un heurt léger contre un placard"]
    short: ["heurt léger contre placard, point sensible isolé", "impact minime sur un meuble, simple sensibilité locale"]
    prose: ["il s'agit d'un heurt léger contre un placard qui n'a laissé qu'un point sensible", "l'impact contre un meuble était minime et la seule plainte est une sensibilité locale"]
    lay: ["c'était un petit coup contre un placard et c'est juste sensible à cet endroit", "<j'ai|{il|elle} a> à peine touché la porte de l'armoire, ça fait seulement un peu mal en appuyant", "c'était un choc de rien contre un meuble, il reste juste un point sensible"]
  ball_in_eye:
    noun: ["un impact de balle de tennis sur l'œil [droit|gauche]"]
    short: ["balle de tennis dans l'œil [D|G]", "contusion oculaire [droite|gauche] par balle de tennis"]
    prose: ["{il|elle} a reçu une balle de tennis à pleine vitesse dans l'œil [droit|gauche]", "{il|elle} a subi une contusion du globe [droit|gauche] par une balle de tennis"]
    lay: ["<j'ai|{il|elle} a> pris une balle de tennis en plein dans l'œil [droit|gauche]", "une balle de tennis <m'est|lui est> arrivée dans l'œil [droit|gauche] à toute vitesse", "<j'ai|{il|elle} a> reçu un smash en plein dans l'œil [droit|gauche]"]
  eye_sees_nothing:
    noun: ["une perte de la vue de l'œil touché"]
    short: ["perte de vision de cet œil", "cécité brutale côté atteint"]
    prose: ["{il|elle} a perdu la vue de cet œil", "l'acuité visuelle est effondrée du côté atteint"]
    lay: ["<je ne vois|{il|elle} ne voit> plus rien de cet œil", "<je ne vois|{il|elle} ne voit> plus que du noir de ce côté", "cet œil est devenu aveugle"]
  welders_flash:
    noun: ["des yeux rouges et douloureux après une soudure sans masque"]
    short: ["2 yeux rouges et douloureux après soudure sans masque", "douleur oculaire bilat, rougeur, larmoiement post soudure à l'arc"]
    prose: ["les deux yeux sont devenus rouges et douloureux quelques heures après une soudure sans masque", "une exposition à l'arc sans protection a été suivie de douleurs et d'une rougeur oculaires bilatérales"]
    lay: ["<j'ai|{il|elle} a> soudé sans masque et maintenant les deux yeux sont rouges et brûlent", "<mes|ses> yeux sont rouges et font mal, comme pleins de sable, après de la soudure sans protection", "<j'ai|{il|elle} a> regardé l'arc d'un poste à souder et après coup les deux yeux sont devenus rouges et douloureux"]
  dust_rinsed_from_eye:
    noun: ["une poussière dans l'œil [droit|gauche] partie au rinçage sans gêne résiduelle"]
    short: ["poussière œil [D|G], rincée, plus aucune gêne", "poussière œil [droit|gauche] partie au lavage, asymptomatique"]
    prose: ["une poussière est entrée dans l'œil [droit|gauche] et toute gêne a disparu au rinçage", "un lavage a chassé une poussière de l'œil [droit|gauche], redevenu normal"]
    lay: ["<j'ai|{il|elle} a> eu une poussière dans l'œil [droit|gauche], elle est partie en rinçant et tout est normal", "le vent a envoyé une saleté dans <mon|son> œil [droit|gauche], mais avec de l'eau c'est complètement passé", "<j'avais|{il|elle} avait> une poussière dans l'œil [droit|gauche], l'eau l'a fait partir et ça ne gêne plus du tout"]
  grinder_cut_pouring:
    noun: ["une hémorragie incontrôlée sur une plaie de meuleuse à la cuisse [droite|gauche]"]
    short: ["plaie cuisse [D|G] par meuleuse, hémorragie non contrôlée", "plaie profonde cuisse [droite|gauche] par disqueuse, saignement massif"]
    prose: ["une meuleuse a profondément entaillé la cuisse [droite|gauche] et la compression ne contrôle pas le saignement", "{il|elle} présente une hémorragie massive sur une plaie de disqueuse de la cuisse [droite|gauche]"]
    lay: ["la meuleuse <m'a|lui a> ouvert la cuisse [droite|gauche] et le sang coule à flots", "<je me suis|{il|elle} s'est> entaillé la cuisse [droite|gauche] à la disqueuse et ça pisse le sang même en appuyant", "la disqueuse a ripé dans <ma|sa> cuisse [droite|gauche], ça saigne énormément et ça ne s'arrête pas"]
  nail_through_shoe:
    noun: ["une plaie profonde de la plante du pied [droit|gauche] par un clou"]
    short: ["clou à travers la chaussure, plaie profonde plante [D|G]", "plaie punctiforme profonde pied [droit|gauche], clou ayant traversé la semelle"]
    prose: ["{il|elle} a marché sur un clou qui a traversé la chaussure et pénétré profondément le pied [droit|gauche]", "{il|elle} a une plaie plantaire [droite|gauche] profonde par un clou passé à travers la semelle"]
    lay: ["<j'ai|{il|elle} a> marché sur un clou qui a traversé la chaussure et s'est bien enfoncé dans le pied [droit|gauche]", "un clou a percé <ma|sa> basket et il est rentré loin dans le pied [droit|gauche]", "<j'ai|{il|elle} a> mis le pied [droit|gauche] sur une planche et la pointe est entrée profond, à travers la semelle"]
  knife_cut_finger:
    noun: ["une coupure de l'index [droit|gauche] au couteau"]
    short: ["coupure index [D|G], couteau de cuisine", "plaie index [droit|gauche] en cuisinant"]
    prose: ["{il|elle} s'est coupé l'index [droit|gauche] avec un couteau de cuisine", "un couteau a ripé et lui a coupé l'index [droit|gauche] alors qu'{il|elle} cuisinait"]
    lay: ["<je me suis|{il|elle} s'est> coupé l'index [droit|gauche] avec un couteau de cuisine", "le couteau a glissé et <m'a|lui a> coupé l'index [droit|gauche]", "<je me suis|{il|elle} s'est> coupé un doigt de la main [droite|gauche] en épluchant des légumes"]
  fingertip_will_not_bend:
    noun: ["une impossibilité de plier le bout du doigt"]
    short: ["déficit de flexion IPD", "flexion active de P3 impossible"]
    prose: ["{il|elle} ne peut pas fléchir activement la dernière phalange", "la flexion de l'interphalangienne distale est abolie"]
    lay: ["<je n'arrive|{il|elle} n'arrive> plus à plier le bout du doigt", "le bout reste tout droit quand <je|{il|elle}> ferme le poing", "la dernière phalange ne se plie plus"]
  cut_skin_deep:
    noun: ["une minuscule entaille superficielle qui ne saigne plus"]
    short: ["entaille minime superficielle, ne saigne plus", "qq mm, épidermique, saignement tari"]
    prose: ["la coupure est minime et superficielle et ne saigne plus", "il s'agit d'une entaille épidermique sèche de quelques millimètres"]
    lay: ["c'est tout petit, pas profond, et ça ne saigne plus", "c'est à peine plus qu'une coupure de papier et c'est déjà sec", "ça a juste entamé la peau et le sang s'est arrêté tout de suite"]
  splinter_in_palm:
    noun: ["une blessure par écharde à la paume [droite|gauche]"]
    short: ["écharde paume [D|G]", "éclat de bois main [droite|gauche]"]
    prose: ["une écharde s'est plantée dans sa paume [droite|gauche]", "{il|elle} s'est enfoncé un éclat de bois dans la main [droite|gauche]"]
    lay: ["<je me suis|{il|elle} s'est> planté une écharde dans la paume [droite|gauche]", "un bout de bois <m'est|lui est> rentré dans la main [droite|gauche]", "<j'ai|{il|elle} a> attrapé une écharde à la main [droite|gauche] sur une planche"]
  splinter_buried:
    noun: ["un gros fragment resté en profondeur"]
    short: ["gros fragment profond en place", "long CE enfoui, non extirpable"]
    prose: ["un gros fragment reste enfoui en profondeur", "un long morceau s'est cassé sous la peau et ne peut être saisi"]
    lay: ["un gros morceau s'est cassé tout au fond et ne sort pas", "il reste un long bout dedans, impossible à attraper à la pince", "presque tout est encore coincé loin sous la peau"]
  splinter_out:
    noun: ["une petite écharde déjà retirée en entier"]
    short: ["petite, retirée en entier, site propre", "écharde minime extraite intacte, peau saine"]
    prose: ["la petite écharde a été retirée en entier et le site est propre", "l'écharde était minime et a été extraite intacte, laissant une peau saine"]
    lay: ["c'était une petite écharde, elle est sortie en entier et la peau est nette", "la pince à épiler a tout enlevé, c'était minuscule et on ne voit presque rien", "la petite écharde est venue d'un seul morceau et c'est bien propre"]
  large_scald:
    noun: ["une brûlure avec cloques du ventre et des deux jambes par eau bouillante"]
    short: ["brûlure étendue abdomen + 2 MI, phlyctènes", "ébouillantement tronc et deux jambes, peau décollée"]
    prose: ["une marmite d'eau bouillante lui a brûlé l'abdomen et les deux jambes, couverts de phlyctènes", "{il|elle} présente des brûlures étendues et phlycténulaires de l'abdomen et des deux membres inférieurs par liquide bouillant"]
    lay: ["une grande casserole d'eau bouillante s'est renversée sur <mon|son> ventre et <mes|ses> deux jambes, la peau s'en va", "<je me suis|{il|elle} s'est> ébouillant{é|ée} du ventre jusqu'en bas des deux jambes, il y a des cloques partout", "la marmite a basculé et <j'ai|{il|elle} a> le ventre et les deux jambes brûlés, pleins de cloques"]
  cement_burn:
    noun: ["une petite brûlure de la jambe [droite|gauche] par du ciment frais"]
    short: ["brûlure au ciment jambe [D|G], env. 4 cm, à vif", "petite brûlure chimique érosive jambe [droite|gauche], béton frais"]
    prose: ["du ciment frais a causé une petite brûlure à vif de la jambe [droite|gauche]", "{il|elle} a une brûlure chimique érosive de quelques centimètres sur la jambe [droite|gauche], due à du béton frais"]
    lay: ["du ciment est entré dans <ma|sa> botte et a fait une petite brûlure à vif sur le tibia [droit|gauche]", "le béton frais a brûlé et rongé la peau de <ma|sa> jambe [droite|gauche] sur quelques centimètres", "<j'ai|{il|elle} a> une brûlure à vif grande comme un œuf sur le tibia [droit|gauche] à cause du ciment"]
  oven_burn:
    noun: ["une minuscule brûlure sans cloque de l'avant-bras [droit|gauche] contre un four"]
    short: ["brûlure four 1 cm avant-bras [D|G], pas de phlyctène", "brûlure de contact minime avant-bras [droit|gauche], simple érythème"]
    prose: ["{il|elle} a effleuré la grille du four et garde une minuscule brûlure rouge sans cloque à l'avant-bras [droit|gauche]", "le contact d'un four a laissé une brûlure superficielle de la taille d'un ongle sur l'avant-bras [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> touché le four avec l'avant-bras [droit|gauche], ça fait une toute petite brûlure juste rouge", "la grille du four a laissé une petite brûlure rose sur <mon|son> bras [droit|gauche], sans cloque", "<j'ai|{il|elle} a> une brûlure rouge grande comme un ongle sur l'avant-bras [droit|gauche] à cause de la porte du four"]
  smoke_filled_room:
    noun: ["une inhalation de fumées d'incendie"]
    short: ["inhalation de fumées, feu d'habitation", "fumées d'incendie inhalées en espace clos"]
    prose: ["{il|elle} a inhalé une fumée épaisse dans un incendie d'habitation", "{il|elle} est rest{é|ée} bloqu{é|ée} dans une pièce en feu et a respiré des fumées denses"]
    lay: ["<j'ai|{il|elle} a> respiré beaucoup de fumée quand la maison a pris feu", "<je suis|{il|elle} est> rest{é|ée} coinc{é|ée} dans une pièce pleine de fumée noire pendant un incendie", "il y a eu le feu dans l'appartement et <j'ai|{il|elle} a> avalé plein de fumée"]
  hoarse_with_soot:
    noun: ["une voix rauque avec de la suie dans la bouche"]
    short: ["voix rauque, suie dans la bouche", "dysphonie, suies oropharyngées"]
    prose: ["la voix est rauque et il y a de la suie dans la bouche", "{il|elle} présente une dysphonie avec des dépôts de suie dans l'oropharynx"]
    lay: ["<ma|sa> voix est devenue rauque et <j'ai|{il|elle} a> de la suie dans la bouche", "<je suis|{il|elle} est> {tout enroué|tout enrouée} et <ma|sa> salive est noire", "<j'ai|{il|elle} a> la langue noire de suie et la voix cassée"]
  pulled_from_water:
    noun: ["un début de noyade en piscine"]
    short: ["submersion, {repêché|repêchée} au fond du bassin", "noyade non fatale en piscine"]
    prose: ["{il|elle} a été {sorti|sortie} du fond d'une piscine après une noyade", "{il|elle} a été {secouru|secourue} après une submersion dans un bassin"]
    lay: ["{il|elle} a failli se noyer à la piscine", "{il|elle} a coulé dans la piscine et il a fallu aller {le|la} chercher au fond", "on l'a repêch{é|ée} dans le bassin, {il|elle} ne remontait plus"]
  came_round_after_breaths:
    noun: ["un réveil obtenu après du bouche-à-bouche"]
    short: ["reprise de conscience après insufflations", "{ranimé|ranimée} par bouche-à-bouche"]
    prose: ["{il|elle} a repris conscience après des insufflations", "un témoin l'a ranim{é|ée} par bouche-à-bouche"]
    lay: ["{il|elle} est {revenu à lui|revenue à elle} après du bouche-à-bouche", "il a fallu lui souffler dans la bouche pour qu'{il|elle} se réveille", "le maître-nageur a dû lui faire du bouche-à-bouche pour {le|la} ranimer"]
  viper_bite:
    noun: ["une morsure de vipère à la cheville [droite|gauche]"]
    short: ["morsure de vipère cheville [D|G]", "morsure de serpent venimeux cheville [droite|gauche]"]
    prose: ["{il|elle} a été {mordu|mordue} à la cheville [droite|gauche] par une vipère", "un serpent venimeux l'a {mordu|mordue} à la cheville [droite|gauche] en promenade"]
    lay: ["<je me suis|{il|elle} s'est> fait mordre par une vipère à la cheville [droite|gauche]", "une vipère <m'a|l'a> {mordu|mordue} à la cheville [droite|gauche] dans les hautes herbes", "<j'ai|{il|elle} a> une morsure de serpent venimeux à la cheville [droite|gauche], c'était en rando"]
  swelling_climbing:
    noun: ["un gonflement qui dépasse le genou"]
    short: ["œdème dépassant le genou", "œdème extensif jusqu'à la cuisse"]
    prose: ["le gonflement dépasse déjà le genou", "l'œdème progresse rapidement jusqu'à la cuisse"]
    lay: ["ça a déjà gonflé plus haut que le genou", "toute la jambe enfle, jusqu'à la cuisse", "le gonflement n'arrête pas de monter et il a passé le genou"]
  cat_bite:
    noun: ["une morsure de chat au poignet [droit|gauche]"]
    short: ["morsure de chat poignet [D|G]", "{mordu|mordue} par chat domestique, poignet [droit|gauche]"]
    prose: ["{il|elle} a été {mordu|mordue} au poignet [droit|gauche] par un chat", "un chat domestique lui a mordu le poignet [droit|gauche]"]
    lay: ["<je me suis|{il|elle} s'est> fait mordre par le chat au poignet [droit|gauche]", "un chat a planté ses crocs dans <mon|son> poignet [droit|gauche]", "le chat des voisins <m'a|lui a> mordu le poignet [droit|gauche]"]
  bite_red_swollen:
    noun: ["une rougeur et du pus autour de la morsure"]
    short: ["morsure rouge, gonflée, pus", "inflammation locale, orifices purulents"]
    prose: ["la morsure est rouge et gonflée avec un peu de pus", "un placard inflammatoire localisé entoure des orifices purulents"]
    lay: ["la morsure est devenue rouge et gonflée, avec du pus", "les marques de dents sont toutes rouges et il en coule un liquide jaune", "c'est rouge et enflé autour des trous et il en sort du pus"]
  mosquito_bites:
    noun: ["quelques piqûres de moustique qui démangent"]
    short: ["qq piqûres de moustique prurigineuses", "petits boutons de moustique aux jambes, prurit"]
    prose: ["{il|elle} a quelques piqûres de moustique qui démangent sur les jambes", "il existe plusieurs petites papules prurigineuses dues à des piqûres de moustique"]
    lay: ["<j'ai|{il|elle} a> quelques piqûres de moustique qui grattent beaucoup", "les moustiques ont attaqué <mes|ses> chevilles et les petits boutons démangent", "<j'ai|{il|elle} a> trois ou quatre boutons de moustique qui n'arrêtent pas de gratter"]
  mild_and_coping:
    noun: ["une douleur légère qui permet les activités habituelles"]
    short: ["douleur légère, activités conservées", "gêne légère, pas de retentissement"]
    prose: ["la douleur est légère et ne limite pas la vie quotidienne", "{il|elle} poursuit ses activités avec une simple gêne"]
    lay: ["c'est léger et <je peux|{il|elle} peut> tout faire", "c'est plus agaçant qu'autre chose, la vie continue normalement", "ce n'est pas assez fort pour empêcher quoi que ce soit"]
  at_work:
    noun: ["un accident du travail"]
    short: ["accident du travail", "survenu au travail (AT)"]
    prose: ["il s'agit d'un accident du travail", "{il|elle} était à son poste de travail"]
    lay: ["c'est arrivé au travail", "<j'étais|{il|elle} était> au boulot", "c'était pendant <mes|ses> heures de travail"]
  ice_applied:
    noun: ["une application de glace"]
    short: ["glaçage fait", "poche de froid appliquée"]
    prose: ["de la glace a été appliquée", "{il|elle} a utilisé une poche de froid"]
    lay: ["<j'ai|{il|elle} a> mis de la glace", "on a posé un sac de petits pois surgelés dessus", "<j'ai|{il|elle} a> essayé une poche de froid"]
  rinsed:
    noun: ["un rinçage à l'eau"]
    short: ["rincé à l'eau", "lavage à l'eau courante fait"]
    prose: ["la zone a été rincée à l'eau", "un lavage à l'eau courante a été réalisé"]
    lay: ["ça a été passé sous l'eau", "<j'ai|{il|elle} a> fait couler beaucoup d'eau dessus", "on a bien rincé à l'eau"]
  covered:
    noun: ["un pansement déjà en place"]
    short: ["pansement en place", "protégé par compresse"]
    prose: ["un pansement a été posé", "la zone est couverte d'une compresse"]
    lay: ["il y a un pansement dessus", "on a couvert avec une compresse", "<j'ai|{il|elle} a> mis un bandage par-dessus"]
  tetanus_current:
    noun: ["une vaccination antitétanique à jour"]
    short: ["VAT à jour", "tétanos en ordre"]
    prose: ["la vaccination antitétanique est à jour", "{il|elle} est {couvert|couverte} contre le tétanos"]
    lay: ["<mon|son> vaccin contre le tétanos est à jour", "<j'ai|{il|elle} a> fait tous les rappels du tétanos", "<je suis|{il|elle} est> en ordre pour le tétanos"]
  tetanus_unknown:
    noun: ["un statut antitétanique inconnu"]
    short: ["statut VAT inconnu", "dernier rappel tétanos non connu"]
    prose: ["le statut antitétanique est inconnu", "la date du dernier rappel antitétanique est incertaine"]
    lay: ["<je ne sais|{il|elle} ne sait> plus de quand date le vaccin du tétanos", "pour le rappel du tétanos, aucune idée", "<j'ai|{il|elle} a> un doute sur <mon|son> vaccin antitétanique"]
  wore_helmet:
    noun: ["le port d'un casque"]
    short: ["{casqué|casquée}", "casque porté"]
    prose: ["{il|elle} portait un casque", "{il|elle} roulait casqu{é|ée}"]
    lay: ["<j'avais|{il|elle} avait> <mon|son> casque", "<je portais|{il|elle} portait> un casque", "heureusement <j'étais|{il|elle} était> casqu{é|ée}"]
  worse_on_movement:
    noun: ["une douleur au mouvement"]
    short: ["majorée au mouvement", "douleur à la mobilisation"]
    prose: ["la douleur augmente au mouvement", "la mobilisation majore la douleur"]
    lay: ["ça fait plus mal en bougeant", "certains mouvements réveillent la douleur", "ça va mieux sans bouger"]
  wants_back_to_sport:
    noun: ["un souhait de reprendre le sport"]
    short: ["demande quand reprendre le sport", "souhaite reprendre l'entraînement"]
    prose: ["{il|elle} demande quand reprendre le sport", "{il|elle} souhaite retourner à l'entraînement"]
    lay: ["<je voudrais|{il|elle} voudrait> savoir quand reprendre le sport", "<j'ai|{il|elle} a> hâte de retourner à l'entraînement", "<j'ai|{il|elle} a> envie de refaire du sport au plus vite"]
  no_tingling:
    noun: ["l'absence de fourmillements"]
    short: ["pas de paresthésies", "pas de fourmillements ni d'engourdissement"]
    prose: ["il n'y a ni fourmillements ni engourdissement", "{il|elle} ne décrit pas de paresthésies"]
    lay: ["<je n'ai|{il|elle} n'a> pas de fourmis", "il n'y a pas d'engourdissement", "<je n'ai|{il|elle} n'a> pas de picotements ni de zone endormie"]
  no_neck_pain:
    noun: ["l'absence de douleur du cou"]
    short: ["pas de cervicalgie", "pas de douleur cervicale"]
    prose: ["{il|elle} n'a pas mal au cou", "il n'y a pas de cervicalgie"]
    lay: ["<je n'ai|{il|elle} n'a> pas mal au cou", "<ma|sa> nuque ne fait pas mal", "<je n'ai|{il|elle} n'a> aucune douleur aux cervicales"]
  nothing_else_hurt:
    noun: ["l'absence d'autre lésion"]
    short: ["pas d'autre lésion", "lésion isolée"]
    prose: ["il n'y a pas d'autre lésion", "le traumatisme est isolé"]
    lay: ["<je n'ai|{il|elle} n'a> rien ailleurs", "c'est le seul endroit touché", "tout le reste est indemne"]
  skin_unbroken:
    noun: ["une peau intacte"]
    short: ["peau intacte", "pas de plaie"]
    prose: ["la peau est intacte", "il n'y a pas d'effraction cutanée"]
    lay: ["la peau n'est pas ouverte", "il n'y a pas de plaie", "<je n'ai|{il|elle} n'a> pas de coupure"]
  fingers_pink_warm:
    noun: ["des doigts chauds et roses"]
    short: ["doigts chauds et roses", "doigts bien perfusés"]
    prose: ["les doigts sont chauds et roses", "la perfusion des doigts est normale"]
    lay: ["<mes|ses> doigts sont chauds et bien roses", "<mes|ses> doigts ont leur couleur normale et sont bien chauds", "le sang circule bien jusqu'au bout des doigts"]
  sight_normal:
    noun: ["une vision normale"]
    short: ["vision normale", "pas de trouble visuel"]
    prose: ["la vision est normale", "il n'y a pas de trouble visuel"]
    lay: ["<je vois|{il|elle} voit> bien", "<ma|sa> vue est comme d'habitude", "<je n'ai|{il|elle} n'a> aucun problème pour voir"]
  tooth_chipped:
    noun: ["une dent de devant à peine ébréchée et indolore"]
    short: ["éclat d'émail minime incisive, sur goulot, indolore", "incisive à peine ébréchée par une bouteille, non sensible"]
    prose: ["{il|elle} s'est ébréché très légèrement une incisive contre une bouteille, sans douleur", "un goulot a détaché un éclat d'émail minime d'une incisive, qui reste indolore"]
    lay: ["<je me suis|{il|elle} s'est> cassé un tout petit coin de dent sur une bouteille et ça ne fait pas mal", "un goulot a tapé <ma|sa> dent de devant et il en manque une miette, sans douleur", "<j'ai|{il|elle} a> une dent de devant à peine ébréchée par une bouteille, pas sensible du tout"]

presentations:
  enamel_chip_on_front_tooth:
    reason: "Un minuscule éclat indolore paraît limité à l'émail et pourra être poli par un dentiste."
    action: "Éviter de croquer avec cette dent et prendre rendez-vous chez le dentiste. Consulter plus tôt si elle devient douloureuse, bouge ou change de couleur."
    diagnosis: "une fracture de l'émail"
  ankle_dislocation_with_cold_foot:
    reason: "Une cheville déformée avec un pied froid et blanc fait craindre une luxation qui interrompt la circulation."
    action: "Caler la jambe dans sa position et laisser à jeun. Prévoir une antalgie et une réduction immédiate par un médecin."
    diagnosis: "une fracture-luxation de la cheville"
  outer_foot_injury_needing_xray:
    reason: "Un bord du pied douloureux avec un appui impossible peut traduire une fracture et justifie une radiographie."
    action: "Ne pas prendre appui, surélever le pied et glacer à travers un linge. Soulager la douleur et prévoir une radiographie."
    diagnosis: "une fracture du cinquième métatarsien"
  thigh_fracture_in_contact_sport:
    reason: "Une cuisse déformée avec une douleur insupportable évoque une fracture du fémur, qui peut saigner abondamment en profondeur."
    action: "Allonger, couvrir, caler la jambe et laisser à jeun. Prévoir une antalgie forte et une attelle, et guetter les signes de choc."
    diagnosis: "une fracture de la diaphyse fémorale"
  dead_leg_in_contact_sport:
    reason: "Un petit bleu avec une marche normale évoque une simple contusion musculaire."
    action: "Glacer à travers un linge, ne pas masser et reprendre le sport progressivement. Reconsulter si la cuisse devient tendue, très douloureuse ou engourdie."
    diagnosis: "une contusion du quadriceps"
  achilles_rupture_at_sport:
    reason: "Un claquement derrière la cheville avec perte de la propulsion évoque une rupture tendineuse, à examiner et à immobiliser."
    action: "Ne pas prendre appui ni étirer le mollet. Faire examiner le tendon et immobiliser la cheville pointe du pied vers le bas."
    diagnosis: "une rupture du tendon d'Achille"
  knee_locked_after_twist:
    reason: "Un genou bloqué après une torsion évoque une lésion méniscale déplacée, qui demande un examen et une imagerie."
    action: "Ne pas forcer l'extension, utiliser des béquilles et glacer. Prévoir une antalgie, une imagerie et un avis orthopédique."
    diagnosis: "une anse de seau méniscale"
  plantar_heel_pain_from_overuse:
    reason: "Une légère douleur du talon aux premiers pas évoque un surmenage de la voûte plantaire, sans examen urgent à prévoir."
    action: "Porter des chaussures amortissantes, étirer le mollet et limiter les impacts. Reconsulter en cas de rougeur, de fièvre ou d'appui impossible."
    diagnosis: "une aponévrosite plantaire"
  runners_hip_tendon_ache:
    reason: "Une douleur légère du côté de la hanche après la course, sans limitation, évoque un surmenage tendineux."
    action: "Réduire la course puis reprendre progressivement. Reconsulter en cas de boiterie, de douleur de l'aine, de douleur nocturne ou de fièvre."
    diagnosis: "une tendinopathie du moyen fessier"
  displaced_elbow_with_ischaemic_hand:
    reason: "Un coude déformé avec une main froide et blanche fait craindre une fracture comprimant l'artère."
    action: "Soutenir le bras dans sa position sans le plier et laisser à jeun. Prévoir une antalgie et un avis chirurgical immédiat."
    diagnosis: "une fracture supracondylienne avec lésion artérielle"
  elbow_injury_needing_xray:
    reason: "Un coude gonflé qui ne s'étend plus après une chute peut être fracturé et justifie une radiographie."
    action: "Mettre le bras en écharpe, retirer les bagues et glacer à travers un linge. Soulager la douleur et prévoir une radiographie."
    diagnosis: "une fracture de la tête radiale"
  tennis_elbow_from_tools:
    reason: "Une légère douleur du coude liée à des gestes répétés évoque un surmenage tendineux, qui relève de conseils."
    action: "Limiter les gestes de serrage et prendre un antalgique simple. Reconsulter si le coude devient chaud ou gonflé, ou si la main faiblit."
    diagnosis: "une épicondylite"
  shoulder_ache_after_painting:
    reason: "Une épaule un peu douloureuse mais mobile après un travail bras levés évoque un simple surmenage."
    action: "Éviter quelque temps le travail bras levés sans immobiliser l'épaule. Consulter en cas de perte de force, de fièvre, de douleur thoracique ou d'essoufflement."
    diagnosis: "une tendinopathie de la coiffe des rotateurs"
  high_pressure_paint_injection:
    reason: "Une peinture injectée sous pression peut diffuser en profondeur et détruire le doigt, même si la plaie est minuscule."
    action: "Ne pas presser ni inciser, retirer les bagues et laisser à jeun. Joindre aussitôt un chirurgien de la main et garder l'étiquette du produit."
    diagnosis: "une lésion par injection sous pression"
  arm_crushed_in_machine:
    reason: "Un bras écrasé par une machine fait craindre des lésions vasculaires, nerveuses et musculaires menaçant le membre."
    action: "S'assurer de l'arrêt de la machine, comprimer tout saignement et soutenir le bras. Laisser à jeun et alerter l'équipe de traumatologie."
    diagnosis: "un écrasement avec syndrome des loges"
  crushed_fingertip_with_blood_under_nail:
    reason: "Un hématome douloureux sous tout l'ongle peut nécessiter une évacuation et cacher une fracture de la phalange."
    action: "Retirer les bagues, surélever la main et ne pas percer l'ongle soi-même. Prévoir une évacuation et une radiographie."
    diagnosis: "un hématome sous-unguéal avec fracture de la houppe"
  finger_pinched_in_door_unharmed:
    reason: "Un doigt à peine marqué qui bouge normalement évoque une simple contusion."
    action: "Refroidir le doigt et s'en servir selon la gêne. Reconsulter s'il gonfle, s'enraidit ou si l'ongle noircit et lance."
    diagnosis: "une contusion du doigt"
  ring_stuck_on_swollen_finger:
    reason: "Le doigt reste bien vascularisé, mais la bague doit être retirée avant que le gonflement ne gêne la circulation."
    action: "Surélever et refroidir la main, ne plus tirer et faire retirer ou couper la bague. Alerter aussitôt si le doigt bleuit, blanchit ou s'engourdit."
    diagnosis: "une striction du doigt par une bague"
  tight_forearm_cast_with_blue_fingers:
    reason: "Des doigts bleus, froids et insensibles sous plâtre font craindre une compression des vaisseaux et des nerfs menaçant la main."
    action: "Desserrer tout bandage et garder le bras à hauteur du cœur. Faire fendre aussitôt le plâtre sur toute son épaisseur et demander un avis chirurgical."
    diagnosis: "un syndrome des loges de l'avant-bras"
  broken_cast_needing_replacement:
    reason: "Un plâtre qui ne maintient plus le poignet doit être refait, car la lésion pourrait se déplacer."
    action: "Mettre le bras en écharpe sans réparer ni retirer le plâtre. Le faire remplacer, avec une radiographie si besoin."
    diagnosis: "un déplacement secondaire sous plâtre"
  frayed_edge_of_sound_cast:
    reason: "Un rembourrage effiloché sur un plâtre solide et confortable ne compromet pas l'immobilisation."
    action: "Protéger le bord avec du sparadrap, garder le plâtre sec et ne rien glisser dedans. Reconsulter en cas de douleur croissante, de doigts engourdis ou bleus."
    diagnosis: "une simple usure du jersey"
  handlebar_injury_to_abdomen:
    reason: "Une douleur abdominale croissante après un choc de guidon fait craindre une hémorragie interne ou la rupture d'un organe."
    action: "Allonger, couvrir et laisser à jeun. Surveiller pouls et tension, et prévoir sans attendre une imagerie et un avis chirurgical."
    diagnosis: "une rupture de la rate"
  collarbone_injury_in_cyclist:
    reason: "Une bosse douloureuse sur la clavicule après une chute évoque une fracture et justifie une radiographie."
    action: "Mettre le bras en écharpe, soulager la douleur et prévoir une radiographie. Alerter aussitôt en cas d'essoufflement ou de main engourdie."
    diagnosis: "une fracture de la clavicule"
  grazes_after_tumble_from_bicycle:
    reason: "Quelques éraflures propres et superficielles, sans choc à la tête, ne demandent que des soins simples."
    action: "Laver à l'eau et au savon, couvrir et vérifier la vaccination antitétanique. Reconsulter en cas de rougeur qui s'étend, de pus ou de nouvelle douleur."
    diagnosis: "une dermabrasion superficielle"
  ladder_fall_from_height_looking_well:
    reason: "Une chute de plusieurs mètres peut léser la colonne ou les organes internes, même si l'état paraît rassurant."
    action: "Ne pas mobiliser, maintenir la tête dans l'axe, couvrir et laisser à jeun. Prévoir un bilan traumatologique complet."
    diagnosis: "un polytraumatisme"
  slip_with_lumbar_pain_needing_xray:
    reason: "Une douleur vertébrale localisée après une chute peut traduire un tassement et justifie une imagerie, même sans déficit."
    action: "Garder la position allongée, soulager la douleur et prévoir une imagerie. Alerter aussitôt en cas de jambes faibles ou engourdies, ou de difficulté à uriner."
    diagnosis: "un tassement vertébral lombaire"
  neck_injury_from_shallow_dive:
    reason: "Une douleur du cou avec des fourmillements des bras après un plongeon fait craindre une lésion instable menaçant la moelle."
    action: "Maintenir la tête dans l'axe, sans laisser s'asseoir ni marcher. Surveiller la respiration et prévoir une imagerie immédiate du rachis."
    diagnosis: "une fracture cervicale avec atteinte médullaire"
  back_ache_after_gardening:
    reason: "Un léger mal de dos après du jardinage, sans gêne dans les activités, évoque une douleur musculaire."
    action: "Continuer à bouger, appliquer du chaud et prendre un antalgique simple. Consulter en cas de jambe faible, de périnée engourdi, de trouble urinaire ou de fièvre."
    diagnosis: "une lombalgie commune"
  seizure_after_knock_to_head:
    reason: "Une convulsion après un choc à la tête fait craindre un saignement à l'intérieur du crâne."
    action: "Libérer les voies aériennes, mettre sur le côté en cas de somnolence et ne rien placer dans la bouche. Surveiller la conscience et prévoir un scanner immédiat."
    diagnosis: "une hémorragie intracrânienne"
  split_eyebrow_needing_closure:
    reason: "Une plaie béante de l'arcade, sans perte de connaissance, doit être nettoyée et refermée."
    action: "Comprimer avec une compresse, vérifier la vaccination antitétanique et faire suturer. Alerter aussitôt en cas de vomissements, de somnolence ou de céphalée croissante."
    diagnosis: "une plaie simple de l'arcade"
  light_knock_on_cupboard_door:
    reason: "Un heurt léger ne laissant qu'un point sensible, sans perte de connaissance, évoque une simple contusion."
    action: "Appliquer du froid et prendre du paracétamol si besoin. Consulter en cas de vomissements, de somnolence, de confusion ou de céphalée croissante."
    diagnosis: "une contusion du cuir chevelu"
  ball_in_eye_with_loss_of_sight:
    reason: "Une perte de la vue après un choc sur l'œil fait craindre une hémorragie ou une rupture pouvant laisser une cécité."
    action: "Protéger l'œil par une coque sans appuyer, garder la tête surélevée et laisser à jeun. Demander un avis ophtalmologique immédiat."
    diagnosis: "une rupture du globe oculaire"
  welders_flash_burn_of_eyes:
    reason: "Des yeux rouges et douloureux après une soudure sans protection évoquent une atteinte superficielle de la cornée, à examiner à la fluorescéine."
    action: "Retirer les lentilles, ne pas frotter et rester dans la pénombre. Prévoir une antalgie et un examen des yeux pour écarter un éclat métallique."
    diagnosis: "un coup d'arc"
  dust_in_eye_rinsed_out:
    reason: "La poussière est partie et l'œil ne gêne plus, ce qui rend une lésion peu probable."
    action: "Ne pas frotter et instiller du sérum physiologique si besoin. Reconsulter en cas de douleur, de rougeur, de sensation de sable ou de vue trouble."
    diagnosis: "une irritation passagère de l'œil"
  grinder_cut_to_thigh_with_haemorrhage:
    reason: "Une hémorragie incontrôlée sur une plaie profonde de la cuisse peut être mortelle en quelques minutes."
    action: "Comprimer fortement la plaie et poser un garrot au-dessus en notant l'heure. Allonger et couvrir."
    diagnosis: "une plaie de l'artère fémorale"
  nail_puncture_through_shoe:
    reason: "Une plaie profonde à travers une chaussure peut contenir des débris et s'infecter ; elle doit être nettoyée et examinée."
    action: "Laver la plaie et éviter l'appui. La faire explorer, vérifier la vaccination antitétanique et envisager une radiographie."
    diagnosis: "une plaie plantaire souillée"
  finger_cut_with_tendon_injury:
    reason: "Un doigt qui ne plie plus après une coupure évoque une section de tendon, à réparer chirurgicalement."
    action: "Rincer, couvrir, retirer les bagues et ne pas mobiliser le doigt. Vérifier la vaccination antitétanique et adresser à un chirurgien de la main."
    diagnosis: "une section du tendon fléchisseur"
  skin_deep_kitchen_cut:
    reason: "Une minuscule coupure superficielle qui ne saigne plus devrait cicatriser sans suture."
    action: "Laver, couvrir et vérifier la vaccination antitétanique. Reconsulter en cas de rougeur, de pus, d'engourdissement ou de difficulté à plier le doigt."
    diagnosis: "une coupure superficielle du doigt"
  buried_splinter_to_remove:
    reason: "Une grosse écharde enfouie risque de s'infecter et doit être retirée sous anesthésie locale."
    action: "Ne pas creuser ni faire tremper la main, et couvrir. Faire repérer et extraire le fragment, et vérifier la vaccination antitétanique."
    diagnosis: "un corps étranger profond de la main"
  splinter_already_removed:
    reason: "Une petite écharde retirée en entier, avec une peau d'aspect sain, ne demande que des soins simples."
    action: "Laver à l'eau et au savon et vérifier la vaccination antitétanique. Reconsulter en cas de rougeur, de gonflement, de pus ou de sensation de corps étranger."
    diagnosis: "une piqûre d'écharde bénigne"
  scald_of_abdomen_and_both_legs:
    reason: "Une brûlure aussi étendue, avec des cloques, expose à des pertes de liquide, à un choc et à une hypothermie."
    action: "Ôter les vêtements non collés, refroidir les brûlures à l'eau tempérée en gardant le corps au chaud, puis couvrir. Prévoir perfusion, antalgie forte et avis spécialisé."
    diagnosis: "une brûlure étendue du deuxième degré"
  wet_cement_burn_of_shin:
    reason: "Une brûlure au ciment peut se creuser même après rinçage et doit être évaluée, même petite."
    action: "Retirer les vêtements souillés et rincer de nouveau longuement, sans rien appliquer d'autre. Faire évaluer la profondeur et vérifier la vaccination antitétanique."
    diagnosis: "une brûlure chimique par base"
  oven_shelf_burn_without_blister:
    reason: "Une minuscule brûlure simplement rouge paraît superficielle et devrait guérir seule."
    action: "Passer sous l'eau tempérée si la brûlure est récente, puis hydrater. Reconsulter en cas de grosse cloque, de rougeur qui s'étend ou de pus."
    diagnosis: "une brûlure du premier degré"
  smoke_inhalation_with_hoarse_voice:
    reason: "Une voix rauque et de la suie après un incendie font craindre un œdème des voies aériennes et une intoxication par les fumées."
    action: "Installer en position assise à l'air libre et donner de l'oxygène à haut débit, quelle que soit la saturation. Faire évaluer aussitôt les voies aériennes."
    diagnosis: "une brûlure des voies aériennes"
  swimmer_revived_after_submersion:
    reason: "Après une submersion ayant nécessité des insufflations, les poumons peuvent se dégrader malgré une récupération apparente."
    action: "Sécher, réchauffer, donner de l'oxygène et surveiller la respiration en continu. Commencer la réanimation si la respiration normale s'arrête."
    diagnosis: "une noyade avec inhalation"
  viper_bite_with_spreading_swelling:
    reason: "Un gonflement qui remonte le membre après une morsure de vipère évoque une envenimation importante, pouvant nécessiter un antivenin."
    action: "Allonger, immobiliser la jambe et retirer tout ce qui serre. Ne pas inciser, aspirer ni poser de garrot ; prévoir surveillance et antivenin."
    diagnosis: "une envenimation vipérine grave"
  infected_cat_bite_of_wrist:
    reason: "Une morsure de chat rouge et purulente évoque une infection qui peut gagner les tendons ou l'articulation."
    action: "Laver, retirer les bagues et surélever la main. Prévoir une exploration et des antibiotiques, et vérifier la vaccination antitétanique et le risque de rage."
    diagnosis: "une pasteurellose"
  itchy_mosquito_bites:
    reason: "Quelques piqûres qui démangent évoquent une réaction locale banale."
    action: "Appliquer du froid ou prendre un antihistaminique, et éviter de gratter. Consulter en cas de fièvre, de rougeur qui s'étend, de visage gonflé ou d'essoufflement."
    diagnosis: "une réaction locale aux piqûres de moustique"
