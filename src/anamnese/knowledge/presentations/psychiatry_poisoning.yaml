# Psychiatric, addiction and poisoning presentations, from adolescence to old age. The format is explained in docs/knowledge.md.

signs:
  # Mood
  low_mood: {concepts: [low_mood]}
  grieving: {concepts: [low_mood]}
  suicide_plan: {concepts: [suicidal_ideation]}
  said_goodbyes: {}
  cannot_function: {}
  still_coping: {}
  recent_setback: {}
  wants_therapist: {}

  # Self-harm
  cut_self: {concepts: [self_harm, wound]}
  meant_to_die: {concepts: [suicide_attempt]}
  to_relieve_tension: {}
  gaping_wound: {concepts: [wound]}
  bleeding_stopped: {denies: [severe_bleeding]}
  old_self_harm_scars: {}
  no_urge_or_fresh_wound: {}

  # Anxiety
  panic_feeling: {concepts: [panic]}
  usual_panic_over: {concepts: [panic]}
  tingling_fingers: {concepts: [numbness]}
  constant_worry: {concepts: [anxiety]}

  # Agitation and psychosis
  very_agitated: {concepts: [agitation]}
  threatens_others: {concepts: [violent_behaviour]}
  feels_persecuted: {concepts: [psychosis]}
  hears_voices: {concepts: [psychosis]}
  stopped_treatment: {}
  elated_and_overactive: {concepts: [psychosis]}
  figure_on_waking: {}
  only_around_sleep: {}

  # Sleep and eating
  cannot_fall_asleep: {concepts: [insomnia]}
  needs_no_sleep: {concepts: [insomnia]}
  starving_self: {}
  lost_much_weight: {concepts: [weight_loss]}
  makes_self_vomit: {concepts: [vomiting], one_of: vomiting}
  muscle_cramps: {}

  # Too much of a medicine
  deliberate_overdose: {concepts: [overdose]}
  now_regrets: {}
  diabetes_tablets_twice: {concepts: [diabetes]}
  shaky_spell_eased_by_sugar: {concepts: [tremor, sweating]}
  cholesterol_tablet_twice: {concepts: [high_cholesterol]}
  nothing_else_taken: {}

  # Alcohol and drugs
  used_heroin: {concepts: [poisoning]}
  used_cocaine: {concepts: [poisoning]}
  slow_breathing: {}
  pinpoint_pupils: {}
  drunk: {concepts: [alcohol_intoxication]}
  awake_and_answering: {denies: [altered_consciousness]}
  staggering: {concepts: [ataxia]}
  withdrawal_shakes: {concepts: [withdrawal, tremor]}
  stopped_heavy_drinking: {concepts: [alcohol_use]}
  unwell_off_opioids: {concepts: [withdrawal]}
  sees_crawling_things: {concepts: [psychosis]}
  hangover: {}
  unwell_after_cannabis: {concepts: [poisoning]}
  wants_to_quit_cannabis: {}
  tight_chest_pain: {concepts: [coronary_pain]}

  # Toxic exposure
  household_headache: {concepts: [headache]}
  faulty_heater: {}
  swallowed_caustic_by_mistake: {concepts: [dangerous_ingestion]}
  burning_on_swallowing: {concepts: [dysphagia]}
  breathed_chlorine: {concepts: [poisoning]}
  watering_eyes: {}
  bothered_by_paint_smell: {}
  cleared_in_fresh_air: {}
  ate_wild_mushrooms: {}
  sick_soon_after_meal: {}
  belly_cramps: {concepts: [abdominal_pain]}

  # Side effects
  stiff_and_jerking: {}
  new_antidepressant: {}
  neck_pulled_sideways: {}
  took_antiemetic: {}
  dry_mouth: {}

  # Denials and reassuring facts
  no_suicidal_thoughts: {denies: [suicidal_ideation]}
  no_hallucinations: {denies: [psychosis]}
  no_alcohol_or_drugs: {denies: [alcohol_intoxication]}
  no_seizure: {denies: [seizure]}
  calm_and_cooperative: {denies: [agitation]}
  not_aggressive: {denies: [violent_behaviour]}
  well_supported: {}
  no_symptoms: {}

  # History
  schizophrenia: {concepts: [psychiatric_history], from_age: 18, one_of: diagnosis}
  bipolar_disorder: {concepts: [psychiatric_history], from_age: 18, one_of: diagnosis}
  anxiety_disorder: {from_age: 13}

