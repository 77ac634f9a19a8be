"""Time, as read from the clock and never counted in ticks."""

import time
from collections.abc import Callable
from dataclasses import dataclass

JUMP = 4.0  # seconds without a look at the clock that can only mean sleep or a stopped process


@dataclass(frozen=True, slots=True)
class Clock:
    monotonic: Callable[[], float] = time.monotonic
    wall: Callable[[], float] = time.time


class Countdown:
    """Starts paused. While it runs, call `left` often: it pauses itself across a longer silence."""

    def __init__(self, seconds: float, clock: Clock) -> None:
        self._left = seconds
        self._clock = clock
        self._last_look: tuple[float, float] | None = None

    @property
    def running(self) -> bool:
        return self._last_look is not None

    def start(self) -> None:
        if not self.running:
            self._last_look = self._now()

    def pause(self) -> None:
        self.left()
        self._last_look = None

    def left(self) -> float:
        if self._last_look is not None:
            now = self._now()
            elapsed, wall_elapsed = now[0] - self._last_look[0], now[1] - self._last_look[1]
            # Whether the monotonic clock counts sleep differs by system, so watch both.
            if max(elapsed, abs(wall_elapsed)) > JUMP:
                self._last_look = None
            else:
                self._left, self._last_look = max(0.0, self._left - elapsed), now
        return self._left

    def _now(self) -> tuple[float, float]:
        return self._clock.monotonic(), self._clock.wall()
