from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from anamnese.cli import options
from anamnese.cli.display import note, show_corpus, working


def command(
    output: options.OutputFolder,
    size: Annotated[int, Option(help="Supervised rows, over all splits.")] = 10_000,
    lang: Annotated[str, Option(help="The languages of the descriptions.")] = "fr,en,nl",
    source: Annotated[
        list[str] | None,
        Option(metavar="[KIND=]PATH|hf:ID", help="Mine cases from a file, a folder or a Hub dataset. Repeatable."),
    ] = None,
    protect: Annotated[list[Path] | None, Option(help="Texts that no row may copy. Repeatable.")] = None,
    answer_language: Annotated[
        Literal["fr", "patient"], Option(help="Answer in French, or in the patient's language.")
    ] = "fr",
    mined_share: Annotated[float, Option(help="The most of a level-and-language cell that is mined.")] = 0.35,
    source_column: Annotated[str | None, Option(help="The column of case texts in your own table.")] = None,
    llm: options.Llm = None,
    model: options.Model = None,
    concurrency: options.Concurrency = 8,
    context_tokens: options.ContextTokens = 4096,
    seed: options.Seed = 0,
    knowledge: options.Knowledge = None,
    encoding: options.Encoding = "utf-8",
    overwrite: options.Overwrite = False,
    workers: options.Workers = None,
    engine: options.Engine = "local",
) -> None:
    """Build an emergency-triage corpus for SFT and DPO.

    Example: anamnese build triage -o corpus --size 3000 --source cases.csv
    """
    from anamnese.api import build_triage

    with working("Building the triage corpus"):
        corpus = build_triage(
            output,
            size=size,
            languages=lang.split(","),
            sources=source or (),
            protect=protect or (),
            seed=seed,
            answer_language=answer_language,
            mined_share=mined_share,
            source_column=source_column,
            llm=options.server(llm, model, concurrency, context_tokens),
            encoding=encoding,
            knowledge=knowledge,
            overwrite=overwrite,
            workers=workers,
            engine=engine,
        )
    if missing := corpus.metadata["checks"]["separation"]["missing_from_training"]:
        note(f"At this size, training lacks {len(missing)} of the catalogue's complaints and red flags.")
    show_corpus(corpus)
