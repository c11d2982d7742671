# English words for the presentations of adults from 38 to 72 years.

signs:
  chest_band_at_rest:
    noun: ["chest tightness at rest spreading to both arms"]
    short: ["constricting CP at rest, rad both arms", "tight band round chest at rest, into both arms"]
    prose: ["{he|she} describes a constricting retrosternal pain at rest, radiating to both arms", "there is a band-like chest tightness at rest that extends into both arms"]
    lay: ["<my|{his|her}> chest feels like it's in a vice even sitting still, and it goes down both arms", "<I've|{he|she}'s> got a belt tightening round <my|{his|her}> chest and into both arms, even at rest", "something is squeezing <my|{his|her}> chest and both arms ache with it, without <me|{him|her}> doing anything"]
  rib_pain_after_cough:
    noun: ["pain in the [right|left] ribs since a coughing fit"]
    short: ["[R|L] rib pain since coughing fit", "[R|L] lateral chest wall pain after hard cough"]
    prose: ["a bout of coughing brought on pain in the [right|left] lateral chest wall", "{he|she} has had pain over the [right|left] ribs since coughing violently"]
    lay: ["<I|{he|she}> coughed so hard that <my|{his|her}> ribs have hurt on the [right|left] ever since", "something went in the [right|left] side of <my|{his|her}> ribcage during a coughing fit and it still hurts", "<my|{his|her}> [right|left] ribs have been sore since a big bout of coughing"]
  one_tender_rib_spot:
    noun: ["point tenderness over one rib"]
    short: ["point tender over one rib", "pain reproduced on pressing one rib"]
    prose: ["pressure on a single rib reproduces the pain exactly", "there is focal bony tenderness over one rib"]
    lay: ["<I|{he|she}> can put one finger on the exact rib that hurts", "one spot on the rib is really tender to press", "pushing on that one rib sets off the very same pain"]
  old_shingles_stinging:
    noun: ["mild stinging of the skin over the ribs after shingles"]
    short: ["mild stinging at old shingles site, [R|L] ribs", "skin sensitive over [R|L] ribs post zoster, mild"]
    prose: ["the skin over the [right|left] ribs stings mildly where {he|she} had shingles", "{he|she} has mild residual skin sensitivity at the site of a past thoracic zoster"]
    lay: ["<my|{his|her}> skin still prickles a bit over the ribs where <I|{he|she}> had shingles", "the old shingles patch on <my|{his|her}> ribs stings slightly when clothes rub on it", "the strip on <my|{his|her}> ribcage where <I|{he|she}> had shingles is still a little tender to the touch"]
  skin_fully_healed:
    noun: ["fully healed skin"]
    short: ["skin fully healed", "lesions all healed"]
    prose: ["the lesions have healed completely", "the skin is intact and fully healed"]
    lay: ["the blisters have all healed", "the skin itself has cleared up", "the scabs are all gone and the skin has healed"]
  slightly_winded:
    noun: ["slight breathlessness"]
    short: ["slightly SOB", "mild dyspnoea"]
    prose: ["{he|she} admits to being a little short of breath", "{he|she} reports only mild dyspnea"]
    lay: ["<I'm|{he|she} is> just a bit puffed", "<I'm|{he|she} is> a little more winded than usual, nothing dramatic", "<I'm|{he|she} is> a touch short of breath"]
  feels_starved_of_air:
    noun: ["a feeling of not getting any air"]
    short: ["feels unable to get enough air", "c/o air hunger"]
    prose: ["{he|she} says {he|she} cannot get enough air", "{he|she} complains of marked subjective air hunger"]
    lay: ["<I|{he|she}> <feel|feels> like the air just won't go in", "<I|{he|she}> can't get a proper breath however hard <I|{he|she}> <try|tries>", "<I'm|{he|she} is> gulping for air and it never feels like enough"]
  talks_with_ease:
    noun: ["effortless speech in full sentences"]
    short: ["full sentences, no effort", "chatting easily"]
    prose: ["{he|she} speaks in long sentences without effort", "{he|she} holds a conversation with ease"]
    lay: ["<I|{he|she}> can still talk perfectly normally", "<I'm|{he|she} is> chatting away without having to stop", "<I|{he|she}> can get whole sentences out easily"]
  oximeter_scare:
    noun: ["one very low reading on a home oximeter"]
    short: ["one very low sat on home oximeter", "single alarming home pulse ox reading"]
    prose: ["a home oximeter showed a very low value on one occasion", "{he|she} was alarmed by a single very low reading on {his|her} own pulse oximeter"]
    lay: ["<my|{his|her}> finger clip gadget showed a frighteningly low oxygen level once", "<I|{he|she}> got one terrible oxygen reading on the little machine at home", "the oximeter <I|{he|she}> bought gave <me|{him|her}> one really low number"]
  hands_were_cold:
    noun: ["cold hands during the measurement"]
    short: ["hands cold when measured", "reading taken on cold fingers"]
    prose: ["the reading was taken on cold fingers", "{his|her} hands were cold during the measurement"]
    lay: ["<my|{his|her}> hands were freezing when <I|{he|she}> took the reading", "<I|{he|she}> had cold fingers for that measurement", "<I|{he|she}> hadn't warmed <my|{his|her}> chilly hands before measuring"]
  small_chesty_cough:
    noun: ["a slight cough"]
    short: ["slight cough", "minor cough, plays it down"]
    prose: ["{he|she} reports what {he|she} calls a minor cough", "{he|she} has a cough that barely troubles {him|her}"]
    lay: ["<I've|{he|she}'s> just got a bit of a cough", "<I'm|{he|she} is> coughing a little, nothing much", "<I have|{he|she} has> a silly little cough"]
  defibrillator_fired:
    noun: ["several shocks from an implanted defibrillator"]
    short: ["ICD fired several times", "multiple AICD shocks"]
    prose: ["{his|her} implanted defibrillator has discharged several times", "{he|she} has received repeated shocks from {his|her} ICD"]
    lay: ["<my|{his|her}> defibrillator has gone off several times", "the defibrillator in <my|{his|her}> chest has zapped <me|{him|her}> again and again", "<I've|{he|she}'s> had several jolts from <my|{his|her}> implanted defibrillator, like being kicked by a horse"]
  heart_feels_runaway:
    noun: ["a feeling that the heart is racing wildly"]
    short: ["feels heart racing out of control", "c/o violent palpitations"]
    prose: ["{he|she} is convinced that {his|her} heart is racing out of control", "{he|she} describes palpitations that feel extremely fast"]
    lay: ["<my|{his|her}> heart feels like it's going a million miles an hour", "<I|{he|she}> could swear <my|{his|her}> heart is about to jump out of <my|{his|her}> chest", "<my|{his|her}> heart seems to be hammering like mad"]
  watch_slow_pulse_alert:
    noun: ["a smartwatch alert for a slow pulse during sleep"]
    short: ["smartwatch low HR alert while asleep", "watch flagged slow pulse during sleep"]
    prose: ["{his|her} smartwatch flagged a low heart rate during sleep", "a fitness tracker issued a bradycardia alert while {he|she} was asleep"]
    lay: ["<my|{his|her}> watch put up a red warning that <my|{his|her}> heart was too slow in <my|{his|her}> sleep", "<I|{he|she}> woke up to a low heart rate alert on <my|{his|her}> smartwatch", "<my|{his|her}> fitness tracker says <my|{his|her}> pulse dropped too low while <I|{he|she}> slept"]
  run_down:
    noun: ["a lack of energy"]
    short: ["feels run down", "low energy"]
    prose: ["{he|she} feels somewhat run down", "{he|she} reports less energy than usual"]
    lay: ["<I'm|{he|she} is> a bit washed out", "<I've|{he|she}'s> not got <my|{his|her}> usual get-up-and-go", "<I'm|{he|she} is> just kind of dragging"]
  flu_now_over:
    noun: ["a recent bout of flu that has cleared"]
    short: ["recent flu, now resolved", "just over influenza"]
    prose: ["this follows a bout of influenza that has now cleared", "{he|she} has just recovered from the flu"]
    lay: ["<I've|{he|she}'s> just got over the flu", "<I|{he|she}> had the flu recently, though that's cleared up", "<I'm|{he|she} is> only just over a dose of flu"]
  sore_heavy_thighs:
    noun: ["marked muscle pain in the thighs and shoulders"]
    short: ["marked myalgia thighs + shoulders", "proximal muscles very sore"]
    prose: ["{he|she} has marked myalgia of both thighs and shoulders", "the proximal muscles of all four limbs are very sore"]
    lay: ["<my|{his|her}> thighs and shoulders ache as if <I|{he|she}> had run a marathon", "the muscles in <my|{his|her}> thighs and shoulders are really sore", "<I'm|{he|she} is> aching badly deep in <my|{his|her}> thigh and shoulder muscles"]
  woke_one_side_weak:
    noun: ["weakness of the [right|left] arm and leg on waking today"]
    short: ["woke today with [R|L] arm + leg weakness", "[R|L] hemiparesis on waking today"]
    prose: ["{he|she} woke today with a weak [right|left] arm and leg", "a [right|left] hemiparesis was noticed on waking today"]
    lay: ["<I|{he|she}> woke up today and <my|{his|her}> [right|left] arm and leg won't work properly", "<my|{his|her}> whole [right|left] side has been weak since <I|{he|she}> woke today", "<I've|{he|she}'s> been dragging <my|{his|her}> [right|left] leg and can't lift that arm since waking today"]
  speech_suddenly_slurred:
    noun: ["sudden slurring of speech"]
    short: ["sudden dysarthria", "speech slurred, abrupt onset"]
    prose: ["{his|her} speech abruptly became slurred", "{he|she} developed dysarthria of sudden onset"]
    lay: ["{he|she} suddenly started slurring {his|her} words", "{his|her} words went all thick and mushy from one minute to the next", "{he|she} can't get {his|her} words out clearly all of a sudden, as if {his|her} mouth were full"]
  hoarse_after_voice_use:
    noun: ["a hoarse voice after a lot of shouting"]
    short: ["hoarse after shouting", "dysphonia post vocal strain"]
    prose: ["{he|she} has been hoarse since a long spell of shouting", "{his|her} voice became husky after heavy use"]
    lay: ["<I've|{he|she}'s> gone croaky from cheering at a match", "<my|{his|her}> voice is husky after talking over loud music all evening", "<I|{he|she}> shouted <myself|{himself|herself}> hoarse"]
  half_of_view_lost:
    noun: ["sudden loss of the [right|left] half of the visual field"]
    short: ["sudden [R|L] hemianopia", "abrupt loss of [R|L] visual field, both eyes"]
    prose: ["{he|she} abruptly lost the [right|left] half of the visual field in both eyes", "there is a [right|left] homonymous hemianopia of sudden onset"]
    lay: ["<I|{he|she}> suddenly can't see anything on the [right|left], with either eye", "the [right|left] half of everything vanished at once, in both eyes", "<my|{his|her}> sight went on the [right|left] side in both eyes, just like that"]
  lines_look_wavy:
    noun: ["distortion of straight lines in the [right|left] eye"]
    short: ["metamorphopsia [R|L] eye", "straight lines wavy, [R|L] eye"]
    prose: ["straight lines appear distorted through the [right|left] eye", "{he|she} reports new metamorphopsia on the [right|left]"]
    lay: ["door frames look bent through <my|{his|her}> [right|left] eye", "lines of print have gone wavy in <my|{his|her}> [right|left] eye", "<my|{his|her}> [right|left] eye makes straight edges look wobbly"]
  eyelid_flicker:
    noun: ["a twitching [right|left] eyelid"]
    short: ["[R|L] eyelid twitch on and off", "intermittent lid myokymia [R|L]"]
    prose: ["the [right|left] eyelid twitches intermittently", "{he|she} notices an occasional fine flicker of one eyelid"]
    lay: ["<my|{his|her}> [right|left] eyelid keeps flickering", "<I've|{he|she}'s> got an annoying little twitch in one eyelid", "<my|{his|her}> eyelid jumps by itself now and then"]
  sight_unchanged:
    noun: ["unchanged eyesight"]
    short: ["vision unchanged", "no visual disturbance"]
    prose: ["{his|her} vision is unaffected", "there is no change in eyesight"]
    lay: ["<I|{he|she}> can see as well as ever", "<my|{his|her}> eyesight is fine", "nothing has changed about <my|{his|her}> sight"]
  slightly_hazy_sight:
    noun: ["slightly blurred vision"]
    short: ["vision slightly blurred", "mild visual blurring"]
    prose: ["{his|her} vision is slightly blurred", "{he|she} mentions some haziness of sight"]
    lay: ["things look a bit fuzzy to <me|{him|her}>", "<my|{his|her}> eyes are slightly out of focus", "<my|{his|her}> sight is a little misty"]
  upright_headache_after_spinal:
    noun: ["a headache on sitting up after a spinal anaesthetic"]
    short: ["postural headache post spinal, eases flat", "orthostatic HA after spinal anesthesia"]
    prose: ["since a spinal anaesthetic {he|she} has had a headache when upright that resolves lying flat", "an orthostatic headache, relieved supine, has followed spinal anesthesia"]
    lay: ["<I've|{he|she}'s> had a pounding head on sitting up ever since <my|{his|her}> spinal anaesthetic, and it stops when <I|{he|she}> <lie|lies> down", "<I|{he|she}> had a spinal and now <my|{his|her}> head hurts unless <I'm|{he|she} is> lying flat", "standing up has given <me|{him|her}> a headache ever since the anesthetic injection in <my|{his|her}> back, and lying down takes it away"]
  dull_head_without_coffee:
    noun: ["a mild dull headache since giving up coffee"]
    short: ["mild dull headache since stopping coffee", "low-grade HA, just quit caffeine"]
    prose: ["a mild dull headache crept on after {he|she} stopped drinking coffee", "{he|she} has had a low-grade headache since cutting out caffeine"]
    lay: ["<I've|{he|she}'s> had a slight dull headache since quitting coffee", "<my|{his|her}> head has ached a little since <I|{he|she}> went off caffeine", "<I|{he|she}> gave up coffee and a mild nagging headache crept up on <me|{him|her}>"]
  woozy_on_standing:
    noun: ["slight dizziness on standing"]
    short: ["slightly dizzy on standing", "mild postural light-headedness"]
    prose: ["{he|she} feels a little dizzy on getting up", "{he|she} reports mild orthostatic light-headedness"]
    lay: ["<I|{he|she}> <go|goes> a bit woozy on standing up", "<my|{his|her}> head swims a little when <I|{he|she}> <get|gets> up", "<I'm|{he|she} is> just slightly giddy getting out of a chair"]
  familiar_spinning_attack:
    noun: ["an attack of spinning vertigo like previous ones"]
    short: ["rotatory vertigo, same as usual attacks", "typical recurrent vertigo attack"]
    prose: ["{he|she} is having an attack of rotatory vertigo identical to {his|her} previous ones", "{his|her} usual spinning vertigo has recurred"]
    lay: ["the room is spinning just like in <my|{his|her}> other attacks", "<I'm|{he|she} is> having one of <my|{his|her}> usual vertigo attacks", "everything is going round and round, the way it always does in <my|{his|her}> attacks"]
  giddy_on_winding_road:
    noun: ["a spell of giddiness and queasiness on a winding road"]
    short: ["giddy + queasy as passenger on winding road", "dizzy, nauseated during bendy coach ride"]
    prose: ["{he|she} felt giddy and queasy as a passenger on a winding road", "a twisting bus ride left {him|her} dizzy and nauseated"]
    lay: ["<I|{he|she}> came over dizzy and queasy in the back of the car on a twisty road", "<I|{he|she}> felt giddy and sick on the coach with all the bends", "the hairpin turns made <me|{him|her}> dizzy and nauseous in the passenger seat"]
  settled_completely:
    noun: ["complete recovery"]
    short: ["fully settled", "now symptom-free"]
    prose: ["the symptoms have resolved completely", "{he|she} is entirely back to normal"]
    lay: ["<I'm|{he|she} is> right as rain now", "everything has gone back to normal since", "<I|{he|she}> <feel|feels> completely fine again"]
  belly_pain_after_colonoscopy:
    noun: ["severe abdominal pain after a colonoscopy"]
    short: ["severe abdo pain post colonoscopy", "intense abd pain after colonoscopy"]
    prose: ["severe abdominal pain has developed after a colonoscopy", "{he|she} has had intense abdominal pain since a colonoscopy"]
    lay: ["<my|{his|her}> belly has been agony since <my|{his|her}> colonoscopy", "<I|{he|she}> had the camera up <my|{his|her}> bowel and now <I have|{he|she} has> terrible stomach pain", "<I'm|{he|she} is> doubled up with tummy pain after a colonoscopy"]
  belly_hard:
    noun: ["a rigid abdomen"]
    short: ["abdo rigid", "board-like abdomen"]
    prose: ["the abdomen is rigid throughout", "there is board-like abdominal rigidity"]
    lay: ["<my|{his|her}> stomach is as hard as a plank", "<my|{his|her}> belly has gone rock hard", "<my|{his|her}> whole tummy is rigid like wood"]
  gnawing_after_meals:
    noun: ["gnawing upper abdominal pain after meals"]
    short: ["gnawing epigastric pain after food", "postprandial epigastric pain"]
    prose: ["{he|she} has gnawing epigastric pain after each meal", "eating brings on pain in the upper abdomen"]
    lay: ["<I|{he|she}> <get|gets> a gnawing pain in the pit of <my|{his|her}> stomach after eating", "every meal leaves <me|{him|her}> with an ache at the top of <my|{his|her}> belly", "<my|{his|her}> stomach hurts above the navel whenever <I've|{he|she}'s> eaten"]
  habitual_wind:
    noun: ["occasional bloating after big meals for years"]
    short: ["occasional bloating after big meals, for yrs", "on-off postprandial gas, long-standing"]
    prose: ["for years {he|she} has had occasional bloating after large meals", "{he|she} describes long-standing intermittent gassiness after heavy meals"]
    lay: ["<I've|{he|she}'s> been getting windy after big meals on and off for years", "<my|{his|her}> tummy sometimes puffs up after a heavy dinner, as it has for years", "big meals have always made <me|{him|her}> gassy now and then"]
  new_mid_back_pain:
    noun: ["new pain in the middle of the back"]
    short: ["new thoracic spine pain", "new mid-back pain"]
    prose: ["{he|she} has new pain over the thoracic spine", "pain has appeared in the middle of the spine"]
    lay: ["<I've|{he|she}'s> got a new pain in <my|{his|her}> spine, halfway up", "the middle of <my|{his|her}> back has started hurting", "<my|{his|her}> backbone aches about halfway down, which is new"]
  legs_giving_way:
    noun: ["worsening weakness of both legs"]
    short: ["progressive bilat leg weakness", "both legs weakening, buckling"]
    prose: ["both legs are becoming progressively weaker", "{he|she} has a worsening paraparesis"]
    lay: ["<my|{his|her}> legs are getting weaker and keep buckling", "<I'm|{he|she} is> steadily losing the strength in both legs", "<my|{his|her}> legs are getting too weak to hold <me|{him|her}> up"]
  pain_wakes_at_night:
    noun: ["pain that disturbs sleep"]
    short: ["night pain, wakes from sleep", "woken by pain"]
    prose: ["the pain wakes {him|her} at night", "there is nocturnal pain that interrupts sleep"]
    lay: ["the pain wakes <me|{him|her}> in the small hours", "<I|{he|she}> <get|gets> woken at night by the pain", "the ache drags <me|{him|her}> out of <my|{his|her}> sleep"]
  usual_low_back_ache:
    noun: ["a mild low back ache unchanged for years"]
    short: ["chronic mild LBP, unchanged", "usual mild low back ache, same for yrs"]
    prose: ["{he|she} has had the same mild low back ache for years", "{his|her} chronic mild lumbar pain is unchanged"]
    lay: ["<my|{his|her}> lower back is grumbling the way it has for years", "<I have|{he|she} has> <my|{his|her}> usual bit of backache, the same as it's been for years", "the small of <my|{his|her}> back has niggled for years and it's just the same"]
  snap_behind_ankle:
    noun: ["a limp after a snap behind the [right|left] ankle"]
    short: ["snap behind [R|L] ankle pushing off, limping", "felt pop [R|L] Achilles on push-off, limps"]
    prose: ["{he|she} felt a snap behind the [right|left] ankle while pushing off and has limped since", "a pop above the [right|left] heel on lunging forward has left {him|her} limping"]
    lay: ["<I|{he|she}> lunged for a ball, something snapped above <my|{his|her}> [right|left] heel and now <I'm|{he|she} is> limping", "<I|{he|she}> felt a pop like a kick behind <my|{his|her}> [right|left] ankle while running, and <I'm|{he|she} is> hobbling", "something went twang at the back of <my|{his|her}> [right|left] ankle as <I|{he|she}> pushed off and <I've|{he|she}'s> limped ever since"]
  heel_sore_on_first_steps:
    noun: ["mild [right|left] heel pain on the first steps of the day"]
    short: ["mild [R|L] heel pain on first steps", "slight AM plantar heel pain [R|L]"]
    prose: ["the [right|left] heel is mildly painful for the first few steps each morning", "{he|she} has slight plantar heel pain on rising from bed"]
    lay: ["<my|{his|her}> [right|left] heel is a bit sore for the first few steps out of bed", "the underside of <my|{his|her}> heel twinges a little first thing in the morning", "<I|{he|she}> <start|starts> the day with a slight ache under the heel, like stepping on a pebble"]
  loin_to_groin_pain:
    noun: ["[right|left] flank pain spreading to the groin"]
    short: ["[R|L] loin to groin pain", "[R|L] flank pain rad to groin"]
    prose: ["{he|she} has [right|left] loin pain radiating to the groin", "pain runs from the [right|left] flank down into the groin"]
    lay: ["<I have|{he|she} has> a pain shooting from <my|{his|her}> [right|left] side down to the groin", "the pain goes from <my|{his|her}> [right|left] kidney right round into <my|{his|her}> groin", "<my|{his|her}> [right|left] flank hurts and it travels down to the groin"]
  writhing_in_pain:
    noun: ["unbearable pain with no position of relief"]
    short: ["writhing, pain unbearable", "in agony, cannot keep still"]
    prose: ["{he|she} is writhing with unbearable pain", "the pain is excruciating and no position relieves it"]
    lay: ["<I'm|{he|she} is> rolling around in agony", "the pain is unbearable whichever way <I|{he|she}> <turn|turns>", "<I'm|{he|she} is> climbing the walls, it hurts so much"]
  cannot_void_after_hernia_repair:
    noun: ["inability to pass urine after a hernia repair"]
    short: ["unable to void post hernia repair", "not PU since hernia op, has urge"]
    prose: ["{he|she} has been unable to void since a hernia repair", "{he|she} cannot pass urine after day-case hernia surgery"]
    lay: ["<I|{he|she}> <haven't|hasn't> been able to pee since <my|{his|her}> hernia operation", "<I|{he|she}> had <my|{his|her}> hernia fixed and now no urine will come, though <I|{he|she}> <need|needs> to go", "<I've|{he|she}'s> not managed a wee since the hernia surgery"]
  blood_tinged_urine:
    noun: ["visible blood in the urine"]
    short: ["visible haematuria", "gross hematuria"]
    prose: ["there is visible blood in the urine", "{he|she} has noticed macroscopic haematuria"]
    lay: ["<I'm|{he|she} is> peeing blood", "<my|{his|her}> wee has turned red with blood", "there's blood in the bowl when <I|{he|she}> <pass|passes> water"]
  bladder_empties_freely:
    noun: ["normal bladder emptying"]
    short: ["voiding freely", "no retention"]
    prose: ["{he|she} empties {his|her} bladder without difficulty", "there is no urinary retention"]
    lay: ["the urine comes out with no trouble", "<I|{he|she}> can empty <my|{his|her}> bladder fine", "<I have|{he|she} has> no problem getting the flow going or finishing"]
  long_standing_night_voiding:
    noun: ["a need to pass urine twice a night"]
    short: ["nocturia x2", "up twice nightly to void"]
    prose: ["he gets up twice a night to pass urine", "he reports two voids each night"]
    lay: ["<I get|he gets> up twice a night for a pee", "<my|his> bladder has <me|him> out of bed a couple of times a night", "<I make|he makes> two trips to the bathroom every night to pass water"]
  coffee_ground_vomit:
    noun: ["coffee-ground vomiting"]
    short: ["coffee-ground emesis", "vomited altered blood"]
    prose: ["{he|she} has vomited material like coffee grounds", "there has been vomiting of dark, altered blood"]
    lay: ["<I|{he|she}> threw up black stuff like coffee grounds", "<I've|{he|she}'s> been sick and it was full of dark old blood", "<my|{his|her}> vomit looked like the dregs of a coffee pot"]
  socket_still_oozing:
    noun: ["persistent oozing of blood after a tooth extraction"]
    short: ["socket oozing post extraction despite gauze", "slow bleed from extraction site, pressure failed"]
    prose: ["an extraction socket keeps oozing blood despite biting on gauze", "slow bleeding persists after a dental extraction in spite of pressure"]
    lay: ["<I|{he|she}> had a tooth out and the hole keeps seeping blood, even after biting on gauze", "<my|{his|her}> gum is still oozing blood where the tooth was pulled, despite the pads", "a little blood keeps coming from where the dentist took <my|{his|her}> tooth out, and pressing hasn't fixed it"]
  gums_bleed_on_brushing:
    noun: ["slight bleeding of the gums on brushing"]
    short: ["gums bleed slightly on brushing", "trace gingival bleeding with toothbrush only"]
    prose: ["{his|her} gums bleed slightly when brushed", "there is minor gingival bleeding on toothbrushing only"]
    lay: ["<my|{his|her}> gums bleed a little when <I|{he|she}> <brush|brushes>", "<I|{he|she}> <spit|spits> a bit of pink from <my|{his|her}> gums after cleaning <my|{his|her}> teeth", "<my|{his|her}> gums leave a trace of blood on the toothbrush"]
  cuff_scare:
    noun: ["one very high blood pressure reading at home"]
    short: ["single very high home BP", "one-off alarming BP on own cuff"]
    prose: ["a home monitor gave a single very high blood pressure reading", "{he|she} was frightened by one very high value on {his|her} own blood pressure cuff"]
    lay: ["<my|{his|her}> blood pressure was through the roof on one reading at home", "the home cuff gave <me|{him|her}> one sky-high blood pressure", "<I|{he|she}> got a terrifying number once on <my|{his|her}> blood pressure machine"]
  sugar_stays_low:
    noun: ["low blood sugar that persists despite taking sugar"]
    short: ["hypo persisting despite oral glucose", "BG still low after juice"]
    prose: ["{his|her} glucose remains low despite oral sugar", "hypoglycaemia persists after sweet drinks"]
    lay: ["{his|her} sugar is still low even after juice", "{he|she} is having a hypo and sugar isn't bringing it up", "the meter keeps reading low although {he|she} has had something sweet"]
  sugars_high_on_steroid_course:
    noun: ["high blood sugar during a course of steroids"]
    short: ["BG well above usual on short steroid course", "hyperglycaemia on prednisolone course"]
    prose: ["{his|her} glucose readings have risen markedly during a short course of steroids", "{he|she} has been hyperglycemic since starting a course of prednisone"]
    lay: ["<my|{his|her}> sugars have been much too high since starting a course of steroids", "the steroid course has sent <my|{his|her}> blood sugar way up", "<my|{his|her}> sugar readings have all been up since <I|{he|she}> began a few days of prednisolone"]
  sensor_dip_when_lain_on:
    noun: ["a low-glucose alarm from a sensor compressed during sleep"]
    short: ["CGM low alarm while lying on sensor", "glucose sensor read low when slept on"]
    prose: ["{his|her} glucose sensor gave a low alarm while {he|she} was lying on it", "a continuous glucose monitor read low when compressed during sleep"]
    lay: ["<my|{his|her}> sugar sensor sounded a low alarm when <I|{he|she}> had rolled onto it in bed", "the glucose patch on <my|{his|her}> arm sounded its low alarm while <I|{he|she}> slept on it", "<I|{he|she}> got a low warning from <my|{his|her}> glucose sensor while lying on that arm"]
  finger_prick_normal:
    noun: ["a normal finger-prick glucose at the same moment"]
    short: ["simultaneous fingerstick normal", "capillary glucose normal at the time"]
    prose: ["a finger-prick test at that moment was normal", "the simultaneous capillary glucose was in range"]
    lay: ["<I|{he|she}> pricked <my|{his|her}> finger straight away and the reading was normal", "the finger test right then was perfectly fine", "<my|{his|her}> ordinary meter showed a normal sugar at the same moment"]
  groin_swelling_after_angiogram:
    noun: ["a painful swelling at the groin puncture site after an angiogram"]
    short: ["painful [R|L] groin swelling post angiogram", "tender mass at femoral puncture site post cath"]
    prose: ["a painful swelling has appeared at the [right|left] femoral puncture site after angiography", "{he|she} has a tender lump in the groin where a cardiac catheter was inserted"]
    lay: ["<I've|{he|she}'s> got a painful lump in the groin where they went in for <my|{his|her}> angiogram", "<my|{his|her}> [right|left] groin has swollen and hurts where the heart catheter went in", "the spot in <my|{his|her}> groin from the artery test has come up in a sore bulge"]
  swelling_growing_fast:
    noun: ["a rapidly expanding swelling"]
    short: ["rapidly expanding", "enlarging by the minute"]
    prose: ["the swelling is expanding rapidly", "the mass is visibly enlarging"]
    lay: ["the lump is growing by the minute", "the swelling is getting bigger really fast", "you can actually see the bulge getting bigger"]
  wound_edges_parted:
    noun: ["a shallow opening of a recent surgical wound"]
    short: ["superficial dehiscence of op wound, few cm", "recent incision gaping, skin only"]
    prose: ["a recent surgical wound has opened superficially over a few centimetres", "the skin edges of {his|her} recent incision have separated over an inch or so"]
    lay: ["the cut from <my|{his|her}> recent operation has come open a bit, just the skin", "a few stitches from <my|{his|her}> surgery gave way and the skin is gaping a little", "<my|{his|her}> new operation scar has split over an inch or so, not deeply"]
  wrist_bruise_after_angiogram:
    noun: ["a small bruise at the wrist after an angiogram"]
    short: ["small [R|L] wrist bruise post angiogram", "minor ecchymosis at radial puncture site"]
    prose: ["there is a small bruise at the [right|left] radial puncture site after angiography", "a minor wrist ecchymosis has followed a cardiac catheterization"]
    lay: ["<I have|{he|she} has> a little bruise on the wrist where they went in for <my|{his|her}> angiogram", "a small patch of <my|{his|her}> [right|left] wrist has gone purple after the heart catheter", "the artery test left a coin-sized bruise on <my|{his|her}> wrist"]
  bruise_flat_and_hand_normal:
    noun: ["a flat stable bruise with a normal hand"]
    short: ["flat, not spreading, hand normal", "no lump, size stable, hand well perfused"]
    prose: ["the bruise is flat and stable and the hand is normal", "there is no lump or spread, and the hand is warm and pink"]
    lay: ["the bruise is flat and not growing, and <my|{his|her}> hand is fine", "there's no lump, it isn't spreading and <my|{his|her}> hand feels normal", "the mark is flat and staying the same size, and <my|{his|her}> fingers are warm as usual"]
  blames_stress:
    noun: ["symptoms put down to stress"]
    short: ["attributes it to stress", "blames stress"]
    prose: ["{he|she} puts it down to stress", "{he|she} thinks stress is to blame"]
    lay: ["<I|{he|she}> <reckon|reckons> it's just stress", "<I've|{he|she}'s> been putting it down to the pressures of life", "<I|{he|she}> <figure|figures> it's from being stressed out"]
  took_nothing_for_it:
    noun: ["no self-treatment"]
    short: ["nothing taken for it", "no OTC meds tried"]
    prose: ["{he|she} has taken nothing for it", "no remedy has been tried"]
    lay: ["<I've|{he|she}'s> not taken anything for it", "<I|{he|she}> <haven't|hasn't> tried any medicine for it", "<I|{he|she}> didn't bother with any pills for it"]
  new_knee:
    noun: ["a knee replacement $n days ago"]
    short: ["TKR $n days ago", "day $n post knee arthroplasty"]
    prose: ["{he|she} had a knee replacement $n days ago", "{he|she} is $n days out from a total knee arthroplasty"]
    lay: ["<I|{he|she}> had <my|{his|her}> knee replaced $n days ago", "<I|{he|she}> got a new knee $n days ago", "<my|{his|her}> knee replacement was $n days back"]
  statin_dose_raised:
    noun: ["a recently increased statin dose"]
    short: ["statin recently increased", "atorvastatin dose just doubled"]
    prose: ["{his|her} statin dose was recently increased", "{he|she} has just moved to a higher dose of atorvastatin"]
    lay: ["<my|{his|her}> statin was put up recently", "the doctor has just doubled <my|{his|her}> cholesterol pills", "<I've|{he|she}'s> recently gone onto a stronger statin"]
  known_menieres:
    noun: ["known Ménière's disease"]
    short: ["Ménière's disease", "known Meniere's"]
    prose: ["{he|she} has Ménière's disease", "Ménière's disease has already been diagnosed"]
    lay: ["<I have|{he|she} has> Ménière's", "<I've|{he|she}'s> been diagnosed with Meniere's disease", "<I|{he|she}> <live|lives> with Ménière's, the inner ear condition"]
  treated_for_cancer:
    noun: ["a history of {prostate|breast} cancer"]
    short: ["{prostate|breast} ca, treated", "h/o {prostate|breast} cancer"]
    prose: ["{he|she} has been treated for {prostate|breast} cancer", "there is a history of {prostate|breast} carcinoma"]
    lay: ["<I've|{he|she}'s> been treated for {prostate|breast} cancer", "<I|{he|she}> had {prostate|breast} cancer a while back", "<I'm|{he|she} is> under follow-up for cancer of the {prostate|breast}"]
  on_gliclazide:
    noun: ["diabetes treated with a sulfonylurea"]
    short: ["T2DM on gliclazide", "diabetic, on sulfonylurea"]
    prose: ["{he|she} takes gliclazide for diabetes", "{his|her} diabetes is treated with a sulfonylurea"]
    lay: ["{he|she} takes gliclazide for {his|her} diabetes", "{he|she} is diabetic and on glipizide", "{he|she} is on glimepiride pills for diabetes"]
  family_heart_trouble:
    noun: ["heart disease in the family"]
    short: ["FHx heart disease", "family hx cardiac"]
    prose: ["there is heart disease in the family", "{he|she} has a family history of cardiac disease"]
    lay: ["heart trouble runs in <my|{his|her}> family", "several of <my|{his|her}> relatives have bad hearts", "<I|{he|she}> <come|comes> from a family with heart problems"]
  ex_smoker:
    noun: ["a past history of smoking"]
    short: ["ex-smoker", "former tobacco use"]
    prose: ["{he|she} is a former smoker", "{he|she} no longer smokes"]
    lay: ["<I|{he|she}> used to smoke", "<I|{he|she}> gave up cigarettes years ago", "<I'm|{he|she} is> an ex-smoker"]
  on_bisoprolol:
    noun: ["treatment with a beta blocker"]
    short: ["on bisoprolol", "beta blocker"]
    prose: ["{he|she} takes bisoprolol", "{he|she} is on a beta blocker"]
    lay: ["<I'm|{he|she} is> on a beta blocker", "<I|{he|she}> <take|takes> bisoprolol", "<I|{he|she}> <take|takes> metoprolol every day"]
  enlarged_prostate:
    noun: ["an enlarged prostate"]
    short: ["BPH", "benign prostatic enlargement"]
    prose: ["he has benign prostatic hyperplasia", "his prostate is known to be enlarged"]
    lay: ["<I have|he has> an enlarged prostate", "<my|his> prostate is on the big side", "<I've|he has> been told <my|his> prostate is enlarged"]
  gallbladder_removed:
    noun: ["a past cholecystectomy"]
    short: ["cholecystectomy yrs ago", "remote lap chole"]
    prose: ["{his|her} gallbladder was removed years ago", "{he|she} had a cholecystectomy long ago"]
    lay: ["<I|{he|she}> had <my|{his|her}> gallbladder out years ago", "<my|{his|her}> gallbladder was taken out ages ago", "<I|{he|she}> had surgery to remove <my|{his|her}> gallbladder a long time ago"]

