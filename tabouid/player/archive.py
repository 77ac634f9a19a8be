"""Saved games. One is "open" until it is "over", or "shelved" because another was started."""

import time
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from tabouid.player.database import Database, Statement
from tabouid.player.status import Status

if TYPE_CHECKING:
    from filelock import BaseFileLock

EVENING = 8 * 3600  # seconds


class SavedGame(NamedTuple):
    id: str
    started: float
    touched: float
    state: str
    status: Status


class Archive:
    def __init__(self, db: Database) -> None:
        self._db = db

    def claim(self, game: str) -> "BaseFileLock | None":
        """The right to play a game, or None if another copy has it. It ends with its process."""
        from filelock import FileLock, Timeout

        lock = FileLock(self._db.path.parent / "locks" / game, blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            return None
        except OSError:  # no room for a lock, so none for another copy's moves either
            pass
        return lock

    def _is_free(self, game: str) -> bool:
        lock = self.claim(game)
        if lock:
            lock.release()
        return lock is not None

    def save(
        self, game: str, setup: str, status: Status, events: Iterable[tuple[int, str]], *, state: str
    ) -> None:
        """The status and the new events land together, or not at all."""
        now = time.time()
        row: Statement = (
            """INSERT INTO games VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
               SET touched = excluded.touched, state = excluded.state, status = excluded.status""",
            [game, now, now, state, setup, status.encode()],
        )
        self._db.write(row, *(("REPLACE INTO events VALUES (?, ?, ?)", [game, *event]) for event in events))

    def load(self, game: str) -> tuple[str, list[str]]:
        """The set-up and the events."""
        setup = self._db.read("SELECT setup FROM games WHERE id = ?", [game])[0][0]
        events = self._db.read("SELECT event FROM events WHERE game = ? ORDER BY position", [game])
        return setup, [line for (line,) in events]

    def shelve(self, game: str) -> None:
        """Stop offering the game at launch. One that never began is dropped."""
        self._db.write(
            ("UPDATE games SET state = 'shelved' WHERE id = ?", [game]),
            (
                "DELETE FROM games WHERE id = ? AND id NOT IN (SELECT game FROM events WHERE game = ?)",
                [game] * 2,
            ),
        )

    def shelve_left_games(self) -> None:
        for saved in self._select("state = 'open'"):
            if self._is_free(saved.id):
                self.shelve(saved.id)

    def find(self, game: str) -> SavedGame | None:
        return next(iter(self._select("id = ?", game)), None)

    def resumable(self) -> SavedGame | None:
        """The latest game that was left unfinished, and that no other window is playing."""
        begun = self._select("state = 'open' AND EXISTS (SELECT 1 FROM events WHERE game = id)")
        return next((saved for saved in begun if self._is_free(saved.id)), None)

    def latest(self) -> SavedGame | None:
        return next(iter(self._select("touched > ?", time.time() - EVENING, limit=1)), None)

    def past(self, limit: int, offset: int = 0) -> list[SavedGame]:
        return self._select("EXISTS (SELECT 1 FROM events WHERE game = id)", limit=limit, offset=offset)

    def earlier_that_evening(self, game: SavedGame) -> list[SavedGame]:
        return self._select("touched BETWEEN ? AND ?", game.started - EVENING, game.started, limit=10)

    def best_together(self, status: Status, *, other_than: str) -> int | None:
        """The best score of a finished game with no teams and as much time to play."""
        best: int | None = self._db.read(
            """SELECT max(json_extract(status, '$.scores[0]')) FROM games
               WHERE state = 'over' AND id != ? AND json_valid(status)
               AND json_array_length(status, '$.teams') = 1
               AND json_extract(status, '$.seconds') = ? AND json_extract(status, '$.rounds') = ?""",
            [other_than, status.seconds, status.rounds],
        )[0][0]
        return best

    def _select(self, condition: str, *values: Any, limit: int = -1, offset: int = 0) -> list[SavedGame]:
        rows = self._db.read(
            f"""SELECT id, started, touched, state, status FROM games WHERE {condition}
                ORDER BY touched DESC LIMIT ? OFFSET ?""",
            [*values, limit, offset],
        )
        return [SavedGame._make((*row, status)) for *row, line in rows if (status := Status.decode(line))]
