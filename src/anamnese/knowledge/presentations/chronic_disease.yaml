# Adults who live with a long-term disease: its complications, its flares, and unrelated minor problems.

signs:
  # Cancer
  rigors_after_chemo: {concepts: [chills, immunosuppression, cancer], number: [6, 14]}
  new_spine_pain: {concepts: [back_pain]}
  legs_giving_way: {concepts: [focal_weakness]}
  bone_pain_through_morphine: {concepts: [severe_pain]}
  keeps_little_down: {concepts: [dehydration]}
  picc_arm_swollen: {}
  metallic_taste: {}

  # Transplant, HIV and dialysis
  loose_stools_daily: {concepts: [diarrhoea], number: [5, 8]}
  wart_on_finger: {}
  building_headache: {concepts: [headache]}
  abscess_on_thigh: {concepts: [skin_infection]}
  wants_antiretrovirals: {concepts: [prescription_request], number: [2, 6]}
  fistula_bleeding_heavily: {concepts: [severe_bleeding, kidney_disease]}
  fistula_silent: {concepts: [kidney_disease]}
  cannot_lie_flat: {concepts: [dyspnoea]}
  skipped_dialysis: {concepts: [kidney_disease]}
  dry_itchy_skin: {concepts: [itching]}

  # Diabetes, thyroid and adrenal disease
  deep_fast_breathing: {concepts: [dyspnoea]}
  meter_near_normal: {denies: [hypoglycaemia, hyperglycaemia]}
  hypo_corrected: {concepts: [hypoglycaemia]}
  toe_swollen_after_knock: {concepts: [limb_injury, bruise]}
  sensor_came_off: {}
  lump_at_insulin_site: {concepts: [diabetes]}
  shaky_and_losing_weight: {concepts: [tremor, weight_loss]}
  emergency_kit_expiring: {concepts: [prescription_request]}

  # Blood, liver and bowel
  chest_pain_on_breathing: {concepts: [chest_pain]}
  pollen_sneezing: {concepts: [runny_nose]}
  head_knock_with_haemophilia: {concepts: [head_trauma, anticoagulant]}
  wants_travel_letter: {concepts: [certificate_request, anticoagulant]}
  muddled_and_sleepy: {concepts: [confusion, altered_consciousness]}
  yellow_eyes: {concepts: [jaundice]}
  ascites_refilled: {concepts: [bloating, liver_disease]}
  many_bloody_stools: {concepts: [diarrhoea, rectal_bleeding], number: [10, 18]}
  swollen_painful_belly: {concepts: [abdominal_pain, bloating]}
  belly_cramps: {concepts: [abdominal_pain]}
  short_of_stoma_bags: {}

  # Lungs and heart
  reliever_not_working: {concepts: [wheeze, asthma]}
  wheezy_out_of_inhaler: {concepts: [wheeze]}
  full_sentences: {denies: [respiratory_distress]}
  white_patches_in_mouth: {}
  breathing_worse_than_usual: {concepts: [dyspnoea]}
  breathing_as_usual: {}
  phlegm_turned_green: {concepts: [cough, sputum], one_of: cough}
  pain_like_past_infarct: {concepts: [coronary_pain, coronary_disease]}
  legs_more_swollen: {concepts: [oedema]}
  weight_up: {number: [3, 5]}
  gaping_forearm_cut: {concepts: [wound], denies: [severe_bleeding]}
  small_forearm_bruises: {concepts: [bruise]}

  # Epilepsy and chronic pain
  seizures_back_to_back: {concepts: [ongoing_seizure, epilepsy], number: [3, 5]}
  seizures_more_often: {concepts: [seizure, epilepsy], number: [2, 3]}
  wants_antiepileptics: {concepts: [prescription_request, epilepsy]}
  usual_back_pain_flared: {concepts: [back_pain]}
  usual_back_pain_unchanged: {concepts: [back_pain]}
  hard_stools_still_passing: {concepts: [constipation], denies: [bowel_obstruction]}

  # Circumstances, at any level
  takes_treatment_regularly: {}
  specialist_unreachable: {}
  last_review_fine: {}

  # History
  metastatic_cancer: {concepts: [cancer], from_age: 25}
  hiv_untreated: {concepts: [immunosuppression], from_age: 18, one_of: hiv}
  hiv_controlled: {from_age: 18, one_of: hiv}
  on_gliflozin: {concepts: [diabetes], from_age: 30, one_of: diabetes}
  on_gliclazide: {concepts: [diabetes], from_age: 35, one_of: diabetes}
  diabetic_neuropathy: {concepts: [diabetes], from_age: 30}
  graves_disease: {one_of: thyroid, from_age: 18}
  addisons_disease: {from_age: 18}
  sickle_cell_disease: {concepts: [sickle_cell]}
  ulcerative_colitis: {from_age: 18, one_of: bowel_disease}
  crohns_disease: {from_age: 18, one_of: bowel_disease}
  past_icu_for_asthma: {concepts: [asthma], from_age: 18}
  on_steroid_inhaler: {concepts: [asthma], from_age: 18}
  on_furosemide: {from_age: 35}
  on_two_antiplatelets: {concepts: [antiplatelet], from_age: 40}
  on_long_term_opioid: {from_age: 25}

