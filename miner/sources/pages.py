"""What every source hands to the pipeline."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import quote

WIKIPEDIA_LICENCE = "CC BY-SA 4.0"
WIKIPEDIA_LICENCE_URL = "https://creativecommons.org/licenses/by-sa/4.0/"


@dataclass(frozen=True, slots=True)
class Site:
    name: str
    language: str
    article_url: str | None  # with $1 where the title goes
    licence: str | None
    licence_url: str | None
    namespaces: Mapping[str, int] = field(default_factory=dict)  # local names and aliases, in lower case

    def url(self, title: str) -> str | None:
        path = quote(title.replace(" ", "_"), safe="(),:/!*;@$")
        return self.article_url and self.article_url.replace("$1", path)

    @property
    def notice(self) -> str:
        terms = ", ".join(filter(None, [self.licence, self.licence_url]))
        return f"Adapted from {self.name}, by its contributors" + (f" ({terms})" if terms else "")


@dataclass(frozen=True, slots=True)
class Signals:
    """What is known of a page beyond its text. None means unknown, never zero."""

    vital_level: int | None = None
    topic: str | None = None  # its section in the Vital Articles lists
    languages: int | None = None
    monthly_views: float | None = None
    view_dispersion: float | None = None  # variance of monthly views over their squared mean
    edits: int | None = None
    description: str | None = None


@dataclass(frozen=True, slots=True)
class PageHead:
    """The little that is known of a page before its text is analysed: enough to judge playability."""

    title: str
    size: int  # bytes of wikitext
    page_id: int = 0  # lower is mostly older
    modified: str | None = None  # ISO timestamp
    categories: tuple[str, ...] = ()  # without the namespace
    disambiguation: bool = False
    signals: Signals = Signals()


@dataclass(frozen=True, slots=True)
class Page:
    head: PageHead
    wikitext: str
