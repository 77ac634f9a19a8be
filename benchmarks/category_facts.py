"""How well category facts are ranked, by the crowd's votes, and what each method says of Barack Obama.

python -m benchmarks.category_facts CORPUS category-facts.tsv
"""

import sys
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from miner.training.categories import Judged, fit, judged_categories, members_of
from miner.training.corpus import Corpus
from miner.trivia.categories import category_trivia

PAPERS_EXAMPLE = "Barack Obama"


def held_out_scores(judged: list[Judged]) -> list[float]:
    """Each from a model that was fitted without its article."""
    titles = {one.article for one in judged}
    models = {title: fit([one for one in judged if one.article != title]) for title in titles}
    return [models[one.article].predict_proba([one.features])[0, 1] for one in judged]


def row(name: str, judged: list[Judged], scores: list[float]) -> str:
    shares = np.array([one.good / one.votes for one in judged])
    pairs = [
        np.sign(scores[a] - scores[b]) * np.sign(shares[a] - shares[b])
        for a, b in combinations(range(len(judged)), 2)
        if judged[a].article == judged[b].article and shares[a] != shares[b]
    ]
    figures = roc_auc_score(shares > 0.5, scores), spearmanr(shares, scores)[0], (np.mean(pairs) + 1) / 2
    return f"| {name} | " + " | ".join(f"{figure:.2f}" for figure in figures) + " |"


def main(folder: Path, gold: Path) -> None:
    corpus = Corpus(folder)
    judged = judged_categories(corpus, gold)
    print(f"{len(judged)} facts about {len({one.article for one in judged})} articles\n")
    print("| ranking | AUC | Spearman | pairs of one article in order |\n|---|---|---|---|")
    print(row("the paper's score, as published", judged, [one.published_score for one in judged]))
    print(row("the paper's score, on this corpus", judged, [one.features.trivia for one in judged]))
    print(row("ours, one article left out", judged, held_out_scores(judged)), end="\n\n")
    toolkit = corpus.toolkit(encoder=False)
    [article] = corpus.articles([PAPERS_EXAMPLE])
    members = members_of(corpus, set(article.categories), toolkit).values()
    for method in "paper", "best":
        for fact in category_trivia([article], members, {}, toolkit, method)[0].facts:
            print(f"{method}: {fact.score:.2f} {fact.text}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
