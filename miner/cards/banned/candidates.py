"""The words that might be banned on a card, from its page and from beyond it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from miner.cards.banned.lexicon import RELATIONS, Lexicon, phrase_key
from miner.cards.banned.meaning import Meaning, meaning_of
from miner.cards.banned.reading import Reading, plain_stem
from miner.text.background import Floats
from miner.text.toolkit import Toolkit
from miner.text.words import words

MOST_FREQUENT = 110
EARLIEST = 80
KEY_WORDS = 30
SPREADING_WORDS = 8
NEAR_THE_TITLE = 50
NEAR_THE_SUBJECT = 90
# People ban plain words, so each step up the Zipf scale counts as this much similarity.
PLAINNESS = 0.06


@dataclass(frozen=True, slots=True)
class Candidates:
    stems: list[str]
    words: list[str]
    rows: NDArray[np.intp]  # in the lexicon, or -1
    meaning: Meaning
    key_words: list[str]  # the page's most telling, best first
    similarities: Floats  # of every word of the lexicon, with a row for each part of the meaning
    relations: Mapping[str, Floats]  # likewise, of every word of the lexicon


def find_candidates(reading: Reading, lexicon: Lexicon, toolkit: Toolkit) -> Candidates:
    language, counts = toolkit.language, reading.counts
    frequent = nlargest(MOST_FREQUENT, counts, key=counts.__getitem__)
    found = {stem: _spelling(reading.spellings[stem]) for stem in (*islice(counts, EARLIEST), *frequent)}
    own = {language.snowball(word.lower()) for word in reading.title_words}
    weights = {stem: counts[stem] ** 0.7 * rarity(found[stem], toolkit) for stem in found if stem not in own}
    telling = nlargest(KEY_WORDS, weights, key=weights.__getitem__)
    key_words = [found[stem] for stem in telling]
    key_weights = np.array([weights[stem] for stem in telling], np.float32)
    meaning = meaning_of(reading, key_words, key_weights, lexicon, toolkit)
    similarities = np.stack([lexicon.vectors @ vector for vector in meaning])

    key = phrase_key(reading.shown, language)
    relations = {name: lexicon.related(name, [key]) for name in RELATIONS}
    relations["near_part"] = lexicon.related("near", key.split())
    relations["near_key_words"] = lexicon.related("near", telling[:SPREADING_WORDS])
    relations["names_key_words"] = lexicon.related("names_it", telling[:SPREADING_WORDS])
    beyond = [
        *_best(similarities[0] + PLAINNESS / 2 * lexicon.frequencies, NEAR_THE_TITLE),
        *_best(similarities.mean(axis=0) + PLAINNESS * lexicon.frequencies, NEAR_THE_SUBJECT),
        *np.flatnonzero(sum(relations[name] for name in RELATIONS)).tolist(),
    ]
    described = words(f"{reading.hint or ''} {reading.article.description or ''}")
    for word in (*described, *(lexicon.words[row] for row in beyond)):
        if (stem := plain_stem(word, language)) and stem not in found:
            found[stem] = _spelling(reading.spellings[stem]) if stem in counts else word
    found = {stem: word for stem, word in found.items() if stem not in own}
    rows = np.array([lexicon.rows.get(word.lower(), -1) for word in found.values()], np.intp)
    return Candidates(list(found), list(found.values()), rows, meaning, key_words, similarities, relations)


def rarity(word: str, toolkit: Toolkit) -> float:
    """The IDF, as a share of the highest that it can be."""
    background = toolkit.background
    idf = background.idf.get(toolkit.language.stem(word))
    return 0.8 if idf is None else idf / math.log(background.documents + 1)


def _spelling(uses: Mapping[str, int]) -> str:
    return max(uses, key=uses.__getitem__)


def _best(scores: Floats, wanted: int) -> list[int]:
    rows = np.argpartition(-scores, wanted)[:wanted] if len(scores) > wanted else np.arange(len(scores))
    return list(rows[np.argsort(-scores[rows], kind="stable")].tolist())
