# The triage rule's thresholds and combinations. A concept's own level is in concepts.yaml.
# Aligned with FRENCH (SFMU, 2018) and the danger zones of ESI version 5, from public
# transcriptions. "Ours" marks a choice where both are silent. No clinician has validated this.
#
# A criterion is met when its age (in years), all its vitals and one concept of each group are.

assumed_age: 45   # where the text gives none
fever_from: 38.0  # °C; a temperature from here up counts as the concept `fever`

criteria:
  # FRENCH, any age
  hypoxia: {level: URGENCE_VITALE, vitals: {spo2: "<= 90"}}
  low_glasgow: {level: URGENCE_VITALE, vitals: {glasgow: "<= 13"}}
  low_temperature: {level: URGENCE_VITALE, vitals: {temperature: "< 35"}}

  # FRENCH, adults; applied from 12 years
  hypotension: {level: URGENCE_VITALE, age: ">= 12", vitals: {systolic: "<= 90"}}
  compensated_hypotension: {level: URGENCE_VITALE, age: ">= 12", vitals: {systolic: "> 90 and <= 100", heart_rate: "> 100"}}
  tachycardia: {level: URGENCE_VITALE, age: ">= 12", vitals: {heart_rate: ">= 130"}}
  bradycardia: {level: URGENCE_VITALE, age: ">= 12", vitals: {heart_rate: "< 40"}}
  tachypnoea: {level: URGENCE_VITALE, age: ">= 12", vitals: {respiratory_rate: ">= 30"}}
  extreme_hypertension: {level: URGENCE_VITALE, vitals: {systolic: ">= 220"}}
  symptomatic_hypertension:
    level: URGENCE_VITALE
    vitals: {systolic: ">= 180"}
    findings: [[chest_pain, dyspnoea, headache, confusion, visual_disturbance, seizure, ataxia]]
  fever_with_shock_index: {level: URGENCE_VITALE, age: ">= 12", vitals: {shock_index: ">= 1"}, findings: [[fever]]}

  # FRENCH, up to 2 years
  fever_in_young_infant: {level: URGENCE_VITALE, age: "<= 0.25", findings: [[fever]]}
  infant_tachycardia: {level: URGENCE_VITALE, age: "< 1", vitals: {heart_rate: ">= 180"}}
  infant_bradycardia: {level: URGENCE_VITALE, age: "< 1", vitals: {heart_rate: "<= 80"}}
  # The three below stop at 2 years in FRENCH; carrying them further is ours.
  toddler_tachycardia: {level: URGENCE_VITALE, age: ">= 1 and < 5", vitals: {heart_rate: ">= 160"}}
  toddler_bradycardia: {level: URGENCE_VITALE, age: ">= 1 and < 5", vitals: {heart_rate: "<= 60"}}
  child_hypotension: {level: URGENCE_VITALE, age: "< 10", vitals: {systolic_less_twice_age: "<= 70"}}

  # Ours: well past the ESI danger zone is vital
  older_child_hypotension: {level: URGENCE_VITALE, age: ">= 10 and < 12", vitals: {systolic: "<= 90"}}
  child_tachycardia: {level: URGENCE_VITALE, age: ">= 5 and < 12", vitals: {heart_rate: ">= 150"}}
  child_bradycardia: {level: URGENCE_VITALE, age: ">= 5 and < 12", vitals: {heart_rate: "< 50"}}
  infant_tachypnoea: {level: URGENCE_VITALE, age: "< 1", vitals: {respiratory_rate: "> 60"}}
  toddler_tachypnoea: {level: URGENCE_VITALE, age: ">= 1 and < 5", vitals: {respiratory_rate: ">= 50"}}
  child_tachypnoea: {level: URGENCE_VITALE, age: ">= 5 and < 12", vitals: {respiratory_rate: ">= 40"}}
  slow_breathing: {level: URGENCE_VITALE, vitals: {respiratory_rate: "<= 8"}}
  infant_slow_breathing: {level: URGENCE_VITALE, age: "< 1", vitals: {respiratory_rate: "< 20"}}
  hyperthermia: {level: URGENCE_VITALE, vitals: {temperature: ">= 41"}}

  # ESI danger zones
  fast_pulse_1_to_3: {level: URGENCE_MODEREE, age: ">= 1 and < 3", vitals: {heart_rate: "> 140"}}
  fast_pulse_3_to_12: {level: URGENCE_MODEREE, age: ">= 3 and < 12", vitals: {heart_rate: "> 120"}}
  fast_pulse: {level: URGENCE_MODEREE, age: ">= 12", vitals: {heart_rate: "> 100"}}
  fast_breathing_under_1: {level: URGENCE_MODEREE, age: ">= 0.083 and < 1", vitals: {respiratory_rate: "> 55"}}
  fast_breathing_1_to_3: {level: URGENCE_MODEREE, age: ">= 1 and < 3", vitals: {respiratory_rate: "> 40"}}
  fast_breathing_3_to_5: {level: URGENCE_MODEREE, age: ">= 3 and < 5", vitals: {respiratory_rate: "> 35"}}
  fast_breathing_5_to_12: {level: URGENCE_MODEREE, age: ">= 5 and < 12", vitals: {respiratory_rate: "> 30"}}
  fast_breathing: {level: URGENCE_MODEREE, age: ">= 12", vitals: {respiratory_rate: "> 20"}}

  # Ours: abnormal, short of vital
  low_saturation: {level: URGENCE_MODEREE, vitals: {spo2: "<= 94"}}
  high_pressure: {level: URGENCE_MODEREE, vitals: {systolic: ">= 180"}}
  high_fever: {level: URGENCE_MODEREE, vitals: {temperature: ">= 39.5"}}
  reduced_glasgow: {level: URGENCE_MODEREE, vitals: {glasgow: "> 13 and < 15"}}
  high_pain_score: {level: URGENCE_MODEREE, vitals: {pain: ">= 7"}}

  # FRENCH modifiers
  fever_with_warning_sign: {level: URGENCE_VITALE, findings: [[fever], [confusion, purpura, neck_stiffness]]}
  fever_with_severe_headache: {level: URGENCE_VITALE, findings: [[fever], [headache], [severe_pain, photophobia]]}
  high_risk_head_trauma: {level: URGENCE_VITALE, findings: [[head_trauma], [anticoagulant, seizure, syncope, confusion]]}
  allergy_with_dyspnoea: {level: URGENCE_VITALE, findings: [[allergic_reaction], [dyspnoea, wheeze, syncope]]}

  # Ours: doubt triages up
  chest_pain_from_40: {level: URGENCE_VITALE, age: ">= 40", findings: [[chest_pain]]}
  chest_pain_with_warning_sign: {level: URGENCE_VITALE, findings: [[chest_pain], [dyspnoea, sweating, syncope, coronary_disease]]}
  fever_when_immunosuppressed: {level: URGENCE_VITALE, findings: [[fever], [immunosuppression]]}
  seizure_around_pregnancy: {level: URGENCE_VITALE, findings: [[seizure], [pregnancy, postpartum]]}
  hypertension_in_pregnancy: {level: URGENCE_VITALE, vitals: {systolic: ">= 160"}, findings: [[pregnancy, postpartum]]}
  pain_and_bleeding_in_pregnancy: {level: URGENCE_VITALE, findings: [[pregnancy], [abdominal_pain], [vaginal_bleeding, syncope]]}
  hypoglycaemia_with_confusion: {level: URGENCE_VITALE, findings: [[hypoglycaemia], [confusion, seizure]]}
  back_pain_with_sphincter_trouble: {level: URGENCE_VITALE, findings: [[back_pain], [incontinence, urinary_retention]]}
  fever_with_risk: {level: URGENCE_MODEREE, findings: [[fever], [pregnancy, postpartum, recent_surgery, sickle_cell, cancer, dysuria, back_pain]]}
  fever_in_old_age: {level: URGENCE_MODEREE, age: ">= 75", findings: [[fever]]}
  fall_in_old_age: {level: URGENCE_MODEREE, age: ">= 75", findings: [[fall]]}
  fall_on_anticoagulant: {level: URGENCE_MODEREE, findings: [[fall], [anticoagulant]]}
