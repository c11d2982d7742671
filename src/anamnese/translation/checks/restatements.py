"""Figures that a faithful translation may leave out, add or say in another way."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.pack import any_of
from anamnese.translation.checks.alignment import Alignment, near
from anamnese.translation.checks.figures import CLOCK, Figure
from anamnese.translation.checks.pack import load_check_words
from anamnese.translation.checks.text import Text
from anamnese.translation.checks.units import Units, measure, same_number

_AROUND = 45
_LIST = 400
_FRACTION_GAP = 20
"""Between the two numbers of "one patient in five"."""
_DIGIT_GROUP = re.compile(r"\d+(?:\.\d+)?|^\D+$")
_BROKEN = re.compile(r"(?P<whole>\d{1,9})(?:(?P<mark> ?[.,] | [.,])|'(?=\d{3}))(?P<rest>\d{1,3})(?!\d)")


@cache
def _dispensable(knowledge: Knowledge, lang: str) -> re.Pattern[str]:
    return re.compile(any_of(load_check_words(knowledge, lang).figures.dispensable))


def is_dispensable(text: Text, figure: Figure, there: float, unanswered: Sequence[Figure]) -> bool:
    """As in "the three groups", unless the other text has another number in its place: "both groups"."""
    if figure.unit not in (None, "%") or any(
        other.values[:1] > (1,) for other in near(unanswered, there, 1.5 * _AROUND)
    ):
        return False
    return _numbers_a_list(text, figure) or bool(
        _dispensable(text.knowledge, text.lang).match(text.folded, figure.start)
    )


def _numbers_a_list(text: Text, figure: Figure) -> bool:
    written = text.folded[figure.start : figure.end + 1]
    if not re.fullmatch(r"[1-9]\)", written):
        return False
    around = text.folded[max(0, figure.start - _LIST) : figure.end + _LIST]
    return all(re.search(rf"(?<![^ (]){number}\) \w", around) for number in range(1, max(int(written[0]), 2) + 1))


def said_once(figure: Figure, others: Sequence[Figure], units: Units) -> bool:
    """What one text repeats, the other may give once. Each dose and frequency must be there."""
    return units.kind_of(figure) in ("number", "duration") and any(
        other.firm and measure(other) == measure(figure) and same_number(figure, other) for other in others
    )


def shares(text: Text, figures: Sequence[Figure]) -> list[tuple[float, tuple[Figure, ...]]]:
    """The percentages that "three quarters", "two thirds" and "one in five" stand for, with their figures."""
    bare = [figure for figure in figures if figure.values and not figure.unit and not figure.in_name]
    found: list[tuple[float, tuple[Figure, ...]]] = [
        (100 * figure.values[0], (figure,))
        for figure in bare
        if figure.values[0] < 1 and not re.search("[.,]", text.folded[figure.start : figure.end])
    ]
    for part, whole in pairwise(bare):
        if whole.start - part.end <= _FRACTION_GAP and 1 <= part.values[0] < whole.values[0] <= 10:
            found.append((100 * part.values[0] / whole.values[0], (part, whole)))
    return found


def rejoined(text: Text, figures: list[Figure], others: list[Figure], project: Callable[[int], float]) -> list[Figure]:
    """Mends "12, 5" and "12'345" where the other text has 12.5 and 12,345."""
    mended = figures[:1]
    for last in figures[1:]:
        first = mended[-1]
        if parts := _BROKEN.match(text.folded, first.start, last.end):
            value = float(parts["whole"] + ("." if parts["mark"] else "") + parts["rest"])
            whole = replace(last, start=first.start, values=(value,))
            if parts.start("rest") == last.start and any(
                same_number(whole, other) for other in near(others, project(first.start), 2 * _AROUND)
            ):
                mended[-1] = whole
                continue
        mended.append(last)
    return mended


def regrouped(alignment: Alignment, ours: list[Figure], theirs: list[Figure]) -> bool:
    """The same digits, read as one figure here and two there: "[4,5]" and "[4, 5]", "1:10" and "1/10"."""

    def groups(text: Text, figures: list[Figure]) -> Counter[str]:
        return Counter(group for f in figures for group in _DIGIT_GROUP.findall(text.folded[f.start : f.end]))

    plain = all(figure.unit in (None, CLOCK) for figure in (*ours, *theirs))
    return plain and len(ours) != len(theirs) and groups(alignment.source, ours) == groups(alignment.target, theirs)
