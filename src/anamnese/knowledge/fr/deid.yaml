# French cues for de-identification. en/deid.yaml explains each key.

locale: fr_FR
hospital_surrogate: $name

cues:
  title: dr, drs, dre, pr, mr, mme, mmes, mlle, melle
  loose_title: m, me, docteur, docteure, professeur, professeure, monsieur, madame, mademoiselle, maître, sœur
  title_after: ide, iade, pu-ph, cca
  named: m'appelle, s'appelle, s'appelait, prénom, prénoms, prénomme, prénommé, prénommée, nommé, nommée, dénommé, dénommée, nom est, nom de naissance, nom d'usage, nom de famille, initiales
  signed: signé, signé par, signature, validé par, dicté par, rédigé par, relu par, cordialement, confraternellement, amicalement, à l'attention de
  role:
    - nom, identité, patient, patiente, pt, assuré, assurée, résident, résidente, enfant, bébé, jeune, petit, petite, né, née
    - mari, femme, époux, épouse, ép, veuve, conjoint, conjointe, compagnon, compagne, fils, fille, père, mère, papa, maman, frère, sœur, oncle, tante, cousin, cousine, neveu, nièce, gendre, ami, amie, copain, copine, voisin, voisine, tuteur, tutrice, aidant, aidante, confiance, prévenir
    - médecin, traitant, chirurgien, interne, externe, infirmier, infirmière, ide, idel, cadre, secrétaire, secrétariat, kiné, kinésithérapeute, pharmacien, pharmacienne, assistante, sociale, opérateur, anesthésiste, biologiste, prescripteur, demandeur, responsable, confrère, consœur, collègue, contact, contacter, joindre
    - vu par, vue par, suivi par, suivie par, adressé par, adressée par, réalisé par, opéré par, opérée par, accompagné de, accompagnée de, vu avec, copie à, cc, concerne, concernant, objet
    - je suis, moi c'est, c'est, ici, cher, chère, bonjour, bonsoir, salut, coucou, merci, bises, bisous, à vous
  particle: de, du, des, d, le, la, les, l, ben, aït, ould, sainte, ste
  eponym_before:
    - maladie de, maladie d, maladies de, syndrome de, syndrome d, syndromes de, sd de, signe de, signe d, score de, score d, échelle de, échelle d, test de, test d, épreuve de, manœuvre de, réflexe de, triade de, tétralogie de, critères de, classification de, classification d, stade de, indice de, formule de, loi de, équation de, constante de, méthode de, technique de, réaction de, réactif de, coloration de, milieu de, gélose de, cycle de, effet
    - test, particule de, droite de, dite de, milieu, dictionnaire, loi, diffusion, fracture de, fracture d, lymphome de, sarcome de, tumeur de, kyste de, œdème de, thyroïdite de, paralysie de, névralgie d, angor de, angine de, anémie de, chorée de, myopathie de, encéphalopathie de, diverticule de, ulcère de, phénomène de, virus d, virus de, bacille de, fièvre de, corps de, cellules de, cellule de, canal de, glande de, glandes de, ligament de, tendon d, trompe de, trompe d, anse de, faisceau de, polygone de, sac de, capsule de, aire de, point de, sonde de, intervention de, opération de, position de, protéine de, ganglion de, souffle de, dyspnée de, type, selon, chromosome, vitamine, hépatite, groupe, facteur, stade
  eponym_after: positif, positive, négatif, négative, bilatéral, et al

  street: rue, avenue, av, boulevard, bd, bld, impasse, allée, allées, quai, chaussée, ruelle, faubourg, lieu-dit, lotissement, drève, esplanade, appartement, appt, apt, bp, boîte postale
  loose_street: place, chemin, route, cours, voie, passage, square, cité, résidence, clos, sentier, villa, hameau, domaine, promenade, rond-point
  resides: habite, habite à, habitant à, habitant, habitons à, réside à, résidant à, demeurant à, demeure à, domicilié à, domiciliée à, vit à, vis à, vivant à, originaire de, originaire d, né à, née à, fait à, ville, commune, commune de, village de, ville de, près de, région de
  postcode: code postal
  hospital: centre hospitalier, centre hospitalier universitaire, groupe hospitalier, centre de santé, centre médical, maison de santé, maison médicale, maison de retraite, maison de repos, centre de rééducation, centre de dialyse, centre d'imagerie, cabinet médical, cliniques universitaires, hôtel-dieu, hospices civils, polyclinique, hôpital, hop
  kept_hospital: hôpital, hôpitaux, clinique, chu, chr, chru, ch, chi, gh, ghu, ehpad, cabinet, pharmacie, laboratoire, institut, maternité, cmp, ssr, fondation, centre
  hospital_name: saint, sainte, st, ste, notre
  visited: hospitalisé à, hospitalisée à, transféré à, transférée à, admis à, admise à, opéré à, opérée à, suivi à, suivie à, urgences de
  generic:
    - universitaire, régional, régionale, général, générale, privé, privée, public, local, militaire, européen, spécialisé, psychiatrique, pédiatrique, proche, jour, secteur, proximité, référence, ville, garde, national, central, centrale
    - service, unité, pôle, urgences, réanimation, médecine, chirurgie, cardiologie, neurologie, pédiatrie, radiologie, biochimie, biologie, consultation, hospitalisation, soins, santé, médical, médicale, date, âge, sexe, adresse, mail, email, chef, examen

  phone: téléphone, tél, tel, portable, mobile, gsm, fax, télécopie, poste, dect, bip, joignable, rappeler, appeler, téléphonique
  extension: poste
  id: ipp, nip, nda, iep, nir, ins, niss, insee, dossier, séjour n, identifiant, identification, matricule, sécurité sociale, sécu, ss, assuré, adhérent, mutuelle, registre national, numéro national, rpps, adeli, finess, inami, iban, rib, carte, contrat, référence, réf, id, numéro, n
  label_filler: n, no, numéro, num, est, le, au, de, du, d, à, patient
  measure: cip, ta, pa, tension, eva, evs, douleur, score, glasgow, apgar, acuité, av, force, souffle, mms, mmse, rapport, titre, dilution, plaquettes, leucocytes, gb, hématies, hb, hcg, charge virale, posologie, dose, schéma, taux, cotée
  unit: ui, mui, cp, comprimé, comprimés, gélules, gouttes, fois, jours, semaines, mois, ans, heures, minutes, cas, habitants, personnes, naissances, euros, sa, cmhg, ème, eme
  on_date: le, du, au, date, daté, depuis, ddr, rdv, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
  born: né le, née le, naissance, ddn, dn

  function:
    - le, la, les, l, un, une, des, du, de, d, au, aux, ce, cet, cette, ces, mon, ma, mes, ton, ta, son, sa, ses, notre, nos, votre, vos, leur, leurs, tout, tous, toute, aucun, aucune
    - je, j, tu, il, elle, on, nous, vous, ils, elles, me, te, se, s, c, n, y, lui, moi, qui, que, qu, quoi, dont, où, ne, pas, plus, ça, cela
    - est, sont, suis, était, été, être, a, ai, as, ont, avait, avons, avez, sera, fait, dit, va, peut, doit, vu, vue
    - et, ou, mais, donc, car, ni, si, comme, quand, à, en, dans, sur, sous, par, pour, avec, sans, chez, vers, depuis, après, avant, pendant, lors, entre, via, puis, très, bien, aussi, hier, demain, ici, non, oui, suite, ans

