import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from miner.decks.store import DeckStore, write_deck
from miner.decks.types import Card, Deck, Fact, Question
from tabouid.quiz.answers import Judge, Verdict
from tabouid.quiz.drawing import Drawer
from tabouid.quiz.play import Quiz
from tabouid.quiz.prompts import KINDS, Prompt, clues, from_question
from tabouid.rules.clock import Clock


def numbered(n, **fields):
    questions = tuple(
        Question(f"{kind}{n}?", f"Thing{n}", (f"No{n}a", f"No{n}b"), kind)
        for kind in KINDS
        if kind != "clues"
    )
    banned = tuple(f"clue{n}{letter}" for letter in "abcde")
    return Card(f"Thing{n}", **{"banned": banned, "questions": questions} | fields)


@pytest.fixture
def store(tmp_path):
    def store(cards):
        write_deck(tmp_path / "deck.sqlite", Deck("en", tuple(cards)))
        return DeckStore(tmp_path / "deck.sqlite")

    return store


def draw(deck, rounds=8, teams=1, kinds=KINDS, seed=0, topic=None, asked=(), **options):
    return Drawer(deck, random.Random(seed), **options).draw(rounds, teams, kinds, topic=topic, asked=asked)


def titles(prompts):
    return {prompt.card.title for prompt in prompts}


def test_every_team_gets_the_same_kinds(store):
    prompts = draw(store(map(numbered, range(80))), rounds=4, teams=2)
    assert [prompt.kind for prompt in prompts] == [kind for kind in KINDS for _ in range(2)]
    assert all(prompt.answer in prompt.options for prompt in prompts)


def test_a_deck_with_no_questions_still_has_a_quiz(store):
    prompts = draw(store(numbered(n, questions=()) for n in range(60)))
    assert [prompt.kind for prompt in prompts] == ["clues"] * 8


def test_a_tiny_deck_is_asked_whole(store):
    assert len(draw(store(numbered(n, questions=()) for n in range(5)))) == 5


def test_a_short_deck_gives_whole_rounds(store):
    deck = store(map(numbered, range(5)))
    assert len(draw(deck, teams=2, kinds=["true"])) == 4
    assert draw(deck, teams=6) == []


def test_well_known_cards_come_more_often(store):
    deck = store(map(numbered, range(1500)))
    ranks = [int(title[5:]) for title in titles(draw(deck, rounds=60, kinds=["true"]))]
    assert sum(rank < 500 for rank in ranks) > 36  # chance would give 20


def test_topic_reported_cards_and_earlier_quizzes_narrow_the_draw(store):
    deck = store(numbered(n, topics=("food" if n < 4 else "sport",)) for n in range(20))
    prompts = draw(deck, rounds=2, kinds=["true"], topic="food", hidden={"thing0"}, asked={"thing1"})
    assert titles(prompts) == {"Thing2", "Thing3"}


def test_mature_cards_questions_and_facts_need_the_setting(store):
    secret = Question("Adult?", "Thing1", ("No",), "true", mature=True)
    fact = Fact("sentence", "Not for children.", 1, mature=True)
    deck = store([numbered(0, mature=True), numbered(1, questions=(secret,)), numbered(2, facts=(fact,))])
    assert [(p.card.title, p.fact) for p in draw(deck, kinds=["true"])] == [("Thing2", None)]
    assert all("Thing0" not in prompt.options for prompt in draw(deck, kinds=["clues"]))
    assert {p.fact for p in draw(deck, kinds=["true"], mature=True)} == {None, fact}
    assert len(draw(deck, kinds=["true"], mature=True)) == 3


def test_a_surname_or_plural_gives_a_card_away():
    obama = Prompt("subject", Card("Barack Obama", (), person=True), "Barack Obama", (), "Who won a Grammy?")
    cat = Prompt("clues", Card("Cat", ()), "Cat", (), clues=("Obama", "fur"))
    egypt = Prompt("subject", Card("Egypt", ()), "Egypt", (), "Where were cats mummified?")
    assert obama.clashes_with(cat) and egypt.clashes_with(cat)
    assert not obama.clashes_with(egypt)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.integers(0, 11), min_size=12, max_size=12), st.integers(1, 3), st.integers())
def test_no_question_names_anothers_card(store, mentions, teams, seed):
    cards = [
        numbered(n, facts=(Fact("sentence", f"It once met Thing{other} here.", 1),))
        for n, other in enumerate(mentions)
    ]
    prompts = draw(store(cards), teams=teams, seed=seed)
    assert len(prompts) % teams == 0
    for prompt in prompts:
        shown = {*prompt.options, *prompt.fact.text.split(), prompt.card.title}
        assert not shown & titles(other for other in prompts if other is not prompt)


