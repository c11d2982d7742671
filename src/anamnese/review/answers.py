"""What a reviewer may answer to each task."""

import unicodedata
from collections.abc import Collection
from typing import Annotated, Any

from pydantic import AfterValidator, Field, ValidationError

from anamnese.clinical.facts import Level
from anamnese.corpus.recipe import Frozen
from anamnese.errors import InputError
from anamnese.review.items import Item, Task
from anamnese.review.missed import find_missed

COMMENT = "comment"
CRITERIA = ("coherence", "consistency", "fluency", "relevance", "clinical_use")
_LONGEST_NAME = 60

Answer = dict[str, Any]


class BadAnswer(InputError):
    def __init__(self, field: str, why: str) -> None:
        super().__init__(f"{field}: {why}")
        self.field, self.why = field, why


def _tidy(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.strip().splitlines())


_Text = Annotated[str, Field(max_length=60_000), AfterValidator(_tidy), Field(min_length=1)]
_Score = Annotated[int, Field(ge=1, le=5, strict=True)]


class _Commented(Frozen):
    comment: _Text | None = None


class _PostEdit(_Commented):
    """A side that is None was not reviewed."""

    question: _Text | None = None
    answer: _Text | None = None


class _Labels(_Commented):
    concepts: Annotated[list[str], AfterValidator(lambda concepts: sorted(set(concepts)))]


class _Rating(_Commented):
    coherence: _Score | None = None
    consistency: _Score | None = None
    fluency: _Score | None = None
    relevance: _Score | None = None
    clinical_use: _Score | None = None


class _Level(_Commented):
    level: Level


class _Missed(_Commented):
    missed: Annotated[list[Annotated[str, Field(min_length=2, max_length=300)]], Field(max_length=200)]


_MODELS: dict[Task, type[_Commented]] = {
    "post-edit": _PostEdit,
    "label": _Labels,
    "rate": _Rating,
    "triage": _Level,
    "deid": _Missed,
}


def checked_answer(item: Item, given: object, labels: Collection[str]) -> Answer:
    try:
        answer = _MODELS[item.task].model_validate(given).model_dump(mode="json", exclude_none=True)
    except ValidationError as error:
        fault = error.errors()[0]
        field = str(fault["loc"][0]) if fault["loc"] else "answer"
        raise BadAnswer(field, "give a whole number from 1 to 5" if field in CRITERIA else fault["msg"]) from None
    if not answer:
        raise BadAnswer("answer", "it is empty")
    if unknown := [name for name in answer.get("concepts", ()) if name not in (*labels, *item.content["concepts"])]:
        raise BadAnswer("concepts", f"{unknown[0][:40]!r} is not a label of this topic")
    for number, value in enumerate(answer.get("missed", ()), 1):
        if not any(find_missed(text, [value]) for text in item.content["texts"]):
            raise BadAnswer("missed", f"value {number} is not in the text, as whole words")
    return answer


def checked_name(name: str) -> str:
    """ "Ann", "ann" and " Ann " are one reviewer."""
    name = " ".join(unicodedata.normalize("NFC", name).split()).casefold()
    if not name or len(name) > _LONGEST_NAME or not name.isprintable():
        raise InputError(f"A reviewer's name has 1 to {_LONGEST_NAME} printable characters.")
    return name
