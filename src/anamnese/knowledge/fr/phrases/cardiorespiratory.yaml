# French words for the heart, vessel, lung and allergy presentations.

signs:
  crushing_chest_pain:
    noun: ["une douleur thoracique constrictive", "une douleur rétrosternale en étau"]
    short: ["DT constrictive", "douleur rétrosternale en étau"]
    prose: ["{il|elle} décrit une douleur rétrosternale constrictive", "{il|elle} se plaint d'une violente oppression thoracique, en barre"]
    lay: ["<j'ai|{il|elle} a> la poitrine serrée comme dans un étau", "<j'ai|{il|elle} a> un poids énorme qui <m'|lui >écrase la poitrine", "ça <me|lui> serre très fort au milieu de la poitrine"]
  pain_to_arm_and_jaw:
    noun: ["une irradiation au bras gauche et à la mâchoire"]
    short: ["irradiation MSG et mâchoire", "irradie bras G + mandibule"]
    prose: ["la douleur irradie au bras gauche et à la mâchoire", "il existe une irradiation brachiale gauche et mandibulaire"]
    lay: ["la douleur part dans le bras gauche et la mâchoire", "ça remonte dans la mâchoire et ça descend dans le bras gauche", "ça <me|lui> prend aussi le bras gauche et les mâchoires"]
  chest_tightness_gone:
    noun: ["une douleur thoracique constrictive de repos ayant cédé en $n minutes"]
    short: ["DT constrictive de repos pdt $n min, a cédé", "oppression rétrosternale $n min au repos, résolue"]
    prose: ["{il|elle} a ressenti au repos une douleur thoracique en étau qui a cédé en $n minutes", "une constriction rétrosternale de repos a duré $n minutes avant de disparaître"]
    lay: ["<j'ai|{il|elle} a> eu la poitrine serrée pendant $n minutes sans faire d'effort, puis c'est passé", "un poids <m'|lui >a écrasé le thorax $n minutes au repos, mais c'est fini", "<j'ai|{il|elle} a> eu comme un étau dans la poitrine pendant $n minutes dans <mon|son> fauteuil, et là plus rien"]
  burning_behind_breastbone:
    noun: ["une brûlure rétrosternale", "une sensation de brûlure derrière le sternum"]
    short: ["brûlure rétrosternale", "gêne médiothoracique à type de brûlure"]
    prose: ["{il|elle} décrit une brûlure rétrosternale", "{il|elle} se plaint d'une sensation de brûlure au milieu du thorax"]
    lay: ["ça <me|lui> brûle derrière le sternum", "<j'ai|{il|elle} a> comme des brûlures d'estomac au milieu de la poitrine", "<j'ai|{il|elle} a> une sensation de feu qui monte dans la poitrine"]
  antacid_no_help:
    noun: ["l'absence d'effet des antiacides"]
    short: ["antiacide inefficace", "pas d'effet des antiacides"]
    prose: ["les antiacides sont restés sans effet", "un pansement gastrique n'a apporté aucun soulagement"]
    lay: ["le médicament contre les aigreurs n'a rien fait", "<j'ai|{il|elle} a> pris un antiacide sans aucun résultat", "les sachets pour l'estomac n'y changent rien"]
  antacid_helps:
    noun: ["un soulagement complet par les antiacides"]
    short: ["cède sous antiacide", "antiacides efficaces"]
    prose: ["les antiacides font disparaître la gêne", "un pansement gastrique soulage complètement"]
    lay: ["ça passe avec un antiacide", "un sachet pour l'estomac suffit à tout calmer", "les comprimés contre les aigreurs marchent très bien"]
  acid_after_meals:
    noun: ["des remontées acides après les gros repas"]
    short: ["régurgitations acides après repas copieux", "remontées acides post-prandiales (gros repas)"]
    prose: ["des régurgitations acides suivent les repas copieux", "{il|elle} a des remontées acides quand {il|elle} mange abondamment"]
    lay: ["<j'ai|{il|elle} a> des remontées acides après les gros repas", "un liquide acide <me|lui> revient dans la bouche quand <j'ai|{il|elle} a> trop mangé", "les repas lourds <me|lui> donnent des renvois aigres"]
  tearing_chest_pain:
    noun: ["une douleur thoracique déchirante irradiant dans le dos", "une douleur thoracique transfixiante à type de déchirure"]
    short: ["DT déchirante, irradiation dorsale", "douleur thoracique transfixiante type déchirure"]
    prose: ["{il|elle} décrit une douleur thoracique déchirante qui migre entre les omoplates", "{il|elle} présente une douleur transfixiante du thorax, à type de déchirure"]
    lay: ["<j'ai|{il|elle} a> comme une déchirure dans la poitrine qui traverse jusqu'au dos", "quelque chose se déchire dans <ma|sa> poitrine, jusqu'entre les omoplates", "une douleur <me|lui> déchire le thorax et part dans le dos"]
  one_sided_chest_pain:
    noun: ["une douleur thoracique [droite|gauche]", "une douleur de l'hémithorax [droit|gauche]"]
    short: ["douleur latérothoracique [D|G]", "DT [droite|gauche]"]
    prose: ["{il|elle} se plaint d'une douleur de l'hémithorax [droit|gauche]", "{il|elle} décrit une douleur thoracique latéralisée à [droite|gauche]"]
    lay: ["<j'ai|{il|elle} a> mal à la poitrine du côté [droit|gauche]", "<j'ai|{il|elle} a> un point dans les côtes à [droite|gauche]", "ça <me|lui> fait mal sur le côté [droit|gauche] de la poitrine"]
  sharp_central_chest_pain:
    noun: ["une douleur précordiale aiguë", "une douleur médiothoracique en coup d'aiguille"]
    short: ["précordialgie vive", "douleur médiothoracique type piqûre"]
    prose: ["{il|elle} décrit une douleur vive au centre du thorax", "{il|elle} se plaint de précordialgies lancinantes"]
    lay: ["<j'ai|{il|elle} a> une douleur aiguë au milieu de la poitrine", "<j'ai|{il|elle} a> comme des coups d'aiguille derrière le sternum", "ça <me|lui> lance en plein milieu du thorax"]
  vague_chest_discomfort:
    noun: ["une gêne thoracique vague et intermittente"]
    short: ["gêne thoracique mal systématisée, intermittente", "DT vague, par intermittence"]
    prose: ["{il|elle} décrit une gêne thoracique imprécise, par intermittence", "des précordialgies mal caractérisées vont et viennent"]
    lay: ["<j'ai|{il|elle} a> une drôle de gêne dans la poitrine, qui va et vient", "<j'ai|{il|elle} a> vaguement mal dans la poitrine par moments", "quelque chose <me|{le|la}> gêne de temps en temps dans la poitrine, c'est dur à décrire"]
  abrupt_onset:
    noun: ["un début brutal"]
    short: ["début brutal", "apparition soudaine"]
    prose: ["l'installation a été brutale", "les symptômes sont apparus en quelques secondes"]
    lay: ["c'est venu d'un seul coup", "ça <m'|l'>a pris{|e} d'une seconde à l'autre", "tout est arrivé brusquement"]
  worse_on_breathing:
    noun: ["une douleur majorée à l'inspiration"]
    short: ["majoration à l'inspiration", "douleur respiro-dépendante"]
    prose: ["la douleur augmente à l'inspiration profonde", "la douleur est de type pleural"]
    lay: ["ça fait encore plus mal quand <je|{il|elle}> respire à fond", "chaque grande inspiration réveille la douleur", "la douleur est pire quand <j'|{il|elle} >inspire à fond"]
  eased_leaning_forward:
    noun: ["une douleur soulagée en position penchée en avant"]
    short: ["calmée par l'antéflexion", "douleur moindre buste en avant"]
    prose: ["la douleur est calmée par l'antéflexion", "la position assise penchée en avant soulage la douleur"]
    lay: ["<j'ai|{il|elle} a> moins mal quand <je|{il|elle}> <me|se> penche en avant", "la douleur se calme quand <je suis|{il|elle} est> assis{|e} le buste en avant", "<je|{il|elle}> <dois me|doit se> pencher en avant pour que ça se calme"]
  recent_viral_illness:
    noun: ["une virose récente"]
    short: ["virose récente", "sd grippal récent"]
    prose: ["{il|elle} sort d'un épisode viral", "on retrouve un syndrome grippal récent"]
    lay: ["<je|{il|elle}> <sors|sort> d'un état grippal", "<j'ai|{il|elle} a> attrapé un virus récemment", "<j'ai|{il|elle} a> été grippé{|e} il n'y a pas longtemps"]
  tender_on_pressing:
    noun: ["une douleur reproduite à la palpation"]
    short: ["reproductible à la palpation", "douleur pariétale à la pression"]
    prose: ["la palpation reproduit exactement la douleur", "la pression sur la paroi réveille la même douleur"]
    lay: ["ça fait mal pile quand on appuie dessus", "<je|{il|elle}> retrouve la même douleur en pressant avec le doigt", "il suffit de toucher l'endroit pour réveiller la même douleur"]
  not_tender_on_pressing:
    noun: ["une douleur non reproduite à la palpation"]
    short: ["non reproductible à la palpation", "paroi indolore à la pression"]
    prose: ["la palpation ne reproduit pas la douleur", "la paroi thoracique est indolore à la pression"]
    lay: ["appuyer sur les côtes ne déclenche rien", "la poitrine n'est pas sensible quand on appuie dessus", "<je|{il|elle}> ne retrouve pas la douleur en pressant avec le doigt"]
  after_workout:
    noun: ["un début au lendemain d'une séance de musculation"]
    short: ["apparue au lendemain d'une séance de muscu", "suite à musculation la veille du début"]
    prose: ["la douleur est apparue le lendemain d'une séance de musculation", "{il|elle} avait soulevé des haltères la veille des premiers symptômes"]
    lay: ["c'est apparu le lendemain d'une grosse séance de muscu", "c'est venu le lendemain d'une séance où <j'avais|{il|elle} avait> forcé sur les haltères", "<je|{il|elle}> <me suis|s'est> réveillé{|e} avec ça après une séance de développé couché"]
  racing_heart:
    noun: ["des palpitations rapides persistantes", "une sensation persistante de cœur rapide"]
    short: ["palpitations rapides en cours", "tachycardie ressentie, persistante"]
    prose: ["{il|elle} ressent des palpitations rapides qui ne cèdent pas", "{il|elle} décrit un emballement cardiaque toujours en cours"]
    lay: ["<mon|son> cœur s'emballe et ne ralentit pas", "<j'ai|{il|elle} a> le cœur qui bat à toute allure sans s'arrêter", "<mon|son> cœur bat à toute vitesse sans arrêt"]
  irregular_heartbeat:
    noun: ["des palpitations irrégulières continues"]
    short: ["palpitations irrégulières continues", "cœur perçu irrégulier en permanence"]
    prose: ["{il|elle} perçoit des battements constamment irréguliers", "{il|elle} décrit des palpitations anarchiques et continues"]
    lay: ["<mon|son> cœur bat n'importe comment sans arrêt", "<j'ai|{il|elle} a> le cœur qui bat la breloque en permanence", "<mon|son> pouls part dans tous les sens et ne se remet pas en rythme"]
  racing_episode_over:
    noun: ["un accès de palpitations ayant cédé en $n minutes", "une crise de tachycardie résolutive de $n minutes"]
    short: ["palpitations rapides pdt $n min, résolues", "accès de tachycardie de $n min, a cédé"]
    prose: ["{il|elle} a eu un accès de palpitations rapides qui a cédé en $n minutes", "{il|elle} rapporte une crise de tachycardie de $n minutes, spontanément résolutive"]
    lay: ["<mon|son> cœur s'est emballé pendant $n minutes avant de se calmer", "<j'ai|{il|elle} a> fait une crise de tachycardie qui est passée au bout de $n minutes", "<j'ai|{il|elle} a> eu le cœur à toute vitesse pendant $n minutes, puis plus rien"]
  skipped_beats:
    noun: ["des ratés cardiaques isolés au repos", "une sensation occasionnelle de battement manqué au repos"]
    short: ["ratés cardiaques isolés au repos", "battements manqués occasionnels, au repos"]
    prose: ["{il|elle} perçoit de rares battements manqués au repos", "{il|elle} décrit des à-coups cardiaques isolés, au calme"]
    lay: ["<mon|son> cœur saute un battement de temps en temps au repos", "<je|{il|elle}> <sens|sent> parfois un petit raté dans le cœur quand <je suis|{il|elle} est> au calme", "<mon|son> cœur fait un drôle de bond par-ci par-là quand <je|{il|elle}> <me|se> repose"]
  much_caffeine:
    noun: ["une forte consommation de caféine"]
    short: ["excès de caféine", "café +++"]
    prose: ["{il|elle} consomme beaucoup de caféine", "sa consommation de café est importante"]
    lay: ["<je|{il|elle}> <bois|boit> énormément de café", "<je|{il|elle}> carbure au café", "<je|{il|elle}> force sur la caféine en ce moment"]
  normal_on_exertion:
    noun: ["l'absence de gêne à l'effort"]
    short: ["asymptomatique à l'effort", "bonne tolérance à l'effort"]
    prose: ["l'effort ne déclenche aucun symptôme", "sa tolérance à l'effort est normale"]
    lay: ["<je|{il|elle}> <fais|fait> du sport sans aucune gêne", "<je|{il|elle}> monte les escaliers sans problème", "<je|{il|elle}> ne <sens|sent> rien du tout à l'effort"]
  collapsed_unresponsive:
    noun: ["une perte de connaissance brutale sans reprise de conscience"]
    short: ["effondrement, {aréactif|aréactive}", "s'est écroulé{|e}, ne répond pas"]
    prose: ["{il|elle} s'est effondré{|e} et ne réagit à aucune stimulation", "{il|elle} s'est {effondré|effondrée} brutalement et reste {inconscient|inconsciente}"]
    lay: ["{il|elle} s'est écroulé{|e} et ne répond plus", "{il|elle} est tombé{|e} comme une masse et ne se réveille pas", "{il|elle} s'est effondré{|e} et ne réagit pas quand on {le|la} secoue"]
  not_breathing:
    noun: ["l'absence de respiration normale"]
    short: ["pas de respiration efficace", "ventilation normale absente"]
    prose: ["{il|elle} n'a pas de ventilation efficace", "aucune respiration normale n'est perçue"]
    lay: ["{il|elle} ne respire plus", "sa poitrine ne se soulève plus", "{il|elle} ne respire plus vraiment, juste un râle de temps en temps"]
  cpr_under_way:
    noun: ["une réanimation en cours"]
    short: ["RCP en cours", "MCE en cours"]
    prose: ["un massage cardiaque est en cours", "les compressions thoraciques ont été débutées"]
    lay: ["quelqu'un lui fait un massage cardiaque", "on essaie de {le|la} réanimer", "un voisin a commencé les compressions sur la poitrine"]
  defibrillator_fetched:
    noun: ["un défibrillateur en place"]
    short: ["DAE posé", "électrodes du DSA en place"]
    prose: ["un défibrillateur a été posé", "les électrodes du DAE sont en place"]
    lay: ["on lui a branché un défibrillateur", "quelqu'un lui a collé les patchs du défibrillateur", "le défibrillateur est installé"]
  fainted_during_sport:
    noun: ["une syncope en plein effort", "une perte de connaissance pendant le sport"]
    short: ["syncope d'effort", "PC brève en plein sport"]
    prose: ["{il|elle} a présenté une syncope en plein effort", "{il|elle} a brièvement perdu connaissance pendant une activité sportive"]
    lay: ["<je|{il|elle}> <me suis|s'est> évanoui{|e} en pleine course", "<je suis|{il|elle} est> tombé{|e} dans les pommes en plein effort", "<j'ai|{il|elle} a> perdu connaissance un instant au beau milieu d'un match"]
  no_warning:
    noun: ["l'absence de prodromes"]
    short: ["sans prodromes", "PC à l'emporte-pièce"]
    prose: ["aucun prodrome n'a précédé l'épisode", "la perte de connaissance est survenue à l'emporte-pièce"]
    lay: ["<je n'ai|{il|elle} n'a> rien senti venir", "il n'y a eu aucun signe avant", "le malaise est arrivé sans prévenir"]
  fully_recovered:
    noun: ["une récupération complète"]
    short: ["récupération complète", "retour à l'état habituel"]
    prose: ["la récupération a été rapide et complète", "{il|elle} a retrouvé son état habituel"]
    lay: ["<je|{il|elle}> <me sens|se sent> de nouveau tout à fait bien", "tout est vite rentré dans l'ordre", "<j'ai|{il|elle} a> complètement récupéré"]
  fainted_on_standing:
    noun: ["une syncope au lever", "une brève perte de connaissance en se levant"]
    short: ["syncope au lever", "PC brève à l'orthostatisme"]
    prose: ["{il|elle} a brièvement perdu connaissance en se levant", "{il|elle} a présenté une syncope au passage à la position debout"]
    lay: ["<je|{il|elle}> <me suis|s'est> évanoui{|e} quelques secondes en <me|se> levant", "<j'ai|{il|elle} a> tourné de l'œil en quittant <mon|son> fauteuil", "<je suis|{il|elle} est> tombé{|e} dans les pommes un instant en <me|se> mettant debout"]
  fainted_in_hot_crowd:
    noun: ["une brève perte de connaissance dans un lieu surchauffé", "une syncope dans une salle chaude et bondée"]
    short: ["PC brève en atmosphère chaude", "syncope dans un lieu surchauffé"]
    prose: ["{il|elle} a brièvement perdu connaissance dans un lieu surchauffé", "{il|elle} a fait une courte syncope dans une ambiance chaude et confinée"]
    lay: ["<je suis|{il|elle} est> tombé{|e} dans les pommes dans une salle surchauffée", "<je|{il|elle}> <me suis|s'est> évanoui{|e} quelques secondes dans un bus où il faisait très chaud", "<j'ai|{il|elle} a> perdu connaissance un instant dans une file d'attente étouffante"]
  woozy_at_needle:
    noun: ["un malaise sans perte de connaissance lors d'une prise de sang", "une lipothymie lors d'une prise de sang"]
    short: ["lipothymie sur prise de sang", "malaise sans PC pdt prélèvement"]
    prose: ["{il|elle} a fait une lipothymie pendant une prise de sang", "{il|elle} a failli s'évanouir lors d'un prélèvement sanguin"]
    lay: ["<j'ai|{il|elle} a> failli tomber dans les pommes pendant une prise de sang", "<j'ai|{il|elle} a> presque tourné de l'œil en voyant l'aiguille au labo", "<je|{il|elle}> <me suis|s'est> senti{|e} partir pendant une prise de sang, sans <m'|s'>évanouir"]
  no_palpitations:
    noun: ["l'absence de palpitations"]
    short: ["pas de palpitations", "sans palpitations"]
    prose: ["{il|elle} ne rapporte pas de palpitations", "aucune palpitation n'a été ressentie"]
    lay: ["<je n'ai|{il|elle} n'a> pas eu de palpitations", "<mon|son> cœur ne s'est pas emballé", "<je n'ai|{il|elle} n'a> rien senti d'anormal dans <mes|ses> battements de cœur"]
  high_pressure_reading:
    noun: ["une tension élevée en automesure", "des chiffres tensionnels élevés"]
    short: ["TA élevée en automesure", "chiffres tensionnels hauts à domicile"]
    prose: ["{il|elle} a relevé une pression artérielle élevée à domicile", "l'automesure montre des chiffres tensionnels trop hauts"]
    lay: ["<ma|sa> tension est trop haute sur l'appareil de la maison", "<j'ai|{il|elle} a> pris <ma|sa> tension et elle est élevée", "<j'ai|{il|elle} a> trop de tension d'après le tensiomètre"]
  severe_headache:
    noun: ["des céphalées intenses"]
    short: ["céphalées intenses", "céphalées +++"]
    prose: ["{il|elle} se plaint de violentes céphalées", "les maux de tête sont intenses"]
    lay: ["<j'ai|{il|elle} a> un mal de crâne terrible", "<j'ai|{il|elle} a> très mal à la tête", "<ma|sa> tête <me|lui> fait atrocement mal"]
  blurred_vision:
    noun: ["une vision floue"]
    short: ["flou visuel", "vision trouble"]
    prose: ["{il|elle} décrit un flou visuel", "sa vision s'est brouillée"]
    lay: ["<je|{il|elle}> <vois|voit> flou", "<ma|sa> vue se brouille", "<j'ai|{il|elle} a> comme un brouillard devant les yeux"]
  missed_pressure_tablets:
    noun: ["des oublis du traitement antihypertenseur"]
    short: ["oublis d'antihypertenseur", "ttt anti-HTA mal suivi"]
    prose: ["{il|elle} a sauté des prises de son antihypertenseur", "l'observance du traitement antihypertenseur est imparfaite"]
    lay: ["<j'ai|{il|elle} a> oublié plusieurs fois <mes|ses> cachets pour la tension", "<je|{il|elle}> ne <prends|prend> pas toujours <mon|son> médicament contre l'hypertension", "<j'ai|{il|elle} a> sauté quelques comprimés pour la tension"]
  sudden_leg_pain:
    noun: ["une douleur brutale de la jambe [droite|gauche]"]
    short: ["douleur brutale [MID|MIG]", "douleur soudaine jambe [D|G]"]
    prose: ["{il|elle} a ressenti une douleur brutale du membre inférieur [droit|gauche]", "une douleur de la jambe [droite|gauche] s'est installée subitement"]
    lay: ["<j'ai|{il|elle} a> eu mal d'un coup dans la jambe [droite|gauche] et ça continue", "<ma|sa> jambe [droite|gauche] s'est mise à faire mal brusquement", "une douleur <m'|l'>a saisi{|e} d'un coup dans la jambe [droite|gauche]"]
  cold_white_foot:
    noun: ["un pied [droit|gauche] froid et livide"]
    short: ["pied [D|G] froid, livide", "pied [droit|gauche] blanc et glacé"]
    prose: ["le pied [droit|gauche] est froid et livide", "le pied [droit|gauche] est décoloré, nettement plus froid que l'autre"]
    lay: ["<mon|son> pied [droit|gauche] est tout blanc et glacé", "<j'ai|{il|elle} a> le pied [droit|gauche] froid comme du marbre et sans couleur", "<mon|son> pied [droit|gauche] est tout blanc et bien plus froid que l'autre"]
  numb_toes:
    noun: ["un engourdissement des orteils"]
    short: ["orteils engourdis", "hypoesthésie des orteils"]
    prose: ["la sensibilité des orteils est diminuée", "{il|elle} signale un engourdissement des orteils"]
    lay: ["<je|{il|elle}> ne <sens|sent> presque plus <mes|ses> orteils", "<mes|ses> doigts de pied sont endormis", "<j'ai|{il|elle} a> les orteils tout engourdis"]
  swollen_calf:
    noun: ["un mollet [droit|gauche] gonflé et douloureux", "un gros mollet [droit|gauche] douloureux"]
    short: ["mollet [D|G] gonflé, douloureux", "œdème douloureux mollet [droit|gauche]"]
    prose: ["le mollet [droit|gauche] est augmenté de volume et sensible", "{il|elle} présente un œdème douloureux du mollet [droit|gauche]"]
    lay: ["<mon|son> mollet [droit|gauche] est enflé et <me|lui> fait mal", "<j'ai|{il|elle} a> le mollet [droit|gauche] douloureux et plus gros que l'autre", "<j'ai|{il|elle} a> comme une crampe qui ne passe pas dans le mollet [droit|gauche], qui a gonflé"]
  tender_vein_cord:
    noun: ["un cordon veineux rouge, dur et douloureux de la jambe [droite|gauche]"]
    short: ["cordon veineux induré, inflammatoire jambe [D|G]", "trajet veineux rouge, dur et sensible [MID|MIG]"]
    prose: ["on palpe un cordon rouge, induré et sensible sur une veine de la jambe [droite|gauche]", "une veine superficielle de la jambe [droite|gauche] est dure et inflammatoire"]
    lay: ["une veine de <ma|sa> jambe [droite|gauche] est devenue rouge, dure et douloureuse", "<j'ai|{il|elle} a> comme une ficelle rouge et dure qui fait mal sous la peau de la jambe [droite|gauche]", "<j'ai|{il|elle} a> une veine toute dure, rouge et sensible à la jambe [droite|gauche]"]
  long_journey:
    noun: ["un long voyage récent"]
    short: ["long voyage récent", "retour d'un long trajet"]
    prose: ["{il|elle} rentre d'un long voyage en position assise", "on note un trajet prolongé récent"]
    lay: ["<je|{il|elle}> rentre d'un vol long-courrier", "<j'ai|{il|elle} a> fait récemment un très long trajet en car", "<je|{il|elle}> <reviens|revient> d'un long voyage sans presque bouger de <mon|son> siège"]
  no_calf_swelling:
    noun: ["l'absence de gros mollet"]
    short: ["mollets souples, symétriques", "pas de gros mollet"]
    prose: ["les mollets sont souples et symétriques", "aucun mollet n'est augmenté de volume"]
    lay: ["<mes|ses> mollets ne sont pas gonflés", "<je n'ai|{il|elle} n'a> pas un mollet plus gros que l'autre", "<mes|ses> mollets n'ont pas enflé"]
  heavy_legs:
    noun: ["des jambes lourdes en fin de journée", "une lourdeur vespérale des deux jambes"]
    short: ["jambes lourdes le soir", "lourdeur vespérale des 2 MI"]
    prose: ["{il|elle} se plaint de lourdeur des deux jambes en fin de journée", "{il|elle} décrit une pesanteur vespérale des membres inférieurs"]
    lay: ["<j'ai|{il|elle} a> les jambes lourdes le soir", "<mes|ses> deux jambes pèsent une tonne en fin de journée", "<j'ai|{il|elle} a> des jambes de plomb quand vient le soir"]
  night_calf_cramp:
    noun: ["une brève crampe nocturne du mollet [droit|gauche], cédant à l'étirement"]
    short: ["crampe nocturne brève mollet [D|G], a cédé à l'étirement", "crampe du mollet [droit|gauche] la nuit, vite résolue en étirant"]
    prose: ["{il|elle} a eu une crampe nocturne du mollet [droit|gauche], vite levée par l'étirement", "une brève contracture du mollet [droit|gauche] est survenue la nuit et a cédé à l'étirement"]
    lay: ["<j'ai|{il|elle} a> eu une crampe au mollet [droit|gauche] pendant la nuit, vite passée en étirant", "<mon|son> mollet [droit|gauche] s'est noué un instant en pleine nuit, jusqu'à ce <que je tire|qu'{il|elle} tire> sur le pied", "une crampe au mollet [droit|gauche] <m'|l'>a réveillé{|e} et a vite disparu en tendant la jambe"]
  eased_by_leg_raising:
    noun: ["un soulagement jambes surélevées"]
    short: ["mieux jambes surélevées", "cède à la surélévation"]
    prose: ["la gêne cède à la surélévation des jambes", "surélever les jambes soulage"]
    lay: ["ça va mieux les jambes en l'air", "ça passe quand <je|{il|elle}> <mets|met> les pieds sur un coussin", "il suffit de surélever les jambes pour que ça se calme"]
  feet_warm:
    noun: ["des pieds chauds et bien colorés"]
    short: ["pieds chauds, colorés", "extrémités bien perfusées"]
    prose: ["les pieds sont chauds et bien colorés", "les deux pieds sont bien perfusés"]
    lay: ["<mes|ses> pieds sont chauds et de couleur normale", "<mes|ses> pieds ne sont ni froids ni blancs", "<j'ai|{il|elle} a> les pieds bien chauds avec leur couleur habituelle"]
  swollen_ankles:
    noun: ["des œdèmes des deux chevilles"]
    short: ["OMI bilatéraux", "œdèmes des 2 chevilles"]
    prose: ["{il|elle} présente des œdèmes des deux chevilles", "il existe un gonflement bilatéral des chevilles"]
    lay: ["<j'ai|{il|elle} a> les deux chevilles enflées", "<mes|ses> chevilles gonflent et les chaussettes laissent une marque", "<je|{il|elle}> <fais|fait> de la rétention d'eau, avec les deux chevilles gonflées"]
  wheezy_breathlessness:
    noun: ["une dyspnée sifflante", "une gêne respiratoire avec sifflements"]
    short: ["dyspnée sifflante", "gêne respi + sibilants"]
    prose: ["{il|elle} présente une dyspnée avec sibilants", "sa respiration est difficile et sifflante"]
    lay: ["<j'ai|{il|elle} a> du mal à respirer et ça siffle", "<je|{il|elle}> manque d'air et <mes|ses> bronches sifflent", "<je suis|{il|elle} est> essoufflé{|e} avec un sifflement dans la poitrine"]
  reliever_no_help:
    noun: ["l'inefficacité du bronchodilatateur"]
    short: ["salbutamol inefficace", "échec des bronchodilatateurs"]
    prose: ["les bouffées répétées de salbutamol sont sans effet", "le bronchodilatateur de secours n'apporte aucune amélioration"]
    lay: ["la Ventoline ne fait plus rien", "{il|elle} enchaîne les bouffées sans aucun effet", "son inhalateur ne {le|la} soulage pas du tout"]
  reliever_partly_helps:
    noun: ["un soulagement partiel par le bronchodilatateur"]
    short: ["salbutamol partiellement efficace", "réponse incomplète aux bronchodilatateurs"]
    prose: ["le salbutamol ne soulage que partiellement", "la réponse au bronchodilatateur est incomplète"]
    lay: ["la Ventoline aide un peu mais pas assez", "<mon|son> inhalateur ne <me|{le|la}> soulage qu'à moitié", "les bouffées font du bien sans que ça passe vraiment"]
  full_sentences:
    noun: ["une parole conservée"]
    short: ["fait des phrases complètes", "parle sans difficulté"]
    prose: ["{il|elle} s'exprime par phrases complètes", "la parole n'est pas entrecoupée"]
    lay: ["<je|{il|elle}> parle normalement", "<j'arrive|{il|elle} arrive> à finir <mes|ses> phrases", "<je|{il|elle}> <peux|peut> tenir une conversation sans reprendre <mon|son> souffle"]
  inhaler_renewal:
    noun: ["une demande de renouvellement d'inhalateur"]
    short: ["renouvellement d'inhalateur", "demande ordonnance de salbutamol"]
    prose: ["{il|elle} demande le renouvellement de son inhalateur", "{il|elle} souhaite une nouvelle ordonnance de bronchodilatateur"]
    lay: ["il <me|lui> faut une ordonnance pour <ma|sa> Ventoline", "<mon|son> inhalateur est presque vide et <je n'ai|{il|elle} n'a> plus d'ordonnance", "<je|{il|elle}> <voudrais|voudrait> faire renouveler <mon|son> inhalateur"]
  cannot_lie_flat:
    noun: ["une orthopnée"]
    short: ["orthopnée", "décubitus impossible, dyspnée"]
    prose: ["{il|elle} est orthopnéique", "la dyspnée rend le décubitus impossible"]
    lay: ["{il|elle} étouffe dès qu'{il|elle} s'allonge", "{il|elle} doit rester assis{|e} pour respirer", "{il|elle} ne peut pas se coucher tellement l'air lui manque"]
  frothy_sputum:
    noun: ["des expectorations mousseuses rosées"]
    short: ["expecto mousseuses rosées", "crachats saumonés mousseux"]
    prose: ["{il|elle} ramène des expectorations mousseuses rosées", "l'expectoration est spumeuse et saumonée"]
    lay: ["{il|elle} crache de la mousse rose", "une écume rosée lui sort de la bouche", "ses crachats font des bulles un peu roses"]
  breathless_on_exertion:
    noun: ["un essoufflement inhabituel à l'effort", "une dyspnée d'effort inhabituelle"]
    short: ["dyspnée d'effort inhabituelle", "essoufflé{|e} à la marche, plus que d'habitude"]
    prose: ["{il|elle} décrit une dyspnée d'effort inhabituelle", "{il|elle} s'essouffle plus vite que d'ordinaire à la marche"]
    lay: ["<je|{il|elle}> <m'|s'>essouffle bien plus vite que d'habitude en marchant", "<je|{il|elle}> manque de souffle dans les escaliers bien plus que d'ordinaire", "<j'ai|{il|elle} a> le souffle plus court qu'avant quand <je|{il|elle}> marche"]
  weight_gain:
    noun: ["une prise de $n kg"]
    short: ["+$n kg", "prise de poids de $n kg"]
    prose: ["{il|elle} a pris $n kg", "le poids a augmenté de $n kg"]
    lay: ["<j'ai|{il|elle} a> pris $n kilos", "la balance affiche $n kilos de plus", "<j'ai|{il|elle} a> grossi de $n kilos"]
  sudden_breathlessness:
    noun: ["une dyspnée brutale", "un essoufflement d'apparition soudaine"]
    short: ["dyspnée brutale", "essoufflement soudain"]
    prose: ["{il|elle} présente une dyspnée d'installation brutale", "une gêne respiratoire est apparue subitement"]
    lay: ["<j'ai|{il|elle} a> eu le souffle coupé d'un coup et ça ne revient pas", "<je|{il|elle}> manque d'air et c'est venu brusquement", "<je me suis|{il|elle} s'est> {retrouvé essoufflé|retrouvée essoufflée} d'un seul coup"]
  choking_on_food:
    noun: ["un étouffement en mangeant", "une obstruction des voies aériennes par un aliment"]
    short: ["fausse route alimentaire obstructive", "s'étouffe avec un aliment"]
    prose: ["{il|elle} s'étouffe avec un aliment", "une bouchée obstrue ses voies aériennes"]
    lay: ["{il|elle} s'étouffe avec un morceau de viande", "{il|elle} a avalé une bouchée de travers et l'air ne passe plus", "{il|elle} s'étrangle avec sa nourriture"]
  cannot_cough_or_speak:
    noun: ["l'impossibilité de tousser ou de parler"]
    short: ["ni toux ni parole possibles", "aphone, toux impossible"]
    prose: ["{il|elle} ne peut ni tousser ni parler", "aucun son ne sort et la toux est impossible"]
    lay: ["{il|elle} n'arrive ni à tousser ni à parler", "aucun son ne sort de sa bouche, même pas une toux", "{il|elle} ouvre la bouche sans pouvoir crier ni tousser"]
  back_blows_failed:
    noun: ["l'échec des claques dorsales"]
    short: ["claques dorsales inefficaces", "échec des tapes dans le dos"]
    prose: ["les claques dorsales sont restées inefficaces", "les tapes entre les omoplates n'ont rien délogé"]
    lay: ["on lui a tapé dans le dos sans résultat", "les claques dans le dos n'ont rien fait sortir", "je lui ai tapé entre les omoplates, sans résultat"]
  clutching_throat:
    noun: ["les mains portées à la gorge"]
    short: ["mains à la gorge", "se tient le cou"]
    prose: ["{il|elle} porte les mains à sa gorge", "{il|elle} s'agrippe le cou"]
    lay: ["{il|elle} se tient la gorge", "{il|elle} a les deux mains autour du cou", "{il|elle} s'agrippe à son cou"]
  coughing_fit_on_drink:
    noun: ["une brève quinte de toux après une gorgée avalée de travers"]
    short: ["quinte brève sur gorgée avalée de travers", "fausse route à l'eau, toux brève"]
    prose: ["{il|elle} a eu une brève quinte de toux après avoir bu de travers", "une gorgée d'eau mal déglutie a déclenché un court accès de toux"]
    lay: ["<j'ai|{il|elle} a> avalé de l'eau de travers et toussé un bon coup", "une gorgée est passée par le mauvais trou et <j'ai|{il|elle} a> eu une grosse quinte", "<j'ai|{il|elle} a> bu de travers et toussé à en pleurer pendant un instant"]
  more_purulent_sputum:
    noun: ["des crachats plus abondants et purulents"]
    short: ["expecto majorées, purulentes", "crachats verdâtres, plus abondants"]
    prose: ["les expectorations sont plus abondantes et purulentes", "la bronchorrhée a augmenté et verdi"]
    lay: ["<je|{il|elle}> crache plus que d'habitude et c'est vert", "<mes|ses> glaires sont plus abondantes et jaune-vert", "<j'ai|{il|elle} a> beaucoup plus de crachats, tout verdâtres"]
  no_haemoptysis:
    noun: ["l'absence d'hémoptysie"]
    short: ["pas d'hémoptysie", "pas de crachat sanglant"]
    prose: ["il n'y a pas d'hémoptysie", "{il|elle} n'a pas craché de sang"]
    lay: ["<je|{il|elle}> ne crache pas de sang", "il n'y a pas de sang quand <je|{il|elle}> tousse", "<je n'ai|{il|elle} n'a> jamais vu de sang en toussant"]
  coughing_much_blood:
    noun: ["une hémoptysie abondante", "des crachats de sang rouge en grande quantité"]
    short: ["hémoptysie de grande abondance", "crache du sang rouge +++ en toussant"]
    prose: ["{il|elle} présente une hémoptysie de grande abondance", "{il|elle} rejette de grandes quantités de sang rouge en toussant"]
    lay: ["<je|{il|elle}> tousse du sang rouge à pleine bouche", "<j'ai|{il|elle} a> rempli un bol de sang en toussant", "le sang sort à flots chaque fois <que je|qu'{il|elle}> tousse"]
  blood_streaked_sputum:
    noun: ["des crachats striés de sang", "une hémoptysie de faible abondance"]
    short: ["crachats hémoptoïques", "filets de sang dans les expecto"]
    prose: ["{il|elle} ramène des crachats striés de sang", "sa toux s'accompagne d'expectorations hémoptoïques"]
    lay: ["<j'ai|{il|elle} a> des filets de sang dans <mes|ses> crachats quand <je|{il|elle}> tousse", "<je|{il|elle}> tousse des glaires avec un peu de sang", "il y a des traces rouges dans ce <que je|qu'{il|elle}> crache en toussant"]
  weight_loss:
    noun: ["un amaigrissement de $n kg"]
    short: ["perte de $n kg", "amaigrissement $n kg"]
    prose: ["{il|elle} a perdu $n kg", "on note un amaigrissement de $n kg"]
    lay: ["<j'ai|{il|elle} a> perdu $n kilos", "<j'ai|{il|elle} a> maigri de $n kilos", "<j'ai|{il|elle} a> fondu, $n kilos en moins"]
  spat_blood_once:
    noun: ["un unique crachat teinté de sang"]
    short: ["1 crachat teinté de sang", "trace de sang dans la salive, 1 fois"]
    prose: ["{il|elle} a craché une seule fois un peu de sang", "{il|elle} rapporte un crachat sanglant unique et minime"]
    lay: ["<j'ai|{il|elle} a> craché un peu de sang, une seule fois", "<j'ai|{il|elle} a> vu une fois du sang dans <ma|sa> salive", "<j'ai|{il|elle} a> eu un seul petit crachat rouge"]
  after_nosebleed:
    noun: ["un bref saignement de nez préalable désormais tari"]
    short: ["juste après épistaxis brève, tarie", "suite à petit saignement de nez, arrêté"]
    prose: ["l'épisode a suivi une brève épistaxis, tarie depuis", "{il|elle} venait de saigner un peu du nez, ce qui a cessé spontanément"]
    lay: ["<je|{il|elle}> <venais|venait> de saigner un peu du nez, ça s'est arrêté tout seul", "c'était juste après un petit saignement de nez qui est terminé", "<mon|son> nez avait un peu saigné juste avant et ne coule plus"]
  no_cough:
    noun: ["l'absence de toux"]
    short: ["pas de toux", "ne tousse pas"]
    prose: ["{il|elle} ne tousse pas", "aucune toux n'est rapportée"]
    lay: ["<je|{il|elle}> ne tousse pas", "<je n'ai|{il|elle} n'a> pas de toux", "<je n'ai|{il|elle} n'a> pas toussé du tout"]
  widespread_hives:
    noun: ["une urticaire généralisée", "des plaques d'urticaire diffuses"]
    short: ["urticaire généralisée", "plaques urticariennes diffuses"]
    prose: ["{il|elle} présente une urticaire étendue à tout le corps", "des papules ortiées couvrent le tronc et les membres"]
    lay: ["<j'ai|{il|elle} a> de l'urticaire partout", "<je suis|{il|elle} est> couvert{|e} de plaques rouges gonflées", "<j'ai|{il|elle} a> comme des piqûres d'ortie sur tout le corps"]
  throat_swelling:
    noun: ["un gonflement de la langue et de la gorge"]
    short: ["œdème lingual et pharyngé", "langue et gorge gonflées"]
    prose: ["{il|elle} présente un œdème de la langue et du pharynx", "la langue est gonflée et la gorge se serre"]
    lay: ["<ma|sa> langue gonfle et <ma|sa> gorge se serre", "<j'ai|{il|elle} a> la gorge qui se ferme et la langue énorme", "ça enfle dans <ma|sa> gorge et <ma|sa> langue a doublé"]
  no_throat_swelling:
    noun: ["l'absence de gonflement de la langue ou de la gorge"]
    short: ["pas d'œdème lingual ni pharyngé", "langue et gorge non gonflées"]
    prose: ["il n'y a pas d'œdème de la langue ni du pharynx", "la langue et la gorge ne sont pas gonflées"]
    lay: ["<je n'ai|{il|elle} n'a> ni la langue ni la gorge gonflées", "rien n'a enflé dans <ma|sa> bouche ni dans <ma|sa> gorge", "<je n'ai|{il|elle} n'a> pas la gorge serrée et <ma|sa> langue est normale"]
  after_nuts:
    noun: ["un début après ingestion de fruits à coque"]
    short: ["après ingestion de fruits à coque", "suite à consommation de noix"]
    prose: ["les signes ont suivi l'ingestion de fruits à coque", "{il|elle} venait de consommer des noix"]
    lay: ["c'est venu après avoir mangé des noix de cajou", "<je|{il|elle}> <venais|venait> de manger un gâteau aux noix", "il y avait des fruits à coque dans <mon|son> repas juste avant"]
  took_antihistamine:
    noun: ["la prise d'un antihistaminique"]
    short: ["antihistaminique pris", "a pris un anti-H1"]
    prose: ["{il|elle} a pris un antihistaminique", "un anti-H1 a déjà été pris par voie orale"]
    lay: ["<j'ai|{il|elle} a> pris un antihistaminique", "<j'ai|{il|elle} a> avalé un comprimé contre l'allergie", "<j'ai|{il|elle} a> déjà pris de la cétirizine"]
  local_sting_swelling:
    noun: ["un gonflement local de l'avant-bras [droit|gauche] après une piqûre de guêpe"]
    short: ["piqûre de guêpe avant-bras [D|G], œdème local", "réaction locale sur piqûre de guêpe, avant-bras [droit|gauche]"]
    prose: ["une piqûre de guêpe a provoqué un œdème localisé de l'avant-bras [droit|gauche]", "{il|elle} présente une réaction locale à une piqûre de guêpe sur l'avant-bras [droit|gauche]"]
    lay: ["une guêpe <m'|l'>a piqué{|e} à l'avant-bras [droit|gauche] et c'est gonflé autour", "<j'ai|{il|elle} a> une grosse bosse sur l'avant-bras [droit|gauche] là où une guêpe a piqué", "<mon|son> avant-bras [droit|gauche] a enflé autour d'une piqûre de guêpe"]
  no_hives:
    noun: ["l'absence d'urticaire à distance"]
    short: ["pas d'urticaire à distance", "reste de la peau normal"]
    prose: ["il n'y a pas d'urticaire à distance", "le reste de la peau est indemne"]
    lay: ["<je n'ai|{il|elle} n'a> pas de plaques ailleurs", "le reste de <ma|sa> peau est normal", "rien n'est sorti sur le reste du corps"]
  tall_and_thin:
    noun: ["un morphotype longiligne"]
    short: ["morphotype longiligne", "grand{|e} et mince"]
    prose: ["{il|elle} est longiligne", "{il|elle} est de grande taille et très mince"]
    lay: ["<je suis|{il|elle} est> grand{|e} et très mince", "<je suis|{il|elle} est> du genre grande perche", "<j'ai|{il|elle} a> toujours été maigre et de grande taille"]
  family_heart_attack:
    noun: ["une hérédité coronarienne"]
    short: ["hérédité coronarienne", "père coronarien jeune"]
    prose: ["son père a été coronarien jeune", "il existe une hérédité coronarienne paternelle"]
    lay: ["<mon|son> père a eu les artères du cœur bouchées jeune", "<mon|son> père a été soigné tôt pour ses coronaires", "les artères du cœur se bouchent tôt du côté de <mon|son> père"]
  family_sudden_death:
    noun: ["une mort subite dans la famille"]
    short: ["mort subite familiale", "décès subit d'un parent jeune"]
    prose: ["un parent proche est mort subitement jeune", "il existe un antécédent familial de mort subite"]
    lay: ["quelqu'un de <ma|sa> famille proche est mort subitement très jeune", "un de <mes|ses> frères est mort jeune, d'un coup, sans explication", "il y a eu une mort subite chez un jeune de <ma|sa> famille"]
  new_pressure_tablet:
    noun: ["un antihypertenseur récemment introduit"]
    short: ["nouvel antihypertenseur", "ttt anti-HTA introduit récemment"]
    prose: ["un antihypertenseur vient d'être introduit", "{il|elle} a débuté récemment un nouveau traitement de l'hypertension"]
    lay: ["<je|{il|elle}> <viens|vient> de commencer un nouveau médicament pour la tension", "le médecin <m'|lui >a ajouté un cachet contre l'hypertension", "<j'ai|{il|elle} a> un nouveau comprimé pour la tension depuis peu"]
  on_ace_inhibitor:
    noun: ["un traitement par inhibiteur de l'enzyme de conversion"]
    short: ["sous IEC", "sous ramipril"]
    prose: ["{il|elle} est sous inhibiteur de l'enzyme de conversion", "son traitement comprend du périndopril"]
    lay: ["<je|{il|elle}> <prends|prend> du ramipril", "<je suis|{il|elle} est> sous périndopril", "le médecin <m'|l'>a mis{|e} sous lisinopril"]
  previous_thrombosis:
    noun: ["un antécédent de phlébite"]
    short: ["TVP ancienne", "phlébite il y a des années"]
    prose: ["{il|elle} a un antécédent de thrombose veineuse profonde", "{il|elle} a fait une phlébite par le passé"]
    lay: ["<j'ai|{il|elle} a> déjà fait une phlébite il y a des années", "<j'ai|{il|elle} a> eu un caillot dans la jambe autrefois", "<j'ai|{il|elle} a> été soigné{|e} dans le temps pour une thrombose à la jambe"]
  varicose_veins:
    noun: ["des varices"]
    short: ["varices des MI", "maladie variqueuse"]
    prose: ["{il|elle} a des varices des membres inférieurs", "{il|elle} a une maladie variqueuse connue"]
    lay: ["<j'ai|{il|elle} a> des varices", "<j'ai|{il|elle} a> de grosses veines apparentes sur les jambes", "<je|{il|elle}> souffre de varices depuis longtemps"]
  recent_operation:
    noun: ["une opération il y a $n jours"]
    short: ["chirurgie il y a $n j", "J$n post-op"]
    prose: ["{il|elle} a été opéré{|e} il y a $n jours", "{il|elle} est à J$n d'une intervention chirurgicale"]
    lay: ["<j'ai|{il|elle} a> été opéré{|e} il y a $n jours", "<je suis|{il|elle} est> passé{|e} sur le billard il y a $n jours", "<j'ai|{il|elle} a> subi une intervention il y a $n jours"]
  ex_smoker:
    noun: ["un tabagisme sevré"]
    short: ["tabac sevré", "{ancien fumeur|ancienne fumeuse}"]
    prose: ["{il|elle} a arrêté de fumer", "son tabagisme est sevré"]
    lay: ["<j'ai|{il|elle} a> arrêté de fumer il y a des années", "<je suis|c'est> {un ancien fumeur|une ancienne fumeuse}", "<je|{il|elle}> <fumais|fumait> autrefois"]

