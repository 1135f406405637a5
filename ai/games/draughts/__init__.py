"""Draughts' rules of thumb and its model. What needs numpy is imported on first use."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from tapete.ai.games.draughts.exchanges import worth
from tapete.ai.heuristics import Rating
from tapete.ai.search.turns import TurnModel
from tapete.engine.games.draughts import RULES
from tapete.engine.games.draughts.board import Board, Hop, endings, jumps
from tapete.engine.games.draughts.rules import step_of
from tapete.engine.games.draughts.state import DraughtsState, name_of
from tapete.engine.messages import Json, Message
from tapete.engine.rules import Rules

if TYPE_CHECKING:
    from tapete.ai.learning.self_play import SelfPlay


def rate(rules: Rules[Any], game: DraughtsState, seat: int, steps: Sequence[str]) -> list[Rating]:
    board = game.board()
    hops = {step_of(hop): hop for hop in game.hops(board)}

    def rating(hop: Hop | None) -> Rating:
        ends = endings(board, [hop]) if hop else [board.passed()]
        best = max(-worth(end, 1) for end in ends)
        # To come back to a position leads toward a draw, which suits only the loser.
        if hop and hop[0] & board.kings and not hop[2] and name_of(ends[0]) in game.quiet:
            best /= 2
        return Rating(best, _reason(board, hop, ends))

    return [rating(hops.get(step)) for step in steps]


def _reason(board: Board, hop: Hop | None, ends: Sequence[Board]) -> Message:
    if hop is None:
        return Message("hint.confirm")
    end = min(ends, key=lambda each: each.own.bit_count())
    if taken := (board.rival ^ end.own).bit_count():
        return Message("hint.trade" if jumps(end) else "hint.take", {"count": taken})
    if replies := endings(end, jumps(end)):
        return Message("hint.bait" if all(map(jumps, replies)) else "hint.give")
    facts = {
        "crown": end.kings.bit_count() > board.kings.bit_count(),
        "save": jumps(board.passed()),
        "threat": jumps(end.passed()),
    }
    return Message("hint." + next((fact for fact, holds in facts.items() if holds), "safe"))


def _model() -> TurnModel:
    from tapete.ai.games.draughts.model import Turns

    return TurnModel(RULES, Turns)


def _chances(rules: Rules[Any], view: Json, seat: int | None) -> Sequence[float]:
    return _model().chances(view, seat)


def _self_play() -> "SelfPlay":
    from tapete.ai.games.draughts.simulator import SELF_PLAY

    return SELF_PLAY


HEURISTIC, TURN_MODEL, CHANCES, SELF_PLAY = rate, _model, _chances, _self_play
