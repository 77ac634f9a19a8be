import os
import tempfile
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.decks.types import Card, Deck, Fact
from miner.errors import MinerError
from tabouid import folders, library
from tabouid.player.archive import Archive
from tabouid.player.session import Session, replay
from tabouid.player.store import PlayerStore
from tabouid.rules.clock import Clock
from tabouid.rules.events import Outcome
from tabouid.rules.game import Phase
from tabouid.rules.setup import Rules, Setup, Team

SETUP = Setup((Team("Owls"), Team("Foxes")), ("mine",), Rules(seconds=6), rounds=50)


@pytest.fixture(autouse=True)
def no_builtin_decks(monkeypatch, tmp_path):
    monkeypatch.setattr(folders, "BUILTIN_DECKS", tmp_path / "none")


def cards(count, **fields):
    def facts(n):
        return tuple(Fact("sentence", f"Fact {letter} of card{n}.", 0.5) for letter in "ab")

    return [Card(f"Card{n}", ("one", "two"), **{"facts": facts(n)} | fields) for n in range(count)]


class Table:
    def __init__(self, deck, setup=SETUP):
        library.save("mine", Deck("en", tuple(deck)))
        self.now = 0.0
        self.player = PlayerStore()
        self.session = self.open(setup)

    def open(self, game):
        return Session(game, self.player, Clock(lambda: self.now, lambda: self.now), Random(1))

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.session.tick()

    def reopen(self, game=None):
        self.session.close()
        self.session = self.open(game or self.session.id)

    def turn(self, count, outcome=Outcome.CORRECT):
        """Returns the titles that were shown: one more than `count`."""
        self.session.start_turn()
        self.wait(3)
        titles = [self.session.score(outcome).title for _ in range(count)] + [self.session.live_face.title]
        self.wait(6)
        self.session.finish_review()
        return titles


@given(
    st.lists(
        st.sampled_from(
            [
                *Outcome,
                *["start", "start", "wait", "wait", "wait", "undo", "pause", "go", "fix", "done", "kill"],
            ]
        ),
        min_size=30,
        max_size=70,
    )
)
def test_scores_equal_the_log_under_any_order_of_moves(moves):
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, TABOUID_HOME=home):
        table, turns = Table(cards(100)), []  # `turns` is the score sheet that a pencil would keep
        for move in moves:
            session = table.session
            phase = session.game.phase
            if isinstance(move, Outcome):
                if session.score(move):
                    turns[-1].append(move)
            elif move == "start" and phase is Phase.READY:
                session.start_turn()
                turns.append([])
            elif move == "undo" and session.undo():
                turns[-1].pop()
            elif move == "fix" and phase is Phase.REVIEW:
                session.correct(0, Outcome.TABOO)
                turns[-1][:1] = [Outcome.TABOO]
            elif move == "kill":
                left = session.seconds_left
                table.reopen()
                assert (table.session.seconds_left, table.session.live_face) == (left, None)
                table.session.resume()
            elif move == "wait":
                table.wait(3)
            elif act := {"pause": session.pause, "go": session.resume, "done": session.finish_review}.get(
                move
            ):
                act()
            expected = [0, 0]
            for n, outcomes in enumerate(turns):
                expected[n % 2] += outcomes.count(Outcome.CORRECT)
                expected[1 - n % 2] += outcomes.count(Outcome.SKIPPED) + outcomes.count(Outcome.TABOO)
            assert table.session.game.scores == expected
            assert replay(session.archive, session.id)[0].scores == expected
        table.session.close()
        table.player.close()


def test_no_card_repeats_across_evenings_until_the_pool_is_used_up():
    table = Table(cards(12))
    first = table.turn(5)
    table.reopen(SETUP)
    second = table.turn(5)
    assert len({*first, *second}) == 12 and not table.session.supply.started_over
    assert set(table.turn(5)) == set(first) and table.session.supply.started_over
    assert len(table.turn(30)) == 31


def test_a_reported_card_stays_out_until_restored():
    table = Table(cards(4))
    reported = table.turn(1, Outcome.REPORTED)[0]
    assert reported not in table.turn(12)
    table.player.restore(reported)
    table.reopen(SETUP)
    assert reported in table.turn(3)


def test_each_team_draws_at_its_own_difficulty_and_mature_cards_stay_out():
    deck = [replace(card, mature=n % 2 == 1) for n, card in enumerate(cards(60))]
    table = Table(deck, replace(SETUP, teams=(Team("Kids", difficulty=10), Team("Adults"))))
    assert sorted(table.turn(4)) == ["Card0", "Card2", "Card4", "Card6", "Card8"]
    assert {int(title[4:]) for title in table.turn(24)} == set(range(10, 60, 2))


def test_facts_are_about_the_turn_never_repeat_and_spare_the_cards_to_come():
    table = Table(cards(20))
    played = table.turn(2)
    while table.session.tell_fact():
        pass
    told = table.session.game.facts
    assert len({card.facts[0].text for card in told}) == len(told) == 6
    assert {card.title for card in told} == set(played)


def test_a_card_that_a_fact_gave_away_is_dealt_last():
    table = Table(cards(200))
    played = table.turn(0)
    for _ in range(10):
        table.session.tell_fact()
    named = {card.title for card in table.session.game.facts}.difference(played)
    table.reopen()
    assert set(table.turn(198)[-len(named) :]) == named


def test_a_fact_spares_the_last_unseen_cards_of_a_large_pool():
    table = Table(cards(200))
    for n in range(190):
        table.player.mark_seen(f"card{n}")
    table.reopen(SETUP)
    played = table.turn(0)
    for _ in range(150):
        table.session.tell_fact()
    told = {card.title for card in table.session.game.facts}
    assert len(told) > 50 and told.intersection(f"Card{n}" for n in range(190, 200)) == set(played)


@pytest.mark.parametrize(("best_played", "told"), [(0.3, "Card1"), (0.2, "Card3")])
def test_a_played_card_has_the_fact_unless_its_best_is_weak(best_played, told):
    scores = [(0.1,), (0.05, best_played), (0.15,), (0.9,), (0.6,)]
    deck = [
        Card(f"Card{n}", (), facts=tuple(Fact("sentence", f"Worth {score}.", score) for score in some))
        for n, some in enumerate(scores)
    ]
    table = Table(deck, replace(SETUP, difficulty=3))
    table.turn(2)
    assert (table.session.fact.title, table.session.fact.facts[0].score) == (told, max(scores[int(told[-1])]))


def test_mature_facts_are_not_told():
    table = Table(cards(5, facts=(Fact("sentence", "Not for children.", 0.9, mature=True),)))
    table.turn(2)
    assert table.session.fact is None


def test_a_second_copy_neither_resumes_nor_shelves_a_game_in_play():
    table = Table(cards(20))
    table.turn(1)
    with PlayerStore() as other:
        assert Archive(other.db).resumable() is None
        with pytest.raises(MinerError, match="another window"):
            Session(table.session.id, other, Clock(), Random())
        Session(SETUP, other, Clock(), Random()).close()
        table.session.close()
        assert Archive(other.db).resumable().id == table.session.id
