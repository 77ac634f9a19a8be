"""A theme: the articles of a category and of its subcategories."""

from collections import deque
from collections.abc import Iterator

from miner.errors import MinerError
from miner.sources.api.client import Json
from miner.sources.api.replies import Answer, without_namespace
from miner.sources.api.source import WikiSource
from miner.sources.api.titles import spellings
from miner.sources.api.wiki import HEAD, Wiki
from miner.sources.pages import PageHead
from miner.text.wikitext import CATEGORY

MOST_CATEGORIES, MOST_PAGES = 150, 25_000
SUGGESTIONS = 5


class CategorySource(WikiSource):
    def __init__(self, wiki: Wiki, cards: int, typed: str, depth: int) -> None:
        super().__init__(wiki, cards)
        self.title = self._find(typed)
        self.name = without_namespace(self.title)
        self.depth = depth

    def _find(self, typed: str) -> str:
        names = [self._unprefixed(spelling) for spelling in spellings(typed)]
        titles = [f"Category:{name}" for name in dict.fromkeys(names + spellings(names[0]))]
        answer = Answer(self.wiki.about(titles, {"prop": "categoryinfo"}))
        for title in titles:
            # A category needs no page of its own to have members.
            if (found := answer.find(title)) and _has_members(found.page):
                return str(found.page["title"])
        raise MinerError(
            f"{self.site.name} has no category {names[0]!r} with pages in it.{self._suggest(names[0])}"
        )

    def _unprefixed(self, name: str) -> str:
        prefix, colon, rest = name.partition(":")
        return (
            rest.strip() if colon and self.site.namespaces.get(prefix.strip().lower()) == CATEGORY else name
        )

    def _suggest(self, name: str) -> str:
        if not name.isprintable() or not name.strip():
            return ""
        search = {
            "list": "prefixsearch",
            "pssearch": name[:200],
            "psnamespace": str(CATEGORY),
            "pslimit": str(SUGGESTIONS),
        }
        similar = self.wiki.client.ask(search).get("query", {}).get("prefixsearch", ())
        others = [found for page in similar if (found := without_namespace(page["title"])) != name]
        return f" Did you mean: {'; '.join(others)}?" if others else ""

    def survey(self) -> Iterator[PageHead]:
        """Breadth first, so that a limit cuts the remotest subcategories."""
        self.wiki.progress.stage("Listing the category's pages")
        waiting, seen = deque([(self.title, 0)]), {self.title}
        members: dict[str, Json] = {}
        for _ in range(MOST_CATEGORIES):
            if not waiting or len(members) >= MOST_PAGES:
                break
            category, depth = waiting.popleft()
            for title, page in self._members(category, MOST_PAGES - len(members)):
                if page.get("ns") != CATEGORY:
                    members[title] = page
                elif depth < self.depth and title not in seen and _is_a_theme(page):
                    seen.add(title)
                    waiting.append((title, depth + 1))
        if waiting or len(members) >= MOST_PAGES:
            self.wiki.progress.note(
                f"This category is very large: only its nearest {len(seen) - len(waiting)} categories "
                f"and {len(members):,} pages count."
            )
        redirects = [title for title, page in members.items() if page.get("redirect")]
        targets = self.wiki.heads(redirects, "Following redirects", fresh=False).values()
        heads = {head.title: head for head in [*targets, *map(self.wiki.head, members.values())] if head}
        self.announce(0, len(heads))
        return iter(heads.values())

    def _members(self, category: str, most: int) -> list[tuple[str, Json]]:
        listing = {
            "generator": "categorymembers",
            "gcmtitle": category,
            "gcmnamespace": f"0|{CATEGORY}",
            "gcmlimit": "max",
        }
        answer = Answer()
        for reply in self.wiki.client.query({**HEAD, **listing, "prop": f"{HEAD['prop']}|categoryinfo"}):
            answer.add(reply)
            self.wiki.progress.advance(len(reply.get("pages", ())))
            if len(answer.pages) >= most:
                break
        return sorted(answer.pages.items())


def _has_members(category: Json) -> bool:
    counts = category.get("categoryinfo", {})
    return bool(counts.get("pages") or counts.get("subcats"))


def _is_a_theme(category: Json) -> bool:
    return _has_members(category) and not category["categoryinfo"].get("hidden")
