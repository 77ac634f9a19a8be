"""The small dialogs of the set-up screen."""

from collections.abc import Callable, Collection, Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Input, OptionList, Static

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
        self._labels = labels
        self._ticked = set(ticked).intersection(labels)
        self._list = OptionList(*map(self._line, labels))

    def body(self) -> ComposeResult:
        yield self._list
        yield self.note

    def _line(self, name: str) -> Content:
        """Textual's own checklist tells a ticked box from an empty one by colour alone."""
        ticked = name in self._ticked
        return plain(f"[{'✓' if ticked else ' '}] {self._labels[name]}", "bold" if ticked else "")

    def action_tick(self) -> None:
        if (position := self._list.highlighted) is not None:
            name = list(self._labels)[position]
            self._ticked ^= {name}
            self._list.replace_option_prompt_at_index(position, self._line(name))
            self._change(tuple(sorted(self._ticked)))

    def on_option_list_option_selected(self) -> None:
        self.action_tick()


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
