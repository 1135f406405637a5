"""Self-play in a game's `Simulator`: as in `episodes.py`, but hundreds of deals at once."""

import random
from collections.abc import Callable
from functools import cache
from itertools import chain
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

import numba
import numpy as np
from numba.extending import intrinsic, overload
from numpy.typing import NDArray

from tapete.ai.learning.calibration import Forecasts
from tapete.ai.learning.episodes import Batch, Style
from tapete.ai.learning.model import Model
from tapete.ai.learning.network import Floats
from tapete.ai.learning.simulators import register
from tapete.ai.packed import (
    GAINS,
    OVER,
    TURN,
    Simulator,
    deal_hands,
    draw,
    members,
    size,
    unseen_by,
)
from tapete.engine.play import start

DEALS, MOST_DECISIONS, ENOUGH_SAMPLES, FORECAST_DEALS = 256, 400, 12_000, 30

Integers = NDArray[np.int64]


class _Kernel(NamedTuple):
    begin: Callable[[Integers, int], None]
    expand: Callable[[Integers, int], tuple[Integers, Floats, Integers]]
    advance: Callable[[Integers], None]


class _Tick(NamedTuple):
    """One decision in each of the deals that are still going."""

    deals: Integers
    seats: Integers
    inputs: Floats
    taken: Floats
    best: Floats


def play_packed(
    model: Model, simulator: Simulator, style: Style, seed: str, seconds: float
) -> Batch:
    kernel, setup, rng = _compiled(simulator), model.card.setup, Random(seed)
    openings = [start(model.rules, setup.seats, options) for options in model.card.tables]
    likings, rows = model.to_shares(openings[0])[:, 0], [*map(simulator.pack, openings)]
    batches, began = list[Batch](), perf_counter()
    while not batches or (
        perf_counter() < began + seconds and sum(len(b.inputs) for b in batches) < ENOUGH_SAMPLES
    ):
        deals = np.array(rng.choices(rows, k=DEALS), np.int64)
        kernel.begin(deals, own_seed := rng.getrandbits(32))
        ticks = _play(model, kernel, deals, likings, style, np.random.default_rng(own_seed))
        batches.append(_learn(model, deals, ticks, style))
    inputs, targets, forecasts, results = zip(*batches, strict=True)
    return Batch(np.vstack(inputs), np.vstack(targets), [*chain(*forecasts)], [*chain(*results)])


def _play(
    model: Model,
    kernel: _Kernel,
    deals: Integers,
    likings: Floats,
    style: Style,
    rng: np.random.Generator,
) -> list[_Tick]:
    ticks: list[_Tick] = []
    kernel.advance(deals)
    while len(going := np.flatnonzero(deals[:, TURN] != OVER)) and len(ticks) < MOST_DECISIONS:
        afters, inputs, counts = kernel.expand(deals[going], model.network.sizes[0])
        outputs, firsts = model.outputs(inputs, ()), counts.cumsum() - counts
        worth = outputs @ likings
        tops = np.flatnonzero(worth == np.maximum.reduceat(worth, firsts).repeat(counts))
        best = tops[tops.searchsorted(firsts)]
        explores = rng.random(len(going)) < (1 if style.is_warm_up else style.epsilon)
        taken = np.where(explores, firsts + rng.integers(counts), best)
        ticks.append(_Tick(going, deals[going, TURN], inputs[taken], outputs[taken], outputs[best]))
        kernel.advance(chosen := afters[taken])
        deals[going] = chosen
    return ticks


def _learn(model: Model, deals: Integers, ticks: list[_Tick], style: Style) -> Batch:
    assert model.card.deals
    seats, is_over = model.seats, deals[:, TURN] == OVER
    gains = deals[:, GAINS : GAINS + seats].tolist()
    results = np.array([model.card.deals.outputs(model.rules, each) for each in gains], np.float32)
    results[~is_over] = np.nan
    results = np.stack([model.from_origins(results, np.full(DEALS, s)) for s in range(seats)], 1)
    ahead, targets = results.copy(), []
    for tick in reversed(ticks):
        target = ahead[tick.deals, tick.seats]
        targets.append(target := np.where(np.isnan(target), tick.taken, target))
        ahead[tick.deals, tick.seats] = tick.best + style.trace_decay * (target - tick.taken)
    which, who, inputs, taken, _ = map(np.concatenate, zip(*reversed(ticks), strict=True))
    forecasts = []
    for deal in np.flatnonzero(is_over)[: 0 if style.is_warm_up else FORECAST_DEALS]:
        own = np.flatnonzero(which == deal)
        chances, shares = taken[own, :seats].ravel(), results[deal, who[own], :seats].ravel()
        forecasts.append(Forecasts(chances, shares, np.full_like(shares, 1 / seats)))
    finished = [each for each, is_done in zip(gains, is_over, strict=True) if is_done]
    return Batch(inputs, np.concatenate(targets), forecasts, finished)


@intrinsic  # type: ignore[untyped-decorator]
def _count_bits(typing: Any, cards: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, kinds, args: builder.ctpop(args[0])


@overload(size)
def _size(cards):  # type: ignore[no-untyped-def]
    return lambda cards: _count_bits(cards)


@cache
def _compiled(simulator: Simulator) -> _Kernel:
    _, *functions, helpers = simulator
    for function in (*functions, *helpers, members, draw, deal_hands, unseen_by):
        register(function)
    loops = (_beginning(simulator), _expansion(simulator), _advance(simulator))
    return _Kernel(*(numba.njit(each, error_model="numpy") for each in loops))


def _beginning(simulator: Simulator) -> Callable[..., None]:
    deal = simulator.deal

    def begin(deals: Any, seed: int) -> None:
        random.seed(seed)
        for index in range(len(deals)):
            deal(deals[index])

    return begin


def _expansion(simulator: Simulator) -> Callable[..., Any]:
    moves, play, describe = simulator.moves, simulator.play, simulator.describe

    def expand(deals: Any, width: int) -> Any:
        """Return the afterstate of each move of each deal, their inputs, and how many each has."""
        counts, rows = np.empty(len(deals), np.int64), 0
        for index in range(len(deals)):
            counts[index] = size(moves(deals[index]))
            rows += counts[index]
        afters = np.empty((rows, deals.shape[1]), np.int64)
        inputs, row = np.empty((rows, width), np.float32), 0
        for index in range(len(deals)):
            for move in members(moves(deals[index])):
                for place in range(deals.shape[1]):
                    afters[row, place] = deals[index, place]
                play(afters[row], move)
                for place, value in enumerate(describe(afters[row], deals[index, TURN])):
                    inputs[row, place] = value
                row += 1
        return afters, inputs, counts

    return expand


def _advance(simulator: Simulator) -> Callable[..., None]:
    moves, play, settle = simulator.moves, simulator.play, simulator.settle

    def advance(deals: Any) -> None:
        """Go on until a seat has a choice."""
        for index in range(len(deals)):
            each = deals[index]
            settle(each)
            while each[TURN] != OVER and size(moves(each)) == 1:
                play(each, size(moves(each) - 1))
                settle(each)

    return advance
