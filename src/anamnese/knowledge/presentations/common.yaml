# Signs that every specialty may use. The format is explained in docs/knowledge.md.

signs:
  # Symptoms. Each is plain: no severity, no timing.
  fever: {concepts: [fever]}
  chills: {concepts: [chills], from_age: 2}
  sweating: {concepts: [sweating]}
  pallor: {concepts: [pallor]}
  fatigue: {concepts: [fatigue], from_age: 2}
  nausea: {concepts: [nausea], from_age: 4}
  vomited_once: {concepts: [vomiting], one_of: vomiting}
  repeated_vomiting: {concepts: [vomiting], one_of: vomiting}
  diarrhoea: {concepts: [diarrhoea]}
  poor_appetite: {concepts: [appetite_loss], from_age: 1}
  dry_cough: {concepts: [cough], one_of: cough}
  productive_cough: {concepts: [cough, sputum], from_age: 4, one_of: cough}
  runny_nose: {concepts: [runny_nose]}
  sore_throat: {concepts: [sore_throat], from_age: 3}
  body_aches: {concepts: [myalgia], from_age: 5}
  mild_headache: {concepts: [headache], from_age: 4}
  light_headed: {concepts: [vertigo], from_age: 6}
  short_of_breath: {concepts: [dyspnoea]}
  palpitations: {concepts: [palpitations], from_age: 8}
  anxious: {concepts: [anxiety], from_age: 6}
  poor_sleep: {concepts: [insomnia]}
  itching: {concepts: [itching]}
  thirst: {concepts: [thirst], from_age: 2}
  burning_urination: {concepts: [dysuria], from_age: 3}
  getting_worse: {one_of: course}
  getting_better: {one_of: course}
  paracetamol_no_help: {one_of: paracetamol}
  paracetamol_helps: {one_of: paracetamol}
  first_episode: {one_of: episode}
  same_as_before: {one_of: episode}

  # Danger signs
  new_confusion: {concepts: [confusion], from_age: 4}
  drowsy: {concepts: [altered_consciousness]}
  unresponsive: {concepts: [unresponsive]}
  brief_blackout: {concepts: [syncope]}
  mottled_skin: {concepts: [mottling]}
  blue_lips: {concepts: [cyanosis]}
  too_breathless_to_speak: {concepts: [respiratory_distress], from_age: 4}
  unbearable_pain: {concepts: [severe_pain], from_age: 4}

  # Denials and reassuring facts
  no_fever: {denies: [fever]}
  no_vomiting: {denies: [vomiting]}
  no_diarrhoea: {denies: [diarrhoea]}
  no_chest_pain: {denies: [chest_pain], from_age: 6}
  no_dyspnoea: {denies: [dyspnoea]}
  no_headache: {denies: [headache], from_age: 5}
  no_abdominal_pain: {denies: [abdominal_pain], from_age: 3}
  no_blackout: {denies: [syncope]}
  no_head_impact: {denies: [head_trauma]}
  no_weakness: {denies: [focal_weakness], from_age: 4}
  no_neck_stiffness: {denies: [neck_stiffness], from_age: 2}
  no_rash: {denies: [rash, purpura]}
  no_injury: {denies: [fall, limb_injury, head_trauma]}
  no_pain: {denies: [severe_pain, chest_pain, abdominal_pain, headache], from_age: 3}
  no_blood_in_stool: {denies: [rectal_bleeding, melaena]}
  no_anticoagulant: {denies: [anticoagulant], from_age: 18}
  not_pregnant: {denies: [pregnancy], sex: female, from_age: 15, until_age: 50}
  alert_and_oriented: {denies: [confusion, altered_consciousness], from_age: 6}
  drinks_well: {denies: [dehydration, poor_feeding]}
  eats_normally: {denies: [appetite_loss], from_age: 1}
  walks_normally: {denies: [ataxia], from_age: 2}
  otherwise_well: {}

  # History
  hypertension: {concepts: [hypertension], from_age: 35}
  type_2_diabetes: {concepts: [diabetes], from_age: 35, one_of: diabetes}
  type_1_diabetes: {concepts: [diabetes], from_age: 3, one_of: diabetes}
  high_cholesterol: {concepts: [high_cholesterol], from_age: 35}
  smoker: {concepts: [smoking], from_age: 17}
  obesity: {concepts: [obesity], from_age: 16}
  heavy_drinking: {concepts: [alcohol_use], from_age: 22}
  coronary_stent: {concepts: [coronary_disease], from_age: 45}
  heart_failure: {concepts: [heart_failure], from_age: 50}
  atrial_fibrillation: {concepts: [atrial_fibrillation], from_age: 50}
  on_apixaban: {concepts: [anticoagulant], from_age: 30, one_of: anticoagulant}
  on_warfarin: {concepts: [anticoagulant], from_age: 30, one_of: anticoagulant}
  on_aspirin: {concepts: [antiplatelet], from_age: 45}
  on_ibuprofen: {from_age: 16}
  on_the_pill: {sex: female, from_age: 16, until_age: 48}
  asthma: {concepts: [asthma], from_age: 3}
  copd: {concepts: [copd], from_age: 48}
  kidney_disease: {concepts: [kidney_disease], from_age: 40, one_of: kidney}
  on_dialysis: {concepts: [kidney_disease], from_age: 25, one_of: kidney}
  cirrhosis: {concepts: [liver_disease], from_age: 35}
  on_chemotherapy: {concepts: [immunosuppression, cancer], from_age: 3}
  kidney_transplant: {concepts: [immunosuppression], from_age: 18, one_of: kidney}
  long_term_steroids: {concepts: [immunosuppression], from_age: 18}
  epilepsy: {concepts: [epilepsy], from_age: 2}
  dementia: {concepts: [dementia], from_age: 70}
  depression: {concepts: [psychiatric_history], from_age: 15}
  osteoporosis: {from_age: 60}
  lives_alone: {from_age: 20, one_of: residence}

  # History that bears on no level
  hay_fever: {incidental: true, from_age: 5}
  eczema: {incidental: true, from_age: 1}
  penicillin_allergy: {incidental: true, concepts: [known_allergy], from_age: 2}
  tonsils_removed: {incidental: true, from_age: 8, one_of: tonsils}
  hypothyroidism: {incidental: true, from_age: 25, one_of: thyroid}
  short_sighted: {incidental: true, from_age: 8}
  old_wrist_fracture: {incidental: true, from_age: 16}
  wisdom_teeth_removed: {incidental: true, from_age: 22}
  lactose_intolerance: {incidental: true, from_age: 6}
  vaccines_up_to_date: {incidental: true, from_age: 0.3, one_of: vaccines}
