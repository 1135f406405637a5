"""Finds the rule that a refused drag breaks."""

from tapete.engine.games.backgammon.board import BAR, HOME, OFF, hops_of_die, rearmost
from tapete.engine.games.backgammon.state import PLACES, SIDES, BackgammonState
from tapete.engine.messages import Message
from tapete.engine.rules import Drag


def broken_rule(game: BackgammonState, seat: int, drag: Drag) -> Message | None:
    if game.phase != "move" or not game.left:
        return None
    return Message(f"why.{_rule(game, seat, drag)}", {"pips": list(game.left)})


def _rule(game: BackgammonState, seat: int, drag: Drag) -> str:
    places, board, dice = PLACES[seat], game.board(seat), game.left
    if drag.face != SIDES[seat]:
        return "own"
    if drag.source not in places or drag.target not in places:
        return "dice"
    source, target = hop = places.index(drag.source), places.index(drag.target)
    totals = {sum(dice[:count]) for count in range(2, len(dice) + 1)}
    is_one_die = any(hop in hops_of_die(board, die) for die in dice)
    rules = {
        "bar": board[BAR] and source != BAR,
        "forward": target > source,
        "home": target == OFF and rearmost(board) > HOME,
        "closed": target != OFF and board[target] < -1,
        "both-dice": is_one_die,
        "higher-men": target == OFF and source < dice[0],
        "one-by-one": source - target in totals,
    }
    return next((name for name, is_broken in rules.items() if is_broken), "dice")
