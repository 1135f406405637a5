"""An opponent to measure against. It looks one roll ahead and tries the orders of its sweep.

It shares no judgement with the shipped players: it counts points for what a seat holds.
"""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from tapete.engine.games.beltrain import steps
from tapete.engine.games.beltrain.cards import DIE, STATIONS, TITLES, Card, Row
from tapete.engine.games.beltrain.movement import colours_held, travel
from tapete.engine.games.beltrain.state import BelTrainState, Player
from tapete.engine.games.beltrain.stations import station_value, verdict
from tapete.engine.games.beltrain.turns import chosen_clock
from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

CARD_POINTS: dict[Card, float] = {"inspector": 1.5, "tunnel": -1.5, "customs": 2, "depot": 0.7}


def points(player: Player) -> float:
    done = {TITLES[title] for title in player.companies}
    held = {TITLES[title] for title in player.titles}
    total: float = 40 * len(done) + 3 * len(player.companies) + 2 * player.customs
    if player.pending:
        total += 34 - 6 * len(player.pending.route) if held != done else -5
    for colour, count in player.tokens.items():
        total += 0.5 * count + (0 if colour in held else (0, 0.7, 1.7, 3.2)[min(count, 3)])
    return total - 3 * max(3 - player.wealth, 0)


def stop_points(state: BelTrainState, seat: int, row: Row, place: int) -> float:
    card, player = row[place - 1], state.players[seat]
    if card not in STATIONS:
        return CARD_POINTS.get(card, 0)
    title, value = STATIONS[card], station_value(row, place, state.options.payout_cap)
    found = verdict(state.players, seat, title)
    if found.delivers:
        return 14 if found.completes else 8
    if found.landlord is not None:
        return -1.5 * value if player.wealth >= value else -30
    if found.may_buy and all(TITLES[each] != TITLES[title] for each in player.companies):
        return 10
    return 1.2 * min(value, state.bank[TITLES[title]])


def roll_points(
    state: BelTrainState, seat: int, row: Row, start: int, rolls: Sequence[int] = DIE
) -> float:
    held = colours_held(state.players[seat])
    ends = [travel(row, start, roll, held)[-1] for roll in rolls]
    return sum(stop_points(state, seat, row, end) for end in ends) / len(ends)


def sweep_points(state: BelTrainState, cards: Row) -> float:
    row = [*state.row, *cards]
    gains = {seat: roll_points(state, seat, row, state.players[seat].at) for seat in state.order}
    return gains.pop(state.active) - sum(gains.values()) / len(gains)


def step_points(state: BelTrainState, seat: int, step: str) -> float:
    row, at = state.row, state.player.at
    match step.split():
        case ["again"]:
            return roll_points(state, seat, row, at)
        case ["stay"] | ["waive"]:
            return 0
        case ["claim"]:
            return 1
        case ["enter", end]:
            return roll_points(state, seat, row if end == "near" else row[::-1], 0, [state.die])
        case ["clock", direction]:
            return roll_points(state, seat, row, chosen_clock(state, direction))
    after = state.copy()
    list(steps.take(after, step))
    if after.winners:
        return 1000 if seat in after.winners else -1000
    return points(after.players[seat]) - (after.debt.amount if after.debt else 0)


def sparring(rules: Rules[BelTrainState], rng: Random, think_ms: float) -> Decide:
    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        state = rules.imagine(view, seat, rng)
        if state.phase != "lay":
            return max(legal, key=lambda step: step_points(state, seat, step))
        orders = list(dict.fromkeys(permutations(state.drawn)))
        tried = rng.sample(orders, min(len(orders), 24))
        return f"lay {max(tried, key=lambda cards: sweep_points(state, cards))[0]}"

    return decide
