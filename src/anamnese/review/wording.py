"""What reviewers read, on the page and in the sheets: `LANG/review.yaml`."""

from functools import cache

from anamnese.clinical.facts import Level
from anamnese.clinical.knowledge import Entry, Knowledge


class Named(Entry):
    name: str
    help: str


class Criterion(Named):
    anchors: tuple[str, str, str, str, str]


class TaskWords(Named):
    sheet: str
    """How to fill in the spreadsheet."""


class Wording(Entry):
    language: str
    words: dict[str, str]
    tasks: dict[str, TaskWords]
    criteria: dict[str, Criterion]
    levels: dict[Level, Named]
    speakers: dict[str, str]
    flags: dict[str, str]
    approvals: tuple[str, ...]
    refusals: tuple[str, ...]
    """What a sheet's `approved` cell may say for yes, and for no."""


@cache
def load_wordings(knowledge: Knowledge) -> dict[str, Wording]:
    files = {lang: f"{lang}/review.yaml" for lang in knowledge.languages}
    return {lang: knowledge.load(file, Wording) for lang, file in files.items() if knowledge.where(file).is_file()}
