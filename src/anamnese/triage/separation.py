"""Keep evaluation cases, protected texts and duplicates out of the corpus, and check that it held."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from anamnese.cases.catalogue import Catalogue
from anamnese.corpus.duplicates import Copies, Duplicates
from anamnese.corpus.ledger import Drop
from anamnese.corpus.protected import add_protected
from anamnese.corpus.splits import TRAIN
from anamnese.corpus.tables.reading import read_table
from anamnese.errors import WorkError
from anamnese.triage.case import Case
from anamnese.triage.evaluation_set import EvaluationCase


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
    return add_protected(protected, files, encoding)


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
