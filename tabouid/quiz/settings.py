"""How the table likes its quiz. It is remembered from one evening to the next."""

from dataclasses import dataclass, fields
from typing import Any, Self

from tabouid.quiz.prompts import KINDS, Kind
from tabouid.rules.setup import MAX_TEAMS

TEAMS = range(1, MAX_TEAMS + 1)
ROUNDS = (4, 6, 10, 15, 20)
SECONDS = (0, 10, 20, 30, 60)


@dataclass(frozen=True, slots=True)
class Settings:
    deck: str = ""
    topic: str = ""  # or every topic
    teams: int = 1
    names: str = ""  # as typed, with commas
    rounds: int = 10
    kind: str = ""  # or every kind
    seconds: int = 0  # or no timer
    typing: bool = False

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(kind for kind in KINDS if self.kind in ("", kind))

    @classmethod
    def from_record(cls, record: object) -> Self:
        """Whatever is missing, or no longer on offer, takes its default."""
        offered = {"teams": TEAMS, "rounds": ROUNDS, "seconds": SECONDS, "kind": KINDS}
        stored = record if isinstance(record, dict) else {}
        valid: dict[str, Any] = {
            field.name: value
            for field in fields(cls)
            if type(value := stored.get(field.name)) is field.type
            and value in offered.get(field.name, [value])
        }
        return cls(**valid)
