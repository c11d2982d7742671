# The first contact at an emergency department, for any patient of the triage catalogue.
# A clause may be a symptom, a circumstance, a request or a reassuring fact, so the moves round it stay neutral,
# and nobody states a finding that the patient was not given.

setting: The triage interview at a hospital emergency department
catalogue: true

asked: [
  fever, no_fever, short_of_breath, no_dyspnoea, no_chest_pain, nausea, no_vomiting, vomited_once, repeated_vomiting,
  diarrhoea, no_diarrhoea, no_blood_in_stool, no_abdominal_pain, no_headache, no_injury, no_head_impact, no_blackout,
  alert_and_oriented, no_weakness, walks_normally, no_rash, drinks_well, eats_normally, poor_appetite, poor_sleep,
  fatigue, anxious, otherwise_well, getting_worse, getting_better, first_episode, same_as_before, paracetamol_helps,
  paracetamol_no_help, no_anticoagulant, on_apixaban, on_warfarin, penicillin_allergy, smoker, vaccines_up_to_date,
  lives_alone,
]

facts:
  age_months: {kind: detail, unit: month, value: {"age >= 0.16 and age < 2": "round(age * 12)"}}
  age_weeks: {kind: detail, unit: week, value: {"age >= 0.037 and age < 0.16": "round(age * 52.18)"}}
  age_days: {kind: detail, unit: day, value: {"age >= 0.005 and age < 0.037": "round(age * 365.25)"}}
  errand:
    kind: detail
    value: >-
      level == 'CONSULTATION_DIFFEREE'
      and (complaint in ['prescription_request', 'certificate_or_check_up'] or shows('suture_removal'))
  # Urgent or not, these call for gentleness rather than speed.
  delicate:
    kind: detail
    value: >-
      shows('suicidal_ideation') or shows('suicide_attempt') or shows('self_harm') or shows('sexual_assault')
      or shows('assault') or complaint == 'low_mood_or_suicidal'
  unhurried: {kind: detail, value: "level != 'URGENCE_VITALE' and not grave and not delicate"}
  # Every vital is within an adult's normal range.
  steady:
    kind: detail
    value: >-
      age >= 12 and systolic is not none and 105 < systolic < 145 and 55 <= heart_rate <= 100
      and 12 <= respiratory_rate <= 20 and spo2 >= 96 and 36 <= temperature < 37.6
      and (glasgow is none or glasgow == 15)
  hard_of_hearing:
    kind: person
    value: "speaks and unhurried and age >= 70 and complaint != 'ear_complaint' and chance(0.3)"

