from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from anamnese.cli import options
from anamnese.cli.display import note, show_corpus, working


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="A built corpus.")],
    output: options.OutputFolder,
    inputs: Annotated[
        list[Path] | None,
        Option(
            "--input",
            "--source",
            "--protect",
            "--knowledge",
            help="A file or folder that the build read, or a folder that holds some. Repeatable.",
        ),
    ] = None,
    llm: options.Llm = None,
    overwrite: options.Overwrite = False,
    workers: options.Workers = None,
    engine: options.Engine = "local",
) -> None:
    """Build a corpus again from its recipe.

    Example: anamnese rebuild corpus -o again --input cases.csv
    """
    from anamnese.api import rebuild

    with working("Rebuilding"):
        rebuilt = rebuild(
            folder, output, inputs=inputs or (), llm=llm, overwrite=overwrite, workers=workers, engine=engine
        )
    show_corpus(rebuilt.corpus)
    if rebuilt.difference:
        note(f"The data files are not shown to be the original's: {rebuilt.difference}.")
    else:
        print("The data files are identical to the original's.")
