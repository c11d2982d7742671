setting: A follow-up visit at a diabetes clinic

facts:
  # tablets, glp1 and insulin are type 2 diabetes, by what is added to metformin.
  regimen: {kind: disease, value: "pick(tablets=4, glp1=2, insulin=2, type1=3)"}
  diabetes: {kind: disease, concept: diabetes, value: "true"}
  age:
    kind: person
    unit: year
    value:
      regimen == 'type1': between(22, 66)
      regimen == 'glp1': between(45, 74)
      else: between(48, 80)
  companion: {kind: person, value: "chance(0.4 if age >= 66 else 0.15)"}
  hard_of_hearing: {kind: person, value: "chance(0.25 if age >= 70 else 0.02)"}

  above_target: {kind: detail, value: "chance(0.55)"}
  hba1c_target: {kind: plan, unit: mmol/mol, value: "58 if age >= 72 else 53"}
  hba1c:
    kind: lab
    unit: mmol/mol
    value:
      above_target: hba1c_target + between(9, 23)
      else: hba1c_target - between(1, 3 if regimen == 'insulin' else 6)
  previous_hba1c:
    kind: lab
    unit: mmol/mol
    value:
      above_target: hba1c - between(5, 10)
      else: hba1c + between(4, 10)
  egfr:
    kind: lab
    unit: mL/min/1.73 m²
    value:
      age >= 66 and chance(0.4): between(48, 58)
      age >= 55: between(66, 88)
      else: between(84, 108)
  albuminuria: {kind: lab, value: "chance(0.35 if above_target else 0.15)"}

  metformin:
    kind: drug
    unit: mg
    value:
      regimen != 'type1' and egfr < 60: "500"
      regimen != 'type1': 1000 if above_target else pick(500, 1000)
  gliclazide: {kind: drug, unit: mg, value: {"regimen == 'tablets' and chance(0.55)": "60"}}
  semaglutide: {kind: drug, unit: mg, value: {"regimen == 'glp1'": "0.5 if above_target else 1"}}
  glargine:
    kind: drug
    unit: unit
    value:
      regimen == 'insulin': between(22, 44, 2)
      regimen == 'type1': between(16, 28, 2)
  aspart: {kind: drug, unit: unit, value: {"regimen == 'type1'": "between(5, 9)"}}
  atorvastatin: {kind: drug, unit: mg, value: {"age >= 45 and chance(0.7)": "pick(20, 40)"}}
  ldl:
    kind: lab
    unit: mmol/L
    value:
      atorvastatin: between(1.3, 1.7, 0.1)
      age >= 45: between(3.1, 4.2, 0.1)
      else: between(1.8, 2.4, 0.1)
  pressure_raised: {kind: detail, value: "chance(0.4 if age >= 45 else 0.1)"}
  systolic: {kind: vital, unit: mmHg, value: "between(146, 162) if pressure_raised else between(116, 130)"}
  diastolic: {kind: vital, unit: mmHg, value: "between(84, 95) if pressure_raised else between(68, 79)"}
  weight_gain: {kind: vital, unit: kg, value: {"regimen in ('tablets', 'insulin') and above_target": "between(2, 4)"}}
  weight_lost: {kind: vital, unit: kg, value: {"regimen in ('tablets', 'glp1') and not above_target": "between(2, 6)"}}

  hypos:
    kind: symptom
    concept: hypoglycaemia
    value:
      regimen == 'type1': chance(0.55)
      (glargine or gliclazide) and not above_target: chance(0.65)
      else: "false"
  hypos_a_month: {kind: detail, value: {hypos: "between(4, 8) if regimen == 'type1' else between(2, 4)"}}
  lowest_glucose: {kind: lab, unit: mmol/L, value: {hypos: "between(3.1, 3.6, 0.1)"}}
  fasting_glucose:
    kind: lab
    unit: mmol/L
    value: {"regimen == 'insulin' and not hypos": "between(9, 11) if above_target else between(6, 7)"}
  time_in_range:
    kind: lab
    unit: "%"
    value: {"regimen == 'type1'": "round(72 - 1.2 * (hba1c - 53)) + between(-2, 2)"}
  thirst: {kind: symptom, concept: thirst, value: "hba1c >= 66 and chance(0.6)"}
  nocturia: {kind: symptom, concept: nocturia, value: "thirst and chance(0.75)"}
  night_voids: {kind: detail, value: {nocturia: "between(3, 4)"}}
  fatigue: {kind: symptom, concept: fatigue, value: "chance(0.5 if above_target else 0.1)"}
  tingling: {kind: symptom, concept: numbness, value: "age >= 40 and chance(0.4 if above_target else 0.2)"}
  tingling_months: {kind: detail, unit: month, value: {tingling: "between(2, 5)"}}
  eye_screening: {kind: detail, value: "pick(clear=5, mild=0 if regimen == 'glp1' else 2, overdue=0 if regimen == 'glp1' else 3)"}
  chest_pain: {kind: symptom, concept: chest_pain, value: "false"}
  diarrhoea: {kind: symptom, concept: diarrhoea, value: "regimen in ('tablets', 'insulin') and chance(0.25)"}
  nausea: {kind: symptom, concept: nausea, value: "regimen == 'glp1' and not above_target and chance(0.6)"}
  muscle_aches: {kind: symptom, concept: myalgia, value: "chance(0.25) if atorvastatin else false"}
  # Not where the dose is to be raised: moving off a lump already strengthens the insulin.
  injection_lumps: {kind: detail, value: {glargine: "chance(0.5) and (regimen == 'type1' or not above_target)"}}

  misses_doses: {kind: habit, value: {metformin: "chance(0.4 if above_target else 0.1)"}}
  diet: {kind: habit, value: "pick(snacks=3, juice=0 if regimen == 'type1' else 2) if above_target else 'careful'"}
  active: {kind: habit, value: "chance(0.3 if above_target else 0.7)"}
  walk_minutes: {kind: habit, unit: minute, value: {active: "pick(20, 30, 40, 45)"}}
  smoking: {kind: habit, concept: smoking, value: "chance(0.22)"}
  cigarettes_a_day: {kind: habit, value: {smoking: "pick(5, 8, 10, 15)"}}
  weekend_drinks: {kind: habit, value: {"chance(0.55)": "between(2, 4)"}}
  drives: {kind: habit, value: "chance(0.8)"}

  change:
    kind: plan
    value:
      hypos and gliclazide: "'less_gliclazide'"
      hypos: "'less_insulin'"
      not above_target: "'unchanged'"
      regimen == 'tablets': "'add_dapagliflozin'"
      regimen == 'glp1': "'more_semaglutide'"
      regimen == 'insulin': "'more_insulin'"
      else: "'earlier_bolus'"
  new_glargine:
    kind: plan
    unit: unit
    value:
      change == 'less_insulin': glargine - (4 if glargine >= 24 else 2)
      change == 'more_insulin': glargine + (4 if glargine >= 34 else 2)
  next_visit: {kind: plan, unit: month, value: "pick(4, 6) if change == 'unchanged' else 3"}

