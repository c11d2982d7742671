# Everyday emergencies and worries, from birth to 2 years and from 2 to 15. The format is in docs/knowledge.md.

signs:
  grunting_and_indrawing: {concepts: [respiratory_distress]}
  coughing_fits: {concepts: [cough], one_of: cough}
  blue_during_fits: {concepts: [cyanosis, cough]}
  wheezing: {concepts: [wheeze]}
  snuffly_nose: {concepts: [runny_nose]}
  reliever_no_help: {}
  refuses_feeds: {concepts: [poor_feeding]}
  floppy: {concepts: [floppy_infant]}
  weak_moaning_cry: {}
  inconsolable: {}
  below_birth_weight: {}
  teething: {}
  fever_without_focus: {concepts: [fever]}
  fever_after_vaccines: {concepts: [fever]}
  talking_nonsense: {concepts: [confusion]}
  watery_stools: {concepts: [diarrhoea]}
  sunken_eyes_dry_nappies: {concepts: [dehydration]}
  fewer_wet_nappies: {}
  infrequent_soft_stools: {}
  hard_groin_lump: {}
  soft_navel_bulge: {}
  sudden_testicle_pain: {concepts: [testicular_torsion, severe_pain], sex: male}
  steady_tummy_ache: {concepts: [abdominal_pain]}
  school_morning_tummy_aches: {concepts: [abdominal_pain]}
  comfortable_now: {}
  itchy_bottom_with_worms: {concepts: [itching]}
  daytime_wetting: {concepts: [incontinence]}
  drinking_and_weeing_a_lot: {concepts: [thirst]}
  deep_breaths_acetone: {concepts: [ketoacidosis]}
  high_finger_prick_glucose: {concepts: [hyperglycaemia]}
  lost_weight: {concepts: [weight_loss]}
  unexplained_bruises_in_baby: {concepts: [bruise]}
  rolled_off_sofa: {concepts: [fall, head_trauma]}
  walked_into_table: {concepts: [head_trauma, bruise]}
  playground_head_knock: {concepts: [fall, head_trauma]}
  elbow_deformed: {concepts: [fracture, limb_injury, fall]}
  hand_cold_and_white: {concepts: [limb_ischaemia]}
  wrist_swollen_after_fall: {concepts: [limb_injury, swollen_joint, fall]}
  fingertip_in_door: {concepts: [limb_injury, wound]}
  shin_bruise_from_football: {concepts: [bruise, limb_injury]}
  hair_round_toe: {}
  kettle_scald: {concepts: [severe_burn]}
  oven_door_blister: {concepts: [burn]}
  cooled_under_tap: {}
  swallowed_magnets: {concepts: [swallowed_object]}
  swallowed_cherry_stone: {concepts: [swallowed_object]}
  no_cough_or_choking: {denies: [cough, choking]}
  hives_after_egg: {concepts: [allergic_reaction, rash]}
  hives_after_nuts: {concepts: [allergic_reaction, rash]}
  nappy_rash: {concepts: [rash]}
  honey_crusts: {concepts: [rash]}
  bead_in_ear: {}
  grommet_discharge: {}
  watery_sticky_white_eye: {concepts: [red_eye]}
  pink_gummy_eyes: {concepts: [red_eye]}
  red_swollen_eyelids: {concepts: [skin_infection]}
  eye_moves_and_sees: {denies: [vision_loss, visual_disturbance]}
  screams_in_sleep: {}
  usual_self_by_day: {}
  awake_and_responsive: {denies: [altered_consciousness]}
  playing: {from_age: 0.5}
  runs_and_jumps: {from_age: 2}
  wet_nappies: {denies: [dehydration], until_age: 2}
  gaining_weight: {denies: [weight_loss], until_age: 2}
  grizzly: {until_age: 4}
  cried_at_once: {until_age: 8}
  sibling_has_a_cold: {}
  born_at_term: {until_age: 2, one_of: birth}
  born_a_little_early: {number: [35, 36], until_age: 2, one_of: birth}
  breastfed: {until_age: 1, one_of: milk}
  bottle_fed: {until_age: 1, one_of: milk}
  goes_to_nursery: {from_age: 0.3, until_age: 2}
  treated_reflux: {from_age: 0.1, until_age: 1}
  past_ear_infections: {from_age: 1}
  adhd: {from_age: 6}

