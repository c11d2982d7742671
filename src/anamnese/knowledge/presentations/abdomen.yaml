# Digestive, urinary and male genital presentations, from adolescence to old age.

signs:
  # Abdominal pain
  sudden_belly_pain: {concepts: [abdominal_pain]}
  diffuse_belly_pain: {concepts: [abdominal_pain]}
  right_lower_pain: {concepts: [abdominal_pain]}
  left_lower_pain: {concepts: [abdominal_pain]}
  right_upper_pain: {concepts: [abdominal_pain]}
  epigastric_pain: {concepts: [abdominal_pain]}
  mild_cramps: {concepts: [abdominal_pain]}
  sore_belly_muscles: {concepts: [abdominal_pain, myalgia]}
  heartburn_after_meals: {concepts: [heartburn]}
  rigid_belly: {concepts: [rigid_abdomen]}
  soft_belly: {denies: [rigid_abdomen]}
  tender_belly: {concepts: [abdominal_pain]}
  bloated: {concepts: [bloating]}
  pain_through_to_back: {concepts: [back_pain]}
  worse_on_walking: {}
  after_fatty_meal: {}
  after_workout: {}
  only_on_twisting: {}
  eased_by_stool: {}
  antacids_help: {}

  # Stools and vomit
  watery_diarrhoea: {concepts: [diarrhoea], number: [4, 8]}
  bloody_diarrhoea: {concepts: [diarrhoea, rectal_bleeding]}
  keeps_nothing_down: {concepts: [dehydration]}
  others_have_gastro: {}
  vomiting_blood: {concepts: [haematemesis, vomiting]}
  black_stools: {concepts: [melaena]}
  blood_mixed_in_stool: {concepts: [rectal_bleeding]}
  heavy_rectal_bleeding: {concepts: [rectal_bleeding, severe_bleeding]}
  blood_on_paper: {concepts: [rectal_bleeding]}
  constipated: {concepts: [constipation]}
  passing_wind: {denies: [bowel_obstruction]}
  no_stool_no_wind: {concepts: [bowel_obstruction]}
  anal_pain: {}
  anal_pain_on_stool: {}
  anal_swelling: {concepts: [skin_infection]}
  no_anal_swelling: {}
  perineum_turning_black: {concepts: [skin_infection]}
  losing_weight: {concepts: [weight_loss], number: [4, 10]}
  stable_weight: {denies: [weight_loss]}
  no_dizziness: {denies: [vertigo]}

  # Jaundice and swallowing
  yellow_skin: {concepts: [jaundice]}
  faintly_yellow_eyes: {concepts: [jaundice]}
  dark_urine_pale_stools: {}
  usual_urine_and_stool_colour: {}
  food_stuck: {concepts: [swallowed_object]}
  cannot_swallow_saliva: {concepts: [stridor, dysphagia]}
  fishbone_stuck: {concepts: [swallowed_object]}
  lump_in_throat_feeling: {}
  swallows_liquids: {}
  swallows_normally: {denies: [dysphagia]}

  # Urinary tract
  colicky_flank_pain: {concepts: [flank_pain]}
  flank_ache: {concepts: [flank_pain]}
  cannot_pass_urine: {concepts: [urinary_retention]}
  painful_full_bladder: {concepts: [pelvic_pain]}
  blood_in_urine: {concepts: [haematuria]}
  urinary_frequency: {concepts: [dysuria]}
  cloudy_urine: {}
  passes_urine_freely: {denies: [urinary_retention]}
  no_urinary_symptoms: {denies: [dysuria, haematuria, urinary_retention]}
  no_flank_pain: {denies: [flank_pain]}
  catheter_blocked: {concepts: [urinary_retention]}
  urine_bypassing_catheter: {}
  catheter_bag_leaking: {}
  catheter_draining: {denies: [urinary_retention, haematuria]}

  # Genitals and groin
  sudden_testicle_pain: {concepts: [testicular_torsion, severe_pain], sex: male}
  testicle_riding_high: {sex: male}
  gradual_testicle_pain: {concepts: [scrotal_pain], sex: male}
  urethral_discharge: {concepts: [genital_discharge], sex: male}
  blood_in_semen: {sex: male, from_age: 18}
  red_itchy_glans: {concepts: [itching], sex: male}
  foreskin_moves_freely: {sex: male}
  groin_lump: {}
  lump_hard_and_stuck: {concepts: [severe_pain]}
  lump_is_a_boil: {concepts: [skin_infection]}
  lump_goes_back: {}

  # History
  past_ulcer: {from_age: 25}
  known_aortic_aneurysm: {from_age: 55}
  known_gallstones: {from_age: 20}
  known_diverticulosis: {from_age: 40}
  irritable_bowel: {from_age: 16}
  known_piles: {from_age: 18}
  gilbert_syndrome: {from_age: 16}
  stone_in_ureter: {from_age: 18}
  past_kidney_stones: {from_age: 20}
  enlarged_prostate: {sex: male, from_age: 50}
  old_abdominal_surgery: {from_age: 25}
  appendix_removed: {from_age: 18}

