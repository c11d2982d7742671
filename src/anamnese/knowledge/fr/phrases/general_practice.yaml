# French words for the general practice signs and presentations.

signs:
  rigors:
    noun: ["de grands frissons"]
    short: ["frissons +++", "frissons solennels"]
    prose: ["{il|elle} est {secoué|secouée} de frissons intenses", "on note de grands frissons avec claquement de dents"]
    lay: ["<je claque|{il|elle} claque> des dents à force de frissonner", "<j'ai|{il|elle} a> des frissons à faire trembler le lit", "<je grelotte|{il|elle} grelotte> sans pouvoir <m'|s'>arrêter"]
  too_weak_to_stand:
    noun: ["une faiblesse empêchant de tenir debout"]
    short: ["asthénie majeure, ne tient plus debout", "trop faible pour se lever"]
    prose: ["l'asthénie est telle que la station debout est impossible", "{il|elle} n'a plus la force de se lever"]
    lay: ["<je n'ai|{il|elle} n'a> plus la force de tenir debout", "<je suis|{il|elle} est> trop faible pour sortir du lit", "<je suis|{il|elle} est> tellement à plat que <je|{il|elle}> ne <peux|peut> plus <me|se> lever"]
  no_recent_travel:
    noun: ["l'absence de voyage récent"]
    short: ["pas de voyage récent", "pas de séjour récent à l'étranger"]
    prose: ["{il|elle} n'a pas voyagé récemment", "il n'y a pas de notion de voyage"]
    lay: ["<je n'ai|{il|elle} n'a> pas voyagé ces derniers temps", "<je ne reviens|{il|elle} ne revient> pas de l'étranger", "<je n'ai|{il|elle} n'a> pas quitté le pays dernièrement"]
  recent_chemotherapy:
    noun: ["une cure de chimiothérapie il y a $n jours"]
    short: ["J$n post-chimio", "dernière cure de chimio il y a $n j"]
    prose: ["sa dernière cure de chimiothérapie date de $n jours", "{il|elle} a reçu une chimiothérapie anticancéreuse il y a $n jours"]
    lay: ["<j'ai|{il|elle} a> eu <ma|sa> chimio il y a $n jours", "<ma|sa> dernière séance de chimiothérapie remonte à $n jours", "<je suis|{il|elle} est> {soigné|soignée} pour un cancer, avec une chimio il y a $n jours"]
  spleen_removed:
    noun: ["une ablation ancienne de la rate"]
    short: ["{splénectomisé|splénectomisée}", "splénectomie ancienne"]
    prose: ["{il|elle} a subi une splénectomie il y a des années", "{il|elle} est asplénique après une ancienne chirurgie"]
    lay: ["on <m'a|lui a> enlevé la rate il y a des années", "<je n'ai|{il|elle} n'a> plus de rate", "<je vis|{il|elle} vit> sans rate depuis une vieille opération"]
  flu_in_household:
    noun: ["un cas de grippe à la maison"]
    short: ["contage grippal au domicile", "grippe dans l'entourage"]
    prose: ["un membre du foyer a la grippe", "il existe un contage grippal familial"]
    lay: ["quelqu'un a la grippe à la maison", "la grippe circule dans la famille", "un de <mes|ses> proches est grippé"]
  back_from_malaria_area:
    noun: ["un retour d'Afrique subsaharienne il y a $n jours"]
    short: ["retour d'Afrique subsaharienne il y a $n j", "J$n d'un retour d'Afrique tropicale"]
    prose: ["{il|elle} est {rentré|rentrée} d'Afrique subsaharienne il y a $n jours", "un séjour en zone impaludée d'Afrique s'est achevé il y a $n jours"]
    lay: ["<je suis|{il|elle} est> {rentré|rentrée} d'Afrique de l'Ouest il y a $n jours", "<j'étais|{il|elle} était> encore en Afrique centrale il y a $n jours", "<mon|son> voyage en Afrique tropicale s'est terminé il y a $n jours"]
  no_malaria_tablets:
    noun: ["l'absence de prophylaxie antipaludique"]
    short: ["pas de prophylaxie antipalustre", "antipaludéens non pris"]
    prose: ["{il|elle} n'a pas pris de chimioprophylaxie antipaludique", "aucun antipaludique n'a été pris en prévention"]
    lay: ["<je n'ai|{il|elle} n'a> pas pris de comprimés contre le palu", "<je n'ai|{il|elle} n'a> rien pris contre le paludisme", "<je suis|{il|elle} est> {parti|partie} sans traitement contre le paludisme"]
  operated_days_ago:
    noun: ["une opération il y a $n jours"]
    short: ["J$n postop", "{opéré|opérée} il y a $n j"]
    prose: ["{il|elle} a subi une intervention chirurgicale il y a $n jours", "{il|elle} est à $n jours d'une chirurgie"]
    lay: ["<j'ai|{il|elle} a> été {opéré|opérée} il y a $n jours", "<mon|son> opération remonte à $n jours", "<je suis|{il|elle} est> {passé|passée} sur le billard il y a $n jours"]
  not_themselves:
    noun: ["une modification de l'état général", "une altération de l'état général"]
    short: ["AEG", "« pas comme d'habitude » selon l'entourage"]
    prose: ["l'entourage ne {le|la} trouve pas dans son état habituel", "son état général s'est dégradé sans plainte précise"]
    lay: ["{il|elle} n'est pas comme d'habitude", "{il|elle} n'est vraiment pas dans son assiette", "{il|elle} décline sans qu'on sache dire ce qui ne va pas"]
  needs_help_to_walk:
    noun: ["une perte récente d'autonomie à la marche"]
    short: ["marche avec aide, autonome avant", "perte d'autonomie récente à la marche"]
    prose: ["{il|elle} a désormais besoin d'aide pour marcher", "la marche, jusque-là autonome, nécessite un soutien"]
    lay: ["il faut maintenant {le|la} tenir pour aller aux toilettes", "{il|elle} ne marche plus sans qu'on l'aide, c'est nouveau", "{il|elle} a besoin d'un bras pour marcher alors qu'avant non"]
  in_care_home:
    noun: ["un hébergement en maison de retraite"]
    short: ["vit en EHPAD", "réside en maison de retraite"]
    prose: ["{il|elle} réside en EHPAD", "{il|elle} vit en institution"]
    lay: ["{il|elle} est en maison de retraite", "{il|elle} vit dans une maison de retraite", "{il|elle} habite en EHPAD"]
  on_diuretic:
    noun: ["un traitement diurétique"]
    short: ["sous diurétique", "diurétique au long cours"]
    prose: ["{il|elle} prend un diurétique", "son traitement comporte un diurétique"]
    lay: ["<je prends|{il|elle} prend> un diurétique", "<j'ai|{il|elle} a> un cachet pour éliminer l'eau", "<je prends|{il|elle} prend> un médicament qui fait uriner"]
  addisons_disease:
    noun: ["une maladie d'Addison traitée par hydrocortisone"]
    short: ["Addison sous hydrocortisone", "insuffisance surrénale substituée"]
    prose: ["{il|elle} a une maladie d'Addison traitée par hydrocortisone", "{il|elle} est sous traitement substitutif pour une insuffisance surrénale"]
    lay: ["<j'ai|{il|elle} a> la maladie d'Addison et <je prends|{il|elle} prend> de l'hydrocortisone", "<mes|ses> surrénales ne marchent plus, il <me|lui> faut de la cortisone tous les jours", "<je suis|{il|elle} est> sous hydrocortisone à vie pour une insuffisance surrénale"]
  tablets_not_staying_down:
    noun: ["une impossibilité de garder les comprimés"]
    short: ["ne garde pas son ttt per os", "comprimés habituels rejetés"]
    prose: ["{il|elle} ne garde plus son traitement oral", "les comprimés habituels sont rejetés après chaque prise"]
    lay: ["<je ne garde|{il|elle} ne garde> même pas <mes|ses> cachets", "<mes|ses> médicaments ressortent aussitôt avalés", "<je n'arrive|{il|elle} n'arrive> plus à garder <mon|son> traitement"]
  tired_all_the_time:
    noun: ["une fatigue persistante"]
    short: ["asthénie persistante", "fatigue permanente"]
    prose: ["{il|elle} décrit une asthénie persistante", "{il|elle} se plaint d'un manque d'énergie permanent"]
    lay: ["<je suis|{il|elle} est> tout le temps {fatigué|fatiguée}", "<je me traîne|{il|elle} se traîne> du matin au soir", "<je suis|{il|elle} est> {crevé|crevée} en permanence"]
  keeps_usual_activities:
    noun: ["des activités habituelles conservées"]
    short: ["activités conservées", "pas de retentissement au quotidien"]
    prose: ["{il|elle} poursuit ses activités habituelles", "la vie quotidienne n'est pas limitée"]
    lay: ["<je fais|{il|elle} fait> tout comme d'habitude", "<je continue|{il|elle} continue> à vivre normalement", "<je|{il|elle}> <fais|fait> tout comme avant au quotidien"]
  weight_stable:
    noun: ["un poids stable"]
    short: ["poids stable", "pas d'amaigrissement"]
    prose: ["le poids est stable", "il n'y a pas de perte de poids"]
    lay: ["<je n'ai|{il|elle} n'a> pas maigri", "<mon|son> poids ne bouge pas", "<je n'ai|{il|elle} n'a> pas perdu de poids"]
  asks_for_check_up:
    noun: ["une demande de bilan de santé"]
    short: ["souhaite un check-up", "demande un bilan de routine"]
    prose: ["{il|elle} souhaite aussi un bilan de santé", "{il|elle} demande un contrôle de routine par la même occasion"]
    lay: ["<j'aimerais|{il|elle} aimerait> en profiter pour faire un check-up", "<je voudrais|{il|elle} voudrait> aussi un petit bilan de santé", "un contrôle général <m'|l'>arrangerait bien"]
  glucose_very_low:
    noun: ["une glycémie à 0,$n g/L"]
    short: ["dextro 0,$n g/L", "hypo à $n mg/dL"]
    prose: ["la glycémie capillaire est à 0,$n g/L", "le lecteur retrouve une hypoglycémie à $n mg/dL"]
    lay: ["son sucre est tombé à 0,$n g", "son lecteur de glycémie affiche seulement $n mg/dL", "{il|elle} fait une hypo à 0,$n"]
  glucose_very_high:
    noun: ["une glycémie à $n mmol/L"]
    short: ["HGT $n mmol/L", "hyperglycémie à $n mmol/L"]
    prose: ["la glycémie capillaire atteint $n mmol/L", "le lecteur retrouve une hyperglycémie à $n mmol/L"]
    lay: ["<mon|son> sucre est monté à $n mmol/L", "<mon|son> lecteur de glycémie affiche $n mmol/L", "<je suis|{il|elle} est> en hyper à $n mmol/L"]
  glucose_high:
    noun: ["une glycémie à 3,$n g/L"]
    short: ["dextro 3,$n g/L", "hyperglycémie à 3$n mg/dL"]
    prose: ["la glycémie capillaire est à 3,$n g/L", "on mesure une hyperglycémie à 3$n mg/dL"]
    lay: ["<mon|son> sucre est monté à 3,$n g", "le lecteur de glycémie affiche 3$n mg/dL", "<j'ai|{il|elle} a> 3,$n g de sucre dans le sang"]
  glucose_slightly_high:
    noun: ["une glycémie isolée à $n mmol/L"]
    short: ["dextro isolé à $n mmol/L", "une seule glycémie à $n mmol/L au domicile"]
    prose: ["l'autosurveillance a montré une seule fois une glycémie à $n mmol/L", "{il|elle} a relevé une glycémie ponctuelle à $n mmol/L"]
    lay: ["<mon|son> sucre est monté une fois à $n mmol/L", "<mon|son> lecteur de glycémie a affiché $n mmol/L, une seule fois", "<j'ai|{il|elle} a> eu une glycémie à $n mmol/L sur une seule mesure"]
  on_insulin:
    noun: ["un traitement par insuline"]
    short: ["sous insuline", "insulinothérapie"]
    prose: ["son diabète est traité par insuline", "{il|elle} est sous insulinothérapie"]
    lay: ["<je me pique|{il|elle} se pique> à l'insuline", "<je prends|{il|elle} prend> de l'insuline pour <mon|son> diabète", "<je suis|{il|elle} est> sous insuline"]
  skipped_meal:
    noun: ["un repas sauté"]
    short: ["repas sauté", "dernier repas non pris"]
    prose: ["{il|elle} a sauté un repas", "le dernier repas n'a pas été pris"]
    lay: ["{il|elle} a sauté un repas", "{il|elle} n'a pas touché à son assiette", "{il|elle} n'a rien avalé au dernier repas"]
  acetone_breathing:
    noun: ["une respiration ample et rapide avec une haleine d'acétone"]
    short: ["Kussmaul, haleine cétonique", "polypnée ample, odeur d'acétone"]
    prose: ["la respiration est ample et rapide avec une haleine acétonique", "on note une dyspnée de Kussmaul et une odeur d'acétone"]
    lay: ["<je respire|{il|elle} respire> vite et fort, et <mon|son> haleine sent le dissolvant", "<mon|son> souffle est rapide et profond, avec une odeur de pomme pourrie", "<je prends|{il|elle} prend> de grandes respirations rapides qui sentent l'acétone"]
  passing_much_urine:
    noun: ["des urines très abondantes"]
    short: ["polyurie", "diurèse très abondante"]
    prose: ["{il|elle} décrit une polyurie", "les urines sont anormalement abondantes"]
    lay: ["<j'urine|{il|elle} urine> énormément", "<je fais|{il|elle} fait> pipi des litres", "<j'élimine|{il|elle} élimine> bien plus d'urine que d'habitude"]
  after_big_meal:
    noun: ["une mesure faite après un repas copieux"]
    short: ["mesure après repas copieux", "en postprandial, écart de régime"]
    prose: ["la mesure suivait un repas copieux", "le contrôle a été fait après un écart alimentaire"]
    lay: ["c'était après un gros repas", "<j'avais|{il|elle} avait> bien mangé juste avant", "<je sortais|{il|elle} sortait> d'un repas de fête"]
  potassium_very_high:
    noun: ["un potassium à 7,$n mmol/L"]
    short: ["K+ 7,$n", "hyperK à 7,$n mmol/L"]
    prose: ["le bilan montre une kaliémie à 7,$n mmol/L", "la biologie retrouve une hyperkaliémie à 7,$n mmol/L"]
    lay: ["<ma|sa> prise de sang montre un potassium à 7,$n", "<j'ai|{il|elle} a> 7,$n de potassium", "<mon|son> potassium est monté à 7,$n"]
  creatinine_doubled:
    noun: ["une créatinine qui a doublé sur une prise de sang", "un doublement récent de la créatinine"]
    short: ["créat doublée sur bilan de ville", "créatininémie x2 par rapport à la base"]
    prose: ["le bilan montre une créatinine au double de sa valeur habituelle", "la créatininémie a doublé depuis le dernier contrôle"]
    lay: ["<ma|sa> prise de sang montre que la créatinine a doublé", "d'après les analyses, <mes|ses> reins marchent deux fois moins bien qu'avant", "<mon|son> taux de créatinine est deux fois plus haut que d'habitude"]
  potassium_normal:
    noun: ["un potassium normal"]
    short: ["K+ normal", "normokaliémie"]
    prose: ["la kaliémie est normale", "le potassium reste dans les normes"]
    lay: ["le potassium est normal", "<mon|son> potassium est bon", "il n'y a rien d'anormal côté potassium"]
  still_passing_urine:
    noun: ["une diurèse conservée"]
    short: ["diurèse conservée", "urine normalement"]
    prose: ["la diurèse est conservée", "{il|elle} urine en quantité habituelle"]
    lay: ["<j'urine|{il|elle} urine> autant que d'habitude", "<je fais|{il|elle} fait> pipi normalement", "la quantité d'urine n'a pas changé"]
  missed_dialysis:
    noun: ["$n séances de dialyse manquées"]
    short: ["$n dialyses manquées", "hémodialyse : $n séances ratées"]
    prose: ["{il|elle} a manqué ses $n dernières séances d'hémodialyse", "les $n dernières dialyses n'ont pas été faites"]
    lay: ["<j'ai|{il|elle} a> raté $n séances de dialyse", "<je ne suis|{il|elle} n'est> pas {allé|allée} à <mes|ses> $n dernières dialyses", "<j'ai|{il|elle} a> sauté la dialyse $n fois de suite"]
  lab_phoned:
    noun: ["un appel du laboratoire"]
    short: ["appel du labo", "résultat téléphoné par le labo"]
    prose: ["le laboratoire a téléphoné le résultat", "le résultat a été transmis par téléphone par le biologiste"]
    lay: ["le labo a appelé pour donner le résultat", "<j'ai|{il|elle} a> reçu un coup de fil du laboratoire", "c'est le labo qui a prévenu par téléphone"]
  inr_high:
    noun: ["un INR à $n"]
    short: ["INR $n", "surdosage en AVK, INR à $n"]
    prose: ["le contrôle biologique montre un INR à $n", "son INR est revenu à $n"]
    lay: ["<mon|son> INR est à $n", "<mon|son> sang est beaucoup trop fluide, avec un INR à $n", "la prise de sang donne $n d'INR"]
  black_stools:
    noun: ["des selles noires comme du goudron"]
    short: ["méléna", "selles noires goudronneuses"]
    prose: ["{il|elle} rapporte un méléna", "les selles sont noires et goudronneuses"]
    lay: ["<mes|ses> selles sont noires comme du goudron", "<je fais|{il|elle} fait> des selles toutes noires et collantes", "ce <que je fais|qu'{il|elle} fait> aux toilettes est noir comme du charbon"]
  haemoglobin_low:
    noun: ["une hémoglobine à 7,$n g/dL"]
    short: ["Hb 7,$n g/dL", "anémie à 7,$n g/dL sur bilan de ville"]
    prose: ["la NFS montre une hémoglobine à 7,$n g/dL", "le bilan retrouve une anémie à 7,$n g/dL"]
    lay: ["<ma|sa> prise de sang montre une hémoglobine à 7,$n g/dL", "<je manque|{il|elle} manque> de globules rouges, avec 7,$n g/dL d'hémoglobine", "<mon|son> hémoglobine est descendue à 7,$n g/dL"]
  no_visible_bleeding:
    noun: ["l'absence de saignement visible"]
    short: ["pas de saignement extériorisé", "aucun saignement"]
    prose: ["il n'y a aucun saignement extériorisé", "on ne retrouve pas d'hémorragie visible"]
    lay: ["<je ne saigne|{il|elle} ne saigne> de nulle part", "<je n'ai|{il|elle} n'a> remarqué aucun saignement", "il n'y a aucune trace de saignement"]
  recent_antibiotics:
    noun: ["une antibiothérapie récente"]
    short: ["ATB récents", "sort d'une antibiothérapie"]
    prose: ["{il|elle} vient de terminer une antibiothérapie", "des antibiotiques ont été pris récemment"]
    lay: ["<je viens|{il|elle} vient> de finir des antibiotiques", "<j'ai|{il|elle} a> été sous antibios dernièrement", "<je sors|{il|elle} sort> d'une cure d'antibiotiques"]
  ferritin_low:
    noun: ["une ferritine basse sans anémie"]
    short: ["ferritine basse, Hb normale", "carence martiale sans anémie au bilan"]
    prose: ["le bilan montre une ferritine basse avec une hémoglobine normale", "la biologie retrouve une carence en fer sans anémie"]
    lay: ["<ma|sa> prise de sang montre un manque de fer, sans anémie", "<ma|sa> ferritine est trop basse mais l'hémoglobine est normale", "<mes|ses> réserves de fer sont basses alors que les globules rouges sont bons"]
  widespread_rash:
    noun: ["une éruption étendue"]
    short: ["éruption diffuse tronc et membres", "exanthème étendu"]
    prose: ["une éruption couvre le tronc et gagne les membres", "{il|elle} présente un exanthème étendu"]
    lay: ["<j'ai|{il|elle} a> des plaques rouges partout", "<je suis|{il|elle} est> {couvert|couverte} de taches rouges", "une éruption <m'|lui >est sortie sur presque tout le corps"]
  skin_peeling:
    noun: ["des bulles avec décollement de la peau"]
    short: ["bulles, Nikolsky +", "décollement cutané bulleux"]
    prose: ["des bulles se forment et l'épiderme se décolle", "on note un décollement cutané bulleux au moindre frottement"]
    lay: ["<ma|sa> peau fait des cloques et part en lambeaux", "il y a des cloques et la peau se détache dès qu'on frotte", "<ma|sa> peau cloque et se décolle par plaques"]
  mouth_erosions:
    noun: ["des érosions de la bouche et des lèvres"]
    short: ["érosions buccales et labiales", "atteinte muqueuse buccale érosive"]
    prose: ["la muqueuse buccale et les lèvres sont érodées", "il existe des ulcérations étendues de la bouche"]
    lay: ["<ma|sa> bouche et <mes|ses> lèvres sont à vif", "<j'ai|{il|elle} a> la bouche pleine d'ulcères", "l'intérieur de <ma|sa> bouche est tout écorché"]
  new_medicine:
    noun: ["un nouveau médicament commencé il y a $n semaines"]
    short: ["nouveau ttt depuis $n sem", "médicament introduit il y a $n semaines"]
    prose: ["un nouveau médicament a été introduit il y a $n semaines", "{il|elle} a débuté un nouveau traitement il y a $n semaines"]
    lay: ["<j'ai|{il|elle} a> commencé un nouveau médicament il y a $n semaines", "<je prends|{il|elle} prend> de nouveaux cachets depuis $n semaines", "le médecin <m'|lui >a donné un nouveau traitement il y a $n semaines"]
  gout:
    noun: ["des antécédents de goutte"]
    short: ["goutte", "crises de goutte"]
    prose: ["{il|elle} a des antécédents de goutte", "une goutte est connue"]
    lay: ["<j'ai|{il|elle} a> déjà fait de la goutte", "<je suis|{il|elle} est> {sujet|sujette} aux crises de goutte", "<j'ai|{il|elle} a> déjà eu des crises d'acide urique"]
  forehead_blisters:
    noun: ["une éruption de vésicules sur le côté [droit|gauche] du front"]
    short: ["vésicules hémifront [D|G]", "éruption vésiculeuse territoire V1 [droit|gauche]"]
    prose: ["des vésicules en bouquet couvrent la moitié [droite|gauche] du front", "{il|elle} présente une éruption vésiculeuse frontale [droite|gauche]"]
    lay: ["<j'ai|{il|elle} a> des petites cloques sur le côté [droit|gauche] du front", "des boutons pleins d'eau sont sortis au-dessus de <mon|son> sourcil [droit|gauche]", "la moitié [droite|gauche] de <mon|son> front est couverte de petites bulles"]
  red_eye_same_side:
    noun: ["un œil [droit|gauche] rouge"]
    short: ["œil [D|G] rouge", "hyperhémie conjonctivale [droite|gauche]"]
    prose: ["l'œil [droit|gauche] est rouge", "on note une hyperhémie conjonctivale [droite|gauche]"]
    lay: ["<mon|son> œil [droit|gauche] est rouge", "<j'ai|{il|elle} a> l'œil [droit|gauche] injecté de sang", "le blanc de <mon|son> œil [droit|gauche] a rougi"]
  sight_unchanged:
    noun: ["une vision conservée"]
    short: ["vision conservée", "pas de BAV"]
    prose: ["la vision est conservée", "il n'y a pas de baisse d'acuité visuelle"]
    lay: ["<je vois|{il|elle} voit> comme d'habitude", "<ma|sa> vue n'a pas changé", "<je n'ai|{il|elle} n'a> pas de souci pour voir"]
  herald_patch:
    noun: ["un début par une plaque ovale squameuse unique"]
    short: ["médaillon initial squameux", "début par une plaque ovale squameuse unique"]
    prose: ["un médaillon ovale et squameux a précédé les autres lésions", "l'éruption a débuté par une plaque ovale unique qui desquame"]
    lay: ["il y a d'abord eu une seule plaque ovale un peu sèche", "une grande tache ovale qui pèle un peu est sortie avant les autres", "la première tache était plus grande, ovale, avec de fines peaux sèches"]
  itchy_patch_on_wrist:
    noun: ["une plaque rouge qui démange, limitée au poignet [droit|gauche]", "une éruption prurigineuse localisée au poignet [droit|gauche]"]
    short: ["plaque prurigineuse isolée poignet [D|G]", "éruption localisée poignet [droit|gauche], prurit"]
    prose: ["{il|elle} présente une plaque érythémateuse prurigineuse limitée au poignet [droit|gauche]", "une éruption qui démange est cantonnée au poignet [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> une plaque rouge qui gratte, seulement au poignet [droit|gauche]", "<mon|son> poignet [droit|gauche] est couvert de petits boutons qui démangent, rien ailleurs", "une rougeur <me|{le|la}> démange au poignet [droit|gauche] et nulle part ailleurs"]
  under_new_strap:
    noun: ["un contact avec un nouveau bracelet"]
    short: ["au contact d'un nouveau bracelet", "sous un bracelet neuf"]
    prose: ["la lésion dessine l'emplacement d'un nouveau bracelet", "la zone atteinte était au contact d'un bracelet neuf"]
    lay: ["c'est pile sous <mon|son> nouveau bracelet", "<je porte|{il|elle} porte> un bracelet neuf à cet endroit", "la marque suit le bracelet de <ma|sa> nouvelle montre"]
  mouth_clear:
    noun: ["l'absence de lésion dans la bouche"]
    short: ["muqueuse buccale saine", "pas de lésion buccale"]
    prose: ["la muqueuse buccale est épargnée", "il n'y a aucune lésion dans la bouche"]
    lay: ["<je n'ai|{il|elle} n'a> rien dans la bouche", "<ma|sa> bouche n'est pas touchée", "il n'y a ni aphte ni bouton dans la bouche"]
  red_hot_leg:
    noun: ["une jambe [droite|gauche] rouge, chaude et gonflée"]
    short: ["grosse jambe rouge et chaude [D|G]", "placard inflammatoire jambe [droite|gauche]"]
    prose: ["un placard rouge, chaud et œdématié s'étend sur la jambe [droite|gauche]", "la jambe [droite|gauche] est érythémateuse, chaude et tuméfiée"]
    lay: ["<ma|sa> jambe [droite|gauche] est rouge, chaude et gonflée", "<j'ai|{il|elle} a> une grande plaque rouge, chaude et enflée sur le tibia [droit|gauche]", "le bas de <ma|sa> jambe [droite|gauche] est enflé, tout rouge et brûlant"]
  pain_beyond_redness:
    noun: ["une douleur intense qui déborde la rougeur"]
    short: ["douleur intense, disproportionnée, au-delà de l'érythème", "hyperalgie débordant la rougeur"]
    prose: ["la douleur est intense et dépasse largement la zone rouge", "{il|elle} a une douleur atroce, bien au-delà de l'érythème"]
    lay: ["<j'ai|{il|elle} a> atrocement mal, même là où ce n'est pas rouge", "la douleur est insupportable et va bien plus loin que la rougeur", "ça fait un mal de chien jusque loin au-dessus du rouge"]
  dusky_blisters:
    noun: ["des zones violacées et des bulles qui s'étendent vite"]
    short: ["bulles, zones violacées, extension rapide", "phlyctènes violacées rapidement extensives"]
    prose: ["des zones violacées et bulleuses s'étendent d'heure en heure", "la peau se couvre rapidement de phlyctènes violacées"]
    lay: ["des taches violettes avec des cloques gagnent du terrain à vue d'œil", "la peau vire au violet et cloque de plus en plus loin, très vite", "des cloques presque noires s'étendent d'heure en heure"]
  no_blisters_or_necrosis:
    noun: ["l'absence de bulle et de nécrose"]
    short: ["ni bulle ni nécrose", "pas de phlyctène ni de zone noire"]
    prose: ["il n'y a ni bulle ni nécrose", "la peau ne montre ni phlyctène ni zone noirâtre"]
    lay: ["il n'y a ni cloque ni tache noire", "la peau ne cloque pas et ne noircit pas", "on ne voit pas de cloques ni rien de noir"]
  cracked_toe_webs:
    noun: ["des fissures entre les orteils"]
    short: ["intertrigo interorteils", "fissures interdigitales du pied"]
    prose: ["il existe un intertrigo des orteils", "la peau est fissurée entre les orteils"]
    lay: ["<j'ai|{il|elle} a> des crevasses entre les orteils", "la peau est fendue entre <mes|ses> doigts de pied", "<j'ai|{il|elle} a> une mycose entre les orteils, avec la peau qui se fend"]
  infected_foot_ulcer:
    noun: ["un ulcère purulent cerné de rouge sous le pied [droit|gauche]", "une ulcération plantaire [droite|gauche] rouge et purulente"]
    short: ["ulcère plantaire [D|G], pus, pourtour rouge", "mal perforant pied [droit|gauche] inflammatoire, purulent"]
    prose: ["{il|elle} présente un ulcère plantaire [droit|gauche] purulent, à pourtour inflammatoire", "du pus s'écoule d'une ulcération cernée de rouge sous le pied [droit|gauche]"]
    lay: ["<j'ai|{il|elle} a> un trou sous le pied [droit|gauche] qui suppure, rouge autour", "un ulcère sous <mon|son> pied [droit|gauche] a rougi et fait du pus", "la peau s'est creusée sous <mon|son> pied [droit|gauche], c'est rouge et ça coule jaune"]
  armpit_abscess:
    noun: ["une collection douloureuse de $n cm sous l'aisselle [droite|gauche]"]
    short: ["abcès axillaire [D|G] $n cm", "tuméfaction fluctuante douloureuse $n cm aisselle [droite|gauche]"]
    prose: ["on palpe une masse rouge, douloureuse et fluctuante de $n cm dans l'aisselle [droite|gauche]", "{il|elle} présente une collection axillaire [droite|gauche] douloureuse de $n cm"]
    lay: ["<j'ai|{il|elle} a> une boule de pus de $n cm qui fait mal sous le bras [droit|gauche]", "un abcès de $n cm <me|lui> fait mal à l'aisselle [droite|gauche]", "une grosseur rouge de $n cm, pleine de pus, lance sous <mon|son> aisselle [droite|gauche]"]
  pus_beside_fingernail:
    noun: ["une poche de pus douloureuse au bord d'un ongle de la main [droite|gauche]", "une collection péri-unguéale douloureuse d'un doigt [droit|gauche]"]
    short: ["collection péri-unguéale douloureuse, doigt main [D|G]", "pus collecté au bord de l'ongle, doigt [droit|gauche] douloureux"]
    prose: ["{il|elle} présente une collection péri-unguéale douloureuse à un doigt de la main [droite|gauche]", "le pourtour d'un ongle de la main [droite|gauche] est douloureux et soulevé par du pus"]
    lay: ["<j'ai|{il|elle} a> une poche de pus qui lance au bord d'un ongle de la main [droite|gauche]", "un doigt de <ma|sa> main [droite|gauche] fait mal, gonflé de pus autour de l'ongle", "<j'ai|{il|elle} a> un mal blanc plein de pus qui fait mal à un doigt de la main [droite|gauche]"]
  finger_bends_freely:
    noun: ["une mobilité du doigt conservée"]
    short: ["doigt mobile", "flexion-extension du doigt libres"]
    prose: ["le doigt se fléchit et s'étend librement", "la mobilité du doigt est complète"]
    lay: ["<je plie et je tends|{il|elle} plie et tend> le doigt sans problème", "le doigt bouge normalement", "<j'arrive|{il|elle} arrive> bien à plier et déplier le doigt"]
  pustules_after_shaving:
    noun: ["de petites pustules après un rasage"]
    short: ["petites pustules sur zone rasée", "pustulettes folliculaires post-rasage"]
    prose: ["de petites pustules centrées sur les poils sont apparues après un rasage", "{il|elle} présente quelques pustules superficielles sur une zone rasée"]
    lay: ["<j'ai|{il|elle} a> des petits boutons blancs là où <je me suis|{il|elle} s'est> {rasé|rasée}", "des petits boutons de pus sont sortis autour des poils après le rasage", "le rasoir <m'|lui >a laissé plein de petits boutons à tête blanche"]
  toenail_digging_in:
    noun: ["un ongle du gros orteil [droit|gauche] qui rentre dans la peau", "un bord d'ongle qui s'enfonce dans le gros orteil [droit|gauche]"]
    short: ["ongle hallux [D|G] rentrant dans la peau", "conflit ongle-bourrelet gros orteil [droit|gauche]"]
    prose: ["le bord de l'ongle du gros orteil [droit|gauche] s'enfonce dans la peau", "l'ongle de l'hallux [droit|gauche] pénètre dans le bourrelet latéral"]
    lay: ["l'ongle de <mon|son> gros orteil [droit|gauche] rentre dans la chair", "<j'ai|{il|elle} a> un coin d'ongle qui pique dans la peau du gros orteil [droit|gauche]", "l'ongle de <mon|son> gros orteil [droit|gauche] pousse dans la peau sur le côté"]
  no_pus:
    noun: ["l'absence de pus"]
    short: ["pas de pus", "pas d'écoulement purulent"]
    prose: ["il n'y a pas de pus", "aucune suppuration n'est visible"]
    lay: ["il n'y a pas de pus", "ça ne suppure pas", "on ne voit pas de pus du tout"]
  no_spreading_redness:
    noun: ["l'absence de rougeur extensive"]
    short: ["pas d'érythème extensif", "pas d'extension autour"]
    prose: ["il n'y a pas d'érythème extensif", "l'inflammation ne gagne pas la peau voisine"]
    lay: ["la rougeur ne s'étend pas autour", "la peau autour est normale", "ça ne déborde pas sur la peau d'à côté"]
  limb_bone_pain:
    noun: ["des douleurs osseuses des bras et des jambes"]
    short: ["douleurs osseuses des 4 membres", "algies des os longs, bras et jambes"]
    prose: ["{il|elle} a des douleurs osseuses des quatre membres", "les os longs des bras et des jambes sont douloureux"]
    lay: ["<j'ai|{il|elle} a> mal dans les os des bras et des jambes", "ça <me|lui> broie les os des quatre membres", "<mes|ses> bras et <mes|ses> jambes font mal jusque dans les os"]
  strong_painkillers_failed:
    noun: ["l'échec des antalgiques forts à domicile"]
    short: ["échec des opioïdes à domicile", "antalgiques forts inefficaces"]
    prose: ["les opioïdes pris à domicile sont restés sans effet", "la douleur résiste aux antalgiques forts"]
    lay: ["même <mes|ses> antidouleurs les plus forts ne font rien", "<j'ai|{il|elle} a> pris les antidouleurs forts prévus pour ça, sans résultat", "les gros antidouleurs de la maison ne soulagent pas"]
  sickle_cell_disease:
    noun: ["une drépanocytose"]
    short: ["drépanocytose SS", "drépanocytaire"]
    prose: ["{il|elle} est drépanocytaire homozygote", "{il|elle} est {suivi|suivie} pour une drépanocytose"]
    lay: ["<j'ai|{il|elle} a> la drépanocytose", "<je suis|{il|elle} est> drépanocytaire", "<je suis|{il|elle} est> {suivi|suivie} pour une anémie falciforme"]
  knee_pain:
    noun: ["une douleur du genou [droit|gauche]"]
    short: ["gonalgie [D|G]", "douleur genou [droit|gauche]"]
    prose: ["{il|elle} se plaint d'une gonalgie [droite|gauche]", "le genou [droit|gauche] est douloureux"]
    lay: ["<j'ai|{il|elle} a> mal au genou [droit|gauche]", "<mon|son> genou [droit|gauche] <me|{le|la}> fait souffrir", "<j'ai|{il|elle} a> une douleur dans le genou [droit|gauche]"]
  knee_hot_swollen:
    noun: ["un genou chaud et gonflé"]
    short: ["genou chaud, épanchement", "gros genou inflammatoire"]
    prose: ["l'articulation est chaude avec un épanchement", "le genou est tuméfié et chaud"]
    lay: ["le genou est gonflé et tout chaud", "<mon|son> genou a doublé de volume et il chauffe", "le genou est enflé et brûlant"]
  worse_on_stairs:
    noun: ["une douleur à l'effort calmée par le repos"]
    short: ["horaire mécanique", "majorée aux escaliers, cède au repos"]
    prose: ["la douleur est mécanique et cède au repos", "la gêne apparaît à l'effort et disparaît au repos"]
    lay: ["ça fait mal dans les escaliers mais pas au repos", "ça se réveille quand <je marche|{il|elle} marche> longtemps et ça passe une fois {assis|assise}", "la douleur vient en forçant et se calme au repos"]
  no_joint_swelling:
    noun: ["l'absence de gonflement articulaire"]
    short: ["pas d'épanchement articulaire", "pas de gonflement articulaire"]
    prose: ["aucune articulation n'est gonflée", "il n'y a pas de tuméfaction articulaire"]
    lay: ["rien n'est gonflé", "<je n'ai|{il|elle} n'a> pas d'articulation enflée", "on ne voit aucun gonflement"]
  wants_prescription:
    noun: ["une demande de renouvellement d'ordonnance"]
    short: ["renouvellement d'ordonnance", "demande de prescription"]
    prose: ["{il|elle} demande un renouvellement d'ordonnance", "{il|elle} souhaite une nouvelle prescription de son traitement"]
    lay: ["<j'ai|{il|elle} a> juste besoin d'une ordonnance", "<je voudrais|{il|elle} voudrait> faire renouveler <mon|son> traitement", "il <me|lui> faudrait une nouvelle prescription"]
  nitrate_spray_used_up:
    noun: ["un spray de trinitrine vidé en quelques jours"]
    short: ["spray de trinitrine vidé en qq jours", "surconsommation récente de dérivé nitré, flacon vide"]
    prose: ["{il|elle} a vidé son spray de trinitrine en quelques jours", "sa consommation de dérivé nitré a fortement augmenté et le flacon est vide"]
    lay: ["<j'ai|{il|elle} a> vidé <mon|son> spray pour le cœur en quelques jours", "<ma|sa> trinitrine est finie tellement <j'en prends|{il|elle} en prend> ces jours-ci", "le pschitt sous la langue est déjà vide à force de servir"]
  chest_tight_at_rest:
    noun: ["des douleurs thoraciques constrictives répétées au repos"]
    short: ["DT constrictives répétées au repos", "serrements thoraciques récidivants au repos"]
    prose: ["des douleurs thoraciques constrictives surviennent désormais au repos", "{il|elle} signale en passant des serrements thoraciques répétés sans effort"]
    lay: ["<ma|sa> poitrine se serre maintenant même dans le fauteuil", "<j'ai|{il|elle} a> sans arrêt comme un étau dans la poitrine, même sans bouger", "le serrement dans la poitrine revient souvent, même au lit"]
  doctor_unavailable:
    noun: ["l'absence de rendez-vous en ville"]
    short: ["pas de RDV en ville", "aucun créneau chez le MT"]
    prose: ["{il|elle} n'a pas obtenu de rendez-vous en ville", "aucun créneau n'était libre en médecine générale"]
    lay: ["<je n'ai|{il|elle} n'a> pas réussi à avoir de rendez-vous", "le cabinet n'a plus aucune place", "<je n'ai|{il|elle} n'a> trouvé aucun généraliste disponible"]
  out_of_insulin:
    noun: ["une rupture d'insuline depuis $n jours"]
    short: ["sans insuline depuis $n j", "rupture d'insuline J$n"]
    prose: ["{il|elle} n'a plus d'insuline depuis $n jours", "l'insuline est interrompue depuis $n jours faute de stock"]
    lay: ["<je n'ai|{il|elle} n'a> plus d'insuline depuis $n jours", "<mes|ses> stylos d'insuline sont vides depuis $n jours", "ça fait $n jours <que je suis|qu'{il|elle} est> en panne d'insuline"]
  few_tablets_left:
    noun: ["une réserve de $n jours de traitement"]
    short: ["reste $n j de ttt", "comprimés pour encore $n jours"]
    prose: ["il lui reste $n jours de traitement", "sa réserve de comprimés couvre encore $n jours"]
    lay: ["il <me|lui> reste des cachets pour $n jours", "<ma|sa> boîte sera vide dans $n jours", "<j'ai|{il|elle} a> encore de quoi tenir $n jours"]
  wants_sick_note:
    noun: ["une demande de certificat pour le travail"]
    short: ["demande d'arrêt de travail", "certificat pour l'employeur"]
    prose: ["{il|elle} demande un arrêt de travail", "{il|elle} souhaite un certificat médical pour son employeur"]
    lay: ["<j'ai|{il|elle} a> juste besoin d'un arrêt maladie", "il <me|lui> faut un certificat pour le boulot", "<mon|son> patron réclame un papier du médecin"]
  suicide_plan:
    noun: ["des idées suicidaires avec un projet précis"]
    short: ["IDS scénarisées", "idées suicidaires, plan établi"]
    prose: ["{il|elle} finit par confier des idées suicidaires avec un scénario précis", "l'entretien révèle un projet suicidaire organisé"]
    lay: ["<je pense|{il|elle} pense> à en finir et <j'ai|{il|elle} a> déjà tout prévu", "<j'ai|{il|elle} dit avoir> décidé comment et quand mettre fin à <mes|ses> jours", "<je veux|{il|elle} dit vouloir> mourir et <mon|son> plan est prêt"]
  swollen_calf:
    noun: ["un mollet [droit|gauche] gonflé et douloureux"]
    short: ["mollet [D|G] gonflé, douloureux", "gros mollet [droit|gauche] sensible"]
    prose: ["{il|elle} signale un mollet [droit|gauche] gonflé et douloureux", "le mollet [droit|gauche] est sensible et augmenté de volume"]
    lay: ["<mon|son> mollet [droit|gauche] est gonflé et fait mal", "<j'ai|{il|elle} a> le mollet [droit|gauche] plus gros que l'autre, et ça tire", "<j'ai|{il|elle} a> comme une crampe qui reste dans le mollet [droit|gauche], qui a enflé"]
  over_stomach_bug:
    noun: ["une gastro-entérite guérie"]
    short: ["GEA résolue", "gastro guérie"]
    prose: ["{il|elle} sort d'une gastro-entérite désormais guérie", "un épisode de gastro-entérite s'est entièrement résolu"]
    lay: ["<j'ai|{il|elle} a> eu une gastro mais c'est fini", "<je suis|{il|elle} est> {remis|remise} d'un virus intestinal", "<ma|sa> gastro est terminée"]
  cast_bothers:
    noun: ["une gêne sous un plâtre de l'avant-bras [droit|gauche]"]
    short: ["gêne sous plâtre avant-bras [D|G]", "plâtre antébrachial [droit|gauche] mal toléré"]
    prose: ["{il|elle} tolère mal son plâtre de l'avant-bras [droit|gauche]", "{il|elle} se plaint de sa résine de l'avant-bras [droit|gauche]"]
    lay: ["<je supporte|{il|elle} supporte> mal le plâtre de <mon|son> bras [droit|gauche]", "<mon|son> plâtre au bras [droit|gauche] <me|lui> pose problème", "<j'ai|{il|elle} a> un souci avec le plâtre de <mon|son> avant-bras [droit|gauche]"]
  pain_rising_under_cast:
    noun: ["une douleur intense et croissante sous le plâtre"]
    short: ["douleur intense crescendo sous plâtre", "hyperalgie croissante du membre plâtré"]
    prose: ["la douleur sous le plâtre est intense et ne cesse de monter", "{il|elle} décrit une douleur croissante, devenue insupportable, du membre plâtré"]
    lay: ["la douleur là-dessous est atroce et n'arrête pas de monter", "<j'ai|{il|elle} a> de plus en plus mal, comme si le bras allait exploser", "ça fait de plus en plus mal dedans, c'est intenable"]
  fingers_numb_painful_stretch:
    noun: ["des doigts engourdis et douloureux à l'étirement"]
    short: ["doigts engourdis, douleur à l'extension passive", "paresthésies des doigts, étirement hyperalgique"]
    prose: ["les doigts sont engourdis et leur extension passive est très douloureuse", "on note des paresthésies digitales et une vive douleur à l'étirement"]
    lay: ["<mes|ses> doigts sont endormis et les déplier <me|{le|la}> fait hurler", "<j'ai|{il|elle} a> des fourmis dans les doigts et très mal si on les tend", "<je sens|{il|elle} sent> à peine <mes|ses> doigts, et les allonger est un supplice"]
  itch_under_cast:
    noun: ["des démangeaisons sous le plâtre"]
    short: ["prurit sous plâtre", "démangeaisons sous l'immobilisation"]
    prose: ["{il|elle} décrit un prurit sous le plâtre", "la peau démange sous l'immobilisation"]
    lay: ["ça gratte là-dessous à devenir {fou|folle}", "ça <me|{le|la}> démange sous le plâtre", "<j'ai|{il|elle} a> tout le temps envie de <me|se> gratter dedans"]
  fingers_normal:
    noun: ["des doigts chauds, mobiles et sensibles"]
    short: ["doigts chauds, mobiles, sensibles", "pas de trouble vasculo-nerveux distal"]
    prose: ["les doigts sont chauds et mobiles, de sensibilité normale", "l'examen vasculo-nerveux des doigts est normal"]
    lay: ["<mes|ses> doigts sont chauds, bougent bien et sentent tout", "<je bouge|{il|elle} bouge> et <sens|sent> bien <mes|ses> doigts, qui sont roses", "les doigts ont leur couleur, leur mobilité et leur sensibilité habituelles"]
  wants_stitches_out:
    noun: ["une demande d'ablation de fils"]
    short: ["ablation de fils", "retrait de points de suture"]
    prose: ["{il|elle} vient faire retirer des points de suture", "la date prévue pour l'ablation des fils est atteinte"]
    lay: ["<je dois|{il|elle} doit> faire enlever <mes|ses> fils", "c'est le moment de retirer <mes|ses> points", "il faut <m'|lui >ôter des points de suture"]
  wound_pus:
    noun: ["une plaie rouge, gonflée et purulente"]
    short: ["plaie inflammatoire, tuméfiée, pus ++", "cicatrice rouge, collectée, écoulement purulent"]
    prose: ["la plaie est rouge et tuméfiée, avec du pus entre les points", "un écoulement purulent sort d'une cicatrice inflammatoire et bombée"]
    lay: ["la cicatrice est rouge, gonflée, et du pus en sort", "ça suppure entre les fils, et c'est tout rouge et enflé", "un liquide jaune épais coule de la plaie, qui est rouge et boursouflée"]
  wound_healing_well:
    noun: ["une cicatrisation propre"]
    short: ["cicatrisation propre", "pas de signe d'infection locale"]
    prose: ["la cicatrisation est propre et sans signe d'infection", "l'évolution locale est favorable, sans rougeur ni pus"]
    lay: ["ça cicatrise bien, sans rougeur ni pus", "la cicatrice est belle et propre", "tout se referme proprement"]
  wants_dressing_change:
    noun: ["une demande de réfection de pansement"]
    short: ["réfection de pansement", "pansement à refaire"]
    prose: ["{il|elle} vient pour une réfection de pansement", "son pansement doit être renouvelé"]
    lay: ["<je dois|{il|elle} doit> faire refaire <mon|son> pansement", "<mon|son> pansement est à changer", "<je cherche|{il|elle} cherche> quelqu'un pour changer un pansement"]
  feeding_tube_out:
    noun: ["la sortie accidentelle d'une sonde de gastrostomie"]
    short: ["sonde de GPE arrachée", "chute de sonde de gastrostomie"]
    prose: ["sa sonde de gastrostomie est sortie accidentellement", "la sonde de GPE s'est délogée entièrement"]
    lay: ["le tuyau qui {le|la} nourrit par le ventre est sorti", "sa sonde d'alimentation est tombée de son ventre", "on a retrouvé sa sonde de gastrostomie dans le lit"]
  tube_long_established:
    noun: ["une gastrostomie posée il y a $n mois"]
    short: ["stomie ancienne de $n mois", "posée il y a $n mois"]
    prose: ["la gastrostomie a été posée il y a $n mois", "le trajet date de $n mois"]
    lay: ["{il|elle} a cette sonde depuis $n mois", "la pose remonte à $n mois", "{il|elle} est {nourri|nourrie} comme ça depuis $n mois"]
  needlestick:
    noun: ["une piqûre avec une aiguille usagée au travail"]
    short: ["AES par piqûre au travail", "piqûre d'aiguille souillée, accident du travail"]
    prose: ["{il|elle} s'est {piqué|piquée} au travail avec une aiguille souillée de sang", "{il|elle} déclare un accident professionnel d'exposition au sang par piqûre"]
    lay: ["<je me suis|{il|elle} s'est> {piqué|piquée} au travail avec l'aiguille d'un malade", "une aiguille qui avait servi <m'|lui >a traversé le gant au boulot", "<je me suis|{il|elle} s'est> planté une aiguille usagée dans le doigt en plein service"]
  source_untreated_hiv:
    noun: ["une personne source porteuse d'un VIH non traité"]
    short: ["source VIH+ non traitée", "patient source séropositif, sans antirétroviraux"]
    prose: ["le patient source est séropositif pour le VIH et non traité", "la source vit avec le VIH sans traitement antirétroviral"]
    lay: ["l'aiguille avait servi à quelqu'un qui a le VIH et ne se soigne pas", "le sang venait d'une personne séropositive sans traitement", "le malade en question a un VIH non traité"]
  source_low_risk:
    noun: ["une personne source non testée sans risque connu"]
    short: ["source sans FDR connu, sérologies à faire", "patient source a priori à faible risque, non testé"]
    prose: ["le patient source n'a pas de facteur de risque connu mais reste à tester", "les sérologies de la source, sans risque identifié, ne sont pas faites"]
    lay: ["le malade en question n'a pas de virus connu mais n'a pas encore été testé", "la personne n'est pas à risque à ce qu'on sait, sa prise de sang reste à faire", "on ne connaît aucune infection au patient, qui doit encore être dépisté"]
  puncture_washed:
    noun: ["un point de piqûre lavé et désinfecté"]
    short: ["lavage et désinfection faits", "soins locaux faits"]
    prose: ["le point de piqûre a été lavé puis désinfecté", "le lavage et l'antisepsie ont été réalisés sur place"]
    lay: ["<j'ai|{il|elle} a> lavé et désinfecté tout de suite", "la piqûre a été bien savonnée puis désinfectée", "<j'ai|{il|elle} a> rincé puis mis de l'antiseptique"]
  hepatitis_b_vaccinated:
    noun: ["une vaccination contre l'hépatite B"]
    short: ["{vacciné|vaccinée} VHB", "vaccin hépatite B fait"]
    prose: ["{il|elle} est {vacciné|vaccinée} contre l'hépatite B", "sa vaccination anti-VHB est complète"]
    lay: ["<je suis|{il|elle} est> {vacciné|vaccinée} contre l'hépatite B", "<j'ai|{il|elle} a> eu les vaccins de l'hépatite B", "<mon|son> vaccin contre l'hépatite B est à jour"]
  tick_bite:
    noun: ["une piqûre de tique"]
    short: ["piqûre de tique", "morsure de tique"]
    prose: ["{il|elle} a été {piqué|piquée} par une tique", "{il|elle} rapporte une morsure de tique"]
    lay: ["<je me suis|{il|elle} s'est> fait piquer par une tique", "<j'ai|{il|elle} a> attrapé une tique", "une tique s'est accrochée à <ma|sa> peau"]
  tick_removed_whole:
    noun: ["une tique retirée en entier"]
    short: ["tique retirée en entier", "extraction complète de la tique"]
    prose: ["la tique a été retirée en totalité", "l'extraction de la tique a été complète"]
    lay: ["la tique a été enlevée avec la tête", "la bestiole est sortie en entier", "<j'ai|on a> pu retirer toute la tique"]
  expanding_ring:
    noun: ["un anneau rouge de $n cm qui s'élargit autour de la piqûre"]
    short: ["érythème annulaire centrifuge $n cm", "anneau rouge extensif de $n cm au point de piqûre"]
    prose: ["un érythème annulaire de $n cm s'étend lentement autour de la piqûre", "le point de piqûre est entouré d'une cocarde de $n cm d'extension centrifuge"]
    lay: ["un rond rouge de $n cm grandit doucement autour de la piqûre", "il y a maintenant comme une cible rouge de $n cm qui s'agrandit", "une auréole rouge s'est élargie à cet endroit jusqu'à $n cm"]

