"""Pages that a person has named: found as they meant them, and accounted for when they are not."""

import math
import re
import string
from collections.abc import Iterator, Sequence
from itertools import chain
from urllib.parse import parse_qs, unquote

from miner.sources.api.replies import BATCH
from miner.sources.api.source import WikiSource, wiki_page
from miner.sources.api.texts import fetch_texts
from miner.sources.api.wiki import Wiki
from miner.sources.pages import PageHead

PAGE_URL = re.compile(r"https?://[^/]+(?:/wiki/|/index\.php/|[^?]*\?(?=.*title=)(?P<query>))(?P<rest>[^#]+)")
SEPARATOR = re.compile(r"[,;]")
LIST_MARK = re.compile(r"(?:[-–—*•·◦▪]+|\(?\d{1,4}[.)])\s*")


def spellings(typed: str) -> list[str]:
    """What someone may have meant, likeliest first. "1. FC Köln" is a title, and "1. cat" a numbered line."""
    title = " ".join(typed.split())
    if link := PAGE_URL.match(title):
        is_query = link["query"] is not None
        title = (
            parse_qs(link["rest"]).get("title", [""])[0]
            if is_query
            else unquote(link["rest"].partition("?")[0])
        )
    bare = title[mark.end() :] if (mark := LIST_MARK.match(title)) else title
    bare = bare.strip('"“”«»[] ').rstrip(",;").replace("’", "'")
    return list(dict.fromkeys([title, bare, bare.lower(), string.capwords(bare), bare.title(), bare.upper()]))


def find_pages(wiki: Wiki, names: Sequence[str]) -> dict[str, PageHead]:
    """The article that each name leads to. Other spellings are only tried for names that lead nowhere."""
    tries = {name: spellings(name) for name in names}
    heads = wiki.heads([spelled[0] for spelled in tries.values()], "Looking up the titles", fresh=True)
    others = [other for spelled in tries.values() if spelled[0] not in heads for other in spelled[1:]]
    heads |= wiki.heads(others, "Trying other spellings", fresh=True)
    found = {name: next(filter(None, map(heads.get, spelled)), None) for name, spelled in tries.items()}
    return {name: head for name, head in found.items() if head}


class TitlesSource(WikiSource):
    """After the survey, each name is in one of `found`, `missing` and `ambiguous`."""

    def __init__(self, wiki: Wiki, cards: int, names: Sequence[str]) -> None:
        super().__init__(wiki, cards)
        self.names = list(dict.fromkeys(names))
        self.found: dict[str, PageHead] = {}
        self.missing: list[str] = []
        self.ambiguous: list[str] = []

    def survey(self) -> Iterator[PageHead]:
        self.announce(math.ceil(len(self.names) / BATCH), len(self.names))
        heads = self._find()
        distinct = {head.title: head for head in heads.values()}
        if (
            len(distinct) <= self.cards
        ):  # all will be fetched anyway, and only their text shows some to be ambiguous
            fetched = fetch_texts(self.wiki, list(distinct), categories=True)
            distinct |= {title: wiki_page(self.wiki, distinct[title]).head for title in fetched}
        self.missing = [name for name in self.names if name not in heads]
        self.ambiguous = [name for name, head in heads.items() if distinct[head.title].disambiguation]
        self.found = {name: head for name, head in heads.items() if not distinct[head.title].disambiguation}
        return (head for head in distinct.values() if not head.disambiguation)

    def _find(self) -> dict[str, PageHead]:
        """A line that is no title, but reads like a list, is taken apart."""
        heads = find_pages(self.wiki, self.names)
        lists = {name for name in self.names if name not in heads and (";" in name or name.count(",") > 1)}
        parts = (SEPARATOR.split(name) if name in lists else [name] for name in self.names)
        typed, self.names = set(self.names), list(dict.fromkeys(filter(None, map(str.strip, chain(*parts)))))
        return heads | find_pages(self.wiki, [name for name in self.names if name not in typed])
