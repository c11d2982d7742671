"""The figures and the text of a translated corpus's card."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import Any

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.card import plain, render, yield_table
from anamnese.translation.labels import load_scheme
from anamnese.translation.pairs import Pair
from anamnese.translation.settings import Settings

_STEPS = {"incomplete": "No question or answer", "topic": "Other topic", "duplicate": "Duplicate"}


def composition(parts: Mapping[str, Sequence[Pair]], lang: str, knowledge: Knowledge) -> dict[str, Any]:
    pairs = [pair for members in parts.values() for pair in members]
    topics = Counter(sorted(pair.topic for pair in pairs))
    schemes = (scheme for topic in topics if (scheme := load_scheme(topic, knowledge)))
    labels = {name: label for scheme in schemes for name, label in scheme.labels.items()}
    concepts = Counter(sorted(concept for pair in pairs for concept in pair.concepts))
    kinds = (kind for pair in pairs for kind in {flag.kind for _, side in pair.sides() for flag in side.flags})
    lengths = [len(pair.question.text) + len(pair.answer.text) for pair in pairs] or [0]
    return {
        "parts": {
            name: {
                "rows": len(members),
                "raw_machine_output": sum(not pair.post_edited for pair in members),
                "sampled": sum(pair.sampled for pair in members),
                "concepts_confirmed": sum(pair.concepts_confirmed for pair in members),
            }
            for name, members in parts.items()
            if members
        },
        "topics": dict(topics),
        "flagged_rows": dict(Counter(sorted(kinds)).most_common()),
        "concepts": {
            name: {"name": label and label.names.get(lang), "umls": label and label.umls, "rows": concepts[name]}
            for name in dict.fromkeys([*labels, *concepts])
            for label in [labels.get(name)]
        },
        "characters_a_row": {"median": round(median(lengths)), "longest": max(lengths)},
    }


def tags(settings: Settings) -> dict[str, Any]:
    return {
        "pretty_name": "Translated medical questions and answers",
        "language": [settings.to, "en"],
        "license": "other",
        "task_categories": ["text-generation", "text-classification", "translation"],
        "tags": ["medical", "machine-translated"],
    }


def card_text(settings: Settings, metadata: Mapping[str, Any]) -> str:
    figures = metadata["composition"]
    return render(
        Path(__file__).with_name("card.md.jinja"),
        metadata,
        settings=settings,
        model=plain(settings.model or ""),
        origin=plain(metadata["inputs"][0]["name"]),
        part_rows=[
            (name, n["rows"], f"{n['raw_machine_output'] / n['rows']:.0%}", n["sampled"], n["concepts_confirmed"])
            for name, n in figures["parts"].items()
        ],
        concept_rows=[
            (plain(key), plain(label["name"] or ""), label["umls"] or "", label["rows"])
            for key, label in figures["concepts"].items()
        ],
        yields=yield_table(metadata["ledger"], _STEPS),
    )
