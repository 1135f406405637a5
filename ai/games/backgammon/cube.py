"""When to double, and when to take."""

from tapete.ai.heuristics import Rating
from tapete.engine.games.backgammon.board import flipped
from tapete.engine.games.backgammon.odds import chance, edge, match_chance, match_share
from tapete.engine.games.backgammon.state import BackgammonState
from tapete.engine.messages import Message

DOUBLING_POINT = 0.69
"""The chance of winning the game from which to double."""


def rate(game: BackgammonState, seat: int, step: str) -> Rating:
    board, own, theirs = game.board(seat), game.needs(seat), game.needs(1 - seat)
    wins = chance(edge(board) if game.phase == "answer" else -edge(flipped(board)))
    odds = Message("hint.odds", {"percent": round(100 * wins)})
    match step:
        case "take":
            return Rating(match_share(wins, 2 * game.cube, own, theirs), odds)
        case "drop":
            dropped = Message("hint.drop", {"count": game.cube})
            return Rating(match_chance(own, theirs - game.cube), dropped)
        case "double" if theirs <= game.cube:
            return Rating(1, Message("hint.free-double"))
        case "double":
            return Rating(wins - DOUBLING_POINT, odds)
    return Rating(0, Message("hint.roll"))
