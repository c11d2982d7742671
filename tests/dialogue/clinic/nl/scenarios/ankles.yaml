setting: een kort consult over dikke enkels
topics:
  symptoms: {name: klachten, terms: [oedeem]}
  medication: {name: medicatie, terms: [diureticum]}
lines:
  hello: {doctor: ["Goedemorgen {meneer|mevrouw}."], patient: ["Goedemorgen."]}
  ankles:
    ask: ["Heeft u (wel eens |)dikke enkels?"]
    tell: ["Ja, al ~ $weeks weken."]
    ask_itch: ["Heeft u jeuk?"]
    no_itch: ["Nee."]
  water_pill: {start: ["U krijgt furosemide, $furosemide milligram."], agree: ["Goed."]}
  bye: {doctor: ["Tot ziens."], patient: ["Tot ziens, dokter."]}
