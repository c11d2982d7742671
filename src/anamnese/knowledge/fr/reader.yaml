# The French reader's grammar. en/reader.yaml explains each key.

classes:
  aine: ["père", "mère", "papa", "maman", "frère(s|)", "sœur(s|)", "grand (père|mère)", "oncle", "tante", "cousin(e|)", "parents", "beau père", "belle mère"]
  pair: ["mari", "femme", "époux", "épouse", "compagnon", "compagne", "conjoint(e|)", "copain", "copine", "ami(e|)", "voisin(e|)", "collègue", "colocataire"]
  jeune: ["fils", "fille", "bébé", "enfant", "garçon", "nourrisson", "petit fils", "neveu", "nièce"]
  quelques: ["#", "un", "une", "deux", "trois", "quatre", "cinq", "six", "dix", "quinze", "vingt", "plusieurs", "quelques", "des"]
  evenement: ["avc", "ait", "infarctus", "idm", "embolie", "fracture", "hémiplégie", "hémiparésie", "traumatisme"]
  # Any one word.
  mot: ["(a*|b*|c*|d*|e*|f*|g*|h*|i*|j*|k*|l*|m*|n*|o*|p*|q*|r*|s*|t*|u*|v*|w*|x*|y*|z*)"]

abbreviations: [susp, abdo, thor, dr, mme, env, dlr, doul, ant, sup, inf]
negations: ['pas', 'sans', 'aucune?', 'jamais', 'rien', 'non', 'ni', 'absence', 'n(?:e |[^\w ])(?:\w+ ){1,2}plus', 'apyretique']

