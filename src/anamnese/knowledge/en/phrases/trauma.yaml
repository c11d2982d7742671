# English wording of the trauma signs and presentations.

signs:
  head_knock:
    noun: ["a blow to the head", "a head injury"]
    short: ["head injury", "head strike"]
    prose: ["{he|she} sustained a blow to the head", "{he|she} struck {his|her} head on a hard surface"]
    lay: ["<I|{he|she}> banged <my|{his|her}> head", "<I|{he|she}> took a knock to the head", "<I|{he|she}> whacked <my|{his|her}> head on something"]
  sport_head_clash:
    noun: ["a blow to the head during a match", "a head injury sustained in a game"]
    short: ["head injury during match", "head impact during game"]
    prose: ["{he|she} sustained a head injury during a match", "{he|she} took an impact to the head while playing in a game"]
    lay: ["<I|{he|she}> got hit in the head during a game", "<I|{he|she}> took a knock to the head in the middle of a match", "another player crashed into <my|{his|her}> head during the game"]
  forehead_lump:
    noun: ["a lump on the forehead"]
    short: ["frontal haematoma", "bump to forehead"]
    prose: ["there is a frontal hematoma", "{he|she} has a bruised swelling on the forehead"]
    lay: ["<I've|{he|she}'s> got a bump on <my|{his|her}> forehead", "there's a goose egg on <my|{his|her}> forehead", "a lump has come up on <my|{his|her}> forehead"]
  scalp_gash:
    noun: ["a gaping scalp wound"]
    short: ["gaping scalp lac", "scalp wound, edges apart"]
    prose: ["there is a gaping scalp laceration", "the scalp is split with the wound edges apart"]
    lay: ["<I've|{he|she}'s> got an open gash under <my|{his|her}> hair", "<my|{his|her}> scalp has split open", "there's a cut on <my|{his|her}> scalp that won't stay closed"]
  impact_forgotten:
    noun: ["amnesia for the impact"]
    short: ["amnesic to event", "no recall of impact"]
    prose: ["{he|she} is amnesic for the event", "{he|she} has no recollection of the impact"]
    lay: ["<I|{he|she}> can't remember the hit", "the moment it happened is a blank to <me|{him|her}>", "<I have|{he|she} has> no memory of getting hurt"]
  unequal_pupils:
    noun: ["unequal pupils"]
    short: ["anisocoria", "pupils unequal"]
    prose: ["there is anisocoria", "one pupil is larger than the other"]
    lay: ["one of {his|her} pupils is bigger than the other", "{his|her} pupils don't match", "the black part of one eye looks much larger"]
  normal_since_knock:
    noun: ["normal behaviour with no headache or vomiting"]
    short: ["acting normally, no headache or vomiting", "no HA, no vomiting, behaviour at baseline"]
    prose: ["behaviour has been normal, with no headache or vomiting", "{he|she} remains at baseline without headache or emesis"]
    lay: ["<I'm|{he|she}'s> <my|{his|her}> usual self, with no headache or vomiting", "<I haven't|{he|she} hasn't> thrown up, there's no headache and <I'm|{he|she}'s> acting normally", "<I've|{he|she}'s> been completely normal since, no headache and no being sick"]
  car_crash:
    noun: ["injuries from a car crash", "symptoms after a road traffic collision"]
    short: ["RTC, car occupant", "MVC, car occupant"]
    prose: ["{he|she} was a car occupant in a road traffic collision", "{he|she} was in a car involved in a motor vehicle accident"]
    lay: ["<I was|{he|she} was> in a car crash", "<I've|{he|she}'s> been in a car accident", "<I was|{he|she} was> in a car wreck"]
  high_speed_rollover:
    noun: ["a rollover at $n km/h"]
    short: ["rollover at $n km/h", "high-energy mechanism, vehicle overturned at $n km/h"]
    prose: ["the vehicle rolled over at about $n km/h", "the car overturned while travelling at $n km/h"]
    lay: ["the car rolled over at $n km/h", "the car was doing $n km/h and ended up on its roof", "the car flipped at around $n kilometres an hour"]
  low_speed_shunt:
    noun: ["a low-speed rear impact"]
    short: ["low-speed rear shunt", "rear-ended at low speed"]
    prose: ["the car was struck from behind at low speed", "the mechanism was a low-speed rear-end impact"]
    lay: ["someone went into the back of the car at low speed", "the car got rear-ended in slow traffic", "it was a slow fender bender from behind"]
  seatbelt_bruise:
    noun: ["seat-belt bruising across the abdomen"]
    short: ["abdo seat-belt sign", "lap-belt bruising to abdomen"]
    prose: ["there is a seat-belt sign across the abdomen", "a band of bruising follows the lap belt over the abdomen"]
    lay: ["<I've|{he|she}'s> got a bruise across <my|{his|her}> belly where the seat belt was", "the belt left a purple stripe on <my|{his|her}> stomach", "you can see the seat belt bruised into <my|{his|her}> tummy"]
  pedestrian_hit:
    noun: ["being hit and thrown by a car while on foot"]
    short: ["pedestrian vs car, thrown several metres", "pedestrian struck by vehicle, thrown"]
    prose: ["{he|she} was struck by a car as a pedestrian and thrown several metres", "a car hit {him|her} while {he|she} was crossing and threw {him|her} some distance"]
    lay: ["a car knocked <me|{him|her}> flying as <I|{he|she}> crossed the road", "<I|{he|she}> got hit by a car while walking and landed yards away", "<I|{he|she}> was on foot when a car hit <me|{him|her}> and threw <me|{him|her}> down the street"]
  got_up_unaided:
    noun: ["getting up unaided"]
    short: ["self-mobilised at scene", "got up unaided"]
    prose: ["{he|she} got up unaided", "{he|she} was back on {his|her} feet at the scene without help"]
    lay: ["<I|{he|she}> got up by <myself|{himself|herself}>", "<I|{he|she}> picked <myself|{himself|herself}> up afterwards", "nobody had to help <me|{him|her}> up"]
  midline_neck_pain:
    noun: ["pain over the neck vertebrae"]
    short: ["midline C-spine tenderness", "central bony neck pain"]
    prose: ["there is midline cervical tenderness", "{he|she} has neck pain over the spinous processes"]
    lay: ["<my|{his|her}> neck hurts right on the bones in the middle", "it hurts to press on the spine at the back of <my|{his|her}> neck", "<I've|{he|she}'s> got neck pain right in the middle, over the bones"]
  delayed_neck_ache:
    noun: ["a muscular neck ache of delayed onset"]
    short: ["delayed-onset muscular neck pain", "trapezius ache after pain-free interval"]
    prose: ["muscular neck pain developed after a pain-free interval", "the paraspinal neck muscles only became sore some time later"]
    lay: ["<I|{he|she}> felt fine at the time but the neck muscles started aching later", "the sides of <my|{his|her}> neck only got sore a good while afterwards", "a muscle ache crept into <my|{his|her}> neck later on"]
  neck_moves_freely:
    noun: ["a freely moving neck with no bony tenderness"]
    short: ["full neck rotation, no midline tenderness", "C-spine non-tender, FROM"]
    prose: ["neck rotation is full and the midline is non-tender", "the cervical spine moves freely with no bony tenderness"]
    lay: ["<I|{he|she}> can turn <my|{his|her}> head both ways and the bones aren't tender", "<my|{his|her}> neck moves fine and pressing on the spine is no problem", "<I|{he|she}> can look over both shoulders and nothing is tender down the middle"]
  no_neck_pain:
    noun: ["no neck pain"]
    short: ["no neck pain", "C-spine non-tender"]
    prose: ["{he|she} denies neck pain", "there is no cervical tenderness"]
    lay: ["<my|{his|her}> neck doesn't hurt", "<I have|{he|she} has> no pain in the neck", "<my|{his|her}> neck feels fine"]
  no_tingling:
    noun: ["no tingling or numbness"]
    short: ["no paraesthesia", "no numbness/tingling"]
    prose: ["{he|she} denies paresthesia", "there is no numbness or tingling"]
    lay: ["<I have|{he|she} has> no pins and needles", "nothing feels numb", "there's no tingling anywhere"]
  fall_from_height:
    noun: ["a fall of $n metres", "a fall from a height of $n meters"]
    short: ["fall from height, $n m", "fell approx $n m"]
    prose: ["{he|she} fell from a height of $n metres", "{he|she} sustained a fall estimated at $n meters"]
    lay: ["<I|{he|she}> fell from $n metres up", "<I|{he|she}> dropped about $n meters to the ground", "<I|{he|she}> had a fall of $n metres"]
  mid_back_pain:
    noun: ["pain in the middle of the back"]
    short: ["thoracolumbar back pain", "midline mid-back pain"]
    prose: ["{he|she} reports thoracolumbar back pain", "there is pain over the mid spine"]
    lay: ["the middle of <my|{his|her}> back hurts", "<I've|{he|she}'s> got pain halfway down <my|{his|her}> spine", "<my|{his|her}> back is hurting right in the centre"]
  legs_paralysed:
    noun: ["paralysis of both legs"]
    short: ["both legs paralysed", "power 0/5 both legs"]
    prose: ["{he|she} has no power in either leg", "both lower limbs are paralysed"]
    lay: ["<I|{he|she}> can't move <my|{his|her}> legs", "<my|{his|her}> legs won't do anything", "both <my|{his|her}> legs have gone dead and won't move"]
  hands_weak_and_tingling:
    noun: ["new weakness and tingling of both hands"]
    short: ["new bilat hand weakness + paraesthesia", "both hands tingling, grip weak since injury"]
    prose: ["{he|she} has new paresthesia and weak grip in both hands", "both hands have been weak and tingling since the injury"]
    lay: ["both <my|{his|her}> hands have gone weak and tingly", "<I've|{he|she}'s> got pins and needles in both hands and can't grip a cup any more", "<my|{his|her}> hands are buzzing and have lost their strength"]
  ground_fall:
    noun: ["a trip and fall", "a mechanical fall from standing"]
    short: ["mechanical fall from standing", "trip and fall, ground level"]
    prose: ["{he|she} had a mechanical fall from standing height", "{he|she} tripped and sustained a ground-level fall"]
    lay: ["<I|{he|she}> tripped and fell", "<I|{he|she}> caught <my|{his|her}> foot and took a tumble", "<I|{he|she}> fell over after stumbling on something"]
  hip_pain_cannot_stand:
    noun: ["[right|left] hip pain with inability to stand"]
    short: ["[R|L] hip pain, unable to stand", "painful [right|left] hip, NWB"]
    prose: ["the [right|left] hip is painful and {he|she} cannot bear weight", "pain in the [right|left] hip prevents {him|her} from standing"]
    lay: ["<my|{his|her}> [right|left] hip hurts and <I|{he|she}> can't get up", "<I|{he|she}> can't stand because of the pain in <my|{his|her}> [right|left] hip", "<my|{his|her}> [right|left] hip is too sore to take any weight"]
  leg_short_and_rotated:
    noun: ["a shortened, externally rotated leg"]
    short: ["leg shortened + externally rotated", "[R|L] leg short, ext rotated"]
    prose: ["the leg is shortened and externally rotated", "there is shortening and external rotation of the limb"]
    lay: ["that leg looks shorter and the foot points outwards", "<my|{his|her}> foot flops out to the side and the leg seems short", "one leg is shorter than the other and rolled outward"]
  large_thigh_bruise:
    noun: ["a large bruise on the [right|left] thigh"]
    short: ["large haematoma [R|L] thigh", "extensive bruising [right|left] thigh"]
    prose: ["there is a large hematoma of the [right|left] thigh", "extensive bruising covers the [right|left] thigh"]
    lay: ["<I've|{he|she}'s> got a huge bruise on <my|{his|her}> [right|left] thigh", "a big patch of <my|{his|her}> [right|left] thigh is black and blue", "there's a bruise the size of a plate on <my|{his|her}> [right|left] thigh"]
  grazed_knees:
    noun: ["only grazes to the knees"]
    short: ["superficial abrasions both knees only", "grazed knees, nil else"]
    prose: ["injuries are limited to abrasions of both knees", "the only finding is superficial grazing over the knees"]
    lay: ["<I|{he|she}> just skinned <my|{his|her}> knees", "<I've|{he|she}'s> only got grazes on <my|{his|her}> knees", "it's just a scrape on each knee"]
  fingers_severed:
    noun: ["amputation of two fingers by a saw", "two fingers severed by a saw"]
    short: ["saw injury, 2 digits amputated [R|L] hand", "traumatic amputation x2 fingers (saw)"]
    prose: ["a saw amputated two fingers of the [right|left] hand", "{he|she} has a traumatic amputation of two digits from a power saw"]
    lay: ["the saw took two of <my|{his|her}> fingers off", "<I|{he|she}> cut two fingers clean off with a saw", "<I've|{he|she}'s> lost two fingers to a power saw"]
  fingers_kept:
    noun: ["retrieval of the severed fingers"]
    short: ["digits retrieved", "amputated parts bagged"]
    prose: ["the severed digits were retrieved", "the amputated parts have been kept"]
    lay: ["we picked up the pieces", "the fingers are in a bag", "someone found the fingers and kept them"]
  wrist_injury:
    noun: ["an injury to the [right|left] wrist", "a [right|left] wrist injury"]
    short: ["[R|L] wrist injury", "injured [right|left] wrist"]
    prose: ["{he|she} injured the [right|left] wrist", "{he|she} sustained trauma to the [right|left] wrist"]
    lay: ["<I|{he|she}> hurt <my|{his|her}> [right|left] wrist", "<my|{his|her}> [right|left] wrist took a knock", "<I've|{he|she}'s> done something to <my|{his|her}> [right|left] wrist"]
  fell_on_hand:
    noun: ["a fall onto the outstretched hand"]
    short: ["FOOSH", "fell onto outstretched hand"]
    prose: ["{he|she} fell onto an outstretched hand", "the mechanism was a fall onto the extended wrist"]
    lay: ["<I|{he|she}> fell and landed on <my|{his|her}> hand", "<I|{he|she}> put <my|{his|her}> hand out to break a fall", "all <my|{his|her}> weight went onto that hand when <I|{he|she}> fell"]
  wrist_swollen_and_stiff:
    noun: ["a swollen wrist that barely moves"]
    short: ["wrist swollen, ROM very limited", "swelling ++, barely moving wrist"]
    prose: ["the wrist is swollen with markedly reduced movement", "there is swelling and very limited range of motion at the wrist"]
    lay: ["the wrist has swollen up and <I|{he|she}> can hardly move it", "<my|{his|her}> wrist is all puffy and will barely bend", "the joint has ballooned and hardly moves"]
  shoulder_out:
    noun: ["a deformed, locked [right|left] shoulder after a wrenching injury"]
    short: ["[R|L] shoulder wrenched, deformed, unable to move", "[R|L] shoulder injury, squared off, held fixed"]
    prose: ["the [right|left] shoulder is squared off and immobile after a forced movement", "a wrenching injury has left the [right|left] shoulder deformed and locked"]
    lay: ["<my|{his|her}> [right|left] shoulder has popped out and won't go back", "<I|{he|she}> wrenched <my|{his|her}> [right|left] shoulder and it's stuck in a weird shape", "<my|{his|her}> arm got yanked back and the [right|left] shoulder is out of place"]
  hand_warm_with_feeling:
    noun: ["a warm hand with normal feeling"]
    short: ["hand NVI", "hand warm, sensation intact"]
    prose: ["the hand is neurovascularly intact", "the hand is well perfused with normal sensation"]
    lay: ["<my|{his|her}> hand is warm and <I|{he|she}> can feel all the fingers", "the fingers are pink and have normal feeling", "the hand is its usual colour and feels normal to the touch"]
  finger_jammed:
    noun: ["a jammed finger on the [right|left] hand", "a finger injury"]
    short: ["finger injury [R|L] hand", "jammed digit, [right|left] hand"]
    prose: ["{he|she} jammed a finger of the [right|left] hand", "{he|she} sustained an axial blow to one finger"]
    lay: ["<I|{he|she}> jammed a finger on <my|{his|her}> [right|left] hand", "<I|{he|she}> jammed <my|{his|her}> finger on something", "one of <my|{his|her}> fingers took a whack on the end"]
  finger_swollen_and_stiff:
    noun: ["a swollen, bruised finger joint that barely bends"]
    short: ["PIPJ swollen + bruised, reduced ROM", "finger swollen, ecchymotic, barely flexing"]
    prose: ["the proximal interphalangeal joint is swollen and bruised with little movement", "the finger joint is swollen and ecchymotic, and flexion is very limited"]
    lay: ["the finger is black and blue, fat as a sausage and hardly bends", "the middle knuckle is puffy and purple and <I|{he|she}> can barely bend it", "<my|{his|her}> finger has gone swollen, bruised and stiff"]
  twisted_ankle:
    noun: ["a twisted [right|left] ankle", "a twisting injury of the [right|left] ankle"]
    short: ["twisted [R|L] ankle", "inversion injury [right|left] ankle"]
    prose: ["{he|she} sustained an inversion injury of the [right|left] ankle", "{he|she} twisted the [right|left] ankle"]
    lay: ["<I|{he|she}> rolled <my|{his|her}> [right|left] ankle", "<I|{he|she}> went over on <my|{his|her}> [right|left] ankle", "<I|{he|she}> landed badly and twisted <my|{his|her}> [right|left] ankle"]
  twisted_knee:
    noun: ["a twisted [right|left] knee", "a twisting injury of the [right|left] knee"]
    short: ["twisted [R|L] knee", "pivot injury [right|left] knee"]
    prose: ["{he|she} twisted the [right|left] knee with the foot planted", "{he|she} sustained a rotational injury of the [right|left] knee"]
    lay: ["<I|{he|she}> twisted <my|{his|her}> [right|left] knee", "<I|{he|she}> wrenched <my|{his|her}> [right|left] knee turning round", "<my|{his|her}> foot stuck and <my|{his|her}> [right|left] knee went the wrong way"]
  knee_swollen:
    noun: ["a markedly swollen knee"]
    short: ["knee effusion ++", "knee grossly swollen"]
    prose: ["there is a large knee effusion", "the knee is markedly swollen"]
    lay: ["the knee has blown up like a balloon", "<my|{his|her}> knee is really puffy", "you can't see the kneecap for the swelling"]
  bone_through_skin:
    noun: ["bone protruding through the skin"]
    short: ["bone protruding", "open wound, bone exposed"]
    prose: ["bone is protruding through the skin", "there is a wound with exposed bone"]
    lay: ["the bone has come through the skin", "you can see a bit of bone sticking out", "the skin has split and there's bone poking through"]
  cannot_bear_weight:
    noun: ["inability to bear weight"]
    short: ["unable to weight bear", "can't manage 4 steps"]
    prose: ["{he|she} is unable to bear weight", "{he|she} cannot take four steps"]
    lay: ["<I|{he|she}> can't put any weight on that foot", "<I|{he|she}> can't walk on that leg at all", "<I|{he|she}> can't stand on that foot"]
  malleolus_swollen_and_tender:
    noun: ["a swollen, tender outer ankle bone"]
    short: ["lat malleolus swollen, bony tenderness", "swelling + TTP lateral malleolus"]
    prose: ["the lateral malleolus is swollen and tender", "there is swelling and bony tenderness over the distal fibula"]
    lay: ["the bone on the outside of the ankle is swollen and hurts to touch", "there's an egg on the outer ankle and pressing the bone really hurts", "the knobbly bone on the outside is puffed up and very sore"]
  foot_warm_with_feeling:
    noun: ["a warm foot with normal feeling"]
    short: ["foot NVI", "foot warm, sensation intact"]
    prose: ["the foot is neurovascularly intact", "distal perfusion and sensation are normal"]
    lay: ["<my|{his|her}> foot is warm and <I|{he|she}> can feel <my|{his|her}> toes", "the toes are pink and have normal feeling", "the foot is its usual color and feels normal to the touch"]
  joint_moves_fully:
    noun: ["full movement of the joint"]
    short: ["FROM", "full range of movement"]
    prose: ["range of motion is full", "the joint moves freely in all directions"]
    lay: ["<I|{he|she}> can move the joint every which way", "the joint bends and turns as usual", "<I've|{he|she}'s> still got all the movement"]
  no_bony_tenderness:
    noun: ["no bony tenderness"]
    short: ["no bony tenderness", "bones non-tender"]
    prose: ["there is no bony tenderness", "palpation of the bones is painless"]
    lay: ["it doesn't hurt to press on the bones", "none of the bones are sore to touch", "pushing on the bone doesn't bother <me|{him|her}>"]
  small_bruise:
    noun: ["a small bruise"]
    short: ["small bruise", "minor local ecchymosis"]
    prose: ["there is a small contusion", "minor bruising is visible at the site"]
    lay: ["<I've|{he|she}'s> got a little bruise there", "there's a small black-and-blue mark", "the spot has bruised a bit"]
  skin_intact:
    noun: ["unbroken skin"]
    short: ["skin intact", "no open wound"]
    prose: ["the skin is intact", "there is no open wound"]
    lay: ["the skin isn't broken", "there's no cut", "<I don't|{he|she} doesn't> have any open wounds"]
  forearm_cut:
    noun: ["an accidental cut to the [right|left] forearm", "an accidental [right|left] forearm laceration"]
    short: ["accidental lac [R|L] forearm", "accidental cut to [right|left] forearm"]
    prose: ["{he|she} accidentally cut the [right|left] forearm", "{he|she} sustained an accidental laceration of the [right|left] forearm"]
    lay: ["<I|{he|she}> cut <my|{his|her}> [right|left] forearm by accident", "<I|{he|she}> accidentally sliced <my|{his|her}> [right|left] forearm", "<I|{he|she}> caught <my|{his|her}> [right|left] forearm on a sharp edge and cut it"]
  finger_cut:
    noun: ["a cut finger", "a finger laceration"]
    short: ["finger lac [R|L] hand", "cut to finger"]
    prose: ["{he|she} cut a finger of the [right|left] hand", "{he|she} has a finger laceration"]
    lay: ["<I|{he|she}> cut <my|{his|her}> finger", "<I|{he|she}> nicked a finger", "<I've|{he|she}'s> got a cut on a finger of <my|{his|her}> [right|left] hand"]
  spurting_blood:
    noun: ["spurting blood despite pressure"]
    short: ["spurting despite pressure", "uncontrolled pulsatile bleed"]
    prose: ["pulsatile bleeding continues despite direct pressure", "the wound is spurting and pressure has not controlled it"]
    lay: ["blood is spurting out even with pressure on it", "the blood is pumping out and nothing stops it", "blood keeps squirting out and soaking through every towel"]
  gaping_wound:
    noun: ["a gaping $n cm wound"]
    short: ["$n cm, gaping", "$n cm wound, edges apart"]
    prose: ["the wound is $n cm long and gaping", "the laceration measures $n cm with separated edges"]
    lay: ["the cut is about $n cm long and the edges pull apart", "the gash is $n centimetres and wide open", "the skin is gaping open for about $n cm"]
  shallow_wound:
    noun: ["a short, shallow cut with closed edges"]
    short: ["superficial, 1 cm, edges apposed", "small and shallow, not gaping"]
    prose: ["the wound is short and superficial with apposed edges", "the cut is small, shallow and well approximated"]
    lay: ["the cut is small and shallow and the edges sit together", "it's only a little surface cut that stays closed", "the cut is tiny, not deep and doesn't open up"]
  bleeding_stopped:
    noun: ["bleeding that has stopped"]
    short: ["bleeding controlled", "no active bleeding"]
    prose: ["the bleeding has stopped", "there is no active bleeding"]
    lay: ["it's stopped bleeding", "there's no more blood coming out", "the bleeding has dried up"]
  fingers_move_normally:
    noun: ["normal finger movement"]
    short: ["finger movement normal", "full flexion/extension of digits"]
    prose: ["finger flexion and extension are intact", "all digits move normally"]
    lay: ["<I|{he|she}> can wiggle all <my|{his|her}> fingers", "<I|{he|she}> can open and close the hand fine", "<my|{his|her}> fingers bend and straighten as usual"]
  flame_burn_face_and_chest:
    noun: ["burns to the face and chest from a fire"]
    short: ["flame burns face + chest", "facial and chest burns from fire"]
    prose: ["{he|she} sustained flame burns to the face and chest", "{his|her} face and anterior chest were burned in a fire"]
    lay: ["<my|{his|her}> face and chest got burned in a fire", "a fire broke out and the flames burnt <my|{his|her}> face and chest", "<I've|{he|she}'s> got burns on <my|{his|her}> face and chest from the flames"]
  soot_in_mouth:
    noun: ["soot in the mouth and nose"]
    short: ["soot in mouth and nares", "carbonaceous deposits oropharynx/nose"]
    prose: ["there is soot in the mouth and nostrils", "carbonaceous material coats the oropharynx and nares"]
    lay: ["<my|{his|her}> mouth and nose are full of soot", "the inside of <my|{his|her}> mouth and nose is black from the smoke", "there's black stuff in <my|{his|her}> spit and up <my|{his|her}> nose"]
  hoarse_voice:
    noun: ["a newly hoarse voice"]
    short: ["voice hoarse", "new dysphonia"]
    prose: ["{his|her} voice has become hoarse", "{he|she} is newly hoarse"]
    lay: ["<my|{his|her}> voice has gone hoarse", "<I sound|{he|she} sounds> all croaky now", "<my|{his|her}> voice has turned raspy"]
  forearm_scald:
    noun: ["a scald to the [right|left] forearm", "a hot-liquid burn of the [right|left] forearm"]
    short: ["scald [R|L] forearm", "hot liquid burn [right|left] forearm"]
    prose: ["{he|she} scalded the [right|left] forearm", "hot liquid burned {his|her} [right|left] forearm"]
    lay: ["<I|{he|she}> burnt <my|{his|her}> [right|left] forearm with boiling water", "<I|{he|she}> spilled something scalding on <my|{his|her}> [right|left] forearm", "<I|{he|she}> scalded <my|{his|her}> [right|left] forearm"]
  palm_sized_blistering:
    noun: ["blistering over a palm-sized area"]
    short: ["palm-sized blistered area", "partial thickness, approx 1% TBSA"]
    prose: ["blistering covers an area the size of the palm", "the injury is partial thickness over about 1% of body surface"]
    lay: ["there are blisters over a patch as big as <my|{his|her}> palm", "a hand-sized area has blistered", "the skin has bubbled up over about the size of a palm"]
  small_redness_no_blister:
    noun: ["a small red patch without blisters"]
    short: ["3 cm erythema, no blisters", "small area, redness only, not blistered"]
    prose: ["there is only a small area of erythema without blistering", "the burn is superficial and a few centimetres across"]
    lay: ["there's just a small red patch with no blisters", "the skin is pink over an inch or so and hasn't blistered", "the mark is red, coin-sized and not blistering"]
  sunburnt_shoulders:
    noun: ["sunburn to the shoulders", "sunburnt shoulders"]
    short: ["sunburn both shoulders", "sunburn, shoulders only"]
    prose: ["there is erythema of both shoulders after sun exposure", "{his|her} shoulders were burned by the sun"]
    lay: ["<I've|{he|she}'s> got sunburn on <my|{his|her}> shoulders", "<my|{his|her}> shoulders are lobster red from the sun", "<I|{he|she}> forgot the sunscreen and fried <my|{his|her}> shoulders"]
  no_blisters:
    noun: ["no blisters"]
    short: ["no blistering", "no bullae"]
    prose: ["there is no blistering", "no vesicles or bullae are seen"]
    lay: ["there are no blisters", "the skin hasn't bubbled up", "nothing has blistered"]
  cooled_under_water:
    noun: ["cooling with water"]
    short: ["cooled with water", "first aid: running water"]
    prose: ["the area was cooled with running water", "water cooling was given as first aid"]
    lay: ["<I|we> ran cool water over the skin", "the skin has been cooled with tap water", "<I|we> poured cold water on straight away"]
  wasp_sting:
    noun: ["a wasp sting"]
    short: ["wasp sting", "stung by wasp"]
    prose: ["{he|she} was stung by a wasp", "{he|she} sustained a wasp sting"]
    lay: ["<I|{he|she}> got stung by a wasp", "a wasp stung <me|{him|her}>", "a yellow jacket stung <me|{him|her}>"]
  widespread_hives:
    noun: ["widespread hives"]
    short: ["generalised urticaria", "hives all over"]
    prose: ["{he|she} has generalized urticaria", "urticarial wheals cover the body"]
    lay: ["<I've|{he|she}'s> broken out in hives all over", "there are raised welts all over <my|{his|her}> body", "<I'm|{he|she}'s> covered in what looks like nettle rash"]
  throat_closing:
    noun: ["swelling of the throat"]
    short: ["throat swelling", "feels throat closing"]
    prose: ["there is pharyngeal oedema", "{he|she} describes the throat swelling and closing"]
    lay: ["<my|{his|her}> throat is swelling up", "<I|{he|she}> can feel <my|{his|her}> throat closing", "<my|{his|her}> throat is getting tight and swollen"]
  local_reaction_only:
    noun: ["swelling confined to the sting site on the arm"]
    short: ["local reaction on arm only", "swelling limited to sting site (arm)"]
    prose: ["the reaction is confined to local swelling on the arm", "only the sting site on the arm is red and swollen"]
    lay: ["<my|{his|her}> arm is swollen around the sting but nowhere else", "there's just a red lump on the arm where the sting went in", "only the spot on <my|{his|her}> arm has puffed up"]
  dog_bite_to_hand:
    noun: ["a dog bite to the [right|left] hand"]
    short: ["dog bite [R|L] hand", "bitten by dog, [right|left] hand"]
    prose: ["{he|she} was bitten on the [right|left] hand by a dog", "{he|she} sustained a dog bite to the [right|left] hand"]
    lay: ["a dog bit <my|{his|her}> [right|left] hand", "<I|{he|she}> got bitten on the [right|left] hand by a dog", "a dog sank its teeth into <my|{his|her}> [right|left] hand"]
  deep_tooth_marks:
    noun: ["deep bite wounds"]
    short: ["several deep punctures", "deep bite wounds"]
    prose: ["the teeth left several deep wounds", "there are multiple deep punctures"]
    lay: ["the teeth went in deep", "there are a few deep holes", "the fangs went a long way under the skin"]
  tick_bite:
    noun: ["a tick bite"]
    short: ["tick bite", "tick attachment"]
    prose: ["{he|she} had a tick bite", "a tick attached to {his|her} skin"]
    lay: ["<I|{he|she}> picked up a tick", "a tick latched on to <me|{him|her}>", "<I|{he|she}> had a tick stuck in <my|{his|her}> skin"]
  tick_out_red_dot:
    noun: ["only a red dot after removal of the tick"]
    short: ["tick removed, pinpoint redness only", "tick out, tiny papule only"]
    prose: ["the tick was removed, leaving only a red dot", "only a tiny papule remains after removal of the tick"]
    lay: ["the tick is out and there's just a red dot", "<I|we> pulled the tick off and it only left a tiny bump", "there's only a little spot now the tick's gone"]
  chest_stab:
    noun: ["a stab wound to the chest", "a knife wound to the chest"]
    short: ["stab wound [R|L] chest", "penetrating knife injury [right|left] chest"]
    prose: ["{he|she} was stabbed in the [right|left] chest", "{he|she} has a penetrating knife wound to the thorax"]
    lay: ["<I|{he|she}> got stabbed in the chest", "someone stuck a knife between <my|{his|her}> ribs", "<I've|{he|she}'s> been knifed in the chest"]
  small_entry_wound:
    noun: ["a small entry wound"]
    short: ["1 cm entry wound", "small entry site"]
    prose: ["the entry wound is small", "the skin wound measures only a centimetre"]
    lay: ["the hole is tiny", "the wound doesn't look like much", "there's only a small opening on the outside"]
  abdominal_gunshot:
    noun: ["a gunshot wound to the abdomen"]
    short: ["GSW abdomen", "gunshot wound to abdo"]
    prose: ["{he|she} was shot in the abdomen", "{he|she} has an abdominal gunshot wound"]
    lay: ["{he|she}'s been shot in the stomach", "{he|she} took a bullet in the belly", "a gun went off and the bullet hit {him|her} in the gut"]
  rib_blow:
    noun: ["a blow to the [right|left] ribs", "a knock to the [right|left] side of the rib cage"]
    short: ["blow to [R|L] ribs", "direct knock [right|left] rib cage"]
    prose: ["{he|she} took a direct blow to the [right|left] ribs", "{he|she} sustained an impact to the [right|left] rib cage"]
    lay: ["<I|{he|she}> took a hit to the ribs on the [right|left]", "<I|{he|she}> bashed <my|{his|her}> ribs on the [right|left] side", "<my|{his|her}> [right|left] ribs got a knock"]
  focal_rib_pain:
    noun: ["localised rib pain on breathing in"]
    short: ["focal rib pain, worse on inspiration", "point tender over one rib, hurts to inhale"]
    prose: ["there is focal rib pain that worsens on inspiration", "inspiration provokes sharp pain at one point on a rib"]
    lay: ["one spot on a rib hurts with every breath in", "<I get|{he|she} gets> a sharp pain in one rib when breathing in", "there's a sore point on a rib that catches with each breath"]
  deep_breath_painless:
    noun: ["painless deep breathing"]
    short: ["deep breaths pain-free", "full painless chest expansion"]
    prose: ["deep inspiration is full and painless", "{he|she} breathes deeply without discomfort"]
    lay: ["<I|{he|she}> can take a deep breath without it hurting", "big breaths don't bother <me|{him|her}>", "<I|{he|she}> can fill <my|{his|her}> lungs with no trouble"]
  assaulted:
    noun: ["injuries from an assault", "injuries from a physical attack"]
    short: ["physical assault", "reports being assaulted"]
    prose: ["{he|she} was physically assaulted", "{he|she} reports being the victim of a physical attack"]
    lay: ["<I was|{he|she} was> attacked", "someone beat <me|{him|her}> up", "<I|{he|she}> got assaulted"]
  strangled:
    noun: ["strangulation"]
    short: ["manual strangulation", "neck squeezed by assailant"]
    prose: ["{he|she} was manually strangled", "the assailant squeezed {his|her} neck with bare hands"]
    lay: ["the person squeezed <my|{his|her}> neck with both hands", "<I was|{he|she} was> strangled", "the attacker grabbed <me|{him|her}> by the throat and squeezed hard"]
  nose_punched_crooked:
    noun: ["a swollen, crooked nose after a punch"]
    short: ["punched, nose swollen + deviated", "nasal swelling and deformity from punch"]
    prose: ["a punch has left the nose swollen and deviated", "there is nasal swelling and deviation following a punch"]
    lay: ["<I|{he|she}> got punched and <my|{his|her}> nose is swollen and crooked", "<my|{his|her}> nose is puffed up and bent from a punch", "a fist knocked <my|{his|her}> nose sideways and it's swollen"]
  nosebleed_over:
    noun: ["a nosebleed that has stopped"]
    short: ["epistaxis resolved", "nose bled, now stopped"]
    prose: ["the epistaxis has settled spontaneously", "nasal bleeding has ceased"]
    lay: ["<my|{his|her}> nose bled but that's over", "the nosebleed has stopped", "there's no more blood coming from the nose"]
  arm_bruises_only:
    noun: ["a few bruises on the arms and no other injury"]
    short: ["minor bruising to arms only", "few arm contusions, nil else"]
    prose: ["injuries are limited to a few bruises on the arms", "the only findings are minor contusions of both arms"]
    lay: ["<I've|{he|she}'s> only got a few bruises on <my|{his|her}> arms", "it's just some bruising on the arms", "<I|{he|she}> got away with a couple of bruises on the arms"]
  wants_injury_report:
    noun: ["a request for an injury report"]
    short: ["requests injury report", "wants injuries documented"]
    prose: ["{he|she} requests a medical certificate of the injuries", "{he|she} would like the injuries formally documented"]
    lay: ["<I need|{he|she} needs> a doctor's report to press charges", "<I want|{he|she} wants> the injuries put on record", "<I'd|{he|she}'d> like a medical certificate describing the injuries"]
  police_told:
    noun: ["a report to the police"]
    short: ["police aware", "law enforcement notified"]
    prose: ["the police have been informed", "law enforcement has been notified"]
    lay: ["the police know", "someone called the cops", "it's been reported to the police"]
  pulled_from_water:
    noun: ["a near-drowning", "a submersion injury"]
    short: ["non-fatal drowning", "submersion, pulled from water"]
    prose: ["{he|she} was pulled from the water after a submersion", "{he|she} was rescued from drowning"]
    lay: ["{he|she} nearly drowned", "{he|she} went under the water and had to be pulled out", "{he|she} was drowning and got dragged out of the water"]
  collapse_in_heat:
    noun: ["a collapse during exertion in the heat"]
    short: ["collapse on exertion in heat", "exertional collapse, hot weather"]
    prose: ["{he|she} collapsed during heavy exertion in hot weather", "{he|she} became unable to stand while exerting {himself|herself} in extreme heat"]
    lay: ["{he|she} keeled over while pushing hard in the heat", "{he|she} was going flat out in the blazing sun and {his|her} legs gave way", "{he|she} collapsed from overdoing it in this heatwave"]
  hot_skin:
    noun: ["very hot skin"]
    short: ["skin very hot", "hot and flushed"]
    prose: ["the skin is very hot to the touch", "{he|she} is flushed and extremely hot"]
    lay: ["{his|her} skin is boiling", "{he|she} feels like a furnace", "the heat is pouring off {his|her} body"]
  cramps_in_heat:
    noun: ["cramps after exertion in the heat"]
    short: ["muscle cramps after exertion in heat", "exertional cramps, hot weather"]
    prose: ["{he|she} had muscle cramps after exertion in the heat", "exertion in hot weather brought on cramps"]
    lay: ["<I|{he|she}> got cramps after pushing hard in the heat", "<my|{his|her}> muscles cramped up after overdoing it in the sun", "<I|{he|she}> had leg cramps from exerting <myself|{himself|herself}> on a hot day"]
  eased_by_rest_and_fluids:
    noun: ["full recovery with rest and fluids"]
    short: ["resolved with rest + oral fluids", "fully settled after rest and drinks"]
    prose: ["symptoms resolved with rest and oral fluids", "everything settled after resting in the shade and drinking"]
    lay: ["it all went away with a rest and a drink", "everything settled after some water and a sit-down", "<I|{he|she}> drank plenty, rested, and now it's gone"]
  found_in_cold:
    noun: ["prolonged exposure to cold"]
    short: ["prolonged cold exposure", "found after hours in the cold"]
    prose: ["{he|she} was found after prolonged cold exposure", "{he|she} spent many hours in freezing conditions before being discovered"]
    lay: ["we found {him|her} after hours in the cold", "{he|she} was stuck in the freezing cold for ages", "{he|she} spent hours in the cold before anyone found {him|her}"]
  cold_not_shivering:
    noun: ["very cold skin without shivering"]
    short: ["very cold to touch, not shivering", "trunk cold, no shivering"]
    prose: ["{he|she} is very cold to the touch and is not shivering", "the trunk is cold and shivering is absent"]
    lay: ["{he|she}'s ice cold but not shivering", "{his|her} whole body is freezing and {he|she} isn't even shivering", "even {his|her} belly is stone cold, yet there's no shivering"]
  fingers_chilled:
    noun: ["fingers numbed by the cold"]
    short: ["fingers went numb in the cold", "cold exposure, numb fingertips"]
    prose: ["{his|her} fingers became numb during cold exposure", "{he|she} developed numb fingertips while out in the cold"]
    lay: ["<my|{his|her}> fingers went numb out in the cold", "the cold really nipped <my|{his|her}> fingers", "<I|{he|she}> got so cold outside that <my|{his|her}> fingertips went to sleep"]
  fingers_recovered:
    noun: ["full recovery on rewarming, without blisters"]
    short: ["fully recovered on rewarming, no blisters", "colour and sensation back, no blistering"]
    prose: ["colour and sensation returned on rewarming, without blistering", "rewarming brought complete recovery and there are no blisters"]
    lay: ["everything went back to normal in the warm, with no blisters", "the fingers are pink again with full feeling and no blisters", "the color and feeling came right back and nothing has blistered"]
  mains_shock:
    noun: ["an electric shock from the mains", "a household electric shock"]
    short: ["electric shock, domestic supply", "low-voltage mains shock"]
    prose: ["{he|she} received an electric shock from the domestic supply", "{he|she} sustained a low-voltage electrical injury from an outlet"]
    lay: ["<I|{he|she}> got an electric shock from a socket", "<I|{he|she}> got zapped by a wall outlet", "<I|{he|she}> touched a live wire on an ordinary plug and got a jolt"]
  fingertip_burn:
    noun: ["a small burn on a fingertip"]
    short: ["small entry burn to fingertip", "pinpoint burn on finger"]
    prose: ["there is a small entry burn on a fingertip", "there is a pinpoint contact burn on one finger"]
    lay: ["<I've|{he|she}'s> got a little burn on <my|{his|her}> fingertip", "there's a tiny scorch mark on one finger", "the current left a small burn on a finger"]
  at_work:
    noun: ["a workplace incident"]
    short: ["at work", "work-related"]
    prose: ["this was a workplace incident", "{he|she} was working at the time"]
    lay: ["<I was|{he|she} was> at work", "<I was|{he|she} was> on the job at the time", "<I was|{he|she} was> in the middle of a shift"]
  during_sport:
    noun: ["a sports injury"]
    short: ["sports injury", "during sport"]
    prose: ["this is a sports injury", "{he|she} was taking part in sport at the time"]
    lay: ["<I was|{he|she} was> playing sports", "<I was|{he|she} was> at training", "<I was|{he|she} was> in the middle of practice"]
  ice_applied:
    noun: ["ice already applied"]
    short: ["ice applied", "cold pack used"]
    prose: ["ice has been applied", "the area has been treated with a cold pack"]
    lay: ["<I've|we've> put ice on the spot", "<I|we> used a cold pack", "<I|we> held a bag of frozen peas on it"]
  tetanus_up_to_date:
    noun: ["up-to-date tetanus vaccination"]
    short: ["tetanus UTD", "tetanus cover current"]
    prose: ["tetanus immunisation is up to date", "{he|she} is current on tetanus boosters"]
    lay: ["<my|{his|her}> tetanus jab is up to date", "<I'm|{he|she}'s> covered for tetanus", "<I've|{he|she}'s> had all <my|{his|her}> tetanus shots"]
  tetanus_unknown:
    noun: ["unknown tetanus status"]
    short: ["tetanus status unknown", "last tetanus booster unknown"]
    prose: ["tetanus status is unknown", "{he|she} cannot date the last tetanus booster"]
    lay: ["<I don't|{he|she} doesn't> know when <my|{his|her}> last tetanus shot was", "<I've|{he|she}'s> no idea about <my|{his|her}> tetanus jab", "<I'm|{he|she}'s> not sure <I'm|{he|she}'s> covered for tetanus"]
  uses_walking_frame:
    noun: ["reliance on a walking frame"]
    short: ["mobilises with frame", "walker at baseline"]
    prose: ["{he|she} normally mobilises with a frame", "{he|she} uses a walker at baseline"]
    lay: ["<I|{he|she}> normally <use|uses> a walker", "<I get|{he|she} gets> about with a Zimmer frame", "<I have|{he|she} has> a rollator for getting around"]

