"""Fills a card from ranked words, with nothing twice, nothing of its title and nothing unfit."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from os.path import commonprefix

from miner.cards.banned.lexicon import Lexicon
from miner.cards.banned.reading import Reading
from miner.cards.banned.wording import Wording
from miner.languages import Language
from miner.safety import is_mature_article, is_mature_text
from miner.text.words import content_words

SHORTEST_ROOT = 3
SHORTEST_SURE_ROOT = 5  # with no vectors to ask
SHORTEST_COMPOUND_PART = 4
KINDRED_MEANING = 0.55


def fill_card(
    ranked: Iterable[str], reading: Reading, lexicon: Lexicon, language: Language, wanted: int
) -> tuple[str, ...]:
    wording = Wording(reading, lexicon, language)
    entries: list[str] = []
    taken = list(reading.title_words)

    def is_new(entry: str) -> bool:
        parts = content_words(entry, language)
        return not any(are_kin(part, other, lexicon, language) for part in parts for other in taken)

    def is_fit(entry: str) -> bool:
        return not is_mature_text(entry, language) or is_mature_article(reading.article, language)

    for word in filter(is_new, ranked):
        if entry := next((entry for entry in wording.choices(word) if is_new(entry) and is_fit(entry)), None):
            entries.append(entry)
            taken += content_words(entry, language)
            if len(entries) == wanted:
                break
    return tuple(entries)


def are_kin(one: str, other: str, lexicon: Lexicon, language: Language) -> bool:
    """Whether banning one bans the other: law and lawyer, Antarctic and Antarctica, but not foot and football."""
    if language.stem(one) == language.stem(other):
        return True
    first, second = _bare(one), _bare(other)
    if first[:SHORTEST_ROOT] != second[:SHORTEST_ROOT]:
        return False
    if first == second or language.snowball(one.lower()) == language.snowball(other.lower()):
        return True
    shorter, longer = sorted((first, second), key=len)
    root = len(commonprefix([shorter, longer]))
    rest = longer[root:]
    if root == len(shorter) and len(rest) >= SHORTEST_COMPOUND_PART and lexicon.habit(rest, "noun"):
        return False
    if one.lower() in lexicon.rows and other.lower() in lexicon.rows:
        return root >= 0.6 * len(shorter) and lexicon.likeness(one, other) >= KINDRED_MEANING
    return root >= max(len(shorter) - 2, min(SHORTEST_SURE_ROOT, max(len(shorter), 4)))


@lru_cache(maxsize=100_000)
def _bare(word: str) -> str:
    """In lower case and without accents."""
    return "".join(
        char for char in unicodedata.normalize("NFD", word.lower()) if not unicodedata.combining(char)
    )
