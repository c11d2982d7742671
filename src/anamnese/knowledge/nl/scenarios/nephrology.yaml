# Dutch phrases for scenarios/nephrology.yaml. Model-written.

setting: een controle bij de nefroloog, op de polikliniek van een ziekenhuis

topics:
  symptoms:
    name: klachten
    terms: [vermoeidheid, oedeem, vocht vasthouden, kortademig, jeuk, eetlust, misselijk, kramp, rusteloze benen, bloeddruk, shunt, streefgewicht, katheter]
  lab_results:
    name: laboratoriumuitslagen
    terms: [nierfunctie, eGFR, creatinine, eiwit in de urine, kalium, fosfaat, bijschildklierhormoon, Hb, bloedarmoede, bicarbonaat, spiegel, dialyse, transplantatie]
  medication:
    name: medicatie
    terms: [ACE-remmer, lisinopril, amlodipine, dapagliflozine, plastablet, furosemide, fosfaatbinder, epo, tacrolimus, afstoting, ontstekingsremmer, bijwerking, dosering]
  lifestyle:
    name: leefstijl
    terms: [zout, vochtbeperking, kaliumbeperking, eiwit, diëtist, roken, bewegen, gewicht, zonnebrand, vakantie]

values:
  haemoglobin: round(haemoglobin / 16.11, 1)

