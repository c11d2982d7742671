# Dutch wording of the chronic disease signs and presentations.

signs:
  rigors_after_chemo:
    noun: ["koude rillingen $n dagen na chemotherapie"]
    short: ["koude rillingen, dag $n na chemo", "rillingen, laatste chemokuur $n dgn geleden"]
    prose:
      - "{hij|ze} heeft koude rillingen, $n dagen na de laatste chemokuur"
      - "$n dagen na toediening van chemotherapie zijn er koude rillingen ontstaan"
    lay:
      - "<ik heb|{hij|ze} heeft> $n dagen geleden chemo gehad en <lig|ligt> nu te rillen"
      - "<ik ben|{hij|ze} is> aan het klappertanden van de rillingen, $n dagen na <mijn|{zijn|haar}> laatste chemo"
      - "<ik heb|{hij|ze} heeft> hevige koude rillingen en <mijn|{zijn|haar}> laatste chemokuur was $n dagen terug"
  new_spine_pain:
    noun: ["nieuwe pijn midden in de rug"]
    short: ["nieuwe thoracale rugpijn", "pijn TWK, nieuw ontstaan"]
    prose:
      - "{hij|ze} heeft nieuwe pijn ter hoogte van de thoracale wervelkolom"
      - "er is pijn midden in de rug ontstaan die {hij|ze} niet kent"
    lay:
      - "<ik heb|{hij|ze} heeft> pijn midden in <mijn|{zijn|haar}> rug die er eerst niet was"
      - "<mijn|{zijn|haar}> ruggengraat is halverwege zeer gaan doen"
      - "<ik heb|{hij|ze} heeft> een nieuwe pijn in het midden van de rug"
  legs_giving_way:
    noun: ["nieuw krachtsverlies in beide benen"]
    short: ["krachtsverlies benen bdz, nieuw", "nieuwe parese beide benen"]
    prose:
      - "{hij|ze} heeft krachtsverlies in beide benen en zakt erdoorheen"
      - "er is een nieuwe zwakte van beide onderste ledematen"
    lay:
      - "<mijn|{zijn|haar}> benen zijn slap geworden en <ik zak|{hij|ze} zakt> erdoor"
      - "<ik ben|{hij|ze} is> de kracht in allebei <mijn|{zijn|haar}> benen kwijt"
      - "<mijn|{zijn|haar}> benen zijn zo zwak geworden dat ze <me|{hem|haar}> amper dragen"
  bone_pain_through_morphine:
    noun: ["ondraaglijke botpijn ondanks morfine"]
    short: ["ondraaglijke botpijn ondanks rescue-morfine", "onhoudbare doorbraakpijn botten, morfine zonder effect"]
    prose:
      - "{hij|ze} heeft ondraaglijke botpijn ondanks herhaalde extra giften morfine"
      - "de botpijn is onhoudbaar en reageert niet op morfine voor doorbraakpijn"
    lay:
      - "de pijn in <mijn|{zijn|haar}> botten is niet te harden, zelfs met de extra morfine"
      - "<ik verga|{hij|ze} vergaat> van de pijn in <mijn|{zijn|haar}> botten en de morfine doet niets"
      - "<ik heb|{hij|ze} heeft> al morfine bijgenomen en de botpijn blijft ondraaglijk"
  keeps_little_down:
    noun: ["het niet kunnen binnenhouden van vocht"]
    short: ["houdt geen vocht binnen", "orale vochtintake lukt niet"]
    prose: ["{hij|ze} houdt geen vocht binnen", "zelfs slokjes water worden niet verdragen"]
    lay:
      - "<ik hou|{hij|ze} houdt> zelfs geen water binnen"
      - "elke slok komt er meteen weer uit"
      - "niets van wat <ik drink|{hij|ze} drinkt> blijft erin"
  picc_arm_swollen:
    noun: ["zwelling van de arm met een PICC-lijn"]
    short: ["dikke arm [re|li], PICC aan die zijde", "oedeem PICC-arm"]
    prose:
      - "de [rechterarm|linkerarm], waarin een PICC-lijn zit, is gezwollen"
      - "{hij|ze} heeft een eenzijdig gezwollen arm aan de kant van de perifeer ingebrachte centrale katheter"
    lay:
      - "de arm met <mijn|{zijn|haar}> PICC-lijn is dik geworden"
      - "<ik heb|{hij|ze} heeft> een lange infuuslijn in <mijn|{zijn|haar}> [rechterarm|linkerarm] en die hele arm is opgezet"
      - "<mijn|{zijn|haar}> arm met de PICC erin is veel dikker dan de andere"
  metallic_taste:
    noun: ["een metaalsmaak in de mond"]
    short: ["metaalsmaak", "dysgeusie, eten smaakt naar metaal"]
    prose:
      - "{hij|ze} klaagt dat het eten naar metaal smaakt"
      - "{hij|ze} beschrijft een smaakverandering met een metalige smaak"
    lay:
      - "alles wat <ik eet|{hij|ze} eet> smaakt naar metaal"
      - "<ik heb|{hij|ze} heeft> een rare ijzersmaak in <mijn|{zijn|haar}> mond"
      - "het eten smaakt naar blik"
  loose_stools_daily:
    noun: ["$n keer per dag diarree"]
    short: ["diarree $n dd", "$n x dunne def per 24 u"]
    prose:
      - "{hij|ze} heeft $n keer per dag waterdunne ontlasting"
      - "{hij|ze} meldt diarree met een frequentie van $n per dag"
    lay:
      - "<ik ben|{hij|ze} is> zo'n $n keer per dag aan de diarree"
      - "<ik|{hij|ze}> moet $n keer per dag naar de wc en het is heel dun"
      - "<ik heb|{hij|ze} heeft> $n keer per dag buikloop"
  wart_on_finger:
    noun: ["een wratje op een vinger"]
    short: ["wratje wijsvinger [re|li]", "kleine verruca vulgaris vinger"]
    prose:
      - "{hij|ze} heeft een kleine gewone wrat op een vinger"
      - "{hij|ze} wil een wratje op de [rechterwijsvinger|linkerwijsvinger] laten zien"
    lay:
      - "<ik heb|{hij|ze} heeft> een wratje op <mijn|{zijn|haar}> vinger"
      - "er is een kleine wrat op <mijn|{zijn|haar}> wijsvinger gegroeid"
      - "op een van <mijn|{zijn|haar}> vingers zit een klein ruw wratje"
  building_headache:
    noun: ["geleidelijk toenemende hoofdpijn"]
    short: ["progressieve hoofdpijn", "hoofdpijn, gestaag toenemend"]
    prose:
      - "{hij|ze} heeft hoofdpijn die gestaag toeneemt"
      - "{hij|ze} beschrijft een aanhoudende, progressieve hoofdpijn"
    lay:
      - "<ik heb|{hij|ze} heeft> hoofdpijn die alleen maar erger wordt"
      - "<mijn|{zijn|haar}> hoofd doet steeds meer zeer"
      - "<ik heb|{hij|ze} heeft> koppijn die langzaam blijft oplopen"
  abscess_on_thigh:
    noun: ["een walnootgroot abces op het bovenbeen"]
    short: ["fluctuerend abces 3 cm bovenbeen [re|li]", "rijp huidabces dij, 3 cm"]
    prose:
      - "{hij|ze} heeft een fluctuerend abces van 3 cm op het [rechterbovenbeen|linkerbovenbeen]"
      - "op de dij zit een onderhuidse puscollectie van ongeveer 3 cm"
    lay:
      - "<ik heb|{hij|ze} heeft> een steenpuist zo groot als een walnoot op <mijn|{zijn|haar}> bovenbeen"
      - "op <mijn|{zijn|haar}> dij zit een bult vol etter van een centimeter of drie"
      - "<ik heb|{hij|ze} heeft> een abces als een walnoot op <mijn|{zijn|haar}> bovenbeen"
  wants_antiretrovirals:
    noun: ["een verzoek om een herhaalrecept voor hiv-remmers met nog $n dagen voorraad"]
    short: ["herhaalrecept ART, nog $n dgn voorraad", "voorschrift hiv-medicatie gevraagd, heeft nog voor $n d"]
    prose:
      - "{hij|ze} vraagt een herhaalrecept voor de hiv-remmers, waarvan er nog voor $n dagen zijn"
      - "{hij|ze} heeft een nieuw voorschrift nodig voor de antiretrovirale therapie en kan nog $n dagen vooruit"
    lay:
      - "<ik heb|{hij|ze} heeft> een nieuw recept nodig voor <mijn|{zijn|haar}> hiv-pillen, er zijn er nog voor $n dagen"
      - "<mijn|{zijn|haar}> hiv-remmers zijn over $n dagen op en het voorschrift moet vernieuwd worden"
      - "<ik|{hij|ze}> wil een herhaalrecept, want <ik heb|{hij|ze} heeft> nog maar voor $n dagen hiv-medicijnen"
  fistula_bleeding_heavily:
    noun: ["een niet te stelpen bloeding uit een dialyseshunt"]
    short:
      - "forse bloeding dialyseshunt, afdrukken zonder effect"
      - "spuitende bloeding AV-fistel (HD), niet te stelpen"
    prose:
      - "de dialyseshunt bloedt hevig ondanks stevig afdrukken"
      - "{hij|ze} heeft een pulserende bloeding uit de dialysefistel die niet te stelpen is"
    lay:
      - "het bloed spuit uit <mijn|{zijn|haar}> dialyseshunt en het stopt niet"
      - "<mijn|{zijn|haar}> dialysearm bloedt door de ene handdoek na de andere heen"
      - "het bloed gutst uit de prikplek van de dialyse, ook met hard drukken"
  fistula_silent:
    noun: ["het wegvallen van de trilling in een dialyseshunt"]
    short: ["dialyseshunt: geen thrill", "AV-fistel (HD) stil, thrill weg"]
    prose: ["de thrill over de dialyseshunt is verdwenen", "{hij|ze} voelt geen stroming meer in de dialysefistel"]
    lay:
      - "<mijn|{zijn|haar}> dialyseshunt trilt niet meer"
      - "<ik voel|{hij|ze} voelt> het gewone gezoem in <mijn|{zijn|haar}> dialysearm niet meer"
      - "de fistel voor <mijn|{zijn|haar}> dialyse is helemaal stilgevallen"
  cannot_lie_flat:
    noun: ["benauwdheid waardoor platliggen niet lukt"]
    short: ["dyspnoe met orthopnoe", "benauwd, kan niet platliggen"]
    prose:
      - "{hij|ze} is kortademig en houdt het alleen rechtop zittend vol"
      - "er is dyspnoe met uitgesproken orthopnoe"
    lay:
      - "<ik ben|{hij|ze} is> zo benauwd dat liggen niet gaat"
      - "<ik|{hij|ze}> moet rechtop zitten om lucht te krijgen"
      - "<ik kom|{hij|ze} komt> adem tekort zodra <ik ga|{hij|ze} gaat> liggen"
  skipped_dialysis:
    noun: ["een gemiste dialyse"]
    short: ["laatste HD gemist", "no-show laatste dialyse"]
    prose: ["{hij|ze} heeft de laatste hemodialyse gemist", "de laatste dialysesessie is niet doorgegaan"]
    lay:
      - "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> laatste dialyse overgeslagen"
      - "<ik ben|{hij|ze} is> nierpatiënt en <heb|heeft> de laatste dialyse gemist"
      - "<ik ben|{hij|ze} is> de vorige keer niet naar de dialyse gegaan"
  dry_itchy_skin:
    noun: ["een droge en licht jeukende huid"]
    short: ["droge huid, lichte jeuk", "xerosis met milde pruritus"]
    prose: ["{hij|ze} klaagt over een droge huid die licht jeukt", "er is xerosis cutis met geringe pruritus"]
    lay:
      - "<mijn|{zijn|haar}> huid is droog en jeukt een beetje"
      - "<ik heb|{hij|ze} heeft> een droog vel dat af en toe kriebelt en jeukt"
      - "<mijn|{zijn|haar}> huid is uitgedroogd, met wat jeuk erbij"
  deep_fast_breathing:
    noun: ["een diepe en snelle ademhaling"]
    short: ["diepe snelle AH", "tachypnoe met diepe teugen"]
    prose: ["de ademhaling is in rust diep en snel", "{hij|ze} hyperventileert met grote zuchtende teugen"]
    lay:
      - "<ik adem|{hij|ze} ademt> heel diep en snel, ook in rust"
      - "<ik haal|{hij|ze} haalt> steeds diep en gejaagd adem, zoals na het rennen"
      - "<mijn|{zijn|haar}> ademhaling is zwaar en snel geworden"
  meter_near_normal:
    noun: ["een vrijwel normale glucosewaarde"]
    short: ["glucose vrijwel normaal", "vingerprik nagenoeg normaal"]
    prose: ["de capillaire glucose is vrijwel normaal", "de glycemie bij de vingerprik is onopvallend"]
    lay:
      - "<mijn|{zijn|haar}> suiker is zo goed als normaal op de meter"
      - "de vingerprik ziet er best goed uit"
      - "<mijn|{zijn|haar}> suikerwaarden zijn ongeveer zoals het hoort"
  hypo_corrected:
    noun: ["een hypo die met eten is verholpen"]
    short: ["hypo thuis, oraal gecorrigeerd", "hypoglykemie, hersteld na suikerinname"]
    prose:
      - "{hij|ze} had een hypoglykemie die met suiker per os is hersteld"
      - "de glucose was te laag en is na een tussendoortje genormaliseerd"
    lay:
      - "<ik|{hij|ze}> had een hypo en met wat sap ging het over"
      - "<mijn|{zijn|haar}> suiker zakte te laag en kwam na het eten weer op peil"
      - "<ik|{hij|ze}> had een te lage suiker, die met druivensuiker is bijgetrokken"
  toe_swollen_after_knock:
    noun: ["een gezwollen blauwe grote teen na stoten"]
    short: ["hallux [re|li] gestoten, zwelling + hematoom", "grote teen tegen meubel, dik en blauw"]
    prose:
      - "{hij|ze} heeft de [rechter|linker] grote teen gestoten, die nu gezwollen en blauw is"
      - "er is zwelling met een hematoom van de hallux na een stoottrauma"
    lay:
      - "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> grote teen gestoten en die is dik en paars"
      - "<ik ben|{hij|ze} is> met <mijn|{zijn|haar}> dikke teen tegen het bed gelopen en die teen is helemaal gezwollen en blauw"
      - "<mijn|{zijn|haar}> grote teen is bont en blauw en opgezet na een klap tegen de deurpost"
  sensor_came_off:
    noun: ["een losgelaten glucosesensor met een reservemeter bij de hand"]
    short: ["glucosesensor los, heeft reservemeter", "CGM-sensor eraf, meet nu capillair"]
    prose:
      - "de glucosesensor heeft losgelaten en {hij|ze} meet voorlopig met vingerprikken"
      - "{hij|ze} is de glucosesensor kwijt maar beschikt over een gewone meter"
    lay:
      - "<mijn|{zijn|haar}> glucosesensor is eraf gevallen, dus <ik prik|{hij|ze} prikt> weer in de vinger"
      - "<ik heb|{hij|ze} heeft> de suikersensor van <mijn|{zijn|haar}> arm gestoten en <gebruik|gebruikt> nu de oude meter"
      - "de plakker die <mijn|{zijn|haar}> suiker meet heeft losgelaten, maar <ik|{hij|ze}> kan nog meten met strips"
  lump_at_insulin_site:
    noun: ["een zachte pijnloze bult op de spuitplek van insuline"]
    short:
      - "weke pijnloze zwelling t.p.v. insulinespuitplek"
      - "rubberige verdikking op injectieplaats insuline, niet pijnlijk"
    prose:
      - "{hij|ze} heeft een weke, pijnloze zwelling bemerkt waar {hij|ze} insuline spuit"
      - "op de vaste injectieplaats van de insuline zit een rubberige, pijnloze verdikking"
    lay:
      - "<ik heb|{hij|ze} heeft> een zachte bult waar <ik|{hij|ze}> insuline spuit, het doet geen pijn"
      - "op de vaste plek van <mijn|{zijn|haar}> insulineprikken zit een pijnloos vetbobbeltje"
      - "waar <mijn|{zijn|haar}> insuline altijd ingaat zit een zacht kussentje dat geen zeer doet"
  shaky_and_losing_weight:
    noun: ["trillende handen met gewichtsverlies"]
    short: ["tremor + gewichtsverlies", "trillende handen, valt af"]
    prose:
      - "{hij|ze} heeft een fijne tremor en is afgevallen"
      - "{hij|ze} meldt bevende handen en ongewild gewichtsverlies"
    lay:
      - "<mijn|{zijn|haar}> handen trillen en de kilo's vliegen eraf"
      - "<ik ben|{hij|ze} is> vermagerd en <mijn|{zijn|haar}> vingers beven"
      - "<ik val|{hij|ze} valt> zomaar af en <heb|heeft> bibberhanden"
  emergency_kit_expiring:
    noun: ["een receptverzoek ter vervanging van een bijna verlopen noodinjectie hydrocortison"]
    short:
      - "recept noodampul hydrocortison, bijna verlopen"
      - "voorschrift reservespuit hydrocortison, vervaldatum nadert"
    prose:
      - "{hij|ze} vraagt een nieuw recept omdat de noodinjectie hydrocortison binnenkort verloopt"
      - "de reserveampul hydrocortison is bijna over datum en {hij|ze} wil die laten vernieuwen"
    lay:
      - "<mijn|{zijn|haar}> noodspuit met hydrocortison is bijna over datum en <ik heb|{hij|ze} heeft> een nieuw recept nodig"
      - "<ik|{hij|ze}> wil een voorschrift voor een nieuwe reserveampul hydrocortison, de oude vervalt binnenkort"
      - "de hydrocortisonspuit die <ik|{hij|ze}> achter de hand <heb|heeft> verloopt bijna en moet opnieuw worden voorgeschreven"
  chest_pain_on_breathing:
    noun: ["pijn op de borst bij het inademen"]
    short: ["POB vastzittend aan AH", "pleurale thoracale pijn"]
    prose:
      - "{hij|ze} heeft thoracale pijn die vastzit aan de ademhaling"
      - "{hij|ze} meldt pijn op de borst bij elke inspiratie"
    lay:
      - "<mijn|{zijn|haar}> borst doet pijn bij elke ademhaling"
      - "<ik krijg|{hij|ze} krijgt> een pijnsteek in de borst als <ik inadem|{hij|ze} inademt>"
      - "bij het ademhalen schiet er pijn door <mijn|{zijn|haar}> borstkas"
  pollen_sneezing:
    noun: ["niezen en een loopneus bij pollen"]
    short: ["niezen + heldere rinorroe bij pollen", "seizoensgebonden niezen, loopneus"]
    prose:
      - "{hij|ze} heeft niesbuien en een waterige loopneus bij veel pollen"
      - "{hij|ze} heeft weer het seizoensgebonden niezen met rinorroe"
    lay:
      - "door de pollen <nies ik|niest {hij|ze}> en loopt <mijn|{zijn|haar}> neus"
      - "<ik ben|{hij|ze} is> aan het snotteren en niezen, zoals elk pollenseizoen"
      - "<mijn|{zijn|haar}> neus loopt en <ik|{hij|ze}> moet niezen zodra er stuifmeel in de lucht zit"
  head_knock_with_haemophilia:
    noun: ["een klap tegen het hoofd bij hemofilie"]
    short: ["trauma capitis bij hemofilie", "hoofd gestoten, bekende hemofilie"]
    prose:
      - "{hij|ze} heeft hemofilie en heeft een klap tegen het hoofd gehad"
      - "{hij|ze} liep een hoofdtrauma op en is bekend met hemofilie"
    lay:
      - "<ik heb|{hij|ze} heeft> hemofilie en <ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> hoofd gestoten"
      - "<ik ben|{hij|ze} is> met <mijn|{zijn|haar}> hoofd tegen een kastje geknald, en <ik ben|{hij|ze} is> hemofiliepatiënt"
      - "<ik heb|{hij|ze} heeft> de bloederziekte hemofilie en kreeg een tik op <mijn|{zijn|haar}> hoofd"
  wants_travel_letter:
    noun: ["een verzoek om een reisverklaring voor hemofiliemedicatie"]
    short: ["vraagt reisverklaring hemofiliemedicatie", "attest voor vliegreis met stollingsfactor (hemofilie)"]
    prose:
      - "{hij|ze} vraagt een verklaring om de hemofiliemedicatie mee te nemen in het vliegtuig"
      - "{hij|ze} heeft een attest nodig om te reizen met stollingsfactor voor hemofilie"
    lay:
      - "<ik heb|{hij|ze} heeft> een doktersverklaring nodig om met <mijn|{zijn|haar}> spuiten voor hemofilie te vliegen"
      - "de luchtvaartmaatschappij wil een attest voor <mijn|{zijn|haar}> medicijnen tegen hemofilie"
      - "<ik heb|{hij|ze} heeft> een briefje nodig om met <mijn|{zijn|haar}> spullen voor hemofilie door de douane te komen"
  muddled_and_sleepy:
    noun: ["verwardheid met abnormale sufheid"]
    short: ["verward en suf", "somnolent, gedesoriënteerd"]
    prose: ["{hij|ze} is gedesoriënteerd en abnormaal suf geworden", "er is een gedaald bewustzijn met verwardheid"]
    lay:
      - "{hij|ze} zakt steeds weg en praat wartaal als je {hem|haar} wekt"
      - "{hij|ze} is helemaal in de war en bijna niet wakker te houden"
      - "{hij|ze} is vreemd suf en weet niet meer waar {hij|ze} is"
  yellow_eyes:
    noun: ["gele ogen"]
    short: ["icterische sclerae", "oogwit geel"]
    prose: ["de sclerae zijn icterisch", "aan de ogen is geelzucht te zien"]
    lay:
      - "<mijn|{zijn|haar}> oogwit is geel"
      - "<mijn|{zijn|haar}> ogen zien gelig"
      - "<ik heb|{hij|ze} heeft> gele ogen gekregen"
  ascites_refilled:
    noun: ["een bolle buik door terugkerende ascites bij cirrose"]
    short: ["cirrose, recidief ascites, bolle buik", "opgezet abdomen, opnieuw ascites bij levercirrose"]
    prose:
      - "de buik is opgezet door opnieuw toegenomen ascites bij cirrose"
      - "{hij|ze} heeft levercirrose met een bolle buik door recidiverende ascites"
    lay:
      - "<mijn|{zijn|haar}> buik is weer volgelopen met vocht door de cirrose"
      - "<ik heb|{hij|ze} heeft> levercirrose en het vocht is terug, <mijn|{zijn|haar}> buik staat als een ballon"
      - "door <mijn|{zijn|haar}> cirrose zit er opnieuw water in <mijn|{zijn|haar}> buik, die helemaal opgezet is"
  many_bloody_stools:
    noun: ["$n keer per dag bloederige diarree"]
    short: ["bloederige diarree $n dd", "$n x dunne def met bloed per 24 u"]
    prose:
      - "{hij|ze} heeft $n keer per dag dunne, bloederige ontlasting"
      - "er is bloederige diarree met een frequentie van $n per etmaal"
    lay:
      - "<ik heb|{hij|ze} heeft> $n keer per dag diarree met bloed"
      - "<ik ren|{hij|ze} rent> $n keer per dag naar de wc en het is dun met bloed erbij"
      - "<ik heb|{hij|ze} heeft> wel $n keer per dag buikloop vol bloed"
  swollen_painful_belly:
    noun: ["een opgezette en pijnlijke buik"]
    short: ["abdomen bol en pijnlijk", "buikpijn + distensie"]
    prose: ["het abdomen is opgezet en diffuus pijnlijk", "{hij|ze} heeft buikpijn met duidelijke distensie"]
    lay:
      - "<mijn|{zijn|haar}> buik is opgeblazen en doet erg zeer"
      - "<ik heb|{hij|ze} heeft> overal buikpijn en een dikke opgezette buik"
      - "<mijn|{zijn|haar}> buik staat bol en is pijnlijk"
  belly_cramps:
    noun: ["buikkrampen"]
    short: ["krampende buikpijn", "abdominale krampen"]
    prose: ["{hij|ze} meldt krampende buikpijn", "{hij|ze} heeft koliekachtige pijn in de buik"]
    lay:
      - "<ik heb|{hij|ze} heeft> buikkrampen"
      - "<mijn|{zijn|haar}> buik trekt steeds pijnlijk samen"
      - "<ik heb|{hij|ze} heeft> buikpijn die in krampen komt"
  short_of_stoma_bags:
    noun: ["een verzoek om stomazakjes"]
    short: ["stomazakjes bijna op, stoma loopt goed", "vraagt stomamateriaal, stoma g.b."]
    prose:
      - "de zakjes raken op voor een stoma die normaal functioneert"
      - "{hij|ze} vraagt om stomamateriaal en heeft geen klachten van de stoma zelf"
    lay:
      - "<mijn|{zijn|haar}> stomazakjes zijn bijna op, met de stoma zelf is niets mis"
      - "<mijn|{zijn|haar}> stoma werkt prima, <ik heb|{hij|ze} heeft> alleen nieuwe zakjes nodig"
      - "de levering van <mijn|{zijn|haar}> zakjes is te laat, verder gaat het goed met de stoma"
  reliever_not_working:
    noun: ["een astma-aanval die niet reageert op herhaald puffen"]
    short: ["astma-aanval, herhaald salbutamol zonder effect", "acuut astma, reageert niet op herhaalde Ventolin"]
    prose:
      - "{hij|ze} heeft een astma-aanval die niet reageert op herhaalde giften salbutamol"
      - "de astma-aanval houdt aan ondanks vele inhalaties van de luchtwegverwijder"
    lay:
      - "<ik heb|{hij|ze} heeft> een astma-aanval en de blauwe puffer doet niets, hoe vaak <ik ook puf|{hij|ze} ook puft>"
      - "<ik heb|{hij|ze} heeft> puf na puf genomen en de astma-aanval zakt niet"
      - "<mijn|{zijn|haar}> astma is losgebarsten en het piepen blijft, ook na heel veel Ventolin"
  wheezy_out_of_inhaler:
    noun: ["een licht piepende ademhaling terwijl de inhalator leeg is"]
    short: ["licht piepend, salbutamol op", "milde wheezing, puffer leeg"]
    prose:
      - "{hij|ze} piept licht en heeft geen luchtwegverwijder meer"
      - "er is milde wheezing terwijl de salbutamol op is"
    lay:
      - "<ik piep|{hij|ze} piept> een beetje en <mijn|{zijn|haar}> puffer is leeg"
      - "<mijn|{zijn|haar}> ademhaling piept wat en de Ventolin is op"
      - "<ik heb|{hij|ze} heeft> een licht piepende adem en er zit niets meer in <mijn|{zijn|haar}> inhalator"
  full_sentences:
    noun: ["het kunnen spreken in volzinnen"]
    short: ["spreekt volzinnen", "praat zonder adempauzes"]
    prose: ["{hij|ze} spreekt moeiteloos in volzinnen", "{hij|ze} voert een gesprek zonder op adem te hoeven komen"]
    lay:
      - "<ik|{hij|ze}> kan praten zonder naar lucht te happen"
      - "<ik|{hij|ze}> kan gewoon een gesprek voeren"
      - "hele zinnen zeggen lukt prima"
  white_patches_in_mouth:
    noun: ["enkele witte plekjes in de mond"]
    short: ["enkele witte plaques oraal", "wit beslag tong en gehemelte, beperkt"]
    prose: ["{hij|ze} heeft enkele witte plaques op tong en gehemelte", "in de mondholte is wat roomwit beslag te zien"]
    lay:
      - "<ik heb|{hij|ze} heeft> een paar witte plekjes op <mijn|{zijn|haar}> tong"
      - "er zit wat witte aanslag in <mijn|{zijn|haar}> mond"
      - "op <mijn|{zijn|haar}> gehemelte zitten kleine witte vlekjes"
  breathing_worse_than_usual:
    noun: ["meer kortademigheid dan gewoonlijk"]
    short: ["toename bekende dyspnoe", "kortademiger dan baseline"]
    prose: ["{hij|ze} is kortademiger dan gebruikelijk", "de bekende dyspnoe is toegenomen"]
    lay:
      - "<ik ben|{hij|ze} is> benauwder dan anders"
      - "<ik ben|{hij|ze} is> sneller buiten adem dan normaal"
      - "<ik heb|{hij|ze} heeft> minder lucht dan gewoonlijk"
  breathing_as_usual:
    noun: ["een onveranderde ademhaling"]
    short: ["ademhaling als altijd", "respiratoir onveranderd"]
    prose: ["de ademhaling is niet anders dan anders", "respiratoir is de toestand onveranderd"]
    lay:
      - "<ik adem|{hij|ze} ademt> net als altijd"
      - "<mijn|{zijn|haar}> ademhaling is hetzelfde als elke dag"
      - "aan <mijn|{zijn|haar}> ademhaling is niets veranderd"
  phlegm_turned_green:
    noun: ["hoesten met meer en groen sputum"]
    short: ["hoest, toename sputum, purulent", "hoest meer slijm op, nu groen"]
    prose: ["{hij|ze} hoest meer sputum op, dat groen is geworden", "de hoest is productiever, met purulent sputum"]
    lay:
      - "<ik|{hij|ze}> hoest meer slijm op en het is groen geworden"
      - "bij het hoesten komen er veel meer fluimen dan anders, dik en groen"
      - "<ik|{hij|ze}> hoest groene klodders op, veel meer dan normaal"
  pain_like_past_infarct:
    noun: ["drukkende pijn op de borst zoals bij een eerder hartinfarct"]
    short: ["drukkende POB, herkenbaar van eerder MI", "snoerende thoracale pijn, idem vorig infarct"]
    prose:
      - "{hij|ze} heeft drukkende pijn op de borst, precies zoals bij het eerdere infarct"
      - "{hij|ze} herkent de beklemmende thoracale pijn van een doorgemaakt myocardinfarct"
    lay:
      - "<ik heb|{hij|ze} heeft> dezelfde drukkende pijn op de borst als bij <mijn|{zijn|haar}> hartinfarct"
      - "er zit een knellende band om <mijn|{zijn|haar}> borst, net als bij <mijn|{zijn|haar}> vorige hartaanval"
      - "het drukt zwaar op <mijn|{zijn|haar}> borst, precies zoals toen <ik|{hij|ze}> een infarct had"
  legs_more_swollen:
    noun: ["toenemende zwelling van beide benen"]
    short: ["toenemend oedeem benen bdz", "progressief perifeer oedeem"]
    prose: ["{hij|ze} heeft toenemend oedeem aan beide benen", "beide onderbenen zijn steeds meer gezwollen"]
    lay:
      - "allebei <mijn|{zijn|haar}> benen worden steeds dikker"
      - "<mijn|{zijn|haar}> enkels en onderbenen zwellen meer en meer op"
      - "<mijn|{zijn|haar}> benen lopen vol vocht en <mijn|{zijn|haar}> schoenen passen niet meer"
  weight_up:
    noun: ["een snelle gewichtstoename van $n kg"]
    short: ["+$n kg in korte tijd", "snelle gewichtstoename $n kg"]
    prose: ["{hij|ze} is in korte tijd $n kg aangekomen", "het gewicht is snel met $n kg gestegen"]
    lay:
      - "<ik ben|{hij|ze} is> in een mum van tijd $n kilo aangekomen"
      - "de weegschaal is $n kilo omhooggeschoten"
      - "er is ineens $n kilo bijgekomen"
  gaping_forearm_cut:
    noun: ["een wijkende snijwond aan de onderarm die niet meer bloedt"]
    short:
      - "wijkende snijwond 4 cm onderarm [re|li], bloeding gestelpt"
      - "gapende wond onderarm na klussen, bloedt niet meer"
    prose:
      - "{hij|ze} heeft een wijkende snijwond van 4 cm aan de [rechteronderarm|linkeronderarm], waarvan de bloeding gestelpt is"
      - "{hij|ze} sneed de onderarm aan plaatstaal, de wondranden wijken maar het bloeden is gestopt"
    lay:
      - "<ik heb|{hij|ze} heeft> bij het klussen in <mijn|{zijn|haar}> onderarm gesneden, het bloedt niet meer maar het staat open"
      - "<ik heb|{hij|ze} heeft> <mijn|{zijn|haar}> onderarm opengehaald aan een stuk metaal, het bloeden is gestopt maar de snee gaapt"
      - "<ik heb|{hij|ze} heeft> per ongeluk een jaap in <mijn|{zijn|haar}> onderarm gekregen, het bloed is gestelpt maar de randen wijken"
  small_forearm_bruises:
    noun: ["enkele kleine blauwe plekken op de onderarmen na licht stoten"]
    short: ["enkele kleine hematomen onderarmen na licht stoten", "snel kleine blauwe plekjes, onderarmen"]
    prose:
      - "{hij|ze} krijgt na licht stoten enkele kleine hematomen op de onderarmen"
      - "{hij|ze} ziet muntgrote blauwe plekken waar de onderarmen iets raken"
    lay:
      - "<ik krijg|{hij|ze} krijgt> kleine blauwe plekken op <mijn|{zijn|haar}> onderarmen als <ik me|{hij|ze} zich> stoot"
      - "op <mijn|{zijn|haar}> armen komt na een stootje af en toe een blauw plekje"
      - "<mijn|{zijn|haar}> onderarmen worden snel blauw, het zijn maar een paar kleine plekjes"
  seizures_back_to_back:
    noun: ["$n epileptische aanvallen achter elkaar zonder herstel"]
    short:
      - "bekende epilepsie, $n insulten zonder herstel"
      - "epilepsie, $n tonisch-clonische aanvallen op rij, komt niet bij"
    prose:
      - "{hij|ze} is bekend met epilepsie en had $n insulten zonder tussendoor bij te komen"
      - "er waren $n opeenvolgende epileptische aanvallen zonder herstel van het bewustzijn"
    lay:
      - "{hij|ze} heeft $n epileptische aanvallen achter elkaar gehad zonder bij te komen"
      - "{hij|ze} heeft epilepsie en heeft al $n keer liggen schokken zonder wakker te worden"
      - "de epilepsieaanvallen blijven komen, het zijn er al $n, en {hij|ze} komt er niet uit"
  seizures_more_often:
    noun: ["$n korte epileptische aanvallen in een week terwijl die anders zeldzaam zijn"]
    short:
      - "epilepsie, $n korte insulten deze week (normaal zelden), volledig hersteld"
      - "toename aanvalsfrequentie bij epilepsie: $n korte in 7 dgn, hersteld"
    prose:
      - "de epilepsie is meestal rustig maar {hij|ze} had deze week $n korte aanvallen, met volledig herstel"
      - "de epileptische aanvallen komen vaker, met $n korte, vanzelf gestopte episodes in een week"
    lay:
      - "<ik heb|{hij|ze} heeft> deze week $n korte epileptische aanvallen gehad, meer dan anders, en kwam telkens goed bij"
      - "<mijn|{zijn|haar}> epilepsie speelt op, $n korte aanvallen in een week, maar nu is alles weer normaal"
      - "<ik heb|{hij|ze} heeft> bijna nooit epilepsieaanvallen, maar deze week waren het er $n, kort en snel weer over"
  wants_antiepileptics:
    noun: ["een verzoek om een herhaalrecept voor epilepsiemedicatie zonder gemiste dosis"]
    short: ["herhaalrecept anti-epileptica, geen dosis gemist", "voorschrift epilepsiemedicatie, nog niet op"]
    prose:
      - "{hij|ze} vraagt een herhaalrecept voor de anti-epileptica en heeft geen dosis gemist"
      - "het voorschrift voor de epilepsiemedicatie moet vernieuwd worden voordat de voorraad op is"
    lay:
      - "<ik heb|{hij|ze} heeft> een nieuw recept nodig voor <mijn|{zijn|haar}> pillen tegen epilepsie voordat het doosje leeg is"
      - "<mijn|{zijn|haar}> medicijnen voor epilepsie moeten opnieuw worden voorgeschreven, <ik heb|{hij|ze} heeft> er geen overgeslagen"
      - "<mijn|{zijn|haar}> epilepsiepillen raken op en <ik|{hij|ze}> wil op tijd een herhaalrecept"
  usual_back_pain_flared:
    noun: ["een opvlamming van chronische lage rugpijn ondanks de eigen pijnstillers"]
    short:
      - "exacerbatie chronische lage rugpijn, eigen pijnstilling onvoldoende"
      - "opstoot chronische lumbalgie, thuismedicatie zonder effect"
    prose:
      - "de chronische lage rugpijn is opgevlamd en reageert niet meer op de eigen pijnstilling"
      - "{hij|ze} heeft een opstoot van lang bestaande lumbalgie ondanks de gebruikelijke medicatie"
    lay:
      - "<mijn|{zijn|haar}> oude rugpijn speelt flink op en <mijn|{zijn|haar}> gewone pijnstillers doen niets"
      - "<ik heb|{hij|ze} heeft> al jaren rugpijn, maar nu is het veel erger en de pillen helpen niet meer"
      - "<mijn|{zijn|haar}> chronische rugpijn is opgelaaid, ondanks al <mijn|{zijn|haar}> vaste pijnstillers"
  usual_back_pain_unchanged:
    noun: ["onveranderde chronische lage rugpijn"]
    short: ["chronische lage rugpijn, onveranderd", "lang bestaande lumbalgie, stabiel"]
    prose:
      - "{hij|ze} heeft al jaren dezelfde lage rugpijn, zonder nieuwe klachten"
      - "de chronische lumbalgie is op het gebruikelijke niveau"
    lay:
      - "<ik heb|{hij|ze} heeft> al jaren rugpijn en vandaag is het niet anders"
      - "<ik loop|{hij|ze} loopt> nog altijd met dezelfde zeurende rugpijn"
      - "het is <mijn|{zijn|haar}> gewone rugpijn van altijd, niet beter en niet slechter"
  hard_stools_still_passing:
    noun: ["lichte obstipatie met behouden stoelgang"]
    short: ["milde obstipatie, def om de 2-3 dgn", "harde ontlasting, passage aanwezig"]
    prose:
      - "{hij|ze} is licht geobstipeerd maar heeft nog wel ontlasting"
      - "de stoelgang is harder en minder frequent, maar komt nog wel"
    lay:
      - "<ik ben|{hij|ze} is> wat verstopt, al <ga ik|gaat {hij|ze}> nog wel om de twee of drie dagen"
      - "<mijn|{zijn|haar}> ontlasting is hard en laat op zich wachten, maar het komt wel"
      - "<mijn|{zijn|haar}> stoelgang is traag, al lukt het poepen nog"
  takes_treatment_regularly:
    noun: ["goede therapietrouw"]
    short: ["therapietrouw", "neemt medicatie correct"]
    prose: ["{hij|ze} gebruikt de medicatie zoals voorgeschreven", "de therapietrouw is goed"]
    lay:
      - "<ik neem|{hij|ze} neemt> <mijn|{zijn|haar}> medicijnen trouw"
      - "<ik hou me|{hij|ze} houdt zich> netjes aan de behandeling"
      - "<ik ben|{hij|ze} is> stipt met <mijn|{zijn|haar}> medicatie"
  specialist_unreachable:
    noun: ["een onbereikbaar behandelteam"]
    short: ["eigen specialist niet bereikbaar", "poli neemt niet op"]
    prose: ["{hij|ze} kon de eigen specialist niet bereiken", "het behandelend team was telefonisch onbereikbaar"]
    lay:
      - "<ik krijg|{hij|ze} krijgt> <mijn|{zijn|haar}> specialist niet te pakken"
      - "bij <mijn|{zijn|haar}> poli staat het antwoordapparaat aan"
      - "op de dienst die <me|{hem|haar}> opvolgt neemt niemand op"
  last_review_fine:
    noun: ["een goed verlopen laatste bezoek aan de specialist"]
    short: ["laatste polibezoek g.b.", "stabiel bij laatste follow-up"]
    prose:
      - "het laatste bezoek aan de specialist verliep naar tevredenheid"
      - "bij de laatste opvolging was de toestand stabiel"
    lay:
      - "<mijn|{zijn|haar}> specialist was de vorige keer tevreden"
      - "bij <mijn|{zijn|haar}> laatste afspraak was alles stabiel"
      - "<mijn|{zijn|haar}> laatste bezoek aan het ziekenhuis ging goed"
  metastatic_cancer:
    noun: ["uitgezaaide kanker"]
    short: ["gemetastaseerde maligniteit", "carcinoom stadium IV"]
    prose: ["{hij|ze} heeft een gemetastaseerde maligniteit", "{hij|ze} is bekend met kanker in stadium IV"]
    lay:
      - "<ik heb|{hij|ze} heeft> uitgezaaide kanker"
      - "<ik heb|{hij|ze} heeft> kanker met uitzaaiingen"
      - "<ik heb|{hij|ze} heeft> kanker in stadium vier"
  hiv_untreated:
    noun: ["een vergevorderde onbehandelde hiv-infectie"]
    short: ["gevorderde hiv, zonder ART", "aids, onbehandeld"]
    prose:
      - "{hij|ze} heeft een vergevorderde, onbehandelde hiv-infectie"
      - "{hij|ze} heeft aids en gebruikt geen hiv-remmers"
    lay:
      - "<ik heb|{hij|ze} heeft> hiv in een vergevorderd stadium, zonder behandeling"
      - "<ik heb|{hij|ze} heeft> aids en <ben|is> lang geleden met de pillen gestopt"
      - "<mijn|{zijn|haar}> hiv wordt niet behandeld en <mijn|{zijn|haar}> afweer is heel laag"
  hiv_controlled:
    noun: ["een goed onderdrukte hiv-infectie"]
    short: ["hiv met ART, ondetecteerbaar", "hiv+, viraal onderdrukt"]
    prose:
      - "{hij|ze} heeft hiv met een ondetecteerbare virale lading onder behandeling"
      - "de hiv-infectie is goed onder controle met hiv-remmers"
    lay:
      - "<ik heb|{hij|ze} heeft> hiv, maar het virus is onmeetbaar"
      - "<ik ben|{hij|ze} is> seropositief en met pillen is dat goed onder controle"
      - "<ik slik|{hij|ze} slikt> hiv-remmers en het virus is ondetecteerbaar"
  on_gliflozin:
    noun: ["diabetes behandeld met een gliflozine"]
    short: ["DM2 met dapagliflozine", "diabetes, SGLT2-remmer"]
    prose: ["{hij|ze} gebruikt empagliflozine voor diabetes type 2", "de diabetes wordt behandeld met een SGLT2-remmer"]
    lay:
      - "<ik slik|{hij|ze} slikt> Forxiga voor <mijn|{zijn|haar}> suikerziekte"
      - "<ik heb|{hij|ze} heeft> diabetes en <neem|neemt> Jardiance"
      - "<ik gebruik|{hij|ze} gebruikt> zo'n diabetespil waarmee je de suiker uitplast"
  on_gliclazide:
    noun: ["diabetes behandeld met een sulfonylureumderivaat"]
    short: ["DM2 met gliclazide", "diabetes, SU-derivaat"]
    prose: ["{hij|ze} gebruikt gliclazide voor diabetes type 2", "de diabetes wordt behandeld met glimepiride"]
    lay:
      - "<ik slik|{hij|ze} slikt> gliclazide voor <mijn|{zijn|haar}> suikerziekte"
      - "<ik heb|{hij|ze} heeft> diabetes en <neem|neemt> Uni Diamicron"
      - "<mijn|{zijn|haar}> pillen voor de diabetes heten glimepiride"
  diabetic_neuropathy:
    noun: ["diabetische neuropathie"]
    short: ["DM met polyneuropathie", "diabetische neuropathie voeten"]
    prose: ["{hij|ze} heeft diabetes met perifere neuropathie", "het gevoel in de voeten is verminderd door diabetes"]
    lay:
      - "de suikerziekte heeft de zenuwen in <mijn|{zijn|haar}> voeten aangetast"
      - "<ik heb|{hij|ze} heeft> diabetes en <voel|voelt> <mijn|{zijn|haar}> voeten slecht"
      - "<ik heb|{hij|ze} heeft> neuropathie door de diabetes"
  graves_disease:
    noun: ["de ziekte van Graves"]
    short: ["M. Graves", "auto-immuunhyperthyreoïdie"]
    prose:
      - "{hij|ze} is bekend met de ziekte van Graves"
      - "{hij|ze} heeft een auto-immuunhyperthyreoïdie in de voorgeschiedenis"
    lay:
      - "<ik heb|{hij|ze} heeft> de ziekte van Graves"
      - "<ik heb|{hij|ze} heeft> een te snelle schildklier door Graves"
      - "bij <mij|{hem|haar}> is Graves vastgesteld, een schildklierziekte"
  addisons_disease:
    noun: ["de ziekte van Addison"]
    short: ["M. Addison", "primaire bijnierschorsinsufficiëntie"]
    prose:
      - "{hij|ze} heeft de ziekte van Addison"
      - "{hij|ze} wordt behandeld voor primaire bijnierschorsinsufficiëntie"
    lay:
      - "<ik heb|{hij|ze} heeft> Addison"
      - "<mijn|{zijn|haar}> bijnieren werken niet"
      - "<ik word|{hij|ze} wordt> behandeld voor de ziekte van Addison"
  sickle_cell_disease:
    noun: ["sikkelcelziekte"]
    short: ["sikkelcelziekte (HbSS)", "sikkelcelanemie"]
    prose: ["{hij|ze} heeft sikkelcelziekte", "{hij|ze} is bekend met homozygote sikkelcelanemie"]
    lay:
      - "<ik heb|{hij|ze} heeft> sikkelcelziekte"
      - "<ik ben|{hij|ze} is> geboren met sikkelcelanemie"
      - "<ik ben|{hij|ze} is> sikkelcelpatiënt"
  ulcerative_colitis:
    noun: ["colitis ulcerosa"]
    short: ["colitis ulcerosa", "IBD (CU)"]
    prose: ["{hij|ze} heeft colitis ulcerosa", "{hij|ze} is bij de MDL-arts bekend met ulceratieve colitis"]
    lay:
      - "<ik heb|{hij|ze} heeft> colitis ulcerosa"
      - "<ik heb|{hij|ze} heeft> de darmziekte colitis ulcerosa"
      - "jaren geleden is bij <mij|{hem|haar}> colitis ulcerosa vastgesteld"
  crohns_disease:
    noun: ["de ziekte van Crohn"]
    short: ["M. Crohn", "IBD (Crohn)"]
    prose: ["{hij|ze} heeft de ziekte van Crohn", "{hij|ze} wordt door de gastro-enteroloog gevolgd voor Crohn"]
    lay:
      - "<ik heb|{hij|ze} heeft> Crohn"
      - "<ik leef|{hij|ze} leeft> met de ziekte van Crohn"
      - "<ik loop|{hij|ze} loopt> bij de darmspecialist voor Crohn"
  past_icu_for_asthma:
    noun: ["een eerdere IC-opname voor astma"]
    short: ["eerdere IC-opname i.v.m. astma", "astma, ooit op intensieve zorg"]
    prose:
      - "{hij|ze} is eerder op de intensive care opgenomen voor astma"
      - "het astma heeft al eens tot een IC-opname geleid"
    lay:
      - "<ik heb|{hij|ze} heeft> al eens op de intensive care gelegen door <mijn|{zijn|haar}> astma"
      - "<ik ben|{hij|ze} is> ooit met astma op intensieve zorg beland"
      - "<mijn|{zijn|haar}> astma heeft <me|{hem|haar}> al een keer op de IC gebracht"
  on_steroid_inhaler:
    noun: ["astma behandeld met een inhalatiecorticosteroïd"]
    short: ["astma met ICS", "astma, budesonide per inhalatie"]
    prose:
      - "{hij|ze} gebruikt een inhalatiecorticosteroïd voor astma"
      - "het astma wordt behandeld met fluticason per inhalatie"
    lay:
      - "<ik gebruik|{hij|ze} gebruikt> een puffer met cortisone voor astma"
      - "<ik heb|{hij|ze} heeft> een inhalator met ontstekingsremmer voor <mijn|{zijn|haar}> astma"
      - "<ik puf|{hij|ze} puft> elke dag Flixotide tegen astma"
  on_furosemide:
    noun: ["gebruik van een lisdiureticum"]
    short: ["furosemide", "lisdiureticum"]
    prose: ["{hij|ze} gebruikt furosemide", "{hij|ze} neemt dagelijks een lisdiureticum"]
    lay:
      - "<ik slik|{hij|ze} slikt> plaspillen"
      - "<ik neem|{hij|ze} neemt> Lasix"
      - "<ik neem|{hij|ze} neemt> elke ochtend een vochtafdrijver"
  on_two_antiplatelets:
    noun: ["dubbele plaatjesremming"]
    short: ["DAPT", "ASA + clopidogrel"]
    prose: ["{hij|ze} gebruikt dubbele plaatjesremming", "{hij|ze} neemt acetylsalicylzuur en ticagrelor"]
    lay:
      - "<ik slik|{hij|ze} slikt> aspirine en clopidogrel"
      - "<ik neem|{hij|ze} neemt> Asaflow en Plavix"
      - "de cardioloog heeft <me|{hem|haar}> twee plaatjesremmers gegeven"
  on_long_term_opioid:
    noun: ["langdurig opioïdgebruik"]
    short: ["chronisch opioïdgebruik", "onderhoud oxycodon"]
    prose:
      - "{hij|ze} gebruikt langdurig opioïden"
      - "{hij|ze} neemt morfine met vertraagde afgifte voor chronische pijn"
    lay:
      - "<ik slik|{hij|ze} slikt> al lang morfine"
      - "<ik neem|{hij|ze} neemt> elke dag oxycodon voor chronische pijn"
      - "<ik gebruik|{hij|ze} gebruikt> vaste pijnstillers met morfine"

