"""`measure` against figures that another program gave, and whether spokenness tells speech from writing.

python benchmarks/measure.py DATA
"""

import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from statistics import fmean

from sklearn.metrics import roc_auc_score

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.card import markdown_table
from anamnese.dialogue.measurement.conversation import load_conversation
from anamnese.dialogue.measurement.measure import measure
from anamnese.dialogue.measurement.metrics import Metrics, measure_dialogue, quantile
from anamnese.dialogue.measurement.spokenness import bands_of, spokenness
from anamnese.dialogue.measurement.summary import LABELS
from anamnese.dialogue.transcripts.reading import read_transcripts
from anamnese.dialogue.transcripts.transcript import Segment, Transcript, words
from anamnese.runtime.seeds import random_for

SETS = {
    "PriMock57": ("primock57", "en"),
    "ACI-Bench": ("aci-bench.csv", "en"),
    "SimSamu": ("simsamu", "fr"),
    "IFADV": ("ifadv.csv", "nl"),
    "MTS-Dialog": ("mts-dialog.csv", "en"),
}
WRITTEN = "MTS-Dialog"
IN_BANDS = ("PriMock57", "SimSamu", "IFADV")
METRICS = (
    "turns",
    "alternation",
    "words_per_sentence",
    "words_per_turn_median",
    "words_per_turn_p90",
    "short_turn_share",
    "fillers_per_100_words",
    "msttr",
)
EXPECTED = {
    "PriMock57": (94, 0.796, 7.6, 10, 36, 0.21, 4.46, 0.744),
    "SimSamu": (45, 0.907, None, 9, 29, 0.20, 3.07, 0.697),
    "IFADV": (334, 0.496, None, 6, 24, 0.35, 3.01, 0.736),
    "MTS-Dialog": (9, 0.992, 7.2, 8, 20, 0.17, 0.26, 0.794),
}
EXCERPTS = (60, 100)
STUFFINGS = {"um, uh": ["um", "uh"], "um, uh, well, you know": ["um", "uh", "well", "you know"]}
KNOWLEDGE = Knowledge()


def reproduction(folder: Path) -> str:
    rows = []
    for name, expected in EXPECTED.items():
        figures = measure(folder / SETS[name][0]).summary.figures
        pairs = [(figures[metric].value, target) for metric, target in zip(METRICS, expected, strict=True)]
        worst = max(abs(value / target - 1) for value, target in pairs if target)
        rows.append([name, *(f"{v:.3g} ({target})" if target else "n/a" for v, target in pairs), f"{worst:.1%}"])
    return markdown_table(["Measured (expected)", *(LABELS[metric] for metric in METRICS), "Largest gap"], rows)


def measured(transcripts: Sequence[Transcript], name: str) -> list[Metrics]:
    return [measure_dialogue(transcript, load_conversation(KNOWLEDGE, SETS[name][1])) for transcript in transcripts]


def scores(transcripts: Sequence[Transcript], name: str) -> list[float]:
    return [metrics.spokenness or 0 for metrics in measured(transcripts, name)]


def auc(higher: Sequence[float], lower: Sequence[float]) -> str:
    return f"{roc_auc_score([1] * len(higher) + [0] * len(lower), [*higher, *lower]):.3f}"


def excerpts(transcripts: Sequence[Transcript], size: int) -> Iterator[Transcript]:
    """Every whole run of `size` words, cut end to end."""
    for transcript in transcripts:
        said = [(segment.speaker, word) for segment in transcript.segments for word in words(segment.text)]
        for at in range(0, len(said) - size + 1, size):
            turns = groupby(said[at : at + size], key=lambda item: item[0])
            yield replace(transcript, segments=tuple(Segment(who, " ".join(w for _, w in run)) for who, run in turns))


def ranking(sets: dict[str, list[Transcript]]) -> str:
    traits = {name: [metrics.traits for metrics in measured(dialogues, name)] for name, dialogues in sets.items()}
    cut = {size: {name: scores(list(excerpts(d, size)), name) for name, d in sets.items()} for size in EXCERPTS}
    written = scores(sets[WRITTEN], WRITTEN)
    rows = []
    for name, dialogues in sets.items():
        whole = sorted(scores(dialogues, name))
        bands = bands_of(traits[other] for other in IN_BANDS if other != name)
        apart = [spokenness(dialogue, bands) or 0 for dialogue in traits[name]]
        rows.append(
            [
                name,
                len(whole),
                f"{fmean(whole):.2f} [{quantile(whole, 0.1):.2f}, {quantile(whole, 0.9):.2f}]",
                f"{fmean(apart):.2f}",
                auc(whole, written),
                *(f"{auc(c[name], c[WRITTEN])} (n={len(c[name])}, mean {fmean(c[name]):.2f})" for c in cut.values()),
            ]
        )
    header = ["Spokenness", "Dialogues", "Mean [p10, p90]", "Mean, left out of the bands", f"AUC against {WRITTEN}"]
    return markdown_table([*header, *(f"AUC, {size}-word excerpts" for size in EXCERPTS)], rows)


def stuffed(transcript: Transcript, fillers: Sequence[str], rate: float) -> Transcript:
    random = random_for(0, transcript.id)

    def stuff(text: str) -> str:
        return " ".join(f"{random.choice(fillers)} {word}" if random.random() < rate else word for word in text.split())

    return replace(transcript, segments=tuple(Segment(s.speaker, stuff(s.text)) for s in transcript.segments))


def stuffing(sets: dict[str, list[Transcript]]) -> str:
    real = {name: scores(sets[name], name) for name in ("PriMock57", "ACI-Bench")}
    rows = []
    for label, fillers in STUFFINGS.items():
        for rate in (0.04, 0.1, 0.3):
            fake = scores([stuffed(transcript, fillers, rate) for transcript in sets[WRITTEN]], WRITTEN)
            rows.append([label, f"{rate:.0%}", f"{fmean(fake):.2f}", *(auc(spoken, fake) for spoken in real.values())])
    return markdown_table([f"{WRITTEN} stuffed with", "Of words", "Mean", *(f"AUC of {name}" for name in real)], rows)


def main(data: Path) -> None:
    folder = data / "dialogues"
    sets = {name: list(read_transcripts(folder / path, KNOWLEDGE)) for name, (path, _) in SETS.items()}
    print(reproduction(folder), ranking(sets), stuffing(sets), sep="\n\n")
    start = time.process_time()
    said = sum(metrics.words for metrics in measured(sets["PriMock57"], "PriMock57"))
    print(f"\nCPU time to measure 900 words: {(time.process_time() - start) / said * 900_000:.1f} ms")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
