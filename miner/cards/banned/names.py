"""Runs of capitalised words: Bruce Wayne, États-Unis, Lord of the Rings."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from miner.languages import Language

CAPITALS = "".join(letter for letter in map(chr, range(0x41, 0x1F00)) if letter.isupper())


def count_names(
    sentences: Iterable[str], language: Language, is_known: Callable[[str], bool]
) -> Counter[str]:
    """In order of first mention. War and Peace is one name if it `is_known`; France and Spain are two."""
    pattern, weak_joiners = _patterns(language)

    def names_in(sentence: str) -> Iterator[str]:
        for found in pattern.finditer(sentence):
            name = found[0]
            first, _, rest = name.partition(" ")
            # A word that only opens a sentence is no name, nor a part of one.
            if found.start() == 0 and (not rest or first.lower() in language.stop_words):
                if not (inner := pattern.search(rest)):
                    continue
                name = inner[0]
            parts = weak_joiners.split(name) if " " in name else [name]
            yield from [name] if len(parts) == 1 or is_known(name) else parts

    return Counter(name for sentence in sentences for name in names_in(sentence))


@cache
def _patterns(language: Language) -> tuple[re.Pattern[str], re.Pattern[str]]:
    table = language.table("banned")
    strong, weak = (
        "|".join(re.escape(joiner).replace("'", "['’]") for joiner in table.get(key, [])) or "(?!)"
        for key in ("name_joiners", "weak_name_joiners")
    )
    letters = r"(?:(?<=O)['’])?[^\W\d_]+"
    more = rf"(?: (?:[A-Z]\. )*|-|(?<=St)\. |{strong}|{weak})(?:[{CAPITALS}]{letters}|[IVX]\b(?!['’]))"
    # The first letter comes before the look behind, so that the engine can skip to capitals.
    name = rf"[{CAPITALS}](?<![\w-].){letters}(?:{more})*(?!\w)"
    return re.compile(name), re.compile(rf"(?:{weak})(?=[{CAPITALS}])")
