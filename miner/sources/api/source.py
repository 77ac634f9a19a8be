"""What every source that reads a live wiki shares."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from miner.sources.api.client import PAUSE_AFTER_SLOW_REPLY
from miner.sources.api.replies import BATCH
from miner.sources.api.texts import fetch_texts
from miner.sources.api.wiki import Wiki
from miner.sources.pages import Page, PageHead
from miner.text.wikitext import markup_of

PAGES_PER_CARD = 1.1
# For each batch of text: its reply, the rest of its categories, and the sizes of those categories.
REQUESTS_PER_BATCH = 3
SECONDS_PER_REPLY, SECONDS_PER_TEXT_REPLY = 0.3, 2
SECONDS_TO_START, SECONDS_TO_MINE_A_PAGE = 10, 0.03


class WikiSource:
    """Subclasses say which pages are on offer. Categories only come later, with the text."""

    def __init__(self, wiki: Wiki, cards: int) -> None:
        self.wiki = wiki
        self.site = wiki.site
        self.cards = cards

    def survey(self) -> Iterator[PageHead]:
        raise NotImplementedError

    def pages(self, chosen: Sequence[PageHead]) -> Iterator[Page]:
        fetched = fetch_texts(self.wiki, [head.title for head in chosen], categories=True)
        if lost := len(chosen) - len(fetched):
            self.wiki.fault(f"The wiki did not send {lost:,} of the {len(chosen):,} chosen pages.")
        pages = ((head, wiki_page(self.wiki, head)) for head in chosen if head.title in fetched)
        # Since the survey, a title may have become a redirect to some other subject.
        return (
            page for head, page in pages if page.head.title == head.title and not page.head.disambiguation
        )

    def category_sizes(self, names: Collection[str]) -> Mapping[str, int]:
        return self.wiki.category_sizes(names)

    def announce(self, look_ups: int, on_offer: int) -> None:
        """Say how long it will take to make these requests, then fetch and mine the best pages on offer."""
        pages = min(on_offer, round(self.cards * PAGES_PER_CARD))
        texts = math.ceil(pages / BATCH)
        announce(self.wiki, look_ups + texts * (REQUESTS_PER_BATCH - 1), texts, pages)


def wiki_page(wiki: Wiki, head: PageHead) -> Page:
    """A page that has been fetched, under its real title."""
    (title, _, text), categories = wiki.cache.page(head.title)
    # Not every wiki has the extension that flags these pages.
    ambiguous = head.disambiguation or bool(markup_of(wiki.site).disambiguation.search(text))
    return Page(replace(head, title=title, categories=categories, disambiguation=ambiguous), text)


def announce(wiki: Wiki, look_ups: int, texts: int, pages: int) -> None:
    """Say how long so many small requests and requests for text will take, with the mining of the pages."""
    client = wiki.client
    seconds = (
        SECONDS_TO_START + pages * SECONDS_TO_MINE_A_PAGE + look_ups * max(client.interval, SECONDS_PER_REPLY)
    )
    seconds += texts * max(
        client.interval, SECONDS_PER_TEXT_REPLY + PAUSE_AFTER_SLOW_REPLY * client.is_wikimedia
    )
    requests = f"{look_ups + texts:,} request" + "s" * (look_ups + texts != 1)
    wiki.progress.note(
        f"Expect about {_duration(seconds)} and {requests} to {client.address.host}; "
        "less if pages were fetched before."
    )


def _duration(seconds: float) -> str:
    if seconds < 90:
        return "a minute"
    return f"{seconds / 60:.0f} minutes" if seconds < 100 * 60 else f"{seconds / 3600:.1f} hours"
