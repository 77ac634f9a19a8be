"""Finding, adding and changing the cards of one deck."""

from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from miner.decks.types import Card, card_key
from tabouid import library
from tabouid.decks import edits
from tabouid.decks.edits import Edit
from tabouid.decks.words import fold


class Found(NamedTuple):
    card: Card  # as it is played
    original: Card | None  # as the deck has it
    edit: Edit | None


def _searchable(title: str) -> str:
    return " " + fold(title).replace("-", " ").replace("'", "' ")


class DeckEditor:
    """Works on the deck and its edits side by side, so that saving a card rebuilds nothing."""

    def __init__(self, name: str) -> None:
        self._path = library.edits_path(name)
        self._deck = library.open_unedited(name)
        self._entries = [(_searchable(entry.key), entry.rank, entry.mature) for entry in self._deck.entries()]
        self._load()

    def close(self) -> None:
        self._deck.close()

    def _load(self) -> None:
        try:
            stored = edits.read(self._path)
        except edits.DamagedEdits:  # the next save sets them aside
            stored = []
        added, changed, hidden = edits.place(stored, self._deck)
        self._covered = hidden | changed.keys()
        self._own = [Found(edit.apply(), None, edit) for edit in reversed(added)]
        for rank, edit in changed.items():
            original = self._deck.card(rank)
            self._own.append(Found(edit.apply(original), original, edit))

    def find(self, query: str, *, mature: bool, limit: int) -> list[Found]:
        """Cards with a word that starts as `query` does: that very title, the host's own, the easiest.

        Without `mature`, one of the deck's mature cards shows only for its whole title.
        """
        wanted = _searchable(query)
        matches = [entry for entry in self._entries if wanted in entry[0] and entry[1] not in self._covered]
        ranks = chain(
            (rank for key, rank, _ in matches if key == wanted),
            (rank for key, rank, is_mature in matches if key != wanted and (mature or not is_mature)),
        )
        found = [one for one in self._own if wanted in _searchable(one.card.title)]
        found += [Found(card, card, None) for card in map(self._deck.card, islice(ranks, limit))]
        return sorted(found, key=lambda one: _searchable(one.card.title) != wanted)[:limit]

    def is_taken(self, edit: Edit, editing: Found | None) -> bool:
        """Whether another card has this title and hint."""

        def same(card: Card) -> bool:
            return (card_key(card.title), card.hint) == (card_key(edit.title), edit.hint)

        if editing and same(editing.card):
            return False
        others = [self._deck.card(rank) for rank in self._deck.ranks(edit.title) if rank not in self._covered]
        return any(map(same, [*others, *(one.card for one in self._own)]))

    def save(self, edit: Edit, editing: Found | None) -> None:
        if editing and editing.original:
            edit = replace(edit, was_title=editing.original.title, was_hint=editing.original.hint)
        is_unchanged = editing is not None and edit.apply(editing.original) == editing.original
        edits.change(self._path, editing.edit if editing else None, None if is_unchanged else edit)
        self._load()

    def forget(self, found: Found) -> None:
        """An added card goes, and a changed one is again as the deck has it."""
        edits.change(self._path, found.edit, None)
        self._load()
