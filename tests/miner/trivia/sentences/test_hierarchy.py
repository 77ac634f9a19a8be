"""The fast descent against a slow transcription of the paper."""

import math
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.languages import language
from miner.text.article import Article, Section
from miner.text.background import Background, unit_rows
from miner.text.toolkit import Toolkit
from miner.trivia.sentences.hierarchy import Summary, top_down

K = 5
WORDS = [
    "otter",
    "river",
    "fish",
    "fur",
    "swim",
    "pup",
    "den",
    "crab",
    "reef",
    "moon",
    "piano",
    "tax",
    "train",
    "salt",
    "drum",
    "flag",
    "glass",
    "wheel",
]
VECTORS = dict(zip(WORDS, unit_rows(np.random.default_rng(1).normal(size=(len(WORDS), 8))), strict=True))
DOCUMENTS = {word: 2 + at // 2 for at, word in enumerate(WORDS)}  # pairs of words tie
TOOLKIT = Toolkit(language("en"), Background(WORDS, np.array(list(VECTORS.values())), DOCUMENTS, 100))


def kept_words(text):
    return [word for word in text.split() if word in VECTORS and word != "otter"]


def top_k(text, idf_only):
    found = kept_words(text)

    def rank(word):
        weight = math.log(100 / DOCUMENTS[word]) * (1 if idf_only else found.count(word))
        return -weight, -found.count(word), found.index(word)

    return sorted(set(found), key=rank)[:K]


def best_match(word, others):
    return max(float(VECTORS[word] @ VECTORS[other]) for other in others)


def equation_2(t1, t2):
    def one_way(left, right):
        weights = [K - i for i in range(len(left))]
        return sum(w * best_match(t, right) for w, t in zip(weights, left, strict=True)) / sum(weights)

    return (one_way(t1, t2) + one_way(t2, t1)) / 2


def equation_3(t1, w2):
    return sum(best_match(t, w2) for t in t1) / len(t1) + sum(best_match(w, t1) for w in w2) / len(w2)


def sentences_of(section):
    return [s for part in section.walk() for paragraph in part.paragraphs for s in paragraph]


def least(options, similarity):
    """Every option that ties for the lowest similarity, within the fast code's precision."""
    scores = [similarity(option) for option in options]
    return [option for option, score in zip(options, scores, strict=True) if score < min(scores) + 1e-5]


def algorithm_1(section, t1, idf_only):
    def sigma(sentences):
        return equation_2(t1, top_k(" ".join(sentences), idf_only))

    if children := [child for child in section.children if sentences_of(child)]:
        chosen = least(children, lambda child: sigma(sentences_of(child)))
        return [sentence for child in chosen for sentence in algorithm_1(child, t1, idf_only)]
    return [
        sentence
        for paragraph in least([paragraph for paragraph in section.paragraphs if paragraph], sigma)
        for sentence in least(paragraph, lambda sentence: equation_3(t1, kept_words(sentence)))
    ]


def pruned(section, sentence):
    paragraphs = tuple(tuple(s for s in paragraph if s != sentence) for paragraph in section.paragraphs)
    return Section("", paragraphs, tuple(pruned(child, sentence) for child in section.children))


sentences = st.builds(
    lambda known, others, serial: " ".join([known, *others, str(serial.int)]),
    st.sampled_from(WORDS[1:]),
    st.lists(st.sampled_from([*WORDS, "the", "zzyzx"]), max_size=9),
    st.uuids(),
)
paragraphs = st.lists(st.lists(sentences, min_size=1, max_size=3).map(tuple), min_size=1, max_size=2).map(
    tuple
)
leaves = st.builds(Section, st.just("Leaf"), paragraphs)
sections = st.builds(Section, st.just("Top"), paragraphs, st.lists(leaves, max_size=2).map(tuple))
articles = st.builds(
    Article, st.just("Otter"), paragraphs, st.lists(sections, min_size=1, max_size=3).map(tuple)
)


@given(articles, sentences, st.booleans())
def test_similarities_follow_the_equations(article, text, idf_only):
    summary, t1 = Summary(article, TOOLKIT, idf_only=idf_only), top_k(article.summary_text, idf_only)
    assert summary.likeness_of_passages([text])[0] == pytest.approx(
        equation_2(t1, top_k(text, idf_only)), abs=1e-5
    )
    assert summary.likeness_of_sentences([text])[0] == pytest.approx(
        equation_3(t1, kept_words(text)), abs=1e-5
    )


@given(articles, st.booleans())
def test_each_fact_is_the_descent_through_what_is_left(article, idf_only):
    body, t1 = Section("", (), article.sections), top_k(article.summary_text, idf_only)
    for sentence in top_down(article, TOOLKIT, idf_only=idf_only):
        assert sentence in algorithm_1(body, t1, idf_only)
        body = pruned(body, sentence)
    assert sentences_of(body) == []


@given(articles)
def test_the_entity_filter_keeps_the_sentences_that_name_the_subject(article):
    naming = [sentence for sentence in top_down(article, TOOLKIT) if "otter" in sentence]
    assert list(top_down(article, TOOLKIT, entity_filter=True)) == naming


def test_a_sentence_of_unknown_words_comes_last():
    article = Article("Otter", (("river fish",),), (Section("Life", (("zzyzx", "river fish"),)),))
    assert list(islice(top_down(article, TOOLKIT), 5)) == ["river fish", "zzyzx"]


@pytest.mark.parametrize(
    "article",
    [Article("Otter", (("river fish",),)), Article("Otter", (), (Section("Life", (("river fish",),)),))],
)
def test_an_article_needs_a_summary_and_a_body(article):
    assert list(top_down(article, TOOLKIT)) == []
