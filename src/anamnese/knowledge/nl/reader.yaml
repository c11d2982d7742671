# The Dutch reader's grammar. en/reader.yaml explains each key.

classes:
  ouder: ["vader", "moeder", "papa", "mama", "broer(s|tje|)", "zus(sen|je|)", "opa", "oma", "groot(vader|moeder)", "schoon(vader|moeder)", "oom", "tante", "ouders", "bomma", "bompa"]
  naaste: ["man", "vrouw", "partner", "echtgeno(ot|te)", "vriend(in|)", "buur(man|vrouw)", "collega", "huisgenoot"]
  kind: ["zoon(tje|)", "dochter(tje|)", "baby", "kind(je|)", "peuter", "klein(zoon|dochter|kind)", "neefje", "nichtje"]
  enkele: ["#", "een", "twee", "drie", "vier", "vijf", "zes", "tien", "enkele", "een paar", "vele"]
  # States that describe the patient now, and are never an item of history.
  toestand: ["bewusteloos", "buiten (bewustzijn|kennis)", "suf", "verward", "benauwd", "kortademig", "grauw", "cyanotisch", "somnolent", "comateus", "onwel", "flauwgevallen"]
  voorval: ["cva", "icva", "tia", "beroerte", "(hart|hersen|myocard|voorwand|onderwand|)infarct", "hartaanval", "hersenbloeding", "(n|)stemi", "longembolie", "dvt", "meningitis", "sepsis", "eug", "fractuur"]

abbreviations: [verd, abd, thor, dr, dhr, mw, mevr, ca, evt, mog, re, li]
negations: ['geen', 'niet', 'zonder', 'nooit', 'niets|niks', 'nergens', 'noch', 'ontkent', 'koortsvrij']

