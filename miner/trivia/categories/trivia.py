"""From scored categories to facts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from miner.decks.types import CategoryScore, Fact, Method
from miner.text.article import Article
from miner.text.toolkit import Toolkit
from miner.trivia.categories.names import unqualified
from miner.trivia.categories.scoring import Member, score_categories

PAPER_THRESHOLD = 1.2
MOST_FACTS = 3


@dataclass(frozen=True, slots=True)
class CategoryTrivia:
    facts: tuple[Fact, ...] = ()  # best first
    scores: tuple[CategoryScore, ...] = ()


def category_trivia(
    articles: Sequence[Article],
    members: Iterable[Member],
    sizes: Mapping[str, int],
    toolkit: Toolkit,
    method: Method,
) -> list[CategoryTrivia]:
    """The category facts of each article. `members` holds the articles' own, and any others."""
    scores = score_categories([article.title for article in articles], members, toolkit.background)
    wording = toolkit.language.table("categories").get("in_the_group", "{subject}: {category}")
    found = []
    for article in articles:
        best = [score for score in scores[article.title] if score.trivia > PAPER_THRESHOLD][:MOST_FACTS]
        subject = unqualified(article.title)
        facts = tuple(
            Fact("category", wording.format(subject=subject, category=s.name), s.trivia, category=s.name)
            for s in best
        )
        found.append(CategoryTrivia(facts, tuple(best)))
    return found