def test_clues_end_on_the_best_and_never_hold_the_title():
    assert clues(Card("Pizza", ("Italy", "pizza oven", "cheese", "dough"))) == ("dough", "cheese", "Italy")


def test_the_fact_told_is_the_one_asked_about():
    facts = (
        Fact("sentence", "Octopuses taste with their arms.", 1),
        Fact("sentence", "It has three hearts.", 1),
    )
    question = Question("Which animal has three hearts?", "Octopus", ("Crab",))
    assert from_question(Card("Octopus", (), facts=facts), question, False, random.Random()).fact == facts[1]


CHOICE = Prompt("contrast", Card("Oslo", ()), "Oslo", ("Oslo", "Bern"), "Which?")
SUBJECT = Prompt("subject", Card("Oslo", ()), "Oslo", ("Oslo", "Bern"), "Which?")
CLUES = Prompt("clues", Card("Oslo", ()), "Oslo", ("Oslo", "Bern"), clues=("city", "fjord", "Norway"))


class Table:
    def __init__(self, prompts, teams=("Solo",), **options):
        self.now = 0.0
        self.quiz = Quiz(
            prompts, teams, Judge([], "en"), Clock(lambda: self.now, lambda: self.now), **options
        )

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.quiz.tick()


def test_each_team_has_its_own_streak():
    quiz = Table([CHOICE] * 8, teams=("A", "B")).quiz
    for option in (0, 0, 0, 1, 0, 0, 1, 0):
        quiz.choose(option)
        quiz.advance()
    assert quiz.over
    assert [(s.team, s.points, s.streak, s.best_streak) for s in quiz.standings()] == [
        (0, 100 + 120 + 140, 0, 3),
        (1, 100 + 100 + 120, 2, 2),
    ]


def test_typing_pays_more_than_choosing():
    quiz = Table([SUBJECT], typing=True).quiz
    assert quiz.worth == 200
    quiz.show_options()
    assert quiz.worth == 100
    assert Table([CHOICE], typing=True).quiz.options_shown


def test_a_wrong_guess_costs_a_clue_and_the_last_one_the_question():
    quiz = Table([CLUES]).quiz
    assert quiz.worth == 150
    assert quiz.guess("Bergen") is Verdict.WRONG
    assert (quiz.clues_shown, quiz.worth, quiz.result) == (2, 125, None)
    quiz.next_clue()
    quiz.guess("Christiania")
    assert quiz.result.points == 0
    quiz.overrule()
    assert quiz.result.points == 100


def test_the_timer_shows_clues_then_ends_the_question():
    table = Table([CLUES], seconds=10)
    table.wait(5)
    assert table.quiz.clues_shown == 3
    table.wait(4)
    table.now += 2  # the answer comes before the tick that would notice the deadline
    table.quiz.guess("Oslo")
    assert table.quiz.result.timed_out and not table.quiz.result.right


def test_no_timer_waits_for_ever():
    table = Table([CHOICE])
    table.now += 5000
    table.quiz.choose(0)
    assert table.quiz.result.right


def test_a_pause_or_a_sleeping_laptop_costs_no_time():
    table = Table([CHOICE], seconds=10)
    table.now += 600
    table.quiz.choose(0)
    assert table.quiz.paused and table.quiz.result is None
    table.quiz.resume()
    table.wait(2)
    table.quiz.pause()
    table.wait(30)
    assert table.quiz.seconds_left == 8


MOVES = [("choose", 0), ("choose", 1), ("choose", 7), ("guess", "oslo"), ("guess", "no"), ("guess", "")] + [
    (name,) for name in ("next_clue", "show_options", "give_up", "overrule", "advance", "pause", "resume")
]


@given(st.lists(st.tuples(st.sampled_from(MOVES), st.integers(0, 3)), max_size=60))
def test_any_moves_settle_each_question_once_and_in_order(moves):
    table = Table([CLUES, CHOICE, SUBJECT, CLUES], teams=("A", "B"), seconds=10, typing=True)
    quiz = table.quiz
    for (name, *arguments), seconds in moves:
        table.wait(seconds)
        getattr(quiz, name)(*arguments)
        assert len(quiz.results) - quiz.index in (0, 1)
        assert quiz.clues_shown <= len(quiz.prompt.clues)
    assert [result.prompt for result in quiz.results] == quiz.prompts[: len(quiz.results)]
    assert sum(s.points for s in quiz.standings()) == sum(r.worth for r in quiz.results if r.right)
