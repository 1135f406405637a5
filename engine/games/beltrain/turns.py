"""A turn: the roll, the move, and the card on which the train stops."""

from collections.abc import Callable, Sequence

from tapete.engine.games.beltrain.cards import STATIONS, Card, Row
from tapete.engine.games.beltrain.debts import TOLL, demand
from tapete.engine.games.beltrain.draws import await_draw
from tapete.engine.games.beltrain.goals import check_goal
from tapete.engine.games.beltrain.movement import colours_held, nearest_clocks, travel, why_stopped
from tapete.engine.games.beltrain.rounds import end_turn
from tapete.engine.games.beltrain.state import BelTrainState, Debt, Events, event
from tapete.engine.games.beltrain.stations import deliver, stop_at_station


def picks_the_end(state: BelTrainState) -> bool:
    return state.round == 1 and state.active == state.order[0] and not state.player.at


def roll(state: BelTrainState, result: str) -> Events:
    state.die = int(result)
    if picks_the_end(state):
        state.phase = "enter"
        yield event("roll", seat=state.active, roll=state.die)
    else:
        yield from _move(state)


def enter(state: BelTrainState, end: str) -> Events:
    if end == "far":
        state.row.reverse()
    yield event(f"enter-{end}", seat=state.active)
    yield from _move(state)


def stations_passed(row: Row, path: Sequence[int]) -> list[str]:
    """Return the titles of the stations on the way, but for the one where the train stops."""
    cards = [row[place - 1] for place in path]
    return [STATIONS[card] for card in cards if card in STATIONS and card != cards[-1]]


def _move(state: BelTrainState) -> Events:
    seat, player, start = state.active, state.player, state.player.at
    path = travel(state.row, start, state.die, colours_held(player))
    player.at = path[-1]
    name = "move" if player.at == start + len(path) else "rebound"
    yield event(name, seat=seat, roll=state.die, start=start, path=path, card=state.card)
    state.held_back = seat if len(path) < state.die else None
    if state.held_back is not None:
        yield event("signal", seat=seat, card=state.card, held=why_stopped(state.card, player))
    if state.options.express and player.pending:
        for title in stations_passed(state.row, path):
            yield from deliver(player, seat, title)
        yield from check_goal(state)
    if not state.winners:
        yield from land(state)


def land(state: BelTrainState) -> Events:
    """The card under the active train takes effect."""
    effect = stop_at_station if state.card in STATIONS else _EFFECTS.get(state.card, end_turn)
    return effect(state)


def _depot(state: BelTrainState) -> Events:
    state.phase = "depot"
    yield from ()


def roll_again(state: BelTrainState) -> Events:
    state.phase = "roll"
    yield event("again", seat=state.active)


def stay(state: BelTrainState) -> Events:
    yield event("stay", seat=state.active)
    yield from end_turn(state)


def _inspector(state: BelTrainState) -> Events:
    if any(state.bank.values()):
        state.phase = "inspector"
    else:
        yield event("bank-empty", seat=state.active)
        yield from end_turn(state)


def take_token(state: BelTrainState, colour: str) -> Events:
    state.player.tokens[colour] += 1
    yield event("take", seat=state.active, colour=colour)
    yield from check_goal(state)
    yield from end_turn(state)


def _tunnel(state: BelTrainState) -> Events:
    yield event("toll", seat=state.active, count=TOLL)
    yield from demand(state, Debt(TOLL))


def _clock(state: BelTrainState) -> Events:
    match nearest_clocks(state.row, state.player.at):
        case []:
            yield event("lone-clock", seat=state.active)
            yield from end_turn(state)
        case [place]:
            yield from _jump(state, place)
        case _:
            state.phase = "clock"


def chosen_clock(state: BelTrainState, direction: str) -> int:
    behind, ahead = nearest_clocks(state.row, state.player.at)
    return ahead if direction == "ahead" else behind


def pick_clock(state: BelTrainState, direction: str) -> Events:
    return _jump(state, chosen_clock(state, direction))


def _jump(state: BelTrainState, place: int) -> Events:
    start, state.player.at = state.player.at, place
    way = "ahead" if place > start else "behind"
    yield event("jump", seat=state.active, start=start, path=[place], way=way)
    yield from end_turn(state)


def _reshuffle(state: BelTrainState) -> Events:
    occupied = {player.at for player in state.players}
    cleared = {at: card for at, card in enumerate(state.row, 1) if card and at not in occupied}
    for place in cleared:
        state.row[place - 1] = None
    state.discard += tuple(cleared.values())
    yield event(
        "clear",
        seat=state.active,
        count=len(cleared),
        places=list(cleared),
        cards=list(cleared.values()),
    )
    yield from refill(state)


def _customs(state: BelTrainState) -> Events:
    state.player.customs += 1
    state.row[state.player.at - 1] = None
    yield event("keep-customs", seat=state.active, place=state.player.at)
    yield from refill(state)


def refill(state: BelTrainState) -> Events:
    """Fill the row's gaps and end the turn: a new card under a train has no effect."""
    return await_draw(state, "fill") if None in state.row else end_turn(state)


_EFFECTS: dict[Card, Callable[[BelTrainState], Events]] = {
    "depot": _depot,
    "inspector": _inspector,
    "tunnel": _tunnel,
    "clock": _clock,
    "reshuffle": _reshuffle,
    "customs": _customs,
}
