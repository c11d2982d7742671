"""From predictions to figures. An abstention is wrong, and on an urgent case it is under-triage."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import mean

from anamnese.clinical.facts import Level
from anamnese.corpus.statistics import Share, mcnemar, share
from anamnese.triage.evaluation.cases import Labelled

Predictions = Sequence[Level | None]
NO_ANSWER = "none"


@dataclass(frozen=True)
class Score:
    accuracy: Share
    under_triage: Share
    """Of the vital and moderate cases, those given a lower level or none."""
    over_triage: Share
    """Of the moderate and deferred cases, those given a higher level."""
    macro_recall: float
    recall: dict[str, Share]
    confusion: dict[str, dict[str, int]]
    """By true level, then by prediction."""
    by_language: dict[str, Share]
    by_case_type: dict[str, Share]


@dataclass(frozen=True)
class Comparison:
    first: str
    second: str
    only_first_right: int
    only_second_right: int
    p_value: float


def score(cases: Sequence[Labelled], predictions: Predictions) -> Score:
    pairs = list(zip(cases, predictions, strict=True))

    def accuracy_by(group_of: Callable[[Labelled], str | None]) -> dict[str, Share]:
        totals = Counter(map(group_of, cases))
        right = Counter(group_of(case) for case, given in pairs if given is case.level)
        return {group: share(right[group], totals[group]) for group in sorted(filter(None, totals))}

    urgent = [given is None or given.urgency < c.level.urgency for c, given in pairs if c.level is not Level.DEFERRED]
    lower = [given is not None and given.urgency > c.level.urgency for c, given in pairs if c.level is not Level.VITAL]
    recall = accuracy_by(lambda case: case.level.value)
    cells = Counter((case.level, given or NO_ANSWER) for case, given in pairs)
    return Score(
        accuracy=share(sum(given is case.level for case, given in pairs), len(pairs)),
        under_triage=share(sum(urgent), len(urgent)),
        over_triage=share(sum(lower), len(lower)),
        macro_recall=round(mean(level.count / level.total for level in recall.values()), 4),
        recall=recall,
        confusion={str(true): {str(given): cells[true, given] for given in (*Level, NO_ANSWER)} for true in Level},
        by_language=accuracy_by(lambda case: case.lang),
        by_case_type=accuracy_by(lambda case: case.case_type),
    )


def compare(cases: Sequence[Labelled], predictions: Mapping[str, Predictions]) -> list[Comparison]:
    """McNemar's test for each pair of systems."""
    right = {
        name: {index for index, (case, level) in enumerate(zip(cases, given, strict=True)) if level is case.level}
        for name, given in predictions.items()
    }
    counts = ((a, b, len(right[a] - right[b]), len(right[b] - right[a])) for a, b in combinations(right, 2))
    return [Comparison(a, b, only_a, only_b, mcnemar(only_a, only_b)) for a, b, only_a, only_b in counts]
