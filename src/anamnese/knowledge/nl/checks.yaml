# What the translation checks need in Dutch. en/checks.yaml explains each key.

length: 1.1

figures:
  thousands: '.'
  scales: {honderd: 100, duizend: 1000, miljoen: 1000000, miljard: 1000000000, biljoen: 1000000000000}
  scale_joiners: ['(?:en)?', ' (?:en )?']
  unsure: [een, acht, een half]
  loose:
    'nul|geen': [0]
    'viii': [8]
    'ix': [9]
    'xii': [12]
    'xiii': [13]
    'i[abc]': [1]
    'ii[abc]': [2]
    'iii[abc]': [3]
    'iv[abc]': [4]
    'eerste?|enkele|enige?|eens|eenmalige?|ene|januari|i': [1]
    'tweede\w*|beiden?|allebei|(?:ver)?dubbel\w*|paar|twee(?:ling|tal|voud|daags|jarig|wekelijks)\w*|februari|ii': [2]
    'derde\w*|drie(?:dubbel|ling|tal|voud|daags|jarig|maandelijks)\w*|maart|iii': [3]
    'vierde|vier(?:tal|voud|daags)\w*|april|iv': [4]
    'kwart': [4, 0.25, 25, 15]
    'helft|half|halve|gehalveerd': [0.5, 50, 2, 30]
    'vijfde|vijf(?:tal|voud|daags)\w*|mei|v': [5]
    'zesde|zestal|juni|vi': [6]
    'zevende|zevendaagse?|juli|vii': [7]
    'achtste|augustus': [8]
    'negende|september': [9]
    'tiende|tien(?:tal|voud|daags)\w*|decenni\w+|oktober': [10]
    'elfde|november': [11]
    'twaalfde|dozijn|december|middag': [12]
    'middernacht': [0, 12, 24]
    'dertiende': [13]
    'veertiende|veertiendaagse?': [14]
    'vijftiende': [15]
    'zestiende': [16]
    'zeventiende': [17]
    'achttiende': [18]
    'negentiende': [19]
    'twintigste|twintig(?:tal|ers?)': [20]
    'dertigers?': [30]
    'veertigers?': [40]
    'vijftigers?': [50]
    'zestigers?': [60]
    'honderden|eeuw': [100]
    'duizenden': [1000]
    'miljoenen': [1000000]
    'zeventigers?': [70]
    'tachtigers?': [80]
    'kwarta(?:al|len)': [3]
  dispensable:
    - '95 ?%[ ,(\[\-]{0,2}(?:[bc]i\b|betrouwbaarheid)|(?<=\b[bc]i )95'
    - '(?:(?<=\bde )|(?<=deze )|(?<=\balle ))(?:twee|drie|vier|vijf|zes)\b'
    - '(?:twee|drie|vier|vijf|zes)(?: [a-z\-]{1,20}){1,4} ?:'
    - '(?<=\d:)1\b'
  ordinal_endings: [e, de, ste]
  ranges: ['-', '±', '\+/-', tot, a, of, en, ',', '/', x, tegen, tegenover, 'vs\.?', versus]
  fillers: [hele, volle, extra, opeenvolgende, achtereenvolgende, lange]
  units:
    kg: [kilogram]
    ng: [nanogram]
    lb: ['pond(?:en)?']
    oz: ['ounces?']
    l: ['liters?']
    cl: ['centiliters?']
    dl: ['deciliters?']
    teaspoon: ['(?:thee|koffie)lepel(?:s|tjes?)?', tl]
    tablespoon: ['(?:eet|soep)lepels?', el]
    nm: ['nanometers?']
    µm: ['micrometers?', micron]
    mm: ['millimeters?']
    cm: ['centimeters?']
    m: ['meters?']
    km: ['kilometers?']
    inch: ['inch(?:es)?', duim]
    foot: [voet, ft, feet]
    mile: ['mijl(?:en)?']
    mmol: [millimol]
    °C: ['graden (?:c|cel[sc]ius)']
    °F: ['graden (?:f|fah?renheit)']
    °: [graden, graad]
    '%': [procent, percent]
    ‰: [promille]
    IU: ['internationale eenheden', eenheid]
    puff: ['inhalaties?', 'verstuiving(?:en)?']
    times: [keer, keren, maal]
    second: [s]
    day: ['daagse', etmaal]
    week: [weekse]
    decade: [decennia, decennium]
  per: [per, elke, iedere, elk, ieder, in de, in het, op een]
  every: [om de, om het, elke, iedere, elk, ieder, alle]
  rates:
    day: [daags, 'dagelijkse?', '(?:per|elke|iedere) (?:nacht|avond)']
    week: ['wekelijkse?']
    month: ['maandelijkse?']
    year: ['jaarlijkse?']
  phrases:
    '1 ?d\.?d|q\.?d|o\.d|(?<=mg )od': 1 times/day
    '2 ?d\.?d|b\.i\.d|(?<=mg )bid|b\.?d(?![ :]*\d+/)': 2 times/day
    '3 ?d\.?d|t\.?i\.?d|t\.?d\.?s': 3 times/day
    '4 ?d\.?d|q\.?i\.?d|q\.?d\.?s': 4 times/day
    "(?:ochtends|morgens) en 's ?avonds": 2 times/day
    "(?:ochtends|morgens),? 's ?middags en 's ?avonds": 3 times/day
    '24/7|de klok rond': 24 hour
    'driekwart': 0.75
    'eens(?= (?:per|in de|om de))': 1 times
    'een half miljoen': 500000
    'om de (?:andere )?dag': 2 every-day
    # Half an hour before the hour that is named.
    'half twee': 1.5
    'half drie': 2.5
    'half vier': 3.5
    'half vijf': 4.5
    'half zes': 5.5
    'half zeven': 6.5
    'half acht': 7.5
    'half negen': 8.5
    'half tien': 9.5
    'half elf': 10.5
    'half twaalf': 11.5
    'een kwartier(?:tje)?': 15 minute
    'drie kwartier': 45 minute
    'een halfuur(?:tje)?': 30 minute
    'een halfjaar': 6 month
    'een halve(?= (?:tablet|pil|capsule))\W\w+': 0.5 tablet
    'een halve dag': 0.5 day
    'een halve liter': 0.5 l
  morning: ['am\b', 'a\.m\.', "(?:u|uur) (?:'s ?(?:ochtends|morgens|nachts)|in de ochtend)"]
  afternoon: ['pm\b', 'p\.m\.', "(?:u|uur) (?:'s ?(?:middags|avonds)|in de (?:namiddag|middag|avond))"]

