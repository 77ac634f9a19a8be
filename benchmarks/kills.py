"""Kills a running game at random moments, and checks what each next start resumes.

python -m benchmarks.kills [--kills 200]
"""

import argparse
import re
import sys
import time
from collections import Counter
from dataclasses import dataclass
from random import Random

from benchmarks.terminal import ENTER, RIGHT, TABOUID, Terminal, set_the_table
from benchmarks.timing import fresh_home
from tabouid.rules.setup import Cost, Rules, Setup, Team

SECONDS = 15
RULES = Rules(seconds=SECONDS, skip_cost=Cost.FREE, taboo_cost=Cost.MINUS_ONE)
SETUP = Setup((Team("Owls"), Team("Foxes")), ("trial",), RULES, rounds=99)
POINTS = {ENTER: 1, RIGHT: 0, "a": -1}
OFFER = r"Resume the game.*?(?:(\d+) s left · )?Owls (-?\d+) · Foxes (-?\d+)"
RESUMED = r"(Paused) with|(Is that right)|(Start the turn)"
SLACK = 0.5  # seconds for a key to reach the game on a busy machine


@dataclass
class Expected:
    """What the trial saw on the screen, and read on its own stopwatch, before the kill."""

    totals: set[int]  # of both scores; two if a key was on its way
    left: tuple[float, float] = (0, SECONDS)


def play_a_little(game: Terminal, total: int, left: int, rng: Random) -> Expected:
    score = int(game.wait_for(r"Score (-?\d+)")[1])
    others, in_flight = total - score, 0
    game.press(" ")
    start = time.monotonic()
    game.watch(rng.uniform(0.1, 0.4))
    for _ in range(rng.randrange(4)):
        game.watch(0.3)
        score, in_flight = _last_score(game, score, in_flight)
        key = rng.choice(list(POINTS))
        game.press(key)
        in_flight = POINTS[key]
        game.watch(rng.choice([rng.uniform(0, 0.01), rng.uniform(0, 0.1)]))  # often in mid-save
    score, in_flight = _last_score(game, score, in_flight)
    played = time.monotonic() - start
    # The clock shows whole seconds, rounded up, both before and after.
    window = left - played - 1, left - played + 1 + SLACK
    return Expected({others + score, others + score + in_flight}, window)


def _last_score(game: Terminal, score: int, in_flight: int) -> tuple[int, int]:
    shown = re.findall(rb"Score (-?\d+)", game.output)
    return (int(shown[-1]), 0) if shown and int(shown[-1]) != score else (score, in_flight)


def trial(kills: int, rng: Random) -> tuple[Counter[str], list[str]]:
    with Terminal([*TABOUID, "play"]) as game:
        for awaited in ("cards match", "Start the turn"):
            game.wait_for(awaited)
            game.press(ENTER)
        game.wait_for("Get ready")
    expected, resumed_in, faults = Expected({0}), Counter[str](), []
    for kill in range(kills):
        with Terminal(TABOUID) as game:
            offer = game.wait_for(OFFER)
            left, total = int(offer[1] or 0), int(offer[2]) + int(offer[3])
            if total not in expected.totals or not expected.left[0] <= left <= expected.left[1]:
                faults.append(f"kill {kill}: expected {expected}, offered {total} points and {left} s")
            game.press(ENTER)
            screen = game.wait_for(RESUMED).lastindex or 0
            resumed_in[("a turn, paused", "a review", "a break")[screen - 1]] += 1
            if screen == 1:
                game.wait_for(f"Paused with {left} s left")
                game.watch(0.1)
                expected = play_a_little(game, total, left, rng)
            else:
                game.watch(0.9)
                game.press(ENTER)
                game.watch(rng.uniform(0, 0.1))
                expected = Expected({total})
    return resumed_in, faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    with fresh_home():
        set_the_table(SETUP, cards=1000)
        resumed_in, faults = trial(kills, Random(0))
    print(*faults, f"{kills - len(faults)} of {kills} kills lost nothing.", sep="\n")
    print("Resumed in:", ", ".join(f"{place}: {count}" for place, count in resumed_in.items()))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
