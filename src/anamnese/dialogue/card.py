"""The figures and the text of a dialogue corpus's card."""

from collections.abc import Mapping
from pathlib import Path
from statistics import fmean, median
from typing import Any

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.card import plain, render, yield_table
from anamnese.corpus.folder import Config
from anamnese.corpus.tables.table import Row
from anamnese.dialogue.configs import transcript_of
from anamnese.dialogue.measurement.conversation import load_conversation
from anamnese.dialogue.measurement.metrics import measure_dialogue, shared_five_grams
from anamnese.dialogue.settings import Settings

_FIGURES = {
    "turns": "Turns",
    "words_per_sentence": "Words a sentence",
    "short_turn_share": "Short turns",
    "fillers_per_100_words": "Fillers per 100 words",
    "msttr": "MSTTR",
}
_STEPS = {"contradiction": "Text contradicts facts"}
_MODEL_STEPS = {"server": "No whole reply", "form": "Wrong form", **_STEPS, "copy": "Copies a real transcript"}
_MEASURED = 200


def composition(dialogues: Config, knowledge: Knowledge) -> list[dict[str, Any]]:
    """A line for each scenario and language, measured on its first dialogues."""
    groups: dict[tuple[str, str], list[Row]] = {}
    for row in sorted(dialogues.rows, key=lambda row: row["id"]):
        groups.setdefault((row["scenario"], row["lang"]), []).append(row)
    lines = []
    for (scenario, lang), members in groups.items():
        transcripts = list(map(transcript_of, members[:_MEASURED]))
        measured = [measure_dialogue(transcript, load_conversation(knowledge, lang)) for transcript in transcripts]
        values = {name: [value for row in measured if (value := getattr(row, name)) is not None] for name in _FIGURES}
        shared = shared_five_grams(transcripts)
        lines.append(
            {"scenario": scenario, "lang": lang, "dialogues": len(members), "measured": len(transcripts)}
            | {name: round(fmean(found), 3) if found else None for name, found in values.items()}
            | {"shared_five_grams": shared and round(shared, 3)}
            | {"median_characters": round(median(sum(len(turn["text"]) for turn in row["turns"]) for row in members))}
        )
    return lines


def tags(settings: Settings) -> dict[str, Any]:
    return {
        "pretty_name": "Synthetic consultations",
        "language": list(settings.languages),
        "license": "other" if settings.model else "apache-2.0",
        "task_categories": ["text-generation"],
        "tags": ["medical", "dialogue", "synthetic"],
    }


def card_text(settings: Settings, metadata: Mapping[str, Any]) -> str:
    figures = _FIGURES | {"shared_five_grams": "Shared 5-grams", "median_characters": "Characters"}
    return render(
        Path(__file__).with_name("card.md.jinja"),
        metadata,
        settings=settings,
        model=plain(settings.model or ""),
        figure_header=["Scenario", "Language", "Dialogues", *figures.values()],
        figure_rows=[
            [
                plain(line["scenario"]),
                line["lang"],
                line["dialogues"],
                *("n/a" if line[f] is None else line[f] for f in figures),
            ]
            for line in metadata["composition"]
        ],
        measured=_MEASURED,
        yields=yield_table(metadata["ledger"], _MODEL_STEPS if settings.model else _STEPS),
        reply_yields=yield_table(metadata["replies"], _MODEL_STEPS) if settings.model else "",
        guided=any(entry["role"] in ("examples", "context") for entry in metadata["inputs"]),
    )
