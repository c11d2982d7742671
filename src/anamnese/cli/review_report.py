from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from anamnese.cli import options
from anamnese.cli.display import show_json, show_table, working

if TYPE_CHECKING:
    from anamnese.api import ReviewReport

_MOST_LINES = 30


def command(
    folders: options.Corpora,
    as_json: Annotated[bool, Option("--json", help="Print everything, as JSON.")] = False,
    adjudicator: options.Adjudicator = None,
    glossary: Annotated[Path | None, Option(help="A new YAML file for the recurring term corrections.")] = None,
    store: options.Store = None,
    knowledge: options.Knowledge = None,
) -> None:
    """Report agreement, ratings, editing effort and what is left to adjudicate.

    Example: anamnese review report talks other-talks
    """
    from anamnese.api import report_review

    with working("Reading the reviews"):
        report = report_review(folders, adjudicator=adjudicator, glossary=glossary, store=store, knowledge=knowledge)
    if as_json:
        show_json(report.as_json())
        return
    show_table(
        "Progress", ["task", "reviewed", "items", "reviewers"], [(t, *n.values()) for t, n in report.progress.items()]
    )
    for title, header, rows in (*_ratings(report), *_choices(report), *_texts(report)):
        if rows:
            more = f" (the first {_MOST_LINES} of {len(rows)}; --json has all)" * (len(rows) > _MOST_LINES)
            show_table(title + more, header, rows[:_MOST_LINES])


_Table = tuple[str, list[str], list[list[object]]]


def _ratings(report: "ReviewReport") -> list[_Table]:
    criteria = [*report.alpha, "overall"]
    means: list[list[object]] = [
        [
            generator,
            name,
            f"{mean.value:.2f}" + " [{:.2f}, {:.2f}]".format(*mean.interval or (1, 5)) * bool(mean.interval),
            mean.dialogues,
        ]
        for generator, of in report.means.items()
        for name, mean in of.items()
    ]
    rhos: list[list[object]] = [
        [metric, *(f"{of[name].rho:+.2f}{'*' * (of[name].p < 0.05)}" if name in of else "n/a" for name in criteria)]
        for metric, of in report.correlations.items()
    ]
    alphas: list[list[object]] = [[name, alpha, alpha.items] for name, alpha in report.alpha.items() if report.means]
    return [
        ("Agreement of raters: ordinal alpha, with its 95% interval", ["criterion", "alpha", "dialogues"], alphas),
        ("Mean ratings", ["generator", "criterion", "mean", "dialogues"], means),
        ("Spearman's rho of metrics with mean ratings; * for p < 0.05, uncorrected", ["metric", *criteria], rhos),
    ]


def _choices(report: "ReviewReport") -> list[_Table]:
    agreements: list[list[object]] = [
        [name, of.between_reviewers, of.between_reviewers.items, of.with_corpus, of.with_corpus.total]
        for name, of in (("levels", report.levels), ("labels", report.labels))
        if of.with_corpus.total
    ]
    disagreements: list[list[object]] = [
        [d["id"], d["on"], "; ".join(f"{who}: {said}" for who, said in d["answers"].items()), d["verdict"] or "open"]
        for d in report.disagreements
    ]
    return [
        ("Agreement", ["on", "alpha", "shared items", "same as the corpus", "answers"], agreements),
        ("Disagreements", ["id", "on", "answers", "verdict"], disagreements),
    ]


def _texts(report: "ReviewReport") -> list[_Table]:
    missed = report.missed_identifiers
    efforts: list[list[object]] = [
        [name, "{:.3f} [{:.2f}, {:.2f}]".format(e.hter, *e.interval), e.texts, e.unchanged]
        for name, e in report.effort.items()
    ]
    terms: list[list[object]] = [[c.english or "?", c.machine, c.edited, c.texts] for c in report.corrections]
    comments: list[list[object]] = [[c["id"], c["reviewer"], repr(c["comment"][:200])] for c in report.comments]
    return [
        ("Post-editing effort", ["rows", "HTER", "texts", "unchanged"], efforts),
        (
            "Recurring corrections; --glossary FILE drafts their entries",
            ["English", "machine", "edited", "texts"],
            terms,
        ),
        ("Masking", ["texts with a missed identifier", "texts"], [[missed, missed.total]] if missed.total else []),
        ("Comments", ["id", "reviewer", "comment"], comments),
    ]
