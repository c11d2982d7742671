"""The corpus that `rebuild` starts from."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from anamnese.corpus.recipe import RECIPE, Frozen, Recipe
from anamnese.corpus.replay import Replies, read_replies
from anamnese.runtime.llm import Server

Settings = TypeVar("Settings", bound=Frozen)


@dataclass(frozen=True)
class Original:
    folder: Path
    recipe: Recipe
    places: Sequence[Path]
    """Where the user says that its inputs are."""
    llm: str | None

    def settings(self, kind: type[Settings]) -> Settings:
        return kind.checked(self.folder / RECIPE, self.recipe.settings)

    def files(self, role: str) -> list[Path]:
        return [entry.locate(self.places) for entry in self.recipe.inputs if entry.role == role]

    def replies(self, model: str | None, context_tokens: int = Server.context_tokens) -> Replies | None:
        if model is None:
            return None
        server = Server(self.llm, model, context_tokens=context_tokens) if self.llm else None
        return Replies(model, server, read_replies(self.folder))
