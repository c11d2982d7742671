# What the translation checks need in English beyond reader.yaml, whose numbers, units and negations
# they also use. Patterns are regular expressions over lower-case text without accents.
#
# What is firm must be found again in the other text. What is loose need not be, but may answer for
# something firm: "both" for "les deux", "rarely" for "pas souvent".

# The usual length of a text, where English is 1.
length: 1

figures:
  thousands: ','
  scales: {hundred: 100, thousand: 1000, lakh: 100000, million: 1000000, billion: 1000000000, trillion: 1000000000000}
  # After a scale: "two hundred and ten".
  scale_joiners: [' and ', '[ \-]']
  # Number words of the reader that are often no count, unless a unit follows.
  unsure: [one, couple of, half a, half an]
  unsure_phrases: ['(?:the|these|those) two']
  loose:
    'zero|nil|none|no': [0]
    'viii': [8]
    'ix': [9]
    'xii': [12]
    'xiii': [13]
    'i[abc]': [1]
    'ii[abc]': [2]
    'iii[abc]': [3]
    'iv[abc]': [4]
    'first|single|once|per|primary|unilateral|january|jan|(?<=phase )i|(?<=type )i|(?<=grade )i|(?<=stage )i': [1]
    'second(?:ly|ary)?|both|double[ds]?|doubling|dual|twins?|pair|couple|either|twofold|bi(?:lateral|nary)\w*|latter|february|feb|ii': [2]
    'thirds?|thirdly|tripled?|threefold|march|iii': [3]
    'fourth|fourfold|quadrupled?|april|iv': [4]
    'quarters?': [4, 0.25, 25, 15]
    'half|halved?': [0.5, 50, 2, 30]
    'fifths?|fivefold|may|v': [5]
    'sixth|june|vi': [6]
    'seventh|july|vii': [7]
    'eighth|august|aug': [8]
    'ninth|september|sept?': [9]
    'tenth|tenfold|decades?|tens|october|oct': [10]
    'eleventh|november|nov': [11]
    'twelfth|december|dec|noon|midday': [12]
    'dozens?': [12, 10]
    'midnight': [0, 12, 24]
    'thirteenth': [13]
    'fourteenth': [14]
    'fifteenth': [15]
    'fortnight(?:ly)?': [2, 14, 15]
    'sixteenth': [16]
    'seventeenth': [17]
    'eighteenth': [18]
    'nineteenth': [19]
    'twentieth|twenties': [20]
    'thirties': [30]
    'forties': [40]
    'fifties': [50]
    'sixties': [60]
    'seventies': [70]
    'eighties': [80]
    'hundreds|century': [100]
    'thousands': [1000]
    'millions': [1000000]
    'septuagenarians?': [70]
    'octogenarians?': [80]
    'nonagenarians?|nineties': [90]
  # Matched from a figure's first character. It may be left out or added, but not changed: the level of a
  # confidence interval, a count of things already named or about to be listed, the 1 of a ratio.
  dispensable:
    - '95 ?%[ ,(\[]{0,2}(?:ci\b|confidence)|(?:(?<=ci )|(?<=ci, )|(?<=interval ))95'
    - '(?:(?<=\bthe )|(?<=these )|(?<=those )|(?<=\ball ))(?:two|three|four|five|six)\b'
    - '(?:two|three|four|five|six)(?: [a-z\-]{1,20}){1,4} ?:'
    - '(?<=\d:)1\b'
  ordinal_endings: [st, nd, rd, th, "'?s(?<=0s)", "(?<=0)'s"]
  # Between two figures that share the last one's unit.
  ranges: ['-', '±', '\+/-', to, or, and, ',', '/', x, 'vs?\.?', versus]
  # Between a figure and its unit.
  fillers: [more, full, whole, further, extra, additional, consecutive, straight, long, of a, to]
  units:
    kg: ['kilogram(?:me)?s?']
    ng: ['nanograms?']
    g: ['grammes?']
    mg: [mgs]
    lb: ['pounds?']
    oz: ['ounces?']
    l: ['lit(?:re|er)s?', 'ltrs?']
    dl: ['decilit(?:re|er)s?']
    teaspoon: ['tea ?spoon(?:ful)?s?', tsp]
    tablespoon: ['table ?spoon(?:ful)?s?', tbsp]
    nm: ['nanomet(?:re|er)s?']
    µm: ['micromet(?:re|er)s?', 'microns?']
    mm: ['millimet(?:re|er)s?']
    cm: ['centimet(?:re|er)s?']
    m: ['met(?:re|er)s?']
    km: ['kilomet(?:re|er)s?']
    inch: ['inch(?:es)?', 'in(?=\))']
    foot: [feet, foot, ft]
    mile: ['miles?', mi]
    mmol: ['millimoles?']
    °C: ['deg(?:rees?)?\.? ?(?:c|cel[sc]ius|centigrade)', centigrade]
    °F: ['deg(?:rees?)?\.? ?(?:f|fah?renheit)']
    °: ['deg(?:rees?)?']
    '%': ['per ?cent(?:age)?']
    IU: ['international units?']
    times: ['times?', fold]
    decade: ['decades?']
    second: ['(?<!\d\d0)s(?! [a-z]{2})']
  # Leads to a denominator: "mg per kg", "twice a day".
  per: [per, a, an, each, every, in a]
  # Leads to an interval: "every 8 hours".
  every: [every, each, q]
  # Follows one: "8 hourly".
  intervals: {hour: ['hourly', hrly]}
  rates:
    hour: [hourly]
    day: [daily, everyday, nightly, '(?:a|per|every|each) night']
    week: [weekly]
    month: [monthly]
    year: [yearly, 'annual(?:ly)?', per annum]
  # Whole phrases, as "value", "value unit" or "value unit/unit".
  phrases:
    'once(?= (?:a|per|every|each|in a|daily|weekly|monthly)\b)': 1 times
    'twenty-first': 21
    'half a million': 500000
    'half (?:a |of a )?(?:tablet|pill|tab)': 0.5 tablet
    'three[ \-]quarters': 0.75
    '24/7|a?round[ \-]the[ \-]clock': 24 hour
    'morning,? (?:and|&) (?:in the |at )?(?:evening|night)': 2 times/day
    'morning,? (?:noon|midday|afternoon),? and (?:evening|night)': 3 times/day
    'twice': 2 times
    'thrice': 3 times
    'q\.?d|o\.d|(?<=mg )od|(?<=\d )od|(?<=tablet )od': 1 times/day
    'b\.?i\.?d(?! (?:to|for|on)\b)(?<!a bid)|b\.?d': 2 times/day
    't\.?i\.?d|t\.?d\.?s': 3 times/day
    'q\.?i\.?d|q\.?d\.?s': 4 times/day
    'every other day|(?:on )?alternate days?': 2 every-day
  morning: ['a\.?m\b\.?', "o'? ?clock"]
  afternoon: ['p\.?m\b\.?']

