"""MedDialog-FR's folder tree, read and written. Its .csv files are tab-separated."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from anamnese.corpus.splits import TEST, TRAIN, VALIDATION
from anamnese.corpus.tables.reading import read_document, read_table
from anamnese.corpus.tables.writing import write_table
from anamnese.errors import InputError
from anamnese.translation.pairs import Pair

_SPLITS = {"train": TRAIN, "dev": VALIDATION, "test": TEST}
_FOLDER = re.compile(r"MedDialog-([a-z]{2})-(\w+)", re.I)
SIDE = re.compile(r"_[qa]$")
_MACHINE, _EDITED, _LABELS, _RESPONSES = (
    "machine_translation",
    "post-editing",
    "multilabel_annotation",
    "response_generation",
)
_UNCONFIRMED = f"{_LABELS}/unconfirmed.txt"
"""Our one addition: without it, suggestions would be read back as people's labels."""


@dataclass(frozen=True)
class TreeSession:
    id: str
    topic: str
    question_source: str
    answer_source: str
    question_machine: str
    answer_machine: str
    question: str
    answer: str
    post_edited: bool
    concepts: list[str] | None
    split: str | None
    concepts_confirmed: bool
    sampled: bool = False
    lang: str = "fr"


def is_tree(path: Path) -> bool:
    return bool(_branches(path))


def _branches(path: Path) -> list[Path]:
    candidates = [path.resolve(), *sorted(path.iterdir())] if path.is_dir() else []
    return [folder for folder in candidates if _FOLDER.fullmatch(folder.name) and (folder / _MACHINE).is_dir()]


def read_tree(path: Path, encoding: str = "utf-8") -> list[TreeSession]:
    """A side that the tree lacks is empty."""
    return [session for branch in _branches(path) for session in _read_branch(branch, encoding)]


def _read_branch(branch: Path, encoding: str) -> Iterator[TreeSession]:
    lang, topic = (part.lower() for part in branch.name.split("-", 2)[1:])

    def cells(folder: str, *columns: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for file in sorted((branch / folder).glob("*.csv")):
            table = read_table(file, expected=["id"], encoding=encoding)
            if missing := [name for name in ("id", *columns) if not table.find(name)]:
                raise InputError(f"{file}: no column {missing[0]!r}. Its columns are {table.listed()}.")
            named = [table.find(name) for name in ("id", *columns)]
            for number, row in enumerate(table.rows(), 1):
                key, *values = (table.stripped(row, column, number) for column in named)
                if found.setdefault(key, values) != values:
                    raise InputError(f"{file}, row {number}: an earlier row has the id {key!r}. Keep one.")
        return found

    machine, edited = cells(_MACHINE, "en", lang), cells(_EDITED, "post-edited")
    labelled = {SIDE.sub("", key): values for key, values in cells(_LABELS, "labels", "split").items()}
    splits = {SIDE.sub("", key): values[-1] for key, values in (cells(_RESPONSES, "split") | labelled).items()}
    unconfirmed = set(read_document(branch / _UNCONFIRMED).split()) if (branch / _UNCONFIRMED).exists() else set()
    for session in dict.fromkeys(SIDE.sub("", key) for key in machine):
        keys = f"{session}_q", f"{session}_a"
        (question_source, question), (answer_source, answer) = (machine.get(key, ["", ""]) for key in keys)
        edits = [edited.get(key, [""])[0] for key in keys]
        yield TreeSession(
            *(
                session,
                topic,
                question_source,
                answer_source,
                question,
                answer,
                edits[0] or question,
                edits[1] or answer,
            ),
            post_edited=all(edits),
            concepts=_labels(labelled[session][0], branch, session) if session in labelled else None,
            split=_split(splits[session], branch, session) if session in splits else None,
            concepts_confirmed=session in labelled and keys[0] not in unconfirmed,
            sampled=session in labelled or any(key in edited for key in keys),
            lang=lang,
        )


def _labels(cell: str, branch: Path, session: str) -> list[str]:
    try:
        labels = ast.literal_eval(cell or "[]")
    except (ValueError, SyntaxError, RecursionError, MemoryError, TypeError):
        labels = None
    if not isinstance(labels, list) or not all(isinstance(label, str) for label in labels):
        raise InputError(f"{branch / _LABELS}: the labels of {session} are not a list such as ['C0227791'].")
    return labels


def _split(cell: str, branch: Path, session: str) -> str:
    if cell.lower() not in _SPLITS:
        raise InputError(f"{branch}: the split of {session} is not one of {', '.join(_SPLITS)}.")
    return _SPLITS[cell.lower()]


def write_tree(
    folder: Path, splits: Mapping[str, Sequence[Pair]], lang: str, codes: Mapping[str, Mapping[str, str]]
) -> None:
    """`codes` has, for each topic with a scheme, what its labels are written as."""
    name_of = {ours: theirs for theirs, ours in _SPLITS.items()}
    placed = sorted(
        ((pair, name_of[split]) for split, pairs in splits.items() for pair in pairs), key=lambda p: p[0].id
    )
    for topic in sorted({pair.topic for pair, _ in placed}):
        members = [(pair, split) for pair, split in placed if pair.topic == topic]
        _write_branch(folder / f"MedDialog-{lang.upper()}-{topic}", members, lang, codes.get(topic))


def _write_branch(branch: Path, members: list[tuple[Pair, str]], lang: str, codes: Mapping[str, str] | None) -> None:
    def write(name: str, columns: list[str], rows: Sequence[tuple[object, ...]]) -> None:
        write_table(branch / name, columns, (dict(zip(columns, row, strict=True)) for row in rows), kind="tsv")

    machine, edited = (f"{part}/{branch.name.lower()}_{part}.csv" for part in (_MACHINE, _EDITED))
    sides = [(pair, f"{pair.id}_{name[0]}", side) for pair, _ in members for name, side in pair.sides()]
    write(machine, ["id", "en", lang], [(key, side.source, side.machine) for _, key, side in sides])
    to_edit = [(key, side.machine, side.edited) for pair, key, side in sides if pair.sampled or side.edited]
    write(edited, ["id", "machine_translation", "post-edited"], to_edit)
    if codes is None:
        return
    file_of = {pair.id: f"../{edited if pair.post_edited else machine}" for pair, _ in members}
    sample = [(pair, split) for pair, split in members if pair.sampled]
    write(
        f"{_LABELS}/dataset_multilabel_meddialog_22labels.csv",
        ["id", "source_file", "labels", "split"],
        [(f"{p.id}_q", file_of[p.id], repr([codes.get(c, c) for c in p.concepts]), split) for p, split in sample],
    )
    write(
        f"{_RESPONSES}/dataset_response_generation_meddialog.csv",
        ["id", "split", "source_file"],
        [(pair.id, split, file_of[pair.id]) for pair, split in members],
    )
    if automatic := "".join(f"{pair.id}_q\n" for pair, _ in sample if not pair.concepts_confirmed):
        (branch / _UNCONFIRMED).write_bytes(automatic.encode())
