setting: een controle op de diabetespoli

topics:
  symptoms: {name: klachten, terms: [hypo, dorst, tintelingen, neuropathie, voetcontrole, fundusfoto, retinopathie]}
  lab_results: {name: uitslagen, terms: [HbA1c, nuchtere glucose, sensor, tijd binnen bereik, nierfunctie, albumine, LDL-cholesterol]}
  medication: {name: medicatie, terms: [metformine, gliclazide, semaglutide, langwerkende insuline, eenheden, spuitplaatsen, bijwerkingen]}
  lifestyle: {name: leefstijl, terms: [koolhydraten, diëtist, bewegen, roken, alcohol, autorijden]}

lines:
  hello:
    greet:
      - "(Goedemorgen|Goedemiddag), komt u (verder|binnen), gaat u (lekker|maar) zitten."
      - "Dag {meneer|mevrouw}, komt u (binnen|verder), gaat u zitten."
      - "Hallo, komt u maar, u mag (daar|hier) gaan zitten."
      - "Hallo, (fijn|goed) dat u er bent, gaat u zitten."
      - "(Goedemorgen|Hallo), sorry dat u (even|zo lang) moest wachten, gaat u zitten."
      - "(Goedemorgen|Goedemiddag), komt u (verder|binnen) en gaat u (lekker|maar) zitten."
      - "Dag {meneer|mevrouw}, (neemt u plaats|gaat u zitten)."
      - "(Hallo|Goedendag), komt u (verder|binnen), pakt u (maar|gerust) een stoel."
    back:
      - "Dag dokter."
      - "(Hallo|Dag), dank u( wel|)."
      - "Goedendag."
      - "Hallo dokter."
      - "Ja, (dag|hallo)."
    along:
      - "Ik ben (ook maar|vandaag) even meegekomen, ik ben de partner."
      - "Ik ben {zijn|haar} partner, ik luister (even|graag) mee."
      - "Ik kom er als partner (even|ook) bij zitten, als dat mag."
    welcome:
      - "(Prima|Heel goed), twee horen meer dan één."
      - "Ja, (natuurlijk|prima), schuift u (maar|gerust) aan."
      - "Fijn dat u (er ook bent|meekomt)."
  how:
    ask:
      - "Hoe is het met u, en hoe (is|gaat) het met de (diabetes|suiker)?"
      - "U komt (weer|vandaag) voor de diabetes. Hoe (gaat|is) het daarmee?"
      - "Vertelt u eens, hoe gaat het met (uw|de) (suiker|diabetes)?"
      - "Het is alweer een (tijdje|paar maanden) geleden. Hoe is het (nu|gegaan) met de diabetes?"
      - "Hoe (is het gegaan|gaat het) met de (suiker|diabetes), sinds de (vorige|laatste) keer?"
      - "Hoe (is het gegaan|staat het) met de (diabetes|suiker) sinds de vorige (keer|controle)?"
      - "U komt (weer|vandaag) voor de diabetescontrole. Hoe (gaat het ermee|is het met u)?"
      - "Vertelt u eens, hoe (gaat|staat) het (de laatste tijd|nu) met uw (suiker|diabetes)?"
    short:
      - "Gaat wel."
      - "Het gaat, het gaat."
      - "Gaat wel, hoor."
      - "Niet slecht."
      - "Z'n gangetje."
      - "(Mwah|Och), redelijk."
    well:
      - "~ Het gaat (eigenlijk|best) goed, ja, ik heb er (echt|flink) mijn best voor gedaan."
      - "~ Ik mag niet klagen, ik ben er (serieus|goed) mee bezig, moet ik zeggen."
      - "Goed, ~ ja, het gaat wel goed, ik let er (veel|een stuk) beter op."
      - "~ (Eigenlijk|Nou,) best goed, ik heb er (echt|flink) mijn best voor gedaan."
      - "~ Ik mag niet klagen, ik ben er (serieus|goed) mee bezig geweest."
      - "~ Wel (goed|lekker), geloof ik, ik let er (veel|een stuk) beter op."
    mixed:
      - "Ja, ~ het is (een beetje|nogal) wisselend."
      - "~ Het gaat (wat|een beetje) op en neer, het (kan|kon) beter."
      - "Nou, ~ de ene (week gaat het goed en de andere week|dag gaat het goed en de andere dag) gaat het minder."
      - "Het gaat wel, maar ~ het (kan|kon) wel beter, (denk|vind) ik."
      - "Ja, ~ (een beetje|nogal) wisselend, (eerlijk gezegd|moet ik zeggen)."
      - "Nou, ~ de ene (week|dag) gaat het beter dan de andere."
      - "~ Met ups en downs, (zal ik maar zeggen|eigenlijk)."
    nervous:
      - "Nou, ~ ik ben (toch wel|nogal) gespannen voor de uitslag."
      - "~ Ik weet het niet, ik zit (vooral|al dagen) in spanning over de uitslag."
      - "~ Dat moet u mij vertellen, ik zie (erg|altijd) tegen de uitslag op."
      - "Nou, ~ ik ben (best|wel een beetje) zenuwachtig voor de uitslag."
      - "~ Ik zit (vooral|al dagen) in spanning over de bloeduitslag."
      - "~ Dat (hoor ik graag van u|moet u mij vertellen), ik zie (erg|altijd) tegen de uitslag op."
    digress:
      - "We zitten (thuis|al weken) midden in een verbouwing, dus ~ (alles staat op z'n kop|het is één grote bende)."
      - "En ~ we hebben (wekenlang|steeds) logés gehad, (nou, dan weet u het wel|je komt nergens aan toe)."
      - "Het is ook zo druk thuis, eerst de (schilder|loodgieter) en toen (weer|nog) familie over de vloer."
    soon:
      - "Dat (snap|begrijp) ik, we kijken er zo (samen|meteen) naar."
      - "(Begrijpelijk|Logisch), de uitslagen komen zo (aan bod|aan de beurt)."
      - "Daar kom ik (zo|straks) op, (hoor|dat beloof ik)."
    busy:
      - "Dat is (een hoop|veel) tegelijk, ja."
      - "U hoeft zich (niet te vervelen|dus niet te vervelen), hoor ik."
      - "Zo, dat (klinkt druk|is niet niks)."
  hypos:
    start:
      - "~ Ik heb eerst (even|nog) een paar vragen over hoe u zich voelt."
      - "Ik begin (even|zoals altijd) met een paar vragen."
      - "~ Ik ga u eerst (even |)een paar dingen vragen."
      - "Ik wil eerst (even|graag) van u weten hoe u zich voelt."
      - "Ik (loop|vraag) eerst ~ (even|kort) wat klachten na."
      - "Eerst (even|maar even) een paar vragen over hoe u zich voelt."
      - "Ik begin (even|zoals altijd) met ~ (mijn vaste|een paar) vragen."
    ask:
      - "En ~ heeft u (de laatste tijd|sinds de vorige keer) (nog|wel eens) hypo's gehad?"
      - "En ~ hypo's, (heeft u die nog gehad|zijn die er nog geweest)?"
      - "~ Heeft u (wel eens|af en toe) last van een hypo?"
      - "Gebeurt het (wel eens|nog) dat u een hypo (heeft|krijgt)?"
      - "~ Heeft u (de laatste tijd|sinds de vorige keer) (nog|wel eens) hypo's gehad?"
      - "Zijn er (de afgelopen maanden|nog) hypo's (geweest|voorgekomen)?"
      - "~ Heeft u (wel eens|af en toe) (last van hypo's|een hypo)?"
    which:
      - "Is dat ~ te hoog, een hypo? Ik haal dat altijd door elkaar."
      - "Een hypo, dat is ~ als de suiker te hoog is, (toch|hè)?"
      - "Is dat ~ te hoog? Ik haal die woorden altijd door elkaar."
      - "U bedoelt dat de suiker ~ (omhoogschiet|te hoog zit)?"
    low:
      - "Nee, niet te hoog, te laag, dus ~ onder de vier."
      - "Te hoog is een hyper. Een hypo is te laag, (dus |)onder de vier."
      - "Nee, een hypo is (juist |)te laag, dan zit u onder de vier."
      - "Nee, (juist|andersom,) te laag, dus onder de vier."
      - "Dat is een hyper. Bij een hypo (zakt|komt) u onder de vier."
      - "Nee, ik bedoel (juist|echt) te laag, (lager dan|onder de) vier."
    again:
      - "Heeft u dat (wel eens|wel eens gehad)?"
      - "Komt dat bij u (wel eens |)voor?"
      - "Is dat (nog|wel eens) gebeurd?"
    never:
      - "Nee, nee, geen hypo's."
      - "Nee, geen hypo's gehad, nee."
      - "Nee, die heb ik niet gehad, nee."
      - "Nee, niet dat ik (weet|gemerkt heb), nee."
      - "Nee, (gelukkig|helemaal) niet."
      - "Nee, niet één keer."
      - "Nee, (hoor|niks van gemerkt)."
    glad:
      - "Geen hypo's, (mooi|fijn), want dat kan wel, met wat u gebruikt."
      - "Geen hypo's, dat is (mooi|fijn), daar (letten we|let ik) altijd op."
      - "Dat is (mooi|fijn), dat hoor ik graag."
      - "(Mooi|Fijn), want met uw medicijnen kan dat (wel|natuurlijk) gebeuren."
      - "Gelukkig, daar (letten we|let ik) bij deze behandeling altijd op."
      - "Dat (hoor ik graag|is mooi)."
    some:
      - "Ja, ja, (best wel|toch wel)."
      - "Ja, ~ dat heb ik wel, ja."
      - "Ja, helaas wel, ja."
      - "Ja, die heb ik wel, ja."
      - "Ja, (best wel|toch wel)."
      - "Ja, ~ dat gebeurt (wel|geregeld)."
      - "Helaas wel, ja."
    often:
      - "En hoe vaak heeft u (dat|een hypo)?"
      - "Hoe vaak is dat, hoeveel keer per maand?"
      - "Hoe vaak heeft u dat, (ongeveer|per maand)?"
      - "Hoe vaak (ongeveer|gebeurt dat)?"
      - "En hoe vaak (heeft u dat|is dat dan|zo'n beetje)?"
      - "Om hoeveel keer gaat het (dan|ongeveer)?"
    count:
      - "Een keer of ~ $hypos_a_month per maand heb ik dat (wel|toch wel)."
      - "Ik denk ~ zo'n $hypos_a_month keer in de maand."
      - "Even denken, (toch wel|zo'n) ~ $hypos_a_month keer per maand."
      - "Een keer of ~ $hypos_a_month (per|in de) maand."
      - "Ik (denk|schat) ~ $hypos_a_month keer per maand."
      - "Per maand (toch wel|zo'n) ~ $hypos_a_month keer."
    night:
      - "Dat is (meestal|vooral) 's nachts, dan word ik wakker en dan lig ik te trillen en te zweten."
      - "Het is (bijna altijd|steeds) 's nachts, dan ben ik (klam|bezweet) en dan ben ik zo trillerig."
      - "Dan word ik 's nachts wakker, en ~ dan ben ik (kletsnat|helemaal bezweet) en bibberig."
      - "(Meestal|Vooral) 's nachts, dan word ik (zwetend|klam) en trillerig wakker."
      - "Het is (bijna altijd|steeds) 's nachts, ik lig dan ~ te (trillen|bibberen) en te zweten."
      - "Dan schrik ik (midden in de nacht|'s nachts) wakker, ~ (kletsnat|helemaal bezweet) en bibberig."
    late_meal:
      - "Dat is als ik laat ga lunchen, dan ga ik trillen en dan ga ik zweten."
      - "Als ik tussen de middag laat eet, dan word ik (helemaal|zo) bibberig en klam."
      - "(Meestal|Vooral) als ik laat ga lunchen, dan ga ik trillen en zweten."
      - "Als het middageten (uitloopt|wat later is), word ik (helemaal|zo) bibberig en klam."
    fright:
      - "Ik schrik me (elke keer|iedere keer) (rot|naar), hoor."
      - "Daar schrik ik (wel|echt) van, als ik {hem|haar} zo zie."
    how_low:
      - "En hoe laag (zit|komt) u dan, wat is het laagste?"
      - "Wat is het laagste dat u (gezien|gemeten) heeft?"
      - "En als u dan meet, hoe laag zit u dan?"
      - "Hoe laag (zit|komt) u dan?"
      - "Wat was (de laagste waarde|het laagste dat u zag)?"
      - "En tot hoever zakt (de suiker|hij) dan?"
    lowest:
      - "Het laagste was ~ $lowest_glucose."
      - "Ik heb (een keer|laatst) ~ $lowest_glucose (gezien|gehad)."
      - "Op z'n laagst ~ $lowest_glucose."
    concern:
      - "Dat gebeurt echt te vaak. Daar kom ik (zo|straks) bij de medicijnen op terug."
      - "U heeft ~ (echt|wel) te vaak een hypo, dus ik kijk (zo|straks) even wat ik aan de dosering kan doen."
      - "Zoveel hypo's wil ik niet, daar (gaan|moeten) we (zo|straks) met de medicatie wat aan doen."
      - "Ik vind het ~ (echt|wel) te vaak, we kijken (zo|straks) naar uw dosering."
  hypo_treatment:
    ask:
      - "~ Wat neemt u (als u laag zit|op zo'n moment)?"
      - "En ~ wat (pakt|neemt) u (meestal|zelf) bij een hypo?"
      - "~ Hoe vangt u zo'n hypo (nu|meestal) op?"
    sugar:
      - "(Een paar dextro's|Druivensuiker), en ~ daarna een (boterham|cracker)."
      - "~ Eerst (een glas limonade|druivensuiker) en dan nog een boterham."
      - "Ik heb (altijd|overal) dextro liggen, en ~ daarna eet ik (wat brood|een cracker)."
    right:
      - "(Prima|Heel goed), en dan na een kwartier (opnieuw|nog eens) meten."
      - "Zo hoort het, en meet u (wel|dan) na een kwartier (nog even|opnieuw)."
    chocolate:
      - "(Een stuk|Meestal) chocola, want ik moest toch ~ iets zoets nemen?"
      - "Gewoon ~ een (reep|stukje) chocola. Iets zoets, (was me gezegd|zeiden ze)."
    too_slow:
      - "Chocola werkt te traag, door het vet. Neemt u liever (druivensuiker|een glas limonade)."
      - "Zoet wel, maar door het vet (werkt chocola te traag|werkt dat te langzaam). Druivensuiker is (veel|echt) beter."
    noted:
      - "O, dat wist ik (niet|helemaal niet)."
      - "Goh, nooit geweten."
      - "O, (vandaar|op die manier)."
  thirst:
    ask:
      - "En ~ dorst, heeft u meer dorst dan (anders|normaal)?"
      - "Heeft u (de laatste tijd|tegenwoordig) veel dorst, meer dorst dan (anders|eerst)?"
      - "~ Merkt u dat u (veel|meer) dorst heeft?"
      - "En ~ heeft u (veel|opvallend veel) dorst?"
      - "~ Heeft u (meer|vaker) dorst dan (anders|normaal)?"
      - "Heeft u de laatste tijd (erg|opvallend) veel dorst?"
      - "~ Heeft u (wel eens |)last van (veel|erge) dorst?"
    normal:
      - "Nee, geen dorst, nee."
      - "Nee, nee, dat (niet|valt mee)."
      - "Nee, niet meer dan (anders|normaal)."
      - "Dorst? Nee, nee."
      - "Nee, (hoor|niet echt)."
      - "Nee, dat (niet|valt mee)."
      - "Niet meer dan (anders|normaal)."
    thirsty:
      - "Ja, ~ ik heb (veel|steeds) dorst, ik (loop|zit) de hele dag te drinken."
      - "Ja, ~ dorst heb ik wel, ja, ik blijf maar drinken."
      - "Ja, ~ nu u het zegt, ik heb (altijd|steeds) dorst, ik heb altijd water bij me."
      - "Nou, ~ (inderdaad|best wel), ik blijf (maar|de hele dag) drinken."
      - "Ja, ~ nu u het zegt, ik heb (altijd|overal) een fles water bij me."
    night:
      - "Moet u er 's nachts (ook|dan) uit om te plassen?"
      - "En (gaat|moet) u 's nachts (ook |)naar de wc?"
      - "Wordt u (ook|wel eens) wakker omdat u moet plassen?"
    up:
      - "Ja, een keer of ~ $night_voids."
      - "Ja, (zeker|toch wel) ~ $night_voids keer per nacht."
      - "Elke nacht, (wel|zo'n) $night_voids keer."
    sleeps:
      - "Nee, dat niet."
      - "Nee, ik slaap (gewoon|wel) door."
    why:
      - "Die dorst komt van de suiker. U plast suiker uit, en ~ met die suiker plast u ook (veel |)vocht uit."
      - "Als de suiker hoog is, dan gaat er suiker met de urine mee, en ook water, en dan krijgt u dorst."
      - "Die dorst past bij hoge suikers, u plast suiker uit en (dat trekt|die neemt) vocht mee."
      - "Bij een hoge suiker verliest u suiker en vocht via de urine, (vandaar|daarom) die dorst."
      - "Als de suiker hoog is, plast u die uit, met (veel|extra) water, en ~ dan krijgt u dorst."
    i_see:
      - "O, (vandaar|komt het daardoor)."
      - "Aha, (op die manier|zit dat zo)."
      - "O, dus dat komt van de suiker."
  energy:
    ask:
      - "~ Hoe (is|staat) het met uw (energie|conditie)?"
      - "En ~ hoe (fit|energiek) voelt u zich (overdag|zo door de dag)?"
      - "En ~ uw energie, hoe (is|gaat) het daarmee?"
    fine:
      - "Goed, ja, (daar mag ik niet over klagen|dat gaat best)."
      - "Dat gaat (goed|prima), ja."
      - "O, (best|wel) goed."
      - "(Prima|Goed), eigenlijk."
      - "Daar (heb ik geen klachten over|is niks mis mee)."
    tired:
      - "~ Ik ben (vaak|zo vaak) moe de laatste tijd."
      - "~ Niet zo best, ik ben (zo snel|steeds) moe."
      - "Nou, ~ ik sta moe op en ik ga moe naar bed."
      - "~ Ik ben (erg|best wel) moe, (de laatste tijd|eerlijk gezegd)."
      - "~ Matig, ik ben (zo snel|steeds zo) moe."
      - "Nou, ~ (halverwege de middag|om een uur of drie) ben ik al moe."
    sofa:
      - "Na het eten valt {hij|ze} (zo|meteen) op de bank in slaap."
      - "{Hij|Ze} ligt (elke avond|na het avondeten) op de bank te slapen."
    sugar:
      - "Dat kan (best|heel goed) van de suiker komen."
      - "Dat u zo moe bent, dat kan (ook|deels) de suiker zijn."
      - "Daar kan de suiker (best|heel goed) een rol in spelen."
      - "Dat zou (wel eens|goed) met de suiker te maken kunnen hebben."
      - "(Vervelend|Lastig), dat kan (ook|deels) van de suiker komen."
    check:
      - "Dan laat ik (de volgende keer|voor de zekerheid) ook de schildklier en het bloedbeeld prikken."
      - "Ik laat (de volgende keer|voor de zekerheid) de schildklier en het bloedbeeld meeprikken."
    maybe:
      - "Als er maar wat aan te doen is."
      - "Ik hoop dat het (beter wordt|overgaat)."
  feet:
    ask:
      - "En de voeten, heeft u daar (wel eens|soms) tintelingen of ~ een doof gevoel in?"
      - "En ~ uw voeten, heeft u daar wel eens tintelingen in?"
      - "Heeft u wel eens een doof gevoel, of ~ een tintelend gevoel in (uw|de) voeten?"
      - "Heeft u (wel eens|soms) tintelingen of ~ een doof gevoel in de voeten?"
      - "En ~ uw voeten, (tintelen|prikkelen) die (wel eens|soms)?"
      - "Merkt u (iets van|wel eens) tintelingen in (uw tenen|de voeten)?"
    fine:
      - "Nee, nee, (niks|helemaal niet)."
      - "Nee, dat heb ik niet, nee."
      - "Nee, mijn voeten zijn goed."
      - "Nee, geen tintelingen, nee."
      - "Nee, (niks|helemaal niet)."
      - "Nee, daar (merk ik niks van|heb ik geen last van)."
      - "Nee, (hoor|nooit)."
    tingle:
      - "Ja, ~ mijn tenen tintelen, aan beide voeten, en 's avonds tintelen ze het (ergst|meest)."
      - "Ja, mijn tenen tintelen (vooral|meestal) 's avonds, ~ aan beide kanten."
      - "'s Avonds wel, dan tintelt het in allebei mijn voeten, ~ (net mieren|net speldenprikjes)."
      - "Ja, ~ van die tintelingen in de tenen, links en rechts, (vooral 's avonds|'s avonds in bed)."
    since:
      - "Hoe lang (heeft u dat|speelt dat) al?"
      - "Sinds wanneer (is dat|merkt u dat)?"
    months:
      - "Een maand of ~ $tingling_months."
      - "(Zo'n|Al wel) ~ $tingling_months maanden, denk ik."
    test:
      - "Ik ga uw voeten even testen, met zo'n draadje. Even uw schoenen uit, uw sokken uit, en uw ogen dicht."
      - "Mogen de schoenen en de sokken even uit? Dan test ik het gevoel met een draadje, en dan doet u de ogen dicht."
      - "Doet u uw schoenen en sokken (maar|even) uit, dan test ik het gevoel met een draadje. Ogen dicht."
      - "Ik test het gevoel (even|toch even) met zo'n nylon draadje. Schoenen en sokken uit (graag|alstublieft), en uw ogen dicht."
      - "Mogen de schoenen en sokken (even|heel even) uit? Dan test ik het gevoel met een dun draadje, en u doet uw ogen dicht."
    feel:
      - "Voelt u dit, (hier|zo) op uw teen?"
      - "Voelt u dat ik (nu|hier) uw teen aanraak?"
      - "En voelt u (nu|hier) iets op uw teen?"
      - "Voelt u dit, (hier|zo) (op|onder) uw grote teen?"
      - "Merkt u dat ik (nu|hier) uw teen aanraak?"
      - "Voelt u (nu|hier) iets?"
    felt:
      - "Ja, dat voel ik, ja."
      - "Ja, ja, dat (kriebelt|voel ik)."
      - "Ja, hoor."
      - "Ja, (hoor|duidelijk)."
      - "Ja, dat (kriebelt|voel ik)."
      - "Ja."
    intact:
      - "Het gevoel is goed en de doorbloeding is goed. De sokken mogen weer aan."
      - "Dat voelt u goed, links goed, rechts goed, en de vaatjes kloppen ook. Doet u alles maar weer aan."
      - "Het gevoel is prima en de pulsaties ook. U mag uw sokken weer (aandoen|aantrekken)."
      - "Het gevoel is (prima|goed) en de vaatjes kloppen aan beide kanten. De sokken mogen weer aan."
      - "Links en rechts (goed|normaal) gevoel, en (mooie|goede) pulsaties. Trekt u alles maar weer aan."
      - "Gevoel en doorbloeding zijn (in orde|netjes), u mag uw sokken weer (aandoen|aantrekken)."
    faint:
      - "Nou, ~ (nauwelijks|amper)."
      - "Dat voel ik (bijna niet|amper), nee."
      - "Nee, bijna niet, nee."
      - "Heel (vaag|in de verte)."
      - "Bijna niet, nee."
    neuropathy:
      - "Het gevoel is aan beide voeten wat minder. Ik denk dat dat ~ (een lichte|beginnende) neuropathie is."
      - "Het gevoel is aan beide kanten wat minder, dat (lijkt op|past bij) ~ beginnende neuropathie."
      - "U voelt links en rechts (wat|iets) minder, ik denk aan ~ (een lichte|beginnende) neuropathie."
    what:
      - "Neuro wat?"
      - "Neuropathie, ~ (wat is dat|dat zegt me niks, wat is dat)?"
      - "Sorry, ~ dat woord ken ik niet."
    nerves:
      - "Het gaat om de (kleine|fijne) zenuwen in uw voeten. Die raken door de suiker ~ op den duur beschadigd."
      - "Neuropathie, dat is ~ schade aan de zenuwtjes in de voet, in de loop van de jaren, door de suiker."
      - "De (kleine|fijne) zenuwen in uw voeten raken door jaren suiker ~ wat beschadigd."
      - "Dat is ~ schade aan de zenuwtjes in de voet, door (jaren van hoge|al die jaren) suiker."
    look:
      - "Kijkt u elke dag naar uw voeten, want ~ als u een wondje heeft, voelt u dat misschien niet. En ik verwijs u naar de podotherapeut."
      - "Een wondje kunt u zo missen, dus u moet (iedere|elke) dag even naar uw voeten kijken. En u (gaat|mag) naar de podotherapeut."
      - "Kijkt u uw voeten (elke dag|dagelijks) na, want ~ een wondje merkt u minder snel. Ik verwijs u (ook|meteen) naar de podotherapeut."
      - "Een wondje kunt u zo missen, dus (bekijkt|controleert) u uw voeten (iedere|elke) dag. En u (gaat|mag) naar de podotherapeut."
    will:
      - "Zal ik doen."
      - "(Goed|Oké), ik ga erop letten."
      - "Ja, (is goed|doe ik)."
  eyes:
    ask:
      - "En ~ uw ogen, zijn die dit jaar (al|nog) gecontroleerd?"
      - "Hoe is het met de ogen, zijn die dit jaar (nog|al) (gecontroleerd|nagekeken)?"
      - "~ Bent u dit jaar (al|nog) voor (controle van uw ogen|de oogcontrole) geweest?"
      - "Zijn uw ogen (dit jaar|het afgelopen jaar) (nog|al) (gecontroleerd|nagekeken)?"
      - "En ~ de oogcontrole, heeft u die dit jaar (al|nog) gehad?"
    clear:
      - "Ja, ~ dat zag er (allemaal|helemaal) goed uit."
      - "Ja, ~ dat is gebeurd, ja, en dat was (goed|in orde)."
      - "Ja, ja, de ogen waren goed."
      - "Ja, ~ (dat was|en het was) (allemaal|helemaal) (goed|in orde)."
      - "Ja, ~ (laatst|pas) nog, (niks op aan te merken|alles goed)."
      - "Ja, alles goed."
    good:
      - "Dat is (mooi|fijn), blijft u dat (wel|vooral) laten controleren."
      - "(Mooi|Fijn), blijft u daar (wel|vooral) naartoe gaan."
      - "(Prima|Heel goed), die controles houden we (er zo in|aan)."
    mild:
      - "Ja, ~ ze zagen (een paar|wat) kleine (puntjes|vlekjes) achter in mijn oog."
      - "Ja, ~ er zaten (een paar|wat) stipjes achter in het oog, (zeiden ze|geloof ik)."
    retinopathy:
      - "Dat heet milde retinopathie, kleine afwijkingen aan de vaatjes van het netvlies. Dat houden we (alleen|voorlopig alleen) in de gaten."
      - "Dat zijn ~ zwakke plekjes in de netvliesvaatjes, (lichte|beginnende) retinopathie. Behandelen hoeft niet, (controleren|volgen) wel."
    blind:
      - "Kan ik daar ~ blind van worden?"
      - "Maar ik word toch niet ~ blind?"
    unlikely:
      - "Die kans is klein, met goede suikers en (regelmatige|trouwe) controle."
      - "Als de suiker goed is en we op tijd controleren, is die kans (echt|heel) klein."
    optician:
      - "Ja, ik ben (pas|laatst) bij ~ de opticien geweest voor een nieuwe bril."
      - "Ja hoor, bij ~ de brillenwinkel, ik heb (net|pas) nieuwe glazen."
    retina:
      - "Ik bedoel (eigenlijk|iets anders,) de fundusfoto, die foto van uw netvlies."
      - "Dat is (wat|iets) anders, het gaat mij om de netvliesfoto, voor de diabetes."
    missed:
      - "~ Nee, dat is er (eerlijk gezegd|een beetje) bij ingeschoten."
      - "~ O, nee, daar ben ik (nog niet|niet meer) aan toegekomen."
      - "Nee, dat ~ moet ik nog (laten doen|inplannen)."
    book:
      - "Dan vraag ik een netvliesfoto aan, want ~ schade aan het netvlies merkt u (eerst|in het begin) zelf niet."
      - "Ik (regel|doe) de aanvraag meteen. Netvliesschade geeft (namelijk|vaak) pas laat klachten."
    fine:
      - "(Oké|Goed)."
      - "Ja, (prima|is goed)."
      - "Oké, duidelijk."
  chest:
    ask:
      - "~ Heeft u bij inspanning (wel eens|ooit) pijn op de borst?"
      - "Krijgt u (wel eens|soms) pijn op de borst, (op de trap|als u zich inspant)?"
      - "~ Als u zich inspant, heeft u dan (wel eens|soms) pijn op de borst?"
    never:
      - "Nee, (nooit|dat niet)."
      - "Nee, gelukkig niet."
      - "Nog nooit gehad."
    worry:
      - "Hoezo, is er ~ iets met mijn hart?"
      - "Denkt u dat er ~ iets mis is met mijn hart?"
    routine:
      - "Nee hoor, dat vraag ik (aan|standaard aan) iedereen met diabetes."
      - "Nee, het is een (vaste vraag|standaardvraag) bij diabetes."
  hba1c:
    start:
      - "Dan gaan we (eens|even) naar ~ (het lab|uw bloed) kijken."
      - "Dan pak ik (de|uw) (uitslagen|bloeduitslagen) er (even|nu) bij."
      - "We gaan (eens|even) naar ~ (het lab|uw bloed) kijken."
      - "U heeft (vorige week|laatst) bloed laten prikken, de uitslag (heb ik hier|is binnen)."
    begin:
      - "Uw HbA1c is (deze keer|nu) uitgekomen op…"
      - "Als ik (dan|nu) naar het HbA1c kijk, dan…"
      - "Het belangrijkste is het HbA1c, en dat (is|staat)…"
    cut_in:
      - "Is het ~ (erg|slecht)?"
      - "O jee, het is (zeker|vast) niet goed, hè?"
      - "Zegt u het maar (meteen|eerlijk), is het slecht?"
    resume:
      - "Ik wou het u (net|juist) laten zien."
      - "(Momentje|Rustig maar), daar kom ik nu op."
      - "Wacht, ik (geef|noem) u eerst het getal."
    value:
      - "~ Uw HbA1c, dat was $previous_hba1c, en dat is (nu|deze keer) $hba1c."
      - "De vorige keer was het HbA1c $previous_hba1c, en deze keer is het $hba1c."
      - "Het HbA1c is (nu|vandaag) $hba1c, en (de vorige keer|vorige keer) was het $previous_hba1c."
      - "~ U zat met uw HbA1c op $previous_hba1c, en u zit nu op $hba1c."
      - "Uw HbA1c is (nu|deze keer) $hba1c, en (dat was|de vorige keer was het) $previous_hba1c."
      - "Het HbA1c is van $previous_hba1c naar $hba1c gegaan."
      - "~ (De vorige keer|Eerst) had u een HbA1c van $previous_hba1c, (nu|en nu) is het $hba1c."
    which:
      - "Dat is ~ de suiker van die ochtend, (toch|hè)?"
      - "Dus dat is ~ mijn suiker van die ochtend?"
      - "Is dat ~ de suiker van dat moment, dat HbA1c?"
      - "Dat is ~ mijn suiker van die ochtend, (toch|hè)?"
      - "Dus (zo hoog|dat) was mijn suiker ~ toen ik ging prikken?"
      - "Is dat ~ de suiker van (dat moment|die ene ochtend)?"
    average:
      - "Nee, dat is de gemiddelde suiker van de (laatste|afgelopen) drie maanden."
      - "Nee, het HbA1c is ~ het gemiddelde van (ongeveer|zo'n) drie maanden."
      - "Nee, dat is niet van één dag, dat is het gemiddelde van drie maanden."
      - "Nee, dit (zegt iets over|is een maat voor) uw gemiddelde suiker van de (laatste|afgelopen) drie maanden."
      - "Nee, het is ~ een soort gemiddelde, over (ongeveer|zo'n) drie maanden."
      - "Niet van één dag, het (kijkt|gaat) drie maanden terug, het is een gemiddelde."
    ouch:
      - "Oei, dat is hoger."
      - "Hè, dat is (een tegenvaller|balen)."
      - "Dus het is (hoger|gestegen), ja, daar was ik al bang voor."
      - "O, dat is (jammer|niet best)."
      - "(Oei|Ai), gestegen dus."
      - "Hè, dat valt (me|wel) tegen."
      - "Daar was ik (al|wel) bang voor."
    too_high:
      - "Dat is ~ (gewoon|toch) te hoog, het moet naar $hba1c_target of lager."
      - "Het is te hoog, ja, ik wil het (bij u|toch) op $hba1c_target of lager hebben."
      - "We willen dat het $hba1c_target is, of lager, dus het is ~ (wel|echt) te hoog."
      - "Dat is ~ (echt|wel) te hoog, we (streven naar|willen naar) $hba1c_target of lager."
      - "Dat is te hoog, ik zie het (bij u|toch) liever op $hba1c_target of (lager|daaronder)."
      - "Uw streefwaarde is $hba1c_target, dus daar zit u ~ (ruim|een stuk) boven."
    risk:
      - "En als dat zo blijft, is dat slecht voor de ogen, voor de nieren en voor de vaten."
      - "Op den duur is dat ~ niet goed voor uw ogen, uw nieren en uw (vaten|bloedvaten)."
      - "Het gaat om de lange termijn, om de vaten, de nieren, de ogen."
      - "Op den duur (geeft dat|krijg je dan) schade aan ogen, nieren en (vaten|bloedvaten)."
      - "Als het (jaren|lang) zo blijft, is dat ~ slecht voor uw ogen, nieren en vaten."
      - "Het gaat (mij|ons) om de lange termijn, uw vaten, uw nieren, uw ogen."
    pleased:
      - "O, dat is (fijn|mooi)."
      - "Dus het is (gezakt|lager), dat is mooi."
      - "Dat valt (me alles|echt) mee."
      - "O, dat is lager, dat is fijn."
      - "O, (wat fijn|gelukkig)."
      - "Kijk, (gezakt|omlaag) dus."
      - "Dat valt me (mee|niet tegen)."
    on_target:
      - "Het doel is $hba1c_target, en ~ daar zit u onder, dus dat is (mooi|goed)."
      - "Onder de $hba1c_target is voor u goed, dus dit is (echt|gewoon) goed."
      - "We willen (graag|het liefst) onder de $hba1c_target, dus ~ dat is (keurig|netjes)."
      - "Uw streefwaarde is $hba1c_target, en daar zit u nu (mooi|netjes) onder."
      - "Alles onder de $hba1c_target (is|vind ik) voor u (goed|prima), dus ~ dat (heeft u gehaald|is gelukt)."
    but_hypos:
      - "Maar die hypo's, die wil ik er niet bij."
      - "Alleen heeft u wel die hypo's, en ~ dat is het niet waard."
      - "Alleen wil ik er niet (al die|zoveel) hypo's bij hebben."
      - "Maar ~ die hypo's vind ik er (wel|toch) een te hoge prijs voor."
    taken:
      - "Ja, ja, dat (snap|begrijp) ik."
      - "Ja, ik (snap|begrijp) het."
      - "Ja, dat is duidelijk."
      - "Ja, ja."
      - "Ja, dat (snap|begrijp) ik."
      - "Hm, (oké|ja)."
      - "(Duidelijk|Helder)."
  sensor:
    range:
      - "~ Dan de sensor, daarop zit u $time_in_range procent van de tijd binnen bereik."
      - "Ik heb de sensor (uitgelezen|bekeken), en de tijd binnen bereik, die is $time_in_range procent."
      - "Als ik naar de sensor kijk, zit u $time_in_range procent van de (dag|tijd) in het groen."
      - "~ Op de sensor zit u $time_in_range procent van de tijd binnen (bereik|de grenzen)."
      - "Ik heb uw sensor (uitgelezen|bekeken), de tijd binnen bereik is $time_in_range procent."
      - "Volgens de sensor zit u $time_in_range procent van de (dag|tijd) in het groen."
    aim:
      - "En hoeveel procent moet dat zijn?"
      - "En wat moet dat zijn, wat is goed?"
      - "En wat (moet dat|hoort dat te) zijn?"
      - "Hoeveel (hoort het ook alweer te|moet het eigenlijk) zijn?"
      - "Op hoeveel moet ik (uitkomen|zitten)?"
    seventy:
      - "We (streven naar|mikken op) 70 procent of meer."
      - "Vanaf 70 procent (zijn we|ben ik) tevreden."
    peaks:
      - "Kijk, hier een piek, en ~ hier een piek, (steeds|elke keer) na het eten."
      - "In de (curves|grafiek) zie ik ~ (flinke|hoge) pieken na het eten."
      - "Na de maaltijden schiet u (steeds|telkens) ~ (flink|behoorlijk) omhoog."
      - "Kijk, hier, na (elke maaltijd|het eten) (zo'n|een hoge) piek."
    steady:
      - "Overdag loopt de (lijn|curve) (mooi|keurig) vlak."
      - "De (curves|lijnen) zijn overdag (heel|lekker) stabiel."
    dips:
      - "En die dips in de nacht zie ik hier ook (duidelijk|terug)."
      - "'s Nachts zie ik de suiker (inderdaad|ook echt) wegzakken."
    wear:
      - "Hoe bevalt de sensor (verder|u)?"
      - "Hoe gaat het (verder|nu) met het dragen van de sensor?"
    likes:
      - "(Heerlijk|Ideaal), ik wil nooit meer terug naar dat vingerprikken."
      - "Heel goed, dat geprik in mijn vingers mis ik (echt|totaal) niet."
    peels:
      - "Goed, ~ alleen laat hij (soms|wel eens) te vroeg los."
      - "Prima, maar ~ hij valt er (soms|af en toe) voortijdig af."
    patch:
      - "De diabetesverpleegkundige heeft (pleisters|fixatiepleisters) voor eroverheen."
      - "Vraagt u de verpleegkundige (even|maar) om een pleister voor eroverheen."
    sees:
      - "Ja, dat zie ik (ook|zelf ook)."
      - "Ja, dat had ik (al |)gezien."
      - "Klopt, ja."
  home_readings:
    ask:
      - "En ~ als u (zelf|thuis) meet, 's ochtends nuchter, wat meet u dan?"
      - "En ~ hoe hoog zit u (thuis|meestal) als u nuchter prikt?"
      - "~ Als u (zelf|thuis) prikt voor het ontbijt, wat (ziet|heeft) u dan?"
      - "Wat meet u (zelf|thuis) 's ochtends, (nuchter|voor het ontbijt)?"
      - "En ~ uw nuchtere (waarden|suikers) thuis, (hoe hoog|waar ongeveer) zitten die?"
    value:
      - "Dan zit ik rond de ~ $fasting_glucose, ja."
      - "Dan is het ~ $fasting_glucose, (ongeveer|zoiets)."
      - "(Meestal|Zo) rond de ~ $fasting_glucose."
      - "Iets van ~ $fasting_glucose, (meestal|denk ik)."
      - "Vanochtend ~ $fasting_glucose, en dat is het (meestal|vaak) wel."
    high:
      - "Dan begint u de dag al te hoog, en dat (past bij|klopt met) het lab."
      - "Dan begint u de dag al (te|vrij) hoog, dat (past bij|klopt met) het lab."
      - "Dat is nuchter (echt|wel) te hoog, en dat zie ik in het bloed terug."
    good:
      - "Dat is een (mooie|prima) nuchtere waarde."
      - "Daar ben ik (heel|dik) tevreden mee."
  kidneys:
    good:
      - "~ De nierfunctie is $egfr, en daar ben ik (heel |)tevreden mee."
      - "Uw nieren, die doen het goed, de klaring is $egfr."
      - "Uw nieren (werken|doen het) goed, de klaring is $egfr."
      - "~ De nierfunctie is $egfr, (dat is|en dat is) (prima|gewoon goed)."
      - "Dan de nieren, die (filteren|werken) (prima|netjes), met een klaring van $egfr."
    reduced:
      - "De nierfunctie is $egfr, dat is (iets|wat) minder, maar dat is (wel |)stabiel."
      - "De nierfunctie is $egfr, (iets|licht) verminderd, maar (wel |)stabiel."
      - "Uw nieren werken ~ (wat|iets) minder, de klaring is $egfr, net als (eerder|vorig jaar)."
    clean:
      - "In de urine zit geen eiwit, dus dat is (goed|mooi)."
      - "De urine is (schoon|netjes), daar zit geen eiwit in."
      - "In de urine zit geen eiwit."
      - "Er lekt (verder |)geen eiwit (in|naar) de urine."
      - "De urine is (schoon|netjes), daar (zit|zie ik) geen eiwit in."
    relief:
      - "O, dat is (goed|fijn)."
      - "Dat is (mooi|fijn), ja."
      - "Geen eiwit, gelukkig."
      - "(O|Nou), gelukkig."
      - "Dat is (mooi|fijn)."
      - "Fijn om te horen."
    protein:
      - "In de urine zit wel ~ (wat|een beetje) eiwit, albumine (heet dat|is dat)."
      - "Wel zit er ~ (een beetje|wat) eiwit in de urine, albumine (heet dat|noemen we dat)."
      - "In de urine (vinden we|zie ik) alleen ~ (wat|een spoortje) albumine, dat is een eiwit."
    eggs:
      - "Eet ik dan ~ te veel (eieren|eiwit)?"
      - "Eiwit? Komt dat door ~ mijn eitje (bij het ontbijt|'s ochtends)?"
    filters:
      - "Nee, dat ligt niet aan het eten, maar aan de nieren. De filters laten (een beetje|wat) eiwit door."
      - "Nee, nee, dat komt niet door het eten, dat komt door de filtertjes in de nier. Die lekken (wat|een beetje)."
      - "Nee, het ligt niet aan het eten, de nierfilters laten (een beetje|iets) door."
      - "Nee hoor, dat staat los van uw eten. De filtertjes in de nier lekken (wat|een beetje)."
    dialysis:
      - "Moet ik dan straks ~ aan de dialyse?"
      - "O jee, wordt dat ~ dialyse?"
    far_off:
      - "Nee, daar bent u (heel|echt) ver vandaan, dit is hooguit een vroeg signaal."
      - "Nee, (absoluut|zeker) niet, het is hooguit een eerste waarschuwing."
    repeat:
      - "Dat gaan we (eerst |)nog een keer (nakijken|controleren), met ochtendurine."
      - "We (herhalen|controleren) het (eerst|nog) een keer, met ochtendurine."
      - "Ik wil (het|dat) (nog eens|opnieuw) nakijken in een potje ochtendurine."
    will:
      - "(Goed|Oké), dat lever ik in."
      - "Dat (kan|is goed)."
      - "Prima."
  cholesterol:
    value:
      - "~ Dan het slechte cholesterol, het LDL, dat is $ldl."
      - "Het LDL, dat is het slechte cholesterol, dat is $ldl."
      - "Uw LDL, het slechte cholesterol, (is|staat op) $ldl."
      - "~ Het slechte cholesterol, het LDL, (komt uit|zit) op $ldl."
      - "Bij het cholesterol gaat het (vooral|mij vooral) om het slechte, het LDL, en dat is $ldl."
    okay:
      - "En is dat goed of is dat (niet goed|slecht)?"
      - "En wat (betekent|zegt) dat?"
      - "Is dat hoog of laag?"
      - "En is dat goed of (niet|slecht)?"
      - "Wat (betekent|zegt) dat?"
      - "Wat vindt u daarvan?"
    treated:
      - "Dat is (mooi|keurig) laag, de atorvastatine doet het goed."
      - "Dat is (prima|netjes), dat is wat we willen met de atorvastatine."
      - "Dat is (mooi|keurig) laag, de atorvastatine doet zijn werk."
      - "Daar ben ik tevreden (mee|over), de atorvastatine (werkt goed|slaat goed aan)."
      - "Met de atorvastatine zit u (precies|netjes) waar ik u hebben wil."
    fine:
      - "Dat is (gewoon|helemaal) goed, daar hoeven we niets aan te doen."
      - "Dat is (goed|keurig), daar is geen pil voor nodig."
      - "Dat is (prima|netjes), daar hoeven we niets (aan|mee) te doen."
      - "Een (goede|keurige) waarde, daar is geen pil voor nodig."
    statin:
      - "Dat is te hoog voor iemand met diabetes. Ik zou u ~ een statine willen geven, voor uw hart en uw vaten."
      - "Dat vind ik ~ te hoog bij diabetes, dus ik denk aan een statine. Een statine beschermt het hart en de vaten."
      - "Dat is bij diabetes te hoog. Ik zou ~ een statine willen geven, voor uw hart en vaten."
      - "Met diabetes vind ik dat ~ te hoog, dus ik (adviseer|denk aan) een statine. Die beschermt (hart en vaten|uw hart en bloedvaten)."
    reluctant:
      - "Liever niet, je hoort daar (zulke|van die) nare verhalen over."
      - "Nou, ~ daar heb ik (weinig goeds|rare dingen) over gehoord, liever niet."
    think:
      - "De meeste mensen verdragen het (prima|goed). Denkt u er tot de volgende keer (rustig|eens) over na."
      - "Het gaat (meestal|bij de meesten) zonder problemen, maar u mag erover nadenken tot de volgende controle."
    accepts:
      - "Als het moet, dan moet het."
      - "Nou, (vooruit|doet u maar)."
      - "(Goed|Oké), dat wil ik wel."
    dose:
      - "Dan (wordt het|krijgt u) atorvastatine, 20 milligram, één keer per dag."
      - "Ik schrijf atorvastatine voor, (dagelijks|elke dag) één tablet van 20 milligram."
    glad:
      - "O, dat is (mooi|fijn)."
      - "Nou, dat is dan (mooi|goed)."
      - "Gelukkig maar."
      - "(Mooi|Fijn) zo."
      - "Nou, dat is (dan |)(mooi|goed nieuws)."
  blood_pressure:
    value:
      - "~ De (assistente|verpleegkundige) heeft de bloeddruk gemeten, en die is $systolic over $diastolic."
      - "Uw bloeddruk was (net|daarnet) bij de (verpleegkundige|assistente) $systolic over $diastolic."
      - "De (assistente|verpleegkundige) mat (net|zojuist) een bloeddruk van $systolic over $diastolic."
      - "De bloeddruk van (daarnet|vandaag), even kijken, ~ $systolic over $diastolic."
    good:
      - "Dat is (keurig|prima), dat is een goede bloeddruk."
      - "Dat is (heel|gewoon) goed."
      - "Dat is (keurig|prima|heel netjes)."
      - "Daar (teken ik voor|is niets op aan te merken)."
      - "Dat is een (mooie|prima) waarde."
    glad:
      - "O, (mooi|fijn)."
      - "Dat (scheelt weer|is mooi meegenomen)."
      - "Gelukkig."
    clinic:
      - "Ja, ~ maar dat is hier, hier ben ik altijd (gespannen|wat zenuwachtig)."
      - "Ja, maar in het ziekenhuis is hij altijd hoog."
      - "Ja, ~ maar ik had me gehaast, ik was (zo|nogal) gespannen."
      - "Ja, ~ maar hier ben ik (ook |)altijd (gespannen|wat zenuwachtig)."
      - "Dat komt door het ziekenhuis, daar krijg ik (altijd|meteen) stress van."
      - "Ik had me ook (zo|nogal) gehaast om hier te komen."
    home:
      - "Dat kan meespelen, maar ~ het is wel hoog. Meet u thuis (eens|even) een week, 's ochtends en 's avonds, en geeft u dat door."
      - "Dat kan, maar ik vind dat wel hoog. Ik wil dat u thuis een week meet, ('s ochtends en 's avonds|twee keer per dag), en dat u dat doorgeeft."
      - "Dat kan, maar ~ het is wel hoog. Meet u thuis (eens|even) een week, 's ochtends en 's avonds, en geeft u het door."
      - "Zou kunnen, maar ik vind het te hoog. Meet u thuis een week ('s ochtends en 's avonds|twee keer per dag), en stuurt u me de (waarden|getallen)."
    will:
      - "(Goed|Oké), doe ik."
      - "Ja, ik heb (wel|nog) zo'n meter."
      - "Dat (kan|lukt) wel."
  weight:
    gained:
      - "~ Dan het gewicht, er is $weight_gain kilo bij."
      - "Op de weegschaal is er $weight_gain kilo bijgekomen."
      - "U bent (wel|sinds de vorige keer) $weight_gain kilo (aangekomen|zwaarder)."
    knows:
      - "Ja, ~ dat zie ik ook aan mijn (broek|kleren)."
      - "Ja, ~ ik weet het, ik voel het aan mijn (broek|riem)."
      - "Ja, ~ dat merk ik aan mijn (broek|kleren)."
      - "Ik weet het, (alles|mijn broek) zit (wat|een beetje) strak."
    resistance:
      - "Als u zwaarder bent, bent u minder gevoelig voor insuline, dus ~ een paar kilo eraf (helpt|scheelt) al."
      - "Door die kilo's wordt u minder gevoelig voor insuline, dus een paar kilo eraf (helpt|scheelt) al."
      - "Met (meer|extra) gewicht werkt insuline minder goed, elke kilo eraf (is winst|helpt)."
    lost:
      - "U bent (trouwens|ook) $weight_lost kilo lichter, zie ik."
      - "Volgens de weegschaal is er $weight_lost kilo af."
    proud:
      - "Ja, daar heb ik (ook|wel) (hard|echt) voor gewerkt."
      - "(Mooi|Goed), hè? Dat ging niet vanzelf."
  current:
    start:
      - "Dan wil ik (nu |)even ~ de (medicijnen|medicatie) met u (doornemen|nalopen)."
      - "Dan gaan we (eens|even) naar de (medicatie|medicijnen)."
      - "Dan de medicatie, ik pak ~ de lijst er (even|nu) bij."
      - "Even kijken, dan (de|uw) (medicijnen|medicatie)."
      - "~ Dan (de|uw) (medicijnen|medicatie)."
      - "Ik wil (nu |)even uw (medicijnen|medicatie) (doornemen|nalopen)."
      - "Laten we (eens|even) naar ~ de (medicatie|behandeling) kijken."
    ask:
      - "~ Wat gebruikt u (allemaal|precies) voor de (suiker|diabetes)?"
      - "Vertelt u (zelf eens|eens), wat (neemt|gebruikt) u nu voor de (diabetes|suiker)?"
      - "~ Voor de (diabetes|suiker), wat (heeft|gebruikt) u daar (nu|precies) voor?"
      - "Wat heeft u nu voor de (suiker|diabetes), wat neemt u (precies|allemaal)?"
      - "~ Wat gebruikt u (nu|op dit moment) voor de (suiker|diabetes)?"
      - "Zegt u het (zelf eens|eens), wat (neemt|gebruikt) u voor de (diabetes|suiker)?"
    search:
      - "Ik heb die grote witte, ~ hoe heten ze ook alweer…"
      - "Die (grote|dikke) witte pillen, ~ de, hoe heet het, de…"
      - "Van die witte tabletten, ~ met een M, de…"
    prompt:
      - "Metformine?"
      - "De metformine, bedoelt u?"
      - "U bedoelt de metformine?"
    that_one:
      - "Ja, die."
      - "Die, ja."
      - "Dat is hem, ja."
    metformin:
      - "De ~ metformine, 's ochtends $metformin en 's avonds $metformin."
      - "Ik (slik|neem) ~ metformine, die van $metformin, en die (slik|neem) ik twee keer per dag."
      - "Metformine, twee keer (per dag|daags) ~ $metformin milligram."
      - "Die ~ metformine van $metformin, 's ochtends en 's avonds."
      - "Ik (slik|neem) (twee keer per dag|'s ochtends en 's avonds) ~ metformine, die van $metformin."
    gliclazide:
      - "En dan heb ik 's ochtends nog ~ de gliclazide, die van $gliclazide."
      - "En 's (ochtends|morgens) (nog|ook) ~ gliclazide, $gliclazide milligram."
      - "En dan ~ gliclazide van $gliclazide, (bij het ontbijt|in de ochtend)."
    mix_up:
      - "En 's ochtends zo'n kleintje, ~ gli, gli-nog-wat, maar dat is voor de bloeddruk."
      - "En 's ochtends dat pilletje met een G, dat is ~ voor de bloeddruk, (toch|hè)?"
      - "En 's ochtends zo'n kleintje, ~ gli-nog-wat, maar dat is voor de bloeddruk."
      - "Dat (ochtendpilletje|kleine pilletje 's morgens) met een G is ~ voor de bloeddruk, (toch|geloof ik, hè)?"
    sorted:
      - "Dat is de gliclazide van $gliclazide. Die is niet voor de bloeddruk, die is voor de suiker."
      - "Nee, dat is niet voor de bloeddruk, dat is ook voor de suiker. Dat is gliclazide, $gliclazide milligram."
      - "Dat is de gliclazide van $gliclazide, en ~ die is (óók|juist ook) voor de suiker."
      - "Nee, gliclazide is (ook|net zo goed) een suikertablet, u heeft $gliclazide milligram."
    oh:
      - "O, dat is dus voor de suiker."
      - "O, dan had ik dat (mis|verkeerd)."
      - "O, ook voor de suiker."
      - "O, dat (wist ik niet|had ik niet door)."
      - "Ach, dan had ik dat (mis|verkeerd)."
      - "O, die ook."
    weekly:
      - "En dan heb ik die prik, één keer per week, ~ (de Ozempic|Ozempic)."
      - "En dan (nog|natuurlijk) de weekprik, de ~ (Ozempic|semaglutide)."
      - "En die pen, die ~ Ozempic, die doe ik één keer per week."
      - "En (één keer per week|elke week) die prik, ~ Ozempic."
      - "En dan (nog|natuurlijk) de weekprik, die ~ (Ozempic|semaglutide)."
      - "~ Plus die pen, Ozempic, (elke zondag|eens per week)."
    evening:
      - "En dan heb ik de insuline, 's avonds, ~ $glargine eenheden."
      - "En 's avonds (spuit|prik) ik ~ $glargine eenheden insuline."
      - "En dan de insuline (voor het slapen|'s avonds), ~ $glargine eenheden."
      - "Plus (elke avond|'s avonds) ~ $glargine eenheden (insuline|langwerkende)."
    basal:
      - "Ik spuit 's avonds de (Lantus|langwerkende), ~ $glargine eenheden."
      - "De langwerkende, de ~ glargine, daarvan spuit ik 's avonds $glargine eenheden."
      - "Ik heb (Lantus|glargine) voor de nacht, ~ $glargine eenheden."
      - "'s Avonds ~ $glargine eenheden (glargine|Lantus|langwerkende)."
      - "De langwerkende, ~ glargine, (staat op|daarvan spuit ik) $glargine eenheden (in de avond|voor het slapen)."
      - "Ik (spuit|zet) (elke avond|voor de nacht) ~ $glargine eenheden (Lantus|glargine)."
    bolus:
      - "En bij het eten spuit ik de snelle, zo'n ~ $aspart eenheden, dat hangt af van de koolhydraten."
      - "En dan de NovoRapid bij het eten, ~ $aspart eenheden of zo, ik tel de koolhydraten."
      - "En de snelle, die reken ik uit met de koolhydraten, (meestal|gemiddeld) ~ $aspart eenheden bij het eten."
      - "En bij het eten (NovoRapid|de snelle), zo'n ~ $aspart eenheden, afhankelijk van de koolhydraten."
      - "En per maaltijd (ongeveer|rond de) ~ $aspart eenheden kortwerkende, ik (tel|reken met) koolhydraten."
      - "De snelle hangt af van de koolhydraten, (meestal|gemiddeld) ~ $aspart per maaltijd."
    matches:
      - "Ja, dat heb ik hier ook, ja."
      - "Dat klopt, dat (heb|zie) ik hier ook."
      - "Ja, dat klopt, ja."
      - "Ja, zo (heb ik het ook staan|staat het hier ook)."
      - "Dat klopt met (mijn lijst|wat ik hier heb)."
      - "(Precies|Klopt), dat (zie|heb) ik hier ook."
  missed_doses:
    ask:
      - "~ Komt het wel eens voor dat u een (pil|tablet) vergeet?"
      - "Vergeet u (de|uw) tabletten (wel eens|wel eens een keer)?"
      - "~ Schiet er (wel eens|soms) een tablet bij in?"
      - "Gebeurt het (wel eens|soms) dat u een (pil|tablet) (overslaat|vergeet)?"
    never:
      - "Nee, nee, (eigenlijk|bijna) nooit."
      - "Nee, die vergeet ik niet, nee."
      - "Nee, zelden."
      - "Nee, (eigenlijk|bijna) nooit."
      - "Nee, dat (zit erin|gaat vanzelf)."
      - "Zelden."
    sees_to_it:
      - "Daar (let ik wel op|zorg ik wel voor), hoor."
      - "Ik leg ze (altijd|elke dag) voor {hem|haar} klaar."
    sometimes:
      - "Ja, ~ die van 's avonds, die vergeet ik wel eens, ja."
      - "'s Ochtends niet, maar ~ 's avonds vergeet ik ze (soms|wel eens)."
      - "Ja, ~ 's avonds (soms|af en toe) wel, ja."
      - "Nou, ~ die van 's avonds (wel eens|af en toe), ja."
      - "~ Eerlijk gezegd vergeet ik (soms|wel eens) de avondpil."
      - "'s Avonds (soms|af en toe) wel, ja."
    more:
      - "Zeg maar gerust (elke|iedere) week."
      - "Nou, dat is (wel|echt) elke week, hoor."
    alarm:
      - "Dat (hoor ik vaker|overkomt veel mensen). Een wekkertje op de telefoon (helpt vaak|wil wel helpen), of een weekdoos."
      - "U bent de enige niet. Probeert u (eens|anders) een pillendoos, of een alarm op uw telefoon."
      - "Dat gebeurt (veel|vaak), hoor. Zet u 's avonds een wekker, of neemt u zo'n weekdoos."
    will:
      - "Dat (kan|zal) ik proberen."
      - "Goed idee."
      - "Ja, dat is (wel |)handig."
  bowels:
    ask:
      - "~ Heeft u van de metformine last van uw darmen?"
      - "Geeft de metformine (wel eens|bij u) (darmklachten|gedoe met de darmen)?"
      - "~ Spelen uw darmen (wel eens|soms) op van de metformine?"
    fine:
      - "Nee, nee, geen last."
      - "Nee, daar heb ik geen last van, nee."
      - "Nee, (geen last|helemaal niet)."
      - "Nee, die verdraag ik (goed|prima)."
      - "Nee, hoor."
    loose:
      - "Ja, ~ ik heb (soms|geregeld) diarree. Ik neem ze (altijd|meestal) vóór het eten."
      - "Nou, ~ af en toe diarree, ja, en ik slik ze op een lege maag."
    with_food:
      - "Dat is een bekende bijwerking. Neemt u ze (eens|voortaan) aan het eind van de maaltijd, en ~ belt u als dat niet helpt."
      - "Dat zien we (vaker|veel) bij metformine, direct na het eten gaat (vaak|meestal) beter. Zo niet, dan belt u even."
    will:
      - "(Oké|Goed), dat probeer ik."
      - "Dat is (makkelijk|simpel) genoeg."
  sickness:
    ask:
      - "~ Voelt u zich na de prik wel eens misselijk?"
      - "Bent u (wel eens|soms) misselijk als u geprikt heeft?"
      - "~ Wordt u (wel eens|ook) misselijk van (die prik|de injectie)?"
      - "Heeft u na (de prik|het spuiten) last van misselijkheid?"
      - "~ Geeft die (weekprik|pen) bij u misselijkheid?"
    fine:
      - "Nee, niet misselijk, nee."
      - "Nee, nee, dat gaat (goed|prima)."
      - "Nee, hoor."
      - "Nee, (helemaal|gelukkig) niet."
      - "Nee, (dat gaat prima|ik merk er niks van)."
    sick:
      - "Ja, ~ de dag erna, dan ben ik (wat|een beetje) misselijk, ja."
      - "Ja, ~ de dag na de prik ben ik een beetje misselijk."
      - "Ja, ~ de dag erna ben ik (wat|een beetje) misselijk."
      - "(Een beetje|Soms) misselijk wel, ~ vooral de dag na de prik."
    slows:
      - "Die prik (remt|vertraagt) de maag, dus ~ het eten blijft langer in de maag."
      - "Dat komt doordat uw maag er (trager|langzamer) door leegloopt."
      - "Het middel (remt|vertraagt) de maag, het eten blijft er (wat|iets) langer in."
    portions:
      - "Kleine porties en niet te vet eten helpt, en ~ (meestal|vaak) trekt het weg."
      - "Eet u (wat|liever) kleinere porties en weinig vet, het gaat meestal (vanzelf |)over."
    will:
      - "Daar (zal|ga) ik op letten."
      - "(Oké|Goed), dan kijk ik het aan."
  injection_sites:
    ask:
      - "En ~ waar spuit u de insuline?"
      - "Waar (spuit|prikt) u de insuline (meestal|eigenlijk)?"
      - "~ Welke plekken gebruikt u (voor de insuline|om te spuiten)?"
      - "En ~ op welke plek (zet|spuit) u de insuline?"
    rotates:
      - "~ Ik spuit in mijn buik en in mijn benen, (steeds|elke keer) ergens anders."
      - "In de buik, in de benen, ik wissel (netjes|steeds) af."
      - "Dan weer in mijn buik, ~ dan weer in mijn been, ik wissel."
      - "~ In mijn buik en mijn benen, (steeds|elke keer) ergens anders."
      - "Buik en bovenbenen, ik wissel (netjes|steeds) af."
      - "Dat wisselt, ~ (dan weer|soms) mijn buik, (dan weer|soms) een been."
    good:
      - "(Heel goed|Prima), en (elke|iedere) keer een nieuw naaldje, hè."
      - "Zo hoort het, met (steeds|telkens) een schone naald."
    same:
      - "In mijn buik, hier, ~ (eigenlijk|bijna) altijd hier, want hier voel ik het niet."
      - "Ik spuit in mijn buik, op ~ één plek, daar voel ik het het minst."
      - "In mijn buik, ~ (eigenlijk|bijna) altijd hier, daar voel ik het niet."
      - "~ (Meestal|Steeds) op hetzelfde plekje in mijn buik, dat (is het minst gevoelig|prikt het minst)."
    lump:
      - "Ik voel even. Ja, daar zit ~ een bult, een lipo, en uit zo'n lipo komt de insuline heel wisselend vrij."
      - "Laat eens (voelen|zien). Ja, daar zit ~ een verdikking, dat heet lipohypertrofie. Daar werkt de insuline de ene keer wel en de andere keer niet."
      - "Ik voel even. Ja, daar zit ~ een verdikking, een lipo, en die neemt insuline (grillig|wisselend) op."
      - "Laat eens (voelen|zien). Daar zit ~ een bobbel, lipohypertrofie, daar komt de insuline (onregelmatig|wisselend) uit vrij."
    harm:
      - "Gaat dat (nog|weer) weg?"
      - "Trekt dat (vanzelf|nog) bij?"
    fades:
      - "Meestal wel, (in|na) een paar maanden."
      - "Ja, (doorgaans|vaak) wel, al duurt het maanden."
    rotate:
      - "Daar spuit u dus niet meer, u spuit steeds ergens anders. En ~ meet u eerst wat vaker, want dan kan de insuline sterker werken."
      - "Die plek laat u met rust, u neemt steeds een andere plek. Dan werkt het (soms|mogelijk) sterker, dus meet u eerst wat vaker."
      - "Laat u die plek met rust en wisselt u (steeds|goed) af. Meet u in het begin wat vaker, want ~ de insuline kan sterker werken."
      - "Spuit u (voortaan|vanaf nu) steeds ergens anders. Daar werkt het (soms|mogelijk) sterker, dus (controleert|meet) u de eerste tijd extra."
    will:
      - "(Oké|Goed), ga ik doen."
      - "Dat wordt (even|wel) wennen, maar goed."
  muscles:
    ask:
      - "~ Heeft u spierpijn van (de cholesterolpil|de statine)?"
      - "Krijgt u van (de cholesterolpil|de statine) (wel eens|soms) spierpijn?"
    fine:
      - "Nee, (niks|geen last van)."
      - "Nee, dat niet."
    aches:
      - "Ja, ~ wel (wat|een beetje) spierpijn in mijn benen, maar het is te doen."
      - "~ Ik heb (soms|geregeld) spierpijn in de bovenbenen, (niet heel erg|het gaat nog wel)."
    test:
      - "Dan laat ik het spierenzym prikken, het CK. Wordt het erger, dan (wisselen we van|proberen we een andere) statine."
      - "Ik laat het CK (bepalen|meeprikken), dat is een spierwaarde. Als de pijn toeneemt, zijn er andere statines."
    fine_by_me:
      - "Ja, (goed|prima)."
      - "Dat is goed."
  less_medicine:
    gliclazide:
      - "Die hypo's, die komen van de gliclazide, dus daarvan krijgt u de helft, 30 milligram."
      - "Die hypo's komen van de gliclazide, dus die (halveren we|gaat terug) naar 30 milligram."
      - "Vanwege de hypo's wil ik de gliclazide (halveren|verlagen), naar 30 milligram."
    both:
      - "Dus van ~ de metformine ook de helft?"
      - "Dan neem ik ~ van allebei de helft?"
    only:
      - "Nee, nee, alleen de gliclazide. De metformine blijft (gewoon |)zoals hij is."
      - "Nee, niet de metformine, alleen de gliclazide. De metformine blijft (hetzelfde|zo)."
      - "Nee, alleen de gliclazide, de metformine blijft (hetzelfde|zoals hij is)."
      - "Nee, aan de metformine verandert niets, (het gaat alleen om|alleen aan) de gliclazide."
    insulin:
      - "Dan die hypo's 's nachts. De insuline van 's avonds, die gaat terug naar ~ $new_glargine eenheden."
      - "U zit 's nachts te laag, dus u spuit 's avonds te veel. U gaat naar ~ $new_glargine eenheden."
      - "Ik wil van die hypo's af, dus ~ ik wil de langwerkende wat lager, op $new_glargine eenheden."
      - "Vanwege die nachtelijke hypo's (gaat|mag) de avondinsuline terug naar ~ $new_glargine eenheden."
      - "Voor de nacht spuit u (nu|kennelijk) te veel, (daar maak ik|daar maken we) ~ $new_glargine eenheden van."
      - "Ik wil van die hypo's 's nachts af, dus de langwerkende (gaat omlaag|verlagen we) naar ~ $new_glargine eenheden."
    rise:
      - "Maar gaat mijn suiker dan niet ~ omhoog, (met minder|als ik dat doe)?"
      - "Maar zit ik dan niet ~ te hoog?"
      - "Gaat mijn suiker dan niet ~ (omhoog|stijgen)?"
      - "Maar kom ik dan niet ~ (hoger|te hoog) uit?"
    safer:
      - "Een beetje misschien, maar ~ liever een beetje hoger dan die hypo's."
      - "Dat kan, een beetje, maar dat heb ik liever dan dat u hypo's heeft."
      - "Misschien een beetje, maar ~ hypo's voorkomen gaat (nu|echt) voor."
      - "Misschien iets, maar dat heb ik (liever|toch liever) dan die hypo's."
    agree:
      - "Ja, dat is goed."
      - "Ja, dan doen we dat."
      - "Goed, dat doe ik."
      - "(Goed|Oké), (doen we|dat doe ik)."
      - "Ja, (prima|dat is goed)."
      - "Lijkt me (verstandig|goed)."
  new_tablet:
    begin:
      - "Met wat u nu slikt, redden we het niet, dus ik (denk|zat te denken) aan…"
      - "Deze (tabletten zijn|behandeling is) niet meer genoeg, dus de volgende stap is…"
    needles:
      - "Toch geen ~ insuline, hè?"
      - "Als ik maar niet hoef te spuiten!"
      - "Ik ga niet ~ aan de spuit, hoor."
    not_yet:
      - "Nee, (nee, |)dat is nu (nog |)niet nodig."
      - "Nee hoor, zover zijn we nog (lang |)niet."
    propose:
      - "Ik wil er een tablet bij (geven|doen), voor de suiker. Dat is dapagliflozine, tien milligram per dag."
      - "De suiker moet omlaag, dus ik wil er dapagliflozine bij geven, één keer per dag tien milligram."
      - "Ik wil er voor de suiker een tablet bij (geven|doen), dapagliflozine, één keer per dag tien milligram."
      - "Mijn voorstel is een extra suikertablet, dapagliflozine, (elke ochtend|dagelijks) tien milligram."
      - "Om de suiker omlaag te krijgen, (starten|beginnen) we met dapagliflozine, tien milligram per dag."
    how:
      - "Dan plast u de suiker uit, en ~ het is ook goed voor het hart en voor de nieren."
      - "De suiker die u te veel heeft, die plast u dan uit. En dat is goed voor uw hart en uw nieren."
      - "Daarmee plast u suiker uit, en ~ het beschermt (ook|meteen) uw hart en nieren."
      - "Het (teveel|overschot) aan suiker gaat dan met de urine mee, en het is goed voor hart en nieren."
      - "Dat middel laat u suiker uitplassen, en ~ hart en nieren (hebben er baat bij|profiteren mee)."
    instead:
      - "Dus dan kan de metformine ~ (weg|eraf)?"
      - "O, en dan stop ik met ~ de metformine?"
    as_well:
      - "Nee, nee, de metformine blijft, dit komt erbij."
      - "Nee, de metformine houdt u, u neemt ze (allebei|samen)."
      - "Nee, (die blijft|die houdt u), dit komt (erbij|er bovenop)."
      - "Nee, niet in plaats van, u neemt ze (allebei|samen)."
    effects:
      - "Wat zijn de bijwerkingen (daarvan|dan)?"
      - "En waar kan ik ~ last van krijgen?"
      - "Wat voor bijwerkingen (heeft|geeft) dat?"
    thrush:
      - "De (bekendste|belangrijkste) bijwerking is ~ een schimmelinfectie van onderen, dus goed wassen en genoeg drinken."
      - "Sommige mensen krijgen ~ schimmel (in de schaamstreek|bij de geslachtsdelen). Goed wassen (helpt|scheelt), en voldoende drinken ook."
    pause:
      - "En als u ziek bent, als u niet kunt eten en drinken, dan stopt u er even mee en dan belt u."
      - "Bent u ziek en houdt u niets binnen, dan neemt u deze tablet niet, en dan belt u ons."
      - "Bent u ziek en lukt eten of drinken niet, dan stopt u (er even mee|tijdelijk) en belt u ons."
      - "Als u een keer ziek bent en niets binnenhoudt, dan (slaat u deze tablet over|neemt u deze tablet niet) en belt u even."
    agree:
      - "(Goed|Oké), ik ga het proberen."
      - "Nou, (vooruit|laten we dat doen)."
      - "Ja, (duidelijk|is goed)."
  more_medicine:
    weekly:
      - "De suiker moet omlaag, dus ~ de prik gaat omhoog, van een halve milligram naar één milligram."
      - "U spuit nu een halve milligram per week, en ~ u gaat naar één milligram per week."
      - "Om de suiker omlaag te krijgen, gaat de weekprik van een halve naar één milligram."
      - "U spuit nu een halve milligram per week, en dat (wil ik ophogen|verhogen we) naar één milligram."
      - "Er zit nog ruimte in de (prik|Ozempic), we gaan van een halve milligram naar (een hele|één)."
    twice:
      - "Dus ~ twee keer per week prikken?"
      - "Dan moet ik ~ (voortaan|dus) twee keer in de week spuiten?"
    new_pen:
      - "Nee, niet twee keer, één keer per week. U krijgt alleen een sterkere pen."
      - "Nee, nee, het blijft één keer per week, maar met een sterkere pen."
      - "Nee, het blijft één keer per week, u krijgt een sterkere pen."
      - "Nee, (gewoon|nog steeds) één prik per week, maar uit een sterkere pen."
    stomach:
      - "Uw maag moet daar (misschien|soms) een paar weken aan wennen."
      - "De eerste weken kan de maag (wat|een beetje) opspelen, dat went."
    insulin:
      - "De suiker moet omlaag, dus de insuline moet omhoog, 's avonds naar ~ $new_glargine eenheden."
      - "U heeft meer insuline nodig, dus u gaat 's avonds naar ~ $new_glargine eenheden."
      - "Ik wil de insuline van 's avonds wat (ophogen|verhogen), naar ~ $new_glargine eenheden."
      - "Om de suiker omlaag te krijgen, gaat de avondinsuline naar ~ $new_glargine eenheden."
      - "U heeft (wat|iets) meer insuline nodig, (ik maak er|we maken er) 's avonds ~ $new_glargine eenheden van."
      - "Ik wil de insuline 's avonds (ophogen|verhogen) naar ~ $new_glargine eenheden."
    afraid:
      - "Zakt mijn suiker dan niet ~ te (ver|veel)?"
      - "Zit ik dan 's nachts niet ~ te laag?"
    small_step:
      - "Met zo'n kleine stap is die kans (klein|niet groot)."
      - "Dat verwacht ik niet, het is maar een (klein stapje|kleine verhoging)."
    titrate:
      - "U prikt (elke|iedere) ochtend nuchter, en ~ dan belt de verpleegkundige u elke week, en dan stellen we het bij."
      - "De verpleegkundige belt u elke week over de dosis, dus meet u elke dag voor het ontbijt."
      - "Prikt u (elke|iedere) ochtend nuchter, dan belt de diabetesverpleegkundige wekelijks om bij te stellen."
      - "De verpleegkundige belt u (elke week|wekelijks) over de dosis, dus meet u (elke dag|steeds) voor het ontbijt."
    agree:
      - "Oké, dat is goed."
      - "Ja, dan doen we dat, ja."
      - "Nou, dat moet dan maar."
      - "(Goed|Oké), (dat doen we|prima)."
      - "Ja, dat is goed."
      - "Nou, (we gaan het zien|dat moet dan maar)."
  meal_insulin:
    ask:
      - "En ~ de snelle, spuit u die voor of na het eten?"
      - "Wanneer spuit u de (snelle|maaltijdinsuline), voor of na het eten?"
      - "~ Op welk moment (bolust|spuit) u (meestal|eigenlijk) bij een maaltijd?"
      - "En ~ de kortwerkende, wanneer (zet|spuit) u die (precies|meestal)?"
    late:
      - "Nou, ~ (vaak|meestal) pas na het eten."
      - "Het moet voor het eten, maar ~ ik doe het (vaak|meestal) na het eten."
      - "Tja, ~ (vaak|meestal) pas na het eten, eerlijk gezegd."
      - "Het hoort ervoor, maar ~ ik doe het (vaak|meestal) achteraf."
      - "~ Als ik mijn bord al leeg heb, (meestal|vaak)."
    lag:
      - "Daar komen die pieken vandaan. Het eten is er al, en ~ de insuline is er nog niet."
      - "Dan komt eerst het eten en dan pas de insuline, en dan krijgt u die pieken."
      - "Dat verklaart die pieken, de insuline loopt (dan|zo) achter de feiten aan."
      - "Dan is het eten er eerder dan de insuline, (vandaar|daarom) die pieken."
    before:
      - "Probeert u eens vóór het eten te spuiten, een kwartier van tevoren."
      - "Dus eerst spuiten, dan een kwartier wachten, en dan eten."
      - "Probeert u (eens|voortaan) een kwartier voor het eten te spuiten."
      - "Spuit u (liever|voortaan) een kwartier (van tevoren|voordat u aan tafel gaat)."
    unsure:
      - "Maar ik weet niet altijd hoeveel ik ga eten."
      - "Lastig, ik weet vooraf (vaak|soms) niet hoeveel ik opschep."
    split:
      - "Dan spuit u een deel voor het eten en een deel na het eten."
      - "Dan doet u eerst de helft, en dan de rest na het eten."
      - "Dan (doet|spuit) u een deel vooraf en de rest erna."
      - "Spuit u dan (alvast|eerst) de helft, en na het eten de rest."
    agree:
      - "Ik ga (het|dat) proberen."
      - "(Oké|Goed), dat (moet lukken|kan wel)."
      - "Ja, dat kan."
  no_change:
    same:
      - "Voor de suiker laten we het (gewoon|precies) zoals het is."
      - "Het gaat goed zo, dus aan de medicijnen voor de (suiker|diabetes) verander ik niets."
      - "Wat u voor de (suiker|diabetes) heeft, dat houdt u, dat blijft (gewoon |)zo."
      - "Aan de diabetesmedicatie (verander ik|veranderen we) (niets|nu niets)."
      - "Voor de suiker (laten|houden) we (alles|het) (precies |)zoals het is."
      - "Ik zie geen reden om aan de diabetesbehandeling te sleutelen."
    fewer:
      - "Kan er niet ~ (wat|iets) af, nu het zo goed gaat?"
      - "Mag ik dan niet ~ (wat|een beetje) minderen?"
    because:
      - "Nog niet, nee. Het gaat juist goed ~ dóór die medicijnen."
      - "Liever niet, dat het zo goed gaat, dat komt (mede|ook) door de medicijnen."
      - "Nog niet, het gaat juist (zo goed|goed) dankzij die medicijnen."
      - "Liever nog niet, die mooie waarden komen (mede|ook) door de behandeling."
    pump:
      - "Zou ~ een (pomp|insulinepomp) iets voor mij zijn?"
      - "Ik zat te denken aan ~ een pomp, (kan dat|is dat een optie)?"
    nurse:
      - "Dat zou kunnen, de diabetesverpleegkundige kan de voors en tegens met u (doornemen|bespreken)."
      - "Misschien wel, bespreekt u de voor- en nadelen (eens|eerst) met de verpleegkundige."
    agree:
      - "Oké, dat is goed."
      - "Ja, (dat is |)prima."
      - "Ja, dat is goed, ja."
      - "Prima, hoor."
      - "Oké, (duidelijk|prima)."
      - "Dat is goed."
  sick_days:
    ask:
      - "~ Weet u wat u met uw medicijnen moet doen bij (buikgriep|een buikvirus)?"
      - "Stel, u krijgt buikgriep, weet u dan (hoe het moet|wat u doet) met de medicatie?"
      - "En ~ als u buikgriep (heeft|krijgt), weet u wat u dan met de medicijnen doet?"
    unsure:
      - "Nee, ~ niet (precies|echt)."
      - "Eigenlijk niet."
      - "~ Dat ben ik (even|eerlijk gezegd) kwijt."
    metformin:
      - "Als u geen drinken binnenhoudt, stopt u (even|tijdelijk) met de metformine en belt u dezelfde dag."
      - "Houdt u geen drinken binnen, dan (laat u de metformine staan|neemt u geen metformine) en belt u ons die dag nog."
    ketones:
      - "Stopt u nooit met de langwerkende insuline. Meet u ketonen, en ~ belt u als die (verhoogd zijn|oplopen)."
      - "De langwerkende spuit u altijd door, en u meet ketonen. Zijn die (hoog|verhoogd), dan belt u meteen."
    noted:
      - "Goed om te weten."
      - "Dat (onthoud ik|zal ik onthouden)."
      - "Oké, helder."
  food:
    start:
      - "Dan nog even ~ wat u zelf doet, (de|uw) leefstijl."
      - "Dat waren de medicijnen, dan nu wat u zelf (nog |)kunt doen."
      - "Dan wil ik het nog even met u hebben over ~ (de leefstijl|het dagelijks leven)."
      - "Dan heb ik nog een paar vragen over het dagelijks leven."
      - "Dan de leefstijl, want ~ die (telt ook|is ook belangrijk)."
      - "Dan nog (even over|iets over) (de|uw) leefstijl."
      - "~ Medicijnen zijn (één ding|maar de helft), wat u zelf doet telt (ook|net zo hard)."
      - "Ik wil het (ook|nog) even hebben over uw (gewoontes|dagelijks leven)."
    ask:
      - "~ Hoe gaat het met (het eten|de voeding)?"
      - "Hoe (staat het|is het) (tegenwoordig|de laatste tijd) met (uw voeding|het eten)?"
      - "~ Het eten, hoe gaat dat (nu|op het moment)?"
    careful:
      - "Dat gaat goed, ik eet minder brood, minder (pasta|aardappels), en ~ ik eet meer groente."
      - "Goed, ja, ik let goed op, ~ wat minder (pasta|aardappels) en wat meer groente."
      - "Het eten gaat goed, ~ veel groente, en niet zo veel brood."
      - "Goed, ~ ik neem minder (brood en pasta|aardappelen en brood) en meer groente."
      - "Ik let (goed|echt) op, ~ kleinere porties (pasta|aardappels) en (veel|meer) groente."
      - "Best goed, ~ de helft van mijn bord is groente, en (weinig|minder) brood."
    praise:
      - "Mooi, dat zie ik terug in (de|uw) (waarden|uitslagen)."
      - "Dat is goed, en dat is ook te zien aan (het bloed|de cijfers)."
      - "Dat zie ik (terug|ook terug) in uw (waarden|uitslagen)."
      - "Het (werpt zijn vruchten af|loont), dat blijkt (wel |)uit de cijfers."
      - "Gaat u zo door, (uw bloed laat het zien|het is aan de uitslag te zien)."
    snacks:
      - "Het eten gaat wel, maar ~ 's avonds ga ik (snaaien|snoepen)."
      - "Overdag gaat het goed, maar ~ 's avonds gaat het mis, dan komen de koekjes."
      - "~ Het zijn niet de maaltijden, het is meer het (snaaien|snoepen) 's avonds."
      - "De maaltijden gaan (wel|goed), maar ~ 's avonds ga ik (snaaien|snoepen)."
      - "~ Overdag (prima|netjes), alleen 's avonds (bij de tv|op de bank) komen de koekjes."
      - "~ Aan tafel gaat het goed, het is meer (de chips|het gesnoep) 's avonds."
    packet:
      - "En dan gaat (wel |)het hele pak op, hè."
      - "En ~ niet eentje, hoor, (het hele pak|de hele zak)."
    story:
      - "En mijn buurvrouw bakt (dus|ook nog) elke week, en laatst kwam ze met…"
      - "Mijn (zus|schoonzus) brengt ook steeds taart mee, en dan zegt ze…"
    cut_in:
      - "Sorry, (even tussendoor|mag ik even), is dat snoepen elke avond?"
      - "Ik onderbreek u even, snoept u (iedere|elke) avond?"
    resume:
      - "Bijna wel. En ~ als zij dan met taart (komt|voor de deur staat), zeg je geen nee."
      - "Zo goed als, ja. Maar ~ zo'n taart (sla je niet af|weiger je niet), wou ik zeggen."
    swap:
      - "Dat tikt aan, hè, dat zijn koolhydraten. Als u iets wilt, neemt u dan een handje noten of een bakje yoghurt."
      - "Die koolhydraten tikken (flink |)aan, neemt u liever een handje noten of wat yoghurt."
      - "Dat zijn (ongemerkt|bij elkaar) veel koolhydraten. Noten of (naturel|een bakje naturel) yoghurt is (beter|een betere keus)."
    juice:
      - "Best gezond, ik drink geen fris meer, ik drink nu ~ sap, een paar glazen per dag."
      - "Goed, ik neem geen cola meer, ik neem nu ~ (appelsap|sap), een glas of drie per dag."
      - "Heel gezond, ik drink geen fris meer, alleen ~ (sinaasappelsap|jus d'orange), een paar glazen per dag."
      - "Goed, ik heb de cola vervangen door ~ (appelsap|vruchtensap), een glas of drie per dag."
    sugar:
      - "Ai, maar ~ in sap zit ook suiker, net zoveel als in fris. Neemt u liever water, en gewoon fruit."
      - "Sap lijkt gezond, maar sap is (net zo|bijna even) zoet als fris. Water is beter, of een stuk fruit."
      - "Ai, in sap zit ongeveer evenveel suiker als in fris. Neemt u liever water, en ~ (af en toe|gewoon) een stuk fruit."
      - "Dat lijkt gezond, maar sap is (net zo|bijna even) zoet als frisdrank. Water is (echt|veel) beter, en gewoon een stuk fruit."
    surprised:
      - "(Goh|O), dat had ik niet gedacht."
      - "Goh, en ik dacht dat ik goed bezig was."
      - "O, dat wist ik niet."
    dietitian:
      - "Zou u (eens|een keer) met de diëtist willen praten?"
      - "Zal ik de diëtist (eens|even) laten meekijken?"
      - "Voelt u iets voor een (afspraak bij|gesprek met) de diëtist?"
    willing:
      - "Ja, (graag|doet u maar)."
      - "Ja, dat kan geen kwaad."
      - "Ja, dat is goed."
    alone:
      - "~ Nee, ik probeer het (liever |)eerst zelf."
      - "Nu nog niet, ik wil het eerst zelf proberen."
  exercise:
    ask:
      - "~ Beweegt u (regelmatig|elke dag) een beetje?"
      - "Komt u (een beetje|genoeg) aan (bewegen|beweging) toe?"
      - "~ Beweegt u (regelmatig|een beetje, zo door de week)?"
      - "Lukt het om (elke dag|geregeld) (wat |)te bewegen?"
    walks:
      - "Ja, ik loop elke dag ~ $walk_minutes minuten."
      - "Ja, ja, dat doe ik wel, ik wandel ~ $walk_minutes minuten per dag."
      - "Ja, ik (wandel|loop) elke dag zo'n ~ $walk_minutes minuten."
      - "Ja hoor, (iedere dag|dagelijks) een (rondje|wandeling) van ~ $walk_minutes minuten."
      - "Zeker, ~ $walk_minutes minuten (lopen|wandelen) per dag."
    dog:
      - "De hond moet eruit, hè, (weer of geen weer|ook als het giet), die staat al bij de deur."
      - "We hebben zo'n (jonge|drukke) hond, en ~ die heeft geen boodschap aan regen."
    keep:
      - "Dat is heel goed, want dan werkt de insuline beter."
      - "Elke dag, dat is mooi. Als u beweegt, bent u gevoeliger voor insuline."
      - "Heel goed, dan doet insuline (beter|goed) zijn werk."
      - "(Heel goed|Mooi), door beweging werkt insuline (gewoon |)beter."
      - "Houden zo, van bewegen wordt u gevoeliger voor insuline."
      - "Daar (doet u goed aan|ben ik blij mee), dan doet insuline beter zijn werk."
    carry:
      - "Neemt u (wel |)altijd wat (druivensuiker|dextro) mee."
      - "Zorgt u (wel|er wel voor) dat u onderweg (druivensuiker|iets zoets) bij u heeft."
    little:
      - "Nee, te weinig, ~ (veel|echt) te weinig."
      - "Nee, niet echt, nee."
      - "Nee, ~ ik zit te veel."
      - "Nee, ~ (veel|eigenlijk) te weinig."
      - "Niet echt, nee."
      - "Nou, ~ ik zit (vooral|veel), (eerlijk gezegd|ben ik bang)."
    walk:
      - "Begint u eens met tien minuten lopen na het eten. Dan zakt de suiker al."
      - "Het hoeft niet veel te zijn. Als u na het eten tien minuten loopt, dan is dat al goed voor de suiker."
      - "Begint u (eens|dan) met tien minuten wandelen na het eten, dat (drukt|verlaagt) de suiker al."
      - "Het hoeft geen sportschool te zijn. Tien minuten lopen na de maaltijd (scheelt|helpt) al voor de suiker."
      - "Als u na het eten tien minuten een blokje om gaat, zakt uw suiker al."
    together:
      - "Dan (loop|ga) ik wel mee."
      - "Dat kunnen we (best|mooi) samen doen."
    will:
      - "Tien minuten, dat moet (lukken|kunnen)."
      - "Ja, dat kan wel."
      - "Tien minuten, ja, ~ dat (red|haal) ik wel."
      - "Dat moet (lukken|kunnen)."
      - "Ja, dat is (wel |)te doen."
      - "Tien minuten, ~ dat (red|haal) ik wel."
  smoking:
    ask:
      - "En ~ roken, doet u dat?"
      - "En ~ rookt u?"
      - "~ Hoe is het met roken, rookt u?"
      - "Rookt u (op dit moment|eigenlijk)?"
      - "~ Even voor (het dossier|de volledigheid), rookt u?"
    never:
      - "Nee, nee."
      - "Nee, ik rook niet, nee."
      - "Nee."
      - "Nee, (nooit gedaan|ik rook niet)."
      - "Nee, al jaren niet meer."
    smokes:
      - "Ja, nog wel, ja, zo'n ~ $cigarettes_a_day per dag."
      - "Ja, ~ toch wel een stuk of $cigarettes_a_day per dag."
      - "Ja, ~ een stuk of $cigarettes_a_day per dag."
      - "(Helaas|Nog steeds) wel, zo'n ~ $cigarettes_a_day sigaretten per dag."
      - "Ja, ik rook er ~ $cigarettes_a_day (per|op een) dag."
    vessels:
      - "Suiker is al slecht voor de vaten, en roken komt daar nog bovenop. Als u wilt stoppen, kunnen we u helpen."
      - "Met diabetes is dat dubbel slecht voor uw vaten. We kunnen u (helpen|begeleiden) met stoppen."
      - "Roken en suiker samen, dat is ~ (funest|heel slecht) voor de bloedvaten. Er is (goede |)hulp bij het stoppen."
    ready:
      - "Ja, ~ dat wil ik (eigenlijk wel|wel), in mijn eentje lukt het me niet."
      - "Misschien moet ik dat ~ (toch |)maar eens doen, ja."
    refer:
      - "Dan meld ik u aan bij de (stopcoach|rookstoppoli)."
      - "Mooi, dat (regel ik|ga ik regelen)."
    not_now:
      - "Daar ben ik (nu |)nog niet aan toe."
      - "Ik weet het, maar ~ nu even niet."
    later:
      - "Dat mag, het aanbod blijft staan."
      - "(Zegt u het maar|Ik hoor het graag) als u zover bent."
  alcohol:
    ask:
      - "~ Drinkt u (wel eens|ook) alcohol?"
      - "En ~ alcohol, (drinkt|gebruikt) u dat?"
      - "~ Neemt u (wel eens|af en toe) een (wijntje of biertje|borrel)?"
    never:
      - "Nee, (nooit|geen druppel)."
      - "Nee, ik drink niet."
    some:
      - "Alleen in het weekend, een glas of ~ $weekend_drinks."
      - "In het weekend ~ $weekend_drinks (glazen|glaasjes), door de week (niks|niet)."
    delayed:
      - "Eet u er (altijd|wel) iets bij, want ~ door alcohol kan de suiker uren later nog zakken."
      - "Alcohol kan uw suiker (uren later|'s nachts) nog laten dalen, dus nooit op een lege maag."
    modest:
      - "Dat valt mee, (houdt|laat) u het daar maar bij."
      - "Dat is (redelijk|te overzien), als het daarbij blijft."
    noted:
      - "Oké, (goed|prima)."
      - "Ja, dat is goed."
      - "Doe ik."
  driving:
    ask:
      - "~ Rijdt u zelf auto?"
      - "Rijdt u (ook |)auto?"
      - "~ Zit u (wel eens|zelf) achter het stuur?"
      - "En ~ autorijden, doet u dat (ook|zelf)?"
    never:
      - "Nee, ik (fiets|neem de bus)."
      - "Nee, ik rijd niet."
    does:
      - "Ja, ik rijd, ja."
      - "Ja, ja, (elke dag|geregeld)."
      - "Ja, hoor."
      - "Ja, (bijna |)elke dag."
      - "Ja, (hoor|geregeld)."
      - "Jazeker."
    measure:
      - "Dan moet u meten voor u gaat rijden, en ~ onder de vijf gaat u niet rijden."
      - "Als u gaat rijden, meet u eerst, en zit u onder de vijf, dan rijdt u niet."
      - "Meet u dan (altijd|wel) voor u wegrijdt, en ~ onder de vijf (vertrekt|rijdt) u niet."
      - "Kijkt u voor elke rit (even |)naar uw suiker, die moet minstens vijf zijn."
      - "Dan is de regel: eerst meten, en ~ (niet|nooit) rijden onder de vijf."
    short_trip:
      - "Ook voor ~ een (klein stukje|kort ritje)?"
      - "Zelfs als ik alleen ~ naar de (supermarkt|winkel) ga?"
    always:
      - "Ja, ook dan."
      - "Ook dan, (ja|altijd)."
    glovebox:
      - "En zorgt u dat u (druivensuiker|dextro) in de auto heeft. Voelt u een hypo aankomen, dan zet u de auto aan de kant."
      - "En voelt u iets aankomen, dan stopt u, en dan neemt u suiker. Dus legt u suiker in de auto."
      - "Legt u (druivensuiker|dextro) in de auto, en ~ stopt u meteen als u voelt dat u zakt."
      - "Voelt u onderweg iets aankomen, dan (direct|meteen) aan de kant, en zorgt u voor suiker in de auto."
    agree:
      - "Doe ik."
      - "(Oké|Goed), daar let ik op."
      - "Ja, (snap ik|logisch)."
  recap:
    start:
      - "~ Dan vat ik het (nog even|kort) (voor u |)samen."
      - "Dan zet ik het (nog |)even voor u op een rijtje."
      - "Dan nog even ~ (het plan|de afspraken) op een rijtje."
      - "Dan zijn we er bijna, ik (herhaal|noem) nog even de afspraken."
      - "~ Ik vat (het|alles) (nog even|kort) (voor u |)samen."
      - "Dan zet ik (alles|de afspraken) (nog |)even op een rijtje."
    same:
      - "De medicijnen voor de (suiker|diabetes), die blijven (gewoon |)zoals ze zijn."
      - "Voor de suiker gaat u (gewoon |)door zoals u het nu doet."
      - "U houdt voor de (diabetes|suiker) wat u nu heeft."
      - "De diabetesmedicatie blijft (gewoon |)(hetzelfde|ongewijzigd)."
      - "Voor de suiker gaat u (gewoon |)(zo door|op dezelfde voet verder)."
      - "U houdt dezelfde (medicijnen|doseringen) voor de (diabetes|suiker)."
    gliclazide:
      - "De gliclazide gaat (omlaag|terug) naar 30 milligram."
      - "U neemt (voortaan|vanaf morgen) 30 milligram gliclazide."
    insulin:
      - "De insuline van 's avonds, die gaat naar $new_glargine eenheden."
      - "U gaat 's avonds naar $new_glargine eenheden."
      - "Vanaf vanavond spuit u $new_glargine eenheden voor de nacht."
      - "'s Avonds spuit u (voortaan|vanaf nu) $new_glargine eenheden."
      - "De (avondinsuline|langwerkende) (wordt|komt op) $new_glargine eenheden."
      - "Vanaf vanavond (dus |)$new_glargine eenheden (langwerkende|voor de nacht)."
    tablet:
      - "U (begint|start) met de dapagliflozine, (elke|iedere) ochtend één."
      - "De dapagliflozine komt erbij, (één tablet |)'s (ochtends|morgens)."
      - "(Elke ochtend|Bij het ontbijt) neemt u die nieuwe tablet, de dapagliflozine."
    weekly:
      - "De (weekprik|Ozempic) (wordt|gaat naar) één milligram."
      - "U spuit (voortaan|straks) één milligram per week."
    bolus:
      - "De (snelle insuline|maaltijdinsuline) (spuit|zet) u vóór het eten."
      - "Bij de maaltijd (geldt|is het): eerst spuiten, dan eten."
    statin:
      - "Voor het cholesterol (start|begint) u met de statine."
      - "De cholesterolpil komt er (ook|nog) bij."
    feet:
      - "Voor de voeten gaat u naar de podotherapeut."
      - "En u gaat met uw voeten naar de podotherapeut."
      - "Ik (schrijf|maak) een verwijzing voor de podotherapeut."
      - "Met uw voeten gaat u naar de podotherapeut."
    eyes:
      - "Voor de ogen krijgt u een oproep, voor de foto."
      - "En de foto van de ogen, die vraag ik aan."
      - "Voor de (oogfoto|netvliesfoto) krijgt u een oproep."
      - "De fundusfoto (vraag ik aan|wordt ingepland)."
    urine:
      - "En u levert nog een keer (ochtendurine|urine) in."
      - "De urine, die doen we nog een keer."
      - "U levert nog een keer (ochtendurine|urine) in."
      - "De urine (kijken we opnieuw na|doen we over)."
    pressure:
      - "En de bloeddruk, die meet u een week thuis."
      - "U gaat thuis de bloeddruk meten."
      - "Thuis (meet|controleert) u een week de bloeddruk."
      - "De bloeddruk van thuis geeft u nog (even |)door."
    dietitian:
      - "De diëtist (neemt contact met u op|belt u)."
      - "U hoort nog van de diëtist."
    ring:
      - "En als u nog hypo's heeft, dan belt u."
      - "Blijft u hypo's houden, dan belt u (ons|even)."
      - "En (houden de hypo's aan|komen de hypo's toch terug), dan belt u."
      - "Belt u ons (gerust|wel) als u hypo's blijft houden."
    agreed:
      - "Ja, dat is goed."
      - "Ja, ja, prima."
      - "Ja, dat is (prima|duidelijk)."
      - "Ja, goed."
      - "Ja, (prima|goed)."
      - "(Akkoord|Afgesproken)."
      - "Dat is (goed|duidelijk)."
  questions:
    ask:
      - "~ Is er nog iets wat u wilt (vragen|weten)?"
      - "En ~ heeft u (zelf|verder) nog vragen?"
      - "~ Had u zelf nog vragen?"
      - "Heeft u (zelf |)nog vragen(| voor mij)?"
      - "~ Is er (van uw kant|verder) nog iets (wat u wilt vragen|wat u wilt weten)?"
      - "Wilt u (zelf|verder) nog iets (weten|vragen|bespreken)?"
    supplies:
      - "Ja, mag ik een recept voor ~ (naaldjes|pennaalden)?"
      - "Mijn ~ naaldjes zijn bijna op, kunt u die (voorschrijven|bijbestellen)?"
    sent:
      - "(Natuurlijk|Zeker), ik stuur het recept (meteen|nu) door."
      - "Dat (regel|doe) ik (gelijk|direct) even."
    travel:
      - "Ja, ik ga binnenkort vliegen, hoe neem ik ~ die pennen mee?"
      - "Ik vlieg (binnenkort|volgende maand), waar laat ik dan ~ mijn pennen?"
    cabin:
      - "In de handbagage, want ~ het ruim is te koud. U krijgt een verklaring mee voor de (controle|beveiliging)."
      - "Altijd bij u in de cabine, in het ruim (bevriezen ze|is het te koud). Ik geef u een brief voor de beveiliging."
    cinnamon:
      - "Ja, ik las dat ~ kaneel de suiker verlaagt, (klopt dat|is dat zo)?"
      - "Helpt ~ kaneel nou echt tegen suiker? Dat (las|hoorde) ik ergens."
    unproven:
      - "Dat is nooit (goed |)aangetoond, dus ~ dat geld kunt u in uw zak houden."
      - "Lekker in de appeltaart, maar bewezen is het niet, dus u hoeft er geen (capsules|pillen) van te kopen."
    nothing:
      - "Nee, nee, (het|dat) is duidelijk."
      - "Nee, ik heb geen vragen, nee."
      - "Nee, ik (geloof|denk) het niet, nee."
      - "Nee, dat was het wel."
      - "Nee, nee."
      - "Nee, (het is|alles is) (duidelijk|helder)."
      - "Nee, (hoor|eigenlijk niet)."
      - "Ik (geloof|denk) het niet."
    on_paper:
      - "Kunnen we (dat|de veranderingen) ook op papier (krijgen|meekrijgen)?"
      - "Wilt u ~ (het|de wijzigingen) even voor ons opschrijven?"
    printed:
      - "(Zeker|Natuurlijk), ik print het (even|zo) uit."
      - "Ja, u krijgt een uitdraai mee."
  goodbye:
    next:
      - "Dan zie ik u over $next_visit maanden, en dan laat u (vooraf|eerst) weer bloed prikken."
      - "Dan komt u over $next_visit maanden terug, en dan gaat u (de week ervoor|vooraf) even bloed prikken."
      - "Dan maakt u een afspraak voor over $next_visit maanden, en dan laat u (eerst|vooraf) weer bloed prikken."
      - "~ Over $next_visit maanden zie ik u weer, met (eerst|vooraf) bloedprikken."
      - "Ik zie u over $next_visit maanden (terug|weer), en dan laat u (eerst|vooraf) even prikken."
      - "Dan zie ik u over $next_visit maanden (weer|terug), met (vooraf|van tevoren) bloedprikken."
      - "~ Over $next_visit maanden (komt u terug|is de volgende controle), en (de week ervoor|vooraf) laat u bloed prikken."
      - "Maakt u bij de balie een afspraak voor over $next_visit maanden, met (lab vooraf|eerst bloedprikken)."
    fasting:
      - "Moet ik dan nuchter (zijn|komen)?"
      - "En dat prikken, moet dat ~ nuchter?"
      - "Moet ik (daarvoor|dan) nuchter zijn?"
      - "Is dat ~ nuchter prikken?"
    no_need:
      - "Nee, dat hoeft niet voor het HbA1c."
      - "Nee, nee, u hoeft niet nuchter te (zijn|komen)."
      - "Nee, voor het HbA1c (hoeft dat niet|is dat niet nodig)."
      - "Nee hoor, u mag (gewoon|vooraf) ontbijten."
    thanks:
      - "Dat is goed, dank u wel."
      - "Is goed, dank u wel."
      - "Goed, dan doe ik dat, (bedankt|dank u)."
      - "Ja, (prima|goed), dank u, dokter."
      - "Dank u wel."
      - "(Prima|Goed), dank u wel."
      - "Is goed, (bedankt|dank u), dokter."
      - "(Oké|Fijn), (hartelijk |)bedankt."
    bye:
      - "Graag gedaan, tot (dan|de volgende keer)."
      - "(Goed|Prima), tot ziens dan."
      - "Dan wens ik u een fijne dag, tot ziens."
      - "Dag {meneer|mevrouw}, tot (ziens|dan)."
      - "Het beste, en tot (ziens|de volgende keer)."
      - "(Graag gedaan|Geen dank), tot de volgende keer."
      - "Tot (dan|ziens), en (wel thuis|het beste)."
      - "Een fijne dag nog, (tot ziens|dag)."
    bye_back:
      - "Dag, dokter."
      - "Ja, tot ziens."
      - "Ja, tot dan, dag."
      - "Dag, dag."
      - "Tot ziens, dokter."
      - "Tot ziens."
      - "Dag, tot dan."
      - "Tot ziens, fijne dag."
