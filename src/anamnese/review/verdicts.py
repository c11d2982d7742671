"""What several reviewers' answers to one item come to."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from anamnese.review.answers import CRITERIA
from anamnese.review.items import Item
from anamnese.review.store import Review

_CHOICE = {"label": "concepts", "triage": "level"}
_WIDE_GAP = 2


def verdict(item: Item, reviews: Sequence[Review], adjudicator: str | None) -> Any:
    """The level or the labels that the adjudicator gave, or else more than half of the reviewers; or None."""
    votes = {review.reviewer: json.dumps(review.latest[_CHOICE[item.task]]) for review in reviews}
    if adjudicator in votes:
        return json.loads(votes[adjudicator])
    choice, count = Counter(votes.values()).most_common(1)[0]
    return json.loads(choice) if count > len(votes) / 2 else None


def last_word(reviews: Sequence[Review], side: str, adjudicator: str | None) -> str | None:
    """The adjudicator's post-edit of one side, or else the latest."""
    given = [review for review in reviews if side in review.latest]
    chosen = max(given, key=lambda review: (review.reviewer == adjudicator, review.number), default=None)
    return chosen.latest[side] if chosen else None


def differences(item: Item, reviews: Sequence[Review]) -> dict[str, dict[str, Any]]:
    """For each thing on which reviewers disagree, what each said. Ratings disagree from two points apart."""
    fields = CRITERIA if item.task == "rate" else [_CHOICE[item.task]] if item.task in _CHOICE else []
    said = {field: {r.reviewer: r.latest[field] for r in reviews if field in r.latest} for field in fields}

    def differ(values: list[Any]) -> bool:
        return max(values) - min(values) >= _WIDE_GAP if item.task == "rate" else any(v != values[0] for v in values)

    return {field: given for field, given in said.items() if given and differ(list(given.values()))}