presentations:
  head_injury_on_anticoagulant:
    reason: "On an anticoagulant, even a light blow to the head can cause bleeding inside the skull, sometimes with no early symptoms."
    action: "Keep the person at rest and under observation, ready for a head CT. Note the time of the last anticoagulant dose and hold the next until a doctor advises."
    diagnosis: "a subdural haematoma"
  head_injury_with_deterioration:
    reason: "Drowsiness and repeated vomiting after a blow to the head raise concern for a bleed pressing on the brain."
    action: "Watch breathing constantly and, if the patient vomits, roll them onto one side with the head in line. Give nothing by mouth and prepare for a head CT."
    diagnosis: "an extradural haematoma"
  sport_concussion:
    reason: "Amnesia for the impact suggests a concussion that needs assessment, though there was no blackout and alertness is normal."
    action: "Stop all sport and stay with someone until the neurological examination. Get help at once for drowsiness, vomiting or a worsening headache."
    diagnosis: "a concussion"
  head_knock_in_elder_without_anticoagulant:
    reason: "At this age a blow to the head needs examination and often a scan, even without anticoagulants, blackout or confusion."
    action: "Do not leave the person alone, and have them checked for other injuries and the cause of the fall. Get help at once for drowsiness, vomiting, confusion or neck pain."
    diagnosis: "a head injury without brain damage"
  scalp_laceration_to_close:
    reason: "A gaping scalp wound needs exploring and closing; the blow caused no loss of consciousness."
    action: "Cover with a clean pad, press if it bleeds and check tetanus status. Report any vomiting or drowsiness."
    diagnosis: "a simple scalp laceration"
  simple_forehead_bump:
    reason: "A bump with no blackout, headache, vomiting or change in behaviour suggests a minor knock."
    action: "Apply a cold pack and stay with someone for a day. Seek emergency care for vomiting, drowsiness or a growing headache, or if taking an anticoagulant."
    diagnosis: "a simple forehead bruise"
  high_speed_rollover_looking_well:
    reason: "A high-speed rollover with seat-belt bruising on the abdomen raises concern for internal injury, however well the person seems."
    action: "Keep the patient lying flat and warm with the head in line, and give nothing by mouth. Monitor pulse and alertness until the trauma team takes over."
    diagnosis: "a traumatic bowel perforation"
  pedestrian_thrown_by_car_looking_well:
    reason: "Being thrown by a car is a high-energy impact that raises concern for internal injury, even in someone who got up unaided."
    action: "Keep the patient lying still and warm, clear of traffic, with the head in line and nothing by mouth. Monitor pulse and alertness until the trauma team takes over."
    diagnosis: "multiple trauma with a pelvic fracture"
  shunt_with_midline_neck_pain:
    reason: "Pain over the neck vertebrae after a crash calls for imaging, even at low speed and without weakness."
    action: "Keep the neck still until examined and do not drive. Get help at once for weakness or tingling."
    diagnosis: "a cervical sprain"
  shunt_with_delayed_neck_ache:
    reason: "Delayed muscle ache after a low-speed impact, with a mobile neck and no bony tenderness, suggests a simple strain."
    action: "Keep moving, apply heat and take paracetamol if needed. Seek emergency care for weakness, tingling, dizziness or a severe headache."
    diagnosis: "a mild whiplash injury"
  fall_from_height_with_cord_injury:
    reason: "Paralysed legs after a fall from a height raise concern for spinal cord damage and other serious injuries."
    action: "Do not move the person unless in immediate danger, and hold the head, neck and trunk in line. Keep the patient warm and watch breathing."
    diagnosis: "a spinal fracture with cord injury"
  trip_with_neck_pain_and_weak_hands:
    reason: "Neck pain with weak, tingling hands raises concern for spinal cord injury, even after a simple trip."
    action: "Do not let the patient walk or turn the head, and support the neck in line without forcing it. Watch breathing and arrange stretcher transport, imaging and a spinal opinion."
    diagnosis: "central cord syndrome"
  hip_fracture_after_trip:
    reason: "Hip pain that prevents standing after a fall at this age suggests a fracture needing X-ray and pain relief."
    action: "Do not attempt to stand; support the leg, keep warm and arrange stretcher transport. Have the pain treated before the X-ray."
    diagnosis: "a fractured neck of femur"
  thigh_haematoma_on_warfarin:
    reason: "A large bruise on an anticoagulant needs examination and blood tests, though blood pressure is stable and the head was not struck."
    action: "Rest the leg, mark the edge of the bruise and have INR and haemoglobin checked. Get help at once for faintness or a tight, very painful thigh."
    diagnosis: "over-anticoagulation"
  trip_with_grazed_knees:
    reason: "Simple grazes after a trip, with no head impact and normal walking, need only local care."
    action: "Wash with soap and water, cover and check tetanus status. Come back for pus, spreading redness or a limp."
    diagnosis: "a simple abrasion of the knees"
  fingers_amputated_by_saw:
    reason: "Severed fingers can bleed heavily, and the chance of reattachment falls with time."
    action: "Press on the stumps, raise the hand and give nothing by mouth. Wrap the fingers in gauze, seal them in a bag and set it on ice, avoiding direct contact."
    diagnosis: "a traumatic finger amputation"
  anterior_shoulder_dislocation:
    reason: "A deformed, locked shoulder suggests a dislocation needing prompt pain relief and reduction; circulation and feeling in the hand are unaffected."
    action: "Support the arm in a sling, do not try to put it back, and do not eat or drink. Get help at once if the hand turns cold or numb."
    diagnosis: "an anterior shoulder dislocation"
  wrist_fracture_after_fall_on_hand:
    reason: "A swollen wrist that barely moves after a fall on the hand suggests a fracture and needs an X-ray."
    action: "Remove rings and watch, splint the wrist and apply a cold pack. Get help at once if the fingers turn cold, white or numb."
    diagnosis: "a distal radius fracture"
  jammed_finger_needing_xray:
    reason: "A swollen, bruised finger joint that barely bends after a blow calls for an X-ray and a check of the tendons."
    action: "Remove rings, raise the hand and apply a cold pack; do not pull on the finger. Get help at once if it turns white, cold or numb."
    diagnosis: "a broken finger"
  bruised_wrist_moving_freely:
    reason: "Full movement with no bony tenderness makes a wrist fracture unlikely."
    action: "Apply a cold pack and go easy on the wrist for a few days. Come back for swelling or lasting pain, especially at the base of the thumb."
    diagnosis: "a bruised wrist"
  jammed_finger_moving_freely:
    reason: "Normal finger movement with no bony tenderness makes a fracture or torn tendon unlikely."
    action: "Remove rings, apply a cold pack and go easy on the finger for a few days. Come back if it swells, looks crooked or will not fully straighten."
    diagnosis: "a bruised finger"
  open_ankle_fracture:
    reason: "Bone through the skin risks deep infection and blood vessel damage that can threaten the limb."
    action: "Cover with a clean dressing and immobilise without pushing the bone back. Give nothing by mouth, watch the foot and prepare for antibiotics and surgery."
    diagnosis: "an open fracture-dislocation of the ankle"
  ankle_injury_needing_xray:
    reason: "Inability to bear weight and a tender ankle bone after a twist call for an X-ray to look for a fracture."
    action: "Keep weight off the leg, raise it and apply a cold pack. Get help at once if the foot turns cold or numb."
    diagnosis: "a lateral malleolus fracture"
  twisted_knee_with_effusion:
    reason: "A swollen knee that cannot bear weight after a twist suggests a ligament or bone injury needing examination and an X-ray."
    action: "Keep weight off the leg, raise it and apply a cold pack; do not force the knee. Get help at once if the foot turns cold, weak or numb."
    diagnosis: "a torn anterior cruciate ligament"
  mild_ankle_sprain_walking:
    reason: "Normal walking with no bony tenderness suggests a mild sprain that needs no X-ray."
    action: "Use a cold pack and an ankle support, and walk as comfort allows. Come back if walking becomes impossible or there is no improvement in a week."
    diagnosis: "a mild ankle sprain"
  forearm_cut_with_arterial_bleeding:
    reason: "Spurting blood despite pressure suggests a cut artery, which can lead to shock within minutes."
    action: "Lay the person down and press hard without letting go. If bleeding continues, apply a tourniquet above the wound and note the time."
    diagnosis: "a severed radial artery"
  forearm_cut_needing_sutures:
    reason: "A gaping wound should be explored and closed within hours, even once the bleeding has stopped."
    action: "Rinse with water, cover with a clean dressing and check tetanus status. Press firmly if bleeding restarts."
    diagnosis: "a simple laceration without tendon damage"
  shallow_forearm_cut:
    reason: "A short, shallow cut with closed edges that has stopped bleeding is unlikely to need stitches."
    action: "Wash with soap and water, cover and check tetanus status. Come back for redness, pus or fever."
    diagnosis: "a superficial cut"
  finger_nick_on_anticoagulant:
    reason: "Even on an anticoagulant, a small shallow cut that has stopped bleeding needs only local care."
    action: "Wash, apply a dressing and keep taking the anticoagulant. Seek urgent care if bleeding restarts and outlasts ten minutes of firm pressure."
    diagnosis: "a superficial finger cut"
  flame_burn_with_inhalation:
    reason: "Facial burns with soot and hoarseness raise concern for rapid airway swelling and smoke poisoning."
    action: "Move away from the smoke, sit upright and give high-flow oxygen if available. Cool the burns with water while keeping the rest of the body warm."
    diagnosis: "an airway burn"
  blistering_forearm_scald:
    reason: "A palm-sized blistering burn needs its depth assessed and a proper dressing."
    action: "If the burn is recent, cool it under running water for twenty minutes; remove jewellery and cover loosely with cling film. Do not burst the blisters."
    diagnosis: "a superficial partial-thickness burn"
  small_superficial_scald:
    reason: "A small red patch without blisters suggests a superficial burn that usually heals by itself."
    action: "Cool with running water, then moisturise and protect from the sun. Come back for blisters, pus or spreading redness."
    diagnosis: "a first-degree burn"
  sunburnt_shoulders_without_blisters:
    reason: "Sun-reddened shoulders without blisters, in someone otherwise well, suggest a superficial burn that heals by itself."
    action: "Cool and moisturise the skin, drink plenty and stay out of the sun. Come back for blisters, fever, vomiting or faintness."
    diagnosis: "simple sunburn"
  wasp_sting_with_throat_swelling:
    reason: "Widespread hives and throat swelling after a sting raise concern for anaphylaxis with airway obstruction."
    action: "Inject adrenaline into the thigh if available, and repeat after five minutes if no better. Keep the patient lying down, or sitting if breathing is hard."
    diagnosis: "anaphylactic shock from wasp venom"
  deep_dog_bite_to_hand:
    reason: "A deep hand bite is easily infected and may reach a tendon or joint, so it needs exploring."
    action: "Wash thoroughly with soap and water, remove rings and cover without closing the wounds. Have the need for antibiotics and tetanus and rabies cover assessed."
    diagnosis: "a bite with tendon damage"
  wasp_sting_with_local_swelling:
    reason: "Swelling confined to the sting site, with no breathing difficulty, suggests a simple local reaction."
    action: "Apply a cold pack and ask for an antihistamine if it itches. Call emergency services for trouble breathing, facial swelling or faintness."
    diagnosis: "a local reaction to wasp venom"
  tick_removed_without_symptoms:
    reason: "A small red dot after tick removal, without fever, only needs watching."
    action: "Clean the spot and watch it for a month. See a doctor for an expanding red patch, fever, joint pain or facial weakness."
    diagnosis: "an uninfected tick bite"
  chest_stab_looking_well:
    reason: "A stab to the chest can reach the lung or heart, however small the wound looks."
    action: "Keep the patient half-sitting and still; do not probe the wound or seal it airtight. Watch breathing and pulse until the trauma team takes over."
    diagnosis: "a haemopneumothorax"
  gunshot_to_abdomen:
    reason: "An abdominal gunshot wound with pallor raises concern for internal bleeding that needs immediate surgery."
    action: "Make sure the scene is safe, lay the person down and press on any visible bleeding. Keep the patient warm, give nothing to drink and watch breathing."
    diagnosis: "haemorrhagic shock from a liver wound"
  rib_blow_with_hidden_bleeding:
    reason: "Very low blood pressure and a fast pulse after a blow to the ribs raise concern for internal bleeding from the spleen or liver."
    action: "Keep the patient lying down and warm, with nothing by mouth. Monitor alertness and pulse, and prepare for intravenous access, ultrasound and surgical review."
    diagnosis: "an intra-abdominal haemorrhage"
  painful_rib_injury_stable:
    reason: "Marked, localised rib pain after a blow suggests a fracture needing assessment and pain relief, without breathlessness or abdominal pain."
    action: "Stay propped up and do not strap the chest while awaiting examination and a possible X-ray. Get help at once for breathlessness, coughing up blood or faintness."
    diagnosis: "a rib fracture"
  bruised_ribs_breathing_freely:
    reason: "This long after the blow, a small bruise with painless deep breathing and no abdominal pain suggests a simple contusion."
    action: "Take paracetamol if needed and avoid contact sport for a few days. Seek emergency care for breathlessness, abdominal pain or faintness."
    diagnosis: "a rib contusion"
  assault_with_strangulation:
    reason: "Hoarseness after strangulation raises concern for injury to the larynx or neck arteries, which can worsen suddenly."
    action: "Keep the person safe from the attacker, sitting up and under observation, with nothing by mouth. Prepare for neck imaging and document the injuries."
    diagnosis: "a fractured larynx"
  assault_with_broken_nose:
    reason: "A crooked nose after a punch suggests a fracture; a septal haematoma and other facial injuries need excluding."
    action: "Apply a cold pack, avoid blowing the nose and have the injuries documented. Get help at once for double vision, clear fluid from the nose or vomiting."
    diagnosis: "a nasal bone fracture"
  assault_bruises_for_report:
    reason: "A few arm bruises with no blow to the head call for examination and a report, with no apparent medical emergency."
    action: "Photograph the bruises, make sure there is a safe place to stay and contact victim support. Seek urgent help for new pain, severe distress or further threats."
    diagnosis: "simple bruising of the arms"
  drowning_with_breathlessness:
    reason: "Breathlessness after submersion raises concern for inhaled water and a lack of oxygen that can worsen quickly."
    action: "Dry the person, keep them warm and give oxygen if available. If the person becomes unresponsive and is not breathing normally, give five rescue breaths and start CPR."
    diagnosis: "pulmonary oedema from drowning"
  exertional_heat_stroke_with_confusion:
    reason: "Confusion with a very high temperature after exertion in the heat suggests heat stroke, which threatens every organ."
    action: "Undress and cool the person at once, by cold-water immersion with the head supported or by dousing and fanning. Give no drinks or fever medicines."
    diagnosis: "exertional heat stroke"
  found_cold_and_drowsy:
    reason: "Drowsiness in someone who is very cold and not shivering raises concern for hypothermia, with a risk of cardiac arrest."
    action: "Move the person very gently, lying flat, into shelter, and warm the trunk without rubbing. Watch breathing and check blood sugar."
    diagnosis: "severe hypothermia"
  mains_shock_with_fingertip_burn:
    reason: "A mains shock that leaves a burn calls for an ECG and examination, even without blackout or chest pain."
    action: "Switch off the power, cover the burn and stay with someone. Get help at once for palpitations, faintness or dark urine."
    diagnosis: "an electrical injury without heart damage"
  heat_cramps_settled:
    reason: "Cramps that cleared with rest and fluids, with normal temperature and alertness, suggest a mild heat-related problem."
    action: "Stay cool, drink, eat something salty and avoid exertion for a day. Seek emergency care for confusion, vomiting or very dark urine."
    diagnosis: "an episode of heat cramps"
  frostnip_rewarmed:
    reason: "Fingers that returned to normal on rewarming, without blisters, suggest a superficial and reversible cold injury."
    action: "Keep the hands warm without rubbing and avoid further exposure. Come back for blisters, discoloration or loss of feeling."
    diagnosis: "frostnip"
