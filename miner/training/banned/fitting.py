"""Fits the ranker, so that a softmax over each card's candidates favours the words that were banned."""

from collections.abc import Sequence

import numpy as np
from scipy.special import softmax

from miner.cards.banned.features import Evidence
from miner.cards.banned.lexicon import DIMENSIONS
from miner.cards.banned.ranker import Ranker
from miner.text.background import Floats
from miner.training.banned.examples import Example, View

NETWORKS = 4
HIDDEN = 40
EPOCHS = 8
BATCH = 32
SAMPLED = 96  # candidates of a card in each step
RATE = 0.01
# People's cards are few and noisy, so the weights decay fast.
DECAY = {"from_features": 0.5, "from_vectors": 0.3, "bias": 0.0, "from_hidden": 0.1, "association": 0.6}


def fit(examples: Sequence[Example]) -> Ranker:
    """The mean of several small networks, which is one wider network."""
    networks = [_fit_one(examples, np.random.default_rng(seed)) for seed in range(NETWORKS)]
    from_features, from_vectors, bias, from_hidden, association = zip(*networks, strict=True)
    return Ranker(
        np.hstack(from_features),
        np.hstack(from_vectors),
        np.hstack(bias),
        np.hstack(from_hidden) / NETWORKS,
        np.mean(association, axis=0),
    )


def _fit_one(examples: Sequence[Example], random: np.random.Generator) -> Ranker:
    examples = [example for example in examples if example.views[0].banned.any()]
    sample = np.concatenate([view.evidence.features[::10] for example in examples for view in example.views])
    mean, spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), 0.02)

    def noise(*shape: int) -> Floats:
        return np.asarray(random.normal(size=shape) / np.sqrt(shape[0]), np.float32)

    ranker = Ranker(
        noise(len(mean), HIDDEN),
        noise(DIMENSIONS, HIDDEN),
        np.zeros(HIDDEN, np.float32),
        noise(HIDDEN),
        np.zeros((2 * DIMENSIONS, DIMENSIONS), np.float32),
    )
    moments = [(np.zeros_like(array), np.zeros_like(array)) for array in ranker]
    order = np.concatenate([random.permutation(len(examples)) for _ in range(EPOCHS)])
    batches = np.array_split(order, len(order) // BATCH)
    for step, batch in enumerate(batches, 1):
        evidence, offsets, targets = _draw([examples[at] for at in batch], random)
        standard = evidence._replace(features=(evidence.features - mean) / spread)
        rate = RATE * (1 - step / len(batches))
        gradients = _gradients(ranker, standard, offsets, targets)
        for name, array, gradient, (first, second) in zip(
            Ranker._fields, ranker, gradients, moments, strict=True
        ):
            first += 0.1 * (gradient - first)  # AdamW
            second += 0.01 * (gradient**2 - second)
            array -= rate * (first / (np.sqrt(second / (1 - 0.99**step)) + 1e-8) + DECAY[name] * array)
    from_features = ranker.from_features / spread[:, None]
    return ranker._replace(from_features=from_features, bias=ranker.bias - mean @ from_features)


def _draw(examples: Sequence[Example], random: np.random.Generator) -> tuple[Evidence, Floats, Floats]:
    """One view of each card, with its banned words and a sample of the others, which stand for them all."""
    views: list[View] = [example.views[int(random.integers(len(example.views)))] for example in examples]
    features = np.zeros((len(views), SAMPLED, views[0].evidence.features.shape[1]), np.float32)
    vectors = np.zeros((len(views), SAMPLED, DIMENSIONS), np.float32)
    offsets = np.full((len(views), SAMPLED), -1e4, np.float32)
    targets = np.zeros_like(offsets)
    for at, (example, view) in enumerate(zip(examples, views, strict=True)):
        rows = np.argsort(random.random(len(view.banned)) - np.sign(view.banned))[:SAMPLED]
        kept, banned = slice(len(rows)), view.banned[rows]
        features[at, kept], vectors[at, kept] = view.evidence.features[rows], view.evidence.vectors[rows]
        offsets[at, kept] = (banned == 0) * np.log(max(len(view.banned) / SAMPLED, 1))
        targets[at, kept] = banned * example.weight
    return Evidence(features, vectors, np.stack([view.evidence.subject for view in views])), offsets, targets


def _gradients(ranker: Ranker, evidence: Evidence, offsets: Floats, targets: Floats) -> Ranker:
    cards, candidates = targets.shape
    features, vectors = (part.reshape(cards * candidates, -1) for part in evidence[:2])
    flat = Evidence(features, vectors, evidence.subject)
    hidden = ranker.hidden(flat)
    associated = evidence.vectors @ (evidence.subject @ ranker.association)[:, :, None]
    scores = (hidden @ ranker.from_hidden).reshape(targets.shape) + associated[:, :, 0] + offsets
    errors = softmax(scores, axis=1) * targets.sum(axis=1, keepdims=True) - targets
    back = errors.reshape(-1, 1) * ranker.from_hidden * (hidden > 0)
    return Ranker(
        flat.features.T @ back,
        flat.vectors.T @ back,
        back.sum(axis=0),
        errors.ravel() @ hidden,
        evidence.subject.T @ (errors[:, None, :] @ evidence.vectors)[:, 0],
    )
