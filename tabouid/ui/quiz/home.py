"""Where a quiz is set up, and the way to the fact browser."""

from dataclasses import asdict, replace
from itertools import zip_longest
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Input, Static

from miner.decks.types import card_key
from tabouid.quiz.drawing import Drawer
from tabouid.quiz.play import Quiz
from tabouid.quiz.settings import ROUNDS, SECONDS, TEAMS, Settings
from tabouid.rules.setup import Team, split_names, told_apart
from tabouid.ui.base import BaseScreen
from tabouid.ui.bigtext import BigText
from tabouid.ui.i18n import _, later, plural
from tabouid.ui.keys import key
from tabouid.ui.quiz.browser import BrowserScreen
from tabouid.ui.quiz.question import QuestionScreen
from tabouid.ui.quiz.recap import RecapScreen
from tabouid.ui.quiz.shelf import Shelf
from tabouid.ui.quiz.stepper import Stepper
from tabouid.ui.quiz.wording import KIND_NAMES

REMEMBERED_CARDS = 500


class QuizHome(BaseScreen[None]):
    heading = later("Quiz and facts")
    CSS_PATH = "quiz.tcss"
    AUTO_FOCUS = "#play"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("up", "app.focus_previous"),
        key("down", "app.focus_next"),
        key("enter", "play", "Play"),
        key("b", "browse", "Browse"),
        key("k", "browse(True)", "Kept"),
        key("escape", "back", "Back"),
    ]

    def __init__(self, deck: str | None = None, *, browse: bool = False) -> None:
        super().__init__()
        self._browse = browse
        self._initial = Settings.from_record(self.app.player.get("quiz"))
        self._shelf = Shelf(lambda problem: self.app.notify(problem, severity="error", timeout=10))
        self._shelf.open(deck or self._initial.deck)

    def body(self) -> ComposeResult:
        initial, shelf = self._initial, self._shelf
        teams = {n: _("{n} teams", n=n) if n > 1 else _("Alone") for n in TEAMS}
        kinds = {"": _("A mix")} | {kind: _(name) for kind, name in KIND_NAMES.items()}
        timers = {n: _("{n} seconds", n=n) if n else _("No timer") for n in SECONDS}
        answers = {False: _("Choose"), True: _("Type, when possible")}
        names = initial.names or ", ".join(self.app.player.get("team_names", []))
        yield BigText(_("Really?"))
        yield Static(id="holds", classes="muted")
        with Horizontal(id="panes"):
            with Vertical(id="menu"):
                yield Button(_("Play a quiz"), id="play", action="screen.play")
                yield Button(_("Browse the facts"), action="screen.browse")
                yield Button(_("Kept facts"), action="screen.browse(True)")
            with Vertical(id="options"):
                yield Stepper("deck", _("Deck"), shelf.deck_choices(), shelf.name)
                yield Stepper("topic", _("Topic"), shelf.topic_choices(), initial.topic)
                yield Stepper("teams", _("Players"), teams, initial.teams)
                yield Input(names, _("Team names, with commas"), max_length=400, compact=True)
                yield Stepper("rounds", _("Questions each"), {n: str(n) for n in ROUNDS}, initial.rounds)
                yield Stepper("kind", _("Kind"), kinds, initial.kind)
                yield Stepper("seconds", _("Timer"), timers, initial.seconds)
                yield Stepper("typing", _("Answers"), answers, initial.typing)

    def on_mount(self) -> None:
        self._show_deck()
        if self._browse:
            self.action_browse()

    def on_unmount(self) -> None:
        self._shelf.close()

    @property
    def _settings(self) -> Settings:
        chosen = {str(stepper.id): stepper.value for stepper in self.query(Stepper)}
        return replace(self._initial, names=self.query_one(Input).value, **chosen)

    def on_stepper_changed(self) -> None:
        if self._settings.deck != self._shelf.name:
            self._shelf.open(self._settings.deck)
        self._show_deck()
        self._remember()

    def _remember(self) -> None:
        self.app.player.put("quiz", asdict(self._settings))

    def _show_deck(self) -> None:
        shelf, settings = self._shelf, self._settings
        self.query_one("#deck", Stepper).offer(shelf.deck_choices(), shelf.name)
        self.query_one("#topic", Stepper).offer(shelf.topic_choices(), settings.topic)
        self.query_one(Input).display = settings.teams > 1
        counts = []
        if shelf.deck:
            counts = [
                plural(shelf.deck.info.cards, "{n} card", "{n} cards"),
                plural(shelf.deck.info.facts, "{n} fact", "{n} facts"),
                plural(shelf.deck.info.questions, "{n} question", "{n} questions"),
            ]
        self.query_one("#holds", Static).update(" · ".join(counts))

    def on_input_submitted(self) -> None:
        self.action_play()

    def action_browse(self, kept_only: bool = False) -> None:
        if self.is_current:
            self.app.push_screen(BrowserScreen(self._shelf, kept_only=kept_only), lambda _: self._show_deck())

    def action_play(self) -> None:
        player, settings, deck = self.app.player, self._settings, self._shelf.deck
        if not self.is_active:
            return
        if deck is None:
            self.notify(_("Choose another deck: this one cannot be read."), severity="error")
            return
        self._remember()
        drawer = Drawer(deck, self.app.rng, mature=player.mature, hidden=player.reported())
        asked = set(player.get("quiz_asked", []))
        prompts = drawer.draw(
            settings.rounds, settings.teams, settings.kinds, topic=settings.topic or None, asked=asked
        )
        if not prompts:
            self.notify(_("Not enough questions: try another kind, topic or deck."), severity="warning")
            return
        teams = _team_names(settings)
        quiz = Quiz(
            prompts, teams, drawer.judge, self.app.clock, seconds=settings.seconds, typing=settings.typing
        )
        self.app.push_screen(QuestionScreen(quiz), lambda _: self.call_later(self._recap, quiz))

    def _recap(self, quiz: Quiz) -> None:
        asked = [card_key(result.prompt.card.title) for result in quiz.results]
        if asked:
            self.app.player.put(
                "quiz_asked", (asked + self.app.player.get("quiz_asked", []))[:REMEMBERED_CARDS]
            )
            self.app.push_screen(RecapScreen(quiz), self._after_recap)

    def _after_recap(self, again: bool | None) -> None:
        if again:
            self.call_later(self.action_play)


def _team_names(settings: Settings) -> list[str]:
    if settings.teams == 1:
        return [_("You")]
    typed = zip_longest(range(1, settings.teams + 1), split_names(settings.names)[: settings.teams])
    return [team.name for team in told_apart(Team(name or _("Team {n}", n=n)) for n, name in typed)]
