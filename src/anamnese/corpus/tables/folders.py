"""A folder of tables, as a warehouse exports them, read as one."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from anamnese.corpus.files import files_under
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.table import SUFFIXES, Row, Table
from anamnese.errors import InputError


def tables_under(folder: Path) -> list[Path]:
    """Spark and its kin leave empty parts, and files such as `_SUCCESS`."""
    return [p for p in files_under(folder) if p.suffix.lower() in SUFFIXES and p.name[0] != "_" and p.stat().st_size]


def read_tables(path: Path, *, expected: Sequence[str] = (), encoding: str = "utf-8") -> Table:
    """A table, or those of a folder one after another."""
    if not path.is_dir():
        return read_table(path, expected=expected, encoding=encoding)
    parts = tuple(read_table(file, expected=expected, encoding=encoding) for file in tables_under(path))
    if not parts:
        raise InputError(f"{path} holds no table ({', '.join(SUFFIXES)}).")
    for name in expected:
        if len(spelt := {part.find(name): part for part in parts}) > 1:
            one, other = (part.path for part in list(spelt.values())[:2])
            raise InputError(f"{one} and {other} differ in the column {name!r}. Give it one name in every file.")

    def rows() -> Iterator[Row]:
        return (row for part in parts for row in part.rows())

    columns = tuple(dict.fromkeys(column for part in parts for column in part.columns))
    types = {c: kind for c, kind in parts[0].types.items() if all(part.types.get(c) == kind for part in parts)}
    return Table(path, columns, rows, types, parts=parts)
