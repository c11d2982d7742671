# Statistics of real conversations. A range is the 10th and 90th percentiles of the dialogues.
# Made by scripts/compile_profiles.py; do not edit.

PriMock57:
  about: Acted primary-care consultations (Babylon Health, CC BY 4.0)
  medical: true
  punctuated: true
  dialogues: 57
  figures:
    spokenness:
      value: 0.9886
      range: [0.9592, 1.0]
    turns:
      value: 93.7018
      range: [75.4, 111.8]
    words:
      value: 1492.5088
      range: [1028.0, 1913.8]
    alternation:
      value: 0.7962
      range: [0.7038, 0.8914]
    words_per_sentence:
      value: 7.5654
      range: [5.9336, 9.3404]
    sentences_per_turn:
      value: 2.1054
      range: [1.6188, 2.6898]
    words_per_turn_median:
      value: 10.0
      range: [7.8, 14.5]
    words_per_turn_p90:
      value: 36.0
      range: [21.46, 49.2]
    turn_length_spread:
      value: 1.1226
      range: [0.8971, 1.3753]
    short_turn_share:
      value: 0.2097
      range: [0.1314, 0.2976]
    fillers_per_100_words:
      value: 4.4644
      range: [2.4337, 6.6723]
    ttr:
      value: 0.2622
      range: [0.2208, 0.2985]
    msttr:
      value: 0.7437
      range: [0.718, 0.7734]
    doctor_question_share:
      value: 0.7275
      range: [0.6073, 0.8418]
    patient_question_share:
      value: 0.0601
      range: [0.0, 0.1389]
    role_consistency:
      value: 0.0169
      range: [0.0107, 0.0237]
    topic_coverage:
      value: 0.7237
      range: [0.5, 1.0]
    greetings:
      value: 1.1228
      range: [1.0, 2.0]
    closings:
      value: 1.0526
      range: [1.0, 1.0]
    shared_five_grams: {value: 0.0046}
ACI-Bench:
  about: Clinic visits (Yim et al., CC BY 4.0)
  medical: true
  punctuated: false
  dialogues: 20
  figures:
    spokenness:
      value: 0.598
      range: [0.444, 0.9498]
    turns:
      value: 50.95
      range: [33.6, 77.4]
    words:
      value: 1073.45
      range: [685.2, 1440.6]
    alternation:
      value: 0.9784
      range: [0.9244, 1.0]
    words_per_turn_median:
      value: 10.0
      range: [7.0, 18.4]
    words_per_turn_p90:
      value: 49.0
      range: [31.54, 86.14]
    turn_length_spread:
      value: 1.5012
      range: [1.1936, 1.997]
    short_turn_share:
      value: 0.262
      range: [0.1371, 0.3433]
    fillers_per_100_words:
      value: 0.7173
      range: [0.0, 2.113]
    ttr:
      value: 0.3272
      range: [0.2755, 0.3736]
    msttr:
      value: 0.7749
      range: [0.7391, 0.8176]
    doctor_question_share:
      value: 0.596
      range: [0.4503, 0.7109]
    patient_question_share:
      value: 0.0148
      range: [0.0, 0.041]
    role_consistency:
      value: 0.0197
      range: [0.0109, 0.0303]
    topic_coverage:
      value: 0.7875
      range: [0.5, 1.0]
    greetings:
      value: 0.95
      range: [0.0, 1.1]
    closings:
      value: 0.3
      range: [0.0, 1.0]
    shared_five_grams: {value: 0.0042}
