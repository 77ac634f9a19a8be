"""A folder of dumps with its pages.tsv, parsed once for training and scoring.

python -m miner.training.corpus FOLDER    parses it again, after a change to the parser
"""

import pickle
import sqlite3
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

import platformdirs

from miner.languages import language
from miner.sources.dump import DumpSource
from miner.sources.export import Export
from miner.sources.pages import PageHead
from miner.text.article import Article
from miner.text.background import load_background, shipped_path
from miner.text.encoder import find_encoder
from miner.text.toolkit import Toolkit
from miner.text.wikitext import PageRefused, parse_page


class Corpus:
    def __init__(self, folder: Path) -> None:
        self.dumps = sorted(folder.glob("*.xml*"))
        self.signals = folder / "pages.tsv"
        self.site = Export(self.dumps[0]).site()
        self.language = language(self.site.language)
        name = f"corpus-{zlib.crc32(bytes(folder.resolve())):08x}.sqlite"
        self._cache = platformdirs.user_cache_path("tabouid", appauthor=False, ensure_exists=True) / name

    def source(self) -> DumpSource:
        return DumpSource(self.dumps, self.signals)

    def toolkit(self, encoder: bool = True) -> Toolkit:
        background = load_background(shipped_path(self.language))
        return Toolkit(self.language, background, find_encoder(self.language) if encoder else None)

    def heads(self) -> list[PageHead]:
        with self._open() as db:
            return [pickle.loads(head) for (head,) in db.execute("SELECT head FROM pages")]

    def articles(self, titles: Iterable[str] | None = None) -> Iterator[Article]:
        """Every article, or those of `titles` that the corpus has, in that order."""
        with self._open() as db:
            if titles is None:
                rows: Iterable[tuple[bytes]] = db.execute("SELECT article FROM pages")
            else:
                query = "SELECT article FROM pages WHERE title = ?"
                rows = (row for title in titles for row in db.execute(query, [title]))
            yield from (pickle.loads(article) for (article,) in rows)

    def _open(self) -> closing[sqlite3.Connection]:
        if not self._cache.exists():
            self.parse()
        return closing(sqlite3.connect(self._cache))

    def parse(self) -> None:
        draft = self._cache.with_suffix(".tmp")
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as db, db:
            db.execute("CREATE TABLE pages (title TEXT UNIQUE, head BLOB, article BLOB)")
            for page in self.source().all_pages():
                with suppress(PageRefused):
                    row = page.head.title, pickle.dumps(page.head), pickle.dumps(parse_page(page, self.site))
                    db.execute("INSERT OR IGNORE INTO pages VALUES (?, ?, ?)", row)
        draft.replace(self._cache)


if __name__ == "__main__":
    Corpus(Path(sys.argv[1])).parse()
