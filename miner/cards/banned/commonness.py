"""How common a word is, in speech and in the encyclopaedia."""

import math
from functools import cache

import wordfreq

from miner.languages import Language
from miner.text.toolkit import Toolkit

# On the Zipf scale.
COMMONEST = 7.5
RAREST = 2.5  # for a word that is not listed


def rarity(word: str, toolkit: Toolkit) -> float:
    """The IDF, as a share of the highest that it can be. Speech stands in where it is not known."""
    background = toolkit.background
    idf = background.idf.get(toolkit.language.stem(word))
    if idf is None:
        return 0.8 * (COMMONEST - frequency_in_speech(word, toolkit.language)) / (COMMONEST - RAREST)
    return idf / math.log(background.documents + 1)


def frequency_in_speech(word: str, language: Language) -> float:
    """On the Zipf scale. Without frequencies, every word is fairly common."""
    if not language.has_word_frequencies:
        return 4.0
    return _zipf(language).get(word.casefold(), RAREST)


@cache
def _zipf(language: Language) -> dict[str, float]:
    bands = wordfreq.get_frequency_list(language.code, "small")
    return {word: 9 - band / 100 for band, listed in enumerate(bands) for word in listed}
