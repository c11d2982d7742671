"""Time and peak memory of whole commands, and how they grow with the input.

python benchmarks/resources.py
"""

import json
import os
import subprocess
import sys
import tempfile
import time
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


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def document(text: str) -> tuple[float, float]:
            (folder / "in.txt").write_text(text, "utf-8")
            return measure("deid", folder / "in.txt", "-o", folder / "out.txt")

        def table(rows: int) -> tuple[float, float]:
            lines = (json.dumps({"text": f"{NOTE}Lit {n}."}) + "\n" for n in range(rows))
            (folder / "in.jsonl").write_text("".join(lines))
            return measure("deid", folder / "in.jsonl", "-o", folder / "out.jsonl", "--workers", 1)

        results = {
            "build triage": measure("build", "triage", "-o", folder / "corpus"),
            "build triage, one worker": measure("build", "triage", "-o", folder / "alone", "--workers", 1),
            "deid, one line": document(NOTE),
            **{f"deid, a document of {n} MB": document(NOTE * (n * MEGABYTE // len(NOTE))) for n in (2, 20)},
            **{f"deid, 1 MB of {kind}": document(unit * (MEGABYTE // len(unit))) for kind, unit in AWKWARD.items()},
            **{f"deid, {rows:,} rows": table(rows) for rows in (5_000, 50_000)},
        }
    print(markdown_table(["Command", "Seconds", "MB"], ([k, f"{s:.1f}", round(mb)] for k, (s, mb) in results.items())))


if __name__ == "__main__":
    main()
