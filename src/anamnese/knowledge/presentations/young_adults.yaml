# Common presentations from 15 to 45 years, over every body system. The format is in docs/knowledge.md.

signs:
  stabbing_breath_pain: {concepts: [chest_pain]}
  one_calf_swollen: {concepts: [calf_swelling]}
  chest_vice_into_arm: {concepts: [coronary_pain]}
  just_had_a_cold: {}
  sore_spot_by_breastbone: {concepts: [chest_pain]}
  heart_tests_normal: {}
  wheezy_but_talking: {concepts: [wheeze, dyspnoea]}
  reliever_empty: {}
  cannot_breathe_through_nose: {concepts: [runny_nose]}
  pollen_sneezing: {}
  watch_flagged_workout_pulse: {}
  head_exploded_on_effort: {concepts: [thunderclap_headache]}
  migraine_despite_triptan: {concepts: [headache]}
  dull_head_after_screens: {concepts: [headache]}
  gone_after_rest: {}
  pain_spread_belly_hard: {concepts: [rigid_abdomen]}
  right_low_belly_pain: {concepts: [abdominal_pain]}
  gassy_after_meals: {concepts: [bloating]}
  one_sided_pelvic_pain: {concepts: [pelvic_pain], sex: female}
  positive_test_no_scan: {concepts: [pregnancy], sex: female}
  shoulder_tip_pain: {concepts: [joint_pain]}
  negative_pregnancy_test: {denies: [pregnancy], sex: female}
  usual_midcycle_twinge: {sex: female}
  writhing_with_loin_pain: {concepts: [flank_pain, severe_pain]}
  loin_ache: {concepts: [flank_pain]}
  red_urine: {concepts: [haematuria]}
  side_sore_on_twisting: {concepts: [myalgia, flank_pain]}
  after_painting_ceiling: {}
  woken_by_testicle_pain: {concepts: [testicular_torsion, severe_pain], sex: male}
  erection_will_not_subside: {concepts: [priapism], sex: male}
  testicle_slowly_sore: {concepts: [scrotal_pain], sex: male}
  penile_discharge: {concepts: [genital_discharge], sex: male}
  usual_varicocele_drag: {sex: male}
  light_vaginal_bleeding: {concepts: [vaginal_bleeding], sex: female}
  early_pregnancy_scanned: {concepts: [pregnancy], sex: female, number: [7, 13]}
  drinks_before_positive_test: {concepts: [pregnancy], sex: female}
  foul_lochia: {concepts: [genital_discharge], sex: female}
  gave_birth_days_ago: {concepts: [postpartum], sex: female, number: [7, 24]}
  hot_red_breast: {concepts: [skin_infection], sex: female}
  nipples_sore_at_feeds: {sex: female}
  unrousable_after_party_drugs: {concepts: [unresponsive, poisoning]}
  vomiting_eased_by_hot_showers: {concepts: [vomiting, dehydration]}
  daily_cannabis: {}
  drink_maybe_spiked: {concepts: [poisoning]}
  friends_stayed_throughout: {denies: [sexual_assault, assault]}
  cigarette_cravings: {}
  wants_patches: {concepts: [prescription_request]}
  took_medicines_to_self_harm: {concepts: [overdose]}
  suicidal_and_feels_unsafe: {concepts: [suicidal_ideation]}
  voices_say_hurt_others: {concepts: [psychosis, violent_behaviour]}
  panic_attacks_housebound: {concepts: [panic]}
  no_suicidal_thoughts: {denies: [suicidal_ideation]}
  check_up_after_friends_illness: {concepts: [routine_visit]}
  feels_no_symptoms: {}
  partner_hit_belly: {concepts: [assault, trunk_trauma], sex: female}
  late_pregnancy: {concepts: [pregnancy], sex: female, number: [25, 39]}
  punched_wall_hand_swollen: {concepts: [limb_injury]}
  condom_split_hiv_unknown: {}
  asks_for_hiv_prophylaxis: {}
  painful_genital_blisters: {concepts: [rash]}
  forgot_one_pill: {sex: female}
  shared_glass_fears_hiv: {}
  tooth_swelling_down_neck: {concepts: [toothache, skin_infection]}
  jaw_locked_drooling: {concepts: [stridor, dysphagia]}
  socket_keeps_oozing: {}
  filling_fell_out: {}
  no_drugs_taken: {one_of: drug_use}
  no_urinary_trouble: {denies: [dysuria, haematuria, urinary_retention]}
  no_vaginal_bleeding: {denies: [vaginal_bleeding], sex: female}
  under_stress: {}
  new_partner: {from_age: 18}
  vapes: {from_age: 16}
  weekend_cannabis: {from_age: 17, one_of: drug_use}
  sporty: {}
  adhd: {}
  migraine_history: {}
  past_chlamydia: {from_age: 19}
  past_kidney_stone: {from_age: 20}
  past_miscarriage: {sex: female, from_age: 20}

