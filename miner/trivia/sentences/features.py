"""What the ranker sees of a sentence: its terms, and a few measures that mean the same in any language."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from miner.languages import Language
from miner.text.article import Article, Section
from miner.text.background import Floats
from miner.text.toolkit import Toolkit
from miner.text.words import words
from miner.trivia.sentences.candidates import Candidate
from miner.trivia.sentences.grammar import grammar
from miner.trivia.sentences.hierarchy import UNKNOWN, Summary
from miner.trivia.sentences.lexicon import REMEMBERED
from miner.trivia.sentences.subject import Subject

TOKEN = re.compile(r"""[^\W\d_]+|\d[\d,.]*\d|[\d"“«%$€£(;:]""")
SUBJECT = "<subject>"
WORDING = (
    "length", "is_short", "commas", "capitals", "numbers", "years", "quotes", "brackets", "word_length",
    "familiarity", "rarest_word", "unknown_words", "long_words",
)  # fmt: skip
PLACE = "in_summary", "opens_article", "opens_paragraph", "closes_paragraph", "lone", "depth", "is_person"
SURPRISE = "section_likeness", "paragraph_likeness", "sentence_likeness"
MEASURES = WORDING + PLACE + SURPRISE


def is_general(term: str) -> bool:
    """Whether a term means the same in every language: a cue, the shape of a number, or a mark."""
    return " " not in term and not term[0].isalpha() and term[0] != "="


class Token(NamedTuple):
    term: str
    cue: str | None
    # Summed over a sentence: words, capitals, numbers, years, letters, familiarity, unknown and long words.
    counts: tuple[float, ...]


class Reader:
    """Turns a language's text into terms and measures, remembering each spelling."""

    def __init__(self, language: Language) -> None:
        self._language, self._cues = language, grammar(language).cues
        self._token = lru_cache(REMEMBERED)(self._read)

    def read(self, text: str, name: frozenset[str] = frozenset()) -> tuple[list[str], list[float]]:
        """The terms of a sentence, and its `WORDING` measures."""
        tokens = list(map(self._token, TOKEN.findall(text))) or [self._token("?")]
        single = [SUBJECT if token.term in name else token.term for token in tokens]
        pairs = [f"{left} {right}" for left, right in pairwise(["^", *single])]
        terms = single + pairs + [token.cue for token in tokens if token.cue]
        columns = list(zip(*(token.counts for token in tokens), strict=True))
        count, capitals, numbers, years, letters, familiarity, unknown, long = map(sum, columns)
        count = max(count, 1)
        return list(dict.fromkeys(terms)), [
            math.log(len(tokens)),
            len(text) < 75,
            min(text.count(","), 6),
            capitals / count,
            min(numbers, 4),
            min(years, 3),
            any(mark in text for mark in '"“«'),
            "(" in text,
            letters / count,
            familiarity / count,
            min(filter(None, columns[5]), default=0),
            min(unknown, 4),
            long / count,
        ]

    def _read(self, token: str) -> Token:
        if token[0].isdigit():
            is_year = len(token) == 4 and token.isdigit() and token < "2100"
            shape = f"<{token[:2]}00s>" if is_year else f"<{min(len(token), 6)}-digits>"
            return Token(shape, None, (0, 0, not is_year, is_year, 0, 0, 0, 0))
        word = token.lower()
        if not word.isalpha():
            return Token(word, None, (0,) * 8)
        zipf = _zipf(word, self._language)
        cue = f"<{self._cues[word]}>" if word in self._cues else None
        return Token(word, cue, (1, token != word, 0, 0, len(word), min(zipf, 5), zipf < 2.5, len(word) > 9))


@lru_cache(maxsize=2)
def reader(language: Language) -> Reader:
    return Reader(language)


def _zipf(word: str, language: Language) -> float:
    """How often people meet a word: the logarithm of its count in a billion. Never zero."""
    if not language.has_word_frequencies:
        return 4
    import wordfreq

    return math.log10(wordfreq.get_frequency_dict(language.code, "best").get(word, 1e-8) * 1e9)


def describe(
    found: Sequence[Candidate], subject: Subject, language: Language
) -> tuple[list[list[str]], Floats]:
    """Each candidate's terms, and its row of `MEASURES` with those of `SURPRISE` left unknown."""
    read = reader(language).read
    all_terms, rows = [], []
    for candidate in found:
        terms, wording = read(candidate.text, subject.words)
        all_terms.append(terms + [f"={word}" for word in words(candidate.headings.lower())])
        in_summary, last = candidate.section is None, len(candidate.paragraph) - 1
        opens, closes = candidate.place == 0, candidate.place == last
        place = [in_summary, opens and not candidate.depth, opens, closes, opens and closes, candidate.depth]
        rows.append([*wording, *place, subject.is_person, *[math.nan] * len(SURPRISE)])
    return all_terms, np.array(rows, np.float32)


def with_surprise(measures: Floats, found: Sequence[Candidate], article: Article, toolkit: Toolkit) -> Floats:
    """Fills in HTM's likeness to the summary at each level. It stays unknown in the summary itself."""
    body = {
        at: (_text(c.section), " ".join(c.paragraph), c.sentence) for at, c in enumerate(found) if c.section
    }
    if not body:
        return measures
    summary = Summary(article, toolkit)
    sections, paragraphs, sentences = zip(*body.values(), strict=True)
    passages = list(dict.fromkeys(sections + paragraphs))
    likeness = dict(zip(passages, summary.likeness_of_passages(passages), strict=True))
    above = np.array([[likeness[text] for text in level] for level in (sections, paragraphs)], np.float32)
    levels = np.vstack([above, summary.likeness_of_sentences(sentences)]).T
    filled = measures.copy()
    filled[list(body), -len(SURPRISE) :] = np.where(levels == UNKNOWN, np.nan, levels)
    return filled


def _text(section: Section) -> str:
    return " ".join(" ".join(paragraph) for part in section.walk() for paragraph in part.paragraphs)
