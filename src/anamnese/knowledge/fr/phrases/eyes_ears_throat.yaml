# French wording of the eye, ear, nose, throat and dental signs and presentations.

signs:
  red_painful_eye:
    noun: ["un œil [droit|gauche] rouge et douloureux"]
    short: ["œil [droit|gauche] rouge douloureux", "dlr + rougeur [OD|OG]"]
    prose: ["l'œil [droit|gauche] est rouge et douloureux", "{il|elle} présente une douleur oculaire [droite|gauche] avec hyperhémie"]
    lay: ["<j'ai|{il|elle} a> l'œil [droit|gauche] tout rouge et il <me|lui> fait mal", "<mon|son> œil [droit|gauche] est injecté de sang et douloureux", "<j'ai|{il|elle} a> mal à l'œil [droit|gauche], qui est bien rouge"]
  halos_and_blur:
    noun: ["une vision floue avec des halos lumineux"]
    short: ["flou visuel + halos", "vision trouble, halos colorés"]
    prose: ["la vision est trouble, avec des halos autour des lumières", "{il|elle} décrit un brouillard visuel et des halos colorés"]
    lay: ["<je vois|{il|elle} voit> flou, avec des ronds de couleur autour des lampes", "<ma|sa> vue est brouillée et les lumières ont une auréole", "<j'ai|{il|elle} a> comme du brouillard devant la vue, avec des arcs-en-ciel autour des ampoules"]
  fixed_wide_pupil:
    noun: ["une pupille [droite|gauche] dilatée et aréactive"]
    short: ["semi-mydriase aréactive [OD|OG]", "pupille [droite|gauche] dilatée, fixe"]
    prose: ["la pupille [droite|gauche] est en semi-mydriase aréactive", "la pupille [droite|gauche] est dilatée et ne réagit pas à la lumière"]
    lay: ["<ma|sa> pupille [droite|gauche] est plus grande que l'autre et ne bouge plus", "le rond noir de <mon|son> œil [droit|gauche] reste grand ouvert", "<ma|sa> pupille [droite|gauche] reste dilatée même sous une lampe"]
  sleeps_in_lenses:
    noun: ["un port nocturne de lentilles"]
    short: ["dort avec ses lentilles", "port nocturne de lentilles"]
    prose: ["{il|elle} a dormi avec ses lentilles de contact", "{il|elle} reconnaît garder ses lentilles la nuit"]
    lay: ["<j'ai|{il|elle} a> dormi avec <mes|ses> lentilles", "<j'ai|{il|elle} a> gardé <mes|ses> lentilles de contact toute une nuit", "<je n'ai|{il|elle} n'a> pas enlevé <mes|ses> lentilles pour dormir"]
  light_hurts:
    noun: ["une gêne à la lumière"]
    short: ["photophobie", "gêne à la lumière"]
    prose: ["{il|elle} est photophobe", "la lumière vive est mal tolérée"]
    lay: ["la lumière <me|{le|la}> gêne beaucoup", "<je|{il|elle}> ne supporte pas la lumière", "la clarté <me|lui> fait plisser les yeux"]
  watering_eye:
    noun: ["un larmoiement de l'œil [droit|gauche]"]
    short: ["larmoiement [OD|OG]", "œil [droit|gauche] larmoyant"]
    prose: ["l'œil [droit|gauche] larmoie", "on note un larmoiement du côté [droit|gauche]"]
    lay: ["<mon|son> œil [droit|gauche] pleure tout seul", "<j'ai|{il|elle} a> l'œil [droit|gauche] qui n'arrête pas de pleurer", "les larmes coulent sans arrêt de <mon|son> œil [droit|gauche]"]
  normal_vision:
    noun: ["une vision inchangée"]
    short: ["pas de BAV", "vision conservée"]
    prose: ["l'acuité visuelle est conservée", "{il|elle} ne signale aucun trouble visuel"]
    lay: ["<je vois|{il|elle} voit> aussi bien que d'habitude", "<ma|sa> vue n'a pas changé", "côté vue, tout est comme avant"]
  red_sticky_eye:
    noun: ["un œil [droit|gauche] rouge et collé"]
    short: ["œil [droit|gauche] rouge, collé", "rougeur + sécrétions [OD|OG]"]
    prose: ["l'œil [droit|gauche] est rouge, avec des sécrétions", "on note une hyperhémie conjonctivale [droite|gauche] avec des cils collés"]
    lay: ["<j'ai|{il|elle} a> l'œil [droit|gauche] rouge et tout collé", "<mon|son> œil [droit|gauche] est rouge, avec des croûtes dans les cils", "<j'ai|{il|elle} a> l'œil [droit|gauche] rouge avec du jaune qui colle dans le coin"]
  no_eye_pain:
    noun: ["l'absence de douleur oculaire"]
    short: ["pas de dlr oculaire", "yeux indolores"]
    prose: ["il n'y a pas de douleur oculaire", "{il|elle} ne signale aucune douleur aux yeux"]
    lay: ["<je n'ai|{il|elle} n'a> pas mal aux yeux", "<mes|ses> yeux ne <me|lui> font pas mal", "<je n'ai|{il|elle} n'a> aucune douleur dans l'œil"]
  no_contact_lenses:
    noun: ["l'absence de port de lentilles"]
    short: ["pas de lentilles", "non {porteur|porteuse} de lentilles"]
    prose: ["{il|elle} ne porte pas de lentilles", "{il|elle} n'est pas {porteur|porteuse} de lentilles de contact"]
    lay: ["<je|{il|elle}> ne porte pas de lentilles", "<je n'ai|{il|elle} n'a> pas de lentilles de contact", "<je ne mets|{il|elle} ne met> jamais de lentilles"]
  blood_patch_on_eye:
    noun: ["une tache rouge vif sur le blanc de l'œil [droit|gauche]"]
    short: ["nappe rouge vif sur le blanc de l'[OD|OG]", "tache de sang plane, blanc de l'œil [droit|gauche]"]
    prose: ["une nappe rouge vif couvre une partie du blanc de l'œil [droit|gauche]", "on note une plage de sang plane et bien limitée sur la sclère [droite|gauche]"]
    lay: ["la moitié du blanc de <mon|son> œil [droit|gauche] est rouge sang", "<j'ai|{il|elle} a> une grosse tache de sang dans le blanc de l'œil [droit|gauche]", "le blanc de <mon|son> œil [droit|gauche] a une plaque rouge vif, on dirait un film d'horreur"]
  after_sneezing:
    noun: ["un début après des éternuements"]
    short: ["apparu après éternuements", "suite à un effort d'éternuement"]
    prose: ["cela est apparu après une salve d'éternuements", "un effort d'éternuement a précédé l'apparition"]
    lay: ["c'est venu après un gros éternuement", "<j'ai|{il|elle} a> éternué très fort juste avant", "c'est apparu après une crise d'éternuements"]
  sudden_blind_eye:
    noun: ["une perte brutale de la vue de l'œil [droit|gauche]"]
    short: ["cécité brutale [OD|OG]", "perte de vision subite œil [droit|gauche]"]
    prose: ["{il|elle} a brutalement perdu la vue de l'œil [droit|gauche]", "{il|elle} présente une cécité monoculaire [droite|gauche] brutale et persistante"]
    lay: ["<je ne vois|{il|elle} ne voit> plus rien de l'œil [droit|gauche], c'est venu d'un coup", "tout est devenu noir d'un coup dans <mon|son> œil [droit|gauche] et ça ne revient pas", "<j'ai|{il|elle} a> perdu la vue à [droite|gauche] comme si on avait éteint la lumière"]
  new_floaters_and_flashes:
    noun: ["des corps flottants et des éclairs récents dans l'œil [droit|gauche]"]
    short: ["myodésopsies + phosphènes récents [OD|OG]", "apparition de mouches volantes et flashs œil [droit|gauche]"]
    prose: ["{il|elle} décrit l'apparition de corps flottants et d'éclairs dans l'œil [droit|gauche]", "des myodésopsies et des phosphènes sont apparus à [droite|gauche]"]
    lay: ["des points noirs et des petits éclairs sont apparus dans <mon|son> œil [droit|gauche]", "<j'ai|{il|elle} a> comme une toile d'araignée qui flotte dans l'œil [droit|gauche], avec des flashs, c'est nouveau", "<j'ai|{il|elle} a> commencé à voir des moucherons et des étincelles de l'œil [droit|gauche]"]
  no_curtain:
    noun: ["l'absence de déficit du champ visuel"]
    short: ["pas de voile, champ visuel complet", "champ visuel conservé"]
    prose: ["il n'y a ni voile ni déficit du champ visuel", "le champ visuel est complet"]
    lay: ["<je n'ai|{il|elle} n'a> pas de voile ni de rideau devant l'œil", "il ne manque aucun morceau dans <ma|sa> vision", "<je vois|{il|elle} voit> partout, sans zone d'ombre"]
  curtain_over_vision:
    noun: ["un voile noir qui gagne le champ visuel [droit|gauche]"]
    short: ["voile noir progressif [OD|OG]", "amputation croissante du champ visuel [OD|OG]"]
    prose: ["un voile sombre ampute une part croissante du champ visuel de l'œil [droit|gauche]", "{il|elle} décrit un rideau noir qui progresse devant l'œil [droit|gauche]"]
    lay: ["un rideau noir avance devant <mon|son> œil [droit|gauche]", "une ombre <me|lui> cache une partie de plus en plus grande de la vue à [droite|gauche]", "il manque un morceau de l'image dans <mon|son> œil [droit|gauche] et ça s'agrandit"]
  gradual_near_blur:
    noun: ["une vision de près devenue floue en plusieurs mois"]
    short: ["flou de près progressif sur des mois", "gêne à la lecture croissante depuis des mois"]
    prose: ["la vision de près s'est troublée des deux côtés en plusieurs mois", "{il|elle} décrit une gêne à la lecture qui s'installe depuis des mois"]
    lay: ["les petits caractères deviennent flous depuis des mois", "<je dois|{il|elle} doit> tenir <mon|son> téléphone de plus en plus loin depuis des mois", "<je vois|{il|elle} voit> de moins en moins net de près, c'est venu sur plusieurs mois"]
  clear_with_reading_glasses:
    noun: ["une vision nette avec des lunettes de lecture"]
    short: ["corrigé par lunettes loupes", "net avec lunettes de lecture"]
    prose: ["le flou disparaît avec des lunettes de lecture", "de simples lunettes loupes rétablissent une vision nette"]
    lay: ["tout redevient net avec des lunettes de lecture", "<je lis|{il|elle} lit> très bien avec des loupes de pharmacie", "il suffit d'emprunter des lunettes pour lire et tout est clair"]
  alkali_in_eye:
    noun: ["une projection de produit caustique dans l'œil [droit|gauche]"]
    short: ["projection de base forte [OD|OG]", "caustique dans l'œil [droit|gauche]"]
    prose: ["un produit caustique a été projeté dans l'œil [droit|gauche]", "{il|elle} a reçu une projection de soude dans l'œil [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> reçu du déboucheur à la soude dans l'œil [droit|gauche]", "de la soude caustique a giclé dans <mon|son> œil [droit|gauche]", "<j'ai|{il|elle} a> pris une giclée de décapant caustique pour le four dans l'œil [droit|gauche]"]
  cannot_open_eye:
    noun: ["une difficulté à garder l'œil ouvert"]
    short: ["blépharospasme", "ouverture de l'œil difficile"]
    prose: ["il existe un blépharospasme marqué", "{il|elle} peine à garder l'œil ouvert"]
    lay: ["<j'ai|{il|elle} a> du mal à garder l'œil ouvert", "<ma|sa> paupière se referme toute seule", "c'est toute une affaire d'ouvrir cet œil"]
  shampoo_in_eye:
    noun: ["du shampoing dans l'œil [droit|gauche]"]
    short: ["shampoing dans l'[OD|OG]", "projection de shampoing œil [droit|gauche]"]
    prose: ["du shampoing ordinaire a coulé dans l'œil [droit|gauche]", "{il|elle} a reçu du shampoing dans l'œil [droit|gauche] en se lavant"]
    lay: ["<j'ai|{il|elle} a> eu du shampoing dans l'œil [droit|gauche]", "du shampoing a coulé dans <mon|son> œil [droit|gauche] sous la douche", "<j'ai|{il|elle} a> pris de la mousse de shampoing en plein dans l'œil [droit|gauche]"]
  eye_rinsed:
    noun: ["un rinçage de l'œil déjà effectué"]
    short: ["œil rincé à l'eau", "lavage oculaire fait sur place"]
    prose: ["l'œil a été rincé à l'eau", "un lavage oculaire a été fait au robinet"]
    lay: ["<j'ai|{il|elle} a> rincé l'œil sous le robinet", "l'œil a été lavé à l'eau", "<j'ai|{il|elle} a> passé <mon|son> œil sous l'eau"]
  stinging_gone:
    noun: ["la disparition complète des picotements"]
    short: ["picotements disparus", "plus aucune gêne oculaire"]
    prose: ["les picotements ont entièrement cédé", "il ne persiste aucune gêne oculaire"]
    lay: ["ça ne pique plus du tout", "l'œil ne gêne plus du tout", "les picotements sont complètement passés"]
  metal_hit_eye:
    noun: ["un éclat de métal reçu dans l'œil [droit|gauche] lors d'un martelage"]
    short: ["éclat métallique [OD|OG] en martelant", "CE métallique à haute vitesse œil [droit|gauche]"]
    prose: ["un éclat de métal a frappé l'œil [droit|gauche] pendant un martelage", "{il|elle} a reçu un fragment d'acier à grande vitesse dans l'œil [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> tapé sur un burin et un bout de métal est parti dans <mon|son> œil [droit|gauche]", "un éclat d'acier a sauté du marteau dans <mon|son> œil [droit|gauche]", "<j'ai|{il|elle} a> pris un éclat de ferraille dans l'œil [droit|gauche] en donnant un coup de masse"]
  teardrop_pupil:
    noun: ["une pupille déformée en goutte"]
    short: ["pupille en goutte", "déformation pupillaire"]
    prose: ["la pupille est déformée en goutte", "la pupille est étirée, piriforme"]
    lay: ["<ma|sa> pupille n'est plus ronde", "le rond noir de l'œil a pris une forme de poire", "<ma|sa> pupille ressemble à une goutte d'eau"]
  blurred_eye:
    noun: ["une vision floue de l'œil [droit|gauche]"]
    short: ["BAV [OD|OG]", "flou visuel à [droite|gauche]"]
    prose: ["l'acuité visuelle est diminuée à [droite|gauche]", "{il|elle} voit trouble de l'œil [droit|gauche]"]
    lay: ["<je vois|{il|elle} voit> flou de l'œil [droit|gauche]", "tout est trouble du côté [droit|gauche]", "<ma|sa> vue est brouillée à [droite|gauche]"]
  grit_in_eye:
    noun: ["une poussière restée collée sur l'œil [droit|gauche]"]
    short: ["CE cornéen superficiel [OD|OG] (coup de vent)", "poussière fixée sur la cornée [droite|gauche]"]
    prose: ["une poussière portée par le vent est fixée sur la cornée [droite|gauche]", "un petit corps étranger superficiel reste collé sur l'œil [droit|gauche]"]
    lay: ["le vent a envoyé une poussière dans <mon|son> œil [droit|gauche] et elle ne part pas", "<j'ai|{il|elle} a> un petit grain collé sur le devant de l'œil [droit|gauche]", "une saleté s'est posée sur <mon|son> œil [droit|gauche] et elle y est toujours"]
  fingernail_in_eye:
    noun: ["un coup d'ongle dans l'œil [droit|gauche]"]
    short: ["coup d'ongle [OD|OG]", "œil [droit|gauche] griffé par un ongle"]
    prose: ["{il|elle} a reçu un coup d'ongle dans l'œil [droit|gauche]", "un ongle a accidentellement éraflé l'œil [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> pris un coup d'ongle dans l'œil [droit|gauche]", "un bébé <m'a|lui a> griffé l'œil [droit|gauche] avec son ongle", "<je me suis|{il|elle} s'est> mis l'ongle dans l'œil [droit|gauche] sans faire exprès"]
  scratchy_eye:
    noun: ["une sensation de sable dans l'œil"]
    short: ["sensation de CE", "impression de grain de sable"]
    prose: ["{il|elle} décrit une sensation de corps étranger", "l'œil gratte à chaque clignement"]
    lay: ["<j'ai|{il|elle} a> l'impression d'avoir du sable dans l'œil", "ça racle à chaque clignement", "ça fait comme un cil coincé sous la paupière"]
  swollen_eyelid:
    noun: ["une paupière [droite|gauche] rouge et gonflée"]
    short: ["œdème palpébral [droit|gauche] érythémateux", "paupière [droite|gauche] rouge, gonflée"]
    prose: ["la paupière [droite|gauche] est rouge et œdématiée", "on note un œdème palpébral inflammatoire à [droite|gauche]"]
    lay: ["<ma|sa> paupière [droite|gauche] est rouge et gonflée", "<j'ai|{il|elle} a> la paupière [droite|gauche] toute bouffie et rouge", "la paupière de <mon|son> œil [droit|gauche] a enflé et rougi"]
  small_lid_lump:
    noun: ["un petit bouton sensible au bord de la paupière [droite|gauche]"]
    short: ["petit nodule sensible du bord palpébral [OD|OG]", "bouton localisé au ras des cils, paupière [droite|gauche]"]
    prose: ["un petit nodule sensible siège sur le bord libre de la paupière [droite|gauche]", "on note un bouton bien limité à la base d'un cil, à [droite|gauche]"]
    lay: ["<j'ai|{il|elle} a> un petit bouton sensible au bord de la paupière [droite|gauche]", "une boule comme un grain de riz a poussé au ras de <mes|ses> cils, à [droite|gauche]", "<ma|sa> paupière [droite|gauche] a un petit bouton rouge juste sur le bord"]
  bulging_eye:
    noun: ["un œil [droit|gauche] saillant"]
    short: ["exophtalmie [droite|gauche]", "protrusion du globe [droit|gauche]"]
    prose: ["il existe une exophtalmie [droite|gauche]", "le globe oculaire [droit|gauche] est refoulé vers l'avant"]
    lay: ["<mon|son> œil [droit|gauche] ressort plus que l'autre", "<j'ai|{il|elle} a> l'œil [droit|gauche] qui sort de l'orbite", "on dirait que <mon|son> œil [droit|gauche] est poussé vers l'avant"]
  double_vision:
    noun: ["une vision double"]
    short: ["diplopie", "voit double"]
    prose: ["{il|elle} signale une diplopie", "la vision est dédoublée"]
    lay: ["<je vois|{il|elle} voit> double", "<je|{il|elle}> <vois|voit> tout en double", "<ma|sa> vue se dédouble"]
  eye_moves_freely:
    noun: ["des mouvements oculaires libres et indolores"]
    short: ["oculomotricité normale, indolore", "mobilité oculaire libre, sans dlr"]
    prose: ["l'oculomotricité est normale et indolore", "l'œil bouge librement dans toutes les directions, sans douleur"]
    lay: ["<je peux|{il|elle} peut> regarder dans tous les sens sans avoir mal", "<mon|son> œil bouge normalement, sans douleur", "tourner les yeux ne pose aucun problème et ne fait pas mal"]
  earache:
    noun: ["une douleur de l'oreille [droite|gauche]", "une otalgie [droite|gauche]"]
    short: ["otalgie [droite|gauche]", "dlr oreille [droite|gauche]"]
    prose: ["{il|elle} se plaint d'une otalgie [droite|gauche]", "l'oreille [droite|gauche] est douloureuse"]
    lay: ["<j'ai|{il|elle} a> mal à l'oreille [droite|gauche]", "<mon|son> oreille [droite|gauche] <me|lui> fait mal", "ça lance dans <mon|son> oreille [droite|gauche]"]
  swelling_behind_ear:
    noun: ["un gonflement rouge derrière l'oreille, qui la décolle"]
    short: ["tuméfaction rétro-auriculaire rouge, pavillon décollé", "mastoïde inflammatoire, oreille décollée"]
    prose: ["une tuméfaction rétro-auriculaire inflammatoire décolle le pavillon", "la région mastoïdienne est rouge et gonflée, avec un pavillon refoulé"]
    lay: ["{il|elle} a une bosse rouge derrière l'oreille, qui la décolle", "c'est rouge et gonflé derrière son oreille, qui part vers l'avant", "son oreille est décollée par une grosseur rouge juste derrière"]
  no_swelling_behind_ear:
    noun: ["l'absence de gonflement derrière l'oreille"]
    short: ["pas de tuméfaction rétro-auriculaire", "mastoïde non tuméfiée"]
    prose: ["il n'y a pas de tuméfaction rétro-auriculaire", "la région mastoïdienne n'est pas gonflée"]
    lay: ["ce n'est pas gonflé derrière l'oreille", "<je n'ai|{il|elle} n'a> pas de bosse derrière l'oreille", "rien n'a enflé derrière <mon|son> oreille"]
  ear_discharge:
    noun: ["un écoulement de l'oreille [droite|gauche]"]
    short: ["otorrhée [droite|gauche]", "écoulement oreille [droite|gauche]"]
    prose: ["il existe une otorrhée [droite|gauche]", "l'oreille [droite|gauche] présente un écoulement"]
    lay: ["<j'ai|{il|elle} a> l'oreille [droite|gauche] qui coule", "un liquide jaunâtre sort de <mon|son> oreille [droite|gauche]", "<mon|son> oreille [droite|gauche] suinte"]
  sudden_deaf_ear:
    noun: ["une surdité soudaine de l'oreille [droite|gauche]"]
    short: ["surdité brutale [droite|gauche]", "perte d'audition subite oreille [droite|gauche]"]
    prose: ["{il|elle} a brutalement perdu l'audition de l'oreille [droite|gauche]", "{il|elle} présente une hypoacousie [droite|gauche] marquée, d'installation brutale"]
    lay: ["<je n'entends|{il|elle} n'entend> plus rien de l'oreille [droite|gauche], c'est venu d'un coup", "<mon|son> oreille [droite|gauche] s'est éteinte d'une seconde à l'autre", "<je suis|{il|elle} est> {devenu sourd|devenue sourde} du côté [droit|gauche], comme ça, subitement"]
  tinnitus:
    noun: ["des acouphènes de l'oreille [droite|gauche]"]
    short: ["acouphènes à [droite|gauche]", "bourdonnements oreille [droite|gauche]"]
    prose: ["{il|elle} signale des acouphènes à [droite|gauche]", "l'oreille [droite|gauche] est le siège de bourdonnements"]
    lay: ["<j'ai|{il|elle} a> l'oreille [droite|gauche] qui siffle", "ça bourdonne dans <mon|son> oreille [droite|gauche]", "<j'entends|{il|elle} entend> un bruit continu dans l'oreille [droite|gauche]"]
  no_earache:
    noun: ["l'absence de douleur d'oreille"]
    short: ["pas d'otalgie", "oreille indolore"]
    prose: ["il n'y a pas d'otalgie", "l'oreille n'est pas douloureuse"]
    lay: ["<je n'ai|{il|elle} n'a> pas mal à l'oreille", "<mon|son> oreille ne <me|lui> fait pas mal", "<je n'ai|{il|elle} n'a> aucune douleur dans l'oreille"]
  no_vertigo:
    noun: ["l'absence de vertige"]
    short: ["pas de vertige", "aucune sensation vertigineuse"]
    prose: ["il n'y a pas de vertige", "{il|elle} ne décrit aucune sensation vertigineuse"]
    lay: ["<je n'ai|{il|elle} n'a> pas de vertiges", "<je n'ai|{il|elle} n'a> pas la tête qui tourne", "rien ne tourne autour <de moi|{de lui|d'elle}>"]
  object_in_ear:
    noun: ["un embout de coton-tige coincé au fond de l'oreille [droite|gauche]"]
    short: ["CE profond CAE [droit|gauche] (coton-tige)", "embout de coton-tige bloqué au fond de l'oreille [droite|gauche]"]
    prose: ["un embout de coton-tige est enclavé au fond du conduit auditif [droit|gauche]", "l'extrémité d'un coton-tige est restée hors d'atteinte dans l'oreille [droite|gauche]"]
    lay: ["le bout d'un coton-tige est resté au fond de <mon|son> oreille [droite|gauche]", "<j'ai|{il|elle} a> un morceau de coton-tige coincé loin dans l'oreille [droite|gauche]", "le coton d'un coton-tige est bloqué dans <mon|son> oreille [droite|gauche], impossible de l'attraper"]
  gradually_blocked_ear:
    noun: ["une oreille [droite|gauche] qui s'est bouchée peu à peu"]
    short: ["oreille [droite|gauche] bouchée, installation progressive", "hypoacousie [droite|gauche] progressive"]
    prose: ["l'oreille [droite|gauche] s'est bouchée progressivement", "l'audition s'est peu à peu assourdie à [droite|gauche]"]
    lay: ["<mon|son> oreille [droite|gauche] s'est bouchée petit à petit", "<j'ai|{il|elle} a> de plus en plus l'impression d'avoir du coton dans l'oreille [droite|gauche]", "les sons se sont étouffés peu à peu du côté [droit|gauche]"]
  past_wax_plugs:
    noun: ["des antécédents de bouchons de cérumen"]
    short: ["bouchons de cérumen récidivants", "bouchons de cérumen à répétition"]
    prose: ["{il|elle} est {sujet|sujette} aux bouchons de cérumen", "des bouchons de cérumen ont déjà été retirés plusieurs fois"]
    lay: ["<je fais|{il|elle} fait> souvent des bouchons de cire", "on <m'a|lui a> déjà enlevé des bouchons d'oreille plusieurs fois", "<mes|ses> oreilles ont tendance à s'encrasser de cérumen"]
  frequent_swimming:
    noun: ["des baignades répétées récentes"]
    short: ["baignades répétées", "piscine ++ récemment"]
    prose: ["{il|elle} s'est beaucoup {baigné|baignée} récemment", "les symptômes font suite à des baignades répétées"]
    lay: ["<je vais|{il|elle} va> à la piscine presque tous les jours en ce moment", "<j'ai|{il|elle} a> beaucoup nagé ces derniers temps", "<j'ai|{il|elle} a> passé beaucoup de temps dans l'eau récemment"]
  severe_sore_throat:
    noun: ["un mal de gorge intense"]
    short: ["odynophagie intense", "dlr pharyngée sévère"]
    prose: ["{il|elle} présente une odynophagie très intense", "la douleur pharyngée est majeure"]
    lay: ["{il|elle} a atrocement mal à la gorge", "{il|elle} a le pire mal de gorge de sa vie", "sa gorge lui fait un mal de chien"]
  one_sided_sore_throat:
    noun: ["un mal de gorge du côté [droit|gauche]"]
    short: ["odynophagie unilatérale [droite|gauche]", "dlr pharyngée latéralisée à [droite|gauche]"]
    prose: ["la douleur pharyngée est latéralisée à [droite|gauche]", "{il|elle} décrit une odynophagie unilatérale [droite|gauche]"]
    lay: ["<j'ai|{il|elle} a> mal à la gorge, seulement à [droite|gauche]", "<ma|sa> gorge <me|lui> fait mal du côté [droit|gauche]", "avaler <me|lui> fait mal d'un seul côté, à [droite|gauche]"]
  drooling:
    noun: ["une impossibilité d'avaler la salive"]
    short: ["bave, n'avale plus sa salive", "aphagie avec hypersialorrhée"]
    prose: ["{il|elle} bave et ne peut plus avaler sa salive", "la déglutition de la salive est impossible"]
    lay: ["<je n'arrive|{il|elle} n'arrive> même plus à avaler <ma|sa> salive", "<je|{il|elle}> bave parce que plus rien ne passe", "la salive coule de <ma|sa> bouche, impossible de l'avaler"]
  muffled_voice:
    noun: ["une voix étouffée"]
    short: ["voix étouffée", "voix de patate chaude"]
    prose: ["la voix est étouffée", "la voix est étouffée, dite de « patate chaude »"]
    lay: ["<ma|sa> voix est tout étouffée", "<je|{il|elle}> parle comme avec une patate chaude dans la bouche", "<j'ai|{il|elle} a> une drôle de voix, comme assourdie"]
  bulging_palate:
    noun: ["un bombement unilatéral du voile déviant la luette"]
    short: ["voussure unilatérale du voile, luette déviée", "voile bombé d'un côté, luette refoulée"]
    prose: ["le voile du palais bombe d'un côté et la luette est déviée", "une voussure unilatérale du voile refoule la luette"]
    lay: ["<j'ai|{il|elle} a> une bosse d'un côté au fond de la bouche, qui pousse la luette", "<ma|sa> luette part de travers à cause d'une grosseur juste à côté", "le fond de <mon|son> palais est bombé d'un côté et la luette n'est plus au milieu"]
  trismus:
    noun: ["une ouverture de bouche limitée"]
    short: ["trismus", "ouverture buccale limitée"]
    prose: ["il existe un trismus", "l'ouverture buccale est réduite"]
    lay: ["<j'ai|{il|elle} a> du mal à ouvrir la bouche", "<ma|sa> mâchoire ne s'ouvre qu'à moitié", "<je ne peux|{il|elle} ne peut> plus ouvrir grand la bouche"]
  swallows_saliva:
    noun: ["une déglutition conservée"]
    short: ["avale salive et liquides", "déglutition conservée, ne bave pas"]
    prose: ["{il|elle} avale sa salive et les liquides", "la déglutition reste possible, sans stase salivaire"]
    lay: ["<j'arrive|{il|elle} arrive> à boire et à avaler <ma|sa> salive", "les boissons passent et <je|{il|elle}> ne bave pas", "<j'avale|{il|elle} avale> l'eau et la salive sans que ça bloque"]
  too_sore_to_drink:
    noun: ["une douleur empêchant de boire avec raréfaction des urines"]
    short: ["ne boit presque plus (odynophagie), urines rares", "apports hydriques quasi nuls sur douleur, diurèse diminuée"]
    prose: ["la douleur l'empêche presque de boire et les urines sont rares", "l'odynophagie limite fortement l'hydratation, avec une diurèse en baisse"]
    lay: ["avaler fait si mal que <je ne bois|{il|elle} ne boit> presque plus et <j'urine|{il|elle} urine> à peine", "<je n'arrive|{il|elle} n'arrive> quasiment plus à boire à cause de la douleur, et les pipis se font rares", "chaque gorgée est un supplice, alors <je ne bois|{il|elle} ne boit> presque rien et <je fais|{il|elle} fait> très peu pipi"]
  no_drooling:
    noun: ["une déglutition de la salive conservée"]
    short: ["pas de stase salivaire", "ne bave pas"]
    prose: ["il n'y a pas de stase salivaire", "{il|elle} déglutit encore sa salive"]
    lay: ["<je|{il|elle}> ne bave pas", "<ma|sa> salive passe encore", "<j'arrive|{il|elle} arrive> quand même à avaler <ma|sa> salive"]
  opens_mouth_normally:
    noun: ["une ouverture de bouche normale"]
    short: ["pas de trismus", "ouverture buccale normale"]
    prose: ["il n'y a pas de trismus", "l'ouverture buccale est complète"]
    lay: ["<je peux|{il|elle} peut> ouvrir grand la bouche", "<ma|sa> mâchoire s'ouvre normalement", "<je n'ai|{il|elle} n'a> aucun mal à ouvrir la bouche"]
  mouth_ulcers:
    noun: ["des ulcérations dans la bouche"]
    short: ["ulcérations buccales", "aphtes multiples"]
    prose: ["on note plusieurs ulcérations buccales", "la muqueuse buccale est ulcérée"]
    lay: ["<j'ai|{il|elle} a> des aphtes plein la bouche", "des petits ulcères sont sortis dans <ma|sa> bouche", "l'intérieur de <ma|sa> bouche est couvert d'aphtes"]
  bled_from_throat:
    noun: ["un saignement rouge vif venant de la gorge"]
    short: ["saignement pharyngé, sang rouge", "a craché du sang frais venant de la gorge"]
    prose: ["{il|elle} a présenté un saignement pharyngé de sang rouge", "{il|elle} a craché plusieurs gorgées de sang frais venant de la gorge"]
    lay: ["<j'ai|{il|elle} a> craché du sang bien rouge qui venait du fond de la gorge", "<ma|sa> gorge s'est mise à saigner rouge vif", "du sang frais est monté du fond de <ma|sa> gorge dans la bouche"]
  recent_tonsillectomy:
    noun: ["une ablation des amygdales il y a $n jours"]
    short: ["J$n amygdalectomie", "amygdalectomie il y a $n j"]
    prose: ["{il|elle} est à $n jours d'une amygdalectomie", "une amygdalectomie a été réalisée il y a $n jours"]
    lay: ["<j'ai|{il|elle} a> été {opéré|opérée} des amygdales il y a $n jours", "on <m'a|lui a> enlevé les amygdales il y a $n jours", "<mon|son> opération des amygdales date de $n jours"]
  throat_bleed_paused:
    noun: ["un saignement apparemment arrêté"]
    short: ["pas de saignement actif", "saignement tari pour l'instant"]
    prose: ["le saignement semble tari", "on ne voit pas de saignement actif pour le moment"]
    lay: ["ça a l'air de ne plus saigner", "le sang s'est arrêté pour l'instant", "il ne sort plus de sang pour le moment"]
  on_antithyroid_drug:
    noun: ["un traitement antithyroïdien récent"]
    short: ["carbimazole débuté récemment", "antithyroïdien de synthèse récent"]
    prose: ["{il|elle} a récemment commencé le carbimazole", "un antithyroïdien de synthèse a été introduit récemment"]
    lay: ["<je prends|{il|elle} prend> du Néo-Mercazole depuis peu", "<j'ai|{il|elle} a> commencé récemment le Thyrozol pour la thyroïde", "on <m'a|lui a> donné il y a peu des comprimés pour freiner la thyroïde"]
  heavy_nosebleed:
    noun: ["un saignement de nez abondant résistant à la compression"]
    short: ["épistaxis massive malgré compression", "épistaxis abondante non contrôlée"]
    prose: ["l'épistaxis est très abondante malgré la compression", "{il|elle} saigne abondamment du nez et la compression est inefficace"]
    lay: ["le sang coule à flots de <mon|son> nez, même en pinçant", "<je|{il|elle}> saigne du nez comme un robinet et appuyer ne sert à rien", "<j'ai|{il|elle} a> trempé plusieurs serviettes tellement <je|{il|elle}> saigne du nez, même en comprimant"]
  trickling_nosebleed:
    noun: ["un saignement de nez léger mais persistant"]
    short: ["épistaxis [droite|gauche] peu abondante, persistante", "saignement goutte à goutte narine [droite|gauche]"]
    prose: ["une épistaxis [droite|gauche] de faible abondance persiste", "la narine [droite|gauche] continue de saigner goutte à goutte"]
    lay: ["<je|{il|elle}> saigne du nez goutte à goutte à [droite|gauche] et ça continue", "un petit filet de sang coule toujours de <ma|sa> narine [droite|gauche]", "<mon|son> nez saigne un peu du côté [droit|gauche] et ça traîne"]
  stopped_nosebleed:
    noun: ["un bref saignement de nez désormais tari"]
    short: ["épistaxis brève, tarie", "saignement de nez de qq minutes, arrêté"]
    prose: ["{il|elle} a présenté une épistaxis brève, désormais tarie", "le nez a saigné quelques minutes et ne saigne plus"]
    lay: ["<j'ai|{il|elle} a> saigné du nez quelques minutes et ça s'est arrêté", "<mon|son> nez a saigné un petit moment, puis plus rien", "<j'ai|{il|elle} a> eu un court saignement de nez, il y en avait partout mais c'est fini"]
  blood_down_throat:
    noun: ["du sang qui coule dans la gorge"]
    short: ["jetage postérieur sanglant", "déglutit du sang ++"]
    prose: ["le sang s'écoule dans le pharynx", "{il|elle} déglutit du sang en continu"]
    lay: ["le sang <me|lui> coule au fond de la gorge", "<j'avale|{il|elle} avale> du sang sans arrêt", "<ma|sa> gorge se remplit du sang qui vient du nez"]
  no_blood_down_throat:
    noun: ["l'absence de sang dans la gorge"]
    short: ["pas d'écoulement postérieur", "pas de sang dans l'oropharynx"]
    prose: ["il n'y a pas d'écoulement postérieur", "aucun sang ne coule dans le pharynx"]
    lay: ["rien ne coule dans <ma|sa> gorge", "<je n'avale|{il|elle} n'avale> pas de sang", "le sang sort seulement par devant"]
  restarts_after_pinching:
    noun: ["une reprise du saignement après compression"]
    short: ["récidive après 2 x 10 min de compression", "reprise malgré compression bien conduite"]
    prose: ["le saignement reprend après deux compressions bien conduites", "une compression bidigitale prolongée ne l'arrête que temporairement"]
    lay: ["ça repart dès qu'on lâche le nez, même après dix bonnes minutes", "<j'ai|{il|elle} a> pincé deux fois dix minutes et ça recommence à chaque fois", "pincer longuement <mon|son> nez ne l'arrête qu'un moment"]
  after_blowing_nose:
    noun: ["un début après un mouchage"]
    short: ["début après mouchage", "déclenché par le mouchage"]
    prose: ["le saignement a débuté après un mouchage", "le saignement a été déclenché par un mouchage"]
    lay: ["c'est venu en <me|se> mouchant", "<je venais de me|{il|elle} venait de se> moucher", "c'est parti quand <je me suis|{il|elle} s'est> {mouché|mouchée} un bon coup"]
  head_cold:
    noun: ["un rhume", "un nez bouché qui coule"]
    short: ["rhinorrhée claire, nez bouché", "coryza"]
    prose: ["{il|elle} présente une obstruction nasale avec rhinorrhée claire", "{il|elle} est {enrhumé|enrhumée}"]
    lay: ["<j'ai|{il|elle} a> un gros rhume", "<j'ai|{il|elle} a> le nez bouché et qui coule comme une fontaine", "<j'ai|{il|elle} a> le nez pris et <je|{il|elle}> vide les boîtes de mouchoirs"]
  sinus_pain_with_pus:
    noun: ["une douleur des sinus avec écoulement nasal purulent"]
    short: ["dlr sinusienne [droite|gauche], rhinorrhée purulente", "sinusalgie [droite|gauche] + mouchage purulent"]
    prose: ["{il|elle} présente une douleur sinusienne [droite|gauche] avec rhinorrhée purulente", "les sinus sont douloureux à [droite|gauche] et le mouchage est purulent"]
    lay: ["<j'ai|{il|elle} a> mal aux sinus à [droite|gauche] et <je|{il|elle}> mouche vert", "<j'ai|{il|elle} a> le nez plein de pus et ça appuie fort sur le côté [droit|gauche] du visage", "le côté [droit|gauche] de <mon|son> visage est douloureux et <mon|son> nez coule jaune et épais"]
  sneezing:
    noun: ["des éternuements"]
    short: ["éternuements", "éternuements en salves"]
    prose: ["{il|elle} éternue fréquemment", "{il|elle} signale des salves d'éternuements"]
    lay: ["<je n'arrête|{il|elle} n'arrête> pas d'éternuer", "<j'éternue|{il|elle} éternue> tout le temps", "les éternuements s'enchaînent"]
  toothache:
    noun: ["une douleur d'une molaire inférieure [droite|gauche]"]
    short: ["dlr dentaire, molaire inf. [droite|gauche]", "odontalgie molaire mandibulaire [droite|gauche]"]
    prose: ["{il|elle} souffre d'une molaire inférieure [droite|gauche]", "{il|elle} se plaint d'une douleur dentaire mandibulaire postérieure [droite|gauche]"]
    lay: ["<j'ai|{il|elle} a> mal à une dent du fond, en bas à [droite|gauche]", "une molaire du bas <me|lui> fait mal à [droite|gauche]", "<j'ai|{il|elle} a> une grosse dent qui lance en bas à [droite|gauche]"]
  swollen_floor_of_mouth:
    noun: ["un gonflement dur sous la mâchoire qui soulève la langue"]
    short: ["plancher buccal induré, langue refoulée", "tuméfaction sous-mandibulaire dure, langue soulevée"]
    prose: ["le plancher buccal est tuméfié et induré, refoulant la langue", "une tuméfaction dure sous la mandibule soulève la langue"]
    lay: ["c'est gonflé et dur comme du bois sous <mon|son> menton et <ma|sa> langue remonte", "une grosseur dure sous la mâchoire pousse <ma|sa> langue contre le palais", "le haut de <mon|son> cou est enflé et tout dur, et <ma|sa> langue est soulevée"]
  gum_abscess:
    noun: ["une collection de pus sur la gencive"]
    short: ["collection gingivale fluctuante", "abcès vestibulaire collecté"]
    prose: ["il existe une collection fluctuante sur la gencive en regard", "une poche de pus s'est formée sur la gencive"]
    lay: ["<j'ai|{il|elle} a> une boule de pus sur la gencive", "<j'ai|{il|elle} a> un abcès tout mou à côté de la dent", "<ma|sa> gencive fait une cloque pleine de pus"]
  swollen_cheek:
    noun: ["une joue [droite|gauche] un peu gonflée"]
    short: ["légère tuméfaction jugale [droite|gauche]", "joue [droite|gauche] un peu gonflée"]
    prose: ["la joue [droite|gauche] est légèrement tuméfiée", "on note un discret œdème jugal [droit|gauche]"]
    lay: ["<ma|sa> joue [droite|gauche] est un peu enflée", "<j'ai|{il|elle} a> la joue [droite|gauche] un peu gonflée", "<j'ai|{il|elle} a> la joue [droite|gauche] légèrement gonflée"]
  no_facial_swelling:
    noun: ["l'absence de gonflement du visage"]
    short: ["pas de tuméfaction faciale", "visage non gonflé"]
    prose: ["il n'y a pas de tuméfaction du visage", "on ne note aucun œdème facial"]
    lay: ["<mon|son> visage n'est pas gonflé", "rien n'a enflé au niveau du visage", "<je n'ai|{il|elle} n'a> pas la figure enflée"]
  lost_filling:
    noun: ["un plombage perdu"]
    short: ["perte d'amalgame", "obturation dentaire tombée"]
    prose: ["la dent a perdu son obturation", "un amalgame s'est détaché de cette dent"]
    lay: ["<j'ai|{il|elle} a> perdu un plombage", "le plombage de cette dent est parti", "il y a un trou à la place de <mon|son> plombage"]
  foul_taste:
    noun: ["un mauvais goût dans la bouche"]
    short: ["mauvais goût en bouche", "goût fétide"]
    prose: ["{il|elle} signale un goût fétide", "{il|elle} décrit un mauvais goût dans la bouche"]
    lay: ["<j'ai|{il|elle} a> un goût infect dans la bouche", "<j'ai|{il|elle} a> comme un goût de pourri", "un sale goût <me|lui> reste dans la bouche"]
  swollen_lips_and_tongue:
    noun: ["un gonflement des lèvres et de la langue"]
    short: ["œdème lèvres + langue", "œdème labial et lingual"]
    prose: ["les lèvres et la langue sont très œdématiées", "{il|elle} présente un œdème labial avec macroglossie"]
    lay: ["<j'ai|{il|elle} a> les lèvres et la langue toutes gonflées", "<ma|sa> langue prend toute la place dans la bouche et <mes|ses> lèvres ont doublé", "<mes|ses> lèvres ont enflé et <ma|sa> langue aussi"]
  on_ace_inhibitor:
    noun: ["un traitement par IEC"]
    short: ["sous ramipril", "IEC (périndopril)"]
    prose: ["{il|elle} prend un inhibiteur de l'enzyme de conversion", "{il|elle} est {traité|traitée} par lisinopril"]
    lay: ["<je prends|{il|elle} prend> du ramipril", "<je suis|{il|elle} est> sous Coversyl", "<j'ai|{il|elle} a> du périndopril à prendre tous les matins"]
  painful_swelling_by_ear:
    noun: ["un gonflement douloureux devant l'oreille [droite|gauche]"]
    short: ["tuméfaction parotidienne [droite|gauche] douloureuse", "gonflement préauriculaire [droit|gauche] sensible"]
    prose: ["la région parotidienne [droite|gauche] est tuméfiée et douloureuse", "il existe une tuméfaction douloureuse à l'angle [droit|gauche] de la mâchoire"]
    lay: ["<j'ai|{il|elle} a> une grosseur qui fait mal juste devant l'oreille [droite|gauche]", "le côté [droit|gauche] de <mon|son> visage est gonflé et douloureux près de l'oreille, comme les oreillons", "<j'ai|{il|elle} a> une grosse boule douloureuse au coin de la mâchoire, à [droite|gauche]"]
  worse_at_meals:
    noun: ["un gonflement majoré aux repas"]
    short: ["gonflement majoré aux repas", "tuméfaction rythmée par les repas"]
    prose: ["la tuméfaction augmente au moment des repas", "l'alimentation majore le gonflement"]
    lay: ["ça gonfle encore plus quand <je|{il|elle}> mange", "la boule grossit à chaque repas", "manger fait enfler davantage"]
  small_neck_gland:
    noun: ["une petite boule mobile dans le cou"]
    short: ["petite ADP cervicale [droite|gauche] mobile", "ganglion cervical [droit|gauche] infracentimétrique, mobile"]
    prose: ["on palpe un petit ganglion cervical [droit|gauche] mobile", "un ganglion cervical [droit|gauche] de la taille d'un pois roule sous le doigt"]
    lay: ["<j'ai|{il|elle} a> une boule comme un petit pois qui bouge dans le cou, à [droite|gauche]", "un petit ganglion roule sous le doigt du côté [droit|gauche] de <mon|son> cou", "<j'ai|{il|elle} a> trouvé une petite bille qui glisse sous la peau du cou, à [droite|gauche]"]
  recent_cold:
    noun: ["un rhume récent"]
    short: ["rhinopharyngite récente", "suites d'un rhume"]
    prose: ["{il|elle} a récemment eu un rhume", "l'épisode fait suite à une rhinopharyngite"]
    lay: ["<je viens|{il|elle} vient> d'avoir un rhume", "<j'étais|{il|elle} était> {enrhumé|enrhumée} juste avant", "c'est venu à la suite d'un rhume"]

