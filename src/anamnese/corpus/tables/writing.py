"""Write rows in the format that a file's extension names."""

import base64
import csv
import io
import json
import math
import pickle
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time
from pathlib import Path
from typing import Any, TextIO

from anamnese.corpus.files import written_whole
from anamnese.corpus.tables.table import Row, format_of
from anamnese.errors import InputError
from anamnese.runtime.pool import batches

_EXACT_IN_EXCEL = 10**15


def write_table(
    path: Path,
    columns: Sequence[str],
    rows: Iterable[Row],
    types: Mapping[str, Any] | None = None,
    kind: str | None = None,
) -> None:
    """`types` gives Parquet the type of a column, as Arrow's or as a `Column`'s; the rest are inferred."""
    kind = kind or format_of(path)
    with written_whole(path) as draft:
        if kind == "parquet":
            _write_parquet(draft, path, columns, rows, types or {})
        elif kind == "xlsx":
            _write_workbook(draft, path, columns, rows)
        else:
            with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
                if kind == "jsonl":
                    file.writelines(to_json(row) + "\n" for row in rows)
                elif kind == "json":
                    _write_json(file, rows)
                else:
                    writer = csv.writer(file, delimiter="\t" if kind == "tsv" else ",")
                    writer.writerow(columns)
                    writer.writerows([_as_text(row.get(column)) for column in columns] for row in rows)


def _beyond_json(value: Any) -> str | None:
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return value.cast("string").as_py() if hasattr(value, "as_py") else str(value)


to_json = json.JSONEncoder(ensure_ascii=False, default=_beyond_json).encode


def _as_text(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    return to_json(value) if isinstance(value, list | tuple | dict | int | float) else _beyond_json(value)


def _write_json(file: TextIO, rows: Iterable[Row]) -> None:
    file.write("[")
    for index, row in enumerate(rows):
        file.write(("," if index else "") + "\n" + to_json(row))
    file.write("\n]\n")


@contextmanager
def new_workbook(path: Path, *, row_by_row: bool) -> Iterator[Any]:
    """It is zipped in memory and from a folder of its own, as xlsxwriter cleans up neither when the disk is full."""
    import xlsxwriter

    with tempfile.TemporaryDirectory() as scratch:
        zipped = io.BytesIO()
        workbook = xlsxwriter.Workbook(zipped, {"constant_memory": row_by_row, "tmpdir": scratch})
        yield workbook
        try:
            workbook.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None
    path.write_bytes(zipped.getbuffer())


def _write_workbook(draft: Path, path: Path, columns: Sequence[str], rows: Iterable[Row]) -> None:
    with new_workbook(draft, row_by_row=True) as workbook:
        sheet = workbook.add_worksheet()
        shown_as = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss", time: "hh:mm:ss"}
        formats = {kind: workbook.add_format({"num_format": shown}) for kind, shown in shown_as.items()}

        def write(line: int, index: int, value: Any) -> int:
            if isinstance(value, bool):
                return int(sheet.write_boolean(line, index, value))
            if isinstance(value, int | float) and abs(value) < _EXACT_IN_EXCEL and math.isfinite(value):
                return int(sheet.write_number(line, index, value))
            if type(value) in formats and not getattr(value, "tzinfo", None) and getattr(value, "year", 1900) >= 1900:
                return int(sheet.write_datetime(line, index, value, formats[type(value)]))
            text = _as_text(value)  # Never `write`, which would run "=…" as a formula.
            return 0 if text is None else int(sheet.write_string(line, index, text))

        for index, column in enumerate(columns):
            write(0, index, column)
        for line, row in enumerate(rows, 1):
            for index, column in enumerate(columns):
                if write(line, index, row.get(column)):
                    raise InputError(
                        f"{path}, row {line}, column {column!r}: a sheet holds 1,048,576 rows and "
                        "32,767 characters a cell. Write .jsonl or .parquet instead."
                    )


def _arrow_type(kind: Any) -> Any:
    import pyarrow as pa

    if isinstance(kind, list):
        return pa.list_(_arrow_type(kind[0]))
    if isinstance(kind, dict):
        return pa.struct({name: _arrow_type(inner) for name, inner in kind.items()})
    return pa.type_for_alias(kind) if isinstance(kind, str) else kind


def _write_parquet(
    draft: Path, path: Path, columns: Sequence[str], rows: Iterable[Row], types: Mapping[str, Any]
) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    known = {column: _arrow_type(types[column]) if column in types else None for column in columns}
    schema = pa.schema({column: kind or pa.null() for column, kind in known.items()})
    column, count = "", 0
    # A column's type is known only after its last value, so batches wait on disk until then.
    with tempfile.TemporaryFile(dir=draft.parent) as spool:
        try:
            for batch in batches(rows, 4096):
                arrays = {}
                for column in columns:
                    arrays[column] = pa.array([row.get(column) for row in batch], known[column])
                    seen = pa.schema({column: arrays[column].type})
                    schema = pa.unify_schemas([schema, seen], promote_options="permissive")
                pickle.dump(pa.table(arrays), spool)
                count += 1
            spool.seek(0)
            with pq.ParquetWriter(draft, schema) as writer:
                for _ in range(count):
                    writer.write_table(pickle.load(spool).cast(schema))
        except (pa.ArrowException, OverflowError, UnicodeError):
            raise InputError(
                f"{path}: the values of {column!r} do not fit one Parquet type, and are never retyped. "
                "Write .jsonl instead."
            ) from None
