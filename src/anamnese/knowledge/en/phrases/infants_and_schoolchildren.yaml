# English wording of the presentations of infants and schoolchildren.

signs:
  grunting_and_indrawing:
    noun: ["grunting with marked chest indrawing"]
    short: ["grunting, marked recession", "deep retractions + exp grunt"]
    prose: ["{he|she} is grunting with marked intercostal recession", "there are deep retractions with an expiratory grunt"]
    lay: ["{he|she} grunts with every breath and the skin sucks right in between {his|her} ribs", "{his|her} chest caves in each time {he|she} breathes, with a little groan on the way out", "{he|she} is pulling in hard under the ribs and making a grunting noise"]
  coughing_fits:
    noun: ["coughing fits", "a paroxysmal cough"]
    short: ["paroxysmal cough", "coughing bouts"]
    prose: ["{he|she} has prolonged paroxysms of coughing", "the cough comes in long bouts"]
    lay: ["{he|she} gets long coughing fits", "{he|she} has spells of coughing over and over", "{he|she} keeps having these attacks of coughing"]
  blue_during_fits:
    noun: ["cyanosis during coughing"]
    short: ["cyanosis with cough", "goes blue during bouts"]
    prose: ["{he|she} becomes cyanosed during the bouts", "the paroxysms are accompanied by perioral cyanosis"]
    lay: ["{his|her} lips go blue when {he|she} coughs", "{he|she} coughs until {he|she} is blue in the face", "{he|she} turns a dusky blue around the mouth while coughing"]
  wheezing:
    noun: ["wheezing", "an audible wheeze"]
    short: ["wheezy", "exp wheeze"]
    prose: ["{he|she} has an expiratory wheeze", "{he|she} is audibly wheezing"]
    lay: ["{his|her} chest is whistling", "{he|she} sounds really wheezy", "there's a whistle in {his|her} chest when {he|she} breathes out"]
  snuffly_nose:
    noun: ["a snuffly nose", "nasal congestion"]
    short: ["snuffly", "nasal congestion"]
    prose: ["{he|she} has a congested nose", "{he|she} is coryzal with nasal snuffles"]
    lay: ["{he|she} is all snuffly", "{his|her} little nose is bunged up", "{he|she} has a stuffy, snotty nose"]
  reliever_no_help:
    noun: ["no response to the reliever inhaler"]
    short: ["no response to salbutamol", "albuterol ineffective"]
    prose: ["repeated salbutamol has brought no relief", "{he|she} has not responded to {his|her} rescue inhaler"]
    lay: ["the blue inhaler isn't doing anything", "we've given puff after puff and it makes no difference", "{his|her} rescue inhaler isn't working"]
  refuses_feeds:
    noun: ["refusal of feeds"]
    short: ["not feeding", "refusing feeds"]
    prose: ["{he|she} is refusing all feeds", "{he|she} has stopped feeding"]
    lay: ["{he|she} won't take any milk", "I can't get {him|her} to feed at all", "{he|she} has gone right off {his|her} feeds"]
  floppy:
    noun: ["floppiness", "poor tone"]
    short: ["floppy", "hypotonic"]
    prose: ["{he|she} is markedly hypotonic", "{he|she} is limp on handling"]
    lay: ["{he|she} is floppy like a rag doll", "{his|her} arms and legs just hang when I pick {him|her} up", "{he|she} feels limp in my arms"]
  weak_moaning_cry:
    noun: ["a weak moaning cry"]
    short: ["weak cry, moaning", "feeble whimper only"]
    prose: ["{his|her} cry is weak and moaning", "{he|she} only whimpers feebly"]
    lay: ["{he|she} just moans instead of crying properly", "{his|her} cry has turned into a feeble whimper", "{he|she} whimpers as if {he|she} had no strength to cry"]
  inconsolable:
    noun: ["inconsolable crying"]
    short: ["inconsolable", "screaming, won't settle"]
    prose: ["{he|she} is crying inconsolably", "{he|she} screams and cannot be comforted"]
    lay: ["{he|she} is screaming and nothing calms {him|her}", "{he|she} howls nonstop, even in my arms", "we can't stop {him|her} crying whatever we do"]
  below_birth_weight:
    noun: ["failure to regain birth weight"]
    short: ["still below birth wt, not gaining", "BW not regained, wt static"]
    prose: ["{he|she} remains below birth weight and is not gaining", "{his|her} weight has stalled short of birth weight"]
    lay: ["{he|she} still weighs less than at birth and isn't putting any on", "the midwife says {his|her} weight is stuck below what {he|she} was born at", "{he|she} isn't gaining and never got back to {his|her} birth weight"]
  teething:
    noun: ["a sore gum over an erupting tooth"]
    short: ["tooth erupting, gum sore", "cutting a tooth, chewing fists"]
    prose: ["{he|she} is chewing on everything and a tooth is erupting", "the gum is a little red over an emerging tooth"]
    lay: ["{he|she} chews on everything and I can see a tooth coming", "{he|she} is gnawing {his|her} fists and a tooth is poking through", "{he|she} keeps rubbing {his|her} gum where a tooth is cutting"]
  fever_without_focus:
    noun: ["an unexplained fever"]
    short: ["fever, no focus", "pyrexia, no source found"]
    prose: ["{he|she} is febrile without localising signs", "{he|she} has a fever with no apparent source"]
    lay: ["{he|she} has a fever and we can't see why", "{he|she} keeps running a temperature with nothing to explain it", "{he|she} is feverish for no obvious reason"]
  fever_after_vaccines:
    noun: ["a fever following routine vaccination"]
    short: ["fever post imms", "febrile after routine shots"]
    prose: ["{he|she} developed a fever after {his|her} routine immunisations", "a fever followed {his|her} scheduled vaccines"]
    lay: ["{he|she} has had a temperature since {his|her} jabs", "{he|she} got {his|her} shots and now has a fever", "{he|she} came over feverish after being vaccinated"]
  talking_nonsense:
    noun: ["persistent confusion with odd behaviour"]
    short: ["persistently confused, odd behaviour", "ongoing AMS, incoherent"]
    prose: ["{he|she} remains disoriented and is behaving strangely", "{he|she} is persistently confused and incoherent"]
    lay: ["{he|she} is talking nonsense and isn't snapping out of it", "{he|she} is acting really strangely and still doesn't know where {he|she} is", "{he|she} stays all muddled and nothing {he|she} says makes sense"]
  watery_stools:
    noun: ["frequent watery stools", "profuse diarrhoea"]
    short: ["watery diarrhoea ++", "frequent liquid stools"]
    prose: ["{he|she} is passing frequent watery stools", "{he|she} has profuse diarrhea"]
    lay: ["{his|her} poo is like water and it keeps coming", "{he|she} has one runny diaper after another", "{he|she} has really bad diarrhoea"]
  sunken_eyes_dry_nappies:
    noun: ["sunken eyes with dry nappies"]
    short: ["sunken eyes, dry nappies", "no UO, eyes sunken"]
    prose: ["{his|her} eyes are sunken and {he|she} has stopped passing urine", "{he|she} is hollow-eyed with no wet diapers"]
    lay: ["{his|her} eyes look sunken and {he|she} has stopped weeing", "{he|she} isn't peeing anymore and {his|her} eyes have gone hollow", "there's no wee in {his|her} nappies and {his|her} eyes have sunk in"]
  fewer_wet_nappies:
    noun: ["fewer wet nappies"]
    short: ["fewer wet nappies", "UO reduced"]
    prose: ["{his|her} urine output is below normal", "{he|she} has fewer wet diapers than usual"]
    lay: ["{he|she} is weeing less than usual", "{he|she} still pees, but not as often", "I'm changing fewer wet nappies than normal"]
  infrequent_soft_stools:
    noun: ["infrequent but soft stools"]
    short: ["BO every 4-5 days, soft", "infrequent BMs, stool soft"]
    prose: ["{he|she} passes a soft stool only every few days", "{his|her} stools are infrequent but remain soft"]
    lay: ["{he|she} only poos every four or five days, though it's soft", "{he|she} goes days between poops, but they come out soft", "{his|her} dirty nappies are days apart, still soft and yellow"]
  hard_groin_lump:
    noun: ["a hard irreducible lump in the groin"]
    short: ["hard irreducible [R|L] groin lump", "tense [R|L] inguinal mass, won't reduce"]
    prose: ["there is a hard irreducible swelling in the [right|left] groin", "{he|she} has a tense [right|left] inguinal mass that will not reduce"]
    lay: ["{he|she} has a hard lump in {his|her} [right|left] groin that won't go back in", "there's a rock-hard bulge stuck in the crease at the top of {his|her} leg", "a firm swelling has popped out in {his|her} groin and is staying out"]
  soft_navel_bulge:
    noun: ["a soft reducible bulge at the navel"]
    short: ["soft reducible umbilical swelling", "navel bulge, soft, reduces easily"]
    prose: ["{he|she} has a soft umbilical swelling that reduces easily", "the umbilicus protrudes on straining but is soft and reducible"]
    lay: ["{his|her} belly button pops out when {he|she} cries and slips back in easily", "{he|she} has a squishy bulge at the navel that goes back with a finger", "{his|her} tummy button sticks out, but it's soft and pushes back in"]
  sudden_testicle_pain:
    noun: ["sudden severe pain in one testicle"]
    short: ["sudden severe [R|L] testicular pain", "acute [R|L] testis pain +++, abrupt onset"]
    prose: ["he developed abrupt severe pain in the [right|left] testis", "intense [right|left] scrotal pain came on suddenly"]
    lay: ["he suddenly got a terrible pain in his [right|left] testicle", "one of his balls started hurting really badly out of nowhere", "he doubled up all at once with awful pain in one testicle"]
  steady_tummy_ache:
    noun: ["persistent abdominal pain"]
    short: ["constant abdo pain", "persistent belly pain, moderate"]
    prose: ["{he|she} has steady moderate abdominal pain", "{he|she} reports abdominal pain that does not let up"]
    lay: ["{he|she} has a tummy ache that won't go away", "{he|she} keeps saying {his|her} belly hurts", "{his|her} stomach is sore all the time"]
  school_morning_tummy_aches:
    noun: ["mild tummy aches on school mornings"]
    short: ["mild abdo pain school days only", "brief bellyaches before school"]
    prose: ["{he|she} has brief mild abdominal pain on school mornings only", "mild periumbilical aches recur before school but never on weekends"]
    lay: ["{he|she} gets a bit of a tummy ache before school, never at weekends", "{he|she} has little stomachaches on school mornings that pass by themselves", "{his|her} tummy hurts a little on school days but not in the holidays"]
  comfortable_now:
    noun: ["no discomfort at present"]
    short: ["comfortable now", "currently asymptomatic"]
    prose: ["{he|she} is comfortable at present", "{he|she} has no symptoms at the moment"]
    lay: ["{he|she} feels fine right now", "nothing is bothering {him|her} at the moment", "{he|she} is right as rain just now"]
  itchy_bottom_with_worms:
    noun: ["an itchy bottom with tiny white worms"]
    short: ["perianal itch, small white worms seen", "pruritus ani, white threads in stool"]
    prose: ["{he|she} has perianal itching and tiny white worms have been seen", "there is anal pruritus with thread-like worms in the stool"]
    lay: ["{he|she} keeps scratching {his|her} bottom and I've seen tiny white worms", "{his|her} bum itches and there are wriggly white threads in {his|her} poo", "{he|she} has an itchy butt and we spotted little white worms"]
  daytime_wetting:
    noun: ["new daytime wetting"]
    short: ["new daytime wetting", "new urinary accidents by day"]
    prose: ["{he|she} has started wetting during the day", "there is new daytime urinary incontinence"]
    lay: ["{he|she} has started having wee accidents in the day", "{he|she} is wetting {his|her} pants, which isn't like {him|her}", "{he|she} doesn't make it to the toilet in time to pee anymore"]
  drinking_and_weeing_a_lot:
    noun: ["excessive thirst and urination", "polyuria and polydipsia"]
    short: ["polyuria/polydipsia", "thirst ++, PU ++"]
    prose: ["{he|she} has polyuria and polydipsia", "{he|she} is constantly thirsty and passing large volumes of urine"]
    lay: ["{he|she} drinks all the time and wees loads", "{he|she} can't get enough water and pees day and night", "{he|she} is always thirsty and forever weeing"]
  deep_breaths_acetone:
    noun: ["deep rapid breathing with acetone breath"]
    short: ["Kussmaul resps, ketotic breath", "deep fast breathing, acetone smell"]
    prose: ["{his|her} breathing is now deep and rapid with a ketotic odour", "{he|she} now has Kussmaul respirations and fruity breath"]
    lay: ["{he|she} is now taking big fast breaths that smell of pear drops", "{his|her} breath smells like nail polish remover and {he|she} is breathing deep and fast", "{he|she} has started heaving big quick breaths with an odd fruity smell"]
  high_finger_prick_glucose:
    noun: ["a high finger-prick glucose without ketones"]
    short: ["CBG high, ketones neg", "fingerstick glucose raised, no ketones"]
    prose: ["capillary glucose is raised and ketones are negative", "a fingerstick shows hyperglycemia without ketosis"]
    lay: ["the doctor's finger prick showed high sugar but no ketones", "{his|her} blood sugar tested high, with no ketones", "the pharmacy found {his|her} sugar was high and the ketones were normal"]
  lost_weight:
    noun: ["weight loss"]
    short: ["wt loss", "losing weight"]
    prose: ["{he|she} has lost weight", "there has been recent weight loss"]
    lay: ["{he|she} has got thinner", "{his|her} clothes are getting loose on {him|her}", "{he|she} has dropped some weight"]
  unexplained_bruises_in_baby:
    noun: ["unexplained bruises on the face and trunk"]
    short: ["unexplained bruising face + trunk", "bruises to cheek/chest, no mechanism given"]
    prose: ["{he|she} has facial and truncal bruising with no explanation", "there are several unexplained bruises on the cheek and chest"]
    lay: ["{he|she} has bruises on {his|her} cheek and chest and nobody knows why", "I found several bruises on {his|her} face and body that I can't explain", "{he|she} has black and blue marks on {his|her} face and ribs and no one can tell me how"]
  rolled_off_sofa:
    noun: ["a knock to the head after a fall from a sofa"]
    short: ["fell off sofa, hit head", "low fall from couch, head strike"]
    prose: ["{he|she} fell from a sofa and struck {his|her} head", "{he|she} hit {his|her} head in a low fall from a couch"]
    lay: ["{he|she} rolled off the sofa and banged {his|her} head", "{he|she} tumbled off the couch and bumped {his|her} head", "I turned round for a second and {he|she} fell off the settee onto {his|her} forehead"]
  walked_into_table:
    noun: ["a small forehead bump after walking into a table"]
    short: ["walked into table, small forehead bump", "forehead vs table, small bump"]
    prose: ["{he|she} walked into a table and has a small forehead bump", "{he|she} knocked {his|her} forehead on a table, leaving a small bump"]
    lay: ["{he|she} toddled into the table and has a little bump on {his|her} forehead", "{he|she} bonked {his|her} forehead on the table and got a little bump", "{he|she} has a tiny egg on {his|her} forehead from walking into a table"]
  playground_head_knock:
    noun: ["a head injury from a playground fall"]
    short: ["playground fall, hit head", "head strike, tripped in playground"]
    prose: ["{he|she} fell in a playground and struck {his|her} head", "{he|she} sustained a blow to the head in a fall while running"]
    lay: ["{he|she} fell over in the playground and whacked {his|her} head", "{he|she} tripped while running and hit {his|her} head on the ground", "{he|she} took a tumble at the park and banged {his|her} head"]
  elbow_deformed:
    noun: ["a deformed elbow after a fall"]
    short: ["[R|L] elbow deformity post fall", "fall off monkey bars, [R|L] elbow deformed"]
    prose: ["{his|her} [right|left] elbow is grossly deformed after a fall", "{he|she} fell on a trampoline and has an obvious [right|left] elbow deformity"]
    lay: ["{he|she} fell off the monkey bars and {his|her} elbow is bent the wrong way", "{his|her} [right|left] elbow is all out of shape after a fall", "{he|she} landed badly on the trampoline and {his|her} elbow looks crooked"]
  hand_cold_and_white:
    noun: ["a cold white hand on the injured side"]
    short: ["hand cold + white", "distally cold, pale hand"]
    prose: ["the hand on that side is cold and white", "the hand below the injury is pale and cold"]
    lay: ["{his|her} hand on that side has gone white and cold", "the fingers of that arm are icy and have no colour", "that hand is freezing and much paler than the other"]
  wrist_swollen_after_fall:
    noun: ["a sore swollen wrist after a scooter fall"]
    short: ["FOOSH off scooter, [R|L] wrist sore + swollen", "[R|L] wrist tender + swollen post scooter fall"]
    prose: ["{he|she} fell from a scooter and has a tender swollen [right|left] wrist", "the [right|left] wrist is painful and puffy after a scooter fall"]
    lay: ["{he|she} came off {his|her} scooter and {his|her} wrist is sore and puffy", "{his|her} [right|left] wrist is swollen and hurts since {he|she} fell off a scooter", "{he|she} fell on {his|her} hand while scooting and is nursing a swollen wrist"]
  fingertip_in_door:
    noun: ["a cut and swollen fingertip after trapping it in a door"]
    short: ["finger shut in door, tip lac + swelling", "door vs fingertip, cut, swollen"]
    prose: ["{he|she} trapped a finger in a door and the tip is lacerated and swollen", "a closing door left a swollen fingertip with a cut beside the nail"]
    lay: ["{he|she} shut {his|her} finger in a door and the tip is split and swollen", "a door slammed on {his|her} fingertip, which is cut and puffy", "{his|her} finger got caught in the hinge and the end is swollen with a gash by the nail"]
  shin_bruise_from_football:
    noun: ["a small bruise on the shin from football"]
    short: ["small [R|L] shin bruise, football", "kicked at soccer, minor shin contusion"]
    prose: ["{he|she} has a small [right|left] shin bruise from a kick at football", "a knock at soccer left a minor pretibial contusion"]
    lay: ["{he|she} got kicked at football and has a little bruise on {his|her} shin", "{he|she} has a small black and blue mark on {his|her} shin from soccer", "{he|she} came back from a kickabout with a small bruise on {his|her} [right|left] shin"]
  hair_round_toe:
    noun: ["a hair wound round a swollen pink toe"]
    short: ["hair wrapped round toe, swollen, pink", "hair embedded round toe, puffy but perfused"]
    prose: ["a hair is wound tightly round a toe that is swollen but pink", "one toe is constricted by a hair and is puffy though well perfused"]
    lay: ["there's a hair stuck round {his|her} toe, which is swollen but still pink", "I can't get a hair off {his|her} toe and it's pink and puffy", "one toe is pink and swollen with a strand of hair digging in"]
  kettle_scald:
    noun: ["an extensive scald of the face and chest"]
    short: ["extensive scald face + chest", "boiling water to face/chest, large blistered area"]
    prose: ["{he|she} has extensive blistering scalds to the face and chest", "boiling water has burned {his|her} face and most of {his|her} chest"]
    lay: ["{he|she} pulled the kettle over and {his|her} face and whole chest are scalded", "boiling water went all over {his|her} face and chest and the skin is peeling off", "{he|she} tipped a pan of boiling water down {his|her} face and front and it's all blistering"]
  oven_door_blister:
    noun: ["a small blistered burn on the palm"]
    short: ["small blistered burn [R|L] palm, oven door", "contact burn palm, 2 cm blister"]
    prose: ["{he|she} has a small blistered burn on the [right|left] palm from an oven door", "touching an oven left a small partial-thickness palmar burn"]
    lay: ["{he|she} touched the oven door and has a small blister on {his|her} palm", "{he|she} burnt {his|her} hand on the oven and a coin-sized blister has come up", "there's a little blistered burn on {his|her} [right|left] palm from the stove"]
  cooled_under_tap:
    noun: ["a burn already cooled with water"]
    short: ["cooled with water", "first aid: running water"]
    prose: ["the area was cooled under running water", "first aid with cool water was given"]
    lay: ["we ran cool water over the skin", "I cooled the skin under the tap", "we put cool water on it straight away"]
  swallowed_magnets:
    noun: ["ingestion of several strong magnets"]
    short: ["swallowed several strong magnets", "multiple magnet ingestion"]
    prose: ["{he|she} has swallowed several high-powered magnets", "{he|she} ingested multiple neodymium beads"]
    lay: ["{he|she} swallowed a few of those strong little magnet balls", "{he|she} has gulped down several magnets from a desk toy", "at least three really strong magnets have gone down {his|her} throat"]
  swallowed_cherry_stone:
    noun: ["a swallowed cherry stone"]
    short: ["swallowed cherry stone", "ingested 1 cherry pit, whole"]
    prose: ["{he|she} swallowed a single cherry stone", "{he|she} accidentally ingested one whole cherry pit"]
    lay: ["{he|she} swallowed a cherry stone", "{he|she} ate a cherry, pit and all", "{he|she} forgot to spit out a cherry stone and down it went"]
  no_cough_or_choking:
    noun: ["no coughing or choking"]
    short: ["no cough/choking", "no choking, no cough"]
    prose: ["there has been no coughing or choking", "{he|she} has neither choked nor coughed"]
    lay: ["{he|she} didn't cough or choke", "there was no choking and no coughing", "{he|she} hasn't choked or coughed at all"]
  hives_after_egg:
    noun: ["widespread hives after eating egg"]
    short: ["widespread urticaria post egg", "hives trunk + limbs after egg"]
    prose: ["{he|she} developed widespread urticaria after eating egg", "wheals spread over the trunk and limbs after a meal of egg"]
    lay: ["{he|she} came out in hives all over after some scrambled egg", "{he|she} ate egg and now has raised blotches all over {his|her} body", "{he|she} is covered in welts after trying omelette"]
  hives_after_nuts:
    noun: ["widespread hives after eating nuts"]
    short: ["generalised urticaria post nuts", "hives all over after nuts"]
    prose: ["{he|she} developed generalised urticaria after eating nuts", "diffuse wheals appeared after nut ingestion"]
    lay: ["{he|she} ate some cashews and came out in hives everywhere", "{he|she} is covered in welts after a cookie with nuts in it", "a nettle rash spread all over {him|her} after {he|she} had nuts"]
  nappy_rash:
    noun: ["mild redness in the nappy area"]
    short: ["mild erythema nappy area", "mild diaper rash"]
    prose: ["there is mild erythema confined to the nappy area", "{he|she} has a mild rash limited to the diaper region"]
    lay: ["{his|her} bottom is a bit red under the nappy", "{he|she} has a little rash just where the diaper sits", "the skin on {his|her} bum is slightly pink and chafed"]
  honey_crusts:
    noun: ["a few golden crusts under the nose"]
    short: ["small honey-crusted patch under nose", "few yellow crusted spots by nostril"]
    prose: ["there is a small patch of honey-coloured crusts below the nose", "{he|she} has a few golden crusted lesions beside one nostril"]
    lay: ["{he|she} has a few yellow scabby spots under {his|her} nose", "there's a small crusty patch like dried honey by {his|her} nostril", "{he|she} has a couple of little sores with golden crusts above {his|her} lip"]
  bead_in_ear:
    noun: ["a plastic bead stuck in the ear"]
    short: ["plastic bead in [R|L] ear", "FB [R|L] ear canal, plastic bead"]
    prose: ["a plastic bead is lodged in the [right|left] ear canal", "{he|she} inserted a plastic bead into {his|her} [right|left] ear"]
    lay: ["{he|she} pushed a plastic bead into {his|her} ear and it won't come out", "there's a craft bead stuck in {his|her} [right|left] ear", "{he|she} stuck a little plastic bead in {his|her} ear and I can't reach it"]
  grommet_discharge:
    noun: ["painless discharge from an ear with a grommet"]
    short: ["painless [R|L] otorrhoea, grommets in situ", "[R|L] ear draining, has tubes, painless"]
    prose: ["{he|she} has painless [right|left] otorrhoea through a grommet", "the [right|left] ear is draining painlessly through a tympanostomy tube"]
    lay: ["{he|she} has grommets and one ear is running, though it doesn't hurt", "some gunk is coming out of the ear with the tube, but it isn't sore", "{his|her} [right|left] ear with the grommet is leaking without bothering {him|her}"]
  watery_sticky_white_eye:
    noun: ["a watery sticky eye that stays white"]
    short: ["[R|L] eye watery + sticky, sclera white", "[R|L] epiphora, crusty lashes, white eye"]
    prose: ["the [right|left] eye waters and crusts while the conjunctiva stays white", "{he|she} has [right|left] epiphora with sticky lashes and a quiet eye"]
    lay: ["{his|her} [right|left] eye keeps watering and getting sticky, but the white is clear", "one eye is goopy after naps though it stays nice and white", "{he|she} has one weepy eye with crusty lashes and the eye itself looks normal"]
  pink_gummy_eyes:
    noun: ["mildly pink and sticky eyes"]
    short: ["bilat pink sticky eyes, mild", "mild redness + discharge both eyes"]
    prose: ["both eyes are mildly injected with sticky discharge", "{he|she} has slight bilateral eye redness with crusted lashes"]
    lay: ["both {his|her} eyes are a bit pink and gunky", "{he|she} wakes with {his|her} eyes glued shut and slightly red", "{he|she} has yellow goop in both eyes and they look a little pink"]
  red_swollen_eyelids:
    noun: ["hot red swelling of the eyelids on one side"]
    short: ["[R|L] periorbital swelling, red + warm", "[R|L] lids hot, red, swollen"]
    prose: ["the [right|left] eyelids are erythematous, warm and swollen", "there is warm red swelling around the [right|left] eye"]
    lay: ["the skin round {his|her} [right|left] eye is red, hot and puffy", "{his|her} eyelids on one side are all swollen, red and warm", "one eye is half shut because the lids are so red, hot and swollen"]
  eye_moves_and_sees:
    noun: ["normal vision and eye movements"]
    short: ["vision normal, EOM full", "sees well, eye movements normal"]
    prose: ["vision is preserved and eye movements are full", "{he|she} sees normally and moves the eye freely"]
    lay: ["{he|she} can see fine and look in every direction", "{his|her} sight is normal and the eye moves as usual", "{he|she} sees as well as ever and has no trouble looking around"]
  screams_in_sleep:
    noun: ["brief screaming episodes during sleep"]
    short: ["brief screaming in sleep, no recall", "nocturnal screaming spells, resettles, no recall"]
    prose: ["{he|she} has brief episodes of screaming in {his|her} sleep with no recall", "on some nights {he|she} sits up terrified, resettles and remembers nothing"]
    lay: ["some nights {he|she} screams in {his|her} sleep, settles again and remembers nothing", "{he|she} sits up in bed yelling for a few minutes and remembers none of it in the morning", "{he|she} has short spells of shrieking while still asleep that {he|she} never remembers"]
  usual_self_by_day:
    noun: ["normal behaviour by day"]
    short: ["normal by day", "daytime behaviour at baseline"]
    prose: ["{his|her} daytime behaviour is entirely normal", "{he|she} is at baseline during the day"]
    lay: ["{he|she} is {his|her} usual self in the daytime", "{he|she} is perfectly normal all day", "you wouldn't notice a thing during the day"]
  awake_and_responsive:
    noun: ["normal alertness"]
    short: ["alert, interactive", "A on AVPU"]
    prose: ["{he|she} is alert and interacts normally", "{he|she} is bright and responsive"]
    lay: ["{he|she} is wide awake and reacts like normal", "{he|she} is alert and looking around", "{he|she} responds to us as usual"]
  playing:
    noun: ["normal playfulness"]
    short: ["playing happily", "playful"]
    prose: ["{he|she} is playing normally", "{he|she} is cheerful and active"]
    lay: ["{he|she} is playing as usual", "{he|she} is full of beans", "{he|she} is happily playing as if nothing were wrong"]
  runs_and_jumps:
    noun: ["normal running and jumping"]
    short: ["running + jumping, no limp", "FWB, runs freely"]
    prose: ["{he|she} runs and hops without a limp", "{he|she} bears full weight and runs freely"]
    lay: ["{he|she} is running and jumping as usual", "{he|she} is tearing around without limping", "{he|she} can run and hop just fine"]
  wet_nappies:
    noun: ["normally wet nappies"]
    short: ["wet nappies as usual", "normal UO"]
    prose: ["{his|her} urine output is normal", "{he|she} has the usual number of wet diapers"]
    lay: ["{he|she} has plenty of wet nappies", "{he|she} is peeing as much as ever", "{his|her} diapers are wet as usual"]
  gaining_weight:
    noun: ["good weight gain"]
    short: ["gaining wt well", "thriving"]
    prose: ["{he|she} is gaining weight well", "{he|she} is tracking along {his|her} weight centile"]
    lay: ["{he|she} is putting on weight nicely", "{his|her} weight is going up as it should", "{he|she} is filling out well"]
  grizzly:
    noun: ["mild fussiness"]
    short: ["a bit fussy", "grizzly, consolable"]
    prose: ["{he|she} is fussy but consolable", "{he|she} is a little more unsettled than usual"]
    lay: ["{he|she} is a bit grizzly", "{he|she} is cranky but calms down with a cuddle", "{he|she} is a little fussier than usual"]
  cried_at_once:
    noun: ["immediate crying"]
    short: ["cried immediately", "immediate cry"]
    prose: ["{he|she} cried immediately", "crying was immediate"]
    lay: ["{he|she} cried straight away", "{he|she} burst into tears right when it happened", "{he|she} started crying at once"]
  sibling_has_a_cold:
    noun: ["a sibling with a cold"]
    short: ["sibling has URTI", "sick contact: sibling, cold"]
    prose: ["a sibling has an upper respiratory infection", "there is a sibling with a cold at home"]
    lay: ["{his|her} big brother has a cold", "{his|her} sister has the sniffles", "one of the other kids at home has a cold"]
  born_at_term:
    noun: ["birth at term"]
    short: ["born at term", "term baby"]
    prose: ["{he|she} was born at term", "delivery was at full term"]
    lay: ["{he|she} was born on time", "{he|she} was a full-term baby", "{he|she} arrived around {his|her} due date"]
  born_a_little_early:
    noun: ["birth at $n weeks of gestation"]
    short: ["born at $n/40", "late preterm ($n wks gestation)"]
    prose: ["{he|she} was born at $n weeks of gestation", "{he|she} was delivered late preterm at $n weeks"]
    lay: ["{he|she} was born a bit early, at $n weeks", "{he|she} arrived at $n weeks of pregnancy", "{he|she} was slightly premature, born at $n weeks"]
  breastfed:
    noun: ["breastfeeding"]
    short: ["breastfed", "on breast milk"]
    prose: ["{he|she} is breastfed", "{he|she} is fed on breast milk"]
    lay: ["{he|she} is breastfed", "{he|she} is on breast milk", "{he|she} is a breastfed baby"]
  bottle_fed:
    noun: ["formula feeding"]
    short: ["formula-fed", "bottle-fed"]
    prose: ["{he|she} is formula-fed", "{he|she} is on infant formula"]
    lay: ["{he|she} is on formula", "{he|she} is bottle-fed", "we feed {him|her} formula"]
  goes_to_nursery:
    noun: ["nursery attendance"]
    short: ["attends nursery", "in daycare"]
    prose: ["{he|she} attends nursery", "{he|she} is in group daycare"]
    lay: ["{he|she} goes to nursery", "{he|she} is in daycare", "{he|she} spends weekdays at the crèche"]
  treated_reflux:
    noun: ["treated infant reflux"]
    short: ["reflux on alginate", "treated GER"]
    prose: ["{he|she} is treated for infant reflux", "{he|she} has gastro-oesophageal reflux on treatment"]
    lay: ["{he|she} has medicine for reflux", "{he|she} is being treated for reflux", "{he|she} takes something for baby reflux"]
  past_ear_infections:
    noun: ["past ear infections"]
    short: ["previous otitis media", "hx recurrent AOM"]
    prose: ["{he|she} has a history of recurrent otitis", "{he|she} has had several ear infections in the past"]
    lay: ["{he|she} used to get a lot of ear infections", "{he|she} has had a few ear infections in the past", "{he|she} had several ear infections last winter"]
  adhd:
    noun: ["ADHD"]
    short: ["ADHD", "known ADHD"]
    prose: ["{he|she} has a diagnosis of ADHD", "{he|she} is followed for attention deficit disorder"]
    lay: ["{he|she} has ADHD", "{he|she} sees someone for ADHD", "{he|she} was diagnosed with attention deficit disorder"]

