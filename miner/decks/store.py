"""One SQLite file a deck: written beside the old one, swapped in whole, then only read."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from miner.decks import schema
from miner.decks.files import replacing, writing_in
from miner.decks.records import from_line, to_line
from miner.decks.types import Card, Deck, Fact, card_key
from miner.errors import MinerError

LINES_AT_ONCE = 1000


class DamagedDeck(MinerError):
    """The file is not a deck that can be read."""


@dataclass(frozen=True, slots=True)
class DeckInfo:
    language: str
    source: str
    notice: str
    built: str  # ISO date, or nothing for a built-in deck
    cards: int
    facts: int
    questions: int
    stamp: str = ""  # for a copy in a cache, the state of the files that it was made from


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
    about = {"language": deck.language, "source": deck.source, "notice": deck.notice}
    with writing_in(path.parent), replacing(path) as draft:
        schema.write_file(draft, about | {"built": date.today().isoformat()}, map(to_line, deck.cards))


class DeckStore:
    """A deck, open for reading. It stays as it was when opened, even if its file is replaced."""

    def __init__(self, path: Path, db: sqlite3.Connection | None = None) -> None:
        self.path = path
        try:
            uri = f"{path.resolve().as_uri()}?immutable=1&mode=ro"
            self._db = db or sqlite3.connect(uri, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise DamagedDeck(f"Cannot open the deck {path}: {error}") from error
        try:
            self.info = self._read_info()
        except MinerError:
            self.close()
            raise

    @classmethod
    def in_memory(cls, about: dict[str, str], lines: Iterable[str]) -> Self:
        db = sqlite3.connect(":memory:", check_same_thread=False)
        schema.fill(db, about, lines)
        return cls(Path(":memory:"), db)

    def _read_info(self) -> DeckInfo:
        if self._rows("PRAGMA user_version")[0][0] > schema.FORMAT_VERSION:
            raise MinerError(f"The deck {self.path} was made by a newer Tabouid: upgrade to open it.")
        try:
            return DeckInfo(**json.loads(self._rows("SELECT record FROM info")[0][0]))
        except (IndexError, TypeError, ValueError) as error:
            raise self._damaged() from error

    def verify(self) -> None:
        """Find damage anywhere in the file now, rather than in the middle of a turn."""
        if not schema.is_intact(self.path):
            raise self._damaged()

    def _damaged(self) -> DamagedDeck:
        return DamagedDeck(f"The deck {self.path} is damaged.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    def _rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        try:
            return self._db.execute(sql, parameters).fetchall()
        except sqlite3.ProgrammingError:
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise self._damaged() from error

    def entries(self) -> list[Entry]:
        rows = self._rows("SELECT rank, key, topics, mature, facts, questions FROM entries ORDER BY rank")
        topics = cache(lambda listed: tuple(json.loads(listed)))
        return [
            Entry(rank, key, topics(listed), mature == 1, facts, questions)
            for rank, key, listed, mature, facts, questions in rows
        ]

    def card(self, rank: int) -> Card:
        line = self._rows("SELECT record FROM cards WHERE rank = ?", [rank])[0][0]
        try:
            return from_line(line)
        except (TypeError, ValueError) as error:
            raise self._damaged() from error

    def cards(self) -> Iterator[Card]:
        return map(from_line, self.lines())

    def lines(self) -> Iterator[str]:
        """Every card as a line of JSON, easiest first."""
        sql = "SELECT record FROM cards WHERE rank > ? ORDER BY rank LIMIT ?"
        for start in range(0, self.info.cards, LINES_AT_ONCE):
            yield from (line for (line,) in self._rows(sql, [start, LINES_AT_ONCE]))

    def ranks(self, title: str) -> list[int]:
        """Where the cards with this title stand, in any letter case."""
        return [rank for (rank,) in self._rows("SELECT rank FROM entries WHERE key = ?", [card_key(title)])]

    def find(self, title: str) -> Card | None:
        """The card with this title, or else this article, in any letter case."""
        sql = "SELECT rank FROM entries WHERE article_key = ?"
        ranks = self.ranks(title) or [rank for (rank,) in self._rows(sql, [card_key(title)])]
        return self.card(ranks[0]) if ranks else None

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
        """Facts with every word of `query` as a prefix, blind to case and accents, easiest card first."""
        order = "random()" if shuffle else "rowid"
        rows = self._rows(
            f"SELECT rowid FROM fact_index WHERE fact_index MATCH ? ORDER BY {order} LIMIT ? OFFSET ?",
            [schema.fact_query(query, topic, mature), limit, offset],
        )
        places = [divmod(fact_id, schema.MOST_FACTS) for (fact_id,) in rows]
        cards = {rank: self.card(rank) for rank in {rank for rank, _ in places}}
        return [(cards[rank], cards[rank].facts[position]) for rank, position in places]

    def count(self, query: str = "", *, topic: str | None = None, mature: bool = False) -> int:
        """How many facts `search` would find with no limit."""
        sql = "SELECT count(*) FROM fact_index WHERE fact_index MATCH ?"
        return int(self._rows(sql, [schema.fact_query(query, topic, mature)])[0][0])
