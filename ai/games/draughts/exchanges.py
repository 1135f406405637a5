"""How the rules of thumb judge a position: after the rival's reply, and any exchange of pieces."""

from math import inf

from tapete.engine.games.draughts.board import Board, endings, jumps, slides
from tapete.engine.games.draughts.odds import edge

WON = 10_000


def worth(board: Board, turns: int, low: float = -inf, high: float = inf) -> float:
    """Return how far the side to move is ahead, once so many turns have been played."""
    found = jumps(board)
    if not found and turns <= 0 and board.own:
        return edge(board)
    if not (found := found or slides(board)):
        return -WON - turns
    for end in endings(board, found):
        low = max(low, -worth(end, turns - 1, -high, -low))
        if low >= high:
            break
    return low
