"""Save a long job's results a shard at a time, so that a killed run resumes."""

import hashlib
import pickle
import shutil
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from anamnese.runtime.pool import Workers, batches, map_in_order
from anamnese.runtime.progress import tell, tracked
from anamnese.runtime.replies import cache_folder

Item = TypeVar("Item")
Result = TypeVar("Result")

_SHARD = 1000
_SECONDS_UNSAVED = 2.0
"""A shorter job is not worth resuming, and leaves nothing in the cache."""


def map_resuming(
    function: Callable[[Item], Result], items: Iterable[Item], workers: Workers, job: str, total: Callable[[], int]
) -> Iterator[Result]:
    """As `map_in_order`. A shard is reused only for the same `job`, function and items. Call `forget` once done."""
    folder, salt = _folder_of(job), pickle.dumps(function)

    def file_of(shard: list[Item]) -> Path:
        return folder / hashlib.sha256(salt + pickle.dumps(shard)).hexdigest()

    shards, resumed = batches(items, _SHARD), 0
    for shard in shards:
        if not file_of(shard).is_file():
            shards = chain([shard], shards)
            break
        yield from pickle.loads(file_of(shard).read_bytes())
        resumed += len(shard)
    if resumed:
        tell(f"resumed after {resumed:,} rows")

    begun: deque[Path] = deque()

    def remaining() -> Iterator[Item]:
        for shard in shards:
            begun.append(file_of(shard))
            yield from shard

    results, start = tracked(map_in_order(function, remaining(), workers), "rows", total, resumed), time.monotonic()
    unsaved: list[tuple[Path, list[Result]]] = []
    while finished := list(islice(results, _SHARD)):
        unsaved.append((begun.popleft(), finished))
        while unsaved and time.monotonic() - start > _SECONDS_UNSAVED:
            _save(*unsaved.pop(0))
        yield from finished


def forget(job: str) -> None:
    shutil.rmtree(_folder_of(job), ignore_errors=True)


def _folder_of(job: str) -> Path:
    return cache_folder(create=False) / "shards" / hashlib.sha256(job.encode(errors="replace")).hexdigest()[:24]


def _save(path: Path, results: list[Result]) -> None:
    cache_folder()
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    draft = path.with_suffix(".partial")
    draft.write_bytes(pickle.dumps(results))
    draft.replace(path)
