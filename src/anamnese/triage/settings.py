"""The settings of a triage build, as the recipe stores them."""

from typing import Literal, Self

from pydantic import Field, model_validator

from anamnese.corpus.recipe import Frozen

BUILDER = "triage"
SMALLEST = 9
"""Three levels in each of three splits."""
LARGEST = 200_000
CONTRACT_LANGUAGE = "fr"


class Settings(Frozen):
    size: int = 10_000
    languages: tuple[str, ...] = ("fr", "en", "nl")
    seed: int = 0
    answer_language: Literal["fr", "patient"] = "fr"
    pairs_per_row: float = Field(0.5, gt=0, le=1)
    """Preference pairs for each training row."""
    mined_share: float = Field(0.35, ge=0, le=0.9)
    """The most of a level-and-language cell that mined cases may fill."""
    shortest_case: int = Field(40, ge=1)
    longest_case: int = Field(1200, ge=1)
    model: str | None = None
    """The model that rewords vignettes. Its server's address is never stored."""
    source_column: str | None = None
    encoding: str = "utf-8"

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if not self.languages or len(set(self.languages)) < len(self.languages):
            raise ValueError("--lang needs each language once, as in fr,en,nl")
        smallest = max(SMALLEST, 3 * len(self.languages))
        if not smallest <= self.size <= LARGEST:
            raise ValueError(
                f"--size {self.size} is impossible. Ask for {smallest} rows at least, so that every level "
                f"is in every split, and for {LARGEST:,} at most"
            )
        return self

    def answers_in(self, lang: str) -> str:
        return lang if self.answer_language == "patient" else CONTRACT_LANGUAGE