presentations:
  acs_with_tight_band_in_midlife:
    reason: "Constricting chest pain at rest that spreads to the arms suggests a blocked coronary artery, even with normal vital signs."
    action: "Stop all effort and rest half-sitting, with someone present. Get an ECG within ten minutes and keep a defibrillator near."
    diagnosis: "a heart attack"
  cough_fracture_of_rib:
    reason: "Focal rib pain after coughing, without breathlessness, suggests a chest wall injury but calls for examination and a chest X-ray."
    action: "Give pain relief and arrange an examination, ECG and chest X-ray. Escalate at once for breathlessness or central chest pressure."
    diagnosis: "a cracked rib"
  mild_neuralgia_after_shingles:
    reason: "Mild stinging on healed skin where shingles was suggests lingering nerve irritation, with no sign of acute illness."
    action: "Wear loose clothing and ask the family doctor about nerve pain treatment. Seek help at once for deep chest pain, breathlessness or new blisters."
    diagnosis: "post-herpetic neuralgia"
  copd_flare_with_drowsiness:
    reason: "Drowsiness with breathlessness in COPD raises concern for carbon dioxide build-up and imminent respiratory exhaustion."
    action: "Sit upright, watch the breathing constantly and give no sedative. Titrate oxygen, take blood gases and prepare assisted ventilation."
    diagnosis: "hypercapnic respiratory failure"
  quiet_hypoxia_after_knee_replacement:
    reason: "Despite a mild complaint, low saturation and a fast pulse after knee surgery raise concern for a pulmonary embolism."
    action: "Avoid walking, sit up and give oxygen. Monitor continuously and arrange an ECG and urgent chest imaging."
    diagnosis: "a pulmonary embolism"
  air_hunger_with_normal_vitals:
    reason: "The sensation is alarming, but easy speech and normal saturation, breathing rate and pulse argue against distress; the cause still needs tests."
    action: "Sit calmly and arrange an examination, ECG and chest X-ray. Escalate if chest pain appears, speech becomes hard or saturation falls."
    diagnosis: "hyperventilation syndrome"
  false_alarm_from_home_oximeter:
    reason: "Normal saturation and breathing on recheck, in someone without symptoms, suggest that the single low reading was a measurement error."
    action: "Measure only at rest, on a warm finger without nail polish. Seek help at once for breathlessness, blue lips or repeated low readings."
    diagnosis: "a measurement error"
  small_cough_with_pneumonia_vitals:
    reason: "The cough seems trivial, but fever, a fast pulse and reduced saturation suggest a lung infection that needs tests today."
    action: "Arrange an examination, chest X-ray and blood tests, and recheck saturation. Escalate for laboured breathing, confusion or falling blood pressure."
    diagnosis: "pneumonia"
  repeated_defibrillator_shocks:
    reason: "Repeated defibrillator shocks raise concern for a recurring ventricular arrhythmia, however well the person looks in between."
    action: "Lie down with someone present and do not drive. Monitor the rhythm with an external defibrillator ready and have the device checked."
    diagnosis: "an electrical storm"
  runaway_heart_feeling_with_normal_pulse:
    reason: "The heart feels very fast, but measured pulse and pressure are normal and there is no chest pain; an ECG is still needed."
    action: "Rest, avoid caffeine and alcohol, and get an ECG. Escalate for fainting, chest pain, breathlessness or a very fast measured pulse."
    diagnosis: "a run of extra beats"
  watch_alert_for_slow_pulse_asleep:
    reason: "The pulse normally slows during sleep, and normal waking pulse and pressure without symptoms make the alert unlikely to matter."
    action: "Show the recordings to the family doctor. Seek help at once for fainting, dizziness, breathlessness or chest pain."
    diagnosis: "a normal slowing of the pulse in sleep"
  rapid_flutter_felt_as_tiredness:
    reason: "The complaint is only tiredness, but so fast a pulse raises concern for an arrhythmia or a serious hidden illness."
    action: "Lie down and avoid all effort. Get an immediate ECG, monitor rhythm and blood pressure and obtain venous access."
    diagnosis: "rapid atrial flutter"
  muscle_pain_on_higher_statin_dose:
    reason: "Worsening muscle pain after a statin increase may reflect muscle damage and needs blood tests today."
    action: "Hold the statin until reviewed and drink water; check creatine kinase, potassium and kidney function. Escalate for dark or scanty urine."
    diagnosis: "statin myopathy"
  tiredness_fading_after_flu:
    reason: "Tiredness that is already improving after a cleared bout of flu suggests ordinary convalescence."
    action: "Sleep enough and resume activity gradually. See a doctor if it lasts weeks, and promptly for returning fever, breathlessness or chest pain."
    diagnosis: "post-viral fatigue"
  wake_up_stroke_in_midlife:
    reason: "One-sided weakness on waking raises concern for a stroke, which may still be treatable even if its onset time is unknown."
    action: "Note when the person was last seen well and give nothing by mouth, including aspirin. Check glucose and alert the stroke team."
    diagnosis: "an ischaemic stroke"
  stroke_with_slurred_speech_alone:
    reason: "Sudden slurring of speech raises concern for a stroke, even as the only sign, and treatment depends on speed."
    action: "Note the time of onset and give nothing by mouth. Check glucose and alert the stroke team for immediate brain imaging."
    diagnosis: "a stroke"
  hoarseness_after_voice_strain:
    reason: "Hoarseness after heavy use of the voice suggests simple irritation of the vocal cords."
    action: "Rest the voice, sip water often and avoid smoke. See a doctor if it lasts three weeks, and at once for trouble breathing or swallowing."
    diagnosis: "vocal strain"
  occipital_stroke_with_field_loss:
    reason: "Sudden loss of half the visual field points to the brain rather than the eyes and raises concern for a stroke."
    action: "Note the time of onset, do not drive and take nothing by mouth. Alert the stroke team for immediate brain imaging."
    diagnosis: "an occipital stroke"
  macular_distortion_in_one_eye:
    reason: "New distortion of straight lines in one eye suggests a macular problem that needs a prompt retinal examination."
    action: "Arrange a dilated eye examination and retinal scan, and do not drive. Escalate for a curtain over the sight or sudden visual loss."
    diagnosis: "wet macular degeneration"
  benign_eyelid_twitch:
    reason: "An isolated eyelid twitch with normal sight is usually harmless and linked to tiredness or caffeine."
    action: "Sleep more and cut down on caffeine. See a doctor if it lasts weeks or spreads, and at once for facial drooping or double vision."
    diagnosis: "eyelid myokymia"
  slight_headache_with_extreme_pressure:
    reason: "The symptoms seem slight, but headache and blurred vision with such high blood pressure raise concern for acute organ damage."
    action: "Rest and take no extra blood pressure tablets unsupervised. Repeat the reading and arrange neurological and retinal examination, ECG and blood tests."
    diagnosis: "a hypertensive emergency"
  headache_after_spinal_anaesthetic:
    reason: "A postural headache without fever after spinal anaesthesia suggests a spinal fluid leak that may need a procedure."
    action: "Lie flat, drink normally and ask for an anaesthetist's review. Escalate for fever, confusion, weakness or pain that persists lying down."
    diagnosis: "a post-dural puncture headache"
  caffeine_withdrawal_headache:
    reason: "A mild headache after stopping coffee, eased by a simple painkiller, suggests caffeine withdrawal."
    action: "Drink water and rest; this usually passes within a week. Seek help at once for sudden severe headache, fever, weakness or visual change."
    diagnosis: "caffeine withdrawal"
  wooziness_with_shock_vitals:
    reason: "The dizziness sounds slight, but very low pressure with a fast pulse raises concern for shock, possibly from hidden bleeding."
    action: "Lie flat with the legs raised and do not stand. Obtain venous access, monitor and look for bleeding, infection or a cardiac cause."
    diagnosis: "hypovolaemic shock"
  meniere_attack_with_vomiting:
    reason: "A familiar vertigo attack in Ménière's disease is rarely dangerous, but repeated vomiting calls for examination and treatment by injection."
    action: "Lie still, prevent falls and arrange an antiemetic and fluids. Escalate for double vision, slurred speech, weakness or severe headache."
    diagnosis: "an attack of Ménière's disease"
  travel_sickness_now_settled:
    reason: "Giddiness brought on by a winding road and now fully gone suggests simple motion sickness."
    action: "Sit in front, watch the horizon and ask a pharmacist about prevention. Seek help for dizziness at rest, unsteadiness or speech trouble."
    diagnosis: "motion sickness"
  perforation_after_colonoscopy:
    reason: "Severe pain and a rigid abdomen after a colonoscopy raise concern for a perforated bowel."
    action: "Keep lying down, with nothing by mouth. Obtain venous access, relieve pain, call the surgeon and arrange an urgent CT scan."
    diagnosis: "a bowel perforation"
  ulcer_pain_on_anti_inflammatory:
    reason: "Upper abdominal pain after meals on an anti-inflammatory suggests an ulcer; with no reported bleeding, it needs tests today."
    action: "Stop the anti-inflammatory and arrange an examination, ECG and blood tests. Escalate for black stools, vomited blood or sudden severe pain."
    diagnosis: "a peptic ulcer"
  habitual_wind_after_meals:
    reason: "Occasional bloating after large meals for years suggests a harmless digestive complaint."
    action: "Eat smaller meals slowly and limit fizzy drinks. See a doctor for constant bloating, weight loss, changed bowel habit, blood in the stools or pain."
    diagnosis: "functional bloating"
  metastatic_cord_compression:
    reason: "Back pain with weakening legs after cancer raises concern for spinal cord compression, where delay can mean permanent paralysis."
    action: "Lie flat and do not walk. Arrange an emergency spinal MRI, check the bladder and alert the spinal and oncology teams."
    diagnosis: "metastatic spinal cord compression"
  night_back_pain_after_cancer:
    reason: "New back pain at night after cancer needs prompt imaging, although there is no weakness to suggest cord compression."
    action: "Avoid lifting and arrange pain relief, a neurological examination and spinal imaging. Escalate for leg weakness, numbness or bladder trouble."
    diagnosis: "a spinal metastasis"
  chronic_low_back_ache_unchanged:
    reason: "A mild back ache unchanged for years suggests a mechanical cause that needs no urgent test."
    action: "Keep active, apply heat and discuss exercises with the family doctor. Seek help at once for leg weakness, saddle numbness, bladder trouble or fever."
    diagnosis: "chronic mechanical back pain"
  achilles_rupture_on_push_off:
    reason: "A snap behind the ankle followed by a limp suggests a torn tendon that needs examination and splinting today."
    action: "Keep weight off the leg, raise it and apply wrapped ice. Arrange an examination and a splint with the toes pointing down."
    diagnosis: "a ruptured Achilles tendon"
  plantar_heel_pain_on_rising:
    reason: "Mild heel pain on the first steps of the day suggests strain of the plantar fascia and needs no urgent test."
    action: "Wear cushioned shoes and stretch the calf and sole. See a doctor for redness, swelling, a sore, fever or inability to bear weight."
    diagnosis: "plantar fasciitis"
  renal_colic_with_writhing_pain:
    reason: "Unbearable flank pain suggests a blocked ureter and needs immediate relief, while a vascular cause is excluded."
    action: "Give strong pain relief under medical care and do not force fluids. Check temperature, urine and kidney function, and image the kidneys and aorta."
    diagnosis: "renal colic"
  retention_after_hernia_repair:
    reason: "Inability to pass urine after surgery suggests retention, which needs a bladder scan and probably a catheter."
    action: "Do not force fluids; arrange a bladder scan and drainage. Escalate for fever, severe pain, leg weakness or saddle numbness."
    diagnosis: "postoperative urinary retention"
  blood_in_urine_on_anticoagulant:
    reason: "Visible blood in the urine on an anticoagulant needs tests today, although the bladder still empties freely."
    action: "Arrange urine tests, a blood count and kidney function, and seek advice before the next anticoagulant dose. Escalate for clots, blockage or faintness."
    diagnosis: "bleeding from the bladder"
  long_standing_prostatic_nocturia:
    reason: "Passing urine twice a night with a bladder that empties freely suggests a benign change that can be assessed routinely."
    action: "Limit evening drinks and see the family doctor. Seek help promptly for inability to pass urine, blood, fever or marked thirst."
    diagnosis: "benign prostatic enlargement"
  coffee_ground_vomiting_looking_well:
    reason: "Coffee-ground vomit suggests bleeding in the upper digestive tract, which can worsen suddenly even when vital signs are normal."
    action: "Keep lying on one side, with nothing by mouth. Obtain venous access, check blood count and group, and arrange endoscopy."
    diagnosis: "a bleeding ulcer"
  socket_bleeding_after_extraction:
    reason: "Slow bleeding that persists despite pressure after an extraction probably needs packing or a stitch."
    action: "Sit up and bite firmly on damp gauze, without rinsing, until the socket is treated. Escalate for heavy bleeding, faintness or mouth swelling."
    diagnosis: "post-extraction bleeding"
  gums_bleeding_on_brushing:
    reason: "Slight bleeding on brushing suggests inflamed gums, which a dentist can treat routinely."
    action: "Keep brushing gently, clean between the teeth and book a dentist. See a doctor promptly for spontaneous bleeding, unexplained bruises or fever."
    diagnosis: "gingivitis"
  alarming_home_reading_normal_on_recheck:
    reason: "One alarming reading without symptoms, not confirmed on recheck, suggests a passing rise or a measurement error."
    action: "Take no extra tablets; record seated readings for the family doctor. Seek help at once for chest pain, severe headache, weakness or visual trouble."
    diagnosis: "a passing rise in blood pressure"
  lingering_hypoglycaemia_on_gliclazide:
    reason: "Confusion with low sugar that resists correction on a sulfonylurea threatens the brain and may last many hours."
    action: "Stay with the person and give more sugar only if swallowing is safe. Give intravenous glucose, stop the tablets and recheck often."
    diagnosis: "sulfonylurea-induced hypoglycaemia"
  high_sugars_on_steroid_course:
    reason: "High sugars with thirst on steroids need blood tests and a treatment change today, although alertness is normal."
    action: "Drink water and do not stop the steroid without medical advice; check glucose, ketones and electrolytes. Escalate for vomiting, drowsiness or rapid breathing."
    diagnosis: "steroid-induced hyperglycaemia"
  false_low_from_glucose_sensor:
    reason: "A low reading from a compressed sensor, with a normal finger-prick test, suggests a false alarm."
    action: "Keep the usual treatment and place the next sensor elsewhere. Treat any confirmed low with sugar, and seek help for confusion or repeated lows."
    diagnosis: "a sensor compression artefact"
  expanding_groin_haematoma_after_angiogram:
    reason: "A rapidly growing swelling at an arterial puncture site raises concern for active bleeding from the femoral artery."
    action: "Lie flat and press hard just above the puncture without letting go. Obtain venous access and alert the vascular team."
    diagnosis: "a femoral artery bleed"
  shallow_gape_of_surgical_wound:
    reason: "A shallow opening of a surgical wound needs examination and wound care today to exclude infection or deeper separation."
    action: "Cover with a clean dressing, avoid straining and have the wound assessed. Escalate for fever, heavy leakage or anything bulging through."
    diagnosis: "a superficial wound dehiscence"
  flat_wrist_bruise_after_angiogram:
    reason: "A small, flat, stable bruise with a normal hand is expected after an arterial puncture."
    action: "Rest the wrist and continue prescribed medicines. Seek help at once for a growing lump, bleeding, or a cold, numb or painful hand."
    diagnosis: "a simple puncture-site bruise"
