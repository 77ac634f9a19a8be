"""Keeps a card to its page's sense of the title. The ranker's teachers did not: their Apple bans iPhone."""

import numpy as np

from miner.cards.banned.features import Columns
from miner.text.background import Floats

# The less a title is like its own page, the more a word from beyond the page must be like it.
TITLE_LIKENESS = 0.25, 0.5
NEEDED_FIT = 0.3, 0.04
WEIGHT = 22
# A name, or anything said of a person, is more often plain wrong when the page never says it.
UNSUPPORTED = 0.6


def doubts(columns: Columns) -> Floats:
    """What to take off each candidate's score."""
    fit = (columns["like_page"] + columns["used_like_page"]) / 2
    likeness = 0 if columns["has_hint"] or columns["is_person"] else columns["title_like_page"]
    shortfall = (
        np.maximum(np.interp(likeness, TITLE_LIKENESS, NEEDED_FIT) - fit, 0) * columns["like_page"].any()
    )
    is_risky = np.logical_or(columns["capitalised_here"], columns["is_person"])
    is_beyond = ~columns["on_page"] & (columns["in_description"] == 0)
    return np.asarray(is_beyond * (WEIGHT * shortfall + UNSUPPORTED * is_risky), np.float32)
