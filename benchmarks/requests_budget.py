"""Counts the requests of a 10,000-card build against a stand-in for Wikipedia of the real size, on loopback.

    python -m benchmarks.requests_budget

The stand-in has 50,000 Vital Articles and 48 top lists. Its pages are heavy on purpose: 18 visible
categories each on average, and 100 KB of text as far as the 12 MiB cap on a reply is concerned.
"""

import os
import random
import tempfile
import time
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import wordfreq

from miner.pipeline.choosing import CHOSEN, SPARE
from miner.progress import Progress
from miner.sources.api.address import MIRROR_VARIABLE, Address
from miner.sources.api.client import Client
from miner.sources.api.texts import fetch_texts
from miner.sources.api.well_known import WellKnownSource
from miner.sources.api.wiki import Wiki
from miner.trivia.categories.scoring import FEWEST_MEMBERS
from tabouid.building.request import FRESH_CARDS
from tests.wikis.fake import FakeWikipedia

CARDS = 10_000
COLD_BUDGET, REFRESH_BUDGET = 1_600, 400
A_YEAR = 365 * 86_400


def fill(wiki: FakeWikipedia) -> None:
    chance = random.Random(1)
    titles = list(dict.fromkeys(word.title() for word in wordfreq.top_n_list("en", 80_000) if word.isalpha()))
    chance.shuffle(titles)
    for title in titles:
        # Log-uniform: a few categories are huge, and most are small.
        categories = {f"Group {int(10 * 10_000 ** chance.random())}" for _ in range(chance.randint(2, 34))}
        size, translated = int(chance.expovariate(1 / 100_000)), {"langlinks": [{"title": title}]}
        wiki.add(title, f"{title} is a page.", sorted(categories), size=size, extras=translated)
    wiki.list_as_vital({title: 4 if at < 10_000 else 5 for at, title in enumerate(titles[:50_000])})

    def top(month: str) -> dict[str, int]:
        listed = titles[:400] + random.Random(month).sample(titles[400:], 600)
        return {title: 200_000_000 // (rank + 20) for rank, title in enumerate(listed)}

    wiki.top = top


def connect(cache: Path, code: str) -> Wiki:
    return Wiki(Client(Address.of_wikipedia(code), Progress()), cache, Progress())


def count(wiki: FakeWikipedia, cache: Path, code: str) -> tuple[int, int]:
    """Requests in all, and those for text, when the source is driven as the pipeline drives it."""
    wiki.requests.clear()
    source = WellKnownSource(connect(cache, code), CARDS)
    chosen = list(source.survey())[: round(CARDS * CHOSEN) + SPARE]
    pages = list(source.pages(chosen))
    assert len(pages) > CARDS and not source.wiki.faults
    members = Counter(name for page in pages for name in page.head.categories)
    source.category_sizes({name for name, present in members.items() if present >= FEWEST_MEMBERS})
    source.wiki.cache.close()
    return len(wiki.requests), sum(request.wants_text for request in wiki.requests)


def count_fresh_facts(wiki: FakeWikipedia, cache: Path) -> int:
    wiki.requests.clear()
    live = connect(cache, "en")
    fetch_texts(live, list(wiki.pages)[:FRESH_CARDS], categories=False)
    live.cache.close()
    return len(wiki.requests)


def main() -> None:
    print("| build | requests | with text | budget |\n|---|---|---|---|")
    with FakeWikipedia() as wiki:
        fill(wiki)
        os.environ[MIRROR_VARIABLE] = wiki.url + "/{lang}"
        with tempfile.TemporaryDirectory() as cache:
            requests = count_fresh_facts(wiki, Path(cache))
            print(f"| fresh facts | {requests} | {requests - 1} | about 25 |")
        for code in ("en", "de"):
            runs = (
                ("first build", 0, COLD_BUDGET),
                ("refresh", 0, REFRESH_BUDGET),
                ("refresh a year on", A_YEAR, REFRESH_BUDGET),
            )
            with tempfile.TemporaryDirectory() as cache:
                for name, later, budget in runs:
                    with patch("miner.sources.api.cache.time") as cache_time:
                        cache_time.time = lambda later=later: time.time() + later
                        requests, with_text = count(wiki, Path(cache), code)
                    print(f"| {code}, {name} | {requests:,} | {with_text:,} | {budget:,} |", flush=True)


if __name__ == "__main__":
    main()
