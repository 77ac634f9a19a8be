"""The quick commands beside a bare Python; opening, searching, importing and exporting decks, at two sizes.

python -m benchmarks.commands
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.timing import Timing, fresh_home
from miner.decks.types import Deck
from tabouid import folders, library

TABOUID = [sys.executable, "-c", "from tabouid.cli import main; main()"]
REPEATS = 9
USUAL_CARDS = 10_000
TYPED = "the first state"


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def run(command: list[str], output: Path | str = os.devnull) -> float:
    with Path(output).open("wb") as out:
        return milliseconds(lambda: subprocess.run(command, stdout=out, check=True))


def quick_commands() -> Iterator[Timing]:
    bare = median(run([sys.executable, "-c", "pass"]) for _ in range(REPEATS))
    for words in (["--help"], ["decks", "list"], ["facts"]):  # the first two, with no cache yet
        taken = median(run([*TABOUID, *words]) for _ in range(REPEATS))
        yield Timing(f"`{' '.join(words)}`", taken, "ms", "`python -c pass`", bare, max(150, 4 * bare))


def filling_the_cache() -> Timing:
    def fill() -> float:
        shutil.rmtree(folders.cache(), ignore_errors=True)
        return milliseconds(lambda: library.open_deck("en").close())

    first = median(fill() for _ in range(3))
    later = milliseconds(lambda: library.open_deck("en").close())
    return Timing("first opening of the built-in deck", first, "ms", "later openings", later)


def deck_commands(size: int, folder: Path) -> dict[str, float]:
    """On the built-in deck's cards, repeated under new titles up to `size`."""
    with library.open_deck("en") as builtin:
        cards = list(builtin.cards())
    copies = (cards[n % len(cards)] for n in range(size))
    library.save("timed", Deck("en", tuple(replace(c, title=f"{c.title} {n}") for n, c in enumerate(copies))))
    with library.open_deck("timed") as deck:
        prefixes = [TYPED[:length] for length in range(1, len(TYPED) + 1)]
        times = {"fact search, slowest key": max(milliseconds(partial(deck.search, one)) for one in prefixes)}
    for layout in ("jsonl", "csv", "html"):
        path = folder / f"cards.{layout}"
        times[f"export {layout}"] = run([*TABOUID, "decks", "export", "timed", "--format", layout], path)
        if layout != "html":
            times[f"import {layout}"] = run([*TABOUID, "decks", "import", str(path), "--yes"])
    return times


def measure() -> list[Timing]:
    with fresh_home() as home:
        timings = [*quick_commands(), filling_the_cache()]
        usual, large = (deck_commands(size, home) for size in (USUAL_CARDS, 10 * USUAL_CARDS))
    for what, taken in large.items():
        unit, scale, limit = ("ms", 1, 50) if "search" in what else ("s", 1000, 11 * usual[what] / 1000)
        name, baseline = f"{what}, {10 * USUAL_CARDS:,} cards", f"{USUAL_CARDS:,} cards"
        timings.append(Timing(name, taken / scale, unit, baseline, usual[what] / scale, limit))
    return timings


if __name__ == "__main__":
    print(*measure(), sep="\n")
