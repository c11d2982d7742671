# What mining looks for in French. en/mining.yaml explains each key.

patient:
  - '(?:agee?|homme|femme|patiente?|enfant|garcon|fille(?:tte)?|nourrisson|bebe|adolescente?|sujet|malade|dame|ne|nee|\w+(?:eur|euse|ier|iere|ant|ante|iste)) (?:de|d.) ?(?:\d+|[a-z\-]+) ?(?:ans?|mois|semaines?|jours?)'
  - '(?:monsieur|madame|mademoiselle|m|mr|mme|mlle|melle|homme|femme|patiente?|enfant)\b.{0,40}\d+ ?ans'
  - '^\w+,? \(?\d+ (?:ans|mois)'
  - '(?:patiente?|homme|femme|enfant|nourrisson|sujet|malade|blessee?|victime)(?: \S+){0,6},? (?:consulte|se presente|se plaint|arrive|est (?:amene|admis|adresse|conduit|retrouve|hospitalise)e?)'
  - '^\W*(?:je|j|mon|ma|notre)'
not_one_patient: ['^(?:chez|pour|parmi) (?:les|des)', 'etude (?:de|sur|cas|epidemiologique)', 'essai (?:clinique|therapeutique)', 'cohorte', 'population', '^(?:chez|pour|lors|en cas|si) [^.]*\.?$']
preamble: ['^(?:cas(?: clinique)?|observation|dossier|question|enonce) ?(?:n ?°? ?)?\d* ?[:.)\-]', '^\d+[.)] ', '^nous (?:rapportons|presentons|decrivons) (?:ici )?(?:le cas|l.observation) (?:de |d.)']
exam:
  - 'parmi (?:les|ces)|propositions?|affirmations?|reponses? (?:exacte|juste|fausse|vraie)s?|suivante?s ?[:?]|ci.(?:dessous|contre|joint|jointe|apres)|figure|fig|photo|cliche|schema|tableau \d'
  - '(?:^|(?<=[,;:] ))(?:quel(?:le)?s?|le?s?quel(?:le)?s?|laquelle|que (?:faites|pensez|proposez|prescrivez|recherchez)|comment|citez|decrivez|indiquez|cochez|donnez|enumerez|justifiez|interpretez)'
  - '\w+ez.vous|vous (?:evoquez|suspectez|decidez|prescrivez|demandez|realisez|pensez|posez|portez|retenez|faites|debutez|devez)|(?:le|votre|ce) diagnostic|hypotheses? diagnostiques?|vous demande|vous etes (?:le |l.)?(?:medecin|interne|de garde)|a l.evidence|il s.agit cliniquement'
workup:
  - 'radio(?:graphi\w+|logi\w+)?s?|scanner|tdm|tomodensito\w+|irm|echo(?:graphi\w+|cardio\w+)?s?|doppler|angio(?:graphi|scan)\w*|imagerie|\w+scopi\w+|biopsi\w+|histolog\w+|anatomo\w+|frottis|hemocultures?|ecbu|ponction|gaz du sang|gazometrie|gazeux'
  - 'bilans?|biologi\w+|examens? (?:complementaires?|paraclinique|de laboratoire)|laboratoire|ionogramme|hemogramme|nfs|numeration|hemoglobine|hb|leucocytes|plaquettes|creatinine(?:mie)?|crp|serologi\w+|dosages?|prelevements?|resultats?|ecg|electrocardio\w+|fond d.oeil'
  - '(?:a ete|est|fut|etait) (?:alors |ensuite )?(?:opere|transfere|transfuse|intube)e?|a beneficie|l.evolution (?:a|etait|est|fut)|l.intervention|suites operatoires|un traitement .{0,50}(?:instaure|institue|debute|prescrit|entrepris)'
dead: ['autopsi\w+', 'post.?mortem', 'medico.legale?', 'legiste', 'cadavre', 'levee de corps', 'certificat de deces', '(?:retrouve|decouvert)e? (?:morte?|decedee?|sans vie)', '(?:il|elle|patiente?|enfant) (?:est )?(?:decede|decedee|meurt)']
not_an_arrival:
  - 'post.?operatoire|pre.?operatoire|per.?operatoire|bloc operatoire|salle de (?:reveil|naissance|travail)|sspi|anesthesi\w+|induction|maternite|apgar|a la naissance|vient de naitre|(?:heures?|minutes?) de vie'
  - '(?:en|de) (?:reanimation|soins intensifs|neonatologie)|intubee?|ventilee?|hospitalisee? (?:depuis|il y a|dans)|(?:jours?|cours|lendemain|decours) (?:de (?:son |l.)|d.)(?:hospitalisation|intervention)|(?:nourrisson|enfant|patiente?|ans|mois),? hospitalisee?|(?:la|votre) (?:contre.)?visite|l.infirmiere vous|transferee?|a j ?\d+|dans le service|(?:heures|jours) apres son (?:arrivee|admission)|a ete hospitalisee?'
  - '(?:consultation|visite) (?:de suivi|de controle|systematique|annuelle|d.embauche|prenatale)|medecine? du travail|programmee?|vous (?:suivez|revoyez)|pour (?:un )?(?:bilan|avis|suivi|exploration|revision|adaptation|renouvellement)|infertilite|sterilite|desir (?:de grossesse|d.enfant)|avoir (?:un |d.)enfant'
arrives: ['consult\w+', 'se presente', 'se plai(?:nt|gnant)', 'arrive\w*', 'amenee?|conduite?|admise?|adressee?|deposee?|transportee?|recue?', 'hospitalisee? (?:pour|en urgence|suite)', 'vient', 'appel\w+', 'urgences?', 'prenez en charge', '(?:re)?trouvee?']
chronic: ['chronique', 'progressi(?:f|ve|vement)', 'recidivante?s?', 'intermittente?s?', 'a l.effort|d.effort', 'cabinet', '(?:plusieurs|quelques) (?:semaines|mois|annees)', 'depuis l.enfance']
graver: ['(?:dyspnee|confusion) (?:aigue|brutale|d.(?:apparition|installation) (?:rapide|brutale))', 'massi(?:f|ve)', 'choc', 'collapsus', 'antigel|intoxication (?:volontaire|aigue)|ingestion', 'smur', 'metres', 'necro\w+', 'defense|contracture abdominale', 'polypnee|polypneique', 'nouveau.nee?', 'fausses? routes?', 'saturation\D{0,25}[5-8]\d']
acute: ['urgences?', 'samu', 'smur', 'pompiers', 'brutal(?:e|ement)?', 'soudaine?(?:ment)?', 'aigue?', 'amenee?', 'ce (?:matin|soir|jour)', 'cette nuit', 'hier', 'la veille', 'heures?', 'minutes?', 'depuis (?:peu|quelques jours)']

repairs:
  ' ?\([A-Z]\)': ''
  '(?<=[a-zé)C])\.(?=[A-Z][a-z’''])': '. '
  '(?<=[a-zé]{3}),(?=[A-Za-z])': ', '
  ' +([,.])(?= |$)': '\1'
