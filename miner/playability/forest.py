"""Gradient-boosted trees as plain arrays, so that a fitted model outlives the library that fitted it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

ROWS_AT_ONCE = 256  # keeps the walk of every tree in the processor's cache


@dataclass(frozen=True, eq=False)
class Forest:
    """The nodes of all trees in one list. A leaf is its own child."""

    roots: NDArray[np.int32]
    columns: NDArray[np.int32]  # twice the feature, plus one where a missing value goes right
    thresholds: NDArray[np.float32]
    children: NDArray[np.int32]  # left and right, interleaved
    values: NDArray[np.float64]
    depth: NDArray[np.int32]
    baseline: NDArray[np.float64]

    @classmethod
    def of(cls, model: Any) -> "Forest":
        """From a fitted scikit-learn HistGradientBoosting regressor or binary classifier."""
        trees = [predictor.nodes for (predictor,) in model._predictors]
        sizes = list(map(len, trees))
        roots = np.cumsum([0, *sizes[:-1]])
        nodes = np.concatenate(trees)
        children = np.stack([nodes["left"], nodes["right"]], axis=1) + np.repeat(roots, sizes)[:, None]
        leaves = np.flatnonzero(nodes["is_leaf"])
        children[leaves] = leaves[:, None]
        return cls(
            roots.astype(np.int32),
            (2 * nodes["feature_idx"] + (nodes["missing_go_to_left"] == 0)).astype(np.int32),
            np.minimum(nodes["num_threshold"], np.finfo(np.float32).max).astype(np.float32),
            children.ravel().astype(np.int32),
            nodes["value"],
            nodes["depth"].max().astype(np.int32),
            model._baseline_prediction.ravel(),
        )

    def predict(self, features: NDArray[np.floating]) -> NDArray[np.float64]:
        """The sum of the trees for each row: a log-odds, for a classifier. NaN is a missing value."""
        sides = np.where(np.isnan(features)[..., None], [-np.inf, np.inf], features[..., None])
        sides = sides.reshape(len(features), 2 * features.shape[1]).astype(np.float32)
        totals = np.zeros(len(features))
        for start in range(0, len(features), ROWS_AT_ONCE):
            rows = sides[start : start + ROWS_AT_ONCE]
            offsets = np.arange(0, rows.size, rows.shape[1], dtype=np.int32)[:, None]
            nodes = np.tile(self.roots, (len(rows), 1))
            for _ in range(self.depth):
                right = rows.take(offsets + self.columns.take(nodes)) > self.thresholds.take(nodes)
                nodes = self.children.take(2 * nodes + right)
            totals[start : start + ROWS_AT_ONCE] = self.values.take(nodes).sum(axis=1)
        return totals + self.baseline

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **vars(self))

    @classmethod
    def load(cls, path: Path) -> "Forest":
        with np.load(path) as arrays:
            return cls(**arrays)
