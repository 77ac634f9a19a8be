"""Writing one card."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Checkbox, Input, Label, Static, TextArea

from miner.decks.types import TOPICS, Card
from miner.errors import MinerError
from tabouid.decks.edits import Edit
from tabouid.decks.words import LONGEST_TEXT, MOST_BANNED, split_words, tidy
from tabouid.ui.base import BaseScreen, Confirm
from tabouid.ui.i18n import _, later
from tabouid.ui.keys import key
from tabouid.ui.labels import topic_label
from tabouid.ui.text import plain


class Tick(Checkbox):
    """Shows its state by a mark, where Textual's own uses colour alone."""

    def render(self) -> Content:
        return Content.assemble(("[x] ", "bold $accent") if self.value else "[ ] ", self.label)


class CardForm(BaseScreen[Edit]):
    """`save` stores the card or raises MinerError, and then the form stays open with all that was typed."""

    CSS_PATH = "decks.tcss"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        key("ctrl+s,f2", "save", "Save", priority=True),
        key("tab", "app.focus_next", "Next field"),
    ]

    def __init__(self, card: Card | None, save: Callable[[Edit], None], title: str = "") -> None:
        super().__init__()
        self.heading = later("Edit a card") if card else later("Add a card")
        self._card = card = card or Card(tidy(title), ())
        self._save = save
        self._title = Input(card.title, max_length=LONGEST_TEXT, compact=True, id="title")
        self._hint = Input(card.hint, _("optional"), max_length=LONGEST_TEXT, compact=True, id="hint")
        self._banned = TextArea("".join(f"{word}\n" for word in card.banned), compact=True)
        self._topics = {
            topic: Tick(plain(topic_label(topic)), topic in card.topics, compact=True) for topic in TOPICS
        }
        self._mature = Tick(plain(_("For adults only")), card.mature, compact=True, id="mature")

    def body(self) -> ComposeResult:
        with Horizontal(id="form"):
            with Vertical(id="words"):
                yield Label(_("Word to guess"))
                yield self._title
                yield Label(_("Banned words, one a line"))
                yield self._banned
                yield Static(_("A game may show only the first five."), classes="muted")
            with Vertical(id="details"):
                yield Label(_("Hint: which meaning"))
                yield self._hint
                yield Label(_("Topics"))
                yield Grid(*self._topics.values())
                yield self._mature
        yield Static(id="problem")

    def on_mount(self) -> None:
        self._banned.move_cursor(self._banned.document.end)
        (self._banned if self._card.title else self._title).focus()

    def on_input_submitted(self) -> None:
        self._banned.focus()

    def _written(self) -> Edit:
        # A word of the deck's own may hold a comma; a line that is new may be a list.
        lines = map(tidy, self._banned.text.splitlines())
        banned = [
            word for line in lines for word in ([line] if line in self._card.banned else split_words(line))
        ]
        ticked = [topic for topic, tick in self._topics.items() if tick.value]
        return Edit(
            tidy(self._title.value),
            tuple(dict.fromkeys(banned)),
            tidy(self._hint.value) or None,
            self._card.topics if set(ticked) == set(self._card.topics) else tuple(ticked),
            self._mature.value,
        )

    def action_save(self) -> None:
        if not self.is_active:
            return
        edit = self._written()
        try:
            self._check(edit)
            self._save(edit)
        except MinerError as error:
            self.query_one("#problem", Static).update(plain(str(error)))
        else:
            self.close(edit)

    def _check(self, edit: Edit) -> None:
        if not edit.title:
            self._title.focus()
            raise MinerError(_("Type the word to guess."))
        if not 1 <= len(edit.banned) <= MOST_BANNED or max(map(len, edit.banned)) > LONGEST_TEXT:
            self._banned.focus()
            raise MinerError(_("Type from 1 to {most} short banned words.", most=MOST_BANNED))

    def action_back(self) -> None:
        if self._written().apply(self._card) == self._card:
            self.close()
        else:
            self.app.push_screen(Confirm(_("Leave without saving this card?")), self._leave)

    def _leave(self, yes: bool | None) -> None:
        if yes:
            self.call_later(self.close)
