"""Finds a running score in a game that names none: a number for each seat, at which whoever wins
a random game nearly always ends in the lead. It is looked for in the view and in the seats' zones.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import Any

from tapete.ai.packages import own_package, rules_of
from tapete.ai.search.guide import Score, Tally
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import sample, start
from tapete.engine.rules import Rules

GAMES, FEWEST_GAMES, MOST_STEPS = 16, 6, 8000
LEAST_AGREEMENT = 0.85
USUAL_ODDS = 1.5
"""The log-odds that a lead stands for, if it is as large as those with which games end."""


@cache
def tally_of(module_id: str) -> Tally | None:
    """Return the game's `SCORE`, or else the one that moves most often of those that are found."""
    rules, seats = rules_of(module_id), load_module(module_id).manifest.seats.usual
    package = own_package(module_id)
    if own := getattr(package, "SCORE", None):
        return _tally(rules, own, 1, list(_random_games(rules, seats)))
    if hasattr(package, "HEURISTIC"):
        return None
    games = [game for game in _random_games(rules, seats) if rules.winners(game[-1])]
    if len(games) < FEWEST_GAMES:
        return None
    found, winners = [], [rules.winners(game[-1])[0] for game in games]
    for score in _candidates(module_id, games[0][-1], seats):
        ends = [score(rules, game[-1]) for game in games]
        for sign, pick in ((1, max), (-1, min)):
            agreement = fmean(
                len(end) == seats and len(set(end)) > 1 and end[winner] == pick(end)
                for end, winner in zip(ends, winners, strict=True)
            )
            if agreement >= LEAST_AGREEMENT:
                found.append(_tally(rules, score, sign, games))
    return min(found, key=lambda each: each.pace, default=None)


def _tally(rules: Rules[Any], score: Score, sign: int, games: Sequence[Sequence[Any]]) -> Tally:
    ends = [score(rules, game[-1]) for game in games]
    spread = fmean(max(end) - min(end) for end in ends) or 1
    changes = sum(one != two for one, two in pairwise(score(rules, each) for each in games[0]))
    return Tally(score, sign * USUAL_ODDS / spread, len(games[0]) / max(changes, 1))


def _random_games(rules: Rules[Any], seats: int) -> Iterator[list[Any]]:
    """Yield each game's states. The last game may be unfinished."""
    rng, left = Random(0), MOST_STEPS
    for _ in range(GAMES):
        states = [state := start(rules, seats)]
        while left and not rules.winners(state):
            chance, left = rules.chance(state), left - 1
            seat = chance.seat if chance else rules.deciders(state)[0]
            steps = () if chance else rules.onward(rules.legal(state, seat or 0))
            step = sample(chance, rng) if chance else rng.choice(steps)
            states.append(state := rules.apply(state, seat, step)[0])
        yield states
        if not left:
            return


def _candidates(module_id: str, end: Any, seats: int) -> Iterator[Score]:
    for key, value in rules_of(module_id).view(end, None).items():
        if isinstance(value, list) and len(value) == seats:
            yield partial(_in_view, key)
    module, kinds = load_module(module_id), defaultdict[str, list[str]](list)
    most = module.manifest.seats.maximum
    for zone in module.zones(most).values():
        if zone.audience == "all":
            kinds["".join(each for each in zone.id if not each.isdigit())].append(zone.id)
    for names in kinds.values():
        if len(names) == most:
            yield partial(_in_zones, names, min(module.manifest.seats.counts))


def _in_view(key: str, rules: Rules[Any], state: Any) -> list[float]:
    value = rules.view(state, None).get(key)
    return [*map(_amount, value)] if value and isinstance(value, list) else [0]


def _in_zones(zones: Sequence[str], fewest: int, rules: Rules[Any], state: Any) -> list[float]:
    layout = rules.lay_out(state)
    used = [layout.get(z, ()) for seat, z in enumerate(zones) if seat < fewest or z in layout]
    return [sum(1 if isinstance(item, str) else item[1] for item in items) for items in used]


def _amount(value: Any) -> float:
    """Add up numbers, and count anything else."""
    if isinstance(value, list):
        return sum(map(_amount, value))
    return value if isinstance(value, int | float) else 1
