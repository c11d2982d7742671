# What `anamnese measure` looks for in Dutch. Model-written. en/conversation.yaml explains each key.

speakers:
  doctor: [arts, dokter, dr, huisarts, specialist, nefroloog, cardioloog, internist, longarts, chirurg, behandelaar,
           zorgverlener, aios, anios, centralist]
  patient: [patiënt, patiënte, cliënt, cliënte, beller, melder]
  companion: [begeleider, begeleidster, naaste, partner, echtgenoot, echtgenote, moeder, vader, ouder, dochter, zoon,
              zus, broer, familie, familielid, mantelzorger]
  other: [verpleegkundige, verpleegster, assistente, doktersassistente, coassistent, spreker, tolk, onbekend]
  titles: [meneer, mijnheer, mevrouw, dhr, mevr, mw]
  initials: {a: doctor, d: doctor, p: patient}

# "Er" is a word in Dutch.
fillers: [uh, uhm, eh, ehm, euh, euhm]

markers: [ja, jawel, oké, ok, okay, precies, klopt, hm, hmm, mm, mhm, mmhu, hmhm, oh, o, ah, nou, dus, hè, hoor, gewoon,
          eigenlijk, even, echt, toch, misschien, allee, weet je, zeg maar, ik bedoel, denk ik, of zo, en zo, ofzo, enzo,
          een beetje]

joins_previous: [s, n, r]
joins_next: []
compounds: [mm hu, hm hm, o k]

greetings:
  - 'hallo|goe(?:de|ie)n?-? ?(?:morgen|middag|avond)|goe(?:den|ie)dag'
  - '^(?:hoi|he[ey]|welkom)(?= ?[,.!]| terug| dokter| meneer| mevrouw|$)'
farewells:
  - 'tot (?:ziens|horens|kijk)|doei|doeg|houdoe|beterschap|wel thuis'
  - '(?<![a-z] )tot (?:de volgende keer|dan|snel|straks|gauw|over \w+ (?:weken|maanden))(?= ?[,.!]| dan| dokter| meneer| mevrouw| hoor|$)'
  - '(?<!een )(?:fijne?|prettige?) (?:dag|middag|avond|weekend)|nog een (?:fijne?|prettige?) (?:dag|middag|avond|weekend)'
greetings_or_farewells:
  - '(?<![a-z0-9] )dag(?= ?[.!]|,? (?:dokter|meneer|mijnheer|mevrouw|hoor|dag|allebei)|$)'

lexicons:
  doctor: [diagnos*, behandel*, therapie*, voorschrij*, recept*, dosis, dosering*, onderzoek*, verwij*, advies,
           advise*, controle*, symptom*, symptoom, medicatie, uitslag*, "*waarde", "*waarden", "*functie", chronisch*,
           acuut, acute, creatinine*, egfr, kalium*, fosfaat*, eiwit*, "*dialyse", "*transplantatie", hypertensie,
           "*infectie", "*ontsteking", risico*, bijwerking*, voorgeschiedenis, allergie*, stabiel, echo, bloeddruk]
  patient: ["*pijn", zeer, moe, uitgeput, voel*, zorgen, bang, ongerust, misselijk, duizelig, jeuk*, dik, dikke,
            opgezet*, slaap, slapen, pil, pillen, pilletje*, plassen, buik, last, merk, gemerkt, vergeet, vergeten,
            vervelend, erger, benauwd, kramp*]
topics:
  symptoms: [symptom*, symptoom, klacht*, "*pijn", pijnlijk*, last, moe, moeheid, vermoeid*, misselijk*, braken,
             overgeven, jeuk*, zwelling*, gezwollen, opgezet*, oedeem, benauwd*, kortademig*, duizelig*, koorts*,
             hoest*, "*kramp", "*krampen", diarree, hartklopping*, eetlust, tintel*, bloeding*]
  medication: [medicatie*, medicijn*, geneesmiddel*, "*tablet", "*tabletten", tabletje*, pil, pillen, pilletje*, plaspil*,
               capsule*, dosis, dosering*, mg, milligram, recept, voorschrij*, apothe*, puffer*, pufje*, injectie*,
               antibiotic*, pijnstiller*, bijwerking*, slik, slikt, "*binder", "*binders", insuline, paracetamol,
               ibuprofen, metformine, furosemide, tacrolimus, "*opril", enalapril, ramipril, "*sartan", "*olol",
               "*statine", "*dipine"]
  lifestyle: [leefstijl*, levensstijl, roken, rook, rookt, gerookt, sigaret*, alcohol*, bier*, wijn*, drink*, dieet*,
              dietist*, zout*, voeding*, maaltijd*, koken, kook, kookt, beweeg*, bewegen, beweging, sport*, wandel*,
              fiets*, zwem*, gewicht, afvallen, stress*]
  lab_results: [lab, labuitslag*, laboratorium*, uitslag, uitslagen, bloeduitslag*, bloedonderzoek*, urineonderzoek*,
                "*waarde", "*waarden", "*waardes", "*gehalte", "*spiegel", nierfunctie, creatinine*, kreatinine*, egfr, gfr,
                kalium*, natrium, fosfaat, ureum, albumine*, eiwit*, hemoglobine, hb, hba1c, glucose, cholesterol,
                ldl, crp, mmol, millimol, micromol]
