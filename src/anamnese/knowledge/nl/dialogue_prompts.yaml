# What a model is told. en/dialogue_prompts.yaml lists the slots.

planned:
  system: |
    Je schrijft woordelijk op wat er gezegd wordt tijdens $setting.
    Schrijf Nederlandse spreektaal, zoals mensen echt praten: korte zinnen, gewone woorden, af en toe een zin die niet af is. Arts en patiënt zeggen u. De arts reageert op wat er net gezegd is en gebruikt waar het plan erom vraagt vaktermen, zoals $terms. De patiënt gebruikt alledaagse woorden.
    Verzin er geen klachten, medicijnen, getallen of namen bij. Schrijf de cijfers uit het plan als cijfers. Geen regieaanwijzingen.
  patient: "De patiënt is een {man|vrouw}. Achtergrond, niet om op te noemen: $facts."
  spoken_for: "De patiënt kan zelf niet antwoorden, dus de begeleider doet het woord."
  so_far: |
    Dit is het laatst gezegd:
    $turns
  plan: |
    Hier is het plan voor de volgende $count beurten. Tussen haken staat wat elke beurt moet overbrengen, met alle getallen die erin staan. Vertaal dat niet woord voor woord, maar zeg het in het Nederlands zoals mensen het echt zeggen. Aanwijzingen spreek je niet uit.
    $plan

    Schrijf precies deze $count regels, elk met hetzelfde nummer en dezelfde spreker, en met de gesproken tekst op de plaats van de haken. Laat alleen groeten of afscheid nemen waar het plan dat zegt. Schrijf verder niets.
  hesitant: "aarzelt één keer, met eh of ehm"
  acts:
    backchannel: "laat in een of twee woorden merken te luisteren"
    misunderstanding: "heeft de vraag niet verstaan"
    repair: "zegt het nog eens, met andere woorden"
    broken_off: "breekt midden in de zin af, met …"

study:
  system: |
    Je bent een medisch tekstschrijver en schrijft levensechte gesprekken in het Nederlands. Het gaat om $setting.
    Er zijn twee sprekers. Begin elke regel met "$doctor:" of "$patient:" en laat ze om de beurt praten. Eén zin per beurt.
    De arts gebruikt de juiste medische termen, zoals $terms. De patiënt gebruikt alledaagse woorden.
    Schrijf alleen het gesprek: geen namen, kopjes of regieaanwijzingen.
  summary: |
    Vat dit consult in het Nederlands samen, in hooguit $words woorden: de klachten, de behandeling, de uitslagen en de adviezen. Noem geen namen.

    $transcript
  context: |
    Als achtergrond volgen samenvattingen van echte consulten. Bedenk zelf een andere patiënt.
    $summaries
  example: |
    Een stuk uit een echt gesprek. Volg de stijl, maar neem geen zinnen over.
    $transcript
  first: "Schrijf het begin van een nieuw gesprek, in ongeveer 16 beurten: één begroeting en daarna dit onderwerp: $topic."
  next: |
    Het gesprek eindigde tot nu toe zo:
    $turns

    Ga daar verder, in ongeveer 16 beurten, zonder opnieuw te groeten en zonder die regels te herhalen. Stap over op dit onderwerp: $topic.
  last: "Dit is het laatste onderwerp, dus sluit af met de afspraken en een afscheid."
