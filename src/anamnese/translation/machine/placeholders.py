"""Keep from a model what it must not change, and put it back."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

PLACEHOLDER = re.compile(r"#[A-Za-z][A-Za-z_]{0,30}\d{0,6}#")
VERBATIM = re.compile(
    rf"(?<!\S)\S{{200,}}|{PLACEHOLDER.pattern}|</?[a-z_]{{1,20}}>|(?:https?://|www\.)[^\s#]*[^\s#.,;:!?)]"
    r"|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+|(?<!\w)\w{60,}"
)
"""Placeholders, tags, addresses, and runs too long to be words."""
_WORD = re.compile(r"[^\W\d_]")
_UNIT = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+(?:/[^\W\d_]+)?|\S")


@dataclass(frozen=True)
class Shielded:
    text: str
    hidden: dict[str, str]
    """What each marker in the text stands for."""

    def restored(self, output: str) -> str | None:
        """None unless each marker came through once, and no placeholder was lost or made up."""
        if sorted(PLACEHOLDER.findall(output)) != sorted(PLACEHOLDER.findall(self.text)):
            return None
        if not self.hidden:
            return output
        markers = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(self.hidden)})(?!\d)", re.I)
        if sorted(marker.upper() for marker in markers.findall(output)) != sorted(self.hidden):
            return None
        return markers.sub(lambda marker: self.hidden[marker[0].upper()], output)


def blanked(text: str) -> str:
    """The same length, with nothing to find inside what is verbatim."""
    return VERBATIM.sub(lambda match: "X" * len(match[0]), text)


def has_words(text: str) -> bool:
    return bool(_WORD.search(VERBATIM.sub("", text)))


def shielded(text: str, spans: list[tuple[int, int]]) -> Shielded:
    """Markers such as X1, which models copy as they would a name."""
    markers = (f"X{number}" for number in count(1) if f"X{number}" not in text.upper())
    hidden, parts, position = {}, [], 0
    for start, end in spans:
        marker = next(markers)
        hidden[marker] = text[start:end]
        parts += [
            text[position:start],
            " " * text[start - 1 : start].isalnum(),
            marker,
            " " * text[end : end + 1].isalnum(),
        ]
        position = end
    return Shielded("".join(parts) + text[position:], hidden)


def fragile_spans(
    text: str, knows: Callable[[str], bool], also: re.Pattern[str] | None = None
) -> list[tuple[int, int]]:
    """What is verbatim, or has a character that the model lacks. Neighbours become one span."""
    spans = [match.span() for pattern in (VERBATIM, also) if pattern for match in pattern.finditer(text)]
    if unknown := {char for char in set(text) if not char.isspace() and not knows(char)}:
        units = list(_UNIT.finditer(text))
        for index, unit in enumerate(units):
            if not unknown.isdisjoint(unit[0]):
                # A sign or a unit stays with its number: "≥ 38", "50 µg".
                near = [
                    other for other in units[max(0, index - 1) : index + 2] if other is unit or other[0][0].isdigit()
                ]
                spans.append((near[0].start(), near[-1].end()))
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and not text[merged[-1][1] : start].strip():
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
