"""`anamnese review export`: a task as a spreadsheet."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from anamnese.corpus.files import StrPath, written_whole
from anamnese.corpus.tables.writing import new_workbook
from anamnese.errors import InputError
from anamnese.review.answers import COMMENT, CRITERIA, checked_name
from anamnese.review.items import TASKS, Item, Task
from anamnese.review.queues import Assignment, Order, queue
from anamnese.review.sheets.layout import APPROVED, COLUMNS, KEY, TEXTS, TO_FILL, shown
from anamnese.review.shelf import Shelf, open_shelf
from anamnese.review.wording import Wording, load_wordings

FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")
_WIDTHS = {**dict.fromkeys((*TEXTS, "question", "question_edited", "answer_edited"), 62), "dialogue": 110, KEY: 9}
_USUAL_WIDTH, _SCORE_WIDTH = 24, 13
_POINTS_A_LINE, _TALLEST_ROW = 15, 409


def export_review(
    folders: StrPath | Iterable[StrPath],
    output: StrPath,
    *,
    task: Task,
    order: Order = "sample",
    limit: int | None = None,
    reviewer: str | None = None,
    among: Sequence[str] = (),
    overlap: float | None = None,
    lang: str | None = None,
    knowledge: StrPath | None = None,
    overwrite: bool = False,
) -> int:
    """Write a task to an xlsx or CSV file, or only `reviewer`'s share `among` several. Returns the number of rows."""
    path, assignment = Path(output), Assignment.of(among, overlap)
    if task not in TASKS or path.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError(f"Export one of the tasks {', '.join(TASKS)} to an .xlsx or a .csv file.")
    if bool(reviewer) != bool(among):
        raise InputError("--reviewer and --among go together: whose sheet this is, and all who share the work.")
    if path.exists() and not overwrite:
        raise InputError(f"{path} exists, and may hold someone's work. Choose another name, or pass --overwrite.")
    with open_shelf(folders, knowledge, None) as shelf:
        if any(path.resolve().is_relative_to(corpus.path.resolve()) for corpus in shelf.corpora):
            raise InputError(f"{path} would be published with the corpus. Write it outside the corpus folder.")
        items = assignment.share_of(checked_name(reviewer) if reviewer else "", queue(shelf.items(task), order))[:limit]
        if not items:
            raise InputError(f"There is nothing to review for the task {task} in {shelf.corpora[0].path}.")
        wordings = load_wordings(shelf.knowledge)
        wording = wordings.get(shelf.knowledge.require_language(lang or items[0].row["lang"]), wordings["en"])
        columns = [KEY, *COLUMNS[task], COMMENT]
        rows = [[cells.get(column, "") for column in columns] for cells in (shown(item, wording) for item in items)]
        with written_whole(path) as draft:
            if path.suffix.lower() == ".csv":
                _write_csv(draft, columns, rows)
            else:
                _write_workbook(draft, columns, rows, _guide(items, shelf, wording, lang), wording)
    return len(rows)


def _write_csv(path: Path, columns: list[str], rows: list[list[str]]) -> None:
    """Excel needs the byte-order mark to read UTF-8, and the apostrophe not to run a cell."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        safe = (["'" * cell.startswith(FORMULA_SIGNS) + cell for cell in row] for row in rows)
        csv.writer(file).writerows([columns, *safe])


def _guide(items: list[Item], shelf: Shelf, wording: Wording, lang: str | None) -> list[list[str]]:
    task = items[0].task
    lines = [[wording.tasks[task].name, wording.tasks[task].sheet], []]
    if task == "rate":
        for name, criterion in wording.criteria.items():
            lines += [[name, criterion.help], *([str(n), text] for n, text in enumerate(criterion.anchors, 1)), []]
    if task == "triage":
        lines += [[level.name, level.help] for level in wording.levels.values()]
    labels = {name: label for item in items for name, label in shelf.labels(item).items()}
    return lines + [[name, label.names.get(lang or items[0].row["lang"], "")] for name, label in labels.items()]


def _write_workbook(
    path: Path, columns: list[str], rows: list[list[str]], guide: list[list[str]], wording: Wording
) -> None:
    widths = [_WIDTHS.get(name, _SCORE_WIDTH if name in (*CRITERIA, APPROVED) else _USUAL_WIDTH) for name in columns]
    choices: dict[str, list[Any]] = {name: [1, 2, 3, 4, 5] for name in CRITERIA}
    choices["level"] = [level.name for level in wording.levels.values()]
    with new_workbook(path, row_by_row=False) as workbook:
        wrapped = {"text_wrap": True, "valign": "top", "num_format": "@"}  # As text, also once it is edited.
        plain, bold = workbook.add_format(wrapped), workbook.add_format({"bold": True, "bottom": 1})
        to_fill = workbook.add_format(wrapped | {"bg_color": "#FFF6D9", "border": 1, "border_color": "#D5DBE2"})
        sheet = workbook.add_worksheet("review")
        for index, name in enumerate(columns):
            sheet.set_column(index, index, widths[index])
            sheet.write_string(0, index, name, bold)
            for line, row in enumerate(rows, 1):
                if name in TO_FILL:
                    sheet.write_blank(line, index, None, to_fill)
                elif sheet.write_string(line, index, row[index], plain):
                    raise InputError(f"Row {line}'s {name} does not fit a cell. Export a .csv file, or use the page.")
            if name in choices:
                sheet.data_validation(1, index, len(rows), index, {"validate": "list", "source": choices[name]})
        for line, row in enumerate(rows, 1):
            lines = max(
                sum(1 + len(part) // w for part in cell.split("\n")) for cell, w in zip(row, widths, strict=True)
            )
            sheet.set_row(line, min(_POINTS_A_LINE * lines, _TALLEST_ROW))
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows), len(columns) - 1)
        notes = workbook.add_worksheet("guide")
        notes.set_column(0, 0, 32)
        notes.set_column(1, 1, 90)
        for line, row in enumerate(guide):
            for index, cell in enumerate(row):
                notes.write_string(line, index, cell, plain)
