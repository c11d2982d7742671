# How English is written on health forums, for cutting it into sentences and tidying it before translation.
# Lists hold regular expressions, matched as whole words in any letter case.

# A full stop after one of these never ends a sentence.
titles: [drs?, mrs?, ms, prof, st, vs, 'e\.?g', 'i\.e', viz, cf, fig, inj, syp, approx]
# After one of these, or a single letter, it ends one only before a capital or an opener.
abbreviations: [etc, tabs?, caps?, mg, mcg, ml, gm, kg, lbs?, oz, cm, mm, ft, hrs?, mins?, yrs?, wks?, temp, max, vit, al, spp?, dept, appt,
  jan, feb, apr, aug, sept?, oct, nov, dec]

# What probably begins a sentence, where the writer left out the full stop.
openers:
  - "i(?:'?m|'?ve|'d|'ll)?"
  - "(?:he|she|it|they|we|you|there|this) (?:is|are|was|were|has|have|had|can|may|will|should|need|needs|said|says|told|gave|does|did)"
  - "(?:it|he|she|that)'s"
  - "my \\w+ (?:is|are|was|were|has|have|had|said|says|told)"
  - "(?:what|how|why) (?:is|are|should|can|could|do|does|to|long|much|many)"
  - "(?:can|could|should|would|do) (?:i|you|it|this|we)"
  - "is (?:it|this|there)"
  - "do not (?:stop|worry|take|use)|please|pls|plz|kindly|thanks|thank you|however"
  - "for (?:further|more) (?:information|doubts|queries|clarifications?)"
# What begins a clause.
joiners: [and, but, or, so, because, although, though, whereas, while, which, then, if, when, unless]
# What begins a clause that needs a main one after it.
conditions: [if, when, although, though, even though, while, unless, once, since, as, because]
# What a cut never follows.
clinging: [a, an, the, my, your, his, her, their, our, this, that, these, those, some, any, no, not, never, without, "\\w+n'?t", cannot, nor,
  of, in, on, at, to, for, from, with, by, about, per, than, as, like, after, before, since, until, till, once, whether,
  am, is, are, was, were, be, been, have, has, had, do, does, did, can, could, should, would, will, may, might, must, shall,
  what, how, why, where, who, whenever, left, right, very, also, now, today, yesterday, ago, sometimes, recently, currently, 'drs?\.?', 'mrs?\.?', 'ms\.?',
  think, thinks, thought, feel, feels, felt, hope, know, said, says, told, suggest, recommend, advise, believe, guess, sure, means?, time, please, kindly, however]
# What begins a question.
questions: ["(?:what|how|why|when|where|which|who) (?:is|are|should|can|could|do|does|did|will|would|to|long|much|many)",
  "(?:can|could|should|would|will|does|did|is|are|am) (?:i|you|it|this|we|he|she|there|they|my)", "do (?:i|you|we)"]
# A glossary term that is a verb here, with @ for its place: "I have been sneezing".
verb: '\b(?:am|is|are|was|were|been|be|keeps?|kept|i.m) (?:still |also |not )?@'
# Nouns that a glossary term often qualifies, as in "sputum culture".
heads: [patients?, tests?, cultures?, reports?, results?, levels?, problems?, issues?, symptoms?, treatments?, medicines?, medications?,
  surgery, removal, infections?, pains?, size, area, samples?, findings?, episodes?, attacks?, doses?, use]

# What a retry hides from the model, so that it cannot be changed.
doses: '(?<![\w.,])\d+(?:\.\d+)?(?: ?[-/] ?\d+(?:\.\d+)?)* ?(?:mg|mcg|ug|ml|g|kg|iu|miu|mmol|ng|pg|mmhg|mm|cm)(?:/[a-z]{1,3})?\b|(?<![\w.,])\d+(?:[-/]\d+(?:\.\d+)?)+\b'

# How a glossary term takes its plural: the first rule that fits.
plurals: {'(?<=[^aeiou])y$': ies, '(?<=[sxz])$|(?<=[cs]h)$': es, '$': s}

