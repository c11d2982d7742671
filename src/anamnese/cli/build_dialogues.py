from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from anamnese.cli import options
from anamnese.cli.display import show_corpus, working


def command(
    output: options.OutputFolder,
    size: Annotated[int, Option(help="Dialogues, over all splits.")] = 200,
    lang: Annotated[str, Option(help="One language, or several: nl,fr,en.")] = "nl",
    scenario: Annotated[
        str, Option(help="One or several of nephrology, cardiology, diabetology, emergency, or your own.")
    ] = "nephrology",
    generator: Annotated[
        Literal["phrases", "planned", "study"] | None, Option(help="By default planned with --llm, and else phrases.")
    ] = None,
    llm: options.Llm = None,
    model: options.Model = None,
    examples: Annotated[list[Path] | None, Option(help="Real transcripts whose style to follow. Repeatable.")] = None,
    context: Annotated[list[Path] | None, Option(help="Real transcripts to summarise for study. Repeatable.")] = None,
    prompt: Annotated[Path | None, Option(help="A text file to use as study's system prompt.")] = None,
    tries: Annotated[int, Option(help="How often the model is asked for one stretch.")] = 3,
    summary_tokens: Annotated[int, Option(help="What the summaries may take of a prompt.")] = 600,
    copied_words: Annotated[int, Option(help="Reject a run of this many words from a real transcript.")] = 8,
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
    """Build synthetic consultations, with or without a language model.

    Example: anamnese build dialogues -o talks --lang nl,fr --scenario nephrology
    """
    from anamnese.api import build_dialogues

    with working("Writing the dialogues"):
        corpus = build_dialogues(
            output,
            size=size,
            languages=lang.split(","),
            scenarios=scenario.split(","),
            generator=generator,
            llm=options.server(llm, model, concurrency, context_tokens, timeout),
            examples=examples or (),
            context=context or (),
            prompt=prompt,
            tries=tries,
            summary_tokens=summary_tokens,
            copied_words=copied_words,
            seed=seed,
            encoding=encoding,
            knowledge=knowledge,
            overwrite=overwrite,
            workers=workers,
            engine=engine,
        )
    show_corpus(corpus)
