# The French words for the signs that every specialty may use.

signs:
  # Symptoms
  fever:
    noun: ["de la fièvre", "un état fébrile"]
    short: ["fièvre", "fébrile", "hyperthermie"]
    prose: ["{il|elle} a de la fièvre", "{il|elle} est fébrile", "{il|elle} présente un état fébrile"]
    lay:
      - "<j'ai|{il|elle} a> de la fièvre"
      - "<je fais|{il|elle} fait> de la température"
      - "<je suis|{il|elle} est> {fiévreux|fiévreuse}"
      - "<j'ai|{il|elle} a> de la température"
      - "<j'ai|{il|elle} a> de la fièvre en ce moment"
  chills:
    noun: ["des frissons"]
    short: ["frissons", "frissonne", "épisodes de frissons"]
    prose: ["{il|elle} a des frissons", "{il|elle} frissonne", "des frissons sont rapportés"]
    lay:
      - "<j'ai|{il|elle} a> des frissons"
      - "<je|{il|elle}> grelotte"
      - "<je|{il|elle}> tremble de froid"
      - "<je|{il|elle}> claque des dents"
  sweating:
    noun: ["des sueurs", "une transpiration inhabituelle"]
    short: ["sueurs", "en sueur", "transpire"]
    prose: ["{il|elle} est en sueur", "{il|elle} présente des sueurs", "on note des sueurs"]
    lay:
      - "<je|{il|elle}> transpire"
      - "<je suis|{il|elle} est> en sueur"
      - "<je suis|{il|elle} est> en nage"
      - "<j'ai|{il|elle} a> des suées"
      - "<je suis|{il|elle} est> {tout|toute} moite de transpiration"
  pallor:
    noun: ["une pâleur", "un teint pâle"]
    short: ["pâleur", "pâle", "pâleur cutanée"]
    prose: ["{il|elle} est pâle", "on note une pâleur cutanée", "le teint est pâle"]
    lay:
      - "<je suis|{il|elle} est> {tout|toute} pâle"
      - "<je suis|{il|elle} est> {blanc|blanche} comme un linge"
      - "<j'ai|{il|elle} a> le teint blême"
      - "<je n'ai|{il|elle} n'a> plus de couleurs"
      - "<je suis|{il|elle} est> {pâlot|pâlotte}"
  fatigue:
    noun: ["de la fatigue", "une asthénie"]
    short: ["asthénie", "fatigue", "{fatigué|fatiguée}"]
    prose: ["{il|elle} est asthénique", "{il|elle} se plaint de fatigue", "{il|elle} présente une asthénie"]
    lay:
      - "<je suis|{il|elle} est> {fatigué|fatiguée}"
      - "<je n'ai|{il|elle} n'a> pas d'énergie"
      - "<je suis|{il|elle} est> à plat"
      - "<je suis|{il|elle} est> {crevé|crevée}"
      - "<je me|{il|elle} se> fatigue vite"
  nausea:
    noun: ["des nausées", "un état nauséeux"]
    short: ["nausées", "{nauséeux|nauséeuse}", "état nauséeux"]
    prose: ["{il|elle} a des nausées", "{il|elle} est {nauséeux|nauséeuse}", "{il|elle} se plaint de nausées"]
    lay:
      - "<j'ai|{il|elle} a> envie de vomir"
      - "<j'ai|{il|elle} a> la nausée"
      - "<j'ai|{il|elle} a> des haut-le-cœur"
      - "<je suis|{il|elle} est> {barbouillé|barbouillée}"
      - "<j'ai|{il|elle} a> des nausées"
  vomited_once:
    noun: ["un vomissement isolé", "un épisode de vomissement"]
    short: ["vomissement x1", "1 épisode de vomissement", "a vomi 1 fois"]
    prose:
      - "{il|elle} a vomi une fois"
      - "{il|elle} a présenté un vomissement isolé"
      - "un seul épisode de vomissement est rapporté"
    lay:
      - "<j'ai|{il|elle} a> vomi une fois"
      - "<je n'ai|{il|elle} n'a> vomi qu'une seule fois"
      - "<j'ai|{il|elle} a> rendu une fois"
      - "<j'ai|{il|elle} a> vomi juste une fois"
  repeated_vomiting:
    noun: ["des vomissements répétés", "des vomissements itératifs"]
    short: ["vomissements répétés", "vomissements itératifs", "plusieurs épisodes de vomissements"]
    prose:
      - "{il|elle} a vomi à plusieurs reprises"
      - "{il|elle} présente des vomissements itératifs"
      - "les vomissements se répètent"
    lay:
      - "<j'ai|{il|elle} a> vomi plusieurs fois"
      - "<je|{il|elle}> n'arrête pas de vomir"
      - "<j'ai|{il|elle} a> des vomissements à répétition"
      - "<j'ai|{il|elle} a> vomi à plusieurs reprises"
  diarrhoea:
    noun: ["une diarrhée", "des selles liquides"]
    short: ["diarrhée", "selles liquides", "épisodes diarrhéiques"]
    prose: ["{il|elle} a la diarrhée", "les selles sont liquides", "{il|elle} présente des selles diarrhéiques"]
    lay:
      - "<j'ai|{il|elle} a> la diarrhée"
      - "<mes|ses> selles sont liquides"
      - "<j'ai|{il|elle} a> des diarrhées"
      - "<je fais|{il|elle} fait> des selles comme de l'eau"
  poor_appetite:
    noun: ["une perte d'appétit", "une inappétence"]
    short: ["inappétence", "appétit diminué", "perte d'appétit"]
    prose: ["l'appétit est diminué", "{il|elle} a perdu l'appétit", "{il|elle} présente une inappétence"]
    lay:
      - "<je n'ai|{il|elle} n'a> pas d'appétit"
      - "<je|{il|elle}> mange moins que d'habitude"
      - "<je n'ai|{il|elle} n'a> pas faim"
      - "<je n'ai|{il|elle} n'a> pas envie de manger"
  dry_cough:
    noun: ["une toux sèche", "une toux non productive"]
    short: ["toux sèche", "toux non productive", "toux irritative"]
    prose: ["{il|elle} a une toux sèche", "{il|elle} présente une toux non productive", "on note une toux irritative"]
    lay:
      - "<j'ai|{il|elle} a> une toux sèche"
      - "<ma|sa> toux est sèche"
      - "<je|{il|elle}> tousse sans rien cracher"
      - "<j'ai|{il|elle} a> une toux d'irritation"
  productive_cough:
    noun: ["une toux grasse", "une toux productive"]
    short: ["toux grasse", "toux productive", "toux + expectorations"]
    prose:
      - "{il|elle} a une toux productive"
      - "{il|elle} tousse avec des expectorations"
      - "{il|elle} présente une toux grasse"
    lay:
      - "<j'ai|{il|elle} a> une toux grasse"
      - "<je|{il|elle}> crache en toussant"
      - "<je|{il|elle}> tousse avec des glaires"
      - "<je|{il|elle}> tousse avec des crachats"
  runny_nose:
    noun: ["un écoulement nasal", "une rhinorrhée"]
    short: ["rhinorrhée", "nez qui coule", "écoulement nasal"]
    prose: ["{il|elle} présente une rhinorrhée", "{il|elle} a le nez qui coule", "on note un écoulement nasal"]
    lay:
      - "<j'ai|{il|elle} a> le nez qui coule"
      - "<mon|son> nez coule"
      - "<j'ai|{il|elle} a> la goutte au nez"
      - "<j'ai|{il|elle} a> le nez qui n'arrête pas de couler"
  sore_throat:
    noun: ["un mal de gorge", "une douleur pharyngée"]
    short: ["mal de gorge", "odynophagie", "dlr pharyngée"]
    prose:
      - "{il|elle} se plaint de maux de gorge"
      - "{il|elle} présente une odynophagie"
      - "{il|elle} a une douleur pharyngée"
    lay:
      - "<j'ai|{il|elle} a> mal à la gorge"
      - "<ma|sa> gorge <me|lui> fait mal"
      - "<j'ai|{il|elle} a> la gorge qui brûle"
      - "<j'ai|{il|elle} a> la gorge irritée et douloureuse"
  body_aches:
    noun: ["des courbatures", "des myalgies diffuses"]
    short: ["myalgies", "courbatures", "dlrs musculaires diffuses"]
    prose:
      - "{il|elle} présente des myalgies diffuses"
      - "{il|elle} se plaint de courbatures"
      - "{il|elle} a des douleurs musculaires diffuses"
    lay:
      - "<j'ai|{il|elle} a> des courbatures"
      - "<je suis|{il|elle} est> {courbaturé|courbaturée} de partout"
      - "<j'ai|{il|elle} a> mal dans tous les muscles"
      - "<j'ai|{il|elle} a> les muscles endoloris"
  mild_headache:
    noun: ["un léger mal de tête", "des céphalées légères"]
    short: ["céphalées légères", "léger mal de tête", "céphalée peu intense"]
    prose:
      - "{il|elle} a des céphalées légères"
      - "{il|elle} signale un léger mal de tête"
      - "{il|elle} décrit une céphalée de faible intensité"
    lay:
      - "<j'ai|{il|elle} a> un peu mal à la tête"
      - "<j'ai|{il|elle} a> un petit mal de crâne"
      - "<j'ai|{il|elle} a> un léger mal de tête"
      - "<j'ai|{il|elle} a> légèrement mal à la tête"
  light_headed:
    noun: ["des étourdissements", "une sensation de tête qui tourne"]
    short: ["étourdissements", "sensation vertigineuse", "tête qui tourne"]
    prose:
      - "{il|elle} se plaint d'étourdissements"
      - "{il|elle} décrit une sensation de tête vide"
      - "{il|elle} rapporte des sensations vertigineuses"
    lay:
      - "<j'ai|{il|elle} a> la tête qui tourne"
      - "<je me sens|{il|elle} se sent> {étourdi|étourdie}"
      - "<j'ai|{il|elle} a> des étourdissements"
      - "<j'ai|{il|elle} a> comme des vertiges"
  short_of_breath:
    noun: ["un essoufflement", "une dyspnée"]
    short: ["dyspnée", "{essoufflé|essoufflée}", "gêne respiratoire"]
    prose:
      - "{il|elle} est dyspnéique"
      - "{il|elle} présente une gêne respiratoire"
      - "{il|elle} est {essoufflé|essoufflée}"
    lay:
      - "<je suis|{il|elle} est> {essoufflé|essoufflée}"
      - "<j'ai|{il|elle} a> du mal à respirer"
      - "<j'ai|{il|elle} a> le souffle court"
      - "<je|{il|elle}> manque de souffle"
      - "<je suis|{il|elle} est> {gêné|gênée} pour respirer"
  palpitations:
    noun: ["des palpitations"]
    short: ["palpitations", "sensation de cœur qui s'emballe", "se plaint de palpitations"]
    prose:
      - "{il|elle} ressent des palpitations"
      - "{il|elle} décrit des palpitations"
      - "{il|elle} sent son cœur battre fort"
    lay:
      - "<j'ai|{il|elle} a> des palpitations"
      - "<je sens mon|{il|elle} sent son> cœur cogner"
      - "<j'ai|{il|elle} a> l'impression que <mon|son> cœur s'emballe"
      - "<j'ai|{il|elle} a> le cœur qui tape fort"
  anxious:
    noun: ["de l'anxiété", "un état anxieux"]
    short: ["{anxieux|anxieuse}", "anxiété", "{angoissé|angoissée}"]
    prose: ["{il|elle} est {anxieux|anxieuse}", "{il|elle} paraît {angoissé|angoissée}", "on note une anxiété"]
    lay:
      - "<je suis|{il|elle} est> {angoissé|angoissée}"
      - "<je|{il|elle}> stresse"
      - "<je me sens|{il|elle} se sent> {anxieux|anxieuse}"
      - "<je suis|{il|elle} est> {nerveux|nerveuse} et {inquiet|inquiète}"
  poor_sleep:
    noun: ["un sommeil perturbé", "des troubles du sommeil"]
    short: ["sommeil perturbé", "dort mal", "troubles du sommeil"]
    prose: ["le sommeil est perturbé", "{il|elle} dort mal", "{il|elle} présente des troubles du sommeil"]
    lay:
      - "<je dors|{il|elle} dort> mal"
      - "<j'ai|{il|elle} a> du mal à dormir"
      - "<mes|ses> nuits sont mauvaises"
      - "<j'ai|{il|elle} a> le sommeil agité"
  itching:
    noun: ["des démangeaisons", "un prurit"]
    short: ["prurit", "démangeaisons", "se gratte"]
    prose: ["{il|elle} présente un prurit", "{il|elle} a des démangeaisons", "un prurit est rapporté"]
    lay:
      - "<j'ai|{il|elle} a> des démangeaisons"
      - "ça <me|{le|la}> démange"
      - "<je me|{il|elle} se> gratte"
      - "ça <me|{le|la}> gratte"
  thirst:
    noun: ["une soif inhabituelle", "une soif accrue"]
    short: ["soif", "soif accrue", "{assoiffé|assoiffée}"]
    prose: ["{il|elle} se plaint de soif", "la soif est augmentée", "{il|elle} décrit une soif inhabituelle"]
    lay:
      - "<j'ai|{il|elle} a> soif"
      - "<j'ai|{il|elle} a> bien plus soif que d'habitude"
      - "<j'ai|{il|elle} a> tout le temps envie de boire"
      - "<je suis|{il|elle} est> {assoiffé|assoiffée}"
  burning_urination:
    noun: ["des brûlures urinaires", "des brûlures mictionnelles"]
    short: ["brûlures mictionnelles", "brûlures urinaires", "mictions douloureuses"]
    prose:
      - "{il|elle} présente des brûlures mictionnelles"
      - "{il|elle} se plaint de brûlures en urinant"
      - "les mictions sont douloureuses"
    lay:
      - "ça brûle quand <je fais|{il|elle} fait> pipi"
      - "<j'ai|{il|elle} a> des brûlures en urinant"
      - "ça pique quand <j'|{il|elle} >urine"
      - "<j'ai|{il|elle} a> mal en faisant pipi"
  getting_worse:
    noun: ["une aggravation des symptômes"]
    short: ["en aggravation", "majoration des symptômes", "évolution défavorable"]
    prose: ["les symptômes s'aggravent", "l'évolution se fait vers l'aggravation", "les symptômes se majorent"]
    lay: ["ça empire", "c'est de pire en pire", "ça s'aggrave", "ça va de moins en moins bien"]
  getting_better:
    noun: ["une amélioration des symptômes"]
    short: ["en amélioration", "symptômes en régression", "évolution favorable"]
    prose: ["les symptômes s'améliorent", "l'évolution est plutôt favorable", "les symptômes sont en régression"]
    lay: ["ça va déjà mieux", "ça s'améliore", "c'est moins fort qu'au début", "ça commence à se calmer"]
  paracetamol_no_help:
    noun: ["l'inefficacité du paracétamol"]
    short: ["paracétamol inefficace", "Doliprane sans effet", "échec du paracétamol"]
    prose:
      - "le paracétamol est resté sans effet"
      - "{il|elle} n'est pas {soulagé|soulagée} par le paracétamol"
      - "la prise de paracétamol n'a rien changé"
    lay:
      - "le Doliprane ne fait rien"
      - "<j'ai|{il|elle} a> pris du paracétamol sans résultat"
      - "le Dafalgan n'a rien changé"
      - "le paracétamol ne <me|{le|la}> soulage pas"
  paracetamol_helps:
    noun: ["un soulagement par le paracétamol"]
    short: ["{soulagé|soulagée} par paracétamol", "paracétamol efficace", "bonne réponse au Doliprane"]
    prose: ["le paracétamol {le|la} soulage", "les symptômes répondent au paracétamol", "le paracétamol est efficace"]
    lay:
      - "le Doliprane <me|{le|la}> soulage"
      - "ça va mieux avec du paracétamol"
      - "le Dafalgan fait effet"
      - "le paracétamol <me|lui> fait du bien"
  first_episode:
    noun: ["un premier épisode"]
    short: ["1er épisode", "épisode inaugural", "pas d'épisode similaire antérieur"]
    prose:
      - "il s'agit d'un premier épisode"
      - "{il|elle} n'a jamais présenté d'épisode similaire"
      - "l'épisode est inaugural"
    lay:
      - "c'est la première fois que ça <m'|lui >arrive"
      - "<je n'ai|{il|elle} n'a> jamais eu ça"
      - "ça ne <m'|lui >était jamais arrivé"
      - "c'est la toute première fois"
  same_as_before:
    noun: ["des épisodes semblables par le passé"]
    short: ["épisodes similaires antérieurs", "déjà eu la même chose", "idem épisodes précédents"]
    prose:
      - "{il|elle} a déjà présenté des épisodes identiques"
      - "le tableau ressemble aux épisodes précédents"
      - "des épisodes similaires sont connus"
    lay:
      - "<j'ai|{il|elle} a> déjà eu la même chose"
      - "ça <m'|lui >est déjà arrivé"
      - "c'est pareil que les autres fois"
      - "<j'ai|{il|elle} a> déjà connu ça"

  # Danger signs
  new_confusion:
    noun: ["une confusion récente", "un état confusionnel aigu"]
    short: ["confusion aiguë", "{désorienté|désorientée} (inhabituel)", "sd confusionnel récent"]
    prose:
      - "{il|elle} présente une confusion d'apparition récente"
      - "{il|elle} est {désorienté|désorientée} de façon inhabituelle"
      - "on note un syndrome confusionnel aigu"
    lay:
      - "<je suis|{il|elle} est> {devenu confus|devenue confuse}"
      - "<je me mets|{il|elle} se met> à dire des choses incohérentes"
      - "<je|{il|elle}> ne <sais|sait> plus où <je suis|{il|elle} est>"
      - "<je|{il|elle}> mélange tout, ce qui ne <me|lui> ressemble pas"
  drowsy:
    noun: ["une somnolence anormale", "une baisse de la vigilance"]
    short: ["{somnolent|somnolente}", "vigilance altérée", "léthargique"]
    prose:
      - "{il|elle} est anormalement {somnolent|somnolente}"
      - "la vigilance est diminuée"
      - "{il|elle} est difficile à maintenir {éveillé|éveillée}"
    lay:
      - "<je suis|{il|elle} est> anormalement {endormi|endormie}"
      - "on a du mal à <me|{le|la}> réveiller"
      - "<je|{il|elle}> n'arrive pas à rester {éveillé|éveillée}"
      - "<je suis|{il|elle} est> amorphe et <je|{il|elle}> somnole sans arrêt"
  unresponsive:
    noun: ["un état d'inconscience", "un coma"]
    short: ["{inconscient|inconsciente}", "{aréactif|aréactive}", "non réveillable"]
    prose:
      - "{il|elle} est {inconscient|inconsciente}"
      - "{il|elle} ne réagit pas aux stimulations"
      - "{il|elle} est dans le coma"
    lay:
      - "{il|elle} ne réagit plus"
      - "{il|elle} est {inconscient|inconsciente}"
      - "on n'arrive pas à {le|la} réveiller"
      - "{il|elle} reste sans connaissance même quand on {le|la} stimule"
  brief_blackout:
    noun: ["une brève perte de connaissance", "une syncope"]
    short: ["PC brève", "syncope", "malaise avec PDC brève"]
    prose:
      - "{il|elle} a présenté une perte de connaissance brève"
      - "{il|elle} a fait une syncope"
      - "{il|elle} a brièvement perdu connaissance"
    lay:
      - "<j'ai|{il|elle} a> perdu connaissance un court instant"
      - "<je me suis|{il|elle} s'est> {évanoui|évanouie} un instant"
      - "<je suis|{il|elle} est> {tombé|tombée} dans les pommes un petit moment"
      - "<j'ai|{il|elle} a> tourné de l'œil avant de revenir à <moi|{lui|elle}>"
  mottled_skin:
    noun: ["des marbrures", "une peau marbrée"]
    short: ["marbrures", "{marbré|marbrée}", "marbrures cutanées"]
    prose: ["{il|elle} présente des marbrures", "la peau est marbrée", "on note des marbrures cutanées"]
    lay:
      - "<j'ai|{il|elle} a> la peau marbrée"
      - "<ma|sa> peau fait comme un filet violacé"
      - "<j'ai|{il|elle} a> des marbrures sur la peau"
      - "<j'ai|{il|elle} a> comme des marbrures violettes sur la peau"
  blue_lips:
    noun: ["des lèvres bleues", "une cyanose des lèvres"]
    short: ["cyanose des lèvres", "lèvres bleues", "cyanose labiale"]
    prose: ["les lèvres sont cyanosées", "{il|elle} présente une cyanose labiale", "{il|elle} a les lèvres bleues"]
    lay:
      - "<j'ai|{il|elle} a> les lèvres bleues"
      - "<mes|ses> lèvres sont violettes"
      - "<mes|ses> lèvres ont bleui"
      - "<j'ai|{il|elle} a> la bouche toute bleue"
  too_breathless_to_speak:
    noun: ["un essoufflement qui empêche de parler", "une dyspnée empêchant de finir ses phrases"]
    short: ["dyspnée de parole", "trop dyspnéique pour finir ses phrases", "dyspnée +++ avec parole hachée"]
    prose:
      - "{il|elle} est trop dyspnéique pour finir ses phrases"
      - "la dyspnée ne lui permet que des mots isolés"
      - "{il|elle} doit reprendre son souffle entre chaque mot"
    lay:
      - "<je suis|{il|elle} est> trop {essoufflé|essoufflée} pour parler"
      - "<je|{il|elle}> manque trop d'air pour finir <mes|ses> phrases"
      - "<je|{il|elle}> cherche <mon|son> air entre chaque mot"
      - "<je n'ai|{il|elle} n'a> pas assez de souffle pour dire trois mots"
  unbearable_pain:
    noun: ["une douleur insupportable", "une douleur intolérable"]
    short: ["dlr insupportable", "hyperalgique", "douleur intolérable"]
    prose: ["la douleur est insupportable", "{il|elle} est hyperalgique", "{il|elle} décrit une douleur intolérable"]
    lay:
      - "la douleur est insupportable"
      - "<j'ai|{il|elle} a> atrocement mal"
      - "<j'ai|{il|elle} a> mal à en hurler"
      - "ça fait un mal de chien"
      - "<je|{il|elle}> n'en <peux|peut> plus tellement ça fait mal"

  # Denials and reassuring facts
  no_fever:
    noun: ["l'absence de fièvre"]
    short: ["apyrétique", "pas de fièvre", "apyrexie"]
    prose: ["{il|elle} est apyrétique", "{il|elle} n'a pas de fièvre", "aucune fièvre n'est rapportée"]
    lay:
      - "<je n'ai|{il|elle} n'a> pas de fièvre"
      - "<je|{il|elle}> ne <fais|fait> pas de température"
      - "<je ne suis|{il|elle} n'est> pas {fiévreux|fiévreuse}"
      - "<je n'ai|{il|elle} n'a> pas eu de fièvre"
  no_vomiting:
    noun: ["l'absence de vomissements"]
    short: ["pas de vomissements", "aucun vomissement", "sans vomissement"]
    prose: ["{il|elle} n'a pas vomi", "il n'y a pas de vomissements", "aucun vomissement n'est rapporté"]
    lay:
      - "<je n'ai|{il|elle} n'a> pas vomi"
      - "<je|{il|elle}> ne <vomis|vomit> pas"
      - "<je n'ai|{il|elle} n'a> eu aucun vomissement"
      - "il n'y a pas eu de vomissements"
  no_diarrhoea:
    noun: ["l'absence de diarrhée"]
    short: ["pas de diarrhée", "pas de selles liquides", "sans diarrhée"]
    prose: ["{il|elle} n'a pas de diarrhée", "aucune diarrhée n'est rapportée", "il n'y a pas de selles liquides"]
    lay:
      - "<je n'ai|{il|elle} n'a> pas la diarrhée"
      - "<mes|ses> selles ne sont pas liquides"
      - "<je n'ai|{il|elle} n'a> pas eu de diarrhée"
      - "il n'y a pas de diarrhée"
  no_chest_pain:
    noun: ["l'absence de douleur thoracique"]
    short: ["pas de dlr thoracique", "pas de douleur thoracique", "pas de précordialgie"]
    prose:
      - "{il|elle} n'a pas de douleur thoracique"
      - "{il|elle} ne décrit pas de douleur thoracique"
      - "aucune douleur thoracique n'est rapportée"
    lay:
      - "<je n'ai|{il|elle} n'a> pas mal à la poitrine"
      - "<je n'ai|{il|elle} n'a> aucune douleur dans la poitrine"
      - "<je n'ai|{il|elle} n'a> pas de douleur à la poitrine"
      - "<je n'ai|{il|elle} n'a> pas mal dans la poitrine"
  no_dyspnoea:
    noun: ["l'absence de gêne respiratoire"]
    short: ["pas de dyspnée", "eupnéique", "pas de gêne respi"]
    prose: ["{il|elle} n'est pas dyspnéique", "il n'y a pas de gêne respiratoire", "{il|elle} respire sans difficulté"]
    lay:
      - "<je|{il|elle}> respire normalement"
      - "<je ne suis|{il|elle} n'est> pas {essoufflé|essoufflée}"
      - "<je n'ai|{il|elle} n'a> pas de difficulté à respirer"
      - "<je|{il|elle}> respire bien"
      - "<je n'ai|{il|elle} n'a> aucune gêne pour respirer"
  no_headache:
    noun: ["l'absence de maux de tête"]
    short: ["pas de céphalées", "pas de maux de tête", "sans céphalée"]
    prose:
      - "{il|elle} n'a pas de céphalées"
      - "{il|elle} ne se plaint pas de maux de tête"
      - "aucune céphalée n'est rapportée"
    lay:
      - "<je n'ai|{il|elle} n'a> pas mal à la tête"
      - "<je n'ai|{il|elle} n'a> pas de maux de tête"
      - "<je n'ai|{il|elle} n'a> pas mal au crâne"
      - "<je n'ai|{il|elle} n'a> aucun mal de tête"
  no_abdominal_pain:
    noun: ["l'absence de douleur abdominale"]
    short: ["pas de dlr abdo", "pas de douleur abdominale", "pas de mal de ventre"]
    prose:
      - "{il|elle} n'a pas de douleur abdominale"
      - "{il|elle} ne se plaint pas du ventre"
      - "aucune douleur abdominale n'est rapportée"
    lay:
      - "<je n'ai|{il|elle} n'a> pas mal au ventre"
      - "<je n'ai|{il|elle} n'a> aucune douleur au ventre"
      - "<je n'ai|{il|elle} n'a> pas de douleur au ventre"
      - "<je n'ai|{il|elle} n'a> pas de maux de ventre"
  no_blackout:
    noun: ["l'absence de perte de connaissance"]
    short: ["pas de PC", "pas de perte de connaissance", "sans PDC"]
    prose:
      - "{il|elle} n'a pas perdu connaissance"
      - "il n'y a pas eu de perte de connaissance"
      - "aucune perte de connaissance n'est rapportée"
    lay:
      - "<je n'ai|{il|elle} n'a> pas perdu connaissance"
      - "<je ne me suis|{il|elle} ne s'est> pas {évanoui|évanouie}"
      - "<je suis|{il|elle} est> {resté conscient|restée consciente} tout le temps"
      - "<je ne suis|{il|elle} n'est> pas {tombé|tombée} dans les pommes"
  no_head_impact:
    noun: ["l'absence de choc à la tête"]
    short: ["pas de TC", "pas de trauma crânien", "pas de choc à la tête"]
    prose:
      - "il n'y a pas eu de traumatisme crânien"
      - "{il|elle} ne s'est pas cogné la tête"
      - "aucun impact crânien n'est rapporté"
    lay:
      - "<je ne me suis|{il|elle} ne s'est> pas cogné la tête"
      - "<je n'ai|{il|elle} n'a> pas pris de choc à la tête"
      - "<je n'ai|{il|elle} n'a> pas pris de coup sur la tête"
      - "<je n'ai|{il|elle} n'a> pas eu de choc à la tête"
  no_weakness:
    noun: ["l'absence de déficit moteur"]
    short: ["pas de déficit moteur", "force conservée aux 4 membres", "pas de faiblesse des membres"]
    prose:
      - "il n'y a pas de déficit moteur"
      - "la force est conservée aux quatre membres"
      - "{il|elle} ne présente aucune faiblesse des membres"
    lay:
      - "<je n'ai|{il|elle} n'a> pas de faiblesse dans les bras ni les jambes"
      - "<j'ai|{il|elle} a> autant de force que d'habitude des deux côtés"
      - "<je n'ai|{il|elle} n'a> pas perdu de force dans les membres"
      - "<je n'ai|{il|elle} n'a> rien de paralysé ni d'affaibli"
  no_neck_stiffness:
    noun: ["l'absence de raideur de nuque"]
    short: ["nuque souple", "pas de raideur de nuque", "pas de raideur méningée"]
    prose: ["la nuque est souple", "il n'y a pas de raideur de nuque", "on ne retrouve pas de raideur méningée"]
    lay:
      - "<je n'ai|{il|elle} n'a> pas la nuque raide"
      - "<je peux|{il|elle} peut> baisser le menton sans problème"
      - "<mon|son> cou n'est pas raide"
      - "<je|{il|elle}> plie le cou normalement"
  no_rash:
    noun: ["l'absence d'éruption cutanée"]
    short: ["pas d'éruption", "pas de rash", "ni éruption ni purpura"]
    prose:
      - "il n'y a pas d'éruption cutanée"
      - "{il|elle} ne présente ni éruption ni purpura"
      - "aucune éruption n'est constatée"
    lay:
      - "<je n'ai|{il|elle} n'a> pas de boutons ni de taches"
      - "<je n'ai|{il|elle} n'a> aucune éruption"
      - "<je n'ai|{il|elle} n'a> pas de plaques ni de taches sur la peau"
      - "aucune tache n'est apparue sur <ma|sa> peau"
  no_injury:
    noun: ["l'absence de traumatisme"]
    short: ["pas de trauma", "ni chute ni choc", "pas de notion de traumatisme"]
    prose:
      - "il n'y a pas de notion de traumatisme"
      - "on ne retrouve ni chute ni choc"
      - "les symptômes sont apparus sans traumatisme"
    lay:
      - "<je n'ai|{il|elle} n'a> pas fait de chute ni pris de coup"
      - "il n'y a eu ni chute ni choc"
      - "c'est venu sans chute ni coup"
      - "<je ne suis|{il|elle} n'est> pas {tombé|tombée} et <je ne me suis|{il|elle} ne s'est> pas {cogné|cognée}"
  no_pain:
    noun: ["l'absence de douleur"]
    short: ["pas de douleur", "non algique", "aucune dlr"]
    prose: ["{il|elle} n'a aucune douleur", "{il|elle} n'est pas algique", "{il|elle} ne signale aucune douleur"]
    lay:
      - "<je n'ai|{il|elle} n'a> mal nulle part"
      - "<je n'ai|{il|elle} n'a> pas mal"
      - "<je|{il|elle}> ne <ressens|ressent> aucune douleur"
      - "<je n'ai|{il|elle} n'a> pas de douleur"
  no_blood_in_stool:
    noun: ["l'absence de sang dans les selles"]
    short: ["pas de sang dans les selles", "ni rectorragie ni méléna", "selles non sanglantes"]
    prose:
      - "il n'y a pas de sang dans les selles"
      - "{il|elle} ne présente ni rectorragie ni méléna"
      - "les selles ne sont ni sanglantes ni noires"
    lay:
      - "<je n'ai|{il|elle} n'a> pas de sang dans les selles"
      - "<mes|ses> selles ne sont ni rouges ni noires"
      - "je n'ai pas vu de sang dans <mes|ses> selles"
      - "il n'y a aucune trace de sang dans <mes|ses> selles"
  no_anticoagulant:
    noun: ["l'absence de traitement anticoagulant"]
    short: ["pas d'anticoagulant", "non {anticoagulé|anticoagulée}", "ni AVK ni AOD"]
    prose:
      - "{il|elle} ne prend pas d'anticoagulant"
      - "{il|elle} n'est pas {anticoagulé|anticoagulée}"
      - "son traitement ne comporte aucun anticoagulant"
    lay:
      - "<je|{il|elle}> ne <prends|prend> pas d'anticoagulant"
      - "<je|{il|elle}> ne <prends|prend> rien pour fluidifier le sang"
      - "<je ne suis|{il|elle} n'est> pas sous anticoagulants"
      - "<je|{il|elle}> ne <prends|prend> aucun anticoagulant"
  not_pregnant:
    noun: ["l'absence de grossesse"]
    short: ["pas de grossesse en cours", "non enceinte", "pas enceinte"]
    prose: ["elle n'est pas enceinte", "il n'y a pas de grossesse en cours", "elle dit ne pas être enceinte"]
    lay:
      - "<je ne suis|elle n'est> pas enceinte"
      - "<je n'attends|elle n'attend> pas de bébé"
      - "il n'y a pas de grossesse en cours"
      - "<je suis|elle est> sûre de ne pas être enceinte"
  alert_and_oriented:
    noun: ["une conscience normale sans désorientation"]
    short:
      - "{conscient et orienté|consciente et orientée}"
      - "vigilance et orientation normales"
      - "bien {éveillé et cohérent|éveillée et cohérente}"
    prose:
      - "{il|elle} est {conscient et orienté|consciente et orientée}"
      - "la vigilance et l'orientation sont normales"
      - "{il|elle} est bien {éveillé|éveillée} et tient des propos cohérents"
    lay:
      - "<j'ai|{il|elle} a> toute <ma|sa> tête"
      - "<j'ai|{il|elle} a> les idées claires"
      - "<je suis|{il|elle} est> bien {réveillé|réveillée} et lucide"
      - "<je ne suis|{il|elle} n'est> ni {confus|confuse} ni {somnolent|somnolente}"
  drinks_well:
    noun: ["une hydratation conservée"]
    short: ["boit bien", "hydratation orale conservée", "apports hydriques corrects"]
    prose: ["{il|elle} boit normalement", "{il|elle} s'hydrate correctement", "les apports hydriques sont conservés"]
    lay:
      - "<je m'|{il|elle} s'>hydrate bien"
      - "<je bois|{il|elle} boit> suffisamment"
      - "<je n'ai|{il|elle} n'a> aucun mal à boire"
      - "<je|{il|elle}> continue à boire normalement"
  eats_normally:
    noun: ["un appétit conservé"]
    short: ["appétit conservé", "mange normalement", "alimentation normale"]
    prose: ["l'appétit est conservé", "{il|elle} s'alimente normalement", "{il|elle} mange comme à son habitude"]
    lay:
      - "<je|{il|elle}> mange normalement"
      - "<j'ai|{il|elle} a> bon appétit"
      - "<je|{il|elle}> mange comme d'habitude"
      - "<je n'ai|{il|elle} n'a> pas perdu l'appétit"
  walks_normally:
    noun: ["une marche normale"]
    short: ["marche normale", "déambule normalement", "marche sans difficulté"]
    prose: ["la marche est normale", "{il|elle} se déplace sans difficulté", "il n'y a pas de trouble de la marche"]
    lay:
      - "<je|{il|elle}> marche normalement"
      - "<je n'ai|{il|elle} n'a> aucun mal à marcher"
      - "<je me|{il|elle} se> déplace comme d'habitude"
      - "<je|{il|elle}> marche sans problème"
  otherwise_well:
    noun: ["un bon état général"]
    short: ["BEG", "état général conservé", "RAS par ailleurs"]
    prose: ["l'état général est conservé", "{il|elle} va bien par ailleurs", "{il|elle} reste en bon état général"]
    lay:
      - "à part ça <je vais|{il|elle} va> bien"
      - "<je suis|{il|elle} est> en forme par ailleurs"
      - "tout le reste va bien"
      - "<je me|{il|elle} se> porte bien pour le reste"

  # History
  hypertension:
    noun: ["une hypertension artérielle"]
    short: ["HTA", "hypertension artérielle"]
    prose: ["{il|elle} est {hypertendu|hypertendue}"]
    lay: ["<je fais|{il|elle} fait> de l'hypertension", "<je suis|{il|elle} est> {suivi|suivie} pour de la tension"]
  type_2_diabetes:
    noun: ["un diabète de type 2"]
    short: ["DT2", "diabète de type 2"]
    prose: ["{il|elle} est diabétique de type 2"]
    lay: ["<j'ai|{il|elle} a> un diabète de type 2", "<je suis|{il|elle} est> diabétique de type 2"]
  type_1_diabetes:
    noun: ["un diabète de type 1"]
    short: ["DT1", "diabète de type 1"]
    prose: ["{il|elle} est diabétique de type 1"]
    lay: ["<j'ai|{il|elle} a> un diabète de type 1", "<je suis|{il|elle} est> diabétique de type 1 sous insuline"]
  high_cholesterol:
    noun: ["une hypercholestérolémie"]
    short: ["dyslipidémie", "hypercholestérolémie"]
    prose: ["{il|elle} a une hypercholestérolémie"]
    lay: ["<j'ai|{il|elle} a> du cholestérol", "<mon|son> cholestérol est trop élevé"]
  smoker:
    noun: ["un tabagisme actif"]
    short: ["tabagisme actif", "tabac actif"]
    prose: ["{il|elle} présente un tabagisme actif"]
    lay: ["<je|{il|elle}> fume", "<je suis|{il|elle} est> {fumeur|fumeuse}"]
  obesity:
    noun: ["une obésité"]
    short: ["obésité", "obésité connue"]
    prose: ["{il|elle} présente une obésité"]
    lay: ["<je suis|{il|elle} est> en gros surpoids", "<j'ai|{il|elle} a> beaucoup de kilos en trop"]
  heavy_drinking:
    noun: ["une consommation excessive d'alcool"]
    short: ["éthylisme chronique", "OH chronique"]
    prose: ["{il|elle} a une consommation excessive d'alcool"]
    lay: ["<je bois|{il|elle} boit> beaucoup d'alcool", "<j'ai|{il|elle} a> un problème avec l'alcool"]
  coronary_stent:
    noun: ["un stent coronaire"]
    short: ["coronaropathie stentée", "stent coronaire"]
    prose: ["{il|elle} est {porteur|porteuse} d'un stent coronaire"]
    lay: ["<j'ai|{il|elle} a> un stent au cœur", "on <m'|lui >a posé un ressort dans une artère du cœur"]
  heart_failure:
    noun: ["une insuffisance cardiaque"]
    short: ["insuffisance cardiaque", "insuff. cardiaque chronique"]
    prose: ["{il|elle} est {suivi|suivie} pour une insuffisance cardiaque"]
    lay:
      - "<j'ai|{il|elle} a> une insuffisance cardiaque"
      - "<je suis|{il|elle} est> {suivi|suivie} pour un cœur qui pompe mal"
  atrial_fibrillation:
    noun: ["une fibrillation auriculaire connue"]
    short: ["ACFA", "fibrillation atriale"]
    prose: ["{il|elle} a une fibrillation atriale connue"]
    lay:
      - "<je fais|{il|elle} fait> de la fibrillation auriculaire"
      - "<je suis|{il|elle} est> {suivi|suivie} pour de l'arythmie, une fibrillation"
  on_apixaban:
    noun: ["un traitement anticoagulant par apixaban"]
    short: ["sous apixaban", "AOD (Eliquis)"]
    prose: ["{il|elle} est {anticoagulé|anticoagulée} par apixaban"]
    lay: ["<je prends|{il|elle} prend> de l'Eliquis", "<je suis|{il|elle} est> sous apixaban pour fluidifier le sang"]
  on_warfarin:
    noun: ["un traitement anticoagulant par warfarine"]
    short: ["sous warfarine", "AVK (Coumadine)"]
    prose: ["{il|elle} est {anticoagulé|anticoagulée} par warfarine"]
    lay:
      - "<je prends|{il|elle} prend> de la Coumadine"
      - "<je suis|{il|elle} est> sous warfarine pour fluidifier le sang"
  on_aspirin:
    noun: ["un traitement par aspirine"]
    short: ["sous Kardégic", "aspirine au long cours"]
    prose: ["{il|elle} prend de l'aspirine au long cours"]
    lay: ["<je prends|{il|elle} prend> de l'aspirine tous les jours", "<je suis|{il|elle} est> sous Kardégic"]
  on_ibuprofen:
    noun: ["une prise d'ibuprofène"]
    short: ["sous ibuprofène", "prise d'AINS (ibuprofène)"]
    prose: ["{il|elle} prend de l'ibuprofène"]
    lay: ["<je prends|{il|elle} prend> de l'ibuprofène", "<je prends|{il|elle} prend> de l'Advil en ce moment"]
  on_the_pill:
    noun: ["une contraception orale"]
    short: ["contraception orale", "sous pilule"]
    prose: ["elle est sous contraception orale"]
    lay: ["<je prends|elle prend> la pilule", "<je suis|elle est> sous pilule contraceptive"]
  asthma:
    noun: ["un asthme connu"]
    short: ["asthme", "asthme connu"]
    prose: ["{il|elle} est asthmatique"]
    lay: ["<j'ai|{il|elle} a> de l'asthme", "<je suis|{il|elle} est> asthmatique"]
  copd:
    noun: ["une BPCO"]
    short: ["BPCO", "bronchopneumopathie chronique obstructive"]
    prose: ["{il|elle} est {suivi|suivie} pour une BPCO"]
    lay: ["<j'ai|{il|elle} a> une BPCO", "<j'ai|{il|elle} a> une bronchite chronique obstructive"]
  kidney_disease:
    noun: ["une insuffisance rénale chronique"]
    short: ["IRC", "insuffisance rénale chronique"]
    prose: ["{il|elle} a une maladie rénale chronique"]
    lay:
      - "<j'ai|{il|elle} a> une insuffisance rénale"
      - "<je suis|{il|elle} est> {suivi|suivie} pour des reins qui fonctionnent mal"
  on_dialysis:
    noun: ["un traitement par dialyse"]
    short: ["{dialysé|dialysée}", "IRC terminale dialysée"]
    prose: ["{il|elle} est en dialyse chronique"]
    lay: ["<je suis|{il|elle} est> sous dialyse", "<je vais|{il|elle} va> en dialyse pour <mes|ses> reins"]
  cirrhosis:
    noun: ["une cirrhose"]
    short: ["cirrhose", "cirrhose hépatique"]
    prose: ["{il|elle} est {suivi|suivie} pour une cirrhose"]
    lay: ["<j'ai|{il|elle} a> une cirrhose", "<je suis|{il|elle} est> {suivi|suivie} pour une cirrhose du foie"]
  on_chemotherapy:
    noun: ["une chimiothérapie en cours"]
    short: ["cancer sous chimio", "chimiothérapie en cours"]
    prose: ["{il|elle} est en cours de chimiothérapie pour un cancer"]
    lay: ["<je suis|{il|elle} est> en pleine chimio", "<je reçois|{il|elle} reçoit> une chimiothérapie pour un cancer"]
  kidney_transplant:
    noun: ["une greffe rénale"]
    short: ["greffe rénale", "{transplanté rénal|transplantée rénale} sous immunosuppresseurs"]
    prose: ["{il|elle} a reçu une greffe rénale"]
    lay: ["<j'ai|{il|elle} a> eu une greffe de rein", "<je prends|{il|elle} prend> des antirejets pour un rein greffé"]
  long_term_steroids:
    noun: ["une corticothérapie au long cours"]
    short: ["corticothérapie au long cours", "prednisone au long cours"]
    prose: ["{il|elle} est sous corticoïdes au long cours"]
    lay:
      - "<je prends|{il|elle} prend> de la cortisone depuis longtemps"
      - "<je suis|{il|elle} est> sous corticoïdes en permanence"
  epilepsy:
    noun: ["une épilepsie connue"]
    short: ["épilepsie", "épilepsie connue"]
    prose: ["{il|elle} est {suivi|suivie} pour une épilepsie"]
    lay: ["<je suis|{il|elle} est> épileptique", "<je fais|{il|elle} fait> de l'épilepsie"]
  dementia:
    noun: ["une démence connue"]
    short: ["démence", "troubles neurocognitifs majeurs"]
    prose: ["{il|elle} est {atteint|atteinte} d'une démence"]
    lay: ["<j'ai|{il|elle} a> une démence", "on <m'|lui >a diagnostiqué une démence, type Alzheimer"]
  depression:
    noun: ["une dépression connue"]
    short: ["dépression", "sd dépressif"]
    prose: ["{il|elle} est {suivi|suivie} pour un syndrome dépressif"]
    lay: ["<je|{il|elle}> souffre de dépression", "<je suis|{il|elle} est> {suivi|suivie} pour une dépression"]
  osteoporosis:
    noun: ["une ostéoporose"]
    short: ["ostéoporose", "ostéoporose connue"]
    prose: ["{il|elle} a une ostéoporose"]
    lay: ["<j'ai|{il|elle} a> de l'ostéoporose", "<j'ai|{il|elle} a> les os fragilisés par l'ostéoporose"]
  lives_alone:
    noun: ["le fait qu'{il|elle} vive {seul|seule}"]
    short: ["vit {seul|seule}", "{seul|seule} à domicile"]
    prose: ["{il|elle} vit {seul|seule}"]
    lay: ["<je vis|{il|elle} vit> {seul|seule}", "<j'|{il|elle} >habite {tout seul|toute seule}"]

  # History that bears on no level
  hay_fever:
    noun: ["un rhume des foins"]
    short: ["rhinite pollinique", "rhume des foins"]
    prose: ["{il|elle} a une rhinite allergique saisonnière"]
    lay: ["<j'ai|{il|elle} a> le rhume des foins", "<je suis|{il|elle} est> allergique au pollen"]
  eczema:
    noun: ["un eczéma connu"]
    short: ["eczéma", "dermatite atopique"]
    prose: ["{il|elle} a un eczéma connu"]
    lay: ["<je fais|{il|elle} fait> parfois de l'eczéma", "<je suis|{il|elle} est> {sujet|sujette} à l'eczéma"]
  penicillin_allergy:
    noun: ["une allergie à la pénicilline"]
    short: ["allergie pénicilline", "allergie aux pénicillines"]
    prose: ["{il|elle} est allergique à la pénicilline"]
    lay: ["<je suis|{il|elle} est> allergique à la pénicilline", "<j'ai|{il|elle} a> une allergie à la pénicilline"]
  tonsils_removed:
    noun: ["une amygdalectomie ancienne"]
    short: ["amygdalectomie", "{opéré|opérée} des amygdales dans l'enfance"]
    prose: ["{il|elle} a eu une amygdalectomie dans l'enfance"]
    lay:
      - "<j'ai|{il|elle} a> été {opéré|opérée} des amygdales il y a des années"
      - "on <m'|lui >a enlevé les amygdales quand <j'étais|{il|elle} était> {petit|petite}"
  hypothyroidism:
    noun: ["une hypothyroïdie"]
    short: ["hypothyroïdie", "hypothyroïdie substituée"]
    prose: ["{il|elle} est {traité|traitée} pour une hypothyroïdie"]
    lay:
      - "<j'ai|{il|elle} a> une hypothyroïdie"
      - "<je prends|{il|elle} prend> du Levothyrox pour une thyroïde paresseuse"
  short_sighted:
    noun: ["une myopie"]
    short: ["myopie", "myopie connue"]
    prose: ["{il|elle} est myope"]
    lay: ["<je suis|{il|elle} est> myope", "<je|{il|elle}> porte des lunettes pour voir de loin"]
  old_wrist_fracture:
    noun: ["une fracture ancienne du poignet"]
    short: ["fracture ancienne du poignet", "fracture du poignet dans l'enfance"]
    prose: ["{il|elle} a un antécédent ancien de fracture du poignet"]
    lay:
      - "<je me suis|{il|elle} s'est> cassé le poignet il y a des années"
      - "<j'ai|{il|elle} a> eu une fracture du poignet dans l'enfance"
  wisdom_teeth_removed:
    noun: ["une extraction ancienne des dents de sagesse"]
    short: ["extraction ancienne des dents de sagesse", "avulsion ancienne des DDS"]
    prose: ["{il|elle} a été {opéré|opérée} des dents de sagesse il y a des années"]
    lay:
      - "on <m'|lui >a enlevé les dents de sagesse il y a des années"
      - "<j'ai|{il|elle} a> été {opéré|opérée} des dents de sagesse il y a longtemps"
  lactose_intolerance:
    noun: ["une intolérance au lactose"]
    short: ["intolérance au lactose", "intolérance lactose"]
    prose: ["{il|elle} présente une intolérance au lactose"]
    lay: ["<je suis|{il|elle} est> {intolérant|intolérante} au lactose", "<je|{il|elle}> ne digère pas le lactose"]
  vaccines_up_to_date:
    noun: ["des vaccinations à jour"]
    short: ["vaccins à jour", "calendrier vaccinal à jour"]
    prose: ["les vaccinations sont à jour"]
    lay: ["<mes|ses> vaccins sont à jour", "<j'ai|{il|elle} a> eu tous <mes|ses> vaccins"]
