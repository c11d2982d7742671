# Model-written evaluation cases. No clinician has validated them.
cases:
  - id: en-001
    level: URGENCE_MODEREE
    case_type: typical
    description: "34M, sliced L forearm on a broken roof tile 1 hr ago. 6 cm lac, gaping, fat visible. Bleeding controlled w/ dressing. Moves and feels all fingers. Last tetanus unknown."
    clinical_note: "A gaping wound needs exploration, sutures and tetanus cover today. Bleeding is controlled and the hand is intact."
  - id: en-002
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Sorry to bother you, it's probably just wind. I'm 67 and diabetic, and since I put the bins out forty minutes ago I've had a heavy sort of indigestion that goes up into my jaw. The antacid hasn't shifted it. I've had to change my blouse, I'm that clammy. I only came because my neighbour insisted."
    clinical_note: "Ongoing heaviness with jaw radiation and sweating, brought on by effort in an older diabetic, is an acute coronary syndrome until proved otherwise."
  - id: en-003
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "26F, stuffy nose, sneezing, scratchy throat x3 days. Roommate had same. Eating, drinking, still working. T 98.9 F, HR 72, BP 116/74, SpO2 99%."
    clinical_note: "A common cold in a healthy adult with normal vital signs needs only self-care."
  - id: en-004
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "My eye is FULL OF BLOOD!! Had a sneezing fit this morning and now there's a solid bright red patch over half the white, it looks like something from a horror film. The coloured part is clear. Doesn't hurt at all, I can see perfectly and nothing hit it. I'm 38, on no tablets, and my blood pressure was 122/78 on the home machine."
    clinical_note: "A painless subconjunctival haemorrhage after sneezing, with normal vision and pressure and no trauma or anticoagulant, clears by itself."
  - id: en-005
    level: URGENCE_VITALE
    case_type: typical
    description: "Motorcyclist, about 30, hit a van at 50 mph and was thrown ten metres. Pelvis deformed, binder on, open fracture of the right thigh. Grey and groaning. BP 76/44, pulse 138, GCS 12. Tranexamic acid given en route."
    clinical_note: "High-energy pelvic and femoral trauma with haemorrhagic shock and impaired consciousness needs resuscitation at once."
  - id: en-006
    level: URGENCE_MODEREE
    case_type: negated_sign
    description: "A 58-year-old man reports three days of steady left lower abdominal pain, 5/10, with focal tenderness. He denies rectal bleeding, black stools, vomiting, back pain and faintness. There is no rigidity, rebound or pulsatile mass. Temperature 100.6 F, pulse 88, BP 134/82."
    clinical_note: "Probable diverticulitis needs blood tests and imaging today. Signs of peritonitis, bleeding and shock are absent."
  - id: en-007
    level: URGENCE_VITALE
    case_type: vitals_against_story
    description: "74F, 'just a touch of cystitis', wants antibiotics and to get home to her dog. Chatty. T 38.9, HR 124, BP 82/48, RR 26."
    clinical_note: "Fever, hypotension and a shock index of 1.5 point to urinary sepsis with shock, however mild the complaint."
  - id: en-008
    level: URGENCE_MODEREE
    case_type: falsely_alarming
    description: "There was blood everywhere, all down his face and all over the kitchen, I thought he'd cracked his skull! My son's 6 and he stood up under an open cupboard door. He cried straight away, never blacked out and hasn't been sick. It stopped once I pressed with a tea towel, but there's a cut about an inch long in his hair that sits open. He's playing a game on my phone now and asking for crisps."
    clinical_note: "Scalp wounds bleed heavily. This one needs closure today, but the impact was slight and nothing suggests brain injury."
  - id: en-009
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "37M, low back ache since raking leaves 2 days ago, easing with ibuprofen. No fall. No leg weakness, saddle numbness, retention or incontinence. No fever, weight loss, cancer hx or IV drug use. Walks normally."
    clinical_note: "Improving mechanical back pain with every red flag denied needs no imaging or procedure."
  - id: en-010
    level: URGENCE_VITALE
    case_type: typical
    description: "Dad's face dropped twenty minutes ago. Right arm's useless, can't get his words out."
    clinical_note: "Sudden facial droop, arm weakness and speech loss indicate a stroke within the reperfusion window."
  - id: en-011
    level: URGENCE_MODEREE
    case_type: typical
    description: "68F slipped on ice, R wrist swollen, deformed. Skin intact, fingers warm, sensation normal. No head strike. Pain 5/10. BP 142/80, HR 82."
    clinical_note: "A probable closed distal radius fracture without neurovascular compromise needs an X-ray, analgesia and reduction today."
  - id: en-012
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Wart on my thumb for six months, painless, just ugly."
    clinical_note: "A long-standing painless wart can be dealt with in general practice."
  - id: en-013
    level: URGENCE_MODEREE
    case_type: falsely_reassuring
    description: "Probably nothing, but is it worth getting a cat bite looked at? Ours got me on the back of the hand yesterday, two tiny holes, barely bled. Today it's a bit puffy and warm, with a pink patch a couple of inches across and a bead of pus. Fingers all bend fine and I feel OK otherwise. 45, female."
    clinical_note: "An infected cat bite of the hand needs examination, washout and antibiotics today because it can reach tendons and joints. There is no systemic illness."
  - id: en-014
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "First-time mom here, probably overthinking. My 17-day-old has been such an easy baby today, sleeping straight through two feedings and only taking a little when I wake her. No cough or rash. She felt warm, so I checked and got 100.9 F rectally. Could it just be the fleece sleeper? I was planning to mention it at her one-month checkup."
    clinical_note: "Fever with sleepiness and poor feeding in a newborn is sepsis or meningitis until proved otherwise."
  - id: en-015
    level: CONSULTATION_DIFFEREE
    case_type: vitals_against_story
    description: "Mother says her 5-year-old is 'burning up with a sky-high fever', judged by hand. Runny nose since yesterday, no medicine given. Healthy, immunized, eating crackers and climbing on the chairs. Temp 98.8 F, HR 96, RR 22, SpO2 99%."
    clinical_note: "The reported fever is not confirmed without antipyretics, and all vital signs are normal for age. A playful child with a cold needs no test."
  - id: en-016
    level: URGENCE_VITALE
    case_type: typical
    description: "9yo asthmatic, 10 puffs salbutamol no help. Single words only, marked recession, tiring, chest very quiet. Sats 85% RA, RR 44, HR 152."
    clinical_note: "Hypoxia, exhaustion and a quiet chest mark life-threatening asthma."
  - id: en-017
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "An 83-year-old woman who lives independently attends with her daughter because her shins have been dry and itchy every winter for several years, more so since the heating went on. The skin is flaky but unbroken. She is otherwise her usual self, eats well and walks to the shops daily. She would like advice on which moisturiser to buy. BP 136/78, pulse 70, temperature 36.6, sats 97%."
    clinical_note: "Seasonal dry skin in a well older woman needs an emollient and routine follow-up."
  - id: en-018
    level: URGENCE_MODEREE
    case_type: typical
    description: "I'm 41 and I think it's another kidney stone, same as my last two. Waves of pain from my right side down to my groin since breakfast, about 6 out of 10, and my pee is pink. Queasy but keeping water down, peeing normal amounts. Home readings: temp 98.4, BP 138/84, pulse 86."
    clinical_note: "Afebrile renal colic with preserved urine output needs analgesia, urine and blood tests and possibly imaging today."
  - id: en-019
    level: URGENCE_MODEREE
    case_type: vitals_against_story
    description: "52M, 'only a cough', 5 days, came for a work note. Looks comfortable, full sentences, alert. T 39.1, HR 106, RR 23, sats 94% on air, BP 132/80."
    clinical_note: "Fever, tachycardia, tachypnoea and borderline saturation suggest pneumonia and call for a chest X-ray and blood tests today. No value reaches a sort 2 threshold."
  - id: en-020
    level: URGENCE_VITALE
    case_type: typical
    description: "A 31-year-old woman at 35 weeks of pregnancy developed sudden, constant abdominal pain half an hour ago, followed by dark vaginal bleeding that has soaked two towels. The uterus is hard and tender and does not relax. She has not felt the baby move since the pain began and becomes lightheaded on sitting up."
    clinical_note: "Placental abruption with heavy bleeding threatens both mother and fetus."
  - id: en-021
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "Please help, my 2-year-old has eaten the packet marked DO NOT EAT from a shoebox! I've got it here, it says silica gel, plain white beads, and only three or four are missing. That was two hours ago. She never coughed or choked, there was nothing else in the box, and she's had her lunch and is dancing about."
    clinical_note: "A few plain silica gel beads are non-toxic. With no choking or symptoms, reassurance is enough."
  - id: en-022
    level: URGENCE_MODEREE
    case_type: typical
    description: "Grinding steel yesterday; speck stuck on cornea, eye watering, vision normal."
    clinical_note: "A metallic corneal foreign body needs slit-lamp examination and removal today."
  - id: en-023
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "49M moved house, needs repeat amlodipine, 6 tablets left. Feels well. BP 128/76, P 68."
    clinical_note: "A routine prescription for controlled hypertension, with no symptom or missed dose, can wait for a GP."
  - id: en-024
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "My daughter's 16 and she seems completely fine, she's sat here texting. After a row she swallowed about twenty of her grandad's slow-release verapamil, an hour or so ago. She says it was stupid and she didn't mean it. They're only blood pressure pills, so can I take her home to sleep it off?"
    clinical_note: "A large deliberate overdose of slow-release verapamil can cause delayed, fatal cardiovascular collapse. It needs monitoring and decontamination at once."
  - id: en-025
    level: URGENCE_VITALE
    case_type: typical
    description: "Ate cashew sauce, now hives, tongue swelling, stridor. BP 80/50."
    clinical_note: "Anaphylaxis with airway compromise and hypotension needs adrenaline at once."
  - id: en-026
    level: URGENCE_MODEREE
    case_type: falsely_alarming
    description: "Called for a 'stabbing, knife went right in'. On scene, 24-year-old line cook who dropped a paring knife onto his own calf while unloading the dishwasher. Knife fell out by itself. One 3 cm cut into the fat, oozing stopped with a bandage. Foot pulses, movement and sensation normal, calf soft. Walked to the rig. BP 126/78, HR 80, sats 99%."
    clinical_note: "The reported stabbing is an accidental superficial limb wound with no vascular or nerve injury. It needs exploration and sutures today."
  - id: en-027
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "19F, mild sore throat and cough x2 days. No drooling, stridor, trismus, muffled voice, neck swelling or SOB. No exudate. Swallowing fine, no meds. T 37.1, HR 74, sats 99%."
    clinical_note: "Viral pharyngitis with no sign of airway threat or deep infection needs neither a swab nor antibiotics."
  - id: en-028
    level: URGENCE_MODEREE
    case_type: negated_sign
    description: "I'm 29 and nine weeks pregnant, and a scan last week showed the baby in the womb with a heartbeat. Since last night I've been bleeding like a light period, with mild cramps. I'm not soaking pads, no clots, no one-sided or shoulder pain, no fever, and I haven't felt dizzy or fainted. My blood group is rhesus negative."
    clinical_note: "Threatened miscarriage needs examination, blood tests and ultrasound. The pregnancy is known to be intrauterine and signs of major bleeding are denied."
  - id: en-029
    level: URGENCE_VITALE
    case_type: vitals_against_story
    description: "An 81-year-old retired teacher was dropped off by his wife because he has been a little tired since yesterday and gave up on the gardening. He puts it down to a poor night's sleep, jokes with the staff and asks whether a vitamin tonic might help. Pulse 31 and regular, confirmed by hand, BP 96/54, sats 96%, temperature 36.4."
    clinical_note: "A symptomatic pulse of 31 suggests complete heart block, with a risk of asystole. A rate under 40 is sort 1."
  - id: en-030
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Anyone else get heartburn in pregnancy? I'm 27, 18 weeks along, and for the past month I've had a sour burn after big or spicy dinners if I lie down too soon. A chewable antacid clears it in minutes and I feel great the rest of the day. My midwife checked me yesterday and was happy with everything, BP 108/66. Just wondering whether there's something longer-lasting I could ask for."
    clinical_note: "Meal-related reflux that responds to antacids in a normal second-trimester pregnancy can be managed at a routine visit."
  - id: en-031
    level: URGENCE_MODEREE
    case_type: typical
    description: "A 15-year-old girl has had abdominal pain since last night, first around the navel and now in the right lower quadrant, rated 5/10. She skipped breakfast and vomited once. She is not sexually active. She walked in and is locally tender with a soft abdomen. Temp 100.2 F, HR 94, BP 114/70."
    clinical_note: "Suspected appendicitis in a stable patient needs blood tests, a pregnancy test, imaging and surgical review today."
  - id: en-032
    level: URGENCE_VITALE
    case_type: typical
    description: "I found my brother in the garage tying a rope to the beam. He's 44 and lost his job last month. He'd left letters for his kids on the table and given his dog away. I got there before he'd used it and drove him here, but he keeps heading for the exit and says he'll finish it the minute I stop watching him."
    clinical_note: "An interrupted suicide attempt with preparation, continuing intent and attempts to leave needs constant observation and immediate assessment."
  - id: en-033
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "My baby's bleeding down there and I'm terrified! She's five days old, born at term, had her vitamin K injection. There were two little streaks of pink blood in some white mucus from her vagina when I changed her nappy. She's feeding hungrily every three hours, lots of wet nappies, yellow poos, no bruises, cord dry. Temperature 36.9."
    clinical_note: "Scant vaginal spotting in a well five-day-old who received vitamin K is normal withdrawal from maternal hormones."
  - id: en-034
    level: URGENCE_MODEREE
    case_type: falsely_reassuring
    description: "Mum's 86 and says it's just a bruise. She slid off the edge of the bed yesterday while I was helping her dress, and didn't bump her head. She's cheerful, sharp as ever and comfortable sitting, but her left groin hurts when she stands and she won't put weight on that leg, even with her frame. She only takes calcium. Could we get some pain gel?"
    clinical_note: "Groin pain and inability to bear weight after a minor fall suggest a hip or pubic ramus fracture. She is stable but needs imaging today."
  - id: en-035
    level: URGENCE_VITALE
    case_type: negated_sign
    description: "46F, headache hit 10/10 within seconds while lifting at the gym 1 hr ago, still severe, vomited x2. No LOC, no seizure, no weakness, no slurred speech, no fever, no neck stiffness. No migraine hx. BP 164/92, HR 78."
    clinical_note: "A thunderclap headache on exertion is a subarachnoid haemorrhage until proved otherwise. The denied signs do not exclude it."
  - id: en-036
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Itchy, peeling skin between toes for three weeks. Swimmer, 22, otherwise healthy."
    clinical_note: "Uncomplicated athlete's foot needs a topical antifungal from a pharmacist or GP."
  - id: en-037
    level: URGENCE_VITALE
    case_type: typical
    description: "Male, 20s, found unresponsive in a restroom, syringe beside him. Pinpoint pupils, lips blue, RR 5, SpO2 74%. Bagging him now, minimal response to first naloxone."
    clinical_note: "Opioid poisoning with coma and respiratory failure needs ventilation and further antidote at once."
  - id: en-038
    level: URGENCE_MODEREE
    case_type: typical
    description: "My three-year-old pushed a plastic bead up her left nostril after nursery. I watched her do it and can just see it, but blowing won't get it out. She's breathing normally and isn't bothered."
    clinical_note: "An inert nasal foreign body needs removal today. It is not a battery or magnet and the airway is clear."
  - id: en-039
    level: URGENCE_MODEREE
    case_type: vitals_against_story
    description: "23F, says she is 'in shock, totally dried out, about to die'. Vomiting and watery diarrhea x24 h, can't keep sips down despite ondansetron. No blood. Mouth dry, abdomen soft, alert. BP 122/78, HR 92, RR 16, T 99.3 F, SpO2 99%, glucose 94 mg/dL."
    clinical_note: "The vital signs rule against the shock she fears. Persistent vomiting with failed oral rehydration still needs fluids, electrolytes and a pregnancy test today."
  - id: en-040
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "I've been a bit flat and slow to drop off at night for a couple of months, since changing jobs. I'm 33. To be clear, I'm not suicidal, I've never harmed myself, I'm not hearing voices and I don't drink or use drugs. I still go to work, eat properly and enjoy seeing friends. My partner's supportive. I'd like to know how to get some counselling."
    clinical_note: "Mild low mood with preserved function and no suicidal thoughts, psychosis or substance use belongs in primary care."
  - id: en-041
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "79M on warfarin, 'tiny bump' on head this morning. Wife says he's just having a lovely long nap: hard to wake, mumbles, sick twice."
    clinical_note: "Drowsiness and vomiting after a head injury on an anticoagulant suggest an expanding intracranial bleed."
  - id: en-042
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "A 30-year-old man describes sneezing, a clear runny nose and itching of both eyes whenever the pollen count is high, as in previous years. Loratadine helps only partly and he asks about a nasal spray. His chest is clear. Temperature 98.2 F, pulse 66, oxygen saturation 99%."
    clinical_note: "Seasonal allergic rhinitis with a clear chest needs only a routine change of treatment."
  - id: en-043
    level: URGENCE_MODEREE
    case_type: typical
    description: "Tender 4 cm fluctuant armpit abscess, enlarging. 28M. T 37.4, HR 80, BP 124/72."
    clinical_note: "A fluctuant abscess without systemic illness needs incision and drainage today."
  - id: en-044
    level: URGENCE_VITALE
    case_type: typical
    description: "My little boy is four and he's had a fever since this morning. In the last hour purple spots have come up on his legs and tummy, more every time I look, and they don't fade under a glass. His hands are freezing, he's gone floppy and he hardly opens his eyes when I shout."
    clinical_note: "Fever, spreading purpura, cold extremities and reduced consciousness indicate meningococcal septic shock."
  - id: en-045
    level: URGENCE_VITALE
    case_type: vitals_against_story
    description: "I'm sure it's just my nerves, I get like this before exams. I'm 24, only take the pill, and I've felt a bit fluttery since getting off a long flight yesterday. I'd just like something to calm me down. The nurse did my numbers twice and wrote down pulse 134, sats 87%, resps 31, BP 104/68."
    clinical_note: "Anxiety does not cause hypoxia. Saturation, pulse and respiratory rate all reach sort 2 and suggest a large pulmonary embolism."
  - id: en-046
    level: URGENCE_MODEREE
    case_type: falsely_alarming
    description: "Wife can't close her mouth or talk, thought it was a stroke! Jaw clunked out mid-yawn, third time it's dislocated. She's 35, texting me normally, breathing and swallowing fine, face even, arms strong."
    clinical_note: "A recurrent jaw dislocation explains the speech difficulty. It needs reduction today, with no airway threat or neurological deficit."
  - id: en-047
    level: CONSULTATION_DIFFEREE
    case_type: vitals_against_story
    description: "61F, frightened: new fingertip gadget read 'oxygen 78' after a cold walk, gel nails on. No symptoms, no heart or lung disease. Warm hand, our probe: sats 98% RA twice, RR 14, HR 70, BP 126/74."
    clinical_note: "Repeated normal measurements in a person without symptoms show that the home reading was an artefact of cold fingers and nail polish."
  - id: en-048
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "My son is seven and the school sent a letter home about head lice. Sure enough he's scratching, and I combed out a few live ones last night. His scalp isn't sore and he's full of beans. Which lotion is best, and do I need to treat the whole family?"
    clinical_note: "Uncomplicated head lice need only advice and over-the-counter treatment."
  - id: en-049
    level: URGENCE_MODEREE
    case_type: typical
    description: "Care home resident, 88, lower left leg red, hot and tender for two days, spreading a little past the pen line despite starting flucloxacillin. Skin not blistered, pain mild. Staff say she's as bright as usual and ate her breakfast. Our obs: temp 37.9, pulse 86, BP 138/76, resps 18, sats 96%."
    clinical_note: "Cellulitis progressing on oral treatment in a frail patient needs blood tests and probably intravenous antibiotics today. There is no sign of sepsis."
  - id: en-050
    level: URGENCE_VITALE
    case_type: typical
    description: "A 56-year-old man with alcohol-related cirrhosis and known esophageal varices vomited two large bowls of bright red blood at home and a third on arrival. He has passed black stools since yesterday. He is pale, sweaty and unable to stand. Blood pressure 84/50, heart rate 128."
    clinical_note: "Active variceal bleeding with shock needs transfusion, airway vigilance and endoscopy without delay."
  - id: en-051
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "Panicking, toilet bowl looked like a murder scene, reddish-purple! Then remembered yesterday's pint of beet juice and beet salad. Same thing happened last time I had beets. 28, feel totally fine, no meds, already back to normal color."
    clinical_note: "Transient, reproducible discoloration after a large amount of beet in a well young adult is dietary pigment and needs no test."
  - id: en-052
    level: URGENCE_MODEREE
    case_type: negated_sign
    description: "47F, R calf swollen and aching x3 days, 2 wks after knee arthroscopy. Denies chest pain, SOB, hemoptysis, syncope. Foot warm, pulses present."
    clinical_note: "Suspected deep vein thrombosis needs ultrasound and anticoagulation today. Signs of embolism and limb ischaemia are absent."
  - id: en-053
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Toddler swallowed a coin-sized lithium battery an hour ago. Playing happily, just dribbling more."
    clinical_note: "Drooling after swallowing a large button battery suggests it is lodged in the oesophagus, where it burns through within hours. It needs immediate imaging and removal."
  - id: en-054
    level: URGENCE_MODEREE
    case_type: typical
    description: "Knocked a pan of boiling pasta water over my forearm about an hour ago. I ran it under the cold tap for twenty minutes and put cling film on. There's a wet pink patch about as big as my hand, with several big blisters, two of them burst. It doesn't go all the way round and it missed my wrist and fingers. Stings about 5 out of 10. I'm 52."
    clinical_note: "A partial-thickness scald of about 1% of the body surface needs analgesia, debridement and dressing today."
  - id: en-055
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "44M, outer R elbow aches on gripping x2 months, plays tennis. No injury, full ROM. Wants physio referral. BP 124/80, HR 64, T 36.7."
    clinical_note: "Chronic lateral epicondylitis with full movement and no trauma needs no test today."
  - id: en-056
    level: URGENCE_VITALE
    case_type: vitals_against_story
    description: "Six days postpartum, 32, came in for breastfeeding advice. Mentions a nagging headache, blames lack of sleep, says she's fine. BP 186/118, repeat 190/116, HR 88."
    clinical_note: "Sustained severe hypertension with headache after delivery is severe pre-eclampsia, with an imminent risk of seizure or stroke."
  - id: en-057
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "A 25-year-old student has had a mild, band-like headache after long days at the screen, on and off for a year, with an unchanged pattern. It settles with acetaminophen and is absent now. There is no sudden onset, fever, stiff neck, vomiting, visual change, weakness, night waking or head injury, and she is not pregnant. BP 112/70, pulse 68."
    clinical_note: "Stable episodic tension-type headache with all red flags denied can wait for a GP."
  - id: en-058
    level: URGENCE_MODEREE
    case_type: typical
    description: "36F, dysuria 4 days, now L loin pain and fever, nauseated. Not pregnant. Alert. T 38.6, HR 96, BP 126/78, RR 16."
    clinical_note: "Probable pyelonephritis with stable circulation needs urine and blood tests and antibiotics today."
  - id: en-059
    level: URGENCE_VITALE
    case_type: typical
    description: "We pulled a woman of about sixty out of a house fire, where she'd been trapped in a smoke-filled bedroom for around ten minutes. Deep burns to the face, neck and front of the chest. Soot in the mouth and nostrils. Her voice has become steadily hoarser on the way in, there's now a harsh noise on each breath, and she's getting muddled. High-flow oxygen is running."
    clinical_note: "Inhalation injury with a closing airway, major burns and possible carbon monoxide or cyanide poisoning needs immediate intubation."
  - id: en-060
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "My husband is 76 and his hearing has been slowly going in both ears over the last two or three years. The television's so loud I can follow it from the garden, and he loses the thread in restaurants. He's perfectly well in himself and his ears don't hurt. He has finally agreed to ask about hearing aids."
    clinical_note: "Gradual, symmetrical, age-related hearing loss needs a routine audiology referral."
