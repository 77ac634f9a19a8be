"""Where the pages to grade come from."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from miner.errors import MinerError
from miner.languages import language
from miner.pipeline.choosing import shortlist
from miner.pipeline.options import BuildOptions
from miner.sources.dump import DumpSource
from miner.sources.pages import PageHead
from tabouid import library


class DeckPages:
    """The articles behind a deck's cards, easiest first."""

    def __init__(self, name: str) -> None:
        self._name = library.resolve(name)
        with library.open_deck(self._name) as deck:
            self.language = language(deck.info.language)

    def heads(self) -> list[PageHead]:
        with library.open_deck(self._name) as deck:
            heads = [
                PageHead(card.article, 0, categories=tuple(category.name for category in card.categories))
                for card in deck.cards()
                if card.article
            ]
        if not heads:
            raise MinerError(
                f"No card of {self._name!r} comes from an article, so no build could use its grades."
            )
        return heads


class DumpPages:
    """The pages that a full build would consider. A dump's other millions are not worth a person's time."""

    def __init__(self, dumps: Sequence[Path], signals: Path | None) -> None:
        self._source = DumpSource(dumps, signals)
        self.language = language(self._source.site.language)

    def heads(self) -> list[PageHead]:
        click.echo("Reading the dump...", err=True)
        return shortlist(self._source.survey(), self.language, BuildOptions(), Counter())
