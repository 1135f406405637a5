"""How far each player is from winning, estimated in rounds.

The figures in rounds here and in the files beside it began as estimates, and were adjusted
by self-play.
"""

from collections.abc import Iterable
from functools import cache
from math import exp

from tapete.ai.games.beltrain.founding import NEVER, Market, Waits, across_colours, within_colour
from tapete.engine.games.beltrain.cards import COLOURS, STATIONS, TITLES
from tapete.engine.games.beltrain.state import BelTrainState, Player, seats_in
from tapete.engine.games.beltrain.stations import PRICE

LANDING_WAIT = 0.87
"""Rounds until a stop at one particular station, for each card in the game."""
EXPRESS_SHARE = 0.38
IN_REACH_SHARE = 0.66
"""What is left of the wait for a station that lies ahead of the train."""
TOKEN_WAIT, HOARDED_TOKEN_WAIT = 7.0, 21.0
"""Rounds to get a token of one colour, when the bank has one and when it has not."""
RUIN = 95.0
TOKEN, CUSTOMS, RENTS = 0.5, 2.5, 10.0
"""What any token, a customs card and a company's rents are worth."""
SAVED_TOKEN, DENIED_TOKEN = 0.35, 0.2
"""What a token adds by counting towards a price, and for each rival who needs its colour."""
LAST_ROUNDS = 30


