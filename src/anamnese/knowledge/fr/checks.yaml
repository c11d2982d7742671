# What the translation checks need in French. en/checks.yaml explains each key.

length: 1.2

figures:
  thousands: ' '
  scales: {cent: 100, cents: 100, mille: 1000, million: 1000000, millions: 1000000, milliard: 1000000000, milliards: 1000000000, trillion: 1000000000000, trillions: 1000000000000, billion: 1000000000000, billions: 1000000000000}
  scale_joiners: ['[ \-]']
  unsure: [un, une, neuf, un quart, une demi, trois quarts, une dizaine de, une quinzaine de, une vingtaine de, une trentaine de]
  unsure_phrases: ['(?:les|ces|des|aux|tous|toutes|ses|mes|vos|nos|leurs) deux', 'pour (?:cent|mille)']
  loose:
    'zero|nul(?:le)?|aucune?': [0]
    'viii': [8]
    'ix': [9]
    'xii': [12]
    'xiii': [13]
    'i[abc]': [1]
    'ii[abc]': [2]
    'iii[abc]': [3]
    'iv[abc]': [4]
    'premiere?s?|seule?|unique|primaire|janvier|i': [1]
    'deuxiemes?|deuxiemement|second(?:e|s|aire)?|doubl\w+|paire|couple|jumeaux|jumelles|bi(?:later|naire|dimension)\w*|fevrier|ii': [2]
    'troisiemes?|troisiemement|tiers|tripl\w+|tridimensionnel\w*|mars|iii': [3]
    'quatriemes?|quadrupl\w+|avril|iv': [4]
    'quarts?': [4, 0.25, 25, 15]
    'moitie|demie?|mi': [0.5, 50, 2, 30]
    'cinquiemes?|mai|v': [5]
    'sixiemes?|juin|vi': [6]
    'septiemes?|juillet|vii': [7]
    'huitiemes?|huitaine|aout': [8]
    'neuviemes?|septembre|sept\.': [9]
    'dixiemes?|dizaines?|decennies?|octobre': [10]
    'onziemes?|novembre': [11]
    'douziemes?|douzaines?|decembre|midi': [12]
    'minuit': [0, 12, 24]
    'treiziemes?': [13]
    'quatorziemes?|quatorzaine': [14]
    'quinziemes?|quinzaine': [15, 14, 2]
    'seiziemes?|xvie': [16]
    'dix-septiemes?|xviie': [17]
    'dix-huitiemes?|xviiie': [18]
    'dix-neuviemes?|xix(?:e|i?eme)': [19]
    'vingtiemes?|vingtaine|xx(?:e|i?eme)': [20]
    'xxi(?:e|eme)': [21]
    'trentaine': [30]
    'quarantaine': [40]
    'cinquantaine|cinquantenaires?|quinquagenaires?': [50]
    'soixantaine|sexagenaires?': [60]
    'septuagenaires?': [70]
    'octogenaires?': [80]
    'nonagenaires?': [90]
    'trimestr\w+': [3]
    'semestr\w+': [6]
    'quinquenn\w+': [5]
    'decenna\w+': [10]
    'centaines?|siecle': [100]
    'milliers?|millenaires?': [1000]
  dispensable:
    - '95 ?%[ ,(\[]{0,2}ic\b|(?:(?<=ic )|(?<=ic a )|(?<=ic de )|(?<=confiance a )|(?<=confiance de ))95'
    - '(?:(?<=\b[lcd]es )|(?<=\baux ))(?:deux|trois|quatre|cinq|six)\b'
    - '(?:deux|trois|quatre|cinq|six)(?: [a-z\-]{1,20}){1,4} ?:'
    - '(?<=\d[:/])1\b'
  ordinal_endings: ['ere?s?', 'res?', 'i?emes?', 'es?', 'nde?']
  ranges: ['-', '±', '\+/-', a, ou, et, ',', '/', x, contre, '(?:c|vs?)\.?', versus]
  fillers: ['derni(?:er|ere)s', 'premi(?:er|ere)s', 'prochaine?s', autres, 'bon(?:ne)?s', 'petite?s?', 'long(?:ue)?s']
  units:
    kg: ['kilogrammes?']
    ng: ['nanogrammes?']
    ml: [cc]
    lb: ['livres?']
    oz: ['onces?']
    l: ['litres?']
    cl: ['centilitres?']
    dl: ['decilitres?']
    teaspoon: ['cuill(?:ere|eree|er)s? a (?:cafe|the)', 'c\. a (?:cafe|the)']
    tablespoon: ['cuill(?:ere|eree|er)s? a (?:soupe|table)', 'c\. a (?:soupe|table)']
    nm: ['nanometres?']
    µm: ['micrometres?', 'microns?']
    mm: ['millimetres?']
    cm: ['centimetres?']
    m: ['metres?']
    km: ['kilometres?']
    inch: ['pouces?', po]
    foot: ['pieds?', pi]
    mile: ['miles?', milles]
    mmol: ['millimoles?']
    °C: ["degres? (?:c(?!')|cel[sc]ius|centigrades?)"]
    °F: ['degres? (?:f|fah?renheit)']
    °: ['degres?']
    '%': ['pour ?cent', 'p\.? ?(?:100|cent)']
    ‰: [pour mille]
    IU: ['unites? internationales?']
    tablet: ['pilules?', 'capsules?', 'tablettes?', 'tabs?']
    puff: ['inhalations?', 'pulverisations?']
    times: [fois, reprises, 'prises(?= par)']
    second: ["s(?!')"]
    day: ['journees?']
    week: ['(?<=\d)sa', '(?<=\d\d )sa']
    decade: ['decennies?', 'decades?']
  per: [par, chaque, tous les, toutes les, dans la, "a l'", le]
  every: [toutes les, tous les, chaque]
  rates:
    hour: [horaire]
    day: ['quotidien(?:ne)?s?', quotidiennement, 'journali(?:er|ere)s?', die, '(?:par|chaque) (?:nuit|soir)', tous les soirs]
    week: ['hebdomadaire(?:s|ment)?']
    month: ['mensuel(?:le)?s?', mensuellement]
    year: ['annuel(?:le)?s?', annuellement]
  phrases:
    'matin,? midi et soir': 3 times/day
    'matin et (?:le )?soir': 2 times/day
    '24/7|24 ?(?:h|heures?) ?(?:/|sur) ?24(?:(?:,| et)? 7 ?(?:j|jours) ?(?:/|sur) ?7)?': 24 hour
    'biquotidien\w*': 2 times/day
    '(?:un )?demi-million': 500000
    '(?:un )?demi[ \-](?:comprime|cachet)|la moitie d.un (?:comprime|cachet)': 0.5 tablet
    'un jour sur deux': 2 every-day
    'q\.?d|o\.d|(?<=mg )od': 1 times/day
    'b\.?i\.?d|b\.?d': 2 times/day
    't\.?i\.?d|t\.?d\.?s': 3 times/day
    'q\.?i\.?d|q\.?d\.?s': 4 times/day
  morning: ['am\b', 'a\.m\.', '(?:h|heures?) du matin']
  afternoon: ['pm\b', 'p\.m\.', "(?:h|heures?) (?:du soir|de l'apres.midi)"]

