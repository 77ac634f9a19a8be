"""A labelled value that the arrows or a click step through."""

from collections.abc import Mapping
from typing import Any, ClassVar

from textual.binding import BindingType
from textual.content import Content
from textual.events import Click
from textual.message import Message
from textual.widget import Widget

from tabouid.ui.keys import key
from tabouid.ui.quiz.detail import one_line


class Stepper(Widget, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("left", "step(-1)"),
        key("right,space", "step(1)", "Change", shown_as="←→"),
    ]

    class Changed(Message):
        def __init__(self, name: str | None) -> None:
            super().__init__()
            self.name = name

    def __init__(self, name: str, label: str, choices: Mapping[Any, str], value: Any) -> None:
        super().__init__(id=name)
        self.label = label
        self.offer(choices, value)

    def offer(self, choices: Mapping[Any, str], value: Any) -> None:
        self.choices = choices
        self.value = value if value in choices else next(iter(choices))
        self.refresh()

    def action_step(self, step: int) -> None:
        values = list(self.choices)
        self.value = values[(values.index(self.value) + step) % len(values)]
        self.refresh()
        self.post_message(self.Changed(self.id))

    def on_click(self, event: Click) -> None:
        self.action_step(-1 if event.x <= len(self.label) + 2 else 1)

    def render(self) -> Content:
        return Content.assemble(
            (self.label, "$muted"), " ‹ ", one_line(self.choices[self.value], "bold"), " ›"
        )
