"""The triage rule: from facts to a level, with reasons, or to no level at all."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Literal

from pydantic import BeforeValidator

from anamnese.clinical.concepts import Concepts, load_concepts
from anamnese.clinical.facts import Finding, Level, Reading, Status, VitalName, Vitals
from anamnese.clinical.knowledge import Entry, Knowledge

_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_DERIVED_FROM = {"shock_index": ("heart_rate", "systolic"), "systolic_less_twice_age": ("systolic",)}
_LEVEL_OF_ROLE = {"vital": Level.VITAL, "urgent": Level.MODERATE}


def _parse_bounds(text: object) -> list[tuple[str, float]]:
    bounds = [re.fullmatch(r"\s*([<>]=?)\s*(\d+(?:\.\d+)?)\s*", part) for part in str(text).split(" and ")]
    if not all(bounds):
        raise ValueError('write a bound such as "<= 90" or ">= 1 and < 3"')
    return [(bound[1], float(bound[2])) for bound in bounds if bound]


Bounds = Annotated[tuple[tuple[str, float], ...], BeforeValidator(_parse_bounds)]


def _within(value: float | None, bounds: Bounds) -> bool:
    return value is not None and all(_COMPARISONS[sign](value, limit) for sign, limit in bounds)


class Criterion(Entry):
    level: Level
    age: Bounds = ()
    vitals: dict[VitalName | Literal["shock_index", "systolic_less_twice_age"], Bounds] = {}
    findings: tuple[tuple[str, ...], ...] = ()
    """One concept of each group is needed."""


class _RuleFile(Entry):
    assumed_age: float
    fever_from: float
    criteria: dict[str, Criterion]


@dataclass(frozen=True, slots=True)
class Reason:
    level: Level
    criterion: str
    concepts: tuple[str, ...] = ()
    vitals: tuple[tuple[str, float], ...] = ()

    def __str__(self) -> str:
        if self.concepts == (self.criterion,):
            return self.criterion
        evidence = [*self.concepts, *(f"{name} {value:g}" for name, value in self.vitals)]
        return f"{self.criterion} ({', '.join(evidence)})"


@dataclass(frozen=True, slots=True)
class Decision:
    """`level` is None when the rule abstains. Reasons come most urgent first."""

    level: Level | None
    reasons: tuple[Reason, ...] = ()


@dataclass(frozen=True)
class Rule:
    concepts: Concepts
    settings: _RuleFile
    _by_age: dict[float, list[tuple[str, Criterion]]] = field(default_factory=dict)

    def decide(self, reading: Reading, *, certain_only: bool = False) -> Decision:
        found = dict.fromkeys(f.concept for f in reading.findings if self.counts(f, certain_only=certain_only))
        reasons = [
            Reason(level, name, (name,)) for name in found if (level := _LEVEL_OF_ROLE.get(self.concepts[name].role))
        ]
        for vitals in (reading.vitals, *reading.other_vitals):
            reasons += self.criteria_met(reading.likely_age_years, vitals, list(found))
        if not reasons:
            reasons = self._errands(list(found), reading)
        ranked = sorted(dict.fromkeys(reasons), key=lambda reason: -reason.level.urgency)
        return Decision(ranked[0].level if ranked else None, tuple(ranked))

    def counts(self, finding: Finding, *, certain_only: bool = False) -> bool:
        """Background lasts. A suspected sign counts as present, since doubt triages up, unless `certain_only`."""
        if finding.status is Status.PAST:
            return self.concepts[finding.concept].role == "background"
        return finding.status is Status.PRESENT or (finding.status is Status.UNCERTAIN and not certain_only)

    def is_fever(self, vitals: Vitals) -> bool:
        return (vitals.temperature or 0) >= self.settings.fever_from

    def criteria_met(self, age_years: float | None, vitals: Vitals, concepts: list[str]) -> Iterator[Reason]:
        age = self.settings.assumed_age if age_years is None else age_years
        values = vitals.stated()
        if vitals.systolic:
            values["systolic_less_twice_age"] = vitals.systolic - 2 * age
            if vitals.heart_rate:
                values["shock_index"] = vitals.heart_rate / vitals.systolic
        said_as = {broad: name for name in concepts for broad in self.concepts.with_broader(name)}
        measured_fever = self.is_fever(vitals)
        if measured_fever:
            said_as["fever"] = "fever"
        for name, criterion in self._criteria_at(age):
            if not _applies(criterion, values, said_as):
                continue
            met = tuple(next(said_as[c] for c in group if c in said_as) for group in criterion.findings)
            cited = [source for vital in criterion.vitals for source in _DERIVED_FROM.get(vital, (vital,))]
            if measured_fever and "fever" in met:
                cited.append("temperature")
            yield Reason(criterion.level, name, met, tuple((vital, values[vital]) for vital in cited))

    def _criteria_at(self, age: float) -> list[tuple[str, Criterion]]:
        if age not in self._by_age:
            self._by_age[age] = [entry for entry in self.settings.criteria.items() if _within(age, entry[1].age)]
        return self._by_age[age]

    def _errands(self, found: list[str], reading: Reading) -> list[Reason]:
        """Only a stated errand is deferred, and only when no symptom comes with it."""
        roles = {name: self.concepts[name].role for name in found}
        if self.is_fever(reading.vitals) or reading.vitals.pain or "neutral" in roles.values():
            return []
        return [Reason(Level.DEFERRED, name, (name,)) for name, role in roles.items() if role == "request"]


def _applies(criterion: Criterion, values: Mapping[str, float], found: Mapping[str, str]) -> bool:
    for group in criterion.findings:
        if found.keys().isdisjoint(group):
            return False
    return all(_within(values.get(vital), bounds) for vital, bounds in criterion.vitals.items())


@cache
def load_rule(knowledge: Knowledge) -> Rule:
    concepts = load_concepts(knowledge)
    settings = knowledge.load("rule.yaml", _RuleFile)
    for name, criterion in settings.criteria.items():
        for group in criterion.findings:
            concepts.require(group, f"{knowledge.where('rule.yaml')}: {name}")
    return Rule(concepts, settings)
