"""Move every date of a record by the same secret number of days, keeping each date's spelling."""

import hmac
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from anamnese.clinical.folding import fold
from anamnese.deid.cues import DateWords
from anamnese.errors import InputError

SECRET_VARIABLE = "ANAMNESE_DATE_SECRET"
_SHORTEST_SECRET = 8
_LEAST_SHIFT, _MOST_SHIFT = 32, 330
"""Neither the month nor the day of the year may come out as it went in."""
_PIECE = re.compile(
    r"(\d+)(st|nd|rd|th|er|e)?(?![^\W\d_])|(\d+)|([^\W\d_][^\W\d_\u0300-\u036f]*(?:[\u0300-\u036f][^\W\d_]*)*)",
    re.I,
)
_TIME = re.compile(r"T[\d:]{5,8}Z?$", re.I)
_YEAR_IF_UNSTATED = 2004


def date_secret() -> bytes:
    secret = os.environ.get(SECRET_VARIABLE, "")
    if len(secret) < _SHORTEST_SECRET:
        raise InputError(
            f"Shifting dates needs a secret of {_SHORTEST_SECRET} characters or more in the environment variable "
            f"{SECRET_VARIABLE}. Keep it private: it undoes the shift."
        )
    return os.fsencode(secret)


def shift_for(secret: bytes, record: str) -> int:
    draw = int.from_bytes(hmac.digest(secret, record.encode(errors="replace"), "sha256"))
    return -(_LEAST_SHIFT + draw % (_MOST_SHIFT - _LEAST_SHIFT + 1))


@dataclass(frozen=True)
class Calendar:
    """How the dates of one record are read and written."""

    month_of: Mapping[str, int]
    words: DateWords
    day_first: bool | None
    year: int = _YEAR_IF_UNSTATED

    def informed_by(self, dates: Iterable[str]) -> "Calendar":
        """A 25/12 shows how to read the record's 01/02, and its latest year is that of a date without one."""
        spellings = list(dates)
        pairs = [(int(m[1]), int(m[2])) for text in spellings if (m := re.match(r"(\d\d?)[/.\-](\d\d?)\b", text))]
        orders = {first > 12 for first, second in pairs if max(first, second) > 12}
        years = [int(year) for text in spellings for year in re.findall(r"\b(?:19|20)\d\d\b", text)]
        day_first = orders.pop() if self.day_first is None and len(orders) == 1 else self.day_first
        return Calendar(self.month_of, self.words, day_first, max(years, default=self.year))

    def shifted(self, text: str, days: int) -> str | None:
        """None for what cannot be read with certainty: a range, a day in words, an English 01/02/2024."""
        first_word, _, rest = text.partition(" ")
        if fold(first_word).rstrip(",") in self.words.weekdays:
            text = rest  # The weekday would give the shift away.
        parts = self._parts(_TIME.sub("", text))
        if parts is None:
            return None
        value = {role: self._value(role, piece) for role, piece in parts.items()}
        try:
            moved = date(value.get("year", self.year), value["month"], value.get("day", 15)) + timedelta(days)
        except (ValueError, OverflowError):
            return None
        padded = all(len(piece[1] or "") > 1 for piece in parts.values()) or any(p[0][0] == "0" for p in parts.values())
        for role, piece in sorted(parts.items(), key=lambda item: -item[1].start()):
            text = text[: piece.start()] + self._spelt(role, piece, moved, padded) + text[piece.end() :]
        return text

    def _parts(self, text: str) -> dict[str, re.Match[str]] | None:
        pieces = [p for p in _PIECE.finditer(text) if not p[4] or fold(p[4]) not in self.words.joiners]
        names, figures = [p for p in pieces if p[4]], [p for p in pieces if not p[4]]
        values = [int(piece[1] or piece[3]) for piece in figures]
        if names:
            if len(names) > 1 or fold(names[0][4]) not in self.month_of or not 1 <= len(figures) <= 2:
                return None
            if len(figures) == 2 and figures[1].start() < names[0].start():
                return None
            roles = ["year", "day"] if values[0] > 31 else ["day", "year"]
            return {"month": names[0], **dict(zip(roles, figures, strict=False))}
        if not 2 <= len(figures) <= 3:
            return None
        if values[0] > 31:
            roles = ["year", "month", "day"]
        elif values[1] > 31:
            roles = ["month", "year"]
        else:
            day_first = values[0] > 12 if max(values[:2]) > 12 else self.day_first
            if day_first is None:
                return None
            roles = ["day", "month", "year"] if day_first else ["month", "day", "year"]
        return dict(zip(roles, figures, strict=False)) if len(figures) <= len(roles) else None

    def _value(self, role: str, piece: re.Match[str]) -> int:
        if piece[4]:
            return self.month_of[fold(piece[4])]
        value = int(piece[1] or piece[3])
        return value + 2000 if role == "year" and value < 100 else value

    def _spelt(self, role: str, piece: re.Match[str], moved: date, padded: bool) -> str:
        value: int = getattr(moved, role)
        if old := piece[4]:
            in_full = any(fold(old) == fold(names[0]) for names in self.words.months)
            name = self.words.months[value - 1][0 if in_full else 1]
            return name.upper() if old.isupper() else name.lower() if old.islower() else name.capitalize()
        if role == "year":
            return str(value)[-len(piece[0]) :]
        if piece[2] and piece[2].lower() in ("st", "nd", "rd", "th"):
            return f"{value}{'th' if value in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(value % 10, 'th')}"
        return f"{value:02}" if padded else str(value)
