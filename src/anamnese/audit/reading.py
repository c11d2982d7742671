"""Read any corpus into one form: a built folder, a Hub-style folder, a MedDialog-FR tree or a single table."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from anamnese.audit.files import files_of, unpacked
from anamnese.audit.shapes import EXPECTED, Shape, parts_of, shape_of, spoken, system_prompts, texts_of
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.splits import TEST, TRAIN, VALIDATION
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.table import SUFFIXES, Table
from anamnese.deid.columns import identifier_columns
from anamnese.errors import InputError

_SPLITS = {
    **dict.fromkeys(("train", "training"), TRAIN),
    **dict.fromkeys(("validation", "valid", "val", "dev"), VALIDATION),
    **dict.fromkeys(("test", "testing", "eval", "evaluation"), TEST),
}
_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+")
_SESSION = re.compile(r"_[qa]$")
_LONGEST_VALUE = 40


@dataclass(frozen=True, slots=True)
class Sample:
    file: str
    number: int
    id: str
    split: str | None
    shape: Shape
    prompt: str
    answer: str
    rejected: str
    label: str | None
    lang: str | None
    characters: int
    """What a trainer would read, the system prompt included."""
    others: tuple[str, ...]
    """The text of the remaining columns."""
    metadata: dict[str, Any]
    """Their short values, and how full their lists and objects are."""

    @property
    def config(self) -> str:
        return self.file.rpartition("/")[0]

    @property
    def texts(self) -> list[str]:
        return [text for text in (self.prompt, self.answer, self.rejected, *self.others) if text]


def read_samples(path: Path, metadata: dict[str, Any] | None, encoding: str, knowledge: Knowledge) -> list[Sample]:
    """`metadata` is that of a built folder."""
    files, root, samples = files_of(path, metadata), path if path.is_dir() else path.parent, list[Sample]()
    for file in files.built:
        with suppress(InputError):  # It was changed since the build, on which `file_hashes` fails.
            samples += _samples(read_table(file), file.relative_to(root).as_posix(), None)
    for file in files.tables:
        with unpacked(file) as plain:
            table = read_table(plain, expected=EXPECTED, encoding=encoding)
            samples += _samples(table, file.relative_to(root).as_posix(), identifier_columns(table.columns, knowledge))
    if not metadata:
        samples = _with_listed_splits(samples)
    if not (samples := [sample for sample in samples if sample.shape.prompt or sample.answer]) and not metadata:
        raise InputError(f"{path} holds no rows with text, in any of {', '.join(SUFFIXES)}.")
    return samples


def _samples(table: Table, name: str, identifying: Collection[str] | None) -> Iterator[Sample]:
    """`identifying` are the columns named as an identifier is; None for a file of our own."""
    usual = shape_of(table) or Shape("text", ())
    named = [_SPLITS[word.lower()] for word in _WORD.findall(name) if word.lower() in _SPLITS]
    own_id, split, lang = table.find("id"), table.find("split"), table.find("lang", "language")
    rest = [column for column in table.columns if column not in (*usual.columns, own_id, split)]
    for number, row in enumerate(table.rows(), 1):
        shape, prompt, answer, rejected = parts_of(row, usual)
        key, label, given = (spoken(row.get(column or "")).strip() for column in (own_id, shape.label, split))
        others = [text for text in texts_of({column: row.get(column) for column in rest}) if len(text) > 4]
        system = [text for column in table.columns for text in system_prompts(row.get(column))]
        if identifying is None:  # A text without a space is one of our codes.
            others = [text for text in others if " " in text]
        else:
            typed = (f"{c}: {row[c]}" for c in identifying if isinstance(row.get(c), int | date))
            others += [*system, *typed, *(text for text in (key, label) if " " in text or "@" in text)]
        yield Sample(
            file=name,
            number=number,
            id=key,
            split=_SPLITS.get(given.lower(), given.lower()) or (named[-1] if named else None),
            shape=shape,
            prompt=prompt,
            answer=answer,
            rejected=rejected,
            label=label or None,
            lang=spoken(row.get(lang or "")).strip().lower()[:2] or None,
            characters=len(prompt) + max(len(answer), len(rejected)) + max(map(len, system), default=0),
            others=tuple(text for text in dict.fromkeys(others) if text not in (prompt, answer)),
            metadata={column: _brief(row.get(column)) for column in rest},
        )


def _brief(value: object) -> object:
    if isinstance(value, dict | list):
        return sum(inner is not None for inner in (value.values() if isinstance(value, dict) else value))
    return (
        value if isinstance(value, int | float | None) else str(value) if len(str(value)) <= _LONGEST_VALUE else "text"
    )


def _with_listed_splits(samples: list[Sample]) -> list[Sample]:
    """MedDialog-FR keeps its splits in tables of ids, apart from the texts; there, the questions must not overlap."""
    listed = {_SESSION.sub("", s.id): s.split for s in samples if s.split and "source_file" in s.metadata}
    if not listed:
        return samples
    return [
        replace(s, split=listed.get(s.id.removesuffix("_q")) if s.shape.kind == "parallel" else None)
        for s in samples
        if "source_file" not in s.metadata
    ]
