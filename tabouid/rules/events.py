"""Everything that can happen in a game. Saved games hold these names, so they never change."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, get_args

from miner.decks.records import from_record, to_record
from miner.decks.types import Card
from tabouid.rules.setup import Team


class Outcome(StrEnum):
    CORRECT = "correct"
    SKIPPED = "skipped"
    TABOO = "taboo"
    UNPLAYED = "unplayed"  # on the table at the buzzer
    REPORTED = "reported"


@dataclass(frozen=True, slots=True)
class Face:
    """A card as it is shown, so that a saved game needs no deck to be read."""

    title: str
    hint: str | None
    banned: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TurnStarted:
    pass


@dataclass(frozen=True, slots=True)
class Dealt:
    face: Face


@dataclass(frozen=True, slots=True)
class Scored:
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Undone:
    pass


@dataclass(frozen=True, slots=True)
class TimeUp:
    pass


@dataclass(frozen=True, slots=True)
class Corrected:
    position: int
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Reviewed:
    pass


@dataclass(frozen=True, slots=True)
class FactTold:
    card: Card  # holding that fact alone


@dataclass(frozen=True, slots=True)
class TeamsChanged:
    teams: tuple[Team, ...]


@dataclass(frozen=True, slots=True)
class LastRoundCalled:
    pass


Event = (
    TurnStarted
    | Dealt
    | Scored
    | Undone
    | TimeUp
    | Corrected
    | Reviewed
    | FactTold
    | TeamsChanged
    | LastRoundCalled
)

_KINDS = {kind.__name__: kind for kind in get_args(Event)}
_FIELD_READERS: dict[str, Any] = {
    "face": lambda face: Face(face["title"], face["hint"], tuple(face["banned"])),
    "outcome": Outcome,
    "position": int,
    "card": from_record,
    "teams": lambda teams: tuple(map(Team.from_record, teams)),
}


def encode(event: Event) -> str:
    fields = {"card": to_record(event.card)} if isinstance(event, FactTold) else asdict(event)
    return json.dumps([type(event).__name__, fields])


def decode(line: str) -> Event:
    kind, fields = json.loads(line)
    event: Event = _KINDS[kind](**{name: _FIELD_READERS[name](value) for name, value in fields.items()})
    return event
