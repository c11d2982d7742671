"""From the input's files to the sessions worth translating, with every other one accounted for."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import tee
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.duplicates import Duplicates
from anamnese.corpus.ledger import Drop, Ledger
from anamnese.deid.detection import UserLists
from anamnese.deid.masking import Masker
from anamnese.deid.spans import Label
from anamnese.errors import InputError
from anamnese.runtime.pool import Workers, map_in_order
from anamnese.translation.pairs import Pair, Side
from anamnese.translation.settings import Settings
from anamnese.translation.sources.cleaning import load_sites, prepare
from anamnese.translation.sources.sessions import Session, files_of, read_sessions


@dataclass(frozen=True)
class Selection:
    pairs: list[Pair]
    handled: Counter[str]
    """How many sessions had a repeated id, and how many of those kept had further exchanges."""


def select(
    path: Path, knowledge: Knowledge, settings: Settings, lists: UserLists, ledger: Ledger, workers: Workers
) -> Selection:
    selection, duplicates = Selection([], Counter(repeated_ids=0, multi_turn=0)), Duplicates()
    sessions, pending = tee(_with_unique_ids(path, Masker(knowledge, lists), settings, selection.handled))
    work = partial(prepare, knowledge=knowledge, settings=settings, lists=lists)
    results = map_in_order(work, (session for _, session in pending), workers)
    for result, (source, raw) in zip(results, sessions, strict=True):
        ledger[source].read += 1
        if isinstance(result, Drop):
            ledger[source].drop(raw.id, result)
            continue
        session, topic = result
        # A second answer to one question could land in another split, and give it away.
        if repeat := duplicates.admit(session.id, session.question):
            ledger[source].drop(raw.id, Drop("duplicate", f"its question repeats {repeat[1]}'s ({repeat[0]})"))
        elif len(selection.pairs) == settings.limit:
            ledger[source].drop(raw.id, Drop("limit", "it is past --limit"))
        else:
            selection.handled["multi_turn"] += session.exchanges > 1
            selection.pairs.append(Pair(session.id, source, topic, Side(session.question), Side(session.answer)))
    if not selection.pairs:
        reasons = Counter(drop.reason for account in ledger.values() for _, drop in account.rejects)
        why = "".join(f"; for {count:,}, {reason}" for reason, count in reasons.most_common(3))
        raise InputError(f"{path}: none of its {reasons.total():,} sessions is left to translate{why}.")
    return selection


def _with_unique_ids(
    path: Path, masker: Masker, settings: Settings, handled: Counter[str]
) -> Iterator[tuple[str, Session]]:
    """An id names the file and the session; its second use gets `-2`."""
    uses: Counter[str] = Counter()
    for file in files_of(path):
        prefix = _prefix(file, masker.knowledge)
        for number, session in enumerate(read_sessions(file, settings), 1):
            key = unique = f"{prefix}_{f'row{number}' if _identifies(session.id, masker) else _slug(session.id)}"
            handled["repeated_ids"] += key in uses
            while unique in uses:
                uses[key] += 1
                unique = f"{key}-{uses[key]}"
            uses[unique] = 1
            yield file.name, replace(session, id=unique)


def _identifies(key: str, masker: Masker) -> bool:
    """Ids are published. A number or a code is what an id should be; a name, a contact or a date is not."""
    spans = () if key.isalnum() else masker.mask([key.replace("_", " ")], "en")[0].spans
    return any(span.label is not Label.ID for span in spans)


def _prefix(file: Path, knowledge: Knowledge) -> str:
    for pattern, prefix in load_sites(knowledge).id_prefixes.items():
        if match := re.fullmatch(pattern, file.stem, re.I):
            return match.expand(prefix)
    return _slug(file.stem.lower())


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text).strip("-")[:60]
