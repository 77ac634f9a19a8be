"""A file to a deck, with an account of every row that is not in it."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from miner.decks.store import DeckStore
from miner.decks.types import Card, Deck, card_key
from miner.errors import MinerError
from tabouid import library
from tabouid.decks.importing.cards import to_card
from tabouid.decks.importing.files import read_file
from tabouid.decks.importing.rows import Place, Reading, Remark, excerpt
from tabouid.decks.words import fold, tidy

WIKIPEDIA = re.compile(r"https://([a-z-]+)\.wikipedia\.org/")


@dataclass(frozen=True, slots=True)
class Imported:
    deck: Deck
    notes: list[Remark]
    problems: list[Remark]
    borrowed: int  # bare words that a built-in deck had
    to_mine: list[Remark]  # those that none had


def import_file(
    path: Path, *, language: str | None = None, layout: str | None = None, encoding: str | None = None
) -> Imported:
    try:
        reading = read_file(path, layout, encoding)
        cards = [(row.place, card) for row in reading.rows if (card := to_card(row, reading))]
    except MinerError as error:
        raise MinerError(f"Cannot import {tidy(str(path))}: {error}.") from error
    bare = {card.title: place for place, card in reversed(cards) if _is_bare(card)}
    found, found_language = _look_up(bare, language, reading) if bare else ({}, None)
    to_mine = [
        Remark(place, card.title) for place, card in cards if _is_bare(card) and card.title not in found
    ]
    cards = [
        (place, _borrow(card, found[card.title]) if _is_bare(card) else card)
        for place, card in cards
        if card.title in found or not _is_bare(card)
    ]
    kept = sorted(_distinct(cards, reading), key=lambda card: -card.playability)
    wikis = Counter(wiki[1] for card in kept if (wiki := WIKIPEDIA.match(card.url or "")))
    licences = ", ".join(sorted({card.licence for card in kept if card.licence}))
    deck = Deck(
        language or found_language or max(wikis, key=wikis.__getitem__, default="en"),
        tuple(kept),
        source=tidy(path.name),
        notice=f"Cards from Wikipedia, {licences}" if wikis and licences else licences,
    )
    return Imported(deck, sorted(reading.notes), sorted(reading.problems), len(found), to_mine)


def _is_bare(card: Card) -> bool:
    return not (card.banned or card.article or card.facts)


def _look_up(
    words: dict[str, Place], language: str | None, reading: Reading
) -> tuple[dict[str, Card], str | None]:
    """Built-in cards for these words. The deck that has most of them goes first, and gives the language."""
    matches = []
    for name in library.builtin_names():
        with library.open_builtin(name) as deck:
            if language in (None, deck.info.language):
                matches.append((_find_all(deck, words), deck.info.language))
    found, language = max(matches, key=lambda match: len(match[0]), default=({}, language))
    for cards, other in matches:
        for word in cards.keys() - found.keys():
            reading.note(words[word], f"{excerpt(word)} gets its banned words from the {other} deck")
            found[word] = cards[word]
    return found, language if found else None


def _find_all(deck: DeckStore, words: dict[str, Place]) -> dict[str, Card]:
    ranks = {fold(entry.key): entry.rank for entry in reversed(deck.entries())}
    found = {}
    for word in words:
        rank = ranks.get(fold(word))
        if card := deck.find(word) or (deck.card(rank) if rank else None):
            found[word] = card
    return found


def _borrow(bare: Card, builtin: Card) -> Card:
    return replace(
        builtin,
        hint=bare.hint or builtin.hint,
        topics=bare.topics or builtin.topics,
        mature=bare.mature or builtin.mature,
        playability=bare.playability,
    )


def _distinct(cards: list[tuple[Place, Card]], reading: Reading) -> list[Card]:
    first: dict[tuple[str, str | None, str | None], tuple[Place, Card]] = {}
    for place, card in cards:
        earlier_place, earlier = first.setdefault(
            (card_key(card.title), card.hint, card.article), (place, card)
        )
        if earlier is card:
            continue
        if earlier.banned == card.banned:
            reading.note(place, f"{excerpt(card.title)} repeats {earlier_place}")
        else:
            advice = "give one of them a hint to keep both"
            reading.problem(place, f"{excerpt(card.title)} is already on {earlier_place}: {advice}")
    return [card for _, card in first.values()]