negation:
  ignored: ['(?:un|le|les|des|du|au|premiers?|quelques|faux|petits|grands?|chaque|\d+) pas', 'pas a pas', '(?:est|suis|sont|etait|nouveau)[ \-]ne', '(?:la|une|cette|chaque|toute|premiere|meme) personne', 'non plus', 'que jamais', 'a jamais', 'si jamais', "n'importe", "(?:ne |n')(?:(?!pas |jamais )\\w+ ){1,2}plus de \\d+"]
  firm:
    - "(?:ne |n')(?:(?!que? |qu'|ni |pas |jamais |rien |aucun|sans |non )[\\w'\\-]{1,30} ){0,4}(?:pas(?: plus| non plus)?|plus(?! d(?:e|') ?\\d| que? | qu')(?: jamais| rien| aucune?)?|jamais(?: rien| aucune?)?|aucune?|guere|nullement|personne|nulle part|ni(?: [\\w'\\-,]{1,30}){1,6}? ni)"
    - "(?:personne|nul)(?: (?:ne |n')\\w+ (?:rien|jamais|plus)|(?= ne | n'))"
    - "ni(?: [\\w'\\-,]{1,30}){1,6}? ni"
    - "aucune?(?: [\\w'\\-]{1,30}){1,5}? (?:ne |n')\\w+ (?:jamais|plus)"
    - 'sans (?:aucune?|jamais|rien)|non pas'
    - '(?:sero)?negati(?:f|fs|ve|ves|vement)'
    - 'aucune?s|aucunement|nullement|nulle part'
    - 'absente?s?'
    - 'asymptomatiques?|in(?:dolore|colore|odore)s?|inconnue?s?|impossibles?'
  idioms: ["n'est-ce pas", 'sans (?:aucun )?doute', 'sans (?:quoi|cesse|relache|oublier|delai|tarder|attendre)', 'sans-abris?', 'non[ -](?:steroid|hodgkin|gouvernement|lucrati|negligeable)\w*', '(?:ne |n.)\w+ pas (?:moins|sans|negligeables?)', 'non sans', 'sans particularites?', 'ou (?:non|pas)(?! seulement)', 'pas mal', '(?:impact|effet|consequence|reaction|repercussion)s? negati\w+']
  loose: ["(?:ne|n(?='))(?=[ '](?:\\w+ )?(?:pu|peu[tx]|peuvent|puis\\w*|pouv\\w+|pourr\\w+|sai[ts]|saur\\w+|ose\\w*)\\b(?! (?:\\w+ ){0,2}(?:pas|plus|jamais|rien|aucun|qu)))", 'sinon', "a moins (?:que?|d(?:e|')(?! ?\\d| ?(?:un|deux|trois|six)))", 'manqu\w+', 'faute', 'defaut', 'depourvue?s?', 'denuee?s?', 'exempte?s?', 'indemnes?', 'nie(?:nt)?', 'nul(?:le)?s?', 'apyrexie', 'afebrile', 'inutil\w+', 'meconnue?s?', 'incertaine?s?', 'impossib\w+', 'incapa\w+', 'inedite?s?', 'inchangee?s?', 'inexpliquee?s?', 'inapercue?s?', 'insuffisa(?:nte?s?|mment)', 'anormal\w*|anormaux', 'atypiques?', 'a (?:son|leur|mon) insu', 'des?(?:agreable|favorable|sequilibre)\w*']
  hints: ['peu(?<!un peu)(?! ou )(?<!\bou peu)', 'nefastes?', 'reste(?:nt)? a', 'rare(?:s|ment)?', 'difficilement', 'loin', 'mal(?= (?:connu|compris|defini|control|toler|equilibr|adapt|soign))', 'a peine', 'evit\w+', 'empech\w+', 'abst(?:en|ien)\w+', 'refus\w*', 'cess(?:e|er|ent|ez)', 'exclu(?:e?s?|re|ent|ant)', 'sauf', 'hors', 'au lieu', 'plutot qu\w?', 'ignor\w+', 'interdit\w*', 'deconseill\w+', 'ech(?:ec|ou\w+)', 'zero', 'floue?s?', 'au plus tard', 'disparu\w*', 'libres?', 'bruts?']
  prefixed: ['(?!impo(?:rt|s)|impli|impr(?:im|egn|ess)|indi(?:qu|vid)|in(?:form|fect|flam|flu|ten[st]|ter|scri|st|cit|cli|cor(?:po)|vit|vest|vers|vent|gre|hal|som|tro))(?:in|im|il|ir)(?=\w+(?:ble|ee?|ue?|ante?|ente?|if|ive|ace|ier|iere|ete?|cte?|ise?|ate?|el|elle|aire|ite|ment)s?\b)']
  continuing: [ni, ou]
  prefixes: ['non[ \-]', in, im, il, ir, 'a(?=norm|typ)', 'des?', me]
  implied: ['manquen?t?(?= d)', 'depourvue?s?', 'denuee?s?', 'exempte?s?', 'indemnes?', 'a moins que?', 'evitez', 'rarement', "ne(?= p(?:eu|ou))", "n(?='\\w+ pu)"]
  # A "ne" that is part of no negation has lost its "pas".
  affirming: [avec, presence, si, souvent, "n(?:e|(?='))(?![^.;]{0,80}\\bqu)"]
  lessening: ['penuries?', 'carences?', 'insuffis\w+', 'defici\w+', 'lacun\w+', 'rarete', 'faible\w*', 'mauvaise?s?', 'mal', 'limit\w+', 'redui\w+', 'reduction', 'pertes?', 'besoins?', 'troubles?', 'anomalies?', 'alter(?:e|at)\w*', 'dys\w+', 'meconn\w+', 'sous-\w+', 'prev(?:en|ien)\w+', 'proscri\w+', 'epargn\w+', 'rejet\w*', 'que si', 'seulement si']
  renderings:
    'safe(?:ly|ty)?': 'sans (?:aucun )?(?:danger|risque)'
    'over.the.counter|otc': 'sans (?:ordonnance|prescription)'
    'remember|keep in mind|be sure|make sure': "n'oublie[zr]? pas|ne pas oublier|ne manquez pas"
    'feel free|please(?! do)': "n'hesite[zr]? pas|ne pas hesiter"
    'rest assured|relax': 'ne vous inquietez pas'
    'common|frequent|often': "(?:n'est|ne sont) pas rares?"
    'elective': 'non urgent'
    'adverse|detrimental|harmful|deleterious': 'negati'
    'not (?:uncommon|unusual|rare)': 'frequent|courant'
    'unclear|unknown': 'obscur|flou|a (?:determiner|preciser|elucider|definir)|ignor'
    'unemployed': 'chom'
    'negative': 'nefaste|defavorable|deletere|nuisible'
    'not limited to': 'notamment|entre autres'
  paraphrases:
    '(?:no|not|never|\w+n.t)(?: \w+){0,2} (?:more than|exceed)': 'maximum|au plus'
    '(?:no|not|\w+n.t|without)(?: \w+){0,3} differ': 'similaire|comparable|semblable|identique|equivalent|superposable|meme'
    'similar|comparable|same|identical|equivalent': "(?:ne |n'|pas |aucun|sans )[\\w' ]{0,30}differ"
    'not (?:only|just)': '^(?!.*(?:seulement|uniquement|juste))'
    '^(?!.*\b(?:only|just)\b)': "non (?:pas )?seulement|(?:ne |n')[\\w' ]{1,30}pas (?:seulement|uniquement)"
    '(?:not|\w+n.t)(?: \w+){1,4} (?:until|before)': "n(?:e |')[\\w' ]{1,40} qu|seulement|attendre"
    '\w*(?:not|n.t)(?: \w+){0,2} (?:known|understood|clear|established|defined|elucidated)': 'obscur|flou|meconn|incertain|controvers|debat|ignor|a (?:determiner|preciser|elucider|definir|etablir)'
    'poorly|remains? (?:to|elusive|obscure)|controvers|debat': "(?:ne |n')[\\w' ]{1,20}pas[\\w ]{0,20} (?:connu|compris|clair|etabli|defini|elucid|consensu)"
    'limited|few|little|scarce|low|poor|insufficient': "(?:(?:ne |n')[\\w' ]{1,20})?pas (?:beaucoup|assez|suffisa|tres|bien)"
    'non|un[a-z]+able': 'mauvais|pseud|i[lmnr]\w{4,}bles?\b'
    'no\b|none': '(?<![.,])0(?![.,]?\d)'
    '(?<![.,])0(?![.,]?\d)': 'aucun'

