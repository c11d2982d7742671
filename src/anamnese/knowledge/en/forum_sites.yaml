# What medical forums add to their posts. Patterns are regular expressions that ignore case.

# Masked as #FORUM_A#, #FORUM_B#… in this order. A site's second spelling gets a letter of its own.
names: [HealthcareMagic, iCliniq, HealthTap, Healthcare Magic, Health care magic, HCM, ChatDoctor, Chat Doctor]

# The ids of MedDialog's raw files start with these, as in hm3_96.
id_prefixes:
  'healthcaremagic_dialogue_(\d+)': 'hm\1'
  'icliniq_dialogue': ic

# Removed: it is the site that speaks, not the doctor or the patient.
boilerplate:
  # An invitation that ends in the site's link.
  - '(?:\b(?:for (?:any )?(?:further|more)|revert (?:back|with)|consult|get back|(?:regarding )?follow[ -]up)\b[^.!?\n]{0,200}?)?(?:\bonline\.?)? ?-{1,4}> ?(?:<link>|https?://\S+)'
  - 'hello and welcome to .ask a doctor. service\.'
  - '(?:(?<=icliniq)|(?<=healthtap)|(?<=magic))\.com\b(?!/)'
  - 'would you like to video or text chat with me\?'
  - '^in brief: ?'
  - '^q\. '
  - '\(attachments? removed to protect patient identity\)\.?'

# A link that the corpus's makers already took out.
links: ['<link>', '<url>']
