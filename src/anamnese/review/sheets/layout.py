"""The columns of each task's sheet: those that show an item, and those that a reviewer fills in."""

from anamnese.review.answers import COMMENT, CRITERIA
from anamnese.review.items import Item, Task
from anamnese.review.wording import Wording
from anamnese.translation.pairs import SIDES

KEY, APPROVED = "item", "approved"

COLUMNS: dict[Task, tuple[str, ...]] = {
    "post-edit": (
        *("id", "flags"),
        *(f"{side}_{version}" for side in SIDES for version in ("source", "machine", "edited")),
        APPROVED,
    ),
    "label": ("id", "question_source", "question", "suggested", "concepts", APPROVED),
    "rate": ("id", "dialogue", *CRITERIA),
    "triage": ("cases", "level"),  # A presentation's id would give its level away.
    "deid": ("id", "text", "missed", APPROVED),
}
TO_FILL = frozenset(
    {*CRITERIA, *(f"{side}_edited" for side in SIDES), "concepts", "level", "missed", APPROVED, COMMENT}
)
TEXTS = frozenset({*(f"{side}_{v}" for side in SIDES for v in ("source", "machine")), "dialogue", "cases", "text"})
"""Long, and what an answer is about."""


def shown(item: Item, wording: Wording) -> dict[str, str]:
    content, cells = item.content, {KEY: item.key, "id": item.id}
    match item.task:
        case "post-edit":
            flags = (f"{wording.words[flag['side']]}: {flag['detail']}" for flag in item.row["flags"])
            # After an earlier post-edit, that is the text to correct or approve.
            current = {f"{side}_machine": content[side] for side in SIDES}
            return cells | content | current | {"flags": "\n".join(flags)}
        case "label":
            return cells | content | {"suggested": "; ".join(content["concepts"]), "concepts": ""}
        case "rate":
            turns = (f"{wording.speakers[turn['speaker']]}: {turn['text']}" for turn in content["turns"])
            return cells | {"dialogue": "\n".join(turns)}
        case "triage":
            return cells | {"cases": "\n\n".join(case["text"] for case in content["cases"])}
        case "deid":
            return cells | {"text": "\n\n".join(content["texts"])}
