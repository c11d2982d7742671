"""Calendar dates. Bare years, times, scores, pressures and dose schedules are left alone."""

import re
from collections.abc import Iterable, Iterator

from anamnese.clinical.folding import fold
from anamnese.deid.cues import Cue, DateWords
from anamnese.deid.lexicon import DIGIT, MONTH, WORD
from anamnese.deid.numbers import is_quantity
from anamnese.deid.spans import Label, Span
from anamnese.deid.tagging import LIKELY, SURE, Run, Words
from anamnese.deid.text import Text

_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_MONTH = r"(?:1[0-2]|0?[1-9])"
_YEAR = r"(?:1[89]|20)\d\d"
_END = r"(?![\w%]|[.,/]\d)"
_FULL = re.compile(
    rf"(?:{_DAY}(?:-| au | tot | to ))?"
    rf"(?:{_DAY}(?P<mark>[/.\-|]){_MONTH}(?P=mark)|{_MONTH}(?P<us>[/.\-]){_DAY}(?P=us))(?:{_YEAR}|\d\d){_END}"
    rf"|(?:{_DAY}[ /.\-|]{{1,3}}{_MONTH}|{_MONTH}[/.\-] ?{_DAY})[ /.\-|]{{1,3}}{_YEAR}(?!\w)"
    rf"|{_YEAR}(?P<iso>[/.\-]){_MONTH}(?P=iso){_DAY}(?:t[\d:]{{5,8}}z?)?(?!\w)"
    rf"|{_MONTH}[/\-]{_YEAR}{_END}|(?:0[1-9]|1[0-2])\.{_YEAR}{_END}|0[1-9] {_YEAR}{_END}|{_YEAR}[/\-]0[1-9]{_END}"
)
_YEARLESS = re.compile(rf"(?:{_DAY}(?:/ ?|[\-.]){_MONTH}|{_MONTH}/{_DAY}|(?:0[1-9]|1[0-2])/\d\d){_END}(?!-\d)")
_PACKED = re.compile(rf"{_DAY} ?{_MONTH} ?(?:{_YEAR}|\d\d){_END}")
_PADDED = re.compile(r"0\d/ ?\d\d|\d\d/ ?0\d|(?:1[3-9]|2\d|3[01])/1[12]")
_DAY_AND_MONTH = re.compile(rf"({_DAY})(?: ?/ ?|-)({_DAY})(?:[ /.\-]{{1,3}}'?\d{{2,4}})?")
_LATE_YEAR = re.compile(rf" '?[6-9]\d{_END}")
_FRACTIONS = {"1/2", "1/3", "2/3", "1/4", "3/4", "24/7", "24/24", "7/7", "5/5", "2/2", "1/1"}


def _either(words: Iterable[str]) -> str:
    spellings = {re.escape(fold(word)).replace(r"\-", r"[ \-]") for word in words}
    return f"(?:{'|'.join(sorted(spellings, key=lambda spelling: (-len(spelling), spelling)))})"


