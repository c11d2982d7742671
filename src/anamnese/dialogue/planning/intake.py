"""Draw an emergency patient from the triage catalogue, under the names that a scenario uses."""

from dataclasses import asdict, dataclass
from functools import cache
from random import Random
from typing import Any

from anamnese.cases.catalogue import COMMON, Catalogue, load_catalogue
from anamnese.cases.markup import agree, enumerate_with, fill
from anamnese.cases.narration import load_narrator
from anamnese.cases.patients import Patient, load_sampler
from anamnese.clinical.facts import VITAL_NAMES, Level
from anamnese.clinical.knowledge import Knowledge
from anamnese.dialogue.records import Fact, FactKind

_CLAUSES = {"sign": 5, "denial": 2, "history": 3}
NAMES = (
    *("level", "complaint", "age", "speaks", "event", "grave", "walk_in", "onset", "has", "tells", "shows"),
    *VITAL_NAMES,
    *(f"{kind}_{number}" for kind, count in _CLAUSES.items() for number in range(1, count + 1)),
)
_UNITS = dict(zip(VITAL_NAMES, ("mmHg", "mmHg", "/min", "/min", "°C", "%", "/10", "/15"), strict=True))
_RESUSCITATION = 1


@dataclass(frozen=True)
class Intake:
    presentation_id: str
    names: dict[str, Any]
    facts: list[tuple[str, Fact]]
    """Each with the name by which a move says it."""
    decisive: set[str]
    """The names that must be said for the level to follow from the dialogue."""


def draw_intake(level: Level, asked: tuple[str, ...], knowledge: Knowledge, lang: str, random: Random) -> Intake:
    catalogue = load_catalogue(knowledge)
    patient = load_sampler(knowledge).draw(random.choice(_interviewed(knowledge, level)), random)
    presentation, narrator = catalogue.presentations[patient.presentation_id], load_narrator(knowledge, lang)
    speaks = presentation.speaks_at(patient.age)
    told_by = _share_out(patient, asked, catalogue)
    clauses: dict[str, list[str]] = {}
    for sign, name in told_by.items():
        phrase = random.choice(narrator.phrasebook.signs[sign].lay)
        clause = fill(agree(phrase, patient.agreement(third_person=not speaks)), {"n": patient.numbers.get(sign)})
        clauses.setdefault(name, []).append(clause)
    names = dict.fromkeys(NAMES) | asdict(patient.vitals)
    names |= {
        name: enumerate_with(narrator.voices.conjunction, told) for name, told in clauses.items() if name in NAMES
    }
    names |= {
        "level": level.value,
        "complaint": presentation.complaint,
        "age": patient.age.years,
        "female": patient.sex == "female",
        "speaks": speaks,
        "event": presentation.event,
        "grave": presentation.is_grave,
        "walk_in": presentation.walk_in,
        "onset": patient.onset and narrator.voices.period(patient.onset),
        "has": lambda sign: sign in clauses,
        "tells": {key.split("/")[1] for key, name in told_by.items() if name in NAMES}.__contains__,
        "shows": catalogue.asserted_by(told_by).__contains__,
    }
    decisive = {*presentation.decisive, *(told_by[sign] for sign in presentation.signs + presentation.history)}
    if not presentation.vitals.measurable or patient.vitals.pain is None:
        decisive.discard("pain")
    return Intake(patient.presentation_id, names, _facts(patient, told_by, catalogue), decisive)


@cache
def _interviewed(knowledge: Knowledge, level: Level) -> list[str]:
    presentations = load_catalogue(knowledge).presentations.items()
    return [key for key, entry in presentations if entry.level is level and entry.sort != _RESUSCITATION]


def _share_out(patient: Patient, asked: tuple[str, ...], catalogue: Catalogue) -> dict[str, str]:
    """For each sign, the clause that tells it, or its own name if the doctor asks. A last clause may tell several."""
    told_by: dict[str, str] = {}
    used = dict.fromkeys(_CLAUSES, 0)
    for key in patient.signs + patient.history:
        sign, name = catalogue.signs[key], key.removeprefix(f"{COMMON}/")
        if told_by and name in asked:
            told_by[key] = name
            continue
        only_denies = bool(told_by and sign.denies and not sign.concepts)
        kind = "history" if key in patient.history else "denial" if only_denies else "sign"
        used[kind] = min(used[kind] + 1, _CLAUSES[kind])
        told_by[key] = f"{kind}_{used[kind]}"
    return told_by


def _facts(patient: Patient, told_by: dict[str, str], catalogue: Catalogue) -> list[tuple[str, Fact]]:
    facts = [("age", Fact("age", "person", patient.age.value, patient.age.unit))]
    if patient.onset:
        facts.append(("onset", Fact("onset", "detail", patient.onset.value, patient.onset.unit)))
    facts += [(name, Fact(name, "vital", value, _UNITS[name])) for name, value in patient.vitals.stated().items()]
    for key, name in told_by.items():
        sign, own_name = catalogue.signs[key], key.split("/")[1]
        kind: FactKind = "disease" if key in patient.history else "symptom"
        findings = [(concept, True) for concept in sign.concepts] + [(concept, False) for concept in sign.denies]
        facts += [(name, Fact(concept, kind, value, concept=concept)) for concept, value in findings]
        if key in patient.numbers or not findings:
            facts.append((name, Fact(own_name, "detail", patient.numbers.get(key, True))))
    return facts
