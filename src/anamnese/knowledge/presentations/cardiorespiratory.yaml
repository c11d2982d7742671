# Heart, vessel, lung and allergy presentations, from adolescence to old age.

signs:
  # Chest pain
  crushing_chest_pain: {concepts: [coronary_pain]}
  pain_to_arm_and_jaw: {concepts: [coronary_pain]}
  chest_tightness_gone: {concepts: [coronary_pain], number: [20, 40]}
  burning_behind_breastbone: {concepts: [chest_pain, heartburn]}
  antacid_no_help: {}
  antacid_helps: {}
  acid_after_meals: {concepts: [heartburn]}
  tearing_chest_pain: {concepts: [tearing_pain, chest_pain, back_pain]}
  one_sided_chest_pain: {concepts: [chest_pain]}
  sharp_central_chest_pain: {concepts: [chest_pain]}
  vague_chest_discomfort: {concepts: [chest_pain]}
  abrupt_onset: {}
  worse_on_breathing: {}
  eased_leaning_forward: {}
  recent_viral_illness: {}
  tender_on_pressing: {}
  not_tender_on_pressing: {}
  after_workout: {}

  # Palpitations
  racing_heart: {concepts: [palpitations]}
  irregular_heartbeat: {concepts: [palpitations]}
  racing_episode_over: {concepts: [palpitations], number: [10, 30]}
  skipped_beats: {concepts: [palpitations]}
  much_caffeine: {from_age: 16}
  normal_on_exertion: {}

  # Faints and collapse
  collapsed_unresponsive: {concepts: [unresponsive]}
  not_breathing: {concepts: [apnoea]}
  cpr_under_way: {concepts: [cardiac_arrest]}
  defibrillator_fetched: {}
  fainted_during_sport: {concepts: [syncope]}
  no_warning: {}
  fully_recovered: {}
  fainted_on_standing: {concepts: [syncope]}
  fainted_in_hot_crowd: {concepts: [syncope]}
  woozy_at_needle: {concepts: [syncope]}
  no_palpitations: {denies: [palpitations]}

  # Blood pressure
  high_pressure_reading: {concepts: [hypertension]}
  severe_headache: {concepts: [headache, severe_pain]}
  blurred_vision: {concepts: [visual_disturbance]}
  missed_pressure_tablets: {concepts: [hypertension], from_age: 30}

  # Legs
  sudden_leg_pain: {concepts: [joint_pain]}
  cold_white_foot: {concepts: [limb_ischaemia]}
  numb_toes: {concepts: [numbness]}
  swollen_calf: {concepts: [calf_swelling]}
  tender_vein_cord: {}
  long_journey: {}
  no_calf_swelling: {denies: [calf_swelling]}
  heavy_legs: {}
  night_calf_cramp: {}
  eased_by_leg_raising: {}
  feet_warm: {denies: [limb_ischaemia]}
  swollen_ankles: {concepts: [oedema]}

  # Breathing
  wheezy_breathlessness: {concepts: [wheeze, dyspnoea]}
  reliever_no_help: {}
  reliever_partly_helps: {}
  full_sentences: {denies: [respiratory_distress]}
  inhaler_renewal: {concepts: [prescription_request]}
  cannot_lie_flat: {concepts: [dyspnoea]}
  frothy_sputum: {concepts: [sputum]}
  breathless_on_exertion: {concepts: [dyspnoea]}
  weight_gain: {number: [2, 5]}
  sudden_breathlessness: {concepts: [dyspnoea]}
  choking_on_food: {concepts: [choking]}
  cannot_cough_or_speak: {}
  back_blows_failed: {}
  clutching_throat: {}
  coughing_fit_on_drink: {concepts: [cough]}

  # Cough and blood
  more_purulent_sputum: {concepts: [sputum]}
  no_haemoptysis: {denies: [haemoptysis]}
  coughing_much_blood: {concepts: [haemoptysis, severe_bleeding]}
  blood_streaked_sputum: {concepts: [haemoptysis, cough, sputum]}
  weight_loss: {concepts: [weight_loss], number: [3, 9]}
  spat_blood_once: {}
  after_nosebleed: {concepts: [nosebleed]}
  no_cough: {denies: [cough]}

  # Allergy
  widespread_hives: {concepts: [allergic_reaction, rash]}
  throat_swelling: {concepts: [airway_swelling]}
  no_throat_swelling: {denies: [airway_swelling]}
  after_nuts: {}
  took_antihistamine: {}
  local_sting_swelling: {concepts: [insect_bite]}
  no_hives: {}

  # History
  tall_and_thin: {from_age: 15}
  family_heart_attack: {from_age: 25}
  family_sudden_death: {}
  new_pressure_tablet: {concepts: [hypertension], from_age: 35}
  on_ace_inhibitor: {from_age: 35}
  previous_thrombosis: {from_age: 25}
  varicose_veins: {from_age: 25}
  recent_operation: {concepts: [recent_surgery], number: [5, 20]}
  ex_smoker: {from_age: 35}

