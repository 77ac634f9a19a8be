import random
import threading
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from miner.decks.types import Card, CategoryScore, Deck, Fact, Question
from tabouid import folders, library
from tabouid.player.store import PlayerStore
from tabouid.rules.clock import Clock
from tabouid.ui.app import TabouidApp
from tabouid.ui.quiz import QuizHome

HOSTILE = "[/]x[b]\x1b[2J{0}$y"


def mined(title, topic, *banned):
    slug = title.replace(" ", "_")
    category = Fact(
        "category", f"{title} won a prize.", 0.9, category="Prize winners", evidence="It was gold."
    )
    return Card(
        title,
        banned,
        article=title,
        url=f"https://wiki.test/{slug}",
        licence="CC BY-SA 4.0",
        topics=(topic,),
        facts=(category, Fact("sentence", f"{title} once got lost.", 0.8, retold=True)),
        questions=(
            Question(f"Which {banned[0]} won a prize?", title, ("Nobody", "Nothing"), "contrast"),
            Question(f"Which is true of {title}?", f"It has {banned[1]}.", ("It flies.",), "true"),
            Question(f"This {banned[2]} got lost.", title, ("Nobody", "Nothing"), "subject"),
        ),
        categories=(CategoryScore("Prize winners", 2, 0.9, ("Oddball",)), CategoryScore("Things", 1, 0.5)),
    )


CARDS = (
    mined("Crème brûlée", "food", "dessert", "caramel", "custard"),
    mined("Octopus", "animals", "mollusc", "ink", "swimmer"),
    mined("Penguin", "animals", "bird", "feathers", "diver"),
    mined("Guitar", "music", "instrument", "strings", "object"),
    mined("Volcano", "nature", "mountain", "lava", "peak"),
    mined("Bicycle", "sport", "vehicle", "pedals", "machine"),
    replace(mined("Absinthe", "food", "drink", "wormwood", "spirit"), mature=True),
)


class Table:
    """The app with a clock that only moves when told to, and what its screen says."""

    def __init__(self):
        self.now = 0.0
        self.opened = []

    async def press(self, *keys):
        for key in keys:
            self.now += 0.3
            await self.pilot.press(key)

    async def deck_opened(self):
        await self.pilot.pause()
        await self.app.workers.wait_for_complete()
        await self.pilot.pause()
        await self.pilot.pause()

    async def type(self, text):
        self.app.screen.query_one("Input").value = text
        await self.pilot.pause()

    async def click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if text in line)
        self.now += 0.3
        await self.pilot.click(offset=(line.index(text), y))
        await self.pilot.pause()

    @property
    def text(self):
        strips = self.app.screen._compositor.render_strips()
        return "\n".join(strip.text for strip in strips).replace("\N{NO-BREAK SPACE}", " ")

    @property
    def quiz(self):
        return self.app.screen.quiz


@pytest.fixture
def cards():
    return CARDS


@pytest.fixture
def slow_disk(monkeypatch):
    """No deck opens until this event is set."""
    ready, open_deck = threading.Event(), library.open_deck
    monkeypatch.setattr(library, "open_deck", lambda name: ready.wait(30) and open_deck(name))
    yield ready
    ready.set()


@pytest.fixture
def hostile_cards():
    cards = [mined(f"{HOSTILE}{n}", HOSTILE, *(f"{HOSTILE}{n}{c}" for c in "abc")) for n in range(10, 16)]
    odd = (CategoryScore("Prize winners", 0, -1, (HOSTILE,)), CategoryScore(HOSTILE, 1, 0))
    return [replace(card, hint=HOSTILE, licence=HOSTILE, categories=odd) for card in cards]


@pytest.fixture
def open_quiz(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "BUILTIN_DECKS", tmp_path / "no-decks")

    @asynccontextmanager
    async def open_quiz(cards=CARDS, *, browse=False, size=(80, 24), language="en", wait=True, **settings):
        if cards:
            library.save("test", Deck("en", tuple(cards)))
        with PlayerStore() as player:
            player.language = language
            player.put("muted", True)
            if settings:
                player.put("quiz", settings)
        table = Table()
        clock = Clock(lambda: table.now, lambda: table.now)
        table.app = TabouidApp(lambda: QuizHome("test", browse=browse), clock=clock, rng=random.Random(1))
        table.app.open_url = table.opened.append
        async with table.app.run_test(size=size) as table.pilot:
            await (table.deck_opened() if wait else table.pilot.pause())
            yield table

    return open_quiz
