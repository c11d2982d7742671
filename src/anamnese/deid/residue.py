"""Look for what masking missed. These patterns are cruder than the detector's and share nothing with them."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

_SIGNS = {
    "email": re.compile(r"@(?<=\w@)\w+\.\w"),
    "url": re.compile(r"(?:://|ww\.)\w"),
    "long_number": re.compile(r"\d(?<![\d.,]\d)(?:\d{8}|\d?\d?(?:[ .\-]\d{2,4}){3,6}(?<=[\d .\-]{12}))(?! ?[%/])"),
    "date": re.compile(r"\d[/.\-]\d\d?[/.\-][12]\d{3}|\d{4}-[01]\d-[0-3]\d"),
    "titled_name": re.compile(
        r"[DM](?<!\w[DM])(?:r|rs|me|lle|evr|hr|w|onsieur|adame|evrouw|octeur)\.? [A-ZÀ-Ý][a-zà-ÿ]"
    ),
}
_MOST_IDS = 1000


def residue_in(text: str) -> Counter[str]:
    return Counter({kind: n for kind, sign in _SIGNS.items() if (n := len(sign.findall(text)))})


@dataclass
class Residue:
    """Counts and row ids, never values. Only the first thousand ids are kept."""

    rows: int = 0
    rows_with_residue: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    row_ids: list[str] = field(default_factory=list)

    def add(self, row_id: str, found: Counter[str]) -> None:
        self.rows += 1
        if found:
            self.rows_with_residue += 1
            self.counts += found
            self.row_ids += [row_id][: _MOST_IDS - len(self.row_ids)]

    def as_dict(self) -> dict[str, Any]:
        return vars(self) | {"counts": {kind: self.counts[kind] for kind in _SIGNS}}


def find_residue(texts: Iterable[tuple[str, str]]) -> Residue:
    residue = Residue()
    for row_id, text in texts:
        residue.add(row_id, residue_in(text))
    return residue
