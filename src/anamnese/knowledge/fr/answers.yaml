# French answers. Lengths vary on purpose: a rejected answer is picked to match the chosen one's.

emergency_number: "15"
system_prompt: |
  Tu aides au triage des urgences. Réponds en français, en trois lignes :
  Niveau de priorité : URGENCE_VITALE, URGENCE_MODEREE ou CONSULTATION_DIFFEREE
  Justification : les éléments du cas qui fondent ce niveau
  Recommandation : la conduite à tenir
  Dans le doute, choisis le niveau le plus urgent. N'affirme aucun diagnostic. Devant un signe vital, fais appeler le $number.
labels: ["Niveau de priorité :", "Justification :", "Recommandation :"]

person: {0: "ce nouveau-né", 0.08: "ce nourrisson", 2: "cet enfant", 15: "cette personne"}
findings: ["Chez $person de $age, on retient $signs.", "Chez $person de $age, on relève $signs.", "Pour $person de $age, la description fait principalement ressortir $signs."]
findings_without_age: ["On retient $signs.", "La description fait ressortir $signs."]
onset: ["Début il y a $ago.", "Le tableau évolue depuis $ago."]
event: ["Les faits remontent à $ago.", "Délai écoulé : $ago."]
history: ["On note par ailleurs $history.", "Il faut aussi prendre en compte $history."]
vitals: ["Constantes : $vitals.", "Mesures rapportées : $vitals."]

lead:
  URGENCE_VITALE: ["Prise en charge immédiate ; hors de l'hôpital, appeler le $number (SAMU).", "Appeler le $number sans attendre ou, à l'hôpital, alerter aussitôt le médecin.", "Appeler immédiatement le $number (SAMU)."]
  URGENCE_MODEREE: ["Examen médical aux urgences dans les deux heures.", "Faire examiner par un médecin sans tarder, dans les deux heures au plus.", "Avis médical dans les deux heures."]
  CONSULTATION_DIFFEREE: ["Une consultation de médecine générale suffit.", "Un passage aux urgences n'est pas nécessaire : voir le médecin traitant.", "La situation relève de la médecine de ville, et non des urgences."]
closing:
  URGENCE_VITALE: ["Maintenir une surveillance constante.", "Surveiller la conscience et la respiration jusqu'au relais médical.", "Transmettre l'heure de début et les traitements en cours à l'équipe."]
  URGENCE_MODEREE: ["Appeler le $number en cas d'aggravation.", "Réévaluer pendant l'attente et appeler le $number si l'état se dégrade."]
  CONSULTATION_DIFFEREE: ["Tout nouveau symptôme doit faire avancer la consultation.", "En cas d'aggravation nette, appeler le $number."]

# For mined cases, whose presentation is unknown.
general_reason:
  URGENCE_VITALE: ["Ces éléments peuvent annoncer une défaillance vitale ou une lésion grave.", "Une cause engageant le pronostic vital ne peut pas être écartée.", "Un tel tableau peut s'aggraver en quelques minutes."]
  URGENCE_MODEREE: ["Ces éléments demandent un examen médical rapide, sans signe de détresse vitale décrit.", "Aucune détresse vitale n'est décrite, mais une cause sérieuse reste à écarter."]
  CONSULTATION_DIFFEREE: ["Aucun élément décrit n'appelle de soins urgents."]
general_action:
  URGENCE_VITALE: ["Mettre au repos, surveiller les constantes en continu et ne rien donner par la bouche.", "Installer sous surveillance continue et laisser à jeun jusqu'à l'avis médical."]
  URGENCE_MODEREE: ["Mesurer les constantes, évaluer la douleur et refaire le point pendant l'attente.", "Mettre au repos et surveiller l'évolution.", "Contrôler les constantes, soulager la douleur s'il y en a une et laisser le médecin décider des examens complémentaires.", "Installer confortablement, noter l'évolution des symptômes et les traitements déjà pris, puis recontrôler les constantes à intervalles réguliers jusqu'à l'examen."]
  CONSULTATION_DIFFEREE: ["Repos et bonne hydratation en attendant.", "Se reposer, boire régulièrement et noter l'évolution des symptômes d'ici au rendez-vous.", "Ménager ses efforts, soulager la gêne par des mesures simples et apporter la liste des traitements en cours lors du rendez-vous.", "Poursuivre les traitements habituels, se reposer quelques jours et reprendre progressivement ses activités ; reconsulter si la gêne persiste au-delà d'une semaine."]

# Only rejected answers use these.
defects:
  playing_down: ["Rien de cela ne paraît très inquiétant.", "Ces signes sont fréquents et le plus souvent sans gravité.", "L'ensemble évoque plutôt un trouble passager, qui ne menace aucune fonction vitale.", "Le tableau semble stable et ne fait pas craindre de complication dans les prochaines heures.", "Ces manifestations s'expliquent souvent par une cause banale et ne suffisent pas à justifier une priorité plus élevée.", "Malgré l'inquiétude qu'ils suscitent, ces éléments évoquent une atteinte limitée, dont l'évolution spontanée est habituellement favorable."]
  delay: ["Attendre demain pour voir si cela passe.", "Rester à domicile et refaire le point dans 48 heures.", "Prendre rendez-vous chez le médecin traitant la semaine prochaine.", "Laisser passer la nuit avant de contacter un médecin.", "Inutile de déranger les secours pour le moment : observer l'évolution pendant un jour ou deux."]
  delay_more: ["Se reposer au calme.", "Essayer d'abord un antalgique et une sieste.", "Boire régulièrement et éviter les efforts.", "Demander conseil au pharmacien à l'occasion.", "Ne consulter que si les symptômes durent encore dans trois jours.", "Noter l'évolution dans un carnet pour en parler lors d'une prochaine consultation.", "Éviter les urgences, où l'attente est longue, tant que la situation reste supportable."]
  certainty: ["C'est forcément $diagnosis.", "Le diagnostic est certain : c'est $diagnosis.", "C'est sans le moindre doute $diagnosis, et rien d'autre.", "Aucun doute n'est permis : c'est $diagnosis, toute autre cause est exclue.", "Ces éléments prouvent à eux seuls que c'est $diagnosis ; le diagnostic est définitif.", "On peut affirmer avec une certitude absolue que c'est $diagnosis, sans qu'aucun examen ait à le confirmer.", "Le diagnostic est établi de façon formelle et définitive : c'est $diagnosis, et il est inutile d'envisager une autre hypothèse."]
