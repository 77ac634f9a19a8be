"""The game's sounds: synthesised once into the cache, and played off the interface's thread."""

import math
import os
import struct
import threading
import wave
from collections.abc import Callable, Iterator
from pathlib import Path

from tabouid import folders

RATE = 22_050
CHIME = {1: 0.8, 2: 0.2}  # loudness by harmonic
RASP = {harmonic: 0.5 / harmonic for harmonic in range(1, 12)}

# Each sound is a timbre and its notes, as (hertz, seconds).
SOUNDS: dict[str, tuple[dict[int, float], list[tuple[float, float]]]] = {
    "count": (CHIME, [(587, 0.18)]),
    "go": (CHIME, [(1175, 0.4)]),
    "correct": (CHIME, [(988, 0.08), (1319, 0.25)]),
    "skip": (CHIME, [(494, 0.06), (370, 0.12)]),
    "taboo": (RASP, [(196, 0.14), (147, 0.3)]),
    "tick": (CHIME, [(1568, 0.05)]),
    "buzzer": (RASP, [(131, 1.1)]),
    "fanfare": (RASP, [(523, 0.13), (659, 0.13), (784, 0.13), (1047, 0.26), (784, 0.13), (1047, 0.6)]),
}
# A bell has one note, so it is kept for what the table must hear.
WORTH_A_BELL = {"go", "taboo", "tick", "buzzer"}


class Sounds:
    def __init__(self, is_muted: Callable[[], bool], ring_bell: Callable[[], object]) -> None:
        self._is_muted = is_muted
        self._ring_bell = ring_bell
        self._has_audio = True

    def play(self, name: str) -> None:
        if self._is_muted():
            return
        if self._has_audio:
            threading.Thread(target=self._play_aloud, args=[name], daemon=True).start()
        elif name in WORTH_A_BELL:
            self._ring_bell()

    def _play_aloud(self, name: str) -> None:
        if not play_file(name):
            self._has_audio = False
            self.play(name)


def play_file(name: str) -> bool:
    """Returns once the sound has ended, with whether there was anything to play it on."""
    from playsound3.playsound3 import PlaysoundException, playsound

    try:
        player = playsound(sound_file(name)).subprocess
    except (PlaysoundException, OSError):
        return False
    return not getattr(player, "returncode", 0)  # a player with no device to play on fails


def sound_file(name: str) -> Path:
    path = folders.cache() / "sounds" / f"{name}.wav"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.urandom(4).hex()}")
        with draft.open("wb") as file, wave.open(file, "wb") as sound:
            sound.setparams((1, 2, RATE, 0, "NONE", ""))
            sound.writeframes(b"".join(struct.pack("h", sample) for sample in _samples(name)))
        draft.replace(path)
    return path


def _samples(name: str) -> Iterator[int]:
    timbre, notes = SOUNDS[name]
    for hertz, seconds in notes:
        length = int(seconds * RATE)
        for n in range(length):
            envelope = min(1, n / 80, 3 * (1 - n / length))  # a note that starts or stops dead clicks
            angle = 2 * math.pi * hertz * n / RATE
            yield int(20_000 * envelope * sum(loud * math.sin(k * angle) for k, loud in timbre.items()))
