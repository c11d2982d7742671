"""`anamnese review import`: take the answers of a spreadsheet, all or none."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unicodedata import normalize

from anamnese.clinical.folding import fold
from anamnese.corpus.files import StrPath
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.table import Row, Table
from anamnese.errors import InputError
from anamnese.review.answers import COMMENT, CRITERIA, Answer, BadAnswer, checked_answer, checked_name
from anamnese.review.doubts import doubts_about
from anamnese.review.items import Item
from anamnese.review.sheets.exporting import FORMULA_SIGNS
from anamnese.review.sheets.layout import APPROVED, COLUMNS, KEY, TEXTS, TO_FILL, shown
from anamnese.review.shelf import Shelf, open_shelf
from anamnese.review.wording import Wording, load_wordings
from anamnese.translation.pairs import SIDES

_MOST_FAULTS = 20


@dataclass(frozen=True)
class Imported:
    saved: int
    unchanged: int
    """As this reviewer had already answered."""
    blank: int
    doubts: list[str]
    """Where a post-edit, though saved, seems to change a figure or a negation that the machine had right."""


def import_review(
    folders: StrPath | Iterable[StrPath],
    sheet: StrPath,
    *,
    reviewer: str,
    encoding: str = "utf-8",
    store: StrPath | None = None,
    knowledge: StrPath | None = None,
) -> Imported:
    """Save a reviewer's answers from a sheet that `export_review` wrote. One bad cell, and none is saved."""
    name, table = checked_name(reviewer), read_table(Path(sheet), expected=[KEY], encoding=encoding)
    if not table.find(KEY):
        raise InputError(f"{sheet}: no column {KEY!r}. Import a sheet that `review export` wrote, with that column.")
    with open_shelf(folders, knowledge, store) as shelf:
        answers: dict[str, tuple[Item, Answer]] = {}
        faults, doubts, blank = [], [], 0
        for row, place in zip(table.rows(), table.places(), strict=False):
            try:
                if (answered := _read_row(_Cells(table, row, load_wordings(shelf.knowledge)), shelf)) is None:
                    blank += 1
                elif answers.setdefault(answered[0].key, answered)[1] != answered[1]:
                    raise BadAnswer(KEY, "an earlier row answers this item otherwise. Delete one of the two")
                elif found := doubts_about(*answered, shelf.knowledge):
                    doubts.append(f"{place}: {'; '.join(found)}")
            except BadAnswer as fault:
                faults.append(f"{place}, column {fault.field!r}: {fault.why}.")
        if faults:
            more = [f"and {len(faults) - _MOST_FAULTS} more."] * (len(faults) > _MOST_FAULTS)
            raise InputError("\n  ".join([f"{sheet}: nothing was imported.", *faults[:_MOST_FAULTS], *more]))
        if not answers:
            raise InputError(f"{sheet} has no answer in any of its {blank} rows. Was it saved?")
        saved = sum(
            own.save(name, [(key, answer) for key, (item, answer) in answers.items() if shelf.store_of(item) is own])
            for own in dict.fromkeys(shelf.stores)
        )
    return Imported(saved, len(answers) - saved, blank, doubts)


@dataclass(frozen=True)
class _Cells:
    table: Table
    row: Row
    wordings: dict[str, Wording]

    def __getitem__(self, column: str) -> str:
        value = self.row.get(self.table.find(column) or "\0")
        text = "" if value is None else str(value)
        return text.removeprefix("'" if text[1:].startswith(FORMULA_SIGNS) else "").strip()

    def listed(self, column: str, separators: str) -> list[str]:
        return [part.strip() for part in re.split(f"[{separators}\n]", self[column]) if part.strip(" -\r")]

    def approved(self) -> bool:
        said, wordings = fold(self[APPROVED]), self.wordings.values()
        if any(said in wording.approvals for wording in wordings):
            return True
        if said and not any(said in wording.refusals for wording in wordings):
            raise BadAnswer(APPROVED, "write x, or leave it empty")
        return False


def _read_row(cells: _Cells, shelf: Shelf) -> tuple[Item, Answer] | None:
    item = shelf.item(cells[KEY].lower())
    if item is None:
        if not any(cells[column] for column in TO_FILL):
            return None
        raise BadAnswer(KEY, "no such text is in this corpus. Name the corpus that was exported, or delete the row")
    _require_intact(item, cells)
    given = _given(item, cells, shelf)
    if cells[COMMENT] and not given and item.task not in ("post-edit", "rate"):
        raise BadAnswer(COMMENT, "the row has a comment but no answer. Answer it, or clear the comment")
    given |= {COMMENT: cells[COMMENT]} if cells[COMMENT] else {}
    try:
        return (item, checked_answer(item, given, shelf.labels(item))) if given else None
    except BadAnswer as fault:
        raise BadAnswer(f"{fault.field}_edited" if fault.field in SIDES else fault.field, fault.why) from None


def _require_intact(item: Item, cells: _Cells) -> None:
    """A correction typed over the shown text would be lost, and a column sorted alone would misplace every answer."""

    def letters(text: str) -> str:
        return re.sub(r"[^A-Za-z0-9]", "", normalize("NFC", text)).lower()  # What any code page keeps.

    for column in (column for column in COLUMNS[item.task] if column in TEXTS):
        if letters(cells[column]) not in (
            "",
            *(letters(shown(item, words)[column]) for words in cells.wordings.values()),
        ):
            fix = f"Move the correction to {column.replace('machine', 'edited')}, and clear this cell"
            raise BadAnswer(column, f"it is not the exported text. {fix if 'machine' in column else 'Undo the change'}")


def _given(item: Item, cells: _Cells, shelf: Shelf) -> dict[str, Any]:
    match item.task:
        case "post-edit":
            kept = {side: item.content[side] for side in SIDES} if cells.approved() else {}
            return kept | {side: cells[f"{side}_edited"] for side in SIDES if cells[f"{side}_edited"]}
        case "label":
            ids = {fold(n): key for key, label in shelf.labels(item).items() for n in (key, *label.names.values())}
            parts = (
                p for part in cells.listed("concepts", ";|") for p in ([part] if fold(part) in ids else part.split(","))
            )
            if cells["concepts"]:
                return {"concepts": [ids.get(fold(part.strip()), part.strip()) for part in parts if part.strip()]}
            return {"concepts": item.content["concepts"]} if cells.approved() else {}
        case "rate":
            scores = {name: re.fullmatch(r"(\d)(?:[.,]0+)?|.*", cells[name], re.S) for name in CRITERIA if cells[name]}
            return {name: int(score[1]) if score and score[1] else cells[name] for name, score in scores.items()}
        case "triage":
            named = (
                (level, words.name) for wording in cells.wordings.values() for level, words in wording.levels.items()
            )
            levels = {fold(text).replace("_", " "): level for level, name in named for text in (level.value, name)}
            said = fold(cells["level"]).replace("_", " ")
            return {"level": levels.get(said, said)} if said else {}
        case "deid":
            return {"missed": cells.listed("missed", ";")} if cells["missed"] or cells.approved() else {}
