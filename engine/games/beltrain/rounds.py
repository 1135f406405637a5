"""Whose turn is next, and the end of a round: the new order and the sweep."""

from collections.abc import Mapping, Sequence

from tapete.engine.games.beltrain.cards import ROW_LENGTH
from tapete.engine.games.beltrain.draws import await_draw, take_from_deck
from tapete.engine.games.beltrain.goals import finish, fortunes, leaders
from tapete.engine.games.beltrain.state import BelTrainState, Events, event, seats_in


def next_order(order: Sequence[int], places: Mapping[int, int]) -> tuple[int, ...]:
    """Rearmost first; on one card, whoever moved later. `places` has the seats still in."""
    return tuple(sorted(places, key=lambda seat: (places[seat], -order.index(seat))))


def cards_behind(place: int) -> int:
    """Return how many cards the sweep takes when the rearmost train is at this place."""
    return max(place - 1, 0)


def still_to_move(state: BelTrainState) -> list[int]:
    later = state.order[state.order.index(state.active) + 1 :]
    return [seat for seat in later if not state.players[seat].out]


def end_turn(state: BelTrainState) -> Events:
    if state.winners:
        return
    state.debt = None
    if waiting := still_to_move(state):
        state.active, state.phase = waiting[0], "roll"
    elif (limit := state.options.round_limit) and state.round >= limit:
        yield from finish(state, leaders(state.players), "round-limit")
    else:
        yield from _end_round(state)


def _end_round(state: BelTrainState) -> Events:
    places = {seat: state.players[seat].at for seat in seats_in(state.players)}
    state.order = next_order(state.order, places)
    state.active = state.order[0]
    state.round += 1
    order, scores = list(state.order), fortunes(state.players)
    yield event("round", round=state.round, seat=state.active, order=order, scores=scores)
    if behind := cards_behind(state.player.at):
        cards = [card for card in state.row[:behind] if card]
        state.row, state.discard = state.row[behind:], (*state.discard, *cards)
        for seat in places:
            state.players[seat].at -= behind
        yield event("sweep", seat=state.active, count=behind, cards=cards)
    yield from continue_sweep(state)


def continue_sweep(state: BelTrainState) -> Events:
    """Draw until there are seven cards again, lay them, and then begin the round."""
    if len(state.row) + len(state.drawn) < ROW_LENGTH:
        yield from await_draw(state, "draw")
    else:
        state.phase = "lay" if state.drawn else "roll"


def draw_for_sweep(state: BelTrainState, card: str) -> Events:
    yield from take_from_deck(state, card)
    state.drawn += (card,)
    yield event("draw", seat=state.active, card=card)
    yield from continue_sweep(state)


def lay(state: BelTrainState, card: str) -> Events:
    index = state.drawn.index(card)
    state.drawn = state.drawn[:index] + state.drawn[index + 1 :]
    state.row.append(card)
    yield event("lay", seat=state.active, card=card, place=len(state.row))
    yield from continue_sweep(state)
