"""The model's opinion of a game, and the player that takes the step it likes best."""

from math import exp

from tapete.ai.games.beltrain.kernel.evaluator import Evaluator, score
from tapete.ai.games.beltrain.kernel.features import describe
from tapete.ai.games.beltrain.kernel.game import (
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
from tapete.ai.games.beltrain.kernel.rules import decider, legal, swap, take
from tapete.engine.games.beltrain.cards import ROW_LENGTH


def evaluate(game: PackedState, evaluator: Evaluator) -> None:
    """Fill in each seat's chance of winning a game that is over, or in which chance is next."""
    chances, total, top = evaluator.chances, 0.0, -1e9
    if game.phase == OVER:
        for seat in range(game.seats):
            chances[seat] = (game.winners >> seat & 1) / size(game.winners)
        return
    evaluator.work += game.movers
    describe(game, evaluator)
    score(evaluator, game.seats, game.playing)
    for seat in range(game.seats):
        if game.playing >> seat & 1:
            top = max(top, chances[seat])
    for seat in range(game.seats):
        chances[seat] = exp(chances[seat] - top) if game.playing >> seat & 1 else 0.0
        total += chances[seat]
    for seat in range(game.seats):
        chances[seat] /= total


def chance_of(game: PackedState, evaluator: Evaluator, seat: int) -> float:
    evaluate(game, evaluator)
    return evaluator.chances[seat]


def follow(game: PackedState, evaluator: Evaluator, step: int) -> float:
    """Take a step and the decisions that follow it, and return the decider's chance by then."""
    seat = decider(game)
    take(game, step)
    if game.phase == LAYING:
        lay_greedily(game, evaluator)
    settle(game)
    return chance_of(game, evaluator, seat)


def greedy_step(game: PackedState, evaluator: Evaluator) -> int:
    steps = legal(game)
    best, most = first(steps), -1.0
    if steps & steps - 1:
        while steps:
            chance = follow(clone(game), evaluator, first(steps))
            if chance > most:
                best, most = first(steps), chance
            steps &= steps - 1
    return best


def settle_greedily(game: PackedState, evaluator: Evaluator) -> None:
    """Take the model's step in each decision until chance is next."""
    while game.phase >= ENTERING:
        if game.phase == LAYING:
            lay_greedily(game, evaluator)
        else:
            take(game, greedy_step(game, evaluator))


def lay_greedily(game: PackedState, evaluator: Evaluator) -> None:
    """Lay all of a sweep's cards, keeping each swap of two that raises the sweeper's chance."""
    start = game.length + 1
    game.length, game.phase = ROW_LENGTH, ROLLING
    if start == ROW_LENGTH:
        return
    most = chance_of(game, evaluator, game.active)
    for one in range(start, ROW_LENGTH):
        for other in range(one + 1, ROW_LENGTH + 1):
            if game.row[one] != game.row[other]:
                swap(game, one, other)
                chance = chance_of(game, evaluator, game.active)
                if chance > most:
                    most = chance
                else:
                    swap(game, one, other)