endings:
  role: ologue, iatre
word_endings: ite, ites, ose, oses, émie, urie, ome, omes, pathie, ectomie, otomie, ostomie, plastie, scopie, graphie, gramme, ologie, algie, plégie, pénie, cyte, cytes, mycine, cilline, azole, ase, ases, ique, iques, tion, tions, sion, ment, ité, aire, aires, euse, gène, ïde, ïdes, isme, thérapie
interjections: euh, heu, heuh, hum, hm, ah, oh, ben, bah, hein, oui, non, ouais, ok, bon, pff

dates:
  day_first: true
  months: ["janvier, janv", "février, févr, fév", "mars, mars", "avril, avr", "mai, mai", "juin, juin", "juillet, juil", "août, août", "septembre, sept", "octobre, oct", "novembre, nov", "décembre, déc"]
  weekdays: lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
  ordinals: er, ème, e
  spelt_days: premier, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, dix-sept, dix-huit, dix-neuf, vingt, vingt-et-un, vingt-deux, vingt-trois, vingt-quatre, vingt-cinq, vingt-six, vingt-sept, vingt-huit, vingt-neuf, trente, trente-et-un
  joiners: de
  ranges: au, et

columns:
  PERSON: nom, prénom, nom complet, nom de famille, nom de naissance, nom patient, nom du patient, nom prénom, patiente, médecin, médecin traitant, auteur, pseudo
  ADDRESS: adresse, rue
  LOCATION: ville, commune, code postal, lieu de naissance
  HOSPITAL: hôpital, établissement
  PHONE: téléphone, portable, gsm
  DATE: date de naissance, date naissance, naissance, ddn
  ID: ipp, nir, nda, niss, numéro de dossier, numéro de sécurité sociale
