# French wording of the neurological and spinal signs and presentations.

signs:
  explosive_headache:
    noun: ["une céphalée brutale, d'emblée maximale", "une céphalée en coup de tonnerre"]
    short: ["céphalée en coup de tonnerre", "céphalée brutale, max en moins d'1 min"]
    prose: ["la céphalée a atteint son maximum en quelques secondes", "{il|elle} décrit une céphalée explosive, d'emblée maximale"]
    lay: ["<j'ai|{il|elle} a> eu d'un seul coup le pire mal de tête de <ma|sa> vie", "un mal de crâne atroce <m'|lui >est tombé dessus en une seconde", "<j'ai|{il|elle} a> senti comme une explosion dans la tête, la douleur a été tout de suite au maximum"]
  severe_headache:
    noun: ["des céphalées intenses", "de violents maux de tête"]
    short: ["céphalées intenses", "céphalées diffuses +++"]
    prose: ["{il|elle} se plaint de céphalées intenses", "les céphalées sont diffuses et violentes"]
    lay: ["<j'ai|{il|elle} a> horriblement mal à la tête", "<j'ai|{il|elle} a> un mal de crâne insupportable", "<ma|sa> tête <me|lui> fait un mal de chien"]
  throbbing_headache:
    noun: ["une céphalée pulsatile [droite|gauche]", "une hémicrânie pulsatile [droite|gauche]"]
    short: ["hémicrânie pulsatile [D|G]", "céphalée battante côté [droit|gauche]"]
    prose: ["{il|elle} décrit une hémicrânie [droite|gauche] pulsatile", "la céphalée est battante et latéralisée à [droite|gauche]"]
    lay: ["<j'ai|{il|elle} a> mal à la tête, ça tape du côté [droit|gauche]", "<j'ai|{il|elle} a> un mal de crâne qui cogne à [droite|gauche]", "<j'ai|{il|elle} a> une douleur qui bat comme un cœur dans la moitié [droite|gauche] de la tête"]
  new_temple_headache:
    noun: ["une céphalée temporale [droite|gauche] inhabituelle, d'installation progressive"]
    short: ["céphalée temporale [D|G] nouvelle, progressive", "céphalée inhabituelle tempe [droite|gauche], début progressif"]
    prose: ["une céphalée temporale [droite|gauche] inhabituelle s'est installée progressivement", "{il|elle} rapporte une céphalée nouvelle de la tempe [droite|gauche], de début insidieux"]
    lay: ["<j'ai|{il|elle} a> un mal de tête à la tempe [droite|gauche], venu petit à petit, et ce n'est pas dans <mes|ses> habitudes", "un mal de tête inhabituel s'est installé peu à peu à la tempe [droite|gauche]", "<j'ai|{il|elle} a> de plus en plus mal à la tête côté tempe [droite|gauche], <moi qui n'ai|{lui|elle} qui n'a> jamais ça"]
  band_headache:
    noun: ["une céphalée légère en casque", "de légers maux de tête en bandeau"]
    short: ["céphalée légère en casque", "céphalée bilatérale en bandeau, peu intense"]
    prose: ["{il|elle} décrit une céphalée en casque de faible intensité", "la céphalée est légère et bilatérale, à type de pression"]
    lay: ["<j'ai|{il|elle} a> un petit mal de tête, comme un bandeau qui serre", "<j'ai|{il|elle} a> un peu mal au crâne, comme avec un chapeau trop petit", "<j'ai|{il|elle} a> une barre au front et autour de la tête, pas très forte"]
  daily_headache_building:
    noun: ["des céphalées quotidiennes récentes s'aggravant lentement"]
    short: ["céphalées quotidiennes récentes, crescendo lent", "céphalées nouvelles, tous les jours, majoration progressive"]
    prose: ["des céphalées nouvelles, quotidiennes, s'aggravent lentement", "{il|elle} décrit des céphalées inhabituelles et journalières, d'intensité lentement croissante"]
    lay: ["<je|{il|elle}> <me suis|s'est> {mis|mise} à avoir mal à la tête tous les jours, et ça monte petit à petit", "<j'ai|{il|elle} a> depuis peu un mal de crâne qui revient chaque jour un peu plus fort", "<j'ai|{il|elle} a> maintenant des maux de tête quotidiens qui empirent doucement"]
  zigzags_then_headache:
    noun: ["un épisode de scotome scintillant suivi de céphalée"]
    short: ["épisode de scotome scintillant puis céphalée", "phosphènes en zigzag puis céphalée"]
    prose: ["{il|elle} a présenté un scotome scintillant suivi d'une céphalée", "des phosphènes en zigzag ont précédé un accès de céphalée"]
    lay: ["<j'ai|{il|elle} a> vu des zigzags lumineux, puis le mal de tête est arrivé", "<j'ai|{il|elle} a> eu des scintillements devant les yeux et ensuite mal au crâne", "<ma|sa> vue s'est remplie de lignes brillantes avant un mal de tête"]
  light_hurts:
    noun: ["une photophobie"]
    short: ["photophobie", "ne supporte pas la lumière"]
    prose: ["{il|elle} est photophobe", "la lumière est mal tolérée"]
    lay: ["<je|{il|elle}> ne supporte pas la lumière", "<je|{il|elle}> reste dans le noir tellement la lumière <me|{le|la}> gêne", "la moindre lampe <me|lui> fait mal aux yeux"]
  cannot_bend_neck:
    noun: ["une raideur de nuque"]
    short: ["raideur de nuque", "nuque raide, flexion impossible"]
    prose: ["la nuque est raide", "la flexion de la nuque se heurte à une raideur nette"]
    lay: ["<j'ai|{il|elle} a> la nuque toute raide", "<mon|son> cou est si raide que le menton ne descend plus", "<je n'arrive|{il|elle} n'arrive> plus à pencher la tête tellement la nuque est raide"]
  like_usual_migraine:
    noun: ["un tableau identique aux migraines habituelles"]
    short: ["idem migraines habituelles", "{migraineux connu|migraineuse connue}, crise typique"]
    prose: ["{il|elle} reconnaît en tout point sa migraine habituelle", "l'accès est superposable à ses migraines connues"]
    lay: ["ça ressemble exactement à <mes|ses> migraines habituelles", "<je suis|{il|elle} est> {migraineux|migraineuse} et <mes|ses> crises se passent toujours comme ça", "<je|{il|elle}> <reconnais|reconnaît> bien <ma|sa> migraine habituelle"]
  unlike_any_headache:
    noun: ["une céphalée différente de toutes les précédentes"]
    short: ["céphalée inhabituelle", "jamais eu de céphalée de ce type"]
    prose: ["la céphalée ne ressemble à aucune de celles déjà connues", "{il|elle} n'a jamais eu de céphalée de ce type"]
    lay: ["<je n'ai|{il|elle} n'a> jamais eu un mal de tête de ce genre", "ça ne ressemble à aucun de <mes|ses> maux de tête d'avant", "ce mal de crâne est complètement nouveau pour <moi|{lui|elle}>"]
  wants_migraine_tablets:
    noun: ["une demande de renouvellement du traitement de crise"]
    short: ["demande renouvellement triptan", "souhaite ordonnance ttt de crise"]
    prose: ["{il|elle} demande le renouvellement de son triptan", "{il|elle} souhaite une nouvelle ordonnance pour son traitement de crise"]
    lay: ["<je|{il|elle}> <voudrais|voudrait> faire renouveler <mes|ses> cachets contre la migraine", "il <me|lui> faudrait une nouvelle ordonnance de triptan", "<j'ai|{il|elle} a> besoin d'une prescription pour refaire <ma|sa> réserve d'antimigraineux"]
  jaw_aches_on_chewing:
    noun: ["une claudication de la mâchoire"]
    short: ["claudication de la mâchoire", "dlr des masséters à la mastication"]
    prose: ["la mastication déclenche une douleur des mâchoires qui cède au repos", "il existe une claudication intermittente de la mâchoire"]
    lay: ["<j'ai|{il|elle} a> mal aux mâchoires à force de mâcher", "<je|{il|elle}> <dois|doit> faire des pauses en mangeant tellement les mâchoires tirent", "mâcher du pain <me|lui> donne des crampes dans les joues"]
  tender_scalp:
    noun: ["une hyperesthésie du cuir chevelu"]
    short: ["signe du peigne", "cuir chevelu sensible"]
    prose: ["le cuir chevelu est douloureux au contact", "on note une hyperesthésie du cuir chevelu"]
    lay: ["<j'ai|{il|elle} a> mal en <me|se> coiffant", "<mon|son> cuir chevelu est sensible au moindre contact", "même l'oreiller <me|lui> fait mal à la peau du crâne"]
  one_side_weak:
    noun: ["un déficit moteur brutal de l'hémicorps [droit|gauche]", "une hémiparésie [droite|gauche] d'apparition brutale"]
    short: ["hémiparésie [D|G] brutale", "déficit moteur brutal MS + MI [droits|gauches]"]
    prose: ["{il|elle} a brutalement perdu la force de l'hémicorps [droit|gauche]", "une hémiparésie [droite|gauche] s'est installée brutalement"]
    lay: ["{il|elle} n'a plus de force du côté [droit|gauche], c'est venu d'un coup", "son bras et sa jambe ont soudain cessé de répondre à [droite|gauche]", "tout son côté [droit|gauche] est devenu mou d'une seconde à l'autre"]
  mouth_droops:
    noun: ["une chute de la commissure labiale [droite|gauche]"]
    short: ["chute commissure labiale [D|G]", "asymétrie faciale, bouche tombante à [droite|gauche]"]
    prose: ["la commissure labiale [droite|gauche] est abaissée", "le sourire est asymétrique, avec un affaissement à [droite|gauche]"]
    lay: ["{il|elle} a la bouche de travers, elle tombe à [droite|gauche]", "le coin [droit|gauche] de sa bouche pend", "son sourire est tordu, le côté [droit|gauche] ne monte pas"]
  slurred_speech:
    noun: ["une dysarthrie"]
    short: ["dysarthrie", "parole pâteuse"]
    prose: ["{il|elle} est dysarthrique", "l'élocution est pâteuse"]
    lay: ["<j'ai|{il|elle} a> du mal à articuler", "<je|{il|elle}> parle comme avec une patate chaude dans la bouche", "<je|{il|elle}> bafouille comme quelqu'un qui aurait bu"]
  sudden_jumbled_speech:
    noun: ["un trouble brutal et persistant du langage", "un jargon d'apparition brutale, persistant"]
    short: ["trouble du langage brutal, persistant", "jargon + paraphasies d'apparition soudaine, en cours"]
    prose: ["{il|elle} s'est brutalement {mis|mise} à jargonner et cela persiste", "le langage est soudain devenu incompréhensible et le reste"]
    lay: ["{il|elle} s'est {mis|mise} d'un coup à dire un mot pour un autre, et ça continue", "{il|elle} parle soudain en charabia et ça ne passe pas", "ses mots sont tout mélangés, c'est venu d'une minute à l'autre et ça dure"]
  lost_words_for_a_while:
    noun: ["un trouble du langage ayant duré $n minutes", "un épisode d'aphasie de $n minutes"]
    short: ["aphasie transitoire $n min", "manque du mot pendant $n min"]
    prose: ["{il|elle} a présenté une aphasie pendant $n minutes", "le langage est resté incohérent durant $n minutes, avec un manque du mot"]
    lay: ["<je|{il|elle}> ne <trouvais|trouvait> plus <mes|ses> mots pendant $n minutes", "<j'ai|{il|elle} a> parlé en charabia pendant $n minutes", "les mots ne voulaient plus sortir, ça a duré $n minutes"]
  hand_was_weak:
    noun: ["une faiblesse passagère de la main droite"]
    short: ["parésie transitoire main D", "déficit moteur main droite pendant l'épisode"]
    prose: ["la main droite était parétique pendant l'épisode", "un déficit moteur de la main droite y était associé"]
    lay: ["<ma|sa> main droite n'avait plus de force sur le moment", "<je|{il|elle}> <lâchais|lâchait> tout de la main droite, elle était comme paralysée", "<mes|ses> doigts ne serraient plus rien à droite pendant ce temps-là"]
  whole_half_face_paralysed:
    noun: ["une paralysie de toute l'hémiface [droite|gauche], front et paupière compris"]
    short: ["PF [D|G] touchant front, œil et bouche", "hémiface [droite|gauche] paralysée, front lisse, œil ne ferme pas"]
    prose: ["la paralysie faciale [droite|gauche] touche autant le front et la paupière que la bouche", "l'hémiface [droite|gauche] est immobile, rides du front effacées et occlusion palpébrale incomplète"]
    lay: ["<j'ai|{il|elle} a> la moitié [droite|gauche] du visage paralysée, même le front, et l'œil ne ferme plus", "<ma|sa> bouche tombe à [droite|gauche], et de ce côté le sourcil ne se lève plus et l'œil reste ouvert", "tout le côté [droit|gauche] de <ma|sa> figure est figé, du front au menton, paupière comprise"]
  altered_taste:
    noun: ["une altération du goût"]
    short: ["dysgueusie", "goût altéré"]
    prose: ["{il|elle} signale une dysgueusie", "le goût des aliments est modifié"]
    lay: ["<je|{il|elle}> trouve un drôle de goût à tout", "la nourriture n'a plus le même goût", "<j'ai|{il|elle} a> le goût complètement déréglé"]
  dead_arm_after_lying_on_it:
    noun: ["un bras [droit|gauche] engourdi et lourd après avoir dormi dessus"]
    short: ["bras [D|G] engourdi et lourd au réveil, a dormi dessus", "MS [droit|gauche] endormi après appui pendant le sommeil"]
    prose: ["{il|elle} s'est {réveillé couché|réveillée couchée} sur son bras [droit|gauche], qui était lourd et engourdi", "le bras [droit|gauche], comprimé pendant le sommeil, était gourd au réveil"]
    lay: ["<j'ai|{il|elle} a> eu le bras [droit|gauche] comme mort au réveil, après avoir dormi dessus", "<je|{il|elle}> <me suis|s'est> {réveillé|réveillée} avec le bras [droit|gauche] coincé sous <moi|{lui|elle}>, tout lourd et plein de fourmis", "<mon|son> bras [droit|gauche] était tout engourdi après une sieste passée dessus"]
  cleared_on_moving:
    noun: ["une récupération complète en deux minutes après changement de position"]
    short: ["récupération totale en 2 min en changeant de position", "résolu en 2 min une fois le bras dégagé"]
    prose: ["tout a disparu deux minutes après le changement de position", "la récupération a été complète en deux minutes une fois le bras libéré"]
    lay: ["tout est revenu en deux minutes en changeant de position", "il a suffi de dégager le bras deux minutes pour que ça passe", "c'est parti complètement après deux minutes à le remuer"]
  legs_getting_weak:
    noun: ["une faiblesse progressive des deux jambes"]
    short: ["paraparésie progressive", "déficit moteur des 2 MI, s'aggrave"]
    prose: ["il existe un déficit moteur progressif des deux membres inférieurs", "{il|elle} perd progressivement la force des deux jambes"]
    lay: ["<j'ai|{il|elle} a> de moins en moins de force dans les deux jambes", "<mes|ses> jambes faiblissent au point de ne presque plus <me|{le|la}> porter", "<mes|ses> deux jambes se paralysent peu à peu"]
  still_convulsing:
    noun: ["des convulsions qui ne cèdent pas", "une crise convulsive généralisée toujours en cours"]
    short: ["convulse toujours", "crise tonico-clonique en cours, ne cède pas"]
    prose: ["{il|elle} convulse sans interruption", "la crise tonico-clonique généralisée se poursuit"]
    lay: ["{il|elle} convulse et ça ne s'arrête pas", "tout son corps est secoué sans arrêt, les yeux révulsés", "{il|elle} est encore en pleine crise, {tout|toute} raide avec des secousses partout"]
  had_a_fit:
    noun: ["une crise convulsive ayant cédé en $n minutes", "une crise tonico-clonique de $n minutes"]
    short: ["crise tonico-clonique $n min, a cédé seule", "CGTC de $n min, résolutive"]
    prose: ["{il|elle} a fait une crise généralisée de $n minutes, spontanément résolutive", "des témoins décrivent $n minutes de convulsions qui ont cessé d'elles-mêmes"]
    lay: ["<j'ai|{il|elle} a> convulsé pendant $n minutes, puis ça s'est arrêté", "<j'ai|{il|elle} a> fait une crise de $n minutes, {tout|toute} raide avec des secousses<, d'après les témoins|>", "<j'ai|{il|elle} a> eu des convulsions qui sont passées toutes seules en $n minutes"]
  never_had_a_fit:
    noun: ["une crise inaugurale"]
    short: ["1re crise", "crise inaugurale"]
    prose: ["il s'agit d'une crise inaugurale", "c'est la première crise de sa vie"]
    lay: ["c'est <ma|sa> toute première crise", "ça ne <m'|lui >était jamais arrivé", "c'est la toute première fois"]
  bit_tongue:
    noun: ["une morsure de langue"]
    short: ["morsure latérale de langue", "langue mordue"]
    prose: ["on note une morsure du bord de la langue", "{il|elle} s'est mordu la langue"]
    lay: ["<je|{il|elle}> <me suis|s'est> mordu la langue", "<ma|sa> langue est mordue sur le côté", "<j'ai|{il|elle} a> une marque de dents sur la langue"]
  wet_self:
    noun: ["une perte d'urines"]
    short: ["perte d'urines", "émission d'urines"]
    prose: ["{il|elle} a perdu ses urines", "une perte d'urines est constatée"]
    lay: ["<je|{il|elle}> <me suis|s'est> fait pipi dessus", "<j'ai|{il|elle} a> mouillé <mon|son> pantalon", "<j'ai|{il|elle} a> uriné sans <m'|s'>en rendre compte"]
  missed_epilepsy_tablets:
    noun: ["un oubli du traitement d'une épilepsie connue"]
    short: ["épileptique, oubli de ttt", "épilepsie connue, prises de Keppra sautées"]
    prose: ["{il|elle} est épileptique et a manqué plusieurs prises de son traitement", "son épilepsie est connue, avec un oubli récent des antiépileptiques"]
    lay: ["<je suis|{il|elle} est> épileptique et <j'ai|{il|elle} a> oublié <mes|ses> cachets", "<j'ai|{il|elle} a> sauté des prises de <mon|son> traitement contre l'épilepsie", "<je|{il|elle}> n'<avais|avait> pas pris <mes|ses> médicaments pour l'épilepsie"]
  jolt_on_falling_asleep:
    noun: ["des sursauts isolés survenant uniquement à l'endormissement"]
    short: ["sursauts isolés, à l'endormissement seulement", "secousse unique du corps à l'endormissement, certains soirs"]
    prose: ["{il|elle} décrit une secousse brève et unique, seulement au moment de s'endormir", "des sursauts isolés surviennent exclusivement à l'endormissement"]
    lay: ["<j'ai|{il|elle} a> parfois tout le corps qui saute d'un coup, uniquement en <m'|s'>endormant", "<je|{il|elle}> sursaute violemment juste au moment de <m'|s'>endormir, comme dans une chute", "une grande secousse <me|{le|la}> traverse certains soirs, seulement quand le sommeil arrive"]
  aware_during_jolts:
    noun: ["une conscience conservée pendant les secousses"]
    short: ["conscience conservée", "reste {conscient|consciente}, s'en souvient"]
    prose: ["la conscience est conservée pendant les secousses", "{il|elle} perçoit chaque secousse et s'en souvient"]
    lay: ["<je|{il|elle}> reste parfaitement {conscient|consciente} quand ça arrive", "<je|{il|elle}> <m'en rends|s'en rend> très bien compte à chaque fois", "<je|{il|elle}> garde toute <ma|sa> tête pendant ces secousses"]
  constant_spinning:
    noun: ["un vertige rotatoire continu", "un grand vertige permanent"]
    short: ["vertige rotatoire continu", "grand vertige, persiste au repos"]
    prose: ["{il|elle} décrit un vertige rotatoire permanent", "le vertige est continu, même immobile"]
    lay: ["<j'ai|{il|elle} a> des vertiges, tout tourne sans arrêt", "la pièce tourne en permanence autour <de moi|{de lui|d'elle}>", "<j'ai|{il|elle} a> la tête qui tourne non-stop comme sur un manège"]
  brief_spinning_on_turning:
    noun: ["des vertiges de quelques secondes aux changements de position de la tête"]
    short: ["vertiges positionnels brefs", "vertiges de qq secondes en tournant la tête, rien au repos"]
    prose: ["{il|elle} décrit des vertiges de quelques secondes en se retournant dans son lit", "de brefs vertiges rotatoires surviennent aux seuls mouvements de la tête"]
    lay: ["<j'ai|{il|elle} a> la tête qui tourne quelques secondes en <me|se> retournant dans le lit", "<j'ai|{il|elle} a> de petits vertiges en levant ou en tournant la tête, ça passe tout de suite", "la chambre tourne un court instant quand <je|{il|elle}> bouge la tête, puis plus rien"]
  dizzy_on_standing:
    noun: ["des étourdissements au lever", "des sensations vertigineuses en position debout"]
    short: ["étourdissements à l'orthostatisme", "tête qui tourne au lever"]
    prose: ["{il|elle} est {étourdi|étourdie} à chaque lever", "des sensations vertigineuses surviennent au passage en position debout"]
    lay: ["<j'ai|{il|elle} a> la tête qui tourne en <me|se> levant", "<j'ai|{il|elle} a> des étourdissements une fois debout", "<j'ai|{il|elle} a> le tournis à chaque fois en quittant le fauteuil"]
  cannot_stand:
    noun: ["une perte d'équilibre empêchant la station debout"]
    short: ["ataxie, station debout impossible", "ne tient pas debout, latéropulsion"]
    prose: ["une ataxie rend la station debout impossible", "{il|elle} ne tient pas debout sans soutien, faute d'équilibre"]
    lay: ["<je n'ai|{il|elle} n'a> plus aucun équilibre, impossible de tenir debout", "<je|{il|elle}> <pars|part> sur le côté et il faut <me|{le|la}> tenir pour rester debout", "<je|{il|elle}> titube tellement que rester debout sans aide est impossible"]
  stands_unaided:
    noun: ["une station debout possible sans aide"]
    short: ["tient debout sans aide", "station debout conservée"]
    prose: ["{il|elle} tient debout sans soutien", "la station debout est possible sans appui"]
    lay: ["<je|{il|elle}> <tiens|tient> debout {tout seul|toute seule}", "<j'arrive|{il|elle} arrive> à rester debout sans <me|se> tenir", "<je n'ai|{il|elle} n'a> pas besoin d'aide pour tenir sur <mes|ses> jambes"]
  double_vision:
    noun: ["une diplopie"]
    short: ["diplopie", "voit double"]
    prose: ["{il|elle} signale une diplopie", "la vision est dédoublée"]
    lay: ["<je|{il|elle}> <vois|voit> double", "<je|{il|elle}> <vois|voit> tout en double", "<ma|sa> vue se dédouble"]
  like_known_ear_crystals:
    noun: ["un tableau identique à un vertige positionnel déjà diagnostiqué"]
    short: ["idem VPPB connu", "identique à son VPPB déjà bilanté"]
    prose: ["le tableau reproduit un VPPB déjà diagnostiqué", "{il|elle} reconnaît son vertige positionnel, confirmé autrefois par un ORL"]
    lay: ["<j'ai|{il|elle} a> déjà eu exactement ça, l'ORL avait dit que c'étaient les cristaux", "c'est tout pareil que <mon|son> problème de cristaux dans l'oreille", "<je|{il|elle}> <reconnais|reconnaît> <mon|son> vertige positionnel, déjà diagnostiqué"]
  new_water_tablet:
    noun: ["l'introduction récente d'un diurétique"]
    short: ["diurétique introduit récemment", "début récent de furosémide"]
    prose: ["un diurétique vient d'être introduit", "{il|elle} a récemment été {mis|mise} sous diurétique"]
    lay: ["<je|{il|elle}> <viens|vient> de commencer un diurétique", "le médecin <m'|lui >a ajouté récemment un cachet qui fait uriner", "<je|{il|elle}> <prends|prend> depuis peu un médicament pour éliminer l'eau"]
  recent_cold:
    noun: ["un rhume récent désormais guéri"]
    short: ["virose ORL récente", "rhume récent, guéri"]
    prose: ["{il|elle} sort d'une rhinopharyngite", "un épisode viral ORL a précédé les symptômes"]
    lay: ["<je|{il|elle}> <sors|sort> d'un rhume", "<j'ai|{il|elle} a> eu un petit rhume juste avant", "<j'ai|{il|elle} a> traîné une petite crève il n'y a pas longtemps"]
  snoring_breathing:
    noun: ["une respiration stertoreuse"]
    short: ["respiration stertoreuse", "resp. bruyante, ronflante"]
    prose: ["la respiration est stertoreuse", "{il|elle} ventile avec un ronflement bruyant"]
    lay: ["{il|elle} respire en ronflant très fort", "sa respiration fait un gros bruit de gorge", "{il|elle} fait un ronflement bizarre à chaque respiration"]
  hit_head_weeks_ago:
    noun: ["un choc à la tête il y a $n semaines"]
    short: ["TC il y a $n semaines", "notion de trauma crânien il y a $n sem."]
    prose: ["un traumatisme crânien remonte à $n semaines", "l'entourage rapporte un choc à la tête $n semaines plus tôt"]
    lay: ["{il|elle} s'est cogné la tête il y a $n semaines", "sa tête a tapé contre un meuble il y a $n semaines", "{il|elle} a pris un coup sur le crâne voilà $n semaines"]
  more_muddled_than_usual:
    noun: ["une désorientation un peu plus marquée que d'habitude", "une légère majoration de la confusion habituelle"]
    short: ["un peu plus {confus|confuse} que d'habitude", "légère majoration de la désorientation"]
    prose: ["{il|elle} est un peu plus {désorienté|désorientée} qu'à l'ordinaire", "la confusion habituelle s'est légèrement accentuée"]
    lay: ["{il|elle} est un peu plus {perdu|perdue} que d'habitude", "{il|elle} s'embrouille un peu plus qu'avant dans les jours et les prénoms", "{il|elle} a les idées un peu plus confuses qu'en temps normal"]
  new_sleeping_tablet:
    noun: ["l'introduction récente d'un somnifère"]
    short: ["hypnotique introduit récemment", "début récent de zopiclone"]
    prose: ["un hypnotique vient d'être prescrit", "un somnifère a récemment été ajouté à son traitement"]
    lay: ["{il|elle} vient de commencer un somnifère", "le médecin lui a donné un nouveau cachet pour dormir", "{il|elle} prend depuis peu quelque chose pour la nuit"]
  slowly_more_forgetful:
    noun: ["des oublis apparus lentement sur plusieurs mois", "une plainte mnésique évoluant depuis des mois"]
    short: ["oublis d'installation lente sur des mois", "plainte mnésique depuis plusieurs mois"]
    prose: ["des troubles de la mémoire se sont installés sur plusieurs mois", "{il|elle} oublie noms et rendez-vous, de façon lentement progressive depuis des mois"]
    lay: ["<j'ai|{il|elle} a> la mémoire qui baisse doucement depuis des mois", "<j'oublie|{il|elle} oublie> des noms et des rendez-vous, c'est venu petit à petit sur des mois", "<j'ai|{il|elle} a> des trous de mémoire qui se sont installés au fil des mois"]
  tingling_feet:
    noun: ["des fourmillements des deux pieds", "des paresthésies des deux pieds"]
    short: ["paresthésies des 2 pieds", "fourmillements en chaussettes"]
    prose: ["{il|elle} décrit des paresthésies symétriques des pieds", "les deux pieds sont le siège de fourmillements"]
    lay: ["<j'ai|{il|elle} a> des fourmis dans les deux pieds", "<mes|ses> pieds picotent et sont comme endormis", "<j'ai|{il|elle} a> les deux pieds engourdis, comme dans du coton"]
  numb_patch_on_leg:
    noun: ["un engourdissement récent de la jambe [droite|gauche] s'étendant progressivement"]
    short: ["hypoesthésie nouvelle MI [D|G], extension lente", "engourdissement récent et progressif jambe [droite|gauche]"]
    prose: ["une hypoesthésie nouvelle gagne progressivement la jambe [droite|gauche]", "{il|elle} décrit une zone engourdie récente qui s'étend lentement sur la jambe [droite|gauche]"]
    lay: ["<j'ai|{il|elle} a> une nouvelle zone endormie qui s'étend petit à petit sur la jambe [droite|gauche]", "<ma|sa> jambe [droite|gauche] s'est engourdie peu à peu, c'est nouveau", "la peau de <ma|sa> jambe [droite|gauche] devient petit à petit comme du carton, ce n'était pas là avant"]
  night_tingling_fingers:
    noun: ["des fourmillements nocturnes des trois premiers doigts de la main [droite|gauche]"]
    short: ["paresthésies nocturnes 3 premiers doigts main [D|G]", "acroparesthésies nocturnes pouce-index-majeur à [droite|gauche]"]
    prose: ["{il|elle} décrit des paresthésies nocturnes des trois premiers doigts [droits|gauches]", "le pouce, l'index et le majeur [droits|gauches] s'engourdissent la nuit"]
    lay: ["<j'ai|{il|elle} a> des fourmis la nuit dans le pouce, l'index et le majeur [droits|gauches]", "<mes|ses> trois premiers doigts de la main [droite|gauche] s'endorment toutes les nuits", "des picotements dans la main [droite|gauche], côté pouce, reviennent chaque nuit"]
  shaking_hand_helps:
    noun: ["un soulagement en secouant la main"]
    short: ["cède en secouant la main", "{soulagé|soulagée} en agitant le poignet"]
    prose: ["les symptômes cèdent en secouant la main", "{il|elle} se soulage en agitant le poignet"]
    lay: ["ça passe en secouant la main", "il suffit d'agiter le poignet pour que ça parte", "<je|{il|elle}> secoue la main et tout rentre dans l'ordre"]
  recent_stomach_bug:
    noun: ["une gastro-entérite dans les semaines précédentes"]
    short: ["GEA qq semaines avant", "gastro récente, guérie"]
    prose: ["une gastro-entérite a précédé le tableau de quelques semaines", "{il|elle} a eu une infection digestive dans les semaines précédentes"]
    lay: ["<j'ai|{il|elle} a> eu une gastro quelques semaines avant", "<je|{il|elle}> <sortais|sortait> à peine d'une gastro", "<j'ai|{il|elle} a> attrapé un microbe aux intestins le mois dernier"]
  low_back_pain:
    noun: ["une lombalgie", "une douleur du bas du dos"]
    short: ["lombalgie", "dlr lombaire"]
    prose: ["{il|elle} se plaint d'une lombalgie", "la région lombaire est douloureuse"]
    lay: ["<j'ai|{il|elle} a> mal dans le bas du dos", "<j'ai|{il|elle} a> une barre douloureuse dans les lombaires", "le bas du dos <me|lui> fait mal"]
  sudden_back_pain_to_belly:
    noun: ["une douleur lombaire brutale irradiant vers l'abdomen"]
    short: ["lombalgie brutale irradiant à l'abdomen", "dlr dos + abdo, début brutal"]
    prose: ["une douleur lombaire est apparue brutalement et irradie vers l'abdomen", "{il|elle} décrit une douleur soudaine du dos, transfixiante jusqu'au ventre"]
    lay: ["<j'ai|{il|elle} a> eu d'un coup mal au dos, et ça traverse jusqu'au ventre", "une douleur <m'a|l'a> {pris|prise} subitement dans les reins et gagne le ventre", "<j'ai|{il|elle} a> comme un tour de reins arrivé d'un seul coup, avec mal au ventre aussi"]
  sciatic_pain:
    noun: ["une lombalgie irradiant dans la jambe [droite|gauche]", "une lombosciatalgie [droite|gauche]"]
    short: ["lombosciatalgie [D|G]", "lombalgie irradiant fesse et MI [droit|gauche]"]
    prose: ["la douleur lombaire descend derrière la jambe [droite|gauche] jusqu'au pied", "{il|elle} décrit une lombalgie avec irradiation radiculaire au membre inférieur [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> mal au dos et ça descend dans la fesse et la jambe [droites|gauches]", "<j'ai|{il|elle} a> des décharges qui partent du bas du dos jusqu'au pied [droit|gauche]", "une douleur lance depuis <mes|ses> lombaires jusque derrière la jambe [droite|gauche]"]
  saddle_numbness:
    noun: ["une anesthésie en selle"]
    short: ["anesthésie en selle", "hypoesthésie périnéale"]
    prose: ["il existe une anesthésie en selle", "la sensibilité du périnée est diminuée"]
    lay: ["<j'ai|{il|elle} a> l'entrejambe et les fesses comme anesthésiés", "<je|{il|elle}> ne <sens|sent> plus le papier en <m'|s'>essuyant", "tout est endormi entre <mes|ses> jambes, jusqu'aux parties intimes"]
  cannot_feel_bladder:
    noun: ["des fuites urinaires récentes non ressenties"]
    short: ["incontinence urinaire nouvelle, non perçue", "fuites d'urine récentes sans sensation de besoin"]
    prose: ["{il|elle} perd désormais ses urines sans le sentir", "une incontinence urinaire est apparue, avec perte du besoin"]
    lay: ["<je me suis|{il|elle} s'est> {mis|mise} à avoir des fuites urinaires sans rien sentir", "<je|{il|elle}> ne <sens|sent> plus <ma|sa> vessie et ça coule tout seul", "<j'ai|{il|elle} a> maintenant des fuites sans même avoir envie de faire pipi"]
  after_lifting:
    noun: ["un début en soulevant une charge"]
    short: ["suite à port de charge", "début sur effort de soulèvement"]
    prose: ["la douleur est apparue en soulevant une charge", "un effort de soulèvement a déclenché la douleur"]
    lay: ["la douleur est venue en soulevant un carton", "<j'ai|{il|elle} a> eu mal en portant un gros sac de courses", "<je|{il|elle}> <me suis|s'est> fait ça en soulevant quelque chose de lourd"]
  one_vertebra_tender:
    noun: ["une douleur vive à la pression d'une vertèbre"]
    short: ["dlr exquise sur une épineuse", "percussion d'une vertèbre douloureuse"]
    prose: ["la percussion d'une épineuse réveille une douleur vive", "on retrouve un point vertébral exquis"]
    lay: ["<j'ai|{il|elle} a> un point très précis sur la colonne qui fait mal quand on appuie", "une de <mes|ses> vertèbres est très sensible au toucher", "<je|{il|elle}> sursaute dès qu'on touche un os précis de <ma|sa> colonne"]
  worse_on_moving:
    noun: ["une aggravation au mouvement"]
    short: ["majoration au mouvement", "pire à la mobilisation"]
    prose: ["les mouvements majorent les symptômes", "la gêne augmente à la mobilisation"]
    lay: ["c'est pire quand <je|{il|elle}> bouge", "bouger aggrave les choses", "ça augmente au moindre mouvement"]
  one_sided_neck_pain:
    noun: ["une cervicalgie [droite|gauche]", "une douleur du côté [droit|gauche] du cou"]
    short: ["cervicalgie [D|G]", "dlr latéro-cervicale [droite|gauche]"]
    prose: ["{il|elle} se plaint d'une cervicalgie [droite|gauche]", "le cou est douloureux du côté [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> mal au cou du côté [droit|gauche]", "<j'ai|{il|elle} a> une douleur qui tire dans le cou, à [droite|gauche]", "tout le côté [droit|gauche] du cou <me|lui> fait mal"]
  droopy_lid_small_pupil:
    noun: ["un ptosis et un myosis [droits|gauches] récents"]
    short: ["ptosis + myosis [D|G] récents", "sd de Horner [droit|gauche] nouveau"]
    prose: ["un ptosis avec myosis est apparu à [droite|gauche]", "on découvre un signe de Claude Bernard-Horner [droit|gauche]"]
    lay: ["<ma|sa> paupière [droite|gauche] s'est mise à tomber et la pupille est plus petite de ce côté", "<mon|son> œil [droit|gauche] est maintenant à moitié fermé, avec une toute petite pupille", "<mes|ses> yeux ne sont plus pareils, à [droite|gauche] la paupière descend et la pupille a rétréci"]
  after_neck_manipulation:
    noun: ["une manipulation cervicale récente"]
    short: ["manipulation cervicale récente", "cervicales manipulées peu avant"]
    prose: ["le rachis cervical a été manipulé peu avant", "les symptômes font suite à une manipulation cervicale"]
    lay: ["un ostéopathe <m'|lui >a fait craquer le cou juste avant", "c'est venu après une séance de manipulation des cervicales", "<je|{il|elle}> <venais|venait> de <me|se> faire remettre la nuque par un chiropracteur"]
  after_screen_work:
    noun: ["un début progressif après de longues heures sur écran"]
    short: ["début progressif après travail prolongé sur écran", "installation lente, longues heures d'ordinateur"]
    prose: ["la douleur s'est installée progressivement après un travail prolongé sur écran", "de longues heures d'ordinateur ont précédé une installation graduelle"]
    lay: ["c'est venu petit à petit après des heures devant l'ordinateur", "ça s'est installé doucement à force de rester {penché|penchée} sur un écran", "la douleur est montée peu à peu après de longues séances sur le portable"]
  pain_down_arm:
    noun: ["des décharges dans le bras [droit|gauche] aux mouvements du cou"]
    short: ["irradiation électrique MS [D|G] aux mouvements du cou", "trajet de NCB [droite|gauche], déclenché par la rotation cervicale"]
    prose: ["les mouvements du cou déclenchent des décharges dans le bras [droit|gauche]", "la douleur suit un trajet radiculaire au membre supérieur [droit|gauche] à la rotation de la tête"]
    lay: ["<j'ai|{il|elle} a> des décharges dans le bras [droit|gauche] en tournant la tête", "ça lance jusqu'aux doigts à [droite|gauche] quand <je|{il|elle}> bouge le cou", "pencher la tête <m'|lui >envoie du courant dans tout le bras [droit|gauche]"]
  woke_with_wry_neck:
    noun: ["un cou bloqué d'un côté au réveil"]
    short: ["cou bloqué en rotation au réveil", "contracture latérale du cou au lever"]
    prose: ["le cou était bloqué d'un côté au réveil", "{il|elle} s'est {levé|levée} avec une contracture qui limite la rotation de la tête"]
    lay: ["<je|{il|elle}> <me suis|s'est> {réveillé|réveillée} avec le cou coincé d'un côté", "<j'ai|{il|elle} a> dû dormir de travers, au lever la tête ne tournait plus que d'un côté", "<j'ai|{il|elle} a> la tête bloquée de travers, c'était comme ça en sortant du lit"]
  painkillers_failed:
    noun: ["l'échec des antalgiques pris à domicile"]
    short: ["échec antalgiques per os", "non {soulagé|soulagée} par ses antalgiques"]
    prose: ["les antalgiques oraux sont restés sans effet", "la douleur résiste au traitement pris à domicile"]
    lay: ["les antidouleurs ne <me|lui> font aucun effet", "<j'ai|{il|elle} a> essayé tous les antidouleurs de la maison sans résultat", "aucun cachet ne <me|{le|la}> soulage"]
  back_to_normal:
    noun: ["un retour complet à l'état habituel"]
    short: ["récupération complète", "retour à l'état de base"]
    prose: ["{il|elle} a complètement récupéré", "tout est rentré dans l'ordre depuis"]
    lay: ["maintenant tout est redevenu normal", "<je|{il|elle}> <me|se> <sens|sent> de nouveau comme d'habitude", "c'est complètement passé à l'heure qu'il est"]
  carries_on_as_usual:
    noun: ["des activités habituelles conservées"]
    short: ["activités conservées", "sans retentissement sur le quotidien"]
    prose: ["{il|elle} poursuit ses activités habituelles", "le quotidien n'en est pas affecté"]
    lay: ["<je|{il|elle}> continue à tout faire normalement", "ça ne change rien à <mes|ses> journées", "<je|{il|elle}> mène <ma|sa> vie comme d'habitude"]
  no_recent_change:
    noun: ["l'absence d'aggravation récente"]
    short: ["pas d'aggravation récente", "stable ces dernières semaines"]
    prose: ["aucune aggravation récente n'est rapportée", "la situation est stable ces dernières semaines"]
    lay: ["ça n'a pas empiré ces derniers temps", "il n'y a rien de nouveau ces dernières semaines", "c'est pareil d'une semaine à l'autre"]
  under_stress:
    noun: ["un contexte de stress"]
    short: ["contexte de stress", "surmenage"]
    prose: ["{il|elle} traverse une période de stress", "on note un contexte de surmenage"]
    lay: ["<je suis|{il|elle} est> très {stressé|stressée} en ce moment", "<j'ai|{il|elle} a> beaucoup de pression ces temps-ci", "<je suis|{il|elle} est> sur les nerfs dernièrement"]
  sight_normal:
    noun: ["l'absence de trouble visuel"]
    short: ["pas de trouble visuel", "vision normale"]
    prose: ["{il|elle} ne signale aucun trouble visuel", "la vision est conservée"]
    lay: ["<je|{il|elle}> <vois|voit> normalement", "<je n'ai|{il|elle} n'a> aucun problème de vue", "<ma|sa> vue n'a pas changé"]
  speech_normal:
    noun: ["l'absence de trouble de la parole"]
    short: ["pas de trouble de la parole", "langage normal"]
    prose: ["le langage est normal", "il n'y a ni aphasie ni dysarthrie"]
    lay: ["<je|{il|elle}> parle normalement", "<je n'ai|{il|elle} n'a> aucun mal à trouver <mes|ses> mots ni à les dire", "<ma|sa> façon de parler n'a pas changé"]
  limbs_strong:
    noun: ["une force conservée aux quatre membres"]
    short: ["force conservée aux 4 membres", "pas de déficit moteur des membres"]
    prose: ["la force est normale aux quatre membres", "les membres ne présentent aucun déficit moteur"]
    lay: ["<j'ai|{il|elle} a> toute <ma|sa> force dans les bras et les jambes", "<mes|ses> bras et <mes|ses> jambes répondent normalement", "<je n'ai|{il|elle} n'a> pas de perte de force dans les membres"]
  bladder_normal:
    noun: ["un contrôle normal de la vessie"]
    short: ["ni rétention ni fuite urinaire", "mictions normales, continence conservée"]
    prose: ["il n'y a pas de trouble vésico-sphinctérien", "{il|elle} urine normalement et reste {continent|continente}"]
    lay: ["<j'urine|{il|elle} urine> normalement, sans fuites", "<je n'ai|{il|elle} n'a> aucun souci pour faire pipi ni pour <me|se> retenir", "<ma|sa> vessie fonctionne normalement"]
  hearing_normal:
    noun: ["l'absence de baisse d'audition"]
    short: ["audition normale", "pas d'hypoacousie"]
    prose: ["l'audition est conservée", "{il|elle} ne signale pas de baisse d'audition"]
    lay: ["<j'entends|{il|elle} entend> normalement", "<je n'ai|{il|elle} n'a> rien perdu côté audition", "<mes|ses> oreilles entendent comme avant"]
  awake_and_calm:
    noun: ["une vigilance normale, sans agitation"]
    short: ["vigilance normale, calme", "bien {éveillé|éveillée}, pas d'agitation"]
    prose: ["{il|elle} est calme et parfaitement {éveillé|éveillée}", "il n'y a ni somnolence ni agitation"]
    lay: ["{il|elle} est bien {réveillé|réveillée} et tranquille", "{il|elle} n'est ni {somnolent|somnolente} ni {agité|agitée}", "{il|elle} reste calme, l'œil bien vif"]
  feet_skin_intact:
    noun: ["des pieds sans plaie, de couleur normale"]
    short: ["pieds sans plaie, bien colorés", "peau des pieds intacte, coloration normale"]
    prose: ["les pieds sont bien colorés et sans plaie", "la peau des pieds est intacte et de couleur normale"]
    lay: ["<je n'ai|{il|elle} n'a> aucune plaie aux pieds et leur couleur est normale", "<mes|ses> pieds ont leur couleur habituelle, sans blessure", "la peau de <mes|ses> pieds est impeccable, bien rose"]
  known_migraine:
    noun: ["une migraine connue"]
    short: ["migraine", "{migraineux|migraineuse}"]
    prose: ["{il|elle} est {migraineux|migraineuse} de longue date", "une maladie migraineuse est connue"]
    lay: ["<je suis|{il|elle} est> {sujet|sujette} aux migraines", "<j'ai|{il|elle} a> un terrain migraineux", "<je|{il|elle}> <fais|fait> des migraines de temps en temps"]
  multiple_sclerosis:
    noun: ["une sclérose en plaques"]
    short: ["SEP rémittente", "sclérose en plaques"]
    prose: ["{il|elle} est {suivi|suivie} pour une sclérose en plaques", "une SEP est connue"]
    lay: ["<j'ai|{il|elle} a> une sclérose en plaques", "<je suis|{il|elle} est> {suivi|suivie} pour une SEP", "on <m'|lui >a diagnostiqué une sclérose en plaques il y a quelques années"]
  known_slipped_disc:
    noun: ["un antécédent de hernie discale"]
    short: ["hernie discale lombaire", "hernie discale L5-S1 ancienne"]
    prose: ["une hernie discale lombaire est connue", "{il|elle} a un antécédent de hernie discale"]
    lay: ["<j'ai|{il|elle} a> déjà eu une hernie discale", "<j'ai|{il|elle} a> une vieille hernie dans le bas du dos", "on <m'|lui >a trouvé une hernie discale autrefois"]
  known_aortic_aneurysm:
    noun: ["un anévrisme de l'aorte abdominale connu"]
    short: ["AAA surveillé", "anévrisme de l'aorte abdominale"]
    prose: ["un anévrisme de l'aorte abdominale est surveillé", "{il|elle} est {porteur|porteuse} d'un AAA"]
    lay: ["<j'ai|{il|elle} a> un anévrisme de l'aorte sous surveillance", "on <me|lui> surveille une grosse artère dilatée dans le ventre", "<mon|son> aorte est élargie au niveau du ventre"]
  injects_drugs:
    noun: ["un usage de drogues injectables"]
    short: ["toxicomanie IV", "usage de drogues injectables"]
    prose: ["{il|elle} consomme des drogues par voie intraveineuse", "une toxicomanie intraveineuse est active"]
    lay: ["<je|{il|elle}> <m'|s'>injecte de la drogue", "<je|{il|elle}> <me|se> pique à l'héroïne", "<je|{il|elle}> consomme des drogues en injection"]
  on_beta_blocker:
    noun: ["un traitement bêtabloquant"]
    short: ["sous bêtabloquant", "bisoprolol"]
    prose: ["{il|elle} prend un bêtabloquant", "son traitement comprend du bisoprolol"]
    lay: ["<je|{il|elle}> <prends|prend> un bêtabloquant", "<je suis|{il|elle} est> sous bisoprolol", "<j'ai|{il|elle} a> un bêtabloquant à prendre tous les matins"]
  in_care_home:
    noun: ["un hébergement en maison de retraite"]
    short: ["vit en EHPAD", "réside en EHPAD"]
    prose: ["{il|elle} réside en EHPAD", "{il|elle} vit en institution"]
    lay: ["{il|elle} vit en maison de retraite", "{il|elle} est en EHPAD", "{il|elle} habite dans une maison de retraite"]

