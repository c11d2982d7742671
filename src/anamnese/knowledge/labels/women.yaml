# The concepts of a question on women's intimate health. Terms are English, in the syntax of en/terms.yaml.
# They are read only in questions of this topic, so "period" and "the pill" need no more context.
# A label has a UMLS identifier only where MedQuAD or the MedDialog-FR paper gives one for that very concept.

classes:
  period: ["period(s|)", "peroid(s|)", "priod(s|)", "menses", "mensus", "menstruation", "menstrual (period|periods|cycle|cycles)", "cycle(s|)"]
  not: ["not", "never", "(have|has|had|did|do|does)(n't|nt)"]
  get: ["get", "gets", "getting", "got", "become", "becoming", "fall"]
  pregnant: ["pregnant", "pregnent", "pregant", "pragnant", "pregnet", "preg"]
  pregnancy: ["pregnancy", "pregnency", "pregancy", "pragnancy"]
  some: ["#", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
  nth: ["# (st|nd|rd|th|)", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
  pain: ["pain(s|ful|)", "ache(s|)", "aching", "hurt(s|ing|)", "cramp(s|ing|)", "discomfort"]
  low: ["lower (left|right|) (abdomen|abdominal|stomach|belly|tummy)", "pelvis", "pelvic", "ovary", "ovaries", "uterus", "womb"]
  vulva: ["vagina(l|)", "vigina", "virgina", "vulva(r|l|)", "labia", "clitoris", "clit", "genital(s|)", "private (part|parts|area)", "down there"]
  irritation: ["itch*", "burn(s|ing)", "irritat*", "sore(s|ness|)", "swollen", "swelling", "red(ness|)", "rash(es|)", "dry(ness|)", "bump(s|)", "lump(s|)", "boil(s|)", "pimple(s|)", "blister(s|)", "cyst", "pain(ful|)", "hurts"]
  breast: ["breast(s|)", "nipple(s|)", "boob(s|)", "areola(s|)"]
  breast_sign: ["lump(s|)", "pain(s|ful|)", "sore(ness|)", "tender(ness|)", "hurt(s|ing|)", "swollen", "swelling", "itch*", "cyst(s|)", "leak*", "discharge", "heav(y|iness)", "abscess", "cancer", "size", "sagging"]
  result: ["(is|was|were|are|came|came back|came out|showed|shows|) negative"]
  forebear: ["mother", "mom", "mum", "aunt", "grand(mother|ma)"]

ignore:
  - "period(s|) of time"
  - "(incubation|quarantine|recovery|waiting|window|time|sleep) (period|cycle)"
  - "discharge (from|of|at) (the|a|) (hospital|clinic|ward|icu|er)"
  - "(hospital|ear|eye|nasal|nose|wound) discharge"
  - "discharge (summary|papers|note|date|card|report)"
  - "discharge ... (ear|ears|eye|eyes|nose|penis|wound|navel)"
  - "(nose|gum|gums|rectal|anal|internal) (are|is|) (bleed|bleeds|bleeding)"
  - "bleeding (from|in|of|) (my|her|the|) (nose|gum|gums|rectum|anus|piles|disorder|time)"
  - "(leg|muscle|calf|foot) cramp(s|ing)"
  - "cramp(s|ing) in (my|her|the|both|) (leg|legs|calf|calves|foot|feet|hand|hands)"
  - "(while|when|since) (i|she) was @some (week|weeks|month|months) @pregnant"
  - "(normal|regular|usual) (bleeding|discharge)"
  - "(used to|usually|normally) bleed"
  - "infertile (day|days|period|phase)"
  - "oral (thrush|herpes)"
  - "herpes zoster"
  - "(his|her|my) @forebear ... (breast|cervical) cancer"

labels:
  late_period:
    names: {en: late or missed period, fr: retard ou absence de règles, nl: late of uitgebleven menstruatie}
    terms:
      - "(miss|missed|missing|skipped|skipping) ... @period"
      - "(late|delayed|overdue|absent|no) @period"
      - "(delay|delayed|late) (in|of|on|for|with) (my|her|the|) @period"
      - "@period ... (late|delayed|overdue|missed)"
      - "@not (yet|) (had|have|get|got|gotten|getting|seen|started|having) (a|any|my|her|the|) @period"
      - "@period (has|have|had|did|is|are|) (still|) @not (yet|) (come|came|coming|arrived|start|started|returned)"
      - "no sign(s|) of (my|her|a|the|) @period"
      - "(i am|i'm|im|she is|she's) (now|) @some (day|week)(s|) late"
      - "amenorrh*"
  irregular_periods:
    names: {en: irregular periods, fr: règles irrégulières, nl: onregelmatige menstruatie}
    terms:
      - "(irregular*|erratic|unpredictable) ... @period"
      - "(@period|menstrual) ... (irregular*|erratic|unpredictable)"
      - "@period (is|are|was|were|has|have|) @not (been|) regular"
      - "@not (have|get|getting|having) regular @period"
      - "@period twice (a|in a|in one|this) month"
      - "oligomenorrh*"
  vaginal_bleeding:
    names: {en: vaginal bleeding, fr: saignement vaginal, nl: vaginaal bloedverlies}
    umls: C2979982
    terms:
      - "(bleed|bleeds|bleeding|bled|spotting|spotted|menorrhagi*|metrorrhagi*)"
      - "(heavy|prolonged|continuous) (@period|flow)"
      - "@period (is|are|was|were|have been|has been) (very|so|really|) heavy"
      - "blood ... (vagina|underwear|panties|wipe|wiped|wiping)"
      - "(pass|passed|passing) ... clot(s|)"
  pelvic_pain:
    names: {en: pelvic pain, fr: douleur pelvienne, nl: pijn in de onderbuik}
    umls: C0030794
    terms:
      - "@low (area|region|) (is|) @pain"
      - "@pain ... @low"
      - "(cramp|cramps|cramping|dysmenorrh*|dyspareunia)"
      - "(period|menstrual) pain(s|)"
      - "painful (@period|sex|intercourse)"
      - "@period (is|are|was|were) (very|so|really|) painful"
      - "(pain|hurts) (during|with|after|while having) (my|her|the|) (@period|sex|intercourse)"
  vaginal_discharge:
    names: {en: vaginal discharge, fr: pertes vaginales, nl: vaginale afscheiding}
    umls: C0227791
    terms: ["discharge(s|)", "leu(c|k)orrh*", "(cervical|vaginal) (mucus|mucous|fluid|secretion|secretions)"]
  vulvovaginal_complaint:
    names: {en: vulvar or vaginal irritation or infection, fr: irritation ou infection vulvo-vaginale, nl: irritatie of infectie van vulva of vagina}
    terms:
      - "@irritation ... @vulva"
      - "@vulva (area|region|lips|lip|opening|) (is|are|was|feels|gets|) (very|so|really|) @irritation"
      - "(yeast|vaginal) infection(s|)"
      - "(vaginitis|vulvitis|vulvovaginitis|vaginosis|bv|thrush|candida|candidiasis|bartholin*|vulvodynia)"
  urinary_tract_infection:
    names: {en: urinary tract infection, fr: infection urinaire, nl: urineweginfectie}
    umls: C0042029
    terms: ["(uti|utis|cystitis)", "(urinary|urinary tract|urine|bladder) infection(s|)"]
  sexually_transmitted_infection:
    names: {en: sexually transmitted infection, fr: infection sexuellement transmissible, nl: seksueel overdraagbare aandoening}
    umls: C0036916
    terms: ["(std|stds|sti|stis|chlamydia|gonorrh*|syphilis|trichomon*|herpes|hsv|hiv|hpv)", "sexually transmitted", "genital wart(s|)", "venereal"]
  unprotected_sex:
    names: {en: unprotected sex, fr: rapport sexuel non protégé, nl: onbeschermde seks}
    terms:
      - "(unprotected|un protected|unsafe) (sex|sexual|intercourse)"
      - "(without|no) (using|any|a|using a|using any|) (condom|condoms|protection)"
      - "@not (use|used|using|wear|wearing) (a|any|) (condom|condoms|protection)"
      - "condom ... (broke|broken|burst|split|tore|torn|slipped|ripped|leaked)"
      - "(came|ejaculated|finished) (inside|in me|in her)"
  contraception:
    names: {en: contraception, fr: contraception, nl: anticonceptie}
    terms:
      - "(birth control|contracept*|ocp|ocps|mini pill|minipill)"
      - "(avoid|prevent) (a|an|) (unwanted|) @pregnancy"
      - "@pregnancy be (avoided|prevented)"
      - "(on|off|started|stopped|start|stop) (taking|) the pill"
      - "(iud|iucd|mirena|copper t|the coil|nexplanon|implanon|nuvaring|depo|tubal ligation|tubectomy|tubes tied)"
      - "(yasmin|yaz|microgynon|cerazette|loestrin|marvelon|diane 35|ovral)"
  emergency_contraception:
    names: {en: emergency contraception, fr: contraception d'urgence, nl: noodanticonceptie}
    terms:
      - "emergency (contracept*|pill|pills|birth control)"
      - "morning after (pill|pills|tablet)"
      - "(plan b|i pill|i pills|ipill|ipills|unwanted 72|postinor|levonelle|norlevo|ellaone|ulipristal|ecp)"
  possible_pregnancy:
    names: {en: possible pregnancy, fr: suspicion de grossesse, nl: mogelijke zwangerschap}
    terms:
      - "(am i|is she|be|if i am|if i'm|if im|if she is|whether i am|whether she is|think i am|think i'm|think im|think she is|thought i was|chance i am|chance that i am|possible that i am) (still|really|) @pregnant"
      - "(know|confirm|check|sure|doubt|suspect|fear|afraid|worried|scared|believe|mean|means|indicate|indicates) (that|) (i am|i'm|she is) @pregnant"
      - "(can|could|will|would) (i|she|a girl|a woman) (still|) @get @pregnant"
      - "(chance|chances|risk|possibility|sign|signs|symptom|symptoms|afraid|scared|fear|worried) (of|for|about) (a|me|her|my|) (@pregnancy|being @pregnant|@get @pregnant)"
      - "(cause|lead to|result in|is this|is it) (a|) @pregnancy"
      - "@pregnancy (detection|) (test|tests|kit|symptoms|scare) (@result|)"
      - "(negative|positive) (home|urine|) (@pregnancy|hcg) test(s|)"
      - "(hpt|upt) (@result|)"
    unless: [pregnancy]
  pregnancy:
    names: {en: ongoing pregnancy, fr: grossesse en cours, nl: lopende zwangerschap}
    terms:
      - "(i am|i'm|im|she is|she's|wife is|girlfriend is|currently|now) (currently|now|) @pregnant"
      - "@some (week|weeks|wks|month|months) (and # days|) (of|) (@pregnant|@pregnancy|gestation)"
      - "@nth (week|month) (of|) (my|her|) @pregnancy"
      - "(found out|confirmed) (that|) (i was|she was) @pregnant"
      - "(just|recently|got|have) conceived"
      - "(this|current) @pregnancy"
      - "(continue|keep) (with|) (my|her|the) @pregnancy"
      - "(while|when|whilst) @pregnant"
      - "@pregnant (woman|lady|wife)"
      - "(trimester|fetus|foetus|fetal|foetal|placenta|gestational sac|amniotic|anomaly scan)"
  miscarriage:
    names: {en: miscarriage, fr: fausse couche, nl: miskraam}
    umls: C0000786
    terms: ["(miscarr*|miscariage|mis carriage|miss carriage)", "(spontaneous|missed|threatened) abortion(s|)", "(lost|losing) (my|the|our|her|a) (baby|@pregnancy)", "@pregnancy loss", "blighted ovum"]
  ectopic_pregnancy:
    names: {en: ectopic pregnancy, fr: grossesse extra-utérine, nl: buitenbaarmoederlijke zwangerschap}
    umls: C0032987
    terms: ["(ectopic|eptopic)", "tubal @pregnancy"]
  abortion:
    names: {en: induced abortion, fr: interruption volontaire de grossesse, nl: abortus}
    terms: ["abort(ion|ions|ed|ing|)", "terminat* ... @pregnancy", "(medical|surgical) termination", "(mtp|mifepristone|mifegest|misoprostol|cytotec)"]
  childbirth:
    names: {en: childbirth and the months after, fr: accouchement et post-partum, nl: bevalling en kraamtijd}
    terms: ["(childbirth|postpartum|post partum|postnatal|episiotomy|c section|caesarean|cesarean|caesarian|cesarian|lscs|delivery)", "(gave|giving|give|given) birth", "(delivered|had) (a|my|her) baby", "in labo(u|)r", "(breastfe*|breast feed*|breast fed|lactating)"]
  conceiving:
    names: {en: trying to conceive and infertility, fr: désir de grossesse et infertilité, nl: kinderwens en onvruchtbaarheid}
    terms:
      - "(try|trying|tried|want|wants|wanting|plan|planning|hoping|unable|able|how) to (conceive|get conceive*|concieve|@get @pregnant|have a baby|have a child)"
      - "(cannot|can't|cant|could not|couldn't|not|trouble|difficulty|difficulty in) (conceive|conceiving|conceived)"
      - "(cannot|can't|cant|trouble|difficulty) @get @pregnant"
      - "(try|trying|tried|plan|planning) (for|) (a|another|my|our|) (second|first|next|) (baby|child)"
      - "(trying for|planning|planning for) (a|) @pregnancy"
      - "fertility (treatment|test|tests|clinic|specialist|problem|problems|issue|issues|drug|drugs)"
      - "(infertil*|ivf|iui|icsi|ttc|clomid|clomiphene|follicular study)"
  polycystic_ovary_syndrome:
    names: {en: polycystic ovary syndrome, fr: syndrome des ovaires polykystiques, nl: polycysteus-ovariumsyndroom}
    umls: C0032460
    terms: ["(pcos|pcod|pco)", "(polycystic|poly cystic) (ovary|ovaries|ovarian)"]
  ovarian_cyst:
    names: {en: ovarian cyst, fr: kyste de l'ovaire, nl: eierstokcyste}
    umls: C0029927
    terms: ["(ovarian|ovary|follicular|chocolate|hemorrhagic|haemorrhagic|dermoid|luteal|luteum|adnexal) cyst(s|)", "cyst(s|) ... (ovary|ovaries)", "(ovary|ovaries) ... cyst(s|)"]
  uterine_disorder:
    names: {en: disorder of the uterus or cervix, fr: affection de l'utérus ou du col, nl: aandoening van baarmoeder of baarmoederhals}
    terms:
      - "(fibroid*|myoma*|leiomyoma*|myomectomy|endometriosis|endometrioma|adenomyosis|hysterectomy|cervicitis|colposcopy)"
      - "(uterine|uterus|endometrial|cervical|cervix) (polyp|polyps|prolapse|hyperplasia|cancer|dysplasia|erosion)"
      - "(bulky|enlarged|prolapsed|bicornuate|septate) uterus"
      - "(thick|thickened) (endometrium|lining)"
      - "abnormal (pap|smear)"
  menopause:
    names: {en: menopause, fr: ménopause, nl: overgang}
    terms: ["(menopaus*|perimenopaus*|premenopaus*|postmenopaus*)", "hot (flash|flashes|flush|flushes)", "hormone replacement", "hrt"]
  breast_complaint:
    names: {en: breast complaint, fr: symptôme mammaire, nl: borstklacht}
    terms:
      - "@breast (is|are|was|were|feel|feels|have been|became|) (very|so|really|still|) @breast_sign"
      - "@breast_sign (in|on|of|from|under|around|) (my|her|the|both|one|) (left|right|) @breast"
      - "(mastitis|mastalgia|fibroadenoma*|galactorrh*|mammogra*)"
