"""Real transcripts that guide a model: masked before it sees them, and never copied."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Literal

from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.deid.masking import Masker
from anamnese.dialogue.measurement.conversation import load_conversation
from anamnese.dialogue.records import ROLES
from anamnese.dialogue.settings import Settings
from anamnese.dialogue.transcripts.reading import read_transcripts
from anamnese.dialogue.transcripts.transcript import Segment, words
from anamnese.errors import InputError
from anamnese.runtime.llm import estimate_tokens

Masked = tuple[Segment, ...]
_LABEL_TOKENS = 5


@dataclass(frozen=True)
class Real:
    examples: list[Masked]
    context: list[Masked]
    _run: int
    _runs: frozenset[tuple[str, ...]]
    _fillers: frozenset[str]

    def copied_by(self, texts: Iterable[str]) -> bool:
        """Across turns too, and whatever the case, accents, punctuation and hesitations."""
        return bool(self._runs) and not self._runs.isdisjoint(_runs_of(texts, self._run, self._fillers))


def read_real(examples: Sequence[Path], context: Sequence[Path], knowledge: Knowledge, settings: Settings) -> Real:
    runs: set[tuple[str, ...]] = set()
    fillers = frozenset(word for lang in settings.languages for word in load_conversation(knowledge, lang).fillers)

    def read(path: Path) -> list[Masked]:
        masked = []
        for transcript in read_transcripts(path, knowledge, settings.encoding):
            masked.append(_mask(transcript.segments, knowledge))
            for version in (transcript.segments, masked[-1]):
                runs.update(_runs_of((segment.text for segment in version), settings.copied_words, fillers))
        if not any(masked):
            raise InputError(f"{path} holds no transcript.")
        return list(filter(None, masked))

    found = [[transcript for path in paths for transcript in read(path)] for paths in (examples, context)]
    return Real(found[0], found[1], settings.copied_words, frozenset(runs), fillers)


def _mask(segments: Sequence[Segment], knowledge: Knowledge) -> Masked:
    """A speaker's label may be a name, so it is masked in the text, and replaced by a letter."""
    others = list(dict.fromkeys(segment.speaker for segment in segments if segment.speaker not in ROLES))
    letters = {name: chr(ord("A") + index % 26) for index, name in enumerate(others)}
    names = [name for name in others if len(name) > 2 and not any(map(str.isdigit, name))]
    masked = Masker(knowledge).mask([segment.text for segment in segments], known_names=names)
    return tuple(
        Segment(letters.get(segment.speaker, segment.speaker), " ".join(text.text.split()))
        for segment, text in zip(segments, masked, strict=True)
    )


def _runs_of(texts: Iterable[str], length: int, fillers: frozenset[str]) -> Iterator[tuple[str, ...]]:
    spoken = words(fold(" ".join(texts)))
    for version in (spoken, [word for word in spoken if word not in fillers]):
        yield from zip(*(version[start:] for start in range(length)), strict=False)


def pieces(segments: Sequence[Segment], tokens: int) -> list[list[Segment]]:
    """A transcript in order, in parts that each fit."""
    parts: list[list[Segment]] = [[]]
    room = tokens
    for segment in segments:
        width = 2 * max(tokens - _LABEL_TOKENS, 1)
        for start in range(0, len(segment.text), width):
            part = replace(segment, text=segment.text[start : start + width])
            cost = estimate_tokens(part.text) + _LABEL_TOKENS
            if cost > room and parts[-1]:
                parts.append([])
                room = tokens
            parts[-1].append(part)
            room -= cost
    return parts


def excerpt(example: Masked, place: Literal["start", "middle", "end"], tokens: int, random: Random) -> list[Segment]:
    """From the same part of the talk, so that greetings are not imitated halfway."""
    if place == "end":
        return pieces(example[::-1], tokens)[0][::-1]
    parts = pieces(example, tokens)
    return parts[0] if place == "start" else random.choice(parts[1:-1] or parts)
