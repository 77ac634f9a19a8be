import random
from dataclasses import replace

import pytest
from click.testing import CliRunner

from miner.decks.types import Card, Fact, Question
from tabouid.cli import cli
from tabouid.quiz.settings import Settings


def number_of(quiz, right):
    return next(str(n) for n, o in enumerate(quiz.prompt.options, 1) if (o == quiz.prompt.answer) == right)


async def test_a_quiz_of_all_four_kinds_ends_in_a_recap(open_quiz):
    async with open_quiz(rounds=4, typing=True) as table:
        await table.press("enter")
        quiz = table.quiz
        assert [prompt.kind for prompt in quiz.prompts] == ["contrast", "clues", "true", "subject"]
        for prompt in quiz.prompts:
            assert prompt.fact.text not in table.text
            if quiz.options_shown:
                await table.press(number_of(quiz, right=True))
            else:
                assert prompt.answer not in table.text
                await table.type(f"the {prompt.answer.upper()}")
                await table.press("enter")
            assert "Right!" in table.text and prompt.fact.text in table.text
            await table.press("enter")
        assert "4/4 right, best streak 4" in table.text and "670 points" in table.text
        await table.press("down", "k")
        assert [fact for _, fact in table.app.player.kept()] == [quiz.prompts[1].fact]
        await table.press("r")
        await table.pilot.pause()
        assert "Question 1 of 4" in table.text
        assert table.quiz.prompt.card not in [prompt.card for prompt in quiz.prompts]


async def test_teams_play_by_mouse_and_can_stop_early(open_quiz):
    async with open_quiz(teams=2, names="Owls, owls", kind="contrast") as table:
        await table.click("Start a quiz")
        await table.click(table.quiz.prompt.answer)
        await table.click("Enter Next")
        assert "Owls 100" in table.text and "owls 2 · " in table.text
        await table.click("Nobody")
        assert "Wrong" in table.text
        await table.press("escape", "y")
        await table.pilot.pause()
        assert "Quiz recap" in table.text and "0/1 right" in table.text


async def test_clues_come_one_by_one_and_the_table_can_overrule(open_quiz, cards):
    async with open_quiz([replace(cards[1], questions=())]) as table:
        await table.press("enter")
        assert "swimmer" in table.text and "ink" not in table.text
        await table.press("down")
        assert "ink" in table.text and "mollusc" not in table.text
        await table.press(*"cod", "enter")
        assert "mollusc" in table.text and "✗ cod" in table.text
        await table.press(*"kraken", "enter")
        assert "Wrong" in table.text and "Octopus" in table.text
        await table.press("c")
        assert "Right! +100" in table.text


async def test_a_held_enter_does_not_skip_the_answer(open_quiz):
    async with open_quiz(kind="true") as table:
        await table.press("enter", "down", "enter")
        for _ in range(4):
            table.now += 0.1
            await table.pilot.press("enter")
        assert table.quiz.index == 0 and table.quiz.result


async def test_the_timer_pauses_out_of_sight_then_runs_out(open_quiz):
    async with open_quiz(seconds=10, kind="true") as table:
        await table.press("enter", "ctrl+p")
        assert "Paused" in table.text and "Which is true of" not in table.text
        table.now += 60
        await table.press("enter")
        for _ in range(4):
            assert "Out of time" not in table.text
            table.now += 3
            await table.pilot.pause(0.15)
        await table.press("enter")  # meant for the question
        assert "Out of time" in table.text


async def test_settings_are_remembered_and_an_empty_draw_is_explained(open_quiz, cards):
    async with open_quiz(cards[:1]) as table:
        await table.press(
            "down", "down", "down", "down", "down", "right", "down", "enter", *"A,B", "enter", "s"
        )
        assert "Not enough questions" in list(table.app._notifications)[-1].message
    async with open_quiz() as table:
        assert "2 teams" in table.text and "A · B" in table.text


def test_stored_settings_that_make_no_sense_take_their_defaults():
    assert Settings.from_record({"teams": 0, "rounds": "x", "kind": [], "seconds": 20}) == Settings(
        seconds=20
    )
    assert Settings.from_record([1]) == Settings()


async def test_hostile_names_stay_text(open_quiz, hostile_cards):
    async with open_quiz(
        hostile_cards, teams=2, names="[/]x[b], [red]{0}", rounds=4, size=(160, 48)
    ) as table:
        for keys in (
            ["b"],
            ["escape", "enter"],
            ["1"],
            ["enter", "1", "enter", *"[/]", "enter"],
            ["ctrl+n"],
            ["escape", "y"],
        ):
            await table.press(*keys)
            await table.pilot.pause()
            assert "[/]x[b][2J{0}$y" in table.text and "\x1b" not in table.text
        assert "Quiz recap" in table.text and "[red]{0}" in table.text


KEYS = (
    "1 2 4 a k o c r y [ space up down left right tab pagedown backspace ctrl+n ctrl+p ctrl+r ctrl+f ctrl+o"
)


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), (2, "fr")])
async def test_random_keys_and_sizes_never_crash(open_quiz, hostile_cards, seed, language):
    rng = random.Random(seed)
    async with open_quiz(hostile_cards, browse=seed % 2, language=language, seconds=10, rounds=4) as table:
        for _ in range(45):
            table.now += rng.choice([0, 0, 3, 60])
            if rng.random() < 0.15:
                await table.pilot.resize_terminal(*rng.choice([(1, 1), (30, 5), (70, 22), (160, 48)]))
            elif not type(table.app.screen).__module__.startswith(("tabouid.ui.quiz", "tabouid.ui.base")):
                break
            else:
                await table.press(rng.choice([*KEYS.split(), *["enter"] * 8, "escape"]))
        await table.pilot.resize_terminal(80, 24)
        await table.pilot.pause()
        assert "TABOUID" in table.text


def test_an_unknown_deck_is_one_line():
    result = CliRunner().invoke(cli, ["quiz", "--deck", "nope"])
    assert result.exit_code == 1 and "There is no deck named 'nope'" in result.output


async def test_a_plural_blank_takes_the_plural_and_is_then_filled_in(open_quiz):
    fact = Fact("sentence", "Early cars ran on steam.", 1)
    question = Question("Fill in the blank: Early ____s ran on steam.", "Car", ("Bus",), "subject")
    cards = [Card("Car", (), facts=(fact,), questions=(question,)), Card("Cars", (), hint="film")]
    async with open_quiz(cards, kind="subject", typing=True) as table:
        await table.press("enter")
        assert "Early ____s ran" in table.text
        await table.press(*"cars", "enter")
        assert "Right!" in table.text and "____" not in table.text
        assert table.text.count(fact.text) == 1


async def test_an_answer_with_no_fact_still_has_its_source(open_quiz, cards):
    async with open_quiz([replace(cards[1], facts=())], kind="contrast") as table:
        await table.press("enter", "o")
        assert table.opened == []
        await table.press("1", "o")
        assert "From “Octopus” · CC BY-SA 4.0" in table.text and "Keep" not in table.text
        await table.press("enter")
        await table.pilot.pause()
        await table.press("o")
        assert "Quiz recap" in table.text and table.opened == [cards[1].url] * 2


async def test_a_quiz_asked_for_while_the_deck_opens_starts_on_its_topic(open_quiz, slow_disk):
    async with open_quiz(wait=False, topic="music") as table:
        await table.press("s", "s")
        assert "Opening the deck…" in table.text
        slow_disk.set()
        await table.deck_opened()
        assert "Question 1 of 1" in table.text and table.quiz.prompt.card.title == "Guitar"
