"""One SQLite file a deck: written beside the old one, swapped in whole, then only read."""

import json
import os
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, Self

from miner.decks.records import from_line, to_line
from miner.decks.types import Card, Deck, Fact, card_key
from miner.errors import MinerError

FORMAT_VERSION = 1

# A card is kept whole as JSON; the other columns and tables only serve look-ups.
SCHEMA = f"""
PRAGMA user_version = {FORMAT_VERSION};
PRAGMA journal_mode = OFF;
CREATE TABLE info (record TEXT NOT NULL);
CREATE TABLE entries (
    rank INTEGER PRIMARY KEY, key TEXT NOT NULL, article_key TEXT, topics TEXT NOT NULL,
    mature INTEGER NOT NULL, facts INTEGER NOT NULL, questions INTEGER NOT NULL
);
CREATE INDEX entries_by_key ON entries (key);
CREATE INDEX entries_by_article ON entries (article_key);
CREATE TABLE cards (rank INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE facts (id INTEGER PRIMARY KEY, rank INTEGER NOT NULL, position INTEGER NOT NULL,
    mature INTEGER NOT NULL);
CREATE VIRTUAL TABLE fact_text USING fts5(title, text, content='', tokenize='unicode61 remove_diacritics 2');
"""


class DamagedDeck(MinerError):
    """The file is not a deck that can be read."""


@dataclass(frozen=True, slots=True)
class DeckInfo:
    language: str
    source: str
    notice: str
    built: str  # ISO date
    cards: int
    facts: int
    questions: int


class Entry(NamedTuple):
    """The little that is needed to choose a card without loading it. Rank 1 is the easiest."""

    rank: int
    key: str
    topics: tuple[str, ...]
    mature: bool
    facts: int
    questions: int


def write_deck(path: Path, deck: Deck) -> None:
    """Replace the deck at `path`. Whatever goes wrong, the old one stays whole."""
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(draft)) as db, db:
                _fill(db, deck)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise MinerError(f"Cannot write the deck in {path.parent}: {reason}") from error


def _fill(db: sqlite3.Connection, deck: Deck) -> None:
    ranked = list(enumerate(deck.cards, 1))
    facts = [(rank, card, at, fact) for rank, card in ranked for at, fact in enumerate(card.facts)]
    info = {
        "language": deck.language,
        "source": deck.source,
        "notice": deck.notice,
        "built": date.today().isoformat(),
        "cards": len(ranked),
        "facts": len(facts),
        "questions": sum(len(card.questions) for card in deck.cards),
    }
    db.executescript(SCHEMA)
    db.execute("INSERT INTO info VALUES (?)", [json.dumps(info)])
    db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", (_entry_row(*pair) for pair in ranked))
    db.executemany("INSERT INTO cards VALUES (?, ?)", ((rank, to_line(card)) for rank, card in ranked))
    db.executemany(
        "INSERT INTO facts VALUES (?, ?, ?, ?)",
        ((n, rank, at, card.mature or fact.mature) for n, (rank, card, at, fact) in enumerate(facts)),
    )
    db.executemany(
        "INSERT INTO fact_text (rowid, title, text) VALUES (?, ?, ?)",
        ((n, card.title, fact.text) for n, (_, card, _, fact) in enumerate(facts)),
    )


def _entry_row(rank: int, card: Card) -> tuple[object, ...]:
    keys = card_key(card.title), card.article and card_key(card.article)
    return rank, *keys, "\t".join(card.topics), card.mature, len(card.facts), len(card.questions)


class DeckStore:
    """A deck, open for reading."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            uri = f"{path.resolve().as_uri()}?immutable=1&mode=ro"
            self._db = sqlite3.connect(uri, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise DamagedDeck(f"Cannot open the deck {path}: {error}") from error
        try:
            self.info = self._read_info()
        except MinerError:
            self.close()
            raise

    def _read_info(self) -> DeckInfo:
        if self._rows("PRAGMA user_version")[0][0] > FORMAT_VERSION:
            raise MinerError(f"The deck {self.path} was made by a newer Tabouid: upgrade to open it.")
        return DeckInfo(**json.loads(self._rows("SELECT record FROM info")[0][0]))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    def _rows(self, sql: str, parameters: Sequence[object] | dict[str, object] = ()) -> list[Any]:
        try:
            return self._db.execute(sql, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            raise DamagedDeck(f"The deck {self.path} is damaged: {error}") from error

    def entries(self) -> list[Entry]:
        rows = self._rows("SELECT rank, key, topics, mature, facts, questions FROM entries ORDER BY rank")
        topics = {joined: tuple(filter(None, joined.split("\t"))) for joined in {row[2] for row in rows}}
        return [Entry(rank, key, topics[t], bool(mature), *counts) for rank, key, t, mature, *counts in rows]

    def card(self, rank: int) -> Card:
        return from_line(self._rows("SELECT record FROM cards WHERE rank = ?", [rank])[0][0])

    def cards(self) -> Iterator[Card]:
        return map(self.card, range(1, self.info.cards + 1))

    def find(self, title: str) -> Card | None:
        """The card with this title or article, in any letter case."""
        key = card_key(title)
        rows = self._rows("SELECT rank FROM entries WHERE key = ? OR article_key = ? LIMIT 1", [key, key])
        return self.card(rows[0][0]) if rows else None

    def search(
        self,
        query: str = "",
        *,
        topic: str | None = None,
        mature: bool = False,
        shuffle: bool = False,
        limit: int = 50,
        offset: int = 0,
    ) -> list[tuple[Card, Fact]]:
        """Facts that hold every word of `query` as a prefix, blind to case and accents, easiest card first."""
        match = " ".join(f'"{word}"*' for word in re.findall(r"[^\W_]+", query))
        source = "fact_text CROSS JOIN facts ON facts.id = fact_text.rowid" if match else "facts"
        order = "random()" if shuffle else "fact_text.rowid" if match else "facts.id"
        rows = self._rows(
            f"""SELECT facts.rank, position FROM {source} CROSS JOIN entries ON entries.rank = facts.rank
                WHERE {"fact_text MATCH :match" if match else "1"} AND facts.mature <= :mature
                AND (:topic IS NULL OR instr(char(9) || topics || char(9), char(9) || :topic || char(9)))
                ORDER BY {order} LIMIT :limit OFFSET :offset""",
            {"match": match, "mature": mature, "topic": topic, "limit": limit, "offset": offset},
        )
        cards = {rank: self.card(rank) for rank in {rank for rank, _ in rows}}
        return [(cards[rank], cards[rank].facts[position]) for rank, position in rows]
