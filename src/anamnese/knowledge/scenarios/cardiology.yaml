# A follow-up for heart failure, atrial fibrillation or a coronary stent. Model-written.
# A visit has one `problem`, from which the complaint, the results and the change of treatment all follow.
setting: A follow-up visit at a cardiology clinic

facts:
  condition: {kind: detail, value: "pick(failure=36, fibrillation=32, stent=32)"}
  problem:
    kind: detail
    value:
      condition == 'failure': pick(fluid=4, dry=2, ace_cough=1, undertreated=2, stable=2)
      condition == 'fibrillation': pick(fast_rate=3, attacks=3, high_pressure=2, stable=2)
      else: pick(angina=3, statin_aches=2, high_ldl=2, ace_cough=1, high_pressure=1, stable=2)
  age:
    kind: person
    unit: year
    value:
      condition == 'failure': between(58, 88)
      condition == 'fibrillation': between(66, 87)
      else: between(46, 82)
  companion: {kind: person, value: "chance(0.4 if age >= 75 else 0.2)"}
  hard_of_hearing: {kind: person, value: "chance(0.25 if age >= 75 else 0.05)"}

  heart_failure: {kind: disease, concept: heart_failure, value: "condition == 'failure'"}
  coronary_disease: {kind: disease, concept: coronary_disease, value: "condition == 'stent'"}
  atrial_fibrillation: {kind: disease, concept: atrial_fibrillation, value: "condition == 'fibrillation' or (heart_failure and chance(0.25))"}
  # Under 75, it is the second risk factor that justifies the anticoagulant.
  hypertension: {kind: disease, concept: hypertension, value: "problem == 'high_pressure' or (condition == 'fibrillation' and age < 75) or chance(0.45)"}
  fibrillating_today: {kind: detail, value: "atrial_fibrillation and problem != 'attacks' and (problem == 'fast_rate' or heart_failure or chance(0.5))"}
  stent_months: {kind: detail, unit: month, value: {coronary_disease: "between(3, 8)"}}
  unwell: {kind: detail, value: "problem in ['fluid', 'dry', 'fast_rate', 'attacks', 'angina']"}
  complaint_weeks: {kind: detail, unit: week, value: {unwell: "between(2, 4) if heart_failure else between(3, 6)"}}

  dyspnoea: {kind: symptom, concept: dyspnoea, value: "problem == 'fluid' or chance(0.55 if heart_failure or problem == 'fast_rate' else 0.15)"}
  oedema: {kind: symptom, concept: oedema, value: "problem == 'fluid' or (problem not in ['dry', 'high_pressure', 'fast_rate'] and chance(0.2))"}
  chest_pain: {kind: symptom, concept: chest_pain, value: "problem == 'angina'"}
  palpitations: {kind: symptom, concept: palpitations, value: "problem in ['fast_rate', 'attacks'] or chance(0.35 if atrial_fibrillation else 0.12)"}
  dizziness: {kind: symptom, concept: vertigo, value: "problem == 'dry'"}
  syncope: {kind: symptom, concept: syncope, value: "false"}
  fatigue: {kind: symptom, concept: fatigue, value: "chance(0.7 if unwell else 0.3)"}
  cough: {kind: symptom, concept: cough, value: "problem == 'ace_cough'"}
  myalgia: {kind: symptom, concept: myalgia, value: "problem == 'statin_aches'"}
  bruising: {kind: symptom, concept: bruise, value: "(atrial_fibrillation or coronary_disease) and chance(0.45)"}
  pillows: {kind: detail, value: {"problem == 'fluid' and chance(0.7)": "pick(3, 3, 4)"}}
  weight_gain: {kind: detail, unit: kg, value: {"problem == 'fluid'": "between(2, 5)"}}
  attack_hours: {kind: detail, unit: hour, value: {"problem == 'attacks'": "between(2, 6)"}}

  systolic:
    kind: vital
    unit: mmHg
    value:
      problem == 'dry': between(94, 104)
      problem == 'high_pressure': between(152, 174)
      heart_failure: between(112, 130)
      else: between(118, 134)
  diastolic:
    kind: vital
    unit: mmHg
    value:
      problem == 'dry': between(54, 64)
      problem == 'high_pressure': between(86, 98)
      else: min(80, systolic - between(42, 52))
  heart_rate:
    kind: vital
    unit: /min
    value:
      problem == 'fast_rate': between(112, 128)
      fibrillating_today or unwell: between(72, 86)
      else: between(58, 72)
  ejection_fraction: {kind: lab, unit: "%", value: "between(28, 40) if heart_failure else between(55, 60)"}
  nt_probnp: {kind: lab, unit: ng/L, value: {"problem == 'fluid'": "between(2400, 5200, 100)", heart_failure: "between(450, 1100, 50)"}}
  egfr:
    kind: lab
    unit: mL/min/1.73 m²
    value:
      problem == 'dry': between(38, 49)
      else: between(60, 74 if age >= 75 else 88)
  potassium: {kind: lab, unit: mmol/L, value: "between(41, 48) / 10"}
  ldl: {kind: lab, unit: mmol/L, value: {"problem == 'high_ldl'": "between(22, 29) / 10", coronary_disease: "between(11, 13) / 10"}}

  bisoprolol: {kind: drug, unit: mg, value: "pick(2.5, 5)"}
  ramipril: {kind: drug, unit: mg, value: {"heart_failure or coronary_disease or hypertension": "10 if problem == 'high_pressure' else pick(5, 10)"}}
  spironolactone: {kind: drug, unit: mg, value: {heart_failure: "25"}}
  furosemide: {kind: drug, unit: mg, value: {"problem == 'dry'": "pick(40, 80)", heart_failure: "pick(20, 40, 40)"}}
  dapagliflozin: {kind: drug, unit: mg, value: {"heart_failure and problem != 'undertreated'": "10"}}
  apixaban: {kind: drug, unit: mg, value: {atrial_fibrillation: "5"}}
  aspirin: {kind: drug, unit: mg, value: {coronary_disease: "75"}}
  platelet_drug: {kind: detail, value: {coronary_disease: "pick(clopidogrel=1, ticagrelor=2 if age < 75 and not myalgia else 0)"}}
  clopidogrel: {kind: drug, unit: mg, value: {"platelet_drug == 'clopidogrel'": "75"}}
  ticagrelor: {kind: drug, unit: mg, value: {"platelet_drug == 'ticagrelor'": "90"}}
  atorvastatin: {kind: drug, unit: mg, value: {coronary_disease: "80 if problem == 'high_ldl' else pick(40, 80)"}}

  misses_doses: {kind: habit, value: "atrial_fibrillation and chance(0.35)"}
  takes_ibuprofen: {kind: habit, value: "chance(0.35 if problem in ['fluid', 'high_pressure'] else 0.1)"}
  smoking: {kind: habit, concept: smoking, value: "chance(0.3 if coronary_disease else 0.1)"}
  cigarettes: {kind: habit, unit: /day, value: {smoking: "pick(5, 6, 8, 10, 15)"}}
  ex_smoker: {kind: habit, value: "not smoking and chance(0.55)"}
  drinks: {kind: habit, unit: /day, value: {"chance(0.55 if problem in ['attacks', 'high_pressure'] else 0.3)": "between(2, 4)"}}
  salty_diet: {kind: habit, value: "chance(0.65 if problem in ['fluid', 'high_pressure'] else 0.35)"}
  walk_minutes: {kind: habit, unit: minute, value: {"not unwell and chance(0.55)": "pick(30, 40, 45)"}}

  new_furosemide: {kind: plan, unit: mg, value: {"problem == 'fluid'": "furosemide * 2", "problem == 'dry'": "furosemide // 2"}}
  new_bisoprolol: {kind: plan, unit: mg, value: {"problem in ['fast_rate', 'attacks', 'angina']": "10 if bisoprolol == 5 else 5"}}
  new_drug:
    kind: plan
    value:
      problem == 'undertreated': "'dapagliflozin'"
      problem == 'high_pressure': "'amlodipine'"
      problem == 'high_ldl': "'ezetimibe'"
      cough: "'candesartan'"
      myalgia: "'rosuvastatin'"
  new_dose: {kind: plan, unit: mg, value: {"problem == 'high_pressure'": "5", cough: "8", new_drug: "10"}}
  old_drug: {kind: plan, value: {cough: "'ramipril'", myalgia: "'atorvastatin'"}}
  review_weeks:
    kind: plan
    unit: week
    value:
      problem in ['fluid', 'dry']: "2"
      unwell: pick(3, 4)
      problem != 'stable': pick(6, 8, 10)
  review_months: {kind: plan, unit: month, value: {"problem == 'stable'": "12 - stent_months if coronary_disease else pick(4, 6, 6)"}}

