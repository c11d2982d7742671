# English cues for de-identification. Entries are separated by commas, and match whatever their case
# and accents. The rules read the cues for titles, eponyms, numbers and dates; the tagger takes all as features.

locale: en_US  # of surrogates
hospital_surrogate: $name Hospital

cues:
  # People. After a title almost any word is a name; after a loose title, which is also an everyday word, fewer are.
  title: dr, drs, mr, mrs, ms, mx, prof
  loose_title: doctor, doc, professor, miss, mister, nurse, sister, sir, madam, rev, master, smt, shri, sri
  title_after: md, rn, np, phd, mbbs, frcp, mrcp, frcs, dds, lpn, fnp, lcsw, jr, dr
  # A name follows.
  named: name is, name's, name was, named, patient name, pt name, full name, first name, last name, surname, known as, goes by, myself, initials, initialed, nee, alias
  # A name or bare initials follow.
  signed: signed, signed by, dictated by, validated by, verified by, reported by, authorised by, authorized by, cosigned by, regards, sincerely, faithfully, attn, d/w
  # A name may follow.
  role:
    - name, patient, pt, client, resident, male, female, man, woman, boy, girl, child, baby, infant, gentleman, lady, old
    - husband, wife, spouse, partner, son, daughter, mother, father, mom, mum, dad, brother, sister, aunt, uncle, cousin, niece, nephew
    - grandson, granddaughter, grandmother, grandfather, friend, boyfriend, girlfriend, fiance, fiancee, neighbour, neighbor, carer, caregiver, guardian, kin, nok
    - physician, surgeon, consultant, registrar, attending, provider, gp, pcp, midwife, pharmacist, therapist, physio, dietitian, worker, secretary, author, rn, np, sho, colleague, contact, caller
    - seen by, referred by, reviewed by, performed by, ordered by, requested by, accompanied by, treated by, examined by, written by, discussed with, spoke to, spoke with, ask for, cc, re
    - i am, i'm, im, this is, it's, dear, hi, hello, hey, thanks, thank you, cheers, wishes, love, yours, morning
  particle: o, mc, mac, al, el, bin, ibn, ben, abu, da, dos, di, del, della, von, zu, st, saint
  # The name beside these is an eponym.
  eponym_before: disease of, syndrome of, circle of, loop of, bundle of, tetralogy of, pouch of, sphincter of, islets of, ligament of, ampulla of, triangle of, crypts of, organ of, tablet, tab, capsule, syrup, ointment, using, apply, drop of, vitamin, hepatitis, type, factor, group, stage, class, grade, positive, negative
  eponym_after:
    - disease, diseases, syndrome, syndromes, sign, signs, reflex, score, scale, criteria, criterion, classification, test, tests, testing, maneuver, manoeuvre, procedure, operation, repair, technique, method, position, incision
    - fracture, palsy, lymphoma, sarcoma, tumor, tumour, tumors, carcinoma, ulcer, cyst, cysts, node, nodes, nodules, cell, cells, body, bodies, gland, glands, duct, canal, ligament, tendon, membrane, capsule, area, nerve, artery, tube, catheter, line, monitor, splint, collar, stain, smear, agar, solution, lactate, forceps
    - virus, fever, encephalitis, encephalopathy, anemia, anaemia, ataxia, dystrophy, dysplasia, thyroiditis, esophagus, oesophagus, diverticulum, angina, aneurysm, hernia, neuroma, contracture, anomaly, malformation, deformity, deficiency, disorder, phenomenon, triad, complex, sequence, chromosome, mutation, variant, protein, antigen, type, stage, grade, class, index, formula, equation, rule, rules, law, effect, protocol, regimen, diet, exercises, study, trial, questionnaire, inventory, coma, risk, wort, spots, lines, contractions, breathing, respiration, block, murmur, dementia, aphasia, amaurosis, neuropathy, myopathy, muscular, pupil, et, region, desert, river, valley fever, descent, ancestry, population, retraction

  # Places
  street: street, road, rd, avenue, ave, boulevard, blvd, lane, ln, crescent, terrace, parkway, highway, nagar, marg, po box, p.o. box, apt, apartment, flat, suite
  loose_street: st, drive, dr, way, close, court, ct, place, pl, square, gardens, grove, row, walk, hill, circle, trail, mews, colony, layout, cross, park
  resides: lives in, living in, live in, lives at, resides in, residing in, resident of, moved to, moved from, born in, native of, based in, staying in, city, town, hometown, village of, town of, city of, am from, i'm from
  postcode: zip, zip code, zipcode, postcode, post code, postal code, pin code, pincode
  hospital:
    - hospital, hospitals, hosp, clinic, clinics, infirmary, hospice, sanatorium, polyclinic, pharmacy, healthcare, nursing home, care home, nhs trust, foundation trust
    - medical center, medical centre, medical ctr, med center, med ctr, health center, health centre, health system, cancer center, cancer centre, cancer institute, heart center, heart institute, care center, care centre, rehabilitation center, rehab center, surgery center, medical group, medical practice, family practice, medical college, medical associates, urgent care
  # After a hospital's name, these belong to it.
  hospital_tail: health, med, medical, medicine, center, centre, ctr, institute, general, gen, memorial, system, group, care, surgery, practice, campus, office, branch, facility, va, er, house, lodge
  # Ordinary words that do name a hospital.
  hospital_name: st, saint, mt, mount, memorial, mercy, methodist, baptist, presbyterian, lutheran, royal, holy, sacred, samaritan, providence, grace, hope, queen, king, valley, riverside, lakeside, county, city, central, metro, cedar, cedars
  visited: seen at, treated at, admitted to, admitted at, evaluated at, diagnosed at, operated at, followed at, managed at, hospitalized at, hospitalised at, reviewed at, performed at, done at, presented at, presented to, transferred to, transferred from, discharged from, referred from, surgery at, care at, treatment at, appointment at, visit at, visit to, visited, consulted at, examined at, assessed at, patient at
  # Words that describe a hospital, a unit or a job, and name none.
  generic:
    - local, nearby, nearest, private, public, government, govt, community, district, regional, general, university, teaching, tertiary, rural, outside, other, another, different, same, previous, referring, main, big, good, best, new, small, state, national, military
    - outpatient, inpatient, emergency, urgent, walk, day, specialty, specialist, primary, family, children, women, mental, dental, eye, skin, heart, pain, sleep, memory, fracture, wound, diabetes, cancer, fertility, travel, breast, chest, asthma, allergy, lipid, renal, liver, stroke, antenatal, maternity, sexual, std, hiv, virtual, online
    - icu, er, ed, ccu, nicu, ward, unit, department, dept, service, team, room, home, rehab, cardiology, neurology, oncology, radiology, psychiatry, psychiatric, pediatric, paediatric, pediatrics, orthopedic, orthopaedic, dermatology, urology, surgical, internal, discharge, admission, date, age, sex, gender

  # Numbers
  phone: phone, telephone, tel, ph no, mobile, mob, cell, cellphone, fax, pager, bleep, ext, extension, whatsapp, call me, call her, call him, callback, contact number, contact no, reached at, reach me
  extension: ext, extension, bleep
  id: mrn, id, identifier, ssn, social security, nhs, chi, record, rec, emr, ehr, chart no, chart number, account, acct, policy, insurance, member, medicare, medicaid, hicn, mbi, plan number, claim, case number, case no, file number, file no, hospital number, hospital no, hosp no, patient number, patient no, unit no, uhid, aadhaar, accession, specimen no, reference number, ref, license, licence, passport, serial, iban, card, npi, gmc, dea, encounter, registration, reg no
  label_filler: number, no, num, nr, is, was, on, at, me, of, code, id
  # Figures after a measure, or before a unit, are quantities.
  measure: snomed, loinc, ndc, bp, pressure, pain, score, scored, rated, rates, gcs, apgar, vision, acuity, va, power, strength, grade, murmur, mmse, moca, ratio, titer, titre, dilution, count, platelets, platelet, plt, wbc, rbc, tlc, hb, hcg, bhcg, load, ck, cpk, level, levels, dose, schedule, inr, ph, sodium, potassium, cnk
  unit: mg, g, gm, kg, mcg, ug, µg, ng, pg, ml, dl, l, cc, iu, miu, unit, units, mmol, umol, meq, mmhg, bpm, mm, mm3, cm, cumm, ul, cells, copies, cfu, kcal, calories, tab, tabs, tablet, tablets, puffs, drops, times, minutes, min, mins, hours, hrs, days, weeks, months, years, yrs, people, patients, cases, births, pain, strength, murmur, steps, dollars, rupees
  on_date: on, dated, date, since, until, till, admitted, discharged, seen, due, lmp, edd, appt, dos, mon, tue, wed, thu, fri, monday, tuesday, wednesday, thursday, friday, saturday, sunday
  born: dob, d.o.b, born, born on, birth, birthdate, birthday

  function:
    - a, an, the, this, that, these, those, some, any, no, not, all, each, every, both, such, my, your, his, her, its, our, their, i, me, you, he, him, she, it, we, us, they, them, who, whom, whose, which, what, when, where, why, how
    - is, am, are, was, were, be, been, being, has, have, had, having, do, does, did, will, would, shall, should, can, could, may, might, must
    - and, or, but, if, so, as, than, then, because, while, of, in, on, at, to, for, from, with, without, by, about, after, before, during, since, until, over, under, into, through, via, per, near, like, up, out, off, there, here, now, also, very, just, only, again, still, please, yes, said, says, told, today, yesterday, tomorrow, regarding, due, w, hx, yo

