"""A language's deid.yaml: the words that announce an identifier, or show that a word is none."""

import re
from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator

from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Entry


class Cue(StrEnum):
    """en/deid.yaml explains each."""

    TITLE = "title"
    LOOSE_TITLE = "loose_title"
    TITLE_AFTER = "title_after"
    NAMED = "named"
    SIGNED = "signed"
    ROLE = "role"
    PARTICLE = "particle"
    EPONYM_BEFORE = "eponym_before"
    EPONYM_AFTER = "eponym_after"
    STREET = "street"
    LOOSE_STREET = "loose_street"
    RESIDES = "resides"
    POSTCODE = "postcode"
    HOSPITAL = "hospital"
    KEPT_HOSPITAL = "kept_hospital"
    HOSPITAL_TAIL = "hospital_tail"
    HOSPITAL_NAME = "hospital_name"
    VISITED = "visited"
    GENERIC = "generic"
    PHONE = "phone"
    EXTENSION = "extension"
    ID = "id"
    LABEL_FILLER = "label_filler"
    MEASURE = "measure"
    UNIT = "unit"
    ON_DATE = "on_date"
    BORN = "born"
    FUNCTION = "function"


def words_of(phrase: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", fold(phrase)))


def _entries(lines: object) -> list[str]:
    lines = lines if isinstance(lines, list) else [lines]
    return [entry.strip() for line in lines for entry in str(line).split(",") if entry.strip()]


Entries = Annotated[tuple[str, ...], BeforeValidator(_entries)]
"""Comma-separated, on one line or on a list of lines."""


class DateWords(Entry):
    months: tuple[Entries, ...]
    """For each month its name, its usual abbreviation, then other spellings."""
    weekdays: Entries
    ordinals: Entries
    spelt_days: Entries
    joiners: Entries
    ranges: Entries
    dashed: bool = False
    """Speakers write 18-6 for a day and month."""
    day_first: bool | None = None
    """None where speakers write both 01/02 and 02/01."""


class DeidPack(Entry):
    locale: str
    hospital_surrogate: str
    cues: dict[Cue, Entries]
    endings: dict[Cue, Entries]
    word_endings: Entries
    interjections: Entries = ()
    dates: DateWords
    columns: dict[str, Entries]
    regions: Entries = ()


class KnownWords(Entry):
    eponyms: Entries
    drugs: Entries
    organisms: Entries
    abbreviations: Entries
    latin: Entries
    hospitals: Entries
    first_names: Entries
    last_names: Entries
