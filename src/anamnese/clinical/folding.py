"""Text without case, accents or typographic variants, with the way back to the original offsets."""

import re
import unicodedata
from bisect import bisect_right

_PLAIN = {"’": "'", "‘": "'", "ʼ": "'", "´": "'", "`": "'", "“": '"', "”": '"', "«": '"', "»": '"'}
_PLAIN |= {
    "˚": "°",
    "º": "°",
    "‐": "-",
    "‑": "-",
    "–": "-",
    "−": "-",
    "œ": "oe",
    "Œ": "OE",
    "æ": "ae",
    "Æ": "AE",
    "\r": " ",
    "\t": " ",
}


class _Folds(dict[int, str]):
    def __missing__(self, code: int) -> str:
        parts = _PLAIN.get(chr(code)) or unicodedata.normalize("NFKD", chr(code))
        self[code] = folded = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
        return folded


_FOLDS = _Folds()
_FOLDABLE = re.compile(r"[^\x00-\x08\n\x0e-_a-\x7f]")


def _unaccent(text: str) -> str:
    return _FOLDABLE.sub(lambda char: _FOLDS[ord(char[0])], text)


def fold(text: str) -> str:
    return _unaccent(text).lower()


class Folded:
    def __init__(self, original: str) -> None:
        self.cased = _unaccent(original)
        self.text = self.cased.lower()
        # Where a character folds to none or to several, offsets drift; each entry marks a new drift.
        self._folded_at = [0]
        self._original_at = [0]
        uneven = [char for char in set(_FOLDABLE.findall(original)) if len(_FOLDS[ord(char)]) != 1]
        drift = 0
        for match in re.finditer(f"[{''.join(uneven)}]", original) if uneven else ():
            width = len(_FOLDS[ord(match[0])])
            for inner in range(1, width):
                self._folded_at.append(match.start() + drift + inner)
                self._original_at.append(match.start())
            drift += width - 1
            self._folded_at.append(match.end() + drift)
            self._original_at.append(match.end())

    def offset(self, folded: int) -> int:
        index = bisect_right(self._folded_at, folded) - 1
        return self._original_at[index] + folded - self._folded_at[index]
