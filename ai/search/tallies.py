"""Finds a running score in a game that names none: a number for each seat, at which whoever wins
a random game nearly always ends in the lead. It is looked for in the view and in the seats' zones.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import exp
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from tapete.ai.packages import own_package, rules_of
from tapete.ai.search.guide import Score, Shares, shares_of
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import sample, start
from tapete.engine.rules import Rules

GAMES, FEWEST_GAMES, MOST_STEPS, MOMENTS = 16, 6, 8000, 8
LEAST_AGREEMENT = 0.85


class Tally(NamedTuple):
    score: Score
    slope: float
    """The log-odds that a point stands for. It is negative if less is better."""

    def __call__(self, rules: Rules[Any], state: Any) -> Shares:
        odds = [self.slope * each for each in self.score(rules, state)]
        return shares_of([exp(each - max(odds)) for each in odds])


@cache
def tally_of(module_id: str) -> Tally | None:
    """Return the game's `SCORE`, or else the finest of the scores that can be found."""
    rules, seats = rules_of(module_id), load_module(module_id).manifest.seats.usual
    package, found = own_package(module_id), []
    if not (own := getattr(package, "SCORE", None)) and hasattr(package, "HEURISTIC"):
        return None
    games = list(_random_games(rules, seats))
    if own:
        return Tally(own, _slope([own(rules, game[-1]) for game in games]))
    if sum(bool(rules.winners(game[-1])) for game in games) < FEWEST_GAMES:
        return None
    games = [game for game in games if rules.winners(game[-1])]
    for score in _candidates(module_id, games[0][-1], seats):
        ends = [score(rules, game[-1]) for game in games]
        for sign, pick in ((1, max), (-1, min)):
            agreement = fmean(
                len(end) == seats
                and len(set(end)) > 1
                and end[rules.winners(game[-1])[0]] == pick(end)
                for end, game in zip(ends, games, strict=True)
            )
            if agreement >= LEAST_AGREEMENT:
                values = {each for game in games for state in game for each in score(rules, state)}
                found.append((len(values), Tally(score, sign * _slope(ends))))
    return max(found, key=lambda each: each[0])[1] if found else None


def _slope(ends: Sequence[Sequence[float]]) -> float:
    return 1.5 / (fmean(max(end) - min(end) for end in ends) or 1)


def _random_games(rules: Rules[Any], seats: int) -> Iterator[list[Any]]:
    """Yield some of each game's states. The last game may be unfinished."""
    rng, left = Random(0), MOST_STEPS
    for _ in range(GAMES):
        states = [state := start(rules, seats)]
        while left and not rules.winners(state):
            chance, left = rules.chance(state), left - 1
            seat = chance.seat if chance else rules.deciders(state)[0]
            steps = () if chance else rules.onward(rules.legal(state, seat or 0))
            step = sample(chance, rng) if chance else rng.choice(steps)
            states.append(state := rules.apply(state, seat, step)[0])
        yield states[:: -(len(states) // MOMENTS + 1)][::-1]
        if not left:
            return


def _candidates(module_id: str, end: Any, seats: int) -> Iterator[Score]:
    for key, value in rules_of(module_id).view(end, None).items():
        if isinstance(value, list) and len(value) == seats:
            yield partial(_in_view, key)
    kinds = defaultdict[str, list[str]](list)
    for zone in load_module(module_id).manifest.zones:
        kinds["".join(c for c in zone.id if not c.isdigit())].append(zone.id)
    for names in kinds.values():
        if "{seat}" in names[0]:
            names = [names[0].format(seat=seat) for seat in range(seats)]
        if len(names) == seats:
            yield partial(_in_zones, tuple(names))


def _in_view(key: str, rules: Rules[Any], state: Any) -> list[float]:
    return [_amount(each) for each in rules.view(state, None).get(key) or [0]]


def _in_zones(zones: Sequence[str], rules: Rules[Any], state: Any) -> list[float]:
    layout = rules.lay_out(state)
    return [sum(1 if isinstance(i, str) else i[1] for i in layout.get(z, ())) for z in zones]


def _amount(value: Any) -> float:
    """Add up numbers, and count anything else."""
    if isinstance(value, list):
        return sum(map(_amount, value))
    return value if isinstance(value, int | float) else 1
