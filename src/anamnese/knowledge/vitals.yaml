# The ranges from which a generated patient's vitals are drawn, by band and age.
# A later row replaces an earlier one from its age (in years) on. A draw that the rule would
# triage above the presentation's level is drawn again.

heart_rate:
  0: {very_low: [55, 78], low: [90, 105], normal: [112, 155], high: [158, 177], very_high: [184, 215]}
  1: {very_low: [45, 58], low: [70, 85], normal: [92, 132], high: [141, 157], very_high: [165, 195]}
  3: {very_low: [42, 58], low: [64, 75], normal: [82, 116], high: [122, 148], very_high: [162, 185]}
  5: {very_low: [36, 48], low: [54, 64], normal: [72, 108], high: [118, 140], very_high: [152, 180]}
  12: {very_low: [28, 38], low: [43, 52], normal: [58, 94], high: [101, 122], very_high: [131, 168]}
systolic:
  0: {very_low: [45, 62], low: [72, 76], normal: [76, 96], high: [105, 115], very_high: [125, 140]}
  1: {very_low: [52, 70], low: [81, 86], normal: [88, 106], high: [115, 128], very_high: [140, 160]}
  5: {very_low: [60, 78], low: [91, 96], normal: [96, 116], high: [125, 138], very_high: [150, 175]}
  12: {very_low: [66, 88], low: [94, 106], normal: [108, 134], high: [146, 176], very_high: [184, 232]}
  55: {very_low: [66, 88], low: [94, 108], normal: [114, 148], high: [154, 178], very_high: [186, 236]}
respiratory_rate:
  0: {very_low: [10, 18], normal: [30, 46], high: [52, 60], very_high: [64, 78]}
  1: {very_low: [6, 8], normal: [22, 32], high: [38, 48], very_high: [52, 66]}
  5: {very_low: [5, 8], normal: [18, 24], high: [28, 36], very_high: [40, 52]}
  12: {very_low: [5, 8], normal: [12, 19], high: [21, 27], very_high: [30, 42]}
spo2:
  0: {very_low: [78, 89], low: [92, 94], normal: [96, 100]}
temperature:
  0: {very_low: [30.5, 34.6], low: [35.1, 35.9], normal: [36.2, 37.4], high: [38.1, 39.2], very_high: [39.3, 40.4], extreme: [40.5, 41.8]}
