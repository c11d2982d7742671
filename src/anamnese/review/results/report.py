"""`anamnese review report`."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import yaml

from anamnese.clinical.facts import Level
from anamnese.corpus.files import StrPath, written_whole
from anamnese.corpus.statistics import Share, share
from anamnese.errors import InputError
from anamnese.review.answers import COMMENT, CRITERIA, checked_name
from anamnese.review.items import TASKS, Item
from anamnese.review.results.agreement import Alpha, alpha
from anamnese.review.results.editing import Correction, Edit, Effort, corrections, effort
from anamnese.review.results.ratings import Correlation, Mean, correlations, means_by_generator, scores_of
from anamnese.review.shelf import Shelf, open_shelf
from anamnese.review.store import Review
from anamnese.review.verdicts import differences, last_word, verdict
from anamnese.translation.pairs import SIDES

_Reviewed = list[tuple[Item, list[Review]]]


@dataclass(frozen=True)
class Agreement:
    between_reviewers: Alpha
    with_corpus: Share
    """The answers that are exactly the corpus's."""


@dataclass(frozen=True)
class ReviewReport:
    progress: dict[str, dict[str, int]]
    alpha: dict[str, Alpha]
    means: dict[str, dict[str, Mean]]
    correlations: dict[str, dict[str, Correlation]]
    levels: Agreement
    labels: Agreement
    disagreements: list[dict[str, Any]]
    effort: dict[str, Effort]
    """On the random `sample`, and on the `others`, which were picked for being risky."""
    corrections: list[Correction]
    missed_identifiers: Share
    """The texts in which a reviewer found one."""
    comments: list[dict[str, str]]

    def as_json(self) -> dict[str, Any]:
        figures = asdict(self)
        return figures | {"alpha": {name: a.value for name, a in self.alpha.items()}, "alpha_details": figures["alpha"]}


def report_review(
    folders: StrPath | Iterable[StrPath],
    *,
    adjudicator: str | None = None,
    glossary: StrPath | None = None,
    store: StrPath | None = None,
    knowledge: StrPath | None = None,
) -> ReviewReport:
    """What the reviews of these corpora show. `glossary` names a new file for the recurring term corrections."""
    judge = checked_name(adjudicator) if adjudicator else None
    with open_shelf(folders, knowledge, store) as shelf:
        done = {task: shelf.reviewed(task) for task in TASKS}
        everything = [entry for entries in done.values() for entry in entries]
        edits = {
            name: _edits([(i, r) for i, r in done["post-edit"] if i.row["sampled"] is sampled], judge)
            for name, sampled in (("sample", True), ("others", False))
        }
        report = ReviewReport(
            progress={task: _progress(done[task], total) for task in TASKS if (total := len(shelf.items(task)))},
            alpha={c: alpha([[scores_of(reviews, c)] for _, reviews in done["rate"]], "ordinal") for c in CRITERIA},
            means=means_by_generator(done["rate"]),
            correlations=correlations(done["rate"], shelf.knowledge),
            levels=_on_levels(done["triage"]),
            labels=_on_labels(done["label"], shelf),
            disagreements=[
                {"task": item.task, "id": item.id, "item": item.key, "on": field, "answers": given}
                | {"verdict": None if item.task == "rate" else verdict(item, reviews, judge)}
                for item, reviews in everything
                for field, given in differences(item, reviews).items()
            ],
            effort={name: found for name, texts in edits.items() if (found := effort(texts))},
            corrections=corrections([*edits["sample"], *edits["others"]]),
            missed_identifiers=share(
                sum(any(r.latest["missed"] for r in of) for _, of in done["deid"]), len(done["deid"])
            ),
            comments=[
                {"task": item.task, "id": item.id, "reviewer": review.reviewer, "comment": review.latest[COMMENT]}
                for item, reviews in everything
                for review in reviews
                if COMMENT in review.latest
            ],
        )
    if glossary:
        _write_glossary(Path(glossary), report.corrections)
    return report


def _progress(reviewed: _Reviewed, total: int) -> dict[str, int]:
    people = {review.reviewer for _, reviews in reviewed for review in reviews}
    return {"reviewed": len(reviewed), "items": total, "reviewers": len(people)}


def _on_levels(reviewed: _Reviewed) -> Agreement:
    """On first answers alone, since a later one may follow ours."""
    urgencies = [[[Level(review.first["level"]).urgency for review in reviews]] for _, reviews in reviewed]
    same = [review.first["level"] == item.row["level"] for item, reviews in reviewed for review in reviews]
    return Agreement(alpha(urgencies, "ordinal"), share(sum(same), len(same)))


def _on_labels(reviewed: _Reviewed, shelf: Shelf) -> Agreement:
    ticks = [
        [[int(label in review.latest["concepts"]) for review in reviews] for label in shelf.labels(item)]
        for item, reviews in reviewed
    ]
    same = [r.latest["concepts"] == sorted(item.row["concepts"]) for item, reviews in reviewed for r in reviews]
    return Agreement(alpha(ticks, "nominal"), share(sum(same), len(same)))


def _edits(reviewed: _Reviewed, adjudicator: str | None) -> list[Edit]:
    return [
        Edit(item.row["lang"], item.content[f"{side}_source"], item.content[f"{side}_machine"], edited)
        for item, reviews in reviewed
        for side in SIDES
        if (edited := last_word(reviews, side, adjudicator))
    ]


def _write_glossary(path: Path, found: Sequence[Correction]) -> None:
    if path.exists():
        raise InputError(f"{path} exists. Name a new file, and copy from it into your glossary.")
    if len({correction.lang for correction in found}) > 1:
        raise InputError("A glossary has one language. Report on the corpora of each language apart.")
    terms = {c.english: {"to": c.edited, "wrong": [c.machine]} for c in reversed(found) if c.english}
    note = (
        "# From recurring post-edits. Check each entry, add a noun's gender, and save it as DIR/LANG/glossary.yaml.\n"
    )
    with written_whole(path) as draft:
        draft.write_text(note + yaml.safe_dump({"terms": terms}, allow_unicode=True, default_flow_style=None), "utf-8")
