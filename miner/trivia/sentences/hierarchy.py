"""The Hierarchical Trivia Miner (Kwon et al. 2020): descend to whatever is least like the summary."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, compress

import numpy as np

from miner.text.article import Article, Paragraph, Section
from miner.text.background import Floats
from miner.text.toolkit import Toolkit
from miner.text.words import count_stems, stems, words
from miner.trivia.sentences.lexicon import lexicon
from miner.trivia.similarity import Terms, similarities, top_terms

K = 5
SHORTLISTS = 12, 40, 150
# Above any cosine, so that a text with no known word is the last to be chosen.
UNKNOWN = 3.0


class Summary:
    """What everybody knows of a subject, as the yardstick of surprise."""

    def __init__(self, article: Article, toolkit: Toolkit, *, idf_only: bool = True) -> None:
        self._language, self._background, self._idf_only = toolkit.language, toolkit.background, idf_only
        self._lexicon = lexicon(toolkit.language, toolkit.background)
        self.name = stems(article.title.partition(" (")[0], toolkit.language)
        self.terms = self._terms(article.summary_text)

    def likeness_of_passages(self, texts: Sequence[str]) -> Floats:
        """Equation 2, for sections and paragraphs."""
        terms = list(map(self._terms, texts))
        likeness = np.full(len(texts), UNKNOWN, np.float32)
        if self.terms and (known := [at for at, found in enumerate(terms) if found]):
            likeness[known] = similarities([self.terms], [terms[at] for at in known], self._background, K)[0]
        return likeness

    def likeness_of_sentences(self, sentences: Sequence[str]) -> Floats:
        """Equation 3, which takes every word of a sentence and weighs them alike."""
        rows = list(map(self._rows, sentences))
        lengths = np.array(list(map(len, rows)), int)
        likeness = np.full(len(sentences), UNKNOWN, np.float32)
        if self.terms and (known := lengths > 0).any():
            vectors = self._background.vectors
            cosines = vectors[list(chain.from_iterable(rows))] @ vectors[list(self.terms)].T
            starts = (np.cumsum(lengths) - lengths)[known]
            from_summary = np.maximum.reduceat(cosines, starts).mean(axis=1)
            likeness[known] = from_summary + np.add.reduceat(cosines.max(axis=1), starts) / lengths[known]
        return likeness

    def _terms(self, text: str) -> Terms:
        if self._idf_only:
            for rare in self._rarest_words(text):
                if len(terms := self._top(rare)) == K:
                    return terms
        return self._top(words(text))

    def _rarest_words(self, text: str) -> Iterator[list[str]]:
        """Ever longer shortlists. Only rare words can win by IDF, so counting every stem is seldom needed."""
        rarity, chunks = self._lexicon.rarity, text.split()
        distinct = list(set(chunks))
        rarities = list(map(rarity, distinct))
        ranked = sorted(rarities, reverse=True)
        for least in (ranked[size] for size in SHORTLISTS if size < len(ranked)):
            rarest = set(compress(distinct, map(least.__le__, rarities)))
            found = words(" ".join(filter(rarest.__contains__, chunks)))
            yield [word for word in found if rarity(word) >= least]

    def _top(self, tokens: Iterable[str]) -> Terms:
        counts = count_stems(tokens, self._language)
        return top_terms(counts, self._background, K, idf_only=self._idf_only, leave_out=self.name)

    def _rows(self, sentence: str) -> list[int]:
        known = filter(None, map(self._lexicon.entry, words(sentence)))
        return [row for stem, row in known if stem not in self.name]


@dataclass(slots=True)
class _Unit:
    """A section, a paragraph or a sentence, less the sentences already taken from it."""

    parts: list["_Unit"]  # subsections, paragraphs or sentences
    preamble: list["_Unit"]  # the paragraphs above a first subsection
    sentence: str = ""
    likeness: float | None = None

    @property
    def text(self) -> str:
        return self.sentence or " ".join([part.text for part in self.preamble + self.parts])


def top_down(
    article: Article, toolkit: Toolkit, *, idf_only: bool = True, entity_filter: bool = False
) -> Iterator[str]:
    """The sentences of the article's body in the order that HTM finds them, pruning each in turn.

    `idf_only` and `entity_filter` choose among the paper's four variants. The defaults are its best.
    """
    root = _section(Section("", (), article.sections))
    if not root.parts:
        return
    summary = Summary(article, toolkit, idf_only=idf_only)
    while summary.terms and root.parts:
        sentence = _take(root, summary)
        if not entity_filter or summary.name & stems(sentence, toolkit.language):
            yield sentence


def _section(section: Section) -> _Unit:
    paragraphs = [_paragraph(paragraph) for paragraph in section.paragraphs if paragraph]
    children = [child for child in map(_section, section.children) if child.parts]
    return _Unit(children, paragraphs) if children else _Unit(paragraphs, [])


def _paragraph(paragraph: Paragraph) -> _Unit:
    return _Unit([_Unit([], [], sentence) for sentence in paragraph], [])


def _take(unit: _Unit, summary: Summary) -> str:
    """Removes and returns the most surprising sentence of the unit's most surprising part."""
    if unit.sentence:
        return unit.sentence
    unscored = [part for part in unit.parts if part.likeness is None]
    if unscored and len(unit.parts) > 1:
        measure = summary.likeness_of_sentences if unscored[0].sentence else summary.likeness_of_passages
        for part, likeness in zip(unscored, measure([part.text for part in unscored]).tolist(), strict=True):
            part.likeness = likeness
    at = min(range(len(unit.parts)), key=lambda at: unit.parts[at].likeness or 0.0)
    sentence = _take(unit.parts[at], summary)
    unit.likeness = None
    if not unit.parts[at].parts:
        del unit.parts[at]
    if not unit.parts:
        unit.parts, unit.preamble = unit.preamble, []
    return sentence
