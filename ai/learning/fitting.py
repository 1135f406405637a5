"""Turns games into targets, and moves a network towards them with scikit-learn."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.signal import lfilter
from sklearn.neural_network import MLPRegressor

from tapete.ai.learning.course import Record
from tapete.ai.learning.network import Floats, Network

BATCH = 512
"""Seats in one step of the optimiser."""
CHUNK = 1024
"""Moments whose targets are worked out together."""


class Lessons(NamedTuple):
    """A row for each seat that is still in, one moment after another."""

    features: Floats
    targets: Floats
    seats: NDArray[np.intp]
    """How many rows each moment has."""


def lessons_from(record: Record, horizon: float) -> Lessons:
    """Return TD(lambda) targets that look about `horizon` moments ahead.

    Each moment's error is taken before its luck, not after, which leaves far less noise.
    """
    errors = record.expected - record.chances
    ahead = lfilter([1], [1, 1 / horizon - 1], errors[::-1], axis=0)[::-1]
    targets = np.where(record.playing, record.chances + ahead, 0)
    seats = record.playing.sum(axis=1)
    # What was credited to seats that are out goes to the others, so that each moment sums to 1.
    targets += ((1 - targets.sum(axis=1)) / seats)[:, None]
    return Lessons(record.features[record.playing], targets[record.playing].astype("f4"), seats)


def joined(parts: Iterable[Lessons]) -> Lessons:
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


def fit(network: Network, lessons: Lessons, rate: float, rng: np.random.Generator) -> Network:
    """Return the network after one pass through the lessons, in random order."""
    model = _regressor(network, lessons, rate)
    starts = np.cumsum(lessons.seats) - lessons.seats
    order = rng.permutation(len(starts))
    for moments in np.array_split(order, max(len(order) // CHUNK, 1)):
        seats = lessons.seats[moments]
        firsts = np.cumsum(seats) - seats
        rows = np.repeat(starts[moments] - firsts, seats) + np.arange(seats.sum())
        features = lessons.features[rows]
        scores = model.predict(features)
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, firsts), seats))
        chances = odds / np.repeat(np.add.reduceat(odds, firsts), seats)
        # The squared error from this response has the gradient of the softmax's cross-entropy.
        model.set_params(batch_size=-(-len(rows) // max(len(rows) // BATCH, 1)))
        model.partial_fit(features, scores + 2 * (lessons.targets[rows] - chances))
    return Network(model.coefs_, model.intercepts_)


def _regressor(network: Network, lessons: Lessons, rate: float) -> MLPRegressor:
    """Return a regressor with the network's weights. It has some to replace only after a fit."""
    model = MLPRegressor(
        hidden_layer_sizes=network.sizes[1:], learning_rate_init=rate, shuffle=False, random_state=0
    )
    model.partial_fit(lessons.features[:2], lessons.targets[:2])
    vars(model).pop("_optimizer", None)  # Adam must not remember that step's gradient.
    model.coefs_ = [layer.copy() for layer in network.weights]
    model.intercepts_ = [layer.copy() for layer in network.biases]
    return model
