"""Tell a patient's facts in one voice of one language."""

import re
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any

from anamnese.cases.catalogue import MEASURES, Catalogue, Presentation, load_catalogue
from anamnese.cases.disorder import roughen
from anamnese.cases.markup import Agreement, agree, capitalise, enumerate_with, fill, slots_in
from anamnese.cases.patients import Patient
from anamnese.cases.phrasebook import Form, Phrasebook, load_phrasebook
from anamnese.cases.voices import Part, Voice, Voices, load_voices
from anamnese.clinical.context import Cue
from anamnese.clinical.facts import Vitals, at_age
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.pack import load_grammar

_AGE_OF_ROUTINE_PRESSURE = 6
_FULL_STOP = "."


@dataclass(frozen=True, slots=True)
class Vignette:
    text: str
    voice: str
    patient: Patient
    """Only the facts that the text states."""


@dataclass(frozen=True)
class Narrator:
    catalogue: Catalogue
    phrasebook: Phrasebook
    voices: Voices
    spared: frozenset[str]
    """No typo falls on the words that deny, or that tell who the patient is and how old."""

    def tell(self, patient: Patient, random: Random) -> Vignette:
        presentation = self.catalogue.presentations[patient.presentation_id]
        name, speaker = self._choose_voice(presentation, patient, random)
        voice = self.voices.voices[name]
        patient = self._choose_what_is_said(patient, presentation, voice, random)
        agreement = patient.agreement(third_person=speaker == "other")
        telling = _Telling(self, patient, presentation, voice, agreement, random)
        return Vignette(roughen(telling.text(), _haste(voice), self.spared, random), name, patient)

    def noun(self, patient: Patient, sign: str) -> str:
        """The plainest name of one of this patient's signs."""
        phrase = agree(self.phrasebook.signs[sign].noun[0], patient.agreement())
        return fill(phrase, {"n": patient.numbers.get(sign)})

    def _choose_voice(self, presentation: Presentation, patient: Patient, random: Random) -> tuple[str, str]:
        own_account = presentation.speaks_at(patient.age)
        speakers = {
            name: [speaker for speaker in voice.speakers if speaker == "other" or own_account]
            for name, voice in self.voices.voices.items()
            if not (voice.casual and presentation.is_grave) and not (voice.ambulance and presentation.walk_in)
        }
        name = random.choice([name for name, possible in speakers.items() if possible])
        return name, random.choice(speakers[name])

    def _choose_what_is_said(
        self, patient: Patient, presentation: Presentation, voice: Voice, random: Random
    ) -> Patient:
        """Leave out onset and vitals at the same rate at every level, so that their presence tells nothing."""
        professional = voice.form != "lay"
        measured = random.random() < (0.7 if professional else 0.25)
        chance = (0.85 if professional else 0.3) if measured else 0
        stated: dict[str, Any] = patient.vitals.stated()
        usual = set(self.voices.vitals[voice.vitals_style])
        if patient.age.years < _AGE_OF_ROUTINE_PRESSURE:
            usual &= {"temperature", "heart_rate", "respiratory_rate", "spo2"} if professional else {"temperature"}
        said: set[str] = {m for m in stated if m in presentation.decisive or (m in usual and random.random() < chance)}
        if "systolic" in said:
            said.add("diastolic")
        with_onset = "onset" in presentation.decisive or random.random() < 0.55
        return replace(
            patient,
            onset=patient.onset if with_onset else None,
            vitals=Vitals(**{measure: stated[measure] for measure in said}),
        )


def _haste(voice: Voice) -> float:
    """Forum posts are typed carelessly, notes and messages less so; prose is reread."""
    return 0.35 if voice.casual else 0 if voice.form == "prose" else 0.1


