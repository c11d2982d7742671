# French wording of the geriatric presentations.

signs:
  woke_with_one_side_weak:
    noun: ["une faiblesse du côté [droit|gauche] découverte au réveil", "une hémiparésie [droite|gauche] du réveil"]
    short: ["hémiparésie [D|G] au réveil", "déficit bras + jambe [droits|gauches] constaté au lever"]
    prose:
      - "{il|elle} s'est {réveillé|réveillée} avec un déficit moteur de l'hémicorps [droit|gauche]"
      - "une faiblesse du bras et de la jambe [droits|gauches] a été constatée au lever"
    lay:
      - "depuis le réveil, tout <mon|son> côté [droit|gauche] ne répond presque plus"
      - "<je me suis|{il|elle} s'est> {levé|levée} sans force dans le bras et la jambe [droits|gauches]"
      - "<mon|son> bras et <ma|sa> jambe [droits|gauches] sont comme morts depuis le lever"
  passing_droop_and_slurring:
    noun: ["une déviation passagère de la bouche avec une parole pâteuse"]
    short: ["asymétrie faciale + dysarthrie, régressives", "bouche déviée et tb d'élocution transitoires"]
    prose:
      - "{il|elle} a présenté une paralysie faciale avec dysarthrie, entièrement régressive"
      - "sa bouche s'est déviée et sa parole est devenue pâteuse avant un retour à la normale"
    lay:
      - "<j'ai|{il|elle} a> eu la bouche de travers et du mal à articuler, puis tout est revenu"
      - "<mon|son> visage est tombé d'un côté et <je bafouillais|{il|elle} bafouillait>, mais c'est passé"
      - "pendant un moment <je parlais|{il|elle} parlait> comme quelqu'un qui a bu, avec un coin de la bouche qui pendait"
  wants_physio_prescription:
    noun: ["un renouvellement d'ordonnance de kinésithérapie"]
    short: ["renouvellement ordo kiné", "demande de prescription de kiné"]
    prose:
      - "{il|elle} souhaite faire renouveler ses séances de kinésithérapie"
      - "{il|elle} demande une nouvelle prescription de rééducation"
    lay:
      - "il <me|lui> faut une nouvelle ordonnance pour le kiné"
      - "<j'ai|{il|elle} a> besoin d'un papier pour continuer la rééducation"
      - "<mes|ses> séances de kiné sont finies et il faudrait en represcrire"
  old_stroke_stiffness_unchanged:
    noun: ["une raideur séquellaire inchangée après un AVC ancien"]
    short: ["jambe [D|G] raide, séquelle d'AVC ancien, inchangée", "spasticité MI [droit|gauche] stable sur AVC ancien"]
    prose:
      - "{il|elle} garde d'un AVC ancien une raideur de la jambe [droite|gauche], inchangée"
      - "la spasticité du membre inférieur [droit|gauche], séquelle d'un AVC ancien, est stable"
    lay:
      - "<ma|sa> jambe [droite|gauche] est raide depuis un AVC il y a des années, ni plus ni moins qu'avant"
      - "<j'ai|{il|elle} a> gardé une jambe raide d'une ancienne attaque, rien de nouveau de ce côté-là"
      - "<mon|son> vieil AVC <m'a|lui a> laissé la jambe [droite|gauche] raide, et c'est toujours pareil"
  collapsed_walking_uphill:
    noun: ["une perte de connaissance à l'effort", "une syncope en montant une côte"]
    short: ["syncope d'effort en côte", "PC brève en marchant en montée"]
    prose:
      - "{il|elle} a brièvement perdu connaissance en montant une côte"
      - "{il|elle} a fait une syncope en pleine marche, dans une montée"
    lay:
      - "<je suis|{il|elle} est> {tombé|tombée} dans les pommes en montant une côte"
      - "<j'ai|{il|elle} a> perdu connaissance quelques instants en grimpant la rue"
      - "<j'ai|{il|elle} a> tourné de l'œil en plein effort, dans une montée"
  near_faint_leaving_table:
    noun: ["un malaise sans perte de connaissance en sortant de table", "une lipothymie postprandiale"]
    short: ["lipothymie postprandiale au lever, récupérée", "malaise sans PC en sortant de table, résolu"]
    prose:
      - "{il|elle} a fait une lipothymie en se levant après le repas, cédant en position assise"
      - "{il|elle} a failli s'évanouir en quittant la table, puis a bien récupéré"
    lay:
      - "<j'ai|{il|elle} a> failli <m'évanouir|s'évanouir> en sortant de table, c'est passé une fois {assis|assise}"
      - "<je me suis|{il|elle} s'est> {senti|sentie} partir en <me|se> levant après manger, puis c'est rentré dans l'ordre"
      - "<j'ai|{il|elle} a> manqué de tomber dans les pommes après le repas, en quittant <ma|sa> chaise, mais ça n'a pas duré"
  chest_weight_at_rest:
    noun: ["une oppression thoracique persistante au repos"]
    short: ["oppression thoracique de repos, persistante", "DT constrictive au repos, ne cède pas"]
    prose:
      - "{il|elle} décrit un poids rétrosternal apparu au repos et qui ne cède pas"
      - "{il|elle} ressent une oppression thoracique continue, sans effort déclenchant"
    lay:
      - "<j'ai|{il|elle} a> comme un poids sur la poitrine qui ne part pas, même sans bouger"
      - "ça <me|lui> serre dans la poitrine sans arrêt, même au fauteuil"
      - "<j'ai|{il|elle} a> une barre qui <m'écrase|lui écrase> le thorax en continu, au repos"
  both_ankles_swollen:
    noun: ["un gonflement des deux chevilles", "des œdèmes des deux chevilles"]
    short: ["OMI bilatéraux", "2 chevilles gonflées"]
    prose:
      - "{il|elle} présente des œdèmes malléolaires bilatéraux"
      - "ses deux chevilles sont œdématiées"
    lay:
      - "<j'ai|{il|elle} a> les deux chevilles enflées"
      - "<mes|ses> chevilles gonflent et les chaussettes laissent une marque"
      - "<je fais|{il|elle} fait> de la rétention d'eau aux deux chevilles"
  quick_weight_gain:
    noun: ["une prise de poids rapide de $n kg"]
    short: ["+$n kg en qq jours", "prise de poids rapide : $n kg"]
    prose:
      - "{il|elle} a pris $n kg en quelques jours"
      - "son poids a rapidement augmenté de $n kg"
    lay:
      - "<j'ai|{il|elle} a> pris $n kilos en quelques jours"
      - "la balance affiche d'un coup $n kilos de plus"
      - "<j'ai|{il|elle} a> grossi de $n kilos en un rien de temps"
  swelling_gone_by_morning:
    noun: ["un gonflement qui disparaît la nuit"]
    short: ["œdème vespéral, absent le matin", "dégonfle la nuit"]
    prose:
      - "le gonflement apparaît le soir et disparaît pendant la nuit"
      - "les œdèmes sont absents au réveil"
    lay:
      - "le matin, tout est dégonflé"
      - "ça enfle en fin de journée et ça part pendant la nuit"
      - "<mes|ses> chevilles sont de nouveau fines à chaque réveil"
  forgot_one_pressure_tablet:
    noun: ["un oubli isolé d'antihypertenseur sans symptôme"]
    short: ["oubli d'1 cp d'antihypertenseur, asymptomatique", "1 prise d'anti-HTA sautée, aucune plainte"]
    prose:
      - "{il|elle} a oublié une seule prise de son antihypertenseur et ne se plaint de rien"
      - "{il|elle} a sauté un comprimé pour la tension, sans aucun symptôme"
    lay:
      - "<j'ai|{il|elle} a> oublié une fois <mon|son> cachet pour la tension, et <je me sens|{il|elle} se sent> comme d'habitude"
      - "un comprimé pour la tension est resté dans <mon|son> pilulier, mais <je vais|{il|elle} va> bien"
      - "<j'ai|{il|elle} a> sauté une prise de <mon|son> médicament pour la tension, sans rien ressentir de spécial"
  more_breathless_than_usual:
    noun: ["un essoufflement plus marqué que d'habitude", "une majoration de sa dyspnée"]
    short: ["majoration de dyspnée", "plus {essoufflé|essoufflée} que d'habitude"]
    prose:
      - "sa dyspnée habituelle s'est nettement majorée"
      - "{il|elle} est bien plus {essoufflé|essoufflée} qu'à l'ordinaire"
    lay:
      - "{il|elle} cherche son air bien plus que d'habitude"
      - "{il|elle} respire beaucoup moins bien qu'en temps normal"
      - "son souffle est encore plus court qu'à l'ordinaire"
  rattly_cough:
    noun: ["une toux avec encombrement bronchique"]
    short: ["toux + encombrement", "toux grasse, {encombré|encombrée}"]
    prose:
      - "{il|elle} tousse et ses bronches sont encombrées"
      - "{il|elle} présente une toux grasse avec encombrement"
    lay:
      - "<je tousse|{il|elle} tousse> et ça graillonne dans les bronches"
      - "<j'ai|{il|elle} a> une grosse toux grasse qui vient de la poitrine"
      - "<j'ai|{il|elle} a> les bronches prises et <je n'arrête|{il|elle} n'arrête> pas de tousser"
  coughs_when_fed:
    noun: ["des fausses routes aux repas"]
    short: ["fausses routes répétées", "avale de travers, tousse aux repas"]
    prose:
      - "{il|elle} fait des fausses routes à répétition"
      - "chaque repas déclenche des fausses routes avec quintes de toux"
    lay:
      - "{il|elle} avale souvent de travers"
      - "{il|elle} tousse dès qu'on lui donne à boire ou à manger"
      - "la soupe passe régulièrement par le mauvais trou"
  tracheostomy_blocked:
    noun: ["une canule de trachéotomie bouchée avec détresse respiratoire"]
    short: ["canule de trachéo obstruée, détresse respi", "trachéo bouchée, tirage ++"]
    prose:
      - "sa canule de trachéotomie est obstruée et {il|elle} lutte pour respirer"
      - "{il|elle} est en détresse respiratoire sur un bouchon de canule de trachéotomie"
    lay:
      - "sa trachéo est bouchée et {il|elle} étouffe"
      - "l'air ne passe presque plus par la canule dans son cou, {il|elle} se débat pour respirer"
      - "{il|elle} suffoque, le tube qu'{il|elle} a dans la gorge pour respirer est bouché"
  found_on_floor:
    noun: ["une chute sans témoin"]
    short: ["chute, {retrouvé|retrouvée} au sol", "chute sans témoin"]
    prose:
      - "{il|elle} a été {retrouvé|retrouvée} au sol après une chute sans témoin"
      - "{il|elle} a fait une chute à laquelle personne n'a assisté"
    lay:
      - "on <m'a|l'a> {retrouvé|retrouvée} par terre après une chute"
      - "<je suis|{il|elle} est> {tombé|tombée} sans que personne le voie"
      - "<j'ai|{il|elle} a> fait une chute alors qu'il n'y avait personne"
  bruised_temple:
    noun: ["un choc à la tête avec hématome de la tempe"]
    short: ["TC, hématome temporal [D|G]", "impact crânien, bosse tempe [droite|gauche]"]
    prose:
      - "un hématome de la tempe [droite|gauche] témoigne d'un choc crânien"
      - "{il|elle} s'est cogné la tête et présente une ecchymose temporale"
    lay:
      - "<ma|sa> tête a cogné, il y a un bleu sur la tempe"
      - "<j'ai|{il|elle} a> pris un coup à la tête, avec une bosse à la tempe [droite|gauche]"
      - "<ma|sa> tempe [droite|gauche] a tapé et elle est toute bleue"
  hours_on_floor:
    noun: ["une station au sol de $n heures"]
    short: ["station au sol $n h", "$n h à terre sans pouvoir se relever"]
    prose:
      - "{il|elle} est {resté|restée} $n heures au sol"
      - "la station au sol est estimée à $n heures"
    lay:
      - "<je suis|{il|elle} est> {resté|restée} $n heures par terre"
      - "<j'ai|{il|elle} a> passé $n heures sur le carrelage sans pouvoir <me|se> relever"
      - "il a fallu $n heures avant qu'on <me|{le|la}> relève"
  cola_urine:
    noun: ["des urines brun foncé"]
    short: ["urines porto", "urines brun foncé"]
    prose:
      - "ses urines sont couleur porto"
      - "{il|elle} émet des urines très brunes"
    lay:
      - "<mes|ses> urines sont couleur Coca"
      - "<je fais|{il|elle} fait> pipi tout marron"
      - "<mes|ses> urines ressemblent à du thé très fort"
  tripped_indoors:
    noun: ["une chute de sa hauteur en trébuchant", "une chute mécanique"]
    short: ["chute mécanique", "a trébuché, chute de sa hauteur"]
    prose:
      - "{il|elle} a chuté de sa hauteur après avoir trébuché"
      - "{il|elle} a fait une chute mécanique en butant sur un obstacle"
    lay:
      - "<je me suis|{il|elle} s'est> pris les pieds dans le tapis et <je suis|{il|elle} est> {tombé|tombée}"
      - "<j'ai|{il|elle} a> trébuché dans le couloir et <je me suis|{il|elle} s'est> {retrouvé|retrouvée} par terre"
      - "<je suis|{il|elle} est> {tombé|tombée} en butant contre un seuil"
  groin_pain_on_steps:
    noun: ["une douleur de l'aine limitant la marche à quelques pas"]
    short: ["dlr aine [D|G] à l'appui, qq pas possibles", "douleur inguinale [droite|gauche], marche limitée"]
    prose:
      - "l'appui réveille une douleur de l'aine [droite|gauche], mais quelques pas restent possibles"
      - "{il|elle} ne fait que quelques pas, en raison d'une douleur inguinale [droite|gauche]"
    lay:
      - "<j'ai|{il|elle} a> mal à l'aine [droite|gauche] et <je ne fais|{il|elle} ne fait> que quelques pas"
      - "<je tiens|{il|elle} tient> debout, mais chaque pas fait mal dans le pli de l'aine"
      - "<je marche|{il|elle} marche> à peine, ça lance en haut de la cuisse [droite|gauche], vers l'aine"
  cannot_lift_shoulder:
    noun: ["un traumatisme douloureux de l'épaule [droite|gauche] empêchant de lever le bras"]
    short: ["trauma épaule [D|G], impotence fonctionnelle", "choc épaule [droite|gauche], élévation impossible car dlr"]
    prose:
      - "l'épaule [droite|gauche] a reçu le choc et la douleur empêche de lever le bras"
      - "{il|elle} présente une impotence douloureuse de l'épaule [droite|gauche], sur laquelle {il|elle} s'est {réceptionné|réceptionnée}"
    lay:
      - "<mon|son> épaule [droite|gauche] a tout pris et ça fait trop mal pour lever le bras"
      - "<j'ai|{il|elle} a> atterri sur l'épaule et la douleur <m'empêche|l'empêche> de <me|se> coiffer"
      - "<je garde|{il|elle} garde> le bras [droit|gauche] collé au corps tellement l'épaule a pris un coup"
  artificial_hip_gave_way:
    noun: ["un déboîtement de prothèse de hanche avec jambe raccourcie"]
    short: ["PTH [D|G] déboîtée, MI raccourci", "ressaut sur prothèse de hanche, jambe raccourcie en rotation"]
    prose:
      - "sa prothèse de hanche [droite|gauche] s'est déboîtée, laissant le membre raccourci"
      - "{il|elle} a senti sa hanche prothétique se déboîter et sa jambe est bloquée en rotation"
    lay:
      - "<ma|sa> prothèse de hanche est sortie et <ma|sa> jambe est toute tordue"
      - "<ma|sa> hanche artificielle a fait clac, et la jambe [droite|gauche] est plus courte et de travers"
      - "<j'ai|{il|elle} a> senti <ma|sa> prothèse de hanche se déboîter, la jambe reste coincée de biais"
  shin_skin_flap:
    noun: ["une plaie à lambeau de la jambe", "une déchirure cutanée prétibiale"]
    short: ["plaie à lambeau prétibiale [D|G], plusieurs cm", "déchirure cutanée tibia [droit|gauche], large lambeau"]
    prose:
      - "{il|elle} s'est fait une plaie prétibiale à large lambeau contre un meuble"
      - "un choc a décollé un lambeau de peau de plusieurs centimètres sur le tibia [droit|gauche]"
    lay:
      - "<je me suis|{il|elle} s'est> ouvert le tibia contre un meuble, un grand bout de peau pend"
      - "la peau de <ma|sa> jambe [droite|gauche] s'est déchirée comme du papier sur plusieurs centimètres"
      - "<j'ai|{il|elle} a> accroché <mon|son> tibia et la peau s'est retroussée sur un bon morceau"
  wants_walking_frame:
    noun: ["une demande de prescription de déambulateur"]
    short: ["demande ordo déambulateur", "souhaite prescription de rollator"]
    prose:
      - "{il|elle} souhaite une ordonnance de déambulateur pour ses sorties"
      - "{il|elle} demande qu'on lui prescrive un rollator pour se promener"
    lay:
      - "<je voudrais|{il|elle} voudrait> une ordonnance pour un déambulateur, pour faire les courses"
      - "il <me|lui> faudrait un papier du médecin pour avoir un rollator"
      - "<j'aimerais|{il|elle} aimerait> <me|se> faire prescrire un cadre à roulettes pour les promenades"
  sudden_agonising_belly_pain:
    noun: ["une douleur abdominale brutale et très intense"]
    short: ["dlr abdo brutale, intense +++", "douleur abdominale soudaine, insupportable"]
    prose:
      - "{il|elle} a été {pris|prise} brutalement d'une douleur abdominale intolérable"
      - "une douleur abdominale d'emblée très violente s'est installée"
    lay:
      - "<j'ai|{il|elle} a> eu d'un coup un mal de ventre atroce qui ne lâche pas"
      - "<je suis|{il|elle} est> {plié|pliée} en deux, une douleur terrible <m'a|l'a> {pris|prise} au ventre sans prévenir"
      - "<mon|son> ventre s'est mis brusquement à faire mal à hurler"
  nagging_low_belly_ache:
    noun: ["une douleur modérée et continue du bas-ventre"]
    short: ["dlr abdo basse continue, modérée", "douleur sourde du bas-ventre, persistante"]
    prose:
      - "{il|elle} se plaint d'une douleur sourde et permanente du bas de l'abdomen"
      - "{il|elle} décrit une douleur abdominale basse, modérée mais persistante"
    lay:
      - "<j'ai|{il|elle} a> mal dans le bas du ventre, c'est supportable mais ça ne part pas"
      - "une douleur sourde <me|{le|la}> travaille en continu sous le nombril"
      - "<mon|son> bas-ventre fait mal tout le temps, sans que ce soit violent"
  days_without_stool:
    noun: ["une absence de selles depuis $n jours"]
    short: ["pas de selles depuis $n j", "constipation, dernières selles à J-$n"]
    prose:
      - "{il|elle} n'a pas eu de selles depuis $n jours"
      - "ses dernières selles remontent à $n jours"
    lay:
      - "<je ne suis|{il|elle} n'est> pas {allé|allée} à la selle depuis $n jours"
      - "<je suis|{il|elle} est> {constipé|constipée}, rien depuis $n jours"
      - "ça fait $n jours que la grosse commission ne vient pas"
  drum_belly_without_wind:
    noun: ["un ventre très distendu avec arrêt des gaz"]
    short: ["météorisme ++, arrêt des gaz", "abdo très distendu, plus de gaz"]
    prose:
      - "l'abdomen est très météorisé et les gaz ne passent plus"
      - "il existe une distension abdominale majeure avec arrêt des gaz"
    lay:
      - "<mon|son> ventre est gonflé comme un tambour et plus aucun gaz ne sort"
      - "<j'ai|{il|elle} a> un ventre énorme et même les vents ne passent plus"
      - "<mon|son> ventre a doublé de volume, sans le moindre pet"
  faecal_vomit:
    noun: ["des vomissements d'odeur fécale"]
    short: ["vomissements fécaloïdes", "vomit brun, odeur de selles"]
    prose:
      - "{il|elle} présente des vomissements fécaloïdes"
      - "{il|elle} vomit un liquide brunâtre d'odeur fécale"
    lay:
      - "<je vomis|{il|elle} vomit> un liquide marron qui sent les selles"
      - "ce <que je rends|qu'{il|elle} rend> a une odeur d'excréments"
      - "<mes|ses> vomissements sont bruns et sentent le caca"
  stool_stuck_despite_laxatives:
    noun: ["un bouchon de selles résistant aux laxatifs"]
    short: ["bouchon rectal, échec laxatifs", "selles bloquées malgré laxatifs"]
    prose:
      - "{il|elle} sent une masse dure dans le rectum, que les laxatifs n'ont pas évacuée"
      - "les selles restent bloquées dans le rectum malgré les laxatifs"
    lay:
      - "<j'ai|{il|elle} a> comme un bouchon au derrière et les laxatifs n'y font rien"
      - "<je pousse|{il|elle} pousse> mais tout reste coincé à la sortie, même avec un laxatif"
      - "les sachets et les suppositoires n'ont pas fait sortir la boule dure qui bloque"
  small_hard_stools:
    noun: ["des selles dures mais régulières"]
    short: ["selles dures, 1 j sur 2", "constipation légère, transit conservé"]
    prose:
      - "{il|elle} émet des selles dures, environ un jour sur deux"
      - "{il|elle} signale une constipation légère, avec un transit conservé"
    lay:
      - "<je vais|{il|elle} va> à la selle un jour sur deux et c'est dur"
      - "<je suis|{il|elle} est> un peu {constipé|constipée}, mais ça finit toujours par venir"
      - "<mes|ses> selles viennent, mais en petites billes dures"
  passing_wind:
    noun: ["des gaz conservés"]
    short: ["gaz +", "gaz conservés"]
    prose:
      - "l'émission des gaz est conservée"
      - "{il|elle} continue d'émettre des gaz"
    lay:
      - "les gaz passent"
      - "<j'arrive|{il|elle} arrive> encore à évacuer des gaz"
      - "les vents sortent normalement"
  coffee_ground_vomit:
    noun: ["des vomissements couleur marc de café"]
    short: ["vomissements marc de café", "vomit noir, aspect de sang digéré"]
    prose:
      - "{il|elle} a eu des vomissements noirâtres en marc de café"
      - "{il|elle} a vomi du sang digéré"
    lay:
      - "<j'ai|{il|elle} a> vomi quelque chose de noir, comme du marc de café"
      - "<j'ai|{il|elle} a> rendu un liquide noirâtre plein de petits grains"
      - "<mon|son> vomi était presque noir, on aurait dit du vieux sang"
  watery_stools_after_antibiotics:
    noun: ["une diarrhée à $n selles par jour après des antibiotiques"]
    short: ["diarrhée post-ATB, $n selles/j", "$n selles liquides/j après antibiothérapie"]
    prose:
      - "{il|elle} a $n selles liquides par jour au décours d'une antibiothérapie"
      - "une diarrhée à $n selles quotidiennes a suivi une cure d'antibiotiques"
    lay:
      - "<j'ai|{il|elle} a> la diarrhée $n fois par jour depuis la fin des antibiotiques"
      - "<je me vide|{il|elle} se vide> $n fois par jour, juste après une cure d'antibiotiques"
      - "<mes|ses> selles sont comme de l'eau depuis les antibiotiques, $n fois dans la journée"
  oozing_nosebleed:
    noun: ["un saignement de nez peu abondant qui reprend malgré la compression"]
    short: ["épistaxis [D|G] minime, récidive après compression", "saignement de nez goutte à goutte, persistant"]
    prose:
      - "{il|elle} présente une épistaxis de faible abondance qui reprend après compression"
      - "sa narine [droite|gauche] saigne goutte à goutte malgré la compression"
    lay:
      - "<je saigne|{il|elle} saigne> un peu du nez et ça repart dès qu'on arrête de pincer"
      - "<ma|sa> narine [droite|gauche] goutte, pas beaucoup de sang, mais appuyer ne suffit pas"
      - "<j'ai|{il|elle} a> un petit saignement de nez qui revient sans cesse, même en comprimant"
  cloudy_smelly_urine:
    noun: ["des urines troubles et malodorantes"]
    short: ["urines troubles, malodorantes", "urines nauséabondes et chargées"]
    prose:
      - "ses urines sont troubles et nauséabondes"
      - "{il|elle} émet des urines louches, d'odeur forte"
    lay:
      - "<mes|ses> urines sont troubles et sentent très fort"
      - "<mon|son> pipi est laiteux et sent mauvais"
      - "<j'ai|{il|elle} a> des urines pas claires qui empestent"
  red_urine_flowing_freely:
    noun: ["du sang dans les urines sans blocage", "une hématurie sans rétention"]
    short: ["hématurie macro, mictions libres", "urines sanglantes, pas de rétention"]
    prose:
      - "{il|elle} présente une hématurie macroscopique et urine sans difficulté"
      - "ses urines sont sanglantes, avec des mictions conservées"
    lay:
      - "<j'ai|{il|elle} a> du sang dans les urines, mais ça coule bien"
      - "<je fais|{il|elle} fait> pipi rouge sang, sans aucun mal à uriner"
      - "il y a du sang quand <j'urine|{il|elle} urine>, mais rien ne bloque"
  long_standing_night_voids:
    noun: ["$n levers nocturnes pour uriner depuis des années"]
    short: ["nycturie x$n ancienne, stable", "$n mictions/nuit depuis des années"]
    prose:
      - "{il|elle} se lève $n fois par nuit pour uriner, depuis des années"
      - "{il|elle} décrit une nycturie ancienne et stable, à $n levers"
    lay:
      - "<je me lève|{il|elle} se lève> $n fois par nuit pour faire pipi, et ça fait des années"
      - "<ma|sa> vessie <me|{le|la}> réveille $n fois chaque nuit depuis bien longtemps"
      - "depuis des années, c'est $n allers-retours aux toilettes par nuit pour uriner"
  catheter_came_out:
    noun: ["la perte d'une sonde urinaire à demeure"]
    short: ["SAD tombée, à reposer", "perte de sonde vésicale, repose nécessaire"]
    prose:
      - "sa sonde vésicale à demeure est sortie et doit être reposée"
      - "{il|elle} a perdu sa sonde urinaire, dont {il|elle} ne peut se passer"
    lay:
      - "<ma|sa> sonde urinaire est sortie et il faut en remettre une"
      - "le tuyau de <ma|sa> vessie est tombé, et personne ici ne sait le reposer"
      - "<j'ai|{il|elle} a> perdu <ma|sa> sonde pour uriner, il <m'en|lui en> faut une autre"
  bag_strap_chafes:
    noun: ["une sangle de poche à urine qui frotte sans léser la peau"]
    short: ["frottement sangle de poche de jambe, peau intacte", "gêne sous attache de poche à urine, pas de plaie"]
    prose:
      - "la sangle de sa poche à urine frotte sur la cuisse, sans léser la peau"
      - "{il|elle} est {gêné|gênée} par l'attache de sa poche de jambe, la peau restant intacte"
    lay:
      - "l'élastique de <ma|sa> poche à urine frotte, mais la peau n'est pas abîmée"
      - "la sangle qui tient <ma|sa> poche à pipi <me|{le|la}> gêne, mais il n'y a pas de plaie"
      - "<j'ai|{il|elle} a> la cuisse un peu marquée par l'attache de la poche à urine, rien d'ouvert"
  catheter_drains_clear:
    noun: ["une sonde qui draine des urines claires"]
    short: ["sonde perméable, urines claires", "SAD fonctionnelle, urines limpides"]
    prose:
      - "la sonde draine bien des urines claires"
      - "la sonde est perméable et les urines sont limpides"
    lay:
      - "la sonde coule bien et c'est clair"
      - "la poche se remplit normalement, d'un jaune clair"
      - "les urines s'écoulent comme d'habitude, bien claires"
  hot_red_leg_around_ulcer:
    noun: ["une rougeur chaude qui s'étend autour d'un ulcère de jambe"]
    short: ["placard rouge et chaud extensif sur ulcère jambe [D|G]", "ulcère de jambe, pourtour inflammatoire en extension"]
    prose:
      - "un placard inflammatoire s'étend autour de son ulcère de la jambe [droite|gauche]"
      - "le pourtour de son ulcère de jambe est devenu rouge et chaud, et la rougeur progresse"
    lay:
      - "<ma|sa> jambe est rouge et chaude autour de l'ulcère, et ça s'étale"
      - "la vieille plaie de <ma|sa> jambe [droite|gauche] s'est enflammée, le rouge gagne du terrain"
      - "<j'ai|{il|elle} a> une plaque rouge toute chaude qui grandit autour de <mon|son> ulcère de jambe"
  very_low_finger_prick:
    noun: ["une glycémie capillaire très basse"]
    short: ["dextro effondré", "hypoglycémie profonde au HGT"]
    prose:
      - "sa glycémie capillaire est effondrée"
      - "le lecteur indique une hypoglycémie profonde"
    lay:
      - "son sucre est tombé très bas"
      - "l'appareil pour le diabète montre une grosse hypo"
      - "on lui a piqué le doigt et la glycémie est au plancher"
  swallowed_anothers_heart_tablets:
    noun: ["la prise par erreur des médicaments cardiaques d'une autre personne"]
    short: ["erreur médicamenteuse : cardiotropes d'un tiers", "a pris par erreur le ttt cardiaque d'un autre"]
    prose:
      - "{il|elle} a reçu par erreur le traitement cardiaque d'une autre personne"
      - "{il|elle} a avalé des cardiotropes destinés à un tiers, après une inversion de piluliers"
    lay:
      - "<j'ai|{il|elle} a> avalé par erreur les cachets pour le cœur de quelqu'un d'autre"
      - "les piluliers ont été mélangés et <j'ai|{il|elle} a> pris les médicaments pour le cœur d'un autre"
      - "on <m'a|lui a> fait avaler des comprimés pour le cœur qui n'étaient pas les <miens|siens>"
  low_sodium_result:
    noun: ["un sodium à $n mmol/L sur la prise de sang"]
    short: ["Na $n au bilan", "hyponatrémie à $n"]
    prose:
      - "son bilan montre une natrémie à $n mmol/L"
      - "le laboratoire signale une hyponatrémie à $n mmol/L"
    lay:
      - "le labo a appelé, <mon|son> sodium est à $n"
      - "<ma|sa> prise de sang montre un manque de sel, à $n"
      - "<j'ai|{il|elle} a> le sodium trop bas, $n sur la feuille de résultats"
  barely_drinking:
    noun: ["une forte baisse des apports en boissons"]
    short: ["apports hydriques très faibles", "ne boit presque plus"]
    prose:
      - "{il|elle} ne s'hydrate presque plus"
      - "ses apports hydriques se limitent à quelques gorgées"
    lay:
      - "<je ne bois|{il|elle} ne boit> presque plus rien"
      - "<mon|son> verre d'eau reste plein toute la journée"
      - "<j'avale|{il|elle} avale> à peine quelques gorgées par jour"
  dry_tongue_scant_urine:
    noun: ["une bouche sèche avec des urines rares"]
    short: ["muqueuses sèches, urines rares", "langue rôtie, diurèse faible"]
    prose:
      - "ses muqueuses sont sèches et ses urines peu abondantes"
      - "{il|elle} a la langue sèche et urine peu"
    lay:
      - "<j'ai|{il|elle} a> la bouche toute sèche et <je fais|{il|elle} fait> très peu pipi"
      - "<ma|sa> langue est comme du carton et les urines se font rares"
      - "<j'urine|{il|elle} urine> beaucoup moins et <mes|ses> lèvres sont desséchées"
  tender_arm_after_flu_jab:
    noun: ["un bras un peu sensible après le vaccin contre la grippe"]
    short: ["dlr légère au point d'injection, vaccin grippe", "bras [D|G] sensible post-vaccin antigrippal"]
    prose:
      - "{il|elle} signale une légère douleur au point d'injection du vaccin antigrippal"
      - "son bras [droit|gauche] est un peu endolori là où {il|elle} a reçu le vaccin contre la grippe"
    lay:
      - "<j'ai|{il|elle} a> un peu mal au bras là où on a fait le vaccin de la grippe"
      - "<mon|son> bras [droit|gauche] est un peu courbaturé depuis la piqûre contre la grippe"
      - "l'endroit du vaccin contre la grippe est sensible quand on appuie"
  recurring_forearm_bruises:
    noun: ["de petits bleus des avant-bras récidivant depuis des années"]
    short: ["petites ecchymoses des avant-bras, peau fine, depuis des années", "bleus récurrents limités aux avant-bras, anciens"]
    prose:
      - "{il|elle} fait depuis des années de petites ecchymoses limitées aux avant-bras"
      - "la peau fine de ses avant-bras marque au moindre contact, et ce de longue date"
    lay:
      - "<j'ai|{il|elle} a> des petits bleus sur les avant-bras qui vont et viennent depuis des années"
      - "<mes|ses> avant-bras marquent pour un rien, nulle part ailleurs, et ça ne date pas d'hier"
      - "depuis des années, le moindre frottement laisse un bleu sur la peau fine de <mes|ses> avant-bras"
  dry_itchy_shins:
    noun: ["une peau sèche qui démange sur les jambes"]
    short: ["xérose prurigineuse des jambes", "peau sèche + prurit des tibias"]
    prose:
      - "{il|elle} présente une sécheresse cutanée prurigineuse des deux jambes"
      - "la peau de ses jambes est sèche, squameuse et démange"
    lay:
      - "<j'ai|{il|elle} a> la peau des jambes toute sèche et ça gratte"
      - "<mes|ses> tibias pèlent et <me|{le|la}> démangent"
      - "<je me gratte|{il|elle} se gratte> les jambes, c'est de la peau de crocodile"
  wax_behind_hearing_aid:
    noun: ["une oreille appareillée bouchée par du cérumen"]
    short: ["oreille [D|G] bouchée, cérumen, appareil auditif", "cérumen sous prothèse auditive, entend moins"]
    prose:
      - "{il|elle} entend moins bien de son oreille appareillée, encombrée de cérumen"
      - "du cérumen obstrue son oreille [droite|gauche] et encrasse l'appareil auditif"
    lay:
      - "<mon|son> oreille est bouchée et l'appareil ressort plein de cire"
      - "<j'entends|{il|elle} entend> moins bien avec <mon|son> appareil, il y a de la cire plein l'oreille"
      - "<mon|son> sonotone siffle parce que la cire bouche l'oreille [droite|gauche]"
  denture_rubs:
    noun: ["un dentier qui irrite la gencive"]
    short: ["irritation gingivale sous prothèse", "dentier qui frotte"]
    prose:
      - "sa prothèse dentaire frotte et irrite la gencive"
      - "{il|elle} signale un point sensible de la gencive sous son appareil dentaire"
    lay:
      - "<mon|son> dentier frotte sur la gencive"
      - "<j'ai|{il|elle} a> un petit point qui fait mal sous <mon|son> appareil dentaire"
      - "<mes|ses> fausses dents bougent et <m'irritent|lui irritent> la gencive"
  thumb_base_ache:
    noun: ["une douleur ancienne de la base du pouce à l'usage"]
    short: ["dlr mécanique chronique base du pouce [D|G]", "gêne ancienne du pouce [droit|gauche] à la pince"]
    prose:
      - "{il|elle} décrit une douleur mécanique ancienne de la base du pouce [droit|gauche]"
      - "la base de son pouce est douloureuse de longue date lors des prises"
    lay:
      - "<j'ai|{il|elle} a> mal à la base du pouce pour ouvrir les bocaux, ça ne date pas d'hier"
      - "<mon|son> pouce [droit|gauche] fait mal depuis longtemps quand <je tourne|{il|elle} tourne> une clé"
      - "<j'ai|{il|elle} a> une vieille douleur au pouce dès qu'il faut serrer quelque chose"
  eyes_water_outdoors:
    noun: ["un larmoiement des deux yeux au grand air"]
    short: ["larmoiement bilatéral au vent", "yeux qui pleurent dehors"]
    prose:
      - "{il|elle} se plaint d'un larmoiement bilatéral à l'extérieur"
      - "ses deux yeux larmoient au vent et au froid"
    lay:
      - "<mes|ses> yeux pleurent dès <que je sors|qu'{il|elle} sort>"
      - "<j'ai|{il|elle} a> les yeux qui coulent au moindre courant d'air"
      - "dehors, <je passe mon|{il|elle} passe son> temps à <m'essuyer|s'essuyer> les yeux"
  thick_yellow_toenails:
    noun: ["des ongles d'orteils épais et jaunis"]
    short: ["ongles des orteils épaissis, jaunes", "pachyonychie jaunâtre des pieds"]
    prose:
      - "ses ongles d'orteils sont épaissis et jaunâtres"
      - "{il|elle} présente des ongles de pieds jaunis, trop épais pour être coupés"
    lay:
      - "<mes|ses> ongles de pieds sont devenus épais et jaunes"
      - "<j'ai|{il|elle} a> les ongles des orteils jaunes et durs comme de la corne"
      - "on n'arrive plus à couper <mes|ses> ongles de pieds, tout jaunes et épais"
  care_home_resident:
    noun: ["un hébergement en maison de retraite"]
    short: ["vit en EHPAD", "réside en MRS"]
    prose:
      - "{il|elle} réside en EHPAD"
      - "{il|elle} est {institutionnalisé|institutionnalisée}"
    lay:
      - "<je vis|{il|elle} vit> en maison de retraite"
      - "<je suis|{il|elle} est> en EHPAD"
      - "<j'habite|{il|elle} habite> dans un home"
  home_help:
    noun: ["des aides à domicile"]
    short: ["aides à domicile", "à domicile avec auxiliaire de vie"]
    prose:
      - "{il|elle} vit à domicile avec des aides"
      - "une auxiliaire de vie passe à son domicile"
    lay:
      - "<j'ai|{il|elle} a> une aide à domicile"
      - "quelqu'un vient <m'aider|l'aider> à la maison"
      - "une aide-ménagère passe chez <moi|{lui|elle}>"
  walks_with_stick:
    noun: ["une marche habituelle avec une canne"]
    short: ["marche avec canne", "canne au quotidien"]
    prose:
      - "{il|elle} se déplace habituellement avec une canne"
      - "{il|elle} utilise une canne au quotidien"
    lay:
      - "<je marche|{il|elle} marche> d'habitude avec une canne"
      - "<je ne sors|{il|elle} ne sort> jamais sans <ma|sa> canne"
      - "<j'ai|{il|elle} a> une canne pour <me|se> déplacer"
  many_daily_medicines:
    noun: ["la prise de $n médicaments par jour"]
    short: ["polymédication ($n molécules)", "$n médicaments/j"]
    prose:
      - "{il|elle} prend $n médicaments par jour"
      - "son ordonnance compte $n lignes"
    lay:
      - "<je prends|{il|elle} prend> $n médicaments différents"
      - "<j'ai|{il|elle} a> $n sortes de cachets par jour"
      - "il y a $n médicaments sur <mon|son> ordonnance"
  parkinson_disease:
    noun: ["une maladie de Parkinson"]
    short: ["Parkinson", "maladie de Parkinson traitée"]
    prose:
      - "{il|elle} est {suivi|suivie} pour une maladie de Parkinson"
      - "{il|elle} est {parkinsonien|parkinsonienne}"
    lay:
      - "<j'ai|{il|elle} a> la maladie de Parkinson"
      - "<je suis|{il|elle} est> {soigné|soignée} pour un Parkinson"
      - "on <me|{le|la}> suit pour un Parkinson"
  stroke_years_ago:
    noun: ["un antécédent d'AVC"]
    short: ["AVC ancien", "AVC il y a plusieurs années"]
    prose:
      - "{il|elle} a un antécédent d'AVC ancien"
      - "{il|elle} a fait un AVC il y a plusieurs années"
    lay:
      - "<j'ai|{il|elle} a> fait un AVC il y a des années"
      - "<j'ai|{il|elle} a> eu une attaque il y a longtemps"
      - "<j'ai|{il|elle} a> déjà eu un accident vasculaire cérébral, il y a des années"
  tight_aortic_valve:
    noun: ["un rétrécissement aortique serré"]
    short: ["RAC serré", "sténose aortique sévère"]
    prose:
      - "{il|elle} a un rétrécissement aortique serré connu"
      - "{il|elle} est {suivi|suivie} pour une sténose aortique sévère"
    lay:
      - "<j'ai|{il|elle} a> une valve du cœur très rétrécie"
      - "<mon|son> cardiologue dit que la valve aortique ne s'ouvre presque plus"
      - "<j'ai|{il|elle} a> un rétrécissement serré de la valve aortique"
  large_prostate:
    noun: ["une hypertrophie de la prostate"]
    short: ["HBP", "adénome prostatique"]
    prose:
      - "il a une hypertrophie bénigne de la prostate"
      - "il est suivi pour un adénome de la prostate"
    lay:
      - "<j'ai|{il|elle} a> une grosse prostate"
      - "<ma|sa> prostate est trop grosse"
      - "<j'ai|{il|elle} a> un adénome de la prostate"
  long_term_catheter:
    noun: ["une sonde urinaire à demeure"]
    short: ["SAD au long cours", "sonde vésicale à demeure"]
    prose:
      - "{il|elle} porte une sonde vésicale à demeure"
      - "{il|elle} est {sondé|sondée} au long cours"
    lay:
      - "<j'ai|{il|elle} a> une sonde urinaire en permanence"
      - "<je vis|{il|elle} vit> avec une sonde dans la vessie"
      - "<je porte|{il|elle} porte> une sonde à demeure pour uriner"
  on_gliclazide:
    noun: ["un diabète traité par gliclazide"]
    short: ["DT2 sous gliclazide", "diabète sous sulfamide"]
    prose:
      - "{il|elle} est diabétique sous gliclazide"
      - "son diabète est traité par sulfamide hypoglycémiant"
    lay:
      - "{il|elle} prend du gliclazide pour son diabète"
      - "{il|elle} est diabétique, sous Diamicron"
      - "son diabète est soigné avec des comprimés de gliclazide"
  on_water_tablet:
    noun: ["un traitement diurétique"]
    short: ["sous diurétique", "diurétique au long cours"]
    prose:
      - "{il|elle} prend un diurétique"
      - "son traitement comporte un diurétique"
    lay:
      - "<je prends|{il|elle} prend> un diurétique"
      - "<je prends|{il|elle} prend> un cachet pour éliminer l'eau"
      - "<je prends|{il|elle} prend> des comprimés qui font uriner"
  on_amlodipine:
    noun: ["une hypertension traitée par amlodipine"]
    short: ["HTA sous amlodipine", "Amlor pour HTA"]
    prose:
      - "{il|elle} prend de l'amlodipine pour une hypertension"
      - "son hypertension est traitée par amlodipine"
    lay:
      - "<je prends|{il|elle} prend> de l'amlodipine pour la tension"
      - "<je suis|{il|elle} est> sous Amlor pour <mon|son> hypertension"
      - "<mon|son> médicament pour la tension, c'est l'amlodipine"
  on_iron:
    noun: ["un traitement par fer"]
    short: ["sous fer per os", "supplémentation martiale"]
    prose:
      - "{il|elle} prend du fer par voie orale"
      - "{il|elle} reçoit une supplémentation en fer"
    lay:
      - "<je prends|{il|elle} prend> des comprimés de fer"
      - "<je fais|{il|elle} fait> une cure de fer"
      - "le médecin <m'a|l'a> {mis|mise} sous fer"