opposites:
  course: ["(?<!n')(?<!pas )(?<!sans )(?<!ne )(?:arret(?:e[szr]?|ent|ee?s?)?|cess(?:e[zr]?|ent)|interromp\\w+|stopp\\w+)", '(?<!pas )(?<!ne )(?:continu(?:e[szr]?|ent)|poursui(?:t|s|v\w+))']
  change: ['augment\w+|hausse|accroi\w+|accrue?s?|major(?:e[zr]?|ation)', 'diminu\w+|redui\w+|reduction|a?baiss\w+']
  order: ['avant', 'apres(?!-midi)(?<!d.apres)']
  bound: ['(?<!pas )(?:plus de|superieure?s? a)(?= \d)', '(?<!pas )(?:moins de|inferieure?s? a)(?= \d)']
  prefix: ['hyper(?:tens|tend|glyc|thyro|kal|natr|calc|therm)\w+', 'hypo(?:tens|tend|glyc|thyro|kal|natr|calc|therm)\w+']

sides:
  left: ['gauches?', 'gaucher(?:e|s)?']
  right: ['droite?s?', 'droiti(?:er|ere)s?']
  firm_before: ['(?<=gauche)', '(?<=droite)']
  firm_after: ['(?:cote|bras|pied|genou|mollet|talon|orteil|coude|poignet|doigt|pouce|oeil|sein|poumon|lobe|rein|ovaire|testicule|flanc|ventricule|quadrant|hypochondre|inferieur|superieur)s? ']

drugs:
  endings: ['(?:ine|ol|ole|one|pam|lam|pril|artan|fene|xene|mide|zide|vir|mab|nib|xate)']
  ignored: ['\w+(?:iques?|ases?|ines|ides|ates)', angiotensine, alcool, ethanol, cholesterol, ozone, acetone, silicone, urine, saline, creatinine, hormone, proteine]
