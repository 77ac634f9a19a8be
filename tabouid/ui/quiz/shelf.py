"""The deck that the quiz and the browser share."""

from collections.abc import Callable

from miner.decks.store import DeckStore
from miner.errors import MinerError
from tabouid import library
from tabouid.player.shelf import Shelf, default_decks
from tabouid.ui.i18n import _, language
from tabouid.ui.labels import topic_label


class QuizShelf(Shelf):
    """One deck at a time is the chosen one. If it cannot be read, that is reported and `deck` is None."""

    def __init__(self, report: Callable[[str], None]) -> None:
        super().__init__()
        self.names = library.names()
        self.name = ""
        self.deck: DeckStore | None = None
        self._topics: set[str] = set()
        self._report = report

    def choose(self, name: str) -> None:
        """A deck that is gone gives way to the default one."""
        self.name = name if name in self.names else next(iter(default_decks(language())), "")
        try:
            self.deck, entries = self._deck(self.name)
        except MinerError as error:
            self.deck, entries = None, []
            self._report(str(error))
        self._topics = {topic for entry in entries for topic in entry.topics}

    @property
    def topics(self) -> dict[str, str]:
        """The deck's topics with their labels, after the empty one that stands for all."""
        return {"": _("All topics")} | {t: topic_label(t) for t in sorted(self._topics, key=topic_label)}
