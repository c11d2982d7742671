# What all Dutch dialogues share. en/speech.yaml explains each key.

labels: {doctor: Arts, patient: Patiënt, companion: Begeleider}
hesitation:
  fillers: [eh, eh, ehm]
  resumed: [de, een, mijn, uw, van, met, naar]
backchannels:
  doctor: ["Ja.", "Ja.", "Hm-hm.", "Hm-hm.", "Ja, ja.", "Oké.", "Hm."]
  patient: &listening ["Ja.", "Ja.", "Ja.", "Hm-hm.", "Hm-hm.", "Ja, ja.", "Oké.", "Hm."]
  companion: *listening
pardon: ["Wat zegt u?", "Sorry?", "Sorry, wat (zei|zegt) u?", "Hoe zegt u?", "Dat verstond ik (even |)niet."]
numbers: [nul, één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf]
periods:
  15 minuten: een kwartier
  30 minuten: een half uur
  45 minuten: drie kwartier
  1 uur: een uur
  24 uur: een dag
  36 uur: anderhalve dag
  1 week: een week
  1 maand: een maand
  1 jaar: een jaar
"yes": ['ja\b(?!\W+nee)', jawel, jazeker, klopt, inderdaad]
"no": [nee, neen, helemaal niet, nooit]
system_prompt: "Je bent de arts in dit gesprek: $setting. Praat zoals een arts in de spreekkamer praat."
enters: "(De patiënt komt binnen.)"
