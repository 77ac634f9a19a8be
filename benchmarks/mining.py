"""How fast the miner is, beside gensim's segment_wiki, and how it scales.

python -m benchmarks.mining FOLDER [parse] [paper] [gigabyte] [full] [tenfold]

FOLDER holds the English dumps and pages.tsv. Builds run through the command line. Memory is the peak of
the sum over a build's processes. `gigabyte` and `tenfold` write 0.3 GB and 5 GB of temporary files.
"""

import bz2
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
import wikitextparser
from gensim.scripts import segment_wiki
from smart_open import open as open_compressed

from benchmarks.timing import Timing, fresh_home
from miner.sources.dump import DumpSource
from miner.text.wikitext import parse_page
from miner.training.corpus import Corpus
from miner.trivia.categories import category_trivia, member
from miner.trivia.sentences import sentence_facts

TABOUID = [sys.executable, "-m", "tabouid"]
UNTOUCHED = "untouched.xml.bz2"
REFERENCE = re.compile(r"<ref[^>]*/>|<ref.*?</ref>", re.DOTALL)
BATCH = 64


class Run(NamedTuple):
    seconds: float
    megabytes: float


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run(*command: object) -> Run:
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children(recursive=True)]))
        time.sleep(0.1)
    if process.returncode:
        raise SystemExit(f"Failed: {' '.join(map(str, command))}")
    return Run(time.perf_counter() - start, peak / 1e6)


def build(*arguments: object) -> Run:
    return run(*TABOUID, "build-deck", "--name", "timed", *arguments)


def exported() -> bytes:
    return subprocess.check_output([*TABOUID, "decks", "export", "timed", "--format", "jsonl"])


def parse(folder: Path, scratch: Path) -> Iterator[Timing]:
    source = DumpSource([folder / UNTOUCHED])

    def with_gensim() -> None:
        with bz2.open(folder / UNTOUCHED) as file:
            for page in segment_wiki.extract_page_xmls(file):
                segment_wiki.segment(page)

    def with_wikitextparser() -> None:
        for page in source.all_pages():
            wikitextparser.parse(REFERENCE.sub("", page.wikitext)).plain_text()

    ours = seconds(lambda: [parse_page(page, source.site) for page in source.all_pages()])
    gensim = seconds(with_gensim)
    yield Timing("dump to articles, one core", ours, "s", "segment_wiki", gensim, gensim)
    yield Timing("dump to articles, one core", ours, "s", "wikitextparser", seconds(with_wikitextparser))


def paper(folder: Path, scratch: Path) -> Iterator[Timing]:
    source, toolkit = DumpSource([folder / UNTOUCHED]), Corpus(folder).toolkit(encoder=False)
    articles: list = []
    parsing = seconds(lambda: articles.extend(parse_page(page, source.site) for page in source.all_pages()))

    def trivia() -> None:
        members = []
        for start in range(0, len(articles), BATCH):
            members += [member(article, toolkit) for article in articles[start : start + BATCH]]
            sentence_facts(articles[start : start + BATCH], toolkit, "paper")
        category_trivia(articles, members, {}, toolkit, "paper")

    each = 1000 / len(articles)
    what = "both papers' trivia, an article"
    yield Timing(
        what, seconds(trivia) * each, "ms", "reading it from the dump", parsing * each, parsing * each
    )


def copies(dump: Path, count: int) -> Iterator[bytes]:
    """The dump with its pages `count` times over, under new titles."""
    with open_compressed(dump, "rb") as file:
        xml = file.read()
    start, end = xml.index(b"<page>"), xml.rindex(b"</mediawiki>")
    yield xml[:end]
    for copy in range(1, count):
        yield xml[start:end].replace(b"</title>", b" of %cnnex</title>" % (ord("A") + copy))
    yield xml[end:]


def gigabyte(folder: Path, scratch: Path) -> Iterator[Timing]:
    large = scratch / "large.xml.bz2"
    with ThreadPoolExecutor() as pool, large.open("wb") as file:
        file.writelines(pool.map(bz2.compress, copies(folder / UNTOUCHED, 14)))
    ours = build("--dump", large, "--cards", 1000)
    peer = run(sys.executable, "-m", segment_wiki.__name__, "-f", large, "-o", os.devnull).seconds
    yield Timing("1,000 cards from 1 GB in bz2", ours.seconds, "s", "segment_wiki's text", peer, peer / 2)


def full(folder: Path, scratch: Path) -> Iterator[Timing]:
    corpus = Corpus(folder)
    arguments = "--dump", *corpus.dumps, "--signals", corpus.signals
    one = build(*arguments, "--jobs", 1)
    deck = exported()
    two = build(*arguments, "--jobs", 2)
    same = "the same deck" if exported() == deck else "ANOTHER DECK"
    yield Timing("full English build, two cores", two.seconds, "s", limit=300)
    yield Timing(
        f"the same, against one core ({same})", two.seconds, "s", "one", one.seconds, one.seconds / 1.7
    )
    yield Timing("full English build, memory", two.megabytes, "MB", "one core", one.megabytes, 2500)
    yield Timing("`build-deck --sample`", build("--sample").seconds, "s", limit=30)


def tenfold(folder: Path, scratch: Path) -> Iterator[Timing]:
    corpus, runs = Corpus(folder), []
    for count in (1, 10):
        paths = [scratch / f"{dump.name}.part" for dump in corpus.dumps]
        for dump, path in zip(corpus.dumps, paths, strict=True):
            with path.open("wb") as file:
                file.writelines(copies(dump, count))
        runs.append(build("--dump", *paths, "--signals", corpus.signals, "--cards", 1000))
    once, ten = runs
    what = (
        f"1,000 cards from ten times the corpus ({sum(path.stat().st_size for path in paths) / 1e9:.1f} GB)"
    )
    yield Timing(what, ten.seconds, "s", "the corpus once", once.seconds, 11 * once.seconds)
    yield Timing("the same, memory", ten.megabytes, "MB", "the corpus once", once.megabytes)


PARTS = {part.__name__: part for part in (parse, paper, gigabyte, full, tenfold)}


def measure(folder: Path, parts: list[str] | None = None) -> Iterator[Timing]:
    for name in parts or PARTS:
        with fresh_home() as scratch:
            yield from PARTS[name](folder, scratch)


if __name__ == "__main__":
    for timing in measure(Path(sys.argv[1]), sys.argv[2:]):
        print(timing, flush=True)
