"""The second pass: everything that can be mined from a page by itself."""

from collections.abc import Set
from dataclasses import dataclass, field, replace

from miner.cards.banned import banned_words
from miner.cards.titles import card_title
from miner.cards.topics import topics_of
from miner.decks.types import Card, Method
from miner.safety import is_mature_article, is_person
from miner.sources.pages import Page, Site
from miner.text.article import Article
from miner.text.toolkit import Toolkit
from miner.text.wikitext import PageRefused, parse_page
from miner.trivia.categories import Member, member
from miner.trivia.sentences import sentence_facts

FEWEST_BANNED = 5
TOO_MANY_TO_BLAME = 16


@dataclass(frozen=True, slots=True)
class Reading:
    """What some pages gave. The cards have no playability, category facts or questions yet."""

    drafts: list[tuple[Card, Article]] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # a reason for each page

    def extend(self, other: "Reading") -> None:
        self.drafts.extend(other.drafts)
        self.members.extend(other.members)
        self.skipped.extend(other.skipped)


@dataclass(frozen=True, slots=True)
class Reader:
    site: Site
    toolkit: Toolkit
    method: Method
    wanted: Set[str]  # other pages only give their categories context
    read_closely: Set[str]  # only these pages' sentences go through the encoder, which doubles a page's cost

    def __call__(self, pages: list[Page]) -> Reading:
        try:
            return self._read(pages)
        except Exception as error:  # one bad page must not end a build: find it, and count it
            if len(pages) == 1:
                return Reading(skipped=[f"unreadable ({type(error).__name__})"])
            reading = Reading()
            for page in pages:
                reading.extend(self([page]))
            wanted = sum(page.head.title in self.wanted for page in pages)
            if wanted >= TOO_MANY_TO_BLAME and not reading.drafts:
                raise  # the fault is the miner's, not a page's
            return reading

    def _read(self, pages: list[Page]) -> Reading:
        reading = Reading()
        articles = []
        for page in pages:
            try:
                article = parse_page(page, self.site)
            except PageRefused as refusal:
                reading.skipped.append(str(refusal))
                continue
            reading.members.append(member(article, self.toolkit))
            if article.title in self.wanted:
                if any(article.sentences()):
                    articles.append(article)
                else:
                    reading.skipped.append("too little text")
        if not articles:
            return reading
        banned = banned_words(articles, self.toolkit, self.method)
        for article, words in zip(articles, banned, strict=True):
            if len(words) < FEWEST_BANNED:
                reading.skipped.append("too little text")
            else:
                reading.drafts.append((self._card(article, words), article))
        return reading

    def _card(self, article: Article, banned: tuple[str, ...]) -> Card:
        language = self.toolkit.language
        title, hint = card_title(article.title, language)
        encoder = self.toolkit.encoder if article.title in self.read_closely else None
        [facts] = sentence_facts([article], replace(self.toolkit, encoder=encoder), self.method)
        return Card(
            title=title,
            hint=hint,
            banned=banned,
            article=article.title,
            url=self.site.url(article.title),
            licence=self.site.licence,
            topics=topics_of(article, self.toolkit),
            mature=is_mature_article(article, language),
            person=is_person(article, language),
            facts=facts,
        )
