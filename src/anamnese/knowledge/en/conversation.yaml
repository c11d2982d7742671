# What `anamnese measure` looks for in English. Model-written. Case and accents never matter.

# Words of a speaker's label. `other` and `titles` mark a label without telling a role.
# Initials count only in a dialogue that has the patient's initial.
speakers:
  doctor: [doctor, dr, doc, physician, clinician, gp, md, consultant, specialist, nephrologist, cardiologist,
           surgeon, provider, practitioner, resident, dispatcher]
  patient: [patient, pt, pat, caller, client]
  companion: [companion, guest, family, relative, carer, caregiver, partner, spouse, wife, husband, mother, father,
              parent, daughter, son, sister, brother, friend]
  other: [nurse, speaker, spk, interpreter, interviewer, participant, receptionist, student, assistant, user,
          unknown, guest clinician]
  titles: [mr, mrs, ms, miss]
  initials: {d: doctor, p: patient}

fillers: [um, umm, uh, uhh, uhm, erm]

# Acknowledgements, hedges and words that steer the talk, of one word or two, without apostrophes.
markers: [yeah, yep, yup, yes, okay, ok, alright, all right, right, sure, mm, hmm, hm, mhm, mmhmm, uhhuh, oh, ah, well,
          so, just, like, actually, basically, really, anyway, maybe, you know, i mean, i guess, i think, kind of,
          sort of, kinda, a bit]

# Pieces that spokenness joins into one word, so that "do n't", "don't" and "dont" count alike.
joins_previous: [n, t, nt, s, m, re, ve, ll, d, na, ta]
joins_next: []
compounds: [uh huh, mm hmm, mm hm, o k]

# Regular expressions over a turn in lower case, without accents. `$` is the end of a segment.
greetings:
  - 'hello|hi|hiya|good (?:morning|afternoon|evening)|(?:nice|pleased|good) to meet you(?! too)'
  - '^(?:hey|morning|afternoon|evening|welcome)(?= ?[,.!]| there| back| doc|$)'
farewells:
  - 'good-? ?bye|bye|cheerio|take care(?! of| not| to| with| when)|all the best|get well soon'
  - 'have a (?:good|nice|great|lovely) (?:day|one|evening|afternoon|weekend|rest of)(?! and a bad| or a bad)'
  - '(?<!to )(?<!ll )(?<!i )(?<!can )(?<!will )(?<!we )see you (?:soon|later|then|next time)'
greetings_or_farewells: []

# Single words. A * stands for any letters.
lexicons:
  doctor: [diagnos*, treat*, therap*, prescri*, dose, doses, dosage, examin*, refer, referral, advise, advice,
           recommend*, monitor*, symptom*, medication*, result*, level*, function, chronic, acute, renal, creatinine,
           egfr, potassium, phosphate, protein, dialysis, transplant*, hypertension, infection*, inflammat*, risk*,
           follow-up, history, allerg*, assess*, stable, ultrasound, x-ray]
  patient: [pain*, hurt*, ache*, aching, sore, tired*, exhausted, feel*, felt, worr*, scared, afraid, sick, dizzy,
            itch*, swollen, puffy, sleep*, slept, pill*, pee, peeing, wee, tummy, belly, bother*, trouble, notice*, forget*,
            forgot*, awful, terrible, worse, headache*, cramp*]
topics:
  symptoms: [symptom*, complaint*, pain*, "*ache", "*aches", hurt*, sore, tired*, fatigue*, nause*, vomit*, itch*,
             swell*, swollen, oedema, edema, breathless*, breath, dizz*, fever*, cough*, cramp*, rash*, diarrh*,
             palpitation*, appetite, numb, numbness, tingl*, wheez*, bleeding]
  medication: [medication*, medicine*, meds, tablet*, pill, pills, capsule*, dose, doses, dosage, mg, milligram*,
               prescri*, pharmac*, inhaler*, injection*, antibiotic*, painkiller*, diuretic*, insulin, paracetamol,
               ibuprofen, aspirin, metformin, furosemide, tacrolimus, "*opril", enalapril, ramipril, "*sartan", "*olol", "*statin", "*dipine"]
  lifestyle: [lifestyle, smok*, cigarette*, tobacco, vap*, alcohol*, beer*, wine, drink*, diet*, salt*, food*, meal*,
              cook*, exercis*, sport*, gym, walk, walks, walking, cycling, swim*, weight, stress*, job]
  lab_results: [lab, labs, laboratory, result*, bloods, bloodwork, level, levels, value*, creatinine, egfr, gfr,
                potassium, sodium, phosphate, urea, albumin*, protein*, haemoglobin, hemoglobin, hba1c, a1c, glucose,
                cholesterol, ldl, crp, mmol, millimol*, micromol*]