cues:
  "no": ["geen", "zonder", "nergens", "noch", "afwezigheid van", "vrij van", "negatief voor"]
  "not": ["niet", "nooit", "niet meer"]
  denies: ["ontkent", "ontkende"]
  denied_after: ["niet", "niet meer", "nee", "neen", "geen", "afwezig", "negatief", "uitgesloten", "niet (aanwezig|gehad|geweest)", "(nog|) niet begonnen", "ontkend", "ontbre(ekt|ken)"]
  affirmed_after: ["(zoals|als) (nu|dit|deze)", "zo (erg|hevig|heftig)"]
  maybe: ["verd", "mog", "mogelijk(e|)", "misschien", "waarschijnlijk(e|)", "vermoedelijk(e|)", "verdenking (op|van|)", "verdacht (voor|van)", "vermoeden van", "wellicht", "dd", "twijfel (over|of)", "weet niet of", "denk dat (hij|ze|zij|ik|het)", "(bang|angst) voor", "vreest", "bang dat", "ter uitsluiting van", "passend bij"]
  maybe_after: ["?", "mogelijk", "waarschijnlijk", "onwaarschijnlijk", "vermoed", "niet (uitgesloten|uit te sluiten)", "kan niet (worden|) uitgesloten", "uitsluiten"]
  in_case: ["in geval van", "(risico|kans) op", "ter (preventie|voorkoming) van", "terugkomen bij", "gevaccineerd tegen", "screening op"]
  history: ["voorgeschiedenis", "voorgeschiedenis en medicatie", "vg", "vg/med", "bekend met", "gekend met", "antecedenten", "status na", "doorgemaakt(e|)", "eerdere", "al eerder", "eerder al", "achtergrond"]
  long_ago: ["@enkele (jaar|jaren|maanden) (geleden|terug|eerder)", "jaren geleden", "in ####", "vorig jaar", "vorige (winter|zomer)", "als kind", "vroeger", "ooit", "in (het verleden|de voorgeschiedenis|de vg)", "op # jarige leeftijd", "@voorval ####", "oud(e|) @voorval", "eerder ... gehad", "gehad toen (ik|hij|ze|zij) (#|jong|klein)"]
  ongoing: ["sinds", "sedert", "begonnen", "begon", "ontstaan", "plots(eling|elinge|e|)", "acu(ut|te)", "vandaag", "van(ochtend|morgen|middag|avond|nacht)", "gisteren", "opnieuw", "weer", "zojuist", "daarnet", "ergste", "hevigste", "@enkele (minuten|uur|dag|dagen) geleden"]
  family: ["familieanamnese", "familiale (voorgeschiedenis|antecedenten)", "familiair(e|)", "familiegeschiedenis", "fam (:|anamnese)", "fa :"]
  family_after: ["bij (zijn|haar|mijn|) @ouder", "in (de|zijn|haar|mijn) familie"]
  relative: ["@ouder", "(zijn|haar) (@ouder|@naaste)"]
  own_relative: ["(mijn|m'n|onze|ons) (@ouder|@naaste|@kind)", "(mijn|onze|ons) # jarig(e|) (@ouder|@naaste|@kind)", "(zijn|haar|hun) @kind"]
  died: ["overleden", "overleed", "gestorven", "stierf"]
  witness: ["zeg(t|gen)", "zei", "vertel(t|len|de)", "meld(t|en|de)", "vond(en|)", "vind(t|en)", "trof(fen|)", "merk(t|te|en)", "zag(en|)", "zie(t|n)", "hoor(t|de|den)", "kreeg (hem|haar)", "krijg(t|en) (hem|haar)", "denk(t|en)", "breng(t|en)", "bracht", "bel(t|len|de)", "ongerust", "bezorgd", "geeft aan", "beschrijft", "vanwege", "wegens", "omdat"]
  self: ["ik (heb|ben|voel|moet|kom|wil)", "(heb|ben|voel) ik"]
  subject: ["hij", "zij", "ze", "ik", "patiënt(e|)", "pt", "mw", "dhr"]
  turn: ["maar", "echter", "wel", "behalve", "alleen", "enkel nog", "nu", "thans", "momenteel", "komt", "presenteert", "meldt zich", "klaagt", "binnengebracht", "verwezen", "opgenomen", "die", "toen", "daarna", "rvk", "gevonden", "aangetroffen", "(,|en) (is|heeft|werd|wordt|ligt|kreeg|krijgt|voelt)", ", @toestand", ", (pijn op de borst|thoracale pijn|pob)", ", (hevig|erg|toenemend) @toestand"]
  link: ["met", "sinds", "sedert", "na", "nadat", "door", "omdat", "want", "vanwege", "wegens", "ondanks", "bij", "tijdens", "dus"]
  and: ["en"]
  or: ["of", "noch"]
  filler: ["een", "de", "het", "is", "was", "zijn", "ben", "heeft", "heb", "had", "gehad", "geweest", "er", "echt", "erg", "hij", "ze", "zij", "ik", "last van", "sprake van", "tekenen van", "aanwijzingen voor", "klachten van", "andere", "verdere", "hoeven", "moeten", "aan het", "op", "ook", "te", "aan", "wordt", "worden", "werd", "heel"]
  nothing: ["niet alleen", "geen (idee|twijfel|verbetering|effect|baat|verlichting)", "zonder (twijfel|effect|succes|verbetering|aanleiding|reden|waarschuwing)", "niet (stoppen|ophouden|normaal)", "(door|met|volgens|van) (zijn|haar|mijn|de|) (@ouder|@naaste)", "@ouder van", "(blanco|geen) (voorgeschiedenis|vg)", "(voorgeschiedenis|vg) (:|) blanco", "(nooit|niet) eerder zo", "# dd",
    "geen dag zonder", "(anders|normaal) nooit", "geen (afname|vermindering|verandering|verschil|verklaring|oorzaak|reactie op|controle over|medicatie voor|oog dicht)",
    "(geen|zonder) (helm|gordel|autogordel|bril|bescherming|hulp|zuurstof|o 2|verwijzing|afspraak)",
    "(vertrouw|vertrouwt|verdraag|verdraagt|overleef|overleeft|begrijp|snap|trek|trekt|ken|herken) (de|het|die|deze|dit|dat|zijn|haar|mijn) ... niet (meer|)",
    "(dan|als|zoals) (ooit|vroeger|vorig jaar|in ####)",
    "status na (val|reanimatie|ongeval|aanrijding|collaps|insult|trauma|intoxicatie|mishandeling)",
    "@ouder (is|ligt|werd|wordt) ... (@toestand|wakker|aanspreekbaar|gevallen)", "@ouder (ademt|reageert)"]

