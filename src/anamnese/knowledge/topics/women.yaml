# Women's intimate health: periods, the genital tract, contraception, fertility, pregnancy and the breast.
# Each sign counts once, and a question whose points reach the threshold has this topic.
# Terms are English, in the syntax of en/terms.yaml.

scheme: women
threshold: 3

classes:
  period: ["period(s|)", "peroid(s|)", "perod(s|)", "priod(s|)", "menses", "mensus", "mensis", "menstruation", "menstrual (cycle|cycles|period|periods)"]
  her: ["my", "her"]
  get: ["get", "gets", "getting", "got", "become", "becoming", "became", "fall", "fell"]
  pregnant: ["pregnant", "pregnent", "pregant", "pragnant", "pregnet", "preg", "prego"]
  pregnancy: ["pregnanc(y|ies)", "pregnency", "pregancy", "pragnancy"]
  some: ["#", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
  span: ["week(s|)", "wk(s|)", "month(s|)"]
  of_time: ["incubation", "quarantine", "isolation", "recovery", "waiting", "window", "time", "grace", "trial", "probation", "refractory", "healing", "rest", "exam", "lockdown", "notice", "study", "withdrawal", "latency", "training", "treatment"]
  look: ["white", "whitish", "brown", "brownish", "milky", "creamy", "curdy", "pink", "pinkish", "smelly", "fishy"]
  elsewhere: ["ear(s|)", "eye(s|)", "nose", "nostril", "penis", "wound", "navel", "throat", "anus"]
  forebear: ["mother", "mom", "mum", "aunt", "grand(mother|ma)"]

ignore:
  - "@of_time period(s|)"
  - "(my|her|last|first|next|missed|late|regular|irregular|heavy|during|before|after|between|painful|no) (the|) period(s|) of"
  - "(a|this|that|short|brief|long|longer|extended|prolonged|certain|same) period"
  - "(short|brief|long|longer|extended|prolonged|certain) periods"
  - "period(s|) of"
  - "# (day|week|month|year|hour)(s|) period"
  - "@look ... (@elsewhere|nasal|penile|urethral|anal) discharge"
  - "@look ... discharge ... @elsewhere"
  - "(nose|gum|gums|rectal|anal) (is|are|) (bleed|bleeding)"
  - "(leg|muscle|calf) cramps"
  - "(chicken|turkey) breast(s|)"
  - "breast (bone|stroke|pocket)"
  - "(male|man) (breast|breasts|boobs)"
  - "labia(l|) (frenum|frenulum)"
  - "(his|her|my) @forebear ... (breast|ovarian|cervical|uterine) cancer"
  - "(while|when) (i|she) (was|were) ... @pregnant"
  - "(was|were) @pregnant with"
  - "vaginal(ly|) (delivery|birth|delivered)"
  - "(delivered|born) vaginally"
  - "(while|when|since) (i|she) was @some @span @pregnant"
  - "born (at|in|after) (the|) # (st|nd|rd|th|) @span of (@pregnancy|gestation)"
  - "(oral|anal) (and|or) vaginal"

signs:
  # 4 points hold even when a man asks for his partner.
  period_complaint:
    points: 4
    terms:
      - "(miss|missed|missing|skipped|late|delayed|irregular|heavy|painful|scanty|postpone|prepone|delay|delay in|induce) (a|my|her|the|two|#|) @period"
      - "(not|never|t|havent|didnt|hasnt) (yet|) (had|get|got|gotten|getting|seen|have|having) (a|any|my|her|) @period"
      - "no @period"
      - "@her last @period (was|started|began|ended)"
      - "@her @period ... (late|early|delayed|due|irregular|heavy|heavier|light|missed|overdue|painful|stopped|lasted|lasting|lasts)"
      - "@period (is|are|was|were|has been|have been|got|) (late|delayed|irregular|heavy|missed|overdue|painful)"
      - "@period (has|have|did|) (still|) (not|hasn't|haven't|didn't) (yet|) (come|started|arrived)"
      - "(@period|menstrual|menstruation) (pain|pains|cramp|cramps|blood|bleeding|flow|problem|problems|irregularit*)"
      - "(bleed|bleeding|spotting|cramps|pain) (during|before|after|between) (my|her|) @period"
      - "(a|dys|oligo)menorrh*"
      - "(menorrhagi*|metrorrhagi*|premenstrual|pmdd)"
  genital_tract:
    points: 3
    terms:
      - "(vagin*|vulv*|labia|clitor*|clit|hymen|bartholin*|vigina*|virgina|vajina|leucorrh*|leukorrh*)"
      - "(uterus|uterine|cervix|ovary|ovaries|ovarian|fallopian|endometri*|adenomyosis|fibroids|fibroid|adnexa*)"
  cervical_screening:
    points: 3
    terms: ["pap (smear|smears|test|tests)", "(smear test|colposcopy|cervicitis)", "cervical (cancer|smear|screening|dysplasia|erosion|polyp|mucus|mucous)", "pelvic inflammatory"]
  contraception:
    points: 4
    terms:
      - "(birth control|contraceptive pill|contraceptive pills|oral contracept*|emergency contracept*|emergency pill|emergency pills|morning after pill)"
      - "(iud|iucd|mirena|copper t|nexplanon|implanon|nuvaring|depo provera|depo shot|levonorgestrel|postinor|ipill|unwanted 72|tubal ligation|tubectomy)"
      - "(took|taken|take|taking|had) (an|the|a|) (i pill|plan b)"
      - "tubes tied"
  being_pregnant:
    points: 4
    terms:
      - "(i am|i'm|im|am i|she is|she's|is she|wife is|girlfriend is|gf is|be|currently|now|still) (still|currently|now|really|) @pregnant"
      - "@some @span (and # days|) (of|) (@pregnant|@pregnancy|gestation)"
      - "(#|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth) (st|nd|rd|th|) (week|month) of (my|her|) @pregnancy"
      - "@get (her|me|) @pregnant"
      - "(while|when|whilst) @pregnant"
      - "@pregnant (woman|women|lady|wife|mother)"
      - "(continue|keep|end) (with|) (my|her|the|this) @pregnancy"
      - "@pregnancy (be|) (avoided|prevented|confirmed|detected)"
      - "(i|she|wife) (have|has|had|got|just|recently|) conceived"
      - "@pregnancy (test|tests|kit|symptoms|scan)"
      - "(chance|chances|risk|possibility|sign|signs|symptom|symptoms) (of|for) (a|) @pregnancy"
      - "(avoid|prevent|terminate|unwanted|ectopic|tubal|plan|planning|planning for|trying for) (a|the|this|) @pregnancy"
      - "(trying|try|tried|unable|able|want|planning|plan) to conceive"
      - "(miscarr*|abortions|abortion|mtp|misoprostol|mifepristone|ovulat*|clomid|clomiphene|follicular study)"
  menopause:
    points: 3
    terms: ["(menopaus*|perimenopaus*|premenopaus*)"]
  breast_complaint:
    points: 3
    terms:
      - "(breast|breasts|nipple|nipples) (lump|lumps|pain|tenderness|discharge|cyst|abscess|size)"
      - "(lump|lumps|cyst|pain|swelling) (in|on) (my|her|the|both|) (left|right|) breast(s|)"
      - "(mastitis|fibroadenoma*|mammogra*)"

  # Each of these may be background to another complaint, or be said of anyone.
  periods:
    points: 2
    terms:
      - "(my|her|our) (last|next|first|previous|normal|regular|usual|actual|monthly|expected|) @period"
      - "(get|got|getting|gotten|had|having|during|before|after|between|monthly) @period"
      - "@period (cycle|cycles|date|dates)"
      - "(menstru*|menses|menarche|menstral|menstrating|menstration|mensuration|lmp)"
  pcos: {points: 2, terms: ["(pcos|pcod)", "poly(cystic| cystic) (ovary|ovaries|ovarian)"]}
  pregnancy: {points: 2, terms: ["@pregnant", "@pregnancy", "trimester", "f(o|)etus", "hcg", "placenta*"]}
  fertility: {points: 2, terms: ["(conceiv*|concieve|infertil*|ivf|iui|ttc)", "trying for a (baby|child)"]}
  gynaecology: {points: 1, terms: ["gyn(a|)ec*", "(gyno|gynae|gyn|obgyn|obstetric*|hysterectomy|womb|postmenopaus*)", "post menopaus*"]}
  some_period: {points: 1, terms: ["period(s|)", "(my|her) cycle(s|)"]}
  spotting: {points: 2, terms: ["spotting", "tampon(s|)", "sanitary (pad|pads|napkin|napkins)"]}
  discharge: {points: 2, terms: ["@look ... discharge", "yeast infection(s|)"]}
  sex: {points: 1, terms: ["(had|have|having|unprotected|protected|during|after) sex", "vaginal (sex|intercourse|penetration)", "intercourse", "condom(s|)", "contracept*", "the pill"]}
  bleeding: {points: 1, terms: ["(bleed|bleeding|bled)", "(cramps|cramping)"]}
  genitals: {points: 1, terms: ["genital(s|)", "private (part|parts|area)", "down there", "pubic", "pelvic pain"]}
  breast: {points: 1, terms: ["breast(s|)", "nipple(s|)"]}
  childbirth: {points: 1, terms: ["(postpartum|post partum|episiotomy|gave birth|c section|caesarean|cesarean)"]}
  woman: {points: 1, terms: ["(i am|i'm|im) ... (female|woman|girl|lady)", "(old|aged #) (female|woman|lady)", "my (husband|boyfriend|bf)"]}

  # These tell of another patient.
  mans_complaint:
    points: -3
    terms:
      - "my (penis|testic*|testis|testes|scrotum|foreskin|glans|erections|erection|prostate|ejaculation)"
      - "(erectile dysfunction|premature ejaculation|phimosis|varicocele|gynaecomastia|gynecomastia|nightfall)"
  man: {points: -1, terms: ["(i am|i'm|im) ... (male|man|boy|guy)", "old (male|man|boy|guy)"]}
  infant: {points: -1, terms: ["(my|our) (baby|son|newborn|infant|toddler) (is|has|was)", "old (baby|son|infant)", "(diaper|nappy)"]}
