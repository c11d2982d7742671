"""Draft the knowledge files in which a presentation is brought into line with its corrected level."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from anamnese.cases.catalogue import load_catalogue
from anamnese.cases.phrasebook import load_phrasebook, worded_languages
from anamnese.clinical.facts import Level
from anamnese.clinical.knowledge import UNFINISHED, Knowledge

_SORT_NEAREST = {Level.VITAL: (2, 2), Level.MODERATE: (4, 3), Level.DEFERRED: (5, 5)}
"""When a level was raised, and when it was lowered."""
_NOTE = (
    f"# Reviewers corrected these levels. Make each entry fit its new level, and delete its `{UNFINISHED}` line.\n"
    "# Then build the corpus again with --knowledge and this folder.\n"
)


def draft_knowledge(folder: Path, levels: Mapping[str, Level], knowledge: Knowledge) -> None:
    """Beside what the user's own knowledge folder holds. Nothing builds from it until every entry is finished."""
    catalogue = load_catalogue(knowledge)
    advice = {lang: load_phrasebook(knowledge, catalogue, lang).advice for lang in worded_languages(knowledge)}
    files: dict[str, dict[str, Any]] = {}
    for name, level in sorted(levels.items()):
        presentation, specialty = catalogue.presentations[name], catalogue.specialty_of[name]
        files.setdefault(f"presentations/{specialty}.yaml", {})[name] = {
            UNFINISHED: f"It was {presentation.level}. Check the sort and the vitals.",
            "level": level.value,
            "sort": _SORT_NEAREST[level][level.urgency < presentation.level.urgency],
            "vitals": presentation.vitals.model_dump(mode="json", exclude_none=True),
        }
        for lang, of in advice.items():
            entry = {UNFINISHED: f"Rewrite the reason and the action for {level}.", **of[name].model_dump()}
            files.setdefault(f"{lang}/phrases/{specialty}.yaml", {})[name] = entry
    if knowledge.overlay:
        shutil.copytree(knowledge.overlay, folder)
    for file, entries in files.items():
        path = folder / file
        path.parent.mkdir(parents=True, exist_ok=True)
        content = (yaml.load(path.read_bytes(), yaml.BaseLoader) if path.exists() else None) or {}
        own = content.setdefault("presentations", {})
        own |= {name: own.get(name, {}) | entry for name, entry in entries.items()}
        path.write_text(_NOTE + yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=200), "utf-8")
