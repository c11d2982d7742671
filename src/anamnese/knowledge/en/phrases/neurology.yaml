# English wording of the neurological and spinal signs and presentations.

signs:
  explosive_headache:
    noun: ["a sudden headache that peaked within seconds", "a thunderclap headache"]
    short: ["thunderclap headache", "sudden severe HA, maximal at onset"]
    prose: ["the headache reached full intensity within seconds", "{he|she} describes an explosive headache, maximal from the outset"]
    lay: ["<I|{he|she}> got the worst headache of <my|{his|her}> life out of nowhere", "a horrendous headache hit <me|{him|her}> all at once, like a bat to the skull", "something went bang in <my|{his|her}> head and the pain was instantly at its worst"]
  severe_headache:
    noun: ["a severe headache", "an intense generalised headache"]
    short: ["severe headache", "global HA, severe"]
    prose: ["{he|she} complains of a severe diffuse headache", "the headache is intense and generalized"]
    lay: ["<I've|{he|she}'s> got a splitting headache", "<my|{his|her}> head is killing <me|{him|her}>", "<I'm|{he|she}'s> in agony with <my|{his|her}> head"]
  throbbing_headache:
    noun: ["a throbbing [right|left]-sided headache"]
    short: ["throbbing [R|L]-sided headache", "pulsatile HA, [right|left] side"]
    prose: ["{he|she} describes a pulsating headache on the [right|left]", "the headache is throbbing and confined to the [right|left] side"]
    lay: ["<I've|{he|she}'s> got a pounding headache on the [right|left]", "the [right|left] side of <my|{his|her}> head is thumping", "there's a pain beating away in the [right|left] half of <my|{his|her}> head"]
  new_temple_headache:
    noun: ["a new [right|left] temporal headache of gradual onset"]
    short: ["new [R|L] temporal headache, gradual onset", "insidious new HA over [right|left] temple"]
    prose: ["a new headache has come on gradually over the [right|left] temple", "{he|she} reports an unfamiliar [right|left] temporal headache of insidious onset"]
    lay: ["a new kind of headache has crept up on <me|{him|her}> at the [right|left] temple", "<I've|{he|she}'s> slowly developed a headache in <my|{his|her}> [right|left] temple, which isn't like <me|{him|her}>", "<my|{his|her}> head has gradually got sore at the [right|left] temple, and that's new"]
  band_headache:
    noun: ["a mild band-like headache", "a mild pressing headache on both sides"]
    short: ["mild band-like headache", "low-grade bilat pressure HA"]
    prose: ["{he|she} describes a mild headache like a band around the head", "the headache is mild, bilateral and pressing"]
    lay: ["<I've|{he|she}'s> got a bit of a headache, like a tight hat", "<my|{his|her}> head aches a little all the way round", "there's a dull, mild ache across <my|{his|her}> forehead and both sides of <my|{his|her}> head"]
  daily_headache_building:
    noun: ["a new daily headache that is slowly worsening"]
    short: ["new daily HA, slowly progressive", "new-onset headache every day, gradually worse"]
    prose: ["{he|she} has a new daily headache of slowly increasing intensity", "an unfamiliar headache recurs every day and is gradually worsening"]
    lay: ["<I've|{he|she}'s> started getting a headache every day and it's slowly building", "<I've|{he|she}'s> got a new sort of headache that's a little worse each day", "the headaches are a new thing, they come daily and they're gradually getting worse"]
  zigzags_then_headache:
    noun: ["an episode of shimmering zigzags followed by headache"]
    short: ["episode of scintillating scotoma then headache", "visual zigzags followed by HA"]
    prose: ["{he|she} had a scintillating scotoma followed by a headache", "shimmering zigzag lines preceded a bout of headache"]
    lay: ["<I|{he|she}> saw flashing zigzags and then got a headache", "<my|{his|her}> vision went all sparkly before a headache kicked in", "<I|{he|she}> had shimmery lines in front of <my|{his|her}> eyes, then a sore head"]
  light_hurts:
    noun: ["photophobia"]
    short: ["photophobia", "light-sensitive"]
    prose: ["{he|she} is photophobic", "{he|she} is sensitive to bright light"]
    lay: ["<I|{he|she}> can't stand the light", "light really hurts <my|{his|her}> eyes", "<I|{he|she}> <need|needs> the curtains shut because daylight is too much"]
  cannot_bend_neck:
    noun: ["neck stiffness"]
    short: ["nuchal rigidity", "stiff neck, cannot flex"]
    prose: ["there is marked nuchal rigidity", "the neck is stiff and resists flexion"]
    lay: ["<my|{his|her}> neck is too stiff to bend forward", "<I've|{he|she}'s> got such a stiff neck that <my|{his|her}> chin won't go down", "<my|{his|her}> neck has gone stiff as a board"]
  like_usual_migraine:
    noun: ["the same pattern as {his|her} usual migraines"]
    short: ["same as usual migraines", "known migraineur, typical attack"]
    prose: ["{he|she} recognises this as {his|her} usual migraine", "the attack matches {his|her} known migraines in every way"]
    lay: ["it's exactly like <my|{his|her}> usual migraines", "<I|{he|she}> <get|gets> migraines and this is how they always go", "this is <my|{his|her}> normal migraine, nothing different about it"]
  unlike_any_headache:
    noun: ["a headache unlike any before"]
    short: ["unlike any previous HA", "new type of headache"]
    prose: ["the headache differs from any {he|she} has had", "{he|she} has never had a headache of this kind"]
    lay: ["<I've|{he|she}'s> never had a headache like this", "it's nothing like any headache <I've|{he|she}'s> had before", "this kind of head pain is completely new to <me|{him|her}>"]
  wants_migraine_tablets:
    noun: ["a request for a repeat migraine prescription"]
    short: ["wants triptan refill", "requests repeat rx for migraine tablets"]
    prose: ["{he|she} asks for a refill of {his|her} triptan", "{he|she} would like {his|her} migraine prescription renewed"]
    lay: ["<I|{he|she}> just <need|needs> a repeat prescription for <my|{his|her}> migraine tablets", "<I'm|{he|she}'s> after a refill of <my|{his|her}> migraine meds", "<I|{he|she}> could do with a new prescription for <my|{his|her}> triptan"]
  jaw_aches_on_chewing:
    noun: ["jaw claudication"]
    short: ["jaw claudication", "jaw ache on chewing, eases at rest"]
    prose: ["chewing brings on jaw pain that settles with rest", "{he|she} reports claudication of the jaw"]
    lay: ["<my|{his|her}> jaw aches after a bit of chewing", "<I|{he|she}> <have|has> to stop partway through meals to rest <my|{his|her}> aching jaw", "chewing toast gives <me|{him|her}> cramp in the jaw"]
  tender_scalp:
    noun: ["scalp tenderness"]
    short: ["scalp tenderness", "scalp sore to touch"]
    prose: ["the scalp is tender to touch", "light pressure on the scalp is painful"]
    lay: ["it hurts to comb <my|{his|her}> hair", "<my|{his|her}> scalp is sore to touch", "even the pillow makes <my|{his|her}> scalp hurt"]
  one_side_weak:
    noun: ["sudden weakness of the [right|left] arm and leg", "acute [right|left] hemiparesis"]
    short: ["acute [R|L] hemiparesis", "sudden [right|left] arm + leg weakness"]
    prose: ["{he|she} suddenly lost power down the [right|left] side", "a [right|left] hemiparesis came on abruptly"]
    lay: ["{his|her} [right|left] arm and leg suddenly stopped working", "{he|she} went weak all down the [right|left] side just like that", "{his|her} whole [right|left] side went limp out of the blue"]
  mouth_droops:
    noun: ["a droop of the [right|left] side of the mouth"]
    short: ["[R|L] facial droop", "mouth drooping on [right|left]"]
    prose: ["the [right|left] corner of the mouth droops", "there is a [right|left] lower facial droop"]
    lay: ["{his|her} mouth has dropped on the [right|left]", "{his|her} smile is lopsided, down on the [right|left]", "{his|her} face is sagging at the [right|left] corner of the lips"]
  slurred_speech:
    noun: ["slurred speech"]
    short: ["dysarthria", "speech slurred"]
    prose: ["{he|she} is dysarthric", "{his|her} speech is slurred"]
    lay: ["<I'm|{he|she}'s> slurring <my|{his|her}> words", "<I|{he|she}> <sound|sounds> drunk when <I|{he|she}> <talk|talks>", "<my|{his|her}> words are coming out thick and mumbled"]
  sudden_jumbled_speech:
    noun: ["sudden, persisting jumbled speech", "acute, ongoing dysphasia"]
    short: ["sudden word salad, ongoing", "acute dysphasia, persisting"]
    prose: ["{his|her} speech abruptly became jumbled and remains so", "{he|she} has persistent paraphasic speech of sudden onset"]
    lay: ["{he|she} suddenly started using all the wrong words and still is", "{he|she}'s talking gibberish all of a sudden and it isn't stopping", "{his|her} words got scrambled from one minute to the next and haven't come right"]
  lost_words_for_a_while:
    noun: ["an episode of word-finding difficulty lasting $n minutes", "an episode of aphasia lasting $n minutes"]
    short: ["transient aphasia x $n min", "expressive dysphasia for $n min"]
    prose: ["{he|she} was aphasic for $n minutes", "{he|she} had expressive dysphasia that lasted $n minutes"]
    lay: ["<I|{he|she}> couldn't get <my|{his|her}> words out for $n minutes", "<I|{he|she}> talked gibberish for $n minutes", "all the wrong words came out of <my|{his|her}> mouth for about $n minutes"]
  hand_was_weak:
    noun: ["transient weakness of the right hand"]
    short: ["transient R hand weakness", "right grip weak during episode"]
    prose: ["the right hand was weak during the episode", "there was a loss of power in the right hand at the same time"]
    lay: ["<my|{his|her}> right hand went weak at the same time", "<my|{his|her}> right hand was useless and kept dropping things while it lasted", "<I|{he|she}> had no grip in <my|{his|her}> right hand during it"]
  whole_half_face_paralysed:
    noun: ["paralysis of the whole [right|left] side of the face, including forehead and eyelid"]
    short: ["[R|L] facial palsy incl. forehead, incomplete eye closure", "[right|left] facial droop, forehead involved, eye won't shut"]
    prose: ["the [right|left] facial weakness involves the forehead and eyelid as much as the mouth", "the [right|left] half of the face is immobile, with a smooth forehead and incomplete eye closure"]
    lay: ["the whole [right|left] side of <my|{his|her}> face has dropped, even the forehead, and that eye won't close", "<my|{his|her}> mouth droops on the [right|left], and <I|{he|she}> can't lift that eyebrow or shut that eye", "<my|{his|her}> face is frozen on the [right|left] from forehead to chin, eyelid and all"]
  altered_taste:
    noun: ["altered taste"]
    short: ["dysgeusia", "taste altered"]
    prose: ["{he|she} reports dysgeusia", "{his|her} sense of taste has changed"]
    lay: ["food tastes funny to <me|{him|her}>", "<my|{his|her}> sense of taste is off", "nothing tastes the way it should"]
  dead_arm_after_lying_on_it:
    noun: ["a numb, heavy [right|left] arm after sleeping on it"]
    short: ["[R|L] arm numb and heavy on waking, slept on it", "dead [right|left] arm after lying on it asleep"]
    prose: ["{he|she} woke lying on {his|her} [right|left] arm, which was numb and heavy", "the [right|left] arm felt dead on waking, having been trapped under {him|her}"]
    lay: ["<I|{he|she}> slept on <my|{his|her}> [right|left] arm and it was completely dead when <I|{he|she}> woke", "<I|{he|she}> woke up lying on <my|{his|her}> [right|left] arm and it was all heavy and tingly", "<my|{his|her}> [right|left] arm felt like rubber after <I|{he|she}> dozed off on top of it"]
  cleared_on_moving:
    noun: ["full recovery within two minutes of changing position"]
    short: ["fully resolved 2 min after changing position", "cleared in 2 min once arm freed"]
    prose: ["everything resolved within two minutes of changing position", "recovery was complete two minutes after the arm was freed"]
    lay: ["it all came back within two minutes of rolling over", "a couple of minutes of wiggling and the arm was fine", "the numbness wore off completely two minutes after <I|{he|she}> moved"]
  legs_getting_weak:
    noun: ["progressive weakness of both legs"]
    short: ["progressive bilat leg weakness", "worsening paraparesis"]
    prose: ["both legs are becoming progressively weaker", "{he|she} is steadily losing power in the lower limbs"]
    lay: ["both <my|{his|her}> legs are getting weaker and weaker", "<my|{his|her}> legs are losing strength and will barely hold <me|{him|her}> up", "<I'm|{he|she}'s> gradually losing the use of <my|{his|her}> legs"]
  still_convulsing:
    noun: ["a seizure that is not stopping", "ongoing generalised convulsions"]
    short: ["still seizing", "ongoing tonic-clonic seizure"]
    prose: ["{he|she} is convulsing without a break", "generalized tonic-clonic activity continues"]
    lay: ["{he|she}'s having a fit and it won't stop", "{his|her} whole body keeps jerking non-stop with {his|her} eyes rolled back", "{he|she}'s still in the middle of a seizure, stiff and shaking all over"]
  had_a_fit:
    noun: ["a self-limiting seizure lasting $n minutes", "a $n-minute tonic-clonic seizure"]
    short: ["GTC seizure x $n min, self-terminated", "witnessed fit, $n min, stopped on its own"]
    prose: ["{he|she} had a generalised seizure that stopped by itself after $n minutes", "witnesses describe $n minutes of convulsions that ended spontaneously"]
    lay: ["<I|{he|she}> had a fit that stopped after $n minutes", "<I|{he|she}> went stiff and jerked all over for $n minutes<, so I'm told|>", "<I|{he|she}> had a seizure, which was over in about $n minutes"]
  never_had_a_fit:
    noun: ["a first-ever seizure"]
    short: ["first fit", "first-ever seizure"]
    prose: ["this is {his|her} first seizure", "it is the first such event of {his|her} life"]
    lay: ["it's <my|{his|her}> first fit ever", "nothing like this has happened to <me|{him|her}> before", "that's a first for <me|{him|her}>"]
  bit_tongue:
    noun: ["a bitten tongue"]
    short: ["lateral tongue bite", "tongue bitten"]
    prose: ["there is a bite on the side of the tongue", "{he|she} has bitten {his|her} tongue"]
    lay: ["<I|{he|she}> bit <my|{his|her}> tongue", "the side of <my|{his|her}> tongue is all chewed", "there are teeth marks on <my|{his|her}> tongue"]
  wet_self:
    noun: ["urinary incontinence"]
    short: ["incontinent of urine", "urinary incontinence"]
    prose: ["{he|she} was incontinent of urine", "there was loss of bladder control"]
    lay: ["<I|{he|she}> wet <myself|{himself|herself}>", "<my|{his|her}> bladder let go", "<I|{he|she}> peed <my|{his|her}> pants"]
  missed_epilepsy_tablets:
    noun: ["missed doses of medication for known epilepsy"]
    short: ["known epilepsy, missed meds", "epileptic, skipped Keppra doses"]
    prose: ["{he|she} has epilepsy and missed several doses of medication", "{his|her} epilepsy is known and recent anticonvulsant doses were omitted"]
    lay: ["<I've|{he|she}'s> got epilepsy and forgot <my|{his|her}> tablets", "<I|{he|she}> skipped a few doses of <my|{his|her}> epilepsy meds", "<I|{he|she}> hadn't been taking <my|{his|her}> pills for epilepsy"]
  jolt_on_falling_asleep:
    noun: ["isolated body jerks only when falling asleep"]
    short: ["isolated jerks at sleep onset only", "single whole-body jolt when dozing off, some nights"]
    prose: ["{he|she} describes a single brief jerk, only at the point of falling asleep", "isolated jolts occur exclusively at sleep onset"]
    lay: ["<my|{his|her}> whole body sometimes jumps once, only as <I'm|{he|she}'s> dropping off", "<I|{he|she}> <get|gets> a big jolt just when <I'm|{he|she}'s> nodding off, like missing a step", "one violent twitch goes through <me|{him|her}> some nights, only as sleep comes"]
  aware_during_jolts:
    noun: ["full awareness during the jolts"]
    short: ["fully aware throughout", "awareness preserved, recalls each one"]
    prose: ["awareness is preserved during the jolts", "{he|she} notices and remembers each one"]
    lay: ["<I'm|{he|she}'s> fully aware when it happens", "<I|{he|she}> <know|knows> exactly what's going on each time", "<I|{he|she}> <remember|remembers> every one of them clearly"]
  constant_spinning:
    noun: ["continuous spinning vertigo", "unremitting vertigo"]
    short: ["continuous rotatory vertigo", "constant room-spinning, even at rest"]
    prose: ["{he|she} describes constant rotational vertigo", "the vertigo persists even when lying still"]
    lay: ["the room won't stop spinning around <me|{him|her}>", "<I'm|{he|she}'s> dizzy non-stop, like being on a merry-go-round", "everything keeps going round and round even when <I|{he|she}> <keep|keeps> still"]
  brief_spinning_on_turning:
    noun: ["vertigo lasting seconds on head movement"]
    short: ["brief positional vertigo", "spinning for secs on head turn, fine when still"]
    prose: ["{he|she} has a few seconds of vertigo on rolling over in bed", "brief spinning occurs only with changes of head position"]
    lay: ["the room spins for a few seconds when <I|{he|she}> <roll|rolls> over in bed", "<I|{he|she}> <get|gets> a quick dizzy whirl on looking up or turning <my|{his|her}> head, then it's gone", "everything swims for a moment, only when <I|{he|she}> <tip|tips> <my|{his|her}> head"]
  dizzy_on_standing:
    noun: ["dizziness on standing", "postural light-headedness"]
    short: ["postural dizziness", "lightheaded on standing"]
    prose: ["{he|she} becomes light-headed on standing", "dizziness comes on whenever {he|she} gets up"]
    lay: ["<I|{he|she}> <get|gets> dizzy when <I|{he|she}> <stand|stands> up", "<I|{he|she}> <go|goes> all woozy getting out of a chair", "<my|{his|her}> head swims as soon as <I'm|{he|she}'s> on <my|{his|her}> feet"]
  cannot_stand:
    noun: ["loss of balance that prevents standing"]
    short: ["ataxic, unable to stand", "truncal ataxia, can't stand unaided"]
    prose: ["{he|she} is too ataxic to stand", "{his|her} balance is so poor that {he|she} cannot stand unsupported"]
    lay: ["<my|{his|her}> balance has gone completely and <I|{he|she}> can't stand", "<I|{he|she}> <keel|keels> over to one side unless someone holds <me|{him|her}> up", "<I'm|{he|she}'s> far too wobbly to stay on <my|{his|her}> feet"]
  stands_unaided:
    noun: ["the ability to stand unaided"]
    short: ["stands unaided", "able to stand w/o support"]
    prose: ["{he|she} can stand without support", "{he|she} stands unassisted"]
    lay: ["<I|{he|she}> can stand up on <my|{his|her}> own", "<I|{he|she}> can stay on <my|{his|her}> feet without holding on", "nobody has to hold <me|{him|her}> up"]
  double_vision:
    noun: ["double vision"]
    short: ["diplopia", "seeing double"]
    prose: ["{he|she} reports diplopia", "{his|her} vision is double"]
    lay: ["<I'm|{he|she}'s> seeing double", "<I|{he|she}> <see|sees> two of everything", "<my|{his|her}> eyesight has gone double"]
  like_known_ear_crystals:
    noun: ["the same pattern as previously diagnosed positional vertigo"]
    short: ["same as known BPPV", "identical to prior dx of BPPV"]
    prose: ["this mirrors {his|her} previously diagnosed BPPV", "{he|she} recognises the positional vertigo that ENT confirmed in the past"]
    lay: ["<I've|{he|she}'s> had exactly this before and the specialist said it was ear crystals", "it's just like the last time <my|{his|her}> ear crystals came loose", "it feels the same as the BPPV <I|{he|she}> was diagnosed with"]
  new_water_tablet:
    noun: ["a recently started diuretic"]
    short: ["recently started diuretic", "new on furosemide"]
    prose: ["a diuretic was started recently", "{he|she} has just been put on a diuretic"]
    lay: ["<I've|{he|she}'s> just started water tablets", "the doctor recently put <me|{him|her}> on a water pill", "<I'm|{he|she}'s> on a new tablet to get rid of fluid"]
  recent_cold:
    noun: ["a recent cold, now over"]
    short: ["recent URTI", "recent viral URI, resolved"]
    prose: ["{he|she} has just got over a cold", "a viral upper respiratory infection preceded the symptoms"]
    lay: ["<I've|{he|she}'s> just got over a cold", "<I|{he|she}> had the sniffles shortly before", "<I|{he|she}> had a bit of a head cold not long ago"]
  snoring_breathing:
    noun: ["stertorous breathing"]
    short: ["stertorous breathing", "snoring resps"]
    prose: ["{his|her} breathing is stertorous", "respirations are loud and snoring"]
    lay: ["{he|she}'s breathing with a loud snore", "{his|her} breathing makes a rough noise in the throat", "there's an odd snoring sound with every breath"]
  hit_head_weeks_ago:
    noun: ["a blow to the head $n weeks ago"]
    short: ["head injury $n wks ago", "head strike $n weeks ago"]
    prose: ["{he|she} sustained a head injury $n weeks ago", "the family recall a blow to the head $n weeks earlier"]
    lay: ["{he|she} banged {his|her} head $n weeks ago", "{he|she} hit {his|her} head on a cupboard $n weeks back", "{he|she} took a knock to the head about $n weeks ago"]
  more_muddled_than_usual:
    noun: ["slightly more confusion than usual", "a mild increase in baseline confusion"]
    short: ["slightly more confused than baseline", "mild increase in usual disorientation"]
    prose: ["{he|she} is a little more disoriented than usual", "{his|her} baseline confusion has increased slightly"]
    lay: ["{he|she}'s a bit more muddled than usual", "{he|she}'s mixing up days and names a little more than {he|she} normally does", "{he|she} seems slightly more confused than normal"]
  new_sleeping_tablet:
    noun: ["a recently started sleeping tablet"]
    short: ["hypnotic recently started", "new on zolpidem"]
    prose: ["a hypnotic was prescribed recently", "night sedation has just been added to {his|her} medication"]
    lay: ["{he|she}'s just started sleeping tablets", "the doctor gave {him|her} a new pill to help {him|her} sleep", "{he|she}'s recently been put on something to help {him|her} sleep"]
  slowly_more_forgetful:
    noun: ["forgetfulness that has developed slowly over months", "gradual memory decline over months"]
    short: ["gradual forgetfulness over months", "slow memory decline x months"]
    prose: ["memory lapses have crept in over many months", "{he|she} has slowly become forgetful of names and appointments over months"]
    lay: ["<my|{his|her}> memory has been slowly slipping for months", "<I've|{he|she}'s> been getting forgetful with names and appointments, bit by bit over months", "<I|{he|she}> <keep|keeps> mislaying things and forgetting names, and it has crept up over months"]
  tingling_feet:
    noun: ["tingling in both feet", "paraesthesia of both feet"]
    short: ["bilat foot paresthesia", "pins and needles both feet"]
    prose: ["{he|she} describes symmetrical paraesthesia of the feet", "both feet tingle in a stocking distribution"]
    lay: ["<I've|{he|she}'s> got pins and needles in both feet", "<my|{his|her}> feet are prickly and feel half asleep", "both <my|{his|her}> feet are numb, like walking on cotton wool"]
  numb_patch_on_leg:
    noun: ["new, slowly spreading numbness of the [right|left] leg"]
    short: ["new [R|L] leg numbness, slowly spreading", "new gradual sensory loss [right|left] leg"]
    prose: ["new numbness is gradually spreading over the [right|left] leg", "{he|she} describes a new, slowly enlarging area of reduced sensation on the [right|left] leg"]
    lay: ["<I've|{he|she}'s> got a new numb patch slowly spreading on <my|{his|her}> [right|left] leg", "<my|{his|her}> [right|left] leg has gone numb bit by bit, which is new", "the skin on <my|{his|her}> [right|left] leg has gradually started to feel like cardboard"]
  night_tingling_fingers:
    noun: ["night-time tingling in the [right|left] thumb and first two fingers"]
    short: ["nocturnal paresthesia [R|L] thumb, index, middle finger", "night tingling radial 3 digits, [right|left] hand"]
    prose: ["{he|she} has nocturnal paraesthesia in the radial three digits of the [right|left] hand", "the [right|left] thumb, index and middle fingers go numb at night"]
    lay: ["<I|{he|she}> <get|gets> pins and needles at night in <my|{his|her}> [right|left] thumb and first two fingers", "the thumb side of <my|{his|her}> [right|left] hand falls asleep every night", "<my|{his|her}> [right|left] thumb and the two fingers next to it tingle in bed at night"]
  shaking_hand_helps:
    noun: ["relief on shaking the hand"]
    short: ["relieved by shaking hand", "flick sign positive"]
    prose: ["shaking the hand relieves the symptoms", "{he|she} gets relief by flicking the wrist"]
    lay: ["it goes away when <I|{he|she}> <shake|shakes> <my|{his|her}> hand", "a good flick of the wrist sorts it out", "<I|{he|she}> <shake|shakes> it out and it's fine again"]
  recent_stomach_bug:
    noun: ["gastroenteritis in the preceding weeks"]
    short: ["gastroenteritis few wks prior", "recent GI infection, resolved"]
    prose: ["a bout of gastroenteritis preceded this by a few weeks", "{he|she} had an enteric infection in the preceding weeks"]
    lay: ["<I|{he|she}> had a stomach bug a few weeks before", "<I|{he|she}> had only just got over the stomach flu", "<I|{he|she}> picked up a tummy bug last month"]
  low_back_pain:
    noun: ["low back pain", "lumbar pain"]
    short: ["low back pain", "LBP"]
    prose: ["{he|she} complains of lower back pain", "the lumbar region is painful"]
    lay: ["<my|{his|her}> lower back hurts", "<I've|{he|she}'s> got a bad back, low down", "there's an ache right across the small of <my|{his|her}> back"]
  sudden_back_pain_to_belly:
    noun: ["sudden back pain radiating to the abdomen"]
    short: ["sudden LBP radiating to abdo", "abrupt back + abd pain"]
    prose: ["lumbar pain began abruptly and radiates to the abdomen", "{he|she} describes sudden back pain boring through to the belly"]
    lay: ["<my|{his|her}> back suddenly started hurting and it goes right through to <my|{his|her}> stomach", "a pain grabbed <me|{him|her}> in the lower back out of nowhere and has spread to <my|{his|her}> belly", "it's like <my|{his|her}> back went all at once, and <my|{his|her}> tummy hurts with it"]
  sciatic_pain:
    noun: ["low back pain radiating down the [right|left] leg"]
    short: ["LBP radiating down [R|L] leg", "back pain with [right|left] radicular leg pain"]
    prose: ["pain runs from the lower back down the [right|left] leg to the foot", "{he|she} describes lumbar pain with radicular spread to the [right|left] leg"]
    lay: ["<my|{his|her}> back hurts and it shoots down <my|{his|her}> [right|left] leg", "<I|{he|she}> <get|gets> electric pains from <my|{his|her}> lower back to <my|{his|her}> [right|left] foot", "there's a pain running from <my|{his|her}> back through <my|{his|her}> [right|left] buttock and down the leg"]
  saddle_numbness:
    noun: ["saddle numbness"]
    short: ["saddle anaesthesia", "reduced perineal sensation"]
    prose: ["there is saddle anesthesia", "sensation over the perineum is reduced"]
    lay: ["<I'm|{he|she}'s> numb between the legs and around <my|{his|her}> bottom", "<I|{he|she}> can't feel the toilet paper when <I|{he|she}> <wipe|wipes>", "<my|{his|her}> private parts and backside have gone numb"]
  cannot_feel_bladder:
    noun: ["new urinary incontinence without bladder sensation"]
    short: ["new urinary incontinence, insensate", "new leaking of urine with no urge"]
    prose: ["{he|she} has begun to leak urine without feeling it", "new urinary incontinence has appeared with loss of the urge to void"]
    lay: ["<I've|{he|she}'s> started wetting <myself|{himself|herself}> without feeling it", "<I|{he|she}> can't feel <my|{his|her}> bladder any more and it just leaks", "pee has started dribbling out of <me|{him|her}> with no urge at all"]
  after_lifting:
    noun: ["onset while lifting"]
    short: ["onset on lifting", "triggered by lifting a load"]
    prose: ["the pain began while lifting a load", "a lifting effort set off the pain"]
    lay: ["the pain came on when <I|{he|she}> picked up a box", "<I|{he|she}> did it lifting a heavy bag of shopping", "<I|{he|she}> felt it go while hoisting something heavy"]
  one_vertebra_tender:
    noun: ["marked tenderness over one vertebra"]
    short: ["focal midline spinal tenderness", "point tender over one spinous process"]
    prose: ["percussion of one spinous process is sharply painful", "there is point tenderness over a single vertebra"]
    lay: ["one exact spot on <my|{his|her}> spine really hurts when pressed", "one of the bones in <my|{his|her}> back is very sore to touch", "<I|{he|she}> <jump|jumps> if anyone presses one particular knob of <my|{his|her}> backbone"]
  worse_on_moving:
    noun: ["worsening with movement"]
    short: ["worse on movement", "aggravated by motion"]
    prose: ["movement aggravates the symptoms", "symptoms increase when {he|she} moves"]
    lay: ["it's worse when <I|{he|she}> <move|moves>", "moving about makes it worse", "any movement sets it off more"]
  one_sided_neck_pain:
    noun: ["[right|left]-sided neck pain", "pain in the [right|left] side of the neck"]
    short: ["[R|L] neck pain", "[right|left] lateral cervical pain"]
    prose: ["{he|she} complains of pain in the [right|left] side of the neck", "the neck is painful on the [right|left]"]
    lay: ["<my|{his|her}> neck hurts on the [right|left]", "<I've|{he|she}'s> got a pain down the [right|left] side of <my|{his|her}> neck", "the [right|left] side of <my|{his|her}> neck is aching"]
  droopy_lid_small_pupil:
    noun: ["new [right|left] ptosis with a small pupil"]
    short: ["new [R|L] ptosis + miosis", "new [right|left] Horner's"]
    prose: ["ptosis and miosis have appeared on the [right|left]", "there is a new [right|left] Horner syndrome"]
    lay: ["<my|{his|her}> [right|left] eyelid has started to hang and that pupil is smaller", "<my|{his|her}> [right|left] eye now looks half shut, with a tiny pupil", "<my|{his|her}> eyes don't match any more, the [right|left] lid is lower and the pupil has shrunk"]
  after_neck_manipulation:
    noun: ["a recent neck manipulation"]
    short: ["recent cervical manipulation", "neck manipulated shortly before"]
    prose: ["the neck was manipulated shortly beforehand", "symptoms followed a cervical adjustment"]
    lay: ["a chiropractor cracked <my|{his|her}> neck just before", "it came on after an osteopath worked on <my|{his|her}> neck", "<I|{he|she}> had just had <my|{his|her}> neck adjusted"]
  after_screen_work:
    noun: ["gradual onset after long hours at a screen"]
    short: ["gradual onset after prolonged screen work", "came on slowly after long hrs at computer"]
    prose: ["the pain built up gradually after prolonged computer work", "onset was gradual, following long hours at a screen"]
    lay: ["it came on slowly after hours at the computer", "it built up slowly from being hunched over a laptop", "the ache came on bit by bit after long stints at a screen"]
  pain_down_arm:
    noun: ["shooting pain down the [right|left] arm on neck movement"]
    short: ["shoots down [R|L] arm on neck movement", "[right|left] arm radicular pain on head turn"]
    prose: ["neck movement sends electric pain down the [right|left] arm", "turning the head provokes radicular pain in the [right|left] upper limb"]
    lay: ["<I|{he|she}> <get|gets> electric shooting pains down <my|{his|her}> [right|left] arm when <I|{he|she}> <turn|turns> <my|{his|her}> head", "it zaps right to <my|{his|her}> [right|left] fingers whenever <I|{he|she}> <move|moves> <my|{his|her}> neck", "tilting <my|{his|her}> head sends a hot wire down <my|{his|her}> [right|left] arm"]
  woke_with_wry_neck:
    noun: ["a neck locked to one side on waking"]
    short: ["woke with neck locked to one side", "wry neck on waking"]
    prose: ["the neck was stuck to one side on waking", "{he|she} got up with a muscle spasm that limits turning the head"]
    lay: ["<I|{he|she}> woke up with a crick in <my|{his|her}> neck", "<I|{he|she}> must have slept funny, because <my|{his|her}> head would only turn one way when <I|{he|she}> got up", "<my|{his|her}> head was stuck to one side when <I|{he|she}> got out of bed"]
  painkillers_failed:
    noun: ["no relief from painkillers at home"]
    short: ["oral analgesia ineffective", "no relief w/ home analgesics"]
    prose: ["oral analgesics have had no effect", "the pain has not responded to analgesia at home"]
    lay: ["painkillers aren't touching it", "<I've|{he|she}'s> tried everything in the medicine cabinet with no luck", "none of the pain pills help <me|{him|her}>"]
  back_to_normal:
    noun: ["a full return to normal"]
    short: ["fully recovered", "back to baseline"]
    prose: ["{he|she} has recovered completely", "everything has since returned to baseline"]
    lay: ["<I'm|{he|she}'s> completely back to normal now", "<I|{he|she}> <feel|feels> like <my|{his|her}> usual self again", "it has all cleared up now"]
  carries_on_as_usual:
    noun: ["no impact on usual activities"]
    short: ["normal activities maintained", "no impact on ADLs"]
    prose: ["{he|she} is carrying on with {his|her} usual activities", "daily life is unaffected"]
    lay: ["<I'm|{he|she}'s> still doing everything as normal", "it doesn't get in the way of <my|{his|her}> day", "<I'm|{he|she}'s> getting on with things as usual"]
  no_recent_change:
    noun: ["no recent worsening"]
    short: ["no recent deterioration", "stable over recent wks"]
    prose: ["no recent worsening is reported", "things have been stable in recent weeks"]
    lay: ["it hasn't got any worse lately", "nothing has changed in the last few weeks", "it's the same from one week to the next"]
  under_stress:
    noun: ["recent stress"]
    short: ["under stress", "recent stressors"]
    prose: ["{he|she} is going through a stressful period", "there is a background of overwork and strain"]
    lay: ["<I'm|{he|she}'s> really stressed at the moment", "<I've|{he|she}'s> had a lot on <my|{his|her}> plate lately", "<I've|{he|she}'s> been under a lot of pressure"]
  sight_normal:
    noun: ["no visual disturbance"]
    short: ["no visual sx", "vision normal"]
    prose: ["{he|she} reports no visual symptoms", "vision is unaffected"]
    lay: ["<I|{he|she}> can see fine", "there's nothing wrong with <my|{his|her}> eyesight", "<my|{his|her}> vision hasn't changed"]
  speech_normal:
    noun: ["no speech disturbance"]
    short: ["speech normal", "no dysarthria or aphasia"]
    prose: ["speech is clear and fluent", "there is no disturbance of speech"]
    lay: ["<I'm|{he|she}'s> talking normally", "<I|{he|she}> <have|has> no trouble getting <my|{his|her}> words out", "<my|{his|her}> speech is the same as ever"]
  limbs_strong:
    noun: ["normal power in all four limbs"]
    short: ["power 5/5 all limbs", "no limb weakness"]
    prose: ["strength is normal in all four extremities", "there is no motor deficit in the limbs"]
    lay: ["<I've|{he|she}'s> got full strength in <my|{his|her}> arms and legs", "<my|{his|her}> arms and legs work fine", "<I|{he|she}> <haven't|hasn't> lost any strength in <my|{his|her}> limbs"]
  bladder_normal:
    noun: ["normal bladder control"]
    short: ["no bladder dysfunction", "voiding normally, continent"]
    prose: ["there is no urinary retention or incontinence", "{he|she} is continent and passing urine normally"]
    lay: ["<I'm|{he|she}'s> peeing normally, with no accidents", "<I|{he|she}> <have|has> no trouble passing water or holding on", "<my|{his|her}> waterworks are fine"]
  hearing_normal:
    noun: ["no hearing loss"]
    short: ["hearing normal", "no hearing loss"]
    prose: ["hearing is intact", "{he|she} reports no change in hearing"]
    lay: ["<I|{he|she}> can hear fine", "there's nothing wrong with <my|{his|her}> hearing", "<my|{his|her}> ears work as well as ever"]
  awake_and_calm:
    noun: ["normal alertness without agitation"]
    short: ["alert, calm", "wide awake, not agitated"]
    prose: ["{he|she} is fully awake and settled", "there is no drowsiness or agitation"]
    lay: ["{he|she}'s wide awake and calm", "{he|she} isn't drowsy or agitated", "{he|she}'s bright-eyed and quite settled"]
  feet_skin_intact:
    noun: ["feet of normal colour with no wound"]
    short: ["feet well perfused, no wounds", "foot skin intact, normal color"]
    prose: ["the feet are a normal colour with no wounds", "the skin of both feet is intact and well perfused"]
    lay: ["there are no sores on <my|{his|her}> feet and the colour is normal", "<my|{his|her}> feet look their usual color, with no cuts", "the skin on <my|{his|her}> feet is unbroken and looks healthy"]
  known_migraine:
    noun: ["a history of migraine"]
    short: ["migraine", "migraineur"]
    prose: ["{he|she} has a history of migraine", "{he|she} is a long-standing migraineur"]
    lay: ["<I'm|{he|she}'s> prone to migraines", "<I|{he|she}> <get|gets> migraines now and then", "<I'm|{he|she}'s> a migraine sufferer"]
  multiple_sclerosis:
    noun: ["multiple sclerosis"]
    short: ["relapsing-remitting MS", "multiple sclerosis"]
    prose: ["{he|she} has multiple sclerosis", "{he|she} is under neurology for MS"]
    lay: ["<I've|{he|she}'s> got MS", "<I|{he|she}> <live|lives> with multiple sclerosis", "<I|{he|she}> was diagnosed with multiple sclerosis a few years ago"]
  known_slipped_disc:
    noun: ["a previous disc herniation"]
    short: ["lumbar disc prolapse", "old L5-S1 herniation"]
    prose: ["{he|she} has a known lumbar disc herniation", "there is a history of disc prolapse"]
    lay: ["<I've|{he|she}'s> had a slipped disc before", "<I've|{he|she}'s> got an old herniated disk", "a scan once showed a bulging disc in <my|{his|her}> back"]
  known_aortic_aneurysm:
    noun: ["a known abdominal aortic aneurysm"]
    short: ["AAA under surveillance", "abdominal aortic aneurysm"]
    prose: ["an abdominal aortic aneurysm is under surveillance", "{he|she} has a known AAA"]
    lay: ["<I've|{he|she}'s> got an aortic aneurysm they're keeping an eye on", "the big artery in <my|{his|her}> belly is swollen and gets scanned", "<I've|{he|she}'s> been told <my|{his|her}> aorta is enlarged in the tummy"]
  injects_drugs:
    noun: ["injecting drug use"]
    short: ["IVDU", "injects drugs"]
    prose: ["{he|she} injects drugs", "there is ongoing intravenous drug use"]
    lay: ["<I|{he|she}> <inject|injects> drugs", "<I|{he|she}> <shoot|shoots> up heroin", "<I|{he|she}> <use|uses> street drugs by needle"]
  on_beta_blocker:
    noun: ["beta-blocker treatment"]
    short: ["on beta blocker", "bisoprolol"]
    prose: ["{he|she} takes a beta blocker", "{his|her} medication includes metoprolol"]
    lay: ["<I|{he|she}> <take|takes> a beta blocker", "<I'm|{he|she}'s> on bisoprolol", "<I've|{he|she}'s> been on metoprolol for years"]
  in_care_home:
    noun: ["residence in a care home"]
    short: ["care home resident", "lives in nursing home"]
    prose: ["{he|she} lives in a nursing home", "{he|she} is in residential care"]
    lay: ["{he|she} lives in a care home", "{he|she}'s in a nursing home", "{he|she}'s a resident at a care home"]

