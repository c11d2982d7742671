"""Phrases that agree with the patient: `{il|elle}`, `<j'ai|il a>`, `[droit|gauche]` and `$slots`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import Annotated

from pydantic import AfterValidator, Field

_SEX = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
_SIDE = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")
_SPEAKER = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_SLOT = re.compile(r"\$([a-z_][a-z0-9_]*)")
_LEFT_OVER = re.compile(r"[{}\[\]|]|\$(?![a-z])")


@dataclass(frozen=True, slots=True)
class Agreement:
    female: bool = False
    left: bool = False
    third_person: bool = True


_ANY_AGREEMENT = Agreement()


def agree(phrase: str, agreement: Agreement) -> str:
    if "|" not in phrase:
        return phrase
    phrase = _SEX.sub(itemgetter(1 + agreement.female), phrase)
    phrase = _SIDE.sub(itemgetter(1 + agreement.left), phrase)
    return _SPEAKER.sub(itemgetter(1 + agreement.third_person), phrase)


def fill(phrase: str, slots: Mapping[str, object]) -> str:
    return _SLOT.sub(lambda slot: str(slots[slot[1]]), phrase) if "$" in phrase else phrase


@cache
def slots_in(phrase: str) -> frozenset[str]:
    return frozenset(_SLOT.findall(phrase))


def capitalise(text: str) -> str:
    """Start a sentence, and leave "pH" or "mmHg" as they are."""
    if text.startswith("ij"):
        return "IJ" + text[2:]
    return text if text[1:2].isupper() and text[0].isalpha() else text[:1].upper() + text[1:]


def enumerate_with(conjunction: str, items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def _well_formed(phrase: str) -> str:
    if _LEFT_OVER.search(agree(phrase, _ANY_AGREEMENT)):
        raise ValueError(f"unbalanced {{m|f}}, <self|other>, [right|left] or stray $ in {phrase!r}")
    return phrase


Phrase = Annotated[str, Field(min_length=1), AfterValidator(_well_formed)]
Phrases = Annotated[tuple[Phrase, ...], Field(min_length=1)]
