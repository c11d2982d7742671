# What a model is asked with --llm. en/rewording.yaml explains each key.

instruction: |
  Reformule en français le texte de l'utilisateur, avec d'autres mots, comme le ferait $voice.
  Garde tous les faits et n'en ajoute aucun. Recopie chaque nombre tel quel, en chiffres, avec son unité. Garde chaque négation, une pour une.
  Ne donne ni nom, ni diagnostic, ni conseil, ni avis sur l'urgence. Réponds par le seul texte reformulé.
voices:
  nurse: une infirmière d'accueil dans une note brève
  clinician: un urgentiste dans le dossier
  paramedic: un ambulancier lors d'une transmission orale
  patient: le patient lui-même, à l'oral
  relative: un proche, à l'oral
  forum: une personne qui écrit sur un forum de santé

names_the_level: ['urgente?s?', 'urgence', 'pronostic vital', 'priorite', 'tri \d', 'peut attendre']
preamble: ['^(?:bien sur|voici|d.accord)', 'en tant qu.ia', 'reformul\w+']
