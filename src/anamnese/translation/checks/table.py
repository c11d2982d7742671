"""`anamnese check-translation`: the checks, over a table."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.columns import Column
from anamnese.corpus.files import StrPath
from anamnese.corpus.rows import map_rows
from anamnese.corpus.tables.folders import read_tables
from anamnese.corpus.tables.table import Row
from anamnese.errors import InputError
from anamnese.runtime.pool import Engine, workers_on
from anamnese.translation.checks.check import check_translation
from anamnese.translation.checks.flags import FLAGS, Flag, blocks

COLUMNS = (Column("flags", FLAGS, "What differs between the source and its translation"),)


@dataclass(frozen=True)
class Checked:
    """Numbers of rows."""

    rows: int
    flagged: int
    blocked: int
    kinds: dict[str, int]


def check_translation_file(
    input: StrPath,
    output: StrPath,
    *,
    source: str = "en",
    target: str = "fr",
    to: str = "fr",
    prefix: str = "",
    encoding: str = "utf-8",
    knowledge: StrPath | None = None,
    workers: int | None = None,
    engine: Engine = "local",
) -> Checked:
    """Copy a table, adding each row's flags. `source` and `target` name columns; `to` is the target's language."""
    packs = Knowledge.at(knowledge)
    lang = packs.require_language(to)
    table = read_tables(Path(input), expected=[source, target], encoding=encoding)
    columns = table.require(source, "--source"), table.require(target, "--target")
    if columns[0] == columns[1]:
        raise InputError(f"--source and --target both name the column {columns[0]!r}. Name two columns.")
    totals: Counter[str] = Counter()
    kinds: Counter[str] = Counter()

    def task_of(row: Row, number: int) -> tuple[str, str]:
        return table.text(row, columns[0], number), table.text(row, columns[1], number)

    def cells_of(flags: tuple[Flag, ...]) -> Row:
        totals.update(flagged=bool(flags), blocked=blocks(flags))
        kinds.update(sorted({flag.kind for flag in flags}))
        return {"flags": [flag.as_row() for flag in flags]}

    rows = map_rows(
        table,
        Path(output),
        task_of=task_of,
        work=partial(_flags, packs, lang),
        cells_of=cells_of,
        added=COLUMNS,
        prefix=prefix,
        workers=workers_on(engine, workers),
    )
    return Checked(rows, int(totals["flagged"]), int(totals["blocked"]), dict(kinds.most_common()))


def _flags(knowledge: Knowledge, lang: str, texts: tuple[str, str]) -> tuple[Flag, ...]:
    return check_translation(*texts, lang, knowledge)
