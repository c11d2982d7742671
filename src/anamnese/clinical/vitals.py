"""Read vital signs from folded text, in the spellings that staff and patients use."""

import re
from collections.abc import Iterator
from typing import Any

from anamnese.clinical.facts import VitalName, Vitals
from anamnese.clinical.pack import VitalWords, any_of

_PLAUSIBLE: dict[str, tuple[float, float]] = {
    "systolic": (30, 320),
    "diastolic": (0, 200),
    "heart_rate": (0, 320),
    "respiratory_rate": (0, 110),
    "temperature": (24, 45),
    "spo2": (16, 100),
    "pain": (0, 10),
    "glasgow": (3, 15),
}
_HAS_FIGURE = re.compile(r"\d")
_HIGHEST_CMHG = 30
_NUMBER = r"(\d{1,3}(?:[.,]\d{1,2})?)(?![.,]?\d)"
_ALONE = r"(?=\d)(?<![\w/])(?<!\d[.,])"
_SCALE = r"(?: ?° ?| ?deg(?:rees?|res?)? ?| graden ?)"

_Values = dict[str, float]


def _number(text: str) -> float:
    return float(text.replace(",", "."))


class VitalsReader:
    def __init__(self, words: VitalWords, other_units: str) -> None:
        """`other_units` matches what shows that a number is no vital sign: "fever 40 hours", "P 20 mg"."""
        link = rf"(?:[ :=~≈>\-(\"]|{any_of(words.links)}(?![a-z])|\([a-z0-9 ]{{1,12}}\)){{0,16}}?"
        over, out_of = any_of(words.over), any_of(words.out_of)
        plain = rf"{_NUMBER}(?! ?{other_units})"
        values: dict[VitalName, str] = {
            "systolic": rf"{plain}(?:(?: ?mm ?hg)? ?(?:/|-|{over}) ?{_NUMBER})?",
            "diastolic": plain,
            "heart_rate": rf"{plain}(?! ?/ ?\d| ?%)",
            "respiratory_rate": rf"{plain}(?! ?/ ?\d| ?%)",
            "temperature": rf"{plain}(?:°c?(\d)(?!\d))?(?! ?%| ?/)",
            "spo2": rf"{plain}(?!/\d)",
            "pain": rf"{plain}(?! ?(?:/|{out_of}) ?(?!10\b)\d)",
            "glasgow": rf"(?:e? ?([1-4])[ ,\-]*m? ?([1-6])[ ,\-]*v? ?([1-6])(?!\d)"
            rf"|e ?(\d)[ ,\-]*v ?(\d)[ ,\-]*m ?(\d)|{plain})",
        }
        self._labelled = {
            name: re.compile(rf"(?<![a-z°/])(?<!° ){any_of(labels)}(?![a-z]){link}{values[name]}")
            for name, labels in words.labels.items()
        }
        unlabelled = {"systolic": rf"{_NUMBER} ?(?:/|{over}) ?{_NUMBER}"}
        self._by_unit = {
            name: re.compile(rf"{_ALONE}{unlabelled.get(name, _NUMBER)} ?{any_of(units)}(?![a-z])")
            for name, units in words.units.items()
        }
        self._degrees = re.compile(
            rf"{_ALONE}{_NUMBER}(?:°c?(\d)(?!\d)|{_SCALE}[cf]\b|(?<=[.,]\d)(?: ?[cf]\b|{_SCALE})|(?<=\d{{3}}) ?f\b)"
        )
        self._score = re.compile(rf"{_ALONE}{_NUMBER}\"? ?(?:/|{out_of}) ?10(?![\d/]|[.,]\d| ?{other_units})")
        self._assay = re.compile(r"[^.,;\n\d]{0,12}\d+ ?(?:ui|iu|u) ?/ ?l\b")  # "ASAT 30°C : 22 UI/L"
        self._pain_word = re.compile(rf"\b{any_of(words.pain_words)}")
        self._not_the_patients = re.compile(rf"\b{any_of(words.not_the_patients)}[^.;,\d]{{0,30}}$")

    def read(self, text: str) -> list[Vitals]:
        """The first value of each sign, then a set for each later round of measurements."""
        if not _HAS_FIGURE.search(text):
            return [Vitals()]
        rounds: list[dict[str, Any]] = [{}]
        for _, values in sorted(dict(self._find(text)).items()):
            if all(rounds[0].get(name) == value for name, value in values.items()):
                continue
            if rounds[0].keys().isdisjoint(values):
                rounds[0] |= values
            elif len(rounds) > 1 and rounds[-1].keys().isdisjoint(values):
                rounds[-1] |= values
            else:
                rounds.append(dict(values))
        return [Vitals(**values) for values in rounds]

    def _find(self, text: str) -> Iterator[tuple[int, _Values]]:
        """Values by the offset of their figure. A label comes last, so that it overrides a guess from a unit."""
        patterns = [("temperature", self._degrees), ("pain", self._score)]
        for name, pattern in (*patterns, *self._by_unit.items(), *self._labelled.items()):
            for match in pattern.finditer(text):
                figures = [_number(group) for group in match.groups() if group]
                start = min(match.start(i) for i in range(1, pattern.groups + 1) if match[i])
                if pattern is self._score and not self._pain_word.search(text, max(0, start - 90), start + 40):
                    continue
                if pattern is self._degrees and self._assay.match(text, match.end()):
                    continue
                if self._not_the_patients.search(text, max(0, start - 60), start):
                    continue
                if values := _plausible(_in_standard_units(name, figures)):
                    yield start, values


def _in_standard_units(name: str, figures: list[float]) -> _Values:
    first = figures[0]
    if name == "systolic":
        scale = 10 if first <= _HIGHEST_CMHG else 1
        pressures = [figure * scale for figure in figures]
        falling = len(pressures) == 2 and pressures[1] < 0.9 * pressures[0]  # "140-150" is a range.
        return {"systolic": pressures[0], "diastolic": pressures[1]} if falling else {"systolic": pressures[0]}
    if name == "temperature":
        degrees = first + sum(figures[1:]) / 10
        return {name: (degrees - 32) / 1.8 if degrees > 70 else degrees}
    return {name: sum(figures)}  # Glasgow may come as its three parts.


def _plausible(values: _Values) -> _Values:
    if any(not _PLAUSIBLE[name][0] <= value <= _PLAUSIBLE[name][1] for name, value in values.items()):
        return {}
    return {name: round(value, 1) if name == "temperature" else round(value) for name, value in values.items()}
