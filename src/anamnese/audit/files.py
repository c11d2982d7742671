"""Which files of a corpus an audit reads, and which it cannot."""

import gzip
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anamnese.corpus.files import files_under
from anamnese.corpus.hub import NOT_DATA
from anamnese.corpus.tables.table import SUFFIXES
from anamnese.errors import InputError

_PAPERWORK = ("readme", "license", "licence", "notice", "citation")


@dataclass(frozen=True)
class Files:
    built: list[Path]
    """The data files that our build wrote."""
    tables: list[Path]
    """Any others."""
    unread: list[Path]


def files_of(path: Path, metadata: dict[str, Any] | None) -> Files:
    """`metadata` is that of a built folder. Until the build has listed its files, none counts as added."""
    if not path.is_dir():
        return Files([], [path], [])
    others = [f for f in files_under(path) if f.name not in NOT_DATA and f.stem.lower() not in _PAPERWORK]
    built = []
    if metadata:
        names = (f"{config}/{split}.jsonl" for config, splits in metadata["counts"].items() for split in splits)
        built = [path / name for name in names if (path / name).is_file()]
        listed = metadata.get("files")
        others = [file for file in others if listed and file.relative_to(path).as_posix() not in listed]
    tables = [file for file in others if file.name.lower().removesuffix(".gz").endswith(SUFFIXES)]
    return Files(built, tables, [file for file in others if file not in tables])


@contextmanager
def unpacked(file: Path) -> Iterator[Path]:
    if file.suffix.lower() != ".gz":
        yield file
        return
    with tempfile.TemporaryDirectory() as folder:
        try:
            with gzip.open(file) as packed, (Path(folder) / file.stem).open("wb") as plain:
                shutil.copyfileobj(packed, plain)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(f"{file}: not a whole gzip file ({error}). Download or pack it again.") from None
        yield Path(folder) / file.stem
