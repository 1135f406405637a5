"""The kernel as machine code. Importing this is slow; `loading.py` does it out of the way.

A `Game` and a `Mind` become numpy records with the same fields. Compiled code allocates nothing.
The few functions that cannot be compiled as they stand get their machine code here.
"""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from msgspec.structs import astuple
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, overload, register_jitable, type_callable

from tapete.ai.games.beltrain.kernel import facts, features, heuristic, judgement, playouts, rules
from tapete.ai.games.beltrain.kernel.features import FEATURES, Mind, write
from tapete.ai.games.beltrain.kernel.game import GAP, MOST_SEATS, PLACES, Game, clone, first, size
from tapete.ai.games.beltrain.kernel.judgement import WIDTHS, score
from tapete.ai.games.beltrain.kernel.loading import cache_folder

OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": True}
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
        *((name, "f8", (PLACES,)) for name in ("now", "later")),
        ("work", "i8"),
        ("first_outputs", "f4", WIDTHS[:1]),
        ("second_outputs", "f4", WIDTHS[1:]),
    ],
    align=True,
)


def game_record(game: Game) -> Any:
    return np.array([astuple(game)], GAME)[0]


def mind_record(mind: Mind) -> Any:
    memory = np.empty(MIND.itemsize + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    records = memory[start : start + MIND.itemsize].view(MIND)
    records[0] = (*astuple(mind), 0, 0)
    return records[0]


def _primitive(function: Callable[..., Any], result: Callable[..., Any], *takes: Any) -> Any:
    """Give a function its own machine code. `result` maps argument types to the result's."""
    type_callable(function)(lambda context: result)
    return lower_builtin(function, *takes)


@_primitive(size, lambda members: types.int64, types.int64)
def _size(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.ctpop(args[0])


@_primitive(first, lambda members: types.int64, types.int64)
def _first(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.cttz(args[0], cgutils.false_bit)


@_primitive(clone, lambda game: game, types.Record)
def _clone(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    copy = cgutils.alloca_once(builder, args[0].type.pointee)
    copy.align = GAME.alignment
    cgutils.raw_memcpy(builder, copy, args[0], context.get_constant(types.intp, 1), GAME.itemsize)
    return copy


@_primitive(write, lambda features, start, values: types.none, *[types.Any] * 3)
def _write(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    start = builder.gep(data, [args[1]])
    for index, kind in enumerate(signature.args[2]):
        value = context.cast(builder, builder.extract_value(args[2], index), kind, types.float32)
        builder.store(value, cgutils.gep(builder, start, index))
    return context.get_dummy_value()


@intrinsic
def _layer(typing: Any, inputs: Any, weights: Any, biases: Any, outputs: Any) -> Any:
    """Work out a layer with ReLU as one wide vector, which stays in the processor's registers."""
    count, width = weights.shape

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = ir.VectorType(ir.FloatType(), width)
        given, *rows = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args, args, strict=True)
        )
        matrix, start, result = (builder.bitcast(each, vector.as_pointer()) for each in rows)
        zero, first_lane = vector([0] * width), ir.VectorType(ir.IntType(32), width)([0] * width)
        total = cgutils.alloca_once_value(builder, builder.load(start, align=4))
        with cgutils.for_range(builder, cgutils.intp_t(count)) as loop:
            factor = builder.load(builder.gep(given, [loop.index]))
            factors = builder.insert_element(zero, factor, cgutils.int32_t(0))
            factors = builder.shuffle_vector(factors, zero, first_lane)
            row = builder.gep(rows[0], [builder.mul(loop.index, cgutils.intp_t(width))])
            row = builder.load(builder.bitcast(row, matrix.type), align=4)
            product = builder.fmul(factors, row, flags=["fast"])
            builder.store(builder.fadd(builder.load(total), product, flags=["fast"]), total)
        sums = builder.load(total)
        builder.store(builder.select(builder.fcmp_ordered(">", sums, zero), sums, zero), result, 4)
        return context.get_dummy_value()

    return types.none(inputs, weights, biases, outputs), build


def _score(mind: Any, seats: int, playing: int) -> None:
    for seat in range(seats):
        if playing >> seat & 1:
            _layer(mind.features[seat], mind.first_weights, mind.first_biases, mind.first_outputs)
            _layer(mind.first_outputs, mind.second_weights, mind.second_biases, mind.second_outputs)
            total = np.float32(0)
            for unit in range(WIDTHS[1]):
                total += mind.second_outputs[unit] * mind.last_weights[unit]
            mind.chances[seat] = total


overload(score, jit_options=OPTIONS, strict=False)(lambda mind, seats, playing: _score)

for _module in (facts, rules, heuristic, features, judgement, playouts):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__ and _function not in (write, score):
            register_jitable(no_cfunc_wrapper=True, **OPTIONS)(_function)


def entry(function: Callable[..., Any]) -> Any:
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
