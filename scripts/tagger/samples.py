"""Endless training samples: the marked texts of texts/, with other values, neighbours and letter case."""

import re
import string
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from faker import Faker

from anamnese.cases.narration import load_narrator
from anamnese.cases.patients import load_sampler
from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.deid import lexicon as bit
from anamnese.deid.cues import Cue, KnownWords
from anamnese.deid.spans import Label
from anamnese.deid.tagger import LABELS
from anamnese.deid.text import HIDDEN

Piece = tuple[str, Label | None]

LABEL_OF = dict(zip("PALHDTIEU", LABELS, strict=True))
MARK = re.compile(r"\{([PALHDTIEU])\|([^{}]*)\}")
WORD = re.compile(r"[^\W\d_]+")
LOCALES = {"fr": ["fr_FR", "fr_BE"], "nl": ["nl_NL", "nl_BE", "fr_BE"], "en": ["en_US", "en_GB", "en_IN"]}
PARTICLES = {
    "fr": ["de", "De", "Le", "du", "El", "Ben", "Da", "de la"],
    "nl": ["van", "de", "De", "Van", "van der", "van den", "Van den", "Vanden", "ter", "El", "van 't"],
    "en": ["De", "Van", "Al", "St."],
}
# f and l are a first and a last name, L the latter in capitals, i an initial, p a particle.
NAME_FORMS = {
    "f l": 30, "l": 10, "f": 7, "f L": 5, "L f": 5, "l f": 4, "l, f": 6, "L, F": 1, "F L": 2, "i. l": 6, "i l": 3,
    "f i.": 4, "f i": 2, "l i.": 1, "l i": 1, "f p l": 5, "p l": 2, "p l, f": 2, "f-f l": 3, "f l-l": 2, "f f l": 2,
    "f i. l": 1, "i.i. l": 1, "i.-i. l": 1, "i. p l": 1, "L": 1, "i.i.": 1, "i. i.": 1,
}  # fmt: skip
INITIALS_FORMS = ["ii", "ii", "iii", "i.i.", "i. i.", "i i", "i i i", "i.i.i."]


