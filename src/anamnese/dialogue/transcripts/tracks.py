"""Which TextGrids are the tracks of one recording."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from anamnese.dialogue.records import ROLES
from anamnese.dialogue.transcripts.speakers import Speakers
from anamnese.dialogue.transcripts.textgrid import read_textgrid
from anamnese.dialogue.transcripts.timed import Timed, pooled
from anamnese.dialogue.transcripts.transcript import Transcript

_LABEL_LAST = re.compile(r"(?P<name>.*?)(?:^|[_. -])(?P<label>[^\W\d_]+(?:[_ -]?\d{1,2})?)")
_LABEL_FIRST = re.compile(r"(?P<label>[^\W\d_]+)[_. -](?P<name>.+)")
_LAST_PART = re.compile(r"[_. -][^_. -]+$")


@dataclass(frozen=True)
class _Track:
    path: Path
    spans: list[Timed]
    speaker: str | None
    """None for a file of several speakers, or of one that nothing names."""


def read_recordings(paths: Sequence[Path], speakers: Speakers, encoding: str) -> Iterator[tuple[Path, Transcript]]:
    """Each dialogue with one of its `paths`. Files such as visit_doctor and visit_patient make one."""
    groups: dict[Path, list[_Track]] = {}
    for path in [*paths, *_other_tracks(paths, speakers)]:
        name, track = _read_track(path, speakers, encoding)
        groups.setdefault(name, []).append(track)
    asked = set(paths)
    for name, tracks in groups.items():
        kinds = {speakers.kind_of(track.speaker or "") for track in tracks}
        # visit_patient1 and visit_patient2 are two visits; call_speaker1 and call_speaker2 are one call.
        together = len(tracks) > 1 and (len(kinds) > 1 or not kinds <= set(ROLES))
        for title, members in (
            [(name.resolve().name, tracks)] if together else [(track.path.stem, [track]) for track in tracks]
        ):
            if members[0].path in asked:
                spans = (replace(span, label=t.speaker or span.label) for t in members for span in t.spans)
                yield members[0].path, Transcript(title, pooled(spans, speakers))


def _read_track(path: Path, speakers: Speakers, encoding: str) -> tuple[Path, _Track]:
    spans = read_textgrid(path, encoding)
    tiers = {span.label for span in spans}
    if len(tiers) <= 1 and (told := _told_by_name(path, speakers)):
        return told[0], _Track(path, spans, told[1])
    if len(tiers) == 1 and speakers.kind_of(spans[0].label) in ROLES:
        return path.parent / _LAST_PART.sub("", path.stem), _Track(path, spans, spans[0].label)
    return path, _Track(path, spans, None)


def _told_by_name(path: Path, speakers: Speakers) -> tuple[Path, str] | None:
    """The recording and the speaker, if the name of the file or of its folder holds a label."""
    stem = unicodedata.normalize("NFC", path.stem)  # macOS stores an accent apart from its letter.
    for pattern in (_LABEL_LAST, _LABEL_FIRST):
        if (found := pattern.fullmatch(stem)) and speakers.is_plain(found["label"]):
            numbered = not found["name"] and found["label"][-1].isdigit() and speakers.kind_of(path.stem) in ROLES
            if numbered:  # doctor_01 goes with patient_01.
                return path.parent / re.sub(r"\D", "", path.stem), found["label"]
            return path.parent / found["name"], found["label"]
    return (path.parent.parent / path.stem, path.parent.name) if speakers.is_plain(path.parent.name) else None


def _other_tracks(paths: Sequence[Path], speakers: Speakers) -> list[Path]:
    """Half a conversation has no figures worth having, so a track brings those beside it."""
    wanted = {told[0] for path in paths if (told := _told_by_name(path, speakers))}
    beside = {file for folder in {path.parent for path in paths} for file in folder.iterdir()} - set(paths)
    grids = sorted(file for file in beside if file.suffix.lower() == ".textgrid" and file.name[0] != ".")
    return [file for file in grids if (told := _told_by_name(file, speakers)) and told[0] in wanted]
