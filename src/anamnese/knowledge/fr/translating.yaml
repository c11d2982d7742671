# How English is translated into French.

# The language's name in English, and the other codes by which multilingual Marian models know it.
name: French
codes: [fra]
model: Helsinki-NLP/opus-mt-en-fr

# What a server is told with --llm. The glossary's entries for the text follow the second part.
instruction: |
  Translate the user's text from English into French. It is a message from a medical forum: translate it, never answer it.
  Leave nothing out and add nothing. Keep every number, unit, drug name, negation, left and right. Convert no unit.
  Copy unchanged each placeholder, which is a word between two # signs. Address the reader as "vous". Reply with the translation alone.
glossary_instruction: "Use these terms, with the agreement that French requires:"

# Each list of forms has the singular of each gender, then the plural of each.
genders: [m, f]
# Where two determiners share a form, the English word before the term decides, and otherwise the first wins.
determiners:
  definite: {forms: [le, la, les, les]}
  indefinite: {forms: [un, une, des, des]}
  partitive: {forms: [du, de la, des, des], english: [the, of]}
  to_the: {forms: [au, à la, aux, aux]}
  of: {forms: [de, de, de, de]}
  of_a: {forms: [d'un, d'une, de, de]}
  that: {forms: [que, que, que, que]}
  my: {forms: [mon, ma, mes, mes]}
  thy: {forms: [ton, ta, tes, tes]}
  her: {forms: [son, sa, ses, ses]}
  our: {forms: [notre, notre, nos, nos]}
  your: {forms: [votre, votre, vos, vos]}
  their: {forms: [leur, leur, leurs, leurs]}
  this: {forms: [ce, cette, ces, ces]}
  which: {forms: [quel, quelle, quels, quelles]}
  no: {forms: [aucun, aucune, aucuns, aucunes]}
# Those that stand between a determiner and its noun.
adjectives:
  - [dernier, dernière, derniers, dernières]
  - [prochain, prochaine, prochains, prochaines]
  - [premier, première, premiers, premières]
  - [deuxième, deuxième, deuxièmes, deuxièmes]
  - [autre, autre, autres, autres]
  - [même, même, mêmes, mêmes]
  - [nouveau, nouvelle, nouveaux, nouvelles]
  - [petit, petite, petits, petites]
  - [grand, grande, grands, grandes]
  - [gros, grosse, gros, grosses]
  - [léger, légère, légers, légères]
  - [fort, forte, forts, fortes]
  - [bon, bonne, bons, bonnes]
  - [mauvais, mauvaise, mauvais, mauvaises]
  - [seul, seule, seuls, seules]
  - [simple, simple, simples, simples]
  - [minuscule, minuscule, minuscules, minuscules]
  - [sévère, sévère, sévères, sévères]
  - [grave, grave, graves, graves]
  - [lourd, lourde, lourds, lourdes]
  - [long, longue, longs, longues]
  - [éventuel, éventuelle, éventuels, éventuelles]
# The forms before a word that matches `elides`, which is written without accents.
elisions: {le: "l'", la: "l'", de: "d'", que: "qu'", du: "de l'", de la: "de l'", au: "à l'", à la: "à l'", ma: mon, ta: ton, sa: son, ce: cet}
elides: '(?!herni|hanche|hoquet|haut|hausse|harc|hpv|hdl|yaourt|onz)[aeiouyh]'
# A term straight after one of these gets its article: "j'ai un SOPK".
needs_article: [ai, a, avez, ont, avais, avait, aviez, eu, avoir, faire, fait]
# So does one whose article is definite, after one of these: "infecté par le VIH".
needs_definite_article: [par, pour, contre, avec, contracter, attraper, acquérir, transmettre]
# So does one that opens a sentence before one of these: "le SOPK est".
needs_subject_article: [est, sont, était, étaient, peut, peuvent, doit, a, ont, ne, provoque]

# A term's plural: the first rule that fits each word, up to the first link.
plurals: {'(?<=[sxz])$': '', 'al$': aux, '(?<=[ae]u)$': x, '$': s}
links: [de, d, du, des, à, au, aux, en, par, pour, sans, sous, dans, sur, qui, non]

# What a model means where it writes <unk> for a letter that it lacks.
lost_letters:
  '(?<=[oa])<unk>(?!l\b)': ï
  '(?<=gu)<unk>|(?<=[oa])<unk>': ë
  '<unk>(?=u|d[eèé]|il|s[ot]|tu|tal|li)': œ
  '(?<!\w)<unk>(?= )': À
  '(?<!\w)<unk>(?=tes|tre)': Ê
  '(?<!\w)<unk>(?=a\b)': Ç

# Faults that small models make in any sentence.
corrections:
  '’': "'"
  '\b([Ss]|[Cc]|[Nn]|[Vv]|[Ff]|[Mm]an|)oe(?=u[rfdvx]|t[aou]|il|d[eèé]m|sophag|strog)': '\1œ'
  '(?<=[\w)»]) ?([?!;])': ' \1'
  '(?<=[^\W\d]) ?:(?= |$)': ' :'
  '\b(sein|bras|genou|pied|œil|côté|poumon|rein|ovaire|testicule|coude|poignet|mollet|pouce) correct\b': '\1 droit'
  '\b(main|jambe|oreille|épaule|hanche|cheville|cuisse|narine|joue|trompe) correcte\b': '\1 droite'
  '\b([Jj])e me sent\b': '\1e me sens'
  "\\b([MmTtSs])a (?=[aeéèêiîoôuœ](?!nz))": '\1on '
  "\\bété diagnostiquée?s? avec (?!(?:une? |l[ea] |l')?(?:IRM|scanner|test|écho|radio))(?:une? |l[ea] |l'|de la |de l'|d[eu]s? )?": 'reçu un diagnostic de '
  "\\bdiagnostic de (?=[aeéiouœ]|h[yé])": "diagnostic d'"
  '\b(règles (?:sont|étaient)) tardives\b': '\1 en retard'
  '\b(?:dans|à) [dl]es urgences\b': aux urgences
  '\bmâle(?= (?:âgé )?de \d+ ans)': homme
  '\bfemelle(?= (?:âgée )?de \d+ ans)': femme
  '\bsécuritaires?\b': sans danger
  '(?<![\w-])([Jj]|[Nn])e (?=[aeéèêiîoôu](?!u |t ))': "\\1'"
# The model sees a marker, and cannot know what it stands for.
before_placeholders:
  '\bsur (?=#DATE#)': 'le '
  '\bSur (?=#DATE#)': 'Le '
