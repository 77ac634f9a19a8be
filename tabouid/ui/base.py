"""What every screen shares: a heading, a key bar, and a notice when the terminal is too small."""

from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.events import Resize
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from tabouid.ui.i18n import _
from tabouid.ui.keys import KeyBar, key
from tabouid.ui.text import plain

if TYPE_CHECKING:
    from tabouid.ui.app import TabouidApp

Result = TypeVar("Result")

MIN_WIDTH, MIN_HEIGHT = 70, 22  # as #frame in app.tcss


class BaseScreen(Screen[Result]):
    """Subclasses set `heading` and write `body`. A large terminal adds the classes -wide and -tall."""

    if TYPE_CHECKING:

        @property
        def app(self) -> "TabouidApp": ...  # type: ignore[override]

    BINDINGS: ClassVar[list[BindingType]] = [key("escape", "back", "Back")]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (36, "-tall")]  # noqa: RUF012

    heading = ""  # in English

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="frame"):
            yield Static(self._heading(_(self.heading)), id="heading")
            with Vertical(id="body"):
                yield from self.body()
            yield KeyBar()
        notice = _(
            "Too small: make this window at least {width}×{height}.", width=MIN_WIDTH, height=MIN_HEIGHT
        )
        yield Static(notice, id="too-small")

    def _heading(self, text: str) -> Content:
        return Content.assemble((" TABOUID ", "bold $background on $primary"), "  ", plain(text, "bold"))

    def set_heading(self, text: str) -> None:
        self.query_one("#heading", Static).update(self._heading(text), layout=False)

    @property
    def too_small(self) -> bool:
        return self.app.size.width < MIN_WIDTH or self.app.size.height < MIN_HEIGHT

    def on_resize(self, event: Resize) -> None:
        self.set_class(self.too_small, "-too-small")

    def on_unmount(self) -> None:
        """A cache in Textual 8.2 keeps the last 1,024 widgets' pictures alive, which comes to 40 MB."""
        with suppress(ImportError, AttributeError):
            from textual._styles_cache import StylesCache

            StylesCache.get_inner_outer.cache_clear()

    def close(self, result: Result | None = None) -> None:
        """Dismiss this screen, and never the one that has taken its place."""
        if self.is_active:
            self.dismiss(result)

    def action_back(self) -> None:
        self.close()


class Dialog(BaseScreen[Result], ModalScreen[Result]):
    """A small box over the screen below."""

    def _heading(self, text: str) -> Content:
        return plain(text, "bold")


class Confirm(Dialog[bool]):
    """Asks a question, already translated. Only a yes gives True."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("y,o", "yes", "Yes"),
        key("n", "back", "No"),
        key("escape", "back"),
    ]

    def __init__(self, question: str) -> None:
        super().__init__()
        self._question = question

    def body(self) -> ComposeResult:
        yield Static(plain(self._question))

    def action_yes(self) -> None:
        self.close(True)
