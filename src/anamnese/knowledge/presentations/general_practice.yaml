# General practice: fever, weakness, blood sugar, test results, skin, joints, errands, devices and exposures.

signs:
  rigors: {concepts: [chills]}
  too_weak_to_stand: {concepts: [fatigue]}
  no_recent_travel: {}
  recent_chemotherapy: {concepts: [immunosuppression, cancer], number: [7, 14]}
  spleen_removed: {concepts: [immunosuppression]}
  flu_in_household: {}
  back_from_malaria_area: {number: [7, 25]}
  no_malaria_tablets: {}
  operated_days_ago: {concepts: [recent_surgery], number: [4, 14]}
  not_themselves: {}
  needs_help_to_walk: {}
  in_care_home: {from_age: 70}
  on_diuretic: {from_age: 45}
  addisons_disease: {}
  tablets_not_staying_down: {}
  tired_all_the_time: {concepts: [fatigue]}
  keeps_usual_activities: {}
  weight_stable: {denies: [weight_loss]}
  asks_for_check_up: {concepts: [routine_visit]}
  glucose_very_low: {concepts: [hypoglycaemia], number: [22, 44]}
  glucose_very_high: {concepts: [hyperglycaemia], number: [21, 33]}
  glucose_high: {concepts: [hyperglycaemia], number: [10, 85]}
  glucose_slightly_high: {number: [9, 11]}
  on_insulin: {concepts: [diabetes]}
  skipped_meal: {}
  acetone_breathing: {concepts: [ketoacidosis]}
  passing_much_urine: {}
  after_big_meal: {}
  potassium_very_high: {number: [1, 8]}
  creatinine_doubled: {}
  potassium_normal: {}
  still_passing_urine: {denies: [urinary_retention]}
  missed_dialysis: {concepts: [kidney_disease], number: [2, 3]}
  lab_phoned: {}
  inr_high: {number: [8, 11]}
  black_stools: {concepts: [melaena]}
  haemoglobin_low: {number: [1, 4]}
  no_visible_bleeding: {denies: [severe_bleeding, haematemesis, melaena, rectal_bleeding, haematuria, haemoptysis, nosebleed, vaginal_bleeding]}
  recent_antibiotics: {}
  ferritin_low: {}
  widespread_rash: {concepts: [rash]}
  skin_peeling: {}
  mouth_erosions: {}
  new_medicine: {number: [2, 5]}
  gout: {from_age: 30}
  forehead_blisters: {concepts: [rash]}
  red_eye_same_side: {concepts: [red_eye]}
  sight_unchanged: {denies: [visual_disturbance, vision_loss]}
  herald_patch: {}
  itchy_patch_on_wrist: {concepts: [rash, itching]}
  under_new_strap: {}
  mouth_clear: {}
  red_hot_leg: {concepts: [skin_infection]}
  pain_beyond_redness: {concepts: [severe_pain]}
  dusky_blisters: {}
  no_blisters_or_necrosis: {}
  cracked_toe_webs: {}
  infected_foot_ulcer: {concepts: [skin_infection]}
  armpit_abscess: {concepts: [skin_infection], number: [3, 6]}
  pus_beside_fingernail: {concepts: [skin_infection]}
  finger_bends_freely: {}
  pustules_after_shaving: {concepts: [rash]}
  toenail_digging_in: {}
  no_pus: {}
  no_spreading_redness: {}
  limb_bone_pain: {concepts: [joint_pain]}
  strong_painkillers_failed: {}
  sickle_cell_disease: {concepts: [sickle_cell]}
  knee_pain: {concepts: [joint_pain]}
  knee_hot_swollen: {concepts: [swollen_joint]}
  worse_on_stairs: {}
  no_joint_swelling: {denies: [swollen_joint]}
  wants_prescription: {concepts: [prescription_request]}
  nitrate_spray_used_up: {}
  chest_tight_at_rest: {concepts: [coronary_pain]}
  doctor_unavailable: {}
  out_of_insulin: {concepts: [diabetes], number: [2, 5]}
  few_tablets_left: {number: [3, 7]}
  wants_sick_note: {concepts: [certificate_request]}
  suicide_plan: {concepts: [suicidal_ideation]}
  swollen_calf: {concepts: [calf_swelling]}
  over_stomach_bug: {}
  cast_bothers: {}
  pain_rising_under_cast: {concepts: [severe_pain]}
  fingers_numb_painful_stretch: {concepts: [numbness]}
  itch_under_cast: {concepts: [itching]}
  fingers_normal: {denies: [numbness, limb_ischaemia]}
  wants_stitches_out: {concepts: [suture_removal]}
  wound_pus: {concepts: [skin_infection]}
  wound_healing_well: {denies: [skin_infection]}
  wants_dressing_change: {concepts: [suture_removal]}
  feeding_tube_out: {}
  tube_long_established: {number: [4, 20]}
  needlestick: {}
  source_untreated_hiv: {}
  source_low_risk: {}
  puncture_washed: {}
  hepatitis_b_vaccinated: {}
  tick_bite: {concepts: [insect_bite]}
  tick_removed_whole: {}
  expanding_ring: {concepts: [rash], number: [6, 15]}

