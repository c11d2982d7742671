# Pregnancy, the weeks after birth, gynaecology, the breast and sexual health.

signs:
  # Pregnancy
  early_pregnant: {concepts: [pregnancy], number: [6, 11]}
  late_pregnant: {concepts: [pregnancy], number: [28, 36]}
  preterm_pregnant: {concepts: [pregnancy], number: [25, 32]}
  mid_pregnant: {concepts: [pregnancy], number: [13, 26]}
  at_term: {concepts: [pregnancy], number: [37, 41]}
  scan_in_womb: {one_of: scan}
  no_scan_yet: {one_of: scan}
  morning_nausea: {concepts: [nausea]}
  keeps_nothing_down: {concepts: [dehydration]}
  scant_dark_urine: {}
  close_contractions: {concepts: [contractions], number: [2, 3]}
  regular_painful_contractions: {concepts: [contractions], number: [4, 6]}
  spaced_contractions: {concepts: [contractions], number: [10, 20]}
  no_contractions: {denies: [contractions]}
  urge_to_push: {concepts: [imminent_delivery]}
  waters_broke: {concepts: [ruptured_membranes]}
  no_fluid_loss: {denies: [ruptured_membranes]}
  baby_moves_less: {concepts: [reduced_fetal_movement]}
  baby_moves_well: {denies: [reduced_fetal_movement]}
  stubborn_headache: {concepts: [headache]}
  flashing_lights: {concepts: [visual_disturbance]}
  normal_vision: {denies: [visual_disturbance, vision_loss]}
  pain_under_ribs: {concepts: [abdominal_pain]}
  swollen_ankles: {concepts: [oedema]}
  swelling_eases_with_rest: {}
  fell_on_bump: {concepts: [fall]}
  hard_painful_womb: {concepts: [abdominal_pain]}
  pelvic_pressure: {}

  # Bleeding
  spotting: {concepts: [vaginal_bleeding]}
  fresh_red_bleeding: {concepts: [vaginal_bleeding]}
  flooding: {concepts: [vaginal_bleeding, severe_bleeding]}
  long_heavy_period: {concepts: [vaginal_bleeding], number: [8, 15]}
  large_clots: {}
  no_bleeding: {denies: [vaginal_bleeding]}
  faint_on_standing: {concepts: [syncope]}

  # After birth
  gave_birth_days_ago: {concepts: [postpartum], number: [3, 9]}
  gave_birth_weeks_ago: {concepts: [postpartum], number: [2, 5]}
  foul_lochia: {concepts: [genital_discharge]}
  normal_lochia: {}
  caesarean_wound_oozing: {concepts: [skin_infection, recent_surgery]}
  sudden_breathlessness: {concepts: [dyspnoea]}
  pain_on_breathing: {concepts: [chest_pain]}
  swollen_calf: {concepts: [calf_swelling]}
  no_calf_pain: {denies: [calf_swelling]}
  delusions_about_baby: {concepts: [psychosis]}
  restless: {concepts: [agitation]}
  tearful: {}
  cares_for_baby: {}
  no_dark_thoughts: {denies: [suicidal_ideation]}
  baby_feeds_well: {}

  # Pelvic pain
  one_sided_pelvic_pain: {concepts: [pelvic_pain]}
  sudden_pelvic_pain: {concepts: [pelvic_pain]}
  lower_belly_pain: {concepts: [pelvic_pain]}
  period_cramps: {concepts: [pelvic_pain]}
  shoulder_tip_pain: {}
  pain_during_sex: {}
  negative_test: {denies: [pregnancy], until_age: 52}
  no_urinary_symptoms: {denies: [dysuria]}
  no_flank_pain: {denies: [flank_pain]}

  # Vulva, vagina and breast
  yellow_discharge: {concepts: [genital_discharge]}
  white_discharge: {concepts: [genital_discharge]}
  fishy_discharge: {concepts: [genital_discharge]}
  no_discharge: {denies: [genital_discharge]}
  vulval_itch: {concepts: [itching]}
  vulval_lump: {concepts: [skin_infection]}
  hurts_to_sit: {}
  tampon_left_in: {}
  sunburn_rash: {concepts: [rash]}
  hot_breast_lump: {concepts: [skin_infection]}
  engorged_breasts: {}
  painless_breast_lump: {}
  breast_skin_normal: {}
  no_nipple_discharge: {}

  # Contraception and sexual health
  raped: {concepts: [sexual_assault]}
  not_washed_since: {}
  bruised_arms: {concepts: [bruise]}
  condom_split: {}
  wants_morning_after_pill: {}
  no_contraception: {one_of: contraception}
  wants_sti_test: {}
  late_period: {number: [5, 14]}
  wants_pregnancy_test: {}
  new_partner: {}
  coil_just_fitted: {number: [2, 6], one_of: contraception}
  threads_not_felt: {}
  new_pill: {number: [3, 10], one_of: contraception}

  # History
  first_pregnancy: {concepts: [pregnancy], one_of: parity}
  has_children: {number: [2, 4], from_age: 26, one_of: parity}
  previous_caesarean: {from_age: 22, one_of: parity}
  previous_miscarriage: {from_age: 20, one_of: parity}
  ivf_pregnancy: {concepts: [pregnancy], from_age: 27}
  gestational_diabetes: {concepts: [diabetes], one_of: diabetes}
  born_by_caesarean: {concepts: [recent_surgery], one_of: birth}
  born_vaginally: {one_of: birth}
  breastfeeding: {}
  fibroids: {from_age: 28}
  endometriosis: {from_age: 20}
  ovarian_cyst: {}
  past_chlamydia: {from_age: 18}

