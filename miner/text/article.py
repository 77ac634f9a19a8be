"""An article as plain text, with its structure."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

Paragraph = tuple[str, ...]  # its sentences


class Link(NamedTuple):
    target: str
    text: str
    in_summary: bool


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    paragraphs: tuple[Paragraph, ...]  # those above its first subsection
    children: tuple["Section", ...] = ()

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True, slots=True)
class Article:
    title: str
    summary: tuple[Paragraph, ...]
    sections: tuple[Section, ...] = ()
    links: tuple[Link, ...] = ()  # in reading order, with repeats
    categories: tuple[str, ...] = ()
    description: str | None = None
    # Sentences that lost words with a template: fit for counting words, not for reading aloud.
    incomplete: frozenset[str] = frozenset()

    def paragraphs(self) -> Iterator[Paragraph]:
        yield from self.summary
        for top in self.sections:
            for section in top.walk():
                yield from section.paragraphs

    def sentences(self) -> Iterator[str]:
        return (sentence for paragraph in self.paragraphs() for sentence in paragraph)

    @property
    def text(self) -> str:
        return "\n".join(map(" ".join, self.paragraphs()))

    @property
    def summary_text(self) -> str:
        return "\n".join(map(" ".join, self.summary))
