"""The small dialogs of the set-up screen."""

from collections.abc import Callable, Collection, Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Input, SelectionList, Static

from tabouid.ui.base import Dialog
from tabouid.ui.i18n import _, number
from tabouid.ui.keys import key
from tabouid.ui.text import plain


class Checklist(Dialog[None]):
    """Reports every tick at once to `change`, so that `note` can say what it leads to."""

    CSS_PATH = "game.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "tick", "Tick", priority=True),
        key("enter", "back", "Done", priority=True),
        key("escape", "back"),
    ]

    def __init__(
        self,
        heading: str,
        labels: Mapping[str, str],
        ticked: Collection[str],
        change: Callable[[tuple[str, ...]], object],
    ) -> None:
        super().__init__()
        self.heading = heading
        self.note = Static(classes="count")
        self._change = change
        self._list = SelectionList[str](
            *((plain(text), name, name in ticked) for name, text in labels.items())
        )

    def body(self) -> ComposeResult:
        yield self._list
        yield self.note

    def action_tick(self) -> None:
        self._list.action_select()

    def on_selection_list_selected_changed(self) -> None:
        self._change(tuple(sorted(self._list.selected)))

    def action_back(self) -> None:
        self.on_selection_list_selected_changed()  # a tick made just before leaving is still on its way
        self.close()


class AskNumber(Dialog[int]):
    CSS_PATH = "game.tcss"

    def __init__(self, heading: str, value: int, allowed: range) -> None:
        super().__init__()
        self.heading = heading
        self._value, self._allowed = value, allowed

    def body(self) -> ComposeResult:
        low, high = number(self._allowed[0]), number(self._allowed[-1])
        yield Input(str(self._value), restrict="[0-9]*", max_length=7)
        yield Static(plain(_("Type a number from {low} to {high}.", low=low, high=high)), classes="muted")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value and int(event.value) in self._allowed:
            self.close(int(event.value))
        else:
            self.query_one(".muted").add_class("-refused")
