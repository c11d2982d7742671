"""The texts that a corpus must not copy: `--protect`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from anamnese.corpus.duplicates import Copies
from anamnese.corpus.tables.reading import read_document, read_table
from anamnese.corpus.tables.table import strings_of
from anamnese.errors import InputError

_TEXT_COLUMNS = (
    "description",
    "text",
    "clinical_case",
    "case",
    "vignette",
    "question",
    "prompt",
    "texte",
    "tekst",
)


def add_protected(protected: Copies, files: Iterable[Path], encoding: str) -> Copies:
    for path in files:
        texts = [(number, text) for number, text in _texts_of(path, encoding) if text.strip()]
        if not texts:
            raise InputError(f"--protect {path} is empty: it holds no text.")
        for number, text in texts:
            protected.add(f"{path.name}, row {number}", text)
    return protected


def _texts_of(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    """A text a line; or a table's usual text columns, and all of them if it has none of those."""
    if path.suffix.lower() == ".txt":
        yield from enumerate(read_document(path, encoding).splitlines(), 1)
        return
    table = read_table(path, expected=_TEXT_COLUMNS, encoding=encoding)
    columns = [column for name in _TEXT_COLUMNS if (column := table.find(name))] or table.columns
    for number, row in enumerate(table.rows(), 1):
        yield from ((number, text) for text in dict.fromkeys(t for c in columns for t in strings_of(row.get(c))))
