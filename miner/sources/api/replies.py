"""Puts the pieces of a query's replies back together."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from miner.sources.api.client import Json

BATCH = 50  # titles a request: one more is an error
LONGEST_TITLE = 255  # bytes
ILLEGAL_IN_TITLE = re.compile(r"[|<>\[\]{}\x00-\x1f\x7f\ud800-\udfff]")

Item = TypeVar("Item")


def batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


def as_sent(title: str) -> str:
    """The wiki echoes a title that is not in NFC percent-encoded, and it could not be matched again."""
    return unicodedata.normalize("NFC", title)


def titles_parameter(titles: Iterable[str]) -> str:
    """Leaves out what cannot be a title: a bar in one would make it two."""
    legal = (title for title in map(as_sent, titles) if not ILLEGAL_IN_TITLE.search(title))
    return "|".join(title for title in legal if title and len(title.encode()) <= LONGEST_TITLE)


class Found(NamedTuple):
    page: Json
    is_section: bool  # the title only leads to a part of the page


class Answer:
    """Each reply lists the pages again with part of their data, in any order and under their real titles."""

    def __init__(self, replies: Iterable[Json] = ()) -> None:
        self.pages: dict[str, Json] = {}
        self._leads_to: dict[str, Json] = {}
        for reply in replies:
            self.add(reply)

    def add(self, reply: Json) -> None:
        for kind in ("normalized", "converted", "redirects"):
            self._leads_to |= {hop["from"]: hop for hop in reply.get(kind, ())}
        for part in reply.get("pages", ()):
            page = self.pages.setdefault(part.get("title", ""), {})
            for key, value in part.items():
                page[key] = page.get(key, []) + value if isinstance(value, list) else value

    def find(self, title: str) -> Found | None:
        """The entry that a title leads to, which may be of a missing page. A redirect loop leads to none."""
        title, is_section = as_sent(title), False
        for _ in range(len(self._leads_to)):
            if title not in self._leads_to:
                break
            is_section |= "tofragment" in self._leads_to[title]
            title = self._leads_to[title]["to"]
        page = self.pages.get(title)
        return Found(page, is_section) if page and title not in self._leads_to else None

    def whole_page(self, title: str) -> Json | None:
        """The existing page that a title stands for."""
        found = self.find(title)
        return found.page if found and "pageid" in found.page and not found.is_section else None


def without_namespace(title: str) -> str:
    return title.partition(":")[2]
