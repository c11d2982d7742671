"""What the measures look for in a language: `LANG/conversation.yaml`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, PositiveFloat

from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.dialogue.transcripts.speakers import Labels

Trait = Literal["hesitations", "restarts", "markers", "unevenness"]
_Band = tuple[PositiveFloat, PositiveFloat]


def _keyword(text: str) -> str:
    if not re.fullmatch(r"\*?\w[\w'-]*\*?", text):
        raise ValueError(f"{text!r} is not one word, with at most a * at either end")
    return fold(text)


def _pattern(text: str) -> str:
    try:
        re.compile(f"x|(?:{text})")
    except re.error as error:
        raise ValueError(f"{text!r} is not a regular expression: {error}") from None
    return text


_Keywords = list[Annotated[str, AfterValidator(_keyword)]]
_Patterns = list[Annotated[str, AfterValidator(_pattern)]]
_Words = list[Annotated[str, AfterValidator(fold)]]


class _Lexicons(Entry):
    doctor: _Keywords
    patient: _Keywords


class _File(Entry):
    speakers: Labels
    fillers: _Words
    markers: _Words
    joins_previous: _Words
    joins_next: _Words
    compounds: _Words
    greetings: _Patterns
    farewells: _Patterns
    greetings_or_farewells: _Patterns
    lexicons: _Lexicons
    topics: dict[str, _Keywords] = Field(min_length=1)


class _Bands(Entry):
    hesitations: _Band
    restarts: _Band
    markers: _Band
    unevenness: _Band


@dataclass(frozen=True)
class Conversation:
    lang: str
    fillers: frozenset[str]
    markers: frozenset[str]
    """Of one word or two."""
    joins_previous: frozenset[str]
    joins_next: frozenset[str]
    compounds: frozenset[tuple[str, ...]]
    formulas: re.Pattern[str]
    """On folded text. The group that matches is `farewell`, `greeting` or `either`."""
    bands: dict[Trait, tuple[float, float]]
    """Where real speech lies on each trait of spokenness, in any language."""
    topics: tuple[str, ...]
    lists_of: Callable[[str], tuple[tuple[str, str], ...]]
    """The lists that hold a word, such as ("lexicon", "doctor") and ("topic", "medication")."""


@cache
def load_conversation(knowledge: Knowledge, lang: str) -> Conversation:
    file = knowledge.load(f"{lang}/conversation.yaml", _File)
    bands = knowledge.load("spokenness.yaml", _Bands)
    lists = {("lexicon", role): _any_keyword(keywords) for role, keywords in file.lexicons}
    lists |= {("topic", topic): _any_keyword(keywords) for topic, keywords in file.topics.items()}

    @lru_cache(maxsize=100_000)
    def lists_of(word: str) -> tuple[tuple[str, str], ...]:
        folded = fold(word)
        forms = {folded, *re.split("['-]", folded)}
        return tuple(name for name, pattern in lists.items() if any(map(pattern.fullmatch, forms)))

    groups = {"farewell": file.farewells, "greeting": file.greetings, "either": file.greetings_or_farewells}
    formulas = "|".join(f"(?P<{name}>{'|'.join(patterns) or '(?!)'})" for name, patterns in groups.items())
    return Conversation(
        lang=lang,
        fillers=frozenset(file.fillers),
        markers=frozenset(file.markers),
        joins_previous=frozenset(file.joins_previous),
        joins_next=frozenset(file.joins_next),
        compounds=frozenset(tuple(compound.split()) for compound in file.compounds),
        formulas=re.compile(rf"(?<![\w-])(?=\w)(?:{formulas})(?!\w)", re.MULTILINE),
        bands={trait: getattr(bands, trait) for trait in get_args(Trait)},
        topics=tuple(file.topics),
        lists_of=lists_of,
    )


def _any_keyword(keywords: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(re.escape(keyword).replace(r"\*", ".*") for keyword in keywords) or "(?!)")
