"""The fast scores against a slow transcription of the paper's formulas."""

import random
from itertools import combinations
from math import comb

import numpy as np
import pytest

from miner.languages import language
from miner.text.article import Article
from miner.text.background import Background, unit_rows
from miner.trivia.categories import Member
from miner.trivia.categories.names import content_categories
from miner.trivia.categories.scoring import LEAST_SIMILARITY, sample, score_categories

K = 10
VECTORS = unit_rows(np.random.default_rng(1).normal(size=(200, 12)))
BACKGROUND = Background([str(row) for row in range(200)], VECTORS, {}, 1)


def article_similarity(one, other):
    """Equation 3.1."""
    total = 0
    for i in range(1, K + 1):
        forward = max(VECTORS[one.terms[i - 1]] @ VECTORS[term] for term in other.terms)
        backward = max(VECTORS[other.terms[i - 1]] @ VECTORS[term] for term in one.terms)
        total += (K - i + 1) * (forward + backward)
    return total / (2 * comb(K + 1, 2))


def surprise(article, category):
    others = [other for other in category if other is not article]
    return 1 / (sum(article_similarity(article, other) for other in others) / len(others))


def cohesiveness(category):
    return sum(article_similarity(*pair) for pair in combinations(category, 2)) / comb(len(category), 2)


def members(count):
    rng = random.Random(count)
    return [Member(f"Page {at}", ("Group",), tuple(rng.sample(range(200), K))) for at in range(count)]


def scored(group):
    return score_categories([one.title for one in group], group, BACKGROUND)


def test_scores_follow_the_formulas():
    group = members(8)
    scores = scored(group)
    for one in group:
        [score] = scores[one.title]
        assert score.surprise == pytest.approx(surprise(one, group), rel=1e-4)
        assert score.cohesiveness == pytest.approx(cohesiveness(group), rel=1e-4)
        assert score.trivia == pytest.approx(cohesiveness(group) * surprise(one, group), rel=1e-4)
    assert score.outsiders[0] == max(group, key=lambda one: surprise(one, group)).title


def test_a_large_category_is_scored_against_a_sample_of_fifty():
    group = members(70)
    drawn = sample("Group", [one.title for one in group])
    inside = [one for one in group if one.title in drawn]
    outside = next(one for one in group if one.title not in drawn)
    scores = scored(group)
    assert len(inside) == 50
    for one in inside[0], outside:
        assert scores[one.title][0].surprise == pytest.approx(surprise(one, inside), rel=1e-4)


def test_the_order_of_members_changes_nothing():
    group = members(70)
    assert scored(group) == scored(group[::-1])


def test_a_category_needs_six_members_with_terms():
    assert scored([*members(5), Member("Empty", ("Group",), ())])["Page 0"] == []
    assert scored(members(6))["Page 0"]


def test_negative_similarity_is_clamped():
    background = Background(["up", "down"], np.array([[1], [-1]], np.float32), {}, 1)
    group = [Member(str(at), ("Group",), (int(at == 0),)) for at in range(6)]
    assert score_categories(["0"], group, background)["0"][0].surprise == 1 / LEAST_SIMILARITY


def test_upkeep_dates_and_the_namesake_are_no_categories():
    names = ("1961 births", "Living people", "Articles with hCards", "Drake (rapper)", "Canadian rappers")
    article = Article("Drake (musician)", (), categories=names)
    assert content_categories(article, language("en")) == ("Canadian rappers",)
