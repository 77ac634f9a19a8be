"""Settings, and what the players have seen, reported and kept. Cards go by `card_key`, not by deck."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

from miner.decks.records import from_line, to_line
from miner.decks.types import Card, Fact, card_key
from tabouid import folders
from tabouid.player.database import Database


class PlayerStore:
    """Safe to share between threads. No method raises for a fault of the disk: see `Database`."""

    def __init__(self) -> None:
        self.db = Database(folders.data() / "players.sqlite")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.db.close()

    def get(self, name: str, default: Any = None) -> Any:
        rows = self.db.read("SELECT value FROM settings WHERE name = ?", [name])
        try:
            return json.loads(rows[0][0]) if rows else default
        except ValueError:
            return default

    def put(self, name: str, value: object) -> None:
        """Remember anything that JSON can hold."""
        self.db.write(("REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value)]))

    @property
    def mature(self) -> bool:
        return self.get("mature") is True

    @mature.setter
    def mature(self, allowed: bool) -> None:
        self.put("mature", allowed)

    @property
    def language(self) -> str | None:
        """The interface's language, if the players have chosen one."""
        language: str | None = self.get("language")
        return language

    @language.setter
    def language(self, code: str | None) -> None:
        self.put("language", code)

    @property
    def contact(self) -> str | None:
        """The contact for Wikimedia: None if never asked for, empty if declined."""
        contact: str | None = self.get("contact")
        return contact

    @contact.setter
    def contact(self, contact: str | None) -> None:
        self.put("contact", contact)

    def keep(self, card: Card, fact: Fact) -> None:
        """The fact is stored with its card, so that it outlives its deck."""
        line = to_line(replace(card, facts=(fact,), questions=()))
        self.db.write(("REPLACE INTO kept VALUES (?, ?, ?)", [card_key(card.title), fact.text, line]))

    def unkeep(self, card: Card, fact: Fact) -> None:
        self.db.write(("DELETE FROM kept WHERE key = ? AND text = ?", [card_key(card.title), fact.text]))

    def is_kept(self, card: Card, fact: Fact) -> bool:
        sql = "SELECT 1 FROM kept WHERE key = ? AND text = ?"
        return bool(self.db.read(sql, [card_key(card.title), fact.text]))

    def toggle_kept(self, card: Card, fact: Fact) -> bool:
        """Returns whether the fact is now kept."""
        was_kept = self.is_kept(card, fact)
        (self.unkeep if was_kept else self.keep)(card, fact)
        return not was_kept

    def kept(self) -> list[tuple[Card, Fact]]:
        """Newest first."""
        kept = []
        for (line,) in self.db.read("SELECT card FROM kept ORDER BY rowid DESC"):
            with suppress(ValueError, TypeError, LookupError):  # one damaged line must not hide the rest
                card = from_line(line)
                kept.append((card, card.facts[0]))
        return kept

    def report(self, title: str) -> None:
        self.db.write(("REPLACE INTO reported VALUES (?, ?)", [card_key(title), title]))

    def restore(self, title: str) -> None:
        self.db.write(("DELETE FROM reported WHERE key = ?", [card_key(title)]))

    def reported(self) -> dict[str, str]:
        """Titles by key, newest first."""
        return dict(self.db.read("SELECT key, title FROM reported ORDER BY rowid DESC"))

    def mark_seen(self, key: str) -> None:
        self.db.write(("REPLACE INTO seen VALUES (?)", [key]))

    def forget_seen(self, keys: Iterable[str]) -> None:
        sql = "DELETE FROM seen WHERE key IN (SELECT value FROM json_each(?))"
        self.db.write((sql, [json.dumps(list(keys))]))

    def seen(self) -> set[str]:
        return {key for (key,) in self.db.read("SELECT key FROM seen")}

    def mark_told(self, text: str) -> None:
        self.db.write(("REPLACE INTO told VALUES (?)", [text]))

    def was_told(self, text: str) -> bool:
        return bool(self.db.read("SELECT 1 FROM told WHERE text = ?", [text]))
