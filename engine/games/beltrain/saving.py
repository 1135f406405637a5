"""A state as JSON that names its version."""

import msgspec

from tapete.engine.games.beltrain import position, steps
from tapete.engine.games.beltrain.cards import COLOURS, DIE, ROW_LENGTH, STATIONS
from tapete.engine.games.beltrain.movement import nearest_clocks
from tapete.engine.games.beltrain.settings import FEWEST_CARDS, OPTIONS, settings_for
from tapete.engine.games.beltrain.state import SET_UP, SWEEP, BelTrainState
from tapete.engine.games.beltrain.view import as_json
from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.json_faults import plainly
from tapete.engine.options import validate

VERSION = 1
MOST_COPIES = 10_000


def dump(state: BelTrainState) -> Json:
    return {"version": VERSION, **as_json(state)}


def load(data: Json) -> BelTrainState:
    """A saved game may come from anybody's file, so nothing in it is taken on trust."""
    if not isinstance(data, dict) or data.get("version") != VERSION:
        raise Refusal("bad-input", f"this is not a BelTrain state of version {VERSION}")
    try:
        state = msgspec.convert(data, BelTrainState)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("bad-input", f"damaged BelTrain state: {plainly(error)}") from error
    settings_for(len(state.players), validate(OPTIONS, data["options"]))
    position.check(state, "bad-input")
    if not (_is_sound(state) and _row_fits_phase(state) and _turn_fits_phase(state)):
        raise Refusal("bad-input", f"damaged BelTrain state: it is no {state.phase} phase")
    return state


def _is_sound(state: BelTrainState) -> bool:
    seats = range(len(state.players))
    return (
        state.active in state.order
        and state.die in DIE
        and 1 <= state.round <= 2**54
        and all(seat in seats for seat in state.winners)
        and all(player.tokens.keys() == set(COLOURS) for player in state.players)
        and all(0 < copies <= MOST_COPIES for copies in state.deck.values())
        and (state.all_cards().total() - state.all_cards()["customs"]) >= FEWEST_CARDS
        and bool(state.winners) == (state.phase == "over")
    )


def _row_fits_phase(state: BelTrainState) -> bool:
    phase, count = state.phase, len(state.row) + len(state.drawn)
    if phase in steps.DRAWING and not state.deck:
        return False
    if phase in SWEEP:
        full = count == ROW_LENGTH and bool(state.drawn)
        return None not in state.row and (full if phase == "lay" else count < ROW_LENGTH)
    gaps_fit = phase in (*SET_UP[:2], "over") or (None in state.row) == (phase in steps.DRAWING)
    return gaps_fit and (phase == "over" or (not state.drawn and count >= 2))


def _turn_fits_phase(state: BelTrainState) -> bool:
    debt, rivals = state.debt, set(range(len(state.players))) - {state.active}
    match state.phase:
        case "claim" | "debt" | "refund":
            if debt is None or debt.amount < 1:
                return False
            if debt.creditor is None:
                return state.phase != "claim"
            return debt.creditor in rivals and state.card in STATIONS
        case "station":
            return debt is None and state.card in STATIONS
        case "clock":
            return debt is None and len(nearest_clocks(state.row, state.player.at)) == 2
    due = steps.chance(state)
    return debt is None and (due is None or bool(due.outcomes))
