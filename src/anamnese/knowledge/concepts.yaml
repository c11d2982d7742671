# What the reader can find. Each language names these in its own terms.yaml.
#
# role    vital       alone, it makes the case URGENCE_VITALE: a red flag
#         urgent      alone, it makes the case URGENCE_MODEREE
#         neutral     a symptom that proves nothing alone; rule.yaml may combine it
#         request     an errand; with no symptom beside it, CONSULTATION_DIFFEREE
#         background  history or treatment, which only modifies other findings
# is_a    the broader concept that is then true as well
# umls    its UMLS identifier, only where MedQuAD (Ben Abacha and Demner-Fushman, CC BY 4.0) gives it for this concept
# recalled   it is often listed as history, so "History: asthma, stroke" makes it past
# qualifies  it is said of another finding, which it does not hide: "severe headache"

# Circulation
cardiac_arrest: {role: vital, recalled: true, umls: C0018790, means: "No pulse, or resuscitation under way"}
shock: {role: vital, means: "Circulatory shock or stated hypotension; not emotional or electric shock"}
mottling: {role: vital, means: "Mottled or ashen skin, slow capillary refill, thready pulse"}
coronary_pain: {role: vital, is_a: chest_pain, means: "Crushing or constricting chest pain, or chest pain spreading to arm or jaw"}
myocardial_infarction: {role: vital, recalled: true, umls: C0027051, means: "Named heart attack, acute coronary syndrome or ST elevation"}
tearing_pain: {role: vital, recalled: true, means: "Tearing chest or back pain, named aortic dissection or ruptured aneurysm"}
limb_ischaemia: {role: vital, means: "Cold, white or pulseless limb"}
dangerous_arrhythmia: {role: vital, recalled: true, means: "Ventricular tachycardia or fibrillation, complete heart block, repeated defibrillator shocks"}
chest_pain: {role: urgent, umls: C0008031, means: "Chest pain, pressure or discomfort"}
palpitations: {role: urgent, means: "Felt fast or irregular heartbeat"}
syncope: {role: urgent, recalled: true, umls: C0039070, means: "Faint, near-faint or brief loss of consciousness"}
calf_swelling: {role: urgent, recalled: true, means: "One swollen or painful calf, named deep vein thrombosis"}
oedema: {role: neutral, umls: C0013604, means: "Swollen ankles or legs"}
sweating: {role: neutral, umls: C0038990, means: "Sweats, clammy skin"}
pallor: {role: neutral, umls: C0030232, means: "Pale skin"}

# Breathing
apnoea: {role: vital, means: "Not breathing, gasping, pauses in breathing; not sleep apnoea"}
respiratory_distress: {role: vital, is_a: dyspnoea, means: "Severe dyspnoea: cannot finish sentences, retractions, grunting, pulmonary oedema"}
cyanosis: {role: vital, means: "Blue lips, face or skin"}
stridor: {role: vital, umls: C0038450, means: "Stridor, or drooling with inability to swallow saliva"}
choking: {role: vital, means: "Airway blocked by food or an object"}
airway_swelling: {role: vital, means: "Swelling of the tongue or throat, throat closing"}
pulmonary_embolism: {role: vital, recalled: true, umls: C0034065, means: "Named pulmonary embolism"}
dyspnoea: {role: urgent, umls: C0013404, means: "Shortness of breath"}
wheeze: {role: urgent, umls: C0043144, means: "Wheezing, asthma attack"}
haemoptysis: {role: urgent, umls: C0019079, means: "Coughing up blood"}
cough: {role: neutral, umls: C0010200, means: "Cough"}
sputum: {role: neutral, means: "Phlegm"}