presentations:
  # Early pregnancy
  bleeding_ectopic_pregnancy:
    complaint: early_pregnancy_problem
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 44 years
    sex: female
    onset: 30 minutes to 4 days
    signs: [spotting, early_pregnant, one_sided_pelvic_pain, shoulder_tip_pain]
    may_have: [no_scan_yet, faint_on_standing, pallor, nausea, no_fever, no_urinary_symptoms]
    may_history: [past_chlamydia, smoker, endometriosis, first_pregnancy]
    vitals: {heart_rate: high, pain: [5, 9]}

  threatened_miscarriage:
    complaint: early_pregnancy_problem
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 44 years
    sex: female
    onset: 1 hour to 4 days
    signs: [spotting, early_pregnant, no_abdominal_pain]
    may_have: [scan_in_womb, anxious, nausea, no_fever, no_blackout]
    may_history: [previous_miscarriage, first_pregnancy, ivf_pregnancy, smoker]

  hyperemesis_of_pregnancy:
    complaint: early_pregnancy_problem
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 44 years
    sex: female
    onset: 24 hours to 6 days
    signs: [repeated_vomiting, early_pregnant, keeps_nothing_down]
    may_have: [scant_dark_urine, fatigue, scan_in_womb, no_bleeding, no_diarrhoea, no_fever]
    may_history: [first_pregnancy, has_children, ivf_pregnancy, asthma]
    vitals: {heart_rate: high}

  cystitis_in_pregnancy:
    complaint: early_pregnancy_problem
    level: URGENCE_MODEREE
    sort: 4
    age: 16 years to 44 years
    sex: female
    onset: 6 hours to 5 days
    signs: [burning_urination, mid_pregnant, no_fever, no_flank_pain]
    may_have: [no_contractions, no_bleeding, no_vomiting, drinks_well, same_as_before]
    may_history: [first_pregnancy, has_children, previous_miscarriage, asthma]
    vitals: {pain: [1, 4]}
    walk_in: true

  morning_sickness:
    complaint: early_pregnancy_problem
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 44 years
    sex: female
    onset: 2 days to 2 weeks
    signs: [morning_nausea, early_pregnant, drinks_well, no_abdominal_pain]
    may_have: [vomited_once, fatigue, no_scan_yet, scan_in_womb, no_bleeding]
    may_history: [first_pregnancy, previous_miscarriage, ivf_pregnancy, asthma]
    walk_in: true

  late_period_wanting_a_test:
    complaint: early_pregnancy_problem
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 45 years
    sex: female
    signs: [late_period, wants_pregnancy_test, no_abdominal_pain, no_bleeding]
    may_have: [morning_nausea, fatigue, anxious, no_blackout, no_fever]
    may_history: [has_children, previous_miscarriage, smoker, asthma]
    walk_in: true

  # Late pregnancy
  imminent_birth:
    complaint: late_pregnancy_problem
    level: URGENCE_VITALE
    sort: 1
    age: 16 years to 44 years
    sex: female
    onset: 40 minutes to 12 hours
    signs: [close_contractions, at_term, urge_to_push]
    may_have: [waters_broke, baby_moves_well, sweating, no_bleeding, no_fever]
    may_history: [has_children, first_pregnancy, gestational_diabetes]
    vitals: {heart_rate: high, respiratory_rate: high, pain: [8, 10]}

  severe_pre_eclampsia:
    complaint: late_pregnancy_problem
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 45 years
    sex: female
    onset: 2 hours to 3 days
    signs: [stubborn_headache, late_pregnant, flashing_lights]
    may_have: [swollen_ankles, pain_under_ribs, nausea, baby_moves_well, no_bleeding, no_contractions]
    may_history: [first_pregnancy, obesity, ivf_pregnancy, gestational_diabetes]
    vitals: {systolic: high, pain: [4, 8]}
    decisive: [systolic]

  abruption_after_fall:
    complaint: late_pregnancy_problem
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 44 years
    sex: female
    onset: 15 minutes to 12 hours
    event: true
    signs: [fell_on_bump, late_pregnant, hard_painful_womb]
    may_have: [baby_moves_less, spotting, no_bleeding, no_fluid_loss, no_head_impact, no_blackout]
    may_history: [smoker, has_children, previous_caesarean, first_pregnancy]
    vitals: {heart_rate: high, pain: [6, 9]}
    grave: true

  painless_antepartum_haemorrhage:
    complaint: late_pregnancy_problem
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 45 years
    sex: female
    onset: 10 minutes to 4 hours
    signs: [fresh_red_bleeding, late_pregnant, no_abdominal_pain]
    may_have: [large_clots, baby_moves_well, no_contractions, no_injury, first_episode]
    may_history: [previous_caesarean, has_children, ivf_pregnancy, smoker]
    grave: true

  preterm_labour:
    complaint: late_pregnancy_problem
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 44 years
    sex: female
    onset: 1 hour to 12 hours
    signs: [regular_painful_contractions, preterm_pregnant]
    may_have: [pelvic_pressure, baby_moves_well, no_fluid_loss, no_bleeding, no_fever, anxious]
    may_history: [first_pregnancy, has_children, ivf_pregnancy, smoker]
    vitals: {pain: [4, 7]}

  waters_broken_at_term:
    complaint: late_pregnancy_problem
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 44 years
    sex: female
    onset: 20 minutes to 12 hours
    event: true
    signs: [waters_broke, at_term, baby_moves_well]
    may_have: [spaced_contractions, no_contractions, no_bleeding, no_fever, anxious]
    may_history: [first_pregnancy, previous_miscarriage, gestational_diabetes, asthma]

  fetal_movements_reduced:
    complaint: late_pregnancy_problem
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 44 years
    sex: female
    onset: 3 hours to 24 hours
    signs: [baby_moves_less, late_pregnant, no_bleeding]
    may_have: [no_abdominal_pain, no_fluid_loss, no_contractions, anxious, first_episode]
    may_history: [first_pregnancy, has_children, obesity, smoker]

  ankle_swelling_of_pregnancy:
    complaint: late_pregnancy_problem
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 17 years to 44 years
    sex: female
    onset: 3 days to 3 weeks
    signs: [swollen_ankles, late_pregnant, swelling_eases_with_rest, no_headache]
    may_have: [baby_moves_well, normal_vision, no_calf_pain, no_dyspnoea, no_contractions, fatigue]
    may_history: [first_pregnancy, previous_caesarean, gestational_diabetes, obesity]
    # Pressure runs low in a healthy pregnancy, and the normal band can round up to a diastolic of 90.
    vitals: {systolic: low}
    decisive: [systolic]
    walk_in: true

  # After birth
  secondary_postpartum_haemorrhage:
    complaint: postpartum_problem
    level: URGENCE_VITALE
    sort: 2
    age: 17 years to 45 years
    sex: female
    onset: 30 minutes to 4 hours
    signs: [flooding, gave_birth_days_ago, large_clots]
    may_have: [faint_on_standing, pallor, lower_belly_pain, no_fever, alert_and_oriented]
    may_history: [born_vaginally, born_by_caesarean, breastfeeding, fibroids]
    vitals: {heart_rate: high, systolic: low}
    grave: true

  postpartum_pulmonary_embolism:
    complaint: postpartum_problem
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 45 years
    sex: female
    onset: 20 minutes to 2 days
    signs: [sudden_breathlessness, gave_birth_weeks_ago, pain_on_breathing]
    may_have: [swollen_calf, no_calf_pain, palpitations, anxious, no_fever, normal_lochia]
    may_history: [born_by_caesarean, obesity, smoker, breastfeeding]
    vitals: {heart_rate: high, respiratory_rate: high, spo2: low, pain: [3, 7]}

  postpartum_pre_eclampsia:
    complaint: postpartum_problem
    level: URGENCE_VITALE
    sort: 2
    age: 17 years to 45 years
    sex: female
    onset: 2 hours to 2 days
    signs: [stubborn_headache, gave_birth_days_ago, flashing_lights]
    may_have: [swollen_ankles, poor_sleep, normal_lochia, baby_feeds_well, no_fever, alert_and_oriented]
    may_history: [born_vaginally, born_by_caesarean, breastfeeding, obesity]
    vitals: {systolic: high, pain: [4, 7]}
    decisive: [systolic]

  puerperal_psychosis:
    complaint: postpartum_problem
    level: URGENCE_VITALE
    sort: 2
    age: 17 years to 45 years
    sex: female
    onset: 12 hours to 6 days
    signs: [delusions_about_baby, gave_birth_weeks_ago, poor_sleep]
    may_have: [restless, tearful, first_episode, getting_worse, no_fever, no_headache]
    may_history: [depression, born_vaginally, born_by_caesarean, breastfeeding]
    speaks: false
    grave: true

  postpartum_endometritis:
    complaint: postpartum_problem
    level: URGENCE_MODEREE
    sort: 3
    age: 17 years to 45 years
    sex: female
    onset: 4 hours to 2 days
    signs: [fever, gave_birth_days_ago, foul_lochia]
    may_have: [lower_belly_pain, fatigue, alert_and_oriented, no_urinary_symptoms, no_dyspnoea, baby_feeds_well]
    may_history: [born_by_caesarean, born_vaginally, breastfeeding, obesity]
    vitals: {pain: [2, 6]}
    decisive: [systolic, heart_rate]

  lactational_breast_abscess:
    complaint: postpartum_problem
    level: URGENCE_MODEREE
    sort: 3
    age: 17 years to 45 years
    sex: female
    onset: 24 hours to 8 days
    signs: [hot_breast_lump, gave_birth_weeks_ago, fever]
    history: [breastfeeding]
    may_have: [body_aches, getting_worse, paracetamol_no_help, normal_lochia, no_vomiting]
    may_history: [born_vaginally, smoker, asthma]
    vitals: {pain: [4, 7]}
    walk_in: true

  caesarean_wound_infection:
    complaint: postpartum_problem
    level: URGENCE_MODEREE
    sort: 4
    age: 18 years to 45 years
    sex: female
    onset: 12 hours to 5 days
    signs: [caesarean_wound_oozing, gave_birth_weeks_ago, no_fever]
    may_have: [normal_lochia, baby_feeds_well, paracetamol_helps, no_calf_pain, no_vomiting]
    may_history: [obesity, breastfeeding, smoker, type_1_diabetes]
    vitals: {pain: [2, 6]}
    walk_in: true

  breast_engorgement:
    complaint: postpartum_problem
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 17 years to 45 years
    sex: female
    onset: 3 hours to 24 hours
    signs: [engorged_breasts, gave_birth_days_ago, no_fever]
    history: [breastfeeding]
    may_have: [breast_skin_normal, baby_feeds_well, normal_lochia, fatigue, poor_sleep]
    may_history: [born_by_caesarean, born_vaginally, type_1_diabetes]
    vitals: {pain: [2, 5]}
    walk_in: true

  baby_blues:
    complaint: postpartum_problem
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 17 years to 45 years
    sex: female
    onset: 6 hours to 2 days
    signs: [tearful, gave_birth_days_ago, cares_for_baby, no_dark_thoughts]
    may_have: [fatigue, anxious, eats_normally, normal_lochia, no_fever]
    may_history: [born_vaginally, born_by_caesarean, breastfeeding, asthma]
    walk_in: true

  # Bleeding outside pregnancy
  heavy_period_with_shock:
    complaint: vaginal_bleeding
    level: URGENCE_VITALE
    sort: 2
    age: 15 years to 54 years
    sex: female
    signs: [long_heavy_period, fatigue]
    may_have: [large_clots, faint_on_standing, pallor, negative_test, no_abdominal_pain, no_fever]
    may_history: [fibroids, on_apixaban, has_children, obesity]
    vitals: {systolic: very_low, heart_rate: high}
    decisive: [systolic, heart_rate]

  heavy_period_stable:
    complaint: vaginal_bleeding
    level: URGENCE_MODEREE
    sort: 3
    age: 15 years to 54 years
    sex: female
    signs: [long_heavy_period, fatigue]
    may_have: [large_clots, pallor, negative_test, no_blackout, no_anticoagulant, no_fever]
    may_history: [fibroids, endometriosis, has_children, obesity]
    decisive: [systolic, heart_rate]

  breakthrough_spotting_on_pill:
    complaint: vaginal_bleeding
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 45 years
    sex: female
    onset: 3 hours to 2 weeks
    signs: [spotting, new_pill, negative_test, no_abdominal_pain]
    may_have: [otherwise_well, anxious, no_fever, no_urinary_symptoms]
    may_history: [endometriosis, previous_miscarriage, asthma, depression]
    walk_in: true

  # Pelvic pain
  ovarian_torsion:
    complaint: pelvic_pain
    level: URGENCE_VITALE
    sort: 2
    age: 13 years to 50 years
    sex: female
    onset: 30 minutes to 12 hours
    signs: [sudden_pelvic_pain, unbearable_pain, repeated_vomiting]
    may_have: [sweating, paracetamol_no_help, not_pregnant, no_bleeding, no_fever, no_urinary_symptoms]
    may_history: [ovarian_cyst, endometriosis, has_children]
    vitals: {heart_rate: high, pain: [8, 10]}
    grave: true

  pelvic_inflammatory_disease:
    complaint: pelvic_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 48 years
    sex: female
    onset: 24 hours to 2 weeks
    signs: [lower_belly_pain, yellow_discharge, pain_during_sex]
    may_have: [fever, new_partner, negative_test, no_vomiting, no_urinary_symptoms]
    may_history: [past_chlamydia, on_the_pill, smoker, ovarian_cyst]
    vitals: {pain: [4, 6]}

  ovarian_cyst_pain_stable:
    complaint: pelvic_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 15 years to 50 years
    sex: female
    onset: 3 hours to 5 days
    signs: [one_sided_pelvic_pain, negative_test, no_vomiting]
    may_have: [paracetamol_no_help, no_fever, no_bleeding, no_discharge, no_urinary_symptoms, no_blackout]
    may_history: [ovarian_cyst, endometriosis, has_children, smoker]
    vitals: {pain: [4, 6]}

  usual_period_pain:
    complaint: pelvic_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 13 years to 45 years
    sex: female
    onset: 2 hours to 2 days
    signs: [period_cramps, same_as_before, paracetamol_helps]
    may_have: [nausea, fatigue, not_pregnant, no_fever, no_vomiting, no_urinary_symptoms]
    may_history: [endometriosis, smoker, asthma, fibroids]
    vitals: {pain: [2, 4]}
    walk_in: true

  # Vulva, vagina and breast
  menstrual_toxic_shock:
    complaint: vaginal_or_breast_complaint
    level: URGENCE_VITALE
    sort: 2
    age: 14 years to 48 years
    sex: female
    onset: 3 hours to 24 hours
    signs: [fever, tampon_left_in, sunburn_rash, faint_on_standing]
    may_have: [repeated_vomiting, diarrhoea, body_aches, no_neck_stiffness, no_urinary_symptoms]
    may_history: [asthma, on_the_pill, smoker]
    vitals: {temperature: very_high, heart_rate: very_high, systolic: low, respiratory_rate: high}
    grave: true

  bartholin_abscess:
    complaint: vaginal_or_breast_complaint
    level: URGENCE_MODEREE
    sort: 4
    age: 17 years to 55 years
    sex: female
    onset: 24 hours to 8 days
    signs: [vulval_lump, hurts_to_sit, getting_worse]
    may_have: [paracetamol_no_help, first_episode, no_fever, no_discharge, not_pregnant]
    may_history: [on_the_pill, smoker, obesity, has_children]
    vitals: {pain: [5, 8]}
    walk_in: true

  vaginal_thrush:
    complaint: vaginal_or_breast_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 60 years
    sex: female
    onset: 12 hours to 10 days
    signs: [vulval_itch, white_discharge, no_abdominal_pain]
    may_have: [same_as_before, getting_worse, no_fever, no_urinary_symptoms, not_pregnant]
    may_history: [type_2_diabetes, on_the_pill, obesity, past_chlamydia]
    walk_in: true

  bacterial_vaginosis:
    complaint: vaginal_or_breast_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 50 years
    sex: female
    onset: 2 days to 6 weeks
    signs: [fishy_discharge, no_abdominal_pain, not_pregnant]
    may_have: [same_as_before, new_partner, no_fever, no_bleeding, no_urinary_symptoms]
    may_history: [smoker, on_the_pill, has_children, type_1_diabetes]
    walk_in: true

  breast_lump_to_investigate:
    complaint: vaginal_or_breast_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 17 years to 80 years
    sex: female
    signs: [painless_breast_lump, breast_skin_normal]
    may_have: [no_nipple_discharge, anxious, poor_sleep, otherwise_well, no_fever]
    may_history: [has_children, smoker, hypertension, on_the_pill]
    walk_in: true

  # Contraception and sexual health
  recent_sexual_assault:
    complaint: contraception_or_sexual_health
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 70 years
    sex: female
    onset: 1 hour to 36 hours
    event: true
    signs: [raped]
    may_have: [not_washed_since, bruised_arms, tearful, lower_belly_pain, no_bleeding, no_head_impact]
    may_history: [on_the_pill, depression, asthma, lives_alone]
    decisive: [onset]
    grave: true

  displaced_coil:
    complaint: contraception_or_sexual_health
    level: URGENCE_MODEREE
    sort: 4
    age: 18 years to 50 years
    sex: female
    onset: 6 hours to 10 days
    signs: [lower_belly_pain, coil_just_fitted, threads_not_felt]
    may_have: [spotting, negative_test, paracetamol_no_help, no_fever, no_vomiting]
    may_history: [has_children, previous_caesarean, smoker, fibroids]
    vitals: {pain: [3, 6]}
    walk_in: true

  emergency_contraception_request:
    complaint: contraception_or_sexual_health
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 47 years
    sex: female
    onset: 1 hour to 2 days
    event: true
    signs: [condom_split, wants_morning_after_pill]
    may_have: [no_contraception, anxious, no_abdominal_pain, no_bleeding, otherwise_well]
    may_history: [smoker, asthma, has_children, type_1_diabetes]
    walk_in: true

  sti_screen_without_symptoms:
    complaint: contraception_or_sexual_health
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 62 years
    sex: female
    signs: [wants_sti_test, new_partner, otherwise_well]
    may_have: [no_discharge, no_urinary_symptoms, no_abdominal_pain, no_fever, anxious]
    may_history: [past_chlamydia, on_the_pill, depression, smoker]
    walk_in: true
