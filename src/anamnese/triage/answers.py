"""The three-line answer: a level, a justification that cites this patient, and a course of action."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Annotated

from pydantic import Field

from anamnese.cases.catalogue import MEASURES
from anamnese.cases.markup import Phrases, agree, capitalise, enumerate_with, fill, slots_in
from anamnese.cases.narration import Narrator, load_narrator
from anamnese.cases.patients import Patient
from anamnese.clinical.facts import Level, Period, at_age
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.clinical.pack import Terms, load_terms
from anamnese.triage.case import Case

_MOST_OPTIONAL_SIGNS = 2

ByLevel = Annotated[dict[Level, Phrases], Field(min_length=len(Level))]


class Defects(Entry):
    playing_down: Phrases
    delay: Phrases
    delay_more: Phrases
    certainty: Phrases


class AnswerWording(Entry):
    emergency_number: str
    system_prompt: str
    labels: tuple[str, str, str]
    person: dict[float, str]
    findings: Phrases
    findings_without_age: Phrases
    onset: Phrases
    event: Phrases
    history: Phrases
    vitals: Phrases
    lead: ByLevel
    closing: ByLevel
    general_reason: ByLevel
    general_action: ByLevel
    defects: Defects


@dataclass(frozen=True, slots=True)
class Answer:
    level: Level
    evidence: str
    reason: str
    lead: str
    action: str
    closing: str


@dataclass(frozen=True)
class Answerer:
    wording: AnswerWording
    narrator: Narrator
    terms: Terms

    def prompt(self, description: str) -> list[dict[str, str]]:
        system = fill(self.wording.system_prompt.strip(), {"number": self.wording.emergency_number})
        return [{"role": "system", "content": system}, {"role": "user", "content": description}]

    def answer(self, case: Case, random: Random) -> Answer:
        wording, level = self.wording, case.level
        if isinstance(case.facts, Patient):
            advice = self.narrator.phrasebook.advice[case.facts.presentation_id]
            reason, action = (self.agreeing(case, text) for text in (advice.reason, advice.action))
        else:
            reason, action = (
                self.say(wording.general_reason[level], random),
                self.say(wording.general_action[level], random),
            )
        lead = self.say(wording.lead[level], random)
        return Answer(level, self._evidence(case, random), reason, lead, action, self.closing(level, random))

    def text(self, answer: Answer) -> str:
        lines = (
            [answer.level.value],
            [answer.evidence, answer.reason],
            [answer.lead, answer.action, answer.closing],
        )
        labelled = zip(self.wording.labels, lines, strict=True)
        return "\n".join(" ".join(filter(None, [label, *parts])) for label, parts in labelled)

    def say(self, phrases: tuple[str, ...], random: Random, **slots: object) -> str:
        slots["number"] = self.wording.emergency_number
        return capitalise(fill(random.choice([p for p in phrases if slots_in(p) <= slots.keys()]), slots))

    def closing(self, level: Level, random: Random) -> str:
        return self.say(self.wording.closing[level], random) if random.random() < 0.4 else ""

    def agreeing(self, case: Case, phrase: str) -> str:
        patient = case.facts
        return agree(phrase, patient.agreement()) if isinstance(patient, Patient) else phrase

    def names(self, case: Case) -> tuple[list[str], list[str]]:
        """The case's symptoms and its history, in this language."""
        facts = case.facts
        if not isinstance(facts, Patient):
            return self._concept_names(facts.signs), self._concept_names(facts.background)
        signs = self.narrator.catalogue.signs
        symptoms = [key for key in facts.signs if signs[key].concepts or not signs[key].denies]
        return self._nouns(facts, symptoms), self._nouns(facts, facts.history)

    def _concept_names(self, concepts: tuple[str, ...]) -> list[str]:
        return [self.terms.concepts[concept].name for concept in concepts if concept in self.terms.concepts]

    def _nouns(self, patient: Patient, signs: list[str] | tuple[str, ...]) -> list[str]:
        return [self.narrator.noun(patient, sign) for sign in signs]

    def _evidence(self, case: Case, random: Random) -> str:
        wording, voices, facts = self.wording, self.narrator.voices, case.facts
        timing = ""
        if isinstance(facts, Patient):
            presentation = self.narrator.catalogue.presentations[facts.presentation_id]
            cited = facts.signs[: len(presentation.signs) + _MOST_OPTIONAL_SIGNS]
            relevant = [key for key in facts.history if not self.narrator.catalogue.signs[key].incidental]
            signs, history = self._nouns(facts, cited), self._nouns(facts, relevant)
            if facts.onset:
                frames = wording.event if presentation.event else wording.onset
                timing = self.say(frames, random, ago=voices.period(facts.onset))
        else:
            signs, history = self.names(case)
        measures = [measure for measure in MEASURES if getattr(facts.vitals, measure) is not None]
        vitals = ", ".join(voices.vital("cited", measure, facts.vitals) for measure in measures)
        sentences = (
            signs and self._findings(facts.age, enumerate_with(voices.conjunction, signs), random),
            timing,
            history and self.say(wording.history, random, history=enumerate_with(voices.conjunction, history)),
            vitals and self.say(wording.vitals, random, vitals=vitals),
        )
        return " ".join(sentence for sentence in sentences if isinstance(sentence, str) and sentence)

    def _findings(self, age: Period | None, signs: str, random: Random) -> str:
        if age is None:
            return self.say(self.wording.findings_without_age, random, signs=signs)
        person = at_age(self.wording.person, age)
        return self.say(self.wording.findings, random, person=person, age=self.narrator.voices.period(age), signs=signs)


@cache
def load_answerer(knowledge: Knowledge, lang: str) -> Answerer:
    wording = knowledge.load(f"{lang}/answers.yaml", AnswerWording)
    return Answerer(wording, load_narrator(knowledge, lang), load_terms(knowledge, lang))
