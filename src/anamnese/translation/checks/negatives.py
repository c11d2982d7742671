"""The words of one text that negate, outright ("not") or by their sense ("lack", "irregular")."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.pack import any_of, load_grammar
from anamnese.translation.checks.pack import SOURCE_LANGUAGE, load_check_words
from anamnese.translation.checks.text import Mark, Text

SCOPE = 120
"""How far a negation reaches along a list, in characters."""
_BEFORE, _AFTER = 45, 90
COGNATE = 5


@dataclass(frozen=True, slots=True, eq=False)
class Negative(Mark):
    kind: str
    """Its key in checks.yaml, or "shared" for a prefixed word that the other text has too."""


@cache
def _patterns(knowledge: Knowledge, lang: str) -> tuple[re.Pattern[str], dict[str, re.Pattern[str]]]:
    words = load_check_words(knowledge, lang).negation
    kinds = {
        "ignored": words.ignored,
        "continuing": words.continuing,
        "idioms": words.idioms,
        "firm": (*words.firm, *load_grammar(knowledge, lang).negations),
        "loose": words.loose,
        "hints": words.hints,
        "prefixed": (rf"{any_of(words.prefixed)}(?P<rest>\w{{4,}})",),
    }
    each = {kind: re.compile(rf"{any_of(patterns)}(?!\w)") for kind, patterns in kinds.items()}
    return re.compile(rf"(?<!\w)(?=\S){any_of(tuple(pattern.pattern for pattern in each.values()))}"), each


def negatives(text: Text, other: Text, project: Callable[[int], float]) -> list[Negative]:
    """The longest reading wins, so that "sans doute" is not "sans"."""
    start_of_any, each = _patterns(text.knowledge, text.lang)
    found: list[Negative] = []
    position, last_firm = 0, -SCOPE
    while first := start_of_any.search(text.folded, position):
        start = first.start()
        options = ((kind, match) for kind, pattern in each.items() if (match := pattern.match(text.folded, start)))
        kind, match = max(options, key=lambda option: option[1].end())
        position = max(match.end(), start + 1)
        if kind == "firm" and is_reworded("renderings", text, start, other, project(start)):
            continue
        if kind == "firm":
            last_firm = start
        elif kind == "continuing":
            if start - last_firm >= SCOPE or text.sentence_at(last_firm) != text.sentence_at(start):
                continue
        elif kind == "prefixed":
            if match["rest"] not in text.knowledge.word_list(f"{text.lang}/words"):
                continue
            there = project(start)
            if any(w.startswith(match[0][:COGNATE]) for w in other.words_between(there - SCOPE, there + SCOPE)):
                kind = "shared"
        if kind != "ignored":
            found.append(Negative(start, position, kind == "firm", kind))
    return found


@cache
def _wordings(knowledge: Knowledge, lang: str, key: str) -> list[tuple[re.Pattern[str], ...]]:
    pairs = getattr(load_check_words(knowledge, lang).negation, key).items()
    return [tuple(re.compile(rf"(?<!\w)(?:{pattern})") for pattern in pair) for pair in pairs]


def is_reworded(key: str, text: Text, start: int, other: Text, there: float) -> bool:
    """Whether the table `key` of checks.yaml relates the negation at `start` to what the other text says there."""
    own = text.lang != SOURCE_LANGUAGE
    opposite = other.folded[max(0, int(there) - _BEFORE) : int(there) + _AFTER]
    return any(
        pair[own].match(text.folded, start) and pair[not own].search(opposite)
        for pair in _wordings(text.knowledge, text.lang if own else other.lang, key)
    )
