"""Hand out items to the reviewers at the page, and take their answers."""

import threading
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from anamnese.errors import InputError
from anamnese.review.answers import checked_answer
from anamnese.review.doubts import doubts_about
from anamnese.review.items import TASKS, Item
from anamnese.review.page.views import revealed, view
from anamnese.review.queues import Assignment, queue
from anamnese.review.shelf import Shelf
from anamnese.review.store import Store
from anamnese.review.verdicts import differences

RISK, DISPUTED = "risk", "disputed"
_SECONDS_A_LEASE = 30 * 60


@dataclass
class _Lane:
    """One reviewer's way through one queue. It is kept up to date, since counting anew is slow on a large corpus."""

    share: dict[str, Item]
    waiting: dict[str, Item]
    done: set[str] = field(default_factory=set)
    seen: Counter[Store] = field(default_factory=Counter)
    """How many of each store's answers it has taken in."""


class Desk:
    def __init__(self, shelf: Shelf, assignment: Assignment, tasks: Iterable[str]) -> None:
        self._shelf, self._assignment, self._lock = shelf, assignment, threading.Lock()
        queues: dict[str, list[Item]] = {}
        for task in (task for task in TASKS if task in tasks):
            queues[task] = queue(shelf.items(task), "sample")
            if task == "post-edit":
                queues[RISK] = queue(shelf.items(task), "risk")
        self._queues = {name: items for name, items in queues.items() if items}
        if not self._queues:
            raise InputError("There is nothing to review for this task in these corpora.")
        self._lanes: dict[tuple[str, str], _Lane] = {}
        self._leases: dict[str, tuple[str, float]] = {}
        self._skipped: dict[str, set[str]] = {}

    def overview(self, reviewer: str) -> list[dict[str, Any]]:
        with self._lock:
            lines = [self._progress(name, reviewer) for name in (*self._queues, DISPUTED)]
            return [line for line in lines if line["total"]]

    def next(self, name: str, reviewer: str, skip: str | None) -> dict[str, Any]:
        """What was skipped comes back once all else is done."""
        with self._lock:
            skipped = self._skipped.setdefault(reviewer, set())
            skipped.update(filter(None, [skip]))
            item = self._first_open(name, reviewer, skipped)
            if item is None and skipped:
                skipped.clear()
                item = self._first_open(name, reviewer, skipped)
            self._leases = {key: lease for key, lease in self._leases.items() if lease[0] != reviewer}
            if item:
                self._leases[item.key] = reviewer, time.monotonic() + _SECONDS_A_LEASE
            return {"item": item and self._view(item, reviewer), "progress": self._progress(name, reviewer)}

    def again(self, key: str, reviewer: str) -> dict[str, Any]:
        with self._lock:
            return self._view(self._item(key), reviewer)

    def save(self, key: str, reviewer: str, given: object) -> dict[str, Any]:
        item = self._item(key)
        self._assignment.share_of(reviewer, [])
        answer = checked_answer(item, given, self._shelf.labels(item))
        with self._lock:
            self._shelf.store_of(item).save(reviewer, [(key, answer)])
        return {"ours": revealed(item), "doubts": doubts_about(item, answer, self._shelf.knowledge)}

    def _item(self, key: str) -> Item:
        if item := self._shelf.item(key):
            return item
        raise InputError("This item is not in the corpora being served. Reload the page.")

    def _view(self, item: Item, reviewer: str) -> dict[str, Any]:
        own = self._shelf.store_of(item).reviews().get(item.key, {}).get(reviewer)
        return view(item, self._shelf) | {"answer": own and own.latest, "ours": own and revealed(item)}

    def _lane(self, name: str, reviewer: str) -> _Lane:
        if name == DISPUTED or (lane := self._lanes.get((name, reviewer))) is None:
            share = {item.key: item for item in self._share(name, reviewer)}
            self._lanes[name, reviewer] = lane = _Lane(share, dict(share))
        for store in dict.fromkeys(self._shelf.stores):
            reviews = store.reviews()
            for key in lane.share.keys() & store.answered[lane.seen[store] :]:
                if reviewer in reviews[key]:
                    lane.done.add(key)
                if key in lane.done or not self._is_for_all(name, lane.share[key]):
                    lane.waiting.pop(key, None)
            lane.seen[store] = len(store.answered)
        return lane

    def _share(self, name: str, reviewer: str) -> list[Item]:
        if name in self._queues:
            return self._assignment.share_of(reviewer, self._queues[name])
        if name != DISPUTED:
            raise InputError("No such queue. Reload the page.")
        served = {items[0].task for items in self._queues.values()} - {"rate"}
        several = ((self._shelf.item(key), of) for key, of in self._shelf.reviews().items() if len(of) > 1)
        return [item for item, of in several if item and item.task in served and differences(item, [*of.values()])]

    def _is_for_all(self, name: str, item: Item) -> bool:
        return name == DISPUTED or bool(self._assignment.reviewers) or self._assignment.is_shared(item)

    def _first_open(self, name: str, reviewer: str, skipped: set[str]) -> Item | None:
        now = time.monotonic()
        for key, item in self._lane(name, reviewer).waiting.items():
            holder, until = self._leases.get(key, (reviewer, 0))
            if key not in skipped and (holder == reviewer or until < now or self._is_for_all(name, item)):
                return item
        return None

    def _progress(self, name: str, reviewer: str) -> dict[str, Any]:
        """An item that a colleague took is no longer part of the total."""
        lane = self._lane(name, reviewer)
        return {"queue": name, "done": len(lane.done), "total": len(lane.done) + len(lane.waiting)}
