# Injuries, burns, bites, assaults and environmental harm, from school age to the frail elderly.

signs:
  # Head
  head_knock: {concepts: [head_trauma]}
  sport_head_clash: {concepts: [head_trauma]}
  forehead_lump: {concepts: [bruise]}
  scalp_gash: {concepts: [wound]}
  impact_forgotten: {}
  unequal_pupils: {}
  normal_since_knock: {denies: [headache, vomiting]}

  # Road and spine
  car_crash: {concepts: [road_accident]}
  high_speed_rollover: {concepts: [major_trauma], number: [90, 130]}
  low_speed_shunt: {}
  seatbelt_bruise: {concepts: [bruise]}
  pedestrian_hit: {concepts: [road_accident, major_trauma]}
  got_up_unaided: {}
  midline_neck_pain: {concepts: [neck_pain]}
  delayed_neck_ache: {concepts: [neck_pain]}
  neck_moves_freely: {denies: [neck_stiffness]}
  no_neck_pain: {denies: [neck_pain]}
  no_tingling: {denies: [numbness]}

  # Falls
  fall_from_height: {concepts: [fall, major_trauma], number: [4, 8]}
  mid_back_pain: {concepts: [back_pain]}
  legs_paralysed: {concepts: [focal_weakness]}
  hands_weak_and_tingling: {concepts: [focal_weakness, numbness]}
  ground_fall: {concepts: [fall]}
  hip_pain_cannot_stand: {concepts: [joint_pain, limb_injury]}
  leg_short_and_rotated: {}
  large_thigh_bruise: {concepts: [bruise]}
  grazed_knees: {concepts: [bruise]}

  # Limbs
  fingers_severed: {concepts: [amputation]}
  fingers_kept: {}
  wrist_injury: {concepts: [limb_injury]}
  fell_on_hand: {concepts: [fall]}
  wrist_swollen_and_stiff: {concepts: [swollen_joint]}
  shoulder_out: {concepts: [fracture, limb_injury]}
  hand_warm_with_feeling: {denies: [limb_ischaemia]}
  finger_jammed: {concepts: [limb_injury]}
  finger_swollen_and_stiff: {concepts: [swollen_joint, bruise]}
  twisted_ankle: {concepts: [limb_injury]}
  twisted_knee: {concepts: [limb_injury]}
  knee_swollen: {concepts: [swollen_joint]}
  bone_through_skin: {concepts: [open_fracture, wound]}
  cannot_bear_weight: {concepts: [limb_injury]}
  malleolus_swollen_and_tender: {concepts: [joint_pain]}
  foot_warm_with_feeling: {denies: [limb_ischaemia]}
  joint_moves_fully: {}
  no_bony_tenderness: {}
  small_bruise: {concepts: [bruise]}
  skin_intact: {denies: [wound, open_fracture]}

  # Wounds and burns
  forearm_cut: {concepts: [wound]}
  finger_cut: {concepts: [wound]}
  spurting_blood: {concepts: [severe_bleeding]}
  gaping_wound: {concepts: [wound], number: [3, 7]}
  shallow_wound: {}
  bleeding_stopped: {denies: [severe_bleeding]}
  fingers_move_normally: {}
  flame_burn_face_and_chest: {concepts: [severe_burn]}
  soot_in_mouth: {concepts: [severe_burn]}
  hoarse_voice: {}
  forearm_scald: {concepts: [burn]}
  palm_sized_blistering: {}
  small_redness_no_blister: {}
  sunburnt_shoulders: {concepts: [burn]}
  no_blisters: {}
  cooled_under_water: {}

  # Bites and stings
  wasp_sting: {concepts: [insect_bite]}
  widespread_hives: {concepts: [allergic_reaction, rash]}
  throat_closing: {concepts: [airway_swelling]}
  local_reaction_only: {}
  dog_bite_to_hand: {concepts: [animal_bite]}
  deep_tooth_marks: {concepts: [wound]}
  tick_bite: {concepts: [insect_bite]}
  tick_out_red_dot: {}

  # Trunk and assault
  chest_stab: {concepts: [penetrating_injury]}
  small_entry_wound: {concepts: [wound]}
  abdominal_gunshot: {concepts: [penetrating_injury]}
  rib_blow: {}
  focal_rib_pain: {concepts: [chest_pain]}
  deep_breath_painless: {}
  assaulted: {concepts: [assault]}
  strangled: {concepts: [asphyxia]}
  nose_punched_crooked: {}
  nosebleed_over: {}
  arm_bruises_only: {concepts: [bruise]}
  wants_injury_report: {concepts: [certificate_request]}
  police_told: {}

  # Water, heat, cold, electricity
  pulled_from_water: {concepts: [asphyxia]}
  collapse_in_heat: {}
  hot_skin: {}
  cramps_in_heat: {concepts: [myalgia]}
  eased_by_rest_and_fluids: {}
  found_in_cold: {}
  cold_not_shivering: {denies: [chills]}
  fingers_chilled: {}
  fingers_recovered: {}
  mains_shock: {concepts: [electric_injury]}
  fingertip_burn: {concepts: [burn]}

  # Circumstances and background
  at_work: {from_age: 18}
  during_sport: {}
  ice_applied: {}
  tetanus_up_to_date: {}
  tetanus_unknown: {from_age: 18, one_of: vaccines}
  uses_walking_frame: {from_age: 72}

