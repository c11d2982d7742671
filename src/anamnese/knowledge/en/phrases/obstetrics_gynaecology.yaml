# English wording of the pregnancy, postnatal, gynaecological, breast and sexual health presentations.

signs:
  early_pregnant:
    noun: ["pregnancy at $n weeks"]
    short: ["$n/40 pregnant", "$n wks gestation"]
    prose: ["she is $n weeks pregnant by dates", "she is in the first trimester, at $n weeks' gestation"]
    lay: ["<I'm|she's> $n weeks pregnant", "<I'm|she's> expecting, about $n weeks along", "<I'm|she's> only $n weeks into <my|her> pregnancy"]
  late_pregnant:
    noun: ["pregnancy at $n weeks"]
    short: ["$n/40 pregnant", "3rd trimester, EGA $n wks"]
    prose: ["she is $n weeks pregnant", "she is in the third trimester, at $n weeks' gestation"]
    lay: ["<I'm|she's> $n weeks pregnant", "<I'm|she's> expecting and <I'm|she's> $n weeks along", "<I'm|she's> pregnant, $n weeks gone"]
  preterm_pregnant:
    noun: ["pregnancy at $n weeks"]
    short: ["$n/40 pregnant", "pregnant, EGA $n wks"]
    prose: ["she is $n weeks pregnant", "she is only at $n weeks' gestation"]
    lay: ["<I'm|she's> $n weeks pregnant", "<I'm|she's> expecting and only $n weeks along", "<I'm|she's> pregnant, $n weeks gone"]
  mid_pregnant:
    noun: ["pregnancy at $n weeks"]
    short: ["$n/40 pregnant", "$n wks gestation"]
    prose: ["she is $n weeks pregnant", "she is at $n weeks' gestation"]
    lay: ["<I'm|she's> $n weeks pregnant", "<I'm|she's> expecting, about $n weeks along", "<I'm|she's> $n weeks into <my|her> pregnancy"]
  at_term:
    noun: ["a term pregnancy at $n weeks"]
    short: ["term pregnancy, $n/40", "$n wks gestation"]
    prose: ["she is pregnant and at term, at $n weeks", "she has reached $n weeks' gestation"]
    lay: ["<I'm|she's> $n weeks pregnant", "<I'm|she's> right at the end of <my|her> pregnancy, $n weeks", "<I'm|she's> expecting any day, <I'm|she's> $n weeks along"]
  scan_in_womb:
    noun: ["an intrauterine pregnancy confirmed on ultrasound"]
    short: ["IUP confirmed on prior US", "earlier scan: intrauterine"]
    prose: ["a previous ultrasound confirmed an intrauterine pregnancy", "an early scan showed the embryo within the uterus"]
    lay: ["<I've|she's> already had a scan that showed the baby in the womb", "an earlier ultrasound showed the baby is in the right place", "the doctor has already seen the baby inside <my|her> uterus on a sonogram"]
  no_scan_yet:
    noun: ["no ultrasound so far"]
    short: ["no scan yet", "no US to date"]
    prose: ["she has not yet had an ultrasound", "no dating scan has been performed"]
    lay: ["<I haven't|she hasn't> had a scan yet", "<my|her> first ultrasound is still to come", "<I'm|she's> still waiting for <my|her> first sonogram"]
  morning_nausea:
    noun: ["morning nausea", "nausea on waking"]
    short: ["morning nausea", "nauseated on waking"]
    prose: ["she reports nausea that is worst in the morning", "she is nauseated mainly on rising"]
    lay: ["<I feel|she feels> sick in the mornings", "<I wake|she wakes> up queasy", "<I get|she gets> nauseous, mostly early in the day"]
  keeps_nothing_down:
    noun: ["an inability to keep fluids down"]
    short: ["not tolerating oral fluids", "unable to tolerate PO"]
    prose: ["she cannot keep down food or fluids", "she is tolerating nothing by mouth"]
    lay: ["<I|she> can't keep anything down, not even water", "every sip comes straight back up", "nothing <I eat or drink|she eats or drinks> stays down"]
  scant_dark_urine:
    noun: ["scant, dark urine"]
    short: ["reduced UO, concentrated", "scant dark urine"]
    prose: ["her urine is scant and concentrated", "she is passing small amounts of dark urine"]
    lay: ["<I'm|she's> hardly peeing and it's really dark", "<my|her> wee is dark and there's not much of it", "<I only pass|she only passes> a little urine, the colour of tea"]
  close_contractions:
    noun: ["contractions every $n minutes", "uterine contractions $n minutes apart"]
    short: ["ctx q$n min", "contracting every $n mins"]
    prose: ["she is contracting every $n minutes", "uterine contractions are coming at $n-minute intervals"]
    lay: ["<I'm|she's> having contractions every $n minutes", "the contractions are only $n minutes apart", "<my|her> labour pains keep coming every $n minutes"]
  regular_painful_contractions:
    noun: ["painful contractions every $n minutes", "regular, painful uterine contractions $n minutes apart"]
    short: ["painful ctx q$n min", "painful tightenings every $n mins"]
    prose: ["she has painful contractions every $n minutes", "painful uterine contractions are recurring at $n-minute intervals"]
    lay: ["<I'm|she's> getting painful contractions every $n minutes", "<my|her> bump tightens up and hurts every $n minutes", "the contractions hurt and come like clockwork, $n minutes apart"]
  spaced_contractions:
    noun: ["contractions $n minutes apart"]
    short: ["ctx q$n min", "tightenings every $n mins"]
    prose: ["she is contracting about every $n minutes", "uterine contractions are still $n minutes apart"]
    lay: ["<I get|she gets> a contraction roughly every $n minutes", "the contractions are still $n minutes apart", "<my|her> bump tightens up every $n minutes or so"]
  no_contractions:
    noun: ["no contractions"]
    short: ["no ctx", "not contracting"]
    prose: ["she denies contractions", "no contractions are reported"]
    lay: ["<I'm|she's> not having contractions", "<I haven't|she hasn't> felt any tightenings", "there are no labor pains"]
  urge_to_push:
    noun: ["an urge to push"]
    short: ["urge to push", "bearing down"]
    prose: ["she has an overwhelming urge to push", "she is involuntarily bearing down"]
    lay: ["<I need|she needs> to push", "<I|she> can feel the baby coming right now", "<I|she> can't stop <myself|herself> pushing"]
  waters_broke:
    noun: ["ruptured membranes with clear fluid", "a gush of clear amniotic fluid"]
    short: ["SROM, clear liquor", "ROM, fluid clear"]
    prose: ["her membranes have ruptured and the liquor is clear", "she reports a gush of clear amniotic fluid"]
    lay: ["<my|her> waters have gone and they were clear", "<my|her> water broke, it has no color to it", "<I|she> felt a pop and a gush of clear fluid down <my|her> legs"]
  no_fluid_loss:
    noun: ["no loss of amniotic fluid"]
    short: ["no LOF", "no SROM"]
    prose: ["she denies any leakage of fluid", "her membranes have not ruptured"]
    lay: ["<my|her> waters haven't broken", "<I'm|she's> not leaking any fluid", "<my|her> water hasn't broken"]
  baby_moves_less:
    noun: ["reduced fetal movements", "decreased fetal movement"]
    short: ["RFM", "decreased FM"]
    prose: ["she reports reduced fetal movements", "she has noticed a clear drop in fetal activity"]
    lay: ["the baby isn't moving as much as usual", "<I'm|she's> feeling far fewer kicks than normal", "the baby has gone unusually quiet in <my|her> belly"]
  baby_moves_well:
    noun: ["normal fetal movements"]
    short: ["good FM", "fetal movements normal"]
    prose: ["she reports good fetal movement", "fetal activity is unchanged"]
    lay: ["the baby is moving well", "<I|she> can feel the usual kicks", "the baby's wriggling as much as ever"]
  stubborn_headache:
    noun: ["a persistent headache", "an unremitting headache"]
    short: ["persistent headache", "constant HA, not easing"]
    prose: ["she complains of an unremitting headache", "she has a constant headache that nothing relieves"]
    lay: ["<I've|she's> got a headache that won't shift", "<my|her> head hurts nonstop", "<I|she> can't get rid of this headache"]
  flashing_lights:
    noun: ["flashing lights in the vision"]
    short: ["visual flashes", "photopsia"]
    prose: ["she describes photopsia", "she reports scintillating spots in her visual field"]
    lay: ["<I keep|she keeps> seeing flashing lights", "there are sparkly spots in front of <my|her> eyes", "<I'm|she's> seeing stars"]
  normal_vision:
    noun: ["no visual disturbance"]
    short: ["no visual sx", "vision normal"]
    prose: ["she denies visual changes", "her vision is unaffected"]
    lay: ["<I|she> can see fine", "<my|her> eyesight is the same as always", "nothing's wrong with <my|her> vision"]
  pain_under_ribs:
    noun: ["epigastric pain"]
    short: ["epigastric pain", "band-like upper abdo pain"]
    prose: ["she describes a band of epigastric pain", "she has pain across the upper abdomen"]
    lay: ["<I have|she has> a pain across the top of <my|her> belly", "<my|her> stomach hurts just below the ribs", "<I've|she's> got a tight band of pain at the top of <my|her> bump"]
  swollen_ankles:
    noun: ["swelling of both ankles", "bilateral ankle oedema"]
    short: ["bilat ankle oedema", "pedal edema both sides"]
    prose: ["she has symmetrical ankle oedema", "there is edema of both feet and ankles"]
    lay: ["<my|her> ankles are both swollen", "<my|her> feet and ankles are so puffy <my|her> shoes don't fit", "<my|her> ankles have blown up like balloons"]
  swelling_eases_with_rest:
    noun: ["swelling that settles with rest"]
    short: ["swelling settles with rest", "resolves on elevation"]
    prose: ["the oedema resolves when she lies down", "the swelling subsides with leg elevation"]
    lay: ["the swelling goes down when <I put my|she puts her> feet up", "<my|her> ankles are back to normal after a night's sleep", "the puffiness goes away when <I lie|she lies> down"]
  fell_on_bump:
    noun: ["a fall onto the abdomen", "a fall with a direct blow to the abdomen"]
    short: ["fall onto abdo", "fall, direct impact to abd"]
    prose: ["she fell and landed on her abdomen", "she fell forwards and her abdomen struck the ground"]
    lay: ["<I|she> fell right on <my|her> bump", "<I|she> had a fall and <my|her> belly hit the floor", "<I|she> tripped and fell flat on <my|her> stomach"]
  hard_painful_womb:
    noun: ["a constantly hard, painful uterus"]
    short: ["uterus hard and tender, not relaxing", "constant abdo pain, woody uterus"]
    prose: ["her uterus is painful and does not relax", "she has continuous abdominal pain with a hypertonic uterus"]
    lay: ["<my|her> bump has gone hard and hurts all the time", "<my|her> belly is rock hard and the pain never lets up", "<my|her> tummy hurts and stays tight without ever softening"]
  pelvic_pressure:
    noun: ["a feeling of pelvic pressure"]
    short: ["pelvic pressure", "heaviness in pelvis"]
    prose: ["she describes pelvic pressure", "she reports a sensation of heaviness in the pelvis"]
    lay: ["everything feels heavy low down", "it feels like the baby is pressing downwards", "<I|she> can feel a weight in <my|her> pelvis"]
  spotting:
    noun: ["light vaginal bleeding", "vaginal spotting"]
    short: ["light PV bleed", "vag spotting"]
    prose: ["she reports light vaginal bleeding", "she has scant vaginal bleeding"]
    lay: ["<I'm|she's> spotting a little", "<I've|she's> got a bit of bleeding down below, just marks in <my|her> underwear", "<I'm|she's> having some light vaginal bleeding, a panty liner is enough"]
  fresh_red_bleeding:
    noun: ["frank, bright red vaginal bleeding", "fresh vaginal bleeding heavier than a period"]
    short: ["fresh PV bleed ++", "frank bright red vag bleeding"]
    prose: ["she has frank, bright red vaginal bleeding", "she is losing fresh blood vaginally, more than a period"]
    lay: ["<I'm|she's> losing quite a lot of bright red blood from <my|her> vagina", "<I'm|she's> bleeding down below, bright red and more than a period", "fresh blood from <my|her> vagina has soaked through <my|her> clothes"]
  flooding:
    noun: ["vaginal haemorrhage soaking a pad in 15 minutes"]
    short: ["massive PV bleed, pad soaked in 15 mins", "vag hemorrhage, 1 pad q15 min"]
    prose: ["she has torrential vaginal bleeding that saturates a pad in 15 minutes", "she is hemorrhaging vaginally and needs a new pad every 15 minutes"]
    lay: ["<I'm|she's> bleeding so heavily that a pad is soaked in 15 minutes", "blood is pouring from <my|her> vagina, <I go|she goes> through a pad every 15 minutes", "the bleeding down below won't stop and fills a maxi pad in 15 minutes"]
  long_heavy_period:
    noun: ["$n days of unusually heavy menstrual bleeding", "menorrhagia for $n days"]
    short: ["menorrhagia x $n days", "heavy menses, day $n"]
    prose: ["she has had heavy menstrual bleeding for $n days", "her period has lasted $n days and is far heavier than usual"]
    lay: ["<I've|she's> been on <my|her> period for $n days and it's much heavier than normal", "<my|her> period just won't end, that's $n days of heavy flow", "<I've|she's> been bleeding a lot ever since <my|her> period came $n days ago"]
  large_clots:
    noun: ["large clots"]
    short: ["passing large clots", "clots ++"]
    prose: ["she is passing large clots", "the blood loss includes sizeable clots"]
    lay: ["<I'm|she's> passing big clots", "big lumps of blood keep coming out", "<I've|she's> had clots the size of golf balls"]
  no_bleeding:
    noun: ["no vaginal bleeding"]
    short: ["no PV bleeding", "no vag bleeding"]
    prose: ["she denies vaginal bleeding", "there has been no vaginal bleeding"]
    lay: ["<I'm|she's> not bleeding down below", "<I haven't|she hasn't> had any vaginal bleeding", "there's no blood in <my|her> underwear"]
  faint_on_standing:
    noun: ["near-fainting on standing"]
    short: ["presyncopal on standing", "orthostatic near-syncope"]
    prose: ["she becomes presyncopal whenever she stands", "standing brings on near-syncope"]
    lay: ["<I nearly pass|she nearly passes> out when <I stand|she stands> up", "<I feel|she feels> about to faint whenever <I'm|she's> upright", "<I|she> almost blacked out getting to <my|her> feet"]
  gave_birth_days_ago:
    noun: ["childbirth $n days ago"]
    short: ["day $n postpartum", "$n days postnatal"]
    prose: ["she delivered $n days ago", "she is $n days postpartum"]
    lay: ["<I|she> gave birth $n days ago", "<I|she> had a baby $n days ago", "it's been $n days since <I|she> delivered"]
  gave_birth_weeks_ago:
    noun: ["childbirth $n weeks ago"]
    short: ["$n wks postpartum", "$n/52 postnatal"]
    prose: ["she delivered $n weeks ago", "she is $n weeks postpartum"]
    lay: ["<I|she> gave birth $n weeks ago", "<I|she> had <my|her> baby $n weeks ago", "<I'm|she's> a new mom, the birth was $n weeks ago"]
  foul_lochia:
    noun: ["foul-smelling lochia"]
    short: ["offensive lochia", "malodorous vag discharge"]
    prose: ["the lochia is offensive", "she reports a foul-smelling vaginal discharge"]
    lay: ["<my|her> discharge smells really bad", "what's on <my|her> pad smells rotten", "<I have|she has> a nasty-smelling discharge down below"]
  normal_lochia:
    noun: ["normal lochia"]
    short: ["lochia normal", "lochia WNL"]
    prose: ["the lochia is normal in amount and appearance", "her lochia is unremarkable"]
    lay: ["<my|her> flow since the birth has been normal", "the after-birth loss is tailing off as it should", "there's nothing unusual on <my|her> maternity pads"]
  caesarean_wound_oozing:
    noun: ["a red caesarean wound discharging pus", "purulent drainage from an inflamed cesarean incision"]
    short: ["LSCS wound red, pus", "C-section incision erythematous, purulent drainage"]
    prose: ["her caesarean wound is red and discharging pus", "there is purulent drainage from an inflamed cesarean incision"]
    lay: ["<my|her> C-section scar is red and has pus coming out", "the cut from <my|her> caesarean looks angry and is oozing yellow gunk", "<my|her> C-section wound has gone red and is leaking pus"]
  sudden_breathlessness:
    noun: ["sudden breathlessness", "shortness of breath of abrupt onset"]
    short: ["sudden SOB", "acute-onset dyspnoea"]
    prose: ["she became acutely short of breath", "she developed dyspnea abruptly"]
    lay: ["<I|she> got out of breath all of a sudden and it hasn't eased", "<my|her> breathing became difficult out of nowhere", "<I'm|she's> suddenly short of breath"]
  pain_on_breathing:
    noun: ["chest pain on breathing in"]
    short: ["pleuritic CP", "[R|L] chest pain on inspiration"]
    prose: ["she describes pleuritic chest pain", "each inspiration causes [right|left]-sided chest pain"]
    lay: ["<my|her> chest hurts when <I breathe|she breathes> in", "<I get|she gets> a sharp pain in <my|her> chest with every breath", "a deep breath gives <me|her> a stitch in the [right|left] side of <my|her> chest"]
  swollen_calf:
    noun: ["a swollen, painful [right|left] calf"]
    short: ["[R|L] calf swollen and tender", "unilateral calf pain + swelling"]
    prose: ["her [right|left] calf is swollen and tender", "she has painful swelling of one calf"]
    lay: ["<my|her> [right|left] calf is swollen and sore", "one of <my|her> calves has puffed up and hurts", "<my|her> [right|left] calf aches and is bigger than the other"]
  no_calf_pain:
    noun: ["no calf pain"]
    short: ["calves non-tender", "no calf pain"]
    prose: ["her calves are not tender", "she denies calf pain"]
    lay: ["<my|her> calves don't hurt", "<I have|she has> no pain in <my|her> calves", "the backs of <my|her> lower legs aren't sore"]
  delusions_about_baby:
    noun: ["delusional beliefs about her baby", "delusions centred on her newborn"]
    short: ["delusional re baby", "delusions about newborn"]
    prose: ["she is expressing delusional ideas about her baby", "she holds a fixed false belief that her baby has been swapped"]
    lay: ["she's delusional, she keeps saying the baby isn't hers", "she's convinced her baby is possessed", "she truly believes someone has switched her baby for another one"]
  restless:
    noun: ["agitation"]
    short: ["agitated", "psychomotor agitation"]
    prose: ["she shows psychomotor agitation", "she is agitated and pacing"]
    lay: ["she can't sit still", "she's really agitated", "she keeps pacing up and down, all worked up"]
  tearful:
    noun: ["bouts of crying", "tearfulness"]
    short: ["tearful", "crying spells"]
    prose: ["she is intermittently tearful", "she has episodes of crying"]
    lay: ["<I keep|she keeps> bursting into tears", "<I've|she's> been crying on and off", "<I well|she wells> up without warning"]
  cares_for_baby:
    noun: ["a good bond with her baby"]
    short: ["bonding well", "caring for and enjoying baby"]
    prose: ["she is caring for her baby and enjoys it", "she is bonding well with the newborn"]
    lay: ["<I still enjoy|she still enjoys> looking after the baby", "<I love|she loves> taking care of the little one all the same", "<I'm|she's> bonding fine with the baby"]
  no_dark_thoughts:
    noun: ["no suicidal thoughts"]
    short: ["no SI", "no suicidal ideation"]
    prose: ["she denies suicidal ideation", "she has no thoughts of ending her life"]
    lay: ["<I'm|she's> not suicidal at all", "<I have|she has> no thoughts of suicide", "<I don't|she doesn't> have any wish to die"]
  baby_feeds_well:
    noun: ["a baby who feeds well"]
    short: ["baby feeding well", "infant feeds normally"]
    prose: ["her baby is feeding well", "the newborn is taking feeds normally"]
    lay: ["the baby is feeding fine", "<my|her> baby has a good appetite", "the little one is eating well"]
  one_sided_pelvic_pain:
    noun: ["[right|left]-sided pelvic pain"]
    short: ["[R|L] pelvic pain", "[RIF|LIF] pain"]
    prose: ["she has pelvic pain localised to the [right|left]", "she reports [right|left] lower quadrant pain"]
    lay: ["<my|her> lower belly hurts on the [right|left]", "<I have|she has> a pain around <my|her> [right|left] ovary", "<I've|she's> got a pain low down in <my|her> tummy, only on the [right|left]"]
  sudden_pelvic_pain:
    noun: ["sudden [right|left]-sided pelvic pain", "abrupt [right|left] lower abdominal pain"]
    short: ["sudden [R|L] pelvic pain", "abrupt-onset [RLQ|LLQ] pain"]
    prose: ["she developed [right|left]-sided pelvic pain abruptly", "pain came on suddenly in the [right|left] iliac fossa"]
    lay: ["<my|her> lower belly suddenly started hurting on the [right|left] and it won't let up", "a pain hit <me|her> out of nowhere around <my|her> [right|left] ovary", "<I|she> got a sudden sharp pain low down on the [right|left] of <my|her> tummy and it's still there"]
  lower_belly_pain:
    noun: ["pelvic pain", "lower abdominal pain"]
    short: ["pelvic pain", "lower abdo pain"]
    prose: ["she complains of pelvic pain", "she reports suprapubic pain"]
    lay: ["<my|her> lower belly hurts", "<I have|she has> an ache just above <my|her> pubic bone", "<I've|she's> got pain low down in <my|her> tummy"]
  period_cramps:
    noun: ["period cramps", "crampy pelvic pain with menstruation"]
    short: ["dysmenorrhoea", "pelvic cramps, on menses"]
    prose: ["she has crampy pelvic pain with her period", "she is menstruating and complains of dysmenorrhea"]
    lay: ["<I'm|she's> on <my|her> period and <have|has> cramps low in <my|her> belly", "<I've|she's> got period pains", "it's <my|her> time of the month and <my|her> lower tummy is cramping"]
  shoulder_tip_pain:
    noun: ["shoulder tip pain"]
    short: ["shoulder tip pain", "pain referred to shoulder"]
    prose: ["the pain is referred to the shoulder tip", "she also reports pain at the top of the shoulder"]
    lay: ["the tip of <my|her> shoulder hurts too", "<I|she> can feel the pain right up in <my|her> shoulder", "<I've|she's> got an odd ache on top of <my|her> shoulder"]
  pain_during_sex:
    noun: ["pain during intercourse"]
    short: ["deep dyspareunia", "pain with intercourse"]
    prose: ["she reports deep dyspareunia", "intercourse has become painful"]
    lay: ["sex hurts deep inside", "<I get|she gets> pain during sex", "making love has become painful"]
  negative_test:
    noun: ["a negative pregnancy test"]
    short: ["pregnancy test neg", "urine hCG negative"]
    prose: ["a pregnancy test is negative", "urinary hCG is negative"]
    lay: ["<my|her> pregnancy test was negative", "<I'm|she's> not pregnant, <I|she> did a test", "a home pregnancy test came back negative"]
  no_urinary_symptoms:
    noun: ["no urinary symptoms"]
    short: ["no urinary sx", "no LUTS"]
    prose: ["she denies urinary symptoms", "she is passing urine normally"]
    lay: ["<I'm|she's> peeing normally", "<I have|she has> no trouble passing water", "<my|her> waterworks are fine"]
  no_flank_pain:
    noun: ["no flank pain"]
    short: ["no loin pain", "no flank pain"]
    prose: ["she denies flank pain", "she has no loin pain"]
    lay: ["<my|her> kidneys don't hurt", "<I have|she has> no pain in <my|her> sides", "there's no ache around <my|her> kidneys"]
  yellow_discharge:
    noun: ["purulent vaginal discharge"]
    short: ["purulent PV discharge", "yellow-green vag d/c"]
    prose: ["she has a purulent vaginal discharge", "she describes an abnormal yellowish vaginal discharge"]
    lay: ["<I have|she has> a yellow discharge that isn't normal for <me|her>", "<my|her> discharge has turned greenish", "something like pus is coming from <my|her> vagina"]
  white_discharge:
    noun: ["thick white vaginal discharge"]
    short: ["curdy white PV discharge", "thick white vag d/c"]
    prose: ["she has a curd-like white vaginal discharge", "the vaginal discharge is thick and white"]
    lay: ["<I have|she has> a white discharge like cottage cheese", "<my|her> discharge is thick and white", "<I'm|she's> getting clumpy white stuff in <my|her> underwear"]
  fishy_discharge:
    noun: ["greyish vaginal discharge with a fishy smell", "gray, fishy-smelling vaginal discharge"]
    short: ["grey fishy PV discharge", "gray vag d/c, amine odor"]
    prose: ["she describes a greyish vaginal discharge with a fishy odour", "her vaginal discharge is gray and has an amine odor"]
    lay: ["<I have|she has> a greyish discharge that smells fishy", "<my|her> discharge has gone grey and smells like fish", "there's some gray stuff with a fishy smell coming from <my|her> vagina"]
  no_discharge:
    noun: ["no abnormal vaginal discharge"]
    short: ["no PV discharge", "no vag d/c"]
    prose: ["she denies abnormal vaginal discharge", "no unusual discharge is reported"]
    lay: ["<I don't|she doesn't> have any weird discharge", "<I haven't|she hasn't> noticed any unusual discharge", "there's no discharge out of the ordinary"]
  vulval_itch:
    noun: ["vulval itching", "vulvar pruritus"]
    short: ["vulval itch", "vulvovaginal pruritus"]
    prose: ["she complains of vulvar pruritus", "she describes genital itching"]
    lay: ["<I'm|she's> really itchy down there", "<my|her> private parts itch", "the itching around <my|her> vagina is driving <me|her> mad"]
  vulval_lump:
    noun: ["a red, painful vulval swelling", "an inflamed lump on the [right|left] labia"]
    short: ["tender red [R|L] labial swelling", "inflamed vulvar mass"]
    prose: ["she has an inflamed swelling of the [right|left] labium", "there is a red, tender mass on one side of the vulva"]
    lay: ["<I have|she has> a sore red lump at the opening of <my|her> vagina", "one side of <my|her> vulva has a hot, painful swelling", "an angry, throbbing lump has come up on <my|her> private parts"]
  hurts_to_sit:
    noun: ["pain on sitting"]
    short: ["painful to sit", "difficulty sitting due to pain"]
    prose: ["sitting is painful", "she struggles to sit because of the pain"]
    lay: ["it hurts to sit down", "<I|she> can only perch on one buttock", "<I|she> can't sit on a chair without wincing"]
  tampon_left_in:
    noun: ["a tampon left in for too long"]
    short: ["forgotten tampon", "prolonged tampon use"]
    prose: ["a tampon was left in place for more than a day", "she forgot to remove a tampon during her period"]
    lay: ["<I|she> forgot to take a tampon out", "<I|she> had the same tampon in for over a day", "<I'm|she's> on <my|her> period and a tampon stayed in way too long"]
  sunburn_rash:
    noun: ["a widespread red rash"]
    short: ["diffuse erythroderma", "sunburn-like rash all over"]
    prose: ["she has a diffuse macular erythematous rash", "a confluent red rash covers her trunk and limbs"]
    lay: ["<I'm|she's> red all over as if <I'd|she'd> been in the sun", "<I have|she has> a flat red rash everywhere", "a bright red rash has spread over <my|her> whole body"]
  hot_breast_lump:
    noun: ["a red, painful lump in the [right|left] breast", "an inflamed [right|left] breast mass"]
    short: ["hot tender lump [R|L] breast", "[R|L] breast mass, red + painful"]
    prose: ["she has an inflamed swelling in the [right|left] breast", "there is a tender, erythematous mass in her [right|left] breast"]
    lay: ["<I have|she has> a hot, red, sore lump in <my|her> [right|left] breast", "<my|her> [right|left] boob is red with a throbbing lump in it", "one breast has an angry, painful swelling"]
  engorged_breasts:
    noun: ["tense, tender breasts", "bilateral breast fullness"]
    short: ["both breasts tense and tender", "bilat breast fullness"]
    prose: ["both breasts are tense and tender", "she describes uncomfortable bilateral breast fullness"]
    lay: ["<my|her> breasts are both swollen and hard", "<my|her> breasts are so full they feel ready to burst", "<my|her> boobs are like rocks on both sides"]
  painless_breast_lump:
    noun: ["a painless lump in the [right|left] breast", "a non-tender [right|left] breast mass"]
    short: ["painless [R|L] breast lump", "self-detected [R|L] breast mass, non-tender"]
    prose: ["she has found a painless lump in her [right|left] breast", "self-examination revealed a non-tender [right|left] breast nodule"]
    lay: ["<I've|she's> found a lump in <my|her> [right|left] breast that doesn't hurt", "<I|she> felt a painless bump in one breast while showering", "there's something like a marble in <my|her> [right|left] breast, not sore at all"]
  breast_skin_normal:
    noun: ["no redness of the breast"]
    short: ["no breast erythema", "breast skin normal"]
    prose: ["the skin of the breasts shows no inflammation", "there is no erythema of either breast"]
    lay: ["<my|her> breasts aren't red", "the skin on <my|her> breasts looks normal", "<I|she> can't see any redness on either breast"]
  no_nipple_discharge:
    noun: ["no nipple discharge"]
    short: ["no nipple discharge", "nil nipple discharge"]
    prose: ["there is no nipple discharge", "she has noticed no secretion from the nipple"]
    lay: ["nothing is coming out of the nipple", "<my|her> nipples aren't leaking", "<I haven't|she hasn't> seen any fluid from the nipple"]
  raped:
    noun: ["a reported rape", "a penetrative sexual assault"]
    short: ["reports rape", "sexual assault with penetration"]
    prose: ["she discloses that she was raped", "she reports being forced to have intercourse"]
    lay: ["<I was|she was> raped", "a man forced <me|her> to have sex", "someone had sex with <me|her> after <I|she> said no"]
  not_washed_since:
    noun: ["no washing since the assault"]
    short: ["has not washed since", "not showered since assault"]
    prose: ["she has not washed since the assault", "she has neither bathed nor showered since"]
    lay: ["<I haven't|she hasn't> washed since", "<I haven't|she hasn't> had a shower yet", "<I|she> didn't clean up afterwards"]
  bruised_arms:
    noun: ["bruising to the arms"]
    short: ["bruising both arms", "ecchymoses to forearms"]
    prose: ["she has bruising to both arms", "contusions are visible on her upper limbs"]
    lay: ["<I have|she has> bruises on <my|her> arms", "<my|her> arms are black and blue", "there are purple marks on <my|her> forearms"]
  condom_split:
    noun: ["a split condom", "condom failure"]
    short: ["condom split", "condom failure"]
    prose: ["a condom broke during intercourse", "she reports a condom failure"]
    lay: ["the condom broke during sex", "<I|she> had sex and the condom split", "<I|she> had an accident with a condom that tore"]
  wants_morning_after_pill:
    noun: ["a request for emergency contraception"]
    short: ["requests EC", "wants morning-after pill"]
    prose: ["she is requesting emergency contraception", "she would like postcoital contraception"]
    lay: ["<I need|she needs> the morning-after pill", "<I want|she wants> to get Plan B", "<I'd|she'd> like emergency contraception"]
  no_contraception:
    noun: ["no regular contraception"]
    short: ["no regular contraception", "not on birth control"]
    prose: ["she uses no regular contraception", "she has no ongoing method of birth control"]
    lay: ["<I'm|she's> not on any birth control", "<I don't|she doesn't> take the pill or have a coil", "<I don't|she doesn't> use any other contraception"]
  wants_sti_test:
    noun: ["a request for STI screening", "a request for a sexual health check"]
    short: ["requests STI screen", "wants STD testing"]
    prose: ["she is requesting screening for sexually transmitted infections", "she would like a sexual health screen"]
    lay: ["<I'd|she'd> like to get tested for STDs", "<I want|she wants> an STI check", "<I want|she wants> to make sure <I haven't|she hasn't> caught anything from sex"]
  late_period:
    noun: ["a period that is $n days late"]
    short: ["period $n days late", "menses overdue x $n days"]
    prose: ["her period is $n days overdue", "she expected her menses $n days ago and they have not come"]
    lay: ["<my|her> period is $n days late", "<I|she> should have come on $n days ago", "<I've|she's> been waiting $n days for <my|her> period to show up"]
  wants_pregnancy_test:
    noun: ["a request for a pregnancy test"]
    short: ["requests pregnancy test", "wants hCG checked"]
    prose: ["she is requesting a pregnancy test", "she would like her hCG checked"]
    lay: ["<I'd|she'd> like a pregnancy test", "<I want|she wants> a test to see if there's a baby on the way", "<I just need|she just needs> a pregnancy test done"]
  new_partner:
    noun: ["a new sexual partner"]
    short: ["new sexual partner", "recent partner change"]
    prose: ["she has a new sexual partner", "she reports a recent change of partner"]
    lay: ["<I have|she has> a new partner", "<I'm|she's> sleeping with someone new", "<I|she> recently changed partners"]
  coil_just_fitted:
    noun: ["an intrauterine device fitted $n weeks ago"]
    short: ["IUD inserted $n wks ago", "coil fitted $n/52 ago"]
    prose: ["an intrauterine device was inserted $n weeks ago", "she had an IUD placed $n weeks ago"]
    lay: ["<I|she> had a coil fitted $n weeks ago", "<I|she> got an IUD $n weeks ago", "<my|her> coil was put in $n weeks back"]
  threads_not_felt:
    noun: ["missing IUD threads"]
    short: ["IUD strings not felt", "lost threads"]
    prose: ["she can no longer feel the threads of the device", "the IUD strings cannot be located"]
    lay: ["<I|she> can't feel the strings any more", "the threads seem to have disappeared", "<I|she> can't find the little strings"]
  new_pill:
    noun: ["a contraceptive pill started $n weeks ago"]
    short: ["new OCP x $n wks", "started COCP $n/52 ago"]
    prose: ["she started an oral contraceptive $n weeks ago", "a new contraceptive pill was introduced $n weeks ago"]
    lay: ["<I|she> went on the pill $n weeks ago", "<I've|she's> been taking a new birth control pill for $n weeks", "<I|she> only started <my|her> contraceptive pill $n weeks ago"]
  first_pregnancy:
    noun: ["a first pregnancy"]
    short: ["G1P0", "primigravida"]
    prose: ["this is her first pregnancy", "she is a primigravida"]
    lay: ["this is <my|her> first pregnancy", "<I'm|she's> pregnant for the first time", "it's <my|her> first time expecting"]
  has_children:
    noun: ["$n previous births"]
    short: ["para $n", "multip, $n children"]
    prose: ["she has given birth $n times", "she is a mother of $n"]
    lay: ["<I have|she has> $n children already", "<I'm|she's> a mum of $n", "<I've|she's> had $n kids"]
  previous_caesarean:
    noun: ["a previous caesarean section"]
    short: ["prev LSCS", "prior C-section"]
    prose: ["she has had a previous caesarean section", "she has a history of cesarean delivery"]
    lay: ["<I|she> had a C-section a few years ago", "<my|her> eldest was born by caesarean", "<I have|she has> an old C-section scar"]
  previous_miscarriage:
    noun: ["a previous miscarriage"]
    short: ["prev miscarriage", "prior SAB x1"]
    prose: ["she has a history of miscarriage", "she has had one spontaneous pregnancy loss"]
    lay: ["<I've|she's> had a miscarriage in the past", "<I|she> miscarried a couple of years ago", "<I|she> went through a miscarriage once before"]
  ivf_pregnancy:
    noun: ["an IVF pregnancy"]
    short: ["IVF pregnancy", "pregnant via IVF"]
    prose: ["the pregnancy was conceived by in vitro fertilisation", "this is an IVF pregnancy"]
    lay: ["<I|she> got pregnant through IVF", "this is an IVF pregnancy", "it took IVF for <me|her> to fall pregnant"]
  gestational_diabetes:
    noun: ["gestational diabetes"]
    short: ["GDM", "gestational diabetes"]
    prose: ["she is under care for gestational diabetes", "diabetes was diagnosed during this pregnancy"]
    lay: ["<I have|she has> gestational diabetes", "<I've|she's> got pregnancy diabetes", "<I've|she's> been diabetic since getting pregnant"]
  born_by_caesarean:
    noun: ["delivery by caesarean section"]
    short: ["recent LSCS", "s/p C-section"]
    prose: ["she delivered by caesarean section", "the birth was by cesarean"]
    lay: ["<I|she> had a C-section", "the baby was born by caesarean", "the birth ended in a section"]
  born_vaginally:
    noun: ["a vaginal delivery"]
    short: ["SVD", "vaginal delivery"]
    prose: ["she delivered vaginally", "the birth was a vaginal delivery"]
    lay: ["<I|she> had a vaginal birth", "it was a vaginal birth", "it was a normal delivery, not a C-section"]
  breastfeeding:
    noun: ["breastfeeding"]
    short: ["breastfeeding", "lactating"]
    prose: ["she is breastfeeding", "she is nursing her baby"]
    lay: ["<I'm|she's> breastfeeding", "<I'm|she's> nursing", "the baby is breastfed"]
  fibroids:
    noun: ["uterine fibroids"]
    short: ["fibroids", "uterine leiomyomas"]
    prose: ["she has known uterine fibroids", "she is followed for a fibroid uterus"]
    lay: ["<I have|she has> fibroids", "the gynaecologist found fibroids in <my|her> womb", "<I've|she's> been told <I have|she has> fibroids in <my|her> uterus"]
  endometriosis:
    noun: ["endometriosis"]
    short: ["endometriosis", "known endometriosis"]
    prose: ["she is under care for endometriosis", "she has known endometriosis"]
    lay: ["<I have|she has> endometriosis", "<I've|she's> been diagnosed with endo", "<I see|she sees> a specialist for endometriosis"]
  ovarian_cyst:
    noun: ["a known ovarian cyst"]
    short: ["known ovarian cyst", "ovarian cyst under surveillance"]
    prose: ["she is known to have an ovarian cyst", "an ovarian cyst is being monitored"]
    lay: ["<I have|she has> a cyst on one ovary", "an old scan showed a cyst on <my|her> ovary", "the doctor is keeping an eye on <my|her> ovarian cyst"]
  past_chlamydia:
    noun: ["previous chlamydia"]
    short: ["prev chlamydia", "treated chlamydia"]
    prose: ["she has previously been treated for chlamydia", "she has a history of chlamydial infection"]
    lay: ["<I've|she's> had chlamydia before", "<I was|she was> treated for chlamydia in the past", "<I|she> caught chlamydia a good while back"]

