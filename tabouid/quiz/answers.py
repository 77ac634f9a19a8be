"""Is a typed answer the card, a slip for it, or a different thing?"""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import cached_property

from miner.decks.types import Card
from tabouid.quiz.people import is_person, short_names
from tabouid.quiz.spelling import Words, essence, fold, is_plural, is_typo

MOST_TYPOS = 2  # in a whole answer, and one in a word
_QUALIFIER = re.compile(r"\s*\(.*\)$")


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    VAGUE = auto()  # part of the name, but not enough to tell: the player may try again


class Judge:
    """Marks typed answers. It knows the deck's titles, so that one card is never a typo for another."""

    def __init__(self, titles: Iterable[str], language: str) -> None:
        self._titles = titles
        self._language = language

    @cached_property
    def _taken(self) -> frozenset[str]:
        return frozenset("".join(essence(title)) for title in self._titles)

    def mark(self, typed: str, card: Card, *, plural: bool = False) -> Verdict:
        """If the question asks for a `plural`, "cars" is the car even in a deck that has the film."""
        words = essence(typed)
        if not words:  # a title may be all symbols
            return Verdict.RIGHT if typed.strip() == card.title else Verdict.WRONG
        names = _full_names(card)
        if any(_same(typed, name) for name in names):
            return Verdict.RIGHT
        if plural and is_plural("".join(words), "".join(essence(card.title))):
            return Verdict.RIGHT
        if any(self._near(words, essence(name)) for name in names) and "".join(words) not in self._taken:
            return Verdict.RIGHT
        if any(_same(typed, name) or self._near(words, essence(name)) for name in short_names(card)):
            # London is a city before it is Jack.
            return Verdict.VAGUE if "".join(words) in self._taken else Verdict.RIGHT
        return Verdict.VAGUE if is_person(card) and words == essence(card.title)[:1] else Verdict.WRONG

    def _near(self, typed: Words, name: Words) -> bool:
        if len(typed) != len(name):
            # "Spidermn". Short words and numbers (Vitamin C, Henry VIII) leave no room for a slip.
            spelt_out = all(len(word) > 2 for word in (*typed, *name))
            return spelt_out and is_typo("".join(typed), "".join(name), self._language)
        slips = [(mine, word) for mine, word in zip(typed, name, strict=True) if mine != word]
        return len(slips) <= MOST_TYPOS and all(
            is_plural(mine, word) or is_typo(mine, word, self._language) for mine, word in slips
        )


def _full_names(card: Card) -> list[str]:
    names = [
        card.title,
        _QUALIFIER.sub("", card.title),
        card.article,
        card.hint and f"{card.title} {card.hint}",
    ]
    return [name for name in dict.fromkeys(names) if name]


def _same(typed: str, name: str) -> bool:
    """Spaces do not count, before articles go (L.A. is "LA") or after."""
    return any("".join(form(typed)) == "".join(form(name)) for form in (fold, essence))
