"""Map a function over items on several cores, in order and in bounded memory."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import BrokenExecutor, Future
from itertools import chain, islice
from typing import TypeVar

from anamnese.errors import InputError, WorkError
from anamnese.runtime.memory import collect_rarely

Item = TypeVar("Item")
Result = TypeVar("Result")

_BATCH = 250
_PLAINLY_MANY = 5000
_SECONDS_ALONE = 3.0
"""Workers take about this long to load the knowledge files, so shorter jobs never start them."""


def batches(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def map_in_order(function: Callable[[Item], Result], items: Iterable[Item], workers: int | None) -> Iterator[Result]:
    """With `workers` None, a job that turns out to be long spreads over all cores."""
    if workers is not None and workers < 1:
        raise InputError(f"--workers must be at least 1, not {workers}.")
    remaining = iter(items)
    if workers is None:
        from loky import cpu_count

        workers, deadline = cpu_count(), time.monotonic() + _SECONDS_ALONE
        for item in () if isinstance(items, Sized) and len(items) > _PLAINLY_MANY else remaining:
            yield function(item)
            if time.monotonic() > deadline:
                break
    head = list(islice(remaining, _BATCH))
    if workers == 1 or len(head) < _BATCH:
        yield from map(function, chain(head, remaining))
    else:
        yield from _in_processes(function, chain(head, remaining), workers)


def _in_processes(function: Callable[[Item], Result], items: Iterable[Item], workers: int) -> Iterator[Result]:
    from loky import get_reusable_executor

    executor = get_reusable_executor(workers, initializer=_follow_parent, initargs=(os.getpid(),))
    pending: deque[Future[list[Result]]] = deque()
    try:
        for batch in batches(items, _BATCH):
            pending.append(executor.submit(_map, function, batch))
            if len(pending) > 2 * workers:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    except BrokenExecutor:
        raise WorkError("A worker process was killed, perhaps for lack of memory. Try fewer --workers.") from None
    finally:
        for future in pending:
            future.cancel()


def _map(function: Callable[[Item], Result], batch: list[Item]) -> list[Result]:
    return [function(item) for item in batch]


def _follow_parent(parent: int) -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
