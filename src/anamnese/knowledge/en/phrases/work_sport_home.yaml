# English wording of accidents and overuse at work, in sport, on the road, outdoors and at home.

signs:
  foot_turned_over:
    noun: ["a twisting injury of the [right|left] foot"]
    short: ["twisted [R|L] foot", "[R|L] foot inversion injury"]
    prose: ["{he|she} twisted {his|her} [right|left] foot on a missed step", "{he|she} sustained an inversion injury of the [right|left] foot"]
    lay: ["<I|{he|she}> went over on <my|{his|her}> [right|left] foot", "<I|{he|she}> missed a step and twisted <my|{his|her}> [right|left] foot", "<my|{his|her}> [right|left] foot rolled right under <me|{him|her}>"]
  ankle_out_of_line:
    noun: ["gross deformity of the ankle"]
    short: ["ankle grossly deformed", "obvious ankle deformity"]
    prose: ["the ankle is grossly deformed", "the foot is visibly displaced at the ankle"]
    lay: ["<my|{his|her}> foot is pointing the wrong way", "<my|{his|her}> ankle is completely out of shape", "the foot is sitting sideways on the leg"]
  foot_cold_white:
    noun: ["a cold white foot"]
    short: ["foot cold and white", "foot pale, cold to touch"]
    prose: ["the foot is cold and white", "the injured foot is pale and cold compared with the other"]
    lay: ["that foot has gone white and cold", "<my|{his|her}> foot is like ice and has lost its colour", "the toes on that side are waxy and freezing"]
  cannot_put_weight:
    noun: ["inability to bear weight"]
    short: ["unable to weight-bear", "NWB on injured side"]
    prose: ["{he|she} is unable to bear weight", "{he|she} cannot take four steps on the injured side"]
    lay: ["<I|{he|she}> can't put any weight on that side", "<I|{he|she}> can't stand on that leg", "walking on that leg is impossible"]
  outer_foot_swollen:
    noun: ["tender swelling of the outer foot"]
    short: ["swollen, tender base of 5th MT", "lateral midfoot swelling and tenderness"]
    prose: ["there is swelling and tenderness over the fifth metatarsal", "the lateral border of the foot is swollen and tender"]
    lay: ["the outside edge of <my|{his|her}> foot is puffed up and sore to touch", "there's a tender lump on the outer side of the foot", "it's swollen and hurts to press halfway down the little-toe side"]
  thigh_blow:
    noun: ["a blow to the [right|left] thigh during sport"]
    short: ["blow to [R|L] thigh in tackle", "sports collision, hit on [R|L] thigh"]
    prose: ["{he|she} took a direct blow to the [right|left] thigh in a tackle", "an opponent collided with {his|her} [right|left] thigh during a match"]
    lay: ["<I|{he|she}> got hit on the [right|left] thigh in a tackle", "another player crashed into <my|{his|her}> [right|left] thigh", "<I|{he|she}> took a whack to the [right|left] thigh during a game"]
  thigh_bent:
    noun: ["a deformed and shortened thigh"]
    short: ["thigh deformed, leg shortened", "mid-thigh angulation with shortening"]
    prose: ["the thigh is deformed and the leg shortened", "there is angulation of the mid-thigh with limb shortening"]
    lay: ["<my|{his|her}> thigh is bent in the middle and the leg looks shorter", "the leg has a kink above the knee and is shorter than the other", "the thigh is all crooked and that leg's gone short"]
  walks_with_small_bruise:
    noun: ["a small bruise that does not hinder walking"]
    short: ["small bruise, walking normally", "minor contusion, normal gait"]
    prose: ["there is a small bruise and {he|she} walks normally", "{he|she} has a minor contusion that does not affect {his|her} gait"]
    lay: ["there's a little bruise but <I|{he|she}> can walk fine", "it's left a small blue mark and walking is no trouble", "<I'm|{he|she}'s> walking about as normal with just a bit of a bruise"]
  snap_behind_ankle:
    noun: ["a snap behind the [right|left] ankle with loss of push-off"]
    short: ["snap behind [R|L] ankle on sprinting, unable to tiptoe", "pop above [R|L] heel at sport, no push-off"]
    prose: ["{he|she} felt a snap behind the [right|left] ankle while sprinting and cannot rise on tiptoe", "something popped above the [right|left] heel during sport and {he|she} has lost active push-off"]
    lay: ["something went bang behind <my|{his|her}> [right|left] ankle as <I|{he|she}> sprinted and now <I|{he|she}> can't go up on tiptoe", "<I|{he|she}> felt a pop above <my|{his|her}> [right|left] heel during a game and <I|{he|she}> can't push off that foot", "the back of <my|{his|her}> [right|left] ankle cracked like a whip mid-run and standing on tiptoe is impossible"]
  locked_knee:
    noun: ["a locked [right|left] knee after a twist"]
    short: ["[R|L] knee locked after twisting", "twisted [R|L] knee, block to extension"]
    prose: ["{his|her} [right|left] knee has been locked in flexion since a twisting movement", "{he|she} twisted the [right|left] knee and has a mechanical block to extension"]
    lay: ["<I|{he|she}> twisted <my|{his|her}> [right|left] knee and now it's stuck bent", "<my|{his|her}> [right|left] knee jammed when <I|{he|she}> pivoted and it won't go straight", "something caught in <my|{his|her}> [right|left] knee as <I|{he|she}> turned and <I|{he|she}> can't straighten it"]
  heel_pain_first_steps:
    noun: ["mild [right|left] heel pain on the first steps of the day"]
    short: ["mild [R|L] plantar heel pain, first steps in a.m.", "[R|L] heel ache on rising, eases with walking"]
    prose: ["{he|she} has mild pain under the [right|left] heel on the first steps of the day", "{he|she} describes a plantar ache in the [right|left] heel on rising that wears off with walking"]
    lay: ["<my|{his|her}> [right|left] heel is a bit sore for the first few steps in the morning", "it feels like a pebble under <my|{his|her}> [right|left] heel first thing and then it wears off", "<I have|{he|she} has> a niggle under the [right|left] heel on getting out of bed"]
  hip_ache_after_running:
    noun: ["an ache on the outside of the [right|left] hip after running"]
    short: ["lateral [R|L] hip ache after runs", "outer [R|L] hip sore post jogging"]
    prose: ["{he|she} has an ache over the outer [right|left] hip after running", "jogging is followed by soreness over the [right|left] greater trochanter"]
    lay: ["the outside of <my|{his|her}> [right|left] hip aches after a run", "<I have|{he|she} has> a twinge on the side of the [right|left] hip after jogging", "running leaves <me|{him|her}> sore on the outer [right|left] hip"]
  fell_on_elbow:
    noun: ["a fall onto the [right|left] elbow"]
    short: ["fall onto [R|L] elbow", "tripped, landed on [R|L] elbow"]
    prose: ["{he|she} fell onto {his|her} [right|left] elbow", "{he|she} tripped and landed on the [right|left] elbow"]
    lay: ["<I|{he|she}> fell and landed on <my|{his|her}> [right|left] elbow", "<I|{he|she}> took a tumble and <my|{his|her}> [right|left] elbow got the worst of it", "<I|{he|she}> tripped and came down hard on the [right|left] elbow"]
  elbow_misshapen:
    noun: ["a deformed elbow"]
    short: ["elbow deformed", "obvious deformity at elbow"]
    prose: ["the elbow is obviously deformed", "there is marked angulation at the elbow"]
    lay: ["the elbow is all out of shape", "{his|her} arm has a bend where there shouldn't be one", "the elbow is sticking out at a horrible angle"]
  hand_cold_white:
    noun: ["a cold white hand"]
    short: ["hand cold and white", "hand pale, cold to touch"]
    prose: ["the hand on that side is cold and white", "distally the hand is pale and cold"]
    lay: ["{his|her} hand has gone white and cold", "that hand is freezing and has lost its colour", "the fingers on that side are like ice and chalky white"]
  elbow_will_not_straighten:
    noun: ["a swollen elbow that will not fully straighten"]
    short: ["elbow swollen, lacks full extension", "elbow effusion, extension limited"]
    prose: ["the elbow is swollen and will not fully extend", "there is swelling of the elbow with loss of extension"]
    lay: ["the elbow is swollen and <I|{he|she}> can't get it straight", "the joint has puffed up and the arm won't open all the way", "<my|{his|her}> elbow has ballooned and won't stretch out properly"]
  paint_gun_injection:
    noun: ["a high-pressure paint injection into the [right|left] index finger"]
    short: ["high-pressure paint injection [R|L] index, pinpoint entry", "airless sprayer fired into [R|L] index, tiny puncture"]
    prose: ["a high-pressure gun injected paint into {his|her} [right|left] index finger through a pinpoint hole", "{he|she} discharged an airless paint sprayer into the [right|left] index finger, leaving a tiny puncture"]
    lay: ["<I|{he|she}> shot paint into <my|{his|her}> [right|left] index finger with a high-pressure gun and there's only a pinprick to see", "the airless sprayer went off against <my|{his|her}> [right|left] index finger and forced paint in through a tiny hole", "a high-pressure jet of paint went into <my|{his|her}> [right|left] forefinger but it's only left a dot"]
  arm_in_machine:
    noun: ["a crush injury of the [right|left] arm in a machine"]
    short: ["[R|L] arm crushed in machine rollers", "machinery entrapment, crush injury [R|L] arm"]
    prose: ["{his|her} [right|left] arm was drawn into a machine and crushed", "{he|she} sustained a crush injury of the [right|left] arm between industrial rollers"]
    lay: ["<my|{his|her}> [right|left] arm got dragged into a machine and crushed", "the rollers of a machine pulled <my|{his|her}> [right|left] arm in and flattened it", "a machine caught <my|{his|her}> [right|left] arm and mangled it"]
  finger_in_door:
    noun: ["a door injury to a finger of the [right|left] hand"]
    short: ["[R|L] middle finger shut in door", "door vs [R|L] middle fingertip"]
    prose: ["{he|she} caught the [right|left] middle finger in a door", "a door closed on the tip of {his|her} [right|left] middle finger"]
    lay: ["<I|{he|she}> shut <my|{his|her}> [right|left] middle finger in a door", "a door swung closed on the end of <my|{his|her}> [right|left] middle finger", "<I|{he|she}> trapped a finger of <my|{his|her}> [right|left] hand in the door"]
  nail_black_throbbing:
    noun: ["a throbbing collection of blood under the whole nail"]
    short: ["subungual haematoma whole nail, throbbing", "entire nail black, pulsating pain"]
    prose: ["a throbbing subungual haematoma covers the whole nail", "blood has collected under the entire nail plate and throbs"]
    lay: ["the whole nail has gone black and it's throbbing", "there's blood trapped under all of the nail and it's pounding", "the nail is purple from end to end with a heartbeat in it"]
  finger_barely_marked:
    noun: ["a faint mark on a finger that moves normally"]
    short: ["faint mark only, full ROM", "slight redness only, finger moves freely"]
    prose: ["the finger shows only a faint mark and moves fully", "there is just slight redness with a full range of movement"]
    lay: ["there's only a little red mark and the finger bends fine", "you can hardly see anything and <I|{he|she}> can move it normally", "the finger's just a bit pink and works as usual"]
  ring_stuck:
    noun: ["a ring stuck on a swollen but well-perfused finger"]
    short: ["ring stuck on swollen finger, tip pink", "unable to remove ring, finger swollen, CRT normal"]
    prose: ["a ring cannot be removed from a swollen finger that remains pink", "{he|she} has a ring trapped by finger swelling, with normal capillary refill"]
    lay: ["<my|{his|her}> finger has swollen and <my|{his|her}> ring won't come off, though the colour's normal", "<my|{his|her}> ring is stuck fast on a puffy finger that's still nice and pink", "nothing will shift the ring on <my|{his|her}> swollen finger, but the tip is its usual colour"]
  elbow_overuse:
    noun: ["a mild ache over the outer [right|left] elbow from repetitive work"]
    short: ["mild lateral [R|L] elbow ache, repetitive tool use", "outer [R|L] elbow sore on gripping, overuse"]
    prose: ["{he|she} has a mild ache over the [right|left] lateral epicondyle from repeated tool use", "repetitive manual work has left the outer [right|left] elbow slightly sore on gripping"]
    lay: ["the outside of <my|{his|her}> [right|left] elbow aches a bit from using a screwdriver so much", "<I have|{he|she} has> a niggle in the [right|left] elbow on gripping things after a lot of DIY", "doing the same movement with tools over and over has made <my|{his|her}> [right|left] elbow a little sore"]
  shoulder_overuse:
    noun: ["a mild ache in a fully mobile [right|left] shoulder after painting"]
    short: ["mild [R|L] shoulder ache after painting ceiling, full ROM", "[R|L] shoulder sore post overhead work, moves freely"]
    prose: ["{he|she} has a mild ache in the [right|left] shoulder after painting a ceiling, with full movement", "overhead work has left the [right|left] shoulder slightly sore but fully mobile"]
    lay: ["<my|{his|her}> [right|left] shoulder is a bit achy from painting a ceiling but it moves fine", "<I|{he|she}> overdid the decorating and <my|{his|her}> [right|left] shoulder is grumbling, though <I|{he|she}> can lift the arm right up", "working with <my|{his|her}> arms overhead has left the [right|left] shoulder a little sore, but it goes every way it should"]
  forearm_cast:
    noun: ["a problem with a [right|left] forearm cast"]
    short: ["cast problem [R|L] forearm", "[R|L] below-elbow POP, for cast check"]
    prose: ["{he|she} has a problem with the cast on {his|her} [right|left] forearm", "there is a concern about {his|her} [right|left] below-elbow cast"]
    lay: ["there's a problem with the cast on <my|{his|her}> [right|left] forearm", "something's not right with the plaster on <my|{his|her}> [right|left] arm", "the cast on <my|{his|her}> [right|left] wrist needs looking at"]
  fingers_blue_numb:
    noun: ["cold blue numb fingers"]
    short: ["fingers blue, cold, numb", "digits dusky and cold, sensation lost"]
    prose: ["the fingers beyond the cast are blue, cold and numb", "the exposed digits are dusky and cold with loss of sensation"]
    lay: ["<my|{his|her}> fingers have gone blue, cold and numb", "the fingers sticking out are purple and freezing and feel dead", "the feeling has gone from <my|{his|her}> fingers and they're cold and a nasty blue"]
  cast_broken:
    noun: ["a broken cast that no longer holds the wrist"]
    short: ["cast cracked through, wrist not held", "POP soft and broken, no support"]
    prose: ["the cast has cracked through and no longer immobilises the wrist", "the plaster has given way and the wrist moves inside it"]
    lay: ["the cast has split right through and <my|{his|her}> wrist moves about", "the plaster has gone to mush and isn't holding anything", "the cast has cracked at the wrist and bends like cardboard"]
  cast_edge_frayed:
    noun: ["frayed padding on a sound and comfortable cast"]
    short: ["padding frayed at edge, cast sound and comfortable", "scruffy cast edge only, good fit"]
    prose: ["the padding is frayed at one edge but the cast is sound and comfortable", "only the lining has worn at the rim of a solid, well-fitting cast"]
    lay: ["the padding is a bit tatty at the edge but the cast is solid and comfy", "some fluff is coming away at the end, though it's still hard and fits well", "it's just the lining fraying a little, the rest is firm and feels fine"]
  came_off_bike:
    noun: ["a fall from a bicycle"]
    short: ["fall from bicycle", "came off pushbike"]
    prose: ["{he|she} fell from {his|her} bicycle", "{he|she} came off {his|her} bike while riding"]
    lay: ["<I|{he|she}> fell off <my|{his|her}> bike", "<I|{he|she}> took a spill while cycling", "<my|{his|her}> bike skidded and <I|{he|she}> came off"]
  handlebar_in_belly:
    noun: ["a handlebar blow to the abdomen"]
    short: ["handlebar into abdomen", "blunt abdo trauma from handlebar"]
    prose: ["the end of the handlebar was driven into {his|her} abdomen", "{he|she} sustained blunt abdominal trauma from the handlebar"]
    lay: ["the handlebar rammed into <my|{his|her}> stomach", "<I|{he|she}> landed belly first on the end of the handlebar", "the end of the bar dug hard into <my|{his|her}> tummy"]
  belly_pain_building:
    noun: ["increasing abdominal pain"]
    short: ["increasing abdo pain", "abdominal pain, escalating"]
    prose: ["the abdominal pain is steadily increasing", "{he|she} has worsening pain across the abdomen"]
    lay: ["<my|{his|her}> belly hurts more and more", "the stomach ache keeps building", "the pain in <my|{his|her}> tummy is getting stronger"]
  collarbone_pain:
    noun: ["a painful lump on the [right|left] collarbone"]
    short: ["painful swelling [R|L] clavicle", "tender lump mid [R|L] collarbone"]
    prose: ["there is a painful swelling over the [right|left] clavicle", "{he|she} has a tender prominence in the middle of the [right|left] collarbone"]
    lay: ["there's a painful bump on <my|{his|her}> [right|left] collarbone", "<my|{his|her}> [right|left] collarbone is swollen and really tender", "the bone between <my|{his|her}> neck and [right|left] shoulder hurts and has a lump on it"]
  shallow_grazes_only:
    noun: ["a few clean shallow grazes and nothing more"]
    short: ["few clean superficial abrasions only", "minor clean grazes knee and palm, nil else"]
    prose: ["{his|her} only injuries are a few clean superficial abrasions", "there are small clean grazes to a knee and a palm and nothing more"]
    lay: ["<I've|{he|she}'s> just got a few clean little grazes", "all it did was take a bit of skin off a knee and a hand, with no grit in it", "<I|{he|she}> got away with a couple of light, clean scrapes"]
  ladder_fall:
    noun: ["a $n-metre fall from a ladder"]
    short: ["fall from ladder, $n m", "$n m fall off ladder"]
    prose: ["{he|she} fell $n metres from a ladder", "a ladder slid away and {he|she} dropped from a height of $n meters"]
    lay: ["<I|{he|she}> fell off a ladder from $n metres up", "the ladder went and <I|{he|she}> dropped a good $n meters", "<I|{he|she}> came down $n metres off the top of a ladder"]
  shallow_dive:
    noun: ["a head-first dive into shallow water"]
    short: ["dived into shallow water, head hit bottom", "shallow dive, axial load to head"]
    prose: ["{he|she} dived into shallow water and struck {his|her} head on the bottom", "{he|she} sustained an axial blow to the head on diving into a shallow pool"]
    lay: ["<I|{he|she}> dived in and hit <my|{his|her}> head on the bottom", "<I|{he|she}> dove into the shallow end and banged the top of <my|{his|her}> head", "the water wasn't deep enough and <I|{he|she}> went head first into the bottom"]
  neck_pain_tingling_arms:
    noun: ["neck pain with tingling in both arms"]
    short: ["neck pain, paraesthesia both arms", "C-spine pain + bilat arm tingling"]
    prose: ["{he|she} has neck pain with tingling in both arms", "there is cervical pain with bilateral upper limb paresthesia"]
    lay: ["<my|{his|her}> neck hurts and both arms are tingling", "<I have|{he|she} has> a sore neck and pins and needles down both arms", "there's pain in <my|{his|her}> neck and a fizzing feeling in both hands"]
  slipped_onto_buttocks:
    noun: ["a slip and fall onto the buttocks"]
    short: ["slipped, fell onto buttocks", "ground-level fall on wet floor, landed seated"]
    prose: ["{he|she} slipped and fell heavily onto {his|her} buttocks", "{he|she} had a ground-level fall on a wet floor, landing seated"]
    lay: ["<I|{he|she}> slipped and landed hard on <my|{his|her}> backside", "<my|{his|her}> feet went from under <me|{him|her}> and <I|{he|she}> fell on <my|{his|her}> bottom", "<I|{he|she}> fell smack on <my|{his|her}> butt on a wet floor"]
  low_back_bone_pain:
    noun: ["focal pain over the lumbar spine"]
    short: ["focal midline lumbar pain", "low back pain, point tender over L-spine"]
    prose: ["{he|she} has focal pain over the lumbar spine", "there is low back pain with tenderness over one spinous process"]
    lay: ["one spot on <my|{his|her}> spine really hurts, low down in the back", "<I have|{he|she} has> a sharp pain right on the bone in the small of the back", "<my|{his|her}> lower back hurts in one exact place on the backbone"]
  back_ache_after_gardening:
    noun: ["a low back ache after gardening"]
    short: ["low back ache after gardening", "lumbar stiffness and ache post digging"]
    prose: ["{he|she} has a low back ache after gardening", "{his|her} lumbar muscles ache after a session of digging"]
    lay: ["<my|{his|her}> lower back aches from doing the garden", "<I|{he|she}> overdid the yard work and <my|{his|her}> back is sore", "all that weeding has given <me|{him|her}> a backache"]
  head_knock:
    noun: ["a knock to the head"]
    short: ["knock to head", "head strike"]
    prose: ["{he|she} knocked {his|her} head", "{he|she} sustained a blow to the head"]
    lay: ["<I|{he|she}> banged <my|{his|her}> head", "<I|{he|she}> took a knock on the head", "<I|{he|she}> bumped <my|{his|her}> head on something"]
  fit_after_knock:
    noun: ["a convulsion after the blow"]
    short: ["seizure after impact", "post-traumatic convulsion x1"]
    prose: ["{he|she} then had a generalised seizure", "the impact was followed by a tonic-clonic convulsion"]
    lay: ["afterwards {he|she} had a fit", "then {he|she} went stiff and started convulsing", "a bit later {he|she} had a seizure with {his|her} whole body jerking"]
  eyebrow_split:
    noun: ["a gaping $n cm cut of the [right|left] eyebrow"]
    short: ["$n cm gaping lac [R|L] eyebrow", "[R|L] brow split $n cm, edges apart"]
    prose: ["there is a gaping $n cm laceration of the [right|left] eyebrow", "the [right|left] brow is split over $n cm with separated edges"]
    lay: ["<my|{his|her}> [right|left] eyebrow has split open for about $n cm", "there's a $n cm gash in <my|{his|her}> [right|left] eyebrow that won't stay closed", "<I have|{he|she} has> an open cut $n cm long through the [right|left] eyebrow"]
  light_knock_tender_spot:
    noun: ["only a tender spot from a light tap on a cupboard door"]
    short: ["light tap on cupboard door, tender spot only", "trivial impact with cabinet, local tenderness only"]
    prose: ["it was a light tap against a cupboard door that left only a tender spot", "the impact with a cabinet was trivial and local tenderness is the only complaint"]
    lay: ["it was just a tap on a cupboard door and there's only a sore spot", "<I|{he|she}> only clipped a cabinet and it's just a bit tender to touch", "it was a little bump on a cupboard, and all it's left is a tender patch"]
  ball_in_eye:
    noun: ["a blow from a ball to the [right|left] eye"]
    short: ["ball to [R|L] eye at speed", "blunt trauma [R|L] eye from ball"]
    prose: ["{he|she} was struck in the [right|left] eye by a fast ball", "{he|she} sustained blunt trauma to the [right|left] globe from a ball"]
    lay: ["<I|{he|she}> got a ball smack in the [right|left] eye", "a ball hit <my|{his|her}> [right|left] eye at full speed", "someone smashed a ball straight into <my|{his|her}> [right|left] eye"]
  eye_sees_nothing:
    noun: ["loss of sight in the injured eye"]
    short: ["vision lost in that eye", "sudden visual loss, injured side"]
    prose: ["{he|she} has lost the sight of that eye", "there is profound visual loss on the injured side"]
    lay: ["<I|{he|she}> can't see out of that eye any more", "everything has gone black on that side", "that eye has gone blind"]
  welders_flash:
    noun: ["painful red eyes after welding without a mask"]
    short: ["both eyes red and painful after welding, no visor", "bilat eye pain, redness, tearing post arc exposure"]
    prose: ["both eyes became red and painful some hours after welding without a mask", "unshielded exposure to a welding arc was followed by bilateral eye pain and redness"]
    lay: ["<I|{he|she}> did some welding without a mask and now both eyes are red and burning", "<my|{his|her}> eyes are bloodshot and hurt like they're full of sand after welding with the visor up", "<I|{he|she}> looked at a welding arc unprotected and later both eyes turned red and sore"]
  dust_rinsed_from_eye:
    noun: ["dust in the [right|left] eye that settled fully after rinsing"]
    short: ["dust [R|L] eye, rinsed out, now asymptomatic", "speck blew into [R|L] eye, washed out, settled fully"]
    prose: ["some dust blew into the [right|left] eye and all discomfort went after rinsing", "a speck of dust was washed out of the [right|left] eye, which now feels normal"]
    lay: ["some dust blew into <my|{his|her}> [right|left] eye but it rinsed out and feels normal now", "<I|{he|she}> got a speck in <my|{his|her}> [right|left] eye, washed it out, and it's completely fine again", "a bit of dust went in <my|{his|her}> [right|left] eye and water sorted it right out"]
  grinder_cut_pouring:
    noun: ["uncontrolled bleeding from a grinder wound of the [right|left] thigh"]
    short: ["angle grinder lac [R|L] thigh, bleeding uncontrolled", "deep [R|L] thigh wound from grinder, massive haemorrhage"]
    prose: ["an angle grinder cut deep into the [right|left] thigh and pressure is not controlling the bleeding", "{he|she} is hemorrhaging from a deep grinder wound of the [right|left] thigh"]
    lay: ["the angle grinder cut into <my|{his|her}> [right|left] thigh and blood is pouring out", "<I|{he|she}> gashed <my|{his|her}> [right|left] thigh with a grinder and the bleeding won't stop however hard it's pressed", "the grinder kicked back and sliced <my|{his|her}> [right|left] thigh open, and blood is gushing everywhere"]
  nail_through_shoe:
    noun: ["a deep nail puncture of the [right|left] sole through a shoe"]
    short: ["stood on nail through shoe, deep puncture [R|L] sole", "deep [R|L] plantar puncture wound, nail through footwear"]
    prose: ["{he|she} stepped on a nail that went through the shoe and deep into the [right|left] sole", "{he|she} has a deep [right|left] plantar puncture wound from a nail that pierced {his|her} footwear"]
    lay: ["<I|{he|she}> trod on a nail and it went through <my|{his|her}> shoe deep into the [right|left] foot", "a nail went straight through <my|{his|her}> sneaker and a long way into <my|{his|her}> [right|left] sole", "<I|{he|she}> stepped on a plank and a nail sank deep into <my|{his|her}> [right|left] foot, shoe and all"]
  knife_cut_finger:
    noun: ["a knife cut to the [right|left] index finger"]
    short: ["kitchen knife cut [R|L] index", "cut to [R|L] index finger preparing food"]
    prose: ["{he|she} cut the [right|left] index finger with a kitchen knife", "a knife slipped and cut {his|her} [right|left] index finger during food preparation"]
    lay: ["<I|{he|she}> cut <my|{his|her}> [right|left] index finger with a kitchen knife", "the knife slipped and cut <my|{his|her}> [right|left] forefinger", "<I|{he|she}> cut a finger on <my|{his|her}> [right|left] hand chopping vegetables"]
  fingertip_will_not_bend:
    noun: ["inability to bend the fingertip"]
    short: ["unable to flex DIP", "no active flexion of fingertip"]
    prose: ["{he|she} cannot actively flex the fingertip", "flexion of the distal joint is lost"]
    lay: ["<I|{he|she}> can't bend the end of that finger", "the tip stays straight when <I|{he|she}> <try|tries> to make a fist", "the last joint won't curl any more"]
  cut_skin_deep:
    noun: ["a tiny superficial nick that has stopped bleeding"]
    short: ["tiny superficial nick, bleeding stopped", "few mm, epidermal only, dry"]
    prose: ["the cut is tiny and superficial and has stopped bleeding", "it is a dry, shallow nick a few millimetres long"]
    lay: ["it's a tiny shallow nick and it's stopped bleeding", "it's hardly more than a paper cut and it's dry now", "it only just broke the skin and the bleeding was over in no time"]
  splinter_in_palm:
    noun: ["a wood splinter injury of the [right|left] palm"]
    short: ["wood splinter [R|L] palm", "sliver of wood into [R|L] hand"]
    prose: ["a wood splinter entered {his|her} [right|left] palm", "{he|she} ran a sliver of wood into the [right|left] hand"]
    lay: ["<I|{he|she}> got a splinter in <my|{his|her}> [right|left] palm", "a sliver of wood went into <my|{his|her}> [right|left] hand", "<I|{he|she}> picked up a splinter in <my|{his|her}> [right|left] hand from a plank"]
  splinter_buried:
    noun: ["a large fragment buried out of reach"]
    short: ["large fragment retained, deep", "long piece embedded, unable to remove"]
    prose: ["a large fragment remains deeply embedded", "a long piece has broken off under the skin and cannot be grasped"]
    lay: ["a big piece snapped off deep inside and won't come out", "there's a long bit buried in there that tweezers can't reach", "most of it is still stuck way down under the skin"]
  splinter_out:
    noun: ["a small splinter removed whole from healthy-looking skin"]
    short: ["small, removed intact, site clean", "tiny splinter out in one piece, skin looks normal"]
    prose: ["the small splinter was removed intact and the site looks clean", "it was tiny and came out whole, leaving normal-looking skin"]
    lay: ["it was a little one and came out whole, and the skin looks fine", "tweezers got the whole tiny thing out and there's barely a mark", "the little splinter is out in one piece and it all looks clean"]
  large_scald:
    noun: ["a blistering scald of the abdomen and both legs"]
    short: ["extensive scald abdomen + both legs, blistered", "boiling water burn trunk and bilat legs, skin peeling"]
    prose: ["a pot of boiling water scalded {his|her} abdomen and both legs, which are blistered all over", "{he|she} has extensive blistering burns of the abdomen and both lower limbs from boiling liquid"]
    lay: ["a big pan of boiling water went over <my|{his|her}> stomach and both legs and the skin is peeling off", "<I|{he|she}> got scalded from the belly down both legs and it's blisters everywhere", "a stockpot tipped over <me|{him|her}> and <my|{his|her}> tummy and both legs are burnt and covered in blisters"]
  cement_burn:
    noun: ["a small wet-cement burn of the [right|left] shin"]
    short: ["cement burn [R|L] shin, approx 4 cm, raw", "small raw chemical burn [R|L] shin, wet concrete"]
    prose: ["wet cement has caused a small raw burn on the [right|left] shin", "{he|she} has an eroded chemical burn of a few centimetres on the [right|left] shin from fresh concrete"]
    lay: ["wet cement got in <my|{his|her}> boot and burnt a small raw patch on <my|{his|her}> [right|left] shin", "fresh concrete has burnt the skin off a few centimetres of <my|{his|her}> [right|left] shin", "<I have|{he|she} has> a raw burn the size of an egg on the [right|left] shin from wet cement"]
  oven_burn:
    noun: ["a tiny unblistered oven burn on the [right|left] forearm"]
    short: ["1 cm oven burn [R|L] forearm, red, no blister", "tiny superficial contact burn [R|L] forearm from oven, erythema only"]
    prose: ["{he|she} brushed an oven shelf and has a tiny red burn on the [right|left] forearm without blistering", "there is a fingernail-sized superficial burn of the [right|left] forearm from an oven rack"]
    lay: ["<I|{he|she}> caught <my|{his|her}> [right|left] forearm on the oven and there's a tiny burn that's only red", "the oven rack left a little pink burn on <my|{his|her}> [right|left] arm, no blister", "<I have|{he|she} has> a small red burn the size of a fingernail on the [right|left] forearm from the oven door"]
  smoke_filled_room:
    noun: ["smoke inhalation in a house fire"]
    short: ["smoke inhalation, house fire", "inhaled smoke in enclosed-space fire"]
    prose: ["{he|she} inhaled thick smoke in a house fire", "{he|she} was trapped in a burning room and breathed in dense smoke"]
    lay: ["<I|{he|she}> breathed in a lot of smoke when the house caught fire", "<I|{he|she}> was stuck in a room full of black smoke from a fire", "there was a fire in the apartment and <I|{he|she}> got lungfuls of smoke"]
  hoarse_with_soot:
    noun: ["a hoarse voice with soot in the mouth"]
    short: ["hoarse, soot in mouth", "dysphonia, sooty oropharynx"]
    prose: ["{his|her} voice is hoarse and there is soot in the mouth", "{he|she} has dysphonia with carbon deposits in the oropharynx"]
    lay: ["<my|{his|her}> voice has gone hoarse and there's soot in <my|{his|her}> mouth", "<I'm|{he|she}'s> all croaky and <my|{his|her}> spit is black", "<my|{his|her}> tongue is black with soot and <my|{his|her}> voice is just a rasp"]
  pulled_from_water:
    noun: ["a near-drowning in a swimming pool"]
    short: ["submersion, pulled from bottom of pool", "non-fatal drowning, swimming pool"]
    prose: ["{he|she} was pulled from the bottom of a swimming pool after nearly drowning", "{he|she} was rescued from a pool after a period of submersion"]
    lay: ["{he|she} nearly drowned in the pool", "{he|she} went under in the swimming pool and had to be dragged off the bottom", "they fished {him|her} out of the pool after {he|she} sank and didn't come up"]
  came_round_after_breaths:
    noun: ["recovery only after rescue breaths"]
    short: ["came round after rescue breaths", "revived with mouth-to-mouth"]
    prose: ["{he|she} came round after rescue breaths", "a bystander revived {him|her} with mouth-to-mouth ventilation"]
    lay: ["{he|she} came to after someone did mouth-to-mouth", "it took the kiss of life to bring {him|her} round", "a lifeguard had to breathe into {his|her} mouth before {he|she} woke up"]
  viper_bite:
    noun: ["a viper bite to the [right|left] ankle"]
    short: ["adder bite [R|L] ankle", "venomous snakebite [R|L] ankle"]
    prose: ["{he|she} was bitten on the [right|left] ankle by a viper", "{he|she} sustained a venomous snakebite to the [right|left] ankle while walking"]
    lay: ["an adder bit <me|{him|her}> on the [right|left] ankle", "<I|{he|she}> got bitten by a viper on <my|{his|her}> [right|left] ankle in long grass", "a poisonous snake bit <my|{his|her}> [right|left] ankle on a hike"]
  swelling_climbing:
    noun: ["swelling spreading above the knee"]
    short: ["swelling now above knee", "oedema extending rapidly to thigh"]
    prose: ["the swelling has already spread above the knee", "edema is advancing rapidly up to the thigh"]
    lay: ["the swelling has already climbed past <my|{his|her}> knee", "the whole leg is swelling up right to the thigh", "it keeps swelling higher and it's above the knee now"]
  cat_bite:
    noun: ["a cat bite to the [right|left] wrist"]
    short: ["cat bite [R|L] wrist", "bitten by pet cat, [R|L] wrist"]
    prose: ["{he|she} was bitten on the [right|left] wrist by a cat", "a domestic cat bit {his|her} [right|left] wrist"]
    lay: ["the cat bit <me|{him|her}> on the [right|left] wrist", "a cat sank its teeth into <my|{his|her}> [right|left] wrist", "<I|{he|she}> got bitten on <my|{his|her}> [right|left] wrist by the neighbour's cat"]
  bite_red_swollen:
    noun: ["redness and pus around the bite"]
    short: ["bite red, swollen, pus", "local cellulitis, punctures purulent"]
    prose: ["the bite is red and swollen with some pus", "there is local cellulitis around purulent tooth marks"]
    lay: ["the bite has gone red and puffy and there's pus", "the tooth marks are oozing yellow and look infected", "it's turned angry and swollen around the holes, with pus coming out"]
  mosquito_bites:
    noun: ["a few itchy mosquito bites"]
    short: ["few itchy mosquito bites, legs", "scattered small pruritic mosquito bites"]
    prose: ["{he|she} has a few itchy mosquito bites on the legs", "there are several small pruritic papules from mosquito bites"]
    lay: ["<I have|{he|she} has> a few mosquito bites that itch like mad", "the mosquitoes got <my|{his|her}> ankles and the little bumps are itchy", "<I|{he|she}> can't stop scratching a handful of mosquito bites"]
  mild_and_coping:
    noun: ["mild pain that allows usual activities"]
    short: ["mild, usual activities unaffected", "low-grade discomfort, fully functional"]
    prose: ["the pain is mild and does not limit daily activities", "{he|she} carries on as usual with only slight discomfort"]
    lay: ["it's mild and <I|{he|she}> can still do everything", "it's more of a nuisance than anything and life goes on as normal", "it's not bad enough to stop <me|{him|her}> getting on with things"]
  at_work:
    noun: ["an accident at work"]
    short: ["work injury", "occurred on the job"]
    prose: ["this was a workplace accident", "{he|she} was at work at the time"]
    lay: ["it happened at work", "<I|{he|she}> was on the job at the time", "it was during <my|{his|her}> shift"]
  ice_applied:
    noun: ["use of an ice pack"]
    short: ["ice applied", "cold pack used"]
    prose: ["ice has been applied", "{he|she} has used a cold pack"]
    lay: ["<I've|{he|she}'s> put ice on it", "<I've|{he|she}'s> had a bag of frozen peas on it", "<I|{he|she}> tried a cold pack"]
  rinsed:
    noun: ["rinsing with water"]
    short: ["rinsed with water", "irrigated with running water"]
    prose: ["the area has been rinsed with water", "the site was irrigated with running water"]
    lay: ["it's been rinsed under running water", "<I|{he|she}> ran plenty of water over it", "it got a good rinse with water"]
  covered:
    noun: ["a dressing already in place"]
    short: ["dressing in situ", "covered with dressing"]
    prose: ["a dressing has been applied", "the site is covered with a dressing"]
    lay: ["there's a dressing on it", "it's been covered up with some gauze", "<I've|{he|she}'s> got a bandage over it"]
  tetanus_current:
    noun: ["up-to-date tetanus cover"]
    short: ["tetanus UTD", "tetanus covered"]
    prose: ["{his|her} tetanus immunisation is current", "{he|she} is covered for tetanus"]
    lay: ["<my|{his|her}> tetanus jab is up to date", "<I've|{he|she}'s> had all <my|{his|her}> tetanus shots", "<I'm|{he|she}'s> covered for tetanus"]
  tetanus_unknown:
    noun: ["unknown tetanus cover"]
    short: ["tetanus status unknown", "last tetanus booster not known"]
    prose: ["{his|her} tetanus status is unknown", "the date of the last tetanus booster is uncertain"]
    lay: ["<I|{he|she}> can't remember <my|{his|her}> last tetanus jab", "goodness knows when <I|{he|she}> last had a tetanus shot", "<I'm|{he|she}'s> not sure about tetanus"]
  wore_helmet:
    noun: ["use of a helmet"]
    short: ["helmet worn", "helmeted"]
    prose: ["{he|she} was wearing a helmet", "a cycle helmet was worn"]
    lay: ["<I|{he|she}> had <my|{his|her}> helmet on", "<I|{he|she}> was wearing a helmet", "luckily <I|{he|she}> had a bike helmet on"]
  worse_on_movement:
    noun: ["pain on movement"]
    short: ["worse on movement", "pain with motion"]
    prose: ["the pain is worse on movement", "moving aggravates the pain"]
    lay: ["it hurts more when <I move|{he|she} moves>", "certain movements set it off", "it's better when <I|{he|she}> <keep|keeps> still"]
  wants_back_to_sport:
    noun: ["a wish to return to sport"]
    short: ["asks about return to sport", "keen to resume training"]
    prose: ["{he|she} asks when {he|she} can return to sport", "{he|she} is keen to resume training"]
    lay: ["<I|{he|she}> would like to know when sport is allowed again", "<I'm|{he|she}'s> keen to get back to training", "<I|{he|she}> can't wait to start exercising again"]
  no_tingling:
    noun: ["no numbness or tingling"]
    short: ["no numbness or tingling", "no paraesthesia"]
    prose: ["there is no numbness or tingling", "{he|she} reports no paresthesia"]
    lay: ["there's no numbness or tingling", "<I have|{he|she} has> no pins and needles", "nothing feels numb"]
  no_neck_pain:
    noun: ["no neck pain"]
    short: ["no neck pain", "no C-spine pain"]
    prose: ["{he|she} has no neck pain", "there is no cervical pain"]
    lay: ["<my|{his|her}> neck doesn't hurt", "there's no pain in <my|{his|her}> neck", "<I have|{he|she} has> no neck pain"]
  nothing_else_hurt:
    noun: ["no other injury"]
    short: ["no other injury", "isolated injury"]
    prose: ["there is no other injury", "this is an isolated injury"]
    lay: ["<I'm|{he|she}'s> not hurt anywhere else", "that's the only damage", "the rest of <me|{him|her}> is fine"]
  skin_unbroken:
    noun: ["intact skin"]
    short: ["skin intact", "no open wound"]
    prose: ["the skin is intact", "there is no open wound"]
    lay: ["the skin isn't broken", "there's no cut", "there isn't any open wound"]
  fingers_pink_warm:
    noun: ["warm pink fingers"]
    short: ["fingers warm and pink", "digits well perfused"]
    prose: ["the fingers are warm and pink", "perfusion of the digits is normal"]
    lay: ["<my|{his|her}> fingers are warm and pink", "<my|{his|her}> fingers are their normal colour and nice and warm", "the blood's getting to <my|{his|her}> fingertips fine"]
  sight_normal:
    noun: ["normal vision"]
    short: ["vision normal", "no visual change"]
    prose: ["{his|her} vision is normal", "there is no visual disturbance"]
    lay: ["<I|{he|she}> can see fine", "<my|{his|her}> eyesight is the same as ever", "there's nothing wrong with <my|{his|her}> vision"]
  tooth_chipped:
    noun: ["a tiny painless chip off a front tooth"]
    short: ["tiny enamel chip upper incisor on a bottle, painless", "front tooth slightly chipped by bottle, not sore"]
    prose: ["{he|she} knocked a tiny chip of enamel off an incisor with a bottle and it is painless", "a bottle has left a minute, painless chip in a front tooth"]
    lay: ["<I|{he|she}> chipped a tiny corner off a front tooth on a bottle and it doesn't hurt", "a bottle clinked against <my|{his|her}> front tooth and took a speck off, but it isn't sore", "<I have|{he|she} has> a little rough nick in a front tooth from a bottle, no pain at all"]

