# English wording of the eye, ear, nose, throat and dental signs and presentations.

signs:
  red_painful_eye:
    noun: ["a red, painful [right|left] eye"]
    short: ["painful red [right|left] eye", "[R|L] eye pain + redness"]
    prose: ["the [right|left] eye is injected and painful", "{he|she} complains of pain and redness in the [right|left] eye"]
    lay: ["<my|{his|her}> [right|left] eye is red and it hurts", "<I've|{he|she}'s> got a sore, bloodshot [right|left] eye", "<my|{his|her}> [right|left] eye aches and looks red and angry"]
  halos_and_blur:
    noun: ["blurred vision with haloes around lights"]
    short: ["blurred vision + haloes", "hazy vision, halos around lights"]
    prose: ["vision is blurred, with haloes around lights", "{he|she} reports misty vision and colored halos"]
    lay: ["everything looks foggy and lights have rainbow rings round them", "<my|{his|her}> sight is blurry, with halos around the lamps", "<I'm|{he|she}'s> seeing through a mist, with circles around every light"]
  fixed_wide_pupil:
    noun: ["a dilated, unreactive [right|left] pupil"]
    short: ["[R|L] pupil mid-dilated, fixed", "unreactive [right|left] mydriasis"]
    prose: ["the [right|left] pupil is mid-dilated and does not react", "there is a fixed, dilated pupil on the [right|left]"]
    lay: ["<my|{his|her}> [right|left] pupil is bigger than the other and doesn't shrink in the light", "the black part of <my|{his|her}> [right|left] eye is stuck wide open", "<my|{his|her}> [right|left] pupil stays large even with a flashlight on it"]
  sleeps_in_lenses:
    noun: ["overnight contact lens wear"]
    short: ["sleeps in contact lenses", "overnight CL wear"]
    prose: ["{he|she} has been sleeping in {his|her} contact lenses", "{he|she} admits to overnight contact lens wear"]
    lay: ["<I've|{he|she}'s> been sleeping with <my|{his|her}> contacts in", "<I|{he|she}> left <my|{his|her}> lenses in overnight", "<I|{he|she}> didn't take <my|{his|her}> contact lenses out before bed"]
  light_hurts:
    noun: ["sensitivity to light"]
    short: ["photophobia", "light-sensitive"]
    prose: ["{he|she} is photophobic", "{he|she} is sensitive to bright light"]
    lay: ["bright light really bothers <me|{him|her}>", "<I|{he|she}> can't stand the light", "daylight makes <me|{him|her}> wince"]
  watering_eye:
    noun: ["a watering [right|left] eye"]
    short: ["[R|L] epiphora", "[right|left] eye tearing"]
    prose: ["the [right|left] eye is watering", "the [right|left] eye is tearing"]
    lay: ["<my|{his|her}> [right|left] eye keeps watering", "tears keep running from <my|{his|her}> [right|left] eye", "<my|{his|her}> [right|left] eye is streaming"]
  normal_vision:
    noun: ["unchanged vision"]
    short: ["VA unchanged", "no visual disturbance"]
    prose: ["visual acuity is unchanged", "{he|she} reports no change in vision"]
    lay: ["<I|{he|she}> can see as well as ever", "<my|{his|her}> eyesight hasn't changed", "there's nothing different about <my|{his|her}> vision"]
  red_sticky_eye:
    noun: ["a red, sticky [right|left] eye"]
    short: ["red sticky [right|left] eye", "[R|L] eye redness + discharge"]
    prose: ["the [right|left] eye is red, with a sticky discharge", "there is conjunctival redness with crusted lashes on the [right|left]"]
    lay: ["<my|{his|her}> [right|left] eye is pink and gunky", "<I've|{he|she}'s> got a red [right|left] eye and the lashes stick together", "<my|{his|her}> [right|left] eye is bloodshot, with yellow goo in the corner"]
  no_eye_pain:
    noun: ["no eye pain"]
    short: ["no eye pain", "no ocular pain"]
    prose: ["there is no ocular pain", "{he|she} denies any pain in the eyes"]
    lay: ["<my|{his|her}> eyes don't hurt", "<I have|{he|she} has> no eye pain at all", "neither eye is sore"]
  no_contact_lenses:
    noun: ["no contact lens use"]
    short: ["no contact lenses", "not a CL wearer"]
    prose: ["{he|she} does not wear contact lenses", "there is no contact lens use"]
    lay: ["<I don't|{he|she} doesn't> wear contacts", "<I'm|{he|she}'s> not a contact lens wearer", "contact lenses aren't something <I use|{he|she} uses>"]
  blood_patch_on_eye:
    noun: ["a bright red patch on the white of the [right|left] eye"]
    short: ["flat blood-red patch, white of [R|L] eye", "bright red area over [right|left] sclera"]
    prose: ["a flat, bright red patch covers part of the [right|left] sclera", "there is a well-defined area of blood on the white of the [right|left] eye"]
    lay: ["half the white of <my|{his|her}> [right|left] eye has turned blood red", "<I've|{he|she}'s> got a big patch of blood on the white of <my|{his|her}> [right|left] eye", "the white of <my|{his|her}> [right|left] eye has a bright red blotch on it, like something from a horror film"]
  after_sneezing:
    noun: ["onset after a sneezing fit"]
    short: ["onset after sneezing", "noticed post sneezing fit"]
    prose: ["it appeared after a bout of sneezing", "a sneezing fit preceded the onset"]
    lay: ["it showed up after a big sneeze", "<I|{he|she}> had a sneezing fit and it came on just after", "it appeared right after <I|{he|she}> sneezed hard"]
  sudden_blind_eye:
    noun: ["sudden loss of sight in the [right|left] eye"]
    short: ["sudden [R|L] monocular vision loss", "abrupt loss of vision, [right|left] eye"]
    prose: ["{he|she} abruptly lost the sight of the [right|left] eye", "there is sudden, persistent monocular blindness on the [right|left]"]
    lay: ["<my|{his|her}> [right|left] eye suddenly went black and has stayed that way", "all of a sudden <I|{he|she}> can't see out of <my|{his|her}> [right|left] eye", "the sight in <my|{his|her}> [right|left] eye went just like that, as if someone flicked a switch"]
  new_floaters_and_flashes:
    noun: ["new floaters and flashes in the [right|left] eye"]
    short: ["new flashes + floaters [R|L] eye", "new-onset photopsia and floaters, [right|left]"]
    prose: ["{he|she} reports new floaters with flashes of light in the [right|left] eye", "photopsia and floaters have appeared on the [right|left]"]
    lay: ["<I've|{he|she}'s> started seeing black specks and little flashes in <my|{his|her}> [right|left] eye", "there's a new cobweb drifting about in <my|{his|her}> [right|left] eye, with flickers of light", "<I've|{he|she}'s> begun getting sparks and floating dots in <my|{his|her}> [right|left] eye"]
  no_curtain:
    noun: ["no loss of visual field"]
    short: ["no curtain or field loss", "visual fields full"]
    prose: ["there is no curtain or visual field defect", "{he|she} denies any shadow or missing area of vision"]
    lay: ["there's no shadow or curtain over <my|{his|her}> sight", "no part of <my|{his|her}> vision is missing", "<I|{he|she}> can still see all the way round, with no dark patch"]
  curtain_over_vision:
    noun: ["a dark curtain spreading across the sight of the [right|left] eye"]
    short: ["advancing curtain [R|L] eye", "progressive field loss, [right|left] eye"]
    prose: ["a dark shadow is taking over the visual field of the [right|left] eye", "{he|she} describes a curtain advancing across the vision on the [right|left]"]
    lay: ["a black curtain is creeping across <my|{his|her}> [right|left] eye", "a shadow is blocking more and more of the sight in <my|{his|her}> [right|left] eye", "part of the picture is missing in <my|{his|her}> [right|left] eye and the gap is growing"]
  gradual_near_blur:
    noun: ["near vision that has blurred over months"]
    short: ["blurred near vision over months", "reading vision slowly declining for months"]
    prose: ["near vision has slowly blurred in both eyes over months", "{he|she} describes months of increasing difficulty focusing on small print"]
    lay: ["small print has been getting blurry for months", "<I've|{he|she}'s> had to hold <my|{his|her}> phone further and further away for months now", "things up close have slowly gone fuzzy over the last several months"]
  clear_with_reading_glasses:
    noun: ["clear vision with reading glasses"]
    short: ["corrects fully with readers", "clear with reading glasses"]
    prose: ["the blur resolves completely with reading glasses", "over-the-counter readers restore sharp vision"]
    lay: ["everything is sharp when <I borrow|{he|she} borrows> someone's reading glasses", "drugstore readers clear it right up", "<I|{he|she}> can read perfectly with a cheap pair of magnifying specs"]
  alkali_in_eye:
    noun: ["a caustic splash to the [right|left] eye"]
    short: ["alkali splash [R|L] eye", "caustic cleaner in [right|left] eye"]
    prose: ["a caustic cleaning product splashed into the [right|left] eye", "{he|she} sustained an alkali splash to the [right|left] eye"]
    lay: ["<I|{he|she}> got caustic drain cleaner in <my|{his|her}> [right|left] eye", "some caustic soda splashed up into <my|{his|her}> [right|left] eye", "a squirt of lye went straight into <my|{his|her}> [right|left] eye"]
  cannot_open_eye:
    noun: ["difficulty keeping the eye open"]
    short: ["blepharospasm", "struggling to keep eye open"]
    prose: ["there is marked blepharospasm", "{he|she} can barely keep the eye open"]
    lay: ["<I|{he|she}> can hardly keep the eye open", "<my|{his|her}> eyelid keeps clamping shut", "it's a struggle to open that eye"]
  shampoo_in_eye:
    noun: ["shampoo in the [right|left] eye"]
    short: ["shampoo in [R|L] eye", "ordinary shampoo splash, [right|left] eye"]
    prose: ["ordinary shampoo ran into the [right|left] eye", "{he|she} got shampoo in the [right|left] eye while washing"]
    lay: ["<I|{he|she}> got shampoo in <my|{his|her}> [right|left] eye", "a blob of shampoo went in <my|{his|her}> [right|left] eye in the shower", "some shampoo suds ran into <my|{his|her}> [right|left] eye"]
  eye_rinsed:
    noun: ["an eye already rinsed with water"]
    short: ["eye rinsed with water", "irrigated with tap water"]
    prose: ["the eye has been rinsed with water", "the eye was irrigated under the tap"]
    lay: ["<I|{he|she}> rinsed the eye under the tap", "the eye has been washed out with water", "<I|{he|she}> flushed it with water"]
  stinging_gone:
    noun: ["stinging that has fully settled"]
    short: ["stinging fully resolved", "eye now comfortable"]
    prose: ["the stinging has completely settled", "the eye is now entirely comfortable"]
    lay: ["the stinging has completely gone", "the eye feels normal again", "it doesn't sting at all any more"]
  metal_hit_eye:
    noun: ["a metal fragment that struck the [right|left] eye during hammering"]
    short: ["metal fragment to [R|L] eye while hammering", "high-velocity metal FB, [right|left] eye"]
    prose: ["a metal fragment struck the [right|left] eye while {he|she} was hammering", "a steel splinter hit the [right|left] eye at high speed"]
    lay: ["<I|{he|she}> was hitting a chisel and a bit of metal shot into <my|{his|her}> [right|left] eye", "a steel splinter flew off the hammer into <my|{his|her}> [right|left] eye", "a chip of metal pinged into <my|{his|her}> [right|left] eye while <I|{he|she}> was hammering"]
  teardrop_pupil:
    noun: ["a teardrop-shaped pupil"]
    short: ["peaked pupil", "teardrop pupil"]
    prose: ["the pupil is peaked", "the pupil is distorted into a teardrop shape"]
    lay: ["<my|{his|her}> pupil isn't round any more", "the black of the eye has gone pear-shaped", "<my|{his|her}> pupil looks like a teardrop"]
  blurred_eye:
    noun: ["blurred vision in the [right|left] eye"]
    short: ["reduced VA [R|L] eye", "blurred vision on [right|left]"]
    prose: ["visual acuity is reduced on the [right|left]", "{he|she} reports blurring in the [right|left] eye"]
    lay: ["everything is blurry through <my|{his|her}> [right|left] eye", "<I|{he|she}> can't see clearly with <my|{his|her}> [right|left] eye", "the sight in <my|{his|her}> [right|left] eye is hazy"]
  grit_in_eye:
    noun: ["a speck of grit stuck on the [right|left] eye"]
    short: ["wind-blown grit stuck on [R|L] cornea", "superficial FB [right|left] eye, wind-blown"]
    prose: ["a wind-blown speck is lodged on the surface of the [right|left] cornea", "a piece of grit blew into the [right|left] eye and is still stuck there"]
    lay: ["a bit of grit blew into <my|{his|her}> [right|left] eye and won't come out", "the wind blew a speck into <my|{his|her}> [right|left] eye and it's still stuck on the surface", "<I've|{he|she}'s> got a fleck of dirt stuck on the front of <my|{his|her}> [right|left] eye"]
  fingernail_in_eye:
    noun: ["a fingernail scratch to the [right|left] eye"]
    short: ["fingernail to [R|L] eye", "[right|left] eye scratched by nail"]
    prose: ["a fingernail caught the [right|left] eye", "{he|she} sustained an accidental fingernail injury to the [right|left] eye"]
    lay: ["<I|{he|she}> got a fingernail in <my|{his|her}> [right|left] eye", "a baby scratched <my|{his|her}> [right|left] eye with a fingernail", "<I|{he|she}> caught <my|{his|her}> [right|left] eye with <my|{his|her}> own nail"]
  scratchy_eye:
    noun: ["a gritty feeling in the eye"]
    short: ["FB sensation", "eye feels gritty"]
    prose: ["{he|she} reports a foreign body sensation", "the eye feels gritty on blinking"]
    lay: ["it feels like there's sand in <my|{his|her}> eye", "every blink feels scratchy", "<my|{his|her}> eye feels gritty"]
  swollen_eyelid:
    noun: ["a red, swollen [right|left] eyelid"]
    short: ["[R|L] eyelid erythema + swelling", "[right|left] lid red, puffy"]
    prose: ["the [right|left] eyelid is erythematous and swollen", "there is redness and oedema of the [right|left] eyelid"]
    lay: ["<my|{his|her}> [right|left] eyelid is red and puffy", "the lid of <my|{his|her}> [right|left] eye has swollen up and gone red", "<I've|{he|she}'s> got a fat, red eyelid on the [right|left]"]
  small_lid_lump:
    noun: ["a small tender spot on the edge of the [right|left] eyelid"]
    short: ["small tender nodule [R|L] lid margin", "localised pimple at lash line, [right|left]"]
    prose: ["there is a small tender nodule on the [right|left] lid margin", "a well-localized papule sits at the base of a lash on the [right|left]"]
    lay: ["<I've|{he|she}'s> got a tender little spot on the edge of <my|{his|her}> [right|left] eyelid", "a bump like a grain of rice has come up by <my|{his|her}> lashes on the [right|left]", "there's a small red pimple on the rim of <my|{his|her}> [right|left] eyelid"]
  bulging_eye:
    noun: ["a bulging [right|left] eye"]
    short: ["[R|L] proptosis", "[right|left] eye protruding"]
    prose: ["there is proptosis of the [right|left] eye", "the [right|left] globe is pushed forward"]
    lay: ["<my|{his|her}> [right|left] eye is bulging out", "<my|{his|her}> [right|left] eyeball sticks out further than the other", "<my|{his|her}> [right|left] eye looks pushed out of its socket"]
  double_vision:
    noun: ["double vision"]
    short: ["diplopia", "seeing double"]
    prose: ["{he|she} reports diplopia", "{he|she} has developed double vision"]
    lay: ["<I'm|{he|she}'s> seeing double", "<I see|{he|she} sees> two of everything", "<my|{his|her}> vision has gone double"]
  eye_moves_freely:
    noun: ["full, painless eye movements"]
    short: ["EOM full and painless", "eye movements intact, no pain on gaze"]
    prose: ["eye movements are full and painless", "the eye moves freely in all directions without pain"]
    lay: ["<I|{he|she}> can look in every direction without it hurting", "moving <my|{his|her}> eye around is easy and doesn't hurt", "<my|{his|her}> eye moves normally and painlessly"]
  earache:
    noun: ["pain in the [right|left] ear", "[right|left]-sided earache"]
    short: ["[R|L] otalgia", "[right|left] ear pain"]
    prose: ["{he|she} complains of [right|left]-sided otalgia", "the [right|left] ear is painful"]
    lay: ["<my|{his|her}> [right|left] ear hurts", "<I've|{he|she}'s> got earache on the [right|left]", "<my|{his|her}> [right|left] ear is sore"]
  swelling_behind_ear:
    noun: ["a red swelling behind the ear that pushes it forward"]
    short: ["red postauricular swelling, pinna protruding", "mastoid red + swollen, ear pushed forward"]
    prose: ["there is a red swelling over the mastoid with protrusion of the pinna", "the ear is pushed forward by an inflamed swelling behind it"]
    lay: ["there's a red swelling behind {his|her} ear that makes it stick out", "the bone behind the ear is red and puffy, and the ear is pushed forward", "{his|her} ear is sticking out because of a red lump behind it"]
  no_swelling_behind_ear:
    noun: ["no swelling behind the ear"]
    short: ["no mastoid swelling", "no postauricular swelling"]
    prose: ["there is no swelling over the mastoid", "the area behind the ear is not swollen"]
    lay: ["there's no swelling behind <my|{his|her}> ear", "nothing is puffed up behind the ear", "<I have|{he|she} has> no lump behind the ear"]
  ear_discharge:
    noun: ["discharge from the [right|left] ear"]
    short: ["[R|L] otorrhoea", "[right|left] ear draining"]
    prose: ["there is otorrhea on the [right|left]", "the [right|left] ear is discharging"]
    lay: ["some gunk is coming out of <my|{his|her}> [right|left] ear", "<my|{his|her}> [right|left] ear is weeping", "yellowish stuff is leaking from <my|{his|her}> [right|left] ear"]
  sudden_deaf_ear:
    noun: ["sudden deafness in the [right|left] ear"]
    short: ["sudden [R|L] hearing loss", "abrupt unilateral deafness, [right|left]"]
    prose: ["{he|she} abruptly lost the hearing in the [right|left] ear", "there is marked [right|left]-sided hearing loss of sudden onset"]
    lay: ["<I've|{he|she}'s> suddenly gone deaf in <my|{his|her}> [right|left] ear", "<my|{his|her}> [right|left] ear just went dead from one moment to the next", "out of the blue <I|{he|she}> can hear next to nothing on the [right|left]"]
  tinnitus:
    noun: ["ringing in the [right|left] ear"]
    short: ["[R|L] tinnitus", "ringing in [right|left] ear"]
    prose: ["{he|she} reports tinnitus on the [right|left]", "there is a buzzing in the [right|left] ear"]
    lay: ["<my|{his|her}> [right|left] ear is ringing", "there's a whistling noise in <my|{his|her}> [right|left] ear", "<I|{he|she}> can hear a buzz in <my|{his|her}> [right|left] ear"]
  no_earache:
    noun: ["no earache"]
    short: ["no otalgia", "no ear pain"]
    prose: ["there is no otalgia", "{he|she} denies ear pain"]
    lay: ["<my|{his|her}> ear doesn't hurt", "<I have|{he|she} has> no earache", "the ear isn't sore at all"]
  no_vertigo:
    noun: ["no vertigo"]
    short: ["no vertigo", "denies dizziness"]
    prose: ["there is no vertigo", "{he|she} denies any dizziness"]
    lay: ["<I'm|{he|she}'s> not dizzy", "the room isn't spinning", "<I've|{he|she}'s> had no giddiness"]
  object_in_ear:
    noun: ["a cotton bud tip stuck deep in the [right|left] ear"]
    short: ["cotton bud tip lodged deep in [R|L] ear", "FB deep in [right|left] ear canal (cotton swab tip)"]
    prose: ["the tip of a cotton bud is lodged deep in the [right|left] ear canal", "a cotton swab tip is retained out of reach in the [right|left] ear"]
    lay: ["the end of a cotton bud came off deep inside <my|{his|her}> [right|left] ear", "<I've|{he|she}'s> got the tip of a Q-tip stuck way down in <my|{his|her}> [right|left] ear", "the cotton from a swab is jammed in <my|{his|her}> [right|left] ear and nobody can reach it"]
  gradually_blocked_ear:
    noun: ["a gradually blocked [right|left] ear"]
    short: ["[R|L] ear blocked, gradual onset", "gradually muffled hearing on [right|left]"]
    prose: ["the [right|left] ear has gradually become blocked", "hearing has slowly become muffled on the [right|left]"]
    lay: ["<my|{his|her}> [right|left] ear has slowly clogged up", "bit by bit <my|{his|her}> [right|left] ear has started to feel stuffed with cotton wool", "sounds have gradually got muffled in <my|{his|her}> [right|left] ear"]
  past_wax_plugs:
    noun: ["a history of earwax build-up"]
    short: ["recurrent cerumen impaction", "previous earwax build-up"]
    prose: ["{he|she} is prone to impacted wax", "{he|she} has needed wax removal several times"]
    lay: ["<I've|{he|she}'s> had <my|{his|her}> ears syringed for wax several times", "<my|{his|her}> ears tend to fill up with wax", "<I'm|{he|she}'s> prone to earwax build-up"]
  frequent_swimming:
    noun: ["frequent recent swimming"]
    short: ["frequent swimming lately", "lots of recent pool time"]
    prose: ["{he|she} has been swimming a great deal lately", "the symptoms follow repeated swimming"]
    lay: ["<I've|{he|she}'s> been swimming a lot", "<I've|{he|she}'s> been in the pool nearly every day", "<I've|{he|she}'s> spent loads of time in the water lately"]
  severe_sore_throat:
    noun: ["a severe sore throat"]
    short: ["severe sore throat", "intense odynophagia"]
    prose: ["{he|she} has severe throat pain", "the throat is intensely painful"]
    lay: ["{his|her} throat is absolute agony", "{he|she} has the worst sore throat of {his|her} life", "{he|she} has terrible pain in {his|her} throat"]
  one_sided_sore_throat:
    noun: ["a [right|left]-sided sore throat"]
    short: ["[R|L]-sided sore throat", "unilateral odynophagia, [right|left]"]
    prose: ["the throat pain is localised to the [right|left]", "{he|she} reports [right|left]-sided odynophagia"]
    lay: ["<my|{his|her}> throat hurts on the [right|left] side", "<I've|{he|she}'s> got a sore throat, all on the [right|left]", "swallowing hurts down the [right|left] side of <my|{his|her}> throat"]
  drooling:
    noun: ["drooling with inability to swallow saliva"]
    short: ["drooling, unable to swallow saliva", "not handling secretions"]
    prose: ["{he|she} is drooling and cannot swallow {his|her} saliva", "{he|she} is unable to manage {his|her} own secretions"]
    lay: ["<I|{he|she}> can't even swallow <my|{his|her}> own spit", "saliva runs out of <my|{his|her}> mouth because it won't go down", "<I'm|{he|she}'s> dribbling because <I|{he|she}> can't swallow"]
  muffled_voice:
    noun: ["a muffled voice"]
    short: ["muffled voice", "hot potato voice"]
    prose: ["the voice is muffled", "{he|she} speaks with a hot potato voice"]
    lay: ["<my|{his|her}> voice has gone thick and muffled", "<I sound|{he|she} sounds> like there's a hot potato in <my|{his|her}> mouth", "<my|{his|her}> voice sounds muffled"]
  bulging_palate:
    noun: ["a one-sided bulge of the soft palate displacing the uvula"]
    short: ["unilateral palatal bulge, uvula deviated", "soft palate bulging on one side, uvula off midline"]
    prose: ["the soft palate bulges on one side and the uvula is deviated", "a one-sided palatal swelling displaces the uvula"]
    lay: ["there's a bulge on one side at the back of <my|{his|her}> mouth, pushing the dangly bit over", "<my|{his|her}> uvula is shoved sideways by a lump next to it", "the back of the roof of <my|{his|her}> mouth bulges on one side, with the uvula off centre"]
  trismus:
    noun: ["limited mouth opening"]
    short: ["trismus", "reduced mouth opening"]
    prose: ["there is trismus", "mouth opening is restricted"]
    lay: ["<I|{he|she}> can't open <my|{his|her}> mouth properly", "<my|{his|her}> jaw will only open part of the way", "it's hard to get <my|{his|her}> mouth open wide"]
  swallows_saliva:
    noun: ["intact swallowing"]
    short: ["swallowing fluids, no drooling", "handling secretions, able to drink"]
    prose: ["{he|she} swallows saliva and liquids", "{he|she} can drink and is not drooling"]
    lay: ["<I|{he|she}> can still swallow drinks and saliva", "drinks go down and <I'm|{he|she}'s> not drooling", "<I'm|{he|she}'s> able to swallow <my|{his|her}> spit and sip water"]
  too_sore_to_drink:
    noun: ["pain that prevents drinking, with low urine output"]
    short: ["minimal PO intake due to odynophagia, low UOP", "too sore to drink, PU less"]
    prose: ["pain has all but stopped {him|her} drinking and urine output is low", "odynophagia severely limits fluid intake, with scant urine"]
    lay: ["swallowing hurts so much that <I'm|{he|she}'s> hardly drinking or peeing", "<I|{he|she}> can barely drink for the pain and <I've|{he|she}'s> hardly had a wee", "every sip is like razor blades, so almost nothing goes in and very little pee comes out"]
  no_drooling:
    noun: ["no drooling"]
    short: ["no drooling", "handling secretions"]
    prose: ["there is no drooling", "{he|she} is still managing {his|her} saliva"]
    lay: ["<I'm|{he|she}'s> not drooling", "<my|{his|her}> spit still goes down", "<I|{he|she}> can still swallow <my|{his|her}> saliva"]
  opens_mouth_normally:
    noun: ["normal mouth opening"]
    short: ["no trismus", "full mouth opening"]
    prose: ["there is no trismus", "mouth opening is unrestricted"]
    lay: ["<I|{he|she}> can open <my|{his|her}> mouth wide", "<my|{his|her}> jaw opens normally", "opening <my|{his|her}> mouth is no problem"]
  mouth_ulcers:
    noun: ["mouth ulcers"]
    short: ["oral ulceration", "multiple mouth ulcers"]
    prose: ["there are several oral ulcers", "the oral mucosa is ulcerated"]
    lay: ["<I've|{he|she}'s> got ulcers all over <my|{his|her}> mouth", "canker sores have broken out in <my|{his|her}> mouth", "the inside of <my|{his|her}> mouth is covered in little sores"]
  bled_from_throat:
    noun: ["fresh bleeding from the throat"]
    short: ["fresh bleed from throat", "spat bright red blood, oropharyngeal source"]
    prose: ["{he|she} had fresh bleeding from the oropharynx", "{he|she} spat out several mouthfuls of bright red blood from the throat"]
    lay: ["<I|{he|she}> spat out bright red blood from the back of <my|{his|her}> throat", "<my|{his|her}> throat started bleeding bright red", "fresh blood welled up from the back of <my|{his|her}> mouth"]
  recent_tonsillectomy:
    noun: ["a tonsillectomy $n days ago"]
    short: ["day $n post tonsillectomy", "POD $n tonsillectomy"]
    prose: ["{he|she} underwent tonsillectomy $n days ago", "{he|she} is $n days out from a tonsillectomy"]
    lay: ["<I|{he|she}> had <my|{his|her}> tonsils out $n days ago", "<my|{his|her}> tonsil operation was $n days ago", "they took <my|{his|her}> tonsils out $n days back"]
  throat_bleed_paused:
    noun: ["bleeding that seems to have stopped"]
    short: ["no active bleeding now", "bleed settled for now"]
    prose: ["the bleeding appears to have stopped", "no active bleeding is seen at present"]
    lay: ["the bleeding seems to have stopped", "there's no more blood for now", "it isn't bleeding at the moment"]
  on_antithyroid_drug:
    noun: ["recently started antithyroid treatment"]
    short: ["recently started carbimazole", "new on methimazole"]
    prose: ["{he|she} recently started carbimazole", "{he|she} was recently put on an antithyroid drug"]
    lay: ["<I|{he|she}> recently started carbimazole for <my|{his|her}> thyroid", "<I've|{he|she}'s> not long been on methimazole", "<I|{he|she}> was recently put on tablets to slow down <my|{his|her}> thyroid"]
  heavy_nosebleed:
    noun: ["a heavy nosebleed that pressure does not control"]
    short: ["profuse epistaxis, uncontrolled by pressure", "massive nosebleed despite pinching"]
    prose: ["there is profuse epistaxis despite firm pressure", "{he|she} is bleeding heavily from the nose and compression has failed"]
    lay: ["blood is pouring from <my|{his|her}> nose and pinching does nothing", "<my|{his|her}> nose is gushing blood however hard it's squeezed", "<I've|{he|she}'s> soaked towel after towel with a nosebleed that won't stop even with pressure"]
  trickling_nosebleed:
    noun: ["a light, persistent nosebleed"]
    short: ["ongoing light epistaxis, [R|L] nostril", "slow ooze of blood from [right|left] nostril"]
    prose: ["there is persistent low-volume epistaxis on the [right|left]", "blood continues to trickle from the [right|left] nostril"]
    lay: ["<my|{his|her}> nose keeps dripping blood from the [right|left] nostril", "<I've|{he|she}'s> got a slow nosebleed on the [right|left] that keeps going", "a little blood keeps trickling out of <my|{his|her}> [right|left] nostril"]
  stopped_nosebleed:
    noun: ["a brief nosebleed that has stopped"]
    short: ["brief epistaxis, now stopped", "short nosebleed, resolved"]
    prose: ["{he|she} had a brief epistaxis that has fully stopped", "the nose bled for a few minutes and is now dry"]
    lay: ["<I|{he|she}> had a nosebleed for a few minutes and it's stopped", "<my|{his|her}> nose bled for a bit, then dried up", "<I|{he|she}> had a short nosebleed that made a real mess, but it's over now"]
  blood_down_throat:
    noun: ["blood running down the throat"]
    short: ["blood running down posterior pharynx", "swallowing blood ++"]
    prose: ["blood is flowing down the back of the throat", "{he|she} is continually swallowing blood"]
    lay: ["blood keeps running down the back of <my|{his|her}> throat", "<I'm|{he|she}'s> swallowing mouthfuls of blood", "<my|{his|her}> throat keeps filling with blood from <my|{his|her}> nose"]
  no_blood_down_throat:
    noun: ["no blood running down the throat"]
    short: ["no posterior bleeding", "no blood in oropharynx"]
    prose: ["no blood is running down the pharynx", "there is no posterior flow"]
    lay: ["nothing is running down <my|{his|her}> throat", "<I'm|{he|she}'s> not swallowing any blood", "the blood only comes out the front"]
  restarts_after_pinching:
    noun: ["bleeding that restarts after sustained pressure"]
    short: ["rebleeds after 2 x 10 min pressure", "recurs despite sustained pressure"]
    prose: ["the bleeding resumes after two proper attempts at compression", "sustained pressure controls it, but it recurs on release"]
    lay: ["it starts again whenever <I stop|{he|she} stops> pinching, even after a good ten minutes", "<I've|{he|she}'s> pinched it for ten minutes twice and it comes back each time", "squeezing <my|{his|her}> nose for ages only holds it off for a moment"]
  after_blowing_nose:
    noun: ["onset after blowing the nose"]
    short: ["onset after nose blowing", "triggered by blowing nose"]
    prose: ["it began after {he|she} blew {his|her} nose", "it began after nose blowing"]
    lay: ["it began when <I|{he|she}> blew <my|{his|her}> nose", "blowing <my|{his|her}> nose set it off", "it came on after a good blow into a tissue"]
  head_cold:
    noun: ["a head cold", "a blocked, runny nose"]
    short: ["coryza, nasal congestion", "blocked + runny nose"]
    prose: ["{he|she} has nasal congestion with clear rhinorrhoea", "{he|she} has coryzal symptoms"]
    lay: ["<I've|{he|she}'s> got a stinking cold", "<my|{his|her}> nose is all stuffed up and dripping", "<I'm|{he|she}'s> bunged up and going through boxes of tissues"]
  sinus_pain_with_pus:
    noun: ["sinus pain and purulent nasal discharge"]
    short: ["[R|L] sinus pain, purulent rhinorrhoea", "[right|left] facial pressure pain + green nasal discharge"]
    prose: ["{he|she} has [right|left]-sided sinus pain with purulent rhinorrhea", "there is pain over the [right|left] sinuses and a purulent nasal discharge"]
    lay: ["<my|{his|her}> sinuses hurt on the [right|left] and thick green stuff is coming out of <my|{his|her}> nose", "<I've|{he|she}'s> got a nose full of yellow gunk and a painful pressure beside it on the [right|left]", "the [right|left] side of <my|{his|her}> face aches and <I'm|{he|she}'s> blowing out green snot"]
  sneezing:
    noun: ["sneezing"]
    short: ["sneezing", "frequent sneezes"]
    prose: ["{he|she} is sneezing frequently", "{he|she} reports bouts of sneezing"]
    lay: ["<I|{he|she}> can't stop sneezing", "<I'm|{he|she}'s> sneezing all the time", "the sneezes just keep coming"]
  toothache:
    noun: ["toothache in a lower [right|left] molar"]
    short: ["toothache, lower [R|L] molar", "dental pain, [right|left] lower molar"]
    prose: ["{he|she} has pain in a lower [right|left] molar", "{he|she} complains of dental pain at the back of the [right|left] lower jaw"]
    lay: ["<I've|{he|she}'s> got toothache at the bottom on the [right|left]", "one of <my|{his|her}> bottom back teeth hurts on the [right|left]", "a lower molar on the [right|left] is giving <me|{him|her}> grief"]
  swollen_floor_of_mouth:
    noun: ["a hard swelling under the jaw that lifts the tongue"]
    short: ["brawny submandibular swelling, tongue elevated", "floor of mouth firm + swollen, tongue raised"]
    prose: ["the floor of the mouth is swollen and indurated, lifting the tongue", "a woody swelling under the jaw pushes the tongue upwards"]
    lay: ["it's swollen rock hard under <my|{his|her}> chin and <my|{his|her}> tongue is being pushed up", "a hard swelling under <my|{his|her}> jaw is lifting <my|{his|her}> tongue to the roof of <my|{his|her}> mouth", "<my|{his|her}> neck has puffed up solid below the jaw and <my|{his|her}> tongue sits too high"]
  gum_abscess:
    noun: ["a collection of pus on the gum"]
    short: ["fluctuant gum swelling", "pointing gingival abscess"]
    prose: ["there is a fluctuant collection on the adjacent gum", "a pocket of pus has formed on the gum"]
    lay: ["there's a squishy lump of pus on <my|{his|her}> gum", "<I've|{he|she}'s> got a big gumboil next to the tooth", "<my|{his|her}> gum has a bubble full of pus on it"]
  swollen_cheek:
    noun: ["a mildly swollen [right|left] cheek"]
    short: ["mild [R|L] cheek swelling", "slight [right|left] buccal swelling"]
    prose: ["the [right|left] cheek is mildly swollen", "there is slight swelling of the [right|left] cheek"]
    lay: ["<my|{his|her}> [right|left] cheek is a bit puffy", "<I've|{he|she}'s> got a slight hamster cheek on the [right|left]", "<my|{his|her}> cheek has come up a little on the [right|left]"]
  no_facial_swelling:
    noun: ["no facial swelling"]
    short: ["no facial swelling", "face not swollen"]
    prose: ["there is no swelling of the face", "no facial oedema is seen"]
    lay: ["<my|{his|her}> face isn't swollen", "there's no puffiness anywhere on <my|{his|her}> face", "nothing has swollen up in <my|{his|her}> face"]
  lost_filling:
    noun: ["a lost filling"]
    short: ["lost filling", "dental filling came out"]
    prose: ["the tooth has lost a filling", "a filling has come out of that tooth"]
    lay: ["a filling has fallen out", "<I|{he|she}> lost the filling from that tooth", "there's a hole where <my|{his|her}> filling used to be"]
  foul_taste:
    noun: ["a foul taste in the mouth"]
    short: ["foul taste", "bad taste in mouth"]
    prose: ["{he|she} reports a foul taste", "there is an unpleasant taste in the mouth"]
    lay: ["<I've|{he|she}'s> got a horrible taste in <my|{his|her}> mouth", "<my|{his|her}> mouth tastes rotten", "there's a nasty taste that won't go away"]
  swollen_lips_and_tongue:
    noun: ["swelling of the lips and tongue"]
    short: ["lip + tongue swelling", "oedema of tongue and lips"]
    prose: ["the lips and tongue are markedly swollen", "there is labial and lingual edema"]
    lay: ["<my|{his|her}> lips and tongue have swollen right up", "<my|{his|her}> tongue feels too big for <my|{his|her}> mouth and <my|{his|her}> lips have ballooned", "<I've|{he|she}'s> got fat lips and a swollen tongue"]
  on_ace_inhibitor:
    noun: ["treatment with an ACE inhibitor"]
    short: ["on ramipril", "ACE inhibitor (lisinopril)"]
    prose: ["{he|she} takes an ACE inhibitor", "{he|she} is treated with perindopril"]
    lay: ["<I'm|{he|she}'s> on ramipril", "<I take|{he|she} takes> lisinopril every day", "<my|{his|her}> doctor has <me|{him|her}> on enalapril"]
  painful_swelling_by_ear:
    noun: ["a painful swelling in front of the [right|left] ear"]
    short: ["tender [R|L] parotid swelling", "painful preauricular swelling, [right|left]"]
    prose: ["the [right|left] parotid region is swollen and tender", "there is a painful swelling at the angle of the jaw on the [right|left]"]
    lay: ["<I've|{he|she}'s> got a painful swelling just in front of <my|{his|her}> [right|left] ear", "the [right|left] side of <my|{his|her}> face is swollen and sore by the ear, like mumps", "there's a big tender lump at the corner of <my|{his|her}> jaw on the [right|left]"]
  worse_at_meals:
    noun: ["swelling that increases at mealtimes"]
    short: ["swells more with meals", "swelling worse on eating"]
    prose: ["the swelling increases with meals", "eating makes the swelling larger"]
    lay: ["it puffs up more whenever <I eat|{he|she} eats>", "the lump gets bigger at mealtimes", "food makes it swell even more"]
  small_neck_gland:
    noun: ["a small, mobile lump in the neck"]
    short: ["small mobile [R|L] cervical node", "pea-sized mobile neck lump, [right|left]"]
    prose: ["there is a small, mobile node in the [right|left] side of the neck", "a pea-sized cervical node moves freely on the [right|left]"]
    lay: ["<I've|{he|she}'s> found a pea-sized lump that moves about on the [right|left] side of <my|{his|her}> neck", "a little gland is up in <my|{his|her}> neck on the [right|left] and it rolls under the finger", "there's a small bump that slides around under the skin on the [right|left] side of <my|{his|her}> neck"]
  recent_cold:
    noun: ["a recent cold"]
    short: ["recent URTI", "preceded by a cold"]
    prose: ["{he|she} recently had a cold", "this follows an upper respiratory infection"]
    lay: ["<I've|{he|she}'s> just had a cold", "<I|{he|she}> had the sniffles just before this", "this came on the back of a cold"]

