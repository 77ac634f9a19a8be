"""The pages that only ever score a model: drawn before any training, and never trained or tuned on."""

import random
from collections.abc import Sequence

from miner.sources.pages import PageHead

SEED = 2020


def draw_test_pages(heads: Sequence[PageHead], count: int = 600, seed: int = SEED) -> list[str]:
    """Titles at random, half of them Vital Articles, shuffled so that a labeller cannot tell which."""
    chance = random.Random(seed)
    vital = sorted(head.title for head in heads if head.signals.vital_level is not None)
    others = sorted(head.title for head in heads if head.signals.vital_level is None)
    titles = chance.sample(vital, count // 2) + chance.sample(others, count - count // 2)
    chance.shuffle(titles)
    return titles
