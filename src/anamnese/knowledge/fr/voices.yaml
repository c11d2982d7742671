# How a French case is framed. The markup is explained in docs/knowledge.md.

conjunction: et
decimal_mark: ","
units:
  minute: [minute, minutes, min]
  hour: [heure, heures, h]
  day: [jour, jours, j]
  week: [semaine, semaines, semaines]
  month: [mois, mois, mois]
  year: [an, ans, ans]

ages:
  0: {person: ["{nouveau-né|petite fille}", "{petit garçon|petite fille}"], relative: ["{mon fils|ma fille}", "{notre fils|notre fille}", "{mon petit garçon|ma petite fille}"]}
  0.08: {person: ["{nourrisson|petite fille}", "{petit garçon|petite fille}"], relative: ["{mon fils|ma fille}", "{notre fils|notre fille}", "{mon bébé|ma petite fille}"]}
  2: {person: ["{garçon|fille}", "{garçon|fillette}", "enfant"], relative: ["{mon fils|ma fille}", "{notre fils|notre fille}", "{mon petit-fils|ma petite-fille}"]}
  12: {person: ["{adolescent|adolescente}", "{garçon|jeune fille}"], relative: ["{mon fils|ma fille}", "{notre fils|notre fille}", "{mon neveu|ma nièce}"]}
  18: {person: ["{homme|femme}", "{patient|patiente}"], relative: ["{mon compagnon|ma compagne}", "{mon frère|ma sœur}", "{mon fils|ma fille}", "{mon copain|ma copine}"]}
  32: {person: ["{homme|femme}", "{patient|patiente}"], relative: ["{mon mari|ma femme}", "{mon compagnon|ma compagne}", "{mon frère|ma sœur}"]}
  62: {person: ["{homme|femme}", "{patient|patiente}"], relative: ["{mon père|ma mère}", "{mon mari|ma femme}", "{mon frère|ma sœur}", "{mon beau-père|ma belle-mère}"]}
  78: {person: ["{homme|femme}", "{patient|patiente}"], relative: ["{mon père|ma mère}", "{mon mari|ma femme}", "{mon grand-père|ma grand-mère}", "{mon beau-père|ma belle-mère}"]}

vitals:
  cited:
    systolic: ["PA $systolic/$diastolic mmHg", "PA systolique $systolic mmHg"]
    heart_rate: ["FC $heart_rate/min"]
    respiratory_rate: ["FR $respiratory_rate/min"]
    temperature: ["température $temperature °C"]
    spo2: ["SpO2 $spo2 %"]
    pain: ["douleur $pain/10"]
    glasgow: ["Glasgow $glasgow"]
  chart:
    systolic: ["PA $systolic/$diastolic mmHg", "TA $systolic/$diastolic", "TA $systolic_cm/$diastolic_cm"]
    heart_rate: ["FC $heart_rate/min", "FC $heart_rate", "pouls $heart_rate", "FC $heart_rate bpm"]
    respiratory_rate: ["FR $respiratory_rate/min", "FR $respiratory_rate"]
    temperature: ["température $temperature °C", "T° $temperature", "T $temperature °C", "temp. $degrees°$tenths"]
    spo2: ["SpO2 $spo2 %", "sat $spo2 %", "SpO2 $spo2 % en air ambiant", "sat $spo2% AA"]
    pain: ["douleur $pain/10", "EVA $pain/10", "EN $pain/10"]
    glasgow: ["Glasgow $glasgow", "GCS $glasgow"]
  spoken:
    systolic: ["tension à $systolic/$diastolic", "pression artérielle à $systolic/$diastolic mmHg", "tension à $systolic_cm/$diastolic_cm"]
    heart_rate: ["pouls à $heart_rate", "fréquence cardiaque à $heart_rate/min"]
    respiratory_rate: ["fréquence respiratoire à $respiratory_rate", "fréquence respiratoire à $respiratory_rate/min"]
    temperature: ["température à $temperature °C", "température à $degrees°$tenths"]
    spo2: ["saturation à $spo2 %", "saturation à $spo2 % en air ambiant"]
    pain: ["douleur cotée à $pain/10", "EVA à $pain/10"]
    glasgow: ["Glasgow à $glasgow", "score de Glasgow à $glasgow"]
  lay:
    systolic: ["le tensiomètre affiche $systolic/$diastolic", "<ma|sa> tension est à $systolic/$diastolic", "<j'ai|{il|elle} a> $systolic_cm/$diastolic_cm de tension"]
    heart_rate: ["<mon|son> pouls est à $heart_rate", "<mon|son> cœur bat à $heart_rate"]
    temperature: ["le thermomètre indique $temperature", "<j'ai|{il|elle} a> $temperature de température", "<ma|sa> température est à $degrees°$tenths"]
    pain: ["<j'évalue|{il|elle} évalue> la douleur à $pain sur 10", "la douleur est à $pain sur 10"]
  relayed:
    respiratory_rate: ["on a compté $respiratory_rate respirations par minute"]
    spo2: ["l'oxymètre affiche $spo2 %", "<ma|sa> saturation est à $spo2 %"]
    glasgow: ["le secouriste parle d'un Glasgow à $glasgow"]

