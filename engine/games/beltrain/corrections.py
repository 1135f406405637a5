"""Carrying on after people have changed the position by hand."""

from collections import Counter

from msgspec.structs import replace

from tapete.engine.games.beltrain import position
from tapete.engine.games.beltrain.cards import COLOURS, ROW_LENGTH, STATIONS
from tapete.engine.games.beltrain.draws import await_draw
from tapete.engine.games.beltrain.goals import leaders, winners_among
from tapete.engine.games.beltrain.movement import nearest_clocks
from tapete.engine.games.beltrain.rounds import continue_sweep, still_to_move
from tapete.engine.games.beltrain.set_up import await_token
from tapete.engine.games.beltrain.state import SET_UP, SWEEP, BelTrainState, Debt, Phase
from tapete.engine.games.beltrain.stations import owner_of, value_here, verdict
from tapete.engine.games.beltrain.steps import DRAWING
from tapete.engine.games.beltrain.turns import picks_the_end
from tapete.engine.games.beltrain.wording import refusal
from tapete.engine.messages import Json


def edit(last: BelTrainState, data: Json) -> BelTrainState:
    """Return the state at a position. A turn under way goes on if it is still that turn."""
    given = position.parse(data)
    if len(given.players) != len(last.players):
        raise refusal("bad-input", "seats", seats=len(last.players))
    state = position.state_at(given, last.options)
    state.die, state.routes = last.die, last.routes
    same_turn = (state.active, state.round) == (last.active, last.round)
    if last.phase in SET_UP and None not in state.row:
        same_turn = False
    if not same_turn and None not in state.row:
        last = replace(last, phase="roll", debt=None)
    if last.phase in SWEEP:
        state.drawn = last.drawn[: ROW_LENGTH - len(state.row)]
    return carry_on(state, last, "bad-input")


def carry_on(state: BelTrainState, last: BelTrainState, code: str) -> BelTrainState:
    """Complete a possible position with its deck and its phase, which follow from `last`."""
    _check_row(state, last.phase, code)
    _restock(state, last)
    unchanged = (state.players, state.row, state.drawn) == (last.players, last.row, last.drawn)
    if unchanged and (state.active, state.round) == (last.active, last.round):
        state.phase, state.debt, state.held_back = last.phase, last.debt, last.held_back
        state.winners = last.winners
    else:
        state.debt, state.held_back, state.winners = None, None, tuple(_winners(state, last))
        state.phase = "over" if state.winners else _phase(state, last)
    if state.phase in DRAWING:
        list(await_draw(state, state.phase))
    return state


def _check_row(state: BelTrainState, phase: Phase, code: str) -> None:
    if None in state.row and phase not in (*SET_UP, "fill", "over"):
        raise refusal(code, "gap", place=state.row.index(None) + 1)
    if state.drawn and phase not in SWEEP:
        raise refusal(code, "no-sweep")
    count = len(state.row) + len(state.drawn)
    if count > ROW_LENGTH or (count < 2 and phase not in SWEEP):
        raise refusal(code, "row-length", cards=count)


def _restock(state: BelTrainState, last: BelTrainState) -> None:
    """The deck is every card that is not in sight. Cards beyond ours are kept, with a warning."""
    ours, known, seen = Counter(state.options.cards()), last.all_cards(), state.cards_in_sight()
    state.deck = dict((ours - seen) | (Counter(last.deck) & (known - seen)))
    state.unlisted = tuple(sorted({*last.unlisted, *(seen - (known | ours))}))
    # The order of a pile means nothing to the rules, but people should not see it change.
    if Counter(state.discard) == Counter(last.discard):
        state.discard = last.discard
    if Counter(state.drawn) == Counter(last.drawn):
        state.drawn = last.drawn


def _winners(state: BelTrainState, last: BelTrainState) -> list[int]:
    limit = state.options.round_limit
    timed_out = last.winners and limit and state.round >= limit and not still_to_move(state)
    found = winners_among(state.players, state.options.goal)
    return found or (leaders(state.players) if timed_out else [])


def _phase(state: BelTrainState, last: BelTrainState) -> Phase:
    if last.phase in SET_UP:
        return _set_up_phase(state, last.phase)
    if last.phase in SWEEP:
        if state.player.out:
            state.active = next(seat for seat in state.order if not state.players[seat].out)
        list(continue_sweep(state))
        return state.phase
    if None in state.row:
        return "fill"
    if state.player.out or last.phase in ("fill", "end", "over"):
        return "end"
    if last.phase in ("roll", "enter"):
        return last.phase if picks_the_end(state) else "roll"
    if (state.player.at, state.card) != (last.player.at, last.card):
        return "land"
    return _debt_phase(state, last, last.debt) if last.debt else _card_phase(state, last)


def _set_up_phase(state: BelTrainState, phase: Phase) -> Phase:
    under_way = any(player.at or player.out for player in state.players)
    if phase != "open" and not under_way:
        await_token(state)
        return state.phase
    if state.player.out:
        state.active = next(seat for seat in state.order if not state.players[seat].out)
    return "open" if None in state.row else "roll"


def _card_phase(state: BelTrainState, last: BelTrainState) -> Phase:
    """The train has not moved. If its player has done by hand what the card gives, that is all."""
    now, before = state.player, last.player
    served = now.wealth > before.wealth or len(now.titles) > len(before.titles)
    match last.phase:
        case "station" | "inspector" if served:
            return "end"
        case "station" if (
            verdict(state.players, state.active, STATIONS[state.card]).landlord is not None
        ):
            return "land"
        case "clock" if len(nearest_clocks(state.row, now.at)) < 2:
            return "land"
    return last.phase


def _debt_phase(state: BelTrainState, last: BelTrainState, debt: Debt) -> Phase:
    """Count what the debtor has paid, played or taken by hand."""
    now, before = state.player, last.player
    if debt.creditor is not None:
        if verdict(state.players, state.active, STATIONS[state.card]).landlord != debt.creditor:
            return "land" if debt.fresh else "end"
        if debt.fresh:
            debt = replace(debt, amount=value_here(state))
    paid = max(before.wealth - now.wealth, 0)
    if paid >= debt.amount or now.customs < before.customs:
        return "end"
    gained = [c for c in COLOURS for _ in range(now.tokens[c] - before.tokens[c])]
    dissolved = any(owner_of(state.players, title) is None for title in before.titles)
    refund = dissolved or last.phase == "refund"
    taken = (*debt.taken, *gained) if refund else ()
    state.debt = Debt(debt.amount - paid, debt.creditor, debt.fresh and not (paid or refund), taken)
    return "refund" if refund else "debt" if paid else last.phase
