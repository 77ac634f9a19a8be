"""A game is its set-up and a log of events. Scores, and whose turn it is, follow from those."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from miner.decks.types import Card
from tabouid.rules import events
from tabouid.rules.events import Event, Face, Outcome
from tabouid.rules.setup import Cost, Setup


class IllegalEvent(ValueError):
    """The event cannot happen at this point of the game."""


class Phase(StrEnum):
    READY = "ready"
    TURN = "turn"
    REVIEW = "review"
    OVER = "over"


@dataclass(slots=True)
class Turn:
    team: int
    giver: str | None
    round: int
    rivals: tuple[int, ...]
    # `outcomes` runs behind `faces`: by the card on the table, and by any that an undo has put back.
    faces: list[Face] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)

    def count(self, outcome: Outcome) -> int:
        return self.outcomes.count(outcome)


class Game:
    def __init__(self, setup: Setup, log: Iterable[Event] = ()) -> None:
        self.setup = setup
        self.phase = Phase.READY
        self.round = 1
        self.tie_break = False
        self.last_round_called = False
        self.turns: list[Turn] = []
        self.facts: list[Card] = []
        count = len(setup.teams)
        self.contenders = [(setup.first_team + n) % count for n in range(count)]  # in playing order
        self._played_this_round = 0
        self._banked: Counter[int] = Counter()
        self._last_gave: dict[str, int] = {}
        for event in log:
            self.apply(event)

    @property
    def team(self) -> int:
        """The team that is playing, or about to."""
        return self.contenders[self._played_this_round]

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def face(self) -> Face | None:
        """The card on the table."""
        if self.phase is Phase.TURN and len(self.turn.faces) > len(self.turn.outcomes):
            return self.turn.faces[len(self.turn.outcomes)]
        return None

    @property
    def giver(self) -> str | None:
        return self.turn.giver if self.phase in (Phase.TURN, Phase.REVIEW) else self.next_giver(self.team)

    def next_giver(self, team: int) -> str | None:
        return next(iter(self._queue(team)), None)

    def _queue(self, team: int) -> tuple[str, ...]:
        """Whoever has waited longest goes first, so a newcomer plays soon, but only once."""
        return tuple(sorted(self.setup.teams[team].players, key=lambda name: self._last_gave.get(name, -1)))

    @property
    def referee_team(self) -> int | None:
        if self.setup.together:
            return None
        return self.contenders[(self._played_this_round + 1) % len(self.contenders)]

    @property
    def between_rounds(self) -> bool:
        return self.phase is Phase.READY and self._played_this_round == 0

    @property
    def skips_left(self) -> int | None:
        limit = self.setup.rules.skip_limit
        return None if limit is None else max(0, limit - self.turn.count(Outcome.SKIPPED))

    @property
    def can_undo(self) -> bool:
        return self.phase is Phase.TURN and bool(self.turn.outcomes)

    def can_score(self, outcome: Outcome) -> bool:
        return self.face is not None and (outcome is not Outcome.SKIPPED or self.skips_left != 0)

    def worth(self, outcome: Outcome, turn: Turn) -> tuple[int, int]:
        """What an outcome brings to the team that played, and to each of its rivals."""
        if outcome is Outcome.CORRECT:
            return 1, 0
        rules = self.setup.rules
        cost = {Outcome.SKIPPED: rules.skip_cost, Outcome.TABOO: rules.taboo_cost}.get(outcome, Cost.FREE)
        if cost is Cost.FREE:
            return 0, 0
        return (0, 1) if cost is Cost.POINT_TO_OTHERS and turn.rivals else (-1, 0)

    def points(self, turn: Turn) -> Counter[int]:
        """By team."""
        points: Counter[int] = Counter()
        for outcome in turn.outcomes:
            own, theirs = self.worth(outcome, turn)
            points.update({turn.team: own} | dict.fromkeys(turn.rivals, theirs))
        return points

    @property
    def scores(self) -> list[int]:
        pending = self.points(self.turn) if self.phase in (Phase.TURN, Phase.REVIEW) else Counter()
        return [self._banked[team] + pending[team] for team in range(len(self.setup.teams))]

    @property
    def leaders(self) -> list[int]:
        """The winners, once the game is over. A team left out of a tie-break cannot win it."""
        scores = self.scores
        best = max(scores[team] for team in self.contenders)
        return [team for team in self.contenders if scores[team] == best]

    def rematch(self) -> Setup:
        """The next team opens, and the clue-givers carry on where they stopped."""
        teams = tuple(replace(team, players=self._queue(n)) for n, team in enumerate(self.setup.teams))
        return replace(self.setup, teams=teams, first_team=(self.setup.first_team + 1) % len(teams))

    def apply(self, event: Event) -> None:
        match event, self.phase:
            case events.TurnStarted(), Phase.READY:
                self._start_turn()
            case events.Dealt(face), Phase.TURN if self.face is None:
                self.turn.faces.append(face)
            case events.Scored(outcome), Phase.TURN if self.can_score(outcome):
                self.turn.outcomes.append(outcome)
            case events.Undone(), Phase.TURN if self.can_undo:
                self.turn.outcomes.pop()
            case events.TimeUp(), Phase.TURN:
                if self.face:
                    self.turn.outcomes.append(Outcome.UNPLAYED)
                self.phase = Phase.REVIEW
            case events.Corrected(position, outcome), Phase.REVIEW if 0 <= position < len(self.turn.outcomes):
                self.turn.outcomes[position] = outcome
            case events.Reviewed(), Phase.REVIEW:
                self._end_turn()
            case events.FactTold(card), Phase.READY | Phase.OVER:
                self.facts.append(card)
            case events.TeamsChanged(teams), Phase.READY if len(teams) == len(self.setup.teams):
                self.setup = replace(self.setup, teams=teams)
            case events.LastRoundCalled(), Phase.READY if self.turns:
                self._call_last_round()
            case _:
                raise IllegalEvent(f"{event} cannot happen in the phase {self.phase}")

    def _start_turn(self) -> None:
        rivals = tuple(team for team in self.contenders if team != self.team)
        if giver := self.giver:
            self._last_gave[giver] = len(self.turns)
        self.turns.append(Turn(self.team, giver, self.round, rivals))
        self.phase = Phase.TURN

    def _end_turn(self) -> None:
        self._banked.update(self.points(self.turn))
        self.phase = Phase.READY
        self._played_this_round = (self._played_this_round + 1) % len(self.contenders)
        if self.between_rounds:
            self.round += 1
            if self.tie_break or self.last_round_called or self._goal_reached():
                self._decide()

    def _goal_reached(self) -> bool:
        if self.setup.target is None:
            return self.round > self.setup.rounds
        return max(self.scores) >= self.setup.target

    def _call_last_round(self) -> None:
        self.last_round_called = True
        if self.between_rounds:
            self._decide()

    def _decide(self) -> None:
        """Tied leaders play on, a round at a time, until one leads or they call it a draw."""
        leaders = self.leaders
        if len(leaders) == 1 or (self.tie_break and self.last_round_called):
            self.phase = Phase.OVER
        else:
            self.contenders, self.tie_break, self.last_round_called = leaders, True, False