# Nervous system
unresponsive: {role: vital, is_a: altered_consciousness, means: "Unconscious now, coma, cannot be woken"}
altered_consciousness: {role: vital, means: "Abnormally drowsy, lethargic, stuporous, hard to wake"}
stroke: {role: vital, recalled: true, umls: C0038454, means: "Named stroke, transient ischaemic attack or brain haemorrhage"}
focal_weakness: {role: vital, means: "Weakness or paralysis of one side or limb, paraplegia"}
facial_droop: {role: vital, means: "Drooping of one side of the face or mouth"}
speech_disturbance: {role: vital, means: "Slurred speech, cannot find words, aphasia"}
thunderclap_headache: {role: vital, is_a: headache, means: "Sudden, explosive or worst-ever headache"}
ongoing_seizure: {role: vital, is_a: seizure, means: "Still convulsing, repeated seizures without recovery, status epilepticus"}
meningitis: {role: vital, recalled: true, umls: C0025289, means: "Named meningitis, meningeal syndrome, bulging fontanelle"}
cauda_equina: {role: vital, means: "Saddle numbness, named cauda equina syndrome or cord compression"}
seizure: {role: urgent, recalled: true, umls: C0036572, means: "A fit or convulsion"}
confusion: {role: urgent, umls: C0009676, means: "Confusion, disorientation, delirium"}
headache: {role: urgent, recalled: true, umls: C0018681, means: "Headache, migraine attack"}
vertigo: {role: urgent, umls: C0012833, means: "Vertigo or dizziness"}
ataxia: {role: urgent, means: "Loss of balance or coordination"}
neck_stiffness: {role: neutral, means: "Stiff neck"}
photophobia: {role: neutral, umls: C0085636, means: "Light hurts the eyes"}
numbness: {role: neutral, means: "Numbness or tingling"}
tremor: {role: neutral, umls: C0040822, means: "Tremor"}
restless_legs: {role: neutral, recalled: true, umls: C0035258, means: "Restless legs"}
taste_change: {role: neutral, means: "A metallic, bad or lost taste"}

# Abdomen
haematemesis: {role: vital, umls: C0018926, means: "Vomiting blood or coffee grounds, named digestive haemorrhage"}
melaena: {role: vital, means: "Black, tarry stools"}
rigid_abdomen: {role: vital, is_a: abdominal_pain, umls: C0159066, means: "Board-like abdomen, peritonitis"}
abdominal_pain: {role: urgent, umls: C0000737, means: "Abdominal or epigastric pain, guarding"}
rectal_bleeding: {role: urgent, means: "Red blood in the stools or from the anus"}
bowel_obstruction: {role: urgent, recalled: true, umls: C0021843, means: "No stool and no gas, bilious vomiting, strangulated hernia"}
jaundice: {role: urgent, umls: C0022346, means: "Yellow skin or eyes"}
dehydration: {role: urgent, umls: C0011175, means: "Dehydration, sunken eyes, dry nappies, keeps no fluid down"}
swallowed_object: {role: urgent, means: "Swallowed or stuck object or food bolus"}
dysphagia: {role: neutral, umls: C0011168, means: "Difficulty swallowing"}
vomiting: {role: neutral, means: "Vomiting"}
nausea: {role: neutral, means: "Nausea"}
diarrhoea: {role: neutral, umls: C0011991, means: "Diarrhoea"}
constipation: {role: neutral, recalled: true, umls: C0009806, means: "Constipation"}
heartburn: {role: neutral, recalled: true, umls: C0018834, means: "Heartburn, reflux"}
bloating: {role: neutral, means: "Bloated or distended abdomen"}

# Urinary and genital
testicular_torsion: {role: vital, is_a: scrotal_pain, means: "Sudden severe testicular pain, named torsion"}
scrotal_pain: {role: urgent, means: "Pain or swelling of a testicle or the scrotum"}
flank_pain: {role: urgent, recalled: true, umls: C0016199, means: "Flank or loin pain, renal colic"}
urinary_retention: {role: urgent, means: "Cannot pass urine, anuria"}
haematuria: {role: urgent, means: "Visible blood in the urine"}
priapism: {role: urgent, means: "Prolonged painful erection"}
pelvic_pain: {role: urgent, is_a: abdominal_pain, umls: C0030794, means: "Pelvic or lower abdominal pain"}
vaginal_bleeding: {role: urgent, means: "Vaginal bleeding other than a normal period"}
dysuria: {role: neutral, recalled: true, means: "Burning or frequent urination"}
genital_discharge: {role: neutral, means: "Vaginal or urethral discharge"}
incontinence: {role: neutral, recalled: true, means: "Loss of bladder or bowel control"}
nocturia: {role: neutral, recalled: true, means: "Getting up at night to pass urine"}
foamy_urine: {role: neutral, means: "Frothy urine"}

# Pregnancy
imminent_delivery: {role: vital, means: "Urge to push, head visible, cord prolapse"}
eclampsia: {role: vital, recalled: true, means: "Named eclampsia or pre-eclampsia"}
ectopic_pregnancy: {role: vital, recalled: true, umls: C0032987, means: "Named ectopic pregnancy"}
contractions: {role: urgent, means: "Uterine contractions, labour"}
ruptured_membranes: {role: urgent, means: "Waters have broken"}
reduced_fetal_movement: {role: urgent, means: "The unborn baby moves less or not at all"}
pregnancy: {role: neutral, recalled: true, means: "Pregnant now"}
postpartum: {role: neutral, means: "Gave birth in the last six weeks"}

