# English wording of the bare chief complaints.

signs:
  unconscious:
    noun: ["unresponsiveness", "ongoing unconsciousness"]
    short: ["unconscious", "unresponsive", "found unrousable", "comatose, not waking"]
    prose: ["{he|she} is unconscious", "{he|she} remains unresponsive", "{he|she} is comatose and cannot be roused"]
    lay: ["{he|she} won't wake up at all", "{he|she}'s unconscious and not coming round", "{he|she}'s out cold and not responding", "nobody can wake {him|her}"]
  in_cardiac_arrest:
    noun: ["cardiac arrest", "cardiorespiratory arrest"]
    short: ["cardiac arrest", "pulseless, apnoeic", "in full arrest", "code blue, no pulse"]
    prose: ["{he|she} is in cardiac arrest", "{he|she} is pulseless and not breathing", "{he|she} has arrested and has no output"]
    lay: ["{his|her} heart has stopped", "{he|she} has no pulse and isn't breathing", "{he|she}'s stopped breathing and there's no heartbeat", "{he|she}'s gone into cardiac arrest"]
  stabbed:
    noun: ["a stab wound", "a penetrating knife injury"]
    short: ["stab wound", "stabbing", "penetrating knife injury", "stabbed with a knife"]
    prose: ["{he|she} has been stabbed", "{he|she} has sustained a penetrating knife wound", "{he|she} is the victim of a stabbing"]
    lay: ["<I've|{he|she}'s> been stabbed", "someone stuck a knife in <me|{him|her}>", "<I|{he|she}> got knifed", "somebody stabbed <me|{him|her}>"]
  vomiting_blood:
    noun: ["haematemesis", "vomiting of blood"]
    short: ["vomiting blood", "haematemesis", "hematemesis", "bloody emesis"]
    prose: ["{he|she} is vomiting blood", "{he|she} has had frank haematemesis", "{he|she} has had bloody emesis"]
    lay: ["<I'm|{he|she}'s> throwing up blood", "<I've|{he|she}'s> been vomiting blood", "<I've|{he|she}'s> been sick and it was blood", "<I'm|{he|she}'s> puking blood"]
  chest_pain:
    noun: ["chest pain", "pain in the chest"]
    short: ["chest pain", "CP", "c/o pain in chest", "chest pains"]
    prose: ["{he|she} has chest pain", "{he|she} complains of pain in the chest", "{he|she} reports pain across the chest"]
    lay: ["<I've|{he|she}'s> got chest pains", "<my|{his|her}> chest hurts", "<I have|{he|she} has> a pain in <my|{his|her}> chest", "<I'm|{he|she}'s> getting pains across the chest"]
  fighting_for_breath:
    noun: ["respiratory distress", "severe difficulty breathing"]
    short: ["resp distress", "severe SOB", "severe difficulty breathing", "struggling to breathe ++"]
    prose: ["{he|she} is in respiratory distress", "{he|she} is severely dyspnoeic", "{he|she} has extremely laboured breathing"]
    lay: ["{he|she}'s fighting for breath", "{he|she} can hardly breathe", "{he|she}'s really struggling to get any air", "{he|she}'s suffocating"]
  sudden_one_sided_weakness:
    noun: ["sudden [right|left]-sided weakness", "acute [right|left] hemiparesis"]
    short: ["sudden [R|L]-sided weakness", "acute [right|left] hemiparesis", "sudden weak [right|left] arm and leg", "new [R|L] hemiparesis, abrupt"]
    prose: ["{he|she} suddenly became weak down the [right|left] side", "{he|she} has an acute [right|left] hemiparesis", "{he|she} abruptly lost power on the [right|left]"]
    lay: ["<my|{his|her}> [right|left] side suddenly went weak", "<I|{he|she}> suddenly lost strength in <my|{his|her}> [right|left] side", "<my|{his|her}> [right|left] arm and leg suddenly gave out", "<my|{his|her}> whole [right|left] side has suddenly gone useless"]
  sudden_speech_trouble:
    noun: ["sudden speech disturbance", "acute difficulty speaking"]
    short: ["sudden speech disturbance", "acute garbled speech", "sudden difficulty speaking", "speech abruptly impaired"]
    prose: ["{he|she} suddenly developed difficulty speaking", "{his|her} speech abruptly became garbled", "{he|she} has an acute speech disturbance"]
    lay: ["{he|she} suddenly can't talk properly", "{his|her} words suddenly started coming out wrong", "{he|she}'s suddenly struggling to get words out", "{his|her} speech went funny all of a sudden"]
  still_fitting:
    noun: ["an ongoing seizure", "continuing convulsions"]
    short: ["actively seizing", "still fitting", "ongoing seizure", "continuous convulsions"]
    prose: ["{he|she} is actively seizing", "{he|she} is still convulsing", "{he|she} is fitting continuously"]
    lay: ["{he|she}'s having a fit that won't stop", "{he|she}'s still having a seizure", "{he|she} keeps on convulsing", "{he|she}'s in a seizure, still jerking all over"]
  deliberate_overdose:
    noun: ["a deliberate overdose", "intentional self-poisoning with tablets"]
    short: ["intentional OD", "deliberate overdose", "self-poisoning, tablets", "intentional pill ingestion"]
    prose: ["{he|she} has taken a deliberate overdose", "{he|she} intentionally overdosed on medication", "{he|she} has self-poisoned with tablets"]
    lay: ["<I|{he|she}> took an overdose on purpose", "<I've|{he|she}'s> deliberately swallowed a load of pills", "<I|{he|she}> took too many tablets, on purpose", "<I|{he|she}> overdosed on pills deliberately"]
  wants_to_end_life:
    noun: ["suicidal intent", "active suicidal ideation"]
    short: ["suicidal", "active SI with intent", "suicidal intent", "wants to end own life"]
    prose: ["{he|she} is actively suicidal", "{he|she} voices an intention to end {his|her} life", "{he|she} reports suicidal ideation with intent"]
    lay: ["<I want to kill myself|{he|she} wants to kill {himself|herself}>", "<I'm|{he|she}'s> going to end it all", "<I mean|{he|she} means> to take <my|{his|her}> own life", "<I'm|{he|she}'s> suicidal and ready to do it"]
  run_over:
    noun: ["injuries from being run over by a car", "a car-versus-pedestrian collision"]
    short: ["pedestrian vs car", "ped struck by auto", "run over by car", "RTC, pedestrian hit by car"]
    prose: ["{he|she} was struck by a car while walking", "{he|she} was run over by a car", "{he|she} is a pedestrian hit by a car"]
    lay: ["<I've|{he|she}'s> been run over by a car", "a car knocked <me|{him|her}> down", "<I|{he|she}> got hit by a car while walking", "a car ran <me|{him|her}> over"]
  wound_bleeding_heavily:
    noun: ["uncontrolled bleeding from a wound", "a massively bleeding wound"]
    short: ["wound, uncontrolled bleeding", "massive haemorrhage from wound", "lac bleeding profusely", "wound hemorrhaging"]
    prose: ["{he|she} has a wound with uncontrolled haemorrhage", "{he|she} is bleeding profusely from a laceration", "{he|she} has massive bleeding from a wound"]
    lay: ["blood is pouring out of a cut", "<I'm|{he|she}'s> losing loads of blood from a cut", "<I have|{he|she} has> a gash that's gushing blood", "<I'm|{he|she}'s> bleeding really badly from a wound"]
  tongue_and_throat_swelling:
    noun: ["swelling of the tongue and throat", "oedema of the tongue and throat"]
    short: ["tongue and throat swelling", "swollen tongue + throat", "lingual and pharyngeal oedema", "tongue swollen, throat closing"]
    prose: ["{his|her} tongue and throat are swelling", "{he|she} has lingual and pharyngeal edema", "{he|she} has developed tongue and throat swelling"]
    lay: ["<my|{his|her}> tongue and throat are swelling up", "<my|{his|her}> tongue's huge and <my|{his|her}> throat is closing", "<my|{his|her}> throat and tongue have puffed up", "<I've|{he|she}'s> got a swollen tongue and throat"]
  tarry_stools:
    noun: ["melaena", "black tarry stools"]
    short: ["melaena", "melena", "black tarry stools", "tarry black BMs"]
    prose: ["{he|she} is passing melaena", "{he|she} reports black, tarry stools", "{he|she} has had melenic bowel movements"]
    lay: ["<my|{his|her}> poo is black like tar", "<I'm|{he|she}'s> passing sticky black stools", "<my|{his|her}> poop looks like black tar", "<my|{his|her}> motions have turned jet black and sticky"]
  sudden_worst_headache:
    noun: ["a sudden excruciating headache", "a thunderclap headache"]
    short: ["thunderclap headache", "sudden severe HA", "explosive headache", "abrupt excruciating headache"]
    prose: ["{he|she} has a sudden, excruciating headache", "{he|she} describes a thunderclap headache", "{he|she} developed an abrupt, severe headache"]
    lay: ["<my|{his|her}> head suddenly exploded with pain", "a horrific headache hit <me|{him|her}> out of nowhere", "<I|{he|she}> got a sudden, unbearable headache", "an agonising headache came on in seconds"]
  hard_to_rouse:
    noun: ["a reduced level of consciousness", "marked drowsiness"]
    short: ["reduced consciousness", "obtunded", "drowsy ++, hard to rouse", "decreased responsiveness"]
    prose: ["{he|she} is drowsy and difficult to rouse", "{his|her} level of consciousness is reduced", "{he|she} is lethargic and barely responsive"]
    lay: ["{he|she}'s really hard to wake", "{he|she}'s only half conscious", "{he|she} barely reacts and keeps drifting off", "I can hardly keep {him|her} awake"]
  agitated_and_violent:
    noun: ["violent agitation", "combative behaviour"]
    short: ["agitated, violent", "combative", "physically aggressive, agitated ++", "violent behavior"]
    prose: ["{he|she} is agitated and violent", "{he|she} is combative and assaulting people", "{he|she} is highly agitated and physically aggressive"]
    lay: ["{he|she}'s out of control and hitting people", "{he|she}'s gone berserk and is lashing out", "{he|she}'s raging and attacking everyone", "{he|she}'s worked up and turning violent"]
  abdominal_pain:
    noun: ["abdominal pain", "pain in the abdomen"]
    short: ["abdo pain", "abdominal pain", "abd pain", "c/o belly pain"]
    prose: ["{he|she} has abdominal pain", "{he|she} complains of pain in the abdomen", "{he|she} reports a painful abdomen"]
    lay: ["<my|{his|her}> stomach hurts", "<I've|{he|she}'s> got tummy pain", "<I have|{he|she} has> a pain in <my|{his|her}> belly", "<I'm|{he|she}'s> having stomach pains"]
  twisted_ankle:
    noun: ["a twisted ankle", "an ankle injury"]
    short: ["twisted ankle", "ankle injury", "ankle inversion inj", "rolled ankle"]
    prose: ["{he|she} has twisted {his|her} ankle", "{he|she} sustained an inversion injury of the ankle", "{he|she} has a twisting injury of the ankle"]
    lay: ["<I've|{he|she}'s> twisted <my|{his|her}> ankle", "<I|{he|she}> went over on <my|{his|her}> ankle", "<I|{he|she}> rolled <my|{his|her}> ankle", "<I|{he|she}> turned <my|{his|her}> ankle and it hurts"]
  cut_needing_stitches:
    noun: ["a cut needing stitches", "a laceration requiring sutures"]
    short: ["cut needing stitches", "lac for suturing", "laceration, needs sutures", "wound for closure"]
    prose: ["{he|she} has a laceration that needs suturing", "{he|she} has a wound requiring closure", "{he|she} sustained a cut that will need sutures"]
    lay: ["<I've|{he|she}'s> got a cut that needs stitches", "<I have|{he|she} has> a gash that needs sewing up", "<I've cut myself|{he|she}'s cut {himself|herself}> by accident and <need|needs> stitches", "<my|{his|her}> cut is going to need stitching"]
  dizziness:
    noun: ["dizziness", "giddiness"]
    short: ["dizziness", "dizzy", "c/o giddiness", "dizzy spells"]
    prose: ["{he|she} complains of dizziness", "{he|she} reports feeling dizzy", "{he|she} has been experiencing giddiness"]
    lay: ["<I feel|{he|she} feels> dizzy", "<my|{his|her}> head is swimming", "<I keep|{he|she} keeps> getting dizzy spells", "<I feel|{he|she} feels> woozy and giddy"]
  flank_pain:
    noun: ["[right|left] flank pain", "[right|left] loin pain"]
    short: ["[R|L] flank pain", "[right|left] loin pain", "pain [R|L] renal angle", "c/o [right|left] flank pain"]
    prose: ["{he|she} has [right|left] flank pain", "{he|she} complains of pain in the [right|left] loin", "{he|she} reports pain over the [right|left] kidney"]
    lay: ["<my|{his|her}> [right|left] side hurts, by the kidney", "<I've|{he|she}'s> got pain around <my|{his|her}> [right|left] kidney", "<I have|{he|she} has> a pain in <my|{his|her}> [right|left] flank", "<my|{his|her}> [right|left] kidney area is hurting"]
  fainted_and_came_round:
    noun: ["a brief faint", "a syncopal episode with recovery"]
    short: ["syncope, recovered", "fainted, now awake", "brief faint", "syncopal episode, resolved"]
    prose: ["{he|she} fainted and has since recovered", "{he|she} had a brief syncopal episode", "{he|she} passed out briefly and came round"]
    lay: ["<I|{he|she}> fainted and then came round", "<I|{he|she}> passed out for a moment", "<I|{he|she}> blacked out but came to again", "<I|{he|she}> keeled over in a brief faint"]
  headache_not_easing:
    noun: ["a persistent headache", "an unremitting headache"]
    short: ["persistent headache", "headache, not settling", "ongoing HA", "constant headache"]
    prose: ["{he|she} has a persistent headache", "{he|she} complains of a constant headache", "{he|she} reports a headache that is not settling"]
    lay: ["<I have|{he|she} has> a headache that won't go away", "<my|{his|her}> head hurts all the time", "<I|{he|she}> can't shift this headache", "<my|{his|her}> head just keeps aching"]
  somewhat_breathless:
    noun: ["moderate shortness of breath", "moderate dyspnoea"]
    short: ["moderate SOB", "somewhat breathless", "moderate dyspnea", "SOB, not severe"]
    prose: ["{he|she} is moderately short of breath", "{he|she} reports some breathlessness", "{he|she} complains of moderate dyspnoea"]
    lay: ["<I'm|{he|she}'s> a bit short of breath", "<I'm|{he|she}'s> more out of breath than usual", "<I feel|{he|she} feels> kind of winded", "<my|{his|her}> breathing is a bit of an effort"]
  felt_palpitations:
    noun: ["palpitations", "a fluttering heartbeat"]
    short: ["palpitations", "palps", "c/o heart fluttering", "pounding heartbeat"]
    prose: ["{he|she} complains of palpitations", "{he|she} reports a fluttering heartbeat", "{he|she} is aware of {his|her} heart pounding"]
    lay: ["<my|{his|her}> heart keeps fluttering", "<I'm|{he|she}'s> having palpitations", "<my|{his|her}> heart is thumping", "<my|{his|her}> heartbeat feels funny"]
  hurt_swollen_wrist:
    noun: ["a swollen [right|left] wrist after an injury", "a [right|left] wrist injury with swelling"]
    short: ["[R|L] wrist injury, swollen", "[right|left] wrist trauma + swelling", "injured [R|L] wrist, swelling", "hurt [right|left] wrist, puffy"]
    prose: ["{he|she} has an injured, swollen [right|left] wrist", "{his|her} [right|left] wrist is swollen after an injury", "{he|she} sustained [right|left] wrist trauma with swelling"]
    lay: ["<I|{he|she}> hurt <my|{his|her}> [right|left] wrist and it's swollen", "<my|{his|her}> [right|left] wrist swelled up after a knock", "<I|{he|she}> banged <my|{his|her}> [right|left] wrist and it's puffy", "<my|{his|her}> [right|left] wrist took a whack and ballooned"]
  keeps_nothing_down:
    noun: ["vomiting of all food and fluids", "vomiting with inability to keep fluids down"]
    short: ["vomiting, not tolerating fluids", "intractable vomiting incl. fluids", "vomits all oral intake", "emesis ++, keeps nothing down"]
    prose: ["{he|she} is vomiting everything, including fluids", "{he|she} vomits after any oral intake", "{he|she} has intractable emesis and keeps no fluids down"]
    lay: ["<I'm|{he|she}'s> throwing up everything, even water", "<I'm|{he|she}'s> being sick after every sip", "everything <I drink|{he|she} drinks> comes straight back up", "<I|{he|she}> can't stop vomiting, nothing stays down"]
  dog_bite_to_hand:
    noun: ["a dog bite to the hand", "a hand wound from a dog bite"]
    short: ["dog bite, hand", "dog bite to hand", "hand bitten by dog", "canine bite wound, hand"]
    prose: ["{his|her} hand was bitten by a dog", "{he|she} has a dog bite to the hand", "{he|she} sustained a canine bite to one hand"]
    lay: ["a dog bit <my|{his|her}> hand", "<I've|{he|she}'s> got a dog bite on <my|{his|her}> hand", "a dog sank its teeth into <my|{his|her}> hand", "<my|{his|her}> hand got bitten by a dog"]
  blood_in_urine:
    noun: ["blood in the urine", "visible haematuria"]
    short: ["haematuria", "gross hematuria", "blood in urine", "bloody urine"]
    prose: ["{he|she} has visible haematuria", "{he|she} reports blood in the urine", "{he|she} is passing bloodstained urine"]
    lay: ["<I'm|{he|she}'s> peeing blood", "there's blood in <my|{his|her}> wee", "<my|{his|her}> urine is red with blood", "<I've|{he|she}'s> noticed blood in <my|{his|her}> pee"]
  skin_abscess:
    noun: ["an abscess on the thigh", "a pus-filled swelling on the thigh"]
    short: ["thigh abscess", "abscess, thigh", "fluctuant abscess on thigh", "pus collection, thigh"]
    prose: ["{he|she} has an abscess on the thigh", "{he|she} has a fluctuant, purulent thigh swelling", "{he|she} has developed a cutaneous thigh abscess"]
    lay: ["<I've|{he|she}'s> got an abscess on <my|{his|her}> thigh", "<I have|{he|she} has> a big boil on <my|{his|her}> thigh", "there's a pus-filled lump on <my|{his|her}> thigh", "a swelling full of pus has come up on <my|{his|her}> thigh"]
  speck_stuck_in_eye:
    noun: ["a foreign body in the eye", "a speck stuck in the eye"]
    short: ["FB in eye", "foreign body, eye", "ocular FB", "speck stuck in eye"]
    prose: ["{he|she} has a foreign body in one eye", "{he|she} has a particle lodged in the eye", "{he|she} reports something stuck in {his|her} eye"]
    lay: ["<I've|{he|she}'s> got something stuck in <my|{his|her}> eye", "there's a speck stuck in <my|{his|her}> eye", "something's in <my|{his|her}> eye and won't come out", "a bit of grit is lodged in <my|{his|her}> eye"]
  fell_at_home:
    noun: ["a fall at home", "a fall in the home"]
    short: ["fall at home", "fell at home", "s/p fall at home", "fall in own home"]
    prose: ["{he|she} has had a fall at home", "{he|she} fell in {his|her} own home", "{he|she} sustained a fall at {his|her} residence"]
    lay: ["<I've|{he|she}'s> had a fall at home", "<I|{he|she}> fell over in the house", "<I|{he|she}> took a tumble at home", "<I|{he|she}> fell down at home"]
  blistered_burn_on_arm:
    noun: ["a blistered burn on the arm", "a partial-thickness burn of the arm"]
    short: ["burn to arm, blistered", "partial-thickness burn, arm", "2nd-degree burn on arm", "arm burn with blisters"]
    prose: ["{he|she} has a blistered burn on one arm", "{he|she} sustained a partial-thickness arm burn", "{he|she} has a second-degree burn to the arm"]
    lay: ["<I|{he|she}> burnt <my|{his|her}> arm and it's blistered", "<I've|{he|she}'s> got a blistering burn on <my|{his|her}> arm", "<my|{his|her}> arm got burned and has blisters", "a burn on <my|{his|her}> arm has bubbled up"]
  bleeding_in_early_pregnancy:
    noun: ["vaginal bleeding in early pregnancy", "first-trimester bleeding"]
    short: ["PV bleed, early pregnancy", "1st trimester vaginal bleeding", "newly pregnant, vag bleeding", "bleeding in early pregnancy"]
    prose: ["she has vaginal bleeding in early pregnancy", "she reports first-trimester bleeding", "she is newly pregnant and bleeding vaginally"]
    lay: ["<I'm|{he|she}'s> newly pregnant and bleeding down below", "<I'm|{he|she}'s> bleeding early in <my|{his|her}> pregnancy", "<I'm|{he|she}'s> in <my|{his|her}> first trimester and bleeding", "<I'm|{he|she}'s> not long pregnant and losing some blood"]
  common_cold:
    noun: ["a cold", "cold symptoms"]
    short: ["cold", "head cold", "coryza", "URI symptoms"]
    prose: ["{he|she} has a cold", "{he|she} has coryzal symptoms", "{he|she} reports a head cold"]
    lay: ["<I've|{he|she}'s> got a cold", "<I've|{he|she}'s> caught a cold", "<I have|{he|she} has> the sniffles", "<I'm|{he|she}'s> all bunged up with a cold"]
  earache:
    noun: ["earache", "ear pain"]
    short: ["earache", "otalgia", "ear pain", "sore ear"]
    prose: ["{he|she} has earache", "{he|she} complains of otalgia", "{he|she} reports pain in one ear"]
    lay: ["<my|{his|her}> ear hurts", "<I've|{he|she}'s> got earache", "<I have|{he|she} has> a sore ear", "one of <my|{his|her}> ears is aching"]
  lost_prescription:
    noun: ["a lost prescription", "a request to replace a mislaid prescription"]
    short: ["lost prescription", "lost Rx, wants replacement", "script mislaid", "needs duplicate prescription"]
    prose: ["{he|she} has lost {his|her} prescription", "{he|she} requests a replacement for a lost prescription", "{he|she} has mislaid {his|her} script"]
    lay: ["<I've|{he|she}'s> lost <my|{his|her}> prescription", "<I|{he|she}> can't find <my|{his|her}> prescription anywhere", "<my|{his|her}> prescription has gone missing", "<I need|{he|she} needs> a new prescription because the old one got lost"]
  plain_sore_throat:
    noun: ["a sore throat", "throat pain"]
    short: ["sore throat", "throat pain", "c/o sore throat", "scratchy, sore throat"]
    prose: ["{he|she} has a sore throat", "{he|she} complains of throat pain", "{he|she} reports soreness of the throat"]
    lay: ["<my|{his|her}> throat hurts", "<I've|{he|she}'s> got a sore throat", "<my|{his|her}> throat feels raw", "<I have|{he|she} has> a scratchy, achy throat"]
  slight_cough:
    noun: ["a slight cough", "a mild cough"]
    short: ["mild cough", "slight cough", "occasional cough", "minor cough"]
    prose: ["{he|she} has a mild cough", "{he|she} reports a slight cough", "{he|she} coughs occasionally"]
    lay: ["<I've|{he|she}'s> got a bit of a cough", "<I'm|{he|she}'s> coughing a little", "<I have|{he|she} has> a little tickly cough", "<I cough|{he|she} coughs> now and then"]
  toothache:
    noun: ["toothache", "dental pain"]
    short: ["toothache", "dental pain", "tooth pain", "sore tooth"]
    prose: ["{he|she} has toothache", "{he|she} complains of dental pain", "{he|she} reports a painful tooth"]
    lay: ["<I've|{he|she}'s> got toothache", "one of <my|{his|her}> teeth hurts", "<I have|{he|she} has> a sore tooth", "<my|{his|her}> tooth is playing up"]
  wants_sick_note:
    noun: ["a request for a sick note", "a request for a work certificate"]
    short: ["sick note request", "wants work note", "fit note only", "needs medical cert for work"]
    prose: ["{he|she} requests a sick note", "{he|she} has come for a work certificate", "{he|she} is asking for a fit note"]
    lay: ["<I need|{he|she} needs> a sick note", "<I'm|{he|she}'s> after a doctor's note for work", "<my|{his|her}> boss wants a medical certificate", "<I just want|{he|she} just wants> a note for work"]
  stitches_due_out:
    noun: ["stitches due for removal", "a request for suture removal"]
    short: ["suture removal", "sutures due out", "for removal of stitches", "stitches out"]
    prose: ["{he|she} attends for suture removal", "{his|her} sutures are due for removal", "{he|she} has come to have stitches removed"]
    lay: ["<I need|{he|she} needs> <my|{his|her}> stitches out", "<my|{his|her}> stitches are due to come out", "it's time to take <my|{his|her}> stitches out", "<I'm|{he|she}'s> due to have some stitches removed"]
  dressing_due_for_change:
    noun: ["a dressing due for changing", "a request for a dressing change"]
    short: ["dressing change", "for redressing", "change of dressing", "bandage change"]
    prose: ["{he|she} attends for a dressing change", "{his|her} dressing is due to be renewed", "{he|she} requests a change of dressing"]
    lay: ["<my|{his|her}> dressing needs changing", "<I need|{he|she} needs> a fresh bandage put on", "it's time to redo <my|{his|her}> dressing", "<I'm|{he|she}'s> due a new dressing"]
  mosquito_bites:
    noun: ["mosquito bites", "a few mosquito bites"]
    short: ["mosquito bites", "few mosquito bites", "bitten by mosquitoes", "mosquito bite marks"]
    prose: ["{he|she} has some mosquito bites", "{he|she} was bitten by mosquitoes", "{he|she} has a few bumps from mosquito bites"]
    lay: ["<I've|{he|she}'s> got some mosquito bites", "the mozzies got <me|{him|her}>", "<I|{he|she}> got bitten by mosquitoes", "mosquitoes have been at <me|{him|her}>"]
  small_itchy_patch:
    noun: ["a small patch of itchy rash", "a localised itchy rash"]
    short: ["small itchy rash", "localised pruritic rash", "itchy red patch", "minor rash, itchy"]
    prose: ["{he|she} has a small patch of itchy rash", "{he|she} has a localized pruritic eruption", "{he|she} reports one itchy red patch"]
    lay: ["<I've|{he|she}'s> got a little itchy rash", "<I have|{he|she} has> an itchy red patch", "one small patch of <my|{his|her}> skin is red and itchy", "<I've|{he|she}'s> come out in a small patch of itchy rash"]
  sticky_eyes:
    noun: ["sticky eyes", "discharge from the eyes"]
    short: ["sticky eyes", "eye discharge", "crusted eyelids", "gunky eyes"]
    prose: ["{he|she} has sticky eyes", "{he|she} has discharge from both eyes", "{his|her} eyelids are crusted with discharge"]
    lay: ["<my|{his|her}> eyes are all gunky", "<I've|{he|she}'s> got sticky eyes", "<my|{his|her}> eyelids keep getting gummed up", "<my|{his|her}> eyes are goopy and crusty"]
  mild_backache:
    noun: ["mild low back pain", "a slight lumbar ache"]
    short: ["mild LBP", "mild low back pain", "slight backache, lumbar", "minor lumbago"]
    prose: ["{he|she} has mild low back pain", "{he|she} reports a slight lumbar ache", "{he|she} complains of minor lumbago"]
    lay: ["<my|{his|her}> lower back aches a bit", "<I've|{he|she}'s> got a niggle in <my|{his|her}> lower back", "<I have|{he|she} has> a slightly sore lower back", "<my|{his|her}> lower back is playing up a little"]
  grazed_elbow:
    noun: ["a grazed elbow", "a superficial elbow abrasion"]
    short: ["grazed elbow", "elbow abrasion", "superficial scrape, elbow", "minor graze to elbow"]
    prose: ["{he|she} has a graze on one elbow", "{he|she} sustained a superficial elbow abrasion", "{he|she} has scraped the skin of an elbow"]
    lay: ["<I've|{he|she}'s> grazed <my|{his|her}> elbow", "<I|{he|she}> skinned <my|{his|her}> elbow", "<I have|{he|she} has> a scrape on <my|{his|her}> elbow", "<I|{he|she}> scuffed some skin off <my|{his|her}> elbow"]
  ear_blocked_by_wax:
    noun: ["an ear blocked by wax", "impacted earwax"]
    short: ["ear blocked with wax", "cerumen impaction", "wax plug", "impacted earwax"]
    prose: ["{he|she} has an ear blocked by wax", "{he|she} has impacted cerumen", "{he|she} reports a plug of earwax"]
    lay: ["<my|{his|her}> ear is blocked with wax", "<I've|{he|she}'s> got a plug of earwax", "<my|{his|her}> ear's all clogged with wax", "wax has bunged up <my|{his|her}> ear"]
  somewhat_constipated:
    noun: ["mild constipation", "slight constipation"]
    short: ["mild constipation", "slightly constipated", "hard, infrequent stools", "sluggish bowels"]
    prose: ["{he|she} is mildly constipated", "{he|she} reports hard, infrequent stools", "{he|she} complains of slight constipation"]
    lay: ["<I'm|{he|she}'s> a bit constipated", "<my|{his|her}> bowels are a little sluggish", "<I'm|{he|she}'s> having a bit of trouble pooing", "<my|{his|her}> poop is hard and less regular"]
  mild_diarrhoea:
    noun: ["mild diarrhoea", "a few loose stools"]
    short: ["mild diarrhoea", "few loose stools", "mild diarrhea", "some loose BMs"]
    prose: ["{he|she} has mild diarrhoea", "{he|she} has passed a few loose stools", "{he|she} reports slightly loose bowel movements"]
    lay: ["<I have|{he|she} has> a touch of the runs", "<I've|{he|she}'s> got a bit of diarrhea", "<my|{his|her}> poo is a bit runny", "<my|{his|her}> bowels are a little loose"]
  trouble_sleeping:
    noun: ["trouble sleeping", "insomnia"]
    short: ["insomnia", "trouble sleeping", "poor sleep", "sleep difficulty"]
    prose: ["{he|she} complains of insomnia", "{he|she} has difficulty sleeping", "{he|she} reports sleeping poorly"]
    lay: ["<I'm|{he|she}'s> having trouble sleeping", "<I'm|{he|she}'s> sleeping badly", "<I toss and turn|{he|she} tosses and turns> at night", "<I lie|{he|she} lies> awake for hours"]

