"""Draw a patient from a scenario, and plan the talk: who says what, in which order, and with what stumbles."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from random import Random
from typing import Any

from anamnese.cases.markup import Agreement, slots_in
from anamnese.clinical.facts import Level
from anamnese.clinical.knowledge import Knowledge
from anamnese.dialogue.planning.expressions import vocabulary
from anamnese.dialogue.planning.intake import draw_intake
from anamnese.dialogue.planning.scenario import Point, Scenario, load_scenario
from anamnese.dialogue.records import CLOSING, OPENING, Act, Dialogue, Fact, Speaker, Turn
from anamnese.errors import InputError

BACKCHANNEL, PARDON = "backchannel", "pardon"
"""The steps that every scenario shares."""

_HESITANCY = {"talkative": 0.6, "terse": 0.5, "anxious": 0.75, "plain": 0.6}
_DOCTORS_HESITANCY = 0.55
_BACKCHANNEL_RATE = 0.55
_MISHEARING_RATE = 0.12
_MOST_MISHEARINGS = 2
_TELLING: tuple[Act, ...] = ("answer", "statement", "explanation", "advice")


@dataclass(frozen=True, slots=True)
class Slot:
    """A dialogue to be made."""

    id: str
    lang: str
    scenario: str
    rank: int
    """Among those of its language and scenario."""


@dataclass(frozen=True, slots=True)
class Step:
    topic: str
    point: str
    move: str
    speaker: Speaker
    act: Act
    means: str = ""
    states: tuple[str, ...] = ()
    hesitant: bool = False

    def worded(self, text: str) -> Turn:
        return Turn(self.speaker, text, self.topic, self.act)


@dataclass(frozen=True)
class Plan:
    slot: Slot
    names: Mapping[str, Any]
    facts: tuple[Fact, ...]
    steps: tuple[Step, ...]
    presentation_id: str | None

    @property
    def agreement(self) -> Agreement:
        return Agreement(female=self.names["female"], third_person=not self.names.get("speaks", True))

    @cached_property
    def lab_values(self) -> frozenset[str]:
        return frozenset(fact.name for fact in self.facts if fact.kind == "lab")

    def worded(self, turns: list[Turn]) -> Dialogue:
        slot, level = self.slot, Level(self.names["level"]) if self.presentation_id else None
        return Dialogue(slot.id, slot.lang, slot.scenario, self.facts, tuple(turns), level, self.presentation_id)


def plan_dialogue(slot: Slot, knowledge: Knowledge, random: Random) -> Plan:
    scenario = load_scenario(knowledge, slot.scenario)
    names = vocabulary(random)
    names.update(female=random.random() < 0.5, persona=random.choice(list(_HESITANCY)))
    intake = None
    if scenario.catalogue:
        intake = draw_intake(list(Level)[slot.rank % len(Level)], scenario.asked, knowledge, slot.lang, random)
        names |= intake.names
    facts = [
        ("sex", Fact("sex", "person", "female" if names["female"] else "male")),
        ("persona", Fact("persona", "person", names["persona"])),
        *(intake.facts if intake else ()),
        *((fact.name, fact) for fact in _draw_facts(scenario, names)),
    ]
    steps = _with_stumbles(list(_scripted_steps(scenario, names, random)), names, random)
    said = {name for step in steps for name in (*slots_in(step.means), *step.states)}
    _check(scenario, steps, names, (intake.decisive if intake else set()) - said, knowledge, slot)
    marked = tuple(replace(fact, said=True) if name in said else fact for name, fact in facts)
    return Plan(slot, names, marked, tuple(steps), intake.presentation_id if intake else None)


def _draw_facts(scenario: Scenario, names: dict[str, Any]) -> Iterator[Fact]:
    for name, variable in scenario.facts.items():
        value = next((value(names) for condition, value in variable.value if condition(names)), None)
        if variable.concept and value is not None:
            value = bool(value)
        names[name] = value = round(value, 6) if isinstance(value, float) else value
        if value is not None:
            yield Fact(name, variable.kind, value, variable.unit, variable.concept)


def _scripted_steps(scenario: Scenario, names: dict[str, Any], random: Random) -> Iterator[Step]:
    made: set[str] = set()
    hesitancy = _HESITANCY[names["persona"]]
    for topic, points in scenario.topics.items():
        for name, point in _in_order(points, random):
            names["said"] = lambda move, point=name: move in made or f"{point}.{move}" in made
            if point.when and not point.when(names):
                continue
            for key, move in point.moves.items():
                if move.when is None or move.when(names):
                    made.add(f"{name}.{key}")
                    speaker = _interlocutor(names) if move.by == "patient" else move.by
                    hesitant = random.random() < (_DOCTORS_HESITANCY if speaker == "doctor" else hesitancy)
                    yield Step(topic, name, key, speaker, move.act, move.means, move.states, hesitant)


def _in_order(points: Mapping[str, Point], random: Random) -> Iterator[tuple[str, Point]]:
    for anywhere, group in groupby(points.items(), key=lambda item: item[1].anywhere):
        run = list(group)
        yield from random.sample(run, len(run)) if anywhere else run


def _interlocutor(names: Mapping[str, Any]) -> Speaker:
    return "patient" if names.get("speaks", True) else "companion"


def _with_stumbles(scripted: list[Step], names: Mapping[str, Any], random: Random) -> list[Step]:
    """Add the listener's backchannels, and the questions that a deaf patient has repeated."""
    steps: list[Step] = []
    mishearings = _MOST_MISHEARINGS if names.get("hard_of_hearing") else 0
    for step, following in zip(scripted, [*scripted[1:], None], strict=True):
        steps.append(step)
        if following is None or following.point != step.point:
            continue
        listener = _interlocutor(names) if step.speaker == "doctor" else "doctor"
        if following.speaker == step.speaker:
            if step.act in _TELLING and following.act in _TELLING and random.random() < _BACKCHANNEL_RATE:
                steps.append(Step(step.topic, step.point, BACKCHANNEL, listener, "backchannel"))
        elif (
            mishearings
            and (step.act, listener, following.speaker) == ("question", "patient", "patient")
            and step.topic not in (OPENING, CLOSING)
            and random.random() < _MISHEARING_RATE
        ):
            mishearings -= 1
            steps.append(Step(step.topic, step.point, PARDON, listener, "misunderstanding"))
            steps.append(replace(step, act="repair", hesitant=False))
    return steps


def _check(
    scenario: Scenario, steps: list[Step], names: Mapping[str, Any], unsaid: set[str], knowledge: Knowledge, slot: Slot
) -> None:
    """Faults of a scenario that only some of its patients bring out."""
    acts, topics = {step.act for step in steps}, {step.topic for step in steps}
    faults = [
        *(
            f"{s.point} > {s.move} says ${n}, which is none"
            for s in steps
            for n in slots_in(s.means)
            if names[n] is None
        ),
        *(f"no move says {name}, on which the level rests" for name in sorted(unsaid)),
        *(f"the topic {topic} has no move" for topic in scenario.topics if topic not in topics),
        *(f"there is no {act}" for act in ("greeting", "farewell") if act not in acts),
    ]
    if faults:
        where = knowledge.where(f"scenarios/{slot.scenario}.yaml")
        raise InputError(f"{where}: for the patient of {slot.id}, {faults[0]}. Mend the conditions.")