presentations:
  pulmonary_embolism_on_the_pill:
    complaint: chest_pain
    level: URGENCE_VITALE
    sort: 2
    age: 17 years to 45 years
    sex: female
    onset: 1 hour to 4 days
    signs: [stabbing_breath_pain, short_of_breath, one_calf_swollen]
    history: [on_the_pill]
    may_have: [dry_cough, no_fever, no_injury, anxious, no_blackout]
    may_history: [smoker, obesity, migraine_history]
    vitals: {heart_rate: high, pain: [3, 7]}

  infarction_in_young_adult:
    complaint: chest_pain
    level: URGENCE_VITALE
    sort: 2
    age: 30 years to 45 years
    onset: 20 minutes to 8 hours
    signs: [chest_vice_into_arm]
    may_have: [sweating, nausea, no_drugs_taken, no_fever, under_stress, first_episode]
    may_history: [smoker, high_cholesterol, sporty]
    vitals: {pain: [5, 9]}

  pleuritic_pain_after_a_cold:
    complaint: chest_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 38 years
    onset: 3 hours to 5 days
    signs: [stabbing_breath_pain, just_had_a_cold]
    may_have: [dry_cough, no_dyspnoea, fatigue, paracetamol_no_help, no_injury]
    may_history: [vapes, smoker, sporty]
    vitals: {pain: [3, 6]}

  chest_wall_soreness_already_checked:
    complaint: chest_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 32 years
    onset: 3 days to 6 weeks
    signs: [sore_spot_by_breastbone, heart_tests_normal]
    may_have: [paracetamol_helps, under_stress, no_dyspnoea, anxious]
    may_history: [sporty, vapes, adhd]
    vitals: {pain: [1, 3]}
    walk_in: true

  large_pneumothorax_in_distress:
    complaint: breathlessness
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 40 years
    onset: 10 minutes to 6 hours
    signs: [too_breathless_to_speak, stabbing_breath_pain]
    may_have: [sweating, pallor, no_injury, no_fever, dry_cough]
    may_history: [smoker, weekend_cannabis, sporty]
    vitals: {heart_rate: high, respiratory_rate: very_high, spo2: very_low}
    speaks: false
    grave: true

  wheeze_with_empty_inhaler:
    complaint: breathlessness
    level: URGENCE_MODEREE
    sort: 3
    age: 15 years to 45 years
    onset: 2 hours to 3 days
    signs: [wheezy_but_talking, reliever_empty]
    history: [asthma]
    may_have: [dry_cough, runny_nose, poor_sleep, no_chest_pain, no_fever]
    may_history: [vapes, smoker, obesity]
    vitals: {respiratory_rate: high, heart_rate: high}

  nose_blocked_by_pollen:
    complaint: breathlessness
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 45 years
    onset: 3 hours to 3 weeks
    signs: [cannot_breathe_through_nose, pollen_sneezing]
    may_have: [poor_sleep, fatigue, same_as_before, no_fever]
    may_history: [vapes, migraine_history, on_the_pill]
    walk_in: true

  smartwatch_pulse_worry:
    complaint: palpitations
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 40 years
    signs: [watch_flagged_workout_pulse]
    may_have: [anxious, under_stress, otherwise_well, no_blackout]
    may_history: [sporty, vapes, depression]
    walk_in: true

  thunderclap_during_exertion:
    complaint: headache
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 45 years
    onset: 20 minutes to 24 hours
    event: true
    signs: [head_exploded_on_effort]
    may_have: [nausea, vomited_once, alert_and_oriented, no_weakness, no_fever, no_drugs_taken]
    may_history: [smoker, migraine_history, sporty]
    vitals: {pain: [6, 10]}

  migraine_not_yielding_to_triptan:
    complaint: headache
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 45 years
    onset: 6 hours to 3 days
    signs: [migraine_despite_triptan]
    may_have: [nausea, repeated_vomiting, under_stress, poor_sleep, no_fever, no_weakness]
    may_history: [on_the_pill, depression, asthma]
    vitals: {pain: [5, 8]}

  headache_after_screen_days:
    complaint: headache
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 45 years
    onset: 2 days to 6 weeks
    signs: [dull_head_after_screens, gone_after_rest]
    may_have: [fatigue, under_stress, poor_sleep, same_as_before]
    may_history: [adhd, vapes, on_the_pill]
    vitals: {pain: [1, 3]}
    walk_in: true

  peritonitis_from_burst_appendix:
    complaint: abdominal_pain
    level: URGENCE_VITALE
    sort: 2
    age: 15 years to 45 years
    onset: 24 hours to 4 days
    signs: [pain_spread_belly_hard, fever]
    may_have: [repeated_vomiting, pallor, no_diarrhoea, no_urinary_trouble, getting_worse]
    may_history: [smoker, sporty, asthma]
    vitals: {heart_rate: high, pain: [8, 10]}
    grave: true

  right_lower_belly_pain_on_walking:
    complaint: abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 15 years to 45 years
    onset: 5 hours to 2 days
    signs: [right_low_belly_pain]
    may_have: [nausea, poor_appetite, negative_pregnancy_test, no_urinary_trouble, no_diarrhoea]
    may_history: [vapes, adhd, asthma]
    vitals: {pain: [4, 7]}

  wind_after_meals:
    complaint: abdominal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 42 years
    onset: 2 days to 3 months
    signs: [gassy_after_meals]
    may_have: [under_stress, eats_normally, same_as_before, no_vomiting]
    may_history: [depression, smoker, on_the_pill]
    vitals: {pain: [0, 2]}
    walk_in: true

  ectopic_with_shoulder_tip_pain:
    complaint: pelvic_pain
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 44 years
    sex: female
    onset: 30 minutes to 2 days
    signs: [one_sided_pelvic_pain, positive_test_no_scan, shoulder_tip_pain]
    may_have: [light_headed, pallor, no_vaginal_bleeding, no_fever, nausea]
    may_history: [past_chlamydia, smoker, asthma]
    vitals: {pain: [5, 9]}

  one_sided_pelvic_pain_for_scan:
    complaint: pelvic_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 45 years
    sex: female
    onset: 6 hours to 5 days
    signs: [one_sided_pelvic_pain, negative_pregnancy_test]
    may_have: [paracetamol_no_help, no_vaginal_bleeding, no_urinary_trouble, no_fever, fatigue]
    may_history: [past_chlamydia, smoker, migraine_history]
    vitals: {pain: [4, 6]}
    decisive: [pain]

  ovulation_twinge_now_gone:
    complaint: pelvic_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 42 years
    sex: female
    signs: [usual_midcycle_twinge, negative_pregnancy_test]
    may_have: [anxious, otherwise_well, no_vaginal_bleeding, eats_normally]
    may_history: [sporty, migraine_history, vapes]
    vitals: {pain: [0, 1]}
    walk_in: true

  renal_colic_with_unbearable_pain:
    complaint: flank_pain
    level: URGENCE_VITALE
    sort: 2
    age: 20 years to 45 years
    onset: 20 minutes to 6 hours
    signs: [writhing_with_loin_pain, repeated_vomiting]
    may_have: [sweating, pallor, no_fever, red_urine, no_injury]
    may_history: [past_kidney_stone, obesity, sporty]
    vitals: {heart_rate: high, pain: [9, 10]}
    decisive: [pain]
    grave: true

  loin_ache_with_red_urine:
    complaint: flank_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 45 years
    onset: 2 hours to 4 days
    signs: [loin_ache, red_urine]
    may_have: [nausea, no_fever, no_injury, drinks_well, paracetamol_helps]
    may_history: [past_kidney_stone, smoker, on_ibuprofen]
    vitals: {pain: [3, 6]}

  side_sore_after_decorating:
    complaint: flank_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 17 years to 45 years
    onset: 6 hours to 5 days
    signs: [side_sore_on_twisting, after_painting_ceiling]
    may_have: [paracetamol_helps, no_urinary_trouble, getting_better, poor_sleep]
    may_history: [smoker, obesity, depression]
    vitals: {pain: [1, 4]}
    walk_in: true

  testicular_pain_waking_from_sleep:
    complaint: male_genital_complaint
    level: URGENCE_VITALE
    sort: 2
    age: 15 years to 30 years
    sex: male
    onset: 30 minutes to 6 hours
    signs: [woken_by_testicle_pain]
    may_have: [nausea, vomited_once, no_injury, no_urinary_trouble, no_fever]
    may_history: [sporty, adhd, asthma]
    vitals: {pain: [7, 10]}

  ischaemic_priapism:
    complaint: male_genital_complaint
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 45 years
    sex: male
    onset: 4 hours to 24 hours
    signs: [erection_will_not_subside]
    may_have: [paracetamol_no_help, anxious, no_injury, no_drugs_taken, no_fever, first_episode]
    may_history: [depression, weekend_cannabis, smoker]
    vitals: {pain: [6, 9]}
    decisive: [onset]

  testicular_ache_with_discharge:
    complaint: male_genital_complaint
    level: URGENCE_MODEREE
    sort: 3
    age: 19 years to 45 years
    sex: male
    onset: 2 days to 8 days
    signs: [testicle_slowly_sore, penile_discharge]
    may_have: [burning_urination, new_partner, no_injury, no_vomiting, getting_worse]
    may_history: [past_chlamydia, smoker, sporty]
    vitals: {pain: [3, 6]}

  known_varicocele_unchanged:
    complaint: male_genital_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 40 years
    sex: male
    onset: 2 months to 2 years
    signs: [usual_varicocele_drag, gone_after_rest]
    may_have: [anxious, no_urinary_trouble, otherwise_well, under_stress]
    may_history: [sporty, vapes, asthma]
    vitals: {pain: [0, 2]}
    walk_in: true

  light_bleeding_after_dating_scan:
    complaint: early_pregnancy_problem
    level: URGENCE_MODEREE
    sort: 3
    age: 17 years to 44 years
    sex: female
    onset: 1 hour to 3 days
    signs: [light_vaginal_bleeding, early_pregnancy_scanned]
    may_have: [anxious, nausea, no_abdominal_pain, no_blackout, no_fever]
    may_history: [past_miscarriage, asthma, obesity]

  drank_before_knowing_of_pregnancy:
    complaint: early_pregnancy_problem
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 44 years
    sex: female
    signs: [drinks_before_positive_test, no_pain]
    may_have: [anxious, poor_sleep, no_vaginal_bleeding, fatigue]
    may_history: [past_miscarriage, migraine_history, asthma]
    walk_in: true

  puerperal_sepsis_with_fast_pulse:
    complaint: postpartum_problem
    level: URGENCE_VITALE
    sort: 2
    age: 17 years to 44 years
    sex: female
    onset: 4 hours to 3 days
    signs: [foul_lochia, gave_birth_days_ago, fever]
    may_have: [chills, fatigue, alert_and_oriented, no_chest_pain, pallor]
    may_history: [obesity, asthma, past_miscarriage]
    vitals: {heart_rate: very_high, systolic: low, respiratory_rate: high, temperature: very_high}
    decisive: [heart_rate, systolic]
    grave: true

  febrile_mastitis_while_breastfeeding:
    complaint: postpartum_problem
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 44 years
    sex: female
    onset: 24 hours to 4 days
    signs: [hot_red_breast, gave_birth_days_ago, fever]
    may_have: [body_aches, fatigue, paracetamol_no_help, drinks_well, no_abdominal_pain]
    may_history: [obesity, depression, past_miscarriage]
    vitals: {pain: [3, 6]}

  sore_nipples_from_feeding:
    complaint: postpartum_problem
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 17 years to 44 years
    sex: female
    onset: 24 hours to 6 days
    signs: [nipples_sore_at_feeds, gave_birth_days_ago, no_fever]
    may_have: [fatigue, poor_sleep, otherwise_well]
    may_history: [asthma, migraine_history, past_miscarriage]
    vitals: {pain: [1, 4]}
    walk_in: true

  coma_after_party_drugs:
    complaint: alcohol_or_drugs
    level: URGENCE_VITALE
    sort: 1
    age: 16 years to 40 years
    onset: 10 minutes to 1 hour
    signs: [unrousable_after_party_drugs]
    may_have: [vomited_once, pallor, no_head_impact, sweating]
    may_history: [weekend_cannabis, adhd, depression]
    vitals: {glasgow: [3, 8], heart_rate: low, spo2: low}
    speaks: false
    grave: true

  cannabis_hyperemesis:
    complaint: alcohol_or_drugs
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 45 years
    onset: 8 hours to 3 days
    signs: [vomiting_eased_by_hot_showers, daily_cannabis]
    may_have: [thirst, same_as_before, no_diarrhoea, no_fever, fatigue]
    may_history: [smoker, depression, adhd]
    vitals: {heart_rate: high}

  suspected_spiked_drink_now_awake:
    complaint: alcohol_or_drugs
    level: URGENCE_MODEREE
    sort: 3
    age: 17 years to 38 years
    onset: 2 hours to 12 hours
    event: true
    signs: [drink_maybe_spiked, friends_stayed_throughout, alert_and_oriented]
    may_have: [nausea, light_headed, anxious, no_injury, vomited_once]
    may_history: [asthma, vapes, on_the_pill]
    vitals: {glasgow: [15, 15]}

  cravings_after_stopping_smoking:
    complaint: alcohol_or_drugs
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 45 years
    onset: 24 hours to 3 weeks
    signs: [cigarette_cravings, wants_patches]
    may_have: [poor_sleep, under_stress, fatigue, eats_normally]
    may_history: [asthma, obesity, type_1_diabetes]
    walk_in: true

  impulsive_overdose_after_argument:
    complaint: medicine_overdose
    level: URGENCE_VITALE
    sort: 2
    age: 15 years to 45 years
    onset: 20 minutes to 12 hours
    event: true
    signs: [took_medicines_to_self_harm, alert_and_oriented]
    may_have: [nausea, no_vomiting, no_abdominal_pain, anxious, under_stress]
    may_history: [depression, adhd, weekend_cannabis]
    grave: true

  suicidal_crisis_after_break_up:
    complaint: low_mood_or_suicidal
    level: URGENCE_VITALE
    sort: 2
    age: 15 years to 45 years
    onset: 3 hours to 2 weeks
    signs: [suicidal_and_feels_unsafe]
    may_have: [poor_sleep, poor_appetite, no_drugs_taken, alert_and_oriented, anxious]
    may_history: [depression, lives_alone, adhd]
    grave: true

  voices_ordering_violence:
    complaint: agitation_or_psychosis
    level: URGENCE_VITALE
    sort: 2
    age: 17 years to 45 years
    onset: 6 hours to 3 weeks
    signs: [voices_say_hurt_others]
    may_have: [poor_sleep, anxious, no_drugs_taken, no_fever, getting_worse]
    may_history: [weekend_cannabis, smoker, lives_alone]
    grave: true

  repeated_panic_unable_to_cope:
    complaint: anxiety
    level: URGENCE_MODEREE
    sort: 4
    age: 16 years to 45 years
    onset: 2 days to 3 weeks
    signs: [panic_attacks_housebound, no_suicidal_thoughts]
    may_have: [poor_sleep, poor_appetite, under_stress, no_drugs_taken, no_chest_pain]
    may_history: [depression, adhd, vapes]

  health_worry_asking_for_check_up:
    complaint: anxiety
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 20 years to 45 years
    signs: [check_up_after_friends_illness, feels_no_symptoms]
    may_have: [anxious, under_stress, eats_normally, no_suicidal_thoughts]
    may_history: [smoker, obesity, sporty]
    walk_in: true

  partner_violence_in_late_pregnancy:
    complaint: assault
    level: URGENCE_VITALE
    sort: 2
    age: 17 years to 44 years
    sex: female
    onset: 20 minutes to 12 hours
    event: true
    signs: [partner_hit_belly, late_pregnancy]
    may_have: [anxious, no_vaginal_bleeding, no_blackout, no_head_impact, nausea]
    may_history: [past_miscarriage, depression, asthma]
    vitals: {pain: [2, 7]}
    grave: true

  swollen_knuckle_after_punching_wall:
    complaint: upper_limb_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 15 years to 42 years
    onset: 30 minutes to 2 days
    event: true
    signs: [punched_wall_hand_swollen]
    may_have: [paracetamol_no_help, under_stress, no_drugs_taken, no_suicidal_thoughts]
    may_history: [smoker, adhd, weekend_cannabis]
    vitals: {pain: [3, 6]}

  hiv_prophylaxis_after_split_condom:
    complaint: contraception_or_sexual_health
    level: URGENCE_MODEREE
    sort: 3
    age: 18 years to 45 years
    onset: 2 hours to 36 hours
    event: true
    signs: [condom_split_hiv_unknown, asks_for_hiv_prophylaxis]
    may_have: [anxious, feels_no_symptoms, no_drugs_taken, no_fever]
    may_history: [past_chlamydia, vapes, depression]
    decisive: [onset]
    walk_in: true

  first_painful_genital_sores:
    complaint: contraception_or_sexual_health
    level: URGENCE_MODEREE
    sort: 4
    age: 18 years to 45 years
    onset: 24 hours to 6 days
    signs: [painful_genital_blisters]
    may_have: [burning_urination, new_partner, body_aches, no_headache, paracetamol_no_help]
    may_history: [past_chlamydia, smoker, asthma]
    vitals: {pain: [4, 7]}
    walk_in: true

  one_missed_contraceptive_pill:
    complaint: contraception_or_sexual_health
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 45 years
    sex: female
    signs: [forgot_one_pill]
    may_have: [anxious, under_stress, feels_no_symptoms, no_vomiting]
    may_history: [asthma, vapes, adhd]
    walk_in: true

  hiv_worry_after_shared_glass:
    complaint: contraception_or_sexual_health
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 45 years
    onset: 1 hour to 3 weeks
    event: true
    signs: [shared_glass_fears_hiv]
    may_have: [anxious, poor_sleep, feels_no_symptoms, under_stress]
    may_history: [depression, sporty, smoker]
    walk_in: true

  molar_infection_reaching_neck:
    complaint: dental_complaint
    level: URGENCE_VITALE
    sort: 2
    age: 17 years to 45 years
    onset: 24 hours to 6 days
    signs: [tooth_swelling_down_neck, jaw_locked_drooling]
    may_have: [fever, chills, no_dyspnoea, paracetamol_no_help, getting_worse]
    may_history: [on_ibuprofen, smoker, type_1_diabetes]
    vitals: {heart_rate: high, pain: [6, 10]}
    grave: true

  socket_oozing_after_extraction:
    complaint: dental_complaint
    level: URGENCE_MODEREE
    sort: 4
    age: 16 years to 45 years
    onset: 3 hours to 12 hours
    signs: [socket_keeps_oozing]
    may_have: [anxious, nausea, no_anticoagulant, no_blackout, no_fever]
    may_history: [on_ibuprofen, smoker, asthma]
    vitals: {pain: [2, 5]}

  lost_dental_filling:
    complaint: dental_complaint
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 45 years
    onset: 1 hour to 2 weeks
    event: true
    signs: [filling_fell_out]
    may_have: [eats_normally, otherwise_well, under_stress, no_fever]
    may_history: [smoker, type_1_diabetes, depression]
    vitals: {pain: [0, 2]}
    walk_in: true

  urethritis_needing_swab:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 4
    age: 18 years to 45 years
    sex: male
    onset: 24 hours to 8 days
    signs: [burning_urination, penile_discharge]
    may_have: [new_partner, no_fever, no_abdominal_pain, anxious, getting_worse]
    may_history: [past_chlamydia, vapes, sporty]
    vitals: {pain: [1, 4]}
    walk_in: true
