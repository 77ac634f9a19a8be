"""The decks on this machine."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from miner.decks.types import Deck
from miner.errors import MinerError
from tabouid import library
from tabouid.decks.editor import DeckEditor
from tabouid.decks.edits import Edit
from tabouid.decks.names import LONGEST_NAME, check_name
from tabouid.library import Summary
from tabouid.ui import i18n
from tabouid.ui.base import BaseScreen, Confirm, Dialog
from tabouid.ui.decks.cards import CardsScreen
from tabouid.ui.decks.form import CardForm
from tabouid.ui.i18n import _, later, plural
from tabouid.ui.keys import key
from tabouid.ui.text import plain


class DecksScreen(BaseScreen[None]):
    CSS_PATH = "decks.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "open", "Find, add or edit cards", priority=True),
        key("n", "new", "New deck"),
        key("delete,backspace", "remove", "Remove"),
    ]

    heading = later("Decks")

    def __init__(self) -> None:
        super().__init__()
        self._decks: list[Summary] = []

    def body(self) -> ComposeResult:
        yield OptionList()
        tip = _("Have cards in a spreadsheet or a text file? Run: tabouid decks import FILE")
        yield Static(plain(tip), classes="muted")

    def on_mount(self) -> None:
        self._list()

    def _list(self, select: str | None = None) -> None:
        self._decks = library.summaries()
        options = self.query_one(OptionList)
        options.set_options(map(_describe, self._decks))
        if self._decks:
            options.highlighted = next((at for at, deck in enumerate(self._decks) if deck.name == select), 0)
        self.refresh_bindings()

    @property
    def _chosen(self) -> Summary | None:
        at = self.query_one(OptionList).highlighted
        return None if at is None else self._decks[at]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "remove" or bool(self._decks and self._chosen and self._chosen.own)

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()

    def on_option_list_option_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        if self.is_active and self._chosen:
            self._open(self._chosen.name)

    def _open(self, name: str) -> None:
        try:
            editor = DeckEditor(name)
        except MinerError as error:
            self.notify(str(error), severity="error")
        else:
            self.app.push_screen(CardsScreen(name, editor), lambda _result: self._list(name))

    def action_new(self) -> None:
        self.app.push_screen(NameDialog(), self._ask_for_first_card)

    def _ask_for_first_card(self, name: str | None) -> None:
        """A deck exists from its first card on, so that the game never meets an empty one."""
        if name is None:
            return

        def create(edit: Edit) -> None:
            if library.existing(name):
                raise MinerError(_("There is already a deck with this name."))
            library.save(name, Deck(i18n.language(), (edit.apply(),)))

        def go_on(saved: Edit | None) -> None:
            if saved:
                self._open(library.existing(name) or name)

        self.app.push_screen(CardForm(None, create), go_on)

    def action_remove(self) -> None:
        if (deck := self._chosen) is None:
            return
        if deck.builtin:
            question = _("Remove “{name}”? The built-in deck of that name comes back.", name=deck.name)
        else:
            question = _("Delete “{name}” and all its cards? This cannot be undone.", name=deck.name)
        self.app.push_screen(Confirm(question), lambda yes: self._remove(deck.name) if yes else None)

    def _remove(self, name: str) -> None:
        try:
            if kept_as := library.remove(name):
                self.notify(_("It was damaged, so its file is kept as {path}.", path=kept_as))
        except MinerError as error:
            self.notify(str(error), severity="error")
        self._list(name)


def _describe(deck: Summary) -> Content:
    details = []
    if info := deck.info:
        origin = [info.source, info.built] if deck.own else [_("built in")]
        details = [
            i18n.LANGUAGES.get(info.language, info.language),
            plural(info.cards, "{n} card", "{n} cards"),
            plural(deck.edits, "{n} edit", "{n} edits") if deck.edits else "",
            plural(info.facts, "{n} fact", "{n} facts") if info.facts else "",
            *origin,
            _("in place of the built-in deck") if deck.own and deck.builtin else "",
        ]
    line = " · ".join(filter(None, [*details, deck.problem and f"! {deck.problem}"]))
    return Content.assemble(plain(deck.name, "bold"), "\n", plain(line, "not bold"))


class NameDialog(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = [key("enter", "accept", "Write its first card", priority=True)]

    heading = later("New deck")

    def body(self) -> ComposeResult:
        yield Input(placeholder=_("The deck's name"), max_length=LONGEST_NAME)
        yield Static(id="problem")

    def action_accept(self) -> None:
        name, problem = self.query_one(Input).value, self.query_one("#problem", Static)
        try:
            check_name(name)
        except MinerError:
            problem.update(plain(_("Type a short name.")))
            return
        if library.existing(name):
            problem.update(plain(_("There is already a deck with this name.")))
        else:
            self.close(name)
