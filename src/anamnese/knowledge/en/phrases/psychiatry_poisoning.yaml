# English phrases for the psychiatric, addiction and poisoning presentations.

signs:
  low_mood:
    noun: ["low mood"]
    short: ["low mood", "feeling depressed"]
    prose: ["{he|she} reports low mood", "{he|she} describes feeling sad and flat"]
    lay:
      - "<I've|{he|she}'s> been feeling really down"
      - "<I feel|{he|she} feels> sad and empty"
      - "<I'm|{he|she}'s> in very low spirits"
  grieving:
    noun: ["sadness after the death of a loved one"]
    short: ["low mood, recent bereavement", "tearful, recently lost a loved one"]
    prose: ["{he|she} has been sad since a recent bereavement", "{he|she} is grieving the recent death of someone close"]
    lay: ["<I've|{he|she}'s> been so sad since someone close to <me|{him|her}> died", "<I|{he|she}> recently lost a loved one and <I cry|{he|she} cries> a lot", "<I've|{he|she}'s> been down since a death in the family"]
  suicide_plan:
    noun: ["suicidal thoughts with a plan"]
    short: ["SI with plan", "suicidal, has a definite plan"]
    prose:
      - "{he|she} voices suicidal ideation with a specific plan"
      - "{he|she} intends to end {his|her} life and has decided how"
    lay:
      - "<I want|{he|she} wants> to end it all and <I've|{he|she}'s> worked out how"
      - "<I'm|{he|she}'s> thinking about suicide and <I have|{he|she} has> a plan"
      - "<I've|{he|she}'s> made up <my|{his|her}> mind to die and it's all planned"
  said_goodbyes:
    noun: ["goodbyes said to loved ones"]
    short: ["has said goodbyes", "farewell messages sent"]
    prose: ["{he|she} has said {his|her} goodbyes to family", "{he|she} has sent farewell messages"]
    lay:
      - "<I've|{he|she}'s> said goodbye to everyone"
      - "<I've|{he|she}'s> written farewell messages"
      - "<I've|{he|she}'s> told the people close to <me|{him|her}> goodbye for good"
  cannot_function:
    noun: ["an inability to manage daily self-care"]
    short: ["staying in bed, self-neglect", "not managing ADLs"]
    prose: ["{he|she} stays in bed and no longer washes", "there is marked self-neglect with days spent in bed"]
    lay:
      - "<I|{he|she}> can't get out of bed, not even to shower"
      - "<I've|{he|she}'s> stopped getting up or getting dressed"
      - "<I lie|{he|she} lies> in bed all day and can't face washing"
  still_coping:
    noun: ["no limitation of usual activities"]
    short: ["functioning normally", "managing usual activities"]
    prose: ["{he|she} is keeping up {his|her} usual activities", "{he|she} is functioning normally day to day"]
    lay:
      - "<I'm|{he|she}'s> still getting on with everyday life"
      - "<I manage|{he|she} manages> to do everything <I normally do|{he|she} normally does>"
      - "<I'm|{he|she}'s> keeping up with <my|{his|her}> usual routine"
  recent_setback:
    noun: ["recent personal difficulties"]
    short: ["recent life stressor", "personal problems lately"]
    prose: ["{he|she} has had a recent personal setback", "there are recent psychosocial stressors"]
    lay:
      - "<I'm|{he|she}'s> going through a rough patch"
      - "<I've|{he|she}'s> had a lot of personal trouble lately"
      - "things have been hard for <me|{him|her}> at home lately"
  wants_therapist:
    noun: ["a request for psychological support"]
    short: ["requests counselling", "wants therapy referral"]
    prose: ["{he|she} would like to start talking therapy", "{he|she} asks to be referred to a psychologist"]
    lay:
      - "<I|{he|she}> would like to see a therapist"
      - "<I'm|{he|she}'s> looking for a professional to talk to"
      - "<I want|{he|she} wants> to get some counseling"
  cut_self:
    noun: ["self-inflicted cuts"]
    short: ["DSH, cuts", "self-inflicted lacerations"]
    prose: ["{he|she} has deliberately cut {himself|herself}", "{he|she} has lacerations from self-harm"]
    lay:
      - "<I|{he|she}> cut <myself|{himself|herself}> on purpose"
      - "<I've|{he|she}'s> self-harmed and there are cuts"
      - "<I have|{he|she} has> cuts that <I|{he|she}> did to <myself|{himself|herself}> deliberately"
  meant_to_die:
    noun: ["suicidal intent"]
    short: ["suicidal intent", "suicide attempt, wanted to die"]
    prose: ["the act was a suicide attempt", "{he|she} says {he|she} meant to end {his|her} life"]
    lay:
      - "<I|{he|she}> wanted to die"
      - "<I|{he|she}> was trying to end it all"
      - "<I|{he|she}> meant to kill <myself|{himself|herself}>"
  to_relieve_tension:
    noun: ["a stated aim of relieving tension"]
    short: ["done to relieve tension", "for emotional release"]
    prose: ["the act was a way to relieve distress", "{he|she} describes it as a release for overwhelming feelings"]
    lay:
      - "<I|{he|she}> did it to let the pressure out"
      - "it was a way of coping when things got too much"
      - "<I|{he|she}> just needed to calm the feelings down"
  gaping_wound:
    noun: ["a gaping wound"]
    short: ["1 wound gaping", "edges apart, needs closure"]
    prose: ["one laceration is gaping", "the edges of one wound do not meet"]
    lay:
      - "one of the cuts is staying open"
      - "one cut looks like it needs stitches"
      - "there's one gash that won't close by itself"
  bleeding_stopped:
    noun: ["bleeding that has stopped"]
    short: ["bleeding controlled", "no active bleeding"]
    prose: ["the bleeding has stopped", "haemostasis has been achieved"]
    lay: ["it's not bleeding any more", "the blood has stopped", "it has stopped bleeding"]
  old_self_harm_scars:
    noun: ["old self-harm scars"]
    short: ["old healed self-harm scars", "DSH years ago, scars only"]
    prose:
      - "{he|she} has well-healed scars from past self-harm"
      - "{he|she} discloses self-harm years ago, long since healed"
    lay:
      - "<I have|{he|she} has> old scars from when <I|{he|she}> used to hurt <myself|{himself|herself}>"
      - "<I|{he|she}> self-harmed years ago and the marks still show"
      - "<I've|{he|she}'s> got faded scars from self-harming a long time back"
  no_urge_or_fresh_wound:
    noun: ["no recent injury and no urge to repeat it"]
    short: ["no fresh wounds, no urges", "nil recent, no urge to repeat"]
    prose: ["there are no recent injuries and no urges to repeat it", "{he|she} has not relapsed and feels no urge to"]
    lay:
      - "<I haven't|{he|she} hasn't> done it since and <I don't|{he|she} doesn't> want to"
      - "there's nothing fresh and no urge to start again"
      - "<I|{he|she}> stopped for good and the urges haven't come back"
  panic_feeling:
    noun: ["a feeling of panic", "an apparent panic attack"]
    short: ["feels panicky", "?panic attack"]
    prose: ["{he|she} describes a sudden wave of panic", "{he|she} believes {he|she} is having a panic attack"]
    lay:
      - "<I'm|{he|she}'s> in a total panic"
      - "<I seem|{he|she} seems> to be having a panic attack"
      - "a wave of pure terror came over <me|{him|her}> out of nowhere"
  usual_panic_over:
    noun: ["a panic episode like previous ones, now over"]
    short: ["usual panic attack, resolved", "panic episode same as prior, fully settled"]
    prose: ["{he|she} had a panic attack identical to previous ones, which has fully resolved", "one of {his|her} usual panic episodes has settled completely"]
    lay: ["<I|{he|she}> had one of <my|{his|her}> usual panic attacks and it's completely over", "<I|{he|she}> panicked just like the other times but <I've|{he|she}'s> calmed right down", "the panic came on exactly as it always does and has gone now"]
  tingling_fingers:
    noun: ["tingling in both hands"]
    short: ["paraesthesia both hands", "bilat finger tingling"]
    prose: ["{he|she} has paraesthesia in both hands", "the fingers of both hands are tingling"]
    lay:
      - "<I have|{he|she} has> pins and needles in both hands"
      - "all <my|{his|her}> fingers are tingling"
      - "both <my|{his|her}> hands feel prickly"
  constant_worry:
    noun: ["constant worry", "persistent anxiety"]
    short: ["ongoing anxiety", "constant worrying"]
    prose: ["{he|she} describes persistent free-floating anxiety", "{he|she} reports excessive everyday worry"]
    lay:
      - "<I worry|{he|she} worries> about everything"
      - "<I'm|{he|she}'s> always on edge over little things"
      - "<I|{he|she}> can't stop fretting"
  very_agitated:
    noun: ["marked agitation"]
    short: ["agitated ++", "psychomotor agitation"]
    prose: ["{he|she} is severely agitated", "there is marked psychomotor agitation"]
    lay:
      - "{he|she}'s all worked up and won't keep still"
      - "{he|she}'s frantic and nobody can settle {him|her}"
      - "{he|she}'s climbing the walls"
  threatens_others:
    noun: ["violence and threats towards others"]
    short: ["violent, threatening others", "combative, making threats"]
    prose: ["{he|she} is violent and threatens to harm others", "{he|she} is physically aggressive and making threats"]
    lay:
      - "{he|she}'s smashing things and threatening to hit us"
      - "{he|she}'s turned violent and is threatening everyone"
      - "{he|she}'s lashing out at people and yelling threats"
  feels_persecuted:
    noun: ["persecutory beliefs"]
    short: ["persecutory delusions", "paranoid ideation"]
    prose: ["{he|she} expresses persecutory delusions", "{he|she} holds a fixed belief that {he|she} is being watched"]
    lay:
      - "<I'm|{he|she}'s> convinced people are spying on <me|{him|her}> day and night"
      - "<I think|{he|she} thinks> there's a plot against <me|{him|her}>"
      - "<I'm|{he|she}'s> sure strangers are following <me|{him|her}> everywhere"
  hears_voices:
    noun: ["auditory hallucinations"]
    short: ["hearing voices", "auditory hallucinations"]
    prose: ["{he|she} reports auditory hallucinations", "{he|she} hears voices that nobody else can hear"]
    lay:
      - "<I'm|{he|she}'s> hearing voices"
      - "voices talk to <me|{him|her}> when there's nobody there"
      - "<I have|{he|she} has> voices in <my|{his|her}> head"
  stopped_treatment:
    noun: ["discontinued psychiatric medication"]
    short: ["off psych meds", "non-adherent with antipsychotic"]
    prose:
      - "{he|she} has stopped {his|her} antipsychotic"
      - "{he|she} is no longer taking {his|her} psychiatric medication"
    lay:
      - "<I've|{he|she}'s> come off the tablets from the psychiatrist"
      - "<I|{he|she}> quit taking <my|{his|her}> psych meds"
      - "<I've|{he|she}'s> given up on <my|{his|her}> antipsychotics"
  elated_and_overactive:
    noun: ["elation, overactivity and grandiose ideas"]
    short: ["elated, overactive, grandiose", "euphoric, pressured, grandiose plans"]
    prose: ["{he|she} is elated and overactive, with grandiose ideas", "{his|her} mood is euphoric, with ceaseless activity and grandiose plans"]
    lay: ["{he|she}'s on top of the world, never stops and thinks {he|she} can do anything", "{he|she}'s wildly cheerful and racing around with huge, unrealistic schemes", "{he|she}'s buzzing, over the moon and convinced {he|she}'s a genius"]
  figure_on_waking:
    noun: ["a brief vision on waking while unable to move"]
    short: ["saw figure on waking, unable to move for secs", "shadow seen on waking, frozen a few secs"]
    prose:
      - "{he|she} saw a figure on waking and could not move for a few seconds"
      - "{he|she} describes a fleeting hallucination on waking with {his|her} body frozen"
    lay:
      - "<I|{he|she}> woke up and saw a shadow in the room and couldn't move for a few seconds"
      - "<I|{he|she}> woke pinned to the bed for a moment with a figure standing there"
      - "<I|{he|she}> thought someone was at the foot of the bed on waking and was frozen for a few seconds"
  only_around_sleep:
    noun: ["immediate recovery with no daytime symptoms"]
    short: ["instant recovery, nil in daytime", "resolved at once, never when fully awake"]
    prose:
      - "everything cleared on full waking and nothing similar occurs by day"
      - "recovery was immediate with no daytime phenomena"
    lay:
      - "everything went straight back to normal and it never happens in the daytime"
      - "it vanished once <I|{he|she}> was properly awake and the days are fine"
      - "it was over right away and <I never see|{he|she} never sees> anything odd during the day"
  cannot_fall_asleep:
    noun: ["difficulty falling asleep", "insomnia"]
    short: ["sleep-onset insomnia", "trouble getting to sleep"]
    prose: ["{he|she} complains of initial insomnia", "{he|she} struggles to fall asleep"]
    lay:
      - "it takes <me|{him|her}> hours to drop off"
      - "<I toss and turn|{he|she} tosses and turns> for ages before sleep comes"
      - "<I have|{he|she} has> a terrible time falling asleep"
  needs_no_sleep:
    noun: ["sleeplessness without tiredness"]
    short: ["decreased need for sleep", "barely sleeping, not tired"]
    prose: ["{he|she} barely sleeps yet feels no fatigue", "{his|her} need for sleep is greatly reduced"]
    lay: ["{he|she} hardly sleeps and isn't even tired", "{he|she}'s up all night and still full of beans", "{he|she} says {he|she} doesn't need sleep any more"]
  starving_self:
    noun: ["severe food restriction"]
    short: ["severe dietary restriction", "restrictive eating disorder, minimal intake"]
    prose:
      - "{he|she} severely restricts food for fear of gaining weight"
      - "{he|she} has a restrictive eating pattern with minimal intake"
    lay:
      - "<I hardly eat|{he|she} hardly eats> anything for fear of getting fat"
      - "<I've|{he|she}'s> been starving <myself|{himself|herself}> to be thinner"
      - "<I refuse|{he|she} refuses> nearly every meal because of <my|{his|her}> weight"
  lost_much_weight:
    noun: ["marked weight loss"]
    short: ["marked wt loss", "significant weight loss"]
    prose: ["{he|she} has lost a great deal of weight", "there has been substantial weight loss"]
    lay:
      - "<I've|{he|she}'s> lost loads of weight"
      - "the weight has fallen off <me|{him|her}>"
      - "<I've|{he|she}'s> got so thin that <my|{his|her}> clothes hang off <me|{him|her}>"
  makes_self_vomit:
    noun: ["daily self-induced vomiting"]
    short: ["daily self-induced vomiting", "purging by vomiting every day"]
    prose: ["{he|she} induces vomiting every day", "{he|she} describes deliberate vomiting on a daily basis"]
    lay:
      - "<I make myself|{he|she} makes {himself|herself}> sick every day"
      - "<I throw|{he|she} throws> up on purpose after meals every day"
      - "<I|{he|she}> can't get through a day without making <myself|{himself|herself}> vomit"
  muscle_cramps:
    noun: ["muscle cramps"]
    short: ["muscle cramps", "cramping in limbs"]
    prose: ["{he|she} complains of muscle cramps", "{he|she} has developed cramps in the limbs"]
    lay:
      - "<I keep|{he|she} keeps> getting cramp in <my|{his|her}> arms and legs"
      - "<my|{his|her}> muscles keep seizing up"
      - "<I get|{he|she} gets> charley horses all the time"
  deliberate_overdose:
    noun: ["a deliberate medication overdose"]
    short: ["intentional OD", "deliberate self-poisoning, tablets"]
    prose:
      - "{he|she} has taken an intentional overdose"
      - "{he|she} has deliberately poisoned {himself|herself} with medication"
    lay:
      - "<I|{he|she}> took far too many pills on purpose"
      - "<I've|{he|she}'s> taken an overdose deliberately"
      - "<I|{he|she}> swallowed too many tablets to hurt <myself|{himself|herself}>"
  now_regrets:
    noun: ["regret over the act"]
    short: ["regrets act", "now remorseful"]
    prose: ["{he|she} now regrets the act", "{he|she} expresses remorse"]
    lay:
      - "<I wish I|{he|she} wishes {he|she}> hadn't done it"
      - "<I regret|{he|she} regrets> it now"
      - "<I|{he|she}> can see now that it was a mistake"
  diabetes_tablets_twice:
    noun: ["an accidental double dose of diabetes tablets"]
    short: ["accidental double dose oral diabetes meds", "diabetes tabs taken twice in error"]
    prose:
      - "{he|she} mistakenly took {his|her} oral diabetes medication twice"
      - "{he|she} inadvertently doubled one dose of {his|her} diabetes tablets"
    lay:
      - "<I|{he|she}> took <my|{his|her}> diabetes pills twice by accident"
      - "<I|{he|she}> got muddled with the pill box and had <my|{his|her}> diabetes tablets again"
      - "<I|{he|she}> doubled up on <my|{his|her}> diabetes medicine without meaning to"
  shaky_spell_eased_by_sugar:
    noun: ["a shaky, sweaty spell relieved by sugar"]
    short: ["shaky + sweaty, resolved with glucose", "episode of tremor and sweats, settled after sugar"]
    prose:
      - "an episode of tremor and sweating resolved with oral glucose"
      - "{he|she} became shaky and sweaty but recovered fully after a sweet drink"
    lay:
      - "<I|{he|she}> went shaky and sweaty until <I|{he|she}> had some sugar"
      - "<I|{he|she}> got the shakes and broke out in a sweat but juice fixed it"
      - "<I|{he|she}> had a trembly, clammy turn that passed with something sweet"
  cholesterol_tablet_twice:
    noun: ["an accidental double dose of a cholesterol tablet"]
    short: ["statin taken twice in error", "accidental double dose of statin"]
    prose:
      - "{he|she} mistakenly took {his|her} statin twice"
      - "{he|she} inadvertently doubled one dose of {his|her} cholesterol medication"
    lay:
      - "<I|{he|she}> took <my|{his|her}> cholesterol pill twice by accident"
      - "<I|{he|she}> forgot <I|{he|she}> had already had <my|{his|her}> statin and took it again"
      - "<I|{he|she}> doubled up on <my|{his|her}> cholesterol tablet without meaning to"
  nothing_else_taken:
    noun: ["no other medication error"]
    short: ["no other meds involved", "nil else taken in excess"]
    prose: ["no other medication is involved", "there was no other dosing error"]
    lay:
      - "<I|{he|she}> didn't take too much of anything else"
      - "that was the only mix-up with the medicines"
      - "nothing else got taken twice"
  used_heroin:
    noun: ["heroin use"]
    short: ["heroin taken", "reported heroin use"]
    prose: ["{he|she} has used heroin", "bystanders report heroin use"]
    lay: ["{he|she} took heroin", "{he|she} had just been using heroin", "{he|she} was on smack right before"]
  used_cocaine:
    noun: ["cocaine use shortly before"]
    short: ["cocaine shortly before onset", "onset after cocaine use"]
    prose: ["{he|she} used cocaine shortly beforehand", "the symptoms followed cocaine use"]
    lay: ["<I|{he|she}> did some coke just before", "it came on after taking cocaine", "<I|{he|she}> had just been using cocaine"]
  slow_breathing:
    noun: ["very slow breathing"]
    short: ["bradypnoea", "resps slow and shallow"]
    prose: ["{he|she} is bradypnoeic", "respirations are very slow and shallow"]
    lay:
      - "{he|she}'s barely breathing"
      - "{his|her} breathing is really slow"
      - "{he|she} only takes a breath every now and then"
  pinpoint_pupils:
    noun: ["pinpoint pupils"]
    short: ["pupils pinpoint", "bilat miosis"]
    prose: ["the pupils are pinpoint", "there is marked bilateral miosis"]
    lay:
      - "{his|her} pupils are tiny"
      - "{his|her} pupils look like pinpricks"
      - "the black bit of {his|her} eyes has shrunk to a dot"
  drunk:
    noun: ["alcohol intoxication"]
    short: ["ETOH intoxication", "intoxicated with alcohol"]
    prose: ["{he|she} is acutely intoxicated with alcohol", "{he|she} is clearly intoxicated"]
    lay:
      - "{he|she}'s very drunk"
      - "{he|she}'s had way too much booze and is wasted"
      - "{he|she}'s been drinking and is completely hammered"
  awake_and_answering:
    noun: ["normal responsiveness"]
    short: ["awake, answering questions", "conscious, obeys commands"]
    prose: ["{he|she} is awake and answers questions", "{he|she} remains conscious and responsive"]
    lay:
      - "{he|she}'s got {his|her} eyes open and answers us"
      - "{he|she}'s wide awake"
      - "we can still have a conversation with {him|her}"
  staggering:
    noun: ["an unsteady gait"]
    short: ["unsteady gait", "staggering"]
    prose: ["{his|her} gait is ataxic", "{he|she} is unsteady on {his|her} feet"]
    lay:
      - "{he|she} can't walk straight"
      - "{he|she}'s wobbly on {his|her} legs"
      - "{he|she}'s weaving all over the place"
  withdrawal_shakes:
    noun: ["withdrawal tremor"]
    short: ["withdrawal tremor", "in withdrawal, tremulous"]
    prose: ["{he|she} has a withdrawal tremor", "{he|she} is withdrawing and visibly tremulous"]
    lay:
      - "<I'm|{he|she}'s> in withdrawal and shaking"
      - "<I've|{he|she}'s> got the shakes from going cold turkey"
      - "<my|{his|her}> hands are trembling from withdrawal"
  stopped_heavy_drinking:
    noun: ["an abrupt stop to heavy drinking"]
    short: ["ETOH dependence, stopped abruptly", "heavy daily drinker, sudden cessation"]
    prose:
      - "{he|she} abruptly stopped heavy daily drinking"
      - "{he|she} is alcohol dependent and has suddenly stopped drinking"
    lay:
      - "<I|{he|she}> used to drink heavily every day and stopped all at once"
      - "<I|{he|she}> quit the booze overnight after years of hitting it hard"
      - "<I'm|{he|she}'s> an alcoholic and <I've|{he|she}'s> just stopped drinking"
  unwell_off_opioids:
    noun: ["withdrawal symptoms after stopping opioids"]
    short: ["withdrawing, stopped opioids", "opiate dependent, in withdrawal since stopping"]
    prose: ["{he|she} is withdrawing after stopping opioids", "withdrawal symptoms followed the interruption of daily opiate use"]
    lay: ["<I've|{he|she}'s> come off opiates and <I'm|{he|she}'s> in withdrawal", "<I've|{he|she}'s> been in withdrawal since <my|{his|her}> methadone ran out", "<I|{he|she}> quit heroin cold turkey and <I'm|{he|she}'s> dope sick"]
  sees_crawling_things:
    noun: ["visual hallucinations"]
    short: ["visual hallucinations", "seeing insects that are not there"]
    prose: ["{he|she} has vivid visual hallucinations", "{he|she} sees insects that are not there"]
    lay:
      - "{he|she}'s seeing creatures on the walls"
      - "{he|she} keeps grabbing at imaginary bugs"
      - "{he|she} says things are crawling everywhere when there's nothing"
  hangover:
    noun: ["a hangover", "feeling unwell the morning after drinking"]
    short: ["hungover", "feels rough, ETOH last night, now sober"]
    prose: ["{he|she} feels unwell the day after a night of drinking", "{he|she} is now sober and describes a hangover"]
    lay:
      - "<I have|{he|she} has> a rotten hangover"
      - "<I|{he|she}> drank too much last night and <I'm|{he|she}'s> paying for it today"
      - "<I feel|{he|she} feels> rough after last night's drinks"
  unwell_after_cannabis:
    noun: ["feeling unwell after cannabis"]
    short: ["unwell after cannabis", "bad reaction to THC"]
    prose: ["{he|she} feels unwell after using cannabis", "{he|she} has reacted badly to marijuana"]
    lay: ["<I've|{he|she}'s> felt awful since having a joint", "<I'm|{he|she}'s> having a really bad time on weed", "<I|{he|she}> had some pot and it hasn't agreed with <me|{him|her}> at all"]
  wants_to_quit_cannabis:
    noun: ["a request for help to stop using cannabis"]
    short: ["wants help stopping cannabis", "regular THC use, wishes to quit"]
    prose: ["{he|she} requests support to stop using cannabis", "{he|she} uses marijuana regularly and wishes to quit"]
    lay:
      - "<I want|{he|she} wants> help giving up weed"
      - "<I smoke|{he|she} smokes> too much pot and would like to stop"
      - "<I'm|{he|she}'s> looking for somewhere to get help coming off cannabis"
  tight_chest_pain:
    noun: ["tight chest pain"]
    short: ["tight central CP", "squeezing substernal pain"]
    prose: ["{he|she} describes constricting chest pain", "{he|she} complains of painful retrosternal pressure"]
    lay: ["<I have|{he|she} has> a squeezing pain in <my|{his|her}> chest", "<my|{his|her}> chest hurts like there's a tight band round it", "there's a painful weight pressing on <my|{his|her}> chest"]
  household_headache:
    noun: ["a headache affecting the whole household"]
    short: ["headache, whole household same", "HA, others at home also affected"]
    prose:
      - "{he|she} has a headache, as do the other occupants of the home"
      - "everyone in {his|her} household has a headache, including {him|her}"
    lay:
      - "<I have|{he|she} has> a headache and so does everyone else at home"
      - "<my|{his|her}> head is pounding and the others in the flat are the same"
      - "the whole family has a headache at once, <me|{him|her}> included"
  faulty_heater:
    noun: ["a faulty heater at home"]
    short: ["faulty boiler at home", "home furnace malfunctioning"]
    prose: ["the heating appliance at home is faulty", "the gas furnace in the home has been malfunctioning"]
    lay:
      - "the boiler has been playing up"
      - "the old gas heater isn't working right"
      - "the furnace has been acting up lately"
  swallowed_caustic_by_mistake:
    noun: ["accidental ingestion of a corrosive substance"]
    short: ["accidental caustic ingestion", "drank corrosive cleaner in error"]
    prose:
      - "{he|she} accidentally ingested a corrosive substance"
      - "{he|she} swallowed a corrosive cleaner, mistaking it for a drink"
    lay:
      - "<I|{he|she}> drank drain cleaner by mistake"
      - "<I|{he|she}> swallowed something corrosive thinking it was water"
      - "<I|{he|she}> picked up the wrong bottle and drank a caustic cleaner"
  burning_on_swallowing:
    noun: ["painful, difficult swallowing"]
    short: ["odynophagia + dysphagia", "painful, difficult swallow"]
    prose: ["swallowing is painful and difficult", "{he|she} has dysphagia with burning pain"]
    lay:
      - "<my|{his|her}> throat is on fire and it's hard to swallow"
      - "<I|{he|she}> can hardly swallow for the burning"
      - "swallowing really hurts and is a struggle"
  breathed_chlorine:
    noun: ["accidental inhalation of chlorine fumes"]
    short: ["accidental chlorine inhalation", "inhaled chlorine fumes"]
    prose: ["{he|she} accidentally inhaled chlorine fumes", "{he|she} had an accidental exposure to chlorine vapour"]
    lay:
      - "<I|{he|she}> breathed in chlorine fumes while seeing to the pool"
      - "<I|{he|she}> got a lungful of chlorine opening a tub"
      - "<I|{he|she}> inhaled chlorine fumes while cleaning"
  watering_eyes:
    noun: ["watering eyes"]
    short: ["lacrimation", "eyes watering"]
    prose: ["the eyes are tearing", "{his|her} eyes are watering"]
    lay:
      - "<my|{his|her}> eyes are streaming"
      - "<my|{his|her}> eyes keep tearing up"
      - "<I've|{he|she}'s> got watery eyes"
  bothered_by_paint_smell:
    noun: ["brief discomfort from a smell of paint"]
    short: ["bothered by paint smell", "brief discomfort, fresh paint odor"]
    prose: ["{he|she} was bothered by the smell of fresh paint", "{he|she} felt briefly off in a newly painted room"]
    lay:
      - "the smell of paint made <me|{him|her}> feel a bit off"
      - "the smell got to <me|{him|her}> while painting a bedroom"
      - "<I|{he|she}> felt a little funny from the fresh paint"
  cleared_in_fresh_air:
    noun: ["complete recovery in fresh air"]
    short: ["fully resolved in fresh air", "symptom-free after airing room"]
    prose: ["everything resolved in fresh air", "the discomfort cleared completely after ventilation"]
    lay:
      - "it all went away in the fresh air"
      - "there's been nothing since the windows were opened"
      - "<I|{he|she}> felt completely fine again after stepping outside"
  ate_wild_mushrooms:
    noun: ["a meal of wild mushrooms"]
    short: ["ate foraged mushrooms", "wild mushroom meal"]
    prose: ["{he|she} has eaten foraged mushrooms", "{his|her} last meal contained wild mushrooms"]
    lay:
      - "<I|{he|she}> ate mushrooms picked in the woods"
      - "<I|{he|she}> had some mushrooms a neighbour had foraged"
      - "<I|{he|she}> ate a plate of wild mushrooms nobody had checked"
  sick_soon_after_meal:
    noun: ["onset within two hours of the meal"]
    short: ["onset within 2 h of meal", "short latency, under 2 hrs"]
    prose: ["symptoms appeared within two hours of the meal", "the interval from meal to symptoms was under two hours"]
    lay:
      - "<I|{he|she}> got sick less than two hours after eating"
      - "it hit <me|{him|her}> within a couple of hours of the meal"
      - "not even two hours passed between eating and feeling ill"
  belly_cramps:
    noun: ["abdominal cramps"]
    short: ["abdo cramps", "colicky abd pain"]
    prose: ["{he|she} has colicky abdominal pain", "there is abdominal cramping"]
    lay:
      - "<I have|{he|she} has> stomach cramps"
      - "<my|{his|her}> belly is griping"
      - "<my|{his|her}> tummy hurts in waves"
  stiff_and_jerking:
    noun: ["muscle stiffness and jerks"]
    short: ["rigidity + myoclonus", "hypertonic, muscle jerks"]
    prose: ["{he|she} has increased tone with myoclonus", "{his|her} limbs are rigid and twitching"]
    lay:
      - "{he|she}'s gone stiff and {his|her} muscles keep jumping"
      - "{his|her} legs are rigid and twitch by themselves"
      - "{his|her} muscles are tight and jerking all over"
  new_antidepressant:
    noun: ["a recently started antidepressant"]
    short: ["new antidepressant", "SSRI recently started"]
    prose: ["an antidepressant was recently introduced", "{he|she} has recently been started on an SSRI"]
    lay:
      - "<I've|{he|she}'s> just started an antidepressant"
      - "the doctor recently put <me|{him|her}> on antidepressants"
      - "<I'm|{he|she}'s> on a new antidepressant"
  neck_pulled_sideways:
    noun: ["an involuntary neck spasm"]
    short: ["neck spasm, head deviated", "involuntary neck twisting"]
    prose:
      - "{he|she} has an involuntary neck spasm turning the head"
      - "{his|her} head is pulled to one side by a sustained contraction"
    lay:
      - "<my|{his|her}> head keeps turning to the side by itself"
      - "<my|{his|her}> neck is twisting and <I|{he|she}> can't stop it"
      - "spasms are pulling <my|{his|her}> head sideways"
  took_antiemetic:
    noun: ["a recent dose of an antiemetic"]
    short: ["recent metoclopramide", "after taking antiemetic"]
    prose: ["{he|she} took metoclopramide shortly beforehand", "an antiemetic was taken before the symptoms appeared"]
    lay:
      - "<I|{he|she}> had just taken an anti-sickness tablet"
      - "<I|{he|she}> took some Reglan a little earlier"
      - "it came on after an anti-nausea pill"
  dry_mouth:
    noun: ["a dry mouth"]
    short: ["dry mouth", "xerostomia"]
    prose: ["{he|she} reports a dry mouth", "{he|she} complains of oral dryness"]
    lay:
      - "<my|{his|her}> mouth is dry"
      - "<I have|{he|she} has> cotton mouth"
      - "<my|{his|her}> mouth feels like sandpaper"
  no_suicidal_thoughts:
    noun: ["no suicidal thoughts"]
    short: ["no SI", "no suicidal thoughts"]
    prose: ["{he|she} denies suicidal ideation", "{he|she} has no thoughts of suicide"]
    lay:
      - "<I'm|{he|she}'s> not suicidal"
      - "<I have|{he|she} has> no wish to die"
      - "<I don't|{he|she} doesn't> think about suicide at all"
  no_hallucinations:
    noun: ["no hallucinations"]
    short: ["no hallucinations", "no AVH"]
    prose: ["there are no hallucinations", "{he|she} denies any perceptual disturbance"]
    lay:
      - "<I'm|{he|she}'s> not hallucinating"
      - "<I'm|{he|she}'s> not seeing or hearing things"
      - "there are no voices or visions"
  no_alcohol_or_drugs:
    noun: ["no alcohol or drug use"]
    short: ["no ETOH or drugs", "nil alcohol, nil illicit drugs"]
    prose: ["no alcohol or recreational drugs are involved", "{he|she} has used neither alcohol nor street drugs"]
    lay:
      - "<I haven't|{he|she} hasn't> had any alcohol or street drugs"
      - "<I haven't|{he|she} hasn't> been drinking or getting high"
      - "there's no booze or illegal drugs involved"
  no_seizure:
    noun: ["no seizure"]
    short: ["no seizures", "no fitting"]
    prose: ["{he|she} has not had a seizure", "no convulsion is reported"]
    lay:
      - "<I haven't|{he|she} hasn't> had a fit"
      - "there haven't been any seizures"
      - "<I've|{he|she}'s> had no convulsions"
  calm_and_cooperative:
    noun: ["calm, cooperative behaviour"]
    short: ["calm, cooperative", "settled, accepting care"]
    prose: ["{he|she} is calm and cooperative", "{he|she} is settled and accepting of care"]
    lay:
      - "<I'm|{he|she}'s> calm and willing to get help"
      - "<I'm|{he|she}'s> settled and prepared to see someone"
      - "<I'm|{he|she}'s> calm and happy to accept help"
  not_aggressive:
    noun: ["no violence or threats"]
    short: ["no aggression", "not violent, no threats"]
    prose: ["{he|she} is neither violent nor threatening", "there is no aggression towards others"]
    lay: ["<I'm|{he|she}'s> not aggressive", "<I'm|{he|she}'s> not threatening anyone", "<I haven't|{he|she} hasn't> been violent at all"]
  well_supported:
    noun: ["good social support"]
    short: ["good social support", "supportive family"]
    prose: ["{he|she} has a good support network", "{his|her} family is involved and supportive"]
    lay:
      - "<I have|{he|she} has> good people around <me|{him|her}>"
      - "<I|{he|she}> can count on <my|{his|her}> family"
      - "friends and family are there for <me|{him|her}>"
  no_symptoms:
    noun: ["no physical symptoms"]
    short: ["asymptomatic", "no physical complaints"]
    prose: ["{he|she} is asymptomatic", "{he|she} has no physical complaints"]
    lay:
      - "<I feel|{he|she} feels> physically fine"
      - "<I have|{he|she} has> no symptoms at all"
      - "physically <I feel|{he|she} feels> no different from usual"
  schizophrenia:
    noun: ["known schizophrenia"]
    short: ["schizophrenia", "known schizophrenia"]
    prose: ["{he|she} has a diagnosis of schizophrenia", "{he|she} is under psychiatric care for schizophrenia"]
    lay:
      - "<I have|{he|she} has> schizophrenia"
      - "<I|{he|she}> was diagnosed with schizophrenia"
      - "<I'm|{he|she}'s> under a psychiatrist for schizophrenia"
  bipolar_disorder:
    noun: ["known bipolar disorder"]
    short: ["bipolar disorder", "BPAD"]
    prose: ["{he|she} has bipolar affective disorder", "{he|she} carries a diagnosis of bipolar disorder"]
    lay:
      - "<I'm|{he|she}'s> bipolar"
      - "<I have|{he|she} has> bipolar disorder"
      - "<I|{he|she}> was diagnosed with bipolar disorder"
  anxiety_disorder:
    noun: ["a known anxiety disorder"]
    short: ["anxiety disorder", "GAD"]
    prose: ["{he|she} has a known anxiety disorder", "{he|she} has been treated for an anxiety disorder"]
    lay:
      - "<I have|{he|she} has> an anxiety disorder"
      - "<I've|{he|she}'s> been treated for anxiety before"
      - "<I|{he|she}> was diagnosed with anxiety a while back"

