# French words for the presentations of adults from 38 to 72 years.

signs:
  chest_band_at_rest:
    noun: ["un serrement thoracique au repos irradiant dans les deux bras"]
    short: ["DT constrictive de repos, irradiant aux 2 bras", "thorax en étau au repos, irradiation bibrachiale"]
    prose: ["{il|elle} décrit une douleur rétrosternale constrictive de repos, irradiant aux deux bras", "{il|elle} ressent au repos une barre thoracique irradiant aux deux bras"]
    lay: ["<j'ai|{il|elle} a> la poitrine dans un étau même sans bouger, et ça descend dans les deux bras", "ça <me|lui> serre le thorax comme une ceinture jusque dans les deux bras, même au repos", "<j'ai|{il|elle} a> une barre qui écrase la poitrine et prend les deux bras, sans faire aucun effort"]
  rib_pain_after_cough:
    noun: ["une douleur costale [droite|gauche] depuis une quinte de toux"]
    short: ["douleur costale [D|G] après quinte de toux", "douleur latérothoracique [dte|gche] sur effort de toux"]
    prose: ["une quinte de toux a déclenché une douleur latérothoracique [droite|gauche]", "{il|elle} souffre des côtes à [droite|gauche] depuis un violent effort de toux"]
    lay: ["<j'ai|{il|elle} a> toussé si fort que ça fait mal aux côtes à [droite|gauche] depuis", "quelque chose a craqué dans <mes|ses> côtes à [droite|gauche] pendant une quinte de toux et ça fait toujours mal", "<mes|ses> côtes sont douloureuses à [droite|gauche] depuis une grosse quinte de toux"]
  one_tender_rib_spot:
    noun: ["un point douloureux précis sur une côte"]
    short: ["point exquis sur une côte", "douleur reproduite à la palpation d'une côte"]
    prose: ["la pression d'une seule côte reproduit exactement la douleur", "on retrouve un point costal exquis"]
    lay: ["<je|{il|elle}> <peux|peut> montrer du doigt la côte qui fait mal", "un seul point de la côte est très sensible quand on appuie", "la même douleur revient dès qu'on presse sur cette côte"]
  old_shingles_stinging:
    noun: ["de légers picotements de la peau des côtes après un zona"]
    short: ["picotements légers sur ancien zona intercostal [D|G]", "peau un peu sensible post-zona, gril costal [D|G]"]
    prose: ["la peau picote légèrement sur le trajet d'un ancien zona intercostal", "{il|elle} garde une discrète sensibilité cutanée après un zona thoracique [droit|gauche]"]
    lay: ["<ma|sa> peau picote encore un peu sur les côtes, là où était le zona", "le frottement des vêtements <me|lui> pique légèrement à l'endroit de l'ancien zona, sur les côtes", "la bande de peau où <j'ai|{il|elle} a> eu un zona, sur les côtes, reste un peu sensible"]
  skin_fully_healed:
    noun: ["une peau entièrement cicatrisée"]
    short: ["peau cicatrisée", "lésions toutes guéries"]
    prose: ["les lésions sont entièrement cicatrisées", "le revêtement cutané est redevenu intact"]
    lay: ["les cloques sont toutes guéries", "la peau elle-même est bien refermée", "les croûtes sont parties et tout a cicatrisé"]
  slightly_winded:
    noun: ["un léger essoufflement"]
    short: ["dyspnée légère", "un peu {essoufflé|essoufflée}"]
    prose: ["{il|elle} reconnaît un léger essoufflement", "la plainte se limite à une dyspnée discrète"]
    lay: ["<je suis|{il|elle} est> juste un peu {essoufflé|essoufflée}", "<j'ai|{il|elle} a> le souffle un peu court, rien de méchant", "<je|{il|elle}> manque un tout petit peu de souffle"]
  feels_starved_of_air:
    noun: ["une sensation de manquer d'air"]
    short: ["sensation de manque d'air +++", "soif d'air ressentie"]
    prose: ["{il|elle} dit ne pas trouver son air", "{il|elle} se plaint d'une vive sensation de soif d'air"]
    lay: ["<j'ai|{il|elle} a> l'impression que l'air ne rentre pas", "<je|{il|elle}> cherche <mon|son> air et ça ne suffit jamais", "<je|{il|elle}> n'arrive pas à prendre une vraie respiration"]
  talks_with_ease:
    noun: ["une parole aisée par phrases complètes"]
    short: ["phrases complètes sans effort", "parole aisée"]
    prose: ["{il|elle} fait de longues phrases sans effort", "la conversation se tient sans aucune gêne"]
    lay: ["<je|{il|elle}> parle quand même tout à fait normalement", "<je|{il|elle}> discute sans devoir <m'|s'>arrêter", "<je|{il|elle}> <fais|fait> des phrases entières sans problème"]
  oximeter_scare:
    noun: ["une valeur très basse isolée sur un oxymètre personnel"]
    short: ["sat très basse isolée sur oxymètre perso", "mesure isolée alarmante au saturomètre du domicile"]
    prose: ["son oxymètre personnel a affiché une seule fois une valeur très basse", "une mesure isolée de saturation très basse à domicile l'a {alarmé|alarmée}"]
    lay: ["la pince au doigt a affiché une fois un taux d'oxygène à faire peur", "<j'ai|{il|elle} a> eu un seul chiffre d'oxygène catastrophique sur le petit appareil de la maison", "<mon|son> saturomètre a donné une fois un résultat vraiment bas"]
  hands_were_cold:
    noun: ["des mains froides lors de la mesure"]
    short: ["mains froides à la mesure", "mesure sur doigts froids"]
    prose: ["la mesure a été faite sur des doigts froids", "ses mains étaient froides lors de la mesure"]
    lay: ["<mes|ses> mains étaient gelées au moment de la mesure", "<j'avais|{il|elle} avait> les doigts froids en mesurant", "la mesure a été prise sans réchauffer <mes|ses> doigts glacés"]
  small_chesty_cough:
    noun: ["une petite toux"]
    short: ["toux légère", "petite toux, banalisée"]
    prose: ["{il|elle} signale une toux qu'{il|elle} juge anodine", "{il|elle} présente une toux peu gênante"]
    lay: ["<j'ai|{il|elle} a> juste une petite toux", "<je|{il|elle}> toussote, pas grand-chose", "<je|{il|elle}> traîne une toux de rien du tout"]
  defibrillator_fired:
    noun: ["plusieurs chocs d'un défibrillateur implanté"]
    short: ["chocs multiples du DAI", "DAI déclenché à plusieurs reprises"]
    prose: ["son défibrillateur implantable a délivré plusieurs chocs", "{il|elle} a reçu des chocs répétés de son DAI"]
    lay: ["<mon|son> défibrillateur s'est déclenché plusieurs fois", "le défibrillateur qu'on <m'a|lui a> implanté a envoyé décharge sur décharge", "<j'ai|{il|elle} a> pris plusieurs chocs de <mon|son> défibrillateur, comme des coups de sabot"]
  heart_feels_runaway:
    noun: ["une sensation de cœur qui s'emballe"]
    short: ["sensation d'emballement cardiaque +++", "palpitations ressenties très rapides"]
    prose: ["{il|elle} est {convaincu|convaincue} que son cœur s'emballe", "{il|elle} décrit des palpitations perçues comme extrêmement rapides"]
    lay: ["<j'ai|{il|elle} a> l'impression que <mon|son> cœur bat à mille à l'heure", "on dirait que <mon|son> cœur va sortir de <ma|sa> poitrine", "<je|{il|elle}> <sens|sent> <mon|son> cœur cogner comme un fou"]
  watch_slow_pulse_alert:
    noun: ["une alerte de montre connectée pour un pouls lent pendant le sommeil"]
    short: ["alerte FC basse nocturne sur montre connectée", "pouls lent en dormant selon sa montre"]
    prose: ["sa montre connectée a signalé un pouls lent pendant le sommeil", "un bracelet connecté a émis une alerte de bradycardie nocturne"]
    lay: ["<ma|sa> montre a affiché en rouge que <mon|son> cœur était trop lent pendant le sommeil", "<j'ai|{il|elle} a> trouvé au réveil une alerte de pouls bas sur <ma|sa> montre connectée", "<mon|son> bracelet de sport dit que <mon|son> pouls est descendu trop bas en dormant"]
  run_down:
    noun: ["un manque d'énergie"]
    short: ["asthénie modérée", "baisse de forme"]
    prose: ["{il|elle} se sent un peu {fatigué|fatiguée}", "{il|elle} rapporte une baisse d'énergie"]
    lay: ["<je suis|{il|elle} est> un peu à plat", "<je|{il|elle}> n'<ai|a> pas <mon|son> entrain habituel", "<je me sens|{il|elle} se sent> un peu raplapla"]
  flu_now_over:
    noun: ["une grippe récente guérie"]
    short: ["grippe récente, guérie", "au décours d'une grippe résolue"]
    prose: ["cela fait suite à une grippe aujourd'hui guérie", "{il|elle} sort d'un épisode grippal résolu"]
    lay: ["<je|{il|elle}> <sors|sort> tout juste d'une grippe", "<j'ai|{il|elle} a> eu la grippe récemment, mais elle est finie", "<ma|sa> grippe vient de se terminer"]
  sore_heavy_thighs:
    noun: ["de fortes douleurs musculaires des cuisses et des épaules"]
    short: ["myalgies marquées cuisses + épaules", "myalgies proximales importantes"]
    prose: ["{il|elle} présente des myalgies marquées des cuisses et des épaules", "les muscles des deux ceintures sont très douloureux"]
    lay: ["<j'ai|{il|elle} a> mal aux cuisses et aux épaules comme après un marathon", "les muscles de <mes|ses> cuisses et de <mes|ses> épaules font vraiment mal", "<j'ai|{il|elle} a> de grosses courbatures dans les cuisses et les épaules"]
  woke_one_side_weak:
    noun: ["une faiblesse du bras et de la jambe [droits|gauches] au réveil ce jour"]
    short: ["hémiparésie [D|G] au réveil ce jour", "déficit moteur MS + MI [dts|gches] constaté au lever ce jour"]
    prose: ["{il|elle} s'est {réveillé|réveillée} ce jour avec un déficit de l'hémicorps [droit|gauche]", "une hémiparésie [droite|gauche] a été constatée aujourd'hui au réveil"]
    lay: ["<mon|son> bras et <ma|sa> jambe [droits|gauches] ne répondent plus bien depuis le réveil aujourd'hui", "<je|{il|elle}> n'<ai|a> plus de force de tout le côté [droit|gauche] depuis le lever aujourd'hui", "<je|{il|elle}> traîne la jambe [droite|gauche] et le bras ne se lève plus depuis le réveil aujourd'hui"]
  speech_suddenly_slurred:
    noun: ["un trouble brutal de l'articulation"]
    short: ["dysarthrie brutale", "parole pâteuse d'apparition soudaine"]
    prose: ["son élocution est brusquement devenue pâteuse", "{il|elle} présente une dysarthrie d'installation brutale"]
    lay: ["{il|elle} s'est {mis|mise} à bafouiller d'un seul coup", "{il|elle} n'arrive plus à articuler, c'est venu d'une minute à l'autre", "{il|elle} parle soudain comme avec de la bouillie dans la bouche"]
  hoarse_after_voice_use:
    noun: ["une voix enrouée après avoir beaucoup crié"]
    short: ["enrouement après cris", "dysphonie sur forçage vocal"]
    prose: ["{il|elle} est {enroué|enrouée} après avoir longuement crié", "une dysphonie est apparue après un forçage vocal"]
    lay: ["<j'ai|{il|elle} a> la voix cassée d'avoir crié à un match", "<ma|sa> voix est éraillée après une soirée à parler par-dessus la musique", "<je suis|{il|elle} est> {enroué|enrouée} à force d'avoir crié"]
  half_of_view_lost:
    noun: ["une perte brutale de la moitié [droite|gauche] du champ visuel"]
    short: ["HLH [D|G] brutale", "perte soudaine du champ visuel [dt|gche], 2 yeux"]
    prose: ["{il|elle} a brusquement perdu l'hémichamp visuel [droit|gauche] des deux yeux", "une hémianopsie latérale homonyme [droite|gauche] s'est installée brutalement"]
    lay: ["<je|{il|elle}> ne <vois|voit> plus rien sur la [droite|gauche] d'un seul coup, des deux yeux", "la moitié [droite|gauche] de ce qu'il y a devant <moi|{lui|elle}> a disparu d'un coup, avec un œil comme avec l'autre", "<ma|sa> vue s'est coupée net du côté [droit|gauche], aux deux yeux"]
  lines_look_wavy:
    noun: ["une vision déformée des lignes à l'œil [droit|gauche]"]
    short: ["métamorphopsies [OD|OG]", "lignes ondulées œil [D|G]"]
    prose: ["{il|elle} voit les lignes déformées de l'œil [droit|gauche]", "{il|elle} rapporte des métamorphopsies récentes à [droite|gauche]"]
    lay: ["<je|{il|elle}> <vois|voit> les montants de porte tordus avec l'œil [droit|gauche]", "les lignes du journal ondulent quand <je|{il|elle}> <lis|lit> de l'œil [droit|gauche]", "les joints du carrelage ont l'air gondolés quand <je|{il|elle}> regarde de l'œil [droit|gauche]"]
  eyelid_flicker:
    noun: ["un tressautement de la paupière [droite|gauche]"]
    short: ["paupière [D|G] qui saute par moments", "myokymies palpébrales [dtes|gches]"]
    prose: ["la paupière [droite|gauche] tressaute par intermittence", "{il|elle} remarque de fines secousses occasionnelles d'une paupière"]
    lay: ["<j'ai|{il|elle} a> la paupière [droite|gauche] qui saute", "<ma|sa> paupière tremblote toute seule de temps en temps", "<j'ai|{il|elle} a> un petit tic agaçant dans une paupière"]
  sight_unchanged:
    noun: ["une vue inchangée"]
    short: ["vision inchangée", "pas de trouble visuel"]
    prose: ["la vision est conservée", "il n'y a aucune modification de la vue"]
    lay: ["<je|{il|elle}> <vois|voit> aussi bien que d'habitude", "<ma|sa> vue est normale", "rien n'a changé côté vue"]
  slightly_hazy_sight:
    noun: ["une vision un peu floue"]
    short: ["léger flou visuel", "vision un peu trouble"]
    prose: ["sa vision est légèrement floue", "{il|elle} mentionne un discret brouillard visuel"]
    lay: ["<je|{il|elle}> <vois|voit> un peu trouble", "<ma|sa> vue est légèrement brouillée", "<j'ai|{il|elle} a> comme un léger flou devant les yeux"]
  upright_headache_after_spinal:
    noun: ["des céphalées en position debout après une rachianesthésie"]
    short: ["céphalées posturales post-rachi, cèdent à plat", "céphalée orthostatique après rachianesthésie"]
    prose: ["depuis une rachianesthésie, {il|elle} a des céphalées au lever qui cèdent en décubitus", "une céphalée orthostatique soulagée à plat a suivi une rachianesthésie"]
    lay: ["<j'ai|{il|elle} a> mal à la tête dès <que je me|qu'{il|elle} se> redresse depuis la rachianesthésie, et ça passe à plat", "on <m'a|lui a> endormi le bas du corps par une piqûre dans le dos et depuis la tête cogne, sauf en position couchée", "le mal de crâne revient à chaque lever depuis <ma|sa> rachi et disparaît au lit"]
  dull_head_without_coffee:
    noun: ["un léger mal de tête depuis l'arrêt du café"]
    short: ["céphalée légère depuis arrêt du café", "petite céphalée sourde, caféine stoppée"]
    prose: ["une céphalée sourde et légère s'est installée après l'arrêt du café", "{il|elle} a une discrète céphalée depuis qu'{il|elle} a supprimé la caféine"]
    lay: ["<j'ai|{il|elle} a> un petit mal de tête sourd depuis l'arrêt du café", "<j'ai|{il|elle} a> arrêté le café et un léger mal de crâne est venu petit à petit", "<ma|sa> tête est un peu douloureuse depuis <que je ne bois|qu'{il|elle} ne boit> plus de café"]
  woozy_on_standing:
    noun: ["de légers étourdissements au lever"]
    short: ["légers vertiges au lever", "étourdissements orthostatiques discrets"]
    prose: ["{il|elle} est un peu {étourdi|étourdie} en se levant", "{il|elle} signale de discrètes sensations vertigineuses à l'orthostatisme"]
    lay: ["<j'ai|{il|elle} a> la tête qui tourne un peu en <me|se> levant", "ça tangue légèrement quand <je|{il|elle}> <me mets|se met> debout", "<j'ai|{il|elle} a> juste de petits étourdissements en quittant <ma|sa> chaise"]
  familiar_spinning_attack:
    noun: ["une crise de vertige rotatoire semblable aux précédentes"]
    short: ["vertige rotatoire, idem crises habituelles", "récidive vertigineuse typique"]
    prose: ["{il|elle} fait une crise de vertige rotatoire identique aux précédentes", "son vertige rotatoire habituel a récidivé"]
    lay: ["tout tourne, exactement comme dans <mes|ses> autres crises", "<je|{il|elle}> <fais|fait> une de <mes|ses> crises de vertige habituelles", "la pièce tourne comme un manège, pareil qu'à chaque crise"]
  giddy_on_winding_road:
    noun: ["un épisode de tournis et de nausée sur une route sinueuse"]
    short: ["tournis + nausée en voiture dans les virages", "vertiges et nausées en car sur route sinueuse"]
    prose: ["{il|elle} a eu des vertiges et des nausées comme {passager|passagère} sur une route sinueuse", "un trajet en car dans les virages lui a donné tournis et nausées"]
    lay: ["<j'ai|{il|elle} a> eu le tournis et mal au cœur à l'arrière de la voiture dans les virages", "les lacets de la route <m'ont|lui ont> donné des vertiges et la nausée dans le car", "<j'ai|{il|elle} a> eu la tête qui tournait et envie de vomir en voiture sur une route en zigzag"]
  settled_completely:
    noun: ["une récupération complète"]
    short: ["totalement résolutif", "asymptomatique à présent"]
    prose: ["les symptômes ont entièrement disparu", "tout est rentré dans l'ordre"]
    lay: ["tout est passé maintenant", "<je me sens|{il|elle} se sent> de nouveau parfaitement bien", "<je suis|{il|elle} est> complètement {remis|remise}"]
  belly_pain_after_colonoscopy:
    noun: ["une douleur abdominale intense après une coloscopie"]
    short: ["douleur abdo intense post-coloscopie", "abdomen hyperalgique après colo"]
    prose: ["une douleur abdominale intense est apparue après une coloscopie", "{il|elle} souffre violemment du ventre dans les suites d'une coloscopie"]
    lay: ["<j'ai|{il|elle} a> atrocement mal au ventre depuis <ma|sa> coloscopie", "on <m'a|lui a> passé la caméra dans l'intestin et maintenant le ventre fait horriblement mal", "<je suis|{il|elle} est> {plié|pliée} en deux par le mal de ventre après une coloscopie"]
  belly_hard:
    noun: ["un ventre de bois"]
    short: ["contracture abdominale", "ventre de bois"]
    prose: ["il existe une contracture abdominale généralisée", "le ventre est de bois à la palpation"]
    lay: ["<mon|son> ventre est dur comme une planche", "<j'ai|{il|elle} a> le ventre dur comme de la pierre", "tout <mon|son> ventre est raide comme du bois"]
  gnawing_after_meals:
    noun: ["des crampes épigastriques après les repas"]
    short: ["épigastralgies postprandiales", "crampes épigastriques après les repas"]
    prose: ["{il|elle} a des crampes épigastriques après chaque repas", "les repas déclenchent une douleur du creux épigastrique"]
    lay: ["<j'ai|{il|elle} a> une douleur qui ronge au creux de l'estomac après manger", "<j'ai|{il|elle} a> mal en haut du ventre après chaque repas", "<mon|son> estomac se tord de douleur dès <que j'ai|qu'{il|elle} a> mangé"]
  habitual_wind:
    noun: ["des ballonnements occasionnels après les gros repas depuis des années"]
    short: ["ballonnements occasionnels après gros repas, anciens", "météorisme postprandial intermittent depuis des années"]
    prose: ["{il|elle} ballonne parfois après les repas copieux, depuis des années", "{il|elle} décrit des gaz intermittents de longue date après les gros repas"]
    lay: ["<j'ai|{il|elle} a> parfois des gaz après un gros repas, depuis des années", "<mon|son> ventre gonfle de temps en temps après un bon gueuleton, et ça fait des années", "les repas lourds <me|{le|la}> ballonnent de temps à autre, depuis toujours"]
  new_mid_back_pain:
    noun: ["une douleur nouvelle au milieu du dos"]
    short: ["dorsalgie récente", "douleur nouvelle du rachis dorsal"]
    prose: ["{il|elle} présente une douleur nouvelle du rachis thoracique", "une dorsalgie médiane est apparue"]
    lay: ["<j'ai|{il|elle} a> une douleur nouvelle dans la colonne, à mi-hauteur", "le milieu de <mon|son> dos s'est mis à faire mal", "<j'ai|{il|elle} a> mal aux vertèbres du milieu du dos, c'est nouveau"]
  legs_giving_way:
    noun: ["une faiblesse croissante des deux jambes"]
    short: ["déficit progressif des 2 MI", "paraparésie qui s'aggrave"]
    prose: ["les deux membres inférieurs perdent progressivement leur force", "une paraparésie s'installe et s'aggrave"]
    lay: ["<mes|ses> jambes faiblissent de plus en plus et se dérobent", "<j'ai|{il|elle} a> de moins en moins de force dans les deux jambes", "<mes|ses> jambes <me|{le|la}> portent de moins en moins"]
  pain_wakes_at_night:
    noun: ["une douleur qui réveille la nuit"]
    short: ["réveils nocturnes douloureux", "douleur insomniante"]
    prose: ["la douleur {le|la} réveille la nuit", "il existe des réveils nocturnes dus à la douleur"]
    lay: ["la douleur <me|{le|la}> réveille en pleine nuit", "<mes|ses> nuits sont coupées par la douleur", "le mal <me|{le|la}> tire du sommeil"]
  usual_low_back_ache:
    noun: ["une lombalgie légère inchangée depuis des années"]
    short: ["lombalgie chronique légère, inchangée", "petit mal de dos habituel, idem depuis des années"]
    prose: ["{il|elle} a la même lombalgie légère depuis des années", "sa lombalgie chronique peu intense ne s'est pas modifiée"]
    lay: ["<j'ai|{il|elle} a> <mon|son> petit mal de reins habituel, le même depuis des années", "le bas de <mon|son> dos tiraille un peu, comme depuis des années", "<je|{il|elle}> traîne un léger mal en bas du dos depuis des années, sans changement"]
  snap_behind_ankle:
    noun: ["une boiterie après un claquement derrière la cheville [droite|gauche]"]
    short: ["claquement achilléen [D|G] à l'impulsion, boiterie", "coup de fouet derrière cheville [dte|gche] au démarrage, boiterie"]
    prose: ["{il|elle} a perçu un claquement derrière la cheville [droite|gauche] à l'impulsion et boite depuis", "un coup de fouet au-dessus du talon [droit|gauche] lors d'un démarrage a laissé une boiterie"]
    lay: ["ça a claqué au-dessus de <mon|son> talon [droit|gauche] en courant après une balle, et depuis <je|{il|elle}> boite", "<j'ai|{il|elle} a> senti comme un coup de pied derrière la cheville [droite|gauche] en démarrant, et <je|{il|elle}> marche en boitant", "quelque chose a lâché derrière <ma|sa> cheville [droite|gauche] en prenant appui et <je|{il|elle}> clopine"]
  heel_sore_on_first_steps:
    noun: ["une légère douleur du talon [droit|gauche] aux premiers pas du matin"]
    short: ["talalgie [D|G] légère aux premiers pas", "petite douleur matinale sous le talon [dt|gche]"]
    prose: ["le talon [droit|gauche] est un peu douloureux aux premiers pas du matin", "{il|elle} a une discrète talalgie plantaire au lever"]
    lay: ["<j'ai|{il|elle} a> un peu mal au talon [droit|gauche] aux premiers pas du matin", "le dessous de <mon|son> talon tire légèrement au saut du lit", "<j'ai|{il|elle} a> une petite douleur sous le talon au lever, comme un caillou"]
  loin_to_groin_pain:
    noun: ["une douleur du flanc [droit|gauche] descendant vers l'aine"]
    short: ["douleur lombaire [D|G] irradiant à l'aine", "douleur flanc [dt|gche], irradiation inguinale"]
    prose: ["{il|elle} a une douleur de la fosse lombaire [droite|gauche] irradiant vers l'aine", "la douleur descend du flanc [droit|gauche] vers le pli inguinal"]
    lay: ["<j'ai|{il|elle} a> une douleur qui part du côté [droit|gauche] et file dans l'aine", "ça <me|{le|la}> prend au rein [droit|gauche] et ça descend jusqu'à l'aine", "<mon|son> flanc [droit|gauche] fait mal et ça tire vers l'aine"]
  writhing_in_pain:
    noun: ["une douleur insupportable sans position antalgique"]
    short: ["hyperalgique, se tord", "douleur insupportable, ne tient pas en place"]
    prose: ["{il|elle} se tord sous une douleur insupportable", "la douleur est atroce, sans position antalgique"]
    lay: ["<je|{il|elle}> <me|se> roule par terre tellement ça fait mal", "la douleur est insupportable dans toutes les positions", "<je|{il|elle}> souffre le martyre sans pouvoir tenir en place"]
  cannot_void_after_hernia_repair:
    noun: ["une impossibilité d'uriner après une cure de hernie"]
    short: ["pas de miction depuis cure de hernie, besoin présent", "impossibilité d'uriner en post-op de hernie"]
    prose: ["{il|elle} ne parvient plus à uriner depuis une cure de hernie", "aucune miction n'a été possible après une chirurgie herniaire ambulatoire"]
    lay: ["<je|{il|elle}> n'arrive plus à faire pipi depuis <mon|son> opération de la hernie", "<j'ai|{il|elle} a> été {opéré|opérée} d'une hernie et l'urine ne sort plus, malgré l'envie", "<ma|sa> vessie est bloquée depuis l'opération de la hernie"]
  blood_tinged_urine:
    noun: ["du sang visible dans les urines"]
    short: ["hématurie macroscopique", "urines sanglantes"]
    prose: ["les urines contiennent du sang visible", "{il|elle} a constaté une hématurie macroscopique"]
    lay: ["<je|{il|elle}> <fais|fait> pipi du sang", "<mes|ses> urines sont rouges de sang", "il y a du sang dans la cuvette quand <j'urine|{il|elle} urine>"]
  bladder_empties_freely:
    noun: ["une vidange normale de la vessie"]
    short: ["mictions faciles", "pas de rétention"]
    prose: ["la vessie se vide sans difficulté", "il n'y a pas de rétention urinaire"]
    lay: ["l'urine sort sans problème", "<je|{il|elle}> vide bien <ma|sa> vessie", "<je|{il|elle}> n'<ai|a> aucun mal à uriner"]
  long_standing_night_voiding:
    noun: ["deux levers par nuit pour uriner"]
    short: ["nycturie x2", "2 levers nocturnes pour uriner"]
    prose: ["il se lève deux fois par nuit pour uriner", "il rapporte deux mictions nocturnes"]
    lay: ["<je me|il se> lève deux fois par nuit pour faire pipi", "<ma|sa> vessie <me|le> sort du lit deux fois chaque nuit", "<je vais|il va> uriner deux fois toutes les nuits"]
  coffee_ground_vomit:
    noun: ["des vomissements marc de café"]
    short: ["vomissements marc de café", "hématémèse de sang digéré"]
    prose: ["{il|elle} a vomi un liquide d'aspect marc de café", "il y a eu un vomissement de sang noir digéré"]
    lay: ["<j'ai|{il|elle} a> vomi du noir, comme du marc de café", "<j'ai|{il|elle} a> rendu du vieux sang tout foncé", "<mon|son> vomi ressemblait au fond d'un filtre à café"]
  socket_still_oozing:
    noun: ["un suintement de sang persistant après une extraction dentaire"]
    short: ["suintement sanglant post-extraction malgré compresses", "alvéole qui saigne à bas bruit, échec compression"]
    prose: ["une alvéole d'extraction continue de suinter du sang malgré les compresses", "un saignement lent persiste après une avulsion dentaire en dépit de la compression"]
    lay: ["on <m'a|lui a> arraché une dent et le trou saigne toujours un peu, même en mordant une compresse", "<ma|sa> gencive suinte encore du sang là où la dent a été enlevée, malgré les compresses", "un filet de sang continue de couler là où la dent a été arrachée, et appuyer n'y change rien"]
  gums_bleed_on_brushing:
    noun: ["un léger saignement des gencives au brossage"]
    short: ["gingivorragies minimes au brossage", "gencives saignant un peu au brossage seul"]
    prose: ["ses gencives saignent légèrement au brossage", "il existe de minimes gingivorragies provoquées par la brosse"]
    lay: ["<mes|ses> gencives saignent un peu au brossage", "<je|{il|elle}> crache un peu de sang après le brossage, ça vient des gencives", "<mes|ses> gencives laissent une trace de sang sur la brosse à dents"]
  cuff_scare:
    noun: ["un chiffre de tension très élevé isolé à domicile"]
    short: ["une TA très élevée en automesure", "chiffre tensionnel alarmant isolé à domicile"]
    prose: ["une seule automesure a montré une tension très élevée", "un chiffre isolé très haut sur son tensiomètre l'a {effrayé|effrayée}"]
    lay: ["<ma|sa> tension a crevé le plafond sur une mesure à la maison", "<mon|son> appareil a affiché une fois une tension énorme", "<j'ai|{il|elle} a> eu un seul chiffre de tension à faire peur avec le brassard de la maison"]
  sugar_stays_low:
    noun: ["une hypoglycémie persistant malgré le resucrage"]
    short: ["hypo persistante malgré resucrage", "dextro toujours bas après jus sucré"]
    prose: ["la glycémie reste basse malgré un resucrage oral", "une hypoglycémie persiste après des boissons sucrées"]
    lay: ["son sucre reste trop bas même après du jus de fruit", "{il|elle} fait une hypo et le sucre ne la corrige pas", "son lecteur de glycémie reste trop bas alors qu'{il|elle} a pris du sucre"]
  sugars_high_on_steroid_course:
    noun: ["des glycémies élevées pendant une cure de corticoïdes"]
    short: ["glycémies élevées sous cure de corticoïdes", "hyperglycémie sous cure de prednisolone"]
    prose: ["ses glycémies se sont nettement élevées pendant une courte corticothérapie", "{il|elle} est en hyperglycémie depuis le début d'une cure de prednisone"]
    lay: ["<mon|son> sucre est bien trop haut depuis le début de la cure de cortisone", "la cure de corticoïdes a fait grimper <ma|sa> glycémie en flèche", "<mes|ses> glycémies sont toujours trop hautes depuis qu'on <m'a|lui a> prescrit quelques jours de cortisone"]
  sensor_dip_when_lain_on:
    noun: ["une alarme de glycémie basse sur un capteur comprimé pendant le sommeil"]
    short: ["alarme basse du capteur de glucose, {couché|couchée} dessus", "capteur de glycémie bas en appui pendant le sommeil"]
    prose: ["son capteur de glucose a émis une alarme basse alors qu'{il|elle} dormait dessus", "le capteur de glycémie a affiché une valeur basse, comprimé pendant le sommeil"]
    lay: ["<mon|son> capteur de sucre a sonné pour un taux trop bas pendant <que je dormais|qu'{il|elle} dormait> dessus", "<mon|son> capteur a annoncé un sucre trop bas alors <que j'étais|qu'{il|elle} était> {couché|couchée} dessus", "<j'ai|{il|elle} a> eu une alerte basse du capteur de glycémie en étant {couché|couchée} sur ce bras"]
  finger_prick_normal:
    noun: ["une glycémie capillaire normale au même moment"]
    short: ["dextro simultané normal", "HGT normal au même moment"]
    prose: ["la glycémie capillaire faite aussitôt était normale", "le contrôle simultané au doigt était dans la cible"]
    lay: ["<je me suis|{il|elle} s'est> piqué le doigt tout de suite et c'était normal", "le test au bout du doigt était parfait au même moment", "<mon|son> lecteur classique donnait un sucre normal à ce moment-là"]
  groin_swelling_after_angiogram:
    noun: ["une tuméfaction douloureuse de l'aine après une coronarographie"]
    short: ["tuméfaction douloureuse du Scarpa [D|G] post-coro", "masse sensible au point de ponction fémoral après KT"]
    prose: ["une tuméfaction douloureuse est apparue au point de ponction fémoral [droit|gauche] après une coronarographie", "{il|elle} a une masse douloureuse de l'aine au site d'un cathétérisme artériel"]
    lay: ["<j'ai|{il|elle} a> une boule douloureuse à l'aine, là où ils sont passés pour la coronarographie", "<mon|son> aine [droite|gauche] a gonflé et fait mal à l'endroit du cathéter pour le cœur", "une bosse qui fait mal est sortie à l'aine, là où on <m'a|lui a> piqué l'artère pour l'examen"]
  swelling_growing_fast:
    noun: ["une tuméfaction qui grossit rapidement"]
    short: ["extension rapide", "grossit à vue d'œil"]
    prose: ["la tuméfaction augmente rapidement de volume", "la masse est visiblement expansive"]
    lay: ["la boule grossit de minute en minute", "ça enfle à toute vitesse", "la bosse gonfle à vue d'œil"]
  wound_edges_parted:
    noun: ["une ouverture superficielle d'une plaie opératoire récente"]
    short: ["désunion superficielle de cicatrice récente, qq cm", "plaie opératoire ouverte, plan cutané seul"]
    prose: ["une plaie opératoire récente s'est désunie superficiellement sur quelques centimètres", "les berges cutanées de son incision récente se sont écartées sur une courte longueur"]
    lay: ["la cicatrice de <mon|son> opération récente s'est un peu rouverte, juste la peau", "quelques points de <mon|son> opération ont lâché et la peau bâille un peu", "<ma|sa> cicatrice toute fraîche s'est ouverte sur deux ou trois centimètres, pas en profondeur"]
  wrist_bruise_after_angiogram:
    noun: ["une petite ecchymose du poignet après une coronarographie"]
    short: ["petite ecchymose poignet [D|G] post-coro", "ecchymose minime au point de ponction radial"]
    prose: ["il existe une petite ecchymose au point de ponction radial [droit|gauche] après une coronarographie", "une ecchymose minime du poignet a suivi un cathétérisme cardiaque"]
    lay: ["<j'ai|{il|elle} a> un petit bleu au poignet, là où ils sont passés pour la coronarographie", "<mon|son> poignet [droit|gauche] a une petite tache violette depuis le cathéter pour le cœur", "l'examen des artères <m'a|lui a> laissé un bleu grand comme une pièce au poignet"]
  bruise_flat_and_hand_normal:
    noun: ["une ecchymose plane et stable avec une main normale"]
    short: ["ecchymose plane, stable, main normale", "pas de masse ni d'extension, main bien perfusée"]
    prose: ["l'ecchymose est plane et stable, la main normale", "il n'y a ni masse ni extension, et la main est chaude et colorée"]
    lay: ["le bleu est plat, il ne grandit pas et <ma|sa> main va bien", "il n'y a pas de boule, ça ne s'étend pas et <ma|sa> main est normale", "la marque reste plate et de la même taille, et <mes|ses> doigts sont bien chauds"]
  blames_stress:
    noun: ["des troubles attribués au stress"]
    short: ["met ça sur le compte du stress", "invoque le stress"]
    prose: ["{il|elle} attribue cela au stress", "{il|elle} met ses symptômes sur le compte du stress"]
    lay: ["<je|{il|elle}> pense que c'est le stress", "<je|{il|elle}> <mets|met> ça sur le dos des soucis", "<je|{il|elle}> <me dis|se dit> que c'est nerveux"]
  took_nothing_for_it:
    noun: ["l'absence d'automédication"]
    short: ["rien pris pour cela", "pas d'automédication"]
    prose: ["{il|elle} n'a rien pris pour cela", "aucun remède n'a été essayé"]
    lay: ["<je|{il|elle}> n'<ai|a> rien pris pour ça", "<je|{il|elle}> n'<ai|a> essayé aucun médicament pour ça", "<je|{il|elle}> n'<ai|a> pas touché à l'armoire à pharmacie pour ça"]
  new_knee:
    noun: ["une prothèse de genou posée il y a $n jours"]
    short: ["PTG il y a $n j", "J$n d'une prothèse de genou"]
    prose: ["une prothèse de genou a été posée il y a $n jours", "{il|elle} est à $n jours d'une arthroplastie du genou"]
    lay: ["on <m'a|lui a> posé une prothèse de genou il y a $n jours", "<j'ai|{il|elle} a> un genou tout neuf depuis $n jours", "<j'ai|{il|elle} a> été {opéré|opérée} pour une prothèse du genou il y a $n jours"]
  statin_dose_raised:
    noun: ["une dose de statine récemment augmentée"]
    short: ["statine majorée récemment", "atorvastatine doublée depuis peu"]
    prose: ["sa statine a été augmentée récemment", "la dose d'atorvastatine vient d'être majorée"]
    lay: ["on a augmenté <ma|sa> statine récemment", "le médecin vient de doubler <mon|son> cachet pour le cholestérol", "<je|{il|elle}> <prends|prend> depuis peu une statine plus dosée"]
  known_menieres:
    noun: ["une maladie de Ménière connue"]
    short: ["maladie de Ménière", "Ménière connu"]
    prose: ["{il|elle} a une maladie de Ménière", "une maladie de Ménière est déjà diagnostiquée"]
    lay: ["<j'ai|{il|elle} a> la maladie de Ménière", "on <m'a|lui a> diagnostiqué un Ménière", "<je suis|{il|elle} est> {suivi|suivie} pour un Ménière, la maladie de l'oreille interne"]
  treated_for_cancer:
    noun: ["un antécédent de cancer {de la prostate|du sein}"]
    short: ["cancer {de la prostate|du sein} traité", "ATCD de néo {prostatique|mammaire}"]
    prose: ["{il|elle} a été {traité|traitée} pour un cancer {de la prostate|du sein}", "on note un antécédent de néoplasie {prostatique|mammaire}"]
    lay: ["<j'ai|{il|elle} a> été {soigné|soignée} pour un cancer {de la prostate|du sein}", "<j'ai|{il|elle} a> eu un cancer {de la prostate|du sein}", "<je suis|{il|elle} est> {suivi|suivie} après un cancer {de la prostate|du sein}"]
  on_gliclazide:
    noun: ["un diabète traité par sulfamide"]
    short: ["DT2 sous gliclazide", "diabète sous sulfamide hypoglycémiant"]
    prose: ["{il|elle} prend du gliclazide pour un diabète", "son diabète est traité par un sulfamide"]
    lay: ["{il|elle} prend du gliclazide pour son diabète", "{il|elle} est diabétique sous Diamicron", "{il|elle} a des comprimés de glimépiride pour le diabète"]
  family_heart_trouble:
    noun: ["des maladies cardiaques dans la famille"]
    short: ["hérédité cardiaque", "cardiopathies familiales"]
    prose: ["il existe des cardiopathies dans la famille", "{il|elle} a des antécédents cardiaques familiaux"]
    lay: ["on est cardiaque dans <ma|sa> famille", "plusieurs de <mes|ses> proches parents ont le cœur malade", "les problèmes de cœur sont de famille chez <moi|{lui|elle}>"]
  ex_smoker:
    noun: ["un tabagisme ancien"]
    short: ["tabagisme sevré", "{ancien fumeur|ancienne fumeuse}"]
    prose: ["son tabagisme est sevré", "{il|elle} a cessé de fumer"]
    lay: ["<j'ai|{il|elle} a> fumé autrefois", "<j'ai|{il|elle} a> arrêté la cigarette il y a des années", "<je|{il|elle}> ne fume plus depuis longtemps"]
  on_bisoprolol:
    noun: ["un traitement par bêtabloquant"]
    short: ["sous bisoprolol", "bêtabloquant"]
    prose: ["{il|elle} prend du bisoprolol", "{il|elle} est sous bêtabloquant"]
    lay: ["<je suis|{il|elle} est> sous bêtabloquant", "<je|{il|elle}> <prends|prend> du bisoprolol", "<je|{il|elle}> <prends|prend> un comprimé d'aténolol tous les jours"]
  enlarged_prostate:
    noun: ["une hypertrophie de la prostate"]
    short: ["HBP", "adénome de prostate"]
    prose: ["il a une hypertrophie bénigne de la prostate", "un adénome prostatique est connu"]
    lay: ["<j'ai|{il|elle} a> une grosse prostate", "<ma|sa> prostate est trop volumineuse", "on <m'a|lui a> trouvé un adénome de la prostate"]
  gallbladder_removed:
    noun: ["une cholécystectomie ancienne"]
    short: ["cholécystectomie ancienne", "vésicule retirée il y a des années"]
    prose: ["sa vésicule a été retirée il y a des années", "{il|elle} a subi une cholécystectomie il y a longtemps"]
    lay: ["on <m'a|lui a> enlevé la vésicule il y a des années", "<je|{il|elle}> n'<ai|a> plus de vésicule depuis longtemps", "<j'ai|{il|elle} a> été {opéré|opérée} de la vésicule il y a un bail"]

