"""The best model: one forest for every language, over general features and a language's opinions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from miner.languages import Language
from miner.playability.features import general_features
from miner.playability.forest import Forest
from miner.playability.labels import Scores
from miner.playability.meaning import Meaning
from miner.sources.pages import PageHead
from miner.text.background import Floats
from miner.text.encoder import Encoder

STUB_BYTES = 4000
STUB_SHARE = 0.6  # of its score, for a page with next to no text


@dataclass(frozen=True, eq=False)
class BestModel:
    forest: Forest
    meaning: Meaning

    def scores(self, heads: Sequence[PageHead], language: Language, embeddings: Floats | None) -> Scores:
        table = inputs(heads, language, self.meaning, embeddings)
        substance = np.array([_substance(head) for head in heads])
        return np.asarray(self.forest.predict(table).clip(0, 1) * substance)


def inputs(
    heads: Sequence[PageHead], language: Language, meaning: Meaning, embeddings: Floats | None
) -> Scores:
    return np.hstack([general_features(heads, language), meaning.opinions(heads, language, embeddings)])


def embed(heads: Sequence[PageHead], encoder: Encoder | None) -> Floats | None:
    return encoder.encode([head.title for head in heads], max_tokens=16) if encoder else None


def _substance(head: PageHead) -> float:
    """Holds back the millions of stubs in a full dump, whose titles can look as plain as any.

    Size is never learned, as the corpus is trimmed: it only counts against a short page of unknown fame.
    """
    signals = head.signals
    if not head.size or signals.vital_level or signals.languages or signals.monthly_views:
        return 1
    return min(1, STUB_SHARE + (1 - STUB_SHARE) * head.size / STUB_BYTES)