# A word with such an ending is that cue too.
endings:
  role: ologist, iatrist, ician
# Endings that make an unlisted word look like no name.
word_endings: itis, osis, iasis, emia, aemia, uria, oma, omas, pathy, ectomy, otomy, ostomy, plasty, scopy, graphy, gram, ology, algia, plegia, penia, trophy, plasia, genic, cyte, cytes, mycin, cillin, azole, olol, pril, sartan, statin, mab, nib, ase, ide, ing, tion, tions, sion, ment, ness, ous, ity, ical, ally, ized, ised, ated, ive, able, ular, itic, otic, ial, oid, coccus, virus
# The sounds of a transcript, which are no names.
interjections: um, umm, uh, uhh, uhm, erm, mm, mmm, hm, hmm, mhm, huh, ah, oh, bye, yes, yeah, no, okay, ok

dates:
  months: ["January, Jan", "February, Feb", "March, Mar", "April, Apr", "May, May", "June, Jun", "July, Jul", "August, Aug", "September, Sep, Sept", "October, Oct", "November, Nov", "December, Dec"]
  weekdays: monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, wed, thu, fri
  ordinals: st, nd, rd, th
  spelt_days: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, twenty-first, twenty-second, twenty-third, twenty-fourth, twenty-fifth, twenty-sixth, twenty-seventh, twenty-eighth, twenty-ninth, thirtieth, thirty-first
  joiners: of
  ranges: to, and, till, until

# A column with such a name holds nothing but an identifier.
columns:
  PERSON: name, names, full name, fullname, first name, firstname, last name, lastname, surname, given name, family name, middle name, maiden name, patient, patient name, doctor, doctor name, physician, clinician, provider, nurse, gp, author, username, user name, next of kin, contact name
  ADDRESS: address, street, street address, home address
  LOCATION: city, town, village, zip, zip code, zipcode, postcode, postal code, birthplace, place of birth
  HOSPITAL: hospital, clinic, practice, facility
  PHONE: phone, phone number, telephone, tel, mobile, fax
  DATE: dob, birth date, birthdate, date of birth, birthday
  ID: mrn, ssn, nhs, nhs number, patient id, patient number, record number, insurance number, iban

regions:
  - Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada
  - New Hampshire, New Jersey, New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin, Wyoming, Ontario, Quebec
  - AL, AK, AZ, AR, CA, CO, CT, DC, DE, FL, GA, HI, ID, IL, IN, IA, KS, KY, LA, ME, MD, MA, MI, MN, MS, MO, MT, NE, NV, NH, NJ, NM, NY, NC, ND, OH, OK, OR, PA, RI, SC, SD, TN, TX, UT, VT, VA, WA, WV, WI, WY, NYC
