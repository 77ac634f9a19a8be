"""An article's sentences, each with where it stands."""

from collections.abc import Iterator
from dataclasses import dataclass

from miner.languages import Language
from miner.text.article import Article, Paragraph, Section
from miner.trivia.sentences.grammar import grammar
from miner.trivia.sentences.subject import Subject

SHORTEST, LONGEST = 35, 420  # before any cut


@dataclass(frozen=True, slots=True)
class Candidate:
    sentence: str
    named: str | None  # the sentence with the subject's name in it, if that is certain
    paragraph: Paragraph
    place: int  # in the paragraph
    section: Section | None  # the top-level one; None in the summary
    headings: str
    depth: float  # how far into the article, from 0 to 1

    @property
    def text(self) -> str:
        return self.named or self.sentence


def candidates(article: Article, subject: Subject, language: Language) -> list[Candidate]:
    """Every sentence of a fit length, outside the plot of a work of fiction."""
    located = list(_located(article, language))
    return [
        Candidate(sentence, named, paragraph, place, section, headings, at / len(located))
        for at, (paragraph, section, headings, is_first) in enumerate(located)
        for place, (sentence, named) in enumerate(
            zip(paragraph, subject.named(paragraph, opens_section=is_first), strict=True)
        )
        if SHORTEST <= len(sentence) <= LONGEST
    ]


def _located(article: Article, language: Language) -> Iterator[tuple[Paragraph, Section | None, str, bool]]:
    is_fiction = grammar(language).pattern("fiction_headings").search
    for paragraph in article.summary:
        yield paragraph, None, "", True
    for top in article.sections:
        for section in () if is_fiction(top.heading) else top.walk():
            headings = top.heading if section is top else f"{top.heading} {section.heading}"
            for at, paragraph in enumerate(() if is_fiction(section.heading) else section.paragraphs):
                yield paragraph, top, headings, at == 0
