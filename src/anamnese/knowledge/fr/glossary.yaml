# English terms and their French. Model-written, and not checked by a clinician. docs/translate.md explains each key.

terms:
  # Periods
  period:
    to: règles
    gender: f
    number: plural
    also: [menstru*]
    wrong: [règle, période, délai, temps, durée]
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
  menses: {to: règles, gender: f, number: plural, aliases: [menstrual period, menstruation], also: [menstru*], wrong: [période menstruelle, période de menstruation, menses, mensonge, hommes, mens]}
  missed period:
    to: retard de règles
    gender: m
    also: [absence de règles, règles manquées]
    wrong: [période manquée, période ratée]
    unless:
      - '(?:i|she|you|have|has|had|never|not) @'
  period pain: {to: douleurs de règles, gender: f, number: plural, aliases: [menstrual pain], also: [douleur menstruelle, règles douloureuses, dysménorrhée], wrong: [douleur de période, douleur périodique]}
  menstrual cramp: {to: crampe menstruelle, gender: f, aliases: [period cramp], also: [douleurs de règles]}
  menstrual cycle: {to: cycle menstruel, gender: m, aliases: [period cycle], wrong: [cycle de période]}
  last menstrual period: {to: dernières règles, gender: f, number: plural, aliases: [lmp], also: [DDR], wrong: [dernière période menstruelle]}
  spotting: {to: petits saignements, gender: m, number: plural, also: [spotting, léger saignement], wrong: [tache, repérage, observation, détection, dépistage, spot], insist: false}
  breakthrough bleeding: {to: métrorragies, gender: f, number: plural, also: [saignements intermenstruels], wrong: [saignement de percée]}
  withdrawal bleeding: {to: hémorragie de privation, gender: f, aliases: [withdrawal bleed], wrong: [saignement de retrait, saignement de sevrage]}
  implantation bleeding: {to: saignement de nidation, gender: m, also: [saignement d'implantation]}
  heavy bleeding: {to: saignements abondants, gender: m, number: plural, also: [saignement abondant, saignement important, hémorragi*], wrong: [saignement lourd]}
  heavy period: {to: règles abondantes, gender: f, number: plural, wrong: [période lourde, règles lourdes]}
  amenorrhea: {to: aménorrhée, gender: f, aliases: [amenorrhoea]}
  dysmenorrhea: {to: dysménorrhée, gender: f, aliases: [dysmenorrhoea]}
  menorrhagia: {to: ménorragie, gender: f}
  premenstrual syndrome: {to: syndrome prémenstruel, gender: m}
  pms: {to: SPM, gender: m}
  sanitary pad: {to: serviette hygiénique, gender: f, aliases: [sanitary napkin, sanitary towel]}
  pad:
    to: serviette hygiénique
    gender: f
    also: [serviette]
    wrong: [tampon, coussin, coussinet, plaquette]
    when:
      - 'periods?|bleed\w*|menstr\w*|flow|soak\w*'
    unless:
      - '(?:heat\w*|hot|cotton|gauze|fat|eye|knee) @'
  panty liner: {to: protège-slip, gender: m, aliases: [pantyliner], plural: protège-slips}
  menstrual cup: {to: coupe menstruelle, gender: f}
  menopause: {to: ménopause, gender: f, also: [ménopaus*], article: definite}
  perimenopause: {to: périménopause, gender: f, also: [périménopaus*]}
  hot flash: {to: bouffée de chaleur, gender: f, aliases: [hot flush], wrong: [éclair chaud, flash chaud]}
  night sweat: {to: sueurs nocturnes, gender: f, number: plural}
  mood swing: {to: saute d'humeur, gender: f}
  hormone replacement therapy: {to: traitement hormonal substitutif, gender: m, also: [hormonothérapie substitutive, traitement hormonal de substitution]}
  hrt: {to: THS, gender: m}
  hormonal imbalance: {to: déséquilibre hormonal, gender: m, aliases: [hormone imbalance]}

  # Gynaecology
  pcos: {to: SOPK, gender: m, aliases: [pcod], wrong: [SPC, SOP, PCO, SCOP, DPC, SPCO]}
  polycystic ovary syndrome: {to: syndrome des ovaires polykystiques, gender: m, aliases: [polycystic ovarian syndrome, polycystic ovarian disease, polycystic ovary disease]}
  polycystic ovary: {to: ovaire polykystique, gender: m}
  ovarian cyst: {to: kyste ovarien, gender: m, also: [kyste de l'ovaire]}
  cyst: {to: kyste, gender: m, also: [kystique], wrong: [cyste]}
  ovary: {to: ovaire, gender: m, also: [ovarien*]}
  fibroid: {to: fibrome, gender: m, also: [myome], wrong: [fibroïde, fibre]}
  endometriosis: {to: endométriose, gender: f}
  adenomyosis: {to: adénomyose, gender: f}
  endometrium: {to: endomètre, gender: m, also: [endométri*]}
  uterine lining: {to: muqueuse utérine, gender: f, also: [endomètre]}
  uterus: {to: utérus, gender: m, aliases: [womb], also: [utérin*]}
  cervix: {to: col de l'utérus, gender: m, also: [col utérin, cervical*], wrong: [cervix, col cérébral, col]}
  cervical cancer: {to: cancer du col de l'utérus, gender: m, also: [cancer du col], wrong: [cancer cervical]}
  cervical mucus: {to: glaire cervicale, gender: f, article: partitive}
  fallopian tube: {to: trompe de Fallope, gender: f, also: [trompe], wrong: [tube de Fallope, tube fallopien]}
  vagina: {to: vagin, gender: m, also: [vaginal*]}
  vulva: {to: vulve, gender: f, also: [vulvaire]}
  labia: {to: lèvres, gender: f, number: plural}
  vaginal discharge: {to: pertes vaginales, gender: f, number: plural, also: [leucorrhée], wrong: [décharge vaginale, rejet vaginal, écoulement vaginal, déversement vaginal]}
  white discharge:
    to: pertes blanches
    gender: f
    number: plural
    wrong: [décharge blanche, rejet blanc]
    unless:
      - 'penis|penile|nipples?|ears?|eyes?|nose|throat|wound|tonsils?|foreskin'
  brown discharge:
    to: pertes brunes
    gender: f
    number: plural
    also: [pertes marron]
    wrong: [décharge brune, rejet brun]
    unless:
      - 'penis|penile|nipples?|ears?|eyes?|nose|throat|wound'
  nipple discharge: {to: écoulement mamelonnaire, gender: m, also: [écoulement du mamelon]}
  nasal discharge: {to: écoulement nasal, gender: m, wrong: [décharge nasale, rejet nasal]}
  discharge:
    to: écoulement
    gender: m
    also: [pertes, sécrétion]
    wrong: [décharge, rejet, déversement, libération]
    when:
      - 'vagin\w*|penis|penile|nipples?|ears?|eyes?|nose|wound|pus|smell\w*|odou?r\w*|itch\w*|yellow\w*|green\w*|whit\w+|brown\w*|clear|watery|thick|sticky|bloody|foul|periods?'
    unless:
      - 'hospital\w*|@ (?:summary|papers?|date|letter|him|her|me|you)'
  yeast infection: {to: mycose, gender: f, also: [candidose, infection à levures], wrong: [infection de levure, infection par la levure, infection à la levure]}
  thrush: {to: candidose, gender: f, also: [muguet, mycose], wrong: [grive]}
  fungal infection: {to: mycose, gender: f, also: [infection fongique]}
  bacterial vaginosis: {to: vaginose bactérienne, gender: f}
  bv: {to: vaginose bactérienne, gender: f}
  vaginitis: {to: vaginite, gender: f}
  vaginal dryness: {to: sécheresse vaginale, gender: f}
  pelvic inflammatory disease: {to: infection génitale haute, gender: f, also: [maladie inflammatoire pelvienne]}
  pid: {to: infection génitale haute, gender: f}
  pelvic pain: {to: douleur pelvienne, gender: f}
  pelvic floor: {to: plancher pelvien, gender: m, also: [périnée]}
  pelvic exam: {to: examen gynécologique, gender: m, aliases: [pelvic examination], also: [examen pelvien]}
  pelvis: {to: bassin, gender: m, also: [pelvis, pelvien*]}
  prolapse: {to: prolapsus, gender: m}
  pap smear: {to: frottis, gender: m, aliases: [pap test, smear test, cervical smear], wrong: [frottis de Pap, frottis de pape, frottis Pap, test Pap, test de Pap]}
  colposcopy: {to: colposcopie, gender: f}
  hysterectomy: {to: hystérectomie, gender: f}
  hysteroscopy: {to: hystéroscopie, gender: f}
  laparoscopy: {to: cœlioscopie, gender: f, also: [laparoscopi*]}
  dilation and curettage: {to: curetage, gender: m, aliases: [dilatation and curettage]}
  gynecologist: {to: gynécologue, aliases: [gynaecologist]}
  obstetrician: {to: obstétricien, gender: m, also: [obstétricienne]}
  midwife: {to: sage-femme, gender: f, aliases: [midwives], also: [sages-femmes], plural: sages-femmes}
  breast: {to: sein, gender: m, also: [mammaire, poitrine, allait*, maternel*]}
  breast lump: {to: boule dans le sein, gender: f, also: [masse mammaire, nodule mammaire]}
  breast tenderness: {to: tension mammaire, gender: f, also: [sensibilité des seins], wrong: [tendresse du sein, tendresse mammaire]}
  nipple: {to: mamelon, gender: m, also: [téton, tétine]}
  mammogram: {to: mammographie, gender: f, wrong: [mammogramme]}
  mastitis: {to: mastite, gender: f}

  # Contraception and sexual health
  birth control: {to: contraception, gender: f, also: [contracepti*], wrong: [contrôle des naissances, contrôle de la naissance, contrôle de naissance]}
  birth control pill: {to: pilule contraceptive, gender: f, aliases: [contraceptive pill, oral contraceptive pill, ocp], also: [contraceptif oral], wrong: [pilule de contrôle des naissances, pilule de contrôle de la naissance]}
  morning after pill: {to: pilule du lendemain, gender: f}
  emergency contraception: {to: contraception d'urgence, gender: f}
  emergency contraceptive pill: {to: pilule du lendemain, gender: f, aliases: [emergency pill], also: [pilule contraceptive d'urgence, pilule d'urgence]}
  iud: {to: stérilet, gender: m, aliases: [iucd, intrauterine device], also: [DIU, dispositif intra-utérin], wrong: [UDI, IUD]}
  copper t: {to: stérilet au cuivre, gender: m, aliases: [copper iud]}
  condom: {to: préservatif, gender: m, wrong: [condom]}
  tubal ligation: {to: ligature des trompes, gender: f, aliases: [tubectomy]}
  vasectomy: {to: vasectomie, gender: f}
  unprotected sex: {to: rapport sexuel non protégé, gender: m, aliases: [unprotected intercourse, unprotected sexual intercourse], also: [rapport non protégé, relation sexuelle non protégée], wrong: [sexe non protégé]}
  protected sex: {to: rapport sexuel protégé, gender: m, aliases: [protected intercourse], also: [rapport protégé, relation sexuelle protégée], wrong: [sexe protégé]}
  intercourse: {to: rapports sexuels, gender: m, number: plural, aliases: [sexual intercourse], also: [rapport sexuel, relation sexuelle], wrong: [intercours]}
  sex:
    to: rapports sexuels
    gender: m
    number: plural
    also: [rapport sexuel, relation sexuelle, l'amour]
    wrong: [sexe]
    when:
      - '(?:had|have|has|having|during|after|before|painful) @'
    unless:
      - '@ (?:drive|life|hormones?|organs?|partners?|workers?|toys?|and age)'
  oral sex: {to: rapport oral, gender: m, also: [sexe oral]}
  sex drive: {to: libido, gender: f}
  foreplay: {to: préliminaires, gender: m, number: plural}
  precum: {to: liquide préséminal, gender: m, aliases: [pre cum, pre ejaculate], article: partitive}
  semen: {to: sperme, gender: m, also: [séminal*], wrong: [semence], article: partitive}
  semen analysis: {to: spermogramme, gender: m}
  sperm count: {to: numération des spermatozoïdes, gender: f, also: [nombre de spermatozoïdes]}
  premature ejaculation: {to: éjaculation précoce, gender: f, wrong: [éjaculation prématurée]}
  erectile dysfunction: {to: dysfonction érectile, gender: f, also: [dysfonctionnement érectile, troubles de l'érection]}
  foreskin: {to: prépuce, gender: m}
  testicle: {to: testicule, gender: m, aliases: [testis, testes], also: [testiculaire]}
  std: {to: IST, gender: f, aliases: [sti], also: [MST, ITS, MTS]}
  sexually transmitted disease: {to: maladie sexuellement transmissible, gender: f, also: [maladie transmise sexuellement, maladie transmissible sexuellement]}
  sexually transmitted infection: {to: infection sexuellement transmissible, gender: f, also: [infection transmise sexuellement, infection transmissible sexuellement]}
  genital wart: {to: condylome, gender: m, also: [verrue génitale]}
  genital herpes: {to: herpès génital, gender: m}
  gonorrhea: {to: gonorrhée, gender: f, aliases: [gonorrhoea]}
  hiv: {to: VIH, gender: m, article: definite}
  hiv positive: {to: séropositif, also: [séropositi*, VIH positi*]}
  hiv negative: {to: séronégatif, also: [séronégati*, VIH négati*]}
  aids:
    to: sida
    gender: m
    article: definite
    when:
      - 'hiv|virus|immun\w+|(?:have|has|get|got|of|for) @'
    unless:
      - '(?:hearing|visual|sleep|walking|decision|it|which|that|this) @'
  window period: {to: fenêtre sérologique, gender: f, wrong: [période de fenêtre]}

  # Pregnancy and birth
  pregnancy test: {to: test de grossesse, gender: m}
  home pregnancy test: {to: test de grossesse urinaire, gender: m, aliases: [urine pregnancy test, hpt, upt], also: [test de grossesse à domicile]}
  ectopic pregnancy: {to: grossesse extra-utérine, gender: f, aliases: [tubal pregnancy], also: [grossesse ectopique, grossesse tubaire]}
  chemical pregnancy: {to: grossesse biochimique, gender: f}
  miscarriage: {to: fausse couche, gender: f, also: [avortement spontané], wrong: [fausse grossesse, fausse-couche, erreur judiciaire]}
  abortion: {to: avortement, gender: m, also: [IVG, interruption volontaire de grossesse]}
  medical termination of pregnancy: {to: interruption de grossesse, gender: f}
  stillbirth: {to: mortinaissance, gender: f, also: [mortinatalité, mort-né*]}
  morning sickness: {to: nausées matinales, gender: f, number: plural, wrong: [maladie du matin, maladie matinale]}
  due date:
    to: date du terme
    gender: f
    also: [date prévue d'accouchement]
    wrong: [date d'échéance, date limite]
    when:
      - 'pregnan\w*|baby|deliver\w*|birth|weeks|labou?r'
  gestational sac: {to: sac gestationnel, gender: m}
  yolk sac: {to: vésicule vitelline, gender: f}
  fetal pole: {to: pôle embryonnaire, gender: m, aliases: [foetal pole]}
  fetus: {to: fœtus, gender: m, aliases: [foetus], also: [fœtal*]}
  amniotic fluid: {to: liquide amniotique, gender: m, wrong: [fluide amniotique], article: partitive}
  gestational diabetes: {to: diabète gestationnel, gender: m}
  preeclampsia: {to: prééclampsie, gender: f, aliases: [pre eclampsia], also: [pré-éclampsie]}
  labor:
    to: travail
    gender: m
    aliases: [labour]
    also: [accouch*]
    wrong: [main-d'œuvre]
    when:
      - 'pregnan\w*|baby|contractions?|deliver\w*|birth|induc\w+'
  delivery:
    to: accouchement
    gender: m
    also: [accouch*, naissance]
    wrong: [livraison, prestation]
    when:
      - 'pregnan\w*|baby|birth|c.section|ca?esarean|breastfe\w+|postpartum|(?:normal|vaginal|preterm|premature|my|her) @'
    unless:
      - '@ of(?! (?:my|her|the|a) baby)'
      - '(?:drug|care|service|oxygen) @'
  c section: {to: césarienne, gender: f, aliases: [cesarean section, caesarean section, cesarean, caesarean, lscs], wrong: [section C, section césarienne]}
  epidural: {to: péridurale, gender: f, also: [épidural*, péridural*]}
  episiotomy: {to: épisiotomie, gender: f}
  breastfeeding: {to: allaitement, gender: m, aliases: [breast feeding], also: [allait*]}
  breast milk: {to: lait maternel, gender: m, article: partitive}
  postpartum depression: {to: dépression du post-partum, gender: f, aliases: [postnatal depression], also: [dépression post-partum, dépression postnatale]}
  stretch mark: {to: vergeture, gender: f}
  folic acid: {to: acide folique, gender: m, article: partitive}
  ivf: {to: FIV, gender: f}
  in vitro fertilization: {to: fécondation in vitro, gender: f, aliases: [in vitro fertilisation], plural: fécondations in vitro}
  iui: {to: insémination intra-utérine, gender: f, also: [IIU]}
  hsg: {to: hystérosalpingographie, gender: f}
  egg:
    to: ovule
    gender: m
    also: [ovocyte]
    wrong: [œuf]
    when:
      - 'ovar\w+|ovulat\w+|follic\w+|sperms?|fertili\w+|ivf'
    unless:
      - '@ whites?'
      - 'eat\w*|diet|milk|protein'
  fertile window: {to: période de fertilité, gender: f, aliases: [fertile period], also: [période fertile]}
  newborn: {to: nouveau-né, gender: m, also: [nouveau-nés, néonat*], plural: nouveau-nés}
  diaper: {to: couche, gender: f, aliases: [nappy]}

  # Urinary tract
  uti: {to: infection urinaire, gender: f, aliases: [urinary tract infection, urine infection], also: [infection des voies urinaires, infection du tractus urinaire], wrong: [IU, ITU, IUT]}
  bladder: {to: vessie, gender: f, also: [vésical*]}
  bladder infection: {to: cystite, gender: f, also: [infection de la vessie]}
  cystitis: {to: cystite, gender: f}
  kidney stone: {to: calcul rénal, gender: m, aliases: [renal stone], wrong: [pierre rénale, pierre de rein]}
  urination: {to: miction, gender: f, also: [urin*]}
  urine culture: {to: ECBU, gender: m, also: [culture d'urine, uroculture]}
  urinalysis: {to: analyse d'urine, gender: f, aliases: [urine test, urine analysis], also: [test urinaire, test d'urine]}
  kidney failure: {to: insuffisance rénale, gender: f, aliases: [renal failure]}

  # Chest, nose and throat
  cough: {to: toux, gender: f, also: [touss*], wrong: [tousse, tough], article: partitive, insist: false}
  dry cough: {to: toux sèche, gender: f}
  wet cough: {to: toux grasse, gender: f, wrong: [toux humide]}
  phlegm: {to: glaires, gender: f, number: plural, also: [mucosités, expectoration, crachat], wrong: [flegme, phlegme]}
  sputum: {to: expectorations, gender: f, number: plural, also: [crachat, expectoration], wrong: [sputum]}
  sore throat: {to: mal de gorge, gender: m, also: [mal à la gorge, maux de gorge], wrong: [gorge douloureuse], plural: maux de gorge, article: none}
  throat pain: {to: mal de gorge, gender: m, also: [mal à la gorge, maux de gorge, douleur à la gorge, douleur de gorge], plural: maux de gorge, article: none}
  strep throat: {to: angine à streptocoque, gender: f, aliases: [strep throat infection]}
  tonsil: {to: amygdale, gender: f, wrong: [tonsille]}
  tonsillitis: {to: angine, gender: f, also: [amygdalite], wrong: [tonsillite]}
  runny nose: {to: écoulement nasal, gender: m, aliases: [running nose], also: [nez qui coule, rhinorrhée]}
  stuffy nose: {to: nez bouché, gender: m, aliases: [blocked nose, nose block], also: [congestion nasale], article: definite}
  postnasal drip: {to: écoulement postnasal, gender: m, aliases: [post nasal drip]}
  nosebleed: {to: saignement de nez, gender: m, aliases: [nose bleed]}
  nostril: {to: narine, gender: f}
  sneezing: {to: éternuements, gender: m, number: plural, also: [éternu*]}
  common cold: {to: rhume, gender: m, wrong: [froid commun]}
  cold:
    to: rhume
    gender: m
    also: [enrhum*]
    wrong: [froid]
    when:
      - '(?:a|bad|head|severe|mild|slight|frequent|caught|catch|catching) @(?! (?!and|or|with|for|since|last|that|which|but|in|a |about|two|three|i |from|now|too)\w)'
      - '@(?:,| and| or|/) ?(?:a |dry )?(?:cough|flu|fever|sore|runny)'
      - '(?:cough|flu|fever)(?:,| and| or|/) ?@(?! (?:sweats?|hands|feet|chills))'
      - '@ (?:symptoms|medicines?|virus)'
  cold sore: {to: bouton de fièvre, gender: m, also: [herpès labial]}
  flu: {to: grippe, gender: f, aliases: [influenza], also: [grippal*, grippaux, antigripp*], article: definite}
  flu shot: {to: vaccin contre la grippe, gender: m, also: [vaccin antigrippal]}
  hay fever: {to: rhume des foins, gender: m}
  sinusitis: {to: sinusite, gender: f, aliases: [sinus infection]}
  ear infection: {to: otite, gender: f, also: [infection de l'oreille]}
  earwax: {to: cérumen, gender: m, aliases: [ear wax], article: partitive}
  eardrum: {to: tympan, gender: m, aliases: [ear drum]}
  tinnitus: {to: acouphènes, gender: m, number: plural, also: [acouphène]}
  hoarseness: {to: enrouement, gender: m}
  gargle: {to: gargarisme, gender: m, also: [gargaris*]}
  steam inhalation: {to: inhalation de vapeur, gender: f}
  shortness of breath: {to: essoufflement, gender: m, aliases: [breathlessness], also: [essouffl*, dyspnée], wrong: [manque de souffle, manque de respiration, courte respiration]}
  wheezing: {to: respiration sifflante, gender: f, aliases: [wheeze], also: [siffl*, sibilant*]}
  chest pain: {to: douleur thoracique, gender: f, also: [douleur à la poitrine, douleur dans la poitrine, mal à la poitrine]}
  chest tightness: {to: oppression thoracique, gender: f}
  chest congestion: {to: encombrement bronchique, gender: m}
  chest infection: {to: infection respiratoire, gender: f, also: [infection pulmonaire]}
  pneumonia: {to: pneumonie, gender: f, also: [pneumopathie]}
  walking pneumonia: {to: pneumonie atypique, gender: f}
  double pneumonia: {to: pneumonie bilatérale, gender: f, also: [double pneumonie]}
  bronchitis: {to: bronchite, gender: f}
  pleurisy: {to: pleurésie, gender: f}
  pleural effusion: {to: épanchement pleural, gender: m, wrong: [effusion pleurale]}
  copd: {to: BPCO, gender: f, wrong: [MPOC]}
  coronavirus infection: {to: infection à coronavirus, gender: f, plural: infections à coronavirus, also: [coronavirus], wrong: [infection coronaire]}
  booster vaccination: {to: vaccination de rappel, gender: f, plural: vaccinations de rappel, aliases: [booster shot, booster dose], also: [rappel]}
  tb: {to: tuberculose, gender: f, also: [TB, tubercul*, antitubercul*], article: definite}
  urti: {to: infection des voies respiratoires supérieures, gender: f, aliases: [upper respiratory tract infection], also: [infection des voies respiratoires hautes]}
  inhaler: {to: inhalateur, gender: m}
  nebulizer: {to: nébuliseur, gender: m, aliases: [nebuliser]}
  ventilator: {to: respirateur, gender: m, also: [ventilation], wrong: [ventilateur]}
  sleep apnea: {to: apnée du sommeil, gender: f, aliases: [sleep apnoea], also: [apnées du sommeil]}
  snoring: {to: ronflement, gender: m, also: [ronfl*]}
  hand sanitizer: {to: gel hydroalcoolique, gender: m, aliases: [sanitizer, sanitiser], also: [désinfectant, solution hydroalcoolique], article: partitive}
  lockdown: {to: confinement, gender: m, wrong: [verrouillage]}
  covid test: {to: test COVID, gender: m, also: [test de COVID, test du COVID, test de dépistage], wrong: [essai COVID], plural: tests COVID}
  chest: {to: poitrine, gender: f, also: [thora*], insist: false}
  throat: {to: gorge, gender: f, insist: false}
  fever: {to: fièvre, gender: f, article: partitive, insist: false}
  bronchodilator: {to: bronchodilatateur, gender: m, wrong: [bronchodilateur]}
  outbreak: {to: épidémie, gender: f, also: [flambée, poussée], wrong: [éclosion], insist: false}

  # Heart and blood
  blood pressure: {to: tension artérielle, gender: f, also: [pression artérielle, tension, hypertension, hypotension], wrong: [pression sanguine]}
  bp: {to: tension artérielle, gender: f, also: [pression artérielle, TA, PA, tension], unless: ['\d ?@']}
  high blood pressure: {to: hypertension, gender: f, aliases: [high bp], also: [tension artérielle élevée, pression artérielle élevée], article: partitive}
  low blood pressure: {to: hypotension, gender: f, aliases: [low bp], also: [tension basse, tension artérielle basse]}
  heart attack: {to: crise cardiaque, gender: f, also: [infarctus], wrong: [attaque cardiaque]}
  heart failure: {to: insuffisance cardiaque, gender: f}
  heart rate: {to: fréquence cardiaque, gender: f, also: [rythme cardiaque], wrong: [taux cardiaque]}
  heart murmur: {to: souffle au cœur, gender: m, also: [souffle cardiaque]}
  pulse: {to: pouls, gender: m, also: [puls*], wrong: [impulsion], when: ['heart\w*|bp|pressure|bpm|beats|(?:my|your|his|her) @|@ rate']}
  angina: {to: angine de poitrine, gender: f, also: [angor]}
  atrial fibrillation: {to: fibrillation auriculaire, gender: f, aliases: [afib], also: [fibrillation atriale]}
  stroke:
    to: AVC
    gender: m
    also: [accident vasculaire cérébral, accidents vasculaires cérébraux]
    wrong: [coup]
    unless:
      - '(?:heat|sun|few|breast|back) ?@'
      - '@ volume'
      - 'ejacul\w*|penis|swim\w*'
  tia: {to: AIT, gender: m, capitals: true}
  blood clot: {to: caillot de sang, gender: m, also: [caillot, thrombus]}
  clot: {to: caillot, gender: m, also: [coagul*]}
  blood thinner: {to: anticoagulant, gender: m}
  dvt: {to: thrombose veineuse profonde, gender: f, also: [TVP]}
  pulmonary embolism: {to: embolie pulmonaire, gender: f}
  varicose vein: {to: varice, gender: f}
  bypass surgery: {to: pontage, gender: m}
  anemia: {to: anémie, gender: f, aliases: [anaemia]}
  iron deficiency: {to: carence en fer, gender: f, also: [ferriprive, carence martiale]}
  deficiency: {to: carence, gender: f, also: [déficit*], wrong: [déficience], when: ['vitamins?|b12|calcium|zinc|iodine|folate|nutri\w+|magnesium']}
  platelet: {to: plaquette, gender: f, also: [plaquettaire]}
  white blood cell: {to: globules blancs, gender: m, number: plural, aliases: [wbc], also: [leucocyt*, globule blanc]}
  red blood cell: {to: globules rouges, gender: m, number: plural, aliases: [rbc], also: [hématie, érythrocyt*, globule rouge]}
  lymph node: {to: ganglion, gender: m, also: [ganglionnaire], wrong: [nœud lymphatique]}
  bruise: {to: ecchymose, gender: f, also: [bleu, hématome, contusion]}

  # Digestion
  heartburn: {to: brûlures d'estomac, gender: f, number: plural, aliases: [heart burn], also: [pyrosis], wrong: [brûlure cardiaque, brûlure du cœur]}
  acid reflux: {to: reflux acide, gender: m, also: [reflux]}
  gerd: {to: RGO, gender: m, aliases: [gord], also: [reflux gastro-œsophagien], article: definite}
  bloating: {to: ballonnements, gender: m, number: plural, also: [ballonn*], wrong: [gonflement]}
  gas:
    to: gaz
    gender: m
    number: plural
    also: [gazeu*, flatulence]
    when:
      - 'stomach|bloat\w*|abdom\w+|bowel|belly|burp\w*|constipat\w+'
    insist: false
  burping: {to: éructations, gender: f, number: plural, aliases: [belching], also: [rot, éruct*]}
  hiccup: {to: hoquet, gender: m, article: definite}
  stomach ache: {to: mal de ventre, gender: m, aliases: [stomachache, belly ache], also: [mal au ventre, maux d'estomac, mal à l'estomac], plural: maux de ventre, article: none}
  lower abdomen: {to: bas-ventre, gender: m, also: [bas de l'abdomen], wrong: [abdomen inférieur]}
  upset stomach: {to: maux d'estomac, gender: m, number: plural}
  stomach flu: {to: gastro-entérite, gender: f, aliases: [stomach bug]}
  food poisoning: {to: intoxication alimentaire, gender: f}
  nausea: {to: nausées, gender: f, number: plural, also: [nausé*]}
  vomiting: {to: vomissements, gender: m, number: plural, also: [vomi*]}
  diarrhea: {to: diarrhée, gender: f, aliases: [diarrhoea, loose motion], also: [diarrhéique], wrong: [mouvement lâche], article: definite}
  stool: {to: selles, gender: f, number: plural, also: [fécal*, fèces], wrong: [tabouret, selle]}
  loose stool: {to: selles molles, gender: f, number: plural, also: [selles liquides]}
  bowel movement: {to: selles, gender: f, number: plural, also: [transit, selle], wrong: [mouvement intestinal, mouvement de l'intestin]}
  irritable bowel syndrome: {to: syndrome de l'intestin irritable, gender: m, aliases: [ibs], also: [syndrome du côlon irritable, SII]}
  hemorrhoid: {to: hémorroïdes, gender: f, number: plural, aliases: [haemorrhoid, piles], also: [hémorroïd*], wrong: [piles], unless: ['@ of']}
  anal fissure: {to: fissure anale, gender: f}
  gallbladder: {to: vésicule biliaire, gender: f, aliases: [gall bladder]}
  gallstone: {to: calcul biliaire, gender: m, aliases: [gall stone]}
  fatty liver: {to: stéatose hépatique, gender: f, wrong: [foie gras]}
  jaundice: {to: jaunisse, gender: f, also: [ictère]}
  hernia: {to: hernie, gender: f, also: [herniaire]}
  appendix: {to: appendice, gender: m, wrong: [annexe], when: ['pain\w*|surgery|remov\w+|abdom\w+|burst|inflam\w+|ruptur\w+']}
  mouth ulcer: {to: aphte, gender: m, aliases: [canker sore], also: [ulcère buccal]}
  empty stomach: {to: estomac vide, gender: m, also: [jeun]}
  junk food: {to: malbouffe, gender: f, article: partitive}
  motion sickness: {to: mal des transports, gender: m, aliases: [travel sickness], wrong: [maladie de mouvement, maladie du mouvement], article: definite}
  gastroesophageal reflux disease: {to: reflux gastro-œsophagien, gender: m, aliases: [gastroesophageal reflux]}
  dyspepsia: {to: dyspepsie, gender: f}
  polyp: {to: polype, gender: m}

  # Skin, teeth and eyes
  rash: {to: éruption cutanée, gender: f, aliases: [skin rash], also: [éruption, exanthème]}
  itching: {to: démangeaisons, gender: f, number: plural, aliases: [itchiness], also: [démang*, prurit*]}
  hives: {to: urticaire, gender: f, wrong: [ruches], article: partitive}
  pimple: {to: bouton, gender: m}
  blackhead: {to: point noir, gender: m}
  boil: {to: furoncle, gender: m, wrong: [ébullition], when: ['(?:a|small|big|painful|the) @'], unless: ['water|milk']}
  blister: {to: cloque, gender: f, also: [ampoule, vésicule, bulle, plaquette]}
  mole: {to: grain de beauté, gender: m, also: [nævus], wrong: [taupe], when: ['skin|dermatolog\w+|face|back|neck|arm|itch\w*|black|brown|melanoma']}
  wart: {to: verrue, gender: f}
  scar: {to: cicatrice, gender: f, also: [cicatri*]}
  scab: {to: croûte, gender: f}
  lump: {to: grosseur, gender: f, also: [boule, masse, nodule, bosse], wrong: [morceau, bloc, forfait]}
  swelling: {to: gonflement, gender: m, also: [gonfl*, enfl*, œdème, tuméfaction]}
  edema: {to: œdème, gender: m, aliases: [oedema]}
  dandruff: {to: pellicules, gender: f, number: plural}
  hair loss: {to: chute de cheveux, gender: f, aliases: [hair fall, hairfall], also: [perte de cheveux, chute des cheveux, perte des cheveux, alopécie]}
  scalp: {to: cuir chevelu, gender: m}
  oily skin: {to: peau grasse, gender: f, wrong: [peau huileuse], article: definite}
  dark circle: {to: cerne, gender: m, wrong: [cercle sombre, cercle noir]}
  ringworm: {to: dermatophytose, gender: f, also: [teigne]}
  scabies: {to: gale, gender: f, article: definite}
  shingles: {to: zona, gender: m, wrong: [bardeaux]}
  chickenpox: {to: varicelle, gender: f, aliases: [chicken pox], article: definite}
  sunscreen: {to: crème solaire, gender: f, also: [écran solaire]}
  moisturizer: {to: crème hydratante, gender: f, aliases: [moisturiser], also: [hydratant]}
  ointment: {to: pommade, gender: f, wrong: [onguent]}
  stitches: {to: points de suture, gender: m, number: plural, also: [suture]}
  gum: {to: gencive, gender: f, also: [gingiv*], wrong: [gomme], unless: ['(?:chew\w*|nicotine|bubble|free) @']}
  wisdom tooth: {to: dent de sagesse, gender: f, aliases: [wisdom teeth]}
  root canal treatment: {to: traitement de canal, gender: m, aliases: [root canal], also: [traitement endodontique, canal radiculaire]}
  toothache: {to: mal de dents, gender: m, aliases: [tooth ache], also: [douleur dentaire, mal aux dents], plural: maux de dents, article: none}
  decay: {to: carie, gender: f, wrong: [décomposition, dégradation, décroissance], when: ['tooth|teeth|dent\w+']}
  tooth decay: {to: carie, gender: f}
  cavity: {to: carie, gender: f, wrong: [cavité], when: ['tooth|teeth|dent\w+|molars?'], unless: ['(?:oral|nasal|sinus|pulp) @']}
  filling: {to: plombage, gender: m, also: [obturation], wrong: [remplissage], when: ['tooth|teeth|dent\w+|molars?|cavity']}
  scaling: {to: détartrage, gender: m, when: ['tooth|teeth|dent\w+|gums?']}
  braces: {to: appareil dentaire, gender: m, when: ['tooth|teeth|dent\w+|orthodont\w+']}
  mouthwash: {to: bain de bouche, gender: m, aliases: [mouth wash]}
  bad breath: {to: mauvaise haleine, gender: f, article: none}
  pink eye: {to: conjonctivite, gender: f}
  eye drop: {to: collyre, gender: m, also: [gouttes ophtalmiques, gouttes oculaires]}
  blurred vision: {to: vision floue, gender: f, aliases: [blurry vision], also: [vision trouble]}
  stye: {to: orgelet, gender: m, aliases: [sty]}

  # Nerves, mind, bones and joints
  headache: {to: mal de tête, gender: m, also: [mal à la tête, maux de tête, céphalée], plural: maux de tête, article: none}
  dizziness: {to: vertiges, gender: m, number: plural, aliases: [giddiness], also: [étourdi*, vertige]}
  lightheadedness: {to: étourdissements, gender: m, number: plural, aliases: [light headedness]}
  fainting: {to: évanouissement, gender: m, also: [évanoui*, syncope]}
  numbness: {to: engourdissement, gender: m, also: [engourdi*]}
  tingling: {to: picotements, gender: m, number: plural, aliases: [pins and needles], also: [picot*, fourmill*]}
  seizure: {to: crise d'épilepsie, gender: f, also: [crise, convulsi*], wrong: [saisie]}
  tremor: {to: tremblement, gender: m}
  twitching: {to: contractions musculaires, gender: f, number: plural, also: [fasciculations, tressaut*]}
  drowsiness: {to: somnolence, gender: f, aliases: [sleepiness]}
  tiredness: {to: fatigue, gender: f, also: [fatigu*], article: partitive}
  chills: {to: frissons, gender: m, number: plural, wrong: [refroidissement]}
  body ache: {to: courbatures, gender: f, number: plural, aliases: [body pain], also: [douleur corporelle]}
  cramp: {to: crampe, gender: f}
  tenderness: {to: sensibilité, gender: f, also: [douleur], wrong: [tendresse, tendreté]}
  concussion: {to: commotion cérébrale, gender: f, also: [commotion]}
  multiple sclerosis: {to: sclérose en plaques, gender: f, wrong: [sclérose multiple]}
  panic attack: {to: crise de panique, gender: f, also: [attaque de panique]}
  ocd: {to: TOC, gender: m}
  adhd: {to: TDAH, gender: m}
  ptsd: {to: état de stress post-traumatique, gender: m, also: [ESPT, TSPT, SSPT, stress post-traumatique]}
  cognitive behavior therapy: {to: thérapie cognitivo-comportementale, gender: f, aliases: [cognitive behavioral therapy, cognitive behavioural therapy]}
  cbt: {to: TCC, gender: f}
  ssri: {to: ISRS, gender: m}
  withdrawal symptom: {to: symptôme de sevrage, gender: m, wrong: [symptôme de retrait]}
  sleeping pill: {to: somnifère, gender: m}
  back pain: {to: mal de dos, gender: m, aliases: [backache, back ache], also: [mal au dos, douleur dorsale, douleur au dos, dorsalgie, lombalgie, maux de dos], plural: maux de dos, article: none}
  lower back pain: {to: lombalgie, gender: f, aliases: [low back pain], also: [douleur lombaire]}
  lower back: {to: bas du dos, gender: m, also: [lombaire*], wrong: [dos inférieur]}
  slipped disc: {to: hernie discale, gender: f, aliases: [herniated disc, disc herniation]}
  sciatica: {to: sciatique, gender: f}
  spine: {to: colonne vertébrale, gender: f, also: [rachi*, vertébral*, colonne], wrong: [épine]}
  shoulder blade: {to: omoplate, gender: f, wrong: [lame d'épaule]}
  rib: {to: côte, gender: f, also: [costal*, thoracique]}
  groin: {to: aine, gender: f, also: [inguinal*]}
  armpit: {to: aisselle, gender: f, aliases: [underarm]}
  calf: {to: mollet, gender: m, aliases: [calves], wrong: [veau], unless: ['cows?|cattle|serum']}
  kneecap: {to: rotule, gender: f, aliases: [knee cap]}
  joint pain: {to: douleur articulaire, gender: f, also: [arthralgie, douleur aux articulations], wrong: [douleur conjointe, douleur commune]}
  hamstring: {to: ischio-jambier, gender: m}
  dislocation: {to: luxation, gender: f, when: ['shoulder|hip|knee|joint|elbow|finger|jaw']}
  sprain: {to: entorse, gender: f}
  frozen shoulder: {to: capsulite rétractile, gender: f}
  osteoarthritis: {to: arthrose, gender: f, wrong: [ostéoarthrite, ostéo-arthrite], article: partitive}
  rheumatoid arthritis: {to: polyarthrite rhumatoïde, gender: f, wrong: [arthrite rhumatoïde]}
  gout: {to: goutte, gender: f, article: definite}
  physiotherapy: {to: kinésithérapie, gender: f, aliases: [physical therapy], also: [physiothérapie], article: partitive}
  physiotherapist: {to: kinésithérapeute, also: [physiothérapeute]}

  # Hormones and metabolism
  thyroid: {to: thyroïde, gender: f, also: [thyroïd*]}
  hypothyroidism: {to: hypothyroïdie, gender: f, wrong: [hypothyroïdisme]}
  hyperthyroidism: {to: hyperthyroïdie, gender: f, wrong: [hyperthyroïdisme]}
  blood sugar: {to: glycémie, gender: f, aliases: [blood glucose, blood sugar level, sugar level], also: [glycémique], wrong: [sucre sanguin, sucre dans le sang, taux de sucre]}
  fasting blood sugar: {to: glycémie à jeun, gender: f, aliases: [fasting blood glucose, fbs]}
  insulin resistance: {to: résistance à l'insuline, gender: f, also: [insulinorésistance]}
  prediabetic: {to: prédiabétique, aliases: [pre diabetic], also: [prédiab*], wrong: [pédiatrique]}
  bmi: {to: IMC, gender: m}
  height: {to: taille, gender: f, also: [mesur*], wrong: [hauteur], when: ['weigh\w*|kg|lbs?|(?:my|your|his|her) @']}
  weight gain: {to: prise de poids, gender: f, wrong: [gain de poids]}
  estrogen: {to: œstrogène, gender: m, aliases: [oestrogen], also: [estrogène, œstrogén*]}

  # Tests
  ultrasound: {to: échographie, gender: f, aliases: [ultrasound scan, ultrasonography, sonography, sonogram, usg], also: [échographi*], wrong: [ultrason, ultrasonographie, sonographie]}
  transvaginal ultrasound: {to: échographie endovaginale, gender: f, aliases: [transvaginal scan], also: [échographie transvaginale]}
  ct scan:
    to: scanner
    gender: m
    aliases: [cat scan, ct]
    also: [tomodensitométri*, TDM]
    wrong: [examen CT, CT, scan CT, balayage CT, CT scan, analyse CT, TC]
    unless:
      - '@ values?'
  hrct: {to: scanner haute résolution, gender: m, plural: scanners haute résolution}
  scan:
    to: examen d'imagerie
    gender: m
    also: [échographie, scanner, scintigraphie, IRM, imagerie]
    wrong: [balayage, analyse, numérisation, scan]
    unless:
      - '@ (?:the|your|and send)'
  mri: {to: IRM, gender: f, aliases: [mri scan]}
  x ray: {to: radiographie, gender: f, aliases: [xray], also: [radiographi*, radio, radiologi*], wrong: [rayon X, rayon-X]}
  chest x ray: {to: radiographie du thorax, gender: f, aliases: [chest xray, cxr], also: [radiographie thoracique, radiographie pulmonaire], wrong: [radiographie de la poitrine, rayon X de la poitrine]}
  ekg: {to: ECG, gender: m}
  2d echo: {to: échocardiographie 2D, gender: f}
  echocardiogram: {to: échocardiographie, gender: f, wrong: [échocardiogramme]}
  stress test: {to: épreuve d'effort, gender: f, aliases: [treadmill test], also: [test d'effort], wrong: [test de stress]}
  blood test: {to: prise de sang, gender: f, aliases: [blood work, bloodwork], also: [analyse de sang, analyse sanguine, test sanguin, bilan sanguin], wrong: [travail sanguin, travail de sang]}
  complete blood count: {to: numération formule sanguine, gender: f, aliases: [full blood count], also: [hémogramme], plural: numérations formule sanguine}
  cbc: {to: NFS, gender: f, aliases: [fbc], wrong: [SRC, Radio-Canada]}
  esr: {to: VS, gender: f}
  liver function test: {to: bilan hépatique, gender: m, aliases: [lft], also: [test de la fonction hépatique]}
  kidney function test: {to: bilan rénal, gender: m, aliases: [renal function test]}
  lipid profile: {to: bilan lipidique, gender: m, also: [profil lipidique]}
  pulmonary function test: {to: exploration fonctionnelle respiratoire, gender: f, aliases: [lung function test]}
  pft: {to: EFR, gender: f}
  swab: {to: prélèvement, gender: m, also: [écouvillon*, frottis], unless: ['cotton|alcohol']}
  investigation:
    to: examen
    gender: m
    also: [bilan, exploration, investigation]
    wrong: [enquête]
    when:
      - 'blood|tests?|doctor|reports?|scan|ultrasound|normal|done|diagnos\w+'
  checkup: {to: bilan de santé, gender: m, aliases: [check up], also: [examen, contrôle, bilan]}

  # Care and medicines
  gp: {to: médecin généraliste, gender: m, aliases: [general practitioner, general physician], also: [généraliste, omnipraticien*], wrong: [médecin général, praticien général]}
  family doctor: {to: médecin traitant, gender: m, also: [médecin de famille]}
  emergency room: {to: urgences, gender: f, number: plural, aliases: [emergency department], also: [service d'urgence], wrong: [salle d'urgence], article: definite}
  er:
    to: urgences
    gender: f
    number: plural
    wrong: [RE, salle d'urgence, urgence]
    when:
      - '(?:the|to|in|nearest|at) @'
    unless:
      - '@ (?:positive|negative|tablets?)'
      - '\d ?mg @'
    article: definite
  icu: {to: unité de soins intensifs, gender: f, aliases: [intensive care unit], also: [soins intensifs, réanimation, USI]}
  ent: {to: ORL, gender: m, aliases: [ent doctor, ent specialist]}
  pulmonologist: {to: pneumologue, wrong: [pulmonologue, pulmonologiste]}
  orthopaedician: {to: orthopédiste, aliases: [orthopedician, orthopedist, orthopaedist], wrong: [orthopédicien]}
  otolaryngologist: {to: oto-rhino-laryngologiste, also: [ORL]}
  paediatrician: {to: pédiatre, aliases: [pediatrician]}
  sexologist: sexologue
  medical history: {to: antécédents médicaux, gender: m, number: plural, also: [antécédent], wrong: [histoire médicale, historique médical]}
  family history: {to: antécédents familiaux, gender: m, number: plural, also: [antécédent], wrong: [histoire familiale, histoire de la famille]}
  second opinion: {to: deuxième avis, gender: m, also: [second avis], wrong: [deuxième opinion, seconde opinion]}
  query: {to: question, gender: f, also: [demande], wrong: [requête, interrogation]}
  side effect: {to: effet secondaire, gender: m, also: [effet indésirable]}
  tablet: {to: comprimé, gender: m, wrong: [tablette], unless: ['phones?|computers?|laptops?|screens?']}
  painkiller: {to: antalgique, gender: m, aliases: [pain killer, pain reliever], also: [analgésique, antidouleur], wrong: [tueur de douleur]}
  nsaid: {to: AINS, gender: m}
  antacid: {to: antiacide, gender: m}
  antihistamine: {to: antihistaminique, gender: m, wrong: [antihistamine]}
  cough syrup: {to: sirop contre la toux, gender: m, also: [sirop antitussif, sirop pour la toux]}
  nasal spray: {to: spray nasal, gender: m, also: [vaporisateur nasal, pulvérisation nasale]}
  lozenge: {to: pastille, gender: f, wrong: [losange]}
  suppository: {to: suppositoire, gender: m}
  puff: {to: bouffée, gender: f}
  home remedy: {to: remède maison, gender: m, plural: remèdes maison}
  prescription: {to: ordonnance, gender: f, also: [prescri*]}
  acetaminophen: {to: paracétamol, gender: m, aliases: [paracetamol], also: [acétaminophène], article: partitive}
  ibuprofen: {to: ibuprofène, gender: m, article: partitive}
  augmentin: {to: Augmentin, gender: m, wrong: [augmentation], article: partitive}
  amoxicillin: {to: amoxicilline, gender: f, article: partitive}
  azithromycin: {to: azithromycine, gender: f, article: partitive}
  penicillin: {to: pénicilline, gender: f, article: partitive}
  metformin: {to: metformine, gender: f, article: partitive}
  levothyroxine: {to: lévothyroxine, gender: f, article: partitive}
  progesterone: {to: progestérone, gender: f, article: partitive}
  clomiphene: {to: clomifène, gender: m, also: [clomiphène], article: partitive}
  tranexamic acid: {to: acide tranexamique, gender: m, article: partitive}

  # Greetings
  hello doctor: {to: bonjour docteur, aliases: [hi doctor], wrong: [bonjour médecin, bonjour le médecin, bonjour au médecin]}
  dear doctor: {to: cher docteur, wrong: [cher médecin]}
  thank you doctor: {to: merci docteur, aliases: [thanks doctor], wrong: [merci à votre médecin, merci médecin, merci au médecin]}
  regards: {to: cordialement, aliases: [best regards, kind regards, warm regards], also: [salutations], when: ['^@(?=[,.]|$)']}
