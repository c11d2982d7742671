# Signs and presentations of the eyes, ears, nose, throat, teeth, face and neck.

signs:
  # Eyes
  red_painful_eye: {concepts: [red_eye, eye_pain]}
  halos_and_blur: {concepts: [visual_disturbance]}
  fixed_wide_pupil: {}
  sleeps_in_lenses: {from_age: 14}
  light_hurts: {concepts: [photophobia]}
  watering_eye: {}
  normal_vision: {denies: [visual_disturbance, vision_loss]}
  red_sticky_eye: {concepts: [red_eye]}
  no_eye_pain: {denies: [eye_pain]}
  no_contact_lenses: {from_age: 12}
  blood_patch_on_eye: {concepts: [red_eye]}
  after_sneezing: {}
  sudden_blind_eye: {concepts: [vision_loss]}
  new_floaters_and_flashes: {concepts: [visual_disturbance]}
  no_curtain: {denies: [vision_loss]}
  curtain_over_vision: {concepts: [vision_loss]}
  gradual_near_blur: {concepts: [visual_disturbance]}
  clear_with_reading_glasses: {}
  alkali_in_eye: {concepts: [chemical_eye_injury]}
  cannot_open_eye: {}
  shampoo_in_eye: {}
  eye_rinsed: {}
  stinging_gone: {denies: [eye_pain]}
  metal_hit_eye: {concepts: [eye_injury]}
  teardrop_pupil: {}
  blurred_eye: {concepts: [visual_disturbance]}
  grit_in_eye: {concepts: [eye_injury]}
  fingernail_in_eye: {concepts: [eye_injury]}
  scratchy_eye: {}
  swollen_eyelid: {}
  small_lid_lump: {}
  bulging_eye: {}
  double_vision: {concepts: [visual_disturbance]}
  eye_moves_freely: {}

  # Ears
  earache: {concepts: [earache]}
  swelling_behind_ear: {}
  no_swelling_behind_ear: {}
  ear_discharge: {}
  sudden_deaf_ear: {concepts: [hearing_loss]}
  tinnitus: {}
  no_earache: {denies: [earache]}
  no_vertigo: {denies: [vertigo]}
  object_in_ear: {}
  gradually_blocked_ear: {concepts: [hearing_loss]}
  past_wax_plugs: {}
  frequent_swimming: {}

  # Throat
  severe_sore_throat: {concepts: [sore_throat, severe_pain]}
  one_sided_sore_throat: {concepts: [sore_throat]}
  drooling: {concepts: [stridor, dysphagia]}
  muffled_voice: {}
  bulging_palate: {one_of: tonsils}
  trismus: {}
  swallows_saliva: {denies: [stridor]}
  too_sore_to_drink: {concepts: [dehydration, dysphagia]}
  no_drooling: {denies: [stridor]}
  opens_mouth_normally: {}
  mouth_ulcers: {}
  bled_from_throat: {}
  recent_tonsillectomy: {concepts: [recent_surgery], number: [4, 12], one_of: tonsils}
  throat_bleed_paused: {}
  on_antithyroid_drug: {one_of: thyroid, from_age: 18}

  # Nose and sinuses
  heavy_nosebleed: {concepts: [nosebleed, severe_bleeding]}
  trickling_nosebleed: {concepts: [nosebleed]}
  stopped_nosebleed: {concepts: [nosebleed]}
  blood_down_throat: {}
  no_blood_down_throat: {}
  restarts_after_pinching: {}
  after_blowing_nose: {}
  head_cold: {concepts: [runny_nose]}
  sinus_pain_with_pus: {concepts: [runny_nose]}
  sneezing: {}

  # Teeth, face and neck
  toothache: {concepts: [toothache]}
  swollen_floor_of_mouth: {concepts: [airway_swelling]}
  gum_abscess: {concepts: [skin_infection]}
  swollen_cheek: {}
  no_facial_swelling: {}
  lost_filling: {from_age: 12}
  foul_taste: {}
  swollen_lips_and_tongue: {concepts: [airway_swelling, allergic_reaction]}
  on_ace_inhibitor: {from_age: 35}
  painful_swelling_by_ear: {}
  worse_at_meals: {}
  small_neck_gland: {}
  recent_cold: {}

