"""The order in which items are reviewed, and who gets which."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from anamnese.errors import InputError
from anamnese.review.answers import checked_name
from anamnese.review.items import Item, Task
from anamnese.translation.checks.flags import Flag, blocks

Order = Literal["sample", "risk"]

_USUAL_OVERLAP: dict[Task, float] = {"post-edit": 0, "label": 0.2, "rate": 1, "triage": 0.2, "deid": 0}


def queue(items: Sequence[Item], order: Order) -> list[Item]:
    """The order of the keys is random, and mixes corpora. What an applied review has settled is left out."""
    items = sorted(items, key=lambda item: item.key)
    task = items[0].task if items else None
    if task == "post-edit":
        waiting = [item for item in items if not item.row["post_edited"]]
        if order == "risk":
            return sorted((item for item in waiting if item.row["flags"]), key=_danger, reverse=True)
        return [item for item in waiting if item.row["sampled"]]
    if task == "label":
        return [item for item in items if item.row["sampled"] and not item.row["concepts_confirmed"]]
    if task == "deid":
        return sorted(items, key=lambda item: bool(item.row.get("presentation_id")))  # Real text first.
    return items


def _danger(item: Item) -> tuple[bool, float]:
    return blocks(Flag(flag["kind"], flag["detail"]) for flag in item.row["flags"]), item.row["risk"]


@dataclass(frozen=True)
class Assignment:
    reviewers: tuple[str, ...] = ()
    """With none, an item that is not shared goes to whoever asks first."""
    overlap: float | None = None
    """The share of items that everyone gets."""

    @classmethod
    def of(cls, reviewers: Sequence[str], overlap: float | None) -> "Assignment":
        if overlap is not None and not 0 <= overlap <= 1:
            raise InputError("--overlap is a share, from 0 to 1.")
        return cls(tuple(sorted(set(map(checked_name, reviewers)))), overlap)

    def is_shared(self, item: Item) -> bool:
        return item.draw < (_USUAL_OVERLAP[item.task] if self.overlap is None else self.overlap)

    def share_of(self, reviewer: str, items: Sequence[Item]) -> list[Item]:
        """By key alone, so that a sheet and the page agree, today and after a rebuild."""
        if not self.reviewers:
            return list(items)
        if reviewer not in self.reviewers:
            raise InputError(f"{reviewer!r} is not among the reviewers: {', '.join(self.reviewers)}.")
        seat, seats = self.reviewers.index(reviewer), len(self.reviewers)
        return [item for item in items if self.is_shared(item) or int(item.key[-14:-8], 16) % seats == seat]
