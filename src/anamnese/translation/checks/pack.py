"""The checks' part of the knowledge: each language's checks.yaml, and equivalents.yaml."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Annotated

from pydantic import Field

from anamnese.clinical.facts import DAYS_IN, TimeUnit
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.clinical.pack import Pattern, Patterns, any_of

SOURCE_LANGUAGE = "en"
Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class FigureWords(Entry):
    thousands: Annotated[str, Field(pattern="^[ ,.]$")]
    scales: Annotated[dict[str, Positive], Field(min_length=1)]
    scale_joiners: Patterns
    unsure: frozenset[str]
    unsure_phrases: tuple[Pattern, ...] = ()
    loose: dict[Pattern, tuple[float, ...]]
    dispensable: Patterns
    ordinal_endings: Patterns
    ranges: Patterns
    fillers: Patterns
    units: dict[str, Patterns]
    per: Patterns
    every: Patterns
    intervals: dict[TimeUnit, Patterns] = {}
    rates: dict[TimeUnit, Patterns]
    phrases: dict[Pattern, Annotated[str, Field(pattern=r"^\d+(\.\d+)?( \S+)?$")]]
    morning: Patterns
    afternoon: Patterns


class NegationWords(Entry):
    ignored: Patterns
    firm: Patterns
    idioms: Patterns
    loose: Patterns
    hints: Patterns
    prefixed: Patterns
    continuing: Patterns
    prefixes: Patterns
    suffixes: tuple[Pattern, ...] = ()
    implied: Patterns
    affirming: Patterns
    lessening: Patterns
    renderings: dict[Pattern, Pattern] = {}
    paraphrases: dict[Pattern, Pattern] = {}


class SideWords(Entry):
    left: Patterns
    right: Patterns
    firm_before: Patterns
    firm_after: tuple[Pattern, ...] = ()


class DrugWords(Entry):
    endings: Patterns
    ignored: Patterns


class CheckWords(Entry):
    length: Positive
    figures: FigureWords
    negation: NegationWords
    opposites: dict[str, tuple[Pattern, Pattern]] = {}
    sides: SideWords
    drugs: DrugWords


class Unit(Entry):
    dimension: str
    size: Positive
    zero: float = 0
    rounded: bool = False
    dose: bool = False


class Equivalents(Entry):
    units: dict[str, Unit]
    symbols: dict[str, Patterns]
    spellings: dict[Pattern, str]
    drugs: dict[str, tuple[str, ...]]


@cache
def load_check_words(knowledge: Knowledge, lang: str) -> CheckWords:
    return knowledge.load(f"{lang}/checks.yaml", CheckWords)


@cache
def load_equivalents(knowledge: Knowledge) -> Equivalents:
    return knowledge.load("equivalents.yaml", Equivalents)


@cache
def load_units(knowledge: Knowledge) -> dict[str, Unit]:
    time = {str(name): Unit(dimension="time", size=days) for name, days in DAYS_IN.items()}
    return time | load_equivalents(knowledge).units


def whole_words(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){any_of(tuple(patterns))}(?!\w)")
