"""Shows that a live wiki and a dump of the same pages give the same banned words under `--method paper`.

    python -m benchmarks.api_matches_dump ../shared/wikipedia/en

It imports 1,000 pages of the corpus into a MediaWiki on loopback, which takes a minute or two.
"""

import argparse
import random
import tempfile
from pathlib import Path

from miner.decks.types import Card
from miner.pipeline.build import build_deck
from miner.pipeline.options import BuildOptions
from miner.progress import Progress
from miner.sources.api.address import Address
from miner.sources.api.client import Client
from miner.sources.api.well_known import WellKnownSource
from miner.sources.api.wiki import Wiki
from miner.sources.dump import DumpSource
from miner.sources.source import Source
from tests.wikis.mediawiki import MediaWiki, export_xml


def draw(corpus: Path, count: int) -> dict[str, str]:
    """A tenth are whole pages as editors wrote them, and the rest well-known ones."""
    drawn = {}
    for pattern, share in (("untouched.xml.*", 0.1), ("known*.xml.*", 0.9)):
        pages = list(DumpSource(sorted(corpus.glob(pattern))[:1]).all_pages())
        drawn |= {
            page.head.title: page.wikitext for page in random.Random(1).sample(pages, round(count * share))
        }
    return drawn


def cards_of(source: Source, count: int) -> dict[str | None, Card]:
    options = BuildOptions(cards=count, method="paper", jobs=1, hand_picked=True)
    return {card.article: card for card in build_deck(source, options, Progress()).deck.cards}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--pages", type=int, default=1000)
    arguments = parser.parse_args()
    pages = draw(arguments.corpus, arguments.pages)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "pages.xml").write_text(export_xml(pages), encoding="utf-8")
        from_dump = cards_of(DumpSource([folder / "pages.xml"]), len(pages))
        mediawiki = MediaWiki(folder, largest_reply=1 << 20)
        mediawiki.load(pages, "--no-updates")  # renders nothing: only the text matters here
        with mediawiki:
            wiki = Wiki(Client(Address(mediawiki.api), Progress()), folder / "cache", Progress())
            from_api = cards_of(WellKnownSource(wiki, len(pages)), len(pages))
            wiki.cache.close()

    both = from_dump.keys() & from_api.keys()
    different = sorted(str(title) for title in both if from_dump[title].banned != from_api[title].banned)
    print(f"{len(pages):,} pages, {wiki.client.requests} requests")
    print(f"cards: {len(from_dump):,} from the dump, {len(from_api):,} from the API, {len(both):,} in both")
    print(f"the same banned words in the same order: {len(both) - len(different):,}")
    print(f"different: {different}; in only one: {sorted(map(str, from_dump.keys() ^ from_api.keys()))}")


if __name__ == "__main__":
    main()
