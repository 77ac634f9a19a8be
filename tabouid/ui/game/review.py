"""After the buzzer: every card of the turn, and the chance to correct its result."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import OptionList, Static

from tabouid.rules.events import Outcome
from tabouid.ui.game.fact import FactScreen
from tabouid.ui.game.flow import GameScreen
from tabouid.ui.game.widgets import KeyButton
from tabouid.ui.game.wording import OUTCOMES, team_label, worth_label
from tabouid.ui.i18n import _, later, plural
from tabouid.ui.keys import key
from tabouid.ui.text import plain

CYCLE = [Outcome.CORRECT, Outcome.SKIPPED, Outcome.TABOO, Outcome.UNPLAYED]


class ReviewScreen(GameScreen):
    heading = later("Is that right?")
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "confirm", priority=True),
        key("right,space", "cycle(1)", "Change result", shown_as="↑ ↓ ← →"),
        key("left", "cycle(-1)"),
        key("b", "report", "Bad card"),
    ]

    def body(self) -> ComposeResult:
        yield Static(id="summary")
        yield OptionList(id="cards")
        yield Static(id="banned", classes="muted")
        yield KeyButton("enter", _("That's right"), "go")

    def on_mount(self) -> None:
        cards = self.query_one(OptionList)
        cards.add_options(map(self._line, range(len(self.game.turn.outcomes))))
        cards.action_last()  # the card at the buzzer is the one most often in doubt
        self._show_summary()
        if not cards.option_count:
            none_left = _("No card is left to deal. Reported cards can be restored in Settings.")
            self.query_one("#banned", Static).update(plain(none_left))

    def _line(self, position: int) -> Content:
        turn = self.game.turn
        sign, word, colour = OUTCOMES[turn.outcomes[position]]
        worth = worth_label(*self.game.worth(turn.outcomes[position], turn))
        return Content.assemble(
            (f" {sign} {_(word):<13}", f"bold $background on {colour}"),
            " ",
            plain(turn.faces[position].title, "bold").truncate(32, ellipsis=True, pad=True),
            f" {worth}",
        )

    def _show_summary(self) -> None:
        turn = self.game.turn
        points = self.game.points(turn)
        parts = [
            plural(turn.count(Outcome.CORRECT), "{n} card guessed", "{n} cards guessed"),
            plural(points[turn.team], "{n} point", "{n} points"),
        ]
        if turn.rivals and (given := points[turn.rivals[0]]):
            parts.append(_("{n} to the others", n=given))
        name = team_label(turn.team, self.game.setup.teams[turn.team].name)
        self.query_one("#summary", Static).update(Content.assemble(name, "   ", " · ".join(parts)))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        banned = self.game.turn.faces[event.option_index].banned
        self.query_one("#banned", Static).update(plain(_("Banned: {words}", words=", ".join(banned))))

    def on_option_list_option_selected(self) -> None:
        self.action_cycle(1)

    def _highlighted(self) -> int | None:
        return None if self.guard.is_shut else self.query_one(OptionList).highlighted

    def _correct(self, position: int, outcome: Outcome) -> None:
        self.session.correct(position, outcome)
        self.query_one(OptionList).replace_option_prompt_at_index(position, self._line(position))
        self._show_summary()

    def action_cycle(self, by: int) -> None:
        if (position := self._highlighted()) is not None:
            outcome = self.game.turn.outcomes[position]
            index = CYCLE.index(outcome) if outcome in CYCLE else -1
            self._correct(position, CYCLE[(index + by) % len(CYCLE)])

    def action_report(self) -> None:
        if (position := self._highlighted()) is not None:
            reported = self.game.turn.outcomes[position] is Outcome.REPORTED
            self._correct(position, Outcome.UNPLAYED if reported else Outcome.REPORTED)

    def action_confirm(self) -> None:
        if self.meant("confirm"):
            self.session.finish_review()
            self.go_to(FactScreen(self.session))
