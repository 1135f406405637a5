"""What the vector code in BelTrain's `kernel/primitives.py` is worth, against plain numba loops.

Run `python -m tests.bench.vector_code`. Times are CPU time for one seat's evaluation.
"""

from random import Random
from time import process_time

import numba
import numpy as np

from tapete.ai.games.beltrain.kernel import loading
from tapete.ai.games.beltrain.kernel.evaluator import WIDTHS, score
from tapete.ai.games.beltrain.kernel.primitives import OPTIONS
from tapete.ai.games.beltrain.model import new_evaluator, shipped
from tapete.ai.games.beltrain.self_play import deal

SEATS, REPEATS = 4, 20_000


@numba.njit(inline="always", **OPTIONS)
def plain_layer(inputs, weights, biases, outputs):
    for unit in range(len(outputs)):
        outputs[unit] = biases[unit]
    for row in range(len(inputs)):
        factor = inputs[row]
        if factor != 0:
            for unit in range(len(outputs)):
                outputs[unit] += factor * weights[row, unit]
    for unit in range(len(outputs)):
        outputs[unit] = max(outputs[unit], np.float32(0))


@numba.njit(**OPTIONS)
def with_loops(evaluator, repeats):
    hidden, last = evaluator.first_outputs, evaluator.second_outputs
    for repeat in range(repeats * SEATS):
        features = evaluator.features[repeat % SEATS]
        plain_layer(features, evaluator.first_weights, evaluator.first_biases, hidden)
        plain_layer(hidden, evaluator.second_weights, evaluator.second_biases, last)
        total = np.float32(0)
        for unit in range(WIDTHS[1]):
            total += last[unit] * evaluator.last_weights[unit]
        evaluator.chances[repeat % SEATS] = total


@numba.njit(**OPTIONS)
def with_vectors(evaluator, repeats):
    for _ in range(repeats):
        score(evaluator, SEATS, 2**SEATS - 1)


def microseconds(function, *arguments):
    function(*arguments)
    began = process_time()
    function(*arguments)
    return 1e6 * (process_time() - began)


def main():
    kernel = loading.wait()
    evaluator = kernel.evaluator_record(new_evaluator(shipped()))
    game = kernel.game_record(deal(SEATS, {"goal": "colours-4"}, Random(0)))
    searching = microseconds(kernel.model_trials, game, evaluator, 0, 1, 200, np.empty(4, "f4"))
    whole = searching / (evaluator["work"] / 2)
    vectors, loops = (
        microseconds(each, evaluator, REPEATS) / (REPEATS * SEATS)
        for each in (with_vectors, with_loops)
    )
    print(f"the network: {vectors:.2f} µs with vector code, {loops:.2f} µs with plain loops")
    print(f"the whole search: {whole:.2f} µs, and {(loops - vectors) / whole:.0%} more with loops")


if __name__ == "__main__":
    main()
