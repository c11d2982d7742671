"""The bundled evaluation cases, which were written without sight of the catalogue."""

from collections.abc import Iterable
from typing import Literal

from anamnese.clinical.facts import Level
from anamnese.clinical.knowledge import Entry, Knowledge


class EvaluationCase(Entry):
    id: str
    lang: str = ""
    level: Level
    case_type: Literal["typical", "falsely_reassuring", "falsely_alarming", "negated_sign", "vitals_against_story"]
    description: str
    clinical_note: str


class _EvaluationFile(Entry):
    cases: tuple[EvaluationCase, ...]


def load_evaluation_set(knowledge: Knowledge, languages: Iterable[str]) -> list[EvaluationCase]:
    return [
        case.model_copy(update={"lang": lang})
        for lang in languages
        for case in knowledge.load(f"{lang}/evaluation.yaml", _EvaluationFile).cases
    ]