presentations:
  acute_angle_closure_glaucoma:
    reason: "Un œil rouge et douloureux avec halos et pupille fixe fait craindre un glaucome aigu, qui peut détruire la vue en quelques heures."
    action: "Faire mesurer et traiter la pression oculaire par l'ophtalmologue de garde. Éviter l'obscurité, le pansement oculaire et tout collyre dilatateur."
    diagnosis: "un glaucome aigu par fermeture de l'angle"
  contact_lens_keratitis:
    reason: "Un œil rouge et douloureux après un port nocturne de lentilles évoque une infection de la cornée, à examiner même si la vision est conservée."
    action: "Retirer les lentilles et les garder avec leur étui pour culture. Faire examiner la cornée à la fluorescéine, sans pansement ni collyre corticoïde."
    diagnosis: "une kératite bactérienne"
  painful_red_eye_with_photophobia:
    reason: "Un œil rouge, douloureux et sensible à la lumière évoque une inflammation de l'iris ou de la cornée, à examiner malgré une vision conservée."
    action: "Organiser un examen à la lampe à fente avec mesure de la pression, sans lentille ni collyre corticoïde d'ici là. Signaler aussitôt une baisse de vision, des halos ou des vomissements."
    diagnosis: "une uvéite antérieure"
  simple_conjunctivitis:
    reason: "Un œil rouge et collé, sans douleur ni baisse de vision, évoque une simple conjonctivite."
    action: "Nettoyer l'œil au sérum physiologique, se laver les mains et ne pas porter de lentilles. Consulter le jour même en cas de port de lentilles, de douleur, de gêne à la lumière, de vision trouble ou de paupière gonflée."
    diagnosis: "une conjonctivite"
  stye_on_lid_margin:
    reason: "Un petit bouton limité au bord de la paupière, avec une vision inchangée, évoque un orgelet, qui guérit habituellement seul."
    action: "Appliquer des compresses chaudes, sans percer le bouton ni porter de lentilles. Reconsulter si toute la paupière gonfle, ou en cas de fièvre ou de trouble visuel."
    diagnosis: "un orgelet"
  spontaneous_subconjunctival_haemorrhage:
    reason: "Une tache rouge indolore, sans traumatisme ni trouble visuel, évoque un petit saignement superficiel, bénin malgré son aspect."
    action: "Ne pas frotter l'œil et faire contrôler la tension ; la tache s'efface seule. Reconsulter en cas de douleur, de trouble visuel ou d'autres saignements."
    diagnosis: "une hémorragie sous-conjonctivale"
  retinal_artery_occlusion:
    reason: "La perte brutale et indolore de la vue d'un œil fait craindre une occlusion artérielle rétinienne, à prendre en charge comme un AVC."
    action: "Noter l'heure de début et alerter l'équipe neurovasculaire et l'ophtalmologue. Ne pas conduire ni attendre que la vue revienne."
    diagnosis: "une occlusion de l'artère centrale de la rétine"
  retinal_detachment_with_curtain:
    reason: "Un voile qui progresse après des éclairs et des corps flottants fait craindre un décollement de rétine menaçant la vision centrale."
    action: "Alerter l'ophtalmologue de garde pour un fond d'œil et une éventuelle chirurgie. Rester au repos et à jeun, sans conduire."
    diagnosis: "un décollement de rétine"
  new_floaters_without_field_loss:
    reason: "Des corps flottants et des éclairs récents peuvent révéler une déchirure de la rétine, à rechercher même si le champ visuel est intact."
    action: "Faire réaliser un fond d'œil dilaté, en évitant la conduite et les efforts. Signaler aussitôt un voile, une ombre ou une baisse de vision."
    diagnosis: "un décollement postérieur du vitré"
  gradual_presbyopia:
    reason: "Un flou de près installé sur des mois et corrigé par des lunettes de lecture évoque le vieillissement normal du cristallin."
    action: "Prévoir un bilan de la vue et utiliser des lunettes de lecture en attendant. Consulter en urgence en cas de baisse brutale, de voile, de vision double ou de douleur."
    diagnosis: "une presbytie"
  alkali_splash_in_eye:
    reason: "Un caustique continue de brûler l'œil tant qu'il n'est pas éliminé, ce qui menace la vue en quelques minutes."
    action: "Rincer abondamment l'œil ouvert à l'eau ou au sérum pendant au moins trente minutes, même s'il a déjà été rincé. Retirer toute lentille et garder l'emballage du produit."
    diagnosis: "une brûlure oculaire par base"
  open_globe_after_hammering:
    reason: "Une pupille déformée et une vision floue après un éclat de métal font craindre une perforation de l'œil, même peu douloureuse."
    action: "Protéger l'œil par une coque rigide, sans appuyer, rincer ni rien retirer. Laisser à jeun et alerter l'ophtalmologue."
    diagnosis: "une plaie perforante du globe oculaire"
  superficial_corneal_foreign_body:
    reason: "Une poussière fixée sur un œil douloureux doit être retirée et la cornée contrôlée, mais la vision conservée rend une lésion profonde peu probable."
    action: "Ne pas frotter l'œil ni tenter d'enlever la poussière. La faire retirer sous collyre anesthésique, avec un test à la fluorescéine."
    diagnosis: "un corps étranger cornéen"
  corneal_abrasion_from_fingernail:
    reason: "Un œil rouge et douloureux après un coup d'ongle évoque une éraflure de la cornée à vérifier, la vision conservée étant rassurante."
    action: "Ne pas frotter l'œil ni porter de lentilles, et faire réaliser un test à la fluorescéine. Signaler aussitôt une baisse de vision ou une tache blanche sur l'œil."
    diagnosis: "une érosion cornéenne"
  shampoo_in_eye_settled:
    reason: "Le shampoing est peu irritant, et un œil rincé, sans gêne ni trouble visuel, n'est probablement pas lésé."
    action: "Ne pas frotter l'œil et mettre des larmes artificielles au besoin. Reconsulter en cas de douleur, de rougeur persistante ou de vision trouble."
    diagnosis: "une irritation bénigne due au shampoing"
  mastoiditis_with_drowsiness:
    reason: "Fièvre, gonflement derrière l'oreille et somnolence font craindre une otite étendue à l'os, voire au cerveau."
    action: "Laisser à jeun et surveiller la conscience. Préparer une antibiothérapie intraveineuse, un scanner cérébral et un avis ORL."
    diagnosis: "une mastoïdite avec complication intracrânienne"
  sudden_sensorineural_deafness:
    reason: "Une surdité soudaine d'un seul côté peut venir de l'oreille interne, où un traitement précoce améliore les chances de récupération."
    action: "Organiser une otoscopie, un audiogramme et un avis ORL, sans rien mettre dans l'oreille. Signaler aussitôt un vertige, une faiblesse ou un trouble de la parole."
    diagnosis: "une surdité brusque de perception"
  cotton_bud_stuck_in_ear:
    reason: "Un objet coincé au fond d'une oreille douloureuse demande une extraction instrumentale et un contrôle du tympan."
    action: "Ne rien introduire dans l'oreille et ne pas la rincer. Faire retirer l'objet sous contrôle de la vue, puis examiner le tympan."
    diagnosis: "un corps étranger du conduit auditif"
  recurrent_earwax_plug:
    reason: "Une oreille indolore qui se bouche peu à peu, chez une personne sujette aux bouchons, évoque un nouveau bouchon de cérumen."
    action: "Éviter les cotons-tiges, ramollir le cérumen si le tympan est connu intact et faire examiner l'oreille. Reconsulter en cas de douleur, d'écoulement, de vertige ou de surdité brutale."
    diagnosis: "un bouchon de cérumen"
  mild_swimmers_ear:
    reason: "Une douleur d'oreille sans fièvre après des baignades évoque une inflammation du conduit, qui ne demande qu'un examen et des gouttes."
    action: "Garder l'oreille au sec, prendre du paracétamol et voir un généraliste pour des gouttes. Reconsulter en cas de fièvre, de douleur intense ou de gonflement autour de l'oreille, et sans attendre en cas de diabète ou d'immunodépression."
    diagnosis: "une otite externe"
  adult_epiglottitis:
    reason: "Un mal de gorge intense et fébrile, avec impossibilité d'avaler la salive et voix étouffée, fait craindre une obstruction des voies aériennes."
    action: "Laisser en position assise, à jeun, sans jamais allonger ni utiliser d'abaisse-langue. Alerter l'anesthésiste et l'ORL."
    diagnosis: "une épiglottite"
  sore_throat_on_antithyroid_drug:
    reason: "Forte fièvre, pouls rapide et mal de gorge sous antithyroïdien font craindre une agranulocytose, avec un risque de sepsis rapide."
    action: "Suspendre l'antithyroïdien et isoler des autres malades. Prélever une numération et des hémocultures, et préparer une antibiothérapie intraveineuse."
    diagnosis: "une agranulocytose médicamenteuse"
  herald_bleed_after_tonsillectomy:
    reason: "Un saignement après ablation des amygdales, même arrêté, peut annoncer une hémorragie massive, et le sang avalé masque les pertes."
    action: "Garder en position assise, penchée en avant, à jeun, et faire cracher le sang. Alerter l'ORL et l'anesthésiste, et prévoir voie veineuse et groupage sanguin."
    diagnosis: "une hémorragie par chute d'escarre"
  quinsy_with_clear_airway:
    reason: "Un mal de gorge unilatéral avec voile bombé évoque un abcès à drainer, la respiration et la déglutition restant préservées."
    action: "Obtenir un examen ORL pour drainage et antibiotiques, sans manger d'ici là. Signaler aussitôt une gêne respiratoire ou une salive impossible à avaler."
    diagnosis: "un phlegmon périamygdalien"
  febrile_sore_throat_unable_to_drink:
    reason: "Un mal de gorge fébrile empêchant de boire expose à la déshydratation et peut nécessiter une perfusion ; la déglutition de la salive reste possible."
    action: "Faire examiner la gorge, soulager la douleur et réhydrater, par perfusion si besoin. Signaler aussitôt une salive impossible à avaler, une voix étouffée ou une gêne respiratoire."
    diagnosis: "une angine avec déshydratation"
  simple_viral_pharyngitis:
    reason: "Un mal de gorge avec nez qui coule et déglutition conservée évoque une simple infection virale."
    action: "Boire régulièrement et prendre du paracétamol au besoin. Reconsulter en cas de difficulté à respirer, à avaler la salive ou à ouvrir la bouche, ou de fièvre qui dure."
    diagnosis: "une rhinopharyngite virale"
  posterior_nosebleed_on_anticoagulant:
    reason: "Sous anticoagulant, un saignement de nez abondant, incontrôlé et coulant dans la gorge menace la circulation et les voies aériennes."
    action: "Asseoir la personne penchée en avant, maintenir la compression et faire cracher le sang. Préparer un méchage, une voie veineuse et un bilan de coagulation."
    diagnosis: "une épistaxis postérieure"
  anterior_nosebleed_needing_cautery:
    reason: "Un saignement de nez léger qui reprend malgré la compression demande probablement une cautérisation ou un méchage."
    action: "Se pencher en avant et pincer la partie molle du nez jusqu'à l'examen. Signaler aussitôt un saignement plus abondant ou un malaise."
    diagnosis: "une épistaxis antérieure"
  brief_nosebleed_now_stopped:
    reason: "Un saignement de nez bref, arrêté et sans traumatisme vient le plus souvent d'un petit vaisseau superficiel."
    action: "Éviter de se moucher ; en cas de reprise, pincer le nez dix minutes, tête en avant. Reconsulter après deux échecs ou si les saignements deviennent fréquents."
    diagnosis: "une épistaxis bénigne"
  sinusitis_with_orbital_cellulitis:
    reason: "Œil saillant, vision double et fièvre avec des signes de sinusite font craindre une infection de l'orbite, menaçant la vue et le cerveau."
    action: "Laisser à jeun et contrôler régulièrement la vision. Préparer une antibiothérapie intraveineuse, un scanner des orbites et des avis ORL et ophtalmologique."
    diagnosis: "une cellulite orbitaire"
  sinusitis_with_preseptal_swelling:
    reason: "Une paupière rouge et gonflée avec des signes de sinusite évoque une infection qui s'étend, sans atteinte apparente de l'orbite."
    action: "Organiser un examen, un bilan sanguin et une antibiothérapie, avec un scanner en cas de doute. Signaler aussitôt une vision double, un œil saillant ou une somnolence."
    diagnosis: "une sinusite avec cellulite préseptale"
  uncomplicated_acute_sinusitis:
    reason: "Une douleur des sinus calmée par le paracétamol, sans gonflement du visage, évoque une sinusite non compliquée."
    action: "Laver le nez au sérum physiologique et voir un généraliste si cela persiste. Consulter en urgence en cas de paupière gonflée, de trouble visuel, de forte fièvre ou de violent mal de tête."
    diagnosis: "une sinusite maxillaire aiguë"
  uncomplicated_head_cold:
    reason: "Un nez bouché qui coule, sans gêne respiratoire, évoque un simple rhume, qui guérit seul."
    action: "Laver le nez au sérum physiologique, se reposer et bien boire. Reconsulter en cas d'essoufflement, de fièvre qui dure ou de gonflement autour d'un œil."
    diagnosis: "un rhume"
  ludwig_angina_from_molar:
    reason: "Une douleur dentaire fébrile avec un gonflement dur soulevant la langue fait craindre une infection profonde pouvant obstruer les voies aériennes."
    action: "Laisser en position assise, à jeun et sans anti-inflammatoire. Alerter l'anesthésiste et le chirurgien maxillo-facial, et préparer une antibiothérapie intraveineuse."
    diagnosis: "une cellulite du plancher buccal"
  dental_abscess_to_drain:
    reason: "Du pus sur la gencive avec une joue gonflée évoque un abcès dentaire à drainer, la déglutition conservée rendant une extension profonde peu probable."
    action: "Organiser le drainage et les soins dentaires ; prendre du paracétamol, sans percer l'abcès. Signaler aussitôt un gonflement du cou ou une gêne pour avaler ou respirer."
    diagnosis: "un abcès dentaire"
  toothache_without_infection:
    reason: "Une douleur dentaire calmée par le paracétamol, sans gonflement du visage, évoque un problème local relevant du dentiste."
    action: "Prendre rendez-vous chez le dentiste, respecter les doses de paracétamol et éviter les aliments très chauds ou très froids. Reconsulter en cas de gonflement, de fièvre ou de difficulté à ouvrir la bouche."
    diagnosis: "une carie dentaire"
  ace_inhibitor_tongue_angioedema:
    reason: "Une langue gonflée sous IEC fait craindre un angio-œdème, qui peut fermer les voies aériennes sans prévenir."
    action: "Laisser en position assise, à jeun, et arrêter l'IEC. Tenir prête une équipe capable d'intuber et traiter comme une anaphylaxie en cas de doute."
    diagnosis: "un angio-œdème dû à l'IEC"
  obstructive_parotitis:
    reason: "Un gonflement douloureux et fébrile près de l'oreille évoque une glande salivaire infectée, à explorer et traiter, la déglutition restant conservée."
    action: "Organiser un examen, un bilan sanguin et une échographie, et continuer à boire. Signaler aussitôt une extension du gonflement ou une gêne pour avaler ou respirer."
    diagnosis: "une parotidite aiguë"
  reactive_neck_gland_after_cold:
    reason: "Une petite boule mobile du cou après un rhume, sans fièvre, évoque un ganglion qui réagit normalement."
    action: "Éviter de manipuler le ganglion. Consulter s'il grossit, durcit, rougit ou persiste plus de trois semaines, ou en cas de fièvre, de sueurs nocturnes ou d'amaigrissement."
    diagnosis: "un ganglion réactionnel"
