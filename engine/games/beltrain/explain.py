"""Why a drag is no legal step."""

from tapete.engine.games.beltrain.cards import CARDS, DIE, STATIONS, TITLES
from tapete.engine.games.beltrain.movement import colours_held, travel, why_stopped
from tapete.engine.games.beltrain.state import BelTrainState
from tapete.engine.games.beltrain.stations import PRICE, owner_of
from tapete.engine.games.beltrain.steps import actor
from tapete.engine.games.beltrain.view import prompt
from tapete.engine.messages import Message
from tapete.engine.rules import Drag


def explain(state: BelTrainState, seat: int | None, drag: Drag) -> Message:
    kind, _, detail = (drag.face or "").partition("-")
    reason = None
    if state.winners:
        return prompt(state)
    if kind == "train" and detail.isdigit():
        reason = _train(state, int(detail), drag.target)
    elif kind == "title" and detail in TITLES and seat == state.active:
        reason = _title(state, detail, drag)
    elif kind == "token" and seat == state.active:
        reason = _token(state, detail, drag)
    elif drag.face in CARDS and state.phase == "lay" and drag.source == "sweep":
        reason = _reason("lay-at-front", place=len(state.row) + 1)
    if reason is None and actor(state) not in (seat, None):
        return _reason("turn", seat=actor(state), due=prompt(state))
    return reason or _reason("not-due", due=prompt(state))


def _reason(name: str, **values: object) -> Message:
    return Message(f"reason.{name}", values)


def _train(state: BelTrainState, seat: int, target: str) -> Message | None:
    if seat == state.active and state.phase == "roll":
        player, place = state.player, target.removeprefix("row-")
        roll = int(place) - player.at if place.isdigit() else 0
        if roll in DIE:
            path = travel(state.row, player.at, roll, colours_held(player))
            if len(path) < roll:
                card = state.row[path[-1] - 1]
                held = why_stopped(card, player)
                return _reason("signal", seat=seat, roll=roll, card=card, held=held)
        if seat != state.held_back:
            return None
    if seat == state.held_back and (at := state.players[seat].at):
        return _reason("held-back", roll=state.die, card=state.row[at - 1])
    return None


def _title(state: BelTrainState, title: str, drag: Drag) -> Message | None:
    player, owner = state.player, owner_of(state.players, title)
    if drag.target == "titles":
        must = state.phase == "debt" and state.debt and player.wealth < state.debt.amount
        return None if must else _reason("no-dissolving")
    if player.pending and title == player.pending.company:
        return _reason("undelivered", title=title, stops=player.pending.stops)
    if owner is not None:
        return _reason("owned", seat=owner, title=title)
    if state.phase != "station" or STATIONS[state.card] != title:
        return _reason("not-there", title=title)
    if player.pending:
        return _reason("undelivered", title=player.pending.company, stops=player.pending.stops)
    if player.tokens[TITLES[title]] < PRICE:
        return _reason("price", title=title, colour=TITLES[title])
    return _reason("starts-pending")


def _token(state: BelTrainState, colour: str, drag: Drag) -> Message | None:
    if not drag.source.startswith("bank"):
        return None
    if state.phase == "station" and colour != (pays := TITLES[STATIONS[state.card]]):
        return _reason("other-colour", colour=pays)
    if state.phase == "refund" and drag.target == f"tokens-{state.active}":
        return _reason("two-of-a-colour")
    return None
