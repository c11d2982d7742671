# Presentations of people aged 65 to 100, at home and in care homes.

signs:
  # Brain and circulation
  woke_with_one_side_weak: {concepts: [focal_weakness]}
  passing_droop_and_slurring: {concepts: [facial_droop, speech_disturbance]}
  wants_physio_prescription: {concepts: [prescription_request]}
  old_stroke_stiffness_unchanged: {}
  collapsed_walking_uphill: {concepts: [syncope]}
  near_faint_leaving_table: {concepts: [syncope]}
  chest_weight_at_rest: {concepts: [coronary_pain]}
  both_ankles_swollen: {concepts: [oedema]}
  quick_weight_gain: {number: [3, 5]}
  swelling_gone_by_morning: {concepts: [oedema]}
  forgot_one_pressure_tablet: {concepts: [hypertension]}

  # Breathing
  more_breathless_than_usual: {concepts: [dyspnoea]}
  rattly_cough: {concepts: [cough, sputum]}
  coughs_when_fed: {concepts: [cough, dysphagia]}
  tracheostomy_blocked: {concepts: [respiratory_distress]}

  # Falls and wounds
  found_on_floor: {concepts: [fall]}
  bruised_temple: {concepts: [head_trauma, bruise]}
  hours_on_floor: {number: [12, 30]}
  cola_urine: {}
  tripped_indoors: {concepts: [fall]}
  groin_pain_on_steps: {concepts: [joint_pain]}
  cannot_lift_shoulder: {concepts: [limb_injury, joint_pain]}
  artificial_hip_gave_way: {concepts: [fracture]}
  shin_skin_flap: {concepts: [wound]}
  wants_walking_frame: {concepts: [prescription_request]}

  # Abdomen and bleeding
  sudden_agonising_belly_pain: {concepts: [abdominal_pain, severe_pain]}
  nagging_low_belly_ache: {concepts: [pelvic_pain]}
  days_without_stool: {concepts: [constipation], number: [6, 10]}
  drum_belly_without_wind: {concepts: [bowel_obstruction, bloating]}
  faecal_vomit: {concepts: [vomiting, bowel_obstruction]}
  stool_stuck_despite_laxatives: {concepts: [constipation]}
  small_hard_stools: {concepts: [constipation]}
  passing_wind: {denies: [bowel_obstruction]}
  coffee_ground_vomit: {concepts: [haematemesis, vomiting]}
  watery_stools_after_antibiotics: {concepts: [diarrhoea], number: [6, 9]}
  oozing_nosebleed: {concepts: [nosebleed]}

  # Urine and catheters
  cloudy_smelly_urine: {}
  red_urine_flowing_freely: {concepts: [haematuria], denies: [urinary_retention]}
  long_standing_night_voids: {number: [3, 4]}
  catheter_came_out: {}
  bag_strap_chafes: {denies: [wound]}
  catheter_drains_clear: {denies: [urinary_retention, haematuria]}

  # Infection, metabolism and medicines
  hot_red_leg_around_ulcer: {concepts: [skin_infection]}
  very_low_finger_prick: {concepts: [hypoglycaemia]}
  swallowed_anothers_heart_tablets: {concepts: [poisoning]}
  low_sodium_result: {number: [125, 128]}
  barely_drinking: {}
  dry_tongue_scant_urine: {concepts: [dehydration]}
  tender_arm_after_flu_jab: {concepts: [joint_pain]}

  # Everyday complaints
  recurring_forearm_bruises: {concepts: [bruise]}
  dry_itchy_shins: {concepts: [itching]}
  wax_behind_hearing_aid: {concepts: [hearing_loss]}
  denture_rubs: {}
  thumb_base_ache: {concepts: [joint_pain]}
  eyes_water_outdoors: {}
  thick_yellow_toenails: {}

  # History
  care_home_resident: {from_age: 65, one_of: residence}
  home_help: {from_age: 65, one_of: residence}
  walks_with_stick: {from_age: 65}
  many_daily_medicines: {number: [6, 12], from_age: 65}
  parkinson_disease: {from_age: 55}
  stroke_years_ago: {from_age: 55}
  tight_aortic_valve: {from_age: 60}
  large_prostate: {sex: male, from_age: 55}
  long_term_catheter: {from_age: 60}
  on_gliclazide: {concepts: [diabetes], from_age: 45, one_of: diabetes}
  on_water_tablet: {from_age: 50}
  on_amlodipine: {concepts: [hypertension], from_age: 45}
  on_iron: {from_age: 18}