presentations:
  rigors_in_chemotherapy_nadir:
    reason: "Koude rillingen in de dagen na chemotherapie doen vrezen voor neutropene sepsis, ook bij een normale temperatuur."
    action: "Houd de patiënt apart van anderen en geef geen koortswerend middel. Regel direct bloedkweken en intraveneuze antibiotica."
    diagnosis: "een neutropene sepsis"
  cord_compression_in_metastatic_cancer:
    reason: "Nieuwe rugpijn met zwakke benen bij uitgezaaide kanker kan wijzen op ruggenmergcompressie, met kans op blijvende verlamming."
    action: "Laat de patiënt plat liggen en niet lopen. Regel een spoed-MRI van de wervelkolom en waarschuw de oncoloog."
    diagnosis: "ruggenmergcompressie door een uitzaaiing"
  cancer_pain_crisis:
    reason: "Ondraaglijke kankerpijn ondanks morfine vraagt om onmiddellijke verlichting en kan op een botbreuk wijzen."
    action: "Zoek de minst pijnlijke houding en noteer wat al is ingenomen. Regel direct intraveneuze pijnstilling onder bewaking."
    diagnosis: "een pijncrisis bij kanker"
  chemotherapy_vomiting_needing_fluids:
    reason: "Geen vocht binnenhouden tijdens chemotherapie geeft kans op uitdroging en vraagt om bloedonderzoek en een infuus, ook zonder koorts."
    action: "Bied kleine slokjes aan en regel bloedonderzoek, vocht en een antibraakmiddel, apart van besmettelijke patiënten. Sla direct alarm bij koorts of rillingen."
    diagnosis: "braken door chemotherapie"
  arm_thrombosis_on_picc_line:
    reason: "Een gezwollen arm bij een PICC-lijn kan wijzen op trombose, waarvoor vandaag een echo nodig is."
    action: "Leg de arm hoog en gebruik of verwijder de lijn niet vóór de echo. Sla alarm bij kortademigheid, pijn op de borst of koorts."
    diagnosis: "een kathetertrombose"
  taste_change_on_chemotherapy:
    reason: "Een metaalsmaak bij iemand die zich verder goed voelt is een veelvoorkomende, onschuldige bijwerking van chemotherapie."
    action: "Spoel de mond vaak, probeer koude gerechten en meld het aan de oncologieverpleegkundige. Zoek direct hulp bij koorts, rillingen of niet kunnen drinken."
    diagnosis: "een smaakverandering door chemotherapie"
  diarrhoea_in_kidney_transplant:
    reason: "Diarree kan de donornier schaden en de medicijnspiegels verstoren, dus ook zonder koorts is vandaag bloedonderzoek nodig."
    action: "Laat drinken, zet de afweerremmers voort en vermijd NSAID's. Controleer de nierfunctie, licht het transplantatieteam in en sla alarm bij koorts."
    diagnosis: "een infectieuze diarree"
  finger_wart_in_kidney_transplant:
    reason: "Een wratje komt na een transplantatie vaak voor en vraagt alleen om een gewone huidcontrole."
    action: "Pulk niet aan de wrat en laat die bij de volgende afspraak zien. Kom eerder bij snelle groei, bloeden of ontsteking."
    diagnosis: "een gewone wrat"
  febrile_headache_in_advanced_hiv:
    reason: "Toenemende hoofdpijn met koorts bij onbehandelde, gevorderde hiv doet vrezen voor een infectie van hersenen of hersenvliezen."
    action: "Bewaak het bewustzijn. Regel direct beoordeling door een arts, een hersenscan en behandeling van de infectie."
    diagnosis: "een cryptokokkenmeningitis"
  thigh_abscess_in_controlled_hiv:
    reason: "Een plaatselijk abces zonder koorts moet waarschijnlijk vandaag worden geopend; goed onderdrukte hiv maakt het niet levensbedreigend."
    action: "Dek af zonder te knijpen en regel incisie en drainage. Sla alarm bij koorts of snel uitbreidende roodheid."
    diagnosis: "een huidabces"
  antiretroviral_refill:
    reason: "Er zijn nog hiv-remmers voor enkele dagen, dus alleen een recept is nodig."
    action: "Sla geen dosis over en haal het recept voordat de voorraad op is. Vraag dezelfde dag advies als de pillen toch opraken."
    diagnosis: "een gewoon herhaalrecept"
  haemorrhage_from_dialysis_fistula:
    reason: "Een niet te stelpen bloeding uit een dialyseshunt kan binnen minuten dodelijk zijn."
    action: "Druk hard op het bloedende punt zonder los te laten en leg de patiënt neer. Waarschuw het opvangteam en de vaatchirurg."
    diagnosis: "een shuntruptuur"
  fluid_overload_after_skipped_dialysis:
    reason: "Benauwdheid met een lage saturatie na een gemiste dialyse past bij longoedeem, mogelijk met een gevaarlijk hoog kalium."
    action: "Zet de patiënt rechtop, geef zuurstof en niets te drinken. Maak een ECG en regel een spoeddialyse."
    diagnosis: "longoedeem door overvulling"
  clotted_dialysis_fistula:
    reason: "Het wegvallen van de trilling past bij een shunttrombose, die vandaag onderzocht moet worden om de shunt te behouden."
    action: "Masseer die arm niet, knel hem niet af en prik er niet in. Neem contact op met de dialyseafdeling of vaatchirurg en bepaal het kalium."
    diagnosis: "een shunttrombose"
  dry_skin_on_dialysis:
    reason: "Een droge, licht jeukende huid komt vaak voor bij dialyse en vraagt alleen om huidverzorging."
    action: "Smeer dagelijks een vette crème, douche niet heet en meld het bij de volgende dialyse. Kom terug bij koorts, ontstoken krabplekken of geelzucht."
    diagnosis: "een droge huid door nierfalen"
  euglycaemic_ketoacidosis_on_gliflozin:
    reason: "Braken met een diepe, snelle ademhaling bij gliflozinegebruik doet vrezen voor ketoacidose, ook bij een bijna normale glucose."
    action: "Geef de gliflozine niet meer. Bepaal direct ketonen en een bloedgas en start een infuus."
    diagnosis: "een euglykemische ketoacidose"
  corrected_hypoglycaemia_on_gliclazide:
    reason: "De hypo is verholpen en de patiënt is helder, maar met een sulfonylureumderivaat kan de hypo nog urenlang terugkomen."
    action: "Geef brood of andere trage koolhydraten, stel de volgende tablet uit en controleer herhaaldelijk de glucose, en ook de nierfunctie. Sla alarm bij verwardheid of sufheid."
    diagnosis: "een hypoglykemie door een sulfonylureumderivaat"
  stubbed_toe_in_diabetic_neuropathy:
    reason: "Een gezwollen, blauwe grote teen vraagt om een röntgenfoto, omdat neuropathie een breuk kan maskeren."
    action: "Ontlast de voet en leg hem hoog. Kijk de huid na op wondjes en regel een röntgenfoto."
    diagnosis: "een gebroken grote teen"
  detached_glucose_sensor:
    reason: "De glucose kan nog met een vingerprik worden gemeten, dus een nieuwe sensor heeft geen spoed."
    action: "Meet met vingerprikken, zet de behandeling voort en vraag een nieuwe sensor aan. Zoek hulp bij zeer hoge of lage waarden of braken."
    diagnosis: "een gewoon sensorprobleem"
  lipohypertrophy_at_insulin_site:
    reason: "Een zachte, pijnloze bult op de spuitplek past bij een onschuldige vetophoping."
    action: "Wissel van spuitplek, vermijd de bult en meet vaker, want de glucose kan dalen. Kom terug als de plek rood, warm of pijnlijk wordt."
    diagnosis: "een lipohypertrofie"
  thyroid_storm_in_graves_disease:
    reason: "Koorts, verwardheid en een zeer snelle pols bij de ziekte van Graves doen vrezen voor een thyreotoxische crisis of sepsis."
    action: "Koel de patiënt, geef geen aspirine en bewaak het hartritme. Regel acute opvang met bloedbeeld en schildklierwaarden."
    diagnosis: "een thyreotoxische crisis"
  relapse_of_graves_disease:
    reason: "Hartkloppingen, trillen en afvallen passen bij een te snelle schildklier; de snelle pols vraagt vandaag om ECG en bloedonderzoek."
    action: "Laat rusten, vermijd cafeïne en regel een ECG en schildklierwaarden. Sla alarm bij koorts, verwardheid, pijn op de borst of kortademigheid."
    diagnosis: "een recidief van de ziekte van Graves"
  emergency_kit_renewal_in_addisons:
    reason: "De noodinjectie is nog houdbaar en er is alleen een nieuw recept nodig."
    action: "Bewaar de huidige spuit tot de nieuwe er is en blijf de tabletten innemen. Gebruik de spuit en zoek spoedhulp bij braken of flauwvallen."
    diagnosis: "een gewoon herhaalrecept"
  acute_chest_syndrome_in_sickle_cell:
    reason: "Pijn op de borst met kortademigheid bij sikkelcelziekte doet vrezen voor een acuut chestsyndroom, dat snel kan verergeren."
    action: "Zet de patiënt rechtop, houd warm en geef zuurstof. Regel direct pijnstilling, een longfoto en overleg met de hematoloog."
    diagnosis: "een acuut chestsyndroom"
  pollen_rhinitis_in_sickle_cell:
    reason: "Niezen en een loopneus bij pollen passen bij hooikoorts, die door sikkelcelziekte niet dringend wordt."
    action: "Spoel de neus met zout water en vraag naar een antihistaminicum, zonder ontzwellend middel. Zoek direct hulp bij koorts, pijn op de borst of kortademigheid."
    diagnosis: "hooikoorts"
  head_knock_in_haemophilia:
    reason: "Elke klap tegen het hoofd kan bij hemofilie een bloeding in de schedel geven, ook zonder klachten."
    action: "Dien de voorgeschreven stollingsfactor toe zonder op beeldvorming te wachten en regel dan een CT. Geef geen aspirine of NSAID."
    diagnosis: "een intracraniële bloeding"
  travel_letter_in_haemophilia:
    reason: "Het gaat om een administratief verzoek, zonder gemelde bloeding."
    action: "Vraag de verklaring aan het hemofiliecentrum of de huisarts. Zoek direct hulp bij hoofdletsel, een bloeding of een gezwollen gewricht."
    diagnosis: "een administratief verzoek"
  hepatic_encephalopathy_in_cirrhosis:
    reason: "Verwardheid en sufheid bij cirrose passen bij encefalopathie, vaak uitgelokt door een bloeding of infectie."
    action: "Leg de patiënt op de zij, meet de glucose en geef geen kalmeermiddel. Zoek direct naar een bloeding of infectie."
    diagnosis: "een hepatische encefalopathie"
  recurrent_ascites_to_drain:
    reason: "Teruggekeerde ascites vraagt vandaag om bloedonderzoek en waarschijnlijk een punctie."
    action: "Laat halfzittend rusten, vermijd NSAID's en regel een ascitespunctie. Sla alarm bij koorts, buikpijn, verwardheid of bloedverlies."
    diagnosis: "terugkerende ascites bij cirrose"
  toxic_flare_of_ulcerative_colitis:
    reason: "Veelvuldige bloederige diarree met koorts, een snelle pols en een opgezette buik doet vrezen voor een toxisch megacolon."
    action: "Houd de patiënt nuchter en geef geen diarreeremmer. Regel een infuus, beeldvorming van de buik en direct overleg met de chirurg."
    diagnosis: "een toxisch megacolon"
  ordinary_flare_of_crohns_disease:
    reason: "Krampen en frequente diarree passen bij een opvlamming van Crohn, waarvoor vandaag onderzoek van bloed en ontlasting nodig is."
    action: "Laat drinken, vermijd NSAID's en regel onderzoek en overleg met de darmspecialist. Sla alarm bij koorts, veel bloedverlies of een harde buik."
    diagnosis: "een opvlamming van de ziekte van Crohn"
  stoma_supplies_running_low:
    reason: "De stoma werkt normaal en er is alleen materiaal nodig."
    action: "Vraag zakjes aan de stomaverpleegkundige, leverancier of apotheek. Kom terug als de stoma donker wordt, niet meer loopt of pijn doet."
    diagnosis: "een gewoon tekort aan materiaal"
  unrelieved_asthma_with_past_intensive_care:
    reason: "Een aanval die niet op de luchtwegverwijder reageert kan levensbedreigend worden, zeker na een eerdere IC-opname voor astma."
    action: "Zet de patiënt rechtop en blijf de luchtwegverwijder geven via een voorzetkamer. Start zo snel mogelijk zuurstof en verneveling."
    diagnosis: "een ernstige astma-aanval"
  wheeze_after_inhaler_ran_out:
    reason: "Licht piepen met normaal spreken past bij een milde astma-aanval, die vandaag behandeld en herbeoordeeld moet worden."
    action: "Laat rechtop zitten, meet de piekstroom, geef een luchtwegverwijder en vervang de inhalator. Sla alarm als praten moeilijk wordt."
    diagnosis: "een milde astma-aanval"
  oral_thrush_on_steroid_inhaler:
    reason: "Enkele witte plekjes in de mond bij een inhalatiecorticosteroïd passen bij spruw, waarvoor een recept volstaat."
    action: "Blijf inhaleren, spoel daarna telkens de mond en vraag een antischimmelmiddel. Kom terug bij koorts of pijn bij het slikken."
    diagnosis: "spruw"
  hypercapnic_drowsiness_in_copd:
    reason: "Sufheid en verwardheid met toenemende kortademigheid bij COPD doen vrezen voor ademfalen met koolzuurstapeling."
    action: "Zet de patiënt rechtop, geef gedoseerd zuurstof en geen kalmeermiddel. Bepaal direct een bloedgas en bereid beademing voor."
    diagnosis: "hypercapnisch ademfalen"
  febrile_chest_infection_in_copd:
    reason: "Koorts en groen sputum bij COPD vragen vandaag om een longfoto, al pleit het normale spreken tegen ademnood."
    action: "Zet de inhalaties voort, controleer de saturatie en regel een longfoto en bloedonderzoek. Sla alarm bij sufheid, blauwe lippen of moeite met praten."
    diagnosis: "een infectieuze COPD-exacerbatie"
  head_cold_in_stable_copd:
    reason: "Een loopneus met een onveranderde ademhaling past eerder bij een verkoudheid dan bij een longaanval."
    action: "Spoel de neus, drink voldoende en zet de inhalaties voort. Kom terug bij meer kortademigheid, koorts of ander sputum."
    diagnosis: "een verkoudheid"
  chest_pain_like_previous_infarction:
    reason: "Drukkende pijn op de borst zoals bij een eerder hartinfarct doet vrezen voor een nieuw infarct."
    action: "Laat de patiënt volledig rusten, met een defibrillator in de buurt. Maak direct een ECG en waarschuw de cardioloog."
    diagnosis: "een nieuw hartinfarct"
  weight_gain_and_oedema_in_heart_failure:
    reason: "Dikker wordende benen en snelle gewichtstoename passen bij toenemend hartfalen, dat vandaag onderzoek en aangepaste behandeling vraagt."
    action: "Beperk zout en regel een ECG, bloedonderzoek en herziening van de plasmedicatie. Sla alarm bij benauwdheid in rust of pijn op de borst."
    diagnosis: "gedecompenseerd hartfalen"
  forearm_cut_in_stented_patient:
    reason: "Het bloeden is gestopt, maar een wijkende wond moet vandaag worden nagekeken en gesloten."
    action: "Spoel de wond, dek af en druk als het weer bloedt. Controleer vóór het hechten beweging en gevoel van de vingers en de tetanusstatus."
    diagnosis: "een ongecompliceerde snijwond"
  easy_bruising_on_antiplatelets:
    reason: "Enkele kleine blauwe plekken na licht stoten zijn te verwachten bij twee plaatjesremmers."
    action: "Stop geen van beide middelen en meld het bij de volgende controle. Zoek direct hulp bij zwarte ontlasting, aanhoudend bloeden of hoofdletsel."
    diagnosis: "een onschuldige bijwerking van plaatjesremmers"
  seizure_cluster_without_recovery:
    reason: "Herhaalde aanvallen zonder tussentijds herstel passen bij een status epilepticus, die ademhaling en hersenen bedreigt."
    action: "Leg de patiënt op de zij, stop niets tussen de tanden en geef voorgeschreven noodmedicatie. Meet de glucose en geef zuurstof."
    diagnosis: "een status epilepticus"
  more_frequent_seizures_in_epilepsy:
    reason: "Het herstel is volledig, maar frequentere aanvallen vragen vandaag om bloedonderzoek en herziening van de medicatie."
    action: "Zet de medicatie voort, rijd niet en blijf niet alleen. Sla alarm als een aanval vijf minuten duurt of terugkomt zonder herstel."
    diagnosis: "een ontregelde epilepsie"
  antiepileptic_refill_without_missed_dose:
    reason: "De behandeling is niet onderbroken, dus alleen een recept is nodig."
    action: "Haal het recept voordat de tabletten op zijn en sla geen dosis over. Zoek hulp bij een aanval of als de voorraad opraakt."
    diagnosis: "een gewoon herhaalrecept"
  chronic_back_pain_flare_beyond_usual_drugs:
    reason: "Een opvlamming die niet op de eigen pijnstillers reageert vraagt vandaag om onderzoek en pijnstilling, maar er is geen krachtsverlies."
    action: "Overschrijd de voorgeschreven doses niet; regel onderzoek en pijnstilling. Sla alarm bij zwakke benen, een doof zitvlak, plasproblemen of koorts."
    diagnosis: "een opvlamming van chronische lage rugpijn"
  unchanged_chronic_back_pain:
    reason: "Lang bestaande, onveranderde rugpijn hoort thuis op een geplande afspraak."
    action: "Blijf bewegen, houd de gewone behandeling aan en vraag naar oefentherapie. Kom terug bij zwakke benen, plasproblemen of koorts."
    diagnosis: "chronische aspecifieke lage rugpijn"
  mild_constipation_on_opioids:
    reason: "Lichte obstipatie met behouden stoelgang is een veelvoorkomende bijwerking van opioïden."
    action: "Drink voldoende, beweeg en vraag een vast laxeermiddel. Kom terug bij braken, buikpijn of het uitblijven van ontlasting en winden."
    diagnosis: "obstipatie door opioïden"
