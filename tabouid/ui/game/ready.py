"""Before a turn: who plays, and who sits where. No card is shown."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from tabouid.rules.setup import Team
from tabouid.ui.base import Confirm
from tabouid.ui.bigtext import BigText
from tabouid.ui.game.flow import GameScreen
from tabouid.ui.game.memory import remember_setup
from tabouid.ui.game.teams import TeamsScreen
from tabouid.ui.game.widgets import KeyButton, ScoreChart
from tabouid.ui.game.wording import stage, team_label
from tabouid.ui.i18n import _
from tabouid.ui.keys import key
from tabouid.ui.text import plain


class ReadyScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter,space", "start"),
        key("p", "players", "Players"),
        key("f", "last_round", "Finish early"),
    ]

    def body(self) -> ComposeResult:
        game = self.game
        team = game.setup.teams[game.team]
        tie = _("A tie! The leaders play one more round.") if game.tie_break and game.between_rounds else ""
        yield Static(Content.assemble(tie or _("Ready?"), "  ", team_label(game.team, team.name)), id="call")
        yield BigText(game.giver or team.name, id="who").add_class(f"team-{game.team}")
        with Horizontal(id="seats"):
            yield _seat(_("Facing the screen"), self._screen_side())
            yield _seat(_("Behind the screen"), self._far_side())
        yield ScoreChart()
        yield KeyButton("enter", _("Start the turn"), "go")

    def _screen_side(self) -> list[Content]:
        game, teams = self.game, self.game.setup.teams
        if game.referee_team is None:
            giver, referee = game.giver or _("One of you"), _("Your conscience")
        else:
            giver, referee = (
                game.next_giver(team) or _("One of {team}", team=teams[team].name)
                for team in (game.team, game.referee_team)
            )
        return [_role(_("Clues, on the right"), giver), _role(_("Referee, on the left"), referee)]

    def _far_side(self) -> list[Content]:
        team = self.game.setup.teams[self.game.team]
        guessers = ", ".join(player for player in team.players if player != self.game.giver)
        rest = _("Everyone else") if self.game.setup.together else _("The rest of the team")
        return [plain(_("Guessing, no peeking"), "$muted"), plain(guessers or rest, "bold")]

    def on_mount(self) -> None:
        self._show_scores()

    def _show_scores(self) -> None:
        status = self.session.status()
        last_round = self.game.last_round_called
        self.set_heading(f"{stage(status)} · {_('Last round')}" if last_round else stage(status))
        notes = []
        if self.game.setup.together:
            best = self.session.archive.best_together(status, other_than=self.session.id)
            notes = [] if best is None else [_("best so far: {score}", score=best)]
        self.query_one(ScoreChart).show(status.teams, status.scores, notes=notes, playing=status.team)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "last_round" or (bool(self.game.turns) and not self.game.last_round_called)

    def action_start(self) -> None:
        if self.meant("start") and not self.too_small:
            self.session.start_turn()
            self.go_to()

    def action_players(self) -> None:
        self.app.push_screen(TeamsScreen(self.game.setup.teams), self._change_teams)

    def _change_teams(self, teams: tuple[Team, ...] | None) -> None:
        if teams:
            self.session.change_teams(teams)
            remember_setup(self.app.player, self.game.setup)
            self.call_later(self.go_to)

    def action_last_round(self) -> None:
        question = (
            _("Finish the game now, with these scores?")
            if self.game.between_rounds
            else _("Finish the game after this round, so that every team has had as many turns?")
        )
        self.app.push_screen(Confirm(question), self._call_last_round)

    def _call_last_round(self, yes: bool | None) -> None:
        if yes:
            self.session.call_last_round()
            self.call_later(self.go_to)


def _role(role: str, who: str) -> Content:
    return Content.assemble((f"{role}  ", "$muted"), plain(who, "bold"))


def _seat(side: str, roles: list[Content]) -> Static:
    seat = Static(Content("\n").join(roles), classes="seat")
    seat.border_title = plain(side)
    return seat
