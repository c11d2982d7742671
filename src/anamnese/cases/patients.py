"""Draw a patient, as facts, from a presentation."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from pydantic import RootModel

from anamnese.cases.catalogue import Band, Catalogue, Measure, Presentation, Sex, load_catalogue
from anamnese.cases.markup import Agreement
from anamnese.clinical.facts import DAYS_IN, Period, TimeUnit, Vitals, at_age
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.rule import Rule, load_rule
from anamnese.errors import InputError

_ROUND_FIGURES: dict[TimeUnit, tuple[int, ...]] = {
    "minute": (2, 5, 10, 15, 20, 30, 40, 45),
    "hour": (1, 2, 3, 4, 5, 6, 8, 12, 24, 36),
    "day": (2, 3, 4, 5, 6, 8, 10, 12),
    "week": (1, 2, 3, 6),
    "month": (1, 2, 3, 4, 6, 8),
    "year": (1, 2, 3),
}
_ONSETS = [
    (onset, onset.days) for unit, values in _ROUND_FIGURES.items() for onset in (Period(v, unit) for v in values)
]
_AGE_UNIT_BELOW_DAYS: dict[TimeUnit, float] = {"day": 14, "week": 61, "month": 730.5, "year": float("inf")}
_AGE_OF_PAIN_SCALE = 7
_AGE_OF_GLASGOW = 5
_DRAWS = 200


class _Bands(RootModel[dict[Measure, dict[float, dict[Band, tuple[float, float]]]]]):
    pass


@dataclass(frozen=True, slots=True)
class Patient:
    presentation_id: str
    age: Period
    sex: Sex
    left: bool
    """The side of every one-sided sign."""
    onset: Period | None
    signs: tuple[str, ...]
    history: tuple[str, ...]
    numbers: dict[str, int]
    """The `$n` of each sign that has one."""
    vitals: Vitals

    def agreement(self, *, third_person: bool = True) -> Agreement:
        return Agreement(self.sex == "female", self.left, third_person)


@dataclass(frozen=True)
class Sampler:
    catalogue: Catalogue
    rule: Rule
    bands: _Bands
    incidental: tuple[str, ...]

    def draw(self, presentation_id: str, random: Random) -> Patient:
        presentation = self.catalogue.presentations[presentation_id]
        age = _draw_age(presentation, random)
        sex: Sex = presentation.sex or random.choice(("male", "female"))
        detail = random.random()
        facts = [*presentation.signs, *presentation.history]

        def add(candidates: tuple[str, ...], chance: float) -> list[str]:
            added = []
            for key in candidates:
                if random.random() < chance and self._fits(key, facts, age, sex):
                    facts.append(key)
                    added.append(key)
            return added

        signs = (*presentation.signs, *add(presentation.may_have, 0.7 * detail))
        history = (*presentation.history, *add(presentation.may_history, 0.6 * detail))
        history += tuple(add((random.choice(self.incidental),), 0.35 * detail))
        ranges = {key: self.catalogue.signs[key].number for key in facts}
        return Patient(
            presentation_id=presentation_id,
            age=age,
            sex=sex,
            left=random.random() < 0.5,
            onset=_draw_onset(presentation, age, random),
            signs=signs,
            history=history,
            numbers={key: random.randint(*sorted(span)) for key, span in ranges.items() if span},
            vitals=self._draw_vitals(presentation_id, age, self.catalogue.asserted_by(facts), random),
        )

    def _fits(self, key: str, facts: list[str], age: Period, sex: Sex) -> bool:
        sign, catalogue = self.catalogue.signs[key], self.catalogue
        together = [*facts, key]
        return (
            key not in facts
            and sign.from_age <= age.years <= sign.until_age
            and (sign.one_of is None or all(catalogue.signs[fact].one_of != sign.one_of for fact in facts))
            and sign.sex in (None, sex)
            and not ((denied := catalogue.denied_by(together)) and denied & catalogue.asserted_by(together))
        )

    def _draw_vitals(self, presentation_id: str, age: Period, concepts: set[str], random: Random) -> Vitals:
        presentation = self.catalogue.presentations[presentation_id]
        if not presentation.vitals.measurable:
            return Vitals()
        for _ in range(_DRAWS):
            vitals = self._try_vitals(presentation_id, age, "fever" in concepts, random)
            reasons = self.rule.criteria_met(age.years, vitals, sorted(concepts))
            above = [r for r in reasons if r.vitals and r.level.urgency > presentation.level.urgency]
            if not above:
                return vitals
        raise InputError(
            f"Presentation {presentation_id!r} is {presentation.level}, but at {age.value:g} {age.unit}s "
            f"its vitals always meet {above[0]}, which is {above[0].level}. Change its vitals, age or level."
        )

    def _try_vitals(self, presentation_id: str, age: Period, fever: bool, random: Random) -> Vitals:
        profile = self.catalogue.presentations[presentation_id].vitals

        def draw(measure: Measure, band: Band) -> float:
            ranges = at_age(self.bands.root[measure], age)
            if band not in ranges:
                raise InputError(
                    f"Presentation {presentation_id!r}: {measure} has no band {band!r}. "
                    f"Choose from {', '.join(ranges)}."
                )
            return random.uniform(*ranges[band])

        systolic = draw("systolic", profile.systolic)
        diastolic = systolic * random.uniform(0.52, 0.58 if systolic > 170 else 0.66)
        # Staff often round a pressure, and only a round one can be written in cmHg.
        digits = -1 if random.random() < 0.25 else 0
        values: dict[str, Any] = {
            "systolic": round(round(systolic), digits),
            "diastolic": round(round(diastolic), digits),
            "heart_rate": round(draw("heart_rate", profile.heart_rate)),
            "respiratory_rate": round(draw("respiratory_rate", profile.respiratory_rate)),
            "spo2": round(draw("spo2", profile.spo2)),
            "temperature": round(draw("temperature", profile.temperature or ("high" if fever else "normal")), 1),
        }
        if profile.pain and age.years >= _AGE_OF_PAIN_SCALE:
            values["pain"] = random.randint(*sorted(profile.pain))
        if profile.glasgow and (age.years >= _AGE_OF_GLASGOW or max(profile.glasgow) < 15):
            values["glasgow"] = random.randint(*sorted(profile.glasgow))
        return Vitals(**values)


def _draw_age(presentation: Presentation, random: Random) -> Period:
    low, high = presentation.age
    while True:
        days = random.uniform(low.days, high.days + DAYS_IN[high.unit])
        unit = next(unit for unit, limit in _AGE_UNIT_BELOW_DAYS.items() if days < limit)
        age = Period(max(1, int(days / DAYS_IN[unit])), unit)
        if low.days <= age.days <= high.days:
            return age
        if random.random() < 0.1:  # A range too narrow to hold a whole unit.
            return low


def _draw_onset(presentation: Presentation, age: Period, random: Random) -> Period | None:
    if presentation.onset is None:
        return None
    low, high = presentation.onset
    least, most = low.days, min(high.days, age.days)
    fitting = [onset for onset, days in _ONSETS if least <= days <= most]
    return random.choice(fitting) if fitting else low


@cache
def load_sampler(knowledge: Knowledge) -> Sampler:
    catalogue = load_catalogue(knowledge)
    incidental = tuple(key for key, sign in catalogue.signs.items() if sign.incidental)
    return Sampler(catalogue, load_rule(knowledge), knowledge.load("vitals.yaml", _Bands), incidental)
