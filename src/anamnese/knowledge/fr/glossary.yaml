terms:
  pcos: {to: SOPK, gender: m}