# Whole words. One written in capitals is replaced only if it is listed in capitals.
shorthand:
  i: I
  im: I am
  iam: I am
  i'm: I am
  ive: I have
  i've: I have
  i'll: I will
  ur: your
  pls: please
  plz: please
  plse: please
  plzz: please
  kindly: please
  thx: thanks
  thanx: thanks
  thnx: thanks
  thanku: thank you
  thankyou: thank you
  dont: do not
  don't: do not
  doesnt: does not
  didnt: did not
  cant: cannot
  couldnt: could not
  wont: will not
  wouldnt: would not
  shouldnt: should not
  isnt: is not
  arent: are not
  wasnt: was not
  werent: were not
  hasnt: has not
  havent: have not
  hadnt: had not
  thats: that is
  whats: what is
  theres: there is
  youre: you are
  theyre: they are
  shes: she is
  hes: he is
  gonna: going to
  wanna: want to
  kinda: kind of
  alot: a lot
  atleast: at least
  bcoz: because
  bcz: because
  becoz: because
  coz: because
  cuz: because
  b/c: because
  b/w: between
  w/: with
  w/o: without
  h/o: history of
  c/o: complains of
  y/o: years old
  abt: about
  wat: what
  wht: what
  hv: have
  frm: from
  shud: should
  wud: would
  cud: could
  nd: and
  tho: though
  thru: through
  til: until
  b4: before
  idk: I do not know
  asap: as soon as possible
  ASAP: as soon as possible
  btw: by the way
  ppl: people
  yr: year
  yrs: years
  mth: month
  mths: months
  mnth: month
  mnths: months
  wk: week
  wks: weeks
  hr: hour
  hrs: hours
  mins: minutes
  doc: doctor
  docs: doctors
  appt: appointment
  meds: medications
  preg: pregnant
  preggo: pregnant
  hubby: husband
  bf: boyfriend
  gf: girlfriend
  gyno: gynecologist
  gynae: gynecologist
  gynec: gynecologist
  obgyn: gynecologist
  ob/gyn: gynecologist
  OBGYN: gynecologist
  OB/GYN: gynecologist
  temp: temperature
  tummy: belly
  boob: breast
  boobs: breasts
  hi: hello
  hey: hello
  hai: hello
  thrice: three times
  dx: diagnosed
  hx: history
  tx: treatment
  rx: prescription
  sx: symptoms
  mets: metastases
  flue: flu
  fiance: partner
  fiancee: partner
  NO: no
  NOT: not
  NEVER: never
  ANY: any
  AND: and
  VERY: very
  PLEASE: please

# Regular expressions and their replacements, in order, after the shorthand.
rewrites:
  '(?<!\d )(?<![\w/.-])(?-i:u)(?![\w/.-])': you
  '\byou r\b': you are
  '(?<=\w) & (?=\w)': ' and '
  '(?<=\d)(?=(?:mg|mcg|ml|kg|cm|mm|iu|days?|weeks?|months?|years?|hours?|times)\b)': ' '
  '(?<=\d) ?(?:yrs?)\b': ' years'
  '(?<=\d) ?(?:wks?)\b': ' weeks'
  '(?<=\d) ?(?:hrs?)\b': ' hours'
  '(?<=\d) ?(?:yo|y/o)\b': ' years old'
  '\b(did|does|do|is|was|were|are|has|have|had|could|would|should)n t\b': '\1 not'
  '\b(vitamin|vit\.?) (?-i:b) ?(\d+)\b': 'vitamin B\2'
  '\b(a|the|my|your|no|for|of|and) diagnosed\b(?! with)(?=[.,]| of| is| was|$)': '\1 diagnosis'
  '\b(breast|lung|colon|ovarian|cervical|prostate|skin) ca\b(?![ -]?\d)': '\1 cancer'
  '\bcovid\b': COVID
  '\b(dr|mr|mrs|ms)\.(?=\w)': '\1. '
  '^((?:hello|regards)(?: doctor| sir)?) (?!(?:doctor|sir|dear|and|there|to)\b)(?=\w)': '\1, '
  # Turns of phrase that are common on forums, and that models take literally.
  '(^|: |\b(?:please|and|then) )revert(?: back)?\b': '\1come back'
  '\b(is|are) (still )?paining\b': '\1 \2painful'
  '\bit pains\b': it hurts
  '\bplease advi[cs]e(?=\W*$)': please advise me
  '\bplease help(?=\W*$)': please help me
  '\blet me know\b': tell me
  '\bshall I\b': should I
  '\bgone through (?=(?:your|the) (?:query|question|report|history|details|attach))': 'read '
  '^hope (?=(?:I|this|that|it|you)\b)': 'I hope '
  '^wish(?:ing)? you\b': I wish you
