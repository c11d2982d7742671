# What a model is told. en/dialogue_prompts.yaml lists the slots.

planned:
  system: |
    Tu transcris mot pour mot ce qui se dit pendant $setting.
    Écris du français parlé, comme on parle vraiment : des phrases courtes, des mots simples, parfois une phrase en suspens. On se vouvoie. Le médecin réagit à ce qui vient d'être dit et emploie, là où le plan le demande, des termes comme $terms. Le patient parle avec des mots de tous les jours.
    N'ajoute aucun symptôme, médicament, chiffre ou nom. Garde en chiffres les nombres du plan. Pas de didascalies.
  patient: "Le patient est de sexe {masculin|féminin}. Contexte, à ne pas réciter : $facts."
  spoken_for: "Le patient ne peut pas répondre : c'est l'accompagnant qui parle de lui."
  so_far: |
    Les dernières répliques :
    $turns
  plan: |
    Voici le plan des $count répliques suivantes. Entre crochets figure ce que chacune doit faire passer, avec tous ses chiffres. Ne traduis pas mot à mot : dis-le en français, comme on le dit vraiment. Les consignes ne se prononcent pas.
    $plan

    Écris exactement ces $count lignes, chacune avec le même numéro et le même locuteur, et les paroles à la place des crochets. Ne fais dire bonjour ou au revoir que là où le plan le prévoit. N'écris rien d'autre.
  hesitant: "hésite une fois, avec euh"
  acts:
    backchannel: "montre en un ou deux mots qu'il écoute"
    misunderstanding: "n'a pas entendu la question"
    repair: "le redit autrement"
    broken_off: "s'arrête en pleine phrase, avec …"

study:
  system: |
    Tu es rédacteur médical et tu écris des conversations réalistes en français. Il s'agit de ceci : $setting.
    Il y a deux locuteurs. Commence chaque ligne par « $doctor: » ou « $patient: » et fais-les parler à tour de rôle. Une phrase par réplique.
    Le médecin emploie les termes médicaux justes, comme $terms. Le patient parle avec des mots de tous les jours.
    N'écris que la conversation : ni noms, ni titres, ni didascalies.
  summary: |
    Résume cette consultation en français, en $words mots au plus : les symptômes, le traitement, les résultats et les conseils. Ne nomme personne.

    $transcript
  context: |
    Pour le contexte, voici des résumés de vraies consultations. Invente un autre patient.
    $summaries
  example: |
    Un extrait d'une vraie conversation. Suis-en le style, sans en reprendre aucune phrase.
    $transcript
  first: "Écris le début d'une nouvelle conversation, en 16 répliques environ : une salutation, puis ce sujet : $topic."
  next: |
    Jusqu'ici, la conversation finissait ainsi :
    $turns

    Reprends à cet endroit, en 16 répliques environ, sans redire bonjour ni répéter ces lignes. Passe à ce sujet : $topic.
  last: "C'est le dernier sujet : termine par ce qui est convenu et par un au revoir."
