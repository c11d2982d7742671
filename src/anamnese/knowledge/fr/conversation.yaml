# What `anamnese measure` looks for in French. Model-written. en/conversation.yaml explains each key.

speakers:
  doctor: [médecin, docteur, docteure, dr, dre, pr, généraliste, spécialiste, néphrologue, cardiologue, urgentiste,
           chirurgien, praticien, praticienne, interne, régulateur, régulatrice]
  patient: [patient, patiente, malade, appelant, appelante]
  companion: [accompagnant, accompagnante, accompagnateur, accompagnatrice, proche, aidant, aidante, conjoint,
              conjointe, époux, épouse, mari, mère, père, fils, fille, sœur, frère, famille]
  other: [infirmier, infirmière, locuteur, locutrice, intervenant, intervenante, interprète, secrétaire, inconnu]
  titles: [monsieur, madame, mme, mlle]
  initials: {m: doctor, d: doctor, p: patient}

fillers: [heu, euh, heuh]

markers: [oui, ouais, ok, okay, daccord, voilà, exactement, hm, hmm, hum, mm, mhm, oh, ah, ben, bah, bon, alors, donc,
          hein, enfin, juste, vraiment, peutêtre, en fait, du coup, vous savez, vous voyez, je crois, je pense, quand même,
          un peu]

joins_previous: [hui]
joins_next: [c, d, j, l, m, n, s, t, qu, jusqu, lorsqu, puisqu, quelqu]
compounds: [peut être, est ce, o k]

greetings:
  - '(?:re)?bonjour|bonsoir|allo|^(?:salut|bienvenue|enchantee?)'
farewells:
  - 'au revoir|a bientot|bon (?:retablissement|retour(?! veineux))|prenez (?:bien )?soin de vous|portez-vous bien'
  - '(?<!une )(?<!la )bonne (?:fin de )?(?:journee|soiree|continuation)|souhaite une (?:tres )?bonne (?:journee|soiree)'
  - "(?<![a-z] )(?<!')a (?:la prochaine(?: fois)?|tout a l'heure|tout de suite|dans \\w+ (?:semaines|mois))(?= ?[,.!]| alors| docteur|$)"
greetings_or_farewells: []

lexicons:
  doctor: [diagnosti*, traitement*, therap*, prescri*, ordonnance*, dose, doses, posologie, examen*, examin*,
           conseil*, recommand*, surveill*, controle*, symptome*, resultat*, bilan*, taux, fonction, chronique*, aigu*,
           renal*, creatinin*, dfg, potassium, phosphore, protein*, "*dialyse", greffe*, hypertension, infection*,
           inflammat*, risque*, suivi, antecedent*, allergi*, stable, echographie, tension]
  patient: [mal, douleur*, fatigue*, epuise*, creve*, sens, ressens, inquiet*, peur, nausee*, vertige*, gratte*,
            demange*, gonfle*, enfle*, dors, dormir, cachet*, pipi, ventre, gene, genant, remarque*, oubli*, penible,
            pire, essouffle*, crampe*]
topics:
  symptoms: [symptome*, douleur*, douloureu*, mal, fatigue*, nausee*, vomi*, demange*, gratte*, gonfle*, enfle*,
             oedeme*, essouffl*, vertige*, fievre, toux, tousse*, crampe*, diarrhee*, palpitation*, appetit,
             fourmi*, saign*, malaise*]
  medication: [medicament*, traitement*, comprime, comprimes, cachet*, gelule*, pilule*, dose, doses, posologie, mg,
               milligramme*, ordonnance*, prescri*, pharmaci*, inhalateur*, injection*, piqure*, antibiotique*,
               antalgique*, diuretique*, insuline, paracetamol, doliprane, ibuprofene, aspirine, metformine, furosemide,
               tacrolimus, "*opril", enalapril, ramipril, "*sartan", "*olol", "*statine", "*dipine"]
  lifestyle: [fume*, cigarette*, tabac*, alcool*, biere*, vin, boire, bois, buvez, regime*, dietetic*, sel, salez,
              aliment*, repas, cuisine*, sport*, exercice*, marcher, marchez, promen*, velo, natation, poids, stress*]
  lab_results: [labo, laboratoire*, resultat*, bilan*, analyse*, taux, valeur*, creatinin*, dfg, clairance, potassium,
                kaliemie, sodium, phosphore, uree, albumin*, protein*, hemoglobine, hba1c, glyquee, glycemie*,
                cholesterol, ldl, crp, mmol, millimol*, micromol*]
