"""Read the transcripts of a file, a folder or a built corpus."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.files import files_under
from anamnese.corpus.publishing import METADATA
from anamnese.corpus.tables.reading import read_document
from anamnese.corpus.tables.table import SUFFIXES
from anamnese.dialogue.transcripts.labelled import parse_labelled
from anamnese.dialogue.transcripts.speakers import load_speakers
from anamnese.dialogue.transcripts.subtitles import read_subtitles
from anamnese.dialogue.transcripts.tabular import NoDialogues, read_tabular
from anamnese.dialogue.transcripts.tracks import read_recordings
from anamnese.dialogue.transcripts.transcript import Transcript
from anamnese.errors import InputError

_TEXTS = (".txt", ".md")
_SUBTITLES = (".srt", ".vtt")
_FEW_PATHS = 5
"""Up to this many named files are sets to compare; more are a pattern that the shell expanded."""
_FORMATS = "labelled .txt or .md, .TextGrid, .srt with .rttm, .vtt, or a table (" + ", ".join(SUFFIXES) + ")"

Skipped = Callable[[str], object]


def read_transcripts(
    path: Path, knowledge: Knowledge, encoding: str = "utf-8", skipped: Skipped = lambda _: None
) -> Iterator[Transcript]:
    """Speakers are doctor, patient or companion where their labels tell. An empty dialogue has no segments.

    `skipped` is told of each file in a folder that holds no dialogue.
    """
    return read_all([path], knowledge, encoding, skipped)


def read_all(
    paths: Sequence[Path], knowledge: Knowledge, encoding: str = "utf-8", skipped: Skipped = lambda _: None
) -> Iterator[Transcript]:
    """Files pair up across `paths`, as when a shell expands a pattern, and none is read twice."""
    sources: dict[Path, Path] = {}
    named = set()
    for path in paths:
        path = Path(os.path.normpath(path))
        if path.is_dir():
            sources |= _files_in(path)
        elif path.is_file():
            file = _subtitles_for(path) if path.suffix.lower() == ".rttm" else path
            sources.setdefault(file, file if len(paths) <= _FEW_PATHS else _source_of(file))
            named.add(file)
        else:
            raise InputError(f"{path}: no such file or folder.")
    sources = {file: sources[file] for file in {file.resolve(): file for file in sources}.values()}
    found = False
    for transcript in _read_files(sources, named, knowledge, encoding, skipped):
        found = True
        yield transcript
    if not found:
        raise InputError(f"{', '.join(map(str, paths))}: no dialogues found. Give {_FORMATS}.")


def _source_of(file: Path) -> Path:
    """A table is a set of its own; files of one dialogue each make a set with their folder."""
    return file if file.suffix.lower() in SUFFIXES else file.parent


def _files_in(folder: Path) -> dict[Path, Path]:
    """Each file with its source. Of a built corpus only `dialogues/` counts, since `messages/` repeats it."""
    files = files_under(folder)
    corpora = {file.parent for file in files if file.name == METADATA and any(file.parent.glob("dialogues/*.jsonl"))}
    sources = {}
    for file in files:
        corpus = next((parent for parent in file.parents if parent in corpora), None)
        if corpus is None or file.parent == corpus / "dialogues":
            sources[file] = corpus or _source_of(file)
    return sources


def _beside(path: Path, suffixes: Sequence[str]) -> Path | None:
    spellings = (path.with_suffix(spelt) for suffix in suffixes for spelt in (suffix, suffix.upper()))
    # Also in a twin folder, as with srt/call.srt and rttm/call.rttm.
    twins = (path.parent.parent / suffix[1:] / f"{path.stem}{suffix}" for suffix in suffixes)
    return next((other for other in (*spellings, *twins) if other.is_file()), None)


def _subtitles_for(rttm: Path) -> Path:
    if (subtitles := _beside(rttm, _SUBTITLES)) is None:
        raise InputError(f"{rttm} tells who speaks, but not the words. Put {rttm.stem}.srt beside it.")
    return subtitles


def _read_files(
    sources: dict[Path, Path], named: set[Path], knowledge: Knowledge, encoding: str, skipped: Skipped
) -> Iterator[Transcript]:
    names = _names_of(set(sources.values()))
    grids = [file for file in sources if file.suffix.lower() == ".textgrid"]
    recordings = dict(read_recordings(grids, load_speakers(knowledge), encoding))
    for file, source in sources.items():
        if file in recordings:
            yield replace(recordings[file], source=names[source])
        elif file.suffix.lower() != ".textgrid":
            try:
                for transcript in _read_file(file, knowledge, encoding):
                    yield replace(transcript, source=names[source])
            except NoDialogues as error:
                if file in named:
                    raise
                skipped(str(error))


def _read_file(file: Path, knowledge: Knowledge, encoding: str) -> Iterator[Transcript]:
    suffix = file.suffix.lower()
    if suffix in SUFFIXES:
        if not file.stat().st_size:
            raise NoDialogues(f"{file}: it is empty.")
        yield from read_tabular(file, knowledge, encoding)
    elif suffix in _SUBTITLES:
        yield Transcript(file.stem, read_subtitles(file, _beside(file, [".rttm"]), knowledge, encoding))
    elif suffix in _TEXTS:
        text = read_document(file, encoding)
        segments = parse_labelled(text, knowledge)
        if file.stem.lower() in ("readme", "license", "licence", "notice") or (text.strip() and not segments):
            raise NoDialogues(f'{file}: no speaker found. Start each turn with a label such as "Doctor:".')
        yield Transcript(file.stem, tuple(segments))
    elif suffix != ".rttm":
        raise NoDialogues(f"{file}: unknown format. Give {_FORMATS}.")
    elif _beside(file, _SUBTITLES) is None:
        raise NoDialogues(f"{file} tells who speaks, but not the words. Put {file.stem}.srt beside it.")


def _names_of(sources: set[Path]) -> dict[Path, str]:
    """The last part of each path, or as many more as it takes to tell them apart."""
    resolved = {source: source.resolve() for source in sources}
    depth = 1
    while len({path.parts[-depth:] for path in resolved.values()}) < len(set(resolved.values())):
        depth += 1
    return {source: "/".join(path.parts[-depth:]) for source, path in resolved.items()}
