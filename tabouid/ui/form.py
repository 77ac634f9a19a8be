"""A list of settings: up and down to choose one, left and right to change it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from textual.binding import BindingType
from textual.content import Content
from textual.events import Click
from textual.message import Message
from textual.style import Style
from textual.widgets import OptionList

from tabouid.ui.keys import key
from tabouid.ui.text import plain

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Row:
    """Its texts are already translated. Enter calls `open`, or else steps forward."""

    label: str
    value: str = ""
    help: str = ""
    step: Callable[[int], object] | None = None
    open: Callable[[], object] | None = None


def stepper(
    choices: Sequence[Value], current: object, choose: Callable[[Value], object]
) -> Callable[[int], object]:
    """A `Row.step` that goes round the choices."""

    def step(by: int) -> object:
        position = choices.index(current) + by if current in choices else min(by, 0)
        return choose(choices[position % len(choices)])

    return step


class Form(OptionList):
    """It asks `rows` for its content again after each change, and whenever `reload` is called."""

    DEFAULT_CSS = """
    Form, Form:focus {
        height: auto; max-height: 100%; border: none; padding: 0; background: transparent;
        background-tint: transparent; text-wrap: nowrap; text-overflow: ellipsis;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("left", "step(-1)", "Change", shown_as="← →"),
        key("right", "step(1)"),
        key("enter,space", "select", "Choose"),
    ]

    @dataclass
    class Help(Message):
        text: str

    def __init__(self, rows: Callable[[], list[Row]]) -> None:
        super().__init__()
        self._source = rows
        self._rows: list[Row] = []

    def on_mount(self) -> None:
        self.reload()

    def reload(self) -> None:
        self._rows = self._source()
        highlighted = self.highlighted or 0
        width = max(len(row.label) for row in self._rows if row.value) + 3
        self.set_options(_prompt(row, width) for row in self._rows)
        self.highlighted = min(highlighted, len(self._rows) - 1)

    def action_step(self, by: int) -> None:
        if step := self._rows[self.highlighted or 0].step:
            step(by)
            self.reload()

    def action_select(self) -> None:
        if open_row := self._rows[self.highlighted or 0].open:
            open_row()
        else:
            self.action_step(1)

    def on_click(self, event: Click) -> None:
        meta = event.style.meta
        if "step" in meta and "option" in meta:
            event.prevent_default()
            self.highlighted = meta["option"]
            self.action_step(meta["step"])

    def on_option_list_option_highlighted(self) -> None:
        self.post_message(self.Help(self._rows[self.highlighted or 0].help))


def _prompt(row: Row, width: int) -> Content:
    if not row.value:
        return plain(f" {row.label}", "bold")
    arrows = [
        Content(f" {arrow} ").stylize(Style.from_meta({"step": by})) for arrow, by in (("‹", -1), ("›", 1))
    ]
    before, after = arrows if row.step else (Content("   "), Content(" …"))
    return Content.assemble(plain(f" {row.label}".ljust(width)), before, plain(row.value, "bold"), after)
