"""Find texts that repeat or copy one another, by the pairs of adjacent words that they share."""

import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import chain, pairwise
from typing import Literal

NEAR_DUPLICATE = 0.8
"""The Jaccard similarity from which two texts with the same numbers are one."""
NEAR_COPY = 0.7
"""The share of the shorter text from which the other copies it."""
_FEWEST_PAIRS = 10
"""A shorter text is too common a phrase to count as copied by a longer one."""

_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
_ACCENT = re.compile("[\u0300-\u036f]")


@lru_cache(maxsize=1)  # A text is checked for copies, then for duplicates.
def words_of(text: str) -> tuple[str, ...]:
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return tuple(_WORD.findall(plain.replace(",", ".")))


def _pairs(words: tuple[str, ...]) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(words if len(words) > 1 else ("", *words)))


class _PairIndex:
    def __init__(self) -> None:
        self._holders: dict[tuple[str, str], list[int]] = {}
        self._entries: list[tuple[str, int]] = []

    def add(self, key: str, pairs: frozenset[tuple[str, str]]) -> None:
        for pair in pairs:
            self._holders.setdefault(pair, []).append(len(self._entries))
        self._entries.append((key, len(pairs)))

    def overlaps(self, pairs: frozenset[tuple[str, str]], at_least: float) -> Iterator[tuple[str, int, int]]:
        """The key and size of each entry that shares enough pairs, and how many; oldest first."""
        shared = Counter(chain.from_iterable(map(self._holders.__getitem__, self._holders.keys() & pairs)))
        if max(shared.values(), default=0) < at_least:
            return
        for entry in sorted(entry for entry, count in shared.items() if count >= at_least):
            yield *self._entries[entry], shared[entry]


class Duplicates:
    """Texts that say the same. "TA 120/80" and "TA 70/40" do not, however alike the rest."""

    def __init__(self) -> None:
        self._exact: dict[str, str] = {}
        self._by_numbers: dict[Hashable, list[tuple[str, str]]] = {}
        self._indexes: dict[Hashable, _PairIndex] = {}

    def admit(self, key: str, text: str, facts: Hashable = None) -> tuple[Literal["exact", "near"], str] | None:
        """Remember a new text, or name the earlier one that it repeats. Near duplicates share `facts`."""
        words = words_of(text)
        plain = " ".join(words)
        if plain in self._exact:
            return "exact", self._exact[plain]
        group = (facts, tuple(word for word in words if word[0].isdigit()))
        waiting = self._by_numbers.setdefault(group, [])
        # Most groups never get a second text, so their first is indexed only when one comes.
        if waiting or group in self._indexes:
            index = self._indexes.setdefault(group, _PairIndex())
            while waiting:
                earlier, its_words = waiting.pop()
                index.add(earlier, _pairs(tuple(its_words.split())))
            pairs = _pairs(words)
            for earlier, size, shared in index.overlaps(pairs, NEAR_DUPLICATE * len(pairs)):
                if shared >= NEAR_DUPLICATE * (size + len(pairs) - shared):
                    return "near", earlier
        waiting.append((key, plain))
        self._exact[plain] = key
        return None


class Copies:
    """Texts that must not be copied, whole or in large part, with whatever numbers."""

    def __init__(self) -> None:
        self._index = _PairIndex()

    def add(self, key: str, text: str) -> None:
        self._index.add(key, self._template(text))

    def copied_by(self, text: str) -> list[str]:
        pairs = self._template(text)
        return [
            key
            for key, size, shared in self._index.overlaps(pairs, NEAR_COPY * min(len(pairs), _FEWEST_PAIRS))
            if shared >= NEAR_COPY * max(min(size, len(pairs)), min(_FEWEST_PAIRS, max(size, len(pairs))))
        ]

    @staticmethod
    def _template(text: str) -> frozenset[tuple[str, str]]:
        return _pairs(tuple(["0" if word[0].isdigit() else word for word in words_of(text)]))
