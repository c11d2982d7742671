"""An item as the page gets it. What would bias a reviewer is never sent."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from anamnese.review.items import Item
from anamnese.review.shelf import Shelf
from anamnese.translation.checks.check import check_translation
from anamnese.translation.checks.flags import Span
from anamnese.translation.pairs import SIDES


def view(item: Item, shelf: Shelf) -> dict[str, Any]:
    shown = {"key": item.key, "task": item.task, "lang": item.row["lang"]}
    if item.task == "post-edit":
        return shown | {"sides": {side: _side(item, side, shelf) for side in SIDES}}
    labels = {name: label.names for name, label in shelf.labels(item).items()}
    return shown | item.content | ({"labels": labels} if labels else {})


def revealed(item: Item) -> dict[str, str] | None:
    """Our level and its reasons, for after the reviewer has picked theirs."""
    if item.task != "triage":
        return None
    return {"level": item.row["level"], "why": item.row["completion"][0]["content"].split("\n")[1]}


def _side(item: Item, side: str, shelf: Shelf) -> dict[str, Any]:
    source, target = item.content[f"{side}_source"], item.content[side]
    flags = check_translation(source, target, item.row["lang"], shelf.knowledge)
    return {
        "source": _runs(source, (flag.source for flag in flags)),
        "target": _runs(target, (flag.target for flag in flags)),
        "flags": [flag.as_row() for flag in flags],
    }


def _runs(text: str, spans: Iterable[Span | None]) -> list[tuple[str, bool]]:
    """Pieces of text, flagged or not: offsets would not do, since JavaScript counts characters otherwise."""
    marked = list(filter(None, spans))
    cuts = sorted({0, len(text), *(offset for span in marked for offset in span)})
    return [(text[start:end], any(a <= start < b for a, b in marked)) for start, end in pairwise(cuts)]