negation:
  ignored: ['onder\w*', 'ont(?!ken|br)\w+', 'onze', 'ons', 'ongeveer', 'onlangs', 'online', 'onmiddellijk\w*', 'ongeval\w*', 'ongeluk', 'onco\w+', 'onthoud']
  firm: ['niemand', 'nee|neen', 'geenszins', 'evenmin', 'non', '(?:sero)?negatie(?:f|ve)', 'afwezig\w*', "noch(?: [\\w'\\-,]{1,30}){1,6}? noch", 'ontken(?:de|nen)', 'onbekende?', 'onmogelijke?', 'asymptomatische?', 'pijnlo(?:os|ze)']
  idioms: ['zonder twijfel', 'niet zonder', 'zonder bijzonderheden', 'niet-steroid\w*', 'non-hodgkin\w*', 'niet waar(?= ?\?)', '(?:of|al dan) niet', 'negatieve (?:invloed|gevolgen|effect\w*|impact)']
  loose: ['noch', 'on[a-z]{3,}', '\w{3,}(?:loos|loze|loosheid)', '\w+vrije?', 'vrij van', 'gebrek', 'ontbr\w+', 'tenzij', 'abnorma\w+', 'atypische?', 'uitgesloten']
  hints: ['zelden', 'nauwelijks', 'amper', 'weinig(?! of | tot geen)', 'slechte?', '(?:ver)?mijd\w*', 'vermeden', 'weiger\w*', 'geweigerd', 'stop\w*', 'gestopt', 'behalve', 'in plaats van', 'anders', 'verboden', 'afgeraden', 'mislukt\w*', 'nul', 'vrij', 'verdwenen', 'moeite', 'uiterlijk']
  prefixed: ['(?:in|im|il|ir)(?=\w+(?:ief|ieve|ent|ente|aat|ate|ect|ecte|eet|ete)\b)']
  continuing: [of]
  prefixes: ['n(?:on|iet)-', 'on', in, im, il, ir, ab, 'a(?=typ)']
  suffixes: ['loos|loze|loosheid', 'vrije?']
  implied: [gebrek, tenzij, vermijd, zelden]
  affirming: [met, 'aanwezig\w*', als, indien, vaak]
  lessening: ['\w*tekort\w*', '\w*gebrek\w*', 'schaars\w*', 'lage?', 'laag', 'geringe?', 'beperk\w+', 'verminder\w+', 'verlies', 'afwijk\w+', '\w*stoornis\w*', 'verstoord\w*', 'voorkom\w*', 'mis\w*', 'alleen als', 'wisselend\w*']
  renderings:
    'safe(?:ly)?': 'zonder (?:gevaar|risico)|geen kwaad'
    'over.the.counter|otc': 'zonder (?:recept|voorschrift)'
    'remember|keep in mind|be sure|make sure': 'niet(?<=vergeet niet)'
    'feel free|please(?! do)': 'niet(?<=aarzel niet)'
    '(?:\w+n.t|not) hesitate': 'gerust'
    'not (?:uncommon|unusual|rare)': 'vaak|regelmatig'
    'unemployed': 'werklo'
  paraphrases:
    '(?:no|not|never|\w+n.t)(?: \w+){0,2} (?:more than|exceed)': 'maximaal|hooguit|ten hoogste'
    '(?:no|not|\w+n.t|without)(?: \w+){0,3} differ': 'vergelijkba|gelijk|identiek|(?:de|het)zelfde'
    'similar|comparable|same|identical|equivalent': '(?:geen|niet|zonder)(?: \w+){0,2} verschil'
    'not (?:only|just)': '^(?!.*(?:alleen|enkel))'
    '^(?!.*\b(?:only|just)\b)': 'niet (?:alleen|enkel)(?=.{1,80}maar)'
    '(?:not|\w+n.t)(?: \w+){1,4} (?:until|before)': 'pas\b'
    'limited|few|little|scarce|low|poor|insufficient': 'niet (?:veel|genoeg|voldoende|erg|goed)'
    'no\b|none': '(?<![.,])0(?![.,]?\d)'

