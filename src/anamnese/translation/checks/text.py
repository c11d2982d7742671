"""One side of a pair, prepared once for all the checks. Their offsets count characters of `folded`."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from anamnese.clinical.folding import Folded
from anamnese.clinical.knowledge import Knowledge
from anamnese.translation.checks.flags import Span

PLACEHOLDER = re.compile(r"#[A-Za-z]\w{0,30}#")
_NOT_PROSE = re.compile(rf"{PLACEHOLDER.pattern}|(?:https?://|www\.)\S+|&#?\w{{2,6}};")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_SENTENCE_END = re.compile(r"[.!?;](?=\s|$)|\n")
_LONGEST_QUOTE = 40


@dataclass(frozen=True, slots=True, eq=False)
class Mark:
    """Something that a check looks for in both texts."""

    start: int
    end: int
    firm: bool
    """Whether the other text must have it. A loose mark need not be found, but may answer for a firm one."""


class Text:
    def __init__(self, original: str, lang: str, knowledge: Knowledge) -> None:
        self.original, self.lang, self.knowledge = original, lang, knowledge
        self._folding = Folded(original)
        self.cased = self._folding.cased
        self.folded = _NOT_PROSE.sub(lambda match: "_" * len(match[0]), self._folding.text)
        found = list(_WORD.finditer(self.folded))
        self.words = [match[0] for match in found]
        self.starts = [match.start() for match in found]
        self.sentence_ends = [match.start() for match in _SENTENCE_END.finditer(self.folded)]

    def span(self, start: int, end: int) -> Span:
        """In the original text."""
        last = len(self.original)
        return min(self._folding.offset(start), last), min(self._folding.offset(end), last)

    def span_of(self, mark: Mark) -> Span:
        return self.span(mark.start, mark.end)

    def quote(self, start: int, end: int) -> str:
        first, last = self.span(start, end)
        said = " ".join(self.original[first : min(last, first + 2 * _LONGEST_QUOTE)].split())
        return f'"{said}"' if len(said) <= _LONGEST_QUOTE else f'"{said[:_LONGEST_QUOTE].rsplit(" ", 1)[0]}…"'

    def quote_of(self, mark: Mark) -> str:
        return self.quote(mark.start, mark.end)

    def words_between(self, start: float, end: float) -> list[str]:
        return self.words[bisect_left(self.starts, start) : bisect_right(self.starts, end)]

    def placed_words(self, start: float, end: float) -> Iterator[tuple[int, str]]:
        between = slice(bisect_left(self.starts, start), bisect_right(self.starts, end))
        return zip(self.starts[between], self.words[between], strict=True)

    def sentence_at(self, position: int) -> int:
        return bisect_left(self.sentence_ends, position)
