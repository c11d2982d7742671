"""Speech with times, from any number of tracks."""

from collections.abc import Iterable
from dataclasses import dataclass

from anamnese.dialogue.transcripts.speakers import Speakers
from anamnese.dialogue.transcripts.transcript import Segment


@dataclass(frozen=True)
class Timed:
    start: float
    end: float
    label: str
    text: str


def pooled(spans: Iterable[Timed], speakers: Speakers) -> tuple[Segment, ...]:
    """By start time; of two that start together, the one read first."""
    ordered = sorted((span for span in spans if span.text.strip()), key=lambda span: span.start)
    names = speakers.names({span.label for span in ordered})
    return tuple(Segment(names[span.label], span.text.strip()) for span in ordered)
