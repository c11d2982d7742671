"""Find, in any text, the identifiers that a reviewer saw and masking had missed."""

import re
from collections.abc import Sequence
from functools import lru_cache

from anamnese.clinical.folding import Folded, fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.deid.detection import PLACEHOLDER
from anamnese.deid.lexicon import FUNCTION, load_lexicons

MASK = "#OTHER#"
_DISTINCTIVE, _ENDING = 6, "(?:es?|s)?"
"""A word of this many letters is also found with an ending, which a translation may give it."""

Span = tuple[int, int]


def find_missed(text: str, values: Sequence[str]) -> list[Span]:
    """As whole words, whatever the case, accents and spacing, and never inside a placeholder."""
    folded, everyday = Folded(text), _everyday(tuple(values))
    matches = (
        m for m in _pattern(tuple(values)).finditer(folded.text) if folded.cased[slice(*m.span())] not in everyday
    )
    spans = [(folded.offset(match.start()), folded.offset(match.end())) for match in matches]
    taken = [match.span() for match in PLACEHOLDER.finditer(text)] if spans else []
    return [(start, end) for start, end in spans if not any(a <= start and end <= b for a, b in taken)]


def masked_at(text: str, spans: Sequence[Span]) -> str:
    """In the order given, so that each span counts in the text that those before it left."""
    for start, end in spans:
        text = text[:start] + MASK + text[end:]
    return text


@lru_cache(maxsize=8)
def _everyday(values: tuple[str, ...]) -> set[str]:
    """ "Will" makes no identifier of "will". That goes for words of grammar alone: "tom" may well be Tom."""
    names = {fold(value) for value in values} - {fold(value) for value in values if value.islower()}
    return {word for word in names if any(lexicon[word] & FUNCTION for lexicon in load_lexicons(Knowledge()).values())}


@lru_cache(maxsize=8)
def _pattern(values: tuple[str, ...]) -> re.Pattern[str]:
    phrases = (fold(value).strip(" .,;:!?()\"'").split() for value in sorted(values, key=len, reverse=True))
    choices = (
        r"\s+".join(map(re.escape, words)) + _ENDING * (words[-1].isalpha() and len(words[-1]) >= _DISTINCTIVE)
        for words in phrases
        if re.search(r"\w", "".join(words))
    )
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(choices) or '(?!)'})(?![^\W_])")
