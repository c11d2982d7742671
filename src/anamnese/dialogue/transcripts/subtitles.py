"""SRT and WebVTT subtitles, whose speakers come from an RTTM file or from labels in the text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import unescape
from itertools import accumulate
from math import isfinite
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.tables.reading import read_document
from anamnese.dialogue.transcripts.labelled import parse_labelled
from anamnese.dialogue.transcripts.speakers import load_speakers
from anamnese.dialogue.transcripts.timed import Timed, pooled
from anamnese.dialogue.transcripts.transcript import Segment
from anamnese.errors import InputError

_TIME = r"((?:\d{1,3}:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,6})?)"
_TIMES = re.compile(rf"{_TIME} *--> *{_TIME}")
_VOICE = re.compile(r"<v(?:\.[\w.]+)? ([^<>]{1,80})>")
_MARKUP = re.compile(r"</?(?:[vibuc]|font)\b[^<>]{0,100}>|<[\d:.]{5,12}>")
_NEAR = 2.0
"""Seconds by which a subtitle may miss its speaker's stretch."""


def read_subtitles(path: Path, rttm: Path | None, knowledge: Knowledge, encoding: str) -> tuple[Segment, ...]:
    cues = list(_cues(read_document(path, encoding), path))
    speakers = load_speakers(knowledge)
    if rttm is not None:
        return pooled(_attributed(cues, _stretches(rttm, encoding), path, rttm), speakers)
    if all(cue.label for cue in cues):
        return pooled(cues, speakers)
    ordered = sorted(cues, key=lambda cue: cue.start)
    segments = parse_labelled("\n".join(f"{c.label}: {c.text}" if c.label else c.text for c in ordered), knowledge)
    if not segments:
        raise InputError(
            f"{path}: these subtitles name no speaker. Put {path.stem}.rttm beside them, or start each with a "
            'label such as "Doctor:".'
        )
    return tuple(segments)


def seconds_of(clock: str) -> float:
    return sum(float(part) * 60**at for at, part in enumerate(reversed(clock.replace(",", ".").split(":"))))


def _cues(text: str, path: Path) -> Iterator[Timed]:
    lines = [line.strip() for line in text.splitlines()]
    starts = [at for at, line in enumerate(lines) if "-->" in line and line[0].isdigit()]
    web = text.startswith("WEBVTT")
    if not starts and any(lines) and not web:
        raise InputError(f"{path}: no subtitle found. Each needs a line such as 00:00:01,000 --> 00:00:02,500.")
    for at, following in zip(starts, [*starts[1:], len(lines)], strict=False):
        if not (times := _TIMES.match(lines[at])):
            raise InputError(f"{path}, line {at + 1}: write the times as 00:00:01,000 --> 00:00:02,500.")
        body = lines[at + 1 : following]
        if web and "" in body:
            body = body[: body.index("")]
        elif following < len(lines) and body and body[-1].isdigit():
            body.pop()  # The next subtitle's number.
        said = "\n".join(filter(None, body))
        voice = _VOICE.search(said)
        yield Timed(
            seconds_of(times[1]), seconds_of(times[2]), voice[1] if voice else "", unescape(_MARKUP.sub("", said))
        )


def _stretches(path: Path, encoding: str) -> list[Timed]:
    stretches, recordings = [], set()
    for number, line in enumerate(read_document(path, encoding).splitlines(), 1):
        fields = line.split()
        if fields and fields[0].upper() == "SPEAKER":
            try:
                start, length, label = float(fields[3].replace(",", ".")), float(fields[4].replace(",", ".")), fields[7]
                if not isfinite(start + length):
                    raise ValueError
            except (IndexError, ValueError):
                raise InputError(
                    f"{path}, line {number}: expected SPEAKER FILE CHANNEL START DURATION <NA> <NA> NAME."
                ) from None
            stretches.append(Timed(start, start + length, label, ""))
            recordings.add(fields[1])
    if not stretches:
        raise InputError(f"{path}: no SPEAKER line. It needs one for each stretch of speech.")
    if len(recordings) > 1:
        raise InputError(f"{path} covers {len(recordings)} recordings. Keep the lines of {path.stem} only.")
    return stretches


def _attributed(cues: Sequence[Timed], stretches: Sequence[Timed], path: Path, rttm: Path) -> Iterator[Timed]:
    """Line for line where the two files agree; otherwise each subtitle goes to whoever speaks most during it."""
    if len(cues) == len(stretches) and all(_overlap(*pair) >= 0 for pair in zip(cues, stretches, strict=True)):
        yield from (replace(cue, label=stretch.label) for cue, stretch in zip(cues, stretches, strict=True))
        return
    ordered = sorted(stretches, key=lambda stretch: stretch.start)
    starts, reached = [s.start for s in ordered], list(accumulate((s.end for s in ordered), max))
    for number, cue in enumerate(cues, 1):
        near = ordered[bisect_left(reached, cue.start - _NEAR) : bisect_right(starts, cue.end + _NEAR)]
        if not near:
            raise InputError(
                f"{path}, subtitle {number}: nobody speaks at {cue.start:.1f} s in {rttm.name}. "
                "Check that both files are of one recording, and whole."
            )
        spoken = dict.fromkeys((stretch.label for stretch in near), 0.0)
        for stretch in near:
            spoken[stretch.label] += max(0, _overlap(cue, stretch))
        nearest = max(near, key=lambda stretch: (spoken[stretch.label], _overlap(cue, stretch)))
        yield replace(cue, label=nearest.label)


def _overlap(one: Timed, other: Timed) -> float:
    """Negative for a gap."""
    return min(one.end, other.end) - max(one.start, other.start)
