setting: het triagegesprek op de spoedeisende hulp

topics:
  complaint: {name: klacht, terms: [klachten, begonnen, koorts, benauwd, overgeven, pijn op de borst, buiten bewustzijn]}
  history: {name: voorgeschiedenis, terms: [voorgeschiedenis, medicijnen, bloedverdunners, allergisch, inentingen]}
  examination: {name: controles, terms: [bloeddruk, hartslag, saturatie, zuurstof, temperatuur, ademhaling, pijnscore]}
  plan: {name: beleid, terms: [spoed, behandelkamer, monitor, infuus, hartfilmpje, wachtkamer, huisarts, huisartsenpost]}

lines:
  hello:
    greet:
      - "(Goedemiddag|Goedemorgen|Goedenavond), komt u (maar |)verder. Ik ben (vandaag |hier |)de (arts|dokter) (op de spoed|van dienst)."
      - "(Hallo|Dag), gaat u (hier |daar |)(maar |)zitten. Ik ben een van de (artsen|dokters|spoedartsen) (hier|van vandaag)."
      - "(Goedendag|Goedemiddag|Hallo), ik ben de (SEH-arts|spoedarts|dienstdoende arts), ik zie (iedereen|de mensen) (hier |)als eerste."
      - "(Dag|Goedemorgen|Goedenavond), komt u (maar |)binnen, ik ben de arts, ik doe (hier|vandaag) de eerste (opvang|beoordeling)."
      - "(Goedemiddag|Goedenavond|Hallo), neemt u (even |rustig |)plaats, ik ben de (arts|dokter) die u als eerste ziet."
    greet_briefly:
      - "(Dag|Hallo|Goedendag), ik ben de (arts|dokter|spoedarts) (hier|van dienst)."
      - "(Goedemiddag|Goedenavond|Goedemorgen), ik ben (hier |vandaag |)de (dienstdoende arts|SEH-arts)."
      - "(Hallo|Dag), (komt u maar|deze kant op), ik ben de (dokter|arts)."
      - "(Goedendag|Hallo), u bent op de (spoed|eerste hulp), ik ben de (arts|dokter)."
    back: ["Dag dokter.", "Hallo.", "Goedendag.", "Ja, (hallo|dag).", "Hallo, dokter."]
  child:
    seat:
      - "Kom jij (maar |)(lekker |)hier (zitten|op het bed). Ik vraag eerst wat aan de grote mensen."
      - "Jij mag op (de grote stoel|het hoge bed), dan (praten|kletsen) wij eerst even."
      - "Zoek jij (maar |)een plekje, de (eerste|moeilijke) vragen zijn niet voor jou."
    coax:
      - "Toe maar(, schat|, lieverd|)."
      - "Ga maar, ik (blijf erbij|ben vlak bij je)."
      - "Kom, ga (maar|daar maar) zitten."
  escort:
    ask:
      - "~ U bent met {hem|haar} meegekomen, kunt u (het woord doen|mij bijpraten)?"
      - "U hoort bij {meneer|mevrouw}? Mag ik (het|mijn vragen) dan (even |)met u doornemen?"
      - "~ U bent (met {hem|haar} mee|meegekomen), kunt u (even |)voor {hem|haar} (spreken|antwoorden)?"
    will: ["Ja, (dat is goed|natuurlijk).", "Ja, vraagt u maar.", "Ja, ~ (ik vertel wat ik weet|zo goed als ik kan)."]
  queue:
    sorry:
      - "Sorry dat het (even|zo lang) duurde (bij de balie|daarnet)."
      - "U heeft (even|een tijdje) moeten wachten, (excuses|sorry) daarvoor."
      - "Het duurde (wat|even) bij de balie, (sorry|het spijt me)."
    fine: ["Geeft niet(, hoor|).", "Dat maakt niet uit.", "Ach, (het viel mee|geen probleem)."]
    busy:
      - "Ja, ik zag het, (de hele wachtkamer zit vol|er is geen stoel meer vrij). Jullie hebben het maar druk."
      - "Nou, het is ook (een drukte|een gekkenhuis) daar, ik (weet|snap) niet hoe jullie het volhouden."
  triage:
    term:
      - "~ We (beginnen|starten) (even |altijd |)met de triage."
      - "Ik doe (nu |)eerst (even |)de triage(, dat gaat vrij snel|)."
      - "Dit (gesprekje |)is (alleen nog maar|nog maar) de triage."
    what: ["De wat?", "Triage, wat is dat (precies|ook alweer)?", "Sorry, dat woord (ken ik niet|zegt me niks)."]
    explain:
      - "Ik (stel wat vragen|vraag een paar dingen) en ik meet wat. Dan weet ik ~ hoeveel haast het heeft."
      - "Dat is ~ (uitzoeken|bepalen) wie er (eerst|het snelst) geholpen moet worden, met wat vragen en metingen."
      - "Gewoon (wat|een paar) vragen en controles, om te (zien|kijken) hoe dringend het is."
    clear: ["O, (zo|op die manier).", "Ah, (oké|duidelijk).", "O ja, (logisch|ik snap het)."]
  story:
    invite:
      - "Vertel(t u het| het) (eens|maar), waar komt u (vandaag |)voor?"
      - "Wat (brengt u|brengt u vandaag) (hier|bij ons|naar de spoed)?"
      - "Wat kan ik (vandaag |)voor <u|jullie> (doen|betekenen)?"
      - "Zegt u het (maar|eens), wat is er (aan de hand|precies aan de hand)?"
      - "Waarvoor bent u (naar ons toe|hierheen|naar de eerste hulp) gekomen?"
      - "Begint u maar (bij het begin|gewoon), wat (speelt er|is er)?"
    invite_briefly:
      - "Wat is er (precies |)aan de hand?"
      - "Vertel(t u maar|), wat is er (met <u|{hem|haar}>|mis)?"
      - "Zegt u (het maar|eens), (wat speelt er|waar gaat het om)?"
      - "Kunt u (me |mij |)(vertellen|zeggen) wat er is?"
    both:
      - "(Nou|Ja|Tja), ~ $sign_1, en $sign_2."
      - "$sign_1. En ~ $sign_2."
      - "Het zit zo, ~ $sign_1. (En |)$sign_2."
      - "(Nou ja|Kijk), $sign_1, en ~ $sign_2."
      - "~ $sign_1, en $sign_2(, vandaar|)."
    chief:
      - "(Nou|Ja|Tja), ~ $sign_1."
      - "$sign_1."
      - "~ $sign_1(, dokter|)."
      - "(Kijk|Nou ja|Het zit zo), ~ $sign_1."
      - "Nou, $sign_1(, vandaar|, daarom <ben ik|zijn we> hier)."
  timing:
    offered:
      - "Het is ~ (iets van|ongeveer) $onset geleden begonnen."
      - "Dat begon (allemaal |)~ $onset geleden(, ongeveer|)."
      - "Het begon ~ $onset (geleden|terug)."
    ask_start:
      - "~ (En wanneer|Wanneer) is (dit|het|dat) (allemaal |precies |ongeveer |)begonnen?"
      - "Hoe lang geleden (begon dit|is dit begonnen|begon het)(, ongeveer|)?"
      - "~ Weet u nog wanneer (het|dit) (begon|is begonnen)?"
      - "(Oké|Goed|Juist), en wanneer (begon dat|is dat begonnen)?"
      - "~ Wanneer merkte u (het|dit) voor het eerst?"
    ask_event:
      - "~ (En wanneer|Wanneer) is (dit|het|dat) (precies |ongeveer |)gebeurd?"
      - "Hoe lang is (dat|het) (nu |inmiddels |)geleden?"
      - "~ Weet u (nog |)wanneer dat (was|gebeurde)?"
      - "(Oké|Juist), en wanneer was dat(, ongeveer| precies|)?"
    vague:
      - "O, (heel precies|zo precies) weet ik dat niet."
      - "Moet dat (heel |)precies? Ik heb het niet bijgehouden."
      - "Het (exacte|precieze) tijdstip? Dat (weet ik niet|heb ik niet onthouden)."
    meant:
      - "(Dat hoeft ook niet|Geeft niet), ongeveer is (genoeg|prima)."
      - "Een schatting is (ook |al |)(goed|genoeg)."
      - "Het hoeft niet precies, (zo ongeveer|een schatting) is voldoende."
    ago:
      - "~ $onset geleden."
      - "(Iets van|Ongeveer) ~ $onset (geleden|terug)."
      - "Dat (was|is) ~ $onset geleden(, denk ik|, zoiets|)."
      - "(Even denken|Even kijken), ~ $onset geleden."
      - "$onset geleden(, ongeveer|, zoiets|)."
      - "Ik (denk|schat) ~ $onset (geleden|terug)."
    roughly:
      - "Weet u dat (vrij |redelijk |)zeker? Die tijd is (belangrijk|van belang) voor ons."
      - "Bent u daar (vrij |)zeker van? Het tijdstip is (namelijk |)belangrijk."
      - "En daar bent u (vrij |)zeker van, want dat (maakt uit|is belangrijk)?"
    sure: ["Ja, (zo ongeveer|zoiets).", "Ja, dat (klopt wel|moet kloppen).", "Ja, veel scheelt het niet."]
  more:
    go_on:
      - "~ (Ja, |Oké, |)vertel (eens |maar |)(verder|door)."
      - "Wat kunt u me (verder nog|nog meer) vertellen?"
      - "~ (Hm-hm|Ja|Oké), en (verder|wat nog meer)?"
      - "En ~ wat is er (verder nog|nog meer) aan de hand?"
      - "~ (Gaat u|Vertelt u) (maar |)verder, ik (luister|schrijf mee)."
    gently:
      - "Neemt u (rustig |)de tijd, ik luister."
      - "Vertelt u maar (verder|door), in uw eigen tempo."
      - "(Ja|Hm-hm). Wilt u daar (iets|wat) meer over (zeggen|kwijt)?"
    second: ["(Nou|Ja), ~ $sign_2.", "En ~ $sign_2.", "$sign_2.", "~ $sign_2(, dat ook|).", "(Nou ja|Tja), $sign_2."]
    moving_on:
      - "(Goed|Oké), dan wil ik (nu |)(even |graag |)weten of…"
      - "Dan ga ik (u |)(nu |even |)een paar…"
      - "(Juist|Helder), en (heeft|had) <u|{hij|ze}> (misschien |)ook…"
    cut_in:
      - "O, (wacht|sorry), en $sign_3."
      - "Sorry, (nog iets|dat vergeet ik), ~ $sign_3."
      - "Ja, (en nog wat|wacht even), $sign_3."
    resume:
      - "Goed dat u (het|dat) (zegt|nog zegt)."
      - "Dat (neem ik mee|schrijf ik erbij), ik was te snel."
      - "Ah, dat is (wel |)goed om te weten, dank u."
    ask:
      - "~ (En wat|Wat) kunt u (me |)nog meer (vertellen|zeggen)?"
      - "Wat is u (verder nog|nog meer|verder) opgevallen?"
      - "(Oké|Ja|Hm-hm), en ~ (verder|wat nog meer|daarnaast)?"
      - "Wat moet ik (verder |)nog weten?"
      - "~ Vertelt u (gerust|maar) (verder|de rest ook)."
    third: ["(Nou|Ja|Tja), ~ $sign_3.", "$sign_3.", "~ $sign_3.", "(Even denken|Nou ja), ~ $sign_3."]
    third_unasked: ["En ~ $sign_3.", "$sign_3(, dat ook nog|).", "(Ja, en|O, en) $sign_3.", "~ $sign_3."]
    fourth: ["En ~ $sign_4.", "$sign_4.", "O ja, en $sign_4.", "(Ja, en|En dan nog iets,) ~ $sign_4."]
    anything: ["(Nog|Is er nog) (meer|iets)?", "En (verder|daarnaast) nog?", "Was dat het, of is er (nog |)meer?"]
    fifth: ["~ $sign_5.", "O ja, $sign_5.", "(Nou|Even denken), ~ $sign_5."]
  besides:
    ask:
      - "~ (En wat|Wat) (heeft|had) u zelf (verder |)nog (gemerkt|opgemerkt)?"
      - "Waar heeft u (zelf |)(verder |)nog op gelet?"
      - "~ (En hoe|Hoe) (is|gaat) het (verder|voor de rest)?"
      - "Wat kunt u er (verder|voor de rest) nog over (zeggen|melden)?"
    told:
      - "(Nou|Tja|Nou ja), ~ $denial_1."
      - "$denial_1(|, gelukkig)."
      - "~ $denial_1."
      - "(Even denken|Even kijken), $denial_1."
    offered:
      - "Maar ~ $denial_1."
      - "$denial_1, (gelukkig|trouwens)."
      - "(O ja|Trouwens), ~ $denial_1."
      - "Maar $denial_1(, hoor|, dat scheelt)."
    second: ["En ~ $denial_2.", "$denial_2.", "En $denial_2(, trouwens|)."]
  response:
    suicide:
      - "Dank u dat u dit (vertelt|zegt), dat is niet makkelijk."
      - "Wat goed dat u dit (hardop zegt|met me deelt). Daar is moed voor nodig."
      - "Ik ben blij dat u (het|dit) (eerlijk |)vertelt, hoe moeilijk dat ook is."
    violence:
      - "Wat (erg|naar) dat dit gebeurd is. Hier <bent u|is {hij|ze}> veilig."
      - "Het spijt me (heel erg |)om dat te horen. <U bent|{Hij|Ze} is> hier op een veilige plek."
    mind:
      - "Dat klinkt ~ (zwaar|heel zwaar). Goed dat u erover praat."
      - "Dat is niet niks, ik ben blij dat u het (vertelt|zegt)."
    thanks: ["Het is (best|wel) moeilijk.", "Ja, makkelijk is het niet.", "Ik vind het lastig om erover te praten."]
    errand:
      - "Daar is de spoed (eigenlijk|in principe) niet voor, maar we nemen het even door."
      - "Dat is ~ niet echt iets voor de eerste hulp, maar ik (kijk|denk) even mee."
    apology:
      - "Ja, sorry, ik wist niet (goed |)waar ik (anders |)heen moest."
      - "Dat dacht ik al, maar ~ ik wist (even |)niks anders."
    hidden:
      - "Waar u voor kwam, dat komt later. De rest van uw verhaal vind ik ~ belangrijker."
      - "Waar u voor kwam kan (wel |)wachten, ik wil eerst naar dat andere kijken."
    chest:
      - "Klachten op de borst nemen we hier (altijd|sowieso) serieus."
      - "Met klachten op de borst nemen we (hier |)(nooit|geen) risico, dus goed dat u er bent."
      - "Bij zoiets op de borst ben ik (altijd|extra) voorzichtig."
    baby:
      - "Met zo'n kleintje is het (altijd |)goed dat u (komt|gekomen bent)."
      - "Bij een baby (kijken|controleren) we liever een keer te veel."
      - "Zo jong nog, dan (snap|begrijp) ik (heel |)goed dat u komt."
    pregnant:
      - "In de zwangerschap laat je zoiets nakijken, dus goed dat u er bent."
      - "Als je zwanger bent, is het (altijd |)verstandig om hiermee te komen."
    accident:
      - "Dat (zal|moet) (wel |flink |)schrikken zijn geweest."
      - "Daar (schrik je van|bent u vast van geschrokken)(, lijkt me|)."
      - "Ai, dat is (wel |even |flink |)schrikken."
    fright: ["Ja, (nogal|behoorlijk|best wel).", "Zeg dat wel.", "Nou, (inderdaad|en of)."]
    rinse:
      - "De verpleegkundige begint nu meteen met spoelen, dan vraag ik intussen verder."
      - "Dat oog gaan we nu direct spoelen, intussen praten we door."
    quick:
      - "Goed dat u (er bent|gekomen bent), ik (hou het kort|ga er snel doorheen)."
      - "U bent (hier |)op de goede plek, (we gaan snel verder|ik hou het kort)."
      - "Het is goed dat u (hier bent|kwam), de rest doen we (vlot|snel)."
    noted:
      - "(Oké|Goed|Helder), dan heb ik (al |)een (eerste |)(beeld|indruk)."
      - "Dat is (duidelijk|helder), daar kan ik (wat|iets) mee."
      - "(Juist|Dank u), zo krijg ik (al |)een (idee|beeld)."
  course:
    ask:
      - "~ (En wordt|Wordt) het (nu |)(beter of slechter|erger of juist minder)?"
      - "Welke kant gaat het op, (vindt|denkt) u?"
      - "~ Hoe (verloopt|ontwikkelt) het zich, neemt het toe of af?"
      - "Gaat het (intussen |inmiddels |)voor- of achteruit?"
    worse:
      - "Het wordt (alleen maar|steeds) erger."
      - "(Slechter|Erger), (helaas|echt)."
      - "Nou, ~ het (neemt toe|gaat achteruit)."
    better:
      - "Het (gaat al|wordt wel) (wat |iets |)beter."
      - "Beter(, gelukkig|)."
      - "Nou, ~ het (neemt|zakt) al (wat |)af."
  episode:
    ask:
      - "~ Heeft <u|{hij|ze}> (dit|zoiets) (al eens|wel eens|al) eerder gehad?"
      - "Is (dit|zoiets) (al |wel eens |)(vaker|eerder) (gebeurd|voorgekomen)?"
      - "~ (En kent|Kent) <u|{hij|ze}> dit (al |)van (eerder|een vorige keer)?"
    never:
      - "Nee, (nog |)nooit."
      - "Nee, (dit|het) is (echt |)de eerste keer."
      - "Nee, dit is (helemaal |)nieuw voor <me|{hem|haar}>."
    before:
      - "Ja, (al |)vaker."
      - "Ja, ~ (precies |)hetzelfde (als vorige keer|als de vorige keer)."
      - "Ja, ~ dit <heb ik|heeft {hij|ze}> (wel |al |)eerder gehad."
  painkiller:
    ask:
      - "~ Heeft <u|{hij|ze}> er (al |)(iets|wat) (voor|tegen) (ingenomen|geslikt|genomen)?"
      - "(En heeft|Heeft) u al (iets|wat) geprobeerd, een pijnstiller of zo?"
      - "~ Heeft <u|{hij|ze}> (thuis |)al een pijnstiller (ingenomen|genomen)?"
    bare: ["Ja, ~ paracetamol.", "Ja, (gewoon|alleen) paracetamol."]
    effect: ["En (helpt|werkt) dat(| een beetje)?", "(Doet|Helpt) dat (iets|wat)?", "Heeft dat (effect|geholpen)?"]
    does: ["Ja, dat (helpt|scheelt) (wel|echt).", "Ja, (best wel|dat wel)."]
    does_not: ["Nee, (niks|eigenlijk niet).", "Nee, dat (doet|helpt) (niks|niet)."]
    helps:
      - "Ja, ~ paracetamol, en dat (helpt|werkt) (wel|goed)."
      - "Ja, ~ met paracetamol (gaat het beter|zakt het wel)."
    no_help:
      - "Ja, ~ paracetamol, maar dat (helpt niet|doet niks)."
      - "Ja, ~ paracetamol, (alleen|maar) het haalt niks uit."
  feverish:
    ask:
      - "~ Heeft <u|{hij|ze}> (ook |daarbij |)koorts(| gehad)?"
      - "(En is|Is) er (ook |)koorts bij?"
      - "~ (En koorts|Koorts), heeft <u|{hij|ze}> dat?"
      - "Heeft <u|{hij|ze}> last van koorts?"
      - "~ Nog koorts (gehad|erbij)?"
    present: ["Ja, <ik heb|{hij|ze} heeft> (wel |)koorts.", "Ja, (dat wel|inderdaad).", "Ja, ~ koorts (ook|wel), ja."]
    absent:
      - "Nee."
      - "Nee, geen koorts."
      - "Nee, (dat niet|dat niet, nee)."
      - "Nee, <ik heb|{hij|ze} heeft> geen koorts."
      - "Nee, ~ (gelukkig|helemaal) niet."
    check:
      - "Ik meet het zo (zelf |)(nog |)even."
      - "De temperatuur (neem ik zo op|doen we zo meteen)."
      - "Dat (controleer|meet) ik (straks|zo) (ook |)nog."
  breath:
    term: ["~ Is er sprake van dyspneu?", "Heeft <u|{hij|ze}> (ook |)last van dyspneu?"]
    what: ["Van wat?", "Sorry, wat is dat?", "Dat woord ken ik niet."]
    plain:
      - "Sorry, vaktaal. <Bent u|Is {hij|ze}> (benauwd|kortademig)?"
      - "Of <u|{hij|ze}> benauwd <bent|is>, bedoel ik."
    ask:
      - "~ <Bent u|Is {hij|ze}> (ook |daarbij |)(benauwd|kortademig)?"
      - "Heeft <u|{hij|ze}> (het benauwd|moeite met ademen)?"
      - "(En de|De) ademhaling, ~ <bent u|is {hij|ze}> (benauwd|kortademig)?"
      - "Komt <u|{hij|ze}> (lucht|adem) tekort?"
    present: ["Ja, ~ <ik ben|{hij|ze} is> (wel |)(benauwd|kortademig).", "Ja, ~ benauwd, ja."]
    absent:
      - "Nee."
      - "Nee, ademen gaat (prima|gewoon|goed)."
      - "Nee, (niet benauwd|dat niet)."
      - "Nee, ~ daar <heb ik|heeft {hij|ze}> geen last van."
  chest:
    ask:
      - "~ Heeft <u|{hij|ze}> (ook |)pijn (op|in) de borst?"
      - "(En pijn|Pijn) of druk op de borst?"
      - "~ Doet het (ook |ergens |)pijn op de borst?"
    absent:
      - "Nee, (dat|daar) niet."
      - "Nee."
      - "Nee, (op de borst|daar) (niks|helemaal niks)."
      - "Nee, ~ geen pijn op de borst."
  queasy:
    ask:
      - "~ <Bent u|Is {hij|ze}> (ook |daarbij |)misselijk?"
      - "Heeft <u|{hij|ze}> (ook |)last van misselijkheid?"
      - "~ (En misselijk|Misselijk), <bent u|is {hij|ze}> dat?"
    present: ["Ja, (misselijk wel|dat wel).", "Ja, ~ <ik ben|{hij|ze} is> misselijk.", "Ja(, inderdaad|)."]
  vomit:
    ask:
      - "~ Heeft <u|{hij|ze}> (ook |nog |)(overgegeven|gebraakt|moeten overgeven)?"
      - "(En moest|Moest) <u|{hij|ze}> (ook |)(overgeven|spugen|braken)?"
      - "~ Nog (overgegeven|gespuugd)?"
    ask_often:
      - "De tabletten komen er dus weer uit. Heeft <u|{hij|ze}> vaker overgegeven?"
      - "En dat overgeven, is dat (al |)meer dan eens gebeurd?"
    absent: ["Nee.", "Nee, (dat niet|niet overgegeven).", "Nee, (gelukkig|helemaal) niet."]
    once: ["Ja, ~ één keer.", "Ja, één keer(, meer niet| maar)."]
    often:
      - "Ja, (steeds weer|meerdere keren)."
      - "Ja, ~ <ik|{hij|ze}> <blijf|blijft> (maar |)overgeven."
      - "Ja, ~ (de ene keer na de andere|telkens opnieuw)."
    bowl:
      - "Hier is een (bakje|spuugbakje), voor (het geval dat|de zekerheid)."
      - "Ik zet (vast|even) een bakje (neer|klaar)."
  stools:
    ask: ["~ Heeft <u|{hij|ze}> (ook |)diarree?", "(En de|De) ontlasting, is er diarree?"]
    present: ["Ja, (diarree ook|dat wel).", "Ja, ~ <ik heb|{hij|ze} heeft> diarree."]
    absent: ["Nee(, dat niet|).", "Nee, geen diarree."]
    ask_blood:
      - "(Zit|Zat) er bloed bij de ontlasting?"
      - "Heeft u bloed (bij|in) de ontlasting gezien?"
      - "(En bloed|Bloed) bij de ontlasting?"
    no_blood: ["Nee, geen bloed.", "Nee, (dat niet|niks gezien).", "Nee."]
  belly:
    ask: ["~ Heeft <u|{hij|ze}> (ook |daarbij |)(buikpijn|pijn in de buik)?", "(En de|De) buik, doet die (pijn|zeer)?"]
    absent: ["Nee(, dat niet|).", "Nee, geen buikpijn.", "Nee, ~ daar <heb ik|heeft {hij|ze}> geen last van."]
  head:
    ask: ["~ Heeft <u|{hij|ze}> (ook |daarbij |)hoofdpijn?", "(En hoofdpijn|Hoofdpijn)(, heeft <u|{hij|ze}> dat|)?"]
    absent: ["Nee(, dat niet|).", "Nee, geen hoofdpijn.", "Nee, (helemaal|gelukkig) niet."]
  knock:
    ask_injury:
      - "~ <Bent u|Is {hij|ze}> gevallen, of ergens tegenaan (gekomen|gebotst)?"
      - "Is er een val of een (klap|stoot) (geweest|aan voorafgegaan)?"
      - "~ Heeft <u|{hij|ze}> een (val|smak) gemaakt of zich gestoten?"
    no_injury:
      - "Nee, (niks|niets) van dat alles."
      - "Nee, (helemaal niet|allebei niet)."
      - "Nee, ~ er is niks (gebeurd|geweest)."
    ask_head:
      - "Heeft <u|{hij|ze}> (daarbij |ook |)(het|<uw|{zijn|haar}>) hoofd gestoten?"
      - "Heeft het hoofd (ook |)een (klap|tik) (gehad|gekregen)?"
      - "<Bent u|Is {hij|ze}> met het hoofd ergens (tegenaan|op) gekomen?"
    no_head: ["Nee, het hoofd niet.", "Nee(, dat niet|).", "Nee, ~ (gelukkig|daar) niet."]
    ask_blackout:
      - "<Bent u|Is {hij|ze}> (even |ook |)(buiten bewustzijn|buiten westen) geweest?"
      - "<Bent u|Is {hij|ze}> (op enig moment |nog |)(flauwgevallen|weggeraakt)?"
      - "Heeft <u|{hij|ze}> het bewustzijn verloren(, al was het maar even|)?"
    no_blackout:
      - "Nee(, dat niet|)."
      - "Nee, <ik ben|{hij|ze} is> (steeds|de hele tijd) bij kennis gebleven."
      - "Nee, (geen moment|helemaal niet)."
    matters: ["Dat is (goed|fijn) om te weten.", "(Mooi|Oké), dat (scheelt|wilde ik horen)."]
  lucid:
    ask:
      - "~ <Bent u|Is {hij|ze}> (goed |helemaal |)helder(| in het hoofd)?"
      - "<Voelt u zich|Vindt u {hem|haar}> (goed |)(wakker en |)helder?"
      - "~ <Kunt u|Kan {hij|ze}> (nog |)(gewoon |)helder denken?"
    clear:
      - "Ja, (helemaal|hoor)."
      - "Ja, ~ <ik ben|{hij|ze} is> (er goed bij|gewoon helder)."
      - "Ja, ~ daar is niks mis mee."
  strength:
    ask:
      - "~ Heeft <u|{hij|ze}> minder kracht in een arm of (een |)been?"
      - "Is er (ergens |)krachtsverlies, in de armen of de benen?"
    absent: ["Nee, de kracht is (gewoon goed|normaal).", "Nee(, dat niet|).", "Nee, alles doet het (gewoon|nog)."]
  walking:
    ask: ["~ <Kunt u|Kan {hij|ze}> (gewoon|normaal) lopen?", "(En lopen|Lopen), gaat dat (goed|zoals anders)?"]
    normal: ["Ja, (dat gaat|lopen gaat) (prima|gewoon).", "Ja(, hoor|)."]
  skin:
    ask: ["~ Heeft u (ergens |)(uitslag|vlekjes) gezien?", "(Zit|Is) er (ergens |)uitslag op de huid?"]
    absent: ["Nee, (niks gezien|geen uitslag).", "Nee(, nergens|)."]
  intake:
    ask_food:
      - "~ Hoe (gaat het met|is het met) (het eten|de eetlust)?"
      - "(En het|Het) eten, hoe gaat dat (op dit moment|nu)?"
    eats: ["(Gewoon|Normaal), zoals altijd.", "<Ik|{Hij|Ze}> eet (gewoon|normaal).", "(Goed|Prima), hoor."]
    off_food:
      - "(Slecht|Niet best), <ik heb|{hij|ze} heeft> geen trek."
      - "Nou, ~ <ik heb|{hij|ze} heeft> (weinig|geen) (trek|eetlust)."
    ask_drink:
      - "Drinkt <u|{hij|ze}> (wel |nog |)(genoeg|voldoende|goed)?"
      - "(En drinken|Drinken), (lukt dat|gaat dat goed)?"
    drinks: ["Ja, (dat|drinken) gaat (goed|prima).", "Ja(, hoor|, genoeg)."]
    important: ["Dat is belangrijk, (ga daar vooral mee door|houden zo).", "(Mooi|Fijn), dat moet (ook |)zo blijven."]
  sleep:
    ask:
      - "~ (En hoe|Hoe) slaapt <u|{hij|ze}>(| de laatste tijd)?"
      - "Hoe (zijn de nachten|gaat het met slapen)?"
      - "~ (En het|Het) slapen, hoe (gaat|is) dat?"
    badly:
      - "(Slecht|Niet goed|Beroerd)."
      - "Nou, ~ <ik|{hij|ze}> <slaap|slaapt> (slecht|niet best)."
      - "Slapen gaat (slecht|niet goed)(, eerlijk gezegd|)."
  energy:
    ask:
      - "~ Hoe is het met (de|<uw|{zijn|haar}>) energie?"
      - "(En hoe|Hoe) fit voelt <u|{hij|ze}> zich(| op het moment)?"
      - "~ Hoe (zit|staat) het met de energie?"
    tired:
      - "<Ik ben|{Hij|Ze} is> (moe|gewoon moe)."
      - "(Niet best|Tja), ~ <ik ben|{hij|ze} is> moe."
      - "Nou, ~ <ik heb|{hij|ze} heeft> (weinig|geen) (energie|fut)."
  nerves:
    ask:
      - "~ <Bent u|Is {hij|ze}> (ook |)(angstig|gespannen)?"
      - "Maakt het <u|{hem|haar}> (bang|angstig|ongerust)?"
      - "~ Voelt <u|{hij|ze}> zich (angstig|gespannen|ongerust)?"
    present: ["Ja, (best wel|nogal).", "Ja, ~ <ik ben|{hij|ze} is> (wel |)(bang|gespannen).", "Ja, eerlijk gezegd wel."]
    comfort:
      - "Dat (snap|begrijp) ik (goed|best|heel goed)."
      - "Dat is (heel |)begrijpelijk(, hoor|)."
      - "Dat is (heel normaal|niet gek), hoor."
  overall:
    ask:
      - "(En voelt|Voelt) <u|{hij|ze}> zich (verder|voor de rest) (wel |)goed?"
      - "Gaat het (afgezien hiervan|los hiervan|verder) (wel |)goed met <u|{hem|haar}>?"
      - "(En verder|Voor de rest) alles (goed|in orde)?"
    well: ["Ja, (verder|voor de rest) (prima|wel).", "Ja(, hoor|).", "Ja, ~ verder (gaat het goed|is er niks)."]
  background:
    turn:
      - "~ Dan (nog |nu |)(even |)(wat|een paar) algemene (vragen|dingen)."
      - "Ik (heb ook nog wat gegevens nodig|wil ook nog wat gegevens noteren)."
      - "~ (Nu|Dan) (even |)iets over <uzelf|{hem|haar} zelf>(, voor het dossier|)."
      - "Ik vul (even|meteen) (het dossier|de gegevens) aan."
      - "(Goed|Oké), dan (komen|volgen) nu ~ de (standaardvragen|vaste vragen)."
    turn_briskly:
      - "Nog (heel |)(snel|kort) (een paar dingen|wat gegevens)."
      - "Ik stel u nog (vlug|snel) een paar vragen."
      - "Ik (moet|wil) nog (gauw|kort) (iets|wat) weten."
      - "Dan heb ik nog een paar (korte|snelle) vragen."
    ask_age:
      - "Hoe oud <bent u|is {hij|ze}>(| nu| precies)?"
      - "Wat is <uw|{zijn|haar}> leeftijd?"
      - "Mag ik <uw|{zijn|haar}> leeftijd(| even) weten?"
    years: ["$age.", "<Ik ben|{Hij|Ze} is> $age.", "$age jaar.", "<Ik ben|{Hij|Ze} is> $age jaar."]
    months: ["$age_months maanden.", "{Hij|Ze} is (nu |)$age_months maanden."]
    weeks: ["$age_weeks weken(| pas).", "{Hij|Ze} is (nu |pas |)$age_weeks weken."]
    days: ["$age_days dagen(| pas).", "{Hij|Ze} is (nog maar|pas) $age_days dagen."]
  known:
    ask:
      - "~ Wat moet ik (verder |nog |)weten over <uw|{zijn|haar}> gezondheid, (medicijnen|ziektes), de situatie thuis?"
      - "Hoe zit het met (de voorgeschiedenis|eerdere ziektes), (medicijnen|pillen), (dingen thuis|dat soort dingen)?"
      - "~ Wat moet ik (verder|nog meer) van <u|{hem|haar}> weten, over de gezondheid of over thuis?"
      - "Vertelt u (eens|me) (iets|wat) over <uw|{zijn|haar}> gezondheid, en over (de situatie thuis|hoe het thuis gaat)."
      - "~ Wat is er (verder |)(belangrijk|goed) om te weten, ziektes, medicijnen, de situatie thuis?"
    scope: ["Alleen wat hiermee te maken heeft?", "Van (nu|vandaag), bedoelt u, of (ook van vroeger|alles)?"]
    all:
      - "(Alles|Gewoon alles) wat u te binnen schiet, ik (zoek het wel uit|kijk wel wat van belang is)."
      - "Noemt u (maar|gerust) alles, ook als het (onbelangrijk|bijzaak) lijkt."
    first:
      - "(Nou|Ja|Tja), ~ $history_1."
      - "$history_1."
      - "(Even denken|Even kijken), ~ $history_1."
      - "~ $history_1(, dat is misschien van belang|)."
      - "Nou, $history_1(, dat moet u misschien weten|)."
    ask_more: ["(En verder|Nog meer|Verder nog iets)?", "(Oké|Ja), en (wat nog meer|daarnaast)?"]
    second: ["En ~ $history_2.", "$history_2.", "O ja, (en |)$history_2.", "(Ja, en|En) $history_2."]
    third: ["En ~ $history_3.", "O, en $history_3.", "$history_3(, dat ook nog|)."]
    noted:
      - "Dat (zet|schrijf) ik er (even |meteen |)bij."
      - "(Goed|Oké|Dank u), dat (staat genoteerd|neem ik mee)."
      - "Dat is (nuttig|goed) om te weten."
  thinners:
    ask:
      - "~ (Gebruikt|Slikt) <u|{hij|ze}> (ook |)bloedverdunners?"
      - "(En bloedverdunners|Bloedverdunners), (gebruikt|slikt) <u|{hij|ze}> die?"
    absent: ["Nee(, die niet|).", "Nee, geen bloedverdunners."]
    apixaban: ["Ja, ~ (apixaban|Eliquis).", "Ja, hoe heet het, ~ (apixaban|Eliquis)."]
    warfarin: ["Ja, ~ warfarine.", "Ja, ~ warfarine heet (het|dat)."]
    flagged:
      - "Dat is belangrijk, dat (zet ik|komt) bovenaan in het dossier."
      - "Dat zet ik (meteen |)bovenaan in het dossier, dat moet iedereen weten."
  allergy:
    ask:
      - "~ <Bent u|Is {hij|ze}> allergisch voor (medicijnen|bepaalde medicijnen)?"
      - "Heeft <u|{hij|ze}> (nog |)allergieën(, voor medicijnen|)?"
    penicillin: ["Ja, ~ voor penicilline.", "Ja, ~ <ik ben|{hij|ze} is> allergisch voor penicilline."]
    flagged:
      - "Daar zet ik een waarschuwing voor in het dossier."
      - "Dat komt (in het rood|met een waarschuwing) in het dossier."
  tobacco:
    ask:
      - "~ Rookt <u|{hij|ze}>(| ook| eigenlijk)?"
      - "(En roken|Roken), doet <u|{hij|ze}> dat?"
      - "~ Mag ik vragen of <u|{hij|ze}> rookt?"
    smokes: ["Ja.", "Ja, ~ (helaas wel|dat wel|nog steeds).", "Ja, <ik|{hij|ze}> <rook|rookt>(, ja|)."]
    no_lecture:
      - "Daar ga ik (vandaag|nu) niet over (preken|zeuren)."
      - "De preek (sla ik vandaag over|bewaar ik voor een andere keer)."
  jabs:
    ask:
      - "~ Heeft <u|{hij|ze}> alle (inentingen|vaccinaties|prikken) gehad?"
      - "Zijn de (inentingen|vaccinaties) (allemaal |)(bij|op orde)?"
    complete: ["Ja, allemaal.", "Ja, ~ (alles|die) <heb ik|heeft {hij|ze}> (netjes |)gehad."]
  home:
    ask: ["~ Woont <u|{hij|ze}> alleen?", "(En thuis|Thuis), woont <u|{hij|ze}> alleen?"]
    alone: ["Ja, (alleen|in <mijn|{zijn|haar}> eentje).", "Ja, <ik|{hij|ze}> <woon|woont> alleen."]
  rest:
    ask:
      - "~ Is er (verder |)nog iets wat ik (moet|zou moeten) weten?"
      - "Is er nog iets (belangrijks |)wat ik niet gevraagd heb?"
      - "~ Schiet u (verder |)nog iets (belangrijks |)te binnen?"
      - "Wilt u (zelf |)nog iets (toevoegen|vertellen)?"
    nothing:
      - "Nee, ~ ik kan (zo|nu) (even |)niks bedenken."
      - "Nee, (volgens mij|ik dacht het) niet."
      - "Nee, ik (geloof|denk) het niet."
      - "~ Nee, (zo gauw|op dit moment) niet."
  parking:
    pause:
      - "(Momentje|Een ogenblikje), ik pak even mijn spullen."
      - "Ik (pak|haal) er even wat spullen bij."
    digress:
      - "Het was trouwens (nog een heel gezoek|een heel gedoe), die ingang, want eerst (kom|sta) je bij…"
      - "Weet u dat de ingang (bijna|haast) niet te vinden is? Je (volgt|ziet) die bordjes en dan…"
      - "Wat een doolhof is het hier( trouwens|, zeg), ik liep eerst helemaal naar…"
    stop:
      - "Sorry, ik (onderbreek u|val u in de rede), er (zitten|wachten) nog meer mensen."
      - "Mag ik u (even |)onderbreken? Het is (nogal|erg) druk vandaag."
    resume:
      - "Ja, natuurlijk. Die bordjes kunnen beter, (meer niet|dat wou ik zeggen)."
      - "O, sorry, ik bedoel alleen, het staat slecht aangegeven. (Gaat u door|Ga uw gang)."
  start:
    turn:
      - "~ Dan ga ik (nu |)(even |)(wat|een paar dingen) meten."
      - "Ik doe nu (even |eerst |)de (controles|metingen)."
      - "(Goed|Oké|Zo), ~ (tijd voor|dan nu) (de|een paar|wat) (controles|metingen)."
      - "Dan gaan we (even |nu |)een paar dingen meten."
      - "~ Ik ga (nu |)even (de|wat) controles bij <u|{hem|haar}> doen."
    turn_briskly:
      - "Ik (meet|controleer) (meteen|direct|gelijk) (even |)alles."
      - "(Nu|Dan) (snel|meteen|direct) de (controles|metingen)."
      - "Ik sluit <u|{hem|haar}> (meteen|gelijk|direct) (even |)aan (voor de controles|om te meten)."
      - "(Even|Heel even) (stilhouden|rustig blijven), ik (ga meten|doe de controles)."
    turn_errand:
      - "~ Ik doe (toch |)(even |)een (korte|snelle) controle, dat doen we bij iedereen."
      - "Iedereen die hier komt (meet|controleer) ik (even|kort), dus <u|{hem|haar}> ook."
    hurt: ["Doet dat ({hem|haar} |)(pijn|zeer)?", "Voelt {hij|ze} daar (iets|wat) van?"]
    painless:
      - "Nee hoor, en ~ u mag {hem|haar} (gewoon |lekker |)bij u houden."
      - "Nee, (het doet geen pijn|dat valt reuze mee), blijft u er maar (dicht|vlak) bij."
    sleeve: ["Moet mijn (jas|vest|trui) (uit|daarvoor uit)?", "Zal ik mijn (jas|vest) (even |)uitdoen?"]
    one_arm: ["Eén (blote arm|arm vrij) is (al |)genoeg.", "Als ik bij één arm kan, is het (goed|prima)."]
    ready: ["(Ja, |)(dat is goed|doet u maar).", "(Oké|Prima|Goed).", "Ga uw gang."]
  pressure:
    cuff:
      - "Deze band (gaat|komt) om de arm, die (knijpt|knelt) (zo |)(even|een beetje)."
      - "(Eerst|Nu) de band, die wordt (even|zo) (flink |best |)strak."
      - "Ik pomp de (band|manchet) op, dat (drukt|knijpt) (even|wat)."
    tight: ["(Oei|Zo), die (knijpt|zit strak).", "Ja, dat (voel|merk) ik."]
    value:
      - "(De|<uw|{zijn|haar}>) bloeddruk is $systolic over $diastolic."
      - "Ik (meet|zie|heb) (hier |)een bloeddruk van $systolic over $diastolic."
      - "Bloeddruk $systolic over $diastolic."
      - "Even kijken, ~ de bloeddruk is $systolic over $diastolic."
      - "De bloeddruk (komt uit op|staat op) $systolic over $diastolic."
    ask: ["Is dat (goed|normaal)?", "En dat is (goed|in orde)?"]
    fine: ["Ja, dat is een (keurige|nette|normale) bloeddruk.", "Ja hoor, (daar is niks mis mee|helemaal normaal)."]
    high: ["Dat is (te hoog|wel hoog|hoog).", "Die (is|zit) (wel |)~ hoog."]
    low: ["Dat is (te laag|laag).", "Die (vind ik|is) ~ laag."]
  pulse:
    value:
      - "(De|<uw|{zijn|haar}>) (hartslag|pols) is $heart_rate."
      - "Ik (tel|zie|meet) een (pols|hartslag) van $heart_rate."
      - "(Pols|Hartslag) $heart_rate(| per minuut)."
      - "Het hart (slaat|klopt) $heart_rate keer per minuut."
      - "Dan de (pols|hartslag), die is $heart_rate."
    fast:
      - "Dat is (snel|vlug|te snel)."
      - "Dat gaat (wel |)~ (hard|snel)."
      - "(Sneller|Hoger) dan ik (wil|zou willen)."
    slow: ["Dat is (traag|langzaam).", "Dat is (trager|langzamer) dan normaal."]
    alarm: ["(Zo snel|Zo hoog)? Dat is toch veel te (veel|vlug)?", "Dat is toch (niet normaal|veel te snel)?"]
    normal:
      - "Voor een volwassene is dat snel, maar ~ zo'n klein hartje klopt sneller. Dit (is normaal|hoort zo) op die leeftijd."
      - "Bij (kleintjes|kleine kinderen) gaat het hart (altijd |)sneller, dus dit is (gewoon |)normaal."
    heard: ["Oké.", "Hm-hm.", "(O|Ah), oké.", "Ja."]
  oxygen:
    clip:
      - "(Dit|Het) (knijpertje|klemmetje) (gaat|mag) (even |)op (een|de) vinger."
      - "(Even|Nu) een (knijpertje|lampje|klemmetje) (op|aan) de vinger."
    term:
      - "(De|<uw|{zijn|haar}>) saturatie is $spo2."
      - "Saturatie $spo2(| procent)."
      - "Ik (zie|meet) een saturatie van $spo2."
    what:
      - "(Wat is dat|Wat betekent dat), saturatie?"
      - "De ~ satu-wat?"
      - "Dat zegt me (niks|niet zoveel)(, eerlijk gezegd|)."
    explain:
      - "Dat is hoeveel zuurstof er in (het|<uw|{zijn|haar}>) bloed zit."
      - "(Sorry, |)dat is het zuurstofgehalte (van|in) het bloed(, in procenten|)."
      - "Daarmee (zie|meet) ik de zuurstof in het bloed."
    value:
      - "(De|<uw|{zijn|haar}>) zuurstof is $spo2 procent."
      - "Zuurstof $spo2 procent."
      - "Het zuurstofgehalte (is|zit op|staat op) $spo2(| procent)."
      - "Ik (zie|meet) $spo2 procent zuurstof in het bloed."
      - "Even kijken, ~ de zuurstof is $spo2 procent."
    low: ["Dat is (lager|minder) dan ik (wil|zou willen).", "Dat (vind ik|is) ~ (te laag|wel laag)."]
    good: ["Dat is (prima|netjes|goed).", "(Keurig|Mooi zo|Prima)."]
    heard: ["Oké.", "Hm-hm.", "(O|Ah), oké.", "Ja."]
  breathing:
    value:
      - "Ik tel $respiratory_rate ademhalingen per minuut."
      - "<U|{Hij|Ze}> ademt $respiratory_rate keer per minuut."
      - "(De ademhaling|De ademfrequentie) (is|zit op) $respiratory_rate(| per minuut)."
      - "Ademhaling $respiratory_rate (per minuut|in de minuut)."
    fast: ["Dat is sneller dan (het hoort|normaal).", "Dat is (te |erg |)(vlug|snel)."]
  warmth:
    probe:
      - "(Even|Nu|Dan) de thermometer in het oor."
      - "Deze thermometer (gaat|mag) (even |)in het oor."
      - "(Nu|Dan) (even |)een piepje in het oor, voor de temperatuur."
    value:
      - "(De|<uw|{zijn|haar}>) temperatuur is $temperature(| graden)."
      - "Temperatuur $temperature."
      - "De thermometer (zegt|staat op) $temperature(| graden)."
      - "Ik (meet|zie) (een temperatuur van $temperature|$temperature graden)."
      - "Dan de temperatuur, die is $temperature."
    raised: ["Dat is (te hoog|duidelijk te hoog|duidelijk verhoogd).", "Dat is (wel|echt) hoger dan normaal."]
    cold: ["Dat is veel te (koud|laag).", "<U bent|{Hij|Ze} is> (dus |)veel te koud."]
    heard: ["Oké.", "Hm-hm.", "(O|Ah), oké.", "Ja."]
  consciousness:
    test:
      - "<Kijkt u me eens aan|Even naar mij kijken>, en dan (even|goed) in mijn hand knijpen."
      - "Even (naar mij|deze kant op) kijken. En nu (eens |even |)in mijn (hand|vingers) knijpen."
    value: ["~ De (Glasgow-score|EMV-score) is $glasgow.", "Ik kom op een (Glasgow-score|EMV) van $glasgow."]
    what: ["Wat (is dat|betekent dat|is dat voor score)?", "Die score ken ik niet."]
    explain:
      - "Dat zegt hoe wakker en helder iemand is, en 15 is het (hoogste|beste)."
      - "Dat is een (maat|cijfer) voor het bewustzijn, en 15 is het maximum."
  score:
    ask:
      - "~ Welk cijfer geeft u de pijn(| nu), van nul tot tien?"
      - "Van nul tot tien, hoeveel pijn (heeft|voelt) u (nu|op dit moment)?"
      - "~ Als u de pijn een cijfer (geeft|moet geven) tussen nul en tien, wat is het dan?"
      - "(En de|Dan de) pijnscore, (wat zegt u|waar zit u) tussen (de nul en de|nul en) tien?"
    ask_child:
      - "Wilt u {hem|haar} (eens |)vragen hoeveel pijn het doet, van nul tot tien?"
      - "Vraagt u (eens|maar) welk cijfer {hij|ze} de pijn geeft, (tussen nul en|van nul tot) tien."
    which_way:
      - "Is tien dan goed, (zoals op school|net als op een rapport)?"
      - "Tien is dan ~ het (beste|gunstigst), (toch|neem ik aan)?"
    scale:
      - "(Andersom|Juist andersom), nul is helemaal niks, en ~ tien het ergste wat er is."
      - "Nee, nul is (niks|pijnvrij), tien is het ergste wat u zich kunt (voorstellen|indenken)."
    given:
      - "Een ~ $pain."
      - "~ $pain(, denk ik|)."
      - "Ik (zou zeggen|denk) ~ een $pain."
      - "(Nou|Tja), een $pain(, zoiets|)."
      - "Doe maar (een |)$pain."
    relayed: ["Hoeveel, (schat|lieverd)? Een $pain, zegt {hij|ze}.", "{Hij|Ze} (zegt|houdt het op) ~ een $pain."]
    judged:
      - "De pijnscore (schat|zet) ik op ~ $pain van de tien, zo te zien."
      - "Zo op het oog geef ik de pijn een $pain, op een schaal van tien."
    relief:
      - "Dat is (veel|fors|flink), ik zorg (zo |)voor pijnstilling."
      - "Dat is (hoog|niet niks), daar (krijgt <u|{hij|ze}>|geven we) (zo meteen |)iets (voor|tegen)."
      - "Dat is te veel, daar gaan we (wat|iets) aan doen met pijnstillers."
    mild: ["Dat is (dus |)(nog |)(te doen|uit te houden).", "(Oké|Goed), dat valt (dan |)(nog |)mee."]
  look:
    pupils:
      - "Ik schijn (nog |)(even|kort) met een lampje in de ogen."
      - "(Nu|Dan) (nog |)even (een|dit) lampje, voor de pupillen."
    listen:
      - "Ik (wil|ga) (nog |ook |)even naar hart en longen luisteren."
      - "Dan luister ik (nog |)(even|kort), de stethoscoop is (wat|een beetje) koud."
    feel:
      - "Ik voel (nog |)(even|heel) voorzichtig aan de buik."
      - "Dan wil ik de buik (nog |)even voelen, ik doe (zachtjes|voorzichtig)."
    inspect:
      - "Ik wil (zelf |ook |)nog even (goed |)kijken hoe het eruitziet, ik doe voorzichtig."
      - "Dan wil ik het (nog |)even (van dichtbij|goed) (zien|bekijken)."
    mouth: ["Ik kijk (nog |)even met een lampje in de mond.", "(Nu|Dan) de mond (even |)open, ik schijn erin."]
    consent: ["(Ja, |)doet u maar.", "(Dat is|Is) goed.", "Ja(, hoor|).", "Ga uw gang."]
    done:
      - "(Zo|Goed|Dank u), (dat was het al|voor nu weet ik genoeg)."
      - "(Klaar|Dat was het), meer (hoef ik nu niet te doen|is nu niet nodig)."
      - "(Oké|Zo), dat is (al|alweer) klaar."
  figures:
    ask:
      - "En, wat (zeggen die getallen|vindt u van die waarden)?"
      - "(En hoe|Hoe) zijn die (waarden|metingen)(| nou)?"
      - "Wat (betekent|zegt) dat (nou |)allemaal?"
    good:
      - "De (controles|metingen|waarden) zijn (allemaal |gewoon |)(netjes|goed|in orde)."
      - "Op (die|de) (getallen|metingen) heb ik niks aan te merken."
      - "(Alles|Wat ik meet) ziet er (keurig|goed|prima) uit."
    not_all:
      - "De (controles|metingen) zijn (op zich |)(goed|netjes), maar die zeggen niet alles."
      - "Die (getallen|waarden) zijn in orde, maar de klachten tellen (net zo zwaar|ook mee)."
    heard: ["Oké.", "Hm-hm.", "(O|Ah), oké.", "Ja."]
  at_once:
    turn:
      - "Dit kan niet wachten, <u|{hij|ze}> gaat (nu |)(meteen|direct) (door naar de behandelkamer|mee naar achteren)."
      - "Ik breng <u|{hem|haar}> (nu |)(meteen|direct) naar de (spoedkamer|behandelkamer)."
      - "(Luister|Goed), hier (is haast bij|moeten we meteen mee aan de slag). <U|{Hij|Ze}> hoeft niet te wachten."
      - "We gaan (nu |)(direct|meteen|gelijk) naar de (spoedkamer|behandelkamer), dit heeft (voorrang|haast)."
      - "<U|{Hij|Ze}> wordt (nu |)(meteen|direct|als eerste) geholpen, ~ hier (wacht ik niet mee|wachten we niet mee)."
    how_bad:
      - "Is het ~ (ernstig|erg)(, dokter|)?"
      - "(O jee|O nee), is het (zo erg|gevaarlijk)?"
      - "Is het iets (ergs|ernstigs)?"
    honest:
      - "Dat (kan|zou kunnen), ik weet het nog niet. Daarom nemen we geen (enkel |)risico."
      - "Het kán ~ ernstig zijn, en dat wil ik (snel|meteen) (weten|uitzoeken)."
      - "Dat weet ik (nu |)nog niet, maar ~ ik (ga er niet op gokken|neem het zekere voor het onzekere)."
    rinse:
      - "We blijven dat oog (nog een hele tijd|lang) spoelen."
      - "Het spoelen gaat (gewoon |)door, zeker een half uur."
    team:
      - "(Het team|Mijn collega) neemt het (zo|zo meteen) over, <u|{hij|ze}> komt aan de monitor en krijgt een infuus."
      - "<U|{Hij|Ze}> (gaat|komt) (zo |)aan de (monitor|bewaking) en we (prikken|geven) een infuus."
      - "Er komen (zo |)(meerdere|een paar) mensen tegelijk, voor (de monitor|de bewaking) en een infuus."
      - "Er staat (al |)een team klaar, <u|{hij|ze}> komt aan de monitor en krijgt een infuus."
    calm_room:
      - "We hebben een rustige kamer, er blijft iemand bij en de arts komt direct."
      - "<U|{Hij|Ze}> krijgt een prikkelarme kamer, met (steeds |)iemand erbij en meteen een arts."
    ecg:
      - "We maken (meteen|direct|als eerste) een hartfilmpje."
      - "Er wordt (gelijk|direct) een (hartfilmpje|filmpje van het hart) gemaakt."
      - "We gaan ook (meteen|direct) een hartfilmpje maken."
    minutes:
      - "Bij zulke (klachten|verschijnselen) telt de tijd, dus ~ ik bel nu de neuroloog."
      - "De neuroloog (roep|piep) ik (nu|direct) op, want (elke minuut|de tijd) telt."
    oxygen:
      - "<U|{Hij|Ze}> krijgt (meteen |ook |)(extra |)zuurstof, via een (kapje|masker)."
      - "We (geven|starten) (direct|gelijk) zuurstof met een (kapje|masker)."
    scan:
      - "Waarschijnlijk (maken we|volgt er) (ook |)een scan van het hoofd."
      - "Reken (ook |)op een (CT-scan|scan) van het hoofd."
    obstetrics:
      - "Ik (haal|roep) (nu|meteen) de gynaecoloog erbij."
      - "De gynaecoloog (wordt nu gebeld|komt er direct bij)."
    paediatrics:
      - "De kinderarts komt (meteen|direct), en ~ u mag (gewoon |steeds |)bij {hem|haar} blijven."
      - "Ik (roep|haal) de kinderarts erbij, u blijft (gewoon|de hele tijd) bij {hem|haar}."
    surgeon: ["Ik (haal|roep) (nu|meteen) de chirurg erbij.", "De chirurg (wordt nu gebeld|komt direct meekijken)."]
    poison:
      - "Ik overleg (intussen|ook) met het vergiftigingencentrum."
      - "We bellen (meteen|direct) met het vergiftigingencentrum."
    bloods: ["We nemen (ook |)(meteen|direct) bloed af.", "Er gaat (gelijk|direct) bloed naar het lab."]
    relief: ["<U|{Hij|Ze}> krijgt (ook|meteen) iets tegen de pijn.", "Tegen de pijn geven we (ook|meteen) iets."]
    taken_in:
      - "(O|Oh), ~ oké."
      - "(Ja|Goed), doet u maar."
      - "Oké, ~ als (het|dat) moet."
      - "Jeetje. (Ja, goed|Oké)."
      - "Ja, (is goed|oké)."
    things:
      - "Maar ik moet (eerst |)nog (even |)naar huis bellen, want…"
      - "Wacht, ik (wil|moet) eerst (even |)thuis laten weten dat…"
    no_time:
      - "Dat doet de verpleegkundige zo (voor u|meteen), u gaat (nu |)voor."
      - "Sorry, (dat komt zo|niet nu), de verpleegkundige regelt dat."
    yields: ["Goed, als ze het thuis maar (horen|weten).", "Oké, als er maar iemand belt."]
    fasting:
      - "(Voorlopig|Vanaf nu) (even |)niks eten of drinken."
      - "<U|{Hij|Ze}> mag (voorlopig|nu) (even |)niet eten of drinken."
  shelter:
    turn:
      - "Ik wil niet dat <u|{hij|ze}> teruggaat naar de wachtkamer. We gaan (meteen|nu) door."
      - "<U|{Hij|Ze}> hoeft niet te wachten, we helpen <u|{hem|haar}> (nu |)meteen."
    company:
      - "We hebben een (aparte|rustige) kamer, en ~ er blijft (steeds |)iemand bij <u|{hem|haar}>."
      - "<U|{Hij|Ze}> krijgt een eigen kamer, en we laten <u|{hem|haar}> niet alleen."
    body:
      - "Een arts kijkt eerst (meteen |)of lichamelijk alles in orde is."
      - "Eerst (kijken|onderzoeken) we (direct |)hoe het lichamelijk met <u|{hem|haar}> is."
    obstetrics:
      - "De gynaecoloog komt (ook |meteen |)naar de baby kijken."
      - "Ik haal de gynaecoloog erbij, voor de baby."
    psychiatry:
      - "Er komt (ook |)iemand van de crisisdienst (praten|met <u|{hem|haar}> praten)."
      - "Ik vraag de crisisdienst erbij, (om rustig te praten|voor een gesprek)."
    consent:
      - "We leggen elke stap eerst uit, en ~ <u|{hij|ze}> beslist."
      - "Er gebeurt niks zonder uitleg, en niks wat <u|{hij|ze}> niet <wilt|wil>."
    must: ["Is dat (echt|allemaal) nodig?", "Moet dat ~ echt?"]
    needed:
      - "Ja, <uw|{zijn|haar}> veiligheid gaat nu voor alles."
      - "Ja, ik wil (eerst |)zeker weten dat <u|{hij|ze}> veilig <bent|is>."
    accepts: ["~ Oké.", "Goed dan.", "Ja, ~ dat is goed."]
  soon:
    turn:
      - "(Goed|Oké|Nou), ~ hier moet (vandaag|wel vandaag) (nog |)(iemand|een arts) naar kijken."
      - "Ik wil (wel |graag |)dat we dit (hier|vandaag) ~ (verder uitzoeken|goed bekijken)."
      - "~ Hiermee (stuur ik <u|{hem|haar}> niet|gaat <u|{hij|ze}> nog niet) naar huis, dit (bekijken|beoordelen) we hier."
      - "Dit moeten we (wel |echt |)vandaag nog hier (nakijken|uitzoeken)."
      - "(Alles bij elkaar|Zo te horen) is dit ~ (wel |)iets waar we vandaag (nog |)naar moeten kijken."
    begin:
      - "Wat er (nu|zo) (gaat gebeuren|gebeurt), is dat…"
      - "De (bedoeling|volgende stap) is (nu |)dat we…"
      - "Ik ga (dus |nu |)(zorgen|regelen) dat…"
    how_bad:
      - "Maar is het ~ (ernstig|iets ergs)?"
      - "Sorry, (moet ik me zorgen maken|is het erg)?"
      - "Het is toch niks (ergs|ernstigs)?"
    honest:
      - "Dat kan ik nog niet zeggen, daarom (kijken we verder|zoeken we het uit). Ik vertel u even hoe het verder gaat."
      - "Dat weten we pas na het onderzoek. Ik (leg even uit|vertel even) hoe het (verder gaat|nu loopt)."
    wait:
      - "(Een|Mijn) collega (ziet|onderzoekt) <u|{hem|haar}> binnen ~ (ongeveer twee uur|zo'n twee uur|een uur of twee)."
      - "<U bent|{Hij|Ze} is> binnen (ongeveer|zo'n|pakweg) twee uur aan de beurt (bij mijn collega|bij de arts)."
      - "Het duurt (hooguit|maximaal) (zo'n|ongeveer) twee uur (tot|voor) (de arts|een collega) (komt|er is)."
      - "Binnen ~ een uur of twee komt (er |)een (collega|arts)(| bij <u|{hem|haar}>)."
      - "Reken op (hooguit|maximaal) twee uur (wachten|wachttijd), dan (komt|is er) een collega."
    clock:
      - "Dus <ik kan|we kunnen> (even weg|naar huis) en over twee uur terugkomen?"
      - "O, dan <kom ik|komen we> over twee uur (wel |gewoon |)terug?"
    stay:
      - "Nee, (blijft u wel hier|niet weggaan), het kan ook (eerder|sneller) zijn."
      - "Nee, nee, u moet (echt |wel |)blijven, misschien (gaat het sneller|<bent u|is {hij|ze}> eerder aan de beurt)."
    long: ["(Zo lang|Twee uur)?", "(Poeh|Oei), dat is (best |wel |)lang."]
    order:
      - "Wie het ziekst is gaat voor, maar ~ (het kan meevallen|vaak gaat het sneller)."
      - "Ik (weet het|snap het), de (ergste|zwaarste) gevallen gaan eerst. Misschien gaat het (wat |)sneller."
    accepts:
      - "(Oké|Goed), (het is niet anders|dan <wacht ik|wachten we>)."
      - "(Ja|Nou), (prima|is goed)."
      - "Oké."
      - "Dat (moet dan maar|begrijp ik)."
  meanwhile:
    ecg:
      - "(Intussen|Ondertussen) maakt de verpleegkundige (vast |alvast |)een ECG."
      - "We (doen|maken) (alvast|in de tussentijd) een ECG."
    ecg_what: ["Een wat?", "Wat is (dat, |)een ECG?"]
    ecg_plain:
      - "Een hartfilmpje, met (plakkers|stickers) op de borst. Daar voel je niks van."
      - "Sorry, een filmpje van het hart, met plakkertjes. Dat doet geen pijn."
    xray:
      - "Misschien (moet er een foto gemaakt worden|is er een röntgenfoto nodig), dus ~ (tot die tijd|voorlopig) niet belasten."
      - "Het kan zijn dat we een foto maken. (Tot die tijd|Intussen) zo min mogelijk (bewegen|belasten)."
    wound:
      - "We maken de plek (goed |zo |)schoon en kijken of er een tetanusprik nodig is."
      - "De plek wordt (straks|zo) (gespoeld|schoongemaakt), en we (checken|controleren) of de tetanusprik nog geldig is."
    burn:
      - "De verpleegkundige dekt de plek (intussen|alvast) (netjes |)af."
      - "Er komt (zolang|alvast) een verband (op|overheen)."
    belly:
      - "Waarschijnlijk (kijken we bloed en urine na|willen we bloed en urine). Tot die tijd (liever |even |)niet eten."
      - "Reken op (bloed- en urineonderzoek|bloedprikken en een potje urine), en (voorlopig|nu) even niks eten."
    urine:
      - "We willen (straks |)(ook |)de urine (nakijken|onderzoeken)."
      - "Er gaat (straks|zo mogelijk) wat urine naar het lab."
    head:
      - "Na een klap op het hoofd komt de verpleegkundige (af en toe|tussendoor) kijken."
      - "Vanwege het hoofd (controleren we <u|{hem|haar}>|kijken we) (tussendoor|af en toe) even."
    eye:
      - "We testen (straks|zo) het zicht. (Intussen|Tot dan) niet in de ogen wrijven."
      - "Er komt nog een oogtest, en (vooral|alstublieft) niet wrijven."
    nose:
      - "Als het bloedt, voorover zitten en de neus dichtknijpen. De verpleegkundige komt zo kijken."
      - "Bij bloeden het hoofd naar voren en de neus goed dichthouden, de verpleegkundige kijkt zo mee."
    pregnancy:
      - "Ik overleg (intussen|ook even) met de gynaecoloog."
      - "We vragen de gynaecoloog om mee te (kijken|denken)."
    mind:
      - "Ik zoek een (rustig plekje|rustige kamer) (om te wachten|voor zolang)."
      - "Het wachten kan op een rustige plek, (dat regel ik|weg van de drukte)."
    lungs:
      - "(Goed|Zoveel mogelijk) rechtop zitten, en ~ we meten de zuurstof (straks|zo) (opnieuw|nog eens)."
      - "Rechtop zitten is het (beste|prettigst). De zuurstof (controleren|meten) we (straks |)nog een keer."
    relief:
      - "Tegen de pijn (kan <u|{hij|ze}> alvast iets krijgen|geven we alvast iets)."
      - "<U|{Hij|Ze}> krijgt (zo|alvast) iets tegen de pijn."
    fever:
      - "De verpleegkundige kijkt zo wat <u|{hij|ze}> tegen de koorts kan krijgen."
      - "Voor de koorts (vraag ik de verpleegkundige om iets te geven|komt de verpleegkundige zo iets brengen)."
    child:
      - "Er is een (kinderhoek|hoekje voor kinderen), en ~ u blijft (gewoon|lekker) bij {hem|haar}."
      - "Jullie kunnen (samen|zolang samen) in de kinderhoek (wachten|zitten)."
    bloods:
      - "De verpleegkundige prikt (waarschijnlijk|denk ik) (alvast|intussen) bloed."
      - "Waarschijnlijk nemen we (in de tussentijd|alvast) (wat |)bloed af."
    agrees: ["(Oké|Goed|Prima).", "Dat is (goed|prima).", "Ja, (is goed|oké)."]
    warn:
      - "Als (er iets verandert|het erger wordt), (zegt|meldt) u dat (meteen|direct) bij de balie."
      - "Wordt het (intussen |ondertussen |)(erger|slechter), komt u dan (meteen|gelijk) naar de balie."
      - "En (trek|trekt u) (meteen|direct) aan de bel als (het achteruitgaat|er iets bij komt)."
      - "Als het erger wordt, wacht u niet, dan (roept u ons|waarschuwt u de balie) (direct|meteen)."
    will: ["(Dat |)(doe ik|zal ik doen).", "Ja, (afgesproken|doe ik).", "(Oké|Goed), (ik let erop|begrepen)."]
  later:
    turn:
      - "(Goed|Nou|Oké), ~ ik zie (nu |op dit moment |)niks (wat spoed heeft|waarvoor <u|{hij|ze}> hier moet blijven)."
      - "(Zoals ik het nu zie|Alles bij elkaar) is dit ~ geen (spoedgeval|geval voor de spoed)."
      - "~ Ik (hoor en zie|vind) (nu |)geen (alarmsignalen|reden voor spoed)(, gelukkig|)."
      - "Het goede nieuws is, ~ dit (hoeft niet op de spoed|heeft geen haast)."
      - "~ Dit is (gelukkig |)niet iets voor de (eerste hulp|spoed)."
    turn_errand:
      - "~ Medisch (gezien |)is er geen haast bij, en (dit|zoiets) doen we hier niet."
      - "Er is niks (dringends|acuuts), dus ~ hiervoor (moet u niet bij ons zijn|kunt u beter ergens anders terecht)."
    relieved:
      - "(O|Ah), gelukkig."
      - "Dat is een (hele |)opluchting."
      - "(Fijn|Mooi), (gelukkig maar|daar ben ik blij om)."
    missed_pill:
      - "Die vergeten pil kan (gewoon |)alsnog, en daarna verder zoals altijd. Bij twijfel weet de apotheek raad."
      - "De vergeten pil nu (nog |)innemen en gewoon doorgaan met de strip. Met vragen kunt u bij de apotheek terecht."
    morning_after:
      - "De morning-afterpil haalt u (gewoon |)bij de apotheek. Doe dat vandaag nog, hoe eerder hoe beter."
      - "Gaat u vandaag nog naar de apotheek voor de morning-afterpil, dan werkt die het best."
    today:
      - "Belt u vandaag (nog |)even de huisarts, die kan u (adviseren|verder helpen)."
      - "Vraag de huisarts vandaag (nog |)om advies, dat kan (gewoon |)telefonisch."
    gp:
      - "U kunt hiermee (de komende dagen|deze week|een dezer dagen) naar de huisarts."
      - "(Maak|Maakt u) (gewoon |)een afspraak bij de huisarts, (ergens |)(in de komende dagen|deze week)."
      - "De huisarts kan (dit|het) (prima|goed) (bekijken|oppakken), (binnen een paar dagen|later deze week)."
      - "Dit is (meer |echt |)iets voor (de|uw eigen) huisarts, (een dezer dagen|in de loop van de week)."
    dentist:
      - "Hiermee kunt u (de komende dagen|deze week) naar de tandarts."
      - "Belt u de tandarts (maar |)voor een afspraak (deze week|een dezer dagen)."
    prescription:
      - "Het recept schrijft de huisarts, belt u die vandaag nog. De apotheek kan (vaak|meestal) wel even overbruggen."
      - "Vraag het recept vandaag (nog |)aan bij de huisarts. Tot die tijd (helpt de apotheek vaak wel|kunt u het de apotheek vragen)."
    paper:
      - "Voor (zulke papieren|zo'n verklaring) kunt u het beste (eerst |)de huisarts bellen."
      - "Met dat papierwerk (moet u bij de huisarts zijn|kunt u bij de huisarts aankloppen)."
    nurse:
      - "Vraag bij de huisarts naar de assistente, daar (is geen afspraak met de dokter voor nodig|hoeft de dokter niet bij te zijn)."
      - "Dit kan de praktijkassistente (gewoon|prima) doen, buiten het spreekuur van de huisarts om."
    tonight: ["Kan het (echt|wel) zo lang wachten?", "En (dat|het) kan (echt |)wachten tot dan?"]
    ordinary:
      - "Ja hoor, een (gewone|normale) afspraak is (genoeg|prima)."
      - "Ja, het heeft geen haast, dat kan gewoon op het spreekuur."
    here:
      - "Kan het niet (even |gewoon |)hier, nu <ik er toch ben|we er toch zijn>?"
      - "En hier (kan|lukt) dat (echt |)niet(, nu ik er toch ben|)?"
    why_not:
      - "Ik (snap|begrijp) het, maar ~ spoed gaat (hier |)voor. U zou uren (zitten|moeten wachten)."
      - "Dat (wordt|betekent) uren wachten, want (de spoedgevallen gaan|alles wat dringend is gaat) eerst."
    wasted: ["<Ben ik|Zijn we> dan voor niks gekomen?", "Dus dit was ~ (voor niks|overdreven)(, achteraf|)?"]
    right:
      - "Nee hoor, bij twijfel (mag u altijd|kunt u beter) even vragen."
      - "Nee, (liever|beter) een keer te veel (gekeken|gevraagd) dan te weinig."
    relief:
      - "Tegen de pijn (mag|kan) <u|{hij|ze}> (intussen|gewoon) paracetamol nemen."
      - "Voor de pijn is paracetamol (voorlopig |)prima."
    accepts:
      - "(Oké|Goed), dan (weet ik dat|regel ik dat)."
      - "(Prima|Oké|Duidelijk)."
      - "Ja, (dat is goed|dat snap ik)."
      - "(Goed|Nou), dan doen we dat."
  safety:
    begin:
      - "(En dan|Dan) nog (één ding|iets), het is wel (belangrijk|zo) dat…"
      - "Wat ik (u |)nog wil (meegeven|zeggen), is…"
    what_if:
      - "(Maar|En) als het (nou |)toch (misgaat|erger wordt)?"
      - "Sorry, maar wat als het ~ (tegenvalt|niet goed gaat)?"
    coming: ["Daar (wilde|wou) ik (net|juist) (heen|naartoe).", "Precies, (daar kom ik nu op|dat wou ik net zeggen)."]
    general:
      - "Als (het erger wordt|er nieuwe klachten komen), (komt u|dan komt u) (gewoon |wel |)terug."
      - "Komt er iets (nieuws |)bij of (gaat het slechter|verergert het), dan (zien we <u|{hem|haar}> graag|komt u) terug."
      - "Bij (nieuwe of ergere klachten|verslechtering) (moet u|mag u altijd) (wel |)terugkomen."
      - "Als het (toch |)(achteruitgaat|slechter gaat), dan komt u gewoon terug."
    anything_new:
      - "Komt er iets (nieuws |)bij waar u ongerust over bent, dan (kunt|mag) u altijd terugkomen."
      - "Mocht er (toch |)iets veranderen, dan (weet u ons te vinden|bent u welkom)."
      - "Bij nieuwe klachten (kunt|mag) u (natuurlijk |altijd |)terugkomen."
    head:
      - "Bij (overgeven|braken) of sufheid komt u (meteen|direct), ook 's nachts."
      - "En (meteen|direct) komen als <u|{hij|ze}> suf wordt of gaat (overgeven|braken)."
    child:
      - "Als {hij|ze} suf wordt of niet meer (wil drinken|drinkt), komt u (meteen|direct)."
      - "Let (vooral|goed) op sufheid en (slecht|niet) drinken, dan wil ik {hem|haar} (meteen|direct) zien."
    wound:
      - "Let (ook|vooral) op roodheid die zich uitbreidt, of pus."
      - "Komt u (ook|zeker) als de plek (steeds roder|roder en dikker) wordt of gaat etteren."
    limb:
      - "Komt u (ook|zeker) als het (heel|erg) dik wordt of doof gaat aanvoelen."
      - "Let (ook |)op (flinke|veel) zwelling of een doof gevoel."
    back:
      - "Bij slappe benen of moeite met plassen komt u (meteen|direct)."
      - "En (direct|meteen) komen als de benen zwak worden of plassen niet lukt."
    chest:
      - "Bij (echte|erge) benauwdheid of druk op de borst belt u 112."
      - "En 112 bellen als <u|{hij|ze}> (erg|echt) benauwd wordt of druk op de borst krijgt."
    belly:
      - "Bij (hevige|heftige) pijn of bloedverlies (wacht u niet|komt u meteen)."
      - "En (meteen|direct) komen als de pijn heftig wordt of u bloed ziet."
    eye:
      - "Als het zicht (ineens|plotseling) minder wordt, komt u (meteen|direct)."
      - "En (meteen|direct) komen als <u|{hij|ze}> (opeens|ineens) slechter ziet."
    mind:
      - "En wordt het ooit te veel, dan kunt u dag en nacht bellen of komen."
      - "Als het (echt |)niet meer gaat, zijn we er dag en nacht."
    will:
      - "(Dat |)(doe ik|zal ik doen)."
      - "(Oké|Goed), (ik let erop|dat onthoud ik)."
      - "Ja, (afgesproken|begrepen)."
      - "Is goed."
  through:
    turn:
      - "De kamer is (vrij|klaar), ik geef alles (zelf |meteen |)door aan het team."
      - "Mijn collega's (staan klaar|wachten al), ik geef (zelf |)door wat u (mij |)verteld heeft."
      - "Er is (al |)plek, en ik praat (het team|mijn collega's) daar zelf bij."
      - "Er is (nu |)een (kamer|bed) vrij, en ik vertel het team zelf wat er speelt."
    along: ["Mag ik (mee|met {hem|haar} mee|erbij blijven)?", "Kan ik (meelopen|bij {hem|haar} blijven)?"]
    come:
      - "Ja, (graag zelfs|loopt u mee), ze hebben (vast|straks) nog vragen voor u."
      - "Natuurlijk, het team wil u (vast |)nog (wat|van alles) vragen."
    stay: ["(Gaat|Loopt) u (ook |zelf |)mee?", "Blijft u (erbij|er nog even bij)?"]
    staying:
      - "Ja, tot mijn collega het (overneemt|heeft overgenomen)."
      - "Ja, ik blijf tot (de collega|het team) er is."
    go:
      - "(Kom|Goed|Zo), we gaan (nu|meteen). Sterkte."
      - "Daar gaan we, (veel |)sterkte."
      - "We gaan (nu |)naar de behandelkamer, (veel |)sterkte."
      - "Dan gaan we (nu|meteen). Sterkte(, hè|)."
    thanks: ["Dank u(| wel).", "(Ja|Oké), dank u(, dokter|).", "Bedankt(, dokter|)."]
  parting:
    recap_wait:
      - "~ Dus u wacht (hier|bij ons), en (we roepen|iemand roept) <u|{hem|haar}> (op|binnen)."
      - "(Goed|Zo), dan mag u (nu |)(plaatsnemen|gaan zitten) tot <u|{hij|ze}> (geroepen|opgehaald) wordt."
      - "(Kortom|Voor nu), ~ (even|hier even) wachten, (wij komen|we komen) <u|{hem|haar}> (vanzelf |)halen."
      - "Dan (zet ik <u|{hem|haar}> op de lijst|meld ik <u|{hem|haar}> aan), en u wordt (vanzelf |straks |)geroepen."
    recap_home:
      - "Dus u (mag|kunt) (nu |zo |)naar huis, en u belt zelf (even |)de praktijk."
      - "(Kortom|Goed), ~ u kunt (gewoon |)naar huis, en dan belt u (zelf |)even de praktijk."
      - "Dan (bent u|zijn we) hier klaar, u hoeft alleen (nog |)de praktijk te bellen."
      - "(Zo|Goed), ~ dan laat ik <u|jullie> gaan, en u belt zelf (even |)de praktijk."
    ask:
      - "~ Heeft u (zelf |verder |)nog (vragen|een vraag)?"
      - "Wilt u (nu |)nog iets (weten|vragen)?"
      - "~ Zijn er (van uw kant |)nog vragen?"
      - "Nog (vragen|iets onduidelijk)(, voor nu|)?"
    phone:
      - "Mag ik (intussen|ondertussen) (even |)naar huis bellen?"
      - "Kan ik (hier |)(even |)naar huis bellen?"
    phone_yes:
      - "(Natuurlijk|Ja hoor), als u ons maar kunt horen roepen."
      - "Dat (mag|kan), blijf wel (in de buurt|binnen gehoorsafstand)."
    drink: ["Mag <ik|{hij|ze}> (intussen |zolang |)(iets|wat) eten of drinken?", "(En eten|Eten) of drinken, mag dat?"]
    drink_ask:
      - "Vraag dat (eerst |)even aan de verpleegkundige(, voor de zekerheid|)."
      - "Liever (pas na overleg|eerst overleggen) met de verpleegkundige."
    overnight: ["Moet <ik|{hij|ze}> (vannacht|een nacht) blijven(, denkt u|)?", "Wordt het ~ een opname(, denkt u|)?"]
    too_soon:
      - "Dat is nog te vroeg om te zeggen, dat (beslist|bepaalt) mijn collega."
      - "Dat weet ik (nu |echt |)nog niet, dat hoort u van de collega."
    letter:
      - "(Hoort|En hoort) de huisarts (hiervan|dat <ik hier was|we hier waren>)?"
      - "Krijgt de huisarts hier (bericht|een brief) (van|over)?"
    letter_yes:
      - "Ja, ik stuur (vandaag |)(nog |)een (kort verslag|berichtje)."
      - "Ja, er gaat (vanzelf|automatisch) een (briefje|verslag) heen."
    night:
      - "Wie (bel ik|moet ik bellen) als er 's nachts iets (is|gebeurt)?"
      - "En in het weekend, (wie bel ik dan|waar kan ik dan terecht)?"
    night_line: ["Dan belt u de huisartsenpost(, die is altijd bereikbaar|).", "Daar is de huisartsenpost voor."]
    clear:
      - "Nee, (het is|alles is) (duidelijk|helder)."
      - "Nee(, hoor|, dank u)."
      - "~ Nee, ik (geloof|denk) het niet."
      - "Nee, (ik weet genoeg|zo is het goed)."
    see_you:
      - "(Goed|Prima|Oké), tot straks( dan|), en sterkte."
      - "Sterkte ermee, tot (straks|ziens)."
      - "Dan ga ik weer verder, tot straks."
    goodbye:
      - "(Goed|Prima|Mooi), (het beste|wel thuis), (tot ziens|dag)."
      - "Dan wens ik <u|jullie> het beste. (Tot ziens|Dag)."
      - "(Wel thuis|Het beste ermee), (en tot ziens|dag hoor)."
    thanks:
      - "Dank u (wel|wel, dokter). Dag."
      - "Bedankt(, dokter|), dag."
      - "(Fijn|Oké), dank u wel, tot ziens."
      - "Dank u, (dag|dag dokter)."
