# Model-written, in the Dutch of the Netherlands.
setting: een controle op de polikliniek cardiologie

topics:
  symptoms: {name: klachten, terms: [kortademigheid, vocht vasthouden, oedeem, hartkloppingen, pijn op de borst, angina pectoris, duizeligheid]}
  lab_results: {name: uitslagen, terms: [hartfilmpje, sinusritme, boezemfibrilleren, holter, echo, ejectiefractie, pompfunctie, NT-proBNP, nierfunctie, kalium, LDL-cholesterol, bloeddruk]}
  medication: {name: medicatie, terms: [bètablokker, plastablet, bloedverdunner, statine, bisoprolol, furosemide, apixaban, bijwerking, ablatie, cardioversie]}
  lifestyle: {name: leefstijl, terms: [zout, stoppen met roken, alcohol, bewegen, conditie]}

names:
  clopidogrel: clopidogrel
  ticagrelor: ticagrelor
  dapagliflozin: dapagliflozine
  amlodipine: amlodipine
  ezetimibe: ezetimib
  candesartan: candesartan
  rosuvastatin: rosuvastatine
  ramipril: ramipril
  atorvastatin: atorvastatine

lines:
  greet:
    hello:
      - "(Goedemorgen|Goedemiddag), (komt u verder|komt u binnen), (gaat u zitten|neemt u plaats)."
      - "Dag {meneer|mevrouw}, (gaat u lekker zitten|neemt u plaats|pakt u maar een stoel)."
      - "(Goedemorgen|Goedemiddag) {meneer|mevrouw}, (fijn|goed) dat u er bent, gaat u zitten."
      - "Hallo, komt u (maar |)(verder|binnen), u mag (hier|daar) gaan zitten."
      - "Hallo, (goed|leuk) u weer te zien, (neemt u plaats|gaat u zitten)."
    hello_back: ["Dag dokter.", "Dag, dank u( wel|).", "Hallo dokter.", "Ja, hallo.", "Dag dokter, dank u."]
    along:
      - "Ik ben (even|vandaag) meegekomen, als (dat mag|u het goedvindt)."
      - "Ik luister (even|vandaag) mee, (hoor|als het mag), twee horen meer dan één."
      - "Ik kom er (even|ook) bij zitten, anders (vergeten|missen) we de helft."
    welcome: ["Natuurlijk, (heel verstandig|schuift u maar aan).", "(Prima|Heel goed), dat is (altijd prettig|alleen maar fijn).", "Ja hoor, (dat is prima|graag zelfs)."]
    late:
      - "Sorry dat u (even|zo lang) moest wachten, het loopt (wat|een beetje) uit."
      - "Excuus voor het wachten, ik werd (net|even) weggeroepen."
      - "U heeft (even|een tijdje) moeten wachten, hè, sorry daarvoor."
    no_matter: ["Geeft niks(, hoor|).", "Maakt niet uit.", "O, ik heb (de tijd|geen haast), hoor."]
    parking:
      - "Ik was (nog bijna|haast) te laat, want die ~ parkeergarage stond (weer|helemaal) vol."
      - "Het was nog een (hele toer|heel gedoe) om hier te komen, (alles|de halve stad) ligt open."
      - "Ik heb het (maar net|nét) gered, de bus (kwam maar niet|reed weer om)."
    made_it: ["Ja, dat hoor ik (vaker|de hele dag al). Maar u bent er.", "Ach ja, u bent (de eerste niet|niet de enige). Het is gelukt."]
  reason:
    failure:
      - "~ U komt (vandaag |weer |)voor de controle van (het|uw) hartfalen."
      - "We zien elkaar (weer|vandaag) vanwege het hartfalen, ~ die verminderde pompkracht."
      - "Even kijken, ~ u bent bij (ons|mij) onder controle voor hartfalen."
      - "~ Dit is de (gewone|geplande) controle voor uw hartfalen, hè."
    fibrillation:
      - "U komt (vandaag |weer |)voor (het|uw) boezemfibrilleren."
      - "We zien elkaar (weer|vandaag) voor die ritmestoornis, ~ het boezemfibrilleren."
      - "Even kijken, ~ u (loopt|komt) bij ons vanwege boezemfibrilleren."
      - "Dit is de (gewone|geplande) controle voor het boezemfibrilleren, hè."
    stent:
      - "U bent $stent_months maanden (geleden|terug) gedotterd, en toen is er een stent (geplaatst|ingebracht)."
      - "U komt voor (controle|de nacontrole) van de stent, die zit er nu $stent_months maanden in."
      - "Even kijken, het is (nu|alweer) $stent_months maanden geleden dat u die stent (kreeg|heeft gekregen)."
      - "(De|Uw) stent is (nu|inmiddels) $stent_months maanden geleden geplaatst."
    confirm: ["Ja, klopt.", "Klopt.", "Ja.", "Dat klopt, ja.", "Inderdaad."]
    already: ["$stent_months maanden alweer, ja.", "Ja, $stent_months maanden, (dat gaat hard|dat klopt).", "Is dat (al|alweer) $stent_months maanden? Ja, dat klopt wel."]
  overall:
    ask: ["Hoe gaat het met u sinds (de vorige keer|de laatste controle)?", "Vertelt u eens, hoe gaat het de laatste tijd met u?", "En hoe gaat het (er nu mee|nu met u)?", "(En|Vertel), hoe voelt u zich (de laatste tijd|op het moment)?", "Zegt u het eens, hoe gaat het (met u|met het hart)?"]
    well: ["Goed, ja, het gaat (eigenlijk |)best goed.", "Het gaat goed(, hoor| met me).", "Ik mag niet (klagen|mopperen), het gaat goed.", "Goed, ~ (heel|best) goed eigenlijk.", "Ja, ~ het gaat (wel goed|prima)."]
    fair: ["Het gaat wel(, hoor|, ja).", "~ Over het (algemeen|geheel genomen) gaat het (best|wel) goed.", "Het gaat (best|wel) aardig.", "Nou, ~ het gaat (redelijk|niet slecht)."]
    family:
      - "We hadden (laatst|pas) een bruiloft in de familie, en ~ ik ben (gewoon|mooi) tot het eind gebleven."
      - "Ik heb (vorige week|laatst) nog de hele familie te eten gehad, ~ (dat was zo gezellig|dat was een drukte)."
      - "Mijn (zus|zwager) was (pas|laatst) jarig, en ~ iedereen zei: wat zie jij er goed uit."
    glad: ["(Fijn|Mooi), daar ben ik blij om.", "Dat is (fijn|goed) om te horen.", "Kijk, dat (klinkt goed|hoor ik graag).", "Gelukkig."]
    worse: ["Nou, ~ het gaat niet zo goed, eerlijk gezegd.", "Niet zo goed, (dokter|eigenlijk).", "Het gaat ~ (helaas|eigenlijk) niet zo goed.", "Tja, ~ niet goed, het gaat (echt |)niet goed."]
    tell_me: ["Niet goed? Vertel, wat (is er|speelt er)?", "O, wat gaat er niet goed?", "Niet goed, zegt u. Waar heeft u (dan |)last van?", "Wat is er (dan |precies |)niet goed?"]
  breath_story:
    tell:
      - "Ik ben al een week of ~ $complaint_weeks (veel|een stuk) kortademiger, bij het minste of geringste."
      - "Sinds ~ $complaint_weeks weken ben ik zo (snel|gauw) buiten adem, al bij het (aankleden|douchen)."
      - "Ik ben (zo|steeds) benauwd als ik (ook maar |)iets doe, nu al ~ $complaint_weeks weken."
    plays_down: ["Het is erger dan {hij|ze} zegt, hoor, {hij|ze} moet in de gang al (stilstaan|uitrusten).", "{Hij|Ze} houdt zich groot, maar ~ van de bank naar de keuken is al (te veel|een opgave)."]
    ask_night: ["En 's nachts, kunt u (nog|gewoon) plat liggen?", "Lukt het (nog|u) om plat te slapen?", "Kunt u in bed (nog wel|gewoon) plat liggen?"]
    propped: ["Nee, ik slaap (nu|tegenwoordig) op ~ $pillows kussens.", "Nee, ik zit (half|bijna) rechtop, met ~ $pillows kussens in mijn rug.", "Nee, ik heb (nu|al) $pillows kussens nodig."]
    flat: ["Ja, dat (gaat|lukt) nog.", "Dat wel, ja."]
    ask_weight: ["En wat (doet|zegt) de weegschaal?", "Hoe is het met uw gewicht (gegaan|de laatste weken)?", "Wat heeft uw gewicht (de laatste weken|in die tijd) gedaan?"]
    gained:
      - "Er is ~ $weight_gain kilo bij, en ik eet (echt|heus) niet meer dan anders."
      - "Ik ben ~ $weight_gain kilo (aangekomen|zwaarder), terwijl ik (gewoon|precies) hetzelfde eet."
      - "$weight_gain kilo erbij, en ~ niet van het eten."
    fluid: ["$weight_gain kilo, dat is vocht. Als het hart minder (goed|krachtig) pompt, houdt u vocht vast.", "Dan houdt u vocht vast, $weight_gain kilo vocht. Het hart krijgt het (gewoon|nu) niet rondgepompt.", "Die $weight_gain kilo is vocht, en ~ dat vocht hoopt zich op als het hart het niet (bijhoudt|aankan)."]
    takes_in: ["Vocht dus.", "O, allemaal vocht.", "Ach, vandaar."]
  rhythm_story:
    racing:
      - "Ik heb al ~ $complaint_weeks weken hartkloppingen, het (jaagt|gaat tekeer) zodra ik iets doe."
      - "~ Mijn hart gaat zo tekeer bij het minste of geringste, (al|sinds) een week of $complaint_weeks."
      - "Sinds ~ $complaint_weeks weken slaat mijn hart op hol, ik hoef maar (op te staan|de was te doen) en het begint."
    bouts:
      - "Ik heb sinds ~ $complaint_weeks weken weer van die hartkloppingen, (zomaar|ineens) uit het niets."
      - "Die aanvallen zijn terug, (al|sinds) een week of ~ $complaint_weeks. Dan slaat mijn hart (ineens|zomaar) op hol."
      - "De laatste $complaint_weeks weken krijg ik (steeds|weer) hartkloppingen, ~ gewoon als ik (op de bank zit|tv kijk)."
    ask_length: ["Hoe lang duurt zo'n aanval (dan|meestal)?", "En hoe lang houdt dat (dan|meestal) aan?"]
    length: ["Een uur of ~ $attack_hours, en dan (stopt het|houdt het op), vanzelf.", "(Zo'n|Toch wel) ~ $attack_hours uur, en dan is het (ineens|opeens) weer over."]
    ask_regular: ["Is het dan (snel en |)regelmatig, of (juist|echt) onregelmatig?", "Als u het op tafel zou tikken, is het dan regelmatig of niet?", "Voelt dat regelmatig, of gaat het (alle kanten op|door elkaar)?"]
    irregular: ["Het gaat (helemaal|allemaal) door elkaar.", "~ Heel onregelmatig, het (hobbelt|fladdert) maar wat.", "Er zit (geen|totaal geen) regelmaat in."]
    fits:
      - "Dat past (wel|goed) bij het fibrilleren, de boezems geven dan ~ (chaotisch|kriskras) prikkels af."
      - "Zo voelt boezemfibrilleren, ja. Boven in het hart is het dan ~ elektrisch een (chaos|rommeltje)."
      - "Dat (is|klinkt als) de ritmestoornis, de boezems trillen (dan maar wat|alleen) en de rest holt erachteraan."
    afraid: ["Kan mijn hart er dan ~ niet (ineens|zomaar) mee ophouden?", "Maar kan mijn hart het daarvan ~ begeven?"]
    reassure: ["Nee, daar hoeft u niet bang voor te zijn. Het is (naar|vervelend), maar ~ goed te behandelen.", "Nee, hoor. Het voelt (heel|erg) akelig aan, maar we kunnen er (veel|echt wat) aan doen."]
    takes_in: ["Ja, ja.", "O, zo.", "Hm, oké."]
  chest_story:
    tell:
      - "Ik heb sinds ~ $complaint_weeks weken (af en toe|soms) weer zo'n druk op de borst."
      - "~ Ik voel (soms|af en toe) weer pijn op de borst, (al|sinds) een week of $complaint_weeks."
      - "~ De laatste $complaint_weeks weken heb ik (wel eens|soms) een drukkend gevoel op de borst."
    ask_when: ["Wanneer (komt dat|krijgt u dat), wat doet u dan?", "Op (welke|wat voor) momenten merkt u dat?", "En wanneer (treedt dat op|voelt u dat vooral)?"]
    effort: ["~ Alleen als ik (hard|flink) tegen de wind in fiets.", "Als ik me (erg |)haast, of ~ een brug op loop. Anders niet.", "~ Alleen bij (stevig|flink) doorlopen."]
    ask_rest: ["En zakt het (weer |)als u stopt?", "Gaat het (over|weg) als u even (rust|stilstaat)?", "Trekt het (dan |)weg in rust?"]
    eases: ["Ja, (vrij|best) snel.", "Ja, dan is het (zo|gauw) weer weg.", "Ja, ~ (bijna|eigenlijk) meteen."]
    kept_quiet: ["En thuis eerst niks zeggen, hè.", "Ik hoorde het ook pas (van de week|gisteren), hoor."]
    angina:
      - "Dat klinkt (toch|wel) als ~ angina pectoris. De hartspier komt bij inspanning (even|wat) zuurstof tekort."
      - "Dan krijgt de hartspier (waarschijnlijk|denk ik) te weinig zuurstof als hij hard moet werken, ~ angina pectoris heet dat."
    ask_stent: ["Zit die stent dan ~ (weer|nu al) dicht?", "Is er dan iets ~ mis met (de|die) stent?"]
    not_sure: ["Dat hoeft niet, er kan ook ~ ergens anders een vernauwing zitten.", "Niet per se, het kan ook een (ander bloedvat|andere kransslagader) zijn."]
    spray:
      - "Als u die druk voelt, gaat u zitten en (neemt|gebruikt) u ~ de spray onder de tong."
      - "Komt het weer, dan even gaan zitten, en ~ een pufje van de spray onder de tong."
    scan:
      - "Ik vraag (op korte termijn|met voorrang) een scan aan, die laat de doorbloeding bij inspanning zien."
      - "Ik wil (snel|binnenkort) een perfusiescan laten maken, dan zien we de doorbloeding als het hart moet werken."
    agree: ["Ja, graag.", "Een scan, oké.", "Dat is goed."]
  dizzy_story:
    tell: ["~ Ik ben (steeds|vaak) zo duizelig, (al|sinds) een week of $complaint_weeks.", "Sinds ~ $complaint_weeks weken ben ik (geregeld|telkens) duizelig, zo licht in het hoofd."]
    ask_when: ["Wanneer (heeft|merkt) u dat vooral?", "Op (welke|wat voor) momenten gebeurt dat?"]
    standing: ["~ Als ik (opsta|overeind kom), dan moet ik me even (vasthouden|ergens aan vasthouden).", "Bij het opstaan, ik (grijp|houd) me dan ~ gauw aan de tafel vast."]
    ask_faint: ["Bent u (ook |)wel eens (echt |)flauwgevallen?", "Bent u daarbij (ook|ooit) weggeraakt?"]
    never: ["Nee, dat niet.", "Nee, gelukkig niet.", "Nee, zo (erg is het niet|ver is het niet gekomen)."]
    drop: ["Waarschijnlijk zakt de bloeddruk dan (even|te veel) weg, dus ~ (rustig|langzaam) overeind komen, hè.", "Ik denk dat de bloeddruk (daalt|inzakt) als u gaat staan. Staat u (dus|voorlopig) maar langzaam op."]
    agree: ["Zal ik doen.", "Rustig aan dus."]
  breath:
    ask: ["~ Bent u (wel eens|snel) kortademig?", "Hoe is het met de lucht, bent u (wel eens|gauw) kortademig?", "~ Als u (iets doet|bezig bent), bent u dan (snel|gauw) kortademig?", "Bent u kortademig, bij inspanning (bijvoorbeeld|of zo)?"]
    some: ["Op de trap wel, ja, dan ben ik kortademig. Gewoon lopen gaat (wel|goed).", "~ Als ik de trap op ga wel, dan sta ik boven (even|echt) te hijgen.", "Ja, ~ als ik een brug op moet. Gewoon lopen gaat (best|wel)."]
    ask_worse: ["Is dat erger dan (de vorige keer|eerst)?", "En is dat erger geworden?", "Wordt dat erger, (vindt u|voor uw gevoel)?"]
    same: ["Nee, niet erger, (ongeveer|zo'n beetje) hetzelfde.", "Nee, dat is niet erger, dat is al (tijden|lang) zo.", "Erger niet, nee."]
    unchanged: ["Als het maar niet erger wordt, daar gaat het om.", "Niet erger, (mooi|goed), dat is het belangrijkste."]
    bit_worse: ["Ja, (iets|een beetje) erger wel.", "Ja, ~ dat is wel wat erger."]
    fine: ["Nee, hoor.", "Kortademig? Nee, (eigenlijk|helemaal) niet.", "Nee, ik ben niet kortademig.", "Nee, dat niet.", "Nee, daar heb ik geen last van."]
    good: ["Niet kortademig, dat is een goed teken.", "(Mooi|Fijn), niet kortademig dus."]
  ankles:
    ask: ["~ Heeft u (last van|wel eens) dikke enkels?", "En ~ de benen, heeft u (wel eens |)dikke enkels?", "~ Ziet u vocht in de (benen|onderbenen), dikke enkels?", "Hoe is het met de enkels, worden die (wel eens |)dik?"]
    swollen: ["Ja, ~ (behoorlijk|flink), ik kom mijn schoenen (bijna|haast) niet in.", "Ja, kijk maar, ~ mijn sokken (snijden|staan) er helemaal in.", "Ja, (heel|erg) dik, mijn schoenen knellen."]
    pitting: ["Ik druk even op uw scheenbeen. Ja, er blijft een putje (in |)staan, dat is oedeem.", "Even (voelen|drukken), hoor. Ziet u dat (kuiltje|putje)? Dat noemen we oedeem."]
    slight: ["'s Avonds (een beetje|wel wat), maar ~ 's ochtends is het (weer |)weg.", "Een (klein |)beetje, ~ aan het eind van de dag. Na het slapen is het over."]
    harmless: ["Zolang het 's nachts wegtrekt, (kan dat geen kwaad|vind ik dat niet erg).", "Als het de volgende (dag|ochtend) weg is, maak ik me (daar geen zorgen over|geen zorgen)."]
    slim: ["Nee, dat niet.", "Nee, geen dikke enkels(, nee|).", "Mijn enkels? Nee, die zijn niet dik.", "Nee, hoor."]
    good: ["Geen dikke enkels, (mooi|prima).", "De enkels zijn (dus |)goed."]
  chest:
    ask: ["~ Heeft u (nog |wel eens |)pijn op de borst gehad?", "Heeft u (wel eens|soms) pijn op de borst, of een drukkend gevoel?", "En ~ pijn op de borst, (komt dat voor|heeft u dat wel eens)?", "Als u zich inspant, krijgt u dan ~ pijn op de borst?"]
    free: ["Nee, geen pijn, (helemaal|gelukkig) niet.", "Nee, helemaal niks.", "Op de borst? Nee, (dat heb ik niet|dat niet).", "Nee, ~ geen pijn op de borst, nee.", "Nee, geen pijn."]
    good: ["Geen pijn op de borst, (mooi|goed zo).", "Geen pijn, geen druk, (prima|dat is mooi).", "Geen pijn dus, (fijn|gelukkig)."]
    ask_spray: ["Heeft u de spray (nog |)nodig gehad, voor onder de tong?", "En dat sprayje voor onder de tong, (gebruikt u dat|heeft u dat gebruikt)?"]
    unused: ["Nee, nog nooit.", "Nee, (dat ding|het flesje) is nog niet open geweest.", "Nee, niet één keer."]
    carry: ["Houdt u het toch maar bij u, voor (de zekerheid|het geval dat).", "Wel (altijd|gewoon) meenemen als u de deur uit gaat, hè."]
    agree: ["Doe ik.", "Ja, is goed."]
  heartbeat:
    ask: ["~ Heeft u (wel eens|nog) last van hartkloppingen?", "Merkt u (wel eens|soms) hartkloppingen, dat het hart (op hol slaat|overslaat)?", "En ~ hartkloppingen, (voelt u die wel eens|heeft u daar last van)?", "Heeft u hartkloppingen, voelt u uw hart wel eens (bonzen|tekeergaan)?"]
    brief: ["Af en toe, als ik in bed lig, maar ~ dat is (heel|maar heel) kort.", "Soms, ~ als ik (stilzit|op de bank zit), maar dat is maar kort.", "Heel soms, 's avonds, en dan ~ heel kort, een paar (slagen|tellen)."]
    harmless: ["Als het zo kort is, (kan dat geen kwaad|is dat onschuldig).", "In rust valt dat (meer|eerder) op, en als het zo kort duurt, is het niet erg."]
    quiet: ["Nee, ik (voel|merk) er niks van, nee.", "Hartkloppingen? Nee, eigenlijk nooit.", "Nee, geen hartkloppingen.", "~ Nee, mijn hart is (lekker|heel) rustig."]
    good: ["Geen hartkloppingen, (mooi|prima).", "Het hart is (dus |)rustig, fijn."]
  energy:
    ask: ["~ Hoe is het met (uw|de) energie?", "En ~ hoe (zit|staat) het met uw energie, zo overdag?", "~ Hoe komt u de dag door, qua energie?"]
    tired: ["~ Ik ben (wel |)(snel|gauw) moe.", "Matig, (na de lunch|halverwege de dag) ben ik al moe.", "~ Ik ben (vaak|veel) moe, de accu is snel leeg."]
    naps: ["{Hij|Ze} zit elke middag te (dutten|knikkebollen) in de stoel.", "Elke middag gaan de ogen dicht, (hoor|in de stoel)."]
    why: ["Dat kan van het hart komen, maar ~ ook van de bètablokker, die remt (wat af|een beetje).", "Dat (hoor|zie) ik vaker, het is deels het hart en deels de bètablokker."]
    takes_in: ["O, vandaar.", "Ah, zo."]
    fit: ["De energie is (prima|goed), eigenlijk.", "Met de energie is niks mis.", "Energie (genoeg|zat), hoor."]
  results:
    start:
      - "Dan pak ik (even |nu |)~ de uitslagen erbij."
      - "Laten we (eens|even) naar de (onderzoeken|uitslagen) kijken."
      - "Ik heb ~ de uitslagen (hier voor me|intussen binnen), die lopen we (even|samen) door."
      - "Dan ~ de onderzoeken, ik draai het scherm even naar u toe."
      - "We hebben (ook |)een paar dingen gemeten, ~ (die zoek ik even op|die pak ik er even bij)."
    nervous: ["Daar ben ik (best|wel) zenuwachtig voor.", "O, daar zit ik al (dagen|de hele week) over in.", "Ja, dat vind ik (altijd|toch) spannend."]
    together: ["Dat (snap|begrijp) ik, we doen het (rustig aan|stap voor stap).", "Begrijpelijk, ik leg het (allemaal |)rustig uit."]
    go_on: ["Ja, graag.", "Ik ben benieuwd.", "Ja, is goed.", "Vertelt u maar."]
  ecg:
    sinus:
      - "~ Op het hartfilmpje (van vandaag|van net) zie ik sinusritme, $heart_rate per minuut."
      - "Het ECG, het hartfilmpje, laat een sinusritme zien van $heart_rate slagen per minuut."
      - "Op uw (filmpje|hartfilmpje) zie ik een sinusritme, met een (hartslag|frequentie) van $heart_rate."
    what: ["Sinusritme? Is dat ~ (iets ergs|een afwijking)?", "O jee, een ~ sinusritme, (is dat erg|is dat slecht)?", "Sinusritme, is dat ~ niet goed?"]
    normal: ["(Nee, hoor|Nee, nee), sinusritme is (gewoon |)het normale ritme.", "Sinusritme is juist goed, dat is (dokterstaal|ons woord) voor een normaal ritme."]
    nothing_new: ["Een (gewoon|normaal) ritme dus, en ~ (verder|voor de rest) is er niks veranderd.", "Dat is het normale ritme, (net als|precies als) op het vorige filmpje.", "Netjes regelmatig dus, ik zie (niks nieuws|geen veranderingen)."]
    snapshot:
      - "Nu is het dus rustig, maar ~ dat is een momentopname. U krijgt daarom een holter, een kastje dat 48 uur meeschrijft."
      - "Maar zo'n filmpje is (natuurlijk |)een momentopname. Ik wil een holteronderzoek doen, dan loopt u 48 uur met een kastje."
    shower: ["Kan ik daar(mee| wel mee) douchen?", "Mag dat ding ~ (mee |)onder de douche?"]
    keep_dry: ["Nee, het moet droog blijven, verder mag (alles|u alles doen).", "Nee, dat (even |)niet. Voor de rest doet u (gewoon |)wat u altijd doet."]
    fibrillating:
      - "Op het hartfilmpje zie ik het bekende boezemfibrilleren, met $heart_rate slagen per minuut."
      - "Het ECG (van net|van vandaag) laat (weer|zoals verwacht) boezemfibrilleren zien, hartslag $heart_rate."
      - "Op uw (filmpje|hartfilmpje) zie ik boezemfibrilleren, dat (wisten|kennen) we, en de pols is $heart_rate."
    rate: ["$heart_rate, en wat (vindt u daarvan|zegt dat)?", "$heart_rate, is dat snel of valt dat mee?"]
    too_fast: ["$heart_rate is in rust (echt|gewoon) te snel. Geen wonder dat u dat (voelt|merkt).", "In rust is $heart_rate te (hoog|snel), en ~ dat is wat u voelt."]
    controlled: ["$heart_rate is goed. Het is onregelmatig, maar ~ het is niet te snel, en daar gaat het (ons |)om.", "Met $heart_rate is het tempo (netjes|goed) onder controle, en het tempo is (het belangrijkste|wat telt)."]
    noted: ["O, oké.", "Aha.", "Ah, zo.", "Ja, ja, ik snap het."]
  echo:
    figure:
      - "~ Op de echo is de pompkracht, de ejectiefractie, $ejection_fraction procent."
      - "Bij de echo meten we hoe (goed|krachtig) het hart pompt, en die ejectiefractie is $ejection_fraction procent."
      - "De echo (geeft|komt uit op) een ejectiefractie van $ejection_fraction procent, dat is (zeg maar |)de pompfunctie."
    of_hundred: ["$ejection_fraction procent maar? Dus een (heel|groot) stuk van het hart ~ doet het niet?", "$ejection_fraction procent, maar dat moet toch ~ 100 procent zijn?", "O, $ejection_fraction procent, en de rest van mijn hart ~ (werkt niet|doet niks)?"]
    scale: ["Nee, 100 procent haalt niemand. Een gezond hart pompt per slag (zo'n|maar) 55 à 60 procent weg.", "Nee, nee, een hart knijpt nooit helemaal leeg. Een normaal hart zit (ongeveer op|op zo'n) 55 à 60 procent."]
    query: ["$ejection_fraction procent, is dat goed of is dat (slecht|niet goed)?", "Is dat veel of weinig, $ejection_fraction procent?"]
    reduced: ["$ejection_fraction procent is ~ te laag, maar het is niet slechter dan (de vorige keer|op de vorige echo).", "Met $ejection_fraction procent is de pompkracht verminderd, maar het is niet slechter dan (op de vorige echo|vorige keer)."]
    recover: ["Kan dat nog ~ (beter worden|bijtrekken)?", "Komt dat (ooit |)nog ~ een beetje terug?"]
    maybe: ["Soms wel, met de (goede|juiste) medicijnen, maar ~ beloven kan ik (het niet|niks).", "Dat zien we (geregeld|wel eens) met deze pillen, al is het geen garantie."]
    no_worse: ["Niet slechter, nou, dat is (al wat|tenminste iets).", "Als het maar niet slechter (is|wordt)."]
    normal: ["$ejection_fraction procent is (gewoon|helemaal) goed, en ~ de kleppen zijn ook goed.", "$ejection_fraction is normaal, uw hart pompt goed, en aan de kleppen zie ik niks (geks|bijzonders)."]
    relief: ["O, gelukkig.", "Hè, dat is een (opluchting|pak van mijn hart).", "(Nou|Ah), fijn."]
  heart_hormone:
    figure: ["~ In het bloed is het NT-proBNP $nt_probnp.", "Uw NT-proBNP, uit het (lab|bloedonderzoek), (staat op|komt uit op) $nt_probnp.", "We hebben het NT-proBNP (geprikt|bepaald), dat is $nt_probnp."]
    what: ["Het ~ wat?", "Dat zegt me (niks|helemaal niets), hoor.", "Die letters ~ (ken|snap) ik niet."]
    meaning: ["Dat is een stofje dat het hart (afgeeft|aanmaakt) als het ~ onder druk staat.", "Dat is een hormoon, (daarmee meten|daaraan zien) we ~ hoe zwaar het hart belast wordt.", "Die stof komt vrij als het hart (te hard moet werken|het zwaar heeft)."]
    risen: ["Bij u is het (flink|fors) gestegen, en ~ dat past bij (het|dat) vocht.", "De vorige keer zat u (veel|een stuk) lager, dus ook daar zie ik het vocht terug."]
    dismay: ["O jee.", "Hè, (bah|wat vervelend).", "Daar schrik ik (wel|toch) van."]
    steady: ["Voor u is dit (een stabiele waarde|gewoon stabiel), zo zit u al een tijd.", "Bij u (blijft het|is het) mooi stabiel, daar ben ik tevreden (mee|over)."]
    content: ["Nou, mooi.", "O, gelukkig maar.", "Dan is het goed."]
  kidneys:
    figure: ["~ De nierfunctie is $egfr, en het kalium $potassium.", "In het bloed zie ik een nierfunctie van $egfr, met een kalium van $potassium.", "Uw kalium is $potassium, en de nierfunctie (zit|staat) op $egfr."]
    good: ["$egfr, is dat goed of (slecht|niet)?", "En is dat veel of weinig, $egfr?", "Een nierfunctie van $egfr, is dat hoog of laag?"]
    fine: ["Een nierfunctie van $egfr is (prima|goed), en ~ het kalium is ook goed. We (volgen|controleren) het vanwege uw medicijnen.", "Die $egfr is netjes, en het kalium ook. Met uw pillen hou ik dat (altijd |)in de gaten."]
    dry: ["Het kalium is goed, maar de nierfunctie is wat ~ gezakt. U bent een beetje (te droog|uitgedroogd).", "Met het kalium is niks mis, alleen de nieren doen het ~ iets minder, omdat u (wat te droog|een beetje uitgedroogd) bent."]
    noted: ["Oké.", "O, zo.", "Ah, op die manier."]
  cholesterol:
    figure: ["~ Uw LDL-cholesterol is (nu |)$ldl.", "Bij het cholesterol kijk ik (vooral|altijd) naar het LDL, en dat is $ldl.", "Het cholesterol is (ook |)geprikt, het LDL (komt uit op|staat op) $ldl."]
    good_one: ["LDL, dat is toch ~ het goede cholesterol?", "Het LDL, dat was ~ het goede, (hè|toch)?"]
    bad_one: ["Nee, het goede is het HDL. Het LDL is het slechte, dat (zet zich af|koekt aan) in de vaten.", "Nee, (net |)andersom, HDL is het goede. Van LDL slibben de vaten dicht."]
    query: ["$ldl, is dat hoog of is dat laag?", "En is dat veel of weinig, $ldl?"]
    high: ["Voor iemand met een stent is $ldl ~ (echt |nog |)te hoog.", "$ldl is ~ hoger dan ik wil, (zeker|vooral) voor iemand met een stent."]
    careful: ["Hè, en ik let (nog wel|juist) zo op met vet.", "Dat valt (me |)tegen, ik eet (bijna|haast) geen vet meer."]
    liver: ["Het ligt niet aan u, het meeste maakt de lever zelf( aan|).", "Daar kunt u weinig aan doen, (hoor, |)het komt vooral uit uw eigen lever."]
    on_target: ["$ldl is (keurig|netjes), dat is onder de streefwaarde.", "$ldl is laag, (mooi|lekker) laag, precies waar ik het hebben wil.", "$ldl is (prima|helemaal goed), lager hoeft niet."]
    pleased: ["O, mooi.", "Kijk (eens |)aan.", "Dat (valt mee|is goed nieuws)."]
  pressure:
    figure:
      - "~ De bloeddruk was (net|daarnet) $systolic over $diastolic."
      - "De assistente heeft uw bloeddruk gemeten, $systolic over $diastolic."
      - "Uw bloeddruk is (vandaag|nu) $systolic over $diastolic."
      - "~ Bij de bloeddruk (heb ik|zie ik) $systolic over $diastolic staan."
    query: ["$systolic over $diastolic?", "$systolic over $diastolic, en wat (vindt u daarvan|zegt dat)?", "$systolic over $diastolic, is dat goed?"]
    good: ["Dat is (keurig|netjes), dat is een mooie bloeddruk.", "Dat is goed, met die bloeddruk ben ik (heel|dik) tevreden.", "Op die bloeddruk is niks aan te merken."]
    home_same: ["Ja, dat is het (meestal|altijd) wel zo'n beetje.", "Mooi, (dat is net als anders|zoals gewoonlijk).", "O, (prima|fijn), dat heb ik meestal."]
    low: ["Dat is ~ aan de lage kant, en dat verklaart (die|uw) duizeligheid.", "Dat vind ik (wat|te) laag, daar wordt u (dus |)zo duizelig van."]
    thought_good: ["Ik dacht (altijd |)dat laag juist goed was.", "Maar laag is toch (juist |)goed?"]
    too_low: ["Zolang u er geen last van heeft wel, maar ~ dit is te veel van het goede.", "Op zich wel, maar (niet als u er last van krijgt|u moet er geen last van krijgen)."]
    ask_home: ["Dat is ~ te hoog. Is de bloeddruk thuis ook (zo|te) hoog?", "Dat is (echt|toch) te hoog. Is dat thuis ook zo?"]
    home_high: ["Ja, ~ thuis is het (ongeveer|zo'n beetje) hetzelfde.", "Ja, thuis is het ook (zo |)hoog."]
    real: ["Dan is het niet alleen de (spanning|spanning van het ziekenhuis), daar moeten we wat aan doen.", "Dan ligt het niet aan de zenuwen, en (wil|ga) ik het behandelen."]
  review:
    start:
      - "~ Dan (loop|neem) ik (even|nu) uw medicijnen met u door."
      - "Ik wil (ook |)nog even naar (de medicatie|uw pillen) kijken."
      - "Dan ~ de medicijnen, ik (pak|haal) uw lijstje erbij."
      - "(Nu|Dan) even kijken of (mijn medicijnlijst|de lijst van de apotheek) nog klopt."
      - "~ Laten we het (even|eens) over uw (tabletten|medicatie) hebben."
    go_on: ["Ja.", "Is goed.", "Ja, prima."]
    cut: ["Ik heb hier bisoprolol( staan|), $bisoprolol milligram, en…", "U (gebruikt|slikt) $bisoprolol milligram bisoprolol, en daarnaast…", "Bovenaan staat bisoprolol $bisoprolol milligram, dan…"]
    which: ["(Wacht|Ho) even, welke is dat?", "Welke is dat? Ik ken die ~ namen niet.", "Sorry, waar is die (ook alweer|ook weer) voor?"]
    that_one: ["Dat is de bètablokker, die (houdt de hartslag rustig|remt het hart wat af).", "Die is om het hart (wat |)langzamer te laten kloppen, de bètablokker."]
    first: ["U (gebruikt|slikt) bisoprolol, $bisoprolol milligram.", "Ik heb hier bisoprolol staan, $bisoprolol milligram.", "Om te beginnen de bisoprolol, daarvan (neemt|heeft) u $bisoprolol milligram.", "Bovenaan staat $bisoprolol milligram bisoprolol."]
    dose: ["$bisoprolol milligram, ja.", "Bisoprolol, ja, $bisoprolol milligram.", "Ja, die van $bisoprolol milligram."]
    rest_failure:
      - "(Verder|Daarnaast) ramipril, spironolacton, dapagliflozine en de plastablet, furosemide. Klopt dat?"
      - "En dan (nog |)de plaspil, furosemide, en spironolacton, ramipril en dapagliflozine, hè?"
      - "Dan (zie ik|heb ik hier) dapagliflozine, ramipril, spironolacton, en furosemide om te plassen. Is dat nog zo?"
    rest_short: ["(Verder|Daarnaast) ramipril, spironolacton en de plastablet, furosemide. Klopt dat?", "En dan (nog |)de plaspil, furosemide, plus spironolacton en ramipril, hè?"]
    rest_both: ["(Verder|Daarnaast) apixaban, en ramipril voor de bloeddruk. Klopt dat?", "En dan (nog |)ramipril voor de bloeddruk en ~ de bloedverdunner, apixaban, hè?", "Dan (zie ik|heb ik hier) de apixaban, en voor de bloeddruk ramipril. Is dat nog zo?"]
    rest_thinner: ["(Verder|Daarnaast) de bloedverdunner, apixaban $apixaban milligram. Klopt dat?", "En dan (nog |)apixaban van $apixaban milligram, de bloedverdunner, hè?"]
    rest_stent:
      - "(Verder|Daarnaast) aspirine, $platelet_drug, ramipril en atorvastatine. Klopt dat?"
      - "En dan (nog |)twee bloedverdunners, aspirine en $platelet_drug, plus ramipril en atorvastatine, hè?"
      - "Dan (zie ik|heb ik hier) ramipril, atorvastatine, en voor de stent $platelet_drug met aspirine. Is dat nog zo?"
    right: ["Ja, dat klopt, ja.", "Ja, dat (is het|zijn ze).", "Ja, ~ volgens mij klopt dat.", "(Dat klopt|Klopt) helemaal.", "Ja, (die heb ik|die slik ik), ja."]
    box: ["Ik zet ze (elke week|altijd) voor {hem|haar} klaar, in zo'n ~ weekdoos.", "We hebben zo'n ~ doos met vakjes, die vul ik (elke week|in het weekend)."]
    handy: ["Dat (scheelt enorm|helpt echt).", "Heel (goed|handig), dan raakt u de tel niet kwijt."]
  blood_thinner:
    also: ["~ Voor het boezemfibrilleren heeft u (ook |)nog apixaban, de bloedverdunner.", "Er staat (ook |)nog een bloedverdunner op de lijst, apixaban, vanwege het boezemfibrilleren."]
    ask: ["~ Lukt het om (de|die) apixaban (echt |)twee keer per dag te nemen?", "Neemt u de apixaban (trouw|netjes) twee keer per dag, 's ochtends én 's avonds?", "~ Die apixaban moet twee keer per dag, (gaat dat goed|lukt dat)?"]
    always: ["Ja, twee keer per dag, (altijd|elke dag).", "Ja, hoor, 's ochtends één en 's avonds één.", "Ja, die sla ik nooit over."]
    keep_on: ["Mooi, want twee keer per dag, dat is uw bescherming tegen ~ een beroerte.", "Heel goed, twee keer per dag, zo (houdt|maakt) u de kans op een beroerte klein."]
    forgets: ["Nou, ~ die van 's avonds vergeet ik (wel eens|soms).", "'s Ochtends wel, maar ~ 's avonds schiet het er (wel eens|af en toe) bij in.", "~ Eerlijk gezegd vergeet ik de avondpil (soms|wel eens)."]
    cut: ["Dat is wel (belangrijk|een punt), want juist die pil…", "Kijk, het (probleem|lastige) is dat u dan…"]
    double: ["Kan ik er dan (de volgende ochtend|'s morgens) ~ twee nemen?", "Mag ik hem (de dag erna|'s ochtends) inhalen, twee tegelijk?"]
    never_double: ["Nee, nooit een dubbele dosis (nemen|innemen).", "Nee, (geen twee tegelijk|niet verdubbelen), dan gaat u gewoon door met de volgende."]
    resume: ["Maar goed, wat ik wilde zeggen.", "Nog even waarom het zo nauw luistert."]
    clot:
      - "In de boezem kan een stolsel ontstaan, en ~ dat kan naar de hersenen schieten, deze pil (voorkomt dat|gaat dat tegen)."
      - "Dit middel (voorkomt stolsels in het hart|gaat stolsels in het hart tegen), het is uw bescherming tegen een beroerte."
      - "U slikt die pil tegen stolsels in het hart, want ~ die kunnen een beroerte (geven|veroorzaken)."
    alarm: ["Zet u (anders |)een wekker voor 's avonds, op uw telefoon (of zo|bijvoorbeeld).", "Een wekker in de avond, op een vaste tijd, dat helpt (vaak|de meeste mensen)."]
    will_do: ["Een wekker, ja, dat is een idee.", "Ja, ik (zet|zet wel) een wekker.", "Oké, een wekker."]
  bleeding:
    ask: ["~ Heeft u door de bloedverdunning (last van|wel eens) bloedingen, of blauwe plekken?", "Uw bloed is verdund, heeft u (wel eens |)last van blauwe plekken of bloedneuzen?", "~ Bloedt u (snel|makkelijk) door de bloedverdunning, of ziet u blauwe plekken?"]
    bruises: ["Alleen blauwe plekken, ik hoef me maar (even |)te stoten.", "Blauwe plekken wel, ~ (bij het minste tikje|vooral op mijn armen). Verder niks.", "Ja, ~ ik heb (zo|gauw) een blauwe plek, maar dat is alles."]
    expected: ["Dat hoort er (helaas|een beetje) bij. Als de ontlasting ooit zwart is, moet u (wel|meteen) bellen.", "Dat kan geen kwaad, maar mocht de ontlasting zwart worden, dan wil ik het (direct|meteen) weten."]
    nothing: ["Nee, niks, geen blauwe plekken.", "Blauwe plekken? Nee, (dat valt mee|niks van gemerkt).", "Nee, (hoor|eigenlijk niet), nee."]
    how_long: ["Hoe lang moet ik die twee ~ bloedverdunners (eigenlijk |)nog (slikken|houden)?", "Tot wanneer moet ik ze (eigenlijk |)allebei (nemen|slikken), die verdunners?"]
    one_year: ["De $platelet_drug tot een jaar na de stent, en ~ de aspirine (blijft u altijd slikken|is voor altijd).", "Aspirine is (levenslang|voor de rest van uw leven), de $platelet_drug stopt een jaar na het dotteren."]
    swapped: ["Dus na dat jaar mag de ~ aspirine (eraf|weg).", "O, dan stop ik straks met ~ de aspirine."]
    other_way: ["Nee, (net|precies) andersom, de aspirine blijft.", "Nee, de aspirine (juist|nou net) niet, die blijft."]
    never_stop: ["En nooit (zelf|op eigen houtje) stoppen, want ~ dan kan de stent dicht gaan zitten.", "Stopt u er nooit mee zonder (overleg|ons te bellen), ook niet voor de tandarts, anders kan de stent verstopt raken."]
    understood: ["Oké, duidelijk.", "Goed dat ik het (weet|vraag).", "Ah, (begrepen|ik snap het)."]
  painkillers:
    ask: ["~ Neemt u (wel eens|zelf nog) pijnstillers, van de drogist?", "Slikt u (daarnaast|verder) nog pijnstillers die u zelf (koopt|haalt)?"]
    ibuprofen: ["Ja, (af en toe|soms) ~ ibuprofen, voor mijn (knie|rug).", "Ja, van die roze, ~ ibuprofen, als mijn (knie|rug) opspeelt."]
    avoid: ["Die moet u (echt |)laten staan, dat is slecht voor het hart en gaat niet goed samen met uw pillen. Neemt u liever paracetamol.", "Ibuprofen (belast|is niet goed voor) het hart, zeker met uw medicijnen. (Neemt|Pakt) u voortaan paracetamol."]
    news: ["O, dat wist ik (helemaal |)niet.", "Goh, en dat (koop je zomaar|ligt gewoon in de winkel)."]
    paracetamol: ["Alleen (soms|af en toe) een paracetamol.", "~ Hooguit een paracetamolletje."]
    safe: ["Dat (mag|kan) gerust, als u maar van de ibuprofen afblijft.", "Paracetamol is (prima|veilig), ibuprofen (liever|juist) niet."]
  side_effects:
    ask: ["~ Heeft u (verder|nog) ergens last van, van de (pillen|medicijnen)?", "Merkt u (verder|nog) bijwerkingen van (de tabletten|uw medicijnen)?", "~ Geven de (pillen|tabletten) u (verder |)nog klachten?"]
    nothing: ["Nee, (hoor|niks).", "Nee, ik verdraag ze (goed|prima).", "Niet dat ik (weet|merk)."]
    keep: ["Dan (laten we ze zo|verander ik er niks aan).", "Mooi, dan (blijft het zoals het is|houden we het zo)."]
    tickle: ["Ik weet niet of het daarvan komt, maar ik heb (steeds |)zo'n ~ droge hoest.", "Nou, ~ ik moet (steeds|aldoor) hoesten, zo'n droge kriebel. Kan dat (daarvan|van de pillen) komen?"]
    aches: ["Ja, ik heb (steeds|zo'n) ~ spierpijn, vooral in mijn bovenbenen.", "Nou, ~ spierpijn, in de bovenbenen, alsof ik (een marathon heb gelopen|flink gesport heb)."]
    complains: ["En dat is (echt|dus) elke dag, hoor.", "Dat (gaat zo|speelt) dag in, dag uit, dokter."]
    culprit: ["Dat is een bekende bijwerking van de $old_drug.", "Dat komt denk ik door de $old_drug, daar zien we dat (vaker|geregeld) bij."]
    swap: ["Ik zet u over op $new_drug, $new_dose milligram. Dat doet hetzelfde, en ~ wordt (vaak|meestal) beter verdragen.", "We gaan $new_drug $new_dose milligram proberen, dat werkt net zo goed en wordt (vaak|meestal) beter verdragen."]
    both: ["Dus die komt er (dan |)nog bij?", "En die neem ik dan ~ samen met de oude?"]
    instead: ["Nee, die komt ervoor in de plaats. De $old_drug (gaat eraf|stopt).", "Nee, (niet allebei|alleen de nieuwe), de $old_drug mag terug naar de apotheek."]
    agree: ["Dat wil ik (wel|graag) proberen.", "Nou, graag.", "Als dat helpt, (prima|graag)."]
  water_tablet:
    more: ["Om dat vocht kwijt te raken gaat de furosemide van $furosemide naar ~ $new_furosemide milligram.", "Het vocht moet eraf, dus ik (verhoog|verdubbel) de plastablet, van ~ $furosemide naar $new_furosemide milligram.", "U heeft nu $furosemide milligram furosemide, daar maak ik ~ $new_furosemide van, tegen het vocht."]
    less: ["De plastablet is nu te sterk voor u, die gaat van $furosemide naar $new_furosemide milligram.", "U plast (eigenlijk|nu) te veel vocht uit, dus ~ ik (verlaag|halveer) de furosemide van $furosemide naar $new_furosemide milligram."]
    read_back: ["Van $furosemide naar $new_furosemide?", "Dus geen $furosemide meer, maar $new_furosemide milligram?"]
    confirmed: ["$new_furosemide milligram, ja.", "Ja, naar $new_furosemide."]
    evening: ["Dus die extra neem ik ~ voor het slapen?", "Eentje erbij als ik naar bed ga, (dus|dan)?"]
    morning: ["Nee, alles 's (ochtends|morgens), anders zit u de hele nacht op de wc.", "Nee, (gewoon |)samen bij het ontbijt, anders blijft u 's nachts (lopen|naar de wc gaan)."]
    toilet: ["Dan (zit ik|zit ik straks) nog vaker op de wc.", "O, ik loop nu al de hele ochtend naar de wc."]
    for_now: ["Dat is zo, maar u krijgt er binnen een paar dagen (meer|wel meer) lucht voor terug.", "Lastig, ja, maar het ademen gaat dan (snel|binnen een paar dagen) beter."]
    weigh:
      - "Weegt u zich elke ochtend, en ~ bij twee kilo erbij in drie dagen belt u de hartfalenverpleegkundige."
      - "Gaat u (wel |)elke (ochtend|morgen) op de weegschaal. Komt er in drie dagen twee kilo bij, dan belt u de hartfalenpoli."
      - "Ik wil dat u zich (dagelijks|iedere ochtend) weegt, en ~ dat u onze verpleegkundige belt als u twee kilo aankomt in drie dagen."
    agree: ["Dat zal ik doen.", "Doe ik.", "Goed, ik (schrijf het op|hou het bij)."]
  beta_blocker:
    more: ["Ik wil de bisoprolol (verhogen|ophogen), van $bisoprolol naar ~ $new_bisoprolol milligram.", "Met de bisoprolol hebben we nog ruimte, die gaat van ~ $bisoprolol naar $new_bisoprolol milligram.", "Mijn voorstel is ~ $new_bisoprolol milligram bisoprolol, in plaats van $bisoprolol."]
    read_back: ["Van $bisoprolol naar $new_bisoprolol?", "Dus geen $bisoprolol meer, maar $new_bisoprolol milligram?", "$new_bisoprolol milligram in plaats van $bisoprolol?"]
    confirmed: ["$new_bisoprolol milligram, ja.", "Ja, naar $new_bisoprolol.", "Precies, $new_bisoprolol milligram."]
    why_rhythm: ["Dat werkt als een rem, dan slaat het hart minder (snel|gauw) op hol.", "Daarmee remmen we het hart wat meer af, zodat het niet zo jaagt."]
    why_angina: ["Als het hart (rustiger|langzamer) klopt, heeft het minder zuurstof nodig.", "Dan gaat het hart wat trager, en (vraagt|verbruikt) het minder zuurstof."]
    cut: ["Nou kan het zijn dat u in het begin…", "Wat u de eerste (week|dagen) wel kunt merken, is…"]
    leftovers: ["Ik heb nog (dozen vol|een hele voorraad), kan ik daar (gewoon |)twee tabletten van nemen?", "Sorry, mag ik de oude ~ opmaken, twee (tegelijk|per keer)?"]
    two: ["Ja, hoor, twee tegelijk is (prima|goed).", "Ja, dat (kan|mag), gewoon twee samen."]
    resume: ["Maar ~ waar was ik? O ja.", "Maar goed, wat ik wilde zeggen."]
    at_first: ["U kunt (in het begin|de eerste tijd) wat ~ slomer zijn, of koude handen krijgen, dat trekt meestal bij.", "Sommige mensen worden er (in het begin|eerst) wat ~ loom van, of krijgen koude handen, maar dat (went|gaat over)."]
    ask_else: ["En als dat niet (helpt|werkt)?", "En als het ~ (zo blijft|niet genoeg is)?"]
    ablation: ["Dan denken we aan een ablatie. Via de lies maken we dan ~ kleine littekentjes in het hart.", "Dan is er nog ~ een ablatie, waarbij we via de lies de storende plekjes (wegbranden|uitschakelen)."]
    cardioversion: ["Dan kunnen we een cardioversie doen, we ~ resetten het ritme onder een roesje.", "Dan is er nog ~ de cardioversie. U slaapt dan even, en wij zetten het ritme (terug|weer goed)."]
    agree: ["Goed, (dan proberen we dat|we proberen het).", "Oké, dat doen we.", "Prima.", "Nou, ik ben benieuwd."]
  new_tablet:
    add: ["Ik wil er (graag |)één tablet bij doen, $new_drug, $new_dose milligram per dag.", "Ik zou er $new_drug bij willen geven, één keer per dag $new_dose milligram.", "Er komt wat mij betreft iets bij, $new_drug $new_dose milligram, eenmaal daags."]
    another: ["Nóg een pil.", "Ach, ik (heb|slik) er al zoveel.", "Poeh, (weer|alweer) eentje erbij."]
    what_for: ["En wat doet dat, ~ $new_drug?", "$new_drug, wat is dat voor (iets|een tablet)?"]
    for_failure: ["Het is ooit (bedacht|gemaakt) tegen suiker, maar ~ het blijkt een zwak hart goed te beschermen.", "Van oorsprong is het een middel tegen suiker, maar ~ het (ontlast|beschermt) ook een verzwakt hart."]
    not_diabetic: ["Is mijn suiker dan ~ niet goed?", "Heb ik dan (ook nog|nu ook) suiker?"]
    for_heart: ["Nee, (hoor, |)u krijgt het puur voor het hart.", "Nee, daar (staat het los van|gaat het niet om), dit is alleen voor uw hart."]
    sick_days: ["Als u een keer moet overgeven of diarree heeft, slaat u het (even|die dagen) over.", "Mocht u buikgriep krijgen, met braken of diarree, dan stopt u er (even|tijdelijk) mee."]
    for_pressure: ["Dit middel zet de vaten wat wijder, zodat de druk (zakt|daalt). Het kan wel wat vocht bij de enkels geven.", "Van deze tablet ontspannen de bloedvaten, en dan (zakt|daalt) de bloeddruk. Als de enkels dik worden, hoor ik het graag."]
    for_ldl: ["Met dit middel nemen de darmen minder cholesterol op, en ~ de statine blijft u gewoon (slikken|gebruiken).", "Dit middel remt de opname van cholesterol in de darm, en ~ werkt (mooi|goed) samen met de statine."]
    agree: ["Nou, vooruit (dan |)maar.", "Als het (moet|nodig is), dan moet het.", "Goed, (dat doen we|dat is prima)."]
  habits:
    start:
      - "Dan nog (even|kort) over ~ (de|uw) leefstijl."
      - "Naast de pillen kunt u zelf (ook |)(veel|een hoop) doen."
      - "Ik wil het (ook |)nog even hebben over ~ uw (gewoontes|dagelijks leven)."
      - "Nu (even |)iets anders, ~ de leefstijl."
      - "Dan kom ik bij ~ (mijn vaste vragen|het bekende rijtje) over de leefstijl."
    go_on: ["Ja, prima.", "Zegt u het maar.", "Oké.", "Ja."]
  salt:
    ask: ["~ Lukt het (een beetje |)om (zuinig|matig) te zijn met zout?", "Let u (een beetje|goed) op het zout?", "~ Het zout, (houdt u dat laag|bent u daar voorzichtig mee)?"]
    careful: ["Ja, ~ ik kook (helemaal|altijd) zonder zout.", "Ja, ~ (hoor, |)het zout komt niet (meer |)op tafel.", "Ja, ik doe geen zout in het eten."]
    praise: ["Heel goed, weinig zout, daar heeft uw hart (echt |)baat bij.", "(Knap|Netjes), minder zout is minder werk voor het hart."]
    likes: ["Nou, ~ niet echt, zonder zout (smaakt het nergens naar|vind ik er niks aan).", "~ Dat vind ik (lastig|moeilijk), zonder zout vind ik het (allemaal |)zo flauw.", "Mwah, ~ niet zo, ik hou (nogal|wel) van hartig."]
    tells: ["{Hij|Ze} strooit al voor {hij|ze} geproefd heeft.", "Eerst zout erop en dan pas proeven, (hoor|zo gaat dat)."]
    why: ["Zout houdt vocht vast, en ~ dat vocht belast het hart. Minder zout dus, en ook minder (soep, kaas en vleeswaren|kaas, worst en soep uit blik).", "Probeert u (toch|echt) minder zout te eten, het zit ook in kaas, soep en vleeswaren. Zout trekt water aan, en ~ dat water moet het hart rondpompen."]
    sea_salt: ["Dan neem ik (wel|voortaan) zeezout.", "Maar ~ zeezout mag (toch |)wel?"]
    same_thing: ["Nee, dat is (net zo goed|ook gewoon) zout. Neemt u liever (verse |)kruiden.", "Helaas, zout is zout. Met (kruiden|peper en kruiden) komt u een heel eind."]
    agree: ["Ik (zal|ga) het proberen.", "Dat wordt (even |)wennen.", "Ik doe mijn best."]
  tobacco:
    ask: ["~ Rookt u (op dit moment|momenteel|eigenlijk)?", "Hoe (zit|staat) het met roken, (doet u dat|rookt u)?", "~ Steekt u wel eens een sigaret op?"]
    never: ["Nee, nooit gedaan ook.", "Roken? Nee, (daar ben ik nooit aan begonnen|nog nooit)."]
    stopped: ["Nee, ik ben gestopt.", "Nee, nee, (niet meer|daar ben ik vanaf), ik ben gestopt.", "~ Nee, ik ben (helemaal|echt) gestopt."]
    praise: ["Gestopt, (knap|heel goed), iets beters kunt u voor uw hart niet doen.", "Goed dat u gestopt bent, daar kan geen pil tegenop."]
    still: ["Ja, ~ (nog steeds|helaas wel), een stuk of $cigarettes per dag.", "Ja, ik rook er (nog |)~ $cigarettes op een dag."]
    cut: ["U weet dat elke sigaret de (vaten|kransslagaders)…", "Kijk, wat (roken|die rook) met uw bloedvaten doet, is…"]
    knows: ["Ja, ik weet het, dokter, ik heb het al (zo vaak|een paar keer) geprobeerd.", "Dat weet ik (allemaal|heus) wel, maar stoppen ~ lukt me steeds niet."]
    offer: ["In uw eentje stoppen is (ook |)(zwaar|lastig). Zou u daar hulp bij willen?", "Met begeleiding lukt stoppen (veel|een stuk) vaker, (voelt u daar iets voor|is dat iets voor u)?"]
    accept: ["Ja, ~ doet u (dat |)maar.", "Ja, het moet er (toch |)een keer van komen."]
    refer: ["Mooi, dan (verwijs ik u naar|meld ik u aan bij) de rookstoppoli.", "Fijn, ik maak (meteen|vandaag nog) een verwijzing."]
    not_yet: ["~ Nu (nog |)even niet.", "~ Daar ben ik nog niet aan toe."]
    door_open: ["Dat mag, maar ik (kom er de volgende keer op terug|vraag het de volgende keer weer).", "Denkt u er eens over, dan hebben we het er volgende keer over."]
  alcohol:
    ask: ["~ Hoeveel alcohol drinkt u (zo |)(ongeveer|gemiddeld)?", "Hoeveel drinkt u (zoal |)aan wijn of bier, of andere alcohol?", "~ Hoe (zit|staat) het met alcohol, hoeveel drinkt u?"]
    rarely: ["(Bijna|Zo goed als) niks.", "~ Alleen (op een verjaardag|met de feestdagen) een glaasje.", "(Heel|Maar) weinig, hoor."]
    fine: ["Houden zo.", "Prima, (zo laten|dat mag zo blijven)."]
    daily: ["Een glas of ~ $drinks per dag.", "Nou, ~ (toch wel|zo'n) $drinks glazen op een avond.", "Elke dag ~ $drinks wijntjes, (denk ik|zoiets)."]
    big_ones: ["En dat zijn geen kleine glazen.", "En dan wel goed (gevuld|vol), hè."]
    trigger: ["$drinks glazen per dag is veel. Alcohol (ontregelt|verstoort) het hartritme, en ~ de bloeddruk gaat ervan omhoog.", "$drinks per dag is (best|vrij) veel, het jaagt de bloeddruk op en het (verstoort|ontregelt) het hartritme."]
    red_wine: ["Maar rode wijn is toch (juist |)goed voor het hart?", "Ik dacht dat ~ een rood wijntje (juist |)gezond was."]
    myth: ["Dat dachten we vroeger, maar ~ dat is (echt |)achterhaald.", "Was het maar waar, daar zijn we (helaas |)van teruggekomen."]
    cut_down: ["Probeert u een paar dagen per week niks te drinken, en ~ anders (hooguit|maximaal) één glas.", "Ik zou zeggen, (hooguit|niet meer dan) één glas, en ~ een paar dagen per week helemaal niks."]
    agree: ["Jammer, maar (goed|vooruit).", "Dat moet (wel |)lukken.", "Ik (zal|ga) erop letten."]
  exercise:
    ask: ["~ Komt u (een beetje|nog) aan bewegen toe?", "Beweegt u (regelmatig|genoeg), ~ wandelen of fietsen?", "~ Lukt het om (elke dag|dagelijks) (wat|even) in beweging te zijn?", "Bent u (een beetje|nog) actief, (komt u buiten|loopt u wel eens een stuk)?"]
    walks: ["Ja, ik wandel elke dag ~ (zo'n|ongeveer) $walk_minutes minuten.", "Ja, (hoor, |)dagelijks een rondje van ~ $walk_minutes minuten.", "Ja, ik loop (iedere|elke) (ochtend|middag) ~ $walk_minutes minuten, weer of geen weer."]
    dog: ["Met de hond van de buren, want die mensen werken (allebei|de hele dag), en dat beest…", "Samen met de buurvrouw, die heeft net een nieuwe heup, en haar dochter (zei|vond) laatst…"]
    steer: ["(Leuk|Gezellig), maar ik onderbreek u even, (hoor|vanwege de tijd).", "Dat verhaal houd ik (van u |)tegoed."]
    praise: ["$walk_minutes minuten per dag, dat is precies wat uw hart nodig heeft.", "Elke dag $walk_minutes minuten is (uitstekend|heel goed), (blijft u dat vooral doen|gaat u zo door)."]
    held_back: ["Nu (even |)niet zoveel, met die klachten.", "Weinig, ~ dat (gaat|lukt) nu niet (echt|goed).", "~ De laatste weken komt er (weinig|niet veel) van."]
    gently: ["Houdt u het voorlopig bij (korte|kleine), rustige stukjes, en ~ stopt u als u klachten krijgt.", "Forceert u nu (maar |)niks. Een blokje om is (genoeg|prima), en bij klachten neemt u rust."]
    little: ["Nee, niet (zo |)veel.", "Weinig, te weinig, ~ (eerlijk gezegd|denk ik).", "Nou, ~ ik zit (te|wel erg) veel."]
    daren_t: ["Ik durf niet zo goed, straks (overbelast|forceer) ik mijn hart.", "Ik denk steeds, ~ kan mijn hart dat wel (aan|hebben)?"]
    safe: ["Bewegen is (echt |)veilig voor u, het hart wordt er (juist|alleen maar) beter van.", "U maakt er niks mee kapot, het is juist goed voor het hart."]
    build_up: ["Bouwt u het (rustig|langzaam) op naar een halfuur wandelen per dag, zo rustig dat u nog kunt praten.", "Probeert u toe te werken naar 30 minuten lopen per dag, in een tempo waarbij praten (nog |)lukt."]
    agree: ["Ja, is goed.", "Dat moet (wel lukken|te doen zijn).", "Oké, doe ik."]
  recap:
    start:
      - "Goed, ~ dan (vat ik het even samen|zet ik het even op een rij)."
      - "Nog even (alles op een rijtje|de afspraken)."
      - "~ Dan zijn we er (bijna|zo'n beetje), ik (herhaal het nog even|vat het kort samen)."
      - "Wat spreken we (nu|dus) af?"
      - "Ik vat het nog even samen, voor u (gaat|weggaat)."
    same: ["Het hart is stabiel, en (de medicijnen blijven|het recept blijft) hetzelfde.", "Ik ben tevreden over het hart, dus het recept (blijft|houden we) hetzelfde.", "Het is (mooi |)stabiel, dus met de pillen blijft het (gewoon |)hetzelfde."]
    carry_on: ["Alles blijft hetzelfde, (mooi|prima).", "Gewoon hetzelfde dus.", "Hetzelfde, dat is (makkelijk|goed)."]
    more_water: ["Een dubbele dosis van de plastablet, elke dag wegen, en over een week bloed prikken.", "U verdubbelt de furosemide, u weegt zich (dagelijks|elke ochtend), en u laat over een week bloed prikken."]
    less_water: ["De helft van de plastablet, elke dag wegen, en over een week bloed prikken.", "U halveert de furosemide, u weegt zich (dagelijks|elke ochtend), en u laat over een week bloed prikken."]
    more_beta: ["De bisoprolol gaat (omhoog |)naar $new_bisoprolol milligram.", "Vanaf morgen (neemt|slikt) u $new_bisoprolol milligram bisoprolol.", "Ik stuur een recept voor bisoprolol $new_bisoprolol milligram naar (de|uw) apotheek."]
    new_dose: ["$new_bisoprolol milligram, ja.", "Bisoprolol, $new_bisoprolol milligram."]
    scan: ["Voor de scan krijgt u (bericht|een oproep). Als de pijn in rust komt, of de spray helpt niet, belt u (meteen|direct) 112.", "De scan (vraag ik aan|wordt ingepland). En ~ mocht de pijn in rust komen of niet zakken met de spray, dan belt u (direct|meteen) 112."]
    holter: ["Voor (de holter|dat kastje) krijgt u (nog |)een oproep.", "En u hoort van ons wanneer u de holter kunt (halen|ophalen)."]
    swap: ["U stopt met $old_drug en begint met $new_drug. Voor de volgende (controle|afspraak) prikken we bloed.", "De $old_drug eraf, $new_drug ervoor in de plaats, en (vlak |)voor de controle even bloed prikken."]
    added: ["U begint met $new_drug, de rest van het recept blijft. Voor de volgende (controle|afspraak) prikken we bloed.", "De $new_drug komt erbij, de rest blijft, en (vlak |)voor de volgende controle laat u bloed prikken."]
    clear: ["Ja, (duidelijk|helder).", "Oké.", "Dat is (duidelijk|goed).", "Prima."]
    blood_test: ["Dat bloed prikken, kan dat (ook |)bij mij in de buurt?", "Kan ik (gewoon |)in de buurt bloed laten prikken?", "Bloed prikken, mag dat bij de ~ prikpost in de buurt?"]
    near_home: ["Ja, (hoor, |)dat kan bij u in de buurt.", "In de buurt prikken (kan|is prima), ja."]
    ask: ["~ Heeft u (zelf |verder |)nog vragen?", "Heeft u nog vragen, is er iets wat u (wilt|wilde) weten?", "~ Zijn er van uw kant nog vragen?", "Had u (zelf |)nog vragen (voor|aan) mij?", "~ Verder nog vragen?"]
    on_paper: ["Kunnen we dat (ook |)op papier (krijgen|meekrijgen)?", "Zou u het (even |)willen opschrijven, voor thuis?"]
    letter: ["Ja, ik print het (zo|even) uit, en ~ de huisarts krijgt (ook |)een brief.", "Natuurlijk, u krijgt het mee, en ik stuur de huisarts ook (een brief|bericht)."]
    when_ring: ["Wanneer moet ik (eigenlijk |)~ aan de bel trekken?", "Waar moet ik op letten, wanneer moet ik (u |)bellen?"]
    red_flags: ["Als het slechter gaat, belt u de poli. Als u pijn op de borst krijgt die aanhoudt, of als u wegraakt, dan belt u 112.", "Gaat u achteruit, dan belt u (ons|de poli). En bij pijn op de borst die niet overgaat, of als u wegraakt, belt u 112."]
    holiday: ["Ja, mag ik (eigenlijk |)vliegen? (We willen|Ik wil) op vakantie.", "Eén ding, kan ik (gewoon |)met het vliegtuig op vakantie?"]
    go: ["Ja, hoor, als u de pillen maar in de handbagage (doet|stopt).", "Dat kan (prima|gerust), neemt u de medicijnen wel mee in uw handbagage."]
    thanks: ["Goed om te weten.", "Oké, dank u.", "Dat is duidelijk."]
    no_questions: ["Nee, geen vragen, nee.", "Nee, het is (me |)duidelijk.", "Vragen? Nee, ~ ik geloof het niet.", "Nee, ik heb (geen vragen meer|verder geen vragen).", "Nee, hoor."]
  goodbye:
    soon:
      - "Dan zie ik u over ~ $review_weeks weken (terug|weer)."
      - "Maakt u bij de balie (even |)een afspraak voor over $review_weeks weken."
      - "Over $review_weeks weken wil ik u (terugzien|weer zien), dan kijken we (verder|hoe het gaat)."
      - "~ De volgende (controle|afspraak) (is|plannen we) over $review_weeks weken."
    later: ["Dan zie ik u over ~ $review_months maanden (terug|weer).", "De volgende (controle|afspraak) (is|doen we) over $review_months maanden.", "U mag over $review_months maanden terugkomen, u krijgt (vanzelf|nog) bericht."]
    weeks: ["Over $review_weeks weken, (prima|dat is goed).", "$review_weeks weken, (afgesproken|ja).", "Goed, over $review_weeks weken."]
    months: ["Over $review_months maanden, (prima|dat is goed).", "$review_months maanden, (afgesproken|ja)."]
    bye: ["Tot ziens dan, en (wel thuis|het beste).", "Tot ziens, {meneer|mevrouw}.", "Dag {meneer|mevrouw}, (wel thuis|het beste ermee), tot ziens.", "Een fijne dag nog, (en |)tot ziens.", "Tot de volgende keer(, hoor|)."]
    bye_back: ["Dank u wel, (dokter, |)tot ziens.", "Bedankt, (dokter, |)tot ziens.", "Tot ziens, dokter, (en |)bedankt.", "(Hartelijk|Heel erg) bedankt, tot de volgende keer.", "Ja, tot ziens, dank u."]
