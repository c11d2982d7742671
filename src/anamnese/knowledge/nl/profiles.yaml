# Statistics of real conversations. A range is the 10th and 90th percentiles of the dialogues.
# Made by scripts/compile_profiles.py; do not edit.

IFADV:
  about: Informal conversations (van Son et al., GPL)
  medical: false
  punctuated: false
  dialogues: 20
  figures:
    spokenness:
      value: 0.9931
      range: [0.9717, 1.0]
    turns:
      value: 333.9
      range: [271.5, 410.5]
    words:
      value: 3458.45
      range: [3079.9, 3894.6]
    alternation:
      value: 0.4964
      range: [0.4319, 0.5547]
    words_per_turn_median:
      value: 6.0
      range: [4.9, 7.0]
    words_per_turn_p90:
      value: 24.0
      range: [19.82, 31.62]
    turn_length_spread:
      value: 1.253
      range: [1.0531, 1.5532]
    short_turn_share:
      value: 0.3547
      range: [0.2851, 0.4302]
    fillers_per_100_words:
      value: 3.0129
      range: [1.7117, 4.5097]
    ttr:
      value: 0.2011
      range: [0.177, 0.2221]
    msttr:
      value: 0.7357
      range: [0.7204, 0.7539]
    topic_coverage:
      value: 0.3
      range: [0.225, 0.5]
    greetings:
      value: 0.45
      range: [0.0, 1.2]
    closings:
      value: 0.0
      range: [0.0, 0.0]
    shared_five_grams: {value: 0.0003}
