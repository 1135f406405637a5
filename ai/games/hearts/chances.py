"""Each seat's chance of winning the match, from the scores and what the deal promises."""

from collections.abc import Sequence
from math import exp, sqrt

from tapete.ai.games.hearts.position import HEARTS, QUEEN, Position
from tapete.engine.games.hearts.cards import ALL_POINTS
from tapete.engine.games.hearts.state import HAND_SIZE, SEATS, HeartsState

LUCK_OF_A_DEAL = 5.5
"""The lead in points that multiplies a seat's odds by e, when one deal is left to play."""
QUEENS_PART = 0.8
"""How much of a deal's luck is in where the queen falls."""
PACE = 8.5
"""The points a deal by which the highest score nears the target."""
MOON_STEEPNESS = 3
"""A seat that alone has points shoots the moon as often as their share to this power."""


def after_deal(table: HeartsState, added: Sequence[float], unplayed: float = 0) -> list[float]:
    """Return the chances if the deal adds these points. `unplayed` is its luck still to come."""
    totals = [score + more for score, more in zip(table.scores, added, strict=True)]
    lacking, least = table.target - max(totals), min(totals)
    deals = unplayed + (lacking / PACE + 0.5 if lacking > 0 else 0)
    scale = LUCK_OF_A_DEAL * sqrt(deals)
    odds = [exp((least - total) / scale) if deals else total == least for total in totals]
    return [each / sum(odds) for each in odds]


def in_deal(
    table: HeartsState, position: Position, points: Sequence[float], moons: Sequence[float]
) -> list[float]:
    """Return the chances, from each seat's of the moon and its points if nobody shoots it."""
    hearts = (position.live & HEARTS).bit_count() / HAND_SIZE
    unplayed = QUEENS_PART * bool(position.live & QUEEN) + (1 - QUEENS_PART) * hearts
    unplayed += (position.pot / ALL_POINTS) ** 2
    endings = [(max(0, 1 - sum(moons)), after_deal(table, points, unplayed))]
    for shooter, odds in enumerate(moons):
        added = [ALL_POINTS * (seat != shooter) for seat in range(SEATS)]
        endings.append((odds, after_deal(table, added)))
    return [sum(odds * chances[seat] for odds, chances in endings) for seat in range(SEATS)]


def in_public(table: HeartsState) -> list[float]:
    """Return the chances as a spectator sees them, to whom any seat may take the points left."""
    position = Position.of(table)
    left = (ALL_POINTS - sum(position.taken)) / SEATS
    moons = [
        (taken / ALL_POINTS) ** MOON_STEEPNESS * position.has_all_points(seat)
        for seat, taken in enumerate(position.taken)
    ]
    return in_deal(table, position, [taken + left for taken in position.taken], moons)
