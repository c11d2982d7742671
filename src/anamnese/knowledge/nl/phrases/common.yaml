# The Dutch words for the signs that every specialty may use.

signs:
  # Symptoms
  fever:
    noun: ["koorts"]
    short: ["koorts", "febriel", "koortsig"]
    prose: ["{hij|ze} heeft koorts", "{hij|ze} is febriel", "er is sprake van koorts"]
    lay:
      - "<ik heb|{hij|ze} heeft> koorts"
      - "<ik ben|{hij|ze} is> koortsig"
      - "<ik gloei|{hij|ze} gloeit> van de koorts"
      - "<ik ben|{hij|ze} is> helemaal warm van de koorts"
  chills:
    noun: ["rillingen", "koude rillingen"]
    short: ["rillingen", "rillerig", "koude rillingen"]
    prose: ["{hij|ze} heeft koude rillingen", "{hij|ze} is rillerig", "er worden rillingen gemeld"]
    lay:
      - "<ik heb|{hij|ze} heeft> rillingen"
      - "<ik bibber|{hij|ze} bibbert> van de kou"
      - "<ik ben|{hij|ze} is> rillerig"
      - "<ik|{hij|ze}> zit te klappertanden"
  sweating:
    noun: ["zweten", "transpireren"]
    short: ["zweterig", "transpireert", "bezweet"]
    prose: ["{hij|ze} transpireert", "{hij|ze} is bezweet", "de huid is nat van het zweet"]
    lay:
      - "<ik|{hij|ze}> zweet"
      - "het zweet breekt <me|{hem|haar}> uit"
      - "<ik ben|{hij|ze} is> nat van het zweet"
      - "<ik ben|{hij|ze} is> helemaal bezweet"
  pallor:
    noun: ["bleekheid", "een bleke huid"]
    short: ["bleek", "bleek gelaat", "ziet bleek"]
    prose: ["{hij|ze} ziet bleek", "de huid is bleek", "{hij|ze} oogt bleek"]
    lay:
      - "<ik zie|{hij|ze} ziet> bleek"
      - "<ik ben|{hij|ze} is> zo wit als een doek"
      - "<ik heb|{hij|ze} heeft> geen kleur meer in <mijn|{zijn|haar}> gezicht"
      - "<ik zie|{hij|ze} ziet> wit om de neus"
  fatigue:
    noun: ["vermoeidheid", "moeheid"]
    short: ["moe", "vermoeidheid", "futloos"]
    prose: ["{hij|ze} is vermoeid", "{hij|ze} klaagt over moeheid", "{hij|ze} heeft weinig energie"]
    lay:
      - "<ik ben|{hij|ze} is> moe"
      - "<ik heb|{hij|ze} heeft> geen energie"
      - "<ik ben|{hij|ze} is> bekaf"
      - "<ik heb|{hij|ze} heeft> nergens fut voor"
      - "<ik ben|{hij|ze} is> snel uitgeteld"
  nausea:
    noun: ["misselijkheid", "nausea"]
    short: ["misselijk", "nausea", "misselijkheid+"]
    prose: ["{hij|ze} is misselijk", "{hij|ze} klaagt over misselijkheid", "er is sprake van nausea"]
    lay:
      - "<ik ben|{hij|ze} is> misselijk"
      - "<ik heb|{hij|ze} heeft> het gevoel dat <ik|{hij|ze}> moet overgeven"
      - "<ik voel me|{hij|ze} voelt zich> mottig en misselijk"
      - "<ik heb|{hij|ze} heeft> braakneigingen"
  vomited_once:
    noun: ["eenmalig braken"]
    short: ["1x gebraakt", "eenmalig braken", "1x overgegeven"]
    prose: ["{hij|ze} heeft eenmaal gebraakt", "er was één episode van braken", "{hij|ze} heeft één keer overgegeven"]
    lay:
      - "<ik heb|{hij|ze} heeft> één keer overgegeven"
      - "<ik|{hij|ze}> moest één keer braken"
      - "<ik heb|{hij|ze} heeft> één keer gespuugd"
      - "<ik heb|{hij|ze} heeft> één keertje gekotst"
  repeated_vomiting:
    noun: ["herhaald braken", "herhaaldelijk overgeven"]
    short: ["herhaald braken", "meermaals gebraakt", "frequent braken"]
    prose:
      - "{hij|ze} heeft meerdere keren gebraakt"
      - "{hij|ze} braakt herhaaldelijk"
      - "er zijn meerdere episodes van braken geweest"
    lay:
      - "<ik|{hij|ze}> moet steeds overgeven"
      - "<ik heb|{hij|ze} heeft> al een paar keer gebraakt"
      - "<ik blijf|{hij|ze} blijft> maar spugen"
      - "<ik heb|{hij|ze} heeft> meerdere keren gekotst"
  diarrhoea:
    noun: ["diarree", "dunne ontlasting"]
    short: ["diarree", "dunne def", "waterige stoelgang"]
    prose: ["{hij|ze} heeft diarree", "de ontlasting is dun", "er is sprake van diarree"]
    lay:
      - "<ik heb|{hij|ze} heeft> diarree"
      - "<ik ben|{hij|ze} is> aan de diarree"
      - "<mijn|{zijn|haar}> ontlasting is waterdun"
      - "<ik heb|{hij|ze} heeft> buikloop"
      - "<ik heb|{hij|ze} heeft> platte stoelgang"
  poor_appetite:
    noun: ["een verminderde eetlust", "gebrek aan eetlust"]
    short: ["verminderde eetlust", "eet slecht", "eetlust verminderd"]
    prose: ["de eetlust is verminderd", "{hij|ze} eet minder dan normaal", "{hij|ze} heeft weinig eetlust"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen trek"
      - "<ik|{hij|ze}> eet minder dan anders"
      - "<ik heb|{hij|ze} heeft> geen zin in eten"
      - "<mijn|{zijn|haar}> eetlust is weg"
  dry_cough:
    noun: ["een droge hoest", "een niet-productieve hoest"]
    short: ["droge hoest", "niet-productieve hoest", "prikkelhoest"]
    prose: ["{hij|ze} heeft een droge hoest", "{hij|ze} hoest zonder sputum", "er is een niet-productieve hoest"]
    lay:
      - "<ik heb|{hij|ze} heeft> een droge hoest"
      - "<ik heb|{hij|ze} heeft> kriebelhoest"
      - "<ik|{hij|ze}> hoest zonder dat er slijm meekomt"
      - "<ik heb|{hij|ze} heeft> last van een droge kuch"
  productive_cough:
    noun: ["een productieve hoest", "hoesten met slijm"]
    short: ["productieve hoest", "hoesten + sputum", "hoest met fluimen"]
    prose:
      - "{hij|ze} heeft een productieve hoest"
      - "{hij|ze} hoest sputum op"
      - "{hij|ze} geeft slijm op bij het hoesten"
    lay:
      - "<ik|{hij|ze}> hoest slijm op"
      - "<ik heb|{hij|ze} heeft> een hoest met fluimen"
      - "er komt slijm mee als <ik|{hij|ze}> hoest"
      - "<ik heb|{hij|ze} heeft> een slijmhoest"
  runny_nose:
    noun: ["een loopneus", "rinorroe"]
    short: ["loopneus", "rinorroe", "neusverkouden"]
    prose: ["{hij|ze} heeft een loopneus", "er is sprake van rinorroe", "{hij|ze} is neusverkouden"]
    lay:
      - "<ik heb|{hij|ze} heeft> een loopneus"
      - "<mijn|{zijn|haar}> neus loopt"
      - "<ik ben|{hij|ze} is> snotterig"
      - "<ik heb|{hij|ze} heeft> een snotneus"
  sore_throat:
    noun: ["keelpijn", "een pijnlijke keel"]
    short: ["keelpijn", "pijnlijke keel", "zere keel"]
    prose: ["{hij|ze} heeft keelpijn", "{hij|ze} klaagt over een pijnlijke keel", "{hij|ze} geeft pijn in de keel aan"]
    lay:
      - "<ik heb|{hij|ze} heeft> keelpijn"
      - "<mijn|{zijn|haar}> keel doet zeer"
      - "<ik heb|{hij|ze} heeft> een zere keel"
      - "<mijn|{zijn|haar}> keel voelt rauw aan"
  body_aches:
    noun: ["spierpijn", "gegeneraliseerde myalgie"]
    short: ["myalgie", "spierpijn", "diffuse spierpijnen"]
    prose:
      - "{hij|ze} heeft diffuse spierpijn"
      - "{hij|ze} klaagt over myalgie"
      - "{hij|ze} heeft pijnlijke spieren over het hele lichaam"
    lay:
      - "<ik heb|{hij|ze} heeft> overal spierpijn"
      - "al <mijn|{zijn|haar}> spieren doen zeer"
      - "<mijn|{zijn|haar}> hele lijf voelt beurs"
      - "<ik heb|{hij|ze} heeft> last van spierpijn"
  mild_headache:
    noun: ["lichte hoofdpijn", "milde hoofdpijn"]
    short: ["lichte hoofdpijn", "milde cefalgie", "wat hoofdpijn"]
    prose: ["{hij|ze} heeft lichte hoofdpijn", "{hij|ze} meldt milde hoofdpijn", "er is sprake van geringe hoofdpijn"]
    lay:
      - "<ik heb|{hij|ze} heeft> een beetje hoofdpijn"
      - "<mijn|{zijn|haar}> hoofd doet een beetje zeer"
      - "<ik heb|{hij|ze} heeft> wat koppijn"
      - "<ik heb|{hij|ze} heeft> lichte hoofdpijn"
  light_headed:
    noun: ["duizeligheid", "een licht gevoel in het hoofd"]
    short: ["duizelig", "licht in het hoofd", "draaierig"]
    prose: ["{hij|ze} is licht in het hoofd", "{hij|ze} klaagt over duizeligheid", "{hij|ze} voelt zich draaierig"]
    lay:
      - "<ik ben|{hij|ze} is> duizelig"
      - "<ik voel me|{hij|ze} voelt zich> licht in <mijn|{zijn|haar}> hoofd"
      - "<ik ben|{hij|ze} is> draaierig"
      - "het duizelt <me|{hem|haar}>"
  short_of_breath:
    noun: ["kortademigheid", "dyspneu"]
    short: ["dyspneu", "kortademig", "benauwd"]
    prose: ["{hij|ze} is kortademig", "{hij|ze} is dyspnoïsch", "er is sprake van benauwdheid"]
    lay:
      - "<ik ben|{hij|ze} is> benauwd"
      - "<ik ben|{hij|ze} is> kortademig"
      - "<ik heb|{hij|ze} heeft> moeite met ademen"
      - "<ik kom|{hij|ze} komt> adem tekort"
      - "<ik ben|{hij|ze} is> buiten adem"
  palpitations:
    noun: ["hartkloppingen", "palpitaties"]
    short: ["palpitaties", "hartkloppingen", "voelt hart bonzen"]
    prose: ["{hij|ze} heeft hartkloppingen", "{hij|ze} meldt palpitaties", "{hij|ze} voelt het hart bonzen"]
    lay:
      - "<ik heb|{hij|ze} heeft> hartkloppingen"
      - "<mijn|{zijn|haar}> hart bonkt"
      - "<mijn|{zijn|haar}> hart lijkt op hol te slaan"
      - "<ik voel|{hij|ze} voelt> <mijn|{zijn|haar}> hart tekeergaan"
  anxious:
    noun: ["angst", "angstgevoelens"]
    short: ["angstig", "gespannen en ongerust", "angstgevoelens"]
    prose: ["{hij|ze} is angstig", "{hij|ze} maakt een angstige indruk", "{hij|ze} meldt angstgevoelens"]
    lay:
      - "<ik ben|{hij|ze} is> bang"
      - "<ik voel me|{hij|ze} voelt zich> angstig"
      - "<ik ben|{hij|ze} is> op van de zenuwen"
      - "<ik ben|{hij|ze} is> gespannen en ongerust"
  poor_sleep:
    noun: ["slaapproblemen", "een verstoorde slaap"]
    short: ["slaapt slecht", "slaap verstoord", "slaapproblemen"]
    prose: ["{hij|ze} slaapt slecht", "de nachtrust is verstoord", "er zijn slaapproblemen"]
    lay:
      - "<ik slaap|{hij|ze} slaapt> slecht"
      - "<ik word|{hij|ze} wordt> 's nachts steeds wakker"
      - "<ik heb|{hij|ze} heeft> moeite met slapen"
      - "<ik slaap|{hij|ze} slaapt> beroerd"
  itching:
    noun: ["jeuk", "pruritus"]
    short: ["jeuk", "pruritus", "jeukklachten"]
    prose: ["{hij|ze} heeft jeuk", "er is sprake van pruritus", "er zijn jeukklachten"]
    lay:
      - "<ik heb|{hij|ze} heeft> jeuk"
      - "het jeukt"
      - "<ik blijf|{hij|ze} blijft> maar krabben"
      - "<mijn|{zijn|haar}> huid jeukt"
  thirst:
    noun: ["dorst", "toegenomen dorst"]
    short: ["dorst", "dorstig", "toegenomen dorst"]
    prose: ["{hij|ze} heeft dorst", "{hij|ze} is dorstiger dan normaal", "{hij|ze} klaagt over dorst"]
    lay:
      - "<ik heb|{hij|ze} heeft> dorst"
      - "<ik heb|{hij|ze} heeft> meer dorst dan anders"
      - "<ik|{hij|ze}> wil steeds water drinken"
      - "<ik ben|{hij|ze} is> dorstig"
  burning_urination:
    noun: ["een branderig gevoel bij het plassen", "dysurie"]
    short: ["dysurie", "branderige mictie", "pijn bij plassen"]
    prose: ["{hij|ze} heeft dysurie", "de mictie is branderig", "{hij|ze} meldt pijn bij het plassen"]
    lay:
      - "het brandt als <ik plas|{hij|ze} plast>"
      - "plassen doet pijn"
      - "<ik heb|{hij|ze} heeft> een branderig gevoel bij het plassen"
      - "het prikt bij het plassen"
  getting_worse:
    noun: ["toenemende klachten"]
    short: ["progressief", "klachten nemen toe", "verergering"]
    prose: ["de klachten nemen toe", "het beloop is progressief", "de klachten zijn verergerd"]
    lay: ["het wordt erger", "het gaat steeds slechter", "het is erger dan in het begin", "het neemt alleen maar toe"]
  getting_better:
    noun: ["afnemende klachten"]
    short: ["klachten nemen af", "verbeterend", "al wat opgeknapt"]
    prose: ["de klachten nemen af", "er treedt verbetering op", "de klachten zakken af"]
    lay: ["het gaat al beter", "het wordt minder", "het is niet meer zo erg als eerst", "het begint over te gaan"]
  paracetamol_no_help:
    noun: ["geen effect van paracetamol"]
    short: ["PCM zonder effect", "paracetamol helpt niet", "geen baat bij Dafalgan"]
    prose:
      - "paracetamol heeft geen effect"
      - "de klachten reageren niet op paracetamol"
      - "{hij|ze} heeft geen baat bij paracetamol"
    lay:
      - "paracetamol helpt niet"
      - "Dafalgan doet niks"
      - "<ik heb|{hij|ze} heeft> paracetamol gehad maar dat haalde niets uit"
      - "met paracetamol wordt het niet beter"
  paracetamol_helps:
    noun: ["verlichting door paracetamol"]
    short: ["PCM helpt", "goede reactie op paracetamol", "beter na Dafalgan"]
    prose:
      - "paracetamol geeft verlichting"
      - "de klachten reageren op paracetamol"
      - "{hij|ze} heeft baat bij paracetamol"
    lay:
      - "paracetamol helpt"
      - "met Dafalgan gaat het beter"
      - "<ik knap|{hij|ze} knapt> op van paracetamol"
      - "na paracetamol zakt het wat"
  first_episode:
    noun: ["een eerste episode"]
    short: ["1e episode", "niet eerder gehad", "eerste keer"]
    prose:
      - "het betreft een eerste episode"
      - "{hij|ze} heeft dit niet eerder gehad"
      - "er zijn geen eerdere episodes geweest"
    lay:
      - "<ik heb|{hij|ze} heeft> dit nog nooit gehad"
      - "het is de eerste keer"
      - "dit is <me|{hem|haar}> nooit eerder overkomen"
      - "zoiets is nog nooit gebeurd"
  same_as_before:
    noun: ["eerdere vergelijkbare episodes"]
    short: ["eerder zelfde klachten gehad", "conform eerdere episodes", "herkenbare klachten"]
    prose:
      - "{hij|ze} heeft eerder dezelfde klachten gehad"
      - "het beeld lijkt op eerdere episodes"
      - "vergelijkbare episodes zijn bekend"
    lay:
      - "<ik heb|{hij|ze} heeft> dit al vaker gehad"
      - "het is net als de vorige keren"
      - "dit is <me|{hem|haar}> al eerder overkomen"
      - "<ik heb|{hij|ze} heeft> vroeger precies hetzelfde gehad"

  # Danger signs
  new_confusion:
    noun: ["nieuw ontstane verwardheid", "acute verwardheid"]
    short: ["acuut verward", "nieuwe desoriëntatie", "verward (niet bekend)"]
    prose:
      - "{hij|ze} is acuut verward"
      - "{hij|ze} is gedesoriënteerd geraakt"
      - "er is sprake van nieuw ontstane verwardheid"
    lay:
      - "<ik ben|{hij|ze} is> in de war geraakt"
      - "<ik begin|{hij|ze} begint> wartaal uit te slaan"
      - "<ik|{hij|ze}> weet niet meer waar <ik ben|{hij|ze} is>"
      - "<ik haal|{hij|ze} haalt> alles door elkaar en zo <ben ik|is {hij|ze}> anders nooit"
  drowsy:
    noun: ["abnormale sufheid", "een verlaagd bewustzijn"]
    short: ["suf", "somnolent", "moeilijk wekbaar"]
    prose: ["{hij|ze} is abnormaal suf", "het bewustzijn is verlaagd", "{hij|ze} is somnolent en moeilijk wekbaar"]
    lay:
      - "<ik ben|{hij|ze} is> heel suf"
      - "<ik ben|{hij|ze} is> moeilijk wakker te krijgen"
      - "<ik zak|{hij|ze} zakt> steeds weg"
      - "<ik|{hij|ze}> kan amper wakker blijven"
  unresponsive:
    noun: ["bewusteloosheid", "een coma"]
    short: ["niet aanspreekbaar", "bewusteloos", "niet wekbaar"]
    prose: ["{hij|ze} is niet aanspreekbaar", "{hij|ze} is buiten bewustzijn", "{hij|ze} reageert niet op prikkels"]
    lay:
      - "{hij|ze} reageert nergens op"
      - "{hij|ze} is bewusteloos"
      - "we krijgen {hem|haar} niet wakker"
      - "{hij|ze} is buiten westen en komt niet bij"
  brief_blackout:
    noun: ["kortdurend bewustzijnsverlies", "een syncope"]
    short: ["syncope", "korte wegraking", "kortdurend bewustzijnsverlies"]
    prose:
      - "{hij|ze} is kort buiten bewustzijn geweest"
      - "{hij|ze} heeft een syncope doorgemaakt"
      - "er was een kortdurende wegraking"
    lay:
      - "<ik ben|{hij|ze} is> even flauwgevallen"
      - "<ik ben|{hij|ze} is> heel even buiten westen geweest"
      - "<ik|{hij|ze}> raakte even weg en kwam toen weer bij"
      - "<ik ben|{hij|ze} is> kort het bewustzijn verloren"
  mottled_skin:
    noun: ["een gemarmerde huid"]
    short: ["gemarmerde huid", "marmering", "gemarmerd"]
    prose: ["de huid is gemarmerd", "er is marmering van de huid", "{hij|ze} heeft een gemarmerde huid"]
    lay:
      - "<mijn|{zijn|haar}> huid ziet er gemarmerd uit"
      - "<mijn|{zijn|haar}> huid is paarsig gevlekt als marmer"
      - "<ik heb|{hij|ze} heeft> een paars netpatroon op de huid"
      - "<mijn|{zijn|haar}> vel is helemaal gemarmerd"
  blue_lips:
    noun: ["blauwe lippen", "cyanose van de lippen"]
    short: ["lipcyanose", "blauwe lippen", "cyanotische lippen"]
    prose: ["de lippen zijn cyanotisch", "{hij|ze} heeft blauwe lippen", "er is cyanose rond de mond"]
    lay:
      - "<mijn|{zijn|haar}> lippen zijn blauw"
      - "<ik heb|{hij|ze} heeft> paarse lippen"
      - "<ik zie|{hij|ze} ziet> blauw rond de mond"
      - "<mijn|{zijn|haar}> lippen zijn blauw aangelopen"
  too_breathless_to_speak:
    noun: ["benauwdheid waardoor spreken nauwelijks lukt", "spreekdyspneu"]
    short: ["spreekdyspneu", "te benauwd voor hele zinnen", "ernstige dyspneu met alleen losse woorden"]
    prose:
      - "{hij|ze} is te kortademig om een zin af te maken"
      - "door de dyspneu spreekt {hij|ze} alleen losse woorden"
      - "{hij|ze} moet tussen de woorden door naar adem happen"
    lay:
      - "<ik ben|{hij|ze} is> te benauwd om te praten"
      - "<ik hap|{hij|ze} hapt> tussen elk woord naar lucht"
      - "<ik krijg|{hij|ze} krijgt> door de ademnood geen zin af"
      - "<ik heb|{hij|ze} heeft> te weinig lucht om drie woorden te zeggen"
  unbearable_pain:
    noun: ["ondraaglijke pijn", "onhoudbare pijn"]
    short: ["ondraaglijke pijn", "extreem pijnlijk", "pijn onhoudbaar"]
    prose: ["de pijn is ondraaglijk", "{hij|ze} heeft zeer hevige pijn", "{hij|ze} omschrijft de pijn als onhoudbaar"]
    lay:
      - "de pijn is niet te harden"
      - "<ik verga|{hij|ze} vergaat> van de pijn"
      - "<ik|{hij|ze}> kan het wel uitschreeuwen van de pijn"
      - "het doet ondraaglijk veel pijn"

  # Denials and reassuring facts
  no_fever:
    noun: ["geen koorts"]
    short: ["geen koorts", "afebriel", "koortsvrij"]
    prose: ["{hij|ze} heeft geen koorts", "{hij|ze} is koortsvrij", "er is geen sprake van koorts"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen koorts"
      - "<ik ben|{hij|ze} is> niet koortsig"
      - "<ik heb|{hij|ze} heeft> geen verhoging"
      - "er is geen koorts geweest"
  no_vomiting:
    noun: ["geen braken"]
    short: ["niet gebraakt", "geen braken", "braakt niet"]
    prose: ["{hij|ze} heeft niet gebraakt", "er is geen sprake van braken", "{hij|ze} braakt niet"]
    lay:
      - "<ik heb|{hij|ze} heeft> niet overgegeven"
      - "<ik hoef|{hij|ze} hoeft> niet te braken"
      - "<ik heb|{hij|ze} heeft> niet gespuugd"
      - "<ik geef|{hij|ze} geeft> niet over"
  no_diarrhoea:
    noun: ["geen diarree"]
    short: ["geen diarree", "geen dunne def", "geen waterige stoelgang"]
    prose: ["{hij|ze} heeft geen diarree", "er is geen dunne ontlasting", "er wordt geen diarree gemeld"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen diarree"
      - "<ik ben|{hij|ze} is> niet aan de diarree"
      - "<mijn|{zijn|haar}> ontlasting is niet dun"
      - "<ik heb|{hij|ze} heeft> geen buikloop"
  no_chest_pain:
    noun: ["geen pijn op de borst"]
    short: ["geen POB", "geen thoracale pijn", "geen pijn op de borst"]
    prose:
      - "{hij|ze} heeft geen pijn op de borst"
      - "{hij|ze} geeft geen thoracale pijn aan"
      - "er zijn geen thoracale pijnklachten"
    lay:
      - "<ik heb|{hij|ze} heeft> geen pijn op de borst"
      - "<mijn|{zijn|haar}> borst doet geen pijn"
      - "<ik voel|{hij|ze} voelt> geen pijn in <mijn|{zijn|haar}> borstkas"
      - "<ik heb|{hij|ze} heeft> geen borstpijn"
  no_dyspnoea:
    noun: ["geen kortademigheid"]
    short: ["geen dyspneu", "niet benauwd", "niet kortademig"]
    prose: ["{hij|ze} is niet kortademig", "er is geen dyspneu", "{hij|ze} ademt zonder moeite"]
    lay:
      - "<ik ben|{hij|ze} is> niet benauwd"
      - "<ik adem|{hij|ze} ademt> normaal"
      - "<ik heb|{hij|ze} heeft> geen moeite met ademen"
      - "<ik ben|{hij|ze} is> niet kortademig"
      - "ademen gaat prima"
  no_headache:
    noun: ["geen hoofdpijn"]
    short: ["geen hoofdpijn", "geen cefalgie", "geen hoofdpijnklachten"]
    prose: ["{hij|ze} heeft geen hoofdpijn", "{hij|ze} geeft geen hoofdpijn aan", "er zijn geen hoofdpijnklachten"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen hoofdpijn"
      - "<mijn|{zijn|haar}> hoofd doet geen pijn"
      - "<ik heb|{hij|ze} heeft> geen last van hoofdpijn"
      - "<ik heb|{hij|ze} heeft> geen koppijn"
  no_abdominal_pain:
    noun: ["geen buikpijn"]
    short: ["geen buikpijn", "geen abdominale pijn", "geen pijn in de buik"]
    prose: ["{hij|ze} heeft geen buikpijn", "er is geen abdominale pijn", "{hij|ze} geeft geen pijn in de buik aan"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen buikpijn"
      - "<mijn|{zijn|haar}> buik doet geen pijn"
      - "<ik heb|{hij|ze} heeft> geen pijn in <mijn|{zijn|haar}> buik"
      - "<ik heb|{hij|ze} heeft> geen last van buikpijn"
  no_blackout:
    noun: ["geen bewustzijnsverlies"]
    short: ["geen bewustzijnsverlies", "geen wegraking", "geen syncope"]
    prose:
      - "{hij|ze} is niet buiten bewustzijn geweest"
      - "er was geen bewustzijnsverlies"
      - "er is geen wegraking geweest"
    lay:
      - "<ik ben|{hij|ze} is> niet flauwgevallen"
      - "<ik ben|{hij|ze} is> niet buiten westen geweest"
      - "<ik ben|{hij|ze} is> de hele tijd bij bewustzijn gebleven"
      - "<ik ben|{hij|ze} is> niet weggeraakt"
  no_head_impact:
    noun: ["geen klap tegen het hoofd"]
    short: ["geen hoofdtrauma", "geen trauma capitis", "hoofd niet gestoten"]
    prose:
      - "er was geen hoofdtrauma"
      - "{hij|ze} heeft het hoofd niet gestoten"
      - "er is geen sprake van een trauma capitis"
    lay:
      - "<ik heb mijn|{hij|ze} heeft {zijn|haar}> hoofd niet gestoten"
      - "<ik heb|{hij|ze} heeft> geen klap op het hoofd gehad"
      - "<mijn|{zijn|haar}> hoofd heeft niets geraakt"
      - "<ik ben|{hij|ze} is> nergens met <mijn|{zijn|haar}> hoofd tegenaan gekomen"
  no_weakness:
    noun: ["geen krachtsverlies"]
    short: ["geen krachtsverlies", "geen motorische uitval", "kracht intact in alle ledematen"]
    prose:
      - "er is geen krachtsverlies"
      - "de kracht in armen en benen is normaal"
      - "{hij|ze} heeft geen motorische uitval"
    lay:
      - "<ik heb|{hij|ze} heeft> geen krachtsverlies in armen of benen"
      - "<ik heb|{hij|ze} heeft> aan beide kanten evenveel kracht als anders"
      - "<mijn|{zijn|haar}> armen en benen zijn niet slap"
      - "<ik heb|{hij|ze} heeft> gewoon kracht in <mijn|{zijn|haar}> armen en benen"
  no_neck_stiffness:
    noun: ["geen nekstijfheid"]
    short: ["niet nekstijf", "nek soepel", "geen nekstijfheid"]
    prose: ["{hij|ze} is niet nekstijf", "de nek is soepel", "er is geen nekstijfheid"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen stijve nek"
      - "<ik|{hij|ze}> kan <mijn|{zijn|haar}> kin gewoon op de borst leggen"
      - "<mijn|{zijn|haar}> nek is niet stijf"
      - "<ik|{hij|ze}> kan <mijn|{zijn|haar}> nek normaal buigen"
  no_rash:
    noun: ["geen huiduitslag"]
    short: ["geen huiduitslag", "geen exantheem of petechiën", "geen rash"]
    prose: ["er is geen huiduitslag", "{hij|ze} heeft geen exantheem of petechiën", "er is geen uitslag te zien"]
    lay:
      - "<ik heb|{hij|ze} heeft> geen uitslag"
      - "<ik heb|{hij|ze} heeft> geen vlekjes op de huid"
      - "ik zie nergens uitslag"
      - "er zitten geen vlekken of puntjes op <mijn|{zijn|haar}> huid"
  no_injury:
    noun: ["geen voorafgaand trauma"]
    short: ["geen trauma", "atraumatisch", "geen val of stoot"]
    prose:
      - "er ging geen trauma aan vooraf"
      - "de klachten zijn zonder val of stoot ontstaan"
      - "er is geen trauma in de anamnese"
    lay:
      - "<ik ben|{hij|ze} is> niet gevallen en <heb me|heeft zich> niet gestoten"
      - "er is geen val of klap aan voorafgegaan"
      - "<ik heb|{hij|ze} heeft> geen val of klap gehad"
      - "het is zonder val of stoot begonnen"
  no_pain:
    noun: ["geen pijn"]
    short: ["geen pijn", "pijnvrij", "geen pijnklachten"]
    prose: ["{hij|ze} heeft geen pijn", "{hij|ze} is pijnvrij", "{hij|ze} geeft geen pijn aan"]
    lay:
      - "<ik heb|{hij|ze} heeft> nergens pijn"
      - "het doet nergens zeer"
      - "<ik voel|{hij|ze} voelt> geen pijn"
      - "<ik heb|{hij|ze} heeft> helemaal geen pijn"
  no_blood_in_stool:
    noun: ["geen bloed bij de ontlasting"]
    short: ["geen bloed bij def", "geen rectaal bloedverlies of melena", "geen bloed in stoelgang"]
    prose:
      - "er zit geen bloed bij de ontlasting"
      - "{hij|ze} heeft geen rectaal bloedverlies of melena"
      - "de ontlasting is niet bloederig of zwart"
    lay:
      - "er zit geen bloed bij <mijn|{zijn|haar}> ontlasting"
      - "er is geen bloed in <mijn|{zijn|haar}> stoelgang te zien"
      - "<mijn|{zijn|haar}> poep is niet bloederig of zwart"
      - "<ik heb|{hij|ze} heeft> geen bloed bij de ontlasting"
  no_anticoagulant:
    noun: ["geen antistolling"]
    short: ["geen antistolling", "geen anticoagulantia", "geen bloedverdunners"]
    prose: ["{hij|ze} gebruikt geen antistolling", "{hij|ze} neemt geen anticoagulantia", "{hij|ze} is niet ontstold"]
    lay:
      - "<ik slik|{hij|ze} slikt> geen bloedverdunners"
      - "<ik neem|{hij|ze} neemt> niets om het bloed te verdunnen"
      - "<ik gebruik|{hij|ze} gebruikt> geen antistolling"
      - "<ik|{hij|ze}> zit niet aan de bloedverdunners"
  not_pregnant:
    noun: ["geen zwangerschap"]
    short: ["niet zwanger", "geen zwangerschap", "geen graviditeit"]
    prose: ["ze is niet zwanger", "er is geen sprake van zwangerschap", "ze geeft aan niet zwanger te zijn"]
    lay:
      - "<ik ben|ze is> niet zwanger"
      - "<ik ben|ze is> niet in verwachting"
      - "<ik|ze> kan niet zwanger zijn"
      - "<ik ben|ze is> zeker niet zwanger"
  alert_and_oriented:
    noun: ["een helder bewustzijn met normale oriëntatie"]
    short: ["helder en georiënteerd", "alert en adequaat", "bewustzijn en oriëntatie normaal"]
    prose:
      - "{hij|ze} is helder en georiënteerd"
      - "{hij|ze} is alert en reageert adequaat"
      - "het bewustzijn en de oriëntatie zijn normaal"
    lay:
      - "<ik ben|{hij|ze} is> helemaal helder"
      - "<ik ben|{hij|ze} is> niet suf of in de war"
      - "<ik ben|{hij|ze} is> goed wakker en helder van geest"
      - "<ik ben|{hij|ze} is> er goed bij met <mijn|{zijn|haar}> hoofd"
  drinks_well:
    noun: ["een goede vochtinname"]
    short: ["drinkt goed", "vochtintake goed", "normale vochtinname"]
    prose: ["{hij|ze} drinkt goed", "de vochtinname is normaal", "{hij|ze} krijgt voldoende vocht binnen"]
    lay:
      - "<ik drink|{hij|ze} drinkt> goed"
      - "drinken gaat prima"
      - "<ik krijg|{hij|ze} krijgt> genoeg vocht binnen"
      - "<ik heb|{hij|ze} heeft> geen moeite met drinken"
  eats_normally:
    noun: ["een normale eetlust"]
    short: ["eet normaal", "eetlust goed", "normale eetlust"]
    prose: ["{hij|ze} eet normaal", "de eetlust is onveranderd", "{hij|ze} heeft een goede eetlust"]
    lay:
      - "<ik|{hij|ze}> eet gewoon"
      - "<mijn|{zijn|haar}> eetlust is prima"
      - "<ik|{hij|ze}> eet evenveel als anders"
      - "het eten smaakt <me|{hem|haar}> goed"
  walks_normally:
    noun: ["een normaal looppatroon"]
    short: ["loopt normaal", "normaal looppatroon", "gang ongestoord"]
    prose: ["het looppatroon is normaal", "{hij|ze} loopt zonder moeite", "de gang is ongestoord"]
    lay:
      - "<ik|{hij|ze}> kan gewoon lopen"
      - "<ik loop|{hij|ze} loopt> normaal"
      - "stappen gaat zonder probleem"
      - "<ik heb|{hij|ze} heeft> geen moeite met lopen"
  otherwise_well:
    noun: ["een goede algemene toestand"]
    short: ["verder niet ziek", "goede algemene toestand", "verder g.b."]
    prose: ["{hij|ze} maakt verder geen zieke indruk", "de algemene toestand is goed", "{hij|ze} maakt het verder goed"]
    lay:
      - "verder gaat het goed met <me|{hem|haar}>"
      - "<ik ben|{hij|ze} is> verder niet ziek"
      - "voor de rest is alles in orde"
      - "<ik ben|{hij|ze} is> verder fit"

  # History
  hypertension:
    noun: ["bekende hypertensie"]
    short: ["hypertensie", "AHT"]
    prose: ["{hij|ze} is bekend met hypertensie"]
    lay: ["<ik heb|{hij|ze} heeft> een hoge bloeddruk", "<ik heb|{hij|ze} heeft> al langer een te hoge bloeddruk"]
  type_2_diabetes:
    noun: ["diabetes type 2"]
    short: ["DM2", "diabetes mellitus type 2"]
    prose: ["{hij|ze} heeft diabetes type 2"]
    lay: ["<ik heb|{hij|ze} heeft> diabetes type 2", "<ik heb|{hij|ze} heeft> suikerziekte type 2"]
  type_1_diabetes:
    noun: ["diabetes type 1"]
    short: ["DM1", "diabetes mellitus type 1"]
    prose: ["{hij|ze} heeft diabetes type 1"]
    lay: ["<ik heb|{hij|ze} heeft> diabetes type 1", "<ik gebruik|{hij|ze} gebruikt> insuline voor suikerziekte type 1"]
  high_cholesterol:
    noun: ["een verhoogd cholesterol"]
    short: ["hypercholesterolemie", "dyslipidemie"]
    prose: ["{hij|ze} is bekend met hypercholesterolemie"]
    lay: ["<ik heb|{hij|ze} heeft> een hoog cholesterol", "<mijn|{zijn|haar}> cholesterol is te hoog"]
  smoker:
    noun: ["roken"]
    short: ["rookt", "nicotineabusus"]
    prose: ["{hij|ze} rookt"]
    lay: ["<ik rook|{hij|ze} rookt>", "<ik ben|{hij|ze} is> {roker|rookster}"]
  obesity:
    noun: ["obesitas"]
    short: ["obesitas", "adipositas"]
    prose: ["{hij|ze} heeft obesitas"]
    lay: ["<ik ben|{hij|ze} is> veel te zwaar", "<ik heb|{hij|ze} heeft> ernstig overgewicht"]
  heavy_drinking:
    noun: ["overmatig alcoholgebruik"]
    short: ["alcoholabusus", "chronisch ethylisme"]
    prose: ["{hij|ze} gebruikt overmatig alcohol"]
    lay: ["<ik drink|{hij|ze} drinkt> veel alcohol", "<ik heb|{hij|ze} heeft> een drankprobleem"]
  coronary_stent:
    noun: ["een coronaire stent"]
    short: ["status na PCI met stent", "coronaire stent"]
    prose: ["{hij|ze} heeft een coronaire stent"]
    lay:
      - "<ik heb|{hij|ze} heeft> een stent in een kransslagader"
      - "<ik ben|{hij|ze} is> ooit aan het hart gedotterd en <heb|heeft> een stent"
  heart_failure:
    noun: ["bekend hartfalen"]
    short: ["hartfalen", "chronisch hartfalen"]
    prose: ["{hij|ze} is bekend met hartfalen"]
    lay: ["<ik heb|{hij|ze} heeft> hartfalen", "<ik word|{hij|ze} wordt> behandeld voor een hart dat slecht pompt"]
  atrial_fibrillation:
    noun: ["bekend atriumfibrilleren"]
    short: ["atriumfibrilleren", "VKF"]
    prose: ["{hij|ze} is bekend met atriumfibrilleren"]
    lay: ["<ik heb|{hij|ze} heeft> boezemfibrilleren", "<ik heb|{hij|ze} heeft> voorkamerfibrillatie"]
  on_apixaban:
    noun: ["antistolling met apixaban"]
    short: ["apixaban", "DOAC (Eliquis)"]
    prose: ["{hij|ze} gebruikt apixaban als antistolling"]
    lay: ["<ik neem|{hij|ze} neemt> Eliquis", "<ik slik|{hij|ze} slikt> de bloedverdunner apixaban"]
  on_warfarin:
    noun: ["antistolling met warfarine"]
    short: ["warfarine", "VKA (Marevan)"]
    prose: ["{hij|ze} gebruikt warfarine als antistolling"]
    lay: ["<ik neem|{hij|ze} neemt> Marevan", "<ik slik|{hij|ze} slikt> de bloedverdunner warfarine"]
  on_aspirin:
    noun: ["dagelijks gebruik van aspirine"]
    short: ["acetylsalicylzuur", "Ascal"]
    prose: ["{hij|ze} gebruikt dagelijks acetylsalicylzuur"]
    lay: ["<ik slik|{hij|ze} slikt> elke dag een aspirientje", "<ik neem|{hij|ze} neemt> dagelijks Asaflow"]
  on_ibuprofen:
    noun: ["gebruik van ibuprofen"]
    short: ["gebruikt ibuprofen", "NSAID-gebruik (ibuprofen)"]
    prose: ["{hij|ze} gebruikt ibuprofen"]
    lay: ["<ik slik|{hij|ze} slikt> ibuprofen", "<ik neem|{hij|ze} neemt> momenteel Brufen"]
  on_the_pill:
    noun: ["gebruik van de anticonceptiepil"]
    short: ["orale anticonceptie", "pilgebruik"]
    prose: ["ze gebruikt orale anticonceptie"]
    lay: ["<ik ben|ze is> aan de pil", "<ik neem|ze neemt> de pil"]
  asthma:
    noun: ["bekend astma"]
    short: ["astma", "astma bronchiale"]
    prose: ["{hij|ze} is bekend met astma"]
    lay: ["<ik heb|{hij|ze} heeft> astma", "<ik heb|{hij|ze} heeft> last van astma"]
  copd:
    noun: ["COPD"]
    short: ["COPD", "chronisch obstructief longlijden"]
    prose: ["{hij|ze} is bekend met COPD"]
    lay: ["<ik heb|{hij|ze} heeft> COPD", "<ik heb|{hij|ze} heeft> de longziekte COPD"]
  kidney_disease:
    noun: ["chronische nierschade"]
    short: ["chronische nierinsufficiëntie", "chronische nierschade"]
    prose: ["{hij|ze} heeft een chronische nierinsufficiëntie"]
    lay: ["<ik heb|{hij|ze} heeft> een chronische nierziekte", "<mijn|{zijn|haar}> nieren werken al lang niet goed"]
  on_dialysis:
    noun: ["chronische dialyse"]
    short: ["dialyse", "terminaal nierfalen met dialyse"]
    prose: ["{hij|ze} wordt chronisch gedialyseerd"]
    lay: ["<ik krijg|{hij|ze} krijgt> nierdialyse", "<ik ben|{hij|ze} is> aan de dialyse"]
  cirrhosis:
    noun: ["levercirrose"]
    short: ["levercirrose", "cirrose"]
    prose: ["{hij|ze} is bekend met levercirrose"]
    lay: ["<ik heb|{hij|ze} heeft> levercirrose", "<mijn|{zijn|haar}> lever is beschadigd door cirrose"]
  on_chemotherapy:
    noun: ["lopende chemotherapie"]
    short: ["maligniteit waarvoor chemo", "lopende chemotherapie"]
    prose: ["{hij|ze} krijgt chemotherapie voor een maligniteit"]
    lay: ["<ik|{hij|ze}> zit midden in een chemokuur", "<ik krijg|{hij|ze} krijgt> chemo tegen kanker"]
  kidney_transplant:
    noun: ["een niertransplantatie"]
    short: ["status na niertransplantatie", "NTx met immunosuppressiva"]
    prose: ["{hij|ze} heeft een niertransplantatie ondergaan"]
    lay:
      - "<ik heb|{hij|ze} heeft> een niertransplantatie gehad"
      - "<ik slik|{hij|ze} slikt> medicijnen tegen afstoting van een donornier"
  long_term_steroids:
    noun: ["langdurig gebruik van corticosteroïden"]
    short: ["onderhoud prednison", "chronisch corticosteroïdgebruik"]
    prose: ["{hij|ze} gebruikt langdurig corticosteroïden"]
    lay: ["<ik slik|{hij|ze} slikt> al lang prednison", "<ik neem|{hij|ze} neemt> al heel lang cortisone"]
  epilepsy:
    noun: ["bekende epilepsie"]
    short: ["epilepsie", "bekend met epilepsie"]
    prose: ["{hij|ze} is bekend met epilepsie"]
    lay: ["<ik heb|{hij|ze} heeft> epilepsie", "<ik ben|{hij|ze} is> onder behandeling voor epilepsie"]
  dementia:
    noun: ["bekende dementie"]
    short: ["dementie", "dementieel syndroom"]
    prose: ["{hij|ze} is bekend met dementie"]
    lay: ["<ik heb|{hij|ze} heeft> dementie", "er is bij <mij|{hem|haar}> dementie vastgesteld"]
  depression:
    noun: ["een bekende depressie"]
    short: ["depressie", "depressieve stoornis"]
    prose: ["{hij|ze} is bekend met een depressie"]
    lay: ["<ik heb|{hij|ze} heeft> last van depressies", "<ik ben|{hij|ze} is> in behandeling voor een depressie"]
  osteoporosis:
    noun: ["osteoporose"]
    short: ["osteoporose", "bekende osteoporose"]
    prose: ["{hij|ze} heeft osteoporose"]
    lay: ["<ik heb|{hij|ze} heeft> botontkalking", "<ik heb|{hij|ze} heeft> broze botten door osteoporose"]
  lives_alone:
    noun: ["het feit dat {hij|ze} alleen woont"]
    short: ["woont alleen", "alleenwonend"]
    prose: ["{hij|ze} woont alleen"]
    lay: ["<ik woon|{hij|ze} woont> alleen", "<ik woon|{hij|ze} woont> in <mijn|{zijn|haar}> eentje"]

  # History that bears on no level
  hay_fever:
    noun: ["hooikoorts"]
    short: ["hooikoorts", "pollinose"]
    prose: ["{hij|ze} is bekend met hooikoorts"]
    lay: ["<ik heb|{hij|ze} heeft> hooikoorts", "<ik ben|{hij|ze} is> allergisch voor pollen"]
  eczema:
    noun: ["bekend eczeem"]
    short: ["eczeem", "atopische dermatitis"]
    prose: ["{hij|ze} is bekend met eczeem"]
    lay: ["<ik heb|{hij|ze} heeft> af en toe eczeem", "<ik heb|{hij|ze} heeft> aanleg voor eczeem"]
  penicillin_allergy:
    noun: ["een penicillineallergie"]
    short: ["penicillineallergie", "allergisch voor penicilline"]
    prose: ["{hij|ze} is allergisch voor penicilline"]
    lay: ["<ik ben|{hij|ze} is> allergisch voor penicilline", "<ik heb|{hij|ze} heeft> een penicillineallergie"]
  tonsils_removed:
    noun: ["een vroegere tonsillectomie"]
    short: ["tonsillectomie als kind", "tonsillectomie jaren geleden"]
    prose: ["{hij|ze} heeft als kind een tonsillectomie ondergaan"]
    lay:
      - "<mijn|{zijn|haar}> amandelen zijn jaren geleden geknipt"
      - "<ik ben|{hij|ze} is> als kleuter aan de amandelen geopereerd"
  hypothyroidism:
    noun: ["hypothyreoïdie"]
    short: ["hypothyreoïdie", "hypothyreoïdie waarvoor levothyroxine"]
    prose: ["{hij|ze} wordt behandeld voor hypothyreoïdie"]
    lay:
      - "<ik heb|{hij|ze} heeft> een trage schildklier"
      - "<ik slik|{hij|ze} slikt> tabletten voor een te traag werkende schildklier"
  short_sighted:
    noun: ["bijziendheid"]
    short: ["myopie", "bijziend"]
    prose: ["{hij|ze} is bijziend"]
    lay: ["<ik ben|{hij|ze} is> bijziend", "<ik draag|{hij|ze} draagt> een bril voor veraf"]
  old_wrist_fracture:
    noun: ["een oude polsfractuur"]
    short: ["oude polsfractuur", "polsfractuur als kind"]
    prose: ["{hij|ze} heeft jaren geleden een polsfractuur gehad"]
    lay:
      - "<ik heb|{hij|ze} heeft> jaren geleden <mijn|{zijn|haar}> pols gebroken"
      - "<ik|{hij|ze}> had als kind een gebroken pols"
  wisdom_teeth_removed:
    noun: ["een vroegere extractie van de verstandskiezen"]
    short: ["extractie verstandskiezen jaren geleden", "wijsheidstanden vroeger verwijderd"]
    prose: ["de verstandskiezen zijn jaren geleden verwijderd"]
    lay:
      - "<mijn|{zijn|haar}> verstandskiezen zijn jaren geleden getrokken"
      - "<mijn|{zijn|haar}> wijsheidstanden zijn er al lang uit"
  lactose_intolerance:
    noun: ["lactose-intolerantie"]
    short: ["lactose-intolerantie", "lactose-intolerant"]
    prose: ["{hij|ze} heeft een lactose-intolerantie"]
    lay: ["<ik ben|{hij|ze} is> lactose-intolerant", "<ik|{hij|ze}> kan niet tegen lactose"]
  vaccines_up_to_date:
    noun: ["vaccinatie volgens schema"]
    short: ["gevaccineerd volgens schema", "vaccinaties in orde"]
    prose: ["{hij|ze} is volgens schema gevaccineerd"]
    lay:
      - "<ik heb|{hij|ze} heeft> al <mijn|{zijn|haar}> inentingen gehad"
      - "<mijn|{zijn|haar}> vaccinaties zijn in orde"