presentations:
  acs_with_crushing_pain:
    reason: "Une douleur thoracique constrictive irradiant au bras et à la mâchoire fait craindre un syndrome coronarien aigu."
    action: "Imposer le repos complet et obtenir un ECG sans attendre. Garder un défibrillateur à portée et ne pas laisser conduire."
    diagnosis: "un infarctus du myocarde"
  acs_mistaken_for_indigestion:
    reason: "Chez une personne diabétique, une brûlure thoracique accompagnée de sueurs et résistant aux antiacides fait craindre un infarctus de présentation trompeuse."
    action: "Mettre au repos et obtenir un ECG sans attendre. Ne pas conclure à une indigestion et rester auprès de la personne."
    diagnosis: "un infarctus du myocarde"
  resolved_rest_angina_after_stent:
    reason: "Chez une personne porteuse d'un stent coronaire, une douleur constrictive prolongée au repos fait craindre un syndrome coronarien aigu, même si elle a disparu."
    action: "Mettre au repos, obtenir un ECG sans attendre et doser la troponine. Ne pas laisser conduire et garder un défibrillateur à portée."
    diagnosis: "un angor instable"
  aortic_dissection_with_chest_pain:
    reason: "Une douleur thoracique brutale, déchirante, irradiant dans le dos fait craindre une dissection de l'aorte."
    action: "Imposer le repos strict et mesurer la tension aux deux bras. Ne donner ni aspirine ni anticoagulant avant l'imagerie."
    diagnosis: "une dissection aortique"
  small_pneumothorax_stable:
    reason: "Une douleur thoracique latérale brutale, majorée à l'inspiration, peut traduire un pneumothorax, ici sans signe de mauvaise tolérance."
    action: "Rester au repos et faire réaliser une radiographie du thorax et un ECG. Alerter aussitôt en cas d'essoufflement ou de malaise."
    diagnosis: "un pneumothorax spontané"
  pericarditis_in_young_adult:
    reason: "À cet âge, une douleur thoracique calmée en se penchant en avant, sans dyspnée, évoque une péricardite à confirmer."
    action: "Éviter tout effort et faire réaliser un ECG et une prise de sang. Alerter aussitôt en cas d'essoufflement ou de malaise."
    diagnosis: "une péricardite aiguë"
  vague_chest_pain_in_young_adult:
    reason: "À cet âge, une gêne thoracique vague, sans dyspnée et à pouls normal, est rarement grave, mais reste inexpliquée et justifie un ECG."
    action: "Faire réaliser un ECG dès l'arrivée, puis un bilan selon l'examen. Alerter aussitôt en cas de douleur qui serre, de sueurs ou d'essoufflement."
    diagnosis: "une douleur thoracique fonctionnelle"
  chest_wall_strain_after_workout:
    reason: "À cet âge, une douleur reproduite à la palpation après musculation, sans dyspnée, évoque une origine musculaire."
    action: "Suspendre la musculation et prendre du paracétamol si besoin. Reconsulter sans attendre en cas d'essoufflement, de malaise ou de douleur qui serre."
    diagnosis: "une élongation d'un muscle du thorax"
  familiar_reflux_after_meals:
    reason: "À cet âge, une brûlure avec remontées acides après les repas, calmée par les antiacides, évoque un reflux simple."
    action: "Alléger les repas et éviter de s'allonger juste après. Reconsulter sans attendre si la douleur serre ou survient à l'effort, ou en cas de selles noires."
    diagnosis: "un reflux gastro-œsophagien"
  sustained_tachyarrhythmia:
    reason: "Un cœur durablement très rapide avec étourdissement fait craindre un trouble du rythme mal toléré."
    action: "Allonger la personne, obtenir un ECG et surveiller le rythme en continu. Garder un défibrillateur à portée."
    diagnosis: "une tachycardie ventriculaire"
  new_irregular_pulse_well_tolerated:
    reason: "Un pouls irrégulier et un peu rapide, sans douleur thoracique ni dyspnée, évoque une arythmie bien tolérée à documenter."
    action: "Faire réaliser un ECG et un bilan sanguin. Alerter aussitôt en cas de malaise, de douleur thoracique, de trouble de la parole ou de faiblesse d'un côté."
    diagnosis: "une fibrillation atriale"
  racing_heart_episode_resolved:
    reason: "Un accès de tachycardie terminé, sans syncope ni douleur thoracique, justifie un ECG sans faire craindre de danger immédiat."
    action: "Faire réaliser un ECG et éviter les excitants. Alerter aussitôt si l'accès reprend ou s'accompagne d'un malaise."
    diagnosis: "une tachycardie jonctionnelle"
  isolated_skipped_beats:
    reason: "Des ratés isolés au repos, sans syncope ni gêne à l'effort, évoquent des extrasystoles bénignes."
    action: "Réduire café, alcool et tabac, et en parler au médecin traitant. Reconsulter sans attendre en cas de malaise, de douleur thoracique ou d'emballement prolongé."
    diagnosis: "une extrasystolie bénigne"
  witnessed_cardiac_arrest:
    reason: "Une personne qui ne réagit pas et ne respire pas normalement doit être considérée en arrêt cardiaque."
    action: "Commencer ou poursuivre les compressions thoraciques sans interruption. Brancher un défibrillateur dès que possible et suivre ses instructions."
    diagnosis: "une fibrillation ventriculaire"
  simple_faint_needing_ecg:
    reason: "Une syncope brève à la chaleur, avec récupération complète, évoque un malaise vagal mais justifie un ECG."
    action: "Faire réaliser un ECG, une glycémie et, s'il y a lieu, un test de grossesse. Allonger jambes surélevées et alerter si le malaise revient."
    diagnosis: "une syncope vasovagale"
  heart_block_with_blackout:
    reason: "Une syncope sans prodromes avec un pouls très lent fait craindre un trouble grave de la conduction cardiaque."
    action: "Garder la personne allongée, obtenir un ECG et surveiller le rythme. Ne donner aucun médicament ralentissant le cœur et garder un défibrillateur à portée."
    diagnosis: "un bloc auriculo-ventriculaire complet"
  exertional_syncope_with_family_history:
    reason: "Une syncope d'effort sans prodromes, avec une mort subite familiale, fait craindre un trouble du rythme grave."
    action: "Interdire tout effort, obtenir un ECG et surveiller le rythme. Rester auprès de la personne, défibrillateur à portée."
    diagnosis: "une cardiomyopathie hypertrophique"
  orthostatic_faint_in_older_adult:
    reason: "Une syncope au lever sous nouvel antihypertenseur, avec récupération complète, évoque une hypotension orthostatique, à vérifier à cet âge."
    action: "Faire réaliser un ECG, mesurer la tension en position couchée puis debout et revoir le traitement. Aider à chaque lever et alerter en cas de récidive."
    diagnosis: "une hypotension orthostatique médicamenteuse"
  near_faint_at_blood_test:
    reason: "Un malaise sans perte de connaissance lors d'une prise de sang, entièrement résolu, évoque une réaction vagale bénigne."
    action: "Boire, manger et s'allonger lors des prochains prélèvements. Reconsulter en cas de malaise à l'effort, sans déclencheur ou avec palpitations."
    diagnosis: "un malaise vagal"
  hypertensive_emergency_with_headache:
    reason: "Une tension très élevée avec céphalées intenses et vision floue fait craindre une atteinte du cerveau ou de la rétine."
    action: "Installer au repos, en position demi-assise, et surveiller la conscience, la parole et la force. Ne pas faire baisser la tension sans avis médical."
    diagnosis: "une encéphalopathie hypertensive"
  severe_hypertension_without_symptoms:
    reason: "Une tension très élevée sans douleur ni dyspnée n'évoque pas d'atteinte aiguë d'organe, mais demande un contrôle et un bilan."
    action: "Recontrôler la tension au repos et faire un bilan, sans doubler les médicaments. Alerter en cas de céphalée, de douleur thoracique ou de signe neurologique."
    diagnosis: "une poussée hypertensive simple"
  mildly_raised_pressure_reading:
    reason: "Une tension modérément élevée, sans douleur, n'évoque pas de complication aiguë et relève du suivi habituel."
    action: "Noter la tension au repos matin et soir pendant trois jours pour le médecin traitant. Reconsulter sans attendre en cas de céphalée intense, de douleur thoracique, d'essoufflement ou de faiblesse."
    diagnosis: "une hypertension artérielle essentielle"
  acute_leg_ischaemia:
    reason: "Une douleur brutale de jambe avec un pied froid et livide fait craindre une artère bouchée menaçant le membre."
    action: "Laisser à jeun, la jambe un peu plus basse que le corps, sans la réchauffer ni la comprimer. Obtenir un avis de chirurgie vasculaire."
    diagnosis: "une ischémie aiguë de membre"
  suspected_calf_thrombosis:
    reason: "Un mollet gonflé et douloureux, sans dyspnée, fait suspecter une phlébite à confirmer."
    action: "Faire réaliser des D-dimères ou un écho-Doppler et ne pas masser le mollet. Alerter aussitôt en cas d'essoufflement ou de douleur thoracique."
    diagnosis: "une thrombose veineuse profonde"
  superficial_leg_vein_thrombosis:
    reason: "Un cordon veineux rouge et dur, sans dyspnée, évoque une thrombose superficielle, dont l'extension aux veines profondes reste à écarter."
    action: "Faire réaliser un écho-Doppler, continuer à marcher et ne pas masser. Alerter aussitôt en cas d'essoufflement, de douleur thoracique ou de jambe qui gonfle."
    diagnosis: "une thrombose veineuse superficielle"
  heavy_legs_with_varicose_veins:
    reason: "Des jambes lourdes le soir, soulagées par la surélévation, sans gros mollet, évoquent une insuffisance veineuse."
    action: "Marcher, surélever les jambes et discuter d'une contention avec le médecin traitant. Reconsulter sans attendre si un mollet gonfle ou si un essoufflement apparaît."
    diagnosis: "une insuffisance veineuse chronique"
  night_calf_cramp_resolved:
    reason: "Une brève crampe nocturne cédant à l'étirement, sans gros mollet et avec une marche normale, évoque une crampe banale."
    action: "Étirer les mollets le soir et boire suffisamment. Reconsulter sans attendre si le mollet gonfle ou reste douloureux, ou en cas d'essoufflement."
    diagnosis: "une crampe nocturne bénigne"
  acute_severe_asthma_attack:
    reason: "Une dyspnée sifflante qui empêche de parler et résiste au bronchodilatateur fait craindre un asthme aigu grave."
    action: "Garder la personne assise et répéter le bronchodilatateur de secours. Donner de l'oxygène dès que possible, sans jamais l'allonger."
    diagnosis: "un asthme aigu grave"
  acute_pulmonary_oedema:
    reason: "Une détresse respiratoire avec orthopnée et crachats mousseux fait craindre un œdème aigu du poumon."
    action: "Asseoir la personne jambes pendantes et donner de l'oxygène dès que possible. Ne pas l'allonger ni la faire boire."
    diagnosis: "un œdème aigu du poumon"
  pulmonary_embolism_after_operation:
    reason: "Une dyspnée brutale avec douleur thoracique après une opération récente fait craindre une embolie pulmonaire."
    action: "Installer en position demi-assise, sans faire marcher, et donner de l'oxygène si la saturation baisse. Obtenir un ECG et une imagerie thoracique."
    diagnosis: "une embolie pulmonaire"
  painless_acs_in_older_diabetic:
    reason: "À cet âge et avec un diabète, une dyspnée brutale avec sueurs et nausées fait craindre un infarctus, même sans douleur thoracique."
    action: "Installer en position demi-assise, obtenir un ECG sans attendre et contrôler la glycémie. Interdire tout effort et garder un défibrillateur à portée."
    diagnosis: "un infarctus du myocarde indolore"
  complete_choking_on_food:
    reason: "Un étouffement sans toux ni parole possibles évoque une obstruction complète des voies aériennes."
    action: "Alterner cinq claques dans le dos et cinq compressions abdominales. Commencer la réanimation si la personne perd connaissance."
    diagnosis: "un corps étranger bloqué dans le larynx"
  moderate_asthma_attack:
    reason: "Une dyspnée sifflante partiellement soulagée, avec parole conservée, évoque une crise d'asthme modérée à traiter."
    action: "Rester en position assise, reprendre le bronchodilatateur et faire mesurer le débit de pointe. Alerter aussitôt si parler devient difficile ou si les lèvres bleuissent."
    diagnosis: "une crise d'asthme modérée"
  copd_flare_without_distress:
    reason: "Dans un contexte de BPCO, un essoufflement accru avec crachats purulents et parole conservée évoque une exacerbation sans détresse."
    action: "Prendre le bronchodilatateur, discuter radiographie et traitement, et ne donner d'oxygène qu'à débit contrôlé. Alerter aussitôt en cas de somnolence ou de difficulté à parler."
    diagnosis: "une exacerbation de BPCO"
  gradual_heart_failure_congestion:
    reason: "Dans un contexte d'insuffisance cardiaque, un essoufflement d'effort avec œdèmes et parole conservée évoque une décompensation sans détresse."
    action: "Rester en position demi-assise et faire réaliser ECG, prise de sang et radiographie pour adapter le traitement. Alerter aussitôt en cas d'étouffement au repos."
    diagnosis: "une décompensation cardiaque"
  unexplained_exertional_breathlessness:
    reason: "Un essoufflement d'effort inhabituel, sans douleur thoracique et à saturation normale, n'évoque pas de détresse, mais impose un bilan cardiaque, pulmonaire et sanguin."
    action: "Limiter les efforts et faire réaliser ECG, prise de sang et radiographie du thorax. Alerter aussitôt en cas d'essoufflement au repos, de douleur thoracique ou de malaise."
    diagnosis: "une insuffisance cardiaque débutante"
  drink_went_down_the_wrong_way:
    reason: "Une brève quinte après une gorgée avalée de travers, entièrement résolue et sans dyspnée, n'évoque pas d'obstruction."
    action: "Boire lentement, en position assise. Reconsulter en cas de fièvre, de toux persistante, d'essoufflement ou de fausses routes répétées."
    diagnosis: "une fausse route bénigne"
  inhaler_renewal_in_stable_asthma:
    reason: "Une demande de renouvellement d'inhalateur, sans gêne respiratoire, n'évoque pas de crise en cours."
    action: "Faire renouveler l'ordonnance avant d'être à court et vérifier la technique d'inhalation. Consulter sans attendre en cas de sifflements ou d'essoufflement."
    diagnosis: "un asthme bien contrôlé"
  pneumonia_with_quiet_hypoxia:
    reason: "Une toux fébrile avec une saturation très basse fait craindre une pneumonie grave, même si la gêne paraît faible."
    action: "Installer en position demi-assise et donner de l'oxygène dès que possible. Surveiller la respiration, la tension et la conscience."
    diagnosis: "une pneumonie hypoxémiante"
  stable_community_pneumonia:
    reason: "Une toux grasse fébrile avec essoufflement d'effort et saturation normale évoque une pneumonie sans signe de gravité."
    action: "Faire ausculter et réaliser une radiographie du thorax ; faire boire régulièrement. Alerter aussitôt en cas de confusion ou d'essoufflement au repos."
    diagnosis: "une pneumonie communautaire"
  simple_viral_bronchitis:
    reason: "Une toux grasse sans fièvre ni dyspnée évoque une bronchite virale simple."
    action: "Boire suffisamment, se reposer et éviter la fumée. Reconsulter en cas de fièvre, d'essoufflement, de sang dans les crachats ou de toux au-delà de trois semaines."
    diagnosis: "une bronchite virale"
  lingering_cough_after_virus:
    reason: "Une toux sèche après une virose, sans fièvre ni dyspnée, évoque une irritation bronchique qui guérit seule."
    action: "Boire chaud, prendre du miel et éviter la fumée. Reconsulter en cas de fièvre, d'essoufflement, de sang dans les crachats ou de toux au-delà de trois semaines."
    diagnosis: "une toux post-virale"
  dry_cough_on_ace_inhibitor:
    reason: "Une toux sèche isolée sous inhibiteur de l'enzyme de conversion, sans dyspnée, évoque un effet indésirable bénin."
    action: "Revoir le traitement avec le prescripteur, sans l'arrêter de soi-même. Consulter sans attendre en cas de gonflement du visage, d'essoufflement ou de crachat sanglant."
    diagnosis: "une toux due au traitement"
  massive_haemoptysis:
    reason: "Une hémoptysie abondante avec dyspnée fait craindre une asphyxie par inondation des bronches."
    action: "Asseoir la personne penchée en avant, la laisser cracher et donner de l'oxygène dès que possible. Ne rien faire boire et signaler tout anticoagulant."
    diagnosis: "une rupture d'artère bronchique"
  blood_streaked_sputum_in_smoker:
    reason: "Dans un contexte de tabagisme, des crachats striés de sang, même sans dyspnée, font rechercher une lésion pulmonaire."
    action: "Faire réaliser une imagerie du thorax et une prise de sang. Alerter aussitôt si le saignement augmente ou si un essoufflement apparaît."
    diagnosis: "un cancer bronchique"
  blood_spat_after_nosebleed:
    reason: "Un seul crachat sanglant après un saignement de nez tari, sans toux, évoque du sang venu du nez."
    action: "Éviter de se moucher fort et pincer le nez dix minutes, tête en avant, s'il resaigne. Reconsulter si le saignement persiste ou si la toux ramène du sang."
    diagnosis: "un écoulement de sang venu du nez"
  anaphylaxis_with_throat_swelling:
    reason: "Une urticaire avec gonflement de la gorge et dyspnée fait craindre une anaphylaxie."
    action: "Injecter l'adrénaline dans la face externe de la cuisse dès qu'elle est disponible. Laisser en position assise si la respiration est difficile, sinon en position allongée, jamais debout."
    diagnosis: "un choc anaphylactique"
  widespread_hives_skin_only:
    reason: "Une urticaire généralisée qui s'aggrave, sans atteinte de la gorge ni dyspnée, demande un traitement et une surveillance."
    action: "Écarter le déclencheur suspect et faire examiner pour traitement antihistaminique et surveillance. Alerter aussitôt en cas de gorge serrée, d'essoufflement ou de malaise."
    diagnosis: "une urticaire allergique"
  local_reaction_to_wasp_sting:
    reason: "Un gonflement limité au point de piqûre, sans urticaire ni dyspnée, évoque une simple réaction locale."
    action: "Nettoyer, appliquer du froid et retirer les bagues. Reconsulter sans attendre en cas de gêne respiratoire, de plaques à distance, de malaise ou de fièvre."
    diagnosis: "une réaction locale au venin de guêpe"
