"""What anyone may know of a game: no card is ever in it. Other windows, and lists of games, read this."""

import json
from typing import Any, NamedTuple, Self


class Status(NamedTuple):
    phase: str
    teams: list[str]
    scores: list[int]
    leaders: list[int]
    team: int
    giver: str | None
    round: int
    rounds: int
    target: int | None
    tie_break: bool
    seconds: int
    left: float
    running: bool
    guessed: int
    lead_in: int = 0  # 3, 2, 1
    fact: dict[str, Any] | None = None  # a card's record, holding that fact alone

    def encode(self) -> str:
        return json.dumps(self._asdict())

    @classmethod
    def decode(cls, line: str) -> Self | None:
        try:
            return cls(**json.loads(line))
        except (ValueError, TypeError):
            return None
