"""A list of facts that is read as it scrolls, and draws only the rows in view."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import ClassVar

from rich.segment import Segment
from textual.content import Content
from textual.events import Click, MouseScrollDown, MouseScrollUp
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from miner.decks.types import Card, Fact
from tabouid.quiz.browsing import Found
from tabouid.ui.quiz.detail import one_line
from tabouid.ui.quiz.facts import KEPT

TITLE_WIDTH = 18


def title_column(card: Card) -> Content:
    return one_line(card.title).truncate(TITLE_WIDTH, ellipsis=True, pad=True)


class FactList(Widget):
    """Unlike an OptionList, it needs no layout pass or wrapping when its facts change, at every key."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"facts--{part}" for part in ("star", "title", "text", "cursor", "empty")
    }

    class Moved(Message):
        pass

    def __init__(self, is_kept: Callable[[Card, Fact], bool]) -> None:
        super().__init__()
        self._is_kept = is_kept
        self._rows: list[Found] = []
        self._unread: Iterator[Found] = iter(())
        self._top = self.cursor = 0
        self._if_empty = ""

    @property
    def current(self) -> Found | None:
        return self._rows[self.cursor] if self._rows else None

    def show(self, facts: Iterable[Found], if_empty: str) -> None:
        self._rows, self._unread, self._if_empty = [], iter(facts), if_empty
        self._top = self.cursor = 0
        self.move(0)

    def move(self, rows: int) -> None:
        self._rows += islice(
            self._unread, max(0, self.cursor + rows + 1 + self.size.height - len(self._rows))
        )
        self.cursor = max(0, min(self.cursor + rows, len(self._rows) - 1))
        self._top = min(self.cursor, max(self._top, self.cursor - self.size.height + 1))
        self.refresh()
        self.post_message(self.Moved())

    def on_resize(self) -> None:
        self.move(0)

    def on_click(self, event: Click) -> None:
        if (offset := event.get_content_offset(self)) and self._top + offset.y < len(self._rows):
            self.move(self._top + offset.y - self.cursor)

    def on_mouse_scroll_down(self, event: MouseScrollDown) -> None:
        self.move(1)

    def on_mouse_scroll_up(self, event: MouseScrollUp) -> None:
        self.move(-1)

    def render_line(self, y: int) -> Strip:
        at = self._top + y
        parts = [("empty", f"  {self._if_empty}")] if not self._rows and y == 1 else []
        if at < len(self._rows):
            card, fact = self._rows[at]
            star = KEPT if self._is_kept(card, fact) else "▸" if at == self.cursor else " "
            room = max(1, self.size.width - TITLE_WIDTH - 3)
            text = one_line(fact.text).truncate(room, ellipsis=True, pad=True)
            parts = [("star", f"{star} "), ("title", f"{title_column(card).plain} "), ("text", text.plain)]
            if at == self.cursor:
                parts = [("cursor", text) for _part, text in parts]
        segments = (Segment(text, self.get_component_rich_style(f"facts--{part}")) for part, text in parts)
        return Strip(segments).adjust_cell_length(self.size.width, self.rich_style)
