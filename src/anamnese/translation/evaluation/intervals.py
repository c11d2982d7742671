"""Percentile bootstrap intervals, for any score that is a function of sums over the rows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from anamnese.runtime.seeds import random_for

RESAMPLES = 1000
METHOD = f"95% percentile bootstrap over the scored rows, {RESAMPLES} resamples"


@dataclass(frozen=True)
class Estimate:
    value: float | None
    """None where the score is undefined."""
    interval: tuple[float, float] | None
    """None for a single row."""

    def __str__(self) -> str:
        return format(self, ".3f")

    def __format__(self, digits: str) -> str:
        if self.value is None:
            return "n/a"
        value, *bounds = (format(number, digits or ".3f") for number in (self.value, *(self.interval or ())))
        return f"{value} [{', '.join(bounds)}]" if bounds else value


def estimates(statistics: Any, scores_of: Callable[[Any], Any], seed: int) -> list[Estimate]:
    """`statistics` has a row an example; `scores_of` turns their sum into scores, NaN where undefined.

    The resamples depend on the seed and the size alone, so all systems are scored on the same ones.
    """
    import numpy as np

    rows = np.asarray(statistics, dtype=float)
    size, random = len(rows), np.random.default_rng(random_for(seed, "bootstrap").getrandbits(64))
    draws = (np.bincount(random.integers(size, size=size), minlength=size) for _ in range(RESAMPLES))
    resampled = np.array([scores_of(times @ rows) for times in draws], dtype=float)

    def estimate(value: float, others: Any) -> Estimate:
        defined = others[~np.isnan(others)]
        if np.isnan(value) or size == 1:
            return Estimate(None if np.isnan(value) else round(float(value), 4), None)
        low, high = (round(float(bound), 4) for bound in np.percentile(defined, [2.5, 97.5]))
        return Estimate(round(float(value), 4), (low, high))

    return list(map(estimate, scores_of(rows.sum(0)), resampled.T))
