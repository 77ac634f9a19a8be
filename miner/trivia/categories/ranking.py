"""The chance that a table enjoys hearing of a category."""

import math
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from miner.decks.types import CategoryScore
from miner.text.article import Article
from miner.text.toolkit import Toolkit
from miner.text.words import count_stems, stems, words
from miner.trivia.categories.scoring import TERMS
from miner.trivia.similarity import Terms, similarities, top_terms

WEIGHTS = Path(__file__).with_name("weights.toml")
NAME_TERMS = 3
MOST_TRIVIA = 2.5  # beyond this, a score says more of the editor's slip than of the subject
# A score from few members is noisy: it counts for half at this many.
HALF_TRUST = 3


class Features(NamedTuple):
    """None depends on the language, so that one set of weights serves them all."""

    trivia: float  # the paper's score, as a logarithm; 0 when unknown
    remoteness: float  # of the category's words from the article's top terms
    in_opening: float  # the share of its words that the first sentence has
    in_summary: float


class Ranker:
    """Describes the categories of one article."""

    def __init__(self, article: Article, terms: Terms, toolkit: Toolkit) -> None:
        self._toolkit = toolkit
        self._terms = terms
        self._opening = stems(f"{article.title} {next(article.sentences(), '')}", toolkit.language)
        self._summary = self._opening | stems(article.summary_text, toolkit.language)

    def features(self, category: str, score: CategoryScore | None, members: int) -> Features:
        background = self._toolkit.background
        counts = count_stems(words(category), self._toolkit.language)
        name = top_terms(counts, background, NAME_TERMS)
        alike = similarities([name], [self._terms], background, TERMS)[0, 0] if name and self._terms else 0.3
        trivia = math.log(min(score.trivia, MOST_TRIVIA)) if score else 0
        return Features(
            trivia * members / (members + HALF_TRUST),
            1 - float(alike),
            len(self._opening.intersection(counts)) / max(1, len(counts)),
            len(self._summary.intersection(counts)) / max(1, len(counts)),
        )


def chance(features: Features, shift: float = 0) -> float:
    """The fitted model's answer, with its log-odds moved by `shift`."""
    weights = _weights()
    odds = weights["intercept"] + sum(weights[name] * value for name, value in features._asdict().items())
    return 1 / (1 + math.exp(-odds - shift))


@cache
def _weights() -> dict[str, float]:
    return tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))
