"""What a roll is worth to a player on a given row, in rounds saved."""

from collections.abc import Callable, Set
from functools import cache
from operator import add, itemgetter

from tapete.ai.games.beltrain.distance import CUSTOMS, RUIN, Distances
from tapete.engine.games.beltrain.cards import (
    COLOURS,
    DIE,
    SIGNALS,
    STATIONS,
    TITLES,
    Card,
    Counts,
    Row,
)
from tapete.engine.games.beltrain.movement import colours_held, nearest_clocks, travel
from tapete.engine.games.beltrain.state import Player
from tapete.engine.games.beltrain.stations import deliver, purchase, station_value, verdict

NEXT_TURN = 0.85
"""The weight of the turn after this one."""
NEW_CARDS = 2
"""How many unknown cards a sweep is taken to add before that turn."""
USUAL_GAIN = 1.0
"""What a stop on an unknown card is worth."""
LEAD_COST = 0.05
"""For each place ahead: the rearmost train lays the sweep and rolls first."""


@cache
def _paths(holds: tuple[bool, ...]) -> list[list[list[int]]]:
    """Return each roll's path from each place, where `holds` marks the signals that stop us."""
    row = ["signal-red-green" if stops else "depot" for stops in holds]
    return [[travel(row, start, roll, {"red"}) for roll in DIE] for start in range(len(row) + 1)]


@cache
def _ends(holds: tuple[bool, ...]) -> list[Callable[[list[float]], tuple[float, ...]]]:
    """For each place, return what picks out of a list the six places at which a roll ends."""
    return [itemgetter(*(path[-1] for path in paths)) for paths in _paths(holds)]


def signals_for(player: Player) -> frozenset[Card]:
    """Return the signals that stop a player's train."""
    held = colours_held(player)
    return frozenset(card for card, colours in SIGNALS.items() if not held.isdisjoint(colours))


class Landings:
    """One player's view of the cards. `route` is what a purchase would have to deliver."""

    def __init__(self, distances: Distances, seat: int, route: Counts) -> None:
        self.distances, self.seat, self.route = distances, seat, route
        self.player = distances.state.players[seat]
        self.distance = distances.distance(seat)
        self.signals = signals_for(self.player)
        self._gains: dict[tuple[Card, int], float] = {}
        pending = self.player.pending
        stops = pending.stops if pending and distances.state.options.express else []
        self.express: dict[Card, float] = {f"station-{t}": self._delivery(t) for t in stops}

    def outlook(self, row: Row, signals: Set[Card] | None = None) -> "Outlook":
        """Look along a row, if need be as if other `signals` stopped the train."""
        signals = self.signals if signals is None else signals
        cap = self.distances.state.options.payout_cap
        gains = [0.0]
        for place, card in enumerate(row, 1):
            key = card, station_value(row, place, cap) if card in STATIONS else 0
            if key not in self._gains:
                self._gains[key] = self._gain(*key) - self.express.get(card, 0)
            gains.append(self._gains[key])
        holds = tuple([card in signals for card in row])
        passing = {at: self.express[card] for at, card in enumerate(row, 1) if card in self.express}
        return Outlook(row, gains, holds, passing)

    def _gain(self, card: Card, value: int) -> float:
        if card in STATIONS:
            return self._station(STATIONS[card], value)
        if card == "inspector":
            return max(self._income(colour, 1) for colour in COLOURS)
        if card == "tunnel":
            return self._debt(1)
        return CUSTOMS if card == "customs" else 0

    def _station(self, title: str, value: int) -> float:
        found = verdict(self.distances.state.players, self.seat, title)
        gain = self._delivery(title) if found.delivers else 0
        if found.landlord is not None:
            return gain if found.delivers else self._debt(value)
        income = self._income(TITLES[title], value)
        if found.may_buy and not found.delivers:
            buyer = self.player.copy()
            list(purchase(buyer, self.seat, title, self.route))
            return max(income, self.distance - self.distances.distance(self.seat, buyer))
        return gain + income

    def _delivery(self, title: str) -> float:
        carrier = self.player.copy()
        list(deliver(carrier, self.seat, title))
        return self.distance - self.distances.distance(self.seat, carrier)

    def _income(self, colour: str, value: int) -> float:
        if not self.distances.bank[colour]:
            return 0
        earner = self.player.copy()
        earner.tokens[colour] += min(value, self.distances.bank[colour])
        return self.distance - self.distances.distance(self.seat, earner)

    def _debt(self, amount: int) -> float:
        loss = RUIN
        if self.player.wealth >= amount:
            payer = self.player.copy()
            for _ in range(amount):
                # Tokens beyond a price are spare; after those, the colour furthest from it.
                held = [colour for colour in COLOURS if payer.tokens[colour]]
                payer.tokens[min(held, key=lambda c: (payer.tokens[c] <= 3, payer.tokens[c]))] -= 1
            loss = self.distances.distance(self.seat, payer) - self.distance
        return -min(loss, 2 * CUSTOMS) if self.player.customs else -loss


class Outlook:
    """Two turns ahead on one row. Lists are indexed by place."""

    def __init__(
        self, row: Row, gains: list[float], holds: tuple[bool, ...], passing: dict[int, float]
    ) -> None:
        self._holds, self._passing = holds, passing
        longer, later = holds + (False,) * NEW_CARDS, gains + [USUAL_GAIN] * NEW_CARDS
        means = self._means(later, longer, slice(len(gains)))
        self.rest = [NEXT_TURN * mean - LEAD_COST * at for at, mean in enumerate(means)]
        """The worth of ending this turn at each place."""
        self.stop: list[float] = list(map(add, gains, self.rest))
        """The worth of stopping at each place, with what its card does."""
        for place, card in enumerate(row, 1):
            if card == "reshuffle":
                self.stop[place] = NEXT_TURN * USUAL_GAIN - LEAD_COST * place
            elif card == "clock" and (clocks := nearest_clocks(row, place)):
                self.stop[place] = max(self.rest[each] for each in clocks)
        for place in range(len(row), 0, -1):
            if row[place - 1] == "depot":
                self.stop[place] = max(self.rest[place], self.roll_from(place))

    def roll_from(self, place: int) -> float:
        return self._means(self.stop, self._holds, slice(place, place + 1))[0]

    def _means(self, worth: list[float], holds: tuple[bool, ...], starts: slice) -> list[float]:
        """Return the mean worth of a roll from each of some places."""
        means = [sum(at_ends(worth)) / len(DIE) for at_ends in _ends(holds)[starts]]
        for place, gain in self._passing.items():
            for index, paths in enumerate(_paths(holds)[starts]):
                means[index] += gain * sum(place in path for path in paths) / len(DIE)
        return means
