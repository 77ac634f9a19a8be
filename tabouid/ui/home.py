"""The first screen. It imports nothing that it does not draw: every other screen loads when chosen."""

from contextlib import suppress
from pkgutil import resolve_name
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from miner.errors import MinerError
from tabouid.player.archive import Archive, SavedGame
from tabouid.ui import i18n
from tabouid.ui.base import BaseScreen
from tabouid.ui.i18n import _, later
from tabouid.ui.keys import key
from tabouid.ui.labels import resume_line
from tabouid.ui.text import plain

LOGO = """\
████████  ▄████▄  ██████▄   ▄████▄  ██    ██ ██ ██████▄ 
   ██    ██    ██ ██   ██  ██    ██ ██    ██ ██ ██    ██
   ██    ████████ ███████▄ ██    ██ ██    ██ ██ ██    ██
   ██    ██    ██ ██    ██ ██    ██ ██    ██ ██ ██    ██
   ██    ██    ██ ███████▀  ▀████▀   ▀████▀  ██ ██████▀ """
TABOO_ENDS = 45  # the column where the logo changes colour

MENU = {  # by key: the label, what it leads to, and the screen
    "p": (later("Play"), later("Teams, cards and a countdown"), "game.setup:SetupScreen"),
    "z": (later("Quiz and facts"), later("Browse them, or test yourself"), "quiz:QuizHome"),
    "d": (later("Decks"), later("Add and edit your own cards"), "decks:DecksScreen"),
    "f": (later("Get fresh facts"), later("From Wikipedia, online"), "building:FreshFactsScreen"),
    "n": (later("New theme deck"), later("Dinosaurs, jazz, anything"), "building:NewThemeDeckScreen"),
    "g": (later("Past games"), "", "game.history:HistoryScreen"),
    "s": (later("Settings"), later("Language, theme, sound"), "settings:SettingsScreen"),
    "h": (later("How to play"), "", "help:HelpScreen"),
}
RESUME = "r"


class HomeScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "choose", "Choose", priority=True),
        *(key(letter, f"open('{letter}')") for letter in (RESUME, *MENU)),
        key("question_mark,f1", "open('h')"),
        key("q", "app.quit", "Quit"),
        key("escape", "back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._menu = OptionList(id="menu")
        self._tagline = Static(id="tagline")
        self._unfinished: SavedGame | None = None
        self._filled_for: tuple[SavedGame | None, str] | None = None

    def body(self) -> ComposeResult:
        rows = (
            Content.assemble((row[:TABOO_ENDS], "$primary"), (row[TABOO_ENDS:], "$accent"))
            for row in LOGO.splitlines()
        )
        self._fill()
        yield Vertical(
            Static(Content("\n").join(rows), id="logo"), self._tagline, self._menu, classes="centred"
        )

    def on_mount(self) -> None:
        self.call_after_refresh(self.run_worker, _warm_up, thread=True)

    def on_screen_resume(self) -> None:
        self._fill()

    def _fill(self) -> None:
        self._unfinished = Archive(self.app.player.db).resumable()
        if self._filled_for == (self._unfinished, i18n.language()):
            return
        self._filled_for = self._unfinished, i18n.language()
        rows = [(letter, _(label), _(about)) for letter, (label, about, _screen) in MENU.items()]
        if self._unfinished:
            rows.insert(0, (RESUME, _("Resume the game"), resume_line(self._unfinished.status)))
        width = max(len(label) for _letter, label, _about in rows) + 3
        self._tagline.update(plain(_("Make them say it. Just don't say it.")))
        self._menu.set_options(_option(letter, label.ljust(width), about) for letter, label, about in rows)
        self._menu.highlighted = 0

    def action_choose(self) -> None:
        if option := self._menu.highlighted_option:
            self.action_open(option.id or "")

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_open(self, letter: str) -> None:
        if not self.is_active:
            return
        if letter in MENU:
            self.app.push_screen(resolve_name(f"tabouid.ui.{MENU[letter][2]}")())
        elif self._unfinished:
            from tabouid.ui.game.flow import resume_game

            resume_game(self, self._unfinished.id, self.app.push_screen)

    def action_back(self) -> None:
        """There is nothing behind the home screen, and one Esc too many should not end the evening."""


def _option(letter: str, label: str, about: str) -> Option:
    return Option(Content.assemble(f" {letter.upper()}  ", (label, "bold"), plain(about, "dim")), letter)


def _warm_up() -> None:
    from tabouid.player.shelf import fill_cache

    with suppress(MinerError):  # the set-up screen will say what is wrong
        fill_cache(i18n.language())
