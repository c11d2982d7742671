# French phrases for scenarios/nephrology.yaml. Model-written.

setting: une consultation de suivi en néphrologie, à l'hôpital

topics:
  symptoms:
    name: symptômes
    terms: [fatigue, œdèmes, rétention d'eau, essoufflement, démangeaisons, appétit, nausées, crampes, impatiences, tension, fistule, poids sec, cathéter]
  lab_results:
    name: résultats biologiques
    terms: [fonction rénale, DFG, créatinine, protéinurie, potassium, phosphore, PTH, hémoglobine, anémie, bicarbonates, taux résiduel, dialyse, greffe]
  medication:
    name: traitement
    terms: [ordonnance, lisinopril, amlodipine, dapagliflozine, diurétique, furosémide, chélateur du phosphore, EPO, tacrolimus, antirejet, anti-inflammatoire, effets secondaires]
  lifestyle:
    name: hygiène de vie
    terms: [sel, restriction hydrique, potassium, protéines, diététicienne, tabac, activité physique, crème solaire, liste d'attente, vacances]

# French laboratories print g/dl, % and pg/ml. Proteinuria is in g/24 h there too.
values:
  haemoglobin: round(haemoglobin / 10, 1)
  hba1c: round(hba1c * 0.0915 + 2.15, 1)
  pth: round(pth * 9.43)

lines:
  # opening
  hello:
    greet:
      - "Bonjour {monsieur|madame}, (entrez, entrez|venez), (asseyez-vous|installez-vous)."
      - "Bonjour, (je vous en prie|allez-y), (installez-vous|asseyez-vous|prenez place)."
      - "{Monsieur|Madame}, bonjour, (c'est à nous|entrez), (asseyez-vous|mettez-vous là)."
      - "Bonjour, (entrez|venez), vous connaissez la maison, asseyez-vous."
      - "Ah, bonjour, ça fait plaisir de vous (voir|revoir), (prenez une chaise|asseyez-vous)."
      - "Bonjour {monsieur|madame}, posez vos affaires, (voilà|allez-y), et (asseyez-vous|installez-vous)."
    back:
      - "Bonjour, docteur."
      - "Bonjour."
      - "Bonjour, merci."
      - "Merci, bonjour docteur."
      - "Oui, bonjour, docteur."
      - "Bonjour docteur, merci (bien|beaucoup)."
    partner:
      - "Je {l'accompagne|viens avec elle} aujourd'hui, ~ c'est (juste|surtout) pour écouter."
      - "Moi, je suis {sa femme|son mari}, je viens (juste |)écouter aussi, si ça (vous |)dérange pas."
      - "Je reste avec {lui|elle} (cette fois|aujourd'hui), parce que sinon, ~ à la maison, (je sais rien|{il|elle} me raconte rien)."
      - "J'ai (préféré|voulu) venir aussi, comme ça, ~ on est deux à (écouter|entendre)."
    welcome:
      - "Vous (faites bien|avez bien fait de venir), à deux on retient (mieux|plus de choses)."
      - "(Bien sûr|Vous faites bien), prenez l'autre chaise."
      - "(C'est très bien|Mais bien sûr), vous êtes {la bienvenue|le bienvenu}."
      - "Aucun (souci|problème), (au contraire|c'est même mieux d'être à deux)."
    late:
      - "(Pardon|Excusez-moi) pour (l'attente|le retard), on a eu (une urgence|un souci) (dans le service|en dialyse)."
      - "Je vous ai fait (attendre|patienter), je suis (un peu|pas mal) en retard, excusez-moi."
      - "J'ai pris (du|un peu de) retard, (toutes mes excuses|je m'en excuse)."
    no_matter:
      - "C'est pas grave."
      - "Oh, (y a pas de mal|c'est rien)."
      - "Pas de souci."
      - "C'est rien, j'avais (de la lecture|mes mots croisés|le temps)."
  how:
    ask:
      - "Alors, comment ça va depuis (la dernière fois|la dernière consultation|qu'on s'est vus) ?"
      - "(Dites-moi|Racontez-moi), comment vous vous sentez (en ce moment|ces temps-ci) ?"
      - "Bon, ~ ça fait un petit moment, là, comment ça va ?"
      - "Comment ça va, depuis (la dernière fois|notre dernier rendez-vous) ?"
      - "Alors, ~ (j'ouvre|je reprends) votre dossier, voilà. Comment vous (allez|vous sentez) ?"
      - "Alors, ~ vous allez comment, depuis la dernière fois ?"
    tired:
      - "Ben, ~ pas (terrible|fort), je suis {fatigué|fatiguée}, mais (vraiment|alors) {fatigué|fatiguée}."
      - "Ça pourrait (aller|être) mieux, j'ai ~ une (grosse|sacrée) fatigue, (en ce moment|là)."
      - "Bof, ~ je me traîne, je suis (tout le temps|vraiment) {épuisé|épuisée}."
      - "Pas (très|trop) bien, c'est ~ la fatigue, (surtout|docteur), je suis (à plat|{crevé|crevée})."
    swollen:
      - "Ça va, ça va, mais j'ai ~ les chevilles qui gonflent."
      - "Ben, ça irait, mais ~ j'ai les chevilles (toutes|bien) gonflées."
      - "~ (Dans l'ensemble|En gros) ça va, c'est (juste|plutôt) mes chevilles, elles sont gonflées."
    later:
      - "Ah, c'est embêtant, ça, on va (y revenir|en reparler) (dans deux minutes|dans un instant)."
      - "Ah (mince|zut). Vous faites bien de (me le dire|m'en parler), on (y revient|en reparle) juste après."
      - "D'accord, c'est pas (agréable|drôle), ça, je (le note|note) et on (y revient|en reparle)."
    so_so:
      - "(Bof|Oh), ~ (ça va, ça vient|comme ci, comme ça)."
      - "On fait aller."
      - "Ben, ~ ça va pas trop mal, mais ça va pas trop bien non plus."
      - "Il y a des jours (avec et des jours sans|où ça va, des jours où ça va moins bien)."
      - "Ben, ~ (ça va, ça va doucement|couci-couça)."
    fine:
      - "Ça va, ça va (plutôt bien|pas mal), (dans l'ensemble|en ce moment)."
      - "Ben, ~ ça va, (je me plains pas|j'ai pas à me plaindre)."
      - "Ça va, ça va plutôt bien."
      - "Ça va, ~ ça va pas trop mal, (dans l'ensemble|franchement)."
      - "Ça va, ça va bien, merci."
      - "Oh, moi, ça va, je me plains pas."
    glad:
      - "Tant mieux."
      - "(Bon|Eh bien), ça fait plaisir (à entendre|de l'entendre)."
      - "Ah, (c'est bien|très bien), ça."
      - "Tant mieux, vous avez (bonne mine|l'air en forme)."
    nervous:
      - "Mais ~ j'appréhende (un peu|toujours) les résultats, (je vous avoue|vous savez)."
      - "~ Il y a (quand même|surtout) les résultats qui me (tracassent|travaillent), j'y pense (sans arrêt|depuis des jours)."
      - "Enfin, je suis, ~ je suis pas tranquille, (à cause des|avec ces) (analyses|résultats)."
      - "~ J'ai (quand même|un peu) la boule au ventre, (à cause des|en attendant les) (résultats|analyses)."
    soon:
      - "Je comprends, on va les regarder (ensemble|tranquillement), les résultats, (dans un instant|dans deux minutes)."
      - "C'est (normal|bien normal), on va (voir|regarder) tout ça ensemble dans (deux minutes|un instant)."
      - "Oui, c'est (toujours|souvent) stressant, d'attendre. On va les voir ensemble (juste après|dans un instant), les résultats."
    years:
      - "Et ~ ça fait $transplant_years ans, (maintenant|déjà), la greffe."
      - "Je vois que (la|votre) greffe remonte à $transplant_years ans, (quand même|déjà)."
      - "$transplant_years ans (déjà|maintenant) que vous êtes {greffé|greffée}, (dites donc|vous vous rendez compte)."
    grateful:
      - "Ça passe vite, hein, et ~ je me dis (tous les jours|souvent) que j'ai eu de la chance."
      - "Eh oui, ça file, mais ~ j'oublie pas (la chance que j'ai eue|le cadeau que c'est)."
      - "J'ai pas vu (le temps|les années) passer. ~ Je pense (encore|souvent) au donneur, je lui dois (tout|beaucoup)."
    digress:
      - "Par contre, pour (venir|arriver) ici, ~ entre les travaux et le parking, j'ai (tourné|cherché), j'ai…"
      - "Mais alors, (la route|le trajet), ~ on était à l'arrêt, et (en plus|après) il y avait un camion qui…"
      - "Mais j'ai (bien |)failli rater le rendez-vous, (figurez-vous|vous savez), parce que le bus, ~ ils ont (déplacé|changé) l'arrêt, alors…"
      - "~ Le plus dur, c'est (de venir|d'arriver) jusqu'à vous, hein, ils ont (fermé|changé) l'entrée, alors j'ai fait tout le…"
    cut_in:
      - "Ah oui, tout le monde (me le dit|m'en parle), mais vous êtes là, c'est (l'essentiel|le principal)."
      - "Oui, je sais, vous êtes pas {le premier|la première} à me le dire, (enfin|bon), le principal, c'est que vous soyez là."
      - "Je vous coupe, (pardon|excusez-moi), j'entends ça (sans arrêt|tous les jours), mais vous (voilà|êtes là), c'est ce qui compte."
    yields:
      - "Oui, oui, (allez-y|pardon)."
      - "C'est vrai, (allez-y|je vous écoute)."
      - "Oui, bon, je vous laisse (parler|continuer)."
      - "Voilà, (je me tais|on est pas là pour ça)."
  # symptoms
  symptoms_start:
    start:
      - "Je vais (d'abord|commencer par) vous poser (quelques|deux ou trois) questions sur ce que vous ressentez."
      - "Alors, ~ on va d'abord faire le tour des symptômes."
      - "Alors, ~ je vais vous poser mes questions (habituelles|de routine)."
      - "~ On va (passer en revue|reprendre point par point) ce qui va et ce qui va pas."
      - "Bon, ~ on va faire comme d'habitude, on va commencer par les questions."
      - "On va commencer par ~ (passer en revue|faire le tour de) ce qui peut vous (gêner|embêter)."
    go:
      - "Oui, allez-y."
      - "D'accord."
      - "Oui, oui, allez-y."
      - "Oui, oui."
      - "Oui, bien sûr."
  energy:
    ask:
      - "Est-ce que vous vous sentez {fatigué|fatiguée}, (en ce moment|ces temps-ci) ?"
      - "Et ~ est-ce que vous ressentez de la fatigue, (en ce moment|ces derniers temps) ?"
      - "Vous vous sentez ({fatigué|fatiguée} dans la journée|plus {fatigué|fatiguée} que d'habitude) ?"
      - "Et côté énergie, ~ est-ce que vous êtes {fatigué|fatiguée} ?"
    fit:
      - "Non, ça va, je suis pas {fatigué|fatiguée}."
      - "Non, non, (pas spécialement|pas plus que ça)."
      - "Non, de ce côté-là, (ça va|ça va bien)."
      - "Pas vraiment, non."
    echo:
      - "Pas de fatigue, (très bien|tant mieux)."
      - "Pas {fatigué|fatiguée}, (c'est bien|parfait)."
      - "Bon, pas de fatigue, (je note|c'est bien)."
    tired:
      - "Ah oui, ~ je suis (vraiment|tout le temps) {fatigué|fatiguée}."
      - "Oui, ~ je suis (à plat|{vidé|vidée}), (complètement|vraiment)."
      - "Ah ça, oui, (énormément|et pas qu'un peu)."
      - "Oui, oui, c'est, ~ c'est une (grosse|vraie) fatigue."
    effect:
      - "Et cette fatigue, ~ ça (donne|change) quoi dans vos journées ?"
      - "Et (la|votre) fatigue, ~ elle vous gêne comment, (dans la journée|au quotidien) ?"
      - "Quand vous dites que vous êtes {fatigué|fatiguée}, ~ ça se traduit comment, (dans la journée|chez vous) ?"
      - "Racontez-moi, ~ une journée avec cette fatigue, ça (ressemble à|donne) quoi ?"
    naps:
      - "Ben, l'après-midi, ~ il faut que je (m'allonge|me couche), (je tiens pas|j'ai pas le choix)."
      - "~ Après (manger|le déjeuner), je suis {obligé|obligée} de (m'allonger|faire la sieste)."
      - "Le matin, ça va (encore|à peu près), mais l'après-midi, ~ je (vais me coucher|m'allonge)."
    chores:
      - "Ben, ~ je fais (la vaisselle|un peu de ménage), et il faut que je (m'assoie|me repose)."
      - "Je fais (un petit truc|deux bricoles), je m'assois, je (refais un truc|recommence), ~ je me rassois."
      - "~ Rien que (de faire le lit|d'étendre le linge), après, (je dois|faut que j'aille) me (poser|reposer)."
    washed_out:
      - "C'est surtout après la (dialyse|séance), ~ je rentre, et (la journée est fichue|je fais plus rien de la journée)."
      - "Ben, ~ les jours de dialyse, je suis {lessivé|lessivée} jusqu'au (soir|coucher)."
      - "Quand je (sors|rentre) de (séance|dialyse), ~ c'est le canapé, (jusqu'au soir|tout le reste de la journée)."
    misses:
      - "Et ça, c'est pas moi, hein, moi, avant, ~ j'arrêtais pas (de la journée|du matin au soir)."
      - "~ Moi qui étais (toujours|tout le temps) (en train de faire quelque chose|par monts et par vaux), je me reconnais (même plus|plus)."
      - "Ça me ressemble pas, (vous savez|hein). Avant, j'étais sur le pont (toute la journée|du matin au soir)."
    partner:
      - "{Il|Elle} s'endort (même|carrément) devant la télé, (hein|docteur)."
      - "Et (le soir|même le soir), devant la télé, ~ au bout de cinq minutes, {il|elle} dort."
      - "Même devant (la télé|le journal télévisé), {il|elle} pique du nez."
    react:
      - "Oui, c'est (lourd|pénible), ça. On va voir si la prise de sang (explique cette fatigue|nous dit pourquoi)."
      - "C'est (dur|usant), oui. On va regarder ~ s'il y a une (explication|raison) dans le bilan."
      - "C'est pas (facile|drôle), ça. On va voir si la prise de sang nous dit pourquoi."
    ok:
      - "Oui, parce que là, (ça devient dur|c'est plus possible)."
      - "Oui, ~ j'aimerais bien savoir, parce que (ça me pèse|j'en peux plus)."
      - "Oui, (parce que c'est pas une vie, hein|j'aimerais bien savoir d'où ça vient)."
  ankles:
    ask:
      - "Et les chevilles, est-ce qu'elles gonflent ?"
      - "Est-ce que vous avez les chevilles (gonflées|enflées|qui gonflent) ?"
      - "Est-ce que ça gonfle, ~ les pieds, les chevilles ?"
      - "Au niveau des chevilles, ~ vous (avez l'impression|trouvez) que ça gonfle ?"
      - "Est-ce que vous avez des œdèmes, les chevilles qui gonflent ?"
    slim:
      - "Non."
      - "Non, non, (ça va|pas du tout)."
      - "Non, non."
      - "Les chevilles, non, elles gonflent pas."
      - "Non, ça gonfle pas, non."
    good:
      - "Très bien."
      - "Bon, (tant mieux|parfait)."
      - "C'est bien, ça."
      - "Parfait."
    swollen:
      - "Oui, (surtout|plutôt) le soir, ~ j'ai la marque des chaussettes."
      - "Ah oui, le soir, (surtout|c'est net)."
      - "Oui, ~ en fin de journée, je rentre (plus|à peine) dans mes chaussures."
      - "Oui, le matin ça va, mais le soir, ~ ça gonfle (bien|pas mal)."
    since:
      - "Ces chevilles, elles gonflent depuis (quand|combien de temps) ?"
      - "Ça fait combien de temps, ~ (à peu près|en gros), que vous avez les chevilles (comme ça|gonflées) ?"
      - "Et ça dure depuis quand, ~ (les|ces) chevilles qui gonflent ?"
    weeks:
      - "Oh, ça fait ~ $oedema_weeks semaines, (à peu près|par là)."
      - "Je dirais ~ $oedema_weeks semaines."
      - "Ça doit faire ~ $oedema_weeks semaines, (quelque chose comme ça|pas plus)."
      - "$oedema_weeks semaines, (peut-être|environ)."
    echo:
      - "$oedema_weeks semaines, (d'accord|je note)."
      - "D'accord, $oedema_weeks semaines."
      - "Depuis $oedema_weeks semaines, (bon|entendu)."
    weight:
      - "Et j'ai pris ~ $weight_gain kilos, (aussi|avec ça), sans manger plus."
      - "Et puis sur la balance, ~ j'ai $weight_gain kilos (de plus|en plus)."
      - "J'ai (même|aussi) pris du poids, ~ $weight_gain kilos, (quand même|mine de rien)."
    look:
      - "Faites voir, j'appuie sur le tibia. Vous voyez, ça (fait|laisse) un creux. C'est de l'œdème, c'est de l'eau que (vous retenez|le corps retient)."
      - "Je regarde, (hein|vous permettez). Oui, quand j'appuie sur (la jambe|le tibia), ça laisse la marque du doigt. Ça, c'est ~ un œdème, c'est de la rétention d'eau."
      - "(Montrez-moi|Faites voir), j'appuie, là. Ça (marque|laisse un creux), c'est ce qu'on appelle un œdème, (le corps garde|vous gardez) trop d'eau."
    act:
      - "On va (s'en occuper|traiter ça), (hein|rassurez-vous)."
      - "On va pas laisser (ça comme ça|traîner ça)."
      - "Il va falloir (éliminer|enlever) cette eau, (on va s'en occuper|je m'en occupe)."
  breath:
    ask:
      - "Est-ce que vous êtes {essoufflé|essoufflée}, (par moments|des fois) ?"
      - "Au niveau du souffle, vous êtes (vite|parfois) {essoufflé|essoufflée} ?"
      - "Ça vous arrive (de manquer d'air|d'être {essoufflé|essoufflée}), (en ce moment|ces temps-ci) ?"
      - "Et ~ est-ce que vous êtes {essoufflé|essoufflée} quand vous (bougez|faites un effort) ?"
    free:
      - "Non, le souffle, ça va."
      - "Non, ça va, je suis pas {essoufflé|essoufflée}."
      - "Non, non, (pas du tout|pas spécialement)."
      - "Non, (ça, ça va|pas de ce côté-là)."
    echo:
      - "Pas d'essoufflement, (très bien|tant mieux)."
      - "Pas {essoufflé|essoufflée}, (parfait|d'accord)."
      - "Bon, (rien|pas de souci) de ce côté-là."
    short:
      - "Oui, dans les escaliers, ~ (je dois m'arrêter|je souffle)."
      - "Ben oui, ~ (quand je monte|dès que je monte) (un étage|les escaliers)."
      - "(Oui, un peu|Ah ça, oui), dans les escaliers."
    flat:
      - "Et la nuit, vous (arrivez à|pouvez) (dormir|rester) à plat ?"
      - "(Au lit|La nuit), ~ vous supportez d'être {allongé|allongée} (bien |)à plat ?"
      - "Est-ce que vous (dormez|pouvez dormir) à plat, ~ sans (rajouter d'oreiller|vous redresser) ?"
    can:
      - "Oui, ça, ça va."
      - "Oui, oui, (sans problème|comme d'habitude)."
      - "Ah oui, la nuit, (ça va|ça me gêne pas)."
    fluid:
      - "Bon, ~ il y a peut-être (quand même|malgré tout) un peu d'eau (dans|sur) les poumons."
      - "Tant mieux, mais ~ c'est possible qu'il y ait un (petit |)peu d'eau (dans les|au niveau des) poumons."
    noted:
      - "Bon, donc c'est surtout à l'effort, je le note."
      - "Tant mieux, mais on va (quand même |)surveiller cet essoufflement."
  itch:
    ask:
      - "Est-ce que vous avez ~ la peau qui (gratte|démange) ?"
      - "Et ~ est-ce que vous avez des démangeaisons ?"
      - "Au niveau de la peau, (vous avez des démangeaisons|ça vous gratte) ?"
    free:
      - "Non."
      - "Non, pas de démangeaisons, non."
      - "Non, non, (ça va|rien)."
    echo:
      - "Pas de démangeaisons, (très bien|d'accord)."
      - "Ça gratte pas, (tant mieux|parfait)."
      - "Bon, pas de démangeaisons."
    itches:
      - "Ah oui, ça me gratte, le dos, les bras, ~ (surtout|c'est surtout) le soir."
      - "Oui, (le soir surtout|le soir, c'est terrible), ~ dans le dos et (sur les|aux) bras."
      - "Oui, oui, ~ les bras, le dos, je me gratte (toute la soirée|tous les soirs)."
    why:
      - "Ça, c'est ~ les (déchets|toxines) qui (restent|s'accumulent) dans le sang, et puis la peau qui est sèche."
      - "C'est (classique|fréquent), la peau (est|devient) sèche, et ~ il y a des déchets qui (s'éliminent|partent) mal."
      - "Ça vient des (toxines|déchets) dans le sang, et ~ (aussi |)de la peau sèche."
    cream:
      - "Il faut mettre une crème bien grasse, (matin et soir|deux fois par jour), et ~ pas de douche trop chaude."
      - "Vous allez (mettre|appliquer) une crème (épaisse|bien nourrissante), deux fois par jour, et ~ prendre vos douches (tièdes|pas trop chaudes)."
      - "Ce qui (aide|soulage), c'est des douches tièdes, et ~ une (bonne |)crème grasse le matin et le soir."
    will:
      - "Je vais essayer."
      - "D'accord, (je vais faire ça|on va essayer)."
      - "Bon, si ça peut (calmer les démangeaisons|me soulager), (j'essaie|je vais essayer)."
  appetite:
    ask:
      - "L'appétit, (ça va comment|c'est comment), (en ce moment|ces temps-ci) ?"
      - "Au niveau de l'appétit, (ça donne quoi|vous en êtes où) ?"
      - "Et ~ (côté|question) appétit, ça se passe comment ?"
      - "Et l'appétit, il est comment, (là|en ce moment) ?"
    good:
      - "Ah, l'appétit, ça va, ça va bien."
      - "Je mange bien, (ça, y a pas de souci|même trop bien)."
      - "L'appétit, ça va, je mange bien."
      - "Oh, j'ai (toujours |)bon appétit, (moi|ça va)."
    echo:
      - "Vous mangez bien, c'est (important|très important), ça."
      - "L'appétit est là, (tant mieux|très bien), (ça compte|c'est important)."
      - "Bon, tant que vous mangez bien, c'est (bon signe|une bonne chose)."
    poor:
      - "Pas terrible, ~ j'ai (pas|plus) (très |)faim."
      - "Ben, ~ je mange peu, (rien me fait envie|je me force)."
      - "J'ai perdu l'appétit, ~ (trois|quelques) bouchées et (j'en ai assez|je cale)."
    taste:
      - "Et puis ~ tout a un goût de métal, (c'est bizarre|même la viande)."
      - "Ça a plus le même goût, j'ai ~ (comme|toujours) un goût métallique dans la bouche."
      - "Et ~ ce que je mange, ça a un drôle de goût, un goût de (fer|métal)."
    sick:
      - "Vous avez des nausées, (aussi|avec ça) ?"
      - "Et ~ est-ce que vous avez des nausées, avec ça ?"
      - "Et ~ des envies de vomir, (ça arrive|vous en avez) ?"
    queasy:
      - "Oui, le matin."
      - "Oui, ~ le matin, (au réveil|en me levant), j'ai mal au cœur."
    not_queasy:
      - "Non, ça, non."
      - "Non, (pas de nausées|quand même pas)."
      - "Non, non."
    why:
      - "Quand les déchets (s'accumulent|montent) dans le sang, ça peut couper (l'appétit|la faim)."
      - "Ça peut venir des (toxines|déchets) qui restent dans le sang, ça (coupe|gâche) l'appétit."
      - "C'est (sans doute|peut-être) l'urée, les déchets dans le sang, ça enlève l'envie de manger."
    common:
      - "Le manque d'appétit, on voit (souvent|beaucoup) ça en dialyse, il va falloir (bien |)surveiller (le|votre) poids."
      - "Avoir moins faim, c'est (fréquent|courant), en dialyse, mais ~ on va (garder un œil sur|suivre) le poids."
    ok:
      - "D'accord."
      - "Ah bon, d'accord."
      - "Ah, (je vois|je comprends)."
  legs:
    ask:
      - "Les jambes, la nuit, ça se passe comment, ~ des crampes, des impatiences ?"
      - "La nuit, ~ comment ça va, les jambes ? Vous avez des crampes, (des impatiences|un besoin de les bouger) ?"
      - "Et les jambes, (au lit|la nuit), ça donne quoi ? Il y a des crampes, (les jambes qui s'agitent|vous avez besoin de les bouger) ?"
    quiet:
      - "Non, rien, les jambes, ça va."
      - "Non, mes jambes me laissent tranquille."
      - "Les jambes, ça va, j'ai rien de tout ça."
    cramp:
      - "J'ai des crampes, ~ dans les mollets, ça me (réveille|sort du lit)."
      - "Ah, les crampes, ~ ça me prend (dans le mollet|dans les mollets), (d'un coup|en pleine nuit)."
      - "Des crampes, (oui, surtout|ça oui,) dans les mollets."
    stretch:
      - "Essayez (de bien étirer|d'étirer) les mollets, (avant de vous coucher|le soir au coucher)."
      - "Ce qui (marche|aide), c'est des étirements des mollets, contre un mur, avant (d'aller au lit|de dormir)."
      - "Avant (le coucher|de vous coucher), vous (étirez|étirez bien) les mollets, ~ (une minute|un peu) de chaque côté."
    restless:
      - "Ben, au lit, ~ il faut que je les bouge, (tout le temps|sans arrêt), c'est plus fort que moi."
      - "Elles tiennent pas en place, ~ dès que je suis {couché|couchée}, (ça s'agite|faut qu'elles bougent)."
      - "J'ai ~ des impatiences, (oui|voilà), au lit, je les (remue|bouge) sans arrêt."
    coffee:
      - "C'est (fréquent|courant) quand les reins sont malades. (Déjà|Pour commencer), ~ pas de café le soir."
      - "On voit (souvent|beaucoup) ça dans l'insuffisance rénale, (évitez|supprimez) le café (le soir|en fin de journée)."
    will:
      - "Je vais essayer."
      - "Bon, (on va essayer|j'essaierai)."
      - "D'accord, je (ferai|vais faire) ça."
  urine:
    ask:
      - "Pour uriner, (ça se passe comment|comment ça va), (en ce moment|ces temps-ci) ?"
      - "Au niveau des urines, (ça donne quoi|c'est comment) ?"
      - "Comment ça se passe, ~ (côté|du côté des) urines ?"
      - "Et quand vous urinez, ~ (comment ça se passe|ça se passe comment) ?"
    normal:
      - "Comme d'habitude."
      - "Ben, c'est normal, c'est comme d'habitude."
      - "Ça va, ça a pas changé."
      - "Oh, ~ c'est (pareil|comme toujours)."
    night:
      - "Ben, la nuit, je me lève ~ $nightly_voids fois pour (faire pipi|uriner)."
      - "C'est (surtout|plutôt) la nuit, ~ j'y vais $nightly_voids fois, (à peu près|facile)."
      - "Je dois me lever (la nuit|toutes les nuits), ~ $nightly_voids fois, pour aller aux toilettes."
    foam:
      - "~ J'ai remarqué que ça mousse, (dans la cuvette|quand je fais pipi)."
      - "~ Il y a de la mousse, (quand j'urine|dans la cuvette), (on dirait de la bière|et pas qu'un peu)."
      - "Ce qui m'étonne, c'est que ~ j'ai les urines qui moussent."
    protein:
      - "La mousse, ça peut être des protéines dans les urines, on les a (dosées|recherchées), justement."
      - "Quand ça mousse, c'est (souvent|parfois) de l'albumine, des protéines, et ~ ça, (on l'a dosé|c'est dans votre bilan)."
    why:
      - "C'est (fréquent|courant) chez nos patients. ~ La nuit, les urines sont moins concentrées."
      - "On voit ça souvent en néphrologie. La nuit, les urines sont moins concentrées, donc il y en a plus."
      - "Beaucoup de nos patients ont ça, ~ le rein concentre moins les urines la nuit."
    ok:
      - "Ah, d'accord."
      - "Ah, je comprends mieux."
      - "Ah bon, (je savais pas|d'accord)."
  shunt:
    ask:
      - "(La|Votre) fistule, (elle va comment|comment elle va), (en ce moment|ces temps-ci) ?"
      - "Et ~ au niveau de la fistule, (ça se passe comment|ça donne quoi) ?"
      - "Comment ça (va|se passe), ~ avec (la|votre) fistule ?"
    fine:
      - "Bien, (elles|les infirmières) piquent (du premier coup|sans problème)."
      - "Ça va, ~ ça se pique (bien|facilement), (y a pas de souci|à chaque fois)."
      - "Très bien, pour piquer, (ça va tout seul|c'est facile)."
    feel:
      - "Donnez-moi le bras. Oui, elle vibre bien. Vous la (touchez|vérifiez) tous les jours, et si elle vibre plus, vous appelez."
      - "Je (la touche|pose la main), voilà, ~ il y a un (bon|beau) frémissement. Faites pareil (chaque matin|tous les jours), et s'il (s'arrête|disparaît), vous (nous |)téléphonez."
      - "Faites voir, oui, ça frémit (bien|comme il faut). Il faut la sentir vibrer (chaque jour|tous les jours), ~ et le jour où vous sentez rien, vous appelez."
    trouble:
      - "Ben, ~ les infirmières ont (plus de|du) mal à piquer, et après, il faut (comprimer|appuyer) plus longtemps."
      - "Moins bien, ~ c'est plus dur à piquer, et (à la fin|au débranchement), je comprime (longtemps|un bon moment)."
    scan:
      - "Il y a peut-être un rétrécissement, une sténose, je (demande|vais demander) un écho-doppler de la fistule."
      - "Ça, ça peut être la veine qui se rétrécit, on va (faire|programmer) une échographie de la fistule."
    ok:
      - "D'accord."
      - "Entendu."
      - "Oui, d'accord."
  sessions:
    ask:
      - "Les séances, (ça se passe|elles se passent) comment, (en ce moment|ces temps-ci) ?"
      - "Comment vous (supportez|vivez) (les|vos) séances de dialyse ?"
      - "En dialyse, ~ pendant les séances, (ça donne quoi|comment ça va) ?"
    fine:
      - "C'est long, hein, c'est long, mais ~ ça se passe bien."
      - "Ben, ~ (je trouve le temps long|c'est un peu long), mais sinon (ça va|y a pas de souci)."
      - "Ça va, à part que c'est long, je (regarde la télé|lis), ~ et ça passe."
    cramp:
      - "Ça va (au début|les premières heures), mais la dernière heure, ~ j'ai des crampes."
      - "Ben, le problème, c'est ~ les crampes, ça me prend (toujours|souvent) dans la dernière heure."
      - "La dernière heure, (c'est dur|je la sens passer), ~ j'ai des crampes (dans les mollets|terribles)."
    gain:
      - "Votre poids sec, il est à $dry_weight kilos, et ~ entre deux séances, vous prenez (à peu près|dans les) $fluid_gain kilos."
      - "Alors, ~ vous avez un poids sec à $dry_weight kilos, et vous prenez $fluid_gain kilos (entre les séances|d'une séance à l'autre)."
      - "Le poids sec, il est à $dry_weight kilos, et vous prenez (à peu près|en gros) $fluid_gain kilos entre deux séances."
    much:
      - "Ça fait beaucoup à (retirer|enlever) en une (seule |)séance."
      - "Et ça, à (enlever|retirer) en une fois, c'est (beaucoup|lourd), (hein|quand même)."
      - "C'est beaucoup d'eau à (tirer|retirer) (d'un coup|sur une séance)."
    modest:
      - "C'est (très |)bien, ça."
      - "Ça, c'est (raisonnable|tout à fait correct)."
      - "Donc là, (rien à dire|c'est bien)."
    ok:
      - "Oui, d'accord."
      - "Oui, je vois."
      - "Hm, d'accord."
  exchanges:
    ask:
      - "La dialyse péritonéale, ~ (à la maison|chez vous), ça se passe comment ?"
      - "Comment vous vous (en sortez|débrouillez), ~ avec (la dialyse|les échanges) à la maison ?"
      - "(Les|Vos) échanges, ~ (à domicile|à la maison), (ça donne quoi|comment ça va) ?"
    routine:
      - "Oh, c'est (devenu |)la routine, ~ mes quatre poches par jour, (j'y pense même plus|et voilà)."
      - "Ben, j'ai pris (le pli|l'habitude), ~ quatre poches par jour, ça (roule|va tout seul)."
      - "Ça va, quatre poches (par jour|dans la journée), ~ c'est comme se brosser les dents, (maintenant|à force)."
    clear:
      - "Et le liquide, quand il (ressort|sort), il est (bien |)clair ?"
      - "Les poches, ~ au drainage, elles sont (bien|toujours) claires ?"
      - "Ce que vous (drainez|videz), ~ c'est (bien clair|limpide) ?"
    is_clear:
      - "Oui, oui."
      - "Oui, (toujours|je regarde à chaque fois)."
      - "Oui, (c'est |)bien clair."
    warn:
      - "Si un jour la poche est trouble, ou si vous avez mal au ventre, vous appelez (tout de suite|immédiatement), ça peut être une péritonite."
      - "Je (le redis|vous le rappelle), ~ liquide trouble ou mal au ventre, on appelle (sans attendre|tout de suite), c'est peut-être une péritonite."
    site:
      - "Et ~ l'orifice du cathéter, il est comment ?"
      - "La peau, ~ là où sort le cathéter, (c'est comment|ça donne quoi) ?"
      - "Et (à la sortie|autour) du cathéter, ~ c'est comment ?"
    calm:
      - "C'est propre."
      - "(Impeccable|Très bien), rien à (dire|signaler)."
      - "Ça va, c'est (propre|bien sec)."
    red:
      - "Ben, ~ c'est un peu rouge, depuis quelques jours."
      - "~ Justement, ça fait quelques jours que c'est (un peu|légèrement) rouge."
    swab:
      - "Alors ~ l'infirmière va faire un prélèvement (aujourd'hui|tout à l'heure), et vous donner une pommade antibiotique."
      - "On va pas attendre, l'infirmière vous fait un (petit |)prélèvement aujourd'hui, et ~ vous repartez avec une pommade antibiotique."
  infection:
    ask:
      - "Vous avez (eu|fait) de la fièvre, ~ (ces derniers temps|depuis la dernière fois) ?"
      - "Et ~ est-ce que vous avez eu de la fièvre, (récemment|ces dernières semaines) ?"
      - "Est-ce qu'il y a eu (un épisode de|de la) fièvre, (dernièrement|depuis la dernière consultation) ?"
    no_fever:
      - "Non."
      - "Non, pas de fièvre, non."
      - "Non, non, (rien|rien du tout)."
    graft:
      - "Et ~ (le greffon|le rein greffé), il vous fait mal, (des fois|par moments) ?"
      - "Des douleurs au niveau du greffon, (en bas du ventre|là, sur le côté) ?"
      - "Est-ce que c'est (sensible|douloureux), ~ (à l'endroit|du côté) de la greffe ?"
    painless:
      - "Non, aucune douleur."
      - "Non, (je le sens pas|je sens rien)."
      - "Non, pas du tout."
    warn:
      - "Avec les antirejets, vous avez moins de défenses, donc ~ (si vous avez de la|à la moindre) fièvre, vous appelez le jour même."
      - "Je vous (rappelle|redis) que le traitement baisse vos défenses, alors en cas de fièvre, on appelle dans la journée."
    knows:
      - "Oui, (ça, |)je sais."
      - "Oui, oui, on me l'a (bien|assez) (dit|répété)."
      - "Je sais, j'ai le numéro (sur le frigo|dans mon téléphone)."
  hands:
    ask:
      - "Et les mains, est-ce qu'elles tremblent (un peu|des fois) ?"
      - "Vous avez des tremblements, (dans les|au niveau des) mains ?"
      - "Ça vous arrive d'avoir les mains qui tremblent ?"
    steady:
      - "Non."
      - "Non, (regardez|pas du tout)."
      - "Non, (j'ai pas remarqué|ça, ça va)."
    shaky:
      - "Oui, ~ je le vois quand je (tiens|prends) ma tasse."
      - "~ Ah oui, avec (la tasse de café|une tasse à la main), ça tremble (bien|pas mal)."
    why:
      - "Ça, ça peut être un effet (secondaire |)du tacrolimus."
      - "C'est peut-être ~ le tacrolimus, c'est un effet (connu|secondaire classique)."
  pressure:
    home:
      - "La tension, (à la maison|chez vous), vous (avez|trouvez) combien ?"
      - "Quand vous prenez votre tension (chez vous|à la maison), ça (donne|fait) combien ?"
      - "Et ~ quand vous prenez votre tension à la maison, vous êtes à combien ?"
      - "Avec votre appareil, ~ vous êtes à combien de tension, (en moyenne|en général) ?"
    reading:
      - "C'est autour de ~ $systolic sur $diastolic."
      - "~ Dans les $systolic sur $diastolic, (d'habitude|à peu près)."
      - "Attendez, j'ai noté, j'ai ~ $systolic sur $diastolic, (en moyenne|en gros)."
      - "Ben, ~ je suis à $systolic sur $diastolic, (par là|quelque chose comme ça)."
    echo:
      - "$systolic sur $diastolic."
      - "$systolic sur $diastolic, (d'accord|je note)."
      - "D'accord, $systolic sur $diastolic."
    clinic:
      - "La tension, (tout à l'heure|à votre arrivée), elle était à $systolic sur $diastolic."
      - "L'infirmière vous a pris la tension, et ~ vous êtes à $systolic sur $diastolic."
      - "Pour la tension, ~ on vient de (la prendre|la mesurer), (vous avez|on a|ça fait) $systolic sur $diastolic."
      - "Alors, ~ la tension, on vient de la prendre, elle est à $systolic sur $diastolic."
    is_good:
      - "Et c'est bien, (ça|ou pas) ?"
      - "C'est (bon|correct), ça, (docteur|ou pas) ?"
      - "Et ça, ~ c'est (bien|normal) ?"
    good:
      - "C'est bien, c'est une (bonne|très bonne) tension."
      - "Ça, c'est très bien, c'est ce qu'on veut."
      - "C'est bien, (c'est même très bien|on est dans l'objectif)."
      - "Elle est bien, cette tension, (rien à redire|elle est même parfaite)."
    pleased:
      - "Ah, tant mieux."
      - "Bon, c'est (déjà|toujours) ça."
      - "Ah ben, c'est bien, je suis {content|contente}."
      - "Ah, c'est bien, ça."
    high:
      - "C'est, ~ c'est trop haut, (ça|quand même)."
      - "Alors ça, c'est trop haut, (hein|clairement)."
      - "Là, on est (nettement|quand même) trop haut."
      - "Pour moi, ~ c'est trop haut."
    surprised:
      - "Trop haut ? Pourtant, je (sens|ressens) rien."
      - "Ah bon, trop haut ? Je m'en rends (pas|même pas) compte."
      - "Trop haut, ~ ah bon, (moi, |)j'ai rien (senti|remarqué)."
    silent:
      - "Non, ça se sent pas, c'est (ça|bien ça) le (piège|problème)."
      - "Eh non, la tension, ça monte sans qu'on s'en aperçoive."
      - "Ça m'étonne pas, (la plupart du temps|en général), on sent rien."
    target:
      - "Pour (protéger|ménager) la fonction rénale, ~ le chiffre du haut, il faut qu'il soit (sous|en dessous de) 130."
      - "Nous, ce qu'on veut, c'est moins de 130 pour le premier chiffre, pour (préserver|protéger) la fonction rénale."
      - "Il faut que le premier chiffre soit (sous|en dessous de) 130, c'est ça qui protège les reins."
    fluid:
      - "C'est l'eau en trop qui fait monter la tension, ça devrait baisser quand on l'aura (enlevée|retirée)."
      - "Ça vient sûrement de l'eau que vous retenez, la tension va baisser quand vous aurez dégonflé."
    low:
      - "C'est (un peu|plutôt) bas, ça. Vous avez la tête qui tourne, (des fois|par moments) ?"
      - "Je trouve ça (un peu|assez) bas, (ça vous arrive d'avoir|est-ce que vous avez) des vertiges ?"
    dizzy:
      - "Oui, quand je me (lève|relève)."
      - "Ah oui, ~ quand je me (lève|mets debout), ça tourne."
      - "Ben oui, justement, ~ en me levant (du lit|du fauteuil)."
    slowly:
      - "Alors levez-vous (doucement|en deux temps), et on va (revoir|regarder) vos médicaments (tout à l'heure|après)."
      - "Il faut prendre votre temps pour vous lever, et ~ le traitement, on (le revoit|en reparle) (juste après|tout à l'heure)."
    ok:
      - "D'accord."
      - "Bon, d'accord."
      - "Oui, (je comprends|je vois)."
      - "Hm, d'accord."
  # lab_results
  labs_start:
    start:
      - "Bon, ~ on va regarder (la|votre) prise de sang."
      - "Alors, ~ les résultats, je les ai (là|sous les yeux)."
      - "(Maintenant|Allez), ~ on (passe au|va voir le|va regarder le) bilan sanguin."
      - "Alors, ~ j'ai la prise de sang, on va la regarder."
      - "~ On va (jeter un œil à|passer à) la prise de sang."
      - "Alors, ~ je cherche votre bilan, (voilà|ça y est), je l'ai."
    go:
      - "Oui, (dites-moi|allez-y)."
      - "Alors, ça (donne|dit) quoi ?"
      - "Oui, oui, je vous écoute."
      - "Oui, j'aimerais bien savoir (ce que ça donne|où j'en suis)."
      - "Alors ?"
  function:
    begin:
      - "Donc, (votre|la) fonction rénale, (cette fois|aujourd'hui), elle est…"
      - "Pour les reins, ~ (le|votre) débit de filtration, il est à…"
      - "Je commence par (les reins|la fonction rénale), alors vous êtes à…"
    fear:
      - "Ça a (baissé|empiré), c'est ça ?"
      - "C'est (moins bon|pire) ?"
      - "C'est plus mauvais (qu'avant|que la dernière fois), docteur ?"
    wait:
      - "Attendez, (j'y viens|j'y arrive)."
      - "J'allais (justement |)vous donner le chiffre."
      - "Une seconde, je vous (le dis|donne le chiffre)."
    figure:
      - "Vos reins, ils (fonctionnent|filtrent) à $egfr pour cent, et la dernière fois, ils étaient à $egfr_before pour cent."
      - "Le DFG, c'est-à-dire la fonction des reins, il est à $egfr pour cent, et la dernière fois, il était à $egfr_before pour cent."
      - "La fonction rénale, on est à $egfr pour cent, et la dernière fois, on était à $egfr_before pour cent."
      - "La dernière fois, vous étiez à $egfr_before pour cent de fonction rénale, (là|cette fois), vous êtes à $egfr pour cent."
      - "Le débit de filtration, ~ donc la fonction des reins, il était à $egfr_before pour cent, et là, il est à $egfr pour cent."
    echo:
      - "Donc ~ j'étais à $egfr_before, et je suis à $egfr."
      - "Donc ~ $egfr_before avant, et (là|maintenant) $egfr."
      - "Je suis à $egfr, et j'étais à $egfr_before."
      - "J'étais à $egfr_before, ~ je suis à $egfr."
    confirm:
      - "C'est ça."
      - "Voilà."
      - "Oui, (c'est ça|exactement)."
      - "Oui, c'est ça."
    stable:
      - "Donc c'est stable, un point de plus ou un point de moins, ~ ça revient au même."
      - "Donc c'est stable, une (si petite différence|petite différence comme ça), ça (compte pas|veut rien dire)."
      - "Pour moi, c'est stable. ~ D'une fois sur l'autre, ça varie toujours un peu, c'est (normal|habituel)."
      - "C'est stable, hein, ~ une différence comme ça, c'est rien du tout."
    relief:
      - "Ah, (ouf|tant mieux)."
      - "Ah, ça me (rassure|soulage), (ça|docteur)."
      - "Ah, c'est bien, ça me rassure."
      - "Ouf, (j'aime mieux|je préfère) ça."
    worse:
      - "Donc là, ~ ça a baissé, ça a (vraiment|nettement) baissé."
      - "Je vais pas vous (mentir|le cacher), ~ c'est une vraie baisse."
      - "Et ça, ~ c'est pas (un hasard|une petite variation), c'est une vraie baisse."
      - "Il y a une (vraie dégradation|baisse nette), (malheureusement|cette fois)."
    dismay:
      - "Ah, (mince|zut)."
      - "Oh là là."
      - "Ah, ~ (ça fait un choc|ça fiche un coup), (quand même|d'entendre ça)."
      - "Aïe, ~ j'espérais (mieux|autre chose)."
    why:
      - "Mais ça vient de quoi, (ça|cette baisse) ?"
      - "Et pourquoi ça (baisse|descend) (comme ça|autant) ?"
      - "C'est dû à quoi, (docteur|à votre avis) ?"
    console:
      - "Je (comprends|sais), c'est pas (une bonne nouvelle|agréable à entendre)."
      - "Oui, j'aurais (préféré|aimé) vous dire autre chose."
      - "(Je comprends|Je me doute bien) que ça vous (inquiète|fait quelque chose)."
    drugs:
      - "Ça peut être la maladie, mais ~ ça peut être aussi des médicaments, je vous (poserai la question|en parle) (tout à l'heure|après)."
      - "C'est peut-être la maladie qui avance, ou alors ~ un médicament, on (va voir|verra) après ce que vous prenez."
    sugar:
      - "C'est surtout le diabète, avec les années, il abîme les filtres du rein."
      - "Ça, c'est ~ (toutes ces|les) années de diabète, le sucre finit par (abîmer|user) les petits filtres."
    vessels:
      - "C'est surtout la tension. Des années d'hypertension, ça abîme les petits vaisseaux du rein."
      - "Le rein, c'est plein de petits vaisseaux, et ~ (avec les années|à la longue), l'hypertension les a (abîmés|durcis)."
    iga:
      - "C'est ~ votre maladie de Berger, la néphropathie à IgA, elle laisse des cicatrices dans les filtres."
      - "Ça vient de la néphropathie à IgA, (petit à petit|à la longue), ça fait des cicatrices sur les filtres."
    cysts:
      - "C'est ~ les kystes, ils grossissent, et ils prennent la place du (rein|tissu) sain."
      - "Ça, c'est la polykystose, ~ plus les kystes grossissent, moins il reste de (place pour le rein sain|tissu qui travaille)."
    dialysis_fear:
      - "Et ~ est-ce que je vais (passer|finir) en dialyse ?"
      - "Et ~ la dialyse, (j'en suis là|je vais devoir y passer) ?"
      - "Dites-moi (franchement|la vérité), ~ (il va falloir|vous allez) me dialyser ?"
    not_yet:
      - "Pas maintenant, non, la dialyse, on la commence (vers|autour de) dix pour cent."
      - "Non, ~ on en est pas là, on (commence|démarre) quand on arrive (vers|aux alentours de) dix pour cent."
      - "Pour l'instant, non, ~ il faudrait (descendre|tomber) vers dix pour cent pour (qu'on la commence|en arriver là)."
    ok:
      - "Bon, d'accord."
      - "D'accord."
      - "Hm, (je vois|entendu)."
  creatinine_term:
    figure:
      - "(La|Votre) créatinine, elle est à $creatinine."
      - "Ce pourcentage, ça correspond à une créatinine à $creatinine."
      - "Et ~ (pour la|côté) créatinine, (on a|vous avez) $creatinine."
    what:
      - "La créatinine, ~ c'est quoi, (déjà|au juste) ?"
      - "Vous me l'avez (déjà|sûrement) dit, mais ~ la créatinine, je sais (plus|jamais) ce que c'est."
      - "La créatinine, ~ ça veut dire quoi ? (J'oublie|Je m'y perds) à chaque fois."
    waste:
      - "C'est ~ un déchet (des muscles|qui vient des muscles), et c'est les reins qui (l'éliminent|l'évacuent)."
      - "Vos muscles (fabriquent|produisent) un déchet, c'est ça, la créatinine, et ~ les reins (l'éliminent|s'en débarrassent)."
      - "C'est un déchet, ~ c'est fabriqué par les muscles, et c'est éliminé par les reins."
    lower:
      - "Plus (c'est bas|elle est basse), mieux c'est, et c'est avec ça qu'on calcule (le|votre) pourcentage."
      - "Moins il y en a, mieux c'est. Et ~ le pourcentage, on le calcule à partir de (là|ça)."
      - "Donc on la veut (basse|la plus basse possible), et ~ c'est elle qui (donne|sert à calculer) le pourcentage."
    got_it:
      - "Ah, d'accord, (j'ai compris|je comprends mieux)."
      - "Ah oui, (ça y est|voilà), j'y suis."
      - "D'accord, c'est (plus clair|clair)."
  graft:
    figure:
      - "(La|Votre) créatinine, elle est à $creatinine, et la dernière fois, elle était à $creatinine_before."
      - "On est à $creatinine de créatinine, et la dernière fois, on était à $creatinine_before."
      - "Pour le greffon, ~ vous aviez $creatinine_before de créatinine, (là|aujourd'hui), vous avez $creatinine."
    echo:
      - "De $creatinine_before à $creatinine."
      - "Donc ~ $creatinine_before avant, et (là|maintenant) $creatinine."
      - "Je suis à $creatinine, et j'étais à $creatinine_before."
    stable:
      - "C'est stable, ça fait $egfr pour cent de fonction, il (va|marche) bien, ce rein."
      - "Donc ça bouge pas, le greffon, il fonctionne à $egfr pour cent, il va bien."
      - "C'est stable, on est à $egfr pour cent de fonction rénale, donc ~ le greffon, il va bien."
    relief:
      - "Ah, (ouf|tant mieux)."
      - "Ah, ça me rassure. Ce chiffre, je le guette à chaque fois."
      - "Bon, (je respire|ça fait du bien de l'entendre)."
    worse:
      - "Donc ~ ça a (nettement|bien) monté, le greffon (marche|travaille) moins bien."
      - "Là, ~ c'est une vraie hausse, ça veut dire que le rein (filtre|fonctionne) moins bien."
    rejection:
      - "C'est, ~ c'est un rejet ?"
      - "~ Vous pensez que (je fais|c'est) un rejet ?"
      - "~ Ça serait un rejet, (docteur|alors) ?"
    level:
      - "Je pense pas, non, j'ai une (autre explication, |explication )plus probable."
      - "A priori non, ~ il y a une cause (bien |)plus probable, (je vous montre|vous allez voir)."
    unknown:
      - "C'est possible, mais ~ il y a d'autres causes, un virus, un obstacle sur les voies urinaires."
      - "Ça se peut, mais ~ ça peut être aussi un virus, ou (quelque chose qui bouche|un obstacle)."
    scan:
      - "On fait une échographie cette semaine, (d'autres|de nouvelles) prises de sang, et si on trouve rien, ~ une biopsie."
      - "Je veux une échographie dans la semaine et un bilan (plus complet|en plus), et si ça explique rien, ~ on fera une biopsie."
    biopsy:
      - "Une biopsie, ~ (il faut|vous allez) me réopérer ?"
      - "Ah, ~ donc je repasse (au bloc|sur le billard) ?"
    needle:
      - "Non, non, ~ on prend un tout petit (bout|morceau) avec une aiguille, sous anesthésie locale."
      - "Non, c'est pas une opération, c'est ~ une anesthésie locale, une aiguille, et on prélève un petit fragment."
    ok:
      - "Bon, s'il faut, il faut."
      - "Ben, ~ on fera ce qu'il faut."
  trough:
    figure:
      - "Le taux de tacrolimus, il est à $tacrolimus_level."
      - "Pour l'antirejet, le tacrolimus, on a un (taux|dosage) à $tacrolimus_level."
      - "Et ~ le taux de tacrolimus, il est à $tacrolimus_level."
    good:
      - "On veut être entre cinq et sept, donc ~ on est bien."
      - "C'est bien, c'est ce qu'on veut, c'est entre cinq et sept."
      - "Il faut être entre cinq et sept, donc vous êtes dans la cible."
    fine:
      - "Ah, tant mieux."
      - "Bon, (c'est très bien|c'est bien), ça."
      - "Ah, c'est bien, alors."
    high:
      - "Et ça, ~ c'est trop, on (veut|vise) entre cinq et sept."
      - "C'est ~ trop haut, (il faudrait|vous devriez) être entre cinq et sept."
    timing:
      - "Vous aviez pris (la dose|le tacrolimus) du matin avant la prise de sang ?"
      - "Ce jour-là, est-ce que vous aviez (pris|déjà pris) vos gélules avant d'aller au labo ?"
    after:
      - "Non, (après|juste après)."
      - "Ah non, (toujours|seulement) après la prise de sang, (je fais attention|comme on m'a dit)."
    harm:
      - "Donc c'est ~ un vrai taux résiduel, et trop de tacrolimus, ça abîme le rein."
      - "Alors ~ le chiffre est juste, c'est bien le taux résiduel, et à ce niveau, c'est (toxique|mauvais) pour le greffon."
    cause:
      - "Vous avez pris un nouveau médicament, ces temps-ci, ou du pamplemousse ?"
      - "Il y a eu un médicament en plus, (récemment|dernièrement), ou du pamplemousse ?"
    nothing_new:
      - "Non, (rien de tout ça|rien du tout)."
      - "Non, non, je fais attention."
  adequacy:
    figure:
      - "La dialyse (épure|nettoie) (bien|comme il faut), vous avez un Kt sur V à $kt_v."
      - "Vous êtes bien {dialysé|dialysée}, ~ le Kt sur V, il est à $kt_v."
      - "(Déjà|D'abord), ~ le sang est bien (épuré|nettoyé), on a $kt_v de Kt sur V."
      - "Le Kt sur V est à $kt_v, donc ~ la dialyse (fait bien son travail|est efficace)."
    what:
      - "Le, ~ le quoi sur V ?"
      - "Alors là, ~ le Kt machin, (ça me dit rien|je connais pas)."
      - "C'est quoi, (ça|déjà), le Kt sur V ?"
    measure:
      - "Pardon, c'est ~ le chiffre qui dit combien de déchets la dialyse (enlève|retire), et le vôtre est bon."
      - "C'est (notre|du) jargon, ~ ça mesure les déchets qu'on (retire|enlève) avec la dialyse, et là, c'est bien."
      - "C'est ~ un peu la note de la dialyse, ça dit ce qu'elle (enlève|élimine) comme déchets, et c'est une bonne note."
    good:
      - "Ah ben, tant mieux."
      - "Bon, (c'est déjà ça|ça fait plaisir)."
      - "Ah, (très bien|c'est bien), alors."
      - "Tant mieux, je fais pas (tout |)ça pour rien."
  protein:
    little:
      - "Dans les urines, il y a presque pas de protéines, il y a $proteinuria gramme par jour, c'est (très |)bien."
      - "Les protéines dans les urines, c'est trois fois rien, c'est $proteinuria gramme par jour, c'est très bien."
      - "La protéinurie, donc les protéines dans les urines, on est à $proteinuria gramme par jour, c'est très (peu|faible), c'est bien."
    fine:
      - "Tant mieux."
      - "Ah, (bien|très bien)."
      - "Bon, (parfait|c'est bien)."
    much:
      - "Dans les urines, ~ il y a trop de protéines. En grammes par jour, (vous êtes|on est) à $proteinuria."
      - "Vous perdez trop de protéines dans les urines, (on est|vous êtes) à $proteinuria sur le recueil (de 24 heures|de la journée)."
      - "Ce qui (m'embête|me gêne), c'est les protéines dans les urines, on est à $proteinuria sur (le recueil de 24 heures|la journée), c'est trop."
    eggs:
      - "Des protéines, ~ c'est parce que je mange (trop d'œufs|des œufs) ?"
      - "Ah, ça, ~ ça doit être les œufs, j'en mange (pas mal|souvent)."
    not_eggs:
      - "Non, non, (rien à voir avec les|c'est pas les) œufs, c'est ~ les protéines de votre sang."
      - "Ah non, les œufs y sont pour rien, ces protéines, ~ elles viennent du sang."
    sieve:
      - "Le rein, c'est ~ comme une passoire, et là, les trous sont trop (gros|grands), alors ça fuit."
      - "Vos filtres, ils fuient, ~ (un peu comme|imaginez) une passoire avec des trous trop (larges|gros)."
      - "C'est ~ une fuite, (si vous voulez|en fait), le filtre est comme un tamis (aux|avec des) mailles trop larges."
    matters:
      - "Et moins ça fuit, plus les reins (durent|tiennent) longtemps."
      - "Si on (réduit|diminue) cette fuite, ~ (les|vos) reins tiendront plus longtemps."
      - "Moins il passe de protéines, ~ (mieux on préserve|plus on ménage) vos reins."
    ok:
      - "Donc ça fuit, (quoi|en somme)."
      - "D'accord, j'ai ~ les reins qui fuient, (quoi|en gros)."
      - "Ah oui, ça fuit."
  potassium_result:
    normal:
      - "Le potassium, il est à $potassium, il est (bien|très bien|bon)."
      - "Le potassium, ~ c'est bon, il est à $potassium."
      - "Ensuite, ~ le potassium, il est à $potassium, il est normal."
      - "Pour le potassium, ~ on est à $potassium, on est bien."
    fine:
      - "Tant mieux."
      - "Ah, c'est bien."
      - "Bon, (c'est bien|parfait)."
      - "Ah, bien."
    high:
      - "Le potassium, ~ il est trop haut, il est à $potassium."
      - "Il y a le potassium qui (m'embête|me plaît pas), il est à $potassium, c'est trop haut."
      - "Vous avez trop de potassium, (on est|vous êtes) à $potassium."
    echo:
      - "Trop de potassium, allons bon."
      - "Ah, le potassium est trop haut."
      - "Trop haut, le potassium, (allons bon|ah bon)."
    calcium:
      - "Le potassium, c'est ~ ce qu'il faut pour les os, (ça, |)non ?"
      - "Mais ~ je croyais que c'était bon pour les os, (ça|moi)."
      - "~ C'est pas (le truc|ce qu'il y a) dans le lait, pour les os ?"
    not_calcium:
      - "Non, ça, c'est le calcium. Le potassium, c'est ~ un sel (qu'on trouve|qu'il y a) dans les aliments."
      - "Vous confondez avec le calcium. Le potassium, ~ c'est un sel minéral, ça vient de (ce qu'on mange|l'alimentation)."
    heart:
      - "Ça se sent pas, mais quand il y en a trop, ~ ça peut (dérégler|perturber) le rythme du cœur."
      - "Le (problème|souci), c'est qu'on sent rien, et que ~ ça peut donner des troubles du rythme cardiaque."
      - "Vous, vous sentez rien, mais ~ le cœur, lui, il peut se mettre à battre (de travers|n'importe comment)."
    oh:
      - "Ah oui, quand même."
      - "Le cœur ? (Oh là là|Ah, mince)."
      - "Ah bon, je pensais pas que c'était à ce point-là."
    food:
      - "C'est pour ça qu'on va (regarder|revoir) ce que vous mangez, (tout à l'heure|après)."
      - "On va (faire le point sur|regarder) votre alimentation (tout à l'heure|juste après), ça vient souvent de là."
      - "Ça se corrige, on (reparle|reparlera) de (vos repas|l'alimentation) (après|tout à l'heure)."
  phosphate_result:
    normal:
      - "Le phosphore, il est à $phosphate, il est bien."
      - "Pour le phosphore, ~ on est à $phosphate, ça va."
      - "On a un (bon phosphore|phosphore correct), à $phosphate."
    fine:
      - "Tant mieux."
      - "Bon, (très bien|c'est bien)."
      - "Ah, bien."
    high:
      - "Le phosphore, ~ il est trop haut, il est à $phosphate."
      - "Vous avez trop de phosphore, vous êtes à $phosphate."
      - "Je regarde le phosphore, il est à $phosphate, (c'est trop|ça fait trop)."
    harm:
      - "Et ça fait quoi, (ça|quand il y en a trop) ?"
      - "Qu'est-ce que (je risque, avec ça|ça peut me faire) ?"
      - "Et ~ c'est mauvais pour quoi, (ça|le phosphore) ?"
    vessels:
      - "À la longue, ~ ça (durcit|calcifie) les artères, et ça fragilise les os."
      - "Avec (le temps|les années), ça se dépose dans les vaisseaux, ils durcissent, et ~ les os, eux, (s'affaiblissent|deviennent fragiles)."
      - "Sur (le long terme|la durée), ~ ça rend les artères (dures|rigides) et les os fragiles."
    itch:
      - "Et ~ ça peut (jouer aussi sur|entretenir aussi) vos démangeaisons."
      - "Ça peut aussi (expliquer que ça vous gratte|aggraver vos démangeaisons), (d'ailleurs|vous savez)."
    ok:
      - "Ah, d'accord."
      - "Ah oui, (je vois|quand même)."
      - "Hm, d'accord."
  blood_count:
    normal:
      - "L'hémoglobine, elle est à $haemoglobin, elle est (correcte|bien)."
      - "Pour les globules rouges, vous avez $haemoglobin d'hémoglobine, (ça va|ça me va)."
      - "Pour l'hémoglobine, on est à $haemoglobin, (c'est bien|c'est bon)."
      - "J'ai aussi ~ l'hémoglobine, elle est à $haemoglobin, ça va."
    not_that:
      - "Donc c'est pas ça qui vous fatigue. La maladie rénale, ~ ça fatigue souvent, même sans anémie."
      - "La fatigue, elle vient pas de là, mais ~ on est souvent fatigué quand on a une maladie rénale."
      - "Ça explique pas la fatigue, mais ~ une maladie des reins, à elle seule, ça peut fatiguer."
    pity:
      - "Ah, ~ j'espérais qu'on trouverait quelque chose (à corriger|de simple à traiter)."
      - "Dommage, ~ j'aurais (préféré|bien aimé) qu'il y ait quelque chose à faire."
      - "Bon, ~ moi qui pensais qu'un (petit traitement|médicament) arrangerait ça."
    fine:
      - "Tant mieux."
      - "Bon, très bien."
      - "Ah, (c'est bien|bien)."
    low:
      - "Vous avez une anémie, l'hémoglobine, elle est à $haemoglobin."
      - "Vous manquez de globules rouges, c'est une anémie, (on est à|vous avez) $haemoglobin d'hémoglobine."
      - "L'hémoglobine est (basse|descendue), à $haemoglobin, donc ~ il y a une anémie."
    so_tired:
      - "C'est pour ça que je suis (si|aussi) {fatigué|fatiguée} ?"
      - "Et ~ (ma|la) fatigue, ça vient de là ?"
      - "Ah, ~ ce serait ça, (ma|cette) fatigue ?"
    hormone:
      - "En partie, oui. Quand les reins sont malades, ils fabriquent pas assez d'EPO, ~ c'est l'hormone qui fait produire les globules rouges."
      - "Oui, en partie. C'est le rein qui fait l'hormone des globules rouges, et là, ~ il en fait (trop peu|pas assez)."
    iron:
      - "En partie, oui, et vous manquez de fer, aussi, ~ la ferritine est à $ferritin."
      - "Oui, (en partie|pour une part), et puis ~ les réserves de fer sont basses, on a $ferritin de ferritine."
    ok:
      - "Ah, c'est donc ça."
      - "Ah ben, (voilà pourquoi|je comprends mieux)."
      - "Voilà, (c'était donc ça|tout s'explique)."
    bleeding:
      - "Vous avez (vu|remarqué) du sang dans les selles, ou des selles noires ?"
      - "Est-ce que vos selles sont noires, parfois, ou avec du sang ?"
    none_seen:
      - "Non, j'ai rien (vu|remarqué)."
      - "Non, (jamais|pas du tout)."
  parathyroid:
    high:
      - "La PTH, ~ l'hormone des glandes parathyroïdes, elle est montée à $pth."
      - "Il y a les parathyroïdes qui (s'emballent|travaillent trop). Leur hormone, la PTH, est montée à $pth."
    thyroid:
      - "Ah bon, j'ai ~ un (problème|souci) de thyroïde, (maintenant|en plus) ?"
      - "C'est la thyroïde ? ~ (C'est nouveau, ça|J'ai jamais rien eu à la thyroïde)."
    beside:
      - "Non, les parathyroïdes, c'est ~ quatre petites glandes, (juste |)derrière la thyroïde."
      - "C'est pas la thyroïde, c'est ~ quatre (toutes |)petites glandes (cachées|qui sont) derrière."
    bones:
      - "Comme vous manquez de vitamine D active, ces glandes vont (chercher|puiser) le calcium dans les os."
      - "Vous manquez de vitamine D active, alors ces glandes (prennent|tirent) le calcium (de vos|des) os."
    ok:
      - "Ah, d'accord."
      - "Ah bon, (je vois|d'accord)."
  acid:
    low:
      - "Le sang est un peu acide, les bicarbonates sont à $bicarbonate, et ~ il faudrait plus de 22."
      - "Vous avez trop d'acidité dans le sang, les bicarbonates sont à $bicarbonate, et ~ on veut plus de 22."
    stomach:
      - "Acide, ~ comme (les aigreurs|les brûlures) d'estomac ?"
      - "Ah, ~ ça vient de l'estomac, (ça|cette acidité) ?"
    blood:
      - "Non, (c'est pas|rien à voir avec) l'estomac."
      - "Non, non, l'estomac y est pour rien."
    why:
      - "C'est les reins qui éliminent pas assez d'acide, et ça abîme les muscles et les os."
      - "Vos reins (évacuent|éliminent) mal l'acide, et ~ à la longue, c'est mauvais pour les os et (pour |)les muscles."
    ok:
      - "Ah, d'accord."
      - "D'accord, (je vois|je savais pas)."
  sugar:
    figure:
      - "Pour le diabète, ~ l'hémoglobine glyquée, la moyenne du sucre, elle est à $hba1c."
      - "Pour la glyquée, ~ (le sucre sur les derniers mois|qui reflète votre diabète), (on est à|vous avez) $hba1c pour cent."
      - "Côté diabète, ~ vous êtes à $hba1c pour cent (de glyquée|d'hémoglobine glyquée), c'est la moyenne du sucre sur trois mois."
    good:
      - "C'est bien équilibré, (ça|bravo)."
      - "Donc ~ il est bien (équilibré|contrôlé), ce diabète."
      - "Ça, c'est un (bon|très bon) équilibre."
    effort:
      - "Ah, ben, je fais attention, (hein|aussi)."
      - "~ J'ai fait des efforts, (faut dire|vous savez)."
      - "Ben, je me donne du mal, (aussi|hein)."
    high:
      - "C'est trop, ~ je vais demander à l'infirmière de diabéto de vous (appeler|contacter)."
      - "Ça, ~ c'est trop haut, je (préviens|fais un mot à) l'infirmière de diabétologie, elle vous (appellera|contactera)."
    admits:
      - "Oui, ~ je m'en doutais (un peu|bien)."
      - "Ça m'étonne pas."
      - "Ben, ~ je m'y attendais."
  future:
    raise:
      - "~ Avec une fonction rénale (aussi basse|à ce niveau), il faut qu'on parle de la suite, du jour où les reins suffiront plus."
      - "Vu où en sont vos reins, je voudrais ~ qu'on (parle de|réfléchisse à) ce qu'on fera le jour où ils suffiront plus."
      - "Il faut qu'on parle de la suite. Vos reins sont fatigués, et ~ il faut prévoir ce qu'on fait le jour où ils suffiront plus."
    when:
      - "Et ça, ~ c'est dans combien de temps ?"
      - "J'ai combien de temps devant moi, ~ avant (qu'ils lâchent|d'en arriver là) ?"
      - "Ce serait pour quand, (à peu près|d'après vous) ?"
    months:
      - "Avec ce que vous me décrivez, c'est pour bientôt, il faut le préparer (maintenant|dès maintenant)."
      - "Vu vos symptômes, ~ on y est presque, il faut s'y préparer (maintenant|tout de suite)."
    falling:
      - "Avec ces chiffres, ~ c'est (sans doute|probablement) dans moins d'un an."
      - "Je peux pas vous donner de date, mais ~ moins d'un an, (je pense|sans doute)."
    unsure:
      - "C'est difficile à dire, ~ peut-être un an, peut-être plus, mais ça prend du temps à préparer."
      - "On sait pas (bien|trop), ~ un an, (voire|peut-être) plus. Mais la préparation, c'est long."
    ask:
      - "Vous avez eu l'information sur les différents traitements, qu'est-ce que vous en (pensez|dites) ?"
      - "On vous a (présenté|expliqué) les différentes (possibilités|options), vous en êtes où (de votre côté|de votre réflexion) ?"
      - "Depuis la (réunion|séance) d'information sur les traitements, comment vous voyez (les choses|ça) ?"
    home:
      - "~ Moi, je préférerais à la maison, la dialyse par le ventre, (la péritonéale|avec les poches)."
      - "Ben, ~ plutôt la péritonéale, (j'aimerais|je voudrais) rester chez moi."
    catheter:
      - "C'est (tout à fait |)possible, on (pose|met) un cathéter dans le ventre, quelques semaines avant."
      - "Ça peut se faire, oui, il faudra un petit tuyau dans le ventre, un cathéter, qu'on pose quelques semaines (avant|à l'avance)."
    centre:
      - "~ Moi, j'aime mieux venir à l'hôpital, l'hémodialyse, (je serai plus tranquille|au moins on s'occupe de moi)."
      - "Ben, ~ plutôt l'hémodialyse, (ici|à l'hôpital), je veux pas de dialyse à la maison."
    shunt:
      - "Dans ce cas, il faut une fistule, je vous (adresse au|envoie voir le) chirurgien vasculaire."
      - "Alors je fais un courrier au chirurgien vasculaire, ~ pour (créer|vous faire) une fistule."
    what:
      - "Une fistule, c'est ~ le petit ressort, (là, |)comme un stent ?"
      - "C'est ~ un tuyau qu'on me met, (c'est ça|la fistule) ?"
    vein:
      - "Non, on (relie|raccorde) une veine du bras à une artère, ~ et la veine grossit assez pour qu'on la pique."
      - "Non, ~ on met rien, on branche une veine sur une artère, dans le bras, comme ça elle grossit et on peut piquer."
    no_dialysis:
      - "Ben, à mon âge, ~ la dialyse, j'en veux pas."
      - "J'ai bien réfléchi, et ~ à l'âge que j'ai, je veux pas (être {dialysé|dialysée}|de dialyse)."
    respect:
      - "C'est un choix (raisonnable|qui se tient), on continue avec les médicaments et le régime, et ~ vous pouvez (toujours |)changer d'avis."
      - "Ça se défend tout à fait, ~ on continue de vous suivre, le traitement, l'alimentation, et vous avez le droit de changer d'avis."
    undecided:
      - "Je sais pas, ~ je sais pas encore, (j'évite d'y|j'essaie de pas trop y) penser."
      - "Ben, ~ j'ai pas (décidé|choisi), je (remets|repousse) toujours à plus tard."
    visit:
      - "On est pas obligés de (décider|trancher) aujourd'hui, je vais vous faire rencontrer quelqu'un qui est en dialyse."
      - "Rien à (décider|signer) aujourd'hui, ~ je vais organiser une rencontre avec un patient dialysé, (ça aide|vous lui poserez vos questions)."
    soon:
      - "Je comprends, mais avec vos symptômes, il faudra décider la prochaine fois, donc je vous fais vite rencontrer un patient dialysé."
      - "Vu comment vous vous sentez, on peut plus trop attendre. Vous allez voir rapidement quelqu'un qui est en dialyse, et on tranche la prochaine fois."
    ok:
      - "D'accord."
      - "Bon, (d'accord|entendu)."
      - "Oui, (on fait comme ça|très bien)."
  donor:
    ask:
      - "Cela dit, le mieux, ce serait une greffe. Est-ce que quelqu'un (autour de vous|dans votre entourage) a proposé de donner un rein ?"
      - "L'idéal, ça reste la greffe. ~ Il y a un proche qui (vous a proposé|a parlé de donner) un rein ?"
      - "Le meilleur traitement, c'est la greffe. Est-ce que ~ quelqu'un (de la famille|de vos proches) vous a proposé un rein ?"
    partner:
      - "Oui, moi, ~ moi, je veux lui (en donner un|donner un des miens)."
      - "Oui, ~ on en a parlé, et moi, je (veux|voudrais) être {la donneuse|le donneur}."
    sibling:
      - "Oui, ~ (ma sœur|mon frère), mais j'ai du mal à accepter."
      - "Oui, (mon frère|ma sœur) me l'a proposé, mais ~ (ça me gêne|c'est dur de dire oui), vous comprenez."
    screen:
      - "Le donneur passe un bilan très complet, et ~ la greffe se fait seulement si c'est sans danger. Je vous adresse à l'équipe de greffe."
      - "Je vous envoie voir l'équipe de greffe. Un donneur, ~ on l'examine (sous toutes les coutures|à fond), et au moindre risque, on renonce."
    nobody:
      - "Non, et ~ j'ose pas (demander|en parler)."
      - "Non, personne, ~ et je me vois pas demander (ça|une chose pareille)."
    help:
      - "L'assistante sociale peut vous aider à en parler, et ~ moi, je lance le bilan pour la liste d'attente."
      - "C'est pas facile, ~ notre assistante sociale peut vous aider à aborder le sujet, et on commence (déjà|aussi) les examens pour la liste d'attente."
    ok: ["D'accord.", "Bon, (d'accord|on fait comme ça).", "Oui, (d'accord|je veux bien)."]
  # medication
  drugs_start:
    start:
      - "Bon, ~ on (passe au|va voir le|va regarder le) traitement."
      - "(Maintenant|Alors), ~ on passe aux médicaments."
      - "Alors, ~ je (reprends|regarde|ressors) votre dernière ordonnance."
      - "Bon, ~ on va faire le point sur (les|vos) médicaments."
      - "On va voir ce que vous (prenez|avez) comme (médicaments|traitement)."
      - "Alors, ~ le traitement, on va le (reprendre|revoir) ensemble."
    go:
      - "Oui, j'en ai (un paquet|toute une liste), des médicaments."
      - "Allez-y, la liste est longue."
      - "Oui, ~ ça commence à faire beaucoup de cachets."
      - "Oui, les cachets, c'est pas ce qui manque."
  review:
    ask:
      - "Le lisinopril, $lisinopril milligrammes, vous le prenez toujours ?"
      - "Vous êtes toujours sous lisinopril, à $lisinopril milligrammes ?"
      - "J'ai du lisinopril à $lisinopril milligrammes, (sur l'ordonnance|dans le dossier), vous le prenez (bien|toujours) ?"
    mixed:
      - "C'est ~ celui qui fait (uriner|faire pipi), (ça|c'est ça) ?"
      - "Ça, c'est ~ (le diurétique|le cachet pour l'eau), non ?"
    which:
      - "Oh, moi, les noms, ~ c'est lequel, (celui-là|ça) ?"
      - "~ C'est lequel, ça ? Je les connais (qu'à la couleur|par la boîte), (moi|vous savez)."
    other:
      - "Non, ~ ça, c'est le furosémide. Le lisinopril, c'est pour la tension et (pour |)les reins."
      - "Non, vous pensez au furosémide, ~ moi, je parle de celui pour la tension et les reins."
    purpose:
      - "Celui pour la tension, ~ qui protège (aussi|en même temps) les reins."
      - "C'est le comprimé pour la tension, il protège les reins, aussi."
    oh_that:
      - "Ah, celui-là, oui, (oui, |)le matin."
      - "Ah oui, (je vois|ça y est), oui, je le prends le matin."
    takes:
      - "Oui, le matin."
      - "Oui, oui, (tous les matins|le matin au petit déjeuner)."
      - "Oui, ~ celui-là, c'est le matin."
    echo:
      - "Le matin, (très bien|c'est ça)."
      - "Voilà, le matin."
      - "Le matin, c'est (parfait|ce qu'il faut)."
  rejection_drugs:
    ask:
      - "(Redites|Rappelez|Dites)-moi ce que vous prenez (comme antirejets|contre le rejet)."
      - "Les antirejets, ~ vous prenez quoi, (exactement|en ce moment) ?"
      - "Contre le rejet, ~ qu'est-ce que vous prenez, et à quelle dose ?"
    tacrolimus:
      - "Alors, le tacrolimus, ~ $tacrolimus milligrammes le matin, $tacrolimus le soir."
      - "Ben, ~ le Prograf, enfin, le tacrolimus, $tacrolimus milligrammes (matin et soir|deux fois par jour)."
      - "J'ai ~ le tacrolimus, $tacrolimus milligrammes le matin et $tacrolimus milligrammes le soir."
    others:
      - "Après, ~ le mycophénolate, $mycophenolate le matin et $mycophenolate le soir, et la prednisolone, $prednisolone milligrammes."
      - "Et puis ~ le CellCept, $mycophenolate deux fois par jour, et la cortisone, ~ la prednisolone, $prednisolone milligrammes."
      - "Avec ça, $mycophenolate de ~ mycophénolate, (matin et soir|deux fois par jour) aussi, et $prednisolone milligrammes de prednisolone."
    right:
      - "C'est (exactement|bien) ça."
      - "C'est ça, c'est ce que j'ai."
      - "Oui, (c'est ça|tout est juste)."
    lower:
      - "Vu le taux, on (baisse|descend) le tacrolimus à $tacrolimus_new milligrammes, matin et soir."
      - "Comme le taux est trop haut, ~ le tacrolimus, vous passez à $tacrolimus_new milligrammes, deux fois par jour."
    safe:
      - "Mais ~ le rein, il sera (encore|toujours) protégé ?"
      - "Et avec moins, ~ (ça suffit pour protéger|ça protège encore) le greffon ?"
    enough:
      - "Oui, largement, et on (recontrôle|va recontrôler) le taux."
      - "Oui, oui, (rassurez-vous|très largement), et ~ on refait un dosage pour vérifier."
  adherence:
    ask:
      - "Ça vous arrive ~ d'oublier vos cachets ?"
      - "Et des oublis de comprimés, ~ ça vous arrive, (des fois|de temps en temps) ?"
      - "(Entre nous|Franchement), ~ est-ce que ça vous arrive de sauter une prise de médicaments ?"
      - "Est-ce qu'il y a des (jours|fois) où vous oubliez (vos|les) comprimés ?"
    never:
      - "Non, non, j'ai mon pilulier, ~ j'ai mes habitudes."
      - "Non, non, c'est (un réflexe|automatique), je les prends toujours à la même heure."
      - "Non, je les oublie pas, ~ j'ai mes (petites |)habitudes."
      - "Ah non, ça, c'est (bien |)réglé, c'est la routine."
    praise:
      - "C'est (très bien|parfait), ça."
      - "Bravo, (c'est pas si facile|continuez comme ça)."
      - "Très bien, (c'est la bonne méthode|continuez de cette façon)."
    denies:
      - "Oh, ~ (presque|pratiquement) jamais."
      - "C'est (rare|très rare), (hein|vraiment)."
    corrects:
      - "Enfin, ~ les cachets du soir, je les retrouve souvent (sur la table|dans le pilulier)."
      - "Dis la vérité, ~ le soir, tes cachets, tu les oublies (souvent|plus d'une fois)."
    admits:
      - "Ben, ~ oui, les cachets du soir, (de temps en temps|ça m'arrive)."
      - "Oui, ~ j'avoue, le soir, (des fois|parfois), ça me sort de la tête."
      - "Ça arrive, oui, ~ (surtout|c'est) les cachets du soir."
    risk:
      - "Avec une greffe, chaque prise compte, ~ (un oubli|en sauter une), c'est un risque de rejet."
      - "Là, j'insiste, ~ pour le greffon, toutes les prises comptent, sinon on risque le rejet."
    alarm:
      - "Mettez une alarme sur (le|votre) (téléphone|portable), (tous les soirs|pour le soir)."
      - "Ce qui marche bien, c'est (une sonnerie|un rappel) sur le (portable|téléphone)."
      - "Vous pourriez faire sonner (le|votre) téléphone, (le soir|à l'heure de la prise)."
    will:
      - "Oui, je vais faire ça."
      - "D'accord, je (m'en occupe|règle ça) (ce soir|en rentrant)."
      - "Bonne idée, (oui|je vais le faire)."
  ace_cough:
    ask:
      - "Vous prenez ~ du lisinopril, est-ce qu'il vous donne des effets (secondaires|indésirables) ?"
      - "Avec ~ le lisinopril, vous avez (remarqué|eu) des effets (gênants|secondaires) ?"
    tickle:
      - "Je sais pas si c'est ça, mais ~ j'ai une toux sèche, depuis des mois."
      - "Ben, je sais pas, ~ par contre je tousse, une petite toux sèche, ça fait des mois."
    known:
      - "Ah, ça, c'est (un effet bien connu|un grand classique) de ce médicament."
      - "C'est (sûrement|très probablement) lui, ~ la toux, c'est un effet connu."
    switch:
      - "On l'arrête, et à la place, je vous mets ~ du losartan, $losartan_new milligrammes, ça protège autant, sans la toux."
      - "Je le remplace par ~ le losartan, à $losartan_new milligrammes, il protège aussi bien, et il fait pas tousser."
    pressure:
      - "Si la tension reste haute avec, ~ on (montera|augmentera) la dose la prochaine fois."
      - "Et si ça suffit pas pour la tension, ~ on augmentera au prochain rendez-vous."
    add_later:
      - "Si la tension reste haute, on (ajoutera|rajoutera) quelque chose la prochaine fois."
      - "Et si ça suffit pas pour la tension, on renforcera le traitement la prochaine fois."
    both:
      - "Donc le nouveau, ~ je le prends en plus de (l'ancien|l'autre) ?"
      - "~ Donc je prends les deux, le nouveau et l'ancien ?"
    instead:
      - "Non, non, c'est à la place, jamais les deux (ensemble|en même temps)."
      - "Ah non, c'est l'un ou l'autre, ~ le nouveau remplace l'ancien, jamais les deux."
    ok:
      - "D'accord."
      - "Entendu, (très bien|on fait comme ça)."
  water_tablet:
    start:
      - "Pour (l'eau en trop|les œdèmes), je vous mets un diurétique, du furosémide, $furosemide_new milligrammes le matin."
      - "On va (démarrer|commencer) un comprimé qui fait uriner, pour éliminer l'eau, le furosémide, $furosemide_new milligrammes le matin."
      - "Pour (vous faire dégonfler|faire partir l'eau), ~ vous allez prendre du furosémide, c'est un diurétique, $furosemide_new milligrammes, le matin."
    double:
      - "Pour (l'eau en trop|les œdèmes), on (monte|augmente) ~ le furosémide, de $furosemide à $furosemide_new milligrammes, le matin."
      - "Le furosémide, vous êtes à $furosemide. Alors, ~ pour (éliminer|faire partir) l'eau, on passe à $furosemide_new milligrammes le matin."
    echo:
      - "$furosemide_new, le matin."
      - "Donc ~ $furosemide_new milligrammes le matin."
      - "Le matin, $furosemide_new, (d'accord|bon)."
    toilet:
      - "~ Je vais (passer ma journée|être toute la journée) aux toilettes, (alors|non) ?"
      - "Mais ~ je vais courir aux toilettes (toute la journée|du matin au soir) ?"
    hours:
      - "Ça agit (quelques heures|surtout le matin), et l'après-midi, (c'est fini|vous êtes tranquille)."
      - "Pendant quelques heures, oui, ~ mais l'après-midi, (l'effet est passé|ça se calme)."
    weigh:
      - "Vous vous pesez tous les matins, et si le poids continue (de|à) monter, vous (m'appelez|nous appelez)."
      - "Je vous demande de vous peser chaque matin, et ~ (d'appeler|de téléphoner) si le poids monte encore."
      - "Et puis ~ vous vous pesez tous les matins, et si le poids continue de monter, vous nous passez un coup de fil."
    ok:
      - "D'accord."
      - "Tous les matins, (d'accord|entendu)."
      - "Entendu, je (le ferai|vais le faire)."
  dialysis_fluid:
    weight:
      - "Pour (l'eau en trop|les œdèmes), pas de comprimé, on va baisser le poids sec, à $dry_weight_new kilos."
      - "L'eau en trop, ça se règle pas avec un médicament, ~ je descends votre poids sec à $dry_weight_new kilos."
    diet:
      - "Ah, ~ il faut que je (maigrisse|fasse un régime) ?"
      - "Donc ~ je dois (manger moins|me mettre au régime) ?"
    water:
      - "Non, non, ~ c'est la machine qui va (retirer|enlever) un peu plus d'eau."
      - "Pas du tout, ~ on (enlève|tire) juste un peu plus d'eau avec la machine."
    bag:
      - "Pour (l'eau en trop|les œdèmes), on va remplacer une poche par jour par une plus concentrée, qui tire davantage d'eau."
      - "Sur vos quatre poches, j'en change une, ~ j'en mets une plus forte, pour (retirer|tirer) l'eau en trop."
    ok:
      - "Ah, d'accord."
      - "D'accord, (très bien|ça me va)."
  pressure_drugs:
    more_lisinopril:
      - "Pour la tension, on (monte|augmente) ~ le lisinopril, de $lisinopril à $lisinopril_new milligrammes."
      - "Le lisinopril, vous êtes à $lisinopril. Alors, ~ vu la tension, je le (passe|monte) à $lisinopril_new milligrammes."
    for_protein:
      - "Pour réduire la fuite de protéines, on monte le lisinopril de $lisinopril à ~ $lisinopril_new milligrammes."
      - "Contre les protéines dans les urines, j'augmente le lisinopril, on passe de $lisinopril à ~ $lisinopril_new milligrammes."
    more_amlodipine:
      - "Pour la tension, on (monte|augmente) ~ l'amlodipine, de $amlodipine à $amlodipine_new milligrammes."
      - "L'amlodipine, vous êtes à $amlodipine. Alors, ~ vu la tension, je la (passe|monte) à $amlodipine_new milligrammes."
      - "Il faut faire baisser cette tension, donc ~ l'amlodipine, ce sera $amlodipine_new milligrammes au lieu de $amlodipine."
    leftover:
      - "Des anciens comprimés, il m'en reste (plein|des boîtes), ~ je peux en prendre deux (à la fois|d'un coup) ?"
      - "Et les comprimés que j'ai (à la maison|encore), ~ je peux en prendre deux ?"
    two:
      - "Oui, (jusqu'à la fin de la boîte|le temps de les finir)."
      - "Oui, oui, vous en prenez deux, tant qu'il vous en reste."
    echo:
      - "Donc ~ $amlodipine_new milligrammes, pour la tension."
      - "$amlodipine_new milligrammes, et ça, c'est pour la tension."
      - "Pour la tension, ~ $amlodipine_new milligrammes, (donc|alors)."
    confirm:
      - "Pour la tension, (oui|c'est ça)."
      - "Voilà, (c'est |)pour la tension."
      - "C'est ça, pour la tension."
    add:
      - "Pour la tension, (j'ajoute|je rajoute) ~ de l'amlodipine, $amlodipine_new milligrammes, une fois par jour."
      - "On va (ajouter|rajouter) un comprimé pour la tension, l'amlodipine, $amlodipine_new milligrammes par jour."
    ankles:
      - "L'amlodipine peut faire gonfler les chevilles. Si ça arrive, vous me le dites."
      - "Ce médicament peut faire gonfler un peu les chevilles. Si ça gonfle, ~ vous me le dites."
      - "Le seul (ennui|inconvénient), c'est ~ les chevilles qui peuvent enfler. Dans ce cas, vous me (prévenez|le signalez)."
    stop:
      - "Avec ces vertiges et cette tension basse, ~ on arrête l'amlodipine."
      - "L'amlodipine, ~ (vous l'arrêtez|je l'enlève). La tension est trop basse, et ça vous fait tourner la tête."
      - "Comme la tension est basse et que vous avez la tête qui tourne, ~ je (supprime|retire) l'amlodipine."
    one_less:
      - "Ah ben, un de moins, (tant mieux|je dis pas non)."
      - "Ça en fait un de moins, (c'est toujours ça|ça me va)."
      - "Pour une fois qu'on m'en enlève un."
    ok:
      - "D'accord."
      - "Bon, (d'accord|entendu)."
      - "Très bien."
  sglt2:
    begin:
      - "Je voudrais vous proposer un nouveau médicament, qui…"
      - "Il y a un traitement (assez récent|nouveau) que j'aimerais vous…"
      - "Et ~ j'aimerais ajouter un (nouveau |)médicament, c'est…"
    another:
      - "Encore un (cachet|comprimé) ?"
      - "Oh non, (encore un|un de plus) ?"
      - "Un de plus, (docteur|encore) ?"
    worth:
      - "Je sais, je sais, mais celui-là, il (vaut le coup|en vaut la peine)."
      - "Je comprends, (oui|hein), mais ~ ça vaut (vraiment |)la peine."
    propose:
      - "Je voudrais (commencer|vous prescrire) ~ la dapagliflozine, $dapagliflozin_new milligrammes, une fois par jour."
      - "On va (démarrer|introduire) ~ le Forxiga, la dapagliflozine, $dapagliflozin_new milligrammes par jour."
      - "Ce que je vous propose, c'est ~ la dapagliflozine, un comprimé de $dapagliflozin_new milligrammes par jour."
    how:
      - "Au départ, c'est ~ un médicament du diabète, ça fait passer le sucre dans les urines, et ça (ralentit|freine) la maladie rénale."
      - "Ça a été (fait|inventé) pour le diabète, ~ on élimine du sucre en urinant, et on a vu que les reins s'abîment moins vite."
      - "À la base, c'est pour le diabète, ~ le sucre part dans les urines, et ça (freine|ralentit) l'usure des reins."
    not_diabetic:
      - "Mais ~ j'ai pas de diabète, moi."
      - "Attendez, je suis pas diabétique, (moi|docteur)."
    anyway:
      - "Non, c'est vrai, mais ça protège les reins (même|aussi) sans diabète."
      - "Vous avez raison, ~ mais diabète ou pas, ça protège les reins."
    effects:
      - "Et ~ il y a des effets secondaires ?"
      - "Ça donne quoi, ~ comme effets (secondaires|indésirables) ?"
      - "Et ~ qu'est-ce que je risque, avec ça ?"
    thrush:
      - "Ça peut donner des mycoses, (au niveau génital|sur les parties intimes), donc ~ il faut une bonne hygiène intime."
      - "Ce qu'on voit (parfois|des fois), c'est ~ des mycoses génitales, alors (bien se laver|avoir une bonne hygiène), c'est important."
      - "Il faut (soigner|bien faire) la toilette intime, parce que ~ ça peut (favoriser|donner) des mycoses."
    ok:
      - "Bon, (on va essayer|je veux bien essayer)."
      - "D'accord, si c'est pour les reins, (j'essaie|allons-y)."
      - "Bon, ben, essayons."
  binder:
    start:
      - "Pour le phosphore, ~ je vous (mets|donne) un chélateur, le sévélamer, $sevelamer_new milligrammes à chaque repas."
      - "On va (commencer|ajouter) ~ du sévélamer, contre le phosphore, $sevelamer_new milligrammes (à chaque|pendant chaque) repas."
    ask:
      - "Le sévélamer, ~ (le chélateur du|celui pour le) phosphore, vous le prenez (quand|à quel moment) ?"
      - "À quel moment vous prenez (le|votre) sévélamer, (les gros comprimés|le médicament) pour le phosphore ?"
      - "Pour le phosphore, vous avez ~ le sévélamer, vous le prenez quand, (exactement|dans la journée) ?"
    right:
      - "Pendant les repas."
      - "(À table|En mangeant), (à chaque repas|au milieu du repas)."
      - "Ben, ~ avec les repas."
    good:
      - "Très bien, c'est (ça|comme ça qu'il faut faire)."
      - "Parfait, c'est (ce qu'il faut|le bon moment)."
      - "Voilà, exactement."
    wrong:
      - "Ben, ~ avec les autres cachets, en dehors des repas, c'est bien ça, non ?"
      - "Entre les repas, ~ avec tout le reste, (comme il faut, quoi|je croyais que c'était mieux)."
      - "Je fais (bien |)attention, ~ je le prends loin des repas, avec mes autres (médicaments|cachets)."
    meals:
      - "Ah non, ~ voilà pourquoi le phosphore monte, il faut le prendre (en mangeant|pendant le repas)."
      - "Ah, (je comprends mieux|tout s'explique). Celui-là, ~ c'est (à table|au milieu du repas), avec la nourriture."
    sponge:
      - "Ça marche comme une éponge, ça (attrape|capte) le phosphore des aliments, et ~ il passe pas dans le sang."
      - "C'est ~ une éponge, (si vous voulez|en fait), ça retient le phosphore du repas avant qu'il (arrive|passe) dans le sang."
      - "Il (fixe|absorbe) le phosphore de ce que vous mangez, ~ comme une éponge, pour qu'il aille pas dans le sang."
    got_it:
      - "En mangeant, (alors|d'accord)."
      - "Donc pendant le repas, (compris|d'accord)."
      - "Ah, d'accord, (à table|avec le repas), alors."
  epo:
    iron:
      - "Pour l'anémie, on va vous faire du fer en perfusion, parce que ~ les comprimés, ça (s'absorbe|passe) mal."
      - "Le fer, pour l'anémie, je vous le (donne|fais) par la veine, en perfusion, parce qu'en comprimés, il est mal absorbé."
    raise:
      - "Pour l'anémie, on (monte|augmente) l'EPO, ~ la darbépoétine, de $darbepoetin à $darbepoetin_new microgrammes par semaine."
      - "Votre EPO de la semaine, ~ la darbépoétine, vu l'anémie, je la passe de $darbepoetin à $darbepoetin_new microgrammes."
    start:
      - "Pour l'anémie, ~ on va commencer des piqûres d'EPO, la darbépoétine, $darbepoetin_new microgrammes toutes les deux semaines."
      - "Contre l'anémie, je vous mets sous EPO, ~ de la darbépoétine, une injection de $darbepoetin_new microgrammes toutes les deux semaines."
    doping:
      - "De l'EPO, ~ comme les cyclistes ? Vous (voulez|allez) me doper ?"
      - "~ L'EPO, c'est pas un produit dopant, ça, (dans le vélo|chez les cyclistes) ?"
    same:
      - "C'est le même produit, oui, mais chez vous, ~ on remplace juste ce qui vous manque."
      - "C'est la même (chose|molécule), sauf que là, ~ on fait que combler un manque."
    nurse:
      - "L'infirmière va vous (montrer comment|apprendre à) faire la piqûre (vous-même|{tout seul|toute seule})."
      - "Pour l'injection, ~ c'est l'infirmière qui vous (apprendra à la faire|montrera comment faire)."
    when:
      - "Et je vais sentir (la différence|un mieux) quand ?"
      - "~ Ça (agit|fait effet) au bout de combien de temps ?"
      - "Et ~ dans combien de temps ça ira mieux ?"
    weeks:
      - "Il faut (compter|attendre) quelques semaines."
      - "Pas tout de suite, ~ (il faudra|comptez) quelques semaines."
      - "Quelques semaines, (en général|le temps de refaire des globules)."
    ok:
      - "D'accord."
      - "Bon, (très bien|entendu)."
  supplements:
    vitamin:
      - "Pour les parathyroïdes, ~ je vous (mets|donne) de la vitamine D active, l'alfacalcidol, $alfacalcidol_new microgramme par jour."
      - "On va calmer ces parathyroïdes avec ~ de l'alfacalcidol, c'est de la vitamine D active, $alfacalcidol_new microgramme par jour."
    shop:
      - "~ La vitamine D qu'on achète en parapharmacie, ça (irait|peut aller) ?"
      - "~ Je peux prendre celle qu'on trouve (en grande surface|sans ordonnance), de vitamine D ?"
    not_same:
      - "Non, celle-là, ~ il faudrait que vos reins l'activent."
      - "Non, c'est pas la même, ~ elle a besoin des reins pour devenir active."
    soda:
      - "Pour l'acidité, ~ (j'ajoute|je vous mets) du bicarbonate de sodium, $sodium_bicarbonate_new milligrammes, trois fois par jour."
      - "Contre l'acidité du sang, ~ vous allez prendre du bicarbonate, $sodium_bicarbonate_new milligrammes matin, midi et soir."
    baking:
      - "C'est (tout bêtement|simplement) le bicarbonate de la cuisine, ~ ça peut donner des renvois."
      - "C'est le même qu'en cuisine, hein. ~ Ça donne (parfois|un peu) des renvois, c'est tout."
    ok:
      - "D'accord."
      - "Bon, (d'accord|si vous le dites)."
      - "Entendu."
  painkillers:
    ask:
      - "Vous prenez des (antidouleurs|médicaments contre la douleur) sans ordonnance, (des fois|de temps en temps) ?"
      - "Est-ce que vous achetez des antidouleurs, (de vous-même|sans ordonnance), à la pharmacie ?"
      - "En dehors de l'ordonnance, ~ ça vous arrive de prendre (quelque chose|un cachet) (pour|contre) la douleur ?"
    nothing:
      - "Non, ~ un Doliprane (de temps en temps|une fois par-ci par-là), (c'est tout|et encore)."
      - "Non, ou alors ~ un paracétamol, mais c'est (rare|très rare)."
      - "Non, (rien|rien du tout), à part un Doliprane, (rarement|exceptionnellement)."
    paracetamol:
      - "Juste ~ du (Doliprane|paracétamol), parce que j'ai mal au genou."
      - "Du (paracétamol|Doliprane), c'est tout, ~ pour mon genou qui me fait mal."
    remind:
      - "Le paracétamol, (ça va|pas de souci), mais ~ pas d'ibuprofène, pas de diclofénac, pas de naproxène."
      - "Ça, vous pouvez. Ce qu'il faut éviter, c'est les anti-inflammatoires, l'ibuprofène, le diclofénac, le naproxène."
      - "Le paracétamol, oui, mais ~ jamais d'ibuprofène, jamais de diclofénac, jamais de naproxène."
    knows:
      - "Oui, (ça, |)je sais."
      - "Oui, oui, (on me l'a dit|le pharmacien me l'a dit)."
      - "Je sais, j'y touche pas."
    nsaid:
      - "Oui, ~ de l'ibuprofène $ibuprofen, (presque|quasiment) tous les jours, j'ai mal au genou."
      - "Ben oui, pour mon genou qui me fait mal, ~ de l'ibuprofène, du $ibuprofen, (à peu près|presque) tous les jours."
    begin:
      - "Ah, alors ça, ~ c'est un problème, parce que…"
      - "Aïe, ça, avec vos reins, ~ c'est vraiment pas…"
    shop:
      - "Mais c'est (vendu|en vente) sans ordonnance."
      - "Mais (tout le monde en prend, |)c'est en vente libre."
    harm:
      - "Les anti-inflammatoires comme celui-là, ~ ça diminue le sang qui arrive aux reins, et ça les abîme."
      - "L'ibuprofène, c'est ~ un anti-inflammatoire, ça (réduit|freine) la circulation dans les reins, et ils en souffrent."
    link:
      - "Ça peut très bien expliquer la baisse (qu'on a vue|de vos chiffres)."
      - "Et la baisse (qu'on voit sur le bilan|de la fonction rénale), ~ elle vient peut-être bien de là."
    pressure:
      - "En plus, l'ibuprofène fait monter la tension."
      - "Et (avec ça|par-dessus le marché), ~ ce médicament fait grimper la tension."
    stop:
      - "Donc vous arrêtez (aujourd'hui|dès aujourd'hui), et vous prenez ~ du paracétamol 1000, trois fois par jour au maximum."
      - "Il faut arrêter (tout de suite|dès aujourd'hui). À la place, prenez ~ du paracétamol, 1000 milligrammes, maximum trois fois par jour."
    sorry:
      - "Ah, je savais pas, ~ j'arrête, (alors|c'est promis)."
      - "Ben, ~ si j'avais su. (J'y touche plus|Je vais arrêter)."
  potassium_drugs:
    cause:
      - "Le lisinopril, il protège les reins, mais ~ il (peut faire|fait un peu) monter le potassium."
      - "Pour le potassium, ~ le lisinopril (peut jouer un rôle|y est peut-être pour quelque chose), même s'il est bon pour les reins."
    stop:
      - "Il faut que je l'arrête, (alors|du coup) ?"
      - "Je dois l'arrêter, (alors|docteur) ?"
    diet_first:
      - "Pour l'instant on le garde, on commence par l'alimentation, et ~ si le potassium reste haut, je (baisse|diminue) la dose."
      - "Vous le continuez pour le moment, on essaie d'abord le régime, et si le potassium (descend|baisse) pas, on réduira la dose."
    ok:
      - "D'accord."
      - "Bon, on fait comme ça."
  protein_drugs:
    helps:
      - "La dapagliflozine, ça devrait aussi (réduire|faire baisser) les protéines dans les urines."
      - "Et la fuite de protéines, elle devrait (diminuer|baisser) avec la dapagliflozine."
    raised:
      - "Avec plus de lisinopril, la fuite de protéines devrait (baisser|diminuer) aussi."
      - "Monter le lisinopril, ça (agit|joue) aussi sur les protéines dans les urines."
    losartan:
      - "Pour en revenir aux protéines dans les urines, le losartan, il agit aussi là-dessus."
      - "Contre la fuite de protéines, c'est le losartan qui prend le relais."
    full:
      - "Contre la fuite de protéines, vous avez déjà une bonne dose de lisinopril."
      - "Pour les protéines dans les urines, il y a le lisinopril, et il est déjà bien dosé."
    pressure:
      - "Si la tension baisse, la fuite de protéines devrait baisser aussi, sinon on augmentera le lisinopril."
      - "Pour les protéines dans les urines, faire baisser la tension, ça va aider, et sinon on monte le lisinopril."
    hold:
      - "Contre la fuite de protéines, j'aimerais (bien |)monter le lisinopril, mais ~ en ce moment c'est trop risqué pour les reins."
      - "Plus de lisinopril, ça réduirait les protéines dans les urines, mais ~ (là|pour l'instant), vos reins risquent de mal le supporter."
    potassium:
      - "Avec ce potassium, je peux rien (ajouter|rajouter) contre la fuite de protéines."
      - "Tant que le potassium est haut, on peut pas faire plus pour les protéines dans les urines."
    flozin:
      - "La dapagliflozine, vous (la |)continuez."
      - "On garde la dapagliflozine(, bien sûr|)."
    recheck:
      - "On (recontrôle|revérifie) les protéines avant la prochaine consultation."
      - "Avant de revenir, vous me refaites une analyse d'urines, pour les protéines."
    ok:
      - "D'accord."
      - "(Oui|Bon), d'accord."
  sick_days:
    rule:
      - "Si un jour vous avez des vomissements ou la diarrhée, vous prenez pas le lisinopril, et vous nous appelez."
      - "Une chose (importante|à retenir), ~ en cas de gastro, vomissements, diarrhée, vous suspendez le lisinopril, et vous nous appelez."
      - "Si vous vomissez, ou si vous avez la diarrhée, ~ pas de lisinopril ce jour-là, et vous (appelez|prévenez) le service."
    flozin:
      - "(Pareil|Même chose) pour ~ la dapagliflozine."
      - "Ça vaut aussi pour ~ la dapagliflozine."
    water:
      - "Le diurétique, ~ vous le (sautez|suspendez) aussi."
      - "Et pas de furosémide non plus, ces jours-là."
    for_good:
      - "Et après, ~ j'en reprends plus (jamais|du tout) ?"
      - "Donc là, ~ j'arrête (pour de bon|définitivement) ?"
    days:
      - "Non, non, ~ juste le temps que vous puissiez manger et boire normalement."
      - "Non, ~ (vous reprenez|on reprend) dès que vous mangez et que vous buvez (normalement|comme d'habitude)."
    why:
      - "Ces jours-là, ~ vous vous déshydratez, et avec le traitement en plus, c'est les reins qui (trinquent|souffrent)."
      - "Dans ces cas-là, ~ on se déshydrate, et avec le traitement en plus, les reins (en souffrent|sont mis à rude épreuve)."
    ok:
      - "D'accord, (je retiens|je m'en souviendrai)."
      - "Bon, (je le note|c'est noté)."
      - "C'est bon à savoir, j'y penserai."
  unchanged:
    same:
      - "Pour (le traitement|les médicaments), ~ on change rien, on continue comme ça."
      - "Donc ~ on change rien, on garde (le même traitement|les mêmes médicaments)."
      - "Je vois pas de raison de toucher au traitement, donc ~ on change rien."
      - "Donc ~ vous continuez (tout pareil|comme ça), mêmes médicaments, mêmes doses."
    for_now:
      - "Pour (l'instant|le moment), on change rien au traitement."
      - "Aujourd'hui, je touche pas à l'ordonnance."
    echo:
      - "Donc je garde la même ordonnance ?"
      - "Il y a rien qui change, (alors|du coup) ?"
      - "Je continue (comme avant|pareil), (alors|c'est ça) ?"
    confirm:
      - "Voilà, on change rien."
      - "C'est ça."
      - "C'est ça, vous continuez pareil."
    fewer:
      - "Et ~ on pourrait (enlever|supprimer) un médicament, (vous croyez|peut-être) ?"
      - "~ Est-ce qu'il y a un médicament (que je pourrais arrêter|dont je pourrais me passer) ?"
      - "~ Je pourrais prendre (un peu moins de cachets|un cachet de moins) ?"
    needed:
      - "Non, ils servent tous, ~ c'est grâce à eux que (ça tient|c'est contrôlé)."
      - "Eh non, chacun a son rôle, et ~ si (ça tient|c'est sous contrôle), c'est parce que vous les prenez."
    ok:
      - "Bon, d'accord."
      - "D'accord."
      - "Bon, (très bien|entendu)."
      - "Oui, d'accord."
  # lifestyle
  habits_start:
    start:
      - "Bon, ~ il y a les médicaments, et puis il y a ce que vous pouvez faire, vous."
      - "On va parler (un peu|aussi) de ce que vous faites (chez vous|tous les jours)."
      - "Bon, ça, c'est les médicaments, et puis ~ il y a (le quotidien|l'hygiène de vie)."
      - "Alors, on a vu le traitement, ~ on va voir (le mode de vie|vos habitudes)."
      - "Il y a ce que je fais, moi, et il y a ce que vous faites, vous, (à la maison|au quotidien)."
      - "Voilà pour le traitement. Maintenant, ~ on va parler de la vie de tous les jours."
    go:
      - "Oui."
      - "D'accord."
      - "Oui, oui."
      - "Oui, d'accord."
  potassium_diet:
    ask:
      - "Je reviens (au|sur le) potassium, qu'est-ce qui a changé dans (ce que vous mangez|votre alimentation) ?"
      - "Pour ce potassium, ~ qu'est-ce que vous mangez (de nouveau|de différent), (en ce moment|ces temps-ci) ?"
      - "Pour le potassium, ~ qu'est-ce qu'il y a de nouveau dans (votre alimentation|vos repas) ?"
    fruit:
      - "Ben, je fais attention, ~ je prends une banane et un jus d'orange tous les (jours|matins), pour la santé."
      - "Que des choses saines, ~ une banane, un jus d'orange, (tous les matins|chaque jour)."
    swap:
      - "Ah, ~ ben, ça, c'est (plein|bourré) de potassium, prenez plutôt une pomme ou une poire."
      - "Justement, la banane, l'orange, c'est très riche en potassium. ~ Une pomme, une poire, c'est (mieux|bien mieux)."
    tomatoes:
      - "Ben, ~ je mange (beaucoup|pas mal) de tomates, et des pommes de terre sautées."
      - "Des tomates, ~ beaucoup de tomates, et puis (des frites|des patates sautées), souvent."
    boil:
      - "Les deux sont (riches en|pleins de) potassium, donc ~ moins de tomates, et les pommes de terre, cuites dans beaucoup d'eau."
      - "Voilà, c'est deux (grosses|vraies) sources de potassium. ~ Levez le pied sur les tomates, et les pommes de terre, faites-les bouillir à grande eau."
    substitute:
      - "Ben, on m'a dit moins de sel, alors ~ j'ai pris du sel de régime, (à la place|je pensais bien faire)."
      - "Juste le sel, ~ comme il fallait en mettre moins, je suis {passé|passée} au (faux sel|sel de régime)."
    not_that:
      - "Ah, ça vient de là. Ce sel-là, ~ c'est du potassium, il faut le jeter, mettez plutôt des herbes."
      - "Cherchez pas, c'est lui, ~ c'est fait avec du potassium, donc vous l'arrêtez. Les herbes, par contre, vous pouvez."
    oh:
      - "Ah bon, (je savais pas|j'en savais rien)."
      - "Ah ben, ça, ~ j'aurais jamais (cru|deviné)."
      - "Alors là, (première nouvelle|je tombe des nues)."
  salt:
    ask:
      - "Et le sel, ~ vous en êtes où ?"
      - "Et ~ (avec le|pour le|côté) sel, vous faites comment ?"
      - "Et le sel, ~ ça se passe comment ?"
      - "Pour le sel, ~ comment vous vous (débrouillez|en sortez) ?"
    careful:
      - "Je cuisine tout moi-même, je mets pas de sel, ~ je mets des herbes."
      - "Ben, ~ je cuisine du frais, sans sel, je mets (du thym, du persil|des herbes) à la place."
      - "On fait tout maison, ~ on met pas de sel, on met des herbes."
    used_to:
      - "~ Au début, c'était (fade|bien fade), mais on s'y fait."
      - "Ça avait aucun goût, (au début|les premiers temps), et puis ~ on s'habitue."
      - "J'ai trouvé ça (fade|triste) au début, maintenant, ~ (j'ai l'habitude|j'y pense plus)."
    praise:
      - "C'est très bien, ça, ça (vaut un|aide autant qu'un) médicament."
      - "Bravo, c'est bien, ~ c'est aussi important qu'un médicament."
      - "C'est très bien, c'est aussi (utile|efficace) qu'un médicament."
    none_added:
      - "Oh, du sel, j'en mets (presque|pratiquement) pas."
      - "Ben, ~ j'en rajoute (presque|quasiment) jamais, (moi|à table)."
      - "La salière, ~ j'y touche (à peine|presque pas)."
      - "~ J'en mets (très peu|trois fois rien), (hein|franchement)."
    begin:
      - "Oui, mais (le plus gros|l'essentiel) du sel, il est pas dans la salière, il est…"
      - "Vous savez, ~ ce qu'on rajoute, c'est (pas grand-chose|pas le plus gros). Le sel, il vient surtout…"
    protest:
      - "Mais je mange même pas de chips."
      - "Ah, mais les chips, j'en (prends|mange) jamais, (hein|moi)."
    hidden:
      - "Et ~ la soupe (en brique|toute faite), le fromage, la charcuterie, vous en mangez ?"
      - "Est-ce que vous mangez de la charcuterie, du fromage, des soupes (toutes prêtes|du commerce) ?"
      - "Mais ~ (du jambon, du saucisson|de la charcuterie), du fromage, de la soupe en sachet, ça vous arrive d'en manger ?"
    partner:
      - "Ah oui, (ça, |)tous les jours."
      - "Oui, je réponds pour {lui|elle}, ~ c'est tous les jours."
      - "Oh oui, tous les jours, (docteur|il lui en faut)."
    admits:
      - "Ah, ~ ça, oui, presque tous les jours."
      - "Ben oui, ~ (quasiment|à peu près) tous les jours."
      - "Oui, ~ (j'avoue|c'est vrai), j'en mange presque tous les jours."
    effect:
      - "Eh ben, il est là, le sel, et ~ ça retient l'eau, et ça fait monter la tension."
      - "C'est là-dedans que se cache le sel, et ~ ça retient l'eau et ça fait monter la tension."
      - "Tout ça, c'est plein de sel, et le sel, ~ ça retient l'eau et ça fait monter la tension."
    limit:
      - "Il faut pas dépasser six grammes de sel par jour, ~ ça fait une cuillère à café, et il faut (regarder|lire) les étiquettes."
      - "Le maximum, c'est six grammes par jour, c'est une cuillère à café en tout, donc ~ (regardez|lisez) les étiquettes."
      - "Regardez (bien |)les étiquettes. C'est six grammes de sel par jour, pas plus, ~ l'équivalent d'une petite cuillère."
    echo:
      - "Six grammes, ~ pour toute la journée ?"
      - "Six grammes, c'est (pour|sur) la journée (entière|complète) ?"
      - "Attendez, six grammes, ~ c'est pour tous les repas ensemble ?"
    confirm:
      - "Oui, six grammes pour toute la journée."
      - "Eh oui, six grammes, (du matin au soir|sur la journée)."
      - "Pour la journée, oui, six grammes."
    will:
      - "Bon, je vais faire attention."
      - "D'accord, je vais (surveiller|regarder) ça."
      - "Bon, ben, ~ (je ferai gaffe|on va faire attention)."
    thanks:
      - "Je fais (de mon mieux|ce que je peux)."
      - "On fait de notre mieux, (hein|en tout cas)."
      - "Ben, j'essaie de m'y tenir."
  fluid:
    ask:
      - "Et ~ vous buvez combien (par jour|dans une journée), (à peu près|en tout) ?"
      - "Les boissons, ~ ça fait combien, (sur la journée|par jour) ?"
      - "Qu'est-ce que vous buvez, ~ comme quantité, (dans la journée|par jour) ?"
    keeps:
      - "Je dépasse pas ce qu'on m'a dit, ~ je prends des petites tasses."
      - "Ben, je reste dans la limite, ~ j'ai (acheté|pris) des (toutes |)petites tasses, exprès."
    praise:
      - "Bravo, c'est (ce qu'il y a de plus dur|la règle la plus dure)."
      - "C'est très bien, parce que ~ c'est (vraiment |)le plus difficile, ça."
    water:
      - "Oh, ~ quelques verres d'eau, c'est tout. Après, il y a le café, la soupe, mais ça compte pas, ça."
      - "Pas grand-chose, ~ (deux, trois|quelques) verres d'eau, je compte pas le café et la soupe, (évidemment|bien sûr)."
      - "~ Juste quelques verres d'eau, le reste, c'est du café, de la soupe, ça compte pas (comme de l'eau|vraiment)."
    all_counts:
      - "Ah, mais tout compte, même les yaourts, et c'est ~ un litre par jour, (en tout|tout compris)."
      - "Attention, tout ça compte, ~ le café, la soupe, même le yaourt, et la limite, c'est un litre par jour en tout."
    dry:
      - "Mais j'ai ~ (tellement la bouche sèche|la bouche tellement sèche)."
      - "C'est que ~ j'ai (tout le temps|toujours) la bouche sèche, moi."
    ice:
      - "Contre la soif, ~ vous pouvez sucer un glaçon, et prendre des petites tasses."
      - "(L'astuce|Le truc) contre la soif, ~ c'est un glaçon à sucer, et (des|de toutes) petites tasses."
    ok:
      - "Un litre, tout compris, (bon|d'accord)."
      - "Donc ~ un litre, en comptant tout."
      - "Bon, un litre en tout."
  drinking:
    ask:
      - "Je voulais vous demander, ~ si je bois beaucoup, ça (nettoie|rince) les reins ?"
      - "~ On m'a dit de boire (énormément|beaucoup), pour (laver|nettoyer) les reins, c'est vrai ?"
      - "Et l'eau, ~ il faut en boire beaucoup, pour (rincer|drainer) les reins ?"
    enough:
      - "Non, pas (besoin|la peine), ~ un litre et demi, deux litres, ça suffit, un peu plus quand il fait chaud."
      - "Non, inutile de vous forcer, ~ entre un litre et demi et deux litres, et plus (s'il fait chaud|par forte chaleur)."
    cysts:
      - "Avec une polykystose, oui, on conseille de boire beaucoup, ~ deux à trois litres."
      - "Dans votre cas, oui, à cause des kystes, ~ il faut (viser|boire) deux à trois litres."
    ok:
      - "Bon, ça, (je peux le faire|c'est faisable)."
      - "D'accord, (ça devrait aller|j'y arriverai)."
  protein_diet:
    small:
      - "Comme vous avez peu d'appétit, faites des petits repas, six par jour, pour pas perdre de muscle."
      - "Avec ce petit appétit, ~ mangez peu mais souvent, six fois par jour, sinon (le muscle fond|vous allez perdre du muscle)."
      - "Je veux pas que vous perdiez du muscle, alors ~ même sans faim, six petits repas dans la journée."
    ask:
      - "La viande, vous en mangez (à quel rythme|combien de fois par semaine) ?"
      - "Vous mangez de la viande combien de jours (dans la semaine|par semaine) ?"
      - "Et ~ côté viande, vous en mangez tous les combien, (en gros|à peu près) ?"
    daily:
      - "Tous les jours."
      - "Oh, ~ j'en mange tous les jours, (moi|je crois)."
      - "Ben, (c'est |)tous les jours."
    less:
      - "Trop de protéines, ça fatigue les reins, donc ~ des portions plus petites, et deux jours par semaine sans viande."
      - "Il faudrait réduire les parts, et ~ faire deux jours sans viande dans la semaine. Les protéines, ça (surcharge|fatigue) les reins."
    keep:
      - "Tant mieux, ~ la dialyse fait perdre des protéines, donc il vous en faut (beaucoup|pas mal)."
      - "C'est bien, continuez, ~ on perd des protéines en dialyse, il faut en manger (beaucoup|largement)."
    ok:
      - "D'accord."
      - "Bon, (d'accord|entendu)."
      - "Bon, je (ferai|vais faire) comme ça."
  dietitian:
    offer:
      - "Ça vous (dirait|intéresserait) de voir (la|notre) diététicienne ?"
      - "Vous voulez que je vous prenne un rendez-vous avec la diététicienne ?"
      - "On a une diététicienne (dans le service|ici), vous (aimeriez|voulez) la (voir|rencontrer) ?"
    accept:
      - "Oui, je veux bien."
      - "Oui, (pourquoi pas|volontiers)."
      - "Ah oui, ça (m'aiderait|peut m'aider)."
    join:
      - "Je (peux|pourrai) venir aussi ?"
      - "Et moi, ~ je peux (venir|l'accompagner) ? C'est (souvent |)moi qui fais les courses."
    of_course:
      - "Bien sûr, (vous êtes {la bienvenue|le bienvenu}|c'est même mieux)."
      - "Oui, (avec plaisir|venez à deux)."
  tobacco:
    ask:
      - "Est-ce que vous fumez, (en ce moment|actuellement) ?"
      - "Et ~ le tabac, vous fumez ?"
      - "Côté (tabac|cigarette), (vous fumez|est-ce que vous fumez) ?"
      - "Rappelez-moi, ~ vous fumez ?"
    not_smoking:
      - "Non."
      - "Non, (pas du tout|non)."
      - "Ah non, non."
    good:
      - "Très bien."
      - "(Parfait|Tant mieux), (changez rien|continuez comme ça)."
      - "C'est bien, ça."
    smokes:
      - "Oui, ~ $cigarettes par jour, (à peu près|en gros)."
      - "Ben oui, ~ (dans les|à peu près) $cigarettes cigarettes par jour."
      - "Oui, ~ j'en suis à $cigarettes par jour, (par là|je dirais)."
    begin:
      - "Alors, vous savez que le tabac, ~ pour vous, c'est…"
      - "Il faut (quand même |)que je vous dise, ~ la cigarette, ça…"
    knows:
      - "Je sais, je sais, c'est (mauvais|pas bien)."
      - "Oui, c'est mauvais, (je suis au courant|on me le dit assez)."
    harm:
      - "Le tabac, ~ ça abîme les vaisseaux du cœur, et ça abîme les vaisseaux des reins."
      - "Le tabac, il attaque les artères, celles du cœur comme celles (des reins|du rein)."
      - "On pense aux poumons, mais ~ ça (bouche|abîme) aussi les vaisseaux, dans le cœur et dans les reins."
    offer:
      - "Vous (voudriez|aimeriez) (un coup de main|de l'aide) pour arrêter ?"
      - "Ça vous (dirait|tenterait) qu'on vous aide à arrêter ?"
      - "Est-ce que vous voulez voir un tabacologue, pour vous aider à arrêter ?"
    willing:
      - "Oui, parce que {tout seul|toute seule}, ~ j'y arrive pas."
      - "Oui, je veux bien, ~ sans aide, (j'y arriverai pas|je tiens pas)."
    refer:
      - "Très bien, (je m'en occupe|je vous organise ça)."
      - "Bonne décision, je (fais la demande|vous prends un rendez-vous) en tabacologie."
    unwilling:
      - "Pas maintenant, ~ j'ai déjà (renoncé à|dû me priver de) tellement de choses."
      - "Non, pas pour l'instant, ~ on m'a déjà (tout enlevé|{privé|privée} de tout), (alors bon|vous savez)."
    door:
      - "Je comprends, (mon offre tient toujours|ma proposition reste valable), (hein|quand vous voulez)."
      - "Je comprends, le jour où vous voulez, (vous me le dites|on est là)."
  sun:
    ask:
      - "Au soleil, vous mettez de la crème (solaire|pour vous protéger) ?"
      - "La crème solaire, ~ (vous en mettez|vous y pensez), quand vous sortez ?"
      - "Est-ce que vous mettez (de l'écran solaire|de la crème solaire), (dehors|quand il fait beau) ?"
    does:
      - "Oui, ~ de l'indice 50, et (le|un) chapeau."
      - "Ah oui, (toujours|à chaque fois), la 50, et je sors (avec un|jamais sans) chapeau."
    rarely:
      - "Ben, ~ en vacances, (c'est tout|sinon non)."
      - "(Seulement|Juste) en vacances, ~ (j'avoue|à la plage)."
    why:
      - "Les antirejets, ~ ça augmente le risque de cancer de la peau."
      - "Avec le traitement antirejet, ~ on a plus de risques de faire un cancer de la peau."
      - "Se protéger, c'est important, parce qu'avec les antirejets, ~ le risque de cancer de la peau est plus (élevé|grand)."
    advice:
      - "Donc ~ indice 50, même (ici|chez vous), et le dermatologue une fois par an."
      - "Il faut de l'indice 50, et pas seulement en vacances, et ~ il faut faire (vérifier|contrôler) la peau tous les ans."
    spots:
      - "Donc ~ continuez, et si vous avez (un bouton|une petite plaie) qui guérit pas, vous (venez me voir|me montrez ça)."
      - "Continuez comme ça, et ~ la moindre (croûte|tache) qui part pas toute seule, il faut la montrer."
    ok:
      - "D'accord."
      - "Entendu, (j'y penserai|je ferai attention)."
      - "Oui, d'accord."
  waiting_list:
    ask:
      - "L'attente (pour la greffe|du greffon), vous la vivez comment ?"
      - "Et ~ le moral, avec la liste d'attente, (ça va comment|comment ça se passe) ?"
      - "Comment vous (vivez|supportez) ça, ~ d'attendre (un rein|la greffe) ?"
    long:
      - "Ça fait ~ $waiting_years ans, (maintenant|quand même). Dès que le téléphone sonne, je sursaute."
      - "Ben, c'est long, $waiting_years ans. ~ À chaque coup de fil, (j'ai le cœur qui s'emballe|je fais un bond)."
    fit:
      - "Je peux pas vous dire quand ça viendra, ~ le mieux, c'est de rester en forme pour ce jour-là."
      - "La date, personne la connaît, ~ mais garder la forme, c'est la meilleure (préparation|façon de vous préparer)."
    ok:
      - "En tout cas, (la valise est prête|le sac est prêt)."
      - "Oh, mon sac est fait, il (attend|est) dans l'entrée."
  exercise:
    ask:
      - "Et ~ qu'est-ce que vous faites comme (activité physique|exercice) ?"
      - "Côté activité physique, (vous faites quoi|ça donne quoi) ?"
      - "Pour bouger, ~ vous faites quoi, (dans la journée|en général) ?"
      - "Et ~ pour l'activité physique, vous en êtes où ?"
    walks:
      - "Je marche, ~ $exercise_minutes minutes (par jour|tous les jours), (à peu près|en gros)."
      - "Ben, ~ de la marche ou du vélo, (dans les|à peu près) $exercise_minutes minutes par jour."
      - "Je fais mon (petit |)tour tous les jours, à pied ou à vélo, ~ $exercise_minutes minutes."
    echo:
      - "$exercise_minutes minutes (tous les jours|par jour)."
      - "Ah oui, $exercise_minutes minutes, (tous les jours|chaque jour)."
      - "$exercise_minutes minutes chaque jour, (dites donc|d'accord)."
    story:
      - "~ J'y vais avec (mon voisin|ma voisine), qui a un chien, enfin, c'est le chien de sa fille, parce qu'elle…"
      - "Et il y a mon voisin qui vient, ~ depuis qu'il est à la retraite, d'ailleurs, l'autre jour, il me…"
    cut_in:
      - "Ah, à deux, c'est (plus facile|plus motivant), (c'est sûr|ça aide)."
      - "Je vous arrête, (pardon|excusez-moi), mais c'est vrai que ça aide, d'être {accompagné|accompagnée}."
    praise:
      - "C'est (très bien|excellent), c'est bon pour le cœur, c'est bon pour la tension."
      - "C'est bien, continuez, ~ c'est bon pour le cœur et pour la tension."
      - "Bravo, pour le cœur et pour la tension, c'est ce qu'il y a de mieux."
    likes:
      - "Et puis (j'aime ça|ça me plaît)."
      - "Ça me fait du bien, (en plus|aussi)."
      - "Oh, c'est un plaisir, (hein|vous savez)."
    little:
      - "Ben, ~ pas grand-chose, je suis (beaucoup|souvent) {assis|assise}."
      - "(Franchement|Honnêtement), ~ je fais (très peu de chose|presque rien), je reste dans mon fauteuil."
      - "Oh, ~ je bouge pas (beaucoup|trop), je suis souvent sur le canapé."
    build:
      - "Vous commencez par dix minutes de marche par jour, et ~ vous augmentez petit à petit."
      - "Je vous demande pas (un marathon|de courir), je vous demande dix minutes à pied par jour, et ~ un peu plus (par la suite|ensuite)."
      - "Il faudrait marcher dix minutes par jour, et puis ~ un peu plus chaque semaine."
    try:
      - "Je vais essayer."
      - "Bon, dix minutes, (je vais essayer|je peux essayer)."
      - "D'accord, (on va essayer|j'essaierai)."
  travel:
    ask:
      - "Je voulais vous demander, ~ je peux partir en vacances à l'étranger ?"
      - "Dites, ~ (un voyage|des vacances) à l'étranger, (c'est possible|j'ai le droit) ?"
      - "(Tant que j'y pense|Au fait), ~ est-ce que je peux (partir|aller) à l'étranger, pour les vacances ?"
    guest:
      - "Oui, vous faites vos séances sur place, ~ il faut juste réserver le centre quelques mois (avant|à l'avance)."
      - "Bien sûr, on vous trouve un centre de dialyse là-bas, mais ~ ça s'organise (plusieurs|quelques) mois avant."
    bags:
      - "Oui, les poches sont livrées sur place, ~ il faut juste les commander (à temps|assez tôt)."
      - "Bien sûr, ~ on vous fait livrer les poches là-bas, si vous prévenez (à l'avance|assez tôt)."
    pills:
      - "Oui, ~ vous gardez les médicaments dans le bagage à main, avec la liste (de la pharmacie|du pharmacien)."
      - "Bien sûr, ~ gardez le traitement (en cabine|avec vous), pas en soute, et demandez la liste de vos médicaments à (la pharmacie|votre pharmacien)."
    glad:
      - "Ah, (super|chouette)."
      - "Ah, ça, ça me fait plaisir."
      - "Ah ben, (tant mieux|bonne nouvelle)."
  # closing
  recap:
    start:
      - "Bon, ~ on va (résumer|récapituler)."
      - "Alors, ~ on (récapitule|va récapituler)."
      - "Donc, ~ je vous (redis|rappelle) (l'essentiel|ce qu'on a décidé)."
      - "Donc, ~ (je résume|on résume) (rapidement|tout ça)."
      - "Voilà, ~ on a fait le tour, on va (résumer|récapituler)."
      - "Alors, ~ voilà ce qu'il faut retenir."
    stable:
      - "La fonction rénale, elle est stable."
      - "Côté rein, c'est stable, (c'est déjà ça|et c'est ce qu'on veut)."
      - "La fonction rénale, ~ elle est stable, elle a quasiment pas bougé."
      - "Pour la fonction rénale, on est stable, ça bouge pas."
    declining:
      - "La fonction rénale, elle a baissé, donc ~ on va la (surveiller|suivre) de près."
      - "La fonction rénale, elle a baissé, et ~ ça, on va le suivre de près."
      - "On a perdu en fonction rénale, ~ donc on va (vous suivre|surveiller ça) de (plus |)près."
    dialysis:
      - "La dialyse, elle (nettoie|épure) bien le sang."
      - "Côté dialyse, ~ l'épuration est bonne."
      - "Les déchets, la dialyse les (élimine|enlève) bien."
    same:
      - "Les médicaments, on change rien."
      - "Vous gardez le même traitement, les mêmes doses."
      - "Pour le traitement, ~ on change rien."
    water_tablet:
      - "Le furosémide, $furosemide_new milligrammes le matin."
      - "Vous prenez $furosemide_new milligrammes de furosémide, le matin."
      - "Le matin, ~ vous prenez le diurétique, le furosémide, à $furosemide_new milligrammes."
    fluid:
      - "On (retire|enlève) un peu plus d'eau avec la dialyse."
      - "Pour les œdèmes, on va retirer davantage d'eau."
    lisinopril:
      - "Le lisinopril, ~ (il passe|on monte) à $lisinopril_new milligrammes."
      - "Vous passez à $lisinopril_new milligrammes de lisinopril."
    losartan:
      - "Le losartan (remplace le|vient à la place du) lisinopril."
      - "Vous arrêtez le lisinopril, et vous prenez le losartan à la place."
    amlodipine:
      - "Pour la tension, ~ l'amlodipine à $amlodipine_new milligrammes."
      - "Vous prenez $amlodipine_new milligrammes d'amlodipine, pour la tension."
    no_amlodipine:
      - "L'amlodipine, (on l'arrête|c'est fini)."
      - "Vous arrêtez l'amlodipine."
    flozin:
      - "On (commence|démarre) la dapagliflozine."
      - "Il y a le nouveau, ~ la dapagliflozine, à commencer."
      - "Vous (commencez|ajoutez) la dapagliflozine."
    tacrolimus:
      - "Le tacrolimus, $tacrolimus_new milligrammes matin et soir, et ~ on refait un dosage la semaine prochaine."
      - "Vous passez à $tacrolimus_new milligrammes de tacrolimus, matin et soir, et ~ on refait un dosage la semaine prochaine."
    binder:
      - "Le sévélamer, ~ (c'est|toujours) (pendant les repas|en mangeant)."
      - "Pour le phosphore, ~ vous prenez le comprimé (à table|au milieu du repas)."
    blood:
      - "L'anémie, (on la traite|on s'en occupe)."
      - "On va (corriger|traiter) l'anémie."
    vitamin:
      - "On (ajoute|démarre) la vitamine D active."
      - "Vous commencez la vitamine D active."
    soda:
      - "Contre l'acidité, vous prenez les (gélules|comprimés) de bicarbonate."
      - "Pour l'acidité, vous prenez le bicarbonate."
    no_nsaid:
      - "L'ibuprofène, (c'est fini|c'est terminé)."
      - "Et ~ plus du tout d'ibuprofène, hein."
    scan:
      - "Pour l'échographie, on (vous appellera|va vous appeler)."
      - "Le secrétariat vous appelle pour l'échographie."
    swab:
      - "Vous passez voir l'infirmière pour le prélèvement, et vous commencez la pommade."
      - "Pour le cathéter, le prélèvement tout à l'heure, et puis la pommade."
    home:
      - "Pour la dialyse, ce sera à la maison, par le ventre."
      - "On part sur la dialyse péritonéale, chez vous."
    centre:
      - "Vous voyez le chirurgien pour la fistule, en vue de la dialyse à l'hôpital."
      - "Le chirurgien va vous convoquer pour la fistule, ça servira pour la dialyse ici."
    no_dialysis:
      - "Je note (dans le dossier |)que vous voulez pas de dialyse."
      - "Pas de dialyse, c'est votre choix, je l'écris dans le dossier."
    undecided:
      - "Pour la suite, vous déciderez après avoir rencontré un patient dialysé."
      - "Le choix de la dialyse, on en reparle quand vous aurez vu quelqu'un qui est dialysé."
    transplant:
      - "On (lance|démarre) le bilan pour la greffe."
      - "Pour la greffe, je mets le bilan en route."
    sugar:
      - "L'infirmière vous appelle pour le diabète."
      - "Pour le sucre, l'infirmière de diabéto va vous appeler."
    potassium:
      - "Moins de potassium dans (l'assiette|l'alimentation)."
      - "À table, ~ (attention au|on réduit le) potassium."
      - "Vous (levez le pied sur|limitez) le potassium, dans ce que vous mangez."
    litre:
      - "Pas plus d'un litre de liquide par jour."
      - "Pour les boissons, ~ c'est un litre par jour, (pas plus|en tout)."
      - "Vous buvez un litre par jour, pas plus."
    salt:
      - "Et (moins de|doucement sur le) sel."
      - "Le sel, (on le diminue|il faut le réduire)."
      - "Et puis ~ on (réduit|diminue) le sel."
    ok:
      - "D'accord."
      - "C'est (noté|compris)."
      - "Oui, (j'ai compris|d'accord)."
      - "Oui, oui, c'est clair."
      - "Entendu."
  questions:
    ask:
      - "Et vous, vous avez des questions ?"
      - "Est-ce que vous avez quelque chose à me demander ?"
      - "Vous avez des questions (sur tout ça|là-dessus) ?"
      - "Est-ce qu'il vous reste des questions ?"
      - "Vous aviez des questions, ~ des choses à me demander ?"
    paper:
      - "~ Vous pourriez nous (écrire|noter) ce qui change ? On va pas tout retenir."
      - "Moi, oui, ~ on peut avoir les changements (sur un papier|par écrit) ?"
    printed:
      - "Bien sûr, je vous imprime (la nouvelle liste|une liste à jour)."
      - "Oui, oui, ~ je vous sors une nouvelle liste, (tout sera dessus|avec tout dessus)."
    repeat:
      - "Oui, ~ il (me faudrait|faudrait me faire) le renouvellement de l'ordonnance, (j'arrive au bout|j'ai presque plus rien)."
      - "~ Juste l'ordonnance, vous (pouvez me la renouveler|me la renouvelez) ?"
      - "Ah oui, ~ mon ordonnance, elle est à renouveler."
    sent:
      - "Je (la|vous la) refais, l'ordonnance, et je l'envoie à (la|votre) pharmacie."
      - "Pas de souci, ~ je la renouvelle et je l'envoie (directement |)à (votre pharmacien|la pharmacie)."
    flu:
      - "Oui, ~ le vaccin contre la grippe, je peux le faire ?"
      - "~ Est-ce que j'ai le droit de me faire vacciner (contre la grippe|contre la grippe, cette année) ?"
    jab:
      - "Oui, c'est même (recommandé|conseillé)."
      - "Ah oui, je vous le (conseille|recommande) (vivement|fortement)."
    heredity:
      - "Oui, ~ mes enfants, ils peuvent l'avoir aussi, la polykystose ?"
      - "Ces kystes aux reins, ~ est-ce que mes enfants (risquent de|peuvent) les avoir ?"
    half:
      - "Pour chacun, c'est ~ un risque sur deux. À l'âge adulte, ils peuvent faire une échographie."
      - "C'est ~ un risque de cinquante pour cent pour chaque enfant, et à l'âge adulte, on peut leur faire une échographie."
    recover:
      - "Oui, ~ mes reins, ils peuvent (récupérer|se remettre), un jour ?"
      - "~ Est-ce que ça peut (guérir|se réparer), les reins ?"
      - "Je me demandais, ~ ça peut (revenir|redevenir) comme avant, les reins ?"
    keep:
      - "Non, ~ ce qui est perdu revient pas. Le but, c'est de garder ce qui reste."
      - "Malheureusement non, ~ on récupère pas ce qui est (perdu|abîmé), mais on fait tout pour (garder|préserver) le reste."
    nothing:
      - "Non, (c'est bon|ça va)."
      - "Non, je crois pas, non."
      - "Non, ~ j'ai pas de questions."
      - "Non, non, c'est bon."
      - "Non."
    sure:
      - "Donc tout est clair pour vous ?"
      - "C'est (bien |)clair, (tout ça|pour vous) ?"
      - "C'était clair, tout ça ?"
    clear:
      - "Oui, oui."
      - "Oui, c'est clair."
      - "Oui, oui, c'est clair."
    sober:
      - "Oui, ~ c'est ce que je craignais."
      - "Bon, au moins, je sais."
      - "Ah, ~ c'est pas facile à entendre."
      - "Bon, ben, c'est comme ça."
    thanks:
      - "D'accord."
      - "Bon, d'accord."
      - "D'accord, merci."
      - "Entendu."
  appointment:
    blood:
      - "Vous refaites une prise de sang dans $blood_test_weeks semaines, et ~ je vous appelle pour le résultat."
      - "Je vous prescris (un contrôle sanguin|une prise de sang) dans $blood_test_weeks semaines, et ~ je vous appelle quand j'ai le résultat."
      - "Dans $blood_test_weeks semaines, vous refaites une prise de sang, et ~ je vous appelle dès que j'ai le résultat."
    within_week:
      - "Vous refaites une prise de sang d'ici une semaine, pour le potassium et les reins, et ~ je vous appelle."
      - "On (recontrôle|revérifie) le potassium et la fonction rénale dans la semaine, et je vous appelle pour le résultat."
    potassium:
      - "Le potassium, on le (recontrôle|revérifie) à la prochaine (séance|dialyse)."
      - "À la prochaine dialyse, ~ on (refait|redose) le potassium."
    weeks:
      - "On se revoit dans $follow_up_weeks semaines."
      - "Je vous revois (en consultation|ici) dans $follow_up_weeks semaines."
      - "Le prochain rendez-vous, ~ (ce sera|on le met) dans $follow_up_weeks semaines."
      - "Vous prenez rendez-vous (au secrétariat|en sortant), et on se revoit dans $follow_up_weeks semaines."
      - "Et ~ on refait le point (ensemble|ici) dans $follow_up_weeks semaines."
    months:
      - "On se revoit dans $follow_up_months mois, avec (une prise de sang|un bilan) (avant|juste avant)."
      - "Je vous revois dans $follow_up_months mois, et ~ vous (faites|refaites) un bilan juste avant."
      - "On se revoit dans $follow_up_months mois, et ~ on refait une prise de sang avant, comme d'habitude."
      - "Vous revenez dans $follow_up_months mois, et ~ je vous fais l'ordonnance pour (le bilan|la prise de sang) à faire avant."
    echo_weeks:
      - "Dans $follow_up_weeks semaines, (d'accord|très bien)."
      - "Dans $follow_up_weeks semaines, oui."
      - "D'accord, $follow_up_weeks semaines."
    echo_months:
      - "Dans $follow_up_months mois, (d'accord|très bien)."
      - "Dans $follow_up_months mois, oui."
      - "D'accord, $follow_up_months mois."
    sooner:
      - "Et ~ si ça va pas, vous appelez, vous attendez pas."
      - "Et ~ si ça va moins bien, vous (nous appelez|m'appelez) sans attendre."
      - "D'ici là, ~ si vous vous sentez moins bien, vous nous appelez."
      - "Si ça va moins bien, vous attendez pas le rendez-vous, vous nous appelez."
    ok:
      - "D'accord."
      - "Entendu."
      - "Oui, (d'accord|très bien)."
      - "Ça marche."
      - "Oui, oui, d'accord."
  goodbye:
    thanks:
      - "Merci, docteur, au revoir."
      - "Bon, ben, merci (beaucoup|bien), au revoir, docteur."
      - "Merci encore, docteur, au revoir."
      - "Je vous remercie, docteur, au revoir."
      - "Allez, merci (docteur|beaucoup), (à bientôt|à la prochaine)."
    bye:
      - "Au revoir, {monsieur|madame}."
      - "Au revoir, (rentrez bien|bon retour)."
      - "Je vous en prie, au revoir."
      - "Allez, au revoir, (portez-vous bien|prenez soin de vous)."
      - "(À bientôt|Bonne journée), {monsieur|madame}."
