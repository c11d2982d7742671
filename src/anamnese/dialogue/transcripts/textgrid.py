"""Praat TextGrids, in the long and the short text format."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from anamnese.corpus.tables.reading import read_document
from anamnese.dialogue.transcripts.timed import Timed
from anamnese.errors import InputError

# Both formats are the same strings and free-standing numbers; the long one only adds captions between them.
_VALUE = re.compile(r'"((?:[^"]|"")*+)"|![^\n]*|(?<![^\s=])([-+]?(?:\d++\.?\d*+|\.\d+)(?:[eE][-+]?\d+)?)(?!\S)')
_LAYER = re.compile(r"\b(?:phones?|phonemes?|syllables?|comments?|notes?|noises?|events?|translations?)\b")
_WORD_LAYER = re.compile(r"\W*\bwords?\b\W*")


def read_textgrid(path: Path, encoding: str) -> list[Timed]:
    """The intervals that hold speech, each labelled with its tier's name."""
    with path.open("rb") as file:
        # Praat itself writes UTF-16 as soon as a text has an accent, so one folder holds both encodings.
        wide = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return _speech_tiers(list(_tiers(read_document(path, "utf-16" if wide else encoding), path)))


def _speech_tiers(spans: list[Timed]) -> list[Timed]:
    """Aligners add tiers of phones and of words, which repeat the speech."""
    names = {span.label: span.label.lower().replace("_", " ") for span in spans}
    speech = {label for label, name in names.items() if not _LAYER.search(name)}
    utterances = {label for label in speech if not _WORD_LAYER.search(names[label])}
    return [span for span in spans if span.label in (utterances or speech)]


def _tiers(text: str, path: Path) -> Iterator[Timed]:
    values = (found for found in _VALUE.finditer(text) if found.lastindex)

    def take(group: int) -> str:
        found = next(values, None)
        if found is None:
            raise InputError(f"{path}: this TextGrid is cut short. Save it again from Praat, as a text file.")
        if found[group] is None:
            line = text.count("\n", 0, found.start()) + 1
            expected = "a text in quotes" if group == 1 else "a number"
            raise InputError(f"{path}, line {line}: expected {expected}. Save it again from Praat, as a text file.")
        return found[group].replace('""', '"')

    def count() -> int:
        return int(min(float(take(2)), len(text)))

    if "ooTextFile" not in text[:100] or not take(1) or take(1) != "TextGrid":
        raise InputError(f"{path}: not a TextGrid. Save it from Praat, as a text file or a short text file.")
    take(2), take(2)
    for number in range(0 if "<absent>" in text[:300] else count()):
        kind, name, _, _ = take(1), take(1), take(2), take(2)
        for _ in range(count()):
            if kind != "IntervalTier":
                take(2), take(1)
            elif (span := Timed(float(take(2)), float(take(2)), name or f"tier {number + 1}", take(1))).text.strip():
                yield span
    if extra := next(values, None):
        line = text.count("\n", 0, extra.start()) + 1
        raise InputError(f"{path}, line {line}: more intervals or tiers than its sizes say. Correct the sizes.")
