"""The deck that the quiz and the browser share."""

from functools import partial

from textual.signal import Signal

from miner.decks.store import DeckStore
from miner.errors import MinerError
from tabouid import library
from tabouid.player.shelf import Shelf, default_decks
from tabouid.quiz.browsing import DeckFacts
from tabouid.ui.base import BaseScreen
from tabouid.ui.i18n import _, language
from tabouid.ui.labels import topic_label


class QuizShelf(Shelf):
    """One deck at a time is the chosen one. `deck` is None while it is `opening`, or if it cannot be read."""

    def __init__(self, owner: BaseScreen[None]) -> None:
        super().__init__()
        self.names = library.names()
        self.name = ""
        self.deck: DeckStore | None = None
        self.facts: DeckFacts | None = None
        self.opening = False
        self.opened = Signal[None](owner, "opened")
        self._topics: set[str] = set()
        self._app = owner.app
        self._closed = False

    def choose(self, name: str) -> None:
        """Returns at once, and `opened` follows. A deck that is gone gives way to the default one."""
        self.name = name if name in self.names else next(iter(default_decks(language())), "")
        self.deck, self.facts, self._topics, self.opening = None, None, set(), True
        self._app.run_worker(partial(self._read, self.name), thread=True)

    def _read(self, name: str) -> None:
        try:
            deck, entries = self._deck(name)
        except MinerError as error:
            self._app.notify(str(error), severity="error", timeout=10)
            deck, entries = None, []
        if self._closed:
            self.close()
        else:
            self._app.call_later(self._arrive, name, deck, {t for entry in entries for t in entry.topics})

    def _arrive(self, name: str, deck: DeckStore | None, topics: set[str]) -> None:
        if name == self.name and self.opening and not self._closed:
            player = self._app.player
            self.deck, self._topics, self.opening = deck, topics, False
            self.facts = DeckFacts(deck, player.reported()) if deck else None
            self.opened.publish(None)

    def close(self) -> None:
        self._closed = True
        super().close()

    @property
    def topics(self) -> dict[str, str]:
        """The deck's topics with their labels, after the empty one that stands for all."""
        return {"": _("All topics")} | {t: topic_label(t) for t in sorted(self._topics, key=topic_label)}
