from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from anamnese.cli import options
from anamnese.cli.display import note, show_json, show_table, working

if TYPE_CHECKING:
    from anamnese.translation.evaluation.labelling import LabelEvaluation
    from anamnese.translation.evaluation.responses import ResponseEvaluation

Splits = Annotated[
    Path,
    Argument(metavar="PATH", help="A translation corpus, MedDialog-FR's tree, or a folder of train, dev and test."),
]
Topic = Annotated[str | None, Option(help="Use only the rows of this topic.")]
Json = Annotated[bool, Option("--json", help="Print every figure as JSON.")]


def command(
    path: Splits,
    as_json: Json = False,
    encoder: Annotated[
        bool, Option("--encoder", help="Add the multilingual encoder. Needs the models extra, and takes minutes.")
    ] = False,
    topic: Topic = None,
    text_column: Annotated[str | None, Option(help="The tables' text. Usual names are found.")] = None,
    label_column: Annotated[str | None, Option(help="Their labels: lists, or names between | ; or ,")] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="Write each system's labels to this table.")] = None,
    seed: Annotated[int, Option(help="The seed of the intervals.")] = 0,
    knowledge: options.Knowledge = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Train a multi-label classifier, tune its thresholds on validation, and score it on test.

    Example: anamnese evaluate labels corpus --json
    """
    from anamnese.api import evaluate_labels

    with working("Training and scoring"):
        result = evaluate_labels(
            path,
            topic=topic,
            text_column=text_column,
            label_column=label_column,
            encoder=encoder,
            output=output,
            seed=seed,
            encoding=encoding,
            knowledge=knowledge,
        )
    note_splits(result)
    if not result.thresholds_tuned:
        note("No labelled validation row is free to tune on, so every threshold is 0.5.")
    if as_json:
        show_json(asdict(result))
    else:
        _show(result)


def note_splits(result: "LabelEvaluation | ResponseEvaluation") -> None:
    if result.scored_split != "test":
        note("There is no test row, so the validation split is scored.")
    if (scored := result.rows[result.scored_split]) < 30:
        note(f"With {scored} scored rows, even the intervals are rough.")
    if result.empty_rows:
        note(f"{result.empty_rows:,} rows were left out, as a text of theirs is empty.")
    if result.copied_in_training:
        note(f"Training holds {result.copied_in_training:,} of the scored texts, which flatters the scores.")


def _show(result: "LabelEvaluation") -> None:
    mark = " (circular)" if result.circular else ""
    if result.circular:
        print(
            f"CIRCULAR: the labels of {sum(result.unconfirmed_rows.values()):,} of {sum(result.rows.values()):,} rows "
            "are automatic suggestions that nobody has confirmed.\n"
            "These scores tell how well the suggestions are relearnt, not how well questions are labelled.\n"
        )
    show_table(
        f"F1 on {result.rows[result.scored_split]:,} {result.scored_split} rows, with 95% intervals{mark}",
        ["system", "micro", "macro", "weighted"],
        [[name, s.micro_f1, s.macro_f1, s.weighted_f1] for name, s in result.systems.items()],
    )
    system, scores = list(result.systems.items())[-1]
    show_table(
        f"{system}, by label{mark}",
        ["label", "train", result.scored_split, "threshold", "precision", "recall", "F1"],
        [
            [
                name,
                result.training_support[name],
                s.support,
                *("n/a" if figure is None else f"{figure:.3f}" for figure in (s.threshold, s.precision, s.recall)),
                s.f1,
            ]
            for name, s in scores.per_label.items()
        ],
    )
    if result.encoder_gain:
        print(f"The encoder adds {result.encoder_gain:+.3f} to linear's weighted F1.")
    print("Rows: " + ", ".join(f"{count:,} {split}" for split, count in result.rows.items()))
    print("linear: {features}; {classifier}\nIntervals: {intervals}, seed {seed}".format_map(result.settings))