topics:
  opening:
    hello:
      moves:
        greet: {by: doctor, act: greeting, means: "Greets the patient and offers a seat"}
        back: {by: patient, act: greeting, means: "Greets the doctor back"}
        along: {by: companion, act: statement, when: "companion", means: "Says that they, the patient's partner, have come along to listen"}
        welcome: {by: doctor, act: reaction, when: "companion", means: "That is welcome"}
    how:
      moves:
        ask: {by: doctor, act: question, states: [diabetes], means: "Asks openly how things have gone with the diabetes since the last visit"}
        short: {by: patient, act: answer, when: "persona == 'terse'", means: "All right, in two or three words"}
        well: {by: patient, act: answer, when: "persona in ('plain', 'talkative') and not above_target and not hypos", means: "Quite well; has been making an effort"}
        mixed: {by: patient, act: answer, when: "persona in ('plain', 'talkative') and not said('well')", means: "Up and down; it could be better"}
        nervous: {by: patient, act: answer, when: "persona == 'anxious'", means: "Is nervous about the blood results"}
        digress: {by: patient, act: statement, when: "persona == 'talkative'", means: "Digresses about a busy time at home, with builders or visitors"}
        soon: {by: doctor, act: reaction, when: "said('nervous')", means: "Understands; they will come to the results in a moment"}
        busy: {by: doctor, act: reaction, when: "said('digress')", means: "That does sound like a lot going on"}

  symptoms:
    hypos:
      moves:
        start: {by: doctor, act: transition, means: "Will begin with some questions about how the patient feels"}
        ask: {by: doctor, act: question, when: "glargine or gliclazide", means: "Asks yes/no whether the patient has had hypos lately (yes = has had)"}
        which: {by: patient, act: misunderstanding, when: "said('ask') and regimen != 'type1' and chance(0.4)", means: "Mixes up hypo and hyper: asks whether a hypo is when the sugar is too high"}
        low: {by: doctor, act: repair, when: "said('which')", means: "No, it means too low, under 4 mmol/L"}
        again: {by: doctor, act: question, when: "said('low')", means: "Asks again, yes/no, whether that happens (yes = has had hypos)"}
        never: {by: patient, act: answer, when: "said('ask') and not hypos", states: [hypos], means: "No, none"}
        glad: {by: doctor, act: reaction, when: "said('never') and chance(0.5)", means: "Good, since that can happen with this treatment"}
        some: {by: patient, act: answer, when: "hypos", states: [hypos], means: "Yes, has had some"}
        often: {by: doctor, act: question, when: "hypos", means: "Asks how often"}
        count: {by: patient, act: answer, when: "hypos", means: "About $hypos_a_month times a month"}
        night: {by: patient, act: statement, when: "hypos and glargine", means: "Mostly at night: wakes up sweating and shaky"}
        late_meal: {by: patient, act: statement, when: "hypos and gliclazide", means: "Mostly when lunch is late: goes shaky and sweaty"}
        fright: {by: companion, act: statement, when: "hypos and companion", means: "It gives the partner a fright each time"}
        how_low: {by: doctor, act: question, when: "hypos and chance(0.6)", means: "Asks how low the sugar goes"}
        lowest: {by: patient, act: answer, when: "said('how_low')", means: "The lowest was $lowest_glucose"}
        concern: {by: doctor, act: reaction, when: "hypos", means: "That is too often; they will come back to it with the medication"}
    hypo_treatment:
      when: "hypos and chance(0.45)"
      moves:
        ask: {by: doctor, act: question, means: "Asks what the patient takes for a hypo"}
        sugar: {by: patient, act: answer, when: "regimen == 'type1' or chance(0.35)", means: "Glucose tablets or a sugary drink, then something starchy"}
        right: {by: doctor, act: reaction, when: "said('sugar')", means: "That is right; measure again after 15 minutes"}
        chocolate: {by: patient, act: misunderstanding, when: "not said('sugar')", means: "Chocolate, since the advice was to take something sweet"}
        too_slow: {by: doctor, act: repair, when: "said('chocolate')", means: "Chocolate works too slowly because of the fat; take glucose tablets or a sugary drink"}
        noted: {by: patient, act: agreement, when: "said('chocolate')", means: "Did not know that"}
    thirst:
      when: "not (glargine or gliclazide) or chance(0.9 if thirst else 0.15)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the patient is more thirsty than usual (yes = thirsty)"}
        normal: {by: patient, act: answer, when: "not thirst", states: [thirst], means: "No"}
        thirsty: {by: patient, act: answer, when: "thirst", states: [thirst], means: "Yes, is thirsty and drinks all day"}
        night: {by: doctor, act: question, when: "thirst and chance(0.7)", means: "Asks yes/no whether the patient gets up at night to pass urine (yes = gets up)"}
        up: {by: patient, act: answer, when: "said('night') and nocturia", states: [nocturia], means: "Yes, about $night_voids times"}
        sleeps: {by: patient, act: answer, when: "said('night') and not nocturia", states: [nocturia], means: "No"}
        why: {by: doctor, act: explanation, when: "thirst", means: "That fits high sugars: sugar leaves in the urine and takes water with it"}
        i_see: {by: patient, act: reaction, when: "thirst and chance(0.7)", means: "Sees the link now"}
    energy:
      when: "chance(0.4 if fatigue else 0.15)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks openly about the patient's energy"}
        fine: {by: patient, act: answer, when: "not fatigue", states: [fatigue], means: "It is fine"}
        tired: {by: patient, act: answer, when: "fatigue", states: [fatigue], means: "Is tired a lot"}
        sofa: {by: companion, act: statement, when: "fatigue and companion", means: "The patient drops off on the sofa after the evening meal"}
        sugar: {by: doctor, act: reaction, when: "fatigue and above_target", means: "The sugar may well play a part in that"}
        check: {by: doctor, act: reaction, when: "fatigue and not above_target", means: "Will add thyroid and blood count to the next blood test"}
        maybe: {by: patient, act: reaction, when: "fatigue and chance(0.7)", means: "Hopes that something can be done about it"}
    feet:
      when: "tingling or chance(0.4)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no about tingling or numbness in the feet (yes = has it)"}
        fine: {by: patient, act: answer, when: "not tingling", states: [tingling], means: "No"}
        tingle: {by: patient, act: answer, when: "tingling", states: [tingling], means: "Yes, the toes of both feet tingle, mostly in the evening"}
        since: {by: doctor, act: question, when: "tingling and chance(0.5)", means: "Asks for how long"}
        months: {by: patient, act: answer, when: "said('since')", means: "About $tingling_months months"}
        test: {by: doctor, act: statement, when: "tingling or chance(0.5)", means: "Has the patient take off shoes and socks and close the eyes, for a test with a thin filament"}
        feel: {by: doctor, act: question, when: "said('test')", means: "Asks yes/no whether the patient feels the touch on the toe (yes = feels it)"}
        felt: {by: patient, act: answer, when: "said('test') and not tingling", means: "Yes"}
        intact: {by: doctor, act: reaction, when: "said('felt')", means: "Feeling and pulses are good in both feet; the socks can go back on"}
        faint: {by: patient, act: answer, when: "tingling", means: "Hardly"}
        neuropathy: {by: doctor, act: explanation, when: "tingling", means: "Feeling is reduced on both sides; it looks like early neuropathy"}
        what: {by: patient, act: misunderstanding, when: "tingling and chance(0.55)", means: "Does not know the word neuropathy"}
        nerves: {by: doctor, act: repair, when: "said('what')", means: "Over the years, sugar damages the small nerves of the feet"}
        look: {by: doctor, act: advice, when: "tingling", means: "Check the feet every day, since a sore could go unnoticed; will refer to the podiatrist"}
        will: {by: patient, act: agreement, when: "tingling", means: "Will do"}
    eyes:
      when: "chance(0.4)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the patient has had the eye check this year (yes = has had it)"}
        clear: {by: patient, act: answer, when: "eye_screening == 'clear'", states: [eye_screening], means: "Yes, and all was well"}
        good: {by: doctor, act: reaction, when: "said('clear') and chance(0.6)", means: "Good; keep going to those checks"}
        mild: {by: patient, act: answer, when: "eye_screening == 'mild'", states: [eye_screening], means: "Yes, they saw a few tiny spots at the back of the eye"}
        retinopathy: {by: doctor, act: explanation, when: "said('mild')", means: "That is mild retinopathy, small changes in the vessels of the retina; it needs watching, not treating"}
        blind: {by: patient, act: question, when: "said('mild') and (persona == 'anxious' or chance(0.2))", means: "Asks whether they could go blind"}
        unlikely: {by: doctor, act: answer, when: "said('blind')", means: "The risk is small, with good sugars and regular checks"}
        optician: {by: patient, act: misunderstanding, when: "eye_screening == 'overdue' and chance(0.6)", means: "Yes, went to the optician for new glasses"}
        retina: {by: doctor, act: repair, when: "said('optician')", means: "Means something else: the photograph of the retina, for the diabetes"}
        missed: {by: patient, act: answer, when: "eye_screening == 'overdue'", states: [eye_screening], means: "No, has not got round to that"}
        book: {by: doctor, act: advice, when: "said('missed')", means: "Will request it, since damage to the retina goes unnoticed at first"}
        fine: {by: patient, act: agreement, when: "said('book') or said('retinopathy')", means: "Acknowledges that"}
    chest:
      when: "age >= 50 and chance(0.2)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no about chest pain on exertion (yes = has it)"}
        never: {by: patient, act: answer, states: [chest_pain], means: "No"}
        worry: {by: patient, act: question, when: "persona == 'anxious'", means: "Asks whether something is wrong with the heart"}
        routine: {by: doctor, act: answer, when: "said('worry')", means: "No, everyone with diabetes is asked this"}

  lab_results:
    hba1c:
      moves:
        start: {by: doctor, act: transition, means: "Turns to the blood results"}
        begin: {by: doctor, act: broken_off, when: "chance(0.7 if persona == 'anxious' else 0.22)", means: "Starts to give the HbA1c, and is cut off before the figure"}
        cut_in: {by: patient, act: interruption, when: "said('begin')", means: "Cuts in to ask whether it is bad"}
        resume: {by: doctor, act: repair, when: "said('begin')", means: "Was just coming to that"}
        value: {by: doctor, act: statement, means: "The HbA1c is $hba1c; last time it was $previous_hba1c"}
        which: {by: patient, act: misunderstanding, when: "regimen != 'type1' and not said('begin') and chance(0.55)", means: "Takes the HbA1c for the sugar level on the morning of the test"}
        average: {by: doctor, act: repair, when: "said('which')", means: "No, it reflects the average sugar over the last 3 months"}
        ouch: {by: patient, act: reaction, when: "above_target and not said('which') and chance(0.7)", means: "Is disappointed that it has risen"}
        too_high: {by: doctor, act: explanation, when: "above_target", means: "It is too high: the aim is $hba1c_target or less"}
        risk: {by: doctor, act: explanation, when: "above_target and chance(0.35)", means: "In the long run that harms the eyes, kidneys and blood vessels"}
        pleased: {by: patient, act: reaction, when: "not above_target and not said('which') and chance(0.7)", means: "Is pleased that it has fallen"}
        on_target: {by: doctor, act: explanation, when: "not above_target", means: "It is within the target, which is under $hba1c_target"}
        but_hypos: {by: doctor, act: explanation, when: "not above_target and hypos", means: "But that must not come at the price of hypos"}
        taken: {by: patient, act: reaction, when: "(above_target or hypos) and chance(0.75)", means: "Understands"}
    sensor:
      when: "regimen == 'type1'"
      moves:
        range: {by: doctor, act: statement, means: "The sensor shows $time_in_range per cent of the time in range"}
        aim: {by: patient, act: question, when: "chance(0.5)", means: "Asks what it should be"}
        seventy: {by: doctor, act: answer, when: "said('aim')", means: "The aim is 70 per cent or more"}
        peaks: {by: doctor, act: explanation, when: "above_target", means: "The curves show high peaks after meals"}
        steady: {by: doctor, act: explanation, when: "not above_target", means: "The daytime curves are nice and steady"}
        dips: {by: doctor, act: explanation, when: "hypos", means: "The night-time dips show up too"}
        wear: {by: doctor, act: question, when: "chance(0.35)", means: "Asks openly how the patient gets on with the sensor"}
        likes: {by: patient, act: answer, when: "said('wear') and chance(0.5)", means: "Very well; would not go back to finger pricks"}
        peels: {by: patient, act: answer, when: "said('wear') and not said('likes')", means: "Well, but it sometimes comes unstuck early"}
        patch: {by: doctor, act: advice, when: "said('peels')", means: "The diabetes nurse has patches to stick over it"}
        sees: {by: patient, act: reaction, when: "not said('wear')", means: "Sees that on the screen too"}
    home_readings:
      when: "fasting_glucose"
      moves:
        ask: {by: doctor, act: question, means: "Asks what the patient's own readings are before breakfast"}
        value: {by: patient, act: answer, means: "Around $fasting_glucose"}
        high: {by: doctor, act: reaction, when: "above_target", means: "That is a high start to the day, and fits the blood result"}
        good: {by: doctor, act: reaction, when: "not above_target", means: "That is a good fasting level"}
    kidneys:
      when: "chance(0.7 if albuminuria or egfr < 60 else 0.35)"
      anywhere: true
      moves:
        good: {by: doctor, act: statement, when: "egfr >= 60", means: "Kidney function is good, with a clearance (eGFR) of $egfr"}
        reduced: {by: doctor, act: statement, when: "egfr < 60", means: "Kidney function is slightly reduced but stable, with a clearance (eGFR) of $egfr"}
        clean: {by: doctor, act: statement, when: "not albuminuria", states: [albuminuria], means: "There is no protein in the urine"}
        relief: {by: patient, act: reaction, when: "not albuminuria and chance(0.6)", means: "Is glad to hear it"}
        protein: {by: doctor, act: statement, when: "albuminuria", states: [albuminuria], means: "There is, however, a little protein (albumin) in the urine"}
        eggs: {by: patient, act: misunderstanding, when: "albuminuria and persona != 'anxious' and chance(0.5)", means: "Asks whether that comes from eating too much protein, such as eggs"}
        filters: {by: doctor, act: repair, when: "said('eggs')", means: "No, it is not the food: the kidney's filters let a little through"}
        dialysis: {by: patient, act: question, when: "albuminuria and persona == 'anxious'", means: "Asks whether this means dialysis"}
        far_off: {by: doctor, act: answer, when: "said('dialysis')", means: "No, far from it; it is at most an early signal"}
        repeat: {by: doctor, act: advice, when: "albuminuria", means: "It will be checked again on an early-morning urine sample"}
        will: {by: patient, act: agreement, when: "albuminuria", means: "Will hand one in"}
    cholesterol:
      when: "chance(0.8 if ldl >= 2.6 else 0.25)"
      anywhere: true
      moves:
        value: {by: doctor, act: statement, means: "The LDL, the bad cholesterol, is $ldl"}
        okay: {by: patient, act: question, when: "chance(0.5)", means: "Asks whether that is good, too high or what; open to either answer"}
        treated: {by: doctor, act: explanation, when: "atorvastatin", means: "It is at a good level: the atorvastatin works"}
        fine: {by: doctor, act: explanation, when: "not atorvastatin and ldl < 2.6", means: "It is fine and needs no treatment"}
        statin: {by: doctor, act: advice, when: "ldl >= 2.6", means: "It is too high for someone with diabetes; proposes a statin, to protect heart and vessels"}
        reluctant: {by: patient, act: statement, when: "said('statin') and chance(0.5)", means: "Would rather not; has heard bad stories about statins"}
        think: {by: doctor, act: reaction, when: "said('reluctant')", means: "Most people tolerate them well; the patient can think it over until next time"}
        accepts: {by: patient, act: agreement, when: "said('statin') and not said('reluctant')", means: "Agrees to take it"}
        dose: {by: doctor, act: advice, when: "said('accepts')", means: "Prescribes atorvastatin, 20 mg once a day"}
        glad: {by: patient, act: reaction, when: "ldl < 2.6 and chance(0.7)", means: "Is glad"}
    blood_pressure:
      when: "chance(0.6 if pressure_raised else 0.2)"
      anywhere: true
      moves:
        value: {by: doctor, act: statement, means: "The blood pressure just measured by the nurse was $systolic over $diastolic"}
        good: {by: doctor, act: explanation, when: "not pressure_raised", means: "That is a good value"}
        glad: {by: patient, act: reaction, when: "not pressure_raised and chance(0.7)", means: "Is glad"}
        clinic: {by: patient, act: statement, when: "pressure_raised", means: "Puts it down to the stress of coming to the clinic"}
        home: {by: doctor, act: advice, when: "pressure_raised", means: "Perhaps, but it is high: measure at home for some days, morning and evening, and send in the figures"}
        will: {by: patient, act: agreement, when: "pressure_raised", means: "Will do"}
    weight:
      when: "(weight_gain or weight_lost) and chance(0.4)"
      anywhere: true
      moves:
        gained: {by: doctor, act: statement, when: "weight_gain", means: "The patient has put on $weight_gain kilos"}
        knows: {by: patient, act: reaction, when: "weight_gain", means: "Had noticed, by the clothes"}
        resistance: {by: doctor, act: explanation, when: "weight_gain", means: "Extra weight makes the body less sensitive to insulin, so a few kilos off would help"}
        lost: {by: doctor, act: statement, when: "weight_lost", means: "The patient is $weight_lost kilos lighter"}
        proud: {by: patient, act: reaction, when: "weight_lost", means: "Is pleased, and has worked for it"}

  medication:
    current:
      moves:
        start: {by: doctor, act: transition, means: "Turns to the medication"}
        ask: {by: doctor, act: question, means: "Asks what the patient now takes for the diabetes"}
        search: {by: patient, act: broken_off, when: "metformin and chance(0.4)", means: "Starts on the big white tablets, cannot find their name, and is cut off"}
        prompt: {by: doctor, act: interruption, when: "said('search')", means: "Cuts in with the name: metformin?"}
        that_one: {by: patient, act: repair, when: "said('search')", means: "Yes, that one"}
        metformin: {by: patient, act: answer, when: "metformin", means: "Metformin, $metformin mg twice a day"}
        gliclazide: {by: patient, act: answer, when: "gliclazide and chance(0.5)", means: "And gliclazide, $gliclazide mg in the morning"}
        mix_up: {by: patient, act: misunderstanding, when: "gliclazide and not said('gliclazide')", means: "And the small morning tablet starting with G, which the patient thinks is for blood pressure"}
        sorted: {by: doctor, act: repair, when: "said('mix_up')", means: "That is gliclazide, $gliclazide mg, and it is for the sugar too"}
        oh: {by: patient, act: reaction, when: "said('mix_up')", means: "Had that wrong, then"}
        weekly: {by: patient, act: answer, when: "semaglutide", states: [semaglutide], means: "And the weekly injection, semaglutide (Ozempic)"}
        evening: {by: patient, act: answer, when: "regimen == 'insulin'", means: "And $glargine units of insulin in the evening"}
        basal: {by: patient, act: answer, when: "regimen == 'type1'", means: "$glargine units of long-acting insulin glargine in the evening"}
        bolus: {by: patient, act: answer, when: "regimen == 'type1'", means: "And rapid insulin with meals, about $aspart units, depending on the carbohydrates"}
        matches: {by: doctor, act: reaction, when: "not said('mix_up') and chance(0.5)", means: "That matches the record"}
    missed_doses:
      when: "metformin and chance(0.7 if misses_doses else 0.2)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the patient ever forgets the tablets (yes = forgets)"}
        never: {by: patient, act: answer, when: "not misses_doses", states: [misses_doses], means: "No, hardly ever"}
        sees_to_it: {by: companion, act: statement, when: "not misses_doses and companion", means: "The partner sees to that"}
        sometimes: {by: patient, act: answer, when: "misses_doses", states: [misses_doses], means: "Admits to forgetting the evening one now and then"}
        more: {by: companion, act: statement, when: "misses_doses and companion", means: "Corrects the patient: it happens every week"}
        alarm: {by: doctor, act: advice, when: "misses_doses", means: "It happens to many; suggests a phone alarm or a pill box"}
        will: {by: patient, act: agreement, when: "misses_doses", means: "Will try that"}
    bowels:
      when: "regimen in ('tablets', 'insulin') and chance(0.8 if diarrhoea else 0.2)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the metformin upsets the bowels (yes = it does)"}
        fine: {by: patient, act: answer, when: "not diarrhoea", states: [diarrhoea], means: "No"}
        loose: {by: patient, act: answer, when: "diarrhoea", states: [diarrhoea], means: "Yes, has diarrhoea at times; takes it before eating"}
        with_food: {by: doctor, act: advice, when: "diarrhoea", means: "It is a known side effect; take it at the end of the meal, and ring if that does not help"}
        will: {by: patient, act: agreement, when: "diarrhoea", means: "Will try that"}
    sickness:
      when: "semaglutide"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the injection causes nausea (yes = it does)"}
        fine: {by: patient, act: answer, when: "not nausea", states: [nausea], means: "No"}
        sick: {by: patient, act: answer, when: "nausea", states: [nausea], means: "Yes, some nausea the day after the injection"}
        slows: {by: doctor, act: explanation, when: "nausea", means: "The drug slows the emptying of the stomach"}
        portions: {by: doctor, act: advice, when: "nausea", means: "Small portions and little fat help, and it usually wears off"}
        will: {by: patient, act: agreement, when: "nausea", means: "Will bear that in mind"}
    injection_sites:
      when: "glargine and chance(0.5)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks where the patient injects"}
        rotates: {by: patient, act: answer, when: "not injection_lumps", states: [injection_lumps], means: "Belly and thighs, a different spot each time"}
        good: {by: doctor, act: reaction, when: "not injection_lumps", means: "Good; and a new needle each time"}
        same: {by: patient, act: answer, when: "injection_lumps", means: "In the belly, nearly always the same spot, where it hurts least"}
        lump: {by: doctor, act: statement, when: "injection_lumps", states: [injection_lumps], means: "Feels the spot and finds a lump, lipohypertrophy, from which insulin is absorbed unevenly"}
        harm: {by: patient, act: question, when: "injection_lumps and chance(0.5)", means: "Asks whether it will go away"}
        fades: {by: doctor, act: answer, when: "said('harm')", means: "Usually, over some months"}
        rotate: {by: doctor, act: advice, when: "injection_lumps", means: "Avoid that spot and rotate; measure more often at first, as the insulin may act more strongly"}
        will: {by: patient, act: agreement, when: "injection_lumps", means: "Will do"}
    muscles:
      when: "atorvastatin and chance(0.6 if muscle_aches else 0.1)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the cholesterol tablet causes muscle aches (yes = it does)"}
        fine: {by: patient, act: answer, when: "not muscle_aches", states: [muscle_aches], means: "No"}
        aches: {by: patient, act: answer, when: "muscle_aches", states: [muscle_aches], means: "Yes, some aching of the leg muscles, but bearable"}
        test: {by: doctor, act: advice, when: "muscle_aches", means: "Will check the muscle enzyme (CK); another statin is possible if it gets worse"}
        fine_by_me: {by: patient, act: agreement, when: "muscle_aches", means: "Agrees"}
    less_medicine:
      when: "hypos"
      moves:
        gliclazide: {by: doctor, act: advice, when: "gliclazide", states: [change], means: "The hypos come from the gliclazide, so it is halved to 30 mg"}
        both: {by: patient, act: misunderstanding, when: "gliclazide and chance(0.5)", means: "Understands that the metformin is halved as well"}
        only: {by: doctor, act: repair, when: "said('both')", means: "No, only the gliclazide; the metformin stays as it is"}
        insulin: {by: doctor, act: advice, when: "glargine", states: [change], means: "Because of the night-time hypos, the evening insulin goes down to $new_glargine units"}
        rise: {by: patient, act: question, when: "not said('both') and chance(0.5)", means: "Asks whether the sugar will not go up then"}
        safer: {by: doctor, act: answer, when: "said('rise')", means: "Perhaps a little, but avoiding hypos comes first"}
        agree: {by: patient, act: agreement, means: "Agrees"}
    new_tablet:
      when: "change == 'add_dapagliflozin'"
      moves:
        begin: {by: doctor, act: broken_off, when: "chance(0.4)", means: "Starts to say that the present treatment is not enough, and is cut off"}
        needles: {by: patient, act: interruption, when: "said('begin')", means: "Cuts in: does not want to go on insulin injections"}
        not_yet: {by: doctor, act: repair, when: "said('begin')", means: "No, that is not needed now"}
        propose: {by: doctor, act: advice, states: [change], means: "Proposes adding a tablet for the sugar, dapagliflozin 10 mg once a day"}
        how: {by: doctor, act: explanation, means: "It makes the patient pass sugar in the urine, and protects heart and kidneys"}
        instead: {by: patient, act: misunderstanding, when: "not said('begin') and chance(0.5)", means: "Understands that the metformin can stop"}
        as_well: {by: doctor, act: repair, when: "said('instead')", means: "No, it comes on top of it"}
        effects: {by: patient, act: question, when: "chance(0.6)", means: "Asks what side effects it has"}
        thrush: {by: doctor, act: explanation, means: "The main side effect is genital thrush; wash well and drink enough"}
        pause: {by: doctor, act: advice, means: "On days of being ill and unable to eat or drink, pause it and ring"}
        agree: {by: patient, act: agreement, means: "Agrees to try it"}
    more_medicine:
      when: "change in ('more_semaglutide', 'more_insulin')"
      moves:
        weekly: {by: doctor, act: advice, when: "semaglutide", states: [change], means: "To bring the sugar down, the weekly injection goes from 0.5 to 1 mg"}
        twice: {by: patient, act: misunderstanding, when: "semaglutide and chance(0.5)", means: "Understands that it is now 2 injections a week"}
        new_pen: {by: doctor, act: repair, when: "said('twice')", means: "No, still once a week, with a stronger pen"}
        stomach: {by: doctor, act: explanation, when: "semaglutide", means: "The stomach may need a few weeks to get used to it"}
        insulin: {by: doctor, act: advice, when: "glargine", states: [change], means: "To bring the sugar down, the evening insulin goes up to $new_glargine units"}
        afraid: {by: patient, act: question, when: "glargine and chance(0.5)", means: "Asks whether the sugar will not then drop too far"}
        small_step: {by: doctor, act: answer, when: "said('afraid')", means: "The risk is small with such a small step"}
        titrate: {by: doctor, act: advice, when: "glargine", means: "Measure every morning before breakfast; the diabetes nurse will ring weekly to adjust the dose"}
        agree: {by: patient, act: agreement, means: "Agrees"}
    meal_insulin:
      when: "regimen == 'type1' and above_target"
      moves:
        ask: {by: doctor, act: question, means: "Asks when the patient injects the mealtime insulin, relative to the meal"}
        late: {by: patient, act: answer, means: "Admits it is often only after eating"}
        lag: {by: doctor, act: explanation, means: "That explains the peaks: the insulin lags behind the food"}
        before: {by: doctor, act: advice, means: "Inject 15 minutes before eating"}
        unsure: {by: patient, act: statement, when: "chance(0.5)", means: "Objects that one does not always know how much one will eat"}
        split: {by: doctor, act: advice, when: "said('unsure')", means: "Then take part before, and the rest afterwards"}
        agree: {by: patient, act: agreement, means: "Will try"}
    no_change:
      when: "change == 'unchanged'"
      moves:
        same: {by: doctor, act: advice, states: [change], means: "The diabetes treatment stays as it is"}
        fewer: {by: patient, act: question, when: "regimen != 'type1' and chance(0.4)", means: "Asks whether it could be reduced, as things go well"}
        because: {by: doctor, act: answer, when: "said('fewer')", means: "Not yet: the figures are good because of the treatment"}
        pump: {by: patient, act: question, when: "regimen == 'type1' and chance(0.6)", means: "Asks whether an insulin pump would be an option"}
        nurse: {by: doctor, act: answer, when: "said('pump')", means: "It may be; the diabetes nurse can go through the pros and cons"}
        agree: {by: patient, act: agreement, means: "Accepts that"}
    sick_days:
      when: "change != 'add_dapagliflozin' and chance(0.2)"
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the patient knows what to do with the medicines during a stomach bug (yes = knows)"}
        unsure: {by: patient, act: answer, means: "Not really"}
        metformin: {by: doctor, act: advice, when: "metformin", means: "If unable to keep fluids down, pause the metformin and ring the same day"}
        ketones: {by: doctor, act: advice, when: "not metformin", means: "Never stop the long-acting insulin; test for ketones and ring if they are raised"}
        noted: {by: patient, act: agreement, means: "Will remember that"}

  lifestyle:
    food:
      moves:
        start: {by: doctor, act: transition, means: "Turns to daily habits"}
        ask: {by: doctor, act: question, when: "chance(0.7 if above_target else 0.45)", means: "Asks openly how it is going with food"}
        careful: {by: patient, act: answer, when: "said('ask') and diet == 'careful'", states: [diet], means: "Well: watches portions of bread, pasta and potatoes, and eats more vegetables"}
        praise: {by: doctor, act: reaction, when: "said('careful')", means: "It shows in the results"}
        snacks: {by: patient, act: answer, when: "said('ask') and diet == 'snacks'", states: [diet], means: "Meals are fine, but admits to snacking in the evening"}
        packet: {by: companion, act: statement, when: "said('snacks') and companion", means: "Adds that it is the whole packet"}
        story: {by: patient, act: broken_off, when: "said('snacks') and persona == 'talkative'", means: "Starts a story about a neighbour or relative who keeps bringing cake, and is cut off"}
        cut_in: {by: doctor, act: interruption, when: "said('story')", means: "Cuts in to ask whether the snacking is every evening"}
        resume: {by: patient, act: answer, when: "said('story')", means: "Nearly; and finishes the story: it is hard to refuse"}
        swap: {by: doctor, act: advice, when: "said('snacks')", means: "Those carbohydrates add up; a handful of nuts or a plain yoghurt is better"}
        juice: {by: patient, act: misunderstanding, when: "said('ask') and diet == 'juice'", states: [diet], means: "Healthily, the patient thinks: has swapped fizzy drinks for fruit juice, several glasses a day"}
        sugar: {by: doctor, act: repair, when: "said('juice')", means: "Juice has about as much sugar as fizzy drinks; better water and whole fruit"}
        surprised: {by: patient, act: reaction, when: "said('juice')", means: "Is surprised"}
        dietitian: {by: doctor, act: question, when: "said('ask') and above_target and chance(0.45)", means: "Asks yes/no whether the patient would like to see the dietitian (yes = would)"}
        willing: {by: patient, act: answer, when: "said('dietitian') and chance(0.7)", means: "Yes"}
        alone: {by: patient, act: answer, when: "said('dietitian') and not said('willing')", means: "No, wants to try alone first"}
    exercise:
      when: "not said('food.ask') or chance(0.4)"
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the patient gets regular exercise (yes = does)"}
        walks: {by: patient, act: answer, when: "active", states: [active], means: "Yes, walks about $walk_minutes minutes a day"}
        dog: {by: patient, act: statement, when: "active and persona == 'talkative'", means: "Digresses about the dog, which must go out in any weather"}
        keep: {by: doctor, act: reaction, when: "active", means: "Good: exercise makes insulin work better"}
        carry: {by: doctor, act: advice, when: "active and (glargine or gliclazide) and chance(0.5)", means: "Always take some sugar along"}
        little: {by: patient, act: answer, when: "not active", states: [active], means: "No, too little"}
        walk: {by: doctor, act: advice, when: "not active", means: "Start with 10 minutes' walk after meals, which lowers the sugar"}
        together: {by: companion, act: statement, when: "not active and companion", means: "Offers to walk together"}
        will: {by: patient, act: agreement, when: "not active", means: "That should be possible"}
    smoking:
      when: "chance(0.8 if smoking else 0.15)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the patient smokes (yes = smokes)"}
        never: {by: patient, act: answer, when: "not smoking", states: [smoking], means: "No"}
        smokes: {by: patient, act: answer, when: "smoking", states: [smoking], means: "Yes, about $cigarettes_a_day cigarettes a day"}
        vessels: {by: doctor, act: advice, when: "smoking", means: "With diabetes that is doubly bad for the vessels; offers help to stop"}
        ready: {by: patient, act: statement, when: "smoking and chance(0.5)", means: "Would like that help"}
        refer: {by: doctor, act: reaction, when: "said('ready')", means: "Will arrange it"}
        not_now: {by: patient, act: statement, when: "smoking and not said('ready')", means: "Is not ready for that now"}
        later: {by: doctor, act: reaction, when: "said('not_now')", means: "The offer stands"}
    alcohol:
      when: "chance(0.22)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the patient drinks alcohol (yes = does)"}
        never: {by: patient, act: answer, when: "not weekend_drinks", means: "No"}
        some: {by: patient, act: answer, when: "weekend_drinks", means: "Only at the weekend, about $weekend_drinks glasses"}
        delayed: {by: doctor, act: advice, when: "weekend_drinks and (glargine or gliclazide)", means: "Always eat with it: alcohol can make the sugar drop hours later"}
        modest: {by: doctor, act: reaction, when: "weekend_drinks and not said('delayed')", means: "That is reasonable; keep it at that"}
        noted: {by: patient, act: agreement, when: "weekend_drinks", means: "Takes note"}
    driving:
      when: "(glargine or gliclazide) and chance(0.6 if hypos else 0.25)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the patient drives (yes = drives)"}
        never: {by: patient, act: answer, when: "not drives", states: [drives], means: "No"}
        does: {by: patient, act: answer, when: "drives", states: [drives], means: "Yes"}
        measure: {by: doctor, act: advice, when: "drives", means: "Check the sugar before driving, and do not set off under 5 mmol/L"}
        short_trip: {by: patient, act: question, when: "drives and chance(0.4)", means: "Asks whether that holds for short trips too"}
        always: {by: doctor, act: answer, when: "said('short_trip')", means: "Yes, for those too"}
        glovebox: {by: doctor, act: advice, when: "drives", means: "Keep sugar in the car, and pull over at once on feeling low"}
        agree: {by: patient, act: agreement, when: "drives", means: "Will do"}

  closing:
    recap:
      moves:
        start: {by: doctor, act: transition, means: "Announces a summing-up"}
        same: {by: doctor, act: statement, when: "change == 'unchanged'", means: "The diabetes treatment is unchanged"}
        gliclazide: {by: doctor, act: statement, when: "change == 'less_gliclazide'", means: "The gliclazide goes down to 30 mg"}
        insulin: {by: doctor, act: statement, when: "new_glargine", means: "The evening insulin becomes $new_glargine units"}
        tablet: {by: doctor, act: statement, when: "change == 'add_dapagliflozin'", means: "Dapagliflozin is added, every morning"}
        weekly: {by: doctor, act: statement, when: "change == 'more_semaglutide'", means: "The weekly injection becomes 1 mg"}
        bolus: {by: doctor, act: statement, when: "said('meal_insulin.before')", means: "The mealtime insulin is taken before eating"}
        statin: {by: doctor, act: statement, when: "said('cholesterol.dose')", means: "The cholesterol tablet is started"}
        feet: {by: doctor, act: statement, when: "said('feet.look')", means: "A referral goes to the podiatrist"}
        eyes: {by: doctor, act: statement, when: "said('eyes.book')", means: "The retinal photograph is requested"}
        urine: {by: doctor, act: statement, when: "said('kidneys.repeat')", means: "The urine test is repeated"}
        pressure: {by: doctor, act: statement, when: "said('blood_pressure.home')", means: "The patient measures the blood pressure at home"}
        dietitian: {by: doctor, act: statement, when: "said('food.willing')", means: "The dietitian will be in touch"}
        ring: {by: doctor, act: advice, when: "hypos", means: "Ring if the hypos go on"}
        agreed: {by: patient, act: agreement, when: "chance(0.75)", means: "Agrees with the plan"}
    questions:
      moves:
        ask: {by: doctor, act: question, means: "Asks yes/no whether the patient has any questions (yes = has)"}
        supplies: {by: patient, act: question, when: "glargine and chance(0.3)", means: "Asks for a prescription for pen needles"}
        sent: {by: doctor, act: answer, when: "said('supplies')", means: "Will see to the prescription now"}
        travel: {by: patient, act: question, when: "(glargine or semaglutide) and not said('supplies') and chance(0.3)", means: "Is flying soon, and asks how to take the pens along"}
        cabin: {by: doctor, act: answer, when: "said('travel')", means: "In the hand luggage, since the hold is too cold; will give a letter for security"}
        cinnamon: {by: patient, act: question, when: "regimen == 'tablets' and persona != 'terse' and chance(0.3)", means: "Has read that cinnamon lowers the sugar, and asks whether it does"}
        unproven: {by: doctor, act: answer, when: "said('cinnamon')", means: "It has not been shown to; no need to buy it"}
        nothing: {by: patient, act: answer, when: "not (said('supplies') or said('travel') or said('cinnamon'))", means: "No"}
        on_paper: {by: companion, act: question, when: "companion and change != 'unchanged' and chance(0.6)", means: "Asks whether they can have the changes in writing"}
        printed: {by: doctor, act: answer, when: "said('on_paper')", means: "Yes, will print them"}
    goodbye:
      moves:
        next: {by: doctor, act: statement, means: "The next visit is in $next_visit months, with a blood test beforehand"}
        fasting: {by: patient, act: question, when: "chance(0.2)", means: "Asks whether they must fast for the blood test"}
        no_need: {by: doctor, act: answer, when: "said('fasting')", means: "No, not for the HbA1c"}
        thanks: {by: patient, act: agreement, means: "Agrees and thanks the doctor"}
        bye: {by: doctor, act: farewell, means: "Says goodbye"}
        bye_back: {by: patient, act: farewell, means: "Says goodbye"}
