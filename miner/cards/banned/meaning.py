"""What a page is about, as vectors in the lexicon's space."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from miner.cards.banned.commonness import COMMONEST
from miner.cards.banned.lexicon import Lexicon
from miner.cards.banned.reading import BRACKETS, Reading
from miner.safety import is_person
from miner.text.background import Floats, unit_rows
from miner.text.toolkit import Toolkit
from miner.text.words import content_words


class Meaning(NamedTuple):
    """Each is of length 1, or 0 where no word is known."""

    title: Floats
    definition: Floats
    page: Floats


def meaning_of(
    reading: Reading, key_words: Sequence[str], weights: Floats, lexicon: Lexicon, toolkit: Toolkit
) -> Meaning:
    article, language = reading.article, toolkit.language
    definition = f"{article.description or reading.hint or ''} {BRACKETS.sub('', reading.opening)}"
    page = _mean_vector(key_words, lexicon, weights)
    is_one_word = reading.shown.lower() in lexicon.rows and not reading.hint
    title = _mean_vector(content_words(article.title, language), lexicon)
    defining = [word for word in content_words(definition, language) if word not in reading.title_words]
    defined = _mean_vector(defining, lexicon)
    if not is_one_word and is_person(article, language):
        title = defined  # B. B. King is no king
    elif not is_one_word and toolkit.encoder and len(lexicon.from_encoder):
        # One text a call: a quantised encoder's result depends on the rest of its batch.
        title = unit_rows(toolkit.encoder.encode([article.title])[0] @ lexicon.from_encoder)
    return Meaning(title, defined, page)


def _mean_vector(tokens: Sequence[str], lexicon: Lexicon, weights: Floats | None = None) -> Floats:
    """By default, rarer words weigh more."""
    rows = np.array([lexicon.rows.get(token.lower(), -1) for token in tokens], np.intp)
    known = rows[rows >= 0]
    weighing = COMMONEST - lexicon.frequencies[known] if weights is None else weights[rows >= 0]
    return unit_rows(weighing @ lexicon.vectors[known])
