"""Fills a card from ranked words, with nothing twice, nothing of its title and nothing unfit."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from statistics import mode

from miner.cards.banned.lexicon import Lexicon
from miner.cards.banned.reading import Reading
from miner.cards.banned.wording import LONGEST_ENTRY, Wording
from miner.languages import Language
from miner.safety import is_fit_to_ban
from miner.text.words import content_words

PHONETIC = re.compile("[\u0250-\u02ff]")
BARE = 3  # the most obvious clues are banned on their own, not in a phrase
SURE = 5
WORTH_READING = 24
SHORTEST_ROOT = 3
SHORTEST_SURE_ROOT = 5  # with no vectors to ask
SHORTEST_COMPOUND_PART = 4
KINDRED_MEANING = 0.55


def fill_card(
    ranked: Sequence[str], reading: Reading, lexicon: Lexicon, language: Language, wanted: int
) -> tuple[str, ...]:
    wording = Wording(reading, lexicon, language, ranked[:WORTH_READING])
    entries: list[str] = []
    taken = list(reading.title_words)

    def is_new(entry: str) -> bool:
        parts = content_words(entry, language)
        return not any(are_kin(part, other, lexicon, language) for part in parts for other in taken)

    def is_fit(entry: str) -> bool:
        is_a_scrap = _is_a_date(entry, reading, language) or _is_unreadable(entry, reading)
        return not is_a_scrap and is_fit_to_ban(entry, reading.article, language)

    obscure: list[str] = []  # only for a card that has run out of good words
    for word in filter(is_new, chain(ranked[:WORTH_READING], obscure, ranked[WORTH_READING:])):
        written = wording.choices(word, may_pair=len(entries) >= BARE)
        choices = [entry for entry in written if is_new(entry) and is_fit(entry)]
        if word not in (*ranked[:SURE], *obscure) and choices and all(map(wording.is_obscure, choices)):
            obscure.append(word)
        elif choices:
            entries.append(min(choices, key=wording.is_obscure))
            taken += content_words(entries[-1], language)
            if len(entries) == wanted:
                break
    return tuple(entries)


def _is_unreadable(entry: str, reading: Reading) -> bool:
    """A pronunciation, or a word in an alphabet that the rest of the page does not use."""
    if len(entry) > LONGEST_ENTRY or PHONETIC.search(entry):
        return True
    if entry.isascii() or not reading.tokens:
        return False
    return _alphabet(entry) != mode(map(_alphabet, reading.tokens[:200]))


def _alphabet(word: str) -> str:
    return unicodedata.name(word[0], "").partition(" ")[0]


def _is_a_date(word: str, reading: Reading, language: Language) -> bool:
    """December is a clue to Christmas. Beside a year, a month only dates something."""
    if word.lower() not in (month.lower() for month in language.setting("months")):
        return False
    uses = len(re.findall(rf"\b{word}\b", reading.text))
    return 2 * len(re.findall(rf"\b{word}(?: \d{{1,2}})?,? \d{{3,4}}", reading.text)) > uses


def are_kin(one: str, other: str, lexicon: Lexicon, language: Language) -> bool:
    """Whether banning one bans the other: Antarctic and Antarctica, but not foot and football."""
    if language.stem(one) == language.stem(other):
        return True
    first, second = _bare(one), _bare(other)
    if f"{first}s" == second or f"{second}s" == first:  # stemmers miss DJs
        return True
    if first[:SHORTEST_ROOT] != second[:SHORTEST_ROOT]:
        return False
    if first == second or language.snowball(one.lower()) == language.snowball(other.lower()):
        return True
    shorter, longer = sorted((first, second), key=len)
    root = next((at for at, letter in enumerate(shorter) if letter != longer[at]), len(shorter))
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
