import math

import numpy as np
import pytest

from miner.playability.network import Network, train


def by_the_paper(network, u):
    """Equation 1, term by term."""
    A, B, a, b = network.parameters
    total = sum(
        a[i] * u[i] * B[i] + a[i] * u[i] * sum(A[i][j] * u[j] for j in range(len(u))) for i in range(len(u))
    )
    return 1 / (1 + math.exp(-(total + b[0])))


def random_network(chance, size):
    return Network(*(chance.normal(0, 0.2, shape) for shape in [(size, size), size, size, 1]))


def test_scores_follow_the_papers_equation():
    chance = np.random.default_rng(0)
    network, pages = random_network(chance, 60), chance.normal(0, 0.5, (20, 60))
    assert network.scores(pages) == pytest.approx([by_the_paper(network, page) for page in pages])


def test_gradients_are_the_slope_of_the_loss():
    chance = np.random.default_rng(1)
    network, pages, labels = random_network(chance, 4), chance.normal(size=(9, 4)), chance.random(9)
    for parameter, gradient in zip(network.parameters, network.gradients(pages, labels), strict=True):
        for at in np.ndindex(parameter.shape):
            before = network.loss(pages, labels)
            parameter[at] += 1e-7
            assert (network.loss(pages, labels) - before) / 1e-7 == pytest.approx(gradient[at], abs=1e-4)


def test_starting_weights_are_the_papers():
    network = Network.start(60)
    assert (network.a * network.B)[:10].tolist() == [1, -0.5, 1, -1, 0.5, 0.5, 1, -0.5, -0.5, -1]
    assert sum(parameter.size for parameter in network.parameters) == 3721
    assert np.abs(network.A).max() < 0.01


def test_training_learns_a_product_of_features_and_leaves_its_start_alone():
    pages = np.random.default_rng(2).normal(size=(800, 10))
    labels = (pages[:, 0] * pages[:, 1] > 0).astype(float)
    start = Network.start(10)
    network = train(start, pages[:600], labels[:600])
    assert np.mean((network.scores(pages[600:]) > 0.5) == labels[600:]) > 0.85
    assert start.B[0] == 1