presentations:
  infant_grunting_with_indrawing:
    reason: "Grunting with marked indrawing signals respiratory distress, and an infant can tire quickly."
    action: "Hold the child upright, stop feeds, and give oxygen with continuous monitoring as soon as available."
    diagnosis: "severe bronchiolitis"
  young_infant_blue_with_coughing_fits:
    reason: "Turning blue during coughing fits at this age suggests whooping cough, with a risk of apnoea even if well in between."
    action: "Watch breathing constantly, keep away from other babies and have oxygen ready. Give rescue breaths if breathing stops."
    diagnosis: "whooping cough"
  viral_wheeze_in_alert_toddler:
    reason: "Wheeze in an alert toddler with normal saturation needs assessment and possibly inhaled treatment today."
    action: "Keep upright, clear the nose and have the chest examined. Escalate for indrawing, blue lips or drowsiness."
    diagnosis: "viral wheeze"
  snuffly_baby_feeding_well:
    reason: "A blocked nose in a baby who drinks well and breathes easily suggests a simple cold."
    action: "Use saline drops before feeds. Seek care for laboured breathing, feeds down by half or fever."
    diagnosis: "a common cold"
  floppy_baby_refusing_feeds:
    reason: "A floppy young baby who refuses feeds may have a serious infection or low blood sugar, even without fever."
    action: "Keep warm, watch breathing and do not force feeds. Have glucose checked and sepsis assessed at once."
    diagnosis: "sepsis"
  newborn_below_birth_weight:
    reason: "An alert newborn who has not regained birth weight needs examination for underfeeding or illness."
    action: "Feed often and have weight, hydration and a feed assessed. Escalate for sleepiness, fever or dry nappies."
    diagnosis: "underfeeding"
  hair_tourniquet_on_pink_toe:
    reason: "The toe is still pink, but the hair must be fully removed before it cuts off circulation."
    action: "Raise the foot and have the hair removed without digging for it at home. Escalate if the toe turns blue or white."
    diagnosis: "a hair tourniquet"
  teething_baby:
    reason: "Gum discomfort over an erupting tooth is a normal stage and needs no tests."
    action: "Offer a chilled teething ring and avoid numbing gels and necklaces. Seek care for fever, feed refusal or unusual sleepiness."
    diagnosis: "teething"
  feverish_infant_mottled_and_moaning:
    reason: "Fever with mottled skin and a weak cry raises concern for sepsis with poor circulation."
    action: "Watch breathing and look for a non-blanching rash. Arrange oxygen, vascular access and antibiotics without delay."
    diagnosis: "septic shock"
  persistent_fever_without_focus_in_infant:
    reason: "Several days of unexplained fever in an alert infant call for examination and a urine test."
    action: "Offer fluids, give paracetamol for discomfort and collect urine. Escalate for drowsiness, mottling or a non-blanching rash."
    diagnosis: "a urinary infection"
  mild_fever_after_infant_vaccines:
    reason: "A brief fever after vaccination in a playful infant is an expected reaction."
    action: "Offer fluids and paracetamol if uncomfortable. Seek care if fever lasts beyond two days, or for drowsiness, a seizure or a rash."
    diagnosis: "a vaccine reaction"
  infant_diarrhoea_dry_and_drowsy:
    reason: "Diarrhoea with sunken eyes, no urine and drowsiness suggests severe dehydration."
    action: "Do not force drinks while drowsy. Have glucose checked and intravenous fluids started at once."
    diagnosis: "severe dehydration"
  infant_diarrhoea_with_fewer_wet_nappies:
    reason: "Diarrhoea with reduced urine in an alert infant suggests early dehydration needing supervised rehydration."
    action: "Give oral rehydration solution in frequent small sips and have the child weighed. Escalate for drowsiness or cold, mottled skin."
    diagnosis: "gastroenteritis with dehydration"
  infrequent_stools_in_breastfed_baby:
    reason: "Infrequent soft stools are usually normal in a breastfed baby who is gaining weight."
    action: "Keep breastfeeding and give no laxative. Seek care for a swollen belly, vomiting, or hard, pale or bloody stools."
    diagnosis: "a normal breastfed stool pattern"
  incarcerated_hernia_in_infant:
    reason: "A hard irreducible groin lump with screaming and vomiting suggests a trapped hernia threatening the bowel."
    action: "Give nothing by mouth and do not push on the lump. Get pain relief and a paediatric surgeon at once."
    diagnosis: "a strangulated inguinal hernia"
  soft_umbilical_hernia_in_baby:
    reason: "A soft navel bulge that slips back in is common and usually resolves by itself."
    action: "Do not tape or bind it. Seek urgent care if it turns hard, painful or discoloured, or with vomiting."
    diagnosis: "an umbilical hernia"
  kettle_scald_of_face_and_chest:
    reason: "An extensive scald of an infant's face and chest threatens the airway and causes severe pain and fluid loss."
    action: "Remove wet clothes, cool the burn with running water and keep the rest of the body warm. Get strong pain relief and burns team care."
    diagnosis: "a major burn"
  oven_door_burn_on_toddler_palm:
    reason: "A blistered burn on a toddler's palm needs depth assessment and dressing, even when small."
    action: "Cool under running water for twenty minutes, leave the blister intact and cover loosely. Give pain relief and have it dressed."
    diagnosis: "a partial-thickness burn"
  unexplained_bruising_in_young_baby:
    reason: "Unexplained bruises in a baby too young to move about may signal inflicted injury or a bleeding disorder."
    action: "Keep the baby safe and under constant watch. Get a senior paediatric examination, clotting tests and a safeguarding assessment."
    diagnosis: "an inflicted injury"
  infant_sofa_fall_with_one_vomit:
    reason: "Vomiting once after a head bump warrants examination and observation in an infant, even when alert."
    action: "Have the child examined and observed. Escalate for further vomiting, drowsiness, a seizure or a soft scalp swelling."
    diagnosis: "a mild concussion"
  toddler_walked_into_table:
    reason: "A light forehead knock with immediate crying, no vomiting and normal play carries very little risk."
    action: "Apply something cool and watch for a day. Seek urgent care for vomiting, drowsiness or unusual behaviour."
    diagnosis: "a forehead bruise"
  infant_hives_after_egg_skin_only:
    reason: "Widespread hives after egg need assessment and observation, although breathing and alertness are normal."
    action: "Give no more egg, watch closely and ask about an antihistamine. For cough, hoarseness, vomiting or floppiness, escalate and give adrenaline if available."
    diagnosis: "an egg allergy"
  simple_nappy_rash:
    reason: "Mild redness confined to the nappy area suggests simple irritation."
    action: "Change nappies often, air the skin and use barrier cream. Seek care for fever, blisters or spreading redness."
    diagnosis: "nappy rash"
  blocked_tear_duct_in_baby:
    reason: "A watery sticky eye that stays white suggests a blocked tear duct, which usually clears by itself."
    action: "Clean with saline and massage the inner corner. Seek care for redness, swelling, a cloudy eye or dislike of light."
    diagnosis: "a blocked tear duct"
  schoolchild_asthma_unable_to_speak:
    reason: "Being too breathless to speak despite the reliever suggests a severe asthma attack."
    action: "Sit the child up and keep giving the reliever through a spacer. Start oxygen and nebulisers as soon as available."
    diagnosis: "acute severe asthma"
  child_nut_anaphylaxis_with_wheeze:
    reason: "Hives with wheeze after nuts suggest anaphylaxis, which can worsen within minutes."
    action: "Inject adrenaline into the outer thigh now and repeat after five minutes if no better. Let the child sit, never stand or walk."
    diagnosis: "anaphylaxis"
  feverish_child_talking_nonsense:
    reason: "Fever with persistent confusion raises concern for an infection of the brain or its linings."
    action: "Stay with the child, and use the recovery position if drowsy. Have glucose checked and anti-infective treatment considered at once."
    diagnosis: "encephalitis"
  night_terrors_in_well_child:
    reason: "Brief screaming in sleep with no recall and normal days suggests harmless night terrors."
    action: "Keep bedtimes regular and stay close without waking the child. Seek care for jerking, stiffening or daytime episodes."
    diagnosis: "night terrors"
  thirsty_child_with_acidotic_breathing:
    reason: "Excessive thirst and urination with deep acetone-smelling breaths suggest ketoacidosis from undiagnosed diabetes."
    action: "Have glucose and ketones checked at once and intravenous treatment started. Give no sugary drinks and watch alertness."
    diagnosis: "diabetic ketoacidosis"
  new_diabetes_in_well_schoolchild:
    reason: "Thirst and high glucose without ketones suggest new diabetes, which needs same-day treatment even in an alert child."
    action: "Give water and arrange same-day paediatric assessment with blood tests. Escalate for vomiting, deep breathing or drowsiness."
    diagnosis: "type 1 diabetes"
  sudden_testicle_pain_in_schoolboy:
    reason: "Sudden severe testicular pain suggests torsion, which can destroy the testicle within hours."
    action: "Give nothing to eat or drink. Get pain relief and a surgeon at once, without waiting for a scan."
    diagnosis: "testicular torsion"
  feverish_child_with_steady_tummy_ache:
    reason: "Persistent abdominal pain with fever needs examination and tests to exclude appendicitis."
    action: "Give paracetamol, hold food and have the abdomen and urine checked. Escalate for severe pain, a rigid belly or green vomit."
    diagnosis: "mesenteric adenitis"
  school_morning_tummy_aches_now_well:
    reason: "Mild aches tied to school days, with normal appetite and no pain now, suggest a functional cause."
    action: "Keep a diary, ask about school worries and see the family doctor. Seek care sooner for night pain, weight loss, fever or vomiting."
    diagnosis: "functional abdominal pain"
  threadworms_in_child:
    reason: "An itchy bottom with tiny white worms suggests threadworms, which are harmless and easily treated."
    action: "Ask a pharmacist or doctor about treating the household, and wash hands and bedding. Seek care for abdominal pain or persistent symptoms."
    diagnosis: "threadworms"
  child_cystitis_with_wetting:
    reason: "Painful urination with new wetting in a child needs a urine test before treatment."
    action: "Encourage fluids and collect a clean urine sample. Escalate for fever, flank pain or vomiting."
    diagnosis: "cystitis"
  child_drowsy_after_playground_fall:
    reason: "Drowsiness and repeated vomiting after a head injury raise concern for bleeding inside the skull."
    action: "Lay the child on their side with the neck in line and give nothing by mouth. Get an immediate assessment and head scan."
    diagnosis: "an extradural haematoma"
  child_headache_after_playground_fall:
    reason: "Headache and nausea after a head knock suggest concussion and need examination and observation, even when alert."
    action: "Stop sport and have a neurological check. Escalate for repeated vomiting, worsening headache or drowsiness."
    diagnosis: "a concussion"
  child_elbow_fracture_with_cold_hand:
    reason: "A deformed elbow with a cold white hand suggests a fracture blocking the arm's blood supply."
    action: "Support the arm as it lies and give nothing by mouth. Get strong pain relief and an orthopaedic surgeon at once."
    diagnosis: "a supracondylar fracture with arterial injury"
  child_wrist_buckle_after_scooter_fall:
    reason: "A sore swollen wrist after a fall needs an X-ray, as children's bones buckle easily."
    action: "Splint, cool and give pain relief before the X-ray. Escalate for numb, cold or pale fingers."
    diagnosis: "a buckle fracture"
  child_fingertip_caught_in_door:
    reason: "A cut swollen fingertip may hide a fracture or nail bed injury needing repair."
    action: "Rinse, cover, raise the hand and give pain relief. Have the wound examined and X-rayed, and check tetanus cover."
    diagnosis: "a nail bed injury"
  child_bruised_shin_running_about:
    reason: "A small bruise in a child who runs normally makes a fracture very unlikely."
    action: "Apply a wrapped cold pack. Seek care for a limp, growing swelling or unexplained bruises."
    diagnosis: "a bruised shin"
  child_swallowed_several_magnets:
    reason: "Several magnets can clamp the bowel wall and perforate it, even while the child seems well."
    action: "Give nothing by mouth and do not induce vomiting. Get immediate X-rays and specialist advice on removal."
    diagnosis: "a bowel injury from magnets"
  child_swallowed_cherry_stone:
    reason: "A single cherry stone swallowed without coughing or choking should pass by itself."
    action: "Feed normally and give no laxative. Seek care for cough, drooling, vomiting or abdominal pain."
    diagnosis: "a harmless swallowed fruit stone"
  bead_stuck_in_child_ear:
    reason: "A bead in the ear canal is not dangerous but needs removal with proper instruments."
    action: "Put nothing in the ear and have the bead removed. Escalate for bleeding, severe pain or any chance of a battery."
    diagnosis: "a foreign body in the ear"
  runny_ear_through_grommet:
    reason: "Painless discharge through a grommet in a well child usually needs only ear drops."
    action: "Keep the ear dry and ask the family doctor about drops. Seek care for fever, pain or swelling behind the ear."
    diagnosis: "a grommet infection"
  child_periorbital_cellulitis_seeing_well:
    reason: "Hot swollen eyelids suggest an infection needing treatment today; normal vision and movements argue against orbital spread."
    action: "Have the eye examined and antibiotics considered. Escalate for a bulging eye, painful movements, visual change or drowsiness."
    diagnosis: "preseptal cellulitis"
  pink_eye_in_schoolchild:
    reason: "Mildly pink sticky eyes in a child suggest conjunctivitis, which usually clears by itself."
    action: "Clean with saline, wash hands and do not share towels. Seek care for eye pain, swollen lids or blurred vision."
    diagnosis: "conjunctivitis"
  small_patch_of_impetigo_in_child:
    reason: "A small patch of golden crusts suggests localised impetigo, which needs only local treatment."
    action: "Wash gently, do not share towels and ask the family doctor about a cream. Seek care for fever, blisters or rapid spread."
    diagnosis: "impetigo"
