# French phrases for the psychiatric, addiction and poisoning presentations.

signs:
  low_mood:
    noun: ["une baisse du moral", "une tristesse de l'humeur"]
    short: ["thymie basse", "baisse de moral"]
    prose: ["l'humeur est triste", "{il|elle} décrit un fléchissement thymique"]
    lay:
      - "<j'ai|{il|elle} a> le moral à zéro"
      - "<je broie|{il|elle} broie> du noir"
      - "<je me sens|{il|elle} se sent> triste et {déprimé|déprimée}"
  grieving:
    noun: ["une tristesse après le décès d'un proche"]
    short: ["tristesse, deuil récent", "pleurs, a perdu un proche récemment"]
    prose: ["{il|elle} est triste depuis le décès d'un proche", "{il|elle} décrit du chagrin dans un contexte de deuil récent"]
    lay: ["<j'ai|{il|elle} a> beaucoup de chagrin depuis la mort d'un proche", "<je viens|{il|elle} vient> de perdre quelqu'un de cher et <je pleure|{il|elle} pleure> souvent", "<j'ai|{il|elle} a> le cœur gros depuis un décès dans la famille"]
  suicide_plan:
    noun: ["des idées suicidaires avec un scénario"]
    short: ["IDS scénarisées", "idées suicidaires avec plan précis"]
    prose:
      - "{il|elle} exprime des idées suicidaires scénarisées"
      - "{il|elle} a l'intention de mettre fin à ses jours et en a arrêté le projet"
    lay:
      - "<je veux|{il|elle} veut> en finir et <j'ai|{il|elle} a> tout prévu"
      - "<je pense|{il|elle} pense> au suicide et <je sais|{il|elle} sait> comment <je vais m'y|{il|elle} va s'y> prendre"
      - "<j'ai|{il|elle} a> décidé de mourir, tout est planifié"
  said_goodbyes:
    noun: ["des adieux aux proches"]
    short: ["a fait ses adieux", "messages d'adieu à l'entourage"]
    prose: ["{il|elle} a fait ses adieux à son entourage", "{il|elle} a adressé des mots d'adieu à ses proches"]
    lay:
      - "<j'ai|{il|elle} a> dit adieu à <mes|ses> proches"
      - "<j'ai|{il|elle} a> écrit des messages d'adieu"
      - "<j'ai|{il|elle} a> fait <mes|ses> adieux à tout le monde"
  cannot_function:
    noun: ["une incapacité à assurer les gestes du quotidien"]
    short: ["clinophilie, incurie", "ne se lève plus, ne se lave plus"]
    prose: ["{il|elle} reste {alité|alitée} et n'assure plus sa toilette", "on note une clinophilie avec incurie"]
    lay:
      - "<je ne sors|{il|elle} ne sort> plus du lit, même pour <me|se> laver"
      - "<je n'arrive|{il|elle} n'arrive> plus à <me|se> lever ni à <m'|s'>habiller"
      - "<je passe mes|{il|elle} passe ses> journées {couché|couchée} sans pouvoir faire <ma|sa> toilette"
  still_coping:
    noun: ["des activités habituelles conservées"]
    short: ["activités conservées", "pas de retentissement fonctionnel"]
    prose: ["{il|elle} poursuit ses activités habituelles", "le fonctionnement quotidien est préservé"]
    lay:
      - "<je continue|{il|elle} continue> à vivre normalement"
      - "<j'|{il|elle} >arrive à mener <ma|sa> vie comme d'habitude"
      - "<j'assure|{il|elle} assure> toujours le quotidien"
  recent_setback:
    noun: ["des difficultés personnelles récentes"]
    short: ["contexte de difficultés perso", "facteur de stress récent"]
    prose: ["{il|elle} traverse des difficultés personnelles", "on retrouve un événement de vie difficile récent"]
    lay:
      - "<je traverse|{il|elle} traverse> une mauvaise passe"
      - "<j'ai|{il|elle} a> eu un coup dur récemment"
      - "<j'ai|{il|elle} a> de gros soucis personnels en ce moment"
  wants_therapist:
    noun: ["une demande de suivi psychologique"]
    short: ["souhaite un suivi psy", "demande adresse de psychologue"]
    prose:
      - "{il|elle} souhaite débuter une psychothérapie"
      - "{il|elle} demande à être {orienté|orientée} vers un psychologue"
    lay:
      - "<j'aimerais|{il|elle} aimerait> voir un psy"
      - "<je cherche|{il|elle} cherche> un professionnel à qui parler"
      - "<je voudrais|{il|elle} voudrait> commencer une thérapie"
  cut_self:
    noun: ["des coupures auto-infligées", "des scarifications"]
    short: ["scarifications", "plaies auto-infligées"]
    prose: ["{il|elle} s'est {scarifié|scarifiée}", "{il|elle} présente des plaies par automutilation"]
    lay:
      - "<je me suis|{il|elle} s'est> {coupé|coupée} exprès"
      - "<je me suis|{il|elle} s'est> fait des entailles volontairement"
      - "<je me suis|{il|elle} s'est> {scarifié|scarifiée}"
  meant_to_die:
    noun: ["un geste à visée suicidaire"]
    short: ["geste à visée suicidaire", "TS, voulait mourir"]
    prose: ["le geste était à visée suicidaire", "{il|elle} reconnaît avoir voulu mettre fin à ses jours"]
    lay:
      - "<je voulais|{il|elle} voulait> mourir"
      - "c'était pour en finir"
      - "<j'ai|{il|elle} a> essayé de <me|se> suicider"
  to_relieve_tension:
    noun: ["un geste destiné à soulager une tension interne"]
    short: ["geste à visée anxiolytique", "but : évacuer la tension"]
    prose:
      - "le geste visait à apaiser une tension interne"
      - "{il|elle} explique son geste par un trop-plein émotionnel"
    lay:
      - "c'était pour faire retomber la pression"
      - "<j'ai|{il|elle} a> fait ça parce que les émotions débordaient"
      - "<je cherchais|{il|elle} cherchait> seulement à <me|se> calmer"
  gaping_wound:
    noun: ["une plaie aux berges écartées"]
    short: ["1 plaie béante", "berges écartées, à suturer"]
    prose: ["l'une des plaies est béante", "les berges d'une plaie restent écartées"]
    lay:
      - "une des coupures reste ouverte"
      - "il y a une entaille dont les bords ne se touchent pas"
      - "une des plaies ne se referme pas toute seule"
  bleeding_stopped:
    noun: ["un saignement arrêté"]
    short: ["saignement tari", "pas de saignement actif"]
    prose: ["le saignement est tari", "l'hémostase est obtenue"]
    lay: ["ça ne saigne plus", "le sang a arrêté de couler", "le saignement s'est arrêté"]
  old_self_harm_scars:
    noun: ["d'anciennes cicatrices d'automutilation"]
    short: ["cicatrices anciennes de scarifications", "automutilations anciennes, cicatrisées"]
    prose:
      - "{il|elle} montre des cicatrices anciennes d'automutilation"
      - "{il|elle} évoque des scarifications remontant à plusieurs années, bien cicatrisées"
    lay:
      - "<j'ai|{il|elle} a> de vieilles cicatrices de l'époque où <je me faisais|{il|elle} se faisait> du mal"
      - "<je me scarifiais|{il|elle} se scarifiait> il y a des années et il en reste des marques"
      - "<je garde|{il|elle} garde> des traces d'anciennes automutilations"
  no_urge_or_fresh_wound:
    noun: ["l'absence de lésion récente et d'envie de recommencer"]
    short: ["pas de lésion récente ni d'envie de récidiver", "aucun geste récent, pas d'envie de recommencer"]
    prose:
      - "il n'y a ni lésion récente ni envie de recommencer"
      - "{il|elle} n'a pas récidivé et n'en ressent pas le besoin"
    lay:
      - "<je n'ai|{il|elle} n'a> pas recommencé et <je n'en ai|{il|elle} n'en a> pas envie"
      - "il n'y a aucune blessure récente, ni aucune envie de <me|se> faire mal"
      - "<je ne me fais|{il|elle} ne se fait> plus de mal et l'envie n'est pas revenue"
  panic_feeling:
    noun: ["une sensation de panique", "une crise d'angoisse"]
    short: ["crise d'angoisse", "sensation de panique"]
    prose: ["{il|elle} décrit une angoisse aiguë avec sensation de panique", "{il|elle} dit faire une crise d'angoisse"]
    lay:
      - "<je suis|{il|elle} est> en pleine panique"
      - "<je fais|{il|elle} fait> comme une grosse crise d'angoisse"
      - "une peur panique <m'a {pris|prise}|l'a {pris|prise}> d'un coup"
  usual_panic_over:
    noun: ["une crise d'angoisse identique aux précédentes, terminée"]
    short: ["crise d'angoisse habituelle, résolue", "accès de panique idem précédents, a cédé"]
    prose: ["{il|elle} a fait une crise d'angoisse semblable aux précédentes, entièrement résolue", "un accès de panique habituel a complètement cédé"]
    lay: ["<j'ai|{il|elle} a> fait une crise d'angoisse comme d'habitude et c'est complètement passé", "<j'ai|{il|elle} a> eu une de <mes|ses> crises de panique habituelles, c'est fini maintenant", "l'angoisse est montée exactement comme les autres fois, puis tout est retombé"]
  tingling_fingers:
    noun: ["des fourmillements des deux mains"]
    short: ["paresthésies des 2 mains", "fourmillements doigts bilat."]
    prose: ["{il|elle} signale des paresthésies des deux mains", "les doigts fourmillent des deux côtés"]
    lay:
      - "<j'ai|{il|elle} a> des fourmis dans les deux mains"
      - "<mes|ses> doigts picotent des deux côtés"
      - "ça <me|lui> fourmille dans les dix doigts"
  constant_worry:
    noun: ["des inquiétudes permanentes", "des ruminations anxieuses"]
    short: ["ruminations anxieuses", "anxiété de fond"]
    prose:
      - "{il|elle} décrit des ruminations anxieuses quotidiennes"
      - "{il|elle} rapporte une inquiétude diffuse et persistante"
    lay:
      - "<je me fais|{il|elle} se fait> du souci pour tout"
      - "<je stresse|{il|elle} stresse> en permanence pour des broutilles"
      - "<je n'arrête|{il|elle} n'arrête> pas de <me|se> faire du mauvais sang"
  very_agitated:
    noun: ["une agitation importante", "un état d'agitation"]
    short: ["agitation psychomotrice", "très {agité|agitée}"]
    prose: ["{il|elle} présente une agitation psychomotrice marquée", "{il|elle} est très {agité|agitée}"]
    lay:
      - "{il|elle} s'agite dans tous les sens"
      - "{il|elle} est {surexcité|surexcitée}, impossible de {le|la} calmer"
      - "{il|elle} ne tient pas en place une seconde"
  threatens_others:
    noun: ["des violences et des menaces envers autrui"]
    short: ["hétéro-agressivité, menaces", "{violent|violente}, menace l'entourage"]
    prose:
      - "{il|elle} est {hétéro-agressif|hétéro-agressive} et profère des menaces"
      - "{il|elle} se montre {violent|violente} et menace son entourage"
    lay:
      - "{il|elle} casse tout et menace de nous frapper"
      - "{il|elle} devient {violent|violente} et menace tout le monde"
      - "{il|elle} hurle des menaces et s'en prend aux gens"
  feels_persecuted:
    noun: ["des idées de persécution"]
    short: ["délire de persécution", "propos paranoïaques"]
    prose:
      - "{il|elle} tient des propos délirants de persécution"
      - "{il|elle} a la conviction délirante d'être {surveillé|surveillée}"
    lay:
      - "<je suis|{il|elle} est> {persuadé|persuadée} d'être {espionné|espionnée} jour et nuit"
      - "<je crois|{il|elle} croit> qu'il y a un complot contre <moi|{lui|elle}>"
      - "<je me sens|{il|elle} se sent> {suivi|suivie} partout par des inconnus"
  hears_voices:
    noun: ["des hallucinations auditives"]
    short: ["HAV", "entend des voix"]
    prose:
      - "{il|elle} rapporte des hallucinations acoustico-verbales"
      - "{il|elle} entend des voix que personne d'autre n'entend"
    lay:
      - "<j'entends|{il|elle} entend> des voix"
      - "des voix <me|lui> parlent alors qu'il n'y a personne"
      - "<j'ai|{il|elle} a> des voix dans la tête"
  stopped_treatment:
    noun: ["un arrêt du traitement psychiatrique"]
    short: ["rupture de ttt psy", "a arrêté ses neuroleptiques"]
    prose: ["{il|elle} est en rupture de traitement", "{il|elle} a interrompu son antipsychotique"]
    lay:
      - "<je ne prends|{il|elle} ne prend> plus les médicaments du psychiatre"
      - "<j'ai|{il|elle} a> arrêté <mes|ses> neuroleptiques"
      - "<j'ai|{il|elle} a> laissé tomber <mon|son> traitement psy"
  elated_and_overactive:
    noun: ["une exaltation avec hyperactivité et idées de grandeur"]
    short: ["exaltation, hyperactivité, idées de grandeur", "euphorie, logorrhée, projets grandioses"]
    prose: ["{il|elle} est euphorique et {hyperactif|hyperactive}, avec des idées de grandeur", "l'humeur est exaltée, avec une activité débordante et des projets mégalomaniaques"]
    lay: ["{il|elle} est euphorique, n'arrête jamais et se croit capable de tout", "{il|elle} plane, court partout et lance des projets démesurés", "{il|elle} est {survolté|survoltée}, sur un nuage, et se prend pour un génie"]
  figure_on_waking:
    noun: ["une vision au réveil avec quelques secondes d'immobilité"]
    short:
      - "au réveil, a vu une silhouette sans pouvoir bouger, qq secondes"
      - "vision d'une ombre au réveil, corps figé qq secondes"
    prose:
      - "{il|elle} a vu une silhouette en se réveillant, sans pouvoir bouger pendant quelques secondes"
      - "{il|elle} décrit une brève hallucination au réveil, le corps figé"
    lay:
      - "<j'ai|{il|elle} a> vu une ombre dans la chambre en <me|se> réveillant, sans pouvoir bouger pendant quelques secondes"
      - "<je me suis|{il|elle} s'est> {réveillé|réveillée} {cloué|clouée} au lit un court instant, avec une silhouette devant <moi|{lui|elle}>"
      - "<j'ai|{il|elle} a> cru voir quelqu'un au pied du lit au réveil, le corps bloqué quelques secondes"
  only_around_sleep:
    noun: ["un retour immédiat à la normale, sans trouble en journée"]
    short: ["récupération immédiate, RAS en journée", "résolutif d'emblée, jamais en pleine veille"]
    prose:
      - "tout a disparu au réveil complet et rien de tel ne survient en journée"
      - "la récupération a été immédiate, sans aucun phénomène diurne"
    lay:
      - "tout est redevenu normal aussitôt et ça n'arrive jamais en journée"
      - "c'est parti une fois bien {réveillé|réveillée}, et le jour il n'y a rien"
      - "ça a disparu tout de suite et <je ne vois|{il|elle} ne voit> jamais rien de bizarre dans la journée"
  cannot_fall_asleep:
    noun: ["des difficultés d'endormissement", "une insomnie"]
    short: ["insomnie d'endormissement", "difficultés à s'endormir"]
    prose: ["{il|elle} se plaint d'une insomnie d'endormissement", "{il|elle} peine à trouver le sommeil"]
    lay:
      - "<je mets|{il|elle} met> des heures à <m'|s'>endormir"
      - "<je tourne|{il|elle} tourne> dans <mon|son> lit sans trouver le sommeil"
      - "<j'ai|{il|elle} a> un mal fou à <m'|s'>endormir le soir"
  needs_no_sleep:
    noun: ["une insomnie sans fatigue"]
    short: ["insomnie sans fatigue", "dort très peu, n'en ressent pas le besoin"]
    prose: ["{il|elle} ne dort presque plus, sans ressentir de fatigue", "le besoin de sommeil est très réduit"]
    lay: ["{il|elle} ne dort presque plus et n'est même pas {fatigué|fatiguée}", "{il|elle} passe ses nuits debout, en pleine forme", "{il|elle} dit ne plus avoir besoin de dormir"]
  starving_self:
    noun: ["une restriction alimentaire sévère"]
    short: ["restriction alimentaire majeure", "TCA restrictif, ne mange presque plus"]
    prose:
      - "{il|elle} restreint massivement son alimentation par peur de grossir"
      - "{il|elle} présente des conduites anorexiques sévères"
    lay:
      - "<je ne mange|{il|elle} ne mange> presque plus rien par peur de grossir"
      - "<je me prive|{il|elle} se prive> de presque toute nourriture pour maigrir"
      - "<je refuse|{il|elle} refuse> quasiment tous les repas à cause de <mon|son> poids"
  lost_much_weight:
    noun: ["un amaigrissement important"]
    short: ["amaigrissement marqué", "perte de poids ++"]
    prose: ["{il|elle} a beaucoup maigri", "la perte pondérale est importante"]
    lay:
      - "<j'ai|{il|elle} a> perdu énormément de poids"
      - "<j'ai|{il|elle} a> fondu"
      - "<j'ai|{il|elle} a> tellement maigri <que je flotte|qu'{il|elle} flotte> dans <mes|ses> vêtements"
  makes_self_vomit:
    noun: ["des vomissements provoqués quotidiens"]
    short: ["vomissements provoqués quotidiens", "TCA, se fait vomir tous les jours"]
    prose:
      - "{il|elle} se fait vomir quotidiennement"
      - "{il|elle} décrit des vomissements volontaires chaque jour"
    lay:
      - "<je me fais|{il|elle} se fait> vomir tous les jours"
      - "<je vomis|{il|elle} vomit> exprès après les repas, chaque jour"
      - "<je ne peux|{il|elle} ne peut> pas passer une journée sans <me|se> faire vomir"
  muscle_cramps:
    noun: ["des crampes musculaires"]
    short: ["crampes musculaires", "crampes diffuses"]
    prose: ["{il|elle} se plaint de crampes musculaires", "des crampes des membres sont apparues"]
    lay:
      - "<j'ai|{il|elle} a> des crampes dans les bras et les jambes"
      - "<mes|ses> muscles se crispent tout seuls"
      - "<j'ai|{il|elle} a> sans arrêt des crampes"
  deliberate_overdose:
    noun: ["une intoxication médicamenteuse volontaire"]
    short: ["IMV", "surdosage médicamenteux volontaire"]
    prose:
      - "{il|elle} a fait une intoxication médicamenteuse volontaire"
      - "{il|elle} a délibérément ingéré une surdose de médicaments"
    lay:
      - "<j'ai|{il|elle} a> avalé exprès beaucoup trop de médicaments"
      - "<j'ai|{il|elle} a> fait une overdose de cachets, volontairement"
      - "<j'ai|{il|elle} a> pris trop de comprimés pour <me|se> faire du mal"
  now_regrets:
    noun: ["le regret du geste"]
    short: ["critique son geste", "regrette le geste"]
    prose: ["{il|elle} critique son geste", "{il|elle} dit regretter son passage à l'acte"]
    lay:
      - "<je regrette|{il|elle} regrette> d'avoir fait ça"
      - "<je m'en veux|{il|elle} s'en veut> maintenant"
      - "<je me rends|{il|elle} se rend> compte que c'était une erreur"
  diabetes_tablets_twice:
    noun: ["une double prise accidentelle d'antidiabétiques"]
    short: ["double prise accidentelle d'ADO", "antidiabétiques pris 2 fois par erreur"]
    prose:
      - "{il|elle} a pris deux fois ses antidiabétiques oraux par mégarde"
      - "{il|elle} a doublé par erreur une prise de son traitement du diabète"
    lay:
      - "<j'ai|{il|elle} a> pris deux fois <mes|ses> cachets pour le diabète sans faire exprès"
      - "<je me suis|{il|elle} s'est> {trompé|trompée} dans le pilulier et <j'ai|{il|elle} a> repris <mes|ses> comprimés du diabète"
      - "<j'ai|{il|elle} a> avalé <mon|son> traitement du diabète en double par distraction"
  shaky_spell_eased_by_sugar:
    noun: ["un épisode de tremblements et de sueurs corrigé par le sucre"]
    short: ["tremblements + sueurs, cédés au resucrage", "épisode de sueurs et tremblements, résolu après sucre"]
    prose:
      - "un épisode de sueurs et de tremblements a cédé au resucrage"
      - "{il|elle} a tremblé et transpiré, avec récupération complète après une boisson sucrée"
    lay:
      - "<j'ai|{il|elle} a> eu des tremblements et des sueurs qui sont passés avec du sucre"
      - "<je me suis|{il|elle} s'est> {mis|mise} à trembler et à transpirer, puis un jus de fruit a tout arrangé"
      - "<j'ai|{il|elle} a> eu la tremblote et des suées jusqu'à ce <que je mange|qu'{il|elle} mange> du sucré"
  cholesterol_tablet_twice:
    noun: ["une double prise accidentelle du comprimé contre le cholestérol"]
    short: ["statine prise 2 fois par erreur", "double prise accidentelle de sa statine"]
    prose:
      - "{il|elle} a pris deux fois sa statine par mégarde"
      - "{il|elle} a doublé par erreur une prise de son hypocholestérolémiant"
    lay:
      - "<j'ai|{il|elle} a> pris deux fois <mon|son> cachet pour le cholestérol sans faire exprès"
      - "<j'ai|{il|elle} a> repris <mon|son> comprimé contre le cholestérol en croyant l'avoir oublié"
      - "<j'ai|{il|elle} a> avalé <ma|sa> statine en double par distraction"
  nothing_else_taken:
    noun: ["l'absence d'autre erreur de prise"]
    short: ["aucun autre médicament en cause", "pas d'autre erreur de prise"]
    prose: ["aucun autre médicament n'est concerné", "il n'y a pas eu d'autre erreur de prise"]
    lay:
      - "<je n'ai|{il|elle} n'a> rien pris d'autre en trop"
      - "c'est la seule erreur dans les médicaments"
      - "aucun autre médicament n'a été pris en double"
  used_heroin:
    noun: ["une prise d'héroïne"]
    short: ["prise d'héroïne", "conso d'héroïne rapportée"]
    prose: ["{il|elle} a consommé de l'héroïne", "les témoins rapportent une prise d'héroïne"]
    lay:
      - "{il|elle} a pris de l'héroïne"
      - "{il|elle} venait de consommer de l'héro"
      - "{il|elle} a replongé dans l'héroïne juste avant"
  used_cocaine:
    noun: ["une prise de cocaïne peu avant"]
    short: ["prise de cocaïne peu avant", "début après conso de cocaïne"]
    prose: ["{il|elle} a consommé de la cocaïne peu avant", "les symptômes ont suivi une prise de cocaïne"]
    lay: ["<j'avais|{il|elle} avait> pris de la coke juste avant", "c'est venu après de la cocaïne", "<je venais|{il|elle} venait> de consommer de la cocaïne"]
  slow_breathing:
    noun: ["une respiration très lente"]
    short: ["bradypnée", "respiration lente et superficielle"]
    prose: ["{il|elle} est bradypnéique", "la respiration est très lente et superficielle"]
    lay:
      - "{il|elle} respire à peine"
      - "sa respiration est très lente"
      - "{il|elle} ne prend une inspiration que de temps en temps"
  pinpoint_pupils:
    noun: ["des pupilles très serrées"]
    short: ["myosis serré bilat.", "pupilles en tête d'épingle"]
    prose: ["les pupilles sont en myosis serré", "on note des pupilles punctiformes"]
    lay:
      - "ses pupilles sont minuscules"
      - "{il|elle} a les pupilles comme des têtes d'épingle"
      - "le noir de ses yeux est tout petit"
  drunk:
    noun: ["une ivresse aiguë", "une alcoolisation aiguë"]
    short: ["IEA", "OH aigu, ivre"]
    prose: ["{il|elle} est en état d'ébriété", "{il|elle} présente une intoxication éthylique aiguë"]
    lay:
      - "{il|elle} est complètement {soûl|soûle}"
      - "{il|elle} a beaucoup trop bu et {il|elle} est ivre"
      - "{il|elle} est {bourré|bourrée}"
  awake_and_answering:
    noun: ["un éveil conservé"]
    short: ["{éveillé|éveillée}, répond aux questions", "{conscient|consciente}, répond aux ordres"]
    prose: ["{il|elle} reste {éveillé|éveillée} et répond aux questions", "la vigilance est conservée"]
    lay:
      - "{il|elle} a les yeux ouverts et nous répond"
      - "{il|elle} est bien {réveillé|réveillée}"
      - "on arrive à discuter avec {lui|elle}"
  staggering:
    noun: ["une démarche titubante"]
    short: ["démarche ébrieuse", "titube"]
    prose: ["la démarche est ébrieuse", "{il|elle} titube à la marche"]
    lay: ["{il|elle} ne marche pas droit", "{il|elle} tient mal sur ses jambes", "{il|elle} zigzague en marchant"]
  withdrawal_shakes:
    noun: ["des tremblements de sevrage"]
    short: ["tremblements de sevrage", "sd de manque, tremble"]
    prose:
      - "{il|elle} présente des tremblements de sevrage"
      - "{il|elle} est en manque, avec un tremblement des extrémités"
    lay:
      - "<je suis|{il|elle} est> en manque et <je tremble|{il|elle} tremble>"
      - "<j'ai|{il|elle} a> la tremblote à cause du manque"
      - "le manque <me|lui> fait trembler les mains"
  stopped_heavy_drinking:
    noun: ["l'arrêt brutal d'une forte consommation d'alcool"]
    short: ["OH chronique, arrêt brutal", "éthylisme chronique, a stoppé net"]
    prose:
      - "{il|elle} a brutalement interrompu une forte consommation quotidienne d'alcool"
      - "{il|elle} est alcoolodépendant{|e} et a cessé de boire du jour au lendemain"
    lay:
      - "<je buvais|{il|elle} buvait> beaucoup tous les jours et <j'ai|{il|elle} a> arrêté d'un coup"
      - "<j'ai|{il|elle} a> stoppé net l'alcool après des années d'excès"
      - "<je suis|{il|elle} est> alcoolique et <je ne bois|{il|elle} ne boit> plus une goutte depuis peu"
  unwell_off_opioids:
    noun: ["un état de manque à l'arrêt des opioïdes"]
    short: ["en manque, arrêt des opiacés", "dépendance aux opioïdes, en manque depuis l'arrêt"]
    prose: ["{il|elle} est en manque depuis l'arrêt des opioïdes", "des signes de manque ont suivi l'interruption d'une prise quotidienne d'opiacés"]
    lay: ["<j'ai|{il|elle} a> arrêté les opiacés et <je suis|{il|elle} est> en manque", "<je suis|{il|elle} est> en plein manque depuis <que je n'ai|qu'{il|elle} n'a> plus de méthadone", "<j'ai|{il|elle} a> décroché de l'héroïne et le manque <me|{le|la}> rend malade"]
  sees_crawling_things:
    noun: ["des hallucinations visuelles"]
    short: ["zoopsies", "hallucinations visuelles, voit des bêtes"]
    prose: ["{il|elle} présente des zoopsies", "{il|elle} voit des insectes qui n'existent pas"]
    lay:
      - "{il|elle} voit des bêtes sur les murs"
      - "{il|elle} essaie d'attraper des insectes imaginaires"
      - "{il|elle} dit que des bestioles grouillent partout alors qu'il n'y a rien"
  hangover:
    noun: ["un mal-être physique au lendemain d'une alcoolisation", "une gueule de bois"]
    short: ["gueule de bois", "patraque au lendemain d'une soirée arrosée"]
    prose:
      - "{il|elle} se sent {barbouillé|barbouillée} au lendemain d'une soirée alcoolisée"
      - "{il|elle} a dégrisé et décrit une gueule de bois"
    lay:
      - "<j'ai|{il|elle} a> une bonne gueule de bois"
      - "<j'ai|{il|elle} a> trop bu hier soir et <je le paie|{il|elle} le paie> aujourd'hui"
      - "<je suis|{il|elle} est> patraque après la soirée arrosée d'hier"
  unwell_after_cannabis:
    noun: ["une mauvaise réaction au cannabis"]
    short: ["cannabis mal toléré", "se sent mal après conso de THC"]
    prose: ["{il|elle} se sent mal après avoir consommé du cannabis", "une prise de cannabis a été mal tolérée"]
    lay: ["<je me sens|{il|elle} se sent> très mal depuis un joint", "<je fais|{il|elle} fait> un bad trip au cannabis", "<j'ai|{il|elle} a> pris de la beuh et ça ne <me|lui> réussit pas du tout"]
  wants_to_quit_cannabis:
    noun: ["une demande d'aide pour arrêter le cannabis"]
    short: ["demande d'aide à l'arrêt du cannabis", "conso régulière de THC, souhaite arrêter"]
    prose:
      - "{il|elle} demande un accompagnement pour arrêter le cannabis"
      - "{il|elle} consomme régulièrement du cannabis et souhaite s'en défaire"
    lay:
      - "<je voudrais|{il|elle} voudrait> de l'aide pour arrêter les joints"
      - "<je fume|{il|elle} fume> trop de cannabis et <j'aimerais|{il|elle} aimerait> décrocher"
      - "<je cherche|{il|elle} cherche> à qui <m'|s'>adresser pour arrêter la beuh"
  tight_chest_pain:
    noun: ["une douleur thoracique constrictive"]
    short: ["DT constrictive", "oppression rétrosternale douloureuse"]
    prose: ["{il|elle} décrit une douleur thoracique en étau", "{il|elle} se plaint d'une constriction rétrosternale"]
    lay: ["<j'ai|{il|elle} a> une douleur qui serre dans la poitrine", "ça <me|lui> comprime le thorax et ça fait mal", "<j'ai|{il|elle} a> comme un étau autour de la poitrine"]
  household_headache:
    noun: ["des maux de tête touchant tout le foyer"]
    short: ["céphalées, idem chez tout le foyer", "céphalées collectives au domicile"]
    prose:
      - "{il|elle} a des céphalées, tout comme les autres occupants du logement"
      - "tous les membres du foyer ont des céphalées, {lui|elle} compris{|e}"
    lay:
      - "<j'ai|{il|elle} a> mal à la tête, comme tout le monde à la maison"
      - "<j'ai|{il|elle} a> un mal de crâne et les autres dans l'appartement aussi"
      - "toute la famille a mal à la tête en même temps, <moi|{lui|elle}> aussi"
  faulty_heater:
    noun: ["un chauffage défectueux au domicile"]
    short: ["chauffage défectueux au domicile", "chaudière en mauvais état"]
    prose: ["l'appareil de chauffage du logement est défectueux", "la chaudière du domicile fonctionne mal"]
    lay:
      - "la chaudière marche mal ces temps-ci"
      - "le vieux chauffage au gaz fait des siennes"
      - "le chauffage de la maison tire mal"
  swallowed_caustic_by_mistake:
    noun: ["une ingestion accidentelle de produit caustique"]
    short: ["ingestion accidentelle de caustique", "a bu un produit corrosif par erreur"]
    prose:
      - "{il|elle} a ingéré par erreur un produit caustique"
      - "{il|elle} a avalé un nettoyant corrosif en le prenant pour une boisson"
    lay:
      - "<j'ai|{il|elle} a> bu du déboucheur par erreur"
      - "<j'ai|{il|elle} a> avalé un produit corrosif en croyant que c'était de l'eau"
      - "<je me suis|{il|elle} s'est> {trompé|trompée} de bouteille et <j'ai|{il|elle} a> bu un décapant caustique"
  burning_on_swallowing:
    noun: ["une déglutition douloureuse et difficile"]
    short: ["odynophagie, dysphagie", "déglutition douloureuse et difficile"]
    prose: ["la déglutition est douloureuse et difficile", "{il|elle} présente une dysphagie douloureuse"]
    lay:
      - "<j'ai|{il|elle} a> la gorge en feu et du mal à avaler"
      - "<j'avale|{il|elle} avale> difficilement tellement ça brûle"
      - "ça <me|lui> fait très mal d'avaler, ça passe mal"
  breathed_chlorine:
    noun: ["une inhalation accidentelle de vapeurs de chlore"]
    short: ["inhalation accidentelle de chlore", "a respiré des vapeurs chlorées"]
    prose:
      - "{il|elle} a inhalé accidentellement des vapeurs de chlore"
      - "{il|elle} a été {exposé|exposée} par accident à des émanations chlorées"
    lay:
      - "<j'ai|{il|elle} a> respiré des vapeurs de chlore en entretenant la piscine"
      - "<j'ai|{il|elle} a> pris une bouffée de chlore en ouvrant un bidon"
      - "<j'ai|{il|elle} a> inhalé des émanations de chlore en faisant le ménage"
  watering_eyes:
    noun: ["un larmoiement"]
    short: ["larmoiement", "yeux larmoyants"]
    prose: ["on note un larmoiement", "les yeux sont larmoyants"]
    lay:
      - "<j'ai|{il|elle} a> les yeux qui pleurent"
      - "<mes|ses> yeux coulent"
      - "<je larmoie|{il|elle} larmoie> sans arrêt"
  bothered_by_paint_smell:
    noun: ["une gêne passagère due à une odeur de peinture"]
    short: ["{incommodé|incommodée} par odeur de peinture", "gêne brève, odeur de peinture fraîche"]
    prose:
      - "{il|elle} a été {incommodé|incommodée} par une odeur de peinture fraîche"
      - "{il|elle} a ressenti une gêne passagère dans une pièce fraîchement repeinte"
    lay:
      - "l'odeur de peinture <m'a|l'a> un peu {écœuré|écœurée}"
      - "<j'ai|{il|elle} a> été {gêné|gênée} par l'odeur en repeignant une chambre"
      - "<je me suis|{il|elle} s'est> {senti|sentie} un peu {barbouillé|barbouillée} à cause de la peinture fraîche"
  cleared_in_fresh_air:
    noun: ["une disparition complète de la gêne à l'air libre"]
    short: ["résolution complète à l'air libre", "plus aucune gêne après aération"]
    prose: ["tout a disparu à l'air libre", "la gêne a entièrement cédé après aération"]
    lay:
      - "tout est passé en prenant l'air"
      - "il n'y a plus rien depuis qu'on a aéré"
      - "<je me sens|{il|elle} se sent> de nouveau très bien après un tour dehors"
  ate_wild_mushrooms:
    noun: ["un repas de champignons sauvages"]
    short: ["repas de champignons de cueillette", "a mangé des champignons sauvages"]
    prose:
      - "{il|elle} a consommé des champignons de cueillette"
      - "le dernier repas comportait des champignons sauvages"
    lay:
      - "<j'ai|{il|elle} a> mangé des champignons ramassés en forêt"
      - "<j'ai|{il|elle} a> goûté les champignons cueillis par un voisin"
      - "<j'ai|{il|elle} a> mangé une poêlée de champignons des bois non contrôlés"
  sick_soon_after_meal:
    noun: ["un début dans les deux heures suivant le repas"]
    short: ["début moins de 2 h après le repas", "latence courte, moins de 2 h"]
    prose:
      - "les troubles sont apparus moins de deux heures après le repas"
      - "le délai entre le repas et les symptômes est inférieur à deux heures"
    lay:
      - "<j'ai|{il|elle} a> été malade moins de deux heures après avoir mangé"
      - "ça <m'a|l'a> {pris|prise} dans les deux heures après le repas"
      - "il ne s'est pas passé deux heures entre le repas et les premiers haut-le-cœur"
  belly_cramps:
    noun: ["des crampes abdominales"]
    short: ["crampes abdo", "dlr abdo spasmodiques"]
    prose: ["{il|elle} a des douleurs abdominales spasmodiques", "des crampes abdominales sont associées"]
    lay:
      - "<j'ai|{il|elle} a> des crampes au ventre"
      - "<mon|son> ventre se tord"
      - "<j'ai|{il|elle} a> mal au ventre par vagues"
  stiff_and_jerking:
    noun: ["une raideur avec secousses musculaires"]
    short: ["rigidité + myoclonies", "hypertonie, secousses musculaires"]
    prose: ["{il|elle} présente une hypertonie avec myoclonies", "les membres sont rigides et parcourus de secousses"]
    lay:
      - "{il|elle} est tout{|e} raide et ses muscles sursautent"
      - "ses jambes sont raides et tressautent toutes seules"
      - "{il|elle} a les muscles durs, avec des secousses partout"
  new_antidepressant:
    noun: ["un antidépresseur introduit récemment"]
    short: ["antidépresseur débuté récemment", "introduction récente d'un ISRS"]
    prose: ["un antidépresseur vient d'être introduit", "{il|elle} a récemment débuté un traitement par ISRS"]
    lay:
      - "<je viens|{il|elle} vient> de commencer un antidépresseur"
      - "le médecin <m'a|l'a> {mis|mise} sous antidépresseur il y a peu"
      - "<je prends|{il|elle} prend> un nouvel antidépresseur"
  neck_pulled_sideways:
    noun: ["une contracture involontaire du cou"]
    short: ["spasme cervical, tête déviée", "contracture involontaire du cou"]
    prose:
      - "{il|elle} présente un spasme involontaire du cou qui dévie la tête"
      - "la tête est tournée de côté par une contracture incontrôlable"
    lay:
      - "<ma|sa> tête part toute seule sur le côté"
      - "<mon|son> cou se tord sans <que je puisse|qu'{il|elle} puisse> l'empêcher"
      - "<j'ai|{il|elle} a> des spasmes qui <me|lui> tirent la tête de travers"
  took_antiemetic:
    noun: ["une prise récente d'antiémétique"]
    short: ["prise récente de métoclopramide", "après prise d'un antiémétique"]
    prose:
      - "{il|elle} a pris du métoclopramide peu avant"
      - "un antiémétique a été pris avant l'apparition des troubles"
    lay:
      - "<je|{il|elle}> <venais|venait> de prendre un antivomitif"
      - "<j'ai|{il|elle} a> pris du Primpéran un peu avant"
      - "c'est venu après un comprimé antinauséeux"
  dry_mouth:
    noun: ["une bouche sèche"]
    short: ["bouche sèche", "sécheresse buccale"]
    prose: ["{il|elle} signale une sécheresse buccale", "la bouche est sèche"]
    lay:
      - "<j'ai|{il|elle} a> la bouche sèche"
      - "<j'ai|{il|elle} a> la bouche pâteuse"
      - "<je manque|{il|elle} manque> de salive"
  no_suicidal_thoughts:
    noun: ["l'absence d'idées suicidaires"]
    short: ["pas d'IDS", "pas d'idées suicidaires"]
    prose: ["{il|elle} n'a pas d'idées suicidaires", "l'entretien ne retrouve aucune idéation suicidaire"]
    lay:
      - "<je n'ai|{il|elle} n'a> pas d'idées suicidaires"
      - "<je n'ai|{il|elle} n'a> aucune envie de mourir"
      - "<je ne pense|{il|elle} ne pense> pas du tout au suicide"
  no_hallucinations:
    noun: ["l'absence d'hallucinations"]
    short: ["pas d'hallucinations", "pas d'élément hallucinatoire"]
    prose: ["il n'y a pas d'hallucinations", "{il|elle} ne rapporte aucun phénomène hallucinatoire"]
    lay:
      - "<je n'ai|{il|elle} n'a> pas d'hallucinations"
      - "<je ne vois ni n'entends|{il|elle} ne voit ni n'entend> rien d'anormal"
      - "<je|{il|elle}> n'<entends|entend> pas de voix et <n'ai|n'a> pas de visions"
  no_alcohol_or_drugs:
    noun: ["l'absence de prise d'alcool ou de drogue"]
    short: ["ni OH ni stupéfiants", "pas de prise d'alcool ni de drogue"]
    prose: ["il n'y a pas eu de prise d'alcool ni de stupéfiants", "{il|elle} n'a consommé ni alcool ni drogue"]
    lay:
      - "<je n'ai|{il|elle} n'a> pris ni alcool ni drogue"
      - "<je n'ai|{il|elle} n'a> pas bu d'alcool et pas touché à la drogue"
      - "il n'y a ni alcool ni drogue là-dedans"
  no_seizure:
    noun: ["l'absence de convulsions"]
    short: ["pas de convulsions", "pas de crise comitiale"]
    prose: ["{il|elle} n'a pas convulsé", "aucune crise convulsive n'est rapportée"]
    lay:
      - "<je n'ai|{il|elle} n'a> pas eu de convulsions"
      - "<je n'ai|{il|elle} n'a> pas fait de crise d'épilepsie"
      - "il n'y a pas eu de convulsions"
  calm_and_cooperative:
    noun: ["un comportement calme et coopérant"]
    short: ["calme, {coopérant|coopérante}", "calme, accepte les soins"]
    prose: ["{il|elle} est calme et {coopérant|coopérante}", "le contact est calme et {il|elle} accepte les soins"]
    lay:
      - "<je suis|{il|elle} est> calme et d'accord pour être {aidé|aidée}"
      - "<je reste|{il|elle} reste> tranquille et <je veux|{il|elle} veut> bien voir quelqu'un"
      - "<je ne m'énerve|{il|elle} ne s'énerve> pas et <j'accepte|{il|elle} accepte> qu'on s'occupe <de moi|{de lui|d'elle}>"
  not_aggressive:
    noun: ["l'absence de violence ou de menace"]
    short: ["pas d'hétéro-agressivité", "ni violence ni menace"]
    prose: ["{il|elle} n'est ni {violent|violente} ni {menaçant|menaçante}", "il n'y a pas d'hétéro-agressivité"]
    lay: ["<je ne suis|{il|elle} n'est> pas {agressif|agressive}", "<je ne menace|{il|elle} ne menace> personne", "<je ne m'en prends|{il|elle} ne s'en prend> à personne"]
  well_supported:
    noun: ["un entourage soutenant"]
    short: ["entourage étayant", "bien {entouré|entourée}"]
    prose: ["l'entourage est présent et soutenant", "{il|elle} bénéficie d'un bon étayage familial"]
    lay:
      - "<je suis|{il|elle} est> bien {entouré|entourée}"
      - "<je peux|{il|elle} peut> compter sur <mes|ses> proches"
      - "la famille <me|{le|la}> soutient beaucoup"
  no_symptoms:
    noun: ["l'absence de symptôme physique"]
    short: ["asymptomatique", "aucune plainte somatique"]
    prose: ["{il|elle} est asymptomatique", "{il|elle} n'a aucune plainte somatique"]
    lay:
      - "<je ne ressens|{il|elle} ne ressent> rien de particulier"
      - "<je n'ai|{il|elle} n'a> aucun symptôme"
      - "<je me sens|{il|elle} se sent> physiquement comme d'habitude"
  schizophrenia:
    noun: ["une schizophrénie connue"]
    short: ["schizophrénie", "trouble schizophrénique"]
    prose: ["{il|elle} est {suivi|suivie} pour une schizophrénie", "{il|elle} a une schizophrénie connue"]
    lay:
      - "<je suis|{il|elle} est> schizophrène"
      - "<je suis|{il|elle} est> {suivi|suivie} pour une schizophrénie"
      - "on <m'a|lui a> diagnostiqué une schizophrénie"
  bipolar_disorder:
    noun: ["un trouble bipolaire connu"]
    short: ["trouble bipolaire", "bipolarité"]
    prose: ["{il|elle} est {suivi|suivie} pour un trouble bipolaire", "{il|elle} a une maladie bipolaire connue"]
    lay:
      - "<je suis|{il|elle} est> bipolaire"
      - "<j'ai|{il|elle} a> des troubles bipolaires"
      - "<je suis|{il|elle} est> {suivi|suivie} pour une maladie maniaco-dépressive"
  anxiety_disorder:
    noun: ["un trouble anxieux connu"]
    short: ["trouble anxieux", "TAG"]
    prose: ["{il|elle} a un trouble anxieux connu", "{il|elle} a déjà été {traité|traitée} pour un trouble anxieux"]
    lay:
      - "<j'ai|{il|elle} a> un trouble anxieux"
      - "<j'ai|{il|elle} a> déjà été {soigné|soignée} pour de l'anxiété"
      - "on <m'a|lui a> diagnostiqué un trouble anxieux"

