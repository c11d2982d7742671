"""Read any corpus into one form: a built folder, a Hub-style folder, a MedDialog-FR tree or a single table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from anamnese.audit.shapes import EXPECTED, Shape, shape_of, spoken, texts_of
from anamnese.corpus.files import files_under
from anamnese.corpus.hub import NOT_DATA
from anamnese.corpus.splits import TEST, TRAIN, VALIDATION
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.table import SUFFIXES, Row, Table, strings_of
from anamnese.errors import InputError

_SPLITS = {
    **dict.fromkeys(("train", "training"), TRAIN),
    **dict.fromkeys(("validation", "valid", "val", "dev"), VALIDATION),
    **dict.fromkeys(("test", "testing", "eval", "evaluation"), TEST),
}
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


def read_samples(path: Path, metadata: dict[str, Any] | None, encoding: str) -> list[Sample]:
    """`metadata` is that of a built folder, whose other files are not its data."""
    if metadata:
        names = [f"{config}/{split}.jsonl" for config, splits in metadata["counts"].items() for split in splits]
        files = [path / name for name in names if (path / name).is_file()]
    elif path.is_dir():
        files = [file for file in files_under(path) if file.suffix.lower() in SUFFIXES and file.name not in NOT_DATA]
    else:
        files = [path]
    root = path if path.is_dir() else path.parent
    samples = [
        sample
        for file in files
        for sample in _samples(
            read_table(file, expected=EXPECTED, encoding=encoding), file.relative_to(root).as_posix(), bool(metadata)
        )
    ]
    if not metadata:
        samples = _with_listed_splits(samples)
    if not (samples := [sample for sample in samples if sample.shape.prompt or sample.answer]) and not metadata:
        raise InputError(f"{path} holds no rows with text, in any of {', '.join(SUFFIXES)}.")
    return samples


def _samples(table: Table, name: str, ours: bool) -> Iterator[Sample]:
    shape = shape_of(table) or Shape("text", ())
    named = [_SPLITS[word] for word in re.findall("[a-z]+", name.lower()) if word in _SPLITS]
    own_id, split, lang = table.find("id"), table.find("split"), table.find("lang", "language")
    trained = {*shape.columns - {shape.label}, *filter(None, [table.find("prompt")])}
    rest = [column for column in table.columns if column not in (*shape.columns, own_id, split)]
    for number, row in enumerate(table.rows(), 1):
        prompt = "\n".join(filter(None, (spoken(row.get(column)) for column in shape.prompt)))
        answer, rejected = (spoken(row.get(column or ""), last=True) for column in (shape.answer, shape.rejected))
        if shape.kind == "preference" and not prompt and isinstance(chat := row.get(shape.answer or ""), list):
            prompt = spoken(chat[:-1])
        others = {text: None for text in texts_of({column: row.get(column) for column in rest}) if len(text) > 4}
        if ours:  # There, a text without a space is one of our codes.
            others = {text: None for text in others if " " in text}
        given = spoken(row.get(split or "")).strip().lower()
        yield Sample(
            file=name,
            number=number,
            id=spoken(row.get(own_id or "")),
            split=_SPLITS.get(given, given) or (named[-1] if named else None),
            shape=shape,
            prompt=prompt,
            answer=answer,
            rejected=rejected,
            label=spoken(row.get(shape.label or "")).strip() or None,
            lang=spoken(row.get(lang or "")).strip().lower()[:2] or None,
            characters=_characters(row, shape, trained, prompt, max(answer, rejected, key=len)),
            others=tuple(text for text in others if text not in (prompt, answer)),
            metadata={column: _brief(row.get(column)) for column in rest},
        )


def _characters(row: Row, shape: Shape, trained: set[str], prompt: str, answer: str) -> int:
    chats = (chat for column in trained - {shape.answer, shape.rejected} if isinstance(chat := row.get(column), list))
    system = (m.get("content") for chat in chats for m in chat if isinstance(m, dict) and m.get("role") == "system")
    return len(prompt) + len(answer) + sum(map(len, strings_of(list(system))))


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
