"""Find terms, written in the packs' small pattern language, in a sequence of tokens."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from typing import Generic, TypeVar

from anamnese.clinical.folding import fold

MAX_GAP = 4
SENTENCE_ENDS = frozenset(".;!?\n")
CLAUSE_ENDS = SENTENCE_ENDS | frozenset(',()"')
NUMBER, YEAR = "#", "####"

MINUS = ("(-)", "-ve", "-")
"""Shorthand for "absent", after a finding."""

_TOKEN = re.compile(r'\d+(?:[.,]\d+)?|[^\W\d_]+|\(-\)|(?<= )-ve\b|(?<=[a-z])-(?=[,;.)]|$)|[.;!?\n,:()"/]')
_PATTERN_TOKEN = re.compile(r"\d+|#+|[^\W\d_]+\*?|[:,/?]")
_CHOICE = re.compile(r"\(([^()]*)\)|@(\w+)")
is_year = re.compile(r"(19|20)\d\d").fullmatch

Label = TypeVar("Label")


@dataclass(frozen=True, slots=True)
class Tokens:
    words: list[str]
    spans: list[tuple[int, int]]


def tokenise(folded: str) -> Tokens:
    """Hyphens and apostrophes split words. A line break ends a sentence."""
    matches = list(_TOKEN.finditer(folded))
    return Tokens([match[0] for match in matches], [match.span() for match in matches])


@dataclass(frozen=True, slots=True)
class Match(Generic[Label]):
    label: Label
    positions: tuple[int, ...]
    """The tokens that the term itself covers: not those of its gaps."""

    @property
    def first(self) -> int:
        return self.positions[0]

    @property
    def last(self) -> int:
        return self.positions[-1]


@dataclass(slots=True)
class _Node(Generic[Label]):
    children: dict[str, "_Node[Label]"] = field(default_factory=dict)
    labels: tuple[Label, ...] = ()
    after_gap: tuple["_Node[Label]", ...] = ()
    resumes: frozenset[str] = frozenset()
    """The first words of all of `after_gap`, so that most places after a gap cost one test."""


class Matcher(Generic[Label]):
    """A trie over words. An automaton over characters could not hold `*` or a gap inside a term."""

    def __init__(self, classes: Mapping[str, Sequence[str]]) -> None:
        self._classes = {
            fold(name): [s for entry in entries for s in _expand(fold(entry), {})] for name, entries in classes.items()
        }
        self._root: _Node[Label] = _Node()
        self._stems: set[str] = set()
        self._keys: dict[str, tuple[str, ...]] = {}

    def add(self, term: str, label: Label) -> None:
        stretches = fold(term).split("...")
        rest: _Node[Label] | None = None
        resumes: frozenset[str] = frozenset()
        for index in reversed(range(len(stretches))):
            start: _Node[Label] = _Node() if index else self._root
            for spelling in _expand(stretches[index], self._classes):
                node = self._insert(start, _PATTERN_TOKEN.findall(spelling))
                if rest is not None:
                    node.after_gap += (rest,)
                    node.resumes = _united(node.resumes, resumes)
                elif label not in node.labels:
                    node.labels += (label,)
            rest, resumes = start, frozenset(start.children)

    def find(self, words: list[str]) -> list[Match[Label]]:
        keys = [self._keys.get(word) or self._keys_of(word) for word in words]
        found: list[Match[Label]] = []

        def walk(node: _Node[Label], at: int, covered: tuple[int, ...]) -> None:
            for key in keys[at]:
                if (child := node.children.get(key)) is None:
                    continue
                here = (*covered, at)
                for label in child.labels:
                    found.append(Match(label, here))
                if at + 1 < len(keys) and not child.children.keys().isdisjoint(keys[at + 1]):
                    walk(child, at + 1, here)
                for resume in range(at + 1, min(at + 2 + MAX_GAP, len(keys))) if child.after_gap else ():
                    if words[resume] in CLAUSE_ENDS:
                        break
                    if not child.resumes.isdisjoint(keys[resume]):
                        for rest in child.after_gap:
                            walk(rest, resume, here)

        starts = self._root.children.keys()
        for at, word_keys in enumerate(keys):
            if not starts.isdisjoint(word_keys):
                walk(self._root, at, ())
        for comma in _inversions(words):
            upright = self.find([words[comma + 1], words[comma - 1]])
            found += (Match(match.label, (comma - 1, comma + 1)) for match in upright if len(match.positions) == 2)
        return list(dict.fromkeys(found))

    def _insert(self, node: _Node[Label], words: list[str]) -> _Node[Label]:
        if not words:
            raise ValueError("a term, and each side of a gap, needs at least one word")
        for word in words:
            if word.endswith("*"):
                self._stems.add(word)
            node = node.children.get(word) or node.children.setdefault(word, _Node())
        return node

    def _keys_of(self, word: str) -> tuple[str, ...]:
        if word[0].isdigit():
            return (word, NUMBER, YEAR) if is_year(word) else (word, NUMBER)
        stems = (f"{word[:size]}*" for size in range(1, min(len(word), 40) + 1))
        keys = (word, *(stem for stem in stems if stem in self._stems))
        if len(self._keys) < 200_000:
            self._keys[word] = keys
        return keys


@lru_cache(maxsize=4096)  # The many spellings of one term share their sets.
def _united(one: frozenset[str], other: frozenset[str]) -> frozenset[str]:
    return one | other


def _inversions(words: list[str]) -> Iterator[int]:
    """The comma of each chief complaint that is filed as "pain, chest"."""
    for at in range(1, len(words) - 1) if "," in words else ():
        if words[at] == "," and (at == 1 or words[at - 2] == ":") and words[at + 2 : at + 3] in ([], ["."]):
            yield at


def _expand(pattern: str, classes: Mapping[str, list[str]]) -> Iterator[str]:
    choices: list[list[str]] = []
    position = 0
    for match in _CHOICE.finditer(pattern):
        choices.append([pattern[position : match.start()]])
        if match[2] is None:
            choices.append([s for branch in match[1].split("|") for s in _expand(branch, classes)])
        elif match[2] in classes:
            choices.append(classes[match[2]])
        else:
            raise ValueError(f"unknown class @{match[2]}")
        position = match.end()
    choices.append([pattern[position:]])
    if any(mark in literal for (literal,) in choices[::2] for mark in "()|"):
        raise ValueError("unbalanced or nested brackets")
    return map("".join, product(*choices))


def outermost(matches: Sequence[Match[Label]], among: Sequence[Match[Label]]) -> list[Match[Label]]:
    """The matches whose words do not all lie inside a longer one of `among`."""
    covering: dict[int, list[frozenset[int]]] = {}
    for match in among:
        if len(match.positions) > 1:
            covered = frozenset(match.positions)
            for position in covered:
                covering.setdefault(position, []).append(covered)

    def is_inside(match: Match[Label]) -> bool:
        own = frozenset(match.positions)
        return any(map(own.__lt__, covering[match.first]))

    return [match for match in matches if match.first not in covering or not is_inside(match)]
