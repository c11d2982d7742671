"""Keep evaluation cases, protected texts and duplicates out of the corpus, and check that it held."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from anamnese.cases.catalogue import Catalogue
from anamnese.corpus.duplicates import Copies, Duplicates
from anamnese.corpus.ledger import Drop
from anamnese.corpus.splits import TRAIN
from anamnese.corpus.tables.reading import read_document, read_table
from anamnese.errors import InputError, WorkError
from anamnese.triage.case import Case
from anamnese.triage.evaluation_set import EvaluationCase

_TEXT_COLUMNS = (
    "description",
    "text",
    "clinical_case",
    "case",
    "vignette",
    "question",
    "prompt",
    "texte",
    "tekst",
)


@dataclass(frozen=True)
class Gate:
    protected: Copies
    seen: Duplicates = field(default_factory=Duplicates)

    def refuse(self, case: Case) -> Drop | None:
        if copied := self.protected.copied_by(case.description):
            return Drop("protected", f"copies {copied[0]}")
        if repeated := self.seen.admit(case.id, case.description, case.level):
            return Drop("duplicate", "{} duplicate of {}".format(*repeated))
        return None


def protect(evaluation: Iterable[EvaluationCase], files: Iterable[Path], encoding: str) -> Copies:
    protected = Copies()
    for case in evaluation:
        protected.add(f"evaluation case {case.id}", case.description)
    for path in files:
        texts = [(number, text) for number, text in _texts_of(path, encoding) if text.strip()]
        if not texts:
            raise InputError(f"--protect {path} is empty: it holds no text.")
        for number, text in texts:
            protected.add(f"{path.name}, row {number}", text)
    return protected


def _texts_of(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    """A text a line; or a table's usual text columns, and all of them if it has none of those."""
    if path.suffix.lower() == ".txt":
        yield from enumerate(read_document(path, encoding).splitlines(), 1)
        return
    table = read_table(path, expected=_TEXT_COLUMNS, encoding=encoding)
    columns = [column for name in _TEXT_COLUMNS if (column := table.find(name))] or table.columns
    for number, row in enumerate(table.rows(), 1):
        yield from ((number, text) for text in dict.fromkeys(t for c in columns for t in _strings(row.get(c))))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)
    elif isinstance(value, dict) and value.get("role") != "system":
        yield from _strings([inner for key, inner in value.items() if key != "role"])


def lessons_of(catalogue: Catalogue, presentation_id: str) -> frozenset[str]:
    """A vital presentation whose danger no concept names is a red flag of its own."""
    presentation = catalogue.presentations[presentation_id]
    flags = catalogue.red_flags(presentation_id)
    unnamed = {presentation_id} if presentation.sort <= 2 and not flags else set()
    return frozenset({f"complaint {presentation.complaint}", *(f"red flag {flag}" for flag in flags | unnamed)})


def check_separation(folder: Path, protected: Copies, catalogue: Catalogue) -> dict[str, Any]:
    """Read the files as written, so that the check does not rest on the steps that it checks."""
    splits_of: dict[str, set[str]] = defaultdict(set)
    checked: set[str] = set()
    for path in sorted([*folder.glob("sft/*.jsonl"), *folder.glob("dpo/*.jsonl")]):
        for row in read_table(path).rows():
            if row["description"] not in checked and (copied := protected.copied_by(row["description"])):
                raise WorkError(f"Row {row['id']} of {path.parent.name}/{path.name} copies {copied[0]}.")
            checked.add(row["description"])
            if row.get("presentation_id"):
                splits_of[row["presentation_id"]].add(path.stem)
    if spanning := sorted(key for key, splits in splits_of.items() if len(splits) > 1):
        raise WorkError(f"The presentation {spanning[0]} is in more than one split.")

    def lessons(presentation_ids: Iterable[str]) -> set[str]:
        return {lesson for key in presentation_ids for lesson in lessons_of(catalogue, key)}

    wanted = lessons(catalogue.presentations)
    taught = lessons(key for key, splits in splits_of.items() if TRAIN in splits)
    return {
        "descriptions_checked_for_copies": len(checked),
        "presentations": len(splits_of),
        "complaints_and_red_flags": len(wanted),
        "missing_from_training": sorted(wanted - taught),
    }
