"""Decide, before any text is written, which presentation each generated row gets."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import cycle, islice

from anamnese.cases.catalogue import Catalogue
from anamnese.clinical.facts import Level
from anamnese.corpus.splits import TEST, TRAIN, VALIDATION, Group, split_groups
from anamnese.runtime.seeds import random_for
from anamnese.triage.case import Case
from anamnese.triage.selection import Cell
from anamnese.triage.separation import lessons_of
from anamnese.triage.settings import Settings

# The shares of the splits, as turns. Each split comes early, so that a tiny corpus has all three.
_TURNS = (TRAIN, VALIDATION, TEST, *[TRAIN] * 7)


@dataclass(frozen=True, slots=True)
class Slot:
    """A row to generate. Later presentations stand in when the first cannot give a new text."""

    id: str
    lang: str
    split: str
    presentations: tuple[str, ...]


def cell_quotas(settings: Settings) -> dict[Cell, int]:
    """Equal cells. The remainder is dealt diagonally, which keeps levels and languages within one row."""
    levels, languages = list(Level), settings.languages
    quotas = Counter[Cell]()
    each, remainder = divmod(settings.size, len(levels) * len(languages))
    shift = 1 if len(languages) % len(levels) == 0 else 0
    for index in range(len(levels) * len(languages)):
        lang = languages[(index + shift * (index // len(levels))) % len(languages)]
        quotas[levels[index % len(levels)], lang] += each + (index < remainder)
    return dict(quotas)


def plan_vignettes(catalogue: Catalogue, quotas: Mapping[Cell, int], mined: Iterable[Case], seed: int) -> list[Slot]:
    groups = {
        key: Group(presentation.level, teaches=lessons_of(catalogue, key))
        for key, presentation in catalogue.presentations.items()
    }
    split_of = split_groups(groups, seed)
    shuffled = sorted(groups, key=lambda key: random_for(seed, "order", key).random())
    left = Counter(quotas)
    left.subtract((case.level, case.lang) for case in mined)
    slots: list[Slot] = []
    taught: set[str] = set()
    for level in Level:
        by_split: dict[str, list[str]] = {split: [] for split in _TURNS}
        for key in shuffled:
            if groups[key].stratum is level:
                by_split[split_of[key]].append(key)
        rows = [(n, lang) for (cell_level, lang), count in left.items() if cell_level is level for n in range(count)]
        turns = [split if by_split[split] else TRAIN for split in islice(cycle(_TURNS), len(rows))]
        by_split[TRAIN] = _teachers_first(by_split[TRAIN], groups, taught, turns.count(TRAIN))
        # A language at a time within a split, so that each presentation comes round in every language.
        seats = sorted(zip(turns, (lang for _, lang in sorted(rows)), strict=True))
        taken = Counter[str]()
        for split, lang in seats:
            keys = by_split[split]
            in_turn = tuple(keys[(taken[split] + step) % len(keys)] for step in range(min(len(keys), 8)))
            slots.append(Slot(f"catalogue-{len(slots) + 1}", lang, split, in_turn))
            taken[split] += 1
    return slots


def _teachers_first(keys: list[str], groups: Mapping[str, Group], taught: set[str], rows: int) -> list[str]:
    """A corpus too small for every presentation still covers as many complaints and red flags as it can."""
    ordered, remaining = [], list(keys)
    while remaining:
        best = max(remaining, key=lambda key: len(groups[key].teaches - taught))
        remaining.remove(best)
        ordered.append(best)
        if len(ordered) <= rows:
            taught |= groups[best].teaches
    return ordered
