"""A text as the recognisers see it: words, the gaps between them, and what is known of each."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import accumulate, compress, count

from anamnese.clinical.folding import Folded
from anamnese.deid.cues import Cue
from anamnese.deid.lexicon import COMMON, DIGIT, EPONYM, IN_TOWN, LETTER, TOWN, Lexicon
from anamnese.deid.spans import Label, Span

HIDDEN = "\x00"
"""Stands for a placeholder."""

_split_any = re.compile(r"([^\W_]+)").split
_split_ascii = re.compile(r"([A-Za-z0-9]+)").split
# Scraped text loses its line breaks: "RegardsDr.Lee".
_GLUED = re.compile(r"[A-Z](?:(?<=[a-z]{4}.)|(?<=Hi.))")
_split_glued = re.compile(r"((?:[A-Z]?[a-z]{4,30}|Hi)(?=[A-Z])|[^\W_]+)").split
_PADDING = 6
_SPACES = frozenset((" ", "  "))
_JOINS = _SPACES | {"-", "'", "-\n", "' "}


class Text:
    """Word `i` follows `gaps[i]`. The lists end in padding, so that a look past either end finds nothing."""

    def __init__(self, original: str, lexicons: Mapping[str, Lexicon], lang: str | None) -> None:
        self.folded = folded = Folded(original)
        self.lower = folded.text
        glued = _GLUED.search(folded.cased)
        parts = (_split_glued if glued else _split_ascii if self.lower.isascii() else _split_any)(folded.cased)
        self.size = len(parts) // 2
        self.cased = parts[1::2] + [""] * _PADDING
        self.words = " ".join(self.cased).lower().split(" ")
        self.gaps = parts[0::2] + [HIDDEN] * _PADDING
        if glued:
            self.gaps[1 : self.size] = [gap or " " for gap in self.gaps[1 : self.size]]
        self._offsets = list(accumulate(map(len, parts)))
        self.lexicon = self._choose_lexicon(lexicons, lang)
        self.bits = list(map(self.lexicon.__getitem__, self.words[: self.size])) + [0] * _PADDING
        self.has_case = folded.cased != self.lower and not folded.cased.isupper()
        self._cues: dict[int, set[Cue]] = {}

    def _choose_lexicon(self, lexicons: Mapping[str, Lexicon], tagged: str | None) -> Lexicon:
        """By function words; a tag only breaks ties, since it may be wrong."""
        sample = set(self.words[:150])

        def evidence(lexicon: Lexicon) -> float:
            lists, lang = lexicon.lists, lexicon.lang
            return len(sample & lists.function_words[lang]) + len(sample & lists.common[lang]) + 1.5 * (lang == tagged)

        return max(lexicons.values(), key=evidence)

    def having(self, bits: int) -> Iterator[int]:
        return compress(count(), map(bits.__and__, self.bits))

    def cues_at(self, at: int) -> set[Cue]:
        """The cues whose last word this is."""
        if (cues := self._cues.get(at)) is None:
            self._cues[at] = cues = set()
            for before, cue in self.lexicon.cues_ending_in(self.words[at]):
                if not before or (at >= len(before) and tuple(self.words[at - len(before) : at]) == before):
                    cues.add(cue)
        return cues

    def cues_in(self, first: int, last: int) -> set[Cue]:
        return set().union(*map(self.cues_at, range(max(first, 0), last + 1)))

    def start(self, at: int) -> int:
        return self._offsets[2 * at]

    def end(self, at: int) -> int:
        return self._offsets[2 * at + 1]

    def word_at(self, offset: int) -> int:
        """The first word that ends after this offset."""
        return bisect_left(self._offsets, offset + 1) // 2

    def span(self, first: int, last: int, label: Label) -> Span:
        return Span(self.start(first), self.end(last), label)

    def spaced(self, at: int) -> bool:
        """Only a space lies between this word and the one before."""
        return 0 < at < self.size and self.gaps[at] in _SPACES

    def joined(self, at: int) -> bool:
        """This word can continue a name: after a space, hyphen or apostrophe, or the dot of an initial."""
        after_initial = self.gaps[at] in (".", ". ") and bool(self.bits[at - 1] & LETTER)
        return 0 < at < self.size and (self.gaps[at] in _JOINS or after_initial)

    def marked(self, at: int) -> bool:
        """The word has a capital, in a text where that means something."""
        return self.has_case and self.cased[at][:1].isupper() and not self.bits[at] & DIGIT

    def is_country(self, first: int, last: int) -> bool:
        """A country or a part of the world is kept: it may be where an infection was caught."""
        return " ".join(self.words[first : last + 1]) in self.lexicon.lists.countries

    def is_eponym(self, first: int, last: int) -> bool:
        """As in "maladie de Parkinson" and "Wilson's disease"."""
        if self.gaps[first] in _JOINS and Cue.EPONYM_BEFORE in self.cues_at(first - 1):
            return True
        after = last + 1 + (self.words[last + 1] == "s")
        if self.gaps[after] in _JOINS and Cue.EPONYM_AFTER in self.cues_at(after):
            return True
        # One word may come between: "Duane retraction syndrome", "La Crosse (LAC) encephalitis".
        between = self.gaps[after] in (" ", " (", "-") and self.gaps[after + 1] in (" ", ") ")
        return (
            between
            and not self.bits[after] & (COMMON | DIGIT)
            and Cue.EPONYM_AFTER in self.cues_at(after + 1)
            and bool(self.bits[last] & (EPONYM | TOWN | IN_TOWN))
        )