presentations:
  suicide_plan_in_calm_patient:
    reason: "Des idées suicidaires avec un projet arrêté font craindre un passage à l'acte imminent."
    action: "Ne pas laisser la personne seule, éloigner tout objet dangereux et l'écouter sans juger. Obtenir une évaluation psychiatrique."
    diagnosis: "une crise suicidaire sur dépression sévère"
  disabling_depression_without_suicidality:
    reason: "L'amaigrissement et l'abandon des gestes quotidiens évoquent une dépression sévère, à évaluer aujourd'hui, même sans idées suicidaires."
    action: "Organiser un examen médical, un bilan sanguin et un avis psychiatrique. Assurer une présence et alerter en cas d'idées suicidaires ou de refus de boire."
    diagnosis: "un épisode dépressif sévère"
  mild_low_mood_still_coping:
    reason: "Une baisse de moral sans idées suicidaires ni retentissement sur le quotidien relève d'une consultation programmée."
    action: "En parler au médecin traitant ou à un psychologue, garder un rythme et des contacts. Consulter sans attendre si des idées suicidaires apparaissent."
    diagnosis: "un trouble de l'adaptation"
  recent_grief_still_coping:
    reason: "Une tristesse après un décès, sans idées suicidaires et avec un quotidien préservé, évoque un deuil qui demande du soutien plutôt qu'un soin urgent."
    action: "Écouter, s'appuyer sur les proches et en parler au médecin traitant. Consulter sans attendre en cas d'idées suicidaires ou si manger et se lever deviennent impossibles."
    diagnosis: "une réaction de deuil normale"
  self_cutting_with_wish_to_die:
    reason: "Un geste à visée suicidaire expose à une récidive immédiate, quelle que soit la gravité des plaies."
    action: "Rester auprès de la personne, éloigner tout objet dangereux et comprimer ce qui saigne. Rechercher une prise de médicaments et obtenir un avis psychiatrique."
    diagnosis: "une tentative de suicide sur dépression"
  self_cutting_needing_sutures:
    reason: "Une plaie béante auto-infligée demande une fermeture et une évaluation psychologique aujourd'hui, même sans intention suicidaire."
    action: "Couvrir la plaie, la faire refermer et vérifier la vaccination antitétanique. Accompagner sans juger et faire réévaluer le risque suicidaire avant la sortie."
    diagnosis: "une automutilation non suicidaire"
  past_self_harm_seeking_therapy:
    reason: "Des automutilations anciennes, sans lésion récente, envie de recommencer ni idées suicidaires, relèvent d'un suivi programmé."
    action: "Encourager la démarche et orienter vers un psychologue. Consulter sans attendre si l'envie de se faire du mal ou des idées suicidaires apparaissent."
    diagnosis: "une séquelle d'automutilation ancienne"
  hypoxia_mistaken_for_panic:
    reason: "L'angoisse n'explique pas une saturation aussi basse, qui fait craindre une cause pulmonaire ou cardiaque grave."
    action: "Installer en position assise, donner de l'oxygène si possible et faire un ECG. Ne donner aucun calmant et ne pas faire respirer dans un sac."
    diagnosis: "une embolie pulmonaire"
  first_panic_attack_needing_ecg:
    reason: "Une première crise de panique avec pouls rapide et saturation normale justifie un ECG avant de conclure à l'anxiété."
    action: "Installer au calme, guider une respiration lente et faire un ECG et une glycémie. Alerter en cas de douleur thoracique ou de malaise."
    diagnosis: "une attaque de panique"
  everyday_worry_still_coping:
    reason: "Une anxiété sans idées suicidaires, qui n'empêche pas les activités habituelles, peut attendre une consultation."
    action: "Voir le médecin traitant, limiter café et alcool et garder une activité physique. Reconsulter vite en cas d'idées suicidaires ou si le quotidien devient impossible."
    diagnosis: "un trouble anxieux généralisé"
  usual_panic_attack_now_over:
    reason: "Une crise identique aux précédentes et terminée, sans douleur thoracique, dyspnée ni idées suicidaires, relève du suivi habituel."
    action: "Pratiquer la respiration lente, limiter la caféine et revoir le médecin traitant. Consulter sans attendre si une crise est différente, ou en cas de douleur thoracique, de malaise ou d'idées suicidaires."
    diagnosis: "un trouble panique"
  violent_agitation_with_delusions:
    reason: "Une agitation violente avec idées de persécution met en danger immédiat la personne et son entourage."
    action: "Garder ses distances et une issue, parler calmement et demander du renfort sans tenter de maîtriser seul. Faire rechercher une cause toxique ou organique."
    diagnosis: "un épisode psychotique aigu"
  calm_relapse_of_schizophrenia:
    reason: "Dans un contexte de schizophrénie, des hallucinations auditives chez une personne calme et sans idées suicidaires évoquent une rechute à évaluer aujourd'hui."
    action: "Installer au calme, avec un proche, et obtenir un avis psychiatrique. Alerter si les voix ordonnent de faire du mal ou si une agitation apparaît."
    diagnosis: "une rechute de schizophrénie"
  manic_relapse_without_violence:
    reason: "Dans un contexte de trouble bipolaire, une exaltation avec insomnie, sans violence ni idées suicidaires, évoque une rechute maniaque à évaluer aujourd'hui."
    action: "Installer au calme avec un proche, ne pas laisser conduire et obtenir un avis psychiatrique. Alerter en cas d'agressivité, de mise en danger ou de départ avant l'examen."
    diagnosis: "un épisode maniaque"
  sleep_paralysis_with_vision:
    reason: "Une brève vision au réveil, corps figé, sans aucun trouble en journée, évoque un phénomène bénin du sommeil."
    action: "Rassurer et conseiller des horaires de sommeil réguliers. Consulter en cas de visions en pleine veille, d'endormissements irrésistibles ou d'épisodes fréquents."
    diagnosis: "une paralysie du sommeil"
  anorexia_with_extreme_bradycardia:
    reason: "Un pouls aussi lent avec amaigrissement et étourdissements fait craindre une dénutrition grave, avec risque d'arrêt cardiaque."
    action: "Allonger, couvrir et surveiller le rythme cardiaque ; contrôler ECG, glycémie et ionogramme. Ne pas réalimenter brutalement."
    diagnosis: "une anorexie mentale compliquée"
  purging_with_muscle_cramps:
    reason: "Des vomissements provoqués quotidiens avec crampes font suspecter un manque de potassium, à vérifier aujourd'hui."
    action: "Faire un ionogramme et un ECG, puis proposer sans jugement un suivi spécialisé. Alerter en cas de palpitations, de malaise ou de vomissement sanglant."
    diagnosis: "une hypokaliémie sur boulimie"
  simple_sleep_onset_insomnia:
    reason: "Des difficultés d'endormissement sans retentissement sur les activités relèvent de conseils et d'une consultation programmée."
    action: "Se lever à heure fixe, éviter écrans, café et alcool le soir, sans somnifère en automédication. Reconsulter si le moral chute ou si des idées suicidaires apparaissent."
    diagnosis: "une insomnie psychophysiologique"
  deliberate_overdose_looking_well:
    reason: "Un surdosage volontaire peut être grave malgré l'absence de symptômes, et le risque suicidaire reste à évaluer."
    action: "Ne pas laisser la personne seule, ne pas faire vomir et garder les emballages. Obtenir ECG, bilan toxicologique et avis psychiatrique."
    diagnosis: "une intoxication médicamenteuse grave"
  double_dose_of_diabetes_tablets:
    reason: "Tremblements et sueurs après une double prise d'antidiabétiques évoquent une hypoglycémie, corrigée mais susceptible de récidiver."
    action: "Donner une collation, contrôler souvent la glycémie et organiser une surveillance hospitalière avant toute nouvelle prise. Alerter en cas de confusion ou de somnolence."
    diagnosis: "une hypoglycémie médicamenteuse"
  double_dose_of_cholesterol_tablet:
    reason: "Une seule double prise accidentelle d'un traitement du cholestérol, sans symptôme, est habituellement sans conséquence."
    action: "Confirmer auprès du pharmacien ou du centre antipoison, reprendre le rythme habituel et utiliser un pilulier. Consulter en cas de douleurs musculaires ou d'urines foncées."
    diagnosis: "une erreur de prise sans conséquence"
  opioid_coma_with_slow_breathing:
    reason: "Une inconscience avec respiration très lente après une prise d'héroïne fait craindre un arrêt respiratoire imminent."
    action: "Libérer les voies aériennes, donner de la naloxone si disponible et assister la ventilation. Débuter la réanimation si la respiration s'arrête ou devient agonique."
    diagnosis: "une overdose d'opioïdes"
  alcohol_withdrawal_delirium:
    reason: "Confusion et hallucinations à l'arrêt de l'alcool font craindre un sevrage grave, potentiellement mortel."
    action: "Rester auprès de la personne dans une pièce calme et éclairée, prévenir les chutes et contrôler la glycémie. Faire débuter sédation surveillée, hydratation et vitamine B1."
    diagnosis: "un delirium tremens"
  drunk_and_hard_to_wake:
    reason: "Une ivresse avec conscience altérée fait craindre une inhalation de vomissements et peut masquer une hypoglycémie ou une lésion cérébrale."
    action: "Mettre en position latérale de sécurité, couvrir, contrôler la glycémie et chercher un choc à la tête. Surveiller la respiration sans jamais laisser la personne dormir seule."
    diagnosis: "une intoxication alcoolique grave"
  chest_pain_after_cocaine:
    reason: "Une douleur thoracique constrictive après une prise de cocaïne fait craindre un infarctus ou une atteinte de l'aorte, quel que soit l'âge."
    action: "Mettre au repos, au calme, obtenir un ECG sans attendre et surveiller le rythme. Signaler la cocaïne aux soignants et garder un défibrillateur à portée."
    diagnosis: "un infarctus dû à la cocaïne"
  early_alcohol_withdrawal_lucid:
    reason: "Des tremblements à l'arrêt de l'alcool, sans confusion, évoquent un sevrage à traiter aujourd'hui avant qu'il se complique."
    action: "Faire évaluer et traiter le sevrage, avec bilan sanguin et vitamine B1 ; ne pas rester {seul|seule}. Alerter en cas de convulsion, de confusion ou d'hallucinations."
    diagnosis: "un syndrome de sevrage alcoolique"
  opioid_withdrawal_with_vomiting:
    reason: "Un manque d'opioïdes avec vomissements répétés expose à la déshydratation et demande un traitement aujourd'hui, même avec une conscience normale."
    action: "Faire réhydrater, traiter les vomissements et obtenir un avis d'addictologie, sans automédication. Alerter en cas de confusion, de fièvre ou d'idées suicidaires."
    diagnosis: "un syndrome de sevrage aux opioïdes"
  drunk_but_awake_and_vomiting:
    reason: "Une ivresse avec vomissements répétés demande un examen et une surveillance, même avec un éveil conservé et sans choc à la tête."
    action: "Installer sur le côté, couvrir, contrôler la glycémie et surveiller en continu. Alerter si le réveil devient difficile ou si la respiration ralentit."
    diagnosis: "une intoxication alcoolique aiguë"
  cannabis_reaction_with_palpitations:
    reason: "Des palpitations après une prise de cannabis, sans douleur thoracique ni confusion, évoquent un effet passager, mais le pouls rapide justifie ECG et surveillance."
    action: "Installer au calme, rassurer, faire un ECG et ne pas laisser conduire. Alerter en cas de douleur thoracique, de somnolence ou d'agitation."
    diagnosis: "une intoxication aiguë au cannabis"
  simple_hangover:
    reason: "Un lendemain d'alcoolisation sans traumatisme, avec conscience normale et boissons tolérées, ne présente pas de signe de gravité."
    action: "Se reposer, boire de l'eau, manger léger et ne pas conduire. Consulter en cas de vomissements persistants, de forte douleur ou de confusion."
    diagnosis: "une simple gueule de bois"
  request_for_help_with_cannabis:
    reason: "Une demande d'aide pour arrêter le cannabis, avec un quotidien préservé, relève d'une consultation programmée."
    action: "Encourager la démarche et orienter vers le médecin traitant ou une consultation d'addictologie. Consulter vite en cas d'hallucinations, d'idées suicidaires ou de vomissements incoercibles."
    diagnosis: "une dépendance au cannabis"
  household_carbon_monoxide_exposure:
    reason: "Des maux de tête touchant tout le foyer avec un chauffage défectueux font craindre une intoxication au monoxyde de carbone, que l'oxymètre ne détecte pas."
    action: "Faire sortir tout le monde, aérer et couper l'appareil si c'est sans risque, puis prévenir les pompiers. Donner de l'oxygène à haut débit."
    diagnosis: "une intoxication au monoxyde de carbone"
  accidental_caustic_ingestion_in_adult:
    reason: "Une déglutition douloureuse après ingestion de caustique fait craindre une brûlure de l'œsophage et un œdème des voies aériennes."
    action: "Ne pas faire vomir, ne rien donner à boire et garder en position assise. Conserver l'emballage et surveiller la voix et la respiration."
    diagnosis: "une brûlure caustique de l'œsophage"
  chlorine_fumes_with_cough:
    reason: "Une toux après inhalation de chlore demande un examen et une surveillance malgré une saturation normale, l'atteinte pouvant être retardée."
    action: "Rester au repos à l'air libre, retirer les vêtements imprégnés et faire ausculter. Alerter en cas d'essoufflement, de sifflements ou de voix modifiée."
    diagnosis: "une irritation des voies aériennes par le chlore"
  early_vomiting_after_wild_mushrooms:
    reason: "Des vomissements précoces après un repas de champignons sauvages évoquent une forme digestive, sans exclure une espèce plus toxique."
    action: "Contacter le centre antipoison, garder restes ou photos et noter l'heure du repas. Faire réhydrater, réaliser un bilan sanguin et prévenir les autres convives."
    diagnosis: "une intoxication digestive par les champignons"
  paint_smell_discomfort_resolved:
    reason: "Une gêne due à une odeur de peinture, disparue à l'air libre et sans essoufflement, n'évoque pas d'intoxication significative."
    action: "Bien aérer et ne pas dormir dans la pièce tant que l'odeur persiste. Consulter en cas de toux, d'essoufflement ou de maux de tête persistants."
    diagnosis: "une simple intolérance à l'odeur de peinture"
  serotonin_toxicity_on_new_antidepressant:
    reason: "Raideur, secousses, agitation et fièvre sous un nouvel antidépresseur font craindre une réaction médicamenteuse grave, d'aggravation rapide."
    action: "Ne plus donner le médicament, découvrir et rafraîchir, sans contention physique. Surveiller température et rythme cardiaque, et rassembler tous les traitements pris."
    diagnosis: "un syndrome sérotoninergique"
  acute_dystonia_after_antiemetic:
    reason: "Un spasme du cou après un antiémétique, sans gêne respiratoire, évoque un effet indésirable qui nécessite un traitement injectable."
    action: "Arrêter l'antiémétique, ne pas forcer sur le cou et faire administrer un correcteur. Alerter en cas de gêne pour respirer ou avaler."
    diagnosis: "une dystonie aiguë médicamenteuse"
  nausea_on_starting_antidepressant:
    reason: "Des nausées sans vomissements ni idées suicidaires en début de traitement antidépresseur évoquent un effet indésirable courant et passager."
    action: "Prendre le comprimé au repas et ne pas l'arrêter sans l'avis du prescripteur. Consulter sans attendre en cas de fièvre, d'agitation, de secousses ou d'idées suicidaires."
    diagnosis: "un effet indésirable bénin de l'antidépresseur"
