"""Time from a key in the fact browser's search box to the screen that shows its results."""

import asyncio
import os
import random
import statistics
import tempfile
import time
from dataclasses import replace
from itertools import cycle
from unittest.mock import patch

from textual import events
from textual.app import App, ComposeResult
from textual.pilot import Pilot
from textual.widgets import Input

from benchmarks.timing import Timing
from miner.decks.types import Deck, Fact
from tabouid import library
from tabouid.ui.app import TabouidApp
from tabouid.ui.quiz import QuizHome
from tabouid.ui.quiz.listing import FactList

SIZES = (10_000, 100_000)
LIMIT_MS = 50
# Single letters and common words match most of a deck, which is the hard case.
QUERIES = (
    "the was",
    "won a grammy",
    "s",
    "born in paris",
    "a an and",
    "zzz",
    "cat",
    "first world",
    "c o t",
    "is",
)


def grown(cards: int) -> Deck:
    """The built-in English cards, repeated to this many, each with three facts dealt from the real ones."""
    with library.open_builtin("en") as deck:
        real = list(deck.cards())
    facts: list[Fact] = [fact for card in real for fact in card.facts]
    rng = random.Random(0)
    copies = (
        replace(card, title=f"{card.title} {n}", facts=tuple(rng.sample(facts, 3)))
        for n, card in zip(range(cards), cycle(real))
    )
    return Deck("en", tuple(copies))


async def time_keys(pilot: Pilot[None]) -> list[float]:
    """Pilot's own `press` sleeps until the process is idle, so the keys are posted as a terminal would."""
    app, times = pilot.app, []
    for query in QUERIES * 2:
        for character in [*query, *[None] * len(query)]:
            painted = asyncio.Event()
            box = app.screen.query_one(Input)
            before = box.value
            start = time.perf_counter()
            app.post_message(events.Key("space" if character == " " else character or "backspace", character))
            while box.value == before:
                await asyncio.sleep(0)
            box.call_after_refresh(painted.set)
            await painted.wait()
            times.append(1000 * (time.perf_counter() - start))
            await pilot.pause()
    return times


class BareInput(App[None]):
    def compose(self) -> ComposeResult:
        yield Input()


async def search_times(size: tuple[int, int]) -> list[float]:
    async with TabouidApp(start=lambda: QuizHome("grown", browse=True)).run_test(size=size) as pilot:
        while not any(facts.current for facts in pilot.app.screen.query(FactList)):
            await pilot.pause()
        return await time_keys(pilot)


async def bare_times() -> list[float]:
    async with BareInput().run_test() as pilot:
        return await time_keys(pilot)


def p99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[-1]


def measure() -> list[Timing]:
    timings = []
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, TABOUID_HOME=home):
        bare = p99(asyncio.run(bare_times()))
        for cards in SIZES:
            library.save("grown", grown(cards))
            for size in ((80, 24), (160, 48)):
                what = f"quiz search per key, 99th percentile, {cards:,} cards, {size[0]}×{size[1]}"
                value = p99(asyncio.run(search_times(size)))
                timings.append(Timing(what, value, "ms", "a bare Textual input", bare, LIMIT_MS))
    return timings


if __name__ == "__main__":
    print(*measure(), sep="\n")