topics:
  opening:
    hello:
      moves:
        greet:
          by: doctor
          act: greeting
          when: "unhurried"
          means: "Greets, and says that they are the doctor who sees people first at the emergency department"
        greet_briefly: {by: doctor, act: greeting, when: "not unhurried", means: "Greets in few words, as the doctor on duty"}
        back: {by: patient, act: greeting, means: "Greets back"}
    child:
      when: "not speaks and age >= 3 and age < 12 and unhurried and chance(0.6)"
      moves:
        seat: {by: doctor, act: statement, means: "Tells the child where to sit, and that the grown-up gets the questions first"}
        coax: {by: patient, act: statement, when: "chance(0.6)", means: "Encourages the child to go and sit down"}
    escort:
      when: "not speaks and age >= 18 and chance(0.7)"
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the companion came with the patient and can tell what is going on (yes or no)"}
        will: {by: patient, act: answer, means: "Yes, they will do the talking"}
    queue:
      when: "unhurried and chance(0.25)"
      moves:
        sorry: {by: doctor, act: statement, means: "Is sorry about the wait at the desk"}
        fine: {by: patient, act: reaction, when: "persona != 'talkative'", means: "It does not matter"}
        busy: {by: patient, act: reaction, when: "persona == 'talkative'", means: "Had noticed how full the waiting room is"}
    triage:
      when: "unhurried and not said('queue.sorry') and chance(0.35)"
      moves:
        term: {by: doctor, act: statement, means: "Says that they will do the triage first"}
        what: {by: patient, act: misunderstanding, means: "Does not know the word triage"}
        explain: {by: doctor, act: repair, means: "Some questions and measurements, to see who must be seen how soon"}
        clear: {by: patient, act: agreement, means: "Understands"}

  complaint:
    story:
      moves:
        invite: {by: doctor, act: transition, when: "unhurried", means: "Asks openly what brings them here"}
        invite_briefly: {by: doctor, act: transition, when: "not unhurried", means: "Asks in few words what is going on"}
        both:
          by: patient
          act: answer
          when: >-
            sign_2 and (complaint in ['prescription_request', 'certificate_or_check_up'] or shows('suture_removal') or
            persona != 'terse' and chance(0.45))
          means: "Tells that $sign_1, and that $sign_2"
        chief: {by: patient, act: answer, when: "not said('both')", means: "Tells that $sign_1"}
    timing:
      when: "onset"
      moves:
        offered: {by: patient, act: statement, when: "not event and persona != 'terse' and chance(0.2)", means: "Adds that it started $onset ago"}
        ask_start: {by: doctor, act: question, when: "not event and not said('offered')", means: "Asks when it started"}
        ask_event: {by: doctor, act: question, when: "event", means: "Asks when it happened"}
        vague:
          by: patient
          act: misunderstanding
          when: "not said('offered') and unhurried and chance(0.15)"
          means: "Takes it that the doctor wants the exact time, which they do not have"
        meant: {by: doctor, act: repair, when: "said('vague')", means: "No, roughly will do"}
        ago: {by: patient, act: answer, when: "not said('offered')", means: "$onset ago"}
        roughly:
          by: doctor
          act: question
          when: >-
            said('ago') and level == 'URGENCE_VITALE' and not delicate and complaint in ['limb_weakness',
            'speech_or_voice_change', 'chest_pain', 'medicine_overdose', 'toxic_exposure', 'child_ingestion',
            'male_genital_complaint', 'visual_disturbance', 'head_injury', 'headache'] and chance(0.6)
          means: "Asks whether they are sure of that time, since it matters (yes or no)"
        sure: {by: patient, act: answer, when: "said('roughly')", means: "Yes, about that"}
    more:
      moves:
        go_on:
          by: doctor
          act: question
          when: >-
            sign_2 and said('story.chief') and not delicate and (persona == 'terse' or said('timing.ago') or
            chance(0.6))
          means: "Invites them to go on"
        gently: {by: doctor, act: question, when: "sign_2 and said('story.chief') and delicate", means: "Gently invites them to go on in their own time"}
        second: {by: patient, act: statement, when: "sign_2 and said('story.chief')", means: "Adds that $sign_2"}
        moving_on:
          by: doctor
          act: broken_off
          when: "sign_3 and persona != 'terse' and not delicate and chance(0.35)"
          means: "Starts to move on to other questions"
        cut_in: {by: patient, act: interruption, when: "said('moving_on')", means: "Cuts in to add that $sign_3"}
        resume: {by: doctor, act: reaction, when: "said('moving_on')", means: "Is glad to be told, and notes it"}
        ask:
          by: doctor
          act: question
          when: "sign_3 and not said('moving_on') and (not said('second') or persona == 'terse')"
          means: "Asks openly what else they can tell"
        third: {by: patient, act: answer, when: "said('ask')", means: "Tells that $sign_3"}
        third_unasked: {by: patient, act: statement, when: "sign_3 and not said('moving_on') and not said('ask')", means: "Adds that $sign_3"}
        fourth: {by: patient, act: statement, when: "sign_4", means: "Adds that $sign_4"}
        anything: {by: doctor, act: question, when: "sign_5 and chance(0.6)", means: "Asks whether there is more"}
        fifth: {by: patient, act: statement, when: "sign_5", means: "Adds that $sign_5"}
    besides:
      when: "denial_1"
      moves:
        ask:
          by: doctor
          act: question
          when: "said('timing.ago') and not said('more.second') and not sign_3 or chance(0.2)"
          means: "Asks openly what else they have noticed or checked themselves"
        told: {by: patient, act: answer, when: "said('ask')", means: "Tells that $denial_1"}
        offered: {by: patient, act: statement, when: "not said('ask')", means: "Adds that $denial_1"}
        second: {by: patient, act: statement, when: "denial_2", means: "Adds that $denial_2"}
    response:
      moves:
        suicide:
          by: doctor
          act: reaction
          when: "shows('suicidal_ideation') or shows('suicide_attempt') or shows('self_harm')"
          means: "Thanks them for telling this, which is hard to say"
        violence:
          by: doctor
          act: reaction
          when: "shows('assault') or shows('sexual_assault')"
          means: "Is sorry that this happened, and says that this is a safe place"
        mind:
          by: doctor
          act: reaction
          when: "complaint == 'low_mood_or_suicidal' and not said('suicide')"
          means: "That sounds heavy, and it is good that they talk about it"
        thanks: {by: patient, act: reaction, when: "(said('suicide') or said('violence') or said('mind')) and chance(0.6)", means: "Says that it is not easy"}
        errand: {by: doctor, act: reaction, when: "errand", means: "This is not really for the emergency department, but they will go through it"}
        apology: {by: patient, act: reaction, when: "errand and chance(0.7)", means: "Did not know where else to go"}
        hidden:
          by: doctor
          act: reaction
          when: >-
            complaint in ['prescription_request', 'certificate_or_check_up'] and level != 'CONSULTATION_DIFFEREE' and
            not delicate
          means: "What they came for can wait: the rest of the story matters more"
        chest:
          by: doctor
          act: reaction
          when: "complaint == 'chest_pain' and shows('chest_pain') and level != 'CONSULTATION_DIFFEREE'"
          means: "Chest complaints are always taken seriously here"
        baby: {by: doctor, act: reaction, when: "age < 1 and chance(0.7)", means: "With so small a baby it is right to come"}
        pregnant:
          by: doctor
          act: reaction
          when: >-
            complaint in ['early_pregnancy_problem', 'late_pregnancy_problem'] and level != 'CONSULTATION_DIFFEREE'
            and shows('pregnancy')
          means: "In a pregnancy it is right to have this checked"
        accident:
          by: doctor
          act: reaction
          when: >-
            event and age >= 1 and not delicate and complaint in ['road_accident', 'fall', 'head_injury', 'burn',
            'child_limp_or_injury', 'child_ingestion', 'eye_injury'] and chance(0.7)
          means: "That must have been a fright"
        fright: {by: patient, act: agreement, when: "said('accident') and chance(0.7)", means: "Agrees that it was"}
        rinse:
          by: doctor
          act: explanation
          when: "level == 'URGENCE_VITALE' and shows('chemical_eye_injury')"
          means: "A nurse starts rinsing the eye now, while the doctor goes on"
        quick:
          by: doctor
          act: reaction
          when: >-
            level == 'URGENCE_VITALE' and age >= 1 and not delicate and not (said('hidden') or said('chest') or
            said('pregnant') or said('accident') or said('rinse')) and chance(0.5)
          means: "It is good that they came, and the rest will be quick"
        noted:
          by: doctor
          act: reaction
          when: >-
            unhurried and sign_2 and not event and not errand and age >= 1 and not (said('hidden') or said('chest')
            or said('pregnant') or said('mind')) and chance(0.35)
          means: "Has a first picture now"
    course:
      when: "has('getting_worse') or has('getting_better')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks which way it is going, better or worse"}
        worse: {by: patient, act: answer, when: "has('getting_worse')", states: [getting_worse], means: "It is getting worse"}
        better: {by: patient, act: answer, when: "has('getting_better')", states: [getting_better], means: "It is getting better"}
    episode:
      when: "has('first_episode') or has('same_as_before')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient has had this before (yes or no)"}
        never: {by: patient, act: answer, when: "has('first_episode')", states: [first_episode], means: "No, it is the first time"}
        before: {by: patient, act: answer, when: "has('same_as_before')", states: [same_as_before], means: "Yes, the same thing"}
    painkiller:
      when: "has('paracetamol_helps') or has('paracetamol_no_help')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient has taken anything for it (yes or no)"}
        bare: {by: patient, act: answer, when: "persona == 'terse' or chance(0.4)", means: "Yes, paracetamol"}
        effect: {by: doctor, act: question, when: "said('bare')", means: "Asks whether that helps (yes or no)"}
        does: {by: patient, act: answer, when: "said('bare') and has('paracetamol_helps')", states: [paracetamol_helps], means: "Yes, it helps"}
        does_not: {by: patient, act: answer, when: "said('bare') and has('paracetamol_no_help')", states: [paracetamol_no_help], means: "No, it does not help"}
        helps:
          by: patient
          act: answer
          when: "not said('bare') and has('paracetamol_helps')"
          states: [paracetamol_helps]
          means: "Yes, paracetamol, which helps"
        no_help:
          by: patient
          act: answer
          when: "not said('bare') and has('paracetamol_no_help')"
          states: [paracetamol_no_help]
          means: "Yes, paracetamol, which does not help"
    feverish:
      when: "has('fever') or has('no_fever')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient has a fever (yes or no)"}
        present: {by: patient, act: answer, when: "has('fever')", states: [fever], means: "Yes, a fever"}
        absent: {by: patient, act: answer, when: "has('no_fever')", states: [no_fever], means: "No fever"}
        check: {by: doctor, act: reaction, when: "not errand and chance(0.3)", means: "Will take the temperature in a moment"}
    breath:
      when: "has('short_of_breath') or has('no_dyspnoea')"
      anywhere: true
      moves:
        term:
          by: doctor
          act: question
          when: "has('no_dyspnoea') and unhurried and chance(0.2)"
          means: "Asks whether the patient has dyspnoea, using that word"
        what: {by: patient, act: misunderstanding, when: "said('term')", means: "Does not know the word"}
        plain: {by: doctor, act: repair, when: "said('term')", means: "Asks instead whether the patient is short of breath (yes or no)"}
        ask: {by: doctor, act: question, when: "not said('term')", means: "Asks whether the patient is short of breath (yes or no)"}
        present: {by: patient, act: answer, when: "has('short_of_breath')", states: [short_of_breath], means: "Yes, short of breath"}
        absent: {by: patient, act: answer, when: "has('no_dyspnoea')", states: [no_dyspnoea], means: "No, not short of breath"}
    chest:
      when: "has('no_chest_pain')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient has chest pain (yes or no)"}
        absent: {by: patient, act: answer, states: [no_chest_pain], means: "No chest pain"}
    queasy:
      when: "has('nausea')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient feels nauseous (yes or no)"}
        present: {by: patient, act: answer, states: [nausea], means: "Yes, nauseous"}
    vomit:
      when: "has('no_vomiting') or has('vomited_once') or has('repeated_vomiting')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, when: "not tells('tablets_not_staying_down')", means: "Asks whether the patient has vomited (yes or no)"}
        ask_often:
          by: doctor
          act: question
          when: "not said('ask')"
          means: "The tablets come back up: asks whether the patient has vomited more than once (yes or no)"
        absent: {by: patient, act: answer, when: "has('no_vomiting')", states: [no_vomiting], means: "No vomiting"}
        once: {by: patient, act: answer, when: "has('vomited_once')", states: [vomited_once], means: "Yes, once"}
        often: {by: patient, act: answer, when: "has('repeated_vomiting')", states: [repeated_vomiting], means: "Yes, again and again"}
        bowl: {by: doctor, act: reaction, when: "said('often') and age >= 4 and chance(0.5)", means: "Hands over a bowl, just in case"}
    stools:
      when: "has('diarrhoea') or has('no_diarrhoea') or has('no_blood_in_stool')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, when: "has('diarrhoea') or has('no_diarrhoea')", means: "Asks whether the patient has diarrhoea (yes or no)"}
        present: {by: patient, act: answer, when: "has('diarrhoea')", states: [diarrhoea], means: "Yes, diarrhoea"}
        absent: {by: patient, act: answer, when: "has('no_diarrhoea')", states: [no_diarrhoea], means: "No diarrhoea"}
        ask_blood: {by: doctor, act: question, when: "has('no_blood_in_stool')", means: "Asks whether there is blood in the stools (yes or no)"}
        no_blood: {by: patient, act: answer, when: "has('no_blood_in_stool')", states: [no_blood_in_stool], means: "No blood"}
    belly:
      when: "has('no_abdominal_pain')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient has abdominal pain (yes or no)"}
        absent: {by: patient, act: answer, states: [no_abdominal_pain], means: "No abdominal pain"}
    head:
      when: "has('no_headache')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient has a headache (yes or no)"}
        absent: {by: patient, act: answer, states: [no_headache], means: "No headache"}
    knock:
      when: "has('no_injury') or has('no_head_impact') or has('no_blackout')"
      anywhere: true
      moves:
        ask_injury: {by: doctor, act: question, when: "has('no_injury')", means: "Asks whether the patient had a fall or a knock (yes or no)"}
        no_injury: {by: patient, act: answer, when: "has('no_injury')", states: [no_injury], means: "No fall and no knock"}
        ask_head: {by: doctor, act: question, when: "has('no_head_impact')", means: "Asks whether the patient hit their head (yes or no)"}
        no_head: {by: patient, act: answer, when: "has('no_head_impact')", states: [no_head_impact], means: "No, not the head"}
        ask_blackout: {by: doctor, act: question, when: "has('no_blackout')", means: "Asks whether the patient lost consciousness (yes or no)"}
        no_blackout: {by: patient, act: answer, when: "has('no_blackout')", states: [no_blackout], means: "No, conscious throughout"}
        matters: {by: doctor, act: reaction, when: "level != 'URGENCE_VITALE' and chance(0.25)", means: "That is good to know"}
    lucid:
      when: "has('alert_and_oriented')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient is clear in the head (yes or no)"}
        clear: {by: patient, act: answer, states: [alert_and_oriented], means: "Yes, fully alert"}
    strength:
      when: "has('no_weakness')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient has lost strength in an arm or a leg (yes or no)"}
        absent: {by: patient, act: answer, states: [no_weakness], means: "No loss of strength"}
    walking:
      when: "has('walks_normally')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient can walk normally (yes or no)"}
        normal: {by: patient, act: answer, states: [walks_normally], means: "Yes, normally"}
    skin:
      when: "has('no_rash')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether they have seen a rash or spots (yes or no)"}
        absent: {by: patient, act: answer, states: [no_rash], means: "No rash"}
    intake:
      when: "has('drinks_well') or has('eats_normally') or has('poor_appetite')"
      anywhere: true
      moves:
        ask_food: {by: doctor, act: question, when: "has('eats_normally') or has('poor_appetite')", means: "Asks openly how the patient is eating"}
        eats: {by: patient, act: answer, when: "has('eats_normally')", states: [eats_normally], means: "Normally"}
        off_food: {by: patient, act: answer, when: "has('poor_appetite')", states: [poor_appetite], means: "Little appetite"}
        ask_drink: {by: doctor, act: question, when: "has('drinks_well')", means: "Asks whether the patient drinks enough fluid (yes or no)"}
        drinks: {by: patient, act: answer, when: "has('drinks_well')", states: [drinks_well], means: "Yes, drinks well"}
        important:
          by: doctor
          act: reaction
          when: "said('drinks') and level == 'CONSULTATION_DIFFEREE' and chance(0.5)"
          means: "That matters, and they should keep it up"
    sleep:
      when: "has('poor_sleep')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks openly how the patient sleeps"}
        badly: {by: patient, act: answer, states: [poor_sleep], means: "Badly"}
    energy:
      when: "has('fatigue')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks openly about the patient's energy"}
        tired: {by: patient, act: answer, states: [fatigue], means: "Tired"}
    nerves:
      when: "has('anxious')"
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient feels anxious (yes or no)"}
        present: {by: patient, act: answer, states: [anxious], means: "Yes, anxious"}
        comfort: {by: doctor, act: reaction, when: "chance(0.7)", means: "Understands that"}
    overall:
      when: "has('otherwise_well')"
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient is well apart from this (yes or no)"}
        well: {by: patient, act: answer, states: [otherwise_well], means: "Yes, well otherwise"}

  history:
    background:
      moves:
        turn: {by: doctor, act: transition, when: "level != 'URGENCE_VITALE' or delicate", means: "Moves on to some general questions"}
        turn_briskly: {by: doctor, act: transition, when: "level == 'URGENCE_VITALE' and not delicate", means: "Has a few last quick questions"}
        ask_age: {by: doctor, act: question, when: "age >= 2 or age_months or age_weeks or age_days", means: "Asks how old the patient is"}
        years: {by: patient, act: answer, when: "age >= 2", means: "$age years"}
        months: {by: patient, act: answer, when: "age_months", means: "$age_months months"}
        weeks: {by: patient, act: answer, when: "age_weeks", means: "$age_weeks weeks"}
        days: {by: patient, act: answer, when: "age_days", means: "$age_days days"}
    known:
      when: "history_1"
      moves:
        ask: {by: doctor, act: question, means: "Asks openly what they should know of the patient's health, medicines or home life"}
        scope: {by: patient, act: misunderstanding, when: "unhurried and chance(0.15)", means: "Asks whether the doctor means only what has to do with today"}
        all: {by: doctor, act: repair, when: "said('scope')", means: "No, anything that comes to mind"}
        first: {by: patient, act: answer, means: "Tells that $history_1"}
        ask_more: {by: doctor, act: question, when: "history_2 and (persona == 'terse' or chance(0.35))", means: "Asks what else"}
        second: {by: patient, act: statement, when: "history_2", means: "Adds that $history_2"}
        third: {by: patient, act: statement, when: "history_3", means: "Adds that $history_3"}
        noted: {by: doctor, act: reaction, when: "chance(0.45)", means: "Notes that down"}
    thinners:
      when: "has('no_anticoagulant') or has('on_apixaban') or has('on_warfarin')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient takes blood thinners (yes or no)"}
        absent: {by: patient, act: answer, when: "has('no_anticoagulant')", states: [no_anticoagulant], means: "No blood thinners"}
        apixaban: {by: patient, act: answer, when: "has('on_apixaban')", states: [on_apixaban], means: "Yes, apixaban"}
        warfarin: {by: patient, act: answer, when: "has('on_warfarin')", states: [on_warfarin], means: "Yes, warfarin"}
        flagged: {by: doctor, act: reaction, when: "not said('absent') and chance(0.7)", means: "That matters, and goes at the top of the notes"}
    allergy:
      when: "has('penicillin_allergy')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient is allergic to any medicine (yes or no)"}
        penicillin: {by: patient, act: answer, states: [penicillin_allergy], means: "Yes, to penicillin"}
        flagged: {by: doctor, act: reaction, when: "chance(0.7)", means: "Puts a warning in the notes"}
    tobacco:
      when: "has('smoker')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient smokes (yes or no)"}
        smokes: {by: patient, act: answer, states: [smoker], means: "Yes"}
        no_lecture: {by: doctor, act: reaction, when: "unhurried and chance(0.35)", means: "Will not lecture about that today"}
    jabs:
      when: "has('vaccines_up_to_date')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient has had all vaccinations (yes or no)"}
        complete: {by: patient, act: answer, states: [vaccines_up_to_date], means: "Yes, all of them"}
    home:
      when: "has('lives_alone')"
      anywhere: true
      moves:
        ask: {by: doctor, act: question, means: "Asks whether the patient lives alone (yes or no)"}
        alone: {by: patient, act: answer, states: [lives_alone], means: "Yes, alone"}
    rest:
      when: "not history_1 and level != 'URGENCE_VITALE' or not said('background.ask_age') or chance(0.25)"
      moves:
        ask: {by: doctor, act: question, means: "Asks whether there is anything else they should know (yes or no)"}
        nothing: {by: patient, act: answer, means: "Can think of nothing now"}
    parking:
      when: "unhurried and persona == 'talkative' and chance(0.6)"
      moves:
        pause: {by: doctor, act: statement, means: "Needs a moment to get the equipment"}
        digress: {by: patient, act: broken_off, means: "Starts on how hard it was to find the entrance"}
        stop: {by: doctor, act: interruption, means: "Cuts in kindly, since others are waiting"}
        resume: {by: patient, act: agreement, means: "Only meant that the signs could be better, and lets the doctor go on"}

  examination:
    start:
      moves:
        turn: {by: doctor, act: transition, when: "not errand and (level != 'URGENCE_VITALE' or delicate)", means: "Will now take some measurements"}
        turn_briskly: {by: doctor, act: transition, when: "level == 'URGENCE_VITALE' and not delicate", means: "Takes the measurements at once"}
        turn_errand: {by: doctor, act: transition, when: "errand", means: "Will do one quick check, as for everybody"}
        hurt:
          by: patient
          act: question
          when: "not speaks and age < 7 and unhurried and chance(0.35)"
          means: "Asks whether that hurts the child (yes or no)"
        painless: {by: doctor, act: answer, when: "said('hurt')", means: "No, and the child can stay close to them"}
        sleeve:
          by: patient
          act: question
          when: "speaks and unhurried and not errand and chance(0.3)"
          means: "Asks whether to take their coat off (yes or no)"
        one_arm: {by: doctor, act: answer, when: "said('sleeve')", means: "One bare arm is enough"}
        ready: {by: patient, act: agreement, when: "not said('hurt') and not said('sleeve') and chance(0.5)", means: "Agrees"}
    pressure:
      when: >-
        systolic and (age >= 6 and (not errand or systolic >= 140 or chance(0.5)) or age < 6 and (systolic < (76 if
        age < 1 else 88 if age < 5 else 96) or systolic > (100 if age < 1 else 110 if age < 5 else 120)))
      anywhere: true
      moves:
        cuff: {by: doctor, act: statement, when: "level != 'URGENCE_VITALE' and age >= 6 and chance(0.45)", means: "Puts the cuff on, which will squeeze"}
        tight: {by: patient, act: reaction, when: "said('cuff') and speaks and unhurried and chance(0.5)", means: "It does squeeze"}
        value: {by: doctor, act: statement, means: "The blood pressure is $systolic over $diastolic"}
        ask:
          by: patient
          act: question
          when: "unhurried and age >= 12 and systolic >= 108 and systolic < 135 and chance(0.25)"
          means: "Asks whether that is good (yes or no)"
        fine: {by: doctor, act: answer, when: "said('ask')", means: "Yes, a normal pressure"}
        high: {by: doctor, act: reaction, when: "age >= 12 and systolic >= 160", means: "That is high"}
        low: {by: doctor, act: reaction, when: "age >= 12 and systolic <= (100 if level == 'URGENCE_VITALE' else 90)", means: "That is low"}
    pulse:
      when: "heart_rate and (not errand or not said('pressure.value') or chance(0.5))"
      anywhere: true
      moves:
        value: {by: doctor, act: statement, means: "The pulse is $heart_rate"}
        fast: {by: doctor, act: reaction, when: "heart_rate > (175 if age < 1 else 140 if age < 5 else 120 if age < 12 else 105)", means: "That is fast"}
        slow: {by: doctor, act: reaction, when: "age >= 12 and heart_rate < 50", means: "That is slow"}
        alarm:
          by: patient
          act: misunderstanding
          when: >-
            age < 3 and heart_rate >= 105 and heart_rate <= (155 if age < 1 else 132) and level != 'URGENCE_VITALE'
            and chance(0.5)
          means: "Takes that for far too fast"
        normal: {by: doctor, act: repair, when: "said('alarm')", means: "A small child's heart beats faster, and this is normal at that age"}
        heard: {by: patient, act: reaction, when: "not said('alarm') and chance(0.4)", means: "Acknowledges it"}
    oxygen:
      when: "spo2 and (not errand or spo2 < 96)"
      anywhere: true
      moves:
        clip: {by: doctor, act: statement, when: "level != 'URGENCE_VITALE' and age >= 3 and chance(0.35)", means: "Puts a clip on a finger"}
        term: {by: doctor, act: statement, when: "unhurried and chance(0.35)", means: "The saturation is $spo2, using that word alone"}
        what: {by: patient, act: misunderstanding, when: "said('term')", means: "Does not know what that is"}
        explain: {by: doctor, act: repair, when: "said('term')", means: "It is how much oxygen the blood carries"}
        value: {by: doctor, act: statement, when: "not said('term')", means: "The oxygen level is $spo2 per cent"}
        low: {by: doctor, act: reaction, when: "spo2 <= 94", means: "That is lower than they would like"}
        good: {by: doctor, act: reaction, when: "spo2 >= 96 and level != 'URGENCE_VITALE' and chance(0.25)", means: "That is good"}
        heard: {by: patient, act: reaction, when: "said('what') or chance(0.3)", means: "Acknowledges it"}
    breathing:
      when: >-
        respiratory_rate and (respiratory_rate > (50 if age < 1 else 35 if age < 5 else 25 if age < 12 else 20) or
        respiratory_rate < (20 if age < 1 else 12) or not errand and (complaint in ['breathlessness',
        'child_breathing', 'cough'] or chance(0.2)))
      anywhere: true
      moves:
        value: {by: doctor, act: statement, means: "Counts $respiratory_rate breaths a minute"}
        fast:
          by: doctor
          act: reaction
          when: "respiratory_rate > (60 if age < 1 else 40 if age < 5 else 30 if age < 12 else 23) and chance(0.7)"
          means: "That is faster than it should be"
    warmth:
      when: "temperature and (not errand or temperature >= 38 or shows('suture_removal'))"
      anywhere: true
      moves:
        probe: {by: doctor, act: statement, when: "level != 'URGENCE_VITALE' and age >= 1 and chance(0.3)", means: "Puts the thermometer in the ear"}
        value: {by: doctor, act: statement, means: "The temperature is $temperature"}
        raised: {by: doctor, act: reaction, when: "temperature >= 38 and chance(0.8)", means: "That is too high"}
        cold: {by: doctor, act: reaction, when: "temperature < 35", means: "That is far too cold"}
        heard: {by: patient, act: reaction, when: "chance(0.4)", means: "Acknowledges it"}
    consciousness:
      when: "glasgow and (glasgow < 15 or not errand and chance(0.5))"
      moves:
        test: {by: doctor, act: statement, when: "glasgow < 15", means: "Speaks to the patient, and asks them to look and to squeeze a hand"}
        value: {by: doctor, act: statement, means: "The Glasgow score is $glasgow"}
        what: {by: patient, act: misunderstanding, when: "chance(0.6)", means: "Does not know what that score is"}
        explain: {by: doctor, act: repair, when: "said('what')", means: "It says how awake and clear someone is, and 15 is the best"}
    score:
      when: "pain is not none"
      moves:
        ask: {by: doctor, act: question, when: "speaks", means: "Asks for a pain score from 0 to 10"}
        ask_child:
          by: doctor
          act: question
          when: "not speaks and age < 15 and level != 'URGENCE_VITALE'"
          means: "Has the companion ask the child for a pain score from 0 to 10"
        which_way: {by: patient, act: misunderstanding, when: "said('ask') and unhurried and chance(0.25)", means: "Asks whether 10 is good or bad"}
        scale: {by: doctor, act: repair, when: "said('which_way')", means: "0 is nothing at all and 10 the worst there is"}
        given: {by: patient, act: answer, when: "said('ask')", means: "$pain"}
        relayed: {by: patient, act: answer, when: "said('ask_child')", means: "The child says $pain"}
        judged:
          by: doctor
          act: statement
          when: "not said('ask') and not said('ask_child')"
          means: "Puts the pain score at $pain out of 10, from what they see"
        relief: {by: doctor, act: reaction, when: "pain >= 7", means: "That is a lot, and they will see to pain relief"}
        mild: {by: doctor, act: reaction, when: "pain >= 1 and pain <= 3 and level == 'CONSULTATION_DIFFEREE' and chance(0.3)", means: "That is bearable, then"}
    look:
      when: "level != 'URGENCE_VITALE' and not errand and chance(0.7)"
      moves:
        pupils:
          by: doctor
          act: statement
          when: "shows('head_trauma') or complaint in ['headache', 'seizure', 'dizziness']"
          means: "Shines a light in the eyes"
        listen:
          by: doctor
          act: statement
          when: "complaint in ['chest_pain', 'breathlessness', 'cough', 'child_breathing', 'palpitations', 'faint']"
          means: "Listens to the chest"
        feel:
          by: doctor
          act: statement
          when: >-
            complaint in ['abdominal_pain', 'child_abdominal_pain', 'vomiting_diarrhoea', 'child_vomiting_diarrhoea',
            'pelvic_pain', 'flank_pain']
          means: "Feels the belly gently"
        inspect:
          by: doctor
          act: statement
          when: >-
            complaint in ['wound', 'burn', 'skin_rash', 'child_rash', 'skin_infection', 'bite_or_sting',
            'upper_limb_injury', 'lower_limb_injury', 'skin_lump', 'joint_pain', 'leg_pain_or_swelling',
            'red_or_painful_eye', 'eye_injury']
          means: "Asks to have a careful look at the place"
        mouth: {by: doctor, act: statement, when: "complaint in ['sore_throat', 'dental_complaint']", means: "Looks in the mouth with a light"}
        consent:
          by: patient
          act: agreement
          when: "said('pupils') or said('listen') or said('feel') or said('inspect') or said('mouth')"
          means: "Lets the doctor go ahead"
        done: {by: doctor, act: statement, when: "said('consent')", means: "Has seen enough for now, and gives no finding"}
    figures:
      when: "steady and level != 'URGENCE_VITALE' and not errand and not delicate and chance(0.45)"
      moves:
        ask: {by: patient, act: question, when: "persona == 'anxious' or chance(0.4)", means: "Asks what the measurements say"}
        good: {by: doctor, act: statement, when: "level == 'CONSULTATION_DIFFEREE'", means: "The measurements are fine"}
        not_all:
          by: doctor
          act: statement
          when: "level != 'CONSULTATION_DIFFEREE'"
          means: "The measurements are all right, but they do not tell everything"
        heard: {by: patient, act: reaction, when: "chance(0.6)", means: "Acknowledges it"}

  plan:
    at_once:
      when: "level == 'URGENCE_VITALE' and not delicate"
      moves:
        turn: {by: doctor, act: transition, means: "This cannot wait: the patient is taken through at once"}
        how_bad: {by: patient, act: question, when: "persona == 'anxious' or chance(0.4)", means: "Asks whether it is serious"}
        honest: {by: doctor, act: answer, when: "said('how_bad')", means: "It may be, they do not know yet, and so take no risk"}
        rinse: {by: doctor, act: explanation, when: "shows('chemical_eye_injury')", means: "The rinsing of the eye goes on for a long time"}
        team:
          by: doctor
          act: explanation
          when: "complaint != 'agitation_or_psychosis' and not said('rinse')"
          means: "The team takes over, with a monitor and a drip"
        calm_room:
          by: doctor
          act: explanation
          when: "complaint == 'agitation_or_psychosis'"
          means: "A quiet room, with staff who stay and a doctor straight away"
        ecg:
          by: doctor
          act: explanation
          when: "shows('chest_pain') or shows('electric_injury') or complaint in ['palpitations', 'faint']"
          means: "A heart tracing is made straight away"
        minutes:
          by: doctor
          act: explanation
          when: >-
            complaint in ['limb_weakness', 'speech_or_voice_change'] or shows('facial_droop') or
            shows('speech_disturbance')
          means: "With such signs time counts, so the neurologist is called now"
        oxygen: {by: doctor, act: explanation, when: "spo2 and spo2 <= 90", means: "The patient gets oxygen through a mask"}
        scan: {by: doctor, act: explanation, when: "shows('head_trauma')", means: "A scan of the head will probably follow"}
        obstetrics:
          by: doctor
          act: explanation
          when: >-
            complaint in ['early_pregnancy_problem', 'late_pregnancy_problem', 'postpartum_problem'] or
            shows('pregnancy')
          means: "The gynaecologist is called now"
        paediatrics: {by: doctor, act: explanation, when: "age < 15 and complaint != 'male_genital_complaint'", means: "The paediatrician comes, and the companion can stay with the child"}
        surgeon:
          by: doctor
          act: explanation
          when: >-
            complaint == 'male_genital_complaint' or
            age >= 15 and complaint in ['road_accident', 'trunk_injury', 'upper_limb_injury', 'lower_limb_injury',
            'wound', 'burn', 'groin_lump']
          means: "The surgeon is called now"
        poison:
          by: doctor
          act: explanation
          when: "complaint in ['medicine_overdose', 'toxic_exposure', 'child_ingestion'] and shows('poisoning')"
          means: "They will ring the poisons centre"
        bloods: {by: doctor, act: explanation, when: "shows('fever') and not said('oxygen') and chance(0.7)", means: "Blood is taken at once"}
        relief:
          by: doctor
          act: explanation
          when: >-
            not said('score.relief') and (pain >= 5 if pain is not none else complaint in
            ['upper_limb_injury', 'lower_limb_injury', 'child_limp_or_injury', 'burn'])
          means: "The patient gets something for the pain"
        taken_in: {by: patient, act: agreement, means: "Agrees, shaken"}
        things: {by: patient, act: broken_off, when: "speaks and not grave and chance(0.35)", means: "Starts to say that they must first ring home"}
        no_time: {by: doctor, act: interruption, when: "said('things')", means: "Cuts in: a nurse will see to that shortly"}
        yields: {by: patient, act: agreement, when: "said('things')", means: "Gives in, as long as someone at home is told"}
        fasting:
          by: doctor
          act: advice
          when: >-
            complaint in ['abdominal_pain', 'digestive_bleeding', 'flank_pain', 'groin_lump',
            'male_genital_complaint', 'pelvic_pain', 'trunk_injury', 'road_accident', 'limb_weakness',
            'upper_limb_injury', 'lower_limb_injury', 'child_abdominal_pain'] and chance(0.7)
          means: "Nothing to eat or drink for now"
    shelter:
      when: "level == 'URGENCE_VITALE' and delicate"
      moves:
        turn: {by: doctor, act: transition, means: "They are not to go back to the waiting room, but come through at once"}
        company: {by: doctor, act: explanation, means: "A separate room, where somebody stays with the patient"}
        body:
          by: doctor
          act: explanation
          when: "shows('overdose') or shows('wound') or shows('assault')"
          means: "A doctor first checks straight away that the body is all right"
        obstetrics: {by: doctor, act: explanation, when: "shows('pregnancy')", means: "The gynaecologist comes to check the baby"}
        psychiatry:
          by: doctor
          act: explanation
          when: "shows('suicidal_ideation') or shows('suicide_attempt')"
          means: "Someone from the crisis team comes to talk"
        consent:
          by: doctor
          act: explanation
          when: "shows('sexual_assault') or shows('assault')"
          means: "Each step is explained first, and the patient decides"
        must: {by: patient, act: question, when: "chance(0.45)", means: "Asks whether that is really needed (yes or no)"}
        needed: {by: doctor, act: answer, when: "said('must')", means: "Yes, safety comes first"}
        accepts: {by: patient, act: agreement, means: "Accepts quietly"}
    soon:
      when: "level == 'URGENCE_MODEREE'"
      moves:
        turn: {by: doctor, act: transition, means: "This has to be looked at here today"}
        begin:
          by: doctor
          act: broken_off
          when: "persona == 'anxious' and chance(0.7) or persona != 'terse' and chance(0.2)"
          means: "Starts to say what happens next"
        how_bad: {by: patient, act: interruption, when: "said('begin')", means: "Cuts in to ask whether it is serious"}
        honest: {by: doctor, act: answer, when: "said('begin')", means: "Cannot say yet, which is why it is looked into, and returns to the plan"}
        wait: {by: doctor, act: explanation, means: "A colleague will see the patient within about 2 hours"}
        clock: {by: patient, act: misunderstanding, when: "unhurried and chance(0.2)", means: "Takes it that they can leave and come back in 2 hours"}
        stay: {by: doctor, act: repair, when: "said('clock')", means: "No, they must stay, since it may be sooner"}
        long: {by: patient, act: reaction, when: "not said('clock') and unhurried and chance(0.3)", means: "Finds that long"}
        order: {by: doctor, act: explanation, when: "said('long')", means: "The sickest go first, and it may be sooner"}
        accepts: {by: patient, act: agreement, means: "Accepts"}
    meanwhile:
      when: "level == 'URGENCE_MODEREE'"
      moves:
        ecg:
          by: doctor
          act: explanation
          when: "complaint in ['chest_pain', 'palpitations', 'faint'] or shows('electric_injury')"
          means: "Meanwhile a nurse makes an ECG, using that word"
        ecg_what: {by: patient, act: misunderstanding, when: "said('ecg') and chance(0.5)", means: "Does not know what that is"}
        ecg_plain: {by: doctor, act: repair, when: "said('ecg_what')", means: "A tracing of the heart with stickers, which does not hurt"}
        xray:
          by: doctor
          act: explanation
          when: "complaint in ['upper_limb_injury', 'lower_limb_injury']"
          means: "An X-ray may be needed, and until then the limb should rest"
        wound:
          by: doctor
          act: explanation
          when: "complaint == 'wound' or shows('animal_bite')"
          means: "The place will be cleaned, and the tetanus cover checked"
        burn: {by: doctor, act: explanation, when: "complaint == 'burn'", means: "A nurse covers the place in the meantime"}
        belly:
          by: doctor
          act: explanation
          when: "complaint in ['abdominal_pain', 'flank_pain', 'pelvic_pain', 'child_abdominal_pain']"
          means: "Blood and urine will probably be tested, and the patient should not eat until seen"
        urine: {by: doctor, act: explanation, when: "complaint == 'urinary_symptoms'", means: "They will want to test the urine"}
        head: {by: doctor, act: explanation, when: "shows('head_trauma')", means: "After a blow to the head a nurse checks now and then"}
        eye:
          by: doctor
          act: advice
          when: "complaint in ['eye_injury', 'red_or_painful_eye', 'visual_disturbance']"
          means: "The sight will be tested, and the eye must not be rubbed"
        nose:
          by: doctor
          act: advice
          when: "complaint == 'nosebleed'"
          means: "If it bleeds, the patient should lean forward and pinch the nose, and a nurse will check"
        pregnancy: {by: doctor, act: explanation, when: "shows('pregnancy') or complaint == 'postpartum_problem'", means: "They will consult the gynaecologist"}
        mind:
          by: doctor
          act: explanation
          when: "complaint in ['low_mood_or_suicidal', 'self_harm', 'agitation_or_psychosis', 'anxiety']"
          means: "They will find a quiet place to wait"
        lungs:
          by: doctor
          act: advice
          when: "complaint in ['breathlessness', 'child_breathing', 'cough'] and age >= 1"
          means: "The patient should sit upright, and the oxygen will be measured again"
        relief:
          by: doctor
          act: explanation
          when: >-
            not said('score.relief') and (pain >= (3 if event else 4) if pain is not none else complaint in
            ['upper_limb_injury', 'lower_limb_injury', 'child_limp_or_injury', 'burn', 'wound', 'ear_complaint',
            'child_abdominal_pain'])
          means: "The patient can have something for the pain while waiting"
        fever:
          by: doctor
          act: explanation
          when: "temperature and temperature >= 39 and complaint != 'environmental_injury'"
          means: "A nurse will see what can be given for the fever"
        child:
          by: doctor
          act: explanation
          when: "age >= 1 and age < 12 and chance(0.6)"
          means: "There is a children's corner, and the companion stays with the child"
        bloods:
          by: doctor
          act: explanation
          when: >-
            age >= 15 and complaint in ['fever', 'general_weakness', 'confusion', 'blood_sugar',
            'abnormal_test_result', 'vomiting_diarrhoea', 'jaundice', 'leg_pain_or_swelling', 'digestive_bleeding',
            'dizziness']
          means: "A nurse will probably take blood in the meantime"
        agrees:
          by: patient
          act: agreement
          when: >-
            said('ecg') or said('xray') or said('wound') or said('burn') or said('belly') or said('urine') or
            said('head') or said('eye') or said('pregnancy') or said('mind') or said('lungs') or said('child') or
            said('bloods') or said('nose') or said('relief') or said('fever')
          means: "Agrees"
        warn: {by: doctor, act: advice, means: "If anything changes or worsens while waiting, they must tell the desk at once"}
        will: {by: patient, act: agreement, means: "Will do so"}
    later:
      when: "level == 'CONSULTATION_DIFFEREE'"
      moves:
        turn: {by: doctor, act: transition, when: "not errand", means: "Sees nothing that needs the emergency department now"}
        turn_errand: {by: doctor, act: transition, when: "errand", means: "Medically there is no hurry, and this is not done here"}
        relieved: {by: patient, act: reaction, when: "not errand and chance(0.5)", means: "Is relieved"}
        missed_pill:
          by: doctor
          act: advice
          when: "tells('forgot_one_pill')"
          means: "She should take the missed pill now and carry on as usual, and the pharmacist can advise"
        morning_after:
          by: doctor
          act: advice
          when: "tells('wants_morning_after_pill')"
          means: "The pharmacist has the morning-after pill: she should go today, since sooner is better"
        today:
          by: doctor
          act: advice
          when: >-
            not (errand or said('missed_pill') or said('morning_after')) and complaint in
            ['contraception_or_sexual_health', 'medicine_side_effect', 'medicine_overdose']
          means: "They should ring the GP today for advice"
        gp:
          by: doctor
          act: advice
          when: "not errand and not said('today') and complaint not in ['dental_complaint', 'contraception_or_sexual_health']"
          means: "They can take this to the GP in the coming days"
        dentist: {by: doctor, act: advice, when: "complaint == 'dental_complaint'", means: "They can take this to the dentist in the coming days"}
        prescription:
          by: doctor
          act: advice
          when: "errand and complaint == 'prescription_request'"
          means: "The GP writes the prescription: they should ring today, and the pharmacy can help meanwhile"
        paper: {by: doctor, act: advice, when: "errand and complaint == 'certificate_or_check_up'", means: "Such papers are a matter for the GP"}
        nurse:
          by: doctor
          act: advice
          when: "errand and shows('suture_removal')"
          means: "A nurse outside the hospital can do this, with no doctor's appointment"
        tonight: {by: patient, act: question, when: "said('gp') and not said('relieved') and chance(0.3)", means: "Asks whether it really can wait that long (yes or no)"}
        ordinary: {by: doctor, act: answer, when: "said('tonight')", means: "Yes, an ordinary appointment will do"}
        here:
          by: patient
          act: question
          when: "not said('tonight') and not said('relieved') and chance(0.45)"
          means: "Asks whether it cannot be done here, since they have come (yes or no)"
        why_not: {by: doctor, act: answer, when: "said('here')", means: "Understands, but emergencies go first and the wait would be hours"}
        wasted:
          by: patient
          act: question
          when: "not errand and not said('tonight') and not said('here') and chance(0.3)"
          means: "Asks whether they came for nothing (yes or no)"
        right: {by: doctor, act: answer, when: "said('wasted')", means: "No, when in doubt it is right to ask"}
        relief:
          by: doctor
          act: advice
          when: >-
            (said('gp') or said('dentist')) and pain and pain >= (3 if event else 4) and not (said('score.relief') or
            said('painkiller.ask') or shows('poisoning') or complaint == 'headache')
          means: "Until then, paracetamol may be taken for the pain"
        accepts: {by: patient, act: agreement, means: "Accepts"}
    safety:
      when: "level == 'CONSULTATION_DIFFEREE'"
      moves:
        begin: {by: doctor, act: broken_off, when: "persona in ['anxious', 'talkative'] and not errand and chance(0.5)", means: "Starts on one more thing"}
        what_if: {by: patient, act: interruption, when: "said('begin')", means: "Cuts in to ask what to do if it goes wrong after all"}
        coming: {by: doctor, act: answer, when: "said('begin')", means: "Was just coming to that"}
        general: {by: doctor, act: advice, when: "onset and not errand", means: "They must come back if it gets worse or something new appears"}
        anything_new: {by: doctor, act: advice, when: "not said('general')", means: "They can come back if something new worries them"}
        head: {by: doctor, act: advice, when: "shows('head_trauma')", means: "At once in case of vomiting or drowsiness"}
        child: {by: doctor, act: advice, when: "age < 12 and not event and not errand", means: "At once if the child becomes drowsy or stops drinking"}
        wound:
          by: doctor
          act: advice
          when: >-
            complaint in ['wound', 'burn', 'bite_or_sting', 'skin_infection'] and (event or age >= 12) or
            shows('suture_removal')
          means: "Also in case of spreading redness or pus"
        limb: {by: doctor, act: advice, when: "complaint in ['upper_limb_injury', 'lower_limb_injury']", means: "Also if it swells a lot or goes numb"}
        back: {by: doctor, act: advice, when: "complaint == 'back_pain'", means: "At once in case of weak legs or trouble passing urine"}
        chest:
          by: doctor
          act: advice
          when: >-
            age >= 12 and complaint in ['chest_pain', 'palpitations', 'breathlessness', 'cough',
            'high_blood_pressure']
          means: "In case of real breathlessness or pressure on the chest, they must ring the emergency number"
        belly:
          by: doctor
          act: advice
          when: >-
            age >= 12 and complaint in ['abdominal_pain', 'vomiting_diarrhoea', 'constipation_or_anal_pain',
            'pelvic_pain', 'flank_pain']
          means: "At once in case of severe pain or blood"
        eye:
          by: doctor
          act: advice
          when: "age >= 6 and complaint in ['red_or_painful_eye', 'eye_injury', 'visual_disturbance']"
          means: "At once if the sight suddenly drops"
        mind:
          by: doctor
          act: advice
          when: "complaint in ['low_mood_or_suicidal', 'self_harm', 'anxiety']"
          means: "If it ever becomes too much, they can ring or come day and night"
        will: {by: patient, act: agreement, means: "Will do so"}

  closing:
    through:
      when: "level == 'URGENCE_VITALE'"
      moves:
        turn: {by: doctor, act: transition, means: "The room is ready, and they will pass everything on to the team"}
        along: {by: patient, act: question, when: "not speaks and age >= 15 and chance(0.7)", means: "Asks whether they may come along (yes or no)"}
        come: {by: doctor, act: answer, when: "said('along')", means: "Yes, since the team will have questions"}
        stay: {by: patient, act: question, when: "speaks and chance(0.4)", means: "Asks whether the doctor is coming too (yes or no)"}
        staying: {by: doctor, act: answer, when: "said('stay')", means: "Yes, until the colleague has taken over"}
        go: {by: doctor, act: farewell, means: "They are going through now"}
        thanks: {by: patient, act: farewell, means: "Thanks the doctor in a word"}
    parting:
      when: "level != 'URGENCE_VITALE'"
      moves:
        recap_wait: {by: doctor, act: transition, when: "level == 'URGENCE_MODEREE'", means: "Sums up: they wait here and will be called"}
        recap_home:
          by: doctor
          act: transition
          when: "level == 'CONSULTATION_DIFFEREE'"
          means: "Sums up: they can go home, and ring the practice themselves"
        ask: {by: doctor, act: question, means: "Asks whether they have any questions (yes or no)"}
        phone:
          by: patient
          act: question
          when: "level == 'URGENCE_MODEREE' and chance(0.2)"
          means: "Asks whether they may ring home while waiting (yes or no)"
        phone_yes: {by: doctor, act: answer, when: "said('phone')", means: "Yes, if they stay within earshot"}
        drink:
          by: patient
          act: question
          when: >-
            level == 'URGENCE_MODEREE' and not said('phone') and not said('meanwhile.belly') and age >= 1 and
            chance(0.2)
          means: "Asks whether the patient may eat or drink (yes or no)"
        drink_ask: {by: doctor, act: answer, when: "said('drink')", means: "Better to ask the nurse first"}
        overnight:
          by: patient
          act: question
          when: "level == 'URGENCE_MODEREE' and not said('phone') and not said('drink') and chance(0.25)"
          means: "Asks whether the patient will have to stay the night"
        too_soon: {by: doctor, act: answer, when: "said('overnight')", means: "Too soon to say: the colleague decides"}
        letter:
          by: patient
          act: question
          when: "level == 'CONSULTATION_DIFFEREE' and complaint != 'dental_complaint' and chance(0.25)"
          means: "Asks whether the GP will hear of this visit (yes or no)"
        letter_yes: {by: doctor, act: answer, when: "said('letter')", means: "Yes, a short report is sent"}
        night:
          by: patient
          act: question
          when: "level == 'CONSULTATION_DIFFEREE' and not errand and not said('letter') and chance(0.25)"
          means: "Asks whom to ring at night or at the weekend"
        night_line: {by: doctor, act: answer, when: "said('night')", means: "The out-of-hours service"}
        clear:
          by: patient
          act: answer
          when: "not (said('phone') or said('drink') or said('overnight') or said('letter') or said('night'))"
          means: "No, all is clear"
        see_you: {by: doctor, act: farewell, when: "level == 'URGENCE_MODEREE'", means: "Takes leave for now"}
        goodbye: {by: doctor, act: farewell, when: "level == 'CONSULTATION_DIFFEREE'", means: "Says goodbye and wishes them well"}
        thanks: {by: patient, act: farewell, means: "Thanks the doctor and takes leave"}
