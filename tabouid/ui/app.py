"""The application: its themes, its language and the players' data. The screens do the rest."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.events import Key
from textual.notifications import SeverityLevel
from textual.screen import Screen

from tabouid.player.database import Trouble
from tabouid.player.store import PlayerStore
from tabouid.rules.clock import Clock
from tabouid.ui import i18n
from tabouid.ui.i18n import _, later
from tabouid.ui.text import clean
from tabouid.ui.themes import DARK, LIGHT

if TYPE_CHECKING:
    from tabouid.ui.sounds import Sounds

ScreenFactory = Callable[[], Screen[Any]]

TROUBLES = {
    "damaged": later(
        "Your saved data was damaged, so Tabouid starts afresh. The old file is kept as {path}."
    ),
    "newer": later(
        "{path} comes from a newer Tabouid and is left alone. Upgrade to use it: until then nothing is saved."
    ),
    "unsaved": later("Cannot write {path}. Is the disk full? Play on: saving resumes as soon as it can."),
}


class TabouidApp(App[None]):
    """Opens on the home screen, or on `start` with the home screen behind it."""

    TITLE = "Tabouid"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self, start: ScreenFactory | None = None, *, clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        super().__init__()
        self.player = PlayerStore()
        self.clock = clock or Clock()
        self.rng = rng or Random()
        self.muted = self.player.get("muted") is True
        self._start = start
        i18n.set_language(self.player.language)
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = LIGHT.name if self.player.get("theme") == "light" else DARK.name

    @cached_property
    def sounds(self) -> "Sounds":
        from tabouid.ui.sounds import Sounds

        return Sounds(lambda: self.muted, lambda: self.call_later(self.bell))

    def action_mute(self, muted: bool) -> None:
        self.muted = muted
        self.player.put("muted", muted)
        self.screen.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "mute" or parameters != (self.muted,)

    def action_help_quit(self) -> None:
        """Ctrl+C quits, as it does elsewhere: every move is saved already."""
        self.exit()

    def on_key(self, event: Key) -> None:
        """Textual's lists crash if they are paged while they have no size, as between two layouts."""
        if event.key in ("pageup", "pagedown") and self.focused and not self.focused.size:
            event.prevent_default()

    def on_mount(self) -> None:
        self.open_first_screens()
        self.player.db.on_trouble = self._tell_trouble
        for trouble in self.player.db.troubles:
            self._tell_trouble(trouble)

    def open_first_screens(self) -> None:
        from tabouid.ui.home import HomeScreen

        self.push_screen(HomeScreen())
        if self._start:
            self.push_screen(self._start())

    def on_unmount(self) -> None:
        self.player.close()

    def _tell_trouble(self, trouble: Trouble) -> None:
        self.notify(_(TROUBLES[trouble.kind], path=trouble.path), severity="warning", timeout=15)

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """Never reads markup, since most messages quote a name."""
        super().notify(clean(message), title=clean(title), severity=severity, timeout=timeout, markup=False)

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return DARK.variables
