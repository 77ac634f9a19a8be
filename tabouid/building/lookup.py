"""Facts from the decks on this machine. It has to be instant, so it imports nothing heavy."""

from collections.abc import Iterator

from miner.decks.store import DamagedDeck, DeckStore
from miner.decks.types import Card, Fact
from tabouid import library


def _open_decks(name: str | None, language: str | None, preferred: str) -> Iterator[DeckStore]:
    """The named deck, or every readable one in the language, the preferred language's own deck first."""
    names = (
        [name]
        if name is not None
        else sorted(library.names(), key=lambda one: one != (language or preferred))
    )
    for one in names:
        try:
            deck = library.open_deck(one)
        except DamagedDeck:
            if name is not None:
                raise
            continue
        with deck:
            if name is not None or language in (None, deck.info.language):
                yield deck


def find_card(title: str, deck_name: str | None, language: str | None, preferred: str) -> Card | None:
    """The first deck's card that has facts, or else one that has none, in that same language."""
    bare, spoken = None, None
    for deck in _open_decks(deck_name, language, preferred):
        # "Chat" in one language is not "Chat" in another.
        if spoken in (None, deck.info.language) and (
            card := deck.find(title) or deck.find(title.replace("_", " "))
        ):
            if card.facts:
                return card
            bare, spoken = bare or card, deck.info.language
    return bare


def random_facts(
    count: int, deck_name: str | None, language: str | None, preferred: str, *, mature: bool
) -> list[tuple[Card, Fact]]:
    for deck in _open_decks(deck_name, language, preferred):
        if found := deck.search(mature=mature, shuffle=True, limit=count):
            return found
    return []