voices:
  nurse:
    form: short
    chief_form: short
    history_form: short
    vitals_style: chart
    orders: [[opening, story, history, vitals, aside, closing], [opening, story, vitals, history, aside, closing]]
    joiners: [", ", ", ", "."]
    opening:
      - "$person $age"
      - "{H|F}, $age, $chief"
      - "$person $age. Motif : $chief"
      - "$person, $age : $chief"
      - "$age, $chief"
      - "{H|F} $age"
      - "$person de $age, vient pour : $chief"
      - "IOA : $person $age, $chief"
      - "$person, $age. Motif de recours : $chief"
      - "$person $age, motif d'entrée : $chief"
      - "âge : $age. Sexe : {M|F}. Motif : $chief"
      - "note d'accueil : $person de $age"
      - "$person de $age / $chief"
    onset:
      - "début il y a $ago"
      - "depuis $ago"
      - "évolue depuis $ago"
      - "début des symptômes il y a $ago"
      - "apparition il y a $ago"
      - "$ago d'évolution"
    event:
      - "il y a $ago"
      - "délai $ago"
      - "survenu il y a $ago"
      - "remonte à $ago"
      - "faits survenus il y a $ago"
    history:
      - "ATCD : $history"
      - "terrain : $history"
      - "ATCD/ttt : $history"
      - "antécédents : $history"
      - "ATCD notables : $history"
      - "à noter : $history"
    vitals:
      - "$vitals"
      - "cstes : $vitals"
      - "constantes : $vitals"
      - "paramètres : $vitals"
      - "à l'accueil : $vitals"
      - "à l'arrivée : $vitals"
    aside:
      - "{accompagné|accompagnée} d'un proche"
      - "famille prévenue"
      - "bracelet posé"
      - "pas de courrier"
      - "identité vérifiée"
      - "dossier administratif à compléter"
      - "carte Vitale oubliée"
      - "coordonnées vérifiées"
    closing:
      - "dossier créé"
      - "étiquettes imprimées"
      - "transmissions faites"
      - "à trier"
      - "priorité à définir"
      - "niveau de tri ?"
      - "fiche d'accueil remplie"
      - "saisie faite dans le logiciel"
  clinician:
    form: prose
    history_form: short
    vitals_style: spoken
    orders: [[opening, story, history, vitals, aside, closing], [opening, story, vitals, history, aside, closing]]
    joiners: [".", ".", ".", " et ", " ; "]
    opening:
      - "$person de $age, {vu|vue} aux urgences pour $chief"
      - "$person de $age, {examiné|examinée} pour $chief"
      - "$person de $age"
      - "$person de $age, {accueilli|accueillie} pour $chief"
      - "$person, $age"
      - "il s'agit d'{un|une} $person de $age"
      - "nous recevons {un|une} $person de $age pour $chief"
      - "je vois ce jour {un|une} $person de $age pour $chief"
      - "$person {âgé|âgée} de $age, {reçu|reçue} pour $chief"
      - "observation aux urgences : $person de $age"
      - "avis demandé pour {un|une} $person de $age"
      - "passage aux urgences d'{un|une} $person de $age pour $chief"
    onset:
      - "les symptômes ont débuté il y a $ago"
      - "le début remonte à $ago"
      - "le tableau évolue depuis $ago"
      - "les troubles sont apparus il y a $ago"
      - "cela dure depuis $ago"
      - "l'anamnèse situe le début il y a $ago"
    event:
      - "les faits remontent à $ago"
      - "cela s'est produit il y a $ago"
      - "l'épisode remonte à $ago"
      - "cela est survenu il y a $ago"
      - "l'événement a eu lieu il y a $ago"
    history:
      - "antécédents et traitement : $history"
      - "à noter : $history"
      - "terrain : $history"
      - "dans les antécédents : $history"
      - "au dossier : $history"
      - "antécédents notables : $history"
    vitals:
      - "à l'arrivée : $vitals"
      - "constantes : $vitals"
      - "à l'accueil, $vitals"
      - "paramètres d'entrée : $vitals"
      - "à l'admission, $vitals"
      - "relevé infirmier : $vitals"
    aside:
      - "un proche l'accompagne"
      - "le médecin traitant n'a pas été contacté"
      - "il s'agit de son premier passage dans le service"
      - "il n'y a pas de courrier d'adressage"
      - "le dossier administratif est en cours de création"
      - "la famille a laissé ses coordonnées"
      - "son médecin traitant exerce dans un autre département"
    closing:
      - "quel niveau de priorité retenir ?"
      - "merci de votre avis"
      - "l'orientation reste à définir"
      - "quelle conduite à tenir proposez-vous ?"
      - "observation à compléter"
      - "quel est le degré d'urgence ?"
      - "bien confraternellement"
      - "dans quel délai faut-il {le|la} prendre en charge ?"
  paramedic:
    form: prose
    history_form: short
    vitals_style: spoken
    ambulance: true
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", ", "]
    opening:
      - "on vous amène {un|une} $person de $age pour $chief"
      - "bilan ambulance : $person de $age, {pris|prise} en charge pour $chief"
      - "c'est {un|une} $person de $age, on a été appelés pour $chief"
      - "transmission des pompiers : $person de $age"
      - "bonjour, on arrive avec {un|une} $person de $age"
      - "ici le VSAV, je vous passe le bilan : $person de $age"
      - "alors, $person de $age, on est intervenus pour $chief"
      - "on a pris en charge {un|une} $person de $age pour $chief"
      - "bilan pour la régulation : $person de $age"
      - "je vous fais la transmission, c'est {un|une} $person de $age"
      - "bonsoir, c'est l'ambulance, on a {un|une} $person de $age avec nous"
      - "$person de $age, {transporté|transportée} pour $chief"
    onset:
      - "ça a commencé il y a $ago"
      - "début il y a $ago d'après l'entourage"
      - "ça dure depuis $ago"
      - "ça évolue depuis $ago"
      - "les premiers signes remontent à $ago"
      - "on nous parle d'un début il y a $ago"
    event:
      - "ça s'est passé il y a $ago"
      - "les faits remontent à $ago"
      - "c'est arrivé il y a $ago"
      - "ça remonte à $ago"
      - "d'après ce qu'on nous a dit, c'était il y a $ago"
    history:
      - "comme antécédents : $history"
      - "à savoir : $history"
      - "côté antécédents : $history"
      - "dans les antécédents, on a noté : $history"
      - "on nous a signalé : $history"
    vitals:
      - "au bilan : $vitals"
      - "dernières constantes : $vitals"
      - "sur place, $vitals"
      - "côté constantes, $vitals"
      - "à notre arrivée, $vitals"
      - "dans le véhicule, $vitals"
    aside:
      - "la famille suit en voiture"
      - "ses papiers sont dans le sac"
      - "un proche a fait le trajet avec nous"
      - "on a eu du mal à trouver l'adresse"
      - "ça roulait mal sur la rocade"
      - "on a noté le numéro de la famille"
      - "on n'a pas récupéré la carte Vitale"
    closing:
      - "la fiche bilan est sur le brancard"
      - "on vous {le|la} laisse"
      - "voilà pour nous"
      - "on {le|la} met où ?"
      - "il vous faut autre chose ?"
      - "il me faudrait juste une signature"
      - "on attend vos consignes"
      - "bon courage pour la garde"
  patient:
    speakers: [self]
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [story, opening, history, vitals, aside, closing], [opening, aside, story, history, vitals, closing]]
    joiners: [".", ".", " et ", ", "]
    opening:
      - "j'ai $age"
      - "c'est pour moi, j'ai $age"
      - "j'ai $age, au fait"
      - "question âge, j'ai $age"
      - "j'ai $age, si ça peut vous aider"
      - "alors, j'ai $age"
      - "je vous donne mon âge : $age"
      - "il vous faut mon âge ? J'ai $age"
      - "moi, j'ai $age"
      - "je suis {âgé|âgée} de $age"
      - "j'ai $age, pour vous situer"
      - "pour le dossier : {homme|femme}, $age"
    onset:
      - "ça a commencé il y a $ago"
      - "ça dure depuis $ago"
      - "c'est comme ça depuis $ago"
      - "ça fait $ago que ça dure"
      - "c'est depuis… attendez, oui, depuis $ago"
      - "ça a dû commencer il y a $ago"
      - "ça remonte à, je dirais, $ago"
      - "ça a commencé, voyons… il y a $ago, c'est ça"
    event:
      - "c'est arrivé il y a $ago"
      - "ça s'est passé il y a $ago"
      - "c'était il y a $ago"
      - "ça remonte à $ago"
      - "c'était… attendez, oui, il y a $ago"
      - "ça s'est passé il y a $ago, à peu près"
    history:
      - "$history"
      - "sinon, $history"
      - "pour info, $history"
      - "je précise : $history"
      - "ah oui, j'oubliais, $history"
      - "il faut savoir aussi une chose : $history"
      - "je ne sais pas si c'est utile, mais $history"
    vitals:
      - "$vitals"
      - "là, $vitals"
      - "pour les chiffres, $vitals"
      - "j'ai noté ça : $vitals"
      - "attendez, je regarde… $vitals"
      - "si ça peut vous aider, $vitals"
    aside:
      - "je n'aime pas déranger"
      - "ce n'est sûrement rien"
      - "ça me tracasse, je vous avoue"
      - "mon médecin est en vacances"
      - "c'est ma famille qui a insisté"
      - "j'ai regardé sur internet, je n'aurais pas dû"
      - "ça tombe mal, j'ai une semaine chargée"
      - "vous avez sûrement plus urgent que moi"
      - "je préfère demander, on ne sait jamais"
      - "je m'en fais peut-être pour rien"
      - "j'ai ma carte Vitale… ah non, elle est restée dans l'autre veste"
      - "j'ai appelé le cabinet, enfin non, le secrétariat, et ça sonnait dans le vide"
      - "excusez-moi, j'explique mal"
      - "je viens de déménager, je ne connais personne dans le coin"
      - "il faut encore que je trouve quelqu'un pour nourrir le chat"
      - "je ne voudrais pas qu'on passe à côté de quelque chose"
      - "mon téléphone est presque déchargé"
    closing:
      - "qu'est-ce que je dois faire ?"
      - "est-ce que ça peut attendre ?"
      - "vous en pensez quoi ?"
      - "est-ce que c'est urgent ?"
      - "je m'adresse à qui ?"
      - "voilà, je crois que j'ai tout dit"
      - "vous feriez quoi à ma place ?"
      - "dites-moi franchement ce que vous en pensez"
      - "il faut que je voie quelqu'un aujourd'hui ?"
  relative:
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", " et ", ", "]
    opening:
      - "c'est pour $relative, $age"
      - "$relative a $age"
      - "j'appelle pour $relative de $age"
      - "bonjour, c'est au sujet de $relative qui a $age"
      - "je viens pour $relative, {il|elle} a $age"
      - "allô, oui, c'est pour $relative qui a $age"
      - "ce n'est pas pour moi, c'est pour $relative, {il|elle} a $age"
      - "excusez-moi de vous déranger, $relative a $age"
      - "bonsoir, j'aurais besoin d'un avis pour $relative de $age"
      - "alors voilà, $relative a $age"
      - "il s'agit de $relative, {âgé|âgée} de $age"
      - "je vous explique, c'est $relative, {il|elle} a $age"
    onset:
      - "ça a commencé il y a $ago"
      - "ça dure depuis $ago"
      - "c'est comme ça depuis $ago"
      - "ça fait $ago que ça dure"
      - "c'est depuis… attendez, oui, depuis $ago"
      - "ça a dû commencer il y a $ago"
      - "ça remonte à, je dirais, $ago"
      - "ça a commencé, voyons… il y a $ago, c'est ça"
    event:
      - "c'est arrivé il y a $ago"
      - "ça s'est passé il y a $ago"
      - "c'était il y a $ago"
      - "ça remonte à $ago"
      - "c'était… attendez, oui, il y a $ago"
      - "ça s'est passé il y a $ago, à peu près"
    history:
      - "$history"
      - "sinon, $history"
      - "pour info, $history"
      - "je précise : $history"
      - "ah oui, j'oubliais, $history"
      - "il faut savoir aussi une chose : $history"
      - "je ne sais pas si c'est utile, mais $history"
    vitals:
      - "$vitals"
      - "là, $vitals"
      - "pour les chiffres, $vitals"
      - "j'ai noté ça : $vitals"
      - "attendez, je regarde… $vitals"
      - "si ça peut vous aider, $vitals"
    aside:
      - "je m'inquiète peut-être pour rien"
      - "je ne suis pas tranquille"
      - "son médecin ne répond pas"
      - "on n'habite pas tout près"
      - "je ne veux pas encombrer les urgences"
      - "toute la famille s'affole"
      - "ce n'est sûrement rien, mais bon"
      - "je préfère demander, on ne sait jamais"
      - "j'ai sa carte Vitale… ah non, ça c'est la mienne"
      - "on devait partir samedi, non, dimanche, enfin peu importe"
      - "excusez-moi, je vous dis tout dans le désordre"
      - "je n'y connais rien, moi"
      - "la voiture est au garage, en plus"
      - "je m'en voudrais de passer à côté de quelque chose"
      - "j'ai regardé sur internet, je n'aurais pas dû"
      - "ça capte mal ici, vous m'entendez ?"
      - "vous devez en voir tous les jours"
    closing:
      - "qu'est-ce qu'on fait ?"
      - "est-ce que ça peut attendre ?"
      - "est-ce que c'est urgent ?"
      - "vous me conseillez quoi ?"
      - "il faut qu'{il|elle} voie quelqu'un aujourd'hui ?"
      - "on s'adresse à qui ?"
      - "voilà, c'est tout ce que je sais"
      - "dites-moi ce que je dois faire"
      - "vous feriez quoi à ma place ?"
  forum:
    speakers: [self, self, self, other]
    form: lay
    history_form: lay
    vitals_style: lay
    casual: true
    orders: [[opening, story, history, vitals, aside, closing], [opening, aside, story, vitals, history, closing]]
    joiners: [".", ", ", ", ", " et "]
    opening:
      - "bonjour à tous, <j'ai|$relative a> $age"
      - "salut, <{homme|femme}, $age|je poste pour $relative de $age>"
      - "besoin d'avis svp, <j'ai|$relative a> $age"
      - "bonsoir, petite question <|pour $relative >(<{H|F}, |>$age)"
      - "coucou tout le monde, <j'ai|$relative a> $age"
      - "bonjour, je vous explique : <j'ai|$relative a> $age"
      - "hello, <j'ai|c'est pour $relative qui a> $age"
      - "alors voilà, <j'ai|$relative a> $age"
      - "bonsoir le forum, <moi j'ai|je viens pour $relative, {il|elle} a> $age"
      - "je me lance, <j'ai|$relative a> $age"
      - "bjr, <j'ai|$relative a> $age et j'aurais besoin de conseils"
      - "pour situer, <j'ai|ça concerne $relative qui a> $age"
    onset:
      - "ça a commencé il y a $ago"
      - "ça dure depuis $ago"
      - "ça fait $ago maintenant"
      - "c'est comme ça depuis $ago"
      - "ça a commencé il y a $ago environ"
      - "c'est depuis… je vérifie… oui, depuis $ago"
      - "ça a commencé il y a $ago (je viens de recompter)"
    event:
      - "c'est arrivé il y a $ago"
      - "c'était il y a $ago"
      - "ça s'est passé il y a $ago"
      - "ça remonte à $ago"
      - "c'était il y a $ago à peu près"
      - "c'était… je vérifie… oui, il y a $ago"
    history:
      - "$history"
      - "pour info $history"
      - "je sais pas si ça compte mais $history"
      - "ah oui et $history"
      - "petite précision : $history"
      - "edit : j'ai oublié de le dire, $history"
    vitals:
      - "$vitals"
      - "pour les chiffres, $vitals"
      - "là $vitals"
      - "si ça peut aider, $vitals"
      - "j'ai noté ça : $vitals"
    aside:
      - "c'est mon premier message ici"
      - "j'ai cherché sur le forum sans rien trouver"
      - "je sais pas si je suis dans la bonne rubrique"
      - "ça me travaille, j'avoue"
      - "c'est sans doute rien mais bon"
      - "pardon pour le pavé"
      - "pardon pour les fautes, j'écris sur mon tel"
      - "je sais que ça remplace pas un médecin"
      - "j'ai regardé sur Google, mauvaise idée"
      - "je me fais peut-être des films"
      - "j'avais posté dans l'autre section, enfin je crois, je retrouve plus le message"
      - "évidemment ça tombe la semaine du déménagement"
      - "je vous lis souvent mais j'ose jamais écrire"
      - "pas de jugement svp"
      - "on devait partir samedi, euh non dimanche, bref"
      - "je voudrais pas déranger un médecin pour rien"
    closing:
      - "quelqu'un a déjà connu ça ?"
      - "merci d'avance"
      - "vous feriez quoi ?"
      - "merci pour vos réponses"
      - "ça peut attendre à votre avis ?"
      - "des conseils ?"
      - "merci à ceux qui auront tout lu"
      - "je vous tiens au courant"
      - "s'il y a des soignants ici, je prends tous les avis"
