# Signs and presentations of adults from 38 to 72 years, over every body system.

signs:
  chest_band_at_rest: {concepts: [coronary_pain]}
  rib_pain_after_cough: {concepts: [chest_pain, cough]}
  one_tender_rib_spot: {concepts: [chest_pain]}
  old_shingles_stinging: {}
  skin_fully_healed: {}
  slightly_winded: {concepts: [dyspnoea]}
  feels_starved_of_air: {concepts: [dyspnoea]}
  talks_with_ease: {denies: [respiratory_distress]}
  oximeter_scare: {}
  hands_were_cold: {}
  small_chesty_cough: {concepts: [cough]}
  defibrillator_fired: {concepts: [dangerous_arrhythmia]}
  heart_feels_runaway: {concepts: [palpitations]}
  watch_slow_pulse_alert: {}
  run_down: {concepts: [fatigue]}
  flu_now_over: {}
  sore_heavy_thighs: {concepts: [myalgia]}
  woke_one_side_weak: {concepts: [focal_weakness]}
  speech_suddenly_slurred: {concepts: [speech_disturbance]}
  hoarse_after_voice_use: {}
  half_of_view_lost: {concepts: [vision_loss]}
  lines_look_wavy: {concepts: [visual_disturbance]}
  eyelid_flicker: {}
  sight_unchanged: {denies: [visual_disturbance, vision_loss]}
  slightly_hazy_sight: {concepts: [visual_disturbance]}
  upright_headache_after_spinal: {concepts: [headache]}
  dull_head_without_coffee: {concepts: [headache]}
  woozy_on_standing: {concepts: [vertigo]}
  familiar_spinning_attack: {concepts: [vertigo]}
  giddy_on_winding_road: {concepts: [vertigo, nausea]}
  settled_completely: {}
  belly_pain_after_colonoscopy: {concepts: [abdominal_pain, severe_pain]}
  belly_hard: {concepts: [rigid_abdomen]}
  gnawing_after_meals: {concepts: [abdominal_pain]}
  habitual_wind: {concepts: [bloating]}
  new_mid_back_pain: {concepts: [back_pain]}
  legs_giving_way: {concepts: [focal_weakness]}
  pain_wakes_at_night: {concepts: [insomnia]}
  usual_low_back_ache: {concepts: [back_pain]}
  snap_behind_ankle: {concepts: [limb_injury]}
  heel_sore_on_first_steps: {concepts: [joint_pain]}
  loin_to_groin_pain: {concepts: [flank_pain]}
  writhing_in_pain: {concepts: [severe_pain]}
  cannot_void_after_hernia_repair: {concepts: [urinary_retention, recent_surgery]}
  blood_tinged_urine: {concepts: [haematuria]}
  bladder_empties_freely: {denies: [urinary_retention]}
  long_standing_night_voiding: {sex: male}
  coffee_ground_vomit: {concepts: [haematemesis, vomiting]}
  socket_still_oozing: {}
  gums_bleed_on_brushing: {}
  cuff_scare: {}
  sugar_stays_low: {concepts: [hypoglycaemia]}
  sugars_high_on_steroid_course: {concepts: [hyperglycaemia]}
  sensor_dip_when_lain_on: {}
  finger_prick_normal: {denies: [hypoglycaemia, hyperglycaemia]}
  groin_swelling_after_angiogram: {}
  swelling_growing_fast: {}
  wound_edges_parted: {concepts: [wound, recent_surgery]}
  wrist_bruise_after_angiogram: {concepts: [bruise]}
  bruise_flat_and_hand_normal: {denies: [limb_ischaemia]}
  blames_stress: {}
  took_nothing_for_it: {one_of: paracetamol}
  new_knee: {concepts: [recent_surgery], number: [4, 20]}
  statin_dose_raised: {}
  known_menieres: {}
  treated_for_cancer: {concepts: [cancer]}
  on_gliclazide: {concepts: [diabetes], one_of: diabetes}
  family_heart_trouble: {}
  ex_smoker: {}
  on_bisoprolol: {}
  enlarged_prostate: {sex: male, from_age: 50}
  gallbladder_removed: {}

