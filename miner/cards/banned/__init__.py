"""The words that a describer may not say."""

from collections.abc import Sequence

import numpy as np

from miner.cards.banned.entries import fill_card
from miner.cards.banned.lexicon import load_lexicon
from miner.cards.banned.paper import frequent_words
from miner.cards.banned.ranker import Ranker, load_ranker
from miner.cards.banned.senses import doubts
from miner.cards.banned.study import study
from miner.decks.types import Method
from miner.text.article import Article
from miner.text.toolkit import Toolkit

ENTRIES = 10


def banned_words(articles: Sequence[Article], toolkit: Toolkit, method: Method) -> list[tuple[str, ...]]:
    """Ten entries for each article, best first. A card does not depend on the other articles."""
    if method == "paper":
        return [frequent_words(article, toolkit.language, ENTRIES) for article in articles]
    return [ranked_words(article, toolkit, load_ranker()) for article in articles]


def ranked_words(article: Article, toolkit: Toolkit, ranker: Ranker) -> tuple[str, ...]:
    lexicon = load_lexicon(toolkit.language)
    reading, candidates, columns, evidence = study(article, lexicon, toolkit)
    scores = ranker.scores(evidence) - doubts(columns)
    ranked = [candidates.words[at] for at in np.argsort(-scores, kind="stable")]
    return fill_card(ranked, reading, lexicon, toolkit.language, ENTRIES)
