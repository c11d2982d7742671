# The English reader's grammar. `classes` and `cues` use the syntax of terms.yaml, with # for any
# number and #### for a year. The other sections are regular expressions over lower-case text without accents.

classes:
  elder: ["father", "mother", "dad", "mum", "mom", "brother(s|)", "sister(s|)", "grand(father|mother|pa|ma|dad)", "uncle", "aunt", "cousin", "parent(s|)", "sibling(s|)"]
  peer: ["husband", "wife", "partner", "boyfriend", "girlfriend", "friend", "neighbo(u|)r", "colleague", "coworker", "roommate", "flatmate"]
  young: ["son", "daughter", "baby", "child", "kid", "boy", "girl", "toddler", "newborn", "grand(son|daughter)", "nephew", "niece"]
  some: ["#", "a", "one", "two", "three", "four", "five", "six", "ten", "several", "many", "some", "a few"]
  # Said at home, where the one so named is mostly the patient: "Dad collapsed".
  at_home: ["dad", "mum", "mom", "grand(pa|ma|dad)"]
  # Often denied and no finding, so the denial is spent on them: "no helmet head injury".
  thing: ["trauma", "injur(y|ies)", "distress", "radiation", "sleep", "helmet", "seatbelt", "seat belt", "airbag(s|)", "inhaler(s|)", "meds", "medication(s|)", "analgesia", "treatment", "complaints", "issues", "problems", "travel", "contacts", "comorbid*", "food", "fluids"]
  accident: ["fall", "rta", "rtc", "mva", "mvc", "glf", "assault", "(snake|dog) bite", "(slip|trip) and fall"]
  short_time: ["min(s|)", "minute(s|)", "h", "hr(s|)", "hour(s|)", "d", "day(s|)", "/ (7|24)"]

# Their dot ends no sentence.
abbreviations: [abd, abdo, lt, rt, ant, epig, gen, approx, poss, susp, prev, hx, sev, dr, mr, mrs, resp]
# Every word that negates, for those who only count or mark negations.
negations: ['no', 'not', '\w+n[^\w ]t', '(?:do|does|did|is|was|are|were|has|have|had|ca|wo|could|would|should)nt', 'cannot', 'never', 'without', 'nil', 'denie[sd]', 'none', 'nothing', 'unable', 'afebrile|apyrexial']

