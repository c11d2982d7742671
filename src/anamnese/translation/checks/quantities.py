"""Compare the figures of a text and its translation: numbers, units, doses, frequencies and durations."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from anamnese.translation.checks.alignment import Alignment, near
from anamnese.translation.checks.figures import CLOCK, Figure, load_figure_reader
from anamnese.translation.checks.flags import Flag
from anamnese.translation.checks.pack import load_units
from anamnese.translation.checks.swaps import swapped
from anamnese.translation.checks.text import Mark, Text
from anamnese.translation.checks.units import Units, measure, same_number

_REACH = 220
"""How far a figure may move, in characters: about a long sentence."""
_CLOSE = 45
_DIGIT_GROUP = re.compile(r"\d+(?:\.\d+)?|^\D+$")


def quantity_flags(alignment: Alignment, drugs: Sequence[tuple[Mark, Mark]]) -> Iterator[Flag]:
    source, target = alignment.source, alignment.target
    all_ours, all_theirs = (load_figure_reader(text.knowledge, text.lang).read(text) for text in (source, target))
    units = Units(load_units(source.knowledge))
    pairs, ours, theirs = alignment.pair_in_turn(
        all_ours,
        all_theirs,
        (_REACH, lambda a, b: a.firm and b.firm and same_number(a, b) and measure(a) == measure(b)),
        (_REACH, lambda a, b: a.in_name and b.in_name and same_number(a, b)),
        (_REACH, lambda a, b: (a.firm or b.firm) and units.equal(a, b)),
        (_REACH, lambda a, b: a.firm and b.firm and same_number(a, b)),
        (_CLOSE, lambda a, b: a.firm and b.firm and measure(a) == measure(b)),
        (_REACH, lambda a, b: (a.firm or b.firm) and same_number(a, b) and (a.in_name or b.in_name)),
        (_REACH * 0.75, lambda a, b: (a.firm or b.firm) and same_number(a, b)),
        (_CLOSE, _loosely_the_same),
    )
    kept = []
    for one, other in pairs:
        around = near(all_ours, one.start, _CLOSE), near(all_theirs, other.start, _CLOSE)
        if (one.firm or other.firm) and not same_number(one, other) and not units.equal(one, other):
            yield alignment.flag(units.kind_of(one), one, other)
        elif kind := units.difference(one, other, *around):
            yield alignment.flag(kind, one, other)
        elif one.firm and other.firm:
            kept.append((one, other))
    yield from swapped(alignment, kept, drugs, units)
    ours = [figure for figure in ours if not units.restates(figure, near(all_ours, figure.start, _CLOSE))]
    theirs = [figure for figure in theirs if not units.restates(figure, near(all_theirs, figure.start, _CLOSE))]
    changes, lost, added = _changed(alignment, ours, theirs, units)
    yield from changes
    for figure in lost:
        if not _said_once(figure, near(all_theirs, alignment.forward(figure.start), _REACH / 2)):
            yield alignment.flag(units.kind_of(figure), figure, None)
    for figure in added:
        if not _said_once(figure, near(all_ours, alignment.backward(figure.start), _REACH / 2)):
            yield alignment.flag(units.kind_of(figure), None, figure)


def _said_once(figure: Figure, others: Sequence[Figure]) -> bool:
    """A count or a year that one text repeats, the other may give once."""
    return figure.unit is None and any(other.firm and not other.unit and same_number(figure, other) for other in others)


def _loosely_the_same(one: Figure, other: Figure) -> bool:
    if one.firm or other.firm or one.in_name or other.in_name or one.unit != other.unit:
        return False
    return same_number(one, other) or (one.unit is not None and not (one.values and other.values))


def _changed(
    alignment: Alignment, ours: list[Figure], theirs: list[Figure], units: Units
) -> tuple[list[Flag], list[Figure], list[Figure]]:
    """Flags for the figures that stand in each other's place, and the firm ones that have no counterpart."""
    if _regrouped(alignment, [f for f in ours if f.firm], [f for f in theirs if f.firm]):
        ours, theirs = [f for f in ours if not f.firm], [f for f in theirs if not f.firm]
    changed, ours, theirs = alignment.pair_in_turn(
        ours,
        theirs,
        (_REACH, lambda a, b: (a.firm and b.firm) or (a.in_name and b.in_name)),
        (_CLOSE, lambda a, b: (a.firm or b.firm) and a.values and b.values and a.unit and a.unit == b.unit),
        (_CLOSE / 2, lambda a, b: not (a.firm or b.firm) and units.conflict(a, b)),
    )
    flags = []
    for one, other in changed:
        kind = units.kind_of(one if one.unit else other)
        flags.append(alignment.flag(kind if one.values or kind == "duration" else "unit", one, other))
    return flags, [figure for figure in ours if figure.firm], [figure for figure in theirs if figure.firm]


def _regrouped(alignment: Alignment, ours: list[Figure], theirs: list[Figure]) -> bool:
    """The same digits, read as one figure here and two there: "[4,5]" and "[4, 5]", "1:10" and "1/10"."""

    def groups(text: Text, figures: list[Figure]) -> Counter[str]:
        return Counter(group for f in figures for group in _DIGIT_GROUP.findall(text.folded[f.start : f.end]))

    plain = all(figure.unit in (None, CLOCK) for figure in (*ours, *theirs))
    return plain and len(ours) != len(theirs) and groups(alignment.source, ours) == groups(alignment.target, theirs)
