"""The Tabouid paper's page vector, ten features and fifty from title and category words, with its network."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path

import numpy as np

from miner.cards.titles import is_date
from miner.languages import Language
from miner.playability.bags import bag_matrix, category_words, word_set
from miner.playability.labels import Scores
from miner.playability.network import Network
from miner.sources.pages import PageHead
from miner.text.background import pack, unpack
from miner.text.words import words

MEASURES = 7  # the features that are standardised; the other three are binary
SVD_SIZE = 50
RAREST_WORD = 0.001  # as a share of the pages
# The network squares its inputs, so a page far outside the training set must not swamp it.
MOST_DEVIATIONS = 4


def various_features(head: PageHead, language: Language) -> list[float | None]:
    """The ten features, raw and in the paper's order. None is unknown."""
    signals = head.signals
    alphabet = language.table("titles").get("letters", "")
    return [
        signals.monthly_views,
        signals.view_dispersion,
        head.size,
        head.page_id or None,  # stands in for the date of creation
        _seconds(head.modified),
        signals.edits,
        signals.languages,
        not _months(language).isdisjoint(words(head.title.lower())),
        is_date(head.title, language),
        any(not letter.isascii() and letter not in alphabet for letter in "".join(words(head.title.lower()))),
    ]


def _seconds(timestamp: str | None) -> float | None:
    try:
        return datetime.fromisoformat(timestamp or "").timestamp()
    except ValueError:
        return None


@cache
def _months(language: Language) -> frozenset[str]:
    return frozenset(month.lower() for month in language.setting("months"))


@dataclass(frozen=True, eq=False)
class PageVectors:
    means: Scores
    deviations: Scores  # infinite for a feature that never varied in training, which then counts for nothing
    vocabulary: Sequence[str]
    components: Scores

    @classmethod
    def fit(cls, heads: Sequence[PageHead], language: Language) -> "PageVectors":
        from sklearn.decomposition import TruncatedSVD

        measures = np.ma.masked_invalid(_various(heads, language)[:, :MEASURES])
        deviations = measures.std(axis=0).filled(0)
        bags = [_bag(head, language) for head in heads]
        counts = Counter(word for bag in bags for word in bag)
        vocabulary = sorted(word for word, count in counts.items() if count >= RAREST_WORD * len(heads))
        svd = TruncatedSVD(SVD_SIZE, random_state=0).fit(bag_matrix(bags, vocabulary))
        means = measures.mean(axis=0).filled(0)
        return cls(means, np.where(deviations > 0, deviations, np.inf), vocabulary, svd.components_)

    def of(self, heads: Sequence[PageHead], language: Language) -> Scores:
        various = _various(heads, language)
        standard = np.nan_to_num((various[:, :MEASURES] - self.means) / self.deviations)  # unknown is average
        various[:, :MEASURES] = np.clip(standard, -MOST_DEVIATIONS, MOST_DEVIATIONS)
        bags = bag_matrix([_bag(head, language) for head in heads], self.vocabulary)
        return np.hstack([various, bags @ self.components.T])


@dataclass(frozen=True, eq=False)
class PaperModel:
    vectors: PageVectors
    network: Network

    def scores(self, heads: Sequence[PageHead], language: Language) -> Scores:
        return self.network.scores(self.vectors.of(heads, language))

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            means=self.vectors.means,
            deviations=self.vectors.deviations,
            vocabulary=pack(self.vectors.vocabulary),
            components=self.vectors.components.astype(np.float32),
            **vars(self.network),
        )

    @classmethod
    def load(cls, path: Path) -> "PaperModel":
        with np.load(path) as arrays:
            vocabulary = unpack(arrays["vocabulary"])
            vectors = PageVectors(arrays["means"], arrays["deviations"], vocabulary, arrays["components"])
            return cls(vectors, Network(arrays["A"], arrays["B"], arrays["a"], arrays["b"]))


def _various(heads: Sequence[PageHead], language: Language) -> Scores:
    return np.array([various_features(head, language) for head in heads], float).reshape(-1, 10)


def _bag(head: PageHead, language: Language) -> list[str]:
    """A row of the title matrix W and of the category matrix C, side by side."""
    return [f"title {word}" for word in word_set(head.title, language)] + category_words(head, language)