# Infection, allergy, metabolism
purpura: {role: urgent, umls: C0034150, means: "Purpura, petechiae, rash that does not fade under pressure"}
sepsis: {role: vital, recalled: true, umls: C0243026, means: "Named sepsis, necrotising infection or purpura fulminans"}
anaphylaxis: {role: vital, recalled: true, is_a: allergic_reaction, umls: C0002792, means: "Named anaphylaxis"}
ketoacidosis: {role: vital, recalled: true, is_a: hyperglycaemia, means: "Named ketoacidosis, Kussmaul breathing, acetone breath"}
hypothermia: {role: vital, umls: C0020672, means: "Named hypothermia"}
heat_stroke: {role: vital, means: "Named heat stroke"}
floppy_infant: {role: vital, means: "Floppy or limp child"}
allergic_reaction: {role: urgent, means: "Acute allergic reaction, hives, swollen lips or face; not a known allergy"}
hypoglycaemia: {role: urgent, recalled: true, umls: C0020615, means: "Low blood sugar"}
hyperglycaemia: {role: urgent, umls: C0020456, means: "High blood sugar"}
skin_infection: {role: urgent, recalled: true, means: "Abscess, cellulitis, infected wound"}
poor_feeding: {role: urgent, means: "An infant who refuses feeds"}
fever: {role: neutral, umls: C0015967, means: "Fever"}
chills: {role: neutral, umls: C0085593, means: "Chills, rigors"}
rash: {role: neutral, recalled: true, umls: C0015230, means: "Skin rash"}
itching: {role: neutral, umls: C0033774, means: "Itching"}
fatigue: {role: neutral, umls: C0015672, means: "Tiredness, general weakness"}
weight_loss: {role: neutral, means: "Weight loss"}
appetite_loss: {role: neutral, means: "Loss of appetite"}
thirst: {role: neutral, means: "Excessive thirst"}
myalgia: {role: neutral, umls: C0231528, means: "Muscle aches"}

# Injury and poisoning
severe_bleeding: {role: vital, means: "Massive, spurting or uncontrolled bleeding"}
amputation: {role: vital, recalled: true, means: "Traumatic amputation; not a surgical one"}
penetrating_injury: {role: vital, means: "Stab, gunshot or impalement"}
major_trauma: {role: vital, means: "High-energy injury: ejection, rollover, pedestrian hit, fall from a height, crush"}
trunk_trauma: {role: vital, means: "Named trauma of chest, abdomen, pelvis, spine or neck"}
open_fracture: {role: vital, is_a: fracture, means: "Bone through the skin"}
severe_burn: {role: vital, is_a: burn, means: "Extensive, third-degree or facial burn, smoke inhalation"}
asphyxia: {role: vital, means: "Drowning, hanging, strangulation"}
overdose: {role: vital, recalled: true, is_a: poisoning, umls: C0029944, means: "Overdose or deliberate self-poisoning"}
dangerous_ingestion: {role: vital, is_a: poisoning, means: "Swallowed button battery, caustic, pesticide or antifreeze; carbon monoxide poisoning"}
poisoning: {role: urgent, umls: C0032343, means: "Took or breathed something toxic; not food poisoning"}
head_trauma: {role: urgent, recalled: true, umls: C0018674, means: "Blow to the head"}
road_accident: {role: urgent, recalled: true, means: "Road traffic accident"}
fracture: {role: urgent, recalled: true, umls: C0016658, means: "Fracture, dislocation or deformed limb"}
limb_injury: {role: urgent, recalled: true, means: "Sprain, twist or blow to a limb; cannot bear weight"}
wound: {role: urgent, means: "Cut or laceration"}
burn: {role: urgent, means: "Burn or scald of the skin; not a burning feeling"}
electric_injury: {role: urgent, umls: C1556061, means: "Electric shock"}
animal_bite: {role: urgent, umls: C0003044, means: "Bite by a dog, cat, snake or person"}
assault: {role: urgent, means: "Physical assault"}
sexual_assault: {role: vital, umls: C0237236, means: "Rape or sexual assault"}
alcohol_intoxication: {role: urgent, means: "Drunk now"}
fall: {role: neutral, recalled: true, umls: C0085639, means: "A fall"}
insect_bite: {role: neutral, means: "Insect or tick bite or sting"}
bruise: {role: neutral, umls: C0009938, means: "Bruise or graze"}