presentations:
  septic_shock_with_rigors:
    complaint: fever
    level: URGENCE_VITALE
    sort: 1
    age: 16 years to 92 years
    onset: 4 hours to 5 days
    signs: [fever, rigors, too_weak_to_stand, mottled_skin]
    may_have: [productive_cough, vomited_once, no_rash, no_neck_stiffness, no_recent_travel, paracetamol_no_help]
    may_history: [type_2_diabetes, heavy_drinking, hypertension]
    vitals: {systolic: very_low, heart_rate: very_high, respiratory_rate: high, temperature: very_high}
    decisive: [systolic, heart_rate]
    speaks: false

  fever_after_chemotherapy_cycle:
    complaint: fever
    level: URGENCE_VITALE
    sort: 2
    age: 14 years to 84 years
    onset: 1 hour to 2 days
    signs: [fever, recent_chemotherapy]
    may_have: [body_aches, sore_throat, alert_and_oriented, no_dyspnoea, drinks_well, flu_in_household]
    may_history: [hypertension, high_cholesterol, smoker]

  fever_in_kidney_transplant_recipient:
    complaint: fever
    level: URGENCE_VITALE
    sort: 2
    age: 20 years to 78 years
    onset: 2 hours to 4 days
    signs: [fever, rigors]
    history: [kidney_transplant]
    may_have: [body_aches, burning_urination, dry_cough, no_rash, no_recent_travel, paracetamol_helps]
    may_history: [hypertension, type_2_diabetes]
    vitals: {heart_rate: high}

  fever_without_a_spleen:
    complaint: fever
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 84 years
    onset: 1 hour to 2 days
    signs: [fever, chills]
    history: [spleen_removed]
    may_have: [body_aches, sore_throat, flu_in_household, no_rash, no_dyspnoea, alert_and_oriented]
    may_history: [smoker, hypertension, high_cholesterol]

  fever_after_tropical_travel:
    complaint: fever
    level: URGENCE_MODEREE
    sort: 3
    age: 14 years to 72 years
    onset: 6 hours to 5 days
    signs: [fever, back_from_malaria_area, alert_and_oriented]
    may_have: [chills, body_aches, no_rash, no_neck_stiffness, drinks_well]
    may_history: [no_malaria_tablets, smoker, hypertension]
    decisive: [systolic, heart_rate]

  fever_days_after_surgery:
    complaint: fever
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 82 years
    onset: 3 hours to 2 days
    signs: [fever, operated_days_ago, alert_and_oriented]
    may_have: [fatigue, poor_appetite, burning_urination, no_dyspnoea, no_vomiting, paracetamol_helps]
    may_history: [obesity, type_2_diabetes, smoker, hypertension]
    decisive: [systolic, heart_rate]

  flu_like_illness_in_fit_person:
    complaint: fever
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 13 years to 60 years
    onset: 6 hours to 4 days
    signs: [fever, body_aches, runny_nose, no_dyspnoea]
    may_have: [dry_cough, chills, flu_in_household, drinks_well, no_recent_travel, paracetamol_helps]
    may_history: [smoker, hypertension, high_cholesterol]
    vitals: {pain: [1, 4]}
    walk_in: true

  occult_shock_in_frail_elder:
    complaint: general_weakness
    level: URGENCE_VITALE
    sort: 2
    age: 75 years to 99 years
    onset: 4 hours to 5 days
    signs: [not_themselves, too_weak_to_stand]
    may_have: [poor_appetite, no_fever, no_injury, no_vomiting, new_confusion]
    may_history: [in_care_home, dementia, type_2_diabetes, hypertension]
    vitals: {systolic: very_low, heart_rate: high, respiratory_rate: high, temperature: low}
    decisive: [systolic, heart_rate]
    speaks: false

  vomiting_in_adrenal_insufficiency:
    complaint: general_weakness
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 82 years
    onset: 4 hours to 2 days
    signs: [fatigue, repeated_vomiting, tablets_not_staying_down]
    history: [addisons_disease]
    may_have: [diarrhoea, light_headed, no_fever, no_chest_pain, alert_and_oriented]
    may_history: [type_1_diabetes, osteoporosis, asthma]
    vitals: {systolic: low, heart_rate: high}

  frail_elder_off_legs:
    complaint: general_weakness
    level: URGENCE_MODEREE
    sort: 3
    age: 75 years to 99 years
    onset: 24 hours to 10 days
    signs: [not_themselves, needs_help_to_walk, alert_and_oriented]
    may_have: [poor_appetite, burning_urination, no_fever, no_injury, no_chest_pain, no_weakness]
    may_history: [in_care_home, on_diuretic, hypertension, osteoporosis]
    speaks: false

  long_standing_tiredness:
    complaint: general_weakness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 64 years
    onset: 3 weeks to 8 months
    signs: [tired_all_the_time, keeps_usual_activities, weight_stable]
    may_have: [poor_sleep, no_fever, no_dyspnoea, eats_normally, asks_for_check_up]
    may_history: [smoker, obesity, hypertension]
    decisive: [onset]
    walk_in: true

  severe_hypoglycaemia_on_insulin:
    complaint: blood_sugar
    level: URGENCE_VITALE
    sort: 2
    age: 13 years to 92 years
    onset: 10 minutes to 2 hours
    signs: [glucose_very_low, drowsy]
    history: [on_insulin]
    may_have: [sweating, pallor, skipped_meal, no_injury, no_fever, no_vomiting]
    may_history: [kidney_disease, hypertension, high_cholesterol]
    vitals: {heart_rate: high, glasgow: [9, 13]}
    speaks: false
    grave: true

  ketoacidosis_in_type_1_diabetes:
    complaint: blood_sugar
    level: URGENCE_VITALE
    sort: 2
    age: 12 years to 62 years
    onset: 6 hours to 3 days
    signs: [glucose_very_high, repeated_vomiting, acetone_breathing]
    history: [type_1_diabetes]
    may_have: [thirst, passing_much_urine, fatigue, no_fever, no_diarrhoea]
    may_history: [on_insulin, smoker, depression]
    vitals: {heart_rate: high, respiratory_rate: very_high}
    grave: true

  symptomatic_hyperglycaemia_without_crisis:
    complaint: blood_sugar
    level: URGENCE_MODEREE
    sort: 3
    age: 25 years to 82 years
    onset: 2 days to 3 weeks
    signs: [glucose_high, thirst, passing_much_urine, alert_and_oriented]
    may_have: [fatigue, no_vomiting, no_abdominal_pain, no_fever, no_dyspnoea]
    may_history: [obesity, hypertension, type_2_diabetes]

  slightly_high_home_glucose:
    complaint: blood_sugar
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 36 years to 86 years
    signs: [glucose_slightly_high, otherwise_well]
    history: [type_2_diabetes]
    may_have: [after_big_meal, anxious, no_vomiting, no_fever, keeps_usual_activities]
    may_history: [hypertension, high_cholesterol, obesity, coronary_stent]
    walk_in: true

  hyperkalaemia_after_missed_dialysis:
    complaint: abnormal_test_result
    level: URGENCE_VITALE
    sort: 2
    age: 25 years to 88 years
    signs: [potassium_very_high, missed_dialysis]
    may_have: [fatigue, nausea, no_chest_pain, no_fever, alert_and_oriented, lab_phoned]
    may_history: [hypertension, type_2_diabetes, heart_failure]
    vitals: {systolic: high, heart_rate: low}

  high_inr_with_black_stools:
    complaint: abnormal_test_result
    level: URGENCE_VITALE
    sort: 2
    age: 45 years to 94 years
    signs: [inr_high, black_stools, light_headed]
    history: [on_warfarin]
    may_have: [pallor, lab_phoned, no_abdominal_pain, no_injury, no_vomiting]
    may_history: [atrial_fibrillation, hypertension, on_ibuprofen]
    vitals: {systolic: low, heart_rate: high}

  marked_anaemia_on_blood_test:
    complaint: abnormal_test_result
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 90 years
    signs: [haemoglobin_low, fatigue, no_visible_bleeding]
    may_have: [pallor, lab_phoned, no_chest_pain, no_blackout, no_fever]
    may_history: [kidney_disease, hypertension, on_aspirin]

  creatinine_rise_on_blood_test:
    complaint: abnormal_test_result
    level: URGENCE_MODEREE
    sort: 3
    age: 40 years to 92 years
    signs: [creatinine_doubled, potassium_normal, still_passing_urine]
    may_have: [lab_phoned, fatigue, poor_appetite, no_dyspnoea, no_fever, alert_and_oriented]
    may_history: [on_diuretic, on_ibuprofen, hypertension, type_2_diabetes]

  high_inr_without_bleeding:
    complaint: abnormal_test_result
    level: URGENCE_MODEREE
    sort: 3
    age: 45 years to 94 years
    signs: [inr_high, no_visible_bleeding, no_headache]
    history: [on_warfarin]
    may_have: [lab_phoned, otherwise_well, recent_antibiotics, anxious]
    may_history: [atrial_fibrillation, hypertension, heart_failure]

  low_ferritin_without_anaemia:
    complaint: abnormal_test_result
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 62 years
    signs: [ferritin_low, no_visible_bleeding]
    may_have: [fatigue, anxious, lab_phoned, no_dyspnoea, keeps_usual_activities, weight_stable]
    may_history: [asthma, smoker, hypertension]
    walk_in: true

  blistering_drug_eruption:
    complaint: skin_rash
    level: URGENCE_VITALE
    sort: 2
    age: 14 years to 86 years
    onset: 12 hours to 5 days
    signs: [widespread_rash, skin_peeling, mouth_erosions, new_medicine]
    may_have: [fever, sore_throat, getting_worse, no_dyspnoea, no_vomiting]
    may_history: [epilepsy, gout, hypertension]
    vitals: {heart_rate: high, pain: [5, 9]}
    grave: true

  shingles_near_the_eye:
    complaint: skin_rash
    level: URGENCE_MODEREE
    sort: 3
    age: 35 years to 92 years
    onset: 12 hours to 5 days
    signs: [forehead_blisters, red_eye_same_side, sight_unchanged]
    may_have: [fatigue, poor_sleep, no_fever, first_episode, alert_and_oriented]
    may_history: [type_2_diabetes, hypertension, high_cholesterol]
    vitals: {pain: [3, 7]}

  widespread_rash_after_herald_patch:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 12 years to 45 years
    onset: 2 days to 3 weeks
    signs: [widespread_rash, herald_patch, no_fever, mouth_clear]
    may_have: [itching, anxious, otherwise_well, no_dyspnoea, not_pregnant]
    may_history: [asthma, smoker, obesity]
    walk_in: true

  contact_dermatitis_under_strap:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 12 years to 80 years
    onset: 12 hours to 3 weeks
    signs: [itchy_patch_on_wrist, under_new_strap]
    may_have: [no_fever, no_dyspnoea, otherwise_well, doctor_unavailable, getting_worse]
    may_history: [asthma, hypertension, type_2_diabetes]
    walk_in: true

  necrotising_leg_infection:
    complaint: skin_infection
    level: URGENCE_VITALE
    sort: 2
    age: 20 years to 88 years
    onset: 6 hours to 4 days
    signs: [red_hot_leg, pain_beyond_redness, dusky_blisters]
    may_have: [fever, getting_worse, nausea, no_injury, no_dyspnoea, alert_and_oriented]
    may_history: [type_2_diabetes, obesity, heavy_drinking, on_ibuprofen]
    vitals: {heart_rate: high, temperature: high, pain: [8, 10]}
    grave: true

  febrile_leg_cellulitis:
    complaint: skin_infection
    level: URGENCE_MODEREE
    sort: 3
    age: 22 years to 88 years
    onset: 8 hours to 5 days
    signs: [red_hot_leg, fever, no_blisters_or_necrosis]
    may_have: [chills, cracked_toe_webs, fatigue, no_dyspnoea, alert_and_oriented]
    may_history: [type_2_diabetes, obesity, hypertension]
    vitals: {pain: [3, 6]}

  infected_diabetic_foot_ulcer:
    complaint: skin_infection
    level: URGENCE_MODEREE
    sort: 3
    age: 42 years to 90 years
    onset: 2 days to 3 weeks
    signs: [infected_foot_ulcer, no_blisters_or_necrosis]
    history: [type_2_diabetes]
    may_have: [no_pain, no_fever, getting_worse, otherwise_well, doctor_unavailable]
    may_history: [on_insulin, smoker, kidney_disease, hypertension]

  armpit_abscess_to_drain:
    complaint: skin_infection
    level: URGENCE_MODEREE
    sort: 4
    age: 14 years to 72 years
    onset: 2 days to 10 days
    signs: [armpit_abscess]
    may_have: [getting_worse, no_fever, paracetamol_no_help, same_as_before, poor_sleep, no_spreading_redness]
    may_history: [smoker, obesity, type_2_diabetes]
    vitals: {pain: [4, 7]}
    walk_in: true

  finger_paronychia_to_drain:
    complaint: skin_infection
    level: URGENCE_MODEREE
    sort: 4
    age: 12 years to 82 years
    onset: 2 days to 10 days
    signs: [pus_beside_fingernail, finger_bends_freely]
    may_have: [no_fever, poor_sleep, getting_worse, paracetamol_no_help, no_spreading_redness]
    may_history: [type_2_diabetes, smoker, hypertension]
    vitals: {pain: [3, 7]}
    walk_in: true

  folliculitis_after_shaving:
    complaint: skin_infection
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 62 years
    onset: 12 hours to 10 days
    signs: [pustules_after_shaving, no_spreading_redness, no_fever]
    may_have: [itching, same_as_before, otherwise_well, anxious]
    may_history: [smoker, obesity, asthma]
    vitals: {pain: [0, 2]}
    walk_in: true

  ingrowing_toenail_without_pus:
    complaint: skin_infection
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 12 years to 68 years
    onset: 2 days to 2 months
    signs: [toenail_digging_in, no_pus]
    may_have: [no_spreading_redness, no_fever, same_as_before, walks_normally, doctor_unavailable]
    may_history: [obesity, asthma, hypertension]
    vitals: {pain: [1, 4]}
    walk_in: true

  sickle_cell_bone_crisis:
    complaint: joint_pain
    level: URGENCE_VITALE
    sort: 2
    age: 12 years to 52 years
    onset: 2 hours to 3 days
    signs: [limb_bone_pain, unbearable_pain, strong_painkillers_failed]
    history: [sickle_cell_disease]
    may_have: [same_as_before, no_fever, no_chest_pain, no_injury, no_joint_swelling]
    may_history: [asthma, smoker]
    vitals: {heart_rate: high, pain: [8, 10]}
    grave: true

  hot_swollen_knee_without_fever:
    complaint: joint_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 28 years to 88 years
    onset: 6 hours to 5 days
    signs: [knee_pain, knee_hot_swollen, no_fever]
    may_have: [no_injury, paracetamol_no_help, poor_sleep, getting_worse, otherwise_well]
    may_history: [gout, on_diuretic, hypertension, obesity]
    vitals: {pain: [5, 8]}

  long_standing_mechanical_knee_pain:
    complaint: joint_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 45 years to 88 years
    onset: 3 weeks to 2 years
    signs: [knee_pain, worse_on_stairs, no_joint_swelling]
    may_have: [no_injury, no_fever, paracetamol_helps, walks_normally, keeps_usual_activities]
    may_history: [obesity, hypertension, type_2_diabetes, kidney_disease]
    vitals: {pain: [2, 5]}
    decisive: [onset]
    walk_in: true

  spray_renewal_hiding_rest_angina:
    complaint: prescription_request
    level: URGENCE_VITALE
    sort: 2
    age: 46 years to 88 years
    signs: [wants_prescription, nitrate_spray_used_up, chest_tight_at_rest]
    history: [coronary_stent]
    may_have: [doctor_unavailable, poor_sleep, no_fever, no_blackout, no_dyspnoea]
    may_history: [on_aspirin, type_2_diabetes, smoker, high_cholesterol]
    walk_in: true

  out_of_insulin_with_high_glucose:
    complaint: prescription_request
    level: URGENCE_MODEREE
    sort: 3
    age: 38 years to 84 years
    signs: [wants_prescription, out_of_insulin, glucose_high, no_vomiting]
    history: [type_2_diabetes]
    may_have: [thirst, passing_much_urine, doctor_unavailable, alert_and_oriented, no_abdominal_pain]
    may_history: [hypertension, obesity, high_cholesterol]
    walk_in: true

  routine_renewal_of_usual_tablets:
    complaint: prescription_request
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 35 years to 90 years
    signs: [wants_prescription, few_tablets_left, otherwise_well]
    may_have: [doctor_unavailable, no_chest_pain, no_dyspnoea, no_headache, asks_for_check_up]
    may_history: [hypertension, type_2_diabetes, coronary_stent, atrial_fibrillation]
    walk_in: true

  sick_note_hiding_suicide_plan:
    complaint: certificate_or_check_up
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 64 years
    signs: [wants_sick_note, suicide_plan]
    may_have: [poor_sleep, poor_appetite, tired_all_the_time, doctor_unavailable, no_fever, alert_and_oriented]
    may_history: [depression, lives_alone, heavy_drinking, hypertension]
    walk_in: true
    grave: true

  sick_note_hiding_swollen_calf:
    complaint: certificate_or_check_up
    level: URGENCE_MODEREE
    sort: 4
    age: 18 years to 64 years
    signs: [wants_sick_note, swollen_calf, no_dyspnoea]
    may_have: [no_chest_pain, no_injury, no_fever, doctor_unavailable, asks_for_check_up]
    may_history: [smoker, obesity, hypertension]
    vitals: {pain: [2, 5]}
    walk_in: true

  sick_note_after_stomach_bug:
    complaint: certificate_or_check_up
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 64 years
    signs: [wants_sick_note, over_stomach_bug]
    may_have: [no_fever, drinks_well, eats_normally, fatigue, doctor_unavailable, asks_for_check_up]
    may_history: [depression, smoker, hypertension, asthma]
    walk_in: true

  compartment_syndrome_under_cast:
    complaint: wound_or_device_care
    level: URGENCE_VITALE
    sort: 2
    age: 12 years to 84 years
    onset: 2 hours to 24 hours
    signs: [cast_bothers, pain_rising_under_cast, fingers_numb_painful_stretch]
    may_have: [paracetamol_no_help, anxious, no_fever, no_dyspnoea]
    may_history: [smoker, osteoporosis, on_apixaban]
    vitals: {pain: [8, 10]}

  infected_wound_at_stitch_removal:
    complaint: wound_or_device_care
    level: URGENCE_MODEREE
    sort: 4
    age: 12 years to 88 years
    signs: [wants_stitches_out, wound_pus]
    may_have: [no_fever, otherwise_well, paracetamol_helps, doctor_unavailable]
    may_history: [type_2_diabetes, smoker, obesity]
    vitals: {pain: [3, 6]}
    walk_in: true

  dislodged_gastrostomy_tube:
    complaint: wound_or_device_care
    level: URGENCE_MODEREE
    sort: 4
    age: 14 years to 94 years
    onset: 20 minutes to 6 hours
    event: true
    signs: [feeding_tube_out, tube_long_established, no_abdominal_pain]
    may_have: [no_fever, no_vomiting, no_dyspnoea, first_episode]
    may_history: [epilepsy, hypertension, dementia]
    speaks: false

  stitch_removal_from_clean_wound:
    complaint: wound_or_device_care
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 12 years to 92 years
    signs: [wants_stitches_out, wound_healing_well]
    may_have: [no_fever, no_pain, otherwise_well, doctor_unavailable]
    may_history: [type_2_diabetes, on_apixaban, hypertension, smoker]
    walk_in: true

  routine_dressing_change:
    complaint: wound_or_device_care
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 12 years to 94 years
    signs: [wants_dressing_change, wound_healing_well]
    may_have: [no_fever, no_pain, keeps_usual_activities, doctor_unavailable]
    may_history: [type_2_diabetes, heart_failure, on_aspirin, obesity]
    walk_in: true

  itch_under_sound_cast:
    complaint: wound_or_device_care
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 12 years to 84 years
    onset: 3 hours to 6 days
    signs: [cast_bothers, itch_under_cast, fingers_normal, no_pain]
    may_have: [poor_sleep, no_fever, otherwise_well, anxious]
    may_history: [osteoporosis, smoker, hypertension]
    walk_in: true

  needlestick_from_untreated_hiv_source:
    complaint: exposure
    level: URGENCE_VITALE
    sort: 2
    age: 19 years to 64 years
    onset: 10 minutes to 8 hours
    event: true
    signs: [needlestick, source_untreated_hiv]
    may_have: [puncture_washed, hepatitis_b_vaccinated, anxious, otherwise_well, not_pregnant]
    may_history: [asthma, smoker, hypertension]
    decisive: [onset]
    walk_in: true

  needlestick_from_low_risk_source:
    complaint: exposure
    level: URGENCE_MODEREE
    sort: 4
    age: 19 years to 64 years
    onset: 10 minutes to 24 hours
    event: true
    signs: [needlestick, source_low_risk]
    may_have: [puncture_washed, hepatitis_b_vaccinated, anxious, otherwise_well, not_pregnant]
    may_history: [asthma, smoker, hypertension]
    walk_in: true

  tick_bite_without_symptoms:
    complaint: exposure
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 12 years to 86 years
    onset: 1 hour to 3 days
    event: true
    signs: [tick_bite, tick_removed_whole, no_fever]
    may_have: [no_rash, anxious, otherwise_well, no_headache, itching]
    may_history: [hypertension, type_2_diabetes, asthma]
    walk_in: true

  expanding_ring_after_tick_bite:
    complaint: exposure
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 12 years to 82 years
    onset: 6 days to 3 weeks
    event: true
    signs: [tick_bite, expanding_ring, no_fever]
    may_have: [tick_removed_whole, no_headache, no_neck_stiffness, otherwise_well, no_weakness]
    may_history: [hypertension, high_cholesterol, smoker]
    walk_in: true
