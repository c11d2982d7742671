from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from anamnese.cli import options
from anamnese.cli.display import note, show_json, show_table, working

if TYPE_CHECKING:
    from anamnese.api import TriageEvaluation

_CONSTANT = ("majority", "always_vital")


def command(
    corpus: Annotated[Path, Argument(metavar="DIR", help="A built triage corpus.")],
    cases: Annotated[Path | None, Option(help="A table with id, text and level. By default, clinical_eval.")] = None,
    predictions: Annotated[Path | None, Option(help="Write each system's level for each case here.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print every figure as JSON.")] = False,
    llm: options.Llm = None,
    model: options.Model = None,
    concurrency: options.Concurrency = 8,
    context_tokens: options.ContextTokens = 4096,
    local_model: Annotated[str | None, Option(help="A model's folder or Hub id. Needs the models extra.")] = None,
    pairs: Annotated[list[Path] | None, Option(help="More preference pairs for the local model. Repeatable.")] = None,
    most_pairs: Annotated[int, Option(min=1, help="The pairs drawn from each set.")] = 100,
    core_only: Annotated[
        bool, Option("--core-only", help="Leave the encoder out of best, which saves minutes.")
    ] = False,
    knowledge: options.Knowledge = None,
    encoding: options.Encoding = "utf-8",
    workers: options.Workers = None,
) -> None:
    """Train classifiers on a corpus, and score them beside the rule and any language model.

    Example: anamnese evaluate triage corpus --cases cases.csv --predictions levels.jsonl
    """
    from anamnese.api import evaluate_triage

    with working("Training and scoring"):
        result = evaluate_triage(
            corpus,
            cases=cases,
            predictions=predictions,
            llm=options.server(llm, model, concurrency, context_tokens),
            local_model=local_model,
            pairs=pairs or (),
            most_pairs=most_pairs,
            core_only=core_only,
            encoding=encoding,
            knowledge=knowledge,
            workers=workers,
        )
    note(f"linear and best were trained on {result.training_rows:,} rows.")
    if not result.best_uses_encoder:
        note("best uses what the core has. With the models extra, and without --core-only, it adds an encoder.")
    if result.cases_copied_in_training:
        note(
            f"Training copies {result.cases_copied_in_training} of the cases, which flatters the scores. "
            "Build with --protect."
        )
    if as_json:
        show_json(asdict(result))
    else:
        _show(result)


def _show(result: "TriageEvaluation") -> None:
    scores = result.systems
    show_table(
        f"{result.cases}: {scores['best'].accuracy.total} cases, with 95% Wilson intervals",
        ["system", "accuracy", "under-triage", "over-triage", "macro recall", "internal accuracy"],
        [
            [
                name,
                s.accuracy,
                s.under_triage,
                s.over_triage,
                f"{s.macro_recall:.3f}",
                result.internal[name].accuracy if name in result.internal else "n/a",
            ]
            for name, s in scores.items()
        ],
    )
    shown = {name: score for name, score in scores.items() if name not in _CONSTANT}
    groups = {name: score.by_language | score.by_case_type for name, score in shown.items()}
    show_table(
        "Accuracy by language and case type",
        ["group", "cases", *shown],
        [[group, share.total, *(groups[name][group] for name in shown)] for group, share in groups["best"].items()],
    )
    show_table(
        "Confusion: a row is a true level, a column the level given",
        ["system", "true level", "vital", "moderate", "deferred", "none"],
        [[name, level, *given.values()] for name, score in shown.items() for level, given in score.confusion.items()],
    )
    show_table(
        "McNemar's exact test",
        ["first", "second", "only first right", "only second right", "p"],
        [
            [c.first, c.second, c.only_first_right, c.only_second_right, f"{c.p_value:.2g}"]
            for c in result.comparisons
            if c.first in shown or c.second == "best"
        ],
    )
    for name, compliance in result.format_compliance.items():
        print(f"Answers of {name} in the three-line format: {compliance}")
    for name, score in result.preferences.items():
        rows = [[group, share.total, share] for group, share in score.prefers_chosen.items()]
        show_table(f"Preferences on {name} ({score.too_long} too long)", ["pairs", "count", "prefers chosen"], rows)
    print(f"Accuracy from the vignettes' metadata alone (chance is 0.333): {result.metadata_only}")
