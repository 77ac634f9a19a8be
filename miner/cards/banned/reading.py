"""One page's words, counted under their plain stems."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from miner.cards.banned.lexicon import Lexicon, load_lexicon
from miner.cards.banned.names import count_names
from miner.cards.titles import card_title
from miner.languages import Language
from miner.text.article import Article
from miner.text.words import content_words, is_content, words

BRACKETS = re.compile(r"\([^()]*\)")


@dataclass(frozen=True, slots=True)
class Reading:
    article: Article
    shown: str
    hint: str | None
    title_words: list[str]
    opening: str  # the first sentence
    text: str
    tokens: list[str]
    counts: Mapping[str, int]  # by stem, in order of first use
    spellings: Mapping[str, Mapping[str, int]]  # by stem
    names: Mapping[str, Mapping[str, int]]  # for a capitalised word, the names that hold it, as first used
    linked: frozenset[str]  # what the links say


def read(article: Article, lexicon: Lexicon, language: Language) -> Reading:
    text = article.text
    tokens = words(text)
    counts: dict[str, int] = {}
    spellings: dict[str, dict[str, int]] = {}
    for word, uses in Counter(tokens).items():
        if stem := plain_stem(word, language):
            counts[stem] = counts.get(stem, 0) + uses
            spellings.setdefault(stem, {})[word] = uses
    shown, hint = card_title(article.title, language)
    opening = next(article.sentences(), "")
    title_words = content_words(shown, language) or words(shown)
    linked = frozenset(link.text for link in article.links)

    def is_known(name: str) -> bool:
        return name in linked or phrase_key(name, language) in lexicon.key_rows

    names: dict[str, dict[str, int]] = {}
    for name, uses in count_names(article.sentences(), language, is_known).items():
        for word in words(name):
            names.setdefault(word, {})[name] = uses
    return Reading(article, shown, hint, title_words, opening, text, tokens, counts, spellings, names, linked)


def phrase_key(phrase: str, language: Language) -> str:
    """What the lexicon's relations know a word or a phrase by."""
    return " ".join(_snowball(word.lower(), language) for word in content_words(phrase, language))


def count_plain_stems(tokens: Iterable[str], language: Language) -> Counter[str]:
    return Counter(stem for token in tokens if (stem := plain_stem(token, language)))


@lru_cache(maxsize=400_000)
def plain_stem(word: str, language: Language) -> str:
    """Empty for stop words and scraps. The extra stem rules are left out: Italy and Italian are two clues."""
    lowered = word.lower()
    return (
        _snowball(lowered, language)
        if is_content(word, language) and lowered not in _scraps(language)
        else ""
    )


@lru_cache(maxsize=100_000)
def _snowball(lowered: str, language: Language) -> str:
    """The stemmer is slow, and the lexicon has its answer for common words."""
    lexicon = load_lexicon(language)
    row = lexicon.rows.get(lowered)
    return language.snowball(lowered) if row is None else lexicon.stems[row]


@cache
def _scraps(language: Language) -> frozenset[str]:
    return frozenset(language.table("banned").get("scraps", "isbn issn doi http https www").split())
