"""Fresh facts: sentence facts, in Wikipedia's own words, for the easiest cards of a built-in deck."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from miner.decks.store import DamagedDeck
from miner.decks.types import Card, Deck, Fact
from miner.errors import MinerError
from miner.languages import language
from miner.progress import Progress
from miner.sources.api.replies import BATCH, batches
from miner.sources.api.source import announce, wiki_page
from miner.sources.api.texts import fetch_texts
from miner.sources.api.wiki import Wiki
from miner.sources.pages import PageHead
from miner.text.article import Article
from miner.text.background import load_background, shipped_path
from miner.text.encoder import find_encoder
from miner.text.toolkit import Toolkit
from miner.text.wikitext import PageRefused, parse_page
from miner.trivia.sentences import sentence_facts
from tabouid import library
from tabouid.building import destination
from tabouid.building.connect import building, open_wiki
from tabouid.building.merging import with_facts
from tabouid.building.request import FRESH_CARDS, Connection, Outcome

MARK = ", with fresh facts"


def add_fresh_facts(name: str, connection: Connection, progress: Progress) -> Outcome:
    library.check_writable(name)
    with building(name):
        deck = _base(name)
        titles = [card.article for card in deck.cards if card.article and _is_from_wikipedia(card)][
            :FRESH_CARDS
        ]
        if not titles:
            raise MinerError(f"The deck {name!r} has no cards from Wikipedia.")
        with open_wiki(replace(connection, language=deck.language), progress) as wiki:
            announce(wiki, 0, math.ceil(len(titles) / BATCH), len(titles))
            fetched = fetch_texts(wiki, titles, categories=False)
            if len(fetched) < destination.SMALLEST_SHARE_AFTER_FAULTS * len(titles):
                raise MinerError(
                    f"Wikipedia sent only {len(fetched):,} of {len(titles):,} articles: try again later."
                )
            mined = dict(_mine(wiki, [title for title in titles if title in fetched]))
        progress.stage("Saving the deck")
        cards = tuple(_refreshed(card, mined, deck.language) for card in deck.cards)
        return destination.save(name, replace(deck, cards=cards), [])


def _base(name: str) -> Deck:
    """The built-in deck as it ships now, unless a deck of the user's own making has taken its place."""
    with suppress(DamagedDeck), library.open_unedited(name) as store:
        info = store.info
        if library.summary(name).own and not info.source.endswith(MARK):
            return Deck(info.language, tuple(store.cards()), info.source, info.notice)
    with library.open_builtin(name) as store:
        info = store.info
        return Deck(info.language, tuple(store.cards()), info.source + MARK, info.notice)


def _is_from_wikipedia(card: Card) -> bool:
    return ".wikipedia.org/" in (card.url or "")


def _mine(wiki: Wiki, titles: Sequence[str]) -> Iterator[tuple[str, tuple[Fact, ...]]]:
    spoken = language(wiki.site.language)
    wiki.progress.stage("Finding facts", len(titles))
    toolkit = Toolkit(spoken, load_background(shipped_path(spoken)), find_encoder(spoken))
    for batch in batches(titles):
        articles: dict[str, Article] = {}
        for title in batch:
            page = wiki_page(wiki, PageHead(title, size=0))
            if not page.head.disambiguation:
                with suppress(PageRefused):
                    articles[title] = parse_page(page, wiki.site)
        yield from zip(articles, sentence_facts(list(articles.values()), toolkit, "best"), strict=True)
        wiki.progress.advance(len(batch))


def _refreshed(card: Card, mined: dict[str, tuple[Fact, ...]], spoken: str) -> Card:
    if card.article not in mined or not _is_from_wikipedia(card):
        return card
    lasting = tuple(fact for fact in card.facts if fact.retold or fact.kind != "sentence")
    return with_facts(replace(card, facts=lasting), mined[card.article], language(spoken))
