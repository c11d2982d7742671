"""The slips of real typing. They never touch a figure, a short word or a word that is spared."""

import re
from collections.abc import Container
from random import Random

from anamnese.clinical.folding import Folded

_LONG_WORD = re.compile(r"\b[^\W\d_A-Z]{7,}\b")
_MOST_TYPOS = 3


def roughen(text: str, haste: float, spared: Container[str], random: Random) -> str:
    """`haste` is the chance of each kind of slip: typos, no accents, no capitals."""
    if random.random() < haste and (words := [word for word in _LONG_WORD.finditer(text) if word[0] not in spared]):
        for word in sorted(
            random.sample(words, min(len(words), random.randint(1, _MOST_TYPOS))), key=lambda w: -w.start()
        ):
            text = text[: word.start()] + _mistyped(word[0], random) + text[word.end() :]
    if random.random() < haste / 2:
        text = Folded(text).cased
    if random.random() < haste:
        text = text.lower().removesuffix(".")
    return text


def _mistyped(word: str, random: Random) -> str:
    at = random.randrange(2, len(word) - 1)
    swapped, dropped, doubled = word[at + 1] + word[at], word[at + 1], word[at] * 2 + word[at + 1]
    return word[:at] + random.choice((swapped, dropped, dropped, doubled)) + word[at + 2 :]
