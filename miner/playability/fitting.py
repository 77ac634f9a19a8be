"""Fitting the best model to labelled pages."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import diags
from sklearn.decomposition import PCA
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.linear_model import Ridge

from miner.languages import Language
from miner.playability.bags import bag_matrix
from miner.playability.best import inputs
from miner.playability.features import FEATURES, FREQUENCIES
from miner.playability.forest import Forest
from miner.playability.labels import Scores
from miner.playability.meaning import (
    AXES,
    BAGS,
    EMBEDDING,
    OPINIONS,
    Meaning,
    TitleSpace,
    as_bytes,
    closeness,
)
from miner.sources.pages import PageHead
from miner.text.background import Background, Floats, unit_rows

FOLDS = 5
LANDMARKS = 2000
RIDGE = 2.0
KERNEL_RIDGE = 0.7
COLUMNS = (*FEATURES, *OPINIONS)
DIRECTIONS = FEATURES | dict.fromkeys([*BAGS, "embedding"], 1)
# What a build can lack, and how often training hides it.
# Which pages have which signals is an accident of the corpus.
DROPOUTS = (
    (("vital_level", "topic", "languages", "views", "description"), 0.25),  # no --signals
    (("vital_level", "topic"), 0.1),
    (("languages",), 0.2),
    (("views",), 0.25),
    (("description",), 0.2),
    (("categories",), 0.35),
    (EMBEDDING, 0.35),
    (OPINIONS, 0.1),  # a language with no labels
    ((*OPINIONS, *FREQUENCIES), 0.02),
)
COPIES = 3  # of each labelled page, with different features hidden


@dataclass(frozen=True, eq=False)
class Examples:
    """The pages of one language. Those with no label have NaN for one."""

    language: Language
    heads: Sequence[PageHead]
    labels: Scores
    background: Background
    embeddings: Floats | None


def fit_meaning(examples: Examples) -> tuple[Meaning, Scores]:
    """A language's opinions, and the forest's inputs, where no page is judged by a fit that saw its label."""
    labelled = np.flatnonzero(~np.isnan(examples.labels))
    labels = examples.labels[labelled] - examples.labels[labelled].mean()
    folds = np.random.default_rng(0).integers(FOLDS, size=len(labelled))
    weights, unseen, space = {}, {}, None
    for name, bag_of in BAGS.items():
        bags = [bag_of(examples.heads[at], examples.language) for at in labelled.tolist()]
        background = examples.background if name == "neighbours" else None
        if found := _fit_words(bags, labels, folds, background):
            weights[name], unseen[name] = found
    if examples.embeddings is not None:
        space, unseen["embedding"] = _fit_space(examples.embeddings[labelled], labels, folds)
    meaning = Meaning(weights, space)
    table = inputs(examples.heads, examples.language, meaning, examples.embeddings)
    for name, scores in unseen.items():
        table[labelled, COLUMNS.index(name)] = scores
    return meaning, table


def fit_forest(table: Scores, labels: Scores) -> Forest:
    """Active learning labels mostly good pages, so a model short of signals would expect good pages.

    A first forest therefore labels the rest of the corpus, and the second learns from all of it.
    """
    known = ~np.isnan(labels)
    labels = np.where(known, labels, _boost(table[known], labels[known]).predict(table).clip(0, 1))
    rows = np.tile(np.flatnonzero(known), COPIES), np.flatnonzero(~known)
    weights = np.repeat([1, COPIES], list(map(len, rows)))
    chosen = np.concatenate(rows)
    return _boost(_with_dropouts(table[chosen]), labels[chosen], weights)


def _with_dropouts(table: Scores) -> Scores:
    chance = np.random.default_rng(0)
    for names, share in DROPOUTS:
        table[np.ix_(chance.random(len(table)) < share, np.isin(COLUMNS, names))] = np.nan
    return table


def _boost(table: Scores, labels: Scores, weights: NDArray[np.int64] | None = None) -> Forest:
    model = HistGradientBoostingRegressor(
        max_iter=250,
        learning_rate=0.07,
        max_depth=6,
        min_samples_leaf=40,
        max_features=0.4,
        monotonic_cst=[DIRECTIONS.get(name, 0) for name in COLUMNS],
        early_stopping=False,
        random_state=0,
    )
    never_known = np.isnan(table).all(axis=0)
    return Forest.of(model.fit(np.where(never_known, 0, table), labels, weights))


def _fit_words(
    bags: Sequence[list[str]], labels: Scores, folds: NDArray[np.int64], background: Background | None
) -> tuple[dict[str, float], Scores] | None:
    """A weight for each word: its own, or with a background, one that follows from its vector."""
    if background:
        rows = [row for row, word in enumerate(background.words) if background.row(word.lower()) == row]
        rows += [row for row, word in enumerate(background.words) if word.lower() not in background.rows]
        places = {background.words[row].lower(): row for row in reversed(rows)}
        vocabulary, basis = list(places), background.vectors[list(places.values())]
    else:
        counts = Counter(word for bag in bags for word in bag)
        vocabulary, basis = sorted(word for word, count in counts.items() if count > 1), None
    matrix = diags([max(len(bag), 1) ** -0.5 for bag in bags]) @ bag_matrix(bags, vocabulary)
    judged = matrix.getnnz(axis=1) > 0
    if judged.sum() < 10 * FOLDS:
        return None
    design = matrix if basis is None else matrix @ basis

    def fit(chosen: Any) -> Any:
        return Ridge(RIDGE, fit_intercept=False).fit(design[chosen], labels[chosen]).coef_

    unseen = np.full(len(bags), np.nan)
    for fold in range(FOLDS):
        unseen[judged & (folds == fold)] = design[judged & (folds == fold)] @ fit(judged & (folds != fold))
    weights = fit(judged) if basis is None else basis @ fit(judged)
    return dict(zip(vocabulary, weights.tolist(), strict=True)), unseen


def _fit_space(embeddings: Floats, labels: Scores, folds: NDArray[np.int64]) -> tuple[TitleSpace, Scores]:
    landmarks = unit_rows(as_bytes(np.random.default_rng(0).permutation(embeddings)[:LANDMARKS]))
    design = closeness(embeddings, landmarks).astype(float)
    penalty = KERNEL_RIDGE * closeness(landmarks, landmarks) + 1e-3 * np.eye(len(landmarks))
    gram, moments = design.T @ design + penalty, design.T @ labels
    unseen = np.zeros(len(labels))
    for fold in range(FOLDS):
        left_out = design[folds == fold]
        rest = gram - left_out.T @ left_out, moments - left_out.T @ labels[folds == fold]
        unseen[folds == fold] = left_out @ np.linalg.solve(*rest)
    axes = PCA(AXES, random_state=0).fit(embeddings).components_
    return TitleSpace(landmarks, np.linalg.solve(gram, moments).astype(np.float32), axes), unseen
