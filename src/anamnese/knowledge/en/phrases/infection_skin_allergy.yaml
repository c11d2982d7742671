# English phrases for infections, travel, skin complaints and allergies.

signs:
  hives_after_nuts:
    noun: ["widespread hives after eating nuts"]
    short: ["generalised urticaria after eating nuts", "hives all over post nut ingestion"]
    prose:
      - "{he|she} broke out in generalised urticaria after eating nuts"
      - "a dish containing nuts was followed by weals over the trunk and limbs"
    lay:
      - "<I|{he|she}> ate something with nuts in it and came up in hives all over"
      - "<I've|{he|she}'s> got raised welts everywhere after eating nuts"
      - "<my|{his|her}> whole body has come out in a sort of nettle rash since a snack with nuts in"
  hives_on_antibiotic:
    noun: ["widespread hives after an antibiotic dose"]
    short: ["diffuse urticaria after abx dose", "hives all over since taking antibiotic"]
    prose:
      - "{he|she} developed diffuse urticaria after a dose of antibiotic"
      - "weals appeared over the whole body after {he|she} took an antibiotic"
    lay:
      - "<I|{he|she}> took an antibiotic and broke out in hives from head to toe"
      - "<I'm|{he|she}'s> covered in raised red welts since taking <my|{his|her}> antibiotic"
      - "<my|{his|her}> skin has come up in big nettle-rash blotches all over after a dose of antibiotics"
  whistling_breath:
    noun: ["wheezy and difficult breathing"]
    short: ["wheezy + SOB", "audible wheeze, dyspnoeic"]
    prose: ["{he|she} is short of breath with an audible wheeze", "breathing is laboured and wheezy"]
    lay:
      - "<I'm|{he|she}'s> wheezing and can't get enough air"
      - "<my|{his|her}> chest is whistling and it's hard to breathe"
      - "<I'm|{he|she}'s> short of breath and every breath comes out with a whistle"
  throat_and_breathing_clear:
    noun: ["normal breathing without throat swelling"]
    short: ["no throat swelling, no SOB", "no airway oedema, breathing normal"]
    prose:
      - "there is no swelling of the throat and no dyspnoea"
      - "{he|she} is breathing comfortably, with no oropharyngeal oedema"
    lay:
      - "<my|{his|her}> throat isn't swollen and <I'm|{he|she}'s> breathing fine"
      - "there's no swelling in <my|{his|her}> throat and no trouble breathing"
      - "<my|{his|her}> breathing is normal and <my|{his|her}> throat hasn't swollen at all"
  adrenaline_pen_used:
    noun: ["an allergic reaction with throat tightness eased by an adrenaline pen"]
    short:
      - "allergic reaction w/ throat tightness, EpiPen used, now better"
      - "epi auto-injector given for allergic reaction + tight throat, improved"
    prose:
      - "{he|she} needed an adrenaline auto-injector for an allergic reaction with throat tightness and now feels better"
      - "an allergic reaction with a closing throat has eased after a dose from {his|her} epinephrine pen"
    lay:
      - "<I|{he|she}> had an allergic reaction and <my|{his|her}> throat was closing, but the EpiPen has helped"
      - "<I|{he|she}> had to use <my|{his|her}> adrenaline pen for an allergic reaction with a tight throat, and now things seem better"
      - "<my|{his|her}> allergy kicked off and <my|{his|her}> throat went tight, though it's eased since the adrenaline jab"
  tongue_swelling_after_seafood:
    noun: ["increasing tongue swelling after eating seafood"]
    short: ["progressive tongue swelling post shellfish", "tongue oedema after seafood, increasing"]
    prose:
      - "{his|her} tongue has been swelling steadily since {he|she} ate shellfish"
      - "{he|she} has progressive lingual oedema following a seafood meal"
    lay:
      - "<my|{his|her}> tongue has been getting bigger and bigger since <I|{he|she}> ate prawns"
      - "<I|{he|she}> had some shrimp and now <my|{his|her}> tongue is swelling more and more"
      - "<my|{his|her}> tongue is puffing up after a seafood meal and it's starting to fill <my|{his|her}> mouth"
  few_weals_now_gone:
    noun: ["a few weals on one arm that have since cleared"]
    short: ["few weals on one arm, now resolved", "small patch of hives on arm, fully cleared"]
    prose:
      - "{he|she} had a few weals on one arm, which have cleared completely"
      - "a small patch of urticaria on the arm came and went"
    lay:
      - "<I|{he|she}> had a few bumps like nettle stings on one arm, but they've gone"
      - "a couple of hives came up on <my|{his|her}> arm and then vanished"
      - "<I|{he|she}> got a little patch of welts on one arm and there's nothing to see now"
  pollen_sneezing:
    noun: ["pollen-triggered sneezing with a runny nose"]
    short: ["sneezing + clear rhinorrhoea w/ pollen", "runny nose, sneezing fits on pollen exposure"]
    prose:
      - "{he|she} has bouts of sneezing and watery rhinorrhoea when exposed to pollen"
      - "high pollen counts set off sneezing and a streaming nose"
    lay:
      - "<I|{he|she}> can't stop sneezing and <my|{his|her}> nose runs like a tap with all this pollen"
      - "the pollen is giving <me|{him|her}> sneezing fits and a runny nose"
      - "<my|{his|her}> nose streams and the sneezing starts whenever the pollen is out"
  itchy_watery_eyes:
    noun: ["itchy watery eyes"]
    short: ["both eyes itchy + watering", "bilat ocular itch, tearing"]
    prose: ["both eyes are itchy and watering", "{he|she} reports ocular itching with tearing"]
    lay:
      - "<my|{his|her}> eyes itch and water"
      - "<I've|{he|she}'s> got itchy, streaming eyes"
      - "both <my|{his|her}> eyes are itching like mad and tearing up"
  antihistamine_taken:
    noun: ["an antihistamine already taken"]
    short: ["antihistamine taken", "had oral antihistamine PTA"]
    prose: ["{he|she} has already taken an antihistamine", "an oral antihistamine was taken before presentation"]
    lay:
      - "<I've|{he|she}'s> taken an antihistamine"
      - "<I|{he|she}> had a dose of allergy medicine"
      - "<I've|{he|she}'s> already had some cetirizine"
  known_food_allergy:
    noun: ["a known food allergy"]
    short: ["food allergy", "known food allergy"]
    prose: ["{he|she} has a known food allergy", "a food allergy is on record"]
    lay:
      - "<I have|{he|she} has> a food allergy"
      - "<I'm|{he|she}'s> allergic to certain foods"
      - "there are some foods <I'm|{he|she}'s> known to be allergic to"
  feverish_chesty_cough:
    noun: ["a productive cough with fever"]
    short: ["productive cough + fever", "febrile, coughing purulent sputum"]
    prose:
      - "{he|she} is febrile and coughing up purulent sputum"
      - "{he|she} has a fever and a cough productive of green phlegm"
    lay:
      - "<I have|{he|she} has> a fever and <I'm|{he|she}'s> coughing up thick green stuff"
      - "<I've|{he|she}'s> got a chesty cough with lots of phlegm and a high temperature"
      - "<I'm|{he|she}'s> running a fever and hacking up yellow gunk"
  flu_symptoms:
    noun: ["a feverish illness with muscle aches and cough"]
    short: ["flu-like: fever, myalgia, cough", "fever + cough + body aches"]
    prose:
      - "{he|she} has an influenza-like illness with fever, myalgia and cough"
      - "{he|she} is febrile, coughing and aching all over"
    lay:
      - "<I've|{he|she}'s> come down with a fever, a cough and aches all over"
      - "it feels like flu, with a high temperature, sore muscles and coughing"
      - "<I'm|{he|she}'s> burning up and coughing, and every muscle hurts"
  keeps_no_drink_down:
    noun: ["vomiting of all fluids"]
    short: ["vomiting, not tolerating PO fluids", "vomits all drinks"]
    prose: ["{he|she} vomits after every attempt at oral fluids", "vomiting prevents {him|her} from keeping any liquid down"]
    lay:
      - "<I'm|{he|she}'s> throwing up everything, even water"
      - "every drink comes straight back up"
      - "<I|{he|she}> can't keep even a sip down without being sick"
  weeks_of_cough:
    noun: ["a cough lasting $n weeks"]
    short: ["cough x $n wks", "$n-week hx of cough"]
    prose: ["{he|she} has been coughing for $n weeks", "{he|she} gives a $n-week history of persistent cough"]
    lay:
      - "<I've|{he|she}'s> been coughing for $n weeks"
      - "<I've|{he|she}'s> had a cough that won't shift for $n weeks now"
      - "<my|{his|her}> cough has dragged on for $n weeks"
  night_sweats_and_weight_loss:
    noun: ["night sweats with weight loss"]
    short: ["night sweats + wt loss", "losing weight, drenching sweats at night"]
    prose:
      - "{he|she} reports drenching night sweats and unintentional weight loss"
      - "{he|she} is losing weight and sweats heavily at night"
    lay:
      - "<I'm|{he|she}'s> soaking the sheets with sweat at night and losing weight"
      - "the weight is dropping off <me|{him|her}> and <I'm|{he|she}'s> drenched in sweat at night"
      - "<I've|{he|she}'s> got thinner without trying and <I'm|{he|she}'s> having night sweats"
  throat_obstructed_by_tonsils:
    noun: ["a sore throat with drooling and noisy breathing"]
    short: ["sore throat, drooling, stridor", "throat pain, can't swallow saliva, noisy inspiration"]
    prose:
      - "{he|she} has a sore throat with stridor and cannot swallow {his|her} saliva"
      - "{his|her} throat is painful, and {he|she} is drooling with harsh inspiratory noise"
    lay:
      - "{his|her} throat hurts so much that {he|she}'s dribbling, and {he|she} makes a harsh noise breathing in"
      - "{he|she} has a sore throat, can't even swallow {his|her} spit and rasps with each breath in"
      - "{he|she}'s drooling with a bad throat and there's a squeaky sound when {he|she} breathes in"
  coated_tonsils:
    noun: ["a sore throat with coated tonsils"]
    short: ["sore throat, tonsillar exudate", "throat pain, white patches on tonsils"]
    prose:
      - "{he|she} has a sore throat with exudate on both tonsils"
      - "{his|her} throat is painful and the tonsils are coated white"
    lay:
      - "<my|{his|her}> throat hurts and <my|{his|her}> tonsils are covered in white stuff"
      - "<I've|{he|she}'s> got a sore throat with white patches at the back"
      - "it hurts to swallow and there's white gunk on <my|{his|her}> tonsils"
  swollen_neck_glands:
    noun: ["swollen neck glands"]
    short: ["cervical lymphadenopathy", "neck nodes enlarged"]
    prose: ["the cervical lymph nodes are enlarged", "{he|she} has bilateral cervical adenopathy"]
    lay:
      - "the glands in <my|{his|her}> neck are up"
      - "<I've|{he|she}'s> got swollen glands on both sides of <my|{his|her}> neck"
      - "<my|{his|her}> neck glands are like marbles"
  hoarse_with_a_cold:
    noun: ["hoarseness with a cold"]
    short: ["hoarse voice + coryza", "husky voice w/ head cold"]
    prose: ["{he|she} has become hoarse in the course of a head cold", "{he|she} has coryza and a husky voice"]
    lay:
      - "<I've|{he|she}'s> got a cold and <my|{his|her}> voice has gone croaky"
      - "<I'm|{he|she}'s> losing <my|{his|her}> voice with this head cold"
      - "<my|{his|her}> nose is stuffed up and <my|{his|her}> voice is all husky"
  sick_contacts:
    noun: ["contact with sick people"]
    short: ["sick contacts +", "contacts also unwell"]
    prose: ["several close contacts are unwell too", "{he|she} has had contact with sick people"]
    lay:
      - "other people around <me|{him|her}> are ill too"
      - "there's a bug going round the family"
      - "<I've|{he|she}'s> been around people who were sick"
  fever_with_purple_spots:
    noun: ["fever with non-blanching purple spots"]
    short: ["fever + non-blanching rash", "febrile, purpura on legs"]
    prose:
      - "{he|she} is febrile with a non-blanching purpuric rash"
      - "petechiae and purpura have appeared along with a fever"
    lay:
      - "<I have|{he|she} has> a fever and purple spots that don't fade under a glass"
      - "<I'm|{he|she}'s> burning up and there are dark red dots on <my|{his|her}> legs that stay when you press them"
      - "<I've|{he|she}'s> got a high temperature and little bruise-like spots that won't go pale when pressed"
  fever_with_strange_behaviour:
    noun: ["fever with confusion and strange behaviour"]
    short: ["febrile, confused, acting strangely", "fever + AMS, bizarre behavior"]
    prose:
      - "{he|she} is febrile and has become disoriented, with behaviour quite out of character"
      - "{he|she} has a fever with new confusion and a change in personality"
    lay:
      - "{he|she} has a fever and {he|she}'s confused and doing really odd things"
      - "{he|she}'s running a temperature, talking nonsense and not acting like {himself|herself}"
      - "{he|she}'s burning up, doesn't know where {he|she} is and is behaving very strangely"
  fever_back_from_africa:
    noun: ["fever after a trip to tropical Africa"]
    short: ["fever, recent return from sub-Saharan Africa", "febrile returning traveller (tropical Africa)"]
    prose:
      - "{he|she} has become febrile after returning from sub-Saharan Africa"
      - "fever has followed a recent stay in tropical Africa"
    lay:
      - "{he|she}'s had a fever since getting back from Ghana"
      - "{he|she} recently came home from West Africa and now {he|she}'s burning up"
      - "{he|she}'s running a high temperature after a trip to Nigeria"
  no_malaria_tablets:
    noun: ["travel without malaria prophylaxis"]
    short: ["no malaria prophylaxis", "no antimalarials taken"]
    prose: ["{he|she} took no malaria prophylaxis", "no antimalarials were taken for the trip"]
    lay:
      - "<I|{he|she}> didn't take malaria tablets"
      - "<I|{he|she}> never took any malaria pills for the trip"
      - "<I|{he|she}> went without anything to prevent malaria"
  fever_back_from_asia:
    noun: ["fever after a trip to Southeast Asia"]
    short: ["fever, just back from SE Asia", "febrile after travel to SE Asia"]
    prose:
      - "{he|she} is febrile on returning from Southeast Asia"
      - "a fever has followed a recent stay in Southeast Asia"
    lay:
      - "<I've|{he|she}'s> just come back from Thailand with a fever"
      - "<I've|{he|she}'s> had a high temperature since a trip to Vietnam"
      - "<I|{he|she}> got home from Southeast Asia and <I'm|{he|she}'s> burning up"
  bleeding_gums_and_belly_pain:
    noun: ["bleeding gums with severe abdominal pain"]
    short: ["gum bleeding + severe abdo pain", "intense abd pain, gingival bleeding"]
    prose:
      - "{he|she} has severe abdominal pain and spontaneous gingival bleeding"
      - "{his|her} gums are oozing blood and the abdomen is intensely painful"
    lay:
      - "<my|{his|her}> gums are bleeding on their own and <I have|{he|she} has> terrible stomach pain"
      - "<my|{his|her}> belly hurts really badly and there's blood coming from <my|{his|her}> gums"
      - "<I've|{he|she}'s> got awful tummy pains and bleeding gums"
  monkey_bite_abroad:
    noun: ["an untreated monkey bite sustained abroad"]
    short: ["small monkey bite to hand abroad, untreated", "bitten by monkey overseas, skin broken, no care yet"]
    prose:
      - "{he|she} was bitten on the hand by a monkey abroad and has had no treatment"
      - "a monkey bite broke the skin during a trip overseas, and no care was sought there"
    lay:
      - "a monkey bit <my|{his|her}> hand on holiday abroad and nobody has treated it"
      - "<I|{he|she}> got nipped by a monkey in Bali, it drew blood and <I|{he|she}> never saw a doctor"
      - "<I|{he|she}> had a small bite from a monkey while overseas and did nothing about it"
  no_recent_travel:
    noun: ["no recent travel"]
    short: ["no recent travel", "no foreign travel"]
    prose: ["{he|she} has not travelled recently", "there is no history of recent foreign travel"]
    lay:
      - "<I|{he|she}> <haven't|hasn't> been abroad lately"
      - "there's been no recent trip anywhere"
      - "<I|{he|she}> <haven't|hasn't> travelled recently"
  diarrhoea_after_holiday:
    noun: ["diarrhoea after a holiday abroad"]
    short: ["diarrhoea post foreign travel", "loose stools since vacation abroad"]
    prose:
      - "{he|she} has diarrhoea after a holiday abroad"
      - "loose stools began on {his|her} return from a trip overseas"
    lay:
      - "<I've|{he|she}'s> had the runs since a holiday in Egypt"
      - "<I|{he|she}> came back from vacation in Mexico with diarrhea"
      - "<I've|{he|she}'s> got diarrhoea after a trip to Morocco"
  blood_and_mucus_in_stool:
    noun: ["blood and mucus in the stools"]
    short: ["blood + mucus in stool", "bloody mucoid stools"]
    prose: ["the stools contain blood and mucus", "{he|she} is passing mucoid stools streaked with blood"]
    lay:
      - "there's blood and slime in <my|{his|her}> poo"
      - "<my|{his|her}> stools are slimy and streaked with blood"
      - "<I've|{he|she}'s> seen mucus and some blood mixed in with <my|{his|her}> poop"
  few_stools_a_day:
    noun: ["only $n stools a day"]
    short: ["$n stools/day", "BM x$n daily"]
    prose: ["{he|she} passes no more than $n stools a day", "stool frequency is $n a day"]
    lay:
      - "<I'm|{he|she}'s> only going $n times a day"
      - "it's about $n trips to the toilet a day"
      - "<I have|{he|she} has> $n bowel movements a day, no more"
  diarrhoea_after_antibiotics:
    noun: ["diarrhoea $n times a day after antibiotics"]
    short: ["watery diarrhoea x$n/day post abx", "$n liquid stools daily after antibiotic course"]
    prose:
      - "{he|she} has had $n watery stools a day since a course of antibiotics"
      - "recent antibiotic treatment was followed by diarrhoea, $n times daily"
    lay:
      - "<I've|{he|she}'s> had diarrhoea $n times a day since finishing antibiotics"
      - "<I|{he|she}> took a course of antibiotics and now it's the runs, $n times a day"
      - "<I'm|{he|she}'s> passing watery stools $n times a day after being on antibiotics"
  distended_agonising_belly:
    noun: ["a distended and extremely painful abdomen"]
    short: ["abdo distended, severe pain", "marked abd distension + excruciating pain"]
    prose:
      - "the abdomen is grossly distended and extremely painful"
      - "{he|she} has severe abdominal pain with marked distension"
    lay:
      - "<my|{his|her}> belly has blown up like a balloon and the pain is horrendous"
      - "<my|{his|her}> stomach is hugely swollen and it's agony"
      - "<I've|{he|she}'s> got unbearable pain in <my|{his|her}> tummy, which is badly bloated"
  fever_with_loin_pain:
    noun: ["fever with [right|left] flank pain"]
    short: ["fever + [R|L] flank pain", "febrile, [R|L] loin pain"]
    prose:
      - "{he|she} is febrile with pain in the [right|left] loin"
      - "{he|she} has [right|left] flank pain and a fever"
    lay:
      - "<I have|{he|she} has> a fever and a pain over <my|{his|her}> [right|left] kidney"
      - "<my|{his|her}> [right|left] side hurts, round the back under the ribs, and <I'm|{he|she}'s> burning up"
      - "<I've|{he|she}'s> got a high temperature and an ache in <my|{his|her}> [right|left] flank"
  fever_with_stinging_urine:
    noun: ["fever with painful urination"]
    short: ["fever + dysuria", "febrile, burning on micturition"]
    prose: ["{he|she} has dysuria and a fever", "{he|she} is febrile and reports burning on passing urine"]
    lay:
      - "it stings when <I pee|{he|she} pees> and <I have|{he|she} has> a fever"
      - "<I've|{he|she}'s> got a high temperature and it burns when <I wee|{he|she} wees>"
      - "<I'm|{he|she}'s> feverish and passing water feels like razor blades"
  cloudy_smelly_urine:
    noun: ["cloudy foul-smelling urine"]
    short: ["urine cloudy + malodorous", "turbid offensive urine"]
    prose: ["the urine is cloudy and offensive", "{he|she} has noticed turbid, foul-smelling urine"]
    lay:
      - "<my|{his|her}> pee is cloudy and stinks"
      - "<my|{his|her}> urine looks murky and smells bad"
      - "<my|{his|her}> wee has gone cloudy with a nasty smell"
  pus_from_penis:
    noun: ["a purulent urethral discharge"]
    short: ["purulent urethral discharge", "yellow penile d/c"]
    prose: ["he has a purulent urethral discharge", "he has noticed yellow discharge from the meatus"]
    lay:
      - "there's pus coming out of <my|{his|her}> penis"
      - "<I have|{he|she} has> a yellow discharge from the tip of <my|{his|her}> penis"
      - "<my|{his|her}> penis is dripping thick yellowish stuff"
  recent_unprotected_sex:
    noun: ["recent unprotected sex"]
    short: ["recent UPSI", "recent condomless sex"]
    prose: ["{he|she} reports recent unprotected intercourse", "{he|she} recently had sex without a condom"]
    lay:
      - "<I|{he|she}> had unprotected sex not long ago"
      - "<I|{he|she}> slept with someone without a condom recently"
      - "<I|{he|she}> didn't use protection with a recent partner"
  painful_genital_blisters:
    noun: ["a first outbreak of painful genital blisters"]
    short: ["painful genital vesicles + ulcers, 1st episode", "first-ever painful genital sores"]
    prose:
      - "{he|she} has painful genital vesicles and ulcers for the first time"
      - "a first crop of tender blisters has appeared on the genitals"
    lay:
      - "<I have|{he|she} has> painful blisters on <my|{his|her}> genitals, which has never happened before"
      - "<I've|{he|she}'s> got raw little sores on <my|{his|her}> private parts for the first time and they really sting"
      - "a cluster of sore blisters has come up down below, the first time ever"
  hot_red_lower_leg:
    noun: ["a hot red swollen [right|left] lower leg"]
    short: ["[R|L] lower leg red, hot, swollen", "spreading hot erythema + swelling [R|L] shin"]
    prose:
      - "the [right|left] lower leg is red, hot and swollen"
      - "{he|she} has a hot, swollen area of erythema over the [right|left] shin"
    lay:
      - "<my|{his|her}> [right|left] leg is bright red, hot and puffy below the knee"
      - "<I've|{he|she}'s> got a big angry red swelling on <my|{his|her}> [right|left] shin that feels hot"
      - "the skin on <my|{his|her}> [right|left] lower leg has gone red, swollen and boiling hot"
  red_streak_up_the_arm:
    noun: ["a red line running up the forearm from an infected graze"]
    short: ["infected graze [R|L] hand, tracking up forearm", "infected scratch on hand w/ red streak to forearm"]
    prose:
      - "a red streak runs up the forearm from an infected graze on the [right|left] hand"
      - "{he|she} has a purulent scratch on the hand with erythema tracking up the forearm"
    lay:
      - "a scratch on <my|{his|her}> hand has got infected and there's a red line going up <my|{his|her}> forearm"
      - "<I've|{he|she}'s> got a graze with pus in it on <my|{his|her}> [right|left] hand and a red streak above the wrist"
      - "a red stripe is creeping up <my|{his|her}> arm from a festering scrape on <my|{his|her}> hand"
  abscess_in_buttock_cleft:
    noun: ["a painful pus-filled swelling at the top of the buttock cleft"]
    short: ["tender fluctuant swelling natal cleft", "painful abscess over coccyx"]
    prose:
      - "{he|she} has a tender, fluctuant swelling in the natal cleft"
      - "a painful collection of pus has formed over the coccyx"
    lay:
      - "<I have|{he|she} has> a big painful boil at the top of <my|{his|her}> bum crack"
      - "there's a sore lump full of pus over <my|{his|her}> tailbone"
      - "<I've|{he|she}'s> got a throbbing abscess right at the top of <my|{his|her}> buttocks"
  old_lump_on_back:
    noun: ["a small long-standing lump on the back"]
    short: ["small lump on back x years", "long-standing subcut nodule upper back"]
    prose:
      - "{he|she} has had a small subcutaneous lump on the back for years"
      - "there is a long-standing marble-sized nodule under the skin of the back"
    lay:
      - "<I've|{he|she}'s> had a little lump under the skin of <my|{his|her}> back for years"
      - "there's a bump like a marble on <my|{his|her}> back that's been there for ages"
      - "<I've|{he|she}'s> got a small knot under the skin by <my|{his|her}> shoulder blade that goes back years"
  lump_turned_red_and_sore:
    noun: ["painful inflammation of the lump with pus"]
    short: ["lump now red, tender, fluctuant", "newly inflamed + painful, pointing"]
    prose:
      - "the lump has become red, tender and fluctuant"
      - "the swelling is now inflamed and painful, with pus under the skin"
    lay:
      - "now it's gone red and sore and it's full of pus"
      - "it's suddenly got angry and painful, with a yellow head"
      - "it has filled with pus like a boil and really hurts"
  lump_painless_and_unchanged:
    noun: ["no pain or change in size"]
    short: ["painless, size unchanged", "non-tender, not growing"]
    prose: ["the lump is painless and has not changed in size", "the nodule is non-tender and has not grown"]
    lay:
      - "it doesn't hurt and it's the same size as ever"
      - "it's painless and hasn't got any bigger"
      - "it's never been sore and it isn't growing"
  hot_knee_that_will_not_bend:
    noun: ["a hot swollen [right|left] knee that will not bend"]
    short: ["[R|L] knee hot, swollen, unable to flex", "hot effusion [R|L] knee, no ROM"]
    prose:
      - "the [right|left] knee is hot and swollen and cannot be flexed"
      - "{he|she} has a hot, tense effusion of the [right|left] knee and allows no movement"
    lay:
      - "<my|{his|her}> [right|left] knee is huge and hot and won't bend"
      - "<I|{he|she}> can't move <my|{his|her}> [right|left] knee, which is swollen and boiling hot"
      - "<my|{his|her}> [right|left] knee has ballooned, feels hot and is impossible to bend"
  red_swelling_on_elbow_tip:
    noun: ["a warm red swelling over the point of the elbow with full movement"]
    short: ["red warm swelling over [R|L] olecranon, full ROM", "warm red lump tip of [R|L] elbow, moves freely"]
    prose:
      - "there is a red, warm swelling over the [right|left] olecranon with preserved movement"
      - "the point of the [right|left] elbow is swollen, red and warm, though the joint moves freely"
    lay:
      - "<I have|{he|she} has> a hot red lump like an egg on the tip of <my|{his|her}> [right|left] elbow, but the arm bends fine"
      - "the point of <my|{his|her}> elbow is red, warm and swollen, though it still moves normally"
      - "there's a warm red squishy lump on <my|{his|her}> [right|left] elbow that doesn't stop it bending"
  itchy_mosquito_bites:
    noun: ["a few itchy mosquito bites"]
    short: ["itchy mosquito bites on legs", "few pruritic mosquito bites"]
    prose:
      - "{he|she} has several itchy mosquito bites on the legs"
      - "there are a few small pruritic papules from mosquito bites"
    lay:
      - "<I've|{he|she}'s> got some mosquito bites that itch like crazy"
      - "the mosquitoes got <my|{his|her}> legs and the bites are really itchy"
      - "<I|{he|she}> can't stop scratching a handful of mosquito bites"
  forearm_rash_after_gardening:
    noun: ["a rash on the forearms after gardening"]
    short: ["streaky rash both forearms post gardening", "rash limited to forearms after yard work"]
    prose:
      - "{he|she} developed a streaky rash confined to the forearms after clearing weeds"
      - "an eruption appeared where plants brushed {his|her} forearms"
    lay:
      - "<I|{he|she}> did some weeding and now there's a rash on <my|{his|her}> forearms"
      - "<I|{he|she}> brushed against poison ivy or something in the yard and <my|{his|her}> forearms broke out"
      - "<I've|{he|she}'s> got red bumpy patches on <my|{his|her}> forearms where the plants touched them"
  night_itch_between_fingers:
    noun: ["night-time itching of the finger webs and wrists"]
    short: ["nocturnal itch finger webs + wrists", "pruritus wrists/web spaces, worse at night"]
    prose:
      - "{he|she} has pruritus of the finger webs and wrists, worst at night"
      - "itching of the wrists and interdigital spaces flares in bed"
    lay:
      - "<I'm|{he|she}'s> itchy between the fingers and on the wrists, especially at night"
      - "<my|{his|her}> wrists and the gaps between <my|{his|her}> fingers itch like mad in bed"
      - "<I'm|{he|she}'s> up at night scratching <my|{his|her}> hands and wrists"
  household_also_scratching:
    noun: ["itching in other members of the household"]
    short: ["household also itching", "family members itchy too"]
    prose: ["other members of the household are itching too", "those who live with {him|her} are also scratching"]
    lay:
      - "everyone at home is scratching too"
      - "the rest of the house has started itching as well"
      - "<I'm|{he|she}'s> not the only one at home who's itchy"
  lice_in_hair:
    noun: ["lice in the hair"]
    short: ["head lice + nits", "live lice seen in hair"]
    prose: ["live lice and nits have been found in {his|her} hair", "combing has turned up head lice"]
    lay:
      - "<I've|{he|she}'s> got nits"
      - "there are lice crawling in <my|{his|her}> hair"
      - "the comb brought tiny bugs and eggs out of <my|{his|her}> hair"
  scaly_ring_on_arm:
    noun: ["a small scaly ring-shaped patch on the arm"]
    short: ["coin-sized scaly annular patch [R|L] arm", "single small ring lesion on arm, scaly edge"]
    prose:
      - "{he|she} has a coin-sized annular patch with a scaly border on the [right|left] arm"
      - "there is one small, round, scaling lesion on the arm"
    lay:
      - "<I have|{he|she} has> a flaky red ring the size of a coin on <my|{his|her}> arm"
      - "there's a small round patch with a scaly edge on <my|{his|her}> [right|left] arm"
      - "<I've|{he|she}'s> got one little circle of dry, peeling rash on <my|{his|her}> arm"
  thick_yellow_toenail:
    noun: ["a thick yellow toenail"]
    short: ["[R|L] great toenail thick + yellow", "thickened discoloured toenail"]
    prose: ["the [right|left] great toenail is thickened and yellow", "{he|she} has a dystrophic, yellowish toenail"]
    lay:
      - "<my|{his|her}> big toenail has gone thick and yellow"
      - "<I have|{he|she} has> an ugly, crumbly yellow toenail"
      - "one of <my|{his|her}> toenails is yellowish and too thick to cut"
  wart_on_sole:
    noun: ["a wart on the sole"]
    short: ["verruca [R|L] foot", "wart on sole of [R|L] foot"]
    prose:
      - "{he|she} has a verruca on the [right|left] sole"
      - "there is a small warty lesion under the [right|left] forefoot"
    lay:
      - "<I've|{he|she}'s> got a verruca on <my|{his|her}> [right|left] foot"
      - "there's a wart on the bottom of <my|{his|her}> foot"
      - "<I have|{he|she} has> a small hard warty spot under <my|{his|her}> foot"
  eczema_in_the_creases:
    noun: ["a mild flare of known eczema"]
    short: ["mild flare of known eczema, elbow creases", "usual flexural eczema, mild flare"]
    prose:
      - "{his|her} usual eczema has flared mildly in the elbow creases"
      - "{he|she} has a few dry patches of known atopic dermatitis in the flexures"
    lay:
      - "<my|{his|her}> eczema is playing up a bit inside <my|{his|her}> elbows"
      - "<I've|{he|she}'s> got a few of <my|{his|her}> usual dry eczema patches behind the knees"
      - "<my|{his|her}> eczema has come back a little in the usual creases"
  usual_cream_run_out:
    noun: ["a lack of the usual cream"]
    short: ["out of usual cream", "no topical tx left"]
    prose: ["{he|she} has run out of {his|her} usual cream", "{his|her} regular ointment is finished"]
    lay:
      - "<I've|{he|she}'s> run out of <my|{his|her}> cream"
      - "the tube of <my|{his|her}> usual ointment is empty"
      - "there's none of <my|{his|her}> regular cream left"
  cold_sore_on_lip:
    noun: ["a small cluster of blisters on the lip"]
    short: ["few grouped vesicles upper lip", "small vesicle cluster lip border"]
    prose:
      - "{he|she} has a small cluster of vesicles on the border of the lip"
      - "a few grouped vesicles have appeared on {his|her} upper lip"
    lay:
      - "<I've|{he|she}'s> got a cold sore"
      - "a fever blister has popped up on <my|{his|her}> lip"
      - "there's a little bunch of tingly blisters on the edge of <my|{his|her}> lip"
  honey_crusts_on_chin:
    noun: ["a few honey-coloured crusts on the chin"]
    short: ["few golden crusts on chin", "small honey-crusted patch chin"]
    prose:
      - "{he|she} has a small patch of honey-coloured crusts on the chin"
      - "a few golden crusted lesions are confined to the chin"
    lay:
      - "<I have|{he|she} has> a few yellow scabs on <my|{his|her}> chin"
      - "there's a small crusty patch like dried honey on <my|{his|her}> chin"
      - "<I've|{he|she}'s> got two or three golden crusty spots below <my|{his|her}> mouth"
  flaky_itchy_scalp:
    noun: ["a flaky itchy scalp"]
    short: ["scalp itchy + flaking", "dandruff w/ scalp pruritus"]
    prose: ["{his|her} scalp is itchy with fine scaling", "{he|she} complains of dandruff and an itchy scalp"]
    lay:
      - "<my|{his|her}> scalp itches and flakes"
      - "<I've|{he|she}'s> got loads of dandruff and an itchy head"
      - "<I'm|{he|she}'s> always scratching <my|{his|her}> head and white flakes come off"
  pharmacy_remedy_no_help:
    noun: ["a pharmacy remedy that has not helped"]
    short: ["OTC tx no effect", "no better w/ pharmacy product"]
    prose: ["an over-the-counter treatment has not helped", "{he|she} tried a pharmacy product without benefit"]
    lay:
      - "the stuff from the chemist hasn't worked"
      - "<I|{he|she}> tried something from the drugstore and it did nothing"
      - "what the pharmacist suggested made no difference"
  no_new_toiletries:
    noun: ["no change of soap or detergent"]
    short: ["no new soap/detergent", "no change in toiletries or detergent"]
    prose: ["{he|she} has used no new soap or detergent", "toiletries and laundry products are unchanged"]
    lay:
      - "<I|{he|she}> <haven't|hasn't> changed soap or washing powder"
      - "<I'm|{he|she}'s> using the same soap and detergent as always"
      - "there's been no new shower gel or laundry stuff"

