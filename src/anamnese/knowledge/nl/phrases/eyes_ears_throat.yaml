# Dutch wording of the eye, ear, nose, throat and dental signs and presentations.

signs:
  red_painful_eye:
    noun: ["een rood, pijnlijk [rechteroog|linkeroog]"]
    short: ["rood pijnlijk oog [re|li]", "pijn + roodheid [OD|OS]"]
    prose: ["het [rechteroog|linkeroog] is rood en pijnlijk", "{hij|ze} heeft oogpijn [rechts|links] met conjunctivale roodheid"]
    lay: ["<mijn|{zijn|haar}> [rechteroog|linkeroog] is rood en doet pijn", "<ik heb|{hij|ze} heeft> een pijnlijk, bloeddoorlopen [rechteroog|linkeroog]", "<ik heb|{hij|ze} heeft> pijn aan <mijn|{zijn|haar}> [rechteroog|linkeroog] en het ziet vuurrood"]
  halos_and_blur:
    noun: ["wazig zien met halo's rond lichtbronnen"]
    short: ["wazig zien + halo's", "troebel zicht, halo's rond licht"]
    prose: ["de visus is wazig, met halo's rond lichtbronnen", "{hij|ze} beschrijft mistig zien en gekleurde ringen rond licht"]
    lay: ["<ik zie|{hij|ze} ziet> wazig, met regenboogkringen om de lampen", "alles is mistig en om elk licht zit een krans", "<mijn|{zijn|haar}> zicht is troebel, met ringen rond de lichten"]
  fixed_wide_pupil:
    noun: ["een wijde, lichtstijve pupil [rechts|links]"]
    short: ["middelwijde lichtstijve pupil [OD|OS]", "pupil [re|li] wijd, niet reactief"]
    prose: ["de pupil [rechts|links] is middelwijd en lichtstijf", "er is [rechts|links] een mydriasis zonder lichtreactie"]
    lay: ["de pupil van <mijn|{zijn|haar}> [rechteroog|linkeroog] is groter dan de andere en reageert niet op licht", "het zwart van <mijn|{zijn|haar}> [rechteroog|linkeroog] blijft wijd openstaan", "<mijn|{zijn|haar}> pupil blijft [rechts|links] groot, ook met een zaklamp erop"]
  sleeps_in_lenses:
    noun: ["slapen met contactlenzen in"]
    short: ["slaapt met lenzen in", "contactlenzen 's nachts ingehouden"]
    prose: ["{hij|ze} heeft met contactlenzen in geslapen", "{hij|ze} houdt de lenzen ook 's nachts in"]
    lay: ["<ik heb|{hij|ze} heeft> met <mijn|{zijn|haar}> lenzen in geslapen", "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> contactlenzen een hele nacht ingehouden", "<ik ben|{hij|ze} is> gaan slapen zonder <mijn|{zijn|haar}> lenzen uit te doen"]
  light_hurts:
    noun: ["overgevoeligheid voor licht"]
    short: ["fotofobie", "lichtschuw"]
    prose: ["er is fotofobie", "fel licht wordt slecht verdragen"]
    lay: ["<ik kan|{hij|ze} kan> niet tegen licht", "<ik heb|{hij|ze} heeft> veel last van fel licht", "daglicht is nauwelijks te verdragen"]
  watering_eye:
    noun: ["een tranend [rechteroog|linkeroog]"]
    short: ["epifora [OD|OS]", "tranend oog [re|li]"]
    prose: ["het [rechteroog|linkeroog] traant", "er is tranenvloed [rechts|links]"]
    lay: ["<mijn|{zijn|haar}> [rechteroog|linkeroog] traant de hele tijd", "de tranen blijven uit <mijn|{zijn|haar}> [rechteroog|linkeroog] lopen", "<mijn|{zijn|haar}> [rechteroog|linkeroog] loopt steeds vol water"]
  normal_vision:
    noun: ["een onveranderd gezichtsvermogen"]
    short: ["visus ongewijzigd", "geen visusklachten"]
    prose: ["de visus is onveranderd", "{hij|ze} meldt geen verandering van het zicht"]
    lay: ["<ik zie|{hij|ze} ziet> even goed als anders", "<mijn|{zijn|haar}> zicht is niet veranderd", "aan <mijn|{zijn|haar}> zicht mankeert niets"]
  red_sticky_eye:
    noun: ["een rood, plakkerig [rechteroog|linkeroog]"]
    short: ["rood oog [re|li] met afscheiding", "roodheid + dichtgeplakte wimpers [OD|OS]"]
    prose: ["het [rechteroog|linkeroog] is rood, met kleverige afscheiding", "er is [rechts|links] conjunctivale roodheid met korstjes in de wimpers"]
    lay: ["<mijn|{zijn|haar}> [rechteroog|linkeroog] is rood en plakt dicht", "<ik heb|{hij|ze} heeft> een rood [rechteroog|linkeroog] met gele prut erin", "er zit etter in <mijn|{zijn|haar}> [rechteroog|linkeroog] en het ziet rood"]
  no_eye_pain:
    noun: ["geen oogpijn"]
    short: ["geen oogpijn", "ogen niet pijnlijk"]
    prose: ["er is geen oogpijn", "{hij|ze} geeft geen pijn aan de ogen aan"]
    lay: ["<mijn|{zijn|haar}> ogen doen geen pijn", "<ik heb|{hij|ze} heeft> helemaal geen pijn aan <mijn|{zijn|haar}> oog", "het oog doet niet zeer"]
  no_contact_lenses:
    noun: ["geen gebruik van contactlenzen"]
    short: ["geen contactlenzen", "geen lensdrager"]
    prose: ["{hij|ze} draagt geen contactlenzen", "er worden geen lenzen gedragen"]
    lay: ["<ik draag|{hij|ze} draagt> geen lenzen", "<ik heb|{hij|ze} heeft> geen contactlenzen", "lenzen <gebruik ik|gebruikt {hij|ze}> niet"]
  blood_patch_on_eye:
    noun: ["een felrode vlek op het wit van het [rechteroog|linkeroog]"]
    short: ["vlakke bloedrode vlek oogwit [re|li]", "scherp begrensde rode vlek sclera [OD|OS]"]
    prose: ["een vlakke, felrode vlek bedekt een deel van het oogwit [rechts|links]", "er is een scherp begrensde bloedvlek op de sclera van het [rechteroog|linkeroog]"]
    lay: ["de helft van het wit van <mijn|{zijn|haar}> [rechteroog|linkeroog] is bloedrood", "<ik heb|{hij|ze} heeft> een grote bloedvlek in het wit van <mijn|{zijn|haar}> [rechteroog|linkeroog]", "er zit een knalrode plek op het wit van <mijn|{zijn|haar}> [rechteroog|linkeroog], net een horrorfilm"]
  after_sneezing:
    noun: ["het ontstaan na een niesbui"]
    short: ["ontstaan na niezen", "na niesbui opgemerkt"]
    prose: ["het ontstond na een niesbui", "er ging krachtig niezen aan vooraf"]
    lay: ["het kwam na een harde nies", "<ik|{hij|ze}> had vlak daarvoor een niesbui", "het verscheen meteen na flink niezen"]
  sudden_blind_eye:
    noun: ["plotseling verlies van het zicht in het [rechteroog|linkeroog]"]
    short: ["acuut visusverlies [OD|OS]", "plots blind oog [re|li]"]
    prose: ["{hij|ze} verloor plotseling het zicht in het [rechteroog|linkeroog]", "er is acute, aanhoudende blindheid van het [rechteroog|linkeroog]"]
    lay: ["<ik zie|{hij|ze} ziet> ineens niets meer met <mijn|{zijn|haar}> [rechteroog|linkeroog]", "het werd plots zwart voor <mijn|{zijn|haar}> [rechteroog|linkeroog] en dat is zo gebleven", "het zicht in <mijn|{zijn|haar}> [rechteroog|linkeroog] viel weg alsof iemand het licht uitdeed"]
  new_floaters_and_flashes:
    noun: ["nieuwe vlekjes en lichtflitsen in het [rechteroog|linkeroog]"]
    short: ["nieuwe floaters + flitsen [OD|OS]", "nieuwe mouches volantes en fotopsieën [re|li]"]
    prose: ["{hij|ze} ziet sinds kort zwevende vlekjes en lichtflitsen met het [rechteroog|linkeroog]", "er zijn [rechts|links] mouches volantes en fotopsieën ontstaan"]
    lay: ["<ik zie|{hij|ze} ziet> opeens zwarte puntjes en flitsjes in <mijn|{zijn|haar}> [rechteroog|linkeroog]", "er zweeft een soort spinnenweb in <mijn|{zijn|haar}> [rechteroog|linkeroog], met lichtflitsen, en dat is nieuw", "<ik ben|{hij|ze} is> opeens vliegjes en flitsen gaan zien met <mijn|{zijn|haar}> [rechteroog|linkeroog]"]
  no_curtain:
    noun: ["geen gezichtsvelduitval"]
    short: ["geen gordijn of velduitval", "gezichtsveld intact"]
    prose: ["er is geen gordijn of gezichtsvelduitval", "het gezichtsveld is volledig"]
    lay: ["er hangt geen schaduw of gordijn voor <mijn|{zijn|haar}> oog", "er ontbreekt geen stuk van het beeld", "<ik zie|{hij|ze} ziet> nog alles rondom, zonder donkere vlek"]
  curtain_over_vision:
    noun: ["een donker gordijn dat voor het [rechteroog|linkeroog] schuift"]
    short: ["oprukkend gordijn [OD|OS]", "progressieve gezichtsvelduitval [re|li]"]
    prose: ["een donkere schaduw neemt een groeiend deel van het gezichtsveld [rechts|links] in", "{hij|ze} beschrijft een gordijn dat steeds verder voor het [rechteroog|linkeroog] schuift"]
    lay: ["er schuift een zwart gordijn voor <mijn|{zijn|haar}> [rechteroog|linkeroog]", "een schaduw neemt steeds meer van het zicht in <mijn|{zijn|haar}> [rechteroog|linkeroog] weg", "er ontbreekt [rechts|links] een stuk van het beeld en dat wordt groter"]
  gradual_near_blur:
    noun: ["wazig zien van dichtbij dat in de loop van maanden is ontstaan"]
    short: ["sinds maanden wazig zien dichtbij", "leesvisus in maanden geleidelijk gedaald"]
    prose: ["het zicht dichtbij is in de loop van maanden beiderzijds waziger geworden", "{hij|ze} heeft al maanden toenemende moeite met kleine letters"]
    lay: ["kleine lettertjes worden al maanden steeds waziger", "<ik|{hij|ze}> moet <mijn|{zijn|haar}> telefoon al maanden steeds verder weg houden", "van dichtbij is alles de afgelopen maanden langzaam onscherp geworden"]
  clear_with_reading_glasses:
    noun: ["scherp zicht met een leesbril"]
    short: ["scherp met leesbril", "volledig te corrigeren met leesbril"]
    prose: ["de wazigheid verdwijnt met een leesbril", "een eenvoudige leesbril geeft weer scherp zicht"]
    lay: ["met een geleende leesbril is alles scherp", "<ik kan|{hij|ze} kan> prima lezen met een brilletje van de drogist", "een goedkope leesbril lost het helemaal op"]
  alkali_in_eye:
    noun: ["een spat bijtend middel in het [rechteroog|linkeroog]"]
    short: ["loog in [OD|OS]", "bijtend product in oog [re|li]"]
    prose: ["er is een bijtend schoonmaakmiddel in het [rechteroog|linkeroog] gespat", "{hij|ze} kreeg natronloog in het [rechteroog|linkeroog]"]
    lay: ["<ik heb|{hij|ze} heeft> bijtende gootsteenontstopper in <mijn|{zijn|haar}> [rechteroog|linkeroog] gekregen", "er is bijtende soda in <mijn|{zijn|haar}> [rechteroog|linkeroog] gespat", "<ik|{hij|ze}> kreeg een scheut bijtende ovenreiniger recht in <mijn|{zijn|haar}> [rechteroog|linkeroog]"]
  cannot_open_eye:
    noun: ["moeite om het oog open te houden"]
    short: ["blefarospasme", "oog nauwelijks te openen"]
    prose: ["er is een duidelijk blefarospasme", "{hij|ze} kan het oog nauwelijks openhouden"]
    lay: ["<ik kan|{hij|ze} kan> het oog bijna niet openhouden", "<mijn|{zijn|haar}> ooglid knijpt steeds vanzelf dicht", "dat oog opendoen lukt amper"]
  shampoo_in_eye:
    noun: ["shampoo in het [rechteroog|linkeroog]"]
    short: ["shampoo in [OD|OS]", "gewone shampoo in oog [re|li]"]
    prose: ["er is gewone shampoo in het [rechteroog|linkeroog] gelopen", "{hij|ze} kreeg bij het wassen shampoo in het [rechteroog|linkeroog]"]
    lay: ["<ik heb|{hij|ze} heeft> shampoo in <mijn|{zijn|haar}> [rechteroog|linkeroog] gekregen", "er liep onder de douche shampoo in <mijn|{zijn|haar}> [rechteroog|linkeroog]", "er is een klodder shampoo in <mijn|{zijn|haar}> [rechteroog|linkeroog] beland"]
  eye_rinsed:
    noun: ["een oog dat al met water is gespoeld"]
    short: ["oog gespoeld met water", "ter plaatse gespoeld met kraanwater"]
    prose: ["het oog is met water gespoeld", "het oog werd onder de kraan uitgespoeld"]
    lay: ["<ik heb|{hij|ze} heeft> het oog onder de kraan gespoeld", "het oog is met water uitgewassen", "<ik heb|{hij|ze} heeft> er water door laten lopen"]
  stinging_gone:
    noun: ["een oog dat niet meer prikt"]
    short: ["prikken volledig over", "oog nu klachtenvrij"]
    prose: ["het prikken is volledig verdwenen", "het oog is inmiddels klachtenvrij"]
    lay: ["het prikt helemaal niet meer", "het oog voelt weer gewoon", "het pikken is volledig over"]
  metal_hit_eye:
    noun: ["een metaalsplinter in het [rechteroog|linkeroog] bij het hameren"]
    short: ["metaalsplinter [OD|OS] bij hameren", "metalen corpus alienum met hoge snelheid oog [re|li]"]
    prose: ["bij het hameren heeft een metaalsplinter het [rechteroog|linkeroog] geraakt", "een stukje staal trof met hoge snelheid het [rechteroog|linkeroog]"]
    lay: ["<ik|{hij|ze}> sloeg op een beitel en er schoot een stukje metaal in <mijn|{zijn|haar}> [rechteroog|linkeroog]", "er vloog een staalsplinter van de hamer in <mijn|{zijn|haar}> [rechteroog|linkeroog]", "bij het hameren is er een scherfje ijzer in <mijn|{zijn|haar}> [rechteroog|linkeroog] geketst"]
  teardrop_pupil:
    noun: ["een druppelvormige pupil"]
    short: ["peervormige pupil", "pupil vertrokken"]
    prose: ["de pupil is druppelvormig vertrokken", "er is een peervormige pupil"]
    lay: ["<mijn|{zijn|haar}> pupil is niet meer rond", "het zwart van het oog heeft de vorm van een peer", "<mijn|{zijn|haar}> pupil lijkt op een druppel"]
  blurred_eye:
    noun: ["wazig zien met het [rechteroog|linkeroog]"]
    short: ["visusdaling [OD|OS]", "wazig zicht [re|li]"]
    prose: ["de visus is [rechts|links] verminderd", "{hij|ze} ziet wazig met het [rechteroog|linkeroog]"]
    lay: ["<ik zie|{hij|ze} ziet> wazig met <mijn|{zijn|haar}> [rechteroog|linkeroog]", "alles is troebel door <mijn|{zijn|haar}> [rechteroog|linkeroog]", "<ik kan|{hij|ze} kan> [rechts|links] niet meer scherp zien"]
  grit_in_eye:
    noun: ["een vastzittend vuiltje op het [rechteroog|linkeroog]"]
    short: ["ingewaaid vuiltje vast op cornea [OD|OS]", "oppervlakkig corpus alienum oog [re|li]"]
    prose: ["een ingewaaid vuiltje zit vast op het hoornvlies [rechts|links]", "er zit een klein, oppervlakkig corpus alienum vast op het [rechteroog|linkeroog]"]
    lay: ["er is een vuiltje in <mijn|{zijn|haar}> [rechteroog|linkeroog] gewaaid en het gaat er niet uit", "er zit een korreltje vast voor op <mijn|{zijn|haar}> [rechteroog|linkeroog]", "de wind blies een stofje in <mijn|{zijn|haar}> [rechteroog|linkeroog] en het zit er nog steeds"]
  fingernail_in_eye:
    noun: ["een kras van een vingernagel in het [rechteroog|linkeroog]"]
    short: ["vingernagel in [OD|OS]", "oog [re|li] gekrast door nagel"]
    prose: ["{hij|ze} kreeg een vingernagel in het [rechteroog|linkeroog]", "een nagel heeft per ongeluk het [rechteroog|linkeroog] geschampt"]
    lay: ["<ik heb|{hij|ze} heeft> een nagel in <mijn|{zijn|haar}> [rechteroog|linkeroog] gekregen", "een baby heeft met een nageltje in <mijn|{zijn|haar}> [rechteroog|linkeroog] gekrabd", "<ik ben|{hij|ze} is> met <mijn|{zijn|haar}> eigen nagel in <mijn|{zijn|haar}> [rechteroog|linkeroog] gekomen"]
  scratchy_eye:
    noun: ["een zandgevoel in het oog"]
    short: ["corpus-alienumgevoel", "zandgevoel oog"]
    prose: ["{hij|ze} heeft een corpus-alienumgevoel", "het oog schuurt bij het knipperen"]
    lay: ["het voelt alsof er zand in <mijn|{zijn|haar}> oog zit", "het schuurt bij elke knipper", "<mijn|{zijn|haar}> oog voelt korrelig aan"]
  swollen_eyelid:
    noun: ["een rood, gezwollen ooglid [rechts|links]"]
    short: ["ooglid [re|li] rood + gezwollen", "erytheem en ooglidoedeem [OD|OS]"]
    prose: ["het ooglid is [rechts|links] rood en gezwollen", "er is roodheid en oedeem van het ooglid [rechts|links]"]
    lay: ["het ooglid van <mijn|{zijn|haar}> [rechteroog|linkeroog] is rood en dik", "<ik heb|{hij|ze} heeft> [rechts|links] een opgezet, rood ooglid", "<mijn|{zijn|haar}> ooglid is [rechts|links] gezwollen en ziet rood"]
  small_lid_lump:
    noun: ["een klein, gevoelig bultje op de ooglidrand [rechts|links]"]
    short: ["kleine drukpijnlijke nodulus ooglidrand [OD|OS]", "gelokaliseerd puistje bij wimperrand [re|li]"]
    prose: ["op de ooglidrand [rechts|links] zit een kleine, gevoelige nodulus", "er is [rechts|links] een goed begrensd bultje aan de basis van een wimper"]
    lay: ["<ik heb|{hij|ze} heeft> [rechts|links] een gevoelig bultje op de rand van het ooglid", "er zit een bobbeltje als een rijstkorrel bij de wimpers van <mijn|{zijn|haar}> [rechteroog|linkeroog]", "op het randje van <mijn|{zijn|haar}> ooglid staat [rechts|links] een klein rood puistje"]
  bulging_eye:
    noun: ["een uitpuilend [rechteroog|linkeroog]"]
    short: ["proptosis [re|li]", "exoftalmie [OD|OS]"]
    prose: ["er is proptosis van het [rechteroog|linkeroog]", "de oogbol staat [rechts|links] naar voren"]
    lay: ["<mijn|{zijn|haar}> [rechteroog|linkeroog] puilt uit", "<mijn|{zijn|haar}> [rechteroog|linkeroog] steekt verder naar voren dan het andere", "het lijkt of <mijn|{zijn|haar}> [rechteroog|linkeroog] uit de kas wordt geduwd"]
  double_vision:
    noun: ["dubbelzien"]
    short: ["diplopie", "ziet dubbel"]
    prose: ["{hij|ze} meldt diplopie", "er is dubbelzien ontstaan"]
    lay: ["<ik zie|{hij|ze} ziet> dubbel", "<ik zie|{hij|ze} ziet> alles twee keer", "<ik heb|{hij|ze} heeft> last van dubbele beelden"]
  eye_moves_freely:
    noun: ["vrije, pijnloze oogbewegingen"]
    short: ["oogbewegingen intact, pijnloos", "oogmotiliteit vrij, zonder pijn"]
    prose: ["de oogbewegingen zijn ongestoord en pijnloos", "het oog beweegt zonder pijn in alle richtingen"]
    lay: ["<ik kan|{hij|ze} kan> zonder pijn alle kanten op kijken", "<mijn|{zijn|haar}> oog beweegt gewoon en dat doet niet zeer", "rondkijken gaat vlot en zonder pijn"]
  earache:
    noun: ["pijn aan het [rechteroor|linkeroor]", "oorpijn [rechts|links]"]
    short: ["otalgie [re|li]", "oorpijn [AD|AS]"]
    prose: ["{hij|ze} klaagt over oorpijn [rechts|links]", "het [rechteroor|linkeroor] is pijnlijk"]
    lay: ["<mijn|{zijn|haar}> [rechteroor|linkeroor] doet pijn", "<ik heb|{hij|ze} heeft> [rechts|links] oorpijn", "<ik heb|{hij|ze} heeft> pijn in <mijn|{zijn|haar}> [rechteroor|linkeroor]"]
  swelling_behind_ear:
    noun: ["een rode zwelling achter een afstaand oor"]
    short: ["rode retroauriculaire zwelling, afstaand oor", "mastoïd rood + gezwollen, oorschelp staat af"]
    prose: ["er is een rode zwelling over het mastoïd met een afstaande oorschelp", "een ontstoken zwelling achter het oor duwt de oorschelp naar voren"]
    lay: ["er zit een rode bult achter {zijn|haar} oor, waardoor het afstaat", "achter het oor is het rood en dik, en het oor staat naar voren", "{zijn|haar} oor wordt naar buiten geduwd door een rode zwelling erachter"]
  no_swelling_behind_ear:
    noun: ["geen zwelling achter het oor"]
    short: ["geen retroauriculaire zwelling", "mastoïd niet gezwollen"]
    prose: ["er is geen zwelling over het mastoïd", "de streek achter het oor is niet gezwollen"]
    lay: ["achter <mijn|{zijn|haar}> oor is het niet dik", "er zit geen bult achter het oor", "<ik heb|{hij|ze} heeft> geen zwelling achter het oor"]
  ear_discharge:
    noun: ["een loopoor [rechts|links]"]
    short: ["otorroe [re|li]", "loopoor [AD|AS]"]
    prose: ["er is otorroe [rechts|links]", "er komt afscheiding uit het [rechteroor|linkeroor]"]
    lay: ["er loopt viezigheid uit <mijn|{zijn|haar}> [rechteroor|linkeroor]", "<ik heb|{hij|ze} heeft> [rechts|links] een loopoor", "er komt gelig vocht uit <mijn|{zijn|haar}> [rechteroor|linkeroor]"]
  sudden_deaf_ear:
    noun: ["plotselinge doofheid van het [rechteroor|linkeroor]"]
    short: ["acuut gehoorverlies [re|li]", "plots doof [AD|AS]"]
    prose: ["{hij|ze} verloor plotseling het gehoor [rechts|links]", "er is acuut ontstaan, fors gehoorverlies van het [rechteroor|linkeroor]"]
    lay: ["<ik ben|{hij|ze} is> ineens doof aan <mijn|{zijn|haar}> [rechteroor|linkeroor]", "<mijn|{zijn|haar}> [rechteroor|linkeroor] viel van het ene op het andere moment uit", "<ik hoor|{hij|ze} hoort> [rechts|links] plots bijna niets meer"]
  tinnitus:
    noun: ["oorsuizen [rechts|links]"]
    short: ["tinnitus [re|li]", "oorsuizen [AD|AS]"]
    prose: ["{hij|ze} meldt tinnitus [rechts|links]", "het [rechteroor|linkeroor] suist"]
    lay: ["<ik heb|{hij|ze} heeft> een piep in <mijn|{zijn|haar}> [rechteroor|linkeroor]", "<mijn|{zijn|haar}> [rechteroor|linkeroor] suist", "er zit een fluittoon in <mijn|{zijn|haar}> [rechteroor|linkeroor]"]
  no_earache:
    noun: ["geen oorpijn"]
    short: ["geen otalgie", "geen oorpijn"]
    prose: ["er is geen otalgie", "het oor is niet pijnlijk"]
    lay: ["<mijn|{zijn|haar}> oor doet geen pijn", "<ik heb|{hij|ze} heeft> geen oorpijn", "het oor doet helemaal niet zeer"]
  no_vertigo:
    noun: ["geen duizeligheid"]
    short: ["geen vertigo", "niet duizelig"]
    prose: ["er is geen vertigo", "{hij|ze} geeft geen duizeligheid aan"]
    lay: ["<ik ben|{hij|ze} is> niet duizelig", "de kamer draait niet", "<ik heb|{hij|ze} heeft> geen last van draaierigheid"]
  object_in_ear:
    noun: ["een stuk wattenstaafje diep in het [rechteroor|linkeroor]"]
    short: ["top wattenstaafje diep in oor [re|li]", "corpus alienum diep in gehoorgang [AD|AS] (watje)"]
    prose: ["de top van een wattenstaafje zit diep in de gehoorgang [rechts|links] vast", "er is een watje van een wattenstaafje onbereikbaar in het [rechteroor|linkeroor] achtergebleven"]
    lay: ["het topje van een wattenstaafje is diep in <mijn|{zijn|haar}> [rechteroor|linkeroor] blijven zitten", "er zit een stuk van een oorstokje ver in <mijn|{zijn|haar}> [rechteroor|linkeroor] vast", "het watje van een wattenstaafje zit klem in <mijn|{zijn|haar}> [rechteroor|linkeroor] en niemand kan erbij"]
  gradually_blocked_ear:
    noun: ["een [rechteroor|linkeroor] dat geleidelijk dicht is gaan zitten"]
    short: ["oor [re|li] geleidelijk dicht", "geleidelijk doffer gehoor [AD|AS]"]
    prose: ["het [rechteroor|linkeroor] is geleidelijk verstopt geraakt", "het gehoor is [rechts|links] langzaam doffer geworden"]
    lay: ["<mijn|{zijn|haar}> [rechteroor|linkeroor] is langzaam dicht gaan zitten", "het voelt steeds meer alsof er watten in <mijn|{zijn|haar}> [rechteroor|linkeroor] zitten", "alles is [rechts|links] beetje bij beetje doffer gaan klinken"]
  past_wax_plugs:
    noun: ["eerdere oorsmeerproppen"]
    short: ["recidiverende cerumenproppen", "eerder oorsmeerproppen"]
    prose: ["{hij|ze} heeft vaker cerumenproppen", "er is al meermaals een oorsmeerprop verwijderd"]
    lay: ["<mijn|{zijn|haar}> oren zijn al vaker uitgespoten vanwege oorsmeer", "<ik heb|{hij|ze} heeft> vaak proppen in <mijn|{zijn|haar}> oren", "<mijn|{zijn|haar}> oren lopen snel vol met oorsmeer"]
  frequent_swimming:
    noun: ["veel zwemmen de laatste tijd"]
    short: ["recent veel gezwommen", "frequent zwembadbezoek"]
    prose: ["{hij|ze} heeft de laatste tijd veel gezwommen", "de klachten volgen op herhaald zwemmen"]
    lay: ["<ik heb|{hij|ze} heeft> de laatste tijd veel gezwommen", "<ik ben|{hij|ze} is> bijna elke dag in het zwembad geweest", "<ik heb|{hij|ze} heeft> de afgelopen tijd heel veel in het water gelegen"]
  severe_sore_throat:
    noun: ["hevige keelpijn"]
    short: ["hevige keelpijn", "ernstige odynofagie"]
    prose: ["{hij|ze} heeft zeer hevige keelpijn", "de keel is extreem pijnlijk"]
    lay: ["{hij|ze} vergaat van de keelpijn", "{hij|ze} heeft de ergste keelpijn van {zijn|haar} leven", "{zijn|haar} keel doet verschrikkelijk zeer"]
  one_sided_sore_throat:
    noun: ["eenzijdige keelpijn [rechts|links]"]
    short: ["keelpijn [re|li]", "eenzijdige odynofagie [re|li]"]
    prose: ["de keelpijn zit uitsluitend [rechts|links]", "{hij|ze} heeft eenzijdige slikpijn [rechts|links]"]
    lay: ["<ik heb|{hij|ze} heeft> keelpijn, alleen [rechts|links]", "<mijn|{zijn|haar}> keel doet aan de [rechterkant|linkerkant] zeer", "slikken doet [rechts|links] in <mijn|{zijn|haar}> keel pijn"]
  drooling:
    noun: ["kwijlen met onvermogen om te slikken"]
    short: ["kwijlt, kan speeksel niet slikken", "speekselvloed, slikken onmogelijk"]
    prose: ["{hij|ze} kwijlt en kan het speeksel niet doorslikken", "het eigen speeksel wegslikken lukt niet meer"]
    lay: ["<ik kan|{hij|ze} kan> <mijn|{zijn|haar}> eigen spuug niet eens meer doorslikken", "het speeksel loopt uit <mijn|{zijn|haar}> mond omdat slikken niet gaat", "<ik kwijl|{hij|ze} kwijlt> omdat er niets meer door <mijn|{zijn|haar}> keel gaat"]
  muffled_voice:
    noun: ["een gedempte stem"]
    short: ["gedempte stem", "hot potato voice"]
    prose: ["de stem klinkt gedempt", "{hij|ze} spreekt met een hete-aardappelstem"]
    lay: ["<mijn|{zijn|haar}> stem klinkt dof en gesmoord", "<ik|{hij|ze}> praat alsof er een hete aardappel in <mijn|{zijn|haar}> mond zit", "<ik heb|{hij|ze} heeft> een rare, gedempte stem"]
  bulging_palate:
    noun: ["een eenzijdig bomberend gehemelte met verplaatste huig"]
    short: ["palatum eenzijdig bomberend, uvuladeviatie", "eenzijdige welving weke gehemelte, huig uit de midlijn"]
    prose: ["het weke gehemelte bombeert aan één kant en de uvula devieert", "een eenzijdige welving van het gehemelte verdringt de huig"]
    lay: ["achter in <mijn|{zijn|haar}> mond zit aan één kant een bult die de huig opzij duwt", "<mijn|{zijn|haar}> huig hangt scheef door een bobbel ernaast", "<mijn|{zijn|haar}> gehemelte staat achteraan aan één kant bol en de huig zit niet meer in het midden"]
  trismus:
    noun: ["een beperkte mondopening"]
    short: ["trismus", "mondopening beperkt"]
    prose: ["er is trismus", "de mondopening is verminderd"]
    lay: ["<ik kan|{hij|ze} kan> <mijn|{zijn|haar}> mond niet goed opendoen", "<mijn|{zijn|haar}> kaak gaat maar half open", "<mijn|{zijn|haar}> mond wijd openen lukt niet"]
  swallows_saliva:
    noun: ["een intacte slikfunctie"]
    short: ["slikt speeksel en vocht", "kan drinken, kwijlt niet"]
    prose: ["{hij|ze} kan speeksel en vloeistoffen doorslikken", "drinken lukt en er is geen speekselvloed"]
    lay: ["<ik kan|{hij|ze} kan> drinken en <mijn|{zijn|haar}> speeksel doorslikken", "drinken lukt en <ik kwijl|{hij|ze} kwijlt> niet", "water en spuug gaan gewoon naar binnen"]
  too_sore_to_drink:
    noun: ["nauwelijks drinken en plassen door de pijn"]
    short: ["nauwelijks intake door slikpijn, diurese verminderd", "drinkt amper door pijn, plast weinig"]
    prose: ["door de pijn drinkt {hij|ze} nauwelijks en de urineproductie is gering", "odynofagie beperkt de vochtinname sterk, met afgenomen diurese"]
    lay: ["slikken doet zo'n pijn dat <ik|{hij|ze}> amper nog <drink|drinkt> of <plas|plast>", "<ik kan|{hij|ze} kan> van de pijn bijna niet drinken en moet haast niet meer plassen", "elke slok voelt als scheermesjes, dus er gaat bijna niets in en er komt weinig plas uit"]
  no_drooling:
    noun: ["geen kwijlen"]
    short: ["kwijlt niet", "geen speekselvloed"]
    prose: ["er is geen speekselvloed", "{hij|ze} slikt het speeksel nog weg"]
    lay: ["<ik kwijl|{hij|ze} kwijlt> niet", "<ik krijg|{hij|ze} krijgt> het speeksel nog weg", "<ik kan|{hij|ze} kan> <mijn|{zijn|haar}> spuug nog wel doorslikken"]
  opens_mouth_normally:
    noun: ["een normale mondopening"]
    short: ["geen trismus", "mondopening normaal"]
    prose: ["er is geen trismus", "de mondopening is onbeperkt"]
    lay: ["<ik kan|{hij|ze} kan> <mijn|{zijn|haar}> mond wijd opendoen", "<mijn|{zijn|haar}> kaak gaat gewoon open", "de mond openen is geen probleem"]
  mouth_ulcers:
    noun: ["zweertjes in de mond"]
    short: ["orale ulcera", "meerdere aften"]
    prose: ["er zijn meerdere ulcera in de mond", "het mondslijmvlies vertoont zweertjes"]
    lay: ["<mijn|{zijn|haar}> mond zit vol aften", "<ik heb|{hij|ze} heeft> overal zweertjes in <mijn|{zijn|haar}> mond", "er zijn allemaal aften in <mijn|{zijn|haar}> mond opgekomen"]
  bled_from_throat:
    noun: ["een helderrode bloeding uit de keel"]
    short: ["vers bloed uit keel", "helderrood bloedverlies orofarynx"]
    prose: ["{hij|ze} had een helderrode bloeding uit de keelholte", "{hij|ze} spuugde enkele monden vers bloed uit de keel"]
    lay: ["<ik heb|{hij|ze} heeft> helderrood bloed van achter uit de keel uitgespuugd", "<mijn|{zijn|haar}> keel begon felrood te bloeden", "er kwam vers bloed van achter uit <mijn|{zijn|haar}> keel"]
  recent_tonsillectomy:
    noun: ["een amandeloperatie $n dagen geleden"]
    short: ["dag $n na tonsillectomie", "$n dgn post-TE"]
    prose: ["{hij|ze} onderging $n dagen geleden een tonsillectomie", "de tonsillen zijn $n dagen geleden verwijderd"]
    lay: ["<mijn|{zijn|haar}> keelamandelen zijn $n dagen geleden geknipt", "<ik ben|{hij|ze} is> $n dagen geleden aan de amandelen geopereerd", "ze hebben $n dagen terug <mijn|{zijn|haar}> amandelen weggehaald"]
  throat_bleed_paused:
    noun: ["een ogenschijnlijk gestopte bloeding"]
    short: ["nu geen actieve bloeding", "bloeding voorlopig gestopt"]
    prose: ["de bloeding lijkt gestopt", "er is op dit moment geen actieve bloeding zichtbaar"]
    lay: ["het bloeden lijkt gestopt", "er komt nu geen bloed meer", "het bloedt op dit moment niet"]
  on_antithyroid_drug:
    noun: ["een recent gestarte schildklierremmer"]
    short: ["recent gestart met thiamazol", "sinds kort thyreostaticum"]
    prose: ["{hij|ze} is onlangs met thiamazol begonnen", "er is recent een thyreostaticum gestart"]
    lay: ["<ik slik|{hij|ze} slikt> sinds kort Strumazol", "<ik ben|{hij|ze} is> pas begonnen met thiamazol voor de schildklier", "<ik heb|{hij|ze} heeft> onlangs pillen gekregen om de schildklier af te remmen"]
  heavy_nosebleed:
    noun: ["een hevige neusbloeding die niet stopt met dichtknijpen"]
    short: ["forse epistaxis ondanks compressie", "massale neusbloeding, niet te stelpen"]
    prose: ["er is een zeer forse epistaxis ondanks compressie", "{hij|ze} bloedt hevig uit de neus en dichtdrukken helpt niet"]
    lay: ["het bloed gutst uit <mijn|{zijn|haar}> neus en dichtknijpen helpt niet", "<mijn|{zijn|haar}> neus bloedt als een kraan, hoe hard er ook op gedrukt wordt", "<ik heb|{hij|ze} heeft> al handdoeken vol door een bloedneus die zelfs met knijpen niet stopt"]
  trickling_nosebleed:
    noun: ["een lichte, aanhoudende neusbloeding"]
    short: ["aanhoudende lichte epistaxis [re|li]", "druppelende bloedneus [re|li]"]
    prose: ["er is een aanhoudende, geringe epistaxis [rechts|links]", "het [rechterneusgat|linkerneusgat] blijft druppelsgewijs bloeden"]
    lay: ["er blijft bloed uit <mijn|{zijn|haar}> [rechterneusgat|linkerneusgat] druppelen", "<ik heb|{hij|ze} heeft> [rechts|links] een lichte bloedneus die maar doorgaat", "er sijpelt [rechts|links] steeds een beetje bloed uit <mijn|{zijn|haar}> neus"]
  stopped_nosebleed:
    noun: ["een korte, inmiddels gestopte neusbloeding"]
    short: ["korte epistaxis, gestopt", "kortdurende bloedneus, nu droog"]
    prose: ["{hij|ze} had een korte epistaxis die volledig is gestopt", "de neus heeft enkele minuten gebloed en is nu droog"]
    lay: ["<ik|{hij|ze}> had een paar minuten een bloedneus en die is gestopt", "<mijn|{zijn|haar}> neus heeft even gebloed en daarna niet meer", "<ik|{hij|ze}> had een korte bloedneus, alles zat onder, maar het is over"]
  blood_down_throat:
    noun: ["bloed dat de keel in loopt"]
    short: ["bloed langs farynxachterwand", "slikt bloed ++"]
    prose: ["er loopt bloed langs de achterwand van de keel", "{hij|ze} slikt voortdurend bloed in"]
    lay: ["het bloed loopt achter in <mijn|{zijn|haar}> keel", "<ik slik|{hij|ze} slikt> de hele tijd bloed in", "<mijn|{zijn|haar}> keel loopt steeds vol met bloed uit de neus"]
  no_blood_down_throat:
    noun: ["geen bloed in de keel"]
    short: ["geen posterieure bloeding", "geen bloed in orofarynx"]
    prose: ["er loopt geen bloed de farynx in", "de keelachterwand is vrij van bloed"]
    lay: ["er loopt niets <mijn|{zijn|haar}> keel in", "<ik slik|{hij|ze} slikt> geen bloed in", "het bloed komt er alleen van voren uit"]
  restarts_after_pinching:
    noun: ["een bloeding die na dichtknijpen terugkomt"]
    short: ["recidief na 2 x 10 min compressie", "bloedt opnieuw ondanks goed afdrukken"]
    prose: ["de bloeding hervat na twee keer goed dichtdrukken", "langdurige compressie stelpt de bloeding slechts tijdelijk"]
    lay: ["het begint weer zodra de neus wordt losgelaten, ook na ruim tien minuten knijpen", "<ik heb|{hij|ze} heeft> twee keer tien minuten geknepen en het komt telkens terug", "<mijn|{zijn|haar}> neus lang dichtknijpen helpt maar even"]
  after_blowing_nose:
    noun: ["het ontstaan na het snuiten"]
    short: ["ontstaan na snuiten", "uitgelokt door neus snuiten"]
    prose: ["de bloeding begon na het snuiten", "snuiten was de aanleiding"]
    lay: ["het begon toen <ik|{hij|ze}> <mijn|{zijn|haar}> neus snoot", "het kwam door het snuiten", "<ik|{hij|ze}> had net flink gesnoten"]
  head_cold:
    noun: ["een neusverkoudheid", "een verstopte loopneus"]
    short: ["neusverkouden", "neusobstructie + heldere rinorroe"]
    prose: ["{hij|ze} heeft een verstopte neus met heldere rinorroe", "{hij|ze} heeft verkoudheidsklachten"]
    lay: ["<ik ben|{hij|ze} is> snipverkouden", "<mijn|{zijn|haar}> neus zit dicht en loopt de hele tijd", "<ik heb|{hij|ze} heeft> een flinke verkoudheid en de zakdoeken zijn niet aan te slepen"]
  sinus_pain_with_pus:
    noun: ["bijholtepijn met etterige neusafscheiding"]
    short: ["sinuspijn [re|li], purulente rinorroe", "aangezichtspijn [re|li] + groen snot"]
    prose: ["{hij|ze} heeft pijn over de bijholten [rechts|links] met purulente rinorroe", "er is drukkende aangezichtspijn [rechts|links] met etterige neusafscheiding"]
    lay: ["<mijn|{zijn|haar}> bijholtes doen [rechts|links] pijn en er komt dik groen snot uit <mijn|{zijn|haar}> neus", "<ik heb|{hij|ze} heeft> een neus vol gele smurrie en een pijnlijke druk [rechts|links] ernaast", "<mijn|{zijn|haar}> sinussen doen [rechts|links] zeer en <ik|{hij|ze}> snuit groen snot"]
  sneezing:
    noun: ["niezen"]
    short: ["niezen", "niesbuien"]
    prose: ["{hij|ze} niest veelvuldig", "{hij|ze} meldt niesbuien"]
    lay: ["<ik|{hij|ze}> moet steeds niezen", "<ik heb|{hij|ze} heeft> de ene niesbui na de andere", "het niezen houdt niet op"]
  toothache:
    noun: ["kiespijn [rechtsonder|linksonder]"]
    short: ["kiespijn [rechtsonder|linksonder]", "pijnlijke ondermolaar [re|li]"]
    prose: ["{hij|ze} heeft pijn aan een molaar [rechtsonder|linksonder]", "{hij|ze} klaagt over tandpijn achter in de onderkaak [rechts|links]"]
    lay: ["<ik heb|{hij|ze} heeft> kiespijn [rechtsonder|linksonder]", "een van <mijn|{zijn|haar}> onderste kiezen doet [rechts|links] zeer", "<ik heb|{hij|ze} heeft> tandpijn, achteraan [rechtsonder|linksonder]"]
  swollen_floor_of_mouth:
    noun: ["een harde zwelling onder de kaak die de tong omhoogduwt"]
    short: ["mondbodem hard + gezwollen, tong omhoog", "vaste submandibulaire zwelling, tongelevatie"]
    prose: ["de mondbodem is gezwollen en geïndureerd, met een hoogstaande tong", "een plankharde zwelling onder de kaak duwt de tong omhoog"]
    lay: ["onder <mijn|{zijn|haar}> kin is het dik en keihard en <mijn|{zijn|haar}> tong wordt omhooggeduwd", "een harde zwelling onder <mijn|{zijn|haar}> kaak drukt <mijn|{zijn|haar}> tong tegen het gehemelte", "<mijn|{zijn|haar}> hals is onder de kaak hard opgezwollen en <mijn|{zijn|haar}> tong ligt te hoog"]
  gum_abscess:
    noun: ["een pusophoping op het tandvlees"]
    short: ["fluctuerende zwelling gingiva", "submuceus abces tandvlees"]
    prose: ["er is een fluctuerende zwelling van het aangrenzende tandvlees", "op het tandvlees heeft zich een puscollectie gevormd"]
    lay: ["er zit een zachte bult met pus op <mijn|{zijn|haar}> tandvlees", "<ik heb|{hij|ze} heeft> een abces naast de kies", "op <mijn|{zijn|haar}> tandvlees staat een blaas vol etter"]
  swollen_cheek:
    noun: ["een licht gezwollen [rechterwang|linkerwang]"]
    short: ["lichte zwelling wang [re|li]", "wang [re|li] iets dik"]
    prose: ["de [rechterwang|linkerwang] is licht gezwollen", "er is geringe zwelling van de wang [rechts|links]"]
    lay: ["<mijn|{zijn|haar}> [rechterwang|linkerwang] is een beetje dik", "<ik heb|{hij|ze} heeft> [rechts|links] een klein hamsterwangetje", "<mijn|{zijn|haar}> wang is [rechts|links] wat opgezet"]
  no_facial_swelling:
    noun: ["geen zwelling van het gezicht"]
    short: ["geen zwelling gelaat", "gezicht niet gezwollen"]
    prose: ["er is geen zwelling van het gelaat", "het gezicht vertoont geen oedeem"]
    lay: ["<mijn|{zijn|haar}> gezicht is niet dik", "er is niets opgezwollen in <mijn|{zijn|haar}> gezicht", "<ik heb|{hij|ze} heeft> geen opgezet gezicht"]
  lost_filling:
    noun: ["een verloren vulling"]
    short: ["vulling verloren", "vulling uit kies"]
    prose: ["de kies is een vulling kwijt", "er is een vulling uit die kies gekomen"]
    lay: ["er is een vulling uitgevallen", "<ik ben|{hij|ze} is> de vulling van die kies kwijt", "er zit een gat waar <mijn|{zijn|haar}> vulling zat"]
  foul_taste:
    noun: ["een vieze smaak in de mond"]
    short: ["vieze smaak", "slechte smaak in mond"]
    prose: ["{hij|ze} meldt een vieze smaak", "er is een onaangename smaak in de mond"]
    lay: ["<ik heb|{hij|ze} heeft> een gore smaak in <mijn|{zijn|haar}> mond", "het smaakt rot in <mijn|{zijn|haar}> mond", "er blijft een vuile smaak hangen"]
  swollen_lips_and_tongue:
    noun: ["zwelling van de lippen en de tong"]
    short: ["zwelling lippen + tong", "lip- en tongoedeem"]
    prose: ["de lippen en de tong zijn fors gezwollen", "er is oedeem van tong en lippen"]
    lay: ["<mijn|{zijn|haar}> lippen en tong zijn helemaal opgezwollen", "<mijn|{zijn|haar}> tong past bijna niet meer in <mijn|{zijn|haar}> mond en <mijn|{zijn|haar}> lippen zijn dubbel zo dik", "<ik heb|{hij|ze} heeft> dikke lippen en een opgezette tong"]
  on_ace_inhibitor:
    noun: ["gebruik van een ACE-remmer"]
    short: ["gebruikt lisinopril", "ACE-remmer (perindopril)"]
    prose: ["{hij|ze} gebruikt een ACE-remmer", "{hij|ze} wordt behandeld met enalapril"]
    lay: ["<ik slik|{hij|ze} slikt> lisinopril", "<ik neem|{hij|ze} neemt> elke dag Coversyl", "<ik heb|{hij|ze} heeft> enalapril van de huisarts"]
  painful_swelling_by_ear:
    noun: ["een pijnlijke zwelling voor het [rechteroor|linkeroor]"]
    short: ["pijnlijke parotiszwelling [re|li]", "drukpijnlijke preauriculaire zwelling [re|li]"]
    prose: ["de parotisstreek is [rechts|links] gezwollen en pijnlijk", "er is een pijnlijke zwelling bij de kaakhoek [rechts|links]"]
    lay: ["<ik heb|{hij|ze} heeft> een pijnlijke zwelling vlak voor <mijn|{zijn|haar}> [rechteroor|linkeroor]", "<mijn|{zijn|haar}> gezicht is [rechts|links] bij het oor dik en zeer, net de bof", "er zit [rechts|links] een grote, pijnlijke bult op de hoek van <mijn|{zijn|haar}> kaak"]
  worse_at_meals:
    noun: ["een zwelling die toeneemt bij het eten"]
    short: ["zwelling neemt toe bij eten", "maaltijdgebonden toename zwelling"]
    prose: ["de zwelling neemt toe tijdens maaltijden", "eten maakt de zwelling groter"]
    lay: ["het wordt nog dikker als <ik|{hij|ze}> eet", "de bult groeit bij elke maaltijd", "van eten zwelt het verder op"]
  small_neck_gland:
    noun: ["een klein, beweeglijk bultje in de hals"]
    short: ["kleine mobiele halsklier [re|li]", "erwtgrote verschuifbare klier hals [re|li]"]
    prose: ["er is [rechts|links] een kleine, mobiele halsklier palpabel", "in de hals zit [rechts|links] een erwtgrote, verschuifbare klier"]
    lay: ["<ik heb|{hij|ze} heeft> [rechts|links] in <mijn|{zijn|haar}> hals een bultje als een erwt dat heen en weer schuift", "er is [rechts|links] in <mijn|{zijn|haar}> hals een kliertje opgezet dat onder de vinger wegrolt", "er zit een klein, los bolletje onder de huid [rechts|links] in <mijn|{zijn|haar}> hals"]
  recent_cold:
    noun: ["een recente verkoudheid"]
    short: ["recente BLWI", "na verkoudheid"]
    prose: ["{hij|ze} is onlangs verkouden geweest", "er ging een bovensteluchtweginfectie aan vooraf"]
    lay: ["<ik ben|{hij|ze} is> net verkouden geweest", "<ik|{hij|ze}> had vlak hiervoor een verkoudheid", "het kwam na een verkoudheid"]

