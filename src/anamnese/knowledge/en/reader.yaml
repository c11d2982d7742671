# The English reader's grammar. `classes` and `cues` use the syntax of terms.yaml, with # for any
# number and #### for a year. The other sections are regular expressions over lower-case text without accents.

classes:
  elder: ["father", "mother", "dad", "mum", "mom", "brother(s|)", "sister(s|)", "grand(father|mother|pa|ma|dad)", "uncle", "aunt", "cousin", "parent(s|)", "sibling(s|)"]
  peer: ["husband", "wife", "partner", "boyfriend", "girlfriend", "friend", "neighbo(u|)r", "colleague", "coworker", "roommate", "flatmate"]
  young: ["son", "daughter", "baby", "child", "kid", "boy", "girl", "toddler", "newborn", "grand(son|daughter)", "nephew", "niece"]
  some: ["#", "a", "one", "two", "three", "four", "five", "six", "ten", "several", "many", "some", "a few"]

cues:
  # Deny a mention up to three words on, and a list closed by "or".
  "no": ["no", "without", "nil", "neither", "nothing", "free of", "negative for", "neg for", "w/o", "(not|never|cannot|t) ... any", "no longer (has|have)"]
  # Deny a mention that follows at once, or after fillers.
  "not": ["not", "never", "non", "no longer", "(do|does|did|is|was|are|were|has|have|had)n't", "(do|does|did|is|was|has|have)nt"]
  # Deny a whole list.
  denies: ["denies", "denied", "deny", "denying", "absence of"]
  # Deny the mention before, when they end the clause.
  denied_after: ["no", "none", "nil", "absent", "negative", "denied", "ruled out", "excluded", "not (present|seen|found|noted|reported)", "free"]
  # Undo a denial: "never had chest pain like this".
  affirmed_after: ["like (this|that)", "(this|that|so|as) (bad|badly|severe|strong|much)"]
  maybe: ["possible", "possibly", "probable", "probably", "suspected", "suspect(s|)", "suspicion of", "query", "maybe", "perhaps", "(might|may|could) (be|have)", "rule out", "r/o", "(cannot|can't) (rule out|exclude)", "concern(ed|) (for|about)", "not sure (if|whether)", "unsure (if|whether)", "likely", "question of", "suggestive of"]
  maybe_after: ["?", "suspected", "possible", "likely", "unlikely", "not (ruled out|excluded)", "(cannot|can't) be (ruled out|excluded)"]
  # What follows is imagined, and is not reported.
  in_case: ["in case of", "risk of", "risk factor(s|) for", "to (prevent|avoid)", "prevention of", "prophylaxis (of|for|against)", "(return|come back|call) if", "watch (out|) for", "vaccinated against", "screening for"]
  history: ["history of", "(past|medical|past medical|previous|surgical) history", "history and medication", "history wise", "pmh(x|)", "pmh/meds", "hx", "h/o", "previous", "prior", "status post", "s/p", "known case of", "background", "recovered from", "old"]
  long_ago: ["@some (year|years|yrs|months) (ago|back|earlier|previously|before)", "years ago", "in ####", "last (year|winter|summer|spring|autumn)", "as a (child|kid|teenager|baby)", "in (childhood|the past)", "at (the|) age (of|) #"]
  # Make a mention current, whatever else its clause says.
  ongoing: ["since", "started", "began", "onset", "sudden", "suddenly", "today", "tonight", "this (morning|afternoon|evening)", "yesterday", "last night", "worsening", "again", "(for|x) (the last|the past|) @some (minute|hour|day)(s|)", "@some (minute|hour|day)(s|) ago"]
  family: ["family (history|hx)", "family (history|hx) of", "fhx", "fh"]
  family_after: ["in (his|her|my) @elder", "in (the|his|her|my) family"]
  relative: ["@elder", "(his|her|whose|patient's) (@elder|@peer)"]
  # A relative who is the patient, unless the text has another.
  own_relative: ["(my|our) (little|baby|elderly|younger|older|) (@elder|@peer|@young)", "(my|our) # (year|month|week|day)(s|) old (@elder|@peer|@young)", "(his|her|their) @young"]
  died: ["died", "dead", "passed away", "deceased"]
  # After a relative, these show that the relative speaks of the patient.
  witness: ["say(s|)", "said", "state(s|d)", "report(s|ed|ing)", "tell(s|)", "told", "found", "find(s|)", "notice(s|d)", "note(s|d)", "saw", "witnessed", "describe(s|d)", "think(s|)", "thought", "bring(s|)", "brought", "call(s|ed|ing)", "worried", "concerned", "heard", "explain(s|ed)", "complain(s|ed) that", "for", "because"]
  self: ["i (have|feel|get|got|am|keep|need|just|only)", "i've", "i'm"]
  subject: ["he", "she", "i", "they", "patient", "pt", "there (is|was|are)"]
  # End every scope.
  turn: ["but", "however", "although", "though", "yet", "except", "apart from", "other than", "only", "just", "now", "currently", "present(s|ed|ing)", "complain(s|ed|ing)", "c/o", "reports", "admits", "endorses", "comes", "came", "arrives", "brought", "develop(s|ed)", "who", "which", "positive for", "still", "then", "found", "here"]
  # End the scope of a denial or a doubt.
  link: ["with", "since", "after", "following", "because", "due to", "despite", "when", "while", "before", "during", "from", "for", "so", "until"]
  and: ["and"]
  or: ["or", "nor"]
  filler: ["a", "an", "any", "the", "of", "is", "was", "are", "were", "be", "been", "being", "has", "have", "had", "having", "got", "get", "feel", "feeling", "felt", "really", "very", "at all", "in", "on", "taking", "take(s|)", "experienc(e|ed|ing)", "notice(d|)", "seem(s|) (to|)", "look(s|)", "appear(s|) (to|)", "sign(s|)", "evidence", "associated", "known", "other", "my", "his", "her", "currently", "been", "running", "show(s|ing)", "suffer(s|ing) from", "complain(s|ing) of", "report", "seen", "even", "come out in", "gone"]
  # Look like a cue, and are none.
  nothing: ["not only", "no (doubt|idea|better|relief|improvement|change|help|response|reason|wonder)", "without (relief|improvement|warning|success|effect)", "not (relieved|helped|improved|improving|responding|controlled|stop|stopped|stopping)", "(has|have|does|did)n't (stop|stopped)", "(minute|hour|day|week|month)(s|) (s|) (history of|hx|hx of|h/o)", "(presents|presented|presenting|came|comes|brought|admitted) ... with (a|) (history of|h/o)", "(by|with|per|to) (his|her|my|the|) (@elder|@peer)", "@elder of", "prior to", "(year|yr|month|week|day|hour)(s|) old", "how old", "too old", "no (medical|past medical|past|significant|) history ,", "@some (minute|hour|day)(s|) prior"]

