# Statistics of real conversations. A range is the 10th and 90th percentiles of the dialogues.
# Made by scripts/compile_profiles.py; do not edit.

SimSamu:
  about: Simulated emergency dispatch calls (HeKA team, MIT)
  medical: true
  punctuated: false
  dialogues: 61
  figures:
    spokenness:
      value: 0.971
      range: [0.9093, 1.0]
    turns:
      value: 45.082
      range: [26.0, 70.0]
    words:
      value: 579.541
      range: [336.0, 830.0]
    alternation:
      value: 0.9066
      range: [0.8137, 1.0]
    words_per_turn_median:
      value: 9.0
      range: [7.0, 15.0]
    words_per_turn_p90:
      value: 29.0
      range: [18.8, 39.8]
    turn_length_spread:
      value: 0.8939
      range: [0.729, 1.0695]
    short_turn_share:
      value: 0.2007
      range: [0.0833, 0.2885]
    fillers_per_100_words:
      value: 3.0691
      range: [1.461, 4.6225]
    ttr:
      value: 0.3328
      range: [0.2662, 0.4104]
    msttr:
      value: 0.6965
      range: [0.648, 0.7367]
    doctor_question_share:
      value: 0.5521
      range: [0.3913, 0.6923]
    patient_question_share:
      value: 0.139
      range: [0.0556, 0.2857]
    role_consistency:
      value: 0.0062
      range: [0.0, 0.0127]
    topic_coverage:
      value: 0.3115
      range: [0.0, 0.5]
    greetings:
      value: 1.2295
      range: [1.0, 2.0]
    closings:
      value: 0.8361
      range: [0.0, 1.0]
    shared_five_grams: {value: 0.0021}
