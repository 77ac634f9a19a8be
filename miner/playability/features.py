"""What the best model knows of a page in any language: its fame, and how common its title's words are."""

import math
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from miner.cards.titles import card_title
from miner.languages import Language
from miner.playability.labels import Scores
from miner.sources.pages import PageHead
from miner.text.words import words

# Each feature, with the only direction in which it may move a score (0 for either).
FEATURES = {
    "vital_level": -1,
    "languages": 1,
    "views": 1,
    "rarest_word": 1,
    "mean_word": 0,
    "commonest_word": 0,
    "last_word": 0,
    "whole_title": 0,
    "words": 0,
    "stop_words": 0,
    "letters": 0,
    "hint_words": 0,
    "digits": -1,
    "punctuation": 0,
    "accents": 0,
    "capitals": 0,
}
FREQUENCIES = ("rarest_word", "mean_word", "commonest_word", "last_word", "whole_title")


def general_features(heads: Sequence[PageHead], language: Language) -> Scores:
    """A row for each page, in the order of FEATURES, with NaN for what is unknown."""
    return np.array([_row(head, language) for head in heads], float).reshape(-1, len(FEATURES))


def _row(head: PageHead, language: Language) -> list[float | None]:
    shown, hint = card_title(head.title, language)
    tokens = words(shown)
    content = [word for word in tokens if word.lower() not in language.stop_words] or tokens
    return [
        head.signals.vital_level,
        head.signals.languages,
        head.signals.monthly_views,
        *_frequency_features(content, _word_frequencies(language)),
        len(content),
        len(tokens) - len(content),
        len(shown),
        len(hint.split()) if hint else 0,
        sum(map(str.isdigit, shown)),
        sum(map(shown.count, ",.:–-/&!?")),
        not shown.isascii(),
        sum(map(str.isupper, shown[1:])) / max(len(content) - 1, 1),
    ]


def _frequency_features(content: Sequence[str], frequencies: Mapping[str, float]) -> Sequence[float | None]:
    """On the Zipf scale, where 3 is once in a million words."""
    if not content or not frequencies:
        return [None] * len(FREQUENCIES)
    zipfs = [9 + math.log10(frequencies.get(word.casefold(), 1e-9)) for word in content]
    return min(zipfs), sum(zipfs) / len(zipfs), max(zipfs), zipfs[-1], sum(zipf - 9 for zipf in zipfs)


@cache
def _word_frequencies(language: Language) -> Mapping[str, float]:
    import wordfreq

    # Without spaces between words, a title's runs of letters would all look unheard of.
    spaced = language.code not in ("ja", "zh")
    return wordfreq.get_frequency_dict(language.code) if language.has_word_frequencies and spaced else {}
