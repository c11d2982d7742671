"""The value of a number as it is written: with separators, as a fraction, or in words past the reader's hundred."""

import re

from anamnese.clinical.folding import fold
from anamnese.clinical.pack import TimeWords, any_of
from anamnese.clinical.periods import Numbers
from anamnese.translation.checks.pack import FigureWords

_GROUPED = (
    r"[1-9]\d{0,2}(?:(?: \d{3}){1,5}(?:[.,]\d+)?|(?:,\d\d){0,3}(?:,\d{3}){1,5}(?:\.\d+)?|(?:\.\d{3}){1,5}(?:,\d+)?)"
)
_FRACTION = r"\d{0,2} ?\d⁄\d|(?<!/)(?:\d )?(?:1/[24]|3/4)(?!/)"
_DECIMAL = r"(?<!\d[.,])\d{1,18}[.,·]\d{1,18}(?![.,]\d)|(?:3[5-9]|4[0-2])°\d|(?<![\w.,)%])\.\d{1,6}"
DIGITS = rf"(?:{_FRACTION}|{_GROUPED}(?![.,]\d)|{_DECIMAL}|\d{{1,18}})(?!\d)"
_PARTS_OF_FRACTION = re.compile(r"(\d*?) ?(\d)[/⁄](\d)")
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_is_grouped = re.compile(_GROUPED).fullmatch


def longest_first(words: dict[str, float]) -> str:
    return any_of(tuple(sorted((re.escape(fold(word)) for word in words), key=len, reverse=True)))


class Numerals:
    def __init__(self, time: TimeWords, words: FigureWords) -> None:
        self._small = Numbers(time)
        self._thousands = words.thousands
        self._scales = {fold(word): value for word, value in words.scales.items()}
        self.scale = longest_first(words.scales)
        self._at_scale = re.compile(f"({self.scale})")
        word, joiner = longest_first(time.numbers), any_of(words.scale_joiners)
        self._joiner = re.compile(f"^{joiner}")
        small = rf"{word}(?:{any_of(time.number_joiners)}{word}){{0,2}}"
        hundreds = rf"{self.scale}(?:{joiner}(?:{small}[ \-]?)?{self.scale}){{0,3}}(?:{joiner}{small})?"
        articles = "".join(f"|{re.escape(article)}" for article in time.articles)
        self.spelt = rf"(?:(?:(?:{small}{articles})[ \-]?)?{hundreds}|{small})"

    def in_digits(self, written: str) -> tuple[float, ...]:
        """The value in this language; for "1,500", then the value that it has in others."""
        if fraction := _PARTS_OF_FRACTION.fullmatch(written):
            return (int(fraction[1] or 0) + int(fraction[2]) / max(int(fraction[3]), 1),)
        if either := _EITHER_WAY.fullmatch(written):
            whole = float(written.replace(either[1], ""))
            return (whole,) if either[1] == self._thousands else (whole / 1000, whole)
        if _is_grouped(written):
            written = written.replace(next(char for char in written if not char.isdigit()), "")
        return (float(written.replace(",", ".").replace("·", ".").replace("°", ".")),)

    def in_words(self, written: str) -> float:
        total = group = 0.0
        for piece in self._at_scale.split(written):
            if (scale := self._scales.get(piece)) is None:
                group += self._small.value(self._joiner.sub("", piece) or "0")
            elif scale < 1000:
                group = (group or 1) * scale
            else:
                total, group = total + (group or 1) * scale, 0
        return total + group

    def size_of(self, scale: str | None) -> float:
        return self._scales[scale] if scale else 1
