"""Fitting a sentence ranker, on examples whose answer is known."""

import numpy as np

from miner.languages import language
from miner.text.background import Background, unit_rows
from miner.text.toolkit import Toolkit
from miner.training.sentence_examples import Example, fingerprint
from miner.training.sentences import NO_EXTRA, fit, without_words
from miner.trivia.sentences.ranker import chance

WORDS = ["tiger", "lion", "tax", "duty"]
VECTORS = unit_rows(np.array([[1, 0.1], [1, 0], [0.1, 1], [0, 1]]))
TOOLKIT = Toolkit(language("en"), Background(WORDS, VECTORS, {}, 1))


def examples():
    """Nine in ten sentences on tigers are good, and one in ten on tax."""
    noise = np.random.default_rng(0)
    for at in range(400):
        is_tiger = at % 2 == 0
        terms = ["tiger", "<record>"] if is_tiger else ["tax", "the"]
        measures, meaning = (
            noise.normal(50, 9, 2).astype(np.float32),
            noise.normal(0, 0.1, 3).astype(np.float32),
        )
        yield Example(f"Article {at // 4}", terms, measures, meaning, float(is_tiger != (at % 20 < 2)))


def chances(ranker, *sentences):
    return chance(ranker.odds(sentences, np.full((len(sentences), 2), np.nan, np.float32)))


def test_scores_are_chances():
    ranker = fit(list(examples()), NO_EXTRA, TOOLKIT)
    assert np.allclose(chances(ranker, ["tiger", "<record>"], ["tax", "the"]), [0.9, 0.1], atol=0.04)


def test_an_unseen_word_borrows_from_its_neighbours():
    lion, duty = chances(fit(list(examples()), NO_EXTRA, TOOLKIT), ["lion"], ["duty"])
    assert lion > duty + 0.1


def test_the_general_ranker_knows_cues_and_no_words():
    assert list(fit(without_words(list(examples())), NO_EXTRA, None).terms) == ["<record>"]


def test_a_label_survives_a_change_of_punctuation():
    assert fingerprint("An otter’s den, or “holt”.") == fingerprint('An otter\'s den (or "holt")')
    assert fingerprint("An otter's den") != fingerprint("A beaver's den")
