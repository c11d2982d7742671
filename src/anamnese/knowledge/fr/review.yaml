# What reviewers read, on the page and in the sheets.

language: Français
words:
  language: Langue
  name: Votre nom
  name_help: Gardez toujours le même nom pour reprendre là où vous en étiez. Il n'est jamais publié.
  start: Commencer
  choose: Choisir une tâche
  finished: Vous avez terminé cette tâche. Merci.
  back: Précédent
  skip: Passer
  save: Enregistrer et continuer
  reveal: Enregistrer et comparer
  saving: Enregistrement…
  saved: Enregistré.
  not_saved: Non enregistré.
  doubts: "Enregistré, mais vérifiez ceci, puis enregistrez de nouveau :"
  offline: Le serveur ne répond pas. Gardez cette page ouverte et réessayez.
  comment: Commentaire (facultatif)
  question: Question
  answer: Réponse
  original: Texte d'origine
  concepts: Concepts
  suggested: suggéré
  rubric: Toute la grille
  vignettes: Un même tableau, chez différents patients
  mined: Cas
  level: Votre niveau
  ours: "Niveau du corpus :"
  missed: Identifiants oubliés
  nothing_missed: Aucun pour l'instant.
  type_missed: Sélectionnez-le ou tapez-le ici
  mark: Signaler

tasks:
  post-edit:
    name: Corriger les traductions
    help: "Faites dire à la traduction ce que dit l'anglais, sans toucher aux balises comme #Person1#. Les passages surlignés sont douteux."
    sheet: Écrivez le texte corrigé en entier dans question_edited ou answer_edited. Mettez x dans approved si ce que vous laissez vide est correct.
  risk: {name: Corriger les traductions à risque, help: "D'abord celles dont une dose, un nombre ou une négation semble avoir changé.", sheet: ""}
  label:
    name: Étiqueter les questions
    help: Cochez ce sur quoi porte la question. Une lettre mène à une étiquette, la barre d'espace la coche.
    sheet: Mettez x dans approved si les étiquettes suggérées sont justes. Sinon, écrivez toutes les bonnes dans concepts, séparées par des points-virgules, ou - s'il n'y en a aucune.
  rate:
    name: Noter les dialogues
    help: Lisez toute la conversation, puis notez-la de 1 (mauvaise) à 5 (comme une vraie). Les touches 1 à 5 notent les critères l'un après l'autre.
    sheet: Lisez toute la conversation, puis donnez à chaque critère une note entière de 1 à 5.
  triage:
    name: Valider le tri
    help: Choisissez le niveau que vous donneriez. Celui du corpus s'affiche une fois le vôtre enregistré.
    sheet: Écrivez dans level le niveau que vous donneriez.
  deid:
    name: Vérifier le masquage
    help: Signalez tout nom, lieu, date ou numéro qui permettrait d'identifier quelqu'un. Il sera masqué dans tout le corpus.
    sheet: Copiez dans missed tout nom, lieu, date ou numéro identifiant, en les séparant par des points-virgules. Mettez x dans approved s'il n'y en a pas.
  disputed: {name: Trancher les désaccords, help: Les niveaux et étiquettes sur lesquels vos collègues divergent. Vous ne voyez pas leurs réponses., sheet: ""}

criteria:
  coherence:
    name: Cohérence
    help: Chaque réplique découle-t-elle de la précédente ?
    anchors: [Les répliques sont sans rapport., Coq-à-l'âne ou reprises fréquentes., "On suit, malgré quelques ruptures.", Une petite rupture., "Tout s'enchaîne, du bonjour à l'au revoir."]
  consistency:
    name: Constance
    help: Les faits et les rôles restent-ils les mêmes ?
    anchors: [Faits ou rôles changent sans cesse., Plusieurs contradictions., Une contradiction nette., Un détail douteux., Rien ne se contredit.]
  fluency:
    name: Naturel
    help: Croirait-on entendre des locuteurs natifs ?
    anchors: [Difficile à comprendre., "Beaucoup de fautes, ou sent la traduction.", "Correct, mais plus écrit que parlé.", "Naturel, à une ou deux tournures près.", On dirait une transcription.]
  relevance:
    name: Pertinence
    help: Parle-t-on de ce qui compte dans cette spécialité ?
    anchors: [Hors sujet., "Médical, mais passe-partout.", "Les bons sujets, survolés.", "Précis, avec une petite lacune.", Précis et complet.]
  clinical_use:
    name: Utilité clinique
    help: L'utiliseriez-vous pour enseigner ou entraîner un système ?
    anchors: ["Non : faux ou dangereux.", Seulement après réécriture., Après plusieurs corrections., Après une petite correction., Tel quel.]

levels:
  URGENCE_VITALE: {name: Urgence vitale, help: Prise en charge immédiate ou sous 20 minutes}
  URGENCE_MODEREE: {name: Urgence modérée, help: À voir dans les deux heures}
  CONSULTATION_DIFFEREE: {name: Consultation différée, help: Un rendez-vous ordinaire suffit}

speakers: {doctor: Médecin, patient: Patient, companion: Accompagnant}
flags: {dose: Dose, number: Nombre, unit: Unité, frequency: Fréquence, duration: Durée, negation: Négation, opposite: Sens inversé, placeholder: Balise, empty: Vide, side: Latéralité, drug: Médicament, omission: Omission, addition: Ajout, repetition: Répétition, untranslated: Non traduit}
approvals: [oui, o, vrai]
refusals: [non, faux]
