import asyncio
import threading
from urllib.parse import urlencode

import pytest
from filelock import FileLock

from tabouid import folders, library
from tabouid.player.store import PlayerStore
from tabouid.ui.app import TabouidApp
from tabouid.ui.building import FreshFactsScreen, NewThemeDeckScreen
from tabouid.ui.building.contact import ContactDialog
from tabouid.ui.building.running import RunningScreen
from tests.wikis.fake import HANG_UP, Reply


@pytest.fixture(autouse=True)
def player(home):
    with PlayerStore() as player:
        player.language, player.contact = "en", ""
        yield player


def shown(app, widget):
    return str(app.screen.query_one(widget).content)


async def ending(pilot):
    async with asyncio.timeout(120):
        while not {"-done", "-failed"} & pilot.app.screen.classes:
            await pilot.pause(0.05)
    return shown(pilot.app, "#stage")


async def test_the_contact_is_asked_for_once_and_offline_is_said(player):
    player.contact = None
    async with TabouidApp(start=NewThemeDeckScreen).run_test() as pilot:
        await pilot.press("x", "enter", *"me", "enter")
        assert isinstance(pilot.app.screen, ContactDialog) and "email" in shown(pilot.app, "#problem")
        await pilot.press(*"@a.org", "enter")
        assert (await ending(pilot)).startswith("✗ Cannot reach Wikipedia")
        await pilot.press("enter", "enter")
        assert isinstance(pilot.app.screen, RunningScreen)
    assert player.contact == "me@a.org"


async def test_fresh_facts_fetch_nothing_until_asked(builtin_deck, wikipedia):
    library.save("en", builtin_deck)  # the other process cannot see this test's built-in deck
    async with TabouidApp(start=FreshFactsScreen).run_test() as pilot:
        await pilot.pause()
        assert wikipedia.requests == []
        await pilot.press("enter")
        assert "“en” is ready: 68 cards" in await ending(pilot)
    assert library.summary("en").info.facts > 68


async def test_a_theme_deck_is_built(mediawiki, wikipedia):
    wikipedia.interfere = lambda request: Reply(
        status=301, headers={"Location": f"{mediawiki.api}?{urlencode(request.parameters)}"}
    )
    async with TabouidApp(start=NewThemeDeckScreen).run_test() as pilot:
        await pilot.press("enter")
        assert "name of a Wikipedia category" in shown(pilot.app, "#problem")
        await pilot.press(*"pets", "down", "down", "0", "enter")
        assert "“Pets” is ready: 8 cards" in await ending(pilot)
        await pilot.press("enter")
        await pilot.pause()
        assert not isinstance(pilot.app.screen, RunningScreen | NewThemeDeckScreen)
    assert library.summary("Pets").info.cards == 8


async def test_cancel_ends_the_other_process(wikipedia):
    asked, released = threading.Event(), threading.Event()
    wikipedia.interfere = lambda request: asked.set() or (released.wait() and HANG_UP)
    async with TabouidApp(start=NewThemeDeckScreen).run_test() as pilot:
        await pilot.press(*"pets", "enter")
        assert await asyncio.to_thread(asked.wait, 60)
        await pilot.press("escape")
        assert isinstance(pilot.app.screen, NewThemeDeckScreen)
        # The lock is freed when the worker ends, which it does though its request is still unanswered.
        with FileLock(folders.cache() / "locks" / "fetching.lock", timeout=4):
            assert len(wikipedia.requests) == 1
    released.set()
