"""Addresses, towns and hospitals, from the tagger's proposals. "The local hospital" is no identifier."""

import re
from collections.abc import Iterator

from anamnese.deid import lexicon as bit
from anamnese.deid.cues import Cue
from anamnese.deid.spans import Label, Span
from anamnese.deid.tagging import LIKELY, SURE, Run, Words
from anamnese.deid.text import HIDDEN, Text

_HEADS = {Cue.HOSPITAL, Cue.KEPT_HOSPITAL}
_NAME_NO_HOSPITAL = _HEADS | {Cue.GENERIC, Cue.HOSPITAL_TAIL}
_MOST_WORDS = 6


def find_plain_places(text: Text) -> Iterator[Span]:
    """A city that someone lives in, a street whose number and postcode vouch for it, a postcode with its town."""
    for at in text.having(bit.CITY | bit.DIGIT):
        bits = text.bits[at]
        if not bits & bit.DIGIT:
            if bits & bit.TOWN and not bits & bit.FUNCTION and text.spaced(at) and Cue.RESIDES in text.cues_at(at - 1):
                yield text.span(at, at, Label.LOCATION)
        elif text.gaps[at + 1] == ", " and (street := _street_before(text, at)):
            yield text.span(*street, Label.ADDRESS)
        elif 4 <= len(text.words[at]) <= 5 and text.spaced(at + 1) and _is_postcode(text, at):
            yield text.span(at, _end_of_town(text, at + 1), Label.LOCATION)


def _is_postcode(text: Text, at: int) -> bool:
    code, town = text.words[at], text.bits[at + 1]
    if not code.isdigit() or code[:2] in ("19", "20") or text.marked(at + 1) != text.has_case or text.cues_at(at + 1):
        return False
    after_a_mask = text.gaps[at].rstrip(", \n").endswith(HIDDEN)
    listed = town & bit.TOWN and not town & (bit.WORD | bit.MEDICAL | bit.DRUG)
    return bool(listed or (after_a_mask and town & (bit.TOWN | bit.IN_TOWN | bit.NAMELIKE) and not town & bit.COMMON))


def _end_of_town(text: Text, first: int) -> int:
    last = first
    while text.gaps[last + 1] in ("-", "-\n") and last - first < _MOST_WORDS:
        last += 1
    return last


def _street_before(text: Text, number: int) -> Words | None:
    """As in "Ter Beke 12, 9000 Gent", where no word means "street"."""
    postcode, town = number + 1, number + 2
    if not (
        re.fullmatch(r"\d{1,4}[a-z]? \d{4,5}", f"{text.words[number]} {text.words[postcode]}") and text.spaced(town)
    ):
        return None
    if (
        not text.bits[town] & (bit.TOWN | bit.IN_TOWN | bit.NAMELIKE)
        or text.bits[town] & bit.FUNCTION
        or text.bits[number - 1] & bit.MONTH
    ):
        return None
    first = number
    while number - first < _MOST_WORDS and text.joined(first) and not text.bits[first - 1] & bit.DIGIT:
        before = first - 1
        if not (
            Cue.PARTICLE in text.cues_at(before)
            or (text.marked(before) if text.has_case else not text.bits[before] & bit.FUNCTION)
        ):
            break
        first = before
    return (first, _end_of_town(text, town)) if first < number else None


def vet_address(text: Text, run: Run) -> Words | None:
    words = run.without(lambda at: at == run.last and bool(text.bits[at] & bit.FUNCTION))
    if not words:
        return None
    cues = text.cues_in(words[0], words[-1])
    numbered = any(text.bits[at] & bit.DIGIT for at in words)
    named = any(text.bits[at] & bit.NAMELIKE or text.marked(at) for at in words[1:])
    counted = text.bits[words[-1] - 1] & bit.FUNCTION  # "au cours des 5 derniers jours"
    house_number = bool(text.bits[words[0]] & bit.DIGIT or (numbered and not counted))
    if Cue.STREET in cues:
        plausible = (numbered and len(words) > 1) or (
            run.margin > LIKELY and (named or not text.bits[words[0]] & bit.WORD)
        )
    elif Cue.LOOSE_STREET in cues:
        plausible = run.margin > LIKELY and (named or house_number) and len(words) > 2
    else:
        plausible = run.margin > SURE and numbered and len(words) > 2
    return (words[0], words[-1]) if plausible else None


