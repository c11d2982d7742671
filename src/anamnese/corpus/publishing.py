"""A corpus folder appears whole or not at all, and replaces nothing unasked."""

import ctypes
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from anamnese.errors import InputError

METADATA = "metadata.json"

_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def read_metadata(folder: Path) -> dict[str, Any] | None:
    """None unless a build wrote this folder."""
    try:
        metadata = json.loads((folder / METADATA).read_bytes())
    except (OSError, ValueError):
        return None
    return metadata if isinstance(metadata, dict) and {"format_version", "files"} <= metadata.keys() else None


def require_free(folder: Path, overwrite: bool = False) -> None:
    """Only a corpus that holds nothing but what its build wrote is ever overwritten."""
    blocker = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not blocker.is_dir():
        raise InputError(f"{blocker} is a file. The output must be a folder.")
    if folder.resolve() == Path.cwd():
        raise InputError("The output cannot be the current folder, since the result takes its place. Name a new one.")
    if not folder.exists() or not any(folder.iterdir()):
        return
    metadata = read_metadata(folder)
    if metadata is None:
        raise InputError(
            f"{folder} is not empty, and only a built corpus is ever overwritten. Choose a new or empty folder."
        )
    if not overwrite:
        raise InputError(f"{folder} already holds a corpus. Choose another folder, or pass --overwrite.")
    present = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir())
    if foreign := sorted(set(present) - {METADATA, *metadata["files"]}):
        raise InputError(f"{folder} holds {foreign[0]}, which no build wrote. Move it out before --overwrite.")


@contextmanager
def publishing(folder: Path, overwrite: bool = False) -> Iterator[Path]:
    """Yield an empty draft, which becomes `folder` in one step once the block ends well."""
    target = folder.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    workspace = Path(tempfile.mkdtemp(prefix=f".{target.name}.partial-", dir=target.parent))
    draft = workspace / "draft"
    try:
        draft.mkdir()
        yield draft
        require_free(folder, overwrite)
        if not target.exists():
            draft.rename(target)
        elif not _exchange(draft, target):
            _replace_in_two_steps(draft, target)
    finally:
        shutil.rmtree(workspace, ignore_errors=True)


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders atomically, where the system can. Python has no call for it."""
    paths = os.fsencode(one), os.fsencode(other)
    libc = None if sys.platform == "win32" else ctypes.CDLL(None)
    if swap := getattr(libc, "renameat2", None):
        return bool(swap(_AT_FDCWD, paths[0], _AT_FDCWD, paths[1], _RENAME_EXCHANGE) == 0)
    if swap := getattr(libc, "renamex_np", None):
        return bool(swap(*paths, _RENAME_EXCHANGE) == 0)
    return False


def _replace_in_two_steps(draft: Path, target: Path) -> None:
    """A kill between the two renames leaves the earlier corpus whole, beside the draft."""
    earlier = target.rename(draft.with_name("earlier"))
    try:
        draft.rename(target)
    except BaseException:
        earlier.rename(target)
        raise
