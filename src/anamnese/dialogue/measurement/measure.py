"""`anamnese measure`: the figures of dialogues, beside those of real conversations."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.language import detect_language
from anamnese.corpus.files import StrPath, as_paths
from anamnese.dialogue.measurement.conversation import load_conversation
from anamnese.dialogue.measurement.metrics import Metrics, measure_dialogue, shared_five_grams
from anamnese.dialogue.measurement.plot import draw, plot_format
from anamnese.dialogue.measurement.profiles import Reference, as_reference, shipped_references
from anamnese.dialogue.measurement.result import Comparison, Measurement
from anamnese.dialogue.measurement.summary import Summary, summarise
from anamnese.dialogue.transcripts.reading import read_all
from anamnese.dialogue.transcripts.transcript import Transcript, spoken_text, words
from anamnese.errors import InputError


@dataclass(frozen=True, eq=False)
class _Measured:
    transcript: Transcript
    metrics: Metrics


def measure(
    paths: StrPath | Iterable[StrPath],
    *,
    lang: str | None = None,
    reference: StrPath | Iterable[StrPath] = (),
    plot: StrPath | None = None,
    encoding: str = "utf-8",
    knowledge: StrPath | None = None,
) -> Measurement:
    """Measure the dialogues in files, folders or built corpora.

    A dialogue's language is `lang`, else its own, else detected. `reference` holds real conversations, which take
    the place of the shipped profiles of their language. `plot` is a PNG, SVG or PDF file to draw.
    """
    packs = Knowledge.at(knowledge)
    lang = None if lang is None else packs.require_language(lang)
    if plot is not None:
        plot_format(Path(plot))
    if not (inputs := as_paths(paths)):
        raise InputError("Nothing to measure. Name a file or a folder.")
    notes: list[str] = []
    measured = _measure_all(inputs, lang, packs, encoding, notes)
    references = as_paths(reference)
    real = _measure_all(references, lang, packs, encoding, notes) if references else []

    # One source in one language is three of the sets at once.
    repetition = cache(lambda group: shared_five_grams(member.transcript for member in group))

    def summary_of(name: str, group: Sequence[_Measured]) -> Summary:
        return summarise(name, [member.metrics for member in group], repetition(tuple(group)))

    def references_for(code: str) -> list[Reference]:
        if own := [member for member in real if member.metrics.lang == code]:
            sources = ", ".join(dict.fromkeys(member.metrics.source for member in own))
            return [as_reference(summary_of("reference", own), f"Your own, from {sources}")]
        if real:
            notes.append(f"The reference has no dialogue in {code}, so the shipped profiles stand in for it.")
        return shipped_references(packs, code)

    languages = tuple(
        Comparison(
            code,
            summary_of(f"all in {code}", group),
            tuple(summary_of(*source) for source in _grouped(group, lambda metrics: metrics.source).items()),
            tuple(references_for(code)),
        )
        for code, group in sorted(_grouped(measured, lambda metrics: metrics.lang).items())
    )
    result = Measurement(tuple(m.metrics for m in measured), summary_of("all", measured), languages, tuple(notes))
    if plot is not None:
        draw(result, Path(plot))
    return result


def _measure_all(
    paths: Sequence[Path], lang: str | None, knowledge: Knowledge, encoding: str, notes: list[str]
) -> list[_Measured]:
    measured = []
    for transcript in read_all(paths, knowledge, encoding, lambda reason: notes.append(f"Left out {reason}")):
        if any(words(segment.text) for segment in transcript.segments):
            code = lang or _language_of(transcript, knowledge)
            measured.append(_Measured(transcript, measure_dialogue(transcript, load_conversation(knowledge, code))))
        else:
            notes.append(f"Left out dialogue {transcript.id[:80]!r} of {transcript.source}: it has no words.")
    if not measured:
        raise InputError(f"{', '.join(map(str, paths))}: every dialogue is empty.")
    return measured


def _language_of(transcript: Transcript, knowledge: Knowledge) -> str:
    if transcript.lang is None:
        return detect_language(spoken_text(" ".join(segment.text for segment in transcript.segments)), knowledge)
    if (code := knowledge.language_of(transcript.lang)) is None:
        raise InputError(
            f"{transcript.source}, dialogue {transcript.id[:80]!r}: no language pack for {transcript.lang[:12]!r}. "
            f"Use one of {', '.join(knowledge.languages)}, empty the cell to have it detected, or pass --lang."
        )
    return code


def _grouped(measured: Iterable[_Measured], key: Callable[[Metrics], str]) -> dict[str, list[_Measured]]:
    groups: dict[str, list[_Measured]] = {}
    for member in measured:
        groups.setdefault(key(member.metrics), []).append(member)
    return groups
