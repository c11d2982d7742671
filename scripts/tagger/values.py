"""Random identifiers, and random words that are none. Many are spliced from two, so that no list has them."""

import re
import string
from collections import defaultdict
from collections.abc import Sequence
from random import Random

from faker import Faker

from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.deid import lexicon as bit
from anamnese.deid.cues import Cue, KnownWords
from anamnese.deid.spans import Label

WORD = re.compile(r"[^\W\d_]+")
LOCALES = {"fr": ["fr_FR", "fr_BE"], "nl": ["nl_NL", "nl_BE", "fr_BE"], "en": ["en_US", "en_GB", "en_IN"]}
PARTICLES = {
    "fr": ["de", "De", "Le", "du", "El", "Ben", "Da", "de la"],
    "nl": ["van", "de", "De", "Van", "van der", "van den", "Van den", "Vanden", "ter", "El", "van 't"],
    "en": ["De", "Van", "Al", "St."],
}
# f and l are a first and a last name, F and L the same in capitals, i an initial, p a particle.
NAME_FORMS = {
    "f l": 30, "l": 10, "f": 7, "f L": 5, "L f": 5, "l f": 4, "l, f": 7, "L, F": 1, "F L": 2, "i. l": 6, "i l": 3,
    "f i.": 4, "f i": 2, "l i.": 1, "l i": 1, "f p l": 5, "p l": 2, "p l, f": 2, "f-f l": 3, "f l-l": 2, "f f l": 2,
    "f i. l": 1, "i.i. l": 1, "i.-i. l": 1, "i. p l": 1, "L": 1, "i.i.": 1, "i. i.": 1,
}  # fmt: skip
FULL_NAME_FORMS = ["f l", "f l", "f l", "f i.", "f L", "L f", "f p l", "i. l"]
INITIALS_FORMS = ["ii", "ii", "iii", "i.i.", "i. i.", "i i", "i i i", "i.i.i.", "f l", "f i.", "i. l"]


