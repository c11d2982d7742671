"""Phone numbers and identifying numbers, by their label or their shape. Check digits are never required."""

import re
from collections.abc import Iterator

from anamnese.deid.cues import Cue
from anamnese.deid.lexicon import DIGIT, WORD
from anamnese.deid.spans import Label, Span
from anamnese.deid.tagging import LIKELY, SURE, Run, Words
from anamnese.deid.text import HIDDEN, Text

_END = r"(?![\w%]|[.,]\d)"
_PHONE = re.compile(
    "(?:"
    + "|".join(
        (
            r"(?:(?<=\+)|(?<=\+ )|00)[1-9]\d{0,2}\)?[ .\-]?(?:\(0\) ?)?\(?\d(?:[ .\-/)]{0,2}\d){6,11}",  # International
            r"(?!\d\d[/.\-]\d\d?[/.\-](?:19|20)\d\d)0[1-9](?:(?:[ .\-/]| - |\) ?)?\d){7,9}",  # FR, BE, NL, UK
            r"0[1-9](?:\.\d\d){3}",
            r"(?:1[ .\-])?\(?\d{3}(?:\) ?-?|[ .\-])\d{3}[ .\-]\d{4}",  # North America
            r"[6-9]\d{4}[ \-]?\d{5}|0\d{2,4}-\d{6,8}",  # India
        )
    )
    + f"){_END}"
)
_NUMBER = re.compile(
    "(?:"
    + "|".join(
        (
            r"\d{1,9}(?:\.\d{1,12}){6,20}",  # An imaging study's identifier
            r"\d{8,40}",
            r"\d(?: \d){7,60}(?: \d\d)?",  # Spaced out by a form's boxes
            r"[12][ .]?\d\d[ .]?\d\d[ .]?(?:\d\d|2[ab])[ .]?\d{3}[ .]?\d{3}(?:[ ./]{0,3}\d\d)?",  # NIR
            r"\d\d[. ]?\d\d[. ]?\d\d[\- ]\d{3}[. \-]\d\d",  # Belgian national number
            r"\d{3}-\d\d-\d{4}",  # SSN
            r"\d{4}(?:[ \-]\d{4}){2,3}(?:[ \-]\d{1,3})?|\d{4}[ \-]\d{6}[ \-]\d{5}",  # Cards, Aadhaar
            r"\d{4}\.\d\d\.\d{3}|\d{3}-\d{3}-\d{3}|\d-\d{5}-\d\d-\d{3}",  # BSN, RIZIV
            r"[a-z]{2}\d\d(?: ?[a-z0-9]{4})(?: ?(?=[a-z]{0,3}\d)[a-z0-9]{4}){2,6}(?: ?\d{1,3})?",  # IBAN
            r"\d{2,3}(?: \d{2,3}){5,8}",
        )
    )
    + f"){_END}"
)
_CODE = re.compile(
    r"(?<![\w\-])(?:[a-z0-9]{1,10}[\-/]){0,3}[a-z0-9]{0,8}\d{4}[a-z0-9]{0,20}(?:[\-/][a-z0-9]{1,10}){0,3}(?![\w\-])"
)
_LABELLED = re.compile(
    r"[a-z0-9]{1,30}(?:[\-/._][a-z0-9]{1,30}){0,12}(?:(?:\) ?| | - )\d{1,9}(?:[\-/.]\d{1,9}){0,4}(?![\w%])){0,12}"
)
_NOT_A_RECORD = re.compile(
    r"rs\d|n[mcgp]\d|c\d{7}$|icd|cim|loinc|[\d\-/]+$|[\d\-/]+[a-z/\-]{1,8}$|[a-z]{1,5}-?\d{1,4}[a-z]?$"
)
_THOUSANDS = re.compile(r"\d{1,3}(?:[ .,]\d{3})+|\d+0{5}")
_YEARS = re.compile(r"(?:(?:19|20)\d\d[ \-/]?){1,4}")
_NO_NUMBER = re.compile(r"\d(?:mg|ml|g|mcg|mmol|iu|ui|ie|x|yo|kg)\b|\n|^(?:(?:19|20)\d\d|\d+[.,]\d+|\d+/\d+)$")
_MOST_FILLERS = 4
_SERIES = 9
_STUDY_CODE = re.compile(r"[a-z]{2,10}(?:-[a-z]{2,10}){1,2}-\d{3,8}(?![\w\-])")
_FEWEST_DIGITS = {Label.PHONE: 4, Label.ID: 3}


def find_numbers(text: Text) -> Iterator[Span]:
    reached = 0
    for at in text.having(DIGIT):
        lone = len(text.words[at]) < 3 and not (text.bits[at + 1] & DIGIT and len(text.gaps[at + 1]) < 4)
        if not lone and text.start(at) >= reached and (span := _labelled(text, at) or _shaped(text, at)):
            reached = span.end
            yield span


def vet_number(text: Text, run: Run) -> Words | None:
    if (
        run.last - run.first >= 4
        and run.margin > SURE
        and not any(text.bits[run.first : run.last + 1][i] & DIGIT for i in (0, -1))
    ):
        return run.first, run.last  # Dictated, in words.
    words = run.without(lambda at: not text.bits[at] & DIGIT and (at == run.last or Cue.MEASURE in text.cues_at(at)))
    if not words or run.margin < LIKELY:
        return None
    first, last = words[0], words[-1]
    value = text.lower[text.start(first) : text.end(last)]
    digits = sum(map(str.isdigit, value))
    if (
        digits < 4
        or _NO_NUMBER.search(value)
        or is_quantity(text, first, text.end(last))
        or is_in_series(text, first, last)
    ):
        return None
    short_and_bare = digits < 8 and not re.search("[a-z]", value)
    return None if short_and_bare and run.label is Label.ID else (first, last)


