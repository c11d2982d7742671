"""Whether a built folder is still what its build wrote."""

from pathlib import Path
from typing import Any

from anamnese.audit.verdict import Check, graded
from anamnese.corpus.files import files_under, sha256_of
from anamnese.corpus.publishing import METADATA


def file_hashes(folder: Path, metadata: dict[str, Any] | None) -> Check:
    if not metadata or not metadata.get("files"):
        why = "The build writes the hashes after this audit." if metadata else f"There is no {METADATA} with hashes."
        return Check("file_hashes", "skipped", why)
    present = {path.relative_to(folder).as_posix(): path for path in files_under(folder)}
    faults = {
        "missing": [name for name in metadata["files"] if name not in present],
        "changed": [
            name for name, digest in metadata["files"].items() if name in present and sha256_of(present[name]) != digest
        ],
        "added": [name for name in present if name not in (METADATA, *metadata["files"])],
    }
    summary = "; ".join(f"{', '.join(names[:5])} {fault}" for fault, names in faults.items() if names)
    return Check(
        "file_hashes",
        graded(fail=bool(faults["missing"] or faults["changed"]), warn=bool(faults["added"])),
        f"Since the build: {summary}." if summary else f"All {len(metadata['files'])} files match their hashes.",
        faults,
    )
