"""What every row command does: keep each row, in order, and change or add some columns."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, tee
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from anamnese.corpus.columns import Column
from anamnese.corpus.files import refuse_to_overwrite, refuse_to_write_inside
from anamnese.corpus.folder import tool_revision
from anamnese.corpus.publishing import publishing, require_free
from anamnese.corpus.tables.table import SUFFIXES, Row, Table
from anamnese.corpus.tables.writing import write_table
from anamnese.errors import InputError
from anamnese.runtime.pool import Workers
from anamnese.runtime.shards import forget, map_resuming

Task = TypeVar("Task")
Result = TypeVar("Result")


def map_rows(
    table: Table,
    output: Path,
    *,
    task_of: Callable[[Row, int], Task],
    work: Callable[[Task], Result],
    cells_of: Callable[[Result], Row],
    added: Sequence[Column] = (),
    prefix: str = "",
    workers: Workers = None,
    place_of: Callable[[Path, Path], Path] = Path.joinpath,
) -> int:
    """Only `work` may run in another process. `cells_of` gives the changed and added cells. Returns the row count."""
    job = job_for(output)

    def cells(rows: Iterable[Row]) -> Iterator[Row]:
        tasks = (task_of(row, number) for number, row in enumerate(rows, 1))
        return map(cells_of, map_resuming(work, tasks, workers, job, table.count))

    count = add_cells(table, output, cells, added, prefix, place_of)
    forget(job)
    return count


def job_for(output: Path) -> str:
    """What a killed run's shards are filed under."""
    return f"{output.resolve()} {tool_revision()}"


def add_cells(
    table: Table,
    output: Path,
    cells: Callable[[Iterable[Row]], Iterable[Row]],
    added: Sequence[Column],
    prefix: str,
    place_of: Callable[[Path, Path], Path] = Path.joinpath,
) -> int:
    """The tables of a folder go to one file, or each to a new folder, at `place_of(folder, its relative path)`."""
    refuse_to_overwrite(table.path, output)
    if table.parts:
        refuse_to_write_inside(table.path, output)
    renamed = {column.name: prefix + column.name for column in added}
    present = {column.strip().casefold() for column in table.columns}
    if taken := [name for name in renamed.values() if name.casefold() in present]:
        raise InputError(
            f"{table.path} already has the column {', '.join(map(repr, taken))}, which this command adds. "
            "Pass --prefix to rename the added columns."
        )
    parts, count = table.parts or (table,), 0

    def results() -> Iterator[tuple[int, Row]]:
        nonlocal count
        originals, pending = tee((index, row) for index, part in enumerate(parts) for row in part.rows())
        for new, (index, row) in zip(cells(row for _, row in pending), originals, strict=True):
            count += 1
            yield index, row | {renamed.get(name, name): value for name, value in new.items()}

    def write(path: Path, source: Table, rows: Iterable[tuple[int, Row]]) -> None:
        kept = {column: kind for column, kind in table.types.items() if column in source.columns}
        types: dict[str, Any] = kept | {renamed[column.name]: column.kind for column in added}
        write_table(path, [*source.columns, *renamed.values()], map(itemgetter(1), rows), types)

    if not table.parts or output.suffix.lower() in SUFFIXES:
        write(output, table, results())
        return count
    require_free(output)
    with publishing(output) as draft:
        for index, rows in groupby(results(), key=itemgetter(0)):
            write(place_of(draft, parts[index].path.relative_to(table.path)), parts[index], rows)
    return count
