"""Every figure of a text with its unit, in the reader's numbers and units and those of checks.yaml.

The reader reports only doses and durations, and a translation must also keep counts, dates and concentrations.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from anamnese.clinical.facts import DAYS_IN
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.matching import is_year
from anamnese.clinical.pack import any_of, load_grammar
from anamnese.errors import InputError
from anamnese.translation.checks.numerals import DIGITS, Numerals
from anamnese.translation.checks.pack import load_check_words, load_equivalents, load_units
from anamnese.translation.checks.text import Mark, Text

CLOCK = "clock"
_EVERY = "every-"
_IN_NAME = re.compile(r"(?<=[a-z])(?<![^a-z][x×])(?<!^[x×])|(?<=[a-z]{2}-)")
_SHORTEST_UNIT_ALONE = 2
_NOT_IN_CAPITALS = ("second", "day", "m")
"""As in "3D" and "37M"."""


@dataclass(frozen=True, slots=True, eq=False)
class Figure(Mark):
    values: tuple[float, ...] = ()
    """What it may mean, likeliest first. Empty for a unit without a number: "a few days"."""
    unit: str | None = None
    per: str | None = None
    """The denominator of a concentration."""
    rate: str | None = None
    """The unit of time in "twice a day" and "5 mg daily"."""
    every: bool = False
    shared: bool = False
    """Whether the unit is a neighbour's, and so a guess."""
    in_name: bool = False
    """As in "B12" and "COVID-19"."""
    decimals: int = 0
    """As written: "37.0" has one."""


class _Choice:
    """Finds which of several named lists of patterns reads furthest."""

    def __init__(self, patterns: Mapping[str, tuple[str, ...]]) -> None:
        self._each = {name: re.compile(_unglued(spellings)) for name, spellings in patterns.items()}
        self.pattern = _unglued(tuple(spelling for spellings in patterns.values() for spelling in spellings))
        self._any = re.compile(self.pattern)

    def at(self, text: str, position: int) -> tuple[str | None, int]:
        if not self._each or not self._any.match(text, position):
            return None, position
        found = ((name, match.end()) for name, each in self._each.items() if (match := each.match(text, position)))
        return max(found, key=lambda option: option[1])


def _unglued(spellings: tuple[str, ...]) -> str:
    """Longer spellings come first, and no unit ends in the middle of a word."""
    return (
        rf"{any_of(tuple(sorted(spellings, key=len, reverse=True)))}(?:(?<![a-z])|(?![a-z$])(?!(?<![a-z]{{2}})\d[a-z]))"
    )


