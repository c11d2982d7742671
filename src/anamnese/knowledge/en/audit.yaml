# What marks an exam question. Regular expressions over text in lower case, without accents.
exam:
  - '(?:which|what|all|each|one|none) of the following'
  - 'most (?:likely|probable|appropriate) (?:diagnosis|cause|next step|management|explanation)'
  - 'next (?:best )?step in (?:the )?management|all (?:are|of these are) true,? except|correct answer'
  - 'a[.)] .{1,200}?\sb[.)] .{1,200}?\sc[.)] '
