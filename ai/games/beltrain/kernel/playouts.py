"""Playing on from a position, with luck that a seed fixes.

A moment is a position in which a roll, or a run of draws, is next.
"""

import numpy as np
from numpy.typing import NDArray

from tapete.ai.games.beltrain.kernel.evaluation import chance_of, evaluate, settle_greedily
from tapete.ai.games.beltrain.kernel.evaluator import FEATURES, Evaluator
from tapete.ai.games.beltrain.kernel.facts import colours_held, roll_end, roll_limits, signal_places
from tapete.ai.games.beltrain.kernel.game import (
    AT_STATION,
    ENTERING,
    LAYING,
    OVER,
    ROLLING,
    PackedState,
    clone,
    first,
    size,
)
from tapete.ai.games.beltrain.kernel.heuristic import settle
from tapete.ai.games.beltrain.kernel.rules import draw, leaders, legal, roll, take
from tapete.ai.learning.network import Floats
from tapete.engine.games.beltrain.cards import ROW_LENGTH

DICE, CARDS, EXPLORATION = range(3)
"""Separate streams of luck."""
DRAWS_SAMPLED = 4


def random_below(game: PackedState, stream: int, index: int, count: int) -> int:
    """Return one of `count` numbers, fixed by the game's seed and a place in one of its streams."""
    bits = _scramble(_scramble(game.seed) + 4 * index + stream)
    return bits * count >> 32


def _scramble(bits: int) -> int:
    for _ in range(3):
        bits &= 0xFFFFFFFF
        bits = (bits >> 16 ^ bits) * 0x45D9F3B
    return bits & 0xFFFFFFFF


def _roll_number(game: PackedState) -> int:
    """A seat's dice in a round are the same whatever was chosen before, so luck cancels out."""
    return (game.round % 2**16 * 8 + game.active) * 256 + game.rolls


def take_chance(game: PackedState) -> None:
    if game.phase == ROLLING:
        roll(game, 1 + random_below(game, DICE, _roll_number(game), 6))
        return
    rank, card = random_below(game, CARDS, game.draws, game.deck_size), 0
    while rank >= game.deck[card]:
        rank -= game.deck[card]
        card += 1
    draw(game, card)


def play_out(game: PackedState, rounds: int) -> int:
    """Play the simple policy to the end, or for so many rounds. Return the turns played."""
    turns, last = 0, game.round + rounds
    settle(game)
    while game.phase != OVER and game.round < last:
        turns += game.phase == ROLLING and not game.rolls
        take_chance(game)
        settle(game)
    return turns


def plain_trials(game: PackedState, seat: int, seed: int, rounds: int, results: Floats) -> int:
    """Fill `results` with a seat's share of the win in playouts. Return the turns played."""
    turns = 0
    for trial in range(len(results)):
        world = clone(game)
        world.seed = seed + trial
        turns += play_out(world, rounds)
        winners = world.winners or leaders(world)
        results[trial] = (winners >> seat & 1) / size(winners)
    return turns


def next_moment(game: PackedState, evaluator: Evaluator, epsilon: int) -> None:
    """Roll, or draw all the cards that are due, and let the model decide until chance is next.

    It takes `epsilon` decisions in a thousand at random, so that learning meets other plans.
    """
    drawing = game.phase != ROLLING
    take_chance(game)
    while drawing and ROLLING < game.phase < ENTERING:
        take_chance(game)
    if epsilon and ENTERING <= game.phase < LAYING:
        # Purchases are rare and shape the whole game, so they are varied more.
        odds = epsilon * (5 if game.phase == AT_STATION else 1)
        if random_below(game, EXPLORATION, 2 * _roll_number(game), 1000) < odds:
            steps = legal(game)
            for _ in range(
                random_below(game, EXPLORATION, 2 * _roll_number(game) + 1, size(steps))
            ):
                steps &= steps - 1
            take(game, first(steps))
    settle_greedily(game, evaluator)


def expect(game: PackedState, evaluator: Evaluator) -> None:
    """Fill `evaluator.expected` with the mean chances a moment on, over all rolls or some draws."""
    for seat in range(game.seats):
        evaluator.expected[seat] = 0.0
    rolling = game.phase == ROLLING
    for case in range(1, 7 if rolling else DRAWS_SAMPLED + 1):
        weight = _weight_of_roll(game, case) if rolling else 1 / DRAWS_SAMPLED
        if weight:
            after = clone(game)
            if rolling:
                roll(after, case)
                settle_greedily(after, evaluator)
            else:
                after.draws += case << 16
                next_moment(after, evaluator, 0)
            evaluate(after, evaluator)
            for seat in range(game.seats):
                evaluator.expected[seat] += weight * evaluator.chances[seat]


def _weight_of_roll(game: PackedState, result: int) -> float:
    """Return a roll's chance. Of those that have the same effect, the lowest stands for all."""
    seat = game.active
    start = game.at[seat]
    if not start or game.length < ROW_LENGTH or (game.express and game.stops[seat]):
        return 1 / 6
    front, back = roll_limits(signal_places(game, colours_held(game, seat)), game.length, start)
    alike = 0
    for other in range(1, 7):
        alike |= (
            roll_end(start, other, front, back) == roll_end(start, result, front, back)
        ) << other
    return size(alike) / 6 if first(alike) == result else 0.0


def model_trials(
    game: PackedState, evaluator: Evaluator, seat: int, seed: int, moments: int, results: Floats
) -> None:
    """Fill `results` with a seat's chance after the model has played on, less its luck on the way.

    Luck is the gap between what happens and what `expect` said. It averages zero, so taking it
    away adds no bias, and it removes nearly all the noise.
    """
    for trial in range(len(results)):
        world, total = clone(game), 0.0
        world.seed = seed + trial
        for moment in range(moments):
            if moment:
                next_moment(world, evaluator, 0)
            if world.phase == OVER:
                total += 0.0 if moment else chance_of(world, evaluator, seat)
                break
            total -= chance_of(world, evaluator, seat) if moment else 0.0
            expect(world, evaluator)
            total += evaluator.expected[seat]
        results[trial] = total


def self_play(
    game: PackedState,
    evaluator: Evaluator,
    epsilon: int,
    chances: Floats,
    expected: Floats,
    features: Floats,
    playing: NDArray[np.bool_],
) -> int:
    """Let the model play until the game ends or `chances` is full, and return the moments played.

    Each moment's row of the arrays is filled in by seat, but for an `expected` with no rows.
    """
    for moment in range(len(chances)):
        if game.phase == OVER:
            return moment
        evaluate(game, evaluator)
        for seat in range(game.seats):
            chances[moment, seat] = evaluator.chances[seat]
            playing[moment, seat] = game.playing >> seat & 1
            for index in range(FEATURES):
                features[moment, seat, index] = evaluator.features[seat, index]
        if len(expected):
            expect(game, evaluator)
            for seat in range(game.seats):
                expected[moment, seat] = evaluator.expected[seat]
        next_moment(game, evaluator, epsilon)
    return len(chances)
