# English wording of the paediatric signs and presentations.

signs:
  playing_normally:
    noun: ["normal playfulness"]
    short: ["playing normally", "active, playful"]
    prose: ["{he|she} is playful and active", "activity and play are at baseline"]
    lay: ["{he|she}'s playing as if nothing's wrong", "{he|she}'s full of beans", "{he|she}'s happily busy with {his|her} toys"]
  bright_and_alert:
    noun: ["normal alertness"]
    short: ["alert, responsive", "awake, good tone, interactive"]
    prose: ["{he|she} is alert with normal tone", "{he|she} is awake and responds appropriately"]
    lay: ["{he|she}'s wide awake", "{he|she} reacts normally when I talk to {him|her}", "{he|she}'s alert and looking around"]
  good_colour:
    noun: ["normal skin colour"]
    short: ["pink, well perfused", "good color"]
    prose: ["{he|she} is pink and well perfused", "skin color is normal"]
    lay: ["{he|she} has a good colour", "{his|her} color looks the same as always", "{he|she} has nice healthy cheeks"]
  wet_nappies:
    noun: ["normal wet nappies"]
    short: ["good wet nappies", "usual no. of wet diapers"]
    prose: ["{he|she} is producing the usual number of wet nappies", "wet diaper count is unchanged"]
    lay: ["{he|she}'s having plenty of wet nappies", "{his|her} diapers are as wet as usual", "we're changing just as many wet nappies as ever"]
  urinates_normally:
    noun: ["normal urine output"]
    short: ["PU normally", "UOP normal"]
    prose: ["{he|she} is passing urine normally", "urine output is maintained"]
    lay: ["{he|she}'s weeing as usual", "{he|she}'s peeing the normal amount", "{he|she} wees as often as {he|she} always does"]
  gaining_weight:
    noun: ["good weight gain"]
    short: ["thriving", "wt gain good, tracking centile"]
    prose: ["{he|she} is thriving and tracking {his|her} centile", "weight gain is appropriate"]
    lay: ["{he|she}'s putting on weight nicely", "{he|she}'s been gaining well", "{his|her} weight was right on track at the last weigh-in"]
  grizzly:
    noun: ["fussiness"]
    short: ["fussy", "unsettled, miserable"]
    prose: ["{he|she} is more fretful than usual", "the parents describe {him|her} as fussy"]
    lay: ["{he|she}'s really grizzly", "{he|she}'s cranky", "{he|she}'s whingeing at the slightest thing"]
  floppy_and_listless:
    noun: ["floppiness and lethargy"]
    short: ["floppy, lethargic", "hypotonic, barely responsive"]
    prose: ["{he|she} is hypotonic and barely responds to handling", "{he|she} is limp and lethargic"]
    lay: ["{he|she}'s gone all floppy and hardly reacts", "{he|she}'s like a rag doll and barely opens {his|her} eyes", "{he|she} just lies there limp and out of it"]
  refuses_feeds:
    noun: ["refusal to feed"]
    short: ["refusing feeds", "not feeding"]
    prose: ["{he|she} is refusing all feeds", "{he|she} has stopped feeding"]
    lay: ["{he|she} won't feed at all", "{he|she} turns away from {his|her} milk every time", "I can't get {him|her} to take any milk"]
  half_feeds:
    noun: ["feeds reduced by half"]
    short: ["feeds 50% of usual", "PO intake halved"]
    prose: ["{he|she} is taking about half {his|her} usual feeds", "oral intake has fallen by half"]
    lay: ["{he|she}'s only taking half {his|her} milk", "{he|she} gives up halfway through every feed", "{he|she}'s drinking about half what {he|she} normally does"]
  sick_contact:
    noun: ["a sick contact at home"]
    short: ["sick contact at home", "household member unwell"]
    prose: ["there is a sick contact in the household", "another family member is unwell"]
    lay: ["{his|her} big sister is poorly too", "there's a bug going round our house", "{his|her} brother came down with something just before"]
  bulging_fontanelle:
    noun: ["a bulging fontanelle"]
    short: ["bulging fontanelle", "fontanelle tense, full"]
    prose: ["the anterior fontanelle is bulging", "the fontanel is tense and raised"]
    lay: ["{his|her} soft spot is bulging", "the soft bit on top of {his|her} head is sticking up", "the dip on top of {his|her} head has swollen into a dome"]
  high_pitched_cry:
    noun: ["an abnormal high-pitched cry"]
    short: ["high-pitched cry", "abnormal shrill cry"]
    prose: ["the cry is abnormally high-pitched", "{he|she} has an unusual shrill cry"]
    lay: ["{he|she} has a piercing cry I've never heard before", "{his|her} crying sounds strange and really high", "{he|she} keeps letting out a weird screech"]
  smelly_urine:
    noun: ["foul-smelling urine"]
    short: ["offensive urine", "malodorous urine"]
    prose: ["the urine is offensive", "the parents report malodorous urine"]
    lay: ["{his|her} wee smells really strong", "{his|her} pee stinks", "{his|her} wet nappies have a horrible fishy smell"]
  no_cough_or_cold:
    noun: ["no cough or cold"]
    short: ["no cough or coryza", "no URI sx"]
    prose: ["there is no cough or coryza", "{he|she} has neither cough nor rhinorrhea"]
    lay: ["{he|she} hasn't got a cough or a cold", "{he|she}'s not coughing and {his|her} nose isn't running", "there's no cough or sniffles"]
  red_eyes_cracked_lips:
    noun: ["red eyes and cracked lips"]
    short: ["bilat conjunctival injection, cracked lips", "red eyes, fissured lips"]
    prose: ["there is bilateral conjunctival injection with fissured lips", "both eyes are red and the lips are cracked"]
    lay: ["{his|her} eyes are bloodshot and {his|her} lips are all cracked", "both {his|her} eyes are red and {his|her} lips have split", "the whites of {his|her} eyes have gone red and {his|her} lips are badly chapped"]
  puffy_red_hands_and_feet:
    noun: ["red, swollen hands and feet"]
    short: ["erythema + oedema hands/feet", "red puffy extremities"]
    prose: ["the palms and soles are erythematous and swollen", "there is redness and edema of the hands and feet"]
    lay: ["{his|her} hands and feet are red and puffy", "{his|her} palms and soles have gone red and swollen", "{he|she} has swollen, bright red hands and feet"]
  cold_hands_and_feet:
    noun: ["cold hands and feet"]
    short: ["cool peripheries", "cold extremities"]
    prose: ["{he|she} is peripherally cold", "the extremities are cool to touch"]
    lay: ["{his|her} hands and feet are freezing", "{his|her} fingers and toes are like ice", "{he|she} has really cold hands and feet"]
  wheezy_cough:
    noun: ["a wheezy cough", "cough and wheeze"]
    short: ["cough + wheeze", "coughing, exp wheeze"]
    prose: ["{he|she} is coughing with an audible wheeze", "there is a cough with expiratory wheezing"]
    lay: ["{he|she}'s coughing and wheezing", "{he|she} has a cough and {his|her} chest whistles", "{he|she} keeps coughing and sounds squeaky when {he|she} breathes out"]
  barking_cough:
    noun: ["a barking cough", "a seal-like cough"]
    short: ["barking cough", "barky, seal-like cough"]
    prose: ["{he|she} has a harsh barking cough", "the cough has a brassy, seal-like quality"]
    lay: ["{he|she}'s coughing like a seal", "{his|her} cough sounds like a dog barking", "{he|she} has a loud, honking cough"]
  hoarse_voice:
    noun: ["a hoarse voice"]
    short: ["hoarse", "dysphonia"]
    prose: ["the voice is hoarse", "{he|she} sounds hoarse"]
    lay: ["{he|she} sounds croaky", "{his|her} voice has gone husky", "{he|she}'s all raspy"]
  stridor_at_rest:
    noun: ["stridor at rest"]
    short: ["stridor at rest", "insp stridor even when calm"]
    prose: ["inspiratory stridor persists at rest", "{he|she} is stridulous even when settled"]
    lay: ["{he|she} makes a harsh noise with every breath in, even when calm", "{his|her} throat squeaks each time {he|she} breathes in, even when {he|she}'s not crying", "there's a crowing sound when {he|she} takes a breath, even sitting still"]
  chest_indrawing:
    noun: ["marked chest indrawing", "severe retractions"]
    short: ["marked recession, tracheal tug", "severe retractions, WOB +++"]
    prose: ["there is marked sternal recession with tracheal tug", "{he|she} has deep intercostal and suprasternal retractions"]
    lay: ["the skin sucks right in between {his|her} ribs with every breath", "{his|her} chest caves in because {he|she}'s working so hard to breathe", "{he|she}'s fighting for air and the bottom of {his|her} neck pulls in"]
  quiet_breathing_at_rest:
    noun: ["quiet, easy breathing at rest"]
    short: ["no stridor or recession at rest", "no resting stridor, normal WOB"]
    prose: ["there is no stridor or recession at rest", "breathing is quiet and unlabored between coughs"]
    lay: ["{he|she} breathes quietly and easily between coughs", "{his|her} breathing is calm and silent when {he|she}'s not coughing", "there's no noise or effort to {his|her} breathing at rest"]
  no_indrawing:
    noun: ["no chest indrawing"]
    short: ["no recession", "no retractions"]
    prose: ["there is no recession", "no retractions are seen"]
    lay: ["{his|her} ribs aren't sucking in", "{he|she} isn't fighting for breath", "{his|her} chest doesn't pull in when {he|she} breathes"]
  cough_and_fast_breathing:
    noun: ["a cough and fast breathing", "cough with tachypnea"]
    short: ["cough, tachypnoeic", "cough + fast breathing"]
    prose: ["{he|she} is coughing and tachypnoeic", "the cough is accompanied by rapid breathing"]
    lay: ["{he|she}'s coughing and breathing faster than normal", "{he|she} has a nasty cough and is taking quick little breaths", "{he|she} keeps coughing and {his|her} breathing has sped up"]
  reliever_wears_off:
    noun: ["only partial relief from the reliever inhaler"]
    short: ["partial response to salbutamol", "home albuterol, incomplete relief"]
    prose: ["salbutamol at home has given only partial relief", "the response to inhaled bronchodilator is incomplete"]
    lay: ["{his|her} blue inhaler only half works", "the puffs help a bit but not enough", "{his|her} rescue inhaler isn't quite doing the job"]
  talks_in_sentences:
    noun: ["the ability to speak in full sentences"]
    short: ["talking in full sentences", "speech not limited by breathing"]
    prose: ["{he|she} speaks in full sentences", "{he|she} talks without pausing for breath"]
    lay: ["{he|she} can finish {his|her} sentences", "{he|she} talks without stopping for breath", "{he|she}'s still chatting away normally"]
  cough_after_cold:
    noun: ["a cough lingering after a cold"]
    short: ["residual cough post URTI", "lingering cough after cold"]
    prose: ["a cough has persisted after an upper respiratory infection", "{he|she} has been left with a cough following a cold"]
    lay: ["{he|she}'s still coughing though {his|her} cold is over", "{his|her} cough has hung around since {his|her} cold", "{he|she} had a cold and can't shake the cough"]
  green_vomit:
    noun: ["green vomit", "bilious vomiting"]
    short: ["bilious vomits", "green emesis"]
    prose: ["{he|she} has had bile-stained vomits", "the emesis is frankly green"]
    lay: ["{he|she}'s throwing up dark green stuff", "{his|her} sick is green like spinach", "{he|she} brought up bright green liquid"]
  projectile_milk_vomits:
    noun: ["projectile vomiting of milk after feeds"]
    short: ["projectile non-bilious vomits post feeds", "forceful NBNB emesis after every feed"]
    prose: ["{he|she} has projectile milky vomits after each feed", "every feed is followed by forceful non-bilious emesis"]
    lay: ["{his|her} milk shoots across the room after every feed", "{he|she} throws up {his|her} milk like a fountain each time {he|she} eats", "{he|she}'s projectile vomiting milk after {his|her} feeds"]
  hungry_after_vomiting:
    noun: ["hunger straight after vomiting"]
    short: ["hungry post vomit", "keen to refeed"]
    prose: ["{he|she} is eager to feed again straight after vomiting", "{he|she} remains ravenous despite the emesis"]
    lay: ["{he|she}'s starving again right after being sick", "{he|she} wants more as soon as {he|she}'s thrown up", "{he|she} roots for milk the moment the vomiting's over"]
  not_gaining_weight:
    noun: ["static weight"]
    short: ["static weight", "no wt gain"]
    prose: ["{his|her} weight has plateaued", "{he|she} has stopped gaining weight"]
    lay: ["{he|she}'s not putting on any weight", "{his|her} weight has stalled", "{he|she} hadn't gained an ounce at the last weigh-in"]
  spits_up_milk:
    noun: ["bringing up small amounts of milk after feeds", "spitting up after feeds"]
    short: ["possets after feeds", "small effortless spit-ups"]
    prose: ["{he|she} effortlessly regurgitates a little milk after feeds", "feeds are followed by small possets"]
    lay: ["{he|she} spits up a bit after every bottle", "{he|she} brings up a mouthful of milk when I wind {him|her}", "a little milk dribbles back out after {his|her} feeds"]
  vomiting_and_diarrhoea:
    noun: ["diarrhoea and vomiting", "vomiting and watery stools"]
    short: ["D&V", "vomiting + watery diarrhea"]
    prose: ["{he|she} has vomiting with watery stools", "there have been episodes of emesis and diarrhea"]
    lay: ["{he|she}'s being sick and has the runs", "{he|she}'s throwing up and {his|her} poop is like water", "{he|she} has sickness and diarrhoea"]
  keeps_nothing_down:
    noun: ["inability to keep fluids down"]
    short: ["not tolerating fluids", "failed PO challenge"]
    prose: ["{he|she} is tolerating no oral fluids", "oral rehydration has failed"]
    lay: ["{he|she} can't even keep water down", "everything {he|she} drinks comes straight back up", "even tiny sips won't stay down"]
  dry_mouth_less_urine:
    noun: ["a dry mouth and reduced urine output"]
    short: ["dry MM, reduced UOP", "dry mouth, PU less"]
    prose: ["the mucous membranes are dry and urine output is down", "{he|she} has a dry tongue and is voiding less"]
    lay: ["{his|her} mouth is dry and {he|she}'s weeing less", "{he|she} has dry lips and isn't peeing much", "{his|her} tongue is tacky and the wees are few and far between"]
  sunken_eyes_no_urine:
    noun: ["sunken eyes and no urine output"]
    short: ["sunken eyes, anuric", "eyes sunken, no UOP"]
    prose: ["the eyes are sunken and {he|she} has stopped passing urine", "{he|she} is anuric with deeply sunken eyes"]
    lay: ["{his|her} eyes have sunk in and {he|she}'s stopped weeing", "{he|she} looks hollow-eyed and isn't peeing at all", "there's not a drop of wee and {his|her} eyes look sunken"]
  thirsty_and_thinner:
    noun: ["recent thirst with polyuria and weight loss"]
    short: ["recent polyuria, polydipsia, wt loss", "drinking + PU +++ lately, losing weight"]
    prose: ["polyuria, polydipsia and weight loss preceded this episode", "{he|she} has lately been very thirsty, passing much urine and losing weight"]
    lay: ["{he|she}'s been thirsty all the time lately, weeing constantly and getting thinner", "{he|she}'s been guzzling water recently, peeing buckets and has lost weight", "{he|she}'s lately been begging for drinks day and night, weeing loads, and {his|her} clothes hang off {him|her}"]
  deep_sighing_breaths:
    noun: ["deep, rapid breathing"]
    short: ["Kussmaul resps", "deep rapid breathing"]
    prose: ["{he|she} has deep, rapid Kussmaul respirations", "breathing is fast and unusually deep"]
    lay: ["{he|she}'s breathing fast and really deeply, as if {he|she}'d been running", "{he|she} keeps taking huge quick breaths while lying still", "{his|her} breaths come fast and each one is like a big sigh"]
  soft_belly:
    noun: ["a soft abdomen"]
    short: ["abdo soft", "abd soft to palpation"]
    prose: ["the abdomen is soft", "{his|her} belly is soft on palpation"]
    lay: ["{his|her} tummy is soft", "{his|her} belly isn't hard", "{his|her} stomach feels squishy when I press"]
  non_blanching_spots:
    noun: ["a non-blanching purple rash", "a purpuric rash"]
    short: ["non-blanching rash", "purpura"]
    prose: ["{he|she} has purpuric lesions", "there are dark purple spots that do not blanch"]
    lay: ["{he|she} has purple spots that don't fade when I press them", "{he|she}'s got dark red marks that still show through a glass", "{he|she}'s come out in spots like blood under the skin that stay when I push on them"]
  spots_spreading_fast:
    noun: ["rapid spread of the spots"]
    short: ["lesions spreading rapidly", "rapidly evolving"]
    prose: ["the lesions are spreading rapidly", "new lesions keep appearing"]
    lay: ["the spots are multiplying before my eyes", "there are more marks every time I look", "the rash is spreading really fast"]
  raised_purple_spots_on_legs:
    noun: ["raised purple spots on the legs and buttocks", "palpable purpura of the legs and buttocks"]
    short: ["palpable purpura legs/buttocks", "raised purpuric rash, lower limbs + buttocks"]
    prose: ["there is palpable purpura over the legs and buttocks", "{he|she} has purpuric papules confined to the buttocks and lower extremities"]
    lay: ["{he|she} has bumpy purple spots on {his|her} legs and bottom", "{his|her} legs and butt have raised dots like little bruises", "{he|she}'s got dark red bumps from {his|her} bum down to {his|her} feet"]
  aching_knees_and_ankles:
    noun: ["aching knees and ankles"]
    short: ["arthralgia knees + ankles", "sore knees/ankles"]
    prose: ["{he|she} has arthralgia of the knees and ankles", "both ankles and knees are painful"]
    lay: ["{his|her} knees and ankles hurt", "{he|she} says {his|her} ankles and knees are sore", "{he|she}'s achy in the knees and ankles"]
  itchy_blisters_all_over:
    noun: ["widespread itchy blisters", "an itchy vesicular rash"]
    short: ["generalised itchy vesicular rash", "scattered pruritic vesicles"]
    prose: ["{he|she} has crops of pruritic vesicles over the body", "an itchy vesicular rash involves the trunk, face and limbs"]
    lay: ["{he|she}'s covered in itchy little blisters", "{he|she} has watery spots everywhere and can't stop scratching", "itchy bumps with fluid in them have popped up from head to toe"]
  chickenpox_contact:
    noun: ["contact with chickenpox"]
    short: ["chickenpox contact", "varicella exposure"]
    prose: ["{he|she} has been exposed to varicella", "there is a known chickenpox contact"]
    lay: ["{his|her} cousin has just had chickenpox", "chickenpox is going round {his|her} friends", "{he|she} played with a kid who had chickenpox"]
  spots_on_hands_feet_mouth:
    noun: ["small blisters on the hands and feet and in the mouth"]
    short: ["small vesicles palms, soles, mouth", "vesicular rash hands/feet + oral lesions"]
    prose: ["there are small vesicles on the palms, soles and oral mucosa", "{he|she} has a vesicular eruption of the hands, feet and mouth"]
    lay: ["{he|she} has little blisters on {his|her} hands and feet and in {his|her} mouth", "tiny watery spots have come up on {his|her} palms, soles and tongue", "{his|her} hands, feet and mouth are dotted with small blisters"]
  blanching_pink_rash:
    noun: ["a pink blanching rash on the trunk"]
    short: ["blanching macular rash to trunk", "pink truncal exanthem, blanches"]
    prose: ["there is a blanching maculopapular rash on the trunk", "pink macules over the torso fade on pressure"]
    lay: ["{he|she} has pink spots on {his|her} body that fade when I press them", "{his|her} tummy and back are covered in a pink rash that disappears under a glass", "{he|she}'s got pink blotches on {his|her} chest that go white under my finger"]
  fever_has_gone:
    noun: ["a three-day fever that ended before the rash"]
    short: ["3/7 fever before rash, now resolved", "rash after defervescence on day 3"]
    prose: ["the rash appeared as a three-day fever resolved", "three days of pyrexia ended just before the eruption"]
    lay: ["{he|she} had a fever for three days that broke just before the spots", "the rash came out once {his|her} three-day temperature had gone", "{he|she} was hot for three days before the rash, but that's over"]
  tires_and_sweats_at_feeds:
    noun: ["tiring and sweating during feeds"]
    short: ["tires + sweats with feeds", "diaphoretic with feeds, tires early"]
    prose: ["{he|she} becomes exhausted and sweaty during feeds", "feeds are cut short by fatigue and diaphoresis"]
    lay: ["{he|she} gets sweaty when {he|she} feeds and is too worn out to finish", "{he|she} runs out of steam after a few sucks, with sweat pouring off {his|her} head", "feeding wears {him|her} out and leaves {him|her} drenched"]
  oozing_cord_stump:
    noun: ["an oozing umbilical stump", "discharge from the umbilicus"]
    short: ["oozing cord stump", "umbilical discharge"]
    prose: ["the base of the cord is oozing", "there is drainage from the umbilical stump"]
    lay: ["{his|her} belly button is weeping", "{his|her} cord stump is wet and staining {his|her} vest", "there's some goo coming from {his|her} cord"]
  redness_spreading_from_navel:
    noun: ["redness spreading from the umbilicus"]
    short: ["spreading periumbilical erythema", "umbilical flare extending onto abdo wall"]
    prose: ["warm erythema is extending from the umbilicus across the abdominal wall", "there is an enlarging periumbilical flare"]
    lay: ["a hot red patch is spreading around {his|her} belly button", "redness is creeping out from {his|her} navel across {his|her} tummy", "the skin round the cord is angry and the patch keeps growing"]
  skin_round_navel_normal:
    noun: ["healthy skin around the umbilicus, without pus"]
    short: ["no periumbilical erythema or pus", "no flare, no pus"]
    prose: ["the surrounding skin is healthy and there is no pus", "there is no periumbilical erythema or purulence"]
    lay: ["the skin around {his|her} belly button isn't red and there's no pus", "I can't see any redness or pus round the cord", "{his|her} tummy looks normal all round the stump, with no pus"]
  yellow_newborn:
    noun: ["jaundice reaching the abdomen", "yellow skin of the face and trunk"]
    short: ["jaundiced face + trunk", "icteric to abdomen"]
    prose: ["{he|she} is jaundiced down to the abdomen", "the face and trunk are icteric"]
    lay: ["{he|she}'s yellow from {his|her} face down to {his|her} tummy", "{his|her} face and body have turned yellow", "{he|she} has an orangey-yellow tinge down to {his|her} belly button"]
  normal_coloured_stools:
    noun: ["normally coloured stools"]
    short: ["stools pigmented", "no pale stools"]
    prose: ["the stools are normally pigmented", "there are no acholic stools"]
    lay: ["{his|her} poo is mustard yellow", "{his|her} poop is a normal color", "{his|her} poos aren't pale"]
  evening_crying:
    noun: ["long bouts of evening crying", "crying spells every evening"]
    short: ["daily evening crying bouts", "prolonged crying every evening"]
    prose: ["{he|she} has prolonged crying spells each evening", "bouts of crying recur late every day"]
    lay: ["{he|she} screams for hours every evening", "{he|she} has a huge crying fit at the end of each day", "{he|she} cries {his|her} eyes out every night after teatime"]
  content_between_bouts:
    noun: ["normal behaviour between bouts"]
    short: ["settled between bouts", "content between episodes"]
    prose: ["{he|she} is settled and smiling between episodes", "behavior is normal outside the crying spells"]
    lay: ["{he|she}'s a happy baby the rest of the time", "{he|she}'s good as gold in between", "{he|she}'s perfectly content once each bout is over"]
  still_convulsing:
    noun: ["a seizure still going after $n minutes"]
    short: ["fitting for $n min, ongoing", "active GTC sz x $n min"]
    prose: ["{he|she} has been convulsing continuously for $n minutes", "a generalized seizure has lasted $n minutes without stopping"]
    lay: ["{he|she}'s been jerking all over for $n minutes and it won't stop", "{he|she}'s been having a fit for $n minutes non-stop", "{his|her} whole body has been stiff and shaking for $n minutes now"]
  eyes_rolled_back:
    noun: ["eyes rolled back"]
    short: ["eyes rolled back", "upward gaze deviation"]
    prose: ["the eyes are deviated upwards", "{his|her} eyes are rolled back"]
    lay: ["{his|her} eyes have rolled back in {his|her} head", "I can only see the whites of {his|her} eyes", "{his|her} eyes are stuck looking up"]
  brief_convulsion:
    noun: ["a generalised seizure lasting $n minutes"]
    short: ["GTC sz $n min, self-terminated", "$n min generalised fit, stopped"]
    prose: ["{he|she} had a self-limiting generalised seizure of $n minutes", "tonic-clonic movements of all limbs lasted $n minutes before stopping"]
    lay: ["{he|she} had a fit for $n minutes and then it stopped", "{he|she} went stiff and jerked all over for $n minutes", "{he|she} had a seizure with {his|her} arms and legs twitching for about $n minutes"]
  back_to_normal:
    noun: ["full recovery"]
    short: ["fully recovered", "back to baseline"]
    prose: ["{he|she} has returned to {his|her} baseline", "recovery has been complete"]
    lay: ["{he|she}'s back to {his|her} usual self", "{he|she}'s completely normal again now", "{he|she}'s right as rain now"]
  breath_holding_in_tantrum:
    noun: ["a brief breath-hold during a tantrum"]
    short: ["held breath few secs during tantrum", "angry crying then brief breath-hold"]
    prose: ["{he|she} held {his|her} breath for a few seconds during a tantrum", "frustrated crying ended in a brief expiratory breath-hold"]
    lay: ["{he|she} threw a tantrum and held {his|her} breath for a few seconds", "{he|she} cried so hard in a temper that {his|her} breath caught for a moment", "{he|she} had a meltdown and didn't take a breath for several seconds"]
  stopped_breathing_went_blue:
    noun: ["a pause in breathing with cyanosis that needed stimulation"]
    short: ["apnoea + cyanosis, responded to stimulation", "apneic spell, went blue, stimulated by parent"]
    prose: ["{he|she} had an apnoeic episode with cyanosis that resolved on stimulation", "{he|she} stopped breathing and became cyanotic until stimulated"]
    lay: ["{he|she} stopped breathing and went blue, and I had to rub {him|her} to get {him|her} going", "{he|she} wasn't breathing and {his|her} lips were purple until we patted {his|her} back", "{his|her} face turned blue and {he|she} only took a breath once I roused {him|her}"]
  no_jerking:
    noun: ["no convulsion"]
    short: ["no seizure activity", "no abnormal movements"]
    prose: ["no convulsive movements were seen", "there has been no seizure activity"]
    lay: ["{he|she} didn't jerk or twitch", "{he|she} hasn't had a fit", "there was no shaking of {his|her} arms or legs"]
  swallowed_button_battery:
    noun: ["a swallowed button battery", "button battery ingestion"]
    short: ["button battery ingestion", "swallowed lithium coin cell"]
    prose: ["{he|she} has ingested a button battery", "{he|she} swallowed a lithium coin cell"]
    lay: ["{he|she}'s swallowed a button battery", "{he|she} swallowed the little round battery from the remote", "{he|she} gulped down one of those flat silver batteries from a toy"]
  swallowed_heart_tablets:
    noun: ["ingestion of an adult's heart tablets"]
    short: ["accidental ingestion of cardiac meds", "ate relative's verapamil"]
    prose: ["{he|she} ingested a relative's calcium channel blocker", "{he|she} accidentally swallowed an adult's beta blocker tablets"]
    lay: ["{he|she} swallowed some heart pills {he|she} found in a handbag", "{he|she} ate {his|her} grandad's heart tablets thinking they were sweets", "{he|she} got into {his|her} grandma's pill organizer and ate her heart medication"]
  number_of_tablets_unknown:
    noun: ["an unknown amount taken"]
    short: ["qty unknown", "no. of tabs unknown"]
    prose: ["the ingested dose is unknown", "the number of tablets cannot be established"]
    lay: ["I don't know how many {he|she} had", "we can't work out how many are missing", "nobody saw how many went down"]
  swallowed_coin:
    noun: ["a swallowed coin", "coin ingestion"]
    short: ["swallowed coin", "witnessed FB ingestion, coin"]
    prose: ["{he|she} was seen to swallow a coin", "{he|she} has ingested a small coin"]
    lay: ["{he|she}'s swallowed a coin", "I saw {him|her} swallow a penny", "{he|she} gulped down a coin from {his|her} piggy bank"]
  ate_silica_gel:
    noun: ["ingestion of a few silica gel beads"]
    short: ["ate few silica gel beads", "small silica desiccant ingestion"]
    prose: ["{he|she} ingested a few granules of silica gel", "{he|she} swallowed a few beads from a silica gel sachet"]
    lay: ["{he|she} ate a few beads from the silica packet in a shoebox", "{he|she} swallowed some bits from a silica gel sachet that says do not eat", "{he|she} tore open one of those little silica gel packs and ate a bit"]
  swallows_normally:
    noun: ["normal swallowing"]
    short: ["no dysphagia or drooling", "handling secretions"]
    prose: ["{he|she} swallows normally without drooling", "{he|she} is managing {his|her} secretions without difficulty"]
    lay: ["{he|she}'s swallowing fine and not dribbling", "{he|she} has no trouble swallowing {his|her} spit", "{he|she} can swallow just like normal"]
  did_not_choke:
    noun: ["no choking episode"]
    short: ["no choking episode", "no hx of choking"]
    prose: ["there was no choking episode", "no choking or gagging is reported"]
    lay: ["{he|she} hasn't choked on anything", "nothing went down the wrong way", "there wasn't any choking"]
  packaging_kept:
    noun: ["packaging kept for identification"]
    short: ["packaging kept", "packet available"]
    prose: ["the packaging has been kept", "the family has the packet"]
    lay: ["I've kept the packet", "we saved the packaging", "I've got the pack right here"]
  fell_from_changing_table:
    noun: ["a head-first fall from a changing table"]
    short: ["fall from changing table, hit head", "head inj, fell off changing unit"]
    prose: ["{he|she} fell from a changing table and struck {his|her} head", "{he|she} sustained a head injury falling off a changing unit"]
    lay: ["{he|she} fell off the changing table onto {his|her} head", "{he|she} slid off the changing unit and {his|her} head hit the tiles", "{he|she} went head first off the table during a diaper change"]
  boggy_scalp_swelling:
    noun: ["a large boggy swelling on the side of the head"]
    short: ["large boggy parietal swelling", "large fluctuant [R|L] temporoparietal hematoma"]
    prose: ["there is a large boggy parietal haematoma", "a wide fluctuant swelling overlies the [right|left] temporoparietal scalp"]
    lay: ["{he|she} has a big squishy lump on the side of {his|her} head", "{his|her} head is really swollen and spongy above the ear", "there's a big soft swelling like a water balloon on one side of {his|her} skull"]
  tripped_and_bumped_forehead:
    noun: ["a bump to the forehead after a trip"]
    short: ["trip from standing, bumped forehead", "ground-level fall, frontal impact"]
    prose: ["{he|she} tripped and bumped {his|her} forehead", "{he|she} had a ground-level fall with a frontal impact"]
    lay: ["{he|she} tripped on the rug and banged {his|her} forehead", "{he|she} fell over while walking and bonked {his|her} forehead", "{he|she} took a tumble in the living room and hit {his|her} forehead on the floor"]
  cried_at_once:
    noun: ["immediate crying with no loss of consciousness"]
    short: ["cried immediately, no LOC", "no LOC, cried at once"]
    prose: ["{he|she} cried immediately with no loss of consciousness", "{he|she} remained conscious and cried at once"]
    lay: ["{he|she} cried straight away and wasn't knocked out", "{he|she} screamed right away and never passed out", "{he|she} howled at once and didn't black out"]
  egg_on_forehead:
    noun: ["a lump on the forehead"]
    short: ["frontal haematoma", "goose egg to forehead"]
    prose: ["there is a frontal haematoma", "a bruised lump is present on the forehead"]
    lay: ["{he|she} has a proper egg on {his|her} forehead", "a scary-looking goose egg has come up on {his|her} forehead", "there's a blue bump on {his|her} forehead"]
  chin_split_in_fall:
    noun: ["a gaping chin wound after a fall from standing"]
    short: ["gaping chin lac, fall from standing", "tripped, chin wound with edges apart"]
    prose: ["a ground-level fall has left a gaping chin laceration", "{he|she} tripped and has a chin wound with separated edges"]
    lay: ["{he|she} tripped and split {his|her} chin open", "{he|she} slipped over and has a cut on {his|her} chin that won't stay closed", "{he|she} fell while running and there's an open gash under {his|her} chin"]
  teeth_and_jaw_fine:
    noun: ["intact teeth and a mobile jaw"]
    short: ["teeth intact, jaw opens fully", "no dental injury, normal mouth opening"]
    prose: ["the teeth are intact and the jaw opens normally", "there is no dental injury or restriction of mouth opening"]
    lay: ["{his|her} teeth are fine and {he|she} can open wide", "no teeth are damaged and {his|her} jaw moves normally", "{he|she} opens {his|her} mouth easily and the teeth look okay"]
  will_not_stand_after_tumble:
    noun: ["refusal to stand on the [right|left] leg after a minor fall"]
    short: ["NWB [R|L] leg post minor fall", "limp then refusing to walk after tumble"]
    prose: ["{he|she} has refused to bear weight on the [right|left] leg since a minor fall", "{he|she} has been non-weight-bearing on the [right|left] since falling at play"]
    lay: ["{he|she} won't put {his|her} [right|left] foot down after a little tumble", "{he|she} fell at the bottom of the slide and refuses to walk", "{he|she} fell while running and won't stand on {his|her} [right|left] leg"]
  tender_shin:
    noun: ["a tender shin"]
    short: ["tibial tenderness", "TTP over shin"]
    prose: ["the tibia is tender to palpation", "there is point tenderness over the tibial shaft"]
    lay: ["{he|she} cries when I touch {his|her} shin", "{he|she} pulls away if I press below {his|her} knee", "the front of {his|her} lower leg is sore to touch"]
  limps_with_hip_pain:
    noun: ["a limp with [right|left] hip pain"]
    short: ["limping, [R|L] hip pain, weight bearing", "antalgic gait, [right|left] groin pain"]
    prose: ["{he|she} walks with a limp and has [right|left] hip pain", "there is an antalgic gait with pain in the [right|left] groin"]
    lay: ["{he|she}'s limping and says {his|her} [right|left] hip hurts", "{he|she}'s walking with a limp and complaining about {his|her} [right|left] groin", "{he|she}'s hobbling because the top of {his|her} [right|left] leg is sore"]
  will_not_use_arm:
    noun: ["a painful [right|left] arm that {he|she} will not use"]
    short: ["not using [R|L] arm, pain on movement", "[R|L] arm held pronated, cries if moved"]
    prose: ["{he|she} holds the [right|left] arm by {his|her} side and cries when it is moved", "{he|she} is not using the [right|left] arm, which is painful at the elbow"]
    lay: ["{he|she} won't use {his|her} [right|left] arm and cries if we move it", "{he|she}'s letting {his|her} [right|left] arm dangle because it hurts", "{his|her} [right|left] elbow is sore and {he|she} won't reach for anything"]
  was_pulled_by_the_hand:
    noun: ["a pull on the hand"]
    short: ["traction injury", "pulled up by wrist"]
    prose: ["the mechanism was axial traction on the arm", "an adult had just lifted {him|her} by the hand"]
    lay: ["I'd just tugged {him|her} by the hand", "{he|she} got lifted up a kerb by the wrist", "we were swinging {him|her} by the hands"]
  no_deformity:
    noun: ["no deformity"]
    short: ["no deformity", "limb well aligned"]
    prose: ["the limb is not deformed", "there is no visible deformity"]
    lay: ["nothing looks bent", "I can't see anything out of shape", "nothing looks wonky"]
  screaming_bouts_legs_drawn_up:
    noun: ["bouts of abdominal pain with the legs drawn up"]
    short: ["paroxysmal abdo pain, drawing up legs", "episodic screaming, knees to chest"]
    prose: ["{he|she} has paroxysms of abdominal pain with the legs drawn up", "episodes of screaming with knees to chest keep recurring"]
    lay: ["{he|she} screams in bursts and pulls {his|her} knees up to {his|her} tummy", "{he|she} gets waves of belly pain that make {him|her} draw {his|her} legs up", "{he|she} curls into a ball shrieking every quarter of an hour"]
  pale_and_limp_between_bouts:
    noun: ["pallor and limpness between bouts"]
    short: ["pale, floppy between episodes", "pallor + lethargy between bouts"]
    prose: ["{he|she} is pale and hypotonic between episodes", "each episode leaves {him|her} pale and lethargic"]
    lay: ["{he|she} goes white and floppy in between", "{he|she} lies there limp and washed out after each bout", "{he|she}'s white as a sheet and listless when the pain lets up"]
  redcurrant_jelly_stool:
    noun: ["blood and mucus in the stool"]
    short: ["redcurrant jelly stool", "blood + mucus PR"]
    prose: ["{he|she} has passed blood and mucus per rectum", "one stool resembled currant jelly"]
    lay: ["there was blood and slime in {his|her} nappy", "{his|her} poop looked like red jelly", "{he|she} did a slimy poo with blood in it"]
  tummy_ache:
    noun: ["abdominal pain", "a stomach ache"]
    short: ["abdo pain", "abd pain"]
    prose: ["{he|she} complains of abdominal pain", "{he|she} reports a stomach ache"]
    lay: ["{he|she} has a tummy ache", "{he|she} says {his|her} belly hurts", "{he|she} keeps complaining about {his|her} stomach"]
  pain_moved_to_lower_right:
    noun: ["pain that moved to the right lower abdomen"]
    short: ["migrated to RIF", "periumbilical then RLQ"]
    prose: ["the pain has migrated from the umbilicus to the right iliac fossa", "the pain has since localized to the right lower quadrant"]
    lay: ["the pain began by {his|her} belly button and moved down to the right", "{he|she} pointed to the middle at first and now it's low on the right", "the ache has shifted to the bottom right of {his|her} tummy"]
  hurts_to_hop:
    noun: ["pain on hopping"]
    short: ["pain on hopping", "hop test positive"]
    prose: ["hopping reproduces the pain", "the pain is worse with jarring"]
    lay: ["it hurts more when {he|she} jumps", "every jolt goes straight to {his|her} tummy", "{he|she} can't hop without clutching {his|her} belly"]
  hard_infrequent_stools:
    noun: ["hard, infrequent stools"]
    short: ["hard infrequent stools", "constipated, pellet-like BMs"]
    prose: ["stools are hard and infrequent", "{he|she} is constipated with pellet-like stools"]
    lay: ["{he|she} only does hard little poos now and then", "{he|she} rarely poops and it's like rocks", "{he|she}'s bunged up and passing rabbit droppings"]
  drooling_cannot_swallow:
    noun: ["drooling with inability to swallow"]
    short: ["drooling, unable to swallow", "not handling secretions"]
    prose: ["{he|she} is drooling and cannot swallow {his|her} saliva", "{he|she} is unable to manage {his|her} secretions"]
    lay: ["{he|she}'s dribbling because {he|she} can't swallow", "spit is running out of {his|her} mouth and {he|she} can't get it down", "{he|she} can't even swallow {his|her} own saliva"]
  sits_forward_to_breathe:
    noun: ["leaning forward to breathe"]
    short: ["tripoding", "DIB, won't lie flat"]
    prose: ["{he|she} has adopted a tripod position to breathe", "{he|she} is dyspnoeic and insists on sitting forward"]
    lay: ["{he|she}'s leaning forward to get air", "{he|she} can only breathe sitting up with {his|her} chin stuck out", "{he|she} won't lie down because {he|she} can't get {his|her} breath"]
  muffled_voice:
    noun: ["a muffled voice"]
    short: ["muffled voice", "hot potato voice"]
    prose: ["the voice is muffled", "speech has a hot potato quality"]
    lay: ["{he|she} sounds like {he|she} has a mouthful of food", "{his|her} voice is all muffled", "{he|she}'s talking in a thick, smothered way"]
  bead_in_nostril:
    noun: ["a bead stuck in the [right|left] nostril"]
    short: ["FB [R|L] nostril, bead", "plastic bead up nose"]
    prose: ["{he|she} has inserted a bead into the [right|left] nostril", "a plastic bead is lodged in the [right|left] naris"]
    lay: ["{he|she}'s put a bead up {his|her} nose and it won't come out", "{he|she} has a plastic bead stuck in {his|her} [right|left] nostril", "{he|she} shoved a necklace bead up {his|her} nose"]
  earache:
    noun: ["[right|left] earache", "pain in the [right|left] ear"]
    short: ["[R|L] otalgia", "[R|L] ear pain"]
    prose: ["{he|she} complains of [right|left] otalgia", "the [right|left] ear is painful"]
    lay: ["{his|her} [right|left] ear hurts", "{he|she} keeps holding {his|her} [right|left] ear and saying it's sore", "{he|she}'s got earache on the [right|left]"]
  nothing_behind_ear:
    noun: ["no redness or swelling behind the ear"]
    short: ["mastoid NAD", "no postauricular swelling or erythema"]
    prose: ["the mastoid is neither red nor swollen", "there is no postauricular inflammation"]
    lay: ["it isn't red or swollen behind the ear", "everything looks normal behind {his|her} ear", "there's no lump or redness behind the ear"]
  born_at_term:
    noun: ["birth at term"]
    short: ["born at term", "full-term birth"]
    prose: ["{he|she} was born at term", "the pregnancy went to term"]
    lay: ["{he|she} was born full term", "{he|she} wasn't premature", "{he|she} arrived around {his|her} due date"]
  born_preterm:
    noun: ["preterm birth at $n weeks"]
    short: ["ex-prem $n/40", "ex-$n-weeker"]
    prose: ["{he|she} was born at $n weeks' gestation", "{he|she} was delivered preterm at $n weeks"]
    lay: ["{he|she} was born early, at $n weeks", "{he|she} was a preemie, $n weeks", "{he|she} arrived ahead of time at $n weeks"]
  born_by_caesarean:
    noun: ["birth by caesarean"]
    short: ["born by LSCS", "C-section delivery"]
    prose: ["{he|she} was delivered by caesarean", "delivery was by cesarean section"]
    lay: ["{he|she} was born by C-section", "{he|she} was a caesarean baby", "{he|she} was delivered by cesarean"]
  breastfed:
    noun: ["breastfeeding"]
    short: ["breastfed", "on breast milk"]
    prose: ["{he|she} is breastfed", "{he|she} is fed breast milk"]
    lay: ["{he|she}'s breastfed", "{he|she}'s on breast milk", "{he|she}'s being nursed"]
  bottle_fed:
    noun: ["formula feeding"]
    short: ["formula fed", "bottle fed"]
    prose: ["{he|she} is formula fed", "{he|she} is fed infant formula"]
    lay: ["{he|she}'s on formula", "{he|she}'s bottle-fed", "we give {him|her} formula milk"]
  goes_to_nursery:
    noun: ["nursery attendance"]
    short: ["attends nursery", "in daycare"]
    prose: ["{he|she} attends nursery", "{he|she} is in group daycare"]
    lay: ["{he|she} goes to nursery", "{he|she}'s in daycare", "{he|she} goes to daycare"]
  recurrent_ear_infections:
    noun: ["recurrent ear infections"]
    short: ["recurrent AOM", "frequent ear infections"]
    prose: ["{he|she} has had recurrent otitis media", "there is a history of repeated ear infections"]
    lay: ["{he|she} gets a lot of ear infections", "{he|she}'s had several ear infections before", "{he|she}'s prone to bad ears"]
  cows_milk_allergy:
    noun: ["cow's milk allergy"]
    short: ["CMPA", "cow's milk allergy"]
    prose: ["{he|she} has cow's milk protein allergy", "{he|she} is known to be allergic to cow's milk"]
    lay: ["{he|she}'s allergic to cow's milk", "{he|she} has a dairy allergy", "{he|she}'s on special milk for a cow's milk allergy"]
  innocent_murmur:
    noun: ["an innocent heart murmur"]
    short: ["innocent murmur", "benign flow murmur"]
    prose: ["{he|she} has a known innocent murmur", "a benign flow murmur has been documented"]
    lay: ["{he|she} has a harmless heart murmur", "the cardiologist found a murmur but said it was nothing", "{he|she} has what they call an innocent murmur"]
  autism:
    noun: ["autism"]
    short: ["autism", "autism spectrum disorder"]
    prose: ["{he|she} has autism spectrum disorder", "{he|she} has a diagnosis of autism"]
    lay: ["{he|she}'s autistic", "{he|she}'s on the spectrum", "{he|she} has autism"]
  past_bronchiolitis:
    noun: ["previous bronchiolitis"]
    short: ["prev bronchiolitis", "bronchiolitis x1 in past"]
    prose: ["{he|she} has had bronchiolitis before", "there was one earlier episode of bronchiolitis"]
    lay: ["{he|she} had bronchiolitis when {he|she} was tiny", "{he|she}'s had bronchiolitis once before", "{he|she} caught bronchiolitis in {his|her} first few months"]
  febrile_seizures_in_family:
    noun: ["a family history of febrile seizures"]
    short: ["FHx febrile convulsions", "febrile sz in family"]
    prose: ["there is a family history of febrile convulsions", "a relative had febrile seizures in childhood"]
    lay: ["{his|her} uncle had fits with fevers when he was little", "fever seizures run in the family", "{his|her} sister used to have febrile convulsions"]
  known_breath_holding:
    noun: ["known breath-holding spells with a normal work-up"]
    short: ["known breath-holding spells, work-up normal", "identical episodes, cleared by paeds"]
    prose: ["identical breath-holding spells have been investigated with normal results", "a paediatrician has already diagnosed benign breath-holding"]
    lay: ["{he|she}'s done this before and the paediatrician said it's harmless breath-holding", "{he|she} often has breath-holding spells and {his|her} tests were normal", "it happens a lot and the pediatrician's checks found nothing"]

