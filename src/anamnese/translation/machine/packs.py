"""What translation knows of languages: en/forum.yaml for the source, and translating.yaml for each target."""

import re
from functools import cache
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.clinical.pack import Pattern, Patterns, compiles
from anamnese.errors import InputError

Rewrites = dict[Annotated[str, AfterValidator(compiles)], str]
"""Regular expressions over text as it is written, each with its replacement."""


class Forum(Entry):
    titles: Patterns
    abbreviations: Patterns
    openers: Patterns
    joiners: Patterns
    conditions: Patterns
    clinging: Patterns
    questions: Patterns
    verb: Pattern
    heads: Patterns
    doses: Pattern
    plurals: Rewrites
    shorthand: dict[str, str]
    rewrites: Rewrites


class Determiner(Entry):
    forms: tuple[str, ...]
    english: tuple[str, ...] = ()


class Target(Entry):
    name: str
    codes: tuple[str, ...] = ()
    model: str
    instruction: str
    glossary_instruction: str
    genders: Annotated[tuple[str, ...], Field(min_length=1)]
    determiners: dict[str, Determiner] = {}
    adjectives: tuple[tuple[str, ...], ...] = ()
    elisions: dict[str, str] = {}
    elides: Pattern | None = None
    needs_article: tuple[str, ...] = ()
    needs_definite_article: tuple[str, ...] = ()
    needs_subject_article: tuple[str, ...] = ()
    plurals: Rewrites = {}
    links: tuple[str, ...] = ()
    lost_letters: Rewrites = {}
    corrections: Rewrites = {}
    before_placeholders: Rewrites = {}

    @model_validator(mode="after")
    def _forms_are_complete(self) -> Self:
        for forms in (*(determiner.forms for determiner in self.determiners.values()), *self.adjectives):
            if len(forms) != 2 * len(self.genders):
                raise ValueError(f"{', '.join(forms)}: give the singular of each gender, then the plural of each")
        return self


@cache
def load_forum(knowledge: Knowledge) -> Forum:
    return knowledge.load("en/forum.yaml", Forum)


@cache
def load_target(knowledge: Knowledge, lang: str) -> Target:
    targets = [code for code in knowledge.languages if "translating" in knowledge.names_in(code)]
    if lang not in targets:
        raise InputError(f"Cannot translate English into {lang!r}. Choose --to from {', '.join(targets)}.")
    return knowledge.load(f"{lang}/translating.yaml", Target)


def inflected(word: str, rules: Rewrites) -> str:
    """A word changed by the first rule that fits it."""
    return next((re.sub(ending, new, word, count=1) for ending, new in rules.items() if re.search(ending, word)), word)
