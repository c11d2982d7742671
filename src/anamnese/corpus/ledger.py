"""Account for every record: read = dropped + delivered."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from anamnese.errors import WorkError


@dataclass(frozen=True, slots=True)
class Drop:
    """A step's refusal of a record. The reason never quotes the record."""

    step: str
    reason: str


@dataclass
class Account:
    """The records of one source."""

    read: int = 0
    delivered: int = 0
    dropped: Counter[str] = field(default_factory=Counter)
    rejects: list[tuple[str, Drop]] = field(default_factory=list)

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

    def rejects(self) -> list[dict[str, str]]:
        return [
            {"id": record_id, "source": source, "step": drop.step, "reason": drop.reason}
            for source, account in self.items()
            for record_id, drop in account.rejects
        ]
