"""What a baseline learns from and is scored on, whatever it was read from."""

from dataclasses import dataclass, field
from pathlib import Path

from anamnese.corpus.duplicates import words_of
from anamnese.corpus.tables.table import format_of
from anamnese.errors import InputError

SPLITS = ("train", "validation", "test")


@dataclass(frozen=True, slots=True)
class Example:
    id: str
    text: str
    """The question, or whatever is labelled."""
    answer: str = ""
    labels: frozenset[str] = frozenset()
    topic: str | None = None
    confirmed: bool = True
    """False when the labels are our own suggestions."""
    post_edited: bool | None = None
    """None when the input does not say."""


@dataclass(frozen=True)
class Splits:
    path: Path
    train: list[Example]
    validation: list[Example]
    test: list[Example]
    columns: dict[str, str] = field(default_factory=dict)
    """The column that was read for each role."""
    empty_rows: int = 0
    """Left out, for want of a text or an answer."""

    def by_name(self) -> dict[str, list[Example]]:
        return dict(zip(SPLITS, (self.train, self.validation, self.test), strict=True))

    def scored(self) -> tuple[str, list[Example]]:
        """The test split; in a corpus too small to have one, the validation split."""
        if not self.test and not self.validation:
            raise InputError(
                f"{self.path} has no test or validation row to score. "
                "Add a test table, or build the corpus from more sessions."
            )
        return ("test", self.test) if self.test else ("validation", self.validation)

    def copied_in_training(self) -> int:
        """The scored texts that training holds word for word."""
        seen = {words_of(example.text) for example in self.train}
        return sum(words_of(example.text) in seen for example in self.scored()[1])


def require_writable(output: Path, data: Path) -> None:
    format_of(output)
    if output.resolve().is_relative_to(data.resolve()):
        raise InputError(f"{output} is inside {data}, which is only read. Choose another file for --output.")
