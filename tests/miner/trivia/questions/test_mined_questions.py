from dataclasses import replace

import pytest

from miner.decks.types import Card, Fact
from miner.languages import language
from miner.text.article import Article
from miner.text.background import load_background, shipped_path
from miner.text.toolkit import Toolkit
from miner.trivia.questions import add_questions
from miner.trivia.questions.give_away import gives_away

NAMES = [
    "Abel Ames",
    "Bert Boyd",
    "Carl Cobb",
    "Dean Dunn",
    "Emil Eads",
    "Finn Ford",
    "Glen Gore",
    "Hugh Hart",
    "Ivan Ince",
    "Joel Judd",
]
ANSWER = NAMES[0]
FILING = ("1900 births", "1980 deaths", "Presidents of the United States", *"ABCD")
FILLER = ("He led the nation through hard years.",) * 80
GRAMMY = "Grammy Award winners"


def president(name, *categories, text=()):
    opening = f"{name} (1900–1980) was a president of the United States."
    return Article(name, ((opening, *FILLER, *text),), categories=FILING + categories)


def questions(*special, facts=(), mature=(), banned=(), code="en"):
    """The first card's questions, in a deck of presidents."""
    articles = list(
        ({name: president(name) for name in NAMES} | {one.title: one for one in special}).values()
    )
    cards = [Card(one.title, (), mature=one.title in mature) for one in articles]
    cards[0] = replace(cards[0], facts=facts, banned=banned)
    background = load_background(shipped_path(language("en")))
    return add_questions(cards, articles, Toolkit(language(code), background))[0].questions


def test_a_known_category_is_set_against_a_surprising_one():
    [question] = questions(president(ANSWER, GRAMMY))
    assert (question.kind, question.text) == ("contrast", "Which US president won a Grammy Award?")
    assert question.answer == ANSWER
    assert len(set(question.distractors) & set(NAMES[1:])) == 3


@pytest.mark.parametrize(
    "doubtful",
    [
        president(NAMES[1], GRAMMY),
        president(NAMES[1], "Grammy Lifetime Achievement Award winners"),
        president(NAMES[1], text=["His speeches earned a Grammy."]),
        replace(president(NAMES[1]), categories=FILING[:3]),
    ],
    ids=["same category", "related category", "own text", "barely filed"],
)
def test_an_option_that_might_be_right_is_left_out(doubtful):
    assert NAMES[1] in questions(president(ANSWER, GRAMMY))[0].distractors
    assert NAMES[1] not in questions(president(ANSWER, GRAMMY), doubtful)[0].distractors


def test_a_mature_card_is_no_option_and_its_own_questions_are_mature():
    [question] = questions(president(ANSWER, GRAMMY), mature=NAMES[:2])
    assert question.mature
    assert NAMES[1] not in question.distractors


def test_wrong_statements_are_borrowed_from_peers_and_ruled_out_by_the_text():
    answer = president(ANSWER, "American vegetarians", text=["He was a vegetarian.", "He liked poker."])
    borrowed = [GRAMMY, "Tank personnel", "Rhodes Scholars", "American poker players", "American Freemasons"]
    [question] = questions(answer, *map(president, NAMES[1:], borrowed))
    assert (question.kind, question.text) == ("true", "Which of these is true of Abel Ames?")
    assert question.answer == "He followed a vegetarian diet"
    assert set(question.distractors) == {
        "He won a Grammy Award",
        "He served in a tank unit",
        "He won a Rhodes Scholarship to Oxford",
    }


def told(text):
    return (Fact("sentence", text, 0.8, retold=True),)


def test_a_fact_hides_its_subject_among_options_whose_articles_lack_it():
    rival = president(NAMES[1], text=["An alligator swam in his bathtub in Ohio."])
    [question] = questions(rival, facts=told("Abel Ames kept an alligator in a bathtub in Ohio."))
    assert question.text == "Fill in the blank: ____ kept an alligator in a bathtub in Ohio."
    assert (question.kind, question.answer) == ("subject", ANSWER)
    assert NAMES[1] not in question.distractors


def test_a_card_that_the_answer_bans_is_no_option():
    facts = told("Abel Ames kept an alligator in a bathtub in Ohio.")
    [partner, *_] = questions(facts=facts)[0].distractors
    assert partner not in questions(facts=facts, banned=(partner,))[0].distractors


@pytest.mark.parametrize(
    "text",
    [
        "Abel Ames kept an alligator in a bathtub in Amesville.",
        "Abel Ames liked walking, reading and music.",
        "An alligator lived in a bathtub in Ohio.",
    ],
    ids=["gives it away", "true of anyone", "no subject"],
)
def test_an_unfair_fact_makes_no_question(text):
    assert questions(facts=told(text)) == ()


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [("a French king", "France", True), ("in sunlight", "Sun", True), ("a French king", "Spain", False)],
)
def test_related_words_give_an_answer_away(text, answer, expected):
    assert gives_away(text, answer, language("en")) is expected


def test_french_questions_agree_in_gender():
    filing = ("Naissance en mai 1900", "Décès en 1980", "Chanteuse française", *"ABCD")
    opening = "{}, née le 3 mai 1900, est une chanteuse française."
    singers = [
        Article(
            name, ((opening.format(name), *["Elle chante sur toutes les scènes."] * 90),), categories=filing
        )
        for name in NAMES
    ]
    singers[0] = replace(singers[0], categories=(*filing, "Institutrice"))
    assert questions(*singers, code="fr")[0].text == "Quelle chanteuse française a été institutrice ?"


def test_a_language_with_no_templates_has_no_questions():
    assert questions(president(ANSWER, GRAMMY), code="de") == ()
