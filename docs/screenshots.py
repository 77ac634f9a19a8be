"""Plays a seeded game on a built-in deck, and saves the pictures that the docs show.

python docs/screenshots.py [--all] [--size 160x48] [--theme light] [--language fr] [--to FOLDER]
"""

import argparse
import asyncio
import os
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

from crisp import crisp
from textual.pilot import Pilot

from tabouid.player.store import PlayerStore
from tabouid.rules.clock import Clock
from tabouid.rules.setup import Team
from tabouid.ui import i18n
from tabouid.ui.app import TabouidApp
from tabouid.ui.game.memory import last_setup, remember_setup
from tabouid.ui.game.scoreboard import ScoreboardApp
from tabouid.ui.sounds import Sounds

PLAYERS = (("Ana", "Chloé", "Max"), ("Bo", "Zoë", "Omar"))
PUBLISHED = ("turn", "setup", "fact", "scoreboard")
KEYS = {"+": "enter", ">": "right", "x": "a"}
TURNS = ("++>++x+", "+>++", "++x+++", "+++>+")


class Studio:
    """Drives the game on a clock of its own, so that a turn takes no time."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.size = tuple(map(int, options.size.split("x")))
        self.now = 0.0
        self.clock = Clock(lambda: self.now, lambda: self.now)

    async def wait(self, pilot: Pilot, seconds: int) -> None:
        while seconds > 0:
            self.now += min(seconds, 3)
            seconds -= 3
            await pilot.pause(0.08)

    async def press(self, pilot: Pilot, *keys: str) -> None:
        for key in keys:
            await self.wait(pilot, 2)
            await pilot.press(key)
            await pilot.app.workers.wait_for_complete()
        await pilot.pause(0.1)

    def shoot(self, pilot: Pilot, name: str) -> None:
        if name not in PUBLISHED and not self.options.all:
            return
        svg = crisp(pilot.app.export_screenshot())
        (self.options.to / f"{name}.svg").write_text(svg, encoding="utf-8")

    async def shoot_scoreboard(self) -> None:
        async with ScoreboardApp().run_test(size=self.size) as pilot:
            await pilot.pause(0.2)
            self.shoot(pilot, "scoreboard")

    async def play(self) -> None:
        app = TabouidApp(clock=self.clock, rng=Random(self.options.seed))
        app.sounds = Sounds(is_muted=lambda: True, ring_bell=app.bell)
        async with app.run_test(size=self.size) as pilot:
            await self.press(pilot)
            self.shoot(pilot, "home")
            await self.press(pilot, "h")
            self.shoot(pilot, "help")
            await self.press(pilot, "escape", "enter")
            self.shoot(pilot, "setup")
            await self.press(pilot, "enter")
            for number, moves in enumerate(TURNS):
                await self.play_turn(pilot, moves, on_camera=number == 2)
            self.shoot(pilot, "finish")

    async def play_turn(self, pilot: Pilot, moves: str, *, on_camera: bool) -> None:
        shoot = self.shoot if on_camera else lambda pilot, name: None
        shoot(pilot, "ready")
        await self.press(pilot, "enter")
        await self.wait(pilot, 3)
        await self.press(pilot, *(KEYS[move] for move in moves))
        await self.wait(pilot, 6)
        shoot(pilot, "turn")
        if on_camera:
            await asyncio.create_task(self.shoot_scoreboard())
        await self.wait(pilot, 60 - 2 * len(moves))
        await self.press(pilot)
        shoot(pilot, "review")
        await self.press(pilot, "enter")
        shoot(pilot, "fact")
        await self.press(pilot, "enter")


def seat_the_players(options: argparse.Namespace) -> None:
    i18n.set_language(options.language)
    with PlayerStore() as player:
        player.language = options.language
        player.put("theme", options.theme)
        setup = last_setup(player)
        teams = tuple(Team(team.name, players) for team, players in zip(setup.teams, PLAYERS, strict=True))
        remember_setup(player, replace(setup, teams=teams, rounds=2))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--theme", choices=["dark", "light"], default="dark")
    parser.add_argument("--language", choices=i18n.LANGUAGES, default="en")
    parser.add_argument("--seed", type=int, default=4, help="another seed deals other cards")
    parser.add_argument("--all", action="store_true", help="also the screens that the docs do not show")
    parser.add_argument("--to", type=Path, default=Path(__file__).parent / "images")
    options = parser.parse_args()
    options.to.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABOUID_HOME"] = home
        os.environ.pop("NO_COLOR", None)
        seat_the_players(options)
        asyncio.run(Studio(options).play())


if __name__ == "__main__":
    main()
