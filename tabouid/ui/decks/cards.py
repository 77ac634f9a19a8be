"""One deck's cards: type to find one, and edit it or add another."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Input, OptionList

from miner.errors import MinerError
from tabouid.decks.editor import DeckEditor, Found
from tabouid.decks.edits import Edit
from tabouid.decks.words import LONGEST_TEXT, fold, tidy
from tabouid.ui.base import BaseScreen, Confirm
from tabouid.ui.decks.form import CardForm
from tabouid.ui.i18n import _, later
from tabouid.ui.keys import key
from tabouid.ui.text import plain

MOST_SHOWN = 100
TITLE_WIDTH = 26


class CardsScreen(BaseScreen[None]):
    """The search box keeps the focus, and the arrows move in the list below it."""

    CSS_PATH = "decks.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("up", "move('cursor_up')"),
        key("down", "move('cursor_down')", "Choose", shown_as="↑↓"),
        key("pageup", "move('page_up')"),
        key("pagedown", "move('page_down')"),
        key("enter", "edit", "Edit", priority=True),
        key("ctrl+n", "add", "Add a card"),
        key("ctrl+r", "restore", "Undo my edit"),
        key("ctrl+r", "delete", "Delete"),
    ]

    heading = later("Cards")

    def __init__(self, name: str, editor: DeckEditor) -> None:
        super().__init__()
        self._deck_name = name
        self._editor = editor
        self._found: list[Found] = []
        self._search = Input(placeholder=_("Type to find a card"), max_length=LONGEST_TEXT)
        self._options = OptionList()
        self._options.can_focus = False

    def body(self) -> ComposeResult:
        yield self._search
        yield self._options

    def on_mount(self) -> None:
        self.set_heading(f"{_(self.heading)} · {self._deck_name}")
        self._list()

    def on_unmount(self) -> None:
        self._editor.close()

    def on_input_changed(self) -> None:
        self._list()

    def _list(self, select: str | None = None) -> None:
        query = tidy(self._search.value)
        self._found = self._editor.find(query, mature=self.app.player.mature, limit=MOST_SHOWN)
        lines = [_describe(found) for found in self._found]
        if query and not (self._found and fold(self._found[0].card.title) == fold(query)):
            lines.append(plain(_("+ Add a card for “{title}”", title=query), "italic"))
        self._options.set_options(lines)
        if lines:
            titles = [found.card.title for found in self._found]
            self._options.highlighted = titles.index(select) if select in titles else 0
        self.refresh_bindings()

    @property
    def _chosen(self) -> Found | None:
        at = self._options.highlighted
        return self._found[at] if at is not None and at < len(self._found) else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in ("restore", "delete"):
            return True
        found = self._chosen
        return bool(found and found.edit and (found.original is None) == (action == "delete"))

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()

    def on_option_list_option_selected(self) -> None:
        self.action_edit()

    async def action_move(self, move: str) -> None:
        await self._options.run_action(move)

    def action_edit(self) -> None:
        self._open_form(self._chosen)

    def action_add(self) -> None:
        self._open_form(None)

    def _open_form(self, found: Found | None) -> None:
        def save(edit: Edit) -> None:
            if self._editor.is_taken(edit, found):
                raise MinerError(_("This deck already has that card. Edit it, or give this one a hint."))
            self._editor.save(edit, found)

        def show(saved: Edit | None) -> None:
            if saved:
                if found is None or fold(self._search.value) not in fold(saved.title):
                    with self.prevent(Input.Changed):
                        self._search.clear()
                self._list(saved.title)

        if self.is_active:
            self.app.push_screen(CardForm(found.card if found else None, save, self._search.value), show)

    def action_restore(self) -> None:
        self._forget(later("Put “{title}” back as the deck has it?"))

    def action_delete(self) -> None:
        self._forget(later("Delete your card “{title}”?"))

    def _forget(self, question: str) -> None:
        found = self._chosen

        def forget(yes: bool | None) -> None:
            if yes and found:
                try:
                    self._editor.forget(found)
                except MinerError as error:
                    self.notify(str(error), severity="error")
                self._list()

        if found:
            self.app.push_screen(Confirm(_(question, title=found.card.title)), forget)


def _describe(found: Found) -> Content:
    card = found.card
    title = Content.assemble(plain(card.title, "bold"), plain(f" ({card.hint})" if card.hint else ""))
    mark = "" if found.edit is None else f"({_('edited') if found.original else _('added')}) "
    return Content.assemble(
        title.truncate(TITLE_WIDTH, ellipsis=True, pad=True),
        " ",
        plain(mark, "bold"),
        plain(", ".join(card.banned), "not bold"),
    )
