"""What the ratings say of each generator, and of the automatic metrics."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from anamnese.clinical.knowledge import Knowledge
from anamnese.dialogue.configs import transcript_of
from anamnese.dialogue.measurement.conversation import load_conversation
from anamnese.dialogue.measurement.metrics import measure_dialogue
from anamnese.review.answers import CRITERIA
from anamnese.review.items import Item
from anamnese.review.store import Review

OVERALL = "overall"
_METRICS = (
    *("spokenness", "alternation", "role_consistency", "words_per_sentence", "ttr", "msttr"),
    *("topic_coverage", "short_turn_share", "fillers_per_100_words"),
)
_FEWEST_TO_CORRELATE = 3

Rated = Sequence[tuple[Item, Sequence[Review]]]


@dataclass(frozen=True)
class Mean:
    """Over dialogues, each counting once, with its 95% t interval."""

    value: float
    interval: tuple[float, float] | None
    dialogues: int


@dataclass(frozen=True)
class Correlation:
    rho: float
    p: float
    dialogues: int


def scores_of(reviews: Sequence[Review], criterion: str) -> list[int]:
    return [review.latest[criterion] for review in reviews if criterion in review.latest]


def mean_scores(reviews: Sequence[Review]) -> dict[str, float]:
    means = {criterion: fmean(scores) for criterion in CRITERIA if (scores := scores_of(reviews, criterion))}
    return means | ({OVERALL: fmean(means.values())} if means else {})


def means_by_generator(rated: Rated) -> dict[str, dict[str, Mean]]:
    groups: dict[str, dict[str, list[float]]] = {}
    for item, reviews in rated:
        generator = item.row["generator"] + (f" ({item.row['model']})" if item.row["model"] else "")
        for criterion, score in mean_scores(reviews).items():
            groups.setdefault(generator, {}).setdefault(criterion, []).append(score)
    return {name: {criterion: _mean(scores) for criterion, scores in groups[name].items()} for name in sorted(groups)}


def _mean(scores: list[float]) -> Mean:
    from scipy.stats import t

    mean, count = fmean(scores), len(scores)
    if count < 2:
        return Mean(round(mean, 3), None, count)
    margin = float(t.ppf(0.975, count - 1)) * stdev(scores) / sqrt(count)
    return Mean(round(mean, 3), (round(max(1, mean - margin), 3), round(min(5, mean + margin), 3)), count)


def correlations(rated: Rated, knowledge: Knowledge) -> dict[str, dict[str, Correlation]]:
    """Spearman's, by metric and criterion. A pair is left out where either does not vary."""
    from scipy.stats import spearmanr

    measured = [
        (
            measure_dialogue(transcript_of(item.row), load_conversation(knowledge, item.row["lang"])),
            mean_scores(reviews),
        )
        for item, reviews in rated
    ]
    found: dict[str, dict[str, Correlation]] = {}
    for metric in _METRICS:
        for criterion in (*CRITERIA, OVERALL):
            pairs = [(v, s[criterion]) for m, s in measured if criterion in s and (v := getattr(m, metric)) is not None]
            columns = list(zip(*pairs, strict=True))
            if len(pairs) >= _FEWEST_TO_CORRELATE and all(len(set(column)) > 1 for column in columns):
                rho, p = (round(float(figure), 4) for figure in spearmanr(*columns))
                found.setdefault(metric, {})[criterion] = Correlation(rho, p, len(pairs))
    return found
