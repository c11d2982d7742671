"""The clinical facts that a text can state."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Literal, TypeVar


class Level(StrEnum):
    VITAL = "URGENCE_VITALE"
    MODERATE = "URGENCE_MODEREE"
    DEFERRED = "CONSULTATION_DIFFEREE"

    @property
    def urgency(self) -> int:
        """0 for deferred, 2 for vital."""
        return 2 - list(Level).index(self)


class Status(StrEnum):
    PRESENT = "present"
    DENIED = "denied"
    UNCERTAIN = "uncertain"
    PAST = "past"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Finding:
    concept: str
    status: Status
    start: int
    end: int


VitalName = Literal["systolic", "diastolic", "heart_rate", "respiratory_rate", "temperature", "spo2", "pain", "glasgow"]


@dataclass(frozen=True, slots=True)
class Vitals:
    """Pressures in mmHg, rates a minute, temperature in °C, SpO2 in %, pain out of 10."""

    systolic: int | None = None
    diastolic: int | None = None
    heart_rate: int | None = None
    respiratory_rate: int | None = None
    temperature: float | None = None
    spo2: int | None = None
    pain: int | None = None
    glasgow: int | None = None

    def stated(self) -> dict[str, float]:
        return {name: value for name in VITAL_NAMES if (value := getattr(self, name)) is not None}


VITAL_NAMES = tuple(field.name for field in fields(Vitals))

TimeUnit = Literal["second", "minute", "hour", "day", "week", "month", "year"]

DAYS_IN: dict[TimeUnit, float] = {
    "second": 1 / 86400,
    "minute": 1 / 1440,
    "hour": 1 / 24,
    "day": 1,
    "week": 7,
    "month": 365.25 / 12,
    "year": 365.25,
}


@dataclass(frozen=True, slots=True)
class Period:
    """A length of time in the unit that it was said in."""

    value: float
    unit: TimeUnit

    @property
    def days(self) -> float:
        return self.value * DAYS_IN[self.unit]

    @property
    def years(self) -> float:
        return round(self.days / DAYS_IN["year"], 4)


Value = TypeVar("Value")


def at_age(groups: Mapping[float, Value], age: Period) -> Value:
    """From a table keyed by the age, in years, at which each group starts."""
    return groups[max(start for start in groups if start <= age.years)]


@dataclass(frozen=True, slots=True)
class Duration:
    value: float
    unit: TimeUnit
    start: int
    end: int

    @property
    def days(self) -> float:
        return Period(self.value, self.unit).days


@dataclass(frozen=True, slots=True)
class Dose:
    value: float
    unit: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Reading:
    """What the reader found in one text. Offsets count characters of that text."""

    lang: str
    age: Period | None = None
    implied_age_years: float | None = None
    """A typical age for a word such as "newborn", where the text gives no figure."""
    vitals: Vitals = Vitals()
    """The first value of each vital sign."""
    other_vitals: tuple[Vitals, ...] = ()
    """Second and later values, so that the rule sees a patient who gets worse."""
    findings: tuple[Finding, ...] = ()
    durations: tuple[Duration, ...] = ()
    doses: tuple[Dose, ...] = ()

    @property
    def age_years(self) -> float | None:
        return self.age.years if self.age else None

    @property
    def likely_age_years(self) -> float | None:
        """The stated age, or else the implied one."""
        return self.age.years if self.age else self.implied_age_years
