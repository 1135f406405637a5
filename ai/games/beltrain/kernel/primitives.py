"""Machine code for the few kernel functions that numba cannot compile as they stand.

`python -m tests.bench.vector_code` measures what the vector code is worth.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, overload, type_callable

from tapete.ai.games.beltrain.kernel.evaluator import (
    OUTCOMES,
    OUTLOOK,
    ROUNDS,
    WIDTHS,
    score,
    write,
    write_outlook,
)
from tapete.ai.games.beltrain.kernel.game import clone, first, size

Function = Callable[..., Any]

OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": True}
WORD, LANES = 64, 8


def _primitive(function: Function, result: Function, *takes: Any) -> Callable[[Function], Function]:
    """Give a function its own machine code. `result` maps argument types to the result's."""
    type_callable(function)(lambda context: result)
    register: Callable[[Function], Function] = lower_builtin(function, *takes)
    return register


@_primitive(size, lambda members: types.int64, types.int64)
def _size(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.ctpop(args[0])


@_primitive(first, lambda members: types.int64, types.int64)
def _first(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.cttz(args[0], cgutils.false_bit)


@_primitive(clone, lambda game: game, types.Record)
def _clone(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    copy = cgutils.alloca_once(builder, args[0].type.pointee)
    copy.align = 8
    cgutils.raw_memcpy(builder, copy, args[0], cgutils.intp_t(1), signature.args[0].size)
    return copy


@_primitive(write, lambda features, start, values: types.none, *[types.Any] * 3)
def _write(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    start = builder.gep(data, [args[1]])
    for index, kind in enumerate(signature.args[2]):
        value = context.cast(builder, builder.extract_value(args[2], index), kind, types.float32)
        builder.store(value, cgutils.gep(builder, start, index))
    return context.get_dummy_value()


@intrinsic  # type: ignore[untyped-decorator]
def _layer(typing: Any, inputs: Any, weights: Any, biases: Any, outputs: Any) -> Any:
    """Work out a layer with ReLU in vector registers. Most inputs are zero, and are skipped."""
    count, width = weights.shape

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        given, matrix, start, result = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args, args, strict=True)
        )
        offsets, zero = range(0, width, LANES), _vector(LANES)([0] * LANES)
        sums = [cgutils.alloca_once_value(builder, _load(builder, start, at)) for at in offsets]
        for block in range(0, count, WORD):
            with _each_nonzero(builder, given, block, min(count - block, WORD)) as index:
                factor = builder.load(builder.gep(given, [index]))
                factors = builder.insert_element(zero, factor, cgutils.int32_t(0))
                lane_0 = ir.VectorType(cgutils.int32_t, LANES)([0] * LANES)
                factors = builder.shuffle_vector(factors, zero, lane_0)
                row = builder.gep(matrix, [builder.mul(index, index.type(width))])
                for at, total in zip(offsets, sums, strict=True):
                    product = builder.fmul(factors, _load(builder, row, at), flags=["fast"])
                    builder.store(builder.fadd(builder.load(total), product, flags=["fast"]), total)
        for at, total in zip(offsets, map(builder.load, sums), strict=True):
            positive = builder.select(builder.fcmp_ordered(">", total, zero), total, zero)
            target = builder.bitcast(cgutils.gep(builder, result, at), zero.type.as_pointer())
            builder.store(positive, target, align=4)
        return context.get_dummy_value()

    return types.none(inputs, weights, biases, outputs), build


def _vector(lanes: int) -> Any:
    return ir.VectorType(ir.FloatType(), lanes)


def _load(builder: Any, floats: Any, at: int) -> Any:
    pointer = builder.bitcast(cgutils.gep(builder, floats, at), _vector(LANES).as_pointer())
    return builder.load(pointer, align=4)


@contextmanager
def _each_nonzero(builder: Any, floats: Any, start: int, count: int) -> Iterator[Any]:
    """Build a loop over the indices of those among some floats that are not zero."""
    word = ir.IntType(WORD)
    members = word(0)
    for at in range(0, count, LANES):
        values = _load(builder, floats, start + at)
        flags = builder.fcmp_ordered("!=", values, values.type([0] * LANES))
        flags = builder.zext(builder.bitcast(flags, ir.IntType(LANES)), word)
        members = builder.or_(members, builder.shl(flags, word(at)))
    left = cgutils.alloca_once_value(builder, members)
    with cgutils.for_range(builder, builder.ctpop(members)):
        members = builder.load(left)
        builder.store(builder.and_(members, builder.sub(members, word(1))), left)
        yield builder.add(builder.cttz(members, cgutils.true_bit), word(start))


def _score(evaluator: Any, seats: int, playing: int) -> None:
    for seat in range(seats):
        if playing >> seat & 1:
            _layer(
                evaluator.features[seat],
                evaluator.first_weights,
                evaluator.first_biases,
                evaluator.first_outputs,
            )
            _layer(
                evaluator.first_outputs,
                evaluator.second_weights,
                evaluator.second_biases,
                evaluator.second_outputs,
            )
            total = np.float32(0)
            for unit in range(WIDTHS[1]):
                total += evaluator.second_outputs[unit] * evaluator.last_weights[unit]
            evaluator.chances[seat] = total


def _write_outlook(evaluator: Any, features: Any) -> None:
    for turn in range(ROUNDS):  # No outcome is negative, so the layer's ReLU changes nothing.
        _layer(
            evaluator.odds[turn],
            evaluator.outcomes,
            evaluator.zeros,
            features[OUTLOOK + turn * OUTCOMES :],
        )


overload(write_outlook, jit_options=OPTIONS, strict=False)(
    lambda evaluator, features: _write_outlook
)
overload(score, jit_options=OPTIONS, strict=False)(lambda evaluator, seats, playing: _score)
