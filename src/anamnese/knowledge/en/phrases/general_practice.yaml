# English words for the general practice signs and presentations.

signs:
  rigors:
    noun: ["rigors", "shaking chills"]
    short: ["rigors", "shaking chills ++"]
    prose: ["{he|she} is having rigors", "there are violent shaking chills"]
    lay: ["<I'm|{he|she}'s> shivering so hard <my|{his|her}> teeth chatter", "<I get|{he|she} gets> chills that shake the whole bed", "<I|{he|she}> can't stop shivering"]
  too_weak_to_stand:
    noun: ["weakness that prevents standing"]
    short: ["too weak to stand", "profound gen. weakness, unable to get up"]
    prose: ["{he|she} has become too weak to stand", "profound generalised weakness keeps {him|her} in bed"]
    lay: ["<I haven't|{he|she} hasn't> got the strength to stand up", "<I'm|{he|she}'s> too weak to get out of bed", "<I'm|{he|she}'s> so wiped out that getting up is impossible"]
  no_recent_travel:
    noun: ["no recent travel"]
    short: ["no recent travel", "travel hx neg"]
    prose: ["{he|she} has not travelled recently", "there is no history of foreign travel"]
    lay: ["<I haven't|{he|she} hasn't> been abroad lately", "<I haven't|{he|she} hasn't> traveled anywhere recently", "<I've|{he|she}'s> not been out of the country"]
  recent_chemotherapy:
    noun: ["chemotherapy $n days ago"]
    short: ["day $n post chemo", "last chemo cycle $n days ago"]
    prose: ["{his|her} last cycle of chemotherapy was $n days ago", "{he|she} received cytotoxic chemotherapy $n days ago"]
    lay: ["<I|{he|she}> had chemo $n days ago", "<my|{his|her}> last round of chemotherapy was $n days ago", "<I'm|{he|she}'s> being treated for cancer, with chemo $n days back"]
  spleen_removed:
    noun: ["a past splenectomy"]
    short: ["asplenic", "s/p remote splenectomy"]
    prose: ["{he|she} had a splenectomy years ago", "{he|she} is asplenic after past surgery"]
    lay: ["<I|{he|she}> had <my|{his|her}> spleen out years ago", "<I don't|{he|she} doesn't> have a spleen", "they removed <my|{his|her}> spleen a long time ago"]
  flu_in_household:
    noun: ["flu in the household"]
    short: ["flu contact at home", "sick contact at home (flu)"]
    prose: ["a member of the household has influenza", "{he|she} has been exposed to flu at home"]
    lay: ["someone at home has the flu", "flu is going round the family", "one of the family is down with flu"]
  back_from_malaria_area:
    noun: ["return from sub-Saharan Africa $n days ago"]
    short: ["back from sub-Saharan Africa $n days ago", "returned traveller, tropical Africa, $n days ago"]
    prose: ["{he|she} returned from sub-Saharan Africa $n days ago", "{he|she} came back from a malaria-endemic part of Africa $n days ago"]
    lay: ["<I|{he|she}> got back from West Africa $n days ago", "<I|{he|she}> flew home from Central Africa $n days ago", "<my|{his|her}> trip to tropical Africa ended $n days ago"]
  no_malaria_tablets:
    noun: ["no malaria prophylaxis"]
    short: ["no malaria prophylaxis", "antimalarials not taken"]
    prose: ["{he|she} took no malaria prophylaxis", "no preventive antimalarials were taken"]
    lay: ["<I|{he|she}> didn't take malaria tablets", "<I|{he|she}> never bothered with the malaria pills", "<I|{he|she}> took nothing against malaria"]
  operated_days_ago:
    noun: ["surgery $n days ago"]
    short: ["post-op day $n", "POD $n"]
    prose: ["{he|she} underwent surgery $n days ago", "{he|she} is $n days out from an operation"]
    lay: ["<I|{he|she}> had an operation $n days ago", "<my|{his|her}> surgery was $n days ago", "<I|{he|she}> went under the knife $n days back"]
  not_themselves:
    noun: ["a non-specific decline", "a general deterioration"]
    short: ["generally unwell", "not {himself|herself} per family"]
    prose: ["those close to {him|her} say {he|she} is not {himself|herself}", "{he|she} has declined without any specific complaint"]
    lay: ["{he|she}'s just not {himself|herself}", "something's not right with {him|her} but I can't put my finger on it", "{he|she}'s gone downhill for no obvious reason"]
  needs_help_to_walk:
    noun: ["a new need for help with walking"]
    short: ["off legs, now needs assistance to walk", "reduced mobility, normally independent"]
    prose: ["{he|she} now needs help to walk", "{he|she} is normally independent but now mobilises only with assistance"]
    lay: ["we have to hold {him|her} to get to the toilet now", "{he|she} can't get about without help, which is new", "{he|she} needs an arm to walk and never did before"]
  in_care_home:
    noun: ["residence in a care home"]
    short: ["care home resident", "lives in nursing home"]
    prose: ["{he|she} lives in a care home", "{he|she} is a nursing home resident"]
    lay: ["{he|she}'s in a care home", "{he|she} lives in a nursing home", "{he|she} lives in an old people's home"]
  on_diuretic:
    noun: ["diuretic treatment"]
    short: ["on a diuretic", "long-term diuretic"]
    prose: ["{he|she} takes a diuretic", "{his|her} medication includes a diuretic"]
    lay: ["<I take|{he|she} takes> water tablets", "<I'm|{he|she}'s> on a water pill", "<I'm|{he|she}'s> on a diuretic"]
  addisons_disease:
    noun: ["Addison's disease treated with hydrocortisone"]
    short: ["Addison's, on hydrocortisone", "adrenal insufficiency, on replacement"]
    prose: ["{he|she} has Addison's disease treated with hydrocortisone", "{he|she} is on replacement therapy for adrenal insufficiency"]
    lay: ["<I have|{he|she} has> Addison's and <take|takes> hydrocortisone", "<my|{his|her}> adrenal glands don't work, so <I need|{he|she} needs> steroid tablets every day", "<I'm|{he|she}'s> on hydrocortisone for life for adrenal insufficiency"]
  tablets_not_staying_down:
    noun: ["an inability to keep tablets down"]
    short: ["not keeping usual meds down", "unable to tolerate PO meds"]
    prose: ["{he|she} cannot keep {his|her} oral medication down", "every dose of {his|her} usual tablets has come back up"]
    lay: ["<I|{he|she}> can't even keep <my|{his|her}> tablets down", "<my|{his|her}> pills come straight back up", "none of <my|{his|her}> usual meds are staying down"]
  tired_all_the_time:
    noun: ["persistent tiredness"]
    short: ["TATT", "ongoing fatigue"]
    prose: ["{he|she} describes persistent fatigue", "{he|she} complains of a constant lack of energy"]
    lay: ["<I'm|{he|she}'s> tired all the time", "<I feel|{he|she} feels> run down day in, day out", "<I'm|{he|she}'s> always worn out"]
  keeps_usual_activities:
    noun: ["no limitation of usual activities"]
    short: ["ADLs unaffected", "functioning as usual"]
    prose: ["{he|she} is managing {his|her} usual activities", "daily life is not limited"]
    lay: ["<I'm|{he|she}'s> still doing everything as usual", "<I carry|{he|she} carries> on as normal", "<I get|{he|she} gets> through <my|{his|her}> normal routine"]
  weight_stable:
    noun: ["stable weight"]
    short: ["weight stable", "no wt loss"]
    prose: ["{his|her} weight is stable", "there has been no weight loss"]
    lay: ["<I haven't|{he|she} hasn't> lost any weight", "<my|{his|her}> weight hasn't changed", "<I weigh|{he|she} weighs> the same as ever"]
  asks_for_check_up:
    noun: ["a request for a check-up"]
    short: ["also wants check-up", "requests routine physical"]
    prose: ["{he|she} would also like a general check-up", "{he|she} asks for a routine health check as well"]
    lay: ["<I'd|{he|she}'d> like a check-up while <I'm|{he|she}'s> at it", "<I|{he|she}> wouldn't mind a general once-over", "<I'm|{he|she}'s> hoping for a routine physical too"]
  glucose_very_low:
    noun: ["a blood glucose of $n mg/dL"]
    short: ["BG $n mg/dL", "hypo, fingerstick $n mg/dL"]
    prose: ["capillary glucose is $n mg/dL", "the meter shows hypoglycaemia at $n mg/dL"]
    lay: ["{his|her} sugar has dropped to $n mg/dL", "{his|her} glucose meter reads only $n mg/dL", "{he|she}'s having a low, down to $n mg/dL"]
  glucose_very_high:
    noun: ["a blood glucose of $n mmol/L"]
    short: ["BM $n mmol/L", "hyperglycaemic, CBG $n mmol/L"]
    prose: ["capillary glucose is $n mmol/L", "the meter shows hyperglycaemia at $n mmol/L"]
    lay: ["<my|{his|her}> sugar has shot up to $n mmol/L", "<my|{his|her}> glucose meter says $n mmol/L", "<my|{his|her}> sugars are sky high at $n mmol/L"]
  glucose_high:
    noun: ["a blood glucose of 3$n mg/dL"]
    short: ["BG 3$n mg/dL", "hyperglycemic, fingerstick 3$n"]
    prose: ["capillary glucose is 3$n mg/dL", "a fingerstick shows hyperglycemia at 3$n mg/dL"]
    lay: ["<my|{his|her}> sugar is up to 3$n", "the glucose meter reads 3$n mg/dL", "<my|{his|her}> blood sugar is running high at 3$n"]
  glucose_slightly_high:
    noun: ["a single glucose reading of $n mmol/L"]
    short: ["one-off BM $n mmol/L", "single home glucose $n mmol/L"]
    prose: ["home monitoring showed a single glucose of $n mmol/L", "{he|she} recorded an isolated glucose of $n mmol/L"]
    lay: ["<my|{his|her}> sugar went up to $n mmol/L just the once", "<my|{his|her}> glucose meter gave one reading of $n mmol/L", "<I|{he|she}> had a one-off blood sugar of $n mmol/L"]
  on_insulin:
    noun: ["insulin treatment"]
    short: ["on insulin", "insulin-treated DM"]
    prose: ["{his|her} diabetes is treated with insulin", "{he|she} is on insulin therapy"]
    lay: ["<I inject|{he|she} injects> insulin", "<I take|{he|she} takes> insulin for <my|{his|her}> diabetes", "<I'm|{he|she}'s> on insulin shots"]
  skipped_meal:
    noun: ["a missed meal"]
    short: ["missed meal", "last meal not eaten"]
    prose: ["{he|she} missed a meal", "the last meal was not eaten"]
    lay: ["{he|she} skipped a meal", "{he|she} never touched {his|her} plate", "{he|she} went without {his|her} last meal"]
  acetone_breathing:
    noun: ["deep, rapid breathing that smells of acetone"]
    short: ["Kussmaul resps, ketotic breath", "deep rapid breathing, acetone odor"]
    prose: ["breathing is deep and rapid with a smell of ketones", "{he|she} has Kussmaul respirations and fruity breath"]
    lay: ["<I'm|{he|she}'s> breathing fast and deep, and <my|{his|her}> breath smells of pear drops", "<I keep|{he|she} keeps> taking big quick breaths that smell like nail polish remover", "<my|{his|her}> breathing is heavy and fast with a weird fruity smell"]
  passing_much_urine:
    noun: ["large volumes of urine"]
    short: ["polyuria", "urine output ++"]
    prose: ["{he|she} reports polyuria", "{he|she} is passing large volumes of urine"]
    lay: ["<I'm|{he|she}'s> peeing loads", "<I'm|{he|she}'s> passing far more water than usual", "<I pee|{he|she} pees> by the bucketful"]
  after_big_meal:
    noun: ["a reading taken after a large meal"]
    short: ["taken after large meal", "postprandial, dietary lapse"]
    prose: ["the reading followed a large meal", "the test was done after a heavy meal"]
    lay: ["that was after a big dinner", "<I'd|{he|she}'d> eaten a lot just before", "<I'd|{he|she}'d> just had a real feast"]
  potassium_very_high:
    noun: ["a potassium of 7.$n mmol/L"]
    short: ["K+ 7.$n", "hyperkalaemia 7.$n on bloods"]
    prose: ["blood tests show a potassium of 7.$n mmol/L", "serum potassium has come back at 7.$n mEq/L"]
    lay: ["<my|{his|her}> blood test shows a potassium of 7.$n", "<my|{his|her}> potassium came back at 7.$n", "the blood work says <my|{his|her}> potassium is up at 7.$n"]
  creatinine_doubled:
    noun: ["a doubled creatinine on a blood test", "a recent twofold rise in creatinine"]
    short: ["creat doubled on GP bloods", "Cr 2x baseline on outpatient labs"]
    prose: ["blood tests show a creatinine twice {his|her} baseline", "the serum creatinine has doubled since the last check"]
    lay: ["<my|{his|her}> blood test shows the creatinine has doubled", "the blood work says <my|{his|her}> kidneys are working half as well as before", "<my|{his|her}> creatinine came back twice as high as usual"]
  potassium_normal:
    noun: ["a normal potassium"]
    short: ["K+ normal", "potassium WNL"]
    prose: ["the potassium is normal", "serum potassium is within range"]
    lay: ["the potassium was normal", "<my|{his|her}> potassium is fine", "there's nothing wrong with the potassium level"]
  still_passing_urine:
    noun: ["normal urine output"]
    short: ["UO normal", "PU as usual"]
    prose: ["urine output is maintained", "{he|she} is passing normal volumes of urine"]
    lay: ["<I'm|{he|she}'s> peeing as much as usual", "<I'm|{he|she}'s> passing water normally", "the amount of wee hasn't changed"]
  missed_dialysis:
    noun: ["$n missed dialysis sessions"]
    short: ["missed HD x$n", "ESRD, last $n dialysis sessions missed"]
    prose: ["{he|she} has missed {his|her} last $n haemodialysis sessions", "{he|she} did not attend the last $n dialysis treatments"]
    lay: ["<I've|{he|she}'s> missed $n dialysis sessions", "<I|{he|she}> didn't make it to dialysis the last $n times", "<I|{he|she}> skipped dialysis $n times in a row"]
  lab_phoned:
    noun: ["a call from the laboratory"]
    short: ["result phoned by lab", "lab called pt"]
    prose: ["the laboratory phoned the result through", "{he|she} was told the result in a call from the lab"]
    lay: ["the lab rang with the result", "<I|{he|she}> got a call from the lab", "someone from the lab phoned about the test"]
  inr_high:
    noun: ["an INR of $n"]
    short: ["INR $n", "supratherapeutic INR of $n"]
    prose: ["a blood test shows an INR of $n", "{his|her} INR has come back at $n"]
    lay: ["<my|{his|her}> INR is $n", "<my|{his|her}> blood is far too thin, with an INR of $n", "the clotting test gave an INR of $n"]
  black_stools:
    noun: ["black, tarry stools"]
    short: ["melaena", "black tarry stools"]
    prose: ["{he|she} reports melena", "the stools are black and tarry"]
    lay: ["<my|{his|her}> poo is black like tar", "<I'm|{he|she}'s> passing sticky black stools", "<my|{his|her}> bowel movements have turned jet black"]
  haemoglobin_low:
    noun: ["a haemoglobin of 7.$n g/dL"]
    short: ["Hb 7$n g/L", "Hgb 7.$n on outpatient labs"]
    prose: ["a full blood count shows a haemoglobin of 7$n g/L", "the CBC shows anemia with a hemoglobin of 7.$n g/dL"]
    lay: ["<my|{his|her}> blood test shows a haemoglobin of 7$n g/L", "<my|{his|her}> blood count is low, with a hemoglobin of 7.$n", "<I'm|{he|she}'s> anaemic, with a haemoglobin down to 7.$n g/dL"]
  no_visible_bleeding:
    noun: ["no visible bleeding"]
    short: ["no overt bleeding", "no blood loss seen"]
    prose: ["there is no overt bleeding", "no blood loss has been noticed"]
    lay: ["<I'm|{he|she}'s> not bleeding from anywhere", "there's been no sign of any bleeding", "<I haven't|{he|she} hasn't> lost any blood that anyone can see"]
  recent_antibiotics:
    noun: ["a recent course of antibiotics"]
    short: ["recent abx", "just finished antibiotics"]
    prose: ["{he|she} has just completed a course of antibiotics", "antibiotics were taken recently"]
    lay: ["<I've|{he|she}'s> just finished some antibiotics", "<I was|{he|she} was> on antibiotics not long ago", "<I|{he|she}> recently had a round of antibiotics"]
  ferritin_low:
    noun: ["a low ferritin without anaemia"]
    short: ["low ferritin, Hb normal", "iron deficiency on labs, not anemic"]
    prose: ["blood tests show a low ferritin with a normal haemoglobin", "lab work shows iron deficiency without anemia"]
    lay: ["<my|{his|her}> blood test says low iron but no anaemia", "<my|{his|her}> ferritin is flagged as low though the hemoglobin is normal", "<my|{his|her}> iron stores came back low with a normal blood count"]
  widespread_rash:
    noun: ["a widespread rash"]
    short: ["widespread rash, trunk and limbs", "generalized eruption"]
    prose: ["a rash covers the trunk and extends to the limbs", "{he|she} has an extensive erythematous rash"]
    lay: ["<I've|{he|she}'s> got red patches all over", "<I'm|{he|she}'s> covered in red blotches", "<I've|{he|she}'s> broken out in a rash over most of <my|{his|her}> body"]
  skin_peeling:
    noun: ["blistering with skin detachment"]
    short: ["bullae, Nikolsky pos", "blistering, skin sloughing"]
    prose: ["blisters are forming and the epidermis is detaching", "the skin blisters and shears off with light pressure"]
    lay: ["<my|{his|her}> skin is blistering and coming off in sheets", "there are blisters and the skin slides off when it's rubbed", "<my|{his|her}> skin is bubbling up and peeling away"]
  mouth_erosions:
    noun: ["erosions of the mouth and lips"]
    short: ["oral and lip erosions", "oral mucosa ulcerated ++"]
    prose: ["the oral mucosa and lips are eroded", "there is extensive ulceration of the mouth"]
    lay: ["<my|{his|her}> mouth and lips are raw", "<my|{his|her}> mouth is full of open sores", "the inside of <my|{his|her}> mouth is covered in ulcers"]
  new_medicine:
    noun: ["a new medicine started $n weeks ago"]
    short: ["new med x $n wks", "new drug started $n weeks ago"]
    prose: ["a new drug was introduced $n weeks ago", "{he|she} began a new medication $n weeks ago"]
    lay: ["<I|{he|she}> started a new medicine $n weeks ago", "<I've|{he|she}'s> been on new tablets for $n weeks", "the doctor put <me|{him|her}> on new pills $n weeks back"]
  gout:
    noun: ["a history of gout"]
    short: ["gout", "previous gout flares"]
    prose: ["{he|she} has a history of gout", "{he|she} is known to have gout"]
    lay: ["<I've|{he|she}'s> had gout before", "<I get|{he|she} gets> gout now and then", "<I'm|{he|she}'s> prone to gout"]
  forehead_blisters:
    noun: ["a blistering rash on the [right|left] side of the forehead"]
    short: ["vesicles [R|L] forehead", "vesicular rash [R|L] V1"]
    prose: ["clusters of vesicles cover the [right|left] half of the forehead", "{he|she} has a vesicular rash over the [right|left] forehead"]
    lay: ["<I've|{he|she}'s> got little blisters on the [right|left] side of <my|{his|her}> forehead", "a crop of watery spots has come up above <my|{his|her}> [right|left] eyebrow", "the [right|left] half of <my|{his|her}> forehead has broken out in tiny blisters"]
  red_eye_same_side:
    noun: ["a red [right|left] eye"]
    short: ["[R|L] eye red", "conjunctival injection [R|L]"]
    prose: ["the [right|left] eye is red", "the [right|left] conjunctiva is injected"]
    lay: ["<my|{his|her}> [right|left] eye is red", "<my|{his|her}> [right|left] eye looks bloodshot", "the white of <my|{his|her}> [right|left] eye has gone pink"]
  sight_unchanged:
    noun: ["unchanged vision"]
    short: ["vision unchanged", "VA at baseline"]
    prose: ["vision is unaffected", "there is no drop in visual acuity"]
    lay: ["<I|{he|she}> can see as well as ever", "<my|{his|her}> eyesight hasn't changed", "<I have|{he|she} has> no trouble seeing"]
  herald_patch:
    noun: ["a single scaly oval patch that came first"]
    short: ["herald patch first", "began with one scaly oval patch"]
    prose: ["a scaly oval patch preceded the other lesions", "the eruption began with a single herald patch"]
    lay: ["there was just one dry oval patch at first", "one big flaky oval spot showed up before the rest", "the first patch was bigger, oval and a bit scaly"]
  itchy_patch_on_wrist:
    noun: ["an itchy red patch confined to the [right|left] wrist", "a localized pruritic rash on the [right|left] wrist"]
    short: ["itchy rash [R|L] wrist only", "isolated pruritic patch [R|L] wrist"]
    prose: ["{he|she} has an itchy erythematous patch confined to the [right|left] wrist", "a pruritic rash is limited to the [right|left] wrist"]
    lay: ["<I've|{he|she}'s> got an itchy red patch just on <my|{his|her}> [right|left] wrist", "<my|{his|her}> [right|left] wrist has come up in an itchy rash, nowhere else", "there's one blotchy bit on <my|{his|her}> [right|left] wrist that <I keep|{he|she} keeps> scratching"]
  under_new_strap:
    noun: ["contact with a new wristband"]
    short: ["under new wristband", "at site of new watch strap"]
    prose: ["the lesion matches the outline of a new wristband", "the affected skin was in contact with a new watch strap"]
    lay: ["it's right under <my|{his|her}> new watch strap", "<I've|{he|she}'s> been wearing a new bracelet on that spot", "the mark follows the band of <my|{his|her}> new watch"]
  mouth_clear:
    noun: ["no lesions in the mouth"]
    short: ["oral mucosa clear", "no oral lesions"]
    prose: ["the oral mucosa is spared", "there are no lesions in the mouth"]
    lay: ["there's nothing in <my|{his|her}> mouth", "<my|{his|her}> mouth isn't affected", "<I have|{he|she} has> no mouth sores"]
  red_hot_leg:
    noun: ["a red, hot, swollen [right|left] leg"]
    short: ["[R|L] lower leg red, hot, swollen", "erythema, warmth and swelling [R|L] shin"]
    prose: ["an area of hot, swollen erythema covers the [right|left] lower leg", "the [right|left] lower leg is red, warm and swollen"]
    lay: ["<my|{his|her}> [right|left] leg is red, hot and swollen", "<I've|{he|she}'s> got a big hot puffy red patch on <my|{his|her}> [right|left] shin", "the bottom of <my|{his|her}> [right|left] leg has swollen up, all hot and angry-looking"]
  pain_beyond_redness:
    noun: ["severe pain reaching beyond the redness"]
    short: ["severe pain out of proportion, beyond erythema", "excruciating pain past the red margin"]
    prose: ["the pain is severe and extends well beyond the erythema", "{he|she} has excruciating pain far outside the red area"]
    lay: ["<I'm|{he|she}'s> in agony, even where the skin isn't red", "the pain is unbearable and goes way past the redness", "the leg hurts like hell far above the red part"]
  dusky_blisters:
    noun: ["fast-spreading dusky patches with blisters"]
    short: ["dusky bullae, spreading fast", "rapidly advancing violaceous blistering"]
    prose: ["dusky, blistered areas are advancing by the hour", "violaceous bullae are spreading rapidly"]
    lay: ["purple patches with blisters are spreading before <my|our> eyes", "the skin is turning purple and blistering really fast", "blackish blisters are creeping further every hour"]
  no_blisters_or_necrosis:
    noun: ["no blisters or necrosis"]
    short: ["no bullae or necrosis", "no blistering, no dusky skin"]
    prose: ["there are no bullae and no necrosis", "the skin shows neither blistering nor dark areas"]
    lay: ["there are no blisters or black bits", "the skin isn't blistering or going dark", "nothing has blistered or turned black"]
  cracked_toe_webs:
    noun: ["cracked skin between the toes"]
    short: ["fissured toe webs", "interdigital tinea with fissures"]
    prose: ["the toe webs are fissured", "there is cracked skin between the toes"]
    lay: ["<I've|{he|she}'s> got cracks between <my|{his|her}> toes", "the skin between <my|{his|her}> toes has split", "<I have|{he|she} has> athlete's foot that has cracked open"]
  infected_foot_ulcer:
    noun: ["a red-rimmed ulcer discharging pus under the [right|left] foot", "an inflamed, purulent [right|left] plantar ulcer"]
    short: ["[R|L] plantar ulcer, pus, red margin", "inflamed ulcer sole of [R|L] foot, purulent"]
    prose: ["{he|she} has a purulent [right|left] plantar ulcer with surrounding erythema", "pus is draining from a red-rimmed ulcer on the sole of the [right|left] foot"]
    lay: ["<I have|{he|she} has> a sore under <my|{his|her}> [right|left] foot that's red and oozing pus", "an ulcer on the sole of <my|{his|her}> [right|left] foot has gone red and is oozing pus", "there's a hole in the bottom of <my|{his|her}> [right|left] foot, red around the edge and leaking yellow stuff"]
  armpit_abscess:
    noun: ["a painful $n cm abscess in the [right|left] armpit"]
    short: ["$n cm abscess [R|L] axilla", "tender fluctuant $n cm lump [R|L] axilla"]
    prose: ["there is a red, tender, fluctuant $n cm mass in the [right|left] axilla", "{he|she} has a painful $n cm abscess in the [right|left] axilla"]
    lay: ["<I've|{he|she}'s> got a sore $n cm lump full of pus under <my|{his|her}> [right|left] arm", "a huge boil about $n cm across is throbbing in <my|{his|her}> [right|left] armpit", "there's a painful $n cm abscess in <my|{his|her}> [right|left] armpit"]
  pus_beside_fingernail:
    noun: ["a painful pocket of pus beside a fingernail of the [right|left] hand", "a tender nail-fold collection on a [right|left] finger"]
    short: ["tender pus collection at nail fold, [R|L] finger", "painful fluctuant nail fold, finger [R|L] hand"]
    prose: ["{he|she} has a tender collection of pus in a nail fold of the [right|left] hand", "the skin beside a [right|left] fingernail is painful and bulging with pus"]
    lay: ["<I've|{he|she}'s> got a throbbing pocket of pus next to a nail on <my|{his|her}> [right|left] hand", "one finger on <my|{his|her}> [right|left] hand is sore and swollen with pus around the nail", "a painful yellow blob of pus has built up by a fingernail on <my|{his|her}> [right|left] hand"]
  finger_bends_freely:
    noun: ["full movement of the finger"]
    short: ["finger FROM", "flexes and extends finger freely"]
    prose: ["the finger flexes and extends freely", "the digit has a full range of motion"]
    lay: ["<I|{he|she}> can bend and straighten the finger fine", "the finger moves normally", "<I have|{he|she} has> no trouble curling and stretching that finger"]
  pustules_after_shaving:
    noun: ["small pustules after shaving"]
    short: ["small pustules on shaved skin", "follicular pustules post shaving"]
    prose: ["small pustules have appeared around the hair follicles after shaving", "{he|she} has a few superficial pustules on a shaved area"]
    lay: ["<I've|{he|she}'s> got little white-headed spots where <I|{he|she}> shaved", "tiny pus spots came up around the hairs after shaving", "the razor has left <me|{him|her}> with a crop of small pimples"]
  toenail_digging_in:
    noun: ["a [right|left] big toenail digging into the skin", "a nail edge pressing into the [right|left] great toe"]
    short: ["[R|L] hallux nail digging into fold", "nail edge embedded, [R|L] great toe"]
    prose: ["the edge of the [right|left] great toenail is digging into the skin", "the [right|left] hallux nail is pressing into the lateral fold"]
    lay: ["<my|{his|her}> [right|left] big toenail is growing into the skin", "the corner of the nail is digging into <my|{his|her}> [right|left] big toe", "the side of <my|{his|her}> [right|left] big toenail keeps poking into the flesh"]
  no_pus:
    noun: ["no pus"]
    short: ["no pus", "no purulence"]
    prose: ["there is no pus", "no purulent discharge is seen"]
    lay: ["there's no pus", "it isn't oozing any pus", "<I|{he|she}> can't see any pus"]
  no_spreading_redness:
    noun: ["no spreading redness"]
    short: ["no spreading erythema", "surrounding skin normal"]
    prose: ["there is no spreading erythema", "the inflammation does not extend to the surrounding skin"]
    lay: ["the redness isn't spreading", "the skin around looks normal", "there's no redness spreading out"]
  limb_bone_pain:
    noun: ["bone pain in the arms and legs"]
    short: ["bone pain all 4 limbs", "long bone pain, arms and legs"]
    prose: ["{he|she} has bone pain in all four limbs", "the long bones of the arms and legs are painful"]
    lay: ["the bones in <my|{his|her}> arms and legs hurt", "<I've|{he|she}'s> got pain deep in the bones of <my|{his|her}> arms and legs", "<my|{his|her}> arms and legs hurt right down to the bone"]
  strong_painkillers_failed:
    noun: ["no relief from strong painkillers at home"]
    short: ["home opioids ineffective", "no relief w/ strong analgesia"]
    prose: ["opioids taken at home have had no effect", "the pain has not responded to strong analgesia"]
    lay: ["even <my|{his|her}> strongest painkillers aren't touching it", "<I've|{he|she}'s> taken the strong pain meds and got no relief", "the heavy-duty painkillers at home have done nothing"]
  sickle_cell_disease:
    noun: ["sickle cell disease"]
    short: ["sickle cell disease", "HbSS"]
    prose: ["{he|she} has sickle cell disease", "{he|she} is under follow-up for sickle cell anaemia"]
    lay: ["<I have|{he|she} has> sickle cell", "<I was|{he|she} was> born with sickle cell disease", "<I've|{he|she}'s> got sickle cell anemia"]
  knee_pain:
    noun: ["pain in the [right|left] knee"]
    short: ["[R|L] knee pain", "painful [right|left] knee"]
    prose: ["{he|she} complains of [right|left] knee pain", "the [right|left] knee is painful"]
    lay: ["<my|{his|her}> [right|left] knee hurts", "<my|{his|her}> [right|left] knee is giving <me|{him|her}> grief", "<I've|{he|she}'s> got a sore [right|left] knee"]
  knee_hot_swollen:
    noun: ["a hot, swollen knee"]
    short: ["knee hot, effusion", "joint warm and swollen"]
    prose: ["the joint is hot with an effusion", "the knee is warm and swollen"]
    lay: ["the knee is swollen and hot to touch", "<my|{his|her}> knee has blown up like a balloon and feels hot", "the joint is all puffy and warm"]
  worse_on_stairs:
    noun: ["pain on use that settles with rest"]
    short: ["mechanical pattern", "worse on stairs, eases with rest"]
    prose: ["the pain is mechanical and settles with rest", "the discomfort comes with activity and goes at rest"]
    lay: ["it hurts on the stairs but not at rest", "it plays up on long walks and eases when <I sit|{he|she} sits> down", "the ache comes with use and settles with rest"]
  no_joint_swelling:
    noun: ["no joint swelling"]
    short: ["no joint swelling", "no effusion"]
    prose: ["no joint is swollen", "there is no joint effusion"]
    lay: ["nothing is swollen", "<I don't|{he|she} doesn't> have any swollen joints", "there's no swelling to see"]
  wants_prescription:
    noun: ["a request for a repeat prescription", "a medication refill request"]
    short: ["repeat script request", "med refill"]
    prose: ["{he|she} is asking for a repeat prescription", "{he|she} requests a medication refill"]
    lay: ["<I just need|{he|she} just needs> a prescription", "<I'd|{he|she}'d> like to get <my|{his|her}> meds refilled", "<I'm|{he|she}'s> only after a repeat script"]
  nitrate_spray_used_up:
    noun: ["a nitrate spray used up in a few days"]
    short: ["GTN spray used up in days", "nitro use ++, bottle empty"]
    prose: ["{he|she} has emptied {his|her} GTN spray in a few days", "{his|her} nitroglycerin has run out after a sharp rise in use"]
    lay: ["<I've|{he|she}'s> gone through <my|{his|her}> heart spray in a few days", "<my|{his|her}> nitro ran out because <I've|{he|she}'s> needed so much lately", "the under-the-tongue spray is already empty from all the use"]
  chest_tight_at_rest:
    noun: ["recurrent tight chest pain at rest"]
    short: ["recurrent crushing CP at rest", "recurrent tight chest pain at rest"]
    prose: ["constricting chest pain now keeps coming at rest", "{he|she} mentions in passing repeated crushing chest pain without exertion"]
    lay: ["<I now get|{he|she} now gets> a squeezing pain in <my|{his|her}> chest even sitting in a chair", "<I keep|{he|she} keeps> getting a crushing pain in <my|{his|her}> chest when <I'm|{he|she}'s> not even doing anything", "the crushing feeling in <my|{his|her}> chest keeps coming back, even in bed"]
  doctor_unavailable:
    noun: ["no primary care appointment available"]
    short: ["no GP appt available", "unable to see PCP"]
    prose: ["{he|she} could not get a GP appointment", "no primary care appointment was available"]
    lay: ["<I|{he|she}> couldn't get an appointment", "the GP surgery is fully booked", "the doctor's office had no openings"]
  out_of_insulin:
    noun: ["$n days without insulin"]
    short: ["out of insulin x $n days", "no insulin for $n days, ran out"]
    prose: ["{he|she} ran out of insulin $n days ago", "insulin has been missed for $n days for lack of supply"]
    lay: ["<I|{he|she}> ran out of insulin $n days ago", "<my|{his|her}> insulin pens have been empty for $n days", "<I've|{he|she}'s> had no insulin left for $n days"]
  few_tablets_left:
    noun: ["$n days of tablets left"]
    short: ["$n days' supply left", "meds run out in $n days"]
    prose: ["{he|she} has $n days of medication left", "{his|her} supply of tablets will last another $n days"]
    lay: ["<I've|{he|she}'s> got enough tablets for $n days", "<my|{his|her}> pills run out in $n days", "there's $n days' worth left in the box"]
  wants_sick_note:
    noun: ["a request for a sick note"]
    short: ["wants sick note", "work note request"]
    prose: ["{he|she} is asking for a sick note", "{he|she} requests a medical certificate for {his|her} employer"]
    lay: ["<I just need|{he|she} just needs> a sick note", "<I need|{he|she} needs> a doctor's note for work", "<my|{his|her}> boss wants something in writing from a doctor"]
  suicide_plan:
    noun: ["suicidal thoughts with a definite plan"]
    short: ["SI with plan", "discloses suicidal intent, plan made"]
    prose: ["{he|she} eventually discloses suicidal thoughts with a specific plan", "further questioning reveals an organised suicide plan"]
    lay: ["<I'm|{he|she}'s> thinking of ending it all and <I've|{he|she}'s> got it planned", "<I've|{he|she} says {he|she}'s> decided how and when to take <my|{his|her}> own life", "<I want|{he|she} says {he|she} wants> to die and <I have|has> a plan ready"]
  swollen_calf:
    noun: ["a swollen, painful [right|left] calf"]
    short: ["[R|L] calf swollen, tender", "unilateral calf pain and swelling, [right|left]"]
    prose: ["{he|she} mentions a swollen, painful [right|left] calf", "the [right|left] calf is tender and enlarged"]
    lay: ["<my|{his|her}> [right|left] calf is swollen and sore", "<my|{his|her}> [right|left] calf aches and is bigger than the other one", "there's a cramp that won't go in <my|{his|her}> [right|left] calf, which has puffed up"]
  over_stomach_bug:
    noun: ["a stomach bug that has cleared"]
    short: ["gastroenteritis, now resolved", "recovered from GI bug"]
    prose: ["{he|she} has recovered from a bout of gastroenteritis", "an episode of gastroenteritis has fully resolved"]
    lay: ["<I|{he|she}> had a stomach bug but it's over", "<I'm|{he|she}'s> over a bout of stomach flu", "<my|{his|her}> tummy bug has cleared up"]
  cast_bothers:
    noun: ["trouble with a [right|left] forearm cast"]
    short: ["cast problem [R|L] forearm", "[R|L] below-elbow POP bothering {him|her}"]
    prose: ["{he|she} is troubled by the cast on {his|her} [right|left] forearm", "{he|she} complains about {his|her} [right|left] below-elbow plaster"]
    lay: ["the cast on <my|{his|her}> [right|left] arm is bothering <me|{him|her}>", "<I'm|{he|she}'s> having trouble with the plaster on <my|{his|her}> [right|left] arm", "<I|{he|she}> can't get on with the cast on <my|{his|her}> [right|left] forearm"]
  pain_rising_under_cast:
    noun: ["severe, mounting pain under the cast"]
    short: ["severe escalating pain under cast", "worsening excruciating pain in casted limb"]
    prose: ["the pain under the cast is severe and keeps rising", "{he|she} describes escalating, now unbearable pain in the limb"]
    lay: ["the pain underneath is agony and keeps building", "<my|{his|her}> arm hurts more and more, as if it's about to burst", "the pain inside has built up until it's unbearable"]
  fingers_numb_painful_stretch:
    noun: ["numb fingers that hurt when stretched"]
    short: ["fingers numb, pain on passive stretch", "digital paresthesia, passive extension very painful"]
    prose: ["the fingers are numb and passive extension is very painful", "there is paraesthesia of the fingers with marked pain on stretch"]
    lay: ["<my|{his|her}> fingers are numb and straightening them makes <me|{him|her}> scream", "<I've|{he|she}'s> got pins and needles in the fingers and stretching them really hurts", "<I|{he|she}> can barely feel <my|{his|her}> fingers, and pulling them straight is torture"]
  itch_under_cast:
    noun: ["itching under the cast"]
    short: ["itch under cast", "pruritus beneath plaster"]
    prose: ["{he|she} describes itching under the cast", "the skin beneath the plaster is itchy"]
    lay: ["the itch underneath is driving <me|{him|her}> mad", "<my|{his|her}> skin itches under the cast", "<I keep|{he|she} keeps> wanting to scratch inside"]
  fingers_normal:
    noun: ["warm fingers with normal movement and feeling"]
    short: ["fingers NV intact", "fingers warm, moving, sensation normal"]
    prose: ["the fingers are warm with normal movement and sensation", "the hand is neurovascularly intact"]
    lay: ["<my|{his|her}> fingers are warm and move and feel fine", "<I|{he|she}> can wiggle and feel all <my|{his|her}> fingers, and they're nice and pink", "the fingers look, move and feel the same as usual"]
  wants_stitches_out:
    noun: ["a request for stitch removal"]
    short: ["sutures due out", "suture removal"]
    prose: ["{he|she} has come to have sutures removed", "{his|her} sutures are due for removal"]
    lay: ["<I need|{he|she} needs> <my|{his|her}> stitches out", "it's time for <my|{his|her}> stitches to come out", "<I'm|{he|she}'s> due to have some stitches taken out"]
  wound_pus:
    noun: ["a red, swollen wound discharging pus"]
    short: ["wound red, swollen, pus ++", "inflamed bulging suture line, purulent drainage"]
    prose: ["the wound is red and swollen with pus between the sutures", "pus is draining from an inflamed, bulging suture line"]
    lay: ["the wound is red and swollen with pus coming out", "yellow gunk is oozing between the stitches, and it's all red and puffy", "the wound looks angry and swollen and is leaking pus"]
  wound_healing_well:
    noun: ["a cleanly healing wound"]
    short: ["healing well, clean and dry", "no sign of infection at site"]
    prose: ["the site is healing cleanly with no sign of infection", "healing is satisfactory, without redness or pus"]
    lay: ["it's healing nicely, with no redness or pus", "the scar looks clean and dry", "everything is knitting together cleanly"]
  wants_dressing_change:
    noun: ["a request for a dressing change"]
    short: ["dressing change", "for wound re-dressing"]
    prose: ["{he|she} attends for a dressing change", "{his|her} dressing is due to be renewed"]
    lay: ["<I need|{he|she} needs> <my|{his|her}> dressing changed", "<my|{his|her}> bandage is due for a change", "<I'm|{he|she}'s> looking for someone to put on a fresh dressing"]
  feeding_tube_out:
    noun: ["a dislodged gastrostomy tube"]
    short: ["PEG out", "G-tube dislodged"]
    prose: ["{his|her} gastrostomy tube has come out", "the PEG tube has been pulled out accidentally"]
    lay: ["the feeding tube in {his|her} stomach has come out", "{his|her} G-tube fell out", "we found {his|her} PEG tube lying in the bed"]
  tube_long_established:
    noun: ["a gastrostomy placed $n months ago"]
    short: ["tract $n months old", "sited $n months ago"]
    prose: ["the gastrostomy was placed $n months ago", "the tract is $n months old"]
    lay: ["{he|she}'s had the tube for $n months", "the tube was first put in $n months ago", "{he|she}'s been fed that way for $n months"]
  needlestick:
    noun: ["a needlestick injury at work"]
    short: ["needlestick at work", "occupational sharps injury, used needle"]
    prose: ["{he|she} sustained a needlestick from a bloodied needle at work", "{he|she} reports an occupational injury from a used needle"]
    lay: ["<I|{he|she}> got stuck with a patient's needle at work", "a used needle went through <my|{his|her}> glove on shift", "<I|{he|she}> jabbed <my|{his|her}> finger on a dirty needle at work"]
  source_untreated_hiv:
    noun: ["a source with untreated HIV"]
    short: ["source HIV pos, untreated", "source known HIV, not on ART"]
    prose: ["the source patient has untreated HIV", "the source is HIV-positive and off antiretrovirals"]
    lay: ["the needle had been used on someone with HIV who isn't on treatment", "the blood came from a person with untreated HIV", "the person it was used on is HIV-positive and takes nothing for it"]
  source_low_risk:
    noun: ["an untested source with no known risk"]
    short: ["source low risk, serology not yet done", "source untested, no known BBV risk"]
    prose: ["the source patient has no known risk factors but is yet to be tested", "serology is still to be done on a low-risk source"]
    lay: ["the person it was used on has no known infections but hasn't been tested yet", "the patient isn't thought to be a risk, though their bloods still need doing", "nobody knows of any virus in that patient, who still has to be tested"]
  puncture_washed:
    noun: ["a puncture site already washed and disinfected"]
    short: ["site washed and disinfected", "wound washed, antiseptic applied"]
    prose: ["the puncture was washed and disinfected", "the site was cleaned with soap and antiseptic"]
    lay: ["<I|{he|she}> washed and disinfected the spot straight away", "the prick got a good wash and some antiseptic", "<I|{he|she}> rinsed the spot and put disinfectant on"]
  hepatitis_b_vaccinated:
    noun: ["hepatitis B vaccination"]
    short: ["hep B vaccinated", "HBV vaccine complete"]
    prose: ["{he|she} is vaccinated against hepatitis B", "{his|her} hepatitis B course is complete"]
    lay: ["<I've|{he|she}'s> had the hep B jabs", "<I'm|{he|she}'s> vaccinated against hepatitis B", "<my|{his|her}> hep B shots are all done"]
  tick_bite:
    noun: ["a tick bite"]
    short: ["tick bite", "bitten by tick"]
    prose: ["{he|she} was bitten by a tick", "{he|she} reports a tick bite"]
    lay: ["<I|{he|she}> got bitten by a tick", "<I|{he|she}> picked up a tick", "a tick latched on to <my|{his|her}> skin"]
  tick_removed_whole:
    noun: ["a tick removed whole"]
    short: ["tick removed intact", "tick fully out"]
    prose: ["the tick was removed intact", "the whole tick has been extracted"]
    lay: ["the tick came out head and all", "the whole thing came out in one piece", "<I|we> got all of the tick out"]
  expanding_ring:
    noun: ["a widening $n cm red ring around the bite"]
    short: ["expanding annular erythema $n cm", "$n cm bull's-eye rash at site, enlarging"]
    prose: ["an annular erythema of $n cm is slowly expanding around the bite", "the site is surrounded by an enlarging $n cm target lesion"]
    lay: ["a red ring $n cm across is slowly growing around the bite", "there's now a bull's-eye mark $n cm wide that keeps getting bigger", "a red circle has widened to $n cm on that spot"]