presentations:
  # Head injury
  head_injury_on_anticoagulant:
    complaint: head_injury
    level: URGENCE_VITALE
    sort: 2
    age: 50 years to 97 years
    onset: 20 minutes to 24 hours
    event: true
    signs: [head_knock, forehead_lump]
    history: [on_apixaban]
    may_have: [no_blackout, no_vomiting, alert_and_oriented, mild_headache, no_neck_pain, ice_applied]
    may_history: [atrial_fibrillation, hypertension, lives_alone]
    vitals: {pain: [1, 4], glasgow: [15, 15]}
  head_injury_with_deterioration:
    complaint: head_injury
    level: URGENCE_VITALE
    sort: 2
    age: 6 years to 90 years
    onset: 45 minutes to 2 days
    event: true
    signs: [head_knock, drowsy, repeated_vomiting]
    may_have: [unequal_pupils, pallor, skin_intact, no_fever, getting_worse]
    may_history: [no_anticoagulant, heavy_drinking, hypertension]
    vitals: {systolic: high, glasgow: [9, 12]}
    speaks: false
    grave: true
  sport_concussion:
    complaint: head_injury
    level: URGENCE_MODEREE
    sort: 3
    age: 10 years to 45 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [sport_head_clash, impact_forgotten, no_blackout, alert_and_oriented]
    may_have: [mild_headache, nausea, light_headed, no_neck_pain, no_weakness]
    may_history: [asthma, no_anticoagulant]
    vitals: {pain: [2, 4], glasgow: [15, 15]}
  head_knock_in_elder_without_anticoagulant:
    complaint: head_injury
    level: URGENCE_MODEREE
    sort: 3
    age: 75 years to 98 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [ground_fall, head_knock, no_blackout, alert_and_oriented]
    history: [no_anticoagulant]
    may_have: [forehead_lump, no_vomiting, no_neck_pain, no_weakness, ice_applied]
    may_history: [hypertension, type_2_diabetes, lives_alone, uses_walking_frame]
    vitals: {pain: [1, 4], glasgow: [15, 15]}
  scalp_laceration_to_close:
    complaint: head_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 6 years to 64 years
    onset: 15 minutes to 8 hours
    event: true
    signs: [head_knock, scalp_gash, no_blackout]
    may_have: [bleeding_stopped, normal_since_knock, no_neck_pain, at_work, walks_normally]
    may_history: [tetanus_up_to_date, no_anticoagulant, hypertension]
    vitals: {pain: [2, 5], glasgow: [15, 15]}
  simple_forehead_bump:
    complaint: head_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 55 years
    onset: 1 hour to 2 days
    event: true
    signs: [head_knock, forehead_lump, no_blackout, normal_since_knock]
    may_have: [skin_intact, ice_applied, no_neck_pain, anxious]
    may_history: [no_anticoagulant, asthma, hypertension]
    vitals: {pain: [0, 3], glasgow: [15, 15]}
    walk_in: true

  # Road accident
  high_speed_rollover_looking_well:
    complaint: road_accident
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 85 years
    onset: 20 minutes to 4 hours
    event: true
    signs: [car_crash, high_speed_rollover, seatbelt_bruise]
    may_have: [no_blackout, alert_and_oriented, no_dyspnoea, no_neck_pain, nausea]
    may_history: [no_anticoagulant, smoker, hypertension]
    vitals: {pain: [2, 6], glasgow: [15, 15]}
    grave: true
  pedestrian_thrown_by_car_looking_well:
    complaint: road_accident
    level: URGENCE_VITALE
    sort: 2
    age: 6 years to 88 years
    onset: 10 minutes to 3 hours
    event: true
    signs: [pedestrian_hit, got_up_unaided]
    may_have: [large_thigh_bruise, no_blackout, alert_and_oriented, no_dyspnoea, no_abdominal_pain, police_told]
    may_history: [no_anticoagulant, hypertension, asthma]
    vitals: {pain: [2, 6], glasgow: [15, 15]}
    grave: true
  shunt_with_midline_neck_pain:
    complaint: road_accident
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 64 years
    onset: 30 minutes to 2 days
    event: true
    signs: [car_crash, low_speed_shunt, midline_neck_pain, no_weakness]
    may_have: [no_tingling, no_head_impact, no_blackout, anxious]
    may_history: [smoker, type_2_diabetes, depression]
    vitals: {pain: [4, 6], glasgow: [15, 15]}
  shunt_with_delayed_neck_ache:
    complaint: road_accident
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 60 years
    onset: 24 hours to 5 days
    event: true
    signs: [car_crash, low_speed_shunt, delayed_neck_ache, neck_moves_freely]
    may_have: [no_tingling, no_head_impact, paracetamol_helps, poor_sleep]
    may_history: [smoker, type_2_diabetes, depression]
    vitals: {pain: [2, 4]}
    walk_in: true

  # Fall
  fall_from_height_with_cord_injury:
    complaint: fall
    level: URGENCE_VITALE
    sort: 1
    age: 17 years to 67 years
    onset: 10 minutes to 1 hour
    event: true
    signs: [fall_from_height, mid_back_pain, legs_paralysed]
    may_have: [at_work, no_blackout, alert_and_oriented, no_dyspnoea, pallor]
    may_history: [smoker, no_anticoagulant, high_cholesterol]
    vitals: {systolic: low, pain: [6, 10], glasgow: [15, 15]}
  trip_with_neck_pain_and_weak_hands:
    complaint: fall
    level: URGENCE_VITALE
    sort: 2
    age: 55 years to 95 years
    onset: 30 minutes to 2 days
    event: true
    signs: [ground_fall, midline_neck_pain, hands_weak_and_tingling]
    may_have: [forehead_lump, got_up_unaided, no_blackout, alert_and_oriented, no_dyspnoea]
    may_history: [osteoporosis, hypertension, no_anticoagulant, lives_alone]
    vitals: {pain: [3, 7], glasgow: [15, 15]}
  hip_fracture_after_trip:
    complaint: fall
    level: URGENCE_MODEREE
    sort: 3
    age: 68 years to 99 years
    onset: 30 minutes to 4 hours
    event: true
    signs: [ground_fall, hip_pain_cannot_stand, no_head_impact]
    may_have: [leg_short_and_rotated, no_blackout, foot_warm_with_feeling, no_chest_pain]
    may_history: [osteoporosis, uses_walking_frame, hypertension, lives_alone]
    vitals: {pain: [4, 7], glasgow: [15, 15]}
    grave: true
  thigh_haematoma_on_warfarin:
    complaint: fall
    level: URGENCE_MODEREE
    sort: 3
    age: 55 years to 95 years
    onset: 3 hours to 3 days
    event: true
    signs: [ground_fall, large_thigh_bruise, no_head_impact]
    history: [on_warfarin]
    may_have: [foot_warm_with_feeling, no_blackout, skin_intact, ice_applied]
    may_history: [atrial_fibrillation, heart_failure, uses_walking_frame]
    vitals: {pain: [2, 5]}
    decisive: [systolic]
  trip_with_grazed_knees:
    complaint: fall
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 64 years
    onset: 30 minutes to 2 days
    event: true
    signs: [ground_fall, grazed_knees, no_head_impact, walks_normally]
    may_have: [no_blackout, no_bony_tenderness, bleeding_stopped, otherwise_well]
    may_history: [tetanus_up_to_date, hypertension, asthma]
    vitals: {pain: [1, 3]}
    walk_in: true

  # Upper limb
  fingers_amputated_by_saw:
    complaint: upper_limb_injury
    level: URGENCE_VITALE
    sort: 1
    age: 17 years to 68 years
    onset: 10 minutes to 2 hours
    event: true
    signs: [fingers_severed]
    may_have: [fingers_kept, at_work, bleeding_stopped, pallor, no_blackout, nausea]
    may_history: [smoker, tetanus_up_to_date, no_anticoagulant, type_2_diabetes]
    vitals: {heart_rate: high, pain: [5, 10]}
  anterior_shoulder_dislocation:
    complaint: upper_limb_injury
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 60 years
    onset: 20 minutes to 4 hours
    event: true
    signs: [shoulder_out, hand_warm_with_feeling]
    may_have: [during_sport, same_as_before, no_head_impact, no_neck_pain, skin_intact]
    may_history: [smoker, asthma, no_anticoagulant]
    vitals: {pain: [5, 7]}
  wrist_fracture_after_fall_on_hand:
    complaint: upper_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 6 years to 88 years
    onset: 30 minutes to 3 days
    event: true
    signs: [wrist_injury, fell_on_hand, wrist_swollen_and_stiff]
    may_have: [hand_warm_with_feeling, skin_intact, no_head_impact, ice_applied, paracetamol_no_help]
    may_history: [osteoporosis, asthma, hypertension]
    vitals: {pain: [4, 7]}
  jammed_finger_needing_xray:
    complaint: upper_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 7 years to 80 years
    onset: 30 minutes to 4 days
    event: true
    signs: [finger_jammed, finger_swollen_and_stiff]
    may_have: [during_sport, skin_intact, no_tingling, ice_applied, paracetamol_helps]
    may_history: [smoker, type_2_diabetes, asthma]
    vitals: {pain: [3, 6]}
    walk_in: true
  bruised_wrist_moving_freely:
    complaint: upper_limb_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 60 years
    onset: 2 hours to 6 days
    event: true
    signs: [wrist_injury, small_bruise, joint_moves_fully, no_bony_tenderness]
    may_have: [during_sport, skin_intact, ice_applied, paracetamol_helps]
    may_history: [type_1_diabetes, smoker, hypertension]
    vitals: {pain: [1, 3]}
    walk_in: true
  jammed_finger_moving_freely:
    complaint: upper_limb_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 75 years
    onset: 1 hour to 6 days
    event: true
    signs: [finger_jammed, fingers_move_normally, no_bony_tenderness]
    may_have: [during_sport, small_bruise, skin_intact, ice_applied, getting_better]
    may_history: [smoker, type_2_diabetes, hypertension]
    vitals: {pain: [1, 3]}
    walk_in: true

  # Lower limb
  open_ankle_fracture:
    complaint: lower_limb_injury
    level: URGENCE_VITALE
    sort: 2
    age: 12 years to 90 years
    onset: 10 minutes to 2 hours
    event: true
    signs: [twisted_ankle, bone_through_skin, cannot_bear_weight]
    may_have: [unbearable_pain, no_head_impact, foot_warm_with_feeling, pallor, no_blackout]
    may_history: [tetanus_unknown, obesity, osteoporosis]
    vitals: {heart_rate: high, pain: [8, 10]}
    grave: true
  ankle_injury_needing_xray:
    complaint: lower_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 8 years to 75 years
    onset: 30 minutes to 3 days
    event: true
    signs: [twisted_ankle, cannot_bear_weight, malleolus_swollen_and_tender]
    may_have: [during_sport, skin_intact, foot_warm_with_feeling, ice_applied, paracetamol_no_help]
    may_history: [obesity, smoker, type_2_diabetes]
    vitals: {pain: [4, 7]}
  twisted_knee_with_effusion:
    complaint: lower_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 12 years to 72 years
    onset: 1 hour to 3 days
    event: true
    signs: [twisted_knee, knee_swollen, cannot_bear_weight]
    may_have: [during_sport, foot_warm_with_feeling, skin_intact, ice_applied, no_fever]
    may_history: [obesity, hypertension, no_anticoagulant]
    vitals: {pain: [4, 7]}
  mild_ankle_sprain_walking:
    complaint: lower_limb_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 10 years to 54 years
    onset: 1 hour to 6 days
    event: true
    signs: [twisted_ankle, walks_normally, no_bony_tenderness]
    may_have: [during_sport, small_bruise, joint_moves_fully, ice_applied, getting_better]
    may_history: [obesity, smoker, asthma]
    vitals: {pain: [1, 3]}
    walk_in: true

  # Wound
  forearm_cut_with_arterial_bleeding:
    complaint: wound
    level: URGENCE_VITALE
    sort: 1
    age: 8 years to 68 years
    onset: 5 minutes to 45 minutes
    event: true
    signs: [forearm_cut, spurting_blood]
    may_have: [pallor, light_headed, sweating, at_work, no_blackout, alert_and_oriented]
    may_history: [tetanus_up_to_date, no_anticoagulant, smoker]
    vitals: {systolic: low, heart_rate: high, pain: [3, 8]}
  forearm_cut_needing_sutures:
    complaint: wound
    level: URGENCE_MODEREE
    sort: 4
    age: 6 years to 68 years
    onset: 15 minutes to 8 hours
    event: true
    signs: [forearm_cut, gaping_wound, bleeding_stopped]
    may_have: [fingers_move_normally, hand_warm_with_feeling, at_work, anxious]
    may_history: [tetanus_unknown, type_2_diabetes, smoker]
    vitals: {pain: [2, 5]}
  shallow_forearm_cut:
    complaint: wound
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 85 years
    onset: 20 minutes to 2 days
    event: true
    signs: [forearm_cut, shallow_wound, bleeding_stopped]
    may_have: [fingers_move_normally, no_tingling, no_fever, anxious]
    may_history: [tetanus_up_to_date, type_2_diabetes, on_aspirin]
    vitals: {pain: [0, 2]}
    walk_in: true
  finger_nick_on_anticoagulant:
    complaint: wound
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 50 years to 92 years
    onset: 1 hour to 24 hours
    event: true
    signs: [finger_cut, shallow_wound, bleeding_stopped]
    history: [on_apixaban]
    may_have: [fingers_move_normally, no_tingling, anxious, otherwise_well]
    may_history: [atrial_fibrillation, tetanus_up_to_date, hypertension]
    vitals: {pain: [0, 2]}
    walk_in: true

  # Burn
  flame_burn_with_inhalation:
    complaint: burn
    level: URGENCE_VITALE
    sort: 1
    age: 6 years to 90 years
    onset: 10 minutes to 1 hour
    event: true
    signs: [flame_burn_face_and_chest, soot_in_mouth, hoarse_voice]
    may_have: [dry_cough, short_of_breath, cooled_under_water, no_blackout, alert_and_oriented]
    may_history: [smoker, tetanus_up_to_date, copd]
    vitals: {heart_rate: high, respiratory_rate: high, spo2: low, pain: [6, 10], glasgow: [15, 15]}
  blistering_forearm_scald:
    complaint: burn
    level: URGENCE_MODEREE
    sort: 4
    age: 6 years to 68 years
    onset: 20 minutes to 24 hours
    event: true
    signs: [forearm_scald, palm_sized_blistering]
    may_have: [cooled_under_water, at_work, fingers_move_normally, paracetamol_no_help, no_fever]
    may_history: [tetanus_unknown, type_2_diabetes, asthma]
    vitals: {pain: [4, 7]}
  small_superficial_scald:
    complaint: burn
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 80 years
    onset: 30 minutes to 2 days
    event: true
    signs: [forearm_scald, small_redness_no_blister]
    may_have: [cooled_under_water, fingers_move_normally, paracetamol_helps, anxious, otherwise_well]
    may_history: [tetanus_up_to_date, hypertension, asthma]
    vitals: {pain: [1, 4]}
    walk_in: true
  sunburnt_shoulders_without_blisters:
    complaint: burn
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 75 years
    onset: 4 hours to 3 days
    signs: [sunburnt_shoulders, no_blisters, otherwise_well]
    may_have: [itching, no_fever, no_headache, drinks_well, poor_sleep]
    may_history: [smoker, asthma, hypertension]
    vitals: {pain: [2, 5]}
    walk_in: true

  # Bite or sting
  wasp_sting_with_throat_swelling:
    complaint: bite_or_sting
    level: URGENCE_VITALE
    sort: 1
    age: 6 years to 85 years
    onset: 10 minutes to 1 hour
    event: true
    signs: [wasp_sting, widespread_hives, throat_closing]
    may_have: [hoarse_voice, short_of_breath, light_headed, no_vomiting, no_blackout]
    may_history: [asthma, hypertension, tetanus_up_to_date]
    vitals: {systolic: low, heart_rate: high, respiratory_rate: high, spo2: low}
  deep_dog_bite_to_hand:
    complaint: bite_or_sting
    level: URGENCE_MODEREE
    sort: 4
    age: 6 years to 88 years
    onset: 20 minutes to 24 hours
    event: true
    signs: [dog_bite_to_hand, deep_tooth_marks]
    may_have: [bleeding_stopped, fingers_move_normally, no_tingling, no_fever, anxious]
    may_history: [tetanus_unknown, type_2_diabetes, smoker]
    vitals: {pain: [3, 6]}
  wasp_sting_with_local_swelling:
    complaint: bite_or_sting
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 85 years
    onset: 2 hours to 2 days
    event: true
    signs: [wasp_sting, local_reaction_only, no_dyspnoea]
    may_have: [itching, ice_applied, no_fever, no_vomiting, anxious]
    may_history: [hypertension, tetanus_up_to_date, type_2_diabetes]
    vitals: {pain: [1, 4]}
    decisive: [onset]
    walk_in: true
  tick_removed_without_symptoms:
    complaint: bite_or_sting
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 85 years
    onset: 3 hours to 4 days
    event: true
    signs: [tick_bite, tick_out_red_dot, no_fever]
    may_have: [itching, no_headache, otherwise_well, anxious]
    may_history: [tetanus_up_to_date, coronary_stent, asthma]
    walk_in: true

  # Trunk
  chest_stab_looking_well:
    complaint: trunk_injury
    level: URGENCE_VITALE
    sort: 2
    age: 15 years to 65 years
    onset: 10 minutes to 3 hours
    event: true
    signs: [chest_stab, small_entry_wound]
    may_have: [bleeding_stopped, no_dyspnoea, alert_and_oriented, police_told, anxious]
    may_history: [smoker, tetanus_unknown, no_anticoagulant]
    vitals: {pain: [2, 6], glasgow: [15, 15]}
    grave: true
  gunshot_to_abdomen:
    complaint: trunk_injury
    level: URGENCE_VITALE
    sort: 1
    age: 15 years to 75 years
    onset: 5 minutes to 45 minutes
    event: true
    signs: [abdominal_gunshot, pallor]
    may_have: [sweating, thirst, small_entry_wound, police_told, no_head_impact]
    may_history: [smoker, no_anticoagulant, hypertension]
    vitals: {systolic: very_low, heart_rate: very_high, respiratory_rate: high, glasgow: [13, 15]}
    speaks: false
  rib_blow_with_hidden_bleeding:
    complaint: trunk_injury
    level: URGENCE_VITALE
    sort: 2
    age: 12 years to 70 years
    onset: 1 hour to 4 days
    event: true
    signs: [rib_blow, light_headed]
    may_have: [during_sport, small_bruise, skin_intact, no_head_impact, thirst, pallor]
    may_history: [no_anticoagulant, smoker, asthma]
    vitals: {systolic: very_low, heart_rate: high, pain: [3, 6]}
    decisive: [systolic, heart_rate]
  painful_rib_injury_stable:
    complaint: trunk_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 18 years to 64 years
    onset: 2 hours to 4 days
    event: true
    signs: [rib_blow, focal_rib_pain, no_dyspnoea, no_abdominal_pain]
    may_have: [small_bruise, paracetamol_no_help, no_head_impact, no_fever]
    may_history: [smoker, osteoporosis, no_anticoagulant]
    vitals: {pain: [5, 7]}
    decisive: [pain]
  bruised_ribs_breathing_freely:
    complaint: trunk_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 10 years to 55 years
    onset: 24 hours to 8 days
    event: true
    signs: [rib_blow, small_bruise, deep_breath_painless, no_abdominal_pain]
    may_have: [during_sport, no_dyspnoea, getting_better, paracetamol_helps]
    may_history: [smoker, hypertension, no_anticoagulant]
    vitals: {pain: [1, 3]}
    decisive: [onset]
    walk_in: true

  # Assault
  assault_with_strangulation:
    complaint: assault
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 80 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [assaulted, strangled, hoarse_voice]
    may_have: [no_dyspnoea, alert_and_oriented, sore_throat, wants_injury_report, police_told]
    may_history: [depression, smoker, no_anticoagulant]
    vitals: {pain: [2, 6], glasgow: [15, 15]}
    grave: true
  assault_with_broken_nose:
    complaint: assault
    level: URGENCE_MODEREE
    sort: 4
    age: 13 years to 64 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [assaulted, nose_punched_crooked, no_blackout]
    may_have: [nosebleed_over, no_vomiting, no_neck_pain, wants_injury_report, police_told]
    may_history: [smoker, no_anticoagulant, asthma]
    vitals: {pain: [3, 6], glasgow: [15, 15]}
  assault_bruises_for_report:
    complaint: assault
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 70 years
    onset: 12 hours to 6 days
    event: true
    signs: [assaulted, arm_bruises_only, wants_injury_report, no_head_impact]
    may_have: [police_told, poor_sleep, no_bony_tenderness, no_abdominal_pain]
    may_history: [smoker, hypertension, type_2_diabetes]
    vitals: {pain: [1, 3]}
    walk_in: true

  # Water, heat, cold, electricity
  drowning_with_breathlessness:
    complaint: environmental_injury
    level: URGENCE_VITALE
    sort: 1
    age: 6 years to 80 years
    onset: 10 minutes to 2 hours
    event: true
    signs: [pulled_from_water, short_of_breath]
    may_have: [blue_lips, productive_cough, vomited_once, no_head_impact, chills]
    may_history: [epilepsy, asthma, hypertension]
    vitals: {heart_rate: high, respiratory_rate: very_high, spo2: very_low, temperature: low, glasgow: [13, 15]}
    speaks: false
  exertional_heat_stroke_with_confusion:
    complaint: environmental_injury
    level: URGENCE_VITALE
    sort: 1
    age: 14 years to 65 years
    onset: 10 minutes to 1 hour
    event: true
    signs: [collapse_in_heat, new_confusion, hot_skin]
    may_have: [at_work, vomited_once, no_head_impact, no_rash, sweating]
    may_history: [obesity, hypertension, depression]
    vitals: {systolic: low, heart_rate: very_high, respiratory_rate: high, temperature: extreme, glasgow: [11, 14]}
    decisive: [temperature]
    speaks: false
  found_cold_and_drowsy:
    complaint: environmental_injury
    level: URGENCE_VITALE
    sort: 2
    age: 40 years to 97 years
    signs: [found_in_cold, drowsy, cold_not_shivering]
    may_have: [pallor, skin_intact, no_vomiting, no_dyspnoea]
    may_history: [lives_alone, heavy_drinking, dementia, uses_walking_frame]
    vitals: {systolic: low, heart_rate: low, temperature: very_low, glasgow: [10, 13]}
    speaks: false
    grave: true
  mains_shock_with_fingertip_burn:
    complaint: environmental_injury
    level: URGENCE_MODEREE
    sort: 3
    age: 6 years to 68 years
    onset: 20 minutes to 8 hours
    event: true
    signs: [mains_shock, fingertip_burn, no_blackout, no_chest_pain]
    may_have: [at_work, fingers_move_normally, anxious, no_dyspnoea]
    may_history: [tetanus_up_to_date, smoker, hypertension]
    vitals: {pain: [1, 5]}
  heat_cramps_settled:
    complaint: environmental_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 60 years
    onset: 1 hour to 24 hours
    event: true
    signs: [cramps_in_heat, eased_by_rest_and_fluids, alert_and_oriented]
    may_have: [at_work, no_vomiting, no_headache, no_blackout, fatigue]
    may_history: [smoker, asthma, high_cholesterol]
    vitals: {pain: [0, 1]}
    decisive: [temperature]
    walk_in: true
  frostnip_rewarmed:
    complaint: environmental_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 70 years
    onset: 1 hour to 24 hours
    event: true
    signs: [fingers_chilled, fingers_recovered]
    may_have: [during_sport, fingers_move_normally, skin_intact, otherwise_well, anxious]
    may_history: [smoker, asthma, hypertension]
    vitals: {pain: [0, 2]}
    walk_in: true
