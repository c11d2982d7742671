"""A scenario: the facts of its patients and the moves of its talk, for every language. See docs/scenarios.md."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator, Field

from anamnese.cases.catalogue import COMMON, load_catalogue
from anamnese.cases.markup import slots_in
from anamnese.clinical.concepts import load_concepts
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.dialogue.planning import intake
from anamnese.dialogue.planning.expressions import BUILT_IN, Compiled, Expression
from anamnese.dialogue.records import CLOSING, OPENING, Act, FactKind, Speaker
from anamnese.errors import InputError

_GIVEN = ("female", "persona")
_HOME_OF: dict[Act, str] = {"greeting": OPENING, "farewell": CLOSING}


def _as_cases(value: object) -> object:
    return list(value.items()) if isinstance(value, dict) else [("else", value)]


class Variable(Entry):
    kind: FactKind
    value: Annotated[tuple[tuple[Expression, Expression], ...], BeforeValidator(_as_cases)]
    """Conditions and their values; the first that holds wins."""
    unit: str | None = None
    concept: str | None = None


class Move(Entry):
    by: Speaker
    act: Act
    means: str
    when: Expression | None = None
    states: tuple[str, ...] = ()


class Point(Entry):
    moves: Annotated[dict[str, Move], Field(min_length=1)]
    when: Expression | None = None
    anywhere: bool = False


class Scenario(Entry):
    setting: str
    catalogue: bool = False
    asked: tuple[str, ...] = ()
    facts: dict[str, Variable] = {}
    topics: dict[str, dict[str, Point]]

    @property
    def subjects(self) -> list[str]:
        """The topics between the opening and the closing."""
        return list(self.topics)[1:-1]

    def moves(self) -> Iterator[tuple[str, str, Move]]:
        """With the names of their point and their own."""
        for points in self.topics.values():
            for point_name, point in points.items():
                for name, move in point.moves.items():
                    yield point_name, name, move

    def names(self) -> set[str]:
        """Everything that a condition or a phrase may refer to."""
        return {*_GIVEN, *self.facts, *(intake.NAMES if self.catalogue else ())}


@cache
def load_scenario(knowledge: Knowledge, name: str) -> Scenario:
    if name not in (names := knowledge.names_in("scenarios")):
        raise InputError(f"No scenario {name!r}. Choose from {', '.join(names)}.")
    file = f"scenarios/{name}.yaml"
    scenario, where = knowledge.load(file, Scenario), str(knowledge.where(file))
    _check_facts(scenario, knowledge, where)
    _check_topics(scenario, where)
    return scenario


def _check_facts(scenario: Scenario, knowledge: Knowledge, where: str) -> None:
    known = {*_GIVEN, *(intake.NAMES if scenario.catalogue else ())}
    for name, variable in scenario.facts.items():
        place = f"{where}: facts > {name}"
        if name in known | BUILT_IN | {"said"}:
            raise InputError(f"{place}: this name is given already. Choose another.")
        for condition, value in variable.value:
            condition.require_names(known, place)
            value.require_names(known, place)
        load_concepts(knowledge).require(filter(None, [variable.concept]), place)
        known.add(name)
    if "age" not in known:
        raise InputError(f"{where}: declare the fact `age`.")
    for sign in scenario.asked:
        if f"{COMMON}/{sign}" not in load_catalogue(knowledge).signs:
            raise InputError(f"{where}: asked: {sign!r} is not a sign of presentations/{COMMON}.yaml.")


def _check_topics(scenario: Scenario, where: str) -> None:
    topics = list(scenario.topics)
    if len(topics) < 3 or (topics[0], topics[-1]) != (OPENING, CLOSING):
        raise InputError(f"{where}: the topics must be `{OPENING}`, at least one other, and `{CLOSING}`.")
    names, moves = scenario.names(), {f"{point}.{move}" for point, move, _ in scenario.moves()}

    def check(condition: Compiled | None, point: str, place: str) -> None:
        if condition:
            condition.require_names(names | {"said"}, place)
            for move in condition.arguments_of("said"):
                if move not in moves and f"{point}.{move}" not in moves:
                    raise InputError(f"{place}: said({move!r}) names no move.")

    seen = set()
    for topic, points in scenario.topics.items():
        for point_name, point in points.items():
            place = f"{where}: topics > {topic} > {point_name}"
            if point_name in seen:
                raise InputError(f"{place}: another topic has a point of this name.")
            seen.add(point_name)
            check(point.when, point_name, place)
            for name, move in point.moves.items():
                check(move.when, point_name, f"{place} > {name}")
                if unknown := {*slots_in(move.means), *move.states} - names - set(scenario.asked):
                    raise InputError(f"{place} > {name}: {min(unknown)!r} is not a fact of this scenario.")
                if _HOME_OF.get(move.act, topic) != topic:
                    raise InputError(f"{place} > {name}: a {move.act} belongs in `{_HOME_OF[move.act]}`.")
