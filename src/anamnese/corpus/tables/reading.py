"""Open a table in any of the formats."""

import codecs
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from anamnese.corpus.tables.grids import read_delimited, read_workbook
from anamnese.corpus.tables.table import MAX_TEXT, Row, Table, format_of
from anamnese.errors import InputError

_DEEPEST = 50


def read_table(path: Path, *, expected: Sequence[str] = (), encoding: str = "utf-8") -> Table:
    """`expected` names columns that the header may have, which tells it from a title above it."""
    if not path.is_file():
        raise InputError(f"{path}: " + ("this is a folder, not a table." if path.is_dir() else "no such file."))
    kind, codec = format_of(path), _codec_for(encoding)
    with _decoding(path, encoding):
        if kind in ("csv", "tsv"):
            table = read_delimited(path, expected, codec)
        elif kind == "xlsx":
            table = read_workbook(path, expected)
        elif kind == "parquet":
            table = _read_parquet(path)
        else:
            table = _read_json(path, codec) if kind == "json" else _read_json_lines(path, codec)
    if not table.columns:
        raise InputError(f"{path} is empty.")

    def rows() -> Iterator[Row]:
        with _decoding(path, encoding):
            yield from table.rows()

    return replace(table, rows=rows)


def read_document(path: Path, encoding: str = "utf-8", limit: int = MAX_TEXT) -> str:
    """A text file, with its line ends as they are."""
    if not path.is_file():
        raise InputError(f"{path}: no such file.")
    with _decoding(path, encoding), path.open(encoding=_codec_for(encoding), newline="") as file:
        text = file.read(limit + 1)
    if len(text) > limit:
        raise InputError(f"{path} is over {limit:,} characters. Split it.")
    if "\0" in text[:1000]:
        raise InputError(f"{path} is not {encoding.upper()} text. If it is UTF-16, pass --encoding utf-16-le.")
    return text


def _codec_for(encoding: str) -> str:
    try:
        return "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
    except LookupError:
        raise InputError(f"Unknown encoding {encoding!r}. Try utf-8, cp1252 or utf-16.") from None


@contextmanager
def _decoding(path: Path, encoding: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        raise InputError(
            f"{path} is not {encoding.upper()} text. Save it as UTF-8, or name its encoding with "
            "--encoding (Excel writes cp1252 or utf-16)."
        ) from None


def _parse(text: str, path: Path, first_line: int = 1) -> Any:
    try:
        value = json.loads(text)
        if text.count("[") + text.count("{") > _DEEPEST and _is_too_deep(value):
            raise RecursionError
        return value
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise InputError(f"{path}, line {line}, column {error.colno}: invalid JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise InputError(
            f"{path}, line {first_line}: nested too deeply (over {_DEEPEST} levels), or a number is too long."
        ) from None


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(_DEEPEST + 1):
        inner = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        if not (level := list(chain.from_iterable(inner))):
            return False
    return True


def _as_row(value: object, where: str) -> Row:
    if not isinstance(value, dict):
        raise InputError(f'{where}: expected an object such as {{"text": "..."}}.')
    return value


def _of_objects(path: Path, rows: Any) -> Table:
    columns: Row = {}
    size = 0
    for row in rows():
        columns |= row
        size += 1
    return Table(path, tuple(columns), rows, size=size)


def _read_json_lines(path: Path, encoding: str) -> Table:
    def rows() -> Iterator[Row]:
        with path.open(encoding=encoding) as file:
            for number, line in enumerate(file, 1):
                if line.strip():
                    yield _as_row(_parse(line.rstrip(), path, number), f"{path}, line {number}")

    return _of_objects(path, rows)


def _read_json(path: Path, encoding: str) -> Table:
    """A list of objects, alone or under one key; or an object a line, as on the Hub."""
    text = path.read_text(encoding).strip()
    first, _, rest = text.partition("\n")
    if not text or (first.startswith("{") and first.rstrip().endswith("}") and rest.lstrip().startswith("{")):
        return _read_json_lines(path, encoding)
    content = _parse(text, path)
    if isinstance(content, dict):
        wrapped = len(content) == 1 and isinstance(inner := next(iter(content.values())), list)
        content = inner if wrapped else [content]
    items = content if isinstance(content, list) else [content]
    rows = [_as_row(item, f"{path}, item {number}") for number, item in enumerate(items, 1)]
    return _of_objects(path, lambda: iter(rows))


def _read_parquet(path: Path) -> Table:
    import pyarrow as pa
    import pyarrow.parquet as pq

    @contextmanager
    def opened() -> Iterator[Any]:
        try:
            with pq.ParquetFile(path) as file:
                yield file
        except (pa.ArrowException, OSError) as error:
            raise InputError(f"{path}: not a readable Parquet file ({error}).") from None

    def values(column: Any) -> list[Any]:
        # Python's times stop at microseconds, so finer ones stay Arrow scalars.
        return list(column) if getattr(column.type, "unit", None) == "ns" else list(column.to_pylist())

    def rows() -> Iterator[Row]:
        with opened() as file:
            for batch in file.iter_batches(batch_size=1024):
                for cells in zip(*map(values, batch.columns), strict=True):
                    yield dict(zip(batch.schema.names, cells, strict=True))

    with opened() as file:
        schema, size = file.schema_arrow, file.metadata.num_rows
    return Table(path, tuple(schema.names), rows, {field.name: field.type for field in schema}, size=size)
