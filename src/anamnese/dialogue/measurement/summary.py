"""The figures of a set of dialogues."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from anamnese.clinical.knowledge import Entry
from anamnese.dialogue.measurement.metrics import Metrics, quantile

LABELS = {
    "spokenness": "spokenness",
    "turns": "turns",
    "words": "words",
    "alternation": "alternation",
    "words_per_sentence": "words a sentence",
    "sentences_per_turn": "sentences a turn",
    "words_per_turn_median": "words a turn, median",
    "words_per_turn_p90": "words a turn, p90",
    "turn_length_spread": "turn-length spread",
    "short_turn_share": "short turns",
    "fillers_per_100_words": "fillers per 100 words",
    "ttr": "TTR",
    "msttr": "MSTTR",
    "doctor_question_share": "questions, doctor",
    "patient_question_share": "questions, patient",
    "role_consistency": "role consistency",
    "topic_coverage": "topic coverage",
    "greetings": "greetings",
    "closings": "closings",
    "shared_five_grams": "shared 5-grams",
}
"""The figures of a set, in the order in which they are shown."""

UNPUNCTUATED = "little or no punctuation, so no sentence figures"

_NEED_PUNCTUATION = ("words_per_sentence", "sentences_per_turn")
_POOLED_OVER = {
    "words_per_sentence": "sentences",
    "sentences_per_turn": "turns",
    "short_turn_share": "turns",
    "fillers_per_100_words": "words",
}
_TURN_QUANTILES = {"words_per_turn_median": 0.5, "words_per_turn_p90": 0.9}
_MOSTLY = 0.8


class Figure(Entry):
    value: float
    range: tuple[float, float] | None = None
    """The 10th and 90th percentiles of the dialogues. A figure of the whole set has none."""


@dataclass(frozen=True)
class Summary:
    name: str
    lang: str | None
    """None for a set of several languages."""
    dialogues: int
    punctuated: bool
    figures: dict[str, Figure]
    """Without those that no dialogue has."""

    def shown(self, metric: str) -> Figure | None:
        """Without punctuation a sentence is a whole segment, and figures on sentences would mislead."""
        return self.figures.get(metric) if self.punctuated or metric not in _NEED_PUNCTUATION else None


def summarise(name: str, dialogues: Sequence[Metrics], shared_five_grams: float | None) -> Summary:
    figures = {}
    for metric in LABELS:
        if having := [dialogue for dialogue in dialogues if getattr(dialogue, metric, None) is not None]:
            figures[metric] = _figure(metric, having)
    if shared_five_grams is not None:
        figures["shared_five_grams"] = Figure(value=shared_five_grams)
    langs = {dialogue.lang for dialogue in dialogues}
    punctuated = fmean(dialogue.punctuated for dialogue in dialogues) >= _MOSTLY
    return Summary(name, langs.pop() if len(langs) == 1 else None, len(dialogues), punctuated, figures)


def _figure(metric: str, dialogues: Sequence[Metrics]) -> Figure:
    values = [getattr(dialogue, metric) for dialogue in dialogues]
    if metric in _TURN_QUANTILES:
        value = quantile(sorted(n for dialogue in dialogues for n in dialogue.turn_lengths), _TURN_QUANTILES[metric])
    elif metric in _POOLED_OVER:
        value = fmean(values, [getattr(dialogue, _POOLED_OVER[metric]) for dialogue in dialogues])
    else:
        value = fmean(values)
    values.sort()
    return Figure(value=value, range=(quantile(values, 0.1), quantile(values, 0.9)))
