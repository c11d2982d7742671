"""From all the rows of the sources to the mined cases that the corpus keeps, by split."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from heapq import heappop, heappush

from anamnese.clinical.facts import Level
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.duplicates import Copies
from anamnese.corpus.ledger import Account, Drop, Ledger
from anamnese.corpus.splits import Group, split_groups
from anamnese.runtime.pool import Workers
from anamnese.runtime.seeds import random_for
from anamnese.runtime.shards import map_resuming
from anamnese.triage.case import Case
from anamnese.triage.mining import mine
from anamnese.triage.separation import Gate
from anamnese.triage.settings import Settings
from anamnese.triage.sources import Source

_PLENTY = 5000

Cell = tuple[Level, str]
"""A level and a language."""


def mine_sources(
    sources: Iterable[Source],
    knowledge: Knowledge,
    settings: Settings,
    gate: Gate,
    ledger: Ledger,
    workers: Workers,
    job: str,
) -> list[Case]:
    cases = []
    for source in sources:
        account, work = ledger[source.name], partial(mine, knowledge, settings, source.name)
        outcomes = map_resuming(work, source.candidates(), workers, job, source.count)
        for case in _at_most(max(settings.size, _PLENTY), outcomes, account, settings.seed):
            if drop := gate.refuse(case):
                account.drop(case.id, drop)
            else:
                cases.append(case)
    return cases


def _at_most(most: int, outcomes: Iterable[tuple[str, Case | Drop]], account: Account, seed: int) -> list[Case]:
    """The cases in their order. Of a warehouse, only those of each cell that `cap_cells` would look at first."""
    kept: dict[Cell, list[tuple[float, int, Case]]] = defaultdict(list)
    for row_id, outcome in outcomes:
        account.read += 1
        if isinstance(outcome, Drop):
            account.drop(row_id, outcome)
            continue
        heappush(cell := kept[outcome.level, outcome.lang], (-_turn(outcome, seed), account.read, outcome))
        if len(cell) > most:
            account.drop(heappop(cell)[2].id, _full(outcome))
    return [case for _, _, case in sorted((entry for cell in kept.values() for entry in cell), key=lambda e: e[1])]


def _turn(case: Case, seed: int) -> float:
    return random_for(seed, "cap", case.id).random()


def _full(case: Case) -> Drop:
    return Drop("cap", f"the cell {case.level}, {case.lang} is full")


def cap_cells(cases: list[Case], quotas: Mapping[Cell, int], settings: Settings, ledger: Ledger) -> list[Case]:
    """Sources take turns within a cell, so that a large one does not crowd out a small one."""
    rank: dict[tuple[Cell, str], int] = defaultdict(int)
    turns = []
    for case in sorted(cases, key=lambda case: _turn(case, settings.seed)):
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
            ledger[case.source].drop(case.id, _full(case))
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