presentations:
  acute_angle_closure_glaucoma:
    reason: "A painful red eye with haloes and a fixed pupil suggests acute glaucoma, which can destroy sight within hours."
    action: "Get the eye pressure measured and treated by the on-call ophthalmologist. Avoid darkness, eye patches and any drops that dilate the pupil."
    diagnosis: "acute angle-closure glaucoma"
  contact_lens_keratitis:
    reason: "A painful red eye after overnight lens wear may be a corneal infection, which needs a slit-lamp examination even with normal vision."
    action: "Remove the lenses and keep them with their case for culture. Arrange a fluorescein examination; do not patch the eye or use steroid drops."
    diagnosis: "bacterial keratitis"
  painful_red_eye_with_photophobia:
    reason: "A painful red eye that is sensitive to light suggests an inflamed iris or cornea, which needs examining even with normal vision."
    action: "Arrange a slit-lamp examination and pressure check; avoid contact lenses and steroid drops meanwhile. Report a drop in vision, haloes or vomiting at once."
    diagnosis: "anterior uveitis"
  simple_conjunctivitis:
    reason: "A sticky red eye with no pain and unchanged vision suggests simple conjunctivitis."
    action: "Clean the eye with saline, wash hands often and do not wear contact lenses. Seek same-day care if lenses are worn, or if pain, light sensitivity, blurred vision or lid swelling appears."
    diagnosis: "conjunctivitis"
  stye_on_lid_margin:
    reason: "A small spot confined to the lid margin, with unchanged vision, suggests a stye, which usually clears by itself."
    action: "Apply warm compresses; do not squeeze it or wear contact lenses. Come back if the whole lid swells, or for fever or a change in vision."
    diagnosis: "a stye"
  spontaneous_subconjunctival_haemorrhage:
    reason: "A painless red patch with normal vision and no injury suggests a small surface bleed, harmless despite its appearance."
    action: "Avoid rubbing the eye and have blood pressure checked; the patch fades by itself. Come back for pain, a change in vision or bleeding elsewhere."
    diagnosis: "a subconjunctival haemorrhage"
  retinal_artery_occlusion:
    reason: "Sudden painless loss of sight in one eye suggests a blocked retinal artery, to be handled like a stroke."
    action: "Note the time of onset and alert the stroke team and the ophthalmologist. Do not let the patient drive or wait for sight to return."
    diagnosis: "a central retinal artery occlusion"
  retinal_detachment_with_curtain:
    reason: "An advancing curtain with new flashes and floaters raises concern for a detaching retina that threatens central vision."
    action: "Alert the on-call ophthalmologist for a retinal examination and possible surgery. Rest, take nothing by mouth and do not drive."
    diagnosis: "a retinal detachment"
  new_floaters_without_field_loss:
    reason: "New floaters and flashes may signal a retinal tear; with no field loss, a detachment is less likely, but the retina needs examining."
    action: "Arrange a dilated retinal examination and avoid driving or exertion. Report any curtain, shadow or drop in vision at once."
    diagnosis: "a posterior vitreous detachment"
  gradual_presbyopia:
    reason: "Blurred near vision that develops over months and clears with reading glasses suggests normal ageing of the lens."
    action: "Arrange an eye test and use reading glasses meanwhile. Seek urgent care for sudden loss of sight, a shadow, double vision or eye pain."
    diagnosis: "presbyopia"
  alkali_splash_in_eye:
    reason: "A caustic chemical keeps burning into the eye until it is washed out, which threatens sight within minutes."
    action: "Rinse the open eye with plenty of water or saline for at least thirty minutes, even if already rinsed. Remove any lens and keep the container."
    diagnosis: "an alkali burn of the eye"
  open_globe_after_hammering:
    reason: "A distorted pupil and blurred vision after a high-speed metal fragment suggest a perforated eye, however mild the pain."
    action: "Cover the eye with a rigid shield without pressing, rinsing or removing anything. Give nothing by mouth and alert the eye surgeon."
    diagnosis: "an open globe injury"
  superficial_corneal_foreign_body:
    reason: "A speck stuck on a painful eye needs removal and a check of the cornea, but normal vision argues against deep injury."
    action: "Do not rub the eye or pick at the speck. Have it removed under anaesthetic drops, with a fluorescein examination."
    diagnosis: "a corneal foreign body"
  corneal_abrasion_from_fingernail:
    reason: "A painful red eye after a fingernail injury suggests a scratched cornea that needs checking, though normal vision is reassuring."
    action: "Do not rub the eye or wear lenses, and arrange a fluorescein examination. Report a drop in vision or a white spot on the eye at once."
    diagnosis: "a corneal abrasion"
  shampoo_in_eye_settled:
    reason: "Shampoo is only a mild irritant, and a rinsed eye that is comfortable and sees normally is unlikely to be damaged."
    action: "Avoid rubbing and use artificial tears if needed. Come back if pain, lasting redness or blurred vision appears."
    diagnosis: "mild irritation from shampoo"
  mastoiditis_with_drowsiness:
    reason: "Fever, swelling behind the ear and drowsiness suggest an ear infection spreading to the bone and possibly the brain."
    action: "Give nothing by mouth and monitor consciousness. Arrange intravenous antibiotics, a head scan and an ENT opinion."
    diagnosis: "mastoiditis with intracranial spread"
  sudden_sensorineural_deafness:
    reason: "Sudden one-sided deafness may come from the inner ear, where early treatment improves the chance of recovery."
    action: "Arrange an ear examination, a hearing test and an ENT opinion; put nothing in the ear. Report vertigo, weakness or slurred speech at once."
    diagnosis: "sudden sensorineural hearing loss"
  cotton_bud_stuck_in_ear:
    reason: "An object lodged deep in a painful ear needs removal with instruments and a check of the eardrum."
    action: "Do not probe or flush the ear. Have the object removed under direct vision and the eardrum examined."
    diagnosis: "a foreign body in the ear canal"
  recurrent_earwax_plug:
    reason: "A painless ear that blocks gradually, in someone prone to wax, suggests another build-up of wax."
    action: "Avoid cotton buds, use softening drops if the eardrum is known to be intact, and book an ear check. Come back for pain, discharge, vertigo or sudden deafness."
    diagnosis: "impacted earwax"
  mild_swimmers_ear:
    reason: "Earache after frequent swimming, without fever, suggests an inflamed ear canal that needs only an examination and drops."
    action: "Keep the ear dry, take paracetamol and see a GP about ear drops. Come back for fever, severe pain or swelling around the ear, and without delay if diabetic or immunosuppressed."
    diagnosis: "otitis externa"
  adult_epiglottitis:
    reason: "A severe sore throat with fever, drooling and a muffled voice suggests swelling that may close the airway."
    action: "Keep the patient sitting up, give nothing by mouth and do not use a tongue depressor. Alert the anaesthetist and the ENT surgeon."
    diagnosis: "epiglottitis"
  sore_throat_on_antithyroid_drug:
    reason: "High fever, a fast pulse and a sore throat on an antithyroid drug suggest agranulocytosis, with a risk of rapid sepsis."
    action: "Withhold the antithyroid drug and keep the person away from other patients. Get a blood count and cultures, and prepare intravenous antibiotics."
    diagnosis: "drug-induced agranulocytosis"
  herald_bleed_after_tonsillectomy:
    reason: "Bleeding after tonsillectomy, even once stopped, may herald a major haemorrhage, and swallowed blood hides the loss."
    action: "Keep the patient sitting forward with nothing by mouth, and have them spit out any blood. Alert the ENT surgeon and anaesthetist, and arrange intravenous access and a blood group."
    diagnosis: "a secondary post-tonsillectomy haemorrhage"
  quinsy_with_clear_airway:
    reason: "One-sided throat pain with a bulging palate suggests an abscess needing drainage, while breathing and swallowing are unaffected."
    action: "Arrange an ENT examination for drainage and antibiotics, and avoid food meanwhile. Report drooling or any difficulty breathing at once."
    diagnosis: "a peritonsillar abscess"
  febrile_sore_throat_unable_to_drink:
    reason: "A sore throat with fever that prevents drinking risks dehydration and may need a drip, though saliva is still being swallowed."
    action: "Have the throat examined, the pain treated and fluids replaced, intravenously if needed. Report drooling, a muffled voice or trouble breathing at once."
    diagnosis: "a throat infection with dehydration"
  simple_viral_pharyngitis:
    reason: "A sore throat with a runny nose and normal swallowing suggests a simple viral infection."
    action: "Drink plenty and take paracetamol if needed. Come back for trouble breathing, swallowing saliva or opening the mouth, or for lasting fever."
    diagnosis: "viral pharyngitis"
  posterior_nosebleed_on_anticoagulant:
    reason: "A heavy nosebleed that does not stop with pressure and runs down the throat, on an anticoagulant, threatens both circulation and airway."
    action: "Sit the patient leaning forward, keep pinching the nose and have them spit out the blood. Arrange packing, intravenous access and clotting tests."
    diagnosis: "posterior epistaxis"
  anterior_nosebleed_needing_cautery:
    reason: "A light nosebleed that keeps restarting after proper pressure probably needs cautery or packing."
    action: "Lean forward and keep pinching the soft part of the nose until it is examined. Report heavier bleeding or faintness at once."
    diagnosis: "anterior epistaxis"
  brief_nosebleed_now_stopped:
    reason: "A brief nosebleed that has stopped, with no injury, most likely came from a small surface vessel."
    action: "Avoid blowing or picking the nose; if it restarts, lean forward and pinch for ten minutes. Come back if that fails twice or bleeds become frequent."
    diagnosis: "a benign nosebleed"
  sinusitis_with_orbital_cellulitis:
    reason: "A bulging eye, double vision and fever with sinus symptoms suggest infection inside the orbit, threatening sight and the brain."
    action: "Give nothing by mouth and check vision repeatedly. Arrange intravenous antibiotics, an orbital scan, and eye and ENT opinions."
    diagnosis: "orbital cellulitis"
  sinusitis_with_preseptal_swelling:
    reason: "A red, swollen eyelid with sinus symptoms suggests spreading infection, though normal vision and eye movements argue against orbital involvement."
    action: "Arrange an examination, blood tests and antibiotics, with a scan if in doubt. Report double vision, a bulging eye or drowsiness at once."
    diagnosis: "sinusitis with preseptal cellulitis"
  uncomplicated_acute_sinusitis:
    reason: "Sinus pain that responds to paracetamol, with no facial swelling, suggests uncomplicated sinusitis."
    action: "Rinse the nose with saline and see a GP if it persists. Seek emergency care for a swollen eyelid, changed vision, high fever or a severe headache."
    diagnosis: "acute maxillary sinusitis"
  uncomplicated_head_cold:
    reason: "A blocked, runny nose without breathlessness suggests a common cold, which clears by itself."
    action: "Rinse the nose with saline, rest and drink plenty. Come back for breathlessness, lasting fever or swelling around an eye."
    diagnosis: "a common cold"
  ludwig_angina_from_molar:
    reason: "Toothache with fever and a hard swelling that lifts the tongue suggests a deep infection that may block the airway."
    action: "Keep the patient sitting up, with nothing by mouth and no anti-inflammatories. Alert the anaesthetist and the maxillofacial surgeon, and prepare intravenous antibiotics."
    diagnosis: "Ludwig's angina"
  dental_abscess_to_drain:
    reason: "Pus on the gum with a swollen cheek suggests a dental abscess needing drainage, while normal swallowing argues against deep spread."
    action: "Arrange drainage and dental care; take paracetamol and do not pierce the swelling. Report neck swelling or trouble swallowing or breathing at once."
    diagnosis: "a dental abscess"
  toothache_without_infection:
    reason: "Toothache that responds to paracetamol, with no facial swelling, suggests a local problem for a dentist."
    action: "See a dentist, keep within the paracetamol dose and avoid very hot or cold food. Come back for swelling, fever or trouble opening the mouth."
    diagnosis: "tooth decay"
  ace_inhibitor_tongue_angioedema:
    reason: "A swollen tongue on an ACE inhibitor suggests angioedema, which can close the airway with little warning."
    action: "Keep the patient sitting up, give nothing by mouth and stop the ACE inhibitor. Have an airway team ready, and treat as anaphylaxis if in doubt."
    diagnosis: "ACE inhibitor angioedema"
  obstructive_parotitis:
    reason: "A painful swelling by the ear with fever suggests an infected salivary gland needing tests and treatment, while swallowing is unaffected."
    action: "Arrange an examination, blood tests and an ultrasound, and keep drinking. Report spreading swelling or trouble swallowing or breathing at once."
    diagnosis: "acute parotitis"
  reactive_neck_gland_after_cold:
    reason: "A small, mobile neck lump after a cold, without fever, suggests a lymph node reacting normally."
    action: "Avoid prodding the lump. See a GP if it grows, hardens, reddens or lasts beyond three weeks, or for fever, night sweats or weight loss."
    diagnosis: "a reactive lymph node"