vitals:
  labels:
    systolic: ['rr(?=[ :=]*(?:van |is )?(?:\d+ ?/ ?\d|[6-9]\d\b|\d{3}))', 'bd', 'n?i?bp', 'bloeddruk(?:meter)?', 'tensie', 'bovendruk', 'systol(?:isch|ische bloeddruk|e)']
    diastolic: ['onderdruk', 'diastol(?:isch|ische bloeddruk|e)']
    heart_rate: ['hf', 'hr', 'p(?=[ :=]+\d\d|1\d\d|[6-9]\d\b)', 'pols(?:frequentie|freq\.?|slag)?(?! \d (?:keer|maal|hechtingen))', 'hart(?:slag|frequentie|freq\.?|ritme)', 'sinusritme', '(?:volg|ventrikel)frequentie', '(?:sinus)?(?:tachy|brady)card(?:ie)?']
    respiratory_rate: ['(?<!trap )af(?=[ :=]*[0-6]?\d\b(?! (?:tre[de]\w*|meter|m|kilo|pond|maal|keer(?! per min))\b))', 'ahf?', 'rr(?=[ :=]*[0-5]?\d\b(?! ?/ ?\d))', 'adem(?:halings)?freq(?:uentie|\.)?', 'ademhaling', 'tachypn(?:oe|eu)']
    temperature: ['t ?°?', '(?:lichaams)?temp(?:eratuur)?\.?', 'koorts', 'verhoging', 'thermometer', '(?:heeft|heb|had)(?= (?:3[6-9]|4[0-2])(?:[.,]\d)? ?(?:graden|°)(?! (?:flexie|extensie|buiging|scoliose)))']
    spo2: ['s[pa] ?[o0]2', 'sat', '(?:zuurstof)?saturatie(?:meter)?', 'satureert', 'zuurstofgehalte', '(?:zuurstof|o2)(?=[ :]*(?:is )?[7-9]\d ?%)']
    pain: ['nrs', 'vas', 'pijn(?:score|cijfer)', 'pijn (?:is )?een']
    glasgow: ['emv', 'e(?=[1-4] ?m ?[1-6] ?v ?[1-5])', 'gcs', 'glasgow(?: coma)?(?: schaal| scale)?']
  links: [is, was, van, op, tot, naar, bedraagt, bedroeg, rond, de, ongeveer, maar, slechts, nu, geeft, wijst, gemeten, gedaald, gezakt, gestegen, opgelopen, rectaal, 'i?r?regulair', '(?:on)?regelmatig', score, een, 'bij (?:kamerlucht|binnenkomst|opname)', 'in rust', thuis, zakt, daalt, stijgt, gaat naar, loopt op, boven, gisteren, vandaag, 'van(?:ochtend|morgen|nacht|avond)']
  units:
    systolic: ['[mc]m ?hg']
    # In "pols 120x/min" the x hides the figure from its label, so the unit looks back for it.
    heart_rate: [bpm, spm, '(?:(?<=(?:ls|hf) \d\d)|(?<=(?:ls|hf) \d{3}))x ?/ ?min', 'slagen(?: ?/ ?| per )min(?:uut)?']
    respiratory_rate: ['(?<=\ba[fh] \d\d)x ?/ ?min', 'ademhalingen(?: ?/ ?| per )min(?:uut)?']
    spo2: ['% (?:bij|op|aan) kamerlucht']
    temperature: ['(?:graden |° ?)?koorts']
  over: [over, op]
  out_of: [op, van de, van, uit]
  pain_words: ['\w*pijn', nrs, vas, zeer]
  not_the_patients: ['foeta(?:al|le)', cortonen, streef\w*, normaal gesproken, gewoonlijk, buiten]