presentations:
  wake_up_stroke_in_elder:
    complaint: limb_weakness
    level: URGENCE_VITALE
    sort: 2
    age: 65 years to 100 years
    signs: [woke_with_one_side_weak]
    may_have: [no_headache, no_fever, no_injury, no_chest_pain, first_episode]
    may_history: [hypertension, atrial_fibrillation, care_home_resident, home_help]
    vitals: {systolic: high}
    grave: true

  tia_with_passing_facial_droop:
    complaint: limb_weakness
    level: URGENCE_VITALE
    sort: 2
    age: 65 years to 100 years
    onset: 30 minutes to 6 hours
    event: true
    signs: [passing_droop_and_slurring]
    may_have: [no_headache, alert_and_oriented, no_pain, first_episode, anxious]
    may_history: [hypertension, type_2_diabetes, on_aspirin, lives_alone]
    vitals: {systolic: high}
    decisive: [onset]

  physio_renewal_after_old_stroke:
    complaint: limb_weakness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 65 years to 95 years
    signs: [wants_physio_prescription, old_stroke_stiffness_unchanged]
    may_have: [eats_normally, no_headache, poor_sleep]
    may_history: [hypertension, on_aspirin, walks_with_stick, home_help]
    walk_in: true

  effort_syncope_in_aortic_stenosis:
    complaint: faint
    level: URGENCE_VITALE
    sort: 2
    age: 68 years to 95 years
    onset: 20 minutes to 12 hours
    event: true
    signs: [collapsed_walking_uphill]
    history: [tight_aortic_valve]
    may_have: [alert_and_oriented, no_head_impact, no_chest_pain, fatigue, first_episode]
    may_history: [hypertension, high_cholesterol, home_help]

  after_meal_near_faint_in_elder:
    complaint: faint
    level: URGENCE_MODEREE
    sort: 3
    age: 68 years to 98 years
    onset: 30 minutes to 8 hours
    event: true
    signs: [near_faint_leaving_table]
    may_have: [no_chest_pain, no_dyspnoea, no_injury, alert_and_oriented, fatigue, same_as_before]
    may_history: [on_amlodipine, parkinson_disease, care_home_resident, many_daily_medicines]
    decisive: [heart_rate]

  rest_chest_pressure_in_very_old:
    complaint: chest_pain
    level: URGENCE_VITALE
    sort: 2
    age: 75 years to 100 years
    onset: 20 minutes to 8 hours
    signs: [chest_weight_at_rest]
    may_have: [nausea, sweating, no_fever, no_dyspnoea, fatigue, alert_and_oriented]
    may_history: [hypertension, care_home_resident, walks_with_stick, type_2_diabetes]
    vitals: {pain: [3, 7]}

  leg_oedema_with_weight_gain_in_elder:
    complaint: leg_pain_or_swelling
    level: URGENCE_MODEREE
    sort: 3
    age: 68 years to 100 years
    onset: 4 days to 2 weeks
    signs: [both_ankles_swollen, quick_weight_gain]
    history: [heart_failure]
    may_have: [no_chest_pain, fatigue, no_fever, getting_worse, poor_appetite]
    may_history: [on_water_tablet, kidney_disease, care_home_resident, atrial_fibrillation]

  evening_ankle_swelling_on_amlodipine:
    complaint: leg_pain_or_swelling
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 65 years to 92 years
    onset: 2 weeks to 4 months
    signs: [both_ankles_swollen, swelling_gone_by_morning, no_dyspnoea]
    history: [on_amlodipine]
    may_have: [no_pain, walks_normally, same_as_before, otherwise_well]
    may_history: [obesity, high_cholesterol, home_help]
    walk_in: true

  one_missed_pressure_tablet_in_elder:
    complaint: high_blood_pressure
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 65 years to 98 years
    signs: [forgot_one_pressure_tablet]
    may_have: [anxious, no_headache, no_chest_pain, otherwise_well]
    may_history: [many_daily_medicines, lives_alone, type_2_diabetes, high_cholesterol]
    walk_in: true

  copd_flare_with_drowsiness_in_elder:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 2
    age: 65 years to 95 years
    onset: 6 hours to 5 days
    signs: [more_breathless_than_usual, drowsy]
    history: [copd]
    may_have: [productive_cough, sweating, no_fever, getting_worse, no_vomiting]
    may_history: [smoker, home_help, heart_failure, care_home_resident]
    vitals: {spo2: very_low, respiratory_rate: high, heart_rate: high, glasgow: [11, 13]}
    speaks: false
    grave: true

  aspiration_with_hypoxia_in_frail_elder:
    complaint: cough
    level: URGENCE_VITALE
    sort: 2
    age: 72 years to 100 years
    onset: 4 hours to 4 days
    signs: [rattly_cough, coughs_when_fed]
    may_have: [fever, poor_appetite, no_vomiting, fatigue, no_chest_pain]
    may_history: [care_home_resident, parkinson_disease, dementia, stroke_years_ago]
    vitals: {spo2: very_low, respiratory_rate: high, heart_rate: high}
    decisive: [spo2]
    speaks: false
    grave: true

  febrile_chest_infection_in_lucid_elder:
    complaint: cough
    level: URGENCE_MODEREE
    sort: 3
    age: 72 years to 98 years
    onset: 24 hours to 6 days
    signs: [rattly_cough, fever, alert_and_oriented]
    may_have: [poor_appetite, fatigue, no_chest_pain, drinks_well, body_aches]
    may_history: [care_home_resident, home_help, hypertension, walks_with_stick]
    vitals: {spo2: normal}
    decisive: [spo2]

  head_cold_with_cough_in_fit_elder:
    complaint: cough
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 65 years to 85 years
    onset: 24 hours to 6 days
    signs: [dry_cough, runny_nose, eats_normally]
    may_have: [sore_throat, no_dyspnoea, getting_better, poor_sleep, no_fever]
    may_history: [hypertension, home_help, osteoporosis, walks_with_stick]
    decisive: [temperature, spo2]
    walk_in: true

  blocked_tracheostomy_in_elder:
    complaint: wound_or_device_care
    level: URGENCE_VITALE
    sort: 1
    age: 65 years to 90 years
    onset: 5 minutes to 30 minutes
    signs: [tracheostomy_blocked]
    may_have: [sweating, blue_lips, no_fever, getting_worse, anxious]
    may_history: [care_home_resident, home_help, stroke_years_ago, copd]
    vitals: {spo2: very_low, respiratory_rate: very_high, heart_rate: high}
    speaks: false

  long_term_catheter_fallen_out:
    complaint: wound_or_device_care
    level: URGENCE_MODEREE
    sort: 4
    age: 68 years to 100 years
    onset: 30 minutes to 4 hours
    event: true
    signs: [catheter_came_out]
    may_have: [no_fever, no_abdominal_pain, drinks_well, same_as_before, anxious]
    may_history: [care_home_resident, large_prostate, dementia, stroke_years_ago]
    speaks: false

  chafing_leg_bag_strap:
    complaint: wound_or_device_care
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 68 years to 100 years
    onset: 12 hours to 1 week
    signs: [bag_strap_chafes, catheter_drains_clear]
    history: [long_term_catheter]
    may_have: [itching, no_fever, eats_normally, same_as_before]
    may_history: [large_prostate, care_home_resident, parkinson_disease, home_help]
    walk_in: true

  unwitnessed_fall_with_head_bruise_on_doac:
    complaint: fall
    level: URGENCE_VITALE
    sort: 2
    age: 75 years to 100 years
    onset: 20 minutes to 8 hours
    event: true
    signs: [found_on_floor, bruised_temple]
    history: [on_apixaban]
    may_have: [no_vomiting, no_weakness, no_headache, no_fever, anxious]
    may_history: [care_home_resident, dementia, atrial_fibrillation, walks_with_stick]
    vitals: {glasgow: [15, 15]}
    speaks: false

  long_lie_with_dark_urine:
    complaint: fall
    level: URGENCE_VITALE
    sort: 2
    age: 72 years to 100 years
    signs: [found_on_floor, hours_on_floor, cola_urine]
    may_have: [body_aches, thirst, no_head_impact, no_chest_pain, fatigue]
    may_history: [lives_alone, walks_with_stick, on_water_tablet, parkinson_disease]
    vitals: {heart_rate: high, temperature: low}
    grave: true

  pubic_ramus_fracture_after_indoor_trip:
    complaint: fall
    level: URGENCE_MODEREE
    sort: 3
    age: 72 years to 100 years
    onset: 1 hour to 3 days
    event: true
    signs: [tripped_indoors, groin_pain_on_steps, no_head_impact]
    may_have: [no_blackout, alert_and_oriented, paracetamol_no_help, no_anticoagulant, no_abdominal_pain]
    may_history: [osteoporosis, care_home_resident, home_help, hypertension]
    vitals: {pain: [3, 6]}

  humeral_neck_fracture_in_elder:
    complaint: fall
    level: URGENCE_MODEREE
    sort: 4
    age: 65 years to 98 years
    onset: 30 minutes to 2 days
    event: true
    signs: [tripped_indoors, cannot_lift_shoulder]
    may_have: [no_head_impact, no_blackout, no_anticoagulant, paracetamol_helps, walks_normally]
    may_history: [osteoporosis, lives_alone, type_2_diabetes, many_daily_medicines]
    vitals: {pain: [4, 6]}

  walking_frame_request_without_fall:
    complaint: fall
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 72 years to 100 years
    signs: [wants_walking_frame]
    history: [walks_with_stick]
    may_have: [anxious, eats_normally, otherwise_well, no_pain]
    may_history: [osteoporosis, parkinson_disease, lives_alone]
    walk_in: true

  dislocated_hip_prosthesis_in_agony:
    complaint: lower_limb_injury
    level: URGENCE_VITALE
    sort: 2
    age: 65 years to 95 years
    onset: 20 minutes to 3 hours
    event: true
    signs: [artificial_hip_gave_way, unbearable_pain]
    may_have: [no_head_impact, sweating, nausea, no_blackout, first_episode]
    may_history: [osteoporosis, home_help, hypertension, obesity]
    vitals: {pain: [9, 10], heart_rate: high}
    grave: true

  pretibial_skin_tear_in_elder:
    complaint: wound
    level: URGENCE_MODEREE
    sort: 4
    age: 70 years to 100 years
    onset: 20 minutes to 12 hours
    event: true
    signs: [shin_skin_flap]
    may_have: [walks_normally, no_head_impact, no_anticoagulant, otherwise_well, anxious]
    may_history: [care_home_resident, long_term_steroids, on_aspirin, type_2_diabetes]
    vitals: {pain: [1, 4]}

  sudden_severe_belly_pain_in_elder:
    complaint: abdominal_pain
    level: URGENCE_VITALE
    sort: 2
    age: 70 years to 100 years
    onset: 30 minutes to 8 hours
    signs: [sudden_agonising_belly_pain, sweating]
    may_have: [vomited_once, no_fever, no_diarrhoea, no_chest_pain, pallor]
    may_history: [hypertension, atrial_fibrillation, care_home_resident, smoker]
    vitals: {pain: [8, 10], heart_rate: high}
    grave: true

  moderate_low_belly_ache_in_elder:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 65 years to 92 years
    onset: 12 hours to 5 days
    signs: [nagging_low_belly_ache, poor_appetite]
    may_have: [nausea, no_vomiting, no_blood_in_stool, passing_wind, no_fever]
    may_history: [hypertension, home_help, obesity, many_daily_medicines]
    vitals: {pain: [3, 5]}

  obstruction_with_faecal_vomiting_in_elder:
    complaint: constipation_or_anal_pain
    level: URGENCE_VITALE
    sort: 2
    age: 70 years to 100 years
    signs: [days_without_stool, drum_belly_without_wind, faecal_vomit]
    may_have: [thirst, no_fever, getting_worse, pallor, no_chest_pain]
    may_history: [care_home_resident, parkinson_disease, stroke_years_ago, many_daily_medicines]
    vitals: {heart_rate: high, pain: [5, 8]}
    grave: true

  faecal_impaction_in_elder:
    complaint: constipation_or_anal_pain
    level: URGENCE_MODEREE
    sort: 4
    age: 72 years to 100 years
    signs: [days_without_stool, stool_stuck_despite_laxatives]
    may_have: [passing_wind, no_vomiting, poor_appetite, no_fever, same_as_before]
    may_history: [care_home_resident, parkinson_disease, on_iron, many_daily_medicines]
    vitals: {pain: [2, 5]}

  hard_stools_on_iron_in_elder:
    complaint: constipation_or_anal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 65 years to 98 years
    onset: 3 days to 3 weeks
    signs: [small_hard_stools]
    history: [on_iron]
    may_have: [passing_wind, no_abdominal_pain, eats_normally, no_vomiting, same_as_before]
    may_history: [care_home_resident, walks_with_stick, many_daily_medicines, kidney_disease]
    walk_in: true

  coffee_ground_vomiting_in_elder:
    complaint: digestive_bleeding
    level: URGENCE_VITALE
    sort: 2
    age: 68 years to 100 years
    onset: 30 minutes to 12 hours
    signs: [coffee_ground_vomit, pallor]
    may_have: [light_headed, no_abdominal_pain, no_fever, fatigue]
    may_history: [on_aspirin, on_ibuprofen, care_home_resident, on_apixaban]
    vitals: {heart_rate: high}

  diarrhoea_after_antibiotics_in_elder:
    complaint: vomiting_diarrhoea
    level: URGENCE_MODEREE
    sort: 3
    age: 70 years to 100 years
    onset: 2 days to 8 days
    signs: [watery_stools_after_antibiotics]
    may_have: [fatigue, poor_appetite, no_blood_in_stool, no_vomiting, thirst]
    may_history: [care_home_resident, home_help, on_water_tablet, type_2_diabetes]

  oozing_nosebleed_in_elder:
    complaint: nosebleed
    level: URGENCE_MODEREE
    sort: 4
    age: 65 years to 98 years
    onset: 30 minutes to 3 hours
    signs: [oozing_nosebleed]
    history: [on_aspirin]
    may_have: [no_injury, no_blackout, same_as_before, anxious, no_headache]
    may_history: [hypertension, care_home_resident, walks_with_stick]

  febrile_delirium_with_foul_urine:
    complaint: confusion
    level: URGENCE_VITALE
    sort: 2
    age: 72 years to 100 years
    onset: 4 hours to 3 days
    signs: [new_confusion, fever, cloudy_smelly_urine]
    may_have: [chills, poor_appetite, no_injury, no_vomiting, no_rash]
    may_history: [care_home_resident, long_term_catheter, type_2_diabetes, large_prostate]
    vitals: {heart_rate: high, respiratory_rate: high, glasgow: [13, 14]}
    speaks: false
    grave: true

  urine_infection_in_lucid_elder:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 4
    age: 68 years to 98 years
    onset: 12 hours to 5 days
    signs: [burning_urination, cloudy_smelly_urine]
    may_have: [no_fever, alert_and_oriented, drinks_well, same_as_before, poor_sleep]
    may_history: [care_home_resident, type_2_diabetes, large_prostate, home_help]
    vitals: {pain: [1, 4]}
    decisive: [temperature]

  red_urine_on_warfarin_in_elder:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 3
    age: 68 years to 98 years
    onset: 3 hours to 3 days
    signs: [red_urine_flowing_freely]
    history: [on_warfarin]
    may_have: [no_fever, no_pain, no_injury, first_episode, anxious]
    may_history: [atrial_fibrillation, large_prostate, care_home_resident, smoker]

  long_standing_nocturia_in_elder:
    complaint: urinary_symptoms
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 65 years to 95 years
    signs: [long_standing_night_voids]
    may_have: [poor_sleep, no_pain, no_fever, fatigue]
    may_history: [large_prostate, on_water_tablet, hypertension, home_help]
    walk_in: true

  cellulitis_around_leg_ulcer_in_elder:
    complaint: skin_infection
    level: URGENCE_MODEREE
    sort: 3
    age: 68 years to 100 years
    onset: 24 hours to 6 days
    signs: [hot_red_leg_around_ulcer]
    may_have: [no_fever, alert_and_oriented, fatigue, getting_worse, no_dyspnoea]
    may_history: [obesity, care_home_resident, home_help, heart_failure]
    vitals: {pain: [2, 5]}

  thickened_toenails_in_elder:
    complaint: skin_infection
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 65 years to 100 years
    onset: 3 months to 3 years
    signs: [thick_yellow_toenails]
    history: [walks_with_stick]
    may_have: [no_pain, eats_normally, otherwise_well, no_fever]
    may_history: [care_home_resident, hypertension, on_apixaban]
    walk_in: true

  sulfonylurea_hypoglycaemia_in_elder:
    complaint: blood_sugar
    level: URGENCE_VITALE
    sort: 2
    age: 68 years to 98 years
    onset: 15 minutes to 3 hours
    signs: [very_low_finger_prick, drowsy]
    history: [on_gliclazide]
    may_have: [sweating, pallor, poor_appetite, no_fever, no_injury]
    may_history: [kidney_disease, care_home_resident, home_help, dementia]
    vitals: {glasgow: [10, 13]}
    speaks: false
    grave: true

  wrong_heart_tablets_with_hypotension:
    complaint: medicine_overdose
    level: URGENCE_VITALE
    sort: 2
    age: 72 years to 100 years
    onset: 1 hour to 5 hours
    event: true
    signs: [swallowed_anothers_heart_tablets]
    may_have: [light_headed, fatigue, no_chest_pain, no_vomiting, pallor]
    may_history: [care_home_resident, home_help, many_daily_medicines, kidney_disease]
    vitals: {systolic: very_low, heart_rate: low}
    decisive: [systolic]
    grave: true

  low_sodium_on_diuretic_in_lucid_elder:
    complaint: abnormal_test_result
    level: URGENCE_MODEREE
    sort: 3
    age: 68 years to 98 years
    signs: [low_sodium_result, alert_and_oriented]
    history: [on_water_tablet]
    may_have: [fatigue, poor_appetite, no_vomiting, no_headache]
    may_history: [hypertension, depression, care_home_resident, many_daily_medicines]

  poor_intake_with_dehydration_in_elder:
    complaint: general_weakness
    level: URGENCE_MODEREE
    sort: 3
    age: 75 years to 100 years
    onset: 2 days to 6 days
    signs: [barely_drinking, dry_tongue_scant_urine, alert_and_oriented]
    may_have: [fatigue, poor_appetite, no_fever, no_vomiting, no_diarrhoea]
    may_history: [care_home_resident, home_help, on_water_tablet, depression]
    decisive: [systolic]

  sore_arm_after_flu_vaccine_in_elder:
    complaint: medicine_side_effect
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 65 years to 100 years
    onset: 6 hours to 2 days
    signs: [tender_arm_after_flu_jab]
    may_have: [fatigue, no_fever, no_rash, paracetamol_helps, no_dyspnoea]
    may_history: [care_home_resident, copd, heart_failure, type_2_diabetes]
    vitals: {pain: [1, 3]}
    walk_in: true

  thin_skin_bruises_on_forearms:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 72 years to 100 years
    signs: [recurring_forearm_bruises]
    may_have: [no_pain, no_fever, no_blood_in_stool, otherwise_well]
    may_history: [on_aspirin, care_home_resident, walks_with_stick, hypertension]
    walk_in: true

  dry_skin_itch_in_elder:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 65 years to 100 years
    onset: 5 days to 3 months
    signs: [dry_itchy_shins, poor_sleep]
    may_have: [same_as_before, no_fever, getting_worse]
    may_history: [care_home_resident, on_water_tablet, home_help, stroke_years_ago]
    walk_in: true

  earwax_with_hearing_aid:
    complaint: ear_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 68 years to 100 years
    onset: 2 days to 6 weeks
    signs: [wax_behind_hearing_aid, same_as_before]
    may_have: [no_pain, getting_worse, no_fever]
    may_history: [care_home_resident, coronary_stent, on_apixaban, home_help]
    walk_in: true

  rubbing_denture_in_elder:
    complaint: dental_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 68 years to 100 years
    onset: 12 hours to 10 days
    signs: [denture_rubs]
    history: [care_home_resident]
    may_have: [drinks_well, no_fever, paracetamol_helps, first_episode]
    may_history: [dementia, atrial_fibrillation, many_daily_medicines]
    vitals: {pain: [1, 3]}
    speaks: false
    walk_in: true

  thumb_osteoarthritis_in_elder:
    complaint: joint_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 65 years to 95 years
    onset: 6 months to 3 years
    signs: [thumb_base_ache]
    may_have: [no_injury, paracetamol_helps, getting_worse, no_fever]
    may_history: [osteoporosis, coronary_stent, lives_alone, kidney_disease]
    vitals: {pain: [1, 4]}
    walk_in: true

  watery_eyes_outdoors_in_elder:
    complaint: red_or_painful_eye
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 65 years to 98 years
    onset: 2 weeks to 1 year
    signs: [eyes_water_outdoors]
    may_have: [no_pain, same_as_before, runny_nose, no_headache]
    may_history: [stroke_years_ago, on_warfarin, home_help, hypertension]
    walk_in: true
