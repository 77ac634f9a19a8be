"""A game being played: the rules, the clock and the cards, with every move saved as it happens."""

import json
import os
from dataclasses import asdict
from math import ceil
from random import Random
from typing import Self

from miner.decks.records import to_record
from miner.decks.types import Card
from miner.errors import MinerError
from tabouid.player.archive import Archive
from tabouid.player.shelf import Shelf
from tabouid.player.status import Status
from tabouid.player.store import PlayerStore
from tabouid.player.supply import Supply
from tabouid.rules import events
from tabouid.rules.clock import Clock, Countdown
from tabouid.rules.events import Event, Face, Outcome
from tabouid.rules.game import Game, Phase
from tabouid.rules.setup import Setup, Team

LEAD_IN = 3  # seconds


def replay(archive: Archive, game_id: str) -> tuple[Game, int]:
    """A saved game, and the length of its log."""
    try:
        setup, lines = archive.load(game_id)
        return Game(Setup.from_record(json.loads(setup)), map(events.decode, lines)), len(lines)
    except (ValueError, TypeError, LookupError) as error:
        archive.shelve(game_id)
        raise MinerError("That saved game is damaged, and has been set aside.") from error


class Session:
    """Slow to make, like its supply. A move that the rules or the clock forbid does nothing."""

    def __init__(
        self, game: Setup | str, player: PlayerStore, clock: Clock, rng: Random, shelf: Shelf | None = None
    ) -> None:
        """Start a new game, or resume the saved one of this id, paused."""
        self.archive = Archive(player.db)
        self.id = game if isinstance(game, str) else os.urandom(8).hex()
        self._player, self._clock, self._rng = player, clock, rng
        lock = self.archive.claim(self.id)
        if lock is None:
            raise MinerError("That game is being played in another window.")
        self._lock = lock
        try:
            self.game, self._logged = replay(self.archive, game) if isinstance(game, str) else (Game(game), 0)
            self.supply = Supply(self.game, shelf or Shelf(), player, rng)
        except MinerError:
            lock.release()
            raise
        saved = self.archive.find(self.id)
        self.fact: Card | None = None
        self._countdown = Countdown(saved.status.left if saved else 0, clock)
        self._lead_in: Countdown | None = None
        self._setup_line = json.dumps(asdict(self.game.setup))
        self._unsaved: list[tuple[int, str]] = []
        self._saved_clock = 0, 0, False
        self.archive.shelve_left_games()
        self._save()

    def rematch(self) -> Self:
        return type(self)(self.game.rematch(), self._player, self._clock, self._rng, self.supply.shelf)

    def close(self) -> None:
        self.pause()
        self._lock.release()

    @property
    def seconds_left(self) -> int:
        return ceil(self._countdown.left())

    @property
    def lead_in(self) -> int:
        """3, 2, 1 before the clock starts, and then 0."""
        return ceil(self._lead_in.left()) if self._lead_in else 0

    @property
    def paused(self) -> bool:
        return self.game.phase is Phase.TURN and not (self._lead_in or self._countdown).running

    @property
    def live_face(self) -> Face | None:
        """The card, only for as long as its time is running."""
        return self.game.face if self._countdown.running else None

    def start_turn(self) -> None:
        if self.game.phase is not Phase.READY:
            return
        self._apply(events.TurnStarted())
        self.fact = None
        self._countdown = Countdown(self.game.setup.rules.seconds, self._clock)
        self._deal()
        self._lead_in = Countdown(LEAD_IN, self._clock)
        self._lead_in.start()
        self._save()

    def tick(self) -> None:
        """Look at the clock. Call it several times a second."""
        if self.game.phase is not Phase.TURN:
            return
        if self._lead_in and not self._lead_in.left():
            self._lead_in = None
            self._countdown.start()
        if not self._countdown.left():
            self._end_turn()
        if self._unsaved or self._clock_face() != self._saved_clock:
            self._save()

    def pause(self) -> None:
        self._countdown.pause()
        if self._lead_in:
            self._lead_in.pause()
        self.tick()

    def resume(self) -> None:
        if self.paused:
            (self._lead_in or self._countdown).start()
            self.tick()

    def score(self, outcome: Outcome) -> Face | None:
        """Returns the card that was scored."""
        self.tick()
        face = self.live_face
        if face is None or not self.game.can_score(outcome):
            return None
        self._apply(events.Scored(outcome))
        self._sync_report(face, None, outcome)
        self._deal()
        self._save()
        return face

    def undo(self) -> Outcome | None:
        """Puts the last card back on the table, and returns how it had been scored."""
        self.tick()
        if not (self.live_face and self.game.can_undo):
            return None
        turn = self.game.turn
        outcome = turn.outcomes[-1]
        self._apply(events.Undone())
        self._sync_report(turn.faces[len(turn.outcomes)], outcome, None)
        self._save()
        return outcome

    def correct(self, position: int, outcome: Outcome) -> None:
        if self.game.phase is Phase.REVIEW and position < len(self.game.turn.outcomes):
            self._sync_report(self.game.turn.faces[position], self.game.turn.outcomes[position], outcome)
            self._apply(events.Corrected(position, outcome))
            self._save()

    def finish_review(self) -> None:
        if self.game.phase is Phase.REVIEW:
            self._apply(events.Reviewed())
            self.tell_fact()
            self._player.db.flush()

    def tell_fact(self) -> bool:
        """Returns whether there was a new one."""
        card = self.supply.next_fact()
        if card:
            self.fact = card
            self._apply(events.FactTold(card))
        self._save()
        return card is not None

    def change_teams(self, teams: tuple[Team, ...]) -> None:
        if self.game.phase is Phase.READY and teams != self.game.setup.teams:
            self._apply(events.TeamsChanged(teams))
            self.supply.prepare()
            self._save()

    def call_last_round(self) -> None:
        if self.game.phase is Phase.READY and self.game.turns:
            self._apply(events.LastRoundCalled())
            self._save()

    def _deal(self) -> None:
        if self.game.face is None:
            if face := self.supply.next_face():
                self._apply(events.Dealt(face))
            else:
                self._end_turn()

    def _end_turn(self) -> None:
        self._countdown.pause()
        self._apply(events.TimeUp())

    def _sync_report(self, face: Face, before: Outcome | None, after: Outcome | None) -> None:
        if Outcome.REPORTED in (before, after):
            self.supply.set_reported(face, after is Outcome.REPORTED)

    def _apply(self, event: Event) -> None:
        self.game.apply(event)
        self._unsaved.append((self._logged, events.encode(event)))
        self._logged += 1

    def _clock_face(self) -> tuple[int, int, bool]:
        return self.seconds_left, self.lead_in, self.paused

    def _save(self) -> None:
        self._saved_clock = self._clock_face()
        state = "over" if self.game.phase is Phase.OVER else "open"
        self.archive.save(self.id, self._setup_line, self.status(), self._unsaved, state=state)
        self._unsaved = []

    def status(self) -> Status:
        game, setup = self.game, self.game.setup
        playing = game.phase in (Phase.TURN, Phase.REVIEW)
        return Status(
            phase=game.phase,
            teams=[team.name for team in setup.teams],
            scores=game.scores,
            leaders=game.leaders,
            team=game.team,
            giver=game.giver,
            round=game.round,
            rounds=setup.rounds,
            target=setup.target,
            tie_break=game.tie_break,
            seconds=setup.rules.seconds,
            left=self._countdown.left(),
            running=game.phase is Phase.TURN and not self.paused,
            guessed=game.turn.count(Outcome.CORRECT) if playing else 0,
            lead_in=self.lead_in,
            fact=to_record(self.fact) if self.fact else None,
        )
