"""The declared columns of an output."""

from dataclasses import dataclass
from typing import Any, TypeAlias

Kind: TypeAlias = "str | list[Kind] | dict[str, Kind]"
"""An Arrow type's name, a list of one kind, or a struct of kinds."""

MESSAGES: Kind = [{"role": "string", "content": "string"}]


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    meaning: str


def feature(name: str, kind: Kind) -> dict[str, Any]:
    """A column as a dataset card declares it. Undeclared, `datasets` guesses, and fails on nulls."""
    if isinstance(kind, dict):
        return {"name": name, "struct": [feature(*field) for field in kind.items()]}
    if isinstance(kind, list):
        inner = feature(name, kind[0])
        return {"name": name, "list": inner.get("struct") or inner["dtype"]}
    return {"name": name, "dtype": kind}
