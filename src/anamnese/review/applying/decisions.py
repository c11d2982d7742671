"""replay/reviews.json: what reviews came to, with no name, comment or missed identifier in it."""

import json
from pathlib import Path

from pydantic import ValidationError

from anamnese.clinical.facts import Level
from anamnese.corpus.recipe import Frozen
from anamnese.errors import invalid
from anamnese.review.missed import Span

DECISIONS = "replay/reviews.json"


class Patch(Frozen):
    """How to mask one text again, told by offsets alone."""

    length: int
    """Of the text as the build writes it."""
    spans: tuple[Span, ...]


class Decisions(Frozen):
    """By the key of an item as it is once masked; patches by the hash of the masked text."""

    post_edits: dict[str, dict[str, str]] = {}
    labels: dict[str, tuple[str, ...]] = {}
    levels: dict[str, Level] = {}
    ratings: dict[str, dict[str, float]] = {}
    read_for_masking: tuple[str, ...] = ()
    patches: dict[str, tuple[Patch, ...]] = {}
    people: dict[str, int] = {}
    """By task, and in `all`."""


def read_decisions(folder: Path) -> Decisions | None:
    path = folder / DECISIONS
    try:
        return Decisions.model_validate_json(path.read_bytes()) if path.exists() else None
    except ValidationError as error:
        raise invalid(path, error) from None


def write_decisions(folder: Path, decisions: Decisions) -> None:
    (folder / DECISIONS).parent.mkdir(exist_ok=True)
    text = json.dumps(decisions.model_dump(mode="json"), ensure_ascii=False, sort_keys=True, indent=1)
    (folder / DECISIONS).write_bytes(text.encode() + b"\n")