cues:
  # Deny a mention up to three words on, and a list closed by "or".
  "no": ["no", "without", "nil", "neither", "nothing (to suggest|suggestive of|like)", "free of", "negative for", "neg for", "not (associated with|accompanied by|a/w)", "no (pmh|pmhx) of", "w/o", "(not|never|cannot|t) ... any", "no longer (has|have)", "nothing (feels|looks)", "no (chance|way) (that|) (i'm|i am|she's|she is)"]
  # Deny a mention that follows at once, or after fillers.
  "not": ["not", "never", "non", "no longer", "(do|does|did|is|was|are|were|has|have|had)n't", "(do|does|did|is|was|has|have)nt"]
  # Deny a whole list.
  denies: ["denies", "denied", "deny", "denying", "absence of", "(ros|review of systems) (:|is|was|) (negative|neg) for"]
  # Deny the mention before, when they end the clause.
  denied_after: ["no", "none", "nil", "absent", "negative", "denied", "ruled out", "excluded", "not (present|seen|found|noted|reported)", "free", "neg"]
  # Undo a denial: "never had chest pain like this".
  affirmed_after: ["like (this|that)", "(this|that|so|as) (bad|badly|severe|strong|much)"]
  maybe: ["poss", "susp", "possible", "possibly", "probable", "probably", "suspected", "suspect(s|)", "suspicion of", "query", "maybe", "perhaps", "(might|may|could) (be|have)", "rule out", "r/o", "(cannot|can't) (rule out|exclude)", "concern(ed|) (for|about)", "not sure (if|whether)", "unsure (if|whether)", "likely", "question of", "suggestive of", ", ?"]
  maybe_after: ["?", "suspected", "possible", "likely", "unlikely", "not (ruled out|excluded)", "(cannot|can't) be (ruled out|excluded)"]
  # What follows is imagined, and is not reported.
  in_case: ["in case of", "risk of", "risk factor(s|) for", "to (prevent|avoid)", "prevention of", "prophylaxis (of|for|against)", "(return|come back|call) if", "watch (out|) for", "vaccinated against", "screening for"]
  history: ["history of", "(past|medical|past medical|previous|surgical) history", "history and medication", "history wise", "pmh(x|)", "pmh/meds", "hx", "h/o", "previous", "prior", "status post", "s/p", "known case of", "background", "recovered from", "old", "k/c/o", "kco", "known (h/o|history of)"]
  long_ago: ["@some (year|years|yrs|months) (ago|back|earlier|previously|before)", "years ago", "in ####", "last (year|winter|summer|spring|autumn)", "as a (child|kid|teenager|baby)", "in (childhood|the past)", "at (the|) age (of|) #", "(stroke|cancer|heart attack|cardiac arrest) survivor"]
  # Make a mention current, whatever else its clause says.
  ongoing: ["ongoing", "persists", "since", "started", "began", "onset", "sudden", "suddenly", "today", "tonight", "this (morning|afternoon|evening)", "yesterday", "last night", "worsening", "again", "(for|x) (the last|the past|) @some @short_time", "@some @short_time (ago|back)", "this (am|pm)", "overnight", "all (night|day|morning)"]
  family: ["family (history|hx)", "family (history|hx) of", "fhx", "fh"]
  family_after: ["in (his|her|my) @elder", "in (the|his|her|my) family"]
  relative: ["@elder", "(his|her|whose|patient's) (@elder|@peer)"]
  # A relative who is the patient, unless the text has another.
  own_relative: ["(my|our) (little|baby|elderly|younger|older|) (@elder|@peer|@young)", "(my|our) # (year|month|week|day)(s|) old (@elder|@peer|@young)", "(his|her|their) @young"]
  died: ["died", "dead", "passed away", "deceased"]
  # After a relative, these show that the relative speaks of the patient.
  witness: ["say(s|)", "said", "state(s|d)", "report(s|ed|ing)", "tell(s|)", "told", "found", "find(s|)", "notice(s|d)", "note(s|d)", "saw", "witnessed", "describe(s|d)", "think(s|)", "thought", "bring(s|)", "brought", "call(s|ed|ing)", "worried", "concerned", "heard", "explain(s|ed)", "complain(s|ed) that", "for", "because", "gave", "tried", "drove", "denies", "denied", "witnesses", "checked", "rang", "phoned", "saying", "rushed", "(choked|strangled|stabbed|shot|raped|punched|kicked|beat|attacked|forced) (her|him|me)"]
  self: ["i (have|feel|get|got|am|keep|need|just|only)", "i've", "i'm"]
  subject: ["he", "she", "i", "they", "patient", "pt", "there (is|was|are)"]
  # End every scope.
  turn: ["but", "however", "although", "though", "yet", "except", "apart from", "other than", "only", "just", "now", "currently", "present(s|ed|ing)", "complain(s|ed|ing)", "c/o", "reports", "admits", "endorses", "comes", "came", "arrives", "brought", "develop(s|ed)", "who", "which", "positive for", "still", "then", "found", "here", "(,|and) (has|is|feels|became|keeps)", "became"]
  # End the scope of a denial or a doubt.
  link: ["with", "since", "after", "following", "because", "due to", "despite", "when", "while", "before", "during", "from", "for", "so", "until"]
  and: ["and"]
  or: ["or", "nor", "@thing (or|nor)"]
  filler: ["a", "an", "any", "the", "of", "is", "was", "are", "were", "be", "been", "being", "has", "have", "had", "having", "got", "get", "feel", "feeling", "felt", "really", "very", "at all", "in", "on", "taking", "take(s|)", "experienc(e|ed|ing)", "notice(d|)", "seem(s|) (to|)", "look(s|)", "appear(s|) (to|)", "sign(s|)", "evidence", "associated", "known", "other", "my", "his", "her", "currently", "been", "running", "show(s|ing)", "suffer(s|ing) from", "complain(s|ing) of", "report", "seen", "even", "come out in", "gone", "@thing (,|/)", "(s/p|status post|h/o|history of|hx of) (a|) @accident"]
  # Look like a cue, and are none. They end a denial too.
  nothing: ["not only", "no (doubt|idea|better|relief|improvement|change|help|response|reason|wonder)", "without (relief|improvement|warning|success|effect)", "not (relieved|helped|improved|improving|responding|controlled|stop|stopped|stopping)", "(has|have|does|did)n't (stop|stopped)", "(minute|hour|day|week|month)(s|) (s|) (history of|hx|hx of|h/o)", "(presents|presented|presenting|came|comes|brought|admitted) ... with (a|) (history of|h/o)", "(by|with|per|to) (his|her|my|the|) (@elder|@peer)", "@elder of", "prior to", "(year|yr|month|week|day|hour)(s|) old", "how old", "too old", "no (medical|past medical|past|significant|) history ,", "@some (minute|hour|day)(s|) prior", "@thing", "this", "these", "more of", "making", "# / (7|52|12|24) (history of|hx of|hx|h/o)", "(previous|prior|old) (mi|heart attack) ,", "no one", "nil by mouth", "no (pmh|pmhx)", "a/h/o", "alleged (h/o|history of|hx of)", "old (man|woman|lady|gentleman|person|boy|girl|male|female|patient|age|wound|scar|burn|cut)", "@at_home (doesn't|does not) (know|recogni*)", "@at_home (is|'s|has|just|collapsed|fell|fainted|passed|took|keeps|went|can't|cannot|won't|suddenly)", "(his|her|) (@elder|@peer) (unable to|cannot|can't|couldn't|could not) (wake|rouse|stop)"]

