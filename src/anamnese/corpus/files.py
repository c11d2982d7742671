"""Files that appear whole or not at all, and their hashes."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from anamnese.errors import InputError

StrPath = str | os.PathLike[str]


def as_paths(paths: StrPath | Iterable[StrPath]) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else list(map(Path, paths))


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Yield a draft to write, which takes the place of `path` once the block ends well."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file as the output.")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.partial-{os.getpid()}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def refuse_to_overwrite(source: Path, output: Path) -> None:
    if output.exists() and source.exists() and output.samefile(source):
        raise InputError(f"{output} is the input, which is never overwritten. Choose another output.")


def refuse_to_write_inside(folder: Path, output: Path) -> None:
    if output.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"The output {output} is inside the input folder. Choose a place outside it.")


def files_under(folder: Path) -> list[Path]:
    """Every file but the hidden ones, in the same order on every system."""
    visible = (p for p in folder.rglob("*") if not any(part[0] == "." for part in p.relative_to(folder).parts))
    return sorted((path for path in visible if path.is_file()), key=lambda path: path.parts)


def sha256_of(path: Path) -> str:
    """A file's hash, or a hash of the names and contents of a folder's files."""
    if path.is_dir():
        listing = "".join(f"{sha256_of(file)} {file.relative_to(path).as_posix()}\n" for file in files_under(path))
        return hashlib.sha256(listing.encode()).hexdigest()
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
