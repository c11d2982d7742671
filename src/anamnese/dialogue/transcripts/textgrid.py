"""Praat TextGrids, in the long and the short text format."""

import codecs
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from anamnese.corpus.tables.reading import read_document
from anamnese.dialogue.transcripts.speakers import ROLES, Speakers
from anamnese.dialogue.transcripts.timed import Timed
from anamnese.errors import InputError

# Both formats are the same strings and free-standing numbers; the long one only adds captions between them.
_VALUE = re.compile(r'"((?:[^"]|"")*+)"|![^\n]*|(?<![^\s=])([-+]?(?:\d++\.?\d*+|\.\d+)(?:[eE][-+]?\d+)?)(?!\S)')
_SEPARATOR = re.compile(r"[_. -](?=[^_. -]+$)")
_LAYER = re.compile(r"\b(?:phones?|phonemes?|syllables?|comments?|notes?|noises?|events?|translations?)\b")
_WORD_LAYER = re.compile(r"\W*\bwords?\b\W*")


def recordings(paths: Sequence[Path], speakers: Speakers) -> Iterator[tuple[Path, dict[Path, str | None]]]:
    """Files that differ only by a speaker's label, as in visit_doctor and visit_patient, are one recording.

    Each comes as a path to name it by, and its files with the speaker that their names tell.
    """
    groups: dict[Path, dict[Path, str]] = {}
    for path in paths:
        name, label = _name_and_label(path, speakers)
        groups.setdefault(name, {})[path] = label
    for name, files in groups.items():
        kinds = {speakers.kind_of(label) for label in files.values()}
        # visit_patient1 and visit_patient2 are two visits; call_speaker1 and call_speaker2 are one call.
        if len(files) > 1 and not (len(kinds) == 1 and kinds <= set(ROLES)):
            yield name, {path: label or None for path, label in files.items()}
        else:
            yield from ((path.with_suffix(""), {path: label or None}) for path, label in files.items())


def _name_and_label(path: Path, speakers: Speakers) -> tuple[Path, str]:
    stem = path.stem
    for found in re.finditer(r"(?<![^\W_])[^\W\d_]+(?:\d{1,2}|[_ -]\d$)?(?![^\W_])", stem):
        at_an_end = found.start() == 0 or found.end() == len(stem)
        numbered_first = found.start() == 0 and found[0][-1].isdigit() and speakers.kind_of(found[0]) in ROLES
        last_is_label = found.end() < len(stem) and speakers.is_plain(_SEPARATOR.split(stem)[-1])
        if at_an_end and not numbered_first and not last_is_label and speakers.is_plain(found[0]):
            name = (stem[: found.start()] + stem[found.end() :]).strip("_. -")
            return path.parent / name, found[0]
    return (
        (path.parent.parent / stem, path.parent.name)
        if speakers.is_plain(path.parent.name)
        else (path.with_suffix(""), "")
    )


def read_textgrid(path: Path, label: str | None, speakers: Speakers, encoding: str) -> list[Timed]:
    """A tier is a speaker, unless the file is one speaker's and its name gives the `label`."""
    with path.open("rb") as file:
        # Praat itself writes UTF-16 as soon as a text has an accent, so one folder holds both encodings.
        wide = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    tiers = _speech_tiers(list(_tiers(read_document(path, "utf-16" if wide else encoding), path)))
    if label and len({span.label for span in tiers}) == 1:
        return [Timed(span.start, span.end, label, span.text) for span in tiers]
    return tiers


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
