"""F1 of a multi-label system, averaged in the three usual ways and by label."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from anamnese.translation.evaluation.intervals import Estimate, estimates


@dataclass(frozen=True)
class LabelScore:
    f1: Estimate
    precision: float | None
    recall: float | None
    support: int
    threshold: float | None


@dataclass(frozen=True)
class LabelScores:
    micro_f1: Estimate
    macro_f1: Estimate
    """Over the labels that the scored rows have or are given."""
    weighted_f1: Estimate
    per_label: dict[str, LabelScore]


def f1_of(right: Any, given: Any, support: Any) -> Any:
    """NaN for a label that is neither true nor given."""
    import numpy as np

    with np.errstate(invalid="ignore"):
        return 2 * right / (given + support)


def score_labels(
    names: Sequence[str], truth: Any, given: Any, thresholds: Sequence[float] | None, seed: int
) -> LabelScores:
    import numpy as np

    def scores_of(sums: Any) -> list[float]:
        right, said, support = np.split(sums, 3)
        f1 = f1_of(right, said, support)
        macro = np.nanmean(f1) if sums.any() else np.nan
        weighted = np.nan_to_num(f1) @ support / support.sum() if support.any() else np.nan
        return [f1_of(right.sum(), said.sum(), support.sum()), macro, weighted, *f1]

    counts = np.hstack([truth & given, given, truth])
    micro, macro, weighted, *by_label = estimates(counts, scores_of, seed)
    right, said, support = (part.tolist() for part in np.split(counts.sum(0), 3))
    per_label = {
        name: LabelScore(
            by_label[n],
            precision=round(right[n] / said[n], 4) if said[n] else None,
            recall=round(right[n] / support[n], 4) if support[n] else None,
            support=support[n],
            threshold=thresholds[n] if thresholds else None,
        )
        for n, name in enumerate(names)
    }
    return LabelScores(micro, macro, weighted, per_label)


def weighted_f1_gain(truth: Any, first: Any, second: Any, seed: int) -> Estimate:
    """Of the second system over the first, on the same resamples."""
    import numpy as np

    def gain_of(sums: Any) -> list[float]:
        support, *counts = np.split(sums, 5)
        gains = np.nan_to_num(f1_of(counts[2], counts[3], support)) - np.nan_to_num(
            f1_of(counts[0], counts[1], support)
        )
        return [gains @ support / support.sum() if support.any() else np.nan]

    return estimates(np.hstack([truth, truth & first, first, truth & second, second]), gain_of, seed)[0]
