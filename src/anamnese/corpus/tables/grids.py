"""Read CSV, TSV and xlsx: grids of cells, whose header may stand under a title."""

import csv
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from anamnese.corpus.tables.table import MAX_TEXT, Row, Table, same_name
from anamnese.errors import InputError

_Line = tuple[int, list[Any]]
_SEPARATORS = ",;\t|"
_SAMPLE = 60
_MOST_TITLE_LINES = 10
_LONGEST_NAME = 80


def read_delimited(path: Path, expected: Sequence[str], encoding: str) -> Table:
    csv.field_size_limit(MAX_TEXT)

    def lines(separator: str, strict: bool = True) -> Iterator[_Line]:
        with path.open(encoding=encoding, newline="") as file:
            reader = csv.reader(file, delimiter=separator, strict=strict)
            number = 1
            try:
                for row, cells in enumerate(reader, 1):
                    if cells == [""] or any(cell.strip() for cell in cells):
                        yield row, cells
                    number = reader.line_num + 1
            except csv.Error as error:
                raise InputError(
                    f"{path}, line {number}: {error}. Put the cell in quotes and double the quotes inside it."
                ) from None

    def fit(separator: str) -> tuple[bool, float, int]:
        sample = [cells for _, cells in islice(lines(separator, strict=False), _SAMPLE)]
        header, *body = sample[_header_index(sample, expected) :] or [[]]
        even = sum(len(cells) == len(header) for cells in body) / len(body) if body else 1
        return _has_expected(header, expected), even if len(header) > 1 else 0, len(header)

    usual = "\t" if path.suffix.lower() == ".tsv" else ","
    separator = max(usual + _SEPARATORS, key=fit)
    if fit(separator)[2] == 1:
        # One column: any comma is part of the text, unless the cells are quoted.
        separator = "\0"
    return _table(path, lambda: lines(separator), expected, "row")


def read_workbook(path: Path, expected: Sequence[str]) -> Table:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        workbook = CalamineWorkbook.from_path(path)
        grids = {
            name: workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            for name in workbook.sheet_names
        }
    except CalamineError as error:
        raise InputError(f"{path}: not a readable xlsx workbook ({error}).") from None
    filled = {name: lines for name, grid in grids.items() if (lines := _sheet_lines(grid))}
    if len(filled) > 1:
        wanted = {n: s for n, s in filled.items() if any(_has_expected(c, expected) for _, c in s[:_MOST_TITLE_LINES])}
        if len(wanted) != 1:
            raise InputError(f"{path}: {len(filled)} sheets hold data. Save the one to read as its own file.")
        filled = wanted
    name, sheet = next(iter(filled.items()), ("", []))
    return _table(path, lambda: iter(sheet), expected, f"sheet {name!r}, row")


def _sheet_lines(grid: list[list[Any]]) -> list[_Line]:
    def value(cell: object) -> object:
        # A workbook stores every number as a float; the user typed 12, not 12.0.
        return int(cell) if isinstance(cell, float) and cell.is_integer() else None if cell == "" else cell

    rows = [(number, list(map(value, cells))) for number, cells in enumerate(grid, 1) if _filled(cells)]
    margin = min((next(i for i, cell in enumerate(cells) if cell is not None) for _, cells in rows), default=0)
    return [(number, cells[margin:]) for number, cells in rows]


def _filled(cells: list[Any]) -> int:
    return sum(cell is not None and bool(str(cell).strip()) for cell in cells)


def _has_expected(cells: list[Any], expected: Sequence[str]) -> bool:
    return any(same_name(str(cell), name) for cell in cells for name in expected)


def _looks_like_header(cells: list[Any]) -> bool:
    names = [cell for cell in cells if _filled([cell])]
    return all(
        isinstance(n, str) and len(n) <= _LONGEST_NAME and len(n.split()) <= 6 and not n.strip().isdigit()
        for n in names
    )


def _header_index(sample: list[list[Any]], expected: Sequence[str]) -> int:
    """Title lines are narrower than the header, and the lines under it are no wider."""
    top = sample[:_MOST_TITLE_LINES]
    for index, cells in enumerate(top):
        if _has_expected(cells, expected):
            return index
    widest = max(map(_filled, sample), default=0)
    for index, cells in enumerate(top):
        if (
            _filled(cells) > 2
            or _filled(cells) == widest
            or (index == 0 and len(cells) == widest == _filled(cells) + 1 and not _filled(cells[:1]))
        ):
            even = all(len(below) == len(cells) for below in sample[index:])
            return index if even and _looks_like_header(cells) and not any(str(c)[:1] == " " for c in cells) else 0
    return 0


def _table(path: Path, lines: Callable[[], Iterator[_Line]], expected: Sequence[str], unit: str) -> Table:
    sample = list(islice(lines(), _SAMPLE))
    if not sample:
        raise InputError(f"{path} is empty.")
    index = _header_index([cells for _, cells in sample], expected)
    number, header = sample[index]
    if not _has_expected(header, expected) and not _looks_like_header(header):
        raise InputError(f"{path}, {unit} {number}: these are not column names. Add a header above the data.")
    names = ["" if cell is None else str(cell) for cell in header]
    while len(names) > 1 and not names[-1].strip():
        names.pop()
    names = [name if name.strip() or at == 0 else f"column_{at + 1}" for at, name in enumerate(names)]
    if len(set(names)) < len(names):
        twice = next(at for at, name in enumerate(names) if name in names[:at])
        raise InputError(f"{path}, {unit} {number}: column {twice + 1} has the name of an earlier one. Rename it.")

    def rows() -> Iterator[Row]:
        for number, cells in islice(lines(), index + 1, None):
            if _filled(cells[len(names) :]):
                raise InputError(
                    f"{path}, {unit} {number}: {len(cells)} cells under {len(names)} column names. "
                    "Name every column, and quote a cell that holds the separator."
                )
            yield dict(zip(names, cells + [None] * (len(names) - len(cells)), strict=False))

    def places() -> Iterator[str]:
        return (f"{unit} {number}" for number, _ in islice(lines(), index + 1, None))

    return Table(path, tuple(names), rows, places=places)
