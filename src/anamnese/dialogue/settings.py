"""The settings of a dialogue build, as the recipe stores them."""

from typing import Literal, Self

from pydantic import Field, model_validator

from anamnese.corpus.recipe import Frozen

BUILDER = "dialogues"
Generator = Literal["phrases", "planned", "study"]


class Settings(Frozen):
    size: int = Field(200, ge=1, le=100_000)
    languages: tuple[str, ...] = Field(("nl",), min_length=1)
    scenarios: tuple[str, ...] = Field(("nephrology",), min_length=1)
    generator: Generator = "phrases"
    seed: int = 0
    model: str | None = None
    """Its server's address is never stored."""
    tries: int = Field(3, ge=1, le=20)
    """How often a model is asked for one stretch."""
    context_tokens: int = 4096
    summary_tokens: int = Field(600, ge=50)
    """What the summaries of the context transcripts may take of a prompt."""
    copied_words: int = Field(8, ge=3)
    """A dialogue that shares a run of this many words with a real transcript is rejected."""
    encoding: str = "utf-8"

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        for option, values in (("--lang", self.languages), ("--scenario", self.scenarios)):
            if len(set(values)) < len(values):
                raise ValueError(f"{option} names one twice")
        if self.generator == "phrases" and self.model:
            raise ValueError("the phrases generator uses no model. Leave out --llm, or choose planned or study")
        if self.generator != "phrases" and not self.model:
            raise ValueError(f"the {self.generator} generator needs --llm URL and --model NAME")
        return self
