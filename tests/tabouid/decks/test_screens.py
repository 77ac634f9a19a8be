from random import Random

import pytest
from textual.widgets import OptionList, Static

from miner.decks.types import Card, Deck
from tabouid import library
from tabouid.ui.app import TabouidApp
from tabouid.ui.decks import DecksScreen
from tabouid.ui.decks.form import CardForm


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    return TabouidApp(start=DecksScreen)


def listed(app):
    return [option.prompt.plain for option in app.screen.query_one(OptionList).options]


def played(name, title):
    with library.open_deck(name) as deck:
        return deck.find(title)


async def test_editing_a_card_and_undoing_it(app):
    before = played("en", "Café")
    async with app.run_test() as pilot:
        await pilot.press("enter")
        assert not any("Absinthe" in line for line in listed(app))
        await pilot.press(*"cafe", "enter", *"a,b", "tab", "tab", "space", "ctrl+s")
        assert "(edited)" in listed(app)[0]
        assert played("en", "Café").banned == ("coffee", "table", "a", "b")
        assert played("en", "Café").topics == ("animals",)
        await pilot.press("ctrl+r", "y")
    assert played("en", "Café") == before


async def test_adding_a_card_that_a_search_did_not_find_and_deleting_it(app):
    async with app.run_test() as pilot:
        await pilot.press("enter", *"[/]", "enter", "ctrl+s")
        assert "banned words" in str(app.screen.query_one("#problem", Static).content)
        await pilot.press("x", "ctrl+s")
        assert played("en", "[/]").banned == ("x",)
        await pilot.press("ctrl+r", "y")
    assert played("en", "[/]") is None


async def test_a_second_card_of_one_title_is_refused_and_leaving_asks_first(app):
    async with app.run_test() as pilot:
        await pilot.press("enter", "ctrl+n", *"pizza", "enter", "x", "ctrl+s")
        assert "already has" in str(app.screen.query_one("#problem", Static).content)
        await pilot.press("escape", "n")
        assert isinstance(app.screen, CardForm)
        await pilot.press("escape", "y")
        await pilot.pause()
        assert not isinstance(app.screen, CardForm)
    assert library.summary("en").edits == 0


async def test_making_a_deck_and_removing_it(app):
    async with app.run_test() as pilot:
        await pilot.press("delete", "n", *"EN", "enter", "s", "enter", "a", "enter", "b", "ctrl+s")
        assert played("ENs", "a").banned == ("b",)
        await pilot.press("escape", "delete", "n")
        assert len(listed(app)) == 3
        await pilot.press("delete", "y")
        assert len(listed(app)) == 2
    assert library.names() == ["en", "fr"]


async def test_random_keys_and_sizes_never_crash(app):
    library.save("[/] 🍕", Deck("xx", (Card("[b]\x1b[2J", ("[/]",), "[/]"),), source="[/]"))
    library.own_path("broken").write_text("junk")
    rng = Random(3)
    keys = ["enter", "enter", "escape", "down", "tab", "y", "n", "[", "ctrl+s", "ctrl+n", "ctrl+r", "delete"]
    async with app.run_test() as pilot:
        for _ in range(8):
            if not any(isinstance(screen, DecksScreen) for screen in app.screen_stack):
                await app.push_screen(DecksScreen())
            await pilot.press(*rng.choices(keys, k=3))
            await pilot.resize_terminal(rng.choice([1, 30, 80, 160]), rng.choice([1, 24, 48]))
        assert app.is_running
