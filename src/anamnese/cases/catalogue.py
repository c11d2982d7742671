"""The catalogue: language-neutral presentations, a file a specialty."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal, Self, cast, get_args

from pydantic import BeforeValidator, Field, model_validator

from anamnese.clinical.concepts import Concepts, load_concepts
from anamnese.clinical.facts import DAYS_IN, Level, Period, TimeUnit
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.errors import InputError

COMMON = "common"
"""The file whose signs every specialty may use."""

_LEVEL_OF_SORT = {1: Level.VITAL, 2: Level.VITAL, 3: Level.MODERATE, 4: Level.MODERATE, 5: Level.DEFERRED}
_AGE_OF_OWN_ACCOUNT = 15
_PERIOD = rf"(\d+) ({'|'.join(DAYS_IN)})s?"


def _parse_range(text: object) -> tuple[Period, Period]:
    match = re.fullmatch(f"{_PERIOD} to {_PERIOD}", str(text))
    if not match:
        raise ValueError('write a range such as "6 months to 5 years" or "20 minutes to 6 hours"')
    low, high = (Period(int(match[i]), cast(TimeUnit, match[i + 1])) for i in (1, 3))
    if low.days > high.days:
        raise ValueError(f"the range {text!r} ends before it starts")
    return low, high


PeriodRange = Annotated[tuple[Period, Period], BeforeValidator(_parse_range)]
Band = Literal["very_low", "low", "normal", "high", "very_high", "extreme"]
Measure = Literal["systolic", "heart_rate", "respiratory_rate", "temperature", "spo2", "pain", "glasgow"]
MEASURES: tuple[Measure, ...] = get_args(Measure)
Sex = Literal["male", "female"]
_Pain = Annotated[int, Field(ge=0, le=10)]
_Glasgow = Annotated[int, Field(ge=3, le=15)]


class Sign(Entry):
    """One fact about a patient: a symptom, a circumstance, a denial or an item of history."""

    concepts: tuple[str, ...] = ()
    denies: tuple[str, ...] = ()
    number: tuple[int, int] | None = None
    """The range of the `$n` in its phrases."""
    from_age: float = 0
    until_age: float = 120
    sex: Sex | None = None
    one_of: str | None = None
    """Signs that share this name exclude each other."""
    incidental: bool = False
    """History that bears on no level, and so may be added to any patient."""


class Profile(Entry):
    systolic: Band = "normal"
    heart_rate: Band = "normal"
    respiratory_rate: Band = "normal"
    spo2: Band = "normal"
    temperature: Band | None = None
    """By default high if a sign is fever, and normal if not."""
    pain: tuple[_Pain, _Pain] | None = None
    glasgow: tuple[_Glasgow, _Glasgow] | None = None
    measurable: bool = True


class Presentation(Entry):
    complaint: str
    level: Level
    sort: Annotated[int, Field(ge=1, le=5)]
    age: PeriodRange
    sex: Sex | None = None
    onset: PeriodRange | None = None
    event: bool = False
    """The onset dates an accident, not the start of a symptom."""
    signs: Annotated[tuple[str, ...], Field(min_length=1)]
    may_have: tuple[str, ...] = ()
    history: tuple[str, ...] = ()
    may_history: tuple[str, ...] = ()
    vitals: Profile = Profile()
    decisive: tuple[Measure | Literal["onset"], ...] = ()
    """What the text must state, beside `signs` and `history`, for the level to follow from it."""
    speaks: bool = True
    walk_in: bool = False
    grave: bool = False
    """Nobody makes small talk about this, or takes it to a forum. True of every sort 1."""

    @property
    def is_grave(self) -> bool:
        return self.grave or self.sort == 1

    def speaks_at(self, age: Period) -> bool:
        """Whether a patient of this age can give their own account."""
        return self.speaks and age.years >= _AGE_OF_OWN_ACCOUNT

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.level is not _LEVEL_OF_SORT[self.sort]:
            raise ValueError(f"sort {self.sort} is {_LEVEL_OF_SORT[self.sort]}, not {self.level}")
        given = {"onset": self.onset, "pain": self.vitals.pain, "glasgow": self.vitals.glasgow}
        for name in self.decisive:
            if given.get(name, True) is None:
                raise ValueError(f"{name} is decisive but has no range")
        return self


class _SpecialtyFile(Entry):
    signs: dict[str, Sign] = {}
    presentations: dict[str, Presentation] = {}


@dataclass(frozen=True)
class Catalogue:
    """Signs are keyed `specialty/name`, and presentations refer to them by that key."""

    concepts: Concepts
    signs: dict[str, Sign]
    presentations: dict[str, Presentation]
    specialty_of: dict[str, str]

    def asserted_by(self, signs: Iterable[str]) -> set[str]:
        named = (concept for sign in signs for concept in self.signs[sign].concepts)
        return {broad for concept in named for broad in self.concepts.with_broader(concept)}

    def denied_by(self, signs: Iterable[str]) -> set[str]:
        return {concept for sign in signs for concept in self.signs[sign].denies}

    def red_flags(self, presentation_id: str) -> set[str]:
        asserted = self.asserted_by(self.presentations[presentation_id].signs)
        return {concept for concept in asserted if self.concepts[concept].role == "vital"}


@cache
def load_catalogue(knowledge: Knowledge) -> Catalogue:
    catalogue = Catalogue(load_concepts(knowledge), {}, {}, {})
    for specialty in dict.fromkeys([COMMON, *knowledge.names_in("presentations")]):
        name = f"presentations/{specialty}.yaml"
        file, path = knowledge.load(name, _SpecialtyFile), knowledge.where(name)
        for key, sign in file.signs.items():
            catalogue.concepts.require(sign.concepts + sign.denies, f"{path}: signs > {key}")
            catalogue.signs[f"{specialty}/{key}"] = sign
        for key, presentation in file.presentations.items():
            where = f"{path}: presentations > {key}"
            if key in catalogue.presentations:
                raise InputError(f"{where}: {catalogue.specialty_of[key]}.yaml already uses this id.")
            catalogue.presentations[key] = _resolve(presentation, specialty, catalogue, where)
            catalogue.specialty_of[key] = specialty
    return catalogue


def _resolve(presentation: Presentation, specialty: str, catalogue: Catalogue, where: str) -> Presentation:
    def key_of(name: str) -> str:
        for key in (f"{specialty}/{name}", f"{COMMON}/{name}"):
            if key in catalogue.signs:
                return key
        raise InputError(f"{where}: unknown sign {name!r}. Declare it under `signs`, here or in common.yaml.")

    lists = ("signs", "may_have", "history", "may_history")
    resolved = presentation.model_copy(
        update={field: tuple(map(key_of, getattr(presentation, field))) for field in lists}
    )
    always = resolved.signs + resolved.history
    if clash := catalogue.asserted_by(always) & catalogue.denied_by(always):
        raise InputError(f"{where}: its signs both state and deny {', '.join(sorted(clash))}.")
    for key in always:
        sign = catalogue.signs[key]
        if sign.from_age > resolved.age[0].years or sign.sex not in (None, resolved.sex):
            raise InputError(f"{where}: the sign {key!r} does not fit every age and sex of this presentation.")
    return resolved
