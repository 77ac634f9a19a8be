"""How typed answers are marked on a real deck: slips that are forgiven, and other cards that get through.

python -m benchmarks.answers [DECK]
"""

import random
import string
import sys
from collections import defaultdict
from itertools import permutations

from miner.decks.types import Card
from tabouid import library
from tabouid.quiz.answers import Judge, Verdict
from tabouid.quiz.spelling import SHORTEST_TYPO, essence


def slip(title: str, rng: random.Random) -> str | None:
    """The title with one letter added, dropped, changed or swapped, inside its longest word."""
    word = max(title.split(), key=len)
    if len(word) < SHORTEST_TYPO or not word.isalpha():
        return None
    at, letter = rng.randrange(1, len(word) - 1), rng.choice(string.ascii_lowercase)
    tail = word[at:]
    tail = rng.choice([letter + tail, tail[1:], letter + tail[1:], tail[1] + tail[0] + tail[2:]])
    return title.replace(word, word[:at] + tail, 1)


def lookalikes(cards: list[Card]) -> set[tuple[Card, Card]]:
    """Pairs of titles that differ, but agree once each drops a letter at most."""
    groups = defaultdict(list)
    for card in cards:
        key = "".join(essence(card.title))
        for at in range(len(key) + 1):
            groups[key[:at] + key[at + 1 :]].append((key, card))
    return {(a, b) for group in groups.values() for (x, a), (y, b) in permutations(group, 2) if x != y}


def report(cards: list[Card], language: str) -> None:
    rng = random.Random(0)
    judge = Judge([card.title for card in cards], language)
    slips = [(typed, card) for card in cards if (typed := slip(card.title, rng))]
    forgiven = sum(judge.mark(*pair) is Verdict.RIGHT for pair in slips)
    print(f"slips forgiven: {forgiven / len(slips):.1%} of {len(slips)}")
    pairs = lookalikes(cards)
    for label, marker in (("in the deck", judge), ("not in the deck", Judge([], language))):
        through = sorted(f"{a.title}/{b.title}" for a, b in pairs if marker.mark(a.title, b) is Verdict.RIGHT)
        print(f"look-alike titles accepted, {label}: {len(through)} of {len(pairs)}", *through, sep="; ")


if __name__ == "__main__":
    with library.open_deck(sys.argv[1] if sys.argv[1:] else "en") as deck:
        report(list(deck.cards()), deck.info.language)
