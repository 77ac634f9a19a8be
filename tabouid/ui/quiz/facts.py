"""What every quiz screen can do with the fact in view: keep it, and open its source."""

from urllib.parse import urlsplit

from miner.decks.types import Card
from tabouid.quiz.browsing import Found
from tabouid.ui.base import BaseScreen, Result
from tabouid.ui.i18n import _

KEPT = "★"


def is_web_link(url: str | None) -> bool:
    """A deck may come from anyone, and other schemes can start programs or open files."""
    if not url or not url.isprintable():
        return False
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return url.lower().startswith(("http://", "https://")) and bool(parts.hostname)


class FactScreen(BaseScreen[Result]):
    """Subclasses say which fact is `in_view`, and bind the actions `keep` and `open_source`."""

    CSS_PATH = "quiz.tcss"

    @property
    def in_view(self) -> Found | None:
        raise NotImplementedError

    @property
    def source(self) -> Card | None:
        return self.in_view[0] if self.in_view else None

    def kept_changed(self) -> None:
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "keep":
            return self.in_view is not None
        if action == "open_source":
            return self.source is not None and is_web_link(self.source.url)
        return True

    def action_keep(self) -> None:
        if self.in_view:
            self.app.player.toggle_kept(*self.in_view)
            self.kept_changed()

    def action_open_source(self) -> None:
        if self.source and (url := self.source.url):
            self.app.open_url(url)
            self.notify(_("Opening {url}", url=url), timeout=3)
