"""How the quiz went: the standings, and every question with its answer."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static

from miner.decks.types import Card
from tabouid.quiz.browsing import Found
from tabouid.quiz.play import Quiz, Result, Standing
from tabouid.ui.bigtext import BigText
from tabouid.ui.i18n import _, later
from tabouid.ui.keys import key
from tabouid.ui.quiz import wording
from tabouid.ui.quiz.detail import NEWLINE, one_line
from tabouid.ui.quiz.facts import KEPT, FactScreen
from tabouid.ui.quiz.listing import title_column
from tabouid.ui.text import plain

WIDEST_NAME = 20


class RecapScreen(FactScreen[bool]):
    """Closes with True for another quiz."""

    heading = later("Quiz recap")
    BINDINGS: ClassVar[list[BindingType]] = [
        key("r", "again", "Another quiz"),
        key("k", "keep", "Keep"),
        key("o", "open_source", "Source"),
        key("escape", "back", "Back"),
    ]

    def __init__(self, quiz: Quiz) -> None:
        super().__init__()
        self.quiz = quiz

    def body(self) -> ComposeResult:
        standings = self.quiz.standings()
        self.set_class(len(standings) > 3, "-crowded")
        yield BigText(self._headline(standings))
        yield Static(NEWLINE.join(self._standing(s, standings[0]) for s in standings), id="standings")
        with Container(id="panes"):
            yield OptionList(*map(self._row, self.quiz.results))
            with VerticalScroll(id="detail", can_focus=False):
                yield Static(id="told")

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = 0
        if self.quiz.over:
            self.app.sounds.play("fanfare")

    def _headline(self, standings: list[Standing]) -> str:
        best = standings[0]
        if len(standings) == 1:
            return _("{right} out of {asked}", right=best.right, asked=best.asked)
        if not self.quiz.over:
            return _("Stopped early")
        if standings[1].points == best.points:
            return _("A tie!")
        return _("Bravo, {team}!", team=self.quiz.teams[best.team])

    def _standing(self, standing: Standing, best: Standing) -> Content:
        names = [one_line(name) for name in self.quiz.teams]
        width = min(WIDEST_NAME, max(name.cell_length for name in names))
        details = _(
            "{right}/{asked} right, best streak {streak}",
            right=f"{standing.right:>2}",
            asked=standing.asked,
            streak=standing.best_streak,
        )
        score = names[standing.team].truncate(width, ellipsis=True, pad=True) + (
            f"  {wording.points(standing.points):>12}   "
        )
        return score.stylize("bold $accent" if standing.points == best.points else "bold") + plain(
            details, "$muted"
        )

    def _row(self, result: Result) -> Content:
        prompt = result.prompt
        return Content.assemble(
            wording.mark(result.right),
            " ",
            title_column(prompt.card).stylize("bold"),
            " ",
            one_line(wording.asked(prompt)),
        )

    @property
    def _result(self) -> Result:
        return self.quiz.results[self.query_one(OptionList).highlighted or 0]

    @property
    def source(self) -> Card | None:
        return self._result.prompt.card if self.query(OptionList) else None

    @property
    def in_view(self) -> Found | None:
        card = self.source
        return (card, fact) if card and (fact := self._result.prompt.fact) else None

    def on_option_list_option_highlighted(self) -> None:
        self.kept_changed()
        self.refresh_bindings()

    def kept_changed(self) -> None:
        result = self._result
        answers = [Content.assemble(wording.mark(True), " ", one_line(wording.answer(result.prompt), "bold"))]
        if result.given and not result.right:
            answers.append(Content.assemble(wording.mark(False), " ", one_line(result.given)))
        asked = one_line(result.prompt.completed or wording.asked(result.prompt))
        parts = [asked, Content("   ").join(answers), wording.told(result.prompt)]
        self.query_one("#told", Static).update(NEWLINE.join(parts))
        pane = self.query_one("#detail")
        team = one_line(self.quiz.teams[result.team]) + " · " if len(self.quiz.teams) > 1 else Content()
        pane.border_title = team + wording.verdict(result)
        kept = self.in_view and self.app.player.is_kept(*self.in_view)
        pane.border_subtitle = Content(f"{KEPT} {_('Kept')}" if kept else "")

    def action_again(self) -> None:
        self.close(True)