@dataclass(frozen=True)
class _Telling:
    narrator: Narrator
    patient: Patient
    presentation: Presentation
    voice: Voice
    agreement: Agreement
    random: Random

    def text(self) -> str:
        opening = self.random.choice(self.voice.opening)
        parts: dict[Part, list[str]] = {
            "opening": [self._opening(opening)],
            "story": self._story(chief_told="chief" in slots_in(opening)),
            "history": self._history(),
            "vitals": self._vitals(),
            "aside": self._remark(self.voice.aside, 0.35),
            "closing": self._remark(self.voice.closing, 0.5),
        }
        sentences = (sentence for part in self.random.choice(self.voice.orders) for sentence in parts[part])
        return " ".join(capitalise(s) + ("" if s[-1] in ".?!" else _FULL_STOP) for s in sentences)

    def _say(self, phrases: tuple[str, ...], **slots: object) -> str:
        return agree(fill(self.random.choice(phrases), slots), self.agreement)

    def _sign(self, key: str, form: Form) -> str:
        return self._say(self.narrator.phrasebook.signs[key].form(form), n=self.patient.numbers.get(key))

    def _opening(self, opening: str) -> str:
        voices, age = self.narrator.voices, self.patient.age
        group = at_age(voices.ages, age)
        return self._say(
            (opening,),
            person=self._say(group.person),
            relative=self._say(group.relative),
            age=voices.period(age),
            age_number=voices.number(age.value),
            age_unit=voices.units[age.unit][0],
            chief=self._sign(self.patient.signs[0], self.voice.chief_form),
        )

    def _story(self, chief_told: bool) -> list[str]:
        chief, *others = self.patient.signs
        # The signs that decide the level keep their order, since a later one may refer to an earlier one.
        fixed = len(self.presentation.signs) - 1
        others[fixed:] = self.random.sample(others[fixed:], len(others[fixed:]))
        before = [] if chief_told else [self._sign(chief, self.voice.form)]
        after = [self._sign(key, self.voice.form) for key in others]
        if self.patient.onset is None:
            return self._join(before + after)
        ago = self.narrator.voices.period(self.patient.onset, short=self.voice.form == "short")
        onset = self._say(self.voice.event if self.presentation.event else self.voice.onset, ago=ago)
        return [*before, onset, *self._join(after)]

    def _history(self) -> list[str]:
        items = [self._sign(key, self.voice.history_form) for key in self.patient.history]
        if self.voice.history_form in ("lay", "prose"):
            sentences = self._join(items)
            return [self._say(self.voice.history, history=first) for first in sentences[:1]] + sentences[1:]
        return [self._say(self.voice.history, history=", ".join(items))] if items else []

    def _vitals(self) -> list[str]:
        voices, vitals = self.narrator.voices, self.patient.vitals
        items = []
        for measure in MEASURES:
            if getattr(vitals, measure) is not None:
                style = self.voice.vitals_style
                style = style if measure in voices.vitals[style] else "relayed"
                items.append(agree(voices.vital(style, measure, vitals, self.random), self.agreement))
        if not items:
            return []
        listed = enumerate_with(voices.conjunction, items) if self.voice.form == "lay" else ", ".join(items)
        return [self._say(self.voice.vitals, vitals=listed)]

    def _remark(self, phrases: tuple[str, ...], chance: float) -> list[str]:
        spoken = phrases and not self.presentation.is_grave and self.random.random() < chance
        return [self._say(phrases)] if spoken else []

    def _join(self, clauses: list[str]) -> list[str]:
        """Run clauses into sentences. Full clauses go two at most, and only when they are simple."""
        sentences: list[str] = []
        open_ended = False
        conjunction = f" {self.narrator.voices.conjunction} "
        for clause in clauses:
            joiner = self.random.choice(self.voice.joiners)
            simple = self.voice.form == "short" or not (conjunction in clause or "," in clause)
            if open_ended and simple and joiner != _FULL_STOP:
                sentences[-1] += joiner + clause
                open_ended = self.voice.form == "short"
            else:
                sentences.append(clause)
                open_ended = simple
        return sentences


@cache
def load_narrator(knowledge: Knowledge, lang: str) -> Narrator:
    catalogue, voices = load_catalogue(knowledge), load_voices(knowledge, lang)
    cues = load_grammar(knowledge, lang).cues
    spared = [cue for kind in (Cue.NO, Cue.NOT, Cue.DENIES, Cue.DENIED_AFTER) for cue in cues.get(kind, ())]
    spared += [word for words in voices.units.values() for word in words]
    spared += [phrase for group in voices.ages.values() for phrase in group.person + group.relative]
    words = frozenset(re.findall(r"\w+", " ".join(spared)))
    return Narrator(catalogue, load_phrasebook(knowledge, catalogue, lang), voices, words)
