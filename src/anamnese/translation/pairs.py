"""A question and its answer, through translation and review."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from anamnese.clinical.knowledge import Knowledge
from anamnese.translation.checks.check import check_translation
from anamnese.translation.checks.flags import Flag, blocks, risk

SIDES = ("question", "answer")


@dataclass(frozen=True, slots=True)
class Side:
    source: str
    machine: str = ""
    edited: str | None = None
    flags: tuple[Flag, ...] = ()

    @property
    def text(self) -> str:
        return self.machine if self.edited is None else self.edited

    def checked(self, lang: str, knowledge: Knowledge) -> "Side":
        return replace(self, flags=check_translation(self.source, self.text, lang, knowledge))


@dataclass(frozen=True, slots=True)
class Pair:
    id: str
    source: str
    """The name of the file that it was read from."""
    topic: str
    question: Side
    answer: Side
    concepts: tuple[str, ...] = ()
    concepts_confirmed: bool = False
    sampled: bool = False
    split: str | None = None
    """Only where the input fixes it."""

    def sides(self) -> Iterator[tuple[str, Side]]:
        return zip(SIDES, (self.question, self.answer), strict=True)

    def checked(self, lang: str, knowledge: Knowledge) -> "Pair":
        return replace(
            self, question=self.question.checked(lang, knowledge), answer=self.answer.checked(lang, knowledge)
        )

    @property
    def post_edited(self) -> bool:
        return all(side.edited is not None for _, side in self.sides())

    @property
    def withheld(self) -> bool:
        """The word of a person who has read both sides overrules the checks."""
        return not self.post_edited and blocks(self.question.flags + self.answer.flags)

    @property
    def risk(self) -> float:
        return risk(self.question.flags + self.answer.flags)
