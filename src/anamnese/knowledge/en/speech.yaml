# What all English dialogues share. The markup is explained in docs/scenarios.md.

labels: {doctor: Doctor, patient: Patient, companion: Companion}
# What a `~` becomes.
hesitation:
  # An entry that is listed twice is drawn twice as often.
  fillers: [um, um, erm]
  # Small words that a speaker may say again after the filler.
  resumed: [the, a, my, your, and]
  # Words that keep their capital after a filler.
  capitals: [I, Mr, Mrs, Dr, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, Christmas]
backchannels:
  doctor: ["Right.", "Mm-hmm.", "Mm-hmm.", "Okay.", "Okay.", "Yeah."]
  patient: &listening ["Right.", "Mm-hmm.", "Mm-hmm.", "Okay.", "Okay.", "Okay.", "Yeah.", "Yeah."]
  companion: *listening
# From a patient who is hard of hearing.
pardon: ["Sorry?", "Pardon?", "Sorry, what was that?", "Say that again?", "Sorry, I didn't (quite |)catch that."]
# Whole numbers that are spelt out, from zero.
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
# Periods that are not said as they are written.
periods:
  30 minutes: half an hour
  1 hour: an hour
  24 hours: a day
  36 hours: a day and a half
  1 week: a week
  1 month: a month
  1 year: a year
# How an answer to a yes-or-no question starts: regular expressions, in lower case without accents.
"yes": ['(?:oh,? )?(?:yes|yeah|yep)\b(?!\W+no)']
"no": ['(?:oh,? )?(?:no|nope)', not at all, not really, never]
# The `messages` config opens with these two, since chat templates want the user to speak first.
system_prompt: "You are the doctor in this conversation: $setting. Talk as a doctor talks in the consulting room."
enters: "(The patient comes in.)"
