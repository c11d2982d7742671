# Children, from birth to 14 years. The format is explained in docs/knowledge.md.

signs:
  # General state
  playing_normally: {denies: [altered_consciousness, floppy_infant], from_age: 0.5}
  bright_and_alert: {denies: [altered_consciousness, floppy_infant]}
  good_colour: {denies: [cyanosis, mottling, pallor]}
  wet_nappies: {denies: [dehydration]}
  urinates_normally: {denies: [dehydration, urinary_retention]}
  gaining_weight: {denies: [weight_loss]}
  grizzly: {}
  floppy_and_listless: {concepts: [floppy_infant, altered_consciousness]}
  refuses_feeds: {concepts: [poor_feeding]}
  half_feeds: {concepts: [poor_feeding]}
  sick_contact: {}

  # Fever
  bulging_fontanelle: {concepts: [meningitis]}
  high_pitched_cry: {}
  smelly_urine: {}
  no_cough_or_cold: {denies: [cough, runny_nose]}
  red_eyes_cracked_lips: {concepts: [red_eye]}
  puffy_red_hands_and_feet: {}
  cold_hands_and_feet: {}

  # Breathing
  wheezy_cough: {concepts: [cough, wheeze]}
  barking_cough: {concepts: [cough]}
  hoarse_voice: {}
  stridor_at_rest: {concepts: [stridor]}
  chest_indrawing: {concepts: [respiratory_distress]}
  quiet_breathing_at_rest: {denies: [stridor, respiratory_distress]}
  no_indrawing: {denies: [respiratory_distress]}
  cough_and_fast_breathing: {concepts: [cough, dyspnoea]}
  reliever_wears_off: {}
  talks_in_sentences: {denies: [respiratory_distress]}
  cough_after_cold: {concepts: [cough]}

  # Vomiting and diarrhoea
  green_vomit: {concepts: [vomiting, bowel_obstruction]}
  projectile_milk_vomits: {concepts: [vomiting]}
  hungry_after_vomiting: {}
  not_gaining_weight: {}
  spits_up_milk: {}
  vomiting_and_diarrhoea: {concepts: [vomiting, diarrhoea]}
  keeps_nothing_down: {concepts: [dehydration]}
  dry_mouth_less_urine: {concepts: [dehydration]}
  sunken_eyes_no_urine: {concepts: [dehydration, urinary_retention]}
  thirsty_and_thinner: {concepts: [thirst, weight_loss]}
  deep_sighing_breaths: {concepts: [ketoacidosis]}
  soft_belly: {denies: [rigid_abdomen]}

  # Rashes
  non_blanching_spots: {concepts: [purpura, rash]}
  spots_spreading_fast: {}
  raised_purple_spots_on_legs: {concepts: [purpura, rash]}
  aching_knees_and_ankles: {concepts: [joint_pain]}
  itchy_blisters_all_over: {concepts: [rash, itching]}
  chickenpox_contact: {}
  spots_on_hands_feet_mouth: {concepts: [rash]}
  blanching_pink_rash: {concepts: [rash], denies: [purpura]}
  fever_has_gone: {}

  # Newborns and young infants
  tires_and_sweats_at_feeds: {concepts: [poor_feeding, sweating]}
  oozing_cord_stump: {}
  redness_spreading_from_navel: {concepts: [skin_infection]}
  skin_round_navel_normal: {denies: [skin_infection]}
  yellow_newborn: {concepts: [jaundice]}
  normal_coloured_stools: {}
  evening_crying: {}
  content_between_bouts: {}

  # Seizures and spells
  still_convulsing: {concepts: [ongoing_seizure], number: [10, 30]}
  eyes_rolled_back: {}
  brief_convulsion: {concepts: [seizure], number: [2, 4]}
  back_to_normal: {denies: [altered_consciousness, confusion]}
  breath_holding_in_tantrum: {}
  stopped_breathing_went_blue: {concepts: [apnoea, cyanosis]}
  no_jerking: {denies: [seizure]}

  # Ingestions
  swallowed_button_battery: {concepts: [dangerous_ingestion, swallowed_object]}
  swallowed_heart_tablets: {concepts: [poisoning]}
  number_of_tablets_unknown: {}
  swallowed_coin: {concepts: [swallowed_object]}
  ate_silica_gel: {}
  swallows_normally: {denies: [dysphagia, stridor]}
  did_not_choke: {denies: [choking]}
  packaging_kept: {}

  # Injuries
  fell_from_changing_table: {concepts: [fall, head_trauma]}
  boggy_scalp_swelling: {concepts: [bruise]}
  tripped_and_bumped_forehead: {concepts: [fall, head_trauma]}
  cried_at_once: {denies: [syncope]}
  egg_on_forehead: {concepts: [bruise]}
  chin_split_in_fall: {concepts: [wound, fall]}
  teeth_and_jaw_fine: {}
  will_not_stand_after_tumble: {concepts: [limb_injury, fall]}
  tender_shin: {concepts: [joint_pain]}
  limps_with_hip_pain: {concepts: [joint_pain]}
  will_not_use_arm: {concepts: [limb_injury, joint_pain]}
  was_pulled_by_the_hand: {}
  no_deformity: {denies: [fracture]}

  # Abdominal pain
  screaming_bouts_legs_drawn_up: {concepts: [abdominal_pain]}
  pale_and_limp_between_bouts: {concepts: [pallor, floppy_infant]}
  redcurrant_jelly_stool: {concepts: [rectal_bleeding]}
  tummy_ache: {concepts: [abdominal_pain]}
  pain_moved_to_lower_right: {concepts: [abdominal_pain]}
  hurts_to_hop: {}
  hard_infrequent_stools: {concepts: [constipation]}

  # Ear, nose and throat
  drooling_cannot_swallow: {concepts: [stridor, dysphagia]}
  sits_forward_to_breathe: {concepts: [dyspnoea]}
  muffled_voice: {}
  bead_in_nostril: {}
  earache: {concepts: [earache]}
  nothing_behind_ear: {}

  # History
  born_at_term: {until_age: 5}
  born_preterm: {number: [32, 36], until_age: 7}
  born_by_caesarean: {}
  breastfed: {}
  bottle_fed: {}
  goes_to_nursery: {from_age: 0.3, until_age: 3}
  recurrent_ear_infections: {from_age: 1}
  cows_milk_allergy: {concepts: [known_allergy], from_age: 0.15, until_age: 4}
  innocent_murmur: {from_age: 0.5}
  autism: {from_age: 3}
  past_bronchiolitis: {from_age: 0.5, until_age: 6}
  febrile_seizures_in_family: {}
  known_breath_holding: {}

