"""From all the rows of the sources to the mined cases that the corpus keeps, by split."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial

from anamnese.clinical.facts import Level
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.duplicates import Copies
from anamnese.corpus.ledger import Drop, Ledger
from anamnese.corpus.splits import Group, split_groups
from anamnese.runtime.pool import map_in_order
from anamnese.runtime.seeds import random_for
from anamnese.triage.case import Case
from anamnese.triage.mining import mine
from anamnese.triage.separation import Gate
from anamnese.triage.settings import Settings
from anamnese.triage.sources import Source

Cell = tuple[Level, str]
"""A level and a language."""


def mine_sources(
    sources: Iterable[Source],
    knowledge: Knowledge,
    settings: Settings,
    gate: Gate,
    ledger: Ledger,
    workers: int | None,
) -> list[Case]:
    cases = []
    for source in sources:
        account = ledger[source.name]
        work = partial(mine, knowledge, settings, source.name)
        for row_id, outcome in map_in_order(work, source.candidates(), workers):
            account.read += 1
            drop = outcome if isinstance(outcome, Drop) else gate.refuse(outcome)
            if drop:
                account.drop(row_id, drop)
            elif isinstance(outcome, Case):
                cases.append(outcome)
    return cases


def cap_cells(cases: list[Case], quotas: Mapping[Cell, int], settings: Settings, ledger: Ledger) -> list[Case]:
    """Sources take turns within a cell, so that a large one does not crowd out a small one."""
    rank: dict[tuple[Cell, str], int] = defaultdict(int)
    turns = []
    for case in sorted(cases, key=lambda case: random_for(settings.seed, "cap", case.id).random()):
        rank[(case.level, case.lang), case.source] += 1
        turns.append((rank[(case.level, case.lang), case.source], case))
    room = {cell: int(quota * settings.mined_share) for cell, quota in quotas.items()}
    kept = []
    for _, case in sorted(turns, key=lambda turn: turn[0]):
        if room[case.level, case.lang]:
            room[case.level, case.lang] -= 1
            ledger[case.source].delivered += 1
            kept.append(case)
        else:
            ledger[case.source].drop(case.id, Drop("cap", f"the cell {case.level}, {case.lang} is full"))
    return kept


def split_mined(cases: list[Case], seed: int) -> list[tuple[str, Case]]:
    """Exams reuse a case with other figures or an added paragraph. Such versions stay in one split."""
    versions = Copies()
    family: dict[str, list[Case]] = {}
    for case in cases:
        related = {id(family[key]): family[key] for key in versions.copied_by(case.description)}
        members = [member for members in related.values() for member in members] + [case]
        family |= dict.fromkeys((member.id for member in members), members)
        versions.add(case.id, case.description)
    groups = {m[0].id: Group((m[0].level, m[0].lang), len(m)) for m in family.values()}
    splits = split_groups(groups, seed)
    return [(splits[family[case.id][0].id], case) for case in cases]
