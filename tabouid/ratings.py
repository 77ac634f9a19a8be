"""The user's own playability grades. They live in the data folder, and correct the scores in their builds."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from miner.errors import MinerError
from tabouid import folders

VERSION = 1
SCHEMA = f"""
CREATE TABLE IF NOT EXISTS grades (
    language TEXT, title TEXT, grade INTEGER NOT NULL CHECK (grade BETWEEN 0 AND 5),
    PRIMARY KEY (language, title)
);
PRAGMA user_version = {VERSION};
"""


def path() -> Path:
    return folders.data() / "ratings.sqlite"


def load(language: str) -> dict[str, int]:
    """Grades by page title."""
    if not path().exists():
        return {}
    with _store() as store:
        return dict(store.execute("SELECT title, grade FROM grades WHERE language = ?", [language]))


def save(language: str, title: str, grade: int) -> None:
    with _store() as store:
        store.execute("INSERT OR REPLACE INTO grades VALUES (?, ?, ?)", [language, title, grade])


@contextmanager
def _store() -> Iterator[sqlite3.Connection]:
    try:
        path().parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path())) as store, store:
            (version,) = store.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise MinerError(f"Your ratings in {path()} come from a newer Tabouid: please upgrade.")
            if version < VERSION:
                store.executescript(SCHEMA)
            yield store
    except (OSError, sqlite3.Error) as error:
        raise MinerError(f"Cannot use your ratings in {path()}: {error}") from error