time:
  units:
    second: ['secondes?', seconden, sec]
    minute: [minuut, minuten, 'minuutjes?', min]
    hour: [uur, uren, 'uurtjes?', u]
    day: [dag, dagen, 'dagjes?', dgn, d]
    week: [week, weken, 'weekjes?', wk, wkn]
    month: [maand, maanden, 'maandjes?', mnd]
    year: [jaar, jaren, jr, j, 'jarige?']
  numbers: {een half: 0.5, anderhalf: 1.5, anderhalve: 1.5, een: 1, twee: 2, drie: 3, vier: 4, vijf: 5, zes: 6, zeven: 7, acht: 8, negen: 9, tien: 10, elf: 11, twaalf: 12, dertien: 13, veertien: 14, vijftien: 15, zestien: 16, zeventien: 17, achttien: 18, negentien: 19, twintig: 20, dertig: 30, veertig: 40, vijftig: 50, zestig: 60, zeventig: 70, tachtig: 80, negentig: 90}
  thousands_mark: "."
  number_joiners: [en]
  and_a_half: ['en een half']
  duration_before: ['(?:sinds|sedert|al|gedurende|na|binnen|duurt|duur|afgelopen|laatste|zwangerschap van)(?: (?:ongeveer|ruim|bijna|nu|zo.n|een))*']
  duration_after: [geleden, terug, later, eerder, lang, zwanger, 'over tijd', 'amenorroe', 'post ?partum', 'na', '(?:(?<=is \d (?:dagen|weken) )|(?<=ben \d (?:dagen|weken) ))(?:ziek|verkouden|misselijk|benauwd|opgenomen|aan het)']
  clock_before: [om, rond, omstreeks]
  age_before: ['leeftijd', '(?:man|vrouw|jongen|jongetje|meisje|kind(?:je)?|baby|zuigeling|peuter|kleuter|patiente?|pte?|mevr|mevr?w|dame|heer|meneer|mevrouw|dhr|mw|zoon(?:tje)?|dochter(?:tje)?|vader|moeder|broer|zus|partner|vriend(?:in)?|collega|neefje|nichtje|opa|oma|buurman|buurvrouw|schoon\w+|klein\w+)\.?(?: (?:van|is))?', '^[mv]', '\([mv]', '[♂♀]', 'ik ben', '(?:hij|ze|zij) is']
  age_after: ['oude?', '(?<=jarige)', '(?<=jarig)', '(?<=jarig )', '(?<=jarige )(?!leeftijd)\w+']
  former_age_before: ['op (?:de |een )?leeftijd van', op, 'toen (?:ik|hij|ze|zij)']
  bare_ages:
    - '^(?:[mv]|man|vrouw)[ ,/]{0,2}(\d{1,3})\b(?![/%]|[.,]\d)'
    - '^(\d{1,2}) ?[mv](?=[,.:]| met\b)'
    - '\b(?:man|vrouw|jongen(?:tje)?|meisje|kind|zoon(?:tje)?|dochter(?:tje)?|(?:vader|moeder|opa|oma)(?= van \d\d)) van (\d{1,3})(?= (?!kg|kilo|cm|gram|meter|kinderen|graden|en een half)[a-z]{3})'
    - '\bleeftijd:? (\d{1,3})\b'
    - '\b(?:ik ben|hij is|ze is|zij is|(?:man|vrouw|jongen|meisje|dame|vader|moeder|zoon(?:tje)?|dochter(?:tje)?|broer|zus|opa|oma|partner|vriend(?:in)?|buur\w+)(?: van| is|,| \()) ?(\d{1,3})(?=[,.;:)](?!\d)|$| (?:en|met|maar|hier|heeft|is|die|ligt|komt|kan)\b)'
  implied_ages: {'pasgeborene?|neonaat': 0.03, 'zuigeling|(?:mijn|onze|de) baby (?:heeft|is)': 0.6, peuter: 2.5, kleuter: 4.5, '(?:een|het|mijn) kind': 6}

dose_units:
  mg: [mg, milligram]
  g: [g, gr, gram]
  µg: [µg, ug, mcg, microgram]
  ml: [ml, cc, milliliter]
  IU: [ie, eh, 'e(?= (?:insuline|novorapid|lantus))', eenheden]
  tablet: ['tablet(?:ten|jes?)?', 'tab[ls]?', 'comprimes?', 'pil(?:len|letjes?)?', 'capsules?']
  puff: ['puf(?:jes?|s|fen)?']
  drop: ['druppels?']