presentations:
  suicide_plan_in_calm_patient:
    reason: "Suicidal thoughts with a definite plan raise concern for an imminent attempt."
    action: "Do not leave the person alone; remove anything dangerous and listen without judgement. Obtain a psychiatric assessment."
    diagnosis: "a suicidal crisis in severe depression"
  disabling_depression_without_suicidality:
    reason: "Weight loss and self-neglect suggest severe depression, which needs assessment today even without suicidal thoughts."
    action: "Arrange an examination, blood tests and a psychiatric opinion. Stay close and escalate if suicidal thoughts appear or fluids are refused."
    diagnosis: "a severe depressive episode"
  mild_low_mood_still_coping:
    reason: "Low mood without suicidal thoughts or loss of daily functioning can be addressed at a planned appointment."
    action: "Talk to a family doctor or therapist, and keep up routine and social contact. Seek help at once if suicidal thoughts appear."
    diagnosis: "an adjustment disorder"
  recent_grief_still_coping:
    reason: "Sadness after a death, without suicidal thoughts and with daily life intact, suggests grief that needs support rather than emergency care."
    action: "Lean on family and friends, and talk to a family doctor or bereavement service. Seek help at once for suicidal thoughts or if eating or getting up becomes impossible."
    diagnosis: "a normal grief reaction"
  self_cutting_with_wish_to_die:
    reason: "A suicide attempt carries an immediate risk of another, however minor the wounds."
    action: "Stay with the person, remove anything dangerous and press on any bleeding. Ask about medicines taken and obtain a psychiatric assessment."
    diagnosis: "a suicide attempt due to depression"
  self_cutting_needing_sutures:
    reason: "A gaping self-inflicted wound needs closure and a psychosocial assessment today, even without suicidal intent."
    action: "Cover the wound, have it closed and check tetanus cover. Offer support without judgement and have suicide risk reassessed before discharge."
    diagnosis: "non-suicidal self-injury"
  past_self_harm_seeking_therapy:
    reason: "Past self-harm with no recent injury, urges or suicidal thoughts calls for planned support rather than emergency care."
    action: "Encourage the request and refer to a therapist. Seek help at once if urges to self-harm or suicidal thoughts appear."
    diagnosis: "scarring from past self-harm"
  hypoxia_mistaken_for_panic:
    reason: "Anxiety does not explain so low an oxygen saturation, which raises concern for a serious lung or heart problem."
    action: "Sit the person upright, give oxygen if available and record an ECG. Give no sedative and do not use a paper bag."
    diagnosis: "a pulmonary embolism"
  first_panic_attack_needing_ecg:
    reason: "A first panic episode with a fast pulse and normal saturation warrants an ECG before it is put down to anxiety."
    action: "Move somewhere quiet, coach slow breathing and check an ECG and glucose. Escalate if chest pain or fainting occurs."
    diagnosis: "a panic attack"
  everyday_worry_still_coping:
    reason: "Anxiety that does not prevent usual activities, without suicidal thoughts, can wait for an appointment."
    action: "See a family doctor, limit caffeine and alcohol, and stay active. Return promptly if suicidal thoughts appear or daily life becomes unmanageable."
    diagnosis: "generalised anxiety disorder"
  usual_panic_attack_now_over:
    reason: "An episode like previous ones that is now over, without chest pain, breathlessness or suicidal thoughts, can wait for routine follow-up."
    action: "Practise slow breathing, limit caffeine and see the family doctor. Seek help at once for an attack that feels different, chest pain, fainting or suicidal thoughts."
    diagnosis: "panic disorder"
  violent_agitation_with_delusions:
    reason: "Violent agitation with persecutory beliefs puts the person and those nearby in immediate danger."
    action: "Keep your distance and a clear exit, speak calmly and get help rather than restraining alone. Have toxic and medical causes checked."
    diagnosis: "an acute psychotic episode"
  calm_relapse_of_schizophrenia:
    reason: "Hearing voices, in a calm, non-suicidal person with schizophrenia, suggests a relapse that needs assessment today."
    action: "Wait somewhere quiet with a companion and obtain a psychiatric review. Escalate if the voices command harm or agitation develops."
    diagnosis: "a relapse of schizophrenia"
  manic_relapse_without_violence:
    reason: "In bipolar disorder, elation with sleeplessness, without violence or suicidal thoughts, suggests a manic relapse that needs assessment today."
    action: "Have the person wait somewhere quiet with a companion, do not let them drive and obtain a psychiatric review. Escalate for aggression, dangerous behaviour or leaving before being seen."
    diagnosis: "a manic episode"
  sleep_paralysis_with_vision:
    reason: "A brief vision on waking while unable to move, with nothing by day, suggests a harmless sleep phenomenon."
    action: "Give reassurance and advise regular sleeping hours. See a doctor for visions while fully awake, irresistible daytime sleep or frequent episodes."
    diagnosis: "sleep paralysis"
  anorexia_with_extreme_bradycardia:
    reason: "So slow a pulse with weight loss and light-headedness suggests severe malnutrition with a risk of cardiac arrest."
    action: "Lay the person down, keep them warm and monitor the heart; check ECG, glucose and electrolytes. Do not refeed rapidly."
    diagnosis: "complicated anorexia nervosa"
  purging_with_muscle_cramps:
    reason: "Daily self-induced vomiting with cramps suggests low potassium, which must be checked today."
    action: "Check electrolytes and an ECG, and offer eating disorder care without judgement. Escalate for palpitations, fainting or vomiting blood."
    diagnosis: "hypokalaemia from bulimia"
  simple_sleep_onset_insomnia:
    reason: "Trouble falling asleep with normal daytime functioning needs advice and a routine appointment."
    action: "Get up at a fixed time, avoid evening screens, caffeine and alcohol, and do not self-medicate. Return if mood drops or suicidal thoughts appear."
    diagnosis: "primary insomnia"
  deliberate_overdose_looking_well:
    reason: "A deliberate overdose can be serious despite a lack of symptoms, and the suicide risk still needs assessing."
    action: "Stay with the person, do not induce vomiting and keep the packaging. Obtain an ECG, toxicology tests and a psychiatric assessment."
    diagnosis: "severe medication poisoning"
  double_dose_of_diabetes_tablets:
    reason: "Shaking and sweating after doubled diabetes tablets suggest low blood sugar that has been corrected but may recur."
    action: "Give a snack, check glucose often and arrange hospital observation before any further dose. Escalate if confusion or drowsiness develops."
    diagnosis: "drug-induced hypoglycaemia"
  double_dose_of_cholesterol_tablet:
    reason: "One accidental double dose of a cholesterol tablet, without symptoms, is usually harmless."
    action: "Confirm with a pharmacist or poison centre, resume the usual schedule and use a pill organiser. Seek care for muscle pain or dark urine."
    diagnosis: "a harmless dosing error"
  opioid_coma_with_slow_breathing:
    reason: "Unresponsiveness with very slow breathing after heroin raises concern for imminent respiratory arrest."
    action: "Open the airway, give naloxone if available and support breathing. Start CPR if breathing stops or turns to gasping."
    diagnosis: "an opioid overdose"
  alcohol_withdrawal_delirium:
    reason: "Confusion and hallucinations after stopping alcohol suggest severe withdrawal, which can be fatal."
    action: "Stay with the person in a quiet, lit room, prevent falls and check glucose. Have monitored sedation, fluids and thiamine started."
    diagnosis: "delirium tremens"
  drunk_and_hard_to_wake:
    reason: "Intoxication with reduced consciousness raises concern for choking on vomit, and may hide low blood sugar or a brain injury."
    action: "Use the recovery position, keep warm, check glucose and look for a head injury. Watch breathing and never leave the person to sleep it off."
    diagnosis: "severe alcohol poisoning"
  chest_pain_after_cocaine:
    reason: "Tight chest pain after cocaine raises concern for a heart attack or damage to the aorta, at any age."
    action: "Keep the patient calm and at rest, get an ECG at once and monitor the rhythm. Tell the treating team about the cocaine and have a defibrillator nearby."
    diagnosis: "a cocaine-induced heart attack"
  early_alcohol_withdrawal_lucid:
    reason: "Tremor after stopping alcohol, without confusion, suggests withdrawal that needs treating today before complications develop."
    action: "Have the withdrawal assessed and treated, with blood tests and thiamine, and keep someone close by. Escalate for a seizure, confusion or hallucinations."
    diagnosis: "alcohol withdrawal syndrome"
  opioid_withdrawal_with_vomiting:
    reason: "Opioid withdrawal symptoms with repeated vomiting risk dehydration and need treatment today, even with normal alertness."
    action: "Arrange fluids, an antiemetic and an addiction review, and avoid self-medicating. Escalate for confusion, fever or suicidal thoughts."
    diagnosis: "uncomplicated opioid withdrawal"
  drunk_but_awake_and_vomiting:
    reason: "Intoxication with repeated vomiting needs examination and observation, even when awake and without a head injury."
    action: "Keep the person warm, on their side and under constant watch, and check glucose. Escalate if they become hard to wake or breathing slows."
    diagnosis: "acute alcohol intoxication"
  cannabis_reaction_with_palpitations:
    reason: "Palpitations after cannabis, without chest pain or confusion, suggest a passing effect, but the fast pulse warrants an ECG and observation."
    action: "Reassure the person somewhere quiet, record an ECG and do not let them drive. Escalate for chest pain, drowsiness or agitation."
    diagnosis: "acute cannabis intoxication"
  simple_hangover:
    reason: "Feeling unwell the day after drinking, while alert, uninjured and taking fluids, shows no sign of danger."
    action: "Rest, drink water, eat lightly and do not drive. Seek care for persistent vomiting, severe pain or confusion."
    diagnosis: "a simple hangover"
  request_for_help_with_cannabis:
    reason: "A request for help to stop using cannabis, with daily life intact, can wait for a planned appointment."
    action: "Encourage the decision and refer to a family doctor or addiction service. Seek care promptly for hallucinations, suicidal thoughts or relentless vomiting."
    diagnosis: "cannabis dependence"
  household_carbon_monoxide_exposure:
    reason: "Headaches across a household with a faulty heater suggest carbon monoxide, which a pulse oximeter does not detect."
    action: "Get everyone outside, turning the appliance off only if safe, and alert the fire service. Give high-flow oxygen."
    diagnosis: "carbon monoxide poisoning"
  accidental_caustic_ingestion_in_adult:
    reason: "Painful swallowing after a corrosive substance raises concern for an oesophageal burn and swelling of the airway."
    action: "Do not induce vomiting, give nothing by mouth and keep the person sitting up. Keep the container and watch voice and breathing."
    diagnosis: "a caustic burn of the oesophagus"
  chlorine_fumes_with_cough:
    reason: "Cough after inhaling chlorine needs examination and observation despite normal saturation, as lung injury can be delayed."
    action: "Rest in fresh air, remove contaminated clothing and have the chest examined. Escalate for breathlessness, wheeze or a change in voice."
    diagnosis: "airway irritation from chlorine"
  early_vomiting_after_wild_mushrooms:
    reason: "Early vomiting after wild mushrooms suggests gut irritation, but does not rule out a more toxic species."
    action: "Contact a poison centre, keep leftovers or photos and note the time of the meal. Arrange fluids and blood tests, and warn anyone who shared it."
    diagnosis: "gastrointestinal mushroom poisoning"
  paint_smell_discomfort_resolved:
    reason: "Discomfort from a paint smell that cleared in fresh air, without breathlessness, does not suggest significant poisoning."
    action: "Ventilate well and do not sleep in the room while the smell lasts. Seek care for cough, breathlessness or persistent headache."
    diagnosis: "a simple reaction to paint odour"
  serotonin_toxicity_on_new_antidepressant:
    reason: "Stiffness, jerks, agitation and fever on a new antidepressant suggest a severe drug reaction that can worsen quickly."
    action: "Give no further doses, cool the person and avoid physical restraint. Monitor temperature and heart rhythm, and gather all medicines taken."
    diagnosis: "serotonin syndrome"
  acute_dystonia_after_antiemetic:
    reason: "Neck spasm after an antiemetic, with normal breathing, suggests a side effect that needs treatment by injection."
    action: "Stop the antiemetic, do not force the neck and have an antidote given. Escalate if breathing or swallowing becomes difficult."
    diagnosis: "an acute dystonic reaction"
  nausea_on_starting_antidepressant:
    reason: "Nausea on starting an antidepressant, without vomiting or suicidal thoughts, suggests a common, passing side effect."
    action: "Take the tablet with food and do not stop without asking the prescriber. Seek help at once for fever, agitation, muscle jerks or suicidal thoughts."
    diagnosis: "a mild side effect of the antidepressant"
