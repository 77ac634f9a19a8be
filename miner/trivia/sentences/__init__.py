"""Facts in an article's own words."""

from collections.abc import Sequence
from itertools import islice

from miner.decks.types import Fact, Method
from miner.text.article import Article
from miner.text.toolkit import Toolkit
from miner.text.words import stems
from miner.trivia.sentences.hierarchy import top_down
from miner.trivia.sentences.ranking import Ranking
from miner.trivia.sentences.screening import Screen

FACTS_A_CARD = 3
# The least chance of being good, for a card's first fact and for any further one.
FIRST_THRESHOLD, FURTHER_THRESHOLD = 0.08, 0.25
SAME_FACT = 0.6  # share of the shorter sentence's stems


def sentence_facts(articles: Sequence[Article], toolkit: Toolkit, method: Method) -> list[tuple[Fact, ...]]:
    """Each article's facts, best first."""
    mine = _paper_facts if method == "paper" else _best_facts
    return [mine(article, toolkit, Screen(article, toolkit.language)) for article in articles]


def ranked_sentences(article: Article, toolkit: Toolkit, count: int) -> list[tuple[str, float]]:
    """The best sentences and their scores, for retelling: screened, but they need not stand alone."""
    return [(text, score) for text, score, _ in Ranking(article, toolkit).sentences(count)]


def _paper_facts(article: Article, toolkit: Toolkit, screen: Screen) -> tuple[Fact, ...]:
    found = islice(filter(screen.allows, top_down(article, toolkit)), FACTS_A_CARD)
    # HTM gives an order, and no score that compares across paragraphs.
    return tuple(
        Fact("sentence", sentence, 1 / rank, screen.is_mature(sentence))
        for rank, sentence in enumerate(found, start=1)
    )


def _best_facts(article: Article, toolkit: Toolkit, screen: Screen) -> tuple[Fact, ...]:
    facts: list[Fact] = []
    told: list[set[str]] = []
    for text, score, _ in Ranking(article, toolkit).facts():
        mature, content = screen.is_mature(text), stems(text, toolkit.language)
        # A mature fact does not use up the lower threshold, since most tables never see it.
        is_first = not any(mature or not fact.mature for fact in facts)
        # A summary often repeats the body.
        is_repeat = any(len(content & other) > SAME_FACT * min(len(content), len(other)) for other in told)
        if score >= (FIRST_THRESHOLD if is_first else FURTHER_THRESHOLD) and not is_repeat:
            facts.append(Fact("sentence", text, round(score, 3), mature))
            told.append(content)
    return tuple(facts[:FACTS_A_CARD])
