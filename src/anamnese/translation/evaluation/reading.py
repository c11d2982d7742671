"""Read the splits of a built corpus, of MedDialog-FR's tree, or of a folder of tables."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.tables.table import Row, Table
from anamnese.errors import InputError
from anamnese.translation.evaluation.examples import SPLITS, Example, Splits
from anamnese.translation.evaluation.label_cells import labels_in, separator_of
from anamnese.translation.evaluation.tables import IDS, Roles, as_key, columns_of, split_tables, text_in, truth_in
from anamnese.translation.meddialog_tree import is_tree, read_tree
from anamnese.translation.topics import load_topic

_CONFIRMED = "concepts_confirmed"
"""The column that marks a table as ours, even when it is read apart from its corpus."""

_Placed = list[tuple[str, Example]]


def read_labelled(path: Path, roles: Roles, topic: str | None, knowledge: Knowledge, encoding: str) -> Splits:
    """Of our own corpus, only the post-editing sample of a topic that has a scheme."""
    if _is_tree(path):
        placed, columns = list(_of_tree(path, encoding, labelled_only=True)), {}
    else:
        tables = split_tables(path, roles, encoding)
        named = {split: columns_of(table, roles) for split, table in tables.items()}
        separator = separator_of(row.get(named[s]["label"]) for s, table in tables.items() for row in table.rows())
        placed, columns = [], next(iter(named.values()))
        for split, table in tables.items():
            for number, row in enumerate(table.rows(), 1):
                example = _example(table, row, named[split]["text"], number)
                if topic in (None, example.topic) and _is_labelled(table, row, number, example.topic, knowledge):
                    labels = labels_in(row.get(named[split]["label"]), separator, f"{table.path}, row {number}")
                    placed.append((split, replace(example, labels=labels)))
    splits = _splits(path, placed, columns, topic, lambda example: bool(example.text))
    if not splits.validation and not splits.test:
        raise InputError(
            f"{path} has no test or validation row with a text and labels. Add a test table, or build from more "
            "sessions: in a corpus, only the sample of a topic with a label scheme has labels."
        )
    return splits


def read_answered(path: Path, roles: Roles, topic: str | None, encoding: str) -> Splits:
    if _is_tree(path):
        placed, columns = list(_of_tree(path, encoding, labelled_only=False)), {}
    else:
        tables = split_tables(path, roles, encoding)
        named = {split: columns_of(table, roles) for split, table in tables.items()}
        placed, columns = [], next(iter(named.values()))
        for split, table in tables.items():
            for number, row in enumerate(table.rows(), 1):
                example = _example(table, row, named[split]["question"], number)
                placed.append((split, replace(example, answer=text_in(table, row, named[split]["answer"], number))))
    return _splits(path, placed, columns, topic, lambda example: bool(example.text and example.answer))


def _is_tree(path: Path) -> bool:
    if not path.is_dir():
        fault = "this is a file. Give the folder that holds the splits." if path.exists() else "no such folder."
        raise InputError(f"{path}: {fault}")
    return is_tree(path)


def _of_tree(path: Path, encoding: str, labelled_only: bool) -> Iterator[tuple[str, Example]]:
    for session in read_tree(path, encoding):
        if session.split and not (labelled_only and session.concepts is None):
            example = Example(
                session.id,
                session.question.strip(),
                session.answer.strip(),
                frozenset(session.concepts or ()),
                session.topic,
                session.concepts_confirmed,
                session.post_edited,
            )
            yield session.split, example


def _example(table: Table, row: Row, column: str, number: int) -> Example:
    return Example(
        id=as_key(table.stripped(row, table.find(*IDS), number)) or str(number),
        text=text_in(table, row, column, number),
        topic=table.stripped(row, table.find("topic"), number) if table.find(_CONFIRMED) else None,
        confirmed=truth_in(table, row, _CONFIRMED, number) is not False,
        post_edited=truth_in(table, row, "post_edited", number),
    )


def _is_labelled(table: Table, row: Row, number: int, topic: str | None, knowledge: Knowledge) -> bool:
    if not topic:
        return True
    entry = load_topic(topic, knowledge)
    return bool(entry and entry.scheme) and truth_in(table, row, "sampled", number) is not False


def _splits(
    path: Path, placed: _Placed, columns: dict[str, str], topic: str | None, is_whole: Callable[[Example], bool]
) -> Splits:
    chosen = [(split, example) for split, example in placed if topic in (None, example.topic)]
    if topic and not chosen:
        raise InputError(f"{path} has no row to use of the topic {topic!r}. Leave --topic out, or name another.")
    train, validation, test = ([e for split, e in chosen if split == name and is_whole(e)] for name in SPLITS)
    return Splits(path, train, validation, test, columns, empty_rows=sum(not is_whole(e) for _, e in chosen))