presentations:
  # Red or painful eye
  acute_angle_closure_glaucoma:
    complaint: red_or_painful_eye
    level: URGENCE_VITALE
    sort: 2
    age: 45 years to 92 years
    onset: 1 hour to 24 hours
    signs: [red_painful_eye, halos_and_blur, fixed_wide_pupil]
    may_have: [nausea, vomited_once, watering_eye, no_injury, no_fever, no_contact_lenses]
    may_history: [hypertension, type_2_diabetes, depression]
    vitals: {pain: [7, 10]}

  contact_lens_keratitis:
    complaint: red_or_painful_eye
    level: URGENCE_MODEREE
    sort: 3
    age: 15 years to 68 years
    onset: 3 hours to 4 days
    signs: [red_painful_eye, sleeps_in_lenses, normal_vision]
    may_have: [light_hurts, watering_eye, scratchy_eye, no_injury, no_fever, no_headache]
    may_history: [smoker, asthma, hypertension]
    vitals: {pain: [3, 6]}

  painful_red_eye_with_photophobia:
    complaint: red_or_painful_eye
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 70 years
    onset: 8 hours to 5 days
    signs: [red_painful_eye, light_hurts, normal_vision, no_injury]
    may_have: [watering_eye, no_contact_lenses, same_as_before, no_vomiting, no_fever]
    may_history: [smoker, hypertension, type_2_diabetes]
    vitals: {pain: [3, 6]}

  simple_conjunctivitis:
    complaint: red_or_painful_eye
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 88 years
    onset: 4 hours to 6 days
    signs: [red_sticky_eye, normal_vision, no_eye_pain]
    may_have: [no_contact_lenses, watering_eye, runny_nose, no_fever, no_injury]
    may_history: [asthma, hypertension, type_2_diabetes]
    walk_in: true

  stye_on_lid_margin:
    complaint: red_or_painful_eye
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 85 years
    onset: 12 hours to 8 days
    signs: [small_lid_lump, normal_vision]
    may_have: [watering_eye, eye_moves_freely, no_fever, same_as_before, no_injury]
    may_history: [type_2_diabetes, hypertension, asthma]
    vitals: {pain: [1, 3]}
    walk_in: true

  spontaneous_subconjunctival_haemorrhage:
    complaint: red_or_painful_eye
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 20 years to 90 years
    onset: 30 minutes to 3 days
    signs: [blood_patch_on_eye, no_eye_pain, normal_vision, no_injury]
    may_have: [after_sneezing, anxious, no_headache, first_episode]
    may_history: [hypertension, on_aspirin, type_2_diabetes]
    walk_in: true

  # Visual disturbance
  retinal_artery_occlusion:
    complaint: visual_disturbance
    level: URGENCE_VITALE
    sort: 2
    age: 45 years to 92 years
    onset: 20 minutes to 6 hours
    signs: [sudden_blind_eye, no_eye_pain]
    may_have: [no_weakness, no_headache, no_injury, otherwise_well, first_episode]
    may_history: [atrial_fibrillation, hypertension, smoker, high_cholesterol]

  retinal_detachment_with_curtain:
    complaint: visual_disturbance
    level: URGENCE_VITALE
    sort: 2
    age: 30 years to 88 years
    onset: 2 hours to 3 days
    signs: [new_floaters_and_flashes, curtain_over_vision]
    may_have: [no_eye_pain, no_headache, no_injury, no_weakness, otherwise_well]
    may_history: [short_sighted, hypertension, type_2_diabetes]

  new_floaters_without_field_loss:
    complaint: visual_disturbance
    level: URGENCE_MODEREE
    sort: 3
    age: 40 years to 85 years
    onset: 2 hours to 4 days
    signs: [new_floaters_and_flashes, no_curtain]
    may_have: [no_eye_pain, no_headache, no_injury, no_weakness, anxious]
    may_history: [hypertension, high_cholesterol, asthma]

  gradual_presbyopia:
    complaint: visual_disturbance
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 42 years to 62 years
    signs: [gradual_near_blur, clear_with_reading_glasses]
    may_have: [no_eye_pain, no_curtain, no_headache, anxious, otherwise_well]
    may_history: [hypertension, high_cholesterol, smoker]
    walk_in: true

  # Eye injury
  alkali_splash_in_eye:
    complaint: eye_injury
    level: URGENCE_VITALE
    sort: 2
    age: 12 years to 82 years
    onset: 5 minutes to 2 hours
    event: true
    signs: [alkali_in_eye, red_painful_eye]
    may_have: [cannot_open_eye, watering_eye, eye_rinsed, blurred_eye, no_contact_lenses, no_dyspnoea]
    may_history: [asthma, smoker, hypertension]
    vitals: {pain: [5, 10]}
    grave: true

  open_globe_after_hammering:
    complaint: eye_injury
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 78 years
    onset: 15 minutes to 12 hours
    event: true
    signs: [metal_hit_eye, teardrop_pupil, blurred_eye]
    may_have: [watering_eye, scratchy_eye, no_vomiting, no_contact_lenses, otherwise_well]
    may_history: [smoker, hypertension, high_cholesterol]
    vitals: {pain: [2, 6]}

  superficial_corneal_foreign_body:
    complaint: eye_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 7 years to 82 years
    onset: 30 minutes to 2 days
    event: true
    signs: [grit_in_eye, red_painful_eye, normal_vision]
    may_have: [watering_eye, light_hurts, eye_rinsed, no_contact_lenses, otherwise_well]
    may_history: [smoker, asthma, type_2_diabetes]
    vitals: {pain: [2, 6]}

  corneal_abrasion_from_fingernail:
    complaint: eye_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 7 years to 80 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [fingernail_in_eye, red_painful_eye, normal_vision]
    may_have: [watering_eye, scratchy_eye, light_hurts, cannot_open_eye, no_contact_lenses]
    may_history: [smoker, asthma, hypertension]
    vitals: {pain: [4, 7]}
    walk_in: true

  shampoo_in_eye_settled:
    complaint: eye_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 82 years
    onset: 30 minutes to 8 hours
    event: true
    signs: [shampoo_in_eye, eye_rinsed, stinging_gone, normal_vision]
    may_have: [no_contact_lenses, anxious, otherwise_well]
    may_history: [asthma, hypertension, type_2_diabetes]
    walk_in: true

  # Ear
  mastoiditis_with_drowsiness:
    complaint: ear_complaint
    level: URGENCE_VITALE
    sort: 2
    age: 6 years to 80 years
    onset: 2 days to 12 days
    signs: [earache, swelling_behind_ear, fever, drowsy]
    may_have: [ear_discharge, repeated_vomiting, recent_cold, no_rash, no_injury]
    may_history: [type_2_diabetes, asthma, smoker]
    vitals: {temperature: very_high, heart_rate: high, glasgow: [12, 14]}
    speaks: false
    grave: true

  sudden_sensorineural_deafness:
    complaint: ear_complaint
    level: URGENCE_MODEREE
    sort: 3
    age: 20 years to 80 years
    onset: 2 hours to 3 days
    signs: [sudden_deaf_ear, no_vertigo]
    may_have: [tinnitus, no_earache, no_weakness, no_fever, no_injury, no_headache]
    may_history: [hypertension, type_2_diabetes, smoker]

  cotton_bud_stuck_in_ear:
    complaint: ear_complaint
    level: URGENCE_MODEREE
    sort: 4
    age: 8 years to 88 years
    onset: 30 minutes to 3 days
    event: true
    signs: [object_in_ear, earache]
    may_have: [tinnitus, no_vertigo, no_fever, otherwise_well]
    may_history: [past_wax_plugs, hypertension, asthma]
    vitals: {pain: [2, 5]}
    walk_in: true

  recurrent_earwax_plug:
    complaint: ear_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 12 years to 92 years
    onset: 3 days to 6 weeks
    signs: [gradually_blocked_ear, no_earache]
    history: [past_wax_plugs]
    may_have: [no_vertigo, no_fever, same_as_before, no_injury]
    may_history: [type_2_diabetes, coronary_stent, copd, on_apixaban]
    walk_in: true

  mild_swimmers_ear:
    complaint: ear_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 7 years to 65 years
    onset: 8 hours to 6 days
    signs: [earache, frequent_swimming, no_fever]
    may_have: [ear_discharge, no_swelling_behind_ear, no_vertigo, paracetamol_helps, otherwise_well]
    may_history: [asthma, hypertension, smoker]
    vitals: {pain: [2, 4]}
    walk_in: true

  # Sore throat
  adult_epiglottitis:
    complaint: sore_throat
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 80 years
    onset: 4 hours to 3 days
    signs: [severe_sore_throat, drooling, muffled_voice, fever]
    may_have: [short_of_breath, getting_worse, opens_mouth_normally, no_rash, no_chest_pain]
    may_history: [smoker, type_2_diabetes, hypertension]
    vitals: {heart_rate: high, respiratory_rate: high, pain: [7, 10]}
    speaks: false
    grave: true

  sore_throat_on_antithyroid_drug:
    complaint: sore_throat
    level: URGENCE_VITALE
    sort: 2
    age: 20 years to 78 years
    onset: 6 hours to 4 days
    signs: [sore_throat, fever, mouth_ulcers]
    history: [on_antithyroid_drug]
    may_have: [chills, fatigue, swallows_saliva, no_dyspnoea, no_rash]
    may_history: [smoker, hypertension]
    vitals: {temperature: very_high, heart_rate: high, pain: [3, 6]}
    decisive: [temperature, heart_rate]

  herald_bleed_after_tonsillectomy:
    complaint: sore_throat
    level: URGENCE_VITALE
    sort: 2
    age: 3 years to 7 years
    onset: 20 minutes to 4 hours
    event: true
    signs: [bled_from_throat, recent_tonsillectomy, throat_bleed_paused]
    may_have: [sore_throat, pallor, no_fever, no_dyspnoea, no_blackout]
    may_history: [asthma, epilepsy]

  quinsy_with_clear_airway:
    complaint: sore_throat
    level: URGENCE_MODEREE
    sort: 3
    age: 14 years to 60 years
    onset: 2 days to 8 days
    signs: [one_sided_sore_throat, bulging_palate, swallows_saliva, no_dyspnoea]
    may_have: [fever, trismus, earache, paracetamol_no_help, no_neck_stiffness]
    may_history: [smoker, on_ibuprofen, asthma]
    vitals: {pain: [5, 8]}

  febrile_sore_throat_unable_to_drink:
    complaint: sore_throat
    level: URGENCE_MODEREE
    sort: 3
    age: 10 years to 50 years
    onset: 2 days to 8 days
    signs: [sore_throat, fever, too_sore_to_drink, no_drooling]
    may_have: [no_dyspnoea, opens_mouth_normally, fatigue, paracetamol_no_help, no_rash]
    may_history: [smoker, asthma, on_ibuprofen]
    vitals: {heart_rate: high, pain: [6, 8]}

  simple_viral_pharyngitis:
    complaint: sore_throat
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 70 years
    onset: 6 hours to 5 days
    signs: [sore_throat, runny_nose, swallows_saliva]
    may_have: [fever, dry_cough, opens_mouth_normally, no_dyspnoea, drinks_well, paracetamol_helps]
    may_history: [smoker, hypertension, depression]
    vitals: {pain: [2, 5]}
    walk_in: true

  # Nosebleed
  posterior_nosebleed_on_anticoagulant:
    complaint: nosebleed
    level: URGENCE_VITALE
    sort: 2
    age: 52 years to 94 years
    onset: 30 minutes to 4 hours
    signs: [heavy_nosebleed, blood_down_throat]
    history: [on_warfarin]
    may_have: [pallor, light_headed, nausea, no_injury, no_chest_pain, no_blackout]
    may_history: [atrial_fibrillation, hypertension, kidney_disease]
    vitals: {heart_rate: high, systolic: low}
    grave: true

  anterior_nosebleed_needing_cautery:
    complaint: nosebleed
    level: URGENCE_MODEREE
    sort: 4
    age: 12 years to 88 years
    onset: 45 minutes to 6 hours
    signs: [trickling_nosebleed, restarts_after_pinching]
    may_have: [no_blood_down_throat, after_blowing_nose, no_anticoagulant, no_injury, no_blackout]
    may_history: [hypertension, type_2_diabetes, smoker]

  brief_nosebleed_now_stopped:
    complaint: nosebleed
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 70 years
    onset: 30 minutes to 12 hours
    event: true
    signs: [stopped_nosebleed, no_injury]
    may_have: [after_blowing_nose, recent_cold, same_as_before, no_anticoagulant, otherwise_well]
    may_history: [asthma, hypertension, high_cholesterol]
    walk_in: true

  # Cold or sinus
  sinusitis_with_orbital_cellulitis:
    complaint: cold_or_sinus
    level: URGENCE_VITALE
    sort: 2
    age: 6 years to 72 years
    onset: 2 days to 12 days
    signs: [sinus_pain_with_pus, bulging_eye, double_vision, fever]
    may_have: [swollen_eyelid, recent_cold, no_neck_stiffness, alert_and_oriented, no_injury]
    may_history: [asthma, type_2_diabetes, smoker]
    vitals: {heart_rate: high, pain: [5, 9]}

  sinusitis_with_preseptal_swelling:
    complaint: cold_or_sinus
    level: URGENCE_MODEREE
    sort: 3
    age: 10 years to 75 years
    onset: 2 days to 12 days
    signs: [sinus_pain_with_pus, swollen_eyelid, eye_moves_freely, normal_vision]
    may_have: [recent_cold, paracetamol_no_help, no_neck_stiffness, no_vomiting, fatigue]
    may_history: [asthma, smoker, hypertension]
    vitals: {pain: [3, 6]}

  uncomplicated_acute_sinusitis:
    complaint: cold_or_sinus
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 75 years
    onset: 2 days to 2 weeks
    signs: [sinus_pain_with_pus, no_facial_swelling, paracetamol_helps]
    may_have: [recent_cold, normal_vision, no_fever, dry_cough, fatigue]
    may_history: [asthma, smoker, hypertension]
    vitals: {pain: [2, 5]}
    walk_in: true

  uncomplicated_head_cold:
    complaint: cold_or_sinus
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 85 years
    onset: 8 hours to 8 days
    signs: [head_cold, no_dyspnoea]
    may_have: [sneezing, dry_cough, sore_throat, fatigue, no_fever, no_facial_swelling]
    may_history: [type_2_diabetes, hypertension, smoker, epilepsy]
    walk_in: true

  # Teeth
  ludwig_angina_from_molar:
    complaint: dental_complaint
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 80 years
    onset: 24 hours to 8 days
    signs: [toothache, swollen_floor_of_mouth, fever]
    may_have: [trismus, drooling, muffled_voice, foul_taste, no_chest_pain, no_injury]
    may_history: [type_2_diabetes, on_ibuprofen, smoker, heavy_drinking]
    vitals: {heart_rate: high, pain: [6, 10]}
    grave: true

  dental_abscess_to_drain:
    complaint: dental_complaint
    level: URGENCE_MODEREE
    sort: 4
    age: 12 years to 82 years
    onset: 24 hours to 8 days
    signs: [toothache, gum_abscess, swollen_cheek, swallows_saliva]
    may_have: [foul_taste, opens_mouth_normally, no_fever, no_dyspnoea, paracetamol_no_help]
    may_history: [smoker, on_ibuprofen, hypertension]
    vitals: {pain: [5, 8]}

  toothache_without_infection:
    complaint: dental_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 85 years
    onset: 3 hours to 3 weeks
    signs: [toothache, no_facial_swelling, paracetamol_helps]
    may_have: [lost_filling, no_fever, opens_mouth_normally, no_injury, eats_normally]
    may_history: [smoker, type_2_diabetes, hypertension, on_apixaban]
    vitals: {pain: [2, 4]}
    walk_in: true

  # Swelling of the face or neck
  ace_inhibitor_tongue_angioedema:
    complaint: face_or_neck_swelling
    level: URGENCE_VITALE
    sort: 2
    age: 40 years to 90 years
    onset: 30 minutes to 8 hours
    signs: [swollen_lips_and_tongue]
    history: [on_ace_inhibitor]
    may_have: [muffled_voice, getting_worse, no_rash, no_dyspnoea, no_fever, first_episode]
    may_history: [hypertension, type_2_diabetes, heart_failure]

  obstructive_parotitis:
    complaint: face_or_neck_swelling
    level: URGENCE_MODEREE
    sort: 3
    age: 25 years to 85 years
    onset: 12 hours to 5 days
    signs: [painful_swelling_by_ear, fever, swallows_saliva]
    may_have: [worse_at_meals, foul_taste, no_dyspnoea, no_injury, alert_and_oriented]
    may_history: [type_2_diabetes, hypertension, depression]
    vitals: {pain: [4, 7]}

  reactive_neck_gland_after_cold:
    complaint: face_or_neck_swelling
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 45 years
    onset: 12 hours to 10 days
    signs: [small_neck_gland, recent_cold, no_fever]
    may_have: [swallows_saliva, no_dyspnoea, eats_normally, anxious, getting_better]
    may_history: [asthma, type_1_diabetes, epilepsy]
    vitals: {pain: [0, 2]}
    walk_in: true
