"""An SQLite file that never stops a game, whether it is damaged, locked, too new or on a full disk."""

import re
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from tabouid.player.schema import NewerData, migrate

Statement = tuple[str, Sequence[object]]

LOCK_WAIT = 1.0  # seconds; another copy's writes take a millisecond
RETRY_AFTER = 2.0  # seconds between tries at a disk that has refused a write
# Damage that SQLite reports with no code of its own.
GARBLED = re.compile("no such (table|column)|columns but|unsupported file format|Could not decode")


@dataclass(frozen=True, slots=True)
class Trouble:
    """Something about their data that the players should be told."""

    kind: Literal["damaged", "newer", "unsaved"]
    path: Path


class Database:
    """While the disk refuses writes, a copy in memory stands in, and a backlog waits for the disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.troubles: list[Trouble] = []
        self.on_trouble: Callable[[Trouble], object] = self.troubles.append
        self._lock = threading.RLock()
        self._disk: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._backlog: list[Statement] = []
        self._retry_at = 0.0
        self._newer = False
        self._run(lambda db: None)

    def read(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        return self._run(lambda db: db.execute(sql, parameters).fetchall()) or []

    def write(self, *statements: Statement) -> None:
        """Apply the statements together."""
        with self._lock:
            self._run(lambda db: _apply(db, statements))
            if self._stand_in and not self._newer:
                self._backlog += statements
                if time.monotonic() >= self._retry_at:
                    self._catch_up()

    def flush(self) -> None:
        """Wait for the disk at a quiet moment, so that SQLite does not pick one in mid-turn."""
        self.read("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        with self._lock:
            if self._backlog:
                self._catch_up()
            for db in filter(None, (self._disk, self._stand_in)):
                db.close()
            self._disk = self._stand_in = None

    def _run(self, job: Callable[[sqlite3.Connection], list[Any] | None]) -> list[Any] | None:
        with self._lock:
            try:
                try:
                    return job(self._stand_in or self._connected())
                except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                    if not _is_damage(error):
                        raise
                    self._set_aside()
                    return job(self._connected())
            except NewerData:
                self._newer = True
                self._stand_in = _blank()
                self.on_trouble(Trouble("newer", self.path))
            except (OSError, sqlite3.OperationalError):
                self._stand_in = self._copy_in_memory()
                self._retry_at = time.monotonic() + RETRY_AFTER
                self.on_trouble(Trouble("unsaved", self.path))
            return job(self._stand_in)

    def _connected(self) -> sqlite3.Connection:
        if self._disk is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(self.path, timeout=LOCK_WAIT, check_same_thread=False)
            try:
                migrate(db)
            except Exception:
                db.close()
                raise
            # With a write-ahead log, a commit survives a killed process without waiting for the disk.
            with suppress(sqlite3.OperationalError):  # another copy is making the same switch
                db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            self._disk = db
        return self._disk

    def _set_aside(self) -> None:
        for db in filter(None, (self._disk, self._stand_in)):
            db.close()
        self._disk = self._stand_in = None
        aside = self.path.with_stem(f"{self.path.stem}-damaged-{time.time_ns()}")
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self.on_trouble(Trouble("damaged", aside))

    def _copy_in_memory(self) -> sqlite3.Connection:
        copy = _blank()
        try:
            if self._disk:
                self._disk.backup(copy)
            else:  # "immutable" reads without making the side files that the disk has no room for
                uri = f"{self.path.resolve().as_uri()}?mode=ro&immutable=1"
                with closing(sqlite3.connect(uri, uri=True)) as disk:
                    disk.backup(copy)
            migrate(copy)
        except (sqlite3.Error, UnicodeDecodeError, NewerData):
            copy.close()
            return _blank()
        return copy

    def _catch_up(self) -> None:
        try:
            _apply(self._connected(), self._backlog)
        except (OSError, sqlite3.Error, NewerData):
            self._retry_at = time.monotonic() + RETRY_AFTER
        else:
            if self._stand_in:
                self._stand_in.close()
            self._stand_in, self._backlog = None, []


def _apply(db: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with db:
        for sql, parameters in statements:
            db.execute(sql, parameters)


def _blank() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    migrate(db)
    return db


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    garbled = isinstance(error, UnicodeDecodeError) or GARBLED.search(str(error)) is not None
    return garbled or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
