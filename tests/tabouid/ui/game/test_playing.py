import asyncio
import subprocess
import sys
from random import Random

import pytest
from textual.events import Key

from tabouid.rules.setup import Team
from tabouid.ui.game.scoreboard import ScoreboardApp


async def test_a_whole_game(host):
    async with host.playing():
        await host.start_a_turn()
        assert host.game.face.title in host.text() and "[b]hush" in host.text()
        await host.press("enter", "A", "right", "left", "enter")
        await host.reach_the_review()
        assert host.game.scores == [2, 1]
        await host.press("right", "enter")  # the last-second card was guessed after all
        assert host.game.scores == [3, 1]
        for shown in ("Surprise [/] number", "Retold by a model", "CC0", "https://example.org/"):
            assert shown in host.text()
        await host.press("a", "k")
        assert [card.title for card, _ in host.app.player.kept()] == [host.game.facts[1].title]
        await host.press("enter", "enter")
        await host.reach_the_review()
        await host.press("enter", "enter")
        assert "The winner" in host.text() and "Best turn" in host.text()
        await host.press("enter")
        assert (host.screen, host.game.scores, host.game.team) == ("ReadyScreen", [0, 0], 1)
        await host.press("escape", "g")
        assert "Owls 3 · Foxes 1" in host.text()
        await host.press("enter")
        assert "The winner" in host.text()


async def test_a_held_key_scores_once_and_mashing_dismisses_nothing(host):
    async with host.playing():
        await host.start_a_turn()
        await host.press("enter")
        await host.press("enter", after=0.5)
        await host.press(*["enter"] * 3, after=0.03)
        assert host.game.scores == [1, 0]
        await host.wait(10.5)
        await host.press(*["enter", "escape", "a", "space"] * 2, after=0.4)
        assert "Time!" in host.text() and host.game.scores == [1, 0]
        await host.wait(1)
        await host.press("enter", after=0.2)
        assert host.screen == "ReviewScreen"


async def test_a_pause_a_dialog_and_a_tiny_window_hide_the_card_and_stop_the_clock(host):
    async with host.playing():
        await host.start_a_turn()
        await host.press("space", "a", after=1)
        assert "Secret" not in host.text() and "hush" not in host.text()
        await host.press("space", "escape", after=1)
        await host.wait(3)
        await host.press("n", "space", after=1)
        await host.pilot.resize_terminal(1, 1)
        await host.pilot.resize_terminal(60, 10)
        await host.wait(3)
        assert "Too small" in host.text()
        await host.pilot.resize_terminal(80, 24)
        await host.wait(3)
        assert "Paused with 10 s left" in host.text() and host.game.scores == [0, 0]


async def test_the_next_start_resumes_paused_and_the_scoreboard_shows_no_card(host):
    async def board_text():
        board = ScoreboardApp()
        async with board.run_test() as pilot:
            await pilot.pause()
            return host.text(board)

    async with host.playing():
        await host.start_a_turn()
        await host.pilot.click("KeyButton.go")
        await host.wait(2)
        title = host.game.face.title
        shown = await asyncio.create_task(board_text())
        assert "1 card guessed" in shown and "Secret" not in shown
    async with host.playing():
        await host.pilot.pause()
        assert "10 s left · Owls 1 · Foxes 0" in host.text()
        await host.press("enter")
        assert "Paused" in host.text()
        await host.press("space")
        assert title in host.text()


async def test_set_up_counts_cards_and_takes_names(host):
    async with host.playing():
        await host.press("enter")
        assert "40 cards match" in host.text()
        await host.press("down", "right", "down", "enter", "tab", *"Jo,Al", "enter")
        await host.press(*["down"] * 4, "enter", "down", "down", "space")
        assert "10 cards match" in host.text()
        assert "[✓] Food and drink" in host.text() and "[ ] Music" in host.text()
        await host.press("enter", "s")
        assert (len(host.game.setup.teams), host.game.giver) == (3, "Jo")
        await host.press("p", "tab", "home", "delete", "escape")
        assert (host.screen, host.game.giver) == ("ReadyScreen", "o")


async def test_eight_guests_are_shared_out_even_when_typed_in_a_rush(host):
    async with host.playing():
        await host.press("enter", "enter", "p")
        for key in ("tab", *"a,b,c,d,e,f,g,h"):
            host.app.post_message(Key(key, key if len(key) == 1 else None))
        await host.pilot.pause(0.1)
        await host.press("ctrl+r", "enter")
        teams = host.game.setup.teams
        assert [(team.name, len(team.players)) for team in teams] == [("Owls", 4), ("Foxes", 4)]
        assert sorted(teams[0].players + teams[1].players) == list("abcdefgh")


