# Dutch wording of the digestive, urinary and male genital presentations.

signs:
  sudden_belly_pain:
    noun: ["plotselinge buikpijn", "acuut ontstane buikpijn"]
    short: ["acute buikpijn", "peracuut ontstane abdominale pijn"]
    prose: ["{hij|ze} kreeg van het ene op het andere moment buikpijn", "er is sprake van acuut ontstane pijn in de buik"]
    lay: ["<ik|{hij|ze}> kreeg ineens buikpijn en het gaat niet over", "de pijn schoot zomaar opeens in <mijn|{zijn|haar}> buik", "<ik heb|{hij|ze} heeft> buikpijn die als een messteek begon"]
  diffuse_belly_pain:
    noun: ["diffuse buikpijn", "pijn in de gehele buik"]
    short: ["diffuse buikpijn", "pijn gehele abdomen"]
    prose: ["{hij|ze} klaagt over diffuse buikpijn", "{hij|ze} heeft pijn in de hele buik, zonder punctum maximum"]
    lay: ["<mijn|{zijn|haar}> hele buik doet zeer", "<ik heb|{hij|ze} heeft> overal in <mijn|{zijn|haar}> buik pijn", "<ik heb|{hij|ze} heeft> buikpijn, maar niet op één plek"]
  right_lower_pain:
    noun: ["buikpijn rechtsonder", "pijn in de rechter fossa iliaca"]
    short: ["buikpijn ROB", "pijn re fossa iliaca"]
    prose: ["{hij|ze} heeft pijn rechts onder in de buik", "de buikpijn zit in het rechter onderkwadrant"]
    lay: ["<ik heb|{hij|ze} heeft> rechtsonder pijn in <mijn|{zijn|haar}> buik", "<mijn|{zijn|haar}> buik doet zeer tussen de navel en de rechterheup", "<ik heb|{hij|ze} heeft> buikpijn, helemaal onderaan rechts"]
  left_lower_pain:
    noun: ["buikpijn linksonder", "pijn in de linker fossa iliaca"]
    short: ["buikpijn LOB", "pijn li fossa iliaca"]
    prose: ["{hij|ze} heeft pijn links onder in de buik", "de buikpijn zit in het linker onderkwadrant"]
    lay: ["<ik heb|{hij|ze} heeft> linksonder pijn in <mijn|{zijn|haar}> buik", "<mijn|{zijn|haar}> buik doet zeer net boven de linkerheup", "<ik heb|{hij|ze} heeft> buikpijn, onderaan aan de linkerkant"]
  right_upper_pain:
    noun: ["pijn in de rechter bovenbuik", "pijn in het rechter hypochonder"]
    short: ["buikpijn RBB", "pijn re hypochonder"]
    prose: ["{hij|ze} heeft pijn in de rechter bovenbuik", "er is buikpijn onder de rechter ribbenboog"]
    lay: ["<ik heb|{hij|ze} heeft> buikpijn rechts onder de ribben", "<mijn|{zijn|haar}> buik doet zeer ter hoogte van de lever", "<ik heb|{hij|ze} heeft> rechtsboven pijn in <mijn|{zijn|haar}> buik"]
  epigastric_pain:
    noun: ["pijn in de maagstreek", "epigastrische pijn"]
    short: ["pijn in epigastrio", "pijn midden bovenbuik"]
    prose: ["{hij|ze} heeft pijn in epigastrio", "{hij|ze} klaagt over pijn centraal in de bovenbuik"]
    lay: ["<ik heb|{hij|ze} heeft> pijn in <mijn|{zijn|haar}> maagkuiltje", "<mijn|{zijn|haar}> buik doet zeer in het midden, boven de navel", "<ik heb|{hij|ze} heeft> een band van pijn boven in <mijn|{zijn|haar}> buik"]
  mild_cramps:
    noun: ["lichte buikkrampen", "milde krampende buikpijn"]
    short: ["lichte buikkrampen", "milde krampende buikpijn"]
    prose: ["{hij|ze} meldt lichte buikkrampen", "{hij|ze} heeft milde, krampende pijn in de buik"]
    lay: ["<ik heb|{hij|ze} heeft> een beetje buikkramp", "<ik heb|{hij|ze} heeft> wat krampjes in <mijn|{zijn|haar}> buik", "<mijn|{zijn|haar}> buik trekt af en toe pijnlijk samen, maar het is goed te doen"]
  sore_belly_muscles:
    noun: ["pijnlijke buikspieren", "spierpijn van de buikwand"]
    short: ["spierpijn buikwand", "pijnlijke buikspieren"]
    prose: ["{hij|ze} heeft pijn in de spieren van de buikwand", "{hij|ze} beschrijft oppervlakkige, spierpijnachtige buikpijn"]
    lay: ["<mijn|{zijn|haar}> buikspieren doen zeer", "<ik heb|{hij|ze} heeft> spierpijn in <mijn|{zijn|haar}> buik", "de spieren voor op <mijn|{zijn|haar}> buik zijn stijf en pijnlijk"]
  heartburn_after_meals:
    noun: ["zuurbranden na de maaltijd", "postprandiale pyrosis"]
    short: ["zuurbranden na het eten", "postprandiale pyrosis"]
    prose: ["{hij|ze} heeft na de maaltijd last van zuurbranden", "er treden postprandiaal zure oprispingen op"]
    lay: ["<ik heb|{hij|ze} heeft> na het eten brandend maagzuur", "er komt na de maaltijd zuur omhoog tot in <mijn|{zijn|haar}> keel", "<ik heb|{hij|ze} heeft> last van het zuur als <ik gegeten heb|{hij|ze} gegeten heeft>"]
  rigid_belly:
    noun: ["een plankharde buik"]
    short: ["plankharde buik", "abdomen plankhard, gegeneraliseerde défense"]
    prose: ["de buik is plankhard", "bij palpatie is de hele buikwand rigide"]
    lay: ["<mijn|{zijn|haar}> buik is zo hard als een plank", "<mijn|{zijn|haar}> buik is keihard en niemand mag eraan komen", "<mijn|{zijn|haar}> buik staat helemaal strak en geeft niet mee"]
  soft_belly:
    noun: ["een soepele buik"]
    short: ["buik soepel", "soepel abdomen"]
    prose: ["de buik is soepel", "bij palpatie is er geen spierverzet"]
    lay: ["<mijn|{zijn|haar}> buik is nog gewoon zacht", "<mijn|{zijn|haar}> buik voelt niet hard", "<mijn|{zijn|haar}> buik laat zich goed indrukken"]
  tender_belly:
    noun: ["drukpijn in de buik"]
    short: ["drukpijn abdomen", "buik lokaal drukpijnlijk"]
    prose: ["de buik is ter plaatse drukpijnlijk", "palpatie van de buik lokt de pijn uit"]
    lay: ["het doet pijn als je daar op <mijn|{zijn|haar}> buik drukt", "<mijn|{zijn|haar}> buik is op die plek gevoelig bij aanraken", "<ik krimp|{hij|ze} krimpt> ineen als iemand op dat stuk buik duwt"]
  bloated:
    noun: ["een opgezette buik"]
    short: ["opgezette buik", "meteorisme"]
    prose: ["de buik is opgezet", "{hij|ze} heeft een opgeblazen gevoel"]
    lay: ["<mijn|{zijn|haar}> buik is opgeblazen", "<ik heb|{hij|ze} heeft> een bolle, opgezette buik", "<mijn|{zijn|haar}> buik lijkt wel een ballon"]
  pain_through_to_back:
    noun: ["uitstraling van de pijn naar de rug"]
    short: ["uitstraling naar rug", "pijn trekt door naar rug"]
    prose: ["de pijn straalt uit naar de rug", "de pijn wordt tot in de rug gevoeld"]
    lay: ["de pijn trekt door naar <mijn|{zijn|haar}> rug", "het doet zeer tot in <mijn|{zijn|haar}> rug", "de pijn gaat dwars door tot achter in de rug"]
  worse_on_walking:
    noun: ["pijn die toeneemt bij lopen"]
    short: ["erger bij lopen", "toename pijn bij stappen"]
    prose: ["de pijn neemt toe bij lopen", "elke stap verergert de pijn"]
    lay: ["elke stap dreunt door in <mijn|{zijn|haar}> buik", "het is erger als <ik loop|{hij|ze} loopt>", "stappen doet nog meer pijn"]
  after_fatty_meal:
    noun: ["het ontstaan na een vette maaltijd"]
    short: ["ontstaan na vette maaltijd", "begin na vet eten"]
    prose: ["de pijn volgde op een vetrijke maaltijd", "de klachten ontstonden na een zware maaltijd"]
    lay: ["het kwam op na een vette hap", "<ik|{hij|ze}> had vlak daarvoor heel vet gegeten", "de pijn begon na een grote portie friet"]
  after_workout:
    noun: ["het ontstaan na het sporten"]
    short: ["ontstaan na sporten", "begin na training"]
    prose: ["de pijn ontstond na een training", "de klachten ontstonden na sportieve inspanning"]
    lay: ["het kwam op na de sportschool", "<ik|{hij|ze}> had vlak daarvoor te fanatiek gesport", "de pijn begon na een stevige training"]
  only_on_twisting:
    noun: ["pijn alleen bij bepaalde rompbewegingen"]
    short: ["alleen bij rompbewegingen", "bewegingsafhankelijk, in rust pijnvrij"]
    prose: ["alleen bewegen van de romp lokt de pijn uit", "de klachten treden alleen op bij bewegen van de romp en ontbreken in rust"]
    lay: ["het doet alleen zeer bij draaien of overeind komen", "in rust <voel ik|voelt {hij|ze}> niks, alleen bij bepaalde bewegingen", "het trekt enkel als <ik me buk|{hij|ze} zich bukt>"]
  eased_by_stool:
    noun: ["verlichting na de ontlasting"]
    short: ["zakt na defecatie", "beter na stoelgang"]
    prose: ["de pijn verdwijnt na defecatie", "de stoelgang geeft verlichting"]
    lay: ["het zakt na het poepen", "het gaat over als <ik naar de wc ben|{hij|ze} naar de wc is> geweest", "een grote boodschap lucht op"]
  antacids_help:
    noun: ["verlichting door maagzuurbinders"]
    short: ["zakt met antacida", "Gaviscon helpt goed"]
    prose: ["de klachten verdwijnen met antacida", "een maagzuurbinder geeft goede verlichting"]
    lay: ["met een Rennie gaat het over", "Gaviscon helpt goed", "het zakt zodra <ik een maagtabletje neem|{hij|ze} een maagtabletje neemt>"]
  watery_diarrhoea:
    noun: ["$n keer per dag diarree"]
    short: ["diarree $n dd", "waterdunne def. $n keer/dag"]
    prose: ["{hij|ze} heeft $n keer per dag waterdunne diarree", "de ontlasting is vloeibaar, met een frequentie van $n per dag"]
    lay: ["<ik heb|{hij|ze} heeft> diarree, zo'n $n keer per dag", "<ik ben|{hij|ze} is> aan de race, wel $n keer per dag", "<mijn|{zijn|haar}> stoelgang is net water, ongeveer $n keer per dag"]
  bloody_diarrhoea:
    noun: ["diarree met slijm en sliertjes bloed", "slijmerige diarree met bloedbijmenging"]
    short: ["diarree met bloedbijmenging en slijm", "dunne def., slijm + sliertjes bloed"]
    prose: ["{hij|ze} heeft diarree met bijmenging van bloed en slijm", "de ontlasting is dun en slijmerig, met sliertjes bloed"]
    lay: ["<ik heb|{hij|ze} heeft> diarree met slijm en een beetje bloed", "<mijn|{zijn|haar}> stoelgang is plat, met slijm en streepjes bloed", "<ik ben|{hij|ze} is> aan de dunne en er zit wat bloed en slijm bij"]
  keeps_nothing_down:
    noun: ["het niet kunnen binnenhouden van vocht"]
    short: ["houdt geen vocht binnen", "orale intake lukt niet"]
    prose: ["{hij|ze} houdt geen vocht binnen", "elke poging tot orale rehydratie mislukt"]
    lay: ["<ik hou|{hij|ze} houdt> niks binnen, zelfs geen water", "elk slokje komt er meteen weer uit", "alles wat <ik drink|{hij|ze} drinkt> komt terug"]
  others_have_gastro:
    noun: ["dezelfde klachten in de omgeving"]
    short: ["zelfde klachten in omgeving", "zieke contacten +"]
    prose: ["meerdere naasten hebben dezelfde maag-darmklachten", "in de omgeving komen vergelijkbare klachten voor"]
    lay: ["anderen in <mijn|{zijn|haar}> omgeving hebben hetzelfde", "er heerst buikgriep in de familie", "een paar bekenden zijn net zo ziek geweest"]
  vomiting_blood:
    noun: ["fors bloedbraken", "forse hematemesis"]
    short: ["forse hematemesis", "veel bloed gebraakt"]
    prose: ["{hij|ze} heeft een forse hematemesis gehad", "{hij|ze} braakte een grote hoeveelheid bloed"]
    lay: ["<ik heb|{hij|ze} heeft> veel bloed overgegeven", "<ik heb|{hij|ze} heeft> bloed gebraakt, wel een kom vol", "<ik|{hij|ze}> moest overgeven en de hele wasbak zat onder het bloed"]
  black_stools:
    noun: ["zwarte, teerachtige ontlasting", "melena"]
    short: ["melena", "zwarte, plakkerige, stinkende def."]
    prose: ["{hij|ze} heeft zwarte, teerachtige ontlasting", "er is sprake van melena"]
    lay: ["<mijn|{zijn|haar}> ontlasting is zwart als teer", "<mijn|{zijn|haar}> poep is pikzwart en plakkerig en stinkt vreselijk", "<ik heb|{hij|ze} heeft> gitzwarte, kleverige stoelgang"]
  blood_mixed_in_stool:
    noun: ["herhaaldelijk rood bloed door de ontlasting", "herhaald gering rectaal bloedverlies"]
    short: ["herhaald gering rectaal bloedverlies", "meermaals rood bloed door def."]
    prose: ["{hij|ze} had meermaals een kleine hoeveelheid rectaal bloedverlies", "er zat herhaaldelijk rood bloed door de ontlasting"]
    lay: ["<ik heb|{hij|ze} heeft> al een paar keer rood bloed door de ontlasting gehad", "er zit bloed in <mijn|{zijn|haar}> stoelgang, niet veel maar wel elke keer", "er zit steeds wat rood bloed door <mijn|{zijn|haar}> poep"]
  heavy_rectal_bleeding:
    noun: ["herhaald fors rectaal bloedverlies met stolsels", "herhaaldelijk veel bloed en stolsels uit de anus"]
    short: ["fors rectaal bloedverlies met stolsels, herhaald", "meermaals RBPA +++ met klonters"]
    prose: ["{hij|ze} had meermaals fors rectaal bloedverlies met stolsels", "{hij|ze} verliest herhaaldelijk grote hoeveelheden bloed en stolsels per anum"]
    lay: ["de wc-pot lag bij het poepen al een paar keer vol bloed en stolsels", "<ik verlies|{hij|ze} verliest> telkens opnieuw veel bloed uit de anus, met klonters", "er komt bij elke stoelgang een kom vol bloed met proppen"]
  blood_on_paper:
    noun: ["sporen rood bloed bij het afvegen", "minimaal anaal bloedverlies aan het toiletpapier"]
    short: ["spoortje bloed bij afvegen", "minimaal anaal bloedverlies, alleen aan papier"]
    prose: ["{hij|ze} zag wat helderrood bloed aan het toiletpapier", "het anale bloedverlies blijft beperkt tot een veegje aan het papier"]
    lay: ["<ik|{hij|ze}> zag een beetje helderrood bloed op het wc-papier", "het bloedt een heel klein beetje als <ik mijn|{hij|ze} {zijn|haar}> billen <afveeg|afveegt>", "er zat een streepje bloed aan het papier na het poepen"]
  constipated:
    noun: ["obstipatie", "harde, moeizame ontlasting"]
    short: ["obstipatie", "harde, weinig frequente def."]
    prose: ["{hij|ze} is geobstipeerd", "de stoelgang is traag en hard"]
    lay: ["<ik heb|{hij|ze} heeft> last van verstopping", "<ik|{hij|ze}> kan moeilijk poepen", "<ik|{hij|ze}> moet hard persen voor een paar harde keutels"]
  passing_wind:
    noun: ["het nog kunnen laten van winden"]
    short: ["flatus +", "laat nog winden"]
    prose: ["er is nog passage van flatus", "{hij|ze} laat nog normaal winden"]
    lay: ["<ik|{hij|ze}> kan nog gewoon winden laten", "de windjes komen er normaal uit", "scheten laten lukt prima"]
  no_stool_no_wind:
    noun: ["het uitblijven van ontlasting en winden"]
    short: ["geen def., geen flatus", "stop van stoelgang en flatus"]
    prose: ["ontlasting en flatus blijven uit", "er komen geen ontlasting en geen winden meer"]
    lay: ["er komt niks meer, geen ontlasting en geen windjes", "<ik|{hij|ze}> kan niet meer poepen en zelfs geen wind laten", "<mijn|{zijn|haar}> darmen liggen helemaal stil, er komt nog geen scheet uit"]
  anal_pain:
    noun: ["anale pijn", "perianale pijn"]
    short: ["perianale pijn", "pijn anus"]
    prose: ["{hij|ze} klaagt over pijn rond de anus", "{hij|ze} heeft perianale pijnklachten"]
    lay: ["<ik heb|{hij|ze} heeft> pijn aan <mijn|{zijn|haar}> anus", "<mijn|{zijn|haar}> achterste doet zeer, vlak bij het gaatje", "<ik heb|{hij|ze} heeft> een kloppende pijn bij <mijn|{zijn|haar}> aars"]
  anal_pain_on_stool:
    noun: ["anale pijn alleen bij de ontlasting", "pijn aan de anus uitsluitend bij defecatie"]
    short: ["anale pijn alleen bij defecatie", "pijn anus bij stoelgang, tussendoor niet"]
    prose: ["{hij|ze} heeft anale pijn bij defecatie en tussendoor niet", "de anus is alleen pijnlijk bij het passeren van ontlasting"]
    lay: ["<mijn|{zijn|haar}> anus doet alleen pijn bij het poepen", "het steekt aan <mijn|{zijn|haar}> anus bij de stoelgang en daarna zakt het", "een grote boodschap doet zeer aan <mijn|{zijn|haar}> achterste, verder <voel ik|voelt {hij|ze}> niks"]
  anal_swelling:
    noun: ["een rode, warme zwelling naast de anus"]
    short: ["rode, warme perianale zwelling", "ontstoken zwelling anusrand"]
    prose: ["er is een rode, warme zwelling perianaal", "naast de anus is een ontstoken zwelling zichtbaar"]
    lay: ["er zit een rode, warme bult naast <mijn|{zijn|haar}> anus", "<ik heb|{hij|ze} heeft> een vurige, gloeiende knobbel aan de rand van de anus", "er zit iets als een walnoot bij <mijn|{zijn|haar}> anus, helemaal rood en heet"]
  no_anal_swelling:
    noun: ["geen zwelling bij de anus"]
    short: ["geen perianale zwelling", "anusrand niet gezwollen"]
    prose: ["er is geen perianale zwelling", "rond de anus is geen massa te zien"]
    lay: ["er zit geen bult bij <mijn|{zijn|haar}> anus", "rond de anus is niets dik", "<ik voel|{hij|ze} voelt> geen knobbel aan de rand van de anus"]
  perineum_turning_black:
    noun: ["een uitbreidende zwelling van het perineum met zwarte plekken"]
    short: ["uitbreidende zwelling perineum, zwarte plekken", "progressief perineaal oedeem, huidnecrose"]
    prose: ["het perineum toont uitbreidend oedeem met zwarte verkleuring", "de zwelling breidt zich uit over het perineum, waar de huid zwart wordt"]
    lay: ["de zwelling trekt door <mijn|{zijn|haar}> hele kruis en de huid wordt zwart", "<mijn|{zijn|haar}> kruis wordt steeds dikker, met zwarte vlekken", "de huid tussen <mijn|{zijn|haar}> benen is gezwollen en wordt zwart, en het kruipt steeds verder"]
  losing_weight:
    noun: ["$n kg gewichtsverlies"]
    short: ["$n kg afgevallen", "gewichtsverlies $n kg"]
    prose: ["{hij|ze} is $n kg afgevallen", "er is een gewichtsverlies van $n kg"]
    lay: ["<ik ben|{hij|ze} is> $n kilo afgevallen", "<ik ben|{hij|ze} is> $n kilo vermagerd", "er is zomaar $n kilo af"]
  stable_weight:
    noun: ["een stabiel gewicht"]
    short: ["gewicht stabiel", "geen gewichtsverlies"]
    prose: ["het gewicht is stabiel", "er is geen gewichtsverlies"]
    lay: ["<ik ben|{hij|ze} is> niet afgevallen", "<mijn|{zijn|haar}> gewicht is hetzelfde gebleven", "<ik ben|{hij|ze} is> niet vermagerd"]
  no_dizziness:
    noun: ["geen duizeligheid"]
    short: ["niet duizelig", "niet licht in het hoofd"]
    prose: ["{hij|ze} is niet duizelig", "opstaan lukt zonder duizeligheid"]
    lay: ["<ik ben|{hij|ze} is> niet duizelig", "<ik voel me|{hij|ze} voelt zich> niet licht in het hoofd", "<ik ben|{hij|ze} is> niet draaierig bij het opstaan"]
  yellow_skin:
    noun: ["geelzucht", "een gele verkleuring van huid en ogen"]
    short: ["icterisch", "icterus huid en sclerae"]
    prose: ["{hij|ze} is duidelijk icterisch", "huid en sclerae zijn geel verkleurd"]
    lay: ["<mijn|{zijn|haar}> huid en ogen zijn geel", "<ik ben|{hij|ze} is> helemaal geel geworden", "<ik zie|{hij|ze} ziet> zo geel als een citroen, zelfs het oogwit"]
  faintly_yellow_eyes:
    noun: ["licht geel oogwit", "subicterische sclerae"]
    short: ["sclerae subicterisch", "oogwit licht geel"]
    prose: ["de sclerae zijn licht icterisch", "het oogwit is discreet geel verkleurd"]
    lay: ["<mijn|{zijn|haar}> oogwit is een beetje geel", "<mijn|{zijn|haar}> ogen zien wat gelig", "er ligt een lichte gele waas over <mijn|{zijn|haar}> oogwit"]
  dark_urine_pale_stools:
    noun: ["donkere urine en ontkleurde ontlasting"]
    short: ["donkere urine, ontkleurde def.", "theekleurige urine, stopverfontlasting"]
    prose: ["de urine is donker en de ontlasting ontkleurd", "{hij|ze} beschrijft stopverfkleurige feces met bruine urine"]
    lay: ["<mijn|{zijn|haar}> plas is heel donker en <mijn|{zijn|haar}> ontlasting bijna wit", "<mijn|{zijn|haar}> urine lijkt op cola en <mijn|{zijn|haar}> stoelgang is heel bleek", "<mijn|{zijn|haar}> plas is net sterke thee en <mijn|{zijn|haar}> poep lijkt op stopverf"]
  usual_urine_and_stool_colour:
    noun: ["urine en ontlasting van normale kleur"]
    short: ["kleur urine en def. normaal", "geen donkere urine of ontkleurde def."]
    prose: ["urine en ontlasting hebben hun gewone kleur", "er is geen donkere urine of ontkleurde ontlasting"]
    lay: ["<mijn|{zijn|haar}> plas en ontlasting hebben de gewone kleur", "aan de kleur van <mijn|{zijn|haar}> urine of stoelgang is niks veranderd", "<ik heb|{hij|ze} heeft> geen donkere plas of bleke poep"]
  food_stuck:
    noun: ["een stuk vlees dat vastzit in de slokdarm", "een vastzittende voedselbrok"]
    short: ["voedselbrok (vlees) zit vast", "vleesbolus in slokdarm"]
    prose: ["een hap vlees is na het doorslikken blijven steken", "{hij|ze} slikte een stuk vlees door dat niet zakt"]
    lay: ["er zit een stuk vlees vast en het zakt niet", "een hap biefstuk is in <mijn|{zijn|haar}> slokdarm blijven steken", "<ik heb|{hij|ze} heeft> een stuk kip doorgeslikt en dat zit halverwege klem"]
  cannot_swallow_saliva:
    noun: ["het niet kunnen doorslikken van speeksel"]
    short: ["kan speeksel niet wegslikken", "speekselvloed, slikken onmogelijk"]
    prose: ["{hij|ze} kan het eigen speeksel niet meer wegslikken", "er is een volledige passagestop met kwijlen"]
    lay: ["<ik|{hij|ze}> kan zelfs <mijn|{zijn|haar}> speeksel niet meer doorslikken", "<ik kwijl|{hij|ze} kwijlt> omdat er niks meer door kan", "<ik|{hij|ze}> moet al <mijn|{zijn|haar}> spuug in een bakje uitspugen"]
  fishbone_stuck:
    noun: ["een visgraat in de keel"]
    short: ["visgraat vast in keel", "gevoel corpus alienum keel (graat)"]
    prose: ["{hij|ze} voelt een visgraat vastzitten in de farynx", "tijdens het eten is een graat in de keel blijven steken"]
    lay: ["er zit een visgraat vast in <mijn|{zijn|haar}> keel", "<ik heb|{hij|ze} heeft> een graat ingeslikt en die prikt steeds op dezelfde plek", "een graatje is achter in <mijn|{zijn|haar}> keel blijven hangen"]
  lump_in_throat_feeling:
    noun: ["een wisselend brokgevoel in de keel"]
    short: ["wisselend brokgevoel keel", "intermitterend gevoel van prop in keel"]
    prose: ["{hij|ze} beschrijft een wisselend brokgevoel in de keel", "{hij|ze} heeft bij vlagen het gevoel van een prop in de keel"]
    lay: ["<ik heb|{hij|ze} heeft> af en toe het gevoel van een brok in <mijn|{zijn|haar}> keel", "het voelt soms of er een balletje in <mijn|{zijn|haar}> keel zit", "<ik heb|{hij|ze} heeft> een krop in de keel die komt en gaat"]
  swallows_liquids:
    noun: ["het nog kunnen slikken van vloeistof"]
    short: ["slikt vocht en speeksel", "drinken lukt"]
    prose: ["{hij|ze} kan vloeistof en speeksel wegslikken", "dranken passeren nog"]
    lay: ["<ik|{hij|ze}> kan nog wel drinken", "water en speeksel gaan er goed door", "iets vloeibaars doorslikken lukt gewoon"]
  swallows_normally:
    noun: ["een normale slikfunctie"]
    short: ["geen dysfagie", "geen passageklachten"]
    prose: ["er is geen dysfagie voor vast of vloeibaar", "het slikken verloopt ongestoord"]
    lay: ["<ik|{hij|ze}> kan gewoon slikken", "eten en drinken zakken zonder te blijven hangen", "<ik heb|{hij|ze} heeft> geen moeite met slikken"]
  colicky_flank_pain:
    noun: ["aanvallen van pijn in de [rechter|linker]flank met uitstraling naar de lies", "koliekpijn van de [rechter|linker]flank naar de lies"]
    short: ["koliekpijn flank [re|li], uitstralend naar lies", "aanvalsgewijze flankpijn [re|li] richting lies"]
    prose: ["{hij|ze} heeft aanvallen van flankpijn [rechts|links] die naar de lies uitstralen", "de pijn trekt in golven van de [rechter|linker] nierloge naar de lies"]
    lay: ["<ik heb|{hij|ze} heeft> golven van pijn van <mijn|{zijn|haar}> [rechter|linker]nier naar de lies", "<ik heb|{hij|ze} heeft> pijnaanvallen in <mijn|{zijn|haar}> [rechter|linker]zij die naar de lies schieten", "de pijn komt met vlagen in <mijn|{zijn|haar}> [rechter|linker]flank en zakt af naar de lies"]
  flank_ache:
    noun: ["pijn in de [rechter|linker]flank", "flankpijn [rechts|links]"]
    short: ["flankpijn [re|li]", "pijn nierloge [re|li]"]
    prose: ["{hij|ze} klaagt over pijn in de [rechter|linker]flank", "de [rechter|linker] lendenstreek is pijnlijk"]
    lay: ["<ik heb|{hij|ze} heeft> pijn in <mijn|{zijn|haar}> [rechter|linker]zij", "het doet zeer ter hoogte van <mijn|{zijn|haar}> [rechter|linker]nier", "<ik heb|{hij|ze} heeft> [rechts|links] pijn in de flank, tussen de ribben en de heup"]
  cannot_pass_urine:
    noun: ["niet kunnen plassen", "een volledige mictiestop"]
    short: ["kan niet plassen", "geen mictie ondanks aandrang"]
    prose: ["{hij|ze} kan niet meer urineren", "de mictie komt ondanks aandrang niet op gang"]
    lay: ["<ik|{hij|ze}> kan niet meer plassen", "<ik|{hij|ze}> moet heel nodig plassen maar er komt niks", "er komt geen druppel urine, hoe hard <ik ook pers|{hij|ze} ook perst>"]
  painful_full_bladder:
    noun: ["een gespannen, pijnlijke onderbuik"]
    short: ["pijnlijke suprapubische zwelling", "blaas palpabel en pijnlijk"]
    prose: ["suprapubisch is een pijnlijke, gespannen zwelling te voelen", "de onderbuik is bol en pijnlijk"]
    lay: ["<mijn|{zijn|haar}> onderbuik is opgezet en doet pijn", "<mijn|{zijn|haar}> blaas staat op springen en dat doet zeer", "<ik heb|{hij|ze} heeft> pijn onder in de buik, die staat helemaal gespannen"]
  blood_in_urine:
    noun: ["bloed in de urine", "macroscopische hematurie"]
    short: ["macroscopische hematurie", "bloederige urine"]
    prose: ["{hij|ze} heeft macroscopische hematurie", "de urine is zichtbaar bloederig"]
    lay: ["er zit bloed in <mijn|{zijn|haar}> urine", "<ik plas|{hij|ze} plast> bloed", "<mijn|{zijn|haar}> plas is rood van het bloed"]
  urinary_frequency:
    noun: ["vaak moeten plassen"]
    short: ["pollakisurie", "frequente mictie"]
    prose: ["{hij|ze} meldt pollakisurie", "de mictiefrequentie is duidelijk toegenomen"]
    lay: ["<ik|{hij|ze}> moet de hele tijd plassen", "<ik ren|{hij|ze} rent> steeds naar de wc voor een paar druppels", "<ik|{hij|ze}> moet om de haverklap een plasje doen"]
  cloudy_urine:
    noun: ["troebele, stinkende urine"]
    short: ["troebele, riekende urine", "urine troebel, sterk ruikend"]
    prose: ["de urine is troebel en riekt", "{hij|ze} heeft troebele, sterk ruikende urine"]
    lay: ["<mijn|{zijn|haar}> urine is troebel en ruikt sterk", "<mijn|{zijn|haar}> plas is niet helder en stinkt", "<mijn|{zijn|haar}> pipi ziet melkachtig en heeft een rare geur"]
  passes_urine_freely:
    noun: ["een onbelemmerde mictie"]
    short: ["plast vlot", "geen retentie"]
    prose: ["{hij|ze} kan de blaas zonder moeite legen", "er is geen urineretentie"]
    lay: ["<ik|{hij|ze}> kan plassen zonder te persen", "de urine komt er vlot uit", "uitplassen lukt goed"]
  no_urinary_symptoms:
    noun: ["geen plasklachten"]
    short: ["geen mictieklachten", "mictie g.b."]
    prose: ["er zijn geen mictieklachten", "{hij|ze} geeft geen mictieklachten aan"]
    lay: ["<ik heb|{hij|ze} heeft> geen problemen met plassen", "het plassen gaat zoals altijd", "<ik plas|{hij|ze} plast> normaal, zonder branderigheid of bloed"]
  no_flank_pain:
    noun: ["geen flankpijn"]
    short: ["geen flankpijn", "nierloges niet pijnlijk"]
    prose: ["{hij|ze} heeft geen flankpijn", "de nierloges zijn pijnvrij"]
    lay: ["<ik heb|{hij|ze} heeft> geen pijn in <mijn|{zijn|haar}> zij", "<mijn|{zijn|haar}> nieren doen geen zeer", "<ik heb|{hij|ze} heeft> geen pijn in de nierstreek"]
  catheter_blocked:
    noun: ["een verstopte blaaskatheter", "een verblijfskatheter die niet meer afloopt"]
    short: ["CAD verstopt", "blaassonde loopt niet af"]
    prose: ["de verblijfskatheter loopt niet meer af", "de blaassonde is geobstrueerd"]
    lay: ["<mijn|{zijn|haar}> blaaskatheter zit verstopt", "er komt niks meer in het zakje van <mijn|{zijn|haar}> blaassonde", "<ik heb|{hij|ze} heeft> een slangetje in de blaas en de zak blijft leeg"]
  urine_bypassing_catheter:
    noun: ["urinelekkage langs de katheter"]
    short: ["lekkage langs CAD", "urineverlies naast sonde"]
    prose: ["er lekt urine langs de katheter", "er is urineverlies naast de sonde"]
    lay: ["de urine loopt langs het slangetje", "het lekt rondom de katheter", "de plas komt naast de sonde in plaats van erdoor"]
  catheter_bag_leaking:
    noun: ["een lekkende katheterzak"]
    short: ["opvangzak CAD lekt", "lekke beenzak blaassonde"]
    prose: ["de opvangzak van de verblijfskatheter lekt", "de urinezak aan de blaassonde is niet meer waterdicht"]
    lay: ["de zak van <mijn|{zijn|haar}> blaaskatheter lekt", "<ik heb|{hij|ze} heeft> een blaassonde en het urinezakje is gescheurd", "de beenzak van <mijn|{zijn|haar}> katheter drupt bij het kraantje"]
  catheter_draining:
    noun: ["een katheter die heldere urine afvoert"]
    short: ["katheter doorgankelijk, urine helder", "katheter in situ, loopt helder af"]
    prose: ["de katheter is doorgankelijk en voert heldere urine af", "de afloop is normaal, met heldere urine"]
    lay: ["de katheter zelf loopt goed en de urine is helder", "het slangetje zit niet verstopt en de plas is helder", "er loopt gewoon heldere urine door de slang"]
  sudden_testicle_pain:
    noun: ["plotselinge hevige pijn in de [rechter|linker] zaadbal", "acute heftige scrotale pijn [rechts|links]"]
    short: ["acute hevige pijn testis [re|li]", "peracute heftige scrotale pijn [re|li]"]
    prose: ["hij kreeg plotseling hevige pijn in de [rechter|linker] testikel", "er ontstond acuut heftige pijn in de [rechter|linker] scrotumhelft"]
    lay: ["<ik|{hij|ze}> kreeg ineens heel erge pijn in <mijn|{zijn|haar}> [rechter|linker]bal", "<mijn|{zijn|haar}> [rechter|linker] teelbal doet plots vreselijk zeer", "er schoot opeens een helse pijn in <mijn|{zijn|haar}> [rechter|linker] zaadbal en die blijft"]
  testicle_riding_high:
    noun: ["een hoogstaande zaadbal"]
    short: ["hoogstand testis", "testis opgetrokken"]
    prose: ["de pijnlijke testis staat hoog", "de aangedane testikel is opgetrokken in het scrotum"]
    lay: ["de bal zit hoger dan normaal", "de pijnlijke teelbal hangt veel hoger dan de andere", "het lijkt of de zaadbal omhoog is getrokken"]
  gradual_testicle_pain:
    noun: ["geleidelijk ontstane pijn en zwelling van de [rechter|linker] zaadbal", "een langzaam ontstane pijnlijke scrotale zwelling [rechts|links]"]
    short: ["geleidelijk pijn en zwelling testis [re|li]", "pijnlijk gezwollen hemiscrotum [re|li], sluipend begin"]
    prose: ["de [rechter|linker] scrotumhelft is geleidelijk gezwollen en pijnlijk geworden", "hij beschrijft langzaam ontstane pijn en zwelling van de [rechter|linker] testikel"]
    lay: ["<mijn|{zijn|haar}> [rechter|linker]bal is langzaam dik geworden en doet pijn", "<mijn|{zijn|haar}> [rechter|linker] teelbal wordt beetje bij beetje groter en pijnlijker", "<mijn|{zijn|haar}> balzak is [rechts|links] gezwollen en zeer, dat is er langzaam in geslopen"]
  urethral_discharge:
    noun: ["afscheiding uit de plasbuis"]
    short: ["urethrale afscheiding", "écoulement"]
    prose: ["hij meldt afscheiding uit de urethra", "bij de meatus is afscheiding zichtbaar"]
    lay: ["<ik heb|{hij|ze} heeft> afscheiding uit <mijn|{zijn|haar}> penis", "er komt gelig spul uit <mijn|{zijn|haar}> plasbuis", "er lekt viezigheid uit <mijn|{zijn|haar}> piemel in <mijn|{zijn|haar}> onderbroek"]
  blood_in_semen:
    noun: ["eenmalig bloed in het sperma", "een eenmalige hemospermie"]
    short: ["eenmalig hemospermie", "1x bloed bij sperma"]
    prose: ["hij bemerkte eenmalig hemospermie", "één ejaculaat was bloederig"]
    lay: ["er zat één keer bloed in <mijn|{zijn|haar}> sperma", "<mijn|{zijn|haar}> zaad was een keer rood van het bloed bij het vrijen", "er kwam bloed mee bij het klaarkomen, één keer maar"]
  red_itchy_glans:
    noun: ["lichte roodheid en jeuk van de eikel", "een licht jeukend erytheem van de glans"]
    short: ["glans licht rood, jeuk", "mild jeukend erytheem eikel"]
    prose: ["hij heeft een licht, jeukend erytheem van de glans", "de eikel is wat rood en jeukt"]
    lay: ["<mijn|zijn> eikel is een beetje rood en jeukt", "<ik heb|hij heeft> wat jeukende roodheid onder de voorhuid", "het topje van <mijn|zijn> penis kriebelt en ziet wat rood"]
  foreskin_moves_freely:
    noun: ["een vrij beweeglijke voorhuid"]
    short: ["preputium vlot heen en terug te schuiven", "voorhuid mobiel, niet bekneld"]
    prose: ["de voorhuid is zonder moeite heen en terug te schuiven", "het preputium is vrij beweeglijk"]
    lay: ["<mijn|zijn> voorhuid schuift gewoon heen en weer", "de voorhuid zit niet strak of vast", "<ik|hij> kan de voorhuid normaal naar achteren en weer naar voren doen"]
  groin_lump:
    noun: ["een zwelling in de [rechter|linker]lies", "een inguinale zwelling [rechts|links]"]
    short: ["zwelling lies [re|li]", "inguinale massa [re|li]"]
    prose: ["{hij|ze} heeft een zwelling in de [rechter|linker] liesstreek", "er is [rechts|links] inguinaal een massa ontstaan"]
    lay: ["<ik heb|{hij|ze} heeft> een bult in <mijn|{zijn|haar}> [rechter|linker]lies", "er zit een bobbel in de plooi boven aan <mijn|{zijn|haar}> [rechter|linker]been", "<ik heb|{hij|ze} heeft> [rechts|links] een knobbel in de lies"]
  lump_hard_and_stuck:
    noun: ["een harde, zeer pijnlijke zwelling die niet terug te duwen is"]
    short: ["hard, zeer pijnlijk, niet reponibel", "gespannen, fors drukpijnlijk, niet te reduceren"]
    prose: ["de zwelling is hard, zeer pijnlijk en niet reponibel", "de massa is gespannen, uiterst gevoelig en laat zich niet meer terugduwen"]
    lay: ["de bult is hard, doet heel veel pijn en gaat niet meer terug", "de bobbel is steenhard en vreselijk pijnlijk, terugduwen lukt niet", "de knobbel zit klem, voelt hard en doet gemeen zeer"]
  lump_is_a_boil:
    noun: ["een grote steenpuist met een puskop"]
    short: ["aspect grote furunkel met puskop", "rode fluctuerende huidzwelling met pus"]
    prose: ["de afwijking zit in de huid en is rood en fluctuerend, met een puskop", "het beeld is dat van een grote, rijpe furunkel"]
    lay: ["het lijkt op een grote steenpuist vol pus", "het zit in de huid en is rood, met een etterkop erop", "het is net een enorme ontstoken puist met etter eronder"]
  lump_goes_back:
    noun: ["een zachte, terug te duwen zwelling"]
    short: ["week, reponibel", "zwelling zacht, verdwijnt in rugligging"]
    prose: ["de zwelling is week en gemakkelijk reponibel", "de massa is zacht en verdwijnt in liggende houding"]
    lay: ["de bult is zacht en gaat terug als je erop drukt", "de bobbel is week en verdwijnt als <ik ga|{hij|ze} gaat> liggen", "de zwelling is zacht en floept met één vinger weer naar binnen"]
  past_ulcer:
    noun: ["een vroegere maagzweer"]
    short: ["eerder ulcus ventriculi", "status na ulcus pepticum"]
    prose: ["{hij|ze} heeft eerder een maagzweer gehad", "in het verleden is een ulcus pepticum behandeld"]
    lay: ["<ik heb|{hij|ze} heeft> ooit een maagzweer gehad", "<ik ben|{hij|ze} is> vroeger behandeld voor een zweer in de maag", "<ik|{hij|ze}> had jaren geleden een maagzweer"]
  known_aortic_aneurysm:
    noun: ["een bekend aneurysma van de buikaorta"]
    short: ["bekend AAA", "aneurysma buikaorta onder controle"]
    prose: ["{hij|ze} is bekend met een aneurysma van de abdominale aorta", "een verwijde buikaorta wordt vervolgd"]
    lay: ["<ik heb|{hij|ze} heeft> een aneurysma in de buik dat ze in de gaten houden", "<mijn|{zijn|haar}> buikslagader is verwijd", "er is ooit een uitstulping van de grote slagader in <mijn|{zijn|haar}> buik gevonden"]
  known_gallstones:
    noun: ["bekende galstenen"]
    short: ["galstenen", "cholelithiasis"]
    prose: ["{hij|ze} is bekend met galstenen", "eerder is cholelithiasis vastgesteld"]
    lay: ["<ik heb|{hij|ze} heeft> galstenen", "op een oude echo zaten er stenen in <mijn|{zijn|haar}> galblaas", "ze hebben ooit steentjes in <mijn|{zijn|haar}> gal gezien"]
  known_diverticulosis:
    noun: ["diverticulose"]
    short: ["diverticulose", "bekende sigmoïddivertikels"]
    prose: ["{hij|ze} is bekend met diverticulose", "bij een eerdere coloscopie zijn divertikels gezien"]
    lay: ["<ik heb|{hij|ze} heeft> divertikels", "ze hebben ooit uitstulpinkjes in <mijn|{zijn|haar}> dikke darm gevonden", "bij <mijn|{zijn|haar}> darmonderzoek zagen ze divertikels"]
  irritable_bowel:
    noun: ["het prikkelbaredarmsyndroom"]
    short: ["PDS", "prikkelbaredarmsyndroom"]
    prose: ["{hij|ze} is bekend met het prikkelbaredarmsyndroom", "eerder is PDS vastgesteld"]
    lay: ["<ik heb|{hij|ze} heeft> prikkelbare darmen", "<ik heb|{hij|ze} heeft> PDS", "<ik heb|{hij|ze} heeft> volgens de dokter een spastische darm"]
  known_piles:
    noun: ["bekende aambeien"]
    short: ["hemorroïden", "aambeien"]
    prose: ["{hij|ze} is bekend met hemorroïden", "{hij|ze} is eerder gezien voor aambeien"]
    lay: ["<ik heb|{hij|ze} heeft> al eerder aambeien gehad", "<ik heb|{hij|ze} heeft> weleens last van het speen", "<ik ben|{hij|ze} is> gevoelig voor aambeien"]
  gilbert_syndrome:
    noun: ["het syndroom van Gilbert"]
    short: ["syndroom van Gilbert", "M. Gilbert"]
    prose: ["{hij|ze} is bekend met het syndroom van Gilbert", "eerder is de ziekte van Gilbert vastgesteld"]
    lay: ["<ik heb|{hij|ze} heeft> het syndroom van Gilbert", "bij <mij|{hem|haar}> is de ziekte van Gilbert vastgesteld", "de huisarts heeft lang geleden het syndroom van Gilbert bevestigd"]
  stone_in_ureter:
    noun: ["een steen die nog vastzit in de urineleider"]
    short: ["obstruerende uretersteen, niet geloosd", "ingeklemd ureterconcrement op recente CT"]
    prose: ["er zit nog een obstruerende steen in de ureter", "een recente CT toonde een ingeklemde uretersteen"]
    lay: ["<ik heb|{hij|ze} heeft> een niersteen die vastzit en er nog niet uit is", "op de scan zat een steen die de afvoer van <mijn|{zijn|haar}> nier blokkeert", "ze hebben een steen gevonden die klem zit in <mijn|{zijn|haar}> urineleider"]
  past_kidney_stones:
    noun: ["vroegere nierstenen"]
    short: ["eerder nierstenen", "eerder urolithiasis"]
    prose: ["{hij|ze} heeft eerder nierstenen gehad", "de voorgeschiedenis vermeldt urolithiasis"]
    lay: ["<ik heb|{hij|ze} heeft> vroeger nierstenen gehad", "<ik heb|{hij|ze} heeft> een paar jaar geleden een niersteen uitgeplast", "<ik|{hij|ze}> had ooit steentjes in de nieren"]
  enlarged_prostate:
    noun: ["een vergrote prostaat"]
    short: ["BPH", "prostaathypertrofie"]
    prose: ["hij is bekend met benigne prostaathyperplasie", "hij wordt gevolgd voor een vergrote prostaat"]
    lay: ["<ik heb|{hij|ze} heeft> een vergrote prostaat", "volgens de uroloog is <mijn|{zijn|haar}> prostaat te groot", "<ik heb|{hij|ze} heeft> een goedaardige prostaatvergroting"]
  old_abdominal_surgery:
    noun: ["een buikoperatie jaren geleden"]
    short: ["status na laparotomie", "buikoperatie jaren geleden"]
    prose: ["{hij|ze} onderging jaren geleden een laparotomie", "de voorgeschiedenis vermeldt een oude buikoperatie"]
    lay: ["<ik ben|{hij|ze} is> jaren geleden aan de buik geopereerd", "ze hebben <mijn|{zijn|haar}> buik lang geleden eens opengemaakt", "<ik heb|{hij|ze} heeft> een oud operatielitteken op de buik"]
  appendix_removed:
    noun: ["een vroegere appendectomie"]
    short: ["appendectomie als kind", "appendectomie jaren geleden"]
    prose: ["{hij|ze} onderging jaren geleden een appendectomie", "de appendix is op de kinderleeftijd verwijderd"]
    lay: ["<mijn|{zijn|haar}> blindedarm is er lang geleden uit gehaald", "<ik heb|{hij|ze} heeft> geen appendix meer", "<ik ben|{hij|ze} is> als kind aan de blindedarm geopereerd"]

