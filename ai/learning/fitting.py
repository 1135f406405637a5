"""Turns games into targets, and moves a network towards them with scikit-learn."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.signal import lfilter
from sklearn.base import clone
from sklearn.neural_network import MLPRegressor

from tapete.ai.learning.network import Floats, Network, flushed, softmax
from tapete.ai.learning.self_play import Trajectory

BATCH = 512
"""Seats in one step of the optimiser."""
SHARES_BATCH = 256
"""Moments in one step of the optimiser, where a moment is one row."""
CHUNK = 1024
"""Moments whose targets are worked out together."""


class Samples(NamedTuple):
    """A row for each seat that is still in, one moment after another."""

    features: Floats
    targets: Floats
    seats: NDArray[np.intp]
    """How many rows each moment has."""


def samples_from(trajectory: Trajectory, horizon: float) -> Samples:
    """Return TD(lambda) targets that look about `horizon` moments ahead.

    Each moment's error is taken before its luck, not after, which leaves far less noise.
    """
    errors = trajectory.expected - trajectory.chances
    ahead = lfilter([1], [1, 1 / horizon - 1], errors[::-1], axis=0)[::-1]
    targets = np.where(trajectory.playing, trajectory.chances + ahead, 0)
    seats = trajectory.playing.sum(axis=1)
    # What was credited to seats that are out goes to the others, so that each moment sums to 1.
    targets += ((1 - targets.sum(axis=1)) / seats)[:, None]
    return Samples(
        trajectory.features[trajectory.playing], targets[trajectory.playing].astype("f4"), seats
    )


def joined(parts: Iterable[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def fit(network: Network, samples: Samples, rate: float, rng: np.random.Generator) -> Network:
    """Return the network after one pass through the samples, in random order."""
    model = _regressor(network, rate)
    starts = np.cumsum(samples.seats) - samples.seats
    order = rng.permutation(len(starts))
    for moments in np.array_split(order, max(len(order) // CHUNK, 1)):
        seats = samples.seats[moments]
        firsts = np.cumsum(seats) - seats
        rows = np.repeat(starts[moments] - firsts, seats) + np.arange(seats.sum())
        features = samples.features[rows]
        scores = model.predict(features)
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, firsts), seats))
        chances = odds / np.repeat(np.add.reduceat(odds, firsts), seats)
        # The squared error from this response has the gradient of the softmax's cross-entropy.
        model.set_params(batch_size=-(-len(rows) // max(len(rows) // BATCH, 1)))
        model.partial_fit(features, scores + 2 * (samples.targets[rows] - chances))
    return flushed(Network(model.coefs_, model.intercepts_))


def fit_shares(
    network: Network,
    inputs: Floats,
    targets: Floats,
    rate: float,
    rng: np.random.Generator,
    seats: int | None = None,
) -> Network:
    """Do as `fit`, for a network with one output for each seat. Outputs past `seats` are linear."""
    model, order = _regressor(network, rate), rng.permutation(len(inputs))
    for rows in np.array_split(order, max(len(order) // (2 * CHUNK), 1)):
        features, response = inputs[rows].astype(np.float32, copy=False), targets[rows]
        scores = model.predict(features).reshape(len(rows), -1)[:, :seats]
        response[:, :seats] = scores + 2 * (response[:, :seats] - softmax(scores))
        model.set_params(batch_size=-(-len(rows) // max(len(rows) // SHARES_BATCH, 1)))
        model.partial_fit(features, response if response.shape[1] > 1 else response.ravel())
    return flushed(Network(model.coefs_, model.intercepts_))


def _regressor(network: Network, rate: float) -> MLPRegressor:
    """Return a regressor with the network's weights. It has some to replace only after a fit."""
    model = MLPRegressor(
        hidden_layer_sizes=network.sizes[1:], learning_rate_init=rate, shuffle=False, random_state=0
    )
    # Adam remembers the first step's gradient. A twin that stands still tells what makes it zero.
    twin = clone(model).set_params(learning_rate_init=1e-30)
    blank = np.zeros((1, network.sizes[0]), np.float32)
    outputs = len(network.biases[-1])
    response = np.zeros((1, outputs) if outputs > 1 else 1, np.float32)
    model.partial_fit(blank, twin.partial_fit(blank, response).predict(blank))
    model.coefs_ = [layer.copy() for layer in network.weights]
    model.intercepts_ = [layer.copy() for layer in network.biases]
    return model
