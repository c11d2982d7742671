"""The language-neutral concepts that findings refer to."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, RootModel, model_validator

from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.errors import InputError


class Concept(Entry):
    role: Literal["vital", "urgent", "neutral", "request", "background"]
    means: str
    umls: Annotated[str, Field(pattern=r"^C\d{7}$")] | None = None
    is_a: str | None = None
    recalled: bool = False
    qualifies: bool = False


class Concepts(RootModel[dict[str, Concept]]):
    @model_validator(mode="after")
    def _parents_exist(self) -> Self:
        for name, concept in self.root.items():
            if concept.is_a and concept.is_a not in self.root:
                raise ValueError(f"{name}: is_a names the unknown concept {concept.is_a!r}")
        return self

    def __getitem__(self, name: str) -> Concept:
        return self.root[name]

    def with_broader(self, name: str) -> list[str]:
        """A concept and those that it implies, narrowest first."""
        chain = [name]
        while (parent := self.root[chain[-1]].is_a) and parent not in chain:
            chain.append(parent)
        return chain

    def require(self, names: Iterable[str], where: object) -> None:
        for name in names:
            if name not in self.root:
                raise InputError(f"{where}: unknown concept {name!r}. Add it to concepts.yaml.")


@cache
def load_concepts(knowledge: Knowledge) -> Concepts:
    return knowledge.load("concepts.yaml", Concepts)
