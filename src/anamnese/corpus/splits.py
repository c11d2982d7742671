"""Assign whole groups to splits, in proportion within each stratum."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from anamnese.runtime.seeds import random_for

TRAIN, VALIDATION, TEST = "train", "validation", "test"
SHARES = {TRAIN: 0.8, VALIDATION: 0.1, TEST: 0.1}


@dataclass(frozen=True)
class Group:
    stratum: Hashable
    size: int = 1
    teaches: frozenset[str] = frozenset()
    """What training must keep an example of."""


def split_groups(groups: Mapping[str, Group], seed: int) -> dict[str, str]:
    """Each group goes to the held-out split that is furthest short, unless it is training's last teacher."""
    totals: Counter[Hashable] = Counter()
    for group in groups.values():
        totals[group.stratum] += group.size
    missing = {(stratum, split): share * total for stratum, total in totals.items() for split, share in SHARES.items()}
    teachers = Counter(lesson for group in groups.values() for lesson in group.teaches)
    held_out = [split for split in SHARES if split != TRAIN]
    assigned = {}
    for key in sorted(groups, key=lambda key: random_for(seed, "split", key).random()):
        group = groups[key]
        split = max(held_out, key=lambda split: missing[group.stratum, split])
        if missing[group.stratum, split] >= group.size / 2 and all(teachers[t] > 1 for t in group.teaches):
            missing[group.stratum, split] -= group.size
            teachers.subtract(group.teaches)
            assigned[key] = split
    return {key: assigned.get(key, TRAIN) for key in groups}