presentations:
  perforated_ulcer_peritonitis:
    complaint: abdominal_pain
    level: URGENCE_VITALE
    sort: 2
    age: 20 years to 90 years
    onset: 30 minutes to 24 hours
    signs: [sudden_belly_pain, rigid_belly]
    may_have: [nausea, sweating, vomited_once, no_fever, no_blood_in_stool, no_chest_pain]
    may_history: [on_ibuprofen, smoker, past_ulcer, appendix_removed]
    vitals: {heart_rate: high, pain: [8, 10]}
    grave: true

  mesenteric_ischaemia_in_af:
    complaint: abdominal_pain
    level: URGENCE_VITALE
    sort: 2
    age: 60 years to 95 years
    onset: 1 hour to 12 hours
    signs: [sudden_belly_pain, unbearable_pain]
    history: [atrial_fibrillation]
    may_have: [soft_belly, diarrhoea, vomited_once, no_fever, no_chest_pain, no_anticoagulant]
    may_history: [hypertension, coronary_stent, appendix_removed]
    vitals: {pain: [9, 10]}
    grave: true

  leaking_abdominal_aneurysm:
    complaint: abdominal_pain
    level: URGENCE_VITALE
    sort: 2
    age: 60 years to 92 years
    onset: 20 minutes to 8 hours
    signs: [sudden_belly_pain, pain_through_to_back, brief_blackout]
    may_have: [pallor, sweating, no_fever, no_chest_pain, no_urinary_symptoms]
    may_history: [known_aortic_aneurysm, smoker, hypertension, past_kidney_stones]
    vitals: {systolic: low, heart_rate: high, pain: [6, 10]}
    grave: true

  febrile_belly_pain_on_steroids:
    complaint: abdominal_pain
    level: URGENCE_VITALE
    sort: 2
    age: 40 years to 90 years
    onset: 4 hours to 4 days
    signs: [left_lower_pain, fever]
    history: [long_term_steroids]
    may_have: [soft_belly, nausea, poor_appetite, no_vomiting, no_blood_in_stool, alert_and_oriented]
    may_history: [known_diverticulosis, osteoporosis, hypertension]
    vitals: {heart_rate: high, pain: [3, 6]}

  appendicitis_stable:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 13 years to 60 years
    onset: 4 hours to 3 days
    signs: [right_lower_pain, worse_on_walking]
    may_have: [nausea, poor_appetite, fever, no_diarrhoea, no_urinary_symptoms, not_pregnant]
    may_history: [asthma, smoker, obesity]
    vitals: {pain: [4, 7]}

  gallbladder_pain_stable:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 22 years to 80 years
    onset: 3 hours to 3 days
    signs: [right_upper_pain, after_fatty_meal]
    may_have: [nausea, vomited_once, tender_belly, no_fever, no_chest_pain, usual_urine_and_stool_colour]
    may_history: [known_gallstones, obesity, type_2_diabetes, appendix_removed]
    vitals: {pain: [4, 7]}

  sigmoid_diverticulitis_stable:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 40 years to 85 years
    onset: 12 hours to 6 days
    signs: [left_lower_pain, tender_belly]
    may_have: [fever, constipated, nausea, no_vomiting, no_blood_in_stool, no_urinary_symptoms]
    may_history: [known_diverticulosis, hypertension, obesity]
    vitals: {pain: [3, 7]}

  pancreatitis_stable:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 22 years to 55 years
    onset: 4 hours to 3 days
    signs: [epigastric_pain, pain_through_to_back, vomited_once]
    may_have: [nausea, soft_belly, after_fatty_meal, no_chest_pain, no_fever, no_blood_in_stool]
    may_history: [heavy_drinking, known_gallstones, smoker]
    vitals: {pain: [5, 7]}
    decisive: [systolic, heart_rate]

  undifferentiated_belly_pain:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 88 years
    onset: 5 hours to 1 week
    signs: [diffuse_belly_pain, getting_worse, soft_belly]
    may_have: [nausea, bloated, poor_appetite, paracetamol_no_help, no_fever, passing_wind]
    may_history: [appendix_removed, hypertension, type_2_diabetes, depression]
    vitals: {pain: [4, 6]}

  adhesive_bowel_obstruction_stable:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 28 years to 85 years
    onset: 12 hours to 3 days
    signs: [diffuse_belly_pain, no_stool_no_wind, soft_belly]
    history: [old_abdominal_surgery]
    may_have: [bloated, nausea, vomited_once, no_fever, alert_and_oriented]
    may_history: [hypertension, type_2_diabetes, smoker]
    vitals: {pain: [3, 6]}
    decisive: [systolic, heart_rate]

  irritable_bowel_flare:
    complaint: abdominal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 48 years
    onset: 2 hours to 3 weeks
    signs: [mild_cramps, eased_by_stool, same_as_before]
    history: [irritable_bowel]
    may_have: [bloated, no_fever, no_blood_in_stool, stable_weight, not_pregnant]
    may_history: [depression, appendix_removed, asthma]
    vitals: {pain: [1, 3]}
    walk_in: true

  reflux_in_young_adult:
    complaint: abdominal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 38 years
    onset: 3 days to 3 months
    signs: [heartburn_after_meals, antacids_help]
    may_have: [bloated, poor_sleep, swallows_normally, no_blood_in_stool, stable_weight, no_dyspnoea]
    may_history: [smoker, obesity, asthma]
    vitals: {pain: [1, 3]}
    walk_in: true

  abdominal_muscle_soreness:
    complaint: abdominal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 50 years
    onset: 6 hours to 4 days
    signs: [sore_belly_muscles, after_workout, only_on_twisting]
    may_have: [eats_normally, soft_belly, paracetamol_helps, no_fever, no_vomiting]
    may_history: [asthma, appendix_removed, smoker]
    vitals: {pain: [1, 4]}
    walk_in: true

  gastroenteritis_with_hypovolaemia:
    complaint: vomiting_diarrhoea
    level: URGENCE_VITALE
    sort: 2
    age: 30 years to 96 years
    onset: 12 hours to 6 days
    signs: [watery_diarrhoea, fatigue]
    may_have: [repeated_vomiting, thirst, others_have_gastro, no_fever, no_blood_in_stool, alert_and_oriented]
    may_history: [hypertension, kidney_disease, lives_alone]
    vitals: {systolic: very_low, heart_rate: high}
    decisive: [systolic, heart_rate]

  vomiting_needing_a_drip:
    complaint: vomiting_diarrhoea
    level: URGENCE_MODEREE
    sort: 3
    age: 14 years to 85 years
    onset: 12 hours to 3 days
    signs: [repeated_vomiting, keeps_nothing_down]
    may_have: [watery_diarrhoea, thirst, others_have_gastro, soft_belly, no_headache, no_chest_pain]
    may_history: [hypertension, depression, appendix_removed]

  febrile_dysentery_stable:
    complaint: vomiting_diarrhoea
    level: URGENCE_MODEREE
    sort: 3
    age: 15 years to 72 years
    onset: 12 hours to 6 days
    signs: [bloody_diarrhoea, fever]
    may_have: [mild_cramps, soft_belly, drinks_well, others_have_gastro, no_vomiting, no_dizziness]
    may_history: [asthma, hypertension, appendix_removed]
    vitals: {pain: [2, 5]}
    decisive: [systolic, heart_rate]

  mild_adult_gastroenteritis:
    complaint: vomiting_diarrhoea
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 years to 62 years
    onset: 4 hours to 3 days
    signs: [watery_diarrhoea, drinks_well, no_blood_in_stool]
    may_have: [nausea, vomited_once, others_have_gastro, fatigue, no_fever]
    may_history: [asthma, hypertension, smoker]
    walk_in: true

  large_haematemesis:
    complaint: digestive_bleeding
    level: URGENCE_VITALE
    sort: 2
    age: 25 years to 88 years
    onset: 15 minutes to 12 hours
    signs: [vomiting_blood]
    may_have: [pallor, light_headed, black_stools, no_abdominal_pain, no_fever, alert_and_oriented]
    may_history: [cirrhosis, heavy_drinking, past_ulcer, on_ibuprofen]
    vitals: {systolic: low, heart_rate: high}
    grave: true

  melaena_with_dizziness:
    complaint: digestive_bleeding
    level: URGENCE_VITALE
    sort: 2
    age: 40 years to 94 years
    onset: 6 hours to 6 days
    signs: [black_stools, light_headed]
    may_have: [pallor, fatigue, no_abdominal_pain, no_vomiting, no_chest_pain]
    may_history: [on_apixaban, on_aspirin, past_ulcer, hypertension]
    vitals: {heart_rate: high}

  heavy_rectal_bleeding_on_anticoagulant:
    complaint: digestive_bleeding
    level: URGENCE_VITALE
    sort: 2
    age: 50 years to 94 years
    onset: 1 hour to 12 hours
    signs: [heavy_rectal_bleeding]
    history: [on_apixaban]
    may_have: [pallor, light_headed, no_abdominal_pain, no_blackout, no_fever, alert_and_oriented]
    may_history: [atrial_fibrillation, known_diverticulosis, known_piles, hypertension]
    grave: true

  rectal_bleeding_stable:
    complaint: digestive_bleeding
    level: URGENCE_MODEREE
    sort: 3
    age: 45 years to 85 years
    onset: 4 hours to 5 days
    signs: [blood_mixed_in_stool, no_dizziness]
    may_have: [mild_cramps, soft_belly, no_fever, no_vomiting, no_anticoagulant]
    may_history: [known_diverticulosis, hypertension, known_piles]
    decisive: [systolic, heart_rate]

  haemorrhoidal_spotting:
    complaint: digestive_bleeding
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 42 years
    onset: 1 hour to 3 weeks
    signs: [blood_on_paper, constipated]
    may_have: [no_abdominal_pain, no_dizziness, stable_weight, anxious, same_as_before]
    may_history: [known_piles, obesity, smoker]
    walk_in: true

  perineal_necrotising_infection:
    complaint: constipation_or_anal_pain
    level: URGENCE_VITALE
    sort: 2
    age: 35 years to 88 years
    onset: 12 hours to 5 days
    signs: [anal_pain, perineum_turning_black, fever]
    may_have: [chills, fatigue, no_vomiting, no_blood_in_stool, alert_and_oriented]
    may_history: [type_2_diabetes, obesity, heavy_drinking, known_piles]
    vitals: {heart_rate: high, pain: [7, 10]}
    grave: true

  perianal_abscess_to_drain:
    complaint: constipation_or_anal_pain
    level: URGENCE_MODEREE
    sort: 4
    age: 17 years to 70 years
    onset: 2 days to 10 days
    signs: [anal_pain, anal_swelling]
    may_have: [getting_worse, poor_sleep, paracetamol_no_help, no_fever, no_blood_in_stool, passes_urine_freely]
    may_history: [smoker, obesity, known_piles]
    vitals: {pain: [5, 8]}

  simple_adult_constipation:
    complaint: constipation_or_anal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 85 years
    onset: 3 days to 3 weeks
    signs: [constipated, passing_wind, no_abdominal_pain]
    may_have: [no_vomiting, eats_normally, same_as_before, no_blood_in_stool, stable_weight]
    may_history: [depression, hypertension, type_2_diabetes, osteoporosis]
    walk_in: true

  anal_fissure_after_hard_stools:
    complaint: constipation_or_anal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 55 years
    onset: 24 hours to 6 weeks
    signs: [anal_pain_on_stool, constipated, no_anal_swelling, no_fever]
    may_have: [passing_wind, no_abdominal_pain, stable_weight, same_as_before]
    may_history: [irritable_bowel, obesity, depression]
    vitals: {pain: [2, 5]}
    walk_in: true

  cholangitis_with_confusion:
    complaint: jaundice
    level: URGENCE_VITALE
    sort: 2
    age: 50 years to 95 years
    onset: 8 hours to 5 days
    signs: [yellow_skin, fever, new_confusion]
    may_have: [right_upper_pain, chills, dark_urine_pale_stools, no_diarrhoea, no_rash]
    may_history: [known_gallstones, hypertension, type_2_diabetes]
    vitals: {systolic: low, heart_rate: high, temperature: very_high, glasgow: [13, 14]}
    speaks: false
    grave: true

  painless_obstructive_jaundice:
    complaint: jaundice
    level: URGENCE_MODEREE
    sort: 3
    age: 45 years to 90 years
    onset: 2 days to 3 weeks
    signs: [yellow_skin, dark_urine_pale_stools, no_fever]
    may_have: [itching, losing_weight, poor_appetite, no_abdominal_pain, alert_and_oriented]
    may_history: [smoker, type_2_diabetes, hypertension]

  gilbert_syndrome_episode:
    complaint: jaundice
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 45 years
    onset: 4 hours to 5 days
    signs: [faintly_yellow_eyes, same_as_before, usual_urine_and_stool_colour]
    history: [gilbert_syndrome]
    may_have: [poor_sleep, no_fever, no_abdominal_pain, eats_normally]
    may_history: [asthma, smoker, appendix_removed]
    walk_in: true

  complete_oesophageal_obstruction:
    complaint: swallowing_trouble
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 92 years
    onset: 30 minutes to 12 hours
    event: true
    signs: [food_stuck, cannot_swallow_saliva]
    may_have: [anxious, first_episode, no_dyspnoea, no_fever]
    may_history: [asthma, hypertension, smoker]

  fishbone_in_throat:
    complaint: swallowing_trouble
    level: URGENCE_MODEREE
    sort: 4
    age: 14 years to 85 years
    onset: 30 minutes to 2 days
    event: true
    signs: [fishbone_stuck, swallows_liquids, no_dyspnoea]
    may_have: [sore_throat, anxious, no_fever, no_chest_pain, no_vomiting]
    may_history: [hypertension, type_2_diabetes, asthma]
    vitals: {pain: [2, 5]}
    walk_in: true

  globus_sensation:
    complaint: swallowing_trouble
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 17 years to 55 years
    onset: 2 days to 3 months
    signs: [lump_in_throat_feeling, swallows_normally, no_dyspnoea]
    may_have: [anxious, heartburn_after_meals, poor_sleep, stable_weight, no_fever]
    may_history: [depression, irritable_bowel, hypertension]
    walk_in: true

  infected_obstructing_stone:
    complaint: flank_pain
    level: URGENCE_VITALE
    sort: 2
    age: 22 years to 85 years
    onset: 3 hours to 4 days
    signs: [colicky_flank_pain, fever, chills]
    history: [stone_in_ureter]
    may_have: [nausea, cloudy_urine, passes_urine_freely, no_diarrhoea, alert_and_oriented]
    may_history: [type_2_diabetes, hypertension, obesity]
    vitals: {heart_rate: high, temperature: very_high, pain: [6, 9]}

  uncomplicated_renal_colic:
    complaint: flank_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 55 years
    onset: 30 minutes to 2 days
    signs: [colicky_flank_pain, no_fever]
    may_have: [nausea, vomited_once, blood_in_urine, passes_urine_freely, soft_belly, not_pregnant]
    may_history: [past_kidney_stones, obesity, hypertension]
    vitals: {pain: [5, 8]}

  stable_pyelonephritis_in_woman:
    complaint: flank_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 65 years
    sex: female
    onset: 12 hours to 5 days
    signs: [flank_ache, fever, burning_urination]
    may_have: [urinary_frequency, cloudy_urine, nausea, drinks_well, no_vomiting, not_pregnant]
    may_history: [depression, asthma, hypertension]
    vitals: {pain: [3, 6]}
    decisive: [systolic, heart_rate]

  flank_muscle_strain:
    complaint: flank_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 52 years
    onset: 2 hours to 1 week
    signs: [flank_ache, after_workout, only_on_twisting, no_urinary_symptoms]
    may_have: [paracetamol_helps, getting_better, no_fever, no_dyspnoea]
    may_history: [smoker, obesity, hypertension]
    vitals: {pain: [1, 4]}
    walk_in: true

  urosepsis_on_blocked_catheter:
    complaint: urinary_symptoms
    level: URGENCE_VITALE
    sort: 2
    age: 65 years to 98 years
    onset: 4 hours to 2 days
    signs: [catheter_blocked, fever, new_confusion]
    may_have: [chills, poor_appetite, no_vomiting, no_diarrhoea]
    may_history: [enlarged_prostate, type_2_diabetes, kidney_disease, heart_failure]
    vitals: {systolic: low, heart_rate: high, respiratory_rate: high, glasgow: [13, 14]}
    speaks: false
    grave: true

  acute_prostatic_retention:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 3
    age: 50 years to 94 years
    sex: male
    onset: 5 hours to 24 hours
    signs: [cannot_pass_urine, painful_full_bladder]
    may_have: [constipated, first_episode, no_fever, no_weakness, no_flank_pain]
    may_history: [enlarged_prostate, hypertension, type_2_diabetes]
    vitals: {pain: [5, 8]}

  visible_haematuria_voiding_well:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 4
    age: 45 years to 90 years
    onset: 2 hours to 5 days
    signs: [blood_in_urine, passes_urine_freely]
    may_have: [no_pain, no_fever, no_dizziness, anxious, first_episode]
    may_history: [smoker, on_apixaban, enlarged_prostate, hypertension]

  cystitis_needing_urine_test:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 4
    age: 16 years to 85 years
    sex: female
    onset: 8 hours to 6 days
    signs: [burning_urination, urinary_frequency, cloudy_urine]
    may_have: [getting_worse, poor_sleep, no_fever, no_flank_pain, no_vomiting]
    may_history: [type_2_diabetes, hypertension, past_kidney_stones]
    vitals: {pain: [2, 5]}
    walk_in: true

  blocked_catheter_without_fever:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 4
    age: 55 years to 96 years
    onset: 2 hours to 12 hours
    signs: [catheter_blocked, no_fever]
    may_have: [urine_bypassing_catheter, same_as_before, alert_and_oriented, no_flank_pain, no_vomiting]
    may_history: [enlarged_prostate, type_2_diabetes, heart_failure, hypertension]
    vitals: {pain: [1, 5]}

  leaking_catheter_bag:
    complaint: urinary_symptoms
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 55 years to 96 years
    onset: 1 hour to 2 days
    signs: [catheter_bag_leaking, catheter_draining]
    may_have: [no_fever, no_pain, alert_and_oriented, eats_normally]
    may_history: [enlarged_prostate, heart_failure, type_2_diabetes, on_apixaban]
    walk_in: true

  torsion_of_testicle:
    complaint: male_genital_complaint
    level: URGENCE_VITALE
    sort: 2
    age: 12 years to 32 years
    sex: male
    onset: 20 minutes to 8 hours
    signs: [sudden_testicle_pain]
    may_have: [testicle_riding_high, nausea, vomited_once, no_fever, no_injury, no_urinary_symptoms]
    may_history: [asthma, appendix_removed, smoker]
    vitals: {pain: [7, 10]}

  epididymitis_stable:
    complaint: male_genital_complaint
    level: URGENCE_MODEREE
    sort: 3
    age: 25 years to 80 years
    sex: male
    onset: 2 days to 10 days
    signs: [gradual_testicle_pain, burning_urination]
    may_have: [urethral_discharge, fever, no_vomiting, no_injury, passes_urine_freely]
    may_history: [enlarged_prostate, smoker, hypertension]
    vitals: {pain: [3, 6]}
    decisive: [onset]

  isolated_haematospermia:
    complaint: male_genital_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 39 years
    sex: male
    onset: 1 hour to 1 week
    event: true
    signs: [blood_in_semen, no_urinary_symptoms, no_pain]
    may_have: [anxious, first_episode, no_fever, no_injury]
    may_history: [smoker, asthma, depression]
    walk_in: true

  mild_balanitis:
    complaint: male_genital_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 78 years
    sex: male
    onset: 12 hours to 2 weeks
    signs: [red_itchy_glans, foreskin_moves_freely, no_urinary_symptoms]
    may_have: [no_fever, anxious, first_episode, same_as_before, otherwise_well]
    may_history: [type_2_diabetes, obesity, smoker]
    walk_in: true

  strangulated_groin_hernia:
    complaint: groin_lump
    level: URGENCE_VITALE
    sort: 2
    age: 30 years to 95 years
    onset: 3 hours to 2 days
    signs: [groin_lump, lump_hard_and_stuck, repeated_vomiting]
    may_have: [no_stool_no_wind, bloated, diffuse_belly_pain, no_fever, passes_urine_freely]
    may_history: [copd, hypertension, appendix_removed]
    vitals: {heart_rate: high, pain: [7, 10]}

  groin_boil_to_drain:
    complaint: groin_lump
    level: URGENCE_MODEREE
    sort: 4
    age: 16 years to 70 years
    onset: 2 days to 10 days
    signs: [groin_lump, lump_is_a_boil]
    may_have: [getting_worse, paracetamol_no_help, no_fever, no_vomiting, no_abdominal_pain]
    may_history: [obesity, smoker, hypertension]
    vitals: {pain: [3, 6]}
    walk_in: true

  reducible_inguinal_hernia:
    complaint: groin_lump
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 88 years
    onset: 2 days to 6 months
    signs: [groin_lump, lump_goes_back, no_pain]
    may_have: [no_vomiting, passing_wind, eats_normally, no_fever]
    may_history: [copd, smoker, enlarged_prostate, coronary_stent]
    walk_in: true
