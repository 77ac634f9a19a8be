"""The words that might be banned on a card, from its page and from beyond it."""

from collections.abc import Mapping
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from miner.cards.banned.commonness import rarity
from miner.cards.banned.lexicon import RELATIONS, Lexicon
from miner.cards.banned.meaning import Meaning, meaning_of
from miner.cards.banned.reading import Reading, phrase_key, plain_stem
from miner.safety import is_person
from miner.text.background import Floats
from miner.text.toolkit import Toolkit
from miner.text.words import words

MOST_FREQUENT = 110
EARLIEST = 80
KEY_WORDS = 30
SPREADING_WORDS = 8
NEAR_THE_TITLE = 50
NEAR_THE_SUBJECT = 90
PLAINEST = 50
NEAR_KEY_WORDS = 20
# People ban plain words, so each step up the Zipf scale counts as this much similarity.
PLAINNESS = 0.06


@dataclass(frozen=True, slots=True)
class Candidates:
    stems: list[str]
    words: list[str]
    rows: NDArray[np.intp]  # in the lexicon, or -1
    meaning: Meaning
    key_words: list[str]  # the page's most telling, best first
    relations: Mapping[str, Floats]  # of every word of the lexicon


def find_candidates(reading: Reading, lexicon: Lexicon, toolkit: Toolkit) -> Candidates:
    language, counts = toolkit.language, reading.counts
    frequent = nlargest(MOST_FREQUENT, counts, key=counts.__getitem__)
    found = {stem: _spelling(reading.spellings[stem]) for stem in (*islice(counts, EARLIEST), *frequent)}
    own = {language.snowball(word.lower()) for word in reading.title_words}
    weights = {
        stem: counts[stem] ** 0.7 * rarity(found[stem], toolkit) * _meaningfulness(found[stem], lexicon)
        for stem in found
        if stem not in own
    }
    telling = nlargest(KEY_WORDS, weights, key=weights.__getitem__)
    key_words = [found[stem] for stem in telling]
    key_weights = np.array([weights[stem] for stem in telling], np.float32)
    meaning = meaning_of(reading, key_words, key_weights, lexicon, toolkit)
    to_title, to_subject = lexicon.vectors @ meaning.title, lexicon.vectors @ np.mean(meaning, axis=0)

    key = phrase_key(reading.shown, language)
    parts = [] if " " in key and is_person(reading.article, language) else key.split()
    relations = {name: lexicon.related(name, [key]) for name in RELATIONS}
    relations["near_part"] = lexicon.related("near", parts)
    relations["names_part"] = lexicon.related("names_it", parts)
    relations["title_near_it"] = lexicon.company_of(parts)
    relations["near_key_words"] = lexicon.related("near", telling[:SPREADING_WORDS])
    relations["names_key_words"] = lexicon.related("names_it", telling[:SPREADING_WORDS])
    beyond = [
        *_best(to_title + PLAINNESS / 2 * lexicon.frequencies, NEAR_THE_TITLE),
        *_best(to_subject + PLAINNESS * lexicon.frequencies, NEAR_THE_SUBJECT),
        *_best(to_title + 3 * PLAINNESS * lexicon.frequencies, PLAINEST),
        *_best(
            relations["near_key_words"] + relations["near_part"] + lexicon.frequencies / 1000, NEAR_KEY_WORDS
        ),
        *np.flatnonzero(sum(relations[name] for name in RELATIONS)).tolist(),
    ]
    described = words(f"{reading.hint or ''} {reading.article.description or ''}")
    for word in (*described, *(lexicon.words[row] for row in beyond)):
        if (stem := plain_stem(word, language)) and stem not in found:
            found[stem] = _spelling(reading.spellings[stem]) if stem in counts else word
    found = {stem: word for stem, word in found.items() if stem not in own}
    rows = np.array([lexicon.rows.get(word.lower(), -1) for word in found.values()], np.intp)
    return Candidates(list(found), list(found.values()), rows, meaning, key_words, relations)


def _meaningfulness(word: str, lexicon: Lexicon) -> float:
    """Low for a half name such as John, whose vector is near other names and little else."""
    if not word[0].isupper():
        return 1
    return 0.3 + 0.7 * (lexicon.habit(word, "alone") or 0)


def _spelling(uses: Mapping[str, int]) -> str:
    return max(uses, key=uses.__getitem__)


def _best(scores: Floats, wanted: int) -> list[int]:
    rows = np.argpartition(-scores, wanted)[:wanted] if len(scores) > wanted else np.arange(len(scores))
    return list(rows[np.argsort(-scores[rows], kind="stable")].tolist())
