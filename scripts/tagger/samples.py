"""Endless training samples: the marked texts of texts/, with other values, neighbours and letter case."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from faker import Faker
from forms import Piece, form_passage
from values import FULL_NAME_FORMS, WORD, Values

from anamnese.cases.narration import load_narrator
from anamnese.cases.patients import load_sampler
from anamnese.clinical.knowledge import Knowledge
from anamnese.deid.lexicon import load_lexicons
from anamnese.deid.spans import Label
from anamnese.deid.tagger import LABELS
from anamnese.deid.text import HIDDEN

LABEL_OF = dict(zip("PALHDTIEU", LABELS, strict=True))
MARK = re.compile(r"\{([PALHDTIEU])\|([^{}]*)\}")
BREAKS = ["\n", "\n", "\n\n", " ", " ", "; "]
IN_WORDS = (Label.PERSON, Label.LOCATION, Label.HOSPITAL, Label.ADDRESS)


class Samples:
    def __init__(self, seed: int) -> None:
        knowledge = Knowledge()
        Faker.seed(seed)
        self.random = random = Random(seed)
        self.lexicons = load_lexicons(knowledge)
        self.values = {lang: Values(knowledge, lang, random) for lang in self.lexicons}
        self.texts: dict[str, list[list[Piece]]] = defaultdict(list)
        for path in sorted((Path(__file__).parent / "texts").glob("*.txt")):
            for line in filter(None, path.read_text("utf-8").splitlines()):
                self._add(path.name[:2], line.replace("\\n", "\n").replace("\\t", "\t"))
        self.catalogue_texts: dict[str, list[str]] = {}
        sampler = load_sampler(knowledge)
        for lang in self.texts:
            narrator, keys = load_narrator(knowledge, lang), list(sampler.catalogue.presentations)
            self.catalogue_texts[lang] = [narrator.tell(sampler.draw(key, random), random).text for key in keys * 3]
            self.catalogue_texts[lang] += [f"{a.reason} {a.action}" for a in narrator.phrasebook.advice.values()]

    def _add(self, lang: str, line: str) -> None:
        parts = MARK.split(line)
        pieces: list[Piece] = [(parts[0], None)]
        for letter, value, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            pieces += [(value, LABEL_OF[letter]), (after, None)]
            self.values[lang].written[LABEL_OF[letter]].append(value)
        self.texts[lang].append(pieces)

    def __iter__(self) -> Iterator[tuple[str, list[Piece]]]:
        random = self.random
        while True:
            lang = random.choice(sorted(self.texts))
            pieces: list[Piece] = []
            for _ in range(random.choice((1, 1, 2, 3))):
                pieces += [*self._passage(lang), (random.choice(BREAKS), None)]
            pieces.pop()
            if random.random() < 0.15:  # As the text looks on a second reading.
                share = random.choice((0.5, 1))
                pieces = [(HIDDEN, None) if piece[1] and random.random() < share else piece for piece in pieces]
            recase = random.choices((str, str.lower, str.upper), (58, 36, 6))[0]
            yield lang, [(recase(text), label) for text, label in pieces]

    def _passage(self, lang: str) -> list[Piece]:
        random, values, draw = self.random, self.values[lang], self.random.random()
        if draw < 0.12:
            return [(values.jumble(), None)]
        if draw > 0.85:
            return form_passage(values)
        if draw < 0.27:
            source: list[Piece] = [(random.choice(self.catalogue_texts[lang])[:300], None)]
        else:
            source = random.choice(self.texts[lang])
        pieces = [(self._varied(values, text, label), label) for text, label in source]
        return self._with_stray_value(values, pieces) if random.random() < 0.25 else pieces

    def _varied(self, values: Values, text: str, label: Label | None) -> str:
        if label is None:
            return WORD.sub(lambda word: values.plain_word(word[0]), text)
        value = values.another(text, label) if self.random.random() < 0.9 else text
        return self.random.choices((value, value.upper(), value.lower()), (88, 7, 5))[0] if label in IN_WORDS else value

    def _with_stray_value(self, values: Values, pieces: list[Piece]) -> list[Piece]:
        """A full name or an address is one wherever it stands. Without these the tagger learns only contexts."""
        random = self.random
        index = max(range(0, len(pieces), 2), key=lambda at: len(pieces[at][0]) * random.random())
        text = pieces[index][0]
        if not (gaps := list(re.finditer(r"[,.;:]? (?=\w)|\n", text))):
            return pieces
        gap = random.choice(gaps)
        label = random.choices((Label.PERSON, Label.HOSPITAL, Label.ADDRESS), (6, 1, 1))[0]
        if label is Label.PERSON:
            value = values.name_in_form(random.choice(FULL_NAME_FORMS))
        else:
            value = values.another(random.choice(values.written[label]), label)
        before, after = random.choice(((", ", ", "), (" ", " "), (gap[0], gap[0]), (" (", ") "), ("   ", "   ")))
        inserted = [(text[: gap.start()] + before, None), (value, label), (after + text[gap.end() :], None)]
        return [*pieces[:index], *inserted, *pieces[index + 1 :]]