presentations:
  # Cancer and chemotherapy
  rigors_in_chemotherapy_nadir:
    complaint: fever
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 85 years
    onset: 30 minutes to 12 hours
    signs: [rigors_after_chemo]
    may_have: [fatigue, body_aches, no_dyspnoea, alert_and_oriented, no_rash, specialist_unreachable]
    may_history: [hypertension, type_2_diabetes, lives_alone]
    vitals: {heart_rate: high}

  cord_compression_in_metastatic_cancer:
    complaint: back_pain
    level: URGENCE_VITALE
    sort: 2
    age: 35 years to 90 years
    onset: 12 hours to 12 days
    signs: [new_spine_pain, legs_giving_way]
    history: [metastatic_cancer]
    may_have: [no_injury, no_fever, poor_sleep, paracetamol_no_help, getting_worse]
    may_history: [on_long_term_opioid, hypertension, smoker]
    vitals: {pain: [4, 8]}
    grave: true

  cancer_pain_crisis:
    complaint: joint_pain
    level: URGENCE_VITALE
    sort: 2
    age: 30 years to 90 years
    onset: 1 hour to 2 days
    signs: [bone_pain_through_morphine]
    history: [metastatic_cancer]
    may_have: [sweating, nausea, no_injury, no_fever, specialist_unreachable]
    may_history: [hypertension, lives_alone, depression]
    vitals: {heart_rate: high, pain: [9, 10]}
    decisive: [pain]
    grave: true

  chemotherapy_vomiting_needing_fluids:
    complaint: vomiting_diarrhoea
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 80 years
    onset: 12 hours to 3 days
    signs: [repeated_vomiting, keeps_little_down, no_fever]
    history: [on_chemotherapy]
    may_have: [fatigue, thirst, no_abdominal_pain, no_diarrhoea, specialist_unreachable]
    may_history: [hypertension, depression, lives_alone]

  arm_thrombosis_on_picc_line:
    complaint: wound_or_device_care
    level: URGENCE_MODEREE
    sort: 3
    age: 20 years to 85 years
    onset: 8 hours to 5 days
    signs: [picc_arm_swollen]
    may_have: [no_dyspnoea, no_chest_pain, no_fever, first_episode, specialist_unreachable]
    may_history: [on_chemotherapy, obesity, smoker]
    vitals: {pain: [1, 5]}

  taste_change_on_chemotherapy:
    complaint: medicine_side_effect
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 85 years
    onset: 3 days to 6 weeks
    signs: [metallic_taste, otherwise_well]
    history: [on_chemotherapy]
    may_have: [no_fever, drinks_well, same_as_before, last_review_fine]
    may_history: [hypertension, high_cholesterol, lives_alone]
    walk_in: true

  # Transplant and HIV
  diarrhoea_in_kidney_transplant:
    complaint: vomiting_diarrhoea
    level: URGENCE_MODEREE
    sort: 3
    age: 20 years to 78 years
    onset: 24 hours to 8 days
    signs: [loose_stools_daily, no_fever]
    history: [kidney_transplant]
    may_have: [nausea, fatigue, no_blood_in_stool, drinks_well, takes_treatment_regularly]
    may_history: [hypertension, type_2_diabetes, high_cholesterol]

  finger_wart_in_kidney_transplant:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 20 years to 78 years
    onset: 2 weeks to 6 months
    signs: [wart_on_finger]
    history: [kidney_transplant]
    may_have: [takes_treatment_regularly, last_review_fine, first_episode, no_fever]
    may_history: [hypertension, high_cholesterol, type_2_diabetes]
    walk_in: true

  febrile_headache_in_advanced_hiv:
    complaint: headache
    level: URGENCE_VITALE
    sort: 2
    age: 20 years to 70 years
    onset: 2 days to 3 weeks
    signs: [building_headache, fever]
    history: [hiv_untreated]
    may_have: [nausea, vomited_once, no_neck_stiffness, no_weakness, paracetamol_no_help, no_rash]
    may_history: [smoker, depression, lives_alone]
    vitals: {pain: [5, 8]}

  thigh_abscess_in_controlled_hiv:
    complaint: skin_infection
    level: URGENCE_MODEREE
    sort: 4
    age: 20 years to 72 years
    onset: 2 days to 8 days
    signs: [abscess_on_thigh, no_fever]
    history: [hiv_controlled]
    may_have: [getting_worse, otherwise_well, takes_treatment_regularly, first_episode]
    may_history: [smoker, obesity, high_cholesterol]
    vitals: {pain: [3, 6]}
    walk_in: true

  antiretroviral_refill:
    complaint: prescription_request
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 78 years
    signs: [wants_antiretrovirals]
    may_have: [takes_treatment_regularly, specialist_unreachable, last_review_fine, otherwise_well]
    may_history: [hiv_controlled, smoker, high_cholesterol, depression]
    walk_in: true

  # Dialysis
  haemorrhage_from_dialysis_fistula:
    complaint: wound_or_device_care
    level: URGENCE_VITALE
    sort: 1
    age: 25 years to 88 years
    onset: 5 minutes to 30 minutes
    signs: [fistula_bleeding_heavily]
    may_have: [pallor, light_headed, anxious, no_blackout, alert_and_oriented]
    may_history: [hypertension, type_2_diabetes, on_aspirin, on_warfarin]
    vitals: {heart_rate: high, systolic: low}

  fluid_overload_after_skipped_dialysis:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 2
    age: 25 years to 88 years
    onset: 2 hours to 36 hours
    signs: [cannot_lie_flat, skipped_dialysis]
    may_have: [legs_more_swollen, weight_up, dry_cough, no_chest_pain, no_fever]
    may_history: [hypertension, type_2_diabetes, heart_failure]
    vitals: {spo2: very_low, respiratory_rate: very_high, systolic: high, heart_rate: high}
    decisive: [spo2]
    grave: true

  clotted_dialysis_fistula:
    complaint: wound_or_device_care
    level: URGENCE_MODEREE
    sort: 3
    age: 25 years to 88 years
    onset: 1 hour to 24 hours
    signs: [fistula_silent]
    may_have: [no_fever, no_dyspnoea, first_episode, specialist_unreachable, otherwise_well]
    may_history: [hypertension, type_2_diabetes, on_aspirin]

  dry_skin_on_dialysis:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 25 years to 88 years
    onset: 3 weeks to 8 months
    signs: [dry_itchy_skin]
    history: [on_dialysis]
    may_have: [same_as_before, last_review_fine, takes_treatment_regularly, eats_normally]
    may_history: [hypertension, type_2_diabetes, high_cholesterol]
    walk_in: true

  # Diabetes
  euglycaemic_ketoacidosis_on_gliflozin:
    complaint: vomiting_diarrhoea
    level: URGENCE_VITALE
    sort: 2
    age: 30 years to 82 years
    onset: 6 hours to 3 days
    signs: [repeated_vomiting, deep_fast_breathing]
    history: [on_gliflozin]
    may_have: [meter_near_normal, thirst, fatigue, no_diarrhoea, no_fever, takes_treatment_regularly]
    may_history: [hypertension, obesity, high_cholesterol]
    vitals: {heart_rate: high, respiratory_rate: very_high}
    decisive: [respiratory_rate]
    grave: true

  corrected_hypoglycaemia_on_gliclazide:
    complaint: blood_sugar
    level: URGENCE_MODEREE
    sort: 3
    age: 45 years to 88 years
    onset: 30 minutes to 4 hours
    event: true
    signs: [hypo_corrected, alert_and_oriented]
    history: [on_gliclazide]
    may_have: [fatigue, poor_appetite, no_blackout, no_chest_pain, first_episode]
    may_history: [hypertension, high_cholesterol, lives_alone]
    vitals: {glasgow: [15, 15]}

  stubbed_toe_in_diabetic_neuropathy:
    complaint: lower_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 35 years to 85 years
    onset: 2 hours to 4 days
    event: true
    signs: [toe_swollen_after_knock]
    history: [diabetic_neuropathy]
    may_have: [no_fever, otherwise_well, paracetamol_helps, takes_treatment_regularly]
    may_history: [hypertension, obesity, kidney_disease]
    vitals: {pain: [1, 4]}
    walk_in: true

  detached_glucose_sensor:
    complaint: wound_or_device_care
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 80 years
    onset: 1 hour to 2 days
    event: true
    signs: [sensor_came_off]
    may_have: [meter_near_normal, takes_treatment_regularly, specialist_unreachable, otherwise_well]
    may_history: [type_1_diabetes, hypertension, high_cholesterol]
    walk_in: true

  lipohypertrophy_at_insulin_site:
    complaint: medicine_side_effect
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 82 years
    onset: 2 weeks to 8 months
    signs: [lump_at_insulin_site]
    may_have: [meter_near_normal, takes_treatment_regularly, no_fever, first_episode]
    may_history: [type_1_diabetes, type_2_diabetes, hypertension, kidney_disease]
    walk_in: true

  # Thyroid and adrenal disease
  thyroid_storm_in_graves_disease:
    complaint: palpitations
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 72 years
    onset: 4 hours to 3 days
    signs: [palpitations, fever, new_confusion]
    history: [graves_disease]
    may_have: [sweating, diarrhoea, shaky_and_losing_weight, no_neck_stiffness, no_rash]
    may_history: [smoker, type_1_diabetes, asthma]
    vitals: {heart_rate: very_high, temperature: very_high, respiratory_rate: high, glasgow: [13, 14]}
    decisive: [heart_rate]
    speaks: false
    grave: true

  relapse_of_graves_disease:
    complaint: palpitations
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 65 years
    onset: 1 week to 6 weeks
    signs: [palpitations, shaky_and_losing_weight]
    history: [graves_disease]
    may_have: [poor_sleep, anxious, no_fever, no_chest_pain, specialist_unreachable]
    may_history: [smoker, asthma, depression]
    vitals: {heart_rate: high}
    decisive: [heart_rate]

  emergency_kit_renewal_in_addisons:
    complaint: prescription_request
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 82 years
    signs: [emergency_kit_expiring]
    history: [addisons_disease]
    may_have: [takes_treatment_regularly, otherwise_well, specialist_unreachable, no_vomiting]
    may_history: [type_1_diabetes, osteoporosis, asthma]
    walk_in: true

  # Sickle cell disease and haemophilia
  acute_chest_syndrome_in_sickle_cell:
    complaint: chest_pain
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 55 years
    onset: 2 hours to 3 days
    signs: [chest_pain_on_breathing, short_of_breath]
    history: [sickle_cell_disease]
    may_have: [fever, dry_cough, body_aches, no_blackout, no_injury, takes_treatment_regularly]
    may_history: [asthma, kidney_disease, smoker]
    vitals: {spo2: low, respiratory_rate: high, heart_rate: high, pain: [6, 9]}
    grave: true

  pollen_rhinitis_in_sickle_cell:
    complaint: cold_or_sinus
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 58 years
    onset: 2 days to 3 weeks
    signs: [pollen_sneezing]
    history: [sickle_cell_disease]
    may_have: [no_fever, breathing_as_usual, last_review_fine, takes_treatment_regularly]
    may_history: [smoker, depression, lives_alone]
    walk_in: true

  head_knock_in_haemophilia:
    complaint: head_injury
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 78 years
    sex: male
    onset: 15 minutes to 12 hours
    event: true
    signs: [head_knock_with_haemophilia]
    may_have: [no_blackout, no_vomiting, mild_headache, alert_and_oriented, specialist_unreachable]
    may_history: [hypertension, smoker, hiv_controlled]
    vitals: {glasgow: [15, 15], pain: [1, 4]}

  travel_letter_in_haemophilia:
    complaint: certificate_or_check_up
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 75 years
    sex: male
    signs: [wants_travel_letter]
    may_have: [specialist_unreachable, takes_treatment_regularly, last_review_fine, otherwise_well]
    may_history: [hypertension, hiv_controlled, cirrhosis]
    walk_in: true

  # Cirrhosis and inflammatory bowel disease
  hepatic_encephalopathy_in_cirrhosis:
    complaint: confusion
    level: URGENCE_VITALE
    sort: 2
    age: 38 years to 82 years
    onset: 4 hours to 4 days
    signs: [muddled_and_sleepy]
    history: [cirrhosis]
    may_have: [yellow_eyes, poor_appetite, no_fever, no_head_impact, no_blood_in_stool, same_as_before]
    may_history: [heavy_drinking, on_furosemide, type_2_diabetes]
    vitals: {glasgow: [11, 13]}
    speaks: false
    grave: true

  recurrent_ascites_to_drain:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 38 years to 82 years
    onset: 4 days to 3 weeks
    signs: [ascites_refilled]
    may_have: [legs_more_swollen, weight_up, no_fever, alert_and_oriented, poor_appetite, no_blood_in_stool]
    may_history: [heavy_drinking, on_furosemide, type_2_diabetes]
    vitals: {pain: [0, 3]}

  toxic_flare_of_ulcerative_colitis:
    complaint: digestive_bleeding
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 75 years
    onset: 2 days to 12 days
    signs: [many_bloody_stools, swollen_painful_belly, fever]
    history: [ulcerative_colitis]
    may_have: [pallor, fatigue, no_vomiting, no_blackout, takes_treatment_regularly]
    may_history: [long_term_steroids, depression, asthma]
    vitals: {heart_rate: high, systolic: low, pain: [6, 9]}
    decisive: [heart_rate]
    grave: true

  ordinary_flare_of_crohns_disease:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 68 years
    onset: 2 days to 3 weeks
    signs: [belly_cramps, loose_stools_daily]
    history: [crohns_disease]
    may_have: [same_as_before, fatigue, no_fever, no_vomiting, specialist_unreachable]
    may_history: [smoker, depression, on_the_pill]
    vitals: {pain: [3, 6]}

  stoma_supplies_running_low:
    complaint: wound_or_device_care
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 88 years
    signs: [short_of_stoma_bags]
    may_have: [otherwise_well, eats_normally, last_review_fine, specialist_unreachable]
    may_history: [crohns_disease, ulcerative_colitis, hypertension, heart_failure]
    walk_in: true

  # Asthma and COPD
  unrelieved_asthma_with_past_intensive_care:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 70 years
    onset: 30 minutes to 12 hours
    signs: [reliever_not_working]
    history: [past_icu_for_asthma]
    may_have: [dry_cough, anxious, getting_worse, no_fever, alert_and_oriented]
    may_history: [on_steroid_inhaler, smoker, obesity]
    vitals: {heart_rate: high, respiratory_rate: high, spo2: low}
    grave: true

  wheeze_after_inhaler_ran_out:
    complaint: breathlessness
    level: URGENCE_MODEREE
    sort: 4
    age: 18 years to 65 years
    onset: 3 hours to 3 days
    signs: [wheezy_out_of_inhaler, full_sentences]
    history: [asthma]
    may_have: [dry_cough, runny_nose, same_as_before, no_fever, no_chest_pain]
    may_history: [smoker, obesity, depression]

  oral_thrush_on_steroid_inhaler:
    complaint: medicine_side_effect
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 80 years
    onset: 2 days to 3 weeks
    signs: [white_patches_in_mouth]
    history: [on_steroid_inhaler]
    may_have: [eats_normally, breathing_as_usual, takes_treatment_regularly, first_episode]
    may_history: [hypertension, smoker, obesity]
    vitals: {pain: [0, 2]}
    walk_in: true

  hypercapnic_drowsiness_in_copd:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 2
    age: 50 years to 90 years
    onset: 4 hours to 4 days
    signs: [breathing_worse_than_usual, muddled_and_sleepy]
    history: [copd]
    may_have: [phlegm_turned_green, sweating, no_fever, no_head_impact, takes_treatment_regularly]
    may_history: [smoker, heart_failure, obesity]
    vitals: {spo2: very_low, heart_rate: high, respiratory_rate: high, glasgow: [10, 13]}
    speaks: false
    grave: true

  febrile_chest_infection_in_copd:
    complaint: cough
    level: URGENCE_MODEREE
    sort: 3
    age: 50 years to 82 years
    onset: 24 hours to 8 days
    signs: [phlegm_turned_green, fever, full_sentences]
    history: [copd]
    may_have: [fatigue, breathing_worse_than_usual, no_chest_pain, alert_and_oriented, same_as_before]
    may_history: [smoker, hypertension, coronary_stent]
    vitals: {spo2: low}
    decisive: [spo2]

  head_cold_in_stable_copd:
    complaint: cold_or_sinus
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 48 years to 82 years
    onset: 12 hours to 6 days
    signs: [runny_nose, breathing_as_usual]
    history: [copd]
    may_have: [sore_throat, no_fever, takes_treatment_regularly, eats_normally]
    may_history: [smoker, hypertension, heart_failure]
    walk_in: true

  # Heart failure and coronary disease
  chest_pain_like_previous_infarction:
    complaint: chest_pain
    level: URGENCE_VITALE
    sort: 2
    age: 40 years to 90 years
    onset: 15 minutes to 6 hours
    signs: [pain_like_past_infarct]
    may_have: [sweating, nausea, no_dyspnoea, takes_treatment_regularly, last_review_fine]
    may_history: [coronary_stent, on_aspirin, type_2_diabetes, smoker]
    vitals: {pain: [4, 8]}

  weight_gain_and_oedema_in_heart_failure:
    complaint: leg_pain_or_swelling
    level: URGENCE_MODEREE
    sort: 3
    age: 50 years to 92 years
    onset: 4 days to 2 weeks
    signs: [legs_more_swollen, weight_up]
    history: [heart_failure]
    may_have: [fatigue, no_chest_pain, full_sentences, no_fever, specialist_unreachable]
    may_history: [on_furosemide, atrial_fibrillation, kidney_disease, hypertension]

  forearm_cut_in_stented_patient:
    complaint: wound
    level: URGENCE_MODEREE
    sort: 4
    age: 45 years to 85 years
    onset: 20 minutes to 6 hours
    event: true
    signs: [gaping_forearm_cut]
    history: [coronary_stent]
    may_have: [no_blackout, no_chest_pain, otherwise_well, anxious]
    may_history: [on_aspirin, high_cholesterol, type_2_diabetes]
    vitals: {pain: [2, 5]}

  easy_bruising_on_antiplatelets:
    complaint: medicine_side_effect
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 45 years to 85 years
    onset: 1 week to 3 months
    signs: [small_forearm_bruises]
    history: [coronary_stent, on_two_antiplatelets]
    may_have: [no_blood_in_stool, takes_treatment_regularly, last_review_fine, otherwise_well]
    may_history: [high_cholesterol, hypertension, type_2_diabetes]
    walk_in: true

  # Epilepsy
  seizure_cluster_without_recovery:
    complaint: seizure
    level: URGENCE_VITALE
    sort: 1
    age: 18 years to 80 years
    onset: 20 minutes to 1 hour
    signs: [seizures_back_to_back]
    may_have: [sweating, no_fever, no_head_impact, takes_treatment_regularly, last_review_fine]
    may_history: [depression, heavy_drinking, smoker]
    vitals: {heart_rate: high, spo2: low, glasgow: [5, 9]}
    speaks: false

  more_frequent_seizures_in_epilepsy:
    complaint: seizure
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 75 years
    signs: [seizures_more_often]
    may_have: [alert_and_oriented, poor_sleep, no_head_impact, no_fever, takes_treatment_regularly, specialist_unreachable]
    may_history: [depression, smoker, lives_alone]
    vitals: {glasgow: [15, 15]}

  antiepileptic_refill_without_missed_dose:
    complaint: prescription_request
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 80 years
    signs: [wants_antiepileptics]
    may_have: [last_review_fine, specialist_unreachable, otherwise_well]
    may_history: [depression, hypertension, smoker]
    walk_in: true

  # Chronic pain
  chronic_back_pain_flare_beyond_usual_drugs:
    complaint: back_pain
    level: URGENCE_MODEREE
    sort: 4
    age: 28 years to 68 years
    onset: 6 hours to 6 days
    signs: [usual_back_pain_flared, no_weakness]
    may_have: [poor_sleep, no_fever, no_injury, same_as_before, specialist_unreachable]
    may_history: [on_long_term_opioid, depression, obesity]
    vitals: {pain: [6, 7]}

  unchanged_chronic_back_pain:
    complaint: back_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 25 years to 78 years
    signs: [usual_back_pain_unchanged]
    may_have: [walks_normally, paracetamol_helps, no_weakness, poor_sleep]
    may_history: [on_long_term_opioid, depression, obesity, copd]
    vitals: {pain: [2, 4]}
    walk_in: true

  mild_constipation_on_opioids:
    complaint: constipation_or_anal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 25 years to 80 years
    onset: 4 days to 6 weeks
    signs: [hard_stools_still_passing]
    history: [on_long_term_opioid]
    may_have: [no_vomiting, no_abdominal_pain, eats_normally, same_as_before]
    may_history: [depression, hypertension, obesity]
    walk_in: true
