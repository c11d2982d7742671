# British English phrases for scenarios/nephrology.yaml. Model-written.

setting: a follow-up appointment with a nephrologist at a hospital's kidney clinic

topics:
  symptoms:
    name: symptoms
    terms: [tiredness, oedema, fluid, breathlessness, itching, appetite, nausea, cramp, restless legs, blood pressure, fistula, dry weight, exit site]
  lab_results:
    name: blood results
    terms: [kidney function, eGFR, creatinine, protein in the urine, potassium, phosphate, parathyroid hormone, haemoglobin, anaemia, bicarbonate, trough level, dialysis, transplant]
  medication:
    name: medication
    terms: [lisinopril, amlodipine, dapagliflozin, water tablet, furosemide, phosphate binder, EPO, tacrolimus, rejection, anti-inflammatories, side effects, sick day rules]
  lifestyle:
    name: lifestyle
    terms: [salt, fluid allowance, low-potassium diet, protein, dietitian, smoking, exercise, weight, sun cream, holiday]

lines:
  # opening
  hello:
    greet:
      - "Hello, come in, come in, (have|take) a seat."
      - "Good (morning|afternoon), good to see you. (Have|Take) a seat."
      - "Hello, come on (in|through) and have a seat."
      - "Hello again, in you come. (Sit|Have a seat) wherever you like."
      - "Hello, (nice|lovely) to see you. Come in, come and sit down."
      - "(Morning|Afternoon), come in, come in. Sit yourself down."
    back:
      - "Hello, doctor."
      - "Hello, thank you."
      - "Hi, thank you."
      - "Hello."
      - "Hello, doctor, (thanks|thank you)."
      - "Hello there."
    partner:
      - "I've come along (too|as well), ~ just to listen."
      - "I'm the other half, I'm just sitting in, if that's (all right|okay)."
      - "I thought I'd come in, because ~ {he|she} comes home and {he|she} can't remember what you said."
      - "I hope you don't mind, ~ I just wanted to come in and listen."
    welcome:
      - "That's (absolutely |)fine. Two pairs of ears are better than one."
      - "I'm glad you've come, (pull up|grab) a chair."
      - "Oh, that's fine, it's (good|nice) to have you."
      - "Of course, it's good to have (you both|both of you)."
    late:
      - "~ I'm sorry to keep you, I'm running a bit (late|behind)."
      - "Sorry about the wait, ~ it's been a busy (day|clinic)."
      - "I'm (so |)sorry you've had to wait, I had to (go|pop) up to the ward."
      - "You've had a bit of a wait, haven't you? (I'm sorry|Sorry) about that."
    no_matter:
      - "That's all right."
      - "Oh, (don't worry|not to worry)."
      - "No problem."
      - "It's fine, it's fine, I'm in no (rush|hurry)."
      - "That's okay, I (had my book|had the paper|know how it is)."
  how:
    ask:
      - "So how are you? How have you been since (I last saw you|last time)?"
      - "Now, how have you been (keeping|getting on) since I saw you?"
      - "So, ~ how are things, how have things been?"
      - "It's been a (little |)while, hasn't it? How have you been?"
      - "So how have you been in yourself since (I saw you|you were last here)?"
      - "Right, so ~ how's it been (going|since last time)?"
    tired:
      - "Not (great|brilliant), to be honest. I've been, ~ I've been so tired."
      - "Well, I've been better. I've been ~ tired, tired all the time."
      - "Not (so|too) good, doctor, ~ I've been (really|ever so) tired."
      - "Oh, ~ not (wonderful|marvellous). I've been (just|absolutely) worn out."
    swollen:
      - "Not too bad, but I've had ~ these swollen ankles."
      - "Well, I've been all right, but ~ my ankles, my ankles have (swollen|puffed) up."
      - "I've been (okay|all right), but I've had ~ (really|quite) swollen ankles."
    later:
      - "Oh, I'm sorry to hear that. We'll come back to that in a (minute|moment)."
      - "Oh dear. Well, we'll talk about that in a (minute|moment)."
      - "Have you? I'm sorry. I'll come back to that."
      - "That's a shame. We'll (go into|come on to) that in a (bit|moment)."
    so_so:
      - "Oh, so-so."
      - "Up and down."
      - "Well, ~ I've been better and I've been worse."
      - "Oh, you know, ~ good days and bad days."
      - "Not (great|brilliant), not terrible, ~ somewhere in (the middle|between)."
      - "Oh, ~ I've had my ups and downs."
    fine:
      - "Not bad, not (too|so) bad."
      - "I've been pretty good, (thank you|actually)."
      - "I've been all right, I think. ~ Yeah, all right (on the whole|really)."
      - "I'm (fine|all right), I can't complain."
      - "Not too bad, really. I've been, ~ I've been (fine|okay)."
      - "Oh, ~ not bad, you know, not (too |)bad at all."
    glad:
      - "Good, that's (good|nice) to hear."
      - "Oh, good."
      - "That's what (I|we) like to hear."
      - "I'm glad to hear (it|that)."
      - "Good, well, you (look|do look) well."
    nervous:
      - "I've been a bit, ~ a bit (nervous|worried) about the results, (I admit|I must say)."
      - "I do get ~ (worked up|in a state) about the results, I always do."
      - "I have to say, ~ the results have been on my mind all week."
      - "~ I'm, I'm just a bit (anxious|on edge) about the bloods."
    soon:
      - "Of course you'll want to know, and we'll go through them (together |)in a (minute|moment)."
      - "That's only natural, I've got them here and we'll (look at|go over) them (shortly|in a minute)."
      - "I know, it's the waiting, isn't it? We'll (get to|look at) them in just a minute."
      - "I (do |quite |)understand, and we'll have a (good|proper) look at them in a (moment|bit)."
    years:
      - "And it's ~ $transplant_years years since the transplant now, isn't it?"
      - "I was just (looking|thinking), you've had that kidney $transplant_years years now."
      - "(That's|So that's) $transplant_years years now since you had your transplant."
    grateful:
      - "I know, where does the time go? I'm, ~ I'm still so (grateful|thankful) for it."
      - "It's flown by, it really has, and I'm ~ grateful every (single |)day."
      - "It doesn't (seem|feel) that long, and ~ I still (count my blessings|can't believe my luck)."
    digress:
      - "Mind you, getting here, we went round and round that car park, and then ~ the machine wouldn't take…"
      - "I nearly didn't get here, (mind|you know), the bus didn't (come|turn up), and then ~ the next one…"
      - "It's getting here that's the (trouble|problem), they've got ~ the road up again, and you have to go all the way…"
      - "And what a job getting here, there's ~ (roadworks|temporary lights) all the way, and I said to…"
    cut_in:
      - "Oh, I know, (everyone|everybody) says the same, but you made it."
      - "I know, I know, you're not the first (today|to tell me), but you're here now."
      - "It's (awful|a nightmare), isn't it, I hear it all day, but you got here."
    yields:
      - "Well, that's true. Sorry, you carry on."
      - "True, true. Go on, doctor."
      - "In the end, yes. (Sorry, go on|Anyway, over to you)."
      - "Just about, yes. Carry on."
  # symptoms
  symptoms_start:
    start:
      - "So I'm going to ask you about a few symptoms (first|to start with)."
      - "So I'll ask you a few questions, and then I'll go (through|over) the (bloods|results) with you."
      - "Before we get to the bloods, ~ I've got a few questions for you."
      - "First I'd like to ~ ask you about (one or two|a few) things, see how you are."
      - "~ I'm going to ask you my usual questions, if that's (all right|okay)."
      - "So, ~ a few questions first, and then we'll look at the (results|bloods)."
    go:
      - "Okay."
      - "Yeah, yeah, (sure|fine)."
      - "Fire away."
      - "Go on, then."
      - "Yeah, okay."
      - "Yeah, go on."
  energy:
    ask:
      - "Have you been (feeling|getting) tired at all?"
      - "Do you get tired (at all|in the day)?"
      - "Are you more tired than you (used to be|were)?"
      - "What about tiredness, do you (feel|get) tired?"
    fit:
      - "No, not really."
      - "No, I'm (fine|all right)."
      - "No, my energy's (fine|been good|pretty good)."
      - "No, I can't say I've noticed that."
    echo:
      - "Not tired, good."
      - "So your energy's (all right|okay), that's good."
      - "No tiredness, (good|that's good)."
    tired:
      - "Yes, very tired."
      - "Oh, yes, I'm, ~ I'm tired all the time."
      - "Yeah, I'm ~ (shattered|worn out), to be honest (with you|)."
      - "Yes, (really|ever so) tired."
    effect:
      - "And the tiredness, what's that like day to day?"
      - "When you say you're tired, how bad does it get?"
      - "So, the tiredness, ~ how does that affect you (day to day|in the day)?"
      - "And with the tiredness, what's a (normal|typical) day like for you?"
    naps:
      - "~ I have to have a lie-down in the afternoon."
      - "Well, ~ I get to (about two o'clock|the afternoon) and I have to go and lie down."
      - "I'm all right till lunch, and then I, ~ I need (a lie-down|to go back to bed)."
      - "I have to lie down (most afternoons|every afternoon)."
    chores:
      - "Well, I do ~ (the washing-up|a bit of hoovering) and then I have to sit down."
      - "I do one little job and ~ I have to have a rest."
      - "Even ~ (making|changing) the bed, I have to (sit down|stop for a rest) after."
    washed_out:
      - "It's after dialysis, I get home and I'm ~ (wiped out|good for nothing) for the rest of the day."
      - "Well, on a dialysis day that's it, that's the day gone, I'm ~ (washed out|done in)."
      - "I come off the machine and I, ~ I just (go to bed|lie on the sofa), that's me for the day."
    misses:
      - "And that's not me, you know, I was always on the go."
      - "I never used to sit down, I was ~ (busy|up and doing) from morning till night."
      - "~ It's not like me, ask anyone, I used to be (out and about|on my feet) all day."
    partner:
      - "{He|She} (drops off|nods off) in front of the telly, every (single |)night."
      - "We put the telly on and {he's|she's} ~ (fast asleep|gone) in five minutes."
      - "{He|She} can't even ~ stay awake (for|through) (a programme|the news)."
    react:
      - "That's hard. We'll have a look at the bloods in a (minute|bit), and we'll see if there's a reason for it."
      - "That's (hard|wearing), isn't it? ~ Let's see if there's a reason for it in the bloods."
      - "That's no fun, is it? We'll see if the bloods (tell us why|explain it)."
      - "I'm sorry, that's (rough|hard). I'll have a look at your bloods and we'll see if they tell us why."
    ok:
      - "Yes, please, because ~ I'm fed up with it."
      - "I hope so, because it's, ~ it's getting me down."
      - "Good, because it's (all getting |)a bit much."
      - "Okay, because I've had enough of it, I really have."
  ankles:
    ask:
      - "Any swelling, any swollen ankles (at all|)?"
      - "What about your ankles, do they swell (up|at all)?"
      - "Have you had any swelling in your ankles?"
      - "~ Do you get any swelling (in|round) the ankles?"
      - "And your ankles, ~ are they (swollen|puffy) at all?"
    slim:
      - "No."
      - "No, no, they're (fine|all right)."
      - "No, no swelling."
      - "No, no, they've been (fine|okay|good)."
      - "No, not that I've noticed, no."
    good:
      - "Good."
      - "Good, that's good."
      - "Okay, (good|lovely)."
      - "That's good."
    swollen:
      - "Yes, (mainly|mostly) in the evening."
      - "Yeah, by the evening they're, ~ they're (really|quite) puffy."
      - "Yes, ~ at the end of the day I can hardly get my shoes (on|off)."
      - "Yes, it's the evenings, my socks leave ~ (a great big|a real) mark."
    since:
      - "And ~ how long have your ankles been (like that|swollen)?"
      - "The ankles, ~ how long has that been going on?"
      - "How long have you had that, the swelling in your ankles?"
      - "How long have you had the ankle swelling, (roughly|would you say)?"
    weeks:
      - "About $oedema_weeks weeks."
      - "Oh, it's been ~ $oedema_weeks weeks now."
      - "How long? About ~ $oedema_weeks weeks."
      - "They've been like that ~ $oedema_weeks weeks (or so|, I think)."
    echo:
      - "$oedema_weeks weeks, (okay|right)."
      - "So about $oedema_weeks weeks."
      - "Right, $oedema_weeks weeks."
    weight:
      - "And I've put on weight, I've put on ~ $weight_gain kilos."
      - "And my weight's gone up, it's gone up ~ $weight_gain kilos."
      - "I'm ~ $weight_gain kilos heavier (too|as well)."
    look:
      - "Let me just press on your shin. You see that dent? That's ~ oedema, that's fluid you're holding on to."
      - "If I press on your shin, it leaves a dent, look. That's (extra|retained) fluid, and we call that oedema."
      - "I'll just press on your shin. Yeah, that's left a (little |)dent there. So that's oedema, it means you're holding on to fluid."
    act:
      - "We can do something about that."
      - "That's something we (can|need to) (sort out|deal with) today."
      - "So ~ we'll need to get (some of that|that) off you."
      - "~ I'll come to what we do about it in a (bit|minute)."
  breath:
    ask:
      - "Do you get short of breath (at all|)?"
      - "Any breathlessness, any shortness of breath?"
      - "What about your breathing, do you get (breathless|out of breath)?"
      - "Have you been (breathless|short of breath) at all?"
    free:
      - "No."
      - "No, no, my breathing's (fine|all right|been fine)."
      - "No, not really, no."
      - "No, not breathless, no."
    echo:
      - "No breathlessness, good."
      - "So the breathing's (fine|okay), (good|that's good)."
      - "Not short of breath, good."
    short:
      - "Yes, on the stairs."
      - "Yeah, ~ when I go up the stairs, I have to stop at the top."
      - "Yes, it's the stairs, I'm ~ (puffing and blowing|puffed) on the stairs."
    flat:
      - "And at night, can you lie flat?"
      - "Can you lie flat in bed all right?"
      - "Are you (okay|all right) lying flat at night?"
    can:
      - "Yes, that's fine."
      - "Yeah, I'm (fine|all right) lying down."
      - "Oh, yes, just the one pillow."
    fluid:
      - "Good. You may still have ~ a (little |)bit of fluid on the lungs."
      - "Okay, it could be that you've got a bit of fluid on your chest."
      - "The breathlessness (may|could) be down to a bit of fluid on your lungs."
    noted:
      - "Good, so it's (just|mainly) when you're moving about. I'll make a note of that."
      - "That's good, but we'll keep an eye on your breathing."
      - "Okay, good. I'll (keep|bear) the breathing in mind."
  itch:
    ask:
      - "Any itching (at all|)?"
      - "What about your skin, do you get itchy?"
      - "Have you been (itchy|itching) (at all|lately)?"
      - "Do you get any itching (at all|)?"
    free:
      - "No."
      - "No, (not really|I haven't had that)."
      - "No, my skin's (fine|been all right)."
      - "No, thank goodness."
    echo:
      - "No itching, (good|okay)."
      - "No itch, that's good."
      - "Good, so no itching."
    itches:
      - "Yes, it's my back and my arms, ~ (mostly|mainly) in the evening."
      - "Oh, yes, in the evening, my back, my arms, it, ~ it drives me (mad|up the wall)."
      - "Yeah, I sit there of an evening ~ scratching my arms, scratching my back."
    why:
      - "That's partly waste products in the blood, and it's partly dry skin."
      - "It's the waste products (that do it|building up), and ~ the skin gets very dry (as well|too)."
      - "~ We see that a lot, it's a mix of dry skin and (the waste|waste products) in your blood."
    cream:
      - "Try a good thick cream, twice a day, and ~ don't have the shower too hot."
      - "What helps is ~ a (really |)greasy cream, morning and night, and a (cooler|lukewarm) shower."
      - "I'd put a (thick|rich) cream on twice a day, and ~ turn the shower down a bit."
    will:
      - "I'll try that."
      - "Okay, I'll give (it|that) a go."
      - "Right, well, I'll try anything."
      - "It's worth a try."
  appetite:
    ask:
      - "How's your appetite (been|at the moment|)?"
      - "What about your appetite, how's that?"
      - "~ What's your appetite like these days?"
      - "And your appetite, what's that (like|been like)?"
    good:
      - "(Fine|Good), yeah."
      - "Oh, my appetite's (fine|good)."
      - "It's good, it's ~ too good, if anything."
      - "Appetite's fine, I'm eating fine."
      - "It's fine, it's fine, I (like|enjoy) my food."
    echo:
      - "You're eating well, good, that's (important|really important)."
      - "Good, because it's important that you eat well."
      - "So you're eating (all right|well), that's (a good sign|what I want)."
    poor:
      - "Not (good|great), ~ I just don't fancy anything."
      - "Poor, really, I have ~ a few mouthfuls and I've had enough."
      - "~ I've gone off my food, to be honest."
      - "~ It's not (very good|what it was), I just pick at things."
    taste:
      - "And it all tastes ~ funny, it tastes (sort of |)metallic."
      - "Things don't taste right, there's this, ~ this taste of metal."
      - "Everything tastes ~ (odd|different), like (metal|sucking a coin)."
    sick:
      - "Do you feel sick (with it|at all)?"
      - "~ Any nausea, any feeling sick?"
      - "And ~ have you been feeling (sick|queasy) (as well|with it)?"
    queasy:
      - "Yes, in the mornings."
      - "Yeah, first thing, I feel ~ (quite|really) sick first thing."
      - "Yes, I'm ~ a bit queasy when I get up."
    not_queasy:
      - "No, not sick."
      - "No, (nothing like that|I don't feel sick)."
      - "No, I'm just not hungry."
    why:
      - "When the waste products build up in the blood, that can put you off your food."
      - "~ Going off your food can be down to the kidneys, it's the waste in the blood that (does it|spoils your appetite)."
      - "It may well be the waste products building up that (are putting|have put) you off your food."
    common:
      - "We do see a poor appetite on dialysis, and ~ we do need to keep an eye on your weight."
      - "Going off your food is (quite|very) common on dialysis, but ~ I do want to watch your weight."
      - "A lot of people on dialysis go off their food, so we'll (keep weighing you|watch your weight)."
    ok:
      - "Right."
      - "Oh, I see."
      - "Mm, okay."
      - "Okay, okay."
  legs:
    ask:
      - "How are your legs at night? ~ Any cramp, any restlessness?"
      - "What about your legs in bed, do you get cramp, or ~ restless legs?"
      - "And how are your legs at night? Any cramp, or ~ trouble keeping them still?"
    quiet:
      - "They're fine."
      - "No, no trouble (there|with that)."
      - "I don't get any of that."
    cramp:
      - "I get ~ cramp, I get it in my calves."
      - "It's cramp with me, ~ in the calves, it (has me out of bed|wakes me up)."
      - "I do get ~ (terrible|awful) cramp in my calves."
    stretch:
      - "~ Try stretching your calves before you go to bed, (that often helps|just lean against the wall)."
      - "What can help is a good stretch of the calves, last thing at night."
      - "Give your calves a (good|proper) stretch before bed, every night."
    restless:
      - "I can't keep them still, I get into bed and I, ~ I have to keep moving them."
      - "They're ~ so (fidgety|restless) in bed, they just won't (keep|stay) still."
      - "Oh, they're ~ on the go all night, I can't keep them still."
    coffee:
      - "That's (very|quite) common with kidney disease. I'd (cut out|stay off) coffee in the evening."
      - "We see that a lot with kidney problems, and it's worth (avoiding|skipping) coffee in the evening."
      - "A lot of kidney patients get that, and coffee makes it worse, so ~ no coffee in the evening."
    will:
      - "Okay, I'll try (it|that)."
      - "I'll give it a go."
      - "Right, I can do that."
  urine:
    ask:
      - "How are the waterworks?"
      - "And ~ passing (water|urine), how's that (been|going)?"
      - "How are you getting on with ~ passing (water|urine)?"
      - "What about the waterworks, how (have they been|are they)?"
    normal:
      - "Same as (usual|ever|always)."
      - "Fine, no change."
      - "All (right|normal), I think, it's ~ just the same as it always is."
      - "Just (normal|as usual), really."
    night:
      - "I'm up ~ $nightly_voids times a night for a wee."
      - "It's the nights, I have to get up and go ~ $nightly_voids times."
      - "Well, I'm up to the (loo|toilet) in the night, ~ $nightly_voids times, (most nights|usually)."
      - "I go ~ $nightly_voids times in the night."
    foam:
      - "I've noticed my (wee|urine) is ~ (very|quite) frothy."
      - "My wee's ~ frothy, it's like the head on a (pint|beer)."
      - "There's ~ a lot of (froth|foam) in the toilet when I have a wee."
    protein:
      - "Froth can mean there's protein in it, and we've tested (for that|your sample for that)."
      - "It can be protein that makes it froth, and we've checked your sample for that."
      - "The froth may be protein in the urine, and that's one of the things we've (tested|measured)."
    why:
      - "That's common in kidney patients, ~ you don't concentrate the urine so well at night."
      - "A lot of kidney patients get that, you're not as good at concentrating the urine at night."
      - "We see that a lot here. ~ The urine doesn't get concentrated overnight, so you make more of it."
    ok:
      - "Oh, right."
      - "I see."
      - "Oh, is that what it is?"
      - "Right, I did wonder."
  shunt:
    ask:
      - "How's the fistula (doing|behaving|been)?"
      - "What about your arm, how's the fistula?"
      - "How are they getting on with ~ your fistula?"
    fine:
      - "It's fine, the needles go (straight in|in first time)."
      - "Good, yeah, they've no trouble needling it."
      - "It's been (good|fine), they get the needles in ~ no bother."
    feel:
      - "Let me have a feel. Yes, that's a (lovely|good) buzz. Feel for that every day, and ~ if it ever stops, ring us."
      - "I'll just feel it. That's a good thrill, that's the buzzing. Check it every day, and ~ ring us if it (stops|goes quiet)."
      - "Can I feel? Oh, that's buzzing (away |)nicely. Do check it yourself every day, and if you can't feel it, (ring|phone) us."
    trouble:
      - "They're ~ struggling to get the needles in, and I have to press for (ages|a lot longer) after."
      - "Not so good, it's ~ harder to needle, and it takes longer to stop bleeding (when the needles come out|afterwards)."
      - "Well, it's taking them ~ a few goes now, and then I'm sat there pressing on it (for ages|much longer)."
    scan:
      - "That can mean there's ~ a narrowing, so I'll (book|request) an ultrasound of the fistula."
      - "It may have narrowed somewhere. ~ I'd like to get an ultrasound of it and (see|have a look)."
      - "I wonder if there's a (bit of a |)narrowing in it, so ~ let's get it scanned, just an ultrasound."
    ok:
      - "Okay."
      - "Okay, that's fine."
      - "Okay, okay."
      - "Yeah, that's fine."
  sessions:
    ask:
      - "How are the (sessions|dialysis sessions) going?"
      - "~ How are you getting on with the dialysis?"
      - "What about the dialysis itself, how's that (going|been)?"
      - "How are you finding your (sessions|time on the machine) (at the moment|these days)?"
    fine:
      - "Well, it's a long time to sit there, but ~ I get on all right."
      - "Oh, the time (drags|does drag), but I don't have any ~ (trouble|problems)."
      - "Long and boring, but (fine|no bother)."
      - "~ It's all right, it's just the hours, you know, it's a lot of hours."
    cramp:
      - "It's the last hour, I get ~ (terrible|awful|really bad) cramp in the last hour."
      - "I'm all right till the last hour, and then I, ~ I get cramp."
      - "I keep getting ~ cramp, (always|usually) in the last hour."
    gain:
      - "Your dry weight's $dry_weight kilos, and you're putting on about $fluid_gain kilos between sessions."
      - "We've got your dry weight at $dry_weight kilos, and when you come in you're (about|roughly) $fluid_gain kilos over that."
      - "So ~ your dry weight is $dry_weight, and you put on (about|around) $fluid_gain kilos from session to session."
    much:
      - "~ That's a lot to take off in one (go|session)."
      - "And that's a lot, that's a lot of fluid to (pull|take) off in one session."
      - "~ It's hard on you, taking that much off in one (go|session)."
    modest:
      - "And that's good, that's (just |)what we want."
      - "That's (very|really) good."
      - "I'm (very |)happy with that."
    ok:
      - "Right."
      - "Yeah, the nurses (said|did say)."
      - "Mm, I know."
      - "Yeah, I thought (as much|so)."
  exchanges:
    ask:
      - "How's the (PD|dialysis) going at home?"
      - "How are you getting on with the (bags|exchanges) at home?"
      - "What about the peritoneal dialysis, how are you (managing|finding it) at home?"
    routine:
      - "It's just routine now, four bags a day, I, ~ I don't (even |)think about it."
      - "Fine, I do my four (bags|exchanges) a day, it's ~ like (brushing|cleaning) my teeth."
      - "Oh, ~ I've got into the swing of it, four a day, (every day|same as ever)."
    clear:
      - "And is the fluid clear when it (comes|drains) out?"
      - "What you drain out, is that (nice and|always) clear?"
      - "~ Are the bags (coming out|draining) clear?"
    is_clear:
      - "Yes, (always|perfectly clear)."
      - "Yeah, (nice and|crystal) clear."
      - "Yes, I check every (one|bag)."
    warn:
      - "If you ever get a cloudy bag, or tummy pain, ring us straight away, because ~ that could be peritonitis."
      - "Remember, a cloudy bag or a sore tummy, you ring us, ~ day or night, in case it's peritonitis."
      - "Good. Any cloudiness, any pain in your tummy, that may be peritonitis, so (phone|ring) us at once."
    site:
      - "How's the exit site (looking|been)?"
      - "And ~ where the tube comes out, how does that look?"
      - "~ What does the skin look like round the (catheter|tube)?"
    calm:
      - "It's fine."
      - "(Fine|Good), nice and clean."
      - "It looks (all right|fine) to me."
    red:
      - "It's been ~ a bit red, actually, the last few days."
      - "Well, it's ~ a little bit red, it has been for a few days."
      - "I was going to say, it's gone ~ a bit (red|pink) these last few days."
    swab:
      - "I'll get the nurse to swab it today, and she'll give you (an|some) antibiotic ointment."
      - "Right, we'll have the nurse take a swab before you go, and ~ give you some antibiotic ointment."
      - "That needs a swab, so ~ the nurse will do that today, and you'll get an antibiotic ointment to put on it."
  infection:
    ask:
      - "~ Have you had any (fevers|temperatures) (at all|lately)?"
      - "Any fevers (at all|since I saw you)?"
      - "Have you had a temperature at all?"
      - "What about infections, have you had a fever?"
    no_fever:
      - "No."
      - "No, nothing (like that|at all)."
      - "No, touch wood."
      - "No, no, I haven't."
    graft:
      - "Any pain over the (kidney|transplant)?"
      - "And ~ is it (sore|tender) at all, where the kidney is?"
      - "~ Do you get any (pain|tenderness) low down in your tummy, over the transplant?"
    painless: ["No, (no pain|not at all).", "No, I don't even know it's there.", "No, no, it feels (fine|normal)."]
    warn:
      - "The tablets do lower your defences, so ~ if you get a temperature, ring us the same day."
      - "Remember your immune system's damped down by the tablets, so ~ any fever, you ring us that day."
      - "If you ever do get a fever, we want to hear the same day, because ~ the drugs (weaken|lower) your defences."
    knows:
      - "Yes, I know."
      - "Yeah, ~ they drummed that into me."
      - "I know, I've got the number (on the fridge|in my phone)."
  hands:
    ask:
      - "Do your hands shake at all?"
      - "Any (shakiness|tremor) in your hands?"
      - "Have you noticed your hands (shaking|trembling)?"
    steady:
      - "No."
      - "No, they're (steady|fine)."
      - "No, steady as a rock."
    shaky:
      - "Yes, I notice it when I'm ~ holding a cup."
      - "Yeah, if I've got a cup of tea I, ~ I (spill|slop) it."
      - "Yes, ~ (actually|funny you should say), I can't hold a cup steady."
    why:
      - "That can be ~ the tacrolimus, it's one of the side effects."
      - "Right, that may well be a side effect of your tacrolimus."
      - "Tacrolimus can do that, it's (quite a common|a known) side effect."
  pressure:
    home:
      - "What's your blood pressure like when you (do|take) it at home?"
      - "And your blood pressure, what do you get when you do it at home?"
      - "You (check|do) your blood pressure at home, don't you? ~ What do you (usually|tend to) get?"
      - "And what's your blood pressure (been|been like) at home?"
      - "Now, ~ blood pressure. What's it been at home?"
    reading:
      - "About $systolic over $diastolic."
      - "At home it's ~ $systolic over $diastolic."
      - "I wrote it down, it's ~ $systolic over $diastolic."
      - "It's about, ~ it's about $systolic over $diastolic."
      - "Oh, ~ $systolic over $diastolic, (roughly|something like that)."
    echo:
      - "$systolic over $diastolic."
      - "$systolic over $diastolic, (okay|right)."
      - "Right, $systolic over $diastolic."
    clinic:
      - "Your blood pressure (just now|today) was $systolic over $diastolic."
      - "You had your blood pressure done when you came in, and it was $systolic over $diastolic."
      - "Now, ~ your blood pressure. That was $systolic over $diastolic (today|just now)."
      - "I've got your blood pressure (here|from just now), and it's $systolic over $diastolic."
      - "So the nurse did your blood pressure, and it was $systolic over $diastolic."
    is_good:
      - "Is that (good|all right|okay)?"
      - "And is that good?"
      - "Is that good or bad? I, ~ I never know."
      - "And that's ~ all right, is it?"
    good:
      - "That's good, that's (just |exactly |)where (I|we) want it."
      - "That's good, that's a (very |really |)good blood pressure."
      - "I'm (very |really |)happy with that."
      - "That's a good blood pressure, it's spot on."
      - "That's good, your blood pressure's well controlled."
    pleased:
      - "Oh, good."
      - "Good, that's good."
      - "Oh, that's good, I'm (pleased|happy) with that."
      - "Well, that's good, that's one less thing to worry about."
    high:
      - "That's, ~ that's too high, I'm afraid."
      - "That's high, ~ that's higher than I'd like."
      - "That's ~ (a fair bit|quite a bit) higher than it should be."
      - "Well, it's, ~ it's too high, really."
    surprised:
      - "High, is it? I, ~ I haven't noticed anything."
      - "Too high? I don't feel (any different|it)."
      - "Oh, is that high? I, ~ I can't say I've felt it."
    silent:
      - "No, you wouldn't, you don't feel it."
      - "No, most people don't feel it, that's the (trouble|thing)."
      - "You can't feel it, no, that's why we (measure|check) it."
    target:
      - "I want the top number under 130, to protect your kidney function."
      - "We want it under 130, the top number, because that's what keeps your kidney function up."
      - "The top number needs to be under 130, ~ to keep any kidney damage to a minimum."
    fluid:
      - "That'll be the extra fluid, so it should come down once we get that off."
      - "I think it's the fluid pushing it up, and it should settle when that's gone."
    low:
      - "That's on the low side. Do you (ever |)get dizzy?"
      - "It's a bit low, (actually|if anything). ~ Have you been dizzy at all?"
      - "~ That's (rather|quite) low, do you ever feel (dizzy|light-headed)?"
    dizzy:
      - "Yes, when I stand up."
      - "Yeah, ~ if I get up too quickly I go (a bit|all) dizzy."
      - "Yes, ~ when I get out of a chair I have to hold on for a second."
    slowly:
      - "Take your time getting up, and ~ we'll look at your tablets in a (minute|moment)."
      - "Get up slowly, (then|for now), and ~ we'll have a look at the tablets shortly."
      - "So do stand up nice and slowly, and ~ I'll come back to it when we do your tablets."
    ok:
      - "Okay."
      - "Right."
      - "Okay, okay."
      - "All right, yeah."
      - "Okay, yeah."
  # lab_results
  labs_start:
    start:
      - "(Right|So|Now), let's have a look at your (bloods|results)."
      - "Let me just ~ (bring up|find) your bloods. Okay, I've got your bloods here."
      - "So you had a blood test, shall we have a look at that?"
      - "Now, you had your bloods done, so ~ let's see what they (say|show)."
      - "Okay, so that's that. So, ~ let's have a look at your bloods."
      - "I've got your bloods here, so ~ (let's|we'll) go through them."
    go:
      - "Go on, then."
      - "Oh, good, I've been wondering about the results."
      - "Yeah, okay."
      - "Okay, yeah, let's (see|hear it)."
      - "Yeah, what's the verdict?"
  function:
    begin:
      - "So your kidney function, ~ this time it's…"
      - "If we start with the kidney function, that's come back at…"
      - "The main one is your kidney function, and that's…"
    fear:
      - "Is it worse?"
      - "It's worse, isn't it?"
      - "Oh, ~ it hasn't gone down, has it?"
      - "Has it (dropped|got worse)?"
    wait:
      - "I'm just coming to that."
      - "Bear with me, I'm (just |)getting to it."
      - "Hang on, (hang on, |)let me give you the number."
    figure:
      - "Your kidney function, your eGFR, is $egfr percent, and last time it was $egfr_before percent."
      - "The eGFR, that's the kidney function, that was $egfr_before last time, and this time it's $egfr percent."
      - "Your kidneys are at $egfr percent, and (last time|when I last saw you) they were at $egfr_before percent."
      - "So the eGFR is $egfr, so that's about $egfr percent kidney function, and it was $egfr_before (before|last time)."
      - "Last time your kidney function was $egfr_before percent, and this time it's $egfr percent."
      - "Your kidney function is $egfr percent, and it was $egfr_before (last time|when I last saw you)."
    echo:
      - "$egfr_before to $egfr."
      - "So it was $egfr_before and (now it's|it's now) $egfr."
      - "So it's gone from $egfr_before to $egfr."
      - "$egfr, and it was $egfr_before."
    confirm:
      - "That's right."
      - "Yes."
      - "That's it, yes."
      - "Yes, that's right."
    stable:
      - "And that's stable. It always goes up and down a bit, (it doesn't mean anything|that's to be expected)."
      - "So it's stable. It's only one point, and that doesn't mean anything."
      - "That's (basically|virtually) the same, so that's stable."
      - "It's stable. It goes up a point, it goes down a point, and that's normal."
      - "To me that's stable. (One point|A difference like that) is neither here nor there."
    relief:
      - "Oh, that's a relief."
      - "Oh, that's good, thank goodness."
      - "Oh, good, that's, ~ that's a weight off my mind."
      - "Oh, good."
      - "Well, that's (good news|what I was hoping for)."
    worse:
      - "So it has, ~ it has gone down, I'm afraid, and it's a real drop."
      - "That's a drop, that's more of a drop than I'd like."
      - "~ I'm afraid it's a genuine drop, it's not just a (blip|wobble)."
      - "It's, ~ it's gone down, and it's gone down by enough to matter."
    dismay:
      - "Oh dear."
      - "Oh, no."
      - "Oh, that's, ~ that's not what I wanted to hear."
      - "Oh, ~ I was afraid of that."
      - "Oh, that's a (blow|bit of a blow)."
    why:
      - "Why's that, then?"
      - "But ~ why, why has it gone down?"
      - "What's ~ (causing|done) that?"
      - "Do you know why (that is|it's dropped)?"
    console:
      - "I know, (I'm sorry|it's not easy to hear)."
      - "I (wish I had|was hoping to have) better news for you."
      - "I know, it's (disappointing|a disappointment), and I'm sorry."
    drugs:
      - "It could be the kidney disease itself, but ~ medicines can do it too, so I'll ask you about those in a minute."
      - "It may just be the disease, or it may be something you're taking, and ~ we'll come to that."
      - "Sometimes it's the condition and sometimes it's tablets, so ~ I want to go through what you take (shortly|in a bit)."
    sugar:
      - "It's mainly the diabetes, over the years it damages the (little |tiny |)filters in the kidney."
      - "~ Mostly it's all those years of diabetes, the sugar (wears out|damages) the filters."
      - "The kidney's full of tiny filters, and years of diabetes (take their toll on|damage) them, that's the main thing."
    vessels:
      - "It's mainly ~ years of high blood pressure, it damages the (little|small) blood vessels in the kidney."
      - "Mostly it's the blood pressure, over the years it (narrows|wears out) the tiny vessels in the kidneys."
      - "The small vessels in the kidney have had ~ years of high blood pressure, and they're damaged."
    iga:
      - "It's ~ the IgA nephropathy, it leaves little scars in the filters."
      - "That's your IgA nephropathy, (bit by bit|over time) it scars the filters."
      - "The IgA inflames the filters, and ~ that leaves (scars|scarring) behind."
    cysts:
      - "It's the cysts, they keep growing and they (crowd out|squash) the healthy kidney."
      - "~ As the cysts get bigger, there's less and less room for the (good|healthy) tissue."
      - "That's the cysts growing, they push the healthy (bits|tissue) out of the way."
    dialysis_fear:
      - "I'm not heading for ~ dialysis, am I?"
      - "~ Am I going to (need|end up on) dialysis?"
      - "I keep thinking about, ~ about dialysis. Is that what's coming?"
      - "Will I have to go on ~ dialysis?"
    not_yet:
      - "Not now, no. We don't, ~ we don't start dialysis till it's (about|around) ten percent."
      - "No, not now, not at this level. Dialysis is for when you're down to (about|around) ten percent."
      - "No, no, not at the moment. You'd have to be down at about ten percent, and you're well above that."
    ok:
      - "Right."
      - "Okay, okay."
      - "Right, okay."
      - "Mm, all right."
  creatinine_term:
    figure:
      - "Your creatinine (is|has come back at) $creatinine."
      - "And the creatinine, that's $creatinine."
      - "~ Then there's the creatinine, which is $creatinine."
    what:
      - "Sorry, which one's that? I, ~ I always forget."
      - "What's ~ creatinine again?"
      - "I know you've told me before, but ~ what is (that exactly|creatinine)?"
      - "The what, sorry?"
    waste:
      - "Creatinine's a waste product from your muscles, and ~ the kidneys (clear it|get rid of it)."
      - "It's waste, basically, your muscles make it and your kidneys (clear it out|take it away)."
      - "It's something your muscles give off, a waste product, and it's the kidneys' job to (clear|remove) it."
    lower:
      - "So ~ the lower the better, and that's what we work out the percentage from."
      - "We want it low, and ~ it's what the percentage is (worked out|calculated) from."
      - "The lower it is, the better, and the percentage (comes|is worked out) from that."
    got_it:
      - "Oh, I see."
      - "Right, I'm with you (now|)."
      - "Ah, okay, that makes sense."
      - "Got it."
  graft:
    figure:
      - "Your creatinine is $creatinine, and last time it was $creatinine_before."
      - "So the kidney first. The creatinine was $creatinine_before last time, and this time it's $creatinine."
      - "The creatinine's $creatinine this time, and it was $creatinine_before last time."
      - "So ~ your creatinine, that's $creatinine, and that was $creatinine_before (when I last saw you|before)."
    echo:
      - "$creatinine_before to $creatinine."
      - "So it was $creatinine_before and now it's $creatinine."
      - "From $creatinine_before to $creatinine, (right|okay)."
    stable:
      - "That's stable, that's a kidney function of $egfr percent, so the kidney's doing (well|nicely)."
      - "So it's steady, it works out at $egfr percent, and ~ I'm (very |really |)pleased with that kidney."
      - "It's hardly moved, the kidney's working at $egfr percent and it's working well."
    relief:
      - "Oh, that's a relief."
      - "Oh, good, I, ~ I always hold my breath for that one."
      - "Thank goodness for that."
      - "Oh, that's (good|great)."
    worse:
      - "That's a definite rise, I'm afraid, so ~ the kidney's not working as well as it was."
      - "So it's gone up, it's clearly gone up, and that means the kidney's not doing so well."
      - "That's quite a jump, and it tells me the kidney isn't working (quite |)so well."
    rejection:
      - "~ Is it rejection?"
      - "It's not ~ rejection, is it?"
      - "Oh, no. Does that mean I'm ~ rejecting it?"
    level:
      - "Probably not, I think there's a more likely (reason|explanation)."
      - "~ I doubt it, there's something else here that's (much |)more likely."
      - "I don't think so, I think I can see a simpler (reason|explanation)."
    unknown:
      - "It could be, but it could be other things, it could be a virus, or a blockage."
      - "It might be rejection, but ~ a virus can do this too, and so can a blockage."
      - "I can't rule it out, but ~ there are other causes, (like|things like) a virus or a blockage."
    scan:
      - "I'd like an ultrasound this week and some more bloods, and ~ if they don't give us the answer, a biopsy."
      - "So we'll get an ultrasound this week and ~ do more blood tests, and if we're none the wiser, we'll do a biopsy."
      - "First it's more bloods and an ultrasound, this week, and if those don't explain it, you'd need ~ a biopsy."
    biopsy:
      - "A biopsy, so that's ~ another operation?"
      - "~ You mean you'd have to open me up again?"
      - "What, ~ an operation, I'd have to be put to sleep?"
    needle:
      - "No, no, we numb the skin and take a tiny piece with a needle."
      - "No, it's just a needle, under local anaesthetic, and ~ we take a (tiny|very small) sample."
      - "Nothing like that, it's a local anaesthetic and a needle, just to get a little sample."
    ok:
      - "Well, if it's got to be done, it's got to be done."
      - "Okay, ~ whatever it takes."
      - "Right, well, needs must."
  trough:
    figure:
      - "Your tacrolimus level is $tacrolimus_level."
      - "And the tacrolimus, the level's $tacrolimus_level."
      - "The (tac|tacrolimus) level this time (is|was) $tacrolimus_level."
      - "Then there's your tacrolimus level, and that's $tacrolimus_level."
    good:
      - "We want it between five and seven, so that's (spot on|just right)."
      - "That's good, that's where we want it, five to seven."
      - "It should be five to seven, and it is, so that's (fine|good)."
    fine:
      - "Oh, good."
      - "Good, that's good."
      - "That's all right, then."
      - "Oh, that's good."
    high:
      - "That's too high, we want it between five and seven."
      - "We want five to seven, so that's (well over|too high)."
      - "It should be five to seven, so it's, ~ it's (too high|higher than I want)."
    timing:
      - "Had you taken your morning dose before the blood test?"
      - "Did you take it that morning, ~ before they took the blood?"
      - "Can I just check, had you (already |)taken your morning dose when they took the blood?"
    after:
      - "No, I took it after."
      - "No, I, ~ I always wait till after the blood test."
      - "No, not till afterwards."
    harm:
      - "Then it's a true trough level, that's as low as it gets, and ~ too much tacrolimus (harms|is hard on) the kidney."
      - "So it's a proper trough, it really is high, and that can (damage|harm) the kidney."
      - "In that case it's a real trough level, and the trouble is, too much tacrolimus is bad for the kidney."
    cause:
      - "Have you had any new (medicines|tablets) lately, or any grapefruit?"
      - "Has anyone started you on anything new, or have you been having grapefruit?"
    nothing_new:
      - "No, (neither|nothing like that)."
      - "No, I'm careful about that."
  adequacy:
    figure:
      - "The dialysis is cleaning the blood (well|nicely), the Kt/V is $kt_v."
      - "Your Kt/V is $kt_v, so that's good, you're getting enough dialysis."
      - "First the Kt/V, that's $kt_v, so the dialysis is (doing its job|doing what it should)."
      - "You're getting enough dialysis, you've got a Kt/V of $kt_v."
    what:
      - "Sorry, the K what?"
      - "K, T, ~ what was that?"
      - "You've lost me, what's that when it's at home?"
      - "I don't know what that is."
    measure:
      - "It's just a measure of how much waste the dialysis takes out."
      - "That's our jargon, I'm afraid. ~ It tells us how much waste the dialysis is (clearing|removing)."
      - "It's ~ a sort of score for how much waste we get out of your blood."
    good:
      - "Oh, (good|that's good)."
      - "Well, that's good, it's, ~ it's worth all the effort, then."
      - "Good, so it's working."
      - "Oh, right, that's good, then."
  protein:
    little:
      - "There's hardly any protein in your urine, $proteinuria grams a day, (so|and) that's good."
      - "Your urine test's good, there's very little protein, (just|only) $proteinuria grams a day."
      - "And the protein in the urine, that's only $proteinuria grams a day, so that's good."
    fine:
      - "Oh, good."
      - "Good."
      - "That's good, then."
    much:
      - "There's ~ too much protein in your urine, it's $proteinuria grams a day."
      - "Your urine's got ~ a lot of protein in it. It's $proteinuria grams a day, and that's too much."
      - "You're losing protein in the urine. You're losing $proteinuria grams a day, and that's too much."
    eggs:
      - "Protein? Is that ~ because I eat a lot of eggs?"
      - "Oh, ~ that'll be the eggs, I have eggs most days."
      - "So ~ should I (cut down on|stop eating) eggs?"
    not_eggs:
      - "No, no, it's nothing to do with eggs, it's protein from your own blood."
      - "No, ~ it's not the eggs, this is protein that's come out of your blood."
      - "You can keep your eggs, it's not that, it's protein from your blood."
    sieve:
      - "The filters in the kidney are like ~ a sieve, and the holes have got too big, so they leak."
      - "Think of ~ a sieve where the holes are too big, that's what's happened to the filters in your kidneys."
      - "Your kidneys work like ~ a sieve, and when the holes are too big, the protein leaks through."
    matters:
      - "And the less they leak, the longer your kidneys (will |)last."
      - "It matters, because ~ the less you leak, the longer the kidneys keep going."
      - "If we can get the leak down, the kidneys last longer."
    ok:
      - "So they're leaking."
      - "So ~ I've got leaky kidneys, basically."
      - "Right, so it's a leak."
  potassium_result:
    normal:
      - "Your potassium's (fine|good), it's $potassium."
      - "Potassium is $potassium, and that's fine, that's normal."
      - "And the potassium, that's $potassium, so that's (fine|good)."
      - "I'm happy with your potassium, that's $potassium."
    fine:
      - "Good."
      - "Oh, good."
      - "Okay, good."
      - "That's good."
    high:
      - "~ Your potassium is too high, it's $potassium."
      - "What I don't like is the potassium. It's $potassium, and it's too high."
      - "The potassium's $potassium, and that's high, that's too high."
      - "Now, ~ your potassium's up, it's $potassium."
    echo:
      - "So my potassium's too high."
      - "Oh, my potassium's (up|high)."
      - "High potassium, right."
    calcium:
      - "That's the one for ~ your bones, isn't it?"
      - "But I thought that was good, ~ for the bones?"
      - "Is that ~ what's in milk, for your bones?"
    not_calcium:
      - "No, ~ that's calcium. Potassium's a salt that you get from your food."
      - "You're thinking of calcium, this is potassium, it's a kind of salt in food."
      - "That's calcium, they do sound alike. ~ Potassium is a salt, it comes from what you eat."
    heart:
      - "You don't feel it, but ~ a high potassium can upset your heart rhythm."
      - "The (trouble|thing) is, you wouldn't know it was high, and ~ it can (affect|upset) the rhythm of your heart."
      - "It's not something you'd feel, but ~ too much of it can put the heart out of rhythm."
    oh:
      - "Oh, (goodness|gosh)."
      - "My heart? Oh."
      - "Oh, I, ~ I didn't realise that."
      - "Oh, I don't like the sound of that."
    food:
      - "Diet plays a big part, so we'll have a look at what you eat in a (bit|minute)."
      - "It's often what you eat, so we'll come back to that."
      - "We can get it down, and we'll (talk about|go through) your diet in a bit."
  phosphate_result:
    normal:
      - "Your phosphate's $phosphate, (so|and) that's (good|fine)."
      - "The phosphate is (fine|good), that's $phosphate."
      - "And phosphate, that's $phosphate, I'm happy with that."
    fine:
      - "Good."
      - "Oh, good."
      - "Okay, that's good."
    high:
      - "Your phosphate is too high, it's $phosphate."
      - "The phosphate's up, it's $phosphate, and that's too high."
      - "Then there's the phosphate, and ~ that's (high|too high), it's $phosphate."
    harm:
      - "And what does that do?"
      - "What, ~ what harm does that do?"
      - "Why does that matter, what does it do (to you|)?"
    vessels:
      - "Over the years it hardens your blood vessels and it weakens your bones."
      - "In the long run it weakens the bones, and ~ it (furs up|hardens) the arteries."
      - "Over time it makes the arteries (stiff|hard and chalky), and it makes the bones weak."
    itch:
      - "And it (may|could) be adding to that itch."
      - "It may be partly to blame for your itching (as well|too)."
      - "~ It won't be helping your itching, either."
    ok:
      - "Oh, right."
      - "I see."
      - "Right, I didn't know that."
      - "Mm, okay."
  blood_count:
    normal:
      - "Your haemoglobin's $haemoglobin, and that's (fine|good enough)."
      - "Your blood count's (all right|fine), your haemoglobin's $haemoglobin."
      - "~ Then the blood count, the haemoglobin, that's $haemoglobin, and that's (fine|okay)."
      - "Haemoglobin is $haemoglobin, so I've no worries there."
    not_that:
      - "So ~ it's not that that's making you tired. It's often just the kidney disease itself."
      - "That doesn't explain the tiredness, then. Kidney disease (does|can) make you tired all by itself."
      - "So ~ that's not the reason you're tired. Tiredness is (very |)common with kidney disease, I'm afraid."
    pity:
      - "Oh, ~ I was hoping it was something you could fix."
      - "That's a (shame|pity). I thought there might be an easy fix."
      - "Oh, I was, ~ I was hoping you could give me something for it."
    fine:
      - "Good."
      - "Oh, that's good."
      - "Okay, (good|fine)."
    low:
      - "You're anaemic, your haemoglobin is $haemoglobin."
      - "Your blood count's low, your haemoglobin's $haemoglobin, so ~ you're anaemic."
      - "The haemoglobin's down, it's down (at|to) $haemoglobin, so that's anaemia."
    so_tired:
      - "Is that why I'm so tired?"
      - "Would that be why I'm ~ so (tired|worn out)?"
      - "Oh, is that ~ what's making me so tired?"
    hormone:
      - "Partly, yes. The kidneys make ~ a hormone that tells your body to make blood, and yours aren't making enough."
      - "Yes, that's part of it. You need a hormone from the kidneys to make red cells, and damaged kidneys make too little."
      - "It's (certainly |)part of it, yes. Your kidneys aren't making enough of ~ the hormone that tells the body to make blood."
    iron:
      - "Partly, yes, and ~ you're low on iron as well, your ferritin's $ferritin."
      - "Yes, ~ that's part of it. You're short of iron too, the ferritin, that's your iron stores, is only $ferritin."
      - "It'll be part of it, yes, and your iron's low, you've got a ferritin of $ferritin."
    ok:
      - "So that's what it is."
      - "Well, that explains (it|a lot)."
      - "Oh, so there's a reason for it."
    bleeding:
      - "Have you (seen|noticed) any blood in your stools, or have they been black?"
      - "Any black stools, or blood when you go to the toilet?"
    none_seen:
      - "No, I haven't (seen|noticed) anything."
      - "No, nothing like that."
  parathyroid:
    high:
      - "Your parathyroid hormone, the PTH, has gone up to $pth."
      - "Then there's the PTH, the parathyroid hormone, and that's risen to $pth."
      - "The PTH is up, it's $pth, that's ~ your parathyroid hormone."
    thyroid:
      - "My thyroid? ~ I've never had any trouble with my thyroid."
      - "Oh, so it's my thyroid now, is it?"
      - "Is that ~ like an overactive thyroid?"
    beside:
      - "No, ~ not the thyroid, these are four little glands just behind it."
      - "No, ~ the parathyroids, they're four (tiny|small) glands that sit behind the thyroid."
      - "It's confusing, but no, the parathyroids are four separate little glands, tucked in behind it."
    bones:
      - "When you're short of active vitamin D, the parathyroid glands start pulling calcium out of your bones."
      - "You're not making enough active vitamin D, so ~ the parathyroid glands are taking calcium from your bones."
      - "~ The parathyroid glands take calcium out of the bones when there isn't enough active vitamin D."
    ok:
      - "Oh, right."
      - "I see, (okay|I think)."
      - "Right, it's all connected, isn't it?"
  acid:
    low:
      - "Your blood's a bit acidic. Your bicarbonate is $bicarbonate, and it should be over 22."
      - "The bicarbonate's $bicarbonate, and we want it over 22, so ~ there's a bit too much acid in the blood."
      - "You've got a bit of acid in your blood. Your bicarbonate's only $bicarbonate, and I'd like it over 22."
    stomach:
      - "Acid, like ~ heartburn, you mean?"
      - "Oh, is that ~ from my stomach, like indigestion?"
      - "What, ~ stomach acid?"
    blood:
      - "No, it's nothing to do with your stomach."
      - "No, no, this isn't the stomach."
      - "Not that sort of acid, no."
    why:
      - "~ The kidneys aren't getting rid of enough acid, and that's bad for your muscles and your bones."
      - "Normally you pass the acid out through the kidneys, and ~ when it builds up, it (eats away at|weakens) muscle and bone."
      - "Your kidneys can't clear all the acid, and ~ over time it (harms|weakens) the muscles and the bones."
    ok:
      - "Oh, I see."
      - "Right."
      - "Okay, okay."
  sugar:
    figure:
      - "Your HbA1c, your long-term sugar, is $hba1c."
      - "~ For the diabetes, the long-term sugar, the HbA1c, is $hba1c."
      - "The HbA1c is $hba1c, that's your (average|long-term) sugar."
    good:
      - "That's good, that's (well|nicely) controlled."
      - "So ~ your diabetes is (well|nicely) under control."
      - "I'm (very |)pleased with that, that's good control."
    effort:
      - "Well, I have been trying."
      - "Oh, good, ~ I've (really |)been making an effort."
      - "Good, ~ I've been (staying|keeping) off the biscuits."
    high:
      - "That's too high, so ~ I'll ask the diabetes nurse to (give you a ring|get in touch)."
      - "It's higher than it should be, and ~ I'll get the diabetes nurse to (ring|call) you."
      - "That's too high, really, so I'm going to ask the diabetes nurse to contact you."
    admits:
      - "Yeah, I thought it might be."
      - "I, ~ I had a feeling you'd say that."
      - "I can't say I'm surprised."
  future:
    raise:
      - "With your function this low, I think we need to, ~ we need to talk about what we do when the kidneys fail."
      - "Now, your function's low, and ~ I do want to think ahead, to when the kidneys can't manage."
      - "There's ~ a bigger thing we need to talk about. The function's low, and we need a plan for when the kidneys can't cope."
      - "At this level we have to, ~ we have to plan ahead, for when your kidneys (stop coping|aren't doing enough)."
    when:
      - "How long, ~ how long have I got before that?"
      - "And when will that be?"
      - "How (soon|far off) is that, do you think?"
      - "What sort of ~ timescale are we talking about?"
    months:
      - "With the symptoms you've got, not long, so we need to get ready now."
      - "From how you're feeling, ~ we're nearly there, so we have to (prepare|plan) now."
    falling:
      - "With your kidney function where it is, ~ probably within a year."
      - "I can't be sure, but I think it'll be ~ within a year."
      - "Going by these results, ~ less than a year, (I think|most likely)."
    unsure:
      - "It's hard to say, it could be ~ a year, it could be more, but it takes time to get ready."
      - "I can't be sure, maybe a year or more, but the preparation takes a (good |)while."
      - "Honestly, it's hard to know. Perhaps a year, perhaps longer, but these things take time to set up."
    ask:
      - "You've had the information about the options, so ~ what are your thoughts?"
      - "I know the nurse has been through the (options|choices) with you. ~ Where have you got to with it?"
      - "~ You've had the leaflets about the different options, what do you (think|make of them)?"
      - "~ We gave you some information on the choices, how do you feel about them?"
    home:
      - "I'd rather do it at home, ~ the peritoneal one, with the bags."
      - "I think ~ the one with the bags, the peritoneal, so I can be at home."
      - "I like the idea of being at home, so ~ the peritoneal dialysis, if I can."
    catheter:
      - "We can do that. ~ You'd have a soft tube, a catheter, put into your tummy a few weeks before."
      - "That should be fine. A few weeks beforehand we put ~ a catheter, a little tube, in your tummy."
      - "Yes, that's (quite |)possible, and it means ~ a catheter going into your tummy some weeks before you start."
    centre:
      - "I'd rather come to the hospital and ~ go on the machine."
      - "I think ~ the haemodialysis, here, I'd rather the nurses did it."
      - "I don't want all that at home, I'd (sooner|rather) ~ come here for the machine."
    shunt:
      - "Then you'll need ~ a fistula, so I'll refer you to the vascular surgeon."
      - "In that case I'll write to the vascular surgeons about making a fistula."
      - "Okay, for that you need what's called ~ a fistula, and I'll ask the vascular surgeon to see you."
    what:
      - "Is that ~ like a stent?"
      - "That's ~ a tube they put in, is it?"
      - "So I'd have ~ a tube sticking out of me?"
    vein:
      - "No, they join a vein to an artery in your arm, and ~ the vein gets big enough to take the needles."
      - "No, there's nothing put in. They join up an artery and a vein in your arm, so ~ the vein (thickens|grows) and we can needle it."
      - "No, it's your own vein, in your arm, it's stitched to an artery so it gets big enough for the needles."
    no_dialysis:
      - "I've thought about it, and at my age I, ~ I don't want dialysis."
      - "I don't want it, doctor, not dialysis, ~ not at my age."
      - "I've had a good (life|innings), and ~ I'd rather not start dialysis at my age."
    respect:
      - "That's a (perfectly|very) reasonable choice. We'd still look after you, with tablets and diet, and you can always change your mind."
      - "I think that's a sensible decision, and ~ we don't stop looking after you. We carry on with the medicines and the diet, and you can change your mind."
      - "I respect that, it's a sound choice. We'll keep going with tablets and diet, and ~ if you change your mind, you just tell me."
    undecided:
      - "I don't know, I, ~ I keep putting it off, to be honest."
      - "I don't know yet, I, ~ I try not to think about it."
      - "~ I haven't decided, every time I start thinking about it I put it off."
    visit:
      - "You don't have to decide today. ~ I'll arrange for you to meet someone who's on dialysis."
      - "That's all right, it doesn't have to be today. ~ Let me set up a chat with one of our dialysis patients."
      - "We needn't settle it now. It often helps to talk to someone who's on dialysis, so I'll arrange that."
    soon:
      - "I understand, but with your symptoms we do need to decide next time, so I'll arrange a chat with someone on dialysis as soon as I can."
      - "The way you're feeling, we can't leave it long. I'll arrange for you to meet one of our dialysis patients this week, and we'll decide next time."
    ok:
      - "Okay."
      - "All right, (thank you|doctor)."
      - "Okay, okay."
      - "Yeah, all right."
  donor:
    ask:
      - "The best thing of all would be ~ a transplant. Has anyone offered you a kidney?"
      - "A transplant would be the best option for you. ~ Has anybody offered to donate?"
      - "Really, the best treatment is a transplant, so ~ has anyone said they'd give you a kidney?"
    partner:
      - "~ Yes, me, I want to give {him|her} one of mine."
      - "I have. We've talked about it, and I, ~ I want to do it."
      - "Yes, I'd like to, if, ~ if I'm a match."
    sibling:
      - "Yes, my (sister|brother) has, but I, ~ I find it hard to say yes."
      - "My (brother|sister)'s offered, but ~ it's a lot to take from someone, isn't it?"
      - "Yeah, my (sister|brother), but I don't, ~ I don't feel right about taking it."
    screen:
      - "We check donors (very|really) carefully, and ~ it only goes ahead if it's safe. I'll refer you to the transplant team."
      - "Any donor has a lot of tests first, and if it's not safe, we don't do it. Let me (refer you|write) to the transplant team."
      - "It's a big thing, and nobody donates unless all the tests say it's safe. I'll ask the transplant team to see you."
    nobody:
      - "No, and I, ~ I wouldn't like to ask."
      - "No, and how do you ask someone that? I, ~ I couldn't."
      - "No, ~ I haven't dared (bring it up|ask anyone)."
    help:
      - "That is hard, but our social worker can help you with that. ~ I'll start the tests for the waiting list as well."
      - "A lot of people feel that way, and ~ the social worker's good at helping with that conversation. Meanwhile I'll get the tests going for the waiting list."
      - "Our social worker can help you find the words, and I'll also start your tests for the (transplant|waiting) list."
    ok: ["Okay.", "All right, thank you.", "Yeah, (okay|all right).", "Okay, let's do that."]
  # medication
  drugs_start:
    start:
      - "(Right|Now|So), your tablets. ~ Let's have a look at what you're taking."
      - "Next, ~ I'd like to go through your tablets with you."
      - "And then there's your tablets. Let me just ~ (find|bring up) the list."
      - "Okay, so, ~ your tablets. Let's see what you're on."
      - "~ Can we go (through|over) the tablets you're (on|taking)?"
      - "I'd like to have a look at the (medicines|tablets) now, if that's (okay|all right)."
    go:
      - "Okay, it's quite a list."
      - "Yeah, there's enough of them."
      - "Okay. I rattle, I take that many."
      - "Yeah, there's (a fair|quite a) few."
      - "Okay, it's a long list, (mind|I know)."
  review:
    ask:
      - "Are you still on the lisinopril, the $lisinopril milligrams?"
      - "I've got you on lisinopril, $lisinopril milligrams. Are you still on that?"
      - "You're still on $lisinopril milligrams of ~ lisinopril, (are you|is that right)?"
      - "The lisinopril, the $lisinopril milligrams, do you still take that?"
    mixed:
      - "Is that ~ the water tablet?"
      - "That's my water tablet, isn't it?"
      - "That's the one that ~ makes me wee, is it?"
    which:
      - "Which one's that? I, ~ I don't know them by name."
      - "Oh, I'm (hopeless|no good) with the names, which one's that?"
      - "I go by ~ the colours, really. Which one is it?"
    other:
      - "No, ~ that's the furosemide. This one's for your blood pressure and your kidneys."
      - "No, the water tablet's furosemide, this is the one for the blood pressure and the kidneys."
      - "You're thinking of furosemide. Lisinopril's for blood pressure, and for the kidneys."
    purpose:
      - "It's the one for your blood pressure, and it protects the kidneys (too|as well)."
      - "It's a blood pressure tablet, the one that (looks after|protects) your kidneys as well."
      - "The blood pressure one. It also protects your kidneys."
    oh_that:
      - "Oh, that one, yes, I have that in the morning."
      - "Oh, that one. Yes, (every morning|with my breakfast)."
      - "Ah, yes, yes, I take that one, first thing."
    takes:
      - "Yes, every morning."
      - "Yeah, I have (it|that one) with my breakfast."
      - "Yes, ~ I take it first thing (in the morning|when I get up)."
      - "Yes, in the morning."
    echo:
      - "In the morning, (good|that's right)."
      - "Every morning, that's (right|it)."
      - "Good, the morning's fine."
  rejection_drugs:
    ask:
      - "Tell me what you take for the transplant, ~ the anti-rejection tablets."
      - "Can you take me through your anti-rejection tablets?"
      - "Remind me, which anti-rejection tablets are you on?"
      - "So ~ what are you taking to stop rejection?"
    tacrolimus:
      - "There's the tacrolimus, that's ~ $tacrolimus milligrams twice a day."
      - "Tacrolimus, ~ $tacrolimus milligrams in the morning and $tacrolimus at night."
      - "I take ~ $tacrolimus milligrams of tacrolimus, (twice a day|morning and night)."
    others:
      - "Then ~ the mycophenolate, $mycophenolate twice a day, and $prednisolone milligrams of prednisolone."
      - "And the one I can't say, ~ mycophenolate, $mycophenolate twice a day, and my prednisolone, that's $prednisolone milligrams."
      - "And it's $mycophenolate of ~ mycophenolate, morning and night, and the steroid, prednisolone, $prednisolone milligrams."
    right:
      - "That's (exactly |)what I've got."
      - "That's right, (well done|word perfect)."
      - "Yes, that's right, that's what I've got."
      - "That's it, that's right."
    lower:
      - "Because the level's high, I'm going to bring the tacrolimus down to $tacrolimus_new milligrams twice a day."
      - "With that level, I want you to drop the tacrolimus to $tacrolimus_new milligrams, morning and night."
      - "Now, that level's too high, so ~ the tacrolimus goes down to $tacrolimus_new milligrams twice a day."
    safe:
      - "Is that ~ enough, will the kidney still be protected?"
      - "And the kidney's ~ still safe on that, is it?"
      - "Will that still (protect|be enough for) the kidney?"
    enough:
      - "Yes, that's still plenty, and ~ we'll check the level again."
      - "Oh, yes, more than enough, and we'll recheck the level to be sure."
      - "Yes, you'll be well covered, and I'll keep an eye on the level."
  adherence:
    ask:
      - "Do you ever (miss|forget) your tablets?"
      - "Are there (days|times) when you forget your tablets?"
      - "~ Be honest, do you ever miss (a dose|your tablets)?"
      - "People do forget their tablets. ~ Do you ever forget?"
      - "And ~ do you ever forget to take (your tablets|a dose)?"
    never:
      - "No, no, I've got a routine."
      - "No, I'm pretty good, I've got ~ a box with the days on."
      - "No, never. They're by the kettle, so I, ~ I never forget."
      - "No, it's, ~ it's just habit now."
      - "No, I don't forget. I take them at the same time (every day|each day)."
    praise:
      - "Good, that's (really|very) good."
      - "Well done, that's the way."
      - "That's good, that's what I like to hear."
      - "Good for you."
    denies:
      - "Hardly ever."
      - "Oh, ~ very rarely."
      - "Not (very |)often, no."
    corrects:
      - "That's not true, I, ~ I keep finding the evening ones still in the box."
      - "Oh, come on, you (often |)leave the evening ones, you know you do."
      - "{He|She} does, doctor, it's the evening ones, they're ~ (often|half the time) still there in the morning."
    admits:
      - "Yes, ~ the evening ones, now and then."
      - "Well, ~ I do sometimes, it's the evening ones I forget."
      - "Yeah, I'm fine in the morning, but I, ~ I miss the odd one at night."
    risk:
      - "With a transplant every dose (counts|matters), if you miss them you could reject the kidney."
      - "That does worry me, because ~ missed doses can lead to rejection, every one counts."
      - "~ You really do need every dose, it's missing them that (sets off|risks) rejection."
    alarm:
      - "Try setting an alarm on your phone for the evening."
      - "What a lot of people do is put an alarm on their phone."
      - "~ I'd set a reminder on your phone, same time every (night|evening)."
    will:
      - "Yeah, I'll do that."
      - "Good idea."
      - "Okay, I'll, ~ I'll set it up (tonight|when I get home)."
  ace_cough:
    ask:
      - "You're on lisinopril. Have you had any side effects from (it|that)?"
      - "Any side effects with the lisinopril (at all|that you've noticed)?"
      - "~ The lisinopril you take, is that giving you any (trouble|side effects)?"
    tickle:
      - "I don't know, but I've had this ~ dry cough for months."
      - "I'm not sure. I have got ~ a tickly cough, I've had it for months."
      - "Well, I don't know if it's that, but I've had ~ a dry cough for months now."
    known:
      - "Ah, ~ that'll be the lisinopril, it's well known for it."
      - "~ That's a (classic|very common) side effect of that tablet."
      - "Yes, ~ it does do that, it's a known side effect."
    switch:
      - "We'll stop it and give you ~ losartan, $losartan_new milligrams, which protects the kidneys just as well without the cough."
      - "Let's swap it for ~ losartan, $losartan_new milligrams. It's just as good for the kidneys, and it doesn't make you cough."
      - "I'll take you off it and put you on $losartan_new milligrams of losartan, ~ same protection, no cough."
    pressure:
      - "~ If your blood pressure's still high on that, we'll put the dose up next time."
      - "And if the pressure stays up, I'll increase it next time."
    add_later:
      - "If your blood pressure stays high on it, we'll add something next time."
      - "And if the pressure's still up next time, I'll add something in."
    both:
      - "So I take that ~ as well as the old one?"
      - "And that's ~ on top of the lisinopril, is it?"
      - "So that's two I'll be taking, ~ the old one and the new one?"
    instead:
      - "No, instead of it, you (must |)never take both."
      - "No, no, it's one or the other, never both, the lisinopril stops."
      - "Instead of, not as well as. Never the two together."
    ok:
      - "Okay, okay."
      - "Okay, ~ I'll be glad to be rid of the cough."
      - "All right, I'll swap over."
  water_tablet:
    start:
      - "For the fluid, I'm going to start you on ~ a water tablet, furosemide, $furosemide_new milligrams in the morning."
      - "To get that fluid off, I'd like you to take ~ furosemide, it's a water tablet, $furosemide_new milligrams every morning."
      - "I'll give you ~ a water tablet for the swelling, it's called furosemide, and it's $furosemide_new milligrams in the morning."
    double:
      - "~ For the fluid, I'm going to put your furosemide up from $furosemide to $furosemide_new milligrams in the morning."
      - "You're on $furosemide of furosemide, ~ the water tablet, and to shift that fluid I want $furosemide_new milligrams every morning."
      - "To get the swelling down, we'll double the furosemide, so $furosemide_new milligrams in the morning instead of $furosemide."
    echo:
      - "$furosemide_new in the morning."
      - "So that's $furosemide_new milligrams, in the morning."
      - "$furosemide_new, every morning, (right|okay)."
    toilet:
      - "~ Am I going to be back and forth to the (loo|toilet) all day?"
      - "~ Will I be running to the (toilet|loo) all day?"
      - "~ Does that mean I'll be in and out of the loo all day long?"
    hours:
      - "Only for a few hours, it's worn off by the afternoon."
      - "For the morning, maybe, but ~ by the afternoon it's (worn off|out of your system)."
      - "Not all day, no, it works for a few hours, and ~ by the afternoon you're fine."
    weigh:
      - "Weigh yourself every morning, and ~ if it keeps going up, ring us."
      - "I'd like you to weigh yourself every morning, and ~ ring us if it keeps (climbing|going up)."
      - "And do check your weight every morning. If it keeps going up, (ring|phone) us."
    ok:
      - "Okay, I will."
      - "Right, I can do that."
      - "Will do."
      - "Every morning, okay."
  dialysis_fluid:
    weight:
      - "For the fluid, I won't give you a tablet, we'll bring your dry weight down to $dry_weight_new kilos."
      - "The swelling doesn't need a tablet, we just lower your dry weight, to $dry_weight_new kilos."
      - "Rather than a tablet for those ankles, I'm going to take your dry weight down to $dry_weight_new."
    diet:
      - "So ~ I've got to go on a diet?"
      - "~ You want me to lose weight, you mean, eat less?"
      - "Oh, ~ do I need to slim, then?"
    water:
      - "No, no, it's just water, the machine will take a bit more off."
      - "No, ~ you don't do anything, the machine just takes off a little more fluid."
      - "No, it's not fat, it's water, and the machine takes a bit extra."
    bag:
      - "For the fluid, we'll swap one bag a day for a stronger one, and ~ that pulls more water off."
      - "To get the swelling down, I want you to use one stronger bag a day in place of a normal one, it draws off more water."
      - "We'll change one of your daily bags to a stronger one, so ~ it takes off more of that fluid."
    ok:
      - "Oh, okay."
      - "Right, that's fine."
      - "All right, then."
  pressure_drugs:
    more_lisinopril:
      - "~ For the blood pressure, I'm going to put your lisinopril up from $lisinopril to $lisinopril_new milligrams."
      - "You're on $lisinopril of lisinopril, and with that blood pressure I'd like to go up to $lisinopril_new milligrams."
      - "To get the pressure down, let's double the lisinopril, from $lisinopril to $lisinopril_new milligrams."
    for_protein:
      - "To get that protein leak down, I'm putting the lisinopril up from $lisinopril to ~ $lisinopril_new milligrams."
      - "For the protein in your urine, the lisinopril goes up from $lisinopril to ~ $lisinopril_new milligrams."
    more_amlodipine:
      - "~ For the blood pressure, I'll put the amlodipine up from $amlodipine to $amlodipine_new milligrams."
      - "Your amlodipine's at $amlodipine, and to bring the pressure down I want to take it to $amlodipine_new milligrams."
      - "With your blood pressure where it is, let's increase the amlodipine, $amlodipine_new milligrams instead of $amlodipine."
    leftover:
      - "~ Can I just take two of the ones I've got?"
      - "I've got (loads|a boxful) at home, can I take two of those?"
      - "Is it all right to take two of the old ones?"
    two:
      - "Yes, take two until they (run out|are gone)."
      - "Yes, that's fine, (just |)use them up first."
      - "Of course, two of those till you've finished them."
    echo:
      - "So $amlodipine_new milligrams, for the blood pressure."
      - "$amlodipine_new milligrams, and that's for my blood pressure."
      - "So for the blood pressure it's $amlodipine_new milligrams."
    confirm:
      - "For the blood pressure, yes."
      - "That's right, that's for your blood pressure."
      - "Yes, to bring the pressure down."
    add:
      - "For the blood pressure, I'd like to add a tablet called amlodipine, $amlodipine_new milligrams once a day."
      - "I'm going to give you ~ amlodipine for that blood pressure, it's $amlodipine_new milligrams, once a day."
      - "What I'll do is add in ~ amlodipine, $amlodipine_new milligrams a day, to get the pressure down."
    ankles:
      - "It can make your ankles swell, so ~ let me know if it does."
      - "Some people get puffy ankles on it, and ~ if you do, (just |)tell us."
      - "The one thing to watch for is ankle swelling, so ~ do say if you get that."
    stop:
      - "As you're getting dizzy and your pressure's low, I'm going to stop the amlodipine."
      - "I think we should stop your amlodipine, because the pressure's low and it's making you dizzy."
      - "With the dizziness and that low blood pressure, you can come off the amlodipine."
    one_less:
      - "Oh, good, one less."
      - "Well, that's one less to take, I won't (argue|complain)."
      - "Lovely, one less tablet."
    ok:
      - "Okay."
      - "Okay, okay."
      - "Yeah, that's fine."
      - "All right, (then|doctor)."
  sglt2:
    begin:
      - "Now, there's a newer tablet that I'd like to…"
      - "I've been thinking about starting you on a new…"
      - "~ There is one more medicine that I think we should…"
    another:
      - "Not another one!"
      - "Oh, not another tablet."
      - "What, another (one|tablet)?"
    worth:
      - "I know, I know, but this one's (really |)worth it."
      - "I know it's a lot, but I wouldn't ask if it wasn't worth it."
      - "I do (understand|sympathise), but this one earns its place."
    propose:
      - "I'd like to start you on ~ dapagliflozin, $dapagliflozin_new milligrams once a day."
      - "I want you to try a tablet called ~ dapagliflozin, it's $dapagliflozin_new milligrams, once a day."
      - "The tablet I'd like to add is ~ dapagliflozin, one a day, $dapagliflozin_new milligrams."
    how:
      - "It was (made|developed) for diabetes, it makes you pass sugar in your urine, and it slows down the kidney damage."
      - "It started out as a diabetes drug. You wee out sugar, and ~ it turns out you lose kidney function more slowly."
      - "It's really a diabetes tablet, you lose sugar in your urine, but ~ it also slows the decline in the kidneys."
    not_diabetic:
      - "But I'm not diabetic."
      - "Hang on, I haven't got diabetes."
      - "I don't have ~ diabetes, though."
    anyway:
      - "No, you're right, but ~ it protects the kidneys whether you're diabetic or not."
      - "I know, and it works (just as well|on the kidneys) in people without diabetes."
      - "That's true, but ~ you don't need to have diabetes for it to protect your kidneys."
    effects:
      - "Are there any side effects?"
      - "What about side effects?"
      - "And what are the side effects?"
    thrush:
      - "It can give you ~ thrush, down below, so it's important to wash well."
      - "The main side effect is ~ genital thrush, so do keep (everything|yourself) clean and dry down there."
      - "Some people get ~ thrush, round the genitals, so (do have|it's worth having) a good wash every day."
    ok:
      - "Okay, I'll give it a go."
      - "Well, if it helps, I'll try it."
      - "All right, I'll try it."
  binder:
    start:
      - "For the phosphate, I'll start you on ~ a binder, sevelamer, $sevelamer_new milligrams with each meal."
      - "To get the phosphate down, I'd like you to take ~ a binder called sevelamer, $sevelamer_new milligrams with every meal."
      - "I'm going to give you ~ a phosphate binder, that's sevelamer, and it's $sevelamer_new milligrams with each meal."
    ask:
      - "When do you take ~ your phosphate binder, the sevelamer?"
      - "The sevelamer, ~ the (big |)phosphate binder tablets, when are you taking those?"
      - "Tell me when you have ~ your binders, the sevelamer."
    right:
      - "With my meals."
      - "When I eat, I have them ~ with the first mouthful."
      - "With (food|my food), every meal."
    good:
      - "That's (exactly |)right."
      - "Perfect, that's (how|when) to take them."
      - "Good, that's the way."
    wrong:
      - "With all my other tablets, ~ well away from meals. That's right, isn't it?"
      - "I have them with the rest, ~ first thing and at bedtime, I thought you weren't meant to have them with food."
      - "Between meals, along with ~ my other tablets, like you're supposed to."
    meals:
      - "Ah, that explains the phosphate, they have to be taken with your food."
      - "Ah, no, that'll be why your phosphate's up. ~ You need to take them while you're eating."
      - "Well, that's why the level's high, they only work if you take them with food."
    sponge:
      - "The binder works like ~ a sponge, it soaks up the phosphate in your food before it gets into your blood."
      - "Think of it as ~ a sponge, it mops up the phosphate in the meal, so it never reaches your blood."
      - "The tablet grabs the phosphate in the food, like a sponge, and keeps it out of your blood."
    got_it:
      - "With food, then."
      - "Right, so I take it when I eat."
      - "Oh, I see, so with my meals."
  epo:
    iron:
      - "For the anaemia, we'll give you some iron through a drip, because iron tablets don't get absorbed very well."
      - "I'd like to treat the anaemia with an iron infusion, a drip, as you wouldn't absorb much from tablets."
      - "Iron tablets don't get into the system well, so ~ for the anaemia I'll arrange iron in a drip."
    raise:
      - "For the anaemia, I'll put your weekly EPO, the darbepoetin, up from $darbepoetin to $darbepoetin_new micrograms."
      - "Your EPO, ~ the darbepoetin, is $darbepoetin micrograms a week, and for the anaemia we'll make it $darbepoetin_new."
      - "To get your blood count up, we'll increase the EPO, so $darbepoetin_new micrograms of darbepoetin a week instead of $darbepoetin."
    start:
      - "For the anaemia, I'd like to start ~ EPO injections, that's darbepoetin, $darbepoetin_new micrograms every two weeks."
      - "We'll treat the anaemia with ~ EPO. It's an injection called darbepoetin, $darbepoetin_new micrograms once a fortnight."
      - "To get your blood count up, I'll give you EPO, ~ darbepoetin, an injection of $darbepoetin_new micrograms every fortnight."
    doping:
      - "EPO, isn't that ~ what the cyclists cheat with?"
      - "What, like ~ the cyclists, like doping?"
      - "That's ~ doping, isn't it, like in the cycling?"
    same:
      - "It is the same stuff, but ~ we're only putting back what you're missing."
      - "It's the same drug, but in your case it just tops up what you're short of."
      - "Same medicine, but ~ the cyclists had plenty already, and we're just replacing what you don't make."
    nurse:
      - "~ The nurse will show you how to inject it yourself."
      - "You inject it yourself, and ~ one of our nurses will teach you how."
      - "Our anaemia nurse will take you through how to (do|give) the injection."
    when:
      - "~ How soon will I (feel|notice) (it|a difference)?"
      - "And when will I start to feel better?"
      - "~ How long does it take to (work|kick in)?"
    weeks:
      - "It takes a few weeks."
      - "It won't be overnight, give it a few weeks."
      - "You should notice it in a few weeks."
    ok:
      - "Okay."
      - "Right, that's fine."
      - "All right, (good|then)."
  supplements:
    vitamin:
      - "For the parathyroids I'll give you an active vitamin D. That's ~ alfacalcidol, $alfacalcidol_new micrograms a day."
      - "To calm the parathyroids down, I'd like you to take alfacalcidol. It's active vitamin D, and it's $alfacalcidol_new micrograms a day."
      - "I'm starting you on active vitamin D for the parathyroids. It's called ~ alfacalcidol, and it's $alfacalcidol_new micrograms a day."
    shop:
      - "Can't I just get vitamin D from the (chemist|supermarket)?"
      - "Would the vitamin D from ~ the (supermarket|chemist) do?"
      - "I've got some ~ ordinary vitamin D at home, will that do?"
    not_same:
      - "No, that kind has to be activated by the kidneys, and yours can't do it."
      - "I'm afraid not, your kidneys would have to switch that on first."
      - "No, ~ the ordinary sort needs the kidneys to make it active."
    soda:
      - "For the acid in your blood, I'll give you ~ sodium bicarbonate, $sodium_bicarbonate_new milligrams three times a day."
      - "To deal with the acid, I'd like you to take ~ sodium bicarbonate, it's $sodium_bicarbonate_new milligrams, three times a day."
      - "We'll treat the acid with ~ sodium bicarbonate, $sodium_bicarbonate_new milligrams, and that's three times a day."
    baking:
      - "It's just bicarb, like you bake with, and ~ it might make you burp."
      - "It's only bicarbonate of soda, really, though it can make you burp a bit."
      - "That's baking soda, basically, so ~ you may get a bit of burping."
    ok:
      - "Okay."
      - "Right, (okay|fair enough)."
      - "All right, then."
  painkillers:
    ask:
      - "Do you take any painkillers that you buy (yourself|over the counter)?"
      - "Are you taking anything over the counter, ~ any painkillers, anything like that?"
      - "What about painkillers, ~ do you get any from the (chemist|supermarket)?"
      - "Do you ever get painkillers from the chemist, without a prescription?"
    nothing:
      - "No, just the odd paracetamol."
      - "No, no. ~ A paracetamol, once in a while."
      - "Not really, no, (maybe|only) a paracetamol now and again."
      - "No, not as a rule. ~ I might have the odd paracetamol."
    paracetamol:
      - "Only paracetamol, for ~ my knee."
      - "Just paracetamol, when ~ my knee's (playing up|sore)."
      - "I've got ~ a bad knee, so I take paracetamol, but that's all."
    remind:
      - "Paracetamol's fine, but ~ no ibuprofen, no diclofenac, no naproxen."
      - "That's fine, just (stay away from|steer clear of) ibuprofen, naproxen and diclofenac."
      - "You can have paracetamol. It's ~ ibuprofen, diclofenac and naproxen you mustn't have."
    knows:
      - "Yes, I know."
      - "I know, I never touch them."
      - "Yeah, you've told me (that |)before."
      - "I know, the chemist's always telling me."
    nsaid:
      - "Yes, ~ ibuprofen, the $ibuprofen milligram ones, most days, for my knee."
      - "Well, my knee's been (bad|sore), so I have ~ ibuprofen most days, $ibuprofen milligrams."
      - "Yeah, I take ~ $ibuprofen milligrams of ibuprofen for my knee, most days, really."
    begin:
      - "Ah, now, ~ that's a bit of a problem, because…"
      - "Right, ~ I'm afraid ibuprofen is one of the things that…"
      - "Oh, now, that's something you really shouldn't be…"
    shop:
      - "But you can get it (anywhere|in the supermarket)!"
      - "But they sell it (everywhere|at the garage)."
      - "But ~ you don't even need a prescription for it."
    harm:
      - "The trouble is, anti-inflammatories like that cut down the blood flow to your kidneys, and ~ that damages them."
      - "It's an anti-inflammatory, and it reduces the blood flow to the kidneys, so it can do real harm."
      - "Those anti-inflammatories reduce the blood supply to the kidneys, and that does them no good at all."
    link:
      - "It may well be why your function's dropped."
      - "~ That could (easily|well) explain the drop we've seen."
      - "~ I think that may be what's behind the fall in your kidney function."
    pressure:
      - "And ~ it pushes your blood pressure up (too|as well)."
      - "It'll be putting your blood pressure up, too."
      - "Ibuprofen raises the blood pressure as well."
    stop:
      - "So please stop it today, and take paracetamol, ~ 1000 milligrams, three times a day at most."
      - "I want you to stop it, as of today. ~ You can have paracetamol, up to 1000 milligrams three times a day."
      - "No more from today, please. ~ Use paracetamol, 1000 milligrams, no more than three times a day."
    sorry:
      - "I had no idea, I'll, ~ I'll stop it."
      - "Oh, I didn't know that, I'll (throw them out|stop straight away)."
      - "Oh, I'm sorry, I, ~ I didn't realise. I won't take any more."
  potassium_drugs:
    cause:
      - "The lisinopril (protects|is good for) your kidneys, but ~ it can push the potassium up."
      - "Some of that potassium could be ~ (down to|from) the lisinopril, though it does protect the kidneys."
    stop:
      - "Should I (stop|come off) it, then?"
      - "Do I need to stop (it|taking it)?"
    diet_first:
      - "Stay on it for now, we'll try diet first, and ~ if the potassium stays high I'll (lower|cut) the dose."
      - "I'd like to keep it for the moment and start with your diet, and if the potassium doesn't (come down|settle), we'll reduce the dose."
    ok:
      - "Diet first, (okay|right)."
      - "That makes sense."
  protein_drugs:
    helps:
      - "The dapagliflozin should (bring down|cut) the protein in your urine as well."
      - "That protein leak should (come down|ease off) on the dapagliflozin, too."
    raised:
      - "The higher dose of lisinopril should help with the protein (leak|in your urine) as well."
      - "More lisinopril should (bring down|cut) that protein leak, too."
    losartan:
      - "Going back to the protein (leak|in your urine), the losartan works on that as well."
      - "For the protein leak, the losartan takes over."
    full:
      - "For the protein leak, you're already on a (good|decent) dose of lisinopril."
      - "The lisinopril's what treats the protein in your urine, and that's at a good dose already."
    pressure:
      - "Getting your blood pressure down should help the protein leak too, and if it doesn't, the lisinopril goes up."
      - "The protein in your urine should come down with the blood pressure. If not, we'll put the lisinopril up."
    hold:
      - "For the protein leak I'd (like to|normally) put the lisinopril up, but ~ that's too risky for your kidneys just now."
      - "More lisinopril would help the protein in your urine, but ~ I don't think your kidneys would (take|cope with) it at the moment."
    potassium:
      - "With the potassium where it is, I can't add anything for the protein leak."
      - "I can't do more about the protein in your urine until that potassium's down."
    flozin:
      - "Carry on with the dapagliflozin."
      - "You stay on the dapagliflozin(, of course|)."
    recheck:
      - "We'll (measure|check) the protein again before I next see you."
      - "I'd like another urine (sample|test) for the protein before your next visit."
    ok:
      - "(Okay|All right)."
      - "Yeah, that's fine."
  sick_days:
    rule:
      - "~ If you ever get sickness or diarrhoea, leave off the lisinopril and give us a ring."
      - "One thing to remember, if you're vomiting or you've got diarrhoea, don't take the lisinopril, and ~ ring the clinic."
      - "There's what we call the sick day rules. ~ Any vomiting, any diarrhoea, you stop the lisinopril and you ring us."
    flozin:
      - "You'd stop the dapagliflozin in the same way."
      - "Hold off on ~ the dapagliflozin (too|as well)."
      - "And it's the same with ~ your dapagliflozin."
    water:
      - "And miss out ~ the water tablet."
      - "You'd skip the water tablet (too|as well)."
      - "No water tablet on those days, either."
    for_good:
      - "What, ~ stop for good?"
      - "And ~ that's permanent, is it?"
      - "So that's it, then, I'd stop ~ altogether?"
    days:
      - "No, no, only until you're eating and drinking normally again."
      - "No, just while you're ill. Once you're eating and drinking (properly|normally), you start again."
      - "Not for good, no, just till you're back to eating and drinking."
    why:
      - "A bug like that dries you out, and then the tablets are (hard on|bad for) the kidneys."
      - "It's because you can dry out very quickly, and with the tablets on top, ~ the kidneys take a knock."
      - "You get dehydrated when you're ill like that, and then the tablets put a strain on the kidneys."
    ok:
      - "Okay, I'll remember that."
      - "Right, ~ I'll (make a note of|try and remember) that."
      - "Got it."
  unchanged:
    same:
      - "I'm not going to change (anything|any of your tablets) today."
      - "So ~ I think we'll leave your (tablets|medicines) (just |)as they are."
      - "I don't see any reason to change anything, so ~ carry on with the same (tablets|ones)."
      - "~ I'm happy with your tablets, so they can stay as they are."
      - "~ Looking at the whole list, I'm happy to keep it all the same."
    for_now: ["For (now|the moment), your tablets stay as they are.", "I won't change any of the tablets today."]
    echo:
      - "So it all stays the same?"
      - "So ~ I just carry on as I am?"
      - "Same as before, then?"
    confirm:
      - "Yes, no change at all."
      - "That's right, no changes."
      - "Yes, carry on just as you are."
      - "That's it."
    fewer:
      - "There's none I could ~ (drop|do without), is there?"
      - "~ Can't I come off any of them?"
      - "Is there any chance of ~ (losing|dropping) one or two?"
    needed:
      - "I'm afraid not, they're all doing a job, and that's why things are under control."
      - "Not really, no, you need them all, it's the tablets that are keeping things in check."
      - "I wish you could manage with fewer, but ~ each one's there for a reason, and they're what's keeping things under control."
    ok:
      - "Okay."
      - "Fair enough."
      - "Okay, that's fine."
      - "All right, then."
      - "That's fine."
  # lifestyle
  habits_start:
    start:
      - "Now, ~ let's (talk|think) about what you can do (yourself|for yourself)."
      - "(Right|Okay), so that's the tablets, and ~ then there's what you (can do|do) at home."
      - "~ I'd like to talk a bit about what you do day to day."
      - "~ Now, there are a few things you can do (yourself|at home)."
      - "So that's the (medication|tablets). Now, ~ the things you can do (yourself|at home)."
      - "And then the other (side|half) of it is ~ how you look after yourself."
    go:
      - "Okay."
      - "Right."
      - "Yeah, (okay|sure)."
      - "Go on."
      - "Mm-hmm."
  potassium_diet:
    ask:
      - "~ Going back to that potassium, what's changed in what you eat?"
      - "About the potassium, what have you been eating that's (new|different)?"
      - "That potassium's coming from somewhere, so ~ what's different about your diet lately?"
    fruit:
      - "Well, I've been having ~ a banana and an orange juice every day, to be healthy."
      - "I've been trying to be good, I have ~ orange juice and a banana every morning."
      - "Only healthy things, ~ a banana every day, and a glass of orange juice."
    swap:
      - "Ah, ~ they're both full of potassium. You'd be better off with an apple or a pear."
      - "That'll be it, they're packed with potassium, so ~ have an apple or a pear instead."
      - "Bananas and oranges are very high in potassium, I'm afraid. ~ Apples and pears are (fine|much better)."
    tomatoes:
      - "I've been eating ~ a lot of tomatoes, and a lot of (chips|fried potatoes)."
      - "Well, we've had ~ loads of tomatoes, and I do like (my chips|a plate of chips)."
      - "Tomatoes, I suppose, I eat a lot of those, and ~ (chips|fried potatoes)."
    boil:
      - "They're both high in potassium, so ~ fewer tomatoes, and boil your potatoes in plenty of water."
      - "There's a lot of potassium in both. Go easy on the tomatoes, and ~ have your potatoes boiled, in lots of water."
      - "That'll do it, they're full of potassium. Cut down on the tomatoes, and ~ boil the potatoes in a big pan of water."
    substitute:
      - "Well, you said to cut down on salt, so ~ I've gone over to that salt substitute."
      - "I did what I was told about salt, I bought ~ that low-sodium stuff instead."
      - "Only the salt, I was told less salt, so I use ~ one of those salt substitutes."
    not_that:
      - "Ah, that's it, that stuff is made of potassium. It has to go, but herbs are fine."
      - "There's our culprit, it's potassium, that's what they make it from. ~ Throw it out and use herbs."
      - "That'll be the cause, it's mostly potassium, so ~ no more of that. You can have all the herbs you like."
    oh:
      - "Oh, I had no idea."
      - "Well, I never knew that."
      - "Oh, you, ~ you can't win, can you? I didn't know."
      - "Really? I'd never have (thought it|guessed)."
  salt:
    ask:
      - "How are you (getting on|doing) with salt?"
      - "And what about salt, how's that going?"
      - "~ How are you (managing|getting on) with the salt?"
      - "Tell me about salt. How much salt do you (have|use)?"
      - "What about the salt, how are you doing with that?"
    careful:
      - "I cook from scratch, and I, ~ I don't use salt, I use herbs."
      - "It's all fresh, and I don't put salt in, I put ~ (herbs|herbs and garlic) in."
      - "I don't cook with salt, ~ I cook it all fresh, with herbs."
      - "I've cut it out. I use herbs, and I, ~ I make it all (myself|fresh)."
    used_to:
      - "It was ~ (a bit|very) bland at first, but you get used to it."
      - "It didn't taste of (anything|much) to start with, but I, ~ I don't miss it now."
      - "You do get used to it, it was ~ (horrible|like cardboard) at first."
    praise:
      - "Well done, that's as good as a tablet."
      - "Well done. That's like (another|an extra) tablet, that is."
      - "That's (just|exactly) what we want, and it helps as much as a tablet."
      - "Excellent, that does you as much good as a tablet."
    none_added:
      - "I hardly (put any on|add any)."
      - "Oh, I, ~ I hardly touch the salt."
      - "I don't really add salt, ~ (just a pinch|only a tiny bit)."
      - "I don't use much, ~ I hardly put any on."
    begin:
      - "The thing is, most salt isn't what you add, it's…"
      - "Mind you, it's not really the salt pot, most of it's already in…"
      - "Yes, but ~ most of the salt we eat doesn't come from the…"
    protest:
      - "I don't even eat crisps!"
      - "I never have crisps or anything."
      - "But I don't, ~ I don't even have crisps."
    hidden:
      - "Do you have things like ~ tinned soup, or cheese, or ham?"
      - "What about (tinned|packet) soup, or cheese, or ham? Do you eat those?"
      - "Do you eat cheese, or cold meat, or (tinned|packet) soup?"
    partner:
      - "Oh, yes, {he|she} does, every day."
      - "Every day, that's, ~ that's {his|her} lunch."
      - "Yes, {he|she} has that every (single |)day."
    admits:
      - "Yes, most days."
      - "Well, ~ yes, that's my lunch most days."
      - "Yeah, I do, ~ most days, (really|I suppose)."
    effect:
      - "That's where the salt is, and ~ salt holds on to water and puts your blood pressure up."
      - "They're all full of salt, you see, and ~ it makes you hold fluid and it pushes up your blood pressure."
      - "So that's where it's hiding, and the more salt, ~ the more fluid, and the higher your blood pressure."
    limit:
      - "You want six grams a day, no more. That's a teaspoon in all, so ~ (read|check) the labels."
      - "The limit's six grams a day, that's about a teaspoon, and it includes what's already in the food. So look at the labels."
      - "Have a look at the labels, and keep it to six grams a day. That's a teaspoon, that's all."
    echo:
      - "Six grams, is that for the whole day?"
      - "And that's ~ six grams for the whole day?"
      - "What, six grams for everything, all day?"
    confirm:
      - "Six grams for the whole day, yes."
      - "Yes, the whole day, six grams."
      - "That's right, six grams all in."
    will:
      - "Okay, I'll (watch|keep an eye on) it."
      - "Right, I'll, ~ I'll have to start looking."
      - "I'll (try and |)be more careful."
    thanks:
      - "I do my best."
      - "Well, I try."
      - "I do try, (doctor|you know)."
  fluid:
    ask:
      - "~ How much are you drinking in a day?"
      - "What about your fluids, how much do you drink a day?"
      - "~ How much would you say you drink, over (a|the whole) day?"
    keeps:
      - "I stick to my (limit|allowance), I use ~ little cups."
      - "I keep to my limit, I've got ~ a (tiny|small) cup and I use that."
      - "Only what I'm allowed, I have ~ small cups of everything."
    praise:
      - "Well done, that's the hardest (rule|one) of all."
      - "That's (very|really) good, (everyone|everybody) says that's the hardest bit."
      - "Well done, I think it's the hardest thing we ask."
    water:
      - "Only ~ a few glasses of water. There's coffee and soup, but they don't count, do they?"
      - "Not much, two or three glasses of water, ~ not counting coffee and soup, obviously."
      - "Just a few glasses of water, and then ~ my coffee and my soup, but that's not really drinking."
    all_counts:
      - "It all counts, I'm afraid, even yoghurt, and it's one litre a day for everything."
      - "Ah, but ~ they do count, even yoghurt counts. Your limit's one litre a day, all in."
      - "Anything liquid counts, ~ coffee, soup, even yoghurt, and it has to fit into one litre a day."
    dry:
      - "But my mouth gets so dry."
      - "It's just I get ~ such a dry mouth."
      - "That's hard, my mouth's ~ (like sandpaper|so dry) as it is."
    ice:
      - "When you're thirsty, try sucking an ice cube, and ~ use (smaller|little) cups."
      - "What helps with the thirst is an ice cube to suck, and ~ a smaller cup."
      - "A lot of people suck ice cubes for a dry mouth, and small cups help too."
    ok:
      - "One litre, and that's everything."
      - "Right, so ~ one litre, and it all counts."
      - "Okay, a litre, soup and all."
  drinking:
    ask:
      - "~ Should I be drinking lots of water, to flush (my system|things) through?"
      - "Someone told me to drink loads, to flush the kidneys out. ~ Does that help?"
      - "~ Would it help if I drank a lot more, to sort of flush the kidneys?"
    enough:
      - "No, there's no need, ~ one and a half to two litres is plenty, a bit more when it's hot."
      - "No, you don't need to force it. One and a half, two litres a day, and ~ more in hot weather."
      - "Not really, no, ~ a litre and a half to two litres is enough, more if it's hot."
    cysts:
      - "With polycystic kidneys, yes, we do advise that, two to three litres a day."
      - "In your case, yes, because of the cysts. ~ Aim for two to three litres."
      - "Yes, actually, for polycystic kidneys it's a good idea, ~ two or three litres a day."
    ok:
      - "I can manage that."
      - "Oh, I can do that."
      - "Okay, that's (doable|easy enough)."
  protein_diet:
    small:
      - "As your appetite's poor, try six small meals a day, so you don't lose muscle."
      - "~ While you're off your food, it's little and often, six times a day, so you don't lose muscle."
      - "I don't want you losing muscle, so with that appetite, have something small six times a day."
    ask:
      - "How often do you eat meat?"
      - "What about meat, how often do you have it?"
      - "How often are you eating meat, (roughly|would you say)?"
    daily:
      - "Every day."
      - "Oh, every day, I, ~ I like my meat."
      - "I have some every day, (really|with my dinner)."
    less:
      - "A lot of protein is hard work for the kidneys, so ~ smaller portions, and two days a week without."
      - "I'd cut the portions down and have two meat-free days a week, because ~ all that protein's a strain on the kidneys."
      - "Too much protein puts a load on the kidneys. Try a bit less, and have a couple of days a week without any."
    keep:
      - "Good, keep that up, because dialysis takes protein out and you need plenty."
      - "That's good, you lose protein ~ on dialysis, so you need a lot of it."
      - "~ I'm glad, you need plenty of protein, because you lose some with the dialysis."
    ok:
      - "Okay."
      - "Right, I can do that."
      - "All right, then."
  dietitian:
    offer:
      - "Would you like to see (our|the) dietitian?"
      - "We've got a (kidney|renal) dietitian. Would you like to see her?"
      - "Would it help to (talk to|sit down with) the dietitian?"
      - "Do you want me to (ask|get) the dietitian to see you?"
    accept:
      - "Yes, please."
      - "Yeah, I think that would help."
      - "Yes, that'd be (good|useful)."
      - "Yeah, why not?"
    join:
      - "Can I come (too|along)? I, ~ I do the shopping."
      - "Could I come to that as well?"
      - "~ Is it all right if I (sit in on|come to) that?"
    of_course:
      - "Of course, please do."
      - "Yes, do, it's (much |)better with both of you."
      - "Absolutely, I'd like you to."
  tobacco:
    ask:
      - "Do you smoke (at all|)?"
      - "~ Can I (just check|ask), do you smoke?"
      - "What about cigarettes, do you smoke?"
      - "Remind me, do you smoke?"
    not_smoking:
      - "No."
      - "No, I don't."
      - "No, not me."
      - "No, I don't smoke."
    good:
      - "Good."
      - "Good, (keep it that way|that's good)."
      - "That's good."
    smokes:
      - "Yes, about ~ $cigarettes a day."
      - "Yeah, I'm afraid so, ~ $cigarettes a day (or so|, roughly)."
      - "I do, yes, I have ~ about $cigarettes a day."
    begin:
      - "Well, you know that smoking really does…"
      - "Right, now, the thing about smoking is…"
      - "I do have to say, ~ cigarettes are one of the…"
    knows:
      - "I know, I know, it's bad for me."
      - "I know what you're going to say, I know it's bad."
      - "You don't have to tell me, I know."
    harm:
      - "Every cigarette damages the blood vessels, ~ in your heart and in your kidneys."
      - "~ Smoking (narrows|damages) the blood vessels, and that's bad for your kidneys as well as your heart."
      - "It's not just the lungs, smoking harms the blood vessels in the heart and in the kidneys."
    offer:
      - "Would you like some help to stop?"
      - "Do you want some help with (stopping|giving up)?"
      - "Would you like me to refer you to the stop smoking service?"
    willing:
      - "Yes, I think so, I, ~ I can't do it on my own."
      - "Yeah, go on, I've tried on my own and I can't."
      - "Yes, please, I'll never do it by myself."
    refer:
      - "Good, I'll (arrange|sort) that (today|for you)."
      - "That's (great|really good), I'll put the referral in."
      - "Well done, leave it with me."
    unwilling:
      - "~ Not now, I've given up so much already."
      - "Not at the moment, it's ~ the one pleasure I've got left."
      - "No, not just yet, I've had to give up ~ everything else."
    door:
      - "I understand, and the offer's there whenever you want it."
      - "That's fair enough. If you change your mind, just say."
      - "Okay, I won't (nag|go on), but the offer stands."
  sun:
    ask:
      - "Do you use sun cream?"
      - "~ Do you (wear|use) (sunscreen|sun cream) when you're out?"
      - "What about the sun, do you put sun cream on?"
    does:
      - "Yes, factor 50, and a hat."
      - "Oh, yes, I've got my factor 50 and I've got my hat."
      - "Yeah, always, ~ factor 50, and I wear a hat."
    rarely:
      - "Only on holiday."
      - "Well, ~ if I'm on holiday, not here."
      - "When I go away, but ~ not at home, no."
    why:
      - "The anti-rejection tablets do raise your risk of skin cancer."
      - "I ask because you're more likely to get skin cancer on the anti-rejection drugs."
      - "It matters, because with the transplant tablets there's a higher risk of skin cancer."
    advice:
      - "So it's factor 50 at home too, and ~ a skin check once a year."
      - "I'd like you to wear factor 50 even in this country, and ~ we'll get your skin checked every year."
      - "You need factor 50 here as well, and ~ you should get your skin checked once a year."
    spots:
      - "So keep up the sun cream, and if you get a spot that won't heal, show us."
      - "Carry on as you are, and ~ let us see anything that doesn't heal."
      - "Keep doing what you're doing, and any sore or spot that isn't healing, I want to see it."
    ok:
      - "Okay, I will."
      - "Right, will do."
      - "Yeah, okay."
  waiting_list:
    ask:
      - "~ How are you coping with the wait for a kidney?"
      - "And being on ~ the transplant list, how are you finding that?"
      - "~ How are you doing with the waiting, waiting for a kidney?"
    long:
      - "It's been $waiting_years years now, and every time the phone goes I, ~ I jump."
      - "Well, it's ~ $waiting_years years, and I still jump every time the phone rings."
      - "$waiting_years years it's been, and every phone call, ~ my heart's in my mouth."
    fit:
      - "I wish I could tell you when, but ~ I can't. The best thing you can do is keep yourself fit for it."
      - "I know, and I can't say when it'll come, but ~ the fitter you are when it comes, the better."
      - "There's no way of knowing when, I'm afraid, so ~ just stay as fit as you can, that's the best preparation."
    ok:
      - "Well, my bag's packed."
      - "I've got my bag packed, (anyway|it's by the door)."
      - "~ I'm ready, the bag's (in the hall|packed and waiting)."
  exercise:
    ask:
      - "What do you do (for|in the way of) exercise?"
      - "What about exercise, how much exercise do you get?"
      - "And ~ what do you do for exercise?"
      - "How active are you, ~ what exercise do you (get|do)?"
      - "Tell me about exercise. How much do you (get|do)?"
    walks:
      - "I walk, I do about ~ $exercise_minutes minutes a day."
      - "I go for a walk every day, ~ $exercise_minutes minutes (or so|, something like that)."
      - "I get out on my bike, ~ about $exercise_minutes minutes a day."
      - "I do ~ $exercise_minutes minutes a day, (walking|either walking) or on the bike."
    echo:
      - "$exercise_minutes minutes, every day."
      - "$exercise_minutes minutes a day, (right|okay)."
      - "So that's $exercise_minutes minutes every day."
    story:
      - "I go with my neighbour, you see, and she's ~ just had her hip done, and her daughter…"
      - "My neighbour comes with me, he's ~ a retired postman, and he was telling me…"
      - "And ~ there's a neighbour who comes along, we've known each other for years, ever since…"
    cut_in:
      - "Oh, it's (nice|good) to have company, isn't it?"
      - "It does help, having someone to go with."
      - "Well, company keeps you at it."
    praise:
      - "That's (great|really good), it's good for your heart and it's good for your blood pressure."
      - "Keep (it|that) up, it's the best thing for your heart and your blood pressure."
      - "Regular exercise is (just|exactly) what your heart needs, and it helps the blood pressure too."
    likes:
      - "I enjoy it, (actually|to be honest)."
      - "Well, ~ I like it, it gets me out."
      - "I'd miss it if I stopped."
      - "I do enjoy it."
    little:
      - "Not a lot, ~ I sit about most of the day."
      - "Not much, to be honest, not much. I'm (mostly|usually) in my chair."
      - "Very little. ~ I do a lot of sitting."
      - "Well, I don't do much, I, ~ I'm sat down most of the day."
      - "Next to nothing, I (mostly|just) sit, really."
    build:
      - "Start with a walk, ~ ten minutes a day, and (then |)build it up (a bit at a time|bit by bit)."
      - "Try a ten-minute walk every day, and ~ then do a bit more each week."
      - "It doesn't have to be much. Do ten minutes a day, ~ just a walk, and then build it up."
      - "I'd like you to walk for just ten minutes a day, and ~ work up from (that|there)."
    try:
      - "I'll try."
      - "Okay, I'll give it a go."
      - "Ten minutes, I, ~ I could probably do that."
      - "Yeah, I'll (try|have a go)."
  travel:
    ask:
      - "~ Can I ask, am I all right to go abroad, for a holiday?"
      - "I was thinking of ~ a holiday abroad, would that be (okay|all right)?"
      - "I wanted to ask, ~ can I go on holiday, abroad, I mean?"
    guest:
      - "Yes, you'd dialyse at a unit out there, but ~ it needs booking a few months ahead."
      - "You can, yes. We set up ~ holiday dialysis for you, so give us a few months' notice."
      - "Of course, we just need ~ a few months to arrange dialysis where you're going."
    bags:
      - "Yes, they'll deliver your bags out there, as long as you order in good time."
      - "You can, yes, the bags get sent to where you're staying, just order them (early|well ahead)."
      - "Of course, order in plenty of time and ~ your bags will be there waiting."
    pills:
      - "Yes, ~ just keep your tablets in your hand luggage, with a list from the pharmacy."
      - "Of course. Get a list of your medicines from the chemist, and ~ put the tablets in your hand luggage."
      - "Yes, do go. Tablets in the hand luggage, and ~ take a printed list from the pharmacy."
    glad:
      - "Oh, that's (good|great)."
      - "Oh, good, ~ that's something to look forward to."
      - "Great, I'll get (it booked|looking), then."
  # closing
  recap:
    start:
      - "Okay, so let me (just |)sum up what we're going to do."
      - "Okay, so ~ just to go over what we're going to do."
      - "So let's go over (the plan|what we've said)."
      - "I'll just go over (it|all that) for you."
      - "(Okay|Right), so ~ this is where we are."
      - "Okay, so that's that. ~ Let me go (over|through) it again."
    stable:
      - "Your kidney function is stable, (so|and) that's good."
      - "The kidney function's (holding steady|much as it was)."
      - "The kidney function's stable, it's (where it was|not really moved)."
      - "Your kidney function's stable, and that's the main thing."
      - "Your kidney function's (much|about) the same."
    declining:
      - "Your kidney function has (dropped|gone down), so ~ we'll watch it, we'll watch it closely."
      - "The kidney function's down, and I'm going to keep a close eye on that."
      - "We've had a drop in the kidney function, and ~ we'll (monitor|watch) that (closely|carefully)."
    dialysis:
      - "The dialysis is clearing the waste (well|nicely)."
      - "The dialysis is cleaning your blood well, so that's good."
      - "I'm happy with how the dialysis is cleaning your blood."
    same:
      - "Your tablets stay (the same|as they are)."
      - "The tablets are the same, no change."
      - "No changes to the (medication|tablets)."
      - "You stay on the same tablets, at the same doses."
    water_tablet:
      - "It's $furosemide_new milligrams of furosemide, in the morning."
      - "You'll take ~ the furosemide, $furosemide_new milligrams, every morning."
      - "The water tablet, the furosemide, is $furosemide_new milligrams each morning."
    fluid:
      - "We're going to take a bit more fluid off."
      - "We'll get some more of that fluid off you."
      - "There'll be a bit more fluid coming off."
    lisinopril:
      - "The lisinopril goes up to $lisinopril_new milligrams."
      - "You're going up to $lisinopril_new milligrams of lisinopril."
      - "We're putting ~ your lisinopril up to $lisinopril_new."
    losartan:
      - "You stop the lisinopril and start ~ the losartan."
      - "It's losartan from now on, instead of lisinopril."
      - "We're swapping ~ the lisinopril for losartan."
    amlodipine:
      - "For the blood pressure it's amlodipine, $amlodipine_new milligrams."
      - "~ You'll be on $amlodipine_new milligrams of amlodipine for the blood pressure."
      - "Amlodipine, $amlodipine_new milligrams, that's for your blood pressure."
    no_amlodipine:
      - "You're stopping the amlodipine."
      - "No more amlodipine."
      - "We're taking you off ~ the amlodipine."
    flozin:
      - "~ You're starting the new tablet, the dapagliflozin."
      - "We're adding in the dapagliflozin."
      - "There's ~ the dapagliflozin to start."
    tacrolimus:
      - "The tacrolimus comes down to $tacrolimus_new milligrams twice a day, and ~ we'll check the level next week."
      - "~ It's $tacrolimus_new milligrams of tacrolimus twice a day, and we'll recheck the level next week."
      - "You'll take $tacrolimus_new milligrams of tacrolimus, morning and night, and have the level done again next week."
    binder:
      - "Take the binder with your meals."
      - "The phosphate binder goes with food, every meal."
      - "Remember, binders with your (food|meals)."
    blood:
      - "We're going to treat the anaemia."
      - "We'll get that blood count up."
      - "We'll (sort out|deal with) the anaemia."
    vitamin:
      - "You're starting the active vitamin D."
      - "There's the active vitamin D( to start|, that's new)."
      - "I'm adding the active vitamin D."
    soda:
      - "You'll have the tablets for the acid."
      - "There's the bicarbonate, for the acid."
      - "~ For the acid, it's the bicarbonate tablets."
    no_nsaid:
      - "No more ibuprofen."
      - "You're staying off the ibuprofen."
      - "The ibuprofen goes in the bin."
    scan:
      - "You'll get a call about the ultrasound."
      - "They'll ring you about the (scan|ultrasound)."
      - "~ Someone will be in touch to book the ultrasound."
    swab:
      - "See the nurse for that swab on your way out, and start the ointment."
      - "The nurse will swab the exit site, and then you start the ointment."
    home:
      - "For dialysis, it'll be the peritoneal kind, at home."
      - "The plan is peritoneal dialysis, at home."
    centre:
      - "You'll hear from the surgeon about the fistula, ready for dialysis here."
      - "For dialysis at the hospital, you'll see the surgeon about the fistula."
    no_dialysis:
      - "I'll put in your notes that you don't want dialysis."
      - "No dialysis, that's your decision, and I've written it down."
    undecided:
      - "We'll leave the dialysis decision until you've met someone who's on it."
      - "You'll have that chat with a dialysis patient before you decide anything."
    transplant:
      - "I'll get the transplant (tests|work-up) started."
      - "We'll make a start on the tests for a transplant."
    sugar:
      - "The diabetes nurse will ring you about your sugar."
      - "You'll hear from the diabetes nurse about the sugar."
    potassium:
      - "~ Go easy on the potassium in your diet."
      - "~ You're going to cut down on the high-potassium (things|foods)."
      - "Less potassium in what you eat."
    litre:
      - "No more than one litre of fluid a day."
      - "~ You're going to keep to one litre a day."
      - "Keep your drinks to ~ one litre a day."
    salt:
      - "And ~ (go easy on|cut back on) the salt."
      - "And less salt, (please|if you can)."
      - "And ~ you're going to watch the salt."
    ok:
      - "Okay."
      - "Okay, okay."
      - "Yeah, yeah, that's (all clear|fine)."
      - "Okay, yeah, that makes sense."
      - "Right, I've got that."
      - "Okay, that's fine."
  questions:
    ask:
      - "Is there anything you (want|wanted) to ask (me|)?"
      - "And do you have any questions for me?"
      - "Have you got any questions (for me|before you go)?"
      - "Is there anything else, anything you'd like to (ask|go over)?"
      - "Was there anything you wanted to (ask|bring up)?"
      - "Is there anything you'd like to ask me?"
    paper:
      - "Could you write the changes down for us?"
      - "Can we have (that|the changes) on paper? ~ We'll never remember it all."
      - "Is there any chance of ~ having the changes written down?"
    printed:
      - "Of course, I'll print you (off |)a new list."
      - "Yes, ~ I'll print out an up-to-date list for you."
      - "Yes, no problem, I'll print a new list (now|before you go)."
    repeat:
      - "Could I have ~ a repeat prescription?"
      - "Yes, ~ I need a repeat of my tablets."
      - "Can you do me a repeat? I'm, ~ I'm (nearly out|running low)."
    sent:
      - "That's fine, I'll send (it|that) (over |through |)to the pharmacy."
      - "Of course, I'll get that off to the pharmacy today."
      - "No problem, it'll go straight to the pharmacy."
    flu:
      - "Am I all right to have ~ the flu jab?"
      - "Can I have the flu jab? ~ I've had a (text|letter) about it."
      - "Just ~ the flu jab, is it okay for me to have it?"
    jab:
      - "Yes, (do|please do), we recommend it."
      - "Yes, definitely, you should have it every year."
      - "~ Absolutely, we advise it for all our kidney patients."
    heredity:
      - "~ My children, could they get it too, the polycystic kidneys?"
      - "I do worry about ~ the children. Can they get these cysts as well?"
      - "It's about my (kids|children), ~ will they have polycystic kidneys too?"
    half:
      - "They each have a one in two chance, and as adults they can have an ultrasound to check."
      - "It's fifty-fifty for each of them. An ultrasound can tell them, once they're adults."
      - "They might, it's one in two for each child, and any who are grown up can have an ultrasound."
    recover:
      - "Can my kidneys ~ get better?"
      - "~ Is there any chance they'll recover, the kidneys?"
      - "~ Will it ever come back, the kidney function?"
    keep:
      - "I'm afraid not, what's gone doesn't come back, so ~ it's about keeping what you've got."
      - "No, ~ what you've lost, you've lost, but we can work hard to hang on to what's left."
      - "Not really, no, the damage doesn't heal. ~ Our job is to protect what's still there."
    nothing:
      - "No, I don't think so, no."
      - "No, no, that's (everything|it)."
      - "No, I think that's, ~ that's (it|everything)."
      - "No, not really, no."
      - "No, no questions."
      - "No, thank you."
    sure:
      - "So that's all clear?"
      - "You're (happy with|clear about) all that?"
      - "And it all makes sense, (does it|yes)?"
      - "All clear, then?"
    clear:
      - "Yes, all clear."
      - "Yeah, (it's|that's) fine."
      - "Yes, thanks."
      - "Yep."
    sober:
      - "Yeah, ~ I was afraid of that."
      - "Right. Well, at least I know."
      - "Oh. ~ That's a lot to take in."
      - "I see. I did wonder."
    thanks:
      - "Okay, thank you."
      - "Right, thank you."
      - "Okay."
      - "All right, thank you, doctor."
  appointment:
    blood:
      - "I'd like a blood test in $blood_test_weeks weeks, and ~ I'll ring you with the result."
      - "We'll do your bloods again in $blood_test_weeks weeks, and I'll (phone|ring) you with the result."
      - "So, ~ bloods in $blood_test_weeks weeks, and I'll (ring|call) you when I've got them."
    within_week:
      - "I want your potassium and kidney function (checked again|rechecked) within a week, and ~ I'll ring you with the result."
      - "You'll need a blood test within the week, for the potassium and the kidneys, and I'll (phone|ring) you about it."
    potassium:
      - "~ We'll recheck the potassium at your next (session|dialysis)."
      - "~ The nurses will do your potassium again next time you're on the machine."
      - "I'll have them check that potassium when you next dialyse."
    weeks:
      - "And I'll see you (again|back here) in $follow_up_weeks weeks."
      - "~ Let's (get|have) you back in clinic in $follow_up_weeks weeks."
      - "And then I'll see you in clinic in $follow_up_weeks weeks."
      - "I'd like to see you (again |)in $follow_up_weeks weeks."
      - "We'll book you in to see me in $follow_up_weeks weeks."
    months:
      - "I'll see you in $follow_up_months months, and I'll want bloods (beforehand|the week before)."
      - "Let's say ~ $follow_up_months months, and get your bloods done before you come."
      - "We'll have you back in $follow_up_months months, and we'll do the bloods (first|beforehand)."
      - "So I'll see you in $follow_up_months months, and ~ I'll give you a form for your bloods before that."
    echo_weeks:
      - "$follow_up_weeks weeks, (okay|right)."
      - "So back here in $follow_up_weeks weeks."
      - "In $follow_up_weeks weeks."
      - "$follow_up_weeks weeks, I'll put it (in the diary|on the calendar)."
    echo_months:
      - "$follow_up_months months, (okay|right|lovely)."
      - "So back in $follow_up_months months."
      - "In $follow_up_months months."
      - "$follow_up_months months, that's fine."
    sooner:
      - "And if you're worried, if anything gets worse, just give us a ring."
      - "And if you feel unwell in the meantime, ring us, and we can see you sooner."
      - "You've got the number, so if anything gets worse, (just|do) ring."
      - "If you're not feeling right and you need to see me before that, do ring."
    ok:
      - "Okay."
      - "Yeah, that's fine."
      - "Okay, that's fine."
      - "Okay, yeah."
      - "Okay, yeah, okay."
  goodbye:
    thanks:
      - "Thank you, doctor, thank you. (Bye|Goodbye)."
      - "Thanks very much, bye (now|then)."
      - "(Well, |)thank you, doctor. Bye now."
      - "Thank you, thank you (ever so|very) much. Bye-bye."
      - "Thanks, doctor, cheerio."
      - "Thank you for (your time|all that). Bye now."
    bye:
      - "Bye now, take care, bye."
      - "(You're welcome|Not at all). Bye (now|for now)."
      - "You look after yourself. Bye (now|then)."
      - "Bye, mind how you go."
      - "Okay, you take care, bye."
      - "All the best, (bye|bye-bye)."
