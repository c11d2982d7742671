"""One score for closeness to real speech, from four traits that no way of typing a transcript changes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import prod
from operator import eq
from statistics import fmean, quantiles

from anamnese.clinical.folding import fold
from anamnese.dialogue.measurement.conversation import Conversation, Trait

_PIECE = re.compile(r"[^\W_]+")
_LETTERS = 1000
_FLOOR = 0.05
"""Without it, one absent trait would hide the three others."""


def traits_of(turns: Iterable[str], conversation: Conversation) -> dict[Trait, float]:
    """Fillers count once and are then removed, so that adding some moves no other trait. Empty without a word."""
    fillers = restarts = markers = 0
    lengths = []
    for text in turns:
        pieces = _compounded(_PIECE.findall(fold(text).casefold()), conversation)
        kept = [piece for piece in pieces if piece not in conversation.fillers]
        fillers += len(pieces) - len(kept)
        if said := _joined(kept, conversation):
            pairs = list(map(" ".join, pairwise(said)))
            restarts += sum(map(eq, said, said[1:])) + sum(map(eq, pairs, pairs[2:]))
            markers += sum(map(conversation.markers.__contains__, said + pairs))
            # In letters, since typists disagree on where a word ends.
            lengths.append(sum(map(len, said)))
    if not lengths:
        return {}
    unit = sum(lengths) / _LETTERS
    return {
        "hesitations": fillers / unit,
        "restarts": restarts / unit,
        "markers": markers / unit,
        "unevenness": spread(lengths),
    }


def spokenness(traits: Mapping[Trait, float], bands: Mapping[Trait, tuple[float, float]]) -> float | None:
    """The geometric mean of each trait's closeness to its band: too much of one is as far off as too little."""
    if not traits:
        return None
    closeness = [min(1, value / bands[t][0], bands[t][1] / value) if value else 0 for t, value in traits.items()]
    return float(prod(max(_FLOOR, part) for part in closeness) ** (1 / len(closeness)))


def bands_of(sets: Iterable[Sequence[Mapping[Trait, float]]]) -> dict[Trait, tuple[float, float]]:
    """For each trait, from the lowest 10th percentile of any set of real dialogues to the highest 90th."""
    deciles: dict[Trait, list[float]] = {}
    for dialogues in sets:
        for trait in dialogues[0]:
            values = [traits[trait] for traits in dialogues]
            deciles.setdefault(trait, []).extend(quantiles(values, n=10, method="inclusive"))
    return {trait: (round(min(values), 2), round(max(values), 2)) for trait, values in deciles.items()}


def spread(lengths: Sequence[int]) -> float:
    """The standard deviation over the mean."""
    mean = fmean(lengths)
    return float(fmean([(length - mean) ** 2 for length in lengths]) ** 0.5 / mean)


def _compounded(pieces: list[str], conversation: Conversation) -> list[str]:
    if conversation.compounds.isdisjoint(pairwise(pieces)):
        return pieces
    whole = pieces[:1]
    for piece in pieces[1:]:
        if (whole[-1], piece) in conversation.compounds:
            whole[-1] += piece
        else:
            whole.append(piece)
    return whole


def _joined(pieces: list[str], conversation: Conversation) -> list[str]:
    said: list[str] = []
    last = ""
    for piece in pieces:
        if last and (
            piece in conversation.joins_previous
            or last in conversation.joins_next
            or (piece.isdigit() and last.isdigit())
        ):
            said[-1] += piece
        else:
            said.append(piece)
        last = piece
    return said