presentations:
  subarachnoid_thunderclap:
    reason: "Une céphalée maximale en quelques secondes fait craindre une hémorragie méningée, même si le reste de l'examen est normal."
    action: "Mettre au repos, à jeun, et surveiller la conscience jusqu'au scanner cérébral. Ne donner ni aspirine ni anti-inflammatoire."
    diagnosis: "une hémorragie sous-arachnoïdienne"
  meningitis_with_severe_headache:
    reason: "Des céphalées intenses avec fièvre et raideur de nuque font craindre une méningite, dont l'antibiothérapie ne peut pas attendre."
    action: "Isoler avec un masque, chercher un purpura sur tout le corps et surveiller la conscience. Ne pas retarder les antibiotiques pour un examen."
    diagnosis: "une méningite bactérienne"
  new_severe_headache_on_anticoagulant:
    reason: "Sous anticoagulant, une céphalée intense et inhabituelle avec vomissement fait craindre un saignement intracrânien."
    action: "Laisser à jeun, surveiller la conscience et obtenir un scanner cérébral. Noter l'heure de la dernière prise d'anticoagulant, ne pas donner la suivante ni d'aspirine."
    diagnosis: "une hémorragie cérébrale sous anticoagulant"
  migraine_with_persistent_vomiting:
    reason: "L'accès ressemble aux migraines habituelles, mais les vomissements et l'échec des antalgiques justifient un traitement injectable."
    action: "Installer au calme, dans la pénombre, et prévoir antalgique et antiémétique par voie veineuse. Alerter en cas de fièvre, de déficit ou de céphalée inhabituelle."
    diagnosis: "une crise de migraine sévère"
  temporal_headache_with_jaw_claudication:
    reason: "À cet âge, une céphalée temporale nouvelle avec claudication de la mâchoire évoque une artérite, à traiter avant toute atteinte visuelle."
    action: "Faire doser CRP et VS et obtenir un avis médical sur une corticothérapie. Alerter aussitôt au moindre trouble de la vue."
    diagnosis: "une maladie de Horton"
  new_daily_headache_for_imaging:
    reason: "Des céphalées nouvelles qui s'aggravent lentement, sans fièvre, déficit ni confusion, n'évoquent pas de danger immédiat, mais leur cause doit être cherchée."
    action: "Prévoir examen neurologique, fond d'œil, bilan sanguin et imagerie cérébrale. Alerter en cas d'aggravation brutale, de vomissements, de somnolence ou de déficit."
    diagnosis: "une tumeur cérébrale"
  recurrent_tension_headache:
    reason: "Une céphalée légère, déjà connue et sans retentissement sur les activités évoque une céphalée de tension."
    action: "Se reposer, boire et prendre du paracétamol sans en abuser. Reconsulter aussitôt si la céphalée devient brutale ou s'accompagne de fièvre, de vomissements ou d'un déficit."
    diagnosis: "une céphalée de tension"
  usual_migraine_aura_now_over:
    reason: "L'épisode, identique aux migraines habituelles, est entièrement résolu et ne demande qu'une ordonnance."
    action: "Faire renouveler le traitement et tenir un agenda des crises. Reconsulter aussitôt si une aura dépasse une heure, ou en cas de faiblesse ou de céphalée brutale."
    diagnosis: "une migraine avec aura"
  stroke_with_hemiparesis:
    reason: "Un déficit brutal d'un hémicorps avec chute de la bouche fait craindre un AVC, dont le traitement dépend du délai."
    action: "Noter l'heure du début, contrôler la glycémie et déclencher la filière neurovasculaire. Ne rien donner par la bouche, pas même de l'aspirine."
    diagnosis: "un AVC ischémique"
  transient_aphasia_and_hand_weakness:
    reason: "Un trouble du langage avec faiblesse d'une main, même résolu, évoque un accident ischémique transitoire, qui peut annoncer un AVC imminent."
    action: "Noter l'heure et la durée de l'épisode, contrôler glycémie et ECG, et obtenir un avis neurovasculaire avec imagerie. Ne pas conduire, ni commencer d'aspirine sans avis médical."
    diagnosis: "un accident ischémique transitoire"
  peripheral_facial_palsy:
    reason: "Une paralysie faciale touchant aussi le front, sans atteinte des membres ni du langage, évoque une origine périphérique, à confirmer et traiter rapidement."
    action: "Protéger l'œil par des larmes artificielles et une occlusion nocturne, et faire examiner visage et oreille. Alerter si un membre faiblit ou si la parole se trouble."
    diagnosis: "une paralysie faciale a frigore"
  arm_slept_on_and_recovered:
    reason: "Un engourdissement du bras comprimé pendant le sommeil, disparu en deux minutes, évoque une simple compression nerveuse passagère."
    action: "Éviter de dormir sur le bras. Appeler les secours si une faiblesse survient sans appui, persiste ou s'accompagne d'un trouble du visage ou de la parole."
    diagnosis: "une compression nerveuse posturale"
  convulsive_status_epilepticus:
    reason: "Des convulsions qui durent plus de cinq minutes font craindre un état de mal, qui menace le cerveau et la respiration."
    action: "Protéger la tête, placer sur le côté dès que possible et ne rien mettre dans la bouche. Prévoir oxygène, glycémie et benzodiazépine selon le protocole."
    diagnosis: "un état de mal épileptique"
  first_seizure_fully_recovered:
    reason: "La crise a été brève et la récupération est complète, mais une première convulsion impose d'en chercher la cause."
    action: "Garder sous surveillance et prévoir glycémie, ECG, bilan sanguin et imagerie. Ne pas conduire, et alerter aussitôt en cas de récidive ou de somnolence."
    diagnosis: "une épilepsie débutante"
  epileptic_seizure_after_missed_tablets:
    reason: "Une crise brève après un oubli de traitement, avec récupération complète, demande une surveillance et un contrôle, sans signe de détresse."
    action: "Surveiller, contrôler la glycémie, chercher une blessure et reprendre le traitement sans doubler la dose. Ne pas conduire, et alerter si une crise recommence."
    diagnosis: "une crise d'épilepsie par oubli de traitement"
  hypnic_jerks:
    reason: "Des sursauts isolés, limités à l'endormissement et vécus en pleine conscience, évoquent un phénomène normal du sommeil."
    action: "Réduire la caféine et se coucher à heures régulières. Reconsulter si les secousses surviennent en journée, avec une perte de connaissance ou une morsure de langue."
    diagnosis: "une myoclonie d'endormissement"
  vertigo_from_posterior_stroke:
    reason: "Un vertige continu avec diplopie et station debout impossible fait craindre un AVC du cervelet ou du tronc cérébral."
    action: "Allonger, laisser à jeun, noter l'heure du début et contrôler la glycémie. Déclencher la filière neurovasculaire."
    diagnosis: "un AVC vertébro-basilaire"
  dizziness_with_very_slow_pulse:
    reason: "Des étourdissements avec un pouls inférieur à 40 font craindre un trouble de conduction grave, malgré une plainte banale."
    action: "Allonger et ne pas laisser sans surveillance ; prévoir ECG, scope et défibrillateur à portée. Ne donner aucun médicament qui ralentit le cœur."
    diagnosis: "un bloc auriculo-ventriculaire complet"
  vestibular_neuritis_with_vomiting:
    reason: "Un vertige continu avec vomissements, station debout et parole conservées, évoque une atteinte vestibulaire ; une cause centrale reste à écarter."
    action: "Allonger, prévenir les chutes et prévoir examen neurologique, antiémétique et hydratation. Alerter en cas de vision double, de céphalée ou d'impossibilité de tenir debout."
    diagnosis: "une névrite vestibulaire"
  postural_dizziness_on_new_diuretic:
    reason: "Des étourdissements au lever sous un nouveau diurétique, avec pouls et tension conservés, évoquent une hypotension orthostatique ou un trouble ionique."
    action: "Accompagner chaque lever et prévoir tension couché-debout, ECG et ionogramme. Faire revoir le traitement, et alerter en cas de perte de connaissance."
    diagnosis: "une hypotension orthostatique médicamenteuse"
  first_positional_vertigo_with_vomiting:
    reason: "De brefs vertiges positionnels avec station debout conservée évoquent une atteinte de l'oreille interne, mais un premier épisode avec vomissements demande examen et traitement."
    action: "Prévenir les chutes et prévoir examen neurologique, antiémétique et manœuvre positionnelle. Alerter si le vertige devient continu, ou si la vue, la parole ou la marche se troublent."
    diagnosis: "un vertige positionnel paroxystique bénin"
  known_positional_vertigo_recurrence:
    reason: "Des vertiges brefs et positionnels, identiques à un épisode déjà diagnostiqué, avec une marche normale, évoquent une récidive bénigne."
    action: "Se lever lentement, éviter de conduire et prévoir une manœuvre libératoire. Reconsulter aussitôt si le vertige devient continu, ou si la marche, la vue ou la parole se troublent."
    diagnosis: "un vertige positionnel paroxystique bénin"
  unexplained_coma:
    reason: "Un état d'inconscience avec respiration ronflante fait craindre un coma profond menaçant les voies aériennes, quelle qu'en soit la cause."
    action: "Libérer les voies aériennes, mettre en position latérale de sécurité et contrôler la glycémie. Commencer la réanimation si la respiration s'arrête ou se réduit à des gasps."
    diagnosis: "une hémorragie cérébrale massive"
  drowsy_elder_weeks_after_head_bump:
    reason: "À cet âge, confusion et somnolence quelques semaines après un choc à la tête font craindre un hématome comprimant le cerveau."
    action: "Laisser à jeun, surveiller conscience et pupilles et contrôler la glycémie jusqu'au scanner cérébral. Signaler tout anticoagulant."
    diagnosis: "un hématome sous-dural"
  aphasia_mistaken_for_confusion:
    reason: "Un trouble brutal et persistant du langage fait craindre un AVC, même sans faiblesse des membres."
    action: "Noter l'heure du début, contrôler la glycémie et déclencher la filière neurovasculaire. Ne rien donner par la bouche et ne pas conclure à une simple confusion."
    diagnosis: "un AVC sylvien gauche"
  dementia_worse_on_new_sleeping_tablet:
    reason: "Une confusion légèrement accrue sous un nouveau somnifère, sans fièvre ni somnolence, évoque un effet médicamenteux ; d'autres causes restent à chercher."
    action: "Assurer une présence, rassembler les ordonnances et prévoir glycémie, bilan sanguin et recherche d'un globe ou d'un fécalome. Alerter en cas de somnolence, de fièvre ou de déficit."
    diagnosis: "une confusion d'origine médicamenteuse"
  slow_memory_decline:
    reason: "Des oublis installés sur des mois, sans aggravation récente ni désorientation, relèvent d'un bilan de mémoire programmé."
    action: "Noter des exemples d'oublis et la liste des médicaments pour le médecin traitant. Reconsulter aussitôt en cas de confusion soudaine, de somnolence ou de chute."
    diagnosis: "une maladie d'Alzheimer débutante"
  ascending_paralysis_with_dyspnoea:
    reason: "Des fourmillements avec faiblesse croissante des jambes et essoufflement font craindre une paralysie ascendante gagnant les muscles respiratoires."
    action: "Installer en position demi-assise, à jeun, et surveiller respiration, toux et déglutition. Prévenir le réanimateur même si la saturation est normale."
    diagnosis: "un syndrome de Guillain-Barré"
  sensory_relapse_of_multiple_sclerosis:
    reason: "Un engourdissement nouveau et progressif dans une sclérose en plaques, sans déficit moteur ni trouble sphinctérien, évoque une poussée à évaluer."
    action: "Prévoir examen neurologique, bandelette urinaire et bilan sanguin, et contacter le neurologue. Alerter en cas de faiblesse, de trouble urinaire ou de baisse de la vue."
    diagnosis: "une poussée de sclérose en plaques"
  night_time_carpal_tunnel:
    reason: "Des fourmillements nocturnes des doigts, cédant en secouant la main et sans perte de force, évoquent une compression nerveuse au poignet."
    action: "Porter une attelle de poignet la nuit et limiter les gestes répétitifs. Reconsulter si l'engourdissement devient permanent, et aussitôt s'il gagne le visage ou tout un côté."
    diagnosis: "un syndrome du canal carpien"
  stable_diabetic_foot_tingling:
    reason: "Des fourmillements anciens et stables des pieds, sans plaie, sur un terrain diabétique, évoquent une neuropathie chronique."
    action: "Inspecter les pieds chaque jour, bien se chausser et faire revoir l'équilibre du diabète. Reconsulter vite en cas de plaie, de changement de couleur ou de faiblesse."
    diagnosis: "une neuropathie diabétique"
  cauda_equina_with_back_pain:
    reason: "Une lombalgie avec anesthésie du périnée et fuites urinaires fait craindre une compression de la queue de cheval, vite irréversible."
    action: "Allonger, laisser à jeun et mesurer le résidu vésical. Obtenir une IRM et un avis neurochirurgical."
    diagnosis: "un syndrome de la queue de cheval"
  spinal_infection_with_weak_legs:
    reason: "Une lombalgie fébrile avec faiblesse croissante des jambes fait craindre une infection du rachis comprimant la moelle ou ses racines."
    action: "Garder en position allongée, à jeun, et surveiller la force et les mictions. Prévoir hémocultures, IRM et avis neurochirurgical."
    diagnosis: "un abcès épidural"
  aortic_aneurysm_leak_as_back_pain:
    reason: "À cet âge, une douleur brutale du dos et du ventre avec hypotension fait craindre la rupture d'un anévrisme de l'aorte."
    action: "Allonger, couvrir et ne rien donner par la bouche. Prévoir deux voies veineuses et du sang, et alerter le chirurgien vasculaire."
    diagnosis: "une rupture d'anévrisme de l'aorte abdominale"
  sciatica_with_uncontrolled_pain:
    reason: "La douleur évoque une sciatique sans déficit ni trouble sphinctérien, mais son intensité malgré les antalgiques demande un traitement plus fort."
    action: "Installer dans la position la moins douloureuse et prévoir antalgie et examen neurologique. Alerter si le pied faiblit, si le périnée s'engourdit ou en cas de trouble urinaire."
    diagnosis: "une sciatique par hernie discale"
  lumbago_with_uncontrolled_pain:
    reason: "Une lombalgie sans déficit ni trouble urinaire n'évoque pas de compression, mais son intensité malgré les antalgiques demande un traitement plus fort."
    action: "Installer dans la position la moins douloureuse et prévoir antalgie, examen et bandelette urinaire. Alerter en cas de fièvre, de jambe faible, de périnée engourdi ou de trouble urinaire."
    diagnosis: "un lumbago hyperalgique"
  osteoporotic_vertebral_collapse:
    reason: "Dans un contexte d'ostéoporose, une douleur vertébrale précise après un effort évoque un tassement, qui demande une imagerie et une antalgie."
    action: "Limiter les efforts, aider aux déplacements et prévoir antalgie et radiographie du rachis. Alerter en cas de faiblesse des jambes, de trouble urinaire ou de malaise."
    diagnosis: "un tassement vertébral ostéoporotique"
  simple_lumbago_after_lifting:
    reason: "Une lombalgie après un effort, avec marche normale et sans trouble sphinctérien, évoque un lumbago ne demandant pas d'imagerie."
    action: "Rester en mouvement, appliquer de la chaleur et prendre un antalgique simple. Reconsulter aussitôt en cas de fièvre, de faiblesse d'une jambe, de périnée engourdi ou de trouble urinaire."
    diagnosis: "un lumbago"
  mild_sciatica_eased_by_paracetamol:
    reason: "Une douleur du dos descendant dans la jambe, calmée par le paracétamol, sans déficit ni trouble urinaire, évoque une sciatique simple."
    action: "Rester en mouvement, éviter les charges lourdes et voir le médecin traitant. Reconsulter aussitôt en cas de pied faible, de périnée engourdi, de trouble urinaire ou de fièvre."
    diagnosis: "une sciatique commune"
  carotid_dissection_with_horner:
    reason: "Une douleur latérale du cou avec paupière tombante et petite pupille fait craindre une dissection carotidienne, qui expose à un AVC."
    action: "Mettre au repos, sans manipuler le cou, et surveiller la parole et la force. Obtenir un angioscanner et un avis neurovasculaire."
    diagnosis: "une dissection carotidienne"
  cervical_root_pain_uncontrolled:
    reason: "Une cervicalgie avec décharges dans le bras, sans déficit, évoque l'irritation d'une racine nerveuse ; la douleur intense et rebelle demande un traitement plus fort."
    action: "Soutenir le bras, éviter toute manipulation et prévoir antalgie et examen neurologique. Alerter en cas de faiblesse, de trouble de la marche ou de douleur thoracique."
    diagnosis: "une névralgie cervico-brachiale"
  wry_neck_on_waking:
    reason: "Un cou bloqué d'un côté au réveil, sans fièvre ni traumatisme, évoque une simple contracture musculaire."
    action: "Appliquer de la chaleur, bouger doucement et prendre un antalgique simple. Reconsulter aussitôt en cas de fièvre, de forte céphalée, de gêne pour avaler ou de faiblesse."
    diagnosis: "un torticolis musculaire"
  postural_neck_ache_from_screen_work:
    reason: "Une cervicalgie progressive après un travail sur écran, sans traumatisme ni déficit, évoque une tension musculaire posturale."
    action: "Faire des pauses, bouger doucement le cou et appliquer de la chaleur. Reconsulter aussitôt en cas de fièvre, de forte céphalée, de trouble visuel ou de faiblesse."
    diagnosis: "une cervicalgie posturale"
