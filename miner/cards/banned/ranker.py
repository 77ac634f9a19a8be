"""A small network that scores a card's candidates. One serves every language."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from miner.cards.banned.features import Evidence
from miner.text.background import Floats

SHIPPED = Path(__file__).with_name("ranker.npz")


class Ranker(NamedTuple):
    from_features: Floats  # to the hidden layer
    from_vectors: Floats  # likewise: what kinds of word people ban
    bias: Floats
    from_hidden: Floats
    association: Floats  # takes a subject to the direction of the words that people ban for it

    def hidden(self, evidence: Evidence) -> Floats:
        inputs = evidence.features @ self.from_features + evidence.vectors @ self.from_vectors
        return np.asarray(np.maximum(inputs + self.bias, 0))

    def scores(self, evidence: Evidence) -> Floats:
        direction = evidence.subject @ self.association
        return np.asarray(self.hidden(evidence) @ self.from_hidden + evidence.vectors @ direction)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **self._asdict())


@cache
def load_ranker() -> Ranker:
    with np.load(SHIPPED) as arrays:
        return Ranker(**arrays)
