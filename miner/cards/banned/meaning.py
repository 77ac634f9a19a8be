"""What a page is about, as vectors in the lexicon's space."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from miner.cards.banned.lexicon import Lexicon
from miner.cards.banned.reading import Reading
from miner.text.background import Floats, unit_rows
from miner.text.toolkit import Toolkit
from miner.text.words import content_words

ENCODED_TOKENS = 40
COMMONEST = 7.5  # on the Zipf scale


class Meaning(NamedTuple):
    """Each is of length 1, or 0 where no word is known."""

    title: Floats
    definition: Floats
    page: Floats


def meaning_of(
    reading: Reading, key_words: Sequence[str], weights: Floats, lexicon: Lexicon, toolkit: Toolkit
) -> Meaning:
    article, language = reading.article, toolkit.language
    definition = f"{reading.shown}: {article.description or reading.hint or ''}. {reading.opening}"
    page = _mean_vector(key_words, lexicon, weights)
    is_one_word = reading.shown.lower() in lexicon.rows and not reading.hint
    title = _mean_vector(content_words(article.title, language), lexicon)
    if toolkit.encoder is None or not len(lexicon.from_encoder):
        return Meaning(title, _mean_vector(content_words(definition, language), lexicon), page)
    # One text a call: a quantised encoder's result depends on the rest of its batch.
    encoded = [
        unit_rows(toolkit.encoder.encode([text], ENCODED_TOKENS)[0] @ lexicon.from_encoder)
        for text in ([definition] if is_one_word else [definition, article.title])
    ]
    return Meaning(title if is_one_word else encoded[1], encoded[0], page)


def _mean_vector(tokens: Sequence[str], lexicon: Lexicon, weights: Floats | None = None) -> Floats:
    """By default, rarer words weigh more."""
    rows = np.array([lexicon.rows.get(token.lower(), -1) for token in tokens], np.intp)
    known = rows[rows >= 0]
    weighing = COMMONEST - lexicon.frequencies[known] if weights is None else weights[rows >= 0]
    return unit_rows(weighing @ lexicon.vectors[known])
