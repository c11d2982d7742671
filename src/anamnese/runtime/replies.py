"""Replies of language models, saved as they arrive, so that a killed run resumes and a finished one replays."""

import os
import sqlite3
import threading
from pathlib import Path

from anamnese.errors import WorkError

CACHE_VARIABLE = "ANAMNESE_CACHE"


def cache_folder(*, create: bool = True) -> Path:
    """Outside every corpus, since it may hold unmasked text."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "anamnese"
    folder = Path(os.environ.get(CACHE_VARIABLE) or default)
    if create:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return folder


class ReplyStore:
    def __init__(self) -> None:
        self._path = cache_folder() / "replies.sqlite"
        self._lock = threading.Lock()
        self._database: sqlite3.Connection | None = None

    def get(self, key: str) -> tuple[str, str | None] | None:
        """The text and the fault, if any, of the reply with this key."""
        rows = self._run("SELECT text, fault FROM replies WHERE key = ?", key)
        return (rows[0][0], rows[0][1]) if rows else None

    def put(self, key: str, text: str, fault: str | None) -> None:
        self._run("INSERT OR REPLACE INTO replies VALUES (?, ?, ?)", key, text, fault)

    def close(self) -> None:
        with self._lock:
            if self._database is not None:
                self._database.close()
                self._database = None

    def _run(self, statement: str, *values: str | None) -> list[tuple[str, str | None]]:
        with self._lock:
            try:
                if self._database is None:
                    self._database = sqlite3.connect(self._path, 60, isolation_level=None, check_same_thread=False)
                    self._database.executescript(
                        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                        "CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, text TEXT NOT NULL, fault TEXT);"
                    )
                return self._database.execute(statement, values).fetchall()
            except sqlite3.Error as error:
                raise WorkError(f"{self._path}: {error}. Free it, or set {CACHE_VARIABLE} to another folder.") from None
