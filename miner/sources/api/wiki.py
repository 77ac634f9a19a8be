"""One live wiki: what it says of itself, and the little it says of each page."""

import hashlib
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from miner.languages import CODE
from miner.progress import Progress
from miner.sources.api.cache import PageCache
from miner.sources.api.client import RESUME, Client, Json, Parameters, ServiceError
from miner.sources.api.replies import Answer, batches, titles_parameter
from miner.sources.pages import WIKIPEDIA_LICENCE, WIKIPEDIA_LICENCE_URL, PageHead, Signals, Site
from miner.text.prose import one_line

# A wiki that lacks the extension behind a property only warns.
HEAD: Parameters = {
    "prop": "info|revisions|pageprops|description|langlinkscount",
    "rvprop": "ids|timestamp",
    "ppprop": "disambiguation",
}
# A refresh asks again about what it learned this long ago, oldest first, and only so much at a time.
STALE_DAYS = 30
STALE_HEADS, STALE_SIZES = 5_000, 1_500


class Wiki:
    def __init__(
        self, client: Client, cache_folder: Path, progress: Progress, language: str | None = None
    ) -> None:
        self.client = client
        self.progress = progress
        self.cache_folder = cache_folder
        about = client.ask(
            {"meta": "siteinfo", "siprop": "general|namespaces|namespacealiases|rightsinfo|statistics"}
        )
        try:
            self.site = _read_site(about["query"], client.address.api, language)
            self.articles = int(about["query"].get("statistics", {}).get("articles", 0))
            self.main_page: str = about["query"]["general"].get("mainpage", "")
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise ServiceError(
                f"{client.address.host} did not describe itself as a MediaWiki does."
            ) from error
        digest = hashlib.sha256(client.address.api.encode()).hexdigest()[:16]
        self.cache = PageCache(cache_folder / f"{self.site.language}-{digest}.sqlite")
        self.revisions: dict[str, int] = {}  # the latest of each page that the wiki has described in this run
        self.faults: list[str] = []  # what the service failed to give, though the build could go on

    def fault(self, message: str) -> None:
        self.faults.append(message)
        self.progress.note(message)

    def about(self, titles: Sequence[str], parameters: Parameters) -> Iterator[Json]:
        """The replies about one batch of titles, through redirects."""
        if joined := titles_parameter(titles):
            for reply in self.client.query(
                {"titles": joined, "redirects": 1, "converttitles": 1, **parameters}
            ):
                if not reply:  # which must not pass for "all of these are missing"
                    raise ServiceError(f"{self.client.address.host} sent an empty reply. {RESUME}")
                yield reply

    def head(self, page: Json | None) -> PageHead | None:
        """The head of an entry that has just arrived, if it is an article."""
        return self._head(self._head_record(page))

    def _head_record(self, page: Json | None) -> Json | None:
        if not page or page.get("ns") != 0 or "pageid" not in page or page.get("redirect"):
            return None
        self.revisions[page["title"]] = page.get("lastrevid", 0)
        return {
            "title": page["title"],
            "size": page.get("length", 0),
            "page_id": page["pageid"],
            "modified": (page.get("revisions") or [{}])[0].get("timestamp"),
            "disambiguation": "disambiguation" in page.get("pageprops", {}),
            "signals": {
                "languages": page["langlinkscount"] + 1 if "langlinkscount" in page else None,
                "description": page.get("description"),
            },
        }

    def _head(self, record: Json | None) -> PageHead | None:
        if record is None or record["title"] == self.main_page:
            return None
        fields: Json = record | {"signals": Signals(**record["signals"])}
        return PageHead(**fields)

    def heads(self, titles: Sequence[str], stage: str, *, fresh: bool) -> dict[str, PageHead]:
        """The article that each title stands for. Unless `fresh`, recent answers are not asked for again."""

        def ask(batch: Sequence[str]) -> Mapping[str, Json | None]:
            answer = Answer(self.about(batch, HEAD))
            pages = {title: answer.whole_page(title) for title in batch}
            self.revisions |= {title: page.get("lastrevid", 0) for title, page in pages.items() if page}
            return {title: self._head_record(page) for title, page in pages.items()}

        wanted = titles if fresh else self.unknown("head", titles, STALE_HEADS)
        records = self.remember("head", titles, wanted, ask, stage)
        return {title: head for title, record in records.items() if (head := self._head(record))}

    def category_sizes(self, names: Collection[str]) -> dict[str, int]:
        def ask(batch: Sequence[str]) -> Mapping[str, int | None]:
            titles = {name: f"Category:{name}" for name in batch}
            answer = Answer(self.about(list(titles.values()), {"prop": "categoryinfo"}))
            found = {name: answer.find(title) for name, title in titles.items()}
            return {
                name: one and one.page.get("categoryinfo", {}).get("pages") for name, one in found.items()
            }

        ordered = sorted(names)
        sizes = self.remember(
            "size", ordered, self.unknown("size", ordered, STALE_SIZES), ask, "Sizing categories"
        )
        return {name: size for name, size in sizes.items() if size}

    def unknown(self, kind: str, keys: Sequence[str], most_stale: int = 0) -> list[str]:
        """The keys that were never asked about, then some whose answers are old or were blank."""
        memos = {key: self.cache.memo(kind, key) for key in keys}
        ages = {
            key: memo.age
            for key, memo in memos.items()
            if memo and (memo.age > STALE_DAYS or memo.value is None)
        }
        stale = sorted(ages, key=ages.__getitem__, reverse=True)[:most_stale]
        return [key for key, memo in memos.items() if memo is None] + stale

    def remember(
        self,
        kind: str,
        keys: Sequence[str],
        wanted: Sequence[str],
        ask: Callable[[Sequence[str]], Mapping[str, Any]],
        stage: str,
    ) -> dict[str, Any]:
        """Ask about the `wanted` keys batch by batch, then answer for all `keys` from the cache."""
        if wanted:
            self.progress.stage(stage, len(wanted))
        for batch in batches(wanted):
            self.cache.keep_memos(kind, ask(batch))
            self.progress.advance(len(batch))
        return {key: memo.value for key in keys if (memo := self.cache.memo(kind, key))}


def _read_site(about: Json, api_url: str, language: str | None) -> Site:
    general, rights = about["general"], about.get("rightsinfo", {})
    server = urljoin(api_url, general["server"])  # often given without its scheme
    is_wikipedia = general["server"].endswith(".wikipedia.org")
    terms_url = urljoin(server, rights["url"]) if rights.get("url") else None
    spoken = language or general["lang"].lower()
    names = [
        (space[key], space["id"])
        for space in about["namespaces"].values()
        for key in ("name", "canonical")
        if space.get(key)
    ]
    names += [(alias["alias"], alias["id"]) for alias in about.get("namespacealiases", ())]
    return Site(
        name="Wikipedia" if is_wikipedia else one_line(general["sitename"]),
        language=spoken if CODE.fullmatch(spoken) else "und",
        article_url=urljoin(server, general["articlepath"]) if server.startswith("http") else None,
        licence=WIKIPEDIA_LICENCE if is_wikipedia else one_line(rights.get("text", "")) or None,
        licence_url=WIKIPEDIA_LICENCE_URL if is_wikipedia else terms_url,
        namespaces={name.lower(): number for name, number in names},
    )
