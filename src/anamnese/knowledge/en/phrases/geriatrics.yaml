# English wording of the geriatric presentations.

signs:
  woke_with_one_side_weak:
    noun: ["[right|left]-sided weakness found on waking"]
    short: ["woke with [R|L] hemiparesis", "[R|L] arm + leg weak on waking"]
    prose:
      - "{he|she} woke with weakness of the [right|left] arm and leg"
      - "a [right|left] hemiparesis was noticed on getting up"
    lay:
      - "<I|{he|she}> woke up and <my|{his|her}> whole [right|left] side would barely move"
      - "<my|{his|her}> [right|left] arm and leg have been useless since waking"
      - "<I've|{he|she}'s> had no strength down one side since <I|{he|she}> woke up"
  passing_droop_and_slurring:
    noun: ["a resolved episode of facial droop and slurred speech"]
    short: ["transient facial droop + dysarthria, resolved", "face drooped, speech slurred, now back to baseline"]
    prose:
      - "{he|she} had a spell of facial asymmetry with dysarthria that has fully resolved"
      - "one side of {his|her} mouth dropped and {his|her} speech slurred before returning to normal"
    lay:
      - "<my|{his|her}> mouth went lopsided and <my|{his|her}> words came out slurred, then it all cleared"
      - "<I|{he|she}> had a funny turn where <my|{his|her}> face dropped and <I|{he|she}> sounded drunk, but it passed"
      - "for a little while one side of <my|{his|her}> face sagged and <I|{he|she}> couldn't talk properly"
  wants_physio_prescription:
    noun: ["a request to renew a physiotherapy prescription"]
    short: ["physio prescription renewal", "needs new PT order"]
    prose:
      - "{he|she} would like {his|her} physiotherapy prescription renewed"
      - "{he|she} is asking for a new physical therapy order"
    lay:
      - "<I need|{he|she} needs> a new prescription for physio"
      - "<my|{his|her}> physical therapy sessions have run out and need renewing"
      - "<I'm|{he|she}'s> after a doctor's note to carry on with rehab"
  old_stroke_stiffness_unchanged:
    noun: ["unchanged leg stiffness from an old stroke"]
    short: ["residual [R|L] leg stiffness from old CVA, unchanged", "old stroke, leg spasticity at baseline"]
    prose:
      - "the [right|left] leg stiffness that remains from an old stroke is unchanged"
      - "{he|she} has stable leg spasticity from a stroke years ago"
    lay:
      - "<my|{his|her}> [right|left] leg has been stiff since a stroke years ago, no better and no worse"
      - "an old stroke left <me|{him|her}> with a stiff leg, and nothing about that is new"
      - "<I have|{he|she} has> the same stiff leg <I've|{he|she}'s> had ever since <my|{his|her}> stroke years back"
  collapsed_walking_uphill:
    noun: ["a blackout while walking uphill", "exertional syncope"]
    short: ["exertional syncope, walking uphill", "brief LOC climbing a hill"]
    prose:
      - "{he|she} briefly lost consciousness while walking up a hill"
      - "{he|she} had a syncopal episode in mid-exertion on a slope"
    lay:
      - "<I|{he|she}> passed out walking up a hill"
      - "<I|{he|she}> blacked out for a moment halfway up a steep road"
      - "<I|{he|she}> keeled over in a dead faint while climbing a slope"
  near_faint_leaving_table:
    noun: ["a near-faint on rising after a meal", "postprandial presyncope"]
    short: ["presyncope on standing after meal, recovered", "near-faint leaving table, resolved"]
    prose:
      - "{he|she} nearly fainted on getting up from a meal and recovered on sitting"
      - "{he|she} had a self-limiting presyncopal spell on standing after eating"
    lay:
      - "<I|{he|she}> almost passed out getting up from the table, but sitting down fixed it"
      - "<I|{he|she}> came over all faint when <I|{he|she}> stood up after eating, then it wore off"
      - "<I|{he|she}> nearly fainted getting out of <my|{his|her}> chair after a meal, though it didn't last"
  chest_weight_at_rest:
    noun: ["persistent chest pressure at rest"]
    short: ["ongoing chest heaviness at rest", "central CP, pressure-like, at rest, not settling"]
    prose:
      - "{he|she} describes a retrosternal weight that began at rest and has not eased"
      - "{he|she} has unremitting chest pressure with no exertional trigger"
    lay:
      - "there's a heavy weight on <my|{his|her}> chest that won't shift, even sitting still"
      - "<my|{his|her}> chest feels squeezed the whole time, just resting in the armchair"
      - "<I have|{he|she} has> a tight band round <my|{his|her}> chest that doesn't let up with rest"
  both_ankles_swollen:
    noun: ["swelling of both ankles"]
    short: ["bilat ankle oedema", "BLE edema at ankles"]
    prose:
      - "{he|she} has bilateral ankle oedema"
      - "both ankles are edematous"
    lay:
      - "both <my|{his|her}> ankles are puffy"
      - "<my|{his|her}> ankles swell up and <my|{his|her}> socks leave a dent"
      - "<I'm|{he|she}'s> retaining fluid in both ankles"
  quick_weight_gain:
    noun: ["a rapid weight gain of $n kg"]
    short: ["wt up $n kg in days", "rapid $n kg gain"]
    prose:
      - "{he|she} has gained $n kg within days"
      - "{his|her} weight has risen quickly by $n kg"
    lay:
      - "<I've|{he|she}'s> put on $n kilos in a matter of days"
      - "the scales suddenly say $n kilos more"
      - "<my|{his|her}> weight has shot up by $n kilos"
  swelling_gone_by_morning:
    noun: ["swelling that clears overnight"]
    short: ["evening swelling only, gone by AM", "oedema resolves overnight"]
    prose:
      - "the swelling builds toward evening and clears overnight"
      - "the oedema has gone each morning"
    lay:
      - "the swelling's all gone by morning"
      - "the puffiness comes at the end of the day and goes down in bed"
      - "<my|{his|her}> ankles are back to normal every time <I wake|{he|she} wakes> up"
  forgot_one_pressure_tablet:
    noun: ["a single missed blood pressure tablet and no symptoms"]
    short: ["missed 1 dose antihypertensive, asymptomatic", "forgot BP med x1, no complaints"]
    prose:
      - "{he|she} missed a single dose of {his|her} antihypertensive and has no symptoms"
      - "{he|she} forgot one blood pressure tablet and feels as usual"
    lay:
      - "<I|{he|she}> forgot <my|{his|her}> blood pressure pill once, and <I feel|{he|she} feels> the same as ever"
      - "one blood pressure tablet got left in <my|{his|her}> pill box, but <I'm|{he|she}'s> fine"
      - "<I|{he|she}> skipped one dose of <my|{his|her}> blood pressure medicine and <haven't|hasn't> noticed a thing"
  more_breathless_than_usual:
    noun: ["worse breathlessness than usual"]
    short: ["SOB worse than baseline", "increased dyspnea"]
    prose:
      - "{his|her} usual dyspnoea has become markedly worse"
      - "{he|she} is far more short of breath than at baseline"
    lay:
      - "{he|she} is much more puffed than usual"
      - "{his|her} breathing is a lot worse than it normally is"
      - "{he|she} is far shorter of breath than on a normal day"
  rattly_cough:
    noun: ["a wet chesty cough"]
    short: ["chesty cough", "wet, congested cough"]
    prose:
      - "{he|she} has a wet cough with chest congestion"
      - "{he|she} is coughing and sounds chesty, with retained secretions"
    lay:
      - "<I have|{he|she} has> a rattly cough"
      - "<I'm|{he|she}'s> coughing and <my|{his|her}> chest is all clogged up"
      - "<I've|{he|she}'s> got a nasty chesty cough"
  coughs_when_fed:
    noun: ["coughing on food and drink"]
    short: ["coughs with oral intake", "poor swallow, coughing at meals"]
    prose:
      - "{he|she} coughs repeatedly on food and fluids"
      - "swallowing sets off a bout of coughing at every meal"
    lay:
      - "food keeps going down the wrong way"
      - "{he|she} splutters whenever {he|she} is given a drink"
      - "{he|she} coughs all through {his|her} meals"
  tracheostomy_blocked:
    noun: ["a blocked tracheostomy with respiratory distress"]
    short: ["trach obstructed, resp distress", "blocked trachy, severe WOB"]
    prose:
      - "{his|her} tracheostomy tube is obstructed and {he|she} is fighting for breath"
      - "{he|she} is in respiratory distress with a plugged tracheostomy"
    lay:
      - "{his|her} trach is blocked and {he|she} can't get air"
      - "hardly any air is going through the tube in {his|her} neck and {he|she} is fighting to breathe"
      - "the breathing tube in {his|her} throat has clogged and {he|she} is suffocating"
  found_on_floor:
    noun: ["an unwitnessed fall"]
    short: ["unwitnessed fall", "fall, found on floor"]
    prose:
      - "{he|she} was found on the floor after an unwitnessed fall"
      - "{he|she} had a fall that nobody saw"
    lay:
      - "<I|{he|she}> was found on the floor after a fall"
      - "<I|{he|she}> fell with nobody around"
      - "<I|{he|she}> took a tumble and no one saw it happen"
  bruised_temple:
    noun: ["a head strike with a bruised temple"]
    short: ["head strike, [R|L] temporal haematoma", "hit head, bruise [R|L] temple"]
    prose:
      - "a bruise over the [right|left] temple shows that {he|she} struck {his|her} head"
      - "{he|she} hit {his|her} head and has a temporal hematoma"
    lay:
      - "<I|{he|she}> banged <my|{his|her}> head and there's a bruise on the temple"
      - "<I have|{he|she} has> an egg on <my|{his|her}> [right|left] temple where <my|{his|her}> head hit"
      - "the side of <my|{his|her}> head took a knock and has gone purple"
  hours_on_floor:
    noun: ["$n hours spent on the floor"]
    short: ["long lie $n h", "down approx $n hrs"]
    prose:
      - "{he|she} lay on the floor for $n hours"
      - "the time down is estimated at $n hours"
    lay:
      - "<I|{he|she}> was stuck on the floor for $n hours"
      - "<I|{he|she}> lay there $n hours, unable to get up"
      - "it was $n hours before anyone got <me|{him|her}> up"
  cola_urine:
    noun: ["dark brown urine"]
    short: ["cola-coloured urine", "urine dark brown"]
    prose:
      - "{his|her} urine is tea-colored"
      - "{he|she} is passing dark brown urine"
    lay:
      - "<my|{his|her}> pee is the colour of cola"
      - "<my|{his|her}> wee has turned dark brown"
      - "<my|{his|her}> urine looks like stewed tea"
  tripped_indoors:
    noun: ["a trip and fall from standing", "a mechanical fall"]
    short: ["mechanical fall", "tripped, GLF"]
    prose:
      - "{he|she} tripped and fell from standing height"
      - "{he|she} had a ground-level fall after catching {his|her} foot"
    lay:
      - "<I|{he|she}> caught <my|{his|her}> foot on the rug and fell"
      - "<I|{he|she}> tripped in the hallway and went down"
      - "<I|{he|she}> stumbled over a doorsill and ended up on the floor"
  groin_pain_on_steps:
    noun: ["groin pain that limits walking to a few steps"]
    short: ["[R|L] groin pain on WB, manages few steps", "painful [R|L] groin, mobility limited"]
    prose:
      - "weight-bearing brings on [right|left] groin pain, though a few steps are possible"
      - "{he|she} manages only a few steps because of pain in the [right|left] groin"
    lay:
      - "<my|{his|her}> [right|left] groin hurts and <I|{he|she}> can only do a few steps"
      - "<I|{he|she}> can stand, but every step hurts in the groin"
      - "<I|{he|she}> can just about shuffle along with the pain in the crease at the top of <my|{his|her}> leg"
  cannot_lift_shoulder:
    noun: ["a painful [right|left] shoulder injury that prevents raising the arm"]
    short: ["[R|L] shoulder injury, ROM limited by pain", "landed on [R|L] shoulder, too sore to abduct"]
    prose:
      - "{he|she} landed on the [right|left] shoulder and pain prevents {him|her} from raising the arm"
      - "the [right|left] shoulder took the impact and is too painful to move"
    lay:
      - "<I|{he|she}> landed on <my|{his|her}> [right|left] shoulder and it hurts too much to lift the arm"
      - "<my|{his|her}> shoulder took the brunt and is too sore for <me|{him|her}> to comb <my|{his|her}> hair"
      - "<I'm|{he|she}'s> cradling <my|{his|her}> [right|left] arm because the shoulder got such a bang"
  artificial_hip_gave_way:
    noun: ["a hip replacement out of joint with a shortened leg"]
    short: ["[R|L] THR popped out, leg shortened", "clunk in prosthetic hip, leg short + rotated"]
    prose:
      - "{his|her} [right|left] hip prosthesis has slipped out of joint, leaving the leg shortened"
      - "{he|she} felt {his|her} prosthetic hip give way and the leg is fixed in rotation"
    lay:
      - "<my|{his|her}> hip replacement has popped out and the leg is twisted"
      - "<my|{his|her}> artificial hip went clunk and now the [right|left] leg is short and crooked"
      - "<I|{he|she}> felt <my|{his|her}> artificial hip come out of its socket, and the leg is stuck at an angle"
  shin_skin_flap:
    noun: ["a flap wound on the shin", "a pretibial skin tear"]
    short: ["[R|L] pretibial lac, large flap", "skin tear [R|L] shin, several cm"]
    prose:
      - "{he|she} has a large pretibial flap laceration from a knock against furniture"
      - "a flap of skin several centimetres long has been torn back on the [right|left] shin"
    lay:
      - "<I|{he|she}> gashed <my|{his|her}> shin on the furniture and a big flap of skin is hanging"
      - "the skin on <my|{his|her}> [right|left] shin tore like paper for a couple of inches"
      - "<I|{he|she}> caught <my|{his|her}> shin and a good piece of skin has peeled back"
  wants_walking_frame:
    noun: ["a request for a walking frame prescription"]
    short: ["requests Rx for rollator", "wants walker prescribed"]
    prose:
      - "{he|she} would like a rollator prescribed for going out"
      - "{he|she} is asking for a prescription for a walker to use on outings"
    lay:
      - "<I|{he|she}> would like a prescription for a walker, for going shopping"
      - "<I need|{he|she} needs> a doctor's form to get a Zimmer frame"
      - "<I'm|{he|she}'s> hoping to be prescribed one of those wheeled frames for walks"
  sudden_agonising_belly_pain:
    noun: ["sudden severe abdominal pain"]
    short: ["sudden severe abdo pain", "abrupt excruciating abd pain"]
    prose:
      - "{he|she} was seized abruptly by intolerable abdominal pain"
      - "{he|she} has abdominal pain that was severe from the first moment"
    lay:
      - "an agonising pain hit <my|{his|her}> stomach out of nowhere and won't let go"
      - "<I'm|{he|she}'s> doubled over with a terrible belly pain that came all at once"
      - "<my|{his|her}> tummy suddenly started hurting badly enough to scream"
  nagging_low_belly_ache:
    noun: ["a constant moderate lower abdominal ache"]
    short: ["constant lower abdo ache, moderate", "dull persistent lower abd pain"]
    prose:
      - "{he|she} reports a dull, constant ache in the lower abdomen"
      - "{he|she} has moderate but persistent lower abdominal pain"
    lay:
      - "<I have|{he|she} has> a pain low in <my|{his|her}> tummy, bearable but always there"
      - "there's a dull ache below <my|{his|her}> belly button that won't go"
      - "<my|{his|her}> lower belly nags all the time, though it's not terrible"
  days_without_stool:
    noun: ["no bowel movement for $n days"]
    short: ["BNO $n days", "constipated, last BM $n days ago"]
    prose:
      - "{he|she} has not opened {his|her} bowels for $n days"
      - "{his|her} last bowel movement was $n days ago"
    lay:
      - "<I haven't|{he|she} hasn't> had a poo for $n days"
      - "<I'm|{he|she}'s> constipated, nothing for $n days"
      - "it's been $n days since <I|{he|she}> last pooped"
  drum_belly_without_wind:
    noun: ["a very distended abdomen with no flatus"]
    short: ["abdo grossly distended, no flatus", "marked distension, not passing gas"]
    prose:
      - "the abdomen is grossly distended and no flatus is passed"
      - "{he|she} has marked abdominal distension and has stopped passing gas"
    lay:
      - "<my|{his|her}> belly is blown up like a drum and no wind comes out"
      - "<my|{his|her}> stomach is huge and <I|{he|she}> can't even pass gas"
      - "<my|{his|her}> tummy has doubled in size without so much as a fart"
  faecal_vomit:
    noun: ["vomit that smells of faeces"]
    short: ["faeculent vomiting", "feculent emesis"]
    prose:
      - "{he|she} has faeculent vomiting"
      - "{he|she} is vomiting brown fluid with a fecal odor"
    lay:
      - "<I'm|{he|she}'s> throwing up brown stuff that smells like poo"
      - "what <I bring|{he|she} brings> up stinks of sewage"
      - "<my|{his|her}> vomit is brown and smells like stool"
  stool_stuck_despite_laxatives:
    noun: ["stool stuck in the rectum despite laxatives"]
    short: ["hard stool stuck in rectum, laxatives failed", "rectal loading, no result from laxatives"]
    prose:
      - "{he|she} feels a hard mass in the rectum that laxatives have not shifted"
      - "stool remains lodged in the rectum despite laxatives"
    lay:
      - "there's a plug in <my|{his|her}> back passage and laxatives do nothing"
      - "<I strain|{he|she} strains> but it's all stuck at the exit, even with a laxative"
      - "sachets and suppositories haven't budged the hard lump in <my|{his|her}> bottom"
  small_hard_stools:
    noun: ["hard but regular stools"]
    short: ["hard stools, BO alt days", "mild constipation, still having BMs"]
    prose:
      - "{he|she} passes hard stools about every other day"
      - "{he|she} reports mild constipation with bowels still opening"
    lay:
      - "<I go|{he|she} goes> every other day and the poo is hard"
      - "<I'm|{he|she}'s> a bit bunged up, but it always comes in the end"
      - "<my|{his|her}> bowels do move, but only in hard little pellets"
  passing_wind:
    noun: ["normal passage of wind"]
    short: ["passing flatus", "flatus +"]
    prose:
      - "{he|she} is still passing flatus"
      - "{he|she} continues to pass gas"
    lay:
      - "<I'm|{he|she}'s> still passing wind"
      - "gas is getting through fine"
      - "<I|{he|she}> can still break wind"
  coffee_ground_vomit:
    noun: ["coffee-ground vomiting"]
    short: ["coffee-ground emesis", "vomited dark altered blood"]
    prose:
      - "{he|she} has vomited coffee-ground material"
      - "{he|she} has brought up altered blood"
    lay:
      - "<I|{he|she}> threw up black stuff like coffee grounds"
      - "<I've|{he|she}'s> been sick and it was nearly black and gritty"
      - "<my|{his|her}> vomit was very dark, like old blood"
  watery_stools_after_antibiotics:
    noun: ["diarrhoea $n times a day after antibiotics"]
    short: ["diarrhoea x$n/day post abx", "$n watery stools daily, recent antibiotics"]
    prose:
      - "{he|she} is passing $n watery stools a day following a course of antibiotics"
      - "{he|she} has had diarrhea $n times a day since a course of antibiotics"
    lay:
      - "<I've|{he|she}'s> had the runs $n times a day since finishing antibiotics"
      - "<I have|{he|she} has> diarrhea $n times a day, right after a course of antibiotics"
      - "<my|{his|her}> poo has been like water since the antibiotics, $n times a day"
  oozing_nosebleed:
    noun: ["a light nosebleed that restarts despite pressure"]
    short: ["[R|L] epistaxis, slow ooze, recurs after pressure", "trickling nosebleed, not settling with pinching"]
    prose:
      - "{he|she} has low-volume epistaxis that resumes after compression"
      - "the [right|left] nostril keeps dripping blood despite pressure"
    lay:
      - "<my|{his|her}> nose is bleeding a little and starts again whenever the pinching stops"
      - "<my|{his|her}> [right|left] nostril keeps dripping blood, not a lot, but pressing isn't enough"
      - "<I have|{he|she} has> a small nosebleed that keeps coming back even with pressure"
  cloudy_smelly_urine:
    noun: ["cloudy foul-smelling urine"]
    short: ["urine cloudy + offensive", "turbid, malodorous urine"]
    prose:
      - "{his|her} urine is turbid and offensive"
      - "{he|she} is passing cloudy, malodorous urine"
    lay:
      - "<my|{his|her}> wee is cloudy and smells really strong"
      - "<my|{his|her}> pee looks milky and stinks"
      - "<my|{his|her}> urine is murky with a nasty smell"
  red_urine_flowing_freely:
    noun: ["blood in the urine without blockage", "visible haematuria without retention"]
    short: ["frank haematuria, voiding freely", "gross hematuria, no retention"]
    prose:
      - "{he|she} has visible haematuria and voids without difficulty"
      - "{his|her} urine is bloody but flows freely"
    lay:
      - "there's blood in <my|{his|her}> wee, but it flows fine"
      - "<I'm|{he|she}'s> peeing blood-red with no trouble going"
      - "<I pass|{he|she} passes> blood with <my|{his|her}> water, though nothing's blocked"
  long_standing_night_voids:
    noun: ["a long-standing need to pass urine $n times a night"]
    short: ["nocturia x$n for years, stable", "voids $n times/night, longstanding"]
    prose:
      - "{he|she} has got up $n times a night to pass urine for years"
      - "{he|she} describes stable, long-standing nocturia $n times a night"
    lay:
      - "<I get|{he|she} gets> up $n times a night to pee, and it's been that way for years"
      - "<my|{his|her}> bladder has woken <me|{him|her}> $n times a night for ages"
      - "for years it's been $n trips to the loo every night for a wee"
  catheter_came_out:
    noun: ["a long-term urinary catheter that has fallen out"]
    short: ["LTC fallen out, needs recath", "chronic Foley dislodged, for replacement"]
    prose:
      - "{his|her} indwelling urinary catheter has come out and must be replaced"
      - "{he|she} has lost the urinary catheter on which {he|she} depends"
    lay:
      - "<my|{his|her}> catheter has come out and a new one needs to go in"
      - "the tube to <my|{his|her}> bladder fell out and nobody here can put it back"
      - "<my|{his|her}> Foley slipped out and <I need|{he|she} needs> another"
  bag_strap_chafes:
    noun: ["a urine bag strap rubbing on intact skin"]
    short: ["leg bag strap rubbing, skin intact", "chafing from urine bag strap, no wound"]
    prose:
      - "the strap of {his|her} urine bag rubs the thigh without breaking the skin"
      - "{he|she} is bothered by {his|her} leg bag strap, and the skin is intact"
    lay:
      - "the elastic on <my|{his|her}> urine bag rubs, but the skin isn't broken"
      - "the strap holding <my|{his|her}> pee bag is annoying <me|{him|her}>, though there's no sore"
      - "<my|{his|her}> thigh is a bit marked by the leg bag strap, nothing open"
  catheter_drains_clear:
    noun: ["a catheter draining clear urine"]
    short: ["catheter patent, urine clear", "Foley draining clear yellow"]
    prose:
      - "the catheter is draining clear urine well"
      - "the catheter is patent and the urine is clear"
    lay:
      - "the catheter's running fine and clear"
      - "the bag fills as usual, pale yellow"
      - "the wee is draining normally and looks clear"
  hot_red_leg_around_ulcer:
    noun: ["spreading hot redness around a leg ulcer"]
    short: ["spreading erythema + warmth around [R|L] leg ulcer", "leg ulcer, surrounding skin hot, red, extending"]
    prose:
      - "warm erythema is spreading from an ulcer on the [right|left] leg"
      - "the skin around {his|her} leg ulcer has become hot and red, and the area is enlarging"
    lay:
      - "<my|{his|her}> leg is red and hot around the ulcer, and it's spreading"
      - "the old sore on <my|{his|her}> [right|left] leg has turned angry and the red is creeping outwards"
      - "<I have|{he|she} has> a hot red patch growing around <my|{his|her}> leg ulcer"
  very_low_finger_prick:
    noun: ["a very low capillary glucose"]
    short: ["CBG very low", "profound hypoglycemia on fingerstick"]
    prose:
      - "{his|her} capillary glucose is critically low"
      - "the meter shows profound hypoglycaemia"
    lay:
      - "{his|her} sugar has dropped really low"
      - "the diabetes meter shows a bad hypo"
      - "we pricked {his|her} finger and {his|her} blood sugar is rock bottom"
  swallowed_anothers_heart_tablets:
    noun: ["accidental ingestion of another person's heart tablets"]
    short: ["med error: took someone else's cardiac meds", "given another person's heart meds in error"]
    prose:
      - "{he|she} was given another person's cardiac medication by mistake"
      - "{he|she} swallowed cardiac drugs meant for someone else after a pill box mix-up"
    lay:
      - "<I|{he|she}> swallowed someone else's heart pills by mistake"
      - "the pill boxes got swapped and <I|{he|she}> took another person's heart tablets"
      - "<I|{he|she}> was handed heart medicine that wasn't <mine|{his|hers}>, and took it"
  low_sodium_result:
    noun: ["a sodium of $n mmol/L on a blood test"]
    short: ["Na $n on bloods", "hyponatremia, Na $n"]
    prose:
      - "{his|her} blood tests show a sodium of $n mmol/L"
      - "the laboratory has reported hyponatraemia at $n mmol/L"
    lay:
      - "the lab rang to say <my|{his|her}> sodium is $n"
      - "<my|{his|her}> blood test shows low salt, at $n"
      - "<my|{his|her}> sodium came back too low, $n on the printout"
  barely_drinking:
    noun: ["very poor fluid intake"]
    short: ["minimal PO fluids", "barely drinking"]
    prose:
      - "{he|she} has almost stopped taking fluids"
      - "{his|her} fluid intake is down to a few sips"
    lay:
      - "<I'm|{he|she}'s> hardly drinking anything"
      - "<my|{his|her}> cups of tea just sit there going cold, barely touched"
      - "<I only manage|{he|she} only manages> a few sips a day"
  dry_tongue_scant_urine:
    noun: ["a dry mouth with scant urine"]
    short: ["dry mucous membranes, low UO", "tongue dry, passing less urine"]
    prose:
      - "{his|her} mucous membranes are dry and urine output is reduced"
      - "{he|she} has a dry tongue and passes little urine"
    lay:
      - "<my|{his|her}> mouth is bone dry and <I'm|{he|she}'s> not peeing much"
      - "<my|{his|her}> tongue is like cardboard and there's very little wee"
      - "<I'm|{he|she}'s> passing much less water and <my|{his|her}> lips are parched"
  tender_arm_after_flu_jab:
    noun: ["a slightly sore arm after a flu vaccine"]
    short: ["mild injection site pain post flu vax", "[R|L] deltoid tender after flu jab"]
    prose:
      - "{he|she} reports mild soreness at the site of {his|her} influenza vaccine"
      - "{his|her} [right|left] arm is slightly tender where the flu shot was given"
    lay:
      - "<my|{his|her}> arm's a bit sore where <I|{he|she}> had the flu jab"
      - "<my|{his|her}> [right|left] arm has ached a little since the flu shot"
      - "the spot where the flu vaccine went in is tender to press"
  recurring_forearm_bruises:
    noun: ["small forearm bruises that have recurred for years"]
    short: ["small forearm bruises, thin skin, for years", "longstanding recurrent ecchymoses, forearms only"]
    prose:
      - "{he|she} has for years had small bruises confined to the forearms"
      - "the thin skin of {his|her} forearms has long marked at the slightest touch"
    lay:
      - "little bruises have come and gone on <my|{his|her}> forearms for years"
      - "<my|{his|her}> forearms bruise at the slightest knock, nowhere else, and it's been like that for ages"
      - "for years the least brush has left a bruise on the papery skin of <my|{his|her}> forearms"
  dry_itchy_shins:
    noun: ["dry itchy skin on the shins"]
    short: ["dry, pruritic skin both shins", "itchy flaky lower legs"]
    prose:
      - "{he|she} has dry, pruritic skin on both lower legs"
      - "the skin of {his|her} shins is dry, scaly and itchy"
    lay:
      - "the skin on <my|{his|her}> legs is really dry and itchy"
      - "<my|{his|her}> shins flake and itch"
      - "<I keep|{he|she} keeps> scratching <my|{his|her}> legs, they're as dry as parchment"
  wax_behind_hearing_aid:
    noun: ["a wax-blocked ear under a hearing aid"]
    short: ["[R|L] ear blocked with wax, wears aid", "cerumen under hearing aid, hearing muffled"]
    prose:
      - "{his|her} hearing is muffled in the aided ear, which is full of wax"
      - "cerumen is blocking the [right|left] ear and clogging the hearing aid"
    lay:
      - "<my|{his|her}> ear is blocked and the hearing aid comes out covered in wax"
      - "<I|{he|she}> can't hear as well with <my|{his|her}> aid, the ear's full of wax"
      - "<my|{his|her}> hearing aid whistles because wax is plugging the [right|left] ear"
  denture_rubs:
    noun: ["a denture rubbing the gum"]
    short: ["gum irritation under denture", "denture rubbing"]
    prose:
      - "{his|her} denture is rubbing and irritating the gum"
      - "{he|she} has a tender spot on the gum beneath {his|her} denture"
    lay:
      - "<my|{his|her}> dentures rub on the gum"
      - "<I have|{he|she} has> a little sore spot under <my|{his|her}> plate"
      - "<my|{his|her}> false teeth slip about and chafe the gum"
  thumb_base_ache:
    noun: ["a long-standing ache at the base of the thumb on use"]
    short: ["chronic mechanical pain [R|L] thumb base", "longstanding [R|L] thumb ache on grip"]
    prose:
      - "{he|she} describes long-standing mechanical pain at the base of the [right|left] thumb"
      - "the base of {his|her} thumb has long ached on gripping"
    lay:
      - "the bottom of <my|{his|her}> thumb aches when <I open|{he|she} opens> jars, and it's nothing new"
      - "<my|{his|her}> [right|left] thumb has long hurt when turning a key"
      - "<I have|{he|she} has> an old ache in the thumb whenever <I grip|{he|she} grips> something"
  eyes_water_outdoors:
    noun: ["watering of both eyes outdoors"]
    short: ["bilat epiphora in wind", "eyes water outdoors"]
    prose:
      - "{he|she} reports bilateral tearing when outside"
      - "both eyes water in wind and cold"
    lay:
      - "<my|{his|her}> eyes stream whenever <I go|{he|she} goes> out"
      - "the slightest breeze makes <my|{his|her}> eyes run"
      - "<I'm|{he|she}'s> forever dabbing <my|{his|her}> watery eyes outdoors"
  thick_yellow_toenails:
    noun: ["thick yellow toenails"]
    short: ["toenails thickened, yellow", "dystrophic yellow toenails"]
    prose:
      - "{his|her} toenails are thickened and yellowish"
      - "{he|she} has yellowed toenails that are too thick to trim"
    lay:
      - "<my|{his|her}> toenails have gone thick and yellow"
      - "<I have|{he|she} has> yellow toenails as hard as horn"
      - "the clippers won't go through <my|{his|her}> thick yellow toenails any more"
  care_home_resident:
    noun: ["residence in a care home"]
    short: ["care home resident", "lives in SNF"]
    prose:
      - "{he|she} lives in a nursing home"
      - "{he|she} is a resident of a long-term care facility"
    lay:
      - "<I live|{he|she} lives> in a care home"
      - "<I'm|{he|she}'s> in a nursing home"
      - "<I live|{he|she} lives> in an old people's home"
  home_help:
    noun: ["help at home"]
    short: ["home with carers", "has home health aide"]
    prose:
      - "{he|she} lives at home with a package of care"
      - "an aide visits {him|her} at home"
    lay:
      - "<I have|{he|she} has> a home help"
      - "carers come in to help <me|{him|her}> at home"
      - "an aide comes by <my|{his|her}> house"
  walks_with_stick:
    noun: ["use of a walking stick"]
    short: ["mobilises with stick", "cane at baseline"]
    prose:
      - "{he|she} normally walks with a stick"
      - "{he|she} uses a cane at baseline"
    lay:
      - "<I usually walk|{he|she} usually walks> with a stick"
      - "<I never go|{he|she} never goes> out without <my|{his|her}> cane"
      - "<I have|{he|she} has> a walking stick for getting about"
  many_daily_medicines:
    noun: ["$n daily medicines"]
    short: ["polypharmacy ($n meds)", "$n regular meds"]
    prose:
      - "{he|she} takes $n regular medicines"
      - "{his|her} medication list runs to $n items"
    lay:
      - "<I take|{he|she} takes> $n different medicines"
      - "<I'm|{he|she}'s> on $n kinds of pills a day"
      - "there are $n things on <my|{his|her}> repeat prescription"
  parkinson_disease:
    noun: ["Parkinson's disease"]
    short: ["Parkinson's", "Parkinson disease"]
    prose:
      - "{he|she} has Parkinson's disease"
      - "{he|she} is treated for Parkinson disease"
    lay:
      - "<I have|{he|she} has> Parkinson's"
      - "<I'm|{he|she}'s> being treated for Parkinson's"
      - "<I live|{he|she} lives> with Parkinson's disease"
  stroke_years_ago:
    noun: ["a past stroke"]
    short: ["old CVA", "stroke years ago"]
    prose:
      - "{he|she} has a remote history of stroke"
      - "{he|she} had a stroke several years ago"
    lay:
      - "<I|{he|she}> had a stroke years ago"
      - "<I|{he|she}> had a stroke a long time back"
      - "there was a stroke in <my|{his|her}> past, years ago now"
  tight_aortic_valve:
    noun: ["severe aortic stenosis"]
    short: ["severe AS", "known tight aortic stenosis"]
    prose:
      - "{he|she} has known severe aortic stenosis"
      - "{he|she} is under follow-up for a critically narrowed aortic valve"
    lay:
      - "<I have|{he|she} has> a badly narrowed heart valve"
      - "<my|{his|her}> cardiologist says the aortic valve hardly opens"
      - "<I've|{he|she}'s> been told <my|{his|her}> aortic valve is very tight"
  large_prostate:
    noun: ["an enlarged prostate"]
    short: ["BPH", "enlarged prostate"]
    prose:
      - "he has benign prostatic hyperplasia"
      - "he is known to have prostatic enlargement"
    lay:
      - "<I have|{he|she} has> an enlarged prostate"
      - "<my|{his|her}> prostate is too big"
      - "<I've|{he|she}'s> got a big prostate, the benign kind"
  long_term_catheter:
    noun: ["a long-term urinary catheter"]
    short: ["long-term catheter", "chronic indwelling Foley"]
    prose:
      - "{he|she} has an indwelling urinary catheter"
      - "{he|she} is catheterised long term"
    lay:
      - "<I have|{he|she} has> a permanent catheter"
      - "<I live|{he|she} lives> with a tube in <my|{his|her}> bladder"
      - "<I've|{he|she}'s> got a catheter in all the time"
  on_gliclazide:
    noun: ["diabetes treated with gliclazide"]
    short: ["T2DM on gliclazide", "diabetic on sulfonylurea"]
    prose:
      - "{he|she} takes gliclazide for diabetes"
      - "{his|her} diabetes is treated with a sulfonylurea"
    lay:
      - "{he|she} takes gliclazide for {his|her} diabetes"
      - "{he|she} is diabetic and on Diamicron"
      - "{his|her} diabetes is treated with gliclazide tablets"
  on_water_tablet:
    noun: ["diuretic treatment"]
    short: ["on diuretic", "long-term diuretic"]
    prose:
      - "{he|she} takes a diuretic"
      - "{his|her} medication includes a diuretic"
    lay:
      - "<I take|{he|she} takes> water tablets"
      - "<I'm|{he|she}'s> on a water pill"
      - "<I take|{he|she} takes> a diuretic"
  on_amlodipine:
    noun: ["hypertension treated with amlodipine"]
    short: ["HTN on amlodipine", "amlodipine for hypertension"]
    prose:
      - "{he|she} takes amlodipine for hypertension"
      - "{his|her} hypertension is treated with amlodipine"
    lay:
      - "<I take|{he|she} takes> amlodipine for blood pressure"
      - "<I'm|{he|she}'s> on Norvasc for high blood pressure"
      - "<my|{his|her}> blood pressure tablet is amlodipine"
  on_iron:
    noun: ["iron treatment"]
    short: ["on oral iron", "iron supplements"]
    prose:
      - "{he|she} takes oral iron"
      - "{he|she} is on iron supplementation"
    lay:
      - "<I take|{he|she} takes> iron tablets"
      - "<I'm|{he|she}'s> on iron pills"
      - "the doctor put <me|{him|her}> on iron"