class Samples:
    def __init__(self, seed: int) -> None:
        knowledge = Knowledge()
        self.random = Random(seed)
        self.lexicons = bit.load_lexicons(knowledge)
        self.lists = {
            name: sorted(knowledge.word_list(f"names/{name}"))
            for name in ("first", "last", "usual_first", "usual_last", "towns", "cities", "drugs")
        }
        self.known = knowledge.load("names/known.yaml", KnownWords)
        self.lists["usual_first"] += self.known.first_names
        self.lists["usual_last"] += self.known.last_names
        self.rare = {
            lang: sorted(lex.lists.words[lang] - lex.lists.common[lang])
            for lang, lex in self.lexicons.items()
        }
        self.fakers = {lang: [Faker(locale) for locale in locales] for lang, locales in LOCALES.items()}
        Faker.seed(seed)
        self.texts: dict[str, list[list[Piece]]] = defaultdict(list)
        self.values: dict[tuple[str, Label], list[str]] = defaultdict(list)
        for path in sorted((Path(__file__).parent / "texts").glob("*.txt")):
            for line in filter(None, path.read_text("utf-8").splitlines()):
                self._add(path.name[:2], line.replace("\\n", "\n").replace("\\t", "\t"))
        sampler = load_sampler(knowledge)
        keys = list(sampler.catalogue.presentations)
        self.vignettes = {
            lang: [
                load_narrator(knowledge, lang).tell(sampler.draw(key, self.random), self.random).text
                for key in keys * 3
            ]
            for lang in self.texts
        }

    def _add(self, lang: str, line: str) -> None:
        parts = MARK.split(line)
        pieces: list[Piece] = [(parts[0], None)]
        for letter, value, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            pieces += [(value, LABEL_OF[letter]), (after, None)]
            self.values[lang, LABEL_OF[letter]].append(value)
        self.texts[lang].append(pieces)

    def __iter__(self) -> Iterator[tuple[str, list[Piece]]]:
        random = self.random
        while True:
            lang = random.choice(sorted(self.texts))
            pieces: list[Piece] = []
            for _ in range(random.choice((1, 1, 2, 3))):
                source = (
                    [(random.choice(self.vignettes[lang]), None)]
                    if random.random() < 0.05
                    else random.choice(self.texts[lang])
                )
                pieces += [*self._varied(lang, source), (random.choice(("\n", "\n", "\n\n", " ")), None)]
            pieces.pop()
            if random.random() < 0.15:  # As the text looks on a second reading.
                share = random.choice((0.5, 1))
                pieces = [
                    (HIDDEN, None) if label and random.random() < share else (text, label)
                    for text, label in pieces
                ]
            recase = random.choices((str, str.lower, str.upper), (62, 30, 8))[0]
            yield lang, [(recase(text), label) for text, label in pieces]

    def _varied(self, lang: str, pieces: list[Piece]) -> Iterator[Piece]:
        random = self.random
        for text, label in pieces:
            if label is None:
                yield WORD.sub(lambda word: self._plain_word(lang, word[0]), text), None
                continue
            value = self._value(lang, text, label) if random.random() < 0.85 else text
            if label in (Label.PERSON, Label.LOCATION, Label.HOSPITAL, Label.ADDRESS):
                value = random.choices((value, value.upper(), value.lower()), (88, 7, 5))[0]
            yield value, label

    def _plain_word(self, lang: str, word: str) -> str:
        """Eponyms and drugs become ones that no list has, so that their context must keep them."""
        bits, draw = self.lexicons[lang][fold(word)], self.random.random()
        if (
            bits & (bit.COMMON | bit.LETTER | bit.MONTH)
            or len(word) < 4
            or self.lexicons[lang].cues_ending_in(fold(word))
        ):
            return word
        if bits & bit.DRUG and draw < 0.6:
            drugs = self.known.drugs if draw < 0.2 else self.lists["drugs"]
            return _like(word, self._spliced(drugs) if draw > 0.35 else self.random.choice(drugs))
        if bits & bit.EPONYM and word[0].isupper() and draw < 0.55:
            return _like(word, self.random.choice(self.known.eponyms) if draw < 0.3 else self._name("last"))
        if bits & bit.WORD and not bits & bit.NAMELIKE and draw < 0.1:
            return _like(
                word, self.random.choice(self.rare[lang]) if draw < 0.07 else self._spliced(self.rare[lang])
            )
        return word

    def _spliced(self, words: list[str] | tuple[str, ...]) -> str:
        head, tail = self.random.choices(words, k=2)
        return head[: max(2, len(head) // 2)] + tail[len(tail) // 2 :]

    def _name(self, kind: str) -> str:
        draw = self.random.random()
        usual, every = self.lists[f"usual_{kind}"], self.lists[kind]
        name = (
            self.random.choice(usual)
            if draw < 0.5
            else self.random.choice(every)
            if draw < 0.75
            else self._spliced(usual)
        )
        return name.title()

    def _town(self, lang: str) -> str:
        draw = self.random.random()
        if draw < 0.15:
            return self.random.choice(self.fakers[lang]).city()
        town = (
            self._spliced(self.lists["towns"])
            if draw < 0.3
            else self.random.choice(self.lists["cities" if draw < 0.6 else "towns"])
        )
        return town.title().replace(" ", "-" if lang != "en" else " ").replace("-Sur-", "-sur-")

    def _value(self, lang: str, value: str, label: Label) -> str:
        random = self.random
        if label is Label.PERSON:
            return self._person(lang, value)
        if label is Label.LOCATION and not re.search(r"[\d,]", value):
            return self._town(lang)
        if label is Label.HOSPITAL and random.random() < 0.08:
            return random.choice(self.known.hospitals)
        if label is Label.ADDRESS and random.random() < 0.3:
            return random.choice(self.fakers[lang]).street_address().split("\n")[-1]
        if label is not Label.LOCATION and random.random() < 0.6:
            value = random.choice(self.values[lang, label])
        if label is not Label.DATE:
            value = re.sub(r"(?<=\d)\d", lambda _: random.choice(string.digits), value)
        if label is Label.ID:
            return re.sub("[A-Z]", lambda _: random.choice(string.ascii_uppercase), value)
        if label in (Label.LOCATION, Label.HOSPITAL, Label.ADDRESS):
            return WORD.sub(lambda word: self._proper_word(lang, word[0]), value)
        return value

    def _proper_word(self, lang: str, word: str) -> str:
        lexicon = self.lexicons[lang]
        cues = {cue for _, cue in lexicon.cues_ending_in(fold(word))} - {Cue.ROLE}
        if (
            cues
            or len(word) < 4
            or word[0].islower()
            or lexicon[fold(word)] & bit.FUNCTION
            or self.random.random() < 0.4
        ):
            return word
        if lexicon[fold(word)] & bit.TOWN:
            return _like(word, self._town(lang))
        return _like(
            word,
            self.random.choice(
                (self._name("last"), self._name("first"), self.random.choice(self.rare[lang]))
            ),
        )

    def _person(self, lang: str, name: str) -> str:
        random = self.random
        if len(re.sub(r"\W", "", name)) <= 3 and name.isupper():
            form = random.choice(INITIALS_FORMS if random.random() < 0.7 else ["f l", "l", "f i.", "i. l"])
        elif random.random() < 0.45:
            form = random.choices(list(NAME_FORMS), list(NAME_FORMS.values()))[0]
        else:
            return WORD.sub(lambda word: self._name_word(lang, word[0]), name)
        parts = {
            "f": lambda: self._name("first"),
            "l": lambda: self._name("last"),
            "i": lambda: random.choice(string.ascii_uppercase),
            "p": lambda: random.choice(PARTICLES[lang]),
        }
        return re.sub(
            "[flipFL]", lambda m: parts[m[0]]() if m[0].islower() else parts[m[0].lower()]().upper(), form
        )

    def _name_word(self, lang: str, word: str) -> str:
        lexicon = self.lexicons[lang]
        if len(word) == 1 and word.isupper():
            return self.random.choice(string.ascii_uppercase)
        if any(cue is Cue.PARTICLE for _, cue in lexicon.cues_ending_in(fold(word))):
            return word
        return _like(word, self._name("first" if lexicon[fold(word)] & bit.USUAL_FIRST else "last"))


def _like(model: str, word: str) -> str:
    return word.upper() if model.isupper() else word.lower() if model.islower() else word.title()