presentations:
  bleeding_ectopic_pregnancy:
    reason: "In early pregnancy, bleeding with one-sided pelvic pain and shoulder tip pain raises concern for an ectopic pregnancy bleeding into the abdomen."
    action: "Lay her flat, give nothing by mouth and do not let her walk. In hospital, gain IV access and alert gynaecology for a bedside scan."
    diagnosis: "a ruptured ectopic pregnancy"
  threatened_miscarriage:
    reason: "Light, painless first-trimester bleeding calls for a same-day check of the site and viability of the pregnancy."
    action: "Use pads rather than tampons; arrange a scan, hCG and rhesus group. Report pain, faintness or heavy bleeding at once."
    diagnosis: "a threatened miscarriage"
  hyperemesis_of_pregnancy:
    reason: "Vomiting that prevents drinking in pregnancy risks dehydration and needs tests and probably intravenous fluids."
    action: "Offer very small sips and avoid self-medication. Weigh her and arrange a urine dipstick, electrolytes and intravenous rehydration."
    diagnosis: "hyperemesis gravidarum"
  cystitis_in_pregnancy:
    reason: "In pregnancy, burning on urination needs a urine test and treatment today, even without fever or flank pain."
    action: "Encourage fluids, avoid anti-inflammatories and send a urine culture before an antibiotic that is safe in pregnancy. Report fever, flank pain or contractions at once."
    diagnosis: "a bladder infection in pregnancy"
  morning_sickness:
    reason: "Morning nausea with no difficulty drinking is usual in the first trimester of pregnancy."
    action: "Eat little and often, sip fluids and ask for advice before taking any medicine. Come back if fluids will not stay down, or for weight loss, pain or bleeding."
    diagnosis: "ordinary morning sickness"
  late_period_wanting_a_test:
    reason: "A late period without pain or bleeding calls for a pregnancy test, but not for urgent care."
    action: "Do a urine test and, if it is positive, see a midwife or doctor within the week. Seek urgent care for abdominal or shoulder pain, bleeding or faintness."
    diagnosis: "an early pregnancy"
  imminent_birth:
    reason: "At term, very frequent contractions with an urge to push suggest that birth may be minutes away."
    action: "Lay her on her side, do not walk or drive her anywhere, and get warm towels ready. If the baby comes, do not pull; dry the baby and place skin to skin."
    diagnosis: "imminent birth"
  severe_pre_eclampsia:
    reason: "In the third trimester, raised blood pressure with headache and flashing lights raises concern for severe pre-eclampsia, which can lead to seizures."
    action: "Settle her on her left side somewhere quiet, recheck the blood pressure and alert the obstetric team. If she has a seizure, protect her head and put nothing in her mouth."
    diagnosis: "severe pre-eclampsia"
  abruption_after_fall:
    reason: "A hard, painful uterus after a fall onto the abdomen raises concern for placental separation, even without visible bleeding."
    action: "Lay her on her left side and give nothing by mouth. Alert the obstetric team for immediate fetal heart monitoring."
    diagnosis: "a placental abruption"
  painless_antepartum_haemorrhage:
    reason: "Frank third-trimester bleeding, even when painless, may come from the placenta and become massive within minutes."
    action: "Lay her on her left side, give nothing by mouth and alert the obstetric team. Do not perform a vaginal examination before an ultrasound."
    diagnosis: "a bleeding placenta praevia"
  preterm_labour:
    reason: "Frequent painful contractions this far from term raise concern for a premature birth, and treatment to protect the baby cannot wait."
    action: "Lay her on her left side and do not let her walk. Alert the obstetric team for fetal monitoring, a cervical check and, if needed, antenatal steroids."
    diagnosis: "preterm labour"
  waters_broken_at_term:
    reason: "Loss of clear fluid at term with normal fetal movements needs a maternity assessment but does not suggest distress."
    action: "Go to the maternity unit wearing a pad, and avoid baths and tampons. Report discoloured fluid, blood, fever, a visible cord or an urge to push at once."
    diagnosis: "rupture of the membranes at term"
  fetal_movements_reduced:
    reason: "Reduced fetal movements in the third trimester may mean the baby is compromised and need prompt checking."
    action: "Go straight to the maternity unit for fetal heart monitoring. Do not wait until tomorrow or rely on a home doppler."
    diagnosis: "fetal distress"
  ankle_swelling_of_pregnancy:
    reason: "Swelling of both ankles that settles with rest, without raised blood pressure or headache, is common in late pregnancy."
    action: "Raise the legs, keep walking, wear support stockings and tell the midwife. Come back urgently for headache, visual changes, a puffy face, a painful calf or fewer fetal movements."
    diagnosis: "physiological oedema of pregnancy"
  secondary_postpartum_haemorrhage:
    reason: "Massive bleeding with clots in the days after childbirth can lead quickly to haemorrhagic shock."
    action: "Lay her flat with legs raised, keep her warm and nil by mouth, and put nothing in the vagina. In hospital, site two IV lines and alert the obstetrician."
    diagnosis: "a secondary postpartum haemorrhage"
  postpartum_pulmonary_embolism:
    reason: "Sudden breathlessness with chest pain in the weeks after childbirth raises concern for a pulmonary embolism."
    action: "Prop her upright and allow no exertion. Check oxygen saturation, give oxygen if it is low and record an ECG."
    diagnosis: "a postpartum pulmonary embolism"
  postpartum_pre_eclampsia:
    reason: "After childbirth, raised blood pressure with persistent headache and flashing lights raises concern for pre-eclampsia, which can still cause seizures or stroke."
    action: "Settle her somewhere quiet, have someone take the baby, recheck the blood pressure and alert the obstetric team. Avoid anti-inflammatories; if she has a seizure, protect her head, then turn her on her side."
    diagnosis: "postpartum pre-eclampsia"
  puerperal_psychosis:
    reason: "Delusions after childbirth raise concern for postpartum psychosis, which endangers both mother and baby."
    action: "Stay with her and have another adult look after the baby. Remove medicines and dangerous objects, speak calmly and get immediate medical and psychiatric assessment."
    diagnosis: "postpartum psychosis"
  postpartum_endometritis:
    reason: "Fever with foul lochia suggests a uterine infection needing prompt treatment, though pulse and blood pressure do not indicate shock."
    action: "Avoid anti-inflammatories; arrange a pelvic examination, cultures and antibiotics. Report faintness, confusion, fast breathing or heavy bleeding at once."
    diagnosis: "postpartum endometritis"
  lactational_breast_abscess:
    reason: "An inflamed breast lump with fever while breastfeeding suggests mastitis or an abscess that needs assessing today."
    action: "Keep feeding or expressing, and do not squeeze the lump. Arrange an ultrasound, antibiotics and drainage if pus has collected; report faintness or fast-spreading redness at once."
    diagnosis: "a breast abscess"
  caesarean_wound_infection:
    reason: "A red caesarean wound discharging pus suggests a wound infection that needs examining and treating today, even without fever."
    action: "Cover it without squeezing; arrange a swab, wound care and, if needed, drainage and antibiotics. Report fever, severe pain, spreading redness or a gaping wound at once."
    diagnosis: "a caesarean wound abscess"
  breast_engorgement:
    reason: "Fullness of both breasts without fever, soon after birth, suggests simple engorgement."
    action: "Feed on demand, express a little milk, apply cold packs and contact the midwife. Come back if there is fever, a red patch or a lump that persists."
    diagnosis: "breast engorgement"
  baby_blues:
    reason: "Tearfulness in the first days, with a good bond and no suicidal thoughts, suggests the baby blues, which soon pass."
    action: "Accept help, get some sleep, and talk to the midwife. Seek care if it lasts beyond two weeks, and urgently for thoughts of harm, strange ideas or total sleeplessness."
    diagnosis: "the baby blues"
  heavy_period_with_shock:
    reason: "Very low blood pressure and a fast pulse during heavy menstrual bleeding raise concern for haemorrhagic shock."
    action: "Lay her flat with legs raised, keep her warm and give nothing by mouth. In hospital, site two IV lines and send haemoglobin, crossmatch and hCG."
    diagnosis: "haemorrhagic shock from menorrhagia"
  heavy_period_stable:
    reason: "A long, heavy period with tiredness calls for a same-day check for anaemia, although pulse and blood pressure are stable."
    action: "Count the pads used and avoid aspirin; arrange a blood count, hCG and pelvic examination. Report faintness or a pad soaked within an hour at once."
    diagnosis: "anaemia from menorrhagia"
  breakthrough_spotting_on_pill:
    reason: "Light, painless bleeding is common in the first months on the pill, and the pregnancy test is negative."
    action: "Keep taking the pill at the same time each day and tell the prescriber if this lasts beyond three months. Come back if there is pain, fever or heavy bleeding."
    diagnosis: "breakthrough bleeding on the pill"
  ovarian_torsion:
    reason: "Sudden, severe one-sided pelvic pain with vomiting raises concern for a torsion that threatens the ovary."
    action: "Lay her down and give nothing by mouth. In hospital, relieve the pain, check hCG and alert gynaecology without waiting for imaging."
    diagnosis: "ovarian torsion"
  pelvic_inflammatory_disease:
    reason: "Pelvic pain with purulent discharge and painful intercourse suggests an upper genital tract infection that needs treating today."
    action: "Arrange a pregnancy test, pelvic examination and swabs before antibiotics. Avoid sex, and report faintness or sudden pain at once."
    diagnosis: "pelvic inflammatory disease"
  ovarian_cyst_pain_stable:
    reason: "One-sided pelvic pain, with no vomiting and a negative pregnancy test, needs an examination and an ultrasound today."
    action: "Treat the pain and arrange a urine dipstick, blood tests and a pelvic ultrasound. Report sudden severe pain, vomiting, fever or faintness at once."
    diagnosis: "a haemorrhagic ovarian cyst"
  usual_period_pain:
    reason: "Period cramps that match earlier ones and ease with paracetamol do not suggest a complication."
    action: "Use a hot-water bottle and the usual painkiller as labelled. Come back if the pain changes or moves to one side, or for fever, faintness or possible pregnancy."
    diagnosis: "ordinary period pain"
  menstrual_toxic_shock:
    reason: "Fever, a widespread rash and near-fainting after prolonged tampon use raise concern for toxic shock."
    action: "Remove the tampon if it is still in and lay her flat with legs raised. In hospital, start fluids and antibiotics without delay."
    diagnosis: "staphylococcal toxic shock syndrome"
  bartholin_abscess:
    reason: "A worsening, inflamed vulval swelling suggests an abscess that needs examining and probably draining today."
    action: "Do not squeeze or lance it, and take paracetamol for the pain. Report fever or spreading redness at once."
    diagnosis: "a Bartholin's abscess"
  vaginal_thrush:
    reason: "Vulval itching with thick white discharge and no abdominal pain suggests a harmless yeast infection."
    action: "Ask a pharmacist for a topical antifungal and avoid douching and scented soaps. Come back if there is fever, pelvic pain, sores or no improvement after a week."
    diagnosis: "vaginal thrush"
  bacterial_vaginosis:
    reason: "Greyish, fishy discharge without abdominal pain, outside pregnancy, suggests a harmless imbalance of vaginal bacteria."
    action: "Avoid douching and see a family doctor or sexual health clinic for treatment. Come back if there is fever, pelvic pain or unusual bleeding."
    diagnosis: "bacterial vaginosis"
  breast_lump_to_investigate:
    reason: "A painless breast lump without redness must be investigated, but in a clinic rather than the emergency department."
    action: "Book a breast examination and imaging within two weeks. Seek care sooner if the breast turns red or hot, or for fever."
    diagnosis: "a fibroadenoma"
  recent_sexual_assault:
    reason: "After a recent rape, safety, a check for injuries, preventive treatment and evidence collection cannot wait."
    action: "Get her somewhere safe and private, listen without judging, avoid washing if possible and keep clothes in a paper bag. With her consent, arrange forensic examination, HIV prophylaxis and, if needed, emergency contraception."
    diagnosis: "a genital injury from rape"
  displaced_coil:
    reason: "Pelvic pain with missing threads after an IUD insertion calls for a check for displacement or perforation."
    action: "Do not try to remove the device, and use condoms; arrange a pregnancy test and ultrasound. Report fever, faintness or sudden pain at once."
    diagnosis: "a displaced intrauterine device"
  emergency_contraception_request:
    reason: "A request for emergency contraception needs no emergency department resources, but the tablet should be taken as early as possible."
    action: "Get emergency contraception today from a pharmacy or sexual health clinic, then do a pregnancy test in three weeks. Seek care at once if the partner may have HIV."
    diagnosis: "simple contraceptive failure"
  sti_screen_without_symptoms:
    reason: "Screening in the absence of symptoms belongs in a booked appointment or a sexual health clinic."
    action: "Use condoms until the results are back. Seek same-day care for pelvic pain, fever or possible HIV exposure within the last three days."
    diagnosis: "silent chlamydia"
