"""What commands print: results on standard output, progress on standard error."""

import json
import math
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from anamnese.api import Corpus

_SECONDS_A_LOG_LINE = 10


@contextmanager
def working(message: str) -> Iterator[None]:
    """A terminal shows progress on one line. A log gets a line every few seconds."""
    from rich.console import Console

    from anamnese.runtime.progress import listening

    console, logged = Console(stderr=True, markup=False), -math.inf

    def show(news: str) -> None:
        nonlocal logged
        if console.is_terminal:
            status.update(f"{message}: {news}")
        elif time.monotonic() - logged > _SECONDS_A_LOG_LINE:
            logged = time.monotonic()
            note(f"{message}: {news}")

    with console.status(message) as status, listening(show):
        yield


def note(message: str) -> None:
    print(message, file=sys.stderr)


def show_json(result: object) -> None:
    print(json.dumps(result, indent=2, allow_nan=False))


def show_corpus(corpus: "Corpus") -> None:
    for config, splits in corpus.metadata["counts"].items():
        print(f"{config}: " + ", ".join(f"{count:,} {split}" for split, count in splits.items()))
    for source, account in corpus.metadata["ledger"].items():
        print(f"from {source}: {account['delivered']:,} rows of {account['read']:,}")
    for account in corpus.metadata.get("rewordings", {}).values():
        print(f"reworded: {account['delivered']:,} rows, from {account['read']:,} replies")
    for account in corpus.metadata.get("replies", {}).values():
        print(f"accepted: {account['delivered']:,} of the model's {account['read']:,} replies")
    for check in corpus.metadata["audit"]["checks"]:
        if check["status"] in ("warn", "fail"):
            note(f"Audit, {check['name']}: {check['status']}. {check['summary']}")
    verdict = "passes" if corpus.metadata["audit"]["passed"] else "FAILS"
    print(f"The corpus is in {corpus.path}, and {verdict} its audit; start with report.html and README.md.")


def show_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Plain text at its natural width, so that no figure is ever cut or wrapped."""
    lines = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    print(title, *("  " + "  ".join(map(str.ljust, line, widths)).rstrip() for line in lines), "", sep="\n")
