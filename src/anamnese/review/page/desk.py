"""Hand out items to the reviewers at the page, and take their answers."""

import threading
import time
from collections.abc import Iterable
from typing import Any

from anamnese.errors import InputError
from anamnese.review.answers import checked_answer
from anamnese.review.items import TASKS, Item
from anamnese.review.page.views import revealed, view
from anamnese.review.queues import Assignment, queue
from anamnese.review.shelf import Shelf
from anamnese.review.verdicts import differences

RISK, DISPUTED = "risk", "disputed"
_SECONDS_A_LEASE = 30 * 60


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
        self._shares: dict[tuple[str, str], dict[str, Item]] = {}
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
        return {"ours": revealed(item)}

    def _item(self, key: str) -> Item:
        if item := self._shelf.item(key):
            return item
        raise InputError("This item is not in the corpora being served. Reload the page.")

    def _view(self, item: Item, reviewer: str) -> dict[str, Any]:
        own = self._shelf.reviews().get(item.key, {}).get(reviewer)
        return view(item, self._shelf) | {"answer": own and own.latest, "ours": own and revealed(item)}

    def _share(self, name: str, reviewer: str) -> dict[str, Item]:
        if name == DISPUTED:
            served = {items[0].task for items in self._queues.values()}
            several = ((self._shelf.item(key), of) for key, of in self._shelf.reviews().items() if len(of) > 1)
            disputed = (
                item for item, of in several if item and item.task in served and differences(item, [*of.values()])
            )
            return {item.key: item for item in disputed if item.task != "rate"}
        if name not in self._queues:
            raise InputError("No such queue. Reload the page.")
        owner = reviewer if self._assignment.reviewers else ""
        if (name, owner) not in self._shares:
            self._shares[name, owner] = {
                item.key: item for item in self._assignment.share_of(owner, self._queues[name])
            }
        return self._shares[name, owner]

    def _is_for_all(self, name: str, item: Item) -> bool:
        return name == DISPUTED or bool(self._assignment.reviewers) or self._assignment.is_shared(item)

    def _first_open(self, name: str, reviewer: str, skipped: set[str]) -> Item | None:
        reviews, now = self._shelf.reviews(), time.monotonic()
        for key, item in self._share(name, reviewer).items():
            if key in skipped or reviewer in reviews.get(key, ()):
                continue
            holder, until = self._leases.get(key, (reviewer, 0))
            if self._is_for_all(name, item) or (key not in reviews and (holder == reviewer or until < now)):
                return item
        return None

    def _progress(self, name: str, reviewer: str) -> dict[str, Any]:
        """An item that a colleague took is no longer part of the total."""
        share, done, taken = self._share(name, reviewer), 0, 0
        for key, reviews in self._shelf.reviews().items():
            if key in share:
                done += reviewer in reviews
                taken += reviewer not in reviews and not self._is_for_all(name, share[key])
        return {"queue": name, "done": done, "total": len(share) - taken}
