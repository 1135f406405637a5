"""How far each player is from winning, estimated in rounds.

A company takes three waits: for three tokens of its colour, for a stop at its station with a
route worth having, and for a stop at each station of that route.
"""

from collections.abc import Iterable, Sequence
from math import comb, exp
from typing import NamedTuple

from tapete.engine.games.beltrain.cards import COLOURS, STATIONS, TITLES
from tapete.engine.games.beltrain.state import Player, State, seats_in
from tapete.engine.games.beltrain.stations import PRICE

NEVER = 400.0
"""The wait for a title that a rival holds, or for a station that is not in the deck."""
LANDING_WAIT = 0.85
"""Rounds until a stop at one particular card, for each card in the game."""
EXPRESS_SHARE = 0.38
IN_REACH_SHARE = 0.7
"""What is left of the wait for a station that lies ahead of the train."""
TOKEN_WAIT, HOARDED_TOKEN_WAIT = 6.0, 18.0
ROUTES = ((0.04, 0.0), (0.18, 1.0), (0.35, 3 / 2), (0.30, 11 / 6), (0.13, 25 / 12))
"""For routes of 0 to 4 stops: how often the row asks for one, and how many waits it takes."""
RIVAL_PURCHASE_WAIT = 250.0
LOCKED_OUT = 150.0
RUIN = 80.0
TOKEN, CUSTOMS, RENTS = 0.4, 2.5, 8.0
"""What any token, a customs card and a company's rents are worth."""
LAST_ROUNDS = 30


class Market(NamedTuple):
    """One colour, as a buyer sees it."""

    titles: int
    """Those for sale that would help."""
    saving: float
    """Rounds until the player has the price."""
    rivals: int
    """Those who want the same titles."""


