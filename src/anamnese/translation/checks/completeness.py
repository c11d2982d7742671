"""Whether the translation is all there, once, and in its language."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from anamnese.translation.checks.alignment import Alignment
from anamnese.translation.checks.flags import Flag
from anamnese.translation.checks.text import PLACEHOLDER, Text

_LEAST_KEPT = 0.5
_SLACK = 26
"""A stretch is short when it has this many characters fewer than the share above of its usual length."""
_WHOLE_KEPT, _WHOLE_SLACK = 0.66, 10
_LEAST_KEPT_BACK = 0.7
"""Translators explain more often than they cut, so an addition must be longer to count."""
_REORDERING = 80
_FREE_WORDING = 0.25
"""The share by which a passage, with what surrounds it, may be shorter by style alone."""
_LONGEST_LOOP = 60
_STUTTER = re.compile(r"([^\W\d_]{1,8}?)\1{5,}")
_COPIED_WORDS, _ENGLISH_WORDS = 4, 2
_FEWEST_WORDS_TO_JUDGE = 4


def placeholder_flags(source: Text, target: Text) -> Iterator[Flag]:
    ours, theirs = (list(PLACEHOLDER.finditer(text.original)) for text in (source, target))
    for match in _surplus(ours, theirs):
        yield Flag("placeholder", f"{match[0]} is lost", match.span())
    for match in _surplus(theirs, ours):
        yield Flag("placeholder", f"{match[0]} is added", None, match.span())


def _surplus(these: list[re.Match[str]], those: list[re.Match[str]]) -> Iterator[re.Match[str]]:
    left = Counter(match[0] for match in those)
    for match in these:
        left[match[0]] -= 1
        if left[match[0]] < 0:
            yield match


def length_flags(alignment: Alignment) -> Iterator[Flag]:
    source, target = alignment.source, alignment.target
    ours, theirs = (len(" ".join(text.folded.split())) for text in (source, target))
    short = list(_shortfalls(alignment.anchors, alignment.ratio, source))
    for (start, first), (end, last) in short:
        detail = f"text is missing around {source.quote(start, end)}"
        yield Flag("omission", detail, source.span(start, end), target.span(first, last))
    if not short and theirs < _WHOLE_KEPT * alignment.ratio * ours - _WHOLE_SLACK:
        yield Flag("omission", f"{theirs:,} characters translate {ours:,}", (0, len(source.original)))
    mirrored = [(y, x) for x, y in alignment.anchors]
    long = [(start, end) for (start, _), (end, _) in _shortfalls(mirrored, _LEAST_KEPT_BACK / alignment.ratio, target)]
    if not long and theirs > alignment.ratio * ours / _LEAST_KEPT + 2 * _SLACK:
        yield Flag("addition", f"{theirs:,} characters translate {ours:,}", None, (0, len(target.original)))
    for start, end in long:
        yield Flag("addition", f"text is added around {target.quote(start, end)}", None, target.span(start, end))


def _shortfalls(
    anchors: Sequence[tuple[int, int]], ratio: float, text: Text
) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """The stretches of `text` to which too little answers. Reordered words leave a gap, but fill another close by."""
    missing = [
        _LEAST_KEPT * ratio * len(" ".join(text.folded[x0:x1].split())) - (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise(anchors)
    ]
    for index, gap in enumerate(missing):
        if gap > _SLACK:
            x0, y0 = anchors[max(0, bisect_left(anchors, (anchors[index][0] - _REORDERING, 0)) - 1)]
            x1, y1 = anchors[min(len(anchors) - 1, bisect_left(anchors, (anchors[index + 1][0] + _REORDERING, 0)))]
            if (x1 - x0) * ratio - (y1 - y0) > max(1.5 * gap, _FREE_WORDING * (x1 - x0) * ratio):
                yield anchors[index], anchors[index + 1]


def repetition_flags(alignment: Alignment) -> Iterator[Flag]:
    source, target = alignment.source, alignment.target
    loops = list(_loops(target))
    if not loops:
        return
    # What the writer repeated, the translation may repeat: but not many times more.
    ours = sorted(_loops(source, least=1))
    starts = [start for start, _, _ in ours]
    for start, end, times in loops:
        first, last = alignment.backward(start) - _SLACK * 4, alignment.backward(end) + _SLACK * 4
        own = ours[bisect_left(starts, first) : bisect_right(starts, last)]
        if all(times > theirs + 1 for _, _, theirs in own):
            yield Flag("repetition", f"{target.quote(start, end)} repeats itself", None, target.span(start, end))


def _loops(text: Text, least: int = 3) -> Iterator[tuple[int, int, int]]:
    """Start, end and number of turns. `least` words must come again at once, or fewer words twice."""
    words, last_seen, at = text.words, dict[tuple[str, ...], int](), 0
    while at < len(words):
        run, period = 0, 1
        for key in (tuple(words[at : at + 3]), (words[at],)):
            if not run and (period := at - last_seen.get(key, -_LONGEST_LOOP - 1)) <= _LONGEST_LOOP:
                while at + run < len(words) and words[at + run] == words[at + run - period]:
                    run += 1
                run = run if run >= (period if period >= least else 2 * period) else 0
            last_seen[key] = at
        if run and not all(word.isdigit() for word in words[at : at + period]):
            last = at + run - 1
            yield text.starts[at - period], text.starts[last] + len(words[last]), 1 + run // period
        at += run or 1
    for match in _STUTTER.finditer(text.folded):
        yield *match.span(), len(match[0]) // len(match[1])


def language_flags(source: Text, target: Text) -> Iterator[Flag]:
    own = target.knowledge.word_list(f"{target.lang}/words")
    usual = target.knowledge.word_list(f"{target.lang}/common_words")
    english = source.knowledge.word_list(f"{source.lang}/common_words")
    lower = [target.cased[start].islower() for start in target.starts]
    if target.words == source.words:
        if any(word in english and word not in usual and len(word) > 1 for word in target.words) and (
            any(lower) or not own.issuperset(target.words)
        ):
            yield Flag(
                "untranslated", "the text is not translated", (0, len(source.original)), (0, len(target.original))
            )
        return
    copied = False
    for first, last in _copies(source, target):
        # A name in capitals, and the English term in brackets, are rightly kept.
        foreign = sum(
            lower[at] and target.words[at] in english and target.words[at] not in usual for at in range(first, last)
        )
        gloss = "(" in target.folded[max(0, target.starts[first] - 2) : target.starts[first + 1]]
        if last - first >= _COPIED_WORDS and foreign >= _ENGLISH_WORDS and not gloss:
            start, end = target.starts[first], target.starts[last - 1] + len(target.words[last - 1])
            copied = True
            yield Flag("untranslated", f"{target.quote(start, end)} is not translated", None, target.span(start, end))
    ours = set(source.words)
    new = [word for word in target.words if word.isalpha() and len(word) > 2 and (word not in ours or word in english)]
    if own and not copied and len(new) >= _FEWEST_WORDS_TO_JUDGE and sum(word in own for word in new) < len(new) / 2:
        yield Flag("untranslated", f"most words are not of the language {target.lang}", None, (0, len(target.original)))


def _copies(source: Text, target: Text) -> Iterator[tuple[int, int]]:
    """The runs of the target's words in which each pair of neighbours is also the source's."""
    ours = set(pairwise(source.words))
    first = 0
    for at, pair in enumerate([*pairwise(target.words), None], 1):
        if pair not in ours:
            if at - first > 1:
                yield first, at
            first = at
