from contextlib import asynccontextmanager
from random import Random

import pytest

from miner.decks.types import Card, Deck, Fact
from tabouid import folders, library
from tabouid.player.store import PlayerStore
from tabouid.rules.clock import Clock
from tabouid.rules.setup import Rules, Setup, Team
from tabouid.ui.app import TabouidApp
from tabouid.ui.game.memory import remember_setup


class Host:
    """Plays through the screens, on a clock that moves only when told to."""

    now = 0.0

    def choose(self, teams=(Team("Owls"), Team("Foxes")), rounds=1):  # noqa: B008
        with PlayerStore() as player:
            remember_setup(player, Setup(teams, ("mine",), Rules(seconds=12), rounds))

    @asynccontextmanager
    async def playing(self):
        self.app = TabouidApp(clock=Clock(lambda: self.now, lambda: self.now), rng=Random(0))
        async with self.app.run_test() as self.pilot:
            yield

    async def wait(self, seconds):
        while seconds > 0:
            self.now += min(seconds, 3.5)
            seconds -= 3.5
            await self.pilot.pause(0.07)

    async def press(self, *keys, after=1.2):
        for key in keys:
            self.now += after
            await self.pilot.press(key)
            await self.pilot.pause()  # the key may only start its worker through a message
            await self.app.workers.wait_for_complete()
            await self.pilot.pause()

    async def start_a_turn(self):
        await self.press("enter", "enter", "enter")
        await self.wait(3)

    async def reach_the_review(self):
        while self.screen == "TurnScreen":
            await self.wait(3.5)

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def game(self):
        return self.app.screen.game

    def text(self, app=None):
        strips = (app or self.app).screen._compositor.render_strips()
        return "\n".join(strip.text for strip in strips).replace("\N{NO-BREAK SPACE}", " ")


@pytest.fixture
def host(monkeypatch, tmp_path):
    monkeypatch.setattr(folders, "BUILTIN_DECKS", tmp_path / "none")
    cards = (
        Card(
            f"Secret{n}",
            ("[b]hush", "quiet\x1b[2J"),
            article=f"Article {n}",
            url=f"https://example.org/{n}",
            licence="CC0",
            topics=("food" if n < 10 else "music",),
            facts=(Fact("sentence", f"Surprise [/] number {n}.", 0.5, retold=True),),
        )
        for n in range(40)
    )
    library.save("mine", Deck("en", tuple(cards)))
    host = Host()
    host.choose()
    return host
