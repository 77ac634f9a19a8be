"""The pages that most people know, or every page of a wiki that does not say which those are."""

import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from miner.cards.titles import can_be_card
from miner.languages import language
from miner.playability.scoring import screen
from miner.sources.api import lists
from miner.sources.api.address import Address
from miner.sources.api.replies import BATCH, Answer
from miner.sources.api.source import WikiSource
from miner.sources.api.wiki import HEAD, Wiki
from miner.sources.pages import PageHead, Signals, Site

CANDIDATES_PER_CARD = 2.5
FEWEST_CANDIDATES = 250
MOST_BORROWED = 10_000
USUAL_SIZE = 40_000  # stands in for the size of a page that is known only by its title
PAGES_PER_LISTING = 500
MOST_LISTED = 150_000


class WellKnownSource(WikiSource):
    def survey(self) -> Iterator[PageHead]:
        candidates = max(FEWEST_CANDIDATES, round(self.cards * CANDIDATES_PER_CARD))
        if code := self.wiki.client.address.code:
            borrowed = 0 if language(code).table("wiki") else min(candidates, MOST_BORROWED)
            self.announce(lists.MONTHS + math.ceil((candidates + borrowed) / BATCH), candidates)
            vital = self._borrow_vital(code, borrowed) if borrowed else lists.vital_articles(self.wiki)
            return self._look_up(vital, candidates)
        listed = min(self.wiki.articles, MOST_LISTED)
        self.announce(math.ceil(listed / PAGES_PER_LISTING), listed)
        vital = lists.vital_articles(self.wiki)  # a copy of Wikipedia has them
        return self._look_up(vital, candidates) if vital else self._every_page()

    def _borrow_vital(self, code: str, count: int) -> dict[str, Signals]:
        """The English lists, in this language: the top lists alone have stars and news, but no pizza."""
        wiki = self.wiki
        english = Wiki(wiki.client.beside(Address.of_wikipedia("en")), wiki.cache_folder, wiki.progress)
        with closing(english.cache):
            vital = lists.vital_articles(english)
            titles = lists.translations(english, _likeliest(vital, english.site)[:count], code)
        wiki.faults += english.faults
        return {translated: vital[title] for title, translated in titles.items()}

    def _look_up(self, vital: dict[str, Signals], candidates: int) -> Iterator[PageHead]:
        views = lists.estimated_views(lists.top_lists(self.wiki))
        known = {title: _merged(vital.get(title), views.get(title)) for title in vital | views}
        titles = _likeliest(known, self.site)[:candidates]
        heads: dict[str, PageHead] = {}
        for title, head in self.wiki.heads(titles, "Looking up well-known pages", fresh=False).items():
            earlier = heads.get(head.title, head)  # several titles may lead to one page
            signals = _merged(known.get(head.title), earlier.signals, known[title])
            heads[head.title] = replace(head, signals=signals)
        return iter(heads.values())

    def _every_page(self) -> Iterator[PageHead]:
        listing = {"generator": "allpages", "gapfilterredir": "nonredirects", "gaplimit": "max"}
        self.wiki.progress.stage("Listing the wiki's pages", self.wiki.articles or None)
        answer = Answer()
        for reply in self.wiki.client.query({**HEAD, **listing}):
            answer.add(reply)
            self.wiki.progress.advance(len(reply.get("pages", ())))
            if len(answer.pages) >= MOST_LISTED:
                self.wiki.progress.note(
                    f"Only the first {MOST_LISTED:,} pages count: a dump would give them all."
                )
                break
        return filter(None, (self.wiki.head(answer.pages[title]) for title in sorted(answer.pages)))


def _likeliest(known: dict[str, Signals], site: Site) -> list[str]:
    """The titles that are worth a look-up, best first, judged with no request at all."""
    spoken = language(site.language)
    articles = (title for title in sorted(known) if not _in_other_namespace(title, site))
    heads = (PageHead(title, USUAL_SIZE, signals=known[title]) for title in articles)
    fit = [head for head in heads if can_be_card(head, spoken)]
    scores: list[float] = screen(fit, spoken, "best").tolist() if fit else []
    return [fit[at].title for at in sorted(range(len(fit)), key=lambda at: -scores[at])]


def _in_other_namespace(title: str, site: Site) -> bool:
    return ":" in title and title.partition(":")[0].lower() in site.namespaces


def _merged(*sources: Signals | None) -> Signals:
    """Each signal from the first source that knows it."""
    known = [signals for signals in reversed(sources) if signals]
    pairs = ((name, getattr(signals, name)) for signals in known for name in Signals.__slots__)
    return Signals(**{name: value for name, value in pairs if value is not None})
