# What all French dialogues share. en/speech.yaml explains each key.

labels: {doctor: Médecin, patient: Patient, companion: Accompagnant}
hesitation:
  fillers: [euh]
  resumed: [le, la, les, un, une, des, du, de, mon, ma, mes, votre, vos, à, au, en, pour, avec, dans, "c'est", "j'ai"]
backchannels:
  doctor: ["Oui.", "D'accord.", "D'accord.", "Hm-hm.", "Hm-hm.", "Oui, oui.", "Je vois."]
  patient: &listening ["Oui.", "Oui.", "D'accord.", "D'accord.", "Hm-hm.", "Hm-hm.", "Oui, oui.", "Hm."]
  companion: *listening
pardon: ["Pardon ?", "Comment ?", "Vous dites ?", "Pardon, j'ai pas (bien |)entendu.", "Comment, docteur ?"]
numbers: [zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze]
periods:
  1 minute: une minute
  15 minutes: un quart d'heure
  30 minutes: une demi-heure
  45 minutes: trois quarts d'heure
  1 heure: une heure
  1 semaine: une semaine
space_before_question_mark: true
"yes": ['(?:ah |oh |ben |bah )?oui\b(?!\W+(?:enfin )?non)', ouais, tout a fait]
"no": ['(?:ah |oh |ben |bah )?non', pas du tout, jamais]
system_prompt: "Tu es le médecin de cet entretien : $setting. Parle comme un médecin parle en consultation."
enters: "(Le patient entre.)"
