# English wording of the young adults' signs and presentations.

signs:
  stabbing_breath_pain:
    noun: ["[right|left]-sided chest pain on breathing in", "[right|left] pleuritic chest pain"]
    short: ["pleuritic CP [R|L] side", "sharp [right|left] chest pain on inspiration"]
    prose: ["{he|she} describes a sharp [right|left]-sided chest pain that is worse on inspiration", "there is pleuritic pain over the [right|left] hemithorax"]
    lay: ["every breath in feels like a needle in the [right|left] side of <my|{his|her}> chest", "<my|{his|her}> chest hurts on the [right|left] when <I breathe|{he|she} breathes> in", "<I've|{he|she} has> got a sharp catch in the [right|left] side of the chest with each breath"]
  one_calf_swollen:
    noun: ["a swollen and tender [right|left] calf"]
    short: ["[R|L] calf swollen + tender", "unilateral painful calf swelling"]
    prose: ["the [right|left] calf is swollen and tender", "{he|she} has painful swelling confined to the [right|left] calf"]
    lay: ["<my|{his|her}> [right|left] calf is puffed up and sore", "one of <my|{his|her}> calves is bigger than the other and aches", "<I've|{he|she} has> got a swollen, painful calf on the [right|left]"]
  chest_vice_into_arm:
    noun: ["tight chest pain spreading to the left arm"]
    short: ["crushing CP radiating to L arm", "central chest pressure into left arm"]
    prose: ["{he|she} describes a vice-like retrosternal pain radiating down the left arm", "there is heavy central chest pressure extending to the left arm"]
    lay: ["<my|{his|her}> chest feels like it's in a clamp and the pain runs down <my|{his|her}> left arm", "it's like someone is standing on <my|{his|her}> chest, and the left arm aches with it", "<I've|{he|she} has> got a squeezing pain in the chest that goes into the left arm"]
  just_had_a_cold:
    noun: ["a recent viral illness"]
    short: ["recent URTI", "post-viral"]
    prose: ["{he|she} is just getting over a viral respiratory infection", "a flu-like illness preceded the symptoms"]
    lay: ["<I|{he|she}> had a heavy cold just beforehand", "<I'm|{he|she} is> only just over a bug", "this came on the back of a cold"]
  sore_spot_by_breastbone:
    noun: ["a spot by the breastbone that hurts only when pressed"]
    short: ["focal parasternal pain on palpation only", "chest wall sore only to touch"]
    prose: ["{he|she} has one parasternal spot that is painful only on palpation", "the chest pain is pinpoint and occurs only with pressure on a rib"]
    lay: ["<I've|{he|she} has> got one little spot next to the breastbone that only hurts if you push on it", "<my|{his|her}> chest is sore in one place, and only when it's poked", "a rib by <my|{his|her}> breastbone is tender, but just to the touch"]
  heart_tests_normal:
    noun: ["a normal ECG and X-ray for this same complaint"]
    short: ["same sx already worked up: ECG and CXR normal", "unchanged since normal EKG + CXR"]
    prose: ["this same complaint has already been investigated, with a normal ECG and chest film", "nothing has changed since a normal EKG and chest X-ray"]
    lay: ["<I've|{he|she} has> already had a heart tracing and an X-ray for this, both fine, and nothing's changed", "the doctor did an EKG and an X-ray for the very same thing and found nothing", "it's no different from when the ECG and X-ray came back clear"]
  wheezy_but_talking:
    noun: ["wheezy breathlessness with normal speech"]
    short: ["wheezy, mild SOB, full sentences", "exp wheeze + SOB, talking freely"]
    prose: ["{he|she} is wheezy and somewhat short of breath but speaks in full sentences", "there is wheeze with moderate dyspnea, and speech is unaffected"]
    lay: ["<I'm|{he|she} is> wheezing and a bit puffed, though talking is no problem", "<my|{his|her}> chest is whistling and <I'm|{he|she} is> a little short of breath, but <I|{he|she}> can chat fine", "<my|{his|her}> breathing is squeaky and harder than usual, but <I|{he|she}> can talk normally"]
  reliever_empty:
    noun: ["an empty reliever inhaler"]
    short: ["out of salbutamol", "albuterol MDI empty"]
    prose: ["{his|her} reliever inhaler is empty", "{he|she} has run out of albuterol"]
    lay: ["<my|{his|her}> blue puffer is empty", "<I've|{he|she} has> run out of <my|{his|her}> rescue inhaler", "there's nothing left in <my|{his|her}> Ventolin"]
  cannot_breathe_through_nose:
    noun: ["a blocked nose forcing mouth breathing"]
    short: ["nasal obstruction, mouth breathing fine", "nose blocked both sides, mouth breathing"]
    prose: ["{he|she} cannot breathe through the nose but breathes freely by mouth", "the difficulty is limited to nasal congestion with mouth breathing"]
    lay: ["<I|{he|she}> can't breathe through <my|{his|her}> nose, though through the mouth is fine", "<I'm|{he|she} is> completely bunged up and having to breathe through <my|{his|her}> mouth", "<my|{his|her}> nose is so stuffy that <I|{he|she}> can only breathe through <my|{his|her}> mouth"]
  pollen_sneezing:
    noun: ["sneezing around pollen"]
    short: ["sneezing fits with pollen", "sneezes on high pollen days"]
    prose: ["{he|she} has bouts of sneezing on exposure to pollen", "sneezing comes on whenever the pollen count is high"]
    lay: ["pollen sets <me|{him|her}> off sneezing", "<I|{he|she}> can't stop sneezing when the pollen is up", "the grass and trees have <me|{him|her}> sneezing all day"]
  watch_flagged_workout_pulse:
    noun: ["a smartwatch alert during exercise without any symptom"]
    short: ["watch alert: high HR in workout only, asymptomatic", "fitness tracker HR up on exertion, normal at rest, no sx"]
    prose: ["{his|her} smartwatch flagged a high pulse during exercise, which settled with rest and caused no symptoms", "{he|she} asks about a tracker reading of a fast pulse on exertion, unfelt and normal at rest"]
    lay: ["<my|{his|her}> watch said <my|{his|her}> pulse was high on a run, though <I|{he|she}> felt fine and it came back down after", "<my|{his|her}> fitness band shows a fast heart rate at the gym, but <I|{he|she}> never felt a thing and at rest it's normal", "<I|{he|she}> got a heart rate alert mid-workout while feeling great, and it's normal sitting down"]
  head_exploded_on_effort:
    noun: ["an explosive headache during exertion"]
    short: ["thunderclap HA on exertion", "sudden headache during effort, maximal at onset"]
    prose: ["a headache that peaked within seconds struck during exertion", "{he|she} describes an instantaneous, excruciating headache brought on by straining"]
    lay: ["<my|{his|her}> head felt like it blew up in the middle of a workout", "<I|{he|she}> got the worst headache of <my|{his|her}> life in a split second while straining", "a blinding headache hit <me|{him|her}> like a hammer blow during exercise"]
  migraine_despite_triptan:
    noun: ["a typical migraine not responding to rescue medication"]
    short: ["typical migraine, triptan failed", "known migraine, no relief from home meds"]
    prose: ["{his|her} migraine, typical in character, has not responded to a triptan", "{he|she} has a migraine like previous ones that is refractory to {his|her} rescue medication"]
    lay: ["<I've|{he|she} has> got <my|{his|her}> usual migraine, except the triptan isn't touching it", "it's the same kind of migraine as always, but <my|{his|her}> tablets won't shift it", "<my|{his|her}> regular migraine just won't break, even with the prescription pills"]
  dull_head_after_screens:
    noun: ["a mild headache after long days at a screen"]
    short: ["mild HA after screen use", "dull frontal ache post computer work"]
    prose: ["{he|she} gets a mild headache after prolonged screen work", "a slight frontal ache follows long days at the computer"]
    lay: ["<my|{his|her}> forehead aches a bit after hours on the laptop", "long days at a screen give <me|{him|her}> a slight headache", "<my|{his|her}> head gets a little sore from staring at the computer"]
  gone_after_rest:
    noun: ["discomfort that clears with rest"]
    short: ["settles with rest", "fully relieved by rest"]
    prose: ["the discomfort clears completely with rest", "rest alone relieves the symptoms"]
    lay: ["it goes away by itself after a rest", "a lie-down gets rid of it", "it's gone once <I've|{he|she} has> rested"]
  pain_spread_belly_hard:
    noun: ["pain that has spread across a rigid abdomen"]
    short: ["generalised abdo pain, rigid", "board-like abdomen, diffuse pain"]
    prose: ["the pain has spread to the whole abdomen, which is rigid", "{he|she} has diffuse abdominal pain with board-like rigidity"]
    lay: ["the pain has taken over <my|{his|her}> whole belly, which is hard as a board", "<my|{his|her}> stomach hurts all over and has gone rock hard", "<my|{his|her}> tummy is stiff as a plank and every bit of it hurts"]
  right_low_belly_pain:
    noun: ["right lower abdominal pain that is worse on walking"]
    short: ["RIF pain, worse walking", "RLQ pain, worse with jolts"]
    prose: ["{he|she} has right iliac fossa pain aggravated by walking", "the abdominal pain is in the right lower quadrant and worsens with jarring"]
    lay: ["<my|{his|her}> belly hurts low down on the right, more so when walking", "every step jars a pain in the bottom right of <my|{his|her}> stomach", "<I've|{he|she} has> got a tummy ache low on the right that bumps make worse"]
  gassy_after_meals:
    noun: ["bloating after meals that eases with passing wind"]
    short: ["postprandial bloating, eased by flatus", "transient gas after meals"]
    prose: ["{he|she} reports bloating after meals that settles on passing wind", "short-lived gaseous distension follows eating"]
    lay: ["<my|{his|her}> belly blows up after eating and goes down again with a bit of wind", "<I get|{he|she} gets> gassy for a while after meals", "<my|{his|her}> stomach gurgles and bloats after food, then settles"]
  one_sided_pelvic_pain:
    noun: ["[right|left]-sided pelvic pain"]
    short: ["[R|L] pelvic pain", "[right|left] adnexal pain"]
    prose: ["she describes pelvic pain on the [right|left]", "the pain lies low in the abdomen on the [right|left] side"]
    lay: ["<I've|{he|she} has> got a pain right down low in the belly on the [right|left]", "it hurts around <my|{his|her}> [right|left] ovary", "the [right|left] side of <my|{his|her}> pelvis is hurting"]
  positive_test_no_scan:
    noun: ["a positive pregnancy test with no scan yet"]
    short: ["hCG positive, not yet scanned", "early pregnancy, location unconfirmed"]
    prose: ["a pregnancy test is positive and she has not had an ultrasound", "she is in early pregnancy, with the location not yet confirmed"]
    lay: ["<I've|{he|she} has> had a positive pregnancy test but no scan yet", "<I'm|{he|she} is> newly pregnant and still waiting for the first ultrasound", "<my|{his|her}> pregnancy test showed two lines, and nobody has done a scan"]
  shoulder_tip_pain:
    noun: ["shoulder tip pain"]
    short: ["shoulder tip pain", "pain referred to shoulder"]
    prose: ["the pain is referred to the tip of the shoulder", "there is also unexplained shoulder tip pain"]
    lay: ["<I've|{he|she} has> also got an odd pain at the top of the shoulder", "the pain reaches right up to <my|{his|her}> shoulder", "the tip of <my|{his|her}> shoulder hurts too, for no reason"]
  negative_pregnancy_test:
    noun: ["a negative pregnancy test"]
    short: ["pregnancy test negative", "urine hCG neg"]
    prose: ["a pregnancy test is negative", "urine testing shows she is not pregnant"]
    lay: ["<my|{his|her}> pregnancy test was negative", "<I|{he|she}> did a test and <I'm|{he|she} is> not pregnant", "<I'm|{he|she} is> not pregnant, a test confirmed that"]
  usual_midcycle_twinge:
    noun: ["a familiar mid-cycle twinge that has now gone"]
    short: ["usual mid-cycle pelvic twinge, resolved", "brief monthly ovulation ache, now gone"]
    prose: ["she had her usual mild mid-cycle twinge, which has now gone", "a brief pelvic ache, as every month at mid-cycle, has fully settled"]
    lay: ["<I|{he|she}> had <my|{his|her}> usual little pinch between periods and it's gone now", "there was a slight pull low down like in the middle of every cycle, and now nothing", "<I|{he|she}> felt the same small twinge as every month around ovulation, and it has passed"]
  writhing_with_loin_pain:
    noun: ["unbearable [right|left] flank pain"]
    short: ["excruciating [R|L] loin pain, writhing", "severe [right|left] flank pain, cannot keep still"]
    prose: ["{he|she} is writhing with intolerable [right|left] flank pain", "the [right|left] loin pain is agonising and no position relieves it"]
    lay: ["<I'm|{he|she} is> rolling around in agony with pain in <my|{his|her}> [right|left] side", "the pain by <my|{his|her}> [right|left] kidney is so bad <I|{he|she}> could scream, and <I|{he|she}> can't keep still", "<my|{his|her}> [right|left] flank hurts unbearably whatever position <I'm|{he|she} is> in"]
  loin_ache:
    noun: ["a bearable ache in the [right|left] flank"]
    short: ["moderate [R|L] loin pain", "[right|left] flank ache, tolerable"]
    prose: ["{he|she} describes a moderate ache in the [right|left] loin", "there is tolerable pain in the [right|left] flank"]
    lay: ["<I've|{he|she} has> got an ache by the [right|left] kidney, but it's bearable", "<my|{his|her}> [right|left] flank is throbbing, though not terribly", "there's a nagging pain round <my|{his|her}> [right|left] side, under the back ribs"]
  red_urine:
    noun: ["blood in the urine"]
    short: ["visible haematuria", "gross hematuria"]
    prose: ["the urine is visibly bloodstained", "{he|she} has noticed haematuria"]
    lay: ["there's blood in <my|{his|her}> pee", "<my|{his|her}> wee has turned red", "<my|{his|her}> urine is pink, like there's blood in it"]
  side_sore_on_twisting:
    noun: ["a sore muscle in the [right|left] side felt only on twisting"]
    short: ["[R|L] side muscle soreness, on rotation only", "muscular ache [right|left] flank, nil at rest"]
    prose: ["{he|she} has muscle soreness in the [right|left] flank only on trunk rotation", "the muscles of the [right|left] side ache with movement and are painless at rest"]
    lay: ["<I've|{he|she} has> got a stiff muscle in the [right|left] side, only when twisting round", "a muscle pulls in <my|{his|her}> [right|left] side on turning, otherwise nothing", "<my|{his|her}> [right|left] side is achy like after the gym, but only when moving"]
  after_painting_ceiling:
    noun: ["recent decorating work"]
    short: ["after painting a ceiling", "followed DIY painting"]
    prose: ["the soreness came on after a day of decorating", "{he|she} had been painting a ceiling beforehand"]
    lay: ["it came on after painting a ceiling", "<I|{he|she}> spent hours with a paint roller just before", "this followed a day of decorating at home"]
  woken_by_testicle_pain:
    noun: ["sudden severe [right|left] testicular pain during sleep"]
    short: ["woken by sudden severe [R|L] testicular pain", "woke w/ acute severe [right|left] scrotal pain"]
    prose: ["sudden, severe pain in the [right|left] testis woke him from sleep", "he was woken by abrupt and intense [right|left] scrotal pain"]
    lay: ["<I|{he|she}> woke up with a sudden, awful pain in <my|{his|her}> [right|left] testicle", "agony in <my|{his|her}> [right|left] ball jolted <me|{him|her}> awake", "<my|{his|her}> [right|left] testicle suddenly started killing <me|{him|her}> in <my|{his|her}> sleep"]
  erection_will_not_subside:
    noun: ["a painful erection that will not subside"]
    short: ["persistent painful erection", "rigid painful penis, no detumescence"]
    prose: ["he has a rigid, painful erection that has not subsided", "a painful erection persists continuously without stimulation"]
    lay: ["<I've|{he|she} has> got an erection that won't go down and it hurts", "<my|{his|her}> penis has stayed hard the whole time and it's painful", "<I'm|{he|she} is> stuck with a sore erection that just won't go"]
  testicle_slowly_sore:
    noun: ["gradual pain in the [right|left] testicle"]
    short: ["gradual [R|L] testicular ache", "[right|left] scrotal pain, slow onset"]
    prose: ["pain in the [right|left] testis has built up gradually", "he describes [right|left] scrotal pain of insidious onset"]
    lay: ["<my|{his|her}> [right|left] testicle has slowly become sore", "an ache has crept up in <my|{his|her}> [right|left] ball", "<I've|{he|she} has> got pain in the [right|left] testicle that came on bit by bit"]
  penile_discharge:
    noun: ["a urethral discharge"]
    short: ["urethral discharge", "purulent penile d/c"]
    prose: ["he has a purulent urethral discharge", "there is yellowish discharge at the meatus"]
    lay: ["there's yellow stuff coming out of <my|{his|her}> penis", "<I've|{he|she} has> got pus leaking from the tip of the penis", "a drip from <my|{his|her}> penis is staining <my|{his|her}> underwear"]
  usual_varicocele_drag:
    noun: ["unchanged heaviness from a known varicocele"]
    short: ["known L varicocele, dragging unchanged", "usual heaviness, varicocele on prior US"]
    prose: ["he has the usual slight dragging from a varicocele already seen on ultrasound", "his known left varicocele causes mild, unchanged heaviness"]
    lay: ["<my|{his|her}> varicocele feels a bit heavy, exactly as usual", "the varicose veins they found above <my|{his|her}> left testicle drag a little, nothing new", "<I've|{he|she} has> got the same slight heaviness as ever from the varicocele on the scan"]
  light_vaginal_bleeding:
    noun: ["light vaginal bleeding"]
    short: ["light PV bleed", "vaginal spotting"]
    prose: ["she has a small amount of vaginal bleeding", "there is scant bleeding per vaginam"]
    lay: ["<I'm|{he|she} is> spotting a little from the vagina", "<I'm|{he|she} is> losing a bit of blood down below", "there are smears of blood on <my|{his|her}> panty liner"]
  early_pregnancy_scanned:
    noun: ["a $n-week pregnancy seen in the womb on a scan"]
    short: ["$n/40, IUP on scan", "$n wks pregnant, intrauterine on US"]
    prose: ["she is $n weeks pregnant, with an intrauterine pregnancy on ultrasound", "a scan has confirmed that the pregnancy, now $n weeks, is in the uterus"]
    lay: ["<I'm|{he|she} is> $n weeks pregnant and the scan showed the baby in the right place", "<I'm|{he|she} is> $n weeks along, and the ultrasound found the pregnancy in the womb", "<my|{his|her}> pregnancy is at $n weeks and was where it should be on the scan"]
  drinks_before_positive_test:
    noun: ["worry about a drink taken before she knew she was pregnant"]
    short: ["early pregnancy, query re one drink before test", "pregnant, worried re single drink before she knew"]
    prose: ["she is concerned about a glass of wine taken before she found out she was pregnant", "she asks about one alcoholic drink that preceded her positive pregnancy test"]
    lay: ["<I|{he|she}> had a glass of fizz at a party before finding out <I|{he|she}> was pregnant, and it's on <my|{his|her}> mind", "<I'm|{he|she} is> newly pregnant and feeling guilty about one drink before the test", "<I'm|{he|she} is> worried for the baby because of a cocktail <I|{he|she}> had before knowing about the pregnancy"]
  foul_lochia:
    noun: ["foul-smelling vaginal discharge"]
    short: ["offensive lochia", "malodorous vaginal d/c"]
    prose: ["the lochia has become offensive", "she reports a very malodorous vaginal discharge"]
    lay: ["<my|{his|her}> discharge smells really bad", "<I've|{he|she} has> got a rotten-smelling discharge down below", "what's coming out on <my|{his|her}> pads stinks"]
  gave_birth_days_ago:
    noun: ["a delivery $n days ago"]
    short: ["day $n postpartum", "delivered $n days ago"]
    prose: ["she gave birth $n days ago", "she is $n days postnatal"]
    lay: ["<I|{he|she}> had a baby $n days ago", "<my|{his|her}> baby was born $n days ago", "it's been $n days since <I|{he|she}> gave birth"]
  hot_red_breast:
    noun: ["a hot and painful red patch on the [right|left] breast"]
    short: ["[R|L] breast red, hot, tender", "inflamed wedge [right|left] breast"]
    prose: ["the [right|left] breast has a red, hot and tender area", "she has a wedge of painful erythema on the [right|left] breast"]
    lay: ["<my|{his|her}> [right|left] breast is red, hot and sore", "<I've|{he|she} has> got an angry, painful red patch on the [right|left] boob", "part of <my|{his|her}> [right|left] breast is all inflamed"]
  nipples_sore_at_feeds:
    noun: ["sore nipples during feeds without breast inflammation"]
    short: ["sore nipples with feeds, breasts soft", "minor nipple cracks from nursing, no redness"]
    prose: ["the nipples are tender during feeds and the breasts remain soft", "she has small nipple cracks from breastfeeding without breast inflammation"]
    lay: ["<my|{his|her}> nipples get sore when the baby feeds, but the breasts themselves are fine", "nursing has left <my|{his|her}> nipples a bit chapped, though the breasts aren't red", "<my|{his|her}> nipples pinch each time the baby latches on, with nothing wrong in the rest of the breast"]
  unrousable_after_party_drugs:
    noun: ["unresponsiveness after taking drugs at a party"]
    short: ["unresponsive post recreational drugs", "unrousable, club drug use"]
    prose: ["{he|she} is unconscious after using recreational drugs at a party", "{he|she} cannot be roused following club drug use"]
    lay: ["{he|she} took drugs at a party and we can't wake {him|her}", "{he|she} is out cold after taking something at a club and won't respond", "{he|she} went down after doing drugs on a night out and nothing brings {him|her} round"]
  vomiting_eased_by_hot_showers:
    noun: ["vomiting of all fluids that is eased by hot showers"]
    short: ["intractable vomiting, no fluids kept down, hot showers help", "N/V, not tolerating PO, relief with hot water"]
    prose: ["{he|she} vomits everything {he|she} drinks and only hot showers bring relief", "vomiting prevents any fluid intake and eases only under hot water"]
    lay: ["<I|{he|she}> can't stop throwing up, even water, and only a hot shower helps", "nothing stays down, and <my|{his|her}> only relief from the puking is hot water", "<I'm|{he|she} is> being sick after every sip, except while in a hot bath"]
  daily_cannabis:
    noun: ["daily cannabis use"]
    short: ["daily cannabis", "THC every day"]
    prose: ["{he|she} uses cannabis every day", "marijuana use is daily"]
    lay: ["<I smoke|{he|she} smokes> weed every day", "not a day goes by without <my|{his|her}> joint", "<I'm|{he|she} is> a daily pot smoker"]
  drink_maybe_spiked:
    noun: ["a suspected spiked drink"]
    short: ["?drink spiked", "thinks drink was drugged"]
    prose: ["{he|she} believes a substance was added to {his|her} drink", "{he|she} suspects {he|she} was covertly drugged at a bar"]
    lay: ["<I think|{he|she} thinks> someone put something in <my|{his|her}> drink", "<I|{he|she}> probably got spiked on a night out", "<my|{his|her}> drink hit <me|{him|her}> all wrong, like it had been roofied"]
  friends_stayed_throughout:
    noun: ["friends present throughout and no assault"]
    short: ["with friends throughout, no assault", "never alone, not assaulted"]
    prose: ["friends stayed with {him|her} throughout and there was no assault", "{he|she} was accompanied the whole time and was not attacked"]
    lay: ["<my|{his|her}> friends were there the whole time and nobody assaulted <me|{him|her}>", "<I|{he|she}> was never alone and there was no assault", "mates kept an eye on <me|{him|her}> from start to finish, so no one hurt <me|{him|her}>"]
  cigarette_cravings:
    noun: ["cravings since giving up cigarettes"]
    short: ["cravings after quitting tobacco", "nicotine craving, stopped cigarettes"]
    prose: ["{he|she} has strong urges to smoke since giving up", "quitting cigarettes has brought nicotine cravings"]
    lay: ["<I've|{he|she} has> quit smoking and <I'm|{he|she} is> desperate for a cigarette", "<I|{he|she}> really <miss|misses> cigarettes since giving up", "<I|{he|she}> can't stop thinking about a smoke since <my|{his|her}> last one"]
  wants_patches:
    noun: ["a request for nicotine replacement"]
    short: ["wants NRT script", "requests nicotine patches"]
    prose: ["{he|she} would like a prescription for nicotine replacement", "the request is for nicotine patches"]
    lay: ["<I|{he|she}> would like a prescription for patches", "<I|{he|she}> could do with some gum or patches to keep going", "<I'm|{he|she} is> hoping to be prescribed some nicotine patches"]
  took_medicines_to_self_harm:
    noun: ["a deliberate overdose after an argument"]
    short: ["intentional OD after argument", "deliberate self-poisoning following a row"]
    prose: ["{he|she} took a deliberate overdose of medication after an argument", "an intentional ingestion of medicines followed a conflict with someone close"]
    lay: ["<I|{he|she}> took too many pills on purpose after a fight", "<I|{he|she}> took an overdose in the heat of the moment after a row", "<I|{he|she}> swallowed medicines to hurt <myself|{himself|herself}> after an argument"]
  suicidal_and_feels_unsafe:
    noun: ["suicidal thoughts with fear of acting on them after a break-up"]
    short: ["SI after break-up, cannot keep self safe", "suicidal since separation, fears acting on it"]
    prose: ["{he|she} has had suicidal thoughts since a break-up and fears acting on them", "a separation has triggered suicidal ideation that {he|she} no longer feels able to resist"]
    lay: ["<I've|{he|she} has> been thinking of suicide since the break-up and <I'm|{he|she} is> scared of acting on it", "<I've|{he|she} has> wanted to end <my|{his|her}> life since the split and <don't|doesn't> feel safe", "<I've|{he|she} has> wanted to die since the relationship ended, and <I|{he|she}> can't promise to stay safe"]
  voices_say_hurt_others:
    noun: ["command hallucinations to harm others and a fear of obeying them"]
    short: ["command hallucinations to harm others, fears acting", "AH urging violence, barely resisting"]
    prose: ["{he|she} hears voices ordering {him|her} to attack people and fears {he|she} will obey", "command hallucinations are urging violence, which {he|she} is struggling to resist"]
    lay: ["voices are telling <me|{him|her}> to hurt people and <I'm|{he|she} is> afraid of doing it", "<I keep|{he|she} keeps> hearing orders to attack someone, and it's getting hard to say no", "the voices in <my|{his|her}> head want <me|{him|her}> to lash out at others, and <I'm|{he|she} is> close to giving in"]
  panic_attacks_housebound:
    noun: ["repeated panic attacks that prevent daily life"]
    short: ["panic attacks several times daily, not functioning", "back-to-back panic attacks, disabling"]
    prose: ["{he|she} is having one panic attack after another and can no longer manage daily life", "panic attacks several times a day prevent all usual activity"]
    lay: ["<I'm|{he|she} is> having panic attacks back to back and can't function", "panic hits <me|{him|her}> several times a day, and normal life has stopped", "<I get|{he|she} gets> so many panic attacks that even the shops are impossible"]
  no_suicidal_thoughts:
    noun: ["no suicidal thoughts"]
    short: ["no SI", "no suicidal thoughts"]
    prose: ["{he|she} has no suicidal thoughts", "there is no suicidal ideation"]
    lay: ["<I'm|{he|she} is> not suicidal", "<I've|{he|she} has> had no thoughts of suicide", "<I don't|{he|she} doesn't> want to die or anything like that"]
  check_up_after_friends_illness:
    noun: ["a request for a check-up since a friend fell ill"]
    short: ["wants check-up, friend recently ill", "requests precautionary physical after friend's diagnosis"]
    prose: ["{he|she} asks for a general check-up because a friend has become seriously ill", "a friend's illness has prompted a request for precautionary tests"]
    lay: ["a friend got seriously ill, so <I|{he|she}> would like a full check-up", "<I want|{he|she} wants> everything checked after what happened to a mate", "a friend's diagnosis has made <me|{him|her}> want a physical, just in case"]
  feels_no_symptoms:
    noun: ["no physical symptoms"]
    short: ["no physical complaints", "asymptomatic"]
    prose: ["{he|she} has no physical symptoms", "there are no somatic complaints"]
    lay: ["physically there's nothing wrong with <me|{him|her}>", "<I've|{he|she} has> noticed nothing different in <my|{his|her}> body", "<my|{his|her}> body feels completely normal"]
  partner_hit_belly:
    noun: ["blows to the abdomen in a domestic assault"]
    short: ["domestic assault, blows to abdomen", "IPV, blunt abdo trauma"]
    prose: ["she was struck in the abdomen by her partner", "she reports intimate partner violence with abdominal trauma"]
    lay: ["<my partner|her ex> hit <me|{him|her}> in the stomach", "<I|{he|she}> took blows to the belly from <my|{his|her}> ex", "<the person I live with|her former partner> attacked <me|{him|her}> and got <me|{him|her}> in the tummy"]
  late_pregnancy:
    noun: ["a pregnancy of $n weeks"]
    short: ["$n/40 pregnant", "$n wks gestation"]
    prose: ["she is $n weeks pregnant", "the pregnancy is at $n weeks' gestation"]
    lay: ["<I'm|{he|she} is> $n weeks pregnant", "<I'm|{he|she} is> expecting, $n weeks along", "<my|{his|her}> pregnancy is at $n weeks"]
  punched_wall_hand_swollen:
    noun: ["a swollen [right|left] hand after punching a wall"]
    short: ["punched wall, swelling over [R|L] 5th MC", "[right|left] hand vs wall, swollen, skin intact"]
    prose: ["{he|she} punched a wall and the [right|left] hand is swollen", "there is swelling over the [right|left] fifth metacarpal after a punch to a wall"]
    lay: ["<I|{he|she}> punched a wall and <my|{his|her}> [right|left] hand has ballooned", "<I|{he|she}> lost <my|{his|her}> temper and hit a wall, and the little finger knuckle is all swollen", "<my|{his|her}> [right|left] fist puffed up after <I|{he|she}> hit the wall with it"]
  condom_split_hiv_unknown:
    noun: ["a split condom with a partner of unknown HIV status"]
    short: ["condom failure, partner HIV status unknown", "consensual sex, condom broke, source serostatus unknown"]
    prose: ["a condom split during consensual sex with a partner of unknown HIV status", "{he|she} reports condom failure with someone whose HIV status is not known"]
    lay: ["the condom broke with someone whose HIV status <I don't|{he|she} doesn't> know", "<I|{he|she}> had sex and the condom split, with no idea if the other person has HIV", "the condom tore during a hookup with someone who may never have had an HIV test"]
  asks_for_hiv_prophylaxis:
    noun: ["a request for post-exposure prophylaxis"]
    short: ["requests PEP", "wants PEPSE"]
    prose: ["{he|she} is asking for post-exposure prophylaxis", "{he|she} would like preventive HIV treatment"]
    lay: ["<I|{he|she}> would like the emergency HIV pills", "<I|{he|she}> was told to ask for PEP", "<I'm|{he|she} is> after the tablets that stop you catching the virus"]
  painful_genital_blisters:
    noun: ["a first outbreak of painful genital sores"]
    short: ["painful genital vesicles + ulcers, 1st episode", "new tender genital ulceration"]
    prose: ["{he|she} has painful genital blisters and ulcers for the first time", "a first erosive genital eruption makes sitting painful"]
    lay: ["<I've|{he|she} has> got raw, painful blisters on <my|{his|her}> genitals for the first time", "little stinging sores have broken out on <my|{his|her}> private parts, which is new", "there are painful open sores all over <my|{his|her}> bits, and that's never happened before"]
  forgot_one_pill:
    noun: ["a question about one missed contraceptive pill"]
    short: ["missed one OCP, wants advice", "single missed birth control pill"]
    prose: ["she has missed a single contraceptive pill and asks what to do", "she seeks advice after one forgotten dose of oral contraception"]
    lay: ["<I|{he|she}> forgot <my|{his|her}> pill once and <I'm|{he|she} is> not sure what to do", "there's one birth control pill left over in <my|{his|her}> pack that should have been taken", "<I|{he|she}> skipped a day of the pill and would like to know how to carry on"]
  shared_glass_fears_hiv:
    noun: ["a fear of HIV after sharing a glass"]
    short: ["worried re HIV after shared glass", "HIV concern, only contact a shared cup"]
    prose: ["{he|she} fears HIV after drinking from a stranger's glass", "{he|she} is concerned about HIV transmission from nothing more than a shared cup"]
    lay: ["<I|{he|she}> drank from someone else's glass and <I'm|{he|she} is> scared of catching HIV", "<I|{he|she}> shared a cup with a stranger and can't stop wondering about HIV", "<I'm|{he|she} is> worried about getting HIV from a sip of someone's drink"]
  tooth_swelling_down_neck:
    noun: ["toothache with swelling spreading to the neck"]
    short: ["lower molar pain, swelling tracking into neck", "dental pain + submandibular and neck swelling"]
    prose: ["swelling from a painful molar is spreading into the neck", "{he|she} has dental pain with submandibular and cervical swelling"]
    lay: ["<my|{his|her}> tooth is throbbing and the swelling has spread into <my|{his|her}> neck", "<I've|{he|she} has> got a bad back tooth, and now it's puffed up under the jaw and down the neck", "<my|{his|her}> cheek and neck have blown up from a toothache"]
  jaw_locked_drooling:
    noun: ["a locked jaw with inability to swallow saliva"]
    short: ["marked trismus, drooling", "trismus, unable to swallow secretions"]
    prose: ["there is marked trismus and saliva can no longer be swallowed", "{he|she} can barely open the mouth and is drooling"]
    lay: ["<my|{his|her}> mouth hardly opens and <I|{he|she}> can't swallow <my|{his|her}> own spit", "<I'm|{he|she} is> dribbling because nothing will go down, and the jaw is stuck", "<my|{his|her}> jaw is clamped nearly shut and the saliva just runs out"]
  socket_keeps_oozing:
    noun: ["persistent oozing after a tooth extraction"]
    short: ["socket oozing post extraction despite pressure", "slow ongoing bleed after tooth pulled, gauze not holding"]
    prose: ["the socket is still oozing after a dental extraction despite pressure", "a slow bleed persists at an extraction site in spite of gauze packs"]
    lay: ["<I|{he|she}> had a tooth pulled and it's still bleeding a bit, even biting on gauze", "the hole where <my|{his|her}> tooth came out keeps oozing through the gauze", "a trickle of blood keeps coming from where the dentist took <my|{his|her}> tooth, even with pressure"]
  filling_fell_out:
    noun: ["a lost dental filling"]
    short: ["filling fell out", "lost dental restoration"]
    prose: ["{he|she} has lost a filling from a molar", "a dental restoration came away while eating"]
    lay: ["one of <my|{his|her}> fillings has come out", "a toffee pulled <my|{his|her}> filling out", "<I've|{he|she} has> got a hole in a tooth where the filling used to be"]
  no_drugs_taken:
    noun: ["no drug use"]
    short: ["no recreational drugs", "no illicit drugs taken"]
    prose: ["{he|she} has taken no recreational drugs", "no recent drug use is reported"]
    lay: ["<I haven't|{he|she} hasn't> taken any drugs", "there were no drugs involved", "<I'm|{he|she} is> not on any street drugs"]
  no_urinary_trouble:
    noun: ["no urinary symptoms"]
    short: ["no urinary sx", "no LUTS"]
    prose: ["there are no urinary symptoms", "{he|she} is passing urine normally"]
    lay: ["<I'm|{he|she} is> peeing normally", "<my|{his|her}> waterworks are fine", "<I've|{he|she} has> had no trouble weeing"]
  no_vaginal_bleeding:
    noun: ["no vaginal bleeding"]
    short: ["no PV bleeding", "no vaginal bleed"]
    prose: ["she has no vaginal bleeding", "no bleeding per vaginam is reported"]
    lay: ["<I'm|{he|she} is> not bleeding down below", "<I've|{he|she} has> had no vaginal bleeding", "there's no spotting at all"]
  under_stress:
    noun: ["recent stress"]
    short: ["recent stress", "under pressure lately"]
    prose: ["{he|she} is going through a stressful time", "there is a background of life stress"]
    lay: ["<I've|{he|she} has> had a lot on lately", "<I'm|{he|she} is> pretty stressed out at the moment", "life has been piling up on <me|{him|her}>"]
  new_partner:
    noun: ["unprotected sex with a new partner"]
    short: ["UPSI, new partner", "new sexual contact, no condom"]
    prose: ["{he|she} has had unprotected sex with a new partner", "there is a recent new sexual contact without condoms"]
    lay: ["<I|{he|she}> slept with someone new without a condom", "<I'm|{he|she} is> seeing someone new, with no protection used", "<I|{he|she}> had unprotected sex with a new person"]
  vapes:
    noun: ["vaping"]
    short: ["vapes", "e-cigarette user"]
    prose: ["{he|she} vapes", "{he|she} uses e-cigarettes"]
    lay: ["<I vape|{he|she} vapes>", "<I'm|{he|she} is> on e-cigs", "<my|{his|her}> vape is never far away"]
  weekend_cannabis:
    noun: ["occasional cannabis use"]
    short: ["occasional cannabis", "social THC use"]
    prose: ["{he|she} uses cannabis occasionally", "marijuana use is sporadic"]
    lay: ["<I have|{he|she} has> a joint now and then", "<I smoke|{he|she} smokes> a bit of weed some weekends", "<I'm|{he|she} is> an occasional pot smoker"]
  sporty:
    noun: ["regular exercise"]
    short: ["exercises regularly", "keen amateur athlete"]
    prose: ["{he|she} exercises regularly", "{he|she} is physically very active"]
    lay: ["<I do|{he|she} does> a lot of sport", "<I work|{he|she} works> out several times a week", "<I'm|{he|she} is> normally really fit"]
  adhd:
    noun: ["ADHD"]
    short: ["ADHD", "attention deficit disorder"]
    prose: ["{he|she} has ADHD", "attention deficit disorder is known"]
    lay: ["<I've|{he|she} has> got ADHD", "<I|{he|she}> was diagnosed with attention deficit disorder", "ADHD is on <my|{his|her}> record"]
  migraine_history:
    noun: ["a history of migraine"]
    short: ["h/o migraine", "migraineur"]
    prose: ["{he|she} has a history of migraine", "{he|she} is a known migraineur"]
    lay: ["<I've|{he|she} has> had migraines in the past", "<I'm|{he|she} is> prone to migraines", "<I have|{he|she} has> a history of migraines"]
  past_chlamydia:
    noun: ["a past chlamydia infection"]
    short: ["previous chlamydia, treated", "past STI (chlamydia)"]
    prose: ["{he|she} was treated for chlamydia in the past", "there is a remote history of chlamydia"]
    lay: ["<I|{he|she}> had chlamydia once", "<I|{he|she}> got treated for chlamydia a long while back", "<I've|{he|she} has> had an STD before, chlamydia"]
  past_kidney_stone:
    noun: ["a previous kidney stone"]
    short: ["previous renal stone", "h/o nephrolithiasis"]
    prose: ["{he|she} has had a kidney stone before", "there is a history of urolithiasis"]
    lay: ["<I've|{he|she} has> had a kidney stone before", "<I|{he|she}> passed a stone years ago", "they once found a stone in <my|{his|her}> kidney"]
  past_miscarriage:
    noun: ["a previous miscarriage"]
    short: ["prev miscarriage x1", "one prior SAB"]
    prose: ["she had a miscarriage in the past", "there is one earlier pregnancy loss"]
    lay: ["<I|{he|she}> had a miscarriage once", "<I|{he|she}> lost a pregnancy a few years ago", "<I've|{he|she} has> been through a miscarriage before"]

