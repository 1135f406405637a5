"""The kernel as machine code. Importing this is slow; `loading.py` does it out of the way.

A `PackedState` and an `Evaluator` become numpy records with the same fields.
Compiled code allocates nothing.
"""

from inspect import getmembers, isfunction
from typing import Any

import numba
import numpy as np
from msgspec.structs import astuple
from numba import types
from numba.extending import register_jitable

from tapete.ai.games.beltrain.kernel import (
    evaluation,
    facts,
    features,
    heuristic,
    outlook,
    playouts,
    rules,
)
from tapete.ai.games.beltrain.kernel.evaluator import FEATURES, OUTCOMES, ROUNDS, WIDTHS, Evaluator
from tapete.ai.games.beltrain.kernel.game import GAP, MOST_SEATS, PLACES, PackedState
from tapete.ai.games.beltrain.kernel.loading import cache_folder
from tapete.ai.games.beltrain.kernel.primitives import OPTIONS, Function

CACHE_LINE = 64

_SHAPES: dict[str, tuple[int, ...]] = {
    **dict.fromkeys(("at", "companies", "pending", "stops", "customs", "order"), (MOST_SEATS,)),
    **{"tokens": (MOST_SEATS, 4), "bank": (4,), "refunded": (4,)},
    **{"row": (PLACES,), "deck": (GAP,), "discard": (GAP,)},
}
GAME = np.dtype(
    [(name, "i8", _SHAPES.get(name, ())) for name in PackedState.__struct_fields__], True
)
EVALUATOR = np.dtype(
    [
        ("first_weights", "f4", (FEATURES, WIDTHS[0])),
        ("first_biases", "f4", WIDTHS[:1]),
        ("second_weights", "f4", WIDTHS),
        ("second_biases", "f4", WIDTHS[1:]),
        ("last_weights", "f4", WIDTHS[1:]),
        ("features", "f4", (MOST_SEATS, FEATURES)),
        *((name, "f8", (MOST_SEATS,)) for name in ("chances", "expected")),
        *((name, "i8", (MOST_SEATS,)) for name in ("wanted", "missing", "wealth")),
        ("odds", "f4", (ROUNDS, PLACES)),
        ("outcomes", "f4", (PLACES, OUTCOMES)),
        ("work", "i8"),
        ("first_outputs", "f4", WIDTHS[:1]),
        ("second_outputs", "f4", WIDTHS[1:]),
        ("zeros", "f4", (OUTCOMES,)),
    ],
    align=True,
)


def game_record(game: PackedState) -> Any:
    return np.array([astuple(game)], GAME)[0]


def evaluator_record(evaluator: Evaluator) -> Any:
    memory = np.empty(EVALUATOR.itemsize + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    records = memory[start : start + EVALUATOR.itemsize].view(EVALUATOR)
    records[0] = (*astuple(evaluator), 0, 0, 0)
    return records[0]


for _module in (facts, rules, heuristic, outlook, features, evaluation, playouts):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(no_cfunc_wrapper=True, **OPTIONS)(_function)


def entry(function: Function) -> Any:
    """Return a kernel function that takes records. It is compiled, or loaded, at its first call."""
    folder, usual = cache_folder(), numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder or usual)
    try:
        return numba.njit(function, cache=bool(folder), nogil=True, **OPTIONS)
    finally:
        numba.config.CACHE_DIR = usual


model_trials = entry(playouts.model_trials)
plain_trials = entry(playouts.plain_trials)
self_play = entry(playouts.self_play)
follow = entry(evaluation.follow)


def prepare() -> None:
    """Compile, or load, what the players need. `self_play` is left until it is called."""
    game, evaluator = numba.from_dtype(GAME), numba.from_dtype(EVALUATOR)
    number, results = types.int64, types.float32[::1]
    model_trials.compile((game, evaluator, number, number, number, results))
    plain_trials.compile((game, number, number, number, results))
    follow.compile((game, evaluator, number))
