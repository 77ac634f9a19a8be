"""Trains both playability models on the shipped labels.

python -m miner.training.playability FOLDER...    one corpus for each language that has labels
"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from miner.playability import network, scoring
from miner.playability.best import BestModel, embed
from miner.playability.fitting import Examples, fit_forest, fit_meaning
from miner.playability.labels import label_scores, shipped_grades
from miner.playability.paper import PageVectors, PaperModel
from miner.training.corpus import Corpus


def examples_of(corpus: Corpus) -> Examples:
    """Every page but the test pages, less the page ids and dates, which are placeholders in a corpus."""
    held_out = shipped_grades(corpus.language, "test")
    heads = [replace(head, page_id=0, modified=None) for head in corpus.heads() if head.title not in held_out]
    labels = label_scores([head.title for head in heads], shipped_grades(corpus.language))
    toolkit = corpus.toolkit()
    if corpus.language.setting("encoder") and not toolkit.encoder:
        sys.exit("Training needs the sentence encoder, which could not be downloaded.")
    return Examples(corpus.language, heads, labels, toolkit.background, embed(heads, toolkit.encoder))


def train_paper(
    examples: Examples, seeds: Sequence[int] = (0,), interpretable: bool = True
) -> list[PaperModel]:
    """A model for each seed."""
    vectors = PageVectors.fit(examples.heads, examples.language)
    labelled = np.flatnonzero(~np.isnan(examples.labels))
    pages = vectors.of([examples.heads[at] for at in labelled.tolist()], examples.language)
    starts = {seed: network.Network.start(pages.shape[1], seed, interpretable) for seed in seeds}
    return [
        PaperModel(vectors, network.train(starts[seed], pages, examples.labels[labelled], seed))
        for seed in seeds
    ]


def train_best(languages: Sequence[Examples]) -> list[BestModel]:
    """A model for each language. They share one forest."""
    meanings, tables = zip(*map(fit_meaning, languages), strict=True)
    forest = fit_forest(np.vstack(tables), np.concatenate([examples.labels for examples in languages]))
    return [BestModel(forest, meaning) for meaning in meanings]


def train_and_save(languages: Sequence[Examples]) -> None:
    models = train_best(languages)
    models[0].forest.save(scoring.FOREST_PATH)
    for examples, model in zip(languages, models, strict=True):
        model.meaning.save(scoring.meaning_path(examples.language))
        train_paper(examples)[0].save(scoring.paper_path(examples.language))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    train_and_save([examples_of(Corpus(Path(folder))) for folder in sys.argv[1:]])
