"""The matches by which a game's AI is judged, and whether it meets their targets."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from tapete.ai.arena.match import THINK_MS, Fixture, Match
from tapete.ai.arena.standings import Standings
from tapete.ai.packages import arena_module, rules_of
from tapete.ai.players import difficulties
from tapete.ai.search.guide import team_of
from tapete.engine.messages import Json
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import start

GAMES = 1100
"""Enough for an interval of 3 points either way, whatever the share."""


class Claim(Struct):
    target: float | None
    met: bool
    standings: Standings
    figure: float
    """The share of wins of the first player's seats together, or else its `Standings.margin`."""
    interval: tuple[float, float]
    par: float
    in_points: bool


def proof_of(module_id: str) -> Sequence[Fixture]:
    return getattr(arena_module(module_id), "PROOF", None) or ladder(module_id)


def ladder(
    module_id: str,
    options: Json | None = None,
    think_ms: float = THINK_MS,
    *,
    seats: int | None = None,
    games: int = GAMES,
) -> list[Fixture]:
    """Return the matches in which each difficulty and its partners must beat the one below."""
    options = options or {}
    seats = seats or load_module(module_id).manifest.seats.usual
    team = team_of(start(rules_of(module_id), seats, options), 0)
    tables = [
        tuple(stronger if seat in team else weaker for seat in range(seats))
        for weaker, stronger in pairwise(difficulties(module_id))
    ]
    return [Fixture(Match(module_id, each, options, think_ms), games=games) for each in tables]


def judge(target: float | None, result: Standings) -> Claim:
    if target is None and (margin := result.margin):
        return Claim(None, margin.interval[0] > 0, result, margin.points, margin.interval, 0, True)
    first = result.players[0]
    share, low, high, par = (first.seats * n for n in (first.rate, *first.interval, result.par))
    met = low > par if target is None else share >= target
    return Claim(target, met, result, share, (low, high), par, False)
