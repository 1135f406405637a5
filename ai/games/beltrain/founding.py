"""How many rounds it takes to found companies.

A company takes three waits: for three tokens of its colour, for a stop at its station with a
route worth having, and for a stop at each station of that route.
"""

from functools import lru_cache
from math import comb, exp, inf
from typing import NamedTuple

NEVER = 450.0
"""The wait for a title that a rival holds, or for a station that is not in the deck."""
ROUTES = ((0.04, 0.0), (0.18, 1.0), (0.35, 3 / 2), (0.30, 11 / 6), (0.13, 25 / 12))
"""For routes of 0 to 4 stops: how often the row asks for one, and how many waits it takes."""
HEAD_START = 0.9
"""How well the time spent on earlier companies serves to save for a later one."""
RIVAL_PURCHASE_WAIT = 250.0
LOCKED_OUT = 170.0
"""The cost of rivals' buying up a colour that the goal needs."""


class Market(NamedTuple):
    """One colour, as a buyer sees it."""

    titles: int
    """Those for sale that would help."""
    saving: float
    """Rounds until the player has the price."""
    rivals: int
    """Those who want the same titles."""


class Waits(NamedTuple):
    """Rounds until a train is at one particular station, to buy it and to deliver there."""

    landing: float
    delivery: float

    def pace(self, market: Market, head_start: float) -> float:
        """Return the chances a round to buy in a market."""
        titles, saving, _ = market
        if not titles:
            return 1 / NEVER
        still_saving = saving and saving * saving / (saving + HEAD_START * head_start)
        return 1 / (still_saving + self.landing / titles)

    def company(self, pace: float) -> float:
        """Return the rounds to buy and complete a company, turning down routes that are too long.

        The more chances to buy there are, the shorter the longest route worth taking.
        """
        best, share, work = inf, 0.0, 1 / pace
        for frequency, waits in ROUTES:
            share += frequency
            work += frequency * waits * self.delivery
            if work / share >= best:
                break
            best = work / share
        return best


@lru_cache(maxsize=8192)
def across_colours(waits: Waits, markets: tuple[Market, ...], count: int, start: float) -> float:
    """Return when the last of `count` companies, each from another market, is operative."""
    easiest_first = sorted(markets, key=lambda market: -waits.pace(market, start))
    time, risk = start, 0.0
    for index in range(count):
        pace = sum(waits.pace(market, time) for market in easiest_first[index:])
        titles, _, rivals = easiest_first[index]
        if count == len(markets) and 0 < titles <= rivals:
            gone = 1 - exp(-(time + 1 / pace) / RIVAL_PURCHASE_WAIT)
            risk += LOCKED_OUT * min(comb(rivals, titles) * gone**titles, 1)
        time += waits.company(pace)
    return time + risk


def within_colour(waits: Waits, market: Market, count: int, start: float, refill: float) -> float:
    """Likewise from one market, where `refill` is the wait for each price after the first."""
    time = start + NEVER * max(count - market.titles, 0)
    for _ in range(min(count, market.titles)):
        time += waits.company(waits.pace(market, time))
        market = Market(market.titles - 1, refill, market.rivals)
    return time
