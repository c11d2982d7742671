# English wording of the chronic disease signs and presentations.

signs:
  rigors_after_chemo:
    noun: ["rigors $n days after chemotherapy"]
    short: ["rigors, day $n post chemo", "shaking chills, last chemo $n d ago"]
    prose:
      - "{he|she} has developed rigors $n days after {his|her} last cycle of chemotherapy"
      - "{he|she} is $n days out from a chemotherapy infusion and has shaking chills"
    lay:
      - "<I|{he|she}> had chemo $n days ago and now <I|{he|she}> can't stop shivering"
      - "<my|{his|her}> teeth are chattering with the shivers, $n days after <my|{his|her}> last chemo"
      - "<I'm|{he|she}'s> getting the shakes and chills, and <my|{his|her}> last round of chemotherapy was $n days ago"
  new_spine_pain:
    noun: ["new pain in the middle of the back"]
    short: ["new mid-back pain", "new-onset thoracic spine pain"]
    prose:
      - "{he|she} reports new pain over the thoracic spine"
      - "{he|she} has developed mid-back pain that {he|she} did not have before"
    lay:
      - "<I have|{he|she} has> a new pain in the middle of <my|{his|her}> back"
      - "<my|{his|her}> spine has started hurting, about halfway up"
      - "<I've|{he|she}'s> got an ache in the middle of <my|{his|her}> back that wasn't there before"
  legs_giving_way:
    noun: ["new weakness of both legs"]
    short: ["new bilat leg weakness", "both legs newly weak, buckling"]
    prose: ["both legs have become weak and buckle under {him|her}", "{he|she} has new bilateral lower limb weakness"]
    lay:
      - "<my|{his|her}> legs have gone weak and keep giving way"
      - "<I've|{he|she}'s> lost the strength in both legs"
      - "both <my|{his|her}> legs have turned so weak that they hardly hold <me|{him|her}> up"
  bone_pain_through_morphine:
    noun: ["unbearable bone pain despite morphine"]
    short: ["excruciating bone pain despite breakthrough morphine", "bony pain unbearable, PRN morphine ineffective"]
    prose:
      - "{he|she} is in agony from bone pain despite repeated rescue doses of morphine"
      - "{he|she} has excruciating bone pain that breakthrough morphine has not touched"
    lay:
      - "the pain in <my|{his|her}> bones is unbearable, even with the extra morphine"
      - "<I'm|{he|she}'s> in agony right down in <my|{his|her}> bones and the morphine does nothing"
      - "<I've|{he|she}'s> had the top-up morphine and the bone pain is still more than <I|{he|she}> can stand"
  keeps_little_down:
    noun: ["inability to keep fluids down"]
    short: ["not tolerating oral fluids", "failing PO fluids"]
    prose: ["{he|she} is unable to keep fluids down", "{he|she} cannot tolerate even sips of water"]
    lay:
      - "<I|{he|she}> can't even keep water down"
      - "every drink comes straight back up"
      - "nothing <I drink|{he|she} drinks> stays down"
  picc_arm_swollen:
    noun: ["swelling of the arm that carries a PICC line"]
    short: ["[R|L] arm swollen, PICC in situ that side", "oedema of PICC arm"]
    prose:
      - "the [right|left] arm, in which {he|she} has a PICC line, has become swollen"
      - "{he|she} has unilateral arm swelling on the side of {his|her} peripherally inserted central catheter"
    lay:
      - "the arm with <my|{his|her}> PICC line in it has swollen up"
      - "<I have|{he|she} has> a long-term IV line in <my|{his|her}> [right|left] arm and that whole arm has puffed up"
      - "<my|{his|her}> [right|left] arm, the one with the PICC, is a lot bigger than the other"
  metallic_taste:
    noun: ["a metallic taste in the mouth"]
    short: ["metallic taste", "dysgeusia, food tastes of metal"]
    prose: ["{he|she} complains that food tastes metallic", "{he|she} describes dysgeusia with a metallic taste"]
    lay:
      - "everything <I eat|{he|she} eats> tastes of metal"
      - "<I have|{he|she} has> a funny tinny taste in <my|{his|her}> mouth"
      - "<I keep|{he|she} keeps> getting a taste like old pennies"
  loose_stools_daily:
    noun: ["diarrhoea $n times a day"]
    short: ["diarrhoea x$n/day", "$n loose stools per 24 h"]
    prose: ["{he|she} is passing $n liquid stools a day", "{he|she} reports diarrhea about $n times daily"]
    lay:
      - "<I have|{he|she} has> the runs about $n times a day"
      - "<I'm|{he|she}'s> on the toilet with diarrhoea $n times a day"
      - "<I'm|{he|she}'s> having $n watery bowel movements a day"
  wart_on_finger:
    noun: ["a small wart on a finger"]
    short: ["small wart [R|L] index finger", "single small verruca vulgaris on finger"]
    prose:
      - "{he|she} has a small common wart on one finger"
      - "{he|she} would like a small wart on the [right|left] index finger looked at"
    lay:
      - "<I have|{he|she} has> a little wart on <my|{his|her}> finger"
      - "a small wart has come up on <my|{his|her}> [right|left] hand, on one of the fingers"
      - "<I've|{he|she}'s> got a tiny rough wart on one finger"
  building_headache:
    noun: ["a steadily worsening headache"]
    short: ["progressive headache", "HA, steadily building"]
    prose:
      - "{he|she} has a headache that has been steadily intensifying"
      - "{he|she} describes a persistent and progressive headache"
    lay:
      - "<I have|{he|she} has> a headache that just keeps building"
      - "<my|{his|her}> head hurts more and more"
      - "<I've|{he|she}'s> got a pain in <my|{his|her}> head that keeps creeping up"
  abscess_on_thigh:
    noun: ["a walnut-sized abscess on the thigh"]
    short: ["3 cm fluctuant abscess [R|L] thigh", "walnut-sized boil on thigh, pointing"]
    prose:
      - "{he|she} has a fluctuant 3 cm abscess on the [right|left] thigh"
      - "there is a localised collection of pus about 3 cm across under the skin of the thigh"
    lay:
      - "<I have|{he|she} has> a boil the size of a walnut on <my|{his|her}> thigh"
      - "there's a walnut-sized lump full of pus on <my|{his|her}> [right|left] thigh"
      - "<I've|{he|she}'s> got an abscess about an inch across on <my|{his|her}> upper leg"
  wants_antiretrovirals:
    noun: ["a request for more HIV medication with $n days' supply left"]
    short: ["ARV refill request, $n days left", "needs repeat Rx for HIV meds, has $n d supply"]
    prose:
      - "{he|she} requests a refill of {his|her} antiretrovirals, with $n days' supply left"
      - "{he|she} needs a repeat prescription for {his|her} HIV therapy and has enough for $n days"
    lay:
      - "<I need|{he|she} needs> a new prescription for <my|{his|her}> HIV tablets, there are $n days left"
      - "<I'm|{he|she}'s> down to $n days of <my|{his|her}> HIV meds and <need|needs> a refill"
      - "<my|{his|her}> antiretrovirals run out in $n days and the prescription has to be renewed"
  fistula_bleeding_heavily:
    noun: ["uncontrolled bleeding from a dialysis fistula"]
    short: ["dialysis AVF haemorrhage, not controlled by pressure", "HD fistula spurting through dressings"]
    prose:
      - "{his|her} dialysis fistula is bleeding heavily despite firm pressure"
      - "{he|she} has pulsatile bleeding from {his|her} haemodialysis access that compression has failed to stop"
    lay:
      - "blood is spurting from <my|{his|her}> dialysis fistula and it won't stop"
      - "<my|{his|her}> dialysis arm is pouring blood through one towel after another"
      - "the place where the dialysis needles go in is gushing blood, even with someone pressing on it"
  fistula_silent:
    noun: ["loss of the thrill in a dialysis fistula"]
    short: ["dialysis AVF: no thrill", "HD fistula silent, no buzz felt"]
    prose:
      - "the thrill in {his|her} dialysis fistula has disappeared"
      - "{he|she} can no longer feel any flow in {his|her} haemodialysis access"
    lay:
      - "<my|{his|her}> dialysis fistula has stopped buzzing"
      - "<I|{he|she}> can't feel the usual vibration in <my|{his|her}> dialysis arm"
      - "the fistula they use for <my|{his|her}> dialysis has gone completely quiet"
  cannot_lie_flat:
    noun: ["breathlessness that prevents lying down"]
    short: ["SOB, unable to lie flat", "dyspnoea with marked orthopnoea"]
    prose: ["{he|she} is breathless and has to sit bolt upright", "{he|she} has dyspnea with severe orthopnea"]
    lay:
      - "<I'm|{he|she}'s> so short of breath that <I|{he|she}> can't lie down"
      - "<I have|{he|she} has> to sit right up to get any air"
      - "<I feel|{he|she} feels> smothered and out of breath as soon as <I lie|{he|she} lies> back"
  skipped_dialysis:
    noun: ["a missed dialysis session"]
    short: ["missed last HD session", "DNA last dialysis"]
    prose:
      - "{he|she} did not attend {his|her} last haemodialysis session"
      - "{his|her} most recent dialysis run was missed"
    lay:
      - "<I|{he|she}> skipped <my|{his|her}> last dialysis"
      - "<I'm|{he|she}'s> on dialysis and missed the last session"
      - "<I|{he|she}> never made it to <my|{his|her}> last dialysis appointment"
  dry_itchy_skin:
    noun: ["dry and mildly itchy skin"]
    short: ["dry skin, mild itch", "xerosis with mild pruritus"]
    prose: ["{he|she} complains of dry skin that itches mildly", "{he|she} has xerosis with some low-grade pruritus"]
    lay:
      - "<my|{his|her}> skin is dry and a bit itchy"
      - "<I have|{he|she} has> dry, flaky skin that makes <me|{him|her}> scratch now and then"
      - "<my|{his|her}> skin has dried out and itches a little"
  deep_fast_breathing:
    noun: ["deep and rapid breathing"]
    short: ["deep rapid resps", "tachypnoeic, deep sighing breaths"]
    prose: ["{his|her} breathing is deep and rapid at rest", "{he|she} is hyperventilating with large sighing breaths"]
    lay:
      - "<I'm|{he|she}'s> breathing really deep and fast just sitting still"
      - "<I keep|{he|she} keeps> taking big quick breaths, like after a run"
      - "<my|{his|her}> breathing has gone heavy and fast"
  meter_near_normal:
    noun: ["a near-normal glucose reading"]
    short: ["CBG near normal", "fingerstick glucose about usual"]
    prose: ["the capillary glucose is close to normal", "{his|her} fingerstick readings are unremarkable"]
    lay:
      - "<my|{his|her}> sugar is about normal on the meter"
      - "the finger-prick test looks more or less fine"
      - "<my|{his|her}> glucose numbers are pretty much in range"
  hypo_corrected:
    noun: ["an episode of low blood sugar corrected by eating"]
    short: ["hypo at home, corrected with oral glucose", "hypoglycaemic episode, BG back up after juice"]
    prose:
      - "{he|she} had a hypoglycaemic episode that resolved with oral sugar"
      - "{his|her} glucose fell too low and returned to normal after a snack"
    lay:
      - "<I|{he|she}> had a hypo and it settled with some juice"
      - "<my|{his|her}> blood sugar dropped too low, then came back up with something to eat"
      - "<I|{he|she}> had a sugar low that cleared with a few glucose tablets"
  toe_swollen_after_knock:
    noun: ["a swollen and bruised big toe after a knock"]
    short: ["stubbed [R|L] hallux, swollen and bruised", "big toe vs furniture, swelling + ecchymosis"]
    prose:
      - "{he|she} struck {his|her} [right|left] great toe on furniture and it is swollen and bruised"
      - "{he|she} has swelling and ecchymosis of the hallux after stubbing it"
    lay:
      - "<I|{he|she}> stubbed <my|{his|her}> big toe and it's gone fat and purple"
      - "<I|{he|she}> caught <my|{his|her}> [right|left] big toe on the bed and it's all swollen and bruised"
      - "<my|{his|her}> big toe is black and blue and puffed up from a bang on the door frame"
  sensor_came_off:
    noun: ["a detached glucose sensor (spare meter to hand)"]
    short: ["CGM sensor fell off, has backup meter", "glucose sensor detached, using fingersticks meanwhile"]
    prose:
      - "{his|her} glucose sensor has come off and {he|she} is using a fingerstick meter instead"
      - "{he|she} lost {his|her} continuous glucose sensor but can still test capillary blood"
    lay:
      - "<my|{his|her}> glucose sensor came off, so <I'm|{he|she}'s> back to finger pricks"
      - "<I|{he|she}> knocked the sugar sensor off <my|{his|her}> arm and <am|is> using the old meter instead"
      - "the patch that reads <my|{his|her}> sugar peeled off, though <I|{he|she}> can still test with strips"
  lump_at_insulin_site:
    noun: ["a soft painless lump at an insulin injection site"]
    short: ["soft painless lump at insulin site", "rubbery non-tender thickening where insulin is injected"]
    prose:
      - "{he|she} has noticed a soft painless swelling where {he|she} injects {his|her} insulin"
      - "there is a rubbery non-tender pad at {his|her} usual insulin injection site"
    lay:
      - "<I have|{he|she} has> a soft lump where <I inject|{he|she} injects> <my|{his|her}> insulin, it doesn't hurt"
      - "the spot where <my|{his|her}> insulin shots always go has turned into a painless fatty bump"
      - "there's a squishy patch that isn't sore where <I do|{he|she} does> <my|{his|her}> insulin jabs"
  shaky_and_losing_weight:
    noun: ["hand tremor with weight loss"]
    short: ["tremor + wt loss", "shaky hands, losing weight"]
    prose:
      - "{he|she} has a fine tremor and has been losing weight"
      - "{he|she} reports trembling hands along with unintentional weight loss"
    lay:
      - "<my|{his|her}> hands shake and the weight is falling off <me|{him|her}>"
      - "<I've|{he|she}'s> got thinner and <my|{his|her}> fingers tremble"
      - "<I've|{he|she}'s> got shaky hands and <I'm|{he|she}'s> losing weight without trying"
  emergency_kit_expiring:
    noun: ["a request to replace a standby hydrocortisone injection near its expiry date"]
    short:
      - "Rx request, standby hydrocortisone ampoule near expiry"
      - "needs new script for spare hydrocortisone injection, expiring soon"
    prose:
      - "{he|she} requests a new prescription because {his|her} standby hydrocortisone injection is about to expire"
      - "{his|her} spare hydrocortisone vial is nearly out of date and {he|she} would like it renewed"
    lay:
      - "<my|{his|her}> spare hydrocortisone injection is nearly out of date and <I need|{he|she} needs> a prescription for another"
      - "<I'd|{he|she}'d> like a new prescription for the just-in-case steroid shot, it expires soon"
      - "the hydrocortisone kit <I keep|{he|she} keeps> in reserve is close to its use-by date and needs renewing"
  chest_pain_on_breathing:
    noun: ["chest pain on breathing in"]
    short: ["pleuritic CP", "chest pain, worse on inspiration"]
    prose: ["{he|she} has pleuritic chest pain", "{he|she} reports pain in the chest with each inspiration"]
    lay:
      - "<my|{his|her}> chest hurts every time <I breathe|{he|she} breathes> in"
      - "<I get|{he|she} gets> a sharp pain in the chest with each breath"
      - "taking a breath sends a pain through <my|{his|her}> chest"
  pollen_sneezing:
    noun: ["sneezing and a runny nose with pollen"]
    short: ["sneezing + clear rhinorrhoea with pollen", "seasonal sneezing, runny nose"]
    prose:
      - "{he|she} has sneezing and watery rhinorrhoea when the pollen count is high"
      - "{he|she} reports {his|her} seasonal sneezing and nasal drip"
    lay:
      - "the pollen has <me|{him|her}> sneezing and <my|{his|her}> nose running"
      - "<I have|{he|she} has> the sniffles and sneezes, like every pollen season"
      - "<my|{his|her}> nose drips and <I sneeze|{he|she} sneezes> whenever there's pollen about"
  head_knock_with_haemophilia:
    noun: ["a head injury on a background of haemophilia"]
    short: ["head injury, known haemophilia", "hemophiliac, struck head"]
    prose:
      - "{he|she} has haemophilia and has taken a blow to the head"
      - "{he|she} is a known hemophiliac who struck {his|her} head on a beam"
    lay:
      - "<I have|{he|she} has> haemophilia and <I|{he|she}> banged <my|{his|her}> head"
      - "<I|{he|she}> whacked <my|{his|her}> head on a cupboard, and <I'm|{he|she}'s> a hemophiliac"
      - "<I'm|{he|she}'s> a haemophiliac and <I|{he|she}> took a knock to the head"
  wants_travel_letter:
    noun: ["a request for a travel letter for haemophilia treatment"]
    short: ["wants travel letter for haemophilia injections", "certificate request, flying with hemophilia factor"]
    prose:
      - "{he|she} requests a certificate to carry {his|her} haemophilia treatment on a flight"
      - "{he|she} needs a medical letter to travel with {his|her} hemophilia factor concentrate"
    lay:
      - "<I need|{he|she} needs> a doctor's letter to take <my|{his|her}> haemophilia injections on a plane"
      - "the airline wants a certificate for <my|{his|her}> hemophilia medicine"
      - "<I'm|{he|she}'s> after a note so <I|{he|she}> can get <my|{his|her}> haemophilia kit through airport security"
  muddled_and_sleepy:
    noun: ["confusion with abnormal drowsiness"]
    short: ["confused and drowsy", "AMS, somnolent + disoriented"]
    prose: ["{he|she} has become disoriented and abnormally drowsy", "{he|she} is lethargic and confused when roused"]
    lay:
      - "{he|she} keeps nodding off and makes no sense when woken"
      - "{he|she}'s all muddled and very hard to keep awake"
      - "{he|she}'s unusually drowsy and doesn't know where {he|she} is"
  yellow_eyes:
    noun: ["yellowing of the eyes"]
    short: ["scleral icterus", "eyes jaundiced"]
    prose: ["the sclerae are icteric", "{his|her} eyes are visibly jaundiced"]
    lay:
      - "the whites of <my|{his|her}> eyes are yellow"
      - "<my|{his|her}> eyes have a yellow tinge"
      - "<I've|{he|she}'s> gone yellow in the eyes"
  ascites_refilled:
    noun: ["abdominal swelling from recurrent cirrhotic ascites"]
    short: ["cirrhosis, ascites reaccumulated, abdo distended", "abdo distension, recurrent cirrhotic ascites"]
    prose:
      - "{his|her} abdomen is distended by cirrhotic ascites that has built up again"
      - "{he|she} has cirrhosis with abdominal distension from reaccumulating ascites"
    lay:
      - "<my|{his|her}> belly has filled up with fluid again from the cirrhosis"
      - "<I have|{he|she} has> cirrhosis and the water is back in <my|{his|her}> tummy, it's blown up like a balloon"
      - "<my|{his|her}> stomach is swollen with fluid again because of <my|{his|her}> cirrhosis"
  many_bloody_stools:
    noun: ["bloody diarrhoea $n times a day"]
    short: ["bloody diarrhoea x$n/day", "$n bloody liquid stools in 24 h"]
    prose: ["{he|she} is passing $n bloody liquid stools a day", "{he|she} has bloody diarrhea $n times in 24 hours"]
    lay:
      - "<I have|{he|she} has> diarrhoea with blood in it $n times a day"
      - "<I'm|{he|she}'s> running to the toilet $n times a day and it's all liquid and blood"
      - "<I'm|{he|she}'s> having bloody diarrhea, $n times a day"
  swollen_painful_belly:
    noun: ["a distended and painful abdomen"]
    short: ["abdo distended + painful", "abd pain with distension"]
    prose: ["the abdomen is distended and diffusely painful", "{he|she} has abdominal pain with marked distension"]
    lay:
      - "<my|{his|her}> belly is blown up and really sore"
      - "<my|{his|her}> stomach is swollen and hurts all over"
      - "<my|{his|her}> tummy has ballooned and it's painful"
  belly_cramps:
    noun: ["abdominal cramps"]
    short: ["crampy abdo pain", "colicky abd pain"]
    prose: ["{he|she} reports cramping abdominal pain", "{he|she} has colicky pain in the abdomen"]
    lay:
      - "<I have|{he|she} has> stomach cramps"
      - "<my|{his|her}> belly keeps knotting up with pain"
      - "<I get|{he|she} gets> griping pains in <my|{his|her}> tummy"
  short_of_stoma_bags:
    noun: ["a request for stoma bags"]
    short: ["low on stoma bags, stoma working normally", "ostomy supplies request, no stoma problem"]
    prose:
      - "{he|she} is running out of bags for a stoma that is working normally"
      - "{he|she} asks for ostomy pouches and has no trouble with the stoma itself"
    lay:
      - "<I'm|{he|she}'s> nearly out of stoma bags, the stoma itself is fine"
      - "<my|{his|her}> ostomy is working fine but <I need|{he|she} needs> more pouches"
      - "<my|{his|her}> delivery of stoma bags is late and that's the only thing wrong with the stoma"
  reliever_not_working:
    noun: ["an asthma attack unrelieved by repeated inhaler doses"]
    short: ["asthma attack, no relief from repeated salbutamol", "acute asthma, back-to-back albuterol ineffective"]
    prose:
      - "{he|she} is having an asthma attack that has not responded to repeated salbutamol"
      - "{his|her} asthma attack persists despite back-to-back rescue inhaler doses"
    lay:
      - "<I'm|{he|she}'s> having an asthma attack and the blue inhaler does nothing, however many puffs <I take|{he|she} takes>"
      - "<I've|{he|she}'s> used <my|{his|her}> rescue inhaler over and over and the asthma attack won't ease"
      - "<my|{his|her}> asthma has kicked off and puff after puff makes no difference to the wheezing"
  wheezy_out_of_inhaler:
    noun: ["mild wheeze after running out of reliever inhaler"]
    short: ["mild wheeze, out of salbutamol", "slightly wheezy, rescue MDI empty"]
    prose:
      - "{he|she} is mildly wheezy and has run out of {his|her} reliever"
      - "{he|she} has some light wheezing with no albuterol left"
    lay:
      - "<I'm|{he|she}'s> a bit wheezy and <my|{his|her}> inhaler is empty"
      - "<my|{his|her}> chest is whistling a little and <I've|{he|she}'s> run out of <my|{his|her}> puffer"
      - "<I've|{he|she}'s> got a slight wheeze and nothing left in the blue inhaler"
  full_sentences:
    noun: ["the ability to speak in full sentences"]
    short: ["speaking full sentences", "talks without pausing for breath"]
    prose: ["{he|she} speaks comfortably in full sentences", "{he|she} converses without stopping for breath"]
    lay:
      - "<I|{he|she}> can talk without stopping for air"
      - "<I'm|{he|she}'s> able to chat normally"
      - "<I|{he|she}> can get whole sentences out just fine"
  white_patches_in_mouth:
    noun: ["a few white patches in the mouth"]
    short: ["few white oral plaques", "small white patches on tongue and palate"]
    prose:
      - "{he|she} has a few white plaques on the tongue and palate"
      - "there are some small creamy deposits inside the mouth"
    lay:
      - "<I have|{he|she} has> a few white patches on <my|{his|her}> tongue"
      - "there's a bit of white fur inside <my|{his|her}> mouth"
      - "some little creamy spots have come up on the roof of <my|{his|her}> mouth"
  breathing_worse_than_usual:
    noun: ["more breathlessness than usual"]
    short: ["SOB above baseline", "increased dyspnoea vs usual"]
    prose: ["{he|she} is more breathless than at {his|her} baseline", "{his|her} usual dyspnea has increased"]
    lay:
      - "<I'm|{he|she}'s> more out of breath than usual"
      - "<I'm|{he|she}'s> getting puffed more than <I normally do|{he|she} normally does>"
      - "<I'm|{he|she}'s> shorter of breath than on a normal day"
  breathing_as_usual:
    noun: ["unchanged breathing"]
    short: ["breathing at baseline", "resp status unchanged"]
    prose: ["{his|her} breathing is at its usual baseline", "there has been no change in {his|her} breathing"]
    lay:
      - "<my|{his|her}> breathing is the same as ever"
      - "<I'm|{he|she}'s> breathing just like on any other day"
      - "nothing has changed with <my|{his|her}> breathing"
  phlegm_turned_green:
    noun: ["a cough with increased green sputum"]
    short: ["cough, sputum increased and purulent", "coughing more phlegm, now green"]
    prose:
      - "{he|she} is coughing up more sputum and it has turned green"
      - "{his|her} cough has become more productive, with purulent sputum"
    lay:
      - "<I'm|{he|she}'s> coughing up more phlegm and it's gone green"
      - "<my|{his|her}> cough is bringing up loads of thick green gunk"
      - "<I keep|{he|she} keeps> hacking up green mucus, far more than normal"
  pain_like_past_infarct:
    noun: ["crushing chest pain like that of a previous heart attack"]
    short: ["crushing CP, same as prior MI", "chest tightness, identical to previous heart attack"]
    prose:
      - "{he|she} has constricting chest pain identical to that of {his|her} previous infarction"
      - "{he|she} describes a crushing pain in the chest that {he|she} recognises from {his|her} earlier MI"
    lay:
      - "<I have|{he|she} has> the same crushing pain in <my|{his|her}> chest as when <I|{he|she}> had <my|{his|her}> heart attack"
      - "<my|{his|her}> chest is being squeezed exactly like with <my|{his|her}> last heart attack"
      - "there's a heavy weight pressing on <my|{his|her}> chest, just like the time <I|{he|she}> had a coronary"
  legs_more_swollen:
    noun: ["increasing swelling of both legs"]
    short: ["increasing bilat leg oedema", "BLE edema, worsening"]
    prose: ["{he|she} has increasing oedema of both legs", "bilateral lower extremity swelling has been building up"]
    lay:
      - "both <my|{his|her}> legs are swelling more and more"
      - "<my|{his|her}> ankles and calves keep getting puffier on both sides"
      - "<my|{his|her}> legs are filling up with water and <my|{his|her}> shoes no longer fit"
  weight_up:
    noun: ["a rapid weight gain of $n kg"]
    short: ["wt up $n kg, rapid", "rapid +$n kg on scales"]
    prose: ["{he|she} has rapidly gained $n kg", "{his|her} weight has climbed quickly by $n kg"]
    lay:
      - "<I've|{he|she}'s> put on $n kilos in no time"
      - "the scales have shot up by $n kilos"
      - "<I'm|{he|she}'s> suddenly $n kilos heavier"
  gaping_forearm_cut:
    noun: ["a gaping forearm cut that has stopped bleeding"]
    short:
      - "gaping 4 cm lac [R|L] forearm, bleeding controlled"
      - "open forearm laceration from DIY, haemostasis achieved"
    prose:
      - "{he|she} has a gaping 4 cm laceration of the [right|left] forearm, with the bleeding controlled"
      - "{he|she} cut {his|her} forearm on sheet metal and the edges are apart, though the bleeding has stopped"
    lay:
      - "<I|{he|she}> cut <my|{his|her}> forearm in the shed, it's stopped bleeding but it's gaping"
      - "<I|{he|she}> gashed <my|{his|her}> [right|left] forearm on a bit of metal and it won't close, though the blood has stopped"
      - "<I|{he|she}> sliced <my|{his|her}> forearm open by accident, the bleeding's under control but the edges are apart"
  small_forearm_bruises:
    noun: ["a few small forearm bruises after minor bumps"]
    short: ["few small bruises on forearms after minor bumps", "coin-sized forearm ecchymoses with light contact"]
    prose:
      - "{he|she} gets a few small bruises on the forearms after trivial bumps"
      - "{he|she} has noticed coin-sized ecchymoses where {his|her} forearms brush against things"
    lay:
      - "<I get|{he|she} gets> little bruises on <my|{his|her}> forearms when <I bump|{he|she} bumps> them"
      - "a few small black-and-blue marks show up on <my|{his|her}> arms after the odd bump"
      - "<my|{his|her}> forearms mark easily, just the odd coin-sized bruise"
  seizures_back_to_back:
    noun: ["$n epileptic seizures in a row without recovery"]
    short: ["known epilepsy, $n seizures, no recovery between", "epileptic, $n back-to-back GTCS without waking"]
    prose:
      - "{he|she} has epilepsy and has had $n seizures without regaining consciousness in between"
      - "{he|she} is a known epileptic who has convulsed $n times in succession without recovering"
    lay:
      - "{he|she} has epilepsy and has had $n fits in a row without coming round"
      - "{he|she}'s had $n epileptic seizures one after the other and never woke up in between"
      - "{his|her} epileptic fits keep coming, that's $n now, and {he|she} doesn't come to between them"
  seizures_more_often:
    noun: ["$n brief seizures in a week in usually well-controlled epilepsy"]
    short:
      - "epilepsy, $n brief seizures this wk (usually rare), full recovery"
      - "known epileptic, more frequent fits: $n short ones in 7 d, recovered"
    prose:
      - "{his|her} epilepsy is usually quiet but {he|she} has had $n brief seizures this week, with full recovery"
      - "{his|her} epileptic seizures have become more frequent, with $n short self-limiting episodes over a week"
    lay:
      - "<I've|{he|she}'s> had $n short epileptic fits this week, more than usual, and came round fine each time"
      - "<my|{his|her}> epilepsy is playing up, $n quick seizures in a week, though <I'm|{he|she}'s> back to normal now"
      - "<I|{he|she}> hardly ever <have|has> seizures with <my|{his|her}> epilepsy but this week there were $n, all short with a full recovery"
  wants_antiepileptics:
    noun: ["a request to renew epilepsy tablets before any dose is missed"]
    short: ["epilepsy meds refill, no missed dose", "repeat Rx for antiepileptics, not yet run out"]
    prose:
      - "{he|she} requests a refill of {his|her} epilepsy medication and has not missed a dose"
      - "{he|she} needs {his|her} antiepileptic prescription renewed before the supply runs out"
    lay:
      - "<I need|{he|she} needs> a new prescription for <my|{his|her}> epilepsy tablets before the box runs out"
      - "<my|{his|her}> epilepsy meds need a refill, <I|{he|she}> <haven't|hasn't> missed any"
      - "<I'm|{he|she}'s> getting low on <my|{his|her}> epilepsy pills and would like the prescription renewed in time"
  usual_back_pain_flared:
    noun: ["a flare of chronic low back pain unrelieved by the usual painkillers"]
    short: ["acute on chronic LBP, home analgesia ineffective", "chronic back pain flare, usual meds not holding"]
    prose:
      - "{his|her} chronic low back pain has flared and {his|her} usual analgesics no longer control it"
      - "{he|she} has an exacerbation of long-standing lumbar pain that has failed {his|her} home regimen"
    lay:
      - "<my|{his|her}> bad back has flared up and <my|{his|her}> usual painkillers aren't touching it"
      - "<I've|{he|she}'s> had back pain for years, but it's got much worse and the regular pills don't help"
      - "<my|{his|her}> old back pain is playing up badly, despite all <my|{his|her}> normal meds"
  usual_back_pain_unchanged:
    noun: ["unchanged chronic low back pain"]
    short: ["chronic LBP, unchanged", "long-standing backache, at baseline"]
    prose:
      - "{he|she} has had the same low back pain for years, with nothing new"
      - "{his|her} chronic lumbar pain is at its usual level"
    lay:
      - "<my|{his|her}> back has ached for years and it's no different today"
      - "<I have|{he|she} has> the same old nagging backache as always"
      - "it's <my|{his|her}> usual long-term back pain, no better and no worse"
  hard_stools_still_passing:
    noun: ["mild constipation with the bowels still opening"]
    short: ["mild constipation, BO every 2-3 days", "hard stools, still having BMs"]
    prose:
      - "{he|she} is mildly constipated but still opens {his|her} bowels"
      - "{his|her} stools are harder and less frequent, though {he|she} continues to pass them"
    lay:
      - "<I'm|{he|she}'s> a bit constipated, though <I still go|{he|she} still goes> every two or three days"
      - "<my|{his|her}> poo is hard and slow to come, but it does come"
      - "<I'm|{he|she}'s> a little backed up but still managing to go"
  takes_treatment_regularly:
    noun: ["good adherence to treatment"]
    short: ["compliant with meds", "good adherence"]
    prose: ["{he|she} takes {his|her} treatment as prescribed", "{he|she} is adherent to {his|her} regular medication"]
    lay:
      - "<I take|{he|she} takes> <my|{his|her}> medication like clockwork"
      - "<I stick|{he|she} sticks> to <my|{his|her}> treatment"
      - "<I'm|{he|she}'s> good about taking <my|{his|her}> meds"
  specialist_unreachable:
    noun: ["a failed attempt to reach the usual care team"]
    short: ["unable to reach own specialist", "usual clinic not answering"]
    prose:
      - "{he|she} could not get through to {his|her} specialist team"
      - "{his|her} usual clinic could not be reached"
    lay:
      - "<I|{he|she}> couldn't get hold of <my|{his|her}> specialist"
      - "<my|{his|her}> clinic just goes to voicemail"
      - "nobody picks up at the unit that looks after <me|{him|her}>"
  last_review_fine:
    noun: ["a satisfactory last specialist review"]
    short: ["last clinic review satisfactory", "stable at last f/u"]
    prose:
      - "{his|her} last specialist review was satisfactory"
      - "{he|she} was considered stable at {his|her} most recent follow-up"
    lay:
      - "<my|{his|her}> specialist was happy last time"
      - "everything was stable at <my|{his|her}> last appointment"
      - "<my|{his|her}> last clinic visit went well"
  metastatic_cancer:
    noun: ["metastatic cancer"]
    short: ["metastatic ca", "stage IV cancer"]
    prose: ["{he|she} has metastatic cancer", "{he|she} is followed for a stage IV malignancy"]
    lay:
      - "<I have|{he|she} has> cancer that has spread"
      - "<I have|{he|she} has> stage four cancer"
      - "<I'm|{he|she}'s> living with cancer, with secondaries"
  hiv_untreated:
    noun: ["advanced untreated HIV infection"]
    short: ["advanced HIV, off ART", "AIDS, untreated"]
    prose:
      - "{he|she} has advanced HIV infection and is off treatment"
      - "{he|she} has AIDS and is not taking antiretrovirals"
    lay:
      - "<I have|{he|she} has> advanced HIV and <I'm|{he|she}'s> not on treatment"
      - "<I have|{he|she} has> AIDS and stopped the tablets a long time ago"
      - "<my|{his|her}> HIV is untreated and <my|{his|her}> immune system is very low"
  hiv_controlled:
    noun: ["well-controlled HIV infection"]
    short: ["HIV on ART, undetectable", "HIV+, virally suppressed"]
    prose:
      - "{he|she} has HIV with an undetectable viral load on treatment"
      - "{his|her} HIV infection is well controlled on antiretrovirals"
    lay:
      - "<I'm|{he|she}'s> HIV positive but undetectable"
      - "<I have|{he|she} has> HIV, well under control with tablets"
      - "<I'm|{he|she}'s> on HIV treatment and the virus doesn't show in <my|{his|her}> blood"
  on_gliflozin:
    noun: ["diabetes treated with a gliflozin"]
    short: ["T2DM on empagliflozin", "diabetic, on SGLT2 inhibitor"]
    prose: ["{he|she} takes dapagliflozin for type 2 diabetes", "{his|her} diabetes is treated with an SGLT2 inhibitor"]
    lay:
      - "<I take|{he|she} takes> Jardiance for <my|{his|her}> diabetes"
      - "<I'm|{he|she}'s> diabetic and on dapagliflozin"
      - "<I'm|{he|she}'s> on that diabetes pill that makes you pee out the sugar"
  on_gliclazide:
    noun: ["diabetes treated with a sulfonylurea"]
    short: ["T2DM on gliclazide", "diabetic, on glipizide"]
    prose: ["{he|she} takes a sulfonylurea for type 2 diabetes", "{his|her} diabetes is treated with glimepiride"]
    lay:
      - "<I take|{he|she} takes> gliclazide for <my|{his|her}> diabetes"
      - "<I'm|{he|she}'s> diabetic and on glipizide"
      - "<my|{his|her}> diabetes tablets are called glimepiride"
  diabetic_neuropathy:
    noun: ["diabetic neuropathy"]
    short: ["DM with peripheral neuropathy", "diabetic neuropathy of feet"]
    prose:
      - "{he|she} has diabetes with peripheral neuropathy"
      - "{he|she} has reduced sensation in the feet from diabetes"
    lay:
      - "diabetes has damaged the nerves in <my|{his|her}> feet"
      - "<I'm|{he|she}'s> diabetic and <don't|doesn't> feel <my|{his|her}> feet much"
      - "<I have|{he|she} has> neuropathy from <my|{his|her}> diabetes"
  graves_disease:
    noun: ["Graves' disease"]
    short: ["Graves' disease", "known hyperthyroidism (Graves)"]
    prose: ["{he|she} has known Graves' disease", "{he|she} has a history of autoimmune hyperthyroidism"]
    lay:
      - "<I have|{he|she} has> Graves' disease"
      - "<I have|{he|she} has> an overactive thyroid, the Graves' kind"
      - "<I've|{he|she}'s> been diagnosed with Graves', the thyroid condition"
  addisons_disease:
    noun: ["Addison's disease"]
    short: ["Addison's", "primary adrenal insufficiency"]
    prose: ["{he|she} has Addison's disease", "{he|she} is treated for primary adrenal insufficiency"]
    lay:
      - "<I have|{he|she} has> Addison's"
      - "<my|{his|her}> adrenal glands don't work"
      - "<I'm|{he|she}'s> treated for Addison's disease"
  sickle_cell_disease:
    noun: ["sickle cell disease"]
    short: ["SCD (HbSS)", "sickle cell anaemia"]
    prose: ["{he|she} has sickle cell disease", "{he|she} is followed for homozygous sickle cell anemia"]
    lay:
      - "<I have|{he|she} has> sickle cell"
      - "<I was|{he|she} was> born with sickle cell disease"
      - "<I live|{he|she} lives> with sickle cell anaemia"
  ulcerative_colitis:
    noun: ["ulcerative colitis"]
    short: ["known UC", "ulcerative colitis"]
    prose: ["{he|she} has ulcerative colitis", "{he|she} is under gastroenterology for UC"]
    lay:
      - "<I have|{he|she} has> ulcerative colitis"
      - "<I have|{he|she} has> UC, the bowel disease"
      - "<I was|{he|she} was> diagnosed with ulcerative colitis years ago"
  crohns_disease:
    noun: ["Crohn's disease"]
    short: ["Crohn's", "IBD (Crohn's)"]
    prose: ["{he|she} has Crohn's disease", "{he|she} is followed by gastroenterology for Crohn's"]
    lay:
      - "<I have|{he|she} has> Crohn's"
      - "<I live|{he|she} lives> with Crohn's disease"
      - "<I see|{he|she} sees> a gut specialist for Crohn's"
  past_icu_for_asthma:
    noun: ["a previous intensive care stay for asthma"]
    short: ["prev ICU admission for asthma", "asthma, prior ITU stay"]
    prose: ["{he|she} has previously needed intensive care for asthma", "{his|her} asthma once led to an ICU admission"]
    lay:
      - "<my|{his|her}> asthma has put <me|{him|her}> in intensive care before"
      - "<I|{he|she}> once ended up in the ICU with asthma"
      - "<I've|{he|she}'s> been in intensive care for <my|{his|her}> asthma in the past"
  on_steroid_inhaler:
    noun: ["asthma treated with a steroid inhaler"]
    short: ["asthma on ICS", "asthmatic, inhaled budesonide"]
    prose:
      - "{he|she} uses an inhaled corticosteroid for asthma"
      - "{his|her} asthma is maintained on inhaled fluticasone"
    lay:
      - "<I use|{he|she} uses> a steroid inhaler for asthma"
      - "<I'm|{he|she}'s> on the brown preventer inhaler for <my|{his|her}> asthma"
      - "<I take|{he|she} takes> a daily steroid puffer for asthma"
  on_furosemide:
    noun: ["treatment with a loop diuretic"]
    short: ["on furosemide", "loop diuretic"]
    prose: ["{he|she} takes furosemide", "{he|she} is on a daily loop diuretic"]
    lay:
      - "<I take|{he|she} takes> water tablets"
      - "<I'm|{he|she}'s> on Lasix"
      - "<I'm|{he|she}'s> on a water pill every morning"
  on_two_antiplatelets:
    noun: ["dual antiplatelet therapy"]
    short: ["DAPT", "aspirin + clopidogrel"]
    prose: ["{he|she} is on dual antiplatelet therapy", "{he|she} takes aspirin and ticagrelor"]
    lay:
      - "<I take|{he|she} takes> aspirin and clopidogrel"
      - "<I'm|{he|she}'s> on Plavix plus baby aspirin"
      - "the cardiologist has <me|{him|her}> on two antiplatelet tablets"
  on_long_term_opioid:
    noun: ["long-term opioid treatment"]
    short: ["long-term opioids", "regular oxycodone for chronic pain"]
    prose: ["{he|she} is on long-term opioid analgesia", "{he|she} takes slow-release morphine for chronic pain"]
    lay:
      - "<I've|{he|she}'s> been on morphine tablets for a long time"
      - "<I take|{he|she} takes> oxycodone every day for long-term pain"
      - "<I'm|{he|she}'s> on regular opioid painkillers"

