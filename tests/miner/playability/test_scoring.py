from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.languages import language
from miner.playability.labels import FAIR, GRADE_SCORES, corrected, shipped_grades
from miner.playability.paper import various_features
from miner.playability.scoring import PLAYABLE, model_scores, paper_model, playability, screen
from miner.sources.pages import PageHead, Signals

EN = language("en")
METHODS = pytest.mark.parametrize("method", ["best", "paper"])


def pages(*titles, **fields):
    return [PageHead(title, **{"size": 20_000} | fields) for title in titles]


@pytest.mark.parametrize(
    ("code", "easy", "hard"),
    [
        ("en", ["Teapot", "Slipper", "Lamb"], ["Smrekovec Lodge", "Oxynoemacheilus", "Zdeněk Vlk (rower)"]),
        ("fr", ["Cartable", "Chaton"], ["Gare de Vrbno", "Oxynoemacheilus", "Zdeněk Vlk (aviron)"]),
        ("de", ["Hund", "Schule", "Apfel"], ["Smrekovec-Hütte", "Oxynoemacheilus", "Zdeněk Vlk (Ruderer)"]),
    ],
)
def test_everyday_titles_beat_obscure_ones_with_no_labels_signals_or_categories(code, easy, hard):
    easy_scores, hard_scores = (
        model_scores(pages(*titles), language(code), "best", None) for titles in (easy, hard)
    )
    assert hard_scores.max() < min(easy_scores.min(), PLAYABLE)
    assert easy_scores.mean() > PLAYABLE


@METHODS
def test_fame_raises_a_score(method):
    unknown, famous = (
        pages("Orla Venn", signals=Signals(languages=count, monthly_views=count * 3000))[0]
        for count in (1, 120)
    )
    low, high = screen([unknown, famous], EN, method)
    assert low < high


def test_size_only_counts_against_a_stub_of_unknown_fame():
    stub, short, long = (screen(pages("Teapot", size=size), EN, "best")[0] for size in (300, 6000, 300_000))
    assert stub < short == long
    vital = [screen(pages("Teapot", size=size, signals=Signals(4)), EN, "best")[0] for size in (300, 6000)]
    assert vital[0] == vital[1]


@METHODS
@given(titles=st.lists(st.text(min_size=1), max_size=4), code=st.sampled_from(["en", "fr", "ja", "xx"]))
def test_any_title_gets_a_score_that_does_not_depend_on_its_batch(method, titles, code):
    heads = pages(*titles, size=10**7, page_id=10**8, modified="2026-01-01T00:00:00Z")
    together = screen(heads, language(code), method)
    assert together == pytest.approx([screen([head], language(code), method)[0] for head in heads])
    assert np.all((together >= 0) & (together <= 1))


@METHODS
def test_labels_correct_scores_and_a_users_overrule_ours(method):
    heads = pages("Pizza", "Oxynoemacheilus")
    assert (playability(heads, EN, method, None) >= PLAYABLE).tolist()[0]
    own = {"Pizza": 0, "Oxynoemacheilus": 5}
    assert (playability(heads, EN, method, None, extra_labels=own) >= PLAYABLE).tolist() == [False, True]


@pytest.mark.parametrize("grade", range(len(GRADE_SCORES)))
def test_a_grade_decides_playability_and_the_model_the_order_within_it(grade):
    low, high = corrected(np.array([0.0, 1.0]), ["a", "b"], {"a": grade, "b": grade})
    assert low < high
    assert (low >= PLAYABLE) == (high >= PLAYABLE) == (grade >= FAIR)


@pytest.mark.parametrize("code", ["en", "fr"])
def test_no_test_page_is_among_the_training_labels(code):
    held_out = shipped_grades(language(code), "test")
    assert held_out
    assert not held_out.keys() & shipped_grades(language(code)).keys()


def test_the_papers_ten_features_in_order():
    signals = Signals(languages=7, monthly_views=900, view_dispersion=0.5, edits=40)
    head = PageHead("May 4", 120, 33, "1970-01-02T00:00:00Z", signals=signals)
    assert various_features(head, EN) == [900, 0.5, 120, 33, 86400, 40, 7, True, True, False]
    assert various_features(replace(head, modified="yesterday"), EN)[4] is None
    accented = replace(head, title="Été")
    assert various_features(accented, EN)[-3:] == [False, False, True]
    assert not various_features(accented, language("fr"))[-1]


def test_a_missing_signal_is_average_in_the_papers_vector():
    vector = paper_model(EN).vectors.of(pages("Teapot", categories=("American films",)), EN)[0]
    assert len(vector) == 60
    assert vector[0] == vector[6] == 0
    assert vector[10:].any()