cues:
  # "Sans", "pas de" and "aucun" are under `not`, and reach across fillers only: "sans casque éjecté" denies nothing.
  "no": ["négatif pour", "(pas d|sans|aucun) (argument|élément|signe)(s|) (pour|en faveur de|en faveur d|évocateur de|évocateur d)"]
  "not": ["pas", "pas (de|d)", "n (a|ai) (rien|de|d)", "ne", "n (arrive|urine|avale|expectore)", "non", "jamais", "sans", "aucun(e|)", "ni", "rien (de|d)", "ø", "0", "(ne|n) (a|ai|est|suis|sont|avait) plus", "ne (présente|fait|fais|ressent|ressens|prend|prends) plus", "(pas|jamais) (présenté|retrouvé)"]
  denies: ["nie", "dénie", "absence (de|d)"]
  denied_after: ["non", "pas", "pas du tout", "jamais", "absent(e|s|es|)", "négati(f|ve)", "aucun(e|)", "néant", "exclu(e|s|es|)", "écarté(e|s|es|)", "éliminé(e|s|es|)", "non retrouvé(e|s|es|)"]
  affirmed_after: ["comme (ça|cela|celle|celui)", "(aussi|si) (fort|forte|intense|violent|violente)", "pareil(le|)", "(aussi|si) (forts|fortes|intenses|violents|violentes|longtemps)", "à ce point", "autant"]
  maybe: ["susp", "suspicion (de|d|)", "suspect(e|é|ée|ez)", "possible", "probable", "probablement", "peut être", "éventuel(le|)", "doute sur", "évoqu(e|ant)", "(fait|faisant) (craindre|suspecter|évoquer)", "en faveur (de|d)", "je me demande si", "ne sai(s|t) pas (si|s)", "possiblement", "crain(s|t)", "(ne|n) (peut|peux|pouvons) (pas|) (exclure|éliminer|écarter)", "pour (éliminer|exclure|écarter)", "(ne|) sai(s|t) pas (si|s) (il|elle|j|je|c)", "pas (sûr|sûre|certain|certaine) (de|d)", "peur que (ce|ça) soit", "(crois|pense) que c est", "on dirait", "susp"]
  maybe_after: ["?", "possible", "probable", "suspecté(e|)", "peu probable", "non exclu(e|)", "(n est|) pas exclu(e|)", "à (éliminer|exclure|confirmer)", "douteu(x|se)"]
  in_case: ["en cas (de|d)", "risque(s|) (de|d)", "pour (prévenir|éviter)", "prévention (de|d|du|des)", "(reconsulter|revenir|rappeler) si", "vacciné(e|) contre", "dépistage (de|d|du)"]
  history: ["antécédent(s|)", "antécédents (personnels|médicaux|chirurgicaux)", "antécédents et traitement", "atcd(s|)", "atcd/ttt", "terrain"]
  long_ago: ["il y a (environ|plus de|) @quelques (an|ans|années|mois)", "@quelques (an|ans|années|mois) (auparavant|plus tôt)", "en ####", "l (an|année|hiver|été) (dernier|dernière|passé|passée)", "dans (l|son|mon) enfance", "à l âge de #", "autrefois", "par le passé", "ancien(ne|) @evenement", "@evenement ancien(ne|)", "séquelle(s|)", "séquellaire(s|)", "déjà (fait|eu|présenté)", "connu(e|) pour (un|une|) @evenement", "(suivi|rééducation) post", "(étant|quand j étais) (enfant|petit|petite|jeune)", "dans (sa|ma) jeunesse"]
  ongoing: ["depuis", "commencé", "débuté", "début", "apparu(e|s|es|)", "brutal(e|ement|)", "aujourd hui", "ce (matin|soir|jour|midi)", "cette nuit", "hier", "à nouveau", "de nouveau", "il y a @quelques (minute|heure|jour)(s|)", "en cours", "à l instant", "tout à l heure", "ce week end", "cet après midi", "dep #", "il y a # (min|mn|h|j)", "récidive", "recommence"]
  family: ["(antécédent|antécédents|atcd) (familial|familiaux)", "hérédité"]
  family_after: ["chez (son|sa|ses|mon|ma|mes|le|la|un|une) @aine", "dans (la|sa|ma) famille"]
  relative: ["@aine", "(son|sa|ses) (@aine|@pair)"]
  own_relative: ["(mon|ma|notre) (petit|petite|) (@aine|@pair|@jeune)", "(son|sa|leur) @jeune", "(papa|maman|papy|papi|mamie)"]
  died: ["décédé(e|s|)", "mort(e|s|)"]
  witness: ["di(t|sent)", "rapporte(nt|)", "signale(nt|)", "décri(t|vent)", "(re|)trouv(e|é|ée|ent)", "remarqu(e|é|ent)", "constat(e|é|ent)", "not(e|é|ent)", "vu(e|)", "pense(nt|)", "amèn(e|ent)", "amené(e|)", "appel(le|lent|é)", "inquiet(e|s|)", "consult(e|ent)", "explique(nt|)", "racont(e|ent)", "pour", "car", "(l|m|lui) (a|ont|avait|aurait)", "(observ|alert|précis|affirm|évoqu|accompagn|relat)(e|é|ent)", "découv(re|rent|ert|erte)", "entendu(e|)", "peur", "inquiète(nt|)", "témoin(s|)"]
  self: ["j ai", "je (suis|me sens|ressens|fais|viens|voudrais)"]
  subject: ["il", "elle", "je", "j", "on", "le patient", "la patiente"]
  turn: ["mais", "cependant", "toutefois", "pourtant", "en revanche", "par contre", "sauf", "hormis", "à part", "juste", "seulement", "maintenant", "actuellement", "se présent(e|ant)", "présent(e|ant|ait)", "consult(e|ant|ait)", "se plai(nt|gnant|gnait)", "admis(e|)", "adressé(e|)", "amené(e|)", "hospitalisé(e|)", "arrive", "vient", "qui", "puis", "motif", "retrouvé(e|)"]
  link: ["avec", "depuis", "après", "suite", "à cause", "car", "parce", "malgré", "quand", "lors", "pendant", "avant", "pour", "devant", "donc", "chez", "sur", "contexte", "tellement", "dep #"]
  and: ["et"]
  or: ["ou", "ni"]
  filler: ["de", "d", "du", "des", "un", "une", "le", "la", "l", "les", "a", "ai", "est", "suis", "sont", "était", "été", "avait", "eu", "se", "s", "me", "m", "y", "fait", "fais", "vraiment", "très", "du tout", "signe(s|)", "notion", "autre(s|)", "sous", "pris", "prend(s|)", "sen(s|t)", "ressen(s|t|ti|tir)", "semble", "paraît", "l air", "avoir", "être", "ma", "mon", "sa", "son", "(véritable|vrai|vraie|réel|réelle|franc|franche|nouveau|nouvel|nouvelle|moindre)(s|)", "(épisode|sensation|impression|trace|symptôme|syndrome|tableau|plainte|crise|apparition|présence|prise|consommation|traitement|problème|histoire)(s|) (de|d)", "(clinique|évident|évidente|visible|associé|associée|connu|connue|récent|récente)(s|)", "vu", "remarqué", "noté", "constaté", "observé", "senti(e|)", "encore", "non plus", "mes", "ses", "en", "(idée|idéation|pensée|intention|velléité|propos|geste|élément|phénomène|mouvement|manifestation|sensation|épisode|symptôme|syndrome|état|aspect|trouble|réaction|lésion|crise|éruption|teint|comportement)(s|)", "(critère|image|stigmate|indice|projet|risque|argument)(s|)"]
  nothing: ["(non|pas) seulement", "sans (aucun|) doute", "(sans|pas d|aucune) amélioration", "sans (succès|effet|prévenir|arrêt|cesse|raison|cause|prodrome|prodromes)", "(pas|non) (soulagé|calmé|amélioré|contrôlé)(e|s|es|)", "n (arrête|arrêtent|arrêtait) pas (de|d)", "ne cesse (pas|) (de|d)", "pas mal (de|d)", "(par|avec|selon|d après|de|à) (son|sa|ses|mon|ma|mes|le|la|les) (@aine|@pair)", "@aine de (#|deux|trois|quatre|famille) (enfants|)", "(sans|aucun|pas d) (antécédent|antécédents|atcd) (particulier|particuliers|notable|notables|médicaux|pathologique|pathologiques)", "terrain @mot", "(le|un|du|en|tout) terrain", "il y a", "(nouveau|premier|dernier|bébé|enfant|est|suis) né", "(quelques|#|deux|trois|dix|faux|petits|premiers|chaque|un|moindre|au) pas", "ne @mot (que|qu)", "ne (est|sont) @mot ... (que|qu)", "ne (convulse|saigne) plus", "(@mot|/) 0", "0 /", "sans (se|me) faire", "sans insuline", "(jeune|future|futur) (maman|papa|mère|père)", "(son|sa|ses|) (@aine|@pair) (n arrive|n arrivent|ne parvient|ne parviennent|ne peut|ne peuvent)", "(ne|) va pas"]

