"""Before a game: teams, cards and rules. It remembers the last game's, so Enter is usually enough."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from miner.decks.types import TOPICS
from miner.errors import MinerError
from tabouid import library
from tabouid.player.archive import Archive
from tabouid.player.session import Session
from tabouid.player.shelf import Shelf
from tabouid.rules.dealer import Pool
from tabouid.rules.setup import Setup, Team
from tabouid.ui.base import BaseScreen
from tabouid.ui.bigtext import BigText
from tabouid.ui.form import Form, Row
from tabouid.ui.game.flow import open_game, resume_game, screen_for
from tabouid.ui.game.memory import last_setup, remember_setup
from tabouid.ui.game.options import Options
from tabouid.ui.game.pickers import AskNumber, Checklist
from tabouid.ui.game.teams import TeamsScreen
from tabouid.ui.i18n import _, later, number, plural
from tabouid.ui.keys import key
from tabouid.ui.labels import resume_line, topic_label
from tabouid.ui.text import plain


class SetupScreen(BaseScreen[None]):
    CSS_PATH = "game.tcss"
    heading = later("New game")
    BINDINGS: ClassVar[list[BindingType]] = [key("s", "start", "Start")]

    def __init__(self, decks: tuple[str, ...] = (), *, offer_to_resume: bool = False) -> None:
        super().__init__()
        self._unfinished = Archive(self.app.player.db).resumable() if offer_to_resume else None
        setup = last_setup(self.app.player)
        self._setup = replace(setup, decks=decks, topics=()) if decks else setup
        self._shelf = Shelf()
        self._form = Form(self._rows)
        self._help = Static(id="help", classes="muted")
        self._count = Static(classes="count")
        self._checklist: Checklist | None = None
        self._shelf_handed_on = False

    def body(self) -> ComposeResult:
        yield BigText(_(self.heading), id="banner")
        with Vertical(id="sheet"):
            yield self._form
        yield self._count
        yield self._help

    def on_mount(self) -> None:
        self._recount()

    def on_unmount(self) -> None:
        if not self._shelf_handed_on:
            self._shelf.close()

    def on_form_help(self, event: Form.Help) -> None:
        self._help.update(plain(event.text))

    def _rows(self) -> list[Row]:
        setup, options = self._setup, Options(self._setup, self._change, self._ask_number)
        names = " · ".join(f"{t.name} ({len(t.players)})" if t.players else t.name for t in setup.teams)
        topics = ", ".join(map(topic_label, setup.topics)) or _("all")
        return [
            *self._resume_row(),
            Row(
                f"▶ {_('Start a new game')}",
                help=_("Enter starts. ↑ ↓ choose a setting, and ← → change it."),
                open=self.action_start,
            ),
            options.teams(),
            Row(
                _("Names"),
                names,
                _("Name the teams and players, or give a team easier cards."),
                open=self._edit_teams,
            ),
            *options.goal(),
            Row(
                _("Decks"),
                " + ".join(setup.decks) or _("none"),
                _("Tick several to mix them."),
                open=self._pick_decks,
            ),
            Row(_("Topics"), topics, _("With none ticked, every topic is in."), open=self._pick_topics),
            options.difficulty(),
            *options.rules(),
        ]

    def _resume_row(self) -> list[Row]:
        if not (saved := self._unfinished):
            return []
        resume = partial(resume_game, self, saved.id, self.app.switch_screen)
        return [Row(f"▶ {_('Resume the game')}", help=resume_line(saved.status), open=resume)]

    def _change(self, setup: Setup) -> None:
        self._setup = setup
        self._form.reload()
        self._recount()

    def _ask_number(self, label: str, value: int, allowed: range, choose: Callable[[int], object]) -> None:
        def answer(n: int | None) -> None:
            if n is not None:
                choose(n)

        self.app.push_screen(AskNumber(label.strip(), value, allowed), answer)

    def _edit_teams(self) -> None:
        def rename(teams: tuple[Team, ...] | None) -> None:
            self._change(replace(self._setup, teams=teams or self._setup.teams))

        self.app.push_screen(TeamsScreen(self._setup.teams), rename)

    def _pick_decks(self) -> None:
        labels = {deck.name: _deck_label(deck) for deck in library.summaries()}
        self._pick(_("Decks"), labels, "decks")

    def _pick_topics(self) -> None:
        decks = self._shelf.entries(self._setup.decks).values() if self._shelf.has(self._setup.decks) else ()
        others = {topic for entries in decks for entry in entries for topic in entry.topics}
        topics = [*TOPICS, *sorted(others.union(self._setup.topics).difference(TOPICS))]
        self._pick(_("Topics"), {topic: topic_label(topic) for topic in topics}, "topics")

    def _pick(self, heading: str, labels: dict[str, str], field: str) -> None:
        def change(ticked: tuple[str, ...]) -> None:
            self._change(replace(self._setup, **{field: ticked}))  # type: ignore[arg-type]

        self._checklist = Checklist(heading, labels, getattr(self._setup, field), change)
        self.app.push_screen(self._checklist)
        self._recount()

    def _recount(self) -> None:
        if not self._shelf.has(self._setup.decks):
            self._show_count(self._setup, plain(_("Opening the decks…"), "$muted"))
        self.run_worker(partial(self._count_cards, self._setup), thread=True)

    def _count_cards(self, setup: Setup) -> None:
        try:
            cards, unseen = self._matching(setup)
        except MinerError as error:
            text = plain(str(error), "$error")
        else:
            counts = plural(len(cards), "{n} card matches", "{n} cards match")
            text = Content.assemble((counts, "bold $accent"), " · ", _("{n} not seen yet", n=number(unseen)))
        self.call_later(self._show_count, setup, text)

    def _matching(self, setup: Setup) -> tuple[set[str], int]:
        """The keys of the cards that some team could be dealt, and how many of them are new."""
        player = self.app.player
        pool = Pool(self._shelf.entries(setup.decks), setup.topics, player.mature, player.reported())
        keys: set[str] = set()
        for level in {setup.difficulty_of(team) for team in setup.teams}:
            matching = {pick.entry.key for pick in pool.picks(level)}
            if not matching:
                raise MinerError(_("No card matches: tick more decks or topics, or raise the difficulty."))
            keys |= matching
        return keys, len(keys - player.seen())

    def _show_count(self, setup: Setup, text: Content) -> None:
        if setup is self._setup:  # or else a newer count is on its way
            self._count.update(text)
            if self._checklist:
                self._checklist.note.update(text)

    def action_start(self) -> None:
        setup, app = self._setup, self.app

        def make() -> Session:
            self._matching(setup)
            remember_setup(app.player, setup)
            return Session(setup, app.player, app.clock, app.rng, self._shelf)

        open_game(self, make, self._show_game)

    def _show_game(self, session: Session) -> None:
        self._shelf_handed_on = True
        self.app.switch_screen(screen_for(session))


def _deck_label(deck: library.Summary) -> str:
    if deck.info is None:
        return deck.name
    return " · ".join((deck.name, plural(deck.info.cards, "{n} card", "{n} cards"), deck.info.language))
