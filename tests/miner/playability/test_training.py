"""Training, on an invented language in which pages about one family of words are easy."""

import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingRegressor

from miner.languages import language
from miner.playability.active import Learner
from miner.playability.best import BestModel
from miner.playability.fitting import Examples
from miner.playability.forest import Forest
from miner.playability.held_out import draw_test_pages
from miner.playability.meaning import Meaning
from miner.playability.paper import PaperModel
from miner.sources.pages import PageHead, Signals
from miner.text.background import Background, unit_rows
from miner.training.playability import train_best, train_paper

XX = language("xx")
WORDS = [first + second for first in "abcdefgh" for second in "abcdefgh"]


@pytest.fixture(scope="module")
def examples():
    chance = np.random.default_rng(0)
    picks = chance.integers(len(WORDS), size=500)
    heads = [PageHead(WORDS[at], 9000, categories=(WORDS[at],)) for at in picks]
    labels = np.where(np.arange(500) < 400, picks % 2, np.nan)
    vectors = unit_rows(chance.normal(size=(len(WORDS), 16)))
    return Examples(XX, heads, labels, Background(WORDS, vectors, {}, 1), vectors[picks])


def easy(examples):
    return [WORDS.index(head.title) % 2 == 1 for head in examples.heads]


def test_the_best_model_learns_and_survives_saving(examples, tmp_path):
    (model,) = train_best([examples])
    model.forest.save(tmp_path / "forest.npz")
    model.meaning.save(tmp_path / "meaning.npz")
    loaded = BestModel(Forest.load(tmp_path / "forest.npz"), Meaning.load(tmp_path / "meaning.npz"))
    for embeddings in (examples.embeddings, None):
        assert np.mean((loaded.scores(examples.heads, XX, embeddings) > 0.5) == easy(examples)) > 0.9


def test_the_papers_model_learns_and_survives_saving(examples, tmp_path):
    train_paper(examples)[0].save(tmp_path / "paper.npz")
    scores = PaperModel.load(tmp_path / "paper.npz").scores(examples.heads, XX)
    assert np.mean((scores > 0.5) == easy(examples)) > 0.85


def test_a_forest_predicts_what_scikit_learn_does_with_missing_values():
    chance = np.random.default_rng(0)
    table = chance.normal(size=(600, 3)).round(2)
    table[chance.random(table.shape) < 0.3] = np.nan
    targets = np.nansum(table, axis=1) + 3 * np.isnan(table[:, 0])
    model = HistGradientBoostingRegressor(max_iter=20).fit(table, targets)
    assert Forest.of(model).predict(table) == pytest.approx(model.predict(table))


def test_test_pages_are_half_vital_whatever_the_order_of_the_corpus():
    heads = [PageHead(f"Page {n}", 0, signals=Signals(4 if n < 30 else None)) for n in range(200)]
    drawn = draw_test_pages(heads, 20)
    assert drawn == draw_test_pages(heads[::-1], 20)
    assert sum(int(title.split()[1]) < 30 for title in set(drawn)) == 10


def next_pages(grades, strategy="balanced"):
    """Pages whose fame rises with their number."""
    heads = [
        PageHead(f"Qq{n}", 6000, signals=Signals(languages=n + 1, monthly_views=n * 100)) for n in range(100)
    ]
    learner = Learner(heads, language("en"), strategy)
    return sorted(
        int(title[2:]) for title in learner.next_batch({f"Qq{n}": grade for n, grade in grades.items()}, 3)
    )


def test_active_learning_starts_from_the_most_viewed_and_keeps_the_labels_balanced():
    assert next_pages({}) == [97, 98, 99]
    assert next_pages({99: 5, 98: 5, 10: 0}) == [0, 1, 2]
    assert min(next_pages({99: 5, 11: 0, 10: 0})) > 70


def test_uncertainty_sampling_asks_between_the_easy_and_the_hard():
    grades = dict.fromkeys(range(25), 0) | dict.fromkeys(range(75, 100), 5)
    assert all(28 < number < 72 for number in next_pages(grades, "uncertainty"))
