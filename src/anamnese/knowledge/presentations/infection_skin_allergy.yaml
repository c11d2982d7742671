# Infections, travel, skin complaints and allergies. The format is explained in docs/knowledge.md.

signs:
  # Allergy
  hives_after_nuts: {concepts: [allergic_reaction, rash]}
  hives_on_antibiotic: {concepts: [allergic_reaction, rash]}
  whistling_breath: {concepts: [wheeze, dyspnoea]}
  throat_and_breathing_clear: {denies: [airway_swelling, dyspnoea]}
  adrenaline_pen_used: {concepts: [allergic_reaction]}
  tongue_swelling_after_seafood: {concepts: [airway_swelling]}
  few_weals_now_gone: {}
  pollen_sneezing: {concepts: [runny_nose]}
  itchy_watery_eyes: {concepts: [itching]}
  antihistamine_taken: {}
  known_food_allergy: {concepts: [known_allergy]}

  # Airway and lung
  feverish_chesty_cough: {concepts: [fever, cough, sputum]}
  flu_symptoms: {concepts: [fever, myalgia, cough]}
  keeps_no_drink_down: {concepts: [vomiting, dehydration]}
  weeks_of_cough: {concepts: [cough], number: [4, 10]}
  night_sweats_and_weight_loss: {concepts: [sweating, weight_loss]}
  throat_obstructed_by_tonsils: {concepts: [sore_throat, stridor]}
  coated_tonsils: {concepts: [sore_throat], one_of: tonsils}
  swollen_neck_glands: {}
  hoarse_with_a_cold: {concepts: [runny_nose]}
  sick_contacts: {}

  # Brain, blood and travel
  fever_with_purple_spots: {concepts: [fever, purpura]}
  fever_with_strange_behaviour: {concepts: [fever, confusion]}
  fever_back_from_africa: {concepts: [fever]}
  no_malaria_tablets: {}
  fever_back_from_asia: {concepts: [fever]}
  bleeding_gums_and_belly_pain: {concepts: [abdominal_pain, severe_pain]}
  monkey_bite_abroad: {concepts: [animal_bite]}
  no_recent_travel: {}

  # Gut
  diarrhoea_after_holiday: {concepts: [diarrhoea]}
  blood_and_mucus_in_stool: {concepts: [rectal_bleeding]}
  few_stools_a_day: {number: [2, 4]}
  diarrhoea_after_antibiotics: {concepts: [diarrhoea], number: [6, 12]}
  distended_agonising_belly: {concepts: [abdominal_pain, bloating, severe_pain]}

  # Urinary and genital
  fever_with_loin_pain: {concepts: [fever, flank_pain]}
  fever_with_stinging_urine: {concepts: [fever, dysuria]}
  cloudy_smelly_urine: {}
  pus_from_penis: {concepts: [genital_discharge], sex: male}
  recent_unprotected_sex: {from_age: 18}
  painful_genital_blisters: {concepts: [rash]}

  # Skin and joint infections
  hot_red_lower_leg: {concepts: [skin_infection, oedema]}
  red_streak_up_the_arm: {concepts: [skin_infection, bruise]}
  abscess_in_buttock_cleft: {concepts: [skin_infection]}
  old_lump_on_back: {}
  lump_turned_red_and_sore: {concepts: [skin_infection]}
  lump_painless_and_unchanged: {}
  hot_knee_that_will_not_bend: {concepts: [swollen_joint]}
  red_swelling_on_elbow_tip: {concepts: [swollen_joint]}

  # Minor skin, nail and scalp complaints
  itchy_mosquito_bites: {concepts: [insect_bite, itching]}
  forearm_rash_after_gardening: {concepts: [rash]}
  night_itch_between_fingers: {concepts: [itching]}
  household_also_scratching: {}
  lice_in_hair: {}
  scaly_ring_on_arm: {concepts: [rash]}
  thick_yellow_toenail: {}
  wart_on_sole: {}
  eczema_in_the_creases: {concepts: [rash]}
  usual_cream_run_out: {}
  cold_sore_on_lip: {}
  honey_crusts_on_chin: {}
  flaky_itchy_scalp: {concepts: [itching]}
  pharmacy_remedy_no_help: {}
  no_new_toiletries: {}