vitals:
  labels:
    systolic: ['n?i?bp', 'b/p', 'sbp', 'blood pressure(?: cuff| machine| monitor)?', 'systolic(?: bp| blood pressure| pressure)?', 'pressure(?= (?:is |of |was )?\d+ ?(?:/|over))', 'rr(?=[ :]*\d+/\d)']
    diastolic: ['dbp', 'diastolic(?: bp| blood pressure| pressure)?']
    heart_rate: ['hr', 'pr(?! ?\d+ ?ms)', 'p(?=[ :=]+\d\d)', 'pulse(?: rate)?', 'heart ?(?:rate|beat)', 'tachy(?:cardi[ac])?', 'brady(?:cardi[ac])?', 'ventricular rate']
    respiratory_rate: ['rr', 'r(?=[ :=]+\d\d)', 'resps?', 'respirations?', 'resp(?:iratory|iration|\.)? rate', 'breathing rate', 'tachypno?e(?:a|ic)']
    temperature: ['t', 'bt', 'tmax', 'temp(?:erature)?s?\.?', 'fevers?', 'febrile', 'pyrexial?', 'thermometer']
    spo2: ['s[pa] ?[o0]2', 'sats?', 'o2 sats?', 'saturations?', 'saturating', 'satting', 'pulse ox(?:imetry|imeter)?', 'oximet(?:er|ry)', 'oxygen(?: levels?)?(?=[a-z ]{0,12}\d+ ?%)', 'o2(?=[ :]*\d+ ?%)']
    pain: ['pain (?:score|level|scale|rating)', 'nrs', 'vas']
    glasgow: ['gcs', 'glasgow(?: coma)?(?: scale| score)*']
  links: [is, was, are, were, of, at, to, up, down, only, just, now, about, around, approximately, 'reads?', reading, says, 'shows?', showed, measured, recorded, dropped, rose, has, been, spiked, reached, high, low, as, 'oral(?:ly)?', 'rectal(?:ly)?', tympanic, axillary, regular, irregular, score, level, rate, 'on (?:room air|air|ra|arrival|admission)', 'at (?:rest|home|triage)', today, currently]
  # A unit that names the sign without a label.
  units:
    systolic: ['mm ?(?:of )?hg']
    heart_rate: [bpm, 'beats(?: ?/ ?| per | a )min(?:ute)?']
    respiratory_rate: ['breaths(?: ?/ ?| per | a )min(?:ute)?']
    spo2: ['% (?:on )?(?:room air|air|ra)']
    temperature: ['(?:degree |f )?fever']
  over: [over]
  out_of: [out of, on a scale of, of]
  pain_words: [pain, hurt, 'ach(?:e|ing)', headache, sore, discomfort, severity, 'rat(?:es|ed|ing)', cramp, agony]
  not_the_patients: ['f(?:o?etal|hr)', 'baby.s heart', target, 'normal range', 'usual(?:ly)?', baseline, 'pulmonary(?: artery)?', transferrin, 'room temperature', outside, outdoor, weather]

