"""Check with the reader that a stretch says its planned numbers, and contradicts no fact."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property, lru_cache

from anamnese.cases.markup import slots_in
from anamnese.clinical.concepts import load_concepts
from anamnese.clinical.facts import DAYS_IN, Reading, Status
from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.pack import any_of, load_grammar
from anamnese.clinical.periods import Numbers
from anamnese.clinical.reader import load_reader
from anamnese.dialogue.planning.plan import Plan, Step
from anamnese.dialogue.records import Turn
from anamnese.dialogue.wording.packs import Pack, load_pack

_FIGURE = re.compile(r"(?<![A-Za-z\d])\d+(?:[.,]\d+)?")
_PUNCTUATION = re.compile(r"[/?!…:%]|[.,](?!\d)")
_QUESTION = re.compile(r"[^.?!…]*\?")
_WEIGHTS = ("mg", "g", "µg")
_ASSERTING = ("answer", "statement", "agreement", "reaction")
_YES_OR_NO = re.compile(r"(?:(Yes)|No)(?:$|[,:;])")
_LONG_WORD = re.compile(r"[a-z]{7,}")
_SAME_DRUG = 0.7
"""How alike two spellings of one drug are, from one language to another."""


def contradiction(plan: Plan, steps: Sequence[Step], turns: Sequence[Turn], knowledge: Knowledge) -> str | None:
    """The first fault, with its move. A finding that the reader fails to find is none."""
    judge = _Judge(plan, load_pack(knowledge, plan.slot.lang, plan.slot.scenario), knowledge)
    question = ""
    for step, turn in zip(steps, turns, strict=True):
        faults = (*judge.numbers(step, turn.text), *judge.drugs(step, turn.text), *judge.polarity(step, turn.text))
        if step.speaker != "doctor" and step.act in _ASSERTING:
            faults = (*faults, *judge.findings(step, turn.text, question))
        if fault := next(iter(faults), None):
            return f"{step.point}.{step.move}: {fault}"
        question = turn.text if step.speaker == "doctor" and step.act in ("question", "repair") else ""
    return None


@dataclass(frozen=True)
class _Judge:
    plan: Plan
    pack: Pack
    knowledge: Knowledge

    def numbers(self, step: Step, text: str) -> tuple[str, ...]:
        slots = self.pack.slots(step.means, self.plan.names)
        planned = {name: _figures(words) for name, words in slots.items()}
        if not any(planned.values()) and not _FIGURE.search(text):
            return ()
        said = self._numbers_in(text)
        for words in slots.values():
            if (spoken := self.pack.speech.periods.get(words)) and fold(spoken) in fold(text):
                said |= _figures(words)
        if missing := sorted(name for name, figures in planned.items() if not figures <= said):
            return (f"the planned {missing[0]} is not said",)
        fixed = _figures(step.means)  # A language may say these in another unit.
        decimals = [] if fixed else sorted(figure for figure in _figures(text) - self._figures_of_plan if figure % 1)
        unplanned = (f"the value {figure:g} is not in the plan" for figure in decimals)
        return (*self._misread(self._read(text), planned, fixed), *unplanned)

    def drugs(self, step: Step, text: str) -> Iterator[str]:
        """Where the plan gives a drug's dose, the text names no other drug in its place."""
        if not (planned := [drug for drug in _drugs_in(self.knowledge, step.means) if f"${drug}" in step.means]):
            return
        others = [drug for drug in _drugs_in(self.knowledge, text) if not _names(step.means, drug)]
        if others and not any(_names(text, drug) for drug in planned):
            yield f"{planned[0]} became {others[0]}"

    def polarity(self, step: Step, text: str) -> Iterator[str]:
        planned = _YES_OR_NO.match(step.means) if step.act == "answer" else None
        if planned and self._yes_or_no(text) is (not planned[1]):
            yield "the answer is the wrong way round"

    def _misread(self, reading: Reading, planned: dict[str, set[float]], fixed: set[float]) -> Iterator[str]:
        own = fixed.union(*planned.values())
        known = own | self._figures_of_plan
        units = {f.unit for f in self.plan.facts if f.name in planned and f.name not in self.pack.own.values}
        weighed, timed = units & set(_WEIGHTS), units & DAYS_IN.keys()
        for dose in reading.doses:
            if dose.unit in (*_WEIGHTS, "IU") and dose.value not in (own if weighed else known):
                yield f"a dose of {dose.value:g} {dose.unit} is not in the plan"
            elif weighed and dose.value not in fixed and dose.unit in set(_WEIGHTS) - weighed:
                yield f"the planned dose is not in {dose.unit}"
        for duration in reading.durations:
            if timed and duration.value in own - fixed and duration.unit not in timed:
                yield f"the planned time is not in {duration.unit}s"
        for name, value in reading.vitals.stated().items():
            if value not in known:
                yield f"{name} {value:g} is not in the plan"

    def findings(self, step: Step, text: str, question: str) -> Iterator[str]:
        concepts = load_concepts(self.knowledge)
        # The catalogue's own clause is true, however the reader takes it.
        clauses = (value for name in slots_in(step.means) if isinstance(value := self.plan.names[name], str))
        given = {(f.concept, f.status) for clause in clauses for f in self._read(clause).findings}
        findings = [f for f in self._read(_QUESTION.sub("", text)).findings if (f.concept, f.status) not in given]
        present = {b for f in findings if f.status is Status.PRESENT for b in concepts.with_broader(f.concept)}
        denied = {f.concept for f in findings if f.status is Status.DENIED}
        stated = {f.concept: f.value for f in self.plan.facts if f.concept and f.name in step.states}
        true, false = self._truth
        if wrong := (present - denied) & (false - true):
            yield f"{min(wrong)} is absent, and reads as present"
        # Once a symptom is told, "not at rest" only qualifies it.
        open_to_denial = {concept for concept, value in stated.items() if value} | (self._untold - false)
        if wrong := (denied - present) & open_to_denial:
            yield f"{min(wrong)} is present, and reads as denied"
        if question and stated and (answer := self._yes_or_no(text)) is not None:
            asked = [f.concept for f in self._read(question).findings if f.status is not Status.DENIED]
            if len(asked) == 1 and asked[0] not in present | denied and stated.get(asked[0], answer) != answer:
                yield f"the answer to the question on {asked[0]} is the wrong way round"

    @cached_property
    def _truth(self) -> tuple[set[str], set[str]]:
        concepts, findings = load_concepts(self.knowledge), [(f.concept, f.value) for f in self.plan.facts if f.concept]
        true = {broad for concept, value in findings if value for broad in concepts.with_broader(concept)}
        return true, {concept for concept, value in findings if not value}

    @cached_property
    def _untold(self) -> set[str]:
        true = [(fact.concept, fact.said) for fact in self.plan.facts if fact.concept and fact.value]
        return {concept for concept, _ in true} - {concept for concept, said in true if said}

    @cached_property
    def _figures_of_plan(self) -> set[float]:
        plan = self.plan
        numbers = [f.name for f in plan.facts if type(f.value) in (int, float) and plan.names.get(f.name) is not None]
        texts = [*(self.pack.words_for(name, plan.names) for name in numbers), *(step.means for step in plan.steps)]
        return _figures(" ".join(texts))

    def _read(self, text: str) -> Reading:
        return _reading(self.knowledge, self.plan.slot.lang, text)

    def _numbers_in(self, text: str) -> set[float]:
        numbers = _numbers(self.knowledge, self.plan.slot.lang)
        plain = _PUNCTUATION.sub(" ; ", fold(text) + " ")
        spelt = {value for value, word in enumerate(self.pack.speech.numbers) if f" {fold(word)} " in f" {plain}"}
        return {*map(numbers.value, re.findall(numbers.pattern, plain)), *_figures(text), *spelt}

    def _yes_or_no(self, text: str) -> bool | None:
        speech = self.pack.speech
        for answer, patterns in ((False, speech.no), (True, speech.yes)):
            if re.match(rf"(?:{any_of(speech.hesitation.fillers)}\W+)?{any_of(patterns)}\b", fold(text)):
                return answer
        return None


def _figures(text: str) -> set[float]:
    return {float(figure.replace(",", ".")) for figure in _FIGURE.findall(text)}


@lru_cache(maxsize=5000)
def _drugs_in(knowledge: Knowledge, text: str) -> list[str]:
    return [word for word in _LONG_WORD.findall(fold(text)) if word in knowledge.word_list("names/drugs")]


def _names(text: str, drug: str) -> bool:
    return bool(get_close_matches(drug, _LONG_WORD.findall(fold(text)), 1, _SAME_DRUG))


@cache
def _numbers(knowledge: Knowledge, lang: str) -> Numbers:
    return Numbers(load_grammar(knowledge, lang).time)


@lru_cache(maxsize=20_000)  # Short answers recur from one dialogue to the next.
def _reading(knowledge: Knowledge, lang: str, text: str) -> Reading:
    return load_reader(knowledge, lang).read(text)
