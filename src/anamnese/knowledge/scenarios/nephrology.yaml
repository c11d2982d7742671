# A follow-up visit at the kidney clinic: chronic kidney disease, dialysis or a transplant. See docs/scenarios.md.
# A drug's fact is its dose on arrival. A fact named DRUG_new is the dose that is prescribed at this visit.
# The companion is the patient's partner.

setting: A follow-up visit to a nephrologist at a hospital's outpatient kidney clinic

facts:
  stage: {kind: disease, value: "pick(ckd3=4, ckd4=5, ckd5=3, haemodialysis=3, peritoneal_dialysis=2, transplant=4)"}
  dialysis: {kind: disease, value: "stage in ('haemodialysis', 'peritoneal_dialysis')"}
  predialysis: {kind: disease, value: "stage in ('ckd3', 'ckd4', 'ckd5')"}
  age:
    kind: person
    unit: year
    value:
      stage == 'transplant': between(32, 74)
      stage == 'peritoneal_dialysis': between(40, 79)
      else: between(46, 86)
  companion: {kind: person, value: "chance(0.5 if stage == 'ckd5' or age > 75 else 0.25)"}
  hard_of_hearing: {kind: person, value: "chance(0.4 if age > 72 else 0.04)"}
  cause:
    kind: disease
    value:
      # Polycystic kidneys seldom fail early enough for a graft of some years at this age.
      stage == 'transplant' and age < 55: "'iga_nephropathy'"
      age < 50: pick(iga_nephropathy=4, polycystic_kidneys=2)
      age < 68: pick(diabetic_nephropathy=4, nephrosclerosis=2, iga_nephropathy=2, polycystic_kidneys=2)
      else: pick(diabetic_nephropathy=4, nephrosclerosis=5, iga_nephropathy=1)
  hypertension: {kind: disease, concept: hypertension, value: "true"}
  diabetes: {kind: disease, concept: diabetes, value: "cause == 'diabetic_nephropathy' or chance(0.1)"}
  transplant_years: {kind: detail, unit: year, value: {"stage == 'transplant'": "between(2, 11)"}}
  waiting_years: {kind: detail, unit: year, value: {"dialysis and age < 72 and chance(0.6)": "between(2, 3)"}}

  # Habits
  smoking: {kind: habit, concept: smoking, value: "chance(0.08 if stage == 'transplant' else 0.2)"}
  cigarettes: {kind: habit, unit: per day, value: {smoking: "pick(5, 6, 8, 10, 15, 20)"}}
  ready_to_quit: {kind: detail, value: {smoking: "chance(0.5)"}}
  salty_diet: {kind: habit, value: "chance(0.4)"}
  misses_doses: {kind: habit, value: "chance(0.25)"}
  uses_sunscreen: {kind: habit, value: {"stage == 'transplant'": "chance(0.5)"}}
  joint_pain: {kind: symptom, concept: joint_pain, value: "chance(0.22 if age > 55 else 0.08)"}
  ibuprofen: {kind: drug, unit: mg, value: {"joint_pain and predialysis and stage != 'ckd5' and chance(0.7)": "400"}}

  # Kidney function
  tacrolimus_high: {kind: lab, value: {"stage == 'transplant'": "chance(0.28)"}}
  declining:
    kind: disease
    value:
      stage == 'transplant': chance(0.6 if tacrolimus_high else 0.18)
      predialysis: chance(0.85 if ibuprofen else 0.55 if stage == 'ckd5' else 0.3)
  egfr:
    kind: lab
    unit: mL/min/1.73 m²
    value:
      stage == 'ckd3': between(30, 48)
      stage == 'ckd4': between(16, 29)
      stage == 'ckd5': between(9, 14)
      stage == 'transplant': between(34, 48) if declining else between(40, 66)
  egfr_before:
    kind: lab
    unit: mL/min/1.73 m²
    value:
      declining and stage == 'transplant': egfr + between(8, 12)
      declining: egfr + max(3, round(egfr * between(0.15, 0.24, 0.01)))
      egfr: egfr + pick(-1, 1)
  # CKD-EPI 2021, solved for creatinine. Its other branch, for a low creatinine, is never reached at these rates.
  creatinine:
    kind: lab
    unit: µmol/L
    value:
      egfr: round((61.88 if female else 79.56) * ((143.7 if female else 142) * 0.9938 ** age / egfr) ** (1 / 1.2))
      female or age > 75: between(520, 760)
      else: between(680, 980)
  creatinine_before:
    kind: lab
    unit: µmol/L
    value: {egfr: "round(creatinine * (egfr / egfr_before) ** (1 / 1.2))"}
  kt_v:
    kind: lab
    value:
      stage == 'haemodialysis': between(1.3, 1.7, 0.1)
      stage == 'peritoneal_dialysis': between(1.8, 2.4, 0.1)

  # Other results
  heavy_proteinuria:
    kind: lab
    value:
      predialysis: cause in ('diabetic_nephropathy', 'iga_nephropathy') and chance(0.65)
      stage == 'transplant': "false"
  proteinuria:
    kind: lab
    unit: g/24 h
    value:
      heavy_proteinuria: between(1.2, 2.8, 0.2)
      not dialysis: between(0.1, 0.3, 0.1)
  hyperkalaemia: {kind: lab, value: "chance(0.35 if stage == 'haemodialysis' else 0.22 if stage in ('ckd4', 'ckd5') else 0)"}
  potassium:
    kind: lab
    unit: mmol/L
    value:
      hyperkalaemia: between(5.8, 6.2, 0.1) if dialysis else between(5.5, 5.7, 0.1)
      else: between(4.1, 4.9, 0.1)
  potassium_source: {kind: detail, value: {hyperkalaemia: "pick(fruit=3, tomatoes=2, salt_substitute=2)"}}
  hyperphosphataemia: {kind: lab, value: "chance(0.4 if dialysis else 0.3 if stage == 'ckd5' else 0)"}
  phosphate:
    kind: lab
    unit: mmol/L
    value:
      hyperphosphataemia: between(1.9, 2.4, 0.1)
      dialysis or stage in ('ckd4', 'ckd5'): between(1.1, 1.5, 0.1)
      else: between(0.8, 1.2, 0.1)
  hyperparathyroidism:
    kind: lab
    value: "not hyperphosphataemia and chance(0.2 if dialysis or stage == 'ckd5' else 0.12 if stage == 'ckd4' else 0)"
  pth:
    kind: lab
    unit: pmol/L
    value:
      hyperparathyroidism: between(65, 90) if dialysis else between(28, 45)
      dialysis: between(16, 45)
      stage == 'ckd5': between(14, 24)
      else: between(5, 11) if egfr >= 30 else between(8, 18)
  anaemia: {kind: lab, value: "chance(0.25 if dialysis or stage == 'ckd5' else 0.18 if stage == 'ckd4' else 0)"}
  haemoglobin:
    kind: lab
    unit: g/L
    value:
      anaemia: between(87, 98)
      dialysis: between(106, 116)
      egfr < 15: between(108, 119)
      egfr < 30: between(113, 128)
      else: between(122, 140) if female else between(137, 150)
  iron_deficiency: {kind: lab, value: "anaemia and chance(0.4)"}
  ferritin: {kind: lab, unit: µg/L, value: "between(25, 80) if iron_deficiency else between(210, 450)"}
  acidosis: {kind: lab, value: "stage in ('ckd4', 'ckd5') and chance(0.3 if hyperkalaemia else 0.13)"}
  bicarbonate: {kind: lab, unit: mmol/L, value: "between(17, 19) if acidosis else between(22, 26)"}
  hba1c: {kind: lab, unit: mmol/mol, value: {diabetes: "between(48, 58) if chance(0.6) else between(68, 78)"}}
  tacrolimus_level:
    kind: lab
    unit: µg/L
    value:
      tacrolimus_high: between(10.2, 12.8, 0.2)
      stage == 'transplant': between(5.1, 6.9, 0.2)

  # Symptoms
  uraemic: {kind: disease, value: "stage == 'ckd5' and declining and chance(0.7)"}
  # Without anaemia the doctor blames the kidneys, which a better function would not bear out.
  fatigue:
    kind: symptom
    concept: fatigue
    value: "anaemia or uraemic or chance(0.4 if dialysis or egfr < 30 else 0.25 if predialysis and egfr < 36 else 0)"
  oedema:
    kind: symptom
    concept: oedema
    value: "stage != 'transplant' and chance((0.08 if stage == 'ckd3' else 0.2) + (0.2 if salty_diet or ibuprofen else 0))"
  oedema_weeks: {kind: detail, unit: week, value: {oedema: "between(2, 6)"}}
  weight_gain: {kind: vital, unit: kg, value: {oedema: "between(2, 4)"}}
  dyspnoea: {kind: symptom, concept: dyspnoea, value: "chance(0.4 if oedema else 0.25 if anaemia else 0)"}
  itching:
    kind: symptom
    concept: itching
    value: "chance(0.55 if hyperphosphataemia or uraemic else 0.15 if dialysis or egfr < 30 else 0)"
  appetite_loss: {kind: symptom, concept: appetite_loss, value: "uraemic or chance(0.12 if dialysis or egfr < 20 else 0)"}
  taste_change: {kind: symptom, concept: taste_change, value: "appetite_loss and chance(0.6)"}
  nausea: {kind: symptom, concept: nausea, value: "uraemic and chance(0.6)"}
  cramps: {kind: symptom, concept: myalgia, value: "not oedema and chance(0.35 if stage == 'haemodialysis' else 0.1)"}
  restless_legs:
    kind: symptom
    concept: restless_legs
    value: "not cramps and chance(0.4 if iron_deficiency else 0.12 if dialysis or egfr < 20 else 0)"
  nocturia: {kind: symptom, concept: nocturia, value: {not dialysis: "chance(0.3)"}}
  nightly_voids: {kind: detail, unit: per night, value: {nocturia: "between(3, 4)"}}
  foamy_urine: {kind: symptom, concept: foamy_urine, value: {not dialysis: "proteinuria > 1.5 and chance(0.7)"}}
  tremor: {kind: symptom, concept: tremor, value: "tacrolimus_high and chance(0.75)"}
  fever: {kind: symptom, concept: fever, value: "false"}
  dizziness: {kind: symptom, concept: vertigo, value: "not oedema and not ibuprofen and not dialysis and chance(0.12)"}
  dry_weight: {kind: vital, unit: kg, value: {"stage == 'haemodialysis'": "between(56, 84) if female else between(68, 98)"}}
  fluid_gain:
    kind: vital
    unit: kg
    value: {"stage == 'haemodialysis'": "between(3, 4) if cramps or oedema or salty_diet else 2"}
  access_problem: {kind: detail, value: {dialysis: "chance(0.3)"}}
  active: {kind: habit, value: "not (fatigue or dyspnoea or joint_pain) and chance(0.65)"}
  exercise_minutes: {kind: habit, unit: minute, value: {active: "pick(20, 30, 40, 45)"}}
  # EPO is not started or raised while the pressure is out of control.
  pressure_high:
    kind: vital
    value: "not dizziness and (iron_deficiency or not anaemia) and chance(0.7 if oedema else 0 if dialysis else 0.3)"
  systolic:
    kind: vital
    unit: mmHg
    value: "between(148, 168) if pressure_high else between(100, 110) if dizziness else between(118, 130)"
  diastolic:
    kind: vital
    unit: mmHg
    value: "between(84, 96) if pressure_high else between(58, 66) if dizziness else between(68, 80)"

  # Drugs on arrival
  lisinopril:
    kind: drug
    unit: mg
    value:
      stage == 'ckd3' and (heavy_proteinuria or oedema or diabetes or chance(0.8)): pick(10, 20)
      predialysis and (heavy_proteinuria or oedema or chance(0.7)): pick(5, 10) if egfr > 15 else 5
  cough: {kind: symptom, concept: cough, value: "lisinopril and not (hyperkalaemia or declining or oedema) and chance(0.14)"}
  # Not with swollen ankles, where it would be the first suspect.
  amlodipine: {kind: drug, unit: mg, value: {"dizziness or not oedema and (not lisinopril or chance(0.4))": "5"}}
  atorvastatin: {kind: drug, unit: mg, value: {"age >= 50 or diabetes or stage == 'transplant'": "20"}}
  linagliptin: {kind: drug, unit: mg, value: {diabetes: "5"}}
  furosemide: {kind: drug, unit: mg, value: {"stage in ('ckd4', 'ckd5') and chance(0.4)": "40"}}
  sevelamer: {kind: drug, unit: mg, value: {dialysis: "800"}}
  darbepoetin: {kind: drug, unit: µg, value: {dialysis: "pick(20, 30, 40)"}}
  tacrolimus: {kind: drug, unit: mg, value: {"stage == 'transplant'": "between(3, 4) if tacrolimus_high else between(2, 4)"}}
  mycophenolate: {kind: drug, unit: mg, value: {"stage == 'transplant'": "pick(500, 750)"}}
  prednisolone: {kind: drug, unit: mg, value: {"stage == 'transplant'": "5"}}

  # The plan. At most one drug that lowers the blood pressure is started or raised at a visit.
  furosemide_new: {kind: plan, unit: mg, value: {"oedema and predialysis": "80 if furosemide or egfr < 15 else 40"}}
  dry_weight_new: {kind: plan, unit: kg, value: {"oedema and dry_weight": "dry_weight - 1"}}
  losartan_new: {kind: plan, unit: mg, value: {cough: "100 if lisinopril == 20 else 50 if lisinopril == 10 else 25"}}
  lisinopril_new:
    kind: plan
    unit: mg
    value:
      not lisinopril or lisinopril > 10 or egfr < 20 or oedema or cough or declining or hyperkalaemia or ibuprofen: none
      # At a better function, dapagliflozin is the first step against the protein.
      pressure_high or heavy_proteinuria and not dizziness and (egfr < 25 or acidosis): lisinopril * 2
  amlodipine_new:
    kind: plan
    unit: mg
    value: {"pressure_high and not (oedema or lisinopril_new or cough or ibuprofen)": "10 if amlodipine else 5"}
  dapagliflozin_new:
    kind: plan
    unit: mg
    value:
      oedema or dizziness or cough or ibuprofen or acidosis or lisinopril_new or amlodipine_new: none
      predialysis and egfr >= 25 and cause != 'polycystic_kidneys' and (heavy_proteinuria or diabetes): "10"
  dapagliflozin:
    kind: drug
    unit: mg
    value: {"not dapagliflozin_new and heavy_proteinuria and egfr >= 20 and not acidosis": "10"}
  sevelamer_new: {kind: plan, unit: mg, value: {"hyperphosphataemia and not sevelamer": "800"}}
  darbepoetin_new:
    kind: plan
    unit: µg
    value: {"anaemia and not iron_deficiency": "darbepoetin + 10 if darbepoetin else pick(30, 40)"}
  alfacalcidol_new: {kind: plan, unit: µg, value: {hyperparathyroidism: "0.25"}}
  sodium_bicarbonate_new: {kind: plan, unit: mg, value: {acidosis: "pick(500, 1000)"}}
  tacrolimus_new: {kind: plan, unit: mg, value: {tacrolimus_high: "tacrolimus - 1"}}
  replacement_choice:
    kind: plan
    value:
      not predialysis or egfr >= (20 if declining or oedema else 15) or ibuprofen: none
      age >= 80: pick(conservative_care=3, centre_dialysis=2, undecided=1)
      else: pick(home_dialysis=2, centre_dialysis=2, undecided=2)
  possible_donor: {kind: detail, value: {"replacement_choice and age < 73": "chance(0.55)"}}
  blood_test_weeks:
    kind: plan
    unit: week
    value:
      # A high potassium is checked sooner, in a move of its own.
      not predialysis or hyperkalaemia: none
      furosemide_new or lisinopril_new or losartan_new or ibuprofen or uraemic: "2"
      declining or anaemia: between(2, 3)
  follow_up_weeks:
    kind: plan
    unit: week
    value:
      stage == 'transplant' and declining: "2"
      uraemic or oedema and (dyspnoea or stage == 'peritoneal_dialysis'): "3"
      tacrolimus_high or oedema: "4"
      dialysis or stage == 'ckd5' or declining or anaemia or hyperkalaemia or pressure_high or dizziness: pick(6, 8)
  follow_up_months:
    kind: plan
    unit: month
    value: {not follow_up_weeks: "pick(4, 6) if stage == 'ckd3' and not (dapagliflozin_new or heavy_proteinuria) else 3"}