lines:
  # opening
  hello:
    greet:
      - "(Goedemorgen|Goedemiddag), (komt u verder|komt u binnen), (gaat u zitten|neemt u plaats)."
      - "Dag {meneer|mevrouw}, (gaat u lekker zitten|komt u maar verder|neemt u plaats)."
      - "(Goedemorgen|Goedemiddag) {meneer|mevrouw}, (fijn|goed) dat u er (weer |)bent, gaat u zitten."
      - "(Hallo|Dag), komt u (binnen|verder), (pakt u maar een stoel|gaat u maar zitten)."
      - "(Goedemorgen|Goedemiddag|Dag), (leuk|goed) u weer te zien, (gaat u zitten|neemt u plaats)."
    back:
      - "Dag dokter."
      - "Hallo."
      - "Dag dokter, (dank u|dank u wel)."
      - "Hallo, dank u( wel|)."
      - "Ja, dag dokter."
    partner:
      - "Ik ben (ook maar|maar weer|vandaag) even meegekomen, twee horen meer dan één."
      - "Ik kom er (even|ook even) bij zitten, als dat (mag|goed is)."
      - "Ik luister (vandaag |)even mee, anders (is {hij|ze} thuis de helft vergeten|hoor ik thuis weer niks)."
    welcome:
      - "(Heel|Ja, heel) (goed|verstandig)."
      - "(Natuurlijk|Prima), (fijn|goed) dat u er ook bent."
      - "Dat is (prima|goed), hoor."
    late:
      - "Sorry dat u (even|zo lang) moest wachten, het loopt (een beetje|wat) uit vandaag."
      - "U heeft (even|een tijdje) moeten wachten, sorry, (er kwam iets tussendoor|ik werd weggeroepen)."
      - "Mijn spreekuur loopt (wat|een beetje) uit, (excuses|sorry) daarvoor."
    no_matter:
      - "Geeft niet(, hoor|)."
      - "(Ach|O), ik heb de tijd."
      - "Maakt niet uit(, hoor|)."
  how:
    ask:
      - "(Vertel|Zegt u het eens), hoe (gaat het|is het) (met u|nu met u|ermee)?"
      - "Hoe (is het gegaan|is het met u gegaan|gaat het met u) sinds de (vorige keer|laatste controle)?"
      - "Hoe (gaat het|is het) (nu |vandaag |)met u?"
      - "Hoe (voelt u zich|gaat het met u) (de laatste tijd|op het moment)?"
      - "(Nou|Zo), ~ hoe (gaat het met u|is het ermee|voelt u zich)?"
    tired:
      - "Nou, ~ (niet zo best|het houdt niet over), ik ben (zo|zo ontzettend|steeds zo) moe."
      - "Het gaat, maar ~ ik ben (wel erg|wel heel) moe, (dat wel|moet ik zeggen)."
      - "Tja, ~ moe, hè, ik ben (eigenlijk|gewoon) (altijd|aldoor) moe."
      - "~ (Matig|Wat minder), ik ben (de laatste tijd|steeds) (zo|erg) moe."
    swollen:
      - "~ Op zich (wel redelijk|gaat het wel), alleen heb ik (van die|steeds) dikke enkels."
      - "Nou, ~ ik heb (zulke|van die) dikke enkels, dat (zit me niet lekker|vind ik maar niks)."
      - "(Gaat wel|Redelijk), maar ~ ik heb (wel |)last van dikke enkels."
    later:
      - "(Dat is|Hè, wat) vervelend, daar (kom ik zo op terug|wil ik zo meer over horen)."
      - "(Hm|Oké), goed dat u het zegt, daar (hebben we het zo over|komen we zo op)."
      - "(Vervelend|Dat is niet fijn), daar (vraag ik zo nog even op door|gaan we het zo over hebben)."
    so_so:
      - "(Ach|Nou), het gaat, het gaat( wel|)."
      - "Gaat wel."
      - "Het kon beter."
      - "~ (Wisselend|Op en neer), de ene dag (gaat het|is het) beter dan de andere."
      - "(Ja|Nou), ~ redelijk."
    fine:
      - "(Ja|Nou), (best|eigenlijk wel) goed."
      - "Ik mag niet (klagen|mopperen)."
      - "Goed, hoor."
      - "Ja, ~ het gaat (eigenlijk|op zich) wel goed, (ja, het gaat goed|ik mag niet klagen)."
      - "Prima(, hoor| eigenlijk)."
    glad:
      - "(Mooi|Fijn)( zo|)."
      - "Dat (hoor ik graag|is fijn om te horen)."
      - "(Kijk|Nou), dat is (mooi|fijn)."
    nervous:
      - "Ik zit (alleen |)wel (een beetje|erg) in spanning over de uitslag."
      - "Ik ben wel (zenuwachtig|gespannen) voor de uitslagen, dat heb ik (elke keer|altijd)."
      - "Ik zie er (alleen |)(altijd|elke keer) zo tegen op, tegen die (uitslagen|bloeduitslag)."
    soon:
      - "Dat (snap|begrijp) ik, we (kijken er zo samen naar|nemen het zo samen door)."
      - "(Begrijpelijk|Dat snap ik), ik (laat u zo alles zien|leg het u zo allemaal uit)."
      - "Dat hoor ik vaker, we (gaan er zo rustig naar kijken|komen er zo op)."
    years:
      - "Het is alweer $transplant_years jaar geleden, (hè|zie ik), de transplantatie."
      - "U heeft die nier nu (al|alweer) $transplant_years jaar, (zie ik|hè)."
      - "We zijn (nu|alweer) $transplant_years jaar na de transplantatie."
    grateful:
      - "Ja, ~ (het gaat hard|de tijd vliegt), en ik ben er nog elke dag (blij mee|dankbaar voor)."
      - "Ja, ~ (niet te geloven|dat gaat snel), hè, ik ben er nog (steeds|altijd) (zo|heel) blij mee."
    digress:
      - "Het was (alleen |)wel een (toer|gedoe) om hier te komen, (alles ligt open|ze zijn overal aan de weg bezig), en toen…"
      - "Ik was (trouwens |)nog bijna te laat, want ~ (die slagboom|die parkeerautomaat) deed het niet, dus ik zeg tegen die man…"
      - "Ik heb (trouwens |)wel (drie rondjes gereden voor|lang gezocht naar) een plekje, en dan (moet je nog|mag je nog) dat hele eind…"
    cut_in:
      - "Ja, (dat hoor ik vaker|u bent niet de eerste vandaag), maar u bent er( gelukkig|)."
      - "Ja, het is (wat|een ramp), hè, maar (het is gelukt|u heeft het gehaald)."
    yields:
      - "Ja, (dat is zo|dat wel), (begint u maar|zegt u het maar)."
      - "Ja, ik ben er."
  # symptoms
  symptoms_start:
    start:
      - "~ Ik (vraag|loop) eerst even (wat|een paar) (klachten|dingen) na."
      - "(Eerst|Om te beginnen) heb ik (een paar|wat) vragen voor u."
      - "Dan (begin|start) ik (even |)met ~ (het bekende rijtje|mijn vaste rijtje|de gewone vragen)."
      - "Voor we naar de uitslagen (gaan|kijken), heb ik (eerst |)(een paar|nog wat) vragen."
      - "Ik (heb|stel u) eerst ~ (een paar|wat) vragen, (zoals altijd|die kent u wel|net als anders)."
    go:
      - "Ja, (dat is goed|is goed)."
      - "Ja, (hoor|prima)."
      - "Ja, vraagt u maar."
      - "(Dat is|Is) goed."
  energy:
    ask:
      - "~ Bent u (erg|snel|vaak) moe( de laatste tijd| overdag|)?"
      - "Heeft u (veel |)last van (vermoeidheid|moeheid)?"
      - "~ Merkt u dat u (sneller|vlugger) moe bent dan (anders|eerst)?"
      - "Hoe is het met de energie, bent u (vaak|gauw) moe?"
    fit:
      - "Nee, (dat valt mee|eigenlijk niet|hoor)."
      - "Nee, ik (kan|doe) (eigenlijk |)nog alles wat ik wil."
      - "Nee, niet (echt|meer dan anders)."
    echo:
      - "Niet moe, (nou, dat is mooi|dat is fijn)."
      - "Dat gaat goed dus, (mooi|fijn)."
    tired:
      - "Ja, (heel erg|best wel|behoorlijk)."
      - "Ja, ~ ik ben (echt|wel|erg) moe, (ja|dat wel)."
      - "(Nou, en of|Ja, dat wel)."
    effect:
      - "Die (moeheid|vermoeidheid), wat merkt u daar (overdag|zoal) van?"
      - "Als u zegt moe, wat (moet ik me daarbij voorstellen|merkt u daar dan van)?"
      - "Dat moe zijn, ~ hoe ziet een dag er dan (voor u |)uit?"
    naps:
      - "Nou, ~ na de lunch moet ik (echt |)even (liggen|plat), anders (haal ik de avond niet|red ik het niet)."
      - "Ik (lig|slaap) 's middags (een uur|zeker een uur) op de bank, en ~ dat deed ik (vroeger|anders) nooit."
      - "'s Ochtends gaat het nog, maar ~ 's middags ben ik op, dan moet ik (liggen|naar bed)."
    chores:
      - "~ Als ik (boodschappen heb gedaan|gestofzuigd heb), dan moet ik (echt|eerst) (even|een tijd) zitten."
      - "Ik doe (één klusje|iets in huis) en dan ~ (ben ik op|ben ik alweer moe), dan moet ik (zitten|bijkomen)."
      - "~ Alles gaat in etappes, ik doe wat en dan (ga ik weer zitten|moet ik weer rusten)."
    washed_out:
      - "~ Na de dialyse ben ik (gesloopt|niks meer waard), dan (kom ik thuis en dan ga ik naar bed|is de dag voorbij)."
      - "Nou, op de dialysedagen, dan (kom ik thuis en dan ~ lig ik op de bank|doe ik helemaal niks meer)."
    misses:
      - "En ~ ik was altijd (bezig|in de weer), hè, ik zat nooit stil, (dit is niks voor mij|ik ken mezelf zo niet)."
      - "En ~ zo ben ik (helemaal |)niet, ik was (vroeger|altijd) van 's ochtends tot 's avonds (bezig|in touw)."
    partner:
      - "En ~ 's avonds (valt|sukkelt) {hij|ze} voor de (tv|televisie) in slaap."
      - "{Hij|Ze} haalt het (journaal|achtuurjournaal) niet eens, dan slaapt {hij|ze} al."
    react:
      - "Dat is (zwaar|niet niks), we kijken zo of ~ de uitslag (dat kan verklaren|daar iets over zegt)."
      - "Ja, dat (hakt erin|is vervelend), ik kijk zo (even |)of ik in het bloed iets zie."
      - "Dat is (vervelend|niet fijn), we kijken zo of we in de uitslagen iets zien."
    ok:
      - "Ja, want (zo is het geen doen|zo gaat het niet)."
      - "Ja, (graag|fijn), want ik ben (echt|wel heel) moe."
      - "Ja, (dat is goed|graag)."
  ankles:
    ask:
      - "~ Heeft u (wel eens|de laatste tijd|last van) dikke enkels?"
      - "Houdt u vocht vast, (heeft u|krijgt u) dikke (enkels|voeten)?"
      - "~ (De enkels|Uw enkels), (zijn|worden) die (wel eens |)dik?"
      - "Merkt u dat u vocht vasthoudt, (in de benen|bij de enkels)?"
    slim:
      - "Nee(, hoor|)."
      - "Nee, (daar heb ik geen last van|dat heb ik niet|niks van gemerkt)(, nee|)."
      - "Nee, ik let er wel op, maar ~ (ik merk niks|ik zie niks)."
    good:
      - "Mooi."
      - "(Goed|Mooi) zo."
      - "Geen vocht, (mooi|prima)."
    swollen:
      - "Ja, (vooral|met name) 's avonds."
      - "Ja, ~ 's avonds (krijg ik mijn schoenen bijna niet aan|staan mijn sokken er helemaal in)."
      - "Ja, ~ (tegen de avond|aan het eind van de dag) zijn ze (flink|behoorlijk) dik."
    since:
      - "Die dikke enkels, hoe lang (heeft u die al|speelt dat al|is dat al zo)?"
      - "Sinds wanneer (heeft u dat|is dat), (dat vocht in de benen|met die enkels)?"
      - "Hoe lang zijn die enkels (nu al|al zo) dik, (ongeveer|denkt u)?"
    weeks:
      - "Een week of ~ $oedema_weeks(, denk ik|)."
      - "(Nou|Tja), ~ $oedema_weeks weken (ongeveer|zo'n beetje)."
      - "Dat is nu ~ (zo'n|ongeveer) $oedema_weeks weken."
    echo:
      - "$oedema_weeks weken, (ja|oké)."
      - "Al $oedema_weeks weken, (ja, ja|hm)."
    weight:
      - "En ik ben ook ~ $weight_gain kilo (aangekomen|zwaarder)."
      - "En ik weeg (thuis|ook) ~ $weight_gain kilo meer( dan anders|)."
      - "Er is ook ~ $weight_gain kilo bij(gekomen|), (zomaar|in die tijd)."
    look:
      - "Ik druk even op uw been, ja, (kijk|ziet u), er blijft een putje in staan, dat is (oedeem, vocht|vocht, oedeem noemen we dat)."
      - "Even (kijken|voelen), ja, als ik (hier |)druk dan blijft er een (kuiltje|putje) staan, dus ~ dat is (echt |)vocht."
      - "Laat eens zien, ja, daar kan ik een putje in (drukken|duwen), dat (noemen we|heet) oedeem, u houdt vocht vast."
    act:
      - "Daar (gaan|moeten) we (zo meteen|straks) (wat|iets) aan doen."
      - "Dat moet eraf, (daar kom ik zo op|dat bespreken we zo)."
      - "Daar is (gelukkig |)wel (wat|iets) aan te doen."
  breath:
    ask:
      - "~ Bent u (wel eens|snel) (kortademig|benauwd)?"
      - "Heeft u last van (kortademigheid|benauwdheid), (als u loopt|bij inspanning)?"
      - "~ Als u (zich inspant|een stuk loopt), (bent|wordt) u dan (kortademig|benauwd)?"
    free:
      - "Nee(, dat niet|, hoor|)."
      - "Nee, (lucht heb ik genoeg|met de lucht gaat het goed)."
      - "Nee, (niet dat ik merk|eigenlijk nooit|dat heb ik niet), nee."
    echo:
      - "Niet benauwd, (dat is mooi|gelukkig)."
      - "(Oké, mooi|Mooi zo)."
    short:
      - "Ja, (op de trap wel|vooral op de trap)."
      - "Ja, ~ als ik de trap op ga, dan moet ik boven (even|echt) (uithijgen|op adem komen)."
      - "Ja, ~ halverwege de trap (sta ik te hijgen|moet ik even stoppen)."
    flat:
      - "En 's nachts, kunt u (gewoon |)plat liggen?"
      - "Kunt u (in bed |)nog wel plat liggen?"
      - "En plat liggen, (lukt|gaat) dat (wel|nog)?"
    can:
      - "Ja, dat (gaat wel|lukt wel|wel)."
      - "Ja hoor, (gewoon |)met één kussen."
    fluid:
      - "(Gelukkig|Oké), maar het kan (wel|toch) zijn dat er ~ (wat|een beetje) vocht bij de longen zit."
      - "Dat (scheelt|is gunstig), al denk ik (wel|toch) aan ~ (wat|een beetje) vocht achter de longen."
    noted:
      - "(Gelukkig|Oké), dan is het vooral bij inspanning, dat (schrijf ik op|neem ik mee)."
      - "Dat is (goed|fijn), maar die kortademigheid houden we wel in de gaten."
  itch:
    ask:
      - "~ Heeft u (wel eens |veel |)(last van |)jeuk?"
      - "Jeuk, (heeft u daar last van|heeft u dat wel eens)?"
      - "~ Veel mensen met (nierproblemen|slechte nieren) hebben jeuk, (heeft u dat ook|herkent u dat)?"
    free:
      - "Nee(, gelukkig niet|, hoor|)."
      - "Nee, (dat heb ik niet|daar heb ik geen last van), nee."
      - "Nee, jeuk niet."
    echo:
      - "Geen jeuk, (mooi|nee)."
      - "Geen jeuk, (nou, dat is mooi|dat is fijn)."
    itches:
      - "Ja, (vooral|met name) 's avonds, op mijn rug en ~ (op |)mijn armen."
      - "Ja, ~ (vreselijk|heel erg), mijn rug, mijn armen, ik (zit|lig) 's avonds (maar|aldoor) te krabben."
      - "Ja, ~ 's avonds (begint het|is het het ergst), dan jeukt mijn hele rug, en mijn armen ook."
    why:
      - "Dat komt door ~ (de |)afvalstoffen, en de huid (wordt|is) ook (droger|erg droog)."
      - "Die jeuk (zien we veel|hoort er helaas bij), dat komt van ~ afvalstoffen en (van |)een droge huid."
      - "Als de nieren (weinig doen|slecht werken), dan blijven er ~ afvalstoffen achter, en dan wordt de huid droog en gaat die jeuken."
    cream:
      - "Smeert u (maar |)twee keer per dag met een vette (crème|zalf), en ~ niet te (heet|warm) douchen."
      - "Wat (vaak |)helpt is (een vette crème|vette zalf), twee keer per dag, en (lauw|niet zo heet) douchen."
      - "Ik zou (lauw|niet te heet) douchen, en ~ dan 's ochtends en 's avonds (goed |)insmeren met een vette crème."
    will:
      - "(Dat ga ik|Zal ik) proberen."
      - "(Oké|Goed), doe ik."
      - "Nou, als dat helpt."
  appetite:
    ask:
      - "~ Hoe is (het met |)(de|uw) eetlust?"
      - "(Het eten|Eten), hoe gaat dat (op het moment|de laatste tijd)?"
      - "~ Hoe (gaat|staat) het met (het eten|de eetlust)?"
    good:
      - "(Goed|Prima)(, hoor|)."
      - "(O|Nou), ~ het smaakt me (prima|nog best|allemaal goed)."
      - "(Goed|Prima), ik eet (alles|mijn bord leeg), (daar mankeert niks aan|dat is geen probleem)."
    echo:
      - "Het eten gaat goed, dat is (mooi|belangrijk)."
      - "Dat is fijn, (dat is een goed teken|want eten is belangrijk)."
    poor:
      - "~ (Slecht|Niet zo goed), ik heb (weinig|haast geen) (trek|eetlust)."
      - "Nou, ~ ik heb (gewoon|eigenlijk) geen trek, na een paar happen (zit ik vol|hoef ik niet meer)."
      - "Minder, ik eet omdat het moet, maar ~ ik heb (weinig|geen) trek."
    taste:
      - "En alles smaakt (zo |)anders, ~ (een beetje |)naar (metaal|ijzer)."
      - "Ik heb ook zo'n ~ (vieze|rare) smaak in mijn mond, (net metaal|zo'n metaalsmaak)."
    sick:
      - "Bent u (daarbij |)ook misselijk?"
      - "En misselijk, bent u dat (ook|wel eens)?"
    queasy:
      - "Ja, 's (ochtends|morgens)( vooral|)."
      - "Ja, ~ (bij het opstaan|'s morgens vroeg) ben ik (vaak|wel) misselijk."
    not_queasy:
      - "Nee, dat niet."
      - "Nee, misselijk niet."
    why:
      - "Dat u geen trek heeft, dat kan (wel |)van de ~ afvalstoffen komen, die (slaan op de eetlust|maken dat het eten tegenstaat)."
      - "Als er veel ~ afvalstoffen in het bloed zitten, dan (gaat het eten tegenstaan|gaat de eetlust achteruit), dat zien we (vaker|veel)."
    common:
      - "Weinig trek, dat zien we (vaker|veel) bij dialyse, en ~ dan moeten we (wel |)opletten dat u niet afvalt."
      - "Een slechte eetlust, dat hoor ik (vaker|veel) bij dialyse, en dat wil ik (wel |)in de gaten houden, want ik wil niet dat u afvalt."
    ok:
      - "Ja, ja."
      - "(Hm|O), ja."
  legs:
    ask:
      - "Hoe (is|gaat) het 's nachts met de benen, kramp of ~ onrust( of zo|)?"
      - "~ Heeft u 's nachts last van de benen, kramp of (onrustige|rusteloze) benen?"
    quiet:
      - "(Daar heb ik geen|Geen) last van."
      - "Nee, (dat heb ik niet|daar heb ik geen last van)."
    cramp:
      - "~ Kramp, ja, in mijn kuiten, dan (moet ik|spring ik) (echt |)mijn bed uit."
      - "~ Ik heb (geregeld|best vaak) kramp in mijn kuiten, daar word ik wakker van."
    stretch:
      - "Probeert u eens om voor het slapen de kuiten (even|goed) te rekken, dat (scheelt|helpt) vaak."
      - "Wat kan helpen is (rekken|de kuiten oprekken), (elke avond|even) voor u naar bed gaat."
    restless:
      - "Ik heb (zulke|van die) ~ onrustige benen, zodra ik lig (moet ik ze bewegen|begint het)."
      - "Rusteloze benen, ja, het (kriebelt|trekt) maar, en dan (ga ik maar weer lopen|moet ik er weer uit)."
    coffee:
      - "Dat zien we veel bij (nierpatiënten|nierziekten), laat u 's avonds de koffie (eens|maar eens) staan."
      - "Dat hoort (vaak|helaas) bij een nierziekte, het (scheelt|helpt) soms als u 's avonds geen koffie (neemt|drinkt)."
    will:
      - "(Ga|Zal) ik proberen."
      - "O, (oké|goed)."
      - "Dat kan ik (wel |)(doen|proberen)."
  urine:
    ask:
      - "~ Hoe gaat het (met |met het )plassen?"
      - "(Het plassen|Plassen), hoe (gaat|is) dat (de laatste tijd|nu)?"
      - "~ Hoe (is|staat) het (de laatste tijd |verder |)met het plassen?"
    normal:
      - "(Gewoon|Normaal), (net als|zoals) (altijd|anders)."
      - "Niks bijzonders."
      - "Dat gaat (goed|prima), ik plas (genoeg|gewoon)."
    night:
      - "Ik moet er 's nachts ~ (wel|zeker) $nightly_voids keer uit."
      - "Overdag (gewoon|goed), maar 's nachts moet ik ~ een keer of $nightly_voids (plassen|naar de wc)."
      - "Nou, ik (ga|moet) ~ $nightly_voids keer per nacht, dat is (wel vervelend|best lastig)."
    foam:
      - "Het schuimt (wel erg|erg|zo), (net bier|net of er zeep in zit)."
      - "Wat me (wel |)opvalt, er zit (veel|zo'n laag) schuim op de urine."
    protein:
      - "Dat schuim, dat kan eiwit zijn, dat hebben we (nagekeken|ook gemeten), daar kom ik zo op."
      - "Schuim (wijst vaak op|past bij) eiwit in de urine, (die uitslag laat ik u zo zien|daar kom ik zo op)."
    why:
      - "Dat hebben veel nierpatiënten, de urine wordt 's nachts niet zo goed ~ (geconcentreerd|ingedikt)."
      - "Dat zien we (vaak|veel) bij nierpatiënten, 's nachts blijft de (urineproductie|aanmaak van urine) dan ~ gewoon doorgaan."
    ok:
      - "O, (dat wist ik niet|op die manier)."
      - "Ja, ja."
      - "O, (oké|zo), ja."
  shunt:
    ask:
      - "~ Hoe (gaat|is) het met (de|uw) shunt?"
      - "De shunt, hoe (doet die het|loopt die) (de laatste tijd|op het moment)?"
      - "~ Hoe gaat het met het aanprikken van de shunt?"
    fine:
      - "(Goed|Prima), ze prikken (altijd|meestal) in één keer raak."
      - "(Prima|Goed), het prikken gaat (vlot|zonder problemen)."
    feel:
      - "Even voelen, ja, die trilt (mooi|goed). Dat moet u zelf ook elke dag voelen, en ~ als hij stil is, belt u meteen."
      - "Ik voel hem (mooi|goed) (trillen|snorren), blijft u dat (dagelijks|elke ochtend) controleren, en ~ belt u als u niks voelt."
    trouble:
      - "Het prikken gaat (lastiger|moeilijker), en ik moet (na afloop|daarna) (veel|steeds) langer afdrukken."
      - "Nou, ~ ze prikken (vaker|nogal eens) mis, en het afdrukken duurt (ook |)(langer|zo lang)."
    scan:
      - "Dan zit er misschien een ~ vernauwing in, ik (vraag een echo van de shunt aan|laat er een echo van maken)."
      - "Dat kan een ~ (stenose zijn, een vernauwing|vernauwing zijn), daar wil ik een (duplex van, een echo|echo van)."
    ok:
      - "(Oké|Goed)."
      - "Ja, (is goed|prima)."
  sessions:
    ask:
      - "~ Hoe (gaan|verlopen) de dialyses (zelf|de laatste tijd)?"
      - "Hoe (gaat het|gaat het nu) aan de machine, ~ drie keer (per|in de) week?"
      - "~ (Het dialyseren zelf|De dialyse zelf), hoe (gaat|verloopt) dat?"
    fine:
      - "Het (duurt lang|is een hele zit), (vier uur|zo'n ochtend), maar ~ (het gaat goed|verder gaat het wel)."
      - "Ach, ~ (ik lees wat|ik kijk wat tv), ik doe een dutje, het (is alleen een lange zit|duurt alleen zo lang)."
      - "Goed, het duurt alleen lang."
    cramp:
      - "~ Het laatste uur krijg ik (vaak|steeds) kramp, in mijn (kuiten|benen)."
      - "Op zich goed, maar ~ (aan|tegen) het eind (schiet de kramp erin|krijg ik zo'n kramp)."
    gain:
      - "Uw streefgewicht is $dry_weight, en ~ u zit daar (steeds|meestal) (zo'n|ongeveer) $fluid_gain kilo boven als u komt."
      - "Ik zie dat er tussen de dialyses $fluid_gain kilo bij komt, op een streefgewicht van $dry_weight."
    much:
      - "Dat is (best|eigenlijk te) veel om er in één keer af te halen."
      - "En dat moet er dan in (vier uur|één dialyse) weer af, dat is (veel|zwaar voor het lichaam)."
    modest:
      - "Dat is (netjes|keurig)."
      - "Dat doet u (goed|netjes)."
    ok:
      - "Ja, (ja|oké)."
      - "Ja, ik (let erop|doe mijn best)."
  exchanges:
    ask:
      - "~ Hoe gaat het (thuis |)met (de buikspoeling|het spoelen)?"
      - "(De wisselingen|De spoelingen) thuis, hoe (gaan|lopen) die?"
      - "~ Hoe (bevalt|loopt) de (buikdialyse|buikspoeling) (nu|op het moment)?"
    routine:
      - "~ (Goed|Prima), vier keer per dag, het is (net tandenpoetsen|routine geworden)."
      - "Ach, ~ je went eraan, vier zakken (per|op een) dag, ik (doe het|kan het) (bijna |)met mijn ogen dicht."
      - "Dat (loopt|gaat) wel, vier wisselingen, ik ben eraan gewend."
    clear:
      - "En (de uitloop|wat eruit komt), is dat (mooi|altijd) helder?"
      - "Is de (vloeistof|uitloop) (steeds|nog) (goed |)helder?"
    is_clear:
      - "Ja, (helemaal|altijd)."
      - "Ja, ~ (ik kijk elke keer|je kunt er de krant doorheen lezen)."
    warn:
      - "Als het ooit troebel is, of u krijgt buikpijn, dan (meteen|direct) bellen, want ~ dat kan een buikvliesontsteking zijn."
      - "U weet het, hè, bij een troebele zak of buikpijn belt u (meteen|ook 's nachts), dan denken we aan buikvliesontsteking."
    site:
      - "En de huid bij de katheter, hoe (ziet die eruit|is die)?"
      - "Hoe ziet de (huidpoort|uitgang van de katheter) eruit?"
    calm:
      - "(Netjes|Rustig)."
      - "(Goed|Mooi), ik verzorg die plek elke dag."
    red:
      - "~ Die is (een beetje|wat) rood, sinds een paar dagen."
      - "Nou, ~ (wel |)wat rood, de laatste dagen."
    swab:
      - "Dan neemt de verpleegkundige (zo|straks) een kweek af, en ~ krijgt u zalf met antibiotica mee."
      - "Daar laat ik (zo|vandaag) een kweekje van nemen, en u krijgt (alvast |)een antibioticazalf."
  infection:
    ask:
      - "~ Heeft u (nog|de laatste tijd) koorts gehad?"
      - "Bent u nog ziek geweest, ~ (met |)koorts( of zo|)?"
      - "~ Koorts, heeft u dat (nog|sinds de vorige keer) gehad?"
    no_fever:
      - "Nee(, niks|, hoor|)."
      - "Nee, (gelukkig niet|helemaal niet)."
      - "Nee, ik heb geen koorts gehad."
    graft:
      - "En (pijn|is het gevoelig) (onder in de buik, |)op de plek van de nier?"
      - "Doet het (wel eens |)pijn waar de (nieuwe |)nier zit?"
    painless:
      - "Nee, ook niet."
      - "Nee, (daar voel ik niks van|ik voel hem niet eens zitten)."
    warn:
      - "Uw (afweer|weerstand) is laag door de medicijnen, dus ~ bij koorts (altijd|echt) dezelfde dag bellen."
      - "Mocht u koorts krijgen, dan belt u (meteen|dezelfde dag), hè, want ~ uw afweer is (onderdrukt|een stuk lager)."
    knows:
      - "Ja, (dat weet ik|weet ik)."
      - "(Doe ik|Zal ik doen)."
  hands:
    ask:
      - "~ Heeft u last van trillende handen?"
      - "(Uw|De) handen, trillen die( wel eens|)?"
      - "~ Merkt u dat uw handen (trillen|wat trillen)?"
    steady:
      - "Nee(, hoor|)."
      - "Nee, (dat was alleen in het begin|die zijn rustig)."
    shaky:
      - "Ja, als ik een kopje (vasthoud|pak), dan ~ (gaat de koffie eroverheen|zie je het trillen)."
      - "Ja, ~ nu u het zegt, met een (vol |)kopje (merk ik dat|mors ik steeds)."
    why:
      - "Dat kan van de tacrolimus komen, (daar kom ik zo op|dat onthoud ik even)."
      - "(Hm|Ja), dat is een bekende bijwerking van de tacrolimus."
  pressure:
    home:
      - "En ~ de bloeddruk, wat meet u thuis (zoal|meestal|ongeveer)?"
      - "U meet thuis (ook |)de bloeddruk, hè, (wat komt daaruit|hoe hoog is die)?"
      - "~ (Dan|En) de bloeddruk, (waar zit die thuis op|hoe hoog is die thuis)?"
    reading:
      - "(Meestal|Zo) rond de ~ $systolic over $diastolic."
      - "(Vanochtend|Gisteren) was het ~ $systolic over $diastolic, en dat is het (meestal|altijd) wel zo'n beetje."
      - "Ik heb het opgeschreven, even kijken, ~ $systolic over $diastolic."
      - "(Iets van|Ongeveer) ~ $systolic over $diastolic."
    echo:
      - "$systolic over $diastolic, (ja|oké)."
      - "Ja, $systolic over $diastolic."
    clinic:
      - "~ (Dan|En) de bloeddruk, die was (net|daarnet|vandaag) $systolic over $diastolic."
      - "De (assistente|verpleegkundige) heeft (net |)uw bloeddruk gemeten, (die was|dat was) $systolic over $diastolic."
      - "Uw bloeddruk (was|is) vandaag, even kijken, ~ $systolic over $diastolic."
    is_good:
      - "Is dat goed?"
      - "En (is dat goed|wat vindt u daarvan)?"
    good:
      - "Dat is (keurig|netjes|prima), (zo wil ik hem hebben|daar ben ik blij mee)."
      - "Dat is een (heel |)(goede|mooie) bloeddruk."
      - "Daar ben ik (heel |)tevreden (mee|over)."
      - "Dat is precies waar we (willen zitten|hem willen hebben)."
    pleased:
      - "(Nou|O), dat is (mooi|fijn)."
      - "(O|Ja), daar ben ik (wel |)blij (om|mee)."
      - "Dus de bloeddruk is goed, (nou, dat is mooi|fijn)."
    high:
      - "Dat (is|vind ik) ~ (toch|echt|wel) te hoog."
      - "Dat is ~ hoger dan ik (zou willen|graag zie)."
      - "Daar ben ik ~ (nog |)niet tevreden mee, dat is te hoog."
    surprised:
      - "Te hoog? Maar ik (voel|merk) er (echt|helemaal) niks van."
      - "Is dat te hoog? Ik merk (daar|er) (zelf |)niks van."
      - "(O|Goh), te hoog, dat (voel|merk) ik dus niet."
    silent:
      - "Nee, dat (voelt|merkt) u ook niet, dat is het (lastige|verraderlijke)."
      - "Nee, daar merkt u ook niks van, maar het is wel te hoog."
    target:
      - "Voor de nierfunctie wil ik de bovendruk (graag|eigenlijk|het liefst) onder de 130 (hebben|zien)."
      - "We (mikken op|streven naar) een bovendruk onder de 130, want hoge druk, daar (slijten nieren van|kunnen nieren slecht tegen)."
    fluid:
      - "Dat komt door het vocht, als dat eraf is, dan zakt de bloeddruk (meestal|vaak) ook."
      - "Ik denk dat het door het vocht komt, dus als dat eraf gaat, dan zakt de bloeddruk ook."
    low:
      - "Dat is ~ (wel |)aan de lage kant, bent u wel eens duizelig?"
      - "Dat (is|vind ik) ~ (vrij|best) laag, heeft u last van duizeligheid?"
    dizzy:
      - "Ja, ~ als ik (snel |)opsta, dan moet ik me even vasthouden."
      - "Ja, bij het opstaan (vooral|wel)."
      - "Ja, ~ als ik (uit de stoel|overeind) kom, dan ben ik even duizelig."
    slowly:
      - "(Staat u dan rustig op|Dan rustig overeind komen), en ~ we kijken zo even naar de (pillen|tabletten)."
      - "Dan (kijk ik|kijken we) zo naar de medicijnen, en u moet (rustig|langzaam) opstaan."
    ok:
      - "Ja, ja."
      - "Ja, (oké|dat snap ik)."
      - "(Oké|Goed)."
  # lab_results
  labs_start:
    start:
      - "Dan (pak|haal) ik (even |nu )~ (de uitslagen|uw uitslagen|het lab) erbij."
      - "(Dan|Nu) gaan we (even |eens |)naar (de bloeduitslagen|uw uitslagen|het bloed) kijken."
      - "~ Er is (vorige week|van de week|laatst) bloed (geprikt|afgenomen), (de uitslag heb ik hier|ik pak het er even bij)."
      - "(Goed|Oké|Nou), ~ de uitslagen, ik draai (het scherm|mijn scherm) even naar u toe."
      - "Zullen we (dan |)(eens|even) naar ~ (het bloed|de uitslagen) kijken?"
    go:
      - "Ja, (graag|ik ben benieuwd)."
      - "Ik ben benieuwd."
      - "(Vertel|Zegt u het) maar."
      - "Ja, (spannend|kom maar op)."
  function:
    begin:
      - "Als ik (dan |)naar de nierfunctie kijk, dan (zie ik|is die)…"
      - "(Het belangrijkste|Het eerste) is (natuurlijk |)de nierfunctie, en die…"
    fear:
      - "Is het (slechter|erger)( geworden|)?"
      - "(Het is zeker achteruitgegaan, hè|Is het achteruitgegaan)?"
      - "Sorry, maar is het (slechter|minder)?"
    wait:
      - "Dat (wou|wilde) ik (net|u net) laten zien."
      - "(Ik laat het u zien|Daar kom ik nu op)."
    figure:
      - "~ Uw nierfunctie, die is nu $egfr procent, en (de vorige keer|vorige keer) was die $egfr_before."
      - "De eGFR, dat is de nierfunctie, die (was|stond op) $egfr_before en (die is nu|nu is die) $egfr procent."
      - "(De|Uw) nieren werken nu voor $egfr procent, (dat was|we komen van) $egfr_before."
      - "~ (Vorige keer|De laatste keer) zat u op $egfr_before procent nierfunctie, en nu (op|zit u op) $egfr."
      - "Ik (zie|kom op) een nierfunctie van $egfr procent, en (de vorige keer|bij de vorige controle) was dat $egfr_before."
    echo:
      - "Dus (dat|het) was $egfr_before, en (dat|het) is nu $egfr."
      - "Van $egfr_before naar $egfr."
      - "$egfr, en (dat|het) was $egfr_before, (ja, ja|ja)."
      - "Dus van $egfr_before naar $egfr."
    confirm:
      - "Ja."
      - "Ja, (dat klopt|precies)."
      - "Klopt(, ja|)."
    stable:
      - "Dat is (dus |)stabiel, (een puntje meer of een puntje minder|een puntje erbij of een puntje eraf|zo'n klein verschil), dat (zegt|is) niks."
      - "Dat schommelt altijd (een beetje|wat), dus ~ dat noem ik (gewoon |)stabiel."
      - "(Eigenlijk|In feite) is dat hetzelfde( gebleven|), en ~ stabiel, dat is (wat we willen|waar het om gaat)."
      - "Dus dat (blijft|is) (mooi|netjes) stabiel, daar ben ik (blij mee|tevreden over)."
    relief:
      - "(O|Hè|Nou), gelukkig."
      - "Dat valt (me |)(mee|alles mee)."
      - "(Pff|Nou), dat is een (opluchting|pak van mijn hart)."
      - "Gelukkig maar."
    worse:
      - "Dat is ~ (toch|helaas) (wel |)een (stuk|stukje) (achteruitgegaan|minder)."
      - "Dus (het|dat) is ~ (wel|echt) gezakt, (meer dan ik had verwacht|dat had ik liever anders gezien)."
      - "Daar zit ~ (helaas|toch) een (duidelijke |)daling in."
    dismay:
      - "(O jee|Hè, bah|Ach, nee)."
      - "Daar schrik ik (wel|toch) (van|een beetje van)."
      - "Dat valt (me |)tegen."
      - "Hm, dat is niet (zo mooi|best)."
    why:
      - "Hoe (kan|komt) dat (dan|nou)?"
      - "Waar (ligt dat dan aan|komt dat door)?"
      - "En hoe komt dat, dat het minder is?"
    console:
      - "(Ja|Tja), dat is (ook |)geen (fijn|leuk) bericht."
      - "Ja, ik had u (ook |)(liever|graag) wat anders verteld."
      - "Ja, dat is (ook |)niet wat u wilt horen, dat (snap|begrijp) ik."
    drugs:
      - "Het kan de ziekte zelf zijn, maar ~ soms (ligt het aan|zijn het) medicijnen, daar (vraag ik zo naar|kom ik zo op)."
      - "Dat weet ik nog niet, ik wil zo (even |)(horen|nagaan) wat u allemaal slikt."
    sugar:
      - "Het is vooral de ~ (suikerziekte|diabetes), die beschadigt (in de loop van de jaren|heel langzaam) de filtertjes."
      - "Dat is de schade van ~ (jaren|al die jaren) (suiker|diabetes), daar gaan de filtertjes van kapot."
    vessels:
      - "Het zijn vooral de kleine vaatjes in de nier, die ~ (zijn versleten|hebben geleden) door (jaren |de )hoge bloeddruk."
      - "Dat is ~ (slijtage van|schade aan) de vaatjes in de nier, door al die jaren hoge bloeddruk."
    iga:
      - "Het is de ziekte zelf, die IgA-nefropathie, die (geeft|maakt) littekens in de filtertjes."
      - "Dat komt door de IgA-nefropathie, die ontsteking laat littekens achter in de filters."
    cysts:
      - "Het zijn de cysten, die groeien (door|langzaam) en die (verdringen|verdrukken) het gezonde weefsel."
      - "Dat hoort bij cystenieren, die cysten worden groter en dan blijft er minder nier over."
    dialysis_fear:
      - "Maar moet ik ~ (straks|binnenkort) aan de dialyse?"
      - "Betekent die uitslag dat ik ~ moet (gaan |)dialyseren?"
      - "Maar ~ dialyse, (zit dat eraan te komen|moet ik daar bang voor zijn)?"
    not_yet:
      - "Nee, dat (is nu niet aan de orde|speelt nu niet), daar beginnen we pas mee (rond|bij) de tien procent."
      - "Nu niet, nee, dat (is pas nodig|hoeft pas) bij (zo'n|ongeveer) tien procent, en daar zit u ruim boven."
    ok:
      - "Ja, ja."
      - "(Oké|Ja), ik (snap|begrijp) het."
      - "(Ja|Hm), oké."
  creatinine_term:
    figure:
      - "~ Het creatinine (is|zit op|staat op) $creatinine."
      - "Daar hoort een creatinine (bij van $creatinine|van $creatinine bij)."
      - "En (hier|daaronder) ziet u het creatinine, $creatinine."
    what:
      - "Crea… wat (is dat ook alweer|was dat ook weer)?"
      - "Dat (weet ik nooit|vergeet ik steeds), moet dat nou hoog of laag( zijn|)?"
      - "Sorry, (dat woord|creatinine), dat zegt me ~ (niks|niet zoveel)."
    waste:
      - "Dat is een ~ afvalstof (uit|van) de spieren, en die (halen de nieren eruit|plast u normaal uit)."
      - "Creatinine is ~ (afval|een afvalstof) van uw spieren, en de nieren moeten dat (opruimen|uit het bloed halen)."
    lower:
      - "(Dus hoe|Hoe) lager, hoe beter, en ~ (met|uit) dat getal berekenen we die nierfunctie."
      - "Dat wil je (dus |)laag hebben, en daar rekenen we de nierfunctie mee uit."
    got_it:
      - "O, (zo|op die manier)."
      - "(Ah|O ja), (nu snap ik het|dan begrijp ik het)."
      - "Laag is goed, (oké|dat onthoud ik)."
  graft:
    figure:
      - "~ Uw creatinine, dat is $creatinine, en (vorige keer|de vorige keer) was (het|dat) $creatinine_before."
      - "(Eerst|Om te beginnen) het creatinine, dat was $creatinine_before en dat is nu $creatinine."
      - "Het creatinine is (nu|deze keer) $creatinine, (we komen van|dat was) $creatinine_before."
    echo:
      - "Dus (dat|het) was $creatinine_before, en (dat|het) is nu $creatinine."
      - "Van $creatinine_before naar $creatinine, (ja|ja, ja)."
    stable:
      - "Dat is (mooi |)stabiel, een nierfunctie van $egfr procent, dus ~ de nier doet het (goed|prima)."
      - "De nier doet het dus (gewoon|onveranderd) goed, de nierfunctie is (zo'n|ongeveer) $egfr procent."
    relief:
      - "(Hè|O), (gelukkig|fijn)."
      - "Daar ben ik blij (om|mee)."
      - "Gelukkig, het blijft toch elke keer spannend."
    worse:
      - "Dat is ~ (wel|toch) een (duidelijke|flinke) stijging, dus de nier werkt (wat |)minder."
      - "Het is dus ~ (opgelopen|gestegen), en dat betekent dat de nier het (nu |)minder doet."
    rejection:
      - "Is het ~ afstoting?"
      - "Hij wordt toch niet ~ afgestoten?"
      - "O jee, (is dat|betekent dat) ~ afstoting?"
    level:
      - "Dat denk ik niet, ik zie (namelijk |)een ~ andere (verklaring|oorzaak)."
      - "Waarschijnlijk niet, ik denk dat het ~ ergens anders aan ligt."
    unknown:
      - "Dat kan, maar het kan ook ~ een virus zijn, of dat de urine niet goed (wegloopt|weg kan)."
      - "Dat weet ik nog niet, het kan ook iets anders zijn, ~ een virus( bijvoorbeeld|), of (stuwing|een afvoer die dichtzit)."
    scan:
      - "Ik wil deze week (nog |)een echo en extra bloed, en als daar niks uit komt, dan nemen we een ~ biopt."
      - "We doen deze week een echo en (nog wat|extra) bloedonderzoek, en als dat niks oplevert, ~ een biopsie."
    biopsy:
      - "Moet ik dan weer ~ (geopereerd worden|onder het mes)?"
      - "Is dat een ~ operatie?"
    needle:
      - "Nee, nee, dat is een prik met (plaatselijke |)verdoving, dan halen we er een (heel |)klein stukje uit."
      - "Nee hoor, dat gaat met een naald, we verdoven de huid en nemen een (piepklein|klein) stukje weefsel."
    ok:
      - "Ja, (nou ja, |)wat moet, dat moet."
      - "Ja, als het moet, dan moet het."
  trough:
    figure:
      - "~ De spiegel van de tacrolimus, die (is|was) $tacrolimus_level."
      - "(Uw|De) tacrolimusspiegel, die (zit op|is) $tacrolimus_level."
      - "We hebben (ook |)de tacrolimus gemeten in het bloed, die is $tacrolimus_level."
    good:
      - "Dat is (precies |)goed, we willen tussen de vijf en de zeven zitten."
      - "Die moet tussen de vijf en de zeven zitten, dus dat is (prima|keurig)."
    fine:
      - "Dus (die|dat) is goed, (nou, dat is mooi|fijn)."
      - "(O|Nou), mooi."
    high:
      - "Dat is ~ te hoog, ik wil hem (eigenlijk |)tussen de vijf en de zeven hebben."
      - "Die hoort tussen de vijf en de zeven te zitten, dus dat is ~ (echt|een stuk) te hoog."
    timing:
      - "Had u de capsules die ochtend (misschien |)al ingenomen, voor het prikken?"
      - "Had u (toevallig |)de capsules al op toen u ging prikken?"
    after:
      - "Nee, (pas |)daarna."
      - "Nee, ik neem ze altijd mee, en ~ dan neem ik ze na het prikken."
    harm:
      - "Dan is het een echte dalspiegel, en te veel is (niet goed|slecht) voor de nier."
      - "Dan klopt de meting (dus|wel), en ~ van zo'n hoge spiegel heeft de nier (last|te lijden)."
    cause:
      - "Heeft u de laatste tijd nieuwe medicijnen gekregen, of grapefruit (gegeten|gehad)?"
      - "Is er een medicijn bij gekomen, of eet u wel eens grapefruit?"
    nothing_new:
      - "Nee, (dat niet|niks van dat alles)."
      - "Nee, daar let ik (wel|goed) op."
  adequacy:
    figure:
      - "~ De dialyse (zelf |)doet het goed, de Kt/V is $kt_v."
      - "U (wordt goed gespoeld|dialyseert voldoende), (ik zie|we meten) een Kt/V van $kt_v."
      - "(Eerst|Om te beginnen) de Kt/V, die is $kt_v, en dat is (goed|voldoende)."
    what:
      - "De wat?"
      - "Ka-tee-wat?"
      - "Dat zegt me ~ (even |)niks, (hoor|dokter)."
    measure:
      - "Sorry, dat (is een maat voor|getal zegt) ~ hoeveel afvalstoffen we eruit halen, en dat is bij u genoeg."
      - "Dat is ~ (vaktaal|dokterstaal), sorry, het zegt hoe schoon uw bloed wordt, en dat is bij u in orde."
    good:
      - "(O|Nou), (mooi|fijn)."
      - "Dat is (mooi|fijn)."
      - "(Oké|Ah), gelukkig."
  protein:
    little:
      - "~ In de urine zit (bijna geen|nauwelijks) eiwit, $proteinuria gram, dat is (gunstig|mooi)."
      - "(De|Uw) urine is goed, daar zit maar $proteinuria gram eiwit (per dag|per etmaal) in."
      - "Eiwit verliest u (haast niet|nauwelijks), $proteinuria gram per dag, dus dat is (goed|prima)."
    fine:
      - "Mooi."
      - "(O|Nou), fijn."
      - "Oké."
    much:
      - "In de urine zit ~ (wel |nog )te veel eiwit, $proteinuria gram (per dag|in een etmaal)."
      - "U verliest (wel |nog )(aardig wat|te veel) eiwit (met|via) de urine, $proteinuria gram per dag."
      - "Dan de urine, daar zit $proteinuria gram eiwit per dag in, en dat is te veel."
    eggs:
      - "Moet ik dan ~ (minder|geen) eieren eten?"
      - "Eiwit? (Maar ik|Ik) eet (bijna nooit|haast geen) eieren."
    not_eggs:
      - "Nee, met eieren heeft het niks te maken, het is eiwit uit uw (eigen |)bloed."
      - "Nee, nee, dat ligt niet aan (de |)eieren, dit komt uit het bloed."
    sieve:
      - "De nier is (een soort|net een) zeef, en bij u zijn de gaatjes ~ (wat |)te groot."
      - "De filtertjes in de nier (horen dat tegen te houden|moeten dat tegenhouden), maar die zijn ~ (een beetje |)lek."
      - "U moet de nier zien als een ~ koffiefilter waar gaatjes in zitten, dan (lekt|komt) er wat door."
    matters:
      - "En hoe minder er lekt, hoe langer de nieren (meegaan|het volhouden)."
      - "Dat eiwit wil je zo laag mogelijk hebben, want dan gaan de nieren langer mee."
    ok:
      - "Dus het lekt, (ja, ja|zeg maar)."
      - "Ja, ja, dus dat eiwit, dat lekt er (gewoon |)door."
      - "O, (zo|zit dat zo), ja."
  potassium_result:
    normal:
      - "Het kalium is $potassium, en dat is (goed|prima|netjes)."
      - "Kalium, $potassium, (niks mis mee|dat is goed)."
      - "(Uw|Het) kalium is (prima|gewoon goed), $potassium."
    fine:
      - "Oké."
      - "Mooi( zo|)."
      - "Fijn."
    high:
      - "Het kalium is ~ (wel |)te hoog, dat is $potassium."
      - "Wat me ~ (niet bevalt|opvalt) is het kalium, $potassium, dat is te hoog."
      - "Uw kalium (zit op|is) $potassium, en dat (vind ik|is) te hoog."
    echo:
      - "(O|Hm), het kalium is te hoog."
      - "(O, te hoog|Te hoog, ja, ja)."
    calcium:
      - "Maar kalium is toch (juist |)goed voor de botten?"
      - "Kalium, dat is ~ kalk, toch, (van de melk|voor de botten)?"
    not_calcium:
      - "Nee, dat is calcium, (dat klinkt bijna hetzelfde|dat haalt iedereen door elkaar). Kalium is een zout uit het eten."
      - "U bedoelt calcium, kalium is (wat|iets) anders, dat is een (zout|mineraal) uit de voeding."
    heart:
      - "Van te veel kalium (voelt|merkt) u niks, maar het hart kan daardoor wel ~ (onregelmatig gaan kloppen|van slag raken)."
      - "Als het kalium (verder stijgt|nog hoger wordt), dan kunt u ~ hartritmestoornissen krijgen, zonder dat u het voelt aankomen."
    oh:
      - "(O|Oei), dat (wist ik niet|klinkt niet best)."
      - "Oei."
      - "Dat moeten we niet hebben."
    food:
      - "We kijken (zo|straks) (nog even|samen) of dat uit het eten komt."
      - "Vaak zit het in het eten, daar (kom ik straks op|hebben we het zo over)."
  phosphate_result:
    normal:
      - "Het fosfaat is $phosphate, en dat is (netjes|goed|keurig)."
      - "Fosfaat $phosphate, (daar ben ik blij mee|dat is prima)."
    fine:
      - "Dus dat is goed, (mooi|nou, fijn)."
      - "O, (mooi|fijn)."
    high:
      - "(Het|Uw) fosfaat is (aan de hoge kant|te hoog), dat is $phosphate."
      - "Dan het fosfaat, dat is $phosphate, en dat is (echt |)te hoog."
      - "Ik zie een fosfaat van $phosphate, dat moet (wel |)omlaag."
    harm:
      - "Wat doet dat (dan|precies)?"
      - "En (waarom is dat erg|wat kan dat voor kwaad)?"
    vessels:
      - "Op den duur gaan de bloedvaten daarvan verkalken, en ~ de botten worden (zwakker|brozer)."
      - "Dat slaat (op termijn |)neer in de vaten, en het is (slecht|niet goed) voor (de|uw) botten."
    itch:
      - "En die jeuk (van u |)kan er ook (mee te maken hebben|erger van worden)."
      - "Het (geeft|verergert) ook jeuk, dus dat (past wel|kan meespelen)."
    ok:
      - "O, (oké|zo)."
      - "Hm, (oké|ja)."
      - "Dat wist ik niet."
  blood_count:
    normal:
      - "~ Het Hb, het bloedgehalte, is $haemoglobin, en dat is (voor u prima|goed genoeg)."
      - "Uw (bloedgehalte|Hb) is $haemoglobin, daar ben ik tevreden (mee|over)."
      - "Het (Hb|bloedgehalte) is (op peil|in orde), dat is $haemoglobin."
    not_that:
      - "Dus daar komt de moeheid niet door, die hoort ~ (helaas|vaak) bij de nierziekte zelf."
      - "Daar ligt het dus niet aan dat u zo moe bent, dat is ~ (denk ik|waarschijnlijk) toch de nierziekte( zelf|)."
    pity:
      - "(Hm|Tja), jammer."
      - "Ik had (gehoopt|zo gehoopt) dat er een pilletje voor was."
      - "Tja."
    fine:
      - "Dus dat is goed, (ja|mooi)."
      - "(O|Nou), fijn."
    low:
      - "U heeft ~ bloedarmoede, het Hb is (maar |)$haemoglobin."
      - "Uw Hb is (gezakt naar|nog maar) $haemoglobin, dus u heeft bloedarmoede."
      - "Ik zie (wel |)~ bloedarmoede, het (bloedgehalte|Hb) (zit op|is) $haemoglobin."
    so_tired:
      - "Ben ik daarom zo moe?"
      - "(O, komt|Komt) daar die moeheid (dan |)vandaan?"
      - "Kan ik daar zo ~ (moe|futloos) van zijn?"
    hormone:
      - "(Dat speelt zeker mee|Voor een deel wel), de nieren maken een hormoon voor de aanmaak van bloed, en ~ daar heeft u te weinig van."
      - "Ja, (dat denk ik wel|dat kan goed), zieke nieren maken te weinig van het hormoon dat u nodig heeft voor de rode bloedcellen."
    iron:
      - "(Dat speelt zeker mee|Voor een deel wel), en ~ u heeft te weinig ijzer, het ferritine is $ferritin."
      - "Ja, (dat denk ik wel|dat kan goed), uw ijzervoorraad is ook laag, een ferritine van $ferritin."
    ok:
      - "(O, dus|Dus) dat is het, ik dacht al, (wat is dat toch|dit is niet gewoon)."
      - "Ja, ja, dan snap ik (het|dat) wel."
    bleeding:
      - "Heeft u (wel eens|de laatste tijd) bloed bij de ontlasting gezien, of zwarte ontlasting?"
      - "Is de ontlasting wel eens zwart, of zit er bloed bij?"
    none_seen:
      - "Nee, dat (heb ik niet gezien|is me niet opgevallen)."
      - "Nee, (dat niet|nooit)."
  parathyroid:
    high:
      - "Het PTH, het hormoon van de bijschildklieren, is ~ (opgelopen|gestegen) naar $pth."
      - "(Uw|De) bijschildklieren werken ~ te hard, het PTH is $pth."
    thyroid:
      - "Heb ik het nou ook aan mijn schildklier?"
      - "Mijn schildklier? Daar (heb ik nooit wat aan gehad|was toch niks mee)."
    beside:
      - "Nee, de bijschildklieren, dat zijn vier (kleine |)kliertjes die (erachter|daarachter) liggen."
      - "Niet de schildklier zelf, het zijn vier (kleine |)kliertjes (vlak |)daarachter."
    bones:
      - "U (heeft|maakt) te weinig actief vitamine D, en dan gaan die kliertjes kalk uit de botten halen."
      - "De nieren maken te weinig actief vitamine D, en dan halen de bijschildklieren kalk uit uw botten."
    ok:
      - "(O|Goh), oké."
      - "Wat (er|daar) allemaal niet bij komt kijken."
  acid:
    low:
      - "Uw bloed is ~ (wat|een beetje) zuur, het bicarbonaat is $bicarbonate en dat hoort boven de 22 te zijn."
      - "Het bicarbonaat is $bicarbonate, dat moet boven de 22 zijn, dus het bloed is (wat|iets) te zuur."
    stomach:
      - "Zuur? Bedoelt u ~ (mijn maag|van de maag)?"
      - "Komt dat (dan |)uit mijn maag, (dat zuur|of zo)?"
    blood:
      - "Nee, (met de maag heeft het niks te maken|dat staat los van de maag)."
      - "Nee, niet de maag, (echt |)het bloed."
    why:
      - "De nieren raken het zuur niet goed (meer |)kwijt, en ~ dat is slecht voor spieren en botten."
      - "Normaal plast u dat zuur uit, nu blijft het achter, en ~ daar lijden de botten en de spieren onder."
    ok:
      - "Te zuur, (ja, ja|goh)."
      - "O, (oké|zo)."
  sugar:
    figure:
      - "~ De suiker over de (lange termijn|laatste maanden), het HbA1c, (dat is|zit op) $hba1c."
      - "Voor de diabetes hebben we (ook |)het HbA1c (geprikt|bepaald), dat is $hba1c."
      - "Uw (langetermijnsuiker|gemiddelde suiker), het HbA1c, is $hba1c."
    good:
      - "(Dat|De suiker) is (netjes|goed) ingesteld."
      - "Dat is goed, daar hoeven we niks aan te doen."
    effort:
      - "Ik doe (ook |)mijn best."
      - "Ja, ik let er (ook |)(goed|echt) op."
      - "Mooi."
    high:
      - "Dat is ~ te hoog, ik vraag of de diabetesverpleegkundige u (even |)belt."
      - "Dat moet (echt|wel) ~ lager, ik laat de diabetesverpleegkundige contact (met u |)opnemen."
    admits:
      - "Ja, daar was ik al bang voor."
      - "Ja, dat ~ (dacht|vermoedde) ik al."
  future:
    raise:
      - "Met deze nierfunctie moeten we het (ook|toch) hebben over ~ (later|de toekomst), als de nieren het niet meer (redden|doen)."
      - "Ik wil (ook |)even vooruitkijken, want er komt een moment dat de nieren het ~ niet meer (bijhouden|aankunnen)."
      - "Dan iets ~ (lastigers|moeilijks), we moeten (gaan |)bedenken wat we doen als de nieren (ermee ophouden|het opgeven)."
    when:
      - "Hoe lang duurt (het nog voor het zover is|dat nog, denkt u)?"
      - "Wanneer (is dat dan|zou dat zijn)?"
    months:
      - "Met deze klachten duurt dat niet lang meer, we moeten het nu (gaan |)voorbereiden."
      - "Als ik uw klachten hoor, ~ dan is het bijna zover, dus we moeten nu (kiezen|aan de slag)."
    falling:
      - "Met deze nierfunctie denk ik ~ (toch wel |)binnen een jaar."
      - "Precies weet ik het niet, maar ~ waarschijnlijk (wel |)binnen een jaar."
    unsure:
      - "Dat is ~ (lastig|moeilijk) te zeggen, misschien een jaar, misschien langer, maar de voorbereiding kost tijd."
      - "Het kan (best |)nog een jaar duren, of langer, maar ik wil het ~ op tijd geregeld hebben."
    ask:
      - "~ U heeft de voorlichting gehad over (dialyse en zo|de mogelijkheden), hoe (denkt u erover|kijkt u daar nu tegenaan)?"
      - "U bent bij de verpleegkundige geweest voor (uitleg|voorlichting) over dialyse, waar (denkt u zelf aan|gaat uw voorkeur naar uit)?"
    home:
      - "Als het moet, dan (liever|het liefst) thuis, met die ~ buikspoeling."
      - "~ Dat met die zakken, via de buik, dat lijkt me het beste, dan (kan ik thuisblijven|ben ik gewoon thuis)."
    catheter:
      - "Peritoneale dialyse, ja, dat kan, dan krijgt u een paar weken van tevoren een (slangetje|katheter) in de buik."
      - "Dat kan (goed|bij u prima), daarvoor plaatsen we een katheter in de buik, een paar weken voor u begint."
    centre:
      - "~ Dan (liever|maar) hier in het ziekenhuis, aan de machine, thuis (wil ik dat gedoe niet|durf ik dat niet)."
      - "~ Ik denk (toch |)in het ziekenhuis, aan zo'n apparaat, dan is er (tenminste |)iemand bij."
    shunt:
      - "Hemodialyse dus, dan heeft u een shunt nodig, (daarvoor|en dan) verwijs ik u naar de vaatchirurg."
      - "Dan (stuur ik u naar|maak ik een afspraak bij) de vaatchirurg, voor een shunt."
    what:
      - "Is dat zo'n ~ (buisje|veertje), (net als bij het hart|zo'n stent)?"
      - "Een stent, (zegt|bedoelt) u?"
    vein:
      - "Nee, een shunt, dan (maken|zetten) ze in uw arm een ader aan een slagader vast, en die ader wordt dan dik genoeg om aan te prikken."
      - "Nee, dat is wat anders, bij een shunt verbinden we een ader met een slagader, in de arm, zodat we daar goed kunnen (prikken|aanprikken)."
    no_dialysis:
      - "Ik heb er (lang|veel) over nagedacht, maar ~ ik wil het niet, dialyse, niet op mijn leeftijd."
      - "Eerlijk gezegd, ~ dat dialyseren, dat hoeft voor mij niet meer, (op mijn leeftijd|ik heb een mooi leven gehad)."
    respect:
      - "Dat is een (heel |)begrijpelijke keuze, dan gaan we door met medicijnen en dieet, en ~ u mag er altijd op terugkomen."
      - "Dat respecteer ik, we blijven u (gewoon |)behandelen, met pillen en dieet, en als u zich bedenkt dan kan dat."
    undecided:
      - "~ Ik weet het (gewoon |)nog niet, ik schuif het (een beetje|steeds) voor me uit."
      - "~ Het was zoveel (informatie|tegelijk), ik ben er nog niet uit."
    visit:
      - "Het hoeft ook niet vandaag, ik regel dat u eens (praat|kunt praten) met iemand die (zelf|al) dialyseert."
      - "Dat (snap ik|mag), u hoeft nu niks te (kiezen|beslissen), ik breng u in contact met iemand die al dialyseert."
    soon:
      - "Dat snap ik, maar met uw klachten moeten we de volgende keer wel kiezen, dus ik regel snel een gesprek met iemand die al dialyseert."
      - "Met deze klachten kunnen we niet lang wachten, ik zorg dat u (snel|deze week nog) iemand spreekt die dialyseert, en dan beslissen we de volgende keer."
    ok:
      - "(Goed|Oké)."
      - "Ja, (dat is goed|goed)."
      - "(Goed|Oké), dank u."
  donor:
    ask:
      - "~ Het (mooiste|beste) is (natuurlijk |)een transplantatie, is er iemand die een nier zou willen (geven|afstaan)?"
      - "Nog beter dan dialyse is een nier van een levende donor. Heeft iemand (in uw omgeving |)dat (al eens |)aangeboden?"
    partner:
      - "Ja, ~ ik, dat heb ik (al zo vaak|meteen) gezegd."
      - "Ja, ~ ik wil dat (wel|graag) doen, maar {hij|ze} vindt het (moeilijk|maar niks)."
    sibling:
      - "Ja, ~ mijn (zus|broer), maar ik vind het (moeilijk|nogal wat) om dat aan te nemen."
      - "Ja, mijn (broer|zus) wil wel, maar ja, ~ snijden in een gezond mens, dat vind ik (nogal wat|lastig)."
    screen:
      - "Een donor wordt (helemaal|heel goed) nagekeken, en ~ het gaat alleen door als het veilig is, ik meld u aan bij het transplantatieteam."
      - "We doen het alleen als het veilig is voor de donor, dat zoekt het transplantatieteam (eerst|goed) uit, daar verwijs ik u naartoe."
    nobody:
      - "Nee, en dat ~ (vraag je ook niet zomaar|durf ik ook niet te vragen)."
      - "~ Nee, ik heb het er met niemand over (gehad|durven hebben)."
    help:
      - "Dat is ook (moeilijk|lastig), maatschappelijk werk kan daarbij helpen, en ik start (vast|alvast) de onderzoeken voor de wachtlijst."
      - "Daar kan onze maatschappelijk werker bij helpen, en ~ intussen (beginnen we met|doen we) de onderzoeken voor de wachtlijst."
    ok: ["Ja, (dat is goed|doet u dat maar).", "(Goed|Oké), dank u.", "Dat is goed."]
  # medication
  drugs_start:
    start:
      - "~ Dan (de|uw) medicijnen, ik pak (de lijst|het lijstje) er even bij."
      - "(Laten we|Dan wil ik) (even|nu) naar (de medicatie|uw medicijnen|de pillen) kijken."
      - "(Goed|Oké), dan (kom ik bij|gaan we naar) ~ (de|uw) medicijnen."
      - "Ik (loop|neem) (ook |nog )even (de medicijnlijst|uw pillen|de medicatie) met u door."
      - "Even kijken wat u ~ (allemaal|op dit moment|nu) (slikt|gebruikt)."
    go:
      - "Ja, (dat is goed|is goed)."
      - "Ja, dat is (een hele lijst|nogal wat), (hè|hoor)."
      - "Ja, (doet u maar|prima)."
  review:
    ask:
      - "~ De lisinopril, $lisinopril milligram, die (neemt|slikt|gebruikt) u nog?"
      - "Ik heb hier lisinopril staan, $lisinopril milligram, (klopt dat nog|neemt u die nog)?"
      - "~ U (heeft|gebruikt) nog (steeds |)$lisinopril milligram lisinopril, (hè|toch)?"
    mixed:
      - "Is dat die ~ (plaspil|waar ik zo van moet plassen)?"
      - "Dat is de plaspil, (toch|hè)?"
    which:
      - "Welke is dat, ik ken ze alleen ~ aan (het doosje|de kleur)."
      - "Die namen, ~ (die onthoud ik nooit|daar kom ik niet uit), waar is die voor?"
    other:
      - "Nee, dat is de furosemide, deze is voor de bloeddruk en (voor |)de nieren."
      - "Nee, de plaspil is furosemide, ik bedoel die voor de bloeddruk en de nieren."
    purpose:
      - "Die is voor de bloeddruk, en die (beschermt ook|is ook goed voor) de nieren."
      - "Dat is de ACE-remmer, voor de bloeddruk en om de nieren te (sparen|beschermen)."
    oh_that:
      - "O, die, ja, die (neem|slik) ik."
      - "O ja, die (heb ik|neem ik), 's (ochtends|morgens)."
    takes:
      - "Ja, (elke ochtend|'s morgens)."
      - "Ja, (die neem ik|gewoon) bij het ontbijt."
      - "Ja hoor, 's ochtends."
    echo:
      - "'s Ochtends, ja, (dat is goed|dat klopt)."
      - "Elke ochtend, (dat is goed|prima)."
  rejection_drugs:
    ask:
      - "~ Vertelt u (zelf |)eens, wat (neemt|slikt) u nu tegen (de |)afstoting?"
      - "Wat (gebruikt|neemt) u (nu|op het moment) (precies |)tegen afstoting?"
    tacrolimus:
      - "De tacrolimus, twee keer (per dag |)~ $tacrolimus milligram."
      - "Tacrolimus, ~ $tacrolimus milligram 's ochtends en (ook |)$tacrolimus 's avonds."
      - "De tacrolimus, 's ochtends en 's avonds om acht uur, ~ $tacrolimus milligram."
    others:
      - "En die ~ myco… mycofenolaat, twee keer $mycophenolate, en $prednisolone milligram prednisolon."
      - "En dan nog $prednisolone milligram prednisolon, en twee keer $mycophenolate van die ~ mycofenolaat."
    right:
      - "(Klopt|Dat klopt) (helemaal|precies)."
      - "Zo (heb ik het ook staan|staat het hier ook)."
      - "U kent het (beter dan ik|uit uw hoofd)."
    lower:
      - "Vanwege die spiegel gaan we met de tacrolimus (omlaag|terug), naar twee keer ~ $tacrolimus_new milligram."
      - "Met die spiegel (verlaag ik de tacrolimus|moet de tacrolimus omlaag), dat wordt ~ $tacrolimus_new milligram, twee keer per dag."
    safe:
      - "Is de nier dan (nog |)wel ~ (genoeg |)beschermd?"
      - "Kan dat (wel|zomaar), is dat nog genoeg voor de nier?"
    enough:
      - "Ja, (ruim|dat is ruim) voldoende, en ~ we meten het (na|gewoon na)."
      - "(Ja|Zeker), er blijft genoeg over, en ik controleer de spiegel( weer|)."
  adherence:
    ask:
      - "~ Vergeet u ze wel eens, (de pillen|de medicijnen|die tabletten)?"
      - "Schiet er wel eens een (pil|tablet) bij in?"
      - "~ Komt het (wel eens |)voor dat u uw medicijnen (een keer overslaat|vergeet)?"
      - "Gebeurt het wel eens dat u uw (pillen|medicijnen) vergeet?"
    never:
      - "Nee, ik heb zo'n ~ (weekdoos|doos met vakjes), dat (gaat goed|werkt prima)."
      - "Nee, (nooit|eigenlijk nooit), dat zit (erin|er zo in)."
      - "Nee, ze (staan|liggen) (naast de koffie|op tafel), dus ~ ik kan er niet omheen."
      - "Nee, daar ben ik (heel |)(trouw|precies) in."
    praise:
      - "(Heel|Hartstikke) goed."
      - "(Mooi|Goed), houden zo."
      - "Dat is (mooi|heel goed)."
    denies:
      - "Nou, (bijna|haast) nooit."
      - "Dat valt (wel |)mee."
    corrects:
      - "(Nou|Ho ho), die van 's avonds (liggen er|vind ik) de volgende ochtend (geregeld|best vaak) nog."
      - "Dat is niet waar, (hoor|dokter), 's avonds vergeet {hij|ze} ze (geregeld|best vaak)."
    admits:
      - "Ja, ~ die van 's avonds (wel eens|soms), als ik (weg ben|op de bank in slaap val)."
      - "~ (Eerlijk gezegd|Soms) wel, ja, 's avonds (schiet het er wel eens bij in|denk ik er niet altijd aan)."
      - "'s Avonds soms, ja."
    risk:
      - "Bij u telt (echt |)elke dosis, want ~ anders kan er afstoting (ontstaan|komen)."
      - "Daar ben ik (wel |)streng in, overslaan geeft (risico|kans) op afstoting."
    alarm:
      - "Zet u (anders|eens) een (wekker|alarm) op uw telefoon, (elke avond|steeds) op dezelfde tijd."
      - "Wat (veel mensen|vaak) helpt is een (wekkertje|herinnering) op de telefoon."
    will:
      - "(Ja, dat|Dat) (is een idee|kan ik doen)."
      - "(Goed|Oké), doe ik."
  ace_cough:
    ask:
      - "~ U (slikt|gebruikt) lisinopril, heeft u daar (bijwerkingen|last) van?"
      - "Merkt u (iets van |)bijwerkingen van de lisinopril?"
    tickle:
      - "Dat weet ik niet, ik heb wel al maanden zo'n ~ (droge hoest|kriebelhoest)."
      - "Nou, ik hoest (wel |)(steeds|veel), zo'n ~ droge kriebel, al maanden, maar of dat daarvan komt?"
    known:
      - "Dat is een (heel |)bekende bijwerking (van dat middel|daarvan)."
      - "Dat kan er (heel goed|zeker) van komen, dat zien we (vaker|geregeld)."
    switch:
      - "Dan stoppen we met de lisinopril, en krijgt u losartan, $losartan_new milligram, dat doet hetzelfde maar dan zonder hoest."
      - "Ik zet u over op losartan, $losartan_new milligram, dat beschermt net zo goed en daar hoest u niet van."
    pressure:
      - "En als de bloeddruk daarmee te hoog blijft, dan (verhogen we|verhoog ik) (de volgende keer|bij de controle) de dosis."
      - "Blijft de bloeddruk (dan |)zo hoog, dan (hoog ik|hogen we) de losartan de volgende keer op."
    add_later:
      - "Blijft de bloeddruk daarmee te hoog, dan komt er de volgende keer (iets|wat) bij."
      - "En als de bloeddruk te hoog blijft, dan doen we er de volgende keer (iets|wat) bij."
    both:
      - "Dus die losartan komt er (dan |)bij?"
      - "En die nieuwe neem ik dan ~ samen met die andere?"
    instead:
      - "Nee, die komt ervoor in de plaats, dus ~ (nooit|niet) allebei."
      - "Nee, nee, de oude gaat (weg|terug naar de apotheek), u neemt alleen de nieuwe."
    ok:
      - "(Oké|Goed), (duidelijk|prima)."
      - "Is goed."
  water_tablet:
    start:
      - "Voor dat vocht (krijgt u|geef ik u) een plastablet, furosemide, $furosemide_new milligram in de ochtend."
      - "Ik wil (beginnen|starten) met een plaspil, voor die enkels, $furosemide_new milligram furosemide, 's ochtends."
    double:
      - "Voor dat vocht gaat de plastablet omhoog, de furosemide, van $furosemide naar ~ $furosemide_new milligram 's ochtends."
      - "U heeft 's ochtends $furosemide milligram furosemide, de plaspil, en daar maak ik ~ $furosemide_new van, voor die enkels."
    echo:
      - "Dus $furosemide_new milligram, en dat (neem|slik) ik 's ochtends."
      - "'s Ochtends $furosemide_new milligram, ja."
    toilet:
      - "(Zit ik dan de hele dag op de wc|Loop ik dan de hele dag te plassen)?"
      - "Kan ik dan nog wel ~ de deur uit?"
    hours:
      - "De eerste uren moet u vaak, maar ~ 's middags is het (wel |)(uitgewerkt|over)."
      - "Het werkt een paar uur, dus 's ochtends (in de buurt van een wc blijven|even thuisblijven), en daarna (gaat het wel|kunt u weg)."
    weigh:
      - "Weegt u zich (thuis |)(elke ochtend|elke morgen) even, en ~ belt u als het gewicht blijft stijgen."
      - "En elke ochtend op de weegschaal, als het gewicht (toch |)oploopt, dan wil ik het (horen|weten)."
    ok:
      - "(Doe ik|Zal ik doen)."
      - "(Ja|Oké), (goed|prima)."
  dialysis_fluid:
    weight:
      - "Voor dat vocht (geef ik geen pil|helpt een pil niet), ik verlaag uw streefgewicht naar ~ $dry_weight_new."
      - "Dat vocht lossen we niet met pillen op, we gaan met het streefgewicht naar ~ $dry_weight_new kilo."
    diet:
      - "Moet ik dan ~ (afvallen|op dieet|gaan lijnen)?"
      - "Dus ik moet ~ minder (gaan |)eten?"
    water:
      - "Nee, nee, het is (alleen |)water, de machine (haalt|trekt) er (gewoon |)wat meer af."
      - "Nee, blijft u (vooral|gewoon) eten, we halen alleen wat meer vocht weg."
    bag:
      - "Voor dat vocht vervangen we één zak per dag door een sterkere, die trekt meer water aan."
      - "Ik wil dat u één keer per dag een (zwaardere|sterkere) zak (neemt|gebruikt), dan komt er meer vocht mee."
    ok:
      - "(O|Ah), (oké|goed)."
      - "Ja, (dat is goed|prima)."
  pressure_drugs:
    more_lisinopril:
      - "Voor de bloeddruk (gaat|mag) de lisinopril omhoog, van $lisinopril naar ~ $lisinopril_new milligram."
      - "Omdat de bloeddruk te hoog is, (verhoog|verdubbel) ik de lisinopril, van $lisinopril naar ~ $lisinopril_new."
    for_protein:
      - "Tegen dat eiwitverlies gaat de lisinopril omhoog, van $lisinopril naar ~ $lisinopril_new milligram."
      - "Om het eiwit in de urine omlaag te krijgen, verhoog ik de lisinopril van $lisinopril naar ~ $lisinopril_new milligram."
    more_amlodipine:
      - "Voor de bloeddruk gaat de ~ amlodipine (omhoog |)van $amlodipine naar $amlodipine_new milligram."
      - "U heeft $amlodipine milligram amlodipine, en met deze bloeddruk maak ik daar ~ $amlodipine_new van."
    leftover:
      - "Ik heb nog (een hele doos|zoveel liggen), (mag|kan) ik er dan (gewoon |)twee nemen?"
      - "Dus (dan neem ik er|gewoon) twee van de pillen die ik (thuis|nog) heb?"
    two:
      - "Ja, (maakt u die eerst maar op|tot ze op zijn), daarna krijgt u (de sterkere|een nieuw recept)."
      - "Ja, dat (mag|kan), tot het doosje leeg is."
    echo:
      - "Dus $amlodipine_new milligram, en dat is (dan |)voor de bloeddruk."
      - "$amlodipine_new milligram, voor de bloeddruk, ja."
    confirm:
      - "Ja, (dat is |)voor de bloeddruk."
      - "Ja, daar is die voor."
    add:
      - "Voor de bloeddruk doe ik er amlodipine bij, $amlodipine_new milligram, één keer per dag."
      - "Ik wil er voor de bloeddruk (iets|een tabletje) bij geven, amlodipine, één keer per dag $amlodipine_new milligram."
    ankles:
      - "Van amlodipine kunt u (wat |)dikke enkels krijgen, (als dat zo is hoor ik het graag|zegt u dat dan even)."
      - "Sommige mensen krijgen dikke enkels van amlodipine, als dat zo is (belt u even|moet u het zeggen)."
    stop:
      - "Met die duizeligheid en die lage bloeddruk (mag|kan) de amlodipine eraf."
      - "U bent duizelig en de druk is laag, dus ~ we stoppen (met |)de amlodipine."
    one_less:
      - "(Nou|Kijk), dat (is er weer één minder|scheelt er weer één)."
      - "O, graag."
    ok:
      - "(Oké|Goed|Prima)."
      - "(Goed|Oké), dat doe ik."
      - "Ja, is goed."
  sglt2:
    begin:
      - "Er is (ook |)een (nieuwer|vrij nieuw) middel, en dat zou ik u (graag|eigenlijk)…"
      - "Wat ik (ook |)nog wil (voorstellen|doen), is een tablet erbij die…"
    another:
      - "Nóg een pil?"
      - "(Alweer|Weer) een erbij? Ik (rammel al|slik al zoveel)."
    worth:
      - "Ja, (ik weet het|dat snap ik), maar ~ deze is (het waard|de moeite waard)."
      - "Ik (snap|begrijp) het, maar laat me het even uitleggen."
    propose:
      - "Ik wil (graag |)(starten|beginnen) met dapagliflozine, $dapagliflozin_new milligram, één keer per dag."
      - "Ik (wil u|zou u graag) dapagliflozine geven, één tablet van $dapagliflozin_new milligram per dag."
    how:
      - "Dat is (eigenlijk|van oorsprong) een suikermedicijn, u plast er suiker mee uit, en ~ de nieren gaan er (minder snel|langzamer) van achteruit."
      - "Het komt uit de diabeteszorg, u gaat er suiker van uitplassen, maar ~ het (remt|vertraagt) ook de nierschade."
    not_diabetic:
      - "Maar ik heb (toch |helemaal )geen (suikerziekte|diabetes)."
      - "Ik heb (toch |)geen diabetes, dokter."
    anyway:
      - "(Klopt|Nee, dat klopt), maar ~ het werkt ook (zonder|bij mensen zonder) diabetes, u krijgt het (puur|alleen) voor de nieren."
      - "Nee, u krijgt het (echt |)voor de nieren, en dat werkt ook als u geen suiker heeft."
    effects:
      - "(Geeft|Heeft) dat (nog |)bijwerkingen?"
      - "En wat (zijn de bijwerkingen|kan ik daarvan krijgen)?"
    thrush:
      - "U kunt er (soms |)een ~ schimmelinfectie van krijgen, (van onderen|in de schaamstreek), dus goed wassen."
      - "Waar u op moet letten is ~ schimmel (in de schaamstreek|van onderen), dus (goed|elke dag) wassen en drogen."
    ok:
      - "(Nou|Goed), dan (probeer ik het|proberen we dat)."
      - "Vooruit dan maar."
      - "Nou, als het (helpt|goed is voor de nieren)."
  binder:
    start:
      - "Voor het fosfaat krijgt u (een nieuwe tablet|een middel dat het bindt), sevelameer, $sevelamer_new milligram bij elke maaltijd."
      - "Ik (start|begin) met een fosfaatbinder, dat heet sevelameer, bij elke maaltijd $sevelamer_new milligram."
    ask:
      - "~ De fosfaatbinders, de sevelameer, wanneer neemt u die( precies|)?"
      - "(Op welk moment|Wanneer) (slikt|neemt) u de sevelameer, die (grote |)fosfaatbinders?"
    right:
      - "Bij het eten."
      - "(Altijd|Gewoon) (tijdens|bij) het eten, ze (liggen|staan) naast mijn bord."
    good:
      - "(Heel|Dat is) goed."
      - "Zo hoort het."
    wrong:
      - "(Gewoon |)met de rest, bij het opstaan en ~ voor het slapen, dat (is toch goed|moest toch)?"
      - "Tussen de maaltijden (in|door), ik dacht dat dat ~ op een lege maag moest."
    meals:
      - "(Ah|Kijk), daar (hebben we het|zit het hem in), die moeten (echt|juist) bij het eten."
      - "Nee, dan doen ze (niks|bijna niks), ze moeten (tijdens|bij) de maaltijd."
    sponge:
      - "Het is een soort ~ spons, die (zuigt|neemt) het fosfaat uit het eten op, en dan komt het niet in uw bloed."
      - "Zo'n tablet (vangt|bindt) het fosfaat uit uw eten (al |)in de ~ darm, dus zonder eten valt er niks te binden."
    got_it:
      - "Bij het eten( dus|, oké)."
      - "(O|Aha), dus (gewoon |)bij het eten innemen."
  epo:
    iron:
      - "Voor de bloedarmoede krijgt u ijzer via een infuus, want ~ uit (pillen|tabletten) neemt u het slecht op."
      - "Het ijzertekort vullen we aan met een infuus, dat werkt bij u beter dan (pillen|tabletten)."
    raise:
      - "Voor de bloedarmoede gaat de epo omhoog, van $darbepoetin naar ~ $darbepoetin_new microgram per week."
      - "Voor de bloedarmoede verhoog ik de epo, de ~ darbepoëtine, van $darbepoetin naar $darbepoetin_new microgram per week."
    start:
      - "Voor de bloedarmoede (wil ik beginnen|starten we) met epo, een prikje van $darbepoetin_new microgram, om de week."
      - "Dat hormoon voor het bloed kunnen we geven, dat is epo, $darbepoetin_new microgram, één prik per twee weken."
    doping:
      - "Epo? Dat is toch ~ (doping|van die wielrenners)?"
      - "Is dat niet wat die ~ wielrenners (gebruiken|namen)?"
    same:
      - "Dat is hetzelfde spul, ja, maar ~ bij u vullen we (alleen|gewoon) een tekort aan."
      - "Ja, (dat is het|klopt), maar een wedstrijd wint u er niet mee, we vullen alleen aan wat u mist."
    nurse:
      - "De verpleegkundige (leert u|laat u zien) hoe u dat zelf (doet|prikt), het is een (heel |)dun naaldje."
      - "U kunt dat zelf prikken, (gewoon |)onder de huid, dat (leert u van|doet u eerst met) de verpleegkundige."
    when:
      - "(En wanneer|Wanneer) merk ik daar (wat|iets) van?"
      - "Hoe (snel|gauw) (werkt|helpt) dat?"
    weeks:
      - "Dat duurt (wel |)een paar weken, (dus even geduld|dan krijgt u meer energie)."
      - "Na een (week of wat|paar weken), het bloed moet eerst aangemaakt worden."
    ok:
      - "(Oké|Goed)."
      - "Als ik er maar van opknap."
  supplements:
    vitamin:
      - "Voor de bijschildklieren krijgt u actief vitamine D, alfacalcidol, $alfacalcidol_new microgram per dag."
      - "Om die bijschildklieren (te remmen|af te remmen) geef ik alfacalcidol, dat is actief vitamine D, elke dag $alfacalcidol_new microgram."
    shop:
      - "Kan ik dat niet (gewoon |)bij de drogist halen?"
      - "Is dat hetzelfde als ~ (die|zo'n potje) van de drogist?"
    not_same:
      - "Nee, die van de drogist moet de nier nog (omzetten|actief maken), en dat lukt (nou net|juist) niet."
      - "Nee, dit is (een andere|de actieve) vorm, die krijgt u alleen op recept."
    soda:
      - "Tegen dat zuur (krijgt u|geef ik) natriumbicarbonaat, drie keer per dag $sodium_bicarbonate_new milligram."
      - "Voor het zure bloed geef ik natriumbicarbonaat, $sodium_bicarbonate_new milligram, drie keer (per dag|daags)."
    baking:
      - "Dat is (eigenlijk |)gewoon zuiveringszout, u kunt er wat van (gaan boeren|opboeren)."
      - "Het is hetzelfde als baksoda, (u kunt er wel van boeren|sommige mensen moeten ervan boeren)."
    ok:
      - "(Oké|Goed), (vooruit|dat moet dan maar)."
      - "Nou, (dat pilletje|een pilletje) kan er (ook |)nog wel bij."
      - "Prima."
  painkillers:
    ask:
      - "~ (Gebruikt|Slikt|Neemt) u (zelf |)(nog |wel eens )pijnstillers, van de drogist( of zo|)?"
      - "En ~ (buiten de lijst om|zonder recept), (neemt|haalt) u wel eens (pijnstillers|iets tegen de pijn)?"
      - "~ Koopt u zelf (nog |)wel eens (pijnstillers|een pijnstiller)?"
    nothing:
      - "Nee, (hooguit|alleen heel soms) een paracetamol."
      - "Nee, (eigenlijk nooit|niks)."
      - "Nee, (dat doe ik eigenlijk nooit|eigenlijk nooit)."
    paracetamol:
      - "Alleen paracetamol, voor (mijn|die) knie."
      - "Ja, ~ paracetamol, als ik pijn in mijn knie heb."
    remind:
      - "Paracetamol, dat (mag|kan) (altijd|gewoon), maar ~ geen ibuprofen, geen diclofenac en geen naproxen."
      - "(Goed|Prima), paracetamol is veilig, maar ibuprofen, naproxen, diclofenac, (die moet u laten staan|daar moet u van afblijven)."
    knows:
      - "(Dat weet|Weet) ik."
      - "Ja, dat (zei de apotheek ook al|is me verteld)."
    nsaid:
      - "Ja, voor mijn knie, ~ ibuprofen, die (roze |)van $ibuprofen, (bijna|zowat) elke dag."
      - "Ja, ik heb zo'n pijn in mijn knie, dus ik neem (de meeste dagen|haast dagelijks) ~ ibuprofen, $ibuprofen milligram."
    begin:
      - "(Ai|Oei), dat is nou net een middel dat…"
      - "Hm, daar wil ik het (wel |)even over hebben, want…"
    shop:
      - "Maar dat (ligt|koop je) gewoon (in|bij) de supermarkt."
      - "Dat is toch (gewoon |)zonder recept?"
    harm:
      - "Zo'n ontstekingsremmer knijpt de (doorbloeding van|bloedtoevoer naar) de nieren af, en ~ dat kunnen die van u niet hebben."
      - "Voor uw nieren is dat (echt |)schadelijk, die krijgen minder bloed door zo'n ontstekingsremmer."
    link:
      - "Dat zou de daling van de nierfunctie (best|heel goed) kunnen verklaren."
      - "Het kan (goed|best) dat de nierfunctie daardoor is gezakt."
    pressure:
      - "En de bloeddruk, die gaat er ook van omhoog."
      - "Het (jaagt|drijft) ook (de|uw) bloeddruk op."
    stop:
      - "Dus (vandaag nog|meteen) stoppen, en ~ neemt u paracetamol, tot drie keer per dag 1000 milligram."
      - "Ik wil dat u daar (nu|vandaag) mee stopt, paracetamol mag wel, (hooguit|maximaal) drie keer 1000 milligram."
    sorry:
      - "Dat wist ik (echt |)niet, (ik gooi ze weg|dan stop ik ermee)."
      - "(O, nou|O jee), dan (gaan ze de deur uit|neem ik ze niet meer)."
  potassium_drugs:
    cause:
      - "De lisinopril is goed voor de nieren, maar ~ het kalium kan (ervan|er wel van) (stijgen|omhooggaan)."
      - "Dat hoge kalium, dat kan ook ~ (een beetje|voor een deel) van de lisinopril komen, al is die wel goed voor de nieren."
    stop:
      - "Moet ik daar dan (niet |)mee stoppen?"
      - "Moet die er dan (niet |)af?"
    diet_first:
      - "Voorlopig houdt u die, we kijken eerst naar het eten, en ~ als het kalium hoog blijft, dan (verlaag ik de dosis|gaat de dosis omlaag)."
      - "Ik verander daar nu nog (even |)niks aan, we proberen het eerst met het eten, en als het kalium dan niet zakt, dan (krijgt u minder|verlaag ik de dosis)."
    ok:
      - "Eerst het eten, (ja|oké)."
      - "Ja, dat is goed."
  protein_drugs:
    helps:
      - "Van de dapagliflozine gaat (als het goed is |)ook het eiwit in de urine omlaag."
      - "Die dapagliflozine, die (helpt|werkt) ook tegen het eiwit in de urine."
    raised:
      - "Met meer lisinopril gaat (als het goed is |)ook het eiwit in de urine omlaag."
      - "Die hogere dosis lisinopril (helpt|werkt) ook tegen het eiwit in de urine."
    losartan:
      - "Dan nog even het eiwit in de urine, daar (helpt|werkt) de losartan ook tegen."
      - "En tegen het eiwitverlies heeft u (straks|voortaan) de losartan."
    full:
      - "Tegen het eiwit in de urine heeft u de lisinopril, en dat is al een (flinke|goede) dosis."
      - "Voor dat eiwitverlies zit u al op een (flinke|goede) dosis lisinopril."
    pressure:
      - "Als de bloeddruk zakt, wordt het eiwit in de urine ook minder, en anders gaat de lisinopril omhoog."
      - "Dan het eiwit in de urine, dat moet met een lagere bloeddruk ook minder worden, anders verhogen we de lisinopril."
    hold:
      - "Tegen het eiwit in de urine zou ik (graag|eigenlijk) meer lisinopril geven, maar ~ dat is nu te (riskant|veel) voor de nieren."
      - "Meer lisinopril zou helpen tegen het eiwitverlies, maar ~ dat (durf ik nu niet aan|vind ik nu te riskant) met uw nieren."
    potassium:
      - "Tegen het eiwit in de urine kan ik met dit kalium (nu |)niks extra's geven."
      - "Zolang het kalium zo hoog is, kan er niks bij tegen het eiwitverlies."
    flozin:
      - "Met de dapagliflozine gaat u (gewoon |)door."
      - "De dapagliflozine blijft u (gewoon |)slikken."
    recheck:
      - "Voor de volgende controle levert u (weer|opnieuw) urine in, voor het eiwit."
      - "De volgende keer meten we (dat eiwit|het eiwit in de urine) opnieuw."
      - "Ik wil dat eiwit de volgende keer (weer|opnieuw) (nakijken|controleren)."
    ok:
      - "Ja, (dat is|is) goed."
      - "(Oké|Goed)."
  sick_days:
    rule:
      - "Als u (een keer |ooit )moet overgeven of diarree heeft, dan slaat u de lisinopril over en dan belt u ons."
      - "Nog iets, bij (buikgriep|braken of diarree) (neemt u de lisinopril even niet|laat u de lisinopril even staan), en dan belt u (de poli|ons)."
    flozin:
      - "Dat geldt ook voor de dapagliflozine."
      - "En de dapagliflozine dan ook niet (nemen|innemen)."
    water:
      - "De plastablet (laat u dan ook staan|slaat u dan ook over)."
      - "Hetzelfde geldt voor de plaspil."
    for_good:
      - "En moet ik er dan (helemaal|voorgoed) mee stoppen?"
      - "Dus dan ~ stop ik daar voorgoed mee?"
    days:
      - "Nee, (alleen|dat is maar voor een paar dagen,) tot u weer gewoon eet en drinkt."
      - "Nee, nee, als u weer (normaal|goed) eet en drinkt, dan begint u weer."
    why:
      - "U droogt dan snel uit, en als u alles blijft innemen, krijgen de nieren een (klap|tik)."
      - "Want dan droogt u uit, en met die medicijnen erbij kan de nierfunctie (ineens|hard) zakken."
    ok:
      - "(Dat onthoud ik|Ik zal eraan denken)."
      - "Goed (om te weten|dat u het zegt)."
      - "Oké."
  unchanged:
    same:
      - "Aan de medicijnen (verander ik|veranderen we) (verder |vandaag |)niks."
      - "Wat mij betreft (blijven|laten we) de medicijnen (gewoon |)zoals ze zijn."
      - "Aan de pillen hoef ik nu niks te (veranderen|doen), dus (gewoon |)zo doorgaan."
      - "De (medicijnlijst|medicatie) (kan|mag) (gewoon |)zo blijven."
    for_now:
      - "Voor nu (blijven|laten we) de medicijnen zoals ze zijn."
      - "Vandaag verander ik (nog |)niks aan de medicijnen."
    echo:
      - "Dus het blijft zoals het is."
      - "Dus ik ga gewoon zo door."
      - "Dus (alles|het) blijft hetzelfde."
    confirm:
      - "Ja, het blijft (gewoon |)zoals het is."
      - "Ja, u gaat gewoon zo door."
    fewer:
      - "Kan er niet (eens |)(eentje|wat) af?"
      - "Er kan zeker niks ~ (af|weg), hè?"
    needed:
      - "(Helaas niet|Liever niet), ze doen allemaal (wat|hun werk), u heeft ze (echt |)nodig."
      - "Dat zou ik (wel|graag) willen, maar ~ ze zijn (echt |)allemaal nodig."
    ok:
      - "(Oké|Goed|Prima)."
      - "Ja, (ja|dat is goed)."
      - "Nou, (goed|prima)."
  # lifestyle
  habits_start:
    start:
      - "Dan (nog even|wil ik het nog hebben over) wat u ~ zelf kunt doen."
      - "Naast de (pillen|medicijnen) kunt u (natuurlijk |)ook zelf (wat|veel) doen."
      - "Dan wil ik nog (wat|iets) zeggen over ~ (de|uw) leefstijl."
      - "(Goed|Oké), ~ dan (nog |)(even|iets over) (de leefstijl|uw leefstijl|de leefregels)."
      - "Dan wil ik het (ook |)nog even hebben over ~ (uw gewoontes|de leefstijl)."
    go:
      - "Ja, (prima|dat is goed)."
      - "Ja."
      - "(O jee|Ja), (zegt u het maar|daar komt het)."
  potassium_diet:
    ask:
      - "~ Dat kalium, (eet|gebruikt) u de laatste tijd iets anders dan normaal?"
      - "Dat hoge kalium, wat is er veranderd (in|aan) uw eten?"
    fruit:
      - "Ik neem elke dag een banaan, en ~ (verse jus|sinaasappelsap), ik dacht, dat is gezond."
      - "Nou, (juist |)meer fruit, ~ bananen, en (elke ochtend |)een glas (jus|sinaasappelsap)."
    swap:
      - "Daar zit (nou net|juist) heel veel kalium in, neemt u liever een appel of een peer."
      - "Voor een ander is dat gezond, maar het zit vol kalium, een appel of een peer (is beter|kan wel)."
    tomatoes:
      - "Veel tomaten, ~ (uit de tuin|die krijg ik van de buren), en (vaak |)gebakken aardappels."
      - "Nou, ~ ik eet (nogal|best) veel tomaat, en (aardappels uit de pan|gebakken aardappeltjes)."
    boil:
      - "Daar zit veel kalium in, dus ~ minder tomaat, en de aardappels in ruim water koken."
      - "Dat tikt aan, ja, (eet u|neemt u) wat minder tomaat, en kookt u de aardappels, in (veel|ruim) water."
    substitute:
      - "Ik moest van het zout af, dus ik heb nu van dat ~ dieetzout, dat is toch goed?"
      - "Alleen ander zout, van dat ~ (dieetzout|natriumarme), want ik mocht toch geen gewoon zout?"
    not_that:
      - "(Ah|Kijk), daar zit (juist |)kalium in, dus ~ dat moet (echt |)weg, neemt u liever kruiden."
      - "Goed bedoeld, maar ~ dat is kaliumzout, dat mag u (echt |)niet gebruiken, kruiden wel."
    oh:
      - "(Goh|O), dat wist ik niet."
      - "O, daar had ik (nooit|niet) aan gedacht."
      - "Nooit geweten."
  salt:
    ask:
      - "~ Hoe gaat het met (het zout|minder zout eten|de zoutbeperking)?"
      - "(Het zout|Zout), hoe (gaat|staat) het daarmee?"
      - "~ Hoe (zit|is) het met zout (in|bij) het eten?"
      - "Hoeveel zout (eet|gebruikt) u, (denkt u|zo ongeveer)?"
    careful:
      - "~ Ik kook (alles |)vers, zonder zout, met (veel |)kruiden( en zo|)."
      - "Het zoutvaatje is (weg|de deur uit), ik kook met (kruiden|peper en knoflook), en ~ alles vers."
      - "Daar let ik (goed|echt) op, geen pakjes, geen zakjes, (gewoon |)vers en met kruiden."
    used_to:
      - "In het begin (smaakte het nergens naar|vond ik er niks aan), maar ~ (je went eraan|het went)."
      - "Eerst vond ik het (maar flauw|niet te eten), en nu vind ik het bij een ander (al gauw |)te zout."
    praise:
      - "(Heel goed|Knap), dat (scheelt|doet) net zoveel als een pil."
      - "Dat doet u goed, daar (kan geen pil tegenop|heeft u net zoveel aan als aan een tablet)."
      - "(Mooi|Goed zo), (vooral |)volhouden, dat werkt net zo goed als een pil."
    none_added:
      - "Ik (doe|strooi) er (bijna|haast) niks (op|overheen)."
      - "Nou, ~ ik gebruik (eigenlijk |)(weinig|bijna geen) zout."
      - "Dat valt (wel |)mee, denk ik, ik strooi (haast |)niet."
    begin:
      - "Ja, maar het meeste zout (komt niet uit|zit niet in) het vaatje, dat zit…"
      - "Dat is mooi, alleen het meeste zout, dat ziet u niet, dat…"
    protest:
      - "Ik eet (niet eens|ook nooit) chips."
      - "En chips (eet ik ook niet|haal ik niet in huis), hoor."
    hidden:
      - "(En|Maar) soep uit blik, kaas, ~ vleeswaren, (eet|neemt) u dat (wel eens|wel)?"
      - "(En|Maar) dingen als (worst|rookworst), kaas, (kant-en-klare soep|soep uit een pakje), eet u dat?"
    partner:
      - "(Elke dag|Iedere dag), dokter, {hij|ze} (is er gek op|kan er niet van afblijven)."
      - "Nou en of, dat (eet|neemt) {hij|ze} elke dag."
    admits:
      - "Ja, ~ dat wel, (bijna |)elke dag( eigenlijk|)."
      - "(O ja|Tja), dat ~ (eet ik|neem ik) wel (vaak|geregeld)."
      - "Ja, dat wel."
    effect:
      - "Daar zit het zout (dus |)in, en ~ dat zout, dat houdt vocht vast, en dan gaat de bloeddruk omhoog."
      - "Dat zit (vol|allemaal vol) zout, en ~ van zout gaat u vocht vasthouden en stijgt de bloeddruk."
      - "Daar zit heel veel zout in, daar houdt u vocht van vast en het is slecht voor de bloeddruk."
    limit:
      - "(Probeert u|U moet proberen) onder de zes gram per dag te blijven, dat is één theelepel, en kijkt u eens op de etiketten."
      - "Zes gram per dag is (het maximum|de grens), een theelepeltje (alles bij elkaar|in totaal), dus kijkt u (eens|maar eens) op de verpakking."
    echo:
      - "Zes gram, is dat voor de hele dag?"
      - "Zes gram, en dat is dan voor de hele dag?"
    confirm:
      - "Ja, zes gram voor de hele dag."
      - "Voor de hele dag, ja, zes gram."
    will:
      - "(Ik zal|Ik ga) erop letten."
      - "Dat is niet veel."
      - "(Hm|Tja), dat wordt (wennen|lastig)."
    thanks:
      - "Ja, ik doe (mijn best|wat ik kan)."
      - "Ja, (nou ja, |)het moet, hè, (dus dan doe je het|het moet gewoon)."
  fluid:
    ask:
      - "~ Hoeveel drinkt u (nou |)(op een dag|per dag), (ongeveer|denkt u)?"
      - "De vochtbeperking, hoeveel (drinkt u|krijgt u binnen) op een dag?"
    keeps:
      - "~ Niet meer dan mag, ik (meet het af|houd het bij) en ik neem kleine kopjes."
      - "Ik blijf (onder mijn maximum|binnen de grens), met van die ~ kleine (kopjes|glaasjes)."
    praise:
      - "Knap(, hoor|), dat (vinden de meeste mensen|is) het moeilijkste( van alles|)."
      - "Petje af, want dat is (echt |)het zwaarste."
    water:
      - "(Maar een|Een) paar glazen water, en koffie en soep, maar dat telt toch niet?"
      - "Water haast niet, een paar glaasjes, (verder|voor de rest) alleen ~ koffie en soep, en dat is geen drinken, toch?"
    all_counts:
      - "(Jawel|Jawel, hoor), alles telt mee, ook (vla en |)yoghurt, en ~ samen mag dat een liter zijn."
      - "Dat telt (wel|allemaal) mee, alles wat (nat|vloeibaar) is, zelfs yoghurt, en u mag een liter per dag."
    dry:
      - "Maar ik heb (steeds|altijd) zo'n ~ droge mond."
      - "Dat is (wel |)weinig, hoor, met zo'n droge mond."
    ice:
      - "Zuigt u eens op een ijsblokje, en ~ neemt u kleinere kopjes, dat (scheelt|helpt) (echt|al)."
      - "Wat helpt is een ijsklontje in de mond, en (kleine|wat kleinere) kopjes."
    ok:
      - "Een liter, (dus |)met de koffie en met de soep, (ja, ja|oké)."
      - "Dus de koffie telt mee en de soep telt mee, (ja|nou), goed."
  drinking:
    ask:
      - "Nog een vraagje, helpt het (eigenlijk |)als ik heel veel drink, om ~ (de nieren|de boel) door te spoelen?"
      - "Mag ik wat vragen, (ze zeggen|ik las) dat je nieren moet ~ doorspoelen met veel water, (is dat zo|klopt dat)?"
    enough:
      - "Nee, dat hoeft niet, anderhalf (à|tot) twee liter is genoeg, en wat (meer|extra) als het warm is."
      - "Nee, (gewoon |)anderhalf tot twee liter, en ~ met (hitte|warm weer) wat meer."
    cysts:
      - "Bij cystenieren is ruim drinken (wel|inderdaad) goed, twee (à|tot) drie liter."
      - "Met uw cystenieren wel, ja, ~ twee tot drie liter (per|op een) dag."
    ok:
      - "(O, dat|Dat) (lukt wel|haal ik wel)."
      - "Oké."
  protein_diet:
    small:
      - "Nu u zo weinig trek heeft, zou ik zes keer per dag iets kleins (eten|nemen), anders verliest u spieren."
      - "Met die slechte eetlust (liever|beter) zes kleine maaltijden dan drie grote, want ~ ik wil niet dat u spieren kwijtraakt."
    ask:
      - "~ Hoe vaak eet u vlees, (zo ongeveer|in de week)?"
      - "Hoe vaak (staat er|komt er) (bij u |)vlees op tafel?"
    daily:
      - "Elke dag( wel|)."
      - "(Nou|O), ~ elke dag, (een karbonaadje, een bal gehakt|een stukje vlees hoort erbij)."
    less:
      - "Van veel eiwit moeten de nieren harder werken, dus ~ (neem|neemt u) een kleiner stukje, en twee dagen per week zonder."
      - "Dat mag wat minder, eiwit geeft afvalstoffen, dus ~ kleinere porties en twee keer per week (geen vlees|overslaan)."
    keep:
      - "(Goed zo|Houden zo), met de dialyse verliest u eiwit, dus ~ u heeft het (juist |)hard nodig."
      - "Dat is (prima|goed), bij dialyse heeft u (juist |)meer eiwit nodig."
    ok:
      - "(Oké|Goed)."
      - "(Daar zal ik op letten|Dat zal ik doen)."
  dietitian:
    offer:
      - "~ Zal ik de diëtist vragen om (eens|nog eens) met u (mee te kijken|naar het eten te kijken)?"
      - "Wilt u (nog eens |)een afspraak (bij|met) de diëtist, om naar het eten te kijken?"
      - "~ Zou u het (fijn|prettig) vinden om het eten (eens |)met de diëtist door te nemen?"
    accept:
      - "Ja, (graag|doet u maar)."
      - "Ja, ~ (want|graag,) ik weet (soms |)niet meer wat ik (nog |)wel mag."
      - "Dat is goed."
    join:
      - "(Mag|Kan) ik (daarbij|daar dan bij) zijn? Dan hoor ik het ook."
      - "Dan kom ik (ook |)mee, als dat (mag|kan)?"
    of_course:
      - "(Ja, graag|Graag) zelfs."
      - "Natuurlijk, (dat is alleen maar goed|heel goed)."
  tobacco:
    ask:
      - "~ Rookt u( eigenlijk| op dit moment|)?"
      - "Hoe (zit|staat) het met roken, (rookt u|doet u dat)?"
      - "Ik (moet|wil) het toch (even|weer) vragen, ~ rookt u?"
    not_smoking:
      - "Nee(, hoor|)."
      - "Nee, ik rook niet."
      - "Nee, (daar begin ik niet aan|gelukkig niet)."
    good:
      - "(Mooi|Goed) zo."
      - "Houden zo."
      - "Dat scheelt (een hoop|enorm)."
    smokes:
      - "Ja, ~ (nog steeds|helaas wel), een stuk of $cigarettes per dag."
      - "Ja, ~ $cigarettes (sigaretten |)(op een dag|per dag), (zo ongeveer|schat ik)."
    begin:
      - "U weet (natuurlijk |)wat ik (nu |)ga zeggen, dat roken…"
      - "Tja, en (juist |)bij u is dat roken (echt|toch)…"
    knows:
      - "Ja, ik weet het, (het is slecht|ik weet het)."
      - "Slecht, ja, dat (weet ik wel|hoor ik al jaren)."
    harm:
      - "(Roken|Elke sigaret) is slecht voor de vaten, van het hart en (ook |)van de nieren."
      - "De bloedvaten gaan ervan (kapot|dichtzitten), en ~ dat is bij een nierziekte (extra|dubbel) gevaarlijk, ook voor het hart."
    offer:
      - "Zou u hulp willen (om te stoppen|bij het stoppen)?"
      - "Zal ik u (aanmelden bij|verwijzen naar) de stoppen-met-rokenpoli?"
    willing:
      - "Ja, ~ (doet u maar|misschien moet dat maar), in mijn eentje (lukt het me niet|red ik het niet)."
      - "Ja, ~ ik wil er (eigenlijk |)wel vanaf, maar zelf lukt het niet."
    refer:
      - "(Heel goed|Mooi), dat (regel ik|zet ik in gang)."
      - "Fijn, dan (regel ik dat vandaag nog|meld ik u vandaag nog aan voor begeleiding)."
    unwilling:
      - "~ Nu even niet, ik (mag al zo weinig|moet al zoveel laten)."
      - "Nee, ~ (sorry|eerlijk gezegd niet), het is het enige wat ik nog (heb|mag)."
    door:
      - "Dat (begrijp|snap) ik, het aanbod blijft staan."
      - "(Goed|Oké), ik vraag het de volgende keer (gewoon |)weer."
  sun:
    ask:
      - "~ Smeert u zich (goed |)in als u (naar buiten gaat|de zon in gaat)?"
      - "Gebruikt u (ook |)zonnebrand als u buiten bent?"
    does:
      - "Ja, ~ factor 50, en (altijd |)een {pet|hoed} op."
      - "Ja, (altijd|trouw), ~ factor 50, en iets op mijn hoofd."
    rarely:
      - "(Alleen|Nou, alleen) op vakantie(, eigenlijk|)."
      - "Op vakantie wel, maar ~ (hier|thuis) denk ik er niet aan."
    why:
      - "Door de medicijnen tegen afstoting heeft u (veel |)meer kans op ~ huidkanker."
      - "Ik vraag het omdat u met deze medicijnen ~ (sneller|eerder) huidkanker krijgt."
    advice:
      - "Dus ook (hier in Nederland|in de tuin) factor 50, en elk jaar (even |)naar de dermatoloog."
      - "Smeert u zich (dus |)ook in Nederland in, met factor 50, en laat u de huid (jaarlijks|één keer per jaar) nakijken."
    spots:
      - "Dus gaat u door met smeren, en ~ een plekje dat niet (geneest|weggaat), dat wil ik zien."
      - "Blijft u zich dus (goed |)insmeren, en als er een plekje is dat niet overgaat, (dan laat u het zien|dan hoor ik het)."
    ok:
      - "(Doe ik|Zal ik doen)."
      - "Ja, (goed|oké)."
  waiting_list:
    ask:
      - "~ Hoe (is|gaat) het (eigenlijk |)met dat wachten op een nier?"
      - "U staat op de wachtlijst voor een nier, hoe (houdt u dat vol|is dat voor u)?"
    long:
      - "Het is nu ~ $waiting_years jaar, en elke keer als de telefoon gaat, dan (denk ik: nu is het zover|schrik ik)."
      - "Het duurt lang, hè, al ~ $waiting_years jaar, ik (spring op|schiet overeind) bij elk telefoontje."
    fit:
      - "Wanneer er een nier komt, dat kan ik (helaas |)niet zeggen, het beste wat u kunt doen is (fit|in conditie) blijven."
      - "Dat is zwaar, en ~ ik kan u geen datum geven, zorgt u (vooral |)dat u fit bent als het zover is."
    ok:
      - "De tas staat (klaar|al klaar)."
      - "Ja, (mijn|het) koffertje staat klaar."
  exercise:
    ask:
      - "~ Wat doet u (zoal |)aan (beweging|bewegen)?"
      - "Hoe (is|gaat|staat) het met (bewegen|het bewegen)?"
      - "~ Hoeveel beweegt u (zoal|op een dag)?"
    walks:
      - "Ik (loop|wandel|fiets) elke dag, (zo'n|toch wel) ~ $exercise_minutes minuten."
      - "Elke dag een rondje( met de hond|), een minuut of ~ $exercise_minutes."
      - "Ik (pak de fiets|ga lopen), weer of geen weer, ~ $exercise_minutes minuten per dag."
    echo:
      - "Elke dag $exercise_minutes minuten, (kijk aan|netjes)."
      - "$exercise_minutes minuten, en dat elke dag."
    story:
      - "En de {buurman|buurvrouw} gaat (vaak|soms) mee, die heeft een nieuwe heup, en die zei laatst nog…"
      - "Vaak samen met de {buurman|buurvrouw}, die is net (weer |)terug van vakantie, en die vertelde…"
    cut_in:
      - "(Gezellig|Wat leuk), samen (houd je het beter vol|gaat het makkelijker)."
      - "Ja, (sorry dat ik u onderbreek|ik onderbreek u even), maar samen is het (ook |)leuker, hè."
    praise:
      - "Zo bewegen is (heel|hartstikke) goed, voor het hart en (ook |)voor de bloeddruk."
      - "(Blijft u dat vooral|Dat moet u blijven) doen, daar heeft (uw|het) hart wat aan, en de bloeddruk ook."
      - "Dagelijks bewegen, dat is (prima|uitstekend) voor het hart en voor de bloeddruk."
    likes:
      - "Ja, en ik vind het (ook |)(lekker|fijn), ik moet (gewoon |)even naar buiten."
      - "Ja, ik doe het graag, en ik (voel me er goed bij|knap ervan op)."
    little:
      - "Ik (doe|beweeg) (te |)weinig, ~ eerlijk gezegd."
      - "Nou, ~ ik doe niet veel, ik zit (meestal|vooral) (binnen|thuis)."
      - "~ Dat (schiet erbij in|komt er niet zo van), (moet ik bekennen|de laatste tijd)."
    build:
      - "Begint u eens met tien minuten (lopen|wandelen), elke dag tien minuten, en dan (rustig|langzaam) opbouwen."
      - "Het hoeft geen sportschool te zijn, elke dag tien minuutjes (een blokje om|lopen), en ~ dan steeds (wat|iets) meer."
      - "Ik zou klein beginnen, tien minuten per dag naar buiten, en ~ als dat gaat, dan (wat|een stukje) langer."
    try:
      - "Dat moet (wel |)(lukken|kunnen)."
      - "Ik (ga|zal) het proberen."
      - "Tien minuten, (oké|vooruit)."
  travel:
    ask:
      - "Ik (wou|wilde) nog vragen, (kan|mag) ik ~ (gewoon |)op vakantie, naar het buitenland?"
      - "Nou zou ik graag ~ (een weekje|een paar weken) naar het buitenland, (kan|mag) dat( eigenlijk|)?"
    guest:
      - "Ja, dat kan, dan dialyseert u daar als gast, maar ~ (geef|geeft u) het een paar maanden van tevoren door."
      - "Zeker, we regelen daar vakantiedialyse, als we het maar een paar maanden (vooruit|van tevoren) weten."
    bags:
      - "Ja hoor, de zakken worden (gewoon |)op uw vakantieadres bezorgd, als u het op tijd doorgeeft."
      - "Dat kan (prima|goed), de vloeistof laten we daar bezorgen, (meld|meldt u) het alleen op tijd."
    pills:
      - "Ja hoor, neemt u de pillen (wel |)mee in de handbagage, met een overzicht van de apotheek."
      - "(Natuurlijk|Zeker), als u de medicijnen maar in de handbagage doet, en een lijst van de apotheek (meeneemt|bij u heeft)."
    glad:
      - "(O|Hè), (fijn|heerlijk)."
      - "Dan ga ik (eens wat boeken|wat uitzoeken)."
  # closing
  recap:
    start:
      - "(Goed|Oké), ~ dan vat ik het (even|nog even) (voor u |kort |)samen."
      - "Dan zijn we er (wel|bijna), ik (zet het even op een rijtje|vat het even samen)."
      - "Nog even ~ (op een rijtje|in het kort) wat we (hebben besproken|besproken hebben)."
      - "Dan vat ik het (even|kort) samen."
      - "Ik (herhaal|noem) (nog |)even ~ (de belangrijkste punten|het belangrijkste)."
    stable:
      - "De nierfunctie is (stabiel|gelijk gebleven), (en dat is mooi|en daar gaat het om|dat is mooi)."
      - "De nierfunctie is (niet achteruitgegaan|hetzelfde gebleven)."
      - "(Uw|De) nierfunctie (blijft|is) (mooi|netjes|gewoon) stabiel."
    declining:
      - "De nierfunctie is ~ (wat |)(gezakt|achteruitgegaan), dus die (houden we|houd ik) (goed|scherp) in de gaten."
      - "Omdat de nierfunctie (minder is|gedaald is), (houd ik|houden we) die (goed|extra) in de gaten."
    dialysis:
      - "De dialyse (haalt|spoelt) de afvalstoffen er goed uit."
      - "U wordt (goed|voldoende) gespoeld."
      - "De dialyse maakt uw bloed goed schoon."
    same:
      - "De (pillen|medicijnen) blijven (hetzelfde|zoals ze zijn)."
      - "U houdt (gewoon |)dezelfde (medicijnen|pillen)."
    water_tablet:
      - "U neemt 's ochtends $furosemide_new milligram furosemide, voor het vocht."
      - "De plastablet, (dat wordt|daarvan neemt u) $furosemide_new milligram, (in de ochtend|'s morgens)."
    fluid:
      - "We halen wat meer vocht (eraf|weg)."
      - "Er gaat (bij de dialyse|voortaan) wat meer vocht af."
    lisinopril:
      - "De lisinopril, die (gaat naar|wordt) $lisinopril_new milligram."
      - "Van de lisinopril neemt u (voortaan|vanaf nu) $lisinopril_new milligram."
    losartan:
      - "De lisinopril gaat eraf en daar komt losartan voor (terug|in de plaats)."
      - "U stopt met de lisinopril en u begint met losartan."
    amlodipine:
      - "Voor de bloeddruk neemt u $amlodipine_new milligram amlodipine."
      - "Amlodipine $amlodipine_new milligram, voor de bloeddruk."
    no_amlodipine:
      - "U stopt met de amlodipine."
      - "De amlodipine (laat u weg|gaat eraf)."
    flozin:
      - "U (begint|start) met die nieuwe, de dapagliflozine."
      - "De dapagliflozine komt erbij."
    tacrolimus:
      - "De tacrolimus wordt twee keer $tacrolimus_new milligram, en volgende week (prikken we de spiegel|een nieuwe spiegel)."
      - "Twee keer per dag $tacrolimus_new milligram tacrolimus, en ~ volgende week (opnieuw|weer) de spiegel prikken."
    binder:
      - "De fosfaatbinder, die neemt u bij het eten."
      - "Bij elke maaltijd (een|de) fosfaatbinder."
    blood:
      - "De bloedarmoede (pakken we aan|gaan we behandelen)."
      - "We (doen wat|gaan wat doen) aan de bloedarmoede."
    vitamin:
      - "Er komt actief vitamine D bij."
      - "U (start|begint) met dat actieve vitamine D."
    soda:
      - "U krijgt die tabletten tegen het zuur."
      - "U begint met het bicarbonaat, tegen het zuur."
    no_nsaid:
      - "Geen ibuprofen meer."
      - "De ibuprofen (laat u staan|gaat de deur uit)."
    scan:
      - "Voor de echo (wordt u gebeld|krijgt u een oproep)."
      - "Over de echo (bellen ze u|hoort u snel)."
    swab:
      - "U gaat zo langs de verpleegkundige voor de kweek, en u begint met de zalf."
      - "Zo meteen de kweek bij de katheter, en dan begint u met de zalf."
    home:
      - "U kiest voor buikspoeling, thuis, dat schrijf ik op."
      - "Voor de dialyse gaan we uit van buikspoeling, thuis."
    centre:
      - "U gaat naar de vaatchirurg voor de shunt, en als het zover is, dan dialyseert u hier."
      - "De vaatchirurg roept u op voor de shunt, zodat u hier kunt dialyseren."
    no_dialysis:
      - "Ik (noteer|zet in uw dossier) dat u geen dialyse wilt."
      - "We gaan niet dialyseren, dat is uw keuze en dat schrijf ik op."
    undecided:
      - "Over de dialyse beslissen we nu nog niet, u praat eerst met iemand die dat al doet."
      - "De keuze voor de dialyse laten we nog open, eerst dat gesprek met een andere patiënt."
    transplant:
      - "De voorbereiding voor een transplantatie zet ik in gang."
      - "We beginnen met de onderzoeken voor een transplantatie."
    sugar:
      - "De diabetesverpleegkundige belt u over de suiker."
      - "Over de suiker wordt u gebeld door de diabetesverpleegkundige."
    potassium:
      - "(Oppassen|U past op) met kalium in het eten."
      - "U let (goed |)op het kalium in het eten."
    litre:
      - "Niet meer dan een liter per dag drinken."
      - "Met drinken (blijft u bij|houdt u het op) een liter per dag."
    salt:
      - "En (echt |)minder zout."
      - "En (u gaat minderen met|u let op het) zout."
    ok:
      - "(Ja|Oké), (duidelijk|helder)."
      - "Ja, (dat is goed|prima)."
      - "(Goed|Oké|Ja)."
      - "Dat is (goed|duidelijk)."
  questions:
    ask:
      - "~ Heeft u (zelf |verder |)nog vragen?"
      - "Is er (nog iets|verder nog iets) wat u (wilt|wilde) (vragen|bespreken|weten)?"
      - "~ Zijn er (van uw kant |)nog vragen?"
      - "(Had|Heeft) u (zelf |)nog (iets|wat) (op uw lijstje|voor mij)?"
      - "~ Wilt u (zelf |)nog (iets|wat) (vragen|weten)?"
    paper:
      - "Kunt u dat (nog |)(even |)(voor ons |)opschrijven, van die (pillen|medicijnen)?"
      - "Krijgen we dat (ook |)op papier, wat er (allemaal |)verandert?"
    printed:
      - "Ja, ik print (zo |)een nieuwe lijst (voor u |)uit."
      - "(Natuurlijk|Zeker), u krijgt een nieuw overzicht mee."
    repeat:
      - "Ja, ik ben bijna door mijn ~ pillen heen, (kunt u een recept sturen|mag ik een nieuw recept)?"
      - "(Alleen|Ja,) een herhaalrecept, (kan dat|kunt u dat regelen)?"
    sent:
      - "Dat stuur ik (zo|meteen|vandaag) naar (de|uw) apotheek."
      - "(Doe ik|Komt goed), dat ligt (morgen|vanmiddag) bij de apotheek."
    flu:
      - "Ja, de ~ griepprik, (mag|kan) ik die (gewoon |)(halen|nemen)?"
      - "Mag ik (eigenlijk |)de griepprik (hebben|halen)?"
    jab:
      - "Ja, (hoor|zeker), die raad ik u (juist|echt) aan."
      - "Die moet u (zeker|vooral) (halen|nemen), (ja|juist u)."
    heredity:
      - "Ja, mijn kinderen, kunnen die ook ~ cystenieren krijgen?"
      - "Die cysten, ~ hoe zit dat met mijn kinderen, krijgen die dat ook?"
    half:
      - "Die kans is per kind één op twee, en als ze volwassen zijn kunnen ze een echo laten maken."
      - "Dat kan, het is fiftyfifty, als volwassene kunnen ze het laten (nakijken|uitzoeken) met een echo."
    recover:
      - "Ja, kan het (ooit |)nog ~ beter worden, met die nieren?"
      - "Komt dat (ooit |)nog ~ (goed|terug), die nierfunctie?"
    keep:
      - "Wat weg is, dat komt ~ (helaas |)niet terug, we proberen te houden wat u (nog |)heeft."
      - "Beter wordt het ~ niet meer, nee, maar we (kunnen de achteruitgang wel afremmen|proberen het zo lang mogelijk zo te houden)."
    nothing:
      - "Nee, (ik geloof het niet|ik denk het niet|dat was het)(, nee|)."
      - "Nee, ik heb (geen vragen meer|verder geen vragen)."
      - "Nee(, hoor|)."
      - "Even denken, ~ nee, (volgens mij niet|ik weet genoeg)."
      - "Nee, (nu|op dit moment) (even |)niet."
    sure:
      - "Nee? (Is het zo|Is alles) duidelijk( voor u|)?"
      - "Dus het is (allemaal|zo) duidelijk?"
    clear:
      - "Ja, ~ (het is|dat is) (wel |)(duidelijk|helder), ja."
      - "Ja, hoor."
    sober:
      - "Ja, ~ dat is niet leuk om te horen."
      - "Hm, ~ dat is (niet niks|wel even slikken)."
      - "Tja, dan weet ik dat."
    thanks:
      - "Ja, (oké|goed), dat was het (dan|wel)."
      - "Ja, dank u wel."
      - "(Goed|Oké), dank u."
  appointment:
    blood:
      - "Over $blood_test_weeks weken laat u (even |nog een keer )bloed prikken, en ~ dan bel ik u (met de uitslag|daarover)."
      - "Ik wil over $blood_test_weeks weken (opnieuw|nog een keer) bloed laten prikken, en dan bel ik u."
      - "U laat over $blood_test_weeks weken bloed prikken, en ~ de uitslag (bel ik door|hoort u telefonisch)."
    within_week:
      - "Binnen een week laat u (opnieuw|weer) bloed prikken, voor het kalium en de nierfunctie, en ~ dan bel ik u."
      - "Het kalium en de nierfunctie wil ik binnen een week (opnieuw|nog een keer) laten prikken, en ik bel u (met|over) de uitslag."
    potassium:
      - "Het kalium (prikken|meten) we bij de volgende dialyse (opnieuw|nog een keer)."
      - "Bij de (eerstvolgende|volgende) dialyse controleren we het kalium."
    weeks:
      - "(Dan|En dan) zie ik u over ~ $follow_up_weeks weken (weer|terug|weer hier)."
      - "Ik wil u over $follow_up_weeks weken (terugzien|weer zien), (dat kunt u bij de balie regelen|maakt u maar een afspraak)."
      - "(Maakt|Plant) u bij de balie (maar |even )een afspraak voor over $follow_up_weeks weken."
      - "De volgende (controle|afspraak) (is|doen we) over $follow_up_weeks weken."
    months:
      - "(Dan|En dan) zie ik u over ~ $follow_up_months maanden (weer|terug), en dan laat u (vooraf|van tevoren) (weer |)bloed prikken."
      - "Over $follow_up_months maanden (weer|de volgende) controle, en (een week|een paar dagen) ervoor even (prikken|naar het lab)."
      - "(Maakt|Plant) u (maar |)een afspraak voor over $follow_up_months maanden, (het labformulier krijgt u mee|met lab vooraf)."
    echo_weeks:
      - "Over $follow_up_weeks weken, (ja|dat is goed)."
      - "(Dus over|Over) $follow_up_weeks weken."
    echo_months:
      - "Over $follow_up_months maanden, (ja|dat is goed)."
      - "(Dus over|Over) $follow_up_months maanden."
    sooner:
      - "En als (er iets is|het slechter gaat), dan belt u (gewoon |)eerder(, hè|)."
      - "(Mocht er tussendoor iets zijn|Gaat het voor die tijd niet goed), dan belt u (ons|de poli)."
      - "En als het (minder|slechter) gaat, dan wacht u niet, dan belt u."
    ok:
      - "(Prima|Goed|Oké)."
      - "(Is|Dat is) goed."
      - "(Doe ik|Komt goed|Afgesproken)."
      - "Ja, (prima|goed), (ik schrijf het op|dat onthoud ik)."
  goodbye:
    thanks:
      - "(Dank u wel|Bedankt), dokter, (tot ziens|tot de volgende keer)."
      - "Nou, (bedankt|dank u wel) (weer|hoor), (tot ziens|dag)."
      - "(Dank u|Bedankt), tot (ziens|de volgende keer)."
      - "(Hartelijk dank|Bedankt voor de uitleg), (dag dokter|tot ziens)."
      - "Dan (ga ik maar weer|stap ik weer op), (bedankt|dank u wel), tot ziens."
    bye:
      - "(Graag gedaan|Geen dank), tot ziens."
      - "Tot (ziens|de volgende keer), (het beste|wel thuis)."
      - "Dag {meneer|mevrouw}, (wel thuis|het beste|tot ziens)."
      - "(Het beste|Wel thuis), (tot ziens|dag)."
      - "Tot ziens(, hoor|)."
