# French wording of the young adults' signs and presentations.

signs:
  stabbing_breath_pain:
    noun: ["une douleur thoracique [droite|gauche] à l'inspiration", "un point de côté thoracique [droit|gauche] en respirant"]
    short: ["DT [droite|gauche] respiro-dépendante", "dlr pleurale [droite|gauche]"]
    prose: ["{il|elle} décrit une douleur thoracique [droite|gauche] majorée à l'inspiration", "il existe une douleur pleurétique de l'hémithorax [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> comme une aiguille dans la poitrine à [droite|gauche] à chaque inspiration", "respirer <me|lui> fait mal dans le côté [droit|gauche] de la poitrine", "<j'ai|{il|elle} a> un point dans le thorax à [droite|gauche] dès que l'air entre"]
  one_calf_swollen:
    noun: ["un mollet [droit|gauche] gonflé et douloureux"]
    short: ["gros mollet [droit|gauche] douloureux", "œdème douloureux du mollet [D|G]"]
    prose: ["le mollet [droit|gauche] est augmenté de volume et sensible", "on note un œdème douloureux limité au mollet [droit|gauche]"]
    lay: ["<mon|son> mollet [droit|gauche] a gonflé et fait mal", "<j'ai|{il|elle} a> un mollet plus gros que l'autre, et douloureux", "<j'ai|{il|elle} a> mal au mollet [droit|gauche], qui est tout enflé"]
  chest_vice_into_arm:
    noun: ["une douleur thoracique en étau irradiant au bras gauche"]
    short: ["DT constrictive irradiant MSG", "oppression rétrosternale + irradiation bras G"]
    prose: ["{il|elle} décrit un serrement rétrosternal qui gagne le bras gauche", "la douleur thoracique est constrictive, avec irradiation brachiale gauche"]
    lay: ["<j'ai|{il|elle} a> la poitrine prise dans un étau et ça descend dans le bras gauche", "ça <me|lui> écrase le thorax jusque dans le bras gauche", "<j'ai|{il|elle} a> une barre qui serre la poitrine et qui tire dans le bras gauche"]
  just_had_a_cold:
    noun: ["un épisode viral récent"]
    short: ["virose récente", "suites d'un rhume"]
    prose: ["{il|elle} sort d'une infection virale des voies aériennes", "un épisode grippal a précédé les symptômes"]
    lay: ["<j'ai|{il|elle} a> eu un gros rhume juste avant", "<je sors|{il|elle} sort> à peine d'un virus", "c'est venu juste après un bon rhume"]
  sore_spot_by_breastbone:
    noun: ["un point près du sternum sensible seulement à la pression"]
    short: ["point parasternal, dlr à la palpation uniquement", "dlr chondrocostale seulement à l'appui"]
    prose: ["{il|elle} signale un point parasternal qui n'est douloureux qu'à la palpation", "la douleur thoracique est ponctuelle et n'apparaît qu'à la pression d'une côte"]
    lay: ["<j'ai|{il|elle} a> un petit point à côté du sternum qui fait mal seulement si on appuie", "<ma|sa> poitrine est sensible à un endroit précis, uniquement quand on le touche", "<j'ai|{il|elle} a> une côte près du sternum qui n'est douloureuse que sous le doigt"]
  heart_tests_normal:
    noun: ["un ECG et une radiographie déjà normaux pour cette même gêne"]
    short: ["même gêne déjà bilantée : ECG et RT normaux", "inchangé depuis ECG + radio normaux"]
    prose: ["cette même gêne a déjà été explorée, avec un ECG et une radiographie normaux", "rien n'a changé depuis un ECG et un cliché thoracique sans anomalie"]
    lay: ["<j'ai|{il|elle} a> déjà eu un électro et une radio pour ça, tout était bon et rien n'a changé", "le médecin a déjà fait un ECG et une radio pour la même chose, sans rien trouver", "c'est pareil qu'au moment de l'électro et de la radio, qui étaient normaux"]
  wheezy_but_talking:
    noun: ["une gêne respiratoire sifflante sans difficulté à parler"]
    short: ["dyspnée sibilante, phrases complètes", "sibilants, gêne respi modérée, parle bien"]
    prose: ["{il|elle} présente une dyspnée sifflante mais fait des phrases entières", "la respiration est sibilante et un peu courte, la parole reste fluide"]
    lay: ["<ma|sa> respiration siffle et le souffle est un peu court, mais parler ne pose pas de problème", "<j'ai|{il|elle} a> les bronches qui sifflent et un peu de mal à respirer, sans que ça gêne pour parler", "<je suis|{il|elle} est> un peu {essoufflé|essoufflée} avec des sifflements, mais <j'arrive|{il|elle} arrive> à discuter"]
  reliever_empty:
    noun: ["un inhalateur de secours vide"]
    short: ["Ventoline vide", "à court de salbutamol"]
    prose: ["son bronchodilatateur de secours est vide", "{il|elle} n'a plus de salbutamol à disposition"]
    lay: ["<ma|sa> Ventoline est vide", "<je n'ai|{il|elle} n'a> plus rien dans <mon|son> inhalateur", "<je suis|{il|elle} est> à court de spray bleu"]
  cannot_breathe_through_nose:
    noun: ["un nez bouché obligeant à respirer par la bouche"]
    short: ["obstruction nasale, respire bien par la bouche", "nez bouché bilatéral, respiration buccale"]
    prose: ["{il|elle} respire mal par le nez et librement par la bouche", "la gêne se limite à une obstruction nasale imposant une respiration buccale"]
    lay: ["<je n'arrive|{il|elle} n'arrive> plus à respirer par le nez, par la bouche ça va", "<j'ai|{il|elle} a> le nez complètement pris, il faut respirer par la bouche", "l'air ne passe plus que par la bouche, tellement <mon|son> nez est bouché"]
  pollen_sneezing:
    noun: ["des éternuements au contact des pollens"]
    short: ["éternuements en salves aux pollens", "éternue dehors, saison pollinique"]
    prose: ["{il|elle} éternue en salves lors de l'exposition aux pollens", "des éternuements surviennent dès que les pollens sont abondants"]
    lay: ["<j'éternue|{il|elle} éternue> sans arrêt dès qu'il y a du pollen", "les pollens <me|{le|la}> font éternuer en rafale", "<j'ai|{il|elle} a> des crises d'éternuements dès que les graminées fleurissent"]
  watch_flagged_workout_pulse:
    noun: ["une alerte de montre connectée pendant le sport sans aucun symptôme"]
    short: ["alerte montre : pouls élevé pendant le sport seulement, asympto", "FC haute à l'effort sur montre, normale au repos, rien ressenti"]
    prose: ["sa montre a signalé un pouls élevé pendant le sport, normalisé au repos, sans aucun symptôme", "{il|elle} s'interroge sur une accélération du pouls à l'effort, vue sur sa montre, non ressentie et absente au repos"]
    lay: ["<ma|sa> montre a affiché un pouls élevé pendant le footing, <je n'ai|{il|elle} n'a> rien senti et c'est redescendu après", "<mon|son> bracelet connecté dit que le cœur monte haut au sport, alors que tout va bien et qu'au repos c'est normal", "<j'ai|{il|elle} a> eu une alerte cardio sur la montre en pleine séance, sans rien ressentir, et au calme tout est normal"]
  head_exploded_on_effort:
    noun: ["une céphalée explosive survenue à l'effort"]
    short: ["céphalée en coup de tonnerre à l'effort", "céphalée brutale d'emblée maximale pdt effort"]
    prose: ["une céphalée maximale en quelques secondes est survenue en plein effort", "{il|elle} décrit une céphalée foudroyante déclenchée par un effort"]
    lay: ["<ma|sa> tête a comme explosé en plein effort", "<j'ai|{il|elle} a> eu d'un seul coup le pire mal de crâne de <ma|sa> vie en forçant", "un mal de tête atroce <m'est|lui est> tombé dessus en une seconde pendant le sport"]
  migraine_despite_triptan:
    noun: ["une migraine habituelle résistant au traitement de crise"]
    short: ["crise migraineuse habituelle, échec triptan", "migraine connue rebelle au ttt de crise"]
    prose: ["sa migraine, d'allure habituelle, ne cède pas au triptan", "{il|elle} présente une crise migraineuse semblable aux précédentes, réfractaire à son traitement"]
    lay: ["<j'ai|{il|elle} a> <ma|sa> migraine habituelle, sauf que le triptan ne fait rien", "c'est une migraine comme les autres, mais <mes|ses> cachets de crise n'en viennent pas à bout", "<ma|sa> migraine est la même que d'habitude et ne lâche pas malgré le traitement"]
  dull_head_after_screens:
    noun: ["un léger mal de tête après les journées d'écran"]
    short: ["céphalées légères après écrans", "lourdeur frontale discrète post-écran"]
    prose: ["{il|elle} décrit une céphalée légère après un travail prolongé sur écran", "une discrète pesanteur frontale suit les longues journées d'ordinateur"]
    lay: ["<j'ai|{il|elle} a> un peu mal au front après des heures d'ordi", "les longues journées d'écran <me|lui> donnent un petit mal de crâne", "<j'ai|{il|elle} a> la tête un peu lourde à force de fixer l'écran"]
  gone_after_rest:
    noun: ["une gêne qui disparaît au repos"]
    short: ["cède au repos", "disparaît après repos"]
    prose: ["la gêne disparaît complètement avec le repos", "le repos suffit à faire céder les symptômes"]
    lay: ["ça passe tout seul avec du repos", "il suffit que <je me|{il|elle} se> repose pour que ça parte", "après un peu de repos il n'y a plus rien"]
  pain_spread_belly_hard:
    noun: ["une douleur abdominale généralisée avec un ventre dur"]
    short: ["dlr abdo généralisée, contracture", "abdomen de bois, dlr diffuse"]
    prose: ["la douleur s'est généralisée à tout l'abdomen, qui est contracturé", "{il|elle} présente un ventre de bois, douloureux dans son ensemble"]
    lay: ["la douleur a gagné tout <mon|son> ventre, qui est dur comme du bois", "<j'ai|{il|elle} a> mal partout dans le ventre et il est raide comme une planche", "<mon|son> ventre est devenu dur comme de la pierre et fait mal de tous les côtés"]
  right_low_belly_pain:
    noun: ["une douleur en bas à droite du ventre majorée à la marche", "une douleur de la fosse iliaque droite à la marche"]
    short: ["dlr FID majorée à la marche", "douleur abdo basse droite, pire aux secousses"]
    prose: ["{il|elle} a une douleur de la fosse iliaque droite, accentuée par la marche", "la douleur abdominale siège en bas à droite et augmente aux secousses"]
    lay: ["<j'ai|{il|elle} a> mal en bas à droite du ventre, surtout en marchant", "chaque pas <me|lui> fait mal dans le ventre, en bas à droite", "<mon|son> ventre fait mal à droite sous le nombril, et c'est pire quand ça secoue"]
  gassy_after_meals:
    noun: ["des ballonnements après les repas soulagés par les gaz"]
    short: ["ballonnements postprandiaux, cèdent aux gaz", "météorisme passager après repas"]
    prose: ["{il|elle} décrit des ballonnements postprandiaux qui cèdent à l'émission de gaz", "un météorisme passager suit les repas"]
    lay: ["<j'ai|{il|elle} a> le ventre qui gonfle après manger, puis ça part avec les gaz", "<je suis|{il|elle} est> {ballonné|ballonnée} un moment après les repas", "<mon|son> ventre gargouille et gonfle après manger, puis ça passe"]
  one_sided_pelvic_pain:
    noun: ["une douleur pelvienne [droite|gauche]"]
    short: ["dlr pelvienne [droite|gauche]", "algie pelvienne latéralisée à [D|G]"]
    prose: ["elle décrit une douleur pelvienne latéralisée à [droite|gauche]", "la douleur siège dans le bas-ventre, du côté [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> mal dans le bas-ventre à [droite|gauche]", "ça <me|lui> fait mal du côté de l'ovaire [droit|gauche]", "<j'ai|{il|elle} a> une douleur tout en bas du ventre, côté [droit|gauche]"]
  positive_test_no_scan:
    noun: ["un test de grossesse positif sans échographie"]
    short: ["test de grossesse +, pas encore d'écho", "grossesse débutante non localisée"]
    prose: ["le test de grossesse est positif et aucune échographie n'a été faite", "elle débute une grossesse dont le siège n'a pas été vérifié"]
    lay: ["<j'ai|{il|elle} a> fait un test de grossesse positif, mais pas encore d'écho", "<je suis|{il|elle} est> enceinte depuis peu et la première échographie n'a pas eu lieu", "<mon|son> test de grossesse est positif, l'écho n'est pas encore faite"]
  shoulder_tip_pain:
    noun: ["une douleur projetée à la pointe de l'épaule"]
    short: ["scapulalgie projetée", "irradiation à l'épaule"]
    prose: ["la douleur se projette à la pointe de l'épaule", "il s'y associe une scapulalgie inexpliquée"]
    lay: ["<j'ai|{il|elle} a> aussi une drôle de douleur en haut de l'épaule", "la douleur <me|lui> remonte jusque dans l'épaule", "le bout de <mon|son> épaule fait mal aussi, sans raison"]
  negative_pregnancy_test:
    noun: ["un test de grossesse négatif"]
    short: ["test de grossesse négatif", "hCG urinaires nég"]
    prose: ["le test de grossesse est négatif", "un test urinaire a écarté une grossesse"]
    lay: ["<mon|son> test de grossesse est négatif", "<j'ai|{il|elle} a> fait un test, pas de grossesse", "<je ne suis|elle n'est> pas enceinte, le test l'a confirmé"]
  usual_midcycle_twinge:
    noun: ["un tiraillement habituel de milieu de cycle déjà disparu"]
    short: ["tiraillement pelvien habituel à mi-cycle, résolu", "gêne ovulatoire coutumière, disparue"]
    prose: ["elle a eu son léger tiraillement habituel de milieu de cycle, maintenant disparu", "une brève gêne pelvienne, comme chaque mois à mi-cycle, a entièrement cédé"]
    lay: ["<j'ai|{il|elle} a> eu <mon|son> petit pincement habituel entre deux règles, et c'est passé", "ça a un peu tiré dans le bas-ventre comme à chaque milieu de cycle, là il n'y a plus rien", "<j'ai|{il|elle} a> senti la même petite pointe que tous les mois à l'ovulation, et elle est partie"]
  writhing_with_loin_pain:
    noun: ["une douleur insupportable du flanc [droit|gauche]"]
    short: ["dlr lombaire [D|G] hyperalgique, se tord", "dlr atroce flanc [droit|gauche], aucune position antalgique"]
    prose: ["{il|elle} se tord sous l'effet d'une douleur intolérable du flanc [droit|gauche]", "la douleur de la fosse lombaire [droite|gauche] est atroce, sans position antalgique"]
    lay: ["<je me tords|{il|elle} se tord> de douleur, c'est atroce dans le flanc [droit|gauche]", "<j'ai|{il|elle} a> mal à hurler au rein [droit|gauche], impossible de tenir en place", "la douleur dans <mon|son> côté [droit|gauche] est insupportable, aucune position ne soulage"]
  loin_ache:
    noun: ["une douleur modérée du flanc [droit|gauche]"]
    short: ["dlr modérée flanc [droit|gauche]", "dlr fosse lombaire [D|G] supportable"]
    prose: ["{il|elle} décrit une douleur modérée de la fosse lombaire [droite|gauche]", "le flanc [droit|gauche] est le siège d'une douleur tolérable"]
    lay: ["<j'ai|{il|elle} a> mal au rein [droit|gauche], mais c'est supportable", "ça lance dans <mon|son> flanc [droit|gauche], sans être terrible", "<j'ai|{il|elle} a> une douleur tenable sur le côté [droit|gauche], vers les reins"]
  red_urine:
    noun: ["du sang dans les urines"]
    short: ["hématurie macroscopique", "urines rosées, sanglantes"]
    prose: ["les urines sont teintées de sang", "{il|elle} a constaté une hématurie"]
    lay: ["<j'ai|{il|elle} a> du sang dans les urines", "<mon|son> pipi est rouge", "<mes|ses> urines sont rosées, comme avec du sang"]
  side_sore_on_twisting:
    noun: ["une courbature du côté [droit|gauche] ressentie seulement en se tournant"]
    short: ["courbature flanc [D|G], à la rotation seulement", "gêne musculaire du côté [droit|gauche], rien au repos"]
    prose: ["{il|elle} a une courbature du flanc [droit|gauche], présente uniquement à la rotation du tronc", "les muscles du côté [droit|gauche] sont sensibles au mouvement et indolores au repos"]
    lay: ["<j'ai|{il|elle} a> une courbature sur le côté [droit|gauche], juste quand il faut se tourner", "un muscle tire dans <mon|son> flanc [droit|gauche] en pivotant, sinon rien", "<mon|son> côté [droit|gauche] est courbaturé, mais seulement en bougeant"]
  after_painting_ceiling:
    noun: ["des travaux de peinture récents"]
    short: ["suite à travaux de peinture", "après avoir repeint un plafond"]
    prose: ["la gêne est apparue après des travaux de peinture", "{il|elle} avait repeint un plafond juste avant"]
    lay: ["c'est venu après avoir repeint un plafond", "<j'ai|{il|elle} a> passé des heures à manier le rouleau juste avant", "ça a commencé après une journée de peinture à la maison"]
  woken_by_testicle_pain:
    noun: ["une douleur brutale et intense du testicule [droit|gauche] survenue pendant le sommeil"]
    short: ["dlr testiculaire [D|G] brutale et intense, l'a réveillé", "réveillé par dlr scrotale [droite|gauche] brutale +++"]
    prose: ["une douleur brutale et violente du testicule [droit|gauche] l'a tiré du sommeil", "il a été réveillé par une douleur scrotale [droite|gauche] soudaine et intense"]
    lay: ["<j'ai|{il|elle} a> été réveillé d'un coup par une douleur atroce au testicule [droit|gauche]", "une douleur terrible dans la bourse [droite|gauche] <m'a|l'a> sorti du lit d'un coup", "<mon|son> testicule [droit|gauche] s'est mis d'un coup à faire horriblement mal en plein sommeil"]
  erection_will_not_subside:
    noun: ["une érection douloureuse qui ne cède pas"]
    short: ["érection douloureuse persistante", "verge rigide et algique, pas de détumescence"]
    prose: ["il présente une érection rigide et douloureuse sans détumescence", "une érection douloureuse persiste en continu hors de toute stimulation"]
    lay: ["<j'ai|{il|elle} a> une érection qui ne redescend pas et qui fait mal", "<mon|son> sexe reste dur en permanence, et c'est douloureux", "<je suis|{il|elle} est> bloqué en érection, ça fait mal"]
  testicle_slowly_sore:
    noun: ["une douleur progressive du testicule [droit|gauche]"]
    short: ["dlr testiculaire [D|G] progressive", "bourse [droite|gauche] sensible, installation lente"]
    prose: ["une douleur du testicule [droit|gauche] s'est installée progressivement", "il décrit une douleur scrotale [droite|gauche] d'apparition graduelle"]
    lay: ["<mon|son> testicule [droit|gauche] est devenu douloureux petit à petit", "<j'ai|{il|elle} a> mal à la bourse [droite|gauche], c'est venu doucement", "une douleur s'est installée peu à peu dans <mon|son> testicule [droit|gauche]"]
  penile_discharge:
    noun: ["un écoulement urétral"]
    short: ["écoulement urétral", "pus au méat"]
    prose: ["il présente un écoulement urétral purulent", "un écoulement jaunâtre est visible au méat"]
    lay: ["<j'ai|{il|elle} a> un liquide jaune qui coule du pénis", "du pus sort au bout de <mon|son> sexe", "<j'ai|{il|elle} a> un écoulement au bout de la verge qui tache le caleçon"]
  usual_varicocele_drag:
    noun: ["une pesanteur inchangée sur une varicocèle connue"]
    short: ["varicocèle G connue, pesanteur inchangée", "lourdeur habituelle sur varicocèle vue à l'écho"]
    prose: ["il ressent la légère pesanteur habituelle de sa varicocèle, déjà échographiée", "sa varicocèle gauche connue donne une lourdeur discrète et inchangée"]
    lay: ["<ma|sa> varicocèle pèse un peu, exactement comme d'habitude", "<j'ai|{il|elle} a> des varices connues à la bourse gauche qui tirent un peu, rien de nouveau", "<j'ai|{il|elle} a> toujours la même petite lourdeur due à la varicocèle vue à l'écho"]
  light_vaginal_bleeding:
    noun: ["un saignement vaginal léger"]
    short: ["métrorragies minimes", "saignement vaginal peu abondant"]
    prose: ["elle présente des métrorragies de faible abondance", "un léger saignement vaginal est apparu"]
    lay: ["<j'ai|{il|elle} a> de petites pertes de sang vaginales", "<je perds|elle perd> un peu de sang par en bas", "il y a des traces de sang sur <mon|son> protège-slip"]
  early_pregnancy_scanned:
    noun: ["une grossesse intra-utérine de $n semaines"]
    short: ["GIU $n SA confirmée à l'écho", "enceinte $n SA, écho : intra-utérine"]
    prose: ["elle est enceinte de $n semaines, avec une grossesse intra-utérine à l'échographie", "la grossesse, de $n SA, a été vue en place à l'échographie"]
    lay: ["<je suis|{il|elle} est> enceinte de $n semaines et l'écho a montré le bébé bien placé", "<j'en suis|elle en est> à $n semaines de grossesse, l'embryon est bien dans l'utérus", "<ma|sa> grossesse de $n semaines était au bon endroit à l'échographie"]
  drinks_before_positive_test:
    noun: ["une inquiétude au sujet d'un verre bu avant de se savoir enceinte"]
    short: ["début de grossesse, question : un verre bu avant le test", "enceinte, inquiète d'un verre pris avant de le savoir"]
    prose: ["elle s'inquiète d'un verre de vin bu avant de découvrir sa grossesse", "elle demande conseil pour une consommation isolée d'alcool antérieure au test de grossesse positif"]
    lay: ["<j'ai|{il|elle} a> bu une coupe à une fête avant de <me|se> savoir enceinte, et ça <me|la> travaille", "<je suis|{il|elle} est> enceinte depuis peu et <je m'en veux|elle s'en veut> d'un verre pris avant le test", "<j'ai|{il|elle} a> peur pour le bébé à cause d'un apéro bu sans savoir pour la grossesse"]
  foul_lochia:
    noun: ["des pertes vaginales nauséabondes"]
    short: ["lochies fétides", "pertes vaginales malodorantes"]
    prose: ["les lochies sont devenues fétides", "elle signale des pertes vaginales très malodorantes"]
    lay: ["<mes|ses> pertes sentent très mauvais", "<j'ai|{il|elle} a> des pertes vaginales avec une odeur de pourri", "ce qui coule sur <mes|ses> serviettes a une odeur épouvantable"]
  gave_birth_days_ago:
    noun: ["un accouchement il y a $n jours"]
    short: ["J$n post-partum", "a accouché il y a $n j"]
    prose: ["elle a accouché il y a $n jours", "elle est à J$n du post-partum"]
    lay: ["<j'ai|{il|elle} a> accouché il y a $n jours", "<mon|son> bébé est né il y a $n jours", "<mon|son> accouchement date de $n jours"]
  hot_red_breast:
    noun: ["un placard rouge et douloureux du sein [droit|gauche]"]
    short: ["sein [D|G] rouge, chaud, douloureux", "placard inflammatoire sein [droit|gauche]"]
    prose: ["le sein [droit|gauche] porte un placard rouge, chaud et douloureux", "elle présente un quadrant inflammatoire au sein [droit|gauche]"]
    lay: ["<mon|son> sein [droit|gauche] est rouge, brûlant et douloureux", "<j'ai|{il|elle} a> une grosse plaque rouge et chaude qui fait mal sur le sein [droit|gauche]", "une partie de <mon|son> sein [droit|gauche] est tout enflammée"]
  nipples_sore_at_feeds:
    noun: ["des mamelons sensibles pendant les tétées sans inflammation du sein"]
    short: ["mamelons irrités aux tétées, seins souples", "petites crevasses d'allaitement, sans rougeur du sein"]
    prose: ["les mamelons sont sensibles lors des tétées, les seins restant souples", "elle a de petites crevasses d'allaitement sans inflammation du sein"]
    lay: ["<j'ai|{il|elle} a> les bouts de sein irrités quand le bébé tète, mais le reste du sein est normal", "<mes|ses> mamelons sont un peu gercés par l'allaitement, sans que les seins soient rouges", "<mes|ses> tétons pincent au début de chaque tétée, sinon les seins n'ont rien"]
  unrousable_after_party_drugs:
    noun: ["un état d'inconscience après une prise de drogue en soirée"]
    short: ["{inconscient|inconsciente} après toxiques festifs", "coma après stupéfiants en soirée"]
    prose: ["{il|elle} est {inconscient|inconsciente} après avoir consommé des stupéfiants en soirée", "aucune stimulation ne {le|la} réveille après une prise de drogue festive"]
    lay: ["{il|elle} a pris de la drogue en soirée et on n'arrive plus à {le|la} réveiller", "{il|elle} ne réagit plus du tout après avoir pris un produit en boîte", "{il|elle} s'est {écroulé|écroulée} à une fête après avoir pris un truc, et ne répond plus"]
  vomiting_eased_by_hot_showers:
    noun: ["des vomissements empêchant de boire et calmés par les douches chaudes"]
    short: ["vomissements incoercibles, ne garde rien, mieux sous douche chaude", "intolérance aux liquides, vomit, soulagement par eau chaude"]
    prose: ["{il|elle} vomit tout ce qu'{il|elle} boit et seule la douche chaude {le|la} soulage", "les vomissements empêchent toute hydratation et ne s'apaisent que sous l'eau chaude"]
    lay: ["<je vomis|{il|elle} vomit> tout, même l'eau, et il n'y a que la douche chaude qui calme", "rien ne reste dans <mon|son> estomac, ça ne va mieux que sous l'eau bien chaude", "<je n'arrête|{il|elle} n'arrête> pas de rendre, même les boissons, sauf dans un bain chaud"]
  daily_cannabis:
    noun: ["une consommation quotidienne de cannabis"]
    short: ["cannabis quotidien", "THC tous les jours"]
    prose: ["{il|elle} consomme du cannabis tous les jours", "l'usage de cannabis est quotidien"]
    lay: ["<je|{il|elle}> fume des joints tous les jours", "il ne se passe pas un jour sans <mon|son> pétard", "<je|{il|elle}> consomme de la beuh au quotidien"]
  drink_maybe_spiked:
    noun: ["une suspicion de drogue versée dans son verre"]
    short: ["suspicion de verre drogué", "pense avoir été {drogué|droguée} à son insu"]
    prose: ["{il|elle} pense qu'une substance a été versée dans son verre", "{il|elle} craint d'avoir été {drogué|droguée} à son insu dans un bar"]
    lay: ["<je|{il|elle}> pense qu'on a mis quelque chose dans <mon|son> verre", "<j'ai|{il|elle} a> sans doute été {drogué|droguée} en soirée sans le savoir", "<mon|son> verre a eu un effet pas normal, quelqu'un a dû y verser un produit"]
  friends_stayed_throughout:
    noun: ["la présence constante d'amis et l'absence d'agression"]
    short: ["amis présents en continu, pas d'agression", "jamais {seul|seule}, aucune agression"]
    prose: ["ses amis ne l'ont pas {quitté|quittée} et il n'y a pas eu d'agression", "{il|elle} est {resté|restée} avec des proches tout du long, sans subir de violence"]
    lay: ["<mes|ses> amis sont restés là tout le temps, personne ne <m'a|l'a> {agressé|agressée}", "<je n'ai|{il|elle} n'a> jamais été {seul|seule} et il n'y a pas eu d'agression", "des copains <m'ont|l'ont> {gardé|gardée} à l'œil du début à la fin, personne ne <m'a|lui a> fait de mal"]
  cigarette_cravings:
    noun: ["des envies de fumer depuis l'arrêt du tabac"]
    short: ["envies de fumer après arrêt du tabac", "craving nicotinique, a arrêté la cigarette"]
    prose: ["{il|elle} a de fortes envies de fumer depuis l'arrêt du tabac", "l'arrêt de la cigarette s'accompagne d'un manque de nicotine"]
    lay: ["<j'ai|{il|elle} a> arrêté de fumer et l'envie d'une clope ne <me|{le|la}> lâche pas", "la cigarette <me|lui> manque beaucoup depuis l'arrêt", "<je|{il|elle}> pense sans cesse à fumer depuis <ma|sa> dernière cigarette"]
  wants_patches:
    noun: ["une demande de substituts nicotiniques"]
    short: ["demande ordonnance de patchs", "souhaite des substituts nicotiniques"]
    prose: ["{il|elle} souhaite une ordonnance de substituts nicotiniques", "la demande porte sur une prescription de patchs"]
    lay: ["<je voudrais|{il|elle} voudrait> une ordonnance pour des patchs", "il <me|lui> faudrait des gommes ou des patchs pour tenir", "<j'aimerais|{il|elle} aimerait> qu'on <me|lui> prescrive de la nicotine"]
  took_medicines_to_self_harm:
    noun: ["une intoxication médicamenteuse volontaire après une dispute"]
    short: ["IMV après dispute", "surdosage volontaire, contexte de conflit"]
    prose: ["{il|elle} a pris volontairement une surdose de médicaments après une dispute", "une intoxication médicamenteuse volontaire a suivi un conflit avec un proche"]
    lay: ["<j'ai|{il|elle} a> avalé exprès trop de médicaments après une dispute", "<j'ai|{il|elle} a> fait une surdose de cachets sur un coup de tête, après une engueulade", "<j'ai|{il|elle} a> pris des médicaments pour <me|se> faire du mal à la suite d'une dispute"]
  suicidal_and_feels_unsafe:
    noun: ["des idées suicidaires avec crainte de passer à l'acte après une rupture"]
    short: ["IDS après rupture, craint un passage à l'acte", "crise suicidaire post-séparation, ne se sent pas en sécurité"]
    prose: ["{il|elle} exprime des idées suicidaires depuis une rupture et craint de passer à l'acte", "une séparation a déclenché des idées de suicide qu'{il|elle} ne se sent plus capable de contenir"]
    lay: ["<je|{il|elle}> pense au suicide depuis la rupture et <j'ai|{il|elle} a> peur de passer à l'acte", "<je veux|{il|elle} veut> en finir depuis la séparation, et <je ne me sens|{il|elle} ne se sent> plus en sécurité", "<j'ai|{il|elle} a> envie de mourir depuis que <mon|son> couple est fini, au point de ne plus répondre de rien"]
  voices_say_hurt_others:
    noun: ["des hallucinations ordonnant d'agresser autrui et la crainte d'y céder"]
    short: ["hallucinations impératives hétéro-agressives, craint d'obéir", "voix ordonnant d'agresser, se retient à peine"]
    prose: ["{il|elle} entend des voix qui lui ordonnent d'agresser son entourage et craint de leur obéir", "des injonctions hallucinatoires {le|la} poussent à la violence, et {il|elle} peine à y résister"]
    lay: ["<j'entends|{il|elle} entend> des voix qui disent de faire du mal aux gens, et <j'ai|{il|elle} a> peur de les écouter", "des voix <m'ordonnent|lui ordonnent> d'attaquer quelqu'un, c'est de plus en plus dur de résister", "<j'ai|{il|elle} a> des voix dans la tête qui <me|{le|la}> poussent à frapper les autres, et ça va finir par arriver"]
  panic_attacks_housebound:
    noun: ["des attaques de panique répétées empêchant toute activité"]
    short: ["attaques de panique pluriquotidiennes, ne fonctionne plus", "crises d'angoisse en série, invalidantes"]
    prose: ["{il|elle} enchaîne les attaques de panique et ne peut plus assurer son quotidien", "des crises d'angoisse pluriquotidiennes empêchent toute activité"]
    lay: ["<j'enchaîne|{il|elle} enchaîne> les crises d'angoisse et <je n'arrive|{il|elle} n'arrive> plus à rien faire", "la panique <me|{le|la}> prend plusieurs fois par jour, impossible de vivre normalement", "<j'ai|{il|elle} a> crise de panique sur crise de panique, même les courses sont devenues impossibles"]
  no_suicidal_thoughts:
    noun: ["l'absence d'idées suicidaires"]
    short: ["pas d'idées suicidaires", "pas d'IDS"]
    prose: ["{il|elle} n'a pas d'idées suicidaires", "l'entretien ne retrouve aucune idée de suicide"]
    lay: ["<je n'ai|{il|elle} n'a> pas d'idées suicidaires", "<je|{il|elle}> ne pense pas du tout au suicide", "<je n'ai|{il|elle} n'a> aucune envie de mourir"]
  check_up_after_friends_illness:
    noun: ["une demande de bilan depuis la maladie d'un ami"]
    short: ["demande check-up, un ami est tombé malade", "veut un bilan de précaution après maladie d'un ami"]
    prose: ["{il|elle} demande un bilan général depuis qu'un ami est tombé gravement malade", "la maladie d'un ami motive une demande de bilan de précaution"]
    lay: ["un ami est tombé gravement malade, du coup <je voudrais|{il|elle} voudrait> un bilan complet", "<j'aimerais|{il|elle} aimerait> tout faire vérifier, à cause de ce qui est arrivé à un copain", "la maladie d'un ami <m'a|lui a> donné envie de faire un check-up"]
  feels_no_symptoms:
    noun: ["l'absence de tout symptôme physique"]
    short: ["aucune plainte somatique", "asymptomatique"]
    prose: ["{il|elle} n'a aucun symptôme physique", "l'interrogatoire ne retrouve aucune plainte somatique"]
    lay: ["physiquement, <je n'ai|{il|elle} n'a> rien", "<je|{il|elle}> ne remarque rien d'anormal dans <mon|son> corps", "côté physique tout va bien"]
  partner_hit_belly:
    noun: ["des coups au ventre lors de violences conjugales"]
    short: ["violences conjugales, coups à l'abdomen", "trauma abdo, frappée par son conjoint"]
    prose: ["elle a reçu des coups à l'abdomen de la part de son conjoint", "elle rapporte des violences conjugales avec traumatisme abdominal"]
    lay: ["<mon partenaire m'a|son ex l'a> frappée au ventre", "<j'ai|{il|elle} a> reçu des coups dans le ventre, c'est <mon|son> ex qui a fait ça", "<la personne avec qui je vis m'a|son ancien compagnon l'a> cognée en plein ventre"]
  late_pregnancy:
    noun: ["une grossesse de $n semaines"]
    short: ["enceinte $n SA", "grossesse $n SA"]
    prose: ["elle est enceinte de $n semaines", "la grossesse est à $n semaines d'aménorrhée"]
    lay: ["<je suis|{il|elle} est> enceinte de $n semaines", "<j'en suis|elle en est> à $n semaines de grossesse", "<j'attends|elle attend> un bébé, ça fait $n semaines"]
  punched_wall_hand_swollen:
    noun: ["une main [droite|gauche] gonflée après un coup de poing dans un mur"]
    short: ["coup de poing dans un mur, œdème 5e méta [D|G]", "trauma main [droite|gauche] contre un mur, gonflée, peau intacte"]
    prose: ["{il|elle} a frappé un mur du poing et la main [droite|gauche] est tuméfiée", "la tête du cinquième métacarpien [droit|gauche] est gonflée après un coup de poing dans un mur"]
    lay: ["<j'ai|{il|elle} a> mis un coup de poing dans le mur et <ma|sa> main [droite|gauche] a doublé de volume", "<j'ai|{il|elle} a> tapé dans un mur sous l'énervement, la jointure du petit doigt est tout enflée", "<mon|son> poing [droit|gauche] a gonflé après un coup dans une cloison"]
  condom_split_hiv_unknown:
    noun: ["une rupture de préservatif avec un partenaire de statut VIH inconnu"]
    short: ["rupture de préservatif, statut VIH du partenaire inconnu", "AES sexuel, rapport consenti, sérologie source inconnue"]
    prose: ["le préservatif s'est rompu lors d'un rapport consenti avec un partenaire de statut VIH inconnu", "{il|elle} rapporte un accident de préservatif avec une personne dont la sérologie VIH est inconnue"]
    lay: ["la capote a craqué avec quelqu'un dont <je|{il|elle}> <ne connais|ne connaît> pas le statut VIH", "<j'ai|{il|elle} a> eu un rapport où le préservatif a lâché, sans savoir si l'autre a le VIH", "le préservatif s'est déchiré avec une rencontre d'un soir, peut-être jamais dépistée pour le VIH"]
  asks_for_hiv_prophylaxis:
    noun: ["une demande de traitement post-exposition"]
    short: ["demande TPE", "souhaite prophylaxie VIH"]
    prose: ["{il|elle} demande un traitement post-exposition", "{il|elle} souhaite une prophylaxie contre le VIH"]
    lay: ["<je voudrais|{il|elle} voudrait> le traitement d'urgence contre le VIH", "on <m'a|lui a> dit de demander un TPE", "<j'aimerais|{il|elle} aimerait> les cachets qui évitent d'attraper le virus"]
  painful_genital_blisters:
    noun: ["une première poussée de lésions génitales douloureuses"]
    short: ["vésicules et ulcérations génitales douloureuses, 1er épisode", "1re éruption génitale ulcérée, algique"]
    prose: ["{il|elle} présente pour la première fois des vésicules et ulcérations génitales douloureuses", "une première éruption génitale, érosive et douloureuse, gêne la position assise"]
    lay: ["<j'ai|{il|elle} a> pour la première fois des cloques à vif sur le sexe, et ça fait mal", "des petites plaies qui brûlent sont sorties sur <mes|ses> parties intimes, c'est nouveau", "<j'ai|{il|elle} a> plein de boutons ouverts et douloureux sur le sexe, jamais eu ça avant"]
  forgot_one_pill:
    noun: ["une question sur un seul oubli de pilule"]
    short: ["oubli d'un comprimé de pilule, demande conseil", "1 oubli de contraceptif oral, demande CAT"]
    prose: ["elle a oublié un seul comprimé de sa pilule et demande la conduite à tenir", "elle souhaite un conseil après un oubli isolé de contraception orale"]
    lay: ["<j'ai|{il|elle} a> oublié <ma|sa> pilule une fois et <je ne sais|elle ne sait> pas quoi faire", "il reste un comprimé oublié dans <ma|sa> plaquette de pilule, et il faut rattraper ça", "<j'ai|{il|elle} a> sauté un jour de pilule et <je voudrais|elle voudrait> savoir comment continuer"]
  shared_glass_fears_hiv:
    noun: ["une peur du VIH après avoir bu dans le verre de quelqu'un"]
    short: ["craint le VIH après verre partagé", "inquiétude VIH, seul contact : même verre"]
    prose: ["{il|elle} craint le VIH après avoir bu dans le verre d'un inconnu", "{il|elle} redoute une contamination par le VIH pour un simple verre partagé"]
    lay: ["<j'ai|{il|elle} a> bu dans le verre de quelqu'un et <j'ai|{il|elle} a> peur d'avoir attrapé le VIH", "<j'ai|{il|elle} a> pris une gorgée dans le verre d'un autre et <je me|{il|elle} se> demande si on peut attraper le sida comme ça", "<j'ai|{il|elle} a> partagé un gobelet avec un inconnu et le VIH <me|lui> trotte dans la tête"]
  tooth_swelling_down_neck:
    noun: ["une douleur dentaire avec un gonflement gagnant le cou"]
    short: ["dlr molaire inférieure, tuméfaction étendue au cou", "dlr dentaire, œdème sous-mandibulaire et cervical"]
    prose: ["une tuméfaction partie d'une molaire douloureuse s'étend au cou", "{il|elle} présente une douleur dentaire avec un œdème sous-mandibulaire et cervical"]
    lay: ["<j'ai|{il|elle} a> une rage de dents et ça a gonflé jusque dans le cou", "<ma|sa> dent du fond fait mal et l'enflure descend sous la mâchoire, dans le cou", "<j'ai|{il|elle} a> la joue et le cou tout gonflés à cause d'une dent qui lance"]
  jaw_locked_drooling:
    noun: ["un trismus avec impossibilité d'avaler la salive"]
    short: ["trismus serré, n'avale plus sa salive", "trismus + aphagie, bave"]
    prose: ["il existe un trismus serré et la salive n'est plus déglutie", "{il|elle} ouvre à peine la bouche et bave faute de pouvoir avaler"]
    lay: ["<ma|sa> bouche ne s'ouvre presque plus et la salive coule, impossible de l'avaler", "<je|{il|elle}> bave parce que plus rien ne passe, et la mâchoire est bloquée", "<je n'arrive|{il|elle} n'arrive> plus à desserrer les dents ni à avaler <ma|sa> salive"]
  socket_keeps_oozing:
    noun: ["un suintement de sang persistant après une extraction dentaire"]
    short: ["suintement alvéolaire post-extraction malgré compression", "saigne un peu en continu après avulsion, compresses inefficaces"]
    prose: ["l'alvéole suinte toujours après une extraction dentaire, malgré la compression", "un saignement modéré persiste au site d'une avulsion en dépit des compresses"]
    lay: ["on <m'a|lui a> arraché une dent et ça saigne toujours un peu, même en mordant sur une compresse", "le trou de <ma|sa> dent arrachée continue de suinter malgré les compresses", "<j'ai|{il|elle} a> un filet de sang qui revient sans cesse là où la dent a été enlevée, même en appuyant"]
  filling_fell_out:
    noun: ["la perte d'un plombage"]
    short: ["plombage tombé", "perte d'une obturation dentaire"]
    prose: ["{il|elle} a perdu l'obturation d'une molaire", "un amalgame dentaire s'est détaché en mangeant"]
    lay: ["<j'ai|{il|elle} a> perdu un plombage", "<mon|son> plombage a sauté en mangeant un caramel", "<j'ai|{il|elle} a> un trou dans une dent, le plombage est parti"]
  no_drugs_taken:
    noun: ["l'absence de prise de drogue"]
    short: ["pas de toxiques", "pas de prise de stupéfiants"]
    prose: ["{il|elle} n'a pris aucune drogue", "aucune prise récente de stupéfiants n'est rapportée"]
    lay: ["<je n'ai|{il|elle} n'a> pris aucune drogue", "il n'y a pas de drogue là-dessous", "<je n'ai|{il|elle} n'a> touché à aucun stupéfiant"]
  no_urinary_trouble:
    noun: ["l'absence de troubles urinaires"]
    short: ["pas de SFU", "pas de signes urinaires"]
    prose: ["il n'y a pas de signe fonctionnel urinaire", "les mictions sont normales"]
    lay: ["<j'urine|{il|elle} urine> normalement", "il n'y a rien d'anormal quand <je fais|{il|elle} fait> pipi", "<je n'ai|{il|elle} n'a> aucun souci pour uriner"]
  no_vaginal_bleeding:
    noun: ["l'absence de saignement vaginal"]
    short: ["pas de métrorragies", "pas de saignement vaginal"]
    prose: ["elle n'a pas de métrorragies", "aucun saignement vaginal n'est signalé"]
    lay: ["<je ne perds|elle ne perd> pas de sang", "<je n'ai|elle n'a> pas de saignement vaginal", "ça ne saigne pas en bas"]
  under_stress:
    noun: ["une période de stress"]
    short: ["contexte de stress", "sous pression en ce moment"]
    prose: ["{il|elle} traverse une période de stress", "le contexte est celui d'un surmenage"]
    lay: ["<je suis|{il|elle} est> sous pression en ce moment", "<j'ai|{il|elle} a> beaucoup de soucis ces temps-ci", "c'est une période stressante pour <moi|{lui|elle}>"]
  new_partner:
    noun: ["un rapport non protégé avec un nouveau partenaire"]
    short: ["RNP, nouveau partenaire", "rapport récent sans préservatif, nouvelle relation"]
    prose: ["{il|elle} a eu un rapport non protégé dans une nouvelle relation", "on note un changement récent de partenaire, sans préservatif"]
    lay: ["<j'ai|{il|elle} a> couché avec quelqu'un de nouveau sans préservatif", "<j'ai|{il|elle} a> une nouvelle relation et il n'y a pas eu de capote", "<j'ai|{il|elle} a> eu un rapport sans protection avec une nouvelle personne"]
  vapes:
    noun: ["l'usage d'une cigarette électronique"]
    short: ["vapotage", "cigarette électronique"]
    prose: ["{il|elle} vapote", "{il|elle} utilise une cigarette électronique"]
    lay: ["<je|{il|elle}> vapote", "<je suis|{il|elle} est> à la cigarette électronique", "<je|{il|elle}> tire sur une vapoteuse"]
  weekend_cannabis:
    noun: ["un usage occasionnel de cannabis"]
    short: ["cannabis occasionnel", "THC festif épisodique"]
    prose: ["{il|elle} consomme du cannabis à l'occasion", "l'usage de cannabis est épisodique"]
    lay: ["<je|{il|elle}> fume un joint de temps en temps", "il <m'arrive|lui arrive> de fumer de l'herbe", "<je|{il|elle}> tire parfois sur un pétard le week-end"]
  sporty:
    noun: ["une pratique sportive régulière"]
    short: ["{sportif|sportive}", "sport régulier"]
    prose: ["{il|elle} fait du sport régulièrement", "{il|elle} a une activité physique soutenue"]
    lay: ["<je fais|{il|elle} fait> beaucoup de sport", "<je m'entraîne|{il|elle} s'entraîne> plusieurs fois par semaine", "<je suis|{il|elle} est> plutôt {sportif|sportive}"]
  adhd:
    noun: ["un TDAH"]
    short: ["TDAH", "trouble de l'attention"]
    prose: ["{il|elle} a un TDAH", "un trouble de l'attention est connu"]
    lay: ["<j'ai|{il|elle} a> un TDAH", "on <m'a|lui a> diagnostiqué un trouble de l'attention", "<je suis|{il|elle} est> {suivi|suivie} pour un déficit de l'attention"]
  migraine_history:
    noun: ["un terrain migraineux"]
    short: ["terrain migraineux", "migraines occasionnelles"]
    prose: ["{il|elle} a des antécédents de migraine", "{il|elle} est {connu|connue} comme {migraineux|migraineuse}"]
    lay: ["<j'ai|{il|elle} a> des antécédents de migraine", "<je suis|{il|elle} est> {sujet|sujette} aux migraines", "<j'ai|{il|elle} a> déjà fait des migraines par le passé"]
  past_chlamydia:
    noun: ["une ancienne infection à chlamydia"]
    short: ["chlamydiose traitée", "IST ancienne (chlamydia)"]
    prose: ["{il|elle} a été {traité|traitée} pour une chlamydiose par le passé", "on retient une ancienne infection à chlamydia"]
    lay: ["<j'ai|{il|elle} a> déjà eu une chlamydia", "on <m'a|l'a> {soigné|soignée} pour une chlamydia il y a longtemps", "<j'ai|{il|elle} a> eu une IST autrefois, la chlamydia"]
  past_kidney_stone:
    noun: ["un antécédent de calcul rénal"]
    short: ["lithiase urinaire ancienne", "ancien calcul rénal"]
    prose: ["{il|elle} a déjà eu un calcul rénal", "on retient un antécédent de lithiase"]
    lay: ["<j'ai|{il|elle} a> déjà eu un calcul", "<j'ai|{il|elle} a> fait une pierre au rein par le passé", "on <m'a|lui a> trouvé un calcul rénal il y a des années"]
  past_miscarriage:
    noun: ["une fausse couche ancienne"]
    short: ["1 FCS ancienne", "fausse couche il y a quelques années"]
    prose: ["elle a fait une fausse couche par le passé", "on retient une perte de grossesse ancienne"]
    lay: ["<j'ai|{il|elle} a> fait une fausse couche autrefois", "<j'ai|{il|elle} a> perdu une grossesse il y a quelques années", "<j'ai|{il|elle} a> déjà vécu une fausse couche"]

