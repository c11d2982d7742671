"""A dialogue, its turns and its facts."""

from dataclasses import dataclass
from typing import Literal, get_args

from anamnese.clinical.facts import Level

OPENING, CLOSING = "opening", "closing"

Speaker = Literal["doctor", "patient", "companion"]
ROLES: tuple[Speaker, ...] = get_args(Speaker)
Act = Literal[
    "greeting",
    "transition",
    "question",
    "answer",
    "statement",
    "reaction",
    "explanation",
    "advice",
    "agreement",
    "backchannel",
    "broken_off",
    "interruption",
    "misunderstanding",
    "repair",
    "farewell",
]
FactKind = Literal["person", "disease", "symptom", "lab", "vital", "drug", "habit", "detail", "plan"]


@dataclass(frozen=True, slots=True)
class Fact:
    name: str
    kind: FactKind
    value: bool | float | str
    unit: str | None = None
    concept: str | None = None
    said: bool = False


@dataclass(frozen=True, slots=True)
class Turn:
    speaker: Speaker
    text: str
    topic: str
    act: Act


@dataclass(frozen=True, slots=True)
class Dialogue:
    id: str
    lang: str
    scenario: str
    facts: tuple[Fact, ...]
    turns: tuple[Turn, ...]
    level: Level | None = None
    presentation_id: str | None = None
