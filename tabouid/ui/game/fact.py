"""After a turn: the scores, and something surprising."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center, VerticalScroll

from tabouid.rules.game import Phase
from tabouid.ui.bigtext import BigText
from tabouid.ui.game.flow import GameScreen
from tabouid.ui.game.widgets import FactCard, KeyButton, ScoreChart
from tabouid.ui.i18n import _, later
from tabouid.ui.keys import key


class FactScreen(GameScreen):
    heading = later("Scores")
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter,space", "next"),
        key("a,right", "another", "Another fact"),
        key("k", "keep", "Keep it"),
    ]

    def body(self) -> ComposeResult:
        yield ScoreChart()
        with VerticalScroll(id="fact"):
            yield BigText(id="subject")
            yield Center(FactCard())
        over = self.game.phase is Phase.OVER
        yield KeyButton("enter", _("See the result") if over else _("Next turn"), "go")

    def on_mount(self) -> None:
        status, gained = self.session.status(), self.game.points(self.game.turn)
        notes = [f"{gained[team]:+}" if gained[team] else "" for team in range(len(status.teams))]
        self.query_one(ScoreChart).show(status.teams, status.scores, notes=notes)
        self._show_fact()

    def _show_fact(self) -> None:
        card = self.session.fact
        self.query_one(BigText).update(card.title if card else "")
        self.query_one(FactCard).show(card, kept=bool(card and self.app.player.is_kept(card, card.facts[0])))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("another", "keep") or self.session.fact is not None

    def action_another(self) -> None:
        if self.session.tell_fact():
            self._show_fact()
        else:
            self.notify(_("That was the last new fact for now."))

    def action_keep(self) -> None:
        if card := self.session.fact:
            self.app.player.toggle_kept(card, card.facts[0])
            self._show_fact()

    def action_next(self) -> None:
        if self.meant("next"):
            self.go_to()
