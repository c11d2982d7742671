# French wording of the trauma signs and presentations.

signs:
  head_knock:
    noun: ["un choc à la tête", "un traumatisme crânien"]
    short: ["TC", "choc à la tête"]
    prose: ["{il|elle} a subi un traumatisme crânien", "sa tête a heurté un obstacle"]
    lay: ["<je me suis|{il|elle} s'est> cogné la tête", "<j'ai|{il|elle} a> pris un coup sur le crâne", "<ma|sa> tête a tapé contre quelque chose"]
  sport_head_clash:
    noun: ["un choc à la tête pendant un match", "un traumatisme crânien en plein match"]
    short: ["TC pendant un match", "choc à la tête en match"]
    prose: ["{il|elle} a subi un traumatisme crânien au cours d'un match", "{il|elle} a reçu un impact à la tête lors d'une rencontre sportive"]
    lay: ["<j'ai|{il|elle} a> pris un coup à la tête pendant un match", "<je me suis|{il|elle} s'est> cogné la tête en plein match", "un autre joueur <m'a|lui a> percuté la tête pendant le match"]
  forehead_lump:
    noun: ["une bosse au front"]
    short: ["bosse frontale", "hématome frontal"]
    prose: ["on note un hématome frontal", "{il|elle} présente une bosse au niveau du front"]
    lay: ["<j'ai|{il|elle} a> une bosse sur le front", "<j'ai|{il|elle} a> un œuf de pigeon au front", "une belle bosse est sortie sur <mon|son> front"]
  scalp_gash:
    noun: ["une plaie ouverte du cuir chevelu"]
    short: ["plaie du scalp à berges écartées", "plaie ouverte du cuir chevelu"]
    prose: ["le cuir chevelu présente une plaie à berges écartées", "il existe une plaie béante du scalp"]
    lay: ["<j'ai|{il|elle} a> une entaille bien ouverte dans les cheveux", "<mon|son> cuir chevelu est fendu et les bords s'écartent", "<j'ai|{il|elle} a> une coupure qui bâille sur le crâne"]
  impact_forgotten:
    noun: ["une amnésie du choc"]
    short: ["amnésie des faits", "pas de souvenir de l'impact"]
    prose: ["il existe une amnésie des faits", "{il|elle} ne garde aucun souvenir de l'impact"]
    lay: ["<je ne me souviens|{il|elle} ne se souvient> pas du choc", "<j'ai|{il|elle} a> un trou de mémoire sur le moment du coup", "<je suis|{il|elle} est> incapable de raconter comment c'est arrivé"]
  unequal_pupils:
    noun: ["des pupilles inégales"]
    short: ["anisocorie", "pupilles asymétriques"]
    prose: ["on constate une anisocorie", "les pupilles sont de taille inégale"]
    lay: ["{il|elle} a une pupille plus grande que l'autre", "ses pupilles n'ont pas la même taille", "le noir de l'œil est plus gros d'un côté"]
  normal_since_knock:
    noun: ["un comportement normal, sans céphalée ni vomissement"]
    short: ["comportement normal, ni céphalée ni vomissement", "pas de céphalée, pas de vomissement, comportement habituel"]
    prose: ["le comportement est resté normal, sans céphalée ni vomissement", "{il|elle} se comporte comme d'habitude et n'a ni céphalée ni vomissement"]
    lay: ["<je suis|{il|elle} est> comme d'habitude, sans mal de tête ni vomissement", "<je n'ai|{il|elle} n'a> pas vomi, pas mal à la tête, et <je suis|{il|elle} est> dans <mon|son> état normal", "<je n'ai|{il|elle} n'a> ni mal au crâne ni vomissements, et rien de bizarre dans <mon|son> comportement"]
  car_crash:
    noun: ["un accident de voiture", "un accident de la route en voiture"]
    short: ["AVP VL", "accident de la route en voiture"]
    prose: ["{il|elle} a été victime d'un accident de la voie publique en voiture", "{il|elle} se trouvait à bord d'une voiture accidentée"]
    lay: ["<j'ai|{il|elle} a> eu un accident de voiture", "<j'étais|{il|elle} était> dans une voiture qui a eu un accident", "<j'ai|{il|elle} a> eu un accident en voiture"]
  high_speed_rollover:
    noun: ["des tonneaux à $n km/h"]
    short: ["tonneaux à $n km/h", "haute cinétique ($n km/h), véhicule retourné"]
    prose: ["le véhicule a fait des tonneaux à environ $n km/h", "la cinétique est élevée, avec retournement du véhicule à $n km/h"]
    lay: ["la voiture a fait des tonneaux à $n km/h", "la voiture roulait à $n à l'heure et elle a fini sur le toit", "la voiture s'est retournée à $n km/h"]
  low_speed_shunt:
    noun: ["un choc arrière à faible vitesse"]
    short: ["choc arrière, faible cinétique", "{percuté|percutée} par l'arrière à basse vitesse"]
    prose: ["il s'agit d'un choc arrière à faible cinétique", "le véhicule a été heurté par l'arrière à petite vitesse"]
    lay: ["quelqu'un a embouti l'arrière à petite vitesse", "la voiture de derrière a tapé dans le pare-chocs en roulant doucement", "c'était un petit accrochage par l'arrière"]
  seatbelt_bruise:
    noun: ["une ecchymose abdominale sur le trajet de la ceinture"]
    short: ["signe de la ceinture sur l'abdomen", "ecchymose abdominale en bande (ceinture)"]
    prose: ["une ecchymose barre l'abdomen sur le trajet de la ceinture", "la ceinture a laissé un hématome en travers de l'abdomen"]
    lay: ["<j'ai|{il|elle} a> un bleu en travers du ventre à l'endroit de la ceinture", "la ceinture <m'a|lui a> laissé une marque violette sur le ventre", "on voit la trace de la ceinture en bleu sur <mon|son> ventre"]
  pedestrian_hit:
    noun: ["un choc piéton contre voiture avec projection"]
    short: ["AVP piéton contre VL, {projeté|projetée} à plusieurs mètres", "{piéton renversé|piétonne renversée} par une voiture, projection"]
    prose: ["{il|elle} a été {percuté|percutée} à pied par une voiture et {projeté|projetée} à plusieurs mètres", "une voiture l'a {fauché|fauchée} alors qu'{il|elle} traversait, avec projection à distance"]
    lay: ["une voiture <m'a|l'a> {renversé|renversée} et <j'ai|{il|elle} a> volé sur plusieurs mètres", "<je traversais|{il|elle} traversait> quand une voiture <m'a|l'a> {envoyé|envoyée} valser à plusieurs mètres", "<j'étais|{il|elle} était> à pied, une voiture <m'a|l'a> {percuté|percutée} et <j'ai|{il|elle} a> atterri bien plus loin"]
  got_up_unaided:
    noun: ["une capacité à se relever sans aide"]
    short: ["s'est {relevé|relevée} sans aide", "debout sur les lieux, sans aide"]
    prose: ["{il|elle} s'est {relevé|relevée} sans aide", "{il|elle} a pu se remettre debout {seul|seule} sur les lieux"]
    lay: ["<je me suis|{il|elle} s'est> {relevé tout seul|relevée toute seule}", "<j'ai|{il|elle} a> réussi à <me|se> remettre debout sans aide", "personne n'a eu besoin de <me|{le|la}> relever"]
  midline_neck_pain:
    noun: ["une douleur sur les vertèbres cervicales"]
    short: ["cervicalgie médiane à la palpation", "douleur des épineuses cervicales"]
    prose: ["la palpation des épineuses cervicales est douloureuse", "{il|elle} présente une cervicalgie sur la ligne médiane"]
    lay: ["<j'ai|{il|elle} a> mal pile sur les os au milieu de la nuque", "ça fait mal quand on appuie sur les vertèbres du cou", "<ma|sa> nuque est douloureuse en plein sur la colonne"]
  delayed_neck_ache:
    noun: ["des courbatures du cou apparues à distance du choc"]
    short: ["cervicalgie musculaire d'apparition retardée", "trapèzes douloureux après intervalle libre"]
    prose: ["une cervicalgie musculaire latérale est apparue après un intervalle libre", "les trapèzes sont devenus douloureux à distance du choc"]
    lay: ["<je n'ai|{il|elle} n'a> rien senti sur le moment, les muscles du cou ont commencé à tirer plus tard", "des courbatures sont venues après coup sur les côtés du cou", "les muscles de <mon|son> cou ne sont devenus douloureux que bien après"]
  neck_moves_freely:
    noun: ["un cou mobile sans douleur vertébrale"]
    short: ["rotation cervicale complète, épineuses indolores", "cou mobile, ligne médiane indolore"]
    prose: ["la rotation cervicale est complète et les épineuses sont indolores", "le rachis cervical est mobile et indolore sur la ligne médiane"]
    lay: ["<je tourne|{il|elle} tourne> bien la tête des deux côtés et les vertèbres ne sont pas sensibles", "<mon|son> cou bouge normalement et on peut appuyer sur les os sans problème", "la tête tourne à fond, et rien n'est sensible sur la colonne"]
  no_neck_pain:
    noun: ["l'absence de douleur cervicale"]
    short: ["pas de cervicalgie", "rachis cervical indolore"]
    prose: ["{il|elle} ne rapporte pas de cervicalgie", "le rachis cervical est indolore"]
    lay: ["<je n'ai|{il|elle} n'a> pas mal au cou", "<ma|sa> nuque ne <me|lui> fait pas mal", "<je n'ai|{il|elle} n'a> aucune douleur aux cervicales"]
  no_tingling:
    noun: ["l'absence de fourmillements"]
    short: ["pas de paresthésies", "ni fourmillements ni engourdissement"]
    prose: ["{il|elle} ne décrit pas de paresthésies", "il n'y a ni engourdissement ni fourmillements"]
    lay: ["<je n'ai|{il|elle} n'a> pas de fourmis", "<je ne sens|{il|elle} ne sent> aucun picotement", "<je n'ai|{il|elle} n'a> rien d'engourdi"]
  fall_from_height:
    noun: ["une chute de $n mètres", "une chute d'une hauteur de $n mètres"]
    short: ["chute de $n m", "chute de hauteur, environ $n m"]
    prose: ["{il|elle} a chuté d'une hauteur de $n mètres", "{il|elle} a fait une chute estimée à $n mètres"]
    lay: ["<je suis|{il|elle} est> {tombé|tombée} de $n mètres de haut", "<j'ai|{il|elle} a> fait une chute de $n mètres", "<j'ai|{il|elle} a> basculé dans le vide d'environ $n mètres"]
  mid_back_pain:
    noun: ["une douleur au milieu du dos"]
    short: ["douleur du rachis dorsolombaire", "dorsalgie médiane"]
    prose: ["{il|elle} se plaint d'une douleur du rachis dorsolombaire", "{il|elle} décrit une dorsalgie médiane"]
    lay: ["<j'ai|{il|elle} a> mal au milieu du dos", "<ma|sa> colonne <me|lui> fait mal en plein milieu", "<j'ai|{il|elle} a> une douleur à mi-hauteur du dos"]
  legs_paralysed:
    noun: ["une paralysie des deux jambes"]
    short: ["paraplégie", "déficit moteur complet des 2 MI"]
    prose: ["{il|elle} présente une paraplégie", "les deux membres inférieurs sont paralysés"]
    lay: ["<je n'arrive|{il|elle} n'arrive> plus à bouger les jambes", "<mes|ses> jambes ne répondent plus", "<j'ai|{il|elle} a> les deux jambes comme mortes"]
  hands_weak_and_tingling:
    noun: ["une faiblesse récente des deux mains avec fourmillements"]
    short: ["paresthésies + baisse de force des 2 mains depuis le choc", "déficit de préhension bilatéral nouveau, fourmillements"]
    prose: ["des paresthésies et une baisse de force des deux mains sont apparues", "les deux mains fourmillent et serrent mal depuis l'accident"]
    lay: ["<mes|ses> deux mains fourmillent et n'ont plus de force", "<j'ai|{il|elle} a> des fourmis dans les deux mains et <je n'arrive|{il|elle} n'arrive> plus à tenir une tasse", "<mes|ses> mains sont devenues faibles et picotent des deux côtés"]
  ground_fall:
    noun: ["une chute mécanique de sa hauteur", "une chute de plain-pied sur un obstacle"]
    short: ["chute mécanique de sa hauteur", "a trébuché, chute de plain-pied"]
    prose: ["{il|elle} a fait une chute mécanique de sa hauteur", "{il|elle} a chuté de plain-pied en trébuchant"]
    lay: ["<j'ai|{il|elle} a> trébuché et <je suis|{il|elle} est> {tombé|tombée}", "<je me suis|{il|elle} s'est> pris les pieds dans quelque chose et <j'ai|{il|elle} a> fini par terre", "<je suis|{il|elle} est> {tombé|tombée} en trébuchant"]
  hip_pain_cannot_stand:
    noun: ["une douleur de la hanche [droite|gauche] empêchant de se lever"]
    short: ["douleur hanche [D|G], impotence fonctionnelle", "hanche [droite|gauche] douloureuse, lever impossible"]
    prose: ["la hanche [droite|gauche] est douloureuse avec une impotence fonctionnelle totale", "une douleur de hanche [droite|gauche] interdit la mise debout"]
    lay: ["<j'ai|{il|elle} a> mal à la hanche [droite|gauche] et <je ne peux|{il|elle} ne peut> plus <me|se> lever", "<ma|sa> hanche [droite|gauche] fait trop mal pour tenir debout", "<je n'arrive|{il|elle} n'arrive> pas à <me|se> relever à cause de <ma|sa> hanche [droite|gauche]"]
  leg_short_and_rotated:
    noun: ["une jambe raccourcie et tournée en dehors"]
    short: ["MI [D|G] raccourci en rotation externe", "raccourcissement + RE du membre"]
    prose: ["le membre inférieur est raccourci et en rotation externe", "on note un raccourcissement du membre avec rotation externe"]
    lay: ["<ma|sa> jambe paraît plus courte et le pied part vers l'extérieur", "<mon|son> pied tombe en dehors et la jambe a l'air raccourcie", "<j'ai|{il|elle} a> une jambe plus courte que l'autre, tournée vers le dehors"]
  large_thigh_bruise:
    noun: ["un large hématome de la cuisse [droite|gauche]"]
    short: ["large hématome cuisse [D|G]", "ecchymose étendue de la cuisse [droite|gauche]"]
    prose: ["la cuisse [droite|gauche] est le siège d'un large hématome", "une vaste ecchymose couvre la cuisse [droite|gauche]"]
    lay: ["<j'ai|{il|elle} a> un énorme bleu sur la cuisse [droite|gauche]", "un gros hématome est sorti sur <ma|sa> cuisse [droite|gauche]", "<j'ai|{il|elle} a> un bleu grand comme une assiette à la cuisse [droite|gauche]"]
  grazed_knees:
    noun: ["de simples éraflures aux genoux"]
    short: ["dermabrasions superficielles des genoux", "simples éraflures des 2 genoux"]
    prose: ["les lésions se limitent à des dermabrasions des genoux", "on ne relève que des éraflures aux deux genoux"]
    lay: ["<j'ai|{il|elle} a> juste les genoux écorchés", "<je me suis|{il|elle} s'est> seulement râpé les genoux", "il n'y a que des égratignures sur <mes|ses> genoux"]
  fingers_severed:
    noun: ["une amputation de deux doigts par une scie", "une section complète de deux doigts à la scie"]
    short: ["amputation de 2 doigts main [D|G] par scie", "2 doigts sectionnés net à la scie"]
    prose: ["une scie a amputé deux doigts de la main [droite|gauche]", "{il|elle} présente une amputation traumatique de deux doigts par scie"]
    lay: ["la scie <m'a|lui a> arraché deux doigts", "<je me suis|{il|elle} s'est> tranché deux doigts à la scie, ils sont complètement détachés", "<j'ai|{il|elle} a> perdu deux doigts dans une scie"]
  fingers_kept:
    noun: ["des fragments récupérés"]
    short: ["fragments récupérés", "segments conservés dans un sac"]
    prose: ["les fragments ont été récupérés", "les segments sectionnés ont été conservés"]
    lay: ["on a ramassé les morceaux", "les doigts sont dans un sachet", "quelqu'un a récupéré les bouts de doigts"]
  wrist_injury:
    noun: ["un traumatisme du poignet [droit|gauche]", "un choc au poignet [droit|gauche]"]
    short: ["trauma poignet [D|G]", "choc au poignet [droit|gauche]"]
    prose: ["{il|elle} a subi un traumatisme du poignet [droit|gauche]", "{il|elle} s'est {blessé|blessée} au poignet [droit|gauche]"]
    lay: ["<je me suis|{il|elle} s'est> fait mal au poignet [droit|gauche]", "<mon|son> poignet [droit|gauche] a pris un choc", "<je me suis|{il|elle} s'est> abîmé le poignet [droit|gauche]"]
  fell_on_hand:
    noun: ["une chute sur la main tendue"]
    short: ["chute sur la paume", "chute avec réception sur la main"]
    prose: ["{il|elle} a chuté sur la main en extension", "le mécanisme est une chute avec réception sur la paume"]
    lay: ["<je suis|{il|elle} est> {tombé|tombée} sur la main", "<j'ai|{il|elle} a> mis la main en avant en tombant", "tout <mon|son> poids est parti sur la main dans la chute"]
  wrist_swollen_and_stiff:
    noun: ["un poignet gonflé et difficile à bouger"]
    short: ["œdème du poignet, mobilité très limitée", "poignet tuméfié, impotence"]
    prose: ["le poignet est tuméfié et sa mobilité très réduite", "il existe un œdème du poignet avec impotence fonctionnelle"]
    lay: ["le poignet a gonflé et <je peux|{il|elle} peut> à peine le bouger", "<mon|son> poignet est tout enflé et ne plie presque plus", "l'articulation a doublé de volume et ne bouge quasiment pas"]
  shoulder_out:
    noun: ["une épaule [droite|gauche] déformée et bloquée après un faux mouvement"]
    short: ["épaule [D|G] déformée et bloquée sur mouvement forcé", "trauma épaule [D|G], signe de l'épaulette, impotence"]
    prose: ["l'épaule [droite|gauche] est déformée en épaulette et bloquée depuis un mouvement forcé", "un mouvement forcé a laissé l'épaule [droite|gauche] déformée et impossible à mobiliser"]
    lay: ["<je me suis|{il|elle} s'est> déboîté l'épaule [droite|gauche] et elle reste coincée", "<mon|son> épaule [droite|gauche] est sortie sur un faux mouvement et ne se remet pas", "<mon|son> bras est parti en arrière, l'épaule [droite|gauche] est déformée et bloquée"]
  hand_warm_with_feeling:
    noun: ["une main bien perfusée de sensibilité normale"]
    short: ["main chaude, sensibilité conservée", "pas de trouble vasculo-nerveux de la main"]
    prose: ["la main est bien perfusée et sa sensibilité est normale", "l'examen vasculo-nerveux de la main est normal"]
    lay: ["<ma|sa> main est chaude et <je sens|{il|elle} sent> bien <mes|ses> doigts", "les doigts sont bien roses et <je les sens|{il|elle} les sent> normalement", "la main a sa couleur et sa sensibilité habituelles"]
  finger_jammed:
    noun: ["un choc sur un doigt de la main [droite|gauche]", "un traumatisme d'un doigt"]
    short: ["trauma doigt main [D|G]", "choc direct sur un doigt, main [droite|gauche]"]
    prose: ["{il|elle} a subi un traumatisme d'un doigt de la main [droite|gauche]", "un doigt de la main [droite|gauche] a reçu un choc dans l'axe"]
    lay: ["<je me suis|{il|elle} s'est> cogné un doigt de la main [droite|gauche]", "<j'ai|{il|elle} a> pris un coup sur le bout d'un doigt", "un de <mes|ses> doigts a tapé de plein fouet contre quelque chose"]
  finger_swollen_and_stiff:
    noun: ["une articulation du doigt gonflée, bleue et peu mobile"]
    short: ["IPP tuméfiée, ecchymotique, flexion limitée", "doigt gonflé et bleu, plie mal"]
    prose: ["l'interphalangienne proximale est tuméfiée, ecchymotique et peu mobile", "l'articulation du doigt est gonflée et bleue, avec une flexion très réduite"]
    lay: ["le doigt est bleu, gonflé comme une saucisse et ne plie presque plus", "l'articulation du milieu est enflée et violette, <je peux|{il|elle} peut> à peine la plier", "<mon|son> doigt a gonflé, il est tout bleu et raide"]
  twisted_ankle:
    noun: ["une torsion de la cheville [droite|gauche]", "un traumatisme de la cheville [droite|gauche]"]
    short: ["trauma cheville [D|G] en torsion", "torsion cheville [droite|gauche]"]
    prose: ["{il|elle} a subi un traumatisme en torsion de la cheville [droite|gauche]", "sa cheville [droite|gauche] a tourné sur un mauvais appui"]
    lay: ["<je me suis|{il|elle} s'est> tordu la cheville [droite|gauche]", "<ma|sa> cheville [droite|gauche] a vrillé", "<j'ai|{il|elle} a> mal posé le pied et la cheville [droite|gauche] a tourné"]
  twisted_knee:
    noun: ["une torsion du genou [droit|gauche]", "un traumatisme en torsion du genou [droit|gauche]"]
    short: ["trauma genou [D|G] en torsion", "torsion genou [droit|gauche], pied bloqué"]
    prose: ["{il|elle} a subi un traumatisme en pivot du genou [droit|gauche]", "son genou [droit|gauche] a tourné alors que le pied restait au sol"]
    lay: ["<je me suis|{il|elle} s'est> tordu le genou [droit|gauche]", "<mon|son> genou [droit|gauche] a vrillé", "<mon|son> genou [droit|gauche] est parti de travers en pivotant"]
  knee_swollen:
    noun: ["un genou nettement gonflé"]
    short: ["gros genou, épanchement", "genou tuméfié ++"]
    prose: ["il existe un épanchement net du genou", "le genou est franchement augmenté de volume"]
    lay: ["le genou a gonflé comme un ballon", "<mon|son> genou est tout enflé", "on ne voit plus la rotule tellement c'est gonflé"]
  bone_through_skin:
    noun: ["un os sortant par la plaie"]
    short: ["os extériorisé", "déformation avec os visible dans la plaie"]
    prose: ["un fragment osseux fait issue à travers la peau", "l'os est exposé au travers d'une plaie"]
    lay: ["l'os a transpercé la peau", "on voit un bout d'os qui dépasse", "c'est ouvert et l'os sort"]
  cannot_bear_weight:
    noun: ["un appui impossible"]
    short: ["appui impossible", "ne peut pas faire 4 pas"]
    prose: ["l'appui est impossible", "{il|elle} est incapable de faire quatre pas"]
    lay: ["<je ne peux|{il|elle} ne peut> pas poser le pied par terre", "<je n'arrive|{il|elle} n'arrive> pas à marcher dessus", "<ma|sa> jambe ne supporte plus du tout <mon|son> poids"]
  malleolus_swollen_and_tender:
    noun: ["une malléole externe gonflée et douloureuse"]
    short: ["œdème et douleur osseuse malléole externe", "malléole latérale tuméfiée, douloureuse à la palpation"]
    prose: ["la malléole externe est tuméfiée et douloureuse à la palpation", "on retrouve un œdème et un point douloureux osseux sur la malléole latérale"]
    lay: ["l'os sur le côté de la cheville est gonflé et fait mal au toucher", "<j'ai|{il|elle} a> un œuf sur la malléole et ça fait mal dès qu'on appuie sur l'os", "c'est tout enflé à l'extérieur et l'os est très sensible"]
  foot_warm_with_feeling:
    noun: ["un pied bien perfusé de sensibilité normale"]
    short: ["pied chaud, sensibilité conservée", "pas de trouble vasculo-nerveux d'aval"]
    prose: ["le pied est bien perfusé et sa sensibilité est normale", "l'examen vasculo-nerveux du pied est normal"]
    lay: ["<mon|son> pied est chaud et <je sens|{il|elle} sent> bien <mes|ses> orteils", "les orteils sont roses et <je les sens|{il|elle} les sent> normalement", "le pied a sa couleur et sa sensibilité habituelles"]
  joint_moves_fully:
    noun: ["une mobilité articulaire complète"]
    short: ["mobilité complète", "amplitudes articulaires normales"]
    prose: ["les amplitudes articulaires sont complètes", "l'articulation se mobilise librement"]
    lay: ["<je bouge|{il|elle} bouge> l'articulation dans tous les sens", "ça plie et ça tourne normalement", "<j'arrive|{il|elle} arrive> à faire tous les mouvements"]
  no_bony_tenderness:
    noun: ["l'absence de point douloureux osseux"]
    short: ["pas de point douloureux osseux", "reliefs osseux indolores"]
    prose: ["la palpation osseuse est indolore", "on ne retrouve aucun point douloureux osseux"]
    lay: ["ça ne fait pas mal quand on appuie sur les os", "les os ne sont pas sensibles au toucher", "on peut presser sur l'os sans que ça fasse mal"]
  small_bruise:
    noun: ["une petite ecchymose"]
    short: ["petite ecchymose", "discret hématome local"]
    prose: ["on note une petite ecchymose", "un discret hématome marque la zone"]
    lay: ["<j'ai|{il|elle} a> un petit bleu", "il y a une petite marque bleue à cet endroit", "ça a fait un léger hématome"]
  skin_intact:
    noun: ["l'absence de plaie"]
    short: ["pas de plaie", "pas d'effraction cutanée"]
    prose: ["il n'y a pas d'effraction cutanée", "on ne voit aucune plaie"]
    lay: ["la peau n'est pas ouverte", "<je n'ai|{il|elle} n'a> pas de plaie", "il n'y a aucune coupure"]
  forearm_cut:
    noun: ["une coupure accidentelle de l'avant-bras [droit|gauche]", "une plaie accidentelle de l'avant-bras [droit|gauche]"]
    short: ["plaie accidentelle avant-bras [D|G]", "coupure accidentelle avant-bras [droit|gauche]"]
    prose: ["{il|elle} s'est {coupé|coupée} accidentellement à l'avant-bras [droit|gauche]", "{il|elle} présente une plaie accidentelle de l'avant-bras [droit|gauche]"]
    lay: ["<je me suis|{il|elle} s'est> {coupé|coupée} à l'avant-bras [droit|gauche] par accident", "<je me suis|{il|elle} s'est> entaillé l'avant-bras [droit|gauche] sans faire exprès", "<je me suis|{il|elle} s'est> coupé l'avant-bras [droit|gauche] sur un bord tranchant"]
  finger_cut:
    noun: ["une coupure au doigt", "une plaie d'un doigt"]
    short: ["plaie de doigt main [D|G]", "coupure au doigt"]
    prose: ["{il|elle} s'est {coupé|coupée} à un doigt de la main [droite|gauche]", "{il|elle} présente une plaie digitale"]
    lay: ["<je me suis|{il|elle} s'est> {coupé|coupée} au doigt", "<je me suis|{il|elle} s'est> entaillé un doigt", "<j'ai|{il|elle} a> une coupure à un doigt de la main [droite|gauche]"]
  spurting_blood:
    noun: ["un saignement en jet malgré la compression"]
    short: ["saignement en jet malgré compression", "hémorragie pulsatile non contrôlée"]
    prose: ["le saignement est pulsatile et résiste à la compression", "une hémorragie en jet persiste malgré la compression"]
    lay: ["le sang gicle même en appuyant dessus", "ça pisse le sang par saccades et rien ne l'arrête", "le sang sort en jets et traverse tous les linges"]
  gaping_wound:
    noun: ["une plaie béante de $n cm"]
    short: ["plaie de $n cm, berges écartées", "plaie béante $n cm"]
    prose: ["la plaie mesure $n cm et ses berges sont écartées", "il s'agit d'une plaie béante de $n cm"]
    lay: ["l'entaille fait $n cm et les bords s'écartent", "c'est bien ouvert sur $n cm", "la coupure bâille sur environ $n centimètres"]
  shallow_wound:
    noun: ["une courte entaille superficielle à bords joints"]
    short: ["superficielle, courte, berges affrontées", "1 cm, peu profonde, bords joints"]
    prose: ["l'entaille est courte et superficielle, à berges affrontées", "la lésion est minime et ses bords restent joints"]
    lay: ["c'est petit, pas profond, et les bords se touchent", "l'entaille est toute petite et reste bien fermée", "ce n'est qu'une petite estafilade en surface qui ne s'ouvre pas"]
  bleeding_stopped:
    noun: ["un saignement arrêté"]
    short: ["saignement tari", "ne saigne plus"]
    prose: ["le saignement est tari", "il n'y a plus de saignement actif"]
    lay: ["ça ne saigne plus", "le sang s'est arrêté de couler", "le saignement a fini par s'arrêter"]
  fingers_move_normally:
    noun: ["une mobilité normale des doigts"]
    short: ["mobilité des doigts normale", "flexion-extension des doigts conservée"]
    prose: ["la flexion et l'extension des doigts sont conservées", "les doigts se mobilisent normalement"]
    lay: ["<je bouge|{il|elle} bouge> bien tous les doigts", "<j'arrive|{il|elle} arrive> à ouvrir et fermer la main", "<mes|ses> doigts se plient et se tendent normalement"]
  flame_burn_face_and_chest:
    noun: ["des brûlures du visage et du thorax dans un incendie"]
    short: ["brûlures face + thorax sur incendie", "brûlure par flammes visage et torse"]
    prose: ["{il|elle} a été {brûlé|brûlée} au visage et au thorax dans un incendie", "les flammes ont causé des brûlures de la face et du torse"]
    lay: ["<j'ai|{il|elle} a> été {brûlé|brûlée} au visage et à la poitrine dans un incendie", "le feu a pris et les flammes <m'ont|lui ont> brûlé la figure et le torse", "<j'ai|{il|elle} a> le visage et le torse brûlés par les flammes"]
  soot_in_mouth:
    noun: ["de la suie dans la bouche et le nez"]
    short: ["suies bouche et narines", "suies oropharyngées et nasales"]
    prose: ["des suies tapissent la bouche et les narines", "on retrouve de la suie dans l'oropharynx et le nez"]
    lay: ["<j'ai|{il|elle} a> de la suie plein la bouche et le nez", "l'intérieur de <ma|sa> bouche et de <mon|son> nez est noir de fumée", "<je crache|{il|elle} crache> et <je mouche|{il|elle} mouche> noir"]
  hoarse_voice:
    noun: ["une voix devenue rauque"]
    short: ["dysphonie", "voix rauque"]
    prose: ["une dysphonie est apparue", "la voix est devenue rauque"]
    lay: ["<ma|sa> voix est devenue toute rauque", "<j'ai|{il|elle} a> maintenant la voix cassée", "<ma|sa> voix a changé, elle est enrouée"]
  forearm_scald:
    noun: ["une brûlure de l'avant-bras [droit|gauche] par un liquide chaud"]
    short: ["brûlure avant-bras [D|G] par liquide chaud", "ébouillantement avant-bras [droit|gauche]"]
    prose: ["{il|elle} s'est ébouillanté l'avant-bras [droit|gauche]", "un liquide chaud a brûlé l'avant-bras [droit|gauche]"]
    lay: ["<je me suis|{il|elle} s'est> brûlé l'avant-bras [droit|gauche] avec de l'eau bouillante", "<j'ai|{il|elle} a> renversé un liquide brûlant sur <mon|son> avant-bras [droit|gauche]", "<je me suis|{il|elle} s'est> ébouillanté l'avant-bras [droit|gauche]"]
  palm_sized_blistering:
    noun: ["des cloques sur la surface d'une paume"]
    short: ["phlyctènes sur 1 paume de surface", "2e degré, environ 1 % de SC"]
    prose: ["des phlyctènes couvrent l'équivalent d'une paume", "l'atteinte est du deuxième degré sur environ 1 % de la surface corporelle"]
    lay: ["il y a des cloques sur une zone grande comme la paume", "la peau a cloqué sur la taille d'une main", "ça fait de grosses ampoules sur à peu près une paume de main"]
  small_redness_no_blister:
    noun: ["une petite rougeur sans cloque"]
    short: ["érythème de 3 cm sans phlyctène", "1er degré, petite surface, pas de cloque"]
    prose: ["on ne voit qu'un petit érythème sans phlyctène", "l'atteinte se limite à un premier degré de quelques centimètres"]
    lay: ["c'est juste rouge sur quelques centimètres, sans cloque", "il y a une petite tache rouge et pas d'ampoule", "la peau est rouge sur la taille d'une pièce mais n'a pas cloqué"]
  sunburnt_shoulders:
    noun: ["des épaules rougies par le soleil", "un coup de soleil sur les épaules"]
    short: ["érythème solaire des épaules", "coup de soleil limité aux épaules"]
    prose: ["{il|elle} présente un érythème des épaules après une exposition solaire", "le soleil a brûlé la peau des deux épaules"]
    lay: ["<j'ai|{il|elle} a> pris un coup de soleil sur les épaules", "<mes|ses> épaules sont rouge écrevisse à cause du soleil", "<j'ai|{il|elle} a> oublié la crème solaire et <mes|ses> épaules ont cramé"]
  no_blisters:
    noun: ["l'absence de cloque"]
    short: ["pas de phlyctène", "aucune cloque"]
    prose: ["il n'y a pas de phlyctène", "la peau ne présente aucun décollement bulleux"]
    lay: ["il n'y a pas de cloque", "la peau n'a pas cloqué", "<je n'ai|{il|elle} n'a> aucune ampoule"]
  cooled_under_water:
    noun: ["un refroidissement à l'eau"]
    short: ["refroidissement à l'eau fait", "refroidissement réalisé"]
    prose: ["la zone a été refroidie à l'eau", "un refroidissement à l'eau courante a été réalisé"]
    lay: ["on a fait couler de l'eau fraîche dessus", "la peau a été passée sous l'eau", "on a arrosé à l'eau du robinet pour refroidir"]
  wasp_sting:
    noun: ["une piqûre de guêpe", "une piqûre d'hyménoptère"]
    short: ["piqûre de guêpe", "piqûre d'hyménoptère"]
    prose: ["{il|elle} a été {piqué|piquée} par une guêpe", "{il|elle} a subi une piqûre d'hyménoptère"]
    lay: ["<je me suis|{il|elle} s'est> fait piquer par une guêpe", "une guêpe <m'a|l'a> {piqué|piquée}", "<j'ai|{il|elle} a> eu une piqûre de guêpe"]
  widespread_hives:
    noun: ["une urticaire généralisée"]
    short: ["urticaire généralisée", "plaques urticariennes diffuses"]
    prose: ["une urticaire s'est étendue à tout le corps", "{il|elle} présente une éruption urticarienne diffuse"]
    lay: ["<j'ai|{il|elle} a> de l'urticaire partout", "des plaques gonflées sont sorties sur tout <mon|son> corps", "<je suis|{il|elle} est> {couvert|couverte} de plaques comme des piqûres d'ortie"]
  throat_closing:
    noun: ["un gonflement de la gorge"]
    short: ["œdème pharyngé", "sensation de gorge qui se ferme"]
    prose: ["{il|elle} présente un œdème de la gorge", "{il|elle} décrit une gorge qui enfle et se resserre"]
    lay: ["<ma|sa> gorge gonfle", "<je sens|{il|elle} sent> <ma|sa> gorge se fermer", "<j'ai|{il|elle} a> la gorge qui enfle et qui se serre"]
  local_reaction_only:
    noun: ["un gonflement limité au point de piqûre, sur le bras"]
    short: ["réaction locale isolée au bras", "œdème limité au point de piqûre (bras)"]
    prose: ["la réaction se limite à un œdème local du bras", "seul le point de piqûre sur le bras est rouge et tuméfié"]
    lay: ["c'est gonflé autour de la piqûre sur le bras, et nulle part ailleurs", "<j'ai|{il|elle} a> seulement une boule rouge au bras à l'endroit du dard", "le bras a enflé juste à l'endroit piqué"]
  dog_bite_to_hand:
    noun: ["une morsure de chien à la main [droite|gauche]"]
    short: ["morsure de chien main [D|G]", "morsure canine main [droite|gauche]"]
    prose: ["{il|elle} a été {mordu|mordue} à la main [droite|gauche] par un chien", "{il|elle} présente une morsure canine de la main [droite|gauche]"]
    lay: ["un chien <m'a|l'a> {mordu|mordue} à la main [droite|gauche]", "<je me suis|{il|elle} s'est> fait mordre la main [droite|gauche] par un chien", "un chien a planté ses crocs dans <ma|sa> main [droite|gauche]"]
  deep_tooth_marks:
    noun: ["des plaies punctiformes profondes"]
    short: ["plaies punctiformes profondes", "plusieurs orifices de crocs profonds"]
    prose: ["les crocs ont laissé plusieurs plaies profondes", "on relève des plaies punctiformes profondes"]
    lay: ["les dents sont entrées profondément", "il y a plusieurs trous bien profonds", "les crocs ont percé loin sous la peau"]
  tick_bite:
    noun: ["une piqûre de tique"]
    short: ["piqûre de tique", "piqûre par une tique"]
    prose: ["{il|elle} a été {piqué|piquée} par une tique", "une tique s'est fixée sur sa peau"]
    lay: ["<j'ai|{il|elle} a> attrapé une tique", "une tique s'est accrochée à <ma|sa> peau", "<je me suis|{il|elle} s'est> fait piquer par une tique"]
  tick_out_red_dot:
    noun: ["un simple point rouge après retrait de la tique"]
    short: ["tique retirée, simple point rouge", "tique extraite, papule millimétrique isolée"]
    prose: ["la tique a été retirée et il ne reste qu'un point rouge", "seule une minuscule papule persiste après extraction de la tique"]
    lay: ["on a enlevé la bête et il reste juste un point rouge", "la tique est retirée, ça ne fait qu'un tout petit bouton", "il n'y a plus qu'un petit point depuis qu'on a ôté la tique"]
  chest_stab:
    noun: ["un coup de couteau au thorax", "une plaie thoracique par arme blanche"]
    short: ["plaie thoracique [D|G] par arme blanche", "coup de couteau hémithorax [droit|gauche]"]
    prose: ["{il|elle} a reçu un coup de couteau dans l'hémithorax [droit|gauche]", "{il|elle} présente une plaie thoracique par arme blanche"]
    lay: ["<j'ai|{il|elle} a> pris un coup de couteau dans la poitrine", "quelqu'un <m'a|l'a> {poignardé|poignardée} au thorax", "on <m'a|lui a> planté une lame entre les côtes"]
  small_entry_wound:
    noun: ["un petit orifice d'entrée"]
    short: ["orifice d'entrée centimétrique", "petite plaie d'entrée"]
    prose: ["l'orifice d'entrée est de petite taille", "la plaie cutanée ne mesure qu'un centimètre"]
    lay: ["le trou est tout petit", "la plaie n'a pas l'air bien grande", "de l'extérieur on ne voit qu'une petite ouverture"]
  abdominal_gunshot:
    noun: ["une plaie abdominale par balle", "une blessure par arme à feu à l'abdomen"]
    short: ["plaie abdo par arme à feu", "plaie par balle de l'abdomen"]
    prose: ["{il|elle} a été {atteint|atteinte} d'une balle à l'abdomen", "{il|elle} présente une plaie abdominale par arme à feu"]
    lay: ["{il|elle} a pris une balle dans le ventre", "on lui a tiré dans le ventre", "un coup de feu l'a {touché|touchée} en plein ventre"]
  rib_blow:
    noun: ["un coup dans les côtes [droites|gauches]", "un choc sur les côtes [droites|gauches]"]
    short: ["choc costal [D|G]", "coup sur le gril costal [droit|gauche]"]
    prose: ["{il|elle} a reçu un choc sur le gril costal [droit|gauche]", "{il|elle} a subi un impact direct sur les côtes [droites|gauches]"]
    lay: ["<j'ai|{il|elle} a> pris un coup dans les côtes à [droite|gauche]", "<je me suis|{il|elle} s'est> cogné les côtes du côté [droit|gauche]", "<mes|ses> côtes ont pris un choc à [droite|gauche]"]
  focal_rib_pain:
    noun: ["une douleur costale localisée à l'inspiration"]
    short: ["point costal exquis, majoré à l'inspiration", "douleur costale élective à l'inspiration"]
    prose: ["une douleur élective sur une côte est majorée à l'inspiration", "l'inspiration réveille un point costal exquis"]
    lay: ["<j'ai|{il|elle} a> mal à un endroit précis sur une côte à chaque inspiration", "une côte <me|lui> fait mal dès <que j'inspire|qu'{il|elle} inspire>", "ça pique sur un point de la côte en respirant"]
  deep_breath_painless:
    noun: ["une inspiration profonde indolore"]
    short: ["inspiration profonde indolore", "ampliation complète et indolore"]
    prose: ["l'inspiration profonde est libre et indolore", "{il|elle} inspire à fond sans gêne"]
    lay: ["<je peux|{il|elle} peut> respirer à fond sans avoir mal", "ça ne <me|lui> fait rien de prendre une grande inspiration", "<je gonfle|{il|elle} gonfle> les poumons à fond sans problème"]
  assaulted:
    noun: ["une agression physique", "des coups et blessures"]
    short: ["agression physique", "victime de coups et blessures"]
    prose: ["{il|elle} a été victime d'une agression physique", "{il|elle} rapporte avoir subi des violences physiques"]
    lay: ["<je me suis|{il|elle} s'est> fait agresser", "quelqu'un <m'a|l'a> {frappé|frappée}", "on s'en est pris physiquement à <moi|{lui|elle}>"]
  strangled:
    noun: ["une strangulation"]
    short: ["strangulation manuelle", "cou serré à 2 mains par l'agresseur"]
    prose: ["l'agresseur a exercé une strangulation manuelle", "{il|elle} a été {étranglé|étranglée} à mains nues"]
    lay: ["l'autre <m'a|lui a> serré le cou avec les mains", "<j'ai|{il|elle} a> été {étranglé|étranglée}", "la personne <m'a|l'a> {pris|prise} à la gorge et a serré fort"]
  nose_punched_crooked:
    noun: ["un nez gonflé et dévié après un coup de poing"]
    short: ["coup de poing, nez tuméfié et dévié", "œdème + déviation nasale sur coup de poing"]
    prose: ["un coup de poing a laissé la pyramide nasale tuméfiée et déviée", "le nez est œdématié et déformé à la suite d'un coup de poing"]
    lay: ["<j'ai|{il|elle} a> pris un coup de poing et <mon|son> nez est gonflé et de travers", "<mon|son> nez est enflé et tordu depuis le coup de poing", "un coup de poing <m'a|lui a> mis le nez en patate et il part sur le côté"]
  nosebleed_over:
    noun: ["un saignement de nez tari"]
    short: ["épistaxis tarie", "a saigné du nez, arrêt spontané"]
    prose: ["une épistaxis a cédé spontanément", "le saignement de nez est tari"]
    lay: ["<j'ai|{il|elle} a> saigné du nez mais c'est fini", "le nez a arrêté de saigner", "le sang ne coule plus du nez"]
  arm_bruises_only:
    noun: ["quelques ecchymoses des bras pour seules lésions"]
    short: ["quelques ecchymoses des bras, isolées", "hématomes superficiels des bras, rien d'autre"]
    prose: ["les lésions se limitent à quelques ecchymoses des bras", "on ne relève que des hématomes superficiels des bras"]
    lay: ["<j'ai|{il|elle} a> seulement quelques bleus sur les bras", "il n'y a que des bleus aux bras", "<je m'en sors|{il|elle} s'en sort> avec deux ou trois bleus aux bras"]
  wants_injury_report:
    noun: ["une demande de certificat de constatation des lésions"]
    short: ["demande de CMI", "souhaite un constat de lésions"]
    prose: ["{il|elle} demande un certificat médical initial", "{il|elle} souhaite un constat de coups et blessures"]
    lay: ["<je voudrais|{il|elle} voudrait> un certificat pour porter plainte", "il <me|lui> faut un papier qui constate les coups", "<j'ai|{il|elle} a> besoin d'un constat du médecin"]
  police_told:
    noun: ["un signalement à la police"]
    short: ["police prévenue", "forces de l'ordre avisées"]
    prose: ["les forces de l'ordre ont été avisées", "la police est informée"]
    lay: ["la police est au courant", "on a appelé la police", "les policiers ont été prévenus"]
  pulled_from_water:
    noun: ["un début de noyade", "une submersion accidentelle"]
    short: ["noyade, {sorti|sortie} de l'eau par des témoins", "submersion accidentelle"]
    prose: ["{il|elle} a été {sorti|sortie} de l'eau après une submersion", "{il|elle} a été victime d'un début de noyade"]
    lay: ["{il|elle} a failli se noyer", "{il|elle} a coulé et on l'a {repêché|repêchée}", "on l'a {sorti|sortie} de l'eau alors qu'{il|elle} se noyait"]
  collapse_in_heat:
    noun: ["un malaise d'effort par forte chaleur"]
    short: ["effondrement à l'effort par forte chaleur", "malaise d'effort en pleine canicule"]
    prose: ["{il|elle} s'est {effondré|effondrée} pendant un effort par forte chaleur", "{il|elle} a fait un malaise à l'effort en pleine canicule"]
    lay: ["{il|elle} s'est {écroulé|écroulée} en plein effort sous la canicule", "{il|elle} forçait en plein cagnard et ses jambes ont lâché", "{il|elle} a fait un malaise en se dépensant sous une chaleur écrasante"]
  hot_skin:
    noun: ["une peau très chaude"]
    short: ["peau très chaude", "téguments chauds et rouges"]
    prose: ["la peau est très chaude au toucher", "les téguments sont rouges et très chauds"]
    lay: ["sa peau est brûlante", "sa peau chauffe comme un radiateur", "son corps dégage une chaleur incroyable"]
  cramps_in_heat:
    noun: ["des crampes après un effort à la chaleur"]
    short: ["crampes après effort à la chaleur", "crampes musculaires d'effort par temps chaud"]
    prose: ["{il|elle} a eu des crampes musculaires après un effort à la chaleur", "un effort par temps chaud a déclenché des crampes"]
    lay: ["<j'ai|{il|elle} a> eu des crampes après un effort en pleine chaleur", "<mes|ses> muscles se sont noués après avoir forcé au soleil", "<j'ai|{il|elle} a> attrapé des crampes en <me|se> dépensant par cette chaleur"]
  eased_by_rest_and_fluids:
    noun: ["une disparition des symptômes avec repos et boissons"]
    short: ["résolution après repos et hydratation", "tout a cédé au frais avec boissons"]
    prose: ["tout a cédé avec le repos et une hydratation orale", "les symptômes ont disparu après repos au frais et boissons"]
    lay: ["tout est passé en buvant et en <me|se> reposant", "c'est parti après une pause à l'ombre avec de l'eau", "<j'ai|{il|elle} a> bu, <je me suis|{il|elle} s'est> {reposé|reposée} et il n'y a plus rien"]
  found_in_cold:
    noun: ["une exposition prolongée au froid"]
    short: ["exposition prolongée au froid", "{retrouvé|retrouvée} après des heures dans le froid"]
    prose: ["{il|elle} a été {retrouvé|retrouvée} après une exposition prolongée au froid", "{il|elle} a passé de longues heures dans le froid avant d'être {découvert|découverte}"]
    lay: ["on l'a {retrouvé|retrouvée} après des heures dans le froid", "{il|elle} est {resté|restée} très longtemps dans un froid glacial", "{il|elle} a passé des heures au froid avant qu'on {le|la} trouve"]
  cold_not_shivering:
    noun: ["un corps glacé sans frissons"]
    short: ["corps glacé, pas de frissons", "tronc froid, ne frissonne pas"]
    prose: ["le corps est glacé et les frissons sont absents", "le tronc est froid au toucher, sans frissons"]
    lay: ["{il|elle} est {glacé|glacée} mais ne grelotte pas", "tout son corps est gelé et {il|elle} ne frissonne même pas", "même son ventre est tout froid, pourtant {il|elle} ne grelotte pas"]
  fingers_chilled:
    noun: ["des doigts engourdis par le froid"]
    short: ["doigts engourdis après exposition au froid", "onglée des 2 mains"]
    prose: ["ses doigts se sont engourdis lors d'une exposition au froid", "{il|elle} a présenté une onglée après un séjour dans le froid"]
    lay: ["<j'ai|{il|elle} a> eu les doigts engourdis par le froid", "<j'ai|{il|elle} a> attrapé l'onglée dehors", "le froid <m'a|lui a> endormi le bout des doigts"]
  fingers_recovered:
    noun: ["une récupération complète au réchauffement, sans cloque"]
    short: ["récupération complète au réchauffement, pas de phlyctène", "doigts recolorés et sensibles, sans cloque"]
    prose: ["couleur et sensibilité sont revenues au réchauffement, sans phlyctène", "le réchauffement a permis une récupération complète, sans cloque"]
    lay: ["tout est redevenu normal au chaud, sans cloque", "les doigts sont de nouveau roses, <je les sens|{il|elle} les sent> bien et il n'y a pas de cloque", "la couleur et les sensations sont revenues, sans aucune ampoule"]
  mains_shock:
    noun: ["une électrisation par le courant domestique", "une décharge électrique sur le secteur"]
    short: ["électrisation 230 V", "décharge électrique, courant domestique"]
    prose: ["{il|elle} a été {électrisé|électrisée} par du courant domestique", "{il|elle} a reçu une décharge de 230 volts"]
    lay: ["<j'ai|{il|elle} a> pris le jus sur une prise", "<j'ai|{il|elle} a> reçu une décharge électrique avec du 220", "<je me suis|{il|elle} s'est> pris une châtaigne sur le courant du secteur"]
  fingertip_burn:
    noun: ["une petite brûlure au bout d'un doigt"]
    short: ["point d'entrée pulpaire", "brûlure punctiforme d'un doigt"]
    prose: ["une brûlure punctiforme marque la pulpe d'un doigt", "on retrouve une petite brûlure d'entrée sur un doigt"]
    lay: ["<j'ai|{il|elle} a> une petite brûlure au bout du doigt", "il y a un point brûlé sur <mon|son> doigt", "le courant a laissé une petite marque de brûlure sur un doigt"]
  at_work:
    noun: ["un accident du travail"]
    short: ["accident du travail", "sur le lieu de travail"]
    prose: ["il s'agit d'un accident du travail", "{il|elle} était à son poste de travail"]
    lay: ["<j'étais|{il|elle} était> au boulot", "c'est un accident du travail", "<j'étais|{il|elle} était> en train de travailler"]
  during_sport:
    noun: ["un accident de sport"]
    short: ["accident de sport", "pendant une activité sportive"]
    prose: ["il s'agit d'un accident de sport", "{il|elle} pratiquait une activité sportive"]
    lay: ["<je faisais|{il|elle} faisait> du sport", "<j'étais|{il|elle} était> à l'entraînement", "<j'étais|{il|elle} était> en pleine séance de sport"]
  ice_applied:
    noun: ["une application de glace"]
    short: ["glace appliquée", "glaçage fait"]
    prose: ["de la glace a été appliquée", "la zone a été glacée"]
    lay: ["<j'ai|on a> mis de la glace", "<j'ai|on a> posé une poche de froid dessus", "<j'ai|on a> appliqué des glaçons dans un torchon"]
  tetanus_up_to_date:
    noun: ["une vaccination antitétanique à jour"]
    short: ["VAT à jour", "vaccin tétanos à jour"]
    prose: ["la vaccination antitétanique est à jour", "{il|elle} est à jour de ses rappels antitétaniques"]
    lay: ["<mon|son> vaccin contre le tétanos est à jour", "<je suis|{il|elle} est> à jour pour le tétanos", "<j'ai|{il|elle} a> bien eu <mon|son> rappel de tétanos"]
  tetanus_unknown:
    noun: ["un statut antitétanique inconnu"]
    short: ["VAT inconnu", "dernier rappel tétanos non daté"]
    prose: ["le statut antitétanique est inconnu", "{il|elle} ignore la date de son dernier rappel antitétanique"]
    lay: ["<je ne sais|{il|elle} ne sait> plus de quand date <mon|son> vaccin contre le tétanos", "<je n'ai|{il|elle} n'a> aucune idée de <mon|son> dernier rappel de tétanos", "<j'ignore|{il|elle} ignore> si <je suis|{il|elle} est> à jour pour le tétanos"]
  uses_walking_frame:
    noun: ["une marche habituelle avec déambulateur"]
    short: ["marche avec déambulateur", "rollator au quotidien"]
    prose: ["{il|elle} se déplace habituellement avec un déambulateur", "{il|elle} utilise un rollator au quotidien"]
    lay: ["<je marche|{il|elle} marche> d'habitude avec un déambulateur", "<j'ai|{il|elle} a> un rollator pour <me|se> déplacer", "<je me sers|{il|elle} se sert> d'un cadre de marche en temps normal"]