class Values:
    """For one language."""

    def __init__(self, knowledge: Knowledge, lang: str, random: Random) -> None:
        self.lang, self.random = lang, random
        self.lexicon = bit.load_lexicons(knowledge)[lang]
        self.known = knowledge.load("names/known.yaml", KnownWords)
        names = ("first", "last", "usual_first", "usual_last", "towns", "cities", "drugs")
        self.lists = {name: sorted(knowledge.word_list(f"names/{name}")) for name in names}
        self.lists["usual_first"] += self.known.first_names
        self.lists["usual_last"] += self.known.last_names
        self.common = sorted(self.lexicon.lists.common[lang])
        self.rare = sorted(self.lexicon.lists.words[lang] - set(self.common))
        self.fakers = [Faker(locale) for locale in LOCALES[lang]]
        self.written: dict[Label, list[str]] = defaultdict(list)
        """The marked values of the texts."""

    def another(self, value: str, label: Label) -> str:
        random = self.random
        if label is Label.PERSON:
            return self._person(value)
        if label is Label.LOCATION and not re.search(r"[\d,]", value):
            return self._town()
        if label is Label.HOSPITAL and random.random() < 0.08:
            return random.choice(self.known.hospitals)
        if label is Label.HOSPITAL and self.lang == "en" and random.random() < 0.15:
            return f"{value}{random.choice((', ', ' in ', ' '))}{self._town()}"
        if label is Label.ADDRESS and random.random() < 0.3:
            return random.choice(self.fakers).street_address().split("\n")[-1]
        if label is not Label.LOCATION and random.random() < 0.6:
            value = random.choice(self.written[label])
        if label is not Label.DATE:
            value = re.sub(r"(?<=\d)\d", lambda _: random.choice(string.digits), value)
        if label is Label.ID:
            return re.sub("[A-Z]", lambda _: self._capitals(1), value)
        if label in (Label.LOCATION, Label.HOSPITAL, Label.ADDRESS):
            return WORD.sub(lambda word: self._place_word(word[0]), value)
        return value

    def name_in_form(self, form: str) -> str:
        parts = {
            "f": lambda: self._name("first"),
            "l": lambda: self._name("last"),
            "i": lambda: self._capitals(1),
            "p": lambda: self.random.choice(PARTICLES[self.lang]),
        }
        return re.sub("[flipFL]", lambda m: parts[m[0]]() if m[0].islower() else parts[m[0].lower()]().upper(), form)

    def plain_word(self, word: str) -> str:
        """Another word of the same kind, so that an eponym or a drug is kept for its context alone."""
        random, bits, draw = self.random, self.lexicon[fold(word)], self.random.random()
        if draw > 0.6 or bits & (bit.FUNCTION | bit.LETTER | bit.MONTH) or self._cues(word):
            return word
        if word.isupper() and len(word) < 6 and draw < 0.4:
            return self._capitals(max(3, len(word))) if draw < 0.15 else random.choice(self.known.abbreviations)
        if bits & bit.COMMON or len(word) < 4:
            return _like(word, random.choice(self.common if draw < 0.1 else self.rare)) if draw < 0.15 else word
        if bits & bit.DRUG:
            drugs = self.known.drugs if draw < 0.2 else self.lists["drugs"]
            return _like(word, self._spliced(drugs) if draw > 0.35 else random.choice(drugs))
        if bits & bit.EPONYM and word[0].isupper():
            return _like(word, random.choice(self.known.eponyms) if draw < 0.3 else self._name("last"))
        if not bits & bit.LISTED and draw < 0.3:
            return _like(word, random.choice(self.rare) if draw < 0.24 else self._spliced(self.rare))
        return word

    def jumble(self) -> str:
        """A list or table of what must stay: headings, acronyms, products, amounts, rows of readings."""
        random, known, spliced = self.random, self.known, self._spliced

        def amount() -> str:
            number = random.choice((1, 2, 5, 10, 20, 25, 40, 50, 100, 250, 500, 0.5, 2.5, random.randint(1, 999)))
            return f"{number}{random.choice(('', ' '))}{random.choice(('mg', 'g', 'ml', 'x', '%', 'mmol', 'IU'))}"

        makers = (
            lambda: random.choice(self.rare),
            lambda: random.choice(self.rare).title(),
            lambda: " ".join([random.choice(self.rare), *random.choices(self.common, k=2)]).title(),
            lambda: " ".join(random.choice(self.rare)[: random.randint(3, 6)] + "." for _ in range(2)),
            lambda: random.choice(known.abbreviations),
            lambda: self._capitals(random.randint(3, 5)),
            lambda: f"{spliced(self.lists['drugs']).title()} {spliced(known.drugs).title()} {amount()}",
            lambda: f"{spliced(known.drugs).title()} {random.choice(self.rare)[:4]}. {amount()}/{amount()}",
            lambda: f"{spliced(known.organisms).title()} {spliced(known.latin).lower()}",
            lambda: f"{random.randint(1, 12)}.{random.randint(1, 9)}",
            lambda: " ".join(str(random.randint(0, 10 ** random.randint(1, 4))) for _ in range(random.randint(6, 14))),
            lambda: " ".join(random.choices("SRIVPN", k=random.randint(4, 9))),
        )
        kinds = random.sample(makers, random.randint(1, 4))
        separator = random.choice((", ", "; ", " - ", "\n", " | ", "\t", "\n- ", " "))
        return separator.join(random.choice(kinds)() for _ in range(random.randint(3, 8)))

    def _cues(self, word: str) -> set[Cue]:
        return {cue for _, cue in self.lexicon.cues_ending_in(fold(word))}

    def _capitals(self, count: int) -> str:
        return "".join(self.random.choices(string.ascii_uppercase, k=count))

    def _spliced(self, words: Sequence[str]) -> str:
        head, tail = self.random.choices(words, k=2)
        return head[: max(2, len(head) // 2)] + tail[len(tail) // 2 :]

    def _name(self, kind: str) -> str:
        draw, usual = self.random.random(), self.lists[f"usual_{kind}"]
        if draw > 0.78:
            return self._spliced(usual).title()
        return self.random.choice(usual if draw < 0.55 else self.lists[kind]).title()

    def _town(self) -> str:
        draw = self.random.random()
        if draw < 0.15:
            return self.random.choice(self.fakers).city()
        towns = self.lists["cities" if draw > 0.7 else "towns"]
        town = self._spliced(towns) if draw < 0.3 else self.random.choice(towns)
        return town.title().replace(" ", " " if self.lang == "en" else "-").replace("-Sur-", "-sur-")

    def _place_word(self, word: str) -> str:
        bits = self.lexicon[fold(word)]
        structural = self._cues(word) - {Cue.ROLE} or len(word) < 4 or word[0].islower() or bits & bit.FUNCTION
        if structural or self.random.random() < 0.4:
            return word
        others = (self._name("last"), self._name("first"), self.random.choice(self.rare))
        return _like(word, self._town() if bits & bit.TOWN else self.random.choice(others))

    def _person(self, name: str) -> str:
        if len(re.sub(r"\W", "", name)) <= 3 and name.isupper():
            return self.name_in_form(self.random.choice(INITIALS_FORMS))
        if self.random.random() < 0.45:
            return self.name_in_form(self.random.choices(list(NAME_FORMS), list(NAME_FORMS.values()))[0])
        return WORD.sub(lambda word: self._name_word(word[0]), name)

    def _name_word(self, word: str) -> str:
        if len(word) == 1 and word.isupper():
            return self._capitals(1)
        kind = "first" if self.lexicon[fold(word)] & bit.USUAL_FIRST else "last"
        return word if Cue.PARTICLE in self._cues(word) else _like(word, self._name(kind))


def _like(model: str, word: str) -> str:
    return word.upper() if model.isupper() else word.lower() if model.islower() else word.title()
