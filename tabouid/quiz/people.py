"""The shorter names that a person answers to."""

import re
from functools import cache
from pathlib import Path

from miner.decks.types import Card

# "Joan of Arc" and "Alexander the Great" have no surname.
EPITHETS = frozenset({"of", "the"})
_SUFFIX = re.compile(r",.*| (Jr|Sr)\.?$")
_NUMERAL = re.compile(r"[IVX]+|Ier|\d+")


def is_person(card: Card) -> bool:
    """A host's own cards do not say, so "Marie Curie" is known by her given name."""
    if card.person:
        return True
    words = card.title.split()
    unknown = not card.topics and not card.hint
    return unknown and len(words) == 2 and words[1][0].isupper() and words[0] in _given_names()


def short_names(card: Card) -> list[str]:
    """ "Martin Luther King Jr." gives "Martin Luther King", "Martin King", "Luther King" and "King"."""
    if not is_person(card):
        return []
    name = _SUFFIX.sub("", card.title)
    words = name.split()
    names = [name]
    if len(words) > 1 and not any(map(_NUMERAL.fullmatch, words[1:])) and not _has_epithet(words):
        names += [f"{words[0]} {words[-1]}", *(" ".join(words[at:]) for at in range(1, len(words)))]
    return [short for short in dict.fromkeys(names) if short != card.title]


def _has_epithet(words: list[str]) -> bool:
    return words[-2] == "le" or any(word in EPITHETS for word in words[1:-1])


@cache
def _given_names() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("given_names.txt").read_text(encoding="utf-8").split())
