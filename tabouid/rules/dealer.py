"""Which card comes next."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple

from miner.decks.store import Entry
from miner.decks.types import card_key
from tabouid.rules.setup import EVERY_CARD

LONGEST_TITLE = 6  # words, when looking for titles in a fact
PLENTY = 150  # cards in a pile: with this many, the game ends before it reaches the bottom


class Pick(NamedTuple):
    deck: str
    entry: Entry


@dataclass(frozen=True, slots=True)
class Pool:
    """The cards that a game may use."""

    decks: Mapping[str, Sequence[Entry]]  # easiest first
    topics: Collection[str] = ()
    mature: bool = False
    reported: Collection[str] = ()

    def picks(self, difficulty: int) -> Iterator[Pick]:
        """Each card once, even if several decks have it."""
        topics, taken = set(self.topics), set(self.reported)
        for deck, entries in self.decks.items():
            for entry in entries[: difficulty or None]:
                allowed = self.mature or not entry.mature
                if allowed and entry.key not in taken and not (topics and topics.isdisjoint(entry.topics)):
                    taken.add(entry.key)
                    yield Pick(deck, entry)


class Draw(NamedTuple):
    pick: Pick
    # The keys of a pool that was used up, and has just been shuffled back in.
    reshuffled: tuple[str, ...] = ()


class Dealer:
    """Deals cards never seen, then those of earlier evenings, and only then those of this game."""

    def __init__(self, pool: Pool, seen: Iterable[str], dealt: Iterable[str], rng: Random) -> None:
        self.pool = pool
        self._seen = set(seen)
        self._dealt = dict.fromkeys(dealt)  # in this game, oldest first
        self._keys = {entry.key for entries in pool.decks.values() for entry in entries}
        self._mentioned: set[str] = set()
        self._rng = rng
        self._piles: dict[int, list[Pick]] = {}

    def prepare(self, difficulty: int) -> list[Pick]:
        """Shuffle ahead of the turn, so that the first card does not wait."""
        if difficulty not in self._piles:
            unseen = [pick for pick in self.pool.picks(difficulty) if pick.entry.key not in self._seen]
            self._rng.shuffle(unseen)
            self._piles[difficulty] = unseen
        return self._piles[difficulty]

    def draw(self, difficulty: int) -> Draw | None:
        """None if no card is left at any difficulty, which takes reporting them all."""
        if pick := self._take(self.prepare(difficulty)):
            return Draw(pick)
        picks = list(self.pool.picks(difficulty))
        if not picks:
            return None if difficulty == EVERY_CARD else self.draw(EVERY_CARD)
        in_pool = {pick.entry.key for pick in picks}
        if in_pool <= self._dealt.keys():  # keep the latest half out, so that no card comes straight back
            for key in [key for key in self._dealt if key in in_pool][: (len(in_pool) + 1) // 2]:
                del self._dealt[key]
        reshuffled = tuple(in_pool.difference(self._dealt))
        self._seen.difference_update(reshuffled)
        self._piles.clear()
        pick = self._take(self.prepare(difficulty))
        return Draw(pick, reshuffled) if pick else None

    def _take(self, pile: list[Pick]) -> Pick | None:
        """The top card, passing over any that a fact has named for as long as there are others."""
        named = []
        while pile:
            pick = pile.pop()
            if pick.entry.key in self._dealt or pick.entry.key in self.pool.reported:
                continue
            if pick.entry.key not in self._mentioned:
                break
            named.append(pick)
        else:
            if not named:
                return None
            pick = named.pop()
        pile[:0] = named
        self._dealt[pick.entry.key] = None
        return pick

    def coming_soon(self, difficulties: Iterable[int]) -> set[str]:
        """The keys of the cards that holding back would not keep out of this game: their pile is too thin."""
        soon: set[str] = set()
        for level in set(difficulties):
            for picks in (self.prepare(level), self.pool.picks(level)):  # now, and once shuffled back in
                keys = (pick.entry.key for pick in picks if pick.entry.key not in self._dealt)
                if len(few := set(islice(keys, PLENTY))) < PLENTY:
                    soon |= few
        return soon

    def hold_back(self, title: str, fact: str) -> None:
        """Send the card that a fact is about, and every card that it names, to the bottom of the pile."""
        self._mentioned |= named_by(title, fact) & self._keys


def named_by(title: str, fact: str) -> set[str]:
    """The key of a fact's card, and every run of its words that could be another's."""
    text = card_key(fact)
    words = [word.span() for word in re.finditer(r"\w+", text)]
    runs = {text[start:end] for n, (start, _) in enumerate(words) for _, end in words[n : n + LONGEST_TITLE]}
    return runs | {card_key(title)}