vitals:
  labels:
    systolic: ['n?i?bp', 'b/p', 'sbp', 'blood pressure(?: cuff| machine| monitor)?', 'systolic(?: bp| blood pressure| pressure)?', 'pressure(?= (?:is |of |was )?\d+ ?(?:/|over))', 'rr(?=[ :]*\d+/\d)', 'v/s(?=[ :]*\d+/\d)', 'vitals(?=[ :]*\d+/\d)', 'hyp(?:o|er)tensive(?= (?:at |to )?\d+/\d)']
    diastolic: ['dbp', 'diastolic(?: bp| blood pressure| pressure)?']
    heart_rate: ['hr', 'pr(?! ?\d+ ?ms)', 'p(?=[ :=]+\d\d)', 'pulse(?: rate)?', 'heart ?(?:rate|beat)', 'tachy(?:cardi[ac])?', 'brady(?:cardi[ac])?', 'ventricular rate', '(?:af|a.?fib|p?svt|vt|rvr|sinus tach|flutter)(?= (?:at |of |rate |to )?[12]\d\d\b)']
    respiratory_rate: ['rr', 'r(?=[ :=]+\d\d)', 'resps?', 'respirations?', 'resp(?:iratory|iration|\.)? rate', 'breathing rate', 'tachypno?e(?:a|ic)', 'breathing(?= (?:at )?\d+ (?:times )?(?:a|per) min)']
    temperature: ['t', 'bt', 'tmax', 'temp(?:erature)?s?\.?', 'fevers?', 'febrile', 'pyrexial?', 'thermometer']
    spo2: ['s[pa] ?[o0]2', 'sats?', 'o2 sats?', 'saturations?', 'saturating', 'satting', 'pulse ox(?:imetry|imeter)?', 'oximet(?:er|ry)', 'desat(?:s|ting|ted|urat\w+)?', '(?<!on )(?:oxygen|o2)(?: levels?)?(?=[a-z :]{0,12}(?:[6-9]\d|100)\b(?! ?%? ?(?:via|by|through|venturi|mask|nrb)))', '(?:oxygen|o2) levels?']
    pain: ['pain (?:score|level|scale|rating)', 'nrs', 'vas', 'ps(?=[ :]*\d+/10\b)']
    glasgow: ['gcs', 'glasgow(?: coma)?(?: scale| score)*', '(?=[ (]e[1-4] ?v ?[1-5] ?m ?[1-6])']
  links: [is, was, are, were, of, at, to, up, down, only, just, now, about, around, approximately, 'reads?', reading, says, 'shows?', showed, measured, recorded, dropped, rose, has, been, spiked, reached, high, low, as, 'oral(?:ly)?', 'rectal(?:ly)?', tympanic, axillary, regular, irregular, score, level, rate, 'on (?:room air|air|ra|arrival|admission)', 'at (?:rest|home|triage)', today, currently]
  # A unit that names the sign without a label.
  units:
    systolic: ['mm ?(?:of )?hg']
    heart_rate: [bpm, 'beats(?: ?/ ?| per | a )min(?:ute)?']
    respiratory_rate: ['breaths(?: ?/ ?| per | a )min(?:ute)?']
    spo2: ['% (?:on )?(?:room air|air|ra)', '(?<=[6-9]\d)% on \d+ ?l(?:pm|itres?|iters?)?']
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
    # "x 3/7", "2/52 history" and "6/12 old" count days, weeks and months; without such a word they may be dates.
    day: ['days?', 'd/o', d, '(?:(?<=x \d)|(?<=for \d))/7\b', '(?<=\b\d)/7(?= (?:ago|hx|history|old))']
    week: ['weeks?', 'wks?', '(?<=\b\d)/52\b']
    month: ['months?', 'm/o', 'mos?', 'mths?', '(?:(?<=x \d)|(?<=for \d))/12\b', '/12(?= (?:ago|hx|history|old))']
    year: ['years?', 'yrs?', 'y(?=[ /.\-]?o\b)|y']
  numbers: {half an: 0.5, half a: 0.5, one and a half: 1.5, two and a half: 2.5, three and a half: 3.5, four and a half: 4.5, couple of: 2, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
  thousands_mark: ","
  number_joiners: ['(?<=ty)[ \-]']
  articles: [a, an]
  and_a_half: [and a half]
  duration_before: ['(?:for|since|x|over|lasting|lasted|within|after|been|past|last|duration)(?: (?:about|around|over|almost|nearly|the|past|last))*']
  # The last ones make "I'm 12 weeks" and "she is 36 weeks" a pregnancy, not an age.
  duration_after: [ago, back, later, earlier, prior, 'history', 'hx', 'duration', 'pregnant', 'gestation', 'of (?:gestation|pregnancy|amenorrho?ea)', 'post ?-?(?:partum|op)', 'late', 'overdue', '(?<=[2-4]\d weeks)', '(?<=i.m \d weeks)', '(?<=i.m 1\d weeks)', '(?<=i am \d weeks)', '(?<=i am 1\d weeks)']
  clock_before: [at]
  age_before: ['aged?(?: about| of| is)?', '(?:man|woman|male|female|boy|girl|child|infant|baby|patient|lady|gentleman|son|daughter|toddler|neonate|newborn)(?: of| is)?', '^[mf]', '(?:he|she)(?:.s| is)', 'i(?:.m| am)']
  age_after: ['old(?! (?:history|wound|injury|rash|cut|bite|burn))', 'of age', '(?:male|female|man|woman|boy|girl|child|infant|baby|lady|patient|primi\w*)', '(?<=[md]/o)']
  former_age_before: ['(?:at|since|from|until|by) (?:the )?age(?: of)?', 'when (?:i|he|she) was', 'gestational age(?: of| is)?', 'bone age(?: of| is)?']
  # Ages without a unit; the group holds the years.
  bare_ages:
    - '\b(\d{1,3}) ?-?(?:y/?o[mf]?|y\.o)\b'
    - '(?:^|[(\[] ?|\b(?:i.?m|i am|pt|patient|a) )(\d{1,2}) ?/?[mf]\b(?!/o| ?(?:fever|temp))'
    - '^(?:[mf]|male|female|man|woman)[ ,/]{0,2}(\d{1,3})\b(?![/%]|[.,]\d)'
    - '(?<!at )(?<!the )(?<!since )\baged?:? (\d{1,3})\b(?![/%]|[.,]\d)'
    - '\b(?:i.?m|i am|he.s|she.s|he is|she is|who is|who.s|(?:man|woman|boy|girl|lady) of|(?:father|mother|dad|mum|mom|husband|wife|son|daughter|brother|sister|partner|neighbou?r|grand\w+)(?: is|,| \()) ?(\d{1,3})(?=[,.;)](?!\d)|$| (?:and|with|but|male|female)\b)'
    - '\b(?:mrs?|ms|miss|this is)\.? [a-z]+(?: [a-z]+)?, (\d{1,3})(?=,| and\b| with\b)'
    - '\bin (?:his|her|my) (?:early |mid.|late )?([2-9]0).?s\b'
    - '(?:^|[:,] )(\d\d) (?:male|female)\b'
  implied_ages: {'newborn|neonate': 0.03, 'infant|(?:my|our|the) baby (?:has|is|was)': 0.6, toddler: 2, '(?:a|the|my) child': 6}

dose_units:
  mg: [mg, 'milligrams?']
  g: [g, 'gms?', 'grams?']
  µg: [µg, ug, mcg, 'micrograms?']
  ml: ['mls?', cc, 'millilit(?:re|er)s?']
  IU: [iu, 'units?']
  tablet: ['tablets?', 'tabs?', 'pills?', 'capsules?']
  puff: ['puffs?']
  drop: ['drops?']