presentations:
  pulmonary_embolism_on_the_pill:
    reason: "Chest pain with breathlessness and a swollen calf, on the pill, raises concern for a clot in the lungs."
    action: "Keep her resting half upright, with no walking or calf massage. Watch the breathing and mention the pill."
    diagnosis: "a pulmonary embolism"
  infarction_in_young_adult:
    reason: "Tight chest pain spreading to the arm may be coronary, even in a young adult."
    action: "Stop all exertion and obtain an ECG. Stay with the person and start CPR if they become unresponsive and breathe abnormally."
    diagnosis: "a heart attack"
  pleuritic_pain_after_a_cold:
    reason: "Chest pain on breathing after a viral illness suggests pleural irritation, but the heart and lungs need checking."
    action: "Avoid exertion and arrange an ECG and chest X-ray. Raise the alarm for breathlessness, fainting or coughing blood."
    diagnosis: "viral pleurisy"
  chest_wall_soreness_already_checked:
    reason: "A spot that hurts only when pressed, unchanged since normal tests, suggests chest wall pain."
    action: "Take paracetamol if needed and avoid prodding the spot. Return for chest tightness, breathlessness or fainting."
    diagnosis: "costochondritis"
  large_pneumothorax_in_distress:
    reason: "Breathlessness that prevents speech, with one-sided chest pain, raises concern for a collapsed lung or an embolism."
    action: "Sit the person upright, give oxygen if available and do not leave them alone."
    diagnosis: "a tension pneumothorax"
  wheeze_with_empty_inhaler:
    reason: "Wheeze in someone with asthma and no reliever needs treatment, even though speech is still normal."
    action: "Sit upright and use a bronchodilator as soon as one is available. Raise the alarm if talking becomes hard, the lips turn blue or drowsiness sets in."
    diagnosis: "an asthma attack"
  nose_blocked_by_pollen:
    reason: "A blocked nose with sneezing around pollen suggests allergic rhinitis, with nothing pointing to the lungs."
    action: "Rinse the nose with saline and ask a pharmacist about an antihistamine. Return for wheeze, breathlessness or facial swelling."
    diagnosis: "allergic rhinitis"
  smartwatch_pulse_worry:
    reason: "A pulse that rises with exercise and settles at rest, without symptoms, suggests a normal response."
    action: "Show the readings to the family doctor. Return for palpitations at rest, chest pain or faintness on exertion."
    diagnosis: "a normal response to exercise"
  thunderclap_during_exertion:
    reason: "An explosive headache on exertion raises concern for bleeding around the brain, even if the person looks well."
    action: "Rest with the head raised and give no aspirin or anti-inflammatory. Watch consciousness until a CT scan is done."
    diagnosis: "a subarachnoid haemorrhage"
  migraine_not_yielding_to_triptan:
    reason: "A typical migraine that resists rescue medication may need an examination and injected treatment."
    action: "Rest somewhere dark and quiet, and take no further rescue doses. Raise the alarm for fever, limb weakness or confusion."
    diagnosis: "a refractory migraine"
  headache_after_screen_days:
    reason: "A mild headache linked to screens that clears with rest suggests tension headache."
    action: "Take breaks, drink enough and have an eye test. Return if the pain is sudden, disturbs sleep or comes with vomiting."
    diagnosis: "a tension headache"
  peritonitis_from_burst_appendix:
    reason: "A rigid abdomen that hurts all over, with fever, raises concern for peritonitis."
    action: "Lie the person down with knees bent and give nothing by mouth. Get a surgical opinion and monitor pulse and blood pressure."
    diagnosis: "a burst appendix"
  right_lower_belly_pain_on_walking:
    reason: "Right lower abdominal pain that is worse on walking may be appendicitis and needs tests."
    action: "Eat nothing and arrange blood tests and imaging, with a pregnancy test where relevant. Raise the alarm for a hard abdomen or faintness."
    diagnosis: "appendicitis"
  wind_after_meals:
    reason: "Short-lived bloating after meals suggests a functional digestive complaint."
    action: "Eat slowly and cut down on fizzy drinks. Return for constant pain, vomiting, blood in the stool or weight loss."
    diagnosis: "functional bloating"
  ectopic_with_shoulder_tip_pain:
    reason: "Pelvic and shoulder tip pain in an early pregnancy not yet scanned raises concern for a bleeding ectopic pregnancy."
    action: "Lie her down, give nothing by mouth and monitor pulse and blood pressure. Get a gynaecology review with ultrasound."
    diagnosis: "a ruptured ectopic pregnancy"
  one_sided_pelvic_pain_for_scan:
    reason: "Moderate one-sided pelvic pain with a negative pregnancy test may be ovarian and warrants examination and a scan."
    action: "Arrange an examination, a urine test and an ultrasound. Raise the alarm for sudden severe pain, vomiting or faintness."
    diagnosis: "an ovarian cyst"
  ovulation_twinge_now_gone:
    reason: "A familiar mid-cycle twinge that has gone, with a negative pregnancy test, suggests ovulation pain."
    action: "Note the dates and mention them to the family doctor. Return for strong or lasting pain, fever or faintness."
    diagnosis: "ovulation pain"
  renal_colic_with_unbearable_pain:
    reason: "Unbearable flank pain with vomiting suggests an obstructing stone, and pain relief cannot wait."
    action: "Arrange injected pain relief and do not push fluids. Check the temperature and that urine is being passed."
    diagnosis: "severe renal colic"
  loin_ache_with_red_urine:
    reason: "Bearable flank pain with blood in the urine suggests a stone and needs tests."
    action: "Arrange a urine test, kidney function and imaging. Raise the alarm for fever, unbearable pain or no urine."
    diagnosis: "a kidney stone"
  side_sore_after_decorating:
    reason: "Soreness in the side only on movement, after unusual effort, suggests a strained muscle."
    action: "Keep moving gently and apply warmth. Return for fever, red urine or pain at rest."
    diagnosis: "a muscle strain"
  testicular_pain_waking_from_sleep:
    reason: "Sudden severe testicular pain raises concern for torsion, which threatens the testicle within hours."
    action: "Give nothing by mouth and get a surgical opinion without waiting for imaging. Note the time of onset."
    diagnosis: "testicular torsion"
  ischaemic_priapism:
    reason: "A painful erection lasting four hours or more may starve the tissue of oxygen and cause permanent damage."
    action: "Get a urology review and pain relief. Mention any medicines, drugs or sickle cell disease."
    diagnosis: "ischaemic priapism"
  testicular_ache_with_discharge:
    reason: "Gradual testicular pain with urethral discharge suggests an infected epididymis, which needs examination and treatment."
    action: "Arrange an examination, samples and antibiotics, and avoid sex. Raise the alarm for sudden severe pain or high fever."
    diagnosis: "epididymitis"
  known_varicocele_unchanged:
    reason: "Unchanged heaviness from a known varicocele, relieved by rest, does not suggest a complication."
    action: "Wear supportive underwear and discuss it with the family doctor. Return at once for sudden pain, and promptly for a hard lump."
    diagnosis: "a simple varicocele"
  light_bleeding_after_dating_scan:
    reason: "Light bleeding in an early pregnancy seen in the womb may herald miscarriage and needs checking."
    action: "Arrange an ultrasound and check the rhesus group. Raise the alarm for heavy bleeding, strong pain or faintness."
    diagnosis: "a threatened miscarriage"
  drank_before_knowing_of_pregnancy:
    reason: "One drink before the pregnancy was known, with no pain, carries little risk and calls for advice."
    action: "Avoid alcohol from now on, take folic acid and book antenatal care. Return for bleeding or abdominal pain."
    diagnosis: "a harmless worry"
  puerperal_sepsis_with_fast_pulse:
    reason: "Fever with foul discharge and a very fast pulse after childbirth raises concern for sepsis."
    action: "Lie her down and monitor pulse, blood pressure and alertness. Alert the obstetric team for fluids and antibiotics."
    diagnosis: "puerperal sepsis"
  febrile_mastitis_while_breastfeeding:
    reason: "A red, painful breast with fever after childbirth suggests mastitis, which may need antibiotics or a scan."
    action: "Keep feeding if breastfeeding, apply cold and have the breast examined. Raise the alarm for faintness, confusion or fast-spreading redness."
    diagnosis: "mastitis"
  sore_nipples_from_feeding:
    reason: "Nipples that are sore during feeds, without fever or breast inflammation, suggest irritation from the baby's latch."
    action: "Have a midwife check the latch. Return for fever, a red breast or a baby who feeds poorly."
    diagnosis: "nipple irritation"
  coma_after_party_drugs:
    reason: "Someone who cannot be woken after taking drugs may stop breathing or inhale vomit."
    action: "Use the recovery position and give naloxone if available. Start CPR if breathing is not normal."
    diagnosis: "a drug-induced coma"
  cannabis_hyperemesis:
    reason: "Vomiting that prevents drinking, with daily cannabis use, risks dehydration and needs blood tests and fluids."
    action: "Stop cannabis and arrange blood tests, an antiemetic and rehydration. Raise the alarm for vomited blood, chest pain or faintness."
    diagnosis: "cannabinoid hyperemesis"
  suspected_spiked_drink_now_awake:
    reason: "A possibly spiked drink, with normal alertness and no assault, warrants an examination and early samples."
    action: "Stay with someone trusted, do not drive and keep the first urine sample. Raise the alarm for drowsiness, confusion or breathing trouble."
    diagnosis: "a spiked drink"
  cravings_after_stopping_smoking:
    reason: "Cravings after stopping smoking suggest nicotine withdrawal, which is unpleasant but not dangerous."
    action: "Ask a pharmacist or family doctor for nicotine replacement and quitting support. Return if mood drops markedly."
    diagnosis: "nicotine withdrawal"
  impulsive_overdose_after_argument:
    reason: "A deliberate overdose can turn serious while the person still seems well, and the act may be repeated."
    action: "Stay with the person, do not induce vomiting and keep the packets for staff. Arrange toxicology and mental health assessment."
    diagnosis: "a serious overdose"
  suicidal_crisis_after_break_up:
    reason: "Suicidal thoughts that the person fears acting on suggest an imminent risk to life."
    action: "Make sure someone stays, listen without judging and remove anything dangerous. Get a mental health assessment."
    diagnosis: "a suicidal crisis"
  voices_ordering_violence:
    reason: "Voices commanding violence, which the person struggles to resist, suggest immediate danger to them and to others."
    action: "Speak calmly, keep some distance and a clear exit, and get help. Arrange a psychiatric assessment."
    diagnosis: "an acute psychosis"
  repeated_panic_unable_to_cope:
    reason: "Repeated disabling panic attacks, without suicidal thoughts, warrant a medical and mental health assessment."
    action: "Stay somewhere calm with company, slow the breathing and avoid alcohol and caffeine. Raise the alarm for suicidal thoughts, chest pain or fainting."
    diagnosis: "panic disorder"
  health_worry_asking_for_check_up:
    reason: "A request for a check-up without any physical symptom is a matter of prevention."
    action: "Discuss useful screening with the family doctor. Return if a symptom appears or the worry takes over daily life."
    diagnosis: "health anxiety"
  partner_violence_in_late_pregnancy:
    reason: "Blows to the abdomen in later pregnancy raise concern for placental abruption, even without bleeding, and for further violence."
    action: "Get her safely away from the attacker and lie her on her left side. Arrange obstetric review with fetal monitoring."
    diagnosis: "a placental abruption"
  swollen_knuckle_after_punching_wall:
    reason: "A swollen hand after punching a wall may be broken and needs an X-ray."
    action: "Remove rings, raise the hand and apply cold. Raise the alarm if the fingers turn cold, white or numb."
    diagnosis: "a boxer's fracture"
  hiv_prophylaxis_after_split_condom:
    reason: "After a recent possible sexual exposure to HIV, preventive treatment must be considered and works best when started early."
    action: "Have the risk assessed and baseline tests taken, and do not douche. Also ask about hepatitis B and, where relevant, emergency contraception."
    diagnosis: "an HIV exposure"
  first_painful_genital_sores:
    reason: "A first outbreak of painful genital sores suggests herpes, which needs a swab and early treatment."
    action: "Rinse with lukewarm water, avoid sex and mention any pregnancy. Raise the alarm for inability to urinate, severe headache or a stiff neck."
    diagnosis: "genital herpes"
  one_missed_contraceptive_pill:
    reason: "A single missed pill calls for advice, which depends on the type of pill and the delay."
    action: "Take the missed pill, carry on with the pack, use condoms and ask a pharmacist promptly whether emergency contraception is needed. Do a test if the period is late."
    diagnosis: "a harmless missed pill"
  hiv_worry_after_shared_glass:
    reason: "HIV does not spread through saliva or a shared glass, so this contact needs no treatment."
    action: "Reassure, and offer routine testing if wanted. Seek care at once after risky sex or contact with blood."
    diagnosis: "a worry without real exposure"
  molar_infection_reaching_neck:
    reason: "Dental swelling spreading to the neck, with inability to swallow saliva, raises concern for airway obstruction."
    action: "Keep the person upright, give nothing by mouth and do not force the jaw open. Alert the airway and maxillofacial teams."
    diagnosis: "a deep neck infection"
  socket_oozing_after_extraction:
    reason: "Oozing that persists after an extraction despite pressure may need packing or a stitch."
    action: "Sit up and bite firmly on damp gauze, without rinsing or spitting. Raise the alarm for heavy bleeding or faintness."
    diagnosis: "a post-extraction bleed"
  lost_dental_filling:
    reason: "A lost filling with no other dental complaint is a matter for a routine dental visit."
    action: "Keep the tooth clean, chew on the other side and book a dentist. Return for facial swelling, fever or strong pain."
    diagnosis: "a simple lost filling"
  urethritis_needing_swab:
    reason: "Burning urination with urethral discharge suggests a sexually transmitted infection that needs testing and treatment."
    action: "Arrange samples and antibiotics, avoid sex and tell partners. Raise the alarm for fever or testicular pain."
    diagnosis: "gonorrhoea"
