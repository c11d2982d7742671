"""A labelled case, generated or mined, before it is given an answer."""

from dataclasses import dataclass

from anamnese.cases.patients import Patient
from anamnese.clinical.facts import Level, Period, Vitals


@dataclass(frozen=True, slots=True)
class Grounds:
    """What the reader found in a mined case that an answer may cite."""

    age: Period | None
    signs: tuple[str, ...]
    background: tuple[str, ...]
    vitals: Vitals


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    lang: str
    description: str
    level: Level
    source: str
    facts: Patient | Grounds
    voice: str | None = None
    reworded: bool = False

    @property
    def presentation_id(self) -> str | None:
        return self.facts.presentation_id if isinstance(self.facts, Patient) else None
