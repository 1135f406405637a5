"""Stations: their value, deliveries, rent, collecting and buying."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tapete.engine.games.beltrain.cards import COLOURS, STATIONS, SYMBOLS, TITLES, Counts, Row
from tapete.engine.games.beltrain.debts import demand
from tapete.engine.games.beltrain.goals import check_goal
from tapete.engine.games.beltrain.rounds import end_turn
from tapete.engine.games.beltrain.state import BelTrainState, Debt, Events, Pending, Player, event

PRICE = 3
MOST_GOODS = 3


class Verdict(NamedTuple):
    """What a stop at a station means. With no `landlord` to pay, the player may collect."""

    delivers: bool
    completes: bool
    landlord: int | None
    may_buy: bool


def verdict(players: Sequence[Player], seat: int, title: str) -> Verdict:
    player, owner = players[seat], owner_of(players, title)
    stops = player.pending.stops if player.pending else []
    delivers, completes = title in stops, stops == [title]
    charges = owner is not None and owner != seat and title in players[owner].companies
    if charges:
        return Verdict(delivers, completes, owner, may_buy=False)
    free_to_buy = owner is None and (completes or not stops)
    return Verdict(delivers, completes, None, free_to_buy and player.tokens[TITLES[title]] >= PRICE)


def owner_of(players: Sequence[Player], title: str) -> int | None:
    return next((seat for seat, player in enumerate(players) if title in player.titles), None)


def value_with(tracks: int, cap: int) -> int:
    """Return the value of a station with this many tracks of its colour joined to it."""
    return min(1 + tracks, cap)


def station_value(row: Row, place: int, cap: int) -> int:
    track = f"track-{TITLES[STATIONS[row[place - 1]]]}"
    rear = front = place - 1
    while rear > 0 and row[rear - 1] == track:
        rear -= 1
    while front + 1 < len(row) and row[front + 1] == track:
        front += 1
    return value_with(front - rear, cap)


def route_for(symbols: Iterable[str]) -> Counts:
    """Return the goods that these colour symbols ask for."""
    counts = Counter(symbols)
    return {colour: min(counts[colour], MOST_GOODS) for colour in COLOURS if counts[colour]}


def route_on(row: Row) -> Counts:
    return route_for(colour for card in row for colour in SYMBOLS.get(card, ()))


def set_route(player: Player, seat: int, title: str, route: Counts) -> Events:
    """Record what a company has still to deliver. With nothing, it is operative."""
    player.pending = Pending(title, route) if route else None
    if not route:
        player.companies = tuple(sorted((*player.companies, title)))
        yield event("company", seat=seat, title=title, notable=True)


def deliver(player: Player, seat: int, title: str) -> Events:
    """Hand over the goods that are due at this station, if there are any."""
    pending = player.pending
    if pending and title in pending.stops:
        route = dict(pending.route)
        goods = route.pop(TITLES[title])
        yield event("deliver", seat=seat, title=title, count=goods, notable=True)
        yield from set_route(player, seat, pending.company, route)


def purchase(player: Player, seat: int, title: str, route: Counts) -> Events:
    player.tokens[TITLES[title]] -= PRICE
    yield event("buy", seat=seat, title=title, colour=TITLES[title], notable=True)
    if route:
        yield event("route", seat=seat, title=title, stops=Pending(title, route).stops)
    yield from set_route(player, seat, title, route)


def stop_at_station(state: BelTrainState) -> Events:
    seat, title = state.active, STATIONS[state.card]
    found = verdict(state.players, seat, title)
    if found.delivers:
        yield from deliver(state.player, seat, title)
        yield from check_goal(state)
    if state.winners:
        return
    if found.landlord is None:
        state.phase = "station"
    elif found.delivers:
        yield event("rent-free", seat=seat, creditor=found.landlord)
        yield from end_turn(state)
    elif state.options.claim_rent:
        state.phase, state.debt = "claim", Debt(value_here(state), found.landlord)
        yield event("claimable", seat=found.landlord, debtor=seat, title=title)
    else:
        yield from charge_rent(state, Debt(value_here(state), found.landlord))


def value_here(state: BelTrainState) -> int:
    return station_value(state.row, state.player.at, state.options.payout_cap)


def income_here(state: BelTrainState) -> int:
    return min(value_here(state), state.bank[TITLES[STATIONS[state.card]]])


def station_steps(state: BelTrainState) -> list[str]:
    found = verdict(state.players, state.active, STATIONS[state.card])
    # Goods for this station can remain only if a correction has put them back.
    return ["collect", "buy"] if found.may_buy and not found.delivers else ["collect"]


def charge_rent(state: BelTrainState, debt: Debt) -> Events:
    yield event(
        "rent",
        seat=state.active,
        creditor=debt.creditor,
        title=STATIONS[state.card],
        count=debt.amount,
        notable=True,
    )
    yield from demand(state, debt)


def waive_rent(state: BelTrainState, debt: Debt) -> Events:
    yield event("waive", seat=debt.creditor, debtor=state.active)
    yield from end_turn(state)


def receive(player: Player, seat: int, colour: str, count: int, value: int) -> Events:
    """Give a player as much of a station's `value` as the bank has."""
    player.tokens[colour] += count
    name = "collect" if count == value else "collect-short" if count else "collect-none"
    yield event(name, seat=seat, colour=colour, count=count, value=value)


def collect(state: BelTrainState) -> Events:
    colour, value, count = TITLES[STATIONS[state.card]], value_here(state), income_here(state)
    yield from receive(state.player, state.active, colour, count, value)
    yield from check_goal(state)
    yield from end_turn(state)


def buy(state: BelTrainState) -> Events:
    title, route = STATIONS[state.card], route_on(state.row)
    state.routes = {**state.routes, title: route}
    yield from purchase(state.player, state.active, title, route)
    yield from check_goal(state)
    yield from end_turn(state)
