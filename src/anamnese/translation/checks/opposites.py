"""An instruction turned into its opposite without a negation: stop and continue, raise and lower, before and after."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from anamnese.clinical.knowledge import Knowledge
from anamnese.translation.checks.alignment import Alignment, in_order
from anamnese.translation.checks.flags import Flag
from anamnese.translation.checks.pack import load_check_words, whole_words
from anamnese.translation.checks.text import Mark, Text

_REACH = 120
_CLOSE = 25


@dataclass(frozen=True, slots=True, eq=False)
class _Pole(Mark):
    pair: str
    end_of_pair: int


def opposite_flags(alignment: Alignment) -> Iterator[Flag]:
    """A word that is merely lost is not flagged: such words have too many paraphrases."""
    if not (ours := _poles(alignment.source)):
        return
    _, ours, theirs = alignment.pair_off(
        ours, _poles(alignment.target), _REACH, lambda a, b: (a.pair, a.end_of_pair) == (b.pair, b.end_of_pair)
    )
    turned, _, _ = alignment.pair_off(ours, theirs, _CLOSE, lambda a, b: a.pair == b.pair)
    for one, other in turned:
        yield alignment.flag("opposite", one, other)


@cache
def _patterns(knowledge: Knowledge, lang: str) -> list[tuple[str, int, re.Pattern[str]]]:
    opposites = load_check_words(knowledge, lang).opposites.items()
    return [(pair, end, whole_words([pattern])) for pair, ends in opposites for end, pattern in enumerate(ends)]


def _poles(text: Text) -> list[_Pole]:
    return in_order(
        _Pole(*match.span(), True, pair, end)
        for pair, end, pattern in _patterns(text.knowledge, text.lang)
        for match in pattern.finditer(text.folded)
    )
