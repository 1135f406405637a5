"""The kernel as machine code. Importing this is slow; `loading.py` does it out of the way.

A `Game` and a `Mind` become numpy records with the same fields. Compiled code allocates nothing.
"""

from inspect import getmembers, isfunction
from typing import Any

import numba
import numpy as np
from msgspec.structs import astuple
from numba import types
from numba.extending import register_jitable

from tapete.ai.games.beltrain.kernel import (
    facts,
    features,
    heuristic,
    judgement,
    outlook,
    playouts,
    rules,
)
from tapete.ai.games.beltrain.kernel.game import GAP, MOST_SEATS, PLACES, Game
from tapete.ai.games.beltrain.kernel.loading import cache_folder
from tapete.ai.games.beltrain.kernel.mind import FEATURES, OUTCOMES, ROUNDS, WIDTHS, Mind
from tapete.ai.games.beltrain.kernel.primitives import OPTIONS, Function

CACHE_LINE = 64

_SHAPES: dict[str, tuple[int, ...]] = {
    **dict.fromkeys(("at", "companies", "pending", "stops", "customs", "order"), (MOST_SEATS,)),
    **{"tokens": (MOST_SEATS, 4), "bank": (4,), "refunded": (4,)},
    **{"row": (PLACES,), "deck": (GAP,), "discard": (GAP,)},
}
GAME = np.dtype([(name, "i8", _SHAPES.get(name, ())) for name in Game.__struct_fields__], True)
MIND = np.dtype(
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


def game_record(game: Game) -> Any:
    return np.array([astuple(game)], GAME)[0]


def mind_record(mind: Mind) -> Any:
    memory = np.empty(MIND.itemsize + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    records = memory[start : start + MIND.itemsize].view(MIND)
    records[0] = (*astuple(mind), 0, 0, 0)
    return records[0]


for _module in (facts, rules, heuristic, outlook, features, judgement, playouts):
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


judged_trials = entry(playouts.judged_trials)
plain_trials = entry(playouts.plain_trials)
self_play = entry(playouts.self_play)
follow = entry(judgement.follow)


def prepare() -> None:
    """Compile, or load, what the players need. `self_play` is left until it is called."""
    game, mind = numba.from_dtype(GAME), numba.from_dtype(MIND)
    number, results = types.int64, types.float32[::1]
    judged_trials.compile((game, mind, number, number, number, results))
    plain_trials.compile((game, number, number, number, results))
    follow.compile((game, mind, number))
