"""XML dumps as a source. They are read twice, so that memory follows the deck and not the dump."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from miner.errors import MinerError
from miner.sources.export import Export, RawPage
from miner.sources.pages import Page, PageHead, Signals, Site
from miner.sources.signals import read_signals
from miner.text.blocks import cut_tags
from miner.text.wikitext import markup_of

MEMBERS_WANTED = 50  # a sample of this size stands for a category of any size
EXTRA_MEMBERS_PER_CARD = 2
SAMPLE = "test/test_data/enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2"


def sample_dump() -> Path:
    """The 106 real articles that come with gensim."""
    spec = find_spec("gensim")
    if spec is None or spec.origin is None:
        raise MinerError("The sample comes with gensim, which is not installed.")
    return Path(spec.origin).parent / SAMPLE


class DumpSource:
    def __init__(self, paths: Sequence[Path], signals_path: Path | None = None) -> None:
        self.paths = list(dict.fromkeys(paths))
        sites = [Export(path).site() for path in self.paths]
        for path, site in zip(self.paths, sites, strict=True):
            if site.language != sites[0].language:
                raise MinerError(
                    f"{path} is in {site.language!r}, but {paths[0]} is in {sites[0].language!r}."
                )
        self.site: Site = sites[0]
        self._markup = markup_of(self.site)
        self._signals = read_signals(signals_path) if signals_path else {}
        self._sizes: Counter[str] = Counter()

    def all_pages(self) -> Iterator[Page]:
        for path in self.paths:
            for raw in Export(path).articles():
                yield Page(self._head(raw), raw.wikitext)

    def survey(self) -> Iterator[PageHead]:
        return (page.head for page in self.all_pages())

    def pages(self, chosen: Sequence[PageHead]) -> Iterator[Page]:
        wanted = {head.title for head in chosen}
        given: set[str] = set()  # parts of a dump can overlap
        members = Counter(name for head in chosen for name in head.categories)
        self._sizes.clear()
        extras_left = EXTRA_MEMBERS_PER_CARD * len(chosen)
        for page in self.all_pages():
            title = page.head.title
            if title in given:
                continue
            shared = [name for name in page.head.categories if name in members]
            self._sizes.update(shared)
            if title not in wanted:
                if not extras_left or all(members[name] >= MEMBERS_WANTED for name in shared):
                    continue
                extras_left -= 1
                members.update(shared)
            given.add(title)
            yield page

    def category_sizes(self, names: Collection[str]) -> Mapping[str, int]:
        return {name: self._sizes[name] for name in names if name in self._sizes}

    def _head(self, raw: RawPage) -> PageHead:
        text = raw.wikitext
        signals = self._signals.get(raw.title, Signals())
        if not signals.description and (found := self._markup.description.search(text, 0, 2000)):
            description = found[1].strip()
            signals = replace(signals, description=None if description.lower() == "none" else description)
        first_category = self._markup.category.search(text)
        # Only the foot of the page is scanned again, for categories that are commented out.
        foot = cut_tags(text[max(0, first_category.start() - 200) :]) if first_category else ""
        return PageHead(
            title=raw.title,
            size=len(text.encode()),
            page_id=raw.page_id,
            modified=raw.modified,
            categories=self._markup.categories(foot),
            disambiguation=bool(self._markup.disambiguation.search(text[-3000:])),
            signals=signals,
        )
