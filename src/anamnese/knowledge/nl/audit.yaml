# What marks an exam question. Regular expressions over text in lower case, without accents.
exam:
  - 'welke? van de (?:volgende|onderstaande)|meest waarschijnlijke diagnose|welke? (?:bewering|stelling) is|juiste antwoord'
