"""The deck that the quiz and the browser share."""

from collections.abc import Callable

from miner.decks.store import DeckStore
from miner.errors import MinerError
from tabouid import library
from tabouid.ui.i18n import _, language


class Shelf:
    """Holds one deck open. A deck that cannot be read is reported, and leaves the shelf empty."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self.names = library.names()
        self.name = ""
        self.deck: DeckStore | None = None
        self._topics: list[str] = []
        self._report = report

    def open(self, name: str) -> None:
        """Open this deck or, if it is gone, the one for the interface's language."""
        self.close()
        self.name = next((n for n in (name, language(), "en", *self.names) if n in self.names), "")
        try:
            self.deck = library.open_deck(self.name)
            self._topics = list({topic for entry in self.deck.entries() for topic in entry.topics})
        except MinerError as error:
            self.close()
            self._report(str(error))

    def close(self) -> None:
        if self.deck:
            self.deck.close()
        self.deck, self._topics = None, []

    def deck_choices(self) -> dict[str, str]:
        return {name: name for name in self.names} or {"": "–"}

    def topic_choices(self) -> dict[str, str]:
        return {"": _("All topics")} | {
            topic: topic_name(topic) for topic in sorted(self._topics, key=topic_name)
        }


def topic_name(topic: str) -> str:
    return topic.capitalize()
