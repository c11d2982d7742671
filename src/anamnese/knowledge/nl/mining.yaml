# What mining looks for in Dutch. en/mining.yaml explains each key.

patient:
  - '\w*[ \-]?jarige?'
  - '(?:man|vrouw|patiente?|jongen|jongetje|meisje|kind|baby|zuigeling|meneer|mevrouw|dhr|mw)\b.{0,30}\d+ ?(?:jaar|jr|maanden|weken|dagen)'
  - '(?:man|vrouw|patiente?|jongen|meisje|kind|baby|slachtoffer)(?: \S+){0,6},? (?:komt|meldt zich|presenteert zich|klaagt|wordt (?:binnengebracht|verwezen|gezien))'
  - '^\W*(?:ik|mijn|onze|ons|hij|zij)'
not_one_patient: ['^(?:bij|voor|onder) (?:patienten|kinderen|vrouwen|mannen)', 'studie', 'cohort', 'populatie']
preamble: ['^(?:casus|vraag) ?\d* ?[:.)]', '^\d+[.)] ']
exam:
  - 'van de volgende|van onderstaande|stelling(?:en)?|juiste antwoord|zie (?:de )?(?:afbeelding|figuur|foto)'
  - '(?:^|(?<=[,;:] ))(?:welke?|wat is (?:de|het|uw|nu)|wat doet u|noem|beschrijf)'
  - 'meest (?:waarschijnlijke?|aangewezen|geschikte)|(?:de|uw) diagnose|volgende stap'
workup:
  - 'rontgen\w*|x.thorax|thoraxfoto|ct|ct.scan|mri|echo(?:grafie)?|beeldvorming|\w+scopie|biopt|biopsie|kweek|lumbaalpunctie|bloedgas'
  - 'lab|laboratorium\w*|bloedonderzoek|aanvullend onderzoek|hb|leukocyten|crp|creatinine'
  - '(?:werd|wordt) (?:\w+ )?(?:behandeld|geopereerd|ontslagen|gestart)'
dead: ['obductie', 'autopsie', 'lijkschouw\w*', 'post.?mortem', 'dood aangetroffen', '(?:hij|zij|patiente?) (?:overleed|overlijdt|is overleden)']
not_an_arrival:
  - 'post.?operatie\w+|pre.?operatie\w+|op de (?:verpleegafdeling|afdeling|ic|intensive care|verkoever\w*|ok)|(?:ligt|is) (?:al |sinds \w+ \w+ )?opgenomen|tijdens (?:de )?(?:opname|operatie|visite)|narcose|beademd'
  - 'controleafspraak|routinecontrole|poliklinische controle|apgar'
arrives: ['komt|kwam', 'meldt zich', 'presenteer\w+', 'klaagt', 'binnengebracht|verwezen|aangetroffen', 'seh|spoed\w*']
chronic: ['chronische?', 'progressie(?:f|ve)', 'recidiverende?', 'geleidelijk', 'polikliniek', '(?:al|sinds) (?:enkele )?(?:weken|maanden|jaren)']
graver: ['massa(?:al|le)', 'shock', 'collaps', 'intoxicatie|ingeslikt', 'mmt', 'necro\w+', 'pasgeborene?']
acute: ['seh', 'spoed\w*', 'ambulance', 'plots\w*', 'acu(?:ut|te)', 'vandaag', 'van(?:ochtend|morgen|middag|avond|nacht)', 'gisteren', 'uur', 'minuten']
