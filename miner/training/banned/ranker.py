"""Fits the ranker on people's English cards and on model-labelled cards in both languages.

python -m miner.training.banned.ranker WIKIPEDIA_FOLDER GOLD_FOLDER
"""

import sys
from pathlib import Path

from miner.cards.banned.ranker import SHIPPED
from miner.training.banned.examples import Example, gold_examples, model_labelled_examples, read_gold
from miner.training.banned.fitting import fit
from miner.training.corpus import Corpus


def training_examples(wikipedia: Path, gold: Path) -> list[Example]:
    """People's French cards are a test only, so they are not among these."""
    english, french = Corpus(wikipedia / "en"), Corpus(wikipedia / "fr")
    return [
        *gold_examples(read_gold(gold / "cards-en.jsonl"), english),
        *model_labelled_examples(english),
        *model_labelled_examples(french),
    ]


if __name__ == "__main__":
    fit(training_examples(*map(Path, sys.argv[1:]))).save(SHIPPED)
