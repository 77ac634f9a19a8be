"""A card's topics: what kind of thing its definition says it is, and what its text is about.

The words of each topic are the language's topics.toml.
"""

import re
from functools import cache

import numpy as np

from miner.languages import Language
from miner.text.article import Article
from miner.text.background import Background, Floats, unit_rows
from miner.text.toolkit import Toolkit
from miner.text.words import article_stems, count_stems, words
from miner.trivia.similarity import top_terms

TERMS = 20
NEAREST_WORDS = 3  # a term belongs to a topic by its closest few words, as topics are broad
DEFINITION_WORDS = 14
DEFINITION_WEIGHT = 0.16
CATEGORY_WEIGHT = 0.10
SECOND_TOPIC_WITHIN = 0.035
BRACKETS = re.compile(r"\([^()]*\)")


class Topics:
    def __init__(self, language: Language, background: Background) -> None:
        table = language.table("topics")
        self._language, self._background = language, background
        self._copula = re.compile(table["copula"])
        self.names: list[str] = list(table["words"])
        listed = [entries.split() for entries in table["words"].values()]
        self._by_word: dict[str, list[int]] = {}
        for topic, topic_words in enumerate(listed):
            for word in topic_words:
                self._by_word.setdefault(word, []).append(topic)
        self._vectors = [
            background.vectors[[row for word in topic_words if (row := background.row(word)) is not None]]
            for topic_words in listed
        ]

    def scores(self, article: Article) -> Floats:
        opening = BRACKETS.sub("", next(article.sentences(), ""))
        definition = words(self._copula.split(opening, maxsplit=1)[-1])[:DEFINITION_WORDS]
        hint = article.title.partition(" (")[2]
        said = (
            self._votes(words(hint)) + self._votes(words(article.description or "")) + self._votes(definition)
        )
        filed = sum((self._votes(words(name)) for name in article.categories), np.zeros(len(self.names)))
        scores = self._about(article) + DEFINITION_WEIGHT * _shares(said) + CATEGORY_WEIGHT * _shares(filed)
        return np.asarray(scores, np.float32)

    def _votes(self, tokens: list[str]) -> np.ndarray:
        """Earlier words weigh more: "actor and singer" is first of all an actor."""
        votes = np.zeros(len(self.names))
        weight = 1.0
        for token in map(str.lower, tokens):
            if topics := self._by_word.get(token) or self._by_word.get(token.removesuffix("s")):
                votes[topics] += weight
                weight /= 2
        return votes

    def _about(self, article: Article) -> np.ndarray:
        background = self._background
        terms = top_terms(article_stems(article, self._language), background, TERMS)
        terms += top_terms(count_stems(words(article.summary_text), self._language), background, TERMS // 2)
        if not terms:
            return np.zeros(len(self.names))
        # The terms' centre gives the gist; each term by itself keeps a broad text from blurring.
        vectors = background.vectors[list(terms)]
        vectors = np.vstack([unit_rows(vectors.mean(axis=0)), vectors])
        nearest = [np.sort(vectors @ topic.T)[:, -NEAREST_WORDS:] for topic in self._vectors]
        return np.array([(near[0].mean() + near[1:].mean()) / 2 if near.size else 0 for near in nearest])


def _shares(votes: np.ndarray) -> np.ndarray:
    return np.asarray(votes / max(1.0, float(votes.sum())))


_topics = cache(Topics)


def topics_of(article: Article, toolkit: Toolkit) -> tuple[str, ...]:
    """The best topic, and a second where it is close. None in a language with no topic words."""
    if not toolkit.language.table("topics"):
        return ()
    topics = _topics(toolkit.language, toolkit.background)
    scores = topics.scores(article)
    best = np.argsort(-scores, kind="stable")[:2]
    return tuple(topics.names[at] for at in best if scores[best[0]] - scores[at] <= SECOND_TOPIC_WITHIN)
