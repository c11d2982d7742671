"""Shares with their uncertainty, and a paired test."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Share:
    """With its 95% Wilson interval. Of nothing, there is no share."""

    count: int
    total: int
    value: float | None
    interval: tuple[float, float] | None

    def __str__(self) -> str:
        if self.value is None or self.interval is None:
            return "n/a"
        return f"{self.value:.3f} [{self.interval[0]:.2f}, {self.interval[1]:.2f}]"


def share(count: int, total: int) -> Share:
    from scipy.stats import binomtest

    if not total:
        return Share(0, 0, None, None)
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return Share(count, total, round(count / total, 4), (round(float(low), 4), round(float(high), 4)))


def mcnemar(only_first_right: int, only_second_right: int) -> float:
    """The exact two-sided p-value that two systems, on the same cases, are equally often right."""
    from scipy.stats import binomtest

    discordant = only_first_right + only_second_right
    return float(binomtest(only_first_right, discordant).pvalue) if discordant else 1.0
