# What the translation checks take for the same thing, in any language.

# A unit's size in its dimension. Units of time are the reader's. A figure converted to or from a
# `rounded` unit may be rounded. A difference in a `dose` unit is flagged as a dose.
units:
  µg: {dimension: mass, size: 0.000001, dose: true}
  mg: {dimension: mass, size: 0.001, dose: true}
  g: {dimension: mass, size: 1, dose: true}
  ng: {dimension: mass, size: 0.000000001}
  pg: {dimension: mass, size: 0.000000000001}
  kg: {dimension: mass, size: 1000}
  lb: {dimension: mass, size: 453.592, rounded: true}
  oz: {dimension: mass, size: 28.35, rounded: true}
  µl: {dimension: volume, size: 0.001}
  ml: {dimension: volume, size: 1, dose: true}
  cl: {dimension: volume, size: 10}
  dl: {dimension: volume, size: 100}
  l: {dimension: volume, size: 1000}
  teaspoon: {dimension: volume, size: 5, dose: true}
  tablespoon: {dimension: volume, size: 15, dose: true}
  nm: {dimension: length, size: 0.000000001}
  µm: {dimension: length, size: 0.000001}
  mm: {dimension: length, size: 0.001}
  cm: {dimension: length, size: 0.01}
  m: {dimension: length, size: 1}
  km: {dimension: length, size: 1000}
  inch: {dimension: length, size: 0.0254, rounded: true}
  foot: {dimension: length, size: 0.3048, rounded: true}
  mile: {dimension: length, size: 1609.34, rounded: true}
  pmol: {dimension: substance, size: 0.000000001}
  nmol: {dimension: substance, size: 0.000001}
  µmol: {dimension: substance, size: 0.001}
  mmol: {dimension: substance, size: 1}
  mol: {dimension: substance, size: 1000}
  mEq: {dimension: charge, size: 1}
  mmHg: {dimension: pressure, size: 1}
  cmHg: {dimension: pressure, size: 10}
  °C: {dimension: temperature, size: 1}
  °F: {dimension: temperature, size: 0.555556, zero: 32, rounded: true}
  # Degrees of no named scale.
  °: {dimension: degrees, size: 1}
  '%': {dimension: share, size: 1}
  ‰: {dimension: share, size: 0.1}
  IU: {dimension: activity, size: 1, dose: true}
  mIU: {dimension: activity, size: 0.001}
  µIU: {dimension: activity, size: 0.000001}
  tablet: {dimension: tablets, size: 1, dose: true}
  puff: {dimension: puffs, size: 1, dose: true}
  drop: {dimension: drops, size: 1, dose: true}
  decade: {dimension: time, size: 3652.5}
  times: {dimension: times, size: 1}

# Symbols, as regular expressions over lower-case text. Words are in each language's checks.yaml.
symbols:
  g: ['gms?']
  puff: ['puffs?']
  ng: [ng]
  pg: [pg]
  kg: ['kgs?', 'kilos?']
  lb: ['lbs?']
  oz: [oz]
  µl: [µl, ul, mcl]
  cl: [cl]
  dl: [dl]
  l: [l(?!')]
  nm: [nm]
  µm: [µm]
  mm: ['mm[23]?']
  cm: ['cms?[23]?']
  m: ["m[23]?(?!')"]
  km: ['kms?2?']
  pmol: [pmol]
  nmol: [nmol]
  µmol: [µmol, umol]
  mmol: [mmol]
  mol: [mol]
  mEq: [meq]
  mmHg: ['mm ?(?:of |de )?hg']
  cmHg: ['cm ?(?:of |de )?hg']
  °C: ['° ?c(?:elsius)?', "o?c(?!['.]\\w)", 'cel[sc]ius']
  °F: ['° ?f(?:ahrenheit)?', 'o?f(?<!of)', 'fah?renheit']
  °: [°]
  '%': ['%']
  ‰: [‰]
  IU: [iu, u(?=/)]
  mIU: [miu, mui, mie, mu(?=/)]
  µIU: [µiu, uiu, µui, uui]
  times: ['[x×](?! ?\d)']

# Applied in order to a drug's name, to remove what differs between languages.
spellings:
  'ph': f
  'th': t
  'ch|qu?|k': c
  'y': i
  'z': s
  'oe|ae': e
  '(\w)\1': '\1'
  '(?<=\w{4})(?:es?|um|s)$': ''

# Names of one drug that spelling does not relate. Phenytoin and fenytoïne need no line.
drugs:
  paracetamol: [acetaminophen, tylenol, doliprane, dafalgan, efferalgan, panadol, perdolan]
  aspirin: [acetylsalicylic, acétylsalicylique, acetylsalicylzuur]
  ibuprofen: [advil, motrin, brufen, nurofen]
  salbutamol: [albuterol, ventolin]
  adrenaline: [epinephrine]
  noradrenaline: [norepinephrine]
  lidocaine: [lignocaine, xylocaine]
  furosemide: [frusemide, lasix, lasilix]
  glibenclamide: [glyburide]
  pethidine: [meperidine]
  rifampicin: [rifampin]
  mesalazine: [mesalamine]
  isoprenaline: [isoproterenol]
  ciclosporin: [cyclosporine]
  colecalciferol: [cholecalciferol]
  levothyroxine: [thyroxine, synthroid, levothyrox, euthyrox]
  nitroglycerin: [trinitrine, trinitrate]
  hydroxycarbamide: [hydroxyurea, hydroxyurée]
  scopolamine: [hyoscine]
  thiamazole: [methimazole]
  phenobarbital: [phenobarbitone]
  beclometasone: [beclomethasone]
  chlorphenamine: [chlorpheniramine]
  dicycloverine: [dicyclomine]
  estrogen: [oestrogen]
  valproate: [valproic, valproïque, valproïnezuur, valproaat, divalproex]
  clavulanate: [clavulanic, clavulanique, clavulaanzuur]
  folate: [folic, folique, foliumzuur]
  tranexamic: [tranexaminezuur]
  mefenamic: [mefenaminezuur]
  fusidic: [fusidinezuur]
  cefalexin: [cephalexin]
  sodium: [natrium]
  potassium: [kalium]
