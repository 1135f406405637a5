"""Alpha-beta search over whole turns. It never stops in the middle of an exchange."""

from collections.abc import Sequence
from math import inf

from tapete.ai.search.race import Budget
from tapete.engine.games.draughts.board import Board, endings, jumps, slides
from tapete.engine.games.draughts.odds import edge
from tapete.engine.games.draughts.state import name_of

WON = 10_000


class OutOfTime(Exception):
    pass


class Search:
    def __init__(self, seen: Sequence[str], budget: Budget | None = None) -> None:
        self.seen, self.budget = set(seen), budget

    def worth(self, ends: Sequence[Board], depth: int, *, is_quiet: bool) -> float:
        """Return the mover's worth of the best of these ends of a turn, `depth` turns later."""
        best = max(-self._value(end, depth, -inf, inf) for end in ends)
        # To come back to a position leads toward a draw, which suits only the loser.
        return best / 2 if is_quiet and name_of(ends[0]) in self.seen else best

    def _value(self, board: Board, depth: int, low: float, high: float) -> float:
        found = jumps(board)
        if not found and depth <= 0 and board.own:
            return edge(board)
        if not (found := found or slides(board)):
            return -WON - depth
        if self.budget and depth > 1 and self.budget.spent():
            raise OutOfTime
        ends = endings(board, found)
        if depth > 2:
            ends.sort(key=edge)
        for end in ends:
            low = max(low, -self._value(end, depth - 1, -high, -low))
            if low >= high:
                break
        return low
