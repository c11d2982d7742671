"""How much post-editors changed, and which corrections keep coming back."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from anamnese.clinical.folding import fold

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*|\d+")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n")
_LONGEST_TERM = 4
_SHORTEST_WORD = 3
_MOST_CORRECTIONS = 30
_RESAMPLES = 1000


class Edit(NamedTuple):
    lang: str
    source: str
    machine: str
    edited: str


@dataclass(frozen=True)
class Effort:
    """HTER: the word edits from the machine's text to the post-edit, for each word of the post-edit."""

    hter: float
    interval: tuple[float, float]
    texts: int
    unchanged: int
    signature: str


@dataclass(frozen=True)
class Correction:
    lang: str
    english: str | None
    """The source word that goes best with it, if one is in every text concerned."""
    machine: str
    edited: str
    texts: int


def effort(edits: Sequence[Edit]) -> Effort | None:
    from sacrebleu.metrics.ter import TER

    if not edits:
        return None
    ter, counts = TER(normalized=True, case_sensitive=True), []
    for edit in edits:
        scores = [ter.sentence_score(machine, [edited]) for machine, edited in _in_step(edit.machine, edit.edited)]
        counts.append((sum(score.num_edits for score in scores), max(1, sum(score.ref_length for score in scores))))
    table = np.array(counts)
    totals = table[np.random.default_rng(0).integers(len(table), size=(_RESAMPLES, len(table)))].sum(axis=1)
    low, high = np.percentile(totals[:, 0] / totals[:, 1], [2.5, 97.5]).round(4).tolist()
    hter = round(float(table[:, 0].sum() / table[:, 1].sum()), 4)
    return Effort(hter, (low, high), len(edits), sum(e.machine == e.edited for e in edits), str(ter.get_signature()))


def _in_step(machine: str, edited: str) -> list[tuple[str, str]]:
    """By sentence where both have as many, since TER's search for shifts is slow on a whole post."""
    before, after = _SENTENCE_END.split(machine), _SENTENCE_END.split(edited)
    return list(zip(before, after, strict=True)) if len(before) == len(after) else [(machine, edited)]


def corrections(edits: Sequence[Edit]) -> list[Correction]:
    """The replacements made in two texts or more, most frequent first."""
    sources = [set(_WORD.findall(edit.source.lower())) for edit in edits]
    spread = Counter(word for words in sources for word in words)
    where: dict[tuple[str, str, str], list[set[str]]] = {}
    for edit, words in zip(edits, sources, strict=True):
        for machine, edited in dict.fromkeys(_replacements(edit)):
            where.setdefault((edit.lang, machine, edited), []).append(words)

    def english(machine: str, texts: list[set[str]]) -> str | None:
        shared = {word for word in set.intersection(*texts) if len(word) >= _SHORTEST_WORD}
        likeness = {word: SequenceMatcher(None, word, fold(machine)).ratio() for word in shared}
        # A wrong term is most often the English word, or its false friend.
        if alike := [word for word in shared if likeness[word] >= 0.7]:
            return max(sorted(alike), key=likeness.__getitem__)
        telling = [word for word in shared if spread[word] <= 2 * len(texts) < len(edits)]
        return telling[0] if len(telling) == 1 else None

    frequent = sorted((key for key in where if len(where[key]) > 1), key=lambda key: (-len(where[key]), key))
    return [
        Correction(
            lang, english(machine, where[lang, machine, edited]), machine, edited, len(where[lang, machine, edited])
        )
        for lang, machine, edited in frequent[:_MOST_CORRECTIONS]
    ]


def _replacements(edit: Edit) -> Iterator[tuple[str, str]]:
    """Without the short words around them, which only agree: "ma période" to "mes règles" is "période" to "règles"."""
    before, after = _WORD.findall(edit.machine), _WORD.findall(edit.edited)

    def term(words: list[str]) -> str:
        long = [at for at, word in enumerate(words) if len(word) > _SHORTEST_WORD or (word.isupper() and word[1:])]
        kept = words[long[0] : long[-1] + 1] if long else []
        return " ".join(word if word.isupper() else word.lower() for word in kept) if len(kept) <= _LONGEST_TERM else ""

    matcher = SequenceMatcher(None, [w.lower() for w in before], [w.lower() for w in after], autojunk=False)
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        machine, edited = term(before[start:end]), term(after[new_start:new_end])
        if kind == "replace" and machine and edited and machine != edited and not re.search(r"\d", machine + edited):
            yield machine, edited
