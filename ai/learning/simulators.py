"""What the games' own simulators share. They are plain Python, which numba can also compile."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random
from typing import Any

import numpy as np

from tapete.ai.learning.network import Floats, Network
from tapete.ai.learning.self_play import Lesson, SelfPlay

Layers = Sequence[Floats]
Simulator = Callable[[Layers, Layers, int, bool], tuple[Floats, Floats, Floats, Floats]]
"""Takes weights, biases, a seed and whether to explore. Returns the fields of a `Lesson`."""

_ZERO, _LARGEST_SCORE = np.float32(0), np.float32(40)


def predict(weights: Layers, biases: Layers, inputs: Floats) -> Floats:
    """Return the chance of each outcome, for each row of inputs."""
    for layer in range(len(weights) - 1):
        inputs = np.maximum(inputs @ weights[layer] + biases[layer], _ZERO)
    scores = inputs @ weights[-1] + biases[-1]
    odds = np.exp(np.maximum(np.minimum(scores, _LARGEST_SCORE), -_LARGEST_SCORE))
    chances: Floats = odds / odds.sum(axis=1).reshape(-1, 1)
    return chances


def td_targets(
    best: Floats, decays: Floats, result: Floats, alternates: bool
) -> tuple[Floats, Floats]:
    """Return each moment's TD(lambda) target, and the game's result as that moment saw it.

    `best` holds the chances after the step that was liked best. A moment's decay is 0 if another
    step was taken. If two sides alternate, each sees the outcomes in the other's reverse order.
    """
    targets, results = np.empty_like(best), np.empty_like(best)
    target, count = result.copy(), len(result)
    for moment in range(len(best) - 1, -1, -1):
        is_reversed = alternates and (len(best) - moment) % 2 == 0
        for outcome in range(count):
            own, decay = count - 1 - outcome if is_reversed else outcome, decays[moment]
            targets[moment, own], results[moment, own] = target[outcome], result[outcome]
            target[outcome] = decay * target[outcome] + (1 - decay) * best[moment, own]
    return targets, results


def self_play_of(
    simulator: Simulator, helpers: tuple[Callable[..., Any], ...], sizes: Sequence[int]
) -> SelfPlay:
    """`helpers` are all that the simulator calls, and `sizes` end with the number of outcomes."""
    return SelfPlay(tuple(sizes[:-1]), partial(_play, simulator, helpers), lambda: None, sizes[-1])


def _play(
    simulator: Simulator,
    helpers: tuple[Callable[..., Any], ...],
    network: Network,
    seed: str,
    training: bool,
) -> Lesson:
    weights, biases = (tuple(map(np.ascontiguousarray, part)) for part in network)
    play = _compiled(simulator, helpers)
    return Lesson(*play(weights, biases, Random(seed).getrandbits(32), training))


@cache
def _compiled(simulator: Simulator, helpers: tuple[Callable[..., Any], ...]) -> Simulator:
    import numba

    for helper in (predict, td_targets, *helpers):
        register(helper)
    compiled: Simulator = numba.njit(simulator, error_model="numpy")
    return compiled


@cache
def register(helper: Callable[..., Any]) -> None:
    from numba.extending import register_jitable

    register_jitable(error_model="numpy", no_cfunc_wrapper=True)(helper)
