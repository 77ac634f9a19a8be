"""The end of a game: the winner, the scores, the awards and the evening's facts."""

from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from miner.decks.types import Card
from miner.errors import MinerError
from tabouid.player.archive import Archive, SavedGame
from tabouid.player.session import Session, replay
from tabouid.rules.awards import best_givers, best_turn
from tabouid.rules.events import Outcome
from tabouid.rules.game import Game
from tabouid.ui.bigtext import BigText
from tabouid.ui.credit import credit
from tabouid.ui.game.flow import GameScreen, open_game, screen_for
from tabouid.ui.game.widgets import FEW_TEAMS, Confetti, ScoreChart
from tabouid.ui.game.wording import verdict
from tabouid.ui.i18n import _, later, number, plural
from tabouid.ui.keys import key
from tabouid.ui.text import plain


class Results(Vertical):
    def __init__(self, game: Game, saved: SavedGame | None, archive: Archive) -> None:
        super().__init__()
        self._game, self._saved, self._archive = game, saved, archive
        self._names = [team.name for team in game.setup.teams]

    def compose(self) -> ComposeResult:
        game, winners = self._game, self._game.leaders
        if game.setup.together:
            call, big = self._against_the_record(), plural(game.scores[0], "{n} point", "{n} points")
        else:
            call = verdict(self._names, winners)
            big = self._names[winners[0]] if len(winners) == 1 else _("Draw!")
        with Horizontal(id="podium"):
            yield Confetti(id="left")
            with Vertical(id="winner"):
                yield Static(plain(f"★ {call} ★"), id="call")
                yield BigText(big).add_class(f"team-{winners[0]}")
            yield Confetti(id="right")
        if game.turn.round > 1:
            yield Static(plain(_("by round")), id="legend", classes="muted")
        yield self._chart()
        yield Static(Content("\n").join(self._awards()), id="awards")
        if facts := self._evening_facts():
            with VerticalScroll(id="facts") as scroll:
                scroll.border_title = plain(
                    plural(len(facts), "The evening's fact", "The evening's {n} facts")
                )
                scroll.border_subtitle = "↑ ↓" if len(facts) > 1 else None
                lines = (
                    Content.assemble(plain(card.facts[0].text), "\n", credit(card, card.facts[0]))
                    for card in facts
                )
                yield Static(Content("\n\n").join(lines))
        self.set_class(len(self._names) > FEW_TEAMS, "-crowded")

    def _against_the_record(self) -> str:
        saved, score = self._saved, self._game.scores[0]
        best = self._archive.best_together(saved.status, other_than=saved.id) if saved else None
        if best is None:
            return _("The score to beat next time")
        if score > best:
            return _("A new record! The old one was {score}", score=best)
        return _("Your record is {score}", score=best)

    def _chart(self) -> ScoreChart:
        game = self._game
        teams, scores, leaders = range(len(self._names)), game.scores, game.leaders
        by_round = [[0] * game.turn.round for _team in teams]
        for turn in game.turns:
            for team, points in game.points(turn).items():
                by_round[team][turn.round - 1] += points
        notes = ["".join(f"{points:>+4}" for points in rounds) for rounds in by_round if len(rounds) > 1]
        order = sorted(teams, key=lambda team: (team not in leaders, -scores[team]))
        chart = ScoreChart()
        chart.show(self._names, scores, notes=notes, order=order)
        return chart

    def _awards(self) -> list[Content]:
        awards = []
        if turn := best_turn(self._game):
            cards = plural(turn.count(Outcome.CORRECT), "{n} card guessed", "{n} cards guessed")
            detail = _("{cards} in round {round}", cards=cards, round=turn.round)
            awards.append((_("Best turn"), turn.giver or self._names[turn.team], detail))
        givers, average = best_givers(self._game)
        if givers and (len(self._names) > 1 or self._game.setup.teams[0].players):
            detail = _("{average} guessed a turn", average=number(round(average, 1)))
            awards.append((_("Best clue-giver"), " & ".join(givers), detail))
        return [
            Content.assemble((f"{award}  ", "$accent"), plain(who, "bold"), (f"  {detail}", "$muted"))
            for award, who, detail in awards
        ]

    def _evening_facts(self) -> list[Card]:
        """This game's first, then those of the games before it."""
        facts = list(self._game.facts)
        for earlier in self._archive.earlier_that_evening(self._saved) if self._saved else ():
            with suppress(MinerError):
                facts += replay(self._archive, earlier.id)[0].facts
        return facts[:100]


class FinishScreen(GameScreen):
    heading = later("Final score")
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter,r", "rematch", "Rematch"),
        key("n", "new_game", "New game"),
        key("escape", "leave", "Home"),
    ]

    def body(self) -> ComposeResult:
        yield Results(self.game, self.session.archive.find(self.session.id), self.session.archive)

    def on_mount(self) -> None:
        self.app.sounds.play("fanfare")

    def action_rematch(self) -> None:
        if self.meant("rematch"):
            open_game(self, self.session.rematch, self._start_rematch)

    def _start_rematch(self, session: Session) -> None:
        self.session.close()
        self.go_to(screen_for(session))

    def action_new_game(self) -> None:
        from tabouid.ui.game.setup import SetupScreen

        self.app.switch_screen(SetupScreen())