presentations:
  acs_with_tight_band_in_midlife:
    reason: "Un serrement thoracique au repos irradiant aux bras fait craindre une artère coronaire bouchée, même avec des constantes normales."
    action: "Cesser tout effort et rester en position demi-assise, sous surveillance. Réaliser un ECG dans les dix minutes, défibrillateur à proximité."
    diagnosis: "un infarctus du myocarde"
  cough_fracture_of_rib:
    reason: "Une douleur costale localisée après la toux, sans essoufflement, évoque une lésion de la paroi mais justifie un examen et une radiographie."
    action: "Soulager la douleur et prévoir examen, ECG et radiographie du thorax. Alerter aussitôt en cas d'essoufflement ou d'oppression thoracique."
    diagnosis: "une côte fêlée"
  mild_neuralgia_after_shingles:
    reason: "De légers picotements sur la peau cicatrisée d'un zona évoquent une irritation nerveuse résiduelle, sans signe de maladie aiguë."
    action: "Porter des vêtements amples et en parler au médecin traitant. Consulter aussitôt en cas de douleur thoracique profonde, d'essoufflement ou de nouvelles vésicules."
    diagnosis: "une névralgie post-zostérienne"
  copd_flare_with_drowsiness:
    reason: "Une somnolence avec essoufflement sur BPCO fait craindre une accumulation de gaz carbonique et un épuisement respiratoire imminent."
    action: "Asseoir, surveiller la respiration en continu et ne donner aucun sédatif. Titrer l'oxygène, prélever les gaz du sang et préparer une ventilation."
    diagnosis: "une décompensation hypercapnique"
  quiet_hypoxia_after_knee_replacement:
    reason: "Malgré une plainte discrète, une saturation basse et un pouls rapide après une chirurgie du genou font craindre une embolie pulmonaire."
    action: "Ne pas faire marcher, asseoir et donner de l'oxygène. Surveiller en continu, réaliser un ECG et une imagerie thoracique urgente."
    diagnosis: "une embolie pulmonaire"
  air_hunger_with_normal_vitals:
    reason: "La sensation inquiète, mais une parole aisée avec saturation, respiration et pouls normaux plaide contre une détresse ; la cause reste à chercher."
    action: "Asseoir au calme et prévoir examen, ECG et radiographie du thorax. Alerter si une douleur thoracique apparaît, si parler devient difficile ou si la saturation baisse."
    diagnosis: "un syndrome d'hyperventilation"
  false_alarm_from_home_oximeter:
    reason: "Une saturation et une respiration normales au contrôle, sans symptôme, évoquent une simple erreur de mesure."
    action: "Mesurer au repos, sur un doigt chaud et sans vernis. Consulter aussitôt en cas d'essoufflement, de lèvres bleues ou de valeurs basses répétées."
    diagnosis: "une erreur de mesure"
  small_cough_with_pneumonia_vitals:
    reason: "La toux paraît banale, mais fièvre, pouls rapide et saturation abaissée évoquent une infection pulmonaire à explorer aujourd'hui."
    action: "Prévoir examen, radiographie du thorax et prise de sang, et recontrôler la saturation. Alerter en cas de respiration difficile, de confusion ou de chute de tension."
    diagnosis: "une pneumonie"
  repeated_defibrillator_shocks:
    reason: "Des chocs répétés du défibrillateur font craindre un trouble du rythme ventriculaire récidivant, même si tout semble normal entre les chocs."
    action: "Allonger sous surveillance constante et interdire la conduite. Surveiller le rythme, défibrillateur externe prêt, et faire interroger l'appareil."
    diagnosis: "un orage rythmique"
  runaway_heart_feeling_with_normal_pulse:
    reason: "Le cœur semble s'emballer, mais pouls et tension mesurés sont normaux, sans douleur thoracique ; un ECG reste nécessaire."
    action: "Rester au repos, éviter café et alcool et réaliser un ECG. Alerter en cas de malaise, de douleur thoracique, d'essoufflement ou de pouls mesuré très rapide."
    diagnosis: "une salve d'extrasystoles"
  watch_alert_for_slow_pulse_asleep:
    reason: "Le pouls ralentit naturellement pendant le sommeil ; un pouls et une tension normaux à l'éveil, sans symptôme, sont rassurants."
    action: "Montrer les relevés au médecin traitant. Consulter aussitôt en cas de malaise, de vertiges, d'essoufflement ou de douleur thoracique."
    diagnosis: "un ralentissement normal du pouls pendant le sommeil"
  rapid_flutter_felt_as_tiredness:
    reason: "La plainte se limite à une fatigue, mais un pouls aussi rapide fait craindre un trouble du rythme ou une maladie grave masquée."
    action: "Allonger et éviter tout effort. Réaliser un ECG immédiat, surveiller rythme et tension et poser une voie veineuse."
    diagnosis: "un flutter atrial rapide"
  muscle_pain_on_higher_statin_dose:
    reason: "Des douleurs musculaires croissantes après l'augmentation d'une statine peuvent traduire une atteinte du muscle et justifient une prise de sang aujourd'hui."
    action: "Suspendre la statine jusqu'à l'avis médical, boire de l'eau et doser CPK, potassium et créatinine. Alerter si les urines foncent ou se raréfient."
    diagnosis: "une myopathie aux statines"
  tiredness_fading_after_flu:
    reason: "Une fatigue déjà en amélioration après une grippe guérie évoque une convalescence ordinaire."
    action: "Dormir suffisamment et reprendre ses activités progressivement. Consulter si cela dure des semaines, et vite en cas de fièvre, d'essoufflement ou de douleur thoracique."
    diagnosis: "une asthénie post-virale"
  wake_up_stroke_in_midlife:
    reason: "Une faiblesse d'un côté au réveil fait craindre un AVC, parfois encore traitable même si l'heure de début est inconnue."
    action: "Noter la dernière heure sans symptôme et ne rien donner par la bouche, pas même de l'aspirine. Contrôler la glycémie et alerter la filière neurovasculaire."
    diagnosis: "un AVC ischémique"
  stroke_with_slurred_speech_alone:
    reason: "Un trouble brutal de l'articulation, même isolé, fait craindre un AVC dont le traitement dépend du délai."
    action: "Noter l'heure de début et ne rien donner par la bouche. Contrôler la glycémie et alerter la filière neurovasculaire pour une imagerie immédiate."
    diagnosis: "un AVC"
  hoarseness_after_voice_strain:
    reason: "Un enrouement après un forçage de la voix évoque une simple irritation des cordes vocales."
    action: "Reposer la voix, boire souvent et éviter la fumée. Consulter après trois semaines d'enrouement, et aussitôt en cas de gêne pour respirer ou avaler."
    diagnosis: "un forçage vocal"
  occipital_stroke_with_field_loss:
    reason: "La perte brutale d'une moitié du champ visuel oriente vers le cerveau plutôt que vers l'œil et fait craindre un AVC."
    action: "Noter l'heure de début, ne pas conduire et rester à jeun. Alerter la filière neurovasculaire pour une imagerie immédiate."
    diagnosis: "un AVC occipital"
  macular_distortion_in_one_eye:
    reason: "Une vision récemment déformée des lignes à un seul œil évoque une atteinte de la macula, à examiner rapidement."
    action: "Prévoir un fond d'œil et un OCT, sans conduire. Alerter en cas de voile noir ou de perte brutale de la vue."
    diagnosis: "une DMLA exsudative"
  benign_eyelid_twitch:
    reason: "Un tressautement isolé de la paupière avec une vue normale est habituellement bénin, lié à la fatigue ou à la caféine."
    action: "Dormir davantage et réduire le café. Consulter si cela dure ou s'étend, et aussitôt en cas de visage déformé ou de vision double."
    diagnosis: "une myokymie palpébrale"
  slight_headache_with_extreme_pressure:
    reason: "Les symptômes semblent légers, mais céphalée et vision floue avec une tension aussi élevée font craindre une atteinte aiguë d'organe."
    action: "Mettre au repos, sans comprimé supplémentaire hors avis médical. Recontrôler la tension et prévoir examen neurologique, fond d'œil, ECG et bilan sanguin."
    diagnosis: "une urgence hypertensive"
  headache_after_spinal_anaesthetic:
    reason: "Une céphalée posturale sans fièvre après une rachianesthésie évoque une fuite de liquide céphalorachidien pouvant nécessiter un geste."
    action: "Rester à plat, boire normalement et demander l'avis de l'anesthésiste. Alerter en cas de fièvre, de confusion, de déficit ou de douleur persistant en position couchée."
    diagnosis: "une brèche durale"
  caffeine_withdrawal_headache:
    reason: "Un léger mal de tête après l'arrêt du café, calmé par un antalgique simple, évoque un sevrage en caféine."
    action: "Boire de l'eau et se reposer : cela passe d'ordinaire en une semaine. Consulter aussitôt en cas de céphalée brutale, de fièvre, de faiblesse ou de trouble visuel."
    diagnosis: "un sevrage en caféine"
  wooziness_with_shock_vitals:
    reason: "Les étourdissements paraissent légers, mais une tension très basse avec un pouls rapide fait craindre un choc, peut-être par hémorragie cachée."
    action: "Allonger jambes surélevées et interdire le lever. Poser une voie veineuse, surveiller et chercher un saignement, une infection ou une cause cardiaque."
    diagnosis: "un choc hypovolémique"
  meniere_attack_with_vomiting:
    reason: "Une crise habituelle de maladie de Ménière est rarement dangereuse, mais les vomissements répétés justifient un examen et un traitement injectable."
    action: "Allonger au calme, prévenir les chutes et prévoir antiémétique et hydratation. Alerter en cas de vision double, de trouble de la parole, de faiblesse ou de forte céphalée."
    diagnosis: "une crise de Ménière"
  travel_sickness_now_settled:
    reason: "Un tournis déclenché par une route sinueuse et entièrement dissipé évoque un simple mal des transports."
    action: "Voyager à l'avant, regarder l'horizon et demander conseil au pharmacien. Consulter en cas de vertige au repos, de déséquilibre ou de trouble de la parole."
    diagnosis: "un mal des transports"
  perforation_after_colonoscopy:
    reason: "Une douleur intense avec un ventre de bois après une coloscopie fait craindre une perforation de l'intestin."
    action: "Laisser à jeun en position allongée. Poser une voie veineuse, soulager la douleur, appeler le chirurgien et obtenir un scanner urgent."
    diagnosis: "une perforation colique"
  ulcer_pain_on_anti_inflammatory:
    reason: "Une douleur épigastrique après les repas sous anti-inflammatoire évoque un ulcère ; sans saignement rapporté, elle justifie un bilan aujourd'hui."
    action: "Arrêter l'anti-inflammatoire et prévoir examen, ECG et prise de sang. Alerter en cas de selles noires, de sang vomi ou de douleur brutale."
    diagnosis: "un ulcère gastroduodénal"
  habitual_wind_after_meals:
    reason: "Des ballonnements occasionnels après les gros repas, depuis des années, évoquent un trouble digestif bénin."
    action: "Manger moins et plus lentement, limiter les boissons gazeuses. Consulter en cas de ballonnement permanent, d'amaigrissement, de transit modifié, de sang ou de douleur."
    diagnosis: "un ballonnement fonctionnel"
  metastatic_cord_compression:
    reason: "Une dorsalgie avec des jambes qui faiblissent après un cancer fait craindre une compression de la moelle, avec risque de paralysie définitive."
    action: "Allonger à plat et ne pas faire marcher. Obtenir une IRM en urgence, chercher un globe et prévenir neurochirurgien et oncologue."
    diagnosis: "une compression médullaire métastatique"
  night_back_pain_after_cancer:
    reason: "Une dorsalgie nouvelle et nocturne après un cancer justifie une imagerie rapide, même sans déficit évoquant une compression de la moelle."
    action: "Éviter les charges et prévoir antalgie, examen neurologique et imagerie du rachis. Alerter en cas de jambes faibles, d'engourdissement ou de trouble urinaire."
    diagnosis: "une métastase vertébrale"
  chronic_low_back_ache_unchanged:
    reason: "Une lombalgie légère inchangée depuis des années évoque une cause mécanique, sans besoin d'examen urgent."
    action: "Continuer à bouger, appliquer de la chaleur et voir le médecin traitant. Consulter aussitôt en cas de jambe faible, de périnée engourdi, de trouble urinaire ou de fièvre."
    diagnosis: "une lombalgie chronique commune"
  achilles_rupture_on_push_off:
    reason: "Un claquement derrière la cheville suivi d'une boiterie évoque une rupture de tendon, à examiner et immobiliser aujourd'hui."
    action: "Ne pas prendre appui, surélever la jambe et appliquer de la glace dans un linge. Prévoir un examen et une attelle en équin."
    diagnosis: "une rupture du tendon d'Achille"
  plantar_heel_pain_on_rising:
    reason: "Une légère douleur du talon aux premiers pas évoque une surcharge de l'aponévrose plantaire, sans besoin d'examen urgent."
    action: "Porter des chaussures amortissantes, étirer le mollet et la plante. Consulter en cas de rougeur, de gonflement, de plaie, de fièvre ou d'appui impossible."
    diagnosis: "une aponévrosite plantaire"
  renal_colic_with_writhing_pain:
    reason: "Une douleur insupportable du flanc évoque un uretère obstrué et exige un soulagement immédiat, tout en écartant une cause vasculaire."
    action: "Faire administrer une antalgie puissante, sans forcer à boire. Contrôler température, urines et fonction rénale, puis obtenir une imagerie des reins et de l'aorte."
    diagnosis: "une colique néphrétique hyperalgique"
  retention_after_hernia_repair:
    reason: "Une impossibilité d'uriner après une opération évoque une rétention, qui demande une échographie de la vessie et probablement un sondage."
    action: "Ne pas forcer à boire et prévoir échographie vésicale et drainage. Alerter en cas de fièvre, de douleur intense, de jambes faibles ou de périnée engourdi."
    diagnosis: "une rétention urinaire postopératoire"
  blood_in_urine_on_anticoagulant:
    reason: "Du sang visible dans les urines sous anticoagulant justifie un bilan aujourd'hui, même si la vessie se vide bien."
    action: "Prévoir analyse d'urine, numération et créatinine, et demander un avis avant la prochaine prise d'anticoagulant. Alerter en cas de caillots, de blocage ou de malaise."
    diagnosis: "un saignement de la vessie"
  long_standing_prostatic_nocturia:
    reason: "Deux levers nocturnes avec une vessie qui se vide bien évoquent un trouble bénin, à évaluer en consultation ordinaire."
    action: "Boire moins le soir et voir le médecin traitant. Consulter vite en cas d'impossibilité d'uriner, de sang, de fièvre ou de soif intense."
    diagnosis: "un adénome de la prostate"
  coffee_ground_vomiting_looking_well:
    reason: "Des vomissements marc de café évoquent une hémorragie digestive haute, qui peut s'aggraver brutalement même quand les constantes sont normales."
    action: "Laisser à jeun et allonger sur le côté. Poser une voie veineuse, prélever numération et groupe sanguin et organiser une endoscopie."
    diagnosis: "un ulcère hémorragique"
  socket_bleeding_after_extraction:
    reason: "Un saignement lent qui persiste malgré la compression après une extraction demande probablement un méchage ou un point de suture."
    action: "S'asseoir et mordre fermement une compresse humide, sans rincer, jusqu'au soin. Alerter en cas de saignement abondant, de malaise ou de gonflement de la bouche."
    diagnosis: "une hémorragie alvéolaire"
  gums_bleeding_on_brushing:
    reason: "Un léger saignement au brossage évoque une inflammation des gencives, qui relève d'un rendez-vous dentaire ordinaire."
    action: "Poursuivre un brossage doux, nettoyer entre les dents et voir un dentiste. Consulter vite en cas de saignement spontané, de bleus inexpliqués ou de fièvre."
    diagnosis: "une gingivite"
  alarming_home_reading_normal_on_recheck:
    reason: "Un chiffre alarmant isolé, sans symptôme et non confirmé au contrôle, évoque une hausse passagère ou une erreur de mesure."
    action: "Ne prendre aucun comprimé en plus et noter des mesures au repos pour le médecin. Consulter aussitôt en cas de douleur thoracique, de forte céphalée, de faiblesse ou de trouble visuel."
    diagnosis: "une poussée de tension passagère"
  lingering_hypoglycaemia_on_gliclazide:
    reason: "Une confusion avec hypoglycémie résistant au resucrage sous sulfamide menace le cerveau et peut durer de longues heures."
    action: "Rester auprès de la personne et ne resucrer par la bouche que si elle avale bien. Perfuser du glucose, suspendre le sulfamide et recontrôler souvent."
    diagnosis: "une hypoglycémie aux sulfamides"
  high_sugars_on_steroid_course:
    reason: "Des glycémies élevées avec soif sous corticoïdes justifient un bilan et une adaptation du traitement aujourd'hui, même si la vigilance est normale."
    action: "Boire de l'eau, ne pas arrêter le corticoïde sans avis et contrôler glycémie, cétones et ionogramme. Alerter en cas de vomissements, de somnolence ou de respiration rapide."
    diagnosis: "une hyperglycémie cortico-induite"
  false_low_from_glucose_sensor:
    reason: "Une valeur basse d'un capteur comprimé, avec une glycémie capillaire normale, évoque une fausse alerte."
    action: "Garder le traitement habituel et poser le prochain capteur ailleurs. Resucrer toute hypoglycémie confirmée et consulter en cas de confusion ou d'épisodes répétés."
    diagnosis: "un artefact de compression du capteur"
  expanding_groin_haematoma_after_angiogram:
    reason: "Une tuméfaction qui grossit vite sur un point de ponction artérielle fait craindre un saignement actif de l'artère fémorale."
    action: "Allonger à plat et comprimer fort juste au-dessus du point de ponction, sans relâcher. Poser une voie veineuse et alerter le chirurgien vasculaire."
    diagnosis: "un saignement de l'artère fémorale"
  shallow_gape_of_surgical_wound:
    reason: "Une ouverture superficielle de plaie opératoire demande un examen et des soins aujourd'hui, pour écarter une infection ou une désunion profonde."
    action: "Couvrir d'un pansement propre, éviter les efforts et faire examiner la plaie. Alerter en cas de fièvre, d'écoulement abondant ou de tissu qui fait saillie."
    diagnosis: "une désunion superficielle de cicatrice"
  flat_wrist_bruise_after_angiogram:
    reason: "Une petite ecchymose plane et stable, avec une main normale, est habituelle après une ponction artérielle."
    action: "Ménager le poignet et poursuivre le traitement prescrit. Consulter aussitôt en cas de boule qui grossit, de saignement ou de main froide, engourdie ou douloureuse."
    diagnosis: "une simple ecchymose de ponction"
