# The English words for the signs that every specialty may use.

signs:
  # Symptoms
  fever:
    noun: ["a fever", "pyrexia"]
    short: ["fever", "febrile", "pyrexial"]
    prose: ["{he|she} has a fever", "{he|she} is febrile", "{he|she} has been pyrexial"]
    lay:
      - "<I have|{he|she} has> a fever"
      - "<I'm|{he|she}'s> running a temperature"
      - "<I'm|{he|she}'s> feverish"
      - "<I've|{he|she}'s> got a temperature"
      - "<I'm|{he|she}'s> running a fever"
  chills:
    noun: ["chills", "shivering"]
    short: ["chills", "shivery", "shivering"]
    prose: ["{he|she} has chills", "{he|she} has been shivering", "chills are reported"]
    lay:
      - "<I have|{he|she} has> chills"
      - "<I keep|{he|she} keeps> shivering"
      - "<I've|{he|she}'s> got the shivers"
      - "<I'm|{he|she}'s> cold and shivery"
  sweating:
    noun: ["sweating", "diaphoresis"]
    short: ["sweaty", "diaphoretic", "sweating"]
    prose: ["{he|she} is diaphoretic", "{he|she} is sweating", "the skin is damp with sweat"]
    lay:
      - "<I'm|{he|she}'s> sweating"
      - "<I'm|{he|she}'s> all sweaty"
      - "<I've|{he|she}'s> broken out in a sweat"
      - "<my|{his|her}> skin is damp with sweat"
  pallor:
    noun: ["pallor", "pale skin"]
    short: ["pale", "pallor", "looks pale"]
    prose: ["{he|she} is pale", "pallor is noted", "{he|she} appears pale"]
    lay:
      - "<I look|{he|she} looks> pale"
      - "<I'm|{he|she}'s> as white as a sheet"
      - "the colour has drained from <my|{his|her}> face"
      - "<I look|{he|she} looks> pasty"
  fatigue:
    noun: ["tiredness", "fatigue"]
    short: ["fatigue", "tired", "low energy"]
    prose: ["{he|she} reports fatigue", "{he|she} is fatigued", "{he|she} has little energy"]
    lay:
      - "<I'm|{he|she}'s> tired"
      - "<I have|{he|she} has> no energy"
      - "<I'm|{he|she}'s> worn out"
      - "<I feel|{he|she} feels> wiped out"
      - "<I get|{he|she} gets> tired easily"
  nausea:
    noun: ["nausea"]
    short: ["nausea", "nauseated", "feels nauseous"]
    prose: ["{he|she} is nauseated", "{he|she} reports nausea", "{he|she} complains of feeling nauseous"]
    lay:
      - "<I feel|{he|she} feels> sick to <my|{his|her}> stomach"
      - "<I'm|{he|she}'s> nauseous"
      - "<I feel|{he|she} feels> queasy"
      - "<I feel|{he|she} feels> like throwing up"
  vomited_once:
    noun: ["a single episode of vomiting", "one episode of emesis"]
    short: ["vomited x1", "emesis x1", "1 episode of vomiting"]
    prose:
      - "{he|she} has vomited once"
      - "there has been a single episode of emesis"
      - "{he|she} had one episode of vomiting"
    lay:
      - "<I|{he|she}> threw up once"
      - "<I've|{he|she}'s> been sick once"
      - "<I|{he|she}> vomited once"
      - "<I|{he|she}> puked just the once"
  repeated_vomiting:
    noun: ["repeated vomiting", "recurrent emesis"]
    short: ["repeated vomiting", "multiple episodes of emesis", "vomited several times"]
    prose:
      - "{he|she} has vomited several times"
      - "{he|she} has had multiple episodes of emesis"
      - "{he|she} is vomiting repeatedly"
    lay:
      - "<I keep|{he|she} keeps> throwing up"
      - "<I've|{he|she}'s> been sick several times"
      - "<I've|{he|she}'s> vomited again and again"
      - "<I've|{he|she}'s> puked a bunch of times"
  diarrhoea:
    noun: ["diarrhoea", "loose stools"]
    short: ["diarrhoea", "loose stools", "diarrhea"]
    prose: ["{he|she} has diarrhoea", "{he|she} is passing loose stools", "{he|she} has been having diarrhea"]
    lay:
      - "<I have|{he|she} has> diarrhoea"
      - "<I've|{he|she}'s> got the runs"
      - "<my|{his|her}> poo is runny"
      - "<I've|{he|she}'s> been having diarrhea"
      - "<my|{his|her}> poop is watery"
  poor_appetite:
    noun: ["a poor appetite", "loss of appetite"]
    short: ["poor appetite", "decreased appetite", "off food"]
    prose: ["{his|her} appetite is reduced", "{he|she} has lost {his|her} appetite", "{he|she} has a poor appetite"]
    lay:
      - "<I'm|{he|she}'s> off <my|{his|her}> food"
      - "<I have|{he|she} has> no appetite"
      - "<I don't|{he|she} doesn't> feel like eating"
      - "<I'm|{he|she}'s> eating less than usual"
  dry_cough:
    noun: ["a dry cough", "a non-productive cough"]
    short: ["dry cough", "non-productive cough", "cough w/o sputum"]
    prose: ["{he|she} has a dry cough", "{he|she} has a nonproductive cough", "{he|she} is coughing without sputum"]
    lay:
      - "<I have|{he|she} has> a dry cough"
      - "<I've|{he|she}'s> got a tickly cough"
      - "<I'm|{he|she}'s> coughing but nothing comes up"
      - "<I've|{he|she}'s> got a dry hacking cough"
  productive_cough:
    noun: ["a productive cough", "a cough with sputum"]
    short: ["productive cough", "cough + sputum", "wet cough"]
    prose: ["{he|she} has a productive cough", "{he|she} is coughing up sputum", "{he|she} reports a cough with phlegm"]
    lay:
      - "<I'm|{he|she}'s> coughing up phlegm"
      - "<I've|{he|she}'s> got a chesty cough"
      - "<I bring|{he|she} brings> up mucus when <I cough|{he|she} coughs>"
      - "<I have|{he|she} has> a wet cough with gunk coming up"
  runny_nose:
    noun: ["a runny nose", "rhinorrhoea"]
    short: ["rhinorrhea", "runny nose", "coryzal"]
    prose: ["{he|she} has rhinorrhoea", "{he|she} has a runny nose", "there is nasal discharge"]
    lay:
      - "<I have|{he|she} has> a runny nose"
      - "<my|{his|her}> nose keeps running"
      - "<I'm|{he|she}'s> all snotty"
      - "<I've|{he|she}'s> got the sniffles"
  sore_throat:
    noun: ["a sore throat", "throat pain"]
    short: ["sore throat", "throat pain", "painful throat"]
    prose: ["{he|she} has a sore throat", "{he|she} complains of throat pain", "{he|she} reports pharyngeal pain"]
    lay:
      - "<my|{his|her}> throat hurts"
      - "<I have|{he|she} has> a sore throat"
      - "<my|{his|her}> throat feels raw"
      - "<my|{his|her}> throat is scratchy and sore"
  body_aches:
    noun: ["body aches", "generalised myalgia"]
    short: ["myalgia", "body aches", "generalised muscle aches"]
    prose: ["{he|she} has diffuse myalgia", "{he|she} reports body aches", "{he|she} complains of aching muscles"]
    lay:
      - "<I ache|{he|she} aches> all over"
      - "<my|{his|her}> muscles are sore all over"
      - "<I have|{he|she} has> body aches"
      - "<I feel|{he|she} feels> achy"
  mild_headache:
    noun: ["a mild headache", "a slight headache"]
    short: ["mild headache", "mild HA", "slight headache"]
    prose:
      - "{he|she} has a mild headache"
      - "{he|she} reports a low-grade headache"
      - "{he|she} mentions a slight headache"
    lay:
      - "<I have|{he|she} has> a bit of a headache"
      - "<my|{his|her}> head hurts a little"
      - "<I've|{he|she}'s> got a slight headache"
      - "<my|{his|her}> head is a bit sore"
  light_headed:
    noun: ["light-headedness", "dizziness"]
    short: ["light-headed", "dizzy", "dizziness"]
    prose: ["{he|she} feels light-headed", "{he|she} reports dizziness", "{he|she} complains of lightheadedness"]
    lay:
      - "<I feel|{he|she} feels> dizzy"
      - "<I'm|{he|she}'s> light-headed"
      - "<I feel|{he|she} feels> woozy"
      - "<my|{his|her}> head is swimming"
  short_of_breath:
    noun: ["shortness of breath", "dyspnoea"]
    short: ["SOB", "dyspnea", "breathless"]
    prose: ["{he|she} is short of breath", "{he|she} is dyspnoeic", "{he|she} has difficulty breathing"]
    lay:
      - "<I'm|{he|she}'s> short of breath"
      - "<I'm|{he|she}'s> out of breath"
      - "<I'm|{he|she}'s> having trouble breathing"
      - "<I'm|{he|she}'s> breathless"
      - "<my|{his|her}> breathing is harder than usual"
  palpitations:
    noun: ["palpitations"]
    short: ["palpitations", "palps", "feels heart pounding"]
    prose:
      - "{he|she} reports palpitations"
      - "{he|she} is aware of {his|her} heart pounding"
      - "{he|she} describes a fluttering heartbeat"
    lay:
      - "<my|{his|her}> heart is pounding"
      - "<I'm|{he|she}'s> having palpitations"
      - "<my|{his|her}> heart feels like it's racing"
      - "<I|{he|she}> can feel <my|{his|her}> heart thumping"
  anxious:
    noun: ["anxiety"]
    short: ["anxious", "anxiety", "appears nervous"]
    prose: ["{he|she} is anxious", "{he|she} appears apprehensive", "{he|she} reports anxiety"]
    lay:
      - "<I feel|{he|she} feels> anxious"
      - "<I'm|{he|she}'s> on edge"
      - "<I'm|{he|she}'s> nervous and worked up"
      - "<I'm|{he|she}'s> stressed out"
  poor_sleep:
    noun: ["poor sleep", "disturbed sleep"]
    short: ["poor sleep", "sleep disturbed", "sleeping badly"]
    prose: ["{he|she} is sleeping poorly", "{his|her} sleep is disturbed", "{he|she} has difficulty sleeping"]
    lay:
      - "<I'm|{he|she}'s> not sleeping well"
      - "<I'm|{he|she}'s> having trouble sleeping"
      - "<I keep|{he|she} keeps> waking up at night"
      - "<I'm|{he|she}'s> sleeping badly"
  itching:
    noun: ["itching", "pruritus"]
    short: ["pruritus", "itchy", "itching"]
    prose: ["{he|she} has pruritus", "itching is reported", "{he|she} is itchy"]
    lay:
      - "<I'm|{he|she}'s> itchy"
      - "<I keep|{he|she} keeps> scratching"
      - "<my|{his|her}> skin itches"
      - "<I've|{he|she}'s> been itching"
  thirst:
    noun: ["increased thirst", "thirst"]
    short: ["thirsty", "increased thirst", "c/o thirst"]
    prose: ["{he|she} is thirsty", "{he|she} reports increased thirst", "{he|she} complains of thirst"]
    lay:
      - "<I'm|{he|she}'s> thirsty"
      - "<I'm|{he|she}'s> thirstier than usual"
      - "<I keep|{he|she} keeps> wanting water"
      - "<I'm|{he|she}'s> parched"
  burning_urination:
    noun: ["burning on urination", "dysuria"]
    short: ["dysuria", "burning on micturition", "painful urination"]
    prose: ["{he|she} has dysuria", "{he|she} reports burning on urination", "passing urine is painful"]
    lay:
      - "it burns when <I pee|{he|she} pees>"
      - "it stings when <I wee|{he|she} wees>"
      - "it hurts <me|{him|her}> to pass water"
      - "<I get|{he|she} gets> a burning feeling when peeing"
  getting_worse:
    noun: ["worsening symptoms"]
    short: ["worsening", "sx progressing", "getting worse"]
    prose: ["the symptoms are worsening", "the symptoms have progressed", "the problem has been getting worse"]
    lay:
      - "it's getting worse"
      - "it's worse than it was"
      - "things keep getting worse"
      - "it's gotten worse since it began"
  getting_better:
    noun: ["improving symptoms"]
    short: ["improving", "sx easing", "settling"]
    prose: ["the symptoms are improving", "the symptoms have begun to settle", "there has been some improvement"]
    lay: ["it's getting better", "it's easing off", "it's not as bad as it was", "things are starting to settle down"]
  paracetamol_no_help:
    noun: ["no relief from paracetamol"]
    short: ["no relief w/ paracetamol", "Tylenol ineffective", "paracetamol no effect"]
    prose:
      - "paracetamol has given no relief"
      - "acetaminophen has not helped"
      - "the symptoms have not responded to paracetamol"
    lay:
      - "paracetamol hasn't helped"
      - "Tylenol isn't doing anything"
      - "<I've|{he|she}'s> had paracetamol but it made no difference"
      - "Tylenol didn't touch it"
  paracetamol_helps:
    noun: ["relief with paracetamol"]
    short: ["eased by paracetamol", "relief w/ Tylenol", "good response to acetaminophen"]
    prose: ["paracetamol has helped", "the symptoms respond to acetaminophen", "{he|she} improves with paracetamol"]
    lay:
      - "paracetamol helps"
      - "Tylenol takes the edge off"
      - "<I'm|{he|she}'s> better after paracetamol"
      - "Tylenol seems to work"
  first_episode:
    noun: ["a first episode"]
    short: ["1st episode", "no prior episodes", "never had before"]
    prose:
      - "this is the first such episode"
      - "{he|she} has had no similar episodes"
      - "{he|she} has never had this before"
    lay:
      - "<I've|{he|she}'s> never had this before"
      - "this is the first time it's happened"
      - "nothing like this has happened before"
      - "this is a first for <me|{him|her}>"
  same_as_before:
    noun: ["similar episodes in the past"]
    short: ["similar episodes previously", "same as prior episodes", "has had same before"]
    prose:
      - "{he|she} has had identical episodes before"
      - "this resembles {his|her} previous episodes"
      - "similar episodes have occurred in the past"
    lay:
      - "<I've|{he|she}'s> had the same thing before"
      - "it's just like the other times"
      - "this has happened to <me|{him|her}> before"
      - "<I've|{he|she}'s> been through this before"

  # Danger signs
  new_confusion:
    noun: ["new confusion", "acute confusion"]
    short: ["new confusion", "acutely confused", "newly disoriented"]
    prose: ["{he|she} is newly confused", "{he|she} has become disoriented", "there is an acute confusional state"]
    lay:
      - "<I've|{he|she}'s> become confused"
      - "<I've|{he|she}'s> stopped making sense"
      - "<I'm|{he|she}'s> all muddled, which isn't like <me|{him|her}>"
      - "<I|{he|she}> no longer <know|knows> where <I am|{he|she} is>"
  drowsy:
    noun: ["abnormal drowsiness", "a reduced level of consciousness"]
    short: ["drowsy", "lethargic", "difficult to rouse"]
    prose:
      - "{he|she} is abnormally drowsy"
      - "{his|her} level of consciousness is reduced"
      - "{he|she} is lethargic and hard to rouse"
    lay:
      - "<I'm|{he|she}'s> unusually sleepy and hard to wake"
      - "<I|{he|she}> can barely stay awake"
      - "<I keep|{he|she} keeps> drifting off and it isn't normal sleep"
      - "<I'm|{he|she}'s> really drowsy and out of it"
  unresponsive:
    noun: ["unresponsiveness", "unconsciousness"]
    short: ["unresponsive", "unconscious", "unrousable"]
    prose: ["{he|she} is unresponsive", "{he|she} is unconscious", "{he|she} cannot be roused"]
    lay:
      - "{he|she} won't wake up"
      - "{he|she} isn't responding at all"
      - "{he|she}'s unconscious"
      - "{he|she}'s out cold and nothing brings {him|her} round"
  brief_blackout:
    noun: ["a brief loss of consciousness", "a syncopal episode"]
    short: ["brief LOC", "syncope", "syncopal episode"]
    prose:
      - "{he|she} briefly lost consciousness"
      - "{he|she} had a syncopal episode"
      - "there was a transient loss of consciousness"
    lay:
      - "<I|{he|she}> passed out for a moment"
      - "<I|{he|she}> fainted"
      - "<I|{he|she}> blacked out briefly"
      - "<I|{he|she}> was out for a moment and then came round"
  mottled_skin:
    noun: ["mottled skin", "skin mottling"]
    short: ["mottled", "skin mottling", "mottled skin"]
    prose: ["the skin is mottled", "{he|she} appears mottled", "mottling is noted"]
    lay:
      - "<my|{his|her}> skin looks mottled"
      - "<my|{his|her}> skin has gone blotchy and purplish"
      - "<my|{his|her}> skin looks marbled"
      - "there's a lacy purple pattern on <my|{his|her}> skin"
  blue_lips:
    noun: ["blue lips", "cyanosis of the lips"]
    short: ["lips cyanosed", "blue lips", "perioral cyanosis"]
    prose: ["{his|her} lips are cyanotic", "{he|she} is cyanosed around the lips", "{his|her} lips are blue"]
    lay:
      - "<my|{his|her}> lips are blue"
      - "<my|{his|her}> lips have turned purple"
      - "<I've|{he|she}'s> gone blue around the mouth"
      - "<my|{his|her}> lips look bluish"
  too_breathless_to_speak:
    noun: ["breathlessness that prevents speech", "dyspnoea too severe for full sentences"]
    short: ["too SOB to complete sentences", "1-2 word dyspnea", "severe SOB w/ single words only"]
    prose:
      - "{he|she} is too breathless to complete a sentence"
      - "{he|she} is so dyspneic that {he|she} speaks in single words"
      - "{he|she} has to stop for breath between words"
    lay:
      - "<I'm|{he|she}'s> too out of breath to talk"
      - "<I|{he|she}> can't finish a sentence without gasping"
      - "<I'm|{he|she}'s> gasping for air between words"
      - "<I don't|{he|she} doesn't> have enough breath to get more than a word out"
  unbearable_pain:
    noun: ["unbearable pain", "excruciating pain"]
    short: ["excruciating pain", "pain unbearable", "in agony"]
    prose: ["the pain is unbearable", "{he|she} is in excruciating pain", "{he|she} describes the pain as intolerable"]
    lay:
      - "the pain is unbearable"
      - "<I'm|{he|she}'s> in agony"
      - "it hurts so much <I|{he|she}> could scream"
      - "<I|{he|she}> can't stand the pain"

  # Denials and reassuring facts
  no_fever:
    noun: ["no fever"]
    short: ["afebrile", "no fever", "apyrexial"]
    prose: ["{he|she} is afebrile", "{he|she} has had no fever", "there is no history of fever"]
    lay:
      - "<I don't|{he|she} doesn't> have a fever"
      - "<I'm|{he|she}'s> not running a temperature"
      - "<I haven't|{he|she} hasn't> had a fever"
      - "there's no fever"
      - "<I'm|{he|she}'s> not feverish"
  no_vomiting:
    noun: ["no vomiting"]
    short: ["no vomiting", "no emesis", "nil vomiting"]
    prose: ["{he|she} has not vomited", "there has been no emesis", "no vomiting is reported"]
    lay:
      - "<I haven't|{he|she} hasn't> thrown up"
      - "<I'm|{he|she}'s> not vomiting"
      - "there's been no vomiting"
      - "<I haven't|{he|she} hasn't> puked"
  no_diarrhoea:
    noun: ["no diarrhoea"]
    short: ["no diarrhoea", "no loose stools", "no diarrhea"]
    prose: ["{he|she} has no diarrhoea", "there have been no loose stools", "no diarrhea is reported"]
    lay:
      - "<I don't|{he|she} doesn't> have diarrhoea"
      - "<I haven't|{he|she} hasn't> had the runs"
      - "there's been no diarrhea"
      - "<my|{his|her}> poo isn't runny"
  no_chest_pain:
    noun: ["no chest pain"]
    short: ["no CP", "no chest pain", "nil chest pain"]
    prose: ["{he|she} denies chest pain", "{he|she} has no chest pain", "there is no chest discomfort"]
    lay:
      - "<I don't|{he|she} doesn't> have any chest pain"
      - "<my|{his|her}> chest doesn't hurt"
      - "there's no pain in <my|{his|her}> chest"
      - "<I haven't|{he|she} hasn't> had any chest pains"
  no_dyspnoea:
    noun: ["no shortness of breath"]
    short: ["no SOB", "no dyspnea", "breathing comfortably"]
    prose: ["{he|she} is not short of breath", "there is no dyspnoea", "{he|she} is breathing without difficulty"]
    lay:
      - "<I'm|{he|she}'s> breathing fine"
      - "<I'm|{he|she}'s> not short of breath"
      - "<I have|{he|she} has> no trouble breathing"
      - "<my|{his|her}> breathing is normal"
      - "<I'm|{he|she}'s> not out of breath"
  no_headache:
    noun: ["no headache"]
    short: ["no headache", "no HA", "nil headache"]
    prose: ["{he|she} denies headache", "{he|she} has no headache", "no headache is reported"]
    lay:
      - "<I don't|{he|she} doesn't> have a headache"
      - "<my|{his|her}> head doesn't hurt"
      - "<I haven't|{he|she} hasn't> had any headaches"
      - "there's no headache"
  no_abdominal_pain:
    noun: ["no abdominal pain"]
    short: ["no abdo pain", "no abd pain", "nil abdominal pain"]
    prose: ["{he|she} has no abdominal pain", "{he|she} denies abdominal pain", "no abdominal pain is reported"]
    lay:
      - "<my|{his|her}> stomach doesn't hurt"
      - "<I don't|{he|she} doesn't> have a tummy ache"
      - "<I have|{he|she} has> no belly pain"
      - "there's no pain in <my|{his|her}> stomach"
  no_blackout:
    noun: ["no loss of consciousness"]
    short: ["no LOC", "no syncope", "nil LOC"]
    prose: ["{he|she} did not lose consciousness", "there was no loss of consciousness", "no syncope is reported"]
    lay:
      - "<I|{he|she}> didn't pass out"
      - "<I haven't|{he|she} hasn't> fainted"
      - "<I|{he|she}> never blacked out"
      - "<I|{he|she}> stayed conscious the whole time"
  no_head_impact:
    noun: ["no blow to the head"]
    short: ["no head strike", "no head injury", "no head trauma"]
    prose: ["{he|she} did not hit {his|her} head", "there was no head trauma", "no head strike is reported"]
    lay:
      - "<I|{he|she}> didn't hit <my|{his|her}> head"
      - "<I haven't|{he|she} hasn't> banged <my|{his|her}> head"
      - "there was no knock to the head"
      - "<my|{his|her}> head didn't hit anything"
  no_weakness:
    noun: ["no limb weakness"]
    short: ["no focal weakness", "power normal x4 limbs", "no motor deficit"]
    prose: ["there is no focal weakness", "power is normal in all four limbs", "{he|she} has no motor deficit"]
    lay:
      - "<I have|{he|she} has> no weakness in <my|{his|her}> arms or legs"
      - "<my|{his|her}> strength is normal on both sides"
      - "<my|{his|her}> arms and legs are as strong as usual"
      - "<I haven't|{he|she} hasn't> lost any strength in <my|{his|her}> limbs"
  no_neck_stiffness:
    noun: ["no neck stiffness"]
    short: ["neck supple", "no neck stiffness", "no nuchal rigidity"]
    prose: ["the neck is supple", "there is no neck stiffness", "{he|she} has no nuchal rigidity"]
    lay:
      - "<my|{his|her}> neck isn't stiff"
      - "<I|{he|she}> can put <my|{his|her}> chin on <my|{his|her}> chest"
      - "<I don't|{he|she} doesn't> have a stiff neck"
      - "<I|{he|she}> can bend <my|{his|her}> neck normally"
  no_rash:
    noun: ["no rash"]
    short: ["no rash", "nil rash", "no rash or petechiae"]
    prose: ["there is no rash", "{he|she} has no rash or purpura", "no rash is seen"]
    lay:
      - "<I don't|{he|she} doesn't> have a rash"
      - "there's no sign of a rash on <my|{his|her}> skin"
      - "<I haven't|{he|she} hasn't> come out in a rash"
      - "I can't see any rash"
  no_injury:
    noun: ["no preceding injury"]
    short: ["no trauma", "atraumatic", "no fall or injury"]
    prose: ["there is no history of trauma", "there was no preceding fall or injury", "the onset was atraumatic"]
    lay:
      - "<I haven't|{he|she} hasn't> had a fall or a knock"
      - "there was no injury"
      - "<I|{he|she}> didn't fall or get hit"
      - "it came on without any fall or bump"
  no_pain:
    noun: ["no pain"]
    short: ["pain-free", "denies pain", "no pain"]
    prose: ["{he|she} is pain-free", "{he|she} denies any pain", "{he|she} reports no pain"]
    lay:
      - "nothing hurts"
      - "<I'm|{he|she}'s> not in any pain"
      - "<I don't|{he|she} doesn't> have any pain"
      - "it doesn't hurt anywhere"
  no_blood_in_stool:
    noun: ["no blood in the stool"]
    short: ["no blood in stool", "no PR bleeding or melaena", "stools non-bloody"]
    prose:
      - "there is no blood in the stool"
      - "{he|she} has had no hematochezia or melena"
      - "the stools are neither bloody nor black"
    lay:
      - "there's no blood in <my|{his|her}> poo"
      - "I haven't seen any blood in <my|{his|her}> stool"
      - "<my|{his|her}> poop isn't bloody or black"
      - "<I haven't|{he|she} hasn't> passed any blood in <my|{his|her}> stools"
  no_anticoagulant:
    noun: ["no anticoagulant treatment"]
    short: ["no anticoagulants", "not anticoagulated", "no blood thinners"]
    prose:
      - "{he|she} takes no anticoagulants"
      - "{he|she} is not anticoagulated"
      - "{he|she} is not on any blood thinner"
    lay:
      - "<I'm|{he|she}'s> not on blood thinners"
      - "<I don't|{he|she} doesn't> take anything to thin <my|{his|her}> blood"
      - "<I don't|{he|she} doesn't> take anticoagulants"
      - "<I take|{he|she} takes> no blood-thinning tablets"
  not_pregnant:
    noun: ["no current pregnancy"]
    short: ["not pregnant", "denies pregnancy", "no current pregnancy"]
    prose: ["she is not pregnant", "she denies pregnancy", "there is no current pregnancy"]
    lay:
      - "<I'm|she's> not pregnant"
      - "<I'm|she's> not expecting"
      - "there's no chance <I'm|she's> pregnant"
      - "<I know I'm|she knows she's> not pregnant"
  alert_and_oriented:
    noun: ["normal alertness and orientation"]
    short: ["A&Ox4", "alert and oriented", "alert + orientated"]
    prose:
      - "{he|she} is alert and oriented"
      - "{he|she} is fully awake and coherent"
      - "{his|her} mental status is normal"
    lay:
      - "<I'm|{he|she}'s> wide awake and thinking clearly"
      - "<I'm|{he|she}'s> not confused or drowsy"
      - "<I'm|{he|she}'s> fully with it"
      - "<I'm|{he|she}'s> alert and making sense"
  drinks_well:
    noun: ["good fluid intake"]
    short: ["drinking well", "good PO fluid intake", "taking fluids normally"]
    prose: ["{he|she} is drinking well", "fluid intake is normal", "{he|she} is taking fluids as usual"]
    lay:
      - "<I'm|{he|she}'s> drinking fine"
      - "<I'm|{he|she}'s> getting plenty of fluids"
      - "<I'm|{he|she}'s> taking fluids as usual"
      - "<I have|{he|she} has> no trouble drinking"
  eats_normally:
    noun: ["a normal appetite"]
    short: ["eating normally", "appetite normal", "good appetite"]
    prose: ["{he|she} is eating normally", "{his|her} appetite is unchanged", "{he|she} has a normal appetite"]
    lay:
      - "<I'm|{he|she}'s> eating normally"
      - "<my|{his|her}> appetite is fine"
      - "<I'm|{he|she}'s> eating as much as usual"
      - "<I haven't|{he|she} hasn't> gone off <my|{his|her}> food"
  walks_normally:
    noun: ["a normal gait"]
    short: ["normal gait", "mobilising normally", "ambulates w/o difficulty"]
    prose: ["{his|her} gait is normal", "{he|she} walks without difficulty", "{he|she} is ambulating normally"]
    lay:
      - "<I|{he|she}> can walk fine"
      - "<I'm|{he|she}'s> walking normally"
      - "<I have|{he|she} has> no trouble walking"
      - "<I'm|{he|she}'s> getting around on <my|{his|her}> feet as usual"
  otherwise_well:
    noun: ["otherwise good health"]
    short: ["otherwise well", "systemically well", "well-appearing otherwise"]
    prose: ["{he|she} is otherwise well", "{he|she} is otherwise well-appearing", "{he|she} is systemically well"]
    lay:
      - "<I'm|{he|she}'s> fine otherwise"
      - "apart from that <I'm|{he|she}'s> okay"
      - "<I'm|{he|she}'s> well in <myself|{himself|herself}>"
      - "everything else seems fine"

  # History
  hypertension:
    noun: ["known hypertension"]
    short: ["HTN", "hypertension"]
    prose: ["{he|she} has hypertension"]
    lay: ["<I have|{he|she} has> high blood pressure", "<I've|{he|she}'s> been diagnosed with hypertension"]
  type_2_diabetes:
    noun: ["type 2 diabetes"]
    short: ["T2DM", "type 2 diabetes"]
    prose: ["{he|she} has type 2 diabetes"]
    lay: ["<I have|{he|she} has> type 2 diabetes", "<I'm|{he|she}'s> a type 2 diabetic"]
  type_1_diabetes:
    noun: ["type 1 diabetes"]
    short: ["T1DM", "type 1 diabetes"]
    prose: ["{he|she} has type 1 diabetes"]
    lay: ["<I have|{he|she} has> type 1 diabetes", "<I'm|{he|she}'s> a type 1 diabetic on insulin"]
  high_cholesterol:
    noun: ["high cholesterol"]
    short: ["hyperlipidemia", "hypercholesterolaemia"]
    prose: ["{he|she} has hypercholesterolaemia"]
    lay: ["<I have|{he|she} has> high cholesterol", "<my|{his|her}> cholesterol is too high"]
  smoker:
    noun: ["current smoking"]
    short: ["smoker", "current tobacco use"]
    prose: ["{he|she} is a current smoker"]
    lay: ["<I smoke|{he|she} smokes>", "<I'm|{he|she}'s> a smoker"]
  obesity:
    noun: ["obesity"]
    short: ["obesity", "obese"]
    prose: ["{he|she} is obese"]
    lay: ["<I'm|{he|she}'s> obese", "<I'm|{he|she}'s> very overweight"]
  heavy_drinking:
    noun: ["heavy alcohol use"]
    short: ["chronic heavy ETOH use", "alcohol excess"]
    prose: ["{he|she} drinks alcohol heavily"]
    lay: ["<I drink|{he|she} drinks> a lot of alcohol", "<I'm|{he|she}'s> a heavy drinker"]
  coronary_stent:
    noun: ["a coronary stent"]
    short: ["CAD s/p stent", "IHD with coronary stent"]
    prose: ["{he|she} has a coronary stent"]
    lay:
      - "<I have|{he|she} has> a stent in <my|{his|her}> heart"
      - "<I've|{he|she}'s> had a heart artery opened with a stent"
  heart_failure:
    noun: ["known heart failure"]
    short: ["CHF", "heart failure"]
    prose: ["{he|she} has chronic heart failure"]
    lay: ["<I have|{he|she} has> heart failure", "<I'm|{he|she}'s> being treated for a heart that doesn't pump well"]
  atrial_fibrillation:
    noun: ["known atrial fibrillation"]
    short: ["AF", "atrial fibrillation"]
    prose: ["{he|she} has known atrial fibrillation"]
    lay: ["<I have|{he|she} has> AFib", "<I've|{he|she}'s> been diagnosed with atrial fibrillation"]
  on_apixaban:
    noun: ["anticoagulation with apixaban"]
    short: ["on apixaban", "DOAC (Eliquis)"]
    prose: ["{he|she} is anticoagulated with apixaban"]
    lay: ["<I take|{he|she} takes> Eliquis", "<I'm|{he|she}'s> on a blood thinner called apixaban"]
  on_warfarin:
    noun: ["anticoagulation with warfarin"]
    short: ["on warfarin", "on Coumadin"]
    prose: ["{he|she} is anticoagulated with warfarin"]
    lay: ["<I'm|{he|she}'s> on warfarin", "<I take|{he|she} takes> Coumadin to thin <my|{his|her}> blood"]
  on_aspirin:
    noun: ["daily aspirin"]
    short: ["on aspirin", "daily ASA"]
    prose: ["{he|she} takes daily aspirin"]
    lay: ["<I take|{he|she} takes> an aspirin every day", "<I'm|{he|she}'s> on baby aspirin"]
  on_ibuprofen:
    noun: ["ibuprofen use"]
    short: ["on ibuprofen", "NSAID use (ibuprofen)"]
    prose: ["{he|she} has been taking ibuprofen"]
    lay: ["<I've|{he|she}'s> been taking ibuprofen", "<I'm|{he|she}'s> taking Advil at the moment"]
  on_the_pill:
    noun: ["oral contraception"]
    short: ["on OCP", "oral contraceptive"]
    prose: ["she takes an oral contraceptive"]
    lay: ["<I'm|she's> on the pill", "<I take|she takes> birth control pills"]
  asthma:
    noun: ["known asthma"]
    short: ["asthma", "known asthmatic"]
    prose: ["{he|she} has asthma"]
    lay: ["<I have|{he|she} has> asthma", "<I'm|{he|she}'s> asthmatic"]
  copd:
    noun: ["COPD"]
    short: ["COPD", "chronic obstructive pulmonary disease"]
    prose: ["{he|she} has COPD"]
    lay: ["<I have|{he|she} has> COPD", "<I've|{he|she}'s> got a long-term lung condition called COPD"]
  kidney_disease:
    noun: ["chronic kidney disease"]
    short: ["CKD", "chronic renal impairment"]
    prose: ["{he|she} has chronic kidney disease"]
    lay: ["<I have|{he|she} has> kidney disease", "<my|{his|her}> kidneys haven't worked properly for a long time"]
  on_dialysis:
    noun: ["long-term dialysis"]
    short: ["ESRD on dialysis", "dialysis patient"]
    prose: ["{he|she} is on long-term dialysis"]
    lay: ["<I'm|{he|she}'s> on dialysis", "<I get|{he|she} gets> dialysis for <my|{his|her}> kidneys"]
  cirrhosis:
    noun: ["liver cirrhosis"]
    short: ["cirrhosis", "hepatic cirrhosis"]
    prose: ["{he|she} has cirrhosis"]
    lay: ["<I have|{he|she} has> cirrhosis", "<my|{his|her}> liver is scarred from cirrhosis"]
  on_chemotherapy:
    noun: ["ongoing chemotherapy"]
    short: ["cancer on chemo", "active chemotherapy"]
    prose: ["{he|she} is receiving chemotherapy for cancer"]
    lay: ["<I'm|{he|she}'s> in the middle of chemo", "<I'm|{he|she}'s> having chemotherapy for cancer"]
  kidney_transplant:
    noun: ["a kidney transplant"]
    short: ["s/p kidney transplant", "renal transplant on immunosuppressants"]
    prose: ["{he|she} is a renal transplant recipient"]
    lay:
      - "<I've|{he|she}'s> had a kidney transplant"
      - "<I take|{he|she} takes> anti-rejection drugs for a transplanted kidney"
  long_term_steroids:
    noun: ["long-term steroid treatment"]
    short: ["long-term prednisolone", "chronic steroid therapy"]
    prose: ["{he|she} is on long-term corticosteroids"]
    lay: ["<I've|{he|she}'s> been on steroid tablets for a long time", "<I take|{he|she} takes> prednisone long term"]
  epilepsy:
    noun: ["known epilepsy"]
    short: ["epilepsy", "seizure disorder"]
    prose: ["{he|she} has epilepsy"]
    lay: ["<I have|{he|she} has> epilepsy", "<I'm|{he|she}'s> epileptic"]
  dementia:
    noun: ["known dementia"]
    short: ["dementia", "known dementia"]
    prose: ["{he|she} has dementia"]
    lay: ["<I have|{he|she} has> dementia", "<I've|{he|she}'s> been diagnosed with dementia"]
  depression:
    noun: ["a history of depression"]
    short: ["depression", "MDD"]
    prose: ["{he|she} has a history of depression"]
    lay: ["<I suffer|{he|she} suffers> from depression", "<I'm|{he|she}'s> being treated for depression"]
  osteoporosis:
    noun: ["osteoporosis"]
    short: ["osteoporosis", "known osteoporosis"]
    prose: ["{he|she} has osteoporosis"]
    lay: ["<I have|{he|she} has> osteoporosis", "<my|{his|her}> bones are thin from osteoporosis"]
  lives_alone:
    noun: ["living alone"]
    short: ["lives alone", "lives on own"]
    prose: ["{he|she} lives alone"]
    lay: ["<I live|{he|she} lives> alone", "<I live|{he|she} lives> on <my|{his|her}> own"]

  # History that bears on no level
  hay_fever:
    noun: ["hay fever"]
    short: ["hay fever", "seasonal allergic rhinitis"]
    prose: ["{he|she} has seasonal allergic rhinitis"]
    lay: ["<I get|{he|she} gets> hay fever", "<I'm|{he|she}'s> allergic to pollen"]
  eczema:
    noun: ["a history of eczema"]
    short: ["eczema", "atopic dermatitis"]
    prose: ["{he|she} has a history of eczema"]
    lay: ["<I|{he|she}> sometimes <get|gets> eczema", "<I'm|{he|she}'s> prone to eczema"]
  penicillin_allergy:
    noun: ["a penicillin allergy"]
    short: ["penicillin allergy", "allergic to PCN"]
    prose: ["{he|she} is allergic to penicillin"]
    lay: ["<I'm|{he|she}'s> allergic to penicillin", "<I have|{he|she} has> a penicillin allergy"]
  tonsils_removed:
    noun: ["a past tonsillectomy"]
    short: ["childhood tonsillectomy", "remote tonsillectomy"]
    prose: ["{he|she} had a tonsillectomy in childhood"]
    lay:
      - "<I|{he|she}> had <my|{his|her}> tonsils out years ago"
      - "<my|{his|her}> tonsils were removed when <I|{he|she}> was little"
  hypothyroidism:
    noun: ["hypothyroidism"]
    short: ["hypothyroidism", "hypothyroid on levothyroxine"]
    prose: ["{he|she} is treated for hypothyroidism"]
    lay: ["<I have|{he|she} has> an underactive thyroid", "<I take|{he|she} takes> levothyroxine for a low thyroid"]
  short_sighted:
    noun: ["short-sightedness"]
    short: ["myopia", "short-sighted"]
    prose: ["{he|she} is myopic"]
    lay: ["<I'm|{he|she}'s> nearsighted", "<I wear|{he|she} wears> glasses for distance"]
  old_wrist_fracture:
    noun: ["an old wrist fracture"]
    short: ["old wrist fracture", "childhood wrist fx"]
    prose: ["{he|she} fractured a wrist years ago"]
    lay: ["<I|{he|she}> broke <my|{his|her}> wrist years ago", "<I|{he|she}> had a broken wrist as a kid"]
  wisdom_teeth_removed:
    noun: ["a past wisdom tooth extraction"]
    short: ["remote wisdom tooth extraction", "wisdom teeth removed years ago"]
    prose: ["{his|her} wisdom teeth were extracted years ago"]
    lay:
      - "<I|{he|she}> had <my|{his|her}> wisdom teeth out years ago"
      - "<my|{his|her}> wisdom teeth were pulled a long time ago"
  lactose_intolerance:
    noun: ["lactose intolerance"]
    short: ["lactose intolerance", "lactose intolerant"]
    prose: ["{he|she} is lactose intolerant"]
    lay: ["<I'm|{he|she}'s> lactose intolerant", "<I|{he|she}> can't digest lactose"]
  vaccines_up_to_date:
    noun: ["up-to-date vaccinations"]
    short: ["immunizations UTD", "vaccinations up to date"]
    prose: ["{his|her} immunisations are up to date"]
    lay: ["<I've|{he|she}'s> had all <my|{his|her}> jabs", "<my|{his|her}> shots are up to date"]
