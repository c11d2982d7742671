"""What every row command does: keep each row, in order, and change or add some columns."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import tee
from pathlib import Path
from typing import TypeVar

from anamnese.corpus.columns import Column
from anamnese.corpus.files import refuse_to_overwrite
from anamnese.corpus.tables.table import Row, Table
from anamnese.corpus.tables.writing import write_table
from anamnese.errors import InputError
from anamnese.runtime.pool import map_in_order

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
    workers: int | None = None,
) -> int:
    """Only `work` may run in another process. `cells_of` gives the changed and added cells. Returns the row count."""
    refuse_to_overwrite(table.path, output)
    renamed = {column.name: prefix + column.name for column in added}
    if taken := [name for name in renamed.values() if table.find(name)]:
        raise InputError(
            f"{table.path} already has the column {', '.join(map(repr, taken))}, which this command adds. "
            "Pass --prefix to rename the added columns."
        )
    count = 0

    def results(rows: Iterable[Row]) -> Iterator[Row]:
        nonlocal count
        originals, pending = tee(rows)
        tasks = (task_of(row, number) for number, row in enumerate(pending, 1))
        for result, row in zip(map_in_order(work, tasks, workers), originals, strict=True):
            count += 1
            yield row | {renamed.get(name, name): value for name, value in cells_of(result).items()}

    types = table.types | {renamed[column.name]: column.kind for column in added}
    write_table(output, [*table.columns, *renamed.values()], results(table.rows()), types)
    return count
