"""Map a function over items on several cores, in order and in bounded memory."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import Literal, TypeAlias, TypeVar, get_args

from anamnese.errors import InputError, WorkError
from anamnese.runtime.cluster import map_on_ray, require_ray
from anamnese.runtime.memory import collect_rarely

Item = TypeVar("Item")
Result = TypeVar("Result")

_BATCH, _BATCH_ON_RAY = 250, 1000
_PLAINLY_MANY = 5000
_SECONDS_ALONE = 3.0
"""Workers take about this long to load the knowledge files, so shorter jobs never start them."""


@dataclass(frozen=True)
class OnRay:
    cores: int | None


Engine = Literal["local", "ray"]
Workers: TypeAlias = int | OnRay | None
"""A number of local processes; None for all cores, should the job prove long; or Ray."""


def workers_on(engine: Engine, workers: int | None) -> Workers:
    if workers is not None and workers < 1:
        raise InputError(f"--workers must be at least 1, not {workers}.")
    if engine not in get_args(Engine):
        raise InputError(f"No engine {engine!r}. Choose local or ray.")
    if engine == "local":
        return workers
    require_ray()
    return OnRay(workers)


def batches(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def map_in_order(function: Callable[[Item], Result], items: Iterable[Item], workers: Workers) -> Iterator[Result]:
    remaining = iter(items)
    if isinstance(workers, OnRay):
        yield from chain.from_iterable(
            map_on_ray(partial(_map, function), batches(remaining, _BATCH_ON_RAY), workers.cores)
        )
        return
    if workers is None:
        from loky import cpu_count

        deadline = time.monotonic() + _SECONDS_ALONE
        for item in () if isinstance(items, Sized) and len(items) > _PLAINLY_MANY else remaining:
            yield function(item)
            if time.monotonic() > deadline:
                break
        workers = int(cpu_count())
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
