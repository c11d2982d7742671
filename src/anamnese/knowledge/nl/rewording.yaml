# What a model is asked with --llm. en/rewording.yaml explains each key.

instruction: |
  Vertel de tekst van de gebruiker in het Nederlands na, in andere woorden, zoals $voice dat zou doen.
  Behoud alle feiten en voeg er geen toe. Neem elk getal letterlijk over, in cijfers en met de eenheid. Laat elke ontkenning één ontkenning blijven.
  Geef geen naam, diagnose, advies of oordeel over de urgentie. Antwoord alleen met de navertelde tekst.
voices:
  nurse: een triageverpleegkundige in een korte notitie
  clinician: een SEH-arts in het dossier
  paramedic: een ambulanceverpleegkundige bij de mondelinge overdracht
  patient: de patiënt zelf
  relative: een naaste
  forum: iemand op een gezondheidsforum

names_the_level: ['urgent(?:e|ie)?', 'spoedgeval', 'dringende?', 'levensbedreigende?', 'prioriteit', 'u[0-5]', 'kan wachten']
preamble: ['^(?:natuurlijk|zeker|hier (?:is|volgt))', 'als (?:een )?ai', 'naverteld\w*|herschreven']
