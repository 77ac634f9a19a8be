"""Runs the game in a pseudo-terminal, as a user would. It needs a Unix."""

import os
import pty
import re
import select
import subprocess
import sys
import termios
import time
from random import Random

from miner.decks.types import TOPICS, Card, Deck, Fact
from tabouid import library
from tabouid.player.store import PlayerStore
from tabouid.rules.setup import Setup
from tabouid.ui.game.memory import remember_setup

TABOUID = [sys.executable, "-m", "tabouid"]
ENTER, RIGHT = "\r", "\x1b[C"
WORDS = ("river", "copper", "lantern", "orchard", "violin", "harbour", "meadow", "falcon", "pepper", "tunnel")


class Terminal:
    def __init__(self, command: list[str], size: tuple[int, int] = (80, 24)) -> None:
        self._fd, child = pty.openpty()
        termios.tcsetwinsize(child, size[::-1])
        env = os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        self.output = b""  # since the last key
        self.process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child, env=env)
        os.close(child)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        os.close(self._fd)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def press(self, key: str) -> None:
        self.output = b""
        os.write(self._fd, key.encode())

    def _read(self, timeout: float) -> None:
        if select.select([self._fd], [], [], timeout)[0]:
            self.output += os.read(self._fd, 1 << 16)

    def watch(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            self._read(left)

    def wait_for(self, pattern: str, timeout: float = 60) -> re.Match[bytes]:
        deadline = time.monotonic() + timeout
        while not (found := re.search(pattern.encode(), self.output)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"The screen never showed {pattern!r}")
            self._read(0.5)
        return found


def made_up_deck(size: int) -> Deck:
    """Its titles end in "#" and a number, which is easy to spot on the screen."""
    rng = Random(0)
    cards = (
        Card(
            f"{rng.choice(WORDS).title()} #{n:06}",
            tuple(rng.sample(WORDS, 10)),
            topics=(rng.choice(TOPICS),),
            facts=(Fact("sentence", f"{' '.join(rng.choices(WORDS, k=20))} {n}.", rng.random()),),
        )
        for n in range(size)
    )
    return Deck("en", tuple(cards))


def set_the_table(setup: Setup, cards: int) -> None:
    """Give the players a made-up deck, and `setup` as the last one used. Call it inside `fresh_home`."""
    library.save(setup.decks[0], made_up_deck(cards))
    with PlayerStore() as player:
        player.language = "en"
        remember_setup(player, setup)