presentations:
  enamel_chip_on_front_tooth:
    reason: "A tiny painless chip appears limited to the enamel and can be smoothed by a dentist."
    action: "Avoid biting on the tooth and book a dental visit. Seek care sooner if it hurts, loosens or changes colour."
    diagnosis: "an enamel fracture"
  ankle_dislocation_with_cold_foot:
    reason: "A deformed ankle with a cold white foot suggests a dislocation that is cutting off the blood supply."
    action: "Support the leg as it lies, remove the shoe if easy and give nothing by mouth. Arrange pain relief and immediate reduction by a clinician."
    diagnosis: "a fracture-dislocation of the ankle"
  outer_foot_injury_needing_xray:
    reason: "Tenderness of the outer foot with inability to bear weight may mean a fracture and calls for an X-ray."
    action: "Keep weight off the foot, raise it and apply wrapped ice. Give pain relief and arrange an X-ray."
    diagnosis: "a fifth metatarsal fracture"
  thigh_fracture_in_contact_sport:
    reason: "A deformed thigh with unbearable pain suggests a broken femur, which can bleed heavily inside."
    action: "Keep the person lying still and warm, support the leg and give nothing by mouth. Arrange strong pain relief and splinting, and watch for shock."
    diagnosis: "a femoral shaft fracture"
  dead_leg_in_contact_sport:
    reason: "A small bruise with normal walking suggests a simple muscle contusion."
    action: "Apply wrapped ice, avoid massage and return to sport gradually. Come back if the thigh becomes tense, very painful or numb."
    diagnosis: "a quadriceps contusion"
  achilles_rupture_at_sport:
    reason: "A snap behind the ankle with loss of push-off suggests a torn tendon that needs examining and splinting."
    action: "Keep weight off the leg and do not stretch the calf. Have the tendon examined and splinted with the toes pointing down."
    diagnosis: "an Achilles tendon rupture"
  knee_locked_after_twist:
    reason: "A knee that locks after a twist may have a displaced cartilage tear and needs examination and imaging."
    action: "Do not force the knee straight; use crutches and wrapped ice. Arrange pain relief, imaging and an orthopaedic opinion."
    diagnosis: "a bucket-handle meniscal tear"
  plantar_heel_pain_from_overuse:
    reason: "Mild heel pain on the first steps of the day suggests strain of the plantar fascia and needs no urgent test."
    action: "Wear cushioned shoes, stretch the calf and cut down on impact. Come back for redness, fever or inability to bear weight."
    diagnosis: "plantar fasciitis"
  runners_hip_tendon_ache:
    reason: "A mild outer hip ache after running that limits nothing suggests tendon overuse."
    action: "Cut back on running and build up again slowly. Come back for a limp, groin pain, night pain or fever."
    diagnosis: "gluteal tendinopathy"
  displaced_elbow_with_ischaemic_hand:
    reason: "A deformed elbow with a cold white hand suggests a fracture that is compressing the artery."
    action: "Support the arm as it lies without bending it, and give nothing by mouth. Arrange pain relief and immediate surgical review."
    diagnosis: "a supracondylar fracture with arterial injury"
  elbow_injury_needing_xray:
    reason: "A swollen elbow that will not straighten after a fall may be fractured and needs an X-ray."
    action: "Rest the arm in a sling, remove rings and apply wrapped ice. Give pain relief and arrange an X-ray."
    diagnosis: "a radial head fracture"
  tennis_elbow_from_tools:
    reason: "A mild elbow ache from repetitive work suggests tendon overuse, which needs advice rather than tests."
    action: "Ease off gripping and twisting and take simple pain relief. Come back if the elbow becomes hot or swollen or the hand weakens."
    diagnosis: "tennis elbow"
  shoulder_ache_after_painting:
    reason: "A mild ache in a fully mobile shoulder after overhead work suggests simple overuse."
    action: "Avoid overhead work for a while but keep the shoulder moving. Seek help for weakness, fever, chest pain or breathlessness."
    diagnosis: "rotator cuff tendinopathy"
  high_pressure_paint_injection:
    reason: "Paint injected under pressure can spread deeply and destroy the finger, however small the entry wound."
    action: "Do not squeeze or cut the wound; remove rings and give nothing by mouth. Contact a hand surgeon at once and bring the product label."
    diagnosis: "a high-pressure injection injury"
  arm_crushed_in_machine:
    reason: "An arm crushed by machinery may have vessel, nerve and muscle damage that threatens the limb."
    action: "Make sure the machine is off, press on any bleeding and support the arm. Give nothing by mouth and alert the trauma team."
    diagnosis: "a crush injury with compartment syndrome"
  crushed_fingertip_with_blood_under_nail:
    reason: "Throbbing blood under the whole nail may need draining, and the fingertip may be fractured."
    action: "Remove rings, raise the hand and do not pierce the nail at home. Arrange drainage and an X-ray."
    diagnosis: "a subungual haematoma with a tuft fracture"
  finger_pinched_in_door_unharmed:
    reason: "A barely marked finger that moves normally suggests a simple bruise."
    action: "Cool the finger and use it as comfort allows. Come back if it swells, stiffens or the nail turns black and throbs."
    diagnosis: "a fingertip contusion"
  ring_stuck_on_swollen_finger:
    reason: "The finger is still well perfused, but the ring needs removing before the swelling impairs circulation."
    action: "Raise and cool the hand, stop pulling and have the ring removed or cut. Get help at once if the finger turns blue, white or numb."
    diagnosis: "ring entrapment"
  tight_forearm_cast_with_blue_fingers:
    reason: "Cold, blue, numb fingers beyond a cast suggest compression of vessels and nerves that threatens the hand."
    action: "Loosen any bandage and keep the arm at heart level. Have the cast split down to the skin at once and get surgical review."
    diagnosis: "compartment syndrome of the forearm"
  broken_cast_needing_replacement:
    reason: "A cast that no longer holds the wrist needs replacing, as the injury could shift."
    action: "Rest the arm in a sling and do not repair or remove the cast. Have it replaced, with an X-ray if needed."
    diagnosis: "a fracture displaced in a failed cast"
  frayed_edge_of_sound_cast:
    reason: "Frayed padding on a solid, comfortable cast does not affect its support."
    action: "Cover the edge with soft tape, keep the cast dry and push nothing inside. Come back for increasing pain, numbness or discoloured fingers."
    diagnosis: "simple wear of the cast lining"
  handlebar_injury_to_abdomen:
    reason: "Increasing abdominal pain after a handlebar blow raises concern for internal bleeding or a torn organ."
    action: "Keep the person lying down and warm, with nothing by mouth. Monitor pulse and pressure and arrange immediate imaging and surgical review."
    diagnosis: "a ruptured spleen"
  collarbone_injury_in_cyclist:
    reason: "A painful lump on the collarbone after a fall suggests a fracture and needs an X-ray."
    action: "Put the arm in a sling, give pain relief and arrange an X-ray. Get help at once for breathlessness or a numb hand."
    diagnosis: "a clavicle fracture"
  grazes_after_tumble_from_bicycle:
    reason: "A few clean shallow grazes without a blow to the head need only simple wound care."
    action: "Wash with soap and water, cover and check tetanus status. Come back for spreading redness, pus or any new pain."
    diagnosis: "superficial abrasions"
  ladder_fall_from_height_looking_well:
    reason: "A fall of several metres can cause spinal or internal injuries even in someone who looks well."
    action: "Keep the person still and warm with the head in line, and give nothing by mouth. Arrange a full trauma assessment."
    diagnosis: "a spinal fracture with internal injuries"
  slip_with_lumbar_pain_needing_xray:
    reason: "Focal spinal pain after a fall may mean a compressed vertebra and needs imaging, even without weakness."
    action: "Rest lying down, give pain relief and arrange imaging. Get help at once for leg weakness, numbness or trouble passing urine."
    diagnosis: "a lumbar compression fracture"
  neck_injury_from_shallow_dive:
    reason: "Neck pain and tingling arms after a dive suggest an unstable neck injury threatening the spinal cord."
    action: "Hold the head still in line with the body and allow no sitting or walking. Watch breathing and arrange immediate spinal imaging."
    diagnosis: "a cervical fracture with cord injury"
  back_ache_after_gardening:
    reason: "A mild back ache after gardening that allows usual activities suggests muscle strain."
    action: "Stay active and use warmth and simple pain relief. Seek help for leg weakness, numbness between the legs, bladder trouble or fever."
    diagnosis: "a lumbar muscle strain"
  seizure_after_knock_to_head:
    reason: "A seizure after a blow to the head raises concern for bleeding inside the skull."
    action: "Protect the airway, using the recovery position if drowsy, and put nothing in the mouth. Monitor consciousness and arrange an immediate head scan."
    diagnosis: "an intracranial haemorrhage"
  split_eyebrow_needing_closure:
    reason: "A gaping eyebrow cut needs cleaning and closing; there was no loss of consciousness."
    action: "Press with clean gauze, check tetanus cover and have the cut closed. Get help at once for vomiting, drowsiness or worsening headache."
    diagnosis: "a simple eyebrow laceration"
  light_knock_on_cupboard_door:
    reason: "A light knock leaving only a tender spot, without loss of consciousness, suggests a simple scalp bruise."
    action: "Apply a cold pack and take paracetamol if needed. Seek help for vomiting, drowsiness, confusion or worsening headache."
    diagnosis: "a scalp contusion"
  ball_in_eye_with_loss_of_sight:
    reason: "Loss of sight after a blow to the eye suggests bleeding or rupture that could blind it permanently."
    action: "Shield the eye without pressing, keep the head raised and give nothing by mouth. Get an immediate ophthalmology opinion."
    diagnosis: "a ruptured globe"
  welders_flash_burn_of_eyes:
    reason: "Painful red eyes after unprotected welding suggest a corneal surface burn that needs examination with dye."
    action: "Remove contact lenses, avoid rubbing and stay in dim light. Arrange pain relief and an eye examination to exclude a metal fragment."
    diagnosis: "photokeratitis"
  dust_in_eye_rinsed_out:
    reason: "The dust has washed out and the eye feels normal, so damage is unlikely."
    action: "Avoid rubbing and use saline drops if needed. Come back for pain, redness, a gritty feeling or blurred vision."
    diagnosis: "a passing irritation of the eye"
  grinder_cut_to_thigh_with_haemorrhage:
    reason: "Uncontrolled bleeding from a deep thigh wound can be fatal within minutes."
    action: "Press hard on the wound and apply a tourniquet above it, noting the time. Lay the person flat and keep them warm."
    diagnosis: "a femoral artery injury"
  nail_puncture_through_shoe:
    reason: "A deep puncture through a shoe may leave debris and become infected, so it needs cleaning and assessment."
    action: "Wash the wound and keep weight off it. Have it explored, check tetanus cover and consider an X-ray."
    diagnosis: "a contaminated plantar puncture wound"
  finger_cut_with_tendon_injury:
    reason: "A fingertip that will not bend after a cut suggests a divided tendon that needs surgical repair."
    action: "Rinse and cover the cut, remove rings and avoid moving the finger. Check tetanus cover and refer to a hand surgeon."
    diagnosis: "a flexor tendon laceration"
  skin_deep_kitchen_cut:
    reason: "A tiny superficial cut that has stopped bleeding should heal without stitches."
    action: "Wash it, cover it and check tetanus status. Come back for redness, pus, numbness or trouble bending the finger."
    diagnosis: "a superficial finger cut"
  buried_splinter_to_remove:
    reason: "A large buried splinter is likely to become infected and needs removal under local anaesthetic."
    action: "Do not dig for it or soak the hand; cover it. Have it located and removed, and check tetanus cover."
    diagnosis: "a retained wooden foreign body"
  splinter_already_removed:
    reason: "A small splinter removed whole from clean-looking skin needs only simple care."
    action: "Wash with soap and water and check tetanus cover. Come back for redness, swelling, pus or a feeling that something remains."
    diagnosis: "a minor splinter wound"
  scald_of_abdomen_and_both_legs:
    reason: "Blistering burns over such a large area risk fluid loss, shock and hypothermia."
    action: "Remove wet clothing unless stuck, cool the burns with lukewarm water while keeping the body warm, then cover loosely. Arrange fluids, strong pain relief and burns care."
    diagnosis: "an extensive partial-thickness burn"
  wet_cement_burn_of_shin:
    reason: "Cement burns can keep deepening after rinsing, so even a small one needs assessment and dressing."
    action: "Remove contaminated clothing and rinse again at length with running water, applying nothing else. Have the depth assessed and check tetanus cover."
    diagnosis: "an alkali burn"
  oven_shelf_burn_without_blister:
    reason: "A tiny burn with redness alone appears superficial and should heal by itself."
    action: "Cool under running water if recent, then moisturise. Come back for large blisters, spreading redness or pus."
    diagnosis: "a first-degree burn"
  smoke_inhalation_with_hoarse_voice:
    reason: "Hoarseness and soot after smoke inhalation suggest an airway that may swell shut, with possible carbon monoxide poisoning."
    action: "Keep the person upright in fresh air and give high-flow oxygen whatever the oximeter shows. Get immediate airway assessment."
    diagnosis: "an inhalation injury"
  swimmer_revived_after_submersion:
    reason: "After a submersion that needed rescue breaths, the lungs can fail despite apparent recovery."
    action: "Dry and warm the person, give oxygen and watch breathing constantly. Start resuscitation if normal breathing stops."
    diagnosis: "a drowning with aspiration"
  viper_bite_with_spreading_swelling:
    reason: "Swelling that spreads up the limb after a viper bite suggests significant envenoming that may need antivenom."
    action: "Keep the person lying still, splint the leg and remove anything tight. Do not cut, suck or apply a tourniquet; arrange monitoring and antivenom."
    diagnosis: "a severe viper envenoming"
  infected_cat_bite_of_wrist:
    reason: "A cat bite with redness and pus suggests an infection that can reach tendons or the joint."
    action: "Wash the bite, remove rings and raise the hand. Arrange wound exploration and antibiotics, and check tetanus cover and rabies risk."
    diagnosis: "a Pasteurella wound infection"
  itchy_mosquito_bites:
    reason: "A few itchy bites suggest an ordinary local reaction."
    action: "Use a cold compress or an antihistamine and avoid scratching. Seek help for fever, spreading redness, facial swelling or breathlessness."
    diagnosis: "a local reaction to mosquito bites"
