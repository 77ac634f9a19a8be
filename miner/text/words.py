"""Words, and how often each class of them occurs."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from miner.languages import Language
from miner.text.article import Article

# Letters only: an apostrophe splits, so that "l'arbre" and "Obama's" give their nouns.
WORD = re.compile(r"[^\W\d_]+")


class StemCount(NamedTuple):
    occurrences: int
    word: str  # the commonest spelling, with its capitals


def words(text: str) -> list[str]:
    return WORD.findall(text)


def is_content(word: str, language: Language) -> bool:
    return len(word) > 1 and word.lower() not in language.stop_words


def content_words(text: str, language: Language) -> list[str]:
    return [word for word in words(text) if is_content(word, language)]


def stems(text: str, language: Language) -> set[str]:
    return set(map(language.stem, content_words(text, language)))


def count_stems(tokens: Iterable[str], language: Language) -> dict[str, StemCount]:
    """The stems of the content words among `tokens`, in order of first appearance."""
    totals: dict[str, int] = {}
    commonest: dict[str, tuple[int, str]] = {}
    for word, count in Counter(tokens).items():
        if is_content(word, language):
            stem = language.stem(word)
            totals[stem] = totals.get(stem, 0) + count
            if stem not in commonest or count > commonest[stem][0]:
                commonest[stem] = count, word
    return {stem: StemCount(total, commonest[stem][1]) for stem, total in totals.items()}


@lru_cache(maxsize=256)
def article_stems(article: Article, language: Language) -> Mapping[str, StemCount]:
    """`count_stems` of the whole text. Several stages ask for it, so the latest are remembered."""
    return count_stems(words(article.text), language)