topics:
  opening:
    hello:
      moves:
        greet: {by: doctor, act: greeting, means: "Greets the patient, whom the doctor knows, and offers a seat"}
        back: {by: patient, act: greeting, means: "Greets the doctor, without naming the time of day"}
        partner: {by: companion, act: statement, when: "companion", states: [companion],
          means: "Says that they have come along today, to listen too"}
        welcome: {by: doctor, act: reaction, when: "companion", means: "Says that this is welcome"}
        late: {by: doctor, act: statement, when: "not companion and chance(0.25)", means: "Apologises for running late"}
        no_matter: {by: patient, act: agreement, when: "said('late')", means: "It does not matter"}
    how:
      moves:
        ask: {by: doctor, act: question, means: "Open question: how has the patient been since the last visit"}
        tired: {by: patient, act: answer, when: "fatigue and persona != 'terse' and chance(0.55)", states: [fatigue],
          means: "Not so good: is very tired"}
        swollen: {by: patient, act: answer, when: "oedema and not said('tired') and persona != 'terse' and chance(0.6)", states: [oedema],
          means: "Fair, but the ankles are swollen"}
        later: {by: doctor, act: reaction, when: "said('tired') or said('swollen')",
          means: "Is sorry to hear it, and will come back to it in a moment"}
        so_so: {by: patient, act: answer, when: "not (said('tired') or said('swollen')) and (fatigue or oedema or itching or appetite_loss or dizziness)",
          means: "So-so, with no detail"}
        fine: {by: patient, act: answer, when: "not (said('tired') or said('swollen') or said('so_so'))",
          means: "Quite well on the whole"}
        glad: {by: doctor, act: reaction, when: "said('fine') and persona != 'anxious' and chance(0.6)",
          means: "Is glad to hear it"}
        nervous: {by: patient, act: statement, when: "persona == 'anxious' and not said('later')",
          means: "Has been nervous about the results"}
        soon: {by: doctor, act: reaction, when: "said('nervous')",
          means: "Understands; they will go through the results together shortly"}
        years: {by: doctor, act: statement, when: "stage == 'transplant' and said('fine') and persona in ('plain', 'talkative') and chance(0.6)",
          means: "Remarks that the transplant was $transplant_years years ago"}
        grateful: {by: patient, act: statement, when: "said('years')", means: "Time flies; is still grateful for it"}
        digress: {by: patient, act: broken_off, when: "persona == 'talkative' and not said('later') and not said('years') and chance(0.6)",
          means: "Starts a story about the trouble of getting to the hospital, and is cut off"}
        cut_in: {by: doctor, act: interruption, when: "said('digress')",
          means: "Cuts in kindly: many people say so, but the patient made it"}
        yields: {by: patient, act: agreement, when: "said('digress')", means: "Agrees, and lets the doctor go on"}
  symptoms:
    symptoms_start:
      moves:
        start: {by: doctor, act: transition, means: "Will first ask about some complaints"}
        go: {by: patient, act: agreement, when: "chance(0.55)", means: "Agrees to that"}
    energy:
      when: "fatigue and (said('how.tired') or said('how.so_so') or anaemia or uraemic or chance(0.5)) or chance(0.2)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, when: "not said('how.tired')",
          means: "Yes/no: is the patient tired (yes = tired)"}
        fit: {by: patient, act: answer, when: "not fatigue", states: [fatigue], means: "No"}
        echo: {by: doctor, act: reaction, when: "not fatigue and chance(0.6)", means: "Echoes: not tired, good"}
        tired: {by: patient, act: answer, when: "fatigue and said('ask')", states: [fatigue], means: "Yes, very tired"}
        effect: {by: doctor, act: question, when: "fatigue",
          means: "Open question: how does the tiredness show in daily life"}
        naps: {by: patient, act: answer, when: "fatigue and stage != 'haemodialysis' and chance(0.5)",
          means: "Has to lie down in the afternoon"}
        chores: {by: patient, act: answer, when: "fatigue and stage != 'haemodialysis' and not said('naps')",
          means: "Must rest after small chores"}
        washed_out: {by: patient, act: answer, when: "fatigue and stage == 'haemodialysis'",
          means: "Is worn out for the rest of the day after dialysis"}
        misses: {by: patient, act: statement, when: "fatigue and persona == 'talkative'",
          means: "Adds that it is so unlike them: they used to be busy all day"}
        partner: {by: companion, act: statement, when: "fatigue and companion and chance(0.5)",
          means: "Adds that the patient even falls asleep in front of the television"}
        react: {by: doctor, act: reaction, when: "fatigue",
          means: "That is hard; they will see shortly whether the blood results explain it"}
        ok: {by: patient, act: agreement, when: "fatigue and chance(0.6)",
          means: "Agrees, because this tiredness is too much"}
    ankles:
      when: "oedema or chance(0.4) or predialysis and not (said('breath.ask') or said('urine.ask'))"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, when: "not said('how.swollen')",
          means: "Yes/no: are the ankles swollen (yes = swollen)"}
        slim: {by: patient, act: answer, when: "not oedema", states: [oedema], means: "No"}
        good: {by: doctor, act: reaction, when: "not oedema and chance(0.4)", means: "Good"}
        swollen: {by: patient, act: answer, when: "oedema and said('ask')", states: [oedema],
          means: "Yes, mainly in the evening"}
        since: {by: doctor, act: question, when: "oedema", means: "Asks how long the ankles have been swollen"}
        weeks: {by: patient, act: answer, when: "oedema", means: "About $oedema_weeks weeks"}
        echo: {by: doctor, act: reaction, when: "oedema and chance(0.6)", means: "Echoes: $oedema_weeks weeks"}
        weight: {by: patient, act: statement, when: "oedema and stage != 'haemodialysis' and persona != 'terse'",
          means: "Has also put on $weight_gain kilos"}
        look: {by: doctor, act: explanation, when: "oedema",
          means: "Presses on the shin: it leaves a dent, which is oedema, fluid that the body retains"}
        act: {by: doctor, act: explanation, when: "oedema", means: "They will do something about that"}
    breath:
      when: "dyspnoea or oedema or chance(0.2)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Yes/no: is the patient short of breath (yes = short of breath)"}
        free: {by: patient, act: answer, when: "not dyspnoea", states: [dyspnoea], means: "No"}
        echo: {by: doctor, act: reaction, when: "not dyspnoea and chance(0.5)", means: "Echoes: not that, good"}
        short: {by: patient, act: answer, when: "dyspnoea", states: [dyspnoea], means: "Yes, on the stairs"}
        flat: {by: doctor, act: question, when: "dyspnoea",
          means: "Yes/no: can the patient lie flat at night (yes = can)"}
        can: {by: patient, act: answer, when: "dyspnoea", means: "Yes, that is fine"}
        fluid: {by: doctor, act: reaction, when: "dyspnoea and (said('ankles.look') or said('how.swollen'))",
          means: "The lungs may hold a little fluid"}
        noted: {by: doctor, act: reaction, when: "dyspnoea and not said('fluid')",
          means: "Good; will keep the breathlessness in mind"}
    itch:
      when: "itching or (dialysis or egfr < 30) and chance(0.2)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Yes/no: does the patient itch (yes = itches)"}
        free: {by: patient, act: answer, when: "not itching", states: [itching], means: "No"}
        echo: {by: doctor, act: reaction, when: "not itching and chance(0.6)", means: "Echoes: no itch"}
        itches: {by: patient, act: answer, when: "itching", states: [itching],
          means: "Yes, on the back and arms, mostly in the evening"}
        why: {by: doctor, act: explanation, when: "itching and chance(0.7)",
          means: "Itch comes from waste products and a dry skin"}
        cream: {by: doctor, act: advice, when: "itching",
          means: "Advises a rich cream twice a day, and showers that are not too hot"}
        will: {by: patient, act: agreement, when: "itching", means: "Will try that"}
    appetite:
      when: "appetite_loss or chance(0.5 if dialysis or egfr < 20 else 0.12)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Open question: how is the appetite"}
        good: {by: patient, act: answer, when: "not appetite_loss", states: [appetite_loss], means: "Good"}
        echo: {by: doctor, act: reaction, when: "not appetite_loss and chance(0.6)",
          means: "Echoes: eating goes well, which matters"}
        poor: {by: patient, act: answer, when: "appetite_loss", states: [appetite_loss],
          means: "Poor: has little appetite"}
        taste: {by: patient, act: statement, when: "taste_change", states: [taste_change],
          means: "Food tastes different, metallic"}
        sick: {by: doctor, act: question, when: "appetite_loss", means: "Yes/no: is there nausea too (yes = nausea)"}
        queasy: {by: patient, act: answer, when: "nausea", states: [nausea], means: "Yes, in the morning"}
        not_queasy: {by: patient, act: answer, when: "appetite_loss and not nausea", states: [nausea], means: "No"}
        why: {by: doctor, act: explanation, when: "appetite_loss and predialysis",
          means: "Waste products in the blood can spoil the appetite"}
        common: {by: doctor, act: explanation, when: "appetite_loss and dialysis",
          means: "That is common on dialysis, and the weight must be watched"}
        ok: {by: patient, act: agreement, when: "appetite_loss and chance(0.6)", means: "Takes it in"}
    legs:
      when: "(cramps and stage != 'haemodialysis' or restless_legs) and chance(0.8) or stage != 'haemodialysis' and chance(0.1)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question,
          means: "Open question: any trouble with the legs at night, such as cramp or restlessness"}
        quiet: {by: patient, act: answer, when: "not (cramps or restless_legs)", states: [cramps, restless_legs],
          means: "No trouble with that"}
        cramp: {by: patient, act: answer, when: "cramps", states: [cramps], means: "Gets cramp in the calves"}
        stretch: {by: doctor, act: advice, when: "cramps", means: "Advises stretching the calves before bed"}
        restless: {by: patient, act: answer, when: "restless_legs", states: [restless_legs],
          means: "Cannot keep the legs still in bed"}
        coffee: {by: doctor, act: advice, when: "restless_legs",
          means: "That is common in kidney disease; advises no coffee in the evening"}
        will: {by: patient, act: agreement, when: "said('stretch') or said('coffee')", means: "Will try"}
    urine:
      when: "not dialysis and chance(0.6 if nocturia or foamy_urine else 0.25)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Open question: how is passing urine going"}
        normal: {by: patient, act: answer, when: "not (nocturia or foamy_urine)", states: [nocturia, foamy_urine],
          means: "As usual"}
        night: {by: patient, act: answer, when: "nocturia", states: [nocturia],
          means: "Gets up $nightly_voids times a night to pass urine"}
        foam: {by: patient, act: statement, when: "foamy_urine", states: [foamy_urine], means: "The urine foams"}
        protein: {by: doctor, act: reaction, when: "foamy_urine",
          means: "Foam can mean protein in the urine, which has been tested"}
        why: {by: doctor, act: explanation, when: "nocturia and not foamy_urine",
          means: "That is common in kidney patients: the urine is concentrated less well at night"}
        ok: {by: patient, act: agreement, when: "nocturia or foamy_urine", means: "Takes it in"}
    shunt:
      when: "stage == 'haemodialysis' and (access_problem or chance(0.6))"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Open question: how is the fistula in the arm doing"}
        fine: {by: patient, act: answer, when: "not access_problem", states: [access_problem],
          means: "Fine: needling is easy"}
        feel: {by: doctor, act: advice, when: "not access_problem",
          means: "Feels it: a good thrill; the patient should feel for it daily, and ring if it stops"}
        trouble: {by: patient, act: answer, when: "access_problem", states: [access_problem],
          means: "Needling has become harder, and it takes longer to press the holes shut"}
        scan: {by: doctor, act: explanation, when: "access_problem",
          means: "There may be a narrowing; will order an ultrasound of the fistula"}
        ok: {by: patient, act: agreement, means: "All right"}
    sessions:
      when: "stage == 'haemodialysis'"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Open question: how do the dialysis sessions go"}
        fine: {by: patient, act: answer, when: "not cramps", states: [cramps],
          means: "They are long, but pass without trouble"}
        cramp: {by: patient, act: answer, when: "cramps", states: [cramps], means: "Gets cramp in the last hour"}
        gain: {by: doctor, act: explanation,
          means: "The dry weight is $dry_weight kilos, and the patient gains about $fluid_gain kilos between sessions"}
        much: {by: doctor, act: explanation, when: "fluid_gain > 2", means: "That is a lot to take off in one session"}
        modest: {by: doctor, act: reaction, when: "fluid_gain == 2", means: "That is good"}
        ok: {by: patient, act: agreement, means: "Acknowledges it"}
    exchanges:
      when: "stage == 'peritoneal_dialysis'"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Open question: how is the peritoneal dialysis going at home"}
        routine: {by: patient, act: answer, means: "It has become routine, 4 bags a day"}
        clear: {by: doctor, act: question, means: "Yes/no: is the drained fluid clear (yes = clear)"}
        is_clear: {by: patient, act: answer, means: "Yes"}
        warn: {by: doctor, act: advice, when: "chance(0.6)",
          means: "With a cloudy bag or belly pain the patient must ring at once, as it may be peritonitis"}
        site: {by: doctor, act: question, when: "access_problem or chance(0.4)",
          means: "Open question: how does the catheter's exit site look"}
        calm: {by: patient, act: answer, when: "said('site') and not access_problem", states: [access_problem],
          means: "Fine"}
        red: {by: patient, act: answer, when: "access_problem", states: [access_problem],
          means: "A little red for some days"}
        swab: {by: doctor, act: explanation, when: "access_problem",
          means: "The nurse will take a swab today, and give an antibiotic ointment"}
    infection:
      when: "stage == 'transplant' and (declining or chance(0.7))"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Yes/no: has the patient had a fever (yes = fever)"}
        no_fever: {by: patient, act: answer, states: [fever], means: "No"}
        graft: {by: doctor, act: question, when: "declining or chance(0.5)",
          means: "Yes/no: any pain over the transplanted kidney (yes = pain)"}
        painless: {by: patient, act: answer, when: "said('graft')", means: "No"}
        warn: {by: doctor, act: advice, when: "chance(0.4)",
          means: "The drugs lower the defences, so with a fever the patient must ring the same day"}
        knows: {by: patient, act: agreement, when: "said('warn')", means: "Knows that"}
    hands:
      when: "stage == 'transplant' and (tremor or chance(0.4))"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Yes/no: do the hands tremble (yes = tremble)"}
        steady: {by: patient, act: answer, when: "not tremor", states: [tremor], means: "No"}
        shaky: {by: patient, act: answer, when: "tremor", states: [tremor], means: "Yes, notices it when holding a cup"}
        why: {by: doctor, act: reaction, when: "tremor", means: "That can be a side effect of tacrolimus"}
    pressure:
      when: "not dialysis or pressure_high or oedema or chance(0.5)"
      moves:
        home: {by: doctor, act: question, when: "stage != 'haemodialysis' and chance(0.55)",
          means: "Asks what the blood pressure is when the patient measures it at home"}
        reading: {by: patient, act: answer, when: "said('home')", means: "About $systolic over $diastolic"}
        echo: {by: doctor, act: reaction, when: "said('home') and chance(0.65)",
          means: "Echoes: $systolic over $diastolic"}
        clinic: {by: doctor, act: statement, when: "not said('home')",
          means: "The blood pressure just measured was $systolic over $diastolic"}
        is_good: {by: patient, act: question, when: "said('clinic') and persona != 'terse' and chance(0.5)",
          means: "Asks whether that is good"}
        good: {by: doctor, act: reaction, when: "not (pressure_high or dizziness)", means: "That is a good pressure"}
        pleased: {by: patient, act: reaction, when: "said('good') and chance(0.7)",
          means: "Is pleased that the pressure is good"}
        high: {by: doctor, act: reaction, when: "pressure_high", means: "That is too high"}
        surprised: {by: patient, act: reaction, when: "pressure_high and chance(0.7)",
          means: "Echoes: too high, and has not noticed anything of it"}
        silent: {by: doctor, act: reaction, when: "said('surprised')", means: "No, one does not feel it"}
        target: {by: doctor, act: explanation, when: "pressure_high and not dialysis",
          means: "To spare the kidney function, the top figure should be under 130"}
        fluid: {by: doctor, act: explanation, when: "pressure_high and dialysis",
          means: "That comes from the extra fluid, and should fall once it is taken off"}
        low: {by: doctor, act: question, when: "dizziness",
          means: "That is rather low; yes/no: is the patient ever dizzy (yes = dizzy)"}
        dizzy: {by: patient, act: answer, when: "dizziness", states: [dizziness], means: "Yes, on standing up"}
        slowly: {by: doctor, act: advice, when: "dizziness",
          means: "Advises getting up slowly; they will look at the tablets shortly"}
        ok: {by: patient, act: agreement, when: "pressure_high or dizziness", means: "Takes it in"}
  lab_results:
    labs_start:
      moves:
        start: {by: doctor, act: transition, means: "Turns to the blood results"}
        go: {by: patient, act: agreement, when: "chance(0.45)", means: "Is curious to hear"}
    function:
      when: "predialysis"
      moves:
        begin: {by: doctor, act: broken_off, when: "persona == 'anxious' and chance(0.7)",
          means: "Starts on the kidney function, and is cut off before the figure"}
        fear: {by: patient, act: interruption, when: "said('begin')", means: "Cuts in: is it worse"}
        wait: {by: doctor, act: repair, when: "said('begin')", means: "Is just coming to that"}
        figure: {by: doctor, act: statement,
          means: "The kidney function (eGFR) is $egfr, as a percentage; last time it was $egfr_before"}
        echo: {by: patient, act: reaction, when: "chance(0.6)",
          means: "Repeats the figures: from $egfr_before to $egfr"}
        confirm: {by: doctor, act: agreement, when: "said('echo') and chance(0.6)", means: "Confirms it"}
        stable: {by: doctor, act: explanation, when: "not declining", states: [declining],
          means: "That is stable: such a small difference means nothing"}
        relief: {by: patient, act: reaction, when: "not declining and not replacement_choice and (egfr >= 30 or egfr < 22 if persona == 'anxious' else chance(0.6))",
          means: "Is relieved"}
        worse: {by: doctor, act: explanation, when: "declining", states: [declining], means: "That is a real decline"}
        dismay: {by: patient, act: reaction, when: "declining", means: "Is dismayed"}
        why: {by: patient, act: question, when: "declining and persona != 'terse' and chance(0.7)", means: "Asks why"}
        console: {by: doctor, act: reaction, when: "declining and not said('why')",
          means: "Understands that this is not what the patient hoped to hear"}
        drugs: {by: doctor, act: answer, when: "said('why') and ibuprofen",
          means: "It may be the disease, but medicines can do it too; will ask about those shortly"}
        sugar: {by: doctor, act: answer, when: "said('why') and not ibuprofen and cause == 'diabetic_nephropathy'", states: [cause],
          means: "It is mainly years of diabetes damaging the kidney's filters"}
        vessels: {by: doctor, act: answer, when: "said('why') and not ibuprofen and cause == 'nephrosclerosis'", states: [cause],
          means: "It is mainly years of high blood pressure damaging the kidney's small vessels"}
        iga: {by: doctor, act: answer, when: "said('why') and not ibuprofen and cause == 'iga_nephropathy'", states: [cause],
          means: "It is the IgA nephropathy, which leaves scars in the filters"}
        cysts: {by: doctor, act: answer, when: "said('why') and not ibuprofen and cause == 'polycystic_kidneys'", states: [cause],
          means: "It is the cysts, which grow and crowd out healthy tissue"}
        dialysis_fear: {by: patient, act: question, when: "not replacement_choice and egfr >= 22 and (persona == 'anxious' and (declining or egfr < 30) or declining and chance(0.4))",
          means: "Yes/no: does this mean dialysis"}
        not_yet: {by: doctor, act: answer, when: "said('dialysis_fear')",
          means: "Not now: that only comes up at around 10 percent"}
        ok: {by: patient, act: agreement, when: "said('not_yet') or said('why') or said('console')", means: "Takes it in"}
    creatinine_term:
      when: "predialysis and not (said('function.begin') or said('function.ok')) and chance(0.35)"
      moves:
        figure: {by: doctor, act: statement, means: "The creatinine is $creatinine"}
        what: {by: patient, act: misunderstanding, means: "Does not know, or has forgotten, what creatinine is"}
        waste: {by: doctor, act: repair, means: "It is a waste product of the muscles that the kidneys remove"}
        lower: {by: doctor, act: explanation, means: "The lower the better; the percentage is calculated from it"}
        got_it: {by: patient, act: agreement, means: "Now understands"}
    graft:
      when: "stage == 'transplant'"
      moves:
        figure: {by: doctor, act: statement,
          means: "The creatinine is $creatinine; last time it was $creatinine_before"}
        echo: {by: patient, act: reaction, when: "chance(0.6)",
          means: "Repeats the figures: from $creatinine_before to $creatinine"}
        stable: {by: doctor, act: explanation, when: "not declining",
          means: "That is stable, a kidney function of $egfr percent: the kidney is doing well"}
        relief: {by: patient, act: reaction, when: "not declining", means: "Is relieved"}
        worse: {by: doctor, act: explanation, when: "declining", states: [declining],
          means: "That is a clear rise: the kidney is working less well"}
        rejection: {by: patient, act: question, when: "declining", means: "Asks whether it is rejection"}
        level: {by: doctor, act: answer, when: "declining and tacrolimus_high",
          means: "Probably not: there is a likelier cause"}
        unknown: {by: doctor, act: answer, when: "declining and not tacrolimus_high",
          means: "That is possible, but there are other causes, such as a virus or a blockage"}
        scan: {by: doctor, act: explanation, when: "said('unknown')",
          means: "Wants an ultrasound this week and more blood tests; if those explain nothing, a biopsy"}
        biopsy: {by: patient, act: misunderstanding, when: "said('unknown') and chance(0.6)",
          means: "Takes a biopsy for an operation"}
        needle: {by: doctor, act: repair, when: "said('biopsy')",
          means: "No: a small piece is taken with a needle, under local anaesthetic"}
        ok: {by: patient, act: agreement, when: "said('unknown')", means: "Accepts: what must be done must be done"}
    trough:
      when: "stage == 'transplant'"
      moves:
        figure: {by: doctor, act: statement, means: "The tacrolimus level is $tacrolimus_level"}
        good: {by: doctor, act: explanation, when: "not tacrolimus_high", means: "That is within the target of 5 to 7"}
        fine: {by: patient, act: agreement, when: "not tacrolimus_high", means: "Is glad that this is good"}
        high: {by: doctor, act: explanation, when: "tacrolimus_high", means: "That is too high: the target is 5 to 7"}
        timing: {by: doctor, act: question, when: "tacrolimus_high",
          means: "Yes/no: had the patient taken the morning dose before the blood test (yes = had)"}
        after: {by: patient, act: answer, when: "tacrolimus_high", means: "No, only afterwards"}
        harm: {by: doctor, act: explanation, when: "tacrolimus_high",
          means: "Then it is a true trough level, and too much harms the kidney"}
        cause: {by: doctor, act: question, when: "tacrolimus_high",
          means: "Yes/no: any new medicine or grapefruit lately (yes = some)"}
        nothing_new: {by: patient, act: answer, when: "tacrolimus_high", means: "No"}
    adequacy:
      when: "dialysis"
      moves:
        figure: {by: doctor, act: statement, means: "The dialysis cleans the blood well enough: the Kt/V is $kt_v"}
        what: {by: patient, act: misunderstanding, when: "chance(0.55)", means: "Does not know that term"}
        measure: {by: doctor, act: repair, when: "said('what')",
          means: "It is the measure of how much waste the dialysis removes"}
        good: {by: patient, act: agreement, means: "Is pleased"}
    protein:
      when: "not dialysis and (heavy_proteinuria or chance(0.25))"
      anywhere: true
      moves:
        little: {by: doctor, act: statement, when: "not heavy_proteinuria",
          means: "There is hardly any protein in the urine, $proteinuria grams a day, which is good"}
        fine: {by: patient, act: agreement, when: "not heavy_proteinuria and chance(0.6)", means: "Good"}
        much: {by: doctor, act: statement, when: "heavy_proteinuria",
          means: "There is too much protein in the urine: $proteinuria grams a day"}
        eggs: {by: patient, act: misunderstanding, when: "heavy_proteinuria and not appetite_loss and chance(0.4)",
          means: "Thinks that it comes from eating eggs"}
        not_eggs: {by: doctor, act: repair, when: "said('eggs')",
          means: "No, it has nothing to do with eggs: it is protein from the blood"}
        sieve: {by: doctor, act: explanation, when: "heavy_proteinuria",
          means: "The kidney's filters leak like a sieve with holes too large"}
        matters: {by: doctor, act: explanation, when: "heavy_proteinuria and chance(0.7)",
          means: "The less it leaks, the longer the kidneys last"}
        ok: {by: patient, act: agreement, when: "heavy_proteinuria", means: "Sums up: so it leaks"}
    potassium_result:
      when: "hyperkalaemia or chance(0.4)"
      anywhere: true
      moves:
        normal: {by: doctor, act: statement, when: "not hyperkalaemia",
          means: "The potassium is $potassium, which is good"}
        fine: {by: patient, act: agreement, when: "not hyperkalaemia and chance(0.5)", means: "Good"}
        high: {by: doctor, act: statement, when: "hyperkalaemia", means: "The potassium is too high: $potassium"}
        echo: {by: patient, act: reaction, when: "hyperkalaemia and chance(0.4)",
          means: "Echoes: the potassium is too high"}
        calcium: {by: patient, act: misunderstanding, when: "hyperkalaemia and chance(0.45)",
          means: "Mixes it up with calcium, for the bones"}
        not_calcium: {by: doctor, act: repair, when: "said('calcium')",
          means: "No, that is calcium; potassium is a salt from food"}
        heart: {by: doctor, act: explanation, when: "hyperkalaemia",
          means: "One does not feel it, but too much can upset the heart's rhythm"}
        oh: {by: patient, act: reaction, when: "hyperkalaemia", means: "Is taken aback"}
        food: {by: doctor, act: reaction, when: "hyperkalaemia", means: "They will look at the diet later"}
    phosphate_result:
      when: "hyperphosphataemia or (dialysis or egfr < 30) and chance(0.2)"
      anywhere: true
      moves:
        normal: {by: doctor, act: statement, when: "not hyperphosphataemia",
          means: "The phosphate is $phosphate, which is good"}
        fine: {by: patient, act: agreement, when: "not hyperphosphataemia and chance(0.7)", means: "Good"}
        high: {by: doctor, act: statement, when: "hyperphosphataemia", means: "The phosphate is too high: $phosphate"}
        harm: {by: patient, act: question, when: "hyperphosphataemia and persona != 'terse' and chance(0.6)",
          means: "Asks what harm that does"}
        vessels: {by: doctor, act: explanation, when: "hyperphosphataemia",
          means: "In the long run it hardens the vessels and weakens the bones"}
        itch: {by: doctor, act: explanation, when: "hyperphosphataemia and said('itch.itches')",
          means: "It can also add to the itch"}
        ok: {by: patient, act: agreement, when: "hyperphosphataemia", means: "Takes it in"}
    blood_count:
      when: "anaemia or said('energy.effect') or chance(0.15)"
      anywhere: true
      moves:
        normal: {by: doctor, act: statement, when: "not anaemia",
          means: "The haemoglobin is $haemoglobin, which is good enough"}
        not_that: {by: doctor, act: explanation, when: "not anaemia and said('energy.effect')",
          means: "So that does not explain the tiredness, which often comes with kidney disease itself"}
        pity: {by: patient, act: reaction, when: "said('not_that')",
          means: "Had hoped for something that could be fixed"}
        fine: {by: patient, act: agreement, when: "not anaemia and not said('not_that')", means: "Good"}
        low: {by: doctor, act: statement, when: "anaemia", means: "There is anaemia: the haemoglobin is $haemoglobin"}
        so_tired: {by: patient, act: question, when: "anaemia", means: "Yes/no: is that why they are so tired"}
        hormone: {by: doctor, act: answer, when: "anaemia and not iron_deficiency",
          means: "Yes, in part: sick kidneys make too little of the hormone that drives blood production"}
        iron: {by: doctor, act: answer, when: "iron_deficiency", states: [iron_deficiency],
          means: "Yes, in part; iron is short too: the ferritin is $ferritin"}
        ok: {by: patient, act: reaction, when: "anaemia", means: "So that is what it is"}
        bleeding: {by: doctor, act: question, when: "iron_deficiency",
          means: "Yes/no: has the patient seen blood in the stools, or black stools (yes = has)"}
        none_seen: {by: patient, act: answer, when: "iron_deficiency", means: "No"}
    parathyroid:
      when: "hyperparathyroidism"
      anywhere: true
      moves:
        high: {by: doctor, act: statement, means: "The parathyroid hormone, PTH, has risen to $pth"}
        thyroid: {by: patient, act: misunderstanding, when: "chance(0.6)", means: "Takes it for the thyroid"}
        beside: {by: doctor, act: repair, when: "said('thyroid')", means: "No, these are 4 small glands behind it"}
        bones: {by: doctor, act: explanation, means: "For lack of active vitamin D they draw calcium from the bones"}
        ok: {by: patient, act: agreement, means: "Takes it in"}
    acid:
      when: "acidosis"
      anywhere: true
      moves:
        low: {by: doctor, act: statement,
          means: "The blood is a little acid: the bicarbonate is $bicarbonate, and should be over 22"}
        stomach: {by: patient, act: misunderstanding, when: "chance(0.5)", means: "Takes it for stomach acid"}
        blood: {by: doctor, act: repair, when: "said('stomach')", means: "No, it is not the stomach"}
        why: {by: doctor, act: explanation, means: "The kidneys excrete too little acid, which harms muscle and bone"}
        ok: {by: patient, act: agreement, means: "Takes it in"}
    sugar:
      when: "diabetes and (hba1c >= 60 or chance(0.3))"
      anywhere: true
      moves:
        figure: {by: doctor, act: statement, states: [diabetes], means: "The HbA1c, the long-term sugar, is $hba1c"}
        good: {by: doctor, act: explanation, when: "hba1c < 60", means: "That is well controlled"}
        effort: {by: patient, act: reaction, when: "hba1c < 60", means: "Has been making an effort"}
        high: {by: doctor, act: explanation, when: "hba1c >= 60",
          means: "That is too high; will ask the diabetes nurse to get in touch"}
        admits: {by: patient, act: reaction, when: "hba1c >= 60", means: "Had expected that"}
    future:
      when: "replacement_choice"
      moves:
        raise: {by: doctor, act: transition,
          means: "With the function this low, wants to talk about what to do when the kidneys fail"}
        when: {by: patient, act: question, when: "uraemic or persona == 'anxious' or chance(0.4)",
          means: "Asks how long that will be"}
        months: {by: doctor, act: answer, when: "said('when') and uraemic",
          means: "Given the complaints, soon: it must be prepared now"}
        falling: {by: doctor, act: answer, when: "said('when') and not uraemic and (egfr <= 11 or declining and egfr < 15)",
          means: "With the function this low, probably within a year"}
        unsure: {by: doctor, act: answer, when: "said('when') and not (uraemic or said('falling'))",
          means: "Hard to say, perhaps a year or more, but preparing takes time"}
        ask: {by: doctor, act: question,
          means: "The patient has had the information on the options; open question: what are their thoughts"}
        home: {by: patient, act: answer, when: "replacement_choice == 'home_dialysis'", states: [replacement_choice],
          means: "Would prefer peritoneal dialysis at home"}
        catheter: {by: doctor, act: explanation, when: "said('home')",
          means: "That is possible; a catheter goes into the belly some weeks beforehand"}
        centre: {by: patient, act: answer, when: "replacement_choice == 'centre_dialysis'", states: [replacement_choice],
          means: "Would prefer haemodialysis at the hospital"}
        shunt: {by: doctor, act: explanation, when: "said('centre')",
          means: "Then a fistula is needed; will refer to the vascular surgeon"}
        what: {by: patient, act: misunderstanding, when: "said('centre') and chance(0.7)",
          means: "Mixes up the fistula with a stent, or a tube"}
        vein: {by: doctor, act: repair, when: "said('what')",
          means: "No: a vein in the arm is joined to an artery, so that it grows thick enough to needle"}
        no_dialysis: {by: patient, act: answer, when: "replacement_choice == 'conservative_care'", states: [replacement_choice],
          means: "At this age, does not want dialysis"}
        respect: {by: doctor, act: explanation, when: "said('no_dialysis')",
          means: "That is a sound choice; care goes on with medicines and diet, and the patient may change their mind"}
        undecided: {by: patient, act: answer, when: "replacement_choice == 'undecided'", states: [replacement_choice],
          means: "Does not know yet, and puts off thinking about it"}
        visit: {by: doctor, act: advice, when: "said('undecided') and not uraemic",
          means: "It need not be settled today; will arrange a talk with someone who is on dialysis"}
        soon: {by: doctor, act: advice, when: "said('undecided') and uraemic",
          means: "Given the complaints, it must be settled by the next visit; will quickly arrange a talk with someone who is on dialysis"}
        ok: {by: patient, act: agreement, means: "Accepts"}
    donor:
      when: "replacement_choice and age < 73"
      moves:
        ask: {by: doctor, act: question,
          means: "A transplant would be best; yes/no: has anyone offered a kidney (yes = someone has)"}
        partner: {by: companion, act: answer, when: "possible_donor and companion", states: [possible_donor],
          means: "Yes: the companion wants to donate"}
        sibling: {by: patient, act: answer, when: "possible_donor and not companion", states: [possible_donor],
          means: "Yes, a sibling has offered, but the patient finds it hard to accept"}
        screen: {by: doctor, act: explanation, when: "possible_donor",
          means: "A donor is examined thoroughly, and it only goes ahead if it is safe; will refer to the transplant team"}
        nobody: {by: patient, act: answer, when: "not possible_donor", states: [possible_donor],
          means: "No, and does not dare to ask"}
        help: {by: doctor, act: explanation, when: "not possible_donor",
          means: "The social worker can help to raise it; will also start the tests for the waiting list"}
        ok: {by: patient, act: agreement, means: "Agrees to that"}
  medication:
    drugs_start:
      moves:
        start: {by: doctor, act: transition, means: "Turns to the medicines"}
        go: {by: patient, act: agreement, when: "(not predialysis or lisinopril and atorvastatin and (diabetes or amlodipine or furosemide)) and chance(0.5)",
          means: "Agrees; it is quite a list"}
    review:
      when: "predialysis and lisinopril and not cough and chance(0.5)"
      moves:
        ask: {by: doctor, act: question,
          means: "Yes/no: does the patient still take lisinopril, $lisinopril mg (yes = does)"}
        mixed: {by: patient, act: misunderstanding, when: "furosemide and chance(0.7)",
          means: "Mixes it up with the water tablet"}
        which: {by: patient, act: misunderstanding, when: "not said('mixed') and chance(0.3)",
          means: "Does not know the pills by name, and asks which one that is"}
        other: {by: doctor, act: repair, when: "said('mixed')",
          means: "No, that is furosemide; this one is for the blood pressure and the kidneys"}
        purpose: {by: doctor, act: repair, when: "said('which')",
          means: "The one for the blood pressure, which also protects the kidneys"}
        oh_that: {by: patient, act: answer, when: "said('mixed') or said('which')", means: "Oh, that one: yes"}
        takes: {by: patient, act: answer, when: "not said('oh_that')", means: "Yes, in the morning"}
        echo: {by: doctor, act: reaction, when: "said('takes') and chance(0.6)", means: "Echoes: in the morning, that is right"}
    rejection_drugs:
      when: "stage == 'transplant'"
      moves:
        ask: {by: doctor, act: question, means: "Asks the patient to say what they take against rejection"}
        tacrolimus: {by: patient, act: answer, means: "Tacrolimus, $tacrolimus mg twice a day"}
        others: {by: patient, act: answer,
          means: "And mycophenolate, $mycophenolate mg twice a day, and prednisolone, $prednisolone mg"}
        right: {by: doctor, act: reaction, means: "That is correct"}
        lower: {by: doctor, act: advice, when: "tacrolimus_new",
          means: "Because of the level, the tacrolimus goes down to $tacrolimus_new mg twice a day"}
        safe: {by: patient, act: question, when: "tacrolimus_new and persona != 'terse'",
          means: "Asks whether the kidney is still protected then"}
        enough: {by: doctor, act: answer, when: "said('safe')", means: "Yes, amply, and the level will be checked"}
    adherence:
      when: "chance((1 if misses_doses else 0.7) if stage == 'transplant' else 0.35) or said('exchanges.swab') or not (said('review.ask') or stage == 'transplant' or cough or dialysis)"
      moves:
        ask: {by: doctor, act: question, means: "Yes/no: does the patient ever forget the pills (yes = forgets)"}
        never: {by: patient, act: answer, when: "not misses_doses", states: [misses_doses], means: "No: has a routine"}
        praise: {by: doctor, act: reaction, when: "said('never') and chance(0.6)", means: "Praises that"}
        denies: {by: patient, act: answer, when: "misses_doses and companion", means: "Hardly ever"}
        corrects: {by: companion, act: statement, when: "said('denies')", states: [misses_doses],
          means: "Corrects the patient: the evening pills are often left"}
        admits: {by: patient, act: answer, when: "misses_doses and not companion", states: [misses_doses],
          means: "Yes, the evening pills now and then"}
        risk: {by: doctor, act: explanation, when: "misses_doses and stage == 'transplant'",
          means: "With a transplant every dose counts: missing them risks rejection"}
        alarm: {by: doctor, act: advice, when: "misses_doses", means: "Suggests an alarm on the phone"}
        will: {by: patient, act: agreement, when: "misses_doses", means: "Will do that"}
    ace_cough:
      when: "cough"
      moves:
        ask: {by: doctor, act: question,
          means: "The patient takes lisinopril; yes/no: any side effects from it (yes = some)"}
        tickle: {by: patient, act: answer, states: [cough], means: "Does not know, but has had a dry cough for months"}
        known: {by: doctor, act: explanation, means: "That is a known side effect of it"}
        switch: {by: doctor, act: advice,
          means: "Stops it, and gives losartan $losartan_new mg instead, which protects as well without the cough"}
        pressure: {by: doctor, act: explanation, when: "pressure_high and losartan_new < 100",
          means: "If the blood pressure stays high on it, the dose will go up next time"}
        add_later: {by: doctor, act: explanation, when: "pressure_high and losartan_new == 100",
          means: "If the blood pressure stays high on it, more treatment follows next time"}
        both: {by: patient, act: misunderstanding, when: "chance(0.5)",
          means: "Thinks that it comes on top of the old one"}
        instead: {by: doctor, act: repair, when: "said('both')", means: "No, instead of it: never both"}
        ok: {by: patient, act: agreement, means: "Agrees"}
    binder:
      when: "hyperphosphataemia or sevelamer and (not said('adherence.ask') or chance(0.4))"
      moves:
        start: {by: doctor, act: advice, when: "sevelamer_new",
          means: "For the phosphate, starts a binder: sevelamer $sevelamer_new mg with each meal"}
        ask: {by: doctor, act: question, when: "sevelamer",
          means: "Asks when the patient takes the phosphate binder, sevelamer"}
        right: {by: patient, act: answer, when: "sevelamer and not hyperphosphataemia", means: "With meals"}
        good: {by: doctor, act: reaction, when: "said('right')", means: "That is right"}
        wrong: {by: patient, act: misunderstanding, when: "sevelamer and hyperphosphataemia",
          means: "Has been taking them apart from meals, with the other pills, thinking that right"}
        meals: {by: doctor, act: repair, when: "said('wrong')",
          means: "That explains it: they must be taken with the food"}
        sponge: {by: doctor, act: explanation, when: "hyperphosphataemia",
          means: "It binds the phosphate in the food, like a sponge, so that it does not reach the blood"}
        got_it: {by: patient, act: agreement, when: "hyperphosphataemia", means: "Repeats: with the food, then"}
    water_tablet:
      when: "furosemide_new"
      anywhere: true
      moves:
        start: {by: doctor, act: advice, when: "not furosemide",
          means: "For the fluid, starts a water tablet: furosemide $furosemide_new mg in the morning"}
        double: {by: doctor, act: advice, when: "furosemide",
          means: "For the fluid, raises the furosemide from $furosemide to $furosemide_new mg in the morning"}
        echo: {by: patient, act: reaction, when: "chance(0.5)", means: "Repeats: $furosemide_new mg in the morning"}
        toilet: {by: patient, act: question, when: "persona != 'terse' and chance(0.6)",
          means: "Asks whether they will be on the toilet all day"}
        hours: {by: doctor, act: answer, when: "said('toilet')",
          means: "It works for some hours; by the afternoon it has worn off"}
        weigh: {by: doctor, act: advice,
          means: "The patient should weigh every morning, and ring if the weight keeps rising"}
        ok: {by: patient, act: agreement, means: "Agrees"}
    dialysis_fluid:
      when: "dialysis and oedema"
      anywhere: true
      moves:
        weight: {by: doctor, act: advice, when: "stage == 'haemodialysis'",
          means: "For the fluid, no pill: the dry weight goes down to $dry_weight_new kilos"}
        diet: {by: patient, act: misunderstanding, when: "stage == 'haemodialysis' and chance(0.6)",
          means: "Thinks that they must slim"}
        water: {by: doctor, act: repair, when: "said('diet')", means: "No: the machine takes off a little more water"}
        bag: {by: doctor, act: advice, when: "stage == 'peritoneal_dialysis'",
          means: "For the fluid, one bag a day is replaced by a stronger one, which draws more water"}
        ok: {by: patient, act: agreement, means: "Agrees"}
    pressure_drugs:
      when: "lisinopril_new or amlodipine_new or dizziness"
      anywhere: true
      moves:
        more_lisinopril: {by: doctor, act: advice, when: "lisinopril_new and pressure_high",
          means: "For the blood pressure, raises the lisinopril from $lisinopril to $lisinopril_new mg"}
        for_protein: {by: doctor, act: advice, when: "lisinopril_new and not pressure_high",
          means: "Against the protein in the urine, raises the lisinopril from $lisinopril to $lisinopril_new mg"}
        more_amlodipine: {by: doctor, act: advice, when: "amlodipine_new and amlodipine",
          means: "For the blood pressure, raises the amlodipine from $amlodipine to $amlodipine_new mg"}
        add: {by: doctor, act: advice, when: "amlodipine_new and not amlodipine",
          means: "For the blood pressure, adds amlodipine, $amlodipine_new mg once a day"}
        leftover: {by: patient, act: question, when: "(said('more_lisinopril') or said('more_amlodipine')) and chance(0.6)",
          means: "Yes/no: may they take 2 of the tablets that they still have"}
        two: {by: doctor, act: answer, when: "said('leftover')", means: "Yes, until they are finished"}
        echo: {by: patient, act: reaction, when: "amlodipine_new and not said('leftover') and chance(0.6)",
          means: "Repeats: so $amlodipine_new mg, for the blood pressure"}
        confirm: {by: doctor, act: agreement, when: "said('echo')", means: "Confirms: for the blood pressure"}
        ankles: {by: doctor, act: explanation, when: "amlodipine_new and chance(0.6)",
          means: "It can make the ankles swell; the patient should say so if it does"}
        stop: {by: doctor, act: advice, when: "dizziness",
          means: "Because of the dizziness and the low pressure, stops the amlodipine"}
        one_less: {by: patient, act: reaction, when: "dizziness", means: "Is glad of one pill less"}
        ok: {by: patient, act: agreement, when: "not dizziness and (said('ankles') or not said('confirm'))", means: "Agrees"}
    sglt2:
      when: "dapagliflozin_new"
      anywhere: true
      moves:
        begin: {by: doctor, act: broken_off, when: "chance(0.5)",
          means: "Starts to propose a new medicine, and is cut off"}
        another: {by: patient, act: interruption, when: "said('begin')", means: "Cuts in: yet another pill"}
        worth: {by: doctor, act: repair, when: "said('begin')", means: "Understands, but this one is worth it"}
        propose: {by: doctor, act: advice, means: "Wants to start dapagliflozin, $dapagliflozin_new mg once a day"}
        how: {by: doctor, act: explanation,
          means: "It was made for diabetes: one passes sugar in the urine, and it slows the loss of kidney function"}
        not_diabetic: {by: patient, act: misunderstanding, when: "not diabetes", states: [diabetes],
          means: "Objects that they have no diabetes"}
        anyway: {by: doctor, act: repair, when: "not diabetes",
          means: "True; it protects the kidneys without diabetes too"}
        effects: {by: patient, act: question, when: "persona == 'anxious' or chance(0.4)",
          means: "Asks about side effects"}
        thrush: {by: doctor, act: explanation, means: "It can cause genital thrush, so washing well matters"}
        ok: {by: patient, act: agreement, means: "Is willing to try"}
    epo:
      when: "anaemia"
      anywhere: true
      moves:
        iron: {by: doctor, act: advice, when: "iron_deficiency",
          means: "For the anaemia, gives iron by drip, as tablets are poorly absorbed"}
        raise: {by: doctor, act: advice, when: "darbepoetin_new and darbepoetin",
          means: "For the anaemia, raises the weekly EPO, darbepoetin, from $darbepoetin to $darbepoetin_new micrograms"}
        start: {by: doctor, act: advice, when: "darbepoetin_new and not darbepoetin",
          means: "For the anaemia, starts EPO injections: darbepoetin $darbepoetin_new micrograms every 2 weeks"}
        doping: {by: patient, act: misunderstanding, when: "said('start') and chance(0.6)",
          means: "Takes it for doping, as in cycling"}
        same: {by: doctor, act: repair, when: "said('doping')",
          means: "It is the same substance, but here it only makes up a lack"}
        nurse: {by: doctor, act: explanation, when: "said('start')",
          means: "The nurse will teach the patient to inject it"}
        when: {by: patient, act: question, when: "chance(0.6)", means: "Asks when they will notice it"}
        weeks: {by: doctor, act: answer, when: "said('when')", means: "After some weeks"}
        ok: {by: patient, act: agreement, when: "not said('when')", means: "Agrees"}
    supplements:
      when: "alfacalcidol_new or sodium_bicarbonate_new"
      anywhere: true
      moves:
        vitamin: {by: doctor, act: advice, when: "alfacalcidol_new",
          means: "For the parathyroids, starts active vitamin D: alfacalcidol $alfacalcidol_new micrograms a day"}
        shop: {by: patient, act: question, when: "alfacalcidol_new and chance(0.6)",
          means: "Yes/no: will vitamin D from the shop do"}
        not_same: {by: doctor, act: answer, when: "said('shop')", means: "No: the kidneys would have to activate that"}
        soda: {by: doctor, act: advice, when: "sodium_bicarbonate_new",
          means: "For the acid, starts sodium bicarbonate, $sodium_bicarbonate_new mg 3 times a day"}
        baking: {by: doctor, act: explanation, when: "sodium_bicarbonate_new and chance(0.6)",
          means: "It is simply baking soda, and may cause burping"}
        ok: {by: patient, act: agreement, means: "Accepts"}
    painkillers:
      when: "ibuprofen or declining or chance(0.2)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question,
          means: "Yes/no: does the patient take painkillers bought without prescription (yes = does)"}
        nothing: {by: patient, act: answer, when: "not joint_pain", means: "No, or a rare paracetamol"}
        paracetamol: {by: patient, act: answer, when: "joint_pain and not ibuprofen", states: [joint_pain],
          means: "Only paracetamol, for a painful knee"}
        remind: {by: doctor, act: advice, when: "not ibuprofen",
          means: "Paracetamol is fine, but no ibuprofen, diclofenac or naproxen"}
        knows: {by: patient, act: agreement, when: "not ibuprofen and chance(0.7)", means: "Knows that"}
        nsaid: {by: patient, act: answer, when: "ibuprofen", states: [joint_pain],
          means: "Yes, ibuprofen $ibuprofen mg for a painful knee, most days"}
        begin: {by: doctor, act: broken_off, when: "ibuprofen and chance(0.6)",
          means: "Starts to say that this is a problem, and is cut off"}
        shop: {by: patient, act: interruption, when: "said('begin')", means: "Cuts in: but it is sold freely"}
        harm: {by: doctor, act: explanation, when: "ibuprofen",
          means: "Such anti-inflammatories cut the blood flow to the kidneys, and harm them"}
        link: {by: doctor, act: explanation, when: "ibuprofen and declining", means: "It may well explain the decline"}
        pressure: {by: doctor, act: explanation, when: "ibuprofen and pressure_high",
          means: "It also drives up the blood pressure"}
        stop: {by: doctor, act: advice, when: "ibuprofen",
          means: "The patient must stop today, and take paracetamol, at most 1000 mg 3 times a day"}
        sorry: {by: patient, act: agreement, when: "ibuprofen", means: "Did not know, and will stop"}
    potassium_drugs:
      when: "hyperkalaemia and lisinopril"
      moves:
        cause: {by: doctor, act: explanation, means: "The lisinopril protects the kidneys, but can raise the potassium"}
        stop: {by: patient, act: question, when: "persona != 'terse' and chance(0.6)",
          means: "Yes/no: must they stop it, then"}
        diet_first: {by: doctor, act: advice,
          means: "It stays for now: diet comes first, and the dose goes down if the potassium stays high"}
        ok: {by: patient, act: agreement, means: "Accepts"}
    protein_drugs:
      when: "heavy_proteinuria and replacement_choice != 'conservative_care'"
      moves:
        helps: {by: doctor, act: explanation, when: "dapagliflozin_new",
          means: "The dapagliflozin should also bring down the protein in the urine"}
        raised: {by: doctor, act: explanation, when: "lisinopril_new and pressure_high and not dapagliflozin_new",
          means: "The higher dose of lisinopril should also bring down the protein in the urine"}
        losartan: {by: doctor, act: explanation, when: "losartan_new",
          means: "The losartan also works against the protein in the urine"}
        full: {by: doctor, act: explanation, when: "lisinopril == 20 and not (dapagliflozin_new or losartan_new or hyperkalaemia or pressure_high)",
          means: "Against the protein in the urine, the patient already has a good dose of lisinopril"}
        pressure: {by: doctor, act: explanation, when: "lisinopril == 20 and pressure_high and not (dapagliflozin_new or losartan_new or hyperkalaemia)",
          means: "A lower blood pressure should also lessen the protein in the urine; if not, the lisinopril goes up"}
        hold: {by: doctor, act: explanation, when: "lisinopril < 20 and not (dapagliflozin_new or lisinopril_new or losartan_new or hyperkalaemia)",
          means: "More lisinopril would lessen the protein in the urine, but is too risky for the kidneys just now"}
        potassium: {by: doctor, act: explanation, when: "hyperkalaemia and not dapagliflozin_new",
          means: "With this potassium, nothing can be added against the protein in the urine"}
        flozin: {by: doctor, act: advice, when: "dapagliflozin", means: "The patient carries on with the dapagliflozin"}
        recheck: {by: doctor, act: advice, means: "The protein in the urine will be measured again before the next visit"}
        ok: {by: patient, act: agreement, means: "Agrees"}
    sick_days:
      when: "predialysis and lisinopril and not cough and (dapagliflozin_new or chance(0.2))"
      moves:
        rule: {by: doctor, act: advice,
          means: "With vomiting or diarrhoea, the patient should skip the lisinopril and ring the clinic"}
        flozin: {by: doctor, act: advice, when: "dapagliflozin or dapagliflozin_new",
          means: "The same goes for the dapagliflozin"}
        water: {by: doctor, act: advice, when: "furosemide or furosemide_new", means: "The water tablet is skipped too"}
        for_good: {by: patient, act: misunderstanding, when: "chance(0.45)",
          means: "Thinks that they must then stop for good"}
        days: {by: doctor, act: repair, when: "said('for_good')",
          means: "No, only until eating and drinking are normal again"}
        why: {by: doctor, act: explanation, when: "not said('for_good')",
          means: "Such an illness dries the body out, and the tablets then strain the kidneys"}
        ok: {by: patient, act: agreement, means: "Will remember"}
    unchanged:
      when: "not (said('exchanges.swab') or oedema or cough or anaemia or hyperphosphataemia or ibuprofen or tacrolimus_new or lisinopril_new or amlodipine_new or dizziness or said('sglt2.ok') or said('supplements.ok'))"
      moves:
        same: {by: doctor, act: statement, when: "not (said('potassium_drugs.ok') or heavy_proteinuria or declining or said('sugar.high'))",
          means: "The medicines can stay as they are"}
        for_now: {by: doctor, act: statement, when: "not said('same')", means: "For now the medicines stay as they are"}
        echo: {by: patient, act: reaction, when: "chance(0.5)", means: "Checks: so everything stays as it is"}
        confirm: {by: doctor, act: agreement, when: "said('echo')", means: "Confirms it"}
        fewer: {by: patient, act: question, when: "said('same') and persona != 'terse' and not (hyperkalaemia or said('echo')) and chance(0.5)",
          means: "Yes/no: could any pill be dropped"}
        needed: {by: doctor, act: answer, when: "said('fewer')",
          means: "No: each is needed, and they are why things are under control"}
        ok: {by: patient, act: agreement, means: "Accepts"}
  lifestyle:
    habits_start:
      moves:
        start: {by: doctor, act: transition, means: "Turns to what the patient can do in daily life"}
        go: {by: patient, act: agreement, when: "chance(0.4)", means: "Agrees"}
    potassium_diet:
      when: "hyperkalaemia"
      moves:
        ask: {by: doctor, act: question,
          means: "Back to the potassium; open question: has anything changed in what the patient eats"}
        fruit: {by: patient, act: answer, when: "potassium_source == 'fruit'", states: [potassium_source],
          means: "Has a banana and orange juice daily, to be healthy"}
        swap: {by: doctor, act: advice, when: "said('fruit')",
          means: "Those are full of potassium; an apple or a pear is better"}
        tomatoes: {by: patient, act: answer, when: "potassium_source == 'tomatoes'", states: [potassium_source],
          means: "Eats many tomatoes and fried potatoes"}
        boil: {by: doctor, act: advice, when: "said('tomatoes')",
          means: "Both are rich in potassium: fewer tomatoes, and potatoes boiled in plenty of water"}
        substitute: {by: patient, act: misunderstanding, when: "potassium_source == 'salt_substitute'", states: [potassium_source],
          means: "Took the advice on salt to mean switching to a salt substitute"}
        not_that: {by: doctor, act: repair, when: "said('substitute')",
          means: "That is the cause: it is made of potassium, so it must go; herbs are fine"}
        oh: {by: patient, act: reaction, means: "Had no idea"}
    salt:
      when: "potassium_source != 'salt_substitute' and (salty_diet or potassium_source != 'tomatoes') and not dizziness and (oedema or said('sessions.much') or pressure_high and chance(0.7) or chance(0.45))"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Open question: how is it going with salt"}
        careful: {by: patient, act: answer, when: "not salty_diet", states: [salty_diet],
          means: "Cooks fresh, without salt, with herbs"}
        used_to: {by: patient, act: statement, when: "not salty_diet and persona != 'terse' and chance(0.5)",
          means: "It was bland at first, but one gets used to it"}
        praise: {by: doctor, act: reaction, when: "not salty_diet", means: "Praises that: it helps as much as a pill"}
        none_added: {by: patient, act: answer, when: "salty_diet", means: "Says that they hardly add any salt"}
        begin: {by: doctor, act: broken_off, when: "salty_diet and not companion and chance(0.5)",
          means: "Starts to say that most salt is not from the shaker, and is cut off"}
        protest: {by: patient, act: interruption, when: "said('begin')", means: "Cuts in: does not even eat crisps"}
        hidden: {by: doctor, act: question, when: "salty_diet",
          means: "Yes/no: does the patient eat ready-made soup, cheese or cold meats (yes = does)"}
        partner: {by: companion, act: answer, when: "salty_diet and companion", states: [salty_diet],
          means: "Answers for the patient: yes, every day"}
        admits: {by: patient, act: answer, when: "salty_diet and not companion", states: [salty_diet],
          means: "Yes, most days"}
        effect: {by: doctor, act: explanation, when: "salty_diet",
          means: "That is where the salt is; salt holds fluid and raises the blood pressure"}
        limit: {by: doctor, act: advice, when: "salty_diet",
          means: "At most 6 grams a day, a teaspoon in all; reading labels helps"}
        echo: {by: patient, act: question, when: "salty_diet and chance(0.5)",
          means: "Checks: 6 grams, is that for the whole day"}
        confirm: {by: doctor, act: answer, when: "said('echo')", means: "Yes, 6 grams for the whole day"}
        will: {by: patient, act: agreement, when: "salty_diet", means: "Will watch it"}
        thanks: {by: patient, act: agreement, when: "not salty_diet and chance(0.6)", means: "Does their best"}
    fluid:
      when: "stage == 'haemodialysis' and (fluid_gain > 2 or chance(0.4)) or stage == 'peritoneal_dialysis' and oedema"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks how much the patient drinks a day"}
        keeps: {by: patient, act: answer, when: "stage == 'haemodialysis' and fluid_gain == 2",
          means: "Keeps within the limit, with small cups"}
        praise: {by: doctor, act: reaction, when: "said('keeps')", means: "Praises that: it is the hardest rule"}
        water: {by: patient, act: misunderstanding, when: "not said('keeps')",
          means: "Only a few glasses of water; did not think that coffee and soup count"}
        all_counts: {by: doctor, act: repair, when: "said('water')",
          means: "It all counts, even yoghurt; the limit is 1 litre a day in all"}
        dry: {by: patient, act: statement, when: "said('water') and persona != 'terse'", means: "Has such a dry mouth"}
        ice: {by: doctor, act: advice, when: "said('water')", means: "Suggests sucking an ice cube, and small cups"}
        ok: {by: patient, act: agreement, when: "said('water')", means: "Repeats: 1 litre, with everything counted"}
    protein_diet:
      when: "appetite_loss or stage in ('ckd4', 'ckd5') and age < 78 and chance(0.2) or dialysis and chance(0.15)"
      anywhere: true
      moves:
        small: {by: doctor, act: advice, when: "appetite_loss",
          means: "With the poor appetite, advises small meals 6 times a day, so as not to lose muscle"}
        ask: {by: doctor, act: question, when: "not appetite_loss", means: "Asks how much meat the patient eats"}
        daily: {by: patient, act: answer, when: "said('ask')", means: "Every day"}
        less: {by: doctor, act: advice, when: "said('ask') and predialysis",
          means: "Much protein burdens the kidneys: smaller portions, and 2 days a week without"}
        keep: {by: doctor, act: advice, when: "said('ask') and dialysis",
          means: "Good: dialysis removes protein, so the patient needs plenty"}
        ok: {by: patient, act: agreement, means: "Accepts"}
    dietitian:
      when: "(hyperkalaemia or hyperphosphataemia or appetite_loss or said('salt.limit')) and chance(0.55)"
      moves:
        offer: {by: doctor, act: question, means: "Yes/no: would the patient like to see the dietitian (yes = would)"}
        accept: {by: patient, act: answer, means: "Yes"}
        join: {by: companion, act: question, when: "companion and chance(0.6)",
          means: "Yes/no: may the companion come too"}
        of_course: {by: doctor, act: answer, when: "said('join')", means: "Yes, gladly"}
    tobacco:
      when: "replacement_choice != 'conservative_care' and (smoking and chance(0.85) or chance(0.15))"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Yes/no: does the patient smoke (yes = smokes)"}
        not_smoking: {by: patient, act: answer, when: "not smoking", states: [smoking], means: "No"}
        good: {by: doctor, act: reaction, when: "not smoking", means: "Good"}
        smokes: {by: patient, act: answer, when: "smoking", states: [smoking], means: "Yes, about $cigarettes a day"}
        begin: {by: doctor, act: broken_off, when: "smoking and chance(0.5)",
          means: "Starts on the harm, and is cut off"}
        knows: {by: patient, act: interruption, when: "said('begin')", means: "Cuts in: knows that it is bad"}
        harm: {by: doctor, act: explanation, when: "smoking",
          means: "Smoking damages the vessels, of the heart and of the kidneys"}
        offer: {by: doctor, act: question, when: "smoking",
          means: "Yes/no: would the patient like help to stop (yes = would)"}
        willing: {by: patient, act: answer, when: "ready_to_quit", states: [ready_to_quit],
          means: "Yes: cannot do it alone"}
        refer: {by: doctor, act: reaction, when: "ready_to_quit", means: "Good; will arrange it"}
        unwilling: {by: patient, act: answer, when: "smoking and not ready_to_quit", states: [ready_to_quit],
          means: "Not now: has given up so much already"}
        door: {by: doctor, act: reaction, when: "said('unwilling')", means: "Understands; the offer stands"}
    sun:
      when: "stage == 'transplant' and chance(0.65)"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Yes/no: does the patient use sunscreen (yes = does)"}
        does: {by: patient, act: answer, when: "uses_sunscreen", states: [uses_sunscreen],
          means: "Yes, factor 50 and a hat"}
        rarely: {by: patient, act: answer, when: "not uses_sunscreen", states: [uses_sunscreen],
          means: "Only on holiday"}
        why: {by: doctor, act: explanation, means: "The drugs against rejection raise the risk of skin cancer"}
        advice: {by: doctor, act: advice, when: "not uses_sunscreen",
          means: "So factor 50 at home too, and a yearly skin check"}
        spots: {by: doctor, act: advice, when: "uses_sunscreen",
          means: "The patient should carry on, and show any spot that does not heal"}
        ok: {by: patient, act: agreement, means: "Agrees"}
    exercise:
      when: "not (uraemic or dyspnoea) and chance(0.3) or not (hyperkalaemia or said('salt.ask') or said('fluid.ask') or said('tobacco.ask') or said('sun.ask') or said('protein_diet.ok'))"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Open question: what exercise does the patient get"}
        walks: {by: patient, act: answer, when: "active", states: [active],
          means: "Walks or cycles about $exercise_minutes minutes a day"}
        echo: {by: doctor, act: reaction, when: "active and persona != 'talkative' and chance(0.6)",
          means: "Echoes: $exercise_minutes minutes every day"}
        story: {by: patient, act: broken_off, when: "active and persona == 'talkative'",
          means: "Digresses about a neighbour who comes along, and is cut off"}
        cut_in: {by: doctor, act: interruption, when: "said('story')", means: "Cuts in kindly: company helps"}
        praise: {by: doctor, act: reaction, when: "active",
          means: "Praises it: good for the heart and the blood pressure"}
        likes: {by: patient, act: reaction, when: "active and chance(0.7)", means: "Enjoys it too"}
        little: {by: patient, act: answer, when: "not active", states: [active], means: "Little: sits a lot"}
        build: {by: doctor, act: advice, when: "not active",
          means: "Advises starting with 10 minutes' walking a day, and building up"}
        try: {by: patient, act: agreement, when: "not active", means: "Will try"}
    drinking:
      when: "not (dialysis or oedema or declining or dizziness) and egfr >= 20 and persona != 'terse' and chance(0.2)"
      moves:
        ask: {by: patient, act: question, means: "Asks whether drinking a lot would flush the kidneys"}
        enough: {by: doctor, act: answer, when: "cause != 'polycystic_kidneys' or stage == 'transplant'",
          means: "No need: 1.5 to 2 litres is enough, more in hot weather"}
        cysts: {by: doctor, act: answer, when: "not said('enough')", states: [cause],
          means: "With polycystic kidneys, drinking plenty is indeed advised: 2 to 3 litres"}
        ok: {by: patient, act: agreement, means: "Can manage that"}
    waiting_list:
      when: "waiting_years and chance(0.7)"
      moves:
        ask: {by: doctor, act: question, means: "Open question: how is the patient coping with waiting for a kidney"}
        long: {by: patient, act: answer,
          means: "It has been $waiting_years years, and every phone call makes them jump"}
        fit: {by: doctor, act: explanation, means: "Cannot say when it will come; keeping fit is the best preparation"}
        ok: {by: patient, act: agreement, means: "The bag is packed"}
    travel:
      when: "not (declining or uraemic or oedema or tacrolimus_high or access_problem or anaemia or hyperkalaemia or acidosis or replacement_choice) and chance(0.2 if predialysis else 0.35)"
      moves:
        ask: {by: patient, act: question, means: "Yes/no: may the patient go on holiday abroad"}
        guest: {by: doctor, act: answer, when: "stage == 'haemodialysis'",
          means: "Yes, with guest dialysis there, arranged some months ahead"}
        bags: {by: doctor, act: answer, when: "stage == 'peritoneal_dialysis'",
          means: "Yes: the bags are delivered there, if ordered in time"}
        pills: {by: doctor, act: answer, when: "not dialysis",
          means: "Yes; pills in the hand luggage, with a list from the pharmacy"}
        glad: {by: patient, act: reaction, means: "Is pleased"}
  closing:
    recap:
      moves:
        start: {by: doctor, act: transition, means: "Will sum up"}
        stable: {by: doctor, act: statement, when: "declining == false", means: "The kidney function is stable"}
        declining: {by: doctor, act: statement, when: "declining",
          means: "The kidney function has fallen, and will be watched closely"}
        dialysis: {by: doctor, act: statement, when: "dialysis", means: "The dialysis clears the waste well"}
        same: {by: doctor, act: statement, when: "said('unchanged.ok')", means: "The medicines stay the same"}
        water_tablet: {by: doctor, act: advice, when: "furosemide_new",
          means: "Furosemide $furosemide_new mg in the morning"}
        fluid: {by: doctor, act: advice, when: "dialysis and oedema", means: "More fluid will be taken off"}
        lisinopril: {by: doctor, act: advice, when: "lisinopril_new",
          means: "The lisinopril goes to $lisinopril_new mg"}
        losartan: {by: doctor, act: advice, when: "losartan_new", means: "Losartan replaces the lisinopril"}
        amlodipine: {by: doctor, act: advice, when: "amlodipine_new",
          means: "Amlodipine $amlodipine_new mg for the blood pressure"}
        no_amlodipine: {by: doctor, act: advice, when: "dizziness", means: "The amlodipine stops"}
        flozin: {by: doctor, act: advice, when: "dapagliflozin_new", means: "The dapagliflozin starts"}
        tacrolimus: {by: doctor, act: advice, when: "tacrolimus_new",
          means: "Tacrolimus $tacrolimus_new mg twice a day, and a new level next week"}
        binder: {by: doctor, act: advice, when: "hyperphosphataemia", means: "The binder is taken with meals"}
        blood: {by: doctor, act: advice, when: "anaemia", means: "The anaemia will be treated"}
        vitamin: {by: doctor, act: advice, when: "alfacalcidol_new", means: "The vitamin D starts"}
        soda: {by: doctor, act: advice, when: "sodium_bicarbonate_new", means: "Tablets against the acid"}
        no_nsaid: {by: doctor, act: advice, when: "ibuprofen", means: "No more ibuprofen"}
        scan: {by: doctor, act: advice, when: "said('graft.scan') or said('shunt.scan')",
          means: "The patient will be called for the ultrasound"}
        swab: {by: doctor, act: advice, when: "said('exchanges.swab')",
          means: "The nurse swabs the exit site shortly, and the patient starts the ointment"}
        home: {by: doctor, act: statement, when: "said('future.home')",
          means: "When dialysis is needed, it will be peritoneal dialysis at home"}
        centre: {by: doctor, act: statement, when: "said('future.centre')",
          means: "For dialysis at the hospital later on, the vascular surgeon will see the patient about a fistula"}
        no_dialysis: {by: doctor, act: statement, when: "said('future.no_dialysis')",
          means: "Notes that the patient does not want dialysis"}
        undecided: {by: doctor, act: statement, when: "said('future.undecided')",
          means: "The choice of dialysis stays open until the patient has talked to someone who is on it"}
        transplant: {by: doctor, act: statement, when: "said('donor.ask')", means: "The work-up for a transplant starts"}
        sugar: {by: doctor, act: advice, when: "said('sugar.high')", means: "The diabetes nurse will ring about the sugar"}
        potassium: {by: doctor, act: advice, when: "hyperkalaemia", means: "Less potassium in the diet"}
        litre: {by: doctor, act: advice, when: "said('fluid.all_counts')", means: "At most 1 litre of fluid a day"}
        salt: {by: doctor, act: advice, when: "said('salt.limit')", means: "Less salt"}
        ok: {by: patient, act: agreement, means: "Has understood"}
    questions:
      moves:
        ask: {by: doctor, act: question, means: "Yes/no: any questions left (yes = has one)"}
        paper: {by: companion, act: question, when: "companion and not said('unchanged.ok') and chance(0.6)",
          means: "Asks to have the changes on paper"}
        printed: {by: doctor, act: answer, when: "said('paper')", means: "Yes: will print a new list"}
        repeat: {by: patient, act: question, when: "not said('paper') and chance(0.2)",
          means: "Asks for a repeat prescription"}
        sent: {by: doctor, act: answer, when: "said('repeat')", means: "Will send it to the pharmacy"}
        flu: {by: patient, act: question, when: "not (said('paper') or said('repeat')) and chance(0.15)",
          means: "Yes/no: may they have the flu jab"}
        jab: {by: doctor, act: answer, when: "said('flu')", means: "Yes, it is advised"}
        heredity: {by: patient, act: question, when: "not (said('paper') or said('repeat') or said('flu')) and cause == 'polycystic_kidneys' and chance(0.6)", states: [cause],
          means: "Asks whether their children can get the polycystic kidneys too"}
        half: {by: doctor, act: answer, when: "said('heredity')",
          means: "Each has a chance of 1 in 2; as adults they can have an ultrasound"}
        recover: {by: patient, act: question, when: "not (said('paper') or said('repeat') or said('flu') or said('heredity')) and predialysis and not ibuprofen and chance(0.5 if persona == 'anxious' else 0.12)",
          means: "Yes/no: can the kidneys still recover"}
        keep: {by: doctor, act: answer, when: "said('recover')",
          means: "No: what is lost does not return; the aim is to keep what is left"}
        nothing: {by: patient, act: answer, when: "not (said('paper') or said('repeat') or said('flu') or said('heredity') or said('recover'))",
          means: "No"}
        sure: {by: doctor, act: question, when: "said('nothing') and chance(0.6 if persona == 'terse' else 0.15)",
          means: "Checks, yes/no: all clear, then (yes = clear)"}
        clear: {by: patient, act: answer, when: "said('sure')", means: "Yes, clear"}
        sober: {by: patient, act: reaction, when: "said('half') or said('keep')", means: "Takes in the hard news quietly"}
        thanks: {by: patient, act: agreement, when: "not (said('nothing') or said('sober'))", means: "Acknowledges the answer"}
    appointment:
      moves:
        blood: {by: doctor, act: advice, when: "blood_test_weeks",
          means: "A blood test in $blood_test_weeks weeks; the doctor will ring with the result"}
        within_week: {by: doctor, act: advice, when: "hyperkalaemia and stage != 'haemodialysis'",
          means: "A blood test within a week, for the potassium and the kidney function; the doctor will ring with the result"}
        potassium: {by: doctor, act: advice, when: "stage == 'haemodialysis' and hyperkalaemia",
          means: "The potassium will be checked at the next dialysis"}
        weeks: {by: doctor, act: statement, when: "follow_up_weeks",
          means: "The next visit is in $follow_up_weeks weeks"}
        months: {by: doctor, act: statement, when: "follow_up_months",
          means: "The next visit is in $follow_up_months months, with blood tests beforehand"}
        echo_weeks: {by: patient, act: reaction, when: "follow_up_weeks and chance(0.6)",
          means: "Repeats: in $follow_up_weeks weeks"}
        echo_months: {by: patient, act: reaction, when: "follow_up_months and chance(0.6)",
          means: "Repeats: in $follow_up_months months"}
        sooner: {by: doctor, act: advice, when: "persona == 'anxious' or uraemic or chance(0.4)",
          means: "The patient should ring sooner if anything gets worse"}
        ok: {by: patient, act: agreement, when: "said('sooner') or not (said('echo_weeks') or said('echo_months'))",
          means: "Agrees"}
    goodbye:
      moves:
        thanks: {by: patient, act: farewell, means: "Thanks the doctor and says goodbye"}
        bye: {by: doctor, act: farewell, means: "Says goodbye"}
