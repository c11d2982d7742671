setting: the triage assessment in A&E

topics:
  complaint: {name: presenting complaint, terms: [symptoms, started, fever, short of breath, being sick, chest pain, blackout]}
  history: {name: medical history, terms: [medical history, medication, blood thinners, allergies, vaccinations]}
  examination: {name: observations, terms: [obs, blood pressure, pulse, sats, oxygen, temperature, pain score]}
  plan: {name: what happens next, terms: [resus, monitor, drip, ECG, waiting room, GP, out of hours]}

lines:
  hello:
    greet:
      - "(Hello|Hi there|Good morning), come (on |)(in|through). I'm one of the (A&E |emergency |)doctors(| here| today)."
      - "(Hello|Hi|Good afternoon), (have|take|grab) a seat. I'm the doctor (on triage|on duty)(| today)."
      - "(Good evening|Hello there|Hi), I'm the (doctor|A&E doctor) who sees (everyone|people) first."
      - "(Hello|Good morning), (come through|this way), I'm the doctor doing the (first|initial) (assessments|checks) today."
      - "(Hi|Hello), (sit yourself down|make yourself comfortable), I'm the (emergency|duty) doctor."
    greet_briefly:
      - "(Hello|Hi), I'm (the doctor|one of the doctors)(| here)."
      - "(Hello|Hi), (this way|in here), I'm the (doctor|A&E doctor)."
      - "Hello, I'm (the A&E doctor|one of the A&E doctors)."
      - "(Hello|Hi there), I'm the (emergency|duty) doctor(| today)."
    back: ["Hello.", "Hi.", "Hello, doctor.", "(Hi|Hello) there.", "Oh, hello."]
  child:
    seat:
      - "You (hop|climb) up (here|on the bed), and I'll (ask|talk to) the grown-ups first."
      - "You can have the (big|special) chair, (poppet|sweetheart), while we have a chat."
      - "Come and sit (here|by me), the (first|boring) questions aren't for you."
    coax: ["Go on(|, love|, darling).", "(Up|Off) you go, I'm right here.", "Go on, sit (yourself |)down."]
  escort:
    ask:
      - "You've come in with {him|her}, can you (fill me in|do the talking)?"
      - "Are you with {him|her}? Can I (put my questions to|go through this with) you?"
      - "(Can|Could) you (answer|speak) for {him|her}?"
    will: ["Yes, (of course|go ahead).", "Yes, I'll tell you what I know.", "Yeah, I'll (try|do my best)."]
  queue:
    sorry:
      - "Sorry (about|for) the wait (at the desk|out there)."
      - "(Sorry|Apologies), we've kept you (waiting|hanging about) a bit."
      - "We're running (a bit|rather) behind, (sorry|I'm afraid)."
    fine: ["That's (all right|okay).", "(No|Not a) problem.", "Oh, (don't worry|it's fine)."]
    busy:
      - "Oh, I saw, (it's heaving|there's not a seat left) out there. You're rushed off your feet."
      - "Well, it's (packed|bedlam), isn't it? I don't know how you (do it|cope)."
  triage:
    term:
      - "We'll (start|begin) with ~ triage."
      - "This (bit|part) is (just|only) triage(|, it's quite quick)."
      - "I'll (just |)do the triage first."
    what:
      - "The what, sorry?"
      - "Triage, what's that(| exactly| again)?"
      - "Sorry, I don't know (that word|what that is)."
    explain:
      - "A few questions and (a few|some) checks, to see how urgent it is."
      - "It's how we (work out|decide) who's seen first. (Just|Some) questions and measurements."
      - "I ask a few things and (measure|check) a few things, so we know who needs seeing first."
    clear: ["Oh, (I see|right).", "Ah, (okay|got it).", "Right, (fair enough|that makes sense)."]
  story:
    invite:
      - "(So|Now|Right), what's brought you (in|here|to A&E)(| today)?"
      - "(What|So what) can (I|we) do for you(| today)?"
      - "(Tell me|So), what's (been going on|the trouble|the problem)?"
      - "How can (I|we) help(| today| you today)?"
      - "Start from the beginning, and tell me what's (been going on|happened)."
      - "(Now then|Okay), what have you come (in|to see us) (about|for)?"
    invite_briefly:
      - "What seems to be the (matter|problem|trouble)?"
      - "Can you tell me what's been (going on|happening) today?"
      - "(Right|Okay), what's (the problem|brought you in)?"
      - "Can you tell me what's (wrong|going on)?"
    both:
      - "(Well|So|Right), ~ $sign_1, and $sign_2."
      - "$sign_1. And ~ $sign_2."
      - "(Basically|The thing is), ~ $sign_1. (And |)$sign_2."
      - "(Well|Okay, so), $sign_1, and ~ $sign_2."
      - "~ $sign_1, and $sign_2(|, you see)."
    chief:
      - "(Well|So|Right), ~ $sign_1."
      - "$sign_1."
      - "~ $sign_1(|, doctor)."
      - "(Basically|The thing is|It's just), ~ $sign_1."
      - "Well, ~ $sign_1(, you see|, so here <I am|we are>)."
  timing:
    offered:
      - "It (started|began) ~ (about|roughly) $onset ago."
      - "This all (started|kicked off|began) ~ $onset ago."
      - "It all (started|began) ~ $onset ago."
    ask_start:
      - "(And when|When) did (this|it|all this) (start|begin)(|, roughly)?"
      - "How long ago did (it|this) (start|come on|begin)?"
      - "~ (Do|Can) you remember when it (started|began)?"
      - "(Okay|Right), and ~ when did it all (start|begin)?"
      - "When did you first notice (it|this|anything)?"
    ask_event:
      - "(And when|When) did (this|it|that) happen(|, roughly| exactly)?"
      - "How long ago was (this|that)(| now)?"
      - "Do you (know|remember) when (that|it) was?"
      - "(Okay|Right), and when was (this|that)?"
    vague:
      - "Oh, I couldn't tell you (precisely|exactly)."
      - "Does it have to be exact? I (haven't kept track|can't be sure)."
      - "The exact time? I (didn't make a note|couldn't say)."
    meant:
      - "(That's fine|Not to worry), roughly (will do|is enough)."
      - "A (rough idea|best guess) is (fine|all I need)."
      - "It needn't be exact, (just roughly|there or thereabouts is fine)."
    ago:
      - "~ $onset ago."
      - "(About|Roughly|Around) ~ $onset ago."
      - "(That|It) was ~ $onset ago(|, I think|, give or take)."
      - "(Let me think|Let's see), ~ $onset ago."
      - "~ $onset ago(| or so|, roughly)."
      - "I'd say ~ $onset ago."
    roughly:
      - "Are you (fairly |quite |)sure of that? The (time|timing) matters."
      - "Can I (go with|rely on) that? The timing's important."
      - "And you're (confident|sure) about that? It makes a difference."
    sure: ["Yes, (about that|near enough).", "Yeah, (pretty sure|that's right).", "Yes, give or take."]
  more:
    go_on:
      - "(Okay|Right|Yeah), (go on|carry on), I'm listening."
      - "Can you tell me (a bit |)more(| about that)?"
      - "(Mm-hmm|Okay|Right), and what else?"
      - "Tell me a (bit|little) more about what's been going on."
      - "(Keep going|Carry on), I'm (just typing|getting this down)."
    gently:
      - "Take your time, I'm listening."
      - "(Go on|Carry on), in your own time."
      - "Can you (say|tell me) a (little|bit) more?"
    second: ["(Well|So), ~ $sign_2.", "And ~ $sign_2.", "$sign_2.", "~ $sign_2(|, you see).", "(Actually|Well), $sign_2."]
    moving_on:
      - "(Okay|Right), so what I (need|want) to know is…"
      - "I'm (just |)going to (ask you|run through) a few…"
      - "(Right|Okay), and <have you|has {he|she}> (ever|by any chance)…"
    cut_in:
      - "Oh, (hang on|sorry), and $sign_3."
      - "Sorry, (one more thing|I forgot), ~ $sign_3."
      - "(Wait|Oh, and another thing), $sign_3."
    resume:
      - "I'm glad you (said|mentioned it)."
      - "I'll (add|note) that, I was getting ahead of myself."
      - "Ah, that's (useful|worth knowing), thank you."
    ask:
      - "(And what|What) else can you tell me(| about it)?"
      - "What else (has been going on|have you noticed)?"
      - "(Okay|Right|Mm-hmm), and ~ (what else|besides that)?"
      - "What else (should I|do I need to) know about (this|it)?"
      - "Go on, tell me the rest of it."
    third: ["(Well|So), ~ $sign_3.", "$sign_3.", "~ $sign_3(|, as well).", "(Let me think|Let's see), ~ $sign_3."]
    third_unasked: ["And ~ $sign_3.", "$sign_3.", "(Oh, and|Yeah, and) $sign_3.", "(Also|Plus), ~ $sign_3."]
    fourth: ["And ~ $sign_4.", "$sign_4.", "Oh yes, and $sign_4.", "(I should add|Another thing), ~ $sign_4."]
    anything: ["Anything (else|more)?", "And (besides|apart from) that?", "Is that (it|everything), or is there more?"]
    fifth: ["~ $sign_5.", "Oh yes, $sign_5.", "(Well|Let's see), ~ $sign_5."]
  besides:
    ask:
      - "(And what|What) else have you noticed(| yourself)?"
      - "Is there anything else you've (noticed|picked up on)?"
      - "(And how|How) are things (otherwise|apart from that)?"
      - "What (else|more) can you tell me about it?"
    told:
      - "(Well|Let's see), ~ $denial_1."
      - "$denial_1(|, thankfully)."
      - "~ $denial_1."
      - "(Let me think|Actually), $denial_1."
    offered:
      - "But ~ $denial_1."
      - "$denial_1, (thankfully|though)."
      - "(Mind you|That said), ~ $denial_1."
      - "But $denial_1(|, at least)."
    second: ["And ~ $denial_2.", "$denial_2.", "And $denial_2(|, by the way)."]
  response:
    suicide:
      - "Thank you for telling me, I know that's not easy."
      - "I'm (really |)glad you've (said it out loud|told me). That takes courage."
      - "Thank you for being (so |)honest with me, it's a hard thing to say."
    violence:
      - "I'm (so|very) sorry this has happened. <You're|{He|She}'s> safe here."
      - "I'm (really|so) sorry to hear that. This is a safe place."
    mind:
      - "That sounds (really |very |)hard. It's good that you're talking about it."
      - "That's a lot to carry, I'm glad you've told me."
    thanks: ["~ It's (hard|not easy).", "Yeah, it's difficult.", "~ I find it hard to talk about."]
    errand:
      - "That's not (really|strictly) what A&E is for, but let's go through it."
      - "It's not really one for A&E, but I'll (have a look|see what I can do)."
    apology:
      - "I know, sorry, I (didn't know|wasn't sure) where else to go."
      - "I thought so, but ~ I couldn't think what else to do."
    hidden:
      - "What you came for can wait. It's the rest that (concerns|worries) me."
      - "We'll sort that out later, I want to look at the other thing first."
    chest:
      - "We (always |)take chest symptoms seriously."
      - "We don't take any chances with the chest, so I'm glad you (came|came in)."
      - "When it's the chest, we always want to be (extra |)careful."
    baby:
      - "With one this (small|little), you're (always |)right to come."
      - "We'd (always |much |)rather see a baby and be on the safe side."
      - "At this age, you did the right thing (bringing {him|her} in|coming)."
    pregnant:
      - "In pregnancy that (needs|wants) checking, so you were right to come."
      - "When you're pregnant, it's always (sensible|wise) to get this looked at."
    accident:
      - "That must have (been|given you) (a|quite a) (fright|shock)."
      - "(That sounds|How) (frightening|scary)."
      - "(Oh dear|Ouch), that's (a nasty|quite a) shock."
    fright: ["(Yeah|Yes), (it was|just a bit).", "You can say that again.", "It (really |certainly |)was."]
    rinse:
      - "The nurse will start rinsing that eye right now, while we talk."
      - "We'll wash that eye out now, and I'll carry on as we do it."
    quick:
      - "I'm glad you (came|came in), I'll (be quick|keep this short)."
      - "You're in the right place, and (we'll move quickly|I'll be quick)."
      - "You were right to come, (this won't take long|we won't hang about)."
    noted:
      - "(Okay|Right), that gives me (a good|a rough|some) idea of what's going on."
      - "That's (really |)helpful, thank you."
      - "(Thanks|Right), I'm (getting|starting to get) the picture."
  course:
    ask:
      - "(And is|Is) it getting better or worse?"
      - "Would you say it's getting better or (getting |)worse?"
      - "(Since then|Over time), has it (eased|settled) or got worse?"
    worse:
      - "It's (just |only |)getting worse."
      - "Worse(|, definitely|, I'm afraid)."
      - "Well, ~ it's (going downhill|worse than it was)."
    better: ["It's (getting|a bit) better.", "Better(|, thankfully).", "Well, ~ it's (easing off|settling)."]
  episode:
    ask:
      - "<Have you|Has {he|she}> (ever |)had (this|anything like this) before?"
      - "Has (this|anything like it) (ever |)happened before?"
      - "(And is|Is) this something <you|{he|she}><'ve|'s> had (before|in the past)?"
    never: ["No, never.", "No, (this is|it's) the first time.", "No, it's (completely |all |)new."]
    before:
      - "Yes, (it's not the first time|it's happened before)."
      - "Yeah, ~ (exactly |just |)the same thing."
      - "Yes, <I've|{he|she}'s> had it before."
  painkiller:
    ask:
      - "<Have you|Has {he|she}> (taken|had) anything for it(| yet| at home)?"
      - "Have you tried anything, (painkillers|tablets) or (anything|the like)?"
      - "~ Any (medicine for it|painkillers) (so far|before you came in)?"
    bare: ["Yes, ~ paracetamol.", "Yeah, (just|some) paracetamol."]
    effect: ["And (does that|did it) help(| at all)?", "(Has|And has) that (done anything|made a difference)?"]
    does: ["Yes, it (helps|does help).", "Yeah, (quite a bit|it's helped)."]
    does_not: ["No, not (really|at all).", "No, it (hasn't touched it|makes no difference)."]
    helps: ["Yes, ~ paracetamol, and that (helps|does the trick).", "Yeah, it (eases|settles) with ~ paracetamol."]
    no_help:
      - "Yes, ~ paracetamol, but it (hasn't helped|hasn't touched it)."
      - "Yeah, ~ paracetamol, (only|but) it makes no difference."
  feverish:
    ask:
      - "<Have you|Has {he|she}> (had|got) a (fever|temperature)(| at all| with it)?"
      - "Any (fever|fevers)(| at all| with it)?"
      - "(And has|Has) there been any fever (at all|with it)?"
      - "Do you know if <you|{he|she}><'ve|'s> (got|had) a fever?"
      - "~ <Have you|Has {he|she}> been feverish?"
    present:
      - "Yes, <I've|{he|she}'s> got a (fever|temperature)."
      - "Yes, (definitely|I'm afraid so)."
      - "Yeah, ~ <I've|{he|she}'s> had a fever."
    absent: ["No.", "No, no fever.", "No, (nothing like that|not at all).", "No, ~ (thankfully|luckily) not."]
    check:
      - "I'll (check|take) <your|{his|her}> temperature in a (moment|minute)(| anyway)."
      - "We'll check the temperature in a (minute|second)."
      - "I'll (check|double-check) the temperature (myself |)in a bit."
  breath:
    term: ["(Is there any|Any) ~ dyspnoea?", "<Have you|Has {he|she}> had any dyspnoea?"]
    what: ["Any what?", "Sorry, (what's that|what does that mean)?"]
    plain:
      - "Sorry, jargon. <Are you|Is {he|she}> (short of breath|breathless)?"
      - "I mean, <are you|is {he|she}> short of breath?"
    ask:
      - "<Are you|Is {he|she}> (short of breath|breathless)(| at all| with it)?"
      - "Any (trouble|difficulty) (breathing|with <your|{his|her}> breathing)?"
      - "(And the|The) breathing, ~ <are you|is {he|she}> (out of breath|short of breath)?"
      - "<Are you|Is {he|she}> struggling for (breath|air)(| at all)?"
    present: ["Yes, <I'm|{he|she}'s> (short of breath|breathless).", "Yeah, ~ breathless, yes."]
    absent:
      - "No."
      - "No, <my|{his|her}> breathing's (fine|normal)."
      - "No, (not at all|nothing like that)."
      - "No, ~ that's (all fine|all right)."
  chest:
    ask:
      - "Any (chest pain|pain in the chest)(| at all)?"
      - "<Have you|Has {he|she}> (had|got) any pain in <your|{his|her}> chest?"
      - "(And any|Any) pain or (pressure|tightness) in the chest?"
    absent: ["No, (not there|none).", "No.", "No, nothing (there|like that).", "No, ~ no chest pain."]
  queasy:
    ask: ["<Do you|Does {he|she}> feel (sick|queasy)(| at all| with it)?", "Any (nausea|feeling sick)(| at all)?"]
    present: ["Yes, (quite sick|queasy).", "Yeah, <I|{he|she}> <feel|feels> ~ sick.", "(Yes|Yeah)(|, I'm afraid so)."]
  vomit:
    ask:
      - "<Have you|Has {he|she}> (actually |)(been sick|vomited|thrown up)(| at all)?"
      - "(And any|Any) vomiting(| at all)?"
      - "Has there been any vomiting?"
    ask_often:
      - "So the tablets come back up. <Have you|Has {he|she}> been sick more than once?"
      - "And the vomiting, has that happened more than once?"
    absent: ["No.", "No, (no vomiting|not at all).", "No, (thankfully|luckily) not."]
    once: ["Yes, ~ once.", "Yeah, just (the once|once)."]
    often:
      - "Yes, (again and again|several times)."
      - "Yeah, ~ <I|{he|she}> <keep|keeps> being sick."
      - "Yes, over and over."
    bowl: ["Here's a (bowl|sick bowl), just in case.", "I'll (put|leave) a bowl (here|by you), in case."]
  stools:
    ask: ["(Any|And any) diarrhoea?", "<Have you|Has {he|she}> had (any |)diarrhoea?"]
    present: ["Yes, (that too|I'm afraid so).", "Yeah, <I've|{he|she}'s> got ~ diarrhoea."]
    absent: ["No(|, none).", "No, no diarrhoea."]
    ask_blood:
      - "(Is there any|Any) blood in the (poo|stools)?"
      - "Have you (seen|noticed) any blood in the (poo|motions)?"
    no_blood: ["No, no blood.", "No, (none|I haven't seen any).", "No."]
  belly:
    ask: ["Any (tummy|stomach) pain(| at all| with it)?", "Does <your|{his|her}> (tummy|stomach) hurt(| at all)?"]
    absent: ["No(|, not at all).", "No, no tummy pain.", "No, ~ that's (fine|all right)."]
  head:
    ask: ["Any headache(| at all| with it)?", "<Have you|Has {he|she}> got a headache?"]
    absent: ["No(|, nothing like that).", "No, no headache.", "No, not at all."]
  knock:
    ask_injury:
      - "<Have you|Has {he|she}> had a fall, or a (knock|bump)?"
      - "Was there (a|any) fall or (knock|injury)(| beforehand)?"
      - "Any falls, (knocks|bumps), anything like that?"
    no_injury: ["No, nothing (like that|of the sort).", "No, (neither|not at all).", "No, ~ nothing."]
    ask_head:
      - "Did <you|{he|she}> (hit|bang|knock) <your|{his|her}> head(| at all)?"
      - "Any (knock|bang|blow) to the head?"
    no_head: ["No, not the head.", "No(|, not at all).", "No, ~ (luckily|thankfully) not."]
    ask_blackout:
      - "Did <you|{he|she}> (black out|pass out|lose consciousness)(| at all| at any point)?"
      - "Any (blackouts|fainting)(|, even for a second)?"
      - "<Have you|Has {he|she}> (fainted|passed out)(| at all)?"
    no_blackout:
      - "No(|, nothing like that)."
      - "No, <I|{he|she}> was (awake|conscious) the whole time."
      - "No, not (for a second|at all)."
    matters: ["That's (good|useful) to know.", "(Good|Okay), that's (helpful|reassuring)."]
  lucid:
    ask:
      - "<Are you|Is {he|she}> thinking (clearly|straight)?"
      - "<Do you feel|Does {he|she} seem> (fully |properly |)(alert|with it)?"
      - "<Do you feel|Does {he|she} seem> clear-headed?"
    clear:
      - "Yes, (completely|perfectly)."
      - "Yeah, <I'm|{he|she}'s> (all there|fully with it)."
      - "Yes, ~ nothing wrong there."
  strength:
    ask:
      - "Any weakness in an arm or a leg?"
      - "<Have you|Has {he|she}> lost any (strength|power) in <your|{his|her}> arms or legs?"
    absent: ["No, the strength's (normal|fine).", "No(|, none).", "No, everything's working."]
  walking:
    ask: ["Can <you|{he|she}> walk (normally|all right|as usual)?", "And <are you|is {he|she}> walking (okay|all right)?"]
    normal: ["Yes, (no problem|that's fine).", "(Yes|Yeah)(|, fine)."]
  skin:
    ask: ["Have you (seen|noticed) (a rash|any spots)(| anywhere)?", "Any (rash|rashes)(| anywhere| on the skin)?"]
    absent: ["No, (no rash|nothing).", "No(|, nowhere)."]
  intake:
    ask_food:
      - "(And how's|How's) <your|{his|her}> appetite(| been)?"
      - "How <are you|is {he|she}> (eating|getting on with food)?"
    eats:
      - "(Fine|Normal), same as (ever|usual)."
      - "<I'm|{He|She}'s> eating (normally|fine)."
      - "Same as (always|usual)."
    off_food:
      - "Not (good|great), <I'm|{he|she}'s> off <my|{his|her}> food."
      - "Well, ~ <I've|{he|she}'s> (not got much|lost <my|{his|her}>) appetite."
    ask_drink:
      - "<Are you|Is {he|she}> drinking (enough|plenty|all right)?"
      - "<Are you|Is {he|she}> managing to drink(| okay| enough)?"
    drinks: ["Yes, (that's fine|plenty).", "(Yes|Yeah)(|, no problem)."]
    important:
      - "That's important, (keep that up|do keep it going)."
      - "Good, (keep the fluids going|that needs to carry on)."
  sleep:
    ask:
      - "(And how|How) <are you|is {he|she}> sleeping(| at the moment)?"
      - "(What are the nights like|How are the nights)?"
      - "(And how's|How's) <your|{his|her}> sleep(| been)?"
    badly:
      - "Not (good|great)(| at all)."
      - "Well, ~ <I'm|{he|she}'s> (not sleeping well|sleeping badly)."
      - "<I'm|{He|She}'s> sleeping badly(|, to be honest)."
  energy:
    ask:
      - "(And how are|How are) <your|{his|her}> energy levels?"
      - "What's <your|{his|her}> energy (like|been like)?"
      - "How <are you|is {he|she}> doing for energy?"
    tired:
      - "<I'm|{He|She}'s> (tired|just tired|worn out)."
      - "Not (great|good), ~ <I'm|{he|she}'s> tired."
      - "Well, ~ <I'm|{he|she}'s> (shattered|drained)."
  nerves:
    ask:
      - "<Are you|Is {he|she}> feeling (anxious|on edge)(| at all)?"
      - "Is (it|all this) making <you|{him|her}> (anxious|nervous)?"
      - "<Do you|Does {he|she}> feel (anxious|worked up|tense)?"
    present: ["Yes, (quite a bit|very).", "Yeah, ~ <I'm|{he|she}'s> (anxious|on edge).", "Yes, to be honest."]
    comfort:
      - "I (can |quite |)understand that."
      - "That's (completely |quite |)(understandable|natural)."
      - "(No wonder|I'm not surprised), (with all this going on|in a place like this)."
  overall:
    ask:
      - "(And <are you|is {he|she}>|<Are you|Is {he|she}>) (well|all right) (otherwise|apart from this)?"
      - "(Apart from|Other than) this, <are you|is {he|she}> (feeling |)(okay|well)?"
      - "(And everything|Everything) else (all right|okay)?"
    well:
      - "Yes, fine (otherwise|apart from that)."
      - "(Yes|Yeah)(|, fine)."
      - "Yeah, ~ (everything else is|otherwise it's all) fine."
  background:
    turn:
      - "(Now|Right), ~ I've (just |)got (a few|some) general questions."
      - "~ I (also |just |)need (a bit of|some) background."
      - "~ I just need to go through (the|a few) (routine|standard) questions."
      - "~ (Let me|I'll) (just |)fill in (the notes|a few details)."
      - "(Okay|Right), ~ I need to know a (bit|little) about <you|{him|her}> for the notes."
    turn_briskly:
      - "(Just |)(a couple of|one or two) (quick|last) things."
      - "Very quickly, I need a bit of background."
      - "I (just |)need (a few|a couple of) (quick |)details."
      - "(Just|Only) a few more questions, (and then we'll get going|bear with me)."
    ask_age:
      - "~ How old <are you|is {he|she}>(|, please)?"
      - "And ~ can I just check <your|{his|her}> age?"
      - "And how old <are you|is {he|she}>?"
    years: ["$age.", "<I'm|{He|She}'s> $age.", "<I'm|{He|She}'s> $age(| years old)."]
    months: ["$age_months months.", "{He|She}'s ~ $age_months months(| old)."]
    weeks: ["$age_weeks weeks.", "{He|She}'s (only |just |)$age_weeks weeks(| old)."]
    days: ["$age_days days.", "{He|She}'s (only|just) $age_days days old."]
  known:
    ask:
      - "What (should I|do I need to) know about <your|{his|her}> health, or (medicines|tablets), or things at home?"
      - "~ What about (medical history|past problems), (medication|tablets), (home life|that sort of thing)?"
      - "What else should I know about <you|{him|her}>, ~ medically or (at home|in general)?"
      - "Tell me (a bit |)about ~ <your|{his|her}> (background|history), (medical or otherwise|any health problems and so on)."
      - "And ~ what about <your|{his|her}> health in general, and how things are at home?"
    scope: ["(Just|Only) things to do with this?", "(Just for today|Just recently), you mean, or (going right back|everything)?"]
    all:
      - "Anything that (comes to mind|occurs to you), I'll sort through it."
      - "(Tell me|Give me) (all of it|the lot), even if it seems (unimportant|small)."
    first:
      - "(Well|So), ~ $history_1."
      - "$history_1."
      - "(Let me think|Let's see), ~ $history_1."
      - "~ $history_1(|, if that matters)."
      - "Well, ~ $history_1(|, for a start)."
    ask_more: ["(Anything|What) else?", "(Okay|Right), and (what else|besides that)?"]
    second: ["And ~ $history_2.", "$history_2.", "Oh yes, (and |)$history_2.", "(Also|Plus), ~ $history_2."]
    third: ["And ~ $history_3.", "Oh, and $history_3.", "$history_3(|, I should say)."]
    noted:
      - "I'll (put|pop|jot) that (down|in the notes)."
      - "(Okay|Right|Thanks), (noted|I've got that)."
      - "That's (useful|helpful|good) to know."
  thinners:
    ask: ["<Are you|Is {he|she}> on (any |)blood thinners?", "<Do you|Does {he|she}> take anything to thin the blood?"]
    absent: ["No(|, nothing like that).", "No, no blood thinners."]
    apixaban: ["Yes, ~ apixaban.", "Yes, what's it called, ~ (apixaban|Eliquis)."]
    warfarin: ["Yes, ~ warfarin.", "Yeah, <I'm|{he|she}'s> on ~ warfarin."]
    flagged:
      - "That's important, I'll put it (right |)at the top of the notes."
      - "I'll flag that on the notes, everyone needs to know."
  allergy:
    ask: ["<Are you|Is {he|she}> allergic to any (medicines|medication)?", "Any (drug |)allergies(| at all)?"]
    penicillin: ["Yes, ~ penicillin.", "Yes, ~ <I'm|{he|she}'s> allergic to penicillin."]
    flagged: ["I'll put (an alert|a warning) on the (notes|system).", "That's going (on the notes |)in red."]
  tobacco:
    ask:
      - "<Do you|Does {he|she}> smoke(| at all)?"
      - "<Are you|Is {he|she}> a smoker?"
      - "And smoking, <do you|does {he|she}> smoke?"
    smokes: ["Yes.", "Yeah, ~ (I'm afraid so|still).", "Yes, <I|{he|she}> <smoke|smokes>."]
    no_lecture: ["I won't (lecture|nag) (about that |)today.", "We'll save the lecture for another (day|time)."]
  jabs:
    ask:
      - "<Have you|Has {he|she}> had all <your|{his|her}> (jabs|vaccinations)?"
      - "Are <your|{his|her}> (jabs|vaccinations) up to date?"
    complete: ["Yes, all of them.", "Yes, (all |)up to date."]
  home:
    ask:
      - "<Do you|Does {he|she}> live (alone|on <your|{his|her}> own)?"
      - "(And at|At) home, <are you|is {he|she}> on <your|{his|her}> own?"
    alone: ["Yes, (just <me|{him|her}>|on <my|{his|her}> own).", "Yes, <I|{he|she}> <live|lives> alone."]
  rest:
    ask:
      - "And ~ is there anything else I (should|ought to|need to) know?"
      - "Is there anything important (I haven't asked about|we haven't covered)?"
      - "Before I go on, does anything else (come|spring) to mind?"
      - "Anything you('d like| want) to add to what you've told me?"
    nothing:
      - "No, ~ (not that|nothing) I can think of."
      - "~ No, I think that's everything."
      - "~ No, I don't think so."
      - "~ No, (not offhand|I think that's it)."
  parking:
    pause:
      - "(Bear with me|One second), I'll just get my things."
      - "Let me just (grab|get) my kit."
    digress:
      - "It's a job to find your entrance, you know, because first you (get|come) to…"
      - "Do you know, you follow the signs (out there|outside) and then they just…"
      - "This place is a maze, I (went|ended up) all the way round by the…"
    stop:
      - "Sorry to (cut in|stop you), I've (got |)(a few|other) people waiting."
      - "Can I (just |)stop you there? We're (very|rather) busy today."
    resume:
      - "Of course. The signs could be better, that's all."
      - "Oh, sorry, I only meant it's badly signposted. (Carry on|Go ahead)."
  start:
    turn:
      - "I'm (just |now |)going to (do some obs|do a few obs|take some measurements|take a few readings|take some readings)."
      - "(Let's|We'll) get <your|{his|her}> (obs|observations) done(| now)."
      - "(Right|Okay|Now), ~ I'm going to do (some|a few) quick checks."
      - "~ Let's do <your|{his|her}> (obs|observations), then."
      - "~ I'll (just |)(get|grab) the machine and check a few things."
    turn_briskly:
      - "I'm (doing|taking) <your|{his|her}> (obs|readings) (right now|straight away)."
      - "(Quick|A quick) set of (obs|observations)(| now)."
      - "Let's get <you|{him|her}> (hooked up|on the machine) (straight away|right now)."
      - "I'm going to (check|do) <your|{his|her}> obs (straight away|very quickly)."
    turn_errand:
      - "I'll (still |just |)do a quick check, we do it for everyone."
      - "Everybody who comes in gets a quick (check|once-over), so here goes."
    hurt: ["(Will|Does) (that|it) hurt {him|her}?", "Is it going to (hurt|upset) {him|her}?"]
    painless:
      - "No, and you can keep {him|her} (close|right by you)."
      - "No, nothing nasty, just stay (close|next to {him|her})."
    sleeve: ["Shall I take my (coat|jacket|jumper) off?", "Do you (need|want) my (coat|jacket) off?"]
    one_arm: ["(Just one arm|One arm out) (will do|is enough).", "I only need one arm(| out)."]
    ready: ["(Yes, |)go ahead.", "(Okay|Fine|Right).", "(Yeah, |)that's fine."]
  pressure:
    cuff:
      - "This cuff (goes|is going) (on|round) the arm, it'll squeeze a (bit|little)."
      - "(Here's|This is) the cuff, it (gets|goes) (quite |a bit |)tight."
      - "The cuff's going to (pump up|tighten), it's a bit of a squeeze."
    tight: ["(Ooh|Oh), that's tight.", "Yes, I can feel (it|that)."]
    value:
      - "(The|<your|{his|her}>) blood pressure's $systolic over $diastolic."
      - "I('m getting|'ve got) a blood pressure of $systolic over $diastolic."
      - "Blood pressure is $systolic over $diastolic."
      - "(Let's see|So), ~ blood pressure is $systolic over $diastolic."
      - "The blood pressure (comes out at|is reading) $systolic over $diastolic."
    ask: ["Is that (good|normal|all right)?", "And that's (okay|all right), is it?"]
    fine:
      - "Yes, that's a (good|normal|healthy) (blood pressure|reading)."
      - "Yes, (nothing wrong with that|perfectly normal)."
    high: ["That's (too high|on the high side|high).", "It's (running |)(high|rather high)."]
    low: ["That's (low|on the low side).", "It's lower than I'd like."]
  pulse:
    value:
      - "(The|<your|{his|her}>) (pulse|heart rate) is $heart_rate."
      - "I('m getting|'ve got) a (pulse|heart rate) of $heart_rate."
      - "The (pulse|heart rate) is $heart_rate beats per minute."
      - "(The|<your|{his|her}>) pulse is (coming up as $heart_rate|$heart_rate beats a minute)."
      - "(Right, the|The) pulse (is|is sitting at) $heart_rate."
    fast: ["That's (fast|quick|on the fast side).", "It's going (rather |)fast.", "That's (faster|quicker) than I'd like."]
    slow: ["That's (slow|very slow).", "That's on the slow side."]
    alarm: ["(That fast|That high)? Surely that's (far |much |)too quick?", "That can't be (right|normal), can it?"]
    normal:
      - "It would be fast for you, but little hearts beat faster, so it's normal at this age."
      - "(Little ones|Small children) always run faster, so that's (quite |perfectly |)normal."
    heard: ["Okay.", "Mm-hmm.", "Oh, (right|okay).", "Right."]
  oxygen:
    clip: ["This (little |)(clip|peg) (just |)goes on a finger.", "(Just|I'll just pop) a (little |)(clip|probe) on the finger."]
    term:
      - "(The|<your|{his|her}>) sats are $spo2."
      - "Sats are $spo2(| per cent)."
      - "I('m getting|'ve got) sats of $spo2."
    what: ["(What are|Sorry, what are) sats?", "The ~ what, sorry?", "That (means nothing|doesn't mean much) to me."]
    explain:
      - "It's how much oxygen is in (the|<your|{his|her}>) blood."
      - "(Sorry, the|The) oxygen level in the blood(|, as a percentage)."
      - "It (tells|shows) me how much oxygen the blood's carrying."
    value:
      - "(The|<your|{his|her}>) oxygen's $spo2 per cent."
      - "Oxygen is $spo2 per cent."
      - "(The|<your|{his|her}>) oxygen level (is|reads|is at) $spo2."
      - "I('m getting|'ve got) an oxygen level of $spo2 per cent."
      - "Okay, (the|<your|{his|her}>) oxygen level is $spo2."
    low: ["That's (a bit |)lower than I('d like| want).", "That's (too low|on the low side)."]
    good: ["That's (fine|good), I'm happy with that.", "That's a good level."]
    heard: ["Okay.", "Mm-hmm.", "Oh, (right|okay).", "Right."]
  breathing:
    value:
      - "I (count|make it) $respiratory_rate breaths a minute."
      - "<You're|{He|She}'s> breathing $respiratory_rate times a minute."
      - "(The|<your|{his|her}>) breathing rate is $respiratory_rate."
      - "That's $respiratory_rate breaths (a|per) minute."
    fast: ["That's faster than it should be.", "That's (too|rather) (quick|fast)."]
  warmth:
    probe:
      - "(Just|I'm just putting) the thermometer in the ear."
      - "I'll (just |)pop this in <your|{his|her}> ear."
      - "A (little|quick) beep in the ear, for the temperature."
    value:
      - "(The|<your|{his|her}>) temperature's $temperature."
      - "Temperature's $temperature."
      - "The thermometer (says|reads|shows) $temperature."
      - "I('m getting|'ve got) a temperature of $temperature."
      - "(So, the|The) temperature is $temperature(| degrees)."
    raised: ["That's (too high|raised|definitely up).", "So <you're|{he|she}'s> running a temperature."]
    cold: ["That's far too (cold|low).", "<You're|{He|She}'s> much too cold."]
    heard: ["Okay.", "Mm-hmm.", "Oh, (right|okay).", "Right."]
  consciousness:
    test:
      - "Look at me, (that's it|over here), and squeeze my hand."
      - "Eyes (on me|this way). Now give my (hand|fingers) a squeeze."
    value: ["The (Glasgow score|GCS) is $glasgow.", "~ I make (that|it) a (Glasgow score|GCS) of $glasgow."]
    what: ["What (does that mean|is that)?", "I don't know that (one|score)."]
    explain:
      - "It's how awake and clear someone is, and 15 is (the best|full marks)."
      - "A score for (alertness|consciousness), it goes up to 15."
  score:
    ask:
      - "How (bad|severe) is the pain(| now), from (nought|zero) to ten?"
      - "(Out of|From nought to) ten, how much pain are you in(| right now)?"
      - "If you (gave|had to give) the pain a (score|number), (nought|zero) to ten, what would it be?"
      - "(And the|Now the) pain score, (where are you|what would you say) out of ten?"
    ask_child:
      - "(Can|Could) you ask {him|her} how much it hurts, (out of|nought to) ten?"
      - "Would you ask {him|her} for a pain score, from (nought|zero) to ten?"
    which_way: ["Is ten (the good end or the bad end|good or bad)?", "Ten being ~ the best or the worst?"]
    scale:
      - "(Nought|Zero) is nothing at all, and ten's the worst (there is|possible)."
      - "(Nought|Zero) means (you're pain-free|no pain), ten is the worst you can imagine."
    given:
      - "About ~ $pain."
      - "~ $pain(|, I think|, maybe)."
      - "I'd say ~ $pain."
      - "(Oh|Well), ~ $pain(| or so)."
      - "(Probably|Maybe) ~ $pain(| out of ten)."
    relayed: ["How much, (love|darling)? {He|She} says $pain.", "{He|She} (says|reckons) ~ $pain."]
    judged:
      - "I'd put the pain at $pain out of ten, by the look of it."
      - "From what I can see, the pain score's $pain out of ten."
    relief:
      - "That's a lot, I'll (sort out|get) some pain relief."
      - "That's (high|pretty bad), we'll get <you|{him|her}> something for (it|that)."
      - "I'll get <you|{him|her}> some (painkillers|pain relief) for that straight away."
    mild: ["So it's (bearable|manageable).", "(Okay|Right), not too bad, then."]
  look:
    pupils:
      - "I'll (just |)shine a (little |)light in <your|{his|her}> eyes."
      - "(A quick|Just a) light (now |)for the pupils."
    listen:
      - "I'll (just |also |)have a listen to (the|<your|{his|her}>) chest."
      - "Let me have a (quick|little) listen, the stethoscope's a bit cold."
    feel:
      - "I'll (just |)have a gentle feel of (the|<your|{his|her}>) tummy."
      - "Let me (feel|press on) the tummy, I'll be gentle."
    inspect:
      - "~ Let me have a (proper|closer|quick) look, I'll be (gentle|careful)."
      - "I'd like to see it (for myself|close up), if (I may|that's okay)."
    mouth: ["I'll (just |)look in the mouth with my (torch|light).", "Open wide, (I'll|let me) shine a light in."]
    consent: ["(Yes, |)go ahead.", "(Okay|All right).", "(Yes|Sure)(|, fine).", "Of course."]
    done:
      - "(There|Thank you), (that's it|that's enough for now)."
      - "(All done|There we are), that's all I need for now."
      - "(Right|Okay), I've (finished|seen what I need)."
  figures:
    ask:
      - "(So|And) what do (the|those) numbers (say|tell you)?"
      - "How (does|did) all that look?"
      - "What does (all that|that all) mean?"
    good:
      - "(The|<your|{his|her}>) (obs|readings|numbers) are (all |)(fine|normal|good)."
      - "I'm happy with all of (those|the) (numbers|readings)."
      - "Everything I've (measured|checked) looks (fine|normal|good)."
    not_all:
      - "The (obs|readings) are (fine|all right), but they don't tell us everything."
      - "Those numbers are okay, (only|but) what you've told me (matters|counts) (too|just as much)."
    heard: ["Okay.", "Mm-hmm.", "Oh, (right|okay).", "Right."]
  at_once:
    turn:
      - "This can't wait, (we're|I'm) taking <you|{him|her}> (straight|right) through."
      - "I want <you|{him|her}> in (resus|a treatment room) (right now|straight away)."
      - "(Listen|Right|Okay), we need to (move|act) (quickly|fast). <You're|{He|She}'s> going (straight in|through now)."
      - "~ We're going straight (to resus|through), because this (can't wait|needs seeing to now)."
      - "~ <You need|{He|She} needs> to be seen (right away|now), so we're going straight through."
    how_bad:
      - "Is it (serious|bad)(|, doctor)?"
      - "Oh (no|God), is it (that bad|dangerous)?"
      - "Is it something (serious|bad)?"
    honest:
      - "It (could|might) be, I don't know yet. So we're taking no chances."
      - "~ It may be, and that's why I want to find out quickly."
      - "I can't (say|tell) yet, but I'm not (taking any chances|going to take any risks)."
    rinse: ["We'll keep rinsing that eye for a good while.", "The rinsing has to go on for (quite a|a long) time."]
    team:
      - "(The team|My colleague) will take over, put <you|{him|her}> on a monitor and start a drip."
      - "We'll (get|put) <you|{him|her}> on a monitor and (put in|start) a drip."
      - "(Several|A few) people will come in together, to (hook up a monitor|connect the monitor) and put in a drip."
      - "~ There's a team (waiting|ready) with (a monitor|monitoring) and a drip."
    calm_room:
      - "We've got a quiet room where someone will stay, and a doctor's coming now."
      - "It'll be somewhere calm, with staff on hand, and a doctor will come straight away."
    ecg:
      - "We'll (do|get) a heart tracing (straight away|immediately)."
      - "They'll do ~ a (heart trace|tracing of the heart) right away."
      - "(The first|First) thing is a heart tracing."
    minutes:
      - "With signs like these time matters, so I'm calling the neurologist now."
      - "I'm (bleeping|ringing) the neurologist, because every minute counts."
    oxygen:
      - "We'll give <you|{him|her}> (some |)oxygen through a mask."
      - "We're (starting|putting) <you|{him|her}> on oxygen (now|straight away), through a mask."
    scan:
      - "We'll (probably|most likely) (do|need) a scan of the head."
      - "I expect we'll do ~ a (CT scan|scan) of the head(| as well)."
    obstetrics:
      - "I'm (calling|bleeping) the (gynaecologist|obs and gynae team) now."
      - "The obs and gynae doctor will come straight down."
    paediatrics:
      - "The children's doctor is coming, and you can stay with {him|her}."
      - "I'm (calling|bleeping) the paediatrician, and you can stay with {him|her}."
    surgeon:
      - "I'm (calling|bleeping) the (surgeon|surgical team) now."
      - "The surgeon will come (straight down|and see <you|{him|her}>)."
    poison: ["I'll (also |)ring the poisons (service|centre).", "~ We'll get advice from the poisons (people|service)."]
    bloods:
      - "We'll take (some |)blood (straight away|at once)(| too)."
      - "Bloods will go (straight|right off) to the lab."
    relief:
      - "We'll give <you|{him|her}> something for the pain(| too)."
      - "<You'll|{He|She}'ll> get some pain relief as well."
    taken_in:
      - "Oh, ~ okay."
      - "(Yes|Right), (go ahead|whatever you need)."
      - "~ Okay, yes, of course."
      - "(Gosh|Oh God). (Okay|Right)."
      - "Yes, (all right|okay)."
    things: ["But I (need|have) to ring home first, because…", "Hang on, I (ought|need) to tell them at home that…"]
    no_time:
      - "The nurse will do that (for you|in a minute), you come first."
      - "Sorry, not now, a nurse will (sort it|ring them)."
    yields: ["All right, as long as they're told.", "Okay, so long as somebody rings."]
    fasting: ["Nothing to eat or drink (for now|from now on).", "No food or drink (for the moment|just yet), please."]
  shelter:
    turn:
      - "I don't want <you|{him|her}> back in the waiting room. We'll go (straight |)through (now|together)."
      - "<You|{He|She}> won't have to wait, we'll look after <you|{him|her}> (right now|straight away)."
    company:
      - "We have a (private|quiet) room, and someone will stay with <you|{him|her}>."
      - "There's a (room away from all this|side room), and <you|{he|she}> won't be left alone."
    body:
      - "A doctor will check first that <you're|{he|she}'s> all right physically."
      - "We'll start (right away |)by making sure there's no physical harm."
    obstetrics:
      - "The (obstetrician|maternity team) will come and check the baby."
      - "I'll call the maternity team too, to check on the baby."
    psychiatry:
      - "Someone from the (crisis|mental health) team will come and talk(| to <you|{him|her}>)."
      - "I'll ask the (crisis|mental health) team to come for a proper chat."
    consent:
      - "We'll explain each step first, and it's <your|{his|her}> decision."
      - "We'll explain everything, and nothing happens without <your|{his|her}> say-so."
    must: ["Is (that|all that) really necessary?", "Do we ~ really have to?"]
    needed: ["Yes, <your|{his|her}> safety comes first.", "Yes, I need to know <you're|{he|she}'s> safe."]
    accepts: ["~ Okay.", "All right, then.", "Yes, ~ okay."]
  soon:
    turn:
      - "(Right|Okay|Well), this (does need|needs) (looking at|seeing to) (today|here, today)."
      - "I'd like us to ~ (look into this|check this properly) (here|today)."
      - "I'm not sending <you|{him|her}> home (with this|just yet), I'd like it looked at here."
      - "This is something we should (check|look at) in hospital(| today)."
      - "(All in all|From what I've heard), ~ this is one for us to look at today."
    begin:
      - "(So what|What) happens (now|next) is that…"
      - "The (plan|next step) is (that we|for us to)…"
      - "(What I'll do|What I'm going to do) is…"
    how_bad:
      - "But ~ is it (serious|anything bad)?"
      - "Sorry, (should I be worried|is it bad)?"
      - "It's nothing (serious|awful), is it?"
    honest:
      - "I can't say yet, that's why we're (checking|looking into it). So, as I was saying."
      - "We'll know more once it's been properly checked. (Here's|Let me tell you) what happens next."
    wait:
      - "(A|My) colleague will see <you|{him|her}> within (about|roughly) two hours."
      - "<You|{He|She}> should be seen within (about |)two hours."
      - "It'll be up to two hours (to see|until you see) (the next doctor|my colleague)."
      - "~ One of the other doctors will see <you|{him|her}> within two hours or so."
      - "It could be (up to|as much as) two hours, and then a colleague will call you through."
    clock:
      - "So <I|we> can (go|pop home) and come back in two hours?"
      - "Oh, shall <I|we> (just |)come back in two hours, then?"
    stay:
      - "No, (please stay|don't leave), it (could|may) be sooner."
      - "No, no, you (do |)need to stay, it might be quicker."
    long: ["(That long|Two hours)?", "(Oh|Gosh), that's (quite |)a (long time|wait)."]
    order:
      - "We have to see the sickest people first, but it (may|could) be sooner."
      - "I know, we go by (need|who's most unwell). It might be (less|sooner)."
    accepts: ["(Okay|Right), <I'll|we'll> wait.", "(Yes|Well), (fine|all right).", "Okay.", "Fair enough."]
  meanwhile:
    ecg: ["~ (Meanwhile|In the meantime), the nurse will do an ECG.", "We'll (get|do) an ECG while you wait."]
    ecg_what: ["A what?", "What's an ECG(|, sorry)?"]
    ecg_plain:
      - "A tracing of the heart, with stickers on the chest. It doesn't hurt."
      - "Sorry, a heart trace, just some sticky pads. It's quite painless."
    xray:
      - "It may need an X-ray, so (rest it|go easy on it) until then."
      - "We might (do|want) an X-ray. Keep it (as still as possible|still for now)."
    wound:
      - "We'll (clean it up|give it a good clean) and check the tetanus cover."
      - "It'll be (washed out|cleaned), and we'll see about a tetanus jab."
    burn: ["The nurse will cover it (in the meantime|for now).", "We'll (put|get) a dressing on while you wait."]
    belly:
      - "We'll probably (test|want) blood and urine. Nothing to eat until <you've|{he|she}'s> been seen."
      - "Expect (a blood test and a urine sample|blood and urine tests), and no food for now."
    urine: ["We'll (also |)want to test the urine.", "We'll need a urine sample, if (possible|we can get one)."]
    head:
      - "After a knock to the head, a nurse will check on <you|{him|her}> (now and then|every so often)."
      - "Because it's the head, we'll (look in|check) on <you|{him|her}> (regularly|now and again)."
    eye:
      - "We'll test the vision. (Until then|Meanwhile), no rubbing."
      - "There'll be a sight test, and (please |)no rubbing the eyes."
    nose:
      - "If it bleeds, lean forward and pinch the nose. The nurse will come and check."
      - "Head forward and pinch the nose if it's bleeding, and the nurse will keep an eye on it."
    pregnancy:
      - "I'll (also |)(have a word with|speak to) the gynaecologist."
      - "We'll ask the (gynaecologist|obs and gynae team) for their view."
    mind: ["I'll find you (somewhere quiet|a quiet corner) to wait.", "You can wait somewhere quieter, I'll sort that out."]
    lungs:
      - "Sitting (upright|up) is best, and we'll (recheck|repeat) the oxygen."
      - "Best to stay (sat up|upright). We'll check the oxygen again (later|shortly)."
    relief:
      - "We'll get <you|{him|her}> something for the pain (now|straight away)."
      - "<You|{He|She}> can have some pain relief while <you wait|{he|she} waits>."
    fever:
      - "The nurse will see what we can give <you|{him|her}> for the fever."
      - "I'll ask the nurse for something to bring the (fever|temperature) down."
    child:
      - "There's a children's (area|corner), and you stay with {him|her}."
      - "You can (both |)wait together in the children's (bit|area)."
    bloods:
      - "A nurse will probably take (some |)blood (meanwhile|while you wait)."
      - "We'll (most likely|probably) get (some |)bloods (off|done) in the meantime."
    agrees: ["(Okay|Right|Fine).", "That's (fine|good).", "Yes, (okay|all right)."]
    warn:
      - "If (anything changes|it gets worse), (tell|come to) the desk (straight away|at once)."
      - "And ~ if things (get worse|change) while you're waiting, (let us know|tell someone) (immediately|right away)."
      - "And (give us a shout|tell us) straight away if (it gets worse|anything new starts)."
      - "Don't just (sit there|sit and wait) if it (gets worse|changes), (tell reception|come and find us)."
    will: ["(Will do|I will).", "Yes, (of course|I'll do that).", "(Okay|Right), (understood|I'll do that)."]
  later:
    turn:
      - "(Right|Well|Okay), I can't see anything (urgent|that needs A&E) (at the moment|today)."
      - "(As things stand|All in all), ~ this isn't (an emergency|one for A&E)."
      - "I'm not (finding|seeing) any (red flags|warning signs)(|, I'm glad to say)."
      - "The good news is, ~ (this isn't urgent|there's no rush with this)."
      - "There's no (need|reason) to keep <you|{him|her}> (here|in A&E) (today|for this)."
    turn_errand:
      - "Medically there's no hurry, and it isn't something we do here."
      - "Nothing's urgent, so I'm going to ~ (point you elsewhere|redirect you)."
    relieved: ["Oh, (good|thank goodness).", "That's a (relief|weight off).", "(Good|Oh), I'm glad."]
    missed_pill:
      - "Take the missed pill now, and carry on as (usual|normal). The pharmacist can help if you're not sure."
      - "Just take the one you missed and carry on with the pack. Any questions, ask the pharmacist."
    morning_after:
      - "You can get the morning-after pill from the pharmacist. Go today, the sooner the better."
      - "The pharmacist can give you the morning-after pill. It works best early, so go today."
    today:
      - "(Ring|Call) the GP today, they'll (advise you|tell you what to do)."
      - "Ask the GP for advice today, a phone call will do."
    gp:
      - "~ I'd see the GP about this (in the next few days|some time this week)."
      - "(Just book|Book|Make) an appointment with the GP, (some time this week|in the next few days)."
      - "The GP can (easily |)(deal with|look at) this, (within a few days|later this week)."
      - "It's (really |more |)one for ~ (the|<your|{his|her}>) GP, (in the next few days|some time this week)."
    dentist:
      - "I'd see (a|the) dentist about this (in the next few days|this week)."
      - "Ring the dentist for an appointment (this week|in the coming days)."
    prescription:
      - "The GP does the prescription, so ring them today. A pharmacy can (often|usually) tide you over."
      - "Ask the GP surgery for it today. Until then, (try|have a word with) the pharmacist."
    paper:
      - "(Paperwork|Anything) like that (comes from|is for) the GP."
      - "For that sort of (paperwork|thing), (ask|you need) the GP surgery."
    nurse:
      - "Ask for the practice nurse, you don't need (a doctor's appointment|to see the GP)."
      - "A practice nurse or a walk-in centre can do that(| easily)."
    tonight: ["Can it (really |)wait that long?", "And it's (all right|okay) to leave it till then?"]
    ordinary:
      - "Yes, (an ordinary|a routine) appointment (is fine|will do)."
      - "Yes, there's no rush, just a normal appointment."
    here: ["Can't it be done here, (now|since) <I'm|we're> here?", "And there's no chance of doing it here?"]
    why_not:
      - "I understand, but emergencies (go|come) first. You'd be waiting hours."
      - "It would mean hours (of waiting|out there), as (everything urgent goes|the emergencies go) first."
    wasted: ["Have <I|we> come for nothing, then?", "So was this ~ a waste of (time|your time)?"]
    right: ["No, if in doubt it's (always |)(right|best) to ask.", "Not at all, better (safe than sorry|to check)."]
    relief:
      - "<You|{He|She}> can take paracetamol for the pain(| in the meantime)."
      - "For the pain, paracetamol is fine for now."
    accepts:
      - "(Okay|Right), I'll (do that|sort that out)."
      - "(Right you are|Okay|Understood)."
      - "Yes, (that's fine|fair enough)."
      - "All right, then."
  safety:
    begin: ["(One more|One last) thing, it's important that…", "The other thing I wanted to (say|mention) (is|was)…"]
    what_if:
      - "(But what|What) if (something goes wrong|things get worse)?"
      - "Sorry, but ~ (suppose|what if) it (turns nasty|turns out to be something serious)?"
    coming: ["I was just (coming|getting) to that.", "That's (exactly|just) what I was about to explain."]
    general:
      - "If it gets worse or (anything new|something else) (appears|starts), (do |)come back."
      - "If there are any new symptoms, or it gets worse, (we'll see <you|{him|her}> again|come back to us)."
      - "~ (You can always|Please do) come back if (things change|it gets any worse)."
      - "Don't (hesitate|be afraid) to come back if (it gets worse|anything changes)."
    anything_new:
      - "If anything new worries you, (do |you can always |)come back."
      - "Should anything change, you know where (we are|to find us)."
      - "If there are any new symptoms, (do |just )come back."
    head:
      - "If there's any vomiting or drowsiness, come (straight back|at once), even at night."
      - "And come straight back if <you|{he|she}> <get|gets> drowsy or <start|starts> being sick."
    child:
      - "If {he|she} gets drowsy or stops drinking, come (straight away|at once)."
      - "And if {he|she}'s drowsy or not drinking, bring {him|her} straight back."
    wound:
      - "(Watch|Look out) for (spreading redness|redness that spreads), or pus."
      - "And do come back if the redness spreads, or it starts oozing."
    limb:
      - "And do come back if it swells (a lot|right up) or goes numb."
      - "(Watch|Look out) for a lot of swelling, or numbness."
    back:
      - "If there's any weakness in the legs or trouble passing water, come (at once|straight back)."
      - "And come straight back if the legs go weak or it's hard to pass water."
    chest:
      - "If there's any real breathlessness or pressure on the chest, call an ambulance."
      - "And call an ambulance if the chest gets tight or breathing's a struggle."
    belly:
      - "If there's (severe|really bad) pain or any blood, (don't wait|come straight in)."
      - "And come straight back if the pain's severe or you see blood."
    eye:
      - "If the (sight|vision) suddenly gets worse, come (at once|straight away)."
      - "And come straight back if <your|{his|her}> (sight|vision) suddenly gets worse."
    mind:
      - "And if it ever gets too much, ring or come in, day or night."
      - "If things (ever |)feel too much, we're here day and night."
    will:
      - "(Will do|I will)."
      - "(Okay|Right), (I'll remember that|I'll keep an eye on it)."
      - "Yes, (understood|of course)."
      - "All right."
  through:
    turn:
      - "The (room|bay) is (ready|free), I'll (pass everything on|hand it all over) to the team."
      - "They're ready, I'll tell them (myself |)what you've (said|told me)."
      - "They've got a space for <you|{him|her}>, and I'll (brief|update) the team (on the way|as we go)."
      - "There's a (bed|bay) (free|waiting), and I'll do the handover(| myself)."
    along: ["Can I (come|come too|stay with {him|her})?", "Am I allowed (in|to come)?"]
    come:
      - "Yes, (do|please) come, they'll have questions for you."
      - "Of course, the team will want to (talk to|hear from) you."
    stay: ["(Are you|Will you be) coming (too|with me)?", "(Will|Can) you stay with me?"]
    staying: ["Yes, until my colleague (takes|has taken) over.", "Yes, I'll stay (till|until) the team's there."]
    go:
      - "(Right|Okay), let's get <you|{him|her}> through now."
      - "Here we go, <you're|{he|she}'s> in good hands."
      - "We're (going|heading) through now, and they'll look after <you|{him|her}>."
      - "(Okay|Right), through we go, it's (just round the corner|only next door)."
    thanks: ["Thank you(|, doctor).", "(Okay|Yes), (thanks|thank you).", "Thanks(|, doctor)."]
  parting:
    recap_wait:
      - "So you wait (here|with us), and (we'll|someone will) call you(| through)."
      - "(Right|Okay), (take|have) a seat (for now |)until you're called."
      - "So ~ (just |)sit tight for now, and we'll come and (get|find) you."
      - "I'll (put|pop) <you|{him|her}> on the list, and someone will call you."
    recap_home:
      - "So you can (go|head) home, and (ring|call) the (surgery|practice) yourself."
      - "So ~ you can head home now, and give the (surgery|practice) a ring."
      - "(We're|That's us) (done|finished) here, you (just|only) need to ring the surgery."
      - "(Right|Okay), I'll let you (go|get off), and do give the surgery a ring."
    ask:
      - "~ (Do you have|Have you got) any questions(| for me)?"
      - "(Is there anything|Anything) you('d like| want) to ask?"
      - "Is there anything (else |)you'd like to know?"
      - "Have you got any questions (at all|about any of that)?"
    phone: ["Can I (ring|phone) home while <I|we> wait?", "Is it (okay|all right) to make a (phone |)call?"]
    phone_yes:
      - "(Of course|Yes), as long as you can hear us call."
      - "(Sure|That's fine), just stay (close by|within earshot)."
    drink:
      - "Can <I|{he|she}> have (something|anything) to eat or drink?"
      - "What about (eating|food) or (drinking|a drink), is that allowed?"
    drink_ask:
      - "(Check with|Ask) the nurse first(|, to be safe)."
      - "Best (not until|to wait until) you've asked the nurse."
    overnight: ["Will <I|{he|she}> (have|need) to stay (in|overnight)?", "~ Are you going to keep <me|{him|her}> in?"]
    too_soon:
      - "It's too (early|soon) to say, my colleague will decide."
      - "I don't know yet, that's (up to|for) my colleague."
    letter: ["Will the GP (know|hear) about (this|today)?", "Do you (tell|write to) the GP?"]
    letter_yes:
      - "Yes, I'll send a (short |quick |)(note|summary)."
      - "Yes, (a letter goes|they get a letter) automatically."
    night:
      - "Who do I (ring|call) (at night|if it's the middle of the night)?"
      - "What (about|if it's) the weekend, who do I (ring|call)?"
    night_line:
      - "(Ring|Call) the out-of-hours (service|line), and they'll advise you."
      - "That's what the out-of-hours (service|doctor) is for."
    clear:
      - "~ No, I think that's all clear."
      - "No(|, thanks|, that's fine)."
      - "~ No, I don't think so."
      - "No, (I've got all that|that covers it)."
    see_you:
      - "(Okay|Right), take care, bye for now."
      - "(Take care, bye|Bye) for now(|, then)."
      - "All right, (then, |)bye for now."
    goodbye:
      - "(Good|Okay|Right), (take care|all the best), bye(| now)."
      - "(All the best|Take care), then. (Goodbye|Bye)."
      - "(Look after yourself|Mind how you go), (bye now|goodbye)."
    thanks:
      - "Thank you(|, doctor). Bye."
      - "Thanks (very much|a lot), bye."
      - "Okay, thank you. Bye(| now)."
      - "Thanks, doctor. Bye."
