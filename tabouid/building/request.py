"""What a user asks a build for. Light enough for the game to import."""

import os
from dataclasses import dataclass
from pathlib import Path

from miner.decks.types import Method
from miner.sources.api.address import Address

USUAL_CARDS = 10_000
USUAL_DEPTH = 2
FRESH_CARDS = 1_000


@dataclass(frozen=True, slots=True)
class Connection:
    """Which wiki to read, and how to behave there."""

    language: str | None = None
    api_url: str | None = None
    contact: str = ""
    pace: float | None = None  # requests a minute

    @property
    def address(self) -> Address:
        return (
            Address.of_wikipedia(self.language or "en")
            if self.api_url is None
            else Address.of_url(self.api_url)
        )


@dataclass(frozen=True, slots=True)
class BuildRequest:
    """With no category, titles, dumps or sample, it asks for the wiki's best-known pages."""

    connection: Connection = Connection()
    name: str | None = None
    cards: int = USUAL_CARDS
    category: str | None = None
    depth: int = USUAL_DEPTH
    titles: Path | None = None
    dumps: tuple[Path, ...] = ()
    signals: Path | None = None
    sample: bool = False
    method: Method = "best"
    vectors: Path | None = None
    jobs: int | None = None

    @property
    def is_offline(self) -> bool:
        return self.sample or bool(self.dumps)

    @property
    def is_theme(self) -> bool:
        return self.category is not None or self.titles is not None

    @property
    def is_refresh(self) -> bool:
        return not (self.is_offline or self.is_theme or self.connection.api_url)

    @property
    def dump_name(self) -> str:
        """What the parts of a dump have in common, or else the first one's name."""
        stems = [path.name.lstrip(".").partition(".")[0] for path in self.dumps]
        shared = os.path.commonprefix(stems).rstrip("-_ ")  # noqa: RUF071 (names, not paths)
        return shared if len(shared) > 2 else stems[0]


@dataclass(frozen=True, slots=True)
class Outcome:
    name: str
    cards: int
    category_facts: int
    sentence_facts: int
    retold_facts: int
    questions: int
    mature_cards: int
    details: tuple[str, ...] = ()  # lines about what was read, and what was left out
