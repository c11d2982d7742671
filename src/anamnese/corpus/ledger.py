"""Account for every record: read = dropped + delivered."""

import os
import pickle
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from tempfile import TemporaryFile
from typing import IO, Any

from anamnese.errors import WorkError

_IN_MEMORY = 50_000


@dataclass(frozen=True, slots=True)
class Drop:
    """A step's refusal of a record. The reason never quotes the record."""

    step: str
    reason: str


class Rejects:
    """A list that moves to a temporary file as it grows, since mining a warehouse rejects millions of rows."""

    def __init__(self) -> None:
        self._latest: list[tuple[str, Drop]] = []
        self._file: IO[bytes] | None = None
        self._batches = 0

    def append(self, reject: tuple[str, Drop]) -> None:
        self._latest.append(reject)
        if len(self._latest) == _IN_MEMORY:
            self._file = self._file or TemporaryFile()  # noqa: SIM115 (it lives as long as this list)
            self._file.seek(0, os.SEEK_END)
            pickle.dump(self._latest, self._file)
            self._latest, self._batches = [], self._batches + 1

    def __iter__(self) -> Iterator[tuple[str, Drop]]:
        if self._file:
            self._file.seek(0)
            for _ in range(self._batches):
                yield from pickle.load(self._file)
        yield from self._latest


@dataclass
class Account:
    """The records of one source."""

    read: int = 0
    delivered: int = 0
    dropped: Counter[str] = field(default_factory=Counter)
    rejects: Rejects = field(default_factory=Rejects)

    def drop(self, record_id: str, drop: Drop) -> None:
        self.dropped[drop.step] += 1
        self.rejects.append((record_id, drop))


class Ledger(dict[str, Account]):
    def __missing__(self, source: str) -> Account:
        return self.setdefault(source, Account())

    def close(self) -> dict[str, dict[str, Any]]:
        """The counts by source, once they are shown to add up."""
        for source, account in self.items():
            if account.read != account.dropped.total() + account.delivered:
                raise WorkError(
                    f"The ledger of {source} does not add up: {account.read} read, "
                    f"{account.dropped.total()} dropped, {account.delivered} delivered."
                )
        return {
            source: {"read": account.read, "dropped": dict(account.dropped), "delivered": account.delivered}
            for source, account in self.items()
        }

    def rejects(self) -> Iterator[dict[str, str]]:
        return (
            {"id": record_id, "source": source, "step": drop.step, "reason": drop.reason}
            for source, account in self.items()
            for record_id, drop in account.rejects
        )
