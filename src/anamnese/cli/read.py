from typing import Annotated

from typer import Option

from anamnese.cli import options
from anamnese.cli.display import note, working


def command(
    table: options.Table,
    output: options.OutputTable,
    column: Annotated[str, Option(help="The column to read.")] = "text",
    lang: Annotated[str | None, Option(help="By default the row's lang column, or else detected.")] = None,
    prefix: options.Prefix = "",
    knowledge: options.Knowledge = None,
    encoding: options.Encoding = "utf-8",
    workers: options.Workers = None,
    engine: options.Engine = "local",
) -> None:
    """Add each row's age, vitals, findings and triage level.

    Example: anamnese read notes.csv -o read.jsonl --column note
    """
    from anamnese.api import read_file

    with working("Reading"):
        rows = read_file(
            table,
            output,
            column=column,
            lang=lang,
            prefix=prefix,
            encoding=encoding,
            knowledge=knowledge,
            workers=workers,
            engine=engine,
        )
    note(f"Read {rows:,} rows into {output}.")
