"""The settings of a translation build, as the recipe stores them."""

from typing import Literal

from pydantic import Field

from anamnese.corpus.recipe import Frozen

BUILDER = "translation"


class Settings(Frozen):
    to: str = "fr"
    model: str | None = None
    """By its Hub name, or the name of its folder. None where the input is translated already."""
    served: bool = False
    """The model was a server's, whose address is never stored."""
    topic: str | None = None
    multi_turn: Literal["first", "drop"] = "first"
    sample: int | None = Field(None, ge=0)
    """The sessions of each topic to post-edit."""
    limit: int | None = Field(None, ge=1)
    seed: int = 0
    meddialog_tree: bool = False
    question_column: str | None = None
    answer_column: str | None = None
    encoding: str = "utf-8"
