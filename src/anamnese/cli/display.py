"""What commands print: results on standard output, progress on standard error."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from anamnese.api import Corpus


@contextmanager
def working(message: str) -> Iterator[None]:
    from rich.console import Console

    with Console(stderr=True, markup=False).status(message):
        yield


def note(message: str) -> None:
    print(message, file=sys.stderr)


def show_corpus(corpus: "Corpus") -> None:
    for config, splits in corpus.metadata["counts"].items():
        print(f"{config}: " + ", ".join(f"{count:,} {split}" for split, count in splits.items()))
    for source, account in corpus.metadata["ledger"].items():
        print(f"from {source}: {account['delivered']:,} rows of {account['read']:,}")
    for account in corpus.metadata.get("rewordings", {}).values():
        print(f"reworded: {account['delivered']:,} rows, from {account['read']:,} replies")
    print(f"The corpus is in {corpus.path}; start with its README.md.")


def show_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Plain text at its natural width, so that no figure is ever cut or wrapped."""
    lines = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    print(title, *("  " + "  ".join(map(str.ljust, line, widths)).rstrip() for line in lines), "", sep="\n")