presentations:
  pulmonary_embolism_on_the_pill:
    reason: "Une douleur thoracique avec essoufflement et mollet gonflé, sous pilule, fait craindre un caillot dans les poumons."
    action: "Garder au repos en position demi-assise, sans marcher ni masser le mollet. Surveiller la respiration et signaler la pilule."
    diagnosis: "une embolie pulmonaire"
  infarction_in_young_adult:
    reason: "Une douleur thoracique constrictive irradiant au bras fait craindre une atteinte coronaire, même chez un adulte jeune."
    action: "Cesser tout effort et obtenir un ECG. Rester auprès de la personne et débuter un massage cardiaque si elle ne répond plus et respire anormalement."
    diagnosis: "un infarctus du myocarde"
  pleuritic_pain_after_a_cold:
    reason: "Une douleur thoracique à l'inspiration après une virose évoque une irritation pleurale, mais le cœur et les poumons doivent être vérifiés."
    action: "Éviter l'effort et prévoir un ECG et une radiographie. Alerter en cas d'essoufflement, de malaise ou de crachat sanglant."
    diagnosis: "une pleurésie virale"
  chest_wall_soreness_already_checked:
    reason: "Un point sensible seulement à la pression, inchangé depuis des examens normaux, évoque une douleur de la paroi."
    action: "Prendre du paracétamol au besoin et éviter d'appuyer dessus. Reconsulter en cas d'oppression, d'essoufflement ou de malaise."
    diagnosis: "une costochondrite"
  large_pneumothorax_in_distress:
    reason: "Un essoufflement empêchant de parler, avec douleur thoracique d'un côté, fait craindre un poumon affaissé ou une embolie."
    action: "Installer en position assise, donner de l'oxygène si possible et ne pas laisser sans surveillance."
    diagnosis: "un pneumothorax compressif"
  wheeze_with_empty_inhaler:
    reason: "Des sifflements chez une personne asthmatique sans inhalateur demandent un traitement, même si la parole reste normale."
    action: "Garder en position assise et faire administrer un bronchodilatateur. Alerter si parler devient difficile, si les lèvres bleuissent ou en cas de somnolence."
    diagnosis: "une crise d'asthme"
  nose_blocked_by_pollen:
    reason: "Un nez bouché avec éternuements aux pollens évoque une rhinite allergique, sans signe d'atteinte des bronches."
    action: "Laver le nez au sérum physiologique et demander un antihistaminique en pharmacie. Reconsulter en cas de sifflements, d'essoufflement ou de gonflement du visage."
    diagnosis: "une rhinite allergique"
  smartwatch_pulse_worry:
    reason: "Un pouls qui monte à l'effort et redescend au repos, sans symptôme, évoque une réaction normale."
    action: "Montrer les relevés au médecin traitant. Reconsulter en cas de palpitations au repos, de douleur thoracique ou de malaise à l'effort."
    diagnosis: "une tachycardie d'effort normale"
  thunderclap_during_exertion:
    reason: "Une céphalée explosive à l'effort fait craindre une hémorragie méningée, même si l'état général paraît bon."
    action: "Allonger au calme, tête surélevée, sans aspirine ni anti-inflammatoire. Surveiller la conscience en attendant le scanner."
    diagnosis: "une hémorragie méningée"
  migraine_not_yielding_to_triptan:
    reason: "Une migraine habituelle qui résiste au traitement de crise peut nécessiter un examen et un traitement injectable."
    action: "Installer au calme et dans la pénombre, sans reprendre de traitement de crise. Alerter en cas de fièvre, de faiblesse d'un membre ou de confusion."
    diagnosis: "une migraine réfractaire"
  headache_after_screen_days:
    reason: "Un mal de tête léger lié aux écrans et cédant au repos évoque une céphalée de tension."
    action: "Faire des pauses, boire assez et faire contrôler la vue. Reconsulter si la douleur devient brutale, réveille la nuit ou s'accompagne de vomissements."
    diagnosis: "une céphalée de tension"
  peritonitis_from_burst_appendix:
    reason: "Un ventre dur et douloureux dans son ensemble, avec fièvre, fait craindre une péritonite."
    action: "Allonger, jambes fléchies, sans rien donner à boire ni à manger. Obtenir un avis chirurgical et surveiller pouls et tension."
    diagnosis: "une péritonite appendiculaire"
  right_lower_belly_pain_on_walking:
    reason: "Une douleur en bas à droite du ventre, majorée à la marche, peut traduire une appendicite et demande un bilan."
    action: "Rester à jeun et prévoir prise de sang et imagerie, avec test de grossesse s'il y a lieu. Alerter si le ventre durcit ou en cas de malaise."
    diagnosis: "une appendicite"
  wind_after_meals:
    reason: "Des ballonnements passagers après les repas évoquent un trouble digestif fonctionnel."
    action: "Manger lentement et limiter les boissons gazeuses. Reconsulter en cas de douleur fixe, de vomissements, de sang dans les selles ou d'amaigrissement."
    diagnosis: "un ballonnement fonctionnel"
  ectopic_with_shoulder_tip_pain:
    reason: "Une douleur pelvienne projetée à l'épaule, en début de grossesse non localisée, fait craindre une grossesse extra-utérine qui saigne."
    action: "Allonger, laisser à jeun et surveiller pouls et tension. Obtenir un avis gynécologique avec échographie."
    diagnosis: "une grossesse extra-utérine rompue"
  one_sided_pelvic_pain_for_scan:
    reason: "Une douleur pelvienne modérée d'un seul côté, hors grossesse, peut venir de l'ovaire et justifie examen et échographie."
    action: "Prévoir un examen, une analyse d'urines et une échographie. Alerter si la douleur devient violente ou en cas de vomissements ou de malaise."
    diagnosis: "un kyste de l'ovaire"
  ovulation_twinge_now_gone:
    reason: "Un tiraillement habituel de milieu de cycle, disparu, avec test de grossesse négatif, évoque une douleur d'ovulation."
    action: "Noter les dates des épisodes et en parler au médecin traitant. Reconsulter en cas de douleur forte ou durable, de fièvre ou de malaise."
    diagnosis: "une douleur d'ovulation"
  renal_colic_with_unbearable_pain:
    reason: "Une douleur du flanc insupportable avec vomissements évoque un calcul bloqué, et son soulagement ne peut pas attendre."
    action: "Faire administrer un antalgique injectable et ne pas forcer à boire. Contrôler la température et l'émission d'urines."
    diagnosis: "une colique néphrétique hyperalgique"
  loin_ache_with_red_urine:
    reason: "Une douleur supportable du flanc avec du sang dans les urines évoque un calcul et demande un bilan."
    action: "Prévoir analyse d'urines, créatinine et imagerie. Alerter en cas de fièvre, de douleur intolérable ou d'arrêt des urines."
    diagnosis: "un calcul urinaire"
  side_sore_after_decorating:
    reason: "Une gêne du côté présente seulement au mouvement, après un effort inhabituel, évoque une courbature."
    action: "Continuer à bouger doucement et appliquer de la chaleur. Reconsulter en cas de fièvre, d'urines rouges ou de douleur au repos."
    diagnosis: "une courbature"
  testicular_pain_waking_from_sleep:
    reason: "Une douleur testiculaire brutale et intense fait craindre une torsion, qui menace le testicule en quelques heures."
    action: "Laisser à jeun et obtenir un avis chirurgical sans attendre d'imagerie. Noter l'heure du début."
    diagnosis: "une torsion testiculaire"
  ischaemic_priapism:
    reason: "Une érection douloureuse durant quatre heures ou plus fait craindre un manque d'oxygène des tissus, avec séquelles définitives."
    action: "Obtenir un avis urologique et faire soulager la douleur. Signaler tout médicament, toute drogue ou une drépanocytose."
    diagnosis: "un priapisme ischémique"
  testicular_ache_with_discharge:
    reason: "Une douleur testiculaire progressive avec écoulement urétral évoque une infection de l'épididyme, à examiner et à traiter."
    action: "Prévoir examen, prélèvements et antibiotiques, et éviter les rapports. Alerter si la douleur devient brutale ou en cas de forte fièvre."
    diagnosis: "une épididymite"
  known_varicocele_unchanged:
    reason: "Une pesanteur inchangée sur une varicocèle connue, cédant au repos, n'évoque pas de complication."
    action: "Porter un sous-vêtement de maintien et en parler au médecin traitant. Consulter aussitôt en cas de douleur brutale, et sans tarder pour une boule dure."
    diagnosis: "une varicocèle simple"
  light_bleeding_after_dating_scan:
    reason: "Un saignement léger sur une grossesse intra-utérine débutante peut annoncer une fausse couche et demande un contrôle."
    action: "Prévoir une échographie et vérifier le groupe Rhésus. Alerter en cas de saignement abondant, de douleur forte ou de malaise."
    diagnosis: "une menace de fausse couche"
  drank_before_knowing_of_pregnancy:
    reason: "Un verre isolé avant la découverte de la grossesse, sans douleur, relève d'un conseil et présente un risque faible."
    action: "Ne plus boire d'alcool, prendre de l'acide folique et organiser le suivi de grossesse. Reconsulter en cas de saignement ou de douleur du ventre."
    diagnosis: "une inquiétude sans conséquence"
  puerperal_sepsis_with_fast_pulse:
    reason: "Une fièvre avec pertes fétides et pouls très rapide après un accouchement fait craindre une infection généralisée."
    action: "Allonger et surveiller pouls, tension et conscience. Prévenir l'équipe obstétricale pour perfusion et antibiotiques."
    diagnosis: "un sepsis puerpéral"
  febrile_mastitis_while_breastfeeding:
    reason: "Un sein rouge et douloureux avec fièvre après l'accouchement évoque une mastite, qui peut demander antibiotiques ou échographie."
    action: "Poursuivre les tétées en cas d'allaitement, appliquer du froid et faire examiner le sein. Alerter en cas de malaise, de confusion ou d'extension rapide."
    diagnosis: "une mastite"
  sore_nipples_from_feeding:
    reason: "Des mamelons sensibles pendant les tétées, sans fièvre ni inflammation du sein, évoquent une irritation liée à la prise du sein."
    action: "Faire vérifier la position du bébé par une sage-femme. Reconsulter en cas de fièvre, de sein rouge ou si le bébé boit mal."
    diagnosis: "une irritation des mamelons"
  coma_after_party_drugs:
    reason: "Une personne impossible à réveiller après une prise de drogue risque l'arrêt respiratoire ou l'inhalation de vomissements."
    action: "Mettre en position latérale de sécurité et donner de la naloxone si disponible. Débuter la réanimation si la respiration devient anormale."
    diagnosis: "un coma toxique"
  cannabis_hyperemesis:
    reason: "Des vomissements empêchant de boire, avec usage quotidien de cannabis, exposent à la déshydratation et demandent bilan et perfusion."
    action: "Arrêter le cannabis et prévoir prise de sang, antiémétique et réhydratation. Alerter en cas de sang vomi, de douleur thoracique ou de malaise."
    diagnosis: "un syndrome d'hyperémèse cannabinoïde"
  suspected_spiked_drink_now_awake:
    reason: "Un verre peut-être drogué, avec une conscience normale et sans agression, justifie un examen et des prélèvements précoces."
    action: "Rester avec un proche, ne pas conduire et conserver les premières urines. Alerter en cas de somnolence, de confusion ou de gêne respiratoire."
    diagnosis: "une soumission chimique"
  cravings_after_stopping_smoking:
    reason: "Des envies de fumer après l'arrêt du tabac évoquent un manque de nicotine, pénible mais sans danger."
    action: "Demander des substituts au pharmacien ou au médecin traitant, avec une aide à l'arrêt. Reconsulter si le moral chute nettement."
    diagnosis: "un sevrage nicotinique"
  impulsive_overdose_after_argument:
    reason: "Une surdose volontaire peut devenir grave alors que la personne paraît bien, et le geste peut se répéter."
    action: "Rester auprès de la personne, sans la faire vomir, et garder les emballages pour les soignants. Prévoir un bilan toxicologique et psychiatrique."
    diagnosis: "une intoxication médicamenteuse grave"
  suicidal_crisis_after_break_up:
    reason: "Des idées suicidaires que la personne craint de ne plus contenir font redouter un passage à l'acte proche."
    action: "Assurer une présence continue, écouter sans juger et éloigner ce qui peut être dangereux. Obtenir une évaluation psychiatrique."
    diagnosis: "une crise suicidaire"
  voices_ordering_violence:
    reason: "Des voix ordonnant la violence, auxquelles la personne peine à résister, font craindre un danger immédiat pour elle et pour autrui."
    action: "Parler calmement, garder une distance et une sortie libre, et demander du renfort. Obtenir une évaluation psychiatrique."
    diagnosis: "un épisode psychotique aigu"
  repeated_panic_unable_to_cope:
    reason: "Des crises de panique répétées et invalidantes, sans idées suicidaires, justifient une évaluation médicale et psychologique."
    action: "Installer au calme avec un proche, ralentir la respiration et éviter alcool et caféine. Alerter en cas d'idées suicidaires, de douleur thoracique ou de malaise."
    diagnosis: "un trouble panique"
  health_worry_asking_for_check_up:
    reason: "Une demande de bilan sans aucun symptôme physique relève de la prévention."
    action: "Faire le point avec le médecin traitant sur les dépistages utiles. Reconsulter si un symptôme apparaît ou si l'inquiétude envahit le quotidien."
    diagnosis: "une anxiété liée à la santé"
  partner_violence_in_late_pregnancy:
    reason: "Des coups au ventre pendant une grossesse avancée font craindre un décollement du placenta, même sans saignement, et de nouvelles violences."
    action: "Mettre à l'abri de l'agresseur et allonger sur le côté gauche. Obtenir un avis obstétrical avec monitoring du bébé."
    diagnosis: "un décollement placentaire"
  swollen_knuckle_after_punching_wall:
    reason: "Une main gonflée après un coup de poing dans un mur peut être fracturée et demande une radiographie."
    action: "Retirer les bagues, surélever la main et appliquer du froid. Alerter si les doigts deviennent froids, blancs ou insensibles."
    diagnosis: "une fracture du cinquième métacarpien"
  hiv_prophylaxis_after_split_condom:
    reason: "Après une exposition sexuelle récente possible au VIH, un traitement préventif se discute et agit d'autant mieux qu'il débute tôt."
    action: "Faire évaluer le risque et réaliser les tests, sans lavage interne. Aborder aussi l'hépatite B et, s'il y a lieu, la contraception d'urgence."
    diagnosis: "une exposition au VIH"
  first_painful_genital_sores:
    reason: "Une première poussée de lésions génitales douloureuses évoque un herpès, qui demande un prélèvement et un traitement précoce."
    action: "Rincer à l'eau tiède, éviter les rapports et signaler une éventuelle grossesse. Alerter en cas d'impossibilité d'uriner, de fort mal de tête ou de nuque raide."
    diagnosis: "un herpès génital"
  one_missed_contraceptive_pill:
    reason: "Un oubli isolé de pilule relève d'un conseil, qui dépend du type de pilule et du retard."
    action: "Prendre le comprimé oublié, poursuivre la plaquette, utiliser des préservatifs et demander aussitôt au pharmacien si une contraception d'urgence est utile. Faire un test en cas de retard de règles."
    diagnosis: "un oubli de pilule sans conséquence"
  hiv_worry_after_shared_glass:
    reason: "Le VIH ne se transmet ni par la salive ni par un verre partagé : ce contact ne demande aucun traitement."
    action: "Rassurer et proposer un dépistage de routine si la personne le souhaite. Consulter aussitôt après un rapport à risque ou un contact avec du sang."
    diagnosis: "une crainte sans exposition réelle"
  molar_infection_reaching_neck:
    reason: "Un gonflement dentaire gagnant le cou, avec impossibilité d'avaler la salive, fait craindre une obstruction des voies aériennes."
    action: "Garder en position assise, à jeun, sans forcer l'ouverture de la bouche. Prévenir l'anesthésiste et le chirurgien maxillo-facial."
    diagnosis: "une cellulite cervico-faciale"
  socket_oozing_after_extraction:
    reason: "Un suintement qui persiste après une extraction malgré la compression peut nécessiter un geste local."
    action: "Mordre fermement sur une compresse humide, en position assise, sans rincer ni cracher. Alerter si le saignement devient abondant ou en cas de malaise."
    diagnosis: "une hémorragie alvéolaire"
  lost_dental_filling:
    reason: "La perte d'un plombage, sans autre plainte dentaire, relève de soins programmés chez le dentiste."
    action: "Garder la dent propre, mâcher de l'autre côté et prendre rendez-vous chez le dentiste. Reconsulter en cas de joue gonflée, de fièvre ou de douleur forte."
    diagnosis: "une simple perte d'obturation"
  urethritis_needing_swab:
    reason: "Des brûlures urinaires avec écoulement urétral évoquent une infection sexuellement transmissible, à prélever et à traiter."
    action: "Prévoir prélèvements et antibiotiques, éviter les rapports et prévenir les partenaires. Alerter en cas de fièvre ou de douleur testiculaire."
    diagnosis: "une urétrite à gonocoque"
