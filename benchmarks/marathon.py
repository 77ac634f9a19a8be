"""Plays a long game through the screens on a fast clock, and prints the peak memory in MB after each turn.

Run by benchmarks.game in a process of its own, so that nothing else counts.
"""

import asyncio
import re
import resource
import sys
from pathlib import Path

from tabouid.rules.clock import Clock
from tabouid.ui.app import TabouidApp


def peak_megabytes() -> float:
    if sys.platform == "linux":  # where getrusage would count the parent's peak too
        return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2


async def play(turns: int) -> list[float]:
    now = 0.0
    app = TabouidApp(clock=Clock(lambda: now, lambda: now))
    peaks = []

    async def until(screen: str, key: str = "") -> None:
        nonlocal now
        while type(app.screen).__name__ != screen:
            now += 3.5
            if key:
                app.simulate_key(key)
            await asyncio.sleep(0.055)
        while not app.screen.is_mounted:
            await asyncio.sleep(0.005)

    async with app.run_test():
        await until("ReadyScreen", "enter")
        for _ in range(turns):
            await until("TurnScreen", "enter")
            await until("ReviewScreen", "a")
            await until("ReadyScreen", "enter")
            peaks.append(peak_megabytes())
    return peaks


if __name__ == "__main__":
    print(*asyncio.run(play(int(sys.argv[1]))))