negation:
  # Look like a negation, and are none.
  ignored: ['no\.? ?(?=\d)\d*', 'under\w*', 'uni(?!n|m|d)\w+', 'until', 'unlike', 'unanim\w+', 'uncle', 'unctuous', 'unveil\w*', 'unfold\w*', 'unravel\w*', 'unfortunate(?:ly)?', 'nevertheless']
  firm: ['neither', 'nobody', '(?:are|is|do|does|did|was|were|will|could|should|would|has|have)not', 'nowhere', 'noone', 'w/o', 'non\w*', 'negative(?:s|ly)?', 'seronegative', 'absen(?:ce|t)', 'deny(?:ing)?', '(?<=\w-)(?<!hands-)(?<!toll-)free', 'free (?:of|from)', 'inability', 'fail(?:s|ed|ing)? to', 'off-label', 'impossible', 'asymptomatic', 'painless', 'inconclusive', 'un(?:precedented|known|clear|likely|aware|sure|safe|necessar(?:y|ily)|certain|proven|seen)', 'un(?!limited|resolved|doubted|rivall|parallel|expected|comfortable|bearable|believable|lock|load|pack|dress|cover|leash|earth)[a-z]{3,}(?:ed|able)', '(?:symptom|skin|odou?r|colou?r|taste|harm)less', 'in(?:accurate|effective|efficient|capable)', '(?<=hiv )free']
  # Loose, though they hold a firm word.
  idioms: ['nonetheless', 'failure to thrive', 'non-?(?:steroid|hodgkin|governmental|profit)\w*', 'not until', 'no (?:doubt|matter|wonder|later|sooner)', 'not to mention', 'not without', 'not (?:negligible|insignificant)', 'or not', "(?:is|do|does|are)n't (?:it|you|they)(?= ?[?])", 'negative (?:impact|effect|affect|consequence|reaction)\w*']
  loose: ['un[a-z]{3,}', '[a-z]{3,}less(?:ly|ness)?', '\w+free', 'fail(?:s|ed|ing|ure to)?', 'lack(?:s|ed|ing)?', 'invalid', 'naive', 'nor', 'neg', '-ve', 'yet to', 'abnormal(?:ly)?', 'atypical', 'rule[sd]? out', 'dislikes?', 'disagree\w*']
  # Looser still: they answer for a negation only in their very place.
  hints: ['rare(?:ly)?', 'seldom', 'hardly', 'barely', 'scarce(?:ly)?', 'few(?! or )', 'little(?! or | to no)', 'poor(?:ly)?', 'avoid\w*', 'prevent(?:s|ed)?', 'refrain\w*', 'refus\w+', 'stop(?:s|ped)?', 'ceased?', 'exclud\w+', 'except', 'instead', 'rather than', 'otherwise', 'regardless', 'irrespective', 'away from', 'out of', 'missing', 'missed', 'zero', 'free', 'gone', 'prohibited', 'forbidden', 'discouraged', 'contraindicated', 'at most', 'remains? to', 'less than', 'wrong', 'ignor\w+', 'difficulty', 'trouble']
  # A negative prefix: loose, where the rest is a word and the other text has no word like it.
  prefixed: ['(?!import|inform|inten|inter)(?:in|im|il|ir)(?=\w+(?:ble|bly|ate|ately|[ae]nt|[ae]ntly|ive|ular|gal|rrect|rrectly|irect|ete|ity|acy|ency)\b)']
  # Loose after a negation in the same sentence, and nothing elsewhere.
  continuing: [or, 'any(?:thing|one|body)?']
  # A loose word is flagged when nothing answers it and the other text affirms the thing. That is, it has the stem
  # left by one of these affixes ("stable" for "unstable"), a word that follows one of `implied` ("consensus" for
  # "lack of consensus"), or one of `affirming` in that place.
  prefixes: ['non[ \-]?', un, in, im, il, ir, ab, 'a(?=typ)', dis]
  suffixes: ['less(?:ly|ness)?', free]
  implied: ['lack(?:s|ed|ing)?', 'fail(?:ure to|ing)', unless, '(?<!\bto )avoid', rarely, seldom, 'refus(?:e[sd]?|ing)']
  affirming: [with, presence, if, often]
  # Answer for a loose word, never for a firm one.
  lessening: ['short(?:age|fall)?s?', 'insufficien\w+', 'inadequa\w+', 'defici\w+', 'paucity', 'scarcity', 'gaps?', 'low', 'weak\w*', 'limit\w*', 'reduc\w+', 'loss', 'los[et]', 'need\w*', 'impair\w*', 'disorders?', 'dys\w+', 'mis[a-z]{4,}', 'under[a-z]{4,}', 'declin\w+', 'reject\w*', 'keep']
  # In another language's file, `renderings` maps English to wording of the same sense where only one of the
  # two negates. That negation is passed over when the other wording is near: "safe", "sans danger".
  # `paraphrases` has the same form, but only excuses a negation that nothing else answers: "no difference",
  # "comparables".

