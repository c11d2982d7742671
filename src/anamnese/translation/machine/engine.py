"""What the translator asks of an engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from anamnese.translation.machine.glossary import Use


@dataclass(frozen=True)
class Job:
    source: str
    uses: tuple[Use, ...] = ()
    prefix: str = ""
    """The translation must begin with this."""


@dataclass(frozen=True)
class Output:
    candidates: tuple[str, ...] = ()
    """Whole translations, the likeliest first. One that was cut off is never among them."""
    fault: str | None = None
    passing: bool = False
    """The fault was the server's own, and no other way of asking would help."""


class Engine(Protocol):
    follows_prefix: bool
    """It is a sentence-level model, which continues a prefix and takes no instructions."""

    def knows(self, char: str) -> bool: ...

    def translate(self, jobs: Sequence[Job], *, again: bool = False) -> list[Output]:
        """With `again`, by other decoding."""