topics:
  opening:
    greet:
      moves:
        hello: {by: doctor, act: greeting, means: "Greets the patient and offers a seat"}
        hello_back: {by: patient, act: greeting, means: "Greets the doctor"}
        along: {by: companion, act: statement, when: companion, means: "Has come along to listen, and hopes that is all right"}
        welcome: {by: doctor, act: reaction, when: companion, means: "The companion is welcome"}
        late: {by: doctor, act: statement, when: "not companion and chance(0.25)", means: "Apologises for the wait"}
        no_matter: {by: patient, act: reaction, when: "said('late')", means: "It does not matter"}
        parking: {by: patient, act: statement, when: "persona == 'talkative' and not companion and not said('late') and chance(0.7)", means: "Only just made it: getting here or parking was hard"}
        made_it: {by: doctor, act: reaction, when: "said('parking')", means: "Hears that often; the patient is here now"}
    reason:
      moves:
        failure: {by: doctor, act: statement, when: heart_failure, states: [heart_failure], means: "This is the check-up for the heart failure"}
        fibrillation: {by: doctor, act: statement, when: "condition == 'fibrillation'", states: [atrial_fibrillation], means: "This is the check-up for the atrial fibrillation"}
        stent: {by: doctor, act: statement, when: coronary_disease, states: [coronary_disease], means: "This is the check-up after the stent, put in $stent_months months ago"}
        confirm: {by: patient, act: agreement, when: "not coronary_disease and chance(0.8)", means: "That is right"}
        already: {by: patient, act: agreement, when: coronary_disease, means: "Yes, $stent_months months already"}

  symptoms:
    overall:
      moves:
        ask: {by: doctor, act: transition, means: "Asks openly how the patient has been since the last visit"}
        well: {by: patient, act: answer, when: "not unwell and not new_drug", means: "Quite well"}
        fair: {by: patient, act: answer, when: "not unwell and new_drug", means: "Not too bad on the whole"}
        family: {by: patient, act: statement, when: "not unwell and persona == 'talkative'", means: "Digresses about a recent family occasion, which went well"}
        glad: {by: doctor, act: reaction, when: "(said('well') or said('family')) and chance(0.7)", means: "Is glad to hear it"}
        worse: {by: patient, act: answer, when: unwell, means: "Not so well, without saying why yet"}
        tell_me: {by: doctor, act: question, when: "unwell and (persona == 'terse' or chance(0.5))", means: "Asks openly what the matter is"}
    breath_story:
      when: problem == 'fluid'
      moves:
        tell: {by: patient, act: answer, states: [dyspnoea], means: "Has been much more breathless on slight effort for $complaint_weeks weeks"}
        plays_down: {by: companion, act: statement, when: companion, means: "The patient plays it down, and has to stop even indoors"}
        ask_night: {by: doctor, act: question, means: "Asks, yes or no, whether the patient can lie flat at night"}
        propped: {by: patient, act: answer, when: pillows, means: "No, sleeps on $pillows pillows"}
        flat: {by: patient, act: answer, when: not pillows, means: "Yes, that is still all right"}
        ask_weight: {by: doctor, act: question, means: "Asks openly what the weight has done"}
        gained: {by: patient, act: answer, means: "Up $weight_gain kilos, without eating more"}
        fluid: {by: doctor, act: explanation, means: "Those $weight_gain kilos are fluid, which the body holds when the heart pumps poorly"}
        takes_in: {by: patient, act: reaction, when: "chance(0.7)", means: "So it is fluid"}
    rhythm_story:
      when: problem in ['fast_rate', 'attacks']
      moves:
        racing: {by: patient, act: answer, when: "problem == 'fast_rate'", states: [palpitations], means: "The heart has been racing for $complaint_weeks weeks, on the least effort"}
        bouts: {by: patient, act: answer, when: "problem == 'attacks'", states: [palpitations], means: "Has had bouts of palpitations again for $complaint_weeks weeks, out of the blue"}
        ask_length: {by: doctor, act: question, when: "problem == 'attacks'", means: "Asks how long a bout lasts"}
        length: {by: patient, act: answer, when: "problem == 'attacks'", means: "About $attack_hours hours, and it stops by itself"}
        ask_regular: {by: doctor, act: question, when: "problem == 'fast_rate' or chance(0.5)", means: "Asks whether the beat is then regular or irregular"}
        irregular: {by: patient, act: answer, when: "said('ask_regular')", means: "All over the place"}
        fits: {by: doctor, act: explanation, means: "That fits the fibrillation: the upper chambers fire chaotically"}
        afraid: {by: patient, act: question, when: "persona == 'anxious'", means: "Asks, yes or no, whether the heart could give out from it"}
        reassure: {by: doctor, act: answer, when: "said('afraid')", means: "No; it is unpleasant but treatable"}
        takes_in: {by: patient, act: reaction, when: "chance(0.7)", means: "Takes it in, neutrally"}
    chest_story:
      when: chest_pain
      moves:
        tell: {by: patient, act: answer, states: [chest_pain], means: "Has had some pressure on the chest now and then for $complaint_weeks weeks"}
        ask_when: {by: doctor, act: question, means: "Asks openly when it comes on"}
        effort: {by: patient, act: answer, means: "Only on brisk effort, such as going uphill or hurrying"}
        ask_rest: {by: doctor, act: question, means: "Asks, yes or no, whether it goes on stopping"}
        eases: {by: patient, act: answer, means: "Yes, quickly"}
        kept_quiet: {by: companion, act: statement, when: companion, means: "The patient kept it quiet at home at first"}
        angina: {by: doctor, act: explanation, means: "It sounds like angina: the heart muscle is short of oxygen on effort"}
        ask_stent: {by: patient, act: question, when: "persona == 'anxious' or chance(0.35)", means: "Asks whether the stent has blocked"}
        not_sure: {by: doctor, act: answer, when: "said('ask_stent')", means: "Not necessarily; it may be a narrowing elsewhere"}
        spray: {by: doctor, act: advice, means: "When it comes on, the patient should sit down and use the spray under the tongue"}
        scan: {by: doctor, act: advice, means: "Will request a scan of the heart's blood supply under stress, soon"}
        agree: {by: patient, act: agreement, means: "Agrees"}
    dizzy_story:
      when: dizziness
      moves:
        tell: {by: patient, act: answer, states: [dizziness], means: "Has often been dizzy for $complaint_weeks weeks"}
        ask_when: {by: doctor, act: question, means: "Asks openly when it happens"}
        standing: {by: patient, act: answer, means: "On standing up; has to hold on to something"}
        ask_faint: {by: doctor, act: question, means: "Asks, yes or no, whether the patient has fainted"}
        never: {by: patient, act: answer, states: [syncope], means: "No"}
        drop: {by: doctor, act: explanation, means: "The blood pressure probably dips on standing, so get up slowly"}
        agree: {by: patient, act: agreement, means: "Will do"}
    breath:
      when: problem != 'fluid' and chance(0.85 if heart_failure else 0.35)
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks, yes or no, whether the patient gets short of breath"}
        some: {by: patient, act: answer, when: dyspnoea, states: [dyspnoea], means: "Yes, on stairs or slopes; the flat is fine"}
        ask_worse: {by: doctor, act: question, when: dyspnoea, means: "Asks, yes or no, whether it is worse than last time"}
        same: {by: patient, act: answer, when: "dyspnoea and problem != 'fast_rate'", means: "No, the same"}
        unchanged: {by: doctor, act: reaction, when: "said('same') and chance(0.6)", means: "What matters is that it is no worse"}
        bit_worse: {by: patient, act: answer, when: "dyspnoea and problem == 'fast_rate'", means: "Yes, a little"}
        fine: {by: patient, act: answer, when: not dyspnoea, states: [dyspnoea], means: "No"}
        good: {by: doctor, act: reaction, when: "not dyspnoea and chance(0.5)", means: "Echoes that there is no breathlessness, a good sign"}
    ankles:
      when: problem == 'fluid' or chance(0.6 if heart_failure else 0.15)
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks, yes or no, whether the ankles swell"}
        swollen: {by: patient, act: answer, when: "problem == 'fluid'", states: [oedema], means: "Yes, badly: shoes or socks are tight"}
        pitting: {by: doctor, act: reaction, when: "said('swollen')", means: "Presses on the shin, and a dent stays: oedema"}
        slight: {by: patient, act: answer, when: "oedema and problem != 'fluid'", states: [oedema], means: "A little in the evening, gone by morning"}
        harmless: {by: doctor, act: reaction, when: "said('slight')", means: "No worry as long as it goes overnight"}
        slim: {by: patient, act: answer, when: not oedema, states: [oedema], means: "No"}
        good: {by: doctor, act: reaction, when: "not oedema and chance(0.4)", means: "Echoes that the ankles are not swollen"}
    chest:
      when: not chest_pain and (coronary_disease or chance(0.25))
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks, yes or no, whether there has been chest pain"}
        free: {by: patient, act: answer, states: [chest_pain], means: "No"}
        good: {by: doctor, act: reaction, when: "chance(0.5)", means: "Echoes that there is no chest pain"}
        ask_spray: {by: doctor, act: question, when: "coronary_disease and chance(0.5)", means: "Asks, yes or no, whether the spray under the tongue was needed"}
        unused: {by: patient, act: answer, when: "said('ask_spray')", means: "No, has never used it"}
        carry: {by: doctor, act: advice, when: "said('unused') and chance(0.6)", means: "Keep carrying it all the same"}
        agree: {by: patient, act: agreement, when: "said('carry')", means: "Will do"}
    heartbeat:
      when: problem not in ['fast_rate', 'attacks'] and (condition == 'fibrillation' or chance(0.25))
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks, yes or no, whether the patient has palpitations"}
        brief: {by: patient, act: answer, when: palpitations, states: [palpitations], means: "Now and then, very briefly, when resting"}
        harmless: {by: doctor, act: reaction, when: palpitations, means: "When so brief it does no harm"}
        quiet: {by: patient, act: answer, when: not palpitations, states: [palpitations], means: "No"}
        good: {by: doctor, act: reaction, when: "not palpitations and chance(0.4)", means: "Echoes that there are no palpitations"}
    energy:
      when: not new_bisoprolol and chance(0.3)
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks openly how the energy is"}
        tired: {by: patient, act: answer, when: fatigue, states: [fatigue], means: "Tires quickly"}
        naps: {by: companion, act: statement, when: "fatigue and companion", means: "The patient drops off in the chair every afternoon"}
        why: {by: doctor, act: explanation, when: fatigue, means: "The heart and the beta blocker can both cause that"}
        takes_in: {by: patient, act: reaction, when: fatigue, means: "That explains it"}
        fit: {by: patient, act: answer, when: not fatigue, states: [fatigue], means: "Good"}

  lab_results:
    results:
      moves:
        start: {by: doctor, act: transition, means: "Turns to the results of the tests"}
        nervous: {by: patient, act: reaction, when: "persona == 'anxious' and chance(0.7)", means: "Has been nervous about them"}
        together: {by: doctor, act: reaction, when: "said('nervous')", means: "Understands, and will go through them calmly"}
        go_on: {by: patient, act: agreement, when: "not said('nervous') and chance(0.55)", means: "Is ready to hear them"}
    ecg:
      when: condition == 'fibrillation' or chest_pain or chance(0.25)
      anywhere: true
      moves:
        sinus: {by: doctor, act: statement, when: not fibrillating_today, means: "Today's ECG shows sinus rhythm at $heart_rate a minute"}
        what: {by: patient, act: misunderstanding, when: "said('sinus') and chance(0.45)", means: "Does not know the word sinus, and takes it for something wrong"}
        normal: {by: doctor, act: repair, when: "said('what')", means: "No, it is just the name of the normal rhythm"}
        nothing_new: {by: doctor, act: explanation, when: "said('sinus') and not said('what') and problem != 'attacks'", means: "So the rhythm is normal, and the tracing is unchanged"}
        snapshot: {by: doctor, act: explanation, when: "problem == 'attacks'", means: "An ECG is only a snapshot, so the patient will wear a Holter monitor for 48 hours"}
        shower: {by: patient, act: question, when: "said('snapshot') and chance(0.5)", means: "Asks, yes or no, whether one can shower with it"}
        keep_dry: {by: doctor, act: answer, when: "said('shower')", means: "No, it must stay dry; everything else is allowed"}
        fibrillating: {by: doctor, act: statement, when: fibrillating_today, states: [atrial_fibrillation], means: "Today's ECG shows the known atrial fibrillation, at $heart_rate a minute"}
        rate: {by: patient, act: question, when: "fibrillating_today and chance(0.6)", means: "Repeats $heart_rate, and asks what to make of it"}
        too_fast: {by: doctor, act: explanation, when: "problem == 'fast_rate'", means: "$heart_rate is too fast at rest, and explains what the patient feels"}
        controlled: {by: doctor, act: explanation, when: "fibrillating_today and problem != 'fast_rate'", means: "$heart_rate is fine: irregular but not too fast, which is the aim"}
        noted: {by: patient, act: reaction, when: "not said('shower') and chance(0.6)", means: "Takes it in, neutrally"}
    echo:
      when: problem == 'undertreated' or chance(0.55 if heart_failure else 0.3)
      anywhere: true
      moves:
        figure: {by: doctor, act: statement, means: "On the echo the ejection fraction, the pumping strength, is $ejection_fraction percent"}
        of_hundred: {by: patient, act: misunderstanding, when: "chance(0.45)", means: "Thinks that $ejection_fraction percent should be 100, and that much of the heart does not work"}
        scale: {by: doctor, act: repair, when: "said('of_hundred')", means: "No: a healthy heart pumps out only about 55 or 60 percent a beat"}
        query: {by: patient, act: question, when: "not said('of_hundred') and chance(0.7)", means: "Repeats $ejection_fraction percent, and asks whether that is good or bad"}
        reduced: {by: doctor, act: explanation, when: heart_failure, means: "$ejection_fraction is reduced, but no worse than on the last echo"}
        recover: {by: patient, act: question, when: "heart_failure and (persona == 'anxious' or chance(0.3))", means: "Asks, yes or no, whether it can still improve"}
        maybe: {by: doctor, act: answer, when: "said('recover')", means: "It sometimes does with the tablets, but no promise"}
        no_worse: {by: patient, act: reaction, when: "heart_failure and not said('recover')", means: "At least it is no worse"}
        normal: {by: doctor, act: explanation, when: not heart_failure, means: "$ejection_fraction is normal, and the valves are fine"}
        relief: {by: patient, act: reaction, when: not heart_failure, means: "Is relieved"}
    heart_hormone:
      when: heart_failure and chance(0.8 if problem == 'fluid' else 0.3)
      anywhere: true
      moves:
        figure: {by: doctor, act: statement, means: "The NT-proBNP in the blood is $nt_probnp"}
        what: {by: patient, act: misunderstanding, when: "chance(0.6)", means: "Does not know what that is"}
        meaning: {by: doctor, act: explanation, means: "It is a substance that the heart releases under strain"}
        risen: {by: doctor, act: explanation, when: "problem == 'fluid'", means: "It is much higher than last time, which fits the fluid"}
        dismay: {by: patient, act: reaction, when: "problem == 'fluid'", means: "Is dismayed"}
        steady: {by: doctor, act: explanation, when: "problem != 'fluid'", means: "For this patient it is a steady value"}
        content: {by: patient, act: reaction, when: "problem != 'fluid'", means: "Is content"}
    kidneys:
      when: problem == 'dry' or chance(0.4 if heart_failure else 0.15)
      anywhere: true
      moves:
        figure: {by: doctor, act: statement, means: "The kidney function is $egfr and the potassium $potassium"}
        good: {by: patient, act: question, when: "chance(0.7)", means: "Repeats $egfr, and asks whether that is good or bad"}
        fine: {by: doctor, act: explanation, when: "problem != 'dry'", means: "$egfr is fine, as is the potassium; they are watched because of the tablets"}
        dry: {by: doctor, act: explanation, when: "problem == 'dry'", means: "The potassium is fine, but the kidneys have dipped: the patient is a little too dry"}
        noted: {by: patient, act: reaction, when: "chance(0.6)", means: "Takes it in, neutrally"}
    cholesterol:
      when: coronary_disease and (problem in ['high_ldl', 'statin_aches'] or chance(0.6))
      anywhere: true
      moves:
        figure: {by: doctor, act: statement, means: "The LDL cholesterol is $ldl"}
        good_one: {by: patient, act: misunderstanding, when: "chance(0.4)", means: "Thinks that LDL is the good cholesterol"}
        bad_one: {by: doctor, act: repair, when: "said('good_one')", means: "No, that is HDL; LDL is the bad one, which furs the arteries"}
        query: {by: patient, act: question, when: "not said('good_one') and chance(0.6)", means: "Repeats $ldl, and asks whether that is high or low"}
        high: {by: doctor, act: explanation, when: "problem == 'high_ldl'", means: "$ldl is too high for someone with a stent"}
        careful: {by: patient, act: reaction, when: "problem == 'high_ldl'", means: "Is disappointed, having been careful with fat"}
        liver: {by: doctor, act: explanation, when: "said('careful')", means: "It is not the patient's fault: the liver makes most of it"}
        on_target: {by: doctor, act: explanation, when: "problem != 'high_ldl'", means: "$ldl is on target"}
        pleased: {by: patient, act: reaction, when: "problem != 'high_ldl'", means: "Is pleased"}
    pressure:
      when: problem in ['dry', 'high_pressure'] or chance(0.35) or not (said('ecg.sinus') or said('ecg.fibrillating') or said('echo.figure') or said('cholesterol.figure'))
      moves:
        figure: {by: doctor, act: statement, means: "The blood pressure just now was $systolic over $diastolic"}
        query: {by: patient, act: question, when: "chance(0.6)", means: "Repeats $systolic over $diastolic, wondering what to make of it"}
        good: {by: doctor, act: explanation, when: "problem not in ['dry', 'high_pressure']", means: "That is good"}
        home_same: {by: patient, act: reaction, when: "said('good')", means: "Is satisfied; it is usually about that"}
        low: {by: doctor, act: explanation, when: "problem == 'dry'", means: "That is low, and explains the dizziness"}
        thought_good: {by: patient, act: reaction, when: "said('low')", means: "Always thought that low was good"}
        too_low: {by: doctor, act: explanation, when: "said('low')", means: "Only as long as it causes no trouble"}
        ask_home: {by: doctor, act: question, when: "problem == 'high_pressure'", means: "That is too high; asks, yes or no, whether it is high at home too"}
        home_high: {by: patient, act: answer, when: "said('ask_home')", means: "Yes, about the same"}
        real: {by: doctor, act: reaction, when: "said('ask_home')", means: "Then it is not just nerves, and needs treating"}

  medication:
    review:
      moves:
        start: {by: doctor, act: transition, means: "Turns to the medicines"}
        go_on: {by: patient, act: agreement, when: "chance(0.4)", means: "All right"}
        cut: {by: doctor, act: broken_off, when: "chance(0.3)", means: "Starts the list with bisoprolol $bisoprolol mg, and is cut off"}
        which: {by: patient, act: interruption, when: "said('cut')", means: "Asks which tablet that is, not knowing the names"}
        that_one: {by: doctor, act: answer, when: "said('cut')", means: "The beta blocker, which slows the heart"}
        first: {by: doctor, act: statement, when: "not said('cut')", means: "The patient takes bisoprolol $bisoprolol mg"}
        dose: {by: patient, act: agreement, when: "said('first') and chance(0.7)", means: "Yes, $bisoprolol mg"}
        rest_failure: {by: doctor, act: question, when: dapagliflozin, states: [ramipril, spironolactone, dapagliflozin, furosemide], means: "Also ramipril, spironolactone, dapagliflozin and the water tablet, furosemide; asks if that is right"}
        rest_short: {by: doctor, act: question, when: "problem == 'undertreated'", states: [ramipril, spironolactone, furosemide], means: "Also ramipril, spironolactone and the water tablet, furosemide; asks if that is right"}
        rest_both: {by: doctor, act: question, when: "condition == 'fibrillation' and ramipril", states: [apixaban, ramipril], means: "Also apixaban, and ramipril for the blood pressure; asks if that is right"}
        rest_thinner: {by: doctor, act: question, when: "condition == 'fibrillation' and not ramipril", states: [apixaban], means: "Also apixaban $apixaban mg, the blood thinner; asks if that is right"}
        rest_stent: {by: doctor, act: question, when: coronary_disease, states: [aspirin, atorvastatin, ramipril], means: "Also aspirin, $platelet_drug, ramipril and atorvastatin; asks if that is right"}
        right: {by: patient, act: answer, means: "Yes"}
        box: {by: companion, act: statement, when: "companion and chance(0.6)", means: "Sets the tablets out in a weekly box for the patient"}
        handy: {by: doctor, act: reaction, when: "said('box')", means: "That is a real help"}
    blood_thinner:
      when: atrial_fibrillation and (heart_failure or misses_doses or unwell or chance(0.6))
      anywhere: true
      moves:
        also: {by: doctor, act: statement, when: heart_failure, states: [apixaban, atrial_fibrillation], means: "The patient also has apixaban, a blood thinner, for the atrial fibrillation"}
        ask: {by: doctor, act: question, means: "Asks, yes or no, whether the patient manages to take the apixaban twice every day"}
        always: {by: patient, act: answer, when: not misses_doses, states: [misses_doses], means: "Yes, always"}
        keep_on: {by: doctor, act: reaction, when: not misses_doses, means: "Good: twice a day is what protects against a stroke"}
        forgets: {by: patient, act: answer, when: misses_doses, states: [misses_doses], means: "Admits to forgetting the evening one now and then"}
        cut: {by: doctor, act: broken_off, when: "misses_doses and chance(0.6)", means: "Starts to say why it matters, and is cut off"}
        double: {by: patient, act: interruption, when: "said('cut')", means: "Asks, yes or no, whether to take two the next morning instead"}
        never_double: {by: doctor, act: answer, when: "said('cut')", means: "No, never a double dose"}
        resume: {by: doctor, act: reaction, when: "said('cut')", means: "Goes back to what was being said"}
        clot: {by: doctor, act: explanation, when: misses_doses, means: "It prevents clots in the heart, and so a stroke"}
        alarm: {by: doctor, act: advice, when: misses_doses, means: "Set an alarm for the evening dose"}
        will_do: {by: patient, act: agreement, when: misses_doses, means: "Will set an alarm"}
    bleeding:
      when: (coronary_disease and chance(0.6)) or (condition == 'fibrillation' and chance(0.35))
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks, yes or no, about bleeding or bruises from the blood thinning"}
        bruises: {by: patient, act: answer, when: bruising, states: [bruising], means: "Only bruises, at the least knock"}
        expected: {by: doctor, act: reaction, when: bruising, means: "That is expected; but ring if the stools are ever black"}
        nothing: {by: patient, act: answer, when: not bruising, states: [bruising], means: "No"}
        how_long: {by: patient, act: question, when: "coronary_disease and chance(0.65)", means: "Asks how long the two blood thinners must go on"}
        one_year: {by: doctor, act: answer, when: "said('how_long')", means: "The $platelet_drug until 1 year after the stent, and the aspirin for life"}
        swapped: {by: patient, act: misunderstanding, when: "said('one_year') and chance(0.5)", means: "Takes it that the aspirin is the one that stops"}
        other_way: {by: doctor, act: repair, when: "said('swapped')", means: "No, the other way round: the aspirin stays"}
        never_stop: {by: doctor, act: advice, when: "said('one_year') and chance(0.7)", means: "Never stop either without asking, or the stent can block"}
        understood: {by: patient, act: agreement, when: "said('one_year')", means: "Has understood"}
    painkillers:
      when: "takes_ibuprofen and problem in ['dry', 'fluid', 'high_pressure'] or chance(0.7 if takes_ibuprofen else 0.15)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks, yes or no, whether the patient takes painkillers bought without prescription"}
        ibuprofen: {by: patient, act: answer, when: takes_ibuprofen, states: [takes_ibuprofen], means: "Yes, ibuprofen now and then, for the knee or back"}
        avoid: {by: doctor, act: advice, when: takes_ibuprofen, means: "Stop it: it is bad for the heart and with these tablets. Take paracetamol instead"}
        news: {by: patient, act: reaction, when: takes_ibuprofen, means: "Did not know that"}
        paracetamol: {by: patient, act: answer, when: not takes_ibuprofen, states: [takes_ibuprofen], means: "Only the odd paracetamol"}
        safe: {by: doctor, act: reaction, when: not takes_ibuprofen, means: "That is safe, unlike ibuprofen"}
    side_effects:
      when: old_drug or (problem == 'stable' and not said('bleeding.ask') and not said('energy.why'))
      moves:
        ask: {by: doctor, act: question, means: "Asks, yes or no, whether the tablets cause any other trouble"}
        nothing: {by: patient, act: answer, when: not old_drug, means: "No"}
        keep: {by: doctor, act: reaction, when: not old_drug, means: "Then the tablets stay as they are"}
        tickle: {by: patient, act: answer, when: cough, states: [cough], means: "Does not know if it is the tablets, but has a dry tickly cough"}
        aches: {by: patient, act: answer, when: myalgia, states: [myalgia], means: "Has aching muscles, mainly in the thighs"}
        complains: {by: companion, act: statement, when: "old_drug and companion", means: "It really is every day"}
        culprit: {by: doctor, act: explanation, when: old_drug, means: "That is a known side effect of $old_drug"}
        swap: {by: doctor, act: advice, when: old_drug, means: "Switches to $new_drug $new_dose mg, which does the same job and is often better tolerated"}
        both: {by: patient, act: misunderstanding, when: "old_drug and chance(0.5)", means: "Takes it that the new tablet comes on top of the old"}
        instead: {by: doctor, act: repair, when: "said('both')", means: "No, instead of it: the $old_drug stops"}
        agree: {by: patient, act: agreement, when: old_drug, means: "Is willing to try"}
    water_tablet:
      when: new_furosemide
      moves:
        more: {by: doctor, act: advice, when: "problem == 'fluid'", means: "To shift the fluid, furosemide goes from $furosemide to $new_furosemide mg"}
        less: {by: doctor, act: advice, when: "problem == 'dry'", means: "The water tablet is too strong now: furosemide goes from $furosemide to $new_furosemide mg"}
        read_back: {by: patient, act: question, when: "chance(0.5)", means: "Checks: from $furosemide to $new_furosemide?"}
        confirmed: {by: doctor, act: agreement, when: "said('read_back')", means: "Yes, $new_furosemide mg"}
        evening: {by: patient, act: misunderstanding, when: "said('more') and chance(0.5)", means: "Takes it that the extra is for bedtime"}
        morning: {by: doctor, act: repair, when: "said('evening')", means: "No, all in the morning, or the night is spent on the toilet"}
        toilet: {by: patient, act: reaction, when: "said('more') and not said('evening')", means: "Grumbles that it means even more trips to the toilet"}
        for_now: {by: doctor, act: reaction, when: "said('toilet')", means: "True, but it should ease the breathing within days"}
        weigh: {by: doctor, act: advice, means: "Weigh every morning, and ring the heart failure nurse at 2 kilos more in 3 days"}
        agree: {by: patient, act: agreement, means: "Will do"}
    beta_blocker:
      when: new_bisoprolol
      moves:
        more: {by: doctor, act: advice, means: "Bisoprolol goes up from $bisoprolol to $new_bisoprolol mg"}
        read_back: {by: patient, act: question, when: "chance(0.65)", means: "Checks: from $bisoprolol to $new_bisoprolol?"}
        confirmed: {by: doctor, act: agreement, when: "said('read_back')", means: "Yes, $new_bisoprolol mg"}
        why_rhythm: {by: doctor, act: explanation, when: not chest_pain, means: "It brakes the heart so that it races less"}
        why_angina: {by: doctor, act: explanation, when: chest_pain, means: "A slower heart needs less oxygen"}
        cut: {by: doctor, act: broken_off, when: "chance(0.5)", means: "Starts on what may be felt at first, and is cut off"}
        leftovers: {by: patient, act: interruption, when: "said('cut')", means: "Has many old tablets left; asks, yes or no, whether to take two of those"}
        two: {by: doctor, act: answer, when: "said('cut')", means: "Yes, two together"}
        resume: {by: doctor, act: reaction, when: "said('cut')", means: "Goes back to what was being said"}
        at_first: {by: doctor, act: explanation, when: "said('cut') or chance(0.4)", means: "At first it may cause sluggishness or cold hands, which usually passes"}
        ask_else: {by: patient, act: question, when: "not chest_pain and not said('cut') and chance(0.7)", means: "Asks what happens if that does not help"}
        ablation: {by: doctor, act: answer, when: "said('ask_else') and problem == 'attacks'", means: "An ablation is an option: small scars made in the heart through the groin"}
        cardioversion: {by: doctor, act: answer, when: "said('ask_else') and problem == 'fast_rate'", means: "A cardioversion is an option: resetting the rhythm under a short anaesthetic"}
        agree: {by: patient, act: agreement, means: "Will try the higher dose"}
    new_tablet:
      when: new_drug and not old_drug
      moves:
        add: {by: doctor, act: advice, means: "Wants to add a tablet: $new_drug $new_dose mg, once a day"}
        another: {by: patient, act: reaction, when: "chance(0.45)", means: "Sighs at yet another tablet"}
        what_for: {by: patient, act: question, when: "not said('another')", means: "Repeats the name, $new_drug, and asks what it does"}
        for_failure: {by: doctor, act: explanation, when: "problem == 'undertreated'", means: "It began as a diabetes drug, but protects a weak heart"}
        not_diabetic: {by: patient, act: misunderstanding, when: "said('for_failure') and chance(0.6)", means: "Asks whether that means the sugar is wrong"}
        for_heart: {by: doctor, act: repair, when: "said('not_diabetic')", means: "No, it is purely for the heart"}
        sick_days: {by: doctor, act: advice, when: "said('for_failure')", means: "Pause it on days of vomiting or diarrhoea"}
        for_pressure: {by: doctor, act: explanation, when: "problem == 'high_pressure'", means: "It relaxes the vessels and lowers the pressure; it can make the ankles swell"}
        for_ldl: {by: doctor, act: explanation, when: "problem == 'high_ldl'", means: "It makes the gut take up less cholesterol, and goes with the statin"}
        agree: {by: patient, act: agreement, means: "Accepts"}

  lifestyle:
    habits:
      moves:
        start: {by: doctor, act: transition, means: "Turns to daily life and habits"}
        go_on: {by: patient, act: agreement, when: "chance(0.5)", means: "Lets the doctor go on"}
    salt:
      when: problem == 'fluid' or (problem != 'dry' and chance(0.6 if heart_failure or problem == 'high_pressure' else 0.1))
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks, yes or no, whether the patient manages to go easy on salt"}
        careful: {by: patient, act: answer, when: not salty_diet, states: [salty_diet], means: "Yes, cooks without it"}
        praise: {by: doctor, act: reaction, when: "not salty_diet and chance(0.7)", means: "That really helps the heart"}
        likes: {by: patient, act: answer, when: salty_diet, states: [salty_diet], means: "Not really: food is bland without it"}
        tells: {by: companion, act: statement, when: "salty_diet and companion", means: "The patient salts food before tasting it"}
        why: {by: doctor, act: advice, when: salty_diet, means: "Salt holds water and strains the heart; cut down, also on soup, cheese and cold meats"}
        sea_salt: {by: patient, act: misunderstanding, when: "salty_diet and chance(0.5)", means: "Will use sea salt instead"}
        same_thing: {by: doctor, act: repair, when: "said('sea_salt')", means: "That is salt all the same; use herbs"}
        agree: {by: patient, act: agreement, when: salty_diet, means: "Will try"}
    tobacco:
      when: smoking or chance(0.45 if coronary_disease else 0.1)
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks, yes or no, whether the patient smokes at present"}
        never: {by: patient, act: answer, when: "not smoking and not ex_smoker", states: [smoking], means: "No, never has"}
        stopped: {by: patient, act: answer, when: ex_smoker, states: [smoking, ex_smoker], means: "No, has given up"}
        praise: {by: doctor, act: reaction, when: ex_smoker, means: "That is the best thing for the heart"}
        still: {by: patient, act: answer, when: smoking, states: [smoking], means: "Yes, about $cigarettes a day"}
        cut: {by: doctor, act: broken_off, when: "smoking and chance(0.5)", means: "Starts on what smoking does to the arteries, and is cut off"}
        knows: {by: patient, act: interruption, when: "said('cut')", means: "Knows all that, and has tried to stop"}
        offer: {by: doctor, act: question, when: smoking, means: "Stopping is hard alone; asks, yes or no, whether the patient wants help with it"}
        accept: {by: patient, act: answer, when: "smoking and chance(0.55)", means: "Yes, all right"}
        refer: {by: doctor, act: reaction, when: "said('accept')", means: "Will make the referral"}
        not_yet: {by: patient, act: answer, when: "smoking and not said('accept')", means: "Not yet"}
        door_open: {by: doctor, act: reaction, when: "said('not_yet')", means: "Will bring it up again next time"}
    alcohol:
      when: chance((0.9 if drinks else 0.45) if condition == 'fibrillation' else 0.12)
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks how much alcohol the patient drinks"}
        rarely: {by: patient, act: answer, when: not drinks, means: "Hardly any"}
        fine: {by: doctor, act: reaction, when: "not drinks and chance(0.5)", means: "Keep it that way"}
        daily: {by: patient, act: answer, when: drinks, means: "About $drinks glasses a day"}
        big_ones: {by: companion, act: statement, when: "drinks and companion", means: "And they are large glasses"}
        trigger: {by: doctor, act: explanation, when: drinks, means: "$drinks glasses a day is a lot: alcohol upsets the heart rhythm and raises the blood pressure"}
        red_wine: {by: patient, act: misunderstanding, when: "drinks and chance(0.45)", means: "Thought that red wine was good for the heart"}
        myth: {by: doctor, act: repair, when: "said('red_wine')", means: "That idea is outdated"}
        cut_down: {by: doctor, act: advice, when: drinks, means: "Have several days a week without, and at most 1 glass on the others"}
        agree: {by: patient, act: agreement, when: drinks, means: "Will try"}
    exercise:
      when: chance(0.35) or not (said('salt.ask') or said('tobacco.ask') or said('alcohol.ask'))
      moves:
        ask: {by: doctor, act: question, means: "Asks, yes or no, whether the patient gets some exercise"}
        walks: {by: patient, act: answer, when: walk_minutes, means: "Yes, walks about $walk_minutes minutes a day"}
        dog: {by: patient, act: broken_off, when: "walk_minutes and persona == 'talkative'", means: "Digresses about the neighbour or dog who comes along, and is cut off"}
        steer: {by: doctor, act: interruption, when: "said('dog')", means: "Kindly cuts the story short"}
        praise: {by: doctor, act: reaction, when: walk_minutes, means: "$walk_minutes minutes a day is just what the heart needs"}
        held_back: {by: patient, act: answer, when: unwell, means: "Not much, with these complaints"}
        gently: {by: doctor, act: advice, when: unwell, means: "Only short, gentle walks for now, and stop when complaints come"}
        little: {by: patient, act: answer, when: "not unwell and not walk_minutes", means: "Not much"}
        daren_t: {by: patient, act: statement, when: "said('little') and (persona == 'anxious' or chance(0.3))", means: "Is afraid of straining the heart"}
        safe: {by: doctor, act: explanation, when: "said('daren_t')", means: "Exercise is safe, and good for the heart"}
        build_up: {by: doctor, act: advice, when: "said('little')", means: "Build up to a walk of 30 minutes a day, at a pace that allows talking"}
        agree: {by: patient, act: agreement, when: not walk_minutes, means: "Agrees"}

  closing:
    recap:
      moves:
        start: {by: doctor, act: transition, means: "Announces a summary"}
        same: {by: doctor, act: statement, when: "problem == 'stable'", means: "The heart is stable and the prescription stays the same"}
        carry_on: {by: patient, act: agreement, when: "said('same')", means: "Repeats that everything stays the same"}
        more_water: {by: doctor, act: statement, when: "problem == 'fluid'", means: "Double the water tablet, weigh daily, and a blood test in 1 week"}
        less_water: {by: doctor, act: statement, when: "problem == 'dry'", means: "Halve the water tablet, weigh daily, and a blood test in 1 week"}
        more_beta: {by: doctor, act: statement, when: new_bisoprolol, means: "Bisoprolol goes to $new_bisoprolol mg"}
        new_dose: {by: patient, act: agreement, when: "new_bisoprolol and not said('beta_blocker.read_back')", means: "Repeats $new_bisoprolol mg"}
        scan: {by: doctor, act: advice, when: chest_pain, means: "The scan will be booked; call an ambulance for pain at rest, or that the spray does not ease"}
        holter: {by: doctor, act: statement, when: "problem == 'attacks'", means: "The patient will hear about the Holter monitor"}
        swap: {by: doctor, act: statement, when: old_drug, means: "Stop $old_drug, start $new_drug, and a blood test before the next visit"}
        added: {by: doctor, act: statement, when: "new_drug and not old_drug", means: "Start $new_drug, keep the other prescribed tablets, and a blood test before the next visit"}
        clear: {by: patient, act: agreement, when: "problem != 'stable' and (chest_pain or problem == 'attacks' or not said('new_dose')) and chance(0.6)", means: "That is clear"}
        blood_test: {by: patient, act: question, when: "(new_drug or new_furosemide) and not said('clear')", means: "Asks, yes or no, whether the blood test can be done near home"}
        near_home: {by: doctor, act: answer, when: "said('blood_test')", means: "Yes, it can"}
        ask: {by: doctor, act: question, means: "Asks, yes or no, whether there are any questions"}
        on_paper: {by: companion, act: question, when: "companion and chance(0.7)", means: "Asks, yes or no, whether they can have it in writing"}
        letter: {by: doctor, act: answer, when: "said('on_paper')", means: "Yes, and the family doctor gets a letter too"}
        when_ring: {by: patient, act: question, when: "not said('on_paper') and not chest_pain and not new_furosemide and chance(0.7 if persona == 'anxious' else 0.15)", means: "Asks what signs should make them call"}
        red_flags: {by: doctor, act: answer, when: "said('when_ring')", means: "Ring the clinic if things get worse; call an ambulance for lasting chest pain or a collapse"}
        holiday: {by: patient, act: question, when: "not said('on_paper') and not said('when_ring') and not unwell and chance(0.2)", means: "Asks, yes or no, whether flying on holiday is allowed"}
        go: {by: doctor, act: answer, when: "said('holiday')", means: "Yes, with the tablets in the hand luggage"}
        thanks: {by: patient, act: reaction, when: "said('when_ring') or said('holiday')", means: "Is content with the answer"}
        no_questions: {by: patient, act: answer, when: "not (said('on_paper') or said('when_ring') or said('holiday'))", means: "No"}
    goodbye:
      moves:
        soon: {by: doctor, act: statement, when: review_weeks, means: "The next appointment is in $review_weeks weeks"}
        later: {by: doctor, act: statement, when: review_months, means: "The next appointment is in $review_months months"}
        weeks: {by: patient, act: agreement, when: review_weeks, means: "Agrees: in $review_weeks weeks"}
        months: {by: patient, act: agreement, when: review_months, means: "Agrees: in $review_months months"}
        bye: {by: doctor, act: farewell, means: "Says goodbye"}
        bye_back: {by: patient, act: farewell, means: "Thanks the doctor and says goodbye"}