time:
  units:
    second: ['seconds?', 'secs?']
    minute: ['minutes?', 'mins?']
    hour: ['hours?', 'hrs', 'hr(?! ?:? ?\d)', h]
    day: ['days?', d]
    week: ['weeks?', 'wks?']
    month: ['months?', 'mos?', 'mths?']
    year: ['years?', 'yrs?', 'y(?=[ /.\-]?o\b)|y']
  numbers: {half an: 0.5, half a: 0.5, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
  number_joiners: ['(?<=ty)[ \-]']
  articles: [a, an]
  and_a_half: [and a half]
  duration_before: ['(?:for|since|x|over|lasting|lasted|within|after|been|past|last|duration)(?: (?:about|around|over|almost|nearly|the|past|last))*']
  duration_after: [ago, back, later, earlier, prior, 'history', 'hx', 'duration', 'pregnant', 'gestation', 'of (?:gestation|pregnancy|amenorrho?ea)', 'post ?-?(?:partum|op)', 'late', 'overdue']
  clock_before: [at]
  age_before: ['aged?(?: about| of| is)?', '(?:man|woman|male|female|boy|girl|child|infant|baby|patient|lady|gentleman|son|daughter|toddler|neonate|newborn)(?: of| is)?', '^[mf]', '(?:he|she)(?:.s| is)', 'i(?:.m| am)']
  age_after: ['old(?! (?:history|wound|injury|rash|cut|bite|burn))', 'of age', '(?:male|female|man|woman|boy|girl|child|infant|baby|lady|patient|primi\w*)']
  former_age_before: ['(?:at|since|from|until|by) (?:the )?age(?: of)?', 'when (?:i|he|she) was', 'gestational age(?: of| is)?', 'bone age(?: of| is)?']
  # Ages without a unit; the group holds the years.
  bare_ages:
    - '\b(\d{1,3}) ?-?(?:y/?o[mf]?|y\.o)\b'
    - '(?:^|[(\[] ?|\b(?:i.?m|i am|pt|patient|a) )(\d{1,2}) ?/?[mf]\b(?! ?(?:fever|temp))'
    - '^(?:[mf]|male|female|man|woman)[ ,/]{0,2}(\d{1,3})\b(?![/%]|[.,]\d)'
    - '(?<!at )(?<!the )(?<!since )\baged?:? (\d{1,3})\b(?![/%]|[.,]\d)'
    - '\b(?:i.?m|i am|he.s|she.s|he is|she is|who is|who.s|(?:man|woman|boy|girl|lady) of|(?:father|mother|dad|mum|mom|husband|wife|son|daughter|brother|sister|partner|neighbou?r|grand\w+)(?: is|,| \()) ?(\d{1,3})(?=[,.;)](?!\d)|$| (?:and|with|but|male|female)\b)'
  implied_ages: {'newborn|neonate': 0.03, 'infant|(?:my|our|the) baby (?:has|is|was)': 0.6, toddler: 2, '(?:a|the|my) child': 6}

dose_units:
  mg: [mg, 'milligrams?']
  g: [g, 'gms?', 'grams?']
  µg: [µg, ug, mcg, 'micrograms?']
  ml: [ml, 'millilit(?:re|er)s?']
  IU: [iu, 'units?']
  tablet: ['tablets?', 'tabs?', 'pills?', 'capsules?']
  puff: ['puffs?']
  drop: ['drops?']
