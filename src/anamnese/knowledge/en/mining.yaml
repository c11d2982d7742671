# What mining looks for in English: regular expressions over lower-case text without accents.

# One patient is described.
patient:
  - '\d+[ \-]*(?:years?|yrs?|y|months?|weeks?|days?)[ \-/.]*(?:old|o|male|female|man|woman|boy|girl|child|lady|patient)'
  - '(?:year|month|week|day)s?[ \-]+old'
  - '(?:patient|man|woman|male|female|lady|boy|girl|child|infant|baby|neonate|newborn|person|primi\w*|victim|farmer|worker|student)(?: \w+){0,6},? (?:presents?|presented|presenting|comes|came|complains?|complained|complaining|reports?|reported|arrives?|arrived|is brought|was brought|brought|develops|developed|was found|is found)'
  - '^\W*(?:i|my|our|he|she)'
not_one_patient: ['^(?:in|for|among|all|most|\d+) (?:the )?(?:patients|children|women|men|cases|persons)', 'study', 'trial', 'cohort', 'population', 'group of', 'outbreak', '^(?:in|for|when|if|while) (?:a|an|the)\b[^.]*\.?$']
# Cut from the start.
preamble: ['^(?:q(?:uestion)? ?\d*[.:)]|\d+[.)] |case(?: report| \d+)? ?[:.])', '^we (?:report|present|describe) (?:here )?(?:the|a) case of']
# The text is cut at the sentence with the question...
exam:
  - 'of (?:the )?following|the following|all (?:of these|the above|are)|except|true (?:about|regarding|statement)|false (?:about|regarding|statement)'
  - '(?:^|(?<=[,;:] ))(?:what|which (?:one|of|is|are|drug|test|nerve|\w+ (?:is|would|should|will))|how (?:would|will|should|many|much)|identify|choose|select|name the|calculate|state the)(?! (?:should|do|can|shall) (?:i|we) )'
  - 'what (?:is|are|would|will|could|should) (?:be )?(?:the|your)'
  - '(?:likely|probable|possible|provisional|your|correct|clinical) (?:diagnosis|cause|organism|explanation|etiology)|diagnosis (?:is|would|will|could)|^diagnosis|most (?:likely|probabl[ey]|appropriate|common\w*|important|useful)'
  - '(?:next|best|first|initial|immediate|appropriate|ideal) (?:step|line|investigation|treatment|management|test|course)|(?:drug|treatment|investigation|test|method) of choice|(?:treatment|management|cause|condition) (?:is|would|will|should|includes?)'
  - 'you (?:would|will|should|suspect|choose|decide|have been)|one should|should be (?:given|done|treated|managed)|suffering from[ :?\-]*$|(?:shown|given|seen) (?:below|above|here)|(?:as|is|are) shown|image|picture|photograph|figure'
# ...or with a test result or a treatment, which triage does not have.
workup:
  - 'x[ \-]?rays?|cxr|radiograph\w*|radiolog\w+|ct|cect|ncct|mri|usg|ultraso\w+|sonogra\w+|echocardio\w+|echo|doppler|angiogra\w+|imaging|scan|\w+scop(?:y|ic)|biopsy|histo\w*log\w+|fnac|smear|cultures?|csf|lumbar puncture|abg|blood gas\w*|urinalysis|karyotyp\w+'
  - 'investigat\w+|laboratory|lab|labs|work[ \-]?up|blood (?:tests?|reports?|examination|picture)|serum|hb|ha?emoglobin|wbc|tlc|platelets?|creatinine|bilirubin|urine (?:examination|analysis|shows|showed)|hpf|ecg|ekg|eeg|biochemi\w+|lipid|ast|alt|enzymes?|esterase|proteinuria|ketones|blood group|glycogen|hypophosphat\w+'
  - '(?:was|is|were) (?:then )?(?:treated|managed|started|given|prescribed|subjected|intubated|confirmed|done|made|operated|transfused|discharged|resuscitated|posted|planned|taken (?:up )?for)|refractory|man(?:eu|oeu)v\w+|examiner|(?:doctor|physician) (?:gave|prescribed|advised)'
