"""The reader's part of a language pack: terms.yaml and reader.yaml."""

import re
from functools import cache
from typing import Annotated

from pydantic import AfterValidator, Field

from anamnese.clinical.concepts import load_concepts
from anamnese.clinical.context import Cue
from anamnese.clinical.facts import TimeUnit, VitalName
from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Entry, Knowledge


def compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"invalid regular expression {pattern!r}: {error}") from None
    return pattern


def _unaccented(pattern: str) -> str:
    return pattern if pattern.isascii() else "".join(c if c.isascii() else fold(c) for c in pattern)


Pattern = Annotated[str, AfterValidator(compiles), AfterValidator(_unaccented)]
"""A regular expression over folded text: lower case, no accents."""
Patterns = Annotated[tuple[Pattern, ...], Field(min_length=1)]


def any_of(patterns: tuple[str, ...]) -> str:
    return f"(?:{'|'.join(patterns)})"


class Term(Entry):
    name: str
    terms: tuple[str, ...]
    denials: tuple[str, ...] = ()


class Terms(Entry):
    classes: dict[str, tuple[str, ...]] = {}
    ignore: tuple[str, ...] = ()
    concepts: dict[str, Term]


class VitalWords(Entry):
    labels: dict[VitalName, Patterns]
    links: Patterns
    units: dict[VitalName, Patterns]
    over: Patterns
    out_of: Patterns
    pain_words: Patterns
    not_the_patients: Patterns


class TimeWords(Entry):
    units: dict[TimeUnit, Patterns]
    numbers: dict[str, float]
    thousands_mark: str = " "
    """Beside the space, which every language may use."""
    number_joiners: Patterns
    articles: tuple[str, ...] = ()
    and_a_half: Patterns
    duration_before: Patterns
    duration_after: Patterns
    clock_before: Patterns
    age_before: Patterns
    age_after: Patterns
    former_age_before: Patterns
    bare_ages: Patterns
    implied_ages: dict[Pattern, float]


class Grammar(Entry):
    classes: dict[str, tuple[str, ...]] = {}
    abbreviations: Patterns
    negations: Patterns
    cues: dict[Cue, tuple[str, ...]]
    vitals: VitalWords
    time: TimeWords
    dose_units: dict[str, Patterns]


@cache
def load_terms(knowledge: Knowledge, lang: str) -> Terms:
    name = f"{lang}/terms.yaml"
    terms = knowledge.load(name, Terms)
    load_concepts(knowledge).require(terms.concepts, knowledge.where(name))
    return terms


@cache
def load_grammar(knowledge: Knowledge, lang: str) -> Grammar:
    return knowledge.load(f"{lang}/reader.yaml", Grammar)