presentations:
  fever_in_first_three_months:
    reason: "Under three months of age, any fever may signal a serious bacterial infection, however well the baby looks."
    action: "Have the baby assessed by the paediatric team for an infection screen, without waiting for fever medicine to work. Monitor alertness, colour and breathing."
    diagnosis: "an invasive bacterial infection"
  infant_meningitis_with_bulging_fontanelle:
    reason: "Fever with a bulging fontanelle, an abnormal cry and refusal to feed raises concern for meningitis."
    action: "Alert the paediatric team for cultures and prompt antibiotics. Undress the baby to look for a non-blanching rash and monitor responsiveness."
    diagnosis: "bacterial meningitis"
  febrile_urine_infection_in_toddler:
    reason: "Fever with foul-smelling urine and no cold suggests a urine infection, which needs testing even in an alert child."
    action: "Get a clean urine sample tested before any antibiotic. Offer fluids and report drowsiness or mottling at once."
    diagnosis: "a kidney infection"
  kawasaki_disease_in_young_child:
    reason: "Five or more days of fever with changes in the eyes, lips and extremities suggests an inflammatory illness that can affect the heart."
    action: "Have the child seen in hospital for blood tests and a decision on a heart scan. Report drowsiness, pallor or breathlessness at once."
    diagnosis: "Kawasaki disease"
  feverish_cold_in_playful_child:
    reason: "A moderate fever with a cold in a child who plays normally suggests a mild viral illness."
    action: "Offer fluids and give weight-appropriate paracetamol for discomfort. Return for drowsiness, a non-blanching rash, laboured breathing or fever beyond three days."
    diagnosis: "a common cold"
  bronchiolitis_with_hypoxia:
    reason: "Although this began with a cold and a wheezy cough, the very low saturation points to a dangerous lack of oxygen in this infant."
    action: "Get oxygen started, clear the nose and hold the baby upright. Do not force feeds, and watch for pauses in breathing."
    diagnosis: "severe bronchiolitis"
  bronchiolitis_with_reduced_feeds:
    reason: "A wheezy cough with halved feeds and borderline saturation needs hospital assessment, although the child is alert."
    action: "Clear the nose with saline, give small frequent feeds and monitor saturation. Call for help at once for breathing pauses, blue lips or exhaustion."
    diagnosis: "bronchiolitis"
  croup_with_stridor_at_rest:
    reason: "Stridor at rest with marked indrawing suggests severe narrowing of the upper airway."
    action: "Keep the child upright and calm on a parent's lap, and do not examine the throat. Have oxygen, nebulised adrenaline and a steroid made ready."
    diagnosis: "severe croup"
  mild_croup_without_stridor:
    reason: "A barking cough without stridor or effort at rest, in a playful child, suggests mild croup."
    action: "Keep the child calm, offer drinks and ask a doctor the same day about an oral steroid. Return urgently for noisy breathing at rest, indrawing or drooling."
    diagnosis: "mild croup"
  childhood_pneumonia_without_distress:
    reason: "Fever, cough and fast breathing suggest pneumonia, so far without indrawing or low oxygen."
    action: "Have the chest examined, with an X-ray if needed, and keep offering fluids. Call for help if indrawing, grunting or blue lips appear."
    diagnosis: "pneumonia"
  childhood_asthma_attack_still_talking:
    reason: "Wheeze only partly relieved in a child with asthma suggests an attack needing treatment, though speech and saturation are unaffected."
    action: "Sit the child up and continue the reliever through a spacer, following the asthma plan. Call for help at once for trouble talking, indrawing, blue lips or drowsiness."
    diagnosis: "a moderate asthma attack"
  lingering_cough_in_playful_child:
    reason: "A cough after a cold, without fever or breathlessness, in a playful child, suggests passing irritation of the airways."
    action: "Offer drinks and avoid smoke and cough syrups. Return for fever, fast or wheezy breathing, coughing fits with vomiting, or a cough beyond three weeks."
    diagnosis: "a post-viral cough"
  bilious_vomiting_in_young_infant:
    reason: "Green vomit in so young a baby may mean a twisted bowel, which can lose its blood supply within hours."
    action: "Stop feeds and alert the paediatric surgeon for immediate imaging. Turn the baby on one side when vomiting."
    diagnosis: "a midgut volvulus"
  pyloric_stenosis_in_alert_infant:
    reason: "Projectile milky vomiting in a hungry baby suggests a blocked stomach outlet, with a risk of dehydration."
    action: "Have the baby weighed, with an ultrasound and blood electrolytes. Report green vomit, drowsiness or dry nappies at once."
    diagnosis: "pyloric stenosis"
  posseting_in_thriving_infant:
    reason: "Bringing up a little milk, in an alert baby who is gaining weight, suggests ordinary reflux."
    action: "Pause during feeds, hold the baby upright afterwards and always lay them on their back to sleep. Return for green, bloody or projectile vomit, or weight loss."
    diagnosis: "simple infant reflux"
  child_gastroenteritis_with_shock:
    reason: "Floppiness, mottling and no urine during diarrhoea and vomiting suggest shock from dehydration."
    action: "Get intravenous fluids started and the blood glucose checked. Keep the child warm and on one side, and do not force drinks."
    diagnosis: "hypovolaemic shock"
  new_diabetes_mistaken_for_stomach_bug:
    reason: "Vomiting with deep, rapid breathing after thirst and weight loss raises concern for ketoacidosis from undiagnosed diabetes."
    action: "Get glucose and ketones checked at once and alert the paediatric team for intravenous treatment. Give no sugary drinks and monitor responsiveness."
    diagnosis: "diabetic ketoacidosis"
  child_gastroenteritis_with_dehydration:
    reason: "The child is alert but keeps no fluid down and shows signs of dehydration, which may need tube or intravenous fluids."
    action: "Weigh the child, check the glucose and keep trying rehydration solution by the spoonful. Report drowsiness or mottling at once."
    diagnosis: "gastroenteritis with dehydration"
  child_gastroenteritis_well_hydrated:
    reason: "The child drinks, passes urine and plays normally, which suggests a stomach bug without dehydration."
    action: "Give rehydration solution little and often, and resume normal food. Return for drowsiness, little urine, green vomit or blood in the stool."
    diagnosis: "viral gastroenteritis"
  febrile_purpura_in_child:
    reason: "A spreading non-blanching rash with fever raises concern for meningococcal sepsis, which can kill within hours."
    action: "Get an antibiotic given by injection without waiting for any test. Undress the child, mark the spots and monitor responsiveness."
    diagnosis: "meningococcal sepsis"
  iga_vasculitis_in_well_child:
    reason: "Purpura on the legs with joint pain and no fever suggests a vasculitis; platelets and kidneys need checking."
    action: "Arrange a blood count, urine dipstick and blood pressure. Report fever, severe abdominal pain or testicular pain at once."
    diagnosis: "Henoch-Schönlein purpura"
  uncomplicated_childhood_chickenpox:
    reason: "Itchy blisters after a known contact, in a child who is playing, suggest uncomplicated chickenpox."
    action: "Trim the nails, avoid ibuprofen and aspirin, and keep away from pregnant, newborn or immunosuppressed people. Return for lasting or returning fever, hot painful skin, drowsiness or breathing trouble."
    diagnosis: "chickenpox"
  hand_foot_and_mouth_drinking_well:
    reason: "Small blisters on the hands, feet and mouth, in a child who drinks and plays, suggest a mild viral illness."
    action: "Offer cool drinks and soft food, with weight-appropriate paracetamol if needed. Return for refusal to drink, little urine, drowsiness or fever beyond three days."
    diagnosis: "hand, foot and mouth disease"
  roseola_rash_after_fever:
    reason: "A blanching rash that appears as the fever ends, in a playful child, suggests a harmless viral illness."
    action: "Let the rash fade by itself and offer the usual drinks. Return if the fever comes back, spots stop blanching or the child becomes drowsy."
    diagnosis: "roseola"
  infant_heart_failure_with_poor_feeding:
    reason: "A pale baby who tires and sweats at feeds, with a very fast pulse, may have a failing heart."
    action: "Get cardiac monitoring, an ECG and immediate paediatric review. Hold the baby upright and do not force feeds."
    diagnosis: "heart failure"
  spreading_omphalitis_in_newborn:
    reason: "Redness spreading from the umbilicus in a newborn who refuses feeds raises concern for an infection reaching the bloodstream."
    action: "Have the baby admitted for cultures and intravenous antibiotics. Mark the edge of the redness and put nothing on it."
    diagnosis: "omphalitis"
  normally_separating_cord_stump:
    reason: "Oozing without redness, pus or fever, in a baby who feeds well, suggests normal healing of the cord."
    action: "Clean with water, pat dry and fold the nappy below the stump. Return urgently for redness, pus, fever or poor feeding."
    diagnosis: "normal cord separation"
  jaundice_in_alert_newborn:
    reason: "Jaundice reaching the trunk needs a bilirubin measurement, even in an alert newborn without fever."
    action: "Have the bilirubin measured and the baby weighed, and keep feeding often. Report sleepiness, a shrill cry or refusal to feed at once."
    diagnosis: "physiological jaundice"
  evening_colic_in_thriving_infant:
    reason: "Evening crying in a baby who has no fever, gains weight and is content in between suggests colic."
    action: "Take turns soothing the baby and never shake them; if overwhelmed, lay the baby face up in the cot and take a break. Return for fever, vomiting or an unusual cry."
    diagnosis: "infantile colic"
  febrile_status_epilepticus_in_child:
    reason: "A seizure lasting over five minutes may not stop by itself and endangers breathing and the brain."
    action: "Turn the child on one side and put nothing in the mouth. Get oxygen and rescue seizure medication given, and the glucose checked."
    diagnosis: "febrile status epilepticus"
  apnoeic_spell_in_young_infant:
    reason: "A breathing pause with cyanosis in so young a baby may recur and signal serious illness, even after full recovery."
    action: "Watch breathing constantly, get monitoring started and never shake the baby. If unresponsive and not breathing, give five rescue breaths and start CPR."
    diagnosis: "life-threatening infant apnoea"
  simple_febrile_seizure_recovered:
    reason: "A brief seizure with fever and full recovery suggests a simple febrile convulsion, but the source of the fever must be found."
    action: "Have the child examined and observed, and treat discomfort from the fever. If another seizure starts, turn the child on one side, time it and call for help."
    diagnosis: "a simple febrile seizure"
  known_breath_holding_spell:
    reason: "A brief breath-hold during a tantrum, already investigated and followed by full recovery, suggests a harmless spell."
    action: "Lay the child on one side during spells, and never shake them. Return urgently if one lasts over a minute, has no trigger or comes with jerking."
    diagnosis: "a breath-holding spell"
  button_battery_in_well_child:
    reason: "A button battery lodged in the oesophagus can cause deep burns within two hours, even without symptoms."
    action: "Get an immediate X-ray and alert the endoscopy team. Do not induce vomiting, and give nothing by mouth unless the poison centre advises it."
    diagnosis: "a battery lodged in the oesophagus"
  toddler_swallowed_heart_tablets:
    reason: "In a small child, a few heart tablets can cause delayed collapse, and the dose is unknown."
    action: "Do not induce vomiting; keep the packets and contact the poison centre. Get cardiac monitoring, an ECG and a glucose check."
    diagnosis: "cardiac drug poisoning"
  swallowed_coin_without_symptoms:
    reason: "A swallowed coin can sit in the oesophagus without affecting swallowing or breathing, so it needs locating."
    action: "Arrange an X-ray, withhold food until then and do not induce vomiting. Call for help if drooling, coughing or breathing trouble starts."
    diagnosis: "a coin in the stomach"
  child_ate_silica_gel:
    reason: "A small amount of silica gel is not toxic, and the child is playing and did not choke."
    action: "Rinse the mouth, offer water and confirm the product with the poison centre. Return for coughing, vomiting or abdominal pain."
    diagnosis: "a harmless ingestion"
  infant_fall_with_boggy_scalp:
    reason: "A boggy scalp swelling with repeated vomiting after a fall raises concern for a skull fracture and bleeding inside the head."
    action: "Have the baby assessed for a head CT and examined from head to toe. Withhold feeds, limit neck movement and monitor alertness."
    diagnosis: "an extradural haematoma"
  child_forehead_bump_from_standing:
    reason: "A forehead bump from standing height, without blackout or vomiting, in a child who is playing, carries very low risk."
    action: "Apply a cold pack and watch the child for 24 hours. Return urgently for vomiting, drowsiness, worsening headache or unsteadiness."
    diagnosis: "a simple forehead bruise"
  chin_laceration_in_child:
    reason: "A gaping chin wound needs cleaning and closing; the fall caused no loss of consciousness."
    action: "Rinse, press with a clean pad and have the teeth, jaw and tetanus status checked. Report vomiting, drowsiness or bleeding from an ear at once."
    diagnosis: "a simple chin laceration"
  toddler_not_weight_bearing_after_tumble:
    reason: "Refusal to bear weight with a tender shin after a fall suggests a small fracture, even without deformity."
    action: "Carry the child, give pain relief and have the leg X-rayed. Report any fever or a cold foot."
    diagnosis: "a toddler's fracture"
  afebrile_limp_without_injury:
    reason: "A limp with hip pain and no injury needs examination and often imaging, though the absence of fever makes infection less likely."
    action: "Rest the child, give pain relief and have the hip examined, with an ultrasound or X-ray. Report fever or refusal to bear weight at once."
    diagnosis: "transient synovitis of the hip"
  pulled_elbow_in_toddler:
    reason: "Refusal to use the arm after a pull on the hand suggests a slipped elbow ligament, which a clinician can easily put back."
    action: "Let the child hold the arm however is most comfortable and give pain relief. Leave the reduction to a clinician and do not pull on it."
    diagnosis: "a pulled elbow"
  intussusception_with_lethargy:
    reason: "Bouts of pain with vomiting, pallor and limpness raise concern for telescoped bowel losing its blood supply."
    action: "Give nothing by mouth and alert the paediatric surgical team for intravenous fluids and an immediate ultrasound."
    diagnosis: "intussusception"
  appendicitis_in_schoolchild:
    reason: "Pain that moves to the right lower abdomen and worsens on hopping suggests appendicitis."
    action: "Withhold food and drink, give pain relief and arrange blood tests and an ultrasound. Report a hard abdomen or any deterioration at once."
    diagnosis: "acute appendicitis"
  childhood_functional_constipation:
    reason: "Abdominal pain with hard stools and no vomiting, in a child who plays normally, suggests constipation."
    action: "Encourage fluids and toilet time after meals, and ask the doctor about a laxative. Return for vomiting, fever, a swollen abdomen or constant pain."
    diagnosis: "functional constipation"
  child_drooling_with_threatened_airway:
    reason: "A feverish child who drools and leans forward to breathe may have an infection closing the airway."
    action: "Leave the child sitting up; never lay them flat or examine the throat. Alert the anaesthetist and ENT surgeon, and offer oxygen without causing distress."
    diagnosis: "epiglottitis"
  bead_in_child_nostril:
    reason: "The bead is not affecting breathing but needs removing with proper equipment."
    action: "Have a clinician remove it; do not try tweezers or let the child sniff. Report sudden coughing or any chance of a battery or magnet at once."
    diagnosis: "a nasal foreign body"
  simple_childhood_otitis_media:
    reason: "Earache without swelling behind the ear, in an otherwise well child, suggests a simple ear infection."
    action: "Give weight-appropriate paracetamol and have the eardrums checked. Return promptly for swelling behind the ear, drowsiness or a stiff neck."
    diagnosis: "acute otitis media"
