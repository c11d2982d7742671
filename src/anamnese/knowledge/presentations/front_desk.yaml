# Bare chief complaints, as first told at the desk or by an ambulance crew: one sign decides the level.

signs:
  unconscious: {concepts: [unresponsive]}
  in_cardiac_arrest: {concepts: [cardiac_arrest]}
  stabbed: {concepts: [penetrating_injury, wound]}
  vomiting_blood: {concepts: [haematemesis]}
  chest_pain: {concepts: [chest_pain]}
  fighting_for_breath: {concepts: [respiratory_distress]}
  sudden_one_sided_weakness: {concepts: [focal_weakness]}
  sudden_speech_trouble: {concepts: [speech_disturbance]}
  still_fitting: {concepts: [ongoing_seizure]}
  deliberate_overdose: {concepts: [overdose]}
  wants_to_end_life: {concepts: [suicidal_ideation]}
  run_over: {concepts: [major_trauma, road_accident]}
  wound_bleeding_heavily: {concepts: [severe_bleeding, wound]}
  tongue_and_throat_swelling: {concepts: [airway_swelling]}
  tarry_stools: {concepts: [melaena]}
  sudden_worst_headache: {concepts: [thunderclap_headache, severe_pain]}
  hard_to_rouse: {concepts: [altered_consciousness]}
  agitated_and_violent: {concepts: [violent_behaviour]}
  abdominal_pain: {concepts: [abdominal_pain]}
  twisted_ankle: {concepts: [limb_injury]}
  cut_needing_stitches: {concepts: [wound]}
  dizziness: {concepts: [vertigo]}
  flank_pain: {concepts: [flank_pain]}
  fainted_and_came_round: {concepts: [syncope]}
  headache_not_easing: {concepts: [headache]}
  somewhat_breathless: {concepts: [dyspnoea]}
  felt_palpitations: {concepts: [palpitations]}
  hurt_swollen_wrist: {concepts: [limb_injury, swollen_joint]}
  keeps_nothing_down: {concepts: [vomiting, dehydration]}
  dog_bite_to_hand: {concepts: [animal_bite]}
  blood_in_urine: {concepts: [haematuria]}
  skin_abscess: {concepts: [skin_infection]}
  speck_stuck_in_eye: {concepts: [eye_injury]}
  fell_at_home: {concepts: [fall]}
  blistered_burn_on_arm: {concepts: [burn]}
  bleeding_in_early_pregnancy: {concepts: [pregnancy, vaginal_bleeding], sex: female}
  common_cold: {concepts: [runny_nose]}
  earache: {concepts: [earache]}
  lost_prescription: {concepts: [prescription_request]}
  plain_sore_throat: {concepts: [sore_throat]}
  slight_cough: {concepts: [cough]}
  toothache: {concepts: [toothache]}
  wants_sick_note: {concepts: [certificate_request]}
  stitches_due_out: {concepts: [suture_removal]}
  dressing_due_for_change: {concepts: [suture_removal]}
  mosquito_bites: {concepts: [insect_bite]}
  small_itchy_patch: {concepts: [rash, itching]}
  sticky_eyes: {concepts: [red_eye]}
  mild_backache: {concepts: [back_pain]}
  grazed_elbow: {concepts: [bruise]}
  ear_blocked_by_wax: {concepts: [hearing_loss]}
  somewhat_constipated: {concepts: [constipation]}
  mild_diarrhoea: {concepts: [diarrhoea]}
  trouble_sleeping: {concepts: [insomnia]}