vitals:
  labels:
    systolic: ['ta', 'pa', '(?:(?<![a-z] )|(?<=une )|(?<=la )|(?<=avec ))pas(?=[ :=]+(?:a |de )?(?:[4-9]\d|[12]\d\d)\b)', 'tas', 'pni', 't\.a\.?', 'tension(?: arterielle)?(?: systolique)?', 'pression (?:arterielle|sanguine)(?: systolique)?', 'tensiometre', 'hypo-?tension(?: arterielle)?', 'hypertension(?: arterielle)?(?= a \d+ ?/)', 'hta(?= a \d+ ?/)', 'systolique', '(?:hypo|hyper|normo)tendue?', 'poussee (?:hypertensive|d.hta)', '(?:constantes|cstes|bilan)(?=[ :]*(?:[6-9]\d|[12]\d\d)/\d{2,3}\b)', '(?<![\d.,\-])(?<![\d/] )(?<!sur )(?=\d{1,2}(?:[.,]\d)? de tension)']
    diastolic: ['pad', 'diastolique']
    heart_rate: ['fc', 'pouls', 'pulsations?', 'frequence,? cardiaque', 'rythme cardiaque', 'coeur bat', 'tachycard(?:ie|e)', 'bradycard(?:ie|e)', '(?:tsv|acfa|fa|flutter|tachyarythmie)(?= (?:rapide )?a )', 'puls']
    respiratory_rate: ['fr', 'frequence (?:respiratoire|ventilatoire)', 'rythme respiratoire', 'respiration', '(?:poly|tachy|brady)pne(?:e|ique)', 'respire(?= a )', 'f\.r\.?']
    temperature: ['t ?°?c?', 'temp(?:erature)?\.?', 'fievre', 'febri(?:le|cule)', 'hyperthermie', 'hypothermie', 'apyretique', 'thermometre', '(?:chaude?|brulante?),?(?= (?:a )?(?:3[89]|4[01])[.,°]\d)']
    spo2: ['s[pa] ?[o0]2', 'sat(?:u)?', 'sat ?o2', '(?:de)?saturation(?: (?:pulsee |arterielle )?(?:en |d.)(?:oxygene|o2))?', '(?:de)?sature', 'oxymetr(?:e|ie)(?: de pouls)?', 'saturometre']
    pain: ['eva', 'evn', 'ens', 'en(?= ?[:=] ?\d| a \d| \d+ ?/ ?10\b)', '(?<![a-z] )en(?= \d\d?(?:[,.;](?!\d)|$))', 'douleur (?:cotee|evaluee)']
    glasgow: ['gcs', 'glasgow', 'gsc', 'g(?=1[1-5]\b(?! ?p))', 'cgs']
  links: [a, de, est, etait, sont, reste, 'mesuree?', 'chiffree?', 'cotee?', 'evaluee?', 'estimee?', 'prise', 'retrouvee?', 'montee?', 'tombee?', 'chutee?', "jusqu.a", environ, autour, vers, affiche, indique, 'elevee?', basse, 'i?r?reguli(?:er|ere)', sinusale?, filant, rapide, rectale, tympanique, axillaire, centrale, corporelle, 'initiale?', 'en air ambiant', 'a l.air (?:libre|ambiant)', 'aa', 'au repos', 'a l.(?:arrivee|admission|entree)', 'en moyenne', seulement, score, 'aux deux bras', '\)']
  units:
    systolic: ['[mc]m ?(?:de )?(?:hg|mercure)', 'de tension']
    heart_rate: [bpm, 'de pouls', '(?:battements?|batt?s?\.?|pulsations?)(?: ?/ ?| par )(?:min(?:ute)?|mn)']
    respiratory_rate: ['(?:cycles?|respirations?)(?: ?/ ?| par )(?:min(?:ute)?|mn)']
    spo2: ['% (?:en air ambiant|a l.air ambiant|aa|de saturation)', '%? ?de sat(?:uration)?']
    temperature: ['°? ?de (?:fievre|temperature)']
  over: [sur]
  out_of: [sur]
  pain_words: [douleur, douloureu, 'mal\b', 'eva\b', cephalee, '\w+algie', intensite, 'cote', 'dlr']
  not_the_patients: ['ui ?/ ?l a', 'foetale?', 'rcf', 'bdcf', objectif, cible, 'habituelle(?:ment)?', 'd.habitude', 'arterielle pulmonaire', htap, gradient, transferrine, coefficient, exterieure, dehors, canicule]

