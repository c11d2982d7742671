setting: a follow-up appointment at a diabetes clinic

topics:
  symptoms: {name: symptoms, terms: [hypo, thirst, pins and needles, neuropathy, foot check, eye screening, retinopathy]}
  lab_results: {name: results, terms: [HbA1c, fasting glucose, sensor, time in range, eGFR, albumin, LDL cholesterol]}
  medication: {name: medication, terms: [metformin, gliclazide, semaglutide, background insulin, units, injection sites, side effects]}
  lifestyle: {name: lifestyle, terms: [carbohydrate, dietitian, exercise, smoking, alcohol, driving]}

lines:
  hello:
    greet:
      - "Hello, come in, come in, (have|take) a seat."
      - "Good (morning|afternoon), come on in and (have a seat|sit yourself down)."
      - "Hello there, (do |)(have|take) a seat."
      - "Hello, sorry (to keep you|about the wait), (have|grab) a seat."
      - "Hi, (nice|good) to see you, come and sit down."
    back:
      - "Hello, doctor."
      - "Hello, thank you."
      - "Hi, thanks."
      - "Hello."
      - "Hello there."
    along:
      - "I'm {his|her} partner, I've just come (along |)to listen."
      - "I'm the other half, I'll just sit in, if that's (all right|okay)."
      - "I've come along (too|as well), I'm {his wife|her husband}."
    welcome:
      - "(Of course|That's fine), two pairs of ears are better than one."
      - "You're very welcome, (pull up|grab) a chair."
      - "Glad you could come (too|along)."
  how:
    ask:
      - "So how are you, how have you been with the (diabetes|sugars)?"
      - "So, it's your diabetes (review|check). How's the diabetes been?"
      - "How have things been with the (diabetes|sugars) since (I last saw you|last time)?"
      - "It's been a (few months|little while), hasn't it? ~ How's the diabetes been?"
      - "Tell me, how are you getting on with (the|your) diabetes?"
    short:
      - "~ Not bad, not bad."
      - "All right, really."
      - "Oh, so-so."
      - "Not too bad."
    well:
      - "Pretty good, I think, ~ I've been (trying really hard|making a real effort)."
      - "Good, yeah, it's been good, I've been ~ a lot more careful."
      - "I can't complain, I've been ~ (working at it|sticking at it), I really have."
    mixed:
      - "Well, ~ up and down, it's been a bit up and down."
      - "I have good days and I have ~ bad days, (really|you know)."
      - "It's been all right, but ~ it could be better, (I think|to be honest)."
      - "Oh, ~ a bit (mixed|hit and miss), to be honest with you."
    nervous:
      - "Well, I'm, I'm ~ a bit (nervous|worried) about the results."
      - "I don't know, I've been ~ (fretting|worrying) about the blood test."
      - "You tell me, I've been ~ dreading (the|these) results."
    digress:
      - "And we've had the builders in, so it's been ~ dust everywhere, it's been (chaos|bedlam)."
      - "And we've had people staying, we've had ~ (family|the in-laws) for weeks, so you can imagine."
      - "Mind you, we're having the kitchen done, so ~ the house is (upside down|a tip)."
    soon:
      - "That's understandable, we'll (come to|go through) the results in a (minute|moment)."
      - "I know, and we'll get to the results (very shortly|in just a minute)."
      - "Of course, we'll come to the results (shortly|very soon)."
    busy:
      - "Oh dear, you've had a lot going on."
      - "(Goodness|Gosh), you've had your hands full."
      - "That sounds (hectic|exhausting)."
  hypos:
    start:
      - "I'll (just |)ask you a few questions about how you've been."
      - "I'm going to ask you (a few|a couple of) things first."
      - "Let's start with how you've been (feeling|in yourself)."
      - "Before we get to the numbers, I've got (a few|my usual) questions."
      - "So I'm just going to ask you about (a few|some) symptoms first."
    ask:
      - "What about hypos, have you had any hypos (lately|recently)?"
      - "Have you been (having|getting) any hypos at all?"
      - "Any hypos, have you had any since (last time|I saw you)?"
      - "And ~ do you ever (get|have) hypos?"
    which:
      - "A hypo, is that ~ when it's too high?"
      - "Hypo, hyper, I always mix them up. Is that ~ too high?"
    low:
      - "No, not too high, too low, so (below|under) four."
      - "Too high is a hyper. A hypo is too low, (below|under) four."
    again:
      - "Have you had any (of those|like that)?"
      - "Have you been getting (those|any)?"
      - "So have you had any?"
    never:
      - "No, no hypos."
      - "No, I haven't had any, no."
      - "No, not that I've noticed."
      - "No, none at all."
    glad:
      - "No hypos, (good|that's good), because you can get them on this treatment."
      - "Good, that's (something|one thing) we always watch for."
      - "That's (good|good to hear)."
    some:
      - "Yes, a few, yes."
      - "Yeah, ~ I've had some, yeah."
      - "I'm afraid so, yes."
      - "Yes, now and again."
    often:
      - "And how often (does it happen|are you getting them)?"
      - "How many would you say, (in a month|roughly)?"
      - "How often do you get them, (roughly|would you say)?"
    count:
      - "About ~ $hypos_a_month, yeah, $hypos_a_month a month."
      - "I'd say ~ $hypos_a_month a month, (something like that|give or take)."
      - "In a month? Maybe ~ $hypos_a_month."
    night:
      - "It's (mostly|usually) at night, I wake up and I'm ~ sweating and I'm shaking."
      - "They're at night, (mainly|mostly), I wake up ~ all sweaty and shaky."
      - "I wake up in the night and I'm ~ (drenched|soaked), and I've got the shakes."
    late_meal:
      - "It's when I have a late lunch, I go ~ all shaky and I go all sweaty."
      - "If I'm late with my lunch, I get ~ shaky, shaky and (sweaty|clammy)."
    fright:
      - "It frightens me, it does, every time."
      - "It gives me (such|quite) a fright, seeing {him|her} like that."
    how_low:
      - "And how low do you go?"
      - "What's the lowest you've (seen|been)?"
      - "And when you check, how low is it?"
    lowest:
      - "The lowest was ~ $lowest_glucose."
      - "I've been down to ~ $lowest_glucose."
      - "About ~ $lowest_glucose, I think."
    concern:
      - "That's too many hypos, and we'll come back to them when we do your medication."
      - "You're having more hypos than I'd like, so I'll (look at|come back to) your doses in a minute."
      - "I don't want you having so many hypos, so we'll look at the treatment (shortly|in a moment)."
  hypo_treatment:
    ask:
      - "And when you have a hypo, what do you (take|have)?"
      - "What do you (take|use) when you go low?"
    sugar:
      - "I have some (glucose tablets|jelly babies), and then I have ~ (some toast|a biscuit)."
      - "A sugary drink, and then ~ a (slice of bread|bit of toast)."
    right:
      - "That's (exactly |)right, and then check again after 15 minutes."
      - "Perfect, and (test|check) again a quarter of an hour later."
    chocolate:
      - "Chocolate. They said ~ something sweet, so I have chocolate."
      - "Just ~ a bit of chocolate, it's meant to be something sweet, isn't it?"
    too_slow:
      - "Ah, not chocolate. The fat in chocolate makes it too slow, so use glucose tablets or juice."
      - "Chocolate's sweet, but it's fatty, so it's too slow. ~ You want glucose tablets or a sugary drink."
    noted:
      - "Oh, I didn't know that."
      - "Oh, not chocolate, then."
      - "Oh, right."
  thirst:
    ask:
      - "Have you been thirsty at all, more thirsty than (usual|normal)?"
      - "~ Do you find you're (very|more) thirsty (lately|these days)?"
      - "~ What about thirst, are you more thirsty than (you were|usual)?"
    normal:
      - "~ No, not really, no."
      - "No, no more than usual."
      - "Thirsty? No, no."
      - "No."
    thirsty:
      - "Yes, I'm thirsty all the time, I'm ~ drinking all day."
      - "Yeah, I drink and I drink, and I'm ~ still thirsty."
      - "Yes, ~ now you mention it, I've always got a bottle of water on the go."
    night:
      - "And are you getting up in the night to pass (water|urine)?"
      - "Do you have to get up at night (for a wee|to go to the toilet)?"
    up:
      - "Yes, about ~ $night_voids times a night."
      - "Oh yes, ~ $night_voids times, most nights."
    sleeps:
      - "No, not at night."
      - "No, I sleep through."
    why:
      - "The thirst is down to the sugar. The sugar goes out in the urine, and it takes water with it."
      - "When your sugar's high, it spills into the urine and you lose water with it, so you get thirsty."
      - "That goes with high sugars, the sugar spills into the urine and (pulls|draws) water out."
    i_see:
      - "Oh, that's why."
      - "Ah, that makes sense."
      - "Oh, I see."
  energy:
    ask:
      - "And ~ how's your energy (been|these days)?"
      - "How's your energy holding up (at the moment|during the day)?"
      - "What's your energy been like?"
    fine:
      - "Fine, yeah, fine."
      - "Pretty good, (actually|really)."
      - "It's fine, it's been fine."
    tired:
      - "I'm tired, I'm ~ tired (all the time|a lot)."
      - "Not great, ~ I wake up tired and I go to bed tired."
    sofa:
      - "{He|She} has {his|her} tea and {he's|she's} asleep on the sofa."
      - "{He|She} nods off on the sofa every (night|evening)."
    sugar:
      - "That could (well|easily) be the sugar."
      - "Well, ~ the sugars may be part of that."
    check:
      - "I'll add a thyroid test and a blood count to your next bloods."
      - "We'll check your thyroid and your blood count next time."
    maybe:
      - "I hope something can be done about it."
      - "I (just |)hope it (picks up|gets better)."
  feet:
    ask:
      - "And your feet, do you get any tingling or numbness?"
      - "What about your feet, ~ any pins and needles?"
      - "~ Do your feet ever tingle, or (go|feel) numb?"
      - "~ Have you (had|noticed) any numbness, any tingling in your (feet|toes)?"
    fine:
      - "No, no, nothing."
      - "No, my feet are fine."
      - "No, nothing like that, no."
    tingle:
      - "Yes, I get tingling in my toes, ~ both feet, (mostly|mainly) in the evening."
      - "In the evening, yes, I get ~ pins and needles in both feet."
      - "Yeah, ~ my toes tingle, they tingle at night, both sides."
    since:
      - "And how long have you had that?"
      - "How long has that been going on?"
    months:
      - "About ~ $tingling_months months, (I think|I'd say)."
      - "It must be ~ $tingling_months months now."
    test:
      - "Pop your shoes and socks off, and I'll test the feeling with this little thread. And close your eyes."
      - "I'm going to check your feet with this little filament. ~ So shoes off, socks off, and eyes closed."
      - "Can you slip your shoes and socks off? Now shut your eyes, and I'll touch your feet with a fine thread."
    feel:
      - "Can you feel that, on your toe?"
      - "Can you feel it when I touch (this toe|your toe)?"
      - "And can you feel (that|this), (there|just there)?"
    felt:
      - "Yes, I can feel that."
      - "Yes, yes."
      - "Yeah, that tickles."
    intact:
      - "The feeling's good and the pulses are good, in both feet. You can put your socks back on."
      - "That's fine on the left, fine on the right, and good pulses. Pop your socks back on."
    faint:
      - "Not really, no."
      - "Only just, ~ I can hardly feel it."
      - "Not really, I can hardly feel it."
    neuropathy:
      - "You're not feeling it as well as you should, on either foot. That looks like ~ early neuropathy."
      - "The feeling's a bit reduced in both feet. I think that's ~ a bit of neuropathy, early neuropathy."
      - "You've lost a little feeling on both sides, which (suggests|points to) ~ early neuropathy."
    what:
      - "Neuro what?"
      - "What's that, ~ neuropathy?"
      - "Sorry, ~ what does that mean?"
    nerves:
      - "It's the nerves, the little nerves in the feet. ~ Over the years the sugar damages them."
      - "Neuropathy is damage to the small nerves in the feet, from the sugar, over the years."
    look:
      - "Check your feet every day, because if you get a sore, you might not feel it. And I'll refer you to the podiatrist."
      - "You could hurt your foot and not know, so look at your feet every day. And I'll get you in with the podiatrist."
      - "A blister could go unnoticed, so check your feet (daily|every day). I'll ask the podiatrist to see you too."
    will:
      - "Every day, okay."
      - "Yes, I will."
      - "Will do."
  eyes:
    ask:
      - "And ~ have you had your eyes checked this year?"
      - "~ Have you (had|been for) your eye check this year?"
      - "What about the eye check, have you had (that|one) this year?"
    clear:
      - "Yes, and that was fine, that was all fine."
      - "Yes, I have, and (it was all clear|they were happy)."
      - "Yes, all clear."
    good:
      - "Good, (do |)keep going to those."
      - "That's good, keep (that|those checks) up."
    mild:
      - "Yes, they saw ~ some spots, some tiny spots at the back of the eye."
      - "Yes, they said there were ~ a few little dots at the back of my eye."
    retinopathy:
      - "That's background retinopathy, tiny changes in the vessels of the retina. We don't treat it, we just watch it."
      - "That's the little blood vessels in the retina, it's mild retinopathy. It doesn't need treating, but ~ it does need watching."
    blind:
      - "~ I'm not going to go blind, am I?"
      - "~ Could I go blind from that?"
    unlikely:
      - "With good sugars and regular checks, the risk is (very |)small."
      - "It's very unlikely, if we keep the sugars down and keep checking."
    optician:
      - "Yes, ~ I went to the optician, I got new glasses."
      - "Oh yes, at ~ the optician's, for my new (glasses|specs)."
    retina:
      - "Ah, not for glasses, I mean the diabetic screening, the photo of the retina."
      - "That's a bit different. I mean the photo of the back of the eye, for the diabetes."
    missed:
      - "Oh, no, I haven't got round to that."
      - "No, I haven't, ~ I've been meaning to book it."
    book:
      - "I'll request it, then, because you don't notice damage to the retina at first."
      - "I'll get that booked, because early on you wouldn't know if the retina was affected."
    fine:
      - "Okay."
      - "Okay, yeah, okay."
      - "Okay, fair enough."
  chest:
    ask:
      - "Do you ever get chest pain when you (exert yourself|climb stairs)?"
      - "Any chest pain (at all |)when you're (walking uphill|hurrying)?"
      - "When you're exerting yourself, do you get any pain in the chest?"
    never:
      - "No, no, never."
      - "No, nothing like that."
      - "No, I don't."
    worry:
      - "Why, is there ~ something wrong with my heart?"
      - "Why, are you worried about ~ my heart?"
    routine:
      - "No, no, I ask everyone with diabetes."
      - "No, it's just a routine question with diabetes."
  hba1c:
    start:
      - "Let's have a look at the (results|bloods), then."
      - "Now, ~ I've got your bloods (here|back)."
      - "I'll just (bring|pull) up (the|your) (results|blood results)."
      - "So, you had your blood test, and I've got the results here."
      - "Okay, so you had your bloods done, so ~ let's have a look."
    begin:
      - "Your HbA1c (this time |)has come back at…"
      - "If we look at the HbA1c, (that's|it's now)…"
      - "The main one is the HbA1c, and (that's|that is)…"
    cut_in:
      - "Is it bad?"
      - "Oh dear, it's not good, is it?"
      - "Just tell me, is it (bad|awful)?"
    resume:
      - "I was just coming to that."
      - "Hang on, let me give you the number."
      - "Bear with me, I'm just getting to it."
    value:
      - "Your HbA1c was $previous_hba1c, and (now|this time) it's $hba1c."
      - "The HbA1c is $hba1c, ~ compared with $previous_hba1c last time."
      - "Last time your HbA1c was $previous_hba1c, and this time it's $hba1c."
      - "Your HbA1c was sitting at $previous_hba1c, and you're at $hba1c (now|this time)."
      - "So ~ the HbA1c, it was $previous_hba1c (before|last time), and it's $hba1c this time."
    which:
      - "Is that ~ my sugar on the day, the day of the test?"
      - "So that's what my sugar was ~ that morning?"
      - "That's ~ the sugar from when they took the blood, is it?"
    average:
      - "No, it's not just that day, it's your average, your average over three months."
      - "No, ~ it's what your sugar's been over the (last|past) three months."
      - "No, the HbA1c is ~ a sort of three-month average."
    ouch:
      - "Oh, it's gone up."
      - "Oh, that's not good."
      - "I thought it might be up."
      - "Oh, it's gone up, hasn't it?"
    too_high:
      - "It's (quite a bit|a fair bit) higher than it should be, we want it at $hba1c_target or below."
      - "Your target is $hba1c_target, so you're ~ (well|some way) over."
      - "We aim for $hba1c_target, $hba1c_target or less, so ~ it does need to come down."
      - "It's higher than I'd like, I'd like it at $hba1c_target or under."
    risk:
      - "And over time, that's bad for the eyes, the kidneys and the blood vessels."
      - "If it stays that high, it can damage your eyes, your kidneys, your circulation."
      - "It's the long term I (worry|get concerned) about, your eyes, your kidneys, your arteries."
    pleased:
      - "Oh, that's good."
      - "Oh, it's come down."
      - "Oh, that's good, I'm pleased with that."
      - "Oh, that's a relief, that's good."
    on_target:
      - "We want it under $hba1c_target, and you're under $hba1c_target, so that's (great|spot on)."
      - "Your target is $hba1c_target, and you're under that, so that's good."
      - "For you we aim for under $hba1c_target, so that's (really|very) good."
    but_hypos:
      - "But I don't want you paying for it with hypos."
      - "~ The only thing is the hypos, a good number isn't worth those."
      - "Mind you, all those hypos are too high a price for it."
    taken:
      - "Yeah, I (understand|see that)."
      - "Okay, yeah, okay."
      - "No, that's fair enough."
      - "Yeah, yeah."
  sensor:
    range:
      - "Now, ~ on the sensor you're in range $time_in_range per cent of the time."
      - "I've looked at your sensor, and ~ your time in range is $time_in_range per cent."
      - "Your sensor has you in (range|the green) $time_in_range per cent of the (time|day)."
    aim:
      - "And what should it be?"
      - "What's it meant to be(| again)?"
    seventy:
      - "We aim for 70, 70 per cent or more."
      - "Ideally 70 per cent or (above|more)."
    peaks:
      - "What I can see is ~ big spikes after meals."
      - "~ After you eat, your sugar goes (right|a long way) up."
      - "Look, there's a peak here, and a peak here, (always|each time) after a meal."
    steady:
      - "In the daytime the line's (nice and|really) steady."
      - "Your daytime readings look (lovely and|nice and) flat."
    dips:
      - "I can also see the dips in the night."
      - "And ~ you can see where you drop overnight."
    wear:
      - "And how are you (getting on with|finding) the sensor?"
      - "How do you find wearing the sensor?"
    likes:
      - "I love it, I wouldn't go back to finger pricks."
      - "It's great, it's so much better than pricking my fingers."
    peels:
      - "It's fine, but ~ it comes off, sometimes it comes off early."
      - "~ Good, except it peels off too soon (sometimes|now and then)."
    patch:
      - "The diabetes nurse has patches (you can|to) stick over it."
      - "Ask the nurse for some patches to go over the top."
    sees:
      - "Yes, I can see that."
      - "Yeah, I'd noticed that."
      - "Yeah, that's right."
  home_readings:
    ask:
      - "And when you test before breakfast, what do you get?"
      - "What are your own readings like, first thing, before you eat?"
    value:
      - "About ~ $fasting_glucose, it's usually about $fasting_glucose."
      - "I'm (usually|mostly) around ~ $fasting_glucose."
    high:
      - "So you're starting the day high, and that fits with the bloods."
      - "That's high for a fasting sugar, and it matches the blood test."
    good:
      - "That's good, that's a good fasting level."
      - "That's just where (we|I) want it."
  kidneys:
    good:
      - "Now your kidneys, they're (fine|working well), the eGFR is $egfr."
      - "~ The kidney function is $egfr, and that's good, that's normal."
      - "And your kidneys are (fine|doing well), your eGFR is $egfr."
    reduced:
      - "Your kidney function is $egfr, so ~ it's a bit low, but it's stable."
      - "The kidneys are ~ a little under par, the eGFR is $egfr, but that's no worse than it was."
    clean:
      - "And the urine's fine, there's no protein in the urine."
      - "There's no protein in your urine, (so that's good|which is good)."
      - "Your urine sample was clear, no protein (at all|there)."
    relief:
      - "Oh, good."
      - "That's good, that's good to know."
      - "Oh, that's a relief, that's good."
    protein:
      - "There is ~ a bit of protein in the urine, though, what we call albumin."
      - "The only thing is the urine, there's a little albumin, a little protein in it."
      - "We did find a trace of albumin in the urine, that's a protein."
    eggs:
      - "Protein? Am I eating ~ too many eggs?"
      - "Is that from ~ eating too much protein, (eggs and that|too much meat)?"
    filters:
      - "No, it's not what you eat, it's the filters in the kidney letting a bit through."
      - "No, no, it's not your diet, it's the kidney filters leaking a little."
    dialysis:
      - "Does that mean ~ dialysis?"
      - "I'm not going to end up ~ on dialysis, am I?"
    far_off:
      - "No, no, you're a long way from that, it's an early sign at most."
      - "Not at all, at most it's an early warning."
    repeat:
      - "We'll (repeat|recheck) it, on a first morning sample."
      - "I'd like to check it again, with an early morning sample."
      - "I'll need another (sample|urine sample) from you, the first one of the morning."
    will:
      - "Okay, I'll drop one in."
      - "Yes, that's fine."
      - "Okay."
  cholesterol:
    value:
      - "Your LDL, that's the bad cholesterol, is $ldl."
      - "The LDL, that's the bad cholesterol, that's $ldl."
      - "On the cholesterol, your LDL, the bad one, (is|has come back at) $ldl."
    okay:
      - "And is that good or bad?"
      - "And what does that mean?"
      - "Is that high or low?"
    treated:
      - "That's good, that's nice and low, the atorvastatin's doing its job."
      - "That's (great|fine), that's what we want on the atorvastatin."
      - "That's good, the atorvastatin has got it (exactly|just) where we want it."
    fine:
      - "That's fine, that doesn't need any treatment."
      - "That's good, we don't need to do anything about that."
    statin:
      - "With diabetes that's too high. I'd suggest ~ a statin, to protect your heart and your arteries."
      - "That's high for someone with diabetes, so ~ I'd recommend a statin. It protects the heart and the blood vessels."
      - "With diabetes we want that a lot lower. I'd advise ~ a statin, for your heart and circulation."
    reluctant:
      - "I'd rather not, you hear ~ such awful things about statins."
      - "Oh, I'm not keen, ~ I've heard bad things about statins."
    think:
      - "Most people are fine on them. Have a think, and we'll talk about it next time."
      - "Most people have no trouble, but think it over, and tell me next time."
    accepts:
      - "Well, if I need it."
      - "Okay, if you think so."
      - "All right, then."
    dose:
      - "I'll start you on ~ atorvastatin, 20 milligrams, once a day."
      - "So that's ~ atorvastatin, one 20 milligram tablet a day."
    glad:
      - "Oh, good."
      - "Well, that's good."
      - "That's good news."
  blood_pressure:
    value:
      - "The nurse (did|took) your blood pressure, and ~ it was $systolic over $diastolic."
      - "And your blood pressure (today|just now) was $systolic over $diastolic."
      - "And your blood pressure, let me see, that's $systolic over $diastolic."
    good:
      - "That's good, that's a good blood pressure."
      - "That's good, that's where we want it."
    glad:
      - "Oh, good."
      - "Well, that's something."
    clinic:
      - "It's always high here, I get ~ (tense|worked up) when I come here."
      - "That's ~ hospitals for you, it always goes up in hospital."
      - "~ That'll be the stress of (getting|coming) here."
    home:
      - "It could be, but it is high. Check it at home for a week, morning and evening, and send me the readings."
      - "Maybe, but it's higher than I'd like. Check it at home twice a day for a week, and send the numbers in."
      - "Could be, but it's still high. Take it at home for a week, morning and night, and let me have the figures."
    will:
      - "Okay, I can do that."
      - "Yes, I've got a machine."
      - "All right."
  weight:
    gained:
      - "Your weight's up a bit, it's up $weight_gain kilos."
      - "You've put a bit on, you've put on $weight_gain kilos."
    knows:
      - "~ I know, I can tell from my (trousers|clothes)."
      - "Yeah, I know, ~ everything's a bit tight."
    resistance:
      - "With extra weight, insulin doesn't work as well, so a few kilos off would help."
      - "The more weight you carry, the less your body responds to insulin, so any weight you can lose will help."
    lost:
      - "And you're $weight_lost kilos lighter."
      - "You're down $weight_lost kilos on the scales, (too|I see)."
    proud:
      - "Yes, and I've worked (hard |)for it."
      - "I know, I'm really pleased, it wasn't easy."
  current:
    start:
      - "Now, let's go through (your medication|what you're taking)."
      - "Okay, so that's the results. ~ Let's have a look at the medication."
      - "And then I just want to go through your medication with you."
      - "~ I'd like to go through what you're taking."
      - "So that's the results. ~ I'll just get the list of what you're on."
    ask:
      - "So ~ what are you on now for the diabetes?"
      - "Remind me, ~ what (do you take|are you taking) for the diabetes?"
      - "What are you (taking|on) for (the|your) diabetes at the moment?"
      - "For the diabetes, what (exactly |)do you take?"
      - "Can you tell me what you take for (the|your) diabetes?"
    search:
      - "I've got the big white ones, ~ what are they called…"
      - "Those big white tablets, ~ oh, the…"
      - "There's the white ones, ~ it begins with an M…"
    prompt:
      - "Metformin?"
      - "The metformin?"
      - "Do you mean the metformin?"
    that_one:
      - "That's the one."
      - "That's it."
      - "Yes, those."
    metformin:
      - "I take ~ metformin, $metformin in the morning and $metformin in the evening."
      - "I'm on ~ metformin, $metformin twice a day."
      - "I have ~ metformin, $metformin milligrams, morning and night."
      - "I take ~ $metformin of metformin, twice a day."
    gliclazide:
      - "And I take the ~ gliclazide in the morning, the $gliclazide."
      - "And then ~ gliclazide $gliclazide, with breakfast."
    mix_up:
      - "And the little one in the morning, ~ glic, glic-something, but that's for blood pressure."
      - "And there's a morning one beginning with G, ~ but that's for my blood pressure, isn't it?"
    sorted:
      - "That's the gliclazide, $gliclazide milligrams. It's not for blood pressure, it's for the diabetes."
      - "No, that's not for blood pressure, that's for the diabetes too. It's gliclazide, $gliclazide milligrams."
    oh:
      - "Oh, is it?"
      - "Oh, I had that wrong, then."
      - "Oh, so that's for the diabetes as well."
    weekly:
      - "And the injection, the once a week injection, ~ Ozempic."
      - "And then I've got the pen, the ~ (Ozempic|semaglutide), (on a Sunday|once a week)."
      - "Plus my ~ Ozempic, that's a weekly (jab|injection)."
    evening:
      - "And I have insulin at night, I have ~ $glargine units."
      - "And then the insulin, that's ~ $glargine units (at bedtime|in the evening)."
      - "Plus ~ $glargine units of insulin (every evening|before bed)."
    basal:
      - "I take my (Lantus|glargine) at night, I take ~ $glargine units."
      - "The background one, the ~ (Lantus|glargine), that's $glargine units in the evening."
      - "I'm on ~ $glargine, yeah, $glargine units of long-acting at night."
    bolus:
      - "And I take NovoRapid with meals, about ~ $aspart units, depending on the carbs."
      - "And then the quick-acting with food, ~ $aspart units or so, I count the carbs."
      - "And with each meal it's (roughly|around) ~ $aspart units of the rapid, it depends on the carbs."
    matches:
      - "Yes, that's it, that's what I've got (here|down)."
      - "Good, that's what I've got on my list."
      - "That's right, yes."
  missed_doses:
    ask:
      - "And ~ do you ever (forget|miss) your tablets?"
      - "~ Do you ever find you've (missed|forgotten) a tablet?"
      - "Do you ever miss a (dose|tablet)?"
    never:
      - "No, no, hardly ever."
      - "No, I'm good with them."
    sees_to_it:
      - "I make sure of that."
      - "I put them out for {him|her}, you see."
    sometimes:
      - "Not the morning one, but ~ the evening one, sometimes."
      - "Well, ~ I do forget the evening one now and then."
      - "I have to admit, ~ I (miss|forget) the teatime one sometimes."
    more:
      - "It's every week, be honest."
      - "Every week, more like."
    alarm:
      - "Lots of people do. Try an alarm on your phone, or a pill box."
      - "That's very common. A pill box can help, or a reminder on your phone."
      - "You're not the only one. Set an alarm for the evening, or get a pill box."
    will:
      - "Yeah, I'll try that."
      - "A pill box, good idea."
      - "That might work."
  bowels:
    ask:
      - "And the metformin, does that upset your (tummy|bowels) at all?"
      - "Do you get any (bowel|tummy) trouble with the metformin?"
      - "Is the metformin giving you any (bother|problems) with your bowels?"
    fine:
      - "No, no, it's fine."
      - "No, no trouble."
    loose:
      - "Yes, I get ~ diarrhoea sometimes. I take it before I eat."
      - "Well, ~ a bit of diarrhoea, yes. I have it on an empty stomach."
    with_food:
      - "That's common with metformin. Take it at the end of the meal, and ring us if that doesn't help."
      - "It can do that. Don't take it before food, take it straight after, and let us know if it carries on."
    will:
      - "Okay, I'll try that."
      - "After food, right."
  sickness:
    ask:
      - "And the injection, ~ does that make you feel sick?"
      - "Do you get any nausea after (the injection|you inject)?"
      - "Does the (Ozempic|weekly jab) ever make you (queasy|feel sick)?"
    fine:
      - "No, not at all."
      - "No, no, it's been fine."
    sick:
      - "Yes, the day after, I feel ~ a bit sick the day after."
      - "A bit, yes, ~ I get a bit of nausea the next day."
    slows:
      - "That's because it makes the stomach empty more slowly."
      - "It slows your stomach down, so food sits there for longer."
    portions:
      - "Smaller meals and less fat will help, and it usually (settles|wears off)."
      - "Keep the portions small, and not too fatty, and it tends to (settle|pass)."
    will:
      - "Okay, I'll bear that in mind."
      - "Right, I'll do that."
  injection_sites:
    ask:
      - "And ~ where do you inject?"
      - "Where do you (inject|give yourself) your insulin, (usually|as a rule)?"
      - "Which sites do you use for (the|your) insulin?"
    rotates:
      - "In my tummy, in my legs, ~ I move it around."
      - "Sometimes my stomach, sometimes ~ my thigh, a different spot each time."
    good:
      - "That's good, and use a new needle (every|each) time."
      - "That's the way, and change the needle each time too."
    same:
      - "In my tummy, here, ~ always here, because I don't feel it here."
      - "My stomach, ~ the same spot, really, it's the spot that hurts least."
    lump:
      - "Let me feel. Yes, there's ~ a lump there, what we call a lipo, and insulin doesn't absorb evenly from it."
      - "Let's see. Yes, that's ~ a fatty lump, lipohypertrophy. Sometimes the insulin gets through and sometimes it doesn't."
    harm:
      - "Will it go away?"
      - "Will that go down again?"
    fades:
      - "It usually will, over a few months."
      - "Usually, yes, but it takes months."
    rotate:
      - "Give that spot a rest, and use a different one each time. And check more often at first, because the insulin may work more strongly."
      - "Don't inject there for now, move around. The insulin may hit harder elsewhere, so keep a closer eye on your sugars at first."
    will:
      - "Okay, I'll do that."
      - "Right, I will."
  muscles:
    ask:
      - "And the statin, ~ do you get any muscle aches with that?"
      - "Does the cholesterol tablet give you any muscle aches?"
    fine:
      - "No, no, nothing."
      - "No, not at all."
    aches:
      - "Yes, I get ~ some muscle aches in my legs, but it's bearable."
      - "A bit, yes, ~ my leg muscles ache, nothing terrible."
    test:
      - "I'll check your CK, that's a muscle enzyme, and if it gets worse, we'll try another statin."
      - "We'll do a muscle blood test, a CK. ~ If it gets worse, there are other statins."
    fine_by_me:
      - "Okay."
      - "Yes, that's fine."
  less_medicine:
    gliclazide:
      - "The hypos are from the gliclazide, so we'll halve the dose, to 30 milligrams."
      - "Because of the hypos, ~ I want to halve the gliclazide, to 30 milligrams."
    both:
      - "So I halve ~ the metformin as well?"
      - "So I take ~ half of both?"
    only:
      - "No, no, not the metformin, just the gliclazide. The metformin stays the same."
      - "No, only the gliclazide, leave the metformin as it is."
    insulin:
      - "For the hypos at night, we'll bring the evening insulin down, down to $new_glargine units."
      - "You're going low at night, so ~ you need less of the evening insulin. Let's go to $new_glargine units."
      - "I want to stop those hypos, so ~ let's drop the background insulin to $new_glargine units."
    rise:
      - "Won't my sugar ~ go up, though?"
      - "But ~ won't I run high, then?"
    safer:
      - "A little, maybe, but I'd rather you ran a bit higher than kept having hypos."
      - "It might, a bit, but stopping the hypos comes first."
    agree:
      - "Okay, that's fine."
      - "Yeah, that makes sense."
      - "Right, I'll do that."
  new_tablet:
    begin:
      - "What you're on isn't quite enough, so I (was thinking of|think we should)…"
      - "The tablets aren't controlling it, so the next step (is|would be)…"
    needles:
      - "Not insulin, is it?"
      - "Oh, not injections, please!"
      - "You're not putting me on insulin?"
    not_yet:
      - "No, no, we're not there yet."
      - "No, no, you don't need that now."
    propose:
      - "I'd like to add another tablet for the sugar. It's ~ dapagliflozin, ten milligrams once a day."
      - "For the sugar, I'd suggest we add ~ dapagliflozin, ten milligrams, one a day."
      - "We need the sugar down, so I'm going to add ~ dapagliflozin, ten milligrams every morning."
    how:
      - "It makes you pass sugar in your urine, and it's good for your heart and your kidneys."
      - "You wee out the extra sugar, and it protects the heart and the kidneys too."
      - "It gets rid of sugar through the urine, and it looks after the heart and kidneys (too|as well)."
    instead:
      - "So I stop ~ the metformin?"
      - "Oh, is that instead of ~ the metformin?"
    as_well:
      - "No, no, you keep the metformin, it's on top of that."
      - "No, the metformin stays, you take both."
    effects:
      - "And what are the ~ side effects?"
      - "What side effects does it have?"
    thrush:
      - "The main side effect is ~ thrush down below. So wash well and drink plenty."
      - "It can give you ~ thrush, genital thrush, so keep clean and keep your fluids up."
      - "Some people get ~ thrush down below with it, so wash (daily|well) and drink enough."
    pause:
      - "And if you're ill, if you can't eat or drink, you stop it and you ring us."
      - "Any day you're poorly and can't keep anything down, don't take it, and give us a ring."
      - "If you're ever too unwell to eat or drink, leave it off and (phone|call) us."
    agree:
      - "Okay, I'll give it a go."
      - "Okay, yeah, okay."
      - "Yes, that's fine."
  more_medicine:
    weekly:
      - "We need the sugar down, so ~ we'll put the weekly injection up, from half a milligram to one milligram."
      - "The injection's at half a milligram a week, and ~ I'd like to go to one milligram a week."
    twice:
      - "So ~ two injections a week?"
      - "So ~ I do it twice a week?"
    new_pen:
      - "No, not two a week, one a week. It's a different pen, a stronger pen."
      - "No, no, still once a week, just with a stronger pen."
    stomach:
      - "Your stomach may take a few weeks to get used to it."
      - "It can unsettle the stomach for a few weeks, and ~ then it settles."
    insulin:
      - "We need the sugar down, so ~ we'll put the insulin up, to $new_glargine units at night."
      - "You need a bit more insulin, so ~ in the evening go up to $new_glargine units."
    afraid:
      - "Won't I go too low?"
      - "I won't ~ drop too far, will I?"
    small_step:
      - "It's a small step, so it's a small risk."
      - "It's unlikely, we're only going up a little."
    titrate:
      - "Test every morning before breakfast, and the nurse will ring you every week to adjust the dose."
      - "The diabetes nurse will phone each week about the dose, so check each morning before you eat."
    agree:
      - "Okay, that's fine."
      - "Right, we'll do that."
      - "Yes, all right."
  meal_insulin:
    ask:
      - "And the quick-acting, do you take it before you eat or after you eat?"
      - "When do you take your mealtime insulin, before the meal or after?"
    late:
      - "Well, ~ after, it's (often|usually) after."
      - "I know it should be before, but ~ I (often|usually) do it after."
    lag:
      - "That explains your spikes. The food's already there, and the insulin isn't there yet."
      - "So the food gets in first, and the insulin's chasing it, and you get those peaks."
    before:
      - "Try and take it before, 15 minutes before you eat."
      - "Ideally you inject, wait a quarter of an hour, and then eat."
    unsure:
      - "But I don't always know ~ how much I'm going to eat."
      - "The trouble is, I don't know ~ what I'll eat until I've eaten it."
    split:
      - "Then take some before, and take the rest after."
      - "In that case, do half before and the rest after."
    agree:
      - "Okay, I'll try that."
      - "Right, I'll give it a go."
  no_change:
    same:
      - "For the diabetes, we'll leave (it|everything) as it is."
      - "It's working, so I'm not going to change (the|your) diabetes treatment."
      - "You can stay on what you're on for the diabetes, (no changes|just the same)."
    fewer:
      - "~ Can't I cut down a bit, if it's going well?"
      - "~ As it's going well, could I come off some of it?"
    because:
      - "Not yet, no. It's only going well because of the treatment."
      - "Not just yet, the numbers are good because you're on it."
    pump:
      - "What about ~ a pump, could I have a pump?"
      - "I was wondering about ~ a pump, would that suit me?"
    nurse:
      - "Possibly, yes, the diabetes nurse can go through the pros and cons with you."
      - "It's worth a look, have a chat with the nurse about the pros and cons."
    agree:
      - "Okay, that's fine."
      - "Okay, that's fair enough."
      - "Yes, all right."
  sick_days:
    ask:
      - "If you get a tummy bug, do you know what to do with your medication?"
      - "Do you know the sick day rules, what to do if you get a stomach bug?"
      - "~ Would you know what to do about your medicines if you had a sickness bug?"
    unsure:
      - "No, ~ not really, no."
      - "Not exactly."
    metformin:
      - "If you can't keep fluids down, you stop the metformin and you ring us that day."
      - "If you can't drink, leave off the metformin, and call us the same day."
    ketones:
      - "Never stop the background insulin, never. Check your ketones, and if they're up, ring us."
      - "You always keep the long-acting going. You test for ketones, and you ring if they're raised."
    noted:
      - "Okay, good to know."
      - "I'll remember that."
  food:
    start:
      - "That's the medication, and then there's what you do yourself."
      - "Okay, so ~ let's talk a bit about what you can do yourself."
      - "I'd like to ask you about ~ (your routine|things at home) (now|as well)."
      - "And then ~ I'd like to ask you about what you do day to day."
      - "I've just got ~ a (few|couple of) questions about (daily life|your habits)."
    ask:
      - "~ How's your diet (been|at the moment)?"
      - "And how are you (getting on|doing) with your food?"
      - "And what about food, what's your diet like at the moment?"
    careful:
      - "Good, I'm eating less bread, less ~ (pasta|potato), and I'm eating more veg."
      - "I'm being careful, ~ not much bread, not much (pasta|rice), and lots of veg."
      - "Not bad at all, I've cut down on ~ bread and potatoes, and I fill up on veg."
    praise:
      - "Well, it shows in (the|your) results."
      - "That's good, and I can see that in (the|your) (bloods|numbers)."
      - "That's good, keep it up, it's working."
    snacks:
      - "The meals are fine, it's the evenings, ~ I snack in the evenings."
      - "I'm good in the day, but ~ in the evening it's the (biscuits|crisps)."
      - "Mealtimes are okay, but ~ I do (pick|nibble) in front of the telly at night."
    packet:
      - "And it's not just one or two, it's the whole packet."
      - "The whole packet, mind."
    story:
      - "And then my neighbour bakes, you see, and the other day she…"
      - "And my (sister|sister-in-law) keeps bringing cake round, and she says…"
    cut_in:
      - "Sorry to stop you, is the snacking every evening?"
      - "Can I just ask, do you snack every night?"
    resume:
      - "Most nights, yes. And when she turns up with a cake, ~ you can't say no."
      - "Pretty much. And as I was saying, ~ it's hard to say no to her cake."
    swap:
      - "That's all carbs, and the carbs add up. Try a handful of nuts or a plain yoghurt."
      - "It does add up. If you want something, have some nuts or some plain yoghurt."
      - "There's a lot of carbohydrate in most snacks. Nuts or a plain yoghurt would be (better|a better bet)."
    juice:
      - "Pretty good, I don't drink pop now, I drink ~ juice, a few glasses a day."
      - "Good, I've given up fizzy drinks, I have ~ orange juice instead, three glasses a day."
    sugar:
      - "Ah, but there's as much sugar in juice as in a fizzy drink. You're better off with water, and whole fruit."
      - "Juice sounds healthy, but it's as sugary as cola. Drink water, and have a piece of fruit instead."
    surprised:
      - "Really? I'd never have guessed."
      - "Oh, and I thought I was being good."
      - "Oh, I didn't know that."
    dietitian:
      - "Would you like to see the dietitian?"
      - "Would it help to (see|talk to) (the|our) dietitian?"
    willing:
      - "Yes, please."
      - "Yeah, it can't hurt."
    alone:
      - "No, I'll try on my own first."
      - "~ Not just yet, I'll have a go myself."
  exercise:
    ask:
      - "And ~ do you get (much|any) exercise?"
      - "Are you (managing|able) to keep active, to get (some|a bit of) exercise?"
      - "What about exercise, do you do any?"
    walks:
      - "Yes, I walk, I walk about ~ $walk_minutes minutes a day."
      - "Yes, I have a walk every day, ~ about $walk_minutes minutes."
      - "Yeah, I get out walking, ~ $walk_minutes minutes a day."
    dog:
      - "It's the dog, you see, the dog has to go out, ~ rain or shine."
      - "We've got a dog, and he doesn't care ~ if it's pouring, he's there at the door."
    keep:
      - "That's good, that's really good, exercise makes insulin work better."
      - "Every day, well done. When you're active, your insulin works better."
      - "Keep that up, (walking|it) helps insulin do its job."
    carry:
      - "Just (make sure you |)always take some glucose with you."
      - "And (do |)carry something sugary when you go."
    little:
      - "No, not enough, ~ nowhere near enough."
      - "~ No, not really, no."
      - "No, ~ I sit a lot, I sit too much."
    walk:
      - "Start with ten minutes, a ten-minute walk after meals. That brings the sugar down."
      - "It doesn't have to be much. If you walk for ten minutes after you eat, that helps the sugar."
      - "Even a ten-minute walk after a meal will help to bring your sugar down."
    together:
      - "I'll come with you."
      - "We could go together."
    will:
      - "Ten minutes, I can do that."
      - "Yeah, I could manage that."
      - "Yeah, I can do that."
  smoking:
    ask:
      - "And ~ do you smoke?"
      - "Do you smoke at all?"
      - "Are you a smoker?"
    never:
      - "No, no."
      - "No, I don't smoke."
    smokes:
      - "Yes, I smoke about ~ $cigarettes_a_day a day."
      - "I'm afraid so, ~ $cigarettes_a_day, about $cigarettes_a_day a day."
      - "I do, yes, ~ $cigarettes_a_day or so a day."
    vessels:
      - "Diabetes is hard on the arteries, and so is smoking. If you want to stop, we can help."
      - "With diabetes that's ~ doubly bad for your circulation. We can help you stop."
      - "Smoking on top of diabetes is (really|very) hard on the blood vessels. ~ There's help, if you want to stop."
    ready:
      - "Yes, I'd like that, ~ I can't do it on my own."
      - "I should, I know, ~ I'd like some help."
    refer:
      - "I'll refer you to the stop smoking service, then."
      - "Good, I'll (set that up|arrange it)."
    not_now:
      - "Not now, ~ I'm not ready."
      - "I know, I know, but ~ not at the moment."
    later:
      - "That's okay, the offer's (always |)there."
      - "Well, when you're ready, just say."
  alcohol:
    ask:
      - "And ~ do you drink (any |)alcohol?"
      - "Do you (ever drink|drink at all), ~ wine or beer or anything?"
      - "Do you drink alcohol at all?"
    never:
      - "No, no, never."
      - "No, I don't drink."
    some:
      - "Only at the weekend, about ~ $weekend_drinks drinks."
      - "Not in the week, but ~ $weekend_drinks glasses at the weekend."
    delayed:
      - "Always have something to eat with it, because alcohol can drop your sugar hours later."
      - "Alcohol can send you low hours afterwards, so never on an empty stomach."
    modest:
      - "That's reasonable, keep it at that."
      - "That's fine, if it stays at that."
    noted:
      - "Okay, will do."
      - "Okay, that's fine."
      - "Yes, okay."
  driving:
    ask:
      - "And ~ do you drive?"
      - "Do you drive at all?"
      - "Do you drive (a car|these days)?"
    never:
      - "No, I don't drive."
      - "No, I get the bus."
    does:
      - "Yes, I do, yes."
      - "Yes, most days."
      - "Yes."
    measure:
      - "Then check before you drive, and if you're under five, don't drive."
      - "Remember, five to drive, so test first, and don't set off if you're under five."
      - "You need to test before (every journey|you set off), and your sugar has to be at least five."
    short_trip:
      - "Even for ~ a short trip?"
      - "Even just to the shops?"
    always:
      - "Yes, even then."
      - "Yes, every time."
    glovebox:
      - "And keep some glucose in the car, and if you feel a hypo starting, pull over."
      - "And if you feel a hypo coming on, pull over and have some sugar, so keep some in the car."
      - "Keep some sweets in the glovebox, and pull over (straight away|at once) if you feel low."
    agree:
      - "Okay, will do."
      - "Yes, I will."
      - "Right, I'll remember that."
  recap:
    start:
      - "Okay, so let me (just |)sum up what we're going to do."
      - "So, ~ just to go over (the plan|what we've said)."
      - "So ~ I'm just going to go over the plan with you."
      - "I think that's everything, so ~ I'll run through the plan."
      - "Okay, so ~ this is what we're going to do."
    same:
      - "The diabetes treatment stays (just |)as it is."
      - "For the diabetes, you carry on as you are."
      - "No change to (the|your) diabetes medication."
    gliclazide:
      - "The gliclazide goes down to 30 milligrams."
      - "You drop to 30 milligrams of gliclazide."
    insulin:
      - "The evening insulin goes to $new_glargine units."
      - "~ You'll take $new_glargine units of insulin at night."
      - "From tonight, it's $new_glargine units of the long-acting."
    tablet:
      - "We're adding the dapagliflozin, one every morning."
      - "You'll start the new tablet, the dapagliflozin, in the mornings."
      - "It's one dapagliflozin (each|every) morning, on top of the rest."
    weekly:
      - "The injection goes up to one milligram."
      - "You go up to one milligram of the Ozempic."
    bolus:
      - "You'll take the quick-acting before you eat."
      - "You'll take the mealtime insulin before the meal, not after."
    statin:
      - "You'll start the statin for the cholesterol."
      - "We're starting the cholesterol tablet."
    feet:
      - "I'll ask the podiatrist to see you about your feet."
      - "You'll see the podiatrist about your feet."
      - "The podiatrist will send you an appointment."
    eyes:
      - "You'll get a letter for the eye screening."
      - "I'll book you in for the eye photographs."
    urine:
      - "We'll repeat the urine test."
      - "You'll bring in another urine sample."
      - "We'll (recheck|have another look at) the urine."
    pressure:
      - "You'll check your blood pressure at home."
      - "You'll take your blood pressure at home for a week."
      - "You'll send me (those|your) blood pressure readings."
    dietitian:
      - "The dietitian will be in touch."
      - "You'll hear from the dietitian."
    ring:
      - "And if you're still getting hypos, give us a ring."
      - "If the hypos carry on, (give us a ring|let us know)."
      - "And if the hypos don't stop, if you're still getting them, do ring."
    agreed:
      - "Okay, that's fine."
      - "Yes, yes, that's fine."
      - "Okay, okay."
      - "Yes, okay."
  questions:
    ask:
      - "Do you have any questions, anything you want to ask (me|at all)?"
      - "And is there anything (else |)you wanted to ask me?"
      - "Have you got any questions for me (at all|before you go)?"
      - "And have you got any questions for me?"
      - "Was there anything else you wanted to (ask|go over)?"
    supplies:
      - "Yes, could I have ~ some needles, some more pen needles?"
      - "I'm nearly out of ~ needles, could you prescribe some?"
    sent:
      - "Of course, I'll do the prescription now."
      - "Needles, yes, I'll (send that through|sort that out) now."
    travel:
      - "Yes, I'm flying soon, what do I do ~ with my pens?"
      - "~ I've got a flight coming up, where do I pack the pens?"
    cabin:
      - "In your hand luggage, not the hold, the hold's too cold. I'll give you a letter for security."
      - "Keep them with you, they can freeze in the hold. And I'll do you a letter for security."
    cinnamon:
      - "Yes, I read that ~ cinnamon lowers your sugar, is that true?"
      - "Does ~ cinnamon work, for the sugar? I read it somewhere."
    unproven:
      - "It's never been shown to, so save your money."
      - "It's nice in a crumble, but it's not proven, so I wouldn't bother."
    nothing:
      - "No, no, that's all clear."
      - "No, I don't think so, no."
      - "No, I think that's it."
      - "No, no questions."
      - "No, no, that's everything."
    on_paper:
      - "Could we have ~ the changes written down?"
      - "Can you put that ~ on paper for us?"
    printed:
      - "Yes, I'll print it (off|out) for you."
      - "Of course, I'll give you a printout."
  goodbye:
    next:
      - "I'll see you in $next_visit months, and we'll do your bloods (before|beforehand)."
      - "I'll see you back in ~ $next_visit months, and I'll get you to have your bloods done (the week before|first)."
      - "I'll see you in $next_visit months, and ~ I'll give you a form to have a blood test (the week before|beforehand)."
      - "We'll see you again in ~ $next_visit months, and we'll do your bloods before that."
      - "We'll book you in for $next_visit months, and we'll (check|repeat) the bloods before you come."
    fasting:
      - "~ Do I need to fast for that?"
      - "Is that a fasting one?"
      - "Do I have to (skip|miss) breakfast for that?"
    no_need:
      - "No, you don't need to fast for the HbA1c."
      - "No, no, you can eat as normal."
      - "No, there's no need (for that one|to fast)."
    thanks:
      - "Okay, thank you, thank you, doctor."
      - "Okay, thank you very much."
      - "That's great, thank you."
      - "Okay, thank you."
      - "Thank you."
    bye:
      - "You're welcome, bye now."
      - "Take care, (bye|goodbye)."
      - "See you then, bye (now|for now)."
      - "Look after yourself, goodbye."
      - "All the best, bye."
    bye_back:
      - "Bye, doctor."
      - "Bye now."
      - "Bye now, bye."
      - "Goodbye."
      - "Thank you, bye."
