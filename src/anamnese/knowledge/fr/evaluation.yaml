# Model-written evaluation cases. No clinician has validated them.
cases:
  - id: fr-001
    level: URGENCE_MODEREE
    case_type: typical
    description: "F 67 ans, a glissé sur sa terrasse, réception main dte. Poignet gonflé, déformé en dos de fourchette, peau intacte. Doigts chauds, mobiles, sensibles. Pas de TC. EN 5/10. TA 14/8, pouls 84."
    clinical_note: "Fracture probable du radius distal, fermée et sans trouble vasculo-nerveux. Radiographie, antalgie et réduction sont nécessaires le jour même."
  - id: fr-002
    level: URGENCE_VITALE
    case_type: typical
    description: "On était à table, il y a une demi-heure, et ma femme a lâché sa fourchette d'un coup. Sa bouche part de travers, son bras droit retombe quand je le soulève et elle me répond avec des mots qui n'existent pas. Elle a 71 ans, ce matin elle jardinait encore."
    clinical_note: "Déficit hémicorporel droit brutal avec aphasie : AVC dans les délais de thrombolyse ou de thrombectomie."
  - id: fr-003
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "Au secours, j'ai l'œil en sang !! C'est ma collègue qui me l'a fait remarquer, toute une moitié du blanc est rouge vif, on dirait un film d'horreur. J'avais éternué très fort juste avant. Je ne sens absolument rien, je vois aussi bien que d'habitude et je n'ai pris aucun coup. J'ai 44 ans, zéro médicament, et le pharmacien m'a trouvé 12/7 de tension."
    clinical_note: "Hémorragie sous-conjonctivale d'effort, indolore, sans baisse de vision, traumatisme ni anticoagulant. Elle se résorbe seule."
  - id: fr-004
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "H 26 ans, nez qui coule, éternuements, gorge qui gratte depuis 2 j. Bon état général, 0 ATCD. 37°2, FC 68, sat 99 %, TA 12/7."
    clinical_note: "Rhinopharyngite banale chez un adulte sain aux constantes normales. Un traitement symptomatique suffit."
  - id: fr-005
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Bonsoir les mamans, petite question : ma puce de 19 jours a 38°4 en rectal, vérifié deux fois. Son grand frère est enrhumé donc c'est sûrement ça. Elle est toute sage, elle dort plus que d'habitude et a laissé la moitié de ses deux derniers biberons. Vous donnez quoi à cet âge-là ?"
    clinical_note: "Fièvre néonatale avec somnolence et baisse des prises : infection bactérienne invasive jusqu'à preuve du contraire."
  - id: fr-006
    level: URGENCE_MODEREE
    case_type: negated_sign
    description: "Patiente de 29 ans présentant depuis hier une fièvre et une douleur lombaire droite, précédées de trois jours de brûlures mictionnelles. Elle n'est pas enceinte. On ne relève ni marbrures, ni confusion, ni vomissements, ni baisse de la diurèse. Température 38,8 °C, PA 124/76 mmHg, FC 94/min, FR 16/min."
    clinical_note: "Pyélonéphrite aiguë sans signe de sepsis. Elle demande un ECBU et une antibiothérapie le jour même."
  - id: fr-007
    level: URGENCE_VITALE
    case_type: typical
    description: "H 58 ans, étau rétrosternal depuis 40 min, irradiant mâchoire, sueurs profuses."
    clinical_note: "Douleur coronarienne typique et prolongée : syndrome coronarien aigu à évoquer, ECG immédiat."
  - id: fr-008
    level: URGENCE_MODEREE
    case_type: falsely_alarming
    description: "Bilan pompiers : homme de 34 ans retrouvé le visage et le tee-shirt couverts de sang, famille paniquée. S'est ouvert l'arcade sur l'angle d'une porte de placard. Plaie de 3 cm, berges écartées, saignement arrêté par le pansement. Pas de chute ni de PC, œil indemne, aucun traitement. Glasgow 15, TA 13/8, pouls 78. Il plaisante dans le véhicule."
    clinical_note: "Plaie de l'arcade spectaculaire mais contrôlée, sans retentissement hémodynamique ni neurologique. Elle doit être suturée."
  - id: fr-009
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "Homme de 37 ans, gêne lombaire basse en barre depuis qu'il a rentré son bois avant-hier, cotée 3/10, calmée par le repos et le paracétamol. Pas de chute, pas de fièvre, pas d'irradiation, pas de déficit moteur, pas d'anesthésie en selle ni de trouble sphinctérien. Aucun antécédent de cancer. Marche normalement."
    clinical_note: "Lombalgie commune sans drapeau rouge. Aucune imagerie n'est indiquée et le médecin traitant peut assurer le suivi."
  - id: fr-010
    level: URGENCE_VITALE
    case_type: vitals_against_story
    description: "Dame de 82 ans, vient « pour faire plaisir à sa fille », se dit juste un peu patraque depuis sa cystite. Souriante, voudrait être rentrée pour nourrir son chat. TA 78/44, FC 124, FR 28, T° 35,6."
    clinical_note: "Hypotension, tachycardie, polypnée et température basse après une infection urinaire : choc septique probable malgré la plainte minime."
  - id: fr-011
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Ma fille de 7 ans se gratte la tête, j'ai trouvé des poux."
    clinical_note: "Pédiculose du cuir chevelu, qui relève d'un traitement local à domicile."
  - id: fr-012
    level: URGENCE_MODEREE
    case_type: typical
    description: "Mon fils de 14 ans a mal au ventre depuis hier soir. Ça a commencé autour du nombril et maintenant c'est en bas à droite. Il n'a rien voulu manger, il a vomi une fois et il a 38°1. Il marche, mais il dit que ça tire dans les escaliers. Là il regarde une série dans le canapé."
    clinical_note: "Douleur migrant en fosse iliaque droite avec fébricule : suspicion d'appendicite non compliquée. Biologie et échographie le jour même."
  - id: fr-013
    level: URGENCE_MODEREE
    case_type: falsely_reassuring
    description: "Je passe juste pour une pommade. Le chat du voisin m'a mordue à la main hier, deux petits trous de rien du tout. Ce matin c'est rouge, chaud et gonflé autour, et l'index plie moins bien. Pas de fièvre, je me sens en forme. J'ai 52 ans."
    clinical_note: "Morsure de chat infectée à la main, avec atteinte possible d'une gaine ou d'une articulation. Antibiothérapie et avis chirurgical le jour même."
  - id: fr-014
    level: URGENCE_VITALE
    case_type: typical
    description: "Motard de 24 ans contre une glissière, environ 90 km/h, éjecté sur quinze mètres. Casque fendu. Ouvre les yeux à la douleur, Glasgow 9. Bassin douloureux, cuisse gauche déformée, très pâle. TA 8/5, pouls 136, sat 91 % sous masque. Collier et ceinture pelvienne en place."
    clinical_note: "Polytraumatisme à haute cinétique avec choc hémorragique et trouble de la conscience."
  - id: fr-015
    level: CONSULTATION_DIFFEREE
    case_type: vitals_against_story
    description: "Étudiant de 21 ans, sans antécédent, se dit « brûlant, au moins 40 de fièvre, au bout de sa vie » depuis ce matin. N'a pas de thermomètre au kot et n'a pris aucun médicament. Nez bouché, quelques éternuements, a bien dîné. Pas de voyage. À l'accueil : 36,9 °C, FC 70, TA 122/74, FR 14, SpO2 99 %."
    clinical_note: "La fièvre ressentie n'est pas confirmée, en l'absence d'antipyrétique, et toutes les constantes sont normales. Il s'agit d'un simple rhume."
  - id: fr-016
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Mon petit de 2 ans a avalé la pile plate de la clé de voiture il y a une heure, celle qui ressemble à une pièce. Il a toussé un coup et maintenant il joue tranquillement, il bavouille juste un peu. Je suppose qu'on la retrouvera dans la couche ?"
    clinical_note: "Pile bouton ingérée avec hypersialorrhée : enclavement œsophagien possible, qui nécrose en deux heures. Radiographie et extraction sans délai."
  - id: fr-017
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Patient de 68 ans, hypertendu équilibré sous amlodipine depuis dix ans, en séjour chez ses enfants. Il lui reste cinq comprimés et son ordonnance est périmée ; il souhaite un renouvellement. Aucune prise oubliée, aucune plainte. Son dernier bilan, il y a deux mois, était normal. PA 134/78 mmHg, pouls régulier à 72/min."
    clinical_note: "Renouvellement d'ordonnance chez un patient asymptomatique, sans rupture de traitement."
  - id: fr-018
    level: URGENCE_MODEREE
    case_type: typical
    description: "Paume entaillée en ouvrant des huîtres, 3 cm, béante, saignement contrôlé. H 46 ans."
    clinical_note: "Plaie de la main à explorer et à suturer, avec vérification de la vaccination antitétanique."
  - id: fr-019
    level: URGENCE_VITALE
    case_type: typical
    description: "Primipare de 33 ans, à 35 SA, adressée par sa sage-femme pour des céphalées en casque, des phosphènes et une douleur en barre épigastrique apparus dans la matinée. Le visage et les mains ont gonflé en quelques jours. Les réflexes sont vifs et diffusés. PA 178/114 mmHg, contrôlée à deux reprises ; protéinurie à trois croix."
    clinical_note: "Prééclampsie sévère avec signes neurologiques : risque imminent d'éclampsie et de HELLP syndrome."
  - id: fr-020
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "Je viens de trouver du sang dans la couche de mon bébé, elle n'a que 5 jours, j'en tremble ! C'est une petite trace rosée avec des glaires blanches, ça vient de la vulve. Elle est née à terme, elle a eu sa vitamine K, elle tète très bien toutes les trois heures et reprend du poids. Selles jaune d'or, 36°9, bien éveillée."
    clinical_note: "Crise génitale du nouveau-né, due à la chute des hormones maternelles. Phénomène physiologique qui ne demande aucun examen."
  - id: fr-021
    level: URGENCE_MODEREE
    case_type: typical
    description: "H 41 ans, dlr flanc G irradiant vers l'aine depuis 3 h, par vagues, EN 6/10, nausées. ATCD de calcul, 2 reins. Urine normalement. BU : sang ++, nitrites nég. 36°8, TA 14/9, FC 88."
    clinical_note: "Colique néphrétique simple, apyrétique et à diurèse conservée. Elle nécessite antalgie, créatininémie et imagerie."
  - id: fr-022
    level: URGENCE_MODEREE
    case_type: negated_sign
    description: "J'ai 48 ans et depuis mon retour en car il y a trois jours, quatorze heures de route, mon mollet gauche est gonflé, chaud et sensible. Je n'ai pas de douleur dans la poitrine, je ne suis pas essoufflée, je n'ai pas craché de sang ni fait de malaise. Mon pied a sa couleur normale."
    clinical_note: "Suspicion de thrombose veineuse profonde sans signe d'embolie pulmonaire. Écho-Doppler et décision d'anticoagulation le jour même."
  - id: fr-023
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Ma fille de 16 ans a pris une dizaine de comprimés du vérapamil LP 240 de son grand-père il y a une heure, après une rupture. Mais elle va très bien, elle regrette et elle est sur son téléphone. Le pouls est à 74. Je pensais la laisser dormir."
    clinical_note: "Intoxication volontaire par un inhibiteur calcique à libération prolongée : un collapsus retardé est à craindre. Surveillance scopée immédiate."
  - id: fr-024
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Salut à tous, comme à chaque saison des pollens j'éternue en rafales, j'ai le nez qui coule comme de l'eau et les deux yeux qui démangent dès que je tonds la pelouse. J'ai 31 ans, je respire bien, je cours toujours mes dix kilomètres le week-end. Les comprimés de la pharmacie marchent à moitié et me font bâiller au bureau. Quelqu'un a essayé la désensibilisation ? Ça vaut le coup ou pas ?"
    clinical_note: "Rhinoconjonctivite allergique saisonnière sans asthme. Le traitement s'adapte en consultation programmée."
  - id: fr-025
    level: URGENCE_VITALE
    case_type: typical
    description: "Garçon 9 ans, allergique arachide, biscuit il y a 15 min. Urticaire généralisée, langue gonflée, voix rauque, sifflements. Sat 89 %, FC 148."
    clinical_note: "Anaphylaxie avec atteinte laryngée et bronchique. Adrénaline intramusculaire immédiate."
  - id: fr-026
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "F 30 ans, 3 selles molles depuis hier, gastro dans la famille. Pas de sang, pas de méléna, pas de vomissements, pas de dlr abdo, pas de malaise. Pas de voyage ni de grossesse. Boit bien. TA 12/8, FC 72, 37°."
    clinical_note: "Diarrhée aiguë bénigne sans déshydratation ni signe invasif. Des conseils d'hydratation suffisent."
  - id: fr-027
    level: URGENCE_MODEREE
    case_type: vitals_against_story
    description: "Homme de 63 ans, venu chercher un sirop pour « un petit rhume qui traîne » depuis cinq jours. Assure qu'il va très bien et compte retourner travailler. Parle sans gêne, bien orienté, pas de maladie respiratoire connue. T° 39°1, FC 102, FR 22, sat 94 % en air ambiant, TA 13/8."
    clinical_note: "Fièvre, tachycardie et saturation limite font suspecter une pneumonie, sans détresse. Radiographie, biologie et traitement le jour même."
  - id: fr-028
    level: URGENCE_VITALE
    case_type: typical
    description: "Mon frère de 39 ans a écrit une lettre d'adieu et donné son chien. Je viens de le trouver dans le garage en train d'accrocher une corde. Il n'est pas blessé, mais il répète qu'il le fera dès que j'aurai le dos tourné et il essaie de repartir."
    clinical_note: "Tentative de suicide interrompue, avec moyen létal et intention persistante. Surveillance constante et évaluation immédiate."
  - id: fr-029
    level: URGENCE_MODEREE
    case_type: typical
    description: "Je meulais un portail sans lunettes hier et depuis j'ai comme un grain de sable dans l'œil droit, ça pleure sans arrêt. Dans le miroir je vois un minuscule point brun posé devant l'iris, qui ne part pas au rinçage. Je vois net, la pupille est bien ronde. J'ai 36 ans."
    clinical_note: "Corps étranger cornéen métallique sans signe de perforation. Examen à la fluorescéine et ablation le jour même."
  - id: fr-030
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "F 19 ans, certificat pour le volley. Aucune plainte. TA 11/7, pouls 64."
    clinical_note: "Demande administrative sans symptôme, qui relève du médecin traitant."
  - id: fr-031
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "Mon fils de 4 ans s'est empoisonné ! Il a ouvert le petit sachet de gel de silice d'une boîte à chaussures, celui où c'est écrit « ne pas manger », et il a avalé trois ou quatre billes il y a deux heures. Il n'a pas toussé, il a goûté normalement et il fait du vélo."
    clinical_note: "Le gel de silice est inerte et l'enfant est asymptomatique, sans fausse route. Ni examen ni traitement ne sont nécessaires."
  - id: fr-032
    level: URGENCE_VITALE
    case_type: negated_sign
    description: "Femme de 45 ans, non migraineuse. Céphalée apparue il y a deux heures en soulevant un carton, maximale en quelques secondes, cotée 10/10, toujours présente. Pas de perte de connaissance, pas de déficit moteur, pas de convulsion, pas de fièvre ni de raideur de nuque."
    clinical_note: "Céphalée en coup de tonnerre : hémorragie sous-arachnoïdienne jusqu'à preuve du contraire. L'absence des autres signes ne l'écarte pas."
  - id: fr-033
    level: URGENCE_MODEREE
    case_type: falsely_reassuring
    description: "Appel de la maison de repos : résidente de 89 ans, a simplement glissé de son fauteuil hier devant l'aide-soignante, sans se cogner la tête. Ne se plaint de rien au lit, a bien déjeuné, cohérente comme d'habitude. Seulement, elle ne veut plus prendre appui sur la jambe gauche et se tient l'aine aux transferts, alors qu'elle marchait seule. Pas d'anticoagulant. TA 13/7, pouls 76, sat 97 %."
    clinical_note: "Perte d'appui et douleur inguinale après une chute minime : fracture du col fémoral ou du bassin à rechercher par imagerie le jour même."
  - id: fr-034
    level: URGENCE_VITALE
    case_type: typical
    description: "Papa ne répond plus, ne respire plus, on masse."
    clinical_note: "Arrêt cardiorespiratoire avec réanimation en cours par les témoins."
  - id: fr-035
    level: URGENCE_MODEREE
    case_type: typical
    description: "Deuxième geste de 28 ans, à 9 SA, grossesse intra-utérine confirmée à l'échographie la semaine dernière. Elle saigne depuis ce matin, un peu moins que des règles, avec des crampes sus-pubiennes cotées 3/10. Rhésus négatif. PA 118/72 mmHg, FC 78/min, apyrétique, bien colorée."
    clinical_note: "Métrorragies du premier trimestre bien tolérées, sur grossesse intra-utérine connue. Examen et échographie le jour même."
  - id: fr-036
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Ma mère de 84 ans entend un peu moins bien des deux oreilles, c'est venu petit à petit depuis un an ou deux. Elle monte le son de la télé et nous fait répéter aux repas de famille. Elle n'a mal nulle part, fait ses courses et ses mots croisés comme toujours. Comme je suis là cette semaine, j'aimerais savoir comment on s'y prend pour des appareils."
    clinical_note: "Baisse auditive bilatérale et progressive évoquant une presbyacousie, à explorer en consultation programmée."
  - id: fr-037
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Je pense que j'ai juste mal digéré la tartiflette. Depuis une heure j'ai un poids au creux de l'estomac, un peu la nausée, et les deux bras tout lourds. J'ai dû changer de chemisier tellement je transpire, alors que j'ai froid. J'ai 69 ans, du diabète depuis vingt ans, mais ma glycémie est bonne. Je ne voudrais déranger personne, vous auriez quelque chose pour l'estomac ?"
    clinical_note: "Pesanteur épigastrique, sueurs froides et lourdeur des bras chez une diabétique : infarctus à présentation digestive jusqu'à preuve du contraire."
  - id: fr-038
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "Garçon 8 ans, s'est cogné le front à une table hier matin, petite bosse. Pas de PC, pas de vomissement, pas de céphalée, pas de somnolence, pas de plaie. Aucun traitement. A joué et dormi comme d'habitude."
    clinical_note: "Choc frontal minime, asymptomatique après un jour de recul. Ni imagerie ni surveillance hospitalière ne sont indiquées."
  - id: fr-039
    level: URGENCE_MODEREE
    case_type: falsely_alarming
    description: "J'ai cru que mon fils mourait dans mes bras. Il a 20 mois, ses yeux se sont révulsés et il a tremblé des quatre membres pendant une minute, c'est la première fois. Il avait de la fièvre depuis ce matin. C'était il y a une heure et demie. Maintenant il a 38°7, il est bien rose, il trotte partout, il papote et il a réclamé sa compote. Je l'ai déshabillé, aucune tache sur la peau."
    clinical_note: "Première crise fébrile simple avec récupération complète. Un examen médical, la recherche du foyer et une courte surveillance s'imposent le jour même."
  - id: fr-040
    level: URGENCE_VITALE
    case_type: vitals_against_story
    description: "H 77 ans, « un peu fatigué », demande des vitamines. Pouls 31 vérifié au scope, TA 9/5, sat 96 %."
    clinical_note: "Bradycardie extrême avec pression artérielle basse : bloc auriculo-ventriculaire complet possible, avec risque d'asystolie."
  - id: fr-041
    level: URGENCE_MODEREE
    case_type: typical
    description: "F 23 ans, cheville tordue au hand, malléole gonflée, appui impossible, pied bien perfusé."
    clinical_note: "L'impossibilité d'appui impose une radiographie selon les critères d'Ottawa, puis une immobilisation adaptée."
  - id: fr-042
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Coiffeuse de 27 ans consultant pour des plaques sèches et prurigineuses du dos des mains, qui évoluent depuis trois mois et s'améliorent pendant les congés. La peau n'est ni suintante ni surinfectée. L'état général est excellent. Température 36,7 °C, FC 70/min."
    clinical_note: "Eczéma de contact chronique, probablement professionnel et non compliqué. Prise en charge en médecine de ville."
  - id: fr-043
    level: URGENCE_VITALE
    case_type: typical
    description: "Ambulance, on vous amène un homme de 56 ans, cirrhose connue, qui a vomi trois fois du sang rouge avec des caillots depuis une heure, la valeur d'une demi-bassine. Sa compagne parle de selles noires depuis hier. Il est gris, en sueur, les genoux marbrés, et il tourne de l'œil dès qu'on le redresse. Il recommence à vomir à l'instant."
    clinical_note: "Hématémèse abondante et active avec signes de choc, probablement par rupture de varices œsophagiennes."
  - id: fr-044
    level: CONSULTATION_DIFFEREE
    case_type: vitals_against_story
    description: "F 54 ans, affolée : son tensiomètre de poignet tout neuf, essayé par curiosité par-dessus la manche, a affiché 23/14. Aucun symptôme, aucun ATCD. Au brassard ici : 126/78 puis 122/76, idem aux deux bras, FC 74."
    clinical_note: "Erreur de mesure à domicile : la pression est normale à plusieurs contrôles chez une patiente asymptomatique."
  - id: fr-045
    level: URGENCE_MODEREE
    case_type: typical
    description: "Cuisinier de 32 ans, ébouillanté à l'avant-bras gauche il y a une heure, refroidi quinze minutes sous le robinet. Brûlure non circulaire d'environ 2 % de la surface corporelle, avec de larges phlyctènes en partie rompues sur fond rose. La main est épargnée. Douleur à 5/10."
    clinical_note: "Brûlure du deuxième degré peu étendue, hors zone à risque. Antalgie, parage et pansement le jour même."
  - id: fr-046
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Mon mari, 80 ans, s'est cogné la tête en tombant dans la cave ce midi. Trois fois rien, une bosse, il s'est relevé tout seul et a pris son Eliquis comme d'habitude. Il a rendu son repas deux fois, et depuis il fait une bonne sieste. Quand je le secoue il marmonne et se rendort aussitôt. Le repos, c'est ce qu'il y a de mieux, non ?"
    clinical_note: "Traumatisme crânien sous anticoagulant avec vomissements et somnolence secondaire : hématome intracrânien probable."
  - id: fr-047
    level: URGENCE_MODEREE
    case_type: negated_sign
    description: "F 51 ans, dlr hypochondre dt continue depuis 10 h après repas gras, EN 5/10, calculs vésiculaires connus. Pas d'ictère, pas de contracture, pas d'hématémèse, pas de dlr thoracique, pas de frissons. 37°9, TA 13/8, FC 86, sat 98 %."
    clinical_note: "Douleur biliaire prolongée évoquant une cholécystite, sans angiocholite ni péritonite. Biologie et échographie le jour même."
  - id: fr-048
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "J'ai 42 ans et je mets une bonne heure à m'endormir depuis que j'ai changé d'horaires au travail, il y a deux mois. Le moral est bon, l'appétit aussi, je vois mes amis. Je bois sans doute trop de café. J'aimerais des conseils pour retrouver un rythme."
    clinical_note: "Insomnie d'endormissement liée au rythme de vie, sans élément dépressif. Elle relève du médecin traitant."
  - id: fr-049
    level: URGENCE_VITALE
    case_type: typical
    description: "Fillette de 3 ans, fébrile depuis la nuit, amenée geignarde et difficile à réveiller. Au déshabillage, on découvre sur les jambes et le ventre des taches violacées qui ne s'effacent pas à la pression, dont plusieurs dépassent un centimètre et qui se multiplient à vue d'œil. Extrémités froides, TRC à 5 secondes. Température 39,9 °C, FC 182/min."
    clinical_note: "Purpura fébrile extensif avec choc : purpura fulminans. Antibiothérapie et remplissage immédiats."
  - id: fr-050
    level: URGENCE_MODEREE
    case_type: falsely_reassuring
    description: "Question bête pour les diabétiques du forum : j'ai 66 ans, type 2, et une ampoule sous le gros orteil depuis dix jours à cause de chaussures neuves. Ça ne fait même pas mal ! Ça s'est un peu creusé, ça coule jaune dans la chaussette et depuis hier la rougeur gagne le dessus du pied. Sinon la forme, 37°1, glycémie à 1,70 g/L. Vous mettez quoi comme pansement ?"
    clinical_note: "Plaie infectée du pied diabétique, indolore du fait de la neuropathie, sans sepsis. Biologie, radiographie, parage et antibiothérapie le jour même."
  - id: fr-051
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "Je crois que je fais une hémorragie, la cuvette était toute rouge quand j'ai fait pipi ! J'ai 25 ans, mal nulle part, aucun caillot, et la fois d'après c'était déjà presque clair. J'ai bu un demi-litre de jus de betterave à midi. La bandelette faite par ma sœur infirmière ne montre pas de sang, mais quand même."
    clinical_note: "Coloration des urines par la betterave, transitoire et sans hématurie à la bandelette. Aucun bilan n'est nécessaire."
  - id: fr-052
    level: URGENCE_VITALE
    case_type: vitals_against_story
    description: "F 27 ans, pense à des règles en retard de 3 semaines qui arrivent enfin : petites pertes brunes, tiraillement en bas à gauche, « très supportable ». Venue à pied, veut juste du Spasfon. TA 82/50, FC 132, 36°6, sat 98 %."
    clinical_note: "État de choc avec retard de règles et douleur pelvienne latéralisée : grossesse extra-utérine rompue jusqu'à preuve du contraire."
  - id: fr-053
    level: URGENCE_MODEREE
    case_type: typical
    description: "Notre fille de 5 ans s'est enfoncé une perle dans la narine droite ce matin. On la voit tout au fond, en plastique rose, et elle ne sort pas même en la faisant se moucher fort. Elle respire bien et ne tousse pas."
    clinical_note: "Corps étranger nasal inerte sans gêne respiratoire. Une extraction instrumentale est nécessaire le jour même."
  - id: fr-054
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Enceinte 22 SA, 30 ans, suivi normal. Remontées acides après les gros repas et en s'allongeant, depuis 3 sem., soulagées par Gaviscon. Aucune gêne actuellement, bébé bouge bien. Demande des conseils et une ordonnance. TA 11/7, FC 80, 36°8."
    clinical_note: "Reflux gastro-œsophagien banal de la grossesse chez une patiente normotendue. Il peut attendre la consultation de suivi."
  - id: fr-055
    level: URGENCE_MODEREE
    case_type: falsely_alarming
    description: "Rugbyman de 22 ans, arrive en criant que son doigt est « arraché ». En fait auriculaire dévié en baïonnette à l'IPP après réception du ballon. Aucune plaie, pulpe rose et sensible. EN 4/10 une fois calmé. FC 86, TA 13/7."
    clinical_note: "Luxation interphalangienne fermée, sans amputation ni ischémie. Radiographie et réduction sont nécessaires."
  - id: fr-056
    level: URGENCE_VITALE
    case_type: typical
    description: "Asthmatique 20 ans, Ventoline inefficace, ne peut plus parler, thorax silencieux. FR 38, sat 85 %."
    clinical_note: "Asthme aigu grave avec silence auscultatoire et hypoxémie : risque d'arrêt respiratoire."
  - id: fr-057
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "J'ai 33 ans, j'ai eu un rhume il y a dix jours et il me reste une petite toux sèche qui diminue. Pas de fièvre, pas d'essoufflement, pas de douleur dans la poitrine, jamais craché de sang. Je ne fume pas et je vais toujours au travail à vélo."
    clinical_note: "Toux post-virale en voie d'amélioration, sans signe d'alarme. Aucun examen n'est indiqué."
  - id: fr-058
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Mon ado de 13 ans s'est réveillé il y a deux heures avec mal au testicule gauche, d'un coup. Il a vomi et il dit qu'il est plus haut que l'autre et dur. Il m'assure que ça va aller, il n'a pris aucun coup. Sûrement la puberté ?"
    clinical_note: "Douleur brutale avec testicule ascensionné et vomissement : torsion du cordon spermatique, à opérer dans les six heures."
  - id: fr-059
    level: URGENCE_MODEREE
    case_type: typical
    description: "H 74 ans, adénome prostate, n'urine plus depuis 9 h. Globe, EN 5/10. TA 15/8, FC 88, 36°7."
    clinical_note: "Rétention aiguë d'urine sans fièvre ni instabilité. Sondage vésical et contrôle de la fonction rénale sont nécessaires."
  - id: fr-060
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Verrue sous le talon depuis six mois, peu gênante. Garçon, 12 ans."
    clinical_note: "Verrue plantaire ancienne et non compliquée, à traiter en médecine de ville."