presentations:
  brought_in_unconscious:
    complaint: confusion
    level: URGENCE_VITALE
    sort: 1
    age: 3 years to 90 years
    onset: 10 minutes to 2 hours
    signs: [unconscious]
    may_have: [pallor, no_injury, no_fever]
    may_history: [type_2_diabetes, hypertension]
    vitals: {glasgow: [3, 8]}
    speaks: false

  brought_in_under_cpr:
    complaint: faint
    level: URGENCE_VITALE
    sort: 1
    age: 18 years to 90 years
    onset: 5 minutes to 30 minutes
    event: true
    signs: [in_cardiac_arrest]
    may_history: [coronary_stent, smoker]
    vitals: {measurable: false}
    speaks: false

  stab_wound_told_briefly:
    complaint: wound
    level: URGENCE_VITALE
    sort: 2
    age: 15 years to 70 years
    onset: 10 minutes to 2 hours
    event: true
    signs: [stabbed]
    may_have: [no_blackout, alert_and_oriented]
    may_history: [smoker]
    vitals: {heart_rate: high, pain: [3, 8]}
    grave: true

  vomiting_blood_told_briefly:
    complaint: digestive_bleeding
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 90 years
    onset: 20 minutes to 12 hours
    signs: [vomiting_blood]
    may_have: [nausea, no_abdominal_pain, no_fever]
    may_history: [heavy_drinking, on_ibuprofen]
    vitals: {heart_rate: high}
    grave: true

  chest_pain_from_middle_age_told_briefly:
    complaint: chest_pain
    level: URGENCE_VITALE
    sort: 2
    age: 50 years to 90 years
    onset: 20 minutes to 12 hours
    signs: [chest_pain]
    may_have: [nausea, no_dyspnoea, no_fever]
    may_history: [hypertension, smoker]
    vitals: {pain: [3, 8]}

  fighting_for_breath_told_briefly:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 1
    age: 3 years to 90 years
    onset: 15 minutes to 12 hours
    signs: [fighting_for_breath]
    may_have: [sweating, dry_cough, no_fever]
    may_history: [asthma, heart_failure]
    vitals: {heart_rate: high, respiratory_rate: very_high, spo2: very_low}
    speaks: false

  one_sided_weakness_told_briefly:
    complaint: limb_weakness
    level: URGENCE_VITALE
    sort: 2
    age: 30 years to 90 years
    onset: 20 minutes to 6 hours
    signs: [sudden_one_sided_weakness]
    may_have: [no_headache, no_injury]
    may_history: [atrial_fibrillation, high_cholesterol]
    vitals: {systolic: high}
    grave: true

  sudden_speech_trouble_told_briefly:
    complaint: limb_weakness
    level: URGENCE_VITALE
    sort: 2
    age: 40 years to 90 years
    onset: 20 minutes to 4 hours
    signs: [sudden_speech_trouble]
    may_have: [first_episode, no_blackout]
    may_history: [hypertension, type_2_diabetes]
    speaks: false
    grave: true

  brought_in_still_fitting:
    complaint: seizure
    level: URGENCE_VITALE
    sort: 1
    age: 3 years to 90 years
    onset: 10 minutes to 40 minutes
    signs: [still_fitting]
    may_have: [no_fever, no_head_impact]
    may_history: [epilepsy]
    vitals: {heart_rate: high, spo2: low}
    speaks: false

  deliberate_overdose_told_briefly:
    complaint: medicine_overdose
    level: URGENCE_VITALE
    sort: 2
    age: 13 years to 85 years
    onset: 20 minutes to 12 hours
    event: true
    signs: [deliberate_overdose]
    may_have: [nausea, no_vomiting, alert_and_oriented]
    may_history: [depression]
    grave: true

  suicidal_intent_told_briefly:
    complaint: low_mood_or_suicidal
    level: URGENCE_VITALE
    sort: 2
    age: 13 years to 90 years
    onset: 2 hours to 1 week
    signs: [wants_to_end_life]
    may_have: [poor_sleep, poor_appetite]
    may_history: [depression, lives_alone]
    grave: true

  run_over_told_briefly:
    complaint: road_accident
    level: URGENCE_VITALE
    sort: 2
    age: 3 years to 90 years
    onset: 10 minutes to 1 hour
    event: true
    signs: [run_over]
    may_have: [no_blackout, no_vomiting]
    may_history: [asthma]
    vitals: {heart_rate: high, pain: [3, 9]}
    grave: true

  uncontrolled_bleeding_told_briefly:
    complaint: wound
    level: URGENCE_VITALE
    sort: 1
    age: 5 years to 90 years
    onset: 10 minutes to 45 minutes
    event: true
    signs: [wound_bleeding_heavily]
    may_have: [pallor, no_blackout]
    may_history: [on_aspirin]
    vitals: {heart_rate: high, pain: [2, 7]}

  throat_swelling_told_briefly:
    complaint: allergic_reaction
    level: URGENCE_VITALE
    sort: 1
    age: 3 years to 90 years
    onset: 10 minutes to 2 hours
    signs: [tongue_and_throat_swelling]
    may_have: [itching, no_fever, first_episode]
    may_history: [asthma, hypertension]

  tarry_stools_told_briefly:
    complaint: digestive_bleeding
    level: URGENCE_VITALE
    sort: 2
    age: 40 years to 90 years
    onset: 3 hours to 3 days
    signs: [tarry_stools]
    may_have: [fatigue, no_vomiting, no_abdominal_pain]
    may_history: [on_apixaban, on_ibuprofen]
    vitals: {heart_rate: high}

  sudden_worst_headache_told_briefly:
    complaint: headache
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 90 years
    onset: 20 minutes to 24 hours
    signs: [sudden_worst_headache]
    may_have: [vomited_once, no_fever, no_weakness]
    may_history: [smoker]
    vitals: {pain: [8, 10]}

  hard_to_rouse_told_briefly:
    complaint: confusion
    level: URGENCE_VITALE
    sort: 2
    age: 3 years to 90 years
    onset: 30 minutes to 24 hours
    signs: [hard_to_rouse]
    may_have: [getting_worse, no_head_impact, no_vomiting]
    may_history: [kidney_disease, type_2_diabetes]
    vitals: {glasgow: [10, 13]}
    speaks: false
    grave: true

  violent_agitation_told_briefly:
    complaint: agitation_or_psychosis
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 75 years
    onset: 20 minutes to 6 hours
    signs: [agitated_and_violent]
    may_history: [heavy_drinking, smoker]
    vitals: {heart_rate: high}
    speaks: false
    grave: true

  abdominal_pain_told_briefly:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 5 years to 75 years
    onset: 2 hours to 3 days
    signs: [abdominal_pain]
    may_have: [nausea, no_fever, no_diarrhoea]
    may_history: [high_cholesterol, smoker]
    vitals: {pain: [4, 7]}

  twisted_ankle_told_briefly:
    complaint: lower_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 6 years to 90 years
    onset: 30 minutes to 2 days
    event: true
    signs: [twisted_ankle]
    may_have: [no_head_impact, paracetamol_no_help]
    may_history: [obesity, asthma]
    vitals: {pain: [3, 6]}

  cut_needing_stitches_told_briefly:
    complaint: wound
    level: URGENCE_MODEREE
    sort: 4
    age: 3 years to 90 years
    onset: 15 minutes to 6 hours
    event: true
    signs: [cut_needing_stitches]
    may_have: [otherwise_well, no_anticoagulant]
    may_history: [type_2_diabetes]
    vitals: {pain: [1, 5]}

  dizziness_told_briefly:
    complaint: dizziness
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 85 years
    onset: 1 hour to 4 days
    signs: [dizziness]
    may_have: [nausea, no_headache, no_weakness]
    may_history: [hypothyroidism, depression]

  flank_pain_told_briefly:
    complaint: flank_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 60 years
    onset: 1 hour to 3 days
    signs: [flank_pain]
    may_have: [nausea, no_fever, paracetamol_no_help]
    may_history: [obesity]
    vitals: {pain: [4, 7]}

  brief_faint_told_briefly:
    complaint: faint
    level: URGENCE_MODEREE
    sort: 3
    age: 10 years to 65 years
    onset: 20 minutes to 12 hours
    event: true
    signs: [fainted_and_came_round]
    may_have: [no_chest_pain, no_head_impact, first_episode]
    may_history: [smoker]
    vitals: {glasgow: [15, 15]}

  persistent_headache_told_briefly:
    complaint: headache
    level: URGENCE_MODEREE
    sort: 3
    age: 14 years to 75 years
    onset: 6 hours to 6 days
    signs: [headache_not_easing]
    may_have: [nausea, no_fever, no_neck_stiffness]
    may_history: [depression, asthma]
    vitals: {pain: [4, 7]}

  shortness_of_breath_told_briefly:
    complaint: breathlessness
    level: URGENCE_MODEREE
    sort: 3
    age: 12 years to 75 years
    onset: 6 hours to 1 week
    signs: [somewhat_breathless]
    may_have: [productive_cough, no_chest_pain, no_fever]
    may_history: [asthma, smoker]

  palpitations_told_briefly:
    complaint: palpitations
    level: URGENCE_MODEREE
    sort: 4
    age: 16 years to 80 years
    onset: 30 minutes to 3 days
    signs: [felt_palpitations]
    may_have: [anxious, no_chest_pain, no_blackout]
    may_history: [hypothyroidism, hypertension]

  wrist_injury_told_briefly:
    complaint: upper_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 4 years to 90 years
    onset: 30 minutes to 2 days
    event: true
    signs: [hurt_swollen_wrist]
    may_have: [no_head_impact, paracetamol_helps]
    may_history: [osteoporosis]
    vitals: {pain: [3, 7]}

  keeping_nothing_down_told_briefly:
    complaint: vomiting_diarrhoea
    level: URGENCE_MODEREE
    sort: 3
    age: 3 years to 85 years
    onset: 8 hours to 3 days
    signs: [keeps_nothing_down]
    may_have: [diarrhoea, fatigue, no_fever]
    may_history: [hypertension]

  dog_bite_told_briefly:
    complaint: bite_or_sting
    level: URGENCE_MODEREE
    sort: 4
    age: 3 years to 90 years
    onset: 20 minutes to 24 hours
    event: true
    signs: [dog_bite_to_hand]
    may_have: [anxious, no_fever]
    may_history: [type_2_diabetes]
    vitals: {pain: [2, 6]}

  blood_in_urine_told_briefly:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 90 years
    onset: 2 hours to 4 days
    signs: [blood_in_urine]
    may_have: [burning_urination, no_fever, no_injury]
    may_history: [smoker, on_aspirin]

  abscess_told_briefly:
    complaint: skin_infection
    level: URGENCE_MODEREE
    sort: 4
    age: 12 years to 85 years
    onset: 2 days to 10 days
    signs: [skin_abscess]
    may_have: [getting_worse, no_fever]
    may_history: [obesity, smoker]
    vitals: {pain: [3, 7]}
    walk_in: true

  something_in_eye_told_briefly:
    complaint: eye_injury
    level: URGENCE_MODEREE
    sort: 3
    age: 5 years to 80 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [speck_stuck_in_eye]
    may_history: [hypertension]
    vitals: {pain: [2, 5]}
    walk_in: true

  fall_in_old_age_told_briefly:
    complaint: fall
    level: URGENCE_MODEREE
    sort: 3
    age: 75 years to 90 years
    onset: 30 minutes to 6 hours
    event: true
    signs: [fell_at_home]
    may_have: [no_head_impact, no_blackout, no_anticoagulant]
    may_history: [osteoporosis, lives_alone]
    vitals: {pain: [1, 5]}

  blistered_burn_told_briefly:
    complaint: burn
    level: URGENCE_MODEREE
    sort: 3
    age: 3 years to 90 years
    onset: 20 minutes to 12 hours
    event: true
    signs: [blistered_burn_on_arm]
    may_history: [asthma]
    vitals: {pain: [3, 7]}

  early_pregnancy_bleeding_told_briefly:
    complaint: early_pregnancy_problem
    level: URGENCE_MODEREE
    sort: 3
    age: 17 years to 44 years
    sex: female
    onset: 1 hour to 3 days
    signs: [bleeding_in_early_pregnancy]
    may_have: [anxious, no_abdominal_pain, no_fever]
    may_history: [hypothyroidism]

  common_cold_told_briefly:
    complaint: cold_or_sinus
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 80 years
    onset: 12 hours to 8 days
    signs: [common_cold]
    may_have: [sore_throat, dry_cough, no_fever]
    may_history: [hypertension, smoker]
    walk_in: true

  earache_told_briefly:
    complaint: ear_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 70 years
    onset: 3 hours to 4 days
    signs: [earache]
    may_have: [runny_nose, paracetamol_helps]
    may_history: [asthma]
    vitals: {pain: [2, 4]}
    walk_in: true

  lost_prescription_told_briefly:
    complaint: prescription_request
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 90 years
    signs: [lost_prescription]
    may_history: [hypertension, high_cholesterol]
    walk_in: true

  sore_throat_told_briefly:
    complaint: sore_throat
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 4 years to 65 years
    onset: 6 hours to 5 days
    signs: [plain_sore_throat]
    may_have: [runny_nose, fatigue, drinks_well]
    may_history: [smoker]
    vitals: {pain: [1, 4]}
    walk_in: true

  slight_cough_told_briefly:
    complaint: cough
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 70 years
    onset: 24 hours to 2 weeks
    signs: [slight_cough]
    may_have: [runny_nose, poor_sleep, no_dyspnoea]
    may_history: [high_cholesterol]
    walk_in: true

  toothache_told_briefly:
    complaint: dental_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 85 years
    onset: 4 hours to 2 weeks
    signs: [toothache]
    may_have: [poor_sleep, no_fever]
    may_history: [smoker, type_2_diabetes]
    vitals: {pain: [2, 5]}
    walk_in: true

  sick_note_told_briefly:
    complaint: certificate_or_check_up
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 64 years
    signs: [wants_sick_note]
    may_history: [depression, obesity]
    walk_in: true

  stitches_out_told_briefly:
    complaint: wound_or_device_care
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 90 years
    signs: [stitches_due_out]
    may_have: [no_fever, otherwise_well]
    may_history: [coronary_stent, on_aspirin]
    walk_in: true

  dressing_change_told_briefly:
    complaint: wound_or_device_care
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 5 years to 90 years
    signs: [dressing_due_for_change]
    may_have: [no_fever]
    may_history: [type_2_diabetes, atrial_fibrillation]
    walk_in: true

  mosquito_bites_told_briefly:
    complaint: bite_or_sting
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 90 years
    onset: 1 hour to 3 days
    event: true
    signs: [mosquito_bites]
    may_have: [itching, poor_sleep, no_fever]
    may_history: [epilepsy]
    walk_in: true

  itchy_patch_told_briefly:
    complaint: skin_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 90 years
    onset: 6 hours to 3 weeks
    signs: [small_itchy_patch]
    may_have: [same_as_before, no_fever]
    may_history: [asthma, hypertension]
    walk_in: true

  sticky_eye_told_briefly:
    complaint: red_or_painful_eye
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 85 years
    onset: 6 hours to 4 days
    signs: [sticky_eyes]
    may_have: [runny_nose, first_episode]
    may_history: [high_cholesterol]
    walk_in: true

  backache_told_briefly:
    complaint: back_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 55 years
    onset: 3 hours to 2 weeks
    signs: [mild_backache]
    may_have: [same_as_before, no_injury, walks_normally]
    may_history: [obesity, smoker]
    vitals: {pain: [2, 4]}
    walk_in: true

  grazed_elbow_told_briefly:
    complaint: wound
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 70 years
    onset: 20 minutes to 24 hours
    event: true
    signs: [grazed_elbow]
    may_have: [no_head_impact]
    may_history: [asthma]
    vitals: {pain: [1, 3]}
    walk_in: true

  earwax_told_briefly:
    complaint: ear_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 10 years to 90 years
    onset: 12 hours to 3 weeks
    signs: [ear_blocked_by_wax]
    may_have: [same_as_before, getting_worse]
    may_history: [hypertension, copd]
    walk_in: true

  constipation_told_briefly:
    complaint: constipation_or_anal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 70 years
    onset: 2 days to 1 week
    signs: [somewhat_constipated]
    may_have: [same_as_before, no_vomiting, no_abdominal_pain]
    may_history: [hypothyroidism, depression]
    walk_in: true

  loose_stools_told_briefly:
    complaint: vomiting_diarrhoea
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 5 years to 65 years
    onset: 4 hours to 3 days
    signs: [mild_diarrhoea]
    may_have: [nausea, drinks_well, no_blood_in_stool]
    may_history: [smoker]
    walk_in: true

  poor_sleep_told_briefly:
    complaint: sleep_or_eating_problem
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 90 years
    onset: 4 days to 3 months
    signs: [trouble_sleeping]
    may_have: [fatigue, anxious]
    may_history: [lives_alone, hypertension]
    walk_in: true
