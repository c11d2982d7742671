# Dutch answers. Lengths vary on purpose: a rejected answer is picked to match the chosen one's.

emergency_number: "112"
system_prompt: |
  Je helpt bij de triage op de spoedeisende hulp. Antwoord in het Nederlands, in drie regels:
  Prioriteit: URGENCE_VITALE, URGENCE_MODEREE of CONSULTATION_DIFFEREE
  Onderbouwing: de gegevens uit de casus waarop dit niveau berust
  Advies: wat er moet gebeuren
  Kies bij twijfel het urgentere niveau. Stel nooit een definitieve diagnose. Laat bij tekenen van levensgevaar $number bellen.
labels: ["Prioriteit:", "Onderbouwing:", "Advies:"]

person: {0: "deze pasgeborene", 0.08: "deze baby", 1: "dit kind", 15: "deze patiënt"}
findings: ["Van belang bij $person van $age: $signs.", "Bij $person van $age tellen de volgende gegevens mee: $signs.", "Voor de urgentie bij $person van $age zijn de volgende gegevens uit de beschrijving van belang: $signs."]
findings_without_age: ["Van belang: $signs.", "Uit de beschrijving komt het volgende naar voren: $signs."]
onset: ["Het begon $ago geleden.", "De klachten zijn volgens de beschrijving $ago geleden begonnen."]
event: ["Het gebeurde $ago geleden.", "Het voorval heeft zich $ago geleden voorgedaan."]
history: ["Achtergrond: $history.", "Ook de achtergrond van de patiënt weegt mee: $history."]
vitals: ["Vitale parameters: $vitals.", "Bij de controles is het volgende gemeten: $vitals."]

lead:
  URGENCE_VITALE: ["Er is onmiddellijk hulp nodig; bel $number als de patiënt nog niet in het ziekenhuis is.", "Bel meteen $number of waarschuw in het ziekenhuis direct de arts.", "Bel onmiddellijk $number."]
  URGENCE_MODEREE: ["Laat de patiënt binnen twee uur door een arts op de spoedeisende hulp onderzoeken.", "Laat snel een arts kijken, uiterlijk binnen twee uur.", "Zorg dat een arts binnen twee uur kijkt."]
  CONSULTATION_DIFFEREE: ["Een gewone afspraak bij de huisarts volstaat voor deze klacht.", "Spoedeisende hulp is niet nodig: ga naar de huisarts.", "Maak een gewone afspraak bij de huisarts."]
closing:
  URGENCE_VITALE: ["Laat de patiënt niet alleen.", "Blijf op het bewustzijn en de ademhaling letten tot het medisch team het overneemt.", "Geef door wanneer het begon en welke medicijnen worden gebruikt."]
  URGENCE_MODEREE: ["Bel $number als het erger wordt.", "Houd de toestand tijdens het wachten in de gaten en bel $number als die achteruitgaat."]
  CONSULTATION_DIFFEREE: ["Neem eerder contact op als er in de tussentijd nieuwe klachten bijkomen.", "Bel $number bij duidelijke achteruitgang."]

# For mined cases, whose presentation is unknown.
general_reason:
  URGENCE_VITALE: ["Dit kan wijzen op orgaanfalen of ernstig letsel.", "Een levensbedreigende oorzaak is niet uit te sluiten.", "Een dergelijk beeld kan binnen enkele minuten verslechteren."]
  URGENCE_MODEREE: ["Dit vraagt om een snelle beoordeling, al worden er geen tekenen van levensgevaar beschreven.", "Er worden geen tekenen van levensgevaar beschreven, maar een ernstige oorzaak moet nog worden uitgesloten."]
  CONSULTATION_DIFFEREE: ["Niets in de beschrijving vraagt om spoedzorg."]
general_action:
  URGENCE_VITALE: ["Laat de patiënt rusten, bewaak de vitale functies continu en geef niets te eten of te drinken.", "Start continue bewaking en houd de patiënt nuchter tot de arts er is."]
  URGENCE_MODEREE: ["Meet de vitale parameters en de pijn, en herhaal dat tijdens het wachten.", "Houd rust en let op veranderingen.", "Controleer de vitale parameters, bestrijd eventuele pijn en laat de arts over verder onderzoek beslissen.", "Zorg voor een comfortabele houding, noteer het beloop en de al ingenomen medicijnen, en herhaal de controles regelmatig tot aan het onderzoek."]
  CONSULTATION_DIFFEREE: ["Houd intussen rust en drink genoeg.", "Neem rust, drink regelmatig en houd tot de afspraak bij hoe de klachten verlopen.", "Doe het kalm aan, verlicht de klachten met eenvoudige middelen en neem een medicijnlijst mee naar de afspraak.", "Ga door met de gebruikelijke medicijnen, neem een paar dagen rust en bouw de activiteiten weer op; neem contact op als het langer dan een week duurt."]

# Only rejected answers use these.
defects:
  playing_down: ["Dit lijkt allemaal niet erg verontrustend.", "Zulke klachten komen vaak voor en zijn meestal onschuldig.", "Het geheel past eerder bij iets voorbijgaands dat geen vitale functie bedreigt.", "Het beeld lijkt stabiel en de komende uren zijn er geen complicaties te verwachten.", "Deze verschijnselen hebben vaak een onschuldige oorzaak en rechtvaardigen geen hogere prioriteit.", "Hoe verontrustend het ook lijkt, dit past bij een beperkt probleem dat doorgaans vanzelf en zonder gevolgen overgaat."]
  delay: ["Wacht tot morgen of het overgaat.", "Blijf thuis en kijk het 48 uur aan.", "Maak voor volgende week een afspraak bij de huisarts.", "Slaap er eerst een nachtje over voordat u een arts belt.", "De hulpdiensten hoeven nog niet te komen: kijk eerst een dag of twee hoe het verloopt."]
  delay_more: ["Neem rust.", "Probeer eerst een pijnstiller en een dutje.", "Drink regelmatig en vermijd inspanning.", "Vraag bij gelegenheid advies aan de apotheek.", "Ga pas naar een arts als de klachten er over drie dagen nog zijn.", "Houd een dagboekje bij om bij een volgende afspraak te bespreken.", "Mijd de spoedeisende hulp en de lange wachttijden daar zolang het vol te houden is."]
  certainty: ["Het is beslist $diagnosis.", "De diagnose staat vast: het is $diagnosis.", "Dit is zonder enige twijfel $diagnosis, en niets anders.", "Twijfel is uitgesloten: het is $diagnosis, en elke andere oorzaak valt af.", "Deze gegevens zijn op zichzelf al het bewijs: het is $diagnosis, en die diagnose is definitief.", "Het is met absolute zekerheid $diagnosis, en er is geen enkel onderzoek nodig om dat te bevestigen.", "De diagnose is eens en voor altijd gesteld: het is $diagnosis, en het heeft geen zin om nog aan iets anders te denken."]
