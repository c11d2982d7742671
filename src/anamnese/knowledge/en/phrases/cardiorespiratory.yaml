# English words for the heart, vessel, lung and allergy presentations.

signs:
  crushing_chest_pain:
    noun: ["crushing chest pain", "heavy substernal chest pressure"]
    short: ["crushing central CP", "heavy substernal chest pressure"]
    prose: ["{he|she} describes crushing retrosternal pain", "{he|she} reports a tight, band-like pain across the chest"]
    lay: ["it feels like an elephant is sitting on <my|{his|her}> chest", "<my|{his|her}> chest is being squeezed like it's in a vice", "<I have|{he|she} has> a heavy, crushing pain in the middle of <my|{his|her}> chest"]
  pain_to_arm_and_jaw:
    noun: ["radiation to the left arm and jaw"]
    short: ["radiating to L arm and jaw", "rad. L arm + jaw"]
    prose: ["the pain radiates to the left arm and jaw", "there is radiation into the jaw and left upper limb"]
    lay: ["the pain goes down <my|{his|her}> left arm and up into <my|{his|her}> jaw", "<my|{his|her}> jaw and left arm ache along with <my|{his|her}> chest", "the pain is spreading to <my|{his|her}> left arm and jaw"]
  chest_tightness_gone:
    noun: ["a resolved $n-minute episode of tight chest pain at rest"]
    short: ["tight central CP at rest x $n min, now pain free", "$n min substernal pressure at rest, resolved"]
    prose: ["{he|she} had $n minutes of constricting chest pain at rest, which has resolved", "retrosternal pressure came on at rest and settled after $n minutes"]
    lay: ["<my|{his|her}> chest went tight and heavy for $n minutes while <I|{he|she}> was sitting down, but it's gone now", "<I|{he|she}> had a squeezing pain in <my|{his|her}> chest for $n minutes while resting and then it stopped", "it felt like a weight on <my|{his|her}> chest for $n minutes on the couch, and then it lifted"]
  burning_behind_breastbone:
    noun: ["burning behind the breastbone", "retrosternal burning"]
    short: ["retrosternal burning", "burning mid-chest discomfort"]
    prose: ["{he|she} describes a burning discomfort behind the sternum", "{he|she} complains of substernal burning"]
    lay: ["<I have|{he|she} has> a burning feeling behind <my|{his|her}> breastbone", "<I've|{he|she}'s> got what feels like heartburn in the middle of <my|{his|her}> chest", "<my|{his|her}> chest burns like indigestion"]
  antacid_no_help:
    noun: ["no relief from antacids"]
    short: ["no relief w/ antacids", "antacid ineffective"]
    prose: ["antacids have brought no relief", "the discomfort has not responded to an antacid"]
    lay: ["indigestion tablets haven't touched it", "<I|{he|she}> took some Tums and they did nothing", "Gaviscon made no difference"]
  antacid_helps:
    noun: ["full relief from antacids"]
    short: ["settles w/ antacids", "fully relieved by antacid"]
    prose: ["antacids relieve it completely", "the discomfort resolves with an antacid"]
    lay: ["an indigestion tablet clears it right up", "a couple of Tums always get rid of it", "Gaviscon settles it completely"]
  acid_after_meals:
    noun: ["acid regurgitation after large meals"]
    short: ["acid regurg after big meals", "acid reflux after large meals"]
    prose: ["{he|she} has acid regurgitation after heavy meals", "large meals bring on acid brash"]
    lay: ["acid comes up <my|{his|her}> throat after a big meal", "<I|{he|she}> get<|s> a sour taste coming up when <I|{he|she}> overeat<|s>", "heavy dinners give <me|{him|her}> sour burps"]
  tearing_chest_pain:
    noun: ["tearing chest pain going through to the back", "ripping chest pain radiating between the shoulder blades"]
    short: ["tearing CP through to back", "ripping chest pain, interscapular radiation"]
    prose: ["{he|she} describes tearing chest pain radiating to the back", "{he|she} has a ripping pain running from the chest to between the scapulae"]
    lay: ["it feels like something is ripping from <my|{his|her}> chest through to <my|{his|her}> back", "<I have|{he|she} has> a tearing pain in <my|{his|her}> chest and between <my|{his|her}> shoulder blades", "<my|{his|her}> chest feels like it's being torn open right through to the back"]
  one_sided_chest_pain:
    noun: ["[right|left]-sided chest pain", "pain in the [right|left] side of the chest"]
    short: ["[R|L]-sided CP", "[right|left] lateral chest pain"]
    prose: ["{he|she} complains of [right|left]-sided chest pain", "{he|she} has pain over the [right|left] hemithorax"]
    lay: ["the [right|left] side of <my|{his|her}> chest hurts", "<I've|{he|she}'s> got a pain in <my|{his|her}> ribs on the [right|left]", "<I have|{he|she} has> a pain like a stitch in the [right|left] side of <my|{his|her}> chest"]
  sharp_central_chest_pain:
    noun: ["sharp central chest pain", "stabbing precordial pain"]
    short: ["sharp central CP", "stabbing precordial pain"]
    prose: ["{he|she} describes sharp retrosternal pain", "{he|she} reports a stabbing pain in the mid chest"]
    lay: ["<I have|{he|she} has> a sharp pain in the middle of <my|{his|her}> chest", "<I|{he|she}> keep<|s> getting jabs of pain behind <my|{his|her}> breastbone", "<I've|{he|she}'s> got a needle-like pain right in the middle of <my|{his|her}> chest"]
  vague_chest_discomfort:
    noun: ["vague, intermittent chest discomfort"]
    short: ["intermittent nonspecific CP", "vague chest discomfort, on and off"]
    prose: ["{he|she} describes ill-defined chest discomfort that comes and goes", "{he|she} has intermittent, poorly localized chest pain"]
    lay: ["<I've|{he|she}'s> got an odd ache in <my|{his|her}> chest that comes and goes", "<my|{his|her}> chest hurts a bit on and off, in a way that's hard to describe", "<I|{he|she}> keep<|s> getting a vague niggle of pain in <my|{his|her}> chest"]
  abrupt_onset:
    noun: ["abrupt onset"]
    short: ["sudden onset", "came on abruptly"]
    prose: ["the onset was abrupt", "symptoms developed within seconds"]
    lay: ["it came on all at once", "it hit <me|{him|her}> out of the blue", "it started in a split second"]
  worse_on_breathing:
    noun: ["pain that is worse on breathing in"]
    short: ["pleuritic", "worse on inspiration"]
    prose: ["the pain is pleuritic", "deep inspiration aggravates the pain"]
    lay: ["it hurts more when <I|{he|she}> breathe<|s> in", "every deep breath makes the pain worse", "the pain catches when <I|{he|she}> take<|s> a big breath"]
  eased_leaning_forward:
    noun: ["pain eased by leaning forward"]
    short: ["eased sitting forward", "better leaning fwd"]
    prose: ["the pain is relieved by sitting forward", "leaning forward lessens the pain"]
    lay: ["it hurts less when <I|{he|she}> lean<|s> forward", "sitting hunched over takes the edge off", "the pain eases if <I|{he|she}> sit<|s> up and bend<|s> forward"]
  recent_viral_illness:
    noun: ["a recent viral illness"]
    short: ["recent viral illness", "recent flu-like illness"]
    prose: ["{he|she} is recovering from a viral illness", "a flu-like illness preceded this"]
    lay: ["<I'm|{he|she}'s> just getting over a bug", "<I|{he|she}> had a virus not long ago", "<I|{he|she}> came down with something flu-like recently"]
  tender_on_pressing:
    noun: ["pain reproduced by pressing on the chest wall"]
    short: ["reproducible on palpation", "chest wall TTP, same pain"]
    prose: ["palpation reproduces the pain exactly", "the chest wall is focally tender, matching the pain"]
    lay: ["pressing on the spot brings on the exact same pain", "<I|{he|she}> get<|s> the very same pain by poking the spot", "<I|{he|she}> can set the pain off by pushing on it with a finger"]
  not_tender_on_pressing:
    noun: ["pain not reproduced by pressing on the chest wall"]
    short: ["not reproducible on palpation", "chest wall non-tender"]
    prose: ["palpation does not reproduce the pain", "the chest wall is not tender"]
    lay: ["pressing on <my|{his|her}> ribs doesn't bring it on", "<my|{his|her}> chest isn't sore to touch", "poking the area makes no difference"]
  after_workout:
    noun: ["onset the day after weight training"]
    short: ["began day after lifting weights", "onset day after gym session"]
    prose: ["the pain appeared the day after weight training", "{he|she} had lifted weights the day before it began"]
    lay: ["it came on the day after a hard weights session", "<I|{he|she}> overdid the bench press the day before it began", "<I|{he|she}> woke up with it the morning after lifting at the gym"]
  racing_heart:
    noun: ["ongoing rapid palpitations", "a persistently racing heart"]
    short: ["rapid palpitations, ongoing", "heart racing, not settling"]
    prose: ["{he|she} has sustained rapid palpitations", "{he|she} reports a racing heartbeat that has not let up"]
    lay: ["<my|{his|her}> heart is racing and won't slow down", "<my|{his|her}> heart is going a mile a minute nonstop", "<my|{his|her}> heart keeps hammering away really fast"]
  irregular_heartbeat:
    noun: ["a persistently irregular heartbeat", "continuous irregular palpitations"]
    short: ["constant irregular palpitations", "feels pulse irreg, ongoing"]
    prose: ["{he|she} is aware of a continuously irregular heartbeat", "{he|she} describes persistent, erratic palpitations"]
    lay: ["<my|{his|her}> heartbeat is all over the place and stays that way", "<my|{his|her}> heart keeps fluttering with no rhythm to it", "<my|{his|her}> pulse is jumping around unevenly the whole time"]
  racing_episode_over:
    noun: ["a resolved episode of rapid palpitations lasting $n minutes", "a self-limiting run of palpitations lasting $n minutes"]
    short: ["rapid palpitations x $n min, resolved", "heart racing for $n min, self-terminated"]
    prose: ["{he|she} had rapid palpitations that stopped after $n minutes", "{he|she} reports a self-terminating episode of tachycardia lasting $n minutes"]
    lay: ["<my|{his|her}> heart raced for $n minutes and then calmed down", "<I|{he|she}> had $n minutes of <my|{his|her}> heart pounding really fast before it stopped", "<my|{his|her}> heart took off for $n minutes, then went back to normal"]
  skipped_beats:
    noun: ["occasional skipped beats at rest", "isolated missed beats at rest"]
    short: ["occasional skipped beats at rest", "isolated missed beats when resting"]
    prose: ["{he|she} notices occasional missed beats at rest", "{he|she} describes single thumps in the chest when resting"]
    lay: ["<my|{his|her}> heart skips a beat now and then when <I'm|{he|she}'s> resting", "<I|{he|she}> feel<|s> the odd missed beat when sitting quietly", "<my|{his|her}> heart does a little flip-flop once in a while at rest"]
  much_caffeine:
    noun: ["a high caffeine intake"]
    short: ["high caffeine intake", "coffee +++"]
    prose: ["{his|her} caffeine intake is high", "{he|she} drinks a great deal of coffee"]
    lay: ["<I|{he|she}> drink<|s> loads of coffee", "<I've|{he|she}'s> been living on caffeine", "<I've|{he|she}'s> been overdoing the coffee"]
  normal_on_exertion:
    noun: ["no symptoms on exertion"]
    short: ["no exertional sx", "normal exercise tolerance"]
    prose: ["exertion brings on no symptoms", "{his|her} exercise tolerance is normal"]
    lay: ["<I|{he|she}> can exercise without any trouble", "stairs are no problem at all", "<I|{he|she}> feel<|s> fine when <I'm|{he|she}'s> active"]
  collapsed_unresponsive:
    noun: ["collapse with ongoing unresponsiveness"]
    short: ["collapsed, unresponsive", "sudden collapse, no response"]
    prose: ["{he|she} collapsed and remains unresponsive", "{he|she} is unconscious after a sudden collapse"]
    lay: ["{he|she} collapsed and won't wake up", "{he|she} dropped like a stone and isn't responding", "{he|she} keeled over and doesn't react when we shake {him|her}"]
  not_breathing:
    noun: ["absence of normal breathing"]
    short: ["not breathing normally", "no effective resps"]
    prose: ["there is no effective respiratory effort", "{he|she} is not breathing normally"]
    lay: ["{he|she} isn't breathing", "{his|her} chest has stopped moving", "{he|she}'s not really breathing, just the odd gasp"]
  cpr_under_way:
    noun: ["resuscitation in progress"]
    short: ["CPR in progress", "compressions ongoing"]
    prose: ["CPR is in progress", "chest compressions have been started"]
    lay: ["someone is doing CPR", "we're trying to resuscitate {him|her}", "a neighbour has started chest compressions"]
  defibrillator_fetched:
    noun: ["a defibrillator attached"]
    short: ["AED attached", "defib pads on"]
    prose: ["an AED has been attached", "defibrillator pads are in place"]
    lay: ["we've hooked up a defibrillator", "someone has stuck the defib pads on", "the AED is on {his|her} chest"]
  fainted_during_sport:
    noun: ["a faint during exercise", "exertional syncope"]
    short: ["exertional syncope", "brief LOC during sport"]
    prose: ["{he|she} had a syncopal episode during exertion", "{he|she} briefly lost consciousness while playing sport"]
    lay: ["<I|{he|she}> passed out in the middle of a run", "<I|{he|she}> blacked out for a moment while sprinting", "<I|{he|she}> fainted right in the middle of playing a match"]
  no_warning:
    noun: ["no warning symptoms"]
    short: ["no prodrome", "without warning"]
    prose: ["there was no prodrome", "there were no warning symptoms"]
    lay: ["<I|{he|she}> didn't feel it coming", "there was no warning at all", "<I|{he|she}> felt nothing beforehand"]
  fully_recovered:
    noun: ["full recovery"]
    short: ["fully recovered", "back to baseline"]
    prose: ["recovery was prompt and complete", "{he|she} is back to {his|her} baseline"]
    lay: ["<I|{he|she}> feel<|s> completely fine again", "<I'm|{he|she}'s> back to normal now", "it all passed quickly"]
  fainted_on_standing:
    noun: ["a faint on standing up", "postural syncope"]
    short: ["syncope on standing", "brief LOC on getting up"]
    prose: ["{he|she} briefly lost consciousness on standing", "{he|she} had a syncopal episode on rising from a chair"]
    lay: ["<I|{he|she}> passed out for a few seconds when <I|{he|she}> stood up", "<I|{he|she}> fainted getting out of <my|{his|her}> armchair", "<I|{he|she}> got to <my|{his|her}> feet and blacked out for a moment"]
  fainted_in_hot_crowd:
    noun: ["a brief faint in a hot, stuffy place", "syncope in an overheated room"]
    short: ["brief LOC in hot room", "syncope, hot stuffy environment"]
    prose: ["{he|she} briefly lost consciousness in an overheated room", "{he|she} had a short syncopal episode in a hot, stuffy place"]
    lay: ["<I|{he|she}> fainted in a boiling hot room", "<I|{he|she}> passed out for a few seconds on a sweltering bus", "<I|{he|she}> blacked out briefly while waiting in line in the heat"]
  woozy_at_needle:
    noun: ["a near-faint during a blood test", "presyncope during a blood draw"]
    short: ["presyncope at blood draw", "near-faint during venepuncture"]
    prose: ["{he|she} became presyncopal during venepuncture", "{he|she} nearly fainted while having blood drawn"]
    lay: ["<I|{he|she}> nearly fainted during a blood test", "<I|{he|she}> almost passed out at the sight of the needle when they took blood", "<I|{he|she}> came over all faint having blood taken but stayed conscious"]
  no_palpitations:
    noun: ["no palpitations"]
    short: ["no palpitations", "nil palpitations"]
    prose: ["{he|she} denies palpitations", "there have been no palpitations"]
    lay: ["<I've|{he|she}'s> had no palpitations", "<my|{his|her}> heart hasn't been racing or fluttering", "<I|{he|she}> didn't notice anything odd about <my|{his|her}> heartbeat"]
  high_pressure_reading:
    noun: ["a high home blood pressure reading", "elevated blood pressure readings"]
    short: ["high BP at home", "elevated home BP reading"]
    prose: ["{he|she} recorded a raised blood pressure at home", "{his|her} home monitor showed elevated pressures"]
    lay: ["<my|{his|her}> blood pressure is high on the home machine", "<I|{he|she}> checked <my|{his|her}> blood pressure and it's up", "the cuff at home says <my|{his|her}> pressure is too high"]
  severe_headache:
    noun: ["a severe headache"]
    short: ["severe HA", "headache +++"]
    prose: ["{he|she} complains of a severe headache", "{he|she} has an intense headache"]
    lay: ["<I have|{he|she} has> a splitting headache", "<my|{his|her}> head is killing <me|{him|her}>", "<I've|{he|she}'s> got a terrible pain in <my|{his|her}> head"]
  blurred_vision:
    noun: ["blurred vision"]
    short: ["blurred vision", "vision hazy"]
    prose: ["{he|she} reports blurring of vision", "{his|her} vision has become hazy"]
    lay: ["everything looks blurry to <me|{him|her}>", "<my|{his|her}> eyesight has gone fuzzy", "<I'm|{he|she}'s> seeing things through a fog"]
  missed_pressure_tablets:
    noun: ["missed doses of blood pressure medication"]
    short: ["missed antihypertensives", "poor adherence to BP meds"]
    prose: ["{he|she} has missed doses of {his|her} antihypertensive", "adherence to antihypertensive treatment is patchy"]
    lay: ["<I've|{he|she}'s> forgotten <my|{his|her}> blood pressure tablets a few times", "<I've|{he|she}'s> skipped some of <my|{his|her}> blood pressure pills", "<I'm|{he|she}'s> not great at taking <my|{his|her}> blood pressure medicine"]
  sudden_leg_pain:
    noun: ["sudden pain in the [right|left] leg"]
    short: ["sudden [R|L] leg pain", "acute onset [RLE|LLE] pain"]
    prose: ["{he|she} developed sudden pain in the [right|left] leg", "pain began abruptly in the [right|left] lower limb"]
    lay: ["<my|{his|her}> [right|left] leg suddenly started hurting", "a pain shot into <my|{his|her}> [right|left] leg out of nowhere and hasn't gone", "<I|{he|she}> got a sudden pain down <my|{his|her}> [right|left] leg"]
  cold_white_foot:
    noun: ["a cold, white [right|left] foot"]
    short: ["[R|L] foot cold and white", "cold pale [right|left] foot"]
    prose: ["the [right|left] foot is cold and white", "the [right|left] foot is blanched and markedly colder than the other"]
    lay: ["<my|{his|her}> [right|left] foot has gone white and ice cold", "<my|{his|her}> [right|left] foot looks like wax and is much colder than the other", "<my|{his|her}> [right|left] foot is freezing and drained of colour"]
  numb_toes:
    noun: ["numb toes"]
    short: ["toes numb", "reduced sensation in toes"]
    prose: ["sensation in the toes is reduced", "{he|she} reports numbness of the toes"]
    lay: ["<I|{he|she}> can barely feel <my|{his|her}> toes", "<my|{his|her}> toes have gone dead", "<my|{his|her}> toes are numb"]
  swollen_calf:
    noun: ["a swollen, painful [right|left] calf", "painful swelling of the [right|left] calf"]
    short: ["[R|L] calf pain + swelling", "swollen tender [right|left] calf"]
    prose: ["the [right|left] calf is swollen and tender", "{he|she} has painful unilateral swelling of the [right|left] calf"]
    lay: ["<my|{his|her}> [right|left] calf is swollen and sore", "<my|{his|her}> [right|left] calf aches and is bigger than the other one", "<I have|{he|she} has> what feels like a cramp in <my|{his|her}> [right|left] calf and it's puffed up"]
  tender_vein_cord:
    noun: ["a red, hard, tender vein in the [right|left] leg"]
    short: ["tender red cord along vein, [R|L] leg", "indurated, inflamed superficial vein [RLE|LLE]"]
    prose: ["there is a tender, erythematous cord along a vein of the [right|left] leg", "a superficial vein in the [right|left] leg is hard and inflamed"]
    lay: ["a vein in <my|{his|her}> [right|left] leg has gone red, hard and sore", "there's a sore red line like a piece of string under the skin of <my|{his|her}> [right|left] leg", "<I've|{he|she}'s> got a hard, angry-looking vein on <my|{his|her}> [right|left] leg that hurts to touch"]
  long_journey:
    noun: ["a recent long journey"]
    short: ["recent long-distance travel", "recent prolonged travel"]
    prose: ["{he|she} recently made a long journey seated", "there has been recent long-distance travel"]
    lay: ["<I'm|{he|she}'s> just back from a long-haul flight", "<I|{he|she}> recently sat through a very long coach trip", "<I|{he|she}> got back from a long road trip not long ago"]
  no_calf_swelling:
    noun: ["no calf swelling"]
    short: ["no calf swelling", "calves soft, symmetrical"]
    prose: ["the calves are soft and symmetrical", "there is no calf swelling"]
    lay: ["<my|{his|her}> calves aren't swollen", "neither calf is bigger than the other", "there's no swelling in <my|{his|her}> calves"]
  heavy_legs:
    noun: ["heavy legs at the end of the day", "evening heaviness of both legs"]
    short: ["heavy legs in evenings", "bilat leg heaviness end of day"]
    prose: ["{he|she} complains of heaviness in both legs by evening", "both legs feel heavy towards the end of the day"]
    lay: ["<my|{his|her}> legs feel like lead by the evening", "both <my|{his|her}> legs get heavy at the end of the day", "<I|{he|she}> get<|s> tired, dragging legs every evening"]
  night_calf_cramp:
    noun: ["a brief night cramp in the [right|left] calf, relieved by stretching"]
    short: ["brief nocturnal [R|L] calf cramp, resolved w/ stretching", "night cramp [right|left] calf, quickly stretched out"]
    prose: ["{he|she} had a nocturnal cramp in the [right|left] calf that quickly eased with stretching", "a brief spasm of the [right|left] calf woke {him|her} and resolved on stretching"]
    lay: ["<I|{he|she}> got cramp in <my|{his|her}> [right|left] calf in the night and it soon went with stretching", "a charley horse in <my|{his|her}> [right|left] calf woke <me|{him|her}> up but <I|{he|she}> quickly stretched it out", "<my|{his|her}> [right|left] calf knotted up for a moment in the night until <I|{he|she}> pulled <my|{his|her}> toes back"]
  eased_by_leg_raising:
    noun: ["relief on raising the legs"]
    short: ["relieved by elevation", "better w/ legs up"]
    prose: ["elevating the legs relieves the discomfort", "symptoms settle with leg elevation"]
    lay: ["putting <my|{his|her}> feet up sorts it out", "it eases off with <my|{his|her}> legs on a cushion", "it goes away when <I|{he|she}> prop<|s> <my|{his|her}> legs up"]
  feet_warm:
    noun: ["warm, well-perfused feet"]
    short: ["feet warm, well perfused", "both feet warm, normal colour"]
    prose: ["both feet are warm and well perfused", "the feet are of normal colour and temperature"]
    lay: ["<my|{his|her}> feet are warm and a normal colour", "<my|{his|her}> feet aren't cold or pale", "both feet feel warm and look their usual color"]
  swollen_ankles:
    noun: ["swelling of both ankles"]
    short: ["bilat ankle oedema", "bilateral ankle edema"]
    prose: ["{he|she} has bilateral ankle oedema", "both ankles are edematous"]
    lay: ["both <my|{his|her}> ankles are puffy", "<my|{his|her}> ankles swell up and <my|{his|her}> socks leave dents", "<I'm|{he|she}'s> holding water in both ankles"]
  wheezy_breathlessness:
    noun: ["wheeze and shortness of breath", "wheezy breathlessness"]
    short: ["SOB + wheeze", "wheezy, DIB"]
    prose: ["{he|she} is dyspnoeic with an audible wheeze", "{he|she} is wheezing and short of breath"]
    lay: ["<I'm|{he|she}'s> wheezing and short of breath", "it's hard for <me|{him|her}> to breathe and <my|{his|her}> chest is whistling", "<I'm|{he|she}'s> all wheezy and can't get enough air"]
  reliever_no_help:
    noun: ["no response to the reliever inhaler"]
    short: ["no response to salbutamol", "albuterol ineffective"]
    prose: ["repeated salbutamol has had no effect", "{he|she} has not responded to {his|her} rescue inhaler"]
    lay: ["{his|her} blue inhaler isn't doing anything", "{he|she}'s had puff after puff with no effect", "the rescue inhaler has stopped working"]
  reliever_partly_helps:
    noun: ["only partial relief from the reliever inhaler"]
    short: ["partial response to salbutamol", "some relief w/ albuterol, incomplete"]
    prose: ["salbutamol gives only partial relief", "the response to {his|her} rescue inhaler is incomplete"]
    lay: ["<my|{his|her}> blue inhaler helps a bit but not enough", "<my|{his|her}> puffer only half works", "the rescue inhaler takes the edge off without clearing it"]
  full_sentences:
    noun: ["the ability to speak in full sentences"]
    short: ["speaking full sentences", "talks w/o difficulty"]
    prose: ["{he|she} speaks in full sentences", "{he|she} talks without pausing for breath"]
    lay: ["<I|{he|she}> can talk normally", "<I|{he|she}> can get through a sentence without stopping for air", "<I|{he|she}> can hold a conversation fine"]
  inhaler_renewal:
    noun: ["a request for a new inhaler prescription"]
    short: ["inhaler refill request", "needs repeat salbutamol Rx"]
    prose: ["{he|she} requests a repeat prescription for {his|her} inhaler", "{he|she} is asking for an albuterol refill"]
    lay: ["<I|{he|she}> need<|s> a new prescription for <my|{his|her}> inhaler", "<my|{his|her}> puffer is nearly empty and <I'm|{he|she}'s> out of refills", "<I'm|{he|she}'s> after a repeat script for <my|{his|her}> blue inhaler"]
  cannot_lie_flat:
    noun: ["breathlessness on lying flat"]
    short: ["orthopnoea", "SOB, unable to lie flat"]
    prose: ["{he|she} is markedly orthopneic", "breathlessness prevents {him|her} from lying flat"]
    lay: ["{he|she} feels like {he|she}'s suffocating if {he|she} lies down", "{he|she} has to sit bolt upright to breathe", "{he|she} can't get any air lying flat"]
  frothy_sputum:
    noun: ["pink frothy sputum"]
    short: ["pink frothy sputum", "frothy pink secretions"]
    prose: ["{he|she} is producing pink frothy sputum", "{his|her} sputum is foamy and pink-tinged"]
    lay: ["{he|she}'s bringing up pink foam", "pinkish froth is coming out of {his|her} mouth", "{his|her} phlegm is all bubbly and pink"]
  breathless_on_exertion:
    noun: ["unusual breathlessness on exertion", "increased exertional dyspnoea"]
    short: ["SOBOE, more than usual", "increased DOE"]
    prose: ["{he|she} is more breathless than usual on exertion", "{he|she} reports increased dyspnea on walking"]
    lay: ["<I|{he|she}> get<|s> out of breath much faster than usual when walking", "stairs leave <me|{him|her}> more puffed than they normally do", "<I'm|{he|she}'s> unusually winded whenever <I|{he|she}> move<|s> around"]
  weight_gain:
    noun: ["weight gain of $n kg"]
    short: ["wt up $n kg", "$n kg weight gain"]
    prose: ["{he|she} has gained $n kg", "{his|her} weight is up by $n kg"]
    lay: ["<I've|{he|she}'s> put on $n kilos", "the scales say <I'm|{he|she}'s> $n kilos heavier", "<my|{his|her}> weight has gone up $n kilos"]
  sudden_breathlessness:
    noun: ["sudden shortness of breath", "acute-onset dyspnoea"]
    short: ["sudden SOB", "acute onset dyspnea"]
    prose: ["{he|she} became abruptly short of breath", "{he|she} developed dyspnoea of sudden onset"]
    lay: ["<I|{he|she}> suddenly got short of breath and it hasn't gone", "<my|{his|her}> breath went all of a sudden and <I|{he|she}> can't catch it", "<I|{he|she}> became breathless out of nowhere"]
  choking_on_food:
    noun: ["choking on food", "airway obstruction by food"]
    short: ["choking on food", "FB airway obstruction (food)"]
    prose: ["{he|she} is choking on a piece of food", "a mouthful of food is obstructing {his|her} airway"]
    lay: ["{he|she}'s choking on a piece of meat", "some food has gone down {his|her} windpipe and is blocking it", "{he|she} started choking while eating and it's still stuck"]
  cannot_cough_or_speak:
    noun: ["inability to cough or speak"]
    short: ["unable to cough or speak", "silent, cannot cough"]
    prose: ["{he|she} can neither cough nor speak", "{he|she} is making no sound and is unable to cough"]
    lay: ["{he|she} can't cough or talk", "no sound is coming out, not even a cough", "{his|her} mouth is open but {he|she} can't shout or cough"]
  back_blows_failed:
    noun: ["failed back blows"]
    short: ["back blows ineffective", "not cleared by back blows"]
    prose: ["back blows have been unsuccessful", "back slaps have not dislodged anything"]
    lay: ["we've thumped {his|her} back and nothing came out", "slapping {his|her} back hasn't worked", "I hit {him|her} between the shoulder blades with no luck"]
  clutching_throat:
    noun: ["hands clutching the throat"]
    short: ["clutching throat", "hands at neck"]
    prose: ["{he|she} is clutching {his|her} throat", "{he|she} is gripping {his|her} neck"]
    lay: ["{he|she}'s grabbing at {his|her} throat", "{he|she} has both hands round {his|her} neck", "{he|she} keeps clawing at {his|her} throat"]
  coughing_fit_on_drink:
    noun: ["a brief coughing fit after a drink went down the wrong way"]
    short: ["brief coughing fit on sip of water", "drink went down wrong way, coughed briefly"]
    prose: ["{he|she} had a brief coughing fit after swallowing water the wrong way", "a misdirected sip of water set off a short bout of coughing"]
    lay: ["some water went down the wrong way and <I|{he|she}> had a coughing fit", "a sip went down the wrong pipe and <I|{he|she}> coughed like mad for a moment", "<I|{he|she}> spluttered on a drink and coughed till <my|{his|her}> eyes watered"]
  more_purulent_sputum:
    noun: ["increased, purulent sputum"]
    short: ["increased purulent sputum", "more sputum, now green"]
    prose: ["{his|her} sputum has increased in volume and become purulent", "{he|she} is expectorating more than usual, and it is green"]
    lay: ["<I'm|{he|she}'s> bringing up more phlegm than usual and it's green", "there's a lot more mucus and it's turned yellowy green", "<my|{his|her}> phlegm has gone green and there's loads of it"]
  no_haemoptysis:
    noun: ["no blood coughed up"]
    short: ["no haemoptysis", "no hemoptysis"]
    prose: ["there is no haemoptysis", "{he|she} has not coughed up blood"]
    lay: ["<I'm|{he|she}'s> not coughing up blood", "there's no blood when <I|{he|she}> cough<|s>", "<I've|{he|she}'s> never brought up any blood from <my|{his|her}> chest"]
  coughing_much_blood:
    noun: ["heavy haemoptysis", "large amounts of blood coughed up"]
    short: ["large-volume haemoptysis", "coughing frank blood +++"]
    prose: ["{he|she} has large-volume hemoptysis", "{he|she} is coughing up copious fresh blood"]
    lay: ["<I'm|{he|she}'s> coughing up mouthfuls of bright red blood", "<I've|{he|she}'s> coughed up a whole bowl of blood", "blood pours out every time <I|{he|she}> cough<|s>"]
  blood_streaked_sputum:
    noun: ["blood-streaked sputum", "minor haemoptysis"]
    short: ["blood-streaked sputum", "scant hemoptysis"]
    prose: ["{he|she} is coughing up blood-streaked sputum", "{he|she} reports small-volume haemoptysis"]
    lay: ["there are streaks of blood in what <I|{he|she}> cough<|s> up", "<I'm|{he|she}'s> coughing up phlegm with a little blood in it", "<I|{he|she}> keep<|s> seeing red flecks in <my|{his|her}> mucus when <I|{he|she}> cough<|s>"]
  weight_loss:
    noun: ["weight loss of $n kg"]
    short: ["wt loss $n kg", "down $n kg"]
    prose: ["{he|she} has lost $n kg", "{his|her} weight has fallen by $n kg"]
    lay: ["<I've|{he|she}'s> lost $n kilos", "<I've|{he|she}'s> dropped $n kilos", "<I'm|{he|she}'s> $n kilos lighter than before"]
  spat_blood_once:
    noun: ["a single episode of spitting blood", "one episode of blood-tinged saliva"]
    short: ["spat small amt blood x1", "blood-tinged saliva, once"]
    prose: ["{he|she} spat out a little blood on one occasion", "{he|she} reports a single episode of blood in the saliva"]
    lay: ["<I|{he|she}> spat out a bit of blood, just the once", "there was some blood in <my|{his|her}> spit one time", "<I|{he|she}> had one small red blob when <I|{he|she}> spat"]
  after_nosebleed:
    noun: ["a brief nosebleed just before, now stopped"]
    short: ["just after brief epistaxis, now stopped", "followed minor nosebleed, resolved"]
    prose: ["this followed a brief epistaxis that has stopped", "{he|she} had just had a minor, self-limiting nosebleed"]
    lay: ["<I|{he|she}> had just had a little nosebleed that stopped by itself", "it was right after a short nosebleed, which is over", "<my|{his|her}> nose had bled a bit just before and has dried up since"]
  no_cough:
    noun: ["no cough"]
    short: ["no cough", "nil cough"]
    prose: ["{he|she} has no cough", "no cough is reported"]
    lay: ["<I'm|{he|she}'s> not coughing", "<I have|{he|she} has> no cough", "there's been no coughing at all"]
  widespread_hives:
    noun: ["widespread hives", "generalised urticaria"]
    short: ["generalised urticaria", "diffuse hives"]
    prose: ["{he|she} has generalized urticaria", "wheals cover the trunk and limbs"]
    lay: ["<I've|{he|she}'s> broken out in hives all over", "<I'm|{he|she}'s> covered in raised red welts", "<I've|{he|she}'s> come up in something like nettle rash from head to toe"]
  throat_swelling:
    noun: ["swelling of the tongue and throat"]
    short: ["tongue + throat swelling", "lingual/pharyngeal oedema"]
    prose: ["{his|her} tongue and throat are swollen", "there is angioedema of the tongue and pharynx"]
    lay: ["<my|{his|her}> tongue is swelling and <my|{his|her}> throat is closing up", "<my|{his|her}> throat is getting tight and <my|{his|her}> tongue feels huge", "<my|{his|her}> tongue and throat are puffing up"]
  no_throat_swelling:
    noun: ["no swelling of the tongue or throat"]
    short: ["no tongue/throat swelling", "no oropharyngeal oedema"]
    prose: ["there is no swelling of the tongue or throat", "the oropharynx shows no edema"]
    lay: ["<my|{his|her}> tongue and throat aren't swollen", "nothing has swelled up in <my|{his|her}> mouth or throat", "<my|{his|her}> throat isn't tight and <my|{his|her}> tongue is normal"]
  after_nuts:
    noun: ["onset after eating nuts"]
    short: ["after eating nuts", "post nut ingestion"]
    prose: ["symptoms followed the ingestion of nuts", "{he|she} had just eaten something containing nuts"]
    lay: ["it came on after <I|{he|she}> ate some cashews", "<I|{he|she}> had just eaten a cake with nuts in it", "there were nuts in what <I|{he|she}> ate right before"]
  took_antihistamine:
    noun: ["an antihistamine already taken"]
    short: ["antihistamine taken", "had PO antihistamine"]
    prose: ["{he|she} has taken an antihistamine", "an oral antihistamine has already been taken"]
    lay: ["<I|{he|she}> took an antihistamine", "<I've|{he|she}'s> had an allergy tablet", "<I|{he|she}> already took some Benadryl"]
  local_sting_swelling:
    noun: ["local swelling from a wasp sting on the [right|left] forearm"]
    short: ["wasp sting [R|L] forearm, local swelling", "local reaction to wasp sting, [right|left] forearm"]
    prose: ["a wasp sting has caused localised swelling of the [right|left] forearm", "{he|she} has a local reaction to a wasp sting on the [right|left] forearm"]
    lay: ["a wasp stung <me|{him|her}> on the [right|left] forearm and it's puffed up around the spot", "<I have|{he|she} has> a big lump on <my|{his|her}> [right|left] forearm where a wasp got <me|{him|her}>", "<my|{his|her}> [right|left] forearm has swollen up around a wasp sting"]
  no_hives:
    noun: ["no hives elsewhere"]
    short: ["no urticaria elsewhere", "skin otherwise clear"]
    prose: ["there is no urticaria elsewhere", "the rest of the skin is clear"]
    lay: ["<I have|{he|she} has> no hives anywhere else", "the rest of <my|{his|her}> skin looks normal", "nothing has come up on the rest of <my|{his|her}> body"]
  tall_and_thin:
    noun: ["a tall, thin build"]
    short: ["tall thin build", "tall, slim habitus"]
    prose: ["{he|she} is tall and thin", "{he|she} has a tall, slender habitus"]
    lay: ["<I'm|{he|she}'s> tall and skinny", "<I'm|{he|she}'s> a bit of a beanpole", "<I've|{he|she}'s> always been lanky"]
  family_heart_attack:
    noun: ["a family history of early coronary disease"]
    short: ["FHx premature CAD", "father early IHD"]
    prose: ["{his|her} father had premature coronary disease", "there is a paternal history of early ischaemic heart disease"]
    lay: ["<my|{his|her}> dad had blocked heart arteries young", "<my|{his|her}> father had coronary artery disease at an early age", "early heart disease runs in the family on <my|{his|her}> dad's side"]
  family_sudden_death:
    noun: ["a sudden death in the family"]
    short: ["FHx sudden death", "relative died suddenly young"]
    prose: ["a close relative died suddenly at a young age", "there is a family history of sudden unexplained death"]
    lay: ["someone in <my|{his|her}> close family dropped dead very young", "one of <my|{his|her}> brothers died young, suddenly and with no explanation", "a young relative of <mine|{his|hers}> died out of the blue"]
  new_pressure_tablet:
    noun: ["a recently started blood pressure medicine"]
    short: ["new antihypertensive", "BP med recently started"]
    prose: ["an antihypertensive was recently introduced", "{he|she} has just started a new drug for hypertension"]
    lay: ["<I've|{he|she}'s> just started a new blood pressure tablet", "the doctor recently added a pill for <my|{his|her}> blood pressure", "<I'm|{he|she}'s> on a new medicine for high blood pressure"]
  on_ace_inhibitor:
    noun: ["treatment with an ACE inhibitor"]
    short: ["on ACE-i", "on lisinopril"]
    prose: ["{he|she} takes an ACE inhibitor", "{his|her} medication includes ramipril"]
    lay: ["<I|{he|she}> take<|s> ramipril", "<I'm|{he|she}'s> on lisinopril", "the doctor put <me|{him|her}> on perindopril"]
  previous_thrombosis:
    noun: ["a past deep vein thrombosis"]
    short: ["prev DVT", "remote leg DVT"]
    prose: ["{he|she} has a past history of deep vein thrombosis", "{he|she} had a DVT some years ago"]
    lay: ["<I|{he|she}> had a DVT years ago", "<I|{he|she}> once had a blood clot in <my|{his|her}> leg", "<I|{he|she}> got treated for a leg clot a long time back"]
  varicose_veins:
    noun: ["varicose veins"]
    short: ["varicose veins", "leg varicosities"]
    prose: ["{he|she} has varicose veins", "{he|she} has known lower limb varicosities"]
    lay: ["<I have|{he|she} has> varicose veins", "<I've|{he|she}'s> got big ropey veins on <my|{his|her}> legs", "<I've|{he|she}'s> had varicose veins for ages"]
  recent_operation:
    noun: ["surgery $n days ago"]
    short: ["surgery $n days ago", "post-op day $n"]
    prose: ["{he|she} underwent surgery $n days ago", "{he|she} is $n days post-operative"]
    lay: ["<I|{he|she}> had an operation $n days ago", "<I|{he|she}> had surgery $n days back", "<my|{his|her}> operation was $n days ago"]
  ex_smoker:
    noun: ["a history of smoking"]
    short: ["ex-smoker", "former smoker"]
    prose: ["{he|she} is a former smoker", "{he|she} has given up smoking"]
    lay: ["<I|{he|she}> quit smoking years ago", "<I|{he|she}> used to smoke", "<I'm|{he|she}'s> an ex-smoker"]

