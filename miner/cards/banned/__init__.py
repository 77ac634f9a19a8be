"""The words that a describer may not say."""

from collections.abc import Sequence

from miner.cards.banned.paper import frequent_words
from miner.decks.types import Method
from miner.text.article import Article
from miner.text.toolkit import Toolkit

ENTRIES = 10


def banned_words(articles: Sequence[Article], toolkit: Toolkit, method: Method) -> list[tuple[str, ...]]:
    """Ten entries for each article, best first. A card does not depend on the other articles."""
    return [frequent_words(article, toolkit.language, ENTRIES) for article in articles]