presentations:
  septic_shock_with_rigors:
    reason: "Fever with rigors, mottled skin and profound weakness suggests a severe infection with failing circulation."
    action: "Lay the patient flat with the legs raised and monitor alertness and breathing. Arrange oxygen, fluids, blood cultures and antibiotics."
    diagnosis: "septic shock"
  fever_after_chemotherapy_cycle:
    reason: "Fever soon after chemotherapy may mean infection without white cells, which can worsen very fast however well the person looks."
    action: "Keep the person away from other patients and alert the oncology team. Take a blood count and cultures, and do not hold antibiotics for the results."
    diagnosis: "neutropenic sepsis"
  fever_in_kidney_transplant_recipient:
    reason: "Fever with rigors in a kidney transplant recipient raises concern for a serious infection whose signs may be masked."
    action: "Isolate the patient, alert the transplant team and arrange blood cultures, a urine test and antibiotics. Avoid anti-inflammatory drugs."
    diagnosis: "an infection of the transplanted kidney"
  fever_without_a_spleen:
    reason: "Without a spleen, fever with chills can herald an overwhelming infection within hours, however well the person looks."
    action: "Mention the missing spleen straight away and take the standby antibiotic if one was prescribed. Take blood cultures and start intravenous antibiotics without waiting for results."
    diagnosis: "pneumococcal sepsis"
  fever_after_tropical_travel:
    reason: "Any fever after travel to tropical Africa needs same-day testing for malaria, even when the person is fully alert."
    action: "Mention the trip on arrival and get a malaria blood test. Avoid aspirin and anti-inflammatories; get urgent help for drowsiness, jaundice or bleeding."
    diagnosis: "malaria"
  fever_days_after_surgery:
    reason: "Fever some days after surgery may reveal a complication and needs tests, even when the person is fully alert."
    action: "Have the wound, chest, urine and calves checked, and inform the surgeon. Get urgent help for confusion, faintness or breathlessness."
    diagnosis: "a surgical site infection"
  flu_like_illness_in_fit_person:
    reason: "Fever with aches and a runny nose, without breathlessness, suggests an ordinary viral infection."
    action: "Rest, drink plenty and take paracetamol if needed. Come back for breathlessness, confusion, a stiff neck, purple spots or fever that persists, and the same day after any tropical travel."
    diagnosis: "influenza"
  occult_shock_in_frail_elder:
    reason: "At this age, a vague decline with very low blood pressure and a fast pulse suggests shock."
    action: "Lay the patient flat, keep them warm and monitor continuously. Arrange a glucose check, an ECG and fluids, and look for infection or bleeding."
    diagnosis: "sepsis"
  vomiting_in_adrenal_insufficiency:
    reason: "In adrenal insufficiency, vomiting that stops tablets staying down raises concern for an adrenal crisis, which can lead to shock."
    action: "Lay the patient flat and give the emergency hydrocortisone injection if available. Check the blood sugar and prepare intravenous hydrocortisone and fluids without waiting for tests."
    diagnosis: "an adrenal crisis"
  frail_elder_off_legs:
    reason: "A recent loss of mobility at this age often hides an acute illness and warrants tests, even with normal alertness."
    action: "Assist with all walking and gather the medication list. Arrange blood tests, an ECG and a urine test; get urgent help for drowsiness or confusion."
    diagnosis: "a urinary infection"
  long_standing_tiredness:
    reason: "Long-standing tiredness without weight loss or limited activity does not suggest an acute illness."
    action: "Keep regular sleep hours and book a review with the family doctor. Come back for breathlessness, fever, weight loss or thoughts of self-harm."
    diagnosis: "burnout"
  severe_hypoglycaemia_on_insulin:
    reason: "Very low blood sugar with drowsiness in someone on insulin risks seizures and brain injury."
    action: "Use the recovery position and give nothing by mouth. Give glucagon if available, or intravenous glucose, then recheck the sugar."
    diagnosis: "an insulin overdose"
  ketoacidosis_in_type_1_diabetes:
    reason: "Very high blood sugar with vomiting and deep, acetone-smelling breathing raises concern for ketoacidosis."
    action: "Stay with the person and monitor alertness. Check ketones, a blood gas and potassium, and start fluids ahead of intravenous insulin."
    diagnosis: "diabetic ketoacidosis"
  symptomatic_hyperglycaemia_without_crisis:
    reason: "High blood sugar with thirst and heavy urine output needs tests and treatment, though alertness is normal for now."
    action: "Give water and check ketones, electrolytes and kidney function. Get urgent help for vomiting, fast breathing or drowsiness."
    diagnosis: "uncontrolled diabetes"
  slightly_high_home_glucose:
    reason: "A single mildly raised reading with no other complaint is common in type 2 diabetes."
    action: "Continue treatment without extra doses and log readings for the family doctor. Come back if they climb, or for marked thirst, vomiting or drowsiness."
    diagnosis: "a dietary lapse"
  hyperkalaemia_after_missed_dialysis:
    reason: "Potassium this high after missed dialysis can stop the heart without warning."
    action: "Keep the patient at rest on a cardiac monitor, record an ECG and alert the renal team for dialysis. Have intravenous calcium ready and give nothing to eat or drink."
    diagnosis: "life-threatening hyperkalaemia"
  high_inr_with_black_stools:
    reason: "Black stools and light-headedness with a very high INR raise concern for active bleeding in the gut."
    action: "Lay the patient flat, give nothing by mouth and withhold the anticoagulant. Arrange intravenous access, cross-matching and reversal."
    diagnosis: "a bleeding ulcer"
  marked_anaemia_on_blood_test:
    reason: "Marked anaemia with tiredness and no visible bleeding needs tests and possibly a transfusion."
    action: "Avoid exertion, bring the results and arrange a repeat count and blood group. Get urgent help for chest pain, fainting, breathlessness at rest or black stools."
    diagnosis: "anaemia from hidden blood loss"
  creatinine_rise_on_blood_test:
    reason: "A doubled creatinine suggests acute kidney injury that needs investigating today, even with a normal potassium and urine output."
    action: "Take no anti-inflammatories, have other medicines reviewed before the next dose and arrange blood tests, a urine test and an ultrasound. Get urgent help if urine stops, or for breathlessness or confusion."
    diagnosis: "drug-induced kidney injury"
  high_inr_without_bleeding:
    reason: "An INR this high risks haemorrhage and needs correcting the same day, even without bleeding."
    action: "Hold the anticoagulant, repeat the INR and have vitamin K considered. Get urgent help for bleeding, headache or a fall."
    diagnosis: "a drug interaction"
  low_ferritin_without_anaemia:
    reason: "Low iron without anaemia or visible bleeding poses no immediate danger."
    action: "Take the results to the family doctor to find the cause and treat it. Come back for breathlessness, fainting, bleeding or black stools."
    diagnosis: "a lack of iron in the diet"
  blistering_drug_eruption:
    reason: "A rash with skin detachment and mouth erosions after a new medicine raises concern for a life-threatening drug reaction."
    action: "Give no more of the suspect drug and bring the packet. Keep the patient warm, put nothing adhesive on the skin and get specialist advice."
    diagnosis: "toxic epidermal necrolysis"
  shingles_near_the_eye:
    reason: "Blisters on one side of the forehead with a red eye suggest shingles that may involve the cornea, though sight is unaffected."
    action: "Have the eye examined and an antiviral prescribed. Avoid contact lenses and steroid drops; get urgent help if sight worsens."
    diagnosis: "ophthalmic shingles"
  widespread_rash_after_herald_patch:
    reason: "A rash that followed one oval patch, without fever or mouth lesions, suggests a harmless condition despite its extent."
    action: "Moisturise and show the rash to the family doctor. Come back for fever, blisters, mouth sores or purple spots, or if pregnant."
    diagnosis: "pityriasis rosea"
  contact_dermatitis_under_strap:
    reason: "An itchy patch confined to the site of a new wristband suggests a simple contact reaction."
    action: "Take the band off, avoid scratching and ask a pharmacist or family doctor for a cream. Come back for pus, fever or spread, and urgently if the face swells."
    diagnosis: "contact dermatitis"
  necrotising_leg_infection:
    reason: "Pain beyond the redness with fast-spreading dusky blisters raises concern for an infection that destroys tissue."
    action: "Give nothing by mouth, mark the edges and avoid anti-inflammatories. Alert the surgeon and prepare intravenous antibiotics."
    diagnosis: "necrotising fasciitis"
  febrile_leg_cellulitis:
    reason: "A red, hot leg with fever but no blisters or necrosis suggests a skin infection needing same-day tests and treatment."
    action: "Raise the leg, mark the edges and avoid anti-inflammatories; arrange blood tests and antibiotics. Get urgent help for severe pain, blisters or rapid spread."
    diagnosis: "cellulitis"
  infected_diabetic_foot_ulcer:
    reason: "A foot ulcer with pus in diabetes can reach the bone and needs same-day tests, even without necrosis."
    action: "Cover it, keep weight off the foot and arrange a glucose check, blood tests, an X-ray, a pulse check and antibiotics. Get urgent help for fever, black skin, a cold foot or rapid spread."
    diagnosis: "diabetic foot osteomyelitis"
  armpit_abscess_to_drain:
    reason: "A collection of pus this size rarely clears alone and usually needs incision."
    action: "Do not squeeze or pierce it; cover it and arrange drainage. Get urgent help for fever or spreading redness."
    diagnosis: "a staphylococcal abscess"
  finger_paronychia_to_drain:
    reason: "Pus collected beside a nail usually needs a small incision; the finger still moves freely."
    action: "Remove rings, do not pierce it and arrange drainage, checking tetanus cover. Get urgent help for fever, red streaks or a finger that will not straighten."
    diagnosis: "acute paronychia"
  folliculitis_after_shaving:
    reason: "Small pustules after shaving, without fever or spreading redness, suggest superficial inflammation of the hair follicles."
    action: "Take a break from shaving, wash with mild soap and do not squeeze. Come back for a painful lump, spreading redness or fever."
    diagnosis: "folliculitis"
  ingrowing_toenail_without_pus:
    reason: "A nail digging into the skin, without pus, needs simple foot care and a routine appointment."
    action: "Wash and dry the toe daily, wear roomy shoes and see a podiatrist, promptly if diabetic. Come back for pus, spreading redness or fever."
    diagnosis: "an ingrowing toenail"
  sickle_cell_bone_crisis:
    reason: "Unbearable bone pain despite strong painkillers in sickle cell disease suggests a severe crisis that can quickly lead to complications."
    action: "Keep the patient warm, hydrate and prepare titrated opioid pain relief; apply no ice. Watch oxygen levels, temperature and any chest pain."
    diagnosis: "a vaso-occlusive crisis"
  hot_swollen_knee_without_fever:
    reason: "A hot, swollen knee needs tests, often aspiration, to rule out infection, even without fever."
    action: "Rest and ice the knee, and do not start antibiotics before aspiration. Get urgent help for fever or chills."
    diagnosis: "an attack of gout"
  long_standing_mechanical_knee_pain:
    reason: "Long-standing knee pain that settles with rest, without swelling, suggests a mechanical cause that is not urgent."
    action: "Stay gently active, take paracetamol if needed and see the family doctor. Come back if the knee becomes hot, swollen, locked or unable to bear weight."
    diagnosis: "osteoarthritis of the knee"
  spray_renewal_hiding_rest_angina:
    reason: "Despite the routine request, repeated chest pain at rest with known coronary disease raises concern for an impending heart attack."
    action: "Do not simply renew the prescription: keep the patient at rest, record an ECG and monitor the heart. Do not let them drive or go home."
    diagnosis: "unstable angina"
  out_of_insulin_with_high_glucose:
    reason: "Several days without insulin and a high glucose risk a diabetic crisis, even without vomiting, so a prescription is not enough."
    action: "Check ketones and electrolytes, give water and restart insulin under medical supervision. Get urgent help for vomiting, fast breathing or drowsiness."
    diagnosis: "uncontrolled diabetes"
  routine_renewal_of_usual_tablets:
    reason: "This is a renewal with no complaint and a few days of medication still in hand."
    action: "Keep taking the tablets and take the old prescription to a doctor or pharmacist before they run out. Come back if any new symptom appears."
    diagnosis: "a well-controlled chronic condition"
  sick_note_hiding_suicide_plan:
    reason: "Despite the routine request, suicidal thoughts with a definite plan mean a high risk of acting soon."
    action: "Stay with the person, listen without judging and remove anything dangerous. Obtain a psychiatric assessment before they leave."
    diagnosis: "severe depression"
  sick_note_hiding_swollen_calf:
    reason: "Despite the routine request, one swollen, painful calf may be a blood clot, so far without breathlessness."
    action: "Do not massage the leg; arrange an examination with a D-dimer or ultrasound. Get urgent help for breathlessness, chest pain or fainting."
    diagnosis: "a deep vein thrombosis"
  sick_note_after_stomach_bug:
    reason: "The request is administrative and the stomach upset is over."
    action: "Ask the family doctor for the note and keep drinking well. Come back for vomiting, fever, abdominal pain or blood in the stools."
    diagnosis: "resolved viral gastroenteritis"
  compartment_syndrome_under_cast:
    reason: "Severe, mounting pain under a cast with numb fingers that hurt on stretching suggests pressure that threatens the limb."
    action: "Have the cast split along its whole length and keep the arm at heart level. Give nothing by mouth and alert the surgeon."
    diagnosis: "compartment syndrome"
  infected_wound_at_stitch_removal:
    reason: "A red, swollen, discharging sutured wound suggests an infection that needs more than stitch removal."
    action: "Cover without squeezing, then have the wound opened and washed out and antibiotics considered. Get urgent help for fever or red streaks."
    diagnosis: "a wound abscess"
  dislodged_gastrostomy_tube:
    reason: "An established gastrostomy opening can close within hours, although the absence of abdominal pain is reassuring."
    action: "Cover the opening, bring the tube and have a clinician replace it. Give nothing through it until its position is confirmed; get urgent help for pain or fever."
    diagnosis: "a burst tube balloon"
  stitch_removal_from_clean_wound:
    reason: "Removing stitches from a cleanly healing wound is routine care."
    action: "Have a nurse or the family doctor take the stitches out and keep the scar clean. Come back for redness, pus, gaping or fever."
    diagnosis: "normal wound healing"
  routine_dressing_change:
    reason: "Changing the dressing on a cleanly healing wound is routine care."
    action: "Have a nurse change the dressing and keep it clean and dry. Come back for redness, pus, increasing pain or fever."
    diagnosis: "normal wound healing"
  itch_under_sound_cast:
    reason: "Itching under a cast, with no pain and normal fingers, does not suggest harmful pressure."
    action: "Blow in cool air from a hairdryer and push nothing inside. Come back for pain, a bad smell or numb, cold or swollen fingers."
    diagnosis: "dry skin under the cast"
  needlestick_from_untreated_hiv_source:
    reason: "A recent needlestick from a source with untreated HIV calls for preventive treatment, which works less well with every hour."
    action: "Wash the site without squeezing, if not yet done. Have post-exposure prophylaxis started without waiting for test results, then report the incident."
    diagnosis: "HIV infection"
  needlestick_from_low_risk_source:
    reason: "A used-needle injury needs same-day risk assessment and blood tests, even when the source seems low risk."
    action: "Wash the site without squeezing, if not yet done. Have the source tested, check hepatitis B immunity and report the incident."
    diagnosis: "an exposure without infection"
  tick_bite_without_symptoms:
    reason: "A tick removed whole, with no fever, usually only needs watching."
    action: "Clean the site, note the date and watch it for a month. Come back for a growing red ring, fever or facial weakness."
    diagnosis: "a harmless tick bite"
  expanding_ring_after_tick_bite:
    reason: "A widening red ring after a tick bite, without fever, suggests an early infection that can be treated at a routine appointment."
    action: "Photograph the rash and see a doctor for oral antibiotics, even if it fades. Come back for fever, headache, palpitations or facial weakness."
    diagnosis: "Lyme disease"
