"""The facts that the browser lists, from a deck or from those kept, read a page at a time."""

import random
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count

from miner.decks import schema
from miner.decks.store import DeckStore
from miner.decks.types import Card, CategoryScore, Fact, card_key
from tabouid.quiz.spelling import fold

Found = tuple[Card, Fact]

PAGE = 48  # a tall screenful: each fact loads its card, and each page repeats the search


@dataclass(frozen=True, slots=True)
class Filter:
    query: str = ""
    topic: str | None = None
    mature: bool = False
    shuffled: bool = False


class DeckFacts:
    """A deck's facts, less those of the cards whose keys are `hidden`."""

    def __init__(self, deck: DeckStore, hidden: Collection[str]) -> None:
        self._deck = deck
        self._hidden = hidden
        cards = (deck.card(rank) for key in hidden for rank in deck.ranks(key))
        self._hidden_facts = [(card, fact) for card in cards for fact in card.facts]
        self._count = lru_cache(deck.count)  # the whole deck's count comes back whenever a search is cleared

    def find(self, wanted: Filter) -> Iterator[Found]:
        search = partial(self._deck.search, wanted.query, topic=wanted.topic, mature=wanted.mature)
        listed: set[tuple[str, str]] = set()
        for page in count():
            # A shuffle has no second page: draw afresh, twice as many, and skip what is already listed.
            limit, offset = (PAGE << page, 0) if wanted.shuffled else (PAGE, PAGE * page)
            found = search(shuffle=wanted.shuffled, limit=limit, offset=offset)
            for card, fact in found:
                if (card.title, fact.text) not in listed and card_key(card.title) not in self._hidden:
                    listed.add((card.title, fact.text))
                    yield card, fact
            if len(found) < limit:
                return

    def total(self, wanted: Filter) -> int:
        found = self._count(wanted.query, topic=wanted.topic, mature=wanted.mature)
        return max(0, found - len(_matching(self._hidden_facts, wanted)))

    def exceed(self, most: int, wanted: Filter) -> bool:
        """Whether there are more than `most`. It stops there, where `total` would go through them all."""
        if self._deck.info.facts < schema.PREFIX_INDEX_FROM:  # where every search goes through them all
            return self.total(wanted) > most
        skipped = most + len(_matching(self._hidden_facts, wanted))
        return bool(
            self._deck.search(wanted.query, topic=wanted.topic, mature=wanted.mature, limit=1, offset=skipped)
        )


def kept_facts(kept: Iterable[Found], wanted: Filter, rng: random.Random) -> list[Found]:
    found = _matching(kept, wanted)
    return rng.sample(found, len(found)) if wanted.shuffled else found


def _matching(facts: Iterable[Found], wanted: Filter) -> list[Found]:
    """The rules of a deck's search, for facts held outside it."""
    starts = fold(wanted.query)
    return [
        (card, fact)
        for card, fact in facts
        if (wanted.mature or not (card.mature or fact.mature))
        and (wanted.topic is None or wanted.topic in card.topics)
        and (not starts or _holds(fold(f"{card.title} {fact.text}"), starts))
    ]


def _holds(words: Sequence[str], starts: Sequence[str]) -> bool:
    return all(any(word.startswith(start) for word in words) for start in starts)


def charted(card: Card, fact: Fact, mature: bool, most: int) -> list[CategoryScore]:
    """The categories to chart: the most surprising, with the fact's own, and the dullest to compare with."""
    unfit = set() if mature else {other.category for other in card.facts if other.mature}
    ranked = sorted((c for c in card.categories if c.name not in unfit), key=lambda c: -c.trivia)
    by_need = [c for c in ranked if c.name == fact.category] + ranked[:1] + ranked[-1:] + ranked
    shown = list(dict.fromkeys(by_need))[:most]
    return [category for category in ranked if category in shown]
