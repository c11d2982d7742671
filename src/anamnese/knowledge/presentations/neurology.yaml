# Neurological and spinal presentations, from adolescence to old age. The format is explained in docs/knowledge.md.

signs:
  # Headache
  explosive_headache: {concepts: [thunderclap_headache]}
  severe_headache: {concepts: [headache, severe_pain]}
  throbbing_headache: {concepts: [headache]}
  new_temple_headache: {concepts: [headache]}
  band_headache: {concepts: [headache]}
  daily_headache_building: {concepts: [headache]}
  zigzags_then_headache: {concepts: [visual_disturbance, headache]}
  light_hurts: {concepts: [photophobia]}
  cannot_bend_neck: {concepts: [neck_stiffness]}
  like_usual_migraine: {}
  unlike_any_headache: {}
  wants_migraine_tablets: {concepts: [prescription_request]}
  jaw_aches_on_chewing: {}
  tender_scalp: {}

  # Weakness, face and speech
  one_side_weak: {concepts: [focal_weakness]}
  mouth_droops: {concepts: [facial_droop]}
  slurred_speech: {concepts: [speech_disturbance]}
  sudden_jumbled_speech: {concepts: [speech_disturbance]}
  lost_words_for_a_while: {concepts: [speech_disturbance], number: [10, 40]}
  hand_was_weak: {concepts: [focal_weakness]}
  whole_half_face_paralysed: {concepts: [facial_droop]}
  altered_taste: {}
  dead_arm_after_lying_on_it: {concepts: [numbness]}
  cleared_on_moving: {}
  legs_getting_weak: {concepts: [focal_weakness]}

  # Seizure
  still_convulsing: {concepts: [ongoing_seizure]}
  had_a_fit: {concepts: [seizure], number: [2, 3]}
  never_had_a_fit: {}
  bit_tongue: {}
  wet_self: {concepts: [incontinence]}
  missed_epilepsy_tablets: {concepts: [epilepsy]}
  jolt_on_falling_asleep: {}
  aware_during_jolts: {}

  # Dizziness
  constant_spinning: {concepts: [vertigo]}
  brief_spinning_on_turning: {concepts: [vertigo]}
  dizzy_on_standing: {concepts: [vertigo]}
  cannot_stand: {concepts: [ataxia]}
  stands_unaided: {}
  double_vision: {concepts: [visual_disturbance]}
  like_known_ear_crystals: {}
  new_water_tablet: {}
  recent_cold: {}

  # Confusion
  snoring_breathing: {}
  hit_head_weeks_ago: {concepts: [head_trauma], number: [2, 6]}
  more_muddled_than_usual: {concepts: [confusion]}
  new_sleeping_tablet: {}
  slowly_more_forgetful: {}

  # Numbness
  tingling_feet: {concepts: [numbness]}
  numb_patch_on_leg: {concepts: [numbness]}
  night_tingling_fingers: {concepts: [numbness]}
  shaking_hand_helps: {}
  recent_stomach_bug: {}

  # Back and neck
  low_back_pain: {concepts: [back_pain]}
  sudden_back_pain_to_belly: {concepts: [back_pain, abdominal_pain]}
  sciatic_pain: {concepts: [back_pain, joint_pain]}
  saddle_numbness: {concepts: [cauda_equina, numbness]}
  cannot_feel_bladder: {concepts: [incontinence]}
  after_lifting: {}
  one_vertebra_tender: {}
  worse_on_moving: {}
  one_sided_neck_pain: {concepts: [neck_pain]}
  droopy_lid_small_pupil: {}
  after_neck_manipulation: {}
  after_screen_work: {}
  pain_down_arm: {concepts: [joint_pain]}
  woke_with_wry_neck: {concepts: [neck_stiffness]}

  # Course, circumstances and reassuring facts
  painkillers_failed: {}
  back_to_normal: {}
  carries_on_as_usual: {}
  no_recent_change: {}
  under_stress: {}
  sight_normal: {denies: [visual_disturbance]}
  speech_normal: {denies: [speech_disturbance]}
  limbs_strong: {denies: [focal_weakness]}
  bladder_normal: {denies: [incontinence, urinary_retention]}
  hearing_normal: {denies: [hearing_loss]}
  awake_and_calm: {denies: [altered_consciousness, agitation]}
  feet_skin_intact: {denies: [wound]}

  # History
  known_migraine: {}
  multiple_sclerosis: {from_age: 18}
  known_slipped_disc: {from_age: 22}
  known_aortic_aneurysm: {from_age: 55}
  injects_drugs: {from_age: 18}
  on_beta_blocker: {from_age: 40}
  in_care_home: {from_age: 75}

