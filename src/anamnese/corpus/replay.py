"""replay/: the accepted replies of a model, from which `rebuild` works with no server."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from anamnese.corpus.ledger import Account
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.writing import write_table
from anamnese.errors import InputError
from anamnese.runtime.llm import Reply, Request, Server, ask_all

_REPLIES = "replay/replies.jsonl"


@dataclass
class Replies:
    """Where a build gets a model's replies: from an `earlier` build, or else from the server, if there is one."""

    model: str
    server: Server | None
    earlier: Mapping[str, str] = field(default_factory=dict)
    accepted: dict[str, str] = field(default_factory=dict)
    account: Account = field(default_factory=Account)

    def to(self, requests: Sequence[Request], keys: Sequence[str]) -> Iterator[Reply | None]:
        """In order; None where neither has one."""
        saved = [self.earlier.get(key) for key in keys]
        missing = [request for request, text in zip(requests, saved, strict=True) if text is None]
        fresh = ask_all(self.server, missing) if self.server and missing else iter(())
        return (next(fresh, None) if text is None else Reply(text) for text in saved)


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