class FigureReader:
    def __init__(self, knowledge: Knowledge, lang: str) -> None:
        grammar, words = load_grammar(knowledge, lang), load_check_words(knowledge, lang).figures
        self._words, self._sizes = words, load_units(knowledge)
        self._numerals = Numerals(grammar.time, words)
        self._articles = grammar.time.articles
        units: dict[str, tuple[str, ...]] = {}
        for table in (grammar.time.units, grammar.dose_units, load_equivalents(knowledge).symbols, words.units):
            for name, spellings in table.items():
                units[name] = units.get(name, ()) + tuple(s for s in spellings if "/" not in s or "=/" in s)
        in_phrases = {
            name for phrase in words.phrases.values() for name in re.split("/|every-", phrase.partition(" ")[2])
        }
        if unknown := sorted({*units, *in_phrases} - {"", *self._sizes}):
            raise InputError(
                f"{knowledge.where(f'{lang}/checks.yaml')}: unknown unit {unknown[0]!r}. Add it to equivalents.yaml."
            )
        self._units = _Choice(units)
        self._rates = _Choice({str(unit): spellings for unit, spellings in words.rates.items()})
        self._intervals = _Choice({str(unit): spellings for unit, spellings in words.intervals.items()})
        self._phrases = _Choice({pattern: (pattern,) for pattern in words.phrases})
        self._loose = _Choice({pattern: (pattern,) for pattern in words.loose})
        hour, minute = any_of(units["hour"]), any_of(units["minute"])
        half_day = rf" ?(?:(?P<am>{any_of(words.morning)})|(?P<pm>{any_of(words.afternoon)}))"
        self._clock = re.compile(
            rf"(?P<hours>[01]?\d|2[0-4])(?:(?::|\.(?=\d\d ?(?:[ap]\.?m|uur)\b)| ?[hu] ?| ?{hour} (?=\d\d {minute}))"
            rf"(?P<minutes>[0-5]\d)(?![\d%]|[.,]\d)(?: ?(?:{minute}|{hour})\b)?)?(?:{half_day})?"
        )
        ends_a_word = rf"(?=(?=[a-z]{{4}}){self._units.pattern}|(?![a-z]))"
        article = any_of((*self._articles, "(?!)"))
        self._start = re.compile(
            rf"(?<!\w)(?P<phrase>{self._phrases.pattern})(?!\w)|(?P<digits>{DIGITS})"
            rf"|(?<![a-z])(?=[a-z])(?:(?P<spelt>{self._numerals.spelt}){ends_a_word}"
            rf"|(?P<article>{article})(?= {self._units.pattern})|(?P<loose>{self._loose.pattern})"
            rf"|(?P<rate>{self._rates.pattern})|(?P<unit>{self._units.pattern}))"
        )
        self._scale = re.compile(rf"(?:\+? ?({self._numerals.scale})\b|{any_of(words.ordinal_endings)}\b)?")
        self._to_unit = re.compile(rf"[ \-]{{0,3}}(?:{any_of(words.fillers)} )?")
        self._unsure_after = re.compile(rf"(?<![a-z]){any_of((*words.unsure_phrases, '(?!)'))}$")
        self._half = re.compile(rf" {any_of(grammar.time.and_a_half)}\b".replace(" ", "[ -]"))
        self._per = re.compile(rf" ?/ ?(?=(?:100 ?)?[^\W\d])|,? {any_of(words.per)}(?: |(?<='))")
        self._inverse = re.compile(rf"[ .·]({self._units.pattern})[\-−]1(?!\d)")
        self._every = re.compile(rf"(?<![a-z]){any_of(words.every)} ?$")
        self._range = re.compile(rf" ?{any_of(words.ranges)} ?").fullmatch

    def read(self, text: Text) -> list[Figure]:
        figures: list[Figure] = []
        position = 0
        while match := self._start.search(text.folded, position):
            found = list(self._figures(text, match))
            figures += found
            position = max(match.end(), match.start() + 1, *(figure.end for figure in found))
        return self._with_shared_units(text.folded, figures)

    def _figures(self, text: Text, match: re.Match[str]) -> Iterator[Figure]:
        folded, (start, end), written = text.folded, match.span(), match[0]
        match match.lastgroup:
            case "digits":
                yield self._in_digits(text, match)
            case "spelt":
                figure = self._with_unit(folded, Figure(start, end, True, (self._numerals.in_words(written),)))
                unsure = written in self._words.unsure or self._unsure_after.search(folded, max(0, start - 12), end)
                yield replace(
                    figure, firm=not unsure or bool(figure.unit and figure.values != (1,) and " " not in written)
                )
            case "article":
                yield self._with_unit(folded, Figure(start, end, False, (1,)))
            case "phrase":
                value, _, unit = self._words.phrases[self._phrases.at(folded, start)[0] or ""].partition(" ")
                unit, _, rate = unit.partition("/")
                figure = Figure(
                    start, end, True, (float(value),), unit.removeprefix(_EVERY) or None, None, rate or None
                )
                yield self._with_denominators(folded, replace(figure, every=unit.startswith(_EVERY)))
            case "loose":
                name, end = self._loose.at(folded, start)
                yield Figure(start, end, False, self._words.loose[name or ""])
            case "rate":
                yield Figure(start, end, False, (), self._rates.at(folded, start)[0])
            case _ if len(written) >= _SHORTEST_UNIT_ALONE:
                unit_alone, end = self._units.at(folded, start)
                yield Figure(start, end, False, (), unit_alone)

    def _in_digits(self, text: Text, match: re.Match[str]) -> Figure:
        folded, (start, end) = text.folded, match.span()
        clock = self._clock.match(folded, start)
        if clock and (clock["minutes"] or clock["am"] or clock["pm"]) and clock.end() > end:
            hours = int(clock["hours"]) + int(clock["minutes"] or 0) / 60
            if clock["pm"] and hours < 12:
                return Figure(start, clock.end(), True, (hours + 12, hours), CLOCK, "pm")
            half = "pm" if clock["pm"] else "am" if clock["am"] and "clock" not in clock["am"] else None
            return Figure(start, clock.end(), True, (hours,), CLOCK, half)
        scale = self._scale.match(folded, end)
        assert scale
        values = tuple(value * self._numerals.size_of(scale[1]) for value in self._numerals.in_digits(match[0].strip()))
        if is_year(match[0]):
            values += (values[0] % 100,) if scale[0] or folded[start - 1 : start] == "-" else ()  # "les années 60"
        decimals = len(re.split("[.,·]", match[0])[-1]) if re.search("[.,·]", match[0]) else 0
        figure = self._with_unit(folded, Figure(start, scale.end(), True, values, decimals=decimals))
        if figure.unit in _NOT_IN_CAPITALS and re.fullmatch("[ -]?[A-Z]", text.cased[scale.end() : figure.end]):
            figure = Figure(start, scale.end(), True, values)
        glued = figure.unit is not None and (self._sizes[figure.unit].dose or figure.every)
        if _IN_NAME.match(folded, start) and not glued:
            digits = re.match(r"\d+", match[0])
            if digits:
                name = start - len(re.split("[^a-z-]", folded[max(0, start - 12) : start])[-1])
                return Figure(name, start + digits.end(), False, (float(digits[0]),), in_name=True)
        if figure.unit and self._sizes[figure.unit].dose:
            return replace(figure, values=figure.values[:1])  # In French, "1,500 mg" is a thousandth of the dose.
        return figure

    def _with_unit(self, text: str, figure: Figure) -> Figure:
        figure = self._with_half(text, figure)
        gap = self._to_unit.match(text, figure.end)
        assert gap
        unit, end = self._intervals.at(text, gap.end())
        if unit:
            return replace(figure, end=end, unit=unit, every=True)
        unit, end = self._units.at(text, gap.end())
        if unit is None:
            return figure
        every = self._is_interval(text, figure, unit)
        figure = replace(figure, start=every.start() if every else figure.start, end=end, unit=unit, every=bool(every))
        return self._with_denominators(text, self._with_half(text, figure))

    def _is_interval(self, text: str, figure: Figure, unit: str) -> re.Match[str] | None:
        timed = unit in DAYS_IN
        return self._every.search(text, max(0, figure.start - 14), figure.start) if timed else None

    def _with_half(self, text: str, figure: Figure) -> Figure:
        half = self._half.match(text, figure.end)
        return replace(figure, end=half.end(), values=(figure.values[0] + 0.5,)) if half else figure

    def _with_denominators(self, text: str, figure: Figure) -> Figure:
        for _ in range(2):
            if inverse := self._inverse.match(text, figure.end):
                unit = self._units.at(text, inverse.start(1))[0]
                timed = unit is not None and self._sizes[unit].dimension == "time"
                figure = (
                    replace(figure, end=inverse.end(), rate=unit)
                    if timed
                    else replace(figure, end=inverse.end(), per=unit)
                )
                continue
            if per := self._per.match(text, figure.end):
                hundred = re.match("100 ?ml", text[per.end() : per.end() + 6])
                unit, end = ("dl", per.end() + hundred.end()) if hundred else self._units.at(text, per.end())
                if unit and self._sizes[unit].dimension == "time":
                    figure = replace(figure, end=end, rate=figure.rate or unit)
                    continue
                if unit and unit != "times" and figure.per is None:
                    figure = replace(figure, end=end, per=unit)
                    continue
            rate, end = self._rates.at(text, figure.end + 1)
            if rate and figure.rate is None and text[figure.end] in " -":
                figure = replace(figure, end=end, rate=rate)
        return figure

    def _with_shared_units(self, text: str, figures: list[Figure]) -> list[Figure]:
        """In "5 to 10 mg" and "5 mg or 10" both are milligrams."""
        for index in reversed(range(len(figures) - 1)):
            first, last = figures[index : index + 2]
            bare = first.values and first.unit is None and not first.in_name
            if bare and last.values and last.unit and self._range(text, first.end, last.start):
                every = last.every or self._is_interval(text, first, last.unit) is not None
                figures[index] = replace(first, unit=last.unit, per=last.per, rate=last.rate, every=every, shared=True)
                figures[index + 1] = replace(last, every=every)
        for index, (first, last) in enumerate(pairwise(figures), 1):
            if first.values and first.unit and last.firm and not last.unit and self._range(text, first.end, last.start):
                figures[index] = replace(last, unit=first.unit, per=first.per, rate=first.rate, shared=True)
        return figures


@cache
def load_figure_reader(knowledge: Knowledge, lang: str) -> FigureReader:
    return FigureReader(knowledge, lang)