presentations:
  # Chest
  acs_with_tight_band_in_midlife:
    complaint: chest_pain
    level: URGENCE_VITALE
    sort: 2
    age: 38 years to 72 years
    onset: 15 minutes to 12 hours
    signs: [chest_band_at_rest]
    may_have: [sweating, nausea, blames_stress, no_dyspnoea, no_fever]
    may_history: [smoker, family_heart_trouble, high_cholesterol, hypertension]
    vitals: {pain: [3, 8]}

  cough_fracture_of_rib:
    complaint: chest_pain
    level: URGENCE_MODEREE
    sort: 4
    age: 38 years to 72 years
    onset: 3 hours to 6 days
    signs: [rib_pain_after_cough, one_tender_rib_spot, no_dyspnoea]
    may_have: [paracetamol_no_help, poor_sleep, no_fever, runny_nose]
    may_history: [smoker, osteoporosis, asthma]
    vitals: {pain: [4, 6]}
    decisive: [spo2, heart_rate]

  mild_neuralgia_after_shingles:
    complaint: chest_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 48 years to 72 years
    onset: 3 weeks to 6 months
    signs: [old_shingles_stinging, skin_fully_healed]
    may_have: [poor_sleep, itching, getting_better, no_fever]
    may_history: [type_2_diabetes, hypertension, ex_smoker]
    vitals: {pain: [1, 3]}
    walk_in: true

  # Breathing
  copd_flare_with_drowsiness:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 2
    age: 50 years to 72 years
    onset: 3 hours to 4 days
    signs: [short_of_breath, drowsy]
    history: [copd]
    may_have: [productive_cough, sweating, blue_lips, no_fever, getting_worse]
    may_history: [smoker, obesity, heart_failure]
    vitals: {spo2: very_low, heart_rate: high, respiratory_rate: high, glasgow: [10, 13]}
    speaks: false
    grave: true

  quiet_hypoxia_after_knee_replacement:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 2
    age: 52 years to 72 years
    onset: 1 hour to 2 days
    signs: [slightly_winded]
    history: [new_knee]
    may_have: [no_chest_pain, no_fever, fatigue, dry_cough, blames_stress]
    may_history: [obesity, hypertension, ex_smoker]
    vitals: {spo2: very_low, heart_rate: high, respiratory_rate: high}
    decisive: [spo2, heart_rate]

  air_hunger_with_normal_vitals:
    complaint: breathlessness
    level: URGENCE_MODEREE
    sort: 3
    age: 38 years to 62 years
    onset: 1 hour to 4 days
    signs: [feels_starved_of_air, talks_with_ease, no_chest_pain]
    may_have: [anxious, dry_cough, poor_sleep, no_fever]
    may_history: [smoker, asthma, depression]
    decisive: [spo2, respiratory_rate, heart_rate]

  false_alarm_from_home_oximeter:
    complaint: breathlessness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 72 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [oximeter_scare, no_dyspnoea, otherwise_well]
    may_have: [hands_were_cold, anxious, first_episode, no_chest_pain]
    may_history: [asthma, ex_smoker, hypertension]
    decisive: [spo2, respiratory_rate]
    walk_in: true

  small_cough_with_pneumonia_vitals:
    complaint: cough
    level: URGENCE_MODEREE
    sort: 3
    age: 38 years to 72 years
    onset: 2 days to 8 days
    signs: [small_chesty_cough]
    may_have: [fatigue, poor_appetite, no_chest_pain, runny_nose, drinks_well]
    may_history: [smoker, type_2_diabetes, gallbladder_removed]
    vitals: {spo2: low, heart_rate: high, temperature: high}
    decisive: [spo2, temperature, heart_rate, systolic]

  # Palpitations
  repeated_defibrillator_shocks:
    complaint: palpitations
    level: URGENCE_VITALE
    sort: 2
    age: 42 years to 72 years
    onset: 15 minutes to 4 hours
    event: true
    signs: [defibrillator_fired]
    may_have: [palpitations, anxious, no_blackout, alert_and_oriented, no_dyspnoea]
    may_history: [heart_failure, coronary_stent, on_bisoprolol]
    grave: true

  runaway_heart_feeling_with_normal_pulse:
    complaint: palpitations
    level: URGENCE_MODEREE
    sort: 4
    age: 38 years to 68 years
    onset: 30 minutes to 2 days
    signs: [heart_feels_runaway, no_chest_pain]
    may_have: [anxious, poor_sleep, blames_stress, no_blackout, first_episode]
    may_history: [hypertension, smoker, depression]
    decisive: [heart_rate, systolic]

  watch_alert_for_slow_pulse_asleep:
    complaint: palpitations
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 60 years
    signs: [watch_slow_pulse_alert, otherwise_well]
    may_have: [anxious, no_blackout, first_episode, no_dyspnoea]
    may_history: [high_cholesterol, ex_smoker, asthma]
    decisive: [heart_rate, systolic]
    walk_in: true

  # Weakness and speech
  rapid_flutter_felt_as_tiredness:
    complaint: general_weakness
    level: URGENCE_VITALE
    sort: 2
    age: 48 years to 72 years
    onset: 6 hours to 6 days
    signs: [run_down]
    may_have: [no_chest_pain, no_fever, poor_sleep, blames_stress, eats_normally]
    may_history: [hypertension, obesity, heavy_drinking]
    vitals: {heart_rate: very_high}
    decisive: [heart_rate]

  muscle_pain_on_higher_statin_dose:
    complaint: general_weakness
    level: URGENCE_MODEREE
    sort: 3
    age: 45 years to 72 years
    onset: 2 days to 2 weeks
    signs: [sore_heavy_thighs, getting_worse]
    history: [statin_dose_raised]
    may_have: [fatigue, no_fever, no_injury, poor_sleep]
    may_history: [type_2_diabetes, coronary_stent, kidney_disease]
    vitals: {pain: [4, 6]}

  tiredness_fading_after_flu:
    complaint: general_weakness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 65 years
    signs: [run_down, flu_now_over, getting_better]
    may_have: [poor_sleep, eats_normally, no_fever, took_nothing_for_it]
    may_history: [hypertension, depression, gallbladder_removed]
    walk_in: true

  wake_up_stroke_in_midlife:
    complaint: limb_weakness
    level: URGENCE_VITALE
    sort: 2
    age: 42 years to 72 years
    signs: [woke_one_side_weak]
    may_have: [no_headache, alert_and_oriented, no_injury, first_episode]
    may_history: [hypertension, smoker, atrial_fibrillation, type_2_diabetes]
    vitals: {systolic: high}
    grave: true

  stroke_with_slurred_speech_alone:
    complaint: speech_or_voice_change
    level: URGENCE_VITALE
    sort: 2
    age: 42 years to 72 years
    onset: 15 minutes to 6 hours
    signs: [speech_suddenly_slurred]
    may_have: [no_headache, no_weakness, walks_normally, anxious]
    may_history: [hypertension, type_2_diabetes, high_cholesterol, ex_smoker]
    vitals: {systolic: high}
    speaks: false
    grave: true

  hoarseness_after_voice_strain:
    complaint: speech_or_voice_change
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 72 years
    onset: 6 hours to 5 days
    signs: [hoarse_after_voice_use]
    may_have: [dry_cough, sore_throat, took_nothing_for_it, no_dyspnoea]
    may_history: [hypertension, type_2_diabetes, gallbladder_removed]
    walk_in: true

  # Sight
  occipital_stroke_with_field_loss:
    complaint: visual_disturbance
    level: URGENCE_VITALE
    sort: 2
    age: 48 years to 72 years
    onset: 30 minutes to 8 hours
    signs: [half_of_view_lost]
    may_have: [mild_headache, no_weakness, alert_and_oriented, first_episode]
    may_history: [atrial_fibrillation, hypertension, smoker]

  macular_distortion_in_one_eye:
    complaint: visual_disturbance
    level: URGENCE_MODEREE
    sort: 4
    age: 55 years to 72 years
    onset: 24 hours to 8 days
    signs: [lines_look_wavy]
    may_have: [no_pain, no_injury, getting_worse, anxious]
    may_history: [smoker, hypertension, high_cholesterol]
    walk_in: true

  benign_eyelid_twitch:
    complaint: visual_disturbance
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 72 years
    onset: 3 hours to 2 weeks
    signs: [eyelid_flicker, sight_unchanged]
    may_have: [poor_sleep, blames_stress, fatigue, same_as_before]
    may_history: [hypertension, type_2_diabetes, depression]
    walk_in: true

  # Headache and dizziness
  slight_headache_with_extreme_pressure:
    complaint: headache
    level: URGENCE_VITALE
    sort: 2
    age: 38 years to 72 years
    onset: 2 hours to 3 days
    signs: [mild_headache, slightly_hazy_sight]
    may_have: [blames_stress, nausea, no_weakness, no_chest_pain]
    may_history: [hypertension, kidney_disease, smoker]
    vitals: {systolic: very_high, pain: [2, 4]}
    decisive: [systolic]

  headache_after_spinal_anaesthetic:
    complaint: headache
    level: URGENCE_MODEREE
    sort: 3
    age: 38 years to 62 years
    onset: 12 hours to 4 days
    signs: [upright_headache_after_spinal, no_fever]
    may_have: [nausea, paracetamol_no_help, no_weakness, alert_and_oriented]
    may_history: [gallbladder_removed, hypertension, depression]
    vitals: {pain: [4, 6]}

  caffeine_withdrawal_headache:
    complaint: headache
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 58 years
    onset: 12 hours to 4 days
    signs: [dull_head_without_coffee, paracetamol_helps]
    may_have: [fatigue, poor_sleep, no_vomiting, same_as_before]
    may_history: [ex_smoker, high_cholesterol, asthma]
    vitals: {pain: [1, 3]}
    walk_in: true

  wooziness_with_shock_vitals:
    complaint: dizziness
    level: URGENCE_VITALE
    sort: 2
    age: 40 years to 72 years
    onset: 2 hours to 2 days
    signs: [woozy_on_standing]
    may_have: [fatigue, no_chest_pain, no_blackout, thirst, no_fever]
    may_history: [on_ibuprofen, on_aspirin, hypertension, type_2_diabetes]
    vitals: {systolic: very_low, heart_rate: high}
    decisive: [systolic, heart_rate]

  meniere_attack_with_vomiting:
    complaint: dizziness
    level: URGENCE_MODEREE
    sort: 3
    age: 38 years to 68 years
    onset: 1 hour to 8 hours
    signs: [familiar_spinning_attack, repeated_vomiting]
    history: [known_menieres]
    may_have: [no_headache, no_weakness, pallor, anxious]
    may_history: [depression, high_cholesterol, gallbladder_removed]

  travel_sickness_now_settled:
    complaint: dizziness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 62 years
    onset: 1 hour to 24 hours
    event: true
    signs: [giddy_on_winding_road, settled_completely]
    may_have: [same_as_before, walks_normally, took_nothing_for_it, drinks_well]
    may_history: [asthma, hypertension, gallbladder_removed]
    walk_in: true

  # Abdomen
  perforation_after_colonoscopy:
    complaint: abdominal_pain
    level: URGENCE_VITALE
    sort: 2
    age: 45 years to 72 years
    onset: 2 hours to 36 hours
    signs: [belly_pain_after_colonoscopy, belly_hard]
    may_have: [fever, nausea, getting_worse, no_blood_in_stool]
    may_history: [hypertension, gallbladder_removed, ex_smoker]
    vitals: {heart_rate: high, pain: [7, 10]}
    grave: true

  ulcer_pain_on_anti_inflammatory:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 38 years to 62 years
    onset: 2 days to 3 weeks
    signs: [gnawing_after_meals, no_blood_in_stool]
    history: [on_ibuprofen]
    may_have: [nausea, poor_appetite, no_chest_pain, no_fever, pain_wakes_at_night]
    may_history: [smoker, gallbladder_removed, depression]
    vitals: {pain: [4, 6]}

  habitual_wind_after_meals:
    complaint: abdominal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 66 years
    signs: [habitual_wind]
    may_have: [eats_normally, blames_stress, took_nothing_for_it, no_blood_in_stool]
    may_history: [type_2_diabetes, gallbladder_removed, obesity]
    walk_in: true

  # Back and legs
  metastatic_cord_compression:
    complaint: back_pain
    level: URGENCE_VITALE
    sort: 2
    age: 45 years to 72 years
    onset: 2 days to 3 weeks
    signs: [new_mid_back_pain, legs_giving_way]
    history: [treated_for_cancer]
    may_have: [pain_wakes_at_night, no_injury, no_fever, paracetamol_no_help]
    may_history: [ex_smoker, hypertension, type_2_diabetes]
    vitals: {pain: [5, 8]}
    grave: true

  night_back_pain_after_cancer:
    complaint: back_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 45 years to 72 years
    onset: 5 days to 6 weeks
    signs: [new_mid_back_pain, pain_wakes_at_night, no_weakness]
    history: [treated_for_cancer]
    may_have: [walks_normally, no_injury, fatigue, paracetamol_no_help]
    may_history: [ex_smoker, hypertension, osteoporosis]
    vitals: {pain: [4, 6]}

  chronic_low_back_ache_unchanged:
    complaint: back_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 72 years
    signs: [usual_low_back_ache]
    may_have: [paracetamol_helps, poor_sleep, walks_normally, blames_stress]
    may_history: [obesity, smoker, type_2_diabetes, on_bisoprolol]
    vitals: {pain: [2, 4]}
    walk_in: true

  achilles_rupture_on_push_off:
    complaint: leg_pain_or_swelling
    level: URGENCE_MODEREE
    sort: 4
    age: 38 years to 66 years
    onset: 30 minutes to 2 days
    event: true
    signs: [snap_behind_ankle]
    may_have: [paracetamol_helps, took_nothing_for_it, first_episode, otherwise_well]
    may_history: [obesity, hypertension, high_cholesterol]
    vitals: {pain: [3, 6]}

  plantar_heel_pain_on_rising:
    complaint: leg_pain_or_swelling
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 72 years
    onset: 5 days to 4 months
    signs: [heel_sore_on_first_steps]
    may_have: [no_injury, paracetamol_helps, took_nothing_for_it, same_as_before]
    may_history: [obesity, hypertension, coronary_stent]
    vitals: {pain: [1, 4]}
    walk_in: true

  # Urine
  renal_colic_with_writhing_pain:
    complaint: flank_pain
    level: URGENCE_VITALE
    sort: 2
    age: 38 years to 62 years
    onset: 30 minutes to 8 hours
    signs: [loin_to_groin_pain, writhing_in_pain]
    may_have: [repeated_vomiting, sweating, no_fever, blood_tinged_urine, paracetamol_no_help]
    may_history: [obesity, hypertension, gallbladder_removed]
    vitals: {heart_rate: high, systolic: high, pain: [9, 10]}
    grave: true
    decisive: [pain]

  retention_after_hernia_repair:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 3
    age: 45 years to 72 years
    onset: 6 hours to 12 hours
    signs: [cannot_void_after_hernia_repair]
    may_have: [no_fever, no_vomiting, anxious, first_episode]
    may_history: [enlarged_prostate, hypertension, type_2_diabetes]
    vitals: {pain: [3, 6]}

  blood_in_urine_on_anticoagulant:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 3
    age: 50 years to 72 years
    onset: 3 hours to 4 days
    signs: [blood_tinged_urine, bladder_empties_freely]
    history: [on_apixaban]
    may_have: [no_pain, no_fever, anxious, first_episode]
    may_history: [atrial_fibrillation, enlarged_prostate, ex_smoker]

  long_standing_prostatic_nocturia:
    complaint: urinary_symptoms
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 52 years to 72 years
    sex: male
    onset: 2 months to 2 years
    signs: [long_standing_night_voiding, bladder_empties_freely]
    may_have: [poor_sleep, fatigue, no_fever, took_nothing_for_it]
    may_history: [enlarged_prostate, hypertension, coronary_stent]
    walk_in: true

  # Bleeding
  coffee_ground_vomiting_looking_well:
    complaint: digestive_bleeding
    level: URGENCE_VITALE
    sort: 2
    age: 38 years to 72 years
    onset: 30 minutes to 12 hours
    signs: [coffee_ground_vomit]
    may_have: [nausea, no_abdominal_pain, no_blackout, fatigue, alert_and_oriented]
    may_history: [on_ibuprofen, heavy_drinking, cirrhosis, on_aspirin]

  socket_bleeding_after_extraction:
    complaint: dental_complaint
    level: URGENCE_MODEREE
    sort: 4
    age: 38 years to 72 years
    onset: 3 hours to 24 hours
    signs: [socket_still_oozing]
    may_have: [anxious, no_fever, no_dyspnoea, first_episode]
    may_history: [on_aspirin, smoker, hypertension]
    vitals: {pain: [1, 4]}

  gums_bleeding_on_brushing:
    complaint: dental_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 72 years
    onset: 1 week to 6 months
    signs: [gums_bleed_on_brushing]
    may_have: [same_as_before, eats_normally, otherwise_well, no_fever]
    may_history: [smoker, type_2_diabetes, on_aspirin]
    walk_in: true

  # Blood pressure and sugar
  alarming_home_reading_normal_on_recheck:
    complaint: high_blood_pressure
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 72 years
    onset: 1 hour to 2 days
    event: true
    signs: [cuff_scare, otherwise_well]
    may_have: [anxious, blames_stress, no_headache, no_chest_pain]
    may_history: [hypertension, on_bisoprolol, family_heart_trouble, high_cholesterol]
    decisive: [systolic]
    walk_in: true

  lingering_hypoglycaemia_on_gliclazide:
    complaint: blood_sugar
    level: URGENCE_VITALE
    sort: 2
    age: 48 years to 72 years
    onset: 30 minutes to 4 hours
    signs: [sugar_stays_low, new_confusion]
    history: [on_gliclazide]
    may_have: [sweating, pallor, no_fever, no_injury]
    may_history: [kidney_disease, hypertension, heavy_drinking]
    vitals: {glasgow: [13, 14]}
    speaks: false
    grave: true

  high_sugars_on_steroid_course:
    complaint: blood_sugar
    level: URGENCE_MODEREE
    sort: 3
    age: 40 years to 72 years
    onset: 24 hours to 6 days
    signs: [sugars_high_on_steroid_course, thirst, alert_and_oriented]
    history: [type_2_diabetes]
    may_have: [fatigue, no_vomiting, no_fever, poor_sleep]
    may_history: [copd, obesity, hypertension]

  false_low_from_glucose_sensor:
    complaint: blood_sugar
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 38 years to 72 years
    signs: [sensor_dip_when_lain_on, finger_prick_normal]
    history: [type_1_diabetes]
    may_have: [anxious, eats_normally, otherwise_well, first_episode]
    may_history: [hypertension, high_cholesterol, ex_smoker]
    walk_in: true

  # After an operation or procedure
  expanding_groin_haematoma_after_angiogram:
    complaint: wound_or_device_care
    level: URGENCE_VITALE
    sort: 2
    age: 48 years to 72 years
    onset: 15 minutes to 3 hours
    signs: [groin_swelling_after_angiogram, swelling_growing_fast]
    may_have: [light_headed, pallor, no_chest_pain, no_fever]
    may_history: [coronary_stent, on_aspirin, hypertension, obesity]
    vitals: {heart_rate: high, pain: [5, 8]}
    grave: true

  shallow_gape_of_surgical_wound:
    complaint: wound_or_device_care
    level: URGENCE_MODEREE
    sort: 4
    age: 38 years to 72 years
    onset: 1 hour to 2 days
    signs: [wound_edges_parted]
    may_have: [no_fever, anxious, eats_normally, paracetamol_helps]
    may_history: [obesity, type_2_diabetes, smoker]
    vitals: {pain: [1, 4]}

  flat_wrist_bruise_after_angiogram:
    complaint: wound_or_device_care
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 45 years to 72 years
    onset: 24 hours to 6 days
    signs: [wrist_bruise_after_angiogram, bruise_flat_and_hand_normal]
    may_have: [anxious, no_chest_pain, took_nothing_for_it, no_fever]
    may_history: [coronary_stent, on_aspirin, high_cholesterol, on_bisoprolol]
    vitals: {pain: [0, 2]}
    walk_in: true