presentations:
  perforated_ulcer_peritonitis:
    reason: "Plotselinge buikpijn met een plankharde buik kan wijzen op een perforatie met buikvliesontsteking."
    action: "Geef niets te eten of te drinken, laat liggen met opgetrokken knieën en vermijd ontstekingsremmers. Regel een chirurgische beoordeling en een CT-scan."
    diagnosis: "een geperforeerde maagzweer"
  mesenteric_ischaemia_in_af:
    reason: "Plotselinge ondraaglijke buikpijn bij boezemfibrilleren kan wijzen op een afgesloten darmslagader."
    action: "Houd nuchter, laat rusten en meld de ritmestoornis. Regel een CT-angiografie en een chirurgische beoordeling, ook als de buik soepel is."
    diagnosis: "een darminfarct"
  leaking_abdominal_aneurysm:
    reason: "Op deze leeftijd kan plotselinge buikpijn met uitstraling naar de rug en bewustzijnsverlies wijzen op een gescheurde aorta."
    action: "Laat plat liggen, houd warm en nuchter en bewaak bewustzijn en ademhaling. Waarschuw de vaatchirurg en bereid een transfusie voor."
    diagnosis: "een gescheurd aneurysma van de buikaorta"
  febrile_belly_pain_on_steroids:
    reason: "Buikpijn met koorts bij langdurig gebruik van corticosteroïden kan wijzen op een ernstige infectie of perforatie, waarvan de tekenen gemaskeerd kunnen zijn."
    action: "Houd nuchter, vermijd ontstekingsremmers en meld de corticosteroïden, die niet gestaakt mogen worden. Bereid bloedkweken, antibiotica, een CT-scan en een chirurgische beoordeling voor."
    diagnosis: "een geperforeerde diverticulitis"
  appendicitis_stable:
    reason: "Buikpijn rechtsonder die toeneemt bij lopen kan wijzen op een blindedarmontsteking en vraagt vandaag onderzoek."
    action: "Houd nuchter en bestrijd de pijn. Regel bloedonderzoek, beeldvorming en, als zwangerschap mogelijk is, een zwangerschapstest."
    diagnosis: "een acute blindedarmontsteking"
  gallbladder_pain_stable:
    reason: "Pijn in de rechter bovenbuik na een vette maaltijd past bij galblaaslijden en vraagt bloedonderzoek en een echo."
    action: "Houd nuchter, bestrijd de pijn en regel leverwaarden, een echo en, boven de 50 of bij diabetes, een ecg. Meld koude rillingen, geelzucht of flauwte meteen."
    diagnosis: "een acute galblaasontsteking"
  sigmoid_diverticulitis_stable:
    reason: "Buikpijn linksonder met drukpijn past bij diverticulitis en vraagt bloedonderzoek en zo nodig beeldvorming."
    action: "Vermijd ontstekingsremmers en regel bloedonderzoek en zo nodig een CT-scan. Meld een hard wordende buik of flauwte meteen."
    diagnosis: "een diverticulitis"
  pancreatitis_stable:
    reason: "Pijn in de maagstreek met uitstraling naar de rug en braken past bij een ontstoken alvleesklier; pols en bloeddruk zijn stabiel."
    action: "Houd nuchter, bestrijd de pijn en regel een ecg en een lipasebepaling. Meld flauwte, zweten of benauwdheid meteen."
    diagnosis: "een acute alvleesklierontsteking"
  undifferentiated_belly_pain:
    reason: "Toenemende diffuse buikpijn vraagt vandaag lichamelijk en aanvullend onderzoek, ook al is de buik soepel."
    action: "Houd nuchter en regel bloed- en urineonderzoek, zo nodig met ecg, zwangerschapstest en beeldvorming. Meld een harde buik of flauwte meteen."
    diagnosis: "een beginnende darmafsluiting"
  adhesive_bowel_obstruction_stable:
    reason: "Buikpijn zonder ontlasting of winden na een vroegere buikoperatie past bij een darmafsluiting; de buik is soepel, pols en bloeddruk zijn stabiel."
    action: "Houd nuchter, geef geen laxeermiddel en regel een infuus, een CT-scan en een chirurgische beoordeling. Meld hevige pijn, een harde buik, koorts of flauwte meteen."
    diagnosis: "een strengileus"
  irritable_bowel_flare:
    reason: "Lichte, herkenbare krampen die na de ontlasting zakken passen bij een opvlamming van de bekende prikkelbare darm."
    action: "Gebruik een warme kruik, eet licht en neem de gebruikelijke behandeling. Kom terug bij koorts, bloed bij de ontlasting of pijn die anders aanvoelt."
    diagnosis: "een opvlamming van het prikkelbaredarmsyndroom"
  reflux_in_young_adult:
    reason: "Op deze leeftijd past zuurbranden na de maaltijd dat op maagzuurbinders reageert bij onschuldige reflux."
    action: "Eet 's avonds licht en vermijd alcohol, tabak en ontstekingsremmers. Kom terug bij pijn op de borst, zwarte ontlasting of slikklachten."
    diagnosis: "refluxziekte"
  abdominal_muscle_soreness:
    reason: "Pijnlijke buikspieren na het sporten, alleen bij bepaalde bewegingen, passen bij een eenvoudige overbelasting."
    action: "Sla de training enkele dagen over en neem zo nodig paracetamol. Kom terug bij pijn in rust, koorts, braken of een zwelling."
    diagnosis: "een verrekte buikspier"
  gastroenteritis_with_hypovolaemia:
    reason: "Een zeer lage bloeddruk en een snelle pols bij diarree kunnen wijzen op een shock door vochtverlies of infectie."
    action: "Laat liggen met de benen omhoog, houd warm en bewaak het bewustzijn. Laat een infuus starten en geef geen plaspillen of bloeddrukverlagers."
    diagnosis: "een hypovolemische shock"
  vomiting_needing_a_drip:
    reason: "Herhaald braken waarbij geen vocht binnenblijft kan tot uitdroging leiden en vraagt bloedonderzoek en een infuus."
    action: "Bied heel kleine slokjes aan, meet de bloedsuiker en regel elektrolyten en rehydratie. Meld sufheid, flauwte of bloedbraken meteen."
    diagnosis: "een buikgriep met uitdroging"
  febrile_dysentery_stable:
    reason: "Koorts en diarree met bloed en slijm passen bij een darmontsteking die vandaag onderzoek vraagt; pols en bloeddruk zijn stabiel."
    action: "Laat drinken, geef geen loperamide of ontstekingsremmers en regel bloedonderzoek en een feceskweek. Meld een harde buik, flauwte of fors bloedverlies meteen."
    diagnosis: "een bacteriële darminfectie"
  mild_adult_gastroenteritis:
    reason: "Diarree zonder bloed bij iemand die goed drinkt past bij een milde buikgriep."
    action: "Drink vaak, eet waar u trek in hebt en was de handen goed. Kom terug bij bloed in de ontlasting, hoge koorts of als drinken niet lukt."
    diagnosis: "een virale buikgriep"
  large_haematemesis:
    reason: "Fors bloedbraken kan wijzen op een actieve maag- of slokdarmbloeding, die snel tot shock kan leiden."
    action: "Leg op de zij, houd nuchter en bewaak bewustzijn en pols. Bereid een infuus, kruisbloed en een endoscopie voor."
    diagnosis: "een bloeding uit slokdarmspataders"
  melaena_with_dizziness:
    reason: "Zwarte, teerachtige ontlasting met duizeligheid kan wijzen op een aanzienlijke maag-darmbloeding."
    action: "Laat liggen, houd nuchter en geef geen aspirine, ontstekingsremmers of bloedverdunners tot een arts beslist. Bereid een Hb-bepaling, kruisbloed en een endoscopie voor."
    diagnosis: "een bloedende maagzweer"
  heavy_rectal_bleeding_on_anticoagulant:
    reason: "Herhaald fors rectaal bloedverlies bij antistolling kan snel tot shock leiden, ook als iemand er nog goed uitziet."
    action: "Laat liggen, houd nuchter, geef de bloedverdunner niet meer en noteer de laatste inname. Bereid infusen, een Hb-bepaling, kruisbloed en couperen van de antistolling voor."
    diagnosis: "een forse divertikelbloeding"
  rectal_bleeding_stable:
    reason: "Op deze leeftijd vraagt herhaald rood bloed bij de ontlasting vandaag onderzoek; pols en bloeddruk zijn stabiel."
    action: "Vermijd ontstekingsremmers en regel een rectaal onderzoek en een bloedbeeld. Meld fors bloedverlies, stolsels of flauwte meteen."
    diagnosis: "een divertikelbloeding"
  haemorrhoidal_spotting:
    reason: "Op deze leeftijd passen obstipatie en sporen bloed aan het papier bij een onschuldige anale oorzaak."
    action: "Drink meer, eet vezels en pers niet. Kom terug als het bloedverlies aanhoudt of toeneemt, of bij zwarte ontlasting of flauwte."
    diagnosis: "een bloedende aambei"
  perineal_necrotising_infection:
    reason: "Koorts met een zwelling van het perineum die zich uitbreidt en zwart wordt kan wijzen op een necrotiserende infectie."
    action: "Houd nuchter, prik niets door en geef geen ontstekingsremmers. Waarschuw de chirurg en bereid antibiotica via het infuus voor."
    diagnosis: "gangreen van Fournier"
  perianal_abscess_to_drain:
    reason: "Een rode, warme, pijnlijke zwelling naast de anus past bij een abces dat vandaag ontlast moet worden."
    action: "Knijp er niet in, vermijd ontstekingsremmers en blijf nuchter tot de chirurg heeft gekeken. Meld koorts of uitbreidende roodheid meteen."
    diagnosis: "een perianaal abces"
  simple_adult_constipation:
    reason: "Obstipatie zonder buikpijn, waarbij winden nog passeren, wijst niet op een darmafsluiting."
    action: "Drink voldoende, beweeg, eet vezels en vraag naar een mild laxeermiddel. Kom terug bij pijn, braken, bloedverlies of als winden uitblijven."
    diagnosis: "functionele obstipatie"
  anal_fissure_after_hard_stools:
    reason: "Anale pijn alleen bij de ontlasting, met obstipatie en zonder zwelling of koorts, past bij een onschuldig kloofje."
    action: "Houd de ontlasting zacht met vezels, water en een mild laxeermiddel en neem warme zitbaden. Kom terug bij continue pijn, een bult, koorts of aanhoudend bloedverlies."
    diagnosis: "een anale fissuur"
  cholangitis_with_confusion:
    reason: "Geelzucht met koorts en verwardheid kan wijzen op een ernstige infectie van de galwegen."
    action: "Laat liggen, houd nuchter en bewaak bewustzijn en bloeddruk. Bereid bloedkweken, antibiotica via het infuus en beeldvorming van de galwegen voor."
    diagnosis: "een ernstige cholangitis"
  painless_obstructive_jaundice:
    reason: "Geelzucht zonder koorts, met donkere urine en ontkleurde ontlasting, past bij een afgesloten galweg en vraagt vandaag onderzoek."
    action: "Regel leverwaarden, stollingsonderzoek en een echo; vermijd alcohol en zelfmedicatie. Meld koorts, verwardheid of bloedingen meteen."
    diagnosis: "alvleesklierkanker"
  gilbert_syndrome_episode:
    reason: "Een herkenbare lichte gele verkleuring met normale urine en ontlasting past bij een onschuldige episode van het bekende syndroom van Gilbert."
    action: "Rust uit, drink voldoende en sla geen maaltijden over. Kom terug bij donkere urine, koorts, pijn of toenemende geelzucht."
    diagnosis: "een episode van het syndroom van Gilbert"
  complete_oesophageal_obstruction:
    reason: "Vastzittend voedsel waarbij zelfs speeksel niet passeert kan wijzen op een volledig afgesloten slokdarm, met kans op verslikken of perforatie."
    action: "Laat rechtop zitten en speeksel uitspugen, geef niets via de mond en wek geen braken op. Bewaak de ademhaling en regel een endoscopie."
    diagnosis: "een voedselimpactie in de slokdarm"
  fishbone_in_throat:
    reason: "Een vastzittende graat moet vandaag worden opgezocht en verwijderd; ademen en drinken lukken nog."
    action: "Eet niets, ook geen brood, en probeer de graat niet zelf te verwijderen. Regel een keelonderzoek en meld benauwdheid meteen."
    diagnosis: "een visgraat in de keelamandel"
  globus_sensation:
    reason: "Een wisselend brokgevoel in de keel zonder moeite met slikken of ademen past bij een onschuldige oorzaak."
    action: "Neem slokjes water en schraap de keel zo weinig mogelijk. Kom terug als eten blijft steken, de stem verandert of het gewicht daalt."
    diagnosis: "een globusgevoel"
  infected_obstructing_stone:
    reason: "Koorts en rillingen bij een vastzittende steen kunnen wijzen op een geïnfecteerde, gestuwde nier, met kans op septische shock."
    action: "Houd nuchter, vermijd ontstekingsremmers en bewaak de bloeddruk. Waarschuw de uroloog voor drainage en bereid antibiotica via het infuus voor."
    diagnosis: "een geïnfecteerde gestuwde nier"
  uncomplicated_renal_colic:
    reason: "Aanvallen van flankpijn met uitstraling naar de lies, zonder koorts, passen bij een niersteenkoliek die pijnstilling en onderzoek vraagt."
    action: "Bestrijd de pijn snel, laat niet extra drinken en regel urineonderzoek, creatinine en beeldvorming. Meld koorts, flauwte of uitblijvende urine meteen."
    diagnosis: "een niersteenaanval"
  stable_pyelonephritis_in_woman:
    reason: "Flankpijn met koorts en branderig plassen past bij een nierbekkenontsteking; pols en bloeddruk zijn stabiel."
    action: "Laat drinken en vang urine op vóór de antibiotica; sluit zo nodig een zwangerschap uit. Meld flauwte of verwardheid meteen."
    diagnosis: "een nierbekkenontsteking"
  flank_muscle_strain:
    reason: "Flankpijn na het sporten, alleen bij bewegen en zonder plasklachten, past bij een oorzaak in de spieren."
    action: "Gebruik warmte, blijf rustig bewegen en neem zo nodig paracetamol. Kom terug bij koorts, rode of bruine urine, of pijn in rust."
    diagnosis: "een verrekte spier"
  urosepsis_on_blocked_catheter:
    reason: "Koorts en verwardheid bij een verstopte katheter kunnen wijzen op een sepsis vanuit de urinewegen."
    action: "Controleer of de slang niet geknikt is en bewaak bewustzijn en bloeddruk. Laat de katheter wisselen en bereid kweken, een infuus en antibiotica voor."
    diagnosis: "een urosepsis"
  acute_prostatic_retention:
    reason: "Niet kunnen plassen met een gespannen onderbuik past bij een acute retentie, die vlot met een katheter ontlast moet worden."
    action: "Laat niet extra drinken en druk niet op de buik. Regel een bladderscan, een katheter en een bepaling van de nierfunctie."
    diagnosis: "een acute urineretentie door een vergrote prostaat"
  visible_haematuria_voiding_well:
    reason: "Op deze leeftijd vraagt zichtbaar bloed in de urine vandaag onderzoek, ook al lukt het plassen goed."
    action: "Drink regelmatig en regel urine- en bloedonderzoek, daarna een verwijzing naar de uroloog. Meld stolsels, niet kunnen plassen of flauwte meteen."
    diagnosis: "een blaastumor"
  cystitis_needing_urine_test:
    reason: "Branderig en vaak plassen met troebele urine past bij een blaasontsteking, te bevestigen met urineonderzoek vóór behandeling."
    action: "Drink voldoende en vang urine op voordat antibiotica worden gestart. Meld koorts, rillingen, flankpijn of, indien van toepassing, een mogelijke zwangerschap."
    diagnosis: "een blaasontsteking"
  blocked_catheter_without_fever:
    reason: "Een katheter die niet meer afloopt moet worden gespoeld of gewisseld voordat de blaas overvol raakt, ook zonder koorts."
    action: "Controleer of de slang niet knikt en de zak lager hangt dan de blaas, en laat de katheter wisselen. Meld koorts, verwardheid of hevige pijn meteen."
    diagnosis: "een door gruis verstopte katheter"
  leaking_catheter_bag:
    reason: "De katheter voert heldere urine af, dus de lekkende zak lijkt alleen een materiaalprobleem."
    action: "Vervang de zak met schone handen, zonder aan de katheter te trekken. Kom terug als er niets meer afloopt, of bij koorts, pijn of bloed."
    diagnosis: "een defecte opvangzak"
  torsion_of_testicle:
    reason: "Plotselinge hevige pijn in een zaadbal kan wijzen op een steeldraai, waardoor de bal binnen enkele uren kan afsterven."
    action: "Houd nuchter, noteer het begintijdstip en bestrijd de pijn. Waarschuw de uroloog zonder op een echo te wachten."
    diagnosis: "een torsio testis"
  epididymitis_stable:
    reason: "Een zaadbal die in dagen pijnlijk opzwelt, met branderig plassen, past bij een infectie die vandaag onderzoek en behandeling vraagt."
    action: "Ondersteun de balzak en regel urineonderzoek, een soa-test en bij twijfel een echo. Meld plotselinge pijn of donker wordende huid meteen."
    diagnosis: "een bijbalontsteking"
  isolated_haematospermia:
    reason: "Onder de 40 jaar is eenmalig bloed in het sperma, zonder pijn of plasklachten, vrijwel altijd onschuldig."
    action: "Kijk het aan en bespreek het met de huisarts. Kom terug bij herhaling, koorts, pijn of bloed in de urine."
    diagnosis: "een onschuldige hemospermie"
  mild_balanitis:
    reason: "Lichte roodheid van de eikel, met een beweeglijke voorhuid en zonder plasklachten, past bij onschuldige irritatie of een schimmel."
    action: "Was met water zonder zeep, droog goed af en vraag de huisarts om een crème. Kom terug bij een beknelde voorhuid, moeite met plassen, zweertjes of koorts."
    diagnosis: "een candidabalanitis"
  strangulated_groin_hernia:
    reason: "Een harde, pijnlijke lieszwelling die niet teruggaat, met braken, kan wijzen op een beknelde darm."
    action: "Houd nuchter, laat liggen en probeer de zwelling niet terug te duwen. Waarschuw de chirurg en bestrijd de pijn."
    diagnosis: "een beklemde liesbreuk"
  groin_boil_to_drain:
    reason: "Een zwelling met pus in de lies past bij een huidabces dat vandaag beoordeeld en waarschijnlijk geopend moet worden."
    action: "Knijp of prik er niet in, dek af met een gaasje en vermijd ontstekingsremmers. Meld koorts of uitbreidende roodheid meteen."
    diagnosis: "een huidabces in de lies"
  reducible_inguinal_hernia:
    reason: "Een zachte, pijnloze lieszwelling die terug te duwen is past bij een ongecompliceerde liesbreuk."
    action: "Vermijd zwaar tillen en plan een afspraak bij de chirurg. Kom met spoed terug als de zwelling hard of pijnlijk wordt, niet meer teruggaat, of bij braken."
    diagnosis: "een ongecompliceerde liesbreuk"
