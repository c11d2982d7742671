setting: l'entretien d'accueil et de tri aux urgences

topics:
  complaint: {name: motif, terms: [motif, début, fièvre, essoufflement, vomissements, douleur dans la poitrine, perte de connaissance]}
  history: {name: antécédents, terms: [antécédents, traitement, anticoagulant, allergie, vaccins]}
  examination: {name: constantes, terms: [constantes, tension, pouls, saturation, oxygène, température, douleur sur dix]}
  plan: {name: orientation, terms: [déchocage, scope, perfusion, électrocardiogramme, salle d'attente, médecin traitant]}

lines:
  hello:
    greet:
      - "Bonjour, (entrez|venez), je suis le médecin (d'accueil|de garde|des urgences)."
      - "Bonjour, (installez-vous|asseyez-vous). Je suis (médecin|urgentiste) (ici|dans le service)."
      - "Bonjour, je suis le médecin d'accueil, c'est moi qui vous vois (en premier|d'abord)."
      - "Bonjour, (c'est à vous|par ici), je suis le médecin (de l'accueil|d'accueil)."
      - "Bonjour, (prenez place|asseyez-vous, je vous en prie), je suis l'urgentiste (de garde|à l'accueil)."
    greet_briefly:
      - "Bonjour, je suis (le médecin|l'urgentiste)(| de garde)."
      - "Bonjour, (venez|par ici), je suis (médecin|le médecin des urgences)."
      - "Bonjour, vous êtes aux urgences, je suis le médecin."
      - "Bonjour, c'est moi (le médecin|l'urgentiste) (de garde|de service)."
    back: ["Bonjour.", "Bonjour, docteur.", "Oui, bonjour.", "Ah, bonjour."]
  child:
    seat:
      - "Toi, tu (t'assois|te mets) là, je (parle|discute) d'abord avec les grands."
      - "Tu peux (grimper|monter) sur le (lit|grand fauteuil), je pose d'abord mes questions aux grands."
      - "Viens t'installer ici, {mon grand|ma grande}, on (cause|parle) d'abord entre adultes."
    coax: ["Allez, vas-y(|, {mon chéri|ma chérie}).", "Vas-y, je (reste là|suis à côté).", "Allez, assieds-toi."]
  escort:
    ask:
      - "C'est vous qui l'accompagnez, vous pouvez (me raconter|m'expliquer) ?"
      - "Vous êtes avec {monsieur|madame} ? Je peux vous poser (mes|les) questions ?"
      - "Vous (pouvez|pourriez) répondre (pour {lui|elle}|à sa place) ?"
    will: ["Oui, (bien sûr|allez-y).", "Oui, je vous dis ce que je sais.", "Oui, (je vais essayer|je vous écoute)."]
  queue:
    sorry:
      - "(Pardon|Toutes mes excuses) pour l'attente(| au guichet)."
      - "Vous avez (un peu|pas mal) attendu, (excusez-nous|je m'en excuse)."
      - "On a pris (un peu de|du) retard, (pardon|excusez-nous)."
    fine: ["C'est pas grave.", "(Y a pas de|Pas de) souci.", "Oh, (ça va|ça a été)."]
    busy:
      - "Ah oui, j'ai vu, (la salle est pleine|y a plus une chaise). Vous chômez pas, hein."
      - "Ben y a (un monde fou|un de ces mondes), je sais pas comment vous (faites|tenez)."
  triage:
    term:
      - "On (commence|va commencer) par le (tri|triage)."
      - "(Là|Ici), c'est (juste|d'abord) l'étape du (tri|triage)."
      - "Je fais d'abord (ce qu'on appelle |)le (tri|triage)."
    what:
      - "Le quoi ?"
      - "(Ah bon|Comment ça), on (nous trie|trie les gens) ?"
      - "Pardon, ça (veut dire|consiste en) quoi ?"
    explain:
      - "Quelques questions, quelques mesures, pour (voir|savoir) si ça presse."
      - "C'est pour (savoir|décider) qui passe en premier, donc ~ je pose des questions et je prends les constantes."
      - "J'évalue le degré d'urgence, avec (deux ou trois|des) questions et des mesures."
    clear: ["Ah, d'accord.", "Ah (oui|bon), (je vois|très bien).", "D'accord, (je comprends|c'est logique)."]
  story:
    invite:
      - "(Alors|Dites-moi), qu'est-ce qui vous amène(| aujourd'hui| aux urgences) ?"
      - "Qu'est-ce que je peux faire pour vous(| aujourd'hui) ?"
      - "(Alors|Bon), (racontez-moi|expliquez-moi), (qu'est-ce qui se passe|vous venez pour quoi) ?"
      - "Je vous écoute, (qu'est-ce qui ne va pas|quel est le souci|de quoi il s'agit) ?"
      - "(Alors, vous|Vous) venez (nous voir|aux urgences) pour quelle raison ?"
      - "Alors, ~ racontez-moi depuis le début, qu'est-ce qu'il y a ?"
    invite_briefly:
      - "Qu'est-ce qui (se passe|<vous|lui> arrive)(| exactement) ?"
      - "(Dites-moi|Racontez-moi), qu'est-ce qu'il y a ?"
      - "(Alors|Allez-y), qu'est-ce qui (ne va pas|vous amène) ?"
      - "(Expliquez-moi|Dites-moi) ce qui (se passe|vous amène)."
    both:
      - "(Ben|Alors|Voilà), ~ $sign_1, et $sign_2."
      - "$sign_1. Et (puis |)~ $sign_2."
      - "(En fait|Eh ben), ~ $sign_1. (Et |)$sign_2."
      - "(Alors voilà|Écoutez), $sign_1, et ~ $sign_2."
      - "~ $sign_1, et (puis |)$sign_2(|, voilà)."
    chief:
      - "(Ben|Alors|Voilà), ~ $sign_1."
      - "$sign_1."
      - "~ $sign_1(|, docteur)."
      - "(En fait|Eh ben|Écoutez), ~ $sign_1."
      - "(Ben|Alors), ~ $sign_1(|, voilà)."
  timing:
    offered:
      - "Ça a (commencé|débuté) il y a ~ $onset(|, à peu près)."
      - "Tout ça, ça (remonte à|date d'il y a) ~ $onset."
      - "Le début, c'était il y a ~ $onset."
    ask_start:
      - "(Et ça|Ça) a (commencé|débuté) quand(|, à peu près|, tout ça) ?"
      - "Ça remonte à (quand|combien de temps)(|, tout ça) ?"
      - "Vous (savez|vous rappelez) quand ça a (commencé|démarré) ?"
      - "(D'accord|Bon), et le début, c'était quand ?"
      - "Quand est-ce que (ça a commencé|c'est apparu)(| exactement) ?"
    ask_event:
      - "(Et c'est|C'est) arrivé quand(|, ça| exactement) ?"
      - "Ça s'est passé (quand|il y a combien de temps) ?"
      - "Vous (savez|vous rappelez) quand c'était ?"
      - "(D'accord|Bon), et ça remonte à quand ?"
    vague:
      - "Ah, (au juste|précisément), je sais pas."
      - "Il faut que ce soit précis ? Je sais plus trop."
      - "(Le moment exact|Exactement) ? J'ai pas (noté|fait attention)."
    meant:
      - "(Pas besoin d'être précis|C'est pas grave), à peu près, ça (suffit|me va)."
      - "Dites-moi juste (en gros|un ordre de grandeur), ça suffit."
      - "Une estimation, (c'est très bien|ça m'ira)."
    ago:
      - "Il y a ~ $onset."
      - "(Ça fait|Y a) ~ $onset(|, à peu près)."
      - "C'était il y a ~ $onset(|, je pense|, par là)."
      - "(Attendez|Voyons), ~ il y a $onset."
      - "Y a $onset(|, environ|, en gros)."
      - "Je dirais ~ il y a $onset."
    roughly:
      - "Vous (confirmez|me le confirmez) ? Le délai (compte|est important) pour nous."
      - "Je peux (noter|transmettre) ça ? L'heure de début (compte beaucoup|est importante)."
      - "Vous (me le confirmez|confirmez) ? C'est important pour la suite."
    sure: ["Oui, (à peu près|en gros).", "Oui, c'est (ça|bien ça).", "Oui, à peu de chose près."]
  more:
    go_on:
      - "(Oui|D'accord), (continuez|poursuivez), je vous écoute."
      - "Vous pouvez m'en dire (un peu |)plus ?"
      - "(Hm-hm|Oui|D'accord), et (quoi d'autre|à part ça) ?"
      - "(D'accord|Oui), et ~ qu'est-ce qu'il y a d'autre ?"
      - "(Continuez|Poursuivez), je (note|prends des notes)."
    gently:
      - "Prenez (votre|tout votre) temps, je vous écoute."
      - "(Continuez|Allez-y), à votre rythme."
      - "Vous voulez bien m'en dire (un peu |)plus ?"
    second:
      - "(Ben|Alors), ~ $sign_2."
      - "Et (puis |)~ $sign_2."
      - "$sign_2."
      - "~ $sign_2(|, voilà)."
      - "(En fait|Eh ben), $sign_2."
    moving_on:
      - "(Bon|D'accord), alors (je voudrais|j'aimerais) savoir si…"
      - "Je vais (maintenant |)vous (poser quelques|demander si)…"
      - "(Bien|Entendu), et est-ce que (par hasard|par ailleurs)…"
    cut_in:
      - "Ah, (attendez|pardon), et $sign_3."
      - "Pardon, (j'oubliais|autre chose), ~ $sign_3."
      - "(Ah oui|Attendez), et puis $sign_3."
    resume:
      - "Vous faites bien de le (dire|préciser)."
      - "Je le note, j'allais trop vite."
      - "Ah, (c'est bon à savoir|c'est une précision utile), merci."
    ask:
      - "(Et qu'est-ce|Qu'est-ce) que vous pouvez me dire (d'autre|de plus) ?"
      - "(Il y a|Vous voyez) autre chose (avec ça|à ajouter) ?"
      - "(D'accord|Oui|Hm-hm), et ~ (ensuite|quoi d'autre|avec ça) ?"
      - "Qu'est-ce que je dois savoir (d'autre|encore) (là-dessus|sur cette histoire) ?"
      - "(Continuez|N'hésitez pas), dites-moi (tout|le reste)."
    third: ["(Ben|Alors), ~ $sign_3.", "$sign_3.", "~ $sign_3(|, voilà).", "(Attendez|Eh ben), ~ $sign_3."]
    third_unasked: ["Et (puis |)~ $sign_3.", "$sign_3.", "(Ah, et|Oui, et) $sign_3.", "~ $sign_3."]
    fourth: ["Et (puis |)~ $sign_4.", "$sign_4.", "Ah oui, et $sign_4.", "(Autre chose|Et aussi), ~ $sign_4."]
    anything: ["(Autre chose|Quoi d'autre) ?", "Et (à part|avec) ça ?", "C'est tout, ou il y a (encore |)autre chose ?"]
    fifth: ["~ $sign_5.", "Ah oui, $sign_5.", "(Ben|Attendez), ~ $sign_5."]
  besides:
    ask:
      - "(Et qu'est-ce|Qu'est-ce) que vous avez (remarqué|constaté) d'autre ?"
      - "Vous avez (noté|remarqué) quoi d'autre(|, de votre côté) ?"
      - "(Et pour|Pour) le reste, ~ qu'est-ce que vous avez remarqué ?"
      - "(Et sinon|Sinon), ~ qu'est-ce que vous pouvez m'en dire ?"
    told:
      - "(Ben|Alors|Eh ben), ~ $denial_1."
      - "$denial_1(|, heureusement)."
      - "~ $denial_1."
      - "Écoutez, ~ $denial_1."
    offered:
      - "Mais ~ $denial_1."
      - "$denial_1, (heureusement|sinon)."
      - "(Par contre|Cela dit|Sinon), ~ $denial_1."
      - "Mais (bon, |)$denial_1(|, hein)."
    second: ["Et (puis |)~ $denial_2.", "$denial_2.", "Et $denial_2(|, d'ailleurs)."]
  response:
    suicide:
      - "Merci de me le dire, je sais que c'est (difficile|pas facile)."
      - "Vous avez bien fait d'en parler. Ça demande du courage."
      - "C'est (important|précieux) que vous me le disiez, même si c'est dur."
    violence:
      - "C'est (terrible|très dur), ce qui est arrivé. Ici, <vous êtes|{il|elle} est> en sécurité."
      - "Ça n'aurait (jamais|vraiment jamais) dû arriver. <Vous êtes|{Il|Elle} est> à l'abri, ici."
    mind: ["Ça a l'air lourd à porter. C'est bien d'en parler.", "C'est pas rien, vous faites bien de le dire."]
    thanks: ["C'est ~ (dur|pas facile).", "Oui, c'est pas simple.", "J'ai ~ du mal à en parler."]
    errand:
      - "Normalement, c'est pas (le rôle des|pour les) urgences, mais on va (regarder|faire le point)."
      - "C'est pas vraiment pour les urgences, ça, mais ~ (voyons quand même|je vais regarder)."
    apology: ["Oui, pardon, je savais pas (trop |)où aller.", "Je m'en doutais, mais ~ j'avais pas d'autre idée."]
    hidden:
      - "Votre demande, on verra ça après. Là, ~ c'est le reste qui (m'intéresse|compte)."
      - "La démarche peut attendre, je veux d'abord (m'occuper|qu'on s'occupe) du reste."
    chest:
      - "Tout ce qui touche la poitrine, on le prend (toujours |)au sérieux."
      - "Avec une douleur dans la poitrine, on (ne prend pas de risque|ne plaisante pas), vous avez bien fait de venir."
      - "Quand c'est dans la poitrine, je fais (toujours|très) attention."
    baby:
      - "Avec un tout-petit, on a (toujours |)raison de (venir|consulter)."
      - "Un bébé, on préfère le voir une fois de trop."
      - "À cet âge-là, vous avez bien fait de (venir|l'amener)."
    pregnant:
      - "Pendant une grossesse, ça se vérifie, vous avez bien fait de venir."
      - "Quand on est enceinte, on a (toujours |)raison de consulter pour ça."
    accident:
      - "Ça a dû vous faire (peur|un choc)."
      - "(Vous avez dû avoir|Ça a dû vous faire) une (belle|sacrée) frayeur."
      - "Aïe, (ça fait peur|c'est impressionnant), ce genre de chose."
    fright: ["Ah oui(|, quand même).", "Ça, (oui|c'est sûr).", "Oui, (plutôt|pas qu'un peu)."]
    rinse:
      - "L'infirmière commence à rincer l'œil tout de suite, et je continue pendant ce temps."
      - "On rince l'œil maintenant, on parle en même temps."
    quick:
      - "Vous avez bien fait de venir, je (fais vite|vais à l'essentiel)."
      - "Vous êtes au bon endroit, on va aller vite."
      - "Vous avez eu raison de venir, (la suite|le reste) va aller vite."
    noted:
      - "(D'accord|Bon|Bien), (j'ai|ça me donne) (déjà |)une (première |)idée."
      - "C'est (clair|noté), ça (m'aide|m'oriente) (déjà|un peu)."
      - "(Merci|Entendu), je (vois|comprends) un peu mieux ce qui se passe."
  course:
    ask:
      - "(Et ça|Ça) (s'améliore ou ça empire|va mieux ou moins bien) ?"
      - "Ça évolue (comment|dans quel sens)(|, d'après vous) ?"
      - "(Depuis|Avec le temps), ça s'aggrave ou ça se calme ?"
    worse: ["Ça (empire|s'aggrave).", "C'est de pire en pire.", "Ben, ~ ça (va de moins en moins bien|se dégrade)."]
    better: ["Ça va (déjà |un peu |)mieux.", "Mieux(|, heureusement).", "Ben, ~ ça (se calme|s'arrange)."]
  episode:
    ask:
      - "Ça <vous|lui> est déjà arrivé(|, ça| avant) ?"
      - "<Vous avez|{Il|Elle} a> déjà eu (ça|la même chose)(| avant| par le passé) ?"
      - "(Et c'est|C'est) déjà arrivé(| auparavant|, ce genre de chose) ?"
    never: ["Non, jamais.", "Non, c'est (vraiment |)la première fois.", "Ah non, (c'est nouveau|ça n'était jamais arrivé)."]
    before: ["Oui, déjà.", "Oui, ~ (exactement |)la même chose.", "Oui, <j'ai|{il|elle} a> déjà eu ça."]
  painkiller:
    ask:
      - "<Vous avez|{Il|Elle} a> pris quelque chose(| pour ça| à la maison) ?"
      - "Vous avez (déjà |)essayé (un médicament|un antidouleur|de <prendre|lui donner> quelque chose) ?"
      - "Est-ce <que vous avez|qu'{il|elle} a> (déjà |)pris un médicament ?"
    bare: ["Oui, du ~ (Doliprane|paracétamol).", "Oui, (un peu de|du) (Doliprane|paracétamol)."]
    effect: ["Et ça (soulage|marche)(| un peu) ?", "Ça (fait|a fait) (effet|quelque chose) ?"]
    does: ["Oui, ça (soulage|aide).", "Oui, (quand même|plutôt)."]
    does_not: ["Non, (rien|pas du tout).", "Non, ça (fait|change) rien."]
    helps:
      - "Oui, du ~ (Doliprane|paracétamol), et ça (soulage|marche bien)."
      - "Oui, avec le ~ Doliprane ça (va mieux|se calme)."
    no_help:
      - "Oui, du ~ (Doliprane|paracétamol), mais ça (fait|change) rien."
      - "Oui, du ~ Doliprane, (sans résultat|mais ça marche pas)."
  feverish:
    ask:
      - "<Vous avez|{Il|Elle} a> (eu |)de la fièvre(| avec ça) ?"
      - "(Et de|De) la fièvre(|, il y en a) ?"
      - "Il y a (eu |)de la (fièvre|température) ?"
      - "Vous savez <si vous avez|{s'il|si elle} a> de la fièvre ?"
      - "Est-ce <que vous faites|qu'{il|elle} fait> de la fièvre ?"
    present: ["Oui, <j'ai|{il|elle} a> de la fièvre.", "(Ah oui|Ça oui), il y en a.", "Oui, ~ de la fièvre, oui."]
    absent:
      - "Non."
      - "Non, pas de fièvre."
      - "Non, (ça non|pas du tout)."
      - "Non, <j'ai|{il|elle} a> pas de fièvre."
      - "Non, ~ (heureusement|pas du tout)."
    check:
      - "Je (vais vérifier|vérifierai) (juste après|dans un instant)."
      - "On (prend|reprend) la température (dans une minute|juste après)."
      - "Je vais (contrôler|mesurer) ça dans un instant."
  breath:
    term: ["Est-ce qu'il y a une ~ dyspnée ?", "<Vous avez|{Il|Elle} a> une dyspnée(| avec ça) ?"]
    what: ["Une quoi ?", "Pardon, (c'est quoi, ça|ça veut dire quoi) ?"]
    plain:
      - "Pardon, c'est du jargon. <Vous êtes|{Il|Elle} est> essoufflé{|e} ?"
      - "Je veux dire, <vous avez|{il|elle} a> du mal à respirer ?"
    ask:
      - "<Vous êtes|{Il|Elle} est> essoufflé{|e}(| avec ça) ?"
      - "<Vous avez|{Il|Elle} a> (du mal|des difficultés) à respirer ?"
      - "(Et le|Le) souffle, ~ <vous êtes|{il|elle} est> gêné{|e} pour respirer ?"
      - "<Vous manquez|{il|elle} manque> d'air ?"
    present: ["Oui, <je suis|{il|elle} est> essoufflé{|e}.", "Oui, ~ <j'ai|{il|elle} a> du mal à respirer."]
    absent:
      - "Non."
      - "Non, <je|{il|elle}> respire (bien|normalement)."
      - "Non, (ça va|pas du tout)."
      - "Non, ~ de ce côté-là ça va."
  chest:
    ask:
      - "<Vous avez|{Il|Elle} a> (mal|une douleur) (à|dans) la poitrine ?"
      - "(Et une|Une) douleur dans la poitrine, (quelque chose qui serre|une oppression) ?"
      - "Ça (fait mal|serre) dans la poitrine ?"
    absent:
      - "Non, (pas là|pas du tout)."
      - "Non."
      - "Non, (rien|rien du tout) de ce côté-là."
      - "Non, ~ aucune douleur à la poitrine."
  queasy:
    ask: ["<Vous avez|{Il|Elle} a> (des nausées|envie de vomir|mal au cœur) ?", "(Et des|Des) nausées(|, il y en a) ?"]
    present: ["Oui, (ça oui|il y a des nausées).", "Oui, ~ <j'ai|{il|elle} a> la nausée.", "(Ah oui|Oui)."]
  vomit:
    ask:
      - "<Vous avez|{Il|Elle} a> vomi(| aussi) ?"
      - "(Il y a eu des|Des) vomissements ?"
      - "Est-ce <que vous avez|qu'{il|elle} a> vomi ?"
    ask_often:
      - "Donc les comprimés ne passent pas. <Vous avez|{Il|Elle} a> vomi plus d'une fois ?"
      - "Et ces vomissements, c'est arrivé plus d'une fois ?"
    absent: ["Non.", "Non, (pas de vomissements|pas du tout).", "Non, (heureusement|ça non)."]
    once: ["Oui, ~ une fois.", "Oui, une (seule fois|fois, pas plus)."]
    often:
      - "Oui, (plusieurs fois|sans arrêt)."
      - "Oui, ~ ça arrête pas."
      - "Oui, <j'ai|{il|elle} a> vomi (plein de|plusieurs) fois."
    bowl: ["Tenez, (un haricot|une cuvette), au cas où.", "Je (pose|laisse) un haricot (à côté|là), on sait jamais."]
  stools:
    ask: ["<Vous avez|{Il|Elle} a> (de |)la diarrhée ?", "(Et les|Les) selles, il y a de la diarrhée ?"]
    present: ["Oui, (ça oui|en effet).", "Oui, ~ <j'ai|{il|elle} a> la diarrhée."]
    absent: ["Non(|, ça non).", "Non, pas de diarrhée."]
    ask_blood:
      - "Il y a du sang dans les selles ?"
      - "Vous avez (vu|remarqué) du sang dans les selles ?"
      - "(Et du|Du) sang dans les selles ?"
    no_blood: ["Non, pas de sang.", "Non, (rien vu|pas du tout).", "Non."]
  belly:
    ask: ["<Vous avez|{Il|Elle} a> mal au ventre(| avec ça) ?", "(Et le|Le) ventre, (ça fait mal|il est douloureux) ?"]
    absent: ["Non(|, pas du tout).", "Non, pas de douleur au ventre.", "Non, ~ le ventre ça va."]
  head:
    ask: ["<Vous avez|{Il|Elle} a> mal à la tête(| avec ça) ?", "(Et des|Des) maux de tête ?"]
    absent: ["Non(|, ça non).", "Non, pas de maux de tête.", "Non, (pas du tout|heureusement)."]
  knock:
    ask_injury:
      - "<Vous avez|{Il|Elle} a> fait une chute, ou pris un coup ?"
      - "Il y a eu une chute, (un choc|un coup)(|, avant ça) ?"
      - "<Vous êtes|{Il|Elle} est> tombé{|e}, ou ~ il y a eu un choc ?"
    no_injury: ["Non, rien de tout ça.", "Non, (pas du tout|ni l'un ni l'autre).", "Non, ~ (rien|rien du tout)."]
    ask_head:
      - "<Vous vous êtes|{il|elle} s'est> cogné la tête ?"
      - "La tête a (tapé|cogné|pris un coup) ?"
      - "Il y a eu un (choc|coup) (à|sur) la tête ?"
    no_head: ["Non, pas la tête.", "Non(|, pas du tout).", "Non, ~ heureusement."]
    ask_blackout:
      - "<Vous avez|{Il|Elle} a> perdu connaissance(|, même un instant) ?"
      - "Il y a eu une perte de connaissance(|, à un moment) ?"
      - "<Vous vous êtes|{il|elle} s'est> évanoui{|e}(| à un moment) ?"
    no_blackout:
      - "Non(|, pas du tout)."
      - "Non, <je suis|{il|elle} est> resté{|e} conscient{|e}."
      - "Non, (à aucun moment|pas une seconde)."
    matters: ["C'est (bon|utile) à savoir.", "(Bien|Bon), (tant mieux|c'est déjà ça)."]
  lucid:
    ask:
      - "<Vous avez|{Il|Elle} a> les idées (bien |)claires ?"
      - "<Vous vous sentez|Vous {le|la} trouvez> (bien|tout à fait) lucide ?"
      - "Et ~ <vous êtes|{il|elle} est> bien lucide, les idées sont claires ?"
    clear:
      - "Oui, (tout à fait|complètement)."
      - "Oui, <j'ai|{il|elle} a> toute <ma|sa> tête."
      - "Oui, ~ de ce côté-là ça va."
  strength:
    ask:
      - "<Vous avez|{Il|Elle} a> moins de force dans un bras ou une jambe ?"
      - "Il y a une (faiblesse|perte de force) dans les bras, les jambes ?"
    absent: ["Non, la force est normale.", "Non(|, pas du tout).", "Non, tout (marche|fonctionne) (bien|normalement)."]
  walking:
    ask: ["<Vous marchez|{il|elle} marche> (normalement|comme d'habitude) ?", "(Et pour|Pour) marcher, ça va ?"]
    normal: ["Oui, (sans problème|normalement).", "Oui(|, ça va)."]
  skin:
    ask:
      - "Vous avez (vu|remarqué) des (boutons|taches)(| quelque part) ?"
      - "Il y a (une éruption|des plaques) sur la peau ?"
    absent: ["Non, (rien vu|rien du tout).", "Non(|, nulle part)."]
  intake:
    ask_food:
      - "(Et l'appétit|L'appétit), (c'est comment|ça donne quoi) ?"
      - "<Vous mangez|{il|elle} mange> comment(|, en ce moment) ?"
    eats: ["(Normal|Bien), comme d'habitude.", "<Je|{Il|Elle}> mange (normalement|bien).", "Comme d'habitude."]
    off_food: ["(Pas terrible|Bof), <j'ai|{il|elle} a> pas faim.", "Ben, ~ <j'ai|{il|elle} a> (pas|plus) d'appétit."]
    ask_drink:
      - "<Vous buvez|{il|elle} boit> (bien|assez|suffisamment) ?"
      - "<Vous arrivez|{il|elle} arrive> à (bien |)boire ?"
    drinks: ["Oui, (ça passe bien|sans problème).", "Oui(|, ça va|, assez)."]
    important: ["C'est important, il faut continuer.", "(Très bien|Parfait), il faut continuer comme ça."]
  sleep:
    ask:
      - "<Vous dormez|{il|elle} dort> comment(|, en ce moment) ?"
      - "(Et les|Les) nuits, (c'est comment|ça se passe comment) ?"
      - "(Et le|Le) sommeil, ça donne quoi ?"
    badly:
      - "(Pas terrible|Pas bien du tout)."
      - "Ben, ~ <je dors|{il|elle} dort> (mal|pas bien)."
      - "(Franchement|Honnêtement), <je dors|{il|elle} dort> mal."
  energy:
    ask:
      - "(Et côté|Côté|Niveau) énergie, (c'est comment|ça donne quoi) ?"
      - "(Et la|La) forme, (c'est comment|elle est comment)(|, en ce moment) ?"
      - "<Vous vous sentez|Vous {le|la} trouvez> comment, ~ niveau tonus ?"
    tired:
      - "<Je suis|{Il|Elle} est> (fatigué{|e}|à plat)."
      - "(Pas terrible|Bof), ~ <je suis|{il|elle} est> fatigué{|e}."
      - "Ben, ~ <je suis|{il|elle} est> (crevé{|e}|vidé{|e})."
  nerves:
    ask:
      - "<Vous êtes|{Il|Elle} est> (angoissé{|e}|{anxieux|anxieuse}|stressé{|e}) ?"
      - "Ça <vous |l'>(angoisse|inquiète)(|, tout ça) ?"
      - "<Vous vous sentez|Vous {le|la} sentez> (tendu{|e}|angoissé{|e}) ?"
    present:
      - "Oui, (quand même|pas mal)."
      - "Oui, ~ <je suis|{il|elle} est> (angoissé{|e}|stressé{|e})."
      - "Oui, (beaucoup|franchement oui)."
    comfort:
      - "Je (comprends|comprends bien|comprends tout à fait)."
      - "C'est (bien |)(normal|compréhensible)(|, hein)."
      - "Ça se comprend(|, vous savez)."
  overall:
    ask:
      - "(Et à|À) part ça, <vous vous sentez|{il|elle} se sent> bien ?"
      - "En dehors de ça, <vous allez|{il|elle} va> bien ?"
      - "(Et sinon|Pour le reste), tout va bien ?"
    well: ["Oui, (sinon|à part ça) ça va.", "Oui(|, tout à fait).", "Oui, ~ le reste (ça va|va bien)."]
  background:
    turn:
      - "(Maintenant|Ensuite), (quelques|deux ou trois) questions (générales|plus générales)."
      - "~ Il me faut (aussi|encore) (quelques|deux ou trois) (renseignements|informations)."
      - "~ On (passe|va passer) aux questions (habituelles|de routine)."
      - "~ Je (complète|remplis) (le|<votre|son>) dossier(| en même temps)."
      - "(Bon|Bien), parlons un peu de <vous|{lui|elle}>(|, pour le dossier)."
    turn_briskly:
      - "Encore (deux ou trois|quelques) questions, (très vite|rapidement)."
      - "Je vous pose (vite|rapidement) (les dernières questions|quelques questions pour le dossier)."
      - "Il me (manque|faut) (juste |)(une ou deux|quelques) (infos|précisions)."
      - "Je (termine|finis) (vite|rapidement) mes questions."
    ask_age:
      - "<Vous avez|{Il|Elle} a> quel âge ?"
      - "Quel âge <vous avez|{il|elle} a> ?"
      - "Vous pouvez me (donner|rappeler) <votre|son> âge(|, s'il vous plaît) ?"
    years: ["$age ans.", "<J'ai|{Il|Elle} a> $age ans.", "$age ans, docteur."]
    months: ["$age_months mois.", "{Il|Elle} a $age_months mois."]
    weeks: ["$age_weeks semaines.", "{Il|Elle} a (tout juste |)$age_weeks semaines."]
    days: ["$age_days jours.", "{Il|Elle} a (seulement|à peine) $age_days jours."]
  known:
    ask:
      - "Qu'est-ce que je dois savoir sur <votre|sa> (santé|situation), les (traitements|médicaments), la vie à la maison ?"
      - "Et ~ (côté|question) antécédents, (traitements|médicaments), mode de vie, qu'est-ce que je dois savoir ?"
      - "Et ~ <vous avez|{il|elle} a> quoi comme antécédents, comme traitements, et comment ça se passe à la maison ?"
      - "Parlez-moi (un peu |)de <vos|ses> antécédents, de <vos|ses> traitements, ~ de la vie à la maison."
      - "Et ~ sur <votre|sa> santé en général, les maladies, les traitements, qu'est-ce que je dois (savoir|noter) ?"
    scope: ["Juste ce qui a un rapport avec ça ?", "Pour aujourd'hui, vous voulez dire, ou (avant aussi|tout) ?"]
    all:
      - "Tout ce qui vous (vient|passe par la tête), je ferai le tri."
      - "Dites(-moi|) tout, même si ça (paraît|semble) sans importance."
    first:
      - "(Ben|Alors|Eh ben), ~ $history_1."
      - "$history_1."
      - "(Attendez|Voyons), ~ $history_1."
      - "~ $history_1(|, si ça peut servir)."
      - "(Alors|Bon), ~ $history_1."
    ask_more: ["(Autre chose|Quoi d'autre|Et à part ça) ?", "(D'accord|Oui), et (avec ça|quoi d'autre) ?"]
    second: ["Et (puis |)~ $history_2.", "$history_2.", "Ah oui, (et |)$history_2.", "(Sinon|Et puis aussi), $history_2."]
    third: ["Et (puis |)~ $history_3.", "Ah, et $history_3.", "$history_3(|, voilà)."]
    noted:
      - "Je (le note|note ça|note tout ça)(| dans le dossier)."
      - "(Bien|D'accord|Merci), c'est noté."
      - "C'est (utile|bon) à savoir."
  thinners:
    ask:
      - "<Vous prenez|{il|elle} prend> (un anticoagulant|quelque chose pour fluidifier le sang) ?"
      - "<Vous êtes|{Il|Elle} est> sous anticoagulant ?"
    absent: ["Non(|, rien de ce genre).", "Non, pas d'anticoagulant."]
    apixaban: ["Oui, ~ de l'(Eliquis|apixaban).", "Oui, comment ça s'appelle, ~ l'Eliquis."]
    warfarin: ["Oui, de la ~ (Coumadine|warfarine).", "Oui, ~ la Coumadine."]
    flagged:
      - "C'est important, je le (mets|note) tout en haut."
      - "Ça, je l'écris en gros, tout le monde doit le savoir."
  allergy:
    ask:
      - "<Vous êtes|{Il|Elle} est> allergique à (des médicaments|un médicament) ?"
      - "Des allergies(| à des médicaments| connues) ?"
    penicillin: ["Oui, à la ~ pénicilline.", "Oui, <je suis|{il|elle} est> allergique à la ~ pénicilline."]
    flagged: ["Je mets une alerte dans le dossier.", "Ça, je le (note|marque) en rouge."]
  tobacco:
    ask:
      - "<Vous fumez|{il|elle} fume> ?"
      - "(Et le|Le) tabac, <vous fumez|{il|elle} fume> ?"
      - "<Vous êtes|{Il|Elle} est> {fumeur|fumeuse} ?"
    smokes: ["Oui.", "Oui, ~ (malheureusement|hélas|c'est vrai).", "Oui, <je|{il|elle}> fume."]
    no_lecture: ["Je vais pas faire de leçon de morale aujourd'hui.", "Le sermon, ce sera pour une autre fois."]
  jabs:
    ask: ["(Les|<Vos|Ses>) vaccins sont à jour ?", "<Vous avez|{Il|Elle} a> (eu|fait) tous <vos|ses> vaccins ?"]
    complete: ["Oui, tous.", "Oui, tout est à jour."]
  home:
    ask: ["<Vous vivez|{il|elle} vit> seul{|e} ?", "(Et à|À) la maison, <vous êtes|{il|elle} est> seul{|e} ?"]
    alone: ["Oui, {tout seul|toute seule}.", "Oui, <je vis|{il|elle} vit> seul{|e}."]
  rest:
    ask:
      - "Il y a (autre chose|encore quelque chose) que je (dois|devrais) savoir ?"
      - "Est-ce qu'il y a autre chose dont on n'a pas parlé ?"
      - "Vous (voyez|pensez à) autre chose (d'important|à signaler) ?"
      - "Il y a autre chose (à me signaler|d'important à savoir) ?"
    nothing:
      - "Non, ~ (là, |)je vois pas."
      - "Pas que je sache."
      - "Non, je (crois|pense) pas."
      - "~ Non, rien (ne me vient|qui me vienne à l'esprit)."
  parking:
    pause:
      - "(Une seconde|Un instant), je prends mon matériel."
      - "Je (sors|prépare) juste mon matériel."
    digress:
      - "Dites donc, c'est pas simple à trouver, votre entrée, parce que d'abord on…"
      - "Vous savez qu'on (tourne en rond|se perd), ici ? On suit les panneaux et puis…"
      - "Quel labyrinthe, cet hôpital, (au début|d'abord) on arrive devant…"
    stop:
      - "Pardon, je vous (coupe|arrête), il y a du monde qui attend."
      - "Excusez-moi de vous interrompre, on a (beaucoup|pas mal) de monde aujourd'hui."
    resume:
      - "Oui, bien sûr. C'est mal indiqué, (c'est tout|voilà)."
      - "Ah, pardon, je disais juste ça pour les panneaux. Allez-y."
  start:
    turn:
      - "Je vais (maintenant |)prendre (les|<vos|ses>) constantes."
      - "~ On (passe|va passer) aux (mesures|constantes)."
      - "(Bon|Bien|Allez), ~ on va prendre les constantes."
      - "Alors, ~ on va (voir|regarder) ce que donnent les constantes."
      - "Alors, ~ je vais prendre (quelques|deux ou trois) mesures."
    turn_briskly:
      - "Je prends les constantes (tout de suite|immédiatement)."
      - "On prend les constantes (tout de suite|sans attendre)."
      - "Je branche le scope (tout de suite|sans attendre) pour avoir <vos|ses> constantes."
      - "Je vais prendre les constantes, ça va aller (très |)vite."
    turn_errand:
      - "Je fais (quand même |)un (petit|rapide) contrôle, comme pour tout le monde."
      - "On prend les constantes à tout le monde, ici, donc à <vous|{lui|elle}> aussi."
    hurt: ["Ça (va lui faire|lui fait) mal ?", "C'est douloureux, pour {lui|elle} ?"]
    painless:
      - "Non, et vous pouvez {le|la} garder (contre|près de) vous."
      - "Non, rien de méchant, restez (juste |bien |)à côté."
    sleeve: ["J'enlève (ma veste|mon manteau|mon pull) ?", "Faut que je retire (ma veste|mon gilet) ?"]
    one_arm: ["(Juste une manche|Non, un bras dégagé), ça (suffit|ira).", "Dégagez-moi un bras, (c'est tout|ça suffira)."]
    ready: ["(Oui, |)allez-y.", "(D'accord|Très bien|Entendu).", "Oui, bien sûr."]
  pressure:
    cuff:
      - "Je (mets|pose) le brassard, ça va serrer (un peu|un petit peu)."
      - "(Le|Voilà le) brassard, ça (serre|comprime) (quelques secondes|un instant)."
      - "Ça va (gonfler|serrer) (un peu |)autour du bras."
    tight: ["(Ouh|Ah oui), ça serre.", "Oui, je (le sens|sens que ça serre)."]
    value:
      - "(La|<votre|sa>) tension est à $systolic sur $diastolic."
      - "(J'ai|Je trouve) une tension à $systolic sur $diastolic."
      - "Alors, ~ la tension, elle est à $systolic sur $diastolic."
      - "(Voyons|Alors), ~ on a $systolic sur $diastolic de tension."
      - "Pour la tension, (on est à|ça donne) $systolic sur $diastolic."
    ask: ["C'est (bien|normal|bon), ça ?", "Et c'est (correct|bien) ?"]
    fine: ["Oui, c'est une (bonne tension|tension normale).", "Oui, (rien à dire|c'est tout à fait normal)."]
    high: ["C'est (trop haut|élevé|haut).", "Elle est (quand même |)(haute|élevée)."]
    low: ["C'est (bas|trop bas).", "Je la trouve basse."]
  pulse:
    value:
      - "(Le|<votre|son>) (pouls|rythme cardiaque) est à $heart_rate."
      - "(J'ai|Je trouve|On a) un pouls à $heart_rate par minute."
      - "Alors, ~ le pouls, il est à $heart_rate."
      - "Le cœur (bat|est) à $heart_rate par minute."
      - "Pour le pouls, ~ on est à $heart_rate."
    fast:
      - "C'est (rapide|trop rapide)."
      - "Ça va (quand même |)vite."
      - "C'est plus rapide que ce que je voudrais."
    slow: ["C'est (lent|très lent).", "Ça bat (plutôt |)lentement."]
    alarm: ["(Tant que ça|Autant) ? Mais c'est beaucoup trop !", "C'est pas (un peu|beaucoup) trop rapide, ça ?"]
    normal:
      - "Un petit cœur bat plus vite que le nôtre. À son âge, c'est normal."
      - "Chez les (petits|tout-petits) ça va toujours plus vite, (c'est normal|rien d'anormal)."
    heard: ["D'accord.", "Hm-hm.", "Ah, (d'accord|bon).", "Oui."]
  oxygen:
    clip:
      - "Je (mets|pose) (la|cette) petite pince (au bout du|sur le) doigt."
      - "(Maintenant|Là), je (mets|pose) (un|le) (capteur|petit capteur) sur le doigt."
    term:
      - "(La|<votre|sa>) (saturation|sat) est à $spo2."
      - "La saturation, on est à $spo2(| pour cent)."
      - "(J'ai|Je lis) une saturation à $spo2."
    what: ["(C'est quoi|Ça veut dire quoi), ça ?", "La quoi ?", "Ça me (parle pas|dit rien), ça."]
    explain:
      - "C'est (la quantité|le taux) d'oxygène dans le sang."
      - "(Pardon, |)c'est l'oxygène (dans le|du) sang(|, en pourcentage)."
      - "Ça (mesure|indique) si le sang est bien oxygéné."
    value:
      - "L'oxygène est à $spo2 pour cent."
      - "Alors, ~ pour l'oxygène, on est à $spo2 pour cent."
      - "Le taux d'oxygène dans le sang est à $spo2."
      - "(J'ai|On a) $spo2 pour cent d'oxygène dans le sang."
      - "Pour l'oxygène, ~ on est à $spo2."
    low: ["C'est plus bas que ce que je voudrais.", "C'est (trop bas|insuffisant)."]
    good: ["C'est (très bien|parfait|bon).", "(Impeccable|Très bien)."]
    heard: ["D'accord.", "Hm-hm.", "Ah, (d'accord|bon).", "Très bien."]
  breathing:
    value:
      - "Je compte $respiratory_rate respirations par minute."
      - "<Vous respirez|{il|elle} respire> $respiratory_rate fois par minute."
      - "La (respiration|fréquence respiratoire) est à $respiratory_rate par minute."
      - "Pour la respiration, ~ on est à $respiratory_rate par minute."
    fast: ["C'est plus rapide que la normale.", "C'est (trop |très |)rapide, ça."]
  warmth:
    probe:
      - "(Maintenant|Allez|Hop), le thermomètre dans l'oreille."
      - "Je (mets|passe) le thermomètre dans l'oreille."
      - "Un petit bip dans l'oreille, pour la température."
    value:
      - "(La|<votre|sa>) température est à $temperature."
      - "Alors, ~ la température, elle est à $temperature."
      - "Le thermomètre (affiche|indique) $temperature."
      - "(J'ai|On a) une température à $temperature."
      - "Pour la température, ~ on est à $temperature."
    raised: ["C'est (trop haut|élevé|au-dessus de la normale).", "Il y a de la fièvre, là."]
    cold: ["C'est (beaucoup|bien) trop bas.", "C'est une hypothermie, c'est bien trop bas."]
    heard: ["D'accord.", "Hm-hm.", "Ah, (d'accord|bon).", "Oui."]
  consciousness:
    test:
      - "Allez, on me regarde, et on me serre (la main|les doigts)."
      - "On regarde (par ici|vers moi). Et maintenant on serre ma main."
    value: ["Le (score de |)Glasgow est à $glasgow.", "Ça (fait|donne) un Glasgow à $glasgow."]
    what: ["C'est quoi, (ça|ce score) ?", "Glasgow, comme la ville ?"]
    explain:
      - "C'est une note pour l'état de conscience, et le maximum, c'est 15."
      - "C'est un score sur 15, qui dit si on est bien réveillé."
  score:
    ask:
      - "La douleur, vous la (mettez|notez) à combien, de zéro à dix ?"
      - "(De zéro à|Entre zéro et) dix, vous avez mal à combien(|, là) ?"
      - "Si vous (deviez mettre|deviez donner) une note à la douleur, (sur|de zéro à) dix ?"
      - "(Et la|Maintenant la) douleur, (vous diriez|c'est) combien sur dix ?"
    ask_child:
      - "Vous pouvez lui demander combien {il|elle} a mal, de zéro à dix ?"
      - "Demandez-lui une note pour la douleur, (entre zéro et|sur) dix."
    which_way: ["Dix c'est bien, comme à l'école ?", "Dix, c'est ~ le mieux ou le pire ?"]
    scale:
      - "(Ici, |)zéro c'est rien du tout, et dix c'est le pire."
      - "Zéro, (c'est aucune douleur|on ne sent rien), et dix, c'est la pire douleur (imaginable|possible)."
    given:
      - "~ $pain."
      - "~ $pain(, je pense|, à peu près)."
      - "Je dirais ~ $pain."
      - "(Ben|Oh), $pain(|, par là)."
      - "(Mettez|Disons) $pain(| sur dix)."
    relayed: ["Combien, {mon chéri|ma chérie} ? {Il|Elle} dit $pain.", "{Il|Elle} (me dit|répond) ~ $pain."]
    judged:
      - "D'après ce que je vois, ~ j'estime la douleur à $pain sur dix."
      - "À {le|la} voir, ~ je dirais une douleur à $pain sur dix."
    relief:
      - "C'est (beaucoup|fort), on va (soulager ça|donner un antalgique)."
      - "C'est (élevé|pas rien), je prévois (quelque chose|un médicament) contre la douleur."
      - "À ce niveau-là, on (donne|passe) un antidouleur (rapidement|sans tarder)."
    mild: ["Ça reste (donc |)supportable.", "(Bon|D'accord), c'est (léger|modéré)."]
  look:
    pupils:
      - "Je (passe|mets) (juste |)une petite lumière dans les yeux."
      - "Un (petit |)coup de lampe, pour (voir |)les pupilles."
    listen:
      - "Je vais (aussi |)écouter le cœur et les poumons."
      - "J'écoute (le cœur et les poumons|rapidement la poitrine), attention, le stéthoscope est (un peu |)froid."
    feel:
      - "Je vais (palper|toucher) le ventre, (tout |)doucement."
      - "Je (regarde|palpe) aussi le ventre, j'y vais doucement."
    inspect:
      - "Je vais (regarder ça|jeter un œil) de (plus |)près, (doucement|sans brusquer)."
      - "(Montrez-moi|Faites-moi voir) ça de plus près, j'y vais doucement."
    mouth: ["Je regarde dans la bouche avec (la|ma) lampe.", "On ouvre (grand |)la bouche, (j'éclaire|je regarde)."]
    consent: ["(Oui, |)allez-y.", "D'accord.", "Oui(|, bien sûr).", "Bien sûr."]
    done:
      - "(Voilà|Merci), (c'est déjà fini|j'en sais assez pour l'instant)."
      - "(C'est fait|Terminé), (pas besoin de plus|ça me suffit) pour le moment."
      - "(Voilà|Bien), j'ai (fini|vu ce que je voulais)."
  figures:
    ask:
      - "Et alors, (ils disent quoi, ces chiffres|vous en pensez quoi) ?"
      - "Ça donne quoi, (tout ça|ces mesures) ?"
      - "Qu'est-ce que ça (veut dire|signifie), tout ça ?"
    good:
      - "Les (constantes|mesures) sont (toutes |)(bonnes|normales)."
      - "Rien à (redire|signaler) sur (les|ces) chiffres."
      - "Tout ce que (je mesure|j'ai mesuré) est (normal|correct|bon)."
    not_all:
      - "Les (constantes|mesures) sont (bonnes|correctes), mais ça ne dit pas tout."
      - "Les chiffres sont bons, mais ~ ce que vous me racontez compte (autant|aussi)."
    heard: ["D'accord.", "Hm-hm.", "Ah, (d'accord|bon).", "Bon."]
  at_once:
    turn:
      - "Ça ne peut pas attendre, on <vous |l'>(installe|emmène) (tout de suite|immédiatement)."
      - "On <vous |l'>emmène (directement|tout de suite) (au déchocage|en salle de soins)."
      - "(Écoutez|Bon), là (il faut faire vite|c'est urgent). <Vous passez|{il|elle} passe> (tout de suite|en priorité)."
      - "On (va|part) (directement|tout de suite) en salle (de déchocage|d'urgence), ~ c'est prioritaire."
      - "On <vous|{le|la}> prend en charge (immédiatement|maintenant), ~ sans passer par la salle d'attente."
    how_bad:
      - "C'est ~ grave(|, docteur) ?"
      - "(Oh là là|Mon Dieu), c'est (si grave|dangereux) ?"
      - "C'est quelque chose de (grave|sérieux) ?"
    honest:
      - "C'est possible, je ne sais pas encore. Donc on ne prend (aucun|pas de) risque."
      - "Ça peut être sérieux, et ~ je veux en avoir le cœur net (au plus vite|rapidement)."
      - "Je ne peux pas (encore |)le dire, mais dans le doute on (agit|n'attend pas)."
    rinse:
      - "On continue à rincer l'œil, et pendant un bon moment."
      - "Le rinçage va durer (longtemps|un bon moment)."
    team:
      - "(L'équipe|Mon collègue) prend le relais, avec (un moniteur|un scope) et une perfusion."
      - "On va <vous|{le|la}> mettre sous (surveillance|scope) et poser une perfusion."
      - "Plusieurs personnes vont (arriver|venir) en même temps, pour le (moniteur|scope) et la perfusion."
      - "(Une|Toute une) équipe (nous attend|est prête), on va ~ brancher un moniteur et poser une perfusion."
    calm_room:
      - "On a une pièce au calme, quelqu'un reste là et le médecin arrive."
      - "Ce sera une chambre tranquille, avec un soignant et un médecin tout de suite."
    ecg:
      - "On fait un (électrocardiogramme|électro) (tout de suite|immédiatement)."
      - "On (enregistre|va enregistrer) le cœur (sans attendre|en arrivant), avec un électro."
      - "Dès qu'on y est, on fait (un |l')électrocardiogramme."
    minutes:
      - "Avec ces signes-là le temps compte, j'appelle le neurologue."
      - "Je préviens le neurologue (maintenant|tout de suite), chaque minute compte."
    oxygen:
      - "On va <vous|lui> (donner|mettre) de l'oxygène, (au|avec un) masque."
      - "On (démarre|met) l'oxygène au masque (tout de suite|dès maintenant)."
    scan:
      - "Il y aura (sûrement|sans doute) un scanner de la tête."
      - "On fera probablement un scanner (du crâne|cérébral)."
    obstetrics:
      - "J'appelle (le gynécologue|la gynéco) (tout de suite|maintenant)."
      - "Le gynécologue de garde va être prévenu (immédiatement|tout de suite)."
    paediatrics:
      - "Le pédiatre arrive, et vous (restez|pouvez rester) avec {lui|elle}."
      - "J'appelle le pédiatre, vous ne {le|la} quittez pas."
    surgeon:
      - "J'appelle le chirurgien (tout de suite|maintenant)."
      - "Le chirurgien de garde va venir (tout de suite|directement)."
    poison: ["J'appelle (aussi|en même temps) le centre antipoison.", "On prend l'avis du centre antipoison."]
    bloods:
      - "On fait (aussi |)une prise de sang (tout de suite|dans la foulée)."
      - "On prélève un bilan sanguin, il part (immédiatement|tout de suite) au labo."
    relief:
      - "On <vous|lui> donne (aussi |)quelque chose contre la douleur."
      - "Et on s'occupe de la douleur tout de suite."
    taken_in:
      - "Ah, ~ d'accord."
      - "(Oui|Bon), allez-y."
      - "D'accord, ~ s'il le faut."
      - "Oh là là. (D'accord|Bon)."
      - "Oui, (d'accord|entendu)."
    things:
      - "Mais faut (d'abord |)que j'appelle chez moi, parce que…"
      - "Attendez, je (dois|voudrais) (d'abord |)prévenir à la maison que…"
    no_time:
      - "L'infirmière va s'en (occuper|charger), (là c'est vous d'abord|vous passez avant)."
      - "Pardon, pas maintenant, l'infirmière le fera pour vous."
    yields: ["Bon, du moment qu'ils sont prévenus.", "D'accord, tant que quelqu'un appelle."]
    fasting:
      - "(Pour l'instant|À partir de maintenant), rien à manger ni à boire."
      - "Il faut rester à jeun(|, sans rien boire non plus)."
  shelter:
    turn:
      - "Je ne veux pas <que vous retourniez|qu'{il|elle} retourne> en salle d'attente. On y va (maintenant|ensemble)."
      - "<Vous n'allez|{il|elle} ne va> pas attendre, on s'occupe de <vous|{lui|elle}> tout de suite."
    company:
      - "On a une pièce (à part|au calme), et quelqu'un reste avec <vous|{lui|elle}>."
      - "Ce sera une chambre à l'écart, et on ne <vous|{le|la}> laisse pas seul{|e}."
    body:
      - "Un médecin vérifie d'abord que tout va bien physiquement."
      - "On commence (tout de suite |)par un examen médical, pour voir si tout va bien."
    obstetrics: ["Le gynécologue va venir (voir|surveiller) le bébé.", "J'appelle aussi la maternité, pour le bébé."]
    psychiatry:
      - "Quelqu'un de l'équipe (psy|de psychiatrie) va venir (discuter|<vous|lui> parler)."
      - "Je demande au psychiatre de (passer|venir), pour parler tranquillement."
    consent:
      - "On explique chaque étape avant, et c'est <vous|{lui|elle}> qui <décidez|décide>."
      - "Rien ne se fera sans explication, ni sans <votre|son> accord."
    must: ["C'est (vraiment |)nécessaire(|, tout ça) ?", "~ Il faut vraiment ?"]
    needed: ["Oui, <votre|sa> sécurité passe avant tout.", "Oui, je veux d'abord <vous|{le|la}> savoir en sécurité."]
    accepts: ["~ D'accord.", "Bon, d'accord.", "Bon, ~ je veux bien."]
  soon:
    turn:
      - "(Bon|Bien|Alors), ça, il faut (le regarder|s'en occuper) (aujourd'hui|ici, aujourd'hui)."
      - "~ Je (préfère|veux) qu'on (regarde ça|fasse le point) (ici|sur place), (aujourd'hui|sans remettre à demain)."
      - "Je ne <vous|{le|la}> laisse pas (repartir|rentrer) comme ça, on (regarde|vérifie) ça ici."
      - "Bon, ~ ça (mérite|demande) un (vrai examen|examen complet), ici et aujourd'hui."
      - "Vu tout ça, ~ ça relève bien des urgences, il faut voir ça aujourd'hui."
    begin:
      - "Ce qui va se passer(| maintenant), c'est que…"
      - "(La suite|L'étape suivante), c'est qu'on va…"
      - "Je vais (donc |)(demander|faire en sorte) que…"
    how_bad:
      - "Mais c'est ~ grave ?"
      - "Pardon, (faut s'inquiéter|c'est sérieux) ?"
      - "C'est rien de (grave|méchant), au moins ?"
    honest:
      - "Je ne peux pas encore le dire, c'est pour ça qu'on (regarde|vérifie). Je reprends."
      - "On en saura plus après l'examen. Je vous (explique|dis) la suite."
    wait:
      - "(Un|Mon) collègue va <vous|{le|la}> voir (d'ici|dans les) deux heures(|, à peu près)."
      - "Ce sera <votre|son> tour (d'ici deux heures environ|dans deux heures au plus tard)."
      - "Il y a (au plus|au maximum) deux heures d'attente (pour|avant de) voir (le médecin|mon collègue)."
      - "D'ici deux heures (environ|à peu près), un (collègue|médecin) (viendra|passera) <vous |l'>examiner."
      - "Comptez (jusqu'à|au plus) deux heures, et un (collègue|médecin) <vous|{le|la}> (reçoit|prend)."
    clock:
      - "Donc <je peux|on peut> (partir|rentrer) et revenir dans deux heures ?"
      - "Ah, alors <je reviens|on revient> dans deux heures ?"
    stay:
      - "Non, (restez ici|ne partez pas), ça peut être (plus tôt|avant)."
      - "Non, non, il faut rester, ça ira peut-être plus vite."
    long: ["(Tant que ça|Deux heures) ?", "(Ouh là|Ah), c'est long(|, quand même)."]
    order:
      - "Les plus graves passent d'abord, mais ça peut aller plus vite."
      - "Je sais, on prend par ordre de gravité. Ce sera peut-être (moins|plus court)."
    accepts:
      - "(D'accord|Bon), <j'attends|on attend>."
      - "(Bon|Oui), (très bien|entendu)."
      - "D'accord."
      - "(Bon, ben|Je comprends), d'accord."
  meanwhile:
    ecg: ["(En attendant|D'ici là), l'infirmière (fait|va faire) un ~ ECG.", "On fait (déjà|entre-temps) un ECG."]
    ecg_what: ["Un quoi ?", "C'est quoi, (ça, |)un ECG ?"]
    ecg_plain:
      - "Un tracé du cœur, avec des (pastilles|électrodes) collées. Ça ne fait pas mal."
      - "Pardon, on enregistre le cœur avec des petits patchs. On ne sent rien."
    xray:
      - "Il faudra peut-être une radio, donc (d'ici là|en attendant) on ne force pas."
      - "On fera peut-être une radio, donc ~ d'ici là, il faut bouger le moins possible."
    wound:
      - "On va (bien |)nettoyer, et vérifier le vaccin (antitétanique|contre le tétanos)."
      - "Ce sera (lavé|désinfecté), et on fera le point sur le vaccin contre le tétanos."
    burn:
      - "L'infirmière va (couvrir|protéger) ça en attendant."
      - "On met (déjà |)un pansement dessus(|, en attendant)."
    belly:
      - "Il y aura sûrement une prise de sang et une analyse d'urine. Il ne faut rien manger d'ici là."
      - "On (regardera|vérifiera) sans doute le sang et les urines, donc rien à manger pour l'instant."
    urine: ["On va (aussi |)analyser les urines.", "Il nous faudra (si possible |)un peu d'urine, pour le labo."]
    head:
      - "Après un choc à la tête, l'infirmière passe (de temps en temps|régulièrement)."
      - "À cause du choc à la tête, on viendra <vous|{le|la}> (voir|surveiller) de temps en temps."
    eye:
      - "On testera la vue. (D'ici là|En attendant), on ne se frotte pas les yeux."
      - "On va tester la vue, et d'ici là, il faut surtout pas se frotter les yeux."
    nose:
      - "Si ça saigne, on penche la tête en avant et on pince le nez. L'infirmière va passer voir."
      - "Quand ça saigne, tête en avant, et on serre bien le nez. L'infirmière viendra vérifier."
    pregnancy: ["Je demande (aussi |)l'avis du gynécologue.", "On (en parle|voit ça) avec le gynécologue de garde."]
    mind:
      - "Je vais trouver un (coin|endroit) (calme|tranquille) pour attendre."
      - "L'attente peut se faire au calme, je m'en occupe."
    lungs:
      - "Il vaut mieux rester bien assis{|e}, et on (recontrôle|reprendra) l'oxygène."
      - "La position assise, c'est le mieux. On (remesure|revérifie) l'oxygène (tout à l'heure|ensuite)."
    relief:
      - "Pour la douleur, on va <vous|lui> donner quelque chose (tout de suite|sans attendre)."
      - "Je <vous|lui> fais (déjà |)donner quelque chose contre la douleur."
    fever:
      - "L'infirmière va voir ce qu'on peut <vous|lui> donner pour la fièvre."
      - "Pour la fièvre, l'infirmière va (passer <vous|lui> donner|apporter) quelque chose."
    child:
      - "Il y a un coin (enfants|pour les enfants), et vous restez avec {lui|elle}."
      - "Vous pouvez (patienter|attendre) ensemble côté (enfants|pédiatrie)."
    bloods:
      - "L'infirmière fera (sûrement|sans doute) une prise de sang (entre-temps|en attendant)."
      - "On va probablement (lancer|faire) (déjà |)un bilan sanguin."
    agrees: ["(D'accord|Entendu|Très bien).", "(Ça marche|C'est entendu).", "Oui, (d'accord|très bien)."]
    warn:
      - "Si (ça change|ça s'aggrave), vous (le dites|le signalez) (tout de suite|aussitôt) à l'accueil."
      - "Si ça (empire|va moins bien) (entre-temps|pendant l'attente), venez (nous voir|à l'accueil) (aussitôt|tout de suite)."
      - "Et au moindre (changement|signe nouveau), vous (nous appelez|nous faites signe)(| tout de suite)."
      - "Si ça (se dégrade|empire) pendant l'attente, ~ vous (nous appelez|prévenez l'accueil) tout de suite."
    will:
      - "(Entendu|D'accord|Promis)."
      - "Oui, (je le ferai|comptez sur moi)."
      - "(D'accord|Très bien), (je préviendrai|c'est compris)."
  later:
    turn:
      - "(Bon|Alors|Bien), je ne vois rien (d'urgent|qui presse) (pour l'instant|aujourd'hui)."
      - "(Pour moi|Tout compte fait), ~ (ce n'est pas une urgence|ça ne relève pas des urgences)."
      - "Je ne (trouve|relève) (aucun|pas de) signe (d'alerte|de gravité)(|, heureusement)."
      - "La bonne nouvelle, c'est que ~ ça (ne presse pas|n'a rien d'urgent)."
      - "~ Il n'y a pas (besoin|de raison) de rester (aux urgences|ici) (aujourd'hui|pour ça)."
    turn_errand:
      - "Médicalement, rien ne presse, et on ne fait pas ça ici."
      - "Il n'y a rien d'urgent, donc ~ je vais vous (réorienter|adresser ailleurs)."
    relieved: ["Ah, (tant mieux|ouf).", "Ça me (rassure|soulage).", "(Bon|Ah), (c'est déjà ça|je préfère ça)."]
    missed_pill:
      - "Il faut prendre le comprimé oublié maintenant, et continuer la plaquette. En cas de doute, demandez au pharmacien."
      - "On prend la pilule oubliée tout de suite, et la suite comme d'habitude. Le pharmacien peut vous conseiller."
    morning_after:
      - "La pilule du lendemain, c'est à la pharmacie, sans ordonnance. Allez-y aujourd'hui, le plus tôt possible."
      - "Le pharmacien vous donnera la pilule du lendemain. Il faut y aller aujourd'hui, plus c'est tôt, mieux ça marche."
    today:
      - "Appelez le médecin traitant aujourd'hui, il vous (conseillera|dira quoi faire)."
      - "Demandez conseil au généraliste dès aujourd'hui, un coup de fil suffit."
    gp:
      - "Vous pouvez voir ça avec le médecin traitant (dans les jours qui viennent|cette semaine)."
      - "Prenez (simplement |)rendez-vous chez (le généraliste|le médecin traitant), (dans la semaine|ces jours-ci)."
      - "Le (généraliste|médecin traitant) peut très bien s'en (occuper|charger), (d'ici|dans) quelques jours."
      - "C'est plutôt à voir avec (le|<votre|son>) médecin traitant, ~ (dans les jours qui viennent|dans la semaine)."
    dentist:
      - "Il faut voir ça avec le dentiste, (dans les jours qui viennent|cette semaine)."
      - "Appelez le dentiste pour un rendez-vous (dans la semaine|ces jours-ci)."
    prescription:
      - "L'ordonnance, c'est le médecin traitant, appelez-le aujourd'hui. La pharmacie peut (souvent |)dépanner."
      - "Demandez l'ordonnance au généraliste dès aujourd'hui. D'ici là, voyez avec le pharmacien."
    paper:
      - "Pour ce genre de (papier|document), c'est le médecin traitant."
      - "Ces papiers-là, il faut les demander au généraliste."
    nurse:
      - "Une infirmière (de ville|libérale) peut le faire, pas besoin de voir un médecin."
      - "Appelez un cabinet (infirmier|d'infirmières), ça se fait sans consultation."
    tonight:
      - "Ça peut (vraiment |)attendre jusque-là ?"
      - "Et ça peut attendre quelques jours, vous (croyez|pensez) ?"
    ordinary:
      - "Oui, un rendez-vous (normal|classique), ça suffit."
      - "Oui, ça ne presse pas, une consultation normale suffit."
    here:
      - "On peut pas faire ça ici, (puisque|maintenant que) je suis là ?"
      - "Et ici, c'est (vraiment |)pas possible ?"
    why_not:
      - "Je comprends, mais les vraies urgences passent (avant|d'abord). Vous attendriez des heures."
      - "Ce serait des heures d'attente, (les cas graves passent|tout ce qui est urgent passe) devant."
    wasted:
      - "<Je suis venu{|e}|On est venus> pour rien, alors ?"
      - "Donc ~ (c'était pas la peine de venir|<je me suis inquiété{|e}|on s'est inquiétés> pour rien)(|, finalement) ?"
    right:
      - "Non, dans le doute, (on a raison de|il vaut mieux) demander."
      - "Non, mieux vaut venir (une fois de trop|pour rien que trop tard)."
    relief:
      - "Pour la douleur, <vous pouvez|{il|elle} peut> prendre du paracétamol(| en attendant)."
      - "En attendant, du paracétamol si ça fait mal."
    accepts:
      - "(D'accord|Bon), je (vais faire ça|m'en occupe)."
      - "(Très bien|D'accord|Entendu)."
      - "Oui, (ça marche|je comprends)."
      - "Bon, on fait comme ça."
  safety:
    begin: ["(Encore une|Une dernière) chose, c'est important que…", "Ce que je voulais (aussi |)vous dire, c'est…"]
    what_if:
      - "(Mais|Et) si ça (tourne mal|empire)(| quand même) ?"
      - "Pardon, mais ~ si ça (va pas|s'arrange pas), je fais quoi ?"
    coming: ["(Justement|Eh bien), j'y (venais|arrive).", "C'est (justement|exactement) ce que j'allais dire."]
    general:
      - "Si ça (s'aggrave|empire) ou (s'il y a du nouveau|si autre chose apparaît), vous revenez."
      - "En cas (d'aggravation|d'aggravation ou de nouveau symptôme), (il faut revenir|revenez) (nous voir|aux urgences)."
      - "Si (ça va moins bien|quelque chose change), (n'hésitez pas à|vous pouvez toujours) revenir."
      - "(Revenez|Reconsultez) (sans hésiter|sans attendre) si ça (se dégrade|s'aggrave)."
    anything_new:
      - "Si quelque chose de nouveau vous inquiète, (vous revenez|revenez nous voir)."
      - "S'il y a (du nouveau|le moindre changement), vous savez où nous trouver."
      - "En cas de nouveau symptôme, vous pouvez (toujours|bien sûr) revenir."
    head:
      - "En cas de vomissements ou de somnolence, il faut revenir tout de suite, même la nuit."
      - "Et revenez immédiatement <si vous vomissez|{s'il|si elle} vomit>, ou en cas de somnolence."
    child:
      - "{S'il|Si elle} devient somnolent{|e} ou ne boit plus, vous venez (tout de suite|aussitôt)."
      - "Et surtout, ~ {s'il|si elle} est somnolent{|e} ou refuse de boire, vous revenez tout de suite."
    wound:
      - "Il faut (aussi|surtout) consulter si une rougeur s'étend, ou s'il y a du pus."
      - "Revenez (aussi|surtout) si ça devient de plus en plus rouge, ou si ça coule."
    limb:
      - "Revenez (aussi|surtout) si ça gonfle beaucoup ou si ça s'engourdit."
      - "Il faut aussi consulter en cas de gros gonflement, ou de perte de sensibilité."
    back:
      - "Si les jambes faiblissent ou si uriner devient difficile, revenez tout de suite."
      - "Et revenez immédiatement si les jambes lâchent ou si ça bloque pour uriner."
    chest:
      - "En cas de gros essoufflement ou d'oppression dans la poitrine, appelez le Samu."
      - "Et si ça serre dans la poitrine ou si l'air manque, vous appelez le Samu."
    belly:
      - "En cas de douleur (forte|violente) ou de sang, (n'attendez pas|revenez tout de suite)."
      - "Et revenez immédiatement si ça fait très mal ou si vous voyez du sang."
    eye:
      - "Si la vue baisse (d'un coup|brutalement), revenez tout de suite."
      - "Et revenez immédiatement en cas de baisse (brutale|soudaine) de la vue."
    mind:
      - "Et si un jour c'est trop lourd, appelez ou venez, jour et nuit."
      - "Si ça ne va (vraiment |)plus, on est là jour et nuit."
    will:
      - "(Entendu|D'accord|Compris)."
      - "(D'accord|Très bien), (je surveille|je retiens)."
      - "Oui, (promis|c'est noté)."
      - "Ça marche."
  through:
    turn:
      - "La salle est (prête|libre), je (transmets|vais transmettre) tout à l'équipe."
      - "Ils sont prêts, je leur (dis|explique) (moi-même |)ce que vous m'avez (raconté|décrit)."
      - "Je (mets|mettrai) (l'équipe|mes collègues) au courant, (la salle|le box) est libre."
      - "Il y a (un box|un lit) (de libre|qui attend), et je fais les transmissions."
    along: ["Je peux (venir|l'accompagner|rester avec {lui|elle}) ?", "J'ai le droit de (venir|vous suivre) ?"]
    come:
      - "Oui, venez, ils auront (sûrement |)des questions pour vous."
      - "Bien sûr, l'équipe (voudra|va vouloir) vous parler."
    stay: ["Vous venez aussi ?", "Vous serez là aussi ?"]
    staying:
      - "Oui, je vous rejoins, et je reste jusqu'à ce que mon collègue prenne le relais."
      - "Oui, j'arrive juste derrière vous, pour passer le relais à mon collègue."
    go:
      - "(Allez|Bon), on <vous |l'>emmène, à tout de suite."
      - "C'est parti, (courage, |)à tout de suite."
      - "On <vous |l'>installe maintenant, à tout de suite."
      - "Allez, je vous retrouve là-bas, à tout de suite."
    thanks: ["Merci(| beaucoup).", "(Oui|D'accord), merci(|, docteur).", "Merci, docteur."]
  parting:
    recap_wait:
      - "Donc vous (patientez|attendez) (ici|à côté), et on (vous appelle|vient vous chercher)."
      - "(Voilà|Bon), vous pouvez (vous asseoir|vous installer) (en salle d'attente|à côté), on vous appellera."
      - "Donc pour l'instant, ~ vous patientez à côté, et (on viendra|quelqu'un viendra) vous chercher."
      - "Je <vous |l'>(inscris|ajoute) sur la liste, et ~ on vous appellera."
    recap_home:
      - "Donc vous pouvez rentrer, et vous appelez (vous-même le cabinet|le cabinet de votre côté)."
      - "(En résumé|Voilà), ~ retour à la maison, et un (coup de fil|appel) au cabinet, pour la suite."
      - "On a (fini|terminé) ici, ~ il vous reste (juste |)à téléphoner au cabinet."
      - "(Bon|Voilà), ~ je vous laisse rentrer, et c'est vous qui appelez le cabinet."
    ask:
      - "Vous avez (des questions|une question)(|, de votre côté) ?"
      - "Vous voulez me demander quelque chose ?"
      - "(Il reste|Il y a) des questions ?"
      - "Est-ce que vous avez des questions ?"
    phone:
      - "Je peux (appeler|téléphoner) (chez moi|à la maison), en attendant ?"
      - "J'ai le droit de passer un coup de fil ?"
    phone_yes:
      - "(Bien sûr|Oui), tant que vous nous entendez appeler."
      - "Oui, mais restez (dans le coin|à portée de voix)."
    drink:
      - "<Je peux|{il|elle} peut> manger ou boire (quelque chose|un peu) ?"
      - "Et (manger|grignoter) ou boire, c'est (possible|permis) ?"
    drink_ask: ["Demandez d'abord à l'infirmière(|, par prudence).", "Pas sans (l'accord|le feu vert) de l'infirmière."]
    overnight:
      - "<Je vais|{il|elle} va> (devoir |)(rester cette nuit|passer la nuit ici) ?"
      - "~ Vous allez <me|{le|la}> garder(|, vous pensez) ?"
    too_soon:
      - "C'est trop tôt pour le dire, mon collègue (décidera|verra)."
      - "Je ne sais pas encore, c'est le collègue qui (tranchera|vous le dira)."
    letter: ["Le médecin traitant sera (prévenu|au courant) ?", "Vous envoyez (un mot|quelque chose) au généraliste ?"]
    letter_yes: ["Oui, j'envoie un (petit |)compte rendu.", "Oui, il (reçoit|recevra) un courrier(| automatiquement)."]
    night: ["Et la nuit, j'appelle qui ?", "Si c'est le week-end, (je fais comment|j'appelle qui) ?"]
    night_line: ["(Vous appelez le|Il y a le) médecin de garde.", "Vous appelez le Samu, ils vous passeront le médecin de garde."]
    clear:
      - "Non, c'est (clair|bon)."
      - "Non(|, merci|, ça va)."
      - "~ Non, je (crois|pense) pas."
      - "Non, (j'ai tout compris|tout est clair)."
    see_you:
      - "(Bien|Allez|Je vous laisse), à tout à l'heure."
      - "(Bon courage|Courage), à tout à l'heure."
      - "Alors, à tout à l'heure(|, bon courage)."
    goodbye:
      - "(Voilà|Allez|Bon), (bon retour|portez-vous bien), au revoir."
      - "Alors (bonne continuation|rentrez bien). Au revoir."
      - "(Bon retour|Prenez soin de vous), au revoir."
    thanks: ["Merci (beaucoup|bien)(|, docteur).", "Merci, docteur.", "(Très bien|D'accord), merci.", "Merci, au revoir."]
