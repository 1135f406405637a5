"""The learned network as a model of the match, with gammons and the cube."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from tapete.ai.games.backgammon import ends_after
from tapete.ai.games.backgammon.features import POINTS, inputs_of
from tapete.ai.games.backgammon.stakes import Stakes
from tapete.ai.learning.network import Floats, Network, load
from tapete.ai.learning.simulators import predict
from tapete.ai.search.race import Budget
from tapete.ai.search.turns import TurnModel
from tapete.engine.games.backgammon import RULES
from tapete.engine.games.backgammon.board import (
    MEN,
    Board,
    dice_of,
    endings,
    flipped,
    win_size,
)
from tapete.engine.games.backgammon.odds import match_chance
from tapete.engine.games.backgammon.state import CUBE, BackgammonState

PRIDE = 0.001
"""The weight of points that the match does not need, so that a decided game is still played."""
_ROLLS = {dice_of((a, b)): (1 + (a != b)) / 36 for a in range(1, 7) for b in range(1, a + 1)}
_FOR_PRIDE = 0.5 + np.array(POINTS) / 6


@cache
def shipped() -> Network:
    return load(Path(__file__).with_name("model.npz"))[0]


def outcomes(boards: Sequence[Board]) -> Floats:
    """Return the chances of `POINTS` for the side that has just moved."""
    chances = predict(*shipped(), inputs_of(boards))
    men = np.array(boards)
    own, theirs = men.clip(0).sum(axis=1), -men.clip(None, 0).sum(axis=1)
    for saved, single, gammons in ((theirs < MEN, 2, slice(2)), (own < MEN, 3, slice(4, 6))):
        if saved.any():
            chances[saved, single] += chances[saved, gammons].sum(axis=1)
            chances[saved, gammons] = 0
    for row in np.flatnonzero(own == 0).tolist():
        chances[row] = np.equal(POINTS, win_size(boards[row]))
    return chances


def _stakes(game: BackgammonState, seat: int) -> Stakes:
    """Return the game as a seat sees it that is about to roll, or has just been doubled."""
    board = game.board(seat)
    chances = (
        outcomes([board])[0] if game.phase == "answer" else outcomes([flipped(board)])[0, ::-1]
    )
    odds = list(zip(_points(game), chances.tolist(), strict=True))
    return Stakes(odds, game.needs(seat), game.needs(1 - seat))


def _points(game: BackgammonState) -> Sequence[int]:
    return POINTS if game.options["gammons"] else [points // abs(points) for points in POINTS]


class Turns:
    """Men are moved as if the cube were to stay where it is."""

    deepest, margin, variety = 1, 0.02, 0.0

    def __init__(self, game: BackgammonState) -> None:
        self.game, self.board = game, game.board(game.turn)
        self.payoffs = [self._payoffs(seat) for seat in (0, 1)]

    def share(self) -> float:
        game, seat = self.game, self.game.turn
        if game.stage != "playing" or game.phase == "opening":
            return match_chance(game.needs(0), game.needs(1))
        if game.phase == "answer":
            share = max(cube_values(game, seat).values())
        elif game.phase == "move" and not game.rolling:
            share = max(self.values([*endings(self.board, game.left)], seat))
        else:
            share = self.values([flipped(self.board)], 1 - seat)[0]
            return share if seat else 1 - share
        return 1 - share if seat else share

    def ends(self, step: str) -> frozenset[Board]:
        return ends_after(self.game, self.board, step)

    def replies(self, position: Board) -> Iterator[tuple[float, frozenset[Board]]]:
        if max(position) > 0:
            rival = flipped(position)
            yield from ((odds, endings(rival, dice)) for dice, odds in _ROLLS.items())

    def values(self, positions: Sequence[Board], seat: int) -> list[float]:
        values: list[float] = (outcomes(positions) @ self.payoffs[seat]).tolist()
        return values

    def is_quiet(self, position: Board) -> bool:
        return True

    def _payoffs(self, seat: int) -> Floats:
        own, theirs = self.game.needs(seat), self.game.needs(1 - seat)
        stakes = [self.game.cube * points for points in _points(self.game)]
        shares = [match_chance(own - max(won, 0), theirs + min(won, 0)) for won in stakes]
        payoffs: Floats = (1 - PRIDE) * np.array(shares) + PRIDE * _FOR_PRIDE
        return payoffs


def cube_values(game: BackgammonState, seat: int) -> dict[str, float]:
    stakes, cube = _stakes(game, seat), game.cube
    if game.phase == "answer":
        return {"take": stakes.worth(2 * cube, own=True), "drop": stakes.after(-cube)}
    return {
        "roll": stakes.worth(cube, own=True, theirs=bool(game[CUBE])),
        "double": min(stakes.worth(2 * cube, theirs=True), stakes.after(cube)),
    }


class Model(TurnModel):
    def __init__(self) -> None:
        super().__init__(RULES, Turns)

    def search(
        self,
        state: BackgammonState,
        seat: int,
        steps: Sequence[str],
        budget: Budget,
        rng: Random | None = None,
    ) -> Mapping[str, float]:
        if state.stage != "playing":
            return dict.fromkeys(steps, match_chance(state.needs(seat), state.needs(1 - seat)))
        if state.phase == "move":
            return super().search(state, seat, steps, budget, rng)
        values = cube_values(state, seat)
        return {step: values[step] for step in steps}