class Distances:
    """What all the players' estimates share. A changed player can be judged against it."""

    def __init__(self, state: BelTrainState) -> None:
        options = state.options
        self.state, self.bank, self.seats = state, state.bank, seats_in(state.players)
        self.kind, _, self.detail = options.goal.partition("-")
        self.left = options.round_limit - state.round if options.round_limit else NEVER
        self.stations = {STATIONS[c]: n for c, n in options.deck.items() if n and c in STATIONS}
        copies = sum(self.stations.values()) / len(self.stations) if self.stations else 1
        landing = LANDING_WAIT * sum(options.deck.values()) / copies
        self.waits = Waits(landing, landing * (EXPRESS_SHARE if options.express else 1))
        self.companies = sum([len(player.companies) for player in state.players])
        self.useful = useful_titles(options.goal)
        self.held = [self._colours(player.titles) for player in state.players]
        owned = {title for player in state.players for title in player.titles}
        for_sale = [TITLES[title] for title in self.stations.keys() & self.useful - owned]
        taken = [colour for colours in self.held for colour in colours]
        self.for_sale = {colour: for_sale.count(colour) for colour in COLOURS}
        self.seekers = {colour: len(self.seats) - taken.count(colour) for colour in COLOURS}

    def distance(self, seat: int, player: Player | None = None) -> float:
        """Return the rounds to a win for a seat, or for `player` in its place. Less is better."""
        player = player or self.state.players[seat]
        wealth = player.wealth
        base = self._danger(seat, player, wealth) - TOKEN * wealth - CUSTOMS * player.customs
        if self.kind == "children":
            return base + sum(self._saving(seat, player, colour, 1) for colour in COLOURS)
        route = self._route_time(player)
        if self.left < LAST_ROUNDS:
            return base - self._tally(player, route)
        rents = RENTS * (len(player.companies) + (0.6 if player.pending else 0))
        return base - rents - self._hoard(seat, player) + self._company_time(seat, player, route)

    def threats(self, seat: int) -> dict[int, float]:
        """Return how much each rival matters, out of 1: the nearer to winning, the more."""
        distances = {rival: self.distance(rival) for rival in self.seats if rival != seat}
        least = min(distances.values())
        odds = {rival: exp((least - each) / spread(least)) for rival, each in distances.items()}
        return {rival: each / sum(odds.values()) for rival, each in odds.items()}

    def _colours(self, titles: Iterable[str]) -> set[str]:
        return {TITLES[title] for title in titles if title in self.useful}

    def _danger(self, seat: int, player: Player, wealth: int) -> float:
        """A gambler's ruin: the cost of meeting a debt with too few tokens."""
        landlords = self.companies - len(self.state.players[seat].companies)
        drain = (3 + 1.3 * landlords) / (15 + 1.3 * len(player.companies))
        return RUIN * float(min(drain, 0.7) ** (1 + wealth + 1.5 * player.customs))

    def _tally(self, player: Player, route: float) -> float:
        """Near the round limit, companies count, and then tokens."""
        in_time = 1 - exp(-max(self.left, 0) / route) if route else 0
        return 40 * (len(player.companies) + in_time) + 2 * player.wealth

    def _hoard(self, seat: int, player: Player) -> float:
        """The bank is small, so a token that is held is one that rivals cannot have."""
        worth = 0.0
        for colour, count in player.tokens.items():
            if count and self.for_sale[colour]:
                rivals = self.seekers[colour] - (colour not in self.held[seat])
                worth += DENIED_TOKEN * count * rivals
        return worth

    def _route_time(self, player: Player) -> float:
        if not player.pending:
            return 0
        ahead = self.state.row[player.at :]
        waits = [
            self.waits.delivery * (IN_REACH_SHARE if f"station-{title}" in ahead else 1)
            if title in self.stations
            else NEVER
            for title in player.pending.stops
        ]
        # The waits run side by side, so each further stop adds less.
        return sum([wait / rank for rank, wait in enumerate(sorted(waits, reverse=True), 1)])

    def _saving(self, seat: int, player: Player, colour: str, price: int) -> float:
        missing = price - player.tokens[colour]
        if missing <= 0:
            return 0
        within_reach = self.bank[colour] + self.state.players[seat].tokens[colour]
        hoarded = min(max(price - within_reach, 0), missing)
        return (missing - hoarded) * TOKEN_WAIT + hoarded * HOARDED_TOKEN_WAIT

    def _market(self, seat: int, player: Player, colour: str) -> Market:
        saving = self._saving(seat, player, colour, PRICE)
        return Market(self.for_sale[colour], saving, self.seekers[colour] - 1)

    def _company_time(self, seat: int, player: Player, route: float) -> float:
        match self.kind:
            case "last":
                # Only rent puts rivals out, so every title is worth more than it takes to found.
                markets = tuple(self._market(seat, player, colour) for colour in COLOURS)
                owned = len(player.titles) * (2 * self.waits.delivery + self.waits.landing)
                return across_colours(self.waits, markets, 1, route) - owned
            case "one":
                return min(self._colour_time(seat, player, colour, route) for colour in COLOURS)
            case "company":
                colours, needed = [TITLES[self.detail]], 1
            case _:
                colours, needed = list(COLOURS), 4 if self.kind == "number" else int(self.detail)
        held = self._colours(player.titles)
        if len(held) >= needed:
            return route
        wanted = [colour for colour in colours if colour not in held]
        markets = tuple([self._market(seat, player, colour) for colour in wanted])
        saved = sum([min(player.tokens[c], PRICE) for c in wanted if self.for_sale[c]])
        return across_colours(self.waits, markets, needed - len(held), route) - SAVED_TOKEN * saved

    def _colour_time(self, seat: int, player: Player, colour: str, route: float) -> float:
        missing = 3 - sum(TITLES[title] == colour for title in player.titles)
        market = self._market(seat, player, colour)
        return within_colour(self.waits, market, missing, route, PRICE * TOKEN_WAIT)


@cache
def useful_titles(goal: str) -> frozenset[str]:
    """Return the titles that can be part of a goal."""
    if goal.startswith("company-"):
        return frozenset([goal.removeprefix("company-")])
    if goal == "number-1":
        return frozenset(f"{colour}-1" for colour in COLOURS)
    return frozenset(() if goal == "children" else TITLES)


def spread(distance: float) -> float:
    """Return the lead, in rounds, that makes a win e times likelier this far from the goal."""
    return 13 + 0.14 * abs(distance)
