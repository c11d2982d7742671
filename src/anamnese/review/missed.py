"""Find, in any text, the identifiers that a reviewer saw and masking had missed."""

import re
from collections.abc import Sequence
from functools import lru_cache

from anamnese.clinical.folding import Folded, fold
from anamnese.deid.detection import PLACEHOLDER

MASK = "#OTHER#"

Span = tuple[int, int]


def find_missed(text: str, values: Sequence[str]) -> list[Span]:
    """As whole words, whatever the case, accents and spacing, and never inside a placeholder."""
    folded = Folded(text)
    spans = [(folded.offset(m.start()), folded.offset(m.end())) for m in _pattern(tuple(values)).finditer(folded.text)]
    taken = [match.span() for match in PLACEHOLDER.finditer(text)] if spans else []
    return [(start, end) for start, end in spans if not any(a <= start and end <= b for a, b in taken)]


def masked_at(text: str, spans: Sequence[Span]) -> str:
    """In the order given, so that each span counts in the text that those before it left."""
    for start, end in spans:
        text = text[:start] + MASK + text[end:]
    return text


@lru_cache(maxsize=8)
def _pattern(values: tuple[str, ...]) -> re.Pattern[str]:
    phrases = (fold(value).strip(" .,;:!?()\"'").split() for value in sorted(values, key=len, reverse=True))
    choices = (r"\s+".join(map(re.escape, words)) for words in phrases if re.search(r"\w", "".join(words)))
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(choices) or '(?!)'})(?![^\W_])")