presentations:
  # Low mood or suicidal thoughts
  suicide_plan_in_calm_patient:
    complaint: low_mood_or_suicidal
    level: URGENCE_VITALE
    sort: 2
    age: 14 years to 90 years
    onset: 3 days to 6 months
    signs: [low_mood, suicide_plan]
    may_have: [said_goodbyes, recent_setback, calm_and_cooperative, no_hallucinations, no_alcohol_or_drugs, poor_sleep]
    may_history: [depression, lives_alone, hypertension, bipolar_disorder]
    grave: true

  disabling_depression_without_suicidality:
    complaint: low_mood_or_suicidal
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 88 years
    onset: 2 weeks to 3 months
    signs: [low_mood, cannot_function, lost_much_weight, no_suicidal_thoughts]
    may_have: [poor_sleep, well_supported, no_hallucinations, getting_worse, recent_setback]
    may_history: [depression, hypertension, type_2_diabetes]

  mild_low_mood_still_coping:
    complaint: low_mood_or_suicidal
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 85 years
    onset: 5 days to 4 months
    signs: [low_mood, still_coping, no_suicidal_thoughts]
    may_have: [recent_setback, wants_therapist, well_supported, poor_sleep, eats_normally, fatigue]
    may_history: [depression, type_2_diabetes, smoker, lives_alone]
    walk_in: true

  recent_grief_still_coping:
    complaint: low_mood_or_suicidal
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 90 years
    onset: 2 days to 2 months
    signs: [grieving, still_coping, no_suicidal_thoughts]
    may_have: [poor_sleep, fatigue, well_supported, wants_therapist, no_chest_pain, no_alcohol_or_drugs]
    may_history: [hypertension, type_2_diabetes, lives_alone, coronary_stent]
    walk_in: true

  # Self-harm
  self_cutting_with_wish_to_die:
    complaint: self_harm
    level: URGENCE_VITALE
    sort: 2
    age: 13 years to 80 years
    onset: 20 minutes to 24 hours
    event: true
    signs: [cut_self, meant_to_die]
    may_have: [bleeding_stopped, calm_and_cooperative, recent_setback, no_alcohol_or_drugs, alert_and_oriented, low_mood]
    may_history: [depression, smoker, anxiety_disorder]
    vitals: {pain: [1, 5]}
    grave: true

  self_cutting_needing_sutures:
    complaint: self_harm
    level: URGENCE_MODEREE
    sort: 3
    age: 14 years to 50 years
    onset: 30 minutes to 8 hours
    event: true
    signs: [cut_self, gaping_wound, to_relieve_tension, no_suicidal_thoughts]
    may_have: [bleeding_stopped, calm_and_cooperative, well_supported, no_alcohol_or_drugs, recent_setback]
    may_history: [depression, anxiety_disorder, asthma]
    vitals: {pain: [2, 5]}
    grave: true

  past_self_harm_seeking_therapy:
    complaint: self_harm
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 45 years
    signs: [old_self_harm_scars, no_urge_or_fresh_wound, no_suicidal_thoughts, wants_therapist]
    may_have: [well_supported, still_coping, eats_normally, no_alcohol_or_drugs]
    may_history: [anxiety_disorder, depression, smoker]
    walk_in: true

  # Anxiety
  hypoxia_mistaken_for_panic:
    complaint: anxiety
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 80 years
    onset: 20 minutes to 2 days
    signs: [panic_feeling, short_of_breath]
    may_have: [palpitations, no_chest_pain, no_fever, no_suicidal_thoughts, recent_setback, light_headed]
    may_history: [anxiety_disorder, on_the_pill, obesity, smoker]
    vitals: {spo2: very_low, heart_rate: high, respiratory_rate: high}
    decisive: [spo2]

  first_panic_attack_needing_ecg:
    complaint: anxiety
    level: URGENCE_MODEREE
    sort: 4
    age: 15 years to 39 years
    onset: 20 minutes to 3 hours
    signs: [panic_feeling, palpitations, tingling_fingers, first_episode]
    may_have: [no_chest_pain, no_blackout, no_alcohol_or_drugs, no_suicidal_thoughts, recent_setback, light_headed]
    may_history: [smoker, depression, obesity]
    vitals: {heart_rate: high}
    decisive: [spo2, heart_rate]

  everyday_worry_still_coping:
    complaint: anxiety
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 80 years
    onset: 6 days to 8 months
    signs: [constant_worry, still_coping, no_suicidal_thoughts]
    may_have: [poor_sleep, wants_therapist, no_chest_pain, no_dyspnoea, fatigue, recent_setback]
    may_history: [anxiety_disorder, hypertension, asthma]
    walk_in: true

  usual_panic_attack_now_over:
    complaint: anxiety
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 45 years
    onset: 1 hour to 24 hours
    event: true
    signs: [usual_panic_over, no_chest_pain, no_dyspnoea, no_suicidal_thoughts]
    history: [anxiety_disorder]
    may_have: [recent_setback, wants_therapist, no_blackout, no_alcohol_or_drugs, fatigue]
    may_history: [depression, smoker, asthma]
    walk_in: true

  # Agitation or psychosis
  violent_agitation_with_delusions:
    complaint: agitation_or_psychosis
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 70 years
    onset: 1 hour to 5 days
    signs: [very_agitated, threatens_others, feels_persecuted]
    may_have: [hears_voices, poor_sleep, no_fever, no_injury, no_alcohol_or_drugs, getting_worse]
    may_history: [schizophrenia, bipolar_disorder, smoker]
    vitals: {heart_rate: high}
    speaks: false
    grave: true

  calm_relapse_of_schizophrenia:
    complaint: agitation_or_psychosis
    level: URGENCE_MODEREE
    sort: 3
    age: 19 years to 70 years
    onset: 2 days to 6 weeks
    signs: [hears_voices, calm_and_cooperative, no_suicidal_thoughts]
    history: [schizophrenia]
    may_have: [stopped_treatment, feels_persecuted, poor_sleep, no_fever, no_alcohol_or_drugs, well_supported]
    may_history: [smoker, obesity, type_2_diabetes]

  manic_relapse_without_violence:
    complaint: agitation_or_psychosis
    level: URGENCE_MODEREE
    sort: 3
    age: 19 years to 72 years
    onset: 3 days to 3 weeks
    signs: [elated_and_overactive, needs_no_sleep, not_aggressive, no_suicidal_thoughts]
    history: [bipolar_disorder]
    may_have: [stopped_treatment, well_supported, no_alcohol_or_drugs, no_fever, getting_worse]
    may_history: [smoker, obesity, hypertension]
    speaks: false

  sleep_paralysis_with_vision:
    complaint: agitation_or_psychosis
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 50 years
    signs: [figure_on_waking, only_around_sleep, alert_and_oriented]
    may_have: [poor_sleep, still_coping, no_alcohol_or_drugs, no_headache, no_suicidal_thoughts, same_as_before]
    may_history: [anxiety_disorder, asthma, smoker]
    walk_in: true

  # Sleep or eating
  anorexia_with_extreme_bradycardia:
    complaint: sleep_or_eating_problem
    level: URGENCE_VITALE
    sort: 2
    age: 13 years to 40 years
    onset: 2 months to 1 year
    signs: [starving_self, lost_much_weight, light_headed]
    may_have: [fatigue, no_suicidal_thoughts, no_chest_pain, no_vomiting, alert_and_oriented, pallor]
    may_history: [anxiety_disorder, depression]
    vitals: {heart_rate: very_low, systolic: low, temperature: low}
    decisive: [heart_rate]

  purging_with_muscle_cramps:
    complaint: sleep_or_eating_problem
    level: URGENCE_MODEREE
    sort: 3
    age: 14 years to 45 years
    onset: 2 weeks to 8 months
    signs: [makes_self_vomit, muscle_cramps, no_blackout]
    may_have: [fatigue, no_suicidal_thoughts, no_chest_pain, low_mood, sore_throat, getting_worse]
    may_history: [anxiety_disorder, depression, smoker]
    decisive: [heart_rate]

  simple_sleep_onset_insomnia:
    complaint: sleep_or_eating_problem
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 88 years
    onset: 4 days to 6 months
    signs: [cannot_fall_asleep, still_coping]
    may_have: [no_suicidal_thoughts, fatigue, recent_setback, no_alcohol_or_drugs, no_pain, same_as_before]
    may_history: [hypertension, type_2_diabetes, anxiety_disorder, lives_alone]
    walk_in: true

  # Too much of a medicine
  deliberate_overdose_looking_well:
    complaint: medicine_overdose
    level: URGENCE_VITALE
    sort: 2
    age: 13 years to 85 years
    onset: 30 minutes to 24 hours
    event: true
    signs: [deliberate_overdose, no_symptoms]
    may_have: [now_regrets, recent_setback, alert_and_oriented, no_vomiting, no_alcohol_or_drugs, calm_and_cooperative]
    may_history: [depression, anxiety_disorder, hypertension, lives_alone]
    vitals: {glasgow: [15, 15]}
    grave: true

  double_dose_of_diabetes_tablets:
    complaint: medicine_overdose
    level: URGENCE_MODEREE
    sort: 3
    age: 45 years to 90 years
    onset: 2 hours to 8 hours
    event: true
    signs: [diabetes_tablets_twice, nothing_else_taken, shaky_spell_eased_by_sugar, alert_and_oriented]
    may_have: [no_blackout, no_vomiting, no_suicidal_thoughts, anxious]
    may_history: [hypertension, lives_alone, obesity]
    vitals: {glasgow: [15, 15]}

  double_dose_of_cholesterol_tablet:
    complaint: medicine_overdose
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 40 years to 88 years
    onset: 15 minutes to 24 hours
    event: true
    signs: [cholesterol_tablet_twice, nothing_else_taken, no_symptoms]
    may_have: [anxious, no_vomiting, alert_and_oriented, no_suicidal_thoughts]
    may_history: [hypertension, type_2_diabetes, coronary_stent, lives_alone]
    walk_in: true

  # Alcohol or drugs
  opioid_coma_with_slow_breathing:
    complaint: alcohol_or_drugs
    level: URGENCE_VITALE
    sort: 1
    age: 17 years to 65 years
    onset: 5 minutes to 1 hour
    signs: [unresponsive, used_heroin, slow_breathing]
    may_have: [pinpoint_pupils, blue_lips, no_injury, no_seizure, no_vomiting]
    may_history: [smoker, heavy_drinking, depression]
    vitals: {respiratory_rate: very_low, spo2: very_low, systolic: low, glasgow: [3, 7]}
    speaks: false

  alcohol_withdrawal_delirium:
    complaint: alcohol_or_drugs
    level: URGENCE_VITALE
    sort: 2
    age: 30 years to 80 years
    onset: 4 hours to 2 days
    signs: [withdrawal_shakes, stopped_heavy_drinking, new_confusion, sees_crawling_things]
    may_have: [sweating, very_agitated, no_seizure, no_head_impact, poor_sleep]
    may_history: [smoker, cirrhosis, hypertension]
    vitals: {heart_rate: very_high, systolic: high, respiratory_rate: high, glasgow: [13, 14]}
    speaks: false
    grave: true

  drunk_and_hard_to_wake:
    complaint: alcohol_or_drugs
    level: URGENCE_VITALE
    sort: 2
    age: 14 years to 75 years
    onset: 30 minutes to 4 hours
    signs: [drunk, drowsy]
    may_have: [repeated_vomiting, pallor, no_head_impact, no_seizure, no_fever]
    may_history: [heavy_drinking, smoker, depression, asthma]
    vitals: {temperature: low, glasgow: [9, 12]}
    speaks: false
    grave: true

  chest_pain_after_cocaine:
    complaint: alcohol_or_drugs
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 58 years
    onset: 20 minutes to 8 hours
    signs: [tight_chest_pain, used_cocaine]
    may_have: [palpitations, sweating, anxious, no_dyspnoea, no_blackout, alert_and_oriented]
    may_history: [smoker, anxiety_disorder, hypertension]
    vitals: {heart_rate: high, systolic: high, pain: [4, 8]}

  early_alcohol_withdrawal_lucid:
    complaint: alcohol_or_drugs
    level: URGENCE_MODEREE
    sort: 3
    age: 25 years to 75 years
    onset: 3 hours to 36 hours
    signs: [withdrawal_shakes, stopped_heavy_drinking, alert_and_oriented]
    may_have: [sweating, nausea, anxious, no_seizure, no_hallucinations, no_suicidal_thoughts]
    may_history: [smoker, hypertension, depression]
    vitals: {heart_rate: high, systolic: high}
    decisive: [heart_rate]

  opioid_withdrawal_with_vomiting:
    complaint: alcohol_or_drugs
    level: URGENCE_MODEREE
    sort: 3
    age: 19 years to 65 years
    onset: 8 hours to 3 days
    signs: [unwell_off_opioids, repeated_vomiting, alert_and_oriented]
    may_have: [diarrhoea, belly_cramps, sweating, body_aches, no_fever, no_suicidal_thoughts]
    may_history: [smoker, depression, anxiety_disorder]
    vitals: {heart_rate: high, pain: [3, 6]}

  drunk_but_awake_and_vomiting:
    complaint: alcohol_or_drugs
    level: URGENCE_MODEREE
    sort: 4
    age: 16 years to 70 years
    onset: 1 hour to 5 hours
    signs: [drunk, repeated_vomiting, awake_and_answering, no_head_impact]
    may_have: [staggering, nausea, no_seizure, no_abdominal_pain, calm_and_cooperative]
    may_history: [smoker, asthma, depression]
    vitals: {glasgow: [14, 15]}
    speaks: false

  cannabis_reaction_with_palpitations:
    complaint: alcohol_or_drugs
    level: URGENCE_MODEREE
    sort: 4
    age: 16 years to 45 years
    onset: 30 minutes to 5 hours
    signs: [unwell_after_cannabis, palpitations, no_chest_pain, alert_and_oriented]
    may_have: [anxious, nausea, dry_mouth, light_headed, no_blackout, no_hallucinations]
    may_history: [smoker, asthma, anxiety_disorder]
    vitals: {heart_rate: high}
    decisive: [heart_rate]

  simple_hangover:
    complaint: alcohol_or_drugs
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 55 years
    onset: 2 hours to 8 hours
    signs: [hangover, drinks_well, no_injury, alert_and_oriented]
    may_have: [mild_headache, nausea, fatigue, dry_mouth, getting_better, no_abdominal_pain]
    may_history: [smoker, asthma, anxiety_disorder]
    vitals: {pain: [1, 3]}
    walk_in: true

  request_for_help_with_cannabis:
    complaint: alcohol_or_drugs
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 16 years to 60 years
    signs: [wants_to_quit_cannabis, still_coping]
    may_have: [no_hallucinations, no_suicidal_thoughts, poor_sleep, well_supported, calm_and_cooperative]
    may_history: [smoker, asthma, depression]
    walk_in: true

  # Toxic exposure
  household_carbon_monoxide_exposure:
    complaint: toxic_exposure
    level: URGENCE_VITALE
    sort: 2
    age: 13 years to 90 years
    onset: 1 hour to 2 days
    signs: [household_headache, faulty_heater, light_headed]
    may_have: [nausea, fatigue, no_fever, no_blackout, no_chest_pain, vomited_once]
    may_history: [hypertension, smoker, asthma]
    vitals: {pain: [3, 6]}

  accidental_caustic_ingestion_in_adult:
    complaint: toxic_exposure
    level: URGENCE_VITALE
    sort: 2
    age: 16 years to 85 years
    onset: 10 minutes to 3 hours
    event: true
    signs: [swallowed_caustic_by_mistake, burning_on_swallowing]
    may_have: [no_dyspnoea, nausea, no_suicidal_thoughts, alert_and_oriented, anxious]
    may_history: [hypertension, smoker, type_2_diabetes]
    vitals: {heart_rate: high, pain: [5, 9]}
    grave: true

  chlorine_fumes_with_cough:
    complaint: toxic_exposure
    level: URGENCE_MODEREE
    sort: 3
    age: 16 years to 75 years
    onset: 30 minutes to 6 hours
    event: true
    signs: [breathed_chlorine, dry_cough, sore_throat]
    may_have: [watering_eyes, no_blackout, no_chest_pain, mild_headache, alert_and_oriented]
    may_history: [smoker, hypertension, obesity]
    decisive: [spo2]

  early_vomiting_after_wild_mushrooms:
    complaint: toxic_exposure
    level: URGENCE_MODEREE
    sort: 3
    age: 15 years to 75 years
    onset: 1 hour to 4 hours
    signs: [repeated_vomiting, ate_wild_mushrooms, sick_soon_after_meal]
    may_have: [belly_cramps, diarrhoea, no_fever, alert_and_oriented, no_hallucinations, no_blood_in_stool]
    may_history: [hypertension, high_cholesterol, smoker]
    vitals: {pain: [2, 5]}

  paint_smell_discomfort_resolved:
    complaint: toxic_exposure
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 15 years to 80 years
    onset: 1 hour to 24 hours
    event: true
    signs: [bothered_by_paint_smell, cleared_in_fresh_air, no_dyspnoea]
    may_have: [no_blackout, no_vomiting, anxious, no_chest_pain, otherwise_well]
    may_history: [hypertension, smoker, type_2_diabetes]
    walk_in: true

  # Side effects
  serotonin_toxicity_on_new_antidepressant:
    complaint: medicine_side_effect
    level: URGENCE_VITALE
    sort: 2
    age: 18 years to 85 years
    onset: 2 hours to 2 days
    signs: [stiff_and_jerking, new_antidepressant, very_agitated, fever]
    may_have: [sweating, diarrhoea, new_confusion, no_rash, no_alcohol_or_drugs, no_head_impact]
    may_history: [depression, anxiety_disorder, hypertension]
    vitals: {heart_rate: very_high, systolic: high, respiratory_rate: high, temperature: very_high}
    speaks: false
    grave: true

  acute_dystonia_after_antiemetic:
    complaint: medicine_side_effect
    level: URGENCE_MODEREE
    sort: 3
    age: 14 years to 45 years
    onset: 30 minutes to 6 hours
    signs: [neck_pulled_sideways, took_antiemetic, no_dyspnoea, alert_and_oriented]
    may_have: [anxious, no_fever, no_injury, no_weakness, first_episode]
    may_history: [asthma, smoker, on_the_pill]
    vitals: {pain: [3, 6]}

  nausea_on_starting_antidepressant:
    complaint: medicine_side_effect
    level: CONSULTATION_DIFFEREE
    sort: 5
    age: 18 years to 75 years
    onset: 24 hours to 10 days
    signs: [nausea, new_antidepressant, no_vomiting, no_suicidal_thoughts]
    may_have: [dry_mouth, no_fever, drinks_well, no_abdominal_pain, still_coping, poor_sleep]
    may_history: [depression, anxiety_disorder, hypertension]
    walk_in: true
