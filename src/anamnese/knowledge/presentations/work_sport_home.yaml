# Accidents and overuse at work, in sport, on the road, outdoors and at home.

signs:
  # Leg and foot
  foot_turned_over: {concepts: [limb_injury]}
  ankle_out_of_line: {concepts: [fracture]}
  foot_cold_white: {concepts: [limb_ischaemia]}
  cannot_put_weight: {concepts: [limb_injury]}
  outer_foot_swollen: {concepts: [joint_pain]}
  thigh_blow: {concepts: [limb_injury]}
  thigh_bent: {concepts: [fracture]}
  walks_with_small_bruise: {concepts: [bruise]}
  snap_behind_ankle: {concepts: [limb_injury]}
  locked_knee: {concepts: [limb_injury]}
  heel_pain_first_steps: {concepts: [joint_pain]}
  hip_ache_after_running: {concepts: [joint_pain]}

  # Arm and hand
  fell_on_elbow: {concepts: [fall, limb_injury]}
  elbow_misshapen: {concepts: [fracture]}
  hand_cold_white: {concepts: [limb_ischaemia]}
  elbow_will_not_straighten: {concepts: [swollen_joint]}
  paint_gun_injection: {concepts: [wound]}
  arm_in_machine: {concepts: [major_trauma, limb_injury]}
  finger_in_door: {concepts: [limb_injury]}
  nail_black_throbbing: {concepts: [bruise, joint_pain]}
  finger_barely_marked: {}
  ring_stuck: {denies: [limb_ischaemia]}
  elbow_overuse: {concepts: [joint_pain]}
  shoulder_overuse: {concepts: [joint_pain]}

  # Casts
  forearm_cast: {}
  fingers_blue_numb: {concepts: [numbness, limb_ischaemia]}
  cast_broken: {}
  cast_edge_frayed: {}

  # Road, spine and trunk
  came_off_bike: {concepts: [fall]}
  handlebar_in_belly: {concepts: [trunk_trauma]}
  belly_pain_building: {concepts: [abdominal_pain]}
  collarbone_pain: {concepts: [joint_pain]}
  shallow_grazes_only: {concepts: [bruise]}
  ladder_fall: {concepts: [fall, major_trauma], number: [4, 7]}
  shallow_dive: {concepts: [head_trauma]}
  neck_pain_tingling_arms: {concepts: [neck_pain, numbness]}
  slipped_onto_buttocks: {concepts: [fall]}
  low_back_bone_pain: {concepts: [back_pain]}
  back_ache_after_gardening: {concepts: [back_pain]}

  # Head, face and eye
  head_knock: {concepts: [head_trauma]}
  fit_after_knock: {concepts: [seizure]}
  eyebrow_split: {concepts: [wound], number: [2, 4]}
  light_knock_tender_spot: {}
  ball_in_eye: {concepts: [eye_injury]}
  eye_sees_nothing: {concepts: [vision_loss]}
  welders_flash: {concepts: [eye_pain, red_eye]}
  dust_rinsed_from_eye: {concepts: [eye_injury]}
  tooth_chipped: {}

  # Wounds
  grinder_cut_pouring: {concepts: [wound, severe_bleeding]}
  nail_through_shoe: {concepts: [wound]}
  knife_cut_finger: {concepts: [wound]}
  fingertip_will_not_bend: {}
  cut_skin_deep: {concepts: [wound]}
  splinter_in_palm: {}
  splinter_buried: {}
  splinter_out: {}

  # Heat, chemicals, smoke, water and animals
  large_scald: {concepts: [severe_burn]}
  cement_burn: {concepts: [burn]}
  oven_burn: {concepts: [burn]}
  smoke_filled_room: {concepts: [severe_burn]}
  hoarse_with_soot: {}
  pulled_from_water: {concepts: [asphyxia]}
  came_round_after_breaths: {}
  viper_bite: {concepts: [animal_bite]}
  swelling_climbing: {concepts: [oedema]}
  cat_bite: {concepts: [animal_bite]}
  bite_red_swollen: {concepts: [skin_infection]}
  mosquito_bites: {concepts: [insect_bite, itching]}

  # Circumstances, first aid and reassuring facts
  mild_and_coping: {}
  at_work: {from_age: 18, until_age: 64}
  ice_applied: {}
  rinsed: {}
  covered: {}
  tetanus_current: {one_of: vaccines}
  tetanus_unknown: {one_of: vaccines, from_age: 18}
  wore_helmet: {}
  worse_on_movement: {}
  wants_back_to_sport: {until_age: 70}
  no_tingling: {denies: [numbness]}
  no_neck_pain: {denies: [neck_pain]}
  nothing_else_hurt: {}
  skin_unbroken: {denies: [wound, open_fracture]}
  fingers_pink_warm: {denies: [limb_ischaemia]}
  sight_normal: {denies: [visual_disturbance, vision_loss]}