async def test_eight_teams_and_a_fact_fit_the_smallest_screen(host):
    host.choose(tuple(Team(f"Team{n}") for n in range(8)))
    async with host.playing():
        await host.pilot.resize_terminal(70, 22)
        await host.start_a_turn()
        await host.reach_the_review()
        await host.press("enter")
        for shown in (*(f"Team{n}" for n in range(8)), "Surprise", "https://example.org/", "Next turn"):
            assert shown in host.text()


async def test_a_used_up_pool_is_announced_with_the_first_card(host):
    async with host.playing():
        for n in range(40):
            host.app.player.mark_seen(f"secret{n}")
        await host.start_a_turn()
        assert ["shuffled back in" in notice.message for notice in host.app._notifications] == [True]
        assert "Secret" in host.text()


async def test_everyone_together_plays_against_their_record(host):
    host.choose((Team("Everyone"),))
    async with host.playing():
        await host.press("enter", "enter")
        for guessed, call in ((1, "The score to beat"), (2, "A new record! The old one was 1")):
            assert "One of you" in host.text()
            await host.press("enter")
            await host.wait(3)
            await host.press(*["enter"] * guessed)
            await host.reach_the_review()
            await host.press("enter", "enter")
            assert call in host.text() and "Best clue-giver" not in host.text()
            await host.press("enter")


async def test_a_turn_with_every_card_reported_says_so(host):
    async with host.playing():
        for n in range(39):
            host.app.player.report(f"Secret{n}")
        await host.start_a_turn()
        await host.press("b")
        await host.reach_the_review()
        await host.press("enter", "enter", "enter")
        assert "No card is left" in host.text()


async def test_mute_shows_in_the_key_bar_and_ctrl_c_quits_with_the_game_saved(host):
    async with host.playing():
        await host.start_a_turn()
        await host.press("M", "enter")
        assert "M Unmute" in host.text()
        await host.press("ctrl+c")
        assert host.app.return_code == 0
    async with host.playing():
        await host.press("enter")
        assert "M Unmute" in host.text() and host.game.scores == [1, 0]
        await host.press("m")
        assert "M Mute" in host.text()


async def test_the_interface_speaks_french(host):
    async with host.playing():
        await host.press("s", "right", "escape")
        assert "Jouer" in host.text() and "Quitter" in host.text()
        await host.press("enter", "enter")
        assert "Hiboux" in host.text()


@pytest.mark.parametrize("seed", range(3))
async def test_random_keys_and_resizes_never_crash_and_names_stay_text(host, seed):
    rng = Random(seed)
    host.choose((Team("Team [/]", ("\x1b[31mRed", "👩‍👩‍👧")), Team("東京 $x [@click=app.quit]")))
    keys = ["enter"] * 8 + [
        "right",
        "left",
        "up",
        "down",
        "space",
        "escape",
        "tab",
        "pagedown",
        "f1",
        *"abpmkry",
    ]
    async with host.playing():
        await host.press("enter", "enter")
        for _ in range(45):
            host.now += rng.choice([0.05, 1, 3.5, 3.5])
            if rng.random() < 0.12:
                await host.pilot.resize_terminal(*rng.choice([(1, 1), (70, 22), (80, 24), (130, 40)]))
            for key in rng.choices(keys, k=rng.randint(1, 3)):  # with no wait between them, as when mashed
                host.app.post_message(Key(key, key if len(key) == 1 else None))
            await host.pilot.pause(0.02)
            assert "\x1b" not in host.text()
        assert host.app.is_running


async def test_paging_a_list_that_has_no_room_does_nothing(host):
    async with host.playing():
        await host.press("enter", "down")
        host.app.focused.styles.height = 0
        await host.press("right", "right", "pagedown", "pageup")
        assert host.screen == "SetupScreen" and host.app.is_running


def test_playing_imports_no_heavy_library(host):
    script = """
import sys
from benchmarks.marathon import asyncio, play
import tabouid.cli, tabouid.ui.game.history, tabouid.ui.game.scoreboard, tabouid.ui.settings
from tabouid import folders
folders.BUILTIN_DECKS /= "none"
asyncio.run(play(1))
print(*{"numpy", "gensim", "sklearn", "nltk", "requests"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60).strip() == ""