presentations:
  # Chest pain
  acs_with_crushing_pain:
    complaint: chest_pain
    level: URGENCE_VITALE
    sort: 2
    age: 32 years to 95 years
    onset: 15 minutes to 12 hours
    signs: [crushing_chest_pain, pain_to_arm_and_jaw]
    may_have: [sweating, nausea, short_of_breath, no_fever, no_blackout]
    may_history: [smoker, high_cholesterol, coronary_stent, family_heart_attack]
    vitals: {pain: [5, 9]}

  acs_mistaken_for_indigestion:
    complaint: chest_pain
    level: URGENCE_VITALE
    sort: 2
    age: 52 years to 92 years
    onset: 30 minutes to 24 hours
    signs: [burning_behind_breastbone, sweating, antacid_no_help]
    history: [type_2_diabetes]
    may_have: [nausea, fatigue, first_episode, no_dyspnoea, no_fever]
    may_history: [hypertension, obesity, ex_smoker]
    vitals: {pain: [2, 5]}

  resolved_rest_angina_after_stent:
    complaint: chest_pain
    level: URGENCE_VITALE
    sort: 2
    age: 45 years to 92 years
    onset: 1 hour to 12 hours
    event: true
    signs: [chest_tightness_gone]
    history: [coronary_stent]
    may_have: [otherwise_well, anxious, no_dyspnoea, no_blackout, no_palpitations, no_fever]
    may_history: [on_aspirin, high_cholesterol, ex_smoker, hypertension]

  aortic_dissection_with_chest_pain:
    complaint: chest_pain
    level: URGENCE_VITALE
    sort: 2
    age: 38 years to 88 years
    onset: 15 minutes to 8 hours
    signs: [tearing_chest_pain, abrupt_onset]
    may_have: [sweating, pallor, no_weakness, no_injury, no_fever]
    may_history: [hypertension, smoker, tall_and_thin]
    vitals: {systolic: high, pain: [8, 10]}
    grave: true

  small_pneumothorax_stable:
    complaint: chest_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 15 years to 35 years
    onset: 1 hour to 3 days
    signs: [one_sided_chest_pain, abrupt_onset, worse_on_breathing, no_dyspnoea]
    may_have: [dry_cough, no_injury, no_fever, no_calf_swelling]
    may_history: [tall_and_thin, smoker]
    vitals: {pain: [3, 6]}
    decisive: [spo2]

  pericarditis_in_young_adult:
    complaint: chest_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 38 years
    onset: 6 hours to 5 days
    signs: [sharp_central_chest_pain, eased_leaning_forward, no_dyspnoea]
    may_have: [recent_viral_illness, worse_on_breathing, fatigue, no_blackout, no_palpitations]
    may_history: [smoker, asthma, on_ibuprofen]
    vitals: {pain: [3, 6]}

  vague_chest_pain_in_young_adult:
    complaint: chest_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 22 years to 39 years
    onset: 2 hours to 6 days
    signs: [vague_chest_discomfort, not_tender_on_pressing, no_dyspnoea]
    may_have: [anxious, first_episode, no_blackout, no_calf_swelling, no_fever, no_palpitations]
    may_history: [smoker, obesity, depression]
    vitals: {pain: [2, 5]}
    decisive: [heart_rate]

  chest_wall_strain_after_workout:
    complaint: chest_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 34 years
    onset: 4 hours to 8 days
    signs: [one_sided_chest_pain, after_workout, tender_on_pressing, no_dyspnoea]
    may_have: [paracetamol_helps, anxious, no_palpitations, no_fever]
    may_history: [asthma, on_ibuprofen, depression]
    vitals: {pain: [1, 4]}
    walk_in: true

  familiar_reflux_after_meals:
    complaint: chest_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 36 years
    onset: 2 days to 3 months
    signs: [burning_behind_breastbone, acid_after_meals, antacid_helps]
    may_have: [same_as_before, normal_on_exertion, much_caffeine, poor_sleep, no_dyspnoea, no_vomiting]
    may_history: [smoker, obesity, asthma]
    vitals: {pain: [1, 4]}
    walk_in: true

  # Palpitations
  sustained_tachyarrhythmia:
    complaint: palpitations
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 90 years
    onset: 15 minutes to 12 hours
    signs: [racing_heart, light_headed]
    may_have: [abrupt_onset, sweating, much_caffeine, no_chest_pain, no_blackout]
    may_history: [hypertension, coronary_stent, heart_failure]
    vitals: {heart_rate: very_high, systolic: low}
    decisive: [heart_rate]

  new_irregular_pulse_well_tolerated:
    complaint: palpitations
    level: URGENCE_MODEREE
    sort: 3
    age: 48 years to 92 years
    onset: 1 hour to 6 days
    signs: [irregular_heartbeat, no_chest_pain, no_dyspnoea]
    may_have: [fatigue, first_episode, no_blackout, no_anticoagulant, no_weakness]
    may_history: [hypertension, heavy_drinking, type_2_diabetes]
    vitals: {heart_rate: high}
    decisive: [heart_rate]

  racing_heart_episode_resolved:
    complaint: palpitations
    level: URGENCE_MODEREE
    sort: 4
    age: 15 years to 65 years
    onset: 45 minutes to 12 hours
    event: true
    signs: [racing_episode_over, no_blackout, no_chest_pain]
    may_have: [abrupt_onset, anxious, first_episode, much_caffeine, no_dyspnoea]
    may_history: [smoker, asthma, hypertension]

  isolated_skipped_beats:
    complaint: palpitations
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 17 years to 45 years
    onset: 2 days to 6 months
    signs: [skipped_beats, normal_on_exertion, no_blackout]
    may_have: [much_caffeine, poor_sleep, anxious, no_chest_pain, no_dyspnoea]
    may_history: [smoker, depression, asthma]
    walk_in: true

  # Faints and collapse
  witnessed_cardiac_arrest:
    complaint: faint
    level: URGENCE_VITALE
    sort: 1
    age: 16 years to 90 years
    onset: 2 minutes to 20 minutes
    event: true
    signs: [collapsed_unresponsive, not_breathing]
    may_have: [cpr_under_way, defibrillator_fetched, blue_lips, no_head_impact]
    may_history: [coronary_stent, heart_failure, smoker, type_2_diabetes]
    vitals: {measurable: false}
    speaks: false

  heart_block_with_blackout:
    complaint: faint
    level: URGENCE_VITALE
    sort: 2
    age: 62 years to 96 years
    onset: 20 minutes to 24 hours
    event: true
    signs: [brief_blackout, no_warning]
    may_have: [fatigue, light_headed, no_chest_pain, no_head_impact, alert_and_oriented]
    may_history: [hypertension, coronary_stent, lives_alone]
    vitals: {heart_rate: very_low, glasgow: [15, 15]}
    decisive: [heart_rate]

  exertional_syncope_with_family_history:
    complaint: faint
    level: URGENCE_VITALE
    sort: 2
    age: 13 years to 50 years
    onset: 15 minutes to 6 hours
    event: true
    signs: [fainted_during_sport, no_warning]
    history: [family_sudden_death]
    may_have: [fully_recovered, first_episode, no_chest_pain, no_head_impact, alert_and_oriented]
    may_history: [asthma, smoker]
    vitals: {glasgow: [15, 15]}

  simple_faint_needing_ecg:
    complaint: faint
    level: URGENCE_MODEREE
    sort: 4
    age: 15 years to 55 years
    onset: 20 minutes to 8 hours
    event: true
    signs: [fainted_in_hot_crowd, fully_recovered, no_head_impact]
    may_have: [first_episode, no_chest_pain, no_palpitations, no_abdominal_pain, not_pregnant]
    may_history: [smoker, asthma, depression]
    vitals: {glasgow: [15, 15]}

  orthostatic_faint_in_older_adult:
    complaint: faint
    level: URGENCE_MODEREE
    sort: 3
    age: 60 years to 94 years
    onset: 30 minutes to 12 hours
    event: true
    signs: [fainted_on_standing, fully_recovered, no_head_impact]
    history: [new_pressure_tablet]
    may_have: [no_chest_pain, no_palpitations, no_weakness, no_blood_in_stool, first_episode]
    may_history: [type_2_diabetes, lives_alone, osteoporosis]
    vitals: {glasgow: [15, 15]}
    decisive: [systolic, heart_rate]

  near_faint_at_blood_test:
    complaint: faint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 45 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [woozy_at_needle, fully_recovered, no_head_impact]
    may_have: [same_as_before, no_chest_pain, no_palpitations, anxious, drinks_well]
    may_history: [asthma, on_the_pill, depression]
    vitals: {glasgow: [15, 15]}
    walk_in: true

  # High blood pressure
  hypertensive_emergency_with_headache:
    complaint: high_blood_pressure
    level: URGENCE_VITALE
    sort: 2
    age: 35 years to 88 years
    onset: 1 hour to 3 days
    signs: [high_pressure_reading, severe_headache, blurred_vision]
    may_have: [missed_pressure_tablets, vomited_once, no_chest_pain, no_weakness, no_fever]
    may_history: [kidney_disease, smoker, on_ace_inhibitor]
    vitals: {systolic: very_high, pain: [7, 9]}
    decisive: [systolic]

  severe_hypertension_without_symptoms:
    complaint: high_blood_pressure
    level: URGENCE_MODEREE
    sort: 4
    age: 35 years to 90 years
    signs: [high_pressure_reading, no_pain, no_dyspnoea]
    may_have: [missed_pressure_tablets, anxious, no_weakness, alert_and_oriented, poor_sleep]
    may_history: [kidney_disease, type_2_diabetes, obesity, on_ace_inhibitor]
    vitals: {systolic: very_high}
    decisive: [systolic]

  mildly_raised_pressure_reading:
    complaint: high_blood_pressure
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 45 years to 90 years
    signs: [high_pressure_reading, no_pain]
    may_have: [anxious, much_caffeine, no_dyspnoea, no_weakness, missed_pressure_tablets]
    may_history: [type_2_diabetes, high_cholesterol, on_ace_inhibitor, ex_smoker]
    vitals: {systolic: high}
    decisive: [systolic]
    walk_in: true

  # Leg pain or swelling
  acute_leg_ischaemia:
    complaint: leg_pain_or_swelling
    level: URGENCE_VITALE
    sort: 2
    age: 48 years to 95 years
    onset: 30 minutes to 12 hours
    signs: [sudden_leg_pain, cold_white_foot]
    may_have: [numb_toes, paracetamol_no_help, no_injury, no_calf_swelling, no_chest_pain]
    may_history: [atrial_fibrillation, smoker, type_2_diabetes, varicose_veins]
    vitals: {pain: [6, 10]}

  suspected_calf_thrombosis:
    complaint: leg_pain_or_swelling
    level: URGENCE_MODEREE
    sort: 4
    age: 18 years to 90 years
    onset: 12 hours to 10 days
    signs: [swollen_calf, no_dyspnoea]
    may_have: [long_journey, feet_warm, no_chest_pain, no_injury, no_fever]
    may_history: [previous_thrombosis, varicose_veins, obesity, smoker]
    vitals: {pain: [2, 6]}

  superficial_leg_vein_thrombosis:
    complaint: leg_pain_or_swelling
    level: URGENCE_MODEREE
    sort: 4
    age: 28 years to 90 years
    onset: 12 hours to 8 days
    signs: [tender_vein_cord, no_calf_swelling, no_dyspnoea]
    may_have: [long_journey, walks_normally, feet_warm, no_fever, no_chest_pain]
    may_history: [varicose_veins, obesity, previous_thrombosis, hypertension]
    vitals: {pain: [2, 5]}

  heavy_legs_with_varicose_veins:
    complaint: leg_pain_or_swelling
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 30 years to 88 years
    onset: 3 weeks to 2 years
    signs: [heavy_legs, eased_by_leg_raising, no_calf_swelling]
    history: [varicose_veins]
    may_have: [swollen_ankles, feet_warm, no_dyspnoea, walks_normally]
    may_history: [obesity, hypertension, type_2_diabetes]
    vitals: {pain: [1, 3]}
    walk_in: true

  night_calf_cramp_resolved:
    complaint: leg_pain_or_swelling
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 85 years
    signs: [night_calf_cramp, no_calf_swelling, walks_normally]
    may_have: [same_as_before, feet_warm, anxious, no_dyspnoea, no_injury]
    may_history: [hypertension, varicose_veins, type_2_diabetes, obesity]
    walk_in: true

  # Breathlessness
  acute_severe_asthma_attack:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 1
    age: 13 years to 70 years
    onset: 20 minutes to 2 days
    signs: [wheezy_breathlessness, reliever_no_help, too_breathless_to_speak]
    history: [asthma]
    may_have: [sweating, dry_cough, recent_viral_illness, no_fever, no_rash]
    may_history: [smoker, obesity]
    vitals: {heart_rate: very_high, respiratory_rate: very_high, spo2: very_low}
    speaks: false

  acute_pulmonary_oedema:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 1
    age: 58 years to 97 years
    onset: 30 minutes to 12 hours
    signs: [too_breathless_to_speak, cannot_lie_flat, frothy_sputum]
    may_have: [sweating, swollen_ankles, blue_lips, no_fever, no_chest_pain]
    may_history: [heart_failure, hypertension, coronary_stent, kidney_disease]
    vitals: {systolic: very_high, heart_rate: high, respiratory_rate: very_high, spo2: very_low}
    speaks: false

  pulmonary_embolism_after_operation:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 2
    age: 20 years to 88 years
    onset: 30 minutes to 2 days
    signs: [sudden_breathlessness, one_sided_chest_pain, worse_on_breathing]
    history: [recent_operation]
    may_have: [swollen_calf, blood_streaked_sputum, full_sentences, no_fever, no_blackout]
    may_history: [obesity, previous_thrombosis, smoker]
    vitals: {heart_rate: high, respiratory_rate: high, spo2: low, pain: [3, 7]}

  painless_acs_in_older_diabetic:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 2
    age: 60 years to 95 years
    onset: 30 minutes to 12 hours
    signs: [sudden_breathlessness, sweating, nausea, no_chest_pain]
    history: [type_2_diabetes]
    may_have: [fatigue, pallor, full_sentences, no_fever, no_cough]
    may_history: [hypertension, high_cholesterol, kidney_disease, lives_alone]
    vitals: {respiratory_rate: high}

  complete_choking_on_food:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 1
    age: 14 years to 96 years
    onset: 2 minutes to 5 minutes
    event: true
    signs: [choking_on_food, cannot_cough_or_speak]
    may_have: [blue_lips, clutching_throat, back_blows_failed, no_vomiting]
    may_history: [dementia, heavy_drinking, hypertension]
    vitals: {measurable: false}
    speaks: false

  moderate_asthma_attack:
    complaint: breathlessness
    level: URGENCE_MODEREE
    sort: 3
    age: 13 years to 70 years
    onset: 1 hour to 4 days
    signs: [wheezy_breathlessness, reliever_partly_helps, full_sentences]
    history: [asthma]
    may_have: [dry_cough, runny_nose, poor_sleep, no_fever, no_chest_pain]
    may_history: [smoker, obesity]
    vitals: {respiratory_rate: high}
    decisive: [spo2]

  copd_flare_without_distress:
    complaint: breathlessness
    level: URGENCE_MODEREE
    sort: 3
    age: 52 years to 90 years
    onset: 24 hours to 10 days
    signs: [breathless_on_exertion, more_purulent_sputum, full_sentences]
    history: [copd]
    may_have: [reliever_partly_helps, recent_viral_illness, alert_and_oriented, no_chest_pain, no_haemoptysis]
    may_history: [ex_smoker, hypertension, osteoporosis]
    vitals: {respiratory_rate: high, spo2: low}
    decisive: [spo2]

  gradual_heart_failure_congestion:
    complaint: breathlessness
    level: URGENCE_MODEREE
    sort: 3
    age: 58 years to 96 years
    onset: 3 days to 3 weeks
    signs: [breathless_on_exertion, swollen_ankles, full_sentences]
    history: [heart_failure]
    may_have: [weight_gain, fatigue, no_chest_pain, no_fever]
    may_history: [atrial_fibrillation, on_apixaban, kidney_disease, on_ace_inhibitor]
    vitals: {spo2: low}

  unexplained_exertional_breathlessness:
    complaint: breathlessness
    level: URGENCE_MODEREE
    sort: 3
    age: 40 years to 90 years
    onset: 4 days to 3 weeks
    signs: [breathless_on_exertion, full_sentences, no_chest_pain]
    may_have: [fatigue, dry_cough, no_fever, no_calf_swelling, no_palpitations, no_blackout]
    may_history: [hypertension, ex_smoker, obesity, type_2_diabetes]
    decisive: [spo2]

  drink_went_down_the_wrong_way:
    complaint: breathlessness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 65 years
    onset: 45 minutes to 12 hours
    event: true
    signs: [coughing_fit_on_drink, fully_recovered, no_dyspnoea]
    may_have: [full_sentences, anxious, drinks_well, no_blackout, no_chest_pain]
    may_history: [hypertension, obesity, smoker]
    walk_in: true

  inhaler_renewal_in_stable_asthma:
    complaint: breathlessness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 80 years
    signs: [inhaler_renewal, no_dyspnoea]
    history: [asthma]
    may_have: [normal_on_exertion, runny_nose, no_cough, no_fever]
    may_history: [ex_smoker, obesity, hypertension]
    walk_in: true

  # Cough
  pneumonia_with_quiet_hypoxia:
    complaint: cough
    level: URGENCE_VITALE
    sort: 2
    age: 40 years to 96 years
    onset: 24 hours to 10 days
    signs: [productive_cough, fever]
    may_have: [fatigue, poor_appetite, full_sentences, no_chest_pain, alert_and_oriented]
    may_history: [type_2_diabetes, hypertension, lives_alone, ex_smoker]
    vitals: {heart_rate: high, respiratory_rate: high, spo2: very_low}
    decisive: [spo2]

  stable_community_pneumonia:
    complaint: cough
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 72 years
    onset: 2 days to 10 days
    signs: [productive_cough, fever, breathless_on_exertion, full_sentences]
    may_have: [chills, getting_worse, drinks_well, no_chest_pain, no_haemoptysis]
    may_history: [smoker, hypertension, type_2_diabetes]
    decisive: [spo2]

  simple_viral_bronchitis:
    complaint: cough
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 72 years
    onset: 2 days to 2 weeks
    signs: [productive_cough, no_fever, no_dyspnoea]
    may_have: [runny_nose, sore_throat, poor_sleep, fatigue, no_haemoptysis, no_chest_pain]
    may_history: [smoker, hypertension, high_cholesterol]
    walk_in: true

  lingering_cough_after_virus:
    complaint: cough
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 75 years
    onset: 6 days to 3 weeks
    signs: [dry_cough, recent_viral_illness, no_fever, no_dyspnoea]
    may_have: [poor_sleep, getting_better, eats_normally, no_haemoptysis, no_chest_pain]
    may_history: [hypertension, type_2_diabetes, obesity]
    walk_in: true

  dry_cough_on_ace_inhibitor:
    complaint: cough
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 40 years to 88 years
    onset: 2 weeks to 3 months
    signs: [dry_cough, no_dyspnoea, otherwise_well]
    history: [on_ace_inhibitor]
    may_have: [poor_sleep, no_fever, no_haemoptysis, no_throat_swelling]
    may_history: [hypertension, type_2_diabetes, coronary_stent, kidney_disease]
    walk_in: true

  # Coughing blood
  massive_haemoptysis:
    complaint: coughing_blood
    level: URGENCE_VITALE
    sort: 1
    age: 30 years to 88 years
    onset: 10 minutes to 4 hours
    signs: [coughing_much_blood, short_of_breath]
    may_have: [pallor, light_headed, weight_loss, no_fever, no_chest_pain]
    may_history: [smoker, on_warfarin, copd]
    vitals: {heart_rate: high, systolic: low, respiratory_rate: high, spo2: low}

  blood_streaked_sputum_in_smoker:
    complaint: coughing_blood
    level: URGENCE_MODEREE
    sort: 3
    age: 42 years to 85 years
    onset: 24 hours to 3 weeks
    signs: [blood_streaked_sputum, no_dyspnoea]
    history: [smoker]
    may_have: [weight_loss, fatigue, no_chest_pain, no_fever, no_calf_swelling]
    may_history: [copd, on_aspirin, hypertension]

  blood_spat_after_nosebleed:
    complaint: coughing_blood
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 55 years
    onset: 1 hour to 24 hours
    event: true
    signs: [spat_blood_once, after_nosebleed, no_cough]
    may_have: [runny_nose, anxious, no_dyspnoea, no_anticoagulant, no_injury]
    may_history: [asthma, obesity, depression]
    walk_in: true

  # Allergic reaction
  anaphylaxis_with_throat_swelling:
    complaint: allergic_reaction
    level: URGENCE_VITALE
    sort: 1
    age: 13 years to 80 years
    onset: 5 minutes to 2 hours
    signs: [widespread_hives, throat_swelling, short_of_breath]
    may_have: [after_nuts, light_headed, vomited_once, took_antihistamine, no_blackout]
    may_history: [asthma, hypertension, smoker]
    vitals: {heart_rate: high, systolic: low, respiratory_rate: high, spo2: low}

  widespread_hives_skin_only:
    complaint: allergic_reaction
    level: URGENCE_MODEREE
    sort: 4
    age: 13 years to 80 years
    onset: 1 hour to 12 hours
    signs: [widespread_hives, getting_worse, no_throat_swelling, no_dyspnoea]
    may_have: [itching, no_fever, took_antihistamine, no_vomiting, no_blackout]
    may_history: [depression, hypertension, smoker]

  local_reaction_to_wasp_sting:
    complaint: allergic_reaction
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 13 years to 85 years
    onset: 3 hours to 2 days
    event: true
    signs: [local_sting_swelling, no_hives, no_dyspnoea]
    may_have: [itching, took_antihistamine, no_throat_swelling, no_fever, anxious]
    may_history: [hypertension, asthma, on_aspirin]
    vitals: {pain: [1, 4]}
    walk_in: true