presentations:
  brought_in_unconscious:
    reason: "Ongoing unconsciousness threatens the airway and may reflect a serious brain, metabolic or toxic cause."
    action: "Check breathing: use the recovery position if it is normal, start CPR if not. Check blood glucose and give nothing by mouth."
    diagnosis: "a coma due to poisoning"
  brought_in_under_cpr:
    reason: "In cardiac arrest, every minute without resuscitation lowers the chance of survival."
    action: "Start or continue chest compressions and attach a defibrillator as soon as one is at hand."
    diagnosis: "ventricular fibrillation"
  stab_wound_told_briefly:
    reason: "A stab wound may reach an organ or a large vessel, however small it looks."
    action: "Press firmly on any bleeding, leave any blade in place and alert the trauma team."
    diagnosis: "internal bleeding"
  vomiting_blood_told_briefly:
    reason: "Vomiting blood suggests upper digestive bleeding, which can turn to shock without warning."
    action: "Position on one side and give nothing by mouth. Monitor pulse and blood pressure, obtain IV access and crossmatch blood."
    diagnosis: "a bleeding ulcer"
  chest_pain_from_middle_age_told_briefly:
    reason: "At this age, chest pain may be a heart attack until an ECG and tests show otherwise."
    action: "Stop all exertion and record an ECG within ten minutes, with a defibrillator nearby."
    diagnosis: "a heart attack"
  fighting_for_breath_told_briefly:
    reason: "Severe difficulty breathing can lead quickly to lack of oxygen and exhaustion."
    action: "Sit upright, loosen clothing, give oxygen and move to the resuscitation area."
    diagnosis: "acute respiratory failure"
  one_sided_weakness_told_briefly:
    reason: "Sudden weakness of one side suggests a stroke, for which treatment is time-critical."
    action: "Note when last seen well, check blood glucose and alert the stroke team. Give no food, drink or aspirin."
    diagnosis: "an ischaemic stroke"
  sudden_speech_trouble_told_briefly:
    reason: "Sudden trouble speaking raises concern for a stroke, even with no other sign."
    action: "Note the time it began, check blood glucose and arrange immediate brain imaging. Give nothing by mouth."
    diagnosis: "a stroke"
  brought_in_still_fitting:
    reason: "A seizure that does not stop endangers breathing and the brain."
    action: "Protect the head, turn on one side and put nothing in the mouth. Check glucose and give rescue medication as prescribed or per protocol."
    diagnosis: "status epilepticus"
  deliberate_overdose_told_briefly:
    reason: "A deliberate overdose may become toxic after a delay, and the risk of suicide remains."
    action: "Keep under constant watch, gather the packets and do not induce vomiting. Obtain an ECG and poisons advice."
    diagnosis: "paracetamol poisoning"
  suicidal_intent_told_briefly:
    reason: "A stated wish to end one's life carries a risk of acting on it at any moment."
    action: "Stay with the person, listen calmly, remove any means of harm and obtain an urgent psychiatric assessment."
    diagnosis: "severe depression"
  run_over_told_briefly:
    reason: "A pedestrian hit by a car may have serious internal injuries that do not show at first."
    action: "Keep still and warm with the head in line, press on any bleeding and alert the trauma team."
    diagnosis: "multiple trauma"
  uncontrolled_bleeding_told_briefly:
    reason: "Heavy bleeding from a wound can cause shock within minutes."
    action: "Press hard on the wound without letting go and keep the person lying flat. On a limb, apply a tourniquet if pressure fails."
    diagnosis: "a severed artery"
  throat_swelling_told_briefly:
    reason: "Swelling of the tongue and throat can close the airway within minutes."
    action: "Sit upright, give intramuscular adrenaline if an allergy is possible and call for airway support."
    diagnosis: "anaphylaxis"
  tarry_stools_told_briefly:
    reason: "Black tarry stools suggest digestive bleeding, which may be heavier than it looks."
    action: "Keep lying flat and give nothing by mouth. Monitor pulse and blood pressure, check haemoglobin and crossmatch blood."
    diagnosis: "a bleeding duodenal ulcer"
  sudden_worst_headache_told_briefly:
    reason: "A sudden, excruciating headache raises concern for bleeding around the brain."
    action: "Keep at rest, avoid aspirin and anti-inflammatories, and arrange an immediate head CT."
    diagnosis: "a subarachnoid haemorrhage"
  hard_to_rouse_told_briefly:
    reason: "Reduced consciousness may reflect a serious brain, infectious, metabolic or toxic cause and can deepen quickly."
    action: "Position on one side, watch the breathing and check blood glucose. Give nothing by mouth."
    diagnosis: "an encephalopathy"
  violent_agitation_told_briefly:
    reason: "Violent agitation endangers the patient and others, and may have a medical or toxic cause."
    action: "Keep a safe distance, speak calmly and call for support. Check glucose, temperature and oxygen level once it is safe."
    diagnosis: "acute psychosis"
  abdominal_pain_told_briefly:
    reason: "Abdominal pain needs an examination today, often with tests, to exclude a surgical cause."
    action: "Give pain relief, hold food and test the urine, with a pregnancy test if relevant. Reassess at once if faint or much worse."
    diagnosis: "appendicitis"
  twisted_ankle_told_briefly:
    reason: "A twisted ankle needs examining and may need an X-ray to exclude a fracture."
    action: "Rest, cool and raise the ankle, give pain relief and X-ray if there is bony tenderness or walking is impossible."
    diagnosis: "an ankle fracture"
  cut_needing_stitches_told_briefly:
    reason: "A cut that needs stitches should be explored, cleaned and closed within hours."
    action: "Rinse, cover and press with a clean dressing until it is closed. Check movement, feeling and tetanus cover."
    diagnosis: "a tendon injury"
  dizziness_told_briefly:
    reason: "Dizziness needs assessment today to tell an inner-ear cause from a heart or brain one."
    action: "Sit or lie down and do not drive. Check blood pressure, glucose and ECG; escalate at once for weakness, double vision or slurred speech."
    diagnosis: "vestibular neuritis"
  flank_pain_told_briefly:
    reason: "Flank pain may come from a kidney stone or infection and needs tests today."
    action: "Give pain relief, test the urine and consider imaging. Escalate for fever, faintness or no urine."
    diagnosis: "renal colic"
  brief_faint_told_briefly:
    reason: "A faint, even with recovery, needs an ECG and an examination today."
    action: "Lie down with legs raised and do not drive. Check ECG, glucose and blood pressure; escalate for chest pain or another faint."
    diagnosis: "a vasovagal faint"
  persistent_headache_told_briefly:
    reason: "A headache that persists needs a neurological examination and pain relief today."
    action: "Rest somewhere quiet and give pain relief. Escalate at once for fever, stiff neck, weakness or drowsiness."
    diagnosis: "a migraine"
  shortness_of_breath_told_briefly:
    reason: "Shortness of breath, even moderate, needs a heart and lung assessment today."
    action: "Sit upright, measure oxygen saturation and consider an ECG and chest X-ray. Escalate if speaking becomes hard or lips turn blue."
    diagnosis: "pneumonia"
  palpitations_told_briefly:
    reason: "Palpitations need an ECG today to look for a rhythm disorder."
    action: "Rest, avoid stimulants and record an ECG. Escalate at once for chest pain, breathlessness or faintness."
    diagnosis: "atrial fibrillation"
  wrist_injury_told_briefly:
    reason: "A wrist that swells after an injury may be broken and needs an X-ray."
    action: "Remove rings, splint and cool the wrist, give pain relief and check the colour and feeling of the fingers."
    diagnosis: "a wrist fracture"
  keeping_nothing_down_told_briefly:
    reason: "Vomiting everything risks dehydration and may need an antiemetic, tests or a drip."
    action: "Offer small sips of rehydration solution and check glucose and hydration. Escalate for drowsiness, blood or green vomit."
    diagnosis: "gastroenteritis"
  dog_bite_told_briefly:
    reason: "A dog bite to the hand easily becomes infected and needs exploring and cleaning today."
    action: "Wash thoroughly with soap and water and cover. Check tendons, tetanus cover, rabies risk and the need for antibiotics."
    diagnosis: "an infected bite"
  blood_in_urine_told_briefly:
    reason: "Visible blood in the urine needs a urine test and an examination today."
    action: "Drink normally and collect a urine sample. Escalate for clots, fever, faintness or inability to pass urine."
    diagnosis: "a bladder infection"
  abscess_told_briefly:
    reason: "An abscess usually has to be drained, which should be done today."
    action: "Do not squeeze it; cover it and give pain relief before drainage. Escalate for fever or fast-spreading redness."
    diagnosis: "a staphylococcal abscess"
  something_in_eye_told_briefly:
    reason: "A foreign body in the eye can scratch the cornea and should be removed today."
    action: "Do not rub; rinse with saline or clean water, and leave anything embedded for a clinician. Check vision and stain the cornea."
    diagnosis: "a corneal ulcer"
  fall_in_old_age_told_briefly:
    reason: "At this age, a fall may hide a fracture or a medical cause and needs assessment today."
    action: "Do not force standing; check hips, head, ECG and medication. Escalate for drowsiness or a head blow on blood thinners."
    diagnosis: "a hip fracture"
  blistered_burn_told_briefly:
    reason: "A blistered burn needs its size and depth assessed and a proper dressing today."
    action: "Cool a fresh burn under running water for twenty minutes, remove jewellery and cover loosely. Leave blisters intact and give pain relief."
    diagnosis: "a deep burn"
  early_pregnancy_bleeding_told_briefly:
    reason: "Bleeding in early pregnancy needs tests today to look for a miscarriage or an ectopic pregnancy."
    action: "Use pads and arrange hCG, blood group and ultrasound. Escalate at once for pain, heavy bleeding or faintness."
    diagnosis: "a miscarriage"
  common_cold_told_briefly:
    reason: "A cold usually clears by itself and needs only advice."
    action: "Rest, drink and rinse the nose with saline. Come back for difficulty breathing or a high or lasting fever."
    diagnosis: "sinusitis"
  earache_told_briefly:
    reason: "Earache alone usually needs only a look at the eardrum and pain relief."
    action: "Take paracetamol and put nothing in the ear. Come back for swelling behind the ear, discharge or high fever."
    diagnosis: "an ear infection"
  lost_prescription_told_briefly:
    reason: "Replacing a lost prescription is an errand that a family doctor or pharmacist can handle."
    action: "Take the medicine boxes to the usual doctor or pharmacist before doses run out. Come back if a missed dose causes symptoms."
    diagnosis: "an interruption of treatment"
  sore_throat_told_briefly:
    reason: "A sore throat alone is most often viral and can wait for an ordinary consultation."
    action: "Drink often and take paracetamol. Come back at once for drooling, trouble breathing or difficulty opening the mouth."
    diagnosis: "strep throat"
  slight_cough_told_briefly:
    reason: "A slight cough alone is usually viral and settles by itself."
    action: "Drink well and avoid smoke. Come back for breathlessness, high fever, blood or a cough lasting over three weeks."
    diagnosis: "bronchitis"
  toothache_told_briefly:
    reason: "Toothache alone calls for pain relief and a dentist rather than emergency care."
    action: "Take paracetamol and book a dentist. Come back for facial swelling, fever or trouble swallowing."
    diagnosis: "tooth decay"
  sick_note_told_briefly:
    reason: "A request for a sick note, with no complaint described, is not an emergency."
    action: "Ask the family doctor for the certificate. Come back if any worrying symptom appears."
    diagnosis: "burnout"
  stitches_out_told_briefly:
    reason: "Removing stitches is planned care that a practice nurse can give."
    action: "Have a nurse remove them on the planned date. Come back if the wound reddens, oozes or opens."
    diagnosis: "a healed wound"
  dressing_change_told_briefly:
    reason: "A dressing change is routine care that can be booked with a nurse."
    action: "Keep the dressing clean and dry until a nurse changes it. Come back for pus, spreading redness or fever."
    diagnosis: "a normally healing wound"
  mosquito_bites_told_briefly:
    reason: "Mosquito bites alone cause a local reaction that fades in a few days."
    action: "Wash, apply something cool and avoid scratching. Come back for fever or spreading redness, and at once for facial swelling or trouble breathing."
    diagnosis: "a local reaction to bites"
  itchy_patch_told_briefly:
    reason: "A small itchy rash is usually a harmless irritation that can wait for an ordinary consultation."
    action: "Moisturise and avoid irritants. Come back for fever, blisters, rapid spread or spots that do not fade under pressure."
    diagnosis: "eczema"
  sticky_eye_told_briefly:
    reason: "Sticky eyes alone suggest conjunctivitis, which usually clears with simple care."
    action: "Bathe with saline, wash hands and leave out contact lenses. Come back for eye pain, sensitivity to light or reduced vision."
    diagnosis: "bacterial conjunctivitis"
  backache_told_briefly:
    reason: "Mild low back pain at this age is usually mechanical and improves by itself."
    action: "Keep moving, and use heat and simple pain relief. Come back at once for leg weakness, numbness between the legs, bladder trouble or fever."
    diagnosis: "a slipped disc"
  grazed_elbow_told_briefly:
    reason: "A graze needs only cleaning and a simple dressing."
    action: "Wash with soap and water, apply a dressing and check tetanus cover. Come back for pus, spreading redness or a stiff, swollen elbow."
    diagnosis: "a superficial abrasion"
  earwax_told_briefly:
    reason: "An ear blocked by wax is harmless and can be cleared at an ordinary appointment."
    action: "Use softening drops if the eardrum is sound, and no cotton buds. Come back for pain, discharge, vertigo or sudden deafness."
    diagnosis: "a wax plug"
  constipation_told_briefly:
    reason: "Mild constipation alone usually responds to diet and a simple laxative."
    action: "Drink more, eat fibre and keep active. Come back for vomiting, abdominal pain, blood or inability to pass wind."
    diagnosis: "functional constipation"
  loose_stools_told_briefly:
    reason: "Mild diarrhoea usually settles in a few days with enough to drink."
    action: "Drink often and wash hands carefully. Come back for blood, high fever, marked pain or very little urine."
    diagnosis: "viral gastroenteritis"
  poor_sleep_told_briefly:
    reason: "Trouble sleeping alone is best dealt with by the family doctor."
    action: "Keep regular hours and avoid caffeine, alcohol and screens in the evening. Seek help at once for suicidal thoughts."
    diagnosis: "chronic insomnia"
