"""The layout of the players' database. A release only ever appends to MIGRATIONS."""

import sqlite3

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE seen (key TEXT PRIMARY KEY) WITHOUT ROWID",
        "CREATE TABLE told (text TEXT PRIMARY KEY) WITHOUT ROWID",
        "CREATE TABLE reported (key TEXT PRIMARY KEY, title TEXT NOT NULL)",
        "CREATE TABLE kept (key TEXT NOT NULL, text TEXT NOT NULL, card TEXT NOT NULL, UNIQUE (key, text))",
        """CREATE TABLE games (id TEXT PRIMARY KEY, started REAL NOT NULL, touched REAL NOT NULL,
            state TEXT NOT NULL, setup TEXT NOT NULL, status TEXT NOT NULL)""",
        "CREATE INDEX games_by_time ON games (touched)",
        "CREATE INDEX open_games ON games (touched) WHERE state = 'open'",
        """CREATE TABLE events (game TEXT NOT NULL, position INTEGER NOT NULL, event TEXT NOT NULL,
            PRIMARY KEY (game, position)) WITHOUT ROWID""",
    ),
)


class NewerData(Exception):
    """The database was written by a later release."""


def migrate(db: sqlite3.Connection) -> None:
    """Bring the database up to date, wholly or not at all."""
    if _version(db) == len(MIGRATIONS):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[_version(db) :]:  # read again: another copy may have got here first
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerData
    return version
