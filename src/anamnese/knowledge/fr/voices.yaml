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
  62: {person: ["{homme|femme}", "{patient|patiente}"], relative: ["{mon père|ma mère}", "{mon mari|ma femme}", "{mon voisin|ma voisine}", "{mon beau-père|ma belle-mère}"]}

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
    pain: ["<je mets|{il|elle} met> la douleur à $pain sur 10", "la douleur est à $pain sur 10"]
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
    opening: ["$person $age", "{M|F}, $age, $chief", "$person $age. Motif : $chief", "$person, $age : $chief", "$age, $chief"]
    onset: ["début il y a $ago", "depuis $ago", "évolue depuis $ago"]
    event: ["il y a $ago", "délai $ago", "faits il y a $ago"]
    history: ["ATCD : $history", "terrain : $history", "ATCD/ttt : $history"]
    vitals: ["$vitals", "$vitals", "cstes : $vitals"]
    aside: ["{accompagné|accompagnée} d'un proche", "famille prévenue", "bracelet posé", "pas de courrier", "identité vérifiée"]
  clinician:
    form: prose
    history_form: short
    vitals_style: spoken
    orders: [[opening, story, history, vitals, aside, closing], [opening, story, vitals, history, aside, closing]]
    joiners: [".", ".", ".", " et ", " ; "]
    opening: ["$person de $age, {vu|vue} aux urgences pour $chief", "$person de $age, {examiné|examinée} pour $chief", "$person de $age", "$person de $age, {accueilli|accueillie} pour $chief", "$person, $age"]
    onset: ["les symptômes ont débuté il y a $ago", "le début remonte à $ago", "le tableau évolue depuis $ago"]
    event: ["les faits remontent à $ago", "cela s'est produit il y a $ago"]
    history: ["antécédents et traitement : $history", "à noter : $history", "terrain : $history"]
    vitals: ["à l'arrivée : $vitals", "constantes : $vitals", "à l'accueil, $vitals"]
    aside: ["un proche l'accompagne", "le médecin traitant n'a pas été contacté", "il s'agit de son premier passage dans le service"]
  paramedic:
    form: prose
    history_form: short
    vitals_style: spoken
    ambulance: true
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", ", "]
    opening: ["on vous amène {un|une} $person de $age pour $chief", "bilan ambulance : $person de $age, {pris|prise} en charge pour $chief", "c'est {un|une} $person de $age, on a été appelés pour $chief", "transmission des pompiers : $person de $age"]
    onset: ["ça a commencé il y a $ago", "début il y a $ago d'après l'entourage"]
    event: ["ça s'est passé il y a $ago", "les faits datent d'il y a $ago"]
    history: ["comme antécédents : $history", "à savoir : $history"]
    vitals: ["au bilan : $vitals", "dernières constantes : $vitals", "sur place, $vitals"]
    aside: ["la famille suit en voiture", "ses papiers sont dans le sac", "un proche a fait le trajet avec nous"]
    closing: ["la fiche bilan est sur le brancard", "on vous {le|la} laisse", "voilà pour nous"]
  patient:
    speakers: [self]
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [story, opening, history, vitals, aside, closing], [opening, aside, story, history, vitals, closing]]
    joiners: [".", ".", " et ", ", "]
    opening: ["j'ai $age", "j'ai $age", "je suis {un homme|une femme} de $age"]
    onset: ["ça a commencé il y a $ago", "ça fait $ago", "c'est comme ça depuis $ago"]
    event: ["c'est arrivé il y a $ago", "ça s'est passé il y a $ago", "c'était il y a $ago"]
    history: ["$history", "sinon, $history", "pour info, $history", "je précise : $history"]
    vitals: ["$vitals", "là, $vitals"]
    aside: ["je n'aime pas déranger", "ce n'est sûrement rien", "ça m'inquiète beaucoup", "mon médecin est en vacances", "c'est ma famille qui a insisté", "j'ai lu des choses sur internet qui m'ont fait peur", "ça tombe mal, j'ai une semaine chargée"]
    closing: ["qu'est-ce que je dois faire ?", "est-ce que ça peut attendre ?", "vous en pensez quoi ?", "est-ce que c'est grave ?"]
  relative:
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", " et ", ", "]
    opening: ["c'est pour $relative, $age", "$relative a $age", "j'appelle pour $relative de $age", "bonjour, c'est au sujet de $relative qui a $age"]
    onset: ["ça a commencé il y a $ago", "ça fait $ago", "c'est comme ça depuis $ago"]
    event: ["c'est arrivé il y a $ago", "ça s'est passé il y a $ago", "c'était il y a $ago"]
    history: ["$history", "sinon, $history", "pour info, $history", "je précise : $history"]
    vitals: ["$vitals", "là, $vitals"]
    aside: ["je m'inquiète peut-être pour rien", "je ne suis pas tranquille", "son médecin ne répond pas", "on n'habite pas tout près", "je ne veux pas encombrer les urgences", "toute la famille s'affole"]
    closing: ["qu'est-ce qu'on fait ?", "est-ce que ça peut attendre ?", "est-ce que c'est grave ?", "vous me conseillez quoi ?"]
  forum:
    speakers: [self, self, self, other]
    form: lay
    history_form: lay
    vitals_style: lay
    casual: true
    orders: [[opening, story, history, vitals, aside, closing], [opening, aside, story, vitals, history, closing]]
    joiners: [".", ", ", ", ", " et "]
    opening: ["bonjour à tous, <j'ai|$relative a> $age", "salut, <{homme|femme} de $age ici|je poste pour $relative de $age>", "besoin d'avis svp, <j'ai|$relative a> $age", "bonsoir, petite question <|pour $relative >(<{H|F}, |>$age)"]
    onset: ["ça a commencé il y a $ago", "ça dure depuis $ago", "ça fait $ago maintenant"]
    event: ["c'est arrivé il y a $ago", "c'était il y a $ago"]
    history: ["$history", "pour info $history", "je sais pas si ça compte mais $history"]
    vitals: ["$vitals", "pour les chiffres, $vitals"]
    aside: ["c'est mon premier message ici", "j'ai cherché sur le forum sans rien trouver", "impossible d'avoir un rdv", "je stresse un max", "c'est sans doute rien mais bon"]
    closing: ["quelqu'un a déjà eu ça ?", "merci d'avance", "vous feriez quoi ?", "merci pour vos réponses"]