presentations:
  septic_shock_with_rigors:
    reason: "Une fièvre avec frissons, marbrures et faiblesse majeure fait craindre une infection grave avec défaillance circulatoire."
    action: "Allonger, jambes surélevées, et surveiller conscience et respiration. Préparer oxygène, remplissage, hémocultures et antibiotiques."
    diagnosis: "un choc septique"
  fever_after_chemotherapy_cycle:
    reason: "Une fièvre peu après une chimiothérapie fait craindre une infection sur un manque de globules blancs, qui peut s'aggraver très vite malgré une apparence rassurante."
    action: "Isoler des autres malades et prévenir l'oncologue. Prélever numération et hémocultures, sans attendre leurs résultats pour les antibiotiques."
    diagnosis: "une neutropénie fébrile"
  fever_in_kidney_transplant_recipient:
    reason: "Une fièvre avec frissons après une greffe rénale fait craindre une infection grave, dont les signes peuvent être masqués."
    action: "Isoler, prévenir l'équipe de greffe et préparer hémocultures, analyse d'urines et antibiotiques. Éviter les anti-inflammatoires."
    diagnosis: "une infection du greffon"
  fever_without_a_spleen:
    reason: "En l'absence de rate, une fièvre avec frissons peut annoncer une infection foudroyante en quelques heures, même si l'état général paraît bon."
    action: "Signaler d'emblée l'absence de rate et prendre l'antibiotique de secours s'il a été prescrit. Prélever des hémocultures et débuter les antibiotiques intraveineux sans attendre les résultats."
    diagnosis: "une septicémie à pneumocoque"
  fever_after_tropical_travel:
    reason: "Toute fièvre au retour d'Afrique tropicale impose de rechercher un paludisme le jour même, même avec une conscience normale."
    action: "Signaler le voyage dès l'accueil et faire rechercher le paludisme dans le sang. Éviter aspirine et anti-inflammatoires ; alerter si somnolence, jaunisse ou saignement."
    diagnosis: "un paludisme"
  fever_days_after_surgery:
    reason: "Une fièvre quelques jours après une opération peut révéler une complication et demande un bilan, même avec une conscience normale."
    action: "Faire examiner la cicatrice, les poumons, les urines et les mollets, et prévenir le chirurgien. Alerter si confusion, malaise ou essoufflement."
    diagnosis: "une infection du site opératoire"
  flu_like_illness_in_fit_person:
    reason: "Une fièvre avec courbatures et nez qui coule, sans gêne respiratoire, évoque une infection virale banale."
    action: "Se reposer, boire et prendre du paracétamol si besoin. Reconsulter si essoufflement, confusion, nuque raide, taches violacées ou fièvre qui persiste, et le jour même après un voyage sous les tropiques."
    diagnosis: "une grippe"
  occult_shock_in_frail_elder:
    reason: "À cet âge, un déclin mal défini avec tension effondrée et pouls rapide fait craindre un état de choc."
    action: "Allonger, couvrir et surveiller en continu. Préparer glycémie, ECG, perfusion et recherche d'une infection ou d'un saignement."
    diagnosis: "un sepsis"
  vomiting_in_adrenal_insufficiency:
    reason: "Dans une insuffisance surrénale, des vomissements qui empêchent de garder le traitement font craindre une décompensation aiguë, avec risque de choc."
    action: "Allonger et injecter l'hydrocortisone de secours si elle est disponible. Contrôler la glycémie et prévoir hydrocortisone intraveineuse et perfusion sans attendre le bilan."
    diagnosis: "une insuffisance surrénale aiguë"
  frail_elder_off_legs:
    reason: "Une perte d'autonomie récente à cet âge cache souvent une maladie aiguë et justifie un bilan, même avec une conscience normale."
    action: "Accompagner chaque déplacement et réunir la liste des médicaments. Prévoir prise de sang, ECG et analyse d'urines ; alerter si somnolence ou confusion."
    diagnosis: "une infection urinaire"
  long_standing_tiredness:
    reason: "Une fatigue ancienne, sans amaigrissement ni limitation des activités, n'évoque pas de maladie aiguë."
    action: "Garder un sommeil régulier et prévoir un bilan chez le médecin traitant. Reconsulter si essoufflement, fièvre, amaigrissement ou idées noires."
    diagnosis: "un surmenage"
  severe_hypoglycaemia_on_insulin:
    reason: "Une glycémie très basse avec somnolence sous insuline expose à des convulsions et à des lésions cérébrales."
    action: "Mettre sur le côté et ne rien donner par la bouche. Administrer du glucagon si disponible, ou du glucose intraveineux, puis recontrôler la glycémie."
    diagnosis: "un surdosage en insuline"
  ketoacidosis_in_type_1_diabetes:
    reason: "Une glycémie très élevée avec vomissements et respiration ample à odeur d'acétone fait craindre une acidocétose."
    action: "Surveiller la conscience et rester auprès de la personne. Préparer cétonémie, gaz du sang, potassium et perfusion avant l'insuline intraveineuse."
    diagnosis: "une acidocétose diabétique"
  symptomatic_hyperglycaemia_without_crisis:
    reason: "Une glycémie élevée avec soif et urines abondantes demande un bilan et un traitement, sans trouble de conscience pour l'instant."
    action: "Faire boire de l'eau et contrôler cétonémie, ionogramme et fonction rénale. Alerter si vomissements, respiration rapide ou somnolence."
    diagnosis: "un diabète décompensé"
  slightly_high_home_glucose:
    reason: "Une seule glycémie un peu élevée, sans autre plainte, est courante dans le diabète de type 2."
    action: "Poursuivre le traitement sans ajouter de dose et noter les glycémies pour le médecin traitant. Reconsulter si elles grimpent, ou si soif intense, vomissements ou somnolence."
    diagnosis: "un écart de régime"
  hyperkalaemia_after_missed_dialysis:
    reason: "Un potassium aussi élevé après des dialyses manquées peut provoquer un arrêt cardiaque sans signe annonciateur."
    action: "Mettre au repos sous scope, faire un ECG et prévenir le néphrologue pour une dialyse. Préparer du calcium intraveineux et ne rien donner par la bouche."
    diagnosis: "une hyperkaliémie menaçante"
  high_inr_with_black_stools:
    reason: "Des selles noires et des étourdissements avec un INR très élevé font craindre une hémorragie digestive active."
    action: "Allonger, laisser à jeun et ne plus donner l'anticoagulant. Préparer voies veineuses, groupage et antagonisation."
    diagnosis: "un ulcère hémorragique"
  marked_anaemia_on_blood_test:
    reason: "Une anémie marquée avec fatigue, sans saignement visible, demande un bilan et parfois une transfusion."
    action: "Éviter les efforts, apporter les résultats et prévoir numération et groupage. Alerter si douleur thoracique, malaise, essoufflement au repos ou selles noires."
    diagnosis: "une anémie par saignement occulte"
  creatinine_rise_on_blood_test:
    reason: "Une créatinine qui a doublé évoque une atteinte rénale aiguë, à explorer le jour même, même avec un potassium normal et une diurèse conservée."
    action: "Arrêter les anti-inflammatoires, faire revoir les autres médicaments avant la prochaine prise et prévoir bilan, analyse d'urines et échographie. Alerter si arrêt des urines, essoufflement ou confusion."
    diagnosis: "une insuffisance rénale médicamenteuse"
  high_inr_without_bleeding:
    reason: "Un INR aussi élevé expose à une hémorragie et doit être corrigé le jour même, même sans saignement."
    action: "Suspendre l'anticoagulant, recontrôler l'INR et faire discuter la vitamine K. Alerter si saignement, mal de tête ou chute."
    diagnosis: "une interaction médicamenteuse"
  low_ferritin_without_anaemia:
    reason: "Un manque de fer sans anémie ni saignement visible ne présente pas de danger immédiat."
    action: "Montrer les résultats au médecin traitant pour en chercher la cause et traiter. Reconsulter si essoufflement, malaise, saignement ou selles noires."
    diagnosis: "une carence alimentaire en fer"
  blistering_drug_eruption:
    reason: "Une éruption avec décollement de la peau et atteinte de la bouche après un nouveau médicament fait craindre une toxidermie grave."
    action: "Ne plus donner le médicament suspect et apporter sa boîte. Tenir au chaud, ne rien coller sur la peau et demander un avis spécialisé."
    diagnosis: "un syndrome de Lyell"
  shingles_near_the_eye:
    reason: "Des vésicules d'un côté du front avec un œil rouge évoquent un zona pouvant toucher la cornée, même si la vision est conservée."
    action: "Faire examiner l'œil et débuter un antiviral sur prescription. Ne mettre ni lentille ni collyre cortisoné ; alerter si la vue baisse."
    diagnosis: "un zona ophtalmique"
  widespread_rash_after_herald_patch:
    reason: "Une éruption précédée d'une plaque ovale, sans fièvre ni atteinte de la bouche, évoque une affection bénigne malgré son étendue."
    action: "Hydrater la peau et montrer l'éruption au médecin traitant. Reconsulter si fièvre, cloques, lésions de la bouche, taches violacées ou grossesse."
    diagnosis: "un pityriasis rosé de Gibert"
  contact_dermatitis_under_strap:
    reason: "Une plaque qui démange, limitée à l'emplacement d'un nouveau bracelet, évoque une simple réaction de contact."
    action: "Retirer le bracelet, éviter de gratter et demander une crème au pharmacien ou au médecin traitant. Reconsulter si pus, fièvre ou extension, et en urgence si le visage gonfle."
    diagnosis: "un eczéma de contact"
  necrotising_leg_infection:
    reason: "Une douleur qui déborde la rougeur, avec des bulles violacées rapidement extensives, fait craindre une infection nécrosante."
    action: "Laisser à jeun, marquer les contours et ne pas donner d'anti-inflammatoire. Prévenir le chirurgien et préparer les antibiotiques intraveineux."
    diagnosis: "une fasciite nécrosante"
  febrile_leg_cellulitis:
    reason: "Une jambe rouge et chaude avec fièvre, sans bulle ni nécrose, évoque une infection cutanée à évaluer et à traiter le jour même."
    action: "Surélever la jambe, marquer les contours et éviter les anti-inflammatoires ; prévoir bilan et antibiotique. Alerter si douleur intense, bulles ou extension rapide."
    diagnosis: "un érysipèle"
  infected_diabetic_foot_ulcer:
    reason: "Un ulcère du pied purulent chez une personne diabétique peut gagner l'os et demande un bilan le jour même, même sans nécrose."
    action: "Couvrir, ne plus appuyer sur le pied et prévoir glycémie, prise de sang, radiographie, palpation des pouls et antibiotique. Alerter si fièvre, zone noire, pied froid ou extension rapide."
    diagnosis: "une ostéite du pied diabétique"
  armpit_abscess_to_drain:
    reason: "Une collection de pus de cette taille guérit rarement seule et demande en général une incision."
    action: "Ne pas presser ni percer, couvrir d'une compresse et prévoir un drainage. Alerter si fièvre ou rougeur qui s'étend."
    diagnosis: "un abcès à staphylocoque"
  finger_paronychia_to_drain:
    reason: "Du pus collecté au bord d'un ongle demande en général une petite incision ; le doigt reste mobile."
    action: "Retirer les bagues, ne pas percer, éviter les anti-inflammatoires et prévoir un drainage en vérifiant le vaccin antitétanique. Alerter si fièvre, traînée rouge ou doigt impossible à étendre."
    diagnosis: "un panaris collecté"
  folliculitis_after_shaving:
    reason: "De petites pustules après un rasage, sans fièvre ni rougeur extensive, évoquent une atteinte superficielle des poils."
    action: "Suspendre le rasage, laver au savon doux et ne pas percer. Reconsulter si boule douloureuse, rougeur qui s'étend ou fièvre."
    diagnosis: "une folliculite"
  ingrowing_toenail_without_pus:
    reason: "Un ongle qui rentre dans la peau, sans pus, relève de soins locaux et d'une consultation programmée."
    action: "Laver et sécher l'orteil chaque jour, porter des chaussures larges et voir un pédicure-podologue, rapidement en cas de diabète. Reconsulter si pus, rougeur qui s'étend ou fièvre."
    diagnosis: "un ongle incarné"
  sickle_cell_bone_crisis:
    reason: "Des douleurs osseuses insupportables malgré des antalgiques forts, chez une personne drépanocytaire, évoquent une crise sévère pouvant se compliquer vite."
    action: "Tenir au chaud, hydrater et préparer une titration de morphine, sans appliquer de glace. Surveiller saturation, température et douleur thoracique."
    diagnosis: "une crise vaso-occlusive"
  hot_swollen_knee_without_fever:
    reason: "Un genou chaud et gonflé demande un bilan, souvent une ponction, pour écarter une infection, même sans fièvre."
    action: "Mettre le genou au repos, glacer et ne pas commencer d'antibiotique avant la ponction. Alerter si fièvre ou frissons."
    diagnosis: "une crise de goutte"
  long_standing_mechanical_knee_pain:
    reason: "Une douleur ancienne du genou, calmée par le repos et sans gonflement, évoque une cause mécanique sans urgence."
    action: "Garder une activité douce, prendre du paracétamol si besoin et voir le médecin traitant. Reconsulter si genou chaud, gonflé, bloqué ou appui impossible."
    diagnosis: "une arthrose du genou"
  spray_renewal_hiding_rest_angina:
    reason: "Derrière la demande d'ordonnance, des douleurs thoraciques répétées au repos sur des coronaires malades font craindre un infarctus imminent."
    action: "Ne pas se contenter de renouveler : mettre au repos, faire un ECG et surveiller sous scope. Ne pas laisser conduire ni repartir."
    diagnosis: "un angor instable"
  out_of_insulin_with_high_glucose:
    reason: "Plusieurs jours sans insuline avec une glycémie élevée exposent à une décompensation, même sans vomissement : une ordonnance ne suffit pas."
    action: "Contrôler cétonémie et ionogramme, faire boire de l'eau et reprendre l'insuline sous contrôle médical. Alerter si vomissements, respiration rapide ou somnolence."
    diagnosis: "un diabète décompensé"
  routine_renewal_of_usual_tablets:
    reason: "Il s'agit d'un renouvellement sans plainte, avec encore quelques jours de traitement en réserve."
    action: "Poursuivre le traitement et présenter l'ancienne ordonnance au médecin ou au pharmacien avant d'en manquer. Reconsulter si un symptôme nouveau apparaît."
    diagnosis: "une maladie chronique équilibrée"
  sick_note_hiding_suicide_plan:
    reason: "Derrière la demande de certificat, des idées suicidaires avec un projet précis font craindre un passage à l'acte proche."
    action: "Rester auprès de la personne, l'écouter sans juger et éloigner tout moyen dangereux. Obtenir une évaluation psychiatrique avant tout départ."
    diagnosis: "une dépression sévère"
  sick_note_hiding_swollen_calf:
    reason: "Derrière la demande de certificat, un mollet gonflé et douloureux peut révéler une phlébite, ici sans essoufflement."
    action: "Ne pas masser et prévoir un examen avec D-dimères ou écho-Doppler. Alerter si essoufflement, douleur thoracique ou malaise."
    diagnosis: "une thrombose veineuse profonde"
  sick_note_after_stomach_bug:
    reason: "La demande est administrative et l'épisode digestif est terminé."
    action: "Demander le certificat au médecin traitant et continuer à bien boire. Reconsulter si vomissements, fièvre, mal de ventre ou sang dans les selles."
    diagnosis: "une gastro-entérite virale guérie"
  compartment_syndrome_under_cast:
    reason: "Une douleur intense et croissante sous plâtre, avec doigts engourdis et douloureux à l'étirement, fait craindre une compression menaçant le membre."
    action: "Faire fendre le plâtre sur toute sa longueur et garder le bras à hauteur du cœur. Laisser à jeun et prévenir le chirurgien."
    diagnosis: "un syndrome des loges"
  infected_wound_at_stitch_removal:
    reason: "Une plaie suturée rouge, gonflée et purulente évoque une infection qui demande plus qu'un simple retrait des fils."
    action: "Couvrir sans presser, puis faire ouvrir et laver la plaie et discuter un antibiotique. Alerter si fièvre ou traînée rouge."
    diagnosis: "un abcès de la plaie"
  dislodged_gastrostomy_tube:
    reason: "L'orifice d'une gastrostomie ancienne peut se refermer en quelques heures, même si l'absence de douleur abdominale rassure."
    action: "Couvrir l'orifice, apporter la sonde et en faire reposer une par un soignant. Ne rien administrer avant contrôle de la position ; alerter si douleur ou fièvre."
    diagnosis: "un ballonnet de sonde percé"
  stitch_removal_from_clean_wound:
    reason: "Retirer les fils d'une plaie qui cicatrise proprement est un soin programmable."
    action: "Faire retirer les fils par un infirmier ou le médecin traitant et garder la cicatrice propre. Reconsulter si rougeur, pus, ouverture ou fièvre."
    diagnosis: "une cicatrisation normale"
  routine_dressing_change:
    reason: "Changer le pansement d'une plaie qui cicatrise proprement relève des soins courants."
    action: "Faire refaire le pansement par un infirmier et le garder propre et sec. Reconsulter si rougeur, pus, douleur croissante ou fièvre."
    diagnosis: "une cicatrisation normale"
  itch_under_sound_cast:
    reason: "Des démangeaisons sous plâtre, sans douleur et avec des doigts normaux, n'évoquent pas de compression."
    action: "Souffler de l'air froid au sèche-cheveux et ne rien glisser sous le plâtre. Reconsulter si douleur, mauvaise odeur ou doigts engourdis, froids ou gonflés."
    diagnosis: "une peau sèche sous le plâtre"
  needlestick_from_untreated_hiv_source:
    reason: "Une piqûre récente exposant à un VIH non traité justifie un traitement préventif, dont l'efficacité baisse d'heure en heure."
    action: "Laver et désinfecter sans faire saigner, si ce n'est fait. Faire débuter le traitement post-exposition sans attendre les sérologies, puis déclarer l'accident."
    diagnosis: "une contamination par le VIH"
  needlestick_from_low_risk_source:
    reason: "Une piqûre avec une aiguille usagée demande une évaluation et des sérologies le jour même, même si la source paraît à faible risque."
    action: "Laver et désinfecter sans faire saigner, si ce n'est fait. Faire tester la source, vérifier l'immunité contre l'hépatite B et déclarer l'accident."
    diagnosis: "une exposition sans contamination"
  tick_bite_without_symptoms:
    reason: "Une tique retirée en entier, sans fièvre, ne demande en général qu'une surveillance."
    action: "Désinfecter, noter la date et surveiller la zone pendant un mois. Reconsulter si anneau rouge qui grandit, fièvre ou paralysie du visage."
    diagnosis: "une piqûre de tique non infectante"
  expanding_ring_after_tick_bite:
    reason: "Un anneau rouge qui s'élargit après une piqûre de tique, sans fièvre, évoque une infection débutante traitable en consultation."
    action: "Photographier la lésion et voir un médecin pour un antibiotique oral, même si elle pâlit. Reconsulter si fièvre, mal de tête, palpitations ou paralysie du visage."
    diagnosis: "une maladie de Lyme"
