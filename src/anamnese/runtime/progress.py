"""Tell whoever listens how far a long job is, and how long it has to go."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TypeVar

Item = TypeVar("Item")

_SECONDS_BETWEEN = 2.0
_listener: ContextVar[Callable[[str], object] | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Callable[[str], object]) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def tell(news: str) -> None:
    if listener := _listener.get():
        listener(news)


def tracked(items: Iterable[Item], what: str, total: int | Callable[[], int], done: int = 0) -> Iterator[Item]:
    """A `total` that takes counting is asked for only once the job proves long. `done` were there before."""
    if _listener.get() is None:
        yield from items
        return
    total_once = cache(total if callable(total) else lambda: total)
    start = told = 0.0
    for count, item in enumerate(items):
        yield item
        if not count:  # The first item also pays for loading, which says nothing of the rest.
            start = told = time.monotonic()
        elif (now := time.monotonic()) - told > _SECONDS_BETWEEN:
            left = (now - start) / count * max(0, total_once() - done - count - 1)
            tell(f"{done + count + 1:,} of {total_once():,} {what}, about {_in_words(left)} left")
            told = time.monotonic()
            start += told - now


def _in_words(seconds: float) -> str:
    return (
        f"{seconds:.0f} s"
        if seconds < 120
        else f"{seconds / 60:.0f} min"
        if seconds < 7200
        else f"{seconds / 3600:.1f} h"
    )
