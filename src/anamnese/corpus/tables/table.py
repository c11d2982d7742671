"""A table whose rows are read as they are needed."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from anamnese.errors import InputError

Row = dict[str, Any]

SUFFIXES = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".parquet", ".xlsx")
MAX_TEXT = 50_000_000
"""The longest cell or document, in characters."""


def format_of(path: Path) -> str:
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(f"{path}: unknown table format. Use one of {', '.join(SUFFIXES)}.")
    return {".ndjson": "jsonl"}.get(suffix, suffix[1:])


def same_name(one: str, other: str) -> bool:
    """As "Clinical use" is `clinical_use`."""
    return "_".join(one.casefold().split()) == "_".join(other.casefold().split())


def strings_of(value: object) -> Iterator[str]:
    """The texts in a cell, however deep. Of a chat, not the roles or the system prompt."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from strings_of(item)
    elif isinstance(value, dict) and value.get("role") != "system":
        yield from strings_of([inner for key, inner in value.items() if key != "role"])


@dataclass(frozen=True)
class Table:
    path: Path
    columns: tuple[str, ...]
    rows: Callable[[], Iterator[Row]]
    types: dict[str, Any] = field(default_factory=dict)
    """Arrow types, where the file declares them."""
    places: Callable[[], Iterator[str]] = lambda: (f"row {number}" for number in itertools.count(1))
    """Where each row is, as a person who opens the file counts."""
    parts: tuple["Table", ...] = ()
    """The tables of a folder that is read as one."""
    size: int | None = None

    def count(self) -> int:
        if self.parts:
            return sum(part.count() for part in self.parts)
        return sum(1 for _ in self.rows()) if self.size is None else self.size

    def find(self, *names: str) -> str | None:
        """The column that has the first of these names, whatever its letter case, and with spaces for underscores."""
        for name in names:
            alike = [column for column in self.columns if same_name(column, name)]
            if alike:
                return name if name in alike else alike[0]
        return None

    def require(self, name: str, option: str) -> str:
        column = self.find(name)
        if column is None:
            raise InputError(
                f"{self.path}: no column {name!r}. Its columns are {self.listed()}. Name one with {option}."
            )
        return column

    def listed(self) -> str:
        """The columns, for a message. Where the header is missing they are data, so only plain names show."""
        return ", ".join(c if len(c) <= 40 and len(c.split()) <= 3 else "(a long name)" for c in self.columns[:30])

    def stripped(self, row: Row, column: str | None, number: int) -> str:
        """A cell without its outer spaces; empty when `find` found no such column."""
        return self.text(row, column, number).strip() if column else ""

    def text(self, row: Row, column: str, number: int) -> str:
        """A cell as text; empty when null."""
        value = row.get(column)
        if isinstance(value, list | dict | bytes):
            raise InputError(f"{self.path}, row {number}: {column!r} holds a {type(value).__name__}, not text.")
        text = "" if value is None else str(value)
        if len(text) > MAX_TEXT:
            raise InputError(f"{self.path}, row {number}: {column!r} is over {MAX_TEXT:,} characters. Split it.")
        return text
