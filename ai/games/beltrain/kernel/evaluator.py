"""What the model works with, and the arithmetic that `primitives.py` replaces when compiled."""

import numpy as np
from msgspec import Struct

from tapete.ai.learning.network import Floats

Values = tuple[float, ...]

ROUNDS, OUTCOMES = 3, 24
"""How far a train is followed, and how many figures describe a stop."""
TABLE, RIVALS, PROGRESS, ROUTE, SAVINGS, RESERVE, PLACE, OUTLOOK = 0, 16, 23, 36, 49, 66, 79, 88
"""Where each group of features starts."""
FEATURES = OUTLOOK + ROUNDS * OUTCOMES
WIDTHS = (96, 32)
"""Of the network's two hidden layers."""


class Evaluator(Struct):
    """A model's weights, and room to work."""

    first_weights: Floats
    first_biases: Floats
    second_weights: Floats
    second_biases: Floats
    last_weights: Floats
    features: Floats
    """By seat, as are the next five."""
    chances: list[float]
    expected: list[float]
    wanted: list[int]
    missing: list[int]
    wealth: list[int]
    odds: Floats
    """By round and place: the chance that a train stops there."""
    outcomes: Floats
    """By place: what such a stop brings."""
    work: int = 0
    """How many seats have been judged."""


def write(features: Floats, start: int, values: Values) -> None:
    features[start : start + len(values)] = values


def write_outlook(evaluator: Evaluator, features: Floats) -> None:
    """Write what a train can expect from each round."""
    features[OUTLOOK:] = (evaluator.odds @ evaluator.outcomes).ravel()


def score(evaluator: Evaluator, seats: int, playing: int) -> None:
    """Put the network's output for each seat's features in `chances`."""
    hidden = np.maximum(
        evaluator.features[:seats] @ evaluator.first_weights + evaluator.first_biases, 0
    )
    hidden = np.maximum(hidden @ evaluator.second_weights + evaluator.second_biases, 0)
    evaluator.chances[:seats] = (hidden @ evaluator.last_weights).tolist()
