"""Every answer ever given, in a SQLite file beside the corpus. It holds names and missed identifiers."""

import json
import secrets
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from anamnese.errors import InputError, WorkError
from anamnese.review.answers import Answer

STORE = "anamnese-reviews.sqlite"
"""One for all the corpora in a folder, so that reviews follow their text into a rebuilt or reviewed version."""

_VERSION = 1
_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS answers (
    number INTEGER PRIMARY KEY, item TEXT NOT NULL, reviewer TEXT NOT NULL, answer TEXT NOT NULL,
    saved TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE TABLE IF NOT EXISTS link (token TEXT NOT NULL);
PRAGMA user_version = {_VERSION};
"""


@dataclass(frozen=True, slots=True)
class Review:
    number: int
    reviewer: str
    first: Answer
    """Given before our level was shown."""
    latest: Answer


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._database: sqlite3.Connection | None = None
        self._reviews: dict[str, dict[str, Review]] = {}
        self._last = 0
        self.answered: list[str] = []
        """The item of each answer that `reviews` has read, in order."""

    def reviews(self) -> dict[str, dict[str, Review]]:
        """By item and reviewer, with whatever another process has saved since the last call."""
        if self._database or self.path.exists():
            with self._opened() as database:
                query = "SELECT number, item, reviewer, answer FROM answers WHERE number > ? ORDER BY number"
                for number, item, reviewer, text in database.execute(query, (self._last,)):
                    answer, of_item = json.loads(text), self._reviews.setdefault(item, {})
                    first = of_item[reviewer].first if reviewer in of_item else answer
                    of_item[reviewer] = Review(number, reviewer, first, answer)
                    self._last = number
                    self.answered.append(item)
        return self._reviews

    def save(self, reviewer: str, answers: Iterable[tuple[str, Answer]]) -> int:
        """All or none, and on disk once this returns. Returns how many were new or changed."""
        with self._opened() as database:
            known = self.reviews()
            rows = [
                (item, reviewer, json.dumps(answer))
                for item, answer in answers
                if not (earlier := known.get(item, {}).get(reviewer)) or earlier.latest != answer
            ]
            with database:
                database.executemany("INSERT INTO answers (item, reviewer, answer) VALUES (?, ?, ?)", rows)
        return len(rows)

    def token(self, *, renew: bool = False) -> str:
        """It outlives the server, so that the links that colleagues hold still work after a restart."""
        with self._opened() as database, database:
            if renew or not database.execute("SELECT token FROM link").fetchone():
                database.execute("DELETE FROM link")
                database.execute("INSERT INTO link VALUES (?)", (secrets.token_urlsafe(24),))
            return str(database.execute("SELECT token FROM link").fetchone()[0])

    def close(self) -> None:
        with self._lock:
            if self._database:
                self._database.close()
                self._database = None

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                self._database = self._database or self._connect()
                yield self._database
            except sqlite3.Error as error:
                raise WorkError(f"{self.path}: {error}.") from None

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            self.path.touch(mode=0o600)
        database = sqlite3.connect(self.path, timeout=30, check_same_thread=False)
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > _VERSION:
            raise InputError(f"{self.path} is from a later release. Upgrade anamnese.")
        # With no write-ahead log, the one file holds every answer, even after a kill, and can be copied alone.
        database.executescript("PRAGMA synchronous = EXTRA;" + (_SCHEMA if version < _VERSION else ""))
        return database
