# How an English case is framed. The markup is explained in docs/knowledge.md.

conjunction: and
decimal_mark: "."
units:
  minute: [minute, minutes, min]
  hour: [hour, hours, h]
  day: [day, days, days]
  week: [week, weeks, weeks]
  month: [month, months, months]
  year: [year, years, years]

ages:
  0: {person: ["{boy|girl}", "{male|female} infant", "baby {boy|girl}"], relative: ["my {son|daughter}", "our {son|daughter}", "my baby {boy|girl}"]}
  1: {person: ["{boy|girl}"], relative: ["my {son|daughter}", "our {son|daughter}", "my {grandson|granddaughter}"]}
  12: {person: ["{boy|girl}", "{male|female}"], relative: ["my {son|daughter}", "our {son|daughter}", "my {nephew|niece}"]}
  18: {person: ["{man|woman}", "{male|female}"], relative: ["my {boyfriend|girlfriend}", "my {brother|sister}", "my {son|daughter}", "my partner"]}
  32: {person: ["{man|woman}", "{male|female}"], relative: ["my {husband|wife}", "my partner", "my {brother|sister}"]}
  62: {person: ["{man|woman}", "{male|female}", "{gentleman|lady}"], relative: ["my {father|mother}", "my {dad|mum}", "my {dad|mom}", "my {husband|wife}", "my neighbour", "my neighbor"]}

vitals:
  cited:
    systolic: ["BP $systolic/$diastolic mmHg", "systolic BP $systolic mmHg"]
    heart_rate: ["HR $heart_rate/min"]
    respiratory_rate: ["RR $respiratory_rate/min"]
    temperature: ["temperature $temperature °C"]
    spo2: ["SpO2 $spo2%"]
    pain: ["pain $pain/10"]
    glasgow: ["GCS $glasgow"]
  chart:
    systolic: ["BP $systolic/$diastolic mmHg", "BP $systolic/$diastolic"]
    heart_rate: ["HR $heart_rate/min", "HR $heart_rate", "P $heart_rate", "pulse $heart_rate"]
    respiratory_rate: ["RR $respiratory_rate/min", "RR $respiratory_rate", "resps $respiratory_rate"]
    temperature: ["temperature $temperature °C", "T $temperature °C", "temp $temperature", "T $fahrenheit °F", "temp $fahrenheit F"]
    spo2: ["SpO2 $spo2%", "sats $spo2% RA", "O2 sat $spo2%"]
    pain: ["pain $pain/10", "pain score $pain/10"]
    glasgow: ["GCS $glasgow", "GCS $glasgow/15"]
  spoken:
    systolic: ["blood pressure $systolic/$diastolic mmHg", "BP $systolic/$diastolic", "blood pressure $systolic over $diastolic"]
    heart_rate: ["heart rate $heart_rate", "pulse $heart_rate bpm"]
    respiratory_rate: ["respiratory rate $respiratory_rate", "respirations $respiratory_rate"]
    temperature: ["temperature $temperature °C", "temperature $fahrenheit °F"]
    spo2: ["oxygen saturation $spo2%", "sats $spo2% on room air"]
    pain: ["pain $pain out of 10", "pain rated $pain/10"]
    glasgow: ["GCS $glasgow", "Glasgow Coma Scale $glasgow"]
  lay:
    systolic: ["<my|{his|her}> blood pressure is $systolic/$diastolic", "the blood pressure cuff says $systolic over $diastolic", "<my|{his|her}> BP is $systolic over $diastolic"]
    heart_rate: ["<my|{his|her}> pulse is $heart_rate", "<my|{his|her}> heart rate is $heart_rate"]
    temperature: ["the thermometer says $temperature", "<my|{his|her}> temperature is $temperature", "<my|{his|her}> temp is $fahrenheit"]
    pain: ["the pain is about $pain out of 10", "<I'd put|{he|she} puts> the pain at $pain/10"]
  relayed:
    respiratory_rate: ["we counted $respiratory_rate breaths a minute"]
    spo2: ["the oximeter reads $spo2%", "<my|{his|her}> oxygen level is $spo2%"]
    glasgow: ["the first aider says GCS $glasgow", "the first responder says the GCS is $glasgow"]