dead: ['autopsy', 'post[ \-]?mortem', 'necropsy', 'forensic', 'dead body', 'corpse', 'cadaver', 'brought dead', 'found dead', 'cause of (?:his |her )?death', '(?:he|she|patient|child|baby|and|but) (?:\w+ )?(?:died|dies|expired|succumbed)']
not_an_arrival:
  - 'post[ \-]?op\w*|pre[ \-]?op\w*|intra[ \-]?op\w*|(?:in|on|to) (?:the |a )?(?:\w+ )?(?:ward|[np]?icu|intensive care\w*|nursery|operating \w+|operation theatre|recovery room|labou?r room)|ward round|in-?patient'
  - '(?:was|is|been|being) (?:hospitali[sz]ed|operated|ventilated)|(?:after|since|during|day of) (?:his |her |the )?(?:admission|hospitali[sz]ation|hospital stay)|on (?:a |the )?(?:ventilator|mechanical ventilation)|days? after (?:being )?admi\w+'
  - 'under(?:going|went|goes)|posted for|scheduled for|planned for|ana?esthe\w+|induction|during (?:the |a |an )?(?:\w+ )?(?:surgery|procedure|operation|transfusion|extraction|dialysis|treatment)|dental (?:chair|clinic|treatment|procedure|office)'
  - 'follow[ \-]?up|routine|ante-?natal (?:visit|check\w*|clinic)|at birth|lscs|internal fixation|palliative|(?:incisor|molar|tooth) .*(?:fracture|percussion)|fracture.* (?:incisor|crown|in \d\d)|crown fracture|(?:hours?|minutes?) (?:of|after) (?:birth|delivery)|apgar'
# An exam case must show somebody coming for care.
arrives: ['present(?:s|ed|ing)', 'comes|came', 'brought', 'arriv\w+', 'complain(?:s|ed|ing|ts?)', 'report(?:s|ed)', 'admitted', 'found', 'emergency|casualty']
# With no acute word and no short duration, these mark an outpatient.
chronic: ['opd|out-?patient|clinic|dentist', 'chronic|recurrent|progressive(?:ly)?|persistent|intermittent|episodic|gradual(?:ly)?|repeated|on (?:exercise|exertion)|exertional|long.standing|of late|since (?:birth|childhood)|(?:several|many|few) (?:weeks|months|years)']
# A case that the rule calls moderate is dropped if it has one of these: it may well be vital.
graver: ['(?:acute|sudden)(?:[ \-]onset)?(?: of)? (?:confusion|shortness of breath|breathlessness|dyspno?ea)', 'massive|profuse|shock|collapsed?|poison\w*|ingest\w+|obstructed|severe (?:\w+ ){0,2}(?:bleeding|dehydration)|grossly|necro\w+|papill?o?edema|deviated|guarding|rigid\w*|tachypno?e\w+|neonate|newborn|flame|blindness']
acute: ['emergency', 'casualty', 'ed', 'er', 'sudden(?:ly)?', 'acute(?:ly)?', 'brought', 'ambulance', 'today', 'tonight', 'this (?:morning|evening)', 'yesterday', 'since (?:last night|this|noon|morning)', 'hours?', 'minutes?']

# Applied to the text as it is written.
repairs:
  ' ?deg ?([CF])\b': ' °\1'
  '(\d) - (year|month|week|day)(s?) - old': '\1-\2\3-old'
  '(?<=[a-z]{3}),(?=[A-Za-z])': ', '
  ' +([,.])(?= |$)': '\1'
# MedMCQA lost the letters "rt"; these remains are too short, or too much like words, to mend from the word list.
medmcqa_repairs:
  '\b([Hh])ea\b': '\1eart'
  '\b([Ss]t)a(s?)\b': '\1art\2'
  '\b([Aa])le\b': '\1lert'
  '\b([Aa])ery\b': '\1rtery'
  '\b([Ss])ho\b': '\1hort'
  '\b([Bb])ih\b': '\1irth'
  '\b(after|following|of|with) (?:an? )?A\b(?![/\-])': '\1 a road traffic accident'

# MedQuAD's symptom sheets.
sheets:
  not_a_sheet: ['human phenotype ontology']
  not_a_symptom: ['you|your|may|can|might|will|is|are|was|include\w*|such|these|this|those|other|some|usually|often|sometimes|rarely|most|more|less|symptoms?|signs?|people|person|children|infants?|women|men|adults?|if|who|it|they|their|or|death|risk|disease|syndrome|history|tests?|doctor|see|call|learn|having|being|stage|type|problems?|changes?|complications?', '.*[,:;?\d].*', '^(?:where|has|have|feels?|does|do|get|keep|take|avoid|and|in|for|when|after)']
  complaints: ["The patient presents with $symptoms.", "A patient comes in with $symptoms.", "Reason for attendance: $symptoms."]
  conjunction: and