presentations:
  wake_up_stroke_in_elder:
    reason: "Une faiblesse d'un côté découverte au réveil fait craindre un AVC, parfois encore accessible à un traitement."
    action: "Allonger, ne rien donner par la bouche et contrôler la glycémie. Noter la dernière heure sans symptôme et alerter la filière AVC."
    diagnosis: "un AVC du réveil"
  tia_with_passing_facial_droop:
    reason: "Une bouche déviée et une parole troublée, même régressives, évoquent un accident ischémique transitoire, avec un risque élevé d'AVC précoce."
    action: "Noter l'heure et la durée de l'épisode, puis obtenir un avis neurovasculaire et une imagerie. Ne pas donner d'aspirine de sa propre initiative."
    diagnosis: "un accident ischémique transitoire"
  physio_renewal_after_old_stroke:
    reason: "La demande porte sur la rééducation d'une séquelle ancienne et inchangée, sans signe neurologique nouveau."
    action: "Faire renouveler l'ordonnance par le médecin traitant et poursuivre les exercices. Appeler les secours si une faiblesse nouvelle ou un trouble de la parole apparaît."
    diagnosis: "une spasticité séquellaire"
  effort_syncope_in_aortic_stenosis:
    reason: "Une syncope d'effort sur rétrécissement aortique serré fait craindre une cause cardiaque avec risque de mort subite."
    action: "Allonger et interdire tout effort. Faire un ECG, surveiller le rythme et éviter la trinitrine."
    diagnosis: "une syncope sur sténose aortique"
  after_meal_near_faint_in_elder:
    reason: "Un malaise passager en sortant de table évoque une baisse de tension, mais justifie à cet âge un ECG et un bilan."
    action: "Faire un ECG et une glycémie, et mesurer la tension en position couchée puis debout. Accompagner les levers et revoir l'ordonnance."
    diagnosis: "une hypotension postprandiale"
  rest_chest_pressure_in_very_old:
    reason: "Une oppression thoracique persistante au repos fait craindre à cet âge un syndrome coronarien aigu."
    action: "Mettre au repos demi-assis, sans faire marcher. Réaliser un ECG et garder un défibrillateur à portée."
    diagnosis: "un infarctus du myocarde"
  leg_oedema_with_weight_gain_in_elder:
    reason: "Des œdèmes avec prise de poids rapide sur insuffisance cardiaque évoquent une décompensation débutante, à évaluer par un bilan."
    action: "Prévoir ECG et prise de sang, et ne pas modifier les diurétiques sans avis médical. Donner l'alerte si un essoufflement apparaît au repos."
    diagnosis: "une décompensation cardiaque"
  evening_ankle_swelling_on_amlodipine:
    reason: "Des chevilles gonflées le soir seulement, sans essoufflement, évoquent un effet bénin de l'amlodipine."
    action: "Surélever les jambes et en parler au médecin traitant sans arrêter le traitement. Reconsulter en cas d'essoufflement ou de mollet douloureux."
    diagnosis: "un œdème dû à l'amlodipine"
  one_missed_pressure_tablet_in_elder:
    reason: "L'oubli d'une seule prise d'antihypertenseur, sans symptôme, ne demande qu'un conseil."
    action: "Reprendre à l'heure habituelle sans doubler la dose. Donner l'alerte en cas de fort mal de tête, de douleur thoracique ou de faiblesse d'un côté."
    diagnosis: "un simple oubli de traitement"
  copd_flare_with_drowsiness_in_elder:
    reason: "Une somnolence avec dyspnée majorée sur BPCO fait craindre une accumulation de gaz carbonique et un épuisement respiratoire."
    action: "Asseoir, titrer prudemment l'oxygène et ne donner aucun sédatif. Faire des gaz du sang et préparer une ventilation non invasive."
    diagnosis: "une décompensation hypercapnique de BPCO"
  aspiration_with_hypoxia_in_frail_elder:
    reason: "Un encombrement avec fausses routes et saturation très basse fait craindre une pneumopathie d'inhalation grave."
    action: "Asseoir, donner de l'oxygène et suspendre boissons et repas. Joindre les éventuelles directives anticipées au dossier."
    diagnosis: "une pneumopathie d'inhalation"
  febrile_chest_infection_in_lucid_elder:
    reason: "Une toux fébrile à cet âge peut révéler une pneumonie, même avec une conscience et une saturation normales."
    action: "Prévoir auscultation, radiographie et prise de sang, et faire boire. Donner l'alerte en cas de confusion ou de gêne respiratoire."
    diagnosis: "une pneumonie"
  head_cold_with_cough_in_fit_elder:
    reason: "Une toux avec nez qui coule, appétit conservé, température et saturation normales évoque un simple rhume."
    action: "Laver le nez, bien boire et éviter les sirops sédatifs. Reconsulter en cas de fièvre, d'essoufflement ou de confusion."
    diagnosis: "un rhume"
  blocked_tracheostomy_in_elder:
    reason: "Une canule de trachéotomie bouchée avec détresse respiratoire expose à l'asphyxie en quelques minutes."
    action: "Retirer la valve et la chemise interne, aspirer, et oxygéner par le visage et le cou. Si l'air ne passe toujours pas, faire retirer la canule."
    diagnosis: "une obstruction de canule"
  long_term_catheter_fallen_out:
    reason: "Une sonde à demeure sortie doit être reposée avant qu'une rétention d'urine ne s'installe."
    action: "Ne pas réintroduire l'ancienne sonde, mais la garder pour vérifier le ballonnet. Faire reposer une sonde et signaler douleur, saignement ou fièvre."
    diagnosis: "une expulsion de sonde vésicale"
  chafing_leg_bag_strap:
    reason: "La sonde fonctionne et la peau est intacte : il s'agit d'une simple gêne liée à la fixation."
    action: "Desserrer la sangle, protéger la peau et alterner les jambes. Reconsulter en cas de plaie, de fièvre ou d'arrêt de l'écoulement."
    diagnosis: "une irritation par frottement"
  unwitnessed_fall_with_head_bruise_on_doac:
    reason: "Un choc à la tête sous anticoagulant fait craindre un saignement intracrânien, même sans symptôme."
    action: "Limiter les mouvements du cou, surveiller la conscience et obtenir un scanner. Noter la dernière prise d'anticoagulant et attendre l'avis médical pour la suivante."
    diagnosis: "un hématome sous-dural"
  long_lie_with_dark_urine:
    reason: "Une longue station au sol avec urines brunes fait craindre une destruction musculaire, avec insuffisance rénale et excès de potassium."
    action: "Couvrir et ne pas remettre debout. Faire un ECG, perfuser et rechercher une fracture ainsi que la cause de la chute."
    diagnosis: "une rhabdomyolyse"
  pubic_ramus_fracture_after_indoor_trip:
    reason: "Une douleur de l'aine après une chute peut traduire une fracture du bassin ou de la hanche, même si quelques pas restent possibles."
    action: "Éviter l'appui, soulager la douleur et radiographier le bassin et la hanche. Signaler pâleur ou malaise."
    diagnosis: "une fracture d'une branche pubienne"
  humeral_neck_fracture_in_elder:
    reason: "Une épaule trop douloureuse pour lever le bras après une chute évoque une fracture et demande une radiographie."
    action: "Mettre le bras en écharpe, retirer les bagues et soulager la douleur. Vérifier la chaleur et la sensibilité de la main."
    diagnosis: "une fracture du col de l'humérus"
  walking_frame_request_without_fall:
    reason: "Il s'agit d'une demande d'aide à la marche, sans plainte aiguë rapportée."
    action: "Voir le médecin traitant pour la prescription et un bilan d'équilibre. Consulter plus tôt en cas de chute ou de dégradation brusque de la marche."
    diagnosis: "un trouble de la marche lié à l'âge"
  dislocated_hip_prosthesis_in_agony:
    reason: "Une hanche prothétique déboîtée avec douleur insupportable demande une analgésie et une réduction qui ne peuvent attendre."
    action: "Caler la jambe sans tirer dessus et laisser à jeun. Traiter la douleur et vérifier le pouls et la sensibilité du pied."
    diagnosis: "une luxation de prothèse de hanche"
  pretibial_skin_tear_in_elder:
    reason: "Un lambeau de peau sur le tibia doit être nettoyé et repositionné pour ne pas se nécroser."
    action: "Rincer, garder le lambeau et couvrir d'un pansement non adhérent, jambe surélevée. Vérifier la vaccination antitétanique."
    diagnosis: "une déchirure cutanée prétibiale"
  sudden_severe_belly_pain_in_elder:
    reason: "Une douleur abdominale brutale et intense fait craindre à cet âge une perforation, une ischémie intestinale ou une rupture d'anévrisme."
    action: "Allonger et laisser à jeun. Poser une voie veineuse, traiter la douleur et obtenir un scanner et un avis chirurgical."
    diagnosis: "une ischémie mésentérique"
  moderate_low_belly_ache_in_elder:
    reason: "Une douleur persistante du bas-ventre, même modérée, demande à cet âge un examen, un bilan et souvent une imagerie."
    action: "Prévoir palpation, analyse d'urine et prise de sang, et éviter les anti-inflammatoires. Donner l'alerte si la douleur devient vive ou en cas de malaise."
    diagnosis: "une diverticulite"
  obstruction_with_faecal_vomiting_in_elder:
    reason: "Un arrêt des selles et des gaz avec vomissements fécaloïdes évoque une occlusion avancée, avec risque d'inhalation et de perforation."
    action: "Asseoir, laisser à jeun et ne donner aucun laxatif. Prévoir perfusion, sonde gastrique et avis chirurgical."
    diagnosis: "une occlusion intestinale"
  faecal_impaction_in_elder:
    reason: "Des selles bloquées depuis des jours malgré les laxatifs évoquent un fécalome, qui demande un geste d'évacuation."
    action: "Prévoir un toucher rectal puis un lavement, et rechercher un globe vésical. Donner l'alerte en cas de vomissements ou de ventre très gonflé."
    diagnosis: "un fécalome"
  hard_stools_on_iron_in_elder:
    reason: "Des selles dures avec transit conservé évoquent une constipation banale favorisée par le fer."
    action: "Boire suffisamment, marcher, manger des fibres et demander conseil pour un laxatif doux. Reconsulter en cas de vomissements, de douleur ou d'arrêt des gaz."
    diagnosis: "une constipation due au fer"
  coffee_ground_vomiting_in_elder:
    reason: "Des vomissements noirs évoquent une hémorragie digestive haute, qui peut décompenser brutalement à cet âge."
    action: "Installer sur le côté, à jeun, sans donner d'aspirine, d'anti-inflammatoire ni d'anticoagulant. Poser une voie veineuse et prélever hémoglobine et groupe."
    diagnosis: "un ulcère hémorragique"
  diarrhoea_after_antibiotics_in_elder:
    reason: "Une diarrhée abondante après antibiotiques peut traduire à cet âge une colite infectieuse et entraîner une déshydratation."
    action: "Faire boire, se laver les mains au savon et éviter les ralentisseurs du transit. Prévoir une prise de sang et une analyse de selles."
    diagnosis: "une colite à Clostridioides difficile"
  oozing_nosebleed_in_elder:
    reason: "Un saignement de nez peu abondant mais résistant à la compression demande un geste local."
    action: "Asseoir tête penchée en avant et pincer le nez sans relâcher, en attendant méchage ou cautérisation. Signaler tout malaise ou saignement abondant."
    diagnosis: "une épistaxis antérieure"
  febrile_delirium_with_foul_urine:
    reason: "Une confusion nouvelle avec fièvre fait craindre un sepsis, ici peut-être d'origine urinaire."
    action: "Rester auprès de la personne et contrôler tension et glycémie. Prélever sang et urines sans retarder les antibiotiques."
    diagnosis: "un sepsis d'origine urinaire"
  urine_infection_in_lucid_elder:
    reason: "Des brûlures urinaires avec urines troubles, sans fièvre, évoquent une infection basse, qui demande à cet âge une analyse d'urine."
    action: "Recueillir les urines avant tout antibiotique et faire boire. Donner l'alerte en cas de fièvre, de douleur lombaire ou de confusion."
    diagnosis: "une cystite"
  red_urine_on_warfarin_in_elder:
    reason: "Du sang dans les urines sous anticoagulant, même sans blocage, impose de vérifier la coagulation et l'hémoglobine."
    action: "Contrôler l'INR, la numération et les urines avant la prise suivante. Donner l'alerte en cas de caillots, de blocage ou de malaise."
    diagnosis: "un surdosage en antivitamine K"
  long_standing_nocturia_in_elder:
    reason: "Des levers nocturnes présents depuis des années relèvent d'une consultation programmée."
    action: "Moins boire le soir, éclairer le trajet des toilettes et noter les mictions. Reconsulter en cas de brûlures, de sang ou de blocage."
    diagnosis: "une nycturie liée à l'âge"
  cellulitis_around_leg_ulcer_in_elder:
    reason: "Une rougeur chaude qui s'étend autour d'un ulcère évoque une infection de la peau, qui demande un bilan et des antibiotiques."
    action: "Entourer la rougeur au feutre, surélever la jambe et éviter les anti-inflammatoires. Donner l'alerte en cas de douleur intense, de bulles ou de confusion."
    diagnosis: "un érysipèle"
  thickened_toenails_in_elder:
    reason: "Des ongles épaissis et jaunis évoquent une mycose ou le vieillissement de l'ongle, sans caractère urgent."
    action: "Prendre rendez-vous chez un pédicure-podologue et garder les pieds secs. Reconsulter en cas de rougeur, de pus ou de plaie."
    diagnosis: "une mycose des ongles"
  sulfonylurea_hypoglycaemia_in_elder:
    reason: "Une hypoglycémie avec somnolence sous sulfamide menace le cerveau et peut récidiver pendant des heures."
    action: "Mettre sur le côté et ne rien faire avaler. Faire injecter du glucose, suspendre le gliclazide et surveiller la glycémie à l'hôpital."
    diagnosis: "une hypoglycémie sous sulfamide"
  wrong_heart_tablets_with_hypotension:
    reason: "Une tension très basse après la prise de médicaments cardiaques fait craindre une intoxication qui peut encore s'aggraver."
    action: "Allonger jambes surélevées, sans faire vomir, et rassembler les boîtes. Faire un ECG, perfuser et joindre le centre antipoison."
    diagnosis: "une intoxication aux cardiotropes"
  low_sodium_on_diuretic_in_lucid_elder:
    reason: "Un sodium nettement bas sous diurétique, sans trouble de la conscience, demande un contrôle et une révision du traitement."
    action: "Recontrôler l'ionogramme et demander l'avis médical avant le prochain diurétique. Donner l'alerte en cas de confusion, de vomissements ou de convulsions."
    diagnosis: "une hyponatrémie due au diurétique"
  poor_intake_with_dehydration_in_elder:
    reason: "Une bouche sèche et des urines rares évoquent une déshydratation qui, malgré une conscience et une tension normales, demande un bilan."
    action: "Proposer souvent de petites gorgées, contrôler la fonction rénale et chercher la cause. Donner l'alerte en cas de somnolence ou de malaise."
    diagnosis: "une déshydratation"
  sore_arm_after_flu_vaccine_in_elder:
    reason: "Une légère douleur au point d'injection est une réaction habituelle et passagère au vaccin."
    action: "Appliquer du froid et bouger le bras. Reconsulter si une rougeur s'étend ou si une fièvre apparaît."
    diagnosis: "une réaction locale au vaccin"
  thin_skin_bruises_on_forearms:
    reason: "De petits bleus limités aux avant-bras depuis des années évoquent une fragilité de la peau liée à l'âge."
    action: "Hydrater la peau et porter des manches longues. Reconsulter si des bleus apparaissent ailleurs ou en cas de saignement."
    diagnosis: "un purpura de Bateman"
  dry_skin_itch_in_elder:
    reason: "Une peau sèche qui démange sur les jambes évoque une sécheresse cutanée banale à cet âge."
    action: "Appliquer un émollient chaque jour et éviter l'eau très chaude. Reconsulter en cas de cloques, de rougeur chaude ou de jaunisse."
    diagnosis: "une xérose cutanée"
  earwax_with_hearing_aid:
    reason: "Une oreille appareillée encombrée de cire évoque un simple bouchon de cérumen."
    action: "Nettoyer l'embout, éviter les cotons-tiges et faire examiner l'oreille. Consulter plus tôt en cas de douleur, d'écoulement ou de surdité brusque."
    diagnosis: "un bouchon de cérumen"
  rubbing_denture_in_elder:
    reason: "Une gencive irritée sous un dentier évoque un simple défaut d'ajustement."
    action: "Retirer la prothèse la nuit, rincer la bouche et voir le dentiste. Reconsulter en cas de gonflement, de fièvre ou de lésion durant plus de deux semaines."
    diagnosis: "une irritation sous prothèse"
  thumb_osteoarthritis_in_elder:
    reason: "Une douleur ancienne du pouce liée à l'usage évoque de l'arthrose, sans urgence."
    action: "Ménager le pouce et demander une orthèse au médecin traitant. Reconsulter si l'articulation devient rouge, chaude ou gonflée."
    diagnosis: "une rhizarthrose"
  watery_eyes_outdoors_in_elder:
    reason: "Un larmoiement des deux yeux au grand air évoque une sécheresse oculaire ou un relâchement des paupières."
    action: "Essayer des larmes artificielles et des lunettes contre le vent. Consulter rapidement en cas d'œil rouge, de douleur ou de baisse de vue."
    diagnosis: "une sécheresse oculaire"