class Race:
    """What all the players' estimates share. A changed player can be judged against it."""

    def __init__(self, state: State) -> None:
        self.state, self.bank = state, state.bank
        options = state.options
        self.left = options.round_limit - state.round if options.round_limit else NEVER
        self.seats = seats_in(state.players)
        self.stations = {STATIONS[c]: n for c, n in options.deck.items() if n and c in STATIONS}
        copies = sum(self.stations.values()) / len(self.stations) if self.stations else 1
        self.landing = LANDING_WAIT * sum(options.deck.values()) / copies
        self.delivery = self.landing * (EXPRESS_SHARE if options.express else 1)
        self.companies = sum(len(player.companies) for player in state.players)
        self.kind, _, self.detail = options.goal.partition("-")
        owned = [title for player in state.players for title in player.titles]
        self.for_sale = dict.fromkeys(COLOURS, 0)
        self.seekers = dict.fromkeys(COLOURS, len(self.seats))
        for title in self.stations:
            self.for_sale[TITLES[title]] += title not in owned and self.counts(title)
        for player in state.players:
            for colour in self._colours(player.titles):
                self.seekers[colour] -= 1

    def counts(self, title: str) -> bool:
        """Say whether a title can be part of the goal."""
        if self.kind == "company":
            return title == self.detail
        return title.endswith("-1") if self.kind == "number" else self.kind != "children"

    def _colours(self, titles: Iterable[str]) -> set[str]:
        return {TITLES[title] for title in titles if self.counts(title)}

    def distance(self, seat: int, player: Player | None = None) -> float:
        """Return the rounds to a win for a seat, or for `player` in its place. Less is better."""
        player = player or self.state.players[seat]
        own = len(self.state.players[seat].companies)
        comfort = TOKEN * player.wealth + CUSTOMS * player.customs
        base = self._danger(player, self.companies - own) - comfort
        if self.kind == "children":
            return base + sum(self._saving(seat, player, colour, 1) for colour in COLOURS)
        route = self._route_time(player)
        if self.left < LAST_ROUNDS:
            return base - self._tally(player, route)
        rents = RENTS * (len(player.companies) + (0.5 if player.pending else 0))
        return base - rents + self._company_time(seat, player, route)

    def _danger(self, player: Player, rival_companies: int) -> float:
        """A gambler's ruin: the cost of meeting a debt with too few tokens."""
        drain = (3 + 1.3 * rival_companies) / (15 + 1.3 * len(player.companies))
        return RUIN * float(min(drain, 0.7) ** (1 + player.wealth + 1.5 * player.customs))

    def _tally(self, player: Player, route: float) -> float:
        """Near the round limit, companies count, and then tokens."""
        in_time = 1 - exp(-max(self.left, 0) / route) if route else 0
        return 40 * (len(player.companies) + in_time) + 2 * player.wealth

    def _route_time(self, player: Player) -> float:
        if not player.pending:
            return 0
        ahead = self.state.row[player.at :]
        waits = [
            self.delivery * (IN_REACH_SHARE if f"station-{title}" in ahead else 1)
            if title in self.stations
            else NEVER
            for title in player.pending.stops
        ]
        # The waits run side by side, so each further stop adds less.
        return sum(wait / rank for rank, wait in enumerate(sorted(waits, reverse=True), 1))

    def _saving(self, seat: int, player: Player, colour: str, price: int) -> float:
        missing = price - player.tokens[colour]
        if missing <= 0:
            return 0
        within_reach = self.bank[colour] + self.state.players[seat].tokens[colour]
        hoarded = min(max(price - within_reach, 0), missing)
        return (missing - hoarded) * TOKEN_WAIT + hoarded * HOARDED_TOKEN_WAIT

    def _company_time(self, seat: int, player: Player, route: float) -> float:
        def market(colour: str) -> Market:
            saving = self._saving(seat, player, colour, PRICE)
            return Market(self.for_sale[colour], saving, self.seekers[colour] - 1)

        held = self._colours(player.titles)
        match self.kind:
            case "last":
                owned = len(player.titles) * (2 * self.delivery + self.landing)
                return self._plan([market(colour) for colour in COLOURS], 1, route) - owned
            case "one":
                return min(self._colour_plan(player, c, market(c), route) for c in COLOURS)
            case "company":
                colours, needed = [TITLES[self.detail]], 1
            case _:
                colours, needed = list(COLOURS), 4 if self.kind == "number" else int(self.detail)
        if len(self._colours(player.companies)) >= needed:
            return 0
        return self._plan([market(c) for c in colours if c not in held], needed - len(held), route)

    def _colour_plan(self, player: Player, colour: str, market: Market, route: float) -> float:
        missing = 3 - sum(TITLES[title] == colour for title in player.titles)
        time = route + NEVER * max(missing - market.titles, 0)
        for bought in range(min(missing, market.titles)):
            saving = market.saving if not bought else TOKEN_WAIT * PRICE
            time += self._founding(self._pace(market.titles - bought, saving, time))
        return time

    def _plan(self, markets: Sequence[Market], purchases: int, route: float) -> float:
        """Return when the last of some companies, each from another market, is operative."""
        markets = sorted(markets, key=lambda each: -self._pace(each.titles, each.saving, route))
        time, risk = route, 0.0
        for index in range(purchases):
            pace = sum(self._pace(titles, saving, time) for titles, saving, _ in markets[index:])
            titles, _, rivals = markets[index]
            if purchases == len(markets) and 0 < titles <= rivals:
                gone = 1 - exp(-(time + 1 / pace) / RIVAL_PURCHASE_WAIT)
                risk += LOCKED_OUT * min(comb(rivals, titles) * gone**titles, 1)
            time += self._founding(pace)
        return time + risk

    def _pace(self, titles: int, saving: float, head_start: float) -> float:
        """Return the chances a round to buy in one market. Saving goes on during a head start."""
        if not titles:
            return 1 / NEVER
        still_saving = saving * saving / (saving + 0.5 * head_start) if saving else 0
        return 1 / (still_saving + self.landing / titles)

    def _founding(self, pace: float) -> float:
        """Return the rounds to buy and complete a company, turning down routes that are too long.

        The more chances to buy there are, the shorter the longest route worth taking.
        """
        best, share, work = float("inf"), 0.0, 1 / pace
        for frequency, waits in ROUTES:
            share += frequency
            work += frequency * waits * self.delivery
            if work / share >= best:
                break
            best = work / share
        return best

    def threats(self, seat: int) -> dict[int, float]:
        """Return how much each rival matters, out of 1: the nearer to winning, the more."""
        distances = {rival: self.distance(rival) for rival in self.seats if rival != seat}
        least = min(distances.values())
        odds = {rival: exp((least - each) / spread(least)) for rival, each in distances.items()}
        return {rival: each / sum(odds.values()) for rival, each in odds.items()}


def spread(distance: float) -> float:
    """Return the lead, in rounds, that makes a win e times likelier this far from the goal."""
    return 15 + 0.15 * abs(distance)
