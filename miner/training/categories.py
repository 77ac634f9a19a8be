"""Fits the ranking of category facts to the crowd's votes in the study of Tsurel et al.

python -m miner.training.categories CORPUS category-facts.tsv
"""

import csv
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from miner.text.article import Article
from miner.text.toolkit import Toolkit
from miner.training.corpus import Corpus
from miner.trivia.categories.names import content_categories
from miner.trivia.categories.ranking import WEIGHTS, Features, Ranker
from miner.trivia.categories.scoring import Member, member, score_categories
from miner.trivia.categories.trivia import FEWEST_TO_RANK

WORDING = " is in the group of "


@dataclass(frozen=True, slots=True)
class Judged:
    article: str
    category: str
    features: Features
    good: int
    votes: int
    published_score: float


def judged_categories(corpus: Corpus, gold: Path) -> list[Judged]:
    """The study's category facts about the articles that the corpus has."""
    with gold.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["picked_as"] != "baseline"]
    named = [(row, row["fact"].partition(WORDING)[2]) for row in rows]
    toolkit = corpus.toolkit(encoder=False)
    articles = {article.title: article for article in corpus.articles({row["article"] for row in rows})}
    named = [(row, name) for row, name in named if row["article"] in articles and name != row["article"]]
    members = members_of(corpus, {name for _, name in named}, toolkit)
    for title, article in articles.items():
        # Our copy of an article may be older or newer than the study's, and lack the category.
        judged = tuple(name for row, name in named if row["article"] == title)
        members[title] = member(replace(article, categories=article.categories + judged), toolkit)
    scores = score_categories(articles, members.values(), toolkit.background, FEWEST_TO_RANK)
    sizes = Counter(name for one in members.values() for name in one.categories)
    found = []
    for row, name in named:
        title = row["article"]
        score = next((score for score in scores[title] if score.name == name), None)
        features = Ranker(articles[title], members[title].terms, toolkit).features(name, score, sizes[name])
        votes = int(row["good_trivia"]), int(row["votes"])
        found.append(Judged(title, name, features, *votes, float(row["paper_score"])))
    return found


def members_of(corpus: Corpus, names: set[str], toolkit: Toolkit) -> dict[str, Member]:
    """The members of the named categories, less those of upkeep."""
    wanted = set(content_categories(Article("", (), categories=tuple(names)), corpus.language))
    titles = [head.title for head in corpus.heads() if wanted.intersection(head.categories)]
    return {article.title: member(article, toolkit) for article in corpus.articles(titles)}


def fit(judged: Sequence[Judged]) -> LogisticRegression:
    """Each vote is one example."""
    features = np.array([one.features for one in judged] * 2)
    votes = [one.good for one in judged] + [one.votes - one.good for one in judged]
    labels = np.repeat([1, 0], len(judged))
    return LogisticRegression(C=3).fit(features, labels, sample_weight=votes)


def main(folder: Path, gold: Path) -> None:
    model = fit(judged_categories(Corpus(folder), gold))
    weights = zip(("intercept", *Features._fields), (*model.intercept_, *model.coef_[0]), strict=True)
    lines = ["# Written by miner.training.categories.", *(f"{name} = {value:.4f}" for name, value in weights)]
    WEIGHTS.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