opposites:
  course: ['(?<!niet )(?:stop(?:t|te|ten|pen)?(?! niet)|gestopt|staak|staken|gestaakt)', '(?<!niet )(?:doorgaan|door te gaan|(?:ga|gaat|gaan)(?: \w+){0,2} door|voortzetten|voortgezet|continu(?:eer|eren))']
  change: ['verhoog[dt]?e?|verhog\w+|ophogen', 'verlaag[dt]?e?|verlag\w+|verminder\w*']
  order: ['voordat|voor(?= (?:het|de|elke|iedere) (?:eten|maaltijd|ontbijt|slapen|operatie|ingreep))', 'na|nadat']
  bound: ['(?<!niet )(?:meer|hoger|groter) dan(?= \d)', '(?<!niet )(?:minder|lager|kleiner) dan(?= \d)']
  prefix: ['hyper(?:tens|gly[ck]|thyre|kal|natr|calc|therm)\w+', 'hypo(?:tens|gly[ck]|thyre|kal|natr|calc|therm)\w+']

sides:
  left: ['linker\w*', 'links(?:e|boven|onder|achter|voor|handige?|zijdige?)?']
  right: ['rechter\w*', 'rechts(?:e|boven|onder|achter|voor|handige?|zijdige?)?']
  # "Links" may be hyperlinks, and a "rechter" a judge.
  firm_before: ['(?<!links)(?<!rechter)(?<!rechters)']

drugs:
  endings: ['(?:ine|ol|ole|on|pam|lam|pril|artan|fen|xen|mide|zide|vir|mab|nib|xaat)']
  ignored: [alcohol, ethanol, cholesterol, ozon, aceton, urine, creatinine, proteine]
