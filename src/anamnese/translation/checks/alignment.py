"""Which place in a translation answers to a place in its source.

Forum text has too little punctuation to align by sentence. The anchors are words that begin alike, numbers and
sentence ends, and the best chain of them that runs forward in both texts is kept.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from anamnese.translation.checks.flags import Flag, FlagKind
from anamnese.translation.checks.pack import load_check_words
from anamnese.translation.checks.text import Mark, Text

M = TypeVar("M", bound=Mark)

_STEM = 4
_NEIGHBOURS = 2
"""The nth occurrence of an anchor is tried against this many on either side of the other text's nth."""
_LOOK_BACK = 24
_COST_OF_DRIFT = 0.12
"""For the square root of the characters by which one text runs ahead, where an anchor earns 1."""


class Alignment:
    def __init__(self, source: Text, target: Text) -> None:
        self.source, self.target = source, target
        lengths = [load_check_words(text.knowledge, text.lang).length for text in (source, target)]
        self.ratio = lengths[1] / lengths[0]
        self.anchors = _chain(_candidates(source, target), (len(source.folded), len(target.folded)), self.ratio)
        self._from, self._to = zip(*self.anchors, strict=True)

    def forward(self, position: int) -> float:
        return _between(self._from, self._to, position)

    def backward(self, position: int) -> float:
        return _between(self._to, self._from, position)

    def pair_off(
        self, ours: Sequence[M], theirs: Sequence[M], reach: float, alike: Callable[[M, M], object]
    ) -> tuple[list[tuple[M, M]], list[M], list[M]]:
        """Pairs of a source's and a target's marks, nearest first, and the marks left over. All are in text order."""
        starts = [mark.start for mark in theirs]
        options = []
        for i, mark in enumerate(ours if theirs else ()):
            expected = self.forward(mark.start)
            for j in range(bisect_left(starts, expected - reach), bisect_right(starts, expected + reach)):
                if alike(mark, theirs[j]):
                    options.append((abs(starts[j] - expected), i, j))
        chosen: dict[int, int] = {}
        taken: set[int] = set()
        for _, i, j in sorted(options):
            if i not in chosen and j not in taken:
                chosen[i] = j
                taken.add(j)
        return (
            [(ours[i], theirs[j]) for i, j in sorted(chosen.items())],
            [mark for i, mark in enumerate(ours) if i not in chosen],
            [mark for j, mark in enumerate(theirs) if j not in taken],
        )

    def pair_in_turn(
        self, ours: list[M], theirs: list[M], *rules: tuple[float, Callable[[M, M], object]]
    ) -> tuple[list[tuple[M, M]], list[M], list[M]]:
        """Each rule, a reach and a test, pairs off what the rules before it left."""
        pairs: list[tuple[M, M]] = []
        for reach, alike in rules:
            if ours and theirs:
                found, ours, theirs = self.pair_off(ours, theirs, reach, alike)
                pairs += found
        return pairs, ours, theirs

    def flag(self, kind: FlagKind, ours: Mark | None, theirs: Mark | None, verb: str = "became") -> Flag:
        """That a mark was changed, lost or added."""
        if ours and theirs:
            detail = f"{self.source.quote_of(ours)} {verb} {self.target.quote_of(theirs)}"
        elif ours:
            detail = f"{self.source.quote_of(ours)} is lost"
        elif theirs:
            detail = f"{self.target.quote_of(theirs)} is added"
        spans = (text.span_of(mark) if mark else None for text, mark in ((self.source, ours), (self.target, theirs)))
        return Flag(kind, detail, *spans)


def near(marks: Sequence[M], position: float, reach: float) -> Sequence[M]:
    first = bisect_left(marks, position - reach, key=lambda mark: mark.start)
    return marks[first : bisect_right(marks, position + reach, key=lambda mark: mark.start)]


def in_order(*groups: Iterable[M]) -> list[M]:
    return sorted((mark for group in groups for mark in group), key=lambda mark: mark.start)


def _between(known: Sequence[int], values: Sequence[int], position: int) -> float:
    after = min(max(bisect_right(known, position), 1), len(known) - 1)
    share = (position - known[after - 1]) / max(known[after] - known[after - 1], 1)
    return values[after - 1] + share * (values[after] - values[after - 1])


def _places(text: Text) -> dict[str, list[int]]:
    places = defaultdict(list)
    for word, start in zip(text.words, text.starts, strict=True):
        if len(word) >= _STEM or word.isdigit():
            places[word[:_STEM]].append(start)
    for end in text.sentence_ends:
        places[text.folded[end]].append(end)
    return places


def _candidates(source: Text, target: Text) -> list[tuple[int, int]]:
    theirs = _places(target)
    found = []
    for key, places in _places(source).items():
        others = theirs.get(key, [])
        for rank, place in enumerate(places if others else ()):
            middle = rank * len(others) // len(places)
            found += [(place, other) for other in others[max(0, middle - _NEIGHBOURS) : middle + _NEIGHBOURS + 1]]
    return sorted(found)


def _chain(candidates: list[tuple[int, int]], end: tuple[int, int], ratio: float) -> list[tuple[int, int]]:
    points = [(-1, -1), *candidates, end]
    scores, previous, leader = [0.0], [0], 0
    for index, (x, y) in enumerate(points[1:], 1):
        best, origin = float("-inf"), 0
        for earlier in (0, leader, *range(max(1, index - _LOOK_BACK), index)):
            x0, y0 = points[earlier]
            if x0 < x and y0 < y and scores[earlier] > best:
                score = scores[earlier] - _COST_OF_DRIFT * abs((x - x0) * ratio - (y - y0)) ** 0.5
                if score > best:
                    best, origin = score, earlier
        scores.append(best + 1)
        previous.append(origin)
        leader = index if scores[index] > scores[leader] else leader
    chain, index = [], len(points) - 1
    while index:
        chain.append(points[index])
        index = previous[index]
    return [(0, 0), *reversed(chain)]
