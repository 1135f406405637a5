"""A careful player: it takes the step that leaves it furthest ahead in the race."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, permutations
from math import exp, log
from random import Random

from tapete.ai.games.beltrain.distance import Distances, spread
from tapete.ai.games.beltrain.landings import Landings, signals_for
from tapete.engine.games.beltrain import steps
from tapete.engine.games.beltrain.cards import Row
from tapete.engine.games.beltrain.debts import REFUND
from tapete.engine.games.beltrain.movement import colours_held, travel
from tapete.engine.games.beltrain.state import BelTrainState
from tapete.engine.games.beltrain.stations import route_on
from tapete.engine.games.beltrain.turns import chosen_clock
from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

WON = 1e6
OWED_TOKEN = 3.0
"""What a token that is still to be paid, or taken, is reckoned at."""
RIVALRY = 0.7
"""A round that rivals lose counts for less than one gained: their troubles often pass."""
HARMLESS = 0.1
"""A rival with less of the threat than this is left out of a sweep's plan."""
FULL_SEARCH = 3
"""With more cards than this to lay, swaps are tried in place of every order."""

Cards = tuple[str, ...]


def normal(rules: Rules[BelTrainState], rng: Random, think_ms: float) -> Decide:
    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        return best_step(rules.imagine(view, seat, rng), seat, legal)

    return decide


def best_step(state: BelTrainState, seat: int, legal: Sequence[str]) -> str:
    if len(legal) == 1:
        return legal[0]
    match state.phase:
        case "claim":
            return "claim"
        case "lay":
            return f"lay {plan_sweep(state)[0]}"
        case "enter" | "depot" | "clock":
            landings = Landings(Distances(state), seat, route_on(state.row))
            return max(legal, key=lambda step: _worth_of_move(state, landings, step))
    return _best_trade(state, seat, legal)


def _worth_of_move(state: BelTrainState, landings: Landings, step: str) -> float:
    row = state.row[::-1] if step == "enter far" else state.row
    outlook, at = landings.outlook(row), state.player.at
    match step.split():
        case ["again"]:
            return outlook.roll_from(at)
        case ["clock", direction]:
            return outlook.rest[chosen_clock(state, direction)]
        case ["enter", _]:
            return outlook.stop[travel(row, at, state.die, colours_held(state.player))[-1]]
    return outlook.rest[at]


def _best_trade(state: BelTrainState, seat: int, legal: Sequence[str]) -> str:
    """Choose among steps that move tokens or titles, which also changes the signals to obey."""
    results = {step: _after(state, step) for step in legal}
    worth = {step: _standing(result, seat) for step, result in results.items()}
    stops = {
        step: signals_for(result.players[seat]).intersection(state.row)
        for step, result in results.items()
    }
    if len(set(stops.values())) > 1:
        landings = Landings(Distances(state), seat, route_on(state.row))
        for step, signals in stops.items():
            worth[step] += landings.outlook(state.row, signals).rest[state.player.at]
    return max(legal, key=worth.__getitem__)


def _after(state: BelTrainState, step: str) -> BelTrainState:
    after = state.copy()
    list(steps.take(after, step))
    # The step may have ended the round, which is nothing to hold for or against it.
    after.row, after.round = state.row, state.round
    for player, before in zip(after.players, state.players, strict=True):
        player.at = before.at
    return after


def _standing(state: BelTrainState, seat: int) -> float:
    if state.winners or state.players[seat].out:
        return WON / len(state.winners) if seat in state.winners else -WON
    return lead(state, seat) + OWED_TOKEN * _tokens_to_come(state)


def _tokens_to_come(state: BelTrainState) -> int:
    if not state.debt:
        return 0
    refund = min(REFUND - len(state.debt.taken), sum(state.bank.values()))
    return (refund if state.phase == "refund" else 0) - state.debt.amount


def lead(state: BelTrainState, seat: int) -> float:
    """Return how well a seat stands against its rivals taken together, in rounds."""
    distances = Distances(state)
    rivals = [distances.distance(rival) for rival in distances.seats if rival != seat]
    least = min(rivals)
    scale = spread(least)
    field = least - scale * log(sum(exp((least - each) / scale) for each in rivals))
    return RIVALRY * field - distances.distance(seat)


def plan_sweep(state: BelTrainState) -> Cards:
    """Return the order of the drawn cards that most helps the sweeper and hinders the rest."""
    distances, route = Distances(state), route_on([*state.row, *state.drawn])
    threats = distances.threats(state.active).items()
    weights = {state.active: 1.0} | {
        rival: -RIVALRY * each for rival, each in threats if each > HARMLESS
    }
    views = [(Landings(distances, seat, route), weight) for seat, weight in weights.items()]

    @cache
    def worth(cards: Cards) -> float:
        row: Row = [*state.row, *cards]
        return sum(weight * each.outlook(row).roll_from(each.player.at) for each, weight in views)

    if len(state.drawn) <= FULL_SEARCH:
        return max(permutations(state.drawn), key=worth)
    return _climb(state.drawn, worth)


def _climb(cards: Cards, worth: Callable[[Cards], float]) -> Cards:
    """Keep each swap of two cards that helps. The plan is made anew after every card."""
    for first, second in combinations(range(len(cards)), 2):
        swapped = list(cards)
        swapped[first], swapped[second] = cards[second], cards[first]
        cards = max(cards, tuple(swapped), key=worth)
    return cards
