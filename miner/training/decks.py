"""Rebuilds the built-in decks under decks/, one for each folder of dumps.

python -m miner.training.decks FOLDER...
"""

import json
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from miner.decks.builtin import write_builtin
from miner.decks.types import Card, Deck, Fact
from miner.pipeline.build import finish, mine_cards
from miner.pipeline.options import BuildOptions
from miner.progress import Progress
from miner.safety import is_mature_text
from miner.training.corpus import Corpus

DECKS = Path(__file__).resolve().parents[2] / "decks"


class PrintedProgress(Progress):
    def stage(self, name: str, total: int | None = None) -> None:
        self.note(name)

    def note(self, message: str) -> None:
        print(message, flush=True)


def builtin_deck(corpus: Corpus, progress: Progress) -> Deck:
    retold = retold_facts(corpus)
    mined = mine_cards(corpus.source(), BuildOptions(), progress)
    cards = [without_prose(card, retold[card.article or ""]) for card in mined.cards]
    return finish(replace(mined, cards=cards), corpus.site, progress).deck


def retold_facts(corpus: Corpus) -> defaultdict[str, list[Fact]]:
    facts = defaultdict(list)
    path = DECKS / "retold" / f"{corpus.language.code}.jsonl"
    for record in map(json.loads, path.read_bytes().splitlines() if path.exists() else []):
        mature = is_mature_text(record["text"], corpus.language)
        facts[record["article"]].append(
            Fact("sentence", record["text"], record["score"], mature, retold=True)
        )
    return facts


def without_prose(card: Card, retold: list[Fact]) -> Card:
    """Wikipedia's own sentences never ship: retold facts take their place."""
    templated = [replace(fact, evidence=None) for fact in card.facts if fact.kind == "category"]
    return replace(card, facts=tuple(sorted(retold + templated, key=lambda fact: -fact.score)))


if __name__ == "__main__":
    for folder in sys.argv[1:]:
        deck = builtin_deck(Corpus(Path(folder)), PrintedProgress())
        write_builtin(DECKS, deck.language, deck)
        print(f"Wrote {len(deck.cards):,} cards to decks/{deck.language}.jsonl")
