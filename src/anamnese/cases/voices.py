"""How a language frames a case: who tells it, in what order, and how figures are written."""

from functools import cache
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from anamnese.cases.catalogue import Measure
from anamnese.cases.markup import Phrase, Phrases, fill, slots_in
from anamnese.cases.phrasebook import Form
from anamnese.clinical.facts import Period, TimeUnit, Vitals
from anamnese.clinical.knowledge import Entry, Knowledge

Part = Literal["opening", "story", "history", "vitals", "aside", "closing"]


class Voice(Entry):
    speakers: tuple[Literal["self", "other"], ...] = ("other",)
    form: Form
    """The form in which signs are told."""
    chief_form: Form = "noun"
    """The form of an opening's `$chief`."""
    history_form: Form
    vitals_style: str
    ambulance: bool = False
    casual: bool = False
    orders: Annotated[tuple[tuple[Part, ...], ...], Field(min_length=1)]
    joiners: Annotated[tuple[str, ...], Field(min_length=1)]
    opening: Phrases
    onset: Phrases
    event: Phrases
    history: Phrases
    vitals: Phrases
    aside: tuple[Phrase, ...] = ()
    closing: tuple[Phrase, ...] = ()


class AgeGroup(Entry):
    person: Phrases
    relative: Phrases


class Voices(Entry):
    conjunction: str
    decimal_mark: str
    units: dict[TimeUnit, tuple[str, str, str]]
    """Singular, plural and shorthand."""
    ages: dict[float, AgeGroup]
    """By the age, in years, at which the group starts."""
    vitals: dict[str, dict[Measure, Phrases]]
    """By style. Answers use `cited`, and a lay voice uses `relayed` for what its own style lacks."""
    voices: dict[str, Voice]

    def period(self, period: Period, *, short: bool = False) -> str:
        one, many, shorthand = self.units[period.unit]
        unit = one if period.value == 1 else many
        if short and shorthand != many:
            unit = shorthand
        return f"{self.number(period.value)} {unit}"

    def number(self, value: float) -> str:
        return f"{value:g}".replace(".", self.decimal_mark)

    def vital(self, style: str, measure: Measure, vitals: Vitals, random: Random | None = None) -> str:
        """One measure in a spelling that its value allows: the first, or a random one."""
        names = ("systolic", "diastolic") if measure == "systolic" else (measure,)
        slots = {name: self.number(value) for name in names if (value := getattr(vitals, name)) is not None}
        if vitals.systolic and vitals.diastolic and not vitals.systolic % 10 and not vitals.diastolic % 10:
            slots |= {"systolic_cm": f"{vitals.systolic // 10}", "diastolic_cm": f"{vitals.diastolic // 10}"}
        if measure == "temperature" and vitals.temperature:
            slots["fahrenheit"] = self.number(round(vitals.temperature * 1.8 + 32, 1))
            degrees, tenths = f"{vitals.temperature:.1f}".split(".")
            if tenths != "0":
                slots |= {"degrees": degrees, "tenths": tenths}
        usable = [phrase for phrase in self.vitals[style][measure] if slots_in(phrase) <= slots.keys()]
        return fill(random.choice(usable) if random else usable[0], slots)


@cache
def load_voices(knowledge: Knowledge, lang: str) -> Voices:
    return knowledge.load(f"{lang}/voices.yaml", Voices)
