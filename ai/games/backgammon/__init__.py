"""Backgammon's players. `normal` judges where a turn ends, and `hard` tries each reply as well."""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean
from typing import Any

from tapete.ai.games.backgammon import cube
from tapete.ai.games.backgammon.reasons import reason
from tapete.ai.heuristics import SLIPS, Rating, heuristic_player
from tapete.ai.hints import Advice
from tapete.ai.search.race import Budget
from tapete.engine.games.backgammon.board import Board, dice_of, endings, flipped, moved, unspent
from tapete.engine.games.backgammon.odds import WON, chance, edge, match_share
from tapete.engine.games.backgammon.rules import HOPS
from tapete.engine.games.backgammon.state import BackgammonState
from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

CANDIDATES = 5
"""How many ways to end the turn `hard` looks beyond, if it has the time."""
_ROLLS = {dice_of((a, b)): 1 + (a != b) for a in range(1, 7) for b in range(1, a + 1)}


def rate(rules: Rules[Any], game: BackgammonState, seat: int, steps: Sequence[str]) -> list[Rating]:
    if game.phase != "move":
        return [cube.rate(game, seat, step) for step in steps]
    board = game.board(seat)
    ends = [max(_endings(game, seat, step), key=edge) for step in steps]
    return [Rating(edge(end), reason(board, end, seat)) for end in ends]


def hint(
    rules: Rules[Any], view: Json, seat: int, legal: Sequence[str], rng: Random, think_ms: float
) -> list[Advice]:
    game, steps = rules.imagine(view, seat, rng), rules.onward(legal)
    if game.phase == "move":
        advice = _advise(game, seat, steps, Budget(think_ms))
    else:
        rated = sorted(((cube.rate(game, seat, s), s) for s in steps), key=lambda r: -r[0].worth)
        advice = [Advice(step, reason=rating.reason) for rating, step in rated]
    return advice + [Advice(step) for step in legal if step not in steps]


def _advise(game: BackgammonState, seat: int, steps: Sequence[str], budget: Budget) -> list[Advice]:
    reach = {step: _endings(game, seat, step) for step in steps}
    ranked = sorted(frozenset[Board]().union(*reach.values()), key=edge, reverse=True)
    deep: dict[Board, float] = {}
    for end in ranked[:CANDIDATES] if len(ranked) > 1 else ():
        if (value := _after_replies(end, budget)) is None:
            break
        deep[end] = value
    # What was not looked into stays behind what was, by as much as it seemed to be.
    shift = min((value - edge(end) for end, value in deep.items()), default=0)

    def worth(end: Board) -> float:
        return deep.get(end, edge(end) + shift)

    best = {step: max(ends, key=worth) for step, ends in reach.items()}
    board, own, theirs = game.board(seat), game.needs(seat), game.needs(1 - seat)
    share = partial(match_share, stake=game.cube, needs=own, rival_needs=theirs)
    return [
        Advice(step, share(chance(worth(end))), reason=reason(board, end, seat))
        for step, end in sorted(best.items(), key=lambda item: -worth(item[1]))
    ]


def _endings(game: BackgammonState, seat: int, step: str) -> frozenset[Board]:
    board, hop = game.board(seat), HOPS[seat].get(step)
    return endings(moved(board, hop), unspent(game.left, hop)) if hop else frozenset([board])


def _after_replies(board: Board, budget: Budget) -> float | None:
    """Return the mean log-odds after the rival's best play of each roll, if time allows."""
    if edge(board) == WON:
        return WON
    rival, values = flipped(board), []
    for dice in _ROLLS:
        if budget.spent():
            return None
        values.append(-min(5, max(map(edge, endings(rival, dice)))))
    return fmean(values, list(_ROLLS.values()))


def _hard(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    return lambda view, seat, legal: hint(rules, view, seat, legal, rng, think_ms)[0].step


HEURISTIC, HINT = rate, hint
PLAYERS = {
    "easy": partial(heuristic_player, rate, slips=SLIPS),
    "normal": partial(heuristic_player, rate),
    "hard": _hard,
}
