"""Which fact to tell after a turn."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from miner.decks.types import Card, Fact
from tabouid.rules.dealer import named_by

GOOD = 0.3  # the score from which a fact about a card just played beats any other
CHOICE = 20  # cards weighed at a time, from among those that were not just played
PLENTY = 150  # cards to come: with this many, one that a fact names can be left out of the game


def choose_fact(
    just_played: Iterable[Card],
    others: Iterable[Card],
    *,
    to_come: set[str],
    mature: bool,
    was_told: Callable[[str], bool],
) -> Card | None:
    """A good untold fact of a card just played, or else the best among the first few `others`.

    It comes as a card that holds that fact alone. The caller holds back the cards that it names.
    """

    def tellable(card: Card, fact: Fact) -> bool:
        if (card.mature or fact.mature) and not mature:
            return False
        named = named_by(card.title, fact.text)
        return (len(to_come) >= PLENTY or named.isdisjoint(to_come)) and not was_told(fact.text)

    def best_of_each(cards: Iterable[Card]) -> Iterator[Card]:
        for card in cards:
            if fact := next((fact for fact in card.facts if tellable(card, fact)), None):
                yield replace(card, facts=(fact,), questions=())

    played = max(best_of_each(just_played), key=_appeal, default=None)
    if played and _appeal(played) >= GOOD:
        return played
    return max(filter(None, (played, *islice(best_of_each(others), CHOICE))), key=_appeal, default=None)


def _appeal(card: Card) -> float:
    fact = card.facts[0]
    return max(fact.score, GOOD) if fact.retold else fact.score
