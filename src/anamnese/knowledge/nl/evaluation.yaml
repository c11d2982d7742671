# Model-written evaluation cases. No clinician has validated them.
cases:
  - id: nl-001
    level: URGENCE_MODEREE
    case_type: typical
    description: "Ik ben 34 en heb een uur geleden bij het afwassen een wijnglas kapotgeknepen. Snee van zo'n 4 cm in de muis van mijn hand, de randen wijken en je ziet gele bolletjes zitten. Met een theedoek erop is het bloeden gestopt. Ik kan alles nog bewegen en voelen."
    clinical_note: "Wijkende snijwond tot in de subcutis, die vandaag op glas nagekeken en gehecht moet worden. De bloeding staat en de functie is intact."
  - id: nl-002
    level: URGENCE_VITALE
    case_type: typical
    description: "Mijn man van 71 was net de vogels aan het voeren en liet ineens het bakje vallen. Zijn mond hangt scheef, zijn rechterarm doet niks meer en er komt alleen brabbeltaal uit. Het is nu een halfuur bezig."
    clinical_note: "Plotse halfzijdige uitval met afasie: beroerte binnen het tijdvenster voor trombolyse of trombectomie."
  - id: nl-003
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "Help, mijn halve oog zit vol bloed!! Het oogwit is links knalrood, net een horrorfilm, mijn collega schrok zich wild. Zag het vanmorgen in de spiegel na een flinke niesbui. Ik voel er niks van, zie even scherp als altijd en heb niets tegen mijn oog gehad. Ben 43, slik geen medicijnen."
    clinical_note: "Subconjunctivale bloeding na niezen, zonder pijn, visusdaling, trauma of antistolling. Trekt vanzelf weg."
  - id: nl-004
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "V 26 jr, 3 dgn snotneus, niezen, kriebelhoest. Werkt gewoon door. T 37,3, pols 72, sat 99%. VG blanco."
    clinical_note: "Gewone verkoudheid bij een gezonde volwassene met normale controles; onderzoek is niet nodig."
  - id: nl-005
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Ons dochtertje is 19 dagen oud en echt een makkelijke baby, vandaag slaapt ze zelfs door haar voedingen heen en huilt ze helemaal niet. Ze voelde wat warm, dus even in de billetjes gemeten: 38,6. Haar broer is verkouden, het zal dat wel zijn. Hoeveel paracetamol mag zo'n kleintje?"
    clinical_note: "Koorts en slecht drinken bij een slaperige pasgeborene: sepsis of meningitis tot het tegendeel bewezen is."
  - id: nl-006
    level: URGENCE_MODEREE
    case_type: negated_sign
    description: "Vrouw, 46, sinds 3 dgn gezwollen, gespannen en pijnlijke li kuit, 4 cm dikker dan re, kort na afname loopgips. Geen dyspnoe, geen pijn op de borst, geen hemoptoë, niet gecollabeerd. Voet warm, pulsaties aanwezig. RR 128/80, pols 78, AF 14, sat 98%."
    clinical_note: "Verdenking op diepe veneuze trombose: vandaag echografie en zo nodig antistolling. Niets wijst op longembolie of ischemie."
  - id: nl-007
    level: URGENCE_VITALE
    case_type: typical
    description: "Vooraankondiging ambulance: motorrijder, 29 jaar, met circa 90 km/u tegen de vangrail. A vrij. B AF 34, links verminderd ademgeruis, sat 87% met 15 liter. C klam, pols 138, RR 78/45, bekken pijnlijk, sling zit om. D EMV 12. E open fractuur linker bovenbeen. Twee infusen, tranexaminezuur gegeven."
    clinical_note: "Hoogenergetisch trauma met verbloedingsshock, thoraxletsel en verlaagd bewustzijn."
  - id: nl-008
    level: URGENCE_MODEREE
    case_type: typical
    description: "Meisje 8 jr, van klimrek op hand gevallen. Li pols dik, asdrukpijn, vingers roze, gevoel intact."
    clinical_note: "Verdenking op een distale radiusfractuur zonder neurovasculaire uitval: röntgenfoto en gips."
  - id: nl-009
    level: URGENCE_MODEREE
    case_type: falsely_alarming
    description: "Overal bloed, het lijkt hier wel een slachthuis! Mijn zoon van 15 kwam overeind onder een openstaand keukenkastje en het liep in straaltjes over zijn gezicht. Er zit een gapende snee van 5 cm tussen zijn haar. Na tien minuten drukken is het gestopt. Hij is niet weg geweest, heeft niet overgegeven en zit nu foto's ervan naar zijn vrienden te sturen."
    clinical_note: "Een hoofdhuidwond bloedt fors, maar de bloeding staat en er zijn geen tekenen van hersenletsel. De wond moet vandaag gesloten worden."
  - id: nl-010
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "Man van 37 met sinds twee dagen een stijve, zeurende onderrug na het leggen van laminaat. Geen uitstraling, geen krachtsverlies, geen rijbroekanesthesie, geen incontinentie of retentie. Geen koorts, val of maligniteit in de voorgeschiedenis. Loopt vlot de kamer in, paracetamol helpt goed."
    clinical_note: "Aspecifieke lage rugpijn waarbij alle alarmsymptomen ontbreken; beeldvorming is niet nodig."
  - id: nl-011
    level: URGENCE_VITALE
    case_type: vitals_against_story
    description: "Mw. 84 jr uit woonzorgcentrum, volgens verzorging 'een blaasontstekingske'. Zegt zelf dat het best gaat en wil terug voor de koffie. BD 76/42, pols 126, AF 30, temp 35,4, sat 93%."
    clinical_note: "Hypotensie, tachycardie, tachypneu en ondertemperatuur wijzen op urosepsis met shock, hoe mild het verhaal ook klinkt."
  - id: nl-012
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Jongen, 10 jaar, al maanden twee pijnloze voetwratjes."
    clinical_note: "Lang bestaande voetwratten zonder klachten; afwachten of een gewone afspraak bij de huisarts volstaat."
  - id: nl-013
    level: URGENCE_MODEREE
    case_type: typical
    description: "Een 22-jarige student heeft sinds gisteravond buikpijn, begonnen rond de navel en inmiddels afgezakt naar rechtsonder. Hij heeft geen eetlust en voelde onderweg elke verkeersdrempel. Drukpijn op McBurney, de buik is verder soepel. Pijnscore 5. Temp 38,1, pols 90, RR 126/74, AF 16."
    clinical_note: "Verdenking op appendicitis bij een stabiele patiënt: vandaag laboratoriumonderzoek, echografie en de chirurg."
  - id: nl-014
    level: URGENCE_VITALE
    case_type: typical
    description: "Peuter 2 jr, hoge koorts, nauwelijks wekbaar, snel uitbreidende niet-wegdrukbare paarse vlekken."
    clinical_note: "Koorts met purpura en sufheid past bij meningokokkensepsis; antibiotica en opvang verdragen geen uitstel."
  - id: nl-015
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Iemand een tip tegen maagzuur? Ik (v, 67, al twintig jaar suiker) heb sinds het stofzuigen, drie kwartier terug, zo'n zwaar gevoel achter mijn borstbeen, en gek genoeg ook in mijn kaken en linkerarm. Echt pijn zou ik het niet noemen. Beetje misselijk en mijn blouse is kletsnat van het koude zweet. Rennies doen niks. Zal de erwtensoep wel zijn, ik ga zo even liggen."
    clinical_note: "Aanhoudende retrosternale druk met uitstraling en vegetatieve verschijnselen bij diabetes: acuut coronair syndroom tot het ecg anders uitwijst."
  - id: nl-016
    level: CONSULTATION_DIFFEREE
    case_type: vitals_against_story
    description: "Man, 24, zegt dat hij 'gloeit van de koorts' en 'totaal geen lucht krijgt', wijst daarbij op zijn verstopte neus. Sinds gisteren verkouden, niets ingenomen, verder gezond. Praat honderduit, longen schoon. Temp 36,9, AF 13, sat 99%, pols 66, RR 122/76."
    clinical_note: "De normale metingen weerleggen koorts en ademnood; er is alleen een verstopte neus bij een verkoudheid."
  - id: nl-017
    level: URGENCE_MODEREE
    case_type: falsely_reassuring
    description: "Ons moeder van 86 is gisteren gewoon naast de zetel gaan zitten, het stelde niks voor en haar hoofd heeft niets geraakt. Ze is goedgezind, heeft flink gegeten en zolang ze stilzit klaagt ze niet. Ze wil alleen niet meer op haar rechterbeen steunen, dat trekt in de lies, zegt ze. Anders stapt ze elke dag naar de bakker. Bloedverdunners pakt ze niet. Is een zalfje genoeg?"
    clinical_note: "Liespijn en niet kunnen belasten na een val op hoge leeftijd: heup- of bekkenfractuur, vandaag beeldvorming."
  - id: nl-018
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Elk voorjaar hetzelfde liedje: niesbuien, een loopneus en jeukende ogen zodra de berken bloeien. Ademen gaat prima en astma heb ik niet. De tabletjes van de drogist helpen maar half, dus ik zou graag eens zo'n neusspray proberen. Ik ben 31."
    clinical_note: "Bekende hooikoorts zonder klachten van de lagere luchtwegen; de huisarts kan de behandeling aanpassen."
  - id: nl-019
    level: URGENCE_MODEREE
    case_type: typical
    description: "M 79, bekende BPH, kan sinds vannacht niet plassen. Aandrang, pijnscore 5. Bladderscan 750 ml. RR 152/86, p 84, T 36,8."
    clinical_note: "Urineretentie met stabiele controles: vandaag een blaaskatheter en controle van de nierfunctie."
  - id: nl-020
    level: URGENCE_VITALE
    case_type: typical
    description: "Vrouw 23, cashewnoten gegeten: gezwollen tong, stridor, galbulten overal. RR 82/50, pols 132, sat 89%."
    clinical_note: "Anafylaxie met een bedreigde luchtweg en shock; onmiddellijk adrenaline."
  - id: nl-021
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "Ouders in paniek: 'onze baby bloedt van onderen!' Meisje van 5 dagen, à terme, vitamine K gehad. In de luier eenmalig een veegje bloederig slijm uit de vagina. Drinkt krachtig, volop natte luiers, gele ontlasting, alert en roze, geen blauwe plekken. Temp 37,0, hartfrequentie 136, AF 42."
    clinical_note: "Fysiologische onttrekkingsbloeding door het wegvallen van moederlijke hormonen, bij een gezonde pasgeborene. Uitleg volstaat."
  - id: nl-022
    level: URGENCE_MODEREE
    case_type: vitals_against_story
    description: "Man, 68, komt 'alleen voor een hoestdrankje'. Hoest vijf dagen, voelt zich naar eigen zeggen prima en is op de fiets gekomen. Geen longziekte bekend. Helder, spreekt in volzinnen. Temp 39,0, AF 22, sat 93%, pols 102, RR 138/82."
    clinical_note: "Koorts, een versnelde ademhaling en een licht verlaagde saturatie wijzen op een pneumonie: vandaag thoraxfoto, laboratoriumonderzoek en antibiotica. Er is geen shock of respiratoir falen."
  - id: nl-023
    level: URGENCE_VITALE
    case_type: typical
    description: "Primigravida van 32 jaar, amenorroeduur 35 weken, die sinds vanochtend hevige hoofdpijn, sterretjes voor de ogen en een bandgevoel om de bovenbuik had. Zojuist maakte zij in de wachtkamer van de verloskundige een gegeneraliseerd insult van twee minuten door. Zij is nu suf. Bloeddruk 184/116, pols 104, EMV 11."
    clinical_note: "Eclampsie met ernstige hypertensie bedreigt moeder en kind: magnesiumsulfaat en bloeddrukverlaging."
  - id: nl-024
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Dhr. 81 jr, hoort links al weken geleidelijk minder, hoortoestel fluit. Audicien zag een prop oorsmeer en adviseerde druppelen met olie. Vraagt welke. Pijnvrij. RR 138/78, pols 70, temp 36,6."
    clinical_note: "Geleidelijk gehoorverlies door een cerumenprop; druppelen en zo nodig later naar de huisarts."
  - id: nl-025
    level: URGENCE_MODEREE
    case_type: negated_sign
    description: "Ik ben 28 en 10 weken zwanger, op de echo zat het netjes in de baarmoeder. Sinds twee dagen houd ik niets meer binnen, zelfs geen slokje water. Ik ben 4 kilo kwijt en plas maar kleine donkere beetjes. Ik verlies geen bloed, braak geen bloed, heb geen buikpijn of koorts en ben niet flauwgevallen."
    clinical_note: "Hyperemesis gravidarum met uitdroging: vandaag elektrolyten, infuus en anti-emetica. Tekenen van bloeding of shock ontbreken."
  - id: nl-026
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Sorry dat ik stoor, er is vast niks aan de hand. Mijn kleinzoon van anderhalf heeft een uurtje geleden met de afstandsbediening gespeeld en nu is dat platte ronde batterijtje weg, zo groot als een euro. Ik zag hem nog iets doorslikken. Hij speelt weer lief, kwijlt alleen wat meer en spuugt zijn koekje uit. Dat komt er toch vanzelf uit met de poep?"
    clinical_note: "Kwijlen en voedsel weigeren na inslikken van een knoopcelbatterij wijst op impactie in de slokdarm, met necrose binnen twee uur."
  - id: nl-027
    level: URGENCE_MODEREE
    case_type: typical
    description: "Gisteren staal geslepen zonder bril en sindsdien zit er iets in mijn rechteroog. Het traant en schuurt bij elke knipper. Mijn vrouw ziet een zwart puntje op het gekleurde deel liggen, spoelen helpt niet. Ik zie wel gewoon scherp en de pupil is mooi rond."
    clinical_note: "Metaalsplinter op de cornea met behouden visus: vandaag spleetlamponderzoek en verwijdering."
  - id: nl-028
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "V 19, keelpijn 2 dgn, verkouden. Geen stridor, kwijlen, trismus of slikstoornis. Eet normaal. Keel licht rood, symmetrisch. Geen medicatie. T 37,6, p 76, sat 99%."
    clinical_note: "Virale keelontsteking zonder tekenen van abces of een bedreigde luchtweg; zelfzorg volstaat."
  - id: nl-029
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Vraagje aan de andere mama's hier. Ons zoontje van 4 maanden heeft al een paar weken van die gelige, vettige schilfers op zijn hoofdje, vooral bovenop en een beetje in de wenkbrauwen. Hij heeft er zelf totaal geen last van: hij drinkt zijn flesjes leeg, lacht de hele dag en bij het consultatiebureau zat hij keurig op zijn lijn. De huid eronder is niet rood of nat. Mijn schoonmoeder zweert bij olijfolie, mijn zus zegt afblijven. Wat deden jullie, en hebben jullie het ooit aan de huisarts laten zien?"
    clinical_note: "Berg (seborroïsch eczeem) bij een goed groeiende zuigeling, zonder infectie; gaat vanzelf over."
  - id: nl-030
    level: URGENCE_VITALE
    case_type: typical
    description: "Man, 48 jaar, door de politie binnengebracht nadat zijn broer hem op zolder aantrof met een geknoopt touw en een afscheidsbrief. Hij is niet gewond. Hij zegt dat hij het alsnog doet zodra hij alleen is, weigert elk gesprek over hulp en heeft al twee keer geprobeerd de afdeling af te lopen."
    clinical_note: "Onderbroken suïcidepoging met blijvende intentie en wegloopgevaar: continu toezicht en directe psychiatrische beoordeling."
  - id: nl-031
    level: URGENCE_MODEREE
    case_type: falsely_alarming
    description: "Vrouw, 25, gaapte en krijgt haar mond niet meer dicht. Kwijlt, kan amper praten, vriend roept dat ze een beroerte heeft. Kaak staat naar voren vast, had dit twee keer eerder. Typt vlot op haar telefoon, kracht symmetrisch, ademt vrij. Pijnscore 4. Sat 99%, pols 88, RR 124/78."
    clinical_note: "Recidief kaakluxatie met een vrije luchtweg en zonder neurologische uitval; moet vandaag gereponeerd worden."
  - id: nl-032
    level: URGENCE_VITALE
    case_type: vitals_against_story
    description: "Man 77, 'beetje moe', vraagt vitaminekuur. Maakt grapjes. Pols 29, RR 86/48, sat 95%."
    clinical_note: "Extreme bradycardie met hypotensie, mogelijk een totaal AV-blok: monitorbewaking en zo nodig pacing."
  - id: nl-033
    level: URGENCE_MODEREE
    case_type: typical
    description: "Vrouw van 58 met sinds gisteren een scherp begrensde, warme, pijnlijke roodheid van het halve rechteronderbeen, uitgaand van een kloofje tussen de tenen. Geen blaren of necrose, de pijn is goed te verdragen. Zij is helder. Temperatuur 38,7, pols 94, tensie 136/82, ademfrequentie 16."
    clinical_note: "Erysipelas met koorts, zonder sepsis of tekenen van fasciitis: vandaag beoordeling en antibiotica."
  - id: nl-034
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "Mijn dochter van 3 heeft zich vergiftigd!!! Ze heeft twee uur geleden zo'n zakje uit een schoenendoos opengescheurd, er staat SILICA GEL DO NOT EAT op, en een paar van die doorzichtige korreltjes opgegeten. Ik sta te trillen op mijn benen. Ze heeft zich niet verslikt, heeft daarna een boterham gegeten en springt nu op de trampoline."
    clinical_note: "Enkele korrels silicagel zijn niet giftig en het kind heeft geen klachten; observatie of onderzoek is niet nodig."
  - id: nl-035
    level: URGENCE_VITALE
    case_type: typical
    description: "MUG-overdracht: man van rond de 35, gevonden in een parkeergarage, flesje methadon naast zich. Speldenknoppupillen, blauwe lippen, snurkende ademhaling. AF 5, sat 74%, GCS 5. We beademen met ballon en masker, de eerste dosis naloxon gaf weinig effect."
    clinical_note: "Opioïdintoxicatie met coma en ademdepressie; beademing en herhaald naloxon zijn nodig."
  - id: nl-036
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Vrouw 54, klachtenvrij, wil herhaalrecept amlodipine, heeft nog voor een week. RR 132/82, pols 68."
    clinical_note: "Herhaalrecept bij goed ingestelde hypertensie en voldoende voorraad; kan via de eigen huisarts."
  - id: nl-037
    level: URGENCE_VITALE
    case_type: negated_sign
    description: "Vrouw, 51, kreeg een uur geleden bij het tillen van een krat binnen enkele seconden de ergste hoofdpijn van haar leven, 'alsof er iets knapte'. Tweemaal gebraakt, pijn blijft 10/10. Geen uitval, geen spraakstoornis, geen insult, geen bewustzijnsverlies, geen koorts. RR 168/94, pols 64, EMV 15."
    clinical_note: "Donderslaghoofdpijn met braken is een subarachnoïdale bloeding tot het tegendeel bewezen is; de ontkende tekenen sluiten die niet uit."
  - id: nl-038
    level: URGENCE_MODEREE
    case_type: falsely_reassuring
    description: "Het zijn maar twee piepkleine gaatjes hoor, de kat van de buren heeft me gisteren in de knokkel van mijn wijsvinger gebeten. Bloedde amper. Nu is het rood en dik tot op de handrug en buigen gaat wat stroef. Koorts heb ik niet, ik voel me kiplekker. Pleister erop en klaar?"
    clinical_note: "Geïnfecteerde kattenbeet boven een handgewricht, met kans op artritis of peesschede-infectie: vandaag wondbeoordeling en antibiotica."
  - id: nl-039
    level: URGENCE_MODEREE
    case_type: typical
    description: "M 44, koliekpijn li flank naar lies, microscopische hematurie. Na diclofenac nog NRS 5. T 36,9, RR 142/88, p 86."
    clinical_note: "Niersteenkoliek zonder koorts die onvoldoende op pijnstilling reageert: vandaag pijnbestrijding, nierfunctie en beeldvorming."
  - id: nl-040
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "Onze zoon van 6 is gisterenmiddag al stappend met zijn voorhoofd tegen de deur gebotst. Hij is niet bewusteloos geweest, heeft niet gebraakt, is niet suf of verward en heeft geen hoofdpijn. Er staat een builtje van een centimeter, geen wonde. Hij heeft goed geslapen en is vandaag gewoon naar school geweest. Mag hij morgen mee gaan zwemmen?"
    clinical_note: "Gering hoofdtrauma van een dag oud zonder enig alarmsymptoom; beeldvorming of observatie is niet nodig."
  - id: nl-041
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Mijn vader van 82 heeft vanmiddag bij een valletje in de schuur zijn hoofd gestoten, een bultje, meer niet. Hij stond zelf weer op. Na het eten heeft hij een keer overgegeven en nu ligt hij heerlijk te snurken. Als ik hem flink schud mompelt hij wat en dan is hij meteen weer vertrokken, dus ik laat hem maar lekker. Ik bel eigenlijk alleen om te vragen of hij zijn acenocoumarol een avondje mag overslaan, want die krijg ik er zo niet in."
    clinical_note: "Dalend bewustzijn en braken na hoofdtrauma onder antistolling: verdenking op een intracraniële bloeding."
  - id: nl-042
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Een 47-jarige schilder heeft sinds zes weken een zeurende pijn aan de buitenzijde van de rechterelleboog bij wringen en knijpen. Er was geen trauma. Het gewricht is slank en volledig beweeglijk, met lokale drukpijn op de laterale epicondyl. Hij werkt door en vraagt om oefeningen. Temp 36,7, pols 64, RR 126/80."
    clinical_note: "Tenniselleboog door overbelasting; advies via de huisarts, zonder aanvullend onderzoek."
  - id: nl-043
    level: URGENCE_VITALE
    case_type: negated_sign
    description: "Mijn vriendin van 29 is zeven weken zwanger, nog geen echo gehad. Ze verliest geen bloed, heeft geen koorts en hoeft niet te braken. Wel kreeg ze een uur geleden ineens vreselijke pijn links onder in de buik, tot in haar schouder. Ze is spierwit en klam en valt flauw zodra ze rechtop komt."
    clinical_note: "Plotse buikpijn met schouderpijn en collaps in de vroege zwangerschap: gebarsten extra-uteriene graviditeit, ook zonder vaginaal bloedverlies."
  - id: nl-044
    level: URGENCE_VITALE
    case_type: typical
    description: "Mijn zoon van 11 heeft astma en krijgt bijna geen lucht meer. Tien pufjes ventolin hebben niks gedaan. Hij kan maar één woordje per keer zeggen, zijn lippen zijn blauwig en zijn ogen vallen steeds dicht."
    clinical_note: "Levensbedreigende astma-aanval met cyanose en uitputting, zonder reactie op salbutamol."
  - id: nl-045
    level: URGENCE_MODEREE
    case_type: typical
    description: "Kokend pastawater over mijn onderarm gekregen, twintig minuten gekoeld onder de kraan. Aan de bovenkant zit nu een plek van ruim twee handen groot met blaren, een paar zijn open en de vellen hangen erbij. Het gaat niet rondom en mijn hand is gespaard. Pijn is een 5. Ik ben 39."
    clinical_note: "Tweedegraads brandwond van ongeveer 2%, niet circulair: vandaag wondtoilet, verband en pijnstilling."
  - id: nl-046
    level: CONSULTATION_DIFFEREE
    case_type: falsely_alarming
    description: "Man, 33, komt hevig geschrokken binnen: 'de hele pot was rood, ik bloed leeg vanbinnen'. Eenmalig roodpaarse ontlasting en roze urine. Blijkt gisteren een halve liter bietensap en een bietensalade op te hebben. Geen pijn, niet duizelig, geen medicatie. RR 128/78, pols 70."
    clinical_note: "Verkleuring van urine en ontlasting door rode biet bij een gezonde man zonder klachten; alleen controle als het aanhoudt."
  - id: nl-047
    level: URGENCE_VITALE
    case_type: vitals_against_story
    description: "Vrouw, 30, negen dagen na een keizersnede, komt voor wondcontrole. Wond rustig. Is sinds vanochtend wat sneller buiten adem, wijt dat aan de gebroken nachten en wil vlug naar huis om te voeden. Controles: sat 85%, AF 32, pols 134, RR 98/62, temp 37,2."
    clinical_note: "Ernstige hypoxemie, tachypneu en tachycardie in het kraambed: verdenking op een grote longembolie."
  - id: nl-048
    level: URGENCE_MODEREE
    case_type: falsely_alarming
    description: "Ambulance: jongen van 16 lag gillend op het handbalveld, omstanders meldden dat 'zijn been eraf ligt'. Verdraaide de knie zonder contact, de knieschijf staat naar lateraal. Huid gesloten, beenas recht, voet warm met goede pulsaties en normaal gevoel. Met spalk en pijnstilling nu rustig, NRS 3. RR 126/72, pols 84, sat 99%."
    clinical_note: "Patellaluxatie zonder neurovasculair letsel en met beheerste pijn: vandaag repositie en een röntgenfoto."
  - id: nl-049
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "24 weken zwanger, al weken wat zuurbranden na het avondeten, weg met een Rennie. Baby trappelt volop, verder voel ik me goed. Bloeddruk vanmorgen bij de vroedvrouw 112/68. Welk middel mag ik dagelijks nemen?"
    clinical_note: "Gewone zwangerschapsreflux met een normale bloeddruk en goede kindsbewegingen; advies volstaat."
  - id: nl-050
    level: URGENCE_VITALE
    case_type: typical
    description: "M 59, levercirrose, braakt kommen helderrood bloed. Grauw, klam. RR 74/40, p 136."
    clinical_note: "Vermoedelijke varicesbloeding met verbloedingsshock: transfusie en endoscopie."
  - id: nl-051
    level: CONSULTATION_DIFFEREE
    case_type: negated_sign
    description: "Vrouw van 41 slaapt sinds een reorganisatie op het werk twee maanden matig in en piekert. Zij heeft geen doodswens, geen suïcidegedachten of plannen, hoort geen stemmen en gebruikt geen alcohol of drugs. Zij werkt, sport en geniet van haar gezin. Wil graag eens met de praktijkondersteuner praten."
    clinical_note: "Spanningsklachten met behouden functioneren, zonder suïcidaliteit of psychose; een gewone afspraak volstaat."
  - id: nl-052
    level: URGENCE_MODEREE
    case_type: typical
    description: "Ons dochtertje van 3 heeft vanmiddag een plastic strijkkraal in haar neus geduwd. Ik zie hem links zitten, best diep. Snuiten lukt niet en dat trucje met in haar mond blazen ook niet. Ze ademt rustig, hoest niet en kijkt een filmpje."
    clinical_note: "Vreemd voorwerp in de neus dat thuis niet loskomt, zonder aspiratie; moet vandaag door een arts verwijderd worden."
  - id: nl-053
    level: URGENCE_VITALE
    case_type: falsely_reassuring
    description: "Meisje, 17, loopt rustig binnen met haar moeder, heeft nergens last van en vindt het allemaal overdreven. Nam 40 minuten geleden na een ruzie 30 tabletten amitriptyline 50 mg van oma, 'om niet meer wakker te worden'. Zegt dat het alweer over is. RR 118/72, pols 98, EMV 15."
    clinical_note: "Opzettelijke inname van een mogelijk dodelijke dosis van een tricyclisch antidepressivum; ritmestoornissen, insulten en coma kunnen plots optreden."
  - id: nl-054
    level: URGENCE_MODEREE
    case_type: falsely_reassuring
    description: "Waarschijnlijk gewoon een zweepslagje, ik ben 45 en geen twintig meer. Vanmorgen bij padel een knal gehoord, net of iemand tegen mijn hiel trapte. De pijn is al bijna weg en ik kan erop sloffen. Alleen op mijn tenen staan lukt niet en boven de hiel voel ik een kuiltje. Wanneer kan ik weer spelen?"
    clinical_note: "Knap, delle en krachtverlies passen bij een achillespeesruptuur: vandaag onderzoek en immobilisatie in spitsstand."
  - id: nl-055
    level: CONSULTATION_DIFFEREE
    case_type: vitals_against_story
    description: "Dochter brengt moeder van 74 omdat de nieuwe polsmeter thuis 'een torenhoge bloeddruk' aangaf, gemeten over de trui met afhangende arm. Mevrouw heeft geen enkele klacht. Hier aan de bovenarm 134/78, na een kwartier 130/76. Pols 68 regulair, sat 98%, temp 36,7."
    clinical_note: "Herhaald normale bloeddruk bij een klachtenvrije vrouw: de thuismeting was een meetfout. Meetinstructie volstaat."
  - id: nl-056
    level: URGENCE_VITALE
    case_type: typical
    description: "Onze trainer is langs het veld in elkaar gezakt, hij reageert niet en ademt niet. Twee vaders zijn aan het reanimeren en de AED heeft al één schok gegeven."
    clinical_note: "Circulatiestilstand met een schokbaar ritme; de reanimatie is gaande."
  - id: nl-057
    level: URGENCE_MODEREE
    case_type: typical
    description: "Vrachtwagenchauffeur van 27 met sinds vier dagen een toenemend pijnlijke zwelling boven in de bilspleet, waardoor zitten nauwelijks nog gaat. Bij onderzoek is er een rode, fluctuerende zwelling van 4 cm ter hoogte van het stuitje, ruim van de anus af. De omliggende huid is rustig. Hij is niet ziek en heeft geen diabetes. Temp 37,7, pols 82, RR 130/85."
    clinical_note: "Geabcedeerde sinus pilonidalis zonder algemene ziekteverschijnselen: vandaag incisie en drainage."
  - id: nl-058
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Meisje 15, sinds een jaar puistjes in het gezicht, wil een crème."
    clinical_note: "Lang bestaande acne; behandeling via het gewone spreekuur."
  - id: nl-059
    level: URGENCE_MODEREE
    case_type: vitals_against_story
    description: "Jongen 4 jr, volgens vader 'alleen een buikgriepje', komt voor een briefje voor de opvang. Drie dagen diarree, spuugt ORS uit, vandaag één keer geplast. Alert, warme handen, droge lippen. Gewicht 15,9 kg, vorige week 17,0. Pols 128, AF 24, RR 98/60, capillaire refill 2 sec, temp 37,9."
    clinical_note: "Ruim 6% gewichtsverlies en een snelle pols tonen matige dehydratie zonder shock: vandaag glucose bepalen en rehydreren via sonde of infuus."
  - id: nl-060
    level: CONSULTATION_DIFFEREE
    case_type: typical
    description: "Ik ben 62 en heb al zeker een jaar twee dikke, gele, brokkelige teennagels. Pijn doet het niet en suikerziekte heb ik niet, maar in sandalen geneer ik me. Valt daar iets aan te doen?"
    clinical_note: "Schimmelnagels met alleen cosmetische hinder; kan wachten op de huisarts."
