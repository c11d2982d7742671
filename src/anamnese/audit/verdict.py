"""The outcome of a check, and of an audit."""

from dataclasses import dataclass, field
from typing import Any, Literal

Status = Literal["pass", "warn", "fail", "skipped"]
MOST_EXAMPLES = 10


@dataclass(frozen=True)
class Check:
    name: str
    status: Status
    summary: str
    figures: dict[str, Any] = field(default_factory=dict)
    examples: list[dict[str, Any]] = field(default_factory=list)
    """Their text is masked."""


def graded(*, fail: bool = False, warn: bool = False) -> Status:
    return "fail" if fail else "warn" if warn else "pass"


@dataclass(frozen=True)
class Audit:
    parts: list[dict[str, Any]]
    """Each table that was read: its file, split, kind and number of rows."""
    checks: list[Check]

    @property
    def passed(self) -> bool:
        return not self.named("fail")

    def named(self, status: Status) -> list[str]:
        return [check.name for check in self.checks if check.status == status]

    def as_json(self) -> dict[str, Any]:
        return {"passed": self.passed, "parts": self.parts, "checks": list(map(vars, self.checks))}