presentations:
  head_injury_on_anticoagulant:
    reason: "Sous anticoagulant, un choc à la tête même léger fait craindre un saignement intracrânien, parfois sans symptôme au début."
    action: "Garder la personne au repos sous surveillance, en vue d'un scanner cérébral. Noter l'heure de la dernière prise d'anticoagulant et ne pas prendre la suivante sans avis médical."
    diagnosis: "un hématome sous-dural"
  head_injury_with_deterioration:
    reason: "Une somnolence et des vomissements répétés après un choc à la tête font craindre un hématome comprimant le cerveau."
    action: "Surveiller la respiration en continu et tourner sur le côté, tête dans l'axe, en cas de vomissement. Ne rien donner par la bouche ; prévoir un scanner cérébral."
    diagnosis: "un hématome extradural"
  sport_concussion:
    reason: "Une amnésie du choc évoque une commotion à faire examiner, mais la conscience est normale et il n'y a pas eu de perte de connaissance."
    action: "Arrêter le sport et rester {accompagné|accompagnée} jusqu'à l'examen neurologique. Alerter aussitôt en cas de somnolence, de vomissements ou de mal de tête croissant."
    diagnosis: "une commotion cérébrale"
  head_knock_in_elder_without_anticoagulant:
    reason: "À cet âge, un choc à la tête demande un examen et souvent un scanner, même sans anticoagulant, perte de connaissance ni confusion."
    action: "Ne pas laisser la personne seule, et faire rechercher d'autres blessures et la cause de la chute. Alerter aussitôt en cas de somnolence, de vomissements, de confusion ou de douleur du cou."
    diagnosis: "un traumatisme crânien sans lésion cérébrale"
  scalp_laceration_to_close:
    reason: "Une plaie ouverte du cuir chevelu doit être explorée et refermée ; le choc n'a pas entraîné de perte de connaissance."
    action: "Couvrir d'une compresse propre, comprimer si cela saigne et vérifier la vaccination antitétanique. Signaler tout vomissement ou toute somnolence."
    diagnosis: "une plaie simple du cuir chevelu"
  simple_forehead_bump:
    reason: "Une bosse sans perte de connaissance, céphalée, vomissement ni changement de comportement évoque un choc bénin."
    action: "Appliquer du froid et rester {accompagné|accompagnée} pendant une journée. Consulter en urgence en cas de vomissements, de somnolence, de mal de tête croissant ou de prise d'anticoagulant."
    diagnosis: "une simple contusion du front"
  high_speed_rollover_looking_well:
    reason: "Des tonneaux à grande vitesse et une marque de ceinture sur l'abdomen font craindre des lésions internes, même si l'état paraît rassurant."
    action: "Allonger, maintenir la tête dans l'axe, couvrir et laisser à jeun. Surveiller pouls et conscience jusqu'au bilan en salle de déchocage."
    diagnosis: "une perforation intestinale traumatique"
  pedestrian_thrown_by_car_looking_well:
    reason: "Une projection par une voiture est un choc à haute énergie qui fait craindre des lésions internes, même si la personne s'est relevée."
    action: "Allonger à l'abri de la circulation, maintenir la tête dans l'axe, couvrir et laisser à jeun. Surveiller pouls et conscience jusqu'au bilan en déchocage."
    diagnosis: "un polytraumatisme avec fracture du bassin"
  shunt_with_midline_neck_pain:
    reason: "Une douleur sur les vertèbres cervicales après un accident justifie une imagerie, même à faible vitesse et sans déficit moteur."
    action: "Limiter les mouvements du cou jusqu'à l'examen et ne pas conduire. Alerter aussitôt en cas de faiblesse ou de fourmillements."
    diagnosis: "une entorse cervicale"
  shunt_with_delayed_neck_ache:
    reason: "Une douleur musculaire retardée après un choc à faible vitesse, avec un cou mobile et des vertèbres indolores, évoque une simple contracture."
    action: "Garder une activité, appliquer de la chaleur et prendre du paracétamol si besoin. Consulter en urgence en cas de faiblesse, de fourmillements, de vertiges ou de fort mal de tête."
    diagnosis: "un coup du lapin bénin"
  fall_from_height_with_cord_injury:
    reason: "Une paralysie des jambes après une chute de hauteur fait craindre une lésion de la moelle épinière et d'autres blessures graves."
    action: "Ne pas déplacer la personne, sauf danger immédiat, et maintenir l'axe tête-cou-tronc. Couvrir et surveiller la respiration."
    diagnosis: "une fracture vertébrale avec lésion médullaire"
  trip_with_neck_pain_and_weak_hands:
    reason: "Une douleur cervicale avec faiblesse et fourmillements des deux mains fait craindre une atteinte de la moelle, même après une chute banale."
    action: "Ne plus marcher ni tourner la tête ; maintenir le cou dans l'axe, sans forcer. Surveiller la respiration et prévoir transport allongé, imagerie et avis chirurgical."
    diagnosis: "une contusion de la moelle cervicale"
  hip_fracture_after_trip:
    reason: "Une douleur de hanche empêchant de se lever après une chute à cet âge évoque une fracture, à radiographier et à soulager."
    action: "Ne pas tenter la mise debout ; caler la jambe, couvrir et organiser un transport allongé. Faire traiter la douleur sans attendre la radiographie."
    diagnosis: "une fracture du col du fémur"
  thigh_haematoma_on_warfarin:
    reason: "Un large hématome sous anticoagulant impose un examen et un bilan sanguin, mais la tension est conservée et la tête n'a pas été touchée."
    action: "Mettre la jambe au repos, tracer le contour de l'hématome et faire contrôler INR et hémoglobine. Alerter en cas de malaise ou de cuisse dure et très douloureuse."
    diagnosis: "un surdosage en anticoagulant"
  trip_with_grazed_knees:
    reason: "De simples éraflures après une chute de plain-pied, sans choc à la tête et avec une marche normale, relèvent de soins locaux."
    action: "Laver à l'eau et au savon, protéger et vérifier la vaccination antitétanique. Reconsulter en cas de pus, de rougeur qui s'étend ou de boiterie."
    diagnosis: "une simple dermabrasion des genoux"
  fingers_amputated_by_saw:
    reason: "Une amputation de doigts expose à l'hémorragie, et les chances de réimplantation diminuent avec le temps."
    action: "Comprimer et surélever la main, laisser à jeun. Placer les doigts dans une compresse puis un sac étanche posé sur de la glace, sans contact direct."
    diagnosis: "une amputation digitale réimplantable"
  anterior_shoulder_dislocation:
    reason: "Une épaule déformée et bloquée évoque une luxation à soulager et à réduire rapidement ; la main garde circulation et sensibilité."
    action: "Soutenir le bras en écharpe sans tenter de le remettre en place et rester à jeun. Alerter si la main devient froide ou engourdie."
    diagnosis: "une luxation antérieure de l'épaule"
  wrist_fracture_after_fall_on_hand:
    reason: "Un poignet gonflé et peu mobile après une chute sur la main évoque une fracture, qui nécessite une radiographie."
    action: "Retirer bagues et montre, immobiliser le poignet et appliquer du froid. Alerter si les doigts deviennent froids, blancs ou insensibles."
    diagnosis: "une fracture du radius distal"
  jammed_finger_needing_xray:
    reason: "Une articulation du doigt gonflée, bleue et peu mobile après un choc justifie une radiographie et un examen des tendons."
    action: "Retirer les bagues, surélever la main et appliquer du froid, sans tirer sur le doigt. Alerter s'il devient blanc, froid ou insensible."
    diagnosis: "une fracture de phalange"
  bruised_wrist_moving_freely:
    reason: "Un poignet parfaitement mobile, sans point douloureux osseux, rend une fracture peu probable."
    action: "Appliquer du froid et ménager le poignet quelques jours. Reconsulter s'il gonfle ou si la douleur persiste, surtout à la base du pouce."
    diagnosis: "une contusion du poignet"
  jammed_finger_moving_freely:
    reason: "Un doigt qui bouge normalement, sans point douloureux osseux, rend une fracture ou une rupture de tendon peu probable."
    action: "Retirer les bagues, appliquer du froid et ménager le doigt quelques jours. Reconsulter s'il gonfle, se déforme ou ne s'étend plus complètement."
    diagnosis: "une contusion du doigt"
  open_ankle_fracture:
    reason: "Un os sortant par la peau fait craindre une infection profonde et une atteinte des vaisseaux, qui menacent le membre."
    action: "Couvrir d'un pansement propre et immobiliser sans repousser l'os. Laisser à jeun, surveiller le pied et prévoir antibiotiques et chirurgie."
    diagnosis: "une fracture-luxation ouverte de la cheville"
  ankle_injury_needing_xray:
    reason: "Un appui impossible et une malléole douloureuse après une torsion justifient une radiographie pour rechercher une fracture."
    action: "Ne pas prendre appui, surélever la jambe et appliquer du froid. Alerter si le pied devient froid ou insensible."
    diagnosis: "une fracture de la malléole externe"
  twisted_knee_with_effusion:
    reason: "Un genou gonflé et un appui impossible après une torsion évoquent une lésion ligamentaire ou osseuse, à examiner et radiographier."
    action: "Ne pas prendre appui, surélever la jambe et appliquer du froid, sans forcer sur le genou. Alerter si le pied devient froid, faible ou insensible."
    diagnosis: "une rupture du ligament croisé antérieur"
  mild_ankle_sprain_walking:
    reason: "Une marche normale, sans douleur osseuse, évoque une entorse bénigne qui ne nécessite pas de radiographie."
    action: "Appliquer du froid, porter une chevillère et marcher selon la douleur. Reconsulter si l'appui devient impossible ou en l'absence d'amélioration en une semaine."
    diagnosis: "une entorse bénigne de la cheville"
  forearm_cut_with_arterial_bleeding:
    reason: "Un saignement en jet qui résiste à la compression évoque une plaie artérielle, pouvant entraîner un choc en quelques minutes."
    action: "Allonger et comprimer fort sans relâcher. Si le sang coule toujours, poser un garrot au-dessus de la plaie et noter l'heure."
    diagnosis: "une section de l'artère radiale"
  forearm_cut_needing_sutures:
    reason: "Une plaie béante doit être explorée et suturée dans les heures qui suivent, même si elle ne saigne plus."
    action: "Rincer à l'eau, couvrir d'un pansement propre et vérifier la vaccination antitétanique. Comprimer si le saignement reprend."
    diagnosis: "une plaie simple sans atteinte tendineuse"
  shallow_forearm_cut:
    reason: "Une coupure courte et superficielle, aux bords joints et qui ne saigne plus, ne nécessite a priori pas de suture."
    action: "Laver à l'eau et au savon, couvrir et vérifier la vaccination antitétanique. Reconsulter en cas de rougeur, de pus ou de fièvre."
    diagnosis: "une coupure superficielle"
  finger_nick_on_anticoagulant:
    reason: "Même sous anticoagulant, une petite coupure superficielle qui ne saigne plus relève de simples soins locaux."
    action: "Laver, poser un pansement et ne pas interrompre l'anticoagulant. Consulter en urgence si le saignement reprend et résiste à dix minutes de compression."
    diagnosis: "une coupure superficielle du doigt"
  flame_burn_with_inhalation:
    reason: "Des brûlures du visage avec suie et voix rauque font craindre une obstruction rapide des voies aériennes et une intoxication par les fumées."
    action: "Éloigner des fumées, installer en position assise et donner de l'oxygène à haut débit si possible. Refroidir les brûlures à l'eau tempérée en gardant le reste du corps au chaud."
    diagnosis: "une brûlure des voies aériennes"
  blistering_forearm_scald:
    reason: "Une brûlure avec cloques de la taille d'une paume nécessite une évaluation de sa profondeur et un pansement adapté."
    action: "Refroidir vingt minutes à l'eau tempérée si la brûlure est récente, retirer les bijoux et couvrir d'un linge propre. Ne pas percer les cloques."
    diagnosis: "une brûlure du deuxième degré superficiel"
  small_superficial_scald:
    reason: "Une petite rougeur sans cloque évoque une brûlure superficielle, qui guérit habituellement seule."
    action: "Rafraîchir à l'eau tempérée, puis hydrater la peau et la protéger du soleil. Reconsulter si des cloques, du pus ou une rougeur étendue apparaissent."
    diagnosis: "une brûlure du premier degré"
  sunburnt_shoulders_without_blisters:
    reason: "Une rougeur des épaules due au soleil, sans cloque et avec un bon état général, évoque une brûlure superficielle qui guérit seule."
    action: "Rafraîchir et hydrater la peau, bien boire et éviter le soleil. Reconsulter en cas de cloques, de fièvre, de vomissements ou de malaise."
    diagnosis: "un simple coup de soleil"
  wasp_sting_with_throat_swelling:
    reason: "Une urticaire généralisée et une gorge qui gonfle après une piqûre font craindre une anaphylaxie avec asphyxie."
    action: "Injecter l'adrénaline dans la cuisse si elle est disponible, et répéter après cinq minutes en l'absence d'amélioration. Allonger, ou asseoir si la respiration est difficile."
    diagnosis: "un choc anaphylactique au venin de guêpe"
  deep_dog_bite_to_hand:
    reason: "Une morsure profonde de la main s'infecte facilement et peut atteindre un tendon ou une articulation : elle doit être explorée."
    action: "Laver longuement à l'eau et au savon, retirer les bagues et couvrir sans refermer. Faire évaluer le besoin d'antibiotiques et les risques de tétanos et de rage."
    diagnosis: "une morsure avec atteinte tendineuse"
  wasp_sting_with_local_swelling:
    reason: "Un gonflement limité au point de piqûre, sans gêne respiratoire, évoque une simple réaction locale au venin."
    action: "Appliquer du froid et demander un antihistaminique si cela démange. Appeler les secours en cas de gêne respiratoire, de gonflement du visage ou de malaise."
    diagnosis: "une réaction locale au venin de guêpe"
  tick_removed_without_symptoms:
    reason: "Un simple point rouge après le retrait d'une tique, sans fièvre, ne demande qu'une surveillance."
    action: "Désinfecter et surveiller la zone pendant un mois. Consulter si une plaque rouge s'élargit ou en cas de fièvre, de douleurs articulaires ou de paralysie du visage."
    diagnosis: "une piqûre de tique sans infection"
  chest_stab_looking_well:
    reason: "Un coup de couteau au thorax peut atteindre le poumon ou le cœur, même si la plaie paraît minime."
    action: "Installer en position demi-assise, ne pas sonder la plaie ni la fermer hermétiquement. Surveiller respiration et pouls jusqu'à la prise en charge en déchocage."
    diagnosis: "un hémopneumothorax"
  gunshot_to_abdomen:
    reason: "Une plaie par balle de l'abdomen avec pâleur fait craindre une hémorragie interne nécessitant une chirurgie immédiate."
    action: "Se mettre en sécurité, allonger la victime et comprimer tout saignement visible. Couvrir, ne rien donner à boire et surveiller la respiration."
    diagnosis: "un choc hémorragique par plaie du foie"
  rib_blow_with_hidden_bleeding:
    reason: "Une tension effondrée et un pouls rapide après un coup dans les côtes font craindre une hémorragie interne, de la rate ou du foie notamment."
    action: "Allonger, couvrir et laisser à jeun. Surveiller conscience et pouls ; prévoir voies veineuses, échographie et avis chirurgical."
    diagnosis: "une hémorragie intra-abdominale"
  painful_rib_injury_stable:
    reason: "Une douleur costale marquée et localisée après un choc évoque une fracture à évaluer et à soulager, sans essoufflement ni douleur abdominale."
    action: "Rester en position demi-assise, sans bander le thorax, jusqu'à l'auscultation et une éventuelle radiographie. Alerter en cas d'essoufflement, de crachat sanglant ou de malaise."
    diagnosis: "une fracture de côte"
  bruised_ribs_breathing_freely:
    reason: "À distance du choc, un petit bleu avec une inspiration profonde indolore et sans douleur abdominale évoque une simple contusion."
    action: "Prendre du paracétamol si besoin et éviter les sports de contact quelques jours. Consulter en urgence en cas d'essoufflement, de douleur au ventre ou de malaise."
    diagnosis: "une contusion costale"
  assault_with_strangulation:
    reason: "Une voix rauque après une strangulation fait craindre une lésion du larynx ou des artères du cou, qui peut s'aggraver brutalement."
    action: "Mettre la personne à l'abri de l'agresseur, la garder assise, à jeun et sous surveillance respiratoire. Prévoir une imagerie du cou et un constat des lésions."
    diagnosis: "une fracture du larynx"
  assault_with_broken_nose:
    reason: "Un nez dévié après un coup de poing évoque une fracture ; il faut rechercher un hématome de la cloison et d'autres lésions du visage."
    action: "Appliquer du froid, ne pas se moucher et faire constater les lésions. Alerter en cas de vision double, d'écoulement clair par le nez ou de vomissements."
    diagnosis: "une fracture des os propres du nez"
  assault_bruises_for_report:
    reason: "Quelques bleus aux bras, sans choc à la tête, relèvent d'un examen et d'un certificat, sans urgence médicale apparente."
    action: "Photographier les lésions, s'assurer d'être en sécurité et contacter une association d'aide aux victimes. Consulter en urgence en cas de nouvelle douleur, de détresse psychique ou de menace."
    diagnosis: "une simple contusion des bras"
  drowning_with_breathlessness:
    reason: "Un essoufflement après une submersion fait craindre une inhalation d'eau avec un manque d'oxygène qui peut s'aggraver vite."
    action: "Sécher, couvrir et donner de l'oxygène si possible. Si la personne ne réagit plus et ne respire plus normalement, faire cinq insufflations puis commencer la réanimation."
    diagnosis: "un œdème pulmonaire lié à la noyade"
  exertional_heat_stroke_with_confusion:
    reason: "Une confusion avec une température très élevée après un effort à la chaleur évoque un coup de chaleur, qui menace tous les organes."
    action: "Déshabiller et refroidir immédiatement, par immersion en eau froide tête maintenue hors de l'eau, ou par aspersion et ventilation. Ne donner ni boisson ni médicament contre la fièvre."
    diagnosis: "un coup de chaleur d'exercice"
  found_cold_and_drowsy:
    reason: "Une somnolence avec un corps glacé qui ne frissonne plus fait craindre une hypothermie, avec risque d'arrêt cardiaque."
    action: "Mobiliser très doucement à l'horizontale, mettre à l'abri et réchauffer le tronc sans frictionner. Surveiller la respiration et contrôler la glycémie."
    diagnosis: "une hypothermie sévère"
  mains_shock_with_fingertip_burn:
    reason: "Une électrisation domestique avec brûlure justifie un électrocardiogramme et un examen, même sans perte de connaissance ni douleur thoracique."
    action: "Couper le courant, couvrir la brûlure et ne pas rester {seul|seule}. Alerter aussitôt en cas de palpitations, de malaise ou d'urines foncées."
    diagnosis: "une électrisation sans atteinte cardiaque"
  heat_cramps_settled:
    reason: "Des crampes disparues avec le repos et les boissons, avec une température et une conscience normales, évoquent un trouble bénin lié à la chaleur."
    action: "Rester au frais, boire, manger salé et éviter l'effort pendant une journée. Consulter en urgence en cas de confusion, de vomissements ou d'urines très foncées."
    diagnosis: "un épisode de crampes de chaleur"
  frostnip_rewarmed:
    reason: "Des doigts redevenus normaux au réchauffement, sans cloque, évoquent une atteinte superficielle et réversible due au froid."
    action: "Garder les mains au chaud sans les frotter et éviter une nouvelle exposition. Reconsulter si des cloques, une coloration anormale ou une perte de sensibilité apparaissent."
    diagnosis: "une simple onglée"
