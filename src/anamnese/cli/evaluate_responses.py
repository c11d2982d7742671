from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from anamnese.cli import options
from anamnese.cli.display import note, show_json, show_table, working
from anamnese.cli.evaluate_labels import Json, Splits, Topic, note_splits

if TYPE_CHECKING:
    from anamnese.translation.evaluation.responses import ResponseEvaluation


def command(
    path: Splits,
    as_json: Json = False,
    predictions: Annotated[Path | None, Option(help="A table with id and prediction, to score.")] = None,
    llm: options.Llm = None,
    model: options.Model = None,
    system: Annotated[
        str | None, Option(help="A system prompt. By default the server gets the question alone.")
    ] = None,
    most_tokens: Annotated[int, Option(min=1, help="A longer reply is cut off, and scores as empty.")] = 1024,
    concurrency: options.Concurrency = 8,
    context_tokens: options.ContextTokens = 4096,
    core_only: Annotated[bool, Option("--core-only", help="Leave embedding similarity out.")] = False,
    topic: Topic = None,
    question_column: Annotated[str | None, Option(help="The tables' questions. Usual names are found.")] = None,
    answer_column: Annotated[str | None, Option(help="Their reference answers.")] = None,
    prediction_column: Annotated[str | None, Option(help="The answers in the predictions file.")] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="Write each system's answers to this table.")] = None,
    seed: Annotated[int, Option(help="The seed of the intervals, the random baseline and the server.")] = 0,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Score answers to the test questions: a retrieval baseline's, a file's or a server's.

    Example: anamnese evaluate responses corpus --predictions answers.jsonl
    """
    from anamnese.api import evaluate_responses

    with working("Answering and scoring"):
        result = evaluate_responses(
            path,
            predictions=predictions,
            llm=options.server(llm, model, concurrency, context_tokens),
            system=system,
            most_tokens=most_tokens,
            topic=topic,
            question_column=question_column,
            answer_column=answer_column,
            prediction_column=prediction_column,
            core_only=core_only,
            output=output,
            seed=seed,
            encoding=encoding,
        )
    note_splits(result)
    if result.unused_predictions:
        note(f"{result.unused_predictions:,} predictions are for rows that are not scored.")
    if not result.settings["encoder"] and not core_only:
        note("With the models extra, embedding similarity is scored too.")
    if as_json:
        show_json(asdict(result))
    else:
        _show(result)


def _show(result: "ResponseEvaluation") -> None:
    scored = result.rows[result.scored_split]
    show_table(
        f"{scored:,} {result.scored_split} answers, with 95% intervals",
        ["system", "ROUGE-1", "ROUGE-2", "ROUGE-L", "BLEU", "chrF", "similarity", "length", "empty"],
        [
            [
                name,
                s.rouge1,
                s.rouge2,
                s.rouge_l,
                f"{s.bleu:.1f}",
                f"{s.chrf:.1f}",
                s.embedding_similarity or "n/a",
                f"{s.length_ratio:.2f}",
                s.empty,
            ]
            for name, s in result.systems.items()
        ],
    )
    for name, scores in result.systems.items():
        for fault, count in scores.faults.items():
            print(f"{name}: {count:,} scored as empty: {fault}")
    if result.machine_references is not None:
        print(f"{result.machine_references:,} of {scored:,} reference answers are raw machine output.")
    print("Rows: " + ", ".join(f"{count:,} {split}" for split, count in result.rows.items()))
    print("BLEU: {bleu}\nchrF: {chrf}\nROUGE: {rouge}".format_map(next(iter(result.systems.values())).signatures))
    if result.settings["encoder"]:
        print(f"Similarity: cosine under {result.settings['encoder']}")
    print("Intervals: {intervals}, seed {seed}".format_map(result.settings))
