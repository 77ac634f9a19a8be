"""Where a quiz is set up, and the way to the fact browser."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.widgets import Input, Static

from miner.decks.types import card_key
from tabouid.quiz.browsing import Filter
from tabouid.quiz.drawing import Drawer
from tabouid.quiz.play import Quiz
from tabouid.quiz.settings import ROUNDS, SECONDS, TEAMS, Settings
from tabouid.rules.setup import Team, split_names, told_apart
from tabouid.ui.base import BaseScreen, Dialog
from tabouid.ui.bigtext import BigText
from tabouid.ui.form import Form, Row, stepper
from tabouid.ui.i18n import _, later, plural
from tabouid.ui.keys import key
from tabouid.ui.labels import TEAM_NAMES
from tabouid.ui.quiz.browser import BrowserScreen
from tabouid.ui.quiz.question import QuestionScreen
from tabouid.ui.quiz.recap import RecapScreen
from tabouid.ui.quiz.shelf import QuizShelf
from tabouid.ui.quiz.wording import KIND_HELP, KIND_NAMES
from tabouid.ui.text import clean, plain

REMEMBERED_CARDS = 500
LONGEST_NAMES = 300


class AskNames(Dialog[str]):
    heading = later("Team names, with commas between")

    def __init__(self, names: str) -> None:
        super().__init__()
        self._names = names

    def body(self) -> ComposeResult:
        yield Input(clean(self._names), max_length=LONGEST_NAMES)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.close(event.value)


class QuizHome(BaseScreen[None]):
    heading = later("Quiz and facts")
    CSS_PATH = "quiz.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("s", "play", "Start"),
        key("b", "browse", "Browse"),
        key("k", "browse(True)"),
    ]

    def __init__(self, deck: str | None = None, *, browse: bool = False) -> None:
        super().__init__()
        self._browse = browse
        self._settings = Settings.from_record(self.app.player.get("quiz"))
        self._shelf = QuizShelf(self)
        self._first_deck = deck or self._settings.deck
        self._play_when_open = False
        self._form = Form(self._rows)

    def body(self) -> ComposeResult:
        yield BigText(_("Really?"))
        yield Vertical(self._form, id="sheet")
        yield Static(id="holds")
        yield Static(id="help", classes="muted")

    def on_mount(self) -> None:
        self._shelf.opened.subscribe(self, self._deck_opened)
        self._shelf.choose(self._first_deck)
        if self._browse:
            self.action_browse()

    def _deck_opened(self, _nothing: None) -> None:
        self._redraw()
        if self._play_when_open:
            self._play_when_open = False
            self.action_play()

    def on_screen_resume(self) -> None:
        self._redraw()

    def on_unmount(self) -> None:
        self._shelf.close()

    def on_form_help(self, event: Form.Help) -> None:
        self.query_one("#help", Static).update(plain(event.text))

    def _rows(self) -> list[Row]:
        shelf = self._shelf
        teams = {n: _("{n} teams", n=n) if n > 1 else _("Alone") for n in TEAMS}
        kinds = {"": _("A mix")} | {kind: _(name) for kind, name in KIND_NAMES.items()}
        timers = {n: _("{n} seconds", n=n) if n else _("No timer") for n in SECONDS}
        answers = {False: _("Multiple choice"), True: _("Typed, where possible")}
        names = Row(_("Names"), " · ".join(self._team_names()), open=self._ask_names)
        decks = stepper(shelf.names or [""], shelf.name, self._choose_deck)
        return [
            Row(f"▶ {_('Start a quiz')}", help=_("Or change the settings first."), open=self.action_play),
            Row(f"▶ {_('Browse the facts')}", help=_("Search, shuffle, keep."), open=self.action_browse),
            Row(
                f"▶ {_('Kept facts')}",
                help=_("Your favourites, from games and quizzes."),
                open=partial(self.action_browse, kept_only=True),
            ),
            Row(_("Deck"), shelf.name or "–", step=decks),
            self._row("topic", _("Topic"), shelf.topics),
            self._row("teams", _("Players"), teams, _("Teams answer in turn.")),
            *([names] if self._settings.teams > 1 else []),
            self._row("rounds", _("Questions each"), {n: str(n) for n in ROUNDS}),
            self._row("kind", _("Kind of question"), kinds, _(KIND_HELP[self._settings.kind])),
            self._row("seconds", _("Timer"), timers),
            self._row(
                "typing", _("Answers"), answers, _("Typed answers score more. Small slips are forgiven.")
            ),
        ]

    def _row(self, field: str, label: str, choices: Mapping[Any, str], advice: str = "") -> Row:
        value = getattr(self._settings, field)
        step = stepper(list(choices), value, lambda chosen: self._change(**{field: chosen}))
        return Row(label, choices.get(value) or choices[""], advice, step)

    def _change(self, **changes: Any) -> None:
        self._settings = replace(self._settings, **changes)
        self.app.player.put("quiz", asdict(self._settings))

    def _choose_deck(self, name: str) -> None:
        self._shelf.choose(name)
        self._change(deck=name)
        self._redraw()

    def _redraw(self) -> None:
        shelf = self._shelf
        if not shelf.opening and self._settings.topic not in shelf.topics:
            self._settings = replace(self._settings, topic="")
        self._form.reload()
        counts = [_("Opening the deck…")] if shelf.opening else []
        if (deck := shelf.deck) and shelf.facts:
            counts = [
                plural(deck.info.cards, "{n} card", "{n} cards"),
                plural(shelf.facts.total(Filter(mature=self.app.player.mature)), "{n} fact", "{n} facts"),
                plural(deck.info.questions, "{n} question", "{n} questions"),
            ]
        self.query_one("#holds", Static).update(" · ".join(counts))

    def _team_names(self) -> list[str]:
        if self._settings.teams == 1:
            return [_("You")]
        known = split_names(self._settings.names) or self.app.player.get("team_names", [])
        names = [*known, *map(_, TEAM_NAMES[len(known) :])][: self._settings.teams]
        return [team.name for team in told_apart(map(Team, names))]

    def _ask_names(self) -> None:
        def rename(names: str | None) -> None:
            if names is not None:
                self._change(names=names)
                self._redraw()

        self.app.push_screen(AskNames(", ".join(self._team_names())), rename)

    def action_browse(self, kept_only: bool = False) -> None:
        if self.is_current:
            self.app.push_screen(BrowserScreen(self._shelf, kept_only=kept_only))

    def action_play(self) -> None:
        app, settings, deck = self.app, self._settings, self._shelf.deck
        if not self.is_active:
            return
        if self._shelf.opening:
            self._play_when_open = True
            return
        if deck is None:
            self.notify(_("Choose another deck: this one cannot be read."), severity="error")
            return
        drawer = Drawer(deck, app.rng, mature=app.player.mature, hidden=app.player.reported())
        asked = set(app.player.get("quiz_asked", []))
        topic = settings.topic or None
        prompts = drawer.draw(settings.rounds, settings.teams, settings.kinds, topic=topic, asked=asked)
        if not prompts:
            self.notify(_("Not enough questions: try another kind, topic or deck."), severity="warning")
            return
        teams = self._team_names()
        quiz = Quiz(prompts, teams, drawer.judge, app.clock, seconds=settings.seconds, typing=settings.typing)
        app.push_screen(QuestionScreen(quiz), partial(self._after_quiz, quiz))

    def _after_quiz(self, quiz: Quiz, _result: None) -> None:
        self.call_later(self._recap, quiz)

    def _recap(self, quiz: Quiz) -> None:
        if asked := [card_key(result.prompt.card.title) for result in quiz.results]:
            player = self.app.player
            player.put("quiz_asked", (asked + player.get("quiz_asked", []))[:REMEMBERED_CARDS])
            self.app.push_screen(RecapScreen(quiz), self._after_recap)

    def _after_recap(self, again: bool | None) -> None:
        if again:
            self.call_later(self.action_play)
