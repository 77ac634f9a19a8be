from collections import Counter

import pytest

from tabouid.rules import events
from tabouid.rules.awards import best_givers, best_turn
from tabouid.rules.events import Face, Outcome
from tabouid.rules.game import Game, IllegalEvent, Phase
from tabouid.rules.setup import PRESETS, Rules, Setup, Team, split_names, told_apart

MOVES = {"+": Outcome.CORRECT, ">": Outcome.SKIPPED, "x": Outcome.TABOO}


def new_game(teams=2, **options):
    teams = tuple(Team(f"T{n}") for n in range(teams)) if isinstance(teams, int) else teams
    return Game(Setup(teams, ("deck",), **options))


def play(game, *turns):
    for moves in turns:
        game.apply(events.TurnStarted())
        for move in moves:
            game.apply(events.Dealt(Face("Card", None, ())))
            game.apply(events.Scored(MOVES[move]))
        game.apply(events.TimeUp())
        game.apply(events.Reviewed())
    return game


@pytest.mark.parametrize(
    ("preset", "teams", "scores"),
    [("box", 3, [3, 2, 2]), ("box", 1, [1]), ("paper", 2, [2, 0]), ("kids", 2, [3, 0])],
)
def test_what_a_turn_is_worth(preset, teams, scores):
    assert play(new_game(teams, rules=PRESETS[preset]), "++>x+").scores == scores


def test_a_target_waits_for_the_end_of_the_round():
    game = play(new_game(target=2), "++")
    assert game.phase is Phase.READY
    assert (play(game, "+++").phase, game.leaders) == (Phase.OVER, [1])


def test_only_tied_leaders_play_the_tie_break_and_can_win_it():
    game = play(new_game(3, rounds=1, rules=PRESETS["paper"]), "++", "+", "++")
    assert game.tie_break and game.contenders == [0, 2]
    play(game, "xxx", "xx")
    assert (game.phase, game.leaders, game.scores) == (Phase.OVER, [2], [-1, 1, 0])


def test_finishing_early_completes_the_round_and_a_tie_break_can_be_called_a_draw():
    game = play(new_game(rounds=5), "+")
    game.apply(events.LastRoundCalled())
    assert play(game, "+").tie_break
    game.apply(events.LastRoundCalled())
    assert (game.phase, game.leaders) == (Phase.OVER, [0, 1])


def test_the_skip_limit_holds():
    with pytest.raises(IllegalEvent):
        play(new_game(rules=Rules(skip_limit=1)), ">+>")


def test_a_newcomer_gives_clues_once_and_then_waits_like_the_rest():
    game = play(new_game((Team("All", ("Ana", "Bo")),), rounds=20), *[""] * 4)
    game.apply(events.TeamsChanged((Team("All", ("Ana", "Bo", "Cy")),)))
    play(game, *[""] * 6)
    assert [turn.giver for turn in game.turns[4:]] == ["Cy", "Ana", "Bo"] * 2


def test_a_rematch_opens_with_the_next_team_and_clue_giver():
    game = play(new_game((Team("A", ("Ana", "Bo")), Team("B", ("Cy", "Di"))), rounds=1), "+", "")
    again = Game(game.rematch())
    assert (again.team, again.giver, again.next_giver(0)) == (1, "Di", "Bo")


def test_the_best_clue_giver_is_judged_by_the_turn():
    game = play(new_game((Team("A", ("Ana",)), Team("B", ("Cy", "Di"))), rounds=2), "++", "+++", "++", "")
    assert best_givers(game) == (["Cy"], 3)
    assert best_turn(game).giver == "Cy"


def test_namesakes_are_told_apart():
    teams = told_apart([Team("A", split_names(" Sam,, sam ;Bo")), Team("a", ("Sam",))])
    assert teams == (Team("A", ("Sam", "sam 2", "Bo")), Team("a 2", ("Sam 3",)))


def test_every_team_gets_as_many_turns():
    game = new_game(8, rounds=2, first_team=5)
    while game.phase is not Phase.OVER:
        play(game, "+" * game.team)
    assert Counter(turn.team for turn in game.turns) == dict.fromkeys(range(8), 2)
