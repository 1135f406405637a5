"""The learned model, ready for the kernel. `docs/model-card.md` describes it."""

from functools import cache
from pathlib import Path

import numpy as np

from tapete.ai.games.beltrain.kernel.evaluator import FEATURES, OUTCOMES, ROUNDS, Evaluator
from tapete.ai.games.beltrain.kernel.game import MOST_SEATS, PLACES
from tapete.ai.learning.network import Network, load

SHIPPED = Path(__file__).with_name("model.npz")


@cache
def shipped() -> Network:
    return load(SHIPPED)[0]


def new_evaluator(network: Network) -> Evaluator:
    """The last layer's bias is left out: it would add the same to every seat."""
    (first, second, last), (first_biases, second_biases, _) = network
    return Evaluator(
        first_weights=first,
        first_biases=first_biases,
        second_weights=second,
        second_biases=second_biases,
        last_weights=last[:, 0],
        features=np.zeros((MOST_SEATS, FEATURES), np.float32),
        chances=[0.0] * MOST_SEATS,
        expected=[0.0] * MOST_SEATS,
        wanted=[0] * MOST_SEATS,
        missing=[0] * MOST_SEATS,
        wealth=[0] * MOST_SEATS,
        odds=np.zeros((ROUNDS, PLACES), np.float32),
        outcomes=np.zeros((PLACES, OUTCOMES), np.float32),
    )
