"""Krippendorff's alpha, with a bootstrap interval over items."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

_RESAMPLES = 1000


@dataclass(frozen=True)
class Alpha:
    """None where no item has two answers, or all answers are the same."""

    value: float | None
    interval: tuple[float, float] | None
    items: int
    """Those with two answers or more."""

    def __str__(self) -> str:
        if self.value is None:
            return "n/a"
        return f"{self.value:.3f}" + (" [{:.2f}, {:.2f}]".format(*self.interval) if self.interval else "")


def alpha(items: Sequence[Sequence[Sequence[int]]], level: Literal["ordinal", "nominal"]) -> Alpha:
    """An item has one unit or several, such as its labels. A unit is the values that reviewers gave it."""
    paired = [units for units in ([unit for unit in item if len(unit) > 1] for item in items) if units]
    domain = sorted({value for item in paired for unit in item for value in unit})
    counts = [np.array([[unit.count(value) for value in domain] for unit in item]) for item in paired]
    value = _alpha(counts, level) if paired else None
    if value is None or len(paired) < 2:
        return Alpha(value, None, len(paired))
    draws = np.random.default_rng(0).integers(len(paired), size=(_RESAMPLES, len(paired)))
    again = [found for draw in draws if (found := _alpha([counts[index] for index in draw], level)) is not None]
    low, high = np.percentile(again, [2.5, 97.5]).round(4).tolist()
    return Alpha(value, (low, high), len(paired))


def _alpha(counts: list[Any], level: Literal["ordinal", "nominal"]) -> float | None:
    import krippendorff

    table = np.concatenate(counts)
    if np.count_nonzero(table.sum(axis=0)) < 2:
        return None
    return round(float(krippendorff.alpha(value_counts=table, level_of_measurement=level)), 6)
