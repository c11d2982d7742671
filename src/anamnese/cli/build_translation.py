from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from anamnese.cli import options
from anamnese.cli.display import note, show_corpus, working


def command(
    source: Annotated[
        Path, Argument(metavar="INPUT", help="MedDialog's files, a table, a folder of them, or a MedDialog-FR tree.")
    ],
    output: options.OutputFolder,
    to: Annotated[str, Option(help="The language to translate into: fr or nl.")] = "fr",
    model: Annotated[
        str | None,
        Option(help="A Marian or T5 model, by Hub name or folder; by default OPUS-MT. With --llm, the server's."),
    ] = None,
    llm: options.Llm = None,
    topic: Annotated[str | None, Option(help="Keep one topic: women, general or your own. By default all.")] = None,
    multi_turn: Annotated[
        Literal["first", "drop"], Option(help="Of a longer thread, keep the first exchange, or nothing.")
    ] = "first",
    sample: Annotated[
        int | None, Option(help="The sessions of each topic to post-edit. By default a third, and at most 900.")
    ] = None,
    limit: Annotated[int | None, Option(help="Translate only the first sessions.")] = None,
    meddialog_tree: Annotated[bool, Option("--meddialog-tree", help="Also write MedDialog-FR's folder tree.")] = False,
    deny: Annotated[Path | None, Option(help="A text file of phrases to always mask, one a line.")] = None,
    question_column: Annotated[str | None, Option(help="The column of questions in your own table.")] = None,
    answer_column: Annotated[str | None, Option(help="The column of answers in your own table.")] = None,
    concurrency: options.Concurrency = 8,
    context_tokens: options.ContextTokens = 4096,
    timeout: options.Timeout = 600,
    seed: options.Seed = 0,
    knowledge: options.Knowledge = None,
    encoding: options.Encoding = "utf-8",
    overwrite: options.Overwrite = False,
    workers: options.Workers = None,
    engine: options.Engine = "local",
) -> None:
    """Mask, translate and check an English corpus of patients' questions and doctors' answers.

    Example: anamnese build translation forum.csv -o qa --to fr --topic women
    """
    from anamnese.api import build_translation

    with working("Translating"):
        corpus = build_translation(
            source,
            output,
            to=to,
            model=model,
            llm=options.server(llm, model, concurrency, context_tokens, timeout) if llm else None,
            topic=topic,
            multi_turn=multi_turn,
            sample=sample,
            limit=limit,
            meddialog_tree=meddialog_tree,
            deny=deny,
            question_column=question_column,
            answer_column=answer_column,
            seed=seed,
            encoding=encoding,
            knowledge=knowledge,
            overwrite=overwrite,
            workers=workers,
            engine=engine,
        )
    if "needs_review" in corpus.metadata["counts"]:
        note(f"The rows of needs_review are in no split until they are post-edited: anamnese review serve {output}")
    if len(corpus.metadata["counts"].get("qa", ())) < 3:
        note("The sample is too small to fill the validation and test splits. Give more sessions, or raise --sample.")
    show_corpus(corpus)
