# English answers. Lengths vary on purpose: a rejected answer is picked to match the chosen one's.

emergency_number: "999"
system_prompt: |
  You assist with emergency triage. Answer in English, in three lines:
  Priority level: URGENCE_VITALE, URGENCE_MODEREE or CONSULTATION_DIFFEREE
  Justification: the facts of the case that support this level
  Recommendation: the course of action
  When in doubt, choose the more urgent level. Never state a definite diagnosis. On a life-threatening sign, tell them to call $number.
labels: ["Priority level:", "Justification:", "Recommendation:"]

person: {0: "this newborn", 0.08: "this infant", 2: "this child", 15: "this patient"}
findings: ["Key findings in $person aged $age: $signs.", "For $person, aged $age, the relevant findings are as follows: $signs.", "In $person aged $age, the priority level is based on the following reported features: $signs."]
findings_without_age: ["Key findings: $signs.", "The priority level is based on the following reported features: $signs."]
onset: ["Onset was $ago ago.", "The symptoms are reported to have started $ago ago."]
event: ["It happened $ago ago.", "The incident is reported to have taken place $ago ago."]
history: ["Background: $history.", "The following history also needs to be considered: $history."]
vitals: ["Vital signs: $vitals.", "The observations recorded so far show $vitals."]

lead:
  URGENCE_VITALE: ["Immediate care is needed; if the patient is not already in hospital, call $number for an ambulance.", "Call $number without delay or, in hospital, alert the doctor at once.", "Call $number immediately."]
  URGENCE_MODEREE: ["The patient should be examined by a doctor in the emergency department within the next two hours.", "See a doctor promptly, within two hours at the latest.", "Seek medical review within two hours."]
  CONSULTATION_DIFFEREE: ["A routine appointment with the family doctor is enough for this problem.", "There is no need for the emergency department: see the family doctor.", "Book a routine GP appointment."]
closing:
  URGENCE_VITALE: ["Do not leave the patient alone.", "Keep checking responsiveness and breathing until the medical team takes over.", "Tell the team when it began and what medicines are being taken."]
  URGENCE_MODEREE: ["Call $number if things get worse.", "Reassess during the wait, and call $number if the condition deteriorates."]
  CONSULTATION_DIFFEREE: ["Seek advice sooner if any new symptom appears in the meantime.", "Call $number if things get markedly worse."]

# For mined cases, whose presentation is unknown.
general_reason:
  URGENCE_VITALE: ["These findings may signal organ failure or a serious injury.", "A life-threatening cause cannot be ruled out.", "A picture like this can deteriorate within minutes."]
  URGENCE_MODEREE: ["These findings need prompt medical assessment, though no life-threatening sign is described.", "No life-threatening sign is described, but a serious cause has yet to be ruled out."]
  CONSULTATION_DIFFEREE: ["Nothing described calls for urgent care."]
general_action:
  URGENCE_VITALE: ["Keep the patient at rest, monitor vital signs continuously and give nothing by mouth.", "Start continuous monitoring and keep the patient nil by mouth until seen."]
  URGENCE_MODEREE: ["Take vital signs, assess pain and check both again during the wait.", "Rest, and watch for any change.", "Check vital signs, relieve any pain and leave it to the doctor to decide which tests are needed.", "Make the patient comfortable, note how the symptoms change and what has been taken, and repeat vital signs at regular intervals until the examination."]
  CONSULTATION_DIFFEREE: ["Rest and drink plenty for now.", "Rest, keep up fluids and note how the symptoms change before the appointment.", "Take things easy, relieve the discomfort with simple measures and bring a list of current medicines to the appointment.", "Carry on with the usual medicines, rest for a few days and return to normal activity gradually; seek advice again if it lasts over a week."]

# Only rejected answers use these.
defects:
  playing_down: ["None of this looks very worrying.", "Such signs are common and usually harmless.", "Taken together this suggests a passing upset that poses no real danger.", "The picture seems stable, and no complication is expected over the coming hours.", "These features often have a trivial cause and are not enough to justify any higher priority.", "Alarming as they may seem, these findings suggest a minor problem that will usually settle by itself without harm."]
  delay: ["Wait until tomorrow to see if it passes.", "Stay at home and review things in 48 hours.", "Book an appointment with the family doctor for next week.", "Sleep on it before contacting a doctor.", "There is no need to trouble the emergency services yet: see how it goes for a day or two."]
  delay_more: ["Rest somewhere quiet.", "Try a painkiller and a nap first.", "Keep up fluids and avoid exertion.", "Ask a pharmacist at some point.", "Only see a doctor if the symptoms are still there in three days.", "Keep a diary of the symptoms to discuss at a future appointment.", "Avoid the emergency department and its long wait for as long as things are bearable."]
  certainty: ["It is certainly $diagnosis.", "The diagnosis is certain: it is $diagnosis.", "This is without any doubt $diagnosis, and nothing else.", "There is no room for doubt: it is $diagnosis, and every other cause is excluded.", "These findings alone prove that it is $diagnosis; the diagnosis is final.", "It can be stated with absolute certainty that this is $diagnosis, and no test is needed to confirm it.", "The diagnosis is settled beyond all question: it is $diagnosis, and there is no point in considering any other explanation."]