def vet_location(text: Text, run: Run) -> Words | None:
    words = run.without(
        lambda at: (
            bool(text.bits[at] & bit.FUNCTION)
            and not text.marked(at)
            and (at == run.last or not text.bits[at] & bit.IN_TOWN)
        )
    )
    if not words or text.is_eponym(words[0], words[-1]) or text.is_country(words[0], words[-1]):
        return None
    if text.marked(words[-1]) and not text.marked(words[0]) and text.gaps[words[0] + 1] == "-":
        return None  # A pronunciation, as in "tranz-thor-AS-ik".
    bits = [text.bits[at] for at in words]
    if any(b & bit.DRUG and not b & bit.CITY for b in bits):
        return None
    cued = bool(text.cues_in(words[0] - 2, words[0] - 1) & {Cue.RESIDES, Cue.POSTCODE})
    if all(b & bit.DIGIT for b in bits):
        plausible = cued or (run.margin > SURE and not re.fullmatch(r"\d{1,4}", text.words[words[0]]))
    else:
        cities = [
            b for b in bits if b & bit.CITY and b & bit.TOWN and not b & (bit.WORD | bit.EPONYM | bit.USUAL_FIRST)
        ]
        towns = [
            b
            for b in bits
            if b & (bit.TOWN | bit.IN_TOWN)
            and (b & bit.CITY or not b & bit.COMMON)
            and not b & (bit.LETTER | bit.FUNCTION)
        ]
        unknown = any(not b & (bit.WORD | bit.MEDICAL | bit.DRUG | bit.DIGIT) for b in bits)
        vouched = bits[0] & bit.DIGIT or (run.margin > SURE and text.marked(words[-1]) and text.marked(words[0]))
        lone = len(words) == 1 and (bits[0] & bit.CITY or run.margin > SURE) and not bits[0] & bit.WORD
        shown = text.marked(words[-1]) or not text.has_case or lone or bits[-1] & bit.DIGIT
        plausible = bool(cities or (run.margin > LIKELY and (cued or (towns and shown) or (unknown and vouched))))
    return (words[0], words[-1]) if plausible else None


def vet_hospital(text: Text, run: Run) -> Words | None:
    def is_outside(at: int) -> bool:
        small = text.bits[at] & (bit.FUNCTION | bit.TITLE) and not text.bits[at] & bit.LETTER
        return bool(small) and not (at == run.first and text.marked(at))

    words = run.without(is_outside)
    if not words or text.is_eponym(words[0], words[-1]):
        return None
    first, last = words[0], words[-1]
    if not any(map(text.marked, words)) and any(text.bits[at] & (bit.DRUG | bit.WORD_SHAPED) for at in words):
        return None
    headed = bool(_HEADS & text.cues_in(first - 1, last))
    visited = Cue.VISITED in text.cues_in(first - 2, first - 1)
    known = any(
        text.bits[at] & bit.IN_HOSPITAL and not text.bits[at] & (bit.WORD | bit.MEDICAL | bit.EPONYM) for at in words
    )
    names = [at for at in words if not text.bits[at] & bit.FUNCTION and not _NAME_NO_HOSPITAL & text.cues_at(at)]
    proper = any(
        text.marked(at) or not text.bits[at] & bit.WORD or text.bits[at] & (bit.NAMELIKE | bit.TOWN) for at in names
    )
    compound = len(words) == 1 and text.marked(first) == text.has_case and not text.bits[first] & bit.WORD
    if headed and proper:
        plausible = run.margin > (LIKELY if text.bits[names[0]] & bit.WORD else -SURE)
    elif headed:
        titled = last > first and text.marked(first) and text.marked(last) and visited
        plausible = run.margin > LIKELY and (
            compound or titled or (bool(names) and not text.has_case and (visited or run.margin > SURE))
        )
    else:
        names = [] if len(words) == 1 and text.bits[first] & bit.MEDICAL else names
        plausible = (
            bool(names)
            and run.margin > (LIKELY if visited or known else SURE + 1)
            and (visited or text.marked(first) == text.has_case)
            and (proper or visited)
        )
    return (_after_kept_head(text, first, last), _with_units(text, last)) if plausible else None


def _after_kept_head(text: Text, first: int, last: int) -> int:
    """The "hôpital" of "hôpital Cochin" tells the reader what was masked, and not where."""
    if (
        last == first
        or Cue.KEPT_HOSPITAL not in text.cues_at(first)
        or Cue.HOSPITAL in text.cues_in(first + 1, first + 2)
    ):
        return first
    return first + 1 + (text.words[first + 1] in ("de", "du", "d", "des") and last > first + 1)


def _with_units(text: Text, last: int) -> int:
    """Take in a campus or a unit: "AZ Delta - Campus Menen - Slaaplabo"."""
    for _ in range(_MOST_WORDS):
        if text.gaps[last + 1] != " - " or text.marked(last + 1) != text.has_case or text.bits[last + 1] & bit.DIGIT:
            break
        end = last + 1
        while end - last < _MOST_WORDS and text.joined(end + 1) and not text.bits[end + 1] & bit.DIGIT:
            if text.bits[end + 1] & bit.FUNCTION and text.words[end + 1] not in ("en", "et", "and"):
                break
            end += 1
        if text.gaps[end + 1].lstrip(" ")[:1] == ":" or text.cues_in(last + 1, end) & {
            Cue.PHONE,
            Cue.TITLE,
            Cue.STREET,
        }:
            break
        last = end
    return last
