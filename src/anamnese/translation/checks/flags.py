"""What a check reports, and how much it matters."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from anamnese.corpus.columns import Kind

FlagKind = Literal[
    "dose",
    "number",
    "unit",
    "frequency",
    "duration",
    "negation",
    "opposite",
    "placeholder",
    "empty",
    "side",
    "drug",
    "omission",
    "addition",
    "repetition",
    "untranslated",
]
Span = tuple[int, int]

FLAGS: Kind = [{"kind": "string", "detail": "string"}]

_WEIGHTS: dict[FlagKind, float] = {
    "empty": 100,
    "dose": 10,
    "unit": 10,
    "frequency": 10,
    "negation": 9,
    "opposite": 9,
    "placeholder": 8,
    "number": 7,
    "duration": 7,
    "drug": 5,
    "side": 5,
    "untranslated": 4,
    "omission": 3,
    "addition": 3,
    "repetition": 2,
}
_BLOCKING = {"empty", "dose", "unit", "frequency", "negation", "opposite", "placeholder", "number", "duration"}


@dataclass(frozen=True, slots=True)
class Flag:
    kind: FlagKind
    detail: str
    source: Span | None = None
    """The characters to highlight in the source; None for what the translation added."""
    target: Span | None = None

    def as_row(self) -> dict[str, str]:
        return {"kind": self.kind, "detail": self.detail}


def blocks(flags: Iterable[Flag]) -> bool:
    """Whether the translation must be post-edited before anything is trained on it."""
    return any(flag.kind in _BLOCKING for flag in flags)


def risk(flags: Iterable[Flag]) -> float:
    """0 when clean. An order, not a probability; one blocking flag outweighs any one that does not block."""
    return float(sum(_WEIGHTS[flag.kind] for flag in flags))
