"""Compare the figures of a text and its translation: numbers, units, doses, frequencies and durations."""

from collections.abc import Callable, Iterator, Sequence

from anamnese.translation.checks.alignment import Alignment, near
from anamnese.translation.checks.figures import Figure, load_figure_reader
from anamnese.translation.checks.flags import Flag
from anamnese.translation.checks.pack import load_units
from anamnese.translation.checks.restatements import is_dispensable, regrouped, rejoined, said_once, shares
from anamnese.translation.checks.swaps import swapped
from anamnese.translation.checks.text import Mark, Text
from anamnese.translation.checks.units import Units, measure, same_number

_REACH = 220
"""How far a figure may move, in characters: about a long sentence."""
_CLOSE = 45


def quantity_flags(alignment: Alignment, drugs: Sequence[tuple[Mark, Mark]]) -> Iterator[Flag]:
    source, target = alignment.source, alignment.target
    all_ours, all_theirs = (load_figure_reader(text.knowledge, text.lang).read(text) for text in (source, target))
    all_ours = rejoined(source, all_ours, all_theirs, alignment.forward)
    all_theirs = rejoined(target, all_theirs, all_ours, alignment.backward)
    units = Units(load_units(source.knowledge))
    pairs, ours, theirs = alignment.pair_in_turn(
        all_ours,
        all_theirs,
        (_REACH, lambda a, b: a.firm and b.firm and same_number(a, b) and measure(a) == measure(b)),
        (_REACH, lambda a, b: a.in_name and b.in_name and same_number(a, b)),
        (_REACH, lambda a, b: (a.firm or b.firm) and units.equal(a, b)),
        (_REACH, lambda a, b: a.firm and b.firm and same_number(a, b)),
        (_CLOSE / 2, lambda a, b: a.firm != b.firm and same_number(a, b) and not (a.unit or b.unit)),
        (_REACH, units.rounds),
        (_CLOSE, lambda a, b: a.firm and b.firm and measure(a) == measure(b)),
        (_REACH, lambda a, b: (a.firm or b.firm) and same_number(a, b) and (a.in_name or b.in_name)),
        (_REACH * 0.75, lambda a, b: (a.firm or b.firm) and same_number(a, b)),
        (_CLOSE, _loosely_the_same),
    )
    kept = []
    for one, other in pairs:
        if units.rounds(one, other):
            continue
        reach = _REACH / 2 if "%" in (one.unit, other.unit) else _CLOSE
        around = near(all_ours, one.start, reach), near(all_theirs, other.start, reach)
        if (one.firm or other.firm) and not same_number(one, other) and not units.equal(one, other):
            yield alignment.flag(units.kind_of(one), one, other)
        elif kind := units.difference(one, other, *around):
            yield alignment.flag(kind, one, other)
        elif one.firm and other.firm:
            kept.append((one, other))
    yield from swapped(alignment, kept, drugs, units)
    ours = [figure for figure in ours if not units.restates(figure, near(all_ours, figure.start, _CLOSE))]
    theirs = [figure for figure in theirs if not units.restates(figure, near(all_theirs, figure.start, _CLOSE))]
    ours, theirs = _without_shares(source, ours, theirs, alignment.forward)
    theirs, ours = _without_shares(target, theirs, ours, alignment.backward)
    changes, lost, added = _changed(alignment, ours, theirs, units)
    yield from changes
    for figure in lost:
        there = alignment.forward(figure.start)
        if figure.firm and not _may_go(source, figure, there, all_theirs, added, units):
            yield alignment.flag(units.kind_of(figure), figure, None)
    for figure in added:
        there = alignment.backward(figure.start)
        if figure.firm and not _may_go(target, figure, there, all_ours, lost, units):
            yield alignment.flag(units.kind_of(figure), None, figure)


def _may_go(
    text: Text, figure: Figure, there: float, others: list[Figure], unanswered: list[Figure], units: Units
) -> bool:
    return said_once(figure, near(others, there, _REACH / 2), units) or is_dispensable(text, figure, there, unanswered)


def _without_shares(
    text: Text, fractions: list[Figure], percentages: list[Figure], project: Callable[[int], float]
) -> tuple[list[Figure], list[Figure]]:
    """Both lists, less each fraction that the other text gives as a percentage."""
    answered: set[Figure] = set()
    for share, parts in shares(text, fractions):
        for other in near(percentages, project(parts[0].start), _REACH / 2):
            if other.unit == "%" and other.values and abs(other.values[0] - share) < 1:
                answered.update((other, *parts))
    return [f for f in fractions if f not in answered], [f for f in percentages if f not in answered]


def _loosely_the_same(one: Figure, other: Figure) -> bool:
    if one.firm or other.firm or one.in_name or other.in_name or one.unit != other.unit:
        return False
    return same_number(one, other) or (one.unit is not None and not (one.values and other.values))


def _changed(
    alignment: Alignment, ours: list[Figure], theirs: list[Figure], units: Units
) -> tuple[list[Flag], list[Figure], list[Figure]]:
    """Flags for the figures that stand in each other's place, and those that have no counterpart."""
    if regrouped(alignment, [f for f in ours if f.firm], [f for f in theirs if f.firm]):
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
    return flags, ours, theirs
