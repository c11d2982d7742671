"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from anamnese.errors import InputError

if TYPE_CHECKING:
    from anamnese.runtime.llm import Server

Table = Annotated[
    Path, Argument(metavar="INPUT", help="A CSV, TSV, JSON, JSONL, Parquet or xlsx file, or a folder of them.")
]
OutputTable = Annotated[
    Path,
    Option("--output", "-o", help="The file to write; its extension sets the format. For a folder, also a new folder."),
]
OutputFolder = Annotated[Path, Option("--output", "-o", help="The corpus folder to create.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace the corpus that the output folder holds.")]
Workers = Annotated[int | None, Option(min=1, help="Processes. By default a long job uses all cores.")]
Engine = Annotated[Literal["local", "ray"], Option(help="ray runs on a local Ray, or the cluster at RAY_ADDRESS.")]
Seed = Annotated[int, Option(help="The same seed gives the same data files.")]
Knowledge = Annotated[Path | None, Option(help="A folder of knowledge files to lay over the bundled ones.")]
Encoding = Annotated[str, Option(help="The encoding of the input's text files.")]
Prefix = Annotated[str, Option(help="Put this before the name of each added column.")]
Llm = Annotated[
    str | None, Option(metavar="URL", help="An OpenAI-compatible server, such as http://127.0.0.1:11434/v1.")
]
Model = Annotated[str | None, Option(help="The server's model.")]
Concurrency = Annotated[int, Option(min=1, help="Requests at once.")]
ContextTokens = Annotated[int, Option(min=256, help="The server's context size; a longer request is not sent.")]
Timeout = Annotated[float, Option(min=0.1, help="The seconds after which a request is sent again.")]
Corpora = Annotated[list[Path], Argument(metavar="DIR...", help="Built corpora.")]
Store = Annotated[
    Path | None, Option(help="The file of answers. By default anamnese-reviews.sqlite, beside the corpus.")
]
Among = Annotated[str | None, Option(metavar="NAMES", help="Share the items among these reviewers: ann,bo.")]
Adjudicator = Annotated[str | None, Option(help="The reviewer whose answer settles a disagreement.")]


def server(
    llm: str | None, model: str | None, concurrency: int, context_tokens: int, timeout: float = 600
) -> "Server | None":
    from anamnese.runtime.llm import Server

    if (llm is None) != (model is None):
        raise InputError("--llm and --model go together: the server's address, and its model's name.")
    return None if llm is None or model is None else Server(llm, model, concurrency, context_tokens, timeout)
