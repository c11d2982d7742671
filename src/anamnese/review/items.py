"""What there is to review in a corpus. An item's key is a hash of what the reviewer sees."""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from anamnese.corpus.stored import Data, rows_in
from anamnese.corpus.tables.table import Row
from anamnese.translation.configs import NEEDS_REVIEW, QA
from anamnese.translation.pairs import SIDES

Task = Literal["post-edit", "label", "rate", "triage", "deid"]

_VIGNETTES_A_LANGUAGE = 2
_KEY_DIGITS = 20


@dataclass(frozen=True, slots=True)
class Item:
    task: Task
    key: str
    """It starts with the task, so that no spreadsheet takes it for a number."""
    id: str
    content: dict[str, Any]
    row: Row
    """Never shown: it has our level, and the generator."""

    @property
    def draw(self) -> float:
        """Uniform in [0, 1), and the same on every machine."""
        return int(self.key[-8:], 16) / 16**8


def items_of(task: Task, data: Data) -> list[Item]:
    """Items with the same content are one."""
    items: dict[str, Item] = {}
    for item_id, content, row, hashed in _MAKERS[task](data):
        digest = hashlib.sha256(json.dumps([task, hashed]).encode()).hexdigest()[:_KEY_DIGITS]
        items.setdefault(f"{task}-{digest}", Item(task, f"{task}-{digest}", item_id, content, row))
    return list(items.values())


def key_of_row(task: Task, config: str, row: Row) -> str:
    """For the tasks whose item is one row."""
    return items_of(task, {config: {"": [row]}})[0].key


_Made = Iterator[tuple[str, dict[str, Any], Row, object]]
"""An id, the content to show, the row, and what a review of it is tied to."""


def _post_edits(data: Data) -> _Made:
    for row in rows_in(data, QA, NEEDS_REVIEW):
        texts = {f"{side}_{version}": row[f"{side}_{version}"] for side in SIDES for version in ("source", "machine")}
        yield row["id"], texts | {side: row[side] for side in SIDES}, row, [row["lang"], texts]


def _labels(data: Data) -> _Made:
    """The labels are the question's, in any translation."""
    for row in rows_in(data, QA, NEEDS_REVIEW):
        content = {name: row[name] for name in ("question_source", "question", "topic", "concepts")}
        yield row["id"], content, row, [row["topic"], row["question_source"]]


def _ratings(data: Data) -> _Made:
    for row in rows_in(data, "dialogues"):
        turns = _merged(row["turns"])
        yield row["id"], {"turns": turns}, row, turns


def _merged(turns: list[Row]) -> list[dict[str, str]]:
    """How a generator cuts its turns into acts would give it away."""
    runs = groupby(turns, key=lambda turn: turn["speaker"])
    return [{"speaker": speaker, "text": " ".join(turn["text"] for turn in run)} for speaker, run in runs]


def _cases(data: Data) -> _Made:
    groups: dict[str, list[Row]] = {}
    for row in sorted(rows_in(data, "sft"), key=lambda row: (row["lang"], row["id"])):
        groups.setdefault(row["presentation_id"] or row["id"], []).append(row)
    for name, rows in groups.items():
        shown = (row for _, run in groupby(rows, lambda row: row["lang"]) for row in list(run)[:_VIGNETTES_A_LANGUAGE])
        cases = [{"lang": row["lang"], "text": row["description"]} for row in shown]
        yield name, {"cases": cases, "mined": not rows[0]["presentation_id"]}, rows[0], [cases, rows[0]["level"]]


def _masked_texts(data: Data) -> _Made:
    def made(row: Row, texts: list[str]) -> tuple[str, dict[str, Any], Row, object]:
        texts = list(dict.fromkeys(texts))
        return row["id"], {"texts": texts}, row, texts

    for row in rows_in(data, QA, NEEDS_REVIEW):
        yield made(row, [row[f"{side}{version}"] for side in SIDES for version in ("_source", "_machine", "")])
    for row in rows_in(data, "dialogues"):
        yield made(row, ["\n".join(turn["text"] for turn in _merged(row["turns"]))])
    for row in rows_in(data, "sft"):
        yield made(row, [row["description"]])


_MAKERS: dict[Task, Callable[[Data], _Made]] = {
    "post-edit": _post_edits,
    "label": _labels,
    "rate": _ratings,
    "triage": _cases,
    "deid": _masked_texts,
}
TASKS = tuple(_MAKERS)
