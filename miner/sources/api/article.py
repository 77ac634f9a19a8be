"""One article, with a sample of each of its categories to judge it against."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from miner.errors import MinerError
from miner.languages import language
from miner.sources.api.replies import Answer
from miner.sources.api.source import WikiSource, announce, wiki_page
from miner.sources.api.texts import TEXT, fetch_texts, revision_of
from miner.sources.api.titles import find_pages
from miner.sources.api.wiki import STALE_DAYS, Wiki
from miner.sources.pages import Page, PageHead
from miner.text.article import Article
from miner.trivia.categories.names import content_categories
from miner.trivia.categories.scoring import FEWEST_MEMBERS

MEMBERS_SAMPLED = 25
MOST_CATEGORIES = 40


class ArticleSource(WikiSource):
    def __init__(self, wiki: Wiki, name: str) -> None:
        super().__init__(wiki, cards=1)
        head = find_pages(wiki, [name]).get(name)
        if head is None or not fetch_texts(wiki, [head.title], categories=True):
            raise MinerError(f"{self.site.name} has no article of its own named {name!r}.")
        self.page = wiki_page(wiki, head)
        if self.page.head.disambiguation:
            link = self.site.url(head.title)
            raise MinerError(f"{name!r} has several meanings: name one of those at {link or head.title}")

    def survey(self) -> Iterator[PageHead]:
        yield self.page.head

    def pages(self, chosen: Sequence[PageHead]) -> Iterator[Page]:
        head = self.page.head
        article = Article(head.title, (), categories=head.categories)
        sizes = self.category_sizes(content_categories(article, language(self.site.language)))
        # The smallest categories say the most about a member.
        names = sorted((name for name in sizes if sizes[name] >= FEWEST_MEMBERS), key=sizes.__getitem__)
        names = names[:MOST_CATEGORIES]
        announce(self.wiki, 0, len(names), len(names) * MEMBERS_SAMPLED)
        self.wiki.progress.stage("Fetching members of its categories", len(names))
        members: dict[str, Page] = {}
        for name in names:
            for title, text in self._sample(name).items():
                member = members.get(title, Page(PageHead(title, len(text.encode())), text))
                members[title] = Page(replace(member.head, categories=(*member.head.categories, name)), text)
            self.wiki.progress.advance()
        members.pop(head.title, None)
        return iter([self.page, *(members[title] for title in sorted(members))])

    def _sample(self, name: str) -> dict[str, str]:
        """Texts by title, from one request. By date of joining: the usual order would give only the As."""
        if (memo := self.wiki.cache.memo("members", name)) and memo.age < STALE_DAYS:
            return dict(memo.value)
        listing = {
            "generator": "categorymembers",
            "gcmtitle": f"Category:{name}",
            "gcmnamespace": "0",
            "gcmsort": "timestamp",
        }
        answer = Answer(
            [self.wiki.client.ask({**TEXT, **listing, "gcmlimit": MEMBERS_SAMPLED}).get("query", {})]
        )
        texts = {title: found.text for title, page in answer.pages.items() if (found := revision_of(page))}
        texts = {title: text for title, text in texts.items() if not text.startswith("#")}  # redirects
        self.wiki.cache.keep_memos("members", {name: texts})
        return texts