presentations:
  # Fever
  fever_in_first_three_months:
    complaint: child_fever
    level: URGENCE_VITALE
    sort: 2
    age: 3 days to 2 months
    onset: 1 hour to 2 days
    signs: [fever, bright_and_alert]
    may_have: [drinks_well, runny_nose, no_rash, wet_nappies, sick_contact, good_colour]
    may_history: [born_at_term, breastfed, born_by_caesarean]
    decisive: [temperature]
  infant_meningitis_with_bulging_fontanelle:
    complaint: child_fever
    level: URGENCE_VITALE
    sort: 2
    age: 3 months to 13 months
    onset: 3 hours to 3 days
    signs: [fever, bulging_fontanelle, high_pitched_cry, refuses_feeds]
    may_have: [vomited_once, no_rash, no_diarrhoea, paracetamol_no_help, no_cough_or_cold]
    may_history: [born_at_term, goes_to_nursery, bottle_fed]
    vitals: {temperature: very_high, heart_rate: high}
    grave: true
  febrile_urine_infection_in_toddler:
    complaint: child_fever
    level: URGENCE_MODEREE
    sort: 3
    age: 5 months to 2 years
    onset: 12 hours to 4 days
    signs: [fever, smelly_urine, no_cough_or_cold, bright_and_alert]
    may_have: [grizzly, vomited_once, no_rash, drinks_well, paracetamol_helps]
    may_history: [born_preterm, goes_to_nursery, cows_milk_allergy]
    vitals: {temperature: very_high, heart_rate: high}
  kawasaki_disease_in_young_child:
    complaint: child_fever
    level: URGENCE_MODEREE
    sort: 3
    age: 8 months to 7 years
    onset: 5 days to 10 days
    signs: [fever, red_eyes_cracked_lips, puffy_red_hands_and_feet]
    may_have: [blanching_pink_rash, grizzly, paracetamol_no_help, urinates_normally, no_vomiting]
    may_history: [born_at_term, recurrent_ear_infections]
    vitals: {temperature: very_high, heart_rate: high}
    decisive: [onset]
  feverish_cold_in_playful_child:
    complaint: child_fever
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 months to 9 years
    onset: 2 hours to 2 days
    signs: [fever, runny_nose, playing_normally]
    may_have: [drinks_well, dry_cough, sick_contact, no_rash, paracetamol_helps]
    may_history: [born_preterm, recurrent_ear_infections, innocent_murmur]
    decisive: [temperature, onset]
    walk_in: true

  # Breathing
  bronchiolitis_with_hypoxia:
    complaint: child_breathing
    level: URGENCE_VITALE
    sort: 2
    age: 1 month to 14 months
    onset: 12 hours to 5 days
    signs: [wheezy_cough, runny_nose]
    may_have: [half_feeds, no_fever, sick_contact, no_vomiting, grizzly]
    may_history: [born_preterm, bottle_fed, goes_to_nursery]
    vitals: {spo2: very_low, respiratory_rate: high, heart_rate: high}
    decisive: [spo2]
  bronchiolitis_with_reduced_feeds:
    complaint: child_breathing
    level: URGENCE_MODEREE
    sort: 3
    age: 4 months to 16 months
    onset: 12 hours to 5 days
    signs: [wheezy_cough, half_feeds, bright_and_alert]
    may_have: [runny_nose, no_fever, good_colour, sick_contact, no_vomiting]
    may_history: [born_at_term, goes_to_nursery, cows_milk_allergy]
    vitals: {spo2: low, respiratory_rate: high}
    decisive: [spo2]
  croup_with_stridor_at_rest:
    complaint: child_breathing
    level: URGENCE_VITALE
    sort: 2
    age: 6 months to 5 years
    onset: 1 hour to 2 days
    signs: [barking_cough, stridor_at_rest, chest_indrawing]
    may_have: [hoarse_voice, runny_nose, no_fever, did_not_choke, getting_worse]
    may_history: [born_at_term, past_bronchiolitis, recurrent_ear_infections]
    vitals: {respiratory_rate: high, heart_rate: high}
    grave: true
  mild_croup_without_stridor:
    complaint: child_breathing
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 1 year to 5 years
    onset: 2 hours to 2 days
    signs: [barking_cough, quiet_breathing_at_rest, playing_normally]
    may_have: [hoarse_voice, runny_nose, drinks_well, did_not_choke, poor_sleep]
    may_history: [born_at_term, past_bronchiolitis, recurrent_ear_infections]
  childhood_pneumonia_without_distress:
    complaint: child_breathing
    level: URGENCE_MODEREE
    sort: 3
    age: 2 years to 11 years
    onset: 24 hours to 6 days
    signs: [cough_and_fast_breathing, fever, no_indrawing]
    may_have: [poor_appetite, fatigue, tummy_ache, good_colour, no_rash]
    may_history: [asthma, born_preterm, past_bronchiolitis]
    vitals: {respiratory_rate: high, heart_rate: high, temperature: very_high}
    decisive: [spo2]
  childhood_asthma_attack_still_talking:
    complaint: child_breathing
    level: URGENCE_MODEREE
    sort: 3
    age: 5 years to 12 years
    onset: 2 hours to 3 days
    signs: [wheezy_cough, reliever_wears_off, talks_in_sentences]
    history: [asthma]
    may_have: [runny_nose, no_fever, good_colour, poor_sleep, same_as_before]
    may_history: [past_bronchiolitis, born_preterm, eczema]
    vitals: {respiratory_rate: high}
    decisive: [spo2]
  lingering_cough_in_playful_child:
    complaint: child_breathing
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 1 year to 11 years
    onset: 5 days to 3 weeks
    signs: [cough_after_cold, no_dyspnoea, no_fever, playing_normally]
    may_have: [poor_sleep, eats_normally, did_not_choke, good_colour]
    may_history: [goes_to_nursery, past_bronchiolitis, recurrent_ear_infections, autism]
    walk_in: true

  # Vomiting and diarrhoea
  bilious_vomiting_in_young_infant:
    complaint: child_vomiting_diarrhoea
    level: URGENCE_VITALE
    sort: 2
    age: 2 days to 3 months
    onset: 1 hour to 24 hours
    signs: [green_vomit, refuses_feeds]
    may_have: [no_fever, no_diarrhoea, soft_belly, grizzly, no_blood_in_stool, bright_and_alert]
    may_history: [born_at_term, breastfed, born_by_caesarean]
  pyloric_stenosis_in_alert_infant:
    complaint: child_vomiting_diarrhoea
    level: URGENCE_MODEREE
    sort: 3
    age: 3 weeks to 8 weeks
    onset: 2 days to 8 days
    signs: [projectile_milk_vomits, hungry_after_vomiting, bright_and_alert]
    may_have: [not_gaining_weight, no_fever, no_diarrhoea, getting_worse, soft_belly]
    may_history: [born_at_term, bottle_fed, born_by_caesarean]
  posseting_in_thriving_infant:
    complaint: child_vomiting_diarrhoea
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 4 weeks to 8 months
    onset: 4 days to 3 weeks
    signs: [spits_up_milk, gaining_weight, bright_and_alert]
    may_have: [wet_nappies, no_fever, drinks_well, no_diarrhoea, poor_sleep]
    may_history: [born_preterm, bottle_fed, born_by_caesarean]
    walk_in: true
  child_gastroenteritis_with_shock:
    complaint: child_vomiting_diarrhoea
    level: URGENCE_VITALE
    sort: 1
    age: 3 months to 4 years
    onset: 12 hours to 5 days
    signs: [vomiting_and_diarrhoea, floppy_and_listless, sunken_eyes_no_urine, mottled_skin]
    may_have: [no_blood_in_stool, cold_hands_and_feet, sick_contact, no_fever, soft_belly]
    may_history: [born_at_term, cows_milk_allergy, recurrent_ear_infections]
    vitals: {heart_rate: very_high, respiratory_rate: high, systolic: low, glasgow: [9, 12]}
    speaks: false
  new_diabetes_mistaken_for_stomach_bug:
    complaint: child_vomiting_diarrhoea
    level: URGENCE_VITALE
    sort: 2
    age: 2 years to 14 years
    onset: 4 hours to 2 days
    signs: [repeated_vomiting, thirsty_and_thinner, deep_sighing_breaths]
    may_have: [tummy_ache, fatigue, no_fever, no_diarrhoea, no_cough_or_cold]
    may_history: [recurrent_ear_infections, innocent_murmur, autism]
    vitals: {heart_rate: high, respiratory_rate: high}
  child_gastroenteritis_with_dehydration:
    complaint: child_vomiting_diarrhoea
    level: URGENCE_MODEREE
    sort: 3
    age: 8 months to 11 years
    onset: 12 hours to 4 days
    signs: [vomiting_and_diarrhoea, keeps_nothing_down, dry_mouth_less_urine, bright_and_alert]
    may_have: [fever, no_blood_in_stool, sick_contact, soft_belly]
    may_history: [born_at_term, autism, asthma]
    vitals: {heart_rate: high}
  child_gastroenteritis_well_hydrated:
    complaint: child_vomiting_diarrhoea
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 1 year to 11 years
    onset: 6 hours to 3 days
    signs: [vomiting_and_diarrhoea, drinks_well, urinates_normally, playing_normally]
    may_have: [no_blood_in_stool, sick_contact, poor_appetite, soft_belly]
    may_history: [born_preterm, autism, asthma]
    walk_in: true

  # Rashes
  febrile_purpura_in_child:
    complaint: child_rash
    level: URGENCE_VITALE
    sort: 1
    age: 3 months to 14 years
    onset: 1 hour to 24 hours
    signs: [non_blanching_spots, spots_spreading_fast, fever]
    may_have: [cold_hands_and_feet, body_aches, vomited_once, no_neck_stiffness, no_dyspnoea]
    may_history: [asthma, innocent_murmur, recurrent_ear_infections]
    vitals: {temperature: very_high, heart_rate: very_high, respiratory_rate: high}
  iga_vasculitis_in_well_child:
    complaint: child_rash
    level: URGENCE_MODEREE
    sort: 3
    age: 3 years to 12 years
    onset: 12 hours to 6 days
    signs: [raised_purple_spots_on_legs, aching_knees_and_ankles, no_fever, otherwise_well]
    may_have: [runny_nose, no_abdominal_pain, no_blood_in_stool, urinates_normally]
    may_history: [asthma, recurrent_ear_infections, innocent_murmur]
    vitals: {pain: [2, 5]}
  uncomplicated_childhood_chickenpox:
    complaint: child_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 1 year to 10 years
    onset: 6 hours to 3 days
    signs: [itchy_blisters_all_over, chickenpox_contact, playing_normally]
    may_have: [fever, drinks_well, poor_sleep, no_dyspnoea, poor_appetite]
    may_history: [autism, recurrent_ear_infections, born_preterm]
    walk_in: true
  hand_foot_and_mouth_drinking_well:
    complaint: child_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 8 months to 7 years
    onset: 6 hours to 4 days
    signs: [spots_on_hands_feet_mouth, drinks_well, playing_normally]
    may_have: [fever, poor_appetite, urinates_normally, sick_contact, paracetamol_helps]
    may_history: [goes_to_nursery, born_preterm, recurrent_ear_infections]
    walk_in: true
  roseola_rash_after_fever:
    complaint: child_rash
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 months to 2 years
    onset: 1 hour to 24 hours
    signs: [blanching_pink_rash, fever_has_gone, playing_normally]
    may_have: [drinks_well, wet_nappies, no_vomiting, runny_nose]
    may_history: [goes_to_nursery, born_preterm, febrile_seizures_in_family]
    walk_in: true

  # Newborns and young infants
  infant_heart_failure_with_poor_feeding:
    complaint: infant_crying_or_feeding
    level: URGENCE_VITALE
    sort: 2
    age: 1 week to 6 months
    onset: 6 hours to 1 week
    signs: [tires_and_sweats_at_feeds, pallor]
    may_have: [no_fever, no_vomiting, grizzly, no_cough_or_cold, not_gaining_weight]
    may_history: [born_at_term, breastfed, born_by_caesarean]
    vitals: {heart_rate: very_high, respiratory_rate: very_high}
    decisive: [heart_rate]
  spreading_omphalitis_in_newborn:
    complaint: infant_crying_or_feeding
    level: URGENCE_VITALE
    sort: 2
    age: 4 days to 3 weeks
    onset: 6 hours to 2 days
    signs: [oozing_cord_stump, redness_spreading_from_navel, refuses_feeds]
    may_have: [no_fever, grizzly, no_diarrhoea, no_vomiting, getting_worse]
    may_history: [born_at_term, breastfed, born_by_caesarean]
    vitals: {heart_rate: high}
  normally_separating_cord_stump:
    complaint: infant_crying_or_feeding
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 6 days to 3 weeks
    onset: 2 hours to 2 days
    signs: [oozing_cord_stump, skin_round_navel_normal, no_fever, drinks_well]
    may_have: [wet_nappies, bright_and_alert, gaining_weight, no_vomiting]
    may_history: [born_at_term, breastfed, born_by_caesarean]
    walk_in: true
  jaundice_in_alert_newborn:
    complaint: infant_crying_or_feeding
    level: URGENCE_MODEREE
    sort: 3
    age: 4 days to 12 days
    onset: 12 hours to 2 days
    signs: [yellow_newborn, bright_and_alert, no_fever]
    may_have: [drinks_well, wet_nappies, normal_coloured_stools, no_vomiting]
    may_history: [born_at_term, breastfed, born_by_caesarean]
    walk_in: true
  evening_colic_in_thriving_infant:
    complaint: infant_crying_or_feeding
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 5 weeks to 4 months
    onset: 6 days to 3 weeks
    signs: [evening_crying, content_between_bouts, gaining_weight, no_fever]
    may_have: [drinks_well, wet_nappies, no_vomiting, no_blood_in_stool]
    may_history: [born_at_term, bottle_fed, born_by_caesarean]
    walk_in: true

  # Seizures and spells
  febrile_status_epilepticus_in_child:
    complaint: child_seizure_or_spell
    level: URGENCE_VITALE
    sort: 1
    age: 6 months to 6 years
    signs: [still_convulsing, eyes_rolled_back, fever]
    may_have: [no_rash, no_injury, blue_lips, sick_contact, runny_nose]
    may_history: [febrile_seizures_in_family, born_at_term, epilepsy]
    vitals: {temperature: very_high, heart_rate: very_high, spo2: low, glasgow: [3, 7]}
    speaks: false
  apnoeic_spell_in_young_infant:
    complaint: child_seizure_or_spell
    level: URGENCE_VITALE
    sort: 2
    age: 4 days to 8 weeks
    onset: 15 minutes to 4 hours
    event: true
    signs: [stopped_breathing_went_blue, back_to_normal]
    may_have: [no_fever, runny_nose, no_jerking, no_injury, first_episode, wet_nappies]
    may_history: [born_preterm, breastfed, born_by_caesarean]
    grave: true
  simple_febrile_seizure_recovered:
    complaint: child_seizure_or_spell
    level: URGENCE_MODEREE
    sort: 3
    age: 1 year to 5 years
    onset: 40 minutes to 4 hours
    event: true
    signs: [brief_convulsion, fever, back_to_normal]
    may_have: [first_episode, runny_nose, no_rash, no_neck_stiffness, no_injury]
    may_history: [febrile_seizures_in_family, born_at_term, recurrent_ear_infections]
  known_breath_holding_spell:
    complaint: child_seizure_or_spell
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 1 year to 4 years
    onset: 20 minutes to 6 hours
    event: true
    signs: [breath_holding_in_tantrum, back_to_normal]
    history: [known_breath_holding]
    may_have: [no_jerking, no_fever, no_injury, good_colour, playing_normally]
    may_history: [born_at_term, recurrent_ear_infections]

  # Ingestions
  button_battery_in_well_child:
    complaint: child_ingestion
    level: URGENCE_VITALE
    sort: 2
    age: 9 months to 7 years
    onset: 10 minutes to 8 hours
    event: true
    signs: [swallowed_button_battery, playing_normally]
    may_have: [no_dyspnoea, no_vomiting, did_not_choke, swallows_normally, good_colour, no_pain]
    may_history: [autism, born_at_term, recurrent_ear_infections]
  toddler_swallowed_heart_tablets:
    complaint: child_ingestion
    level: URGENCE_VITALE
    sort: 2
    age: 1 year to 5 years
    onset: 10 minutes to 3 hours
    event: true
    signs: [swallowed_heart_tablets, number_of_tablets_unknown]
    may_have: [playing_normally, no_vomiting, packaging_kept, good_colour, no_dyspnoea]
    may_history: [born_at_term, recurrent_ear_infections, cows_milk_allergy]
  swallowed_coin_without_symptoms:
    complaint: child_ingestion
    level: URGENCE_MODEREE
    sort: 4
    age: 1 year to 9 years
    onset: 15 minutes to 12 hours
    event: true
    signs: [swallowed_coin, swallows_normally, no_dyspnoea]
    may_have: [playing_normally, no_vomiting, did_not_choke, no_abdominal_pain]
    may_history: [autism, asthma, born_preterm]
  child_ate_silica_gel:
    complaint: child_ingestion
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 1 year to 5 years
    onset: 10 minutes to 6 hours
    event: true
    signs: [ate_silica_gel, did_not_choke, playing_normally]
    may_have: [swallows_normally, no_vomiting, packaging_kept, no_dyspnoea]
    may_history: [autism, asthma, cows_milk_allergy]
    walk_in: true

  # Injuries
  infant_fall_with_boggy_scalp:
    complaint: child_limp_or_injury
    level: URGENCE_VITALE
    sort: 2
    age: 1 month to 11 months
    onset: 20 minutes to 12 hours
    event: true
    signs: [fell_from_changing_table, boggy_scalp_swelling, repeated_vomiting]
    may_have: [cried_at_once, no_jerking, pallor, grizzly, no_fever]
    may_history: [born_at_term, breastfed, goes_to_nursery]
    grave: true
  child_forehead_bump_from_standing:
    complaint: child_limp_or_injury
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 2 years to 8 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [tripped_and_bumped_forehead, cried_at_once, no_vomiting, playing_normally]
    may_have: [egg_on_forehead, walks_normally, no_headache, eats_normally]
    may_history: [asthma, born_preterm, innocent_murmur]
    vitals: {glasgow: [15, 15], pain: [1, 3]}
  chin_laceration_in_child:
    complaint: child_limp_or_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 2 years to 10 years
    onset: 20 minutes to 8 hours
    event: true
    signs: [chin_split_in_fall, cried_at_once]
    may_have: [teeth_and_jaw_fine, no_vomiting, playing_normally, walks_normally, good_colour]
    may_history: [vaccines_up_to_date, asthma, autism]
    vitals: {pain: [2, 5], glasgow: [15, 15]}
  toddler_not_weight_bearing_after_tumble:
    complaint: child_limp_or_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 15 months to 4 years
    onset: 1 hour to 2 days
    event: true
    signs: [will_not_stand_after_tumble, tender_shin, no_deformity]
    may_have: [no_fever, no_head_impact, paracetamol_helps, grizzly]
    may_history: [born_at_term, recurrent_ear_infections, cows_milk_allergy]
  afebrile_limp_without_injury:
    complaint: child_limp_or_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 3 years to 11 years
    onset: 4 hours to 4 days
    signs: [limps_with_hip_pain, no_injury, no_fever]
    may_have: [otherwise_well, runny_nose, paracetamol_helps, no_rash, eats_normally]
    may_history: [asthma, recurrent_ear_infections, innocent_murmur]
    vitals: {pain: [2, 5]}
    walk_in: true
  pulled_elbow_in_toddler:
    complaint: child_limp_or_injury
    level: URGENCE_MODEREE
    sort: 4
    age: 1 year to 5 years
    onset: 20 minutes to 12 hours
    event: true
    signs: [will_not_use_arm, was_pulled_by_the_hand]
    may_have: [no_deformity, no_fever, first_episode, otherwise_well, grizzly]
    may_history: [born_preterm, past_bronchiolitis, innocent_murmur]
    walk_in: true

  # Abdominal pain
  intussusception_with_lethargy:
    complaint: child_abdominal_pain
    level: URGENCE_VITALE
    sort: 2
    age: 4 months to 2 years
    onset: 2 hours to 36 hours
    signs: [screaming_bouts_legs_drawn_up, pale_and_limp_between_bouts, repeated_vomiting]
    may_have: [redcurrant_jelly_stool, no_fever, runny_nose, no_injury, no_rash]
    may_history: [born_at_term, goes_to_nursery, cows_milk_allergy]
    vitals: {heart_rate: high}
    grave: true
  appendicitis_in_schoolchild:
    complaint: child_abdominal_pain
    level: URGENCE_MODEREE
    sort: 3
    age: 5 years to 14 years
    onset: 8 hours to 2 days
    signs: [tummy_ache, pain_moved_to_lower_right, hurts_to_hop]
    may_have: [fever, vomited_once, poor_appetite, no_diarrhoea, urinates_normally]
    may_history: [asthma, autism, innocent_murmur]
    vitals: {pain: [4, 7]}
  childhood_functional_constipation:
    complaint: child_abdominal_pain
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 11 years
    onset: 3 days to 6 weeks
    signs: [tummy_ache, hard_infrequent_stools, playing_normally, no_vomiting]
    may_have: [soft_belly, no_fever, eats_normally, same_as_before]
    may_history: [asthma, autism, born_preterm]
    vitals: {pain: [1, 3]}
    walk_in: true

  # Ear, nose and throat
  child_drooling_with_threatened_airway:
    complaint: child_ear_nose_throat
    level: URGENCE_VITALE
    sort: 1
    age: 3 years to 14 years
    onset: 3 hours to 3 days
    signs: [sore_throat, fever, drooling_cannot_swallow, sits_forward_to_breathe]
    may_have: [muffled_voice, no_cough_or_cold, no_rash, did_not_choke, anxious]
    may_history: [asthma, recurrent_ear_infections]
    vitals: {temperature: very_high, heart_rate: high, respiratory_rate: high, pain: [6, 9]}
    speaks: false
  bead_in_child_nostril:
    complaint: child_ear_nose_throat
    level: URGENCE_MODEREE
    sort: 4
    age: 2 years to 7 years
    onset: 20 minutes to 24 hours
    event: true
    signs: [bead_in_nostril, no_dyspnoea]
    may_have: [playing_normally, did_not_choke, no_fever, no_pain, runny_nose]
    may_history: [autism, asthma, recurrent_ear_infections]
    walk_in: true
  simple_childhood_otitis_media:
    complaint: child_ear_nose_throat
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 3 years to 14 years
    onset: 3 hours to 3 days
    signs: [earache, nothing_behind_ear, otherwise_well]
    may_have: [fever, runny_nose, paracetamol_helps, poor_sleep, no_neck_stiffness]
    may_history: [recurrent_ear_infections, asthma, autism]
    vitals: {pain: [2, 5]}
    walk_in: true
