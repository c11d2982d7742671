"""Read lengths of time from folded text, and tell an age from a duration."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from anamnese.clinical.facts import DAYS_IN, Period
from anamnese.clinical.folding import fold
from anamnese.clinical.pack import TimeWords, any_of

_OLDEST = 120
_WINDOW = 70


@dataclass(frozen=True, slots=True)
class Timespan:
    kind: Literal["age", "duration"]
    period: Period
    start: int
    end: int


class Numbers:
    """Numbers in digits or in words. Words add up: "soixante-dix-sept", "vijfentwintig"."""

    def __init__(self, words: TimeWords) -> None:
        self._values = {fold(word): value for word, value in words.numbers.items()}
        self._values |= dict.fromkeys(words.articles, 1)
        word = any_of(tuple(sorted(map(re.escape, self._values), key=len, reverse=True)))
        counted = any_of(tuple(sorted((re.escape(fold(w)) for w in words.numbers), key=len, reverse=True)))
        self._word = re.compile(word)
        spelt = rf"{word}(?:{any_of(words.number_joiners)}{counted}){{0,2}}(?=[ \-]|jarig)"
        self._grouped = re.compile(rf"[1-9]\d{{0,2}}(?:[ {re.escape(words.thousands_mark)}]\d{{3}})+(?!\d)")
        self.pattern = rf"(?<![\w/])(?<!\d[.,:])(?:{self._grouped.pattern}|\d{{1,6}}(?:[.,]\d+)?|{spelt})"

    def value(self, text: str) -> float:
        if text[0].isdigit():
            return float(re.sub(r"\D", "", text) if self._grouped.fullmatch(text) else text.replace(",", "."))
        return sum(self._values[word] for word in self._word.findall(text))


class PeriodReader:
    def __init__(self, words: TimeWords) -> None:
        self._words = words
        self.numbers = Numbers(words)
        units = "|".join(f"(?P<{unit}>{'|'.join(spellings)})" for unit, spellings in words.units.items())
        half = any_of(words.and_a_half)
        self._period = re.compile(
            rf"(?P<value>{self.numbers.pattern})[ \-]{{0,2}}(?:{units})(?![a-z/])"
            rf"(?P<minutes>[0-5]\d\b)?(?P<half> {half})?"
        )
        self._duration_before, self._clock_before, self._age_before, self._former_age_before = (
            re.compile(rf"(?<![a-z]){any_of(patterns)}[ ,:(]*$")
            for patterns in (
                words.duration_before,
                words.clock_before,
                words.age_before,
                words.former_age_before,
            )
        )
        self._duration_after, self._age_after = (
            re.compile(rf"[ \-']{{0,2}}{any_of(patterns)}(?![a-z])")
            for patterns in (words.duration_after, words.age_after)
        )
        self._bare_ages = [re.compile(pattern) for pattern in words.bare_ages]
        self._implied = [(re.compile(rf"\b(?:{word})\b"), age) for word, age in words.implied_ages.items()]

    def read(self, text: str) -> list[Timespan]:
        spans = list(self._with_units(text))
        taken = {span.start for span in spans}
        for pattern in self._bare_ages:
            for match in pattern.finditer(text):
                if match.start(1) not in taken and 0 < int(match[1]) <= _OLDEST:
                    spans.append(Timespan("age", Period(int(match[1]), "year"), *match.span(1)))
        return sorted(spans, key=lambda span: span.start)

    def implied_age(self, text: str) -> float | None:
        return next((age for pattern, age in self._implied if pattern.search(text)), None)

    def _with_units(self, text: str) -> Iterator[Timespan]:
        for match in self._period.finditer(text):
            unit = next(unit for unit in self._words.units if match[unit])
            value = self.numbers.value(match["value"]) + (0.5 if match["half"] else 0)
            if match["minutes"] and unit == "hour":
                value += int(match["minutes"]) / 60
            period = Period(value, unit)
            if kind := self._kind(text, match, period):
                yield Timespan(kind, period, *match.span())

    def _kind(self, text: str, match: re.Match[str], period: Period) -> Literal["age", "duration"] | None:
        start, end = match.span()

        def before(pattern: re.Pattern[str]) -> bool:
            return bool(pattern.search(text, max(0, start - _WINDOW), start))

        possible_age = DAYS_IN["hour"] <= period.days <= _OLDEST * DAYS_IN["year"]
        if before(self._former_age_before):
            return None
        if possible_age and self._age_after.match(text, end):
            return "age"
        if before(self._duration_before) or self._duration_after.match(text, end):
            return "duration"
        if match["value"] in self._words.articles or (period.unit == "hour" and before(self._clock_before)):
            return None  # "twice a day", "à 14 h"
        set_apart = text[end : end + 2].strip()[:1] in ("", ",", ".", ":", ")", ";")
        opens = not text[:start].strip(' "(') if start < 4 else False
        in_apposition = text[max(0, start - 2) : start].strip()[-1:] in (",", "(") and start < _WINDOW
        if possible_age and period.unit != "hour":
            unmarked = period.unit == "year" and (opens or (in_apposition and set_apart))
            if unmarked or (opens and set_apart) or before(self._age_before):
                return "age"
        return "duration"