presentations:
  subarachnoid_thunderclap:
    complaint: headache
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 85 years
    onset: 20 minutes to 2 days
    signs: [explosive_headache]
    may_have: [vomited_once, light_hurts, no_fever, no_weakness, alert_and_oriented, paracetamol_no_help]
    may_history: [smoker, hypertension, known_migraine]
    vitals: {pain: [6, 10], glasgow: [15, 15]}

  meningitis_with_severe_headache:
    complaint: headache
    level: URGENCE_VITALE
    sort: 2
    age: 13 years to 80 years
    onset: 4 hours to 3 days
    signs: [severe_headache, fever, cannot_bend_neck]
    may_have: [light_hurts, repeated_vomiting, no_rash, no_weakness, body_aches]
    may_history: [known_migraine, type_2_diabetes, asthma]
    vitals: {heart_rate: high, temperature: very_high, pain: [7, 10], glasgow: [14, 15]}

  new_severe_headache_on_anticoagulant:
    complaint: headache
    level: URGENCE_VITALE
    sort: 2
    age: 50 years to 92 years
    onset: 1 hour to 2 days
    signs: [severe_headache, unlike_any_headache, vomited_once]
    history: [on_apixaban]
    may_have: [no_head_impact, limbs_strong, speech_normal, alert_and_oriented, no_fever, paracetamol_no_help]
    may_history: [atrial_fibrillation, hypertension, lives_alone]
    vitals: {systolic: high, pain: [7, 9], glasgow: [15, 15]}

  migraine_with_persistent_vomiting:
    complaint: headache
    level: URGENCE_MODEREE
    sort: 3
    age: 14 years to 55 years
    onset: 6 hours to 3 days
    signs: [throbbing_headache, like_usual_migraine, repeated_vomiting, painkillers_failed]
    may_have: [light_hurts, no_fever, no_neck_stiffness, no_weakness, under_stress]
    may_history: [on_the_pill, depression, asthma]
    vitals: {pain: [6, 8]}

  temporal_headache_with_jaw_claudication:
    complaint: headache
    level: URGENCE_MODEREE
    sort: 3
    age: 58 years to 88 years
    onset: 4 days to 6 weeks
    signs: [new_temple_headache, jaw_aches_on_chewing, sight_normal]
    may_have: [tender_scalp, fatigue, poor_appetite, no_weakness, paracetamol_no_help]
    may_history: [hypertension, osteoporosis, high_cholesterol]
    vitals: {pain: [3, 6]}

  new_daily_headache_for_imaging:
    complaint: headache
    level: URGENCE_MODEREE
    sort: 3
    age: 25 years to 75 years
    onset: 1 week to 6 weeks
    signs: [daily_headache_building, limbs_strong, no_fever, alert_and_oriented]
    may_have: [paracetamol_no_help, nausea, poor_sleep, sight_normal, speech_normal, no_head_impact]
    may_history: [smoker, hypertension, obesity, depression]
    vitals: {pain: [3, 6]}

  recurrent_tension_headache:
    complaint: headache
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 13 years to 60 years
    onset: 2 hours to 2 weeks
    signs: [band_headache, same_as_before, carries_on_as_usual]
    may_have: [under_stress, poor_sleep, paracetamol_helps, no_fever, no_vomiting, sight_normal]
    may_history: [depression, smoker, type_2_diabetes]
    vitals: {pain: [1, 4]}
    walk_in: true

  usual_migraine_aura_now_over:
    complaint: headache
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 50 years
    onset: 4 hours to 2 days
    event: true
    signs: [zigzags_then_headache, like_usual_migraine, back_to_normal, wants_migraine_tablets]
    may_have: [no_weakness, speech_normal, no_fever, under_stress]
    may_history: [asthma, depression, obesity]
    walk_in: true

  stroke_with_hemiparesis:
    complaint: limb_weakness
    level: URGENCE_VITALE
    sort: 2
    age: 35 years to 96 years
    onset: 15 minutes to 12 hours
    signs: [one_side_weak, mouth_droops]
    may_have: [slurred_speech, no_headache, no_head_impact, no_blackout, no_fever]
    may_history: [atrial_fibrillation, hypertension, type_2_diabetes, smoker]
    vitals: {systolic: high, glasgow: [14, 15]}
    speaks: false
    grave: true

  transient_aphasia_and_hand_weakness:
    complaint: limb_weakness
    level: URGENCE_VITALE
    sort: 2
    age: 50 years to 92 years
    onset: 1 hour to 8 hours
    event: true
    signs: [lost_words_for_a_while, hand_was_weak, back_to_normal]
    may_have: [no_headache, no_blackout, no_chest_pain, walks_normally, first_episode]
    may_history: [atrial_fibrillation, hypertension, high_cholesterol, on_aspirin]

  peripheral_facial_palsy:
    complaint: limb_weakness
    level: URGENCE_MODEREE
    sort: 3
    age: 15 years to 58 years
    onset: 6 hours to 3 days
    signs: [whole_half_face_paralysed, limbs_strong, speech_normal]
    may_have: [altered_taste, recent_cold, no_rash, no_headache, walks_normally, anxious]
    may_history: [type_2_diabetes, asthma, obesity]

  arm_slept_on_and_recovered:
    complaint: limb_weakness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 45 years
    onset: 1 hour to 24 hours
    event: true
    signs: [dead_arm_after_lying_on_it, cleared_on_moving, limbs_strong]
    may_have: [speech_normal, sight_normal, no_headache, anxious, first_episode]
    may_history: [smoker, asthma, type_1_diabetes]
    walk_in: true

  convulsive_status_epilepticus:
    complaint: seizure
    level: URGENCE_VITALE
    sort: 1
    age: 13 years to 88 years
    onset: 10 minutes to 45 minutes
    signs: [still_convulsing]
    may_have: [blue_lips, bit_tongue, wet_self, no_fever, no_head_impact]
    may_history: [epilepsy, heavy_drinking, hypertension]
    vitals: {heart_rate: high, spo2: low, glasgow: [3, 7]}
    decisive: [onset]
    speaks: false

  first_seizure_fully_recovered:
    complaint: seizure
    level: URGENCE_MODEREE
    sort: 3
    age: 14 years to 70 years
    onset: 1 hour to 12 hours
    event: true
    signs: [had_a_fit, never_had_a_fit, back_to_normal]
    may_have: [bit_tongue, wet_self, no_fever, no_head_impact, no_weakness, not_pregnant]
    may_history: [smoker, depression, hypertension]
    vitals: {glasgow: [15, 15]}

  epileptic_seizure_after_missed_tablets:
    complaint: seizure
    level: URGENCE_MODEREE
    sort: 4
    age: 13 years to 72 years
    onset: 45 minutes to 8 hours
    event: true
    signs: [had_a_fit, missed_epilepsy_tablets, back_to_normal]
    may_have: [bit_tongue, poor_sleep, same_as_before, no_head_impact, no_fever]
    may_history: [depression, smoker, asthma]
    vitals: {glasgow: [15, 15]}

  hypnic_jerks:
    complaint: seizure
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 13 years to 60 years
    onset: 3 days to 3 months
    signs: [jolt_on_falling_asleep, aware_during_jolts, carries_on_as_usual]
    may_have: [under_stress, anxious, no_headache, no_weakness, no_fever]
    may_history: [smoker, hypertension, asthma]
    walk_in: true

  vertigo_from_posterior_stroke:
    complaint: dizziness
    level: URGENCE_VITALE
    sort: 2
    age: 40 years to 90 years
    onset: 20 minutes to 24 hours
    signs: [constant_spinning, cannot_stand, double_vision]
    may_have: [repeated_vomiting, slurred_speech, mild_headache, hearing_normal, no_fever, no_blackout]
    may_history: [hypertension, atrial_fibrillation, type_2_diabetes, smoker]
    vitals: {systolic: high}

  dizziness_with_very_slow_pulse:
    complaint: dizziness
    level: URGENCE_VITALE
    sort: 2
    age: 62 years to 95 years
    onset: 2 hours to 5 days
    signs: [dizzy_on_standing, fatigue]
    may_have: [no_chest_pain, no_blackout, alert_and_oriented, pallor, no_weakness]
    may_history: [on_beta_blocker, hypertension, kidney_disease, lives_alone]
    vitals: {heart_rate: very_low}
    decisive: [heart_rate]

  vestibular_neuritis_with_vomiting:
    complaint: dizziness
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 55 years
    onset: 4 hours to 3 days
    signs: [constant_spinning, repeated_vomiting, stands_unaided, speech_normal]
    may_have: [recent_cold, limbs_strong, hearing_normal, no_headache, worse_on_moving, first_episode]
    may_history: [asthma, depression, obesity]

  postural_dizziness_on_new_diuretic:
    complaint: dizziness
    level: URGENCE_MODEREE
    sort: 4
    age: 62 years to 92 years
    onset: 24 hours to 10 days
    signs: [dizzy_on_standing, new_water_tablet, no_blackout]
    may_have: [fatigue, thirst, no_chest_pain, no_injury, no_blood_in_stool]
    may_history: [hypertension, heart_failure, type_2_diabetes, lives_alone]
    decisive: [systolic, heart_rate]

  first_positional_vertigo_with_vomiting:
    complaint: dizziness
    level: URGENCE_MODEREE
    sort: 4
    age: 30 years to 72 years
    onset: 2 hours to 3 days
    signs: [brief_spinning_on_turning, first_episode, repeated_vomiting, stands_unaided]
    may_have: [limbs_strong, speech_normal, hearing_normal, no_headache, anxious]
    may_history: [hypertension, osteoporosis, known_migraine]

  known_positional_vertigo_recurrence:
    complaint: dizziness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 30 years to 72 years
    onset: 2 hours to 2 weeks
    signs: [brief_spinning_on_turning, like_known_ear_crystals, walks_normally]
    may_have: [no_vomiting, no_headache, hearing_normal, speech_normal, anxious]
    may_history: [hypertension, osteoporosis, high_cholesterol]
    walk_in: true

  unexplained_coma:
    complaint: confusion
    level: URGENCE_VITALE
    sort: 1
    age: 16 years to 95 years
    onset: 10 minutes to 2 hours
    signs: [unresponsive, snoring_breathing]
    may_have: [vomited_once, wet_self, pallor, no_fever, no_rash]
    may_history: [hypertension, on_warfarin, type_2_diabetes, depression]
    vitals: {spo2: low, glasgow: [3, 7]}
    speaks: false

  drowsy_elder_weeks_after_head_bump:
    complaint: confusion
    level: URGENCE_VITALE
    sort: 2
    age: 68 years to 97 years
    onset: 6 hours to 6 days
    signs: [new_confusion, drowsy, hit_head_weeks_ago]
    may_have: [getting_worse, vomited_once, poor_appetite, no_fever, no_diarrhoea]
    may_history: [on_apixaban, hypertension, in_care_home, heavy_drinking]
    vitals: {glasgow: [11, 13]}
    speaks: false
    grave: true

  aphasia_mistaken_for_confusion:
    complaint: confusion
    level: URGENCE_VITALE
    sort: 2
    age: 45 years to 95 years
    onset: 15 minutes to 8 hours
    signs: [sudden_jumbled_speech, limbs_strong]
    may_have: [awake_and_calm, walks_normally, no_fever, no_head_impact, first_episode]
    may_history: [atrial_fibrillation, hypertension, type_2_diabetes, smoker]
    vitals: {systolic: high}
    speaks: false

  dementia_worse_on_new_sleeping_tablet:
    complaint: confusion
    level: URGENCE_MODEREE
    sort: 3
    age: 74 years to 97 years
    onset: 2 days to 2 weeks
    signs: [more_muddled_than_usual, new_sleeping_tablet, awake_and_calm, no_fever]
    history: [dementia]
    may_have: [limbs_strong, no_injury, drinks_well, poor_appetite]
    may_history: [in_care_home, hypertension, osteoporosis]
    vitals: {glasgow: [14, 14]}
    speaks: false

  slow_memory_decline:
    complaint: confusion
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 62 years to 90 years
    signs: [slowly_more_forgetful, no_recent_change, alert_and_oriented]
    may_have: [no_injury, no_headache, eats_normally, walks_normally, anxious]
    may_history: [hypertension, type_2_diabetes, lives_alone, coronary_stent]
    walk_in: true

  ascending_paralysis_with_dyspnoea:
    complaint: numbness
    level: URGENCE_VITALE
    sort: 2
    age: 15 years to 80 years
    onset: 24 hours to 10 days
    signs: [tingling_feet, legs_getting_weak, short_of_breath]
    may_have: [recent_stomach_bug, low_back_pain, no_fever, bladder_normal, alert_and_oriented]
    may_history: [hypertension, type_2_diabetes, smoker]
    vitals: {respiratory_rate: high}

  sensory_relapse_of_multiple_sclerosis:
    complaint: numbness
    level: URGENCE_MODEREE
    sort: 4
    age: 20 years to 55 years
    onset: 2 days to 10 days
    signs: [numb_patch_on_leg, limbs_strong, bladder_normal]
    history: [multiple_sclerosis]
    may_have: [fatigue, sight_normal, speech_normal, no_fever, under_stress]
    may_history: [depression, smoker, known_migraine]
    decisive: [onset]

  night_time_carpal_tunnel:
    complaint: numbness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 25 years to 80 years
    onset: 1 week to 6 months
    signs: [night_tingling_fingers, shaking_hand_helps, limbs_strong]
    may_have: [poor_sleep, speech_normal, no_injury, no_chest_pain, carries_on_as_usual]
    may_history: [type_2_diabetes, obesity, hypertension]
    walk_in: true

  stable_diabetic_foot_tingling:
    complaint: numbness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 45 years to 85 years
    onset: 3 months to 2 years
    signs: [tingling_feet, no_recent_change, feet_skin_intact]
    history: [type_2_diabetes]
    may_have: [limbs_strong, walks_normally, bladder_normal, poor_sleep, no_fever]
    may_history: [hypertension, obesity, coronary_stent]
    decisive: [onset]
    walk_in: true

  cauda_equina_with_back_pain:
    complaint: back_pain
    level: URGENCE_VITALE
    sort: 2
    age: 22 years to 80 years
    onset: 3 hours to 6 days
    signs: [low_back_pain, saddle_numbness, cannot_feel_bladder]
    may_have: [legs_getting_weak, after_lifting, painkillers_failed, no_fever, no_abdominal_pain]
    may_history: [known_slipped_disc, obesity, on_ibuprofen]
    vitals: {pain: [4, 9]}

  spinal_infection_with_weak_legs:
    complaint: back_pain
    level: URGENCE_VITALE
    sort: 2
    age: 20 years to 82 years
    onset: 2 days to 3 weeks
    signs: [low_back_pain, fever, legs_getting_weak]
    may_have: [one_vertebra_tender, chills, painkillers_failed, no_injury, bladder_normal]
    may_history: [injects_drugs, type_2_diabetes, long_term_steroids]
    vitals: {heart_rate: high, pain: [6, 9]}

  aortic_aneurysm_leak_as_back_pain:
    complaint: back_pain
    level: URGENCE_VITALE
    sort: 1
    age: 60 years to 92 years
    onset: 20 minutes to 8 hours
    signs: [sudden_back_pain_to_belly, light_headed]
    may_have: [sweating, pallor, nausea, no_injury, no_chest_pain, no_fever]
    may_history: [known_aortic_aneurysm, smoker, hypertension, coronary_stent]
    vitals: {systolic: very_low, heart_rate: high, pain: [6, 10]}
    decisive: [systolic]

  sciatica_with_uncontrolled_pain:
    complaint: back_pain
    level: URGENCE_MODEREE
    sort: 4
    age: 22 years to 70 years
    onset: 6 hours to 2 weeks
    signs: [sciatic_pain, painkillers_failed, limbs_strong, bladder_normal]
    may_have: [after_lifting, worse_on_moving, poor_sleep, no_fever]
    may_history: [known_slipped_disc, obesity, smoker, type_2_diabetes]
    vitals: {pain: [7, 9]}
    decisive: [pain]

  lumbago_with_uncontrolled_pain:
    complaint: back_pain
    level: URGENCE_MODEREE
    sort: 4
    age: 18 years to 54 years
    onset: 3 hours to 5 days
    signs: [low_back_pain, painkillers_failed, limbs_strong, bladder_normal]
    may_have: [after_lifting, worse_on_moving, same_as_before, no_fever, no_abdominal_pain]
    may_history: [known_slipped_disc, obesity, smoker, depression]
    vitals: {pain: [7, 8]}
    decisive: [pain]

  osteoporotic_vertebral_collapse:
    complaint: back_pain
    level: URGENCE_MODEREE
    sort: 4
    age: 66 years to 94 years
    onset: 2 hours to 8 days
    signs: [low_back_pain, after_lifting, one_vertebra_tender, limbs_strong]
    history: [osteoporosis]
    may_have: [worse_on_moving, bladder_normal, no_fever, no_abdominal_pain]
    may_history: [long_term_steroids, copd, lives_alone]
    vitals: {pain: [5, 8]}

  simple_lumbago_after_lifting:
    complaint: back_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 17 years to 54 years
    onset: 1 hour to 6 days
    signs: [low_back_pain, after_lifting, walks_normally, bladder_normal]
    may_have: [worse_on_moving, paracetamol_helps, limbs_strong, no_fever, same_as_before]
    may_history: [obesity, smoker, hypertension, known_slipped_disc]
    vitals: {pain: [2, 5]}
    walk_in: true

  mild_sciatica_eased_by_paracetamol:
    complaint: back_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 22 years to 62 years
    onset: 24 hours to 6 weeks
    signs: [sciatic_pain, paracetamol_helps, limbs_strong, bladder_normal]
    may_have: [after_lifting, walks_normally, same_as_before, carries_on_as_usual, no_fever]
    may_history: [known_slipped_disc, obesity, smoker, hypertension]
    vitals: {pain: [2, 4]}
    walk_in: true

  carotid_dissection_with_horner:
    complaint: neck_pain
    level: URGENCE_VITALE
    sort: 2
    age: 22 years to 62 years
    onset: 1 hour to 4 days
    signs: [one_sided_neck_pain, droopy_lid_small_pupil]
    may_have: [after_neck_manipulation, throbbing_headache, no_weakness, speech_normal, no_fever]
    may_history: [known_migraine, smoker, hypertension]
    vitals: {pain: [3, 8]}

  cervical_root_pain_uncontrolled:
    complaint: neck_pain
    level: URGENCE_MODEREE
    sort: 4
    age: 28 years to 68 years
    onset: 12 hours to 3 weeks
    signs: [one_sided_neck_pain, pain_down_arm, painkillers_failed, limbs_strong]
    may_have: [poor_sleep, no_chest_pain, no_fever, no_injury, walks_normally]
    may_history: [smoker, obesity, depression]
    vitals: {pain: [7, 8]}
    decisive: [pain]

  wry_neck_on_waking:
    complaint: neck_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 13 years to 55 years
    onset: 1 hour to 3 days
    signs: [one_sided_neck_pain, woke_with_wry_neck, no_fever, no_injury]
    may_have: [worse_on_moving, paracetamol_helps, no_headache, limbs_strong, under_stress]
    may_history: [asthma, smoker, type_1_diabetes]
    vitals: {pain: [2, 5]}
    walk_in: true

  postural_neck_ache_from_screen_work:
    complaint: neck_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 65 years
    onset: 12 hours to 6 weeks
    signs: [one_sided_neck_pain, after_screen_work, limbs_strong, no_injury]
    may_have: [worse_on_moving, paracetamol_helps, under_stress, no_headache, no_fever, sight_normal]
    may_history: [known_migraine, hypertension, depression]
    vitals: {pain: [1, 4]}
    walk_in: true
