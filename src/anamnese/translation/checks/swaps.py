"""Two figures that are both kept, but in each other's place."""

from collections.abc import Iterator, Sequence

from anamnese.clinical.matching import is_year
from anamnese.translation.checks.alignment import Alignment, near
from anamnese.translation.checks.figures import Figure
from anamnese.translation.checks.flags import Flag
from anamnese.translation.checks.text import Mark
from anamnese.translation.checks.units import Units

Pair = tuple[Figure, Figure]

_FOLLOWERS = 6
_TO_DRUG = 60
_AROUND = 25
_JOINED = 6
"""As in "150 over 90", where the order is the meaning."""
_LAST_DAY = 31
_STEM = 5


def swapped(
    alignment: Alignment,
    pairs: Sequence[Pair],
    drugs: Sequence[tuple[Mark, Mark]],
    units: Units,
) -> Iterator[Flag]:
    """A translator may reorder clauses, but then the drugs and the words around the figures move too."""
    pairs = sorted(pairs, key=lambda pair: pair[0].start)
    translated = dict(drugs)
    named = list(translated)
    owners = [_owner(alignment, ours, named) for ours, _ in pairs]
    reported: set[int] = set()
    for i, first in enumerate(pairs):
        for j in range(i + 1, min(i + 1 + _FOLLOWERS, len(pairs))):
            second, kind = pairs[j], units.kind_of(first[0])
            comparable = kind == units.kind_of(second[0]) and units.dimension(first[0]) == units.dimension(second[0])
            if (
                not comparable
                or reported & {i, j}
                or (first[0].values, first[0].unit) == (second[0].values, second[0].unit)
            ):
                continue
            inverted = first[1].start > second[1].start
            one, other = owners[i], owners[j]
            if one and other and one.start < other.start:
                wrong = inverted != (translated[one].start > translated[other].start)
            else:
                wrong = inverted and _traded_places(alignment, first, second)
            if wrong:
                reported |= {i, j}
                source, target = alignment.source, alignment.target
                detail = f"{source.quote_of(first[0])} and {source.quote_of(second[0])} changed places"
                yield Flag(kind, detail, source.span_of(first[0]), target.span_of(first[1]))


def _owner(alignment: Alignment, figure: Figure, drugs: Sequence[Mark]) -> Mark | None:
    sentence = alignment.source.sentence_at
    options = [d for d in near(drugs, figure.start, _TO_DRUG) if sentence(d.start) == sentence(figure.start)]
    # A drug that follows its dose stands right after it: "500 mg of paracetamol".
    return min(
        options,
        key=lambda d: figure.start - d.end if d.start < figure.start else 3 * (d.start - figure.end),
        default=None,
    )


def _traded_places(alignment: Alignment, first: Pair, second: Pair) -> bool:
    source, target = alignment.source, alignment.target
    if any(is_year(f"{figure.values[0]:g}") and not figure.unit for figure, _ in (first, second)):
        return False  # Dates move freely.
    if (
        second[0].start - first[0].end == 1
        and max(*first[0].values, *second[0].values) <= _LAST_DAY
        and not first[0].unit
    ):
        return False  # The day and month of a date.

    def kept(ours: Figure, theirs: Figure) -> int:
        stems = [
            {
                word[:_STEM]
                for word in text.words_between(mark.start - _AROUND, mark.end + _AROUND)
                if len(word) > 3 and word.isalpha()
            }
            for text, mark in ((source, ours), (target, theirs))
        ]
        return len(stems[0] & stems[1])

    gain = kept(first[0], second[1]) + kept(second[0], first[1]) - kept(*first) - kept(*second)
    return gain > 0 or (gain == 0 and (first[0].unit is not None or second[0].start - first[0].end <= _JOINED))
