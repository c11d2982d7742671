"""Left and right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.pack import any_of
from anamnese.translation.checks.alignment import Alignment, near
from anamnese.translation.checks.flags import Flag
from anamnese.translation.checks.pack import load_check_words
from anamnese.translation.checks.text import Mark, Text

_REACH = 120
_CLOSE = 40


@dataclass(frozen=True, slots=True, eq=False)
class _Side(Mark):
    left: bool


def side_flags(alignment: Alignment) -> Iterator[Flag]:
    all_ours, all_theirs = _sides(alignment.source), _sides(alignment.target)
    kept, ours, theirs = alignment.pair_off(
        all_ours, all_theirs, _REACH, lambda a, b: a.left == b.left and a.firm and b.firm
    )
    loosely, ours, theirs = alignment.pair_off(ours, theirs, _REACH, lambda a, b: a.left == b.left)
    for first, second in pairwise(sorted(kept + loosely, key=lambda pair: pair[0].start)):
        if first[0].left != second[0].left and first[1].start > second[1].start and (first[0].firm or first[1].firm):
            yield alignment.flag("side", first[0], second[1])
    changed, ours, theirs = alignment.pair_off(ours, theirs, _CLOSE, lambda a, b: a.firm or b.firm)
    for one, other in changed:
        yield alignment.flag("side", one, other)
    # A side that is named twice in one text may be named once in the other.
    for side in ours:
        if side.firm and all(o.left != side.left for o in near(all_theirs, alignment.forward(side.start), _CLOSE)):
            yield alignment.flag("side", side, None)
    for side in theirs:
        if side.firm and all(o.left != side.left for o in near(all_ours, alignment.backward(side.start), _CLOSE)):
            yield alignment.flag("side", None, side)


@cache
def _patterns(knowledge: Knowledge, lang: str) -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    words = load_check_words(knowledge, lang).sides
    return (
        re.compile(rf"\b(?:(?P<left>{any_of(words.left)})|{any_of(words.right)})\b"),
        re.compile(any_of(words.firm_before)),
        re.compile(rf"\b{any_of((*words.firm_after, '(?!)'))}$"),
    )


def _sides(text: Text) -> list[_Side]:
    side, following, preceding = _patterns(text.knowledge, text.lang)
    found = []
    for match in side.finditer(text.folded):
        start, end = match.span()
        firm = following.match(text.folded, end) or preceding.search(text.folded, max(0, start - _CLOSE), start)
        found.append(_Side(start, end, bool(firm), bool(match["left"])))
    return found
