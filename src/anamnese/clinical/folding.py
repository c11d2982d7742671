"""Text without case, accents or typographic variants, with the way back to the original offsets."""

import re
import unicodedata
from bisect import bisect_right

_PLAIN = {"’": "'", "‘": "'", "ʼ": "'", "´": "'", "`": "'", "“": '"', "”": '"', "«": '"', "»": '"'}
_PLAIN |= {"˚": "°", "º": "°", "‐": "-", "‑": "-", "–": "-", "−": "-", "œ": "oe", "æ": "ae", "\r": " ", "\t": " "}


class _Folds(dict[int, str]):
    def __missing__(self, code: int) -> str:
        char = chr(code).lower()
        parts = _PLAIN.get(char) or unicodedata.normalize("NFKD", char)
        self[code] = folded = "".join(p for p in parts if unicodedata.category(p) not in ("Mn", "Cf")).lower()
        return folded


_FOLDS = _Folds()
_NON_ASCII = re.compile(r"[^\x00-\x7f]")


def fold(text: str) -> str:
    return text.translate(_FOLDS)


class Folded:
    def __init__(self, original: str) -> None:
        self.text = fold(original)
        # Where a character folds to none or to several, offsets drift; each entry marks a new drift.
        self._folded_at = [0]
        self._original_at = [0]
        uneven = [char for char in set(_NON_ASCII.findall(original)) if len(_FOLDS[ord(char)]) != 1]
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
