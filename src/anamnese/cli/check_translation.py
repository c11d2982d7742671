from typing import Annotated

from typer import Option

from anamnese.cli import options
from anamnese.cli.display import note, working


def command(
    table: options.Table,
    output: options.OutputTable,
    source: Annotated[str, Option(help="The column of English text.")] = "en",
    target: Annotated[str, Option(help="The column of translations.")] = "fr",
    to: Annotated[str, Option(help="The language of the translations.")] = "fr",
    prefix: options.Prefix = "",
    knowledge: options.Knowledge = None,
    encoding: options.Encoding = "utf-8",
    workers: options.Workers = None,
    engine: options.Engine = "local",
) -> None:
    """Flag translations that change a dose, a number, a negation or another clinical fact.

    Example: anamnese check-translation pairs.csv -o checked.csv --source en --target nl --to nl
    """
    from anamnese.api import check_translation_file

    with working("Checking"):
        checked = check_translation_file(
            table,
            output,
            source=source,
            target=target,
            to=to,
            prefix=prefix,
            encoding=encoding,
            knowledge=knowledge,
            workers=workers,
            engine=engine,
        )
    note(f"Checked {checked.rows:,} rows into {output}: {checked.flagged:,} flagged, {checked.blocked:,} unfit to use.")
    if checked.kinds:
        note("Rows by flag: " + ", ".join(f"{kind} {count:,}" for kind, count in checked.kinds.items()) + ".")
