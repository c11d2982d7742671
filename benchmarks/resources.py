"""Time and peak memory of whole commands, and how they grow with the input and with the cores.

python benchmarks/resources.py [--million]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from anamnese.corpus.card import markdown_table

NOTE = (
    "Mme Hélène Roux, née le 3 mai 1961, tél 06 41 22 87 03, a mal au ventre depuis 2 jours. TA 12/8, Doliprane 1 g.\n"
)
AWKWARD = {"digits": "1 ", "dots": "a.", "names": "Dr Van De ", "one word": "a", "at signs": "a@", "initials": "A. "}
MEGABYTE = 1_000_000


def measure(*arguments: object) -> tuple[float, float]:
    """Seconds, and the megabytes of the largest process."""
    start = time.perf_counter()
    command = [Path(sys.executable).with_name("anamnese"), *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"anamnese {arguments} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1000


def runs(folder: Path) -> Iterator[tuple[str, tuple[float, float]]]:
    def document(text: str) -> tuple[float, float]:
        (folder / "in.txt").write_text(text, "utf-8")
        return measure("deid", folder / "in.txt", "-o", folder / "out.txt")

    def table(rows: int, workers: int) -> tuple[float, float]:
        with (folder / "in.jsonl").open("w") as file:
            file.writelines(json.dumps({"text": f"{NOTE}Lit {n}."}) + "\n" for n in range(rows))
        return measure("deid", folder / "in.jsonl", "-o", folder / "out.jsonl", "--workers", workers)

    yield "--help, the best of five", min(measure("--help") for _ in range(5))
    yield "build triage, default", measure("build", "triage", "-o", folder / "default")
    for rows in (3_000, 30_000):
        yield f"build triage, {rows:,} rows", measure("build", "triage", "-o", folder / str(rows), "--size", rows)
        yield f"audit of those {rows:,}", measure("audit", folder / str(rows))
    yield "deid, one line", document(NOTE)
    for size in (2, 20):
        yield f"deid, a document of {size} MB", document(NOTE * (size * MEGABYTE // len(NOTE)))
    yield (
        "deid, 1 MB of one token, the worst",
        max(document(unit * (MEGABYTE // len(unit))) for unit in AWKWARD.values()),
    )
    for rows, workers in [(10_000, 1), (100_000, 1), (100_000, 2), *[(1_000_000, 2)] * ("--million" in sys.argv)]:
        yield f"deid, {rows:,} rows, --workers {workers}", table(rows, workers)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        lines = ([name, f"{seconds:.2f}", round(megabytes)] for name, (seconds, megabytes) in runs(Path(scratch)))
        print(markdown_table(["Command", "Seconds", "MB"], lines))
