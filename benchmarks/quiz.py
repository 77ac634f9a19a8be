"""Time from a key in the fact browser's search box to the screen that shows its results."""

import asyncio
import random
import statistics
import time
from dataclasses import replace
from itertools import cycle
from unittest.mock import patch

import tabouid.ui  # noqa: F401  (it sets Textual's frame rate, so it comes first, as in the app)

# isort: split
from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.pilot import Pilot
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input

from benchmarks.timing import Timing, fresh_home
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


async def time_key(pilot: Pilot[None], character: str | None, results: Widget) -> float:
    """Until `results` is drawn anew. Pilot's own `press` would sleep until the process is idle."""
    box = pilot.app.screen.query_one(Input)
    before, draw, drawn = box.value, results.render_lines, asyncio.Event()

    def draw_and_tell(crop: Region) -> list[Strip]:
        if box.value != before:
            drawn.set()
        return draw(crop)

    with patch.object(results, "render_lines", draw_and_tell):
        start = time.perf_counter()
        pilot.app.post_message(
            events.Key("space" if character == " " else character or "backspace", character)
        )
        await drawn.wait()
        elapsed = time.perf_counter() - start
    await pilot.pause()
    return 1000 * elapsed


async def time_keys(pilot: Pilot[None], results: type[Widget]) -> list[float]:
    """Each query is typed, then rubbed out."""
    await pilot.pause()
    keys = [character for query in QUERIES * 2 for character in [*query, *[None] * len(query)]]
    return [await time_key(pilot, character, pilot.app.screen.query_one(results)) for character in keys]


class BareInput(App[None]):
    def compose(self) -> ComposeResult:
        yield Input()


async def search_times(size: tuple[int, int]) -> list[float]:
    async with TabouidApp(start=lambda: QuizHome("grown", browse=True)).run_test(size=size) as pilot:
        while not any(facts.current for facts in pilot.app.screen.query(FactList)):
            await pilot.pause()
        return await time_keys(pilot, FactList)


async def bare_times() -> list[float]:
    async with BareInput().run_test() as pilot:
        return await time_keys(pilot, Input)


def p99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[-1]


def measure() -> list[Timing]:
    timings = []
    with fresh_home():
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
