"""Facts in an article's own words."""

from collections.abc import Sequence
from itertools import islice

from miner.decks.types import Fact, Method
from miner.text.article import Article
from miner.text.toolkit import Toolkit
from miner.trivia.sentences.hierarchy import top_down
from miner.trivia.sentences.screening import Screen

FACTS_A_CARD = 3


def sentence_facts(articles: Sequence[Article], toolkit: Toolkit, method: Method) -> list[tuple[Fact, ...]]:
    """Each article's facts, best first."""
    return [_paper_facts(article, toolkit) for article in articles]


def _paper_facts(article: Article, toolkit: Toolkit) -> tuple[Fact, ...]:
    screen = Screen(article, toolkit.language)
    found = islice(filter(screen.allows, top_down(article, toolkit)), FACTS_A_CARD)
    # HTM gives an order and no score that compares across paragraphs.
    return tuple(
        Fact("sentence", sentence, 1 / rank, screen.is_mature(sentence))
        for rank, sentence in enumerate(found, start=1)
    )
