"""Runs of capitalised words: Bruce Wayne, États-Unis, Lord of the Rings."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from miner.languages import Language

CAPITALS = "".join(letter for letter in map(chr, range(0x41, 0x1F00)) if letter.isupper())


def count_names(sentences: Iterable[str], language: Language) -> Counter[str]:
    """In order of first mention. A word that only opens a sentence is no name."""
    pattern = _name_pattern(language)
    names: Counter[str] = Counter()
    for sentence in sentences:
        for found in pattern.finditer(sentence):
            name = found[0]
            first, _, rest = name.partition(" ")
            if found.start() == 0 and (not rest or first.lower() in language.stop_words):
                inner = pattern.search(rest)
                name = inner[0] if inner else ""
            if name:
                names[name] += 1
    return names


@cache
def _name_pattern(language: Language) -> re.Pattern[str]:
    joiners = "".join(f"|{re.escape(joiner)}" for joiner in language.table("banned").get("name_joiners", []))
    word = rf"(?:O['’])?[{CAPITALS}][^\W\d_]+"
    return re.compile(rf"(?<![\w-]){word}(?:(?: (?:[A-Z]\. )*|-{joiners})(?:{word}|[A-Z]\b(?!['’])))*(?!\w)")