# Two ends of one pair, in the same order in every language. One is flagged when the other stands in its place.
opposites:
  course: ['(?<!not )(?<!n.t )(?<!never )(?<!without )(?:stop(?:s|ped|ping)?|discontinu\w+|quit)', '(?<!not )(?<!n.t )(?:continu(?:e[sd]?|ing)|keep (?:on )?(?:taking|using)|carry on)']
  change: ['increas\w+|rais(?:e[sd]?|ing)', 'decreas\w+|reduc(?:e[sd]?|ing|tion)|lower(?:ed|ing| the| your)']
  order: ['before|prior to', 'after']
  bound: ['(?<!no )(?<!not )(?:more|greater|higher) than(?= \d)', '(?<!no )(?<!not )(?:less|fewer|lower) than(?= \d)']
  prefix: ['hyper(?:tens|glyc|thyro|kal|natr|calc|therm)\w+', 'hypo(?:tens|glyc|thyro|kal|natr|calc|therm)\w+']

sides:
  # Whole words. Without a part of the body they are loose: "she left", "right now".
  left: [left, lt]
  right: [right, rt]
  firm_before: ['(?:[ \-](?:upper|lower|middle|big|little|index|ring|inner|outer|front|back|and|or|left|right)){0,3}[ \-](?:sided?|hand(?:ed)?|arm|forearm|armpit|leg|foot|knee|hip|thigh|calf|ankle|heel|toe|shoulder|elbow|wrist|finger|thumb|eye|eyelid|ear|nostril|cheek|jaw|temple|neck|chest|breast|nipple|rib|lung|lobe|kidney|ovary|ovarian|tube|fallopian|adnexa\w*|testi\w+|groin|buttock|flank|abdomen|abdominal|quadrant|ventric\w+|atri\w+|heart|hemi\w+|limb|tonsil|molar|iliac|renal|femur|femoral|coronary|frontal|temporal|parietal|occipital|bundle|colon|labi\w+)s?\b']

drugs:
  # An ordinary word of the language is a drug only with such an ending.
  endings: ['(?:cill|myc|mic|cycl|floxac|stat|par|far|form|spir|sul|dox|gox|pent|toc|ton|taz|ox)ine?', '(?:ph|de|ca|d|p|z|qu|t|am|al|r)ine', '(?:ol|ole|one|pam|lam|pril|artan|fen|xen|mide|zide|vir|mab|nib|tal|nyl|gen|xate|ium|gra|zac|nax)']
  ignored: ['\w+(?:ics?|ases?|ants?|ives?|ors?|oids?|(?:in|ine|ate|ide|gen)s)', 's[sn]ris?', angiotensin, alcohol, ethanol, cholesterol, oxygen, hydrogen, nitrogen, collagen, antigen, ozone, acetone, silicone, urine, saline, chlorine, iodine, creatinine, medium, control, hormone, allergen, pathogen, nsaid, nsaids]