presentations:
  subarachnoid_thunderclap:
    reason: "A headache that peaks within seconds raises concern for bleeding around the brain, even if everything else seems normal."
    action: "Keep the patient at rest with nothing by mouth and monitor consciousness until a head CT. Give no aspirin or anti-inflammatories."
    diagnosis: "a subarachnoid haemorrhage"
  meningitis_with_severe_headache:
    reason: "Severe headache with fever and a stiff neck raises concern for meningitis, for which antibiotics cannot wait."
    action: "Isolate the patient with a mask, check the whole skin for purpura and monitor consciousness. Do not delay antibiotics for tests."
    diagnosis: "bacterial meningitis"
  new_severe_headache_on_anticoagulant:
    reason: "On an anticoagulant, a severe, unfamiliar headache with vomiting raises concern for bleeding inside the skull."
    action: "Give nothing by mouth, monitor consciousness and obtain a head CT. Note the time of the last anticoagulant dose, and give neither the next one nor aspirin."
    diagnosis: "an anticoagulant-related brain haemorrhage"
  migraine_with_persistent_vomiting:
    reason: "The attack resembles the usual migraines, but vomiting and failed painkillers call for treatment by injection."
    action: "Settle the patient in a quiet, dark room and arrange intravenous pain relief and an antiemetic. Escalate for fever, weakness or a headache unlike the usual."
    diagnosis: "a severe migraine attack"
  temporal_headache_with_jaw_claudication:
    reason: "At this age, a new temporal headache with jaw claudication suggests arteritis, which needs treating before sight is affected."
    action: "Arrange CRP and ESR and a medical decision on steroids. Escalate at once for any change in vision."
    diagnosis: "giant cell arteritis"
  new_daily_headache_for_imaging:
    reason: "A new, slowly worsening headache without fever, weakness or confusion suggests no immediate danger, but a cause needs to be found."
    action: "Arrange a neurological and fundus examination, blood tests and brain imaging. Escalate for sudden worsening, vomiting, drowsiness or weakness."
    diagnosis: "a brain tumour"
  recurrent_tension_headache:
    reason: "A mild, familiar headache that does not disturb daily activities suggests a tension-type headache."
    action: "Rest, drink fluids and use paracetamol sparingly. Come back at once for a sudden severe headache, fever, vomiting or weakness."
    diagnosis: "a tension-type headache"
  usual_migraine_aura_now_over:
    reason: "The episode matched the usual migraines and has fully resolved, so only a prescription is needed."
    action: "Have the prescription renewed and keep a headache diary. Come back at once for an aura lasting over an hour, weakness or a sudden severe headache."
    diagnosis: "migraine with aura"
  stroke_with_hemiparesis:
    reason: "Sudden one-sided weakness with a drooping mouth raises concern for a stroke, for which treatment is time-critical."
    action: "Note when the patient was last well, check glucose and alert the stroke team. Give nothing by mouth, not even aspirin."
    diagnosis: "an ischaemic stroke"
  transient_aphasia_and_hand_weakness:
    reason: "Loss of speech with a weak hand, even when resolved, suggests a transient ischaemic attack, which may herald an imminent stroke."
    action: "Note the time and length of the episode, check glucose and ECG, and get a stroke assessment with imaging. Do not drive, or start aspirin without medical advice."
    diagnosis: "a transient ischaemic attack"
  peripheral_facial_palsy:
    reason: "Facial paralysis that includes the forehead, with normal limbs and speech, suggests a peripheral nerve palsy that needs confirming and treating early."
    action: "Protect the eye with lubricating drops, tape it shut at night, and have the face and ear examined. Escalate for limb weakness or speech trouble."
    diagnosis: "Bell's palsy"
  arm_slept_on_and_recovered:
    reason: "An arm that was numb after being slept on and recovered within two minutes suggests brief, harmless pressure on a nerve."
    action: "Avoid sleeping on the arm. Seek emergency help if weakness comes without pressure, persists, or comes with a drooping face or speech trouble."
    diagnosis: "positional nerve compression"
  convulsive_status_epilepticus:
    reason: "Convulsions lasting over five minutes raise concern for status epilepticus, which threatens the brain and breathing."
    action: "Protect the head, turn the patient onto one side when possible and put nothing in the mouth. Arrange oxygen, a glucose check and a benzodiazepine per protocol."
    diagnosis: "status epilepticus"
  first_seizure_fully_recovered:
    reason: "The seizure was brief and recovery is complete, but a first seizure needs investigating."
    action: "Keep the patient under observation and arrange glucose, ECG, blood tests and imaging. Do not let them drive, and escalate at once for another seizure or drowsiness."
    diagnosis: "new-onset epilepsy"
  epileptic_seizure_after_missed_tablets:
    reason: "A brief seizure after missed medication, with full recovery, needs observation and a check but shows no immediate danger."
    action: "Observe, check glucose, look for injuries and resume the usual medication without doubling it. Do not drive, and escalate if another seizure starts."
    diagnosis: "a breakthrough seizure from missed medication"
  hypnic_jerks:
    reason: "Single jolts that occur only on falling asleep, with full awareness, suggest a normal sleep phenomenon."
    action: "Cut down on caffeine and keep regular sleep hours. Come back if jerks occur by day, or with a blackout or a bitten tongue."
    diagnosis: "a hypnic jerk"
  vertigo_from_posterior_stroke:
    reason: "Continuous vertigo with double vision and inability to stand raises concern for a stroke of the cerebellum or brainstem."
    action: "Keep the patient lying down with nothing by mouth, note the time of onset and check glucose. Alert the stroke team."
    diagnosis: "a posterior circulation stroke"
  dizziness_with_very_slow_pulse:
    reason: "Dizziness with a pulse below 40 raises concern for a serious heart block, however ordinary the complaint sounds."
    action: "Keep the patient lying down and attended; arrange an ECG and monitoring with a defibrillator at hand. Give no drug that slows the heart."
    diagnosis: "complete heart block"
  vestibular_neuritis_with_vomiting:
    reason: "Continuous vertigo with vomiting, but unaided standing and normal speech, suggests an inner-ear cause; a central one still has to be excluded."
    action: "Prevent falls and arrange a neurological examination, an antiemetic and fluids. Escalate for double vision, headache or inability to stand."
    diagnosis: "vestibular neuritis"
  postural_dizziness_on_new_diuretic:
    reason: "Dizziness on standing after starting a diuretic, with a normal pulse and blood pressure, suggests a postural drop or a salt imbalance."
    action: "Assist with standing and arrange lying and standing blood pressures, an ECG and electrolytes. Have the medication reviewed, and escalate for any faint."
    diagnosis: "drug-induced orthostatic hypotension"
  first_positional_vertigo_with_vomiting:
    reason: "Brief positional vertigo with unaided standing suggests the inner ear, but a first episode with vomiting needs examination and treatment."
    action: "Prevent falls and arrange a neurological examination, an antiemetic and positional testing. Escalate if the vertigo becomes constant, or vision, speech or walking changes."
    diagnosis: "benign paroxysmal positional vertigo"
  known_positional_vertigo_recurrence:
    reason: "Brief positional vertigo identical to a previously diagnosed episode, with normal walking, suggests a benign recurrence."
    action: "Get up slowly, avoid driving and arrange a repositioning manoeuvre. Come back at once if the vertigo becomes constant, or walking, vision or speech changes."
    diagnosis: "benign paroxysmal positional vertigo"
  unexplained_coma:
    reason: "Unresponsiveness with snoring breathing raises concern for a deep coma that threatens the airway, whatever its cause."
    action: "Open the airway, use the recovery position and check glucose. Start CPR if breathing stops or turns to gasps."
    diagnosis: "a massive brain haemorrhage"
  drowsy_elder_weeks_after_head_bump:
    reason: "At this age, confusion and drowsiness weeks after a blow to the head raise concern for a clot pressing on the brain."
    action: "Give nothing by mouth, monitor consciousness and pupils, and check glucose until a head CT. Report any blood thinner."
    diagnosis: "a subdural haematoma"
  aphasia_mistaken_for_confusion:
    reason: "Sudden, persisting jumbled speech raises concern for a stroke, even with normal strength in the limbs."
    action: "Note the time of onset, check glucose and alert the stroke team. Give nothing by mouth and do not put it down to confusion."
    diagnosis: "a left hemisphere stroke"
  dementia_worse_on_new_sleeping_tablet:
    reason: "Slightly increased confusion on a new sleeping tablet, without fever or drowsiness, suggests a drug effect; other causes still need excluding."
    action: "Stay with the patient, gather the medication list and arrange glucose, blood tests and a check for retention or constipation. Escalate for drowsiness, fever or weakness."
    diagnosis: "drug-induced delirium"
  slow_memory_decline:
    reason: "Forgetfulness that developed over months, with no recent worsening or disorientation, calls for a planned memory assessment."
    action: "Write down examples of lapses and all medicines for the family doctor. Come back at once for sudden confusion, drowsiness or a fall."
    diagnosis: "early Alzheimer's disease"
  ascending_paralysis_with_dyspnoea:
    reason: "Tingling with increasing leg weakness and breathlessness raises concern for an ascending paralysis reaching the breathing muscles."
    action: "Keep the patient propped up with nothing by mouth and watch breathing, cough and swallowing. Alert intensive care even if oxygen saturation is normal."
    diagnosis: "Guillain-Barré syndrome"
  sensory_relapse_of_multiple_sclerosis:
    reason: "New, gradual numbness in multiple sclerosis, with normal strength and bladder control, suggests a relapse that needs assessing."
    action: "Arrange a neurological examination, urine and blood tests, and contact the neurologist. Escalate for weakness, bladder trouble or loss of vision."
    diagnosis: "a relapse of multiple sclerosis"
  night_time_carpal_tunnel:
    reason: "Night-time finger tingling relieved by shaking the hand, with normal strength, suggests a nerve pinched at the wrist."
    action: "Wear a wrist splint at night and limit repetitive movements. Come back if numbness becomes constant, and at once if it involves the face or a whole side."
    diagnosis: "carpal tunnel syndrome"
  stable_diabetic_foot_tingling:
    reason: "Long-standing, stable tingling of the feet in diabetes, with intact skin, suggests a chronic neuropathy."
    action: "Check the feet daily, wear well-fitting shoes and have diabetes control reviewed. Come back promptly for a sore, a change of colour or weakness."
    diagnosis: "diabetic neuropathy"
  cauda_equina_with_back_pain:
    reason: "Back pain with saddle numbness and leaking urine raises concern for compression of the cauda equina, which soon becomes irreversible."
    action: "Keep the patient lying down with nothing by mouth and scan the bladder. Obtain an MRI and a spinal surgeon's opinion."
    diagnosis: "cauda equina syndrome"
  spinal_infection_with_weak_legs:
    reason: "Back pain with fever and weakening legs raises concern for a spinal infection pressing on the cord or its roots."
    action: "Keep the patient lying flat with nothing by mouth and monitor leg strength and urination. Arrange blood cultures, an MRI and a spinal surgeon's opinion."
    diagnosis: "a spinal epidural abscess"
  aortic_aneurysm_leak_as_back_pain:
    reason: "At this age, sudden back and abdominal pain with low blood pressure raises concern for a ruptured aortic aneurysm."
    action: "Keep the patient flat and warm with nothing by mouth. Arrange two intravenous lines and blood, and alert the vascular surgeon."
    diagnosis: "a ruptured abdominal aortic aneurysm"
  sciatica_with_uncontrolled_pain:
    reason: "The pain suggests sciatica without weakness or bladder trouble, but its severity despite painkillers calls for stronger treatment."
    action: "Find the least painful position and arrange pain relief and a neurological examination. Escalate for a weak foot, saddle numbness or bladder trouble."
    diagnosis: "sciatica from a herniated disc"
  lumbago_with_uncontrolled_pain:
    reason: "Back pain with normal strength and bladder control does not suggest nerve compression, but its severity despite painkillers calls for stronger treatment."
    action: "Find the least painful position and arrange pain relief, an examination and a urine test. Escalate for fever, leg weakness, saddle numbness or bladder trouble."
    diagnosis: "a severe lumbar muscle spasm"
  osteoporotic_vertebral_collapse:
    reason: "With osteoporosis, pain over one vertebra after lifting suggests a compression fracture, which needs imaging and pain relief."
    action: "Avoid strain, help with moving, and arrange pain relief and a spine X-ray. Escalate for leg weakness, bladder trouble or faintness."
    diagnosis: "an osteoporotic vertebral fracture"
  simple_lumbago_after_lifting:
    reason: "Back pain after lifting, with normal walking and bladder control, suggests a simple strain that needs no imaging."
    action: "Keep moving, apply heat and take a simple painkiller. Come back at once for fever, leg weakness, saddle numbness or bladder trouble."
    diagnosis: "a lumbar strain"
  mild_sciatica_eased_by_paracetamol:
    reason: "Back pain running down the leg, eased by paracetamol, with normal strength and bladder control, suggests uncomplicated sciatica."
    action: "Stay active, avoid heavy lifting and see the family doctor. Come back at once for a weak foot, saddle numbness, bladder trouble or fever."
    diagnosis: "uncomplicated sciatica"
  carotid_dissection_with_horner:
    reason: "One-sided neck pain with a drooping eyelid and small pupil raises concern for a carotid dissection, which can cause a stroke."
    action: "Keep the patient at rest, do not manipulate the neck, and watch speech and strength. Obtain CT angiography and a stroke assessment."
    diagnosis: "a carotid artery dissection"
  cervical_root_pain_uncontrolled:
    reason: "Neck pain shooting down the arm, with normal strength, suggests an irritated nerve root; severe pain despite painkillers needs stronger treatment."
    action: "Support the arm, avoid manipulation, and arrange pain relief and a neurological examination. Escalate for weakness, unsteady walking or chest pain."
    diagnosis: "cervical radiculopathy"
  wry_neck_on_waking:
    reason: "A neck locked to one side on waking, without fever or injury, suggests a simple muscle spasm."
    action: "Apply heat, move gently and take a simple painkiller. Come back at once for fever, severe headache, trouble swallowing or weakness."
    diagnosis: "acute muscular torticollis"
  postural_neck_ache_from_screen_work:
    reason: "Gradual neck pain after screen work, without injury or weakness, suggests postural muscle tension."
    action: "Take breaks, keep the neck moving gently and apply heat. Come back at once for fever, severe headache, visual change or weakness."
    diagnosis: "a postural neck strain"