def is_quantity(text: Text, first: int, end: int) -> bool:
    """The figures from word `first` to offset `end` are followed by a unit or follow the name of a measure."""
    after = text.word_at(end)
    if text.gaps[after].startswith(("%", " %", "°")):
        return True
    if text.gaps[after] in (" ", "/", " /") and Cue.UNIT in text.cues_at(after):
        return True
    before = first - 2 if Cue.LABEL_FILLER in text.cues_at(first - 1) else first - 1
    return Cue.MEASURE in text.cues_at(before) and text.gaps[first].strip(" :=") == ""


def _label_of(text: Text, at: int) -> Label | None:
    for before in range(at - 1, max(-1, at - 2 - _MOST_FILLERS), -1):
        gap = text.gaps[before + 1]
        if (
            len(gap) > 8
            or any(mark in gap for mark in (",", ";", "|", HIDDEN))
            or (gap == ". " and len(text.words[before]) > 5)
        ):
            return None
        cues = text.cues_at(before)
        if Cue.PHONE in cues:
            return Label.PHONE
        if Cue.ID in cues and gap != "'":  # The "n" of "n'est" is not that of "n°".
            return Label.ID
        if Cue.LABEL_FILLER not in cues:
            break
    return Label.ID if text.gaps[at].endswith("#") and len(text.words[at]) > 4 else None


def _labelled(text: Text, at: int) -> Span | None:
    first = at
    while (
        at - first < 3
        and text.gaps[first] in ("-", "/")
        and first
        and not text.cues_at(first - 1) & {Cue.ID, Cue.PHONE}
    ):
        first -= 1
    label = _label_of(text, first)
    if label is None and text.spaced(first) and len(text.words[first - 1]) <= 3 and not text.bits[first - 1] & WORD:
        first -= 1  # "MRN: AB 123456"
        label = _label_of(text, first)
    match = label and _LABELLED.match(text.lower, text.start(first if text.gaps[first + 1] != " " else max(first, at)))
    if label is None or not match or sum(map(str.isdigit, match[0])) < _FEWEST_DIGITS[label]:
        return None
    if _YEARS.fullmatch(match[0]) and Cue.LABEL_FILLER in text.cues_at(at - 1) and label is Label.ID:
        return None
    if is_quantity(text, at, match.end()) or re.fullmatch(
        r"\d{1,2}[uh]\d\d|\d{1,3}(?:/\d{1,3}|\.\d{1,2})|\d{1,3}[a-z]{1,3}", match[0]
    ):
        return None
    if text.gaps[first] == "-" or Cue.EXTENSION in text.cues_at(first - 1):
        first -= 1  # "MRN-1234" and "ext 1234" are written as one thing.
    return _with_prefix(text, Span(text.start(first), match.end(), label))


def _shaped(text: Text, at: int) -> Span | None:
    lower, start = text.lower, text.start(at)
    if text.gaps[at] in (".", ",", ":") and text.bits[at - 1] & DIGIT:
        return None
    for label, pattern in ((Label.PHONE, _PHONE), (Label.ID, _NUMBER)):
        match = pattern.match(lower, start)
        if (
            match
            and not is_quantity(text, at, match.end())
            and not _is_amount(match[0], label)
            and not is_in_series(text, at, text.word_at(match.end()) - 1)
        ):
            longer = _NUMBER.match(lower, start)
            if label is Label.ID or not longer or longer.end() <= match.end():
                return _with_prefix(text, Span(start, match.end(), label))
    if len(text.words[at]) < 3:
        return None
    first = at
    while at - first < 3 and first and text.gaps[first] in ("-", "/"):
        first -= 1
    if study := _STUDY_CODE.match(lower, text.start(first)):
        return Span(*study.span(), Label.ID)
    code = _CODE.match(lower, text.start(first))
    if (
        code
        and not _NOT_A_RECORD.match(code[0])
        and sum(map(str.isdigit, code[0])) >= 5
        and not re.search(r"\d(?:mg|ml|ui|iu|ie|mcg|g)\b", code[0])
    ):
        return Span(*code.span(), Label.ID)
    return None


def is_in_series(text: Text, first: int, last: int) -> bool:
    """A stretch of a long row of readings has the shape of an identifier only by chance."""
    if first == last or all(len(word) == 1 for word in text.words[first:last]):
        return False
    start, end = first, last
    while first - start < _SERIES and text.spaced(start) and text.words[start - 1].isdigit():
        start -= 1
    while end - last < _SERIES and text.spaced(end + 1) and text.words[end + 1].isdigit():
        end += 1
    group = text.words[start : end + 1]
    return len(group) >= _SERIES and len(set(map(len, group))) > 1 and " " in text.gaps[first + 1]


def _is_amount(figures: str, label: Label) -> bool:
    return label is Label.ID and bool(
        _THOUSANDS.fullmatch(figures) or (_YEARS.fullmatch(figures) and not figures.isdigit())
    )


def _with_prefix(text: Text, span: Span) -> Span:
    """Take in the "+" or "(" that opens a phone number."""
    before = text.lower[max(0, span.start - 2) : span.start]
    opening = re.search(r"\(?\+ ?$" + (r"|\($" if ")" in text.lower[span.start : span.end] else ""), before)
    return span._replace(start=span.start - len(opening[0])) if opening else span
