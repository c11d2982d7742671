"""One language's words for dialogues: speech.yaml, and a file for each scenario."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import Field

from anamnese.cases.markup import slots_in
from anamnese.cases.voices import load_voices
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.clinical.pack import Patterns
from anamnese.dialogue.planning.expressions import Expression
from anamnese.dialogue.planning.scenario import Scenario, load_scenario
from anamnese.dialogue.records import Speaker
from anamnese.dialogue.wording.lines import Hesitation, Lines
from anamnese.errors import InputError

Words = Annotated[tuple[str, ...], Field(min_length=1)]


class Speech(Entry):
    labels: dict[str, str]
    """By speaker."""
    hesitation: Hesitation
    backchannels: dict[Speaker, Lines]
    pardon: Lines
    numbers: tuple[str, ...]
    """From zero, those that are spelt out."""
    periods: dict[str, str] = {}
    """Those that are not said as they are written: "an hour" for "1 hour"."""
    space_before_question_mark: bool = False
    yes: Patterns
    no: Patterns
    system_prompt: str
    enters: str


class Topic(Entry):
    name: str
    terms: Words


class _Pack(Entry):
    setting: str
    topics: dict[str, Topic]
    values: dict[str, Expression] = {}
    names: dict[str, str] = {}
    lines: dict[str, dict[str, Lines]] = {}


@dataclass(frozen=True)
class Pack:
    speech: Speech
    decimal_mark: str
    own: _Pack
    where: str

    def words_for(self, name: str, names: Mapping[str, Any]) -> str:
        """A fact in this language's unit and words."""
        value = self.own.values[name](names) if name in self.own.values else names[name]
        return (
            self.own.names.get(value, value) if isinstance(value, str) else f"{value:g}".replace(".", self.decimal_mark)
        )

    def slots(self, means: str, names: Mapping[str, Any]) -> dict[str, str]:
        return {name: self.words_for(name, names) for name in slots_in(means)}

    def spelt(self, slots: dict[str, str], figures: Collection[str] = ()) -> dict[str, str]:
        """Small numbers in words, unless they stand beside one that is not, or beside one of the facts in `figures`."""
        slots = {name: self.speech.periods.get(text, text) for name, text in slots.items()}
        if not slots.keys().isdisjoint(figures):
            return slots
        small = {str(value): word for value, word in enumerate(self.speech.numbers)}
        parts = {name: text.partition(" ") for name, text in slots.items()}
        if any(first[0].isdigit() and first not in small for first, _, _ in parts.values()):
            return slots
        return {name: small.get(first, first) + space + rest for name, (first, space, rest) in parts.items()}


@cache
def load_speech(knowledge: Knowledge, lang: str) -> Speech:
    return knowledge.load(f"{lang}/speech.yaml", Speech)


@cache
def load_pack(knowledge: Knowledge, lang: str, scenario_name: str) -> Pack:
    scenario, file = load_scenario(knowledge, scenario_name), f"{lang}/scenarios/{scenario_name}.yaml"
    own, where = knowledge.load(file, _Pack), str(knowledge.where(file))
    if missing := set(scenario.subjects) - set(own.topics):
        raise InputError(f"{where}: topics: no name and terms for {', '.join(sorted(missing))}.")
    for name, value in own.values.items():
        if name not in scenario.names():
            raise InputError(f"{where}: values: {name!r} is not a fact of the scenario.")
        value.require_names(scenario.names(), f"{where}: values > {name}")
    if own.lines:
        _check_lines(own, scenario, where)
    return Pack(load_speech(knowledge, lang), load_voices(knowledge, lang).decimal_mark, own, where)


def _check_lines(pack: _Pack, scenario: Scenario, where: str) -> None:
    moves = {(point, name): move for point, name, move in scenario.moves()}
    worded = {(point, name): lines for point, named in pack.lines.items() for name, lines in named.items()}
    for keys, fault in ((moves.keys() - worded, "no phrases for"), (worded.keys() - moves, "the scenario has no")):
        if keys:
            raise InputError(f"{where}: lines: {fault} {', '.join(map('.'.join, sorted(keys)[:20]))}.")
    for (point, name), lines in worded.items():
        wanted = slots_in(moves[point, name].means)
        for line in lines:
            if slots_in(line) != wanted:
                slots = ", ".join(f"${slot}" for slot in sorted(wanted)) or "no $fact"
                raise InputError(f"{where}: lines > {point} > {name}: {line!r} must hold {slots}, as `means` does.")