presentations:
  ankle_dislocation_with_cold_foot:
    complaint: lower_limb_injury
    level: URGENCE_VITALE
    sort: 2
    age: 14 years to 80 years
    onset: 15 minutes to 4 hours
    event: true
    signs: [foot_turned_over, ankle_out_of_line, foot_cold_white]
    may_have: [nausea, skin_unbroken, no_head_impact, at_work, nothing_else_hurt]
    may_history: [hypertension, obesity, smoker]
    vitals: {heart_rate: high, pain: [7, 10]}
    grave: true

  outer_foot_injury_needing_xray:
    complaint: lower_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 10 years to 74 years
    onset: 30 minutes to 3 days
    event: true
    signs: [foot_turned_over, outer_foot_swollen, cannot_put_weight]
    may_have: [ice_applied, no_tingling, skin_unbroken, at_work, paracetamol_no_help]
    may_history: [osteoporosis, type_2_diabetes, asthma]
    vitals: {pain: [3, 6]}

  thigh_fracture_in_contact_sport:
    complaint: lower_limb_injury
    level: URGENCE_VITALE
    sort: 2
    age: 10 years to 50 years
    onset: 15 minutes to 2 hours
    event: true
    signs: [thigh_blow, thigh_bent, unbearable_pain]
    may_have: [no_head_impact, skin_unbroken, no_blackout, no_tingling, pallor]
    may_history: [asthma, smoker]
    vitals: {heart_rate: high, pain: [9, 10]}
    grave: true

  dead_leg_in_contact_sport:
    complaint: lower_limb_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 55 years
    onset: 1 hour to 5 days
    event: true
    signs: [thigh_blow, walks_with_small_bruise]
    may_have: [ice_applied, wants_back_to_sport, worse_on_movement, paracetamol_helps]
    may_history: [asthma, type_1_diabetes, smoker]
    vitals: {pain: [1, 3]}
    walk_in: true

  achilles_rupture_at_sport:
    complaint: lower_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 25 years to 68 years
    onset: 30 minutes to 3 days
    event: true
    signs: [snap_behind_ankle]
    may_have: [ice_applied, skin_unbroken, no_tingling, wants_back_to_sport, nothing_else_hurt]
    may_history: [high_cholesterol, hypertension, smoker]
    vitals: {pain: [2, 6]}

  knee_locked_after_twist:
    complaint: lower_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 15 years to 65 years
    onset: 1 hour to 3 days
    event: true
    signs: [locked_knee]
    may_have: [at_work, ice_applied, no_tingling, cannot_put_weight, no_fever]
    may_history: [obesity, on_ibuprofen, hypertension]
    vitals: {pain: [4, 6]}

  plantar_heel_pain_from_overuse:
    complaint: joint_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 22 years to 75 years
    onset: 5 days to 4 months
    signs: [heel_pain_first_steps]
    may_have: [wants_back_to_sport, ice_applied, paracetamol_no_help, same_as_before, no_injury]
    may_history: [obesity, hypertension, high_cholesterol]
    vitals: {pain: [1, 4]}
    walk_in: true

  runners_hip_tendon_ache:
    complaint: joint_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 25 years to 65 years
    onset: 2 days to 6 weeks
    signs: [hip_ache_after_running, mild_and_coping]
    may_have: [walks_normally, wants_back_to_sport, paracetamol_helps, no_fever]
    may_history: [asthma, depression, on_ibuprofen]
    vitals: {pain: [1, 3]}
    walk_in: true

  displaced_elbow_with_ischaemic_hand:
    complaint: upper_limb_injury
    level: URGENCE_VITALE
    sort: 2
    age: 4 years to 13 years
    onset: 15 minutes to 4 hours
    event: true
    signs: [fell_on_elbow, elbow_misshapen, hand_cold_white]
    may_have: [no_head_impact, skin_unbroken, ice_applied, nothing_else_hurt, anxious]
    may_history: [asthma, type_1_diabetes]
    vitals: {heart_rate: high, pain: [6, 10]}
    grave: true

  elbow_injury_needing_xray:
    complaint: upper_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 8 years to 74 years
    onset: 30 minutes to 3 days
    event: true
    signs: [fell_on_elbow, elbow_will_not_straighten]
    may_have: [fingers_pink_warm, no_head_impact, ice_applied, no_tingling, worse_on_movement, at_work]
    may_history: [osteoporosis, asthma, hypertension]
    vitals: {pain: [3, 6]}

  tennis_elbow_from_tools:
    complaint: joint_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 25 years to 68 years
    onset: 3 days to 3 months
    signs: [elbow_overuse]
    may_have: [paracetamol_no_help, ice_applied, same_as_before, no_tingling]
    may_history: [smoker, type_2_diabetes, on_ibuprofen]
    vitals: {pain: [1, 4]}
    walk_in: true

  shoulder_ache_after_painting:
    complaint: joint_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 20 years to 74 years
    onset: 24 hours to 3 weeks
    signs: [shoulder_overuse]
    may_have: [worse_on_movement, paracetamol_helps, no_injury, poor_sleep]
    may_history: [hypertension, asthma, depression]
    vitals: {pain: [1, 4]}
    walk_in: true

  high_pressure_paint_injection:
    complaint: upper_limb_injury
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 68 years
    onset: 20 minutes to 8 hours
    event: true
    signs: [paint_gun_injection]
    may_have: [at_work, otherwise_well, tetanus_current, rinsed, no_fever, covered]
    may_history: [smoker, hypertension, asthma]
    vitals: {pain: [1, 6]}

  arm_crushed_in_machine:
    complaint: upper_limb_injury
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 66 years
    onset: 15 minutes to 2 hours
    event: true
    signs: [arm_in_machine]
    may_have: [at_work, unbearable_pain, no_blackout, pallor, tetanus_unknown, nothing_else_hurt]
    may_history: [smoker, type_2_diabetes, high_cholesterol]
    vitals: {heart_rate: high, pain: [8, 10]}
    grave: true

  crushed_fingertip_with_blood_under_nail:
    complaint: upper_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 8 years to 80 years
    onset: 30 minutes to 36 hours
    event: true
    signs: [finger_in_door, nail_black_throbbing]
    may_have: [ice_applied, paracetamol_no_help, at_work, nothing_else_hurt, tetanus_current]
    may_history: [on_aspirin, asthma, smoker]
    vitals: {pain: [4, 6]}
    walk_in: true

  finger_pinched_in_door_unharmed:
    complaint: upper_limb_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 80 years
    onset: 30 minutes to 3 days
    event: true
    signs: [finger_in_door, finger_barely_marked]
    may_have: [ice_applied, at_work, getting_better, skin_unbroken]
    may_history: [hypertension, asthma, type_2_diabetes]
    vitals: {pain: [1, 2]}
    walk_in: true

  ring_stuck_on_swollen_finger:
    complaint: upper_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 16 years to 80 years
    onset: 2 hours to 2 days
    signs: [ring_stuck]
    may_have: [ice_applied, no_tingling, skin_unbroken, anxious]
    may_history: [obesity, hypertension, smoker]
    vitals: {pain: [1, 4]}
    walk_in: true

  tight_forearm_cast_with_blue_fingers:
    complaint: wound_or_device_care
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 80 years
    onset: 1 hour to 12 hours
    signs: [forearm_cast, fingers_blue_numb]
    may_have: [unbearable_pain, paracetamol_no_help, getting_worse, no_fever, no_dyspnoea]
    may_history: [asthma, osteoporosis, hypertension]
    vitals: {pain: [7, 10]}

  broken_cast_needing_replacement:
    complaint: wound_or_device_care
    level: URGENCE_MODEREE
    sort: 4
    age: 8 years to 80 years
    onset: 1 hour to 2 days
    signs: [forearm_cast, cast_broken]
    may_have: [fingers_pink_warm, no_tingling, no_fever, itching]
    may_history: [asthma, osteoporosis, type_2_diabetes]
    vitals: {pain: [0, 3]}
    walk_in: true

  frayed_edge_of_sound_cast:
    complaint: wound_or_device_care
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 80 years
    onset: 3 hours to 6 days
    signs: [forearm_cast, cast_edge_frayed]
    may_have: [fingers_pink_warm, wants_back_to_sport, otherwise_well, itching]
    may_history: [asthma, osteoporosis, hypertension]
    vitals: {pain: [0, 1]}
    walk_in: true

  handlebar_injury_to_abdomen:
    complaint: road_accident
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 60 years
    onset: 30 minutes to 12 hours
    event: true
    signs: [came_off_bike, handlebar_in_belly, belly_pain_building]
    may_have: [wore_helmet, no_head_impact, vomited_once, pallor, no_neck_pain]
    may_history: [asthma, smoker]
    vitals: {heart_rate: high, pain: [5, 8]}

  collarbone_injury_in_cyclist:
    complaint: road_accident
    level: URGENCE_MODEREE
    sort: 4
    age: 8 years to 72 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [came_off_bike, collarbone_pain, no_head_impact]
    may_have: [wore_helmet, no_dyspnoea, no_neck_pain, fingers_pink_warm, skin_unbroken, ice_applied]
    may_history: [asthma, high_cholesterol, smoker]
    vitals: {pain: [4, 6]}

  grazes_after_tumble_from_bicycle:
    complaint: road_accident
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 60 years
    onset: 1 hour to 3 days
    event: true
    signs: [came_off_bike, shallow_grazes_only, no_head_impact]
    may_have: [wore_helmet, rinsed, tetanus_current, walks_normally, covered]
    may_history: [asthma, hypertension, depression]
    vitals: {pain: [1, 3]}
    walk_in: true

  ladder_fall_from_height_looking_well:
    complaint: fall
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 78 years
    onset: 15 minutes to 3 hours
    event: true
    signs: [ladder_fall]
    may_have: [at_work, alert_and_oriented, no_blackout, no_tingling, no_dyspnoea]
    may_history: [hypertension, smoker, on_aspirin]
    vitals: {pain: [2, 7], glasgow: [15, 15]}
    grave: true

  slip_with_lumbar_pain_needing_xray:
    complaint: fall
    level: URGENCE_MODEREE
    sort: 3
    age: 40 years to 80 years
    onset: 1 hour to 3 days
    event: true
    signs: [slipped_onto_buttocks, low_back_bone_pain, no_weakness]
    may_have: [no_head_impact, no_tingling, worse_on_movement, paracetamol_no_help, at_work]
    may_history: [osteoporosis, hypertension, obesity]
    vitals: {pain: [4, 7]}

  neck_injury_from_shallow_dive:
    complaint: neck_pain
    level: URGENCE_VITALE
    sort: 2
    age: 12 years to 55 years
    onset: 10 minutes to 6 hours
    event: true
    signs: [shallow_dive, neck_pain_tingling_arms]
    may_have: [no_blackout, alert_and_oriented, no_dyspnoea, anxious, no_vomiting]
    may_history: [asthma, smoker]
    vitals: {pain: [4, 8], glasgow: [15, 15]}
    grave: true

  back_ache_after_gardening:
    complaint: back_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 20 years to 65 years
    onset: 6 hours to 8 days
    signs: [back_ache_after_gardening, mild_and_coping]
    may_have: [worse_on_movement, same_as_before, paracetamol_helps, no_tingling]
    may_history: [obesity, hypertension, smoker]
    vitals: {pain: [1, 4]}
    walk_in: true

  seizure_after_knock_to_head:
    complaint: head_injury
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 80 years
    onset: 20 minutes to 6 hours
    event: true
    signs: [head_knock, fit_after_knock]
    may_have: [vomited_once, drowsy, no_anticoagulant, no_fever, at_work, skin_unbroken]
    may_history: [asthma, hypertension, smoker]
    speaks: false
    grave: true

  split_eyebrow_needing_closure:
    complaint: head_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 8 years to 64 years
    onset: 20 minutes to 6 hours
    event: true
    signs: [head_knock, eyebrow_split, no_blackout]
    may_have: [sight_normal, no_vomiting, covered, tetanus_unknown, at_work, no_neck_pain]
    may_history: [asthma, hypertension, smoker]
    vitals: {pain: [1, 4], glasgow: [15, 15]}

  light_knock_on_cupboard_door:
    complaint: head_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 60 years
    onset: 1 hour to 3 days
    event: true
    signs: [head_knock, light_knock_tender_spot, no_blackout]
    may_have: [ice_applied, no_vomiting, at_work, anxious, no_anticoagulant]
    may_history: [asthma, hypertension, depression]
    vitals: {pain: [1, 2], glasgow: [15, 15]}
    walk_in: true

  ball_in_eye_with_loss_of_sight:
    complaint: eye_injury
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 72 years
    onset: 15 minutes to 6 hours
    event: true
    signs: [ball_in_eye, eye_sees_nothing]
    may_have: [ice_applied, nausea, no_blackout, no_neck_pain, nothing_else_hurt]
    may_history: [asthma, hypertension, on_aspirin]
    vitals: {pain: [4, 9]}
    grave: true

  welders_flash_burn_of_eyes:
    complaint: eye_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 17 years to 70 years
    onset: 1 hour to 12 hours
    signs: [welders_flash]
    may_have: [paracetamol_no_help, no_headache, first_episode, no_vomiting, anxious]
    may_history: [smoker, hypertension, asthma]
    vitals: {pain: [4, 7]}

  dust_in_eye_rinsed_out:
    complaint: eye_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 80 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [dust_rinsed_from_eye]
    may_have: [sight_normal, at_work, otherwise_well, anxious]
    may_history: [type_2_diabetes, asthma, hypertension]
    vitals: {pain: [0, 0]}
    walk_in: true

  enamel_chip_on_front_tooth:
    complaint: dental_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 80 years
    onset: 1 hour to 5 days
    event: true
    signs: [tooth_chipped]
    may_have: [eats_normally, nothing_else_hurt, anxious, otherwise_well]
    may_history: [smoker, asthma, type_2_diabetes]
    vitals: {pain: [0, 0]}
    walk_in: true

  grinder_cut_to_thigh_with_haemorrhage:
    complaint: wound
    level: URGENCE_VITALE
    sort: 1
    age: 18 years to 75 years
    onset: 5 minutes to 40 minutes
    event: true
    signs: [grinder_cut_pouring]
    may_have: [at_work, pallor, light_headed, no_blackout, no_anticoagulant, sweating]
    may_history: [smoker, hypertension, on_aspirin]
    vitals: {systolic: low, heart_rate: high, pain: [5, 9]}

  nail_puncture_through_shoe:
    complaint: wound
    level: URGENCE_MODEREE
    sort: 4
    age: 8 years to 75 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [nail_through_shoe]
    may_have: [at_work, tetanus_unknown, tetanus_current, rinsed, no_fever, no_tingling]
    may_history: [smoker, hypertension, asthma]
    vitals: {pain: [2, 6]}

  finger_cut_with_tendon_injury:
    complaint: wound
    level: URGENCE_MODEREE
    sort: 3
    age: 12 years to 80 years
    onset: 20 minutes to 12 hours
    event: true
    signs: [knife_cut_finger, fingertip_will_not_bend]
    may_have: [covered, fingers_pink_warm, at_work, tetanus_unknown, rinsed]
    may_history: [smoker, type_2_diabetes, asthma]
    vitals: {pain: [2, 6]}

  skin_deep_kitchen_cut:
    complaint: wound
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 10 years to 80 years
    onset: 20 minutes to 2 days
    event: true
    signs: [knife_cut_finger, cut_skin_deep]
    may_have: [covered, rinsed, at_work, tetanus_current, no_tingling]
    may_history: [on_aspirin, hypertension, asthma]
    vitals: {pain: [0, 2]}
    walk_in: true

  buried_splinter_to_remove:
    complaint: wound
    level: URGENCE_MODEREE
    sort: 4
    age: 8 years to 80 years
    onset: 30 minutes to 3 days
    event: true
    signs: [splinter_in_palm, splinter_buried]
    may_have: [at_work, tetanus_unknown, no_fever, no_tingling, worse_on_movement]
    may_history: [smoker, type_2_diabetes, asthma]
    vitals: {pain: [2, 5]}
    walk_in: true

  splinter_already_removed:
    complaint: wound
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 80 years
    onset: 30 minutes to 3 days
    event: true
    signs: [splinter_in_palm, splinter_out]
    may_have: [rinsed, tetanus_current, at_work, covered]
    may_history: [hypertension, asthma, high_cholesterol]
    vitals: {pain: [0, 2]}
    walk_in: true

  scald_of_abdomen_and_both_legs:
    complaint: burn
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 80 years
    onset: 10 minutes to 2 hours
    event: true
    signs: [large_scald]
    may_have: [rinsed, unbearable_pain, at_work, no_dyspnoea, alert_and_oriented]
    may_history: [type_2_diabetes, asthma, hypertension]
    vitals: {heart_rate: high, pain: [8, 10]}
    grave: true

  wet_cement_burn_of_shin:
    complaint: burn
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 70 years
    onset: 2 hours to 24 hours
    event: true
    signs: [cement_burn, rinsed]
    may_have: [at_work, covered, tetanus_unknown, no_fever, nothing_else_hurt]
    may_history: [smoker, hypertension, obesity]
    vitals: {pain: [3, 6]}

  oven_shelf_burn_without_blister:
    complaint: burn
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 10 years to 80 years
    onset: 20 minutes to 2 days
    event: true
    signs: [oven_burn]
    may_have: [rinsed, covered, at_work, paracetamol_helps]
    may_history: [hypertension, asthma, depression]
    vitals: {pain: [1, 3]}
    walk_in: true

  smoke_inhalation_with_hoarse_voice:
    complaint: toxic_exposure
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 80 years
    onset: 15 minutes to 4 hours
    event: true
    signs: [smoke_filled_room, hoarse_with_soot]
    may_have: [mild_headache, short_of_breath, no_blackout, no_chest_pain, alert_and_oriented]
    may_history: [asthma, smoker, hypertension]
    vitals: {heart_rate: high, respiratory_rate: high}
    grave: true

  swimmer_revived_after_submersion:
    complaint: environmental_injury
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 78 years
    onset: 15 minutes to 3 hours
    event: true
    signs: [pulled_from_water, came_round_after_breaths]
    may_have: [vomited_once, dry_cough, fatigue, no_neck_pain, pallor]
    may_history: [asthma, epilepsy, hypertension]
    vitals: {spo2: low, respiratory_rate: high, temperature: low}
    speaks: false
    grave: true

  viper_bite_with_spreading_swelling:
    complaint: bite_or_sting
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 80 years
    onset: 2 hours to 12 hours
    event: true
    signs: [viper_bite, swelling_climbing]
    may_have: [nausea, vomited_once, no_dyspnoea, sweating, tetanus_current]
    may_history: [asthma, hypertension, smoker]
    vitals: {heart_rate: high, pain: [5, 9]}
    grave: true

  infected_cat_bite_of_wrist:
    complaint: bite_or_sting
    level: URGENCE_MODEREE
    sort: 3
    age: 8 years to 80 years
    onset: 12 hours to 4 days
    event: true
    signs: [cat_bite, bite_red_swollen]
    may_have: [no_fever, rinsed, tetanus_unknown, getting_worse, covered]
    may_history: [type_2_diabetes, asthma, lives_alone]
    vitals: {pain: [3, 6]}

  itchy_mosquito_bites:
    complaint: bite_or_sting
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 80 years
    onset: 3 hours to 5 days
    signs: [mosquito_bites]
    may_have: [poor_sleep, ice_applied, same_as_before, no_fever]
    may_history: [asthma, hypertension, depression]
    walk_in: true
