"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Table = Annotated[Path, Argument(metavar="INPUT", help="A CSV, TSV, JSON, JSONL, Parquet or xlsx file.")]
OutputTable = Annotated[
    Path, Option("--output", "-o", help="The file to write; its extension sets the format.")
]
OutputFolder = Annotated[Path, Option("--output", "-o", help="The corpus folder to create.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace the corpus that the output folder holds.")]
Workers = Annotated[int | None, Option(min=1, help="Processes. By default a long job uses all cores.")]
Seed = Annotated[int, Option(help="The same seed gives the same data files.")]
Knowledge = Annotated[Path | None, Option(help="A folder of knowledge files to lay over the bundled ones.")]
Encoding = Annotated[str, Option(help="The encoding of the input's text files.")]
Prefix = Annotated[str, Option(help="Put this before the name of each added column.")]
