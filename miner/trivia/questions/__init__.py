"""Quiz questions, mined from the facts and categories of a deck's cards."""

from collections.abc import Sequence

from miner.decks.types import Card
from miner.text.article import Article
from miner.text.toolkit import Toolkit


def add_questions(cards: Sequence[Card], articles: Sequence[Article], toolkit: Toolkit) -> list[Card]:
    return list(cards)
