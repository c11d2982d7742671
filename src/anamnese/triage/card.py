"""The figures and the text of a triage corpus's card."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from statistics import median
from typing import Any

from anamnese.clinical.facts import Level
from anamnese.corpus.card import plain, render, yield_table
from anamnese.corpus.folder import Config
from anamnese.corpus.recipe import Recipe
from anamnese.triage import mining
from anamnese.triage.preferences import Defect
from anamnese.triage.settings import Settings
from anamnese.triage.sources import KINDS, TABLE, Source

_STEPS = mining.STEPS | {
    "contradiction": "Text contradicts facts",
    "protected": "Copies a protected text",
    "duplicate": "Duplicate",
    "cap": "Over the cap",
}


def composition(sft: Config) -> dict[str, Any]:
    rows = sft.rows
    cells = Counter((row["level"], row["lang"]) for row in rows)
    lengths = sorted(sum(len(m["content"]) for m in row["prompt"] + row["completion"]) for row in rows) or [0]
    return {
        "cells": {level.value: {lang: n for (of, lang), n in sorted(cells.items()) if of == level} for level in Level},
        "distinct_completions": len({row["completion"][0]["content"] for row in rows}),
        "characters_a_row": {"median": round(median(lengths)), "longest": lengths[-1]},
    }


def tags(settings: Settings, mined: bool) -> dict[str, Any]:
    return {
        "pretty_name": "Emergency triage corpus",
        "language": list(settings.languages),
        "license": "other" if mined else "apache-2.0",
        "task_categories": ["text-generation", "text-classification"],
        "tags": ["medical", "triage", "synthetic"],
    }


def card_text(settings: Settings, metadata: Mapping[str, Any]) -> str:
    cells = metadata["composition"]["cells"]
    return render(
        Path(__file__).with_name("card.md.jinja"),
        metadata,
        settings=settings,
        cell_rows=[(level, *(cells[level].get(lang, 0) for lang in settings.languages)) for level in cells],
        source_rows=[list(map(plain, source.values())) for source in metadata["sources"]],
        pair_rows=[
            (name, s["pairs"], f"{s['chosen_longer']:.1%}") for name, s in metadata["checks"]["length_bias"].items()
        ],
        rewording_yields=yield_table(metadata["rewordings"], {}) if settings.model else "",
        model=plain(settings.model or ""),
        yields=yield_table(metadata["ledger"], _STEPS),
    )


def credit(source: Source) -> dict[str, str]:
    kind, entry = KINDS[source.kind], source.input
    origin = entry.name + (f" at {entry.revision}" if entry.revision else "")
    return {
        "name": source.name,
        "origin": origin if source.kind == TABLE else f"{kind.title}, by {kind.credit} ({origin})",
        "licence": source.licences(),
    }


def credits_in(recipe: Recipe) -> list[dict[str, str]]:
    """For a stored corpus whose metadata has no `sources`. A licence that only a table's rows state is not known."""
    return [credit(Source(entry.name, entry, ())) for entry in recipe.inputs if entry.role == "source"]


def chosen_longer_shares(dpo: Config) -> dict[str, dict[str, float]]:
    rows = dpo.rows
    groups = {"all": rows, **{defect.value: [row for row in rows if row["strategy"] == defect] for defect in Defect}}
    longer = {row["id"] for row in rows if len(row["chosen"][0]["content"]) > len(row["rejected"][0]["content"])}
    return {
        name: {"pairs": len(group), "chosen_longer": round(sum(row["id"] in longer for row in group) / len(group), 3)}
        for name, group in groups.items()
        if group
    }
