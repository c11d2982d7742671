"""When two figures are the same amount, and how they differ when they are not."""

from collections.abc import Sequence
from math import isclose

from anamnese.translation.checks.figures import CLOCK, Figure
from anamnese.translation.checks.flags import FlagKind
from anamnese.translation.checks.pack import Unit

_ROUNDING = 0.1
_WEIGHING = 0.02
_TACIT = ("year", "times", "°", "mmHg")
_STATISTICS = (None, "%", "day", "week", "month", "year")
_HOTTEST_CELSIUS = 60
"""Degrees of no named scale are Fahrenheit above this."""


def same_number(one: Figure, other: Figure) -> bool:
    return any(isclose(a, b) for a in one.values for b in other.values)


def measure(figure: Figure) -> tuple[str | None, str | None, str | None, bool]:
    return figure.unit, figure.per, figure.rate, figure.every


class Units:
    def __init__(self, sizes: dict[str, Unit]) -> None:
        self._sizes = sizes | {CLOCK: Unit(dimension=CLOCK, size=1)}

    def kind_of(self, figure: Figure) -> FlagKind:
        if figure.unit is None:
            return "number"
        if figure.every or (figure.unit == "times" and figure.rate):
            return "frequency"
        if self._is_time(figure.unit):
            return "duration"
        return "dose" if self._sizes[figure.unit].dose and figure.per in (None, "kg") else "number"

    def dimension(self, figure: Figure) -> str | None:
        return figure.unit and self._sizes[figure.unit].dimension

    def equal(self, one: Figure, other: Figure) -> bool:
        """The same amount, perhaps in another unit: 1 g and 1000 mg, every 8 hours and three times a day."""
        if not (one.unit and other.unit and one.values and other.values):
            return False
        if (a := self._a_day(one)) and (b := self._a_day(other)):
            return isclose(a, b)
        for clock, period in ((one, other), (other, one)):
            if clock.unit == CLOCK and not clock.per and measure(period) == ("minute", None, None, False):
                return isclose(clock.values[0] * 60, period.values[0])
        ours, theirs = self._sizes[one.unit], self._sizes[other.unit]
        if ours.dimension != theirs.dimension or one.every != other.every or CLOCK in (one.unit, other.unit):
            return False
        if one.rate != other.rate or bool(one.per) != bool(other.per):
            return False
        value = (one.values[0] - ours.zero) * ours.size / theirs.size + theirs.zero
        if one.per and other.per:
            if self._sizes[one.per].dimension != self._sizes[other.per].dimension:
                return False
            value *= self._sizes[other.per].size / self._sizes[one.per].size
        if one.unit == other.unit or same_number(one, other):
            return isclose(value, other.values[0])
        if ours.dimension == "time":  # Two weeks are "quinze jours", and four a month.
            return isclose(value, other.values[0], rel_tol=_ROUNDING)
        if not (ours.rounded or theirs.rounded):
            return isclose(value, other.values[0])
        step = 0.55 if other.values[0].is_integer() else 0.11
        if ours.dimension == "temperature":
            return abs(value - other.values[0]) <= step
        return isclose(
            value, other.values[0], rel_tol=_ROUNDING if ours.dimension == "length" else _WEIGHING, abs_tol=step
        )

    def rounds(self, one: Figure, other: Figure) -> bool:
        """A statistic given to fewer decimals, as 47.36 and 47,4. A dose or a measurement may not be."""
        if not (one.firm and other.firm) or measure(one) != measure(other) or same_number(one, other):
            return False
        if one.unit not in _STATISTICS or one.every or one.rate:
            return False
        short, long = sorted((one, other), key=lambda figure: figure.decimals)
        scale: int = 10**short.decimals
        precise_enough = short.decimals < long.decimals and short.values[0] * scale >= 10
        return precise_enough and round(abs(short.values[0] - long.values[0]) * scale, 6) <= 0.5

    def difference(
        self, one: Figure, other: Figure, ours: Sequence[Figure], theirs: Sequence[Figure]
    ) -> FlagKind | None:
        """How two figures with one number differ. `ours` and `theirs` are those around each."""
        if measure(one) == measure(other) or self.equal(one, other) or one.in_name or other.in_name:
            return None
        if not (one.values and other.values):
            return None
        if CLOCK in (one.unit, other.unit):
            if {one.unit, other.unit} - {CLOCK, "hour", None}:
                return "unit"
            return "number" if {one.per, other.per} == {"am", "pm"} else None
        if one.unit != other.unit:
            if self._unit_is_understood(one, other, theirs) or self._unit_is_understood(other, one, ours):
                return None
            return "duration" if self._is_time(one.unit) and self._is_time(other.unit) else "unit"
        if one.per != other.per and not (
            self._said(one.per, other.per, theirs) or self._said(other.per, one.per, ours)
        ):
            return "unit"
        if one.rate != other.rate and not (
            self._said(one.rate, other.rate, theirs) or self._said(other.rate, one.rate, ours)
        ):
            return "frequency"
        return "frequency" if one.every != other.every else None

    def restates(self, figure: Figure, neighbours: Sequence[Figure]) -> bool:
        """As the second in "6 feet (1.8 m)", which a translator may add or leave out."""
        return any(
            other.unit != figure.unit and (self.equal(other, figure) or self.equal(figure, other))
            for other in neighbours
        )

    def conflict(self, one: Figure, other: Figure) -> bool:
        """As "a few days" and "quelques semaines"."""
        if one.unit is None or self.dimension(one) != self.dimension(other) or "second" in (one.unit, other.unit):
            return False
        counted = bool(one.values and other.values)
        return not self.equal(one, other) and (one.unit != other.unit or (counted and not same_number(one, other)))

    def _unit_is_understood(self, stated: Figure, bare: Figure, around_bare: Sequence[Figure]) -> bool:
        """Where one text gives no unit: "aged 30", "day 5", "39 degrees"."""
        if bare.unit == "°":
            return stated.unit in ("°C", "°F") and (stated.unit == "°F") == (stated.values[0] > _HOTTEST_CELSIUS)
        if bare.unit is not None and not bare.shared:
            return False
        if stated.shared or stated.unit in _TACIT or not (stated.firm and bare.firm):
            return True
        if stated.unit in ("°C", "°F") and bare.unit is None:
            return (stated.unit == "°F") == (stated.values[0] > _HOTTEST_CELSIUS)
        # One unit may serve a list of measurements, but each dose needs its own.
        dose = self.kind_of(stated) == "dose"
        return any(
            figure.unit == stated.unit and not (dose and figure.firm) for figure in around_bare if figure is not bare
        )

    def _said(self, unit: str | None, instead: str | None, around: Sequence[Figure]) -> bool:
        return instead is None and any(
            (unit in (figure.unit, figure.rate) and not figure.firm) or unit == figure.rate for figure in around
        )

    def _a_day(self, figure: Figure) -> float | None:
        if figure.unit == "times" and figure.rate:
            return figure.values[0] / self._sizes[figure.rate].size
        if figure.every and figure.unit and figure.values[0]:
            return 1 / (figure.values[0] * self._sizes[figure.unit].size)
        return None

    def _is_time(self, unit: str | None) -> bool:
        return unit is not None and self._sizes[unit].dimension == "time"