presentations:
  acute_angle_closure_glaucoma:
    reason: "Een rood, pijnlijk oog met halo's en een lichtstijve pupil kan wijzen op acuut glaucoom, dat het zicht binnen uren blijvend kan beschadigen."
    action: "Laat de oogdruk meten en behandelen door de dienstdoende oogarts. Vermijd duisternis, een oogverband en pupilverwijdende druppels."
    diagnosis: "een acuut glaucoom"
  contact_lens_keratitis:
    reason: "Een rood, pijnlijk oog na slapen met lenzen kan op een hoornvliesinfectie wijzen, die ook bij normaal zicht spleetlamponderzoek vraagt."
    action: "Doe de lenzen uit en bewaar ze met het doosje voor kweek. Laat het hoornvlies met fluoresceïne onderzoeken; gebruik geen oogverband of corticosteroïddruppels."
    diagnosis: "een bacteriële keratitis"
  painful_red_eye_with_photophobia:
    reason: "Een rood, pijnlijk en lichtschuw oog past bij een ontstoken iris of hoornvlies en vraagt onderzoek, ook bij normaal zicht."
    action: "Regel spleetlamponderzoek en een oogdrukmeting; gebruik intussen geen lenzen of corticosteroïddruppels. Meld slechter zien, halo's of braken meteen."
    diagnosis: "een uveïtis anterior"
  simple_conjunctivitis:
    reason: "Een rood, plakkerig oog zonder pijn en met onveranderd zicht past bij een gewone bindvliesontsteking."
    action: "Maak het oog schoon met water, was vaak de handen en draag geen lenzen. Laat dezelfde dag kijken bij lensgebruik, pijn, lichtschuwheid, wazig zien of een gezwollen ooglid."
    diagnosis: "een conjunctivitis"
  stye_on_lid_margin:
    reason: "Een klein bultje op de ooglidrand met onveranderd zicht past bij een strontje, dat meestal vanzelf overgaat."
    action: "Leg er warme kompressen op, knijp het niet uit en draag geen lenzen. Kom terug als het hele ooglid opzwelt, of bij koorts of slechter zien."
    diagnosis: "een strontje"
  spontaneous_subconjunctival_haemorrhage:
    reason: "Een pijnloze rode vlek zonder letsel en met normaal zicht past bij een oppervlakkig bloedinkje, dat er erger uitziet dan het is."
    action: "Wrijf niet in het oog en laat de bloeddruk controleren; de vlek trekt vanzelf weg. Kom terug bij pijn, slechter zien of bloedingen elders."
    diagnosis: "een subconjunctivale bloeding"
  retinal_artery_occlusion:
    reason: "Plotseling pijnloos verlies van het zicht in één oog kan wijzen op een afgesloten netvliesslagader, die als een beroerte wordt behandeld."
    action: "Noteer het tijdstip van ontstaan en waarschuw het beroerteteam en de oogarts. Rijd niet zelf en wacht niet tot het zicht terugkomt."
    diagnosis: "een afsluiting van de centrale netvliesslagader"
  retinal_detachment_with_curtain:
    reason: "Een oprukkend gordijn met nieuwe flitsen en vlekjes kan wijzen op een netvliesloslating, die het centrale zicht bedreigt."
    action: "Waarschuw de dienstdoende oogarts voor netvliesonderzoek en een mogelijke operatie. Houd rust, blijf nuchter en rijd niet zelf."
    diagnosis: "een netvliesloslating"
  new_floaters_without_field_loss:
    reason: "Nieuwe vlekjes en flitsen kunnen op een netvliesscheur wijzen, die ook bij een intact gezichtsveld moet worden uitgesloten."
    action: "Laat het netvlies met verwijde pupil onderzoeken en vermijd autorijden en inspanning. Meld een gordijn, schaduw of slechter zien meteen."
    diagnosis: "een achterste glasvochtloslating"
  gradual_presbyopia:
    reason: "Wazig zien van dichtbij dat in maanden ontstaat en met een leesbril verdwijnt, past bij normale veroudering van de ooglens."
    action: "Plan een oogmeting en gebruik intussen een leesbril. Zoek met spoed hulp bij plots slechter zien, een schaduw, dubbelzien of oogpijn."
    diagnosis: "ouderdomsverziendheid"
  alkali_splash_in_eye:
    reason: "Een bijtend middel blijft in het oog doorbranden tot het is uitgespoeld en bedreigt het zicht binnen minuten."
    action: "Spoel het geopende oog minstens dertig minuten met veel water of fysiologisch zout, ook als er al gespoeld is. Verwijder een eventuele lens en bewaar de verpakking."
    diagnosis: "een loogverbranding van het oog"
  open_globe_after_hammering:
    reason: "Een vervormde pupil en wazig zien na een wegschietende metaalsplinter kunnen wijzen op een oogperforatie, ook bij weinig pijn."
    action: "Dek het oog af met een harde kap, zonder te drukken, te spoelen of iets te verwijderen. Houd de patiënt nuchter en waarschuw de oogarts."
    diagnosis: "een perforerend oogletsel"
  superficial_corneal_foreign_body:
    reason: "Een vastzittend vuiltje op een pijnlijk oog moet worden verwijderd, maar het normale zicht maakt diep letsel onwaarschijnlijk."
    action: "Wrijf niet en peuter niet aan het vuiltje. Laat het onder druppelverdoving verwijderen en het hoornvlies met fluoresceïne nakijken."
    diagnosis: "een corpus alienum op het hoornvlies"
  corneal_abrasion_from_fingernail:
    reason: "Een rood, pijnlijk oog na een nagelkras past bij een beschadigd hoornvlies dat onderzoek vraagt, al stelt het normale zicht gerust."
    action: "Wrijf niet, draag geen lenzen en laat het oog met fluoresceïne nakijken. Meld slechter zien of een wit vlekje op het oog meteen."
    diagnosis: "een cornea-erosie"
  shampoo_in_eye_settled:
    reason: "Shampoo prikkelt slechts licht, en een gespoeld oog zonder klachten en met normaal zicht is waarschijnlijk niet beschadigd."
    action: "Wrijf niet in het oog en gebruik zo nodig kunsttranen. Kom terug bij pijn, blijvende roodheid of wazig zien."
    diagnosis: "een lichte irritatie door shampoo"
  mastoiditis_with_drowsiness:
    reason: "Koorts, zwelling achter het oor en sufheid doen vrezen dat een oorontsteking zich uitbreidt naar het bot en mogelijk de hersenen."
    action: "Houd de patiënt nuchter en bewaak het bewustzijn. Bereid intraveneuze antibiotica, een hersenscan en een kno-consult voor."
    diagnosis: "een mastoïditis met intracraniële uitbreiding"
  sudden_sensorineural_deafness:
    reason: "Plotselinge eenzijdige doofheid kan uit het binnenoor komen, waar vroege behandeling de kans op herstel vergroot."
    action: "Regel een ooronderzoek, een gehoortest en kno-overleg, en doe niets in het oor. Meld duizeligheid, krachtsverlies of onduidelijke spraak meteen."
    diagnosis: "plotsdoofheid"
  cotton_bud_stuck_in_ear:
    reason: "Een voorwerp diep in een pijnlijk oor moet met instrumenten worden verwijderd, met controle van het trommelvlies."
    action: "Peuter niet in het oor en spoel het niet uit. Laat het voorwerp onder zicht verwijderen en het trommelvlies nakijken."
    diagnosis: "een corpus alienum in de gehoorgang"
  recurrent_earwax_plug:
    reason: "Een pijnloos oor dat geleidelijk dichtgaat bij iemand met eerdere proppen past bij een nieuwe oorsmeerprop."
    action: "Gebruik geen wattenstaafjes, druppel met olie als het trommelvlies zeker heel is en laat het oor nakijken. Kom terug bij pijn, een loopoor, duizeligheid of plotse doofheid."
    diagnosis: "een oorsmeerprop"
  mild_swimmers_ear:
    reason: "Oorpijn zonder koorts na veel zwemmen past bij een ontstoken gehoorgang, waarvoor onderzoek en oordruppels volstaan."
    action: "Houd het oor droog, neem paracetamol en vraag de huisarts naar oordruppels. Kom terug bij koorts, hevige pijn of zwelling rond het oor, en zonder uitstel bij diabetes of een verminderde afweer."
    diagnosis: "een gehoorgangontsteking"
  adult_epiglottitis:
    reason: "Hevige keelpijn met koorts, kwijlen en een gedempte stem kan wijzen op een zwelling die de luchtweg kan afsluiten."
    action: "Laat de patiënt rechtop zitten, geef niets via de mond en gebruik geen tongspatel. Waarschuw de anesthesist en de kno-arts."
    diagnosis: "een epiglottitis"
  sore_throat_on_antithyroid_drug:
    reason: "Hoge koorts, een snelle pols en keelpijn bij een schildklierremmer kunnen wijzen op agranulocytose, met kans op snelle sepsis."
    action: "Staak de schildklierremmer en houd afstand van andere zieken. Laat een bloedbeeld en kweken afnemen en bereid intraveneuze antibiotica voor."
    diagnosis: "een agranulocytose door medicatie"
  herald_bleed_after_tonsillectomy:
    reason: "Een bloeding na een amandeloperatie kan, ook als ze gestopt is, een zware nabloeding aankondigen; ingeslikt bloed verbergt het verlies."
    action: "Laat voorovergebogen zitten, houd nuchter en laat bloed uitspugen. Waarschuw de kno-arts en de anesthesist en bereid een infuus en bloedgroepbepaling voor."
    diagnosis: "een nabloeding na tonsillectomie"
  quinsy_with_clear_airway:
    reason: "Eenzijdige keelpijn met een bomberend gehemelte past bij een abces dat drainage vraagt, terwijl ademen en slikken nog lukken."
    action: "Regel kno-onderzoek voor drainage en antibiotica, en eet intussen niets. Meld kwijlen of benauwdheid meteen."
    diagnosis: "een peritonsillair abces"
  febrile_sore_throat_unable_to_drink:
    reason: "Keelpijn met koorts waardoor drinken niet lukt, geeft kans op uitdroging en kan een infuus nodig maken, al lukt speeksel slikken nog."
    action: "Laat de keel onderzoeken, de pijn behandelen en vocht aanvullen, zo nodig via een infuus. Meld kwijlen, een gedempte stem of benauwdheid meteen."
    diagnosis: "een keelontsteking met uitdroging"
  simple_viral_pharyngitis:
    reason: "Keelpijn met een loopneus en een intacte slikfunctie past bij een gewone virusinfectie."
    action: "Drink voldoende en neem zo nodig paracetamol. Kom terug bij moeite met ademen, speeksel slikken of de mond openen, of bij aanhoudende koorts."
    diagnosis: "een virale keelontsteking"
  posterior_nosebleed_on_anticoagulant:
    reason: "Een hevige, niet te stelpen neusbloeding die de keel in loopt, bedreigt bij antistolling zowel de circulatie als de luchtweg."
    action: "Laat de patiënt voorovergebogen zitten, blijf de neus dichtknijpen en laat het bloed uitspugen. Bereid een neustampon, een infuus en stollingsonderzoek voor."
    diagnosis: "een posterieure neusbloeding"
  anterior_nosebleed_needing_cautery:
    reason: "Een lichte neusbloeding die na goed dichtknijpen terugkomt, moet waarschijnlijk worden dichtgebrand of getamponneerd."
    action: "Buig voorover en knijp het zachte deel van de neus dicht tot het onderzoek. Meld heviger bloeden of een flauw gevoel meteen."
    diagnosis: "een anterieure neusbloeding"
  brief_nosebleed_now_stopped:
    reason: "Een korte, gestopte neusbloeding zonder letsel komt meestal uit een klein oppervlakkig vaatje."
    action: "Peuter niet in de neus; buig bij een nieuwe bloeding voorover en knijp tien minuten. Kom terug als dat twee keer mislukt of als het vaak gebeurt."
    diagnosis: "een onschuldige bloedneus"
  sinusitis_with_orbital_cellulitis:
    reason: "Een uitpuilend oog, dubbelzien en koorts bij bijholteklachten kunnen wijzen op een oogkasinfectie, die het zicht en de hersenen bedreigt."
    action: "Houd de patiënt nuchter en controleer het zicht herhaaldelijk. Bereid intraveneuze antibiotica en een scan voor, en waarschuw de oogarts en de kno-arts."
    diagnosis: "een orbitale cellulitis"
  sinusitis_with_preseptal_swelling:
    reason: "Een rood, gezwollen ooglid bij bijholteklachten wijst op een uitbreidende infectie, al pleiten normaal zicht en vrije oogbewegingen tegen aantasting van de oogkas."
    action: "Regel een beoordeling, bloedonderzoek en antibiotica, met bij twijfel een scan. Meld dubbelzien, een uitpuilend oog of sufheid meteen."
    diagnosis: "een sinusitis met preseptale cellulitis"
  uncomplicated_acute_sinusitis:
    reason: "Bijholtepijn die op paracetamol reageert, zonder zwelling van het gezicht, past bij een ongecompliceerde bijholteontsteking."
    action: "Spoel de neus met zout water en ga naar de huisarts als het aanhoudt. Zoek met spoed hulp bij een gezwollen ooglid, slechter zien, hoge koorts of hevige hoofdpijn."
    diagnosis: "een acute kaakholteontsteking"
  uncomplicated_head_cold:
    reason: "Een verstopte loopneus zonder benauwdheid past bij een gewone verkoudheid, die vanzelf overgaat."
    action: "Spoel de neus met zout water, rust uit en drink voldoende. Kom terug bij benauwdheid, aanhoudende koorts of zwelling rond een oog."
    diagnosis: "een verkoudheid"
  ludwig_angina_from_molar:
    reason: "Kiespijn met koorts en een harde zwelling die de tong omhoogduwt, kan wijzen op een diepe infectie die de luchtweg kan afsluiten."
    action: "Laat de patiënt rechtop zitten, houd nuchter en geef geen ontstekingsremmers. Waarschuw de anesthesist en de kaakchirurg en bereid intraveneuze antibiotica voor."
    diagnosis: "een mondbodemflegmone"
  dental_abscess_to_drain:
    reason: "Pus op het tandvlees met een dikke wang past bij een tandabces dat drainage vraagt; dat slikken nog lukt, pleit tegen diepe uitbreiding."
    action: "Regel drainage en tandheelkundige zorg; neem paracetamol en prik de zwelling niet door. Meld zwelling van de hals of moeite met slikken of ademen meteen."
    diagnosis: "een tandabces"
  toothache_without_infection:
    reason: "Kiespijn die op paracetamol reageert, zonder zwelling van het gezicht, past bij een plaatselijk probleem voor de tandarts."
    action: "Maak een afspraak bij de tandarts, overschrijd de dosis paracetamol niet en mijd heel warm of koud eten. Kom terug bij zwelling, koorts of moeite de mond te openen."
    diagnosis: "cariës"
  ace_inhibitor_tongue_angioedema:
    reason: "Een gezwollen tong bij gebruik van een ACE-remmer kan wijzen op angio-oedeem, dat de luchtweg onverwacht kan afsluiten."
    action: "Laat de patiënt rechtop zitten, geef niets via de mond en staak de ACE-remmer. Houd een luchtwegteam paraat en behandel bij twijfel als anafylaxie."
    diagnosis: "angio-oedeem door een ACE-remmer"
  obstructive_parotitis:
    reason: "Een pijnlijke zwelling bij het oor met koorts past bij een ontstoken speekselklier die onderzoek en behandeling vraagt, terwijl slikken nog lukt."
    action: "Regel een beoordeling, bloedonderzoek en een echografie, en blijf drinken. Meld uitbreiding van de zwelling of moeite met slikken of ademen meteen."
    diagnosis: "een acute parotitis"
  reactive_neck_gland_after_cold:
    reason: "Een klein, beweeglijk bultje in de hals na een verkoudheid, zonder koorts, past bij een normaal reagerende lymfeklier."
    action: "Blijf van het bultje af. Ga naar de huisarts als het groeit, hard of rood wordt of langer dan drie weken blijft, of bij koorts, nachtzweten of gewichtsverlies."
    diagnosis: "een reactieve lymfeklier"
