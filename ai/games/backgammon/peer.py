"""Two players from PyPI's `gnubg-nn`: Tesauro's pubeval, and GNU Backgammon's network alone."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from random import Random
from typing import Any

import gnubg_nn

from tapete.engine.games.backgammon.board import (
    BAR,
    OFF,
    Board,
    Hop,
    dice_of,
    endings,
    flipped,
    moved,
    unspent,
)
from tapete.engine.games.backgammon.rules import HOPS
from tapete.engine.games.backgammon.state import BackgammonState
from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

Sides = list[list[int]]
"""The rival's men and then the mover's, each from its own ace point to its bar."""
Chooser = Callable[[Sides, int, int], Sequence[Hop]]


def _pubeval(sides: Sides, one: int, other: int) -> list[Hop]:
    points = [max(OFF, place + 1) for place in gnubg_nn.pub_best_move(sides, one, other)]
    return list(zip(points[::2], points[1::2], strict=True))


def _gnubg(sides: Sides, one: int, other: int) -> Sequence[Hop]:
    gnubg_nn.set.score(1, 1)  # It plays for the win alone, which is what the proof counts.
    return [*gnubg_nn.best_move(sides, one, other, 0)]


def _player(choose: Chooser, rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    """It is asked once a turn, and leaves the cube alone but for taking."""
    goal: Board = ()

    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        nonlocal goal
        game: BackgammonState = rules.imagine(view, seat, rng)
        if game.phase != "move":
            return "roll" if game.phase == "roll" else "take"
        board = game.board(seat)
        if goal not in (ends := endings(board, game.left)):
            dice = dice_of(game.dice)
            played = list((Counter(dice) - Counter(game.left)).elements())
            # Forced steps are made unasked, but it chooses only whole turns.
            start = next(each for each in _before(board, played) if endings(each, dice) == ends)
            goal = _choice(choose, start, game.dice)
        hops = {step: HOPS[seat][step] for step in rules.onward(legal)}
        return next(
            step
            for step, hop in hops.items()
            if goal in endings(moved(board, hop), unspent(game.left, hop))
        )

    return decide


def _before(board: Board, dice: Sequence[int]) -> Iterator[Board]:
    """Yield the positions from which these dice may have led to `board`, hits aside."""
    if not dice:
        yield board
        return
    for source in range(BAR, OFF, -1):
        target = max(OFF, source - dice[0])
        if board[source] >= 0 and (target == OFF or board[target] > 0):
            points = list(board)
            points[source] += 1
            points[target] -= target != OFF
            yield from _before(tuple(points), dice[1:])


def _choice(choose: Chooser, board: Board, dice: Sequence[int]) -> Board:
    sides = [[max(0, men) for men in each[1:]] for each in (flipped(board), board)]
    return reduce(moved, choose(sides, *dice), board)


pubeval, gnubg = partial(_player, _pubeval), partial(_player, _gnubg)
