# French wording of the chronic disease signs and presentations.

signs:
  rigors_after_chemo:
    noun: ["de grands frissons $n jours après une chimiothérapie"]
    short: ["frissons à J$n de chimio", "frissons intenses, dernière cure de chimio il y a $n j"]
    prose:
      - "{il|elle} présente des frissons intenses à $n jours de sa dernière cure de chimiothérapie"
      - "de grands frissons sont apparus $n jours après une séance de chimiothérapie"
    lay:
      - "<j'ai|{il|elle} a> eu <ma|sa> chimio il y a $n jours et là <je n'arrête|{il|elle} n'arrête> pas de grelotter"
      - "<je claque|{il|elle} claque> des dents, $n jours après <ma|sa> dernière chimio"
      - "<j'ai|{il|elle} a> de gros frissons et <ma|sa> dernière cure de chimiothérapie date de $n jours"
  new_spine_pain:
    noun: ["une douleur nouvelle au milieu du dos"]
    short: ["dorsalgie inhabituelle", "rachialgie dorsale de novo"]
    prose: ["{il|elle} décrit une douleur nouvelle du rachis dorsal", "une dorsalgie inhabituelle s'est installée"]
    lay:
      - "<j'ai|{il|elle} a> une douleur au milieu du dos <que je n'avais|qu'{il|elle} n'avait> pas avant"
      - "<ma|sa> colonne s'est mise à faire mal, à mi-hauteur"
      - "<j'ai|{il|elle} a> mal en plein milieu du dos, c'est nouveau"
  legs_giving_way:
    noun: ["une faiblesse nouvelle des deux jambes"]
    short: ["déficit moteur récent des 2 MI", "perte de force des 2 jambes, dérobements"]
    prose:
      - "ses deux jambes ont perdu de la force et se dérobent"
      - "{il|elle} présente un déficit moteur récent des membres inférieurs"
    lay:
      - "<mes|ses> jambes n'ont plus de force et se dérobent"
      - "<j'ai|{il|elle} a> perdu la force dans les deux jambes"
      - "<mes|ses> deux jambes sont devenues si faibles qu'elles <me|{le|la}> portent à peine"
  bone_pain_through_morphine:
    noun: ["des douleurs osseuses insupportables malgré la morphine"]
    short: ["dlr osseuses intolérables malgré interdoses de morphine", "hyperalgie osseuse, morphine inefficace"]
    prose:
      - "{il|elle} a des douleurs osseuses intolérables malgré les interdoses de morphine"
      - "ses douleurs osseuses sont atroces et résistent à la morphine de secours"
    lay:
      - "<j'ai|{il|elle} a> mal dans les os à en hurler, même avec la morphine en plus"
      - "la morphine ne fait plus rien, <mes|ses> douleurs dans les os sont insupportables"
      - "<je souffre|{il|elle} souffre> le martyre dans les os malgré les doses de morphine"
  keeps_little_down:
    noun: ["une impossibilité de garder les liquides"]
    short: ["intolérance aux liquides", "hydratation orale impossible"]
    prose: ["{il|elle} ne garde aucun liquide", "toute hydratation par la bouche est impossible"]
    lay:
      - "<je ne garde|{il|elle} ne garde> même pas l'eau"
      - "la moindre gorgée ressort aussitôt"
      - "tout ce <que je bois|qu'{il|elle} boit> remonte"
  picc_arm_swollen:
    noun: ["un gonflement du bras porteur d'un PICC line"]
    short: ["œdème du bras [D|G] sur PICC line", "gros bras côté PICC"]
    prose:
      - "le bras [droit|gauche], porteur d'un PICC line, a augmenté de volume"
      - "{il|elle} présente un œdème du membre supérieur du côté de son cathéter central périphérique"
    lay:
      - "le bras où <j'ai|{il|elle} a> <mon|son> PICC line a gonflé"
      - "<j'ai|{il|elle} a> un cathéter de longue durée dans le bras [droit|gauche] et tout ce bras est enflé"
      - "<mon|son> bras [droit|gauche], celui du PICC, est bien plus gros que l'autre"
  metallic_taste:
    noun: ["un goût métallique dans la bouche"]
    short: ["goût métallique", "dysgueusie métallique"]
    prose:
      - "{il|elle} se plaint d'un goût métallique des aliments"
      - "{il|elle} décrit une dysgueusie à type de goût de métal"
    lay:
      - "tout ce <que je mange|qu'{il|elle} mange> a un goût de métal"
      - "<j'ai|{il|elle} a> un drôle de goût de fer dans la bouche"
      - "la nourriture a un goût de ferraille"
  loose_stools_daily:
    noun: ["une diarrhée à $n selles par jour"]
    short: ["diarrhée x$n/j", "$n selles liquides/24 h"]
    prose:
      - "{il|elle} a $n selles liquides par jour"
      - "{il|elle} rapporte une diarrhée à raison de $n selles quotidiennes"
    lay:
      - "<j'ai|{il|elle} a> la diarrhée $n fois par jour"
      - "<je vais|{il|elle} va> à la selle $n fois par jour et c'est liquide"
      - "<j'ai|{il|elle} a> la courante, dans les $n fois par jour"
  wart_on_finger:
    noun: ["une petite verrue au doigt"]
    short: ["petite verrue index [D|G]", "verrue vulgaire unique d'un doigt"]
    prose:
      - "{il|elle} présente une petite verrue vulgaire sur un doigt"
      - "{il|elle} souhaite montrer une petite verrue de l'index [droit|gauche]"
    lay:
      - "<j'ai|{il|elle} a> une petite verrue sur un doigt"
      - "une petite verrue a poussé sur <mon|son> index [droit|gauche]"
      - "<j'ai|{il|elle} a> attrapé une verrue au doigt, toute petite"
  building_headache:
    noun: ["des céphalées d'intensité croissante"]
    short: ["céphalées progressives", "céphalée crescendo"]
    prose:
      - "{il|elle} décrit des céphalées qui s'intensifient régulièrement"
      - "{il|elle} a une céphalée tenace d'aggravation progressive"
    lay:
      - "<j'ai|{il|elle} a> de plus en plus mal à la tête"
      - "<j'ai|{il|elle} a> un mal de crâne qui ne fait que monter"
      - "<mon|son> mal de tête augmente petit à petit sans jamais lâcher"
  abscess_on_thigh:
    noun: ["un abcès de la cuisse de la taille d'une noix"]
    short: ["abcès collecté 3 cm cuisse [D|G]", "collection cutanée fluctuante de la cuisse, 3 cm"]
    prose:
      - "{il|elle} présente un abcès fluctuant de 3 cm à la cuisse [droite|gauche]"
      - "il existe une collection purulente sous-cutanée de 3 cm à la cuisse"
    lay:
      - "<j'ai|{il|elle} a> un abcès gros comme une noix sur la cuisse"
      - "<j'ai|{il|elle} a> une boule de pus de trois centimètres à la cuisse [droite|gauche]"
      - "un furoncle de la taille d'une noix a mûri sur <ma|sa> cuisse"
  wants_antiretrovirals:
    noun: ["un renouvellement d'antirétroviraux à $n jours de la fin de la boîte"]
    short: ["renouvellement ARV, reste $n j de ttt", "demande ordo trithérapie VIH, stock $n j"]
    prose:
      - "{il|elle} demande le renouvellement de ses antirétroviraux, dont il lui reste $n jours de réserve"
      - "{il|elle} a besoin d'une ordonnance pour son traitement du VIH et dispose encore de $n jours de comprimés"
    lay:
      - "il <me|lui> faut une ordonnance pour <ma|sa> trithérapie, il reste $n jours de comprimés"
      - "<je dois|{il|elle} doit> faire renouveler <mon|son> traitement contre le VIH, la boîte finit dans $n jours"
      - "<je n'ai|{il|elle} n'a> plus que $n jours d'antirétroviraux et l'ordonnance est à refaire"
  fistula_bleeding_heavily:
    noun: ["une hémorragie incontrôlable d'une fistule de dialyse"]
    short:
      - "hémorragie sur FAV de dialyse, compression inefficace"
      - "fistule d'hémodialyse : saignement en jet non contrôlé"
    prose:
      - "sa fistule de dialyse saigne abondamment malgré la compression"
      - "{il|elle} présente un saignement pulsatile incoercible de son abord d'hémodialyse"
    lay:
      - "le sang gicle de <ma|sa> fistule de dialyse et ça ne s'arrête pas"
      - "<mon|son> bras de dialyse pisse le sang, ça traverse toutes les serviettes"
      - "ça saigne à flots là où on pique pour la dialyse, même en appuyant fort"
  fistula_silent:
    noun: ["la disparition du frémissement de la fistule de dialyse"]
    short: ["FAV de dialyse : thrill aboli", "fistule d'hémodialyse muette"]
    prose:
      - "le thrill de sa fistule de dialyse a disparu"
      - "{il|elle} ne perçoit plus aucun frémissement sur son abord d'hémodialyse"
    lay:
      - "<ma|sa> fistule de dialyse ne vibre plus"
      - "<je ne sens|{il|elle} ne sent> plus le frémissement habituel dans <mon|son> bras de dialyse"
      - "la fistule qui sert pour <mes|ses> dialyses a arrêté de ronronner"
  cannot_lie_flat:
    noun: ["un essoufflement empêchant de s'allonger"]
    short: ["dyspnée avec orthopnée", "essoufflement, décubitus impossible"]
    prose:
      - "{il|elle} est dyspnéique et ne tolère que la position assise"
      - "{il|elle} présente une dyspnée avec orthopnée majeure"
    lay:
      - "<je suis|{il|elle} est> tellement {essoufflé|essoufflée} <que je ne peux|qu'{il|elle} ne peut> pas <m'allonger|s'allonger>"
      - "<je dois|{il|elle} doit> rester {assis|assise} pour trouver de l'air"
      - "<je manque|{il|elle} manque> d'air dès <que je me couche|qu'{il|elle} se couche>"
  skipped_dialysis:
    noun: ["une séance de dialyse manquée"]
    short: ["dernière séance d'HD manquée", "absence à la dernière dialyse"]
    prose: ["{il|elle} a manqué sa dernière séance d'hémodialyse", "sa dernière dialyse n'a pas eu lieu"]
    lay:
      - "<j'ai|{il|elle} a> sauté <ma|sa> dernière dialyse"
      - "<je suis|{il|elle} est> {dialysé|dialysée} et <j'ai|{il|elle} a> raté la dernière séance"
      - "<j'ai|{il|elle} a> loupé <mon|son> dernier rendez-vous de dialyse"
  dry_itchy_skin:
    noun: ["une peau sèche qui démange un peu"]
    short: ["xérose, prurit léger", "peau sèche, démangeaisons modérées"]
    prose:
      - "{il|elle} se plaint d'une peau sèche légèrement prurigineuse"
      - "{il|elle} présente une xérose cutanée avec un prurit discret"
    lay:
      - "<j'ai|{il|elle} a> la peau sèche et ça gratte un peu"
      - "<ma|sa> peau est toute desséchée, avec de petites démangeaisons"
      - "<je me gratte|{il|elle} se gratte> de temps en temps tellement <ma|sa> peau est sèche"
  deep_fast_breathing:
    noun: ["une respiration ample et rapide"]
    short: ["polypnée ample", "respiration profonde et rapide"]
    prose: ["sa respiration est ample et rapide au repos", "{il|elle} présente une polypnée profonde"]
    lay:
      - "<je respire|{il|elle} respire> vite et très fort sans rien faire"
      - "<je prends|{il|elle} prend> de grandes inspirations rapides, comme après une course"
      - "<ma|sa> respiration est devenue profonde et accélérée"
  meter_near_normal:
    noun: ["une glycémie proche de la normale"]
    short: ["dextro subnormal", "HGT quasi normal"]
    prose:
      - "la glycémie capillaire est proche de la normale"
      - "les contrôles glycémiques au doigt sont sans particularité"
    lay:
      - "<mon|son> sucre est à peu près normal sur le lecteur"
      - "la glycémie au bout du doigt est correcte"
      - "<mes|ses> chiffres de glycémie sont plutôt bons"
  hypo_corrected:
    noun: ["une hypoglycémie corrigée par le resucrage"]
    short: ["hypo à domicile, resucrage efficace", "hypoglycémie corrigée per os"]
    prose:
      - "{il|elle} a fait une hypoglycémie, corrigée par un resucrage oral"
      - "sa glycémie est descendue trop bas puis s'est normalisée après une collation"
    lay:
      - "<j'ai|{il|elle} a> fait une hypo, c'est passé avec un jus de fruits"
      - "<mon|son> sucre est tombé trop bas, puis il est remonté en mangeant"
      - "<j'ai|{il|elle} a> eu une baisse de glycémie qui s'est arrangée avec trois morceaux de sucre"
  toe_swollen_after_knock:
    noun: ["un gros orteil gonflé et bleu après un choc"]
    short: ["trauma hallux [D|G], œdème + ecchymose", "choc gros orteil contre meuble, gonflé, bleu"]
    prose:
      - "{il|elle} a heurté un meuble avec le gros orteil [droit|gauche], qui est gonflé et ecchymotique"
      - "{il|elle} présente un œdème et un hématome de l'hallux après un choc direct"
    lay:
      - "<je me suis|{il|elle} s'est> cogné le gros orteil et il est tout gonflé et violet"
      - "<j'ai|{il|elle} a> tapé le pied du lit avec le gros orteil [droit|gauche], il est enflé et bleu"
      - "<mon|son> gros orteil a doublé de volume et viré au bleu après un coup dans la porte"
  sensor_came_off:
    noun: ["un capteur de glycémie décollé avec un lecteur de secours disponible"]
    short: ["capteur de glycémie décollé, a un lecteur de secours", "capteur de glucose arraché, relais par dextros"]
    prose:
      - "son capteur de glycémie s'est décollé et {il|elle} se contrôle au doigt en attendant"
      - "{il|elle} a perdu son capteur de glucose mais dispose d'un lecteur capillaire"
    lay:
      - "<mon|son> capteur de glycémie s'est décollé, alors <je me pique|{il|elle} se pique> au doigt"
      - "<j'ai|{il|elle} a> arraché <mon|son> capteur de sucre sans le vouloir et <j'ai|{il|elle} a> ressorti l'ancien lecteur"
      - "la pastille qui mesure <mon|son> sucre est tombée, mais il <me|lui> reste des bandelettes"
  lump_at_insulin_site:
    noun: ["une boule molle et indolore au point d'injection de l'insuline"]
    short:
      - "tuméfaction molle indolore sur site d'insuline"
      - "empâtement souple non douloureux, zone d'injection d'insuline"
    prose:
      - "{il|elle} a remarqué une tuméfaction molle et indolore là où {il|elle} injecte son insuline"
      - "il existe un épaississement souple et indolore au site habituel des injections d'insuline"
    lay:
      - "<j'ai|{il|elle} a> une boule molle là où <je fais|{il|elle} fait> <mon|son> insuline, ça ne fait pas mal"
      - "un bourrelet indolore s'est formé à l'endroit de <mes|ses> piqûres d'insuline"
      - "à force de piquer l'insuline au même endroit, <j'ai|{il|elle} a> une bosse de graisse pas douloureuse"
  shaky_and_losing_weight:
    noun: ["un tremblement des mains avec amaigrissement"]
    short: ["tremblements + amaigrissement", "trémulations des mains, perte de poids"]
    prose:
      - "{il|elle} présente un tremblement fin des extrémités et un amaigrissement"
      - "{il|elle} rapporte des mains tremblantes et une perte de poids involontaire"
    lay:
      - "<mes|ses> mains tremblent et <je maigris|{il|elle} maigrit>"
      - "<je perds|{il|elle} perd> du poids sans régime et <j'ai|{il|elle} a> la tremblote"
      - "<j'ai|{il|elle} a> fondu et <mes|ses> doigts n'arrêtent pas de trembler"
  emergency_kit_expiring:
    noun: ["le renouvellement d'une hydrocortisone injectable de secours bientôt périmée"]
    short:
      - "ordo pour hydrocortisone injectable de réserve, péremption proche"
      - "renouvellement kit d'hydrocortisone, bientôt périmé"
    prose:
      - "{il|elle} demande une ordonnance car son hydrocortisone injectable de secours arrive à péremption"
      - "son ampoule d'hydrocortisone de réserve expire bientôt et {il|elle} souhaite la renouveler"
    lay:
      - "<ma|sa> piqûre d'hydrocortisone de secours va périmer et il <me|lui> faut une ordonnance"
      - "<je voudrais|{il|elle} voudrait> faire renouveler l'ampoule d'hydrocortisone gardée au cas où, elle expire bientôt"
      - "<mon|son> kit d'hydrocortisone de réserve approche de la date limite et il faut le represcrire"
  chest_pain_on_breathing:
    noun: ["une douleur thoracique à l'inspiration"]
    short: ["DT majorée à l'inspiration", "dlr thoracique respiro-dépendante"]
    prose:
      - "{il|elle} décrit une douleur thoracique de type pleural"
      - "{il|elle} a une douleur dans le thorax à chaque inspiration"
    lay:
      - "<j'ai|{il|elle} a> mal dans la poitrine à chaque respiration"
      - "ça <me|lui> fait un point dans la poitrine quand <j'inspire|{il|elle} inspire>"
      - "chaque inspiration <me|lui> déclenche une douleur dans le thorax"
  pollen_sneezing:
    noun: ["des éternuements et un nez qui coule avec les pollens"]
    short: ["éternuements + rhinorrhée claire aux pollens", "nez qui coule et éternuements saisonniers"]
    prose:
      - "{il|elle} a des éternuements et une rhinorrhée claire lors des pics de pollen"
      - "{il|elle} retrouve ses éternuements saisonniers avec écoulement nasal"
    lay:
      - "avec les pollens, <j'éternue|{il|elle} éternue> et <mon|son> nez coule"
      - "<j'ai|{il|elle} a> la goutte au nez et des éternuements, comme à chaque saison des pollens"
      - "<mon|son> nez est une fontaine et <j'éternue|{il|elle} éternue> dès qu'il y a du pollen"
  head_knock_with_haemophilia:
    noun: ["un choc à la tête sur un terrain d'hémophilie"]
    short: ["TC chez hémophile", "choc crânien, hémophilie connue"]
    prose:
      - "{il|elle} est hémophile et a reçu un choc sur la tête"
      - "{il|elle} a subi un traumatisme crânien sur un terrain d'hémophilie"
    lay:
      - "<je suis|{il|elle} est> hémophile et <je me suis|{il|elle} s'est> cogné la tête"
      - "<je me suis|{il|elle} s'est> pris un coin de placard sur le crâne, et <je suis|{il|elle} est> hémophile"
      - "<j'ai|{il|elle} a> une hémophilie et <j'ai|{il|elle} a> reçu un coup sur la tête"
  wants_travel_letter:
    noun: ["une demande de certificat pour voyager avec un traitement de l'hémophilie"]
    short:
      - "demande certificat de voyage, ttt hémophilie"
      - "attestation pour transport en avion de facteur antihémophilique"
    prose:
      - "{il|elle} demande un certificat pour emporter en avion son traitement de l'hémophilie"
      - "{il|elle} a besoin d'une attestation pour voyager avec son facteur antihémophilique"
    lay:
      - "il <me|lui> faut un certificat pour prendre l'avion avec <mes|ses> injections contre l'hémophilie"
      - "la compagnie aérienne réclame une attestation pour <mon|son> traitement d'hémophile"
      - "<je voudrais|{il|elle} voudrait> un papier du médecin pour passer la douane avec <mes|ses> produits pour l'hémophilie"
  muddled_and_sleepy:
    noun: ["une confusion avec somnolence anormale"]
    short: ["confusion + somnolence", "{désorienté|désorientée}, vigilance altérée"]
    prose:
      - "{il|elle} est {devenu confus|devenue confuse} et anormalement {somnolent|somnolente}"
      - "{il|elle} présente une baisse de vigilance avec désorientation"
    lay:
      - "{il|elle} s'endort sans arrêt et dit n'importe quoi quand on {le|la} réveille"
      - "{il|elle} est complètement {perdu|perdue} et on a du mal à {le|la} tenir {éveillé|éveillée}"
      - "{il|elle} somnole bizarrement et ne sait plus où {il|elle} est"
  yellow_eyes:
    noun: ["un jaunissement des yeux"]
    short: ["ictère conjonctival", "yeux ictériques"]
    prose: ["les conjonctives sont ictériques", "on note un ictère au niveau des yeux"]
    lay:
      - "<j'ai|{il|elle} a> le blanc des yeux jaune"
      - "<mes|ses> yeux ont jauni"
      - "<mes|ses> yeux tirent sur le jaune"
  ascites_refilled:
    noun: ["un ventre distendu par une récidive d'ascite cirrhotique"]
    short: ["cirrhose, récidive d'ascite, abdo distendu", "distension abdo sur ascite cirrhotique reconstituée"]
    prose:
      - "son abdomen est distendu par une ascite cirrhotique qui s'est reconstituée"
      - "{il|elle} présente une nouvelle poussée d'ascite sur cirrhose, avec distension abdominale"
    lay:
      - "<mon|son> ventre s'est de nouveau rempli d'eau à cause de la cirrhose"
      - "<j'ai|{il|elle} a> une cirrhose et le liquide est revenu, <mon|son> ventre est gonflé comme un ballon"
      - "l'ascite de <ma|sa> cirrhose est revenue et <j'ai|{il|elle} a> le ventre tout gonflé"
  many_bloody_stools:
    noun: ["une diarrhée sanglante à $n selles par jour"]
    short: ["diarrhée sanglante x$n/j", "$n selles liquides sanglantes/24 h"]
    prose:
      - "{il|elle} émet $n selles liquides et sanglantes par jour"
      - "{il|elle} présente une diarrhée hémorragique à $n selles par 24 heures"
    lay:
      - "<j'ai|{il|elle} a> une diarrhée avec du sang $n fois par jour"
      - "<je cours|{il|elle} court> aux toilettes $n fois par jour et c'est du liquide avec du sang"
      - "<je fais|{il|elle} fait> $n diarrhées pleines de sang par jour"
  swollen_painful_belly:
    noun: ["un abdomen distendu et douloureux"]
    short: ["abdo météorisé et douloureux", "dlr abdo + distension"]
    prose:
      - "l'abdomen est météorisé et douloureux dans son ensemble"
      - "{il|elle} a des douleurs abdominales avec une nette distension"
    lay:
      - "<mon|son> ventre est gonflé et fait très mal"
      - "<j'ai|{il|elle} a> mal partout au ventre et il est tout ballonné"
      - "<j'ai|{il|elle} a> le ventre enflé et douloureux"
  belly_cramps:
    noun: ["des crampes abdominales"]
    short: ["dlr abdo spasmodiques", "crampes abdo"]
    prose: ["{il|elle} décrit des douleurs abdominales à type de crampes", "{il|elle} a des coliques abdominales"]
    lay:
      - "<j'ai|{il|elle} a> des crampes dans le ventre"
      - "<mon|son> ventre se tord de douleur par moments"
      - "<j'ai|{il|elle} a> mal au ventre, comme des spasmes"
  short_of_stoma_bags:
    noun: ["une demande de poches de stomie"]
    short: ["manque de poches, stomie fonctionnelle", "dépannage matériel de stomie, stomie RAS"]
    prose:
      - "{il|elle} arrive au bout de ses poches pour une stomie qui fonctionne normalement"
      - "{il|elle} demande du matériel de stomie, sans problème sur la stomie elle-même"
    lay:
      - "<je n'ai|{il|elle} n'a> presque plus de poches, mais <ma|sa> stomie va bien"
      - "<ma|sa> stomie marche normalement, il <me|lui> faut juste des poches"
      - "la livraison de <mes|ses> poches a du retard, c'est le seul souci avec la stomie"
  reliever_not_working:
    noun: ["une crise d'asthme résistant aux bouffées répétées"]
    short: ["crise d'asthme, échec salbutamol répété", "asthme aigu ne cédant pas sous Ventoline itérative"]
    prose:
      - "{il|elle} fait une crise d'asthme qui ne cède pas aux prises répétées de salbutamol"
      - "sa crise d'asthme persiste malgré de multiples bouffées de bronchodilatateur"
    lay:
      - "<je fais|{il|elle} fait> une crise d'asthme et la Ventoline ne fait rien, même en recommençant"
      - "<j'ai|{il|elle} a> pris bouffée sur bouffée et la crise d'asthme ne passe pas"
      - "<mon|son> asthme s'est déclenché et ça siffle toujours autant après plein de coups de puff"
  wheezy_out_of_inhaler:
    noun: ["de légers sifflements respiratoires sans bronchodilatateur disponible"]
    short: ["sibilants discrets, en panne de salbutamol", "légers sifflements, Ventoline vide"]
    prose:
      - "{il|elle} a quelques sibilants et n'a plus de bronchodilatateur"
      - "sa respiration siffle légèrement et son inhalateur de secours est vide"
    lay:
      - "<je siffle|{il|elle} siffle> un peu en respirant et <ma|sa> Ventoline est vide"
      - "<mes|ses> bronches sifflent légèrement et <mon|son> puff est fini"
      - "<j'ai|{il|elle} a> un petit sifflement en respirant et plus rien dans l'inhalateur"
  full_sentences:
    noun: ["la capacité à faire des phrases complètes"]
    short: ["phrases complètes", "parle sans reprendre son souffle"]
    prose:
      - "{il|elle} fait des phrases complètes sans difficulté"
      - "{il|elle} converse sans devoir reprendre son souffle"
    lay:
      - "<je parle|{il|elle} parle> sans chercher <mon|son> air"
      - "<je peux|{il|elle} peut> discuter normalement"
      - "<je finis|{il|elle} finit> <mes|ses> phrases sans problème"
  white_patches_in_mouth:
    noun: ["quelques plaques blanches dans la bouche"]
    short: ["qq dépôts blanchâtres buccaux", "petites plaques blanches langue et palais"]
    prose:
      - "{il|elle} présente quelques plaques blanches sur la langue et le palais"
      - "on voit de petits dépôts crémeux dans la cavité buccale"
    lay:
      - "<j'ai|{il|elle} a> quelques taches blanches sur la langue"
      - "<j'ai|{il|elle} a> un petit dépôt blanc dans la bouche"
      - "des petits points comme du lait caillé sont apparus sur <mon|son> palais"
  breathing_worse_than_usual:
    noun: ["un essoufflement plus marqué que d'habitude"]
    short: ["majoration de la dyspnée habituelle", "dyspnée accrue vs état de base"]
    prose: ["sa dyspnée habituelle s'est majorée", "{il|elle} est plus dyspnéique qu'à l'ordinaire"]
    lay:
      - "<je suis|{il|elle} est> plus {essoufflé|essoufflée} que d'habitude"
      - "<je manque|{il|elle} manque> d'air plus qu'en temps normal"
      - "<j'ai|{il|elle} a> le souffle plus court qu'à l'ordinaire"
  breathing_as_usual:
    noun: ["une respiration inchangée"]
    short: ["respiration habituelle", "état respiratoire inchangé"]
    prose: ["son état respiratoire est inchangé", "sa respiration reste à son niveau de base"]
    lay:
      - "<je respire|{il|elle} respire> comme d'habitude"
      - "<mon|son> souffle est le même que tous les jours"
      - "rien n'a changé côté respiration"
  phlegm_turned_green:
    noun: ["une toux avec des crachats verts plus abondants"]
    short: ["toux, expectorations majorées et purulentes", "toux + crachats plus abondants, verdâtres"]
    prose:
      - "sa toux ramène des expectorations plus abondantes, devenues purulentes"
      - "{il|elle} tousse et crache davantage, avec des sécrétions verdâtres"
    lay:
      - "<je tousse|{il|elle} tousse> et <je crache|{il|elle} crache> plus qu'avant, c'est devenu vert"
      - "<ma|sa> toux ramène plein de glaires vertes"
      - "<j'ai|{il|elle} a> une toux grasse avec des crachats verdâtres, bien plus que d'habitude"
  pain_like_past_infarct:
    noun: ["une douleur thoracique constrictive identique à celle d'un infarctus passé"]
    short: ["DT constrictive, idem IDM antérieur", "dlr thoracique en étau, comme lors de son infarctus"]
    prose:
      - "{il|elle} a une douleur thoracique constrictive identique à celle de son infarctus"
      - "{il|elle} décrit un étau dans la poitrine qu'{il|elle} reconnaît pour avoir déjà fait un infarctus"
    lay:
      - "<j'ai|{il|elle} a> la même douleur qui serre la poitrine que le jour de <mon|son> infarctus"
      - "ça <m'écrase|lui écrase> la poitrine exactement comme pour <ma|sa> crise cardiaque"
      - "<j'ai|{il|elle} a> un étau dans la poitrine, pareil que quand <j'ai|{il|elle} a> fait <mon|son> infarctus"
  legs_more_swollen:
    noun: ["un gonflement croissant des deux jambes"]
    short: ["OMI bilatéraux en majoration", "œdèmes croissants des 2 jambes"]
    prose:
      - "{il|elle} présente des œdèmes croissants des deux membres inférieurs"
      - "ses deux jambes sont de plus en plus œdématiées"
    lay:
      - "<mes|ses> deux jambes gonflent de plus en plus"
      - "<j'ai|{il|elle} a> les chevilles et les jambes toujours plus enflées"
      - "<mes|ses> jambes se remplissent d'eau, <je ne rentre|{il|elle} ne rentre> plus dans <mes|ses> chaussures"
  weight_up:
    noun: ["une prise de poids rapide de $n kg"]
    short: ["+$n kg rapidement", "prise pondérale rapide de $n kg"]
    prose: ["{il|elle} a pris rapidement $n kg", "son poids a grimpé de $n kg en peu de temps"]
    lay:
      - "<j'ai|{il|elle} a> pris $n kilos en un rien de temps"
      - "la balance a fait un bond de $n kilos"
      - "<je pèse|{il|elle} pèse> d'un coup $n kilos de plus"
  gaping_forearm_cut:
    noun: ["une plaie béante de l'avant-bras qui ne saigne plus"]
    short:
      - "plaie béante 4 cm avant-bras [D|G], saignement tari"
      - "plaie de bricolage avant-bras, berges écartées, hémostase faite"
    prose:
      - "{il|elle} a une plaie béante de 4 cm à l'avant-bras [droit|gauche], dont le saignement est contrôlé"
      - "{il|elle} s'est entaillé l'avant-bras sur une tôle, les berges sont écartées mais le saignement a cessé"
    lay:
      - "<je me suis|{il|elle} s'est> coupé l'avant-bras en bricolant, ça ne saigne plus mais c'est bien ouvert"
      - "<je me suis|{il|elle} s'est> entaillé l'avant-bras [droit|gauche] sur une tôle, le sang s'est arrêté mais ça bâille"
      - "<j'ai|{il|elle} a> une coupure accidentelle à l'avant-bras, elle a fini de saigner mais les bords ne se touchent pas"
  small_forearm_bruises:
    noun: ["quelques petits bleus aux avant-bras après des chocs minimes"]
    short: ["qq petites ecchymoses des avant-bras aux chocs minimes", "petits bleus faciles, avant-bras"]
    prose:
      - "{il|elle} fait quelques petites ecchymoses aux avant-bras pour des chocs minimes"
      - "{il|elle} a remarqué des bleus de la taille d'une pièce là où ses avant-bras se cognent"
    lay:
      - "<j'ai|{il|elle} a> des petits bleus sur les avant-bras dès <que je me cogne|qu'{il|elle} se cogne>"
      - "<je marque|{il|elle} marque> facilement, juste quelques petits bleus aux bras"
      - "<mes|ses> avant-bras prennent un petit bleu au moindre contact"
  seizures_back_to_back:
    noun: ["$n crises d'épilepsie successives sans reprise de conscience"]
    short: ["épileptique, $n crises sans reprise de conscience", "épilepsie connue, $n CTCG subintrantes"]
    prose:
      - "{il|elle} est épileptique et a enchaîné $n crises sans reprendre conscience"
      - "{il|elle} a présenté $n crises d'épilepsie successives sans récupération entre elles"
    lay:
      - "{il|elle} a fait $n crises d'épilepsie de suite sans se réveiller"
      - "{il|elle} est épileptique et a convulsé $n fois d'affilée sans revenir à {lui|elle}"
      - "ses crises d'épilepsie s'enchaînent, ça en fait $n, et {il|elle} ne reprend pas connaissance"
  seizures_more_often:
    noun: ["$n brèves crises d'épilepsie en une semaine alors qu'elles sont d'ordinaire rares"]
    short:
      - "épilepsie : $n crises brèves cette semaine (habituellement rares), récupération complète"
      - "épileptique, recrudescence, $n crises courtes en 7 j, a récupéré"
    prose:
      - "son épilepsie est d'ordinaire calme mais {il|elle} a fait $n crises brèves cette semaine, avec récupération complète"
      - "ses crises d'épilepsie se rapprochent, avec $n épisodes courts et résolutifs en une semaine"
    lay:
      - "<j'ai|{il|elle} a> fait $n courtes crises d'épilepsie cette semaine, plus que d'habitude, et <j'ai|{il|elle} a> bien récupéré à chaque fois"
      - "<mon|son> épilepsie se réveille, $n petites crises en une semaine, mais là tout est revenu à la normale"
      - "<mes|ses> crises d'épilepsie sont rares d'habitude, mais cette semaine il y en a eu $n, courtes et vite passées"
  wants_antiepileptics:
    noun: ["un renouvellement du traitement de l'épilepsie sans prise manquée"]
    short: ["renouvellement antiépileptiques, aucune prise manquée", "ordo ttt épilepsie à refaire, pas de rupture"]
    prose:
      - "{il|elle} demande le renouvellement de son traitement antiépileptique, sans avoir manqué de prise"
      - "son ordonnance pour l'épilepsie doit être renouvelée avant la fin de la boîte"
    lay:
      - "il <me|lui> faut une ordonnance pour <mes|ses> cachets contre l'épilepsie avant la fin de la boîte"
      - "<je dois|{il|elle} doit> faire renouveler <mon|son> traitement pour l'épilepsie, aucune prise n'a sauté"
      - "<j'arrive|{il|elle} arrive> bientôt au bout de <mes|ses> antiépileptiques et l'ordonnance est à refaire"
  usual_back_pain_flared:
    noun: ["une poussée de lombalgie chronique résistant aux antalgiques habituels"]
    short:
      - "poussée de lombalgie chronique, échec antalgiques habituels"
      - "lombalgie chronique acutisée, ttt perso inefficace"
    prose:
      - "sa lombalgie chronique s'est aggravée et ne répond plus à ses antalgiques"
      - "{il|elle} fait une poussée de ses lombalgies anciennes malgré son traitement habituel"
    lay:
      - "<mon|son> vieux mal de dos s'est réveillé et <mes|ses> calmants habituels n'y font rien"
      - "<j'ai|{il|elle} a> mal au dos depuis des années, mais là c'est bien pire et les cachets ne suffisent plus"
      - "<mon|son> mal de dos chronique s'est emballé malgré tous <mes|ses> antidouleurs"
  usual_back_pain_unchanged:
    noun: ["une lombalgie chronique inchangée"]
    short: ["lombalgie chronique stable", "mal de dos ancien, inchangé"]
    prose:
      - "{il|elle} a la même lombalgie depuis des années, sans élément nouveau"
      - "ses lombalgies chroniques sont à leur niveau habituel"
    lay:
      - "<j'ai|{il|elle} a> mal au dos depuis des années et c'est pareil aujourd'hui"
      - "<je traîne|{il|elle} traîne> toujours le même mal de dos"
      - "c'est <mon|son> mal de dos de toujours, ni mieux ni pire"
  hard_stools_still_passing:
    noun: ["une constipation légère sans arrêt du transit"]
    short: ["constipation légère, selles tous les 2-3 j", "selles dures, transit conservé"]
    prose:
      - "{il|elle} est un peu {constipé|constipée} mais continue d'aller à la selle"
      - "ses selles sont plus dures et plus espacées, avec un transit conservé"
    lay:
      - "<je suis|{il|elle} est> un peu {constipé|constipée}, <j'y vais|{il|elle} y va> quand même tous les deux ou trois jours"
      - "<mes|ses> selles sont dures et se font attendre, mais ça finit par venir"
      - "<mon|son> transit est paresseux, même si <j'arrive|{il|elle} arrive> encore à aller à la selle"
  takes_treatment_regularly:
    noun: ["une bonne observance du traitement"]
    short: ["bonne observance", "ttt bien suivi"]
    prose: ["{il|elle} prend son traitement comme prescrit", "l'observance thérapeutique est bonne"]
    lay:
      - "<je prends|{il|elle} prend> bien <mes|ses> médicaments"
      - "<je respecte|{il|elle} respecte> <mon|son> traitement à la lettre"
      - "<je suis|{il|elle} est> {sérieux|sérieuse} avec <mon|son> traitement"
  specialist_unreachable:
    noun: ["une équipe référente injoignable"]
    short: ["spécialiste injoignable", "service référent non joignable"]
    prose: ["{il|elle} n'a pas pu joindre son spécialiste", "le service qui {le|la} suit ne répond pas"]
    lay:
      - "<je n'arrive|{il|elle} n'arrive> pas à joindre <mon|son> spécialiste"
      - "le service qui <me|{le|la}> suit est sur répondeur"
      - "personne ne décroche chez <mon|son> spécialiste"
  last_review_fine:
    noun: ["un dernier suivi spécialisé satisfaisant"]
    short: ["dernière cs spécialisée satisfaisante", "stable au dernier suivi"]
    prose:
      - "sa dernière consultation spécialisée était satisfaisante"
      - "son état était jugé stable lors du dernier suivi"
    lay:
      - "<mon|son> spécialiste était content la dernière fois"
      - "tout était stable à <mon|son> dernier rendez-vous"
      - "<ma|sa> dernière visite à l'hôpital s'est bien passée"
  metastatic_cancer:
    noun: ["un cancer métastatique"]
    short: ["cancer métastatique", "néoplasie stade IV"]
    prose: ["{il|elle} a un cancer métastatique", "{il|elle} est {suivi|suivie} pour une néoplasie de stade IV"]
    lay:
      - "<j'ai|{il|elle} a> un cancer avec des métastases"
      - "<j'ai|{il|elle} a> un cancer généralisé"
      - "<je suis|{il|elle} est> {suivi|suivie} pour un cancer qui s'est propagé"
  hiv_untreated:
    noun: ["une infection à VIH avancée non traitée"]
    short: ["VIH stade sida, rupture de ttt", "VIH avancé non traité"]
    prose:
      - "{il|elle} a une infection à VIH avancée et non traitée"
      - "{il|elle} est au stade sida, en rupture d'antirétroviraux"
    lay:
      - "<j'ai|{il|elle} a> le VIH à un stade avancé, sans traitement"
      - "<j'ai|{il|elle} a> le sida et <j'ai|{il|elle} a> arrêté les cachets il y a longtemps"
      - "<mon|son> VIH n'est pas soigné et <mes|ses> défenses sont au plus bas"
  hiv_controlled:
    noun: ["une infection à VIH bien contrôlée"]
    short: ["VIH traité, CV indétectable", "VIH contrôlé sous ARV"]
    prose:
      - "{il|elle} vit avec le VIH, avec une charge virale indétectable sous traitement"
      - "son infection à VIH est bien contrôlée par les antirétroviraux"
    lay:
      - "<je suis|{il|elle} est> {séropositif|séropositive} mais indétectable"
      - "<j'ai|{il|elle} a> le VIH, bien contrôlé par le traitement"
      - "<je suis|{il|elle} est> sous trithérapie et le virus ne se voit plus dans le sang"
  on_gliflozin:
    noun: ["un diabète traité par gliflozine"]
    short: ["DT2 sous dapagliflozine", "diabète sous iSGLT2"]
    prose:
      - "{il|elle} prend de l'empagliflozine pour un diabète de type 2"
      - "son diabète est traité par un inhibiteur du SGLT2"
    lay:
      - "<je prends|{il|elle} prend> du Forxiga pour <mon|son> diabète"
      - "<je suis|{il|elle} est> diabétique, sous Jardiance"
      - "<je prends|{il|elle} prend> le cachet pour le diabète qui fait partir le sucre dans les urines"
  on_gliclazide:
    noun: ["un diabète traité par sulfamide hypoglycémiant"]
    short: ["DT2 sous gliclazide", "diabète sous sulfamide"]
    prose: ["{il|elle} prend du gliclazide pour un diabète de type 2", "son diabète est traité par glimépiride"]
    lay:
      - "<je prends|{il|elle} prend> du Diamicron pour <mon|son> diabète"
      - "<je suis|{il|elle} est> diabétique, sous gliclazide"
      - "<mes|ses> cachets pour le diabète, c'est du glimépiride"
  diabetic_neuropathy:
    noun: ["une neuropathie diabétique"]
    short: ["diabète avec neuropathie périphérique", "polyneuropathie diabétique"]
    prose:
      - "{il|elle} a un diabète compliqué de neuropathie"
      - "la sensibilité de ses pieds est diminuée par le diabète"
    lay:
      - "le diabète a abîmé les nerfs de <mes|ses> pieds"
      - "<je suis|{il|elle} est> diabétique et <j'ai|{il|elle} a> perdu de la sensibilité dans les pieds"
      - "<j'ai|{il|elle} a> une neuropathie à cause du diabète"
  graves_disease:
    noun: ["une maladie de Basedow"]
    short: ["Basedow", "hyperthyroïdie auto-immune connue"]
    prose: ["{il|elle} a une maladie de Basedow connue", "{il|elle} a un antécédent d'hyperthyroïdie auto-immune"]
    lay:
      - "<j'ai|{il|elle} a> la maladie de Basedow"
      - "<j'ai|{il|elle} a> une thyroïde qui travaille trop, un Basedow"
      - "on <m'a|lui a> trouvé un Basedow, la maladie de la thyroïde"
  addisons_disease:
    noun: ["une maladie d'Addison"]
    short: ["Addison", "insuffisance surrénale primaire"]
    prose:
      - "{il|elle} a une maladie d'Addison"
      - "{il|elle} est {traité|traitée} pour une insuffisance surrénale primaire"
    lay:
      - "<j'ai|{il|elle} a> la maladie d'Addison"
      - "<mes|ses> surrénales ne fonctionnent pas"
      - "<je suis|{il|elle} est> {soigné|soignée} pour une maladie d'Addison"
  sickle_cell_disease:
    noun: ["une drépanocytose"]
    short: ["drépanocytose SS", "drépanocytaire"]
    prose: ["{il|elle} est drépanocytaire", "{il|elle} est {suivi|suivie} pour une drépanocytose homozygote"]
    lay:
      - "<j'ai|{il|elle} a> la drépanocytose"
      - "<je suis|{il|elle} est> drépanocytaire"
      - "<je suis|{il|elle} est> {né|née} avec la drépano"
  ulcerative_colitis:
    noun: ["une rectocolite hémorragique"]
    short: ["RCH", "RCUH connue"]
    prose:
      - "{il|elle} a une rectocolite hémorragique"
      - "{il|elle} est {suivi|suivie} en gastro-entérologie pour une RCH"
    lay:
      - "<j'ai|{il|elle} a> une rectocolite"
      - "<j'ai|{il|elle} a> une RCH, la maladie de l'intestin"
      - "on <m'a|lui a> diagnostiqué une colite ulcéreuse il y a des années"
  crohns_disease:
    noun: ["une maladie de Crohn"]
    short: ["Crohn", "MICI (Crohn)"]
    prose: ["{il|elle} a une maladie de Crohn", "{il|elle} est {suivi|suivie} en gastro-entérologie pour un Crohn"]
    lay:
      - "<j'ai|{il|elle} a> la maladie de Crohn"
      - "<je vis|{il|elle} vit> avec un Crohn"
      - "<je vois|{il|elle} voit> un spécialiste de l'intestin pour un Crohn"
  past_icu_for_asthma:
    noun: ["un antécédent de séjour en réanimation pour asthme"]
    short: ["séjour en réa pour asthme", "asthme avec passage aux soins intensifs"]
    prose:
      - "{il|elle} a déjà séjourné en réanimation pour son asthme"
      - "son asthme a déjà nécessité des soins intensifs"
    lay:
      - "<mon|son> asthme <m'a|l'a> déjà {envoyé|envoyée} en réanimation"
      - "<j'ai|{il|elle} a> déjà fini aux soins intensifs à cause de l'asthme"
      - "<je suis|{il|elle} est> déjà {passé|passée} en réa pour <mon|son> asthme"
  on_steroid_inhaler:
    noun: ["un asthme traité par corticoïde inhalé"]
    short: ["asthme sous CSI", "asthme, budésonide inhalé"]
    prose:
      - "{il|elle} prend un corticoïde inhalé pour son asthme"
      - "son asthme est traité en fond par fluticasone inhalée"
    lay:
      - "<je prends|{il|elle} prend> un spray à la cortisone pour l'asthme"
      - "<j'ai|{il|elle} a> un inhalateur de fond aux corticoïdes pour <mon|son> asthme"
      - "<je fais|{il|elle} fait> tous les jours <mon|son> puff de cortisone contre l'asthme"
  on_furosemide:
    noun: ["un traitement par diurétique de l'anse"]
    short: ["sous furosémide", "diurétique de l'anse"]
    prose: ["{il|elle} prend du furosémide", "{il|elle} reçoit chaque jour un diurétique de l'anse"]
    lay:
      - "<je prends|{il|elle} prend> du Lasilix"
      - "<je suis|{il|elle} est> sous diurétique"
      - "<je prends|{il|elle} prend> tous les matins un cachet pour éliminer l'eau"
  on_two_antiplatelets:
    noun: ["une double antiagrégation plaquettaire"]
    short: ["DAPT", "aspirine + clopidogrel"]
    prose: ["{il|elle} est sous double antiagrégation", "{il|elle} prend de l'aspirine et du ticagrélor"]
    lay:
      - "<je prends|{il|elle} prend> du Kardégic et du Plavix"
      - "<je suis|{il|elle} est> sous aspirine et clopidogrel"
      - "le cardiologue <m'a|lui a> prescrit deux antiagrégants"
  on_long_term_opioid:
    noun: ["un traitement opioïde au long cours"]
    short: ["opioïdes au long cours", "oxycodone en ttt de fond"]
    prose:
      - "{il|elle} est sous opioïdes au long cours"
      - "{il|elle} prend de la morphine à libération prolongée pour des douleurs chroniques"
    lay:
      - "<je suis|{il|elle} est> sous morphine depuis longtemps"
      - "<je prends|{il|elle} prend> de l'oxycodone tous les jours pour des douleurs chroniques"
      - "<j'ai|{il|elle} a> un traitement de fond à base de morphine"

