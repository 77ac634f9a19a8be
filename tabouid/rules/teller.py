"""Which fact to tell after a turn."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from miner.decks.types import Card, Fact
from tabouid.rules.dealer import named_by

GOOD = 0.25  # the score from which a fact about a card just played beats any other
CHOICE = 20  # cards weighed at a time, from among those that were not just played


def choose_fact(
    just_played: Iterable[Card],
    others: Iterable[Card],
    *,
    secret: set[str],
    mature: bool,
    was_told: Callable[[str], bool],
) -> Card | None:
    """The best untold fact of the cards just played if it is good, or else of the first few `others` too.

    It comes as a card that holds that fact alone, and names no card whose key is `secret`.
    """

    def tellable(card: Card, fact: Fact) -> bool:
        if (card.mature or fact.mature) and not mature:
            return False
        return not was_told(fact.text) and not (secret and secret & named_by(card.title, fact.text))

    def best_of_each(cards: Iterable[Card]) -> Iterator[Card]:
        for card in cards:
            best_first = sorted(card.facts, key=lambda fact: -fact.score)
            if fact := next((fact for fact in best_first if tellable(card, fact)), None):
                yield replace(card, facts=(fact,), questions=())

    played = max(best_of_each(just_played), key=_score, default=None)
    if played and _score(played) >= GOOD:
        return played
    return max(filter(None, (played, *islice(best_of_each(others), CHOICE))), key=_score, default=None)


def _score(card: Card) -> float:
    return card.facts[0].score
