# English wording of the digestive, urinary and male genital presentations.

signs:
  sudden_belly_pain:
    noun: ["sudden abdominal pain", "abdominal pain of abrupt onset"]
    short: ["sudden-onset abdo pain", "abrupt abd pain"]
    prose: ["{he|she} developed abdominal pain abruptly", "{he|she} describes abdominal pain that came on from one minute to the next"]
    lay: ["<my|{his|her}> stomach suddenly started hurting and it won't stop", "a pain hit <me|{him|her}> in the belly out of nowhere", "<I've|{he|she}'s> got a stabbing pain in <my|{his|her}> tummy that came on suddenly"]
  diffuse_belly_pain:
    noun: ["generalised abdominal pain", "poorly localized abdominal pain"]
    short: ["generalised abdo pain", "diffuse abd pain"]
    prose: ["{he|she} complains of diffuse abdominal pain", "{he|she} has pain across the whole abdomen with no focal point"]
    lay: ["<my|{his|her}> stomach hurts all over", "<I've|{he|she}'s> got a bellyache and can't point to one spot", "<my|{his|her}> whole tummy is sore"]
  right_lower_pain:
    noun: ["right lower abdominal pain", "pain in the right iliac fossa"]
    short: ["RIF pain", "RLQ abd pain"]
    prose: ["{he|she} has pain in the right iliac fossa", "{he|she} reports right lower quadrant abdominal pain"]
    lay: ["<my|{his|her}> stomach hurts low down on the right", "<I have|{he|she} has> a pain between <my|{his|her}> belly button and <my|{his|her}> right hip", "the bottom right of <my|{his|her}> tummy is sore"]
  left_lower_pain:
    noun: ["left lower abdominal pain", "pain in the left iliac fossa"]
    short: ["LIF pain", "LLQ abd pain"]
    prose: ["{he|she} has pain in the left iliac fossa", "{he|she} reports left lower quadrant abdominal pain"]
    lay: ["<my|{his|her}> stomach hurts low down on the left", "<I have|{he|she} has> a pain in <my|{his|her}> belly just inside <my|{his|her}> left hip bone", "the bottom left of <my|{his|her}> tummy aches"]
  right_upper_pain:
    noun: ["right upper abdominal pain", "right upper quadrant pain"]
    short: ["RUQ pain", "R subcostal abdo pain"]
    prose: ["{he|she} has right upper quadrant pain", "there is abdominal pain below the right costal margin"]
    lay: ["<my|{his|her}> stomach hurts under the ribs on the right", "<I have|{he|she} has> a pain in <my|{his|her}> belly, up where the liver is", "the top right of <my|{his|her}> tummy is sore"]
  epigastric_pain:
    noun: ["epigastric pain", "central upper abdominal pain"]
    short: ["epigastric pain", "upper central abdo pain"]
    prose: ["{he|she} describes pain in the epigastrium", "{he|she} has midline upper abdominal pain"]
    lay: ["<I have|{he|she} has> a pain in the pit of <my|{his|her}> stomach", "<my|{his|her}> belly hurts in the middle, above the navel", "there's a band of pain across the top of <my|{his|her}> tummy"]
  mild_cramps:
    noun: ["mild abdominal cramps", "low-grade crampy abdominal pain"]
    short: ["mild abdo cramps", "slight crampy abd pain"]
    prose: ["{he|she} reports mild abdominal cramping", "{he|she} has low-grade spasmodic abdominal pain"]
    lay: ["<I have|{he|she} has> mild stomach cramps", "<my|{his|her}> tummy is a bit crampy", "<I've|{he|she}'s> been getting little griping pains in <my|{his|her}> belly"]
  sore_belly_muscles:
    noun: ["sore abdominal muscles", "muscular pain of the abdominal wall"]
    short: ["sore abdo wall muscles", "superficial muscular abd pain"]
    prose: ["{he|she} has aching of the abdominal wall muscles", "{he|she} describes superficial muscular pain across the abdomen"]
    lay: ["<my|{his|her}> abs are sore", "<my|{his|her}> stomach muscles hurt", "the muscles down the front of <my|{his|her}> belly ache"]
  heartburn_after_meals:
    noun: ["heartburn after meals", "postprandial acid reflux"]
    short: ["postprandial heartburn", "acid reflux after meals"]
    prose: ["{he|she} gets heartburn after eating", "{he|she} describes postprandial acid regurgitation"]
    lay: ["<I get|{he|she} gets> heartburn after meals", "acid comes up into <my|{his|her}> throat after eating", "<my|{his|her}> food keeps repeating on <me|{him|her}> with a sour, acid taste"]
  rigid_belly:
    noun: ["a rigid abdomen", "board-like abdominal rigidity"]
    short: ["abdo rigid", "board-like abd"]
    prose: ["the abdomen is rigid throughout", "there is board-like rigidity on palpation"]
    lay: ["<my|{his|her}> stomach is as hard as a board", "<my|{his|her}> belly has gone rock hard and nobody can touch it", "<my|{his|her}> tummy is completely rigid and won't give when pressed"]
  soft_belly:
    noun: ["a soft abdomen"]
    short: ["abdo soft", "abd soft, no rigidity"]
    prose: ["the abdomen is soft", "there is no rigidity on palpation"]
    lay: ["<my|{his|her}> belly is still soft", "<my|{his|her}> stomach isn't hard", "<my|{his|her}> tummy feels squishy when pressed"]
  tender_belly:
    noun: ["abdominal tenderness"]
    short: ["abdo tender on palpation", "focal abd TTP"]
    prose: ["the abdomen is tender at that site", "palpating the abdomen reproduces the pain"]
    lay: ["it hurts to press on that part of <my|{his|her}> stomach", "<my|{his|her}> belly is tender to the touch there", "<I wince|{he|she} winces> if anyone pushes on that bit of <my|{his|her}> tummy"]
  bloated:
    noun: ["abdominal bloating"]
    short: ["bloated", "abdo distension"]
    prose: ["the abdomen is distended", "{he|she} feels bloated"]
    lay: ["<I'm|{he|she}'s> bloated", "<my|{his|her}> belly is swollen", "<my|{his|her}> stomach has blown up like a balloon"]
  pain_through_to_back:
    noun: ["pain radiating to the back"]
    short: ["radiating to back", "pain goes through to back"]
    prose: ["the pain radiates to the back", "the pain is also felt boring through to the back"]
    lay: ["the pain goes right through to <my|{his|her}> back", "it hurts all the way into <my|{his|her}> back", "the pain spreads round into <my|{his|her}> back too"]
  worse_on_walking:
    noun: ["pain made worse by walking"]
    short: ["worse on walking", "pain increases with ambulation"]
    prose: ["walking aggravates the pain", "the pain increases with each step"]
    lay: ["every step jolts <my|{his|her}> stomach", "it's worse when <I walk|{he|she} walks>", "walking around makes it hurt more"]
  after_fatty_meal:
    noun: ["onset after a fatty meal"]
    short: ["onset after fatty meal", "followed greasy food"]
    prose: ["the pain followed a high-fat meal", "symptoms came on after a rich meal"]
    lay: ["it came on after a greasy takeaway", "<I|{he|she}> had a big fatty meal just before it started", "the pain kicked in after a lot of fried food"]
  after_workout:
    noun: ["onset after exercise"]
    short: ["onset after workout", "came on post exercise"]
    prose: ["the pain appeared after a training session", "the discomfort followed a bout of exercise"]
    lay: ["it came on after a session at the gym", "<I|{he|she}> overdid it working out just before it started", "the pain showed up after training"]
  only_on_twisting:
    noun: ["pain only on certain trunk movements"]
    short: ["only on trunk movement", "mechanical pain, none at rest"]
    prose: ["only trunk movement brings the pain on", "{he|she} has purely mechanical pain that is absent at rest"]
    lay: ["it only hurts when <I twist or sit up|{he|she} twists or sits up>", "it's fine at rest and just twinges with certain movements", "it only pulls when <I bend|{he|she} bends>"]
  eased_by_stool:
    noun: ["relief after a bowel movement"]
    short: ["relieved by defecation", "settles after BM"]
    prose: ["the pain resolves on opening the bowels", "a bowel movement brings relief"]
    lay: ["it goes away after a poo", "having a bowel movement settles it", "it eases off once <I've|{he|she}'s> been for a number two"]
  antacids_help:
    noun: ["relief with antacids"]
    short: ["relieved by antacids", "settles with Gaviscon"]
    prose: ["antacids clear the symptoms", "an over-the-counter antacid gives good relief"]
    lay: ["Gaviscon sorts it out", "a couple of Tums make it go away", "it settles as soon as <I take|{he|she} takes> an antacid"]
  watery_diarrhoea:
    noun: ["diarrhoea $n times a day"]
    short: ["diarrhoea x$n/day", "$n watery stools per 24h"]
    prose: ["{he|she} has watery diarrhea at a rate of $n stools a day", "{he|she} is passing liquid stools $n times a day"]
    lay: ["<I have|{he|she} has> diarrhea, about $n times a day", "<I've|{he|she}'s> got the runs, around $n times a day", "<my|{his|her}> poo is like water and <I'm|{he|she}'s> going $n times a day"]
  bloody_diarrhoea:
    noun: ["diarrhoea with mucus and streaks of blood", "blood-streaked, mucoid diarrhea"]
    short: ["diarrhoea with blood streaks + mucus", "loose mucoid stools, blood-streaked"]
    prose: ["{he|she} has diarrhoea containing mucus and streaks of blood", "the stools are liquid, mucoid and streaked with blood"]
    lay: ["<I have|{he|she} has> diarrhea with slime and a bit of blood in it", "<my|{his|her}> poo is runny, with mucus and streaks of blood", "<I've|{he|she}'s> got the runs and there's some blood and jelly-like stuff mixed in"]
  keeps_nothing_down:
    noun: ["an inability to keep fluids down"]
    short: ["not tolerating oral fluids", "unable to keep PO fluids down"]
    prose: ["{he|she} cannot keep any fluid down", "every attempt at oral rehydration has failed"]
    lay: ["<I|{he|she}> can't keep anything down, not even water", "every sip comes straight back up", "whatever <I drink|{he|she} drinks> ends up in the bucket"]
  others_have_gastro:
    noun: ["similar illness among close contacts"]
    short: ["contacts with same GI sx", "sick contacts +"]
    prose: ["several close contacts have the same digestive symptoms", "there is similar illness in the family"]
    lay: ["other people around <me|{him|her}> have the same thing", "there's a stomach bug going round the family", "a few people close to <me|{him|her}> have been ill the same way"]
  vomiting_blood:
    noun: ["vomiting of a large amount of blood", "large-volume haematemesis"]
    short: ["large haematemesis", "vomited blood +++"]
    prose: ["{he|she} has had large-volume hematemesis", "{he|she} vomited a substantial amount of blood"]
    lay: ["<I|{he|she}> threw up a lot of blood", "<I've|{he|she}'s> vomited blood, about a bowlful", "<I|{he|she}> was sick and the sink was full of blood"]
  black_stools:
    noun: ["black tarry stools", "melaena"]
    short: ["melaena", "black, tarry, offensive stools"]
    prose: ["{he|she} has been passing black tarry stools", "{he|she} reports melena"]
    lay: ["<my|{his|her}> poo is black like tar", "<my|{his|her}> stools are black and sticky and smell awful", "<my|{his|her}> poop has turned jet black and gooey"]
  blood_mixed_in_stool:
    noun: ["repeated episodes of red blood mixed with the stool", "recurrent small-volume rectal bleeding"]
    short: ["small PR bleeds, several episodes", "BRBPR mixed with stool, recurrent, small volume"]
    prose: ["{he|she} has had several episodes of small-volume hematochezia", "red blood has been mixed with the stool on several occasions"]
    lay: ["<I've|{he|she}'s> had red blood mixed in with <my|{his|her}> poo several times", "there's blood in <my|{his|her}> stool, not loads but every time", "<I keep|{he|she} keeps> passing poop with some red blood through it"]
  heavy_rectal_bleeding:
    noun: ["repeated heavy rectal bleeding with clots", "recurrent large-volume bleeding from the rectum with clots"]
    short: ["large PR bleeds with clots, ongoing", "BRBPR +++ with clots, multiple episodes"]
    prose: ["{he|she} has had several large rectal bleeds with clots", "{he|she} keeps passing large volumes of blood and clots per rectum"]
    lay: ["<I've|{he|she}'s> filled the toilet with blood and clots from <my|{his|her}> back passage several times", "a lot of blood and clots keep pouring out of <my|{his|her}> bottom", "every time <I go|{he|she} goes> to poop it's a bowlful of blood and clots"]
  blood_on_paper:
    noun: ["traces of red blood on wiping", "minimal anal bleeding on the toilet paper"]
    short: ["spots of PR blood on wiping only", "scant BRBPR, on paper only"]
    prose: ["{he|she} has noticed a little bright red blood on the toilet paper", "the anal bleeding is limited to streaks on wiping"]
    lay: ["<I|{he|she}> saw a bit of bright red blood on the toilet paper", "<my|{his|her}> bottom bleeds a tiny bit when <I wipe|{he|she} wipes>", "there was a streak of blood on the loo roll after a poo"]
  constipated:
    noun: ["constipation", "hard, infrequent stools"]
    short: ["constipated", "hard infrequent stools"]
    prose: ["{he|she} is constipated", "bowel movements are hard and infrequent"]
    lay: ["<I'm|{he|she}'s> constipated", "<I'm|{he|she}'s> bunged up and struggling to poo", "<I have|{he|she} has> to strain just to pass a few hard pellets"]
  passing_wind:
    noun: ["normal passage of flatus"]
    short: ["passing flatus", "flatus +"]
    prose: ["{he|she} is still passing flatus", "gas is passing normally"]
    lay: ["<I'm|{he|she}'s> still passing wind", "<I|{he|she}> can pass gas fine", "<I'm|{he|she}'s> farting as normal"]
  no_stool_no_wind:
    noun: ["no passage of stool or wind"]
    short: ["absolute constipation", "no BM, no flatus"]
    prose: ["{he|she} is passing neither stool nor flatus", "there is complete obstipation"]
    lay: ["nothing is coming out, no poo and no wind", "<I|{he|she}> can't poop or even pass gas", "<my|{his|her}> bowels have stopped completely, not even a fart"]
  anal_pain:
    noun: ["anal pain", "perianal pain"]
    short: ["perianal pain", "anal pain"]
    prose: ["{he|she} complains of pain around the anus", "{he|she} describes perianal pain"]
    lay: ["<my|{his|her}> back passage hurts", "<I have|{he|she} has> a pain right by <my|{his|her}> anus", "<my|{his|her}> butt is throbbing, right around the hole"]
  anal_pain_on_stool:
    noun: ["anal pain only on passing stool", "anal pain confined to bowel movements"]
    short: ["anal pain on defecation only", "perianal pain with BMs, none between"]
    prose: ["{he|she} has anal pain on defecation and none in between", "the anus is painful only when a stool is passed"]
    lay: ["<my|{his|her}> back passage hurts only when <I do|{he|she} does> a poo", "<my|{his|her}> anus stings during a bowel movement and then settles", "pooping hurts <my|{his|her}> bottom but it's fine the rest of the time"]
  anal_swelling:
    noun: ["a hot red swelling beside the anus"]
    short: ["hot red perianal swelling", "inflamed lump at anal verge"]
    prose: ["there is a warm erythematous swelling at the anal margin", "an inflamed mass is seen next to the anus"]
    lay: ["<I have|{he|she} has> a hot red lump next to <my|{his|her}> anus", "an angry red swelling has come up by <my|{his|her}> back passage", "there's a bump like a walnut beside <my|{his|her}> anus, all red and hot"]
  no_anal_swelling:
    noun: ["no anal swelling"]
    short: ["no perianal swelling", "no lump at anal verge"]
    prose: ["there is no perianal swelling", "no mass is noted around the anus"]
    lay: ["there's no lump near <my|{his|her}> anus", "nothing is swollen around <my|{his|her}> back passage", "<I|{he|she}> can't feel any bump by <my|{his|her}> anus"]
  perineum_turning_black:
    noun: ["spreading perineal swelling with black patches"]
    short: ["spreading perineal swelling, black patches", "perineal oedema extending, skin necrotic"]
    prose: ["the perineum shows spreading edema with blackened areas", "swelling is tracking across the perineum, where the skin is turning black"]
    lay: ["the swelling is spreading between <my|{his|her}> legs and the skin is going black", "<my|{his|her}> whole crotch is puffing up more and more, with black patches", "the skin between <my|{his|her}> legs is swollen and turning black, and it keeps creeping further"]
  losing_weight:
    noun: ["weight loss of $n kg"]
    short: ["wt loss $n kg", "lost $n kg"]
    prose: ["{he|she} has lost $n kg", "there has been a weight loss of $n kg"]
    lay: ["<I've|{he|she}'s> lost $n kilos", "<my|{his|her}> weight has dropped by $n kilos", "$n kilos have just fallen off <me|{him|her}>"]
  stable_weight:
    noun: ["stable weight"]
    short: ["wt stable", "no weight loss"]
    prose: ["there has been no weight loss", "{his|her} weight is steady"]
    lay: ["<I haven't|{he|she} hasn't> lost any weight", "<my|{his|her}> weight hasn't changed", "<I weigh|{he|she} weighs> the same as ever"]
  no_dizziness:
    noun: ["no dizziness"]
    short: ["no dizziness", "not lightheaded"]
    prose: ["{he|she} denies dizziness", "{he|she} can stand without feeling lightheaded"]
    lay: ["<I'm|{he|she}'s> not dizzy", "<I don't|{he|she} doesn't> feel lightheaded", "<I|{he|she}> can get up without feeling woozy"]
  yellow_skin:
    noun: ["jaundice", "yellowing of the skin and eyes"]
    short: ["jaundiced", "icteric skin and sclerae"]
    prose: ["{he|she} is visibly jaundiced", "the skin and sclerae are icteric"]
    lay: ["<my|{his|her}> skin and eyes have gone yellow", "<I've|{he|she}'s> turned yellow all over", "<I'm|{he|she}'s> as yellow as a lemon, even the whites of <my|{his|her}> eyes"]
  faintly_yellow_eyes:
    noun: ["slight yellowing of the eyes", "faint scleral icterus"]
    short: ["faint scleral icterus", "sclerae slightly yellow"]
    prose: ["{he|she} has a trace of scleral jaundice", "the sclerae are faintly yellow"]
    lay: ["the whites of <my|{his|her}> eyes are a bit yellow", "<my|{his|her}> eyes look slightly yellowish", "there's a faint yellow tinge to <my|{his|her}> eyes"]
  dark_urine_pale_stools:
    noun: ["dark urine and pale stools"]
    short: ["dark urine, pale stools", "tea-colored urine, acholic stools"]
    prose: ["the urine is dark and the stools are pale", "{he|she} describes clay-coloured stools with brown urine"]
    lay: ["<my|{his|her}> wee is really dark and <my|{his|her}> poo is almost white", "<my|{his|her}> pee looks like cola and <my|{his|her}> stools are pale", "<my|{his|her}> urine is the colour of strong tea and <my|{his|her}> poo looks like putty"]
  usual_urine_and_stool_colour:
    noun: ["urine and stools of normal colour"]
    short: ["urine and stool colour normal", "no dark urine or pale stools"]
    prose: ["the urine and stools are their usual color", "there is no darkening of the urine or pallor of the stools"]
    lay: ["<my|{his|her}> wee and poo are their normal colour", "nothing has changed in the color of <my|{his|her}> pee or stools", "<I have|{he|she} has> no dark urine or pale stools"]
  food_stuck:
    noun: ["a piece of meat stuck in the gullet", "a food bolus that will not go down"]
    short: ["food bolus (meat) stuck", "meat lodged in esophagus"]
    prose: ["a mouthful of meat lodged after swallowing", "{he|she} swallowed a piece of meat that has not gone down"]
    lay: ["<I've|{he|she}'s> got a bit of meat stuck and it won't go down", "a chunk of steak is wedged in <my|{his|her}> gullet", "<I|{he|she}> swallowed some chicken and it got stuck halfway"]
  cannot_swallow_saliva:
    noun: ["an inability to swallow saliva"]
    short: ["unable to swallow saliva", "drooling, not managing secretions"]
    prose: ["{he|she} cannot swallow {his|her} own saliva", "dysphagia is complete, with constant drooling"]
    lay: ["<I|{he|she}> can't even swallow <my|{his|her}> own spit", "<I'm|{he|she}'s> drooling because nothing will go down", "<I have|{he|she} has> to spit all <my|{his|her}> saliva into a bowl"]
  fishbone_stuck:
    noun: ["a fish bone stuck in the throat"]
    short: ["fish bone stuck in throat", "FB sensation throat (fishbone)"]
    prose: ["{he|she} can feel a fish bone lodged in the pharynx", "a fish bone caught in {his|her} throat during a meal"]
    lay: ["<I've|{he|she}'s> got a fish bone stuck in <my|{his|her}> throat", "<I|{he|she}> swallowed a fishbone and it keeps pricking in the same spot", "a bone from some fish is caught at the back of <my|{his|her}> throat"]
  lump_in_throat_feeling:
    noun: ["an intermittent feeling of a lump in the throat"]
    short: ["intermittent lump-in-throat sensation", "on/off feeling of a ball in throat"]
    prose: ["{he|she} describes an intermittent sensation of a lump in the throat", "{he|she} reports a feeling of pharyngeal fullness that comes and goes"]
    lay: ["<I keep|{he|she} keeps> getting a feeling like a lump in <my|{his|her}> throat", "it feels on and off as if there's a ball in <my|{his|her}> throat", "<I have|{he|she} has> a knot-in-the-throat feeling that comes and goes"]
  swallows_liquids:
    noun: ["no difficulty swallowing liquids"]
    short: ["swallowing fluids and saliva", "tolerating liquids"]
    prose: ["{he|she} is swallowing liquids and saliva", "fluids still go down"]
    lay: ["<I|{he|she}> can still drink", "water and spit go down fine", "<I'm|{he|she}'s> managing to swallow liquids"]
  swallows_normally:
    noun: ["normal swallowing"]
    short: ["no dysphagia", "solids and liquids go down fine"]
    prose: ["there is no dysphagia to solids or liquids", "swallowing is unimpaired"]
    lay: ["<I|{he|she}> can swallow perfectly well", "food and drink go down without sticking", "<I have|{he|she} has> no trouble swallowing"]
  colicky_flank_pain:
    noun: ["waves of [right|left] flank pain spreading to the groin", "colicky [right|left] loin-to-groin pain"]
    short: ["colicky [R|L] loin to groin pain", "[R|L] flank pain in waves, radiating to groin"]
    prose: ["{he|she} has paroxysms of [right|left] flank pain radiating to the groin", "pain comes in waves from the [right|left] loin down to the groin"]
    lay: ["<I have|{he|she} has> waves of pain from <my|{his|her}> [right|left] kidney down to <my|{his|her}> groin", "<my|{his|her}> [right|left] side hurts in spasms that shoot into the groin", "a pain keeps gripping <me|{him|her}> in the [right|left] flank and running down to the groin"]
  flank_ache:
    noun: ["[right|left] flank pain", "an ache in the [right|left] loin"]
    short: ["[R|L] flank pain", "[R|L] loin ache"]
    prose: ["{he|she} complains of pain in the [right|left] flank", "{he|she} has an ache in the [right|left] loin"]
    lay: ["<my|{his|her}> [right|left] side hurts, between the ribs and the hip", "<I have|{he|she} has> an ache around <my|{his|her}> [right|left] kidney", "<I've|{he|she}'s> got a pain in <my|{his|her}> [right|left] flank"]
  cannot_pass_urine:
    noun: ["an inability to pass urine"]
    short: ["unable to void", "not PU despite urge"]
    prose: ["{he|she} is unable to pass urine", "{he|she} cannot void despite a strong urge"]
    lay: ["<I|{he|she}> can't pee at all", "<I'm|{he|she}'s> desperate for a wee but nothing comes out", "<I|{he|she}> can't pass a drop of water however hard <I push|{he|she} pushes>"]
  painful_full_bladder:
    noun: ["a tense, painful lower abdomen"]
    short: ["painful suprapubic distension", "bladder palpable, tender"]
    prose: ["there is a tense, painful suprapubic swelling", "the bladder is palpable and tender"]
    lay: ["<my|{his|her}> lower belly is swollen and sore", "<my|{his|her}> bladder feels ready to burst and it hurts", "the bottom of <my|{his|her}> stomach is tight and painful"]
  blood_in_urine:
    noun: ["blood in the urine", "visible haematuria"]
    short: ["frank haematuria", "gross hematuria"]
    prose: ["{he|she} has visible haematuria", "the urine is bloodstained"]
    lay: ["there's blood in <my|{his|her}> urine", "<I'm|{he|she}'s> peeing blood", "<my|{his|her}> wee is red with blood"]
  urinary_frequency:
    noun: ["frequent urination"]
    short: ["urinary frequency", "voiding very often"]
    prose: ["{he|she} reports urinary frequency", "{he|she} is voiding far more often than usual"]
    lay: ["<I need|{he|she} needs> to pee all the time", "<I'm|{he|she}'s> forever going for a wee", "<I keep|{he|she} keeps> running to the bathroom for a few drops"]
  cloudy_urine:
    noun: ["cloudy, foul-smelling urine"]
    short: ["cloudy offensive urine", "urine turbid, malodorous"]
    prose: ["the urine is cloudy and malodorous", "{he|she} has noticed turbid, strong-smelling urine"]
    lay: ["<my|{his|her}> urine is cloudy and smells strong", "<my|{his|her}> wee is murky and it stinks", "<my|{his|her}> pee looks milky and has a funny smell"]
  passes_urine_freely:
    noun: ["no difficulty passing urine"]
    short: ["voiding freely", "no retention"]
    prose: ["{he|she} empties {his|her} bladder without difficulty", "there is no urinary retention"]
    lay: ["<I|{he|she}> can pee without straining", "<my|{his|her}> urine flows fine", "there's no blockage when <I go|{he|she} goes> for a wee"]
  no_urinary_symptoms:
    noun: ["no urinary symptoms"]
    short: ["no urinary sx", "no LUTS, no haematuria"]
    prose: ["there are no urinary symptoms", "{he|she} denies any urinary complaint"]
    lay: ["<I have|{he|she} has> no problems peeing", "<my|{his|her}> waterworks are fine", "<I'm|{he|she}'s> weeing as usual, with no stinging or blood"]
  no_flank_pain:
    noun: ["no flank pain"]
    short: ["no loin pain", "no flank pain"]
    prose: ["{he|she} denies flank pain", "there is no renal angle pain"]
    lay: ["<my|{his|her}> kidneys don't hurt", "<I have|{he|she} has> no pain in <my|{his|her}> sides", "<I don't|{he|she} doesn't> have any kidney pain"]
  catheter_blocked:
    noun: ["a blocked urinary catheter", "a urinary catheter that has stopped draining"]
    short: ["blocked urinary catheter", "Foley not draining"]
    prose: ["{his|her} long-term urinary catheter has stopped draining", "the indwelling bladder catheter is obstructed"]
    lay: ["<my|{his|her}> urine catheter is blocked", "nothing is coming through into <my|{his|her}> catheter bag", "<I have|{he|she} has> a tube in <my|{his|her}> bladder and the bag is staying empty"]
  urine_bypassing_catheter:
    noun: ["urine leaking around the catheter"]
    short: ["bypassing", "urine leaking around Foley"]
    prose: ["urine is bypassing the catheter", "there is leakage of urine alongside the catheter"]
    lay: ["urine is coming out around the tube", "the wee is leaking past the outside of the catheter", "pee dribbles out next to the tube instead of through it"]
  catheter_bag_leaking:
    noun: ["a leaking urinary catheter bag"]
    short: ["catheter leg bag leaking", "Foley drainage bag leaking"]
    prose: ["the drainage bag of {his|her} urinary catheter is leaking", "the collection bag on {his|her} indwelling catheter is leaking"]
    lay: ["<my|{his|her}> catheter bag is leaking", "<I have|{he|she} has> a catheter and the urine bag has split", "the leg bag on <my|{his|her}> catheter keeps dripping from the tap"]
  catheter_draining:
    noun: ["a catheter draining clear urine"]
    short: ["catheter patent, urine clear", "catheter in situ, draining clear"]
    prose: ["the catheter is patent and draining clear urine", "drainage is normal, with clear urine in the tubing"]
    lay: ["the catheter itself is running fine and the urine is clear", "the tube isn't blocked and the wee looks clear", "clear pee is coming down the tube as usual"]
  sudden_testicle_pain:
    noun: ["sudden severe pain in the [right|left] testicle", "abrupt, intense [right|left] scrotal pain"]
    short: ["sudden severe [R|L] testicular pain", "abrupt intense [R|L] scrotal pain"]
    prose: ["he developed sudden severe pain in the [right|left] testis", "intense [right|left] scrotal pain came on abruptly"]
    lay: ["<my|{his|her}> [right|left] testicle suddenly started hurting really badly", "an agonising pain hit <my|{his|her}> [right|left] ball out of nowhere", "<I|{he|she}> got a terrible pain in <my|{his|her}> [right|left] testicle all at once and it's still there"]
  testicle_riding_high:
    noun: ["a high-riding testicle"]
    short: ["testis high-riding", "affected testis retracted"]
    prose: ["the painful testis is riding high", "the affected testicle is drawn up in the scrotum"]
    lay: ["the testicle is sitting higher than usual", "the sore one is much higher than the other", "the testicle looks like it's been pulled upwards"]
  gradual_testicle_pain:
    noun: ["gradual pain and swelling of the [right|left] testicle", "a slowly developing painful [right|left] scrotal swelling"]
    short: ["gradual [R|L] testicular pain and swelling", "painful swollen [R|L] hemiscrotum, slow onset"]
    prose: ["the [right|left] hemiscrotum has gradually become swollen and painful", "he describes [right|left] testicular pain and swelling of insidious onset"]
    lay: ["<my|{his|her}> [right|left] testicle has slowly swollen up and it hurts", "<my|{his|her}> [right|left] ball has been getting sore and bigger bit by bit", "the [right|left] side of <my|{his|her}> scrotum is puffy and aching, and it crept up gradually"]
  urethral_discharge:
    noun: ["urethral discharge"]
    short: ["urethral discharge", "penile d/c"]
    prose: ["he reports a urethral discharge", "there is discharge at the meatus"]
    lay: ["<I have|{he|she} has> a discharge from <my|{his|her}> penis", "yellowish stuff is coming out of <my|{his|her}> penis", "the tip of <my|{his|her}> penis is oozing and staining <my|{his|her}> underwear"]
  blood_in_semen:
    noun: ["one episode of blood in the semen", "a single episode of haematospermia"]
    short: ["haematospermia x1", "blood in semen, single episode"]
    prose: ["he noticed hematospermia on a single occasion", "one ejaculate was bloodstained"]
    lay: ["there was blood in <my|{his|her}> semen once", "<my|{his|her}> sperm came out red with blood one time during sex", "<I|{he|she}> ejaculated blood, just the once"]
  red_itchy_glans:
    noun: ["mild redness and itching of the glans", "slight itchy erythema of the head of the penis"]
    short: ["glans mildly red, itchy", "mild pruritic erythema of glans"]
    prose: ["he has mild, itchy erythema of the glans", "the head of the penis is slightly red and pruritic"]
    lay: ["the tip of <my|his> penis is a bit red and itchy", "<I've|he's> got some itchy redness under <my|his> foreskin", "the head of <my|his> penis itches and looks slightly red"]
  foreskin_moves_freely:
    noun: ["a foreskin that moves freely"]
    short: ["foreskin retracts and replaces easily", "prepuce mobile, not stuck"]
    prose: ["the foreskin retracts and returns without difficulty", "the prepuce moves freely"]
    lay: ["<my|his> foreskin slides back and forward fine", "the foreskin isn't tight or stuck", "<I|he> can pull the foreskin back and put it forward again as usual"]
  groin_lump:
    noun: ["a lump in the [right|left] groin", "a [right|left] inguinal swelling"]
    short: ["[R|L] groin lump", "[R|L] inguinal mass"]
    prose: ["{he|she} has a swelling in the [right|left] inguinal region", "a mass has appeared in the [right|left] groin"]
    lay: ["<I have|{he|she} has> a lump in <my|{his|her}> [right|left] groin", "a bulge has come up in the crease at the top of <my|{his|her}> [right|left] leg", "there's a swelling in <my|{his|her}> groin on the [right|left]"]
  lump_hard_and_stuck:
    noun: ["a hard, very painful lump that cannot be pushed back"]
    short: ["lump hard, very painful, irreducible", "tense, exquisitely tender, non-reducible"]
    prose: ["the mass is hard, very painful and irreducible", "the swelling is tense, exquisitely tender and no longer reduces"]
    lay: ["the lump is hard, really painful and won't go back in", "the bulge has turned rock solid, hurts like hell and can't be pushed back", "the swelling is stuck out, firm and agony to touch"]
  lump_is_a_boil:
    noun: ["a large boil with a head of pus"]
    short: ["looks like large boil, pointing", "red fluctuant skin collection with pus"]
    prose: ["the lesion is in the skin, red and fluctuant with a head of pus", "the appearance is of a large pointing furuncle"]
    lay: ["it looks like a big boil full of pus", "it's in the skin, red, with a head of pus on it", "it's like a huge infected pimple with pus underneath"]
  lump_goes_back:
    noun: ["a soft lump that goes back in"]
    short: ["soft, reducible", "lump soft, reduces when supine"]
    prose: ["the swelling is soft and easily reducible", "the mass is soft and disappears on lying down"]
    lay: ["the lump is soft and pops back in when pressed", "the bulge is squishy and goes away when <I lie|{he|she} lies> down", "the swelling is soft and slips back in with one finger"]
  past_ulcer:
    noun: ["a previous stomach ulcer"]
    short: ["previous gastric ulcer", "h/o PUD"]
    prose: ["{he|she} has had a gastric ulcer before", "a peptic ulcer was treated in the past"]
    lay: ["<I've|{he|she}'s> had a stomach ulcer before", "<I|{he|she}> was treated for an ulcer a while back", "<I|{he|she}> had an ulcer years ago"]
  known_aortic_aneurysm:
    noun: ["a known abdominal aortic aneurysm"]
    short: ["known AAA", "aortic aneurysm under surveillance"]
    prose: ["{he|she} has a known abdominal aortic aneurysm", "a dilated abdominal aorta is under surveillance"]
    lay: ["<I have|{he|she} has> an aneurysm in <my|{his|her}> belly that they're keeping an eye on", "<I've|{he|she}'s> been told <my|{his|her}> aorta is enlarged", "scans have shown a bulge in the big artery in <my|{his|her}> stomach"]
  known_gallstones:
    noun: ["known gallstones"]
    short: ["known gallstones", "cholelithiasis"]
    prose: ["{he|she} has known gallstones", "cholelithiasis was found on earlier imaging"]
    lay: ["<I have|{he|she} has> gallstones", "an old scan showed stones in <my|{his|her}> gallbladder", "<I've|{he|she}'s> been told there are stones in <my|{his|her}> gall bladder"]
  known_diverticulosis:
    noun: ["diverticular disease"]
    short: ["diverticulosis", "known diverticular disease"]
    prose: ["{he|she} has colonic diverticulosis", "a past colonoscopy showed diverticula"]
    lay: ["<I have|{he|she} has> diverticular disease", "they once found little pouches in <my|{his|her}> bowel", "<my|{his|her}> colonoscopy showed diverticulosis"]
  irritable_bowel:
    noun: ["irritable bowel syndrome"]
    short: ["IBS", "irritable bowel"]
    prose: ["{he|she} has irritable bowel syndrome", "{he|she} has an established diagnosis of IBS"]
    lay: ["<I have|{he|she} has> IBS", "<I've|{he|she}'s> been diagnosed with irritable bowel syndrome", "<my|{his|her}> doctor says <I've|{he|she}'s> got irritable bowel"]
  known_piles:
    noun: ["known haemorrhoids"]
    short: ["haemorrhoids", "h/o hemorrhoids"]
    prose: ["{he|she} has known haemorrhoids", "{he|she} has been seen for hemorrhoids before"]
    lay: ["<I've|{he|she}'s> had piles before", "<I'm|{he|she}'s> prone to hemorrhoids", "<I get|{he|she} gets> piles now and then"]
  gilbert_syndrome:
    noun: ["known Gilbert's syndrome"]
    short: ["Gilbert's syndrome", "known Gilbert's"]
    prose: ["{he|she} has documented Gilbert's syndrome", "Gilbert syndrome was diagnosed previously"]
    lay: ["<I have|{he|she} has> Gilbert's syndrome", "<I've|{he|she}'s> been diagnosed with Gilbert's", "<my|{his|her}> doctor confirmed Gilbert's syndrome ages ago"]
  stone_in_ureter:
    noun: ["a stone still blocking the ureter"]
    short: ["obstructing ureteric stone, not passed", "impacted ureteral calculus on recent CT"]
    prose: ["an obstructing ureteric stone is still in place", "a recent CT showed an impacted ureteral calculus"]
    lay: ["<I have|{he|she} has> a kidney stone that's stuck and hasn't passed", "a scan showed a stone blocking the tube from <my|{his|her}> kidney", "they found a stone jammed in <my|{his|her}> ureter and it's still there"]
  past_kidney_stones:
    noun: ["previous kidney stones"]
    short: ["previous renal stones", "h/o nephrolithiasis"]
    prose: ["{he|she} has had kidney stones before", "there is a history of urolithiasis"]
    lay: ["<I've|{he|she}'s> had kidney stones before", "<I|{he|she}> passed a kidney stone a few years ago", "<I|{he|she}> used to get stones in <my|{his|her}> kidneys"]
  enlarged_prostate:
    noun: ["an enlarged prostate"]
    short: ["BPH", "enlarged prostate"]
    prose: ["he has benign prostatic hyperplasia", "he is followed for prostatic enlargement"]
    lay: ["<I have|{he|she} has> an enlarged prostate", "the urologist says <my|{his|her}> prostate is too big", "<my|{his|her}> prostate has got bigger with age"]
  old_abdominal_surgery:
    noun: ["abdominal surgery years ago"]
    short: ["laparotomy years ago", "remote abd surgery"]
    prose: ["{he|she} had a laparotomy years ago", "there is a remote history of abdominal surgery"]
    lay: ["<I|{he|she}> had an operation on <my|{his|her}> belly years ago", "they opened up <my|{his|her}> tummy a long time ago", "<I have|{he|she} has> an old surgical scar down <my|{his|her}> stomach"]
  appendix_removed:
    noun: ["a past appendicectomy"]
    short: ["childhood appendicectomy", "s/p remote appendectomy"]
    prose: ["{he|she} had an appendectomy years ago", "the appendix was removed in childhood"]
    lay: ["<I|{he|she}> had <my|{his|her}> appendix out years ago", "<I don't|{he|she} doesn't> have an appendix any more", "they took <my|{his|her}> appendix out when <I|{he|she}> was a kid"]

