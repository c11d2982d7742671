# English terms and their Dutch. Model-written, and not checked by a clinician. docs/translate.md explains each key.

# The names in en/terms.yaml and nl/terms.yaml are entries too, without the words that `strip` matches.
# A pair is left out where `skip` matches either name, since it then describes a group of things.
pack_names:
  skip: ',| or | of (?!breath|appetite)| from |^(?:signs|het|an? (?:request|need|fall|routine|prolonged|reported)|poor feeding|floppiness)\b|withdrawal|purpuric|\('
  strip: '^(?:an? |een )?(?:suspected |verdenking op (?:een )?)?'

terms:
  period:
    to: menstruatie
    gender: de
    also: [ongesteld*, menstru*, maandstonden]
    wrong: [periode]
    when:
      - '(?:my|her|your|our|\w+''s|missed|miss|missing|late|delayed|irregular|regular|heavy|painful|light|scanty|normal|no|menstrual|monthly) (?:last |next |first |previous |regular |normal |expected )?@'
      - '@ (?:is|are|was|were|has been|have been|got) (?:\w+ )?(?:late|due|irregular|regular|heavy|delayed|painful|light)'
      - '^@ (?:\w+ )?(?:starts?|started|lasts?|lasted|came|comes?|stopped)'
      - '@ (?:pains?|cramps?|blood|flow|dates?|cycles?)'
      - '(?:get|gets|got|getting|have|had|having|before|after|during|between|delay|postpone|induce) (?:\w+ )?@'
      - 'pregnan\w*|ovula\w*|bleed\w*|spotting|cycles?|pcos|pcod|menopaus\w*|contracepti\w*|uterus|ovar\w+'
    unless:
      - '@ of(?! (?:last|this) month)'
      - '(?:incubation|window|time|waiting|recovery|quarantine|isolation|long|longer|short|shorter|brief|extended|prolonged|certain|rest|refractory|latent|latency|study|trial|grace|probation|notice|safe|fertile|ovulation|ovulatory|gestation|gestational|observation|healing|treatment|lockdown|infectious|contagious|critical|initial|same|this|that|these|those|up|\w+natal|\w+partum|\w+operative|\w*menopausal|hours?|days?|weeks?|months?|years?)[ -]@'
  menses: {to: menstruatie, gender: de, aliases: [menstrual period], also: [ongesteld*, menstru*], wrong: [menstruele periode]}
  period pain: {to: menstruatiepijn, gender: de, aliases: [menstrual pain]}
  menstrual cycle: {to: menstruatiecyclus, gender: de, also: [menstruele cyclus]}
  spotting: {to: tussentijds bloedverlies, gender: het, also: [spotting], wrong: [spotten, vlekken], insist: false}
  withdrawal bleeding: {to: onttrekkingsbloeding, gender: de}
  implantation bleeding: {to: innestelingsbloeding, gender: de}
  sanitary pad: {to: maandverband, gender: het}
  menopause: {to: overgang, gender: de, also: [menopauze]}
  hot flash: {to: opvlieger, gender: de, aliases: [hot flush], plural: opvliegers}
  pcos: {to: PCOS, aliases: [pcod]}
  polycystic ovary syndrome: {to: polycysteus-ovariumsyndroom, gender: het, aliases: [polycystic ovarian syndrome], also: [polycysteus ovarium syndroom, polycysteus ovariumsyndroom]}
  ovarian cyst: {to: eierstokcyste, gender: de, also: [ovariumcyste], plural: eierstokcysten}
  fibroid: {to: vleesboom, gender: de, also: [myoom, myomen], plural: vleesbomen}
  endometriosis: {to: endometriose, gender: de}
  uterus: {to: baarmoeder, gender: de, aliases: [womb], also: [baarmoeder*, uterus]}
  cervix: {to: baarmoederhals, gender: de, also: [baarmoederhals*, baarmoedermond]}
  fallopian tube: {to: eileider, gender: de, plural: eileiders}
  vaginal discharge: {to: vaginale afscheiding, gender: de, wrong: [vaginale ontlading]}
  white discharge: {to: witte afscheiding, gender: de, wrong: [witte ontlading]}
  discharge:
    to: afscheiding
    gender: de
    also: [uitvloed]
    wrong: [ontlading, lozing, ontslag, kwijting]
    when:
      - 'vagin\w*|penis|penile|nipples?|ears?|eyes?|nose|wound|pus|smell\w*|odou?r\w*|itch\w*|yellow\w*|green\w*|whit\w+|brown\w*|clear|watery|thick|sticky|bloody|foul|periods?'
    unless:
      - 'hospital\w*|@ (?:summary|papers?|date|letter|him|her|me|you)'
  yeast infection: {to: schimmelinfectie, gender: de, wrong: [gistinfectie], plural: schimmelinfecties}
  bacterial vaginosis: {to: bacteriële vaginose, gender: de, aliases: [bv]}
  pap smear: {to: uitstrijkje, gender: het, aliases: [pap test, smear test], plural: uitstrijkjes}
  birth control: {to: anticonceptie, gender: de, also: [anticonceptie*, voorbehoedsmiddel*], wrong: [geboortebeperking, geboortecontrole]}
  birth control pill: {to: anticonceptiepil, gender: de, aliases: [contraceptive pill], also: [pil], plural: anticonceptiepillen}
  morning after pill: {to: morning-afterpil, gender: de}
  iud: {to: spiraaltje, gender: het, aliases: [intrauterine device], also: [spiraal]}
  unprotected sex: {to: onveilige seks, gender: de, aliases: [unprotected intercourse], also: [onbeschermde seks]}
  std: {to: soa, gender: de, aliases: [sti], plural: soa's}
  genital wart: {to: genitale wrat, gender: de, plural: genitale wratten}
  pregnancy test: {to: zwangerschapstest, gender: de, plural: zwangerschapstesten}
  ectopic pregnancy: {to: buitenbaarmoederlijke zwangerschap, gender: de}
  miscarriage: {to: miskraam, gender: de, plural: miskramen}
  morning sickness: {to: ochtendmisselijkheid, gender: de, wrong: [ochtendziekte]}
  due date: {to: uitgerekende datum, gender: de, also: [uitgerekend], wrong: [vervaldatum], when: ['pregnan\w*|baby|deliver\w*|birth|weeks|labou?r']}
  delivery:
    to: bevalling
    gender: de
    also: [beval*, geboorte]
    wrong: [levering, bezorging]
    when:
      - 'pregnan\w*|baby|birth|c.section|ca?esarean|breastfe\w+|postpartum|(?:normal|vaginal|preterm|premature|my|her) @'
    unless:
      - '@ of(?! (?:my|her|the|a) baby)'
      - '(?:drug|care|service|oxygen) @'
  c section: {to: keizersnede, gender: de, aliases: [cesarean section, caesarean section], wrong: [C-sectie]}
  breastfeeding: {to: borstvoeding, gender: de}
  midwife: {to: verloskundige, gender: de, also: [vroedvrouw]}
  gestational diabetes: {to: zwangerschapsdiabetes, gender: de}
  uti: {to: urineweginfectie, gender: de, aliases: [urinary tract infection], plural: urineweginfecties}
  bladder infection: {to: blaasontsteking, gender: de}
  kidney stone: {to: niersteen, gender: de, plural: nierstenen}
  common cold: {to: verkoudheid, gender: de}
  cold:
    to: verkoudheid
    gender: de
    also: [verkoud*]
    wrong: [kou, koude]
    when:
      - '(?:a|bad|head|severe|mild|slight|frequent|caught|catch|catching) @(?! (?!and|or|with|for|since|last|that|which|but|in|a |about|two|three|i |from|now|too)\w)'
      - '@(?:,| and| or|/) ?(?:a |dry )?(?:cough|flu|fever|sore|runny)'
      - '(?:cough|flu|fever)(?:,| and| or|/) ?@(?! (?:sweats?|hands|feet|chills))'
      - '@ (?:symptoms|medicines?|virus)'
  runny nose: {to: loopneus, gender: de}
  strep throat: {to: keelontsteking, gender: de}
  pneumonia: {to: longontsteking, gender: de, also: [pneumonie]}
  stroke:
    to: beroerte
    gender: de
    also: [CVA, herseninfarct]
    wrong: [slag]
    unless:
      - '(?:heat|sun|few|breast|back) ?@'
      - '@ volume'
      - 'ejacul\w*|penis|swim\w*'
  bp: {to: bloeddruk, gender: de, unless: ['\d ?@']}
  blood thinner: {to: bloedverdunner, gender: de, plural: bloedverdunners}
  gerd: {to: refluxziekte, gender: de}
  ibs: {to: prikkelbaredarmsyndroom, gender: het, aliases: [irritable bowel syndrome], also: [prikkelbare darm syndroom, prikkelbare darmsyndroom, PDS]}
  stool: {to: ontlasting, gender: de, also: [stoelgang], wrong: [kruk]}
  hemorrhoids: {to: aambeien, gender: de, number: plural, aliases: [haemorrhoids, piles], wrong: [stapels], unless: ['@ of']}
  hives: {to: netelroos, gender: de, also: [galbulten], wrong: [bijenkorven]}
  shingles: {to: gordelroos, gender: de}
  seizure: {to: epileptische aanval, gender: de, also: [aanval*, toeval*], wrong: [inbeslagname, beslag], plural: epileptische aanvallen}
  ultrasound: {to: echo, gender: de, aliases: [ultrasound scan, usg], also: [echo*], wrong: [ultrageluid]}
  x ray: {to: röntgenfoto, gender: de, aliases: [xray], also: [röntgen*], plural: röntgenfoto's}
  ekg: {to: ecg, gender: het}
  cbc: {to: volledig bloedbeeld, gender: het, aliases: [complete blood count], also: [bloedbeeld]}
  blood test: {to: bloedonderzoek, gender: het, aliases: [blood work], also: [bloedtest*], wrong: [bloedwerk]}
  gp: {to: huisarts, gender: de, aliases: [general practitioner]}
  emergency room: {to: spoedeisende hulp, gender: de, also: [eerste hulp, SEH]}
  icu: {to: intensive care, gender: de, also: [IC]}
  ent: {to: KNO-arts, gender: de, also: [KNO]}
  nsaid: {to: NSAID, plural: NSAID's}
  side effect: {to: bijwerking, gender: de, plural: bijwerkingen}
  acetaminophen: {to: paracetamol, gender: de}
