# A scenario with one path, so that a test can write the model's replies.
setting: A short visit about swollen ankles
facts:
  age: {kind: person, unit: year, value: "between(50, 80)"}
  oedema: {kind: symptom, concept: oedema, value: "true"}
  itching: {kind: symptom, concept: itching, value: "false"}
  weeks: {kind: detail, unit: week, value: {oedema: "3"}}
  furosemide: {kind: drug, unit: mg, value: "40"}
  systolic: {kind: vital, unit: mmHg, value: "150"}
topics:
  opening:
    hello:
      moves:
        doctor: {by: doctor, act: greeting, means: "Greets"}
        patient: {by: patient, act: greeting, means: "Greets back"}
  symptoms:
    ankles:
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the ankles swell"}
        tell: {by: patient, act: answer, states: [oedema], means: "Yes, for $weeks weeks"}
        ask_itch: {by: doctor, act: question, means: "Asks about itching"}
        no_itch: {by: patient, act: answer, states: [itching], means: "No"}
  medication:
    water_pill:
      moves:
        start: {by: doctor, act: advice, means: "Starts furosemide, $furosemide mg"}
        agree: {by: patient, act: agreement, means: "Agrees"}
  closing:
    bye:
      moves:
        doctor: {by: doctor, act: farewell, means: "Says goodbye"}
        patient: {by: patient, act: farewell, means: "Says goodbye"}
