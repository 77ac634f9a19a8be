"""The Tabouid paper's network: s = sigmoid(a · (u * (A u + B)) + b)."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from miner.playability.labels import Scores

# The paper's guess at how each of its ten features bears on playability, in their order.
STARTING_WEIGHTS = (1, -0.5, 1, -1, 0.5, 0.5, 1, -0.5, -0.5, -1)
LEARNING_RATE = 0.01
MOMENTUM = 0.9
L2 = 1e-3
BATCH = 32
PATIENCE = 8  # epochs without a better loss on the pages kept for early stopping
STOPPING_SHARE = 0.15


@dataclass(frozen=True, eq=False)
class Network:
    A: Scores
    B: Scores
    a: Scores
    b: Scores

    @classmethod
    def start(cls, inputs: int, seed: int = 0, interpretable: bool = True) -> "Network":
        chance = np.random.default_rng(seed)
        square, bias = chance.normal(0, 0.001, (inputs, inputs)), chance.normal(0, 0.1, inputs)
        if not interpretable:
            return cls(square, bias, chance.normal(0, inputs**-0.5, inputs), np.zeros(1))
        bias[: len(STARTING_WEIGHTS)] = STARTING_WEIGHTS
        return cls(square, bias, np.ones(inputs), np.zeros(1))

    @property
    def parameters(self) -> tuple[Scores, ...]:
        return self.A, self.B, self.a, self.b

    def scores(self, pages: Scores) -> Scores:
        return np.asarray(expit((pages * (pages @ self.A.T + self.B)) @ self.a + self.b))

    def loss(self, pages: Scores, labels: Scores) -> float:
        """Mean cross-entropy."""
        scores = np.clip(self.scores(pages), 1e-9, 1 - 1e-9)
        return -float(np.mean(labels * np.log(scores) + (1 - labels) * np.log(1 - scores)))

    def gradients(self, pages: Scores, labels: Scores) -> tuple[Scores, ...]:
        """Of `loss`, in the order of `parameters`."""
        errors = (self.scores(pages) - labels) / len(pages)
        by_affine = errors[:, None] * pages * self.a
        by_output = errors @ (pages * (pages @ self.A.T + self.B))
        return by_affine.T @ pages, by_affine.sum(axis=0), by_output, errors.sum(keepdims=True)

    def copy(self) -> "Network":
        return Network(*(parameter.copy() for parameter in self.parameters))


def train(start: Network, pages: Scores, labels: Scores, seed: int = 0, epochs: int = 100) -> Network:
    """Stochastic gradient descent with momentum, L2 regularisation and early stopping."""
    chance = np.random.default_rng(seed)
    stopping, fitting = np.split(chance.permutation(len(pages)), [int(len(pages) * STOPPING_SHARE)])
    if not len(stopping):
        stopping = fitting
    network = start.copy()
    velocities = [np.zeros_like(parameter) for parameter in network.parameters]
    best, best_loss, best_epoch = start, np.inf, 0
    for epoch in range(epochs):
        for batch in np.array_split(chance.permutation(fitting), -(-len(fitting) // BATCH)):
            gradients = network.gradients(pages[batch], labels[batch])
            for parameter, velocity, gradient in zip(network.parameters, velocities, gradients, strict=True):
                velocity *= MOMENTUM
                velocity -= LEARNING_RATE * (gradient + L2 * parameter)
                parameter += velocity
        loss = network.loss(pages[stopping], labels[stopping])
        if loss < best_loss:
            best, best_loss, best_epoch = network.copy(), loss, epoch
        elif epoch - best_epoch >= PATIENCE:
            break
    return best
