# What a model is asked with --llm, and what is looked for in its reply (patterns over lower-case text without accents).

instruction: |
  Retell the user's text in English, in other words, as $voice would put it.
  Keep every fact and add none. Copy each number exactly, in digits, with its unit. Keep each negation as one negation.
  Give no name, diagnosis, advice or opinion on urgency. Reply with the retold text alone.
voices:
  nurse: a triage nurse writing a terse note
  clinician: an emergency doctor writing in the chart
  paramedic: a paramedic handing over aloud
  patient: the patient speaking
  relative: a relative speaking
  forum: someone posting on a health forum

names_the_level: ['(?:non.?|not )?urgent(?:ly)?', 'an emergency', 'life.threatening', 'priority', 'triage (?:level|category)', 'esi', 'can wait']
preamble: ['^(?:sure|certainly|of course|here (?:is|are)|here.s)', 'as an ai', 're(?:told|written|worded|phrased)']
