"""How good the sentence facts are. Every ranker here is fitted without the articles that it is scored on.

python -m benchmarks.sentence_facts crowd CORPUS GOLD    precision at 10 on people's judgements of films
python -m benchmarks.sentence_facts topics CORPUS        the ranker against surprise alone, by topic
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from miner.text.background import Floats
from miner.text.toolkit import Toolkit
from miner.training.corpus import Corpus
from miner.training.sentence_examples import (
    Example,
    crowd_examples,
    labelled_examples,
)
from miner.training.sentences import FOLDS, NO_EXTRA, fit, fit_films, fold_of
from miner.trivia.sentences.ranker import Ranker

TOPICS = {
    "living things": "Biological",
    "places": "Geography",
    "people": "People",
    "everyday": "Everyday",
}


def scores(ranker: Ranker, examples: Sequence[Example], *, encoder: bool) -> Floats:
    meanings = np.array([e.meaning for e in examples]) if encoder and ranker.meaning_weights.size else None
    return ranker.odds([e.terms for e in examples], np.array([e.measures for e in examples]), meanings)


def crowd(corpus: Corpus, gold: Path) -> None:
    toolkit = corpus.toolkit()
    ours, judged = list(labelled_examples(corpus, toolkit)), list(crowd_examples(gold, toolkit))
    general = fit(ours, NO_EXTRA, toolkit)
    rows = []
    for film in sorted({example.article for example in judged}):
        held = [example for example in judged if example.article == film]
        others = [example for example in judged if example.article != film]
        ranker = fit_films(ours, others, toolkit)
        good = np.array([example.target > 0.5 for example in held])
        runs = (ranker, True), (ranker, False), (general, True)
        orders = [np.argsort(-scores(used, held, encoder=encoder)) for used, encoder in runs]
        rows.append([*(good[order[:10]].mean() for order in orders), good.mean()])
    names = "film ranker", "film ranker, no encoder", "ranker for other subjects", "random"
    for name, precision in zip(names, np.mean(rows, axis=0), strict=True):
        print(f"{name}: precision at 10 of {precision:.3f}")


def fold_rankers(examples: Sequence[Example], toolkit: Toolkit) -> list[Ranker]:
    return [fit([e for e in examples if fold_of(e.article) != k], NO_EXTRA, toolkit) for k in range(FOLDS)]


def topics(corpus: Corpus) -> None:
    """Areas under the ROC curve for good (grade 1 or 2) against dull, among the labelled sentences."""
    toolkit = corpus.toolkit()
    examples = list(labelled_examples(corpus, toolkit))
    folds = np.array([fold_of(example.article) for example in examples])
    rankers = fold_rankers(examples, toolkit)
    runs = {
        name: np.choose(folds, [scores(ranker, examples, encoder=encoder) for ranker in rankers])
        for name, encoder in (("ranker", True), ("no encoder", False))
    }
    runs["surprise alone"] = -np.array([example.measures[-1] for example in examples])
    topic_of = {head.title: head.signals.topic or "" for head in corpus.heads()}
    good = np.array([example.target > 0 for example in examples])
    for name, section in {"all": "", **TOPICS}.items():
        within = np.array([section in topic_of[example.article] for example in examples])
        if good[within].any():
            known = {run: within & ~np.isnan(found) for run, found in runs.items()}
            areas = [f"{run} {roc_auc_score(good[at], runs[run][at]):.2f}" for run, at in known.items()]
            print(f"{name} ({within.sum()} sentences): {', '.join(areas)}")


if __name__ == "__main__":
    command, folder, *paths = sys.argv[1:]
    {"crowd": crowd, "topics": topics}[command](Corpus(Path(folder)), *map(Path, paths))
