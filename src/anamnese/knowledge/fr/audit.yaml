# What marks an exam question. Regular expressions over text in lower case, without accents.
exam:
  - 'parmi (?:les|ces) (?:\w+ )?(?:propositions|affirmations|suivante?s)|(?:propositions?|affirmations?|reponses?) (?:exacte|fausse|juste|vraie)'
  - 'quel(?:le)?s? (?:est|sont) (?:votre|vos) (?:diagnostic|hypothese|prise en charge|conduite)|quel diagnostic|cochez|justifiez votre'