presentations:
  rigors_in_chemotherapy_nadir:
    reason: "Rigors in the days after chemotherapy raise concern for neutropenic sepsis, even with a normal temperature."
    action: "Keep apart from other patients and give nothing to lower the temperature. Arrange immediate blood cultures and intravenous antibiotics."
    diagnosis: "neutropenic sepsis"
  cord_compression_in_metastatic_cancer:
    reason: "New back pain with weak legs in metastatic cancer suggests spinal cord compression, where delay risks permanent paralysis."
    action: "Keep lying flat and do not let the patient walk. Arrange emergency spinal MRI and alert the oncology team."
    diagnosis: "metastatic spinal cord compression"
  cancer_pain_crisis:
    reason: "Unbearable cancer pain despite morphine needs immediate relief and may hide a fracture."
    action: "Settle in the least painful position and note the doses already taken. Arrange monitored intravenous pain relief at once."
    diagnosis: "a cancer pain crisis"
  chemotherapy_vomiting_needing_fluids:
    reason: "Keeping no fluids down during chemotherapy risks dehydration and calls for blood tests and a drip, although there is no fever."
    action: "Offer small sips and arrange blood tests, fluids and an antiemetic, away from infectious patients. Escalate at once for fever or shivering."
    diagnosis: "chemotherapy-induced vomiting"
  arm_thrombosis_on_picc_line:
    reason: "A swollen arm around a PICC line suggests a vein clot, which needs an ultrasound today."
    action: "Raise the arm, and neither use nor remove the line before the scan. Escalate at once for breathlessness, chest pain or fever."
    diagnosis: "a catheter-related thrombosis"
  taste_change_on_chemotherapy:
    reason: "A metallic taste in someone otherwise well is a common, harmless effect of chemotherapy."
    action: "Rinse the mouth often, try cold or tart foods and tell the oncology nurse. Seek help at once for fever, shivering or inability to drink."
    diagnosis: "a taste change from chemotherapy"
  diarrhoea_in_kidney_transplant:
    reason: "Diarrhoea can harm a transplanted kidney and upset anti-rejection drug levels, so blood tests are needed today even without fever."
    action: "Keep drinking, continue the anti-rejection drugs and avoid anti-inflammatories. Check kidney function and inform the transplant team; escalate for fever."
    diagnosis: "infectious diarrhoea"
  finger_wart_in_kidney_transplant:
    reason: "A small wart is common after a transplant and needs only a routine skin check."
    action: "Do not pick at the wart, and show it at the next appointment. Return sooner if it grows quickly, bleeds or becomes infected."
    diagnosis: "a common wart"
  febrile_headache_in_advanced_hiv:
    reason: "Worsening headache with fever in untreated advanced HIV raises concern for an infection of the brain or meninges."
    action: "Watch the level of consciousness. Arrange immediate medical assessment, brain imaging and treatment for infection."
    diagnosis: "cryptococcal meningitis"
  thigh_abscess_in_controlled_hiv:
    reason: "A localised abscess without fever probably needs drainage today; well-controlled HIV does not make it life-threatening."
    action: "Cover without squeezing and arrange incision and drainage. Escalate for fever or fast-spreading redness."
    diagnosis: "a skin abscess"
  antiretroviral_refill:
    reason: "A few days of HIV treatment remain, so only a prescription is needed."
    action: "Keep taking every dose and obtain the prescription before the supply ends. Seek advice the same day if the tablets run out."
    diagnosis: "a simple prescription renewal"
  haemorrhage_from_dialysis_fistula:
    reason: "Uncontrolled bleeding from a dialysis fistula can be fatal within minutes."
    action: "Press hard on the exact bleeding point without letting go, and lay the patient down. Alert the resuscitation and vascular teams."
    diagnosis: "a ruptured dialysis fistula"
  fluid_overload_after_skipped_dialysis:
    reason: "Breathlessness with low oxygen after missed dialysis suggests fluid on the lungs, possibly with dangerously high potassium."
    action: "Sit upright, give oxygen and withhold drinks. Record an ECG and arrange emergency dialysis."
    diagnosis: "pulmonary oedema from fluid overload"
  clotted_dialysis_fistula:
    reason: "Loss of the thrill suggests a clotted fistula, which needs a scan today to save the access."
    action: "Do not massage, squeeze or needle that arm. Contact the dialysis or vascular team and check the potassium."
    diagnosis: "a thrombosed dialysis fistula"
  dry_skin_on_dialysis:
    reason: "Dry, mildly itchy skin is common on dialysis and needs only skin care and routine review."
    action: "Moisturise daily, avoid hot showers and mention it at the next session. Return for fever, infected scratches or yellow skin."
    diagnosis: "dry skin related to kidney disease"
  euglycaemic_ketoacidosis_on_gliflozin:
    reason: "Vomiting with deep, rapid breathing on a gliflozin suggests ketoacidosis, even if the blood sugar is near normal."
    action: "Withhold the gliflozin. Check ketones and blood gases immediately and start intravenous fluids."
    diagnosis: "euglycaemic ketoacidosis"
  corrected_hypoglycaemia_on_gliclazide:
    reason: "The low sugar is corrected and the patient alert, but on a sulfonylurea it may recur for hours."
    action: "Give a starchy snack, hold the next tablet and recheck glucose regularly, with kidney function tests. Escalate for confusion or drowsiness."
    diagnosis: "sulfonylurea-induced hypoglycaemia"
  stubbed_toe_in_diabetic_neuropathy:
    reason: "A swollen, bruised big toe needs an X-ray, since neuropathy may mask a fracture."
    action: "Keep weight off the foot and raise it. Inspect the skin for any break and arrange an X-ray."
    diagnosis: "a fractured big toe"
  detached_glucose_sensor:
    reason: "Glucose can still be checked by finger prick, so replacing the sensor is not urgent."
    action: "Test by finger prick, continue the usual treatment and get a new sensor. Seek help for very high or low readings or vomiting."
    diagnosis: "a simple sensor failure"
  lipohypertrophy_at_insulin_site:
    reason: "A soft, painless lump where insulin is injected suggests harmless fatty thickening."
    action: "Rotate injection sites, avoid the lump and test more often, as glucose may fall. Return if it becomes red, hot or painful."
    diagnosis: "lipohypertrophy"
  thyroid_storm_in_graves_disease:
    reason: "Fever, confusion and a very fast pulse in Graves' disease raise concern for thyroid storm or sepsis."
    action: "Cool the patient, avoid aspirin and monitor the heart. Arrange resuscitation care with a blood count and thyroid tests."
    diagnosis: "a thyroid storm"
  relapse_of_graves_disease:
    reason: "Palpitations, tremor and weight loss suggest an overactive thyroid; the fast pulse calls for an ECG and blood tests today."
    action: "Rest, avoid caffeine and arrange an ECG and thyroid tests. Escalate for fever, confusion, chest pain or breathlessness."
    diagnosis: "a relapse of Graves' disease"
  emergency_kit_renewal_in_addisons:
    reason: "The standby injection is still in date and only needs a new prescription."
    action: "Keep the current kit until it is replaced and continue the daily tablets. Use it and seek emergency help for vomiting or collapse."
    diagnosis: "a simple prescription renewal"
  acute_chest_syndrome_in_sickle_cell:
    reason: "Chest pain with breathlessness in sickle cell disease raises concern for acute chest syndrome, which can worsen rapidly."
    action: "Sit up, keep warm and give oxygen. Arrange immediate pain relief, a chest X-ray and haematology advice."
    diagnosis: "acute chest syndrome"
  pollen_rhinitis_in_sickle_cell:
    reason: "Sneezing and a runny nose with pollen suggest hay fever, which sickle cell disease does not make urgent."
    action: "Rinse the nose with saline and ask about an antihistamine, avoiding decongestants. Seek help at once for fever, chest pain or breathlessness."
    diagnosis: "hay fever"
  head_knock_in_haemophilia:
    reason: "Any blow to the head in haemophilia may cause bleeding inside the skull, even in someone who seems well."
    action: "Give the prescribed clotting factor without waiting for imaging, then arrange a head CT. Avoid aspirin and anti-inflammatories."
    diagnosis: "an intracranial haemorrhage"
  travel_letter_in_haemophilia:
    reason: "This is a request for paperwork, with no bleeding reported."
    action: "Ask the haemophilia centre or family doctor for the letter. Seek help at once for a head injury, bleeding or a swollen joint."
    diagnosis: "an administrative request"
  hepatic_encephalopathy_in_cirrhosis:
    reason: "Confusion and drowsiness in cirrhosis suggest encephalopathy, often set off by bleeding or infection, and threaten the airway."
    action: "Place in the recovery position, check the glucose and give no sedative. Look immediately for bleeding and infection."
    diagnosis: "hepatic encephalopathy"
  recurrent_ascites_to_drain:
    reason: "Ascites that has built up again needs blood tests and probably drainage today."
    action: "Rest semi-upright, avoid anti-inflammatories and arrange a tap. Escalate for fever, abdominal pain, confusion or bleeding."
    diagnosis: "recurrent cirrhotic ascites"
  toxic_flare_of_ulcerative_colitis:
    reason: "Profuse bloody diarrhoea with fever, a fast pulse and a distended abdomen raises concern for toxic megacolon."
    action: "Give nothing by mouth and no antidiarrhoeal drug. Arrange intravenous fluids, abdominal imaging and an immediate surgical opinion."
    diagnosis: "toxic megacolon"
  ordinary_flare_of_crohns_disease:
    reason: "Cramps and frequent diarrhoea suggest a Crohn's flare, which needs blood and stool tests today."
    action: "Keep drinking, avoid anti-inflammatories and arrange tests with gastroenterology advice. Escalate for fever, heavy bleeding or a hard, swollen abdomen."
    diagnosis: "a flare of Crohn's disease"
  stoma_supplies_running_low:
    reason: "The stoma is working normally and only supplies are needed."
    action: "Ask the stoma nurse, supplier or pharmacy for spare bags. Return if the stoma darkens, stops working or becomes painful."
    diagnosis: "a simple shortage of supplies"
  unrelieved_asthma_with_past_intensive_care:
    reason: "An attack that does not respond to the reliever, in someone once in intensive care for asthma, may become life-threatening."
    action: "Sit upright and keep giving the reliever through a spacer. Start oxygen and nebulisers as soon as available."
    diagnosis: "acute severe asthma"
  wheeze_after_inhaler_ran_out:
    reason: "Mild wheeze with normal speech suggests a mild asthma attack, which needs a bronchodilator and reassessment today."
    action: "Sit up, measure the peak flow, give a reliever and replace the inhaler. Escalate if talking becomes difficult."
    diagnosis: "a mild asthma attack"
  oral_thrush_on_steroid_inhaler:
    reason: "A few white patches in the mouth on a steroid inhaler suggest thrush, which needs only a prescription."
    action: "Continue the inhaler with a spacer, rinse after each use and ask for an antifungal. Return for fever or painful swallowing."
    diagnosis: "oral thrush"
  hypercapnic_drowsiness_in_copd:
    reason: "Drowsiness and confusion with worsening breathlessness in COPD suggest respiratory failure with carbon dioxide retention."
    action: "Sit up, give controlled oxygen and avoid sedatives. Obtain blood gases immediately and prepare assisted ventilation."
    diagnosis: "hypercapnic respiratory failure"
  febrile_chest_infection_in_copd:
    reason: "Fever and green sputum in COPD call for a chest X-ray today, although normal speech argues against respiratory distress."
    action: "Continue the inhalers, check the oxygen level and arrange an X-ray and blood tests. Escalate for drowsiness, blue lips or difficulty talking."
    diagnosis: "an infective exacerbation of COPD"
  head_cold_in_stable_copd:
    reason: "A runny nose with unchanged breathing suggests a simple cold rather than a COPD flare."
    action: "Rinse the nose, drink normally and continue the inhalers. Return for more breathlessness, fever or a change in sputum."
    diagnosis: "a common cold"
  chest_pain_like_previous_infarction:
    reason: "Crushing chest pain that feels like a previous heart attack must be treated as a possible new one."
    action: "Keep at complete rest with a defibrillator nearby. Record an ECG immediately and alert the cardiology team."
    diagnosis: "another heart attack"
  weight_gain_and_oedema_in_heart_failure:
    reason: "Increasing leg swelling and rapid weight gain suggest worsening heart failure, which needs tests and a treatment change today."
    action: "Limit salt and arrange an ECG, blood tests and a diuretic review. Escalate for breathlessness at rest or chest pain."
    diagnosis: "decompensated heart failure"
  forearm_cut_in_stented_patient:
    reason: "The bleeding has stopped, but a gaping cut needs exploring and closing today."
    action: "Rinse and cover the wound, pressing if it bleeds again. Check finger movement, sensation and tetanus cover before suturing."
    diagnosis: "a simple forearm laceration"
  easy_bruising_on_antiplatelets:
    reason: "A few small bruises after minor bumps are expected on two antiplatelet drugs."
    action: "Do not stop either drug, and mention the bruises at the next review. Seek help at once for black stools, persistent bleeding or a head injury."
    diagnosis: "bruising from antiplatelet treatment"
  seizure_cluster_without_recovery:
    reason: "Repeated seizures without recovery in between suggest status epilepticus, which threatens breathing and the brain."
    action: "Turn on the side, put nothing between the teeth and give any prescribed rescue medicine. Check the glucose and give oxygen."
    diagnosis: "status epilepticus"
  more_frequent_seizures_in_epilepsy:
    reason: "Recovery is complete, but more frequent seizures call for blood tests and a treatment review today."
    action: "Continue the tablets, do not drive and keep someone nearby. Escalate if a seizure lasts five minutes or recurs without recovery."
    diagnosis: "poorly controlled epilepsy"
  antiepileptic_refill_without_missed_dose:
    reason: "Treatment has not been interrupted, so only a prescription is needed."
    action: "Obtain the prescription before the tablets run out and skip no dose. Seek help for a seizure or if the supply ends."
    diagnosis: "a simple prescription renewal"
  chronic_back_pain_flare_beyond_usual_drugs:
    reason: "A flare not controlled by the usual painkillers needs examination and stronger relief today, but there is no weakness."
    action: "Do not exceed the prescribed doses; arrange an examination and pain relief. Escalate for leg weakness, saddle numbness, bladder trouble or fever."
    diagnosis: "a flare of chronic low back pain"
  unchanged_chronic_back_pain:
    reason: "Long-standing back pain that has not changed is best managed at a planned appointment."
    action: "Stay active, keep to the usual treatment and ask about physiotherapy. Return for leg weakness, bladder trouble or fever."
    diagnosis: "chronic mechanical low back pain"
  mild_constipation_on_opioids:
    reason: "Mild constipation with stools still passing is a common side effect of opioids."
    action: "Drink enough water, keep moving and ask for a regular laxative. Return for vomiting, abdominal pain or no stool or wind at all."
    diagnosis: "opioid-induced constipation"
