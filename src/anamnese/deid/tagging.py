"""Turn the tagger's scores into runs of words."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from anamnese.deid.spans import Label
from anamnese.deid.tagger import ACTIVATION_SCALE, LABELS, Tagger
from anamnese.deid.text import HIDDEN, Text

POSSIBLE, LIKELY, SURE = -2.5, -0.5, 3.0
"""Log-odds against "no identifier". A possible run is masked on strong evidence of its own; a sure one, little."""
_BREAK = re.compile(rf"[{HIDDEN};|:?!]|\n\n| {{3}}|  -")


Words = tuple[int, int]
"""The positions of a first and a last word."""


class Run(NamedTuple):
    first: int
    last: int
    label: Label
    margin: float
    """The log-odds of its surest word."""

    def without(self, is_outside: Callable[[int], bool]) -> range:
        """Its words, trimmed at both ends."""
        first, last = self.first, self.last
        while first <= last and is_outside(first):
            first += 1
        while last >= first and is_outside(last):
            last -= 1
        return range(first, last + 1)


def find_runs(text: Text, tagger: Tagger) -> list[Run]:
    if not text.size:
        return []
    scores = tagger.scores(text)
    margins = (scores[:, 1:].max(axis=1) - scores[:, 0]) / ACTIVATION_SCALE
    candidates = np.flatnonzero(margins > POSSIBLE)
    if not len(candidates):
        return []
    classes = scores[candidates, 1:].argmax(axis=1).tolist()
    runs: list[Run] = []
    for at, tag, margin in zip(candidates.tolist(), classes, margins[candidates].tolist(), strict=True):
        label, goes_on = LABELS[tag // 2], tag % 2
        dashed = label is Label.PERSON and " - " in text.gaps[at]
        if runs and (run := runs[-1]).last == at - 1 and goes_on and not (dashed or _BREAK.search(text.gaps[at])):
            runs[-1] = Run(run.first, at, label if margin > run.margin else run.label, max(margin, run.margin))
        else:
            runs.append(Run(at, at, label, margin))
    return runs
