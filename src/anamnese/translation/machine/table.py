"""`anamnese translate`: translation and its checks, over a table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.columns import Column
from anamnese.corpus.files import StrPath
from anamnese.corpus.rows import add_cells
from anamnese.corpus.tables.folders import read_tables
from anamnese.corpus.tables.table import Row
from anamnese.errors import InputError, WorkError
from anamnese.runtime.llm import Server
from anamnese.runtime.pool import Engine, workers_on
from anamnese.runtime.progress import tracked
from anamnese.translation.checks.flags import FLAGS, Flag, blocks
from anamnese.translation.machine.translator import MOST_CHARACTERS, Translation, default_model, translate_all

COLUMNS = (
    Column("translation", "string", "The machine translation; null where the server gave none"),
    Column("flags", FLAGS, "What differs between the source and its translation"),
)


@dataclass(frozen=True)
class Translated:
    """Numbers of rows."""

    rows: int
    flagged: int
    blocked: int


def translate_file(
    input: StrPath,
    output: StrPath,
    *,
    column: str = "text",
    to: str = "fr",
    model: str | None = None,
    llm: Server | None = None,
    prefix: str = "",
    encoding: str = "utf-8",
    knowledge: StrPath | None = None,
    workers: int | None = None,
    engine: Engine = "local",
) -> Translated:
    """Copy a table, adding the translation of an English column and its flags.

    Where a server leaves rows untranslated, the output is written with all the rows, and WorkError is then raised.
    """
    packs = Knowledge.at(knowledge)
    lang = packs.language_of(to) or to
    default = default_model(lang, packs)
    table = read_tables(Path(input), expected=[column], encoding=encoding)
    text_column = table.require(column, "--column")
    totals: Counter[str] = Counter()
    first_fault = ""

    def texts() -> Iterator[str]:
        for number, row in enumerate(table.rows(), 1):
            if len(text := table.text(row, text_column, number)) > MOST_CHARACTERS:
                raise InputError(
                    f"{table.path}, row {number}: {text_column!r} is over {MOST_CHARACTERS:,} characters. Split it."
                )
            yield text

    def cells_of(result: tuple[int, Translation]) -> Row:
        nonlocal first_fault
        number, translation = result
        if translation.fault:
            totals.update(faults=1)
            first_fault = first_fault or f"row {number}: {translation.fault}"
            return {"translation": None, "flags": [Flag("empty", translation.fault).as_row()]}
        totals.update(flagged=int(bool(translation.flags)), blocked=int(blocks(translation.flags)))
        return {"translation": translation.text, "flags": [flag.as_row() for flag in translation.flags]}

    # A bad last row is found now, not after hours of translating.
    for _ in texts():
        pass
    pool = workers_on(engine, workers)
    translations = translate_all(texts(), lang, model=model or default, server=llm, knowledge=packs, workers=pool)
    results = enumerate(tracked(translations, "rows", table.count), 1)
    rows = add_cells(table, Path(output), lambda rows: (cells_of(next(results)) for _ in rows), COLUMNS, prefix)
    if totals["faults"]:
        raise WorkError(
            f"The server gave no whole translation of {totals['faults']:,} of {rows:,} rows ({first_fault}). "
            f"{output} has all the rows, and those have no translation. Run the command again, or try another --model "
            "or a larger --context-tokens."
        )
    return Translated(rows, totals["flagged"], totals["blocked"])