presentations:
  nut_anaphylaxis_with_wheeze:
    reason: "Hives with wheezing after nuts suggest anaphylaxis, which can close the airways within minutes."
    action: "Give intramuscular adrenaline in the outer thigh, by auto-injector if available. Keep sitting with legs outstretched, and repeat after five minutes if no better."
    diagnosis: "nut anaphylaxis"
  nut_hives_with_clear_airway:
    reason: "Widespread hives after nuts need treatment and observation, although the throat and breathing are unaffected so far."
    action: "Give an antihistamine if none has been taken, and observe. Use adrenaline at once for throat swelling, wheeze, repeated vomiting or faintness."
    diagnosis: "allergic urticaria from nuts"
  antibiotic_anaphylaxis_with_faint:
    reason: "Hives with a blackout after an antibiotic raise concern for anaphylactic shock."
    action: "Keep lying flat with legs raised and give intramuscular adrenaline in the thigh. Stop the antibiotic and do not allow standing."
    diagnosis: "anaphylactic shock from an antibiotic"
  antibiotic_hives_with_clear_airway:
    reason: "Widespread hives on an antibiotic suggest a drug allergy that needs review today, without any sign of airway involvement."
    action: "Withhold the antibiotic until medical review and give an antihistamine if none has been taken. Escalate at once for swelling of the mouth, breathlessness, faintness or blisters."
    diagnosis: "drug-induced urticaria"
  anaphylaxis_eased_by_adrenaline_pen:
    reason: "A reaction that tightened the throat can return as the adrenaline wears off, however reassuring the improvement."
    action: "Keep lying down under constant watch, with a second pen ready. Inject again if symptoms return, and arrange monitored observation."
    diagnosis: "anaphylaxis"
  seafood_allergy_with_swelling_tongue:
    reason: "A tongue that keeps swelling after seafood suggests a severe allergy that may block the airway."
    action: "Give intramuscular adrenaline in the thigh and keep sitting up. Give nothing by mouth and prepare for a difficult airway."
    diagnosis: "allergic angioedema of the tongue"
  few_hives_already_gone:
    reason: "A few weals that cleared with no throat or breathing trouble suggest a mild, self-limiting reaction."
    action: "Note possible triggers and take an antihistamine if the weals return. Get emergency help for a swollen tongue, breathlessness or faintness."
    diagnosis: "transient urticaria"
  seasonal_pollen_rhinitis:
    reason: "Sneezing and itchy eyes around pollen suggest hay fever, which needs only symptom relief."
    action: "Rinse the nose with saline and ask a pharmacist about an antihistamine or nasal spray. Seek care for wheeze, breathlessness or eye pain."
    diagnosis: "allergic rhinitis"
  crop_of_mosquito_bites:
    reason: "A few itchy mosquito bites are a local reaction that usually settles on its own."
    action: "Apply a cold compress and avoid scratching. Seek care for spreading redness, pus, fever or swelling of the face."
    diagnosis: "a local reaction to mosquito bites"
  monkey_bite_needing_rabies_prophylaxis:
    reason: "An untreated monkey bite abroad carries a risk of rabies, which only prompt preventive treatment can avert."
    action: "Wash the bite thoroughly with soap and water. Arrange rabies prophylaxis today, and review tetanus cover and herpes B risk."
    diagnosis: "a rabies exposure"
  pneumonia_with_new_confusion:
    reason: "New confusion with fever and a productive cough raises concern for severe pneumonia with sepsis or hypoxia."
    action: "Sit up, check saturation and glucose, and give oxygen if needed. Take cultures and start antibiotics without delay."
    diagnosis: "severe pneumonia"
  chest_infection_needing_xray:
    reason: "A worsening productive cough with fever may be pneumonia; oxygen saturation is preserved, but assessment is needed today."
    action: "Arrange a chest examination and X-ray, and encourage fluids. Escalate for breathlessness, confusion or blue lips."
    diagnosis: "community-acquired pneumonia"
  chronic_cough_with_night_sweats:
    reason: "Weeks of cough with night sweats and weight loss call for tests to exclude tuberculosis or a tumour."
    action: "Put on a mask and keep apart from others. Arrange a chest X-ray and sputum tests; escalate if blood is coughed up."
    diagnosis: "pulmonary tuberculosis"
  influenza_with_respiratory_failure:
    reason: "Being too breathless to speak during a flu-like illness suggests respiratory failure."
    action: "Sit upright, give high-flow oxygen and watch continuously. Use droplet precautions and prepare ventilatory support."
    diagnosis: "influenza pneumonia with respiratory failure"
  influenza_unable_to_keep_fluids:
    reason: "A flu-like illness with vomiting of all fluids risks dehydration and may need a drip."
    action: "Offer small sips of rehydration solution and assess for an antiemetic and intravenous fluids. Escalate for drowsiness, breathlessness or a stiff neck."
    diagnosis: "influenza with dehydration"
  tonsils_obstructing_the_airway:
    reason: "Drooling and noisy breathing with a sore throat suggest an infection that is obstructing the airway."
    action: "Keep sitting up and calm, give nothing by mouth and do not examine the throat. Give oxygen and summon anaesthetic and ENT help."
    diagnosis: "an infectious upper airway obstruction"
  glandular_fever_needing_tests:
    reason: "Persistent fever with coated tonsils, swollen glands and fatigue suggests glandular fever and warrants tests."
    action: "Give fluids and paracetamol, and arrange a throat swab and blood tests. Avoid contact sport; escalate for drooling, breathing trouble or abdominal pain."
    diagnosis: "infectious mononucleosis"
  viral_laryngitis_with_a_cold:
    reason: "Hoarseness and a dry cough during a cold suggest viral laryngitis, which clears by itself."
    action: "Rest the voice, drink often and avoid smoke. Seek care for trouble breathing or swallowing, or hoarseness beyond three weeks."
    diagnosis: "viral laryngitis"
  meningococcal_rash_in_teen_or_adult:
    reason: "Fever with non-blanching spots may be meningococcal sepsis, which can kill within hours."
    action: "Have a parenteral antibiotic given immediately, without waiting for tests. Keep lying down, watch the circulation and use droplet precautions."
    diagnosis: "meningococcal sepsis"
  encephalitis_with_odd_behaviour:
    reason: "Fever with confusion and altered behaviour raises concern for a brain infection or sepsis."
    action: "Stay with the person, check glucose and watch for seizures. Start antiviral and antibiotic treatment without waiting for imaging or lumbar puncture."
    diagnosis: "herpes encephalitis"
  severe_malaria_with_drowsiness:
    reason: "Drowsiness with fever after travel to tropical Africa raises concern for cerebral malaria."
    action: "Place in the recovery position and check glucose. Report the travel, test for malaria at once and prepare intravenous treatment."
    diagnosis: "cerebral malaria"
  dengue_with_warning_signs:
    reason: "Bleeding gums and severe abdominal pain with fever after tropical travel suggest severe dengue, with a risk of shock."
    action: "Keep lying down and give no aspirin or anti-inflammatories. Obtain venous access, a blood count and a malaria test."
    diagnosis: "severe dengue"
  fulminant_colitis_after_antibiotics:
    reason: "A distended, extremely painful abdomen with diarrhoea after antibiotics raises concern for toxic megacolon or perforation."
    action: "Give nothing by mouth and no antidiarrhoeal. Isolate, start fluids and pain relief, and obtain imaging and a surgical opinion."
    diagnosis: "fulminant Clostridioides difficile colitis"
  stable_diarrhoea_after_antibiotics:
    reason: "Frequent diarrhoea after antibiotics may be Clostridioides difficile infection and needs tests, although blood pressure is maintained."
    action: "Rehydrate, avoid loperamide and wash hands with soap. Send stool and blood tests; escalate for a swollen or very painful abdomen."
    diagnosis: "Clostridioides difficile colitis"
  bloody_diarrhoea_after_travel:
    reason: "Blood and mucus in diarrhoea after travel suggest an invasive gut infection that needs testing."
    action: "Give rehydration solution and avoid loperamide. Send stool and blood tests; escalate for heavy bleeding, high fever or faintness."
    diagnosis: "dysentery"
  mild_travellers_diarrhoea:
    reason: "A few loose stools a day after travel, in someone otherwise well, usually settle without treatment."
    action: "Drink plenty and wash hands carefully. Seek care for fever, blood in the stools, dehydration or diarrhoea beyond a week."
    diagnosis: "traveller's diarrhoea"
  kidney_infection_with_septic_shock:
    reason: "Low blood pressure and a fast pulse with fever and flank pain suggest septic shock from the kidney."
    action: "Keep lying flat, take cultures and start intravenous fluids and antibiotics at once. Image the kidneys for obstruction."
    diagnosis: "pyelonephritis with septic shock"
  febrile_urine_infection_on_chemotherapy:
    reason: "Any fever during chemotherapy may be neutropenic sepsis, even when the symptoms seem merely urinary."
    action: "Keep away from other patients and alert the oncology team. Take a blood count and cultures, and start antibiotics without awaiting results."
    diagnosis: "neutropenic sepsis from a urinary infection"
  febrile_urine_infection_in_man:
    reason: "Fever with urinary symptoms in a man suggests prostate or kidney infection; blood pressure is maintained, but tests are needed."
    action: "Collect urine before antibiotics, take bloods and check bladder emptying. Escalate for rigors, confusion or inability to urinate."
    diagnosis: "acute prostatitis"
  purulent_urethritis_needing_tests:
    reason: "Urethral pus with burning suggests a sexually transmitted infection that needs samples and often an injection."
    action: "Arrange gonorrhoea and chlamydia tests and treatment. Avoid sex until treated and inform partners; escalate for testicular pain or fever."
    diagnosis: "gonococcal urethritis"
  first_genital_herpes_outbreak:
    reason: "A first outbreak of painful genital blisters suggests herpes, which needs a swab and early treatment."
    action: "Give pain relief and arrange a swab and antiviral treatment. Avoid sex; escalate for inability to urinate or severe headache."
    diagnosis: "primary genital herpes"
  leg_cellulitis_with_sepsis:
    reason: "A hot red leg with fever, low blood pressure and a fast pulse suggests septic shock."
    action: "Keep lying flat, take cultures and start intravenous fluids and antibiotics. Mark the redness and have a surgeon exclude a necrotising infection."
    diagnosis: "cellulitis with septic shock"
  lymphangitis_from_infected_graze:
    reason: "A red line rising from an infected graze suggests a spreading infection that needs treatment today."
    action: "Clean the graze, remove rings, mark the redness and raise the arm. Arrange antibiotics and check tetanus cover; escalate for rigors or severe pain."
    diagnosis: "acute lymphangitis"
  pilonidal_abscess_to_drain:
    reason: "A painful collection of pus over the tailbone probably needs drainage."
    action: "Give pain relief, do not squeeze it and arrange incision and drainage. Escalate for fever or fast-spreading redness."
    diagnosis: "a pilonidal abscess"
  infected_back_cyst_to_drain:
    reason: "An old lump that has become painful and filled with pus suggests an infected cyst needing drainage."
    action: "Apply warm compresses without squeezing and arrange drainage under local anaesthetic. Escalate for fever or spreading redness."
    diagnosis: "an infected epidermoid cyst"
  quiet_cyst_on_the_back:
    reason: "A small painless lump unchanged for years suggests a benign cyst or lipoma."
    action: "Leave it alone and show it at a routine appointment. Seek care sooner if it grows, hardens, reddens or hurts."
    diagnosis: "an epidermoid cyst"
  septic_knee_with_unbearable_pain:
    reason: "A hot, immobile knee with fever and unbearable pain raises concern for septic arthritis, which quickly destroys a joint."
    action: "Rest the leg, give strong pain relief and withhold food. Arrange immediate joint aspiration, cultures and antibiotics."
    diagnosis: "septic arthritis of the knee"
  inflamed_olecranon_bursa:
    reason: "A warm red swelling over an elbow that still moves suggests bursitis, in which infection must be excluded."
    action: "Avoid leaning on the elbow, mark the redness and assess for aspiration and antibiotics. Escalate for fever or loss of movement."
    diagnosis: "olecranon bursitis"
  plant_dermatitis_on_forearms:
    reason: "An itchy rash limited to the forearms after gardening suggests contact dermatitis."
    action: "Wash skin and clothes, avoid sun on the rash and ask about a steroid cream. Seek care for facial swelling, large blisters or pus."
    diagnosis: "plant contact dermatitis"
  household_scabies:
    reason: "Night-time itching of the hands shared by the household suggests scabies, which needs only a prescription."
    action: "Have the whole household treated on the same day, and hot-wash clothes and bedding. Seek care for pus, thick crusts or fever."
    diagnosis: "scabies"
  ringworm_patch_on_arm:
    reason: "One small, itchy, scaly ring suggests a superficial fungal infection."
    action: "Use an antifungal cream and do not share towels. Seek care if it spreads, reaches the scalp or followed a tick bite."
    diagnosis: "ringworm"
  mild_flexural_eczema_flare:
    reason: "A mild flare of known eczema needs only the usual treatment to be renewed."
    action: "Moisturise generously and have the usual cream renewed. Seek care promptly for weeping, painful blisters or fever."
    diagnosis: "a flare of atopic eczema"
  simple_cold_sore:
    reason: "A small cluster of blisters on the lip suggests a cold sore, which heals by itself."
    action: "Avoid touching it, kissing and close contact with newborns. Seek care if it spreads, an eye turns red or drinking becomes difficult."
    diagnosis: "herpes labialis"
  localised_impetigo_on_chin:
    reason: "A few golden crusts in someone otherwise well suggest localised impetigo, usually treated with a cream."
    action: "Wash gently with soap, keep towels separate and ask about a topical treatment. Seek care for fever, blisters or rapid spread."
    diagnosis: "impetigo"
  head_lice_infestation:
    reason: "Head lice are a nuisance that can be treated at home."
    action: "Use a lice lotion and a fine comb, repeat after a week and check the household. Seek care if the scalp oozes."
    diagnosis: "a head louse infestation"
  dandruff_with_itchy_scalp:
    reason: "An itchy, flaking scalp suggests seborrhoeic dermatitis, which is harmless."
    action: "Use an antifungal shampoo for several weeks. Seek care for bald patches, pus or painful swelling."
    diagnosis: "seborrhoeic dermatitis of the scalp"
  fungal_toenail:
    reason: "A thick yellow toenail suggests a fungal infection, which progresses slowly and can wait."
    action: "Keep the feet dry and the nail short, and arrange a routine nail sample. Seek care for redness, pus or a dark streak."
    diagnosis: "a fungal nail infection"
  plantar_wart:
    reason: "A wart on the sole is benign and often disappears on its own."
    action: "Cover it for swimming and ask a pharmacist about wart treatment. Seek care if it bleeds, changes or hinders walking."
    diagnosis: "a plantar wart"
