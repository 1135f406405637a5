"""The learned network as a model for the search over turns."""

from collections.abc import Sequence
from functools import cache
from math import copysign, inf, tanh
from pathlib import Path

import numpy as np

from tapete.ai.games.draughts.features import SETS, SHARES, active, inputs_of, sets_of
from tapete.ai.learning.network import Network, load
from tapete.ai.learning.simulators import predict
from tapete.engine.games.draughts.board import Board, endings, hops
from tapete.engine.games.draughts.odds import MAN, edge
from tapete.engine.games.draughts.rules import step_of
from tapete.engine.games.draughts.state import DraughtsState, name_of

DECIDED = 0.4
"""This far from even, the network cannot tell one move from another. The rules of thumb then take
over, since they exchange pieces and hunt the last ones down."""


@cache
def shipped() -> Network:
    return load(Path(__file__).with_name("model.npz"))[0]


class Turns:
    deepest, margin, variety = 20, inf, 0.01

    def __init__(self, game: DraughtsState) -> None:
        self.game, self.board, self.seen = game, game.board(), set(game.quiet)
        self.hops = {step_of(hop): hop for hop in game.hops(self.board)}
        self.men = _men(self.board)
        if self.board.kings:  # Games differ enough by now, and a whim would hide a slow advance.
            self.variety = 0

    def share(self) -> float:
        ends = endings(self.board, [*self.hops.values()]) or [self.board.passed()]
        share = max(self.values(ends, self.board.seat))
        return 1 - share if self.board.seat else share

    def ends(self, step: str) -> list[Board]:
        hop = self.hops.get(step)
        return endings(self.board, [hop]) if hop else [self.board.passed()]

    def replies(self, position: Board) -> list[tuple[float, list[Board]]]:
        found = hops(position)
        return [(1, endings(position, found))] if found and not self._repeats(position) else []

    def values(self, positions: Sequence[Board], seat: int) -> list[float]:
        sets = [sets_of(*each) for each in positions]
        shares = predict(*shipped(), inputs_of(np.array(sets))) @ SHARES
        return [
            self._value(position, share - 0.5) if any(own[SETS - 2 : SETS]) else 1
            for position, own, share in zip(positions, sets, shares.tolist(), strict=True)
        ]

    def is_quiet(self, position: Board) -> bool:
        return not active(*position)[1]

    def _value(self, position: Board, lead: float) -> float:
        if abs(lead) > DECIDED:
            ahead = max(0, -edge(position) * copysign(1, lead))
            lead = copysign(DECIDED + (0.5 - DECIDED) * tanh(ahead / (3 * MAN)), lead)
        # To come back to a position leads toward a draw, which suits only the loser.
        return 0.5 + (lead / 2 if self._repeats(position) else lead)

    def _repeats(self, position: Board) -> bool:
        return bool(self.seen) and _men(position) == self.men and name_of(position) in self.seen


def _men(board: Board) -> int:
    return (board.own | board.rival) & ~board.kings
