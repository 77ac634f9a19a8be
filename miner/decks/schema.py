"""The layout of a deck's SQLite file, and how it is filled."""

import json
import re
import sqlite3
import unicodedata
import zlib
from collections.abc import Iterable
from contextlib import closing
from functools import cache, partial
from pathlib import Path

from miner.decks.types import card_key

FORMAT_VERSION = 1
MOST_FACTS = 1024  # of one card: a fact's id is rank * MOST_FACTS + position
# A prefix index doubles the time to fill, and a search needs it only past this many facts.
PREFIX_INDEX_FROM = 10_000
# Filters are words of the index too, behind a private-use character that no query can hold.
TAG = "\ue000"
HEADER_BYTES = 100
CHECKSUM_BYTES = slice(68, 72)  # the header's application id, which SQLite leaves to us

# A card is kept whole as JSON; the other tables only serve look-ups. SQLite takes the JSON apart
# itself, which is several times faster than making Python objects of it.
CARDS = f"""
PRAGMA page_size = 16384;
PRAGMA user_version = {FORMAT_VERSION};
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE info (record TEXT NOT NULL);
CREATE TABLE cards (rank INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE entries (
    rank INTEGER PRIMARY KEY, key TEXT NOT NULL, article_key TEXT, topics TEXT NOT NULL,
    mature INTEGER NOT NULL, facts INTEGER NOT NULL, questions INTEGER NOT NULL
);
"""
ENTRIES = """
INSERT INTO entries SELECT
    rank, card_key(json_extract(record, '$.title')), card_key(json_extract(record, '$.article')),
    json_extract(record, '$.topics'), json_extract(record, '$.mature'),
    json_array_length(record, '$.facts'), json_array_length(record, '$.questions')
FROM cards;
CREATE INDEX entries_by_key ON entries (key);
CREATE INDEX entries_by_article ON entries (article_key);
"""
FACT_INDEX = f"""
CREATE VIRTUAL TABLE fact_index USING fts5(
    words, content='', detail=none, columnsize=0, {{prefix}}
    tokenize="unicode61 remove_diacritics 2 categories 'L* M* N* Co'"
);
INSERT INTO fact_index (rowid, words) SELECT
    rank * {MOST_FACTS} + fact.key,
    replace(replace(entries.key || ' ' || json_extract(fact.value, '$.text'), 'œ', 'oe'), 'Œ', 'oe')
    || ' {TAG}' || CASE WHEN mature OR json_extract(fact.value, '$.mature') THEN 'mature' ELSE 'safe' END
    || topic_tags(topics)
FROM entries JOIN cards USING (rank), json_each(record, '$.facts') AS fact
WHERE facts AND fact.key < {MOST_FACTS};
"""


def fill(db: sqlite3.Connection, about: dict[str, str], lines: Iterable[str]) -> None:
    """Make a deck of an empty database, from cards as `records.to_line` writes them."""
    db.create_function("card_key", 1, lambda title: title and card_key(title))
    db.create_function("topic_tags", 1, cache(lambda topics: " ".join(["", *map(_tag, json.loads(topics))])))
    db.executescript(CARDS)
    db.executemany("INSERT INTO cards (record) VALUES (?)", zip(lines))
    db.executescript(ENTRIES)
    cards, facts, questions = map(
        int, db.execute("SELECT count(*), total(facts), total(questions) FROM entries").fetchone()
    )
    db.executescript(FACT_INDEX.format(prefix="prefix='1 2 3'," if facts >= PREFIX_INDEX_FROM else ""))
    info = about | {"cards": cards, "facts": facts, "questions": questions}
    db.execute("INSERT INTO info VALUES (?)", [json.dumps(info)])
    db.commit()


def fact_query(text: str, topic: str | None, mature: bool) -> str:
    """The MATCH expression for facts that hold every word of `text` as a prefix."""
    text = unicodedata.normalize("NFC", text).lower().replace("œ", "oe")
    words = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text).split()
    terms = [f'"{word}"*' for word in words if re.search(r"\w", word)]
    terms.append(f'("{TAG}safe" OR "{TAG}mature")' if mature else f'"{TAG}safe"')
    if topic is not None:
        terms.append(f'"{_tag(topic)}"')
    return " AND ".join(terms)


def _tag(topic: str) -> str:
    return TAG + topic.encode().hex()


def write_file(path: Path, about: dict[str, str], lines: Iterable[str]) -> None:
    with closing(sqlite3.connect(path)) as db:
        fill(db, about, lines)
    checksum = _checksum(path)
    with path.open("r+b") as file:
        file.seek(CHECKSUM_BYTES.start)
        file.write(checksum)


def is_intact(path: Path) -> bool:
    """Whether every page is as it was written. SQLite alone does not notice a changed byte of text."""
    with path.open("rb") as file:
        return file.read(HEADER_BYTES)[CHECKSUM_BYTES] == _checksum(path)


def _checksum(path: Path) -> bytes:
    checksum = 0
    with path.open("rb") as file:
        file.seek(HEADER_BYTES)
        for block in iter(partial(file.read, 1 << 18), b""):
            checksum = zlib.crc32(block, checksum)
    return checksum.to_bytes(4)
