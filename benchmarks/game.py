"""Launch, key to next card, and memory.

python -m benchmarks.game [--harlequin PATH] [--only launch keys memory] [--turns 1000]

It takes about a quarter of an hour. The launch is set beside harlequin's too if that is on the PATH, as after
`uv tool install harlequin`.
"""

import argparse
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import median, quantiles

from benchmarks.terminal import ENTER, RIGHT, TABOUID, Terminal, set_the_table
from benchmarks.timing import Timing, fresh_home
from tabouid.player.session import Session
from tabouid.player.store import PlayerStore
from tabouid.rules import events
from tabouid.rules.clock import Clock
from tabouid.rules.setup import EVERY_CARD, Rules, Setup, Team

SETUP = Setup((Team("Owls"), Team("Foxes")), ("made-up",), Rules(seconds=600), difficulty=EVERY_CARD)
BARE_APP = """
from textual.app import App
from textual.widgets import Label
class Bare(App):
    def compose(self): yield Label("First frame")
Bare().run()
"""
LAUNCHES = 7
KEYS = 200
TURNS = 1000


def first_frame(command: list[str], text: str, *, then_wait: float = 0) -> float:
    start = time.perf_counter()
    with Terminal(command) as terminal:
        terminal.wait_for(text)
        elapsed = time.perf_counter() - start
        terminal.watch(then_wait)
    return elapsed * 1000


def launch(harlequin: str | None) -> list[Timing]:
    runs = []
    for _ in range(LAUNCHES):  # in turn, so that a busy moment slows them all
        with fresh_home():
            runs.append(
                (
                    first_frame([sys.executable, "-c", BARE_APP], "First frame"),
                    first_frame(TABOUID, "How to play", then_wait=2),
                    first_frame(TABOUID, "How to play"),
                    first_frame([harlequin], "Data Catalog") if harlequin else 0,
                )
            )
    bare, first, later, peer = map(median, zip(*runs, strict=True))
    timings = [
        Timing("Launch to first frame", later, "ms", "a bare Textual app", bare, 1.5 * bare),
        Timing("The very first launch", first, "ms", "a bare Textual app", bare, 2.5 * bare),
    ]
    if harlequin:
        timings.append(Timing("Launch to first frame", later, "ms", "harlequin", peer, peer / 2))
    return timings


def add_past_games(count: int) -> None:
    """Copies of one game of six turns."""
    with PlayerStore() as player:
        session = Session(SETUP, player, Clock(), Random(0))
        session.close()
        turn = [events.TurnStarted()]
        for n in range(8):
            turn += [events.Dealt(events.Face(f"Old {n}", None, ())), events.Scored(events.Outcome.CORRECT)]
        log = list(enumerate(map(events.encode, [*turn, events.TimeUp(), events.Reviewed()] * 6)))
        setup, _ = session.archive.load(session.id)
        for n in range(count):
            session.archive.save(f"past-{n}", setup, session.status(), log, state="over")
            for card in range(48):
                player.mark_seen(f"old {n} {card}")


def key_to_card(cards: int, past_games: int, size: tuple[int, int]) -> Timing:
    """From writing the key to the terminal until the next card's title comes back."""
    waits = []
    with fresh_home():
        set_the_table(SETUP, cards)
        add_past_games(past_games)
        with Terminal([*TABOUID, "play"], size) as game:
            for awaited in ("cards match", "Start the turn"):
                game.wait_for(awaited)
                game.press(ENTER)
            title = game.wait_for(r"#\d{6}")[0].decode()
            for n in range(KEYS):
                game.watch(0.28)  # any faster is taken for a held key
                start = time.perf_counter()
                game.press((ENTER, RIGHT, "a")[n % 3])
                title = game.wait_for(rf"(?!{re.escape(title)})#\d{{6}}")[0].decode()
                waits.append((time.perf_counter() - start) * 1000)
    what = (
        f"Key to next card, 99th percentile: {cards:,} cards, {past_games:,} past games, {size[0]}×{size[1]}"
    )
    return Timing(what, quantiles(waits, n=100)[-1], "ms", "the median", median(waits), 16)


def keys() -> list[Timing]:
    return [key_to_card(10_000, 0, (80, 24)), key_to_card(100_000, 1000, (160, 48))]


def memory(turns: int) -> list[Timing]:
    with fresh_home():
        set_the_table(replace(SETUP, rules=Rules(seconds=5), rounds=turns), 10_000)
        command = [sys.executable, "-m", "benchmarks.marathon", str(turns)]
        peaks = list(map(float, subprocess.check_output(command).split()))
    early = turns // 10
    return [
        Timing(f"Peak memory after {turns:,} turns", peaks[-1], "MB", f"after {early}", peaks[early], 100)
    ]


def measure() -> Iterator[Timing]:
    yield from launch(shutil.which("harlequin"))
    yield from keys()
    yield from memory(TURNS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--harlequin", default=shutil.which("harlequin"), help="its executable")
    parser.add_argument("--turns", type=int, default=TURNS)
    parser.add_argument("--only", nargs="+", choices=["launch", "keys", "memory"])
    options = parser.parse_args()
    parts = {
        "launch": lambda: launch(options.harlequin),
        "keys": keys,
        "memory": lambda: memory(options.turns),
    }
    for name in options.only or parts:
        print(*parts[name](), sep="\n", flush=True)


if __name__ == "__main__":
    main()