time:
  units:
    second: ['secondes?', sec]
    minute: ['minutes?', min, mn]
    hour: ['heures?', 'd.heure', h]
    day: ['jours?', 'jrs?', j]
    week: ['semaines?', sem]
    month: [mois]
    year: ['ans?', 'annees?', '(?<=\d\d)a(?!\d)']
  numbers: {un quart: 0.25, une demi: 0.5, trois quarts: 0.75, une dizaine de: 10, une quinzaine de: 15, une vingtaine de: 20, une trentaine de: 30, un: 1, une: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10, onze: 11, douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16, vingt: 20, trente: 30, quarante: 40, cinquante: 50, soixante: 60, septante: 70, quatre-vingt: 80, quatre-vingts: 80, quatre vingt: 80, quatre vingts: 80, huitante: 80, nonante: 90}
  # Only after the tens: "deux trois jours" and "entre deux et trois jours" are not five.
  number_joiners: ['(?:(?<=vingt)|(?<=nte))[ \-]et[ \-](?=un|onze)', '(?:(?<=vingt)|(?<=nte))[ \-]', '(?<=dix)[ \-](?=sept|huit|neuf)']
  and_a_half: ['et demie?']
  duration_before: ['(?:depuis|dep|dps|il y a|pendant|durant|dure|en|apres|voila|ca fait|delai|remonte(?:nt)? a|au bout de|enceinte de|grossesse de|retard de|terme de)(?: (?:environ|plus de|pres de|presque|maintenant|deja))*']
  duration_after: [auparavant, 'plus (?:tot|tard)', apres, avant, 'd.(?:amenorrhee|evolution)', 'de (?:grossesse|retard|gestation)']
  clock_before: [a, vers, des]
  age_before: ['agee?s?(?: de| d.)?(?: ?environ)?', '(?:homme|femme|garcon(?:net)?|fille(?:tte)?|enfant|bebe|bb|nrs|nourrisson|nouveau.nee?|patiente?|pte?|adolescente?|dame|monsieur|sujet|malade|fils|pere|mere|mari|frere|soeur|voisine?|compagn(?:on|e)|copain|copine|collegue|neveu|niece|etudiante?|retraitee?|primi\w+|multi\w+|parturiente|masculin|feminin|jeune|petite?|ado|maman|papa|mamie|papy)(?: (?:de|d.|a|qui a))?', '^[hfm]', '\([hf]', 'j.ai', '(?:il|elle) a', '(?:m|mr|mme|mlle|madame|monsieur)\.? [a-z]+\.*(?: [a-z]+\.*)?']
  age_after: ['de vie', 'd.age']
  former_age_before: ['(?:a|depuis|des|vers|avant|jusqu.a) l.age (?:de|d.)', 'age (?:gestationnel|osseux)(?: de)?', '(?:decedee?|morte?) a']
  bare_ages: ['^[hf][ ,/]{0,2}(\d{1,3})\b(?![/%°]|[.,]\d)', '\bage ?: ?(\d{1,3})\b', '^(?:homme|femme|patiente?),? (\d{1,3}) ?a\b']
  implied_ages: {'nouveau.nee?|(?:nourrisson|bebe|bb),? (?:a )?j[12]?\d|j[12]?\d de vie': 0.03, 'nourrisson|(?:mon|notre|le) bebe (?:a|est)': 0.6, '(?:un|une|cet|mon) enfant|l.enfant|fillette': 6}

dose_units:
  mg: [mg, 'milligrammes?']
  g: [g, gr, 'grammes?']
  µg: [µg, ug, mcg, 'microgrammes?']
  ml: [ml, 'millilitres?']
  IU: [ui, 'unites?']
  tablet: ['comprimes?', 'cps?', 'cachets?', 'gelules?']
  puff: ['bouffees?']
  drop: ['gouttes?']
