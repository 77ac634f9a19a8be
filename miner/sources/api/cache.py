"""What has been fetched from one wiki. Each reply is committed as it comes, so a killed build loses none."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from miner.errors import MinerError

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS pages (
    title TEXT PRIMARY KEY, real_title TEXT NOT NULL, revision INTEGER NOT NULL,
    categories TEXT, text BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS memos (
    kind TEXT, key TEXT, stored REAL NOT NULL, value TEXT NOT NULL, PRIMARY KEY (kind, key)
);
"""


class Stamp(NamedTuple):
    revision: int
    has_categories: bool


class Revision(NamedTuple):
    title: str  # not the one asked for, if that is a redirect
    id: int
    text: str


class Memo(NamedTuple):
    value: Any
    age: float  # days


class DamagedCache(MinerError):
    """The cache could not be read, and has been deleted."""


class PageCache:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._open()
        except DamagedCache:
            self._open()

    def _open(self) -> None:
        with self._plain_errors():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # A build may read its pages from a thread that feeds its workers.
            self._db = sqlite3.connect(self._path, timeout=30, check_same_thread=False)
            self._db.executescript(SCHEMA)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError) as error:
            reason = getattr(error, "strerror", None) or error
            raise MinerError(f"Cannot keep fetched pages in {self._path.parent}: {reason}") from error
        except (sqlite3.DatabaseError, zlib.error) as error:
            self.close()
            for suffix in ("", "-wal", "-shm"):
                Path(f"{self._path}{suffix}").unlink(missing_ok=True)
            raise DamagedCache(
                "The cache of fetched pages was damaged and is now cleared: try again."
            ) from error

    def _row(self, sql: str, *parameters: str) -> Any:
        with self._plain_errors():
            return self._db.execute(sql, parameters).fetchone()

    def _write(self, sql: str, rows: Iterable[tuple[object, ...]]) -> None:
        with self._plain_errors(), self._db:
            self._db.executemany(sql, rows)

    def stamp(self, title: str) -> Stamp | None:
        row = self._row("SELECT revision, categories IS NOT NULL FROM pages WHERE title = ?", title)
        return Stamp(*row) if row else None

    def page(self, title: str) -> tuple[Revision, tuple[str, ...]]:
        """The revision and categories of a page that has a stamp."""
        sql = "SELECT real_title, revision, text, categories FROM pages WHERE title = ?"
        real_title, revision, packed, categories = self._row(sql, title)
        with self._plain_errors():
            text = zlib.decompress(packed).decode()
        return Revision(real_title, revision, text), tuple(json.loads(categories or "[]"))

    def keep_revisions(self, revisions: Mapping[str, Revision]) -> None:
        """Their categories are unknown until they are kept too."""
        rows = (
            (title, real_title, number, zlib.compress(text.encode(errors="replace"), 1))
            for title, (real_title, number, text) in revisions.items()
        )
        self._write("INSERT OR REPLACE INTO pages VALUES (?, ?, ?, NULL, ?)", rows)

    def keep_categories(self, categories: Mapping[str, list[str]]) -> None:
        rows = ((json.dumps(names), title) for title, names in categories.items())
        self._write("UPDATE pages SET categories = ? WHERE title = ?", rows)

    def memo(self, kind: str, key: str) -> Memo | None:
        row = self._row("SELECT value, stored FROM memos WHERE kind = ? AND key = ?", kind, key)
        return Memo(json.loads(row[0]), (time.time() - row[1]) / 86_400) if row else None

    def keep_memos(self, kind: str, values: Mapping[str, object]) -> None:
        rows = ((kind, key, time.time(), json.dumps(value)) for key, value in values.items())
        self._write("INSERT OR REPLACE INTO memos VALUES (?, ?, ?, ?)", rows)
