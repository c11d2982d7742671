"""replay/: the accepted replies of a language model, from which `rebuild` works with no server."""

from collections.abc import Mapping
from pathlib import Path

from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.writing import write_table
from anamnese.errors import InputError

_REPLIES = "replay/replies.jsonl"


def write_replies(folder: Path, replies: Mapping[str, str]) -> None:
    if replies:
        write_table(
            folder / _REPLIES, ["key", "reply"], ({"key": key, "reply": replies[key]} for key in sorted(replies))
        )


def read_replies(folder: Path) -> dict[str, str]:
    """By the hash of their request."""
    path = folder / _REPLIES
    rows = list(read_table(path).rows()) if path.exists() else []
    if not all(isinstance(row.get("key"), str) and isinstance(row.get("reply"), str) for row in rows):
        raise InputError(f"{path}: each line needs a key and a reply.")
    return {row["key"]: row["reply"] for row in rows}