presentations:
  infant_grunting_with_indrawing:
    complaint: child_breathing
    level: URGENCE_VITALE
    sort: 2
    age: 1 month to 23 months
    onset: 2 hours to 2 days
    signs: [grunting_and_indrawing]
    may_have: [runny_nose, dry_cough, no_fever, wet_nappies, sibling_has_a_cold, no_vomiting]
    may_history: [born_at_term, born_a_little_early, goes_to_nursery]
    vitals: {respiratory_rate: very_high, heart_rate: high, spo2: low}
    grave: true

  young_infant_blue_with_coughing_fits:
    complaint: child_breathing
    level: URGENCE_VITALE
    sort: 2
    age: 3 weeks to 5 months
    onset: 2 days to 10 days
    signs: [coughing_fits, blue_during_fits]
    may_have: [no_fever, vomited_once, runny_nose, wet_nappies, sibling_has_a_cold]
    may_history: [born_at_term, born_a_little_early, breastfed, bottle_fed]
    grave: true

  viral_wheeze_in_alert_toddler:
    complaint: child_breathing
    level: URGENCE_MODEREE
    sort: 3
    age: 10 months to 23 months
    onset: 4 hours to 3 days
    signs: [wheezing, runny_nose, awake_and_responsive]
    may_have: [dry_cough, no_fever, drinks_well, first_episode, same_as_before, poor_sleep]
    may_history: [goes_to_nursery, born_at_term, past_ear_infections]
    vitals: {respiratory_rate: high}
    decisive: [spo2]

  snuffly_baby_feeding_well:
    complaint: child_breathing
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 months to 23 months
    onset: 12 hours to 6 days
    signs: [snuffly_nose, drinks_well, no_dyspnoea]
    may_have: [dry_cough, poor_sleep, sibling_has_a_cold, grizzly, no_fever]
    may_history: [born_at_term, goes_to_nursery, breastfed, treated_reflux]
    walk_in: true

  floppy_baby_refusing_feeds:
    complaint: infant_crying_or_feeding
    level: URGENCE_VITALE
    sort: 2
    age: 2 days to 4 months
    onset: 3 hours to 2 days
    signs: [refuses_feeds, floppy]
    may_have: [no_fever, pallor, weak_moaning_cry, no_vomiting, no_rash]
    may_history: [born_at_term, born_a_little_early, breastfed, bottle_fed]
    vitals: {temperature: low, heart_rate: high}
    grave: true

  newborn_below_birth_weight:
    complaint: infant_crying_or_feeding
    level: URGENCE_MODEREE
    sort: 3
    age: 2 weeks to 4 weeks
    signs: [below_birth_weight, awake_and_responsive]
    may_have: [no_fever, no_vomiting, no_diarrhoea, grizzly]
    may_history: [breastfed, born_at_term, bottle_fed]
    walk_in: true

  hair_tourniquet_on_pink_toe:
    complaint: infant_crying_or_feeding
    level: URGENCE_MODEREE
    sort: 3
    age: 1 month to 10 months
    onset: 1 hour to 12 hours
    signs: [hair_round_toe]
    may_have: [grizzly, no_fever, drinks_well, otherwise_well]
    may_history: [born_at_term, breastfed, treated_reflux]
    walk_in: true

  teething_baby:
    complaint: infant_crying_or_feeding
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 5 months to 23 months
    onset: 12 hours to 6 days
    signs: [teething]
    may_have: [grizzly, poor_sleep, paracetamol_helps, drinks_well]
    may_history: [goes_to_nursery, born_a_little_early, bottle_fed, treated_reflux]
    walk_in: true

  feverish_infant_mottled_and_moaning:
    complaint: child_fever
    level: URGENCE_VITALE
    sort: 2
    age: 4 months to 23 months
    onset: 3 hours to 3 days
    signs: [fever, mottled_skin, weak_moaning_cry]
    may_have: [refuses_feeds, no_rash, no_diarrhoea, vomited_once, paracetamol_no_help]
    may_history: [goes_to_nursery, born_at_term, past_ear_infections]
    vitals: {temperature: very_high, heart_rate: very_high, respiratory_rate: high}
    grave: true

  persistent_fever_without_focus_in_infant:
    complaint: child_fever
    level: URGENCE_MODEREE
    sort: 3
    age: 5 months to 23 months
    onset: 3 days to 5 days
    signs: [fever_without_focus, awake_and_responsive]
    may_have: [grizzly, poor_appetite, wet_nappies, no_rash, paracetamol_helps]
    may_history: [goes_to_nursery, born_at_term, born_a_little_early]
    vitals: {heart_rate: high}
    decisive: [onset]

  mild_fever_after_infant_vaccines:
    complaint: child_fever
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 months to 18 months
    onset: 3 hours to 24 hours
    signs: [fever_after_vaccines, playing]
    may_have: [drinks_well, paracetamol_helps, poor_sleep, wet_nappies]
    may_history: [goes_to_nursery, born_a_little_early, treated_reflux]
    decisive: [onset]
    walk_in: true

  infant_diarrhoea_dry_and_drowsy:
    complaint: child_vomiting_diarrhoea
    level: URGENCE_VITALE
    sort: 2
    age: 1 month to 23 months
    onset: 12 hours to 4 days
    signs: [watery_stools, sunken_eyes_dry_nappies, drowsy]
    may_have: [repeated_vomiting, no_fever, no_blood_in_stool, refuses_feeds]
    may_history: [goes_to_nursery, bottle_fed, born_at_term]
    vitals: {heart_rate: very_high}
    grave: true

  infant_diarrhoea_with_fewer_wet_nappies:
    complaint: child_vomiting_diarrhoea
    level: URGENCE_MODEREE
    sort: 3
    age: 5 months to 23 months
    onset: 12 hours to 4 days
    signs: [watery_stools, fewer_wet_nappies, awake_and_responsive]
    may_have: [repeated_vomiting, fever, no_blood_in_stool, grizzly]
    may_history: [goes_to_nursery, bottle_fed, born_at_term]

  infrequent_stools_in_breastfed_baby:
    complaint: child_vomiting_diarrhoea
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 2 months to 5 months
    onset: 1 week to 2 weeks
    signs: [infrequent_soft_stools, gaining_weight]
    may_have: [drinks_well, wet_nappies, no_vomiting]
    may_history: [born_at_term, born_a_little_early, treated_reflux]
    history: [breastfed]
    walk_in: true

  incarcerated_hernia_in_infant:
    complaint: groin_lump
    level: URGENCE_VITALE
    sort: 2
    age: 3 weeks to 18 months
    onset: 1 hour to 12 hours
    signs: [hard_groin_lump, inconsolable, repeated_vomiting]
    may_have: [no_fever, refuses_feeds, no_diarrhoea, no_injury]
    may_history: [born_a_little_early, born_at_term, bottle_fed]
    vitals: {heart_rate: high}
    grave: true

  soft_umbilical_hernia_in_baby:
    complaint: groin_lump
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 1 month to 23 months
    onset: 2 days to 4 months
    signs: [soft_navel_bulge, drinks_well]
    may_have: [gaining_weight, no_vomiting, otherwise_well]
    may_history: [born_a_little_early, born_at_term, treated_reflux, goes_to_nursery]
    walk_in: true

  kettle_scald_of_face_and_chest:
    complaint: burn
    level: URGENCE_VITALE
    sort: 2
    age: 8 months to 23 months
    onset: 10 minutes to 1 hour
    signs: [kettle_scald]
    may_have: [inconsolable, cooled_under_tap, no_dyspnoea, awake_and_responsive]
    may_history: [born_at_term, goes_to_nursery, past_ear_infections]
    event: true
    vitals: {heart_rate: high}
    grave: true

  oven_door_burn_on_toddler_palm:
    complaint: burn
    level: URGENCE_MODEREE
    sort: 4
    age: 9 months to 23 months
    onset: 15 minutes to 12 hours
    signs: [oven_door_blister]
    may_have: [cooled_under_tap, cried_at_once, paracetamol_helps, otherwise_well]
    may_history: [born_at_term, goes_to_nursery, past_ear_infections]
    event: true

  unexplained_bruising_in_young_baby:
    complaint: child_limp_or_injury
    level: URGENCE_VITALE
    sort: 2
    age: 2 weeks to 4 months
    signs: [unexplained_bruises_in_baby]
    may_have: [no_fever, drinks_well, grizzly, awake_and_responsive, wet_nappies]
    may_history: [born_at_term, born_a_little_early, bottle_fed]

  infant_sofa_fall_with_one_vomit:
    complaint: child_limp_or_injury
    level: URGENCE_MODEREE
    sort: 3
    age: 6 months to 23 months
    onset: 30 minutes to 6 hours
    signs: [rolled_off_sofa, vomited_once, awake_and_responsive]
    may_have: [cried_at_once, no_blackout, no_fever]
    may_history: [born_at_term, goes_to_nursery, treated_reflux]
    event: true

  toddler_walked_into_table:
    complaint: child_limp_or_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 14 months to 23 months
    onset: 30 minutes to 24 hours
    signs: [walked_into_table, cried_at_once, no_vomiting, playing]
    may_have: [drinks_well, no_blackout, otherwise_well]
    may_history: [goes_to_nursery, born_a_little_early, past_ear_infections]
    event: true
    walk_in: true

  infant_hives_after_egg_skin_only:
    complaint: allergic_reaction
    level: URGENCE_MODEREE
    sort: 3
    age: 6 months to 23 months
    onset: 45 minutes to 4 hours
    signs: [hives_after_egg, no_dyspnoea, no_vomiting, awake_and_responsive]
    may_have: [itching, first_episode, no_fever]
    may_history: [eczema, born_at_term, goes_to_nursery]

  simple_nappy_rash:
    complaint: child_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 1 month to 23 months
    onset: 24 hours to 10 days
    signs: [nappy_rash]
    may_have: [grizzly, drinks_well, same_as_before, no_fever]
    may_history: [goes_to_nursery, bottle_fed, born_a_little_early]
    walk_in: true

  blocked_tear_duct_in_baby:
    complaint: red_or_painful_eye
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 2 months to 11 months
    onset: 2 days to 6 weeks
    signs: [watery_sticky_white_eye]
    may_have: [drinks_well, same_as_before, gaining_weight, no_fever]
    may_history: [born_at_term, born_a_little_early, breastfed, treated_reflux]
    walk_in: true

  schoolchild_asthma_unable_to_speak:
    complaint: child_breathing
    level: URGENCE_VITALE
    sort: 2
    age: 4 years to 14 years
    onset: 30 minutes to 24 hours
    signs: [wheezing, too_breathless_to_speak, reliever_no_help]
    may_have: [dry_cough, no_fever, runny_nose, anxious]
    may_history: [hay_fever, eczema, adhd]
    history: [asthma]
    vitals: {respiratory_rate: very_high, heart_rate: high, spo2: very_low}
    speaks: false
    grave: true

  child_nut_anaphylaxis_with_wheeze:
    complaint: allergic_reaction
    level: URGENCE_VITALE
    sort: 1
    age: 2 years to 14 years
    onset: 10 minutes to 1 hour
    signs: [hives_after_nuts, wheezing]
    may_have: [vomited_once, dry_cough, itching, no_blackout, no_fever]
    may_history: [asthma, eczema, past_ear_infections]
    vitals: {heart_rate: high, respiratory_rate: high, spo2: low}

  feverish_child_talking_nonsense:
    complaint: child_fever
    level: URGENCE_VITALE
    sort: 2
    age: 4 years to 14 years
    onset: 6 hours to 3 days
    signs: [fever, talking_nonsense]
    may_have: [mild_headache, vomited_once, no_rash, no_injury, no_neck_stiffness]
    may_history: [past_ear_infections, asthma, adhd]
    vitals: {heart_rate: high, glasgow: [13, 14]}
    speaks: false
    grave: true

  night_terrors_in_well_child:
    complaint: child_seizure_or_spell
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 9 years
    onset: 1 week to 3 months
    signs: [screams_in_sleep, usual_self_by_day]
    may_have: [eats_normally, no_fever, otherwise_well]
    may_history: [adhd, asthma, past_ear_infections]
    walk_in: true

  thirsty_child_with_acidotic_breathing:
    complaint: blood_sugar
    level: URGENCE_VITALE
    sort: 2
    age: 2 years to 14 years
    onset: 4 days to 3 weeks
    signs: [drinking_and_weeing_a_lot, deep_breaths_acetone]
    may_have: [lost_weight, repeated_vomiting, fatigue, no_fever, no_diarrhoea]
    may_history: [past_ear_infections, eczema, adhd]
    vitals: {heart_rate: high, respiratory_rate: high}
    grave: true

  new_diabetes_in_well_schoolchild:
    complaint: blood_sugar
    level: URGENCE_MODEREE
    sort: 3
    age: 5 years to 14 years
    onset: 5 days to 6 weeks
    signs: [drinking_and_weeing_a_lot, high_finger_prick_glucose, no_vomiting, awake_and_responsive]
    may_have: [lost_weight, fatigue, no_abdominal_pain, no_dyspnoea]
    may_history: [past_ear_infections, eczema, adhd]
    walk_in: true

  sudden_testicle_pain_in_schoolboy:
    complaint: male_genital_complaint
    level: URGENCE_VITALE
    sort: 2
    age: 8 years to 14 years
    onset: 30 minutes to 6 hours
    signs: [sudden_testicle_pain]
    may_have: [nausea, vomited_once, no_fever, no_injury, pallor]
    may_history: [asthma, adhd, past_ear_infections]
    sex: male
    vitals: {pain: [7, 10]}

  feverish_child_with_steady_tummy_ache:
    complaint: child_abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 4 years to 14 years
    onset: 6 hours to 3 days
    signs: [steady_tummy_ache, fever]
    may_have: [poor_appetite, nausea, sore_throat, no_diarrhoea, walks_normally]
    may_history: [asthma, past_ear_infections, adhd]
    vitals: {pain: [3, 6]}

  school_morning_tummy_aches_now_well:
    complaint: child_abdominal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 years to 14 years
    onset: 3 weeks to 6 months
    signs: [school_morning_tummy_aches, comfortable_now, eats_normally]
    may_have: [anxious, no_vomiting, no_fever, poor_sleep]
    may_history: [adhd, asthma, lactose_intolerance]
    walk_in: true

  threadworms_in_child:
    complaint: constipation_or_anal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 2 years to 12 years
    onset: 2 days to 3 weeks
    signs: [itchy_bottom_with_worms]
    may_have: [poor_sleep, eats_normally, first_episode, same_as_before]
    may_history: [asthma, type_1_diabetes, past_ear_infections]
    walk_in: true

  child_cystitis_with_wetting:
    complaint: urinary_symptoms
    level: URGENCE_MODEREE
    sort: 4
    age: 4 years to 11 years
    onset: 12 hours to 4 days
    signs: [burning_urination, daytime_wetting]
    may_have: [no_fever, no_vomiting, drinks_well, first_episode, same_as_before]
    may_history: [past_ear_infections, asthma, adhd]
    vitals: {pain: [2, 4]}
    walk_in: true

  child_drowsy_after_playground_fall:
    complaint: child_limp_or_injury
    level: URGENCE_VITALE
    sort: 2
    age: 2 years to 14 years
    onset: 30 minutes to 8 hours
    signs: [playground_head_knock, repeated_vomiting, drowsy]
    may_have: [pallor, getting_worse, no_fever, cried_at_once]
    may_history: [asthma, adhd, past_ear_infections]
    event: true
    vitals: {glasgow: [11, 13]}
    speaks: false
    grave: true

  child_headache_after_playground_fall:
    complaint: child_limp_or_injury
    level: URGENCE_MODEREE
    sort: 3
    age: 5 years to 14 years
    onset: 30 minutes to 12 hours
    signs: [playground_head_knock, mild_headache, nausea, awake_and_responsive]
    may_have: [no_blackout, no_vomiting, light_headed, walks_normally]
    may_history: [asthma, adhd, past_ear_infections]
    event: true
    vitals: {pain: [2, 4], glasgow: [15, 15]}

  child_elbow_fracture_with_cold_hand:
    complaint: child_limp_or_injury
    level: URGENCE_VITALE
    sort: 2
    age: 3 years to 11 years
    onset: 15 minutes to 3 hours
    signs: [elbow_deformed, hand_cold_and_white]
    may_have: [unbearable_pain, no_head_impact, no_blackout, cried_at_once]
    may_history: [asthma, adhd, past_ear_infections]
    event: true
    vitals: {pain: [8, 10], heart_rate: high}
    grave: true

  child_wrist_buckle_after_scooter_fall:
    complaint: child_limp_or_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 4 years to 14 years
    onset: 30 minutes to 2 days
    signs: [wrist_swollen_after_fall]
    may_have: [no_head_impact, paracetamol_helps, cried_at_once, otherwise_well]
    may_history: [asthma, adhd, type_1_diabetes]
    event: true
    vitals: {pain: [3, 6]}

  child_fingertip_caught_in_door:
    complaint: child_limp_or_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 2 years to 12 years
    onset: 15 minutes to 6 hours
    signs: [fingertip_in_door]
    may_have: [cried_at_once, paracetamol_helps, otherwise_well]
    may_history: [asthma, past_ear_infections, adhd]
    event: true
    vitals: {pain: [3, 6]}

  child_bruised_shin_running_about:
    complaint: child_limp_or_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 4 years to 14 years
    onset: 1 hour to 4 days
    signs: [shin_bruise_from_football, runs_and_jumps]
    may_have: [getting_better, paracetamol_helps, otherwise_well]
    may_history: [asthma, adhd, type_1_diabetes]
    event: true
    vitals: {pain: [1, 3]}
    walk_in: true

  child_swallowed_several_magnets:
    complaint: child_ingestion
    level: URGENCE_VITALE
    sort: 2
    age: 2 years to 12 years
    onset: 20 minutes to 24 hours
    signs: [swallowed_magnets]
    may_have: [playing, no_vomiting, no_abdominal_pain, no_cough_or_choking, no_dyspnoea]
    may_history: [adhd, asthma, past_ear_infections]
    event: true

  child_swallowed_cherry_stone:
    complaint: child_ingestion
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 11 years
    onset: 20 minutes to 24 hours
    signs: [swallowed_cherry_stone, no_cough_or_choking]
    may_have: [playing, drinks_well, eats_normally, no_abdominal_pain]
    may_history: [adhd, asthma, past_ear_infections]
    event: true
    walk_in: true

  bead_stuck_in_child_ear:
    complaint: child_ear_nose_throat
    level: URGENCE_MODEREE
    sort: 4
    age: 2 years to 9 years
    onset: 20 minutes to 2 days
    signs: [bead_in_ear]
    may_have: [playing, no_fever, otherwise_well, no_pain]
    may_history: [past_ear_infections, adhd, asthma]
    event: true
    walk_in: true

  runny_ear_through_grommet:
    complaint: child_ear_nose_throat
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 2 years to 9 years
    onset: 12 hours to 5 days
    signs: [grommet_discharge, otherwise_well]
    may_have: [runny_nose, same_as_before, no_fever, playing]
    may_history: [past_ear_infections, asthma, eczema]
    walk_in: true

  child_periorbital_cellulitis_seeing_well:
    complaint: red_or_painful_eye
    level: URGENCE_MODEREE
    sort: 3
    age: 3 years to 14 years
    onset: 8 hours to 3 days
    signs: [red_swollen_eyelids, eye_moves_and_sees]
    may_have: [fever, runny_nose, no_headache, no_vomiting, getting_worse]
    may_history: [eczema, asthma, past_ear_infections]
    vitals: {pain: [2, 4]}

  pink_eye_in_schoolchild:
    complaint: red_or_painful_eye
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 2 years to 12 years
    onset: 12 hours to 5 days
    signs: [pink_gummy_eyes]
    may_have: [runny_nose, playing, sibling_has_a_cold, no_fever]
    may_history: [asthma, past_ear_infections, adhd]
    walk_in: true

  small_patch_of_impetigo_in_child:
    complaint: child_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 2 years to 12 years
    onset: 2 days to 8 days
    signs: [honey_crusts]
    may_have: [itching, runny_nose, playing, no_fever]
    may_history: [asthma, adhd, past_ear_infections]
    walk_in: true