presentations:
  nut_anaphylaxis_with_wheeze:
    complaint: allergic_reaction
    level: URGENCE_VITALE
    sort: 1
    age: 5 years to 60 years
    onset: 10 minutes to 2 hours
    signs: [hives_after_nuts, whistling_breath]
    may_have: [itching, vomited_once, antihistamine_taken, no_blackout, no_fever, getting_worse]
    may_history: [known_food_allergy, asthma]
    vitals: {heart_rate: high, respiratory_rate: high, spo2: low}

  nut_hives_with_clear_airway:
    complaint: allergic_reaction
    level: URGENCE_MODEREE
    sort: 3
    age: 5 years to 60 years
    onset: 1 hour to 6 hours
    signs: [hives_after_nuts, throat_and_breathing_clear]
    may_have: [itching, antihistamine_taken, no_vomiting, anxious, first_episode]
    may_history: [smoker, hypertension, obesity]

  antibiotic_anaphylaxis_with_faint:
    complaint: allergic_reaction
    level: URGENCE_VITALE
    sort: 1
    age: 16 years to 85 years
    onset: 10 minutes to 2 hours
    signs: [hives_on_antibiotic, brief_blackout]
    may_have: [pallor, nausea, itching, no_chest_pain, no_head_impact, first_episode]
    may_history: [hypertension, type_2_diabetes, smoker]
    vitals: {systolic: very_low, heart_rate: high}

  antibiotic_hives_with_clear_airway:
    complaint: allergic_reaction
    level: URGENCE_MODEREE
    sort: 4
    age: 5 years to 85 years
    onset: 2 hours to 2 days
    signs: [hives_on_antibiotic, throat_and_breathing_clear]
    may_have: [itching, no_fever, antihistamine_taken, no_new_toiletries, poor_sleep, first_episode]
    may_history: [hypertension, type_2_diabetes, asthma]

  anaphylaxis_eased_by_adrenaline_pen:
    complaint: allergic_reaction
    level: URGENCE_VITALE
    sort: 2
    age: 6 years to 70 years
    onset: 15 minutes to 1 hour
    event: true
    signs: [adrenaline_pen_used]
    may_have: [antihistamine_taken, palpitations, no_blackout, no_vomiting, alert_and_oriented]
    may_history: [known_food_allergy, asthma]

  seafood_allergy_with_swelling_tongue:
    complaint: allergic_reaction
    level: URGENCE_VITALE
    sort: 1
    age: 8 years to 80 years
    onset: 10 minutes to 2 hours
    signs: [tongue_swelling_after_seafood]
    may_have: [itching, anxious, no_rash, antihistamine_taken, first_episode, no_vomiting]
    may_history: [known_food_allergy, hypertension, asthma]

  few_hives_already_gone:
    complaint: allergic_reaction
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 5 years to 75 years
    onset: 6 hours to 3 days
    event: true
    signs: [few_weals_now_gone, throat_and_breathing_clear]
    may_have: [no_new_toiletries, anxious, first_episode, same_as_before, no_fever]
    may_history: [hypertension, smoker, depression]
    walk_in: true

  seasonal_pollen_rhinitis:
    complaint: cold_or_sinus
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 65 years
    onset: 3 hours to 3 weeks
    signs: [pollen_sneezing, itchy_watery_eyes]
    may_have: [poor_sleep, fatigue, same_as_before, antihistamine_taken, no_dyspnoea]
    may_history: [asthma, smoker, on_the_pill]
    walk_in: true

  crop_of_mosquito_bites:
    complaint: bite_or_sting
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 5 years to 85 years
    onset: 2 hours to 4 days
    signs: [itchy_mosquito_bites]
    may_have: [poor_sleep, antihistamine_taken, pharmacy_remedy_no_help, no_fever]
    may_history: [type_2_diabetes, hypertension, asthma]
    walk_in: true

  monkey_bite_needing_rabies_prophylaxis:
    complaint: bite_or_sting
    level: URGENCE_MODEREE
    sort: 4
    age: 6 years to 75 years
    onset: 2 days to 8 days
    event: true
    signs: [monkey_bite_abroad]
    may_have: [anxious, no_fever, otherwise_well, poor_sleep]
    may_history: [asthma, hypertension, smoker]
    vitals: {pain: [0, 3]}
    walk_in: true

  pneumonia_with_new_confusion:
    complaint: cough
    level: URGENCE_VITALE
    sort: 2
    age: 55 years to 85 years
    onset: 12 hours to 6 days
    signs: [feverish_chesty_cough, new_confusion]
    may_have: [chills, poor_appetite, no_chest_pain, no_recent_travel, short_of_breath, no_vomiting]
    may_history: [copd, type_2_diabetes, heavy_drinking, hypertension]
    vitals: {heart_rate: high, respiratory_rate: high, spo2: low, glasgow: [13, 14]}
    speaks: false
    grave: true

  chest_infection_needing_xray:
    complaint: cough
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 74 years
    onset: 2 days to 8 days
    signs: [feverish_chesty_cough, getting_worse]
    may_have: [chills, fatigue, poor_appetite, no_chest_pain, paracetamol_no_help, no_recent_travel]
    may_history: [smoker, type_2_diabetes, hypertension, asthma]
    decisive: [spo2]

  chronic_cough_with_night_sweats:
    complaint: cough
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 80 years
    signs: [weeks_of_cough, night_sweats_and_weight_loss]
    may_have: [fatigue, poor_appetite, no_chest_pain, no_dyspnoea, no_recent_travel]
    may_history: [smoker, heavy_drinking, type_2_diabetes]
    walk_in: true

  influenza_with_respiratory_failure:
    complaint: fever
    level: URGENCE_VITALE
    sort: 1
    age: 12 years to 85 years
    onset: 24 hours to 8 days
    signs: [flu_symptoms, too_breathless_to_speak]
    may_have: [sick_contacts, sweating, getting_worse, no_recent_travel, no_vomiting]
    may_history: [obesity, asthma, type_2_diabetes, heart_failure]
    vitals: {heart_rate: high, respiratory_rate: very_high, spo2: very_low}
    speaks: false

  influenza_unable_to_keep_fluids:
    complaint: fever
    level: URGENCE_MODEREE
    sort: 3
    age: 8 years to 70 years
    onset: 24 hours to 5 days
    signs: [flu_symptoms, keeps_no_drink_down]
    may_have: [sick_contacts, thirst, fatigue, no_dyspnoea, no_neck_stiffness, no_rash]
    may_history: [hypertension, asthma, obesity]
    vitals: {heart_rate: high}

  tonsils_obstructing_the_airway:
    complaint: sore_throat
    level: URGENCE_VITALE
    sort: 1
    age: 8 years to 40 years
    onset: 12 hours to 8 days
    signs: [throat_obstructed_by_tonsils]
    may_have: [fever, swollen_neck_glands, getting_worse, no_rash, no_vomiting]
    may_history: [smoker, asthma]
    vitals: {heart_rate: high, respiratory_rate: high, pain: [7, 9]}
    speaks: false

  glandular_fever_needing_tests:
    complaint: sore_throat
    level: URGENCE_MODEREE
    sort: 4
    age: 13 years to 35 years
    onset: 6 days to 2 weeks
    signs: [coated_tonsils, fever, swollen_neck_glands, fatigue]
    may_have: [poor_appetite, no_dyspnoea, no_abdominal_pain, drinks_well]
    may_history: [on_the_pill, smoker, asthma]
    vitals: {pain: [4, 6]}
    decisive: [onset]

  viral_laryngitis_with_a_cold:
    complaint: sore_throat
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 12 years to 75 years
    onset: 6 hours to 8 days
    signs: [hoarse_with_a_cold, dry_cough]
    may_have: [sore_throat, sick_contacts, fatigue, poor_sleep, no_dyspnoea]
    may_history: [smoker, hypertension, type_2_diabetes]
    walk_in: true

  meningococcal_rash_in_teen_or_adult:
    complaint: skin_rash
    level: URGENCE_VITALE
    sort: 1
    age: 13 years to 60 years
    onset: 2 hours to 24 hours
    signs: [fever_with_purple_spots]
    may_have: [body_aches, chills, vomited_once, no_neck_stiffness, no_recent_travel, alert_and_oriented]
    may_history: [smoker, asthma, on_the_pill]
    vitals: {heart_rate: high, temperature: very_high}

  encephalitis_with_odd_behaviour:
    complaint: confusion
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 80 years
    onset: 4 hours to 4 days
    signs: [fever_with_strange_behaviour]
    may_have: [mild_headache, vomited_once, no_rash, no_head_impact, no_neck_stiffness, no_recent_travel]
    may_history: [hypertension, type_2_diabetes, smoker]
    vitals: {glasgow: [12, 14]}
    speaks: false
    grave: true

  severe_malaria_with_drowsiness:
    complaint: fever
    level: URGENCE_VITALE
    sort: 2
    age: 5 years to 75 years
    onset: 24 hours to 6 days
    signs: [fever_back_from_africa, drowsy]
    may_have: [no_malaria_tablets, chills, repeated_vomiting, no_rash, no_neck_stiffness]
    may_history: [hypertension, smoker, asthma]
    vitals: {heart_rate: high, temperature: very_high, glasgow: [10, 13]}
    speaks: false
    grave: true

  dengue_with_warning_signs:
    complaint: fever
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 70 years
    onset: 3 days to 6 days
    signs: [fever_back_from_asia, bleeding_gums_and_belly_pain]
    may_have: [body_aches, repeated_vomiting, fatigue, no_dyspnoea, alert_and_oriented, no_malaria_tablets]
    may_history: [on_ibuprofen, hypertension, asthma]
    vitals: {systolic: low, heart_rate: high, pain: [7, 9]}
    grave: true

  fulminant_colitis_after_antibiotics:
    complaint: vomiting_diarrhoea
    level: URGENCE_VITALE
    sort: 2
    age: 45 years to 85 years
    onset: 2 days to 10 days
    signs: [diarrhoea_after_antibiotics, distended_agonising_belly]
    may_have: [fever, pallor, no_blood_in_stool, no_recent_travel, no_vomiting]
    may_history: [kidney_disease, type_2_diabetes, hypertension]
    vitals: {systolic: low, heart_rate: high, pain: [8, 10]}
    grave: true

  stable_diarrhoea_after_antibiotics:
    complaint: vomiting_diarrhoea
    level: URGENCE_MODEREE
    sort: 3
    age: 30 years to 85 years
    onset: 2 days to 10 days
    signs: [diarrhoea_after_antibiotics, fatigue]
    may_have: [thirst, poor_appetite, nausea, no_blood_in_stool, no_recent_travel, no_vomiting]
    may_history: [hypertension, type_2_diabetes, high_cholesterol]
    decisive: [systolic]

  bloody_diarrhoea_after_travel:
    complaint: vomiting_diarrhoea
    level: URGENCE_MODEREE
    sort: 3
    age: 12 years to 70 years
    onset: 24 hours to 10 days
    signs: [diarrhoea_after_holiday, blood_and_mucus_in_stool]
    may_have: [nausea, fatigue, poor_appetite, drinks_well, no_vomiting]
    may_history: [smoker, hypertension, asthma]
    vitals: {pain: [2, 5]}

  mild_travellers_diarrhoea:
    complaint: vomiting_diarrhoea
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 12 years to 65 years
    onset: 12 hours to 4 days
    signs: [diarrhoea_after_holiday, few_stools_a_day, otherwise_well]
    may_have: [drinks_well, no_blood_in_stool, no_fever, getting_better, sick_contacts]
    may_history: [smoker, asthma, high_cholesterol]
    walk_in: true

  kidney_infection_with_septic_shock:
    complaint: flank_pain
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 85 years
    onset: 8 hours to 5 days
    signs: [fever_with_loin_pain, chills]
    may_have: [burning_urination, cloudy_smelly_urine, vomited_once, alert_and_oriented, no_diarrhoea]
    may_history: [type_2_diabetes, hypertension, obesity]
    vitals: {systolic: very_low, heart_rate: high, respiratory_rate: high, temperature: very_high, pain: [4, 7]}
    decisive: [systolic, heart_rate]
    grave: true

  febrile_urine_infection_on_chemotherapy:
    complaint: urinary_symptoms
    level: URGENCE_VITALE
    sort: 2
    age: 25 years to 85 years
    onset: 2 hours to 2 days
    signs: [fever_with_stinging_urine]
    history: [on_chemotherapy]
    may_have: [cloudy_smelly_urine, alert_and_oriented, drinks_well, no_vomiting, paracetamol_helps]
    may_history: [hypertension, type_2_diabetes, smoker]
    vitals: {pain: [1, 4]}

  febrile_urine_infection_in_man:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 3
    age: 30 years to 80 years
    sex: male
    onset: 8 hours to 4 days
    signs: [fever_with_stinging_urine, cloudy_smelly_urine]
    may_have: [body_aches, fatigue, alert_and_oriented, no_vomiting, paracetamol_helps]
    may_history: [hypertension, type_2_diabetes, smoker]
    vitals: {pain: [2, 5]}
    decisive: [systolic]

  purulent_urethritis_needing_tests:
    complaint: male_genital_complaint
    level: URGENCE_MODEREE
    sort: 4
    age: 18 years to 65 years
    sex: male
    onset: 12 hours to 8 days
    signs: [pus_from_penis, burning_urination]
    may_have: [recent_unprotected_sex, no_fever, anxious, first_episode, no_rash]
    may_history: [smoker, asthma, depression]
    vitals: {pain: [1, 4]}
    walk_in: true

  first_genital_herpes_outbreak:
    complaint: contraception_or_sexual_health
    level: URGENCE_MODEREE
    sort: 4
    age: 18 years to 55 years
    onset: 24 hours to 6 days
    signs: [painful_genital_blisters]
    may_have: [recent_unprotected_sex, burning_urination, body_aches, no_headache, not_pregnant]
    may_history: [smoker, on_the_pill, asthma]
    vitals: {pain: [4, 6]}
    walk_in: true

  leg_cellulitis_with_sepsis:
    complaint: skin_infection
    level: URGENCE_VITALE
    sort: 2
    age: 35 years to 85 years
    onset: 8 hours to 5 days
    signs: [hot_red_lower_leg, fever]
    may_have: [chills, light_headed, no_injury, no_chest_pain, alert_and_oriented]
    may_history: [obesity, type_2_diabetes, heart_failure, heavy_drinking]
    vitals: {systolic: very_low, heart_rate: high, respiratory_rate: high, pain: [4, 7]}
    decisive: [systolic, heart_rate]
    grave: true

  lymphangitis_from_infected_graze:
    complaint: skin_infection
    level: URGENCE_MODEREE
    sort: 3
    age: 6 years to 75 years
    onset: 4 hours to 3 days
    signs: [red_streak_up_the_arm]
    may_have: [fatigue, no_fever, pharmacy_remedy_no_help, getting_worse, no_vomiting]
    may_history: [smoker, type_2_diabetes, hypertension]
    vitals: {pain: [3, 6]}

  pilonidal_abscess_to_drain:
    complaint: skin_infection
    level: URGENCE_MODEREE
    sort: 4
    age: 16 years to 45 years
    onset: 2 days to 8 days
    signs: [abscess_in_buttock_cleft]
    may_have: [poor_sleep, paracetamol_no_help, no_fever, same_as_before, first_episode, getting_worse]
    may_history: [smoker, obesity, asthma]
    vitals: {pain: [4, 7]}

  infected_back_cyst_to_drain:
    complaint: skin_lump
    level: URGENCE_MODEREE
    sort: 4
    age: 20 years to 85 years
    signs: [old_lump_on_back, lump_turned_red_and_sore]
    may_have: [no_fever, poor_sleep, pharmacy_remedy_no_help, otherwise_well, paracetamol_no_help]
    may_history: [type_2_diabetes, smoker, hypertension]
    vitals: {pain: [3, 6]}
    walk_in: true

  quiet_cyst_on_the_back:
    complaint: skin_lump
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 20 years to 85 years
    signs: [old_lump_on_back, lump_painless_and_unchanged]
    may_have: [anxious, otherwise_well, no_fever, eats_normally]
    may_history: [type_2_diabetes, smoker, on_apixaban, hypertension]
    walk_in: true

  septic_knee_with_unbearable_pain:
    complaint: joint_pain
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 85 years
    onset: 6 hours to 4 days
    signs: [hot_knee_that_will_not_bend, fever, unbearable_pain]
    may_have: [chills, no_injury, paracetamol_no_help, no_rash, first_episode]
    may_history: [type_2_diabetes, long_term_steroids, hypertension]
    vitals: {heart_rate: high, pain: [8, 10]}
    grave: true

  inflamed_olecranon_bursa:
    complaint: joint_pain
    level: URGENCE_MODEREE
    sort: 4
    age: 20 years to 80 years
    onset: 24 hours to 8 days
    signs: [red_swelling_on_elbow_tip]
    may_have: [no_fever, no_injury, paracetamol_helps, first_episode, getting_worse]
    may_history: [type_2_diabetes, heavy_drinking, hypertension]
    vitals: {pain: [3, 6]}
    walk_in: true

  plant_dermatitis_on_forearms:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 85 years
    onset: 3 hours to 6 days
    signs: [forearm_rash_after_gardening, itching]
    may_have: [antihistamine_taken, poor_sleep, same_as_before, first_episode, no_dyspnoea]
    may_history: [hypertension, type_2_diabetes, asthma]
    walk_in: true

  household_scabies:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 5 years to 85 years
    onset: 5 days to 6 weeks
    signs: [night_itch_between_fingers, household_also_scratching]
    may_have: [poor_sleep, pharmacy_remedy_no_help, no_new_toiletries, getting_worse, antihistamine_taken]
    may_history: [smoker, asthma, hypertension]
    walk_in: true

  ringworm_patch_on_arm:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 5 years to 70 years
    onset: 4 days to 6 weeks
    signs: [scaly_ring_on_arm, itching]
    may_have: [pharmacy_remedy_no_help, first_episode, no_new_toiletries, no_recent_travel]
    may_history: [asthma, type_2_diabetes, obesity]
    walk_in: true

  mild_flexural_eczema_flare:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 5 years to 55 years
    onset: 2 days to 3 weeks
    signs: [eczema_in_the_creases, usual_cream_run_out]
    may_have: [itching, poor_sleep, same_as_before, no_new_toiletries, no_fever]
    may_history: [asthma, known_food_allergy, smoker]
    walk_in: true

  simple_cold_sore:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 years to 75 years
    onset: 3 hours to 5 days
    signs: [cold_sore_on_lip]
    may_have: [same_as_before, runny_nose, fatigue, eats_normally]
    may_history: [on_the_pill, smoker, hypertension]
    walk_in: true

  localised_impetigo_on_chin:
    complaint: skin_infection
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 5 years to 30 years
    onset: 24 hours to 8 days
    signs: [honey_crusts_on_chin, otherwise_well]
    may_have: [itching, runny_nose, pharmacy_remedy_no_help, no_fever]
    may_history: [asthma, known_food_allergy]
    walk_in: true

  head_lice_infestation:
    complaint: scalp_or_nail_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 5 years to 45 years
    onset: 24 hours to 3 weeks
    signs: [lice_in_hair]
    may_have: [itching, household_also_scratching, pharmacy_remedy_no_help, poor_sleep]
    may_history: [asthma, known_food_allergy]
    walk_in: true

  dandruff_with_itchy_scalp:
    complaint: scalp_or_nail_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 85 years
    onset: 1 week to 6 months
    signs: [flaky_itchy_scalp]
    may_have: [pharmacy_remedy_no_help, no_new_toiletries, same_as_before, getting_worse]
    may_history: [hypertension, depression, coronary_stent]
    walk_in: true

  fungal_toenail:
    complaint: scalp_or_nail_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 25 years to 85 years
    onset: 2 months to 2 years
    signs: [thick_yellow_toenail]
    may_have: [pharmacy_remedy_no_help, walks_normally, no_injury, no_pain]
    may_history: [hypertension, atrial_fibrillation, obesity, smoker]
    walk_in: true

  plantar_wart:
    complaint: skin_lump
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 60 years
    onset: 2 weeks to 8 months
    signs: [wart_on_sole]
    may_have: [pharmacy_remedy_no_help, walks_normally, same_as_before, first_episode]
    may_history: [asthma, smoker, hypertension]
    vitals: {pain: [0, 3]}
    walk_in: true
