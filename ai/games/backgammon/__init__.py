"""Backgammon's rules of thumb and its model. What needs numpy is imported on first use."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from tapete.ai.games.backgammon import cube
from tapete.ai.games.backgammon.reasons import reason
from tapete.ai.heuristics import Rating
from tapete.engine.games.backgammon.board import Board, endings, moved, unspent
from tapete.engine.games.backgammon.odds import edge
from tapete.engine.games.backgammon.rules import HOPS
from tapete.engine.games.backgammon.state import BackgammonState
from tapete.engine.messages import Json
from tapete.engine.rules import Rules

if TYPE_CHECKING:
    from tapete.ai.learning.self_play import SelfPlay
    from tapete.ai.search.turns import TurnModel


def rate(rules: Rules[Any], game: BackgammonState, seat: int, steps: Sequence[str]) -> list[Rating]:
    if game.phase != "move":
        return [cube.rate(game, seat, step) for step in steps]
    board = game.board(seat)
    ends = [max(ends_after(game, board, step), key=edge) for step in steps]
    return [Rating(edge(end), reason(board, end, seat)) for end in ends]


def ends_after(game: BackgammonState, board: Board, step: str) -> frozenset[Board]:
    """Return where the turn can end after a step. `board` is the mover's."""
    hop = HOPS[game.turn].get(step)
    return endings(moved(board, hop), unspent(game.left, hop)) if hop else frozenset([board])


def _model() -> "TurnModel":
    from tapete.ai.games.backgammon.model import Model

    return Model()


def _chances(rules: Rules[Any], view: Json, seat: int | None) -> Sequence[float]:
    return _model().chances(view, seat)


def _self_play() -> "SelfPlay":
    from tapete.ai.games.backgammon.simulator import SELF_PLAY

    return SELF_PLAY


HEURISTIC, TURN_MODEL, CHANCES, SELF_PLAY = rate, _model, _chances, _self_play