presentations:
  perforated_ulcer_peritonitis:
    reason: "Sudden abdominal pain with a rigid abdomen raises concern for a perforated gut and peritonitis."
    action: "Give nothing by mouth, lay the patient down with knees bent and avoid anti-inflammatories. Get a surgical review and a CT scan."
    diagnosis: "a perforated ulcer"
  mesenteric_ischaemia_in_af:
    reason: "Sudden unbearable abdominal pain with atrial fibrillation raises concern for a blocked artery to the bowel."
    action: "Give nothing by mouth, keep the patient at rest and mention the irregular heart rhythm. Arrange CT angiography and a surgical review, even if the abdomen is soft."
    diagnosis: "mesenteric infarction"
  leaking_abdominal_aneurysm:
    reason: "At this age, sudden abdominal pain going through to the back with a blackout raises concern for a ruptured aorta."
    action: "Lay the patient flat, keep them warm, give nothing by mouth and watch breathing and alertness. Alert vascular surgery and prepare for transfusion."
    diagnosis: "a ruptured abdominal aortic aneurysm"
  febrile_belly_pain_on_steroids:
    reason: "Abdominal pain with fever on long-term steroids raises concern for a serious infection or perforation, whose signs the treatment can mask."
    action: "Give nothing by mouth, avoid anti-inflammatories and mention the steroids, which must not be stopped. Arrange blood cultures, antibiotics, a CT scan and a surgical review."
    diagnosis: "perforated diverticulitis"
  appendicitis_stable:
    reason: "Right lower abdominal pain that is worse on walking suggests appendicitis, which needs investigating today."
    action: "Give nothing to eat and treat the pain. Arrange blood tests, imaging and, if pregnancy is possible, a pregnancy test."
    diagnosis: "acute appendicitis"
  gallbladder_pain_stable:
    reason: "Right upper abdominal pain after a fatty meal suggests gallbladder disease, which needs blood tests and an ultrasound."
    action: "Give nothing to eat, treat the pain and arrange liver tests, an ultrasound and, over 50 or with diabetes, an ECG. Report shivering, jaundice or faintness at once."
    diagnosis: "acute cholecystitis"
  sigmoid_diverticulitis_stable:
    reason: "Left lower abdominal pain with tenderness suggests diverticulitis, which needs blood tests and imaging."
    action: "Avoid anti-inflammatories and laxatives, and arrange blood tests and a CT scan. Report a hardening abdomen or faintness at once."
    diagnosis: "sigmoid diverticulitis"
  pancreatitis_stable:
    reason: "Epigastric pain going through to the back with vomiting suggests an inflamed pancreas; pulse and blood pressure are stable."
    action: "Give nothing to eat, treat the pain and arrange an ECG and a lipase test. Report faintness, sweating or breathlessness at once."
    diagnosis: "acute pancreatitis"
  undifferentiated_belly_pain:
    reason: "Worsening generalised abdominal pain needs an examination and tests today, even though the abdomen is soft."
    action: "Give nothing to eat and arrange blood and urine tests, with an ECG, pregnancy test and imaging as appropriate. Report a hard abdomen or faintness at once."
    diagnosis: "an early bowel obstruction"
  adhesive_bowel_obstruction_stable:
    reason: "Pain with no stool or wind after past abdominal surgery suggests an obstruction; the abdomen is soft and pulse and blood pressure are stable."
    action: "Give nothing by mouth and no laxatives; arrange a drip, a CT scan and a surgical review. Report severe pain, a hard abdomen, fever or faintness at once."
    diagnosis: "a bowel obstruction from adhesions"
  irritable_bowel_flare:
    reason: "Mild, familiar cramps relieved by a bowel movement suggest a flare of the known irritable bowel."
    action: "Use a hot-water bottle, eat lightly and take the usual treatment. Come back for fever, blood in the stools or pain that feels different."
    diagnosis: "a flare of irritable bowel syndrome"
  reflux_in_young_adult:
    reason: "At this age, heartburn after meals that settles with antacids suggests simple reflux."
    action: "Keep evening meals light and avoid alcohol, tobacco and anti-inflammatories. Come back for chest pain, black stools or trouble swallowing."
    diagnosis: "gastro-oesophageal reflux"
  abdominal_muscle_soreness:
    reason: "Sore abdominal muscles after exercise, hurting only on certain movements, suggest a simple strain."
    action: "Stop training for a few days and take paracetamol if needed. Come back for pain at rest, fever, vomiting or a lump."
    diagnosis: "an abdominal muscle strain"
  gastroenteritis_with_hypovolaemia:
    reason: "Very low blood pressure and a fast pulse during diarrhoea raise concern for shock from fluid loss or infection."
    action: "Lay the patient flat with legs raised, keep them warm and monitor alertness. Get intravenous fluids started and withhold diuretics and blood pressure tablets."
    diagnosis: "hypovolaemic shock"
  vomiting_needing_a_drip:
    reason: "Repeated vomiting with no fluid staying down risks dehydration and calls for blood tests and a drip."
    action: "Offer tiny sips, check the blood sugar and arrange electrolytes and rehydration. Report drowsiness, faintness or blood in the vomit at once."
    diagnosis: "gastroenteritis with dehydration"
  febrile_dysentery_stable:
    reason: "Fever with blood and mucus in diarrhoea suggests infective or inflammatory colitis needing tests today; pulse and blood pressure are stable."
    action: "Encourage fluids, give no loperamide or anti-inflammatories, and arrange blood tests and a stool culture. Report a hard abdomen, faintness or heavy bleeding at once."
    diagnosis: "bacterial colitis"
  mild_adult_gastroenteritis:
    reason: "Diarrhoea without blood in someone who is drinking well suggests mild gastroenteritis."
    action: "Drink often, eat lightly and wash hands carefully. Come back for blood in the stools, a high fever or an inability to drink."
    diagnosis: "viral gastroenteritis"
  large_haematemesis:
    reason: "Vomiting a large amount of blood raises concern for active gastrointestinal bleeding, which can quickly lead to shock."
    action: "Lay the patient on one side, give nothing by mouth and monitor alertness and pulse. Arrange intravenous access, a crossmatch and endoscopy."
    diagnosis: "a variceal bleed"
  melaena_with_dizziness:
    reason: "Black tarry stools with light-headedness raise concern for substantial bleeding in the gut."
    action: "Lay the patient down, give nothing by mouth and hold aspirin, anti-inflammatories and blood thinners until a doctor advises. Arrange a blood count, a crossmatch and endoscopy."
    diagnosis: "a bleeding ulcer"
  heavy_rectal_bleeding_on_anticoagulant:
    reason: "Repeated heavy rectal bleeding on an anticoagulant can quickly lead to shock, even in someone who looks well."
    action: "Lay the patient down, give nothing by mouth, withhold the anticoagulant and note when it was last taken. Arrange intravenous access, a blood count, a crossmatch and reversal."
    diagnosis: "a diverticular haemorrhage"
  rectal_bleeding_stable:
    reason: "At this age, repeated red blood in the stools needs tests today; pulse and blood pressure are stable."
    action: "Avoid anti-inflammatories and arrange a rectal examination and a blood count. Report heavy bleeding, clots or faintness at once."
    diagnosis: "a diverticular bleed"
  haemorrhoidal_spotting:
    reason: "At this age, traces of blood only on the paper, with constipation, suggest a harmless anal source."
    action: "Drink more, eat fibre and avoid straining. Come back if the bleeding persists or increases, or for black stools or faintness."
    diagnosis: "bleeding from haemorrhoids"
  perineal_necrotising_infection:
    reason: "Fever with perineal swelling that is spreading and turning black raises concern for a necrotising infection."
    action: "Give nothing by mouth, do not lance anything and avoid anti-inflammatories. Alert the surgeon and prepare intravenous antibiotics."
    diagnosis: "Fournier's gangrene"
  perianal_abscess_to_drain:
    reason: "A hot, red, painful swelling beside the anus suggests an abscess that needs draining today."
    action: "Do not squeeze it, avoid anti-inflammatories and do not eat until the surgical review. Report fever or spreading redness at once."
    diagnosis: "a perianal abscess"
  simple_adult_constipation:
    reason: "Constipation without abdominal pain, with wind still passing, does not suggest an obstruction."
    action: "Drink plenty, keep active, eat more fibre and ask about a gentle laxative. Come back for pain, vomiting, bleeding or if wind stops passing."
    diagnosis: "functional constipation"
  anal_fissure_after_hard_stools:
    reason: "Anal pain only on passing stool, with constipation and no swelling or fever, suggests a simple fissure."
    action: "Soften the stools with fibre, water and a gentle laxative, and take warm baths. Come back for constant pain, a lump, fever or persistent bleeding."
    diagnosis: "an anal fissure"
  cholangitis_with_confusion:
    reason: "Jaundice with fever and confusion raises concern for a severe infection of the bile ducts."
    action: "Lay the patient down, give nothing by mouth and monitor alertness and blood pressure. Arrange blood cultures, intravenous antibiotics and biliary imaging."
    diagnosis: "severe ascending cholangitis"
  painless_obstructive_jaundice:
    reason: "Jaundice without fever, with dark urine and pale stools, suggests a blocked bile duct that needs investigating today."
    action: "Arrange liver tests, clotting tests and an ultrasound; avoid alcohol and self-medication. Report fever, confusion or bleeding at once."
    diagnosis: "pancreatic cancer"
  gilbert_syndrome_episode:
    reason: "Familiar slight yellowing with normal urine and stools suggests a harmless episode of the known Gilbert's syndrome."
    action: "Rest, drink plenty and do not skip meals. Come back for dark urine, fever, pain or deepening jaundice."
    diagnosis: "an episode of Gilbert's syndrome"
  complete_oesophageal_obstruction:
    reason: "Stuck food that prevents swallowing saliva raises concern for a completely blocked oesophagus, with a risk of aspiration or perforation."
    action: "Sit the patient upright, let them spit out saliva, give nothing by mouth and do not induce vomiting. Watch the breathing and arrange endoscopy."
    diagnosis: "an oesophageal food impaction"
  fishbone_in_throat:
    reason: "A stuck fish bone needs examination and removal today; breathing and swallowing of liquids are unaffected."
    action: "Do not eat, not even bread, and do not try to pull the bone out. Arrange a throat examination and report any breathing difficulty at once."
    diagnosis: "a fish bone lodged in the tonsil"
  globus_sensation:
    reason: "An intermittent feeling of a lump in the throat, with normal swallowing and breathing, suggests a harmless cause."
    action: "Sip water and avoid clearing the throat. Come back if food sticks, the voice changes or weight drops."
    diagnosis: "globus pharyngeus"
  infected_obstructing_stone:
    reason: "Fever and chills with a stuck stone raise concern for an infected, blocked kidney, which can lead to septic shock."
    action: "Give nothing by mouth, avoid anti-inflammatories and watch the blood pressure. Alert urology for drainage and prepare intravenous antibiotics."
    diagnosis: "an infected obstructed kidney"
  uncomplicated_renal_colic:
    reason: "Waves of flank pain spreading to the groin, without fever, suggest renal colic, which needs pain relief and tests."
    action: "Treat the pain promptly, do not force fluids and arrange a urine test, creatinine and imaging. Report fever, faintness or no urine at once."
    diagnosis: "a kidney stone"
  stable_pyelonephritis_in_woman:
    reason: "Flank pain with fever and burning on urination suggests a kidney infection; pulse and blood pressure are stable."
    action: "Encourage fluids and collect urine before antibiotics; test for pregnancy if it is possible. Report faintness or confusion at once."
    diagnosis: "acute pyelonephritis"
  flank_muscle_strain:
    reason: "Flank pain after exercise, felt only on movement and without urinary symptoms, suggests a muscular cause."
    action: "Apply heat, keep gently active and take paracetamol if needed. Come back for fever, red or brown urine, or pain at rest."
    diagnosis: "a pulled muscle"
  urosepsis_on_blocked_catheter:
    reason: "Fever and confusion with a blocked catheter raise concern for sepsis from the urinary tract."
    action: "Check the tubing for kinks and monitor alertness and blood pressure. Have the catheter changed and arrange cultures, fluids and antibiotics."
    diagnosis: "urosepsis"
  acute_prostatic_retention:
    reason: "Being unable to pass urine with a tense lower abdomen suggests acute retention, which needs prompt relief with a catheter."
    action: "Do not give extra drinks or press on the abdomen. Arrange a bladder scan, a catheter and a kidney function test."
    diagnosis: "acute retention from an enlarged prostate"
  visible_haematuria_voiding_well:
    reason: "At this age, visible blood in the urine needs tests today, even though the bladder is emptying."
    action: "Drink regularly and arrange urine and blood tests, then a urology referral. Report clots, an inability to pass urine or faintness at once."
    diagnosis: "a bladder tumour"
  cystitis_needing_urine_test:
    reason: "Burning, frequency and cloudy urine suggest a bladder infection, to be confirmed by a urine test before treatment."
    action: "Drink enough and collect a urine sample before any antibiotic. Report fever, shivering, flank pain or, where it applies, possible pregnancy."
    diagnosis: "acute cystitis"
  blocked_catheter_without_fever:
    reason: "A catheter that has stopped draining needs flushing or changing before the bladder overfills, even without fever."
    action: "Check that the tubing is not kinked and the bag is below the bladder, then have a clinician change the catheter. Report fever, confusion or severe pain at once."
    diagnosis: "an encrusted catheter"
  leaking_catheter_bag:
    reason: "The catheter is draining clear urine, so the leaking bag appears to be only an equipment problem."
    action: "Replace the bag with clean hands, without pulling on the catheter. Come back if drainage stops, or for fever, pain or blood."
    diagnosis: "a faulty drainage bag"
  torsion_of_testicle:
    reason: "Sudden severe testicular pain raises concern for torsion, which can destroy the testicle within hours."
    action: "Give nothing by mouth, note the time of onset and treat the pain. Alert the surgeon without waiting for an ultrasound."
    diagnosis: "testicular torsion"
  epididymitis_stable:
    reason: "Testicular pain and swelling building over days, with burning on urination, suggests an infection that needs examination and treatment today."
    action: "Support the scrotum and arrange a urine test, STI screening and an ultrasound if in doubt. Report sudden pain or darkening skin at once."
    diagnosis: "epididymo-orchitis"
  isolated_haematospermia:
    reason: "Under 40, a single episode of blood in the semen without pain or urinary symptoms is almost always harmless."
    action: "Keep an eye on it and mention it to the family doctor. Come back if it recurs, or for fever, pain or blood in the urine."
    diagnosis: "benign haematospermia"
  mild_balanitis:
    reason: "Mild redness of the glans, with a mobile foreskin and no urinary symptoms, suggests harmless irritation or thrush."
    action: "Wash with water only, dry well and see the family doctor for a cream. Come back for a stuck foreskin, trouble passing urine, sores or fever."
    diagnosis: "candidal balanitis"
  strangulated_groin_hernia:
    reason: "A hard, painful groin lump that will not go back, with vomiting, raises concern for strangulated bowel."
    action: "Give nothing by mouth, lay the patient down and do not try to push the lump back. Alert the surgeon and treat the pain."
    diagnosis: "a strangulated hernia"
  groin_boil_to_drain:
    reason: "A groin lump containing pus suggests a skin abscess that needs examining and probably draining today."
    action: "Do not squeeze or lance it, cover it with a dressing and avoid anti-inflammatories. Report fever or spreading redness at once."
    diagnosis: "a skin abscess of the groin"
  reducible_inguinal_hernia:
    reason: "A soft, painless groin lump that goes back in suggests an uncomplicated hernia."
    action: "Avoid heavy lifting and book a surgical opinion. Come back urgently if the lump turns hard or painful, will not go back, or vomiting starts."
    diagnosis: "an uncomplicated inguinal hernia"
