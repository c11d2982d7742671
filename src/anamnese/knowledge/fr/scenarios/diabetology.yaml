setting: une consultation de suivi en diabétologie

topics:
  symptoms: {name: symptômes, terms: [hypoglycémie, soif, fourmillements, neuropathie, monofilament, fond d'œil, rétinopathie]}
  lab_results: {name: résultats, terms: [hémoglobine glyquée, glycémie à jeun, capteur, temps dans la cible, clairance, albumine, LDL]}
  medication: {name: traitement, terms: [metformine, gliclazide, sémaglutide, insuline lente, unités, lipodystrophie, effets secondaires]}
  lifestyle: {name: hygiène de vie, terms: [glucides, diététicienne, activité physique, tabac, alcool, conduite]}

values:
  hba1c: round(hba1c * 0.0915 + 2.15, 1)
  previous_hba1c: round(previous_hba1c * 0.0915 + 2.15, 1)
  hba1c_target: round(hba1c_target * 0.0915 + 2.15, 1)
  lowest_glucose: round(lowest_glucose * 0.18, 2)
  fasting_glucose: round(fasting_glucose * 0.18, 1)
  ldl: round(ldl * 0.387, 2)

lines:
  hello:
    greet:
      - "Bonjour, entrez, entrez, (asseyez-vous|installez-vous)."
      - "Bonjour {monsieur|madame}, (je vous en prie|allez-y), asseyez-vous."
      - "Bonjour, (installez-vous|asseyez-vous), je vous en prie."
      - "Bonjour, (pardon|toutes mes excuses) pour (l'attente|le retard), installez-vous."
      - "{Monsieur|Madame}, bonjour, (venez|entrez), prenez place."
    back:
      - "Bonjour, docteur."
      - "Bonjour, merci."
      - "Bonjour."
      - "Merci, bonjour docteur."
      - "Oui, bonjour."
    along:
      - "Je suis {sa femme|son mari}, je viens (juste |)pour écouter."
      - "Moi, je suis {sa compagne|son compagnon}, je reste, si ça (vous |)dérange pas."
      - "Je l'accompagne, je suis {sa femme|son mari}."
    welcome:
      - "Vous (faites bien|avez bien fait de venir), à deux on retient mieux."
      - "Très bien, (prenez la|il y a une) chaise (à côté|juste là)."
      - "(Mais bien sûr|Très bien), vous êtes {la bienvenue|le bienvenu}."
  how:
    ask:
      - "Alors, comment ça se passe avec (le|ce) diabète ?"
      - "On se (voit|revoit) pour le diabète. Alors, ~ comment ça va ?"
      - "Dites-moi, le diabète, ça va comment depuis la dernière (fois|consultation) ?"
      - "Ça fait (quelques mois|un moment), là. Ça se passe comment, (le|votre) diabète ?"
      - "Comment vous allez, et comment va (le|votre) diabète ?"
    short:
      - "Ça va."
      - "Ça va, ça va."
      - "On fait aller."
      - "Pas trop mal."
    well:
      - "Ça va (plutôt |)bien, ~ j'ai fait (pas mal d'efforts|des efforts)."
      - "Ben, ça va bien, ~ je fais (vraiment|beaucoup plus) attention."
      - "~ Je me plains pas, je m'y suis {mis|mise} (sérieusement|pour de bon)."
    mixed:
      - "Ben, ~ ça dépend des (jours|semaines)."
      - "Il y a des hauts, il y a des bas, ~ ça pourrait (être|aller) mieux."
      - "Ça va, ça vient, ~ c'est pas (régulier|toujours terrible)."
      - "Il y a des jours où ça va, ~ et des jours où ça va (moins bien|pas)."
    nervous:
      - "Ben, ~ je suis, je suis un peu {inquiet|inquiète} pour les résultats."
      - "Je sais pas, ~ c'est (le résultat|la prise de sang) qui me (tracasse|stresse), (là|en fait)."
      - "C'est vous qui allez me le dire, ~ j'appréhende (un peu|toujours) les résultats."
    digress:
      - "Et puis on a des travaux à la maison, ~ il y a de la poussière partout, on (s'en sort plus|en voit pas le bout)."
      - "Et puis on a eu ~ (la famille|les cousins) à la maison pendant (des semaines|un mois), alors vous imaginez."
      - "Faut dire qu'on refait la cuisine, alors ~ c'est le (bazar|chantier) à la maison."
    soon:
      - "Je comprends, on va (voir|regarder) ça (ensemble|juste après)."
      - "C'est normal, on y vient (tout de suite|dans un instant)."
      - "Je sais bien, je vous (dis|donne) tout ça dans deux minutes."
    busy:
      - "Ah oui, ça fait beaucoup, (tout ça|là)."
      - "Eh ben, vous (vous ennuyez pas|avez de quoi faire)."
      - "Ça fait du (remue-ménage|chambardement), en effet."
  hypos:
    start:
      - "~ Je vais (d'abord|commencer par) vous poser (quelques|deux ou trois) questions."
      - "On va (commencer par|d'abord) faire le tour des symptômes."
      - "~ Je commence par (mes petites questions|mes questions habituelles|les questions habituelles)."
      - "~ On va faire (le point|un petit point) sur ce que vous ressentez."
      - "Avant les chiffres, (je voudrais|j'aimerais) qu'on parle de ce que vous ressentez."
    ask:
      - "Est-ce que vous avez fait des hypos (ces derniers temps|récemment) ?"
      - "Est-ce que ça vous arrive de faire des hypos ?"
      - "Vous avez fait des hypos depuis (la dernière fois|qu'on s'est vus) ?"
      - "Et ~ des hypos, vous en (faites|avez eu) ?"
    which:
      - "Les hypos, c'est ~ quand c'est trop haut, c'est ça ?"
      - "Hypo, hyper, je (confonds|mélange) toujours. C'est ~ quand c'est trop haut ?"
    low:
      - "Non, c'est l'inverse, c'est quand c'est trop bas, en dessous de 0,70."
      - "Trop haut, c'est l'hyper. L'hypo, c'est trop bas, c'est (sous|en dessous de) 0,70."
    again:
      - "Ça vous arrive, ça ?"
      - "Vous en avez (fait|eu) ?"
      - "Est-ce que ça vous est arrivé ?"
    never:
      - "Non, non, pas d'hypo."
      - "Non, non, (aucune|pas une)."
      - "Non, pas que je sache, non."
      - "Non, j'en ai pas fait, non."
    glad:
      - "Pas d'hypo, (tant mieux|très bien), parce que ça peut arriver avec (ce|votre) traitement."
      - "C'est bien, parce qu'avec ce traitement, (il faut toujours s'en méfier|ça peut arriver)."
      - "Tant mieux."
    some:
      - "Oui, oui, ça m'arrive."
      - "Ah oui, ~ j'en fais, oui."
      - "Oui, quand même, oui."
      - "Oui, des hypos, j'en fais."
    often:
      - "Et vous en faites combien, (à peu près|par mois) ?"
      - "Ça vous arrive combien de fois (par mois|à peu près) ?"
      - "C'est tous les combien, (à peu près|en gros) ?"
    count:
      - "J'en fais ~ $hypos_a_month, oui, $hypos_a_month par mois."
      - "Je dirais ~ $hypos_a_month fois par mois, (à peu près|facile)."
      - "Par mois ? ~ $hypos_a_month fois par mois, (je pense|en gros)."
    night:
      - "C'est (surtout|souvent) la nuit, ~ je me réveille, je transpire, je tremble."
      - "~ Je me réveille la nuit, je suis en (sueur|nage), je tremble de partout."
      - "C'est (toujours|surtout) la nuit, ça me réveille, ~ je tremble, je suis {trempé|trempée}."
    late_meal:
      - "~ C'est quand je (mange|déjeune) tard le midi, je tremble, je transpire."
      - "Si je déjeune en retard, ~ je me mets à trembler et à transpirer."
    fright:
      - "Moi, ça me fait peur à chaque fois, hein."
      - "Et moi, je suis pas tranquille, quand je {le|la} vois comme ça."
    how_low:
      - "Et vous descendez à combien ?"
      - "Le plus bas, c'était combien ?"
      - "Et quand vous (contrôlez|mesurez), vous êtes à combien ?"
    lowest:
      - "Le plus bas, c'était ~ $lowest_glucose."
      - "Je suis {descendu|descendue} à ~ $lowest_glucose, (une fois|l'autre jour)."
      - "Au plus bas, ~ $lowest_glucose."
    concern:
      - "C'est trop souvent, ça, on va en reparler avec le traitement."
      - "Ça fait trop d'hypos, ça, on va (voir|revoir) ça avec le traitement."
      - "Je veux pas de ces hypos, donc ~ je vais revoir les doses (tout à l'heure|après)."
  hypo_treatment:
    ask:
      - "Et quand vous faites une hypo, vous prenez quoi ?"
      - "Vous vous resucrez avec quoi, (en général|dans ces cas-là) ?"
      - "Qu'est-ce que vous prenez, quand vous êtes en hypo ?"
    sugar:
      - "Je prends trois sucres, et ~ après je prends (un bout de pain|une biscotte)."
      - "Du sucre, ou ~ un (jus|soda), et puis (un peu de pain|une biscotte) derrière."
    right:
      - "C'est ça, c'est très bien, et vous recontrôlez un quart d'heure après."
      - "Parfait, et au bout d'un quart d'heure, vous (recontrôlez|vérifiez)."
    chocolate:
      - "~ Du chocolat. On m'a dit du sucré, alors je prends du chocolat."
      - "Ben, ~ (un carré|une barre) de chocolat, il faut du sucré, non ?"
    too_slow:
      - "Ah non, pas le chocolat. Le chocolat, c'est gras, c'est trop lent, prenez du sucre ou un jus."
      - "Le chocolat, c'est sucré, mais c'est gras, donc c'est trop lent. Il faut du sucre, (du vrai sucre|trois morceaux)."
    noted:
      - "Ah, je savais pas."
      - "Ah bon, pas le chocolat."
      - "Ah, d'accord."
  thirst:
    ask:
      - "Et la soif, vous avez plus soif que d'habitude ?"
      - "Est-ce que vous avez soif, ~ plus soif (qu'avant|que d'habitude) ?"
      - "Vous trouvez que vous avez (souvent|très) soif, (en ce moment|ces temps-ci) ?"
    normal:
      - "Non, non, pas (spécialement|plus que ça)."
      - "Non, pas plus que d'habitude, non."
      - "Soif ? Non, non."
      - "Non, ça va."
    thirsty:
      - "Oui, ~ j'ai tout le temps soif, je bois toute la journée."
      - "Ah oui, je bois, je bois, ~ j'arrête pas de boire."
      - "Oui, ~ c'est vrai, j'ai soif, j'ai toujours ma bouteille avec moi."
    night:
      - "Et la nuit, vous vous levez pour uriner ?"
      - "Est-ce que vous vous levez pour (uriner|aller aux toilettes), la nuit ?"
    up:
      - "Oui, je me lève ~ $night_voids fois, oui."
      - "Ah oui, ~ $night_voids fois (par nuit|dans la nuit)."
    sleeps:
      - "Non, la nuit, non."
      - "Non, non, je dors."
    why:
      - "La soif, ça vient du sucre. Il part dans les urines, et l'eau part avec."
      - "Quand le sucre est haut, vous en (perdez|éliminez) dans les urines, ça entraîne de l'eau, et vous avez soif."
      - "Ça va avec des glycémies (hautes|élevées), le sucre passe dans les urines et il entraîne de l'eau."
    i_see:
      - "Ah, c'est pour ça."
      - "Ah, d'accord, c'est le sucre."
      - "Ah, je comprends mieux."
  energy:
    ask:
      - "Et ~ la forme, (comment ça va|c'est comment) ?"
      - "Côté énergie, vous vous sentez comment ?"
      - "Vous vous sentez comment dans la journée, ~ au niveau (énergie|tonus) ?"
    fine:
      - "Ça va, ça va bien."
      - "Bien, (franchement|plutôt) bien."
      - "De ce côté-là, ça va."
    tired:
      - "Ben, ~ je suis (tout le temps|vite) {fatigué|fatiguée}."
      - "Pas terrible, ~ je me lève {fatigué|fatiguée}, je me couche {fatigué|fatiguée}."
    sofa:
      - "Le soir, {il|elle} mange et {il|elle} s'endort sur le canapé."
      - "Après le dîner, {il|elle} (s'endort|pique du nez) sur le canapé, hein."
    sugar:
      - "Le sucre peut (très bien |)y être pour quelque chose."
      - "La fatigue, c'est peut-être le diabète, c'est (bien|tout à fait) possible."
    check:
      - "Je vais (rajouter|ajouter) la thyroïde et la numération sur la prochaine prise de sang."
      - "On va regarder la thyroïde et la numération, la prochaine fois."
    maybe:
      - "Si on peut faire quelque chose, (tant mieux|je dis pas non)."
      - "J'espère que ça va (passer|s'arranger)."
  feet:
    ask:
      - "Et ~ dans les pieds, vous avez des fourmillements ?"
      - "Est-ce que vous avez des fourmis, des (engourdissements|picotements) dans les pieds ?"
      - "Au niveau des pieds, ~ est-ce que ça (picote|s'engourdit) ?"
      - "Ça vous arrive d'avoir des fourmis dans les pieds ?"
    fine:
      - "Non, non, rien."
      - "Non, les pieds, ça va."
      - "Non, non, pas du tout."
      - "Non, j'ai pas ça, non."
    tingle:
      - "Oui, ~ j'ai des fourmis dans les orteils, des deux côtés, (surtout le soir|le soir)."
      - "Le soir, oui, j'ai ~ des fourmillements dans les deux pieds."
      - "Oui, ~ ça picote dans les orteils, aux deux pieds, (surtout|plutôt) le soir."
    since:
      - "Et ça fait combien de temps, ça ?"
      - "Vous avez ça depuis (quand|combien de temps) ?"
    months:
      - "Ça fait ~ $tingling_months mois, (à peu près|je dirais)."
      - "Depuis ~ $tingling_months mois, oui, $tingling_months mois."
    test:
      - "Vous enlevez les chaussures, les chaussettes, je vais tester avec un petit fil. Et vous fermez les yeux."
      - "On va regarder les pieds, avec le monofilament, le petit fil. Vous vous déchaussez, chaussettes comprises, et vous fermez les yeux."
      - "Je vais tester vos pieds avec un petit fil. Enlevez vos chaussures, vos chaussettes, et fermez les yeux."
    feel:
      - "Là, sur l'orteil, vous sentez ?"
      - "Là, est-ce que vous sentez (quelque chose|que je touche) ?"
      - "Et là, vous (le |)sentez ?"
    felt:
      - "Oui, je sens, oui."
      - "Oui, oui."
      - "Oui, ça chatouille."
    intact:
      - "Vous sentez bien, à droite comme à gauche, et les pouls sont là. Vous pouvez vous rechausser."
      - "C'est bien, la sensibilité est bonne, les pouls sont bons. Vous pouvez remettre (les|vos) chaussettes."
    faint:
      - "Pas trop, non."
      - "À peine, ~ je sens à peine."
      - "Presque pas."
    neuropathy:
      - "Vous sentez moins bien, ~ à droite comme à gauche. Ça ressemble à un début de neuropathie."
      - "Vous sentez moins bien, des deux côtés. Je pense que c'est ~ un début de neuropathie."
      - "La sensibilité est (un peu|légèrement) diminuée aux deux pieds, ça évoque une neuropathie débutante."
    what:
      - "Une neuro quoi ?"
      - "C'est quoi, ça, ~ une neuropathie ?"
      - "Neuropathie, ~ je connais pas, ça."
    nerves:
      - "C'est ~ les petits nerfs des pieds, le sucre les abîme avec les années."
      - "La neuropathie, c'est ~ quand le sucre, à la longue, abîme les nerfs des pieds."
    look:
      - "Il faut regarder vos pieds tous les jours, parce que si vous vous blessez, vous risquez de pas le sentir. Et je vous envoie chez le podologue."
      - "Vous pouvez vous blesser sans le sentir, donc vous regardez vos pieds tous les jours. Et vous allez voir le podologue."
      - "Une petite plaie peut passer inaperçue, alors ~ vous regardez vos pieds (chaque soir|tous les jours). Et je vous adresse au podologue."
    will:
      - "D'accord, tous les jours."
      - "Oui, je (vais le faire|le ferai)."
      - "Entendu."
  eyes:
    ask:
      - "Et les yeux, vous les avez fait contrôler cette année ?"
      - "Pour les yeux, ~ est-ce que vous avez fait (le|votre) contrôle, cette année ?"
      - "Et ~ le contrôle des yeux, vous l'avez fait cette année ?"
    clear:
      - "Oui, oui, c'était bon, tout était bon."
      - "Oui, je l'ai fait, oui, et (il y avait rien|tout allait bien)."
      - "Oui, les yeux, c'était (bon|normal)."
    good:
      - "C'est bien, (il faut continuer|on continue) comme ça."
      - "Très bien, vous continuez (ces|les) contrôles."
    mild:
      - "Oui, ils ont vu ~ des petits points au fond de l'œil."
      - "Oui, il y avait ~ des toutes petites taches au fond de l'œil."
    retinopathy:
      - "Ça, c'est une rétinopathie minime, c'est les petits vaisseaux de la rétine. On traite pas, on surveille."
      - "C'est ~ les vaisseaux de la rétine, c'est un début de rétinopathie. Ça se traite pas à ce stade, ça se surveille."
    blind:
      - "~ Je vais pas devenir aveugle, quand même ?"
      - "Et ~ je risque de devenir aveugle, avec ça ?"
    unlikely:
      - "Si le diabète est équilibré et si on surveille, le risque est (faible|très faible)."
      - "Le risque est faible, avec un bon équilibre et un bon suivi."
    optician:
      - "Oui, oui, ~ j'ai vu l'opticien, j'ai changé de lunettes."
      - "Oui, ~ chez l'opticien, pour mes (nouvelles lunettes|nouveaux verres)."
    retina:
      - "Ah non, pas les lunettes. Je parle du fond d'œil, la photo de la rétine."
      - "L'opticien, c'est autre chose. Moi, je vous parle du fond d'œil, pour le diabète."
    missed:
      - "Ah non, ça, ~ je l'ai pas fait, non."
      - "Non, ~ j'ai pas pris le rendez-vous, j'ai (laissé traîner|pas eu le temps)."
    book:
      - "Je vous fais l'ordonnance pour le fond d'œil, parce que la rétine, quand ça s'abîme, ça se sent pas au début."
      - "Je vais demander le fond d'œil, parce qu'au début, une atteinte de la rétine, on s'en rend pas compte."
    fine:
      - "D'accord."
      - "Bon, d'accord."
      - "Oui, d'accord, oui."
  chest:
    ask:
      - "Est-ce que vous avez des douleurs dans la poitrine, (à l'effort|quand vous forcez) ?"
      - "Quand vous faites un effort, vous avez mal dans la poitrine ?"
      - "Dans les escaliers, à l'effort, ça vous arrive d'avoir une douleur dans la poitrine ?"
    never:
      - "Non, non, jamais."
      - "Non, ça, non."
      - "Non, pas du tout."
    worry:
      - "Pourquoi, j'ai ~ quelque chose au cœur ?"
      - "~ Il y a un problème au cœur ?"
    routine:
      - "Non, non, je le demande à tous les diabétiques."
      - "Non, c'est une question que je pose à tout le monde, avec le diabète."
  hba1c:
    start:
      - "~ On va regarder (les|vos) résultats."
      - "La prise de sang, maintenant, je l'ai (bien reçue|sous les yeux)."
      - "Alors, ~ je regarde (le bilan que vous avez fait|votre dernier bilan)."
      - "Bon, ~ on passe aux résultats, je les ai là."
      - "Alors, ~ voyons (un peu |)cette prise de sang."
    begin:
      - "Votre hémoglobine glyquée, (cette fois, |)elle est à…"
      - "Pour l'hémoglobine glyquée, (là, on est|vous êtes) à…"
      - "Le plus important, c'est la glyquée, et (elle est|là, elle est)…"
    cut_in:
      - "C'est ~ (mauvais|grave) ?"
      - "Oh là là, c'est pas bon, c'est ça ?"
      - "Dites-moi (tout de suite|franchement), c'est mauvais ?"
    resume:
      - "J'y viens, j'y viens."
      - "Attendez, attendez, je vous (le dis|donne le chiffre)."
      - "J'allais vous le dire."
    value:
      - "L'hémoglobine glyquée, elle était à $previous_hba1c pour cent, et là, elle est à $hba1c."
      - "Vous êtes à $hba1c pour cent d'hémoglobine glyquée, et vous étiez à $previous_hba1c."
      - "Pour la glyquée, ~ vous êtes {passé|passée} de $previous_hba1c à $hba1c pour cent."
      - "La dernière fois, la glyquée était à $previous_hba1c, et ~ cette fois, elle est à $hba1c."
      - "On a une hémoglobine glyquée à $hba1c pour cent, on était à $previous_hba1c (avant|la dernière fois)."
    which:
      - "Ça, c'est ~ mon taux de sucre le matin de la prise de sang ?"
      - "Et ça, c'est ~ mon sucre de ce matin-là ?"
      - "Donc ça, c'est ~ ma glycémie le jour (du labo|de la prise de sang) ?"
    average:
      - "Non, c'est pas le sucre d'un jour, c'est ~ la moyenne sur trois mois."
      - "Non, non, ça, c'est ~ le reflet de votre sucre sur (les trois derniers|trois) mois."
      - "Non, la glyquée, c'est ~ (la mémoire|la moyenne) du sucre sur trois mois."
    ouch:
      - "Ah, ça a monté."
      - "Ah, mince, ça a (monté|augmenté)."
      - "Aïe, c'est pas bon, ça."
      - "Ah oui, quand même."
    too_high:
      - "C'est ~ (vraiment|nettement) trop haut, il faudrait être à $hba1c_target ou moins."
      - "L'objectif, pour vous, c'est $hba1c_target pour cent, donc ~ vous êtes (bien|nettement) au-dessus."
      - "On vise $hba1c_target pour cent ou moins, donc ~ là, on est trop haut."
      - "La glyquée est trop haute, il faut qu'elle (redescende|revienne) à $hba1c_target."
    risk:
      - "Et à la longue, ~ trop de sucre, ça abîme les yeux, les reins, les (vaisseaux|artères)."
      - "Si ça dure, c'est mauvais pour les yeux, pour les reins, pour les (artères|vaisseaux)."
      - "Le problème, c'est (qu'à la longue|qu'avec les années), ça touche les yeux, les reins, les artères."
    pleased:
      - "Ah, ça a baissé."
      - "Ah, c'est bien, ça."
      - "Ah, ça fait plaisir, ça."
      - "Ah, tant mieux, tant mieux."
    on_target:
      - "On veut moins de $hba1c_target, et vous y êtes, donc c'est (très bien|parfait)."
      - "L'objectif, c'est moins de $hba1c_target, donc vous y êtes."
      - "En dessous de $hba1c_target, c'est bien, donc là, c'est (même |)très bien."
    but_hypos:
      - "Mais il faut pas que ce soit au prix d'hypos."
      - "Par contre, il y a les hypos, et ~ les hypos, j'en veux pas."
      - "Seulement, avec autant d'hypos, c'est trop cher payé."
    taken:
      - "Oui, oui, je comprends."
      - "Oui, c'est sûr, oui."
      - "D'accord, d'accord."
      - "Oui, c'est vrai."
  sensor:
    range:
      - "Ensuite, sur le capteur, ~ vous êtes $time_in_range pour cent du temps dans la cible."
      - "J'ai regardé le capteur, le temps dans la cible, il est à $time_in_range pour cent."
      - "Sur (le|votre) capteur, on est dans la cible $time_in_range pour cent du temps."
    aim:
      - "Et il faut être à combien ?"
      - "Et il faudrait combien, (normalement|dans l'idéal) ?"
    seventy:
      - "Il faut 70 pour cent ou plus."
      - "On vise 70 pour cent, (au moins|minimum)."
    peaks:
      - "Ce que je vois, c'est ~ des (gros|grands) pics après les repas."
      - "Après les repas, ça monte, ça monte (beaucoup|très haut)."
      - "Regardez, là, un pic, et là, un pic, (toujours|à chaque fois) après le repas."
    steady:
      - "Dans la journée, la courbe est (bien|très) stable."
      - "La journée, c'est (bien stable|régulier), vous avez de belles courbes."
    dips:
      - "Et la nuit, on les voit bien, les hypos."
      - "Et la nuit, ça descend, ~ ça se voit (bien|aussi)."
    wear:
      - "Et ~ avec le capteur, ça se passe comment ?"
      - "Vous le supportez comment, (le|ce) capteur ?"
    likes:
      - "Très bien, je me pique plus les doigts, je reviendrais pas en arrière."
      - "Ah, c'est bien, c'est (tellement|bien) mieux que de se piquer le doigt."
    peels:
      - "Ça va, mais ~ des fois, il se décolle avant la fin."
      - "Bien, sauf que ~ (des fois|parfois), il se décolle trop tôt."
    patch:
      - "L'infirmière a des patchs à mettre par-dessus, demandez-lui."
      - "Demandez à l'infirmière, elle a des (adhésifs|pansements) pour mettre dessus."
    sees:
      - "Oui, je le vois (aussi|bien)."
      - "Oui, j'avais (vu|remarqué)."
      - "Oui, c'est vrai."
  home_readings:
    ask:
      - "Et ~ le matin à jeun, vous êtes à combien ?"
      - "Quand vous vous contrôlez avant le petit déjeuner, vous (avez|trouvez) combien ?"
    value:
      - "Le matin, ~ je suis autour de $fasting_glucose."
      - "~ Dans les $fasting_glucose, (en général|à peu près)."
    high:
      - "À jeun, c'est trop haut, et ça (colle|concorde) avec la prise de sang."
      - "Donc vous démarrez déjà haut, et ça, ça se voit sur le bilan."
    good:
      - "À jeun, c'est (très bien|ce qu'on veut)."
      - "Ça, c'est une bonne glycémie à jeun."
  kidneys:
    good:
      - "Les reins, ~ ils (marchent|fonctionnent) bien, la clairance est à $egfr."
      - "Pour les reins, ~ la clairance est à $egfr, c'est bien, c'est normal."
      - "La fonction rénale, elle est bonne, elle est à $egfr."
    reduced:
      - "Les reins, on est à $egfr de clairance, c'est un peu bas, mais c'est stable."
      - "Les reins filtrent un peu moins bien, la clairance est à $egfr, mais ~ ça a pas bougé."
    clean:
      - "Et dans les urines, il y a pas d'albumine, pas de protéines."
      - "Les urines sont bonnes, il y a pas de protéines."
      - "Côté urines, (rien|c'est bon), pas de fuite de protéines."
    relief:
      - "Ah, tant mieux."
      - "Bon, c'est bien, ça."
      - "C'est déjà ça."
    protein:
      - "Par contre, dans les urines, il y a un peu d'albumine, un peu de protéines."
      - "Il y a juste un peu de protéines dans les urines, de l'albumine."
      - "En revanche, on retrouve (des traces|un peu) d'albumine dans les urines, c'est une protéine."
    eggs:
      - "Des protéines ? C'est parce que ~ je mange trop d'œufs ?"
      - "Je mange trop de protéines, c'est ça, ~ trop (de viande|d'œufs) ?"
    filters:
      - "Non, c'est pas ce que vous mangez, c'est le filtre du rein qui en laisse passer un peu."
      - "Non, non, ça vient pas de l'assiette, ça vient du rein, le filtre fuit un peu."
    dialysis:
      - "~ Ça veut dire la dialyse, ça ?"
      - "~ Je vais pas finir en dialyse ?"
    far_off:
      - "Non, non, on en est très loin, c'est juste un premier signal."
      - "Pas du tout, c'est un petit signal, tout au plus."
    repeat:
      - "On va (recontrôler|revérifier) ça, sur les urines du matin."
      - "Je veux (revérifier|recontrôler) ça, avec les urines du matin."
      - "Il faudra (me refaire|refaire) un petit flacon d'urine, le matin au réveil."
    will:
      - "D'accord, les urines du matin."
      - "Oui, je (le ferai|ferai ça)."
      - "D'accord."
  cholesterol:
    value:
      - "Le LDL, ~ le mauvais cholestérol, il est à $ldl."
      - "Pour le cholestérol, ~ le LDL, donc le mauvais, est à $ldl."
      - "Votre LDL, votre mauvais cholestérol, est à $ldl."
    okay:
      - "Et c'est bien ou c'est pas bien ?"
      - "Et ça veut dire quoi, ça ?"
      - "C'est haut, c'est bas ?"
    treated:
      - "C'est (bien |)bas, l'atorvastatine fait son travail."
      - "C'est très bien, c'est ce qu'on veut, avec l'atorvastatine."
      - "Avec l'atorvastatine, vous êtes (pile|bien) dans l'objectif."
    fine:
      - "C'est bien, c'est normal, il y a pas besoin de traitement."
      - "C'est (bon|correct), pas besoin de traitement."
    statin:
      - "Avec un diabète, c'est trop. Je vous propose ~ une statine, pour le cœur et pour les artères."
      - "Quand on est diabétique, c'est trop haut, il faudrait ~ une statine. Ça protège le cœur et les artères."
      - "Avec le diabète, ~ on veut bien plus bas. Je vous conseille une statine, pour protéger le cœur et les vaisseaux."
    reluctant:
      - "Ah, ~ les statines, j'aime pas trop, on entend tellement de choses."
      - "Je préfère pas, ~ on m'en a dit du mal, des statines."
    think:
      - "La plupart des gens les supportent bien. Vous y réfléchissez, et on en reparle la prochaine fois."
      - "En général, ça se passe bien, mais réfléchissez, on verra ça la prochaine fois."
    accepts:
      - "Bon, s'il le faut."
      - "D'accord, si c'est pour le cœur."
      - "Bon, d'accord."
    dose:
      - "Je vous mets ~ de l'atorvastatine, 20 milligrammes, un comprimé par jour."
      - "Ce sera ~ de l'atorvastatine, 20 milligrammes, une fois par jour."
    glad:
      - "Ah, c'est bien."
      - "Bon, tant mieux."
      - "Bonne nouvelle."
  blood_pressure:
    value:
      - "La tension, l'infirmière l'a prise, elle est à $systolic sur $diastolic."
      - "Pour la tension, ~ (tout à l'heure|aujourd'hui), vous étiez à $systolic sur $diastolic."
      - "Votre tension, ~ voyons, elle est à $systolic sur $diastolic."
    good:
      - "C'est bien, c'est une bonne tension."
      - "C'est (parfait|très bien), ça."
    glad:
      - "Ah, tant mieux."
      - "Bon, c'est bien."
    clinic:
      - "Oui, ~ mais c'est parce que je suis ici, ça me stresse toujours."
      - "C'est l'hôpital, ça, ~ ici elle monte toujours."
      - "Oh, c'est parce que ~ ça me stresse de venir."
    home:
      - "C'est possible, mais c'est haut. Vous la prenez chez vous trois jours, le matin et le soir, et vous m'envoyez les chiffres."
      - "Peut-être, mais elle est haute. Vous allez la prendre à la maison quelques jours, matin et soir, et ~ vous m'envoyez les chiffres."
      - "On va vérifier, parce que ça reste élevé. Trois jours de mesures chez vous, matin et soir, et vous me transmettez les chiffres."
    will:
      - "D'accord, matin et soir."
      - "Oui, j'ai l'appareil."
      - "Bon, d'accord."
  weight:
    gained:
      - "Pour le poids, ~ vous avez pris $weight_gain kilos."
      - "Sur la balance, il y a $weight_gain kilos de plus."
    knows:
      - "Oui, ~ je sais, je le sens dans mes (pantalons|vêtements)."
      - "Oui, je l'ai vu, ~ je suis {serré|serrée} dans mes (pantalons|habits)."
    resistance:
      - "Avec les kilos en trop, l'insuline marche moins bien, donc quelques kilos en moins, ça aiderait."
      - "Plus on a de poids, moins on est sensible à l'insuline, donc chaque kilo perdu compte."
    lost:
      - "Et puis ~ vous avez perdu $weight_lost kilos."
      - "Sur la balance, il y a $weight_lost kilos de moins."
    proud:
      - "Oui, et ça s'est pas fait tout seul, hein."
      - "Oui, je suis {content|contente}, je me suis donné du mal."
  current:
    start:
      - "Le traitement, maintenant, on va (le revoir|regarder ça) ensemble."
      - "~ On va (reprendre|revoir) (le|votre) traitement."
      - "~ On passe (aux médicaments|au traitement)."
      - "Alors, ~ je (reprends|regarde) votre dernière ordonnance."
      - "~ On va faire le point sur (les|vos) médicaments."
    ask:
      - "Vous prenez quoi, là, pour le diabète ?"
      - "Qu'est-ce que vous (prenez|avez) pour le diabète, (en ce moment|actuellement) ?"
      - "Pour le diabète, vous (avez|prenez) quoi, (exactement|en ce moment) ?"
      - "Vous me redites ce que vous prenez pour le diabète ?"
      - "Côté diabète, vous avez quoi, comme (traitement|médicaments) ?"
    search:
      - "J'ai les gros blancs, là, ~ comment ça s'appelle…"
      - "Les gros comprimés blancs, ~ la, oh, la…"
      - "Il y a les (cachets|comprimés) blancs, ~ ça commence par un M…"
    prompt:
      - "La metformine ?"
      - "Vous voulez dire la metformine ?"
      - "Metformine ?"
    that_one:
      - "Oui, voilà."
      - "C'est ça."
      - "Voilà, celle-là."
    metformin:
      - "Je prends la ~ metformine, $metformin le matin et $metformin le soir."
      - "J'ai la metformine, ~ la $metformin, un comprimé le matin, un le soir."
      - "Je prends ~ de la metformine $metformin, matin et soir."
      - "La ~ metformine, $metformin milligrammes, je la prends deux fois par jour."
    gliclazide:
      - "Et le matin, je prends le ~ gliclazide, le $gliclazide."
      - "Et puis le ~ gliclazide $gliclazide, le matin."
    mix_up:
      - "Et le petit du matin, le ~ gli, gli quelque chose, mais ça, c'est pour la tension."
      - "Et le matin, il y en a un en G, ~ mais c'est pour la tension, ça, non ?"
    sorted:
      - "Ça, c'est le gliclazide $gliclazide. C'est pas pour la tension, c'est pour le diabète."
      - "Non, c'est pas pour la tension, c'est aussi pour le diabète, c'est le gliclazide, $gliclazide milligrammes."
    oh:
      - "Ah, c'est pour le diabète, je savais pas."
      - "Ah bon, j'avais mal compris."
      - "Ah, celui-là aussi, d'accord."
    weekly:
      - "Et la piqûre une fois par semaine, ~ l'Ozempic."
      - "Et puis le stylo, ~ l'Ozempic, (le dimanche|toutes les semaines)."
      - "~ Plus (l'Ozempic|mon Ozempic), une injection par semaine."
    evening:
      - "Et le soir, je fais l'insuline, ~ $glargine unités."
      - "Et puis l'insuline du soir, ~ $glargine unités."
      - "Et avec ça, ~ $glargine unités d'insuline (au coucher|le soir)."
    basal:
      - "Je fais la lente le soir, ~ $glargine unités de (Lantus|glargine)."
      - "La lente, la ~ (Lantus|glargine), c'est $glargine unités le soir."
      - "Le soir, j'ai la lente, ~ $glargine, oui, $glargine unités."
    bolus:
      - "Et la rapide aux repas, je fais dans les ~ $aspart unités, ça dépend des glucides."
      - "Et aux repas, la NovoRapid, ~ $aspart unités à peu près, je compte les glucides."
      - "Et à chaque repas, ~ $aspart unités de rapide (en moyenne|environ), selon les glucides."
    matches:
      - "Oui, c'est ça, c'est ce que j'ai."
      - "C'est bien ce que j'ai (noté|dans le dossier)."
      - "Voilà, c'est ça."
  missed_doses:
    ask:
      - "Et ~ les comprimés, ça vous arrive de les oublier ?"
      - "Est-ce que vous en oubliez, ~ (des fois|de temps en temps), des comprimés ?"
      - "Il vous arrive de (sauter|rater) des comprimés ?"
    never:
      - "Non, non, (presque|pratiquement) jamais."
      - "Non, je les oublie pas, non."
    sees_to_it:
      - "Ça, j'y veille, hein."
      - "C'est moi qui les prépare, alors ça risque pas."
    sometimes:
      - "Le matin, non, mais ~ le soir, ça m'arrive, oui."
      - "Oui, ~ celui du soir, je l'oublie des fois."
      - "J'avoue, ~ ça m'arrive (au dîner|le soir)."
    more:
      - "C'est toutes les semaines, oui, tu peux le dire."
      - "Enfin, c'est toutes les semaines, hein."
    alarm:
      - "Ça arrive à beaucoup de gens. Essayez un pilulier, ou une alarme sur le téléphone."
      - "C'est très fréquent. Mettez une alarme le soir, ou prenez un pilulier."
      - "Vous êtes pas {le seul|la seule}. Une sonnerie sur le portable, ou un pilulier, ça aide (bien|beaucoup)."
    will:
      - "Oui, je vais essayer."
      - "Un pilulier, oui, pourquoi pas."
      - "C'est une idée, oui."
  bowels:
    ask:
      - "Et ~ la metformine, ça vous dérange les intestins ?"
      - "Avec la metformine, ~ est-ce que vous avez des soucis (de transit|d'intestins) ?"
      - "Vous avez des troubles (digestifs|du transit) avec la metformine ?"
    fine:
      - "Non, non, ça va."
      - "Non, je la supporte bien."
    loose:
      - "Oui, j'ai ~ la diarrhée, des fois. Je la prends avant de manger, la metformine."
      - "Ben oui, ~ un peu de diarrhée, oui. Je prends mes comprimés avant le repas."
    with_food:
      - "C'est connu, avec la metformine. Prenez-la à la fin du repas, et si ça passe pas, vous m'appelez."
      - "Ça, c'est classique. Prenez plutôt la metformine en fin de repas, et appelez-moi si ça continue."
    will:
      - "D'accord, en fin de repas."
      - "Bon, je vais essayer."
  sickness:
    ask:
      - "Et ~ la piqûre, ça vous donne des nausées ?"
      - "Après l'injection, est-ce que vous avez des nausées ?"
      - "Ça vous arrive d'avoir des nausées avec (l'Ozempic|le stylo) ?"
    fine:
      - "Non, pas de nausées, non."
      - "Non, non, ça va."
    sick:
      - "Oui, le lendemain, j'ai ~ un peu de nausées."
      - "Un peu, oui, ~ j'ai des nausées le jour d'après."
    slows:
      - "Ça, c'est ~ l'estomac qui se vide (moins vite|plus lentement)."
      - "Le produit ralentit la digestion, donc ~ le repas reste plus longtemps dans l'estomac."
    portions:
      - "Mangez moins à la fois, et moins gras, et en général ça passe."
      - "Il faut des petits repas, pas trop gras, et ça finit (souvent|en général) par passer."
    will:
      - "D'accord, je ferai attention."
      - "Bon, je vais faire ça."
  injection_sites:
    ask:
      - "Et vous vous piquez où, pour l'insuline ?"
      - "Et ~ l'insuline, vous la faites où ?"
      - "Pour l'insuline, vous vous piquez (où|à quel endroit), en général ?"
    rotates:
      - "Dans le ventre, dans les cuisses, ~ je change à chaque fois."
      - "~ Un coup le ventre, un coup la cuisse, je tourne."
    good:
      - "C'est bien, et vous changez d'aiguille à chaque fois, hein."
      - "Très bien, il faut varier, et changer d'aiguille à chaque fois."
    same:
      - "Dans le ventre, là, ~ toujours là, parce que là, je sens rien."
      - "Je pique dans le ventre, ~ au même endroit, c'est là que ça fait le moins mal."
    lump:
      - "Faites voir. Oui, il y a une boule, là, une lipodystrophie, et à cet endroit, l'insuline passe mal."
      - "Je regarde. Ah oui, c'est une lipodystrophie, c'est une boule. Dedans, des fois l'insuline passe, des fois elle passe pas."
    harm:
      - "Et ça va partir, ça ?"
      - "Ça s'en va, cette boule ?"
    fades:
      - "En général, oui, ça part en quelques mois."
      - "Oui, le plus souvent, mais il faut quelques mois."
    rotate:
      - "Vous évitez cet endroit, vous changez à chaque fois. Et vous vous contrôlez bien au début, parce que l'insuline peut agir plus fort."
      - "Il faut laisser cet endroit au repos, et varier. Ailleurs, l'insuline peut agir plus fort, donc surveillez bien vos glycémies au début."
    will:
      - "D'accord, je vais changer."
      - "Bon, d'accord."
  muscles:
    ask:
      - "Et ~ la statine, ça vous donne des douleurs musculaires ?"
      - "Avec le comprimé pour le cholestérol, ~ vous avez des courbatures ?"
    fine:
      - "Non, non, rien."
      - "Non, pas du tout."
    aches:
      - "Oui, j'ai ~ des courbatures dans les jambes, mais ça va, c'est supportable."
      - "Un peu, oui, ~ des courbatures dans les cuisses, c'est pas méchant."
    test:
      - "On va doser les CPK, les enzymes du muscle, et ~ si les douleurs augmentent, on changera de statine."
      - "Je vais vérifier les CPK, pour les muscles. Si ça s'aggrave, il y a d'autres statines."
    fine_by_me:
      - "D'accord."
      - "Oui, très bien."
  less_medicine:
    gliclazide:
      - "Les hypos, ça vient du gliclazide, donc ~ on le diminue de moitié, à 30 milligrammes."
      - "Pour les hypos, ~ on va baisser le gliclazide de moitié, à 30 milligrammes."
    both:
      - "Et la metformine, ~ la moitié aussi ?"
      - "Donc ~ je prends la moitié des deux ?"
    only:
      - "Non, non, pas la metformine, seulement le gliclazide. La metformine, on n'y touche pas."
      - "Non, juste le gliclazide, la metformine reste (pareille|comme elle est)."
    insulin:
      - "Pour les hypos de la nuit, ~ on va baisser l'insuline lente, on va passer à $new_glargine unités."
      - "Vous descendez trop la nuit, donc ~ le soir, vous passez à $new_glargine unités d'insuline."
      - "Il faut arrêter ces hypos, donc ~ je baisse l'insuline du soir, je la mets à $new_glargine unités."
    rise:
      - "Mais ~ ça va pas remonter, le sucre ?"
      - "Et ~ ma glycémie va pas être trop haute, du coup ?"
    safer:
      - "Un peu, peut-être, mais j'aime mieux un sucre un peu plus haut que des hypos."
      - "Peut-être un peu, mais la priorité, c'est d'éviter les hypos."
    agree:
      - "D'accord, on fait comme ça."
      - "Oui, d'accord, oui."
      - "Bon, très bien."
  new_tablet:
    begin:
      - "Là, le traitement suffit plus, donc je (pensais|pense) à…"
      - "Avec ce que vous prenez, on n'y arrive pas, donc on va…"
    needles:
      - "Pas l'insuline, hein ?"
      - "Ah non, pas les piqûres !"
      - "Vous allez pas me mettre à l'insuline ?"
    not_yet:
      - "Non, non, on n'en est pas là."
      - "Non, non, pas besoin pour l'instant."
    propose:
      - "On va ajouter un comprimé pour le diabète. C'est ~ la dapagliflozine, dix milligrammes par jour."
      - "Pour le diabète, je vous rajoute ~ la dapagliflozine, le Forxiga, dix milligrammes, un comprimé par jour."
      - "Il faut que le sucre baisse, donc j'ajoute ~ de la dapagliflozine, dix milligrammes le matin."
    how:
      - "Ça fait partir le sucre dans les urines, et ça protège le cœur, ça protège les reins."
      - "Le sucre en trop, vous l'éliminez dans les urines, et c'est bon pour le cœur et pour les reins."
      - "Avec ça, on urine du sucre, et (en plus|au passage) le cœur et les reins sont protégés."
    instead:
      - "Donc j'arrête ~ la metformine ?"
      - "Ah, c'est à la place de ~ la metformine ?"
    as_well:
      - "Non, non, c'est en plus, vous gardez la metformine."
      - "Non, la metformine, on la garde, vous prenez les deux."
    effects:
      - "Et ~ il y a quoi, comme effets secondaires ?"
      - "Et les effets secondaires, c'est quoi ?"
    thrush:
      - "Ça peut donner ~ des mycoses génitales, donc il faut bien se laver et bien boire."
      - "L'effet principal à connaître, c'est ~ les mycoses intimes. Il faut une bonne hygiène, et il faut bien boire."
      - "L'ennui le plus courant, c'est ~ une mycose génitale, donc ayez une bonne hygiène, et buvez bien."
    pause:
      - "Et si vous êtes malade, si vous pouvez pas manger ni boire, vous suspendez ce comprimé et vous m'appelez."
      - "Le jour où vous êtes malade et où vous gardez rien, vous prenez pas ce comprimé, et vous appelez."
      - "En cas de gastro, si rien ne passe, vous (suspendez ce comprimé|faites une pause) et vous me téléphonez."
    agree:
      - "D'accord, on va essayer."
      - "Bon, d'accord, je veux bien."
      - "Oui, entendu."
  more_medicine:
    weekly:
      - "Il faut que le sucre baisse, donc ~ on augmente l'Ozempic, on passe de 0,5 à un milligramme."
      - "Pour faire baisser le sucre, ~ l'Ozempic va passer de 0,5 à un milligramme par semaine."
    twice:
      - "Donc ~ je fais deux piqûres par semaine ?"
      - "Ah, donc ~ deux fois par semaine ?"
    new_pen:
      - "Non, pas deux, une par semaine. C'est juste un stylo plus dosé."
      - "Non, non, toujours une fois par semaine, mais avec un stylo plus fortement dosé."
    stomach:
      - "Il faudra peut-être quelques semaines pour que l'estomac s'habitue."
      - "Au début, l'estomac peut protester un peu, et puis il s'habitue."
    insulin:
      - "Il faut que le sucre baisse, donc ~ on monte l'insuline, on passe à $new_glargine unités le soir."
      - "Il vous faut plus d'insuline, donc ~ le soir, vous passez à $new_glargine unités."
    afraid:
      - "Et ~ je vais pas descendre trop bas ?"
      - "~ Ça va pas trop baisser, la nuit ?"
    small_step:
      - "C'est un petit palier, donc le risque est faible."
      - "Il y a peu de risque, on monte très peu."
    titrate:
      - "Vous vous contrôlez tous les matins à jeun, et l'infirmière vous appelle toutes les semaines pour ajuster."
      - "L'infirmière va vous appeler chaque semaine pour la dose, donc vous mesurez votre glycémie chaque matin, à jeun."
    agree:
      - "D'accord, on fait comme ça."
      - "Bon, d'accord."
      - "Oui, oui, très bien."
  meal_insulin:
    ask:
      - "Et ~ la rapide, vous la faites avant ou après le repas ?"
      - "La rapide, vous la faites quand, avant de manger, après manger ?"
    late:
      - "Ben, ~ après, je la fais souvent après."
      - "Je sais qu'il faut la faire avant, mais ~ je la fais (souvent|plutôt) après."
    lag:
      - "C'est ça qui fait les pics, ~ le sucre du repas arrive avant l'insuline."
      - "Donc le sucre arrive d'abord, l'insuline arrive après, et ça fait les pics."
    before:
      - "Il faut la faire un quart d'heure avant le repas."
      - "Vous faites la rapide, vous attendez un quart d'heure, et vous mangez."
    unsure:
      - "Mais ~ je sais pas toujours ce que je vais manger."
      - "Oui, ~ mais avant, je sais pas combien je vais manger."
    split:
      - "Alors vous en faites une partie avant, et une partie après."
      - "Dans ce cas, la moitié avant, et le reste après."
    agree:
      - "D'accord, je vais essayer."
      - "Bon, je vais faire ça."
  no_change:
    same:
      - "Pour le diabète, on change rien, on (garde|laisse) le traitement comme il est."
      - "Votre traitement est efficace, donc ~ pour le diabète, je touche à rien."
      - "Ce que vous avez pour le diabète, vous le gardez, (on y change rien|aux mêmes doses)."
    fewer:
      - "Et ~ on peut pas diminuer un peu, si ça va bien ?"
      - "~ Comme ça va bien, je peux pas en enlever un peu ?"
    because:
      - "Pas encore, non. Ça va bien, mais ça va bien grâce au traitement."
      - "Pas pour l'instant, si c'est bien, c'est parce qu'il y a le traitement."
    pump:
      - "Et ~ une pompe, ce serait possible ?"
      - "~ Je pensais à la pompe, ce serait bien pour moi ?"
    nurse:
      - "C'est possible, oui, l'infirmière peut voir avec vous le pour et le contre."
      - "Pourquoi pas, voyez avec l'infirmière les avantages et les contraintes."
    agree:
      - "D'accord, très bien."
      - "Bon, d'accord."
      - "Oui, ça me va."
  sick_days:
    ask:
      - "Si vous avez une gastro, vous savez quoi faire avec le traitement ?"
      - "En cas de gastro, est-ce que vous savez ce qu'il faut faire, pour les médicaments ?"
      - "Vous connaissez les consignes pour le traitement, si vous attrapez une gastro ?"
    unsure:
      - "Non, ~ pas trop, non."
      - "Pas vraiment."
    metformin:
      - "Si vous gardez même pas l'eau, vous arrêtez la metformine et vous appelez dans la journée."
      - "Si vous pouvez plus boire, vous prenez pas la metformine, et vous m'appelez le jour même."
    ketones:
      - "Vous arrêtez jamais la lente, jamais. Vous mesurez l'acétone, et si ça monte, vous appelez."
      - "La lente, on l'arrête jamais. Vous cherchez les corps cétoniques, et s'il y en a, vous appelez."
    noted:
      - "D'accord, c'est noté."
      - "C'est bon à savoir."
  food:
    start:
      - "Ça, c'est les médicaments, et puis il y a ce que vous faites, vous."
      - "~ On va parler un peu (du quotidien|de l'hygiène de vie)."
      - "~ Je voudrais qu'on parle de vos habitudes, (de la vie de tous les jours|au quotidien)."
      - "L'hygiène de vie, maintenant, ~ parce que ça compte (aussi|beaucoup)."
      - "~ J'ai encore (deux ou trois|quelques) questions sur (le quotidien|vos habitudes)."
    ask:
      - "Et ~ l'alimentation, ça se passe comment ?"
      - "Comment ça (va|se passe), (pour les|au niveau des) repas ?"
      - "Vous mangez comment, (en ce moment|ces temps-ci) ?"
    careful:
      - "Ça va, je mange moins de pain, moins de (pâtes|féculents), et ~ je mange plus de légumes."
      - "Je fais attention, ~ pas trop de pain, pas trop de (pâtes|pommes de terre), beaucoup de légumes."
      - "Plutôt bien, j'ai réduit le pain et les féculents, et ~ je mets des légumes (partout|à chaque repas)."
    praise:
      - "Ça se voit sur (les résultats|le bilan)."
      - "C'est bien, et c'est ce qu'on voit sur la prise de sang."
      - "Continuez, ça se voit dans (les chiffres|les résultats)."
    snacks:
      - "Les repas, ça va, mais ~ le soir, je grignote."
      - "La journée, ça va, mais ~ le soir, je grignote des (gâteaux|biscuits)."
      - "À table, je suis raisonnable, mais ~ devant la télé le soir, je (craque|grignote)."
    packet:
      - "Et c'est pas un biscuit, hein, c'est le paquet."
      - "Tout le paquet de biscuits y passe, hein."
    story:
      - "Et puis j'ai ma voisine qui fait des gâteaux, et l'autre jour elle…"
      - "Et puis ma (sœur|belle-sœur), elle apporte toujours un gâteau, et elle me dit…"
    cut_in:
      - "Pardon, je vous coupe, vous grignotez tous les soirs ?"
      - "Attendez, le grignotage, c'est tous les soirs ?"
    resume:
      - "Presque, oui. Et donc son gâteau, ~ je peux pas dire non, quoi."
      - "Presque tous les soirs. Et je disais, quand elle arrive avec son gâteau, ~ on refuse pas."
    swap:
      - "À force, ça fait beaucoup de glucides. Prenez plutôt ~ des amandes ou un yaourt nature."
      - "Le grignotage, c'est du sucre, et ça s'additionne. Si vous avez faim, vous prenez un yaourt nature, ou quelques noix."
      - "Ça fait vite beaucoup de glucides. Une poignée d'amandes ou un yaourt nature, (ce serait|c'est) mieux."
    juice:
      - "Bien, j'ai arrêté les sodas, ~ je bois du jus d'orange, plusieurs verres par jour."
      - "Ça va, j'ai arrêté le soda, ~ je prends du jus de fruits, trois verres par jour."
    sugar:
      - "Ah, mais ~ dans le jus, il y a autant de sucre que dans le soda. Il vaut mieux de l'eau, et un fruit."
      - "Le jus, on croit que c'est sain, mais c'est sucré comme le soda. Buvez de l'eau, et mangez le fruit."
    surprised:
      - "Ah bon, à ce point-là ?"
      - "Ah, moi qui croyais bien faire."
      - "Ah, je savais pas."
    dietitian:
      - "Vous voulez voir la diététicienne ?"
      - "Est-ce que ça vous dirait de voir la diététicienne ?"
    willing:
      - "Oui, je veux bien."
      - "Oui, oui, pourquoi pas."
    alone:
      - "Non, je vais essayer {seul|seule}, d'abord."
      - "~ Pas tout de suite, je vais voir par moi-même."
  exercise:
    ask:
      - "Et ~ l'activité physique, vous (marchez|bougez) un peu ?"
      - "Est-ce que vous faites un peu d'exercice ?"
      - "Et ~ vous arrivez à bouger (un peu|régulièrement) ?"
    walks:
      - "Oui, je marche ~ $walk_minutes minutes par jour."
      - "Oui, je fais ~ $walk_minutes minutes de marche tous les jours."
      - "Oui, oui, je fais ma marche, ~ $walk_minutes minutes par jour."
    dog:
      - "C'est le chien, hein, ~ il faut le sortir, qu'il pleuve ou qu'il vente."
      - "On a un chien, et lui, ~ la pluie, ça le dérange pas, il attend devant la porte."
    keep:
      - "C'est très bien, ça aide l'insuline à mieux marcher."
      - "Tous les jours, c'est parfait. Quand vous bougez, vous êtes plus sensible à l'insuline."
      - "Continuez comme ça, la marche, ça aide l'insuline à agir."
    carry:
      - "Et vous prenez toujours du sucre avec vous, hein."
      - "(Simplement, ayez|Ayez) toujours du sucre sur vous."
    little:
      - "Non, pas assez, ~ vraiment pas assez."
      - "Non, pas trop, non."
      - "Ben non, ~ je bouge pas beaucoup."
    walk:
      - "Commencez par dix minutes de marche après le repas, ~ ça fait déjà baisser le sucre."
      - "Il faut pas grand-chose. Vous marchez dix minutes après manger, et ça fait baisser la glycémie."
      - "Un petit tour de dix minutes après le repas, (ça agit|ça joue) déjà sur la glycémie."
    together:
      - "Je viendrai avec toi, moi."
      - "On peut y aller ensemble, hein."
    will:
      - "Dix minutes, ça, je peux le faire."
      - "Oui, dix minutes, ça devrait aller."
      - "Oui, c'est faisable."
  smoking:
    ask:
      - "Et le tabac, vous fumez ?"
      - "Est-ce que vous fumez ?"
      - "Vous fumez, (actuellement|en ce moment) ?"
    never:
      - "Non, non."
      - "Non, pas du tout."
      - "Non, je ne fume pas."
    smokes:
      - "Oui, ~ $cigarettes_a_day cigarettes par jour."
      - "Oui, toujours, oui, ~ $cigarettes_a_day par jour, à peu près."
      - "Hélas oui, ~ dans les $cigarettes_a_day par jour."
    vessels:
      - "Le diabète abîme les artères, et le tabac aussi. Si vous voulez arrêter, ~ on peut vous aider."
      - "Avec le diabète, c'est ~ doublement mauvais pour les artères. On peut vous aider à arrêter."
      - "Tabac plus diabète, les artères (aiment pas ça du tout|souffrent beaucoup). Je peux vous proposer une aide pour arrêter."
    ready:
      - "Oui, je veux bien, ~ {seul|seule} j'y arrive pas."
      - "Il faudrait, oui, ~ je veux bien de l'aide."
    refer:
      - "Je vous adresse (au tabacologue|en tabacologie), alors."
      - "Très bien, je m'en occupe."
    not_now:
      - "Pas maintenant, ~ je suis pas {prêt|prête}."
      - "Je sais, je sais, mais ~ pas pour l'instant."
    later:
      - "Quand vous voudrez, vous me le dites."
      - "D'accord, la proposition tient toujours."
  alcohol:
    ask:
      - "Et ~ de l'alcool, vous en buvez ?"
      - "Est-ce que vous buvez un peu (d'alcool|de vin ou de bière) ?"
      - "Ça vous arrive de (boire|prendre) un verre ?"
    never:
      - "Non, non, jamais."
      - "Non, je bois pas."
    some:
      - "Seulement le week-end, ~ $weekend_drinks verres."
      - "Pas en semaine, mais le week-end, ~ $weekend_drinks verres."
    delayed:
      - "Toujours en mangeant, hein, parce que l'alcool peut faire baisser le sucre des heures après."
      - "L'alcool, ça peut faire chuter le sucre plus tard, donc jamais sans manger."
    modest:
      - "Ça va, c'est raisonnable, restez-en là."
      - "C'est raisonnable, si ça reste comme ça."
    noted:
      - "D'accord, d'accord."
      - "Oui, bien sûr."
      - "Entendu."
  driving:
    ask:
      - "Et la voiture, vous conduisez ?"
      - "Est-ce que vous conduisez ?"
      - "Vous conduisez, (actuellement|en ce moment) ?"
    never:
      - "Non, je conduis pas."
      - "Non, non, je prends le bus."
    does:
      - "Oui, je conduis, oui."
      - "Oui, oui, tous les jours."
      - "Oui, oui."
    measure:
      - "Avant de conduire, vous contrôlez votre glycémie, et en dessous de 0,90, vous conduisez pas."
      - "Il faut mesurer votre glycémie avant de partir, et pas prendre le volant en dessous de 0,90."
      - "La règle, c'est de contrôler sa glycémie avant de démarrer, et d'être à 0,90 (au moins|minimum)."
    short_trip:
      - "~ Même pour un petit trajet ?"
      - "~ Même pour aller (chercher le pain|faire les courses) ?"
    always:
      - "Oui, même pour ça."
      - "Oui, à chaque fois."
    glovebox:
      - "Et vous gardez du sucre dans la voiture, et si vous vous sentez en hypo, vous vous arrêtez."
      - "Et au moindre signe, vous vous garez, et vous prenez du sucre. Donc gardez-en toujours dans la voiture."
      - "Et toujours du sucre dans la boîte à gants. Si ça va pas, on s'arrête (tout de suite|aussitôt)."
    agree:
      - "D'accord, d'accord."
      - "Oui, je ferai attention."
      - "(Entendu|Compris), je le ferai."
  recap:
    start:
      - "Je (résume|récapitule), (donc|alors)."
      - "Donc, on (résume|récapitule) (ce qu'on a dit|tout ça)."
      - "~ Je vous (redis|rappelle) ce qu'on va faire."
      - "~ On a fait le tour, je vous (redis|résume) l'essentiel."
      - "Pour résumer, voilà ce qu'on (fait|a décidé)."
    same:
      - "Le traitement du diabète, on le (garde|laisse) comme il est."
      - "Pour le diabète, vous continuez (pareil|comme vous faites)."
      - "On change rien au traitement du diabète."
    gliclazide:
      - "Le gliclazide, on le passe à 30 milligrammes."
      - "Vous passez à 30 milligrammes de gliclazide."
    insulin:
      - "L'insuline du soir, on la passe à $new_glargine unités."
      - "Le soir, vous faites $new_glargine unités d'insuline."
      - "À partir de ce soir, c'est $new_glargine unités de lente."
    tablet:
      - "On ajoute la dapagliflozine, un comprimé le matin."
      - "Vous commencez le nouveau comprimé, la dapagliflozine, tous les matins."
      - "Le nouveau comprimé, (vous le prenez|vous en prenez un) tous les matins."
    weekly:
      - "La piqûre, on la passe à un milligramme."
      - "Vous passez à un milligramme d'Ozempic."
    bolus:
      - "La rapide, vous la faites avant le repas."
      - "Vous faites la rapide avant de manger, pas après."
    statin:
      - "Pour le cholestérol, vous commencez la statine."
      - "On démarre le comprimé pour le cholestérol."
    feet:
      - "Pour les pieds, vous voyez le podologue."
      - "Je vous fais le courrier pour le podologue."
      - "Vous prenez rendez-vous (chez|avec) le podologue."
    eyes:
      - "Pour les yeux, vous faites le fond d'œil."
      - "Je vous prescris le fond d'œil."
    urine:
      - "Les urines, on les recontrôle."
      - "Vous refaites l'analyse d'urines."
      - "On refait (un contrôle|un examen) des urines."
    pressure:
      - "La tension, vous la prenez à la maison."
      - "Vous prenez votre tension chez vous."
      - "J'attends vos (chiffres|relevés) de tension."
    dietitian:
      - "La diététicienne va vous appeler."
      - "Vous aurez un appel de la diététicienne."
    ring:
      - "Et si vous faites encore des hypos, vous m'appelez."
      - "Si les hypos continuent, vous (m'appelez|appelez le service)."
      - "Et (surtout|bien sûr), appelez si les hypos reviennent."
    agreed:
      - "D'accord, d'accord."
      - "Oui, ça marche."
      - "Oui, c'est (clair|noté)."
      - "Très bien."
  questions:
    ask:
      - "Vous avez des questions, (de votre côté|sur tout ça) ?"
      - "Est-ce que vous avez des questions, des choses à (me demander|ajouter) ?"
      - "Il y a quelque chose que vous voulez me demander ?"
      - "Est-ce qu'il vous reste des questions ?"
      - "Vous (vouliez|voulez) me demander quelque chose ?"
    supplies:
      - "Oui, il me faudrait ~ des aiguilles pour le stylo."
      - "Oui, ~ vous pouvez me (remettre|marquer) des aiguilles ?"
    sent:
      - "Oui, je vous les mets sur l'ordonnance."
      - "Des aiguilles, bien sûr, je vous (les marque|rajoute ça)."
    travel:
      - "Oui, je vais prendre l'avion, je fais comment, ~ pour les stylos ?"
      - "Je pars en avion bientôt, les stylos, ~ je les mets où ?"
    cabin:
      - "En cabine, pas en soute, il y fait trop froid. Je vous fais un certificat pour le contrôle de sécurité."
      - "Vous les gardez avec vous, la soute est trop froide. Et je vous fais un mot pour passer les contrôles."
    cinnamon:
      - "Oui, ~ j'ai lu que la cannelle fait baisser le sucre, c'est vrai, ça ?"
      - "Et ~ la cannelle, ça marche, pour le diabète ? J'ai lu ça."
    unproven:
      - "Ça a jamais été prouvé, ça, pas la peine d'en acheter."
      - "C'est bon dans la compote, mais c'est pas démontré, gardez vos sous."
    nothing:
      - "Non, non, c'est clair."
      - "Non, je crois pas, non."
      - "Non, c'est bon, merci."
      - "Non, pas de questions."
      - "Non, non, ça va."
    on_paper:
      - "Vous pouvez nous (l'écrire|le noter), ~ ce qui change ?"
      - "~ On peut avoir ça par écrit ?"
    printed:
      - "Oui, oui, je vous imprime tout ça."
      - "Bien sûr, je vous l'imprime."
  goodbye:
    next:
      - "On se revoit dans $next_visit mois, et vous (refaites|faites) la prise de sang avant."
      - "Je vous revois dans $next_visit mois, avec une prise de sang."
      - "Vous revenez me voir dans $next_visit mois, et ~ vous faites le bilan (juste avant|la semaine d'avant)."
      - "On refait le point dans $next_visit mois, ~ avec une prise de sang avant."
      - "Le prochain rendez-vous, c'est dans $next_visit mois, avec (une prise de sang|un nouveau bilan) juste avant."
    fasting:
      - "~ Il faut être à jeun ?"
      - "Et c'est à jeun, la prise de sang ?"
      - "Je dois (y aller|faire le bilan) à jeun ?"
    no_need:
      - "Non, pour la glyquée, pas besoin d'être à jeun."
      - "Non, non, pas à jeun, c'est pas la peine."
      - "Non, vous pouvez (déjeuner|manger) avant."
    thanks:
      - "D'accord, merci, docteur."
      - "Très bien, merci, merci beaucoup."
      - "Ça marche, merci."
      - "Entendu, je vous remercie."
      - "Merci, docteur."
    bye:
      - "Je vous en prie, au revoir."
      - "Au revoir, {monsieur|madame}, (bonne journée|à bientôt)."
      - "Allez, au revoir, (bonne continuation|bon retour)."
      - "À la prochaine fois, au revoir."
      - "Bonne journée, au revoir."
    bye_back:
      - "Au revoir, docteur."
      - "Au revoir."
      - "Au revoir, bonne journée."
      - "Merci, au revoir."
      - "À bientôt, docteur, au revoir."
