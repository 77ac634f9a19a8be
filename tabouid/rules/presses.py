"""Telling a press from a held key. Terminals send repeats, and never say that a key is up."""

from enum import Enum, auto
from math import inf

from tabouid.rules.clock import Clock

QUIET = 0.25  # seconds that a key must rest before it counts again
FIRST_REPEAT = 1.1  # the longest that a system waits before a held key starts to repeat
REPEAT = 0.11  # later repeats come faster than this, and fingers do not


class Press(Enum):
    COUNTS = auto()
    IGNORED = auto()
    RETRACTS = auto()  # the press that last counted was really the first repeat of a held key


class KeyGuard:
    """A first repeat looks like a quick second press, so it counts, until the next repeat gives it away."""

    def __init__(self, clock: Clock) -> None:
        self._now = clock.monotonic
        self._key = ""
        self._pressed_at = self._counted_at = self._shut_until = -inf
        self._doubtful = False

    def shut(self, seconds: float) -> None:
        """Ignore every key for at least this long."""
        self._shut_until = max(self._shut_until, self._now() + seconds)

    @property
    def is_shut(self) -> bool:
        return self._now() < self._shut_until

    def press(self, key: str) -> Press:
        now = self._now()
        gap = now - self._pressed_at if key == self._key else inf
        retracts = self._doubtful and gap < REPEAT
        self._key, self._pressed_at, self._doubtful = key, now, False
        if retracts:
            return Press.RETRACTS
        # Two people who press at once both mean the same card, so different keys wait too.
        if self.is_shut or gap < QUIET or now - self._counted_at < QUIET:
            return Press.IGNORED
        self._counted_at, self._doubtful = now, gap < FIRST_REPEAT
        return Press.COUNTS