presentations:
  rigors_in_chemotherapy_nadir:
    reason: "Des frissons dans les jours suivant une chimiothérapie font craindre une infection grave sur neutropénie, même sans fièvre mesurée."
    action: "Isoler des autres patients et ne pas donner d'antipyrétique. Organiser sans attendre hémocultures et antibiothérapie intraveineuse."
    diagnosis: "un sepsis sur neutropénie"
  cord_compression_in_metastatic_cancer:
    reason: "Une dorsalgie nouvelle avec faiblesse des jambes sur cancer métastatique fait craindre une compression médullaire et une paralysie définitive."
    action: "Allonger à plat et ne pas faire marcher. Organiser une IRM médullaire en urgence et prévenir l'oncologue."
    diagnosis: "une compression médullaire métastatique"
  cancer_pain_crisis:
    reason: "Une douleur cancéreuse insupportable malgré la morphine exige un soulagement immédiat et peut cacher une fracture."
    action: "Installer dans la position la moins douloureuse et noter les doses déjà prises. Organiser une titration antalgique intraveineuse sous surveillance."
    diagnosis: "une crise douloureuse cancéreuse"
  chemotherapy_vomiting_needing_fluids:
    reason: "Ne garder aucun liquide sous chimiothérapie expose à la déshydratation et justifie bilan et perfusion, même sans fièvre."
    action: "Proposer de petites gorgées et prévoir bilan, perfusion et antiémétique, à l'écart des patients contagieux. Alerter aussitôt en cas de fièvre ou de frissons."
    diagnosis: "une intolérance digestive à la chimiothérapie"
  arm_thrombosis_on_picc_line:
    reason: "Un bras gonflé du côté d'un PICC line évoque une thrombose veineuse, à rechercher aujourd'hui par échographie."
    action: "Surélever le bras, sans utiliser ni retirer le cathéter avant l'écho-Doppler. Alerter en cas d'essoufflement, de douleur thoracique ou de fièvre."
    diagnosis: "une thrombose sur cathéter"
  taste_change_on_chemotherapy:
    reason: "Un goût métallique avec un état général conservé est un effet fréquent et bénin de la chimiothérapie."
    action: "Rincer souvent la bouche, essayer les plats froids et en parler à l'équipe d'oncologie. Consulter aussitôt en cas de fièvre, de frissons ou d'impossibilité de boire."
    diagnosis: "une dysgueusie due à la chimiothérapie"
  diarrhoea_in_kidney_transplant:
    reason: "Une diarrhée peut altérer le greffon et déséquilibrer les antirejets, d'où un bilan aujourd'hui même sans fièvre."
    action: "Faire boire, poursuivre les antirejets et éviter les anti-inflammatoires. Contrôler la fonction rénale, prévenir l'équipe de greffe et alerter en cas de fièvre."
    diagnosis: "une diarrhée infectieuse"
  finger_wart_in_kidney_transplant:
    reason: "Une petite verrue est fréquente après une greffe et relève d'un simple examen de la peau."
    action: "Ne pas gratter la verrue et la montrer au prochain rendez-vous. Consulter plus tôt si elle grossit vite, saigne ou s'infecte."
    diagnosis: "une verrue vulgaire"
  febrile_headache_in_advanced_hiv:
    reason: "Des céphalées croissantes et fébriles sur VIH avancé non traité font craindre une infection du cerveau ou des méninges."
    action: "Surveiller la conscience. Organiser sans attendre examen médical, imagerie cérébrale et traitement anti-infectieux."
    diagnosis: "une méningite à cryptocoque"
  thigh_abscess_in_controlled_hiv:
    reason: "Un abcès localisé sans fièvre demande probablement un drainage aujourd'hui ; un VIH bien contrôlé n'en fait pas une urgence vitale."
    action: "Couvrir sans presser et prévoir une incision. Alerter en cas de fièvre ou de rougeur qui s'étend vite."
    diagnosis: "un abcès cutané"
  antiretroviral_refill:
    reason: "Il reste quelques jours de traitement antirétroviral : seule une ordonnance est nécessaire."
    action: "Ne sauter aucune prise et obtenir l'ordonnance avant la fin de la boîte. Consulter le jour même si les comprimés viennent à manquer."
    diagnosis: "un simple renouvellement d'ordonnance"
  haemorrhage_from_dialysis_fistula:
    reason: "Une hémorragie non contrôlée d'une fistule de dialyse peut être mortelle en quelques minutes."
    action: "Appuyer fort sur le point qui saigne sans jamais relâcher, et allonger. Alerter le réanimateur et le chirurgien vasculaire."
    diagnosis: "une rupture de fistule de dialyse"
  fluid_overload_after_skipped_dialysis:
    reason: "Un essoufflement avec désaturation après une dialyse manquée évoque un œdème pulmonaire, peut-être avec hyperkaliémie."
    action: "Asseoir, donner de l'oxygène et ne pas faire boire. Réaliser un ECG et organiser une dialyse en urgence."
    diagnosis: "un œdème pulmonaire de surcharge"
  clotted_dialysis_fistula:
    reason: "La disparition du frémissement évoque une thrombose de fistule, à explorer aujourd'hui pour sauver l'abord."
    action: "Ne pas masser, serrer ni piquer ce bras. Joindre le centre de dialyse ou le chirurgien vasculaire et doser le potassium."
    diagnosis: "une thrombose de fistule"
  dry_skin_on_dialysis:
    reason: "Une peau sèche qui démange un peu est courante en dialyse et relève de soins simples."
    action: "Hydrater la peau chaque jour, éviter l'eau très chaude et en parler à la prochaine séance. Consulter en cas de fièvre, de lésions infectées ou de jaunisse."
    diagnosis: "une xérose liée à l'insuffisance rénale"
  euglycaemic_ketoacidosis_on_gliflozin:
    reason: "Des vomissements avec respiration ample et rapide sous gliflozine font craindre une acidocétose, même à glycémie presque normale."
    action: "Suspendre la gliflozine. Mesurer aussitôt cétonémie et gaz du sang et débuter une perfusion."
    diagnosis: "une acidocétose euglycémique"
  corrected_hypoglycaemia_on_gliclazide:
    reason: "L'hypoglycémie est corrigée et la conscience normale, mais sous sulfamide elle peut récidiver pendant des heures."
    action: "Donner des féculents, suspendre le prochain comprimé, recontrôler régulièrement la glycémie et vérifier la fonction rénale. Alerter en cas de confusion ou de somnolence."
    diagnosis: "une hypoglycémie sous sulfamide"
  stubbed_toe_in_diabetic_neuropathy:
    reason: "Un gros orteil gonflé et bleu justifie une radiographie, la neuropathie pouvant masquer une fracture."
    action: "Éviter l'appui et surélever le pied. Chercher une plaie et prévoir une radiographie."
    diagnosis: "une fracture du gros orteil"
  detached_glucose_sensor:
    reason: "La glycémie reste mesurable au doigt : le remplacement du capteur n'est pas urgent."
    action: "Contrôler la glycémie au doigt, poursuivre le traitement et se procurer un capteur. Consulter en cas de valeurs très hautes ou basses, ou de vomissements."
    diagnosis: "un simple incident de capteur"
  lipohypertrophy_at_insulin_site:
    reason: "Une boule molle et indolore au point d'injection de l'insuline évoque un épaississement graisseux bénin."
    action: "Varier les sites, éviter la boule et surveiller davantage la glycémie, qui peut baisser. Consulter si la zone devient rouge, chaude ou douloureuse."
    diagnosis: "une lipohypertrophie"
  thyroid_storm_in_graves_disease:
    reason: "Fièvre, confusion et pouls très rapide sur maladie de Basedow font craindre une crise thyrotoxique ou un sepsis."
    action: "Rafraîchir, éviter l'aspirine et surveiller le rythme cardiaque. Installer au déchocage avec numération et bilan thyroïdien."
    diagnosis: "une crise thyrotoxique"
  relapse_of_graves_disease:
    reason: "Palpitations, tremblement et amaigrissement évoquent une hyperthyroïdie ; le pouls rapide justifie ECG et bilan aujourd'hui."
    action: "Mettre au repos, éviter le café et prévoir ECG et bilan thyroïdien. Alerter en cas de fièvre, de confusion, de douleur thoracique ou d'essoufflement."
    diagnosis: "une rechute de la maladie de Basedow"
  emergency_kit_renewal_in_addisons:
    reason: "L'injection de secours est encore valable et ne demande qu'une nouvelle ordonnance."
    action: "Garder le kit actuel jusqu'à son remplacement et poursuivre les comprimés. L'utiliser et appeler les secours en cas de vomissements ou de malaise."
    diagnosis: "un simple renouvellement d'ordonnance"
  acute_chest_syndrome_in_sickle_cell:
    reason: "Une douleur thoracique avec essoufflement sur drépanocytose fait craindre un syndrome thoracique aigu, d'aggravation parfois rapide."
    action: "Asseoir, couvrir et donner de l'oxygène. Organiser aussitôt antalgie, radiographie thoracique et avis spécialisé."
    diagnosis: "un syndrome thoracique aigu"
  pollen_rhinitis_in_sickle_cell:
    reason: "Des éternuements avec nez qui coule aux pollens évoquent une rhinite allergique, que la drépanocytose ne rend pas urgente."
    action: "Laver le nez et demander un antihistaminique, sans décongestionnant. Consulter aussitôt en cas de fièvre, de douleur thoracique ou d'essoufflement."
    diagnosis: "un rhume des foins"
  head_knock_in_haemophilia:
    reason: "Tout choc à la tête chez un hémophile peut provoquer un saignement intracrânien, même sans symptôme."
    action: "Injecter le facteur de coagulation prescrit sans attendre l'imagerie, puis organiser un scanner. Ne donner ni aspirine ni anti-inflammatoire."
    diagnosis: "une hémorragie intracrânienne"
  travel_letter_in_haemophilia:
    reason: "Il s'agit d'une démarche administrative, sans saignement signalé."
    action: "Demander le certificat au centre d'hémophilie ou au médecin traitant. Consulter aussitôt en cas de choc à la tête, de saignement ou d'articulation gonflée."
    diagnosis: "une demande administrative"
  hepatic_encephalopathy_in_cirrhosis:
    reason: "Confusion et somnolence sur cirrhose évoquent une encéphalopathie, souvent déclenchée par une hémorragie ou une infection."
    action: "Coucher sur le côté, mesurer la glycémie et ne donner aucun sédatif. Rechercher aussitôt un saignement et une infection."
    diagnosis: "une encéphalopathie hépatique"
  recurrent_ascites_to_drain:
    reason: "Une ascite reconstituée demande un bilan et probablement une ponction aujourd'hui."
    action: "Installer en position demi-assise, éviter les anti-inflammatoires et prévoir une ponction. Alerter en cas de fièvre, de douleur abdominale, de confusion ou de saignement."
    diagnosis: "une récidive d'ascite cirrhotique"
  toxic_flare_of_ulcerative_colitis:
    reason: "Une diarrhée sanglante profuse avec fièvre, pouls rapide et ventre distendu fait craindre une colite aiguë grave avec colectasie."
    action: "Laisser à jeun, sans antidiarrhéique. Organiser perfusion, imagerie abdominale et avis chirurgical immédiat."
    diagnosis: "un mégacôlon toxique"
  ordinary_flare_of_crohns_disease:
    reason: "Des crampes avec diarrhée fréquente évoquent une poussée de Crohn, qui justifie aujourd'hui une prise de sang et une analyse des selles."
    action: "Faire boire, éviter les anti-inflammatoires et prévoir bilan et avis gastro-entérologique. Alerter en cas de fièvre, de saignement abondant ou de ventre dur."
    diagnosis: "une poussée de maladie de Crohn"
  stoma_supplies_running_low:
    reason: "La stomie fonctionne normalement : seul le matériel manque."
    action: "Demander des poches au stomathérapeute, au prestataire ou à la pharmacie. Consulter si la stomie noircit, ne donne plus ou devient douloureuse."
    diagnosis: "un simple manque de matériel"
  unrelieved_asthma_with_past_intensive_care:
    reason: "Une crise résistant au bronchodilatateur, avec un antécédent de réanimation, fait craindre un asthme aigu grave."
    action: "Asseoir et poursuivre le bronchodilatateur avec une chambre d'inhalation. Débuter oxygène et aérosols dès que possible."
    diagnosis: "un asthme aigu grave"
  wheeze_after_inhaler_ran_out:
    reason: "De légers sifflements avec une parole normale évoquent une crise d'asthme légère, à traiter et réévaluer aujourd'hui."
    action: "Asseoir, mesurer le débit de pointe, donner un bronchodilatateur et remplacer l'inhalateur. Alerter si parler devient difficile."
    diagnosis: "une crise d'asthme légère"
  oral_thrush_on_steroid_inhaler:
    reason: "Quelques plaques blanches buccales sous corticoïde inhalé évoquent un muguet, qui ne demande qu'une ordonnance."
    action: "Poursuivre l'inhalateur, rincer la bouche après chaque prise et demander un antifongique. Consulter en cas de fièvre ou de douleur en avalant."
    diagnosis: "un muguet buccal"
  hypercapnic_drowsiness_in_copd:
    reason: "Somnolence et confusion avec essoufflement accru sur BPCO font craindre une insuffisance respiratoire hypercapnique."
    action: "Redresser, donner de l'oxygène à débit contrôlé et aucun sédatif. Réaliser aussitôt des gaz du sang et préparer une ventilation."
    diagnosis: "une décompensation hypercapnique de BPCO"
  febrile_chest_infection_in_copd:
    reason: "Fièvre et crachats verts sur BPCO justifient une radiographie aujourd'hui, la parole normale plaidant contre une détresse respiratoire."
    action: "Poursuivre les inhalateurs, surveiller la saturation et prévoir radiographie et bilan. Alerter en cas de somnolence, de lèvres bleues ou de difficulté à parler."
    diagnosis: "une exacerbation infectieuse de BPCO"
  head_cold_in_stable_copd:
    reason: "Un nez qui coule avec une respiration inchangée évoque un simple rhume plutôt qu'une exacerbation de BPCO."
    action: "Laver le nez, boire normalement et poursuivre les inhalateurs. Consulter en cas d'essoufflement accru, de fièvre ou de crachats modifiés."
    diagnosis: "un rhume"
  chest_pain_like_previous_infarction:
    reason: "Une douleur thoracique constrictive identique à celle d'un infarctus passé fait craindre une récidive."
    action: "Mettre au repos strict, un défibrillateur à proximité. Réaliser aussitôt un ECG et alerter le cardiologue."
    diagnosis: "une récidive d'infarctus"
  weight_gain_and_oedema_in_heart_failure:
    reason: "Des jambes qui gonflent avec prise de poids rapide évoquent une poussée d'insuffisance cardiaque, à évaluer aujourd'hui."
    action: "Limiter le sel et prévoir ECG, bilan et adaptation des diurétiques. Alerter en cas d'essoufflement au repos ou de douleur thoracique."
    diagnosis: "une décompensation cardiaque"
  forearm_cut_in_stented_patient:
    reason: "Le saignement est arrêté, mais une plaie béante doit être explorée et refermée aujourd'hui."
    action: "Rincer, couvrir et comprimer si le saignement reprend. Vérifier mobilité et sensibilité des doigts et vaccination antitétanique avant la suture."
    diagnosis: "une plaie simple de l'avant-bras"
  easy_bruising_on_antiplatelets:
    reason: "Quelques petits bleus après des chocs minimes sont attendus sous deux antiagrégants."
    action: "N'arrêter aucun des deux médicaments et en parler à la prochaine consultation. Consulter aussitôt en cas de selles noires, de saignement persistant ou de choc à la tête."
    diagnosis: "un effet bénin des antiagrégants"
  seizure_cluster_without_recovery:
    reason: "Des crises répétées sans reprise de conscience évoquent un état de mal, qui menace la respiration et le cerveau."
    action: "Coucher sur le côté, ne rien mettre entre les dents et donner le traitement de secours s'il est prescrit. Mesurer la glycémie et oxygéner."
    diagnosis: "un état de mal épileptique"
  more_frequent_seizures_in_epilepsy:
    reason: "La récupération est complète, mais des crises plus fréquentes justifient aujourd'hui un bilan et une révision du traitement."
    action: "Poursuivre le traitement, ne pas conduire et garder un proche à ses côtés. Alerter si une crise dure cinq minutes ou se répète sans réveil."
    diagnosis: "une épilepsie déséquilibrée"
  antiepileptic_refill_without_missed_dose:
    reason: "Le traitement n'a pas été interrompu : seule une ordonnance est nécessaire."
    action: "Obtenir l'ordonnance avant la fin de la boîte, sans sauter de prise. Consulter en cas de crise ou de rupture de traitement."
    diagnosis: "un simple renouvellement d'ordonnance"
  chronic_back_pain_flare_beyond_usual_drugs:
    reason: "Une poussée résistant aux antalgiques habituels demande examen et soulagement aujourd'hui, mais il n'y a pas de déficit moteur."
    action: "Ne pas dépasser les doses prescrites ; prévoir examen et antalgie. Alerter en cas de faiblesse des jambes, d'anesthésie du périnée, de troubles urinaires ou de fièvre."
    diagnosis: "une poussée de lombalgie chronique"
  unchanged_chronic_back_pain:
    reason: "Une lombalgie ancienne et inchangée relève d'une consultation programmée."
    action: "Continuer à bouger, garder le traitement habituel et discuter une kinésithérapie. Consulter en cas de faiblesse des jambes, de troubles urinaires ou de fièvre."
    diagnosis: "une lombalgie chronique commune"
  mild_constipation_on_opioids:
    reason: "Une constipation légère avec transit conservé est un effet habituel des opioïdes."
    action: "Boire de l'eau, marcher et demander un laxatif régulier. Consulter en cas de vomissements, de douleur abdominale ou d'arrêt des selles et des gaz."
    diagnosis: "une constipation due aux opioïdes"
