"""What the table agrees on before the first card."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

MAX_TEAMS = 8
EVERY_CARD = 0
# A difficulty is a number d: the game draws from the d easiest cards of each deck.
DIFFICULTIES = {"kids": 300, "easy": 1000, "medium": 2500, "hard": 5000, "expert": EVERY_CARD}


class Cost(StrEnum):
    FREE = "free"
    MINUS_ONE = "minus-one"
    POINT_TO_OTHERS = "point-to-others"


@dataclass(frozen=True, slots=True)
class Rules:
    banned: int = 5
    seconds: int = 60
    skip_cost: Cost = Cost.POINT_TO_OTHERS
    taboo_cost: Cost = Cost.POINT_TO_OTHERS
    skip_limit: int | None = None


PRESETS = {
    "box": Rules(),
    "paper": Rules(banned=10, skip_cost=Cost.FREE, taboo_cost=Cost.MINUS_ONE),
    "kids": Rules(banned=2, seconds=90, skip_cost=Cost.FREE, taboo_cost=Cost.FREE),
}


@dataclass(frozen=True, slots=True)
class Team:
    name: str
    players: tuple[str, ...] = ()
    difficulty: int | None = None  # None follows the game's

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Self:
        return cls(str(record["name"]), tuple(record["players"]), record["difficulty"])


@dataclass(frozen=True, slots=True)
class Setup:
    """With a single team, everyone plays together against their best score."""

    teams: tuple[Team, ...]
    decks: tuple[str, ...]
    rules: Rules = field(default_factory=Rules)
    rounds: int = 3
    target: int | None = None  # if set, it ends the game in place of `rounds`
    difficulty: int = DIFFICULTIES["easy"]
    topics: tuple[str, ...] = ()  # none means all
    first_team: int = 0

    @property
    def together(self) -> bool:
        return len(self.teams) == 1

    @property
    def preset(self) -> str | None:
        return next((name for name, rules in PRESETS.items() if rules == self.rules), None)

    def with_preset(self, name: str) -> Self:
        """The kids' rules bring the kids' cards, and take them away again."""
        difficulty = self.difficulty
        if name == "kids":
            difficulty = DIFFICULTIES["kids"]
        elif self.preset == "kids" and difficulty == DIFFICULTIES["kids"]:
            difficulty = DIFFICULTIES["easy"]
        return replace(self, rules=PRESETS[name], difficulty=difficulty)

    def difficulty_of(self, team: Team) -> int:
        return self.difficulty if team.difficulty is None else team.difficulty

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Self:
        """The inverse of `dataclasses.asdict`, after a trip through JSON."""
        costs = {name: Cost(record["rules"][name]) for name in ("skip_cost", "taboo_cost")}
        parts: dict[str, Any] = {
            "teams": tuple(map(Team.from_record, record["teams"])),
            "decks": tuple(record["decks"]),
            "topics": tuple(record["topics"]),
            "rules": Rules(**record["rules"] | costs),
        }
        return cls(**record | parts)


def split_names(typed: str) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(name.split()) for name in re.split("[,;]", typed))))


def told_apart(teams: Iterable[Team]) -> tuple[Team, ...]:
    """Number the namesakes, since a name is all that says whose turn it is."""
    team_names: set[str] = set()
    player_names: set[str] = set()
    return tuple(
        Team(
            _unique(team.name, team_names),
            tuple(_unique(player, player_names) for player in team.players),
            team.difficulty,
        )
        for team in teams
    )


def _unique(name: str, taken: set[str]) -> str:
    unique, copy = name, 1
    while unique.casefold() in taken:
        copy += 1
        unique = f"{name} {copy}"
    taken.add(unique.casefold())
    return unique
