"""Turn the tagger's scores into spans, short of what is always kept."""

import re
from collections.abc import Iterator

import numpy as np

from anamnese.deid.cues import Cue
from anamnese.deid.lexicon import DIGIT, FUNCTION, MONTH, TITLE
from anamnese.deid.numbers import is_quantity
from anamnese.deid.spans import Label, Span
from anamnese.deid.tagger import ACTIVATION_SCALE, LABELS, Tagger
from anamnese.deid.text import HIDDEN, Text

TO_START, TO_GO_ON = -0.5, -1.5
"""The log-odds against "no identifier" from which a word is masked, alone or beside a masked word."""
_BARE_YEAR = re.compile(r"(?:19|20)\d\d")
_BREAK = re.compile(rf"[{HIDDEN};|:?!]|\n\n| {{3}}")
_FIGURES = {Label.DATE, Label.PHONE, Label.ID}


def find_tagged(text: Text, tagger: Tagger) -> Iterator[Span]:
    if not text.size:
        return
    scores = tagger.scores(text)
    margins = (scores[:, 1:].max(axis=1) - scores[:, 0]) / ACTIVATION_SCALE
    candidates = np.flatnonzero(margins > TO_GO_ON)
    classes = scores[candidates, 1:].argmax(axis=1).tolist()
    runs: list[tuple[int, int, Label, bool]] = []
    for at, tag, margin in zip(candidates.tolist(), classes, margins[candidates].tolist(), strict=True):
        label, goes_on, sure = LABELS[tag // 2], tag % 2, margin > TO_START
        if runs and runs[-1][1] == at - 1 and goes_on and not _BREAK.search(text.gaps[at]):
            runs[-1] = (runs[-1][0], at, runs[-1][2], runs[-1][3] or sure)
        else:
            runs.append((at, at, label, sure))
    for first, last, label, sure in runs:
        if sure and (span := _without_the_kept(text, first, last, label)):
            yield span


def _without_the_kept(text: Text, first: int, last: int, label: Label) -> Span | None:
    if label in (Label.EMAIL, Label.URL):
        return None  # The patterns are surer of these.
    while first <= last and _is_kept_at_start(text, first, label):
        first += 1
    while label is Label.PERSON and last >= first and text.bits[last] & TITLE:
        last -= 1
    words = range(first, last + 1)
    if all(text.bits[at] & FUNCTION and len(text.words[at]) > 1 and not text.marked(at) for at in words):
        return None
    if label in _FIGURES:
        figures = [at for at in words if text.bits[at] & DIGIT]
        named_month = any(text.bits[at] & MONTH for at in words)
        only_a_year = (
            len(figures) == 1 and _BARE_YEAR.fullmatch(text.words[figures[0]]) and label is Label.DATE
        )
        if (not figures and first == last) or (not named_month and (not figures or only_a_year)):
            return None
        if not named_month and is_quantity(text, first, text.end(last)):
            return None
    elif first == last and _BARE_YEAR.fullmatch(text.words[first]):
        return None
    elif label in (Label.PERSON, Label.LOCATION) and first == last and text.is_eponym(first, last):
        return None
    return text.span(first, last, label)


def _is_kept_at_start(text: Text, at: int, label: Label) -> bool:
    """A title, or the "hôpital" of "hôpital Cochin", tells the reader what was masked and not who."""
    if label is Label.HOSPITAL:
        generic = Cue.KEPT_HOSPITAL in text.cues_at(at) and Cue.HOSPITAL not in text.cues_at(
            at + 1
        ) | text.cues_at(at + 2)
        return generic or (
            Cue.KEPT_HOSPITAL in text.cues_at(at - 1) and text.words[at] in ("de", "du", "d", "des")
        )
    return label is Label.PERSON and bool(text.bits[at] & TITLE) and text.words[at + 1] != ""
