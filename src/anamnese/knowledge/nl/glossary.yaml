terms: {}