class DateFinder:
    def __init__(self, languages: Iterable[DateWords]) -> None:
        packs = list(languages)
        self.month_of = {fold(name): n for pack in packs for n, names in enumerate(pack.months, 1) for name in names}
        self._ranges = {word for pack in packs for word in pack.ranges}
        ordinal = _either(word for pack in packs for word in pack.ordinals)
        spelt = _either(word for pack in packs for word in pack.spelt_days)
        joiner = _either(word for pack in packs for word in pack.joiners)
        until = _either(word for pack in packs for word in pack.ranges)
        day = rf"{_DAY} ?{ordinal}?"
        year = rf"(?:{_YEAR}|'\d\d)(?!\w)"
        self._day_before = re.compile(
            rf"(?<![\w.,/])(?:{day}(?: {until} | ?[\-&] ?))?"
            rf"(?:(?P<digits>{day})|{spelt})(?:,? {joiner}|[.,])?[ \-/.\n]{{0,2}}$"
        )
        self._short_year = re.compile(rf"\.?[ \-/]'?\d\d{_END}(?!:\d)")
        self._year = re.compile(
            rf"\.?(?:,? {joiner} |[ ,\-/.\n]{{0,3}})"
            rf"(?:{year}|(?:deux )?mil(?:le)?\b(?:[ \-](?:{spelt}|cents?|\w+ante|vingts?|\d\d?)\b){{0,6}})"
        )
        self._day_after = re.compile(
            rf"\.?[ \-/]{{1,2}}(?:the )?(?:{day}(?: ?- ?{day})?{_END}|(?P<spelt>{spelt})\b)(?!:\d)"
        )
        self._glued = re.compile(
            rf"{day}{_either(self.month_of)}(?:{_YEAR}|\d\d)?|{_either(self.month_of)}(?:{_YEAR}|\d\d{ordinal}?)"
        )

    def find(self, text: Text) -> Iterator[Span]:
        for at in text.having(DIGIT | MONTH):
            span = self._in_figures(text, at) if text.bits[at] & DIGIT else self._around_month(text, at)
            if span:
                weekday = text.word_at(span.start) - 1
                named = text.words[weekday] in text.lexicon.weekdays and text.gaps[weekday + 1] in (" ", ", ")
                yield span._replace(start=text.start(weekday)) if named else span

    def _in_figures(self, text: Text, at: int) -> Span | None:
        lower, start = text.lower, text.start(at)
        if not text.words[at].isdigit():
            return text.span(at, at, Label.DATE) if self._glued.fullmatch(text.words[at]) else None
        if text.gaps[at] in (".", ",", "/", ":") and text.bits[at - 1] & DIGIT:
            return None
        if len(text.words[at]) < 6 and not text.bits[at + 1] & DIGIT and text.words[at + 1] not in self._ranges:
            return None
        cues = text.cues_at(at - 1)
        if match := _FULL.match(lower, start) or (Cue.BORN in cues and _PACKED.match(lower, start)):
            has_year = re.search(_YEAR, match[0]) and len(match[0]) > 7
            schedule = re.fullmatch(r"(\d+)-\d+-\1", match[0]) and not cues
            return (
                None
                if schedule or (not has_year and is_quantity(text, at, match.end()))
                else Span(*match.span(), Label.DATE)
            )
        match = _YEARLESS.match(lower, start)
        if not match or text.gaps[at] == "-" or is_quantity(text, at, match.end()) or match[0] in _FRACTIONS:
            return None
        announced = bool(cues & {Cue.ON_DATE, Cue.BORN}) and ("." not in match[0] or len(match[0]) == 5)
        if _is_range(text, match):
            return None
        bracketed = text.gaps[at].endswith("(") and re.fullmatch(r"(?:1[3-9]|[23]\d)/\d", match[0])
        return Span(*match.span(), Label.DATE) if announced or bracketed or _PADDED.fullmatch(match[0]) else None

    def _around_month(self, text: Text, at: int) -> Span | None:
        lower, start, end = text.lower, text.start(at), text.end(at)
        # "May", "mars", "sept" and "mar" are ordinary words too, and need a figure that nothing else explains.
        doubtful = text.words[at] in ("may", "sept", "march", "mar", "dec") and not text.marked(at)
        before = self._day_before.search(lower, max(0, start - 40), start)
        if before and not before["digits"] and doubtful:
            before = None
        after = None if before else self._day_after.match(lower, end)
        if after and (
            is_quantity(text, at + 1, after.end())
            or (after["spelt"] and (doubtful or text.lexicon.pack.dates.day_first))
        ):
            after = None
        end = after.end() if after else end
        year = self._year.match(lower, end)
        if (
            not year
            and before
            and (year := self._short_year.match(lower, end))
            and is_quantity(text, at + 1, year.end())
        ):
            year = None
        if not (before or after or year or doubtful):
            year = _LATE_YEAR.match(lower, end)
            year = None if year and is_quantity(text, at + 1, year.end()) else year
        if not (before or after or year):
            return None
        if doubtful and before and not year and text.words[at] == "may" and before[0].strip().isdigit():
            announced = Cue.ON_DATE in text.cues_at(at - 2)
            if not announced and text.spaced(at + 1) and text.bits[at + 1] & WORD:
                return None  # "type 2 may cause"
        return Span(before.start() if before else start, year.end() if year else end, Label.DATE)


def _is_range(text: Text, figures: re.Match[str]) -> bool:
    """As in "on 2-3 occasions" and "le 1-25 dihydroxy". A day and month with a dash are Dutch, or have a zero."""
    plain = re.fullmatch(r"([1-9]\d?)-([1-9]\d?)", figures[0])
    return bool(plain) and not text.lexicon.pack.dates.dashed


def vet_date(text: Text, run: Run) -> Words | None:
    """What the patterns cannot tell: a day and month with no cue, a month with a short year, a date in words."""
    words = run.without(lambda at: not text.bits[at] & (DIGIT | MONTH))
    if (
        run.last - run.first >= 3
        and run.margin > SURE
        and not any(text.bits[at] & DIGIT for at in range(run.first, run.last))
    ):
        return run.first, run.last
    if len(words) < 2 or run.margin < LIKELY - 1 or not any(text.bits[at] & DIGIT for at in words):
        return None
    first, last = words[0], words[-1]
    if any(text.bits[at] & MONTH for at in words):
        return (
            (first, last)
            if run.margin > LIKELY and len(words) <= 4 and not is_quantity(text, first, text.end(last))
            else None
        )
    figures = _DAY_AND_MONTH.fullmatch(text.lower, text.start(first), text.end(last))
    if not figures or is_quantity(text, first, text.end(last)) or _is_range(text, figures):
        return None
    one, other = int(figures[1]), int(figures[2])
    in_more = any(
        text.gaps[at].strip() in ("/", "-", ".", ":") and text.bits[near] & DIGIT
        for at, near in ((first, first - 1), (last + 1, last + 1))
    )
    fraction = one <= other and other in (2, 3, 4, 5, 6, 10, 12) and "0" not in (figures[1][0], figures[2][0])
    doubtful = run.margin < LIKELY and not (one > 12 >= other)
    return None if in_more or fraction or doubtful or min(one, other) > 12 else (first, last)
