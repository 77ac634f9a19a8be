"""From a page to what the ranker is shown, the same in training as in a build."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from miner.cards.banned.candidates import Candidates, find_candidates
from miner.cards.banned.features import Columns, Evidence, describe, gather_evidence
from miner.cards.banned.lexicon import Lexicon
from miner.cards.banned.reading import Reading, read
from miner.text.article import Article
from miner.text.background import Background
from miner.text.toolkit import Toolkit

NO_BACKGROUND = Background((), np.zeros((0, 1), np.float32), {}, 0)


class Study(NamedTuple):
    reading: Reading
    candidates: Candidates
    columns: Columns
    evidence: Evidence


def study(article: Article, lexicon: Lexicon, toolkit: Toolkit) -> Study:
    if not lexicon.words:
        # Such a language's background is learned from the build, which a card must not depend on.
        toolkit = replace(toolkit, background=NO_BACKGROUND)
    reading = read(article, lexicon, toolkit.language)
    candidates = find_candidates(reading, lexicon, toolkit)
    columns = describe(reading, candidates, lexicon, toolkit)
    return Study(reading, candidates, columns, gather_evidence(columns, candidates, lexicon))
