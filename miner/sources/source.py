"""What the pipeline asks of a source."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Protocol

from miner.sources.pages import Page, PageHead, Site


class Source(Protocol):
    """A wiki, read twice: a cheap survey of everything on offer, then the text of the chosen few."""

    @property
    def site(self) -> Site: ...

    def survey(self) -> Iterator[PageHead]:
        """Every page that could become a card."""

    def pages(self, chosen: Sequence[PageHead]) -> Iterator[Page]:
        """The chosen pages in a repeatable order, with their categories filled in.

        Other members of their categories may come too: those give a category its context, but no card.
        """

    def category_sizes(self, names: Collection[str]) -> Mapping[str, int]:
        """The true number of articles in each category, where the source knows it."""
