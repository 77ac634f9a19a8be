"""Mines one article that no deck has."""

from miner.decks.types import Card
from miner.errors import MinerError
from miner.languages import language
from miner.pipeline.build import build_deck, limitations
from miner.pipeline.options import BuildOptions
from miner.progress import Progress
from miner.sources.api.article import ArticleSource
from tabouid.building.connect import open_wiki
from tabouid.building.destination import left_out
from tabouid.building.request import Connection


def mine_article(title: str, connection: Connection, progress: Progress) -> Card:
    with open_wiki(connection, progress) as wiki:
        for line in limitations(language(wiki.site.language)):
            progress.note(line)
        source = ArticleSource(wiki, title)
        result = build_deck(source, BuildOptions(cards=1, hand_picked=True), progress)
    if not result.deck.cards:
        raise MinerError(f"{source.page.head.title!r} cannot be mined.{left_out(result)}")
    return result.deck.cards[0]
