"""Mask one row or document: the unit of work that a process is given."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from anamnese.deid.cues import words_of
from anamnese.deid.detection import PLACEHOLDER
from anamnese.deid.masking import Masker
from anamnese.deid.residue import residue_in
from anamnese.deid.spans import Label, Span

_MOST_WORDS_IN_FIELD = {Label.PERSON: 6, Label.ADDRESS: 15}


@dataclass(frozen=True, slots=True)
class Record:
    number: int
    id: str
    cells: dict[str, Any]
    """Text, or lists and objects that hold text."""
    lang: str | None = None
    known_names: tuple[str, ...] = ()
    fields: dict[str, Label] = field(default_factory=dict)
    """The cells whose column name says that they are an identifier."""
    shift_days: int | None = None


@dataclass(frozen=True, slots=True)
class MaskedRecord:
    id: str
    cells: dict[str, Any]
    spans: list[dict[str, Any]]
    residue: Counter[str]


def mask_record(masker: Masker, record: Record) -> MaskedRecord:
    places = [place for column, value in record.cells.items() for place in strings_in(value, column)]
    texts = [text for _, text in places]
    given = [_whole_field(text, record.fields.get(column)) for column, text in places]
    names = [text for text, spans in zip(texts, given, strict=True) if spans and spans[0].label is Label.PERSON]
    masked = masker.mask(
        texts,
        record.lang,
        known_names=[*record.known_names, *names],
        given=given,
        shift_days=record.shift_days,
        record=record.number,
    )
    results = iter(result.text for result in masked)
    # A surrogate looks like an identifier, so the check reads what lies between the spans.
    remaining = (_without(text, result.spans) for text, result in zip(texts, masked, strict=True))
    return MaskedRecord(
        record.id,
        {column: _with_strings(value, results) for column, value in record.cells.items()},
        [
            {"column": column, "start": span.start, "end": span.end, "label": span.label.value}
            for (column, _), result in zip(places, masked, strict=True)
            for span in result.spans
        ],
        residue_in("\n".join(remaining)),
    )


def strings_in(value: object, path: str) -> Iterator[tuple[str, str]]:
    """Each string, with a path such as `messages[0].content`."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from strings_in(item, f"{path}[{index}]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from strings_in(item, f"{path}.{key}")


def is_field(text: str, label: Label) -> bool:
    """A column named "patient" may hold a name, or all that the patient said."""
    words = words_of(text)
    return 0 < len(words) <= _MOST_WORDS_IN_FIELD.get(label, 8) and "?" not in text and not PLACEHOLDER.search(text)


def _with_strings(value: object, strings: Iterator[str]) -> object:
    if isinstance(value, list):
        return [_with_strings(item, strings) for item in value]
    if isinstance(value, dict):
        return {key: _with_strings(item, strings) for key, item in value.items()}
    return next(strings) if isinstance(value, str) else value


def _whole_field(text: str, label: Label | None) -> list[Span]:
    if label is None or not is_field(text, label):
        return []
    return [Span(len(text) - len(text.lstrip()), len(text.rstrip()), label)]


def _without(text: str, spans: tuple[Span, ...]) -> str:
    starts, ends = [0, *(span.end for span in spans)], [*(span.start for span in spans), len(text)]
    return "#".join(text[start:end] for start, end in zip(starts, ends, strict=True))
