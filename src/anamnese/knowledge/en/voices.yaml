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
  62: {person: ["{man|woman}", "{male|female}", "{gentleman|lady}"], relative: ["my {father|mother}", "my {dad|mum}", "my {husband|wife}", "my neighbour"]}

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
    systolic: ["<my|{his|her}> blood pressure is $systolic/$diastolic", "the blood pressure cuff says $systolic over $diastolic"]
    heart_rate: ["<my|{his|her}> pulse is $heart_rate", "<my|{his|her}> heart rate is $heart_rate"]
    temperature: ["the thermometer says $temperature", "<my|{his|her}> temperature is $temperature", "<my|{his|her}> temp is $fahrenheit"]
    pain: ["the pain is about $pain out of 10", "<I'd put|{he|she} puts> the pain at $pain/10"]
  relayed:
    respiratory_rate: ["we counted $respiratory_rate breaths a minute"]
    spo2: ["the oximeter reads $spo2%", "<my|{his|her}> oxygen level is $spo2%"]
    glasgow: ["the first aider says GCS $glasgow"]

voices:
  nurse:
    form: short
    chief_form: short
    history_form: short
    vitals_style: chart
    orders: [[opening, story, history, vitals, aside, closing], [opening, story, vitals, history, aside, closing]]
    joiners: [", ", ", ", "."]
    opening: ["$age_number-$age_unit-old {M|F}", "{M|F}, $age, $chief", "$age_number $age_unit old $person. PC: $chief", "$person, $age: $chief", "$age_number-$age_unit-old, $chief"]
    onset: ["onset $ago ago", "started $ago ago", "duration $ago"]
    event: ["$ago ago", "happened $ago ago"]
    history: ["PMH: $history", "Hx: $history", "PMH/meds: $history"]
    vitals: ["$vitals", "$vitals", "obs: $vitals", "VS: $vitals"]
    aside: ["relative present", "family informed", "wristband on", "no referral letter", "ID checked"]
  clinician:
    form: prose
    history_form: short
    vitals_style: spoken
    orders: [[opening, story, history, vitals, aside, closing], [opening, story, vitals, history, aside, closing]]
    joiners: [".", ".", ".", " and ", "; "]
    opening: ["this $age_number-$age_unit-old $person presents with $chief", "$age_number-$age_unit-old $person seen in the emergency department for $chief", "the patient is a $person aged $age", "a $person aged $age is assessed for $chief", "$age_number-$age_unit-old $person"]
    onset: ["symptoms began $ago ago", "this has been going on for $ago", "onset was $ago ago"]
    event: ["this happened $ago ago", "the incident occurred $ago ago"]
    history: ["history and medication: $history", "background: $history", "of note: $history"]
    vitals: ["on arrival: $vitals", "vital signs: $vitals", "at triage, $vitals"]
    aside: ["a relative is present", "the family doctor has not been contacted", "this is {his|her} first visit to the department"]
  paramedic:
    form: prose
    history_form: short
    vitals_style: spoken
    ambulance: true
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", ", "]
    opening: ["we've got a $person, $age old, with $chief", "ambulance handover: $age_number-$age_unit-old $person with $chief", "we were called to this $age_number-$age_unit-old $person for $chief", "EMS report: $person, $age old"]
    onset: ["it started $ago ago", "onset $ago ago, we're told"]
    event: ["it happened $ago ago", "that was $ago ago"]
    history: ["background is $history", "history-wise: $history"]
    vitals: ["last set of obs: $vitals", "on scene, $vitals", "vitals en route: $vitals"]
    aside: ["family are following by car", "{his|her} things are in the bag", "a relative travelled with us"]
    closing: ["paperwork's on the trolley", "any questions?", "that's all from us"]
  patient:
    speakers: [self]
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [story, opening, history, vitals, aside, closing], [opening, aside, story, history, vitals, closing]]
    joiners: [".", ".", " and ", ", "]
    opening: ["I'm $age_number", "I am $age old", "I'm a {man|woman} of $age_number"]
    onset: ["it started $ago ago", "it's been $ago now", "it's been like this for $ago"]
    event: ["it happened $ago ago", "that was $ago ago"]
    history: ["$history", "also, $history", "I should mention $history", "for what it's worth, $history"]
    vitals: ["$vitals", "right now $vitals"]
    aside: ["I don't like to make a fuss", "it's probably nothing", "I'm really worried", "my own doctor is away", "my family made me ask", "I looked it up online and scared myself", "the timing is terrible, I have a busy week"]
    closing: ["what should I do?", "can it wait?", "what do you think?", "is it serious?"]
  relative:
    form: lay
    history_form: lay
    vitals_style: lay
    orders: [[opening, story, vitals, history, aside, closing], [opening, story, history, vitals, aside, closing]]
    joiners: [".", ".", " and ", ", "]
    opening: ["it's about $relative, {he|she}'s $age old", "$relative is $age old", "I'm calling about $relative, aged $age", "hello, this is for $relative, who is $age old"]
    onset: ["it started $ago ago", "it's been $ago now", "it's been like this for $ago"]
    event: ["it happened $ago ago", "that was $ago ago"]
    history: ["$history", "also, $history", "I should mention $history", "for what it's worth, $history"]
    vitals: ["$vitals", "right now $vitals"]
    aside: ["maybe I'm overreacting", "I don't like the look of it", "{his|her} doctor isn't answering", "we live quite a way out", "I don't want to waste anyone's time", "the whole family is in a state"]
    closing: ["what do we do?", "can it wait?", "is it serious?", "what would you advise?"]
  forum:
    speakers: [self, self, self, other]
    form: lay
    history_form: lay
    vitals_style: lay
    casual: true
    orders: [[opening, story, history, vitals, aside, closing], [opening, aside, story, vitals, history, closing]]
    joiners: [".", ", ", ", ", " and "]
    opening: ["hi all, <I'm|$relative is> $age old", "<$age_number{M|F} here|posting for $relative, $age old>", "need some advice please, <I'm $age_number|$relative is $age old>", "quick question <|about $relative >(<$age_number{M|F}|$age old>)"]
    onset: ["it started $ago ago", "been going on for $ago", "it's been $ago now"]
    event: ["happened $ago ago", "this was $ago ago"]
    history: ["$history", "FWIW $history", "not sure if it matters but $history"]
    vitals: ["$vitals", "if numbers help, $vitals"]
    aside: ["first time posting here", "I searched the forum and found nothing", "can't get an appointment anywhere", "kind of freaking out", "probably nothing but still"]
    closing: ["anyone had this?", "thanks in advance", "what would you do?", "any advice appreciated"]