presentations:
  wake_up_stroke_in_elder:
    reason: "One-sided weakness found on waking suggests a stroke, which may still be treatable."
    action: "Lay the person down, give nothing by mouth and check glucose. Note when they were last seen well and alert the stroke team."
    diagnosis: "a wake-up stroke"
  tia_with_passing_facial_droop:
    reason: "Facial droop and slurred speech, even when resolved, suggest a transient ischaemic attack with a high early risk of stroke."
    action: "Note the time and length of the episode, and obtain stroke review and imaging. Do not start aspirin without medical advice."
    diagnosis: "a transient ischaemic attack"
  physio_renewal_after_old_stroke:
    reason: "The request concerns rehabilitation of an old, unchanged deficit, with no new neurological sign."
    action: "Ask the family doctor for the renewal and keep up the exercises. Call for emergency help if new weakness or speech trouble appears."
    diagnosis: "residual spasticity"
  effort_syncope_in_aortic_stenosis:
    reason: "Fainting on exertion with severe aortic stenosis suggests a cardiac cause that carries a risk of sudden death."
    action: "Keep the person lying down and allow no exertion. Record an ECG, monitor the rhythm and avoid nitrates."
    diagnosis: "syncope from aortic stenosis"
  after_meal_near_faint_in_elder:
    reason: "A resolved near-faint on rising from a meal suggests a pressure drop, but needs an ECG and tests at this age."
    action: "Check an ECG, glucose, and lying and standing pressure. Assist with standing and review the medicines."
    diagnosis: "postprandial hypotension"
  rest_chest_pressure_in_very_old:
    reason: "Persistent chest pressure at rest at this age raises concern for an acute coronary syndrome."
    action: "Keep the person resting half upright and do not let them walk. Record an ECG and keep a defibrillator close."
    diagnosis: "a heart attack"
  leg_oedema_with_weight_gain_in_elder:
    reason: "Swollen ankles and rapid weight gain with heart failure suggest early fluid overload that needs tests."
    action: "Arrange an ECG and blood tests, and do not change diuretics without advice. Raise the alarm for breathlessness at rest."
    diagnosis: "decompensated heart failure"
  evening_ankle_swelling_on_amlodipine:
    reason: "Ankle swelling that clears overnight, without breathlessness, suggests a harmless effect of amlodipine."
    action: "Raise the legs and tell the family doctor, without stopping the tablets. Come back for breathlessness or a painful calf."
    diagnosis: "amlodipine-related oedema"
  one_missed_pressure_tablet_in_elder:
    reason: "A single missed blood pressure tablet without symptoms needs only advice."
    action: "Take the next dose at the usual time and do not double it. Seek emergency help for severe headache, chest pain or one-sided weakness."
    diagnosis: "a simple missed dose"
  copd_flare_with_drowsiness_in_elder:
    reason: "Drowsiness with worsening breathlessness in COPD suggests carbon dioxide retention and failing breathing."
    action: "Sit the person up, titrate oxygen carefully and give no sedatives. Check blood gases and prepare non-invasive ventilation."
    diagnosis: "hypercapnic respiratory failure"
  aspiration_with_hypoxia_in_frail_elder:
    reason: "A wet cough, coughing at meals and very low saturation raise concern for severe aspiration pneumonia."
    action: "Sit the person up, give oxygen and withhold food and drink. Keep any advance care plan with the notes."
    diagnosis: "aspiration pneumonia"
  febrile_chest_infection_in_lucid_elder:
    reason: "Cough with fever at this age may be pneumonia, even with normal alertness and saturation."
    action: "Arrange a chest examination, X-ray and blood tests, and encourage fluids. Raise the alarm for confusion or laboured breathing."
    diagnosis: "pneumonia"
  head_cold_with_cough_in_fit_elder:
    reason: "Cough and a runny nose with normal appetite, temperature and saturation suggest a simple cold."
    action: "Rinse the nose, drink well and avoid sedating cough remedies. Come back for fever, breathlessness or confusion."
    diagnosis: "a common cold"
  blocked_tracheostomy_in_elder:
    reason: "A blocked tracheostomy with respiratory distress can cause asphyxia within minutes."
    action: "Remove any valve and the inner tube, suction, and give oxygen to face and neck. If air still does not pass, have the tube removed."
    diagnosis: "a tracheostomy obstruction"
  long_term_catheter_fallen_out:
    reason: "A long-term catheter that has come out needs replacing before urine is retained."
    action: "Do not reinsert the old catheter, but keep it so the balloon can be checked. Arrange a new one and report pain, bleeding or fever."
    diagnosis: "a dislodged urinary catheter"
  chafing_leg_bag_strap:
    reason: "The catheter works and the skin is intact, so this appears to be only a matter of comfort."
    action: "Loosen the strap, pad the skin and alternate legs. Come back for a sore, fever or a catheter that stops draining."
    diagnosis: "friction irritation"
  unwitnessed_fall_with_head_bruise_on_doac:
    reason: "A head strike on an anticoagulant raises concern for bleeding inside the skull, even without symptoms."
    action: "Limit neck movement, watch alertness and obtain a head CT. Note the last anticoagulant dose and hold the next until medical review."
    diagnosis: "a subdural haematoma"
  long_lie_with_dark_urine:
    reason: "Many hours on the floor with brown urine suggest muscle breakdown, risking kidney failure and high potassium."
    action: "Keep the person warm and do not stand them up. Record an ECG, start fluids, and look for fractures and the cause of the fall."
    diagnosis: "rhabdomyolysis"
  pubic_ramus_fracture_after_indoor_trip:
    reason: "Groin pain after a fall may mean a pelvic or hip fracture, even when a few steps are possible."
    action: "Avoid weight-bearing, relieve pain and X-ray the pelvis and hip. Report pallor or faintness."
    diagnosis: "a pubic ramus fracture"
  humeral_neck_fracture_in_elder:
    reason: "Shoulder pain that prevents raising the arm after a fall suggests a fracture and needs an X-ray."
    action: "Support the arm in a sling, remove rings and relieve pain. Check warmth and feeling in the hand."
    diagnosis: "a proximal humerus fracture"
  walking_frame_request_without_fall:
    reason: "This is a request for a walking aid, with no acute complaint reported."
    action: "See the family doctor for the prescription and a balance assessment. Seek care sooner after a fall or a sudden change in walking."
    diagnosis: "age-related unsteadiness"
  dislocated_hip_prosthesis_in_agony:
    reason: "A hip replacement that seems out of joint with unbearable pain needs pain relief and reduction that cannot wait."
    action: "Support the leg without pulling and give nothing by mouth. Treat the pain and check pulse and feeling in the foot."
    diagnosis: "a dislocated hip prosthesis"
  pretibial_skin_tear_in_elder:
    reason: "A skin flap on the shin needs cleaning and laying back in place so that it survives."
    action: "Rinse, keep the flap, cover with a non-stick dressing and raise the leg. Check tetanus cover."
    diagnosis: "a pretibial laceration"
  sudden_severe_belly_pain_in_elder:
    reason: "Sudden severe abdominal pain at this age raises concern for perforation, bowel ischaemia or a ruptured aneurysm."
    action: "Lay the person down and give nothing by mouth. Gain venous access, treat pain, and obtain a CT and surgical review."
    diagnosis: "mesenteric ischaemia"
  moderate_low_belly_ache_in_elder:
    reason: "Persistent lower abdominal pain at this age, even if moderate, needs examination, tests and often imaging."
    action: "Arrange an examination with urine and blood tests, and avoid anti-inflammatories. Raise the alarm for severe pain or faintness."
    diagnosis: "diverticulitis"
  obstruction_with_faecal_vomiting_in_elder:
    reason: "No stool or wind with faecal vomiting suggests advanced bowel obstruction, risking aspiration and perforation."
    action: "Sit the person up and give no food, drink or laxative. Arrange a drip, a stomach tube and surgical review."
    diagnosis: "a bowel obstruction"
  faecal_impaction_in_elder:
    reason: "Stool stuck for days despite laxatives suggests impaction, which needs a procedure to clear."
    action: "Arrange a rectal examination and an enema, and check for a full bladder. Raise the alarm for vomiting or a very swollen abdomen."
    diagnosis: "faecal impaction"
  hard_stools_on_iron_in_elder:
    reason: "Hard stools that still pass suggest ordinary constipation brought on by iron."
    action: "Drink plenty, walk, eat fibre and ask about a gentle laxative. Come back for vomiting, pain or no wind."
    diagnosis: "constipation from iron"
  coffee_ground_vomiting_in_elder:
    reason: "Black vomit suggests upper digestive bleeding, which can worsen abruptly at this age."
    action: "Lay the person on their side with nothing by mouth, holding aspirin, anti-inflammatories and anticoagulants. Gain venous access and check haemoglobin and blood group."
    diagnosis: "a bleeding ulcer"
  diarrhoea_after_antibiotics_in_elder:
    reason: "Frequent diarrhoea after antibiotics at this age may be infectious colitis and can cause dehydration."
    action: "Encourage fluids, wash hands with soap and avoid anti-diarrhoea tablets. Arrange blood and stool tests."
    diagnosis: "Clostridioides difficile colitis"
  oozing_nosebleed_in_elder:
    reason: "A light nosebleed that resists pressure needs local treatment."
    action: "Sit leaning forward and pinch the nose steadily until it is cauterised or packed. Report faintness or heavy bleeding."
    diagnosis: "an anterior nosebleed"
  febrile_delirium_with_foul_urine:
    reason: "New confusion with fever raises concern for sepsis, here possibly from the urine."
    action: "Stay with the person and check blood pressure and glucose. Culture blood and urine without delaying antibiotics."
    diagnosis: "urosepsis"
  urine_infection_in_lucid_elder:
    reason: "Burning and cloudy urine without fever suggest a bladder infection, which needs a urine test at this age."
    action: "Collect urine before any antibiotic and encourage fluids. Raise the alarm for fever, flank pain or confusion."
    diagnosis: "cystitis"
  red_urine_on_warfarin_in_elder:
    reason: "Blood in the urine on an anticoagulant, even without blockage, calls for clotting and haemoglobin checks."
    action: "Check the INR, blood count and urine before the next dose. Raise the alarm for clots, blockage or faintness."
    diagnosis: "over-anticoagulation"
  long_standing_nocturia_in_elder:
    reason: "Passing urine at night for years is a matter for a planned appointment."
    action: "Drink less in the evening, light the way to the toilet and keep a bladder diary. Come back for burning, blood or blockage."
    diagnosis: "age-related nocturia"
  cellulitis_around_leg_ulcer_in_elder:
    reason: "Hot redness spreading from an ulcer suggests a skin infection that needs tests and antibiotics."
    action: "Outline the redness, raise the leg and avoid anti-inflammatories. Raise the alarm for severe pain, blisters or confusion."
    diagnosis: "cellulitis"
  thickened_toenails_in_elder:
    reason: "Thick yellow toenails suggest a fungal infection or ageing of the nail, neither of which is urgent."
    action: "Book a podiatrist and keep the feet dry. Come back for redness, pus or a sore."
    diagnosis: "a fungal nail infection"
  sulfonylurea_hypoglycaemia_in_elder:
    reason: "Low glucose with drowsiness on a sulfonylurea threatens the brain and may recur for hours."
    action: "Lay the person on their side and give nothing by mouth. Have glucose injected, hold the gliclazide and monitor in hospital."
    diagnosis: "sulfonylurea-induced hypoglycaemia"
  wrong_heart_tablets_with_hypotension:
    reason: "Very low blood pressure after taking heart medicines suggests poisoning that may still worsen."
    action: "Lay the person down with legs raised, do not induce vomiting, and gather the packets. Record an ECG, start a drip and contact the poisons centre."
    diagnosis: "cardiac drug poisoning"
  low_sodium_on_diuretic_in_lucid_elder:
    reason: "A clearly low sodium on a diuretic, with normal alertness, needs rechecking and a medication review."
    action: "Repeat the electrolytes and get medical advice before the next diuretic dose. Raise the alarm for confusion, vomiting or a seizure."
    diagnosis: "diuretic-induced hyponatraemia"
  poor_intake_with_dehydration_in_elder:
    reason: "A dry mouth and scant urine suggest dehydration that needs tests, despite normal alertness and blood pressure."
    action: "Offer frequent sips, check kidney function and look for the cause. Raise the alarm for drowsiness or faintness."
    diagnosis: "dehydration"
  sore_arm_after_flu_vaccine_in_elder:
    reason: "Mild soreness at the injection site is a usual, short-lived reaction to the vaccine."
    action: "Apply a cool pack and keep the arm moving. Come back for spreading redness or fever."
    diagnosis: "a local vaccine reaction"
  thin_skin_bruises_on_forearms:
    reason: "Small bruises confined to the forearms for years suggest fragile ageing skin."
    action: "Moisturise and wear long sleeves. Come back for bruises elsewhere or any bleeding."
    diagnosis: "actinic purpura"
  dry_skin_itch_in_elder:
    reason: "Dry, itchy shins suggest the ordinary skin dryness of later life."
    action: "Apply an emollient daily and avoid very hot water. Come back for blisters, hot redness or yellow skin."
    diagnosis: "xerosis"
  earwax_with_hearing_aid:
    reason: "A waxy, blocked ear under a hearing aid suggests a simple wax plug."
    action: "Clean the earpiece, avoid cotton buds and have the ear examined. Seek care sooner for pain, discharge or sudden deafness."
    diagnosis: "impacted earwax"
  rubbing_denture_in_elder:
    reason: "An irritated gum under a denture suggests only a poor fit."
    action: "Leave the denture out at night, rinse the mouth and see a dentist. Come back for swelling, fever or a sore lasting over two weeks."
    diagnosis: "denture irritation"
  thumb_osteoarthritis_in_elder:
    reason: "A long-standing thumb ache on use suggests osteoarthritis, which is not urgent."
    action: "Ease off pinching tasks and ask the family doctor about a splint. Come back if the joint turns red, hot or swollen."
    diagnosis: "thumb base osteoarthritis"
  watery_eyes_outdoors_in_elder:
    reason: "Watering of both eyes outdoors suggests dry eye or slack eyelids."
    action: "Try artificial tears and glasses against the wind. Seek care promptly for a red eye, pain or reduced vision."
    diagnosis: "dry eye"
