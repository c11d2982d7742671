# What reviewers read, on the page and in the sheets.

language: English
words:
  language: Language
  name: Your name
  name_help: Use the same name each time, so that you can go on where you stopped. It is never published.
  start: Start
  choose: Choose a task
  finished: Nothing is left for you in this task. Thank you.
  back: Previous
  skip: Skip
  save: Save and next
  reveal: Save and compare
  saving: Saving…
  saved: Saved.
  not_saved: Not saved.
  doubts: "Saved, but check this, then save again:"
  offline: The server does not answer. Keep this page open and try again.
  comment: Comment (optional)
  question: Question
  answer: Answer
  original: Original
  concepts: Concepts
  suggested: suggested
  rubric: The whole rubric
  vignettes: One presentation, as different patients
  mined: Case
  level: Your level
  ours: "The corpus says:"
  missed: Missed identifiers
  nothing_missed: None so far.
  type_missed: Select it, or type it here
  mark: Mark

tasks:
  post-edit:
    name: Correct translations
    help: "Make the translation say what the English says, and leave placeholders such as #Person1# as they are. The checks doubt what is highlighted."
    sheet: Write the whole corrected text in question_edited or answer_edited. Put x in approved if what you left empty is right.
  risk: {name: Correct the riskiest translations, help: "Those whose dose, number or negation seems changed come first.", sheet: ""}
  label:
    name: Label questions
    help: Tick what the question is about. A letter jumps to a label, and the space bar ticks it.
    sheet: Put x in approved if the suggested labels are right. Else list all the right ones in concepts, with semicolons between, or write - for none.
  rate:
    name: Rate dialogues
    help: Read the whole conversation, then score it from 1 (poor) to 5 (as a real one). The keys 1 to 5 score the criteria in turn.
    sheet: Read the whole conversation, then give each criterion a whole number from 1 to 5.
  triage:
    name: Validate triage
    help: Pick the level that you would give. The corpus's level is shown once yours is saved.
    sheet: Write in level the level that you would give.
  deid:
    name: Check masking
    help: Mark any name, place, date or number that could identify someone. It will be masked throughout the corpus.
    sheet: Copy into missed any name, place, date or number that could identify someone, with semicolons between. Put x in approved if there is none.
  disputed: {name: Settle disagreements, help: Levels and labels on which your colleagues differ. You do not see their answers., sheet: ""}

criteria:
  coherence:
    name: Coherence
    help: Does each turn follow from the one before?
    anchors: [Turns are unrelated., It often jumps or starts over., "It can be followed, with a few abrupt turns.", One small jump., "It flows from greeting to goodbye."]
  consistency:
    name: Consistency
    help: Do the facts and the roles stay the same?
    anchors: [Facts or roles keep changing., Several contradictions., One clear contradiction., One detail is doubtful., Nothing conflicts.]
  fluency:
    name: Fluency
    help: Does it sound like native speakers talking?
    anchors: [Hard to understand., "Many faults, or it sounds translated.", "Correct, but written rather than spoken.", "Natural, but for a phrase or two.", It could be a transcript.]
  relevance:
    name: Relevance
    help: Is it about what this specialty discusses?
    anchors: [Off the subject., "Medical, but it could be any visit.", "The right subjects, thinly.", "Specific, with a small gap.", Specific and complete.]
  clinical_use:
    name: Clinical use
    help: Would you use it to teach, or to train a system?
    anchors: ["No: it is wrong or unsafe.", Only after rewriting it., After several corrections., After one small correction., As it is.]

levels:
  URGENCE_VITALE: {name: Life-threatening, help: "Care at once, or within 20 minutes"}
  URGENCE_MODEREE: {name: Urgent, help: To be seen within two hours}
  CONSULTATION_DIFFEREE: {name: Can wait, help: An ordinary appointment will do}

speakers: {doctor: Doctor, patient: Patient, companion: Companion}
flags: {dose: Dose, number: Number, unit: Unit, frequency: Frequency, duration: Duration, negation: Negation, opposite: Opposite, placeholder: Placeholder, empty: Empty, side: Left or right, drug: Drug, omission: Omission, addition: Addition, repetition: Repetition, untranslated: Not translated}
approvals: [x, "yes", "y", ok, "true", "1"]
refusals: ["no", "n", "false", "0"]
