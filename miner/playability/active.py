"""Active learning: which pages to label next."""

from collections.abc import Collection, Sequence
from typing import Literal

import numpy as np

from miner.languages import Language
from miner.playability.labels import Grades, Scores, label_scores
from miner.playability.network import train
from miner.playability.scoring import paper_model
from miner.sources.pages import PageHead

Strategy = Literal["balanced", "uncertainty"]
EPOCHS = 10  # between batches, from the shipped network


class Learner:
    """Retrains the paper's network on the grades so far, and picks the pages to grade next."""

    def __init__(self, heads: Sequence[PageHead], language: Language, strategy: Strategy) -> None:
        self._titles = [head.title for head in heads]
        self._views = np.array([head.signals.monthly_views or 0 for head in heads])
        self._start = paper_model(language).network
        self._pages = paper_model(language).vectors.of(heads, language)
        self._strategy = strategy

    def next_batch(self, grades: Grades, size: int, passed: Collection[str] = ()) -> list[str]:
        """Titles that are neither graded nor passed, shuffled so that their order hides their scores."""
        labels = label_scores(self._titles, grades)
        waiting = np.flatnonzero([title not in grades and title not in passed for title in self._titles])
        chosen = waiting[np.argsort(-self._priorities(labels)[waiting], kind="stable")[:size]]
        return [self._titles[at] for at in np.random.default_rng(len(waiting)).permutation(chosen)]

    def _priorities(self, labels: Scores) -> Scores:
        known = ~np.isnan(labels)
        if not known.any():
            return self._views
        scores = train(self._start, self._pages[known], labels[known], epochs=EPOCHS).scores(self._pages)
        if self._strategy == "uncertainty":
            return -np.abs(scores - 0.5)
        return scores if labels[known].mean() < 0.5 else -scores
