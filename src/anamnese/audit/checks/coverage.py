"""Whether the audit saw all that would be published."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from anamnese.audit.files import files_of
from anamnese.audit.reading import Sample
from anamnese.audit.showing import Quoter
from anamnese.audit.verdict import MOST_EXAMPLES, Check, graded


def coverage(path: Path, metadata: dict[str, Any] | None, samples: Sequence[Sample], quote: Quoter) -> Check:
    unread = files_of(path, metadata).unread
    names = [quote.name(file.relative_to(path).as_posix()) for file in unread[:MOST_EXAMPLES]]
    summary = f"Rows read: {len(samples):,}."
    if unread:
        summary += f" Files that are no table, and that no check read: {len(unread):,} ({', '.join(names)})."
    return Check("coverage", graded(fail=not samples, warn=bool(unread)), summary, {"unread_files": len(unread)})
