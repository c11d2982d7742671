from typing import Annotated

from typer import Option

from anamnese.cli import options
from anamnese.cli.display import note, working


def command(
    table: options.Table,
    output: options.OutputTable,
    column: Annotated[str, Option(help="The column of English text.")] = "text",
    to: Annotated[str, Option(help="The language to translate into.")] = "fr",
    model: Annotated[
        str | None,
        Option(help="A Marian or T5 model's Hub name or folder, or the server's model. By default OPUS-MT."),
    ] = None,
    llm: options.Llm = None,
    concurrency: options.Concurrency = 8,
    context_tokens: options.ContextTokens = 4096,
    prefix: options.Prefix = "",
    knowledge: options.Knowledge = None,
    encoding: options.Encoding = "utf-8",
    workers: Annotated[int | None, Option(min=1, help="Cores for the model. By default all.")] = None,
    engine: options.Engine = "local",
) -> None:
    """Translate a column from English, and flag what may have changed in meaning.

    Example: anamnese translate posts.csv -o posts-fr.csv --column question --to fr
    """
    from anamnese.api import translate_file

    with working("Translating"):
        done = translate_file(
            table,
            output,
            column=column,
            to=to,
            model=model,
            llm=None if llm is None else options.server(llm, model, concurrency, context_tokens),
            prefix=prefix,
            encoding=encoding,
            knowledge=knowledge,
            workers=workers,
            engine=engine,
        )
    note(f"Translated {done.rows:,} rows into {output}: {done.flagged:,} flagged, {done.blocked:,} unfit to use.")