voices:
  nurse:
    form: short
    chief_form: short
    history_form: short
    vitals_style: chart
    orders: [[opening, story, history, vitals, aside, closing], [opening, story, vitals, history, aside, closing]]
    joiners: [", ", ", ", "."]
    opening:
      - "$age_number-$age_unit-old {M|F}"
      - "{M|F}, $age, $chief"
      - "$age_number $age_unit old $person. PC: $chief"
      - "$person, $age: $chief"
      - "$age_number-$age_unit-old, $chief"
      - "$age_number-$age_unit-old {M|F}. CC: $chief"
      - "triage note: $person, $age"
      - "pt is {male|female}, $age old"
      - "{male|female}, age $age. Chief complaint: $chief"
      - "$age_number $age_unit old {male|female}, presenting complaint: $chief"
      - "ED triage, $age_number-$age_unit-old $person: $chief"
      - "A&E triage: $person aged $age"
    onset:
      - "onset $ago ago"
      - "started $ago ago"
      - "duration $ago"
      - "sx x $ago"
      - "began approx $ago ago"
      - "ongoing for $ago"
    event:
      - "$ago ago"
      - "happened $ago ago"
      - "occurred $ago ago"
      - "approx $ago ago"
      - "time of event: $ago ago"
    history:
      - "PMH: $history"
      - "Hx: $history"
      - "PMH/meds: $history"
      - "PMHx: $history"
      - "background: $history"
      - "medical history: $history"
    vitals:
      - "$vitals"
      - "$vitals"
      - "obs: $vitals"
      - "VS: $vitals"
      - "triage vitals: $vitals"
      - "obs on arrival: $vitals"
    aside:
      - "relative present"
      - "family informed"
      - "wristband on"
      - "no referral letter"
      - "ID checked"
      - "NOK details confirmed"
      - "insurance info on file"
      - "registration complete"
    closing:
      - "triage complete"
      - "handed over to nurse in charge"
      - "charge RN has chart"
      - "notes to follow"
      - "see flowsheet"
      - "details checked at reception"
      - "entered in EHR"
      - "end of triage note"
  clinician:
    form: prose
    history_form: short
    vitals_style: spoken
    orders: [[opening, story, history, vitals, aside, closing], [opening, story, vitals, history, aside, closing]]
    joiners: [".", ".", ".", " and ", "; "]
    opening:
      - "this $age_number-$age_unit-old $person presents with $chief"
      - "$age_number-$age_unit-old $person seen in the emergency department with $chief"
      - "the patient is a $person aged $age"
      - "a $person aged $age presents with $chief"
      - "$age_number-$age_unit-old $person"
      - "$age_number-$age_unit-old $person attending A&E with $chief"
      - "$age_number-$age_unit-old $person who presents to the ED with $chief"
      - "thank you for seeing this $age_number-$age_unit-old $person"
      - "HPI: $age_number-$age_unit-old $person presenting with $chief"
      - "I was asked to review this $age_number-$age_unit-old $person with $chief"
      - "the patient is $age old and is being evaluated for $chief"
      - "seen in the emergency department today: $person, $age old"
    onset:
      - "symptoms began $ago ago"
      - "this has been going on for $ago"
      - "onset was $ago ago"
      - "it started approximately $ago ago"
      - "symptoms have been present for $ago"
      - "this was first noticed $ago ago"
    event:
      - "this happened $ago ago"
      - "this occurred $ago ago"
      - "the event was approximately $ago ago"
      - "this took place about $ago ago"
      - "this was $ago ago"
    history:
      - "history and medication: $history"
      - "background: $history"
      - "of note: $history"
      - "past medical history: $history"
      - "pertinent history: $history"
      - "relevant background: $history"
    vitals:
      - "on arrival: $vitals"
      - "vital signs: $vitals"
      - "at triage, $vitals"
      - "observations: $vitals"
      - "initial vitals: $vitals"
      - "obs at first assessment: $vitals"
    aside:
      - "a relative is present"
      - "{his|her} GP has not been contacted"
      - "this is {his|her} first visit to the department"
      - "{his|her} primary care physician has not yet been notified"
      - "outside records have been requested"
      - "next-of-kin details have been confirmed"
      - "no interpreter was needed"
    closing:
      - "I would be grateful for your opinion"
      - "please advise on priority"
      - "full note to follow"
      - "many thanks for your help"
      - "please page me with any questions"
      - "do bleep me if anything is unclear"
      - "appreciate your input"
      - "dictated but not yet signed"
  paramedic:
    form: prose
    history_form: short
    vitals_style: spoken
    ambulance: true
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", ".", ", ", " and "]
    opening:
      - "we've got a $person, $age old, with $chief"
      - "ambulance handover: $age_number-$age_unit-old $person with $chief"
      - "we were called to this $age_number-$age_unit-old $person with $chief"
      - "EMS report: $age_number-$age_unit-old $person"
      - "right, this is a $person, $age old"
      - "medic unit to ED, $age_number-$age_unit-old $person with $chief"
      - "we were dispatched for this $age_number-$age_unit-old $person with $chief"
      - "crew handover, $age_number-$age_unit-old $person"
      - "okay, so the patient is $age old"
      - "999 call to this $age_number-$age_unit-old $person with $chief"
      - "911 call for this $age_number-$age_unit-old $person"
      - "your patient is a $person, $age old, with $chief"
    onset:
      - "it started $ago ago"
      - "onset $ago ago, we're told"
      - "it's been going on for $ago"
      - "time of onset was about $ago ago"
      - "that began roughly $ago ago"
    event:
      - "it happened $ago ago"
      - "that was $ago ago"
      - "this was about $ago ago, we're told"
      - "it occurred approximately $ago ago"
      - "we make it roughly $ago ago"
    history:
      - "background: $history"
      - "history-wise: $history"
      - "past medical history: $history"
      - "pertinent history: $history"
      - "as for medical history: $history"
    vitals:
      - "last set of obs: $vitals"
      - "on scene, $vitals"
      - "vitals en route: $vitals"
      - "obs with us: $vitals"
      - "most recent vitals: $vitals"
      - "in the back of the rig, $vitals"
    aside:
      - "family are following by car"
      - "{his|her} things are in the bag"
      - "a relative travelled with us"
      - "a family member rode along"
      - "traffic was awful on the way in"
      - "next of kin's number is on the sheet"
      - "dispatch gave us the wrong address at first"
    closing:
      - "paperwork's on the trolley"
      - "any questions?"
      - "that's all from us"
      - "run sheet's on the gurney"
      - "where do you want us?"
      - "happy with that?"
      - "that's all I've got"
      - "I just need a signature and we'll be on our way"
  patient:
    speakers: [self]
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [story, opening, history, vitals, aside, closing], [opening, aside, story, history, vitals, closing]]
    joiners: [".", ".", ".", " and ", " and ", ", "]
    opening:
      - "I'm $age_number"
      - "I am $age old"
      - "I'm $age_number, {male|female}"
      - "I'm a {man|woman}, $age old"
      - "I'm $age_number, by the way"
      - "it's for myself, I'm $age old"
      - "I'm $age_number, if that makes any difference"
      - "I suppose you need my age, I'm $age_number"
      - "I guess I should say I'm $age old"
      - "this is about me, I'm $age_number"
      - "I'm $age_number and {male|female}"
      - "for your records, I'm $age old"
    onset:
      - "it started $ago ago"
      - "it's been $ago now"
      - "it's been like this for $ago"
      - "it started... hang on, let me think... yes, $ago ago"
      - "I'd say it began about $ago ago"
      - "it's been going on for, what, $ago now"
      - "I first noticed it $ago ago, give or take"
      - "it's been, like, $ago"
    event:
      - "it happened $ago ago"
      - "that was $ago ago"
      - "it was... wait, let me think... yeah, $ago ago"
      - "this was about $ago ago, I reckon"
      - "I guess it was around $ago ago"
      - "that would have been $ago ago"
    history:
      - "$history"
      - "$history"
      - "also, $history"
      - "I should mention $history"
      - "for what it's worth, $history"
      - "oh, and $history"
      - "I nearly forgot, $history"
      - "just so you know, $history"
    vitals:
      - "$vitals"
      - "right now $vitals"
      - "I've just checked and $vitals"
      - "in case it helps, $vitals"
      - "I wrote it down: $vitals"
      - "at the moment $vitals"
    aside:
      - "I don't like to make a fuss"
      - "it's probably nothing"
      - "I'm really worried"
      - "my own GP is away"
      - "my family made me ask"
      - "I looked it up online and scared myself"
      - "the timing is terrible, I have a busy week"
      - "my regular doctor is on vacation"
      - "I feel a bit daft asking"
      - "I'm not sure what my insurance covers"
      - "I was on hold to the surgery for ages"
      - "I'm supposed to be going away on Friday, sorry, Saturday"
      - "my cell phone is almost out of battery"
      - "I'm probably making a big deal out of nothing"
      - "sorry if I'm rambling, I'm rubbish at explaining things"
      - "I tried the doctor's office, well, the front desk, and got voicemail"
      - "we've got the builders in, so it's chaos here"
      - "I just moved here and I haven't gotten a new doctor yet"
    closing:
      - "what should I do?"
      - "can it wait?"
      - "what do you think?"
      - "is it serious?"
      - "do I need to go to A&E?"
      - "should I go to the ER?"
      - "is it worth ringing someone?"
      - "do I need to get checked out?"
      - "sorry to be a bother"
  relative:
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", ".", " and ", " and ", ", "]
    opening:
      - "it's about $relative, {he|she}'s $age old"
      - "$relative is $age old"
      - "I'm calling about $relative, who's $age old"
      - "hello, this is for $relative, who is $age old"
      - "I'm ringing about $relative, {he|she}'s $age old"
      - "hi, I have a question about $relative, who is $age old"
      - "sorry to bother you, it's $relative, {he|she}'s $age old"
      - "it's not for me, it's for $relative. {He|She}'s $age old"
      - "I need some advice about $relative, aged $age"
      - "okay, so $relative is $age old"
      - "I'm here with $relative, who's $age old"
      - "I'm hoping you can help with $relative. {He|She} is $age old"
    onset:
      - "it started $ago ago"
      - "it's been $ago now"
      - "it's been like this for $ago"
      - "it's been going on for... hang on... yes, $ago"
      - "as far as I know it began $ago ago"
      - "I want to say it started about $ago ago"
      - "it must be $ago now, give or take"
    event:
      - "it happened $ago ago"
      - "that was $ago ago"
      - "it was... hold on, let me think... yes, $ago ago"
      - "this was about $ago ago, as far as I know"
      - "I guess it was around $ago ago"
      - "it must have been $ago ago"
    history:
      - "$history"
      - "$history"
      - "also, $history"
      - "I should mention $history"
      - "for what it's worth, $history"
      - "oh, and $history"
      - "before I forget, $history"
      - "you should probably know $history"
    vitals:
      - "$vitals"
      - "right now $vitals"
      - "we've just checked and $vitals"
      - "in case it helps, $vitals"
      - "I wrote it down: $vitals"
      - "at the moment $vitals"
    aside:
      - "maybe I'm overreacting"
      - "I don't like the sound of any of it"
      - "{his|her} doctor isn't answering"
      - "we live quite a way out"
      - "I don't want to waste anyone's time"
      - "the whole family is in a state"
      - "I couldn't get through to the GP"
      - "the doctor's office just goes to voicemail"
      - "it's probably nothing, but I'd rather ask"
      - "I'm kind of a worrier"
      - "the car's in the shop, of course"
      - "we were meant to be going on holiday on Monday, sorry, Tuesday"
      - "I can't find the insurance card anywhere"
      - "sorry, the signal's dreadful here"
      - "I googled it, which was a mistake"
      - "I tried the chemist, well, the one in the supermarket, but it was shut"
      - "sorry about the noise, that's the neighbor's dog"
      - "I'm sure it's fine, I just want to hear someone say so"
    closing:
      - "what do we do?"
      - "can it wait?"
      - "is it serious?"
      - "what would you advise?"
      - "should I take {him|her} to A&E?"
      - "does {he|she} need to go to the ER?"
      - "does {he|she} need to be seen?"
      - "should we get {him|her} checked out?"
      - "thanks ever so much"
  forum:
    speakers: [self, self, self, other]
    form: lay
    history_form: lay
    vitals_style: lay
    casual: true
    orders: [[opening, story, history, vitals, aside, closing], [opening, aside, story, vitals, history, closing]]
    joiners: [".", ".", ", ", ", ", " and "]
    opening:
      - "hi all, <I'm|$relative is> $age old"
      - "<$age_number{M|F} here|posting for $relative, $age old>"
      - "need some advice please, <I'm $age_number|$relative is $age old>"
      - "quick question <|about $relative >(<$age_number{M|F}|$age old>)"
      - "hey guys, <I'm $age_number|$relative is $age old>"
      - "hiya, <I'm|this is about $relative, who's> $age old"
      - "<$age_number{M|F}|asking for $relative, $age old>, sorry in advance for the long post"
      - "throwaway account. <I'm $age_number, {male|female}|It's about $relative, {he|she}'s $age old>"
      - "ok so <I'm|$relative is> $age old"
      - "evening all, bit of advice needed. <I'm $age_number|It's for $relative, aged $age>"
      - "hey y'all, <I'm $age_number|$relative is $age old> and I could use some help"
      - "posting here for traffic, <I'm|$relative is> $age old"
    onset:
      - "it started $ago ago"
      - "been going on for $ago"
      - "it's been $ago now"
      - "started like $ago ago"
      - "it's been going on for, hmm, $ago or so"
      - "began about $ago ago (edit: yep, checked, that's right)"
    event:
      - "happened $ago ago"
      - "this was $ago ago"
      - "that was like $ago ago"
      - "it was about $ago ago, give or take"
      - "this was... let me think... $ago ago"
    history:
      - "$history"
      - "FWIW $history"
      - "not sure if it matters but $history"
      - "forgot to say, $history"
      - "for context, $history"
      - "btw $history"
    vitals:
      - "$vitals"
      - "if numbers help, $vitals"
      - "just checked and $vitals"
      - "in case anyone asks, $vitals"
      - "update: $vitals"
    aside:
      - "first time posting here"
      - "I searched the forum and found nothing"
      - "can't get an appointment anywhere"
      - "kind of freaking out"
      - "probably nothing but still"
      - "on mobile, sorry for the formatting"
      - "mods, delete if not allowed"
      - "no insurance right now, ugh"
      - "the GP phone queue is a joke"
      - "yes, I know I shouldn't have googled it"
      - "feel a bit daft posting this tbh"
      - "long-time lurker here"
      - "the copay at urgent care is ridiculous"
      - "typing this on my phone, well, tablet, so excuse any typos"
      - "might be making a mountain out of a molehill"
      - "sorry for waffling on"
    closing:
      - "anyone had this?"
      - "thanks in advance"
      - "what would you do?"
      - "any advice appreciated"
      - "A&E or wait it out?"
      - "ER, urgent care or neither?"
      - "cheers all"
      - "thoughts?"
      - "thanks, you guys are the best"