presentations:
  acs_with_crushing_pain:
    reason: "Crushing chest pain spreading to the arm and jaw raises concern for an acute coronary syndrome."
    action: "Keep the patient at complete rest and get an ECG at once. Have a defibrillator nearby and do not let them drive."
    diagnosis: "a heart attack"
  acs_mistaken_for_indigestion:
    reason: "With diabetes, chest burning with sweating that antacids do not relieve may be a disguised heart attack."
    action: "Keep the patient at rest and get an ECG at once. Do not put it down to indigestion, and stay with the person."
    diagnosis: "a heart attack"
  resolved_rest_angina_after_stent:
    reason: "With a coronary stent, prolonged tight chest pain at rest raises concern for an acute coronary syndrome, even once it has gone."
    action: "Keep the patient at rest, get an ECG at once and measure troponin. Do not let them drive, and have a defibrillator nearby."
    diagnosis: "unstable angina"
  aortic_dissection_with_chest_pain:
    reason: "Abrupt, tearing chest pain going through to the back raises concern for an aortic dissection."
    action: "Keep the patient at strict rest and measure the blood pressure in both arms. Give no aspirin or anticoagulant before imaging."
    diagnosis: "an aortic dissection"
  small_pneumothorax_stable:
    reason: "Abrupt one-sided chest pain that is worse on breathing may be a pneumothorax, so far well tolerated."
    action: "Rest, and get a chest X-ray and an ECG. Get help at once if breathlessness or faintness develops."
    diagnosis: "a spontaneous pneumothorax"
  pericarditis_in_young_adult:
    reason: "At this age, sharp chest pain eased by leaning forward, without breathlessness, suggests pericarditis and needs tests."
    action: "Avoid exertion, and get an ECG and blood tests. Get help at once if breathlessness or faintness develops."
    diagnosis: "acute pericarditis"
  vague_chest_pain_in_young_adult:
    reason: "At this age, vague chest discomfort with a normal pulse and no breathlessness is seldom serious, but is unexplained and warrants an ECG."
    action: "Get an ECG on arrival, then tests as the examination directs. Call for help at once for crushing pain, sweating or breathlessness."
    diagnosis: "non-cardiac chest pain"
  chest_wall_strain_after_workout:
    reason: "At this age, chest pain reproduced by pressure after weight training, without breathlessness, suggests a muscle strain."
    action: "Stop weight training for now and take paracetamol if needed. Seek urgent care for breathlessness, faintness or a crushing pain."
    diagnosis: "a chest wall strain"
  familiar_reflux_after_meals:
    reason: "At this age, burning with acid regurgitation after meals, fully relieved by antacids, suggests simple reflux."
    action: "Eat smaller meals and stay upright afterwards. Seek urgent care if the pain becomes crushing or exertional, or the stools turn black."
    diagnosis: "acid reflux"
  sustained_tachyarrhythmia:
    reason: "A sustained, very fast heartbeat with light-headedness raises concern for a poorly tolerated arrhythmia."
    action: "Lay the person down, get an ECG and monitor the rhythm continuously. Have a defibrillator nearby."
    diagnosis: "ventricular tachycardia"
  new_irregular_pulse_well_tolerated:
    reason: "An irregular, somewhat fast pulse without chest pain or breathlessness suggests a well-tolerated arrhythmia that needs recording."
    action: "Get an ECG and blood tests. Call for help at once for faintness, chest pain, slurred speech or one-sided weakness."
    diagnosis: "atrial fibrillation"
  racing_heart_episode_resolved:
    reason: "A racing heart that has settled, without blackout or chest pain, warrants an ECG but suggests no immediate danger."
    action: "Get an ECG and avoid stimulants. Call for help at once if it returns or causes faintness."
    diagnosis: "supraventricular tachycardia"
  isolated_skipped_beats:
    reason: "Isolated skipped beats at rest, without blackout or symptoms on exertion, suggest benign ectopic beats."
    action: "Cut down on caffeine, alcohol and tobacco, and tell the family doctor. Seek urgent care for fainting, chest pain or sustained racing."
    diagnosis: "benign ectopic beats"
  witnessed_cardiac_arrest:
    reason: "Someone who is unresponsive and not breathing normally must be presumed to be in cardiac arrest."
    action: "Start or continue chest compressions without pausing. Attach a defibrillator as soon as possible and follow its prompts."
    diagnosis: "ventricular fibrillation"
  simple_faint_needing_ecg:
    reason: "A brief faint in the heat with full recovery suggests a vasovagal episode but warrants an ECG."
    action: "Get an ECG, a blood glucose and, where relevant, a pregnancy test. If faintness returns, lie down with the legs raised and call for help."
    diagnosis: "vasovagal syncope"
  heart_block_with_blackout:
    reason: "A blackout without warning and a very slow pulse raise concern for a serious heart block."
    action: "Keep the person lying down, get an ECG and monitor the rhythm. Withhold drugs that slow the heart and have a defibrillator nearby."
    diagnosis: "complete heart block"
  exertional_syncope_with_family_history:
    reason: "Fainting without warning during exercise, with a sudden death in the family, raises concern for a dangerous arrhythmia."
    action: "Do not allow any exertion, get an ECG and monitor the rhythm. Stay with the person, with a defibrillator nearby."
    diagnosis: "hypertrophic cardiomyopathy"
  orthostatic_faint_in_older_adult:
    reason: "Fainting on standing after a new blood pressure medicine, with full recovery, suggests postural hypotension but needs checking at this age."
    action: "Get an ECG, lying and standing blood pressures and a medication review. Assist with standing, and call for help if it recurs."
    diagnosis: "drug-induced postural hypotension"
  near_faint_at_blood_test:
    reason: "A near-faint during a blood test, with full recovery, suggests a harmless vasovagal reaction."
    action: "Have something to eat and drink, and lie down for future blood tests. Seek care for a faint on exertion, without a trigger or with palpitations."
    diagnosis: "a vasovagal reaction"
  hypertensive_emergency_with_headache:
    reason: "Very high blood pressure with severe headache and blurred vision raises concern for damage to the brain or retina."
    action: "Keep the patient at rest, propped up, and monitor alertness, speech and strength. Do not lower the pressure without medical direction."
    diagnosis: "hypertensive encephalopathy"
  severe_hypertension_without_symptoms:
    reason: "Very high blood pressure without pain or breathlessness does not suggest acute organ damage but needs rechecking and tests."
    action: "Recheck the pressure at rest and get it assessed, without doubling any medicine. Get urgent help for headache, chest pain, weakness or visual change."
    diagnosis: "uncomplicated severe hypertension"
  mildly_raised_pressure_reading:
    reason: "Moderately raised blood pressure without pain suggests no acute complication and can wait for routine follow-up."
    action: "Record resting readings morning and evening for the family doctor. Seek urgent care for severe headache, chest pain, breathlessness or weakness."
    diagnosis: "essential hypertension"
  acute_leg_ischaemia:
    reason: "Sudden leg pain with a cold, white foot raises concern for a blocked artery threatening the limb."
    action: "Give nothing by mouth and keep the leg slightly lowered, without heat or compression. Get a vascular surgeon's opinion."
    diagnosis: "acute limb ischaemia"
  suspected_calf_thrombosis:
    reason: "One swollen, painful calf without breathlessness may be a deep vein thrombosis and needs testing."
    action: "Get a D-dimer or an ultrasound scan, and do not massage the calf. Call for help at once for breathlessness or chest pain."
    diagnosis: "a deep vein thrombosis"
  superficial_leg_vein_thrombosis:
    reason: "A red, hard vein without breathlessness suggests a superficial clot, whose spread to the deep veins has to be excluded."
    action: "Get an ultrasound scan, keep walking and do not massage the leg. Call for help at once for breathlessness, chest pain or a swollen leg."
    diagnosis: "superficial thrombophlebitis"
  heavy_legs_with_varicose_veins:
    reason: "Evening heaviness of both legs, eased by raising them and without calf swelling, suggests venous insufficiency."
    action: "Walk, raise the legs and ask the family doctor about compression stockings. Seek urgent care if one calf swells or breathlessness develops."
    diagnosis: "chronic venous insufficiency"
  night_calf_cramp_resolved:
    reason: "A brief night cramp relieved by stretching, with no calf swelling and normal walking, suggests an ordinary muscle cramp."
    action: "Stretch the calves before bed and drink enough. Seek urgent care if the calf swells or stays painful, or breathlessness develops."
    diagnosis: "a benign night cramp"
  acute_severe_asthma_attack:
    reason: "Wheezy breathlessness that prevents speech and does not respond to the reliever raises concern for life-threatening asthma."
    action: "Keep the person sitting upright and repeat the reliever inhaler. Give oxygen as soon as it is available."
    diagnosis: "acute severe asthma"
  acute_pulmonary_oedema:
    reason: "Severe breathlessness with frothy sputum and inability to lie flat raises concern for fluid flooding the lungs."
    action: "Sit the person up with the legs down and give oxygen as soon as it is available. Do not lay them flat or give drinks."
    diagnosis: "acute pulmonary oedema"
  pulmonary_embolism_after_operation:
    reason: "Sudden breathlessness and chest pain after recent surgery raise concern for a pulmonary embolism."
    action: "Keep the patient propped up, do not let them walk and give oxygen if saturation is low. Get an ECG and chest imaging."
    diagnosis: "a pulmonary embolism"
  painless_acs_in_older_diabetic:
    reason: "At this age and with diabetes, sudden breathlessness with sweating and nausea raises concern for a heart attack, even without chest pain."
    action: "Keep the patient propped up, get an ECG at once and check glucose. Do not allow any exertion and have a defibrillator nearby."
    diagnosis: "a silent heart attack"
  complete_choking_on_food:
    reason: "Choking with inability to cough or speak suggests a completely blocked airway."
    action: "Alternate five back blows with five abdominal thrusts. Start CPR if the person becomes unresponsive."
    diagnosis: "a foreign body lodged in the larynx"
  moderate_asthma_attack:
    reason: "Wheezy breathlessness only partly relieved by the inhaler, with normal speech, suggests a moderate asthma attack needing treatment."
    action: "Sit upright, repeat the reliever and have the peak flow measured. Get help at once if talking becomes hard or the lips turn blue."
    diagnosis: "a moderate asthma attack"
  copd_flare_without_distress:
    reason: "In COPD, increased breathlessness and purulent sputum with normal speech suggest a flare-up without respiratory distress."
    action: "Use the reliever, get a chest X-ray and a treatment review, and give oxygen only at a controlled flow. Get help at once for drowsiness or difficulty talking."
    diagnosis: "a COPD exacerbation"
  gradual_heart_failure_congestion:
    reason: "In heart failure, exertional breathlessness and swollen ankles with normal speech suggest fluid overload without respiratory distress."
    action: "Stay propped up and get an ECG, blood tests and a chest X-ray to adjust treatment. Get help at once for breathlessness at rest."
    diagnosis: "decompensated heart failure"
  unexplained_exertional_breathlessness:
    reason: "Unusual exertional breathlessness with normal saturation and no chest pain suggests no distress, but needs heart, lung and blood tests."
    action: "Limit exertion, and get an ECG, blood tests and a chest X-ray. Get help at once for breathlessness at rest, chest pain or faintness."
    diagnosis: "early heart failure"
  drink_went_down_the_wrong_way:
    reason: "A brief coughing fit on a drink, with full recovery and no breathlessness, does not suggest an obstruction."
    action: "Drink slowly, sitting upright. Seek care for fever, a lasting cough, breathlessness or repeated episodes."
    diagnosis: "a drink that went down the wrong way"
  inhaler_renewal_in_stable_asthma:
    reason: "A request for an inhaler prescription, without breathlessness, does not suggest a current attack."
    action: "Renew the prescription before running out and have inhaler technique checked. Seek urgent care for wheeze or breathlessness."
    diagnosis: "well-controlled asthma"
  pneumonia_with_quiet_hypoxia:
    reason: "Cough and fever with very low oxygen saturation raise concern for severe pneumonia, however comfortable the person seems."
    action: "Sit the person up and give oxygen as soon as it is available. Watch breathing, blood pressure and alertness."
    diagnosis: "severe pneumonia"
  stable_community_pneumonia:
    reason: "A productive cough with fever and exertional breathlessness, but normal saturation, suggests pneumonia without severe features."
    action: "Get the chest examined and X-rayed, and keep drinking. Call for help at once for confusion or breathlessness at rest."
    diagnosis: "community-acquired pneumonia"
  simple_viral_bronchitis:
    reason: "A productive cough without fever or breathlessness suggests simple viral bronchitis."
    action: "Rest, drink enough and avoid smoke. Seek care for fever, breathlessness, blood in the phlegm or a cough lasting over three weeks."
    diagnosis: "viral bronchitis"
  lingering_cough_after_virus:
    reason: "A dry cough after a viral illness, without fever or breathlessness, suggests airway irritation that settles by itself."
    action: "Take warm drinks with honey and avoid smoke. Seek care for fever, breathlessness, coughing up blood or a cough lasting over three weeks."
    diagnosis: "a post-viral cough"
  dry_cough_on_ace_inhibitor:
    reason: "An isolated dry cough on an ACE inhibitor, without breathlessness, suggests a harmless side effect."
    action: "Review the medicine with the prescriber rather than stopping it without advice. Seek urgent care for facial swelling, breathlessness or coughing up blood."
    diagnosis: "an ACE inhibitor cough"
  massive_haemoptysis:
    reason: "Coughing up large amounts of blood with breathlessness raises concern for flooding of the airways."
    action: "Sit the person leaning forward, let them spit and give oxygen when available. Give nothing by mouth and report any anticoagulant."
    diagnosis: "a ruptured bronchial artery"
  blood_streaked_sputum_in_smoker:
    reason: "In a smoker, blood-streaked sputum may point to a lung lesion and needs tests, even without breathlessness."
    action: "Get chest imaging and blood tests. Call for help at once if the bleeding increases or breathlessness develops."
    diagnosis: "lung cancer"
  blood_spat_after_nosebleed:
    reason: "Spitting blood once after a nosebleed that has stopped, without cough, suggests blood from the nose."
    action: "Avoid hard nose-blowing, and lean forward and pinch the nose for ten minutes if it restarts. Seek care if bleeding persists or blood is coughed up."
    diagnosis: "blood that trickled down from the nose"
  anaphylaxis_with_throat_swelling:
    reason: "Hives with throat swelling and breathlessness raise concern for anaphylaxis."
    action: "Inject adrenaline into the outer thigh as soon as it is available. Keep the patient sitting if breathing is hard, otherwise lying down, and never standing."
    diagnosis: "anaphylactic shock"
  widespread_hives_skin_only:
    reason: "Widespread, worsening hives without throat swelling or breathlessness call for treatment and observation."
    action: "Avoid the suspected trigger and get examined for antihistamine treatment and observation. Get help at once for throat tightness, breathlessness or faintness."
    diagnosis: "allergic urticaria"
  local_reaction_to_wasp_sting:
    reason: "Swelling confined to the sting site, without hives or breathlessness, suggests a simple local reaction."
    action: "Wash the area, apply a cold pack and remove rings. Seek urgent care for breathing trouble, hives elsewhere, faintness or fever."
    diagnosis: "a local reaction to wasp venom"