# Eyes, ears, nose, throat, limbs
vision_loss: {role: vital, is_a: visual_disturbance, means: "Sudden loss of sight"}
chemical_eye_injury: {role: vital, is_a: eye_injury, means: "Acid, alkali or other chemical in the eye"}
eye_injury: {role: urgent, umls: C0015408, means: "Blow to the eye or foreign body in it"}
eye_pain: {role: urgent, umls: C0151827, means: "Pain in the eye"}
visual_disturbance: {role: urgent, means: "Blurred or double vision, flashes, floaters"}
nosebleed: {role: urgent, umls: C0014591, means: "Nosebleed"}
swollen_joint: {role: urgent, is_a: joint_pain, umls: C0152031, means: "Hot or swollen joint"}
severe_pain: {role: urgent, qualifies: true, means: "Pain called severe or unbearable, anywhere"}
red_eye: {role: neutral, umls: C0235267, means: "Red or sticky eye"}
earache: {role: neutral, umls: C0013456, means: "Earache"}
hearing_loss: {role: neutral, recalled: true, means: "Hearing loss or blocked ear"}
sore_throat: {role: neutral, umls: C0242429, means: "Sore throat"}
runny_nose: {role: neutral, means: "Runny or blocked nose, a cold"}
toothache: {role: neutral, umls: C0040460, means: "Toothache"}
back_pain: {role: neutral, recalled: true, umls: C0004604, means: "Back pain"}
neck_pain: {role: neutral, umls: C0007859, means: "Neck pain"}
joint_pain: {role: neutral, recalled: true, means: "Pain in a joint or limb"}

# Mind
suicidal_ideation: {role: vital, means: "Thoughts or plans of suicide"}
suicide_attempt: {role: vital, recalled: true, means: "Suicide attempt"}
violent_behaviour: {role: vital, is_a: agitation, means: "Violent, or threatens to harm others"}
agitation: {role: urgent, umls: C0085631, means: "Agitation"}
psychosis: {role: urgent, recalled: true, umls: C0033975, means: "Hallucinations, delusions, mania"}
self_harm: {role: urgent, recalled: true, umls: C0424366, means: "Self-injury without stated suicidal intent"}
panic: {role: urgent, recalled: true, is_a: anxiety, means: "Panic attack"}
withdrawal: {role: urgent, means: "Alcohol or drug withdrawal"}
anxiety: {role: neutral, recalled: true, umls: C0003469, means: "Anxiety"}
low_mood: {role: neutral, recalled: true, means: "Low mood"}
insomnia: {role: neutral, recalled: true, umls: C0917801, means: "Poor sleep"}

# Errands
prescription_request: {role: request, means: "Comes to renew a prescription"}
certificate_request: {role: request, means: "Comes for a certificate or sick note"}
suture_removal: {role: request, means: "Comes to have stitches out or a dressing changed"}
routine_visit: {role: request, means: "Comes for a routine check-up or vaccination"}

# Background
anticoagulant: {role: background, means: "Takes an anticoagulant, by class or drug name, or has haemophilia"}
antiplatelet: {role: background, means: "Takes an antiplatelet drug"}
immunosuppression: {role: background, means: "Chemotherapy, neutropenia, transplant, immunosuppressant, AIDS, no spleen"}
cancer: {role: background, umls: C0006826, means: "Cancer"}
diabetes: {role: background, umls: C0011849, means: "Diabetes"}
hypertension: {role: background, umls: C0020538, means: "High blood pressure"}
high_cholesterol: {role: background, means: "High cholesterol"}
coronary_disease: {role: background, umls: C0010054, means: "Coronary disease, stent or bypass"}
heart_failure: {role: background, umls: C0018801, means: "Heart failure"}
atrial_fibrillation: {role: background, umls: C0004238, means: "Atrial fibrillation"}
asthma: {role: background, umls: C0004096, means: "Asthma as a known disease"}
copd: {role: background, umls: C0024117, means: "Chronic obstructive pulmonary disease"}
kidney_disease: {role: background, means: "Chronic kidney disease or dialysis"}
liver_disease: {role: background, means: "Cirrhosis or chronic hepatitis"}
epilepsy: {role: background, umls: C0014544, means: "Epilepsy as a known disease"}
dementia: {role: background, umls: C0497327, means: "Dementia"}
sickle_cell: {role: background, means: "Sickle cell disease"}
psychiatric_history: {role: background, means: "Known depression, bipolar disorder or schizophrenia"}
smoking: {role: background, umls: C1519384, means: "Smokes"}
alcohol_use: {role: background, means: "Chronic heavy drinking"}
obesity: {role: background, umls: C0028754, means: "Obesity"}
known_allergy: {role: background, umls: C0020517, means: "A known allergy"}
recent_surgery: {role: background, means: "Operated on in the last weeks"}
