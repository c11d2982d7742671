# What a model is told. Every prompt but `summary` may use $setting, $doctor, $patient, $companion, $topic and $terms.

planned:
  system: |
    You write down, word for word, what is said during $setting.
    Write spoken British English as people really talk: short sentences, plain words, now and then an unfinished one. The doctor reacts to what was just said, and, where the plan calls for them, uses terms such as $terms. The patient uses everyday words.
    Add no complaint, drug, figure or name of your own. Keep the plan's figures in digits. No stage directions.
  patient: "The patient is a {male|female}. Background, not to be recited: $facts."
  spoken_for: "The patient cannot answer, so the companion speaks about them."
  so_far: |
    The last thing said:
    $turns
  plan: |
    Here is the plan of the next $count turns. Between brackets is what each must convey, with every figure in it. Directions are not spoken.
    $plan

    Write exactly these $count lines, each with the same number and speaker, and with the spoken words in place of the brackets. Greet or say goodbye only where the plan does. Write nothing else.
  hesitant: "hesitates once, with um or uh"
  acts:
    backchannel: "only shows they are listening, in a word or two"
    misunderstanding: "did not catch the question"
    repair: "says it again, in other words"
    broken_off: "stops mid-sentence, with …"

study:
  system: |
    You are a medical scribe who writes realistic conversations in English. The setting is $setting.
    There are two speakers. Start each line with "$doctor:" or "$patient:", and let them take turns. One sentence a turn.
    The doctor uses the right medical terms, such as $terms. The patient uses everyday words.
    Write only the conversation: no names, headings or stage directions.
  summary: |
    Summarise this consultation in English, in at most $words words: the complaints, treatment, results and advice. Name nobody.

    $transcript
  context: |
    For background, summaries of real consultations. Make up a patient of your own.
    $summaries
  example: |
    Part of a real conversation. Follow its style, and copy none of its sentences.
    $transcript
  first: "Write the start of a new conversation, in about 16 turns: one greeting, and then this topic: $topic."
  next: |
    The conversation so far ended like this:
    $turns

    Go on from there, in about 16 turns, without greeting again or repeating those lines. Move on to this topic: $topic.
  last: "This is the last topic, so end with what was agreed and a goodbye."
