"""The decks that a game draws from, each opened once."""

import threading
from collections.abc import Iterable

from miner.decks.store import DeckStore, Entry
from miner.decks.types import Card
from tabouid import library

_opening = threading.Lock()  # a second thread waits for a cache that the first is filling


def default_decks(language: str) -> tuple[str, ...]:
    names = library.names()
    return tuple([name for name in (language, "en", *names) if name in names][:1])


def fill_cache(language: str) -> None:
    """Do the slow part of a first launch before anyone is waiting for it."""
    with _opening:
        for name in default_decks(language):
            library.open_deck(name).close()


class Shelf:
    def __init__(self) -> None:
        self._open: dict[str, tuple[DeckStore, list[Entry]]] = {}

    def entries(self, names: Iterable[str]) -> dict[str, list[Entry]]:
        """Slow the first time for each deck."""
        return {name: self._deck(name)[1] for name in names}

    def has(self, names: Iterable[str]) -> bool:
        return self._open.keys() >= set(names)

    def language(self, name: str) -> str:
        return self._deck(name)[0].info.language

    def card(self, name: str, rank: int) -> Card:
        return self._deck(name)[0].card(rank)

    def versions(self, names: Iterable[str], title: str) -> list[Card]:
        """The card of this title in each deck that has one."""
        return list(filter(None, (self._deck(name)[0].find(title) for name in names)))

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1][0].close()

    def _deck(self, name: str) -> tuple[DeckStore, list[Entry]]:
        if name not in self._open:
            with _opening:
                if name not in self._open:
                    store = library.open_deck(name)
                    self._open[name] = store, store.entries()
        return self._open[name]
