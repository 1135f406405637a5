"""Which steps can come next, and which rule takes each."""

from collections.abc import Callable

from tapete.engine.games.beltrain import debts, rounds, set_up, stations, turns
from tapete.engine.games.beltrain.cards import DIE
from tapete.engine.games.beltrain.draws import fill_gap
from tapete.engine.games.beltrain.state import SET_UP, BelTrainState, Debt, Events, event
from tapete.engine.rules import Chance

ROLLS = {f"roll {result}": 1 for result in DIE}
DRAWING = ("open", "fill", "draw")
CONTINUE = "continue"
"""The only step when a correction has left the rules something to do and nobody a choice."""


def actor(state: BelTrainState) -> int | None:
    """Return who decides, rolls or draws next: nobody in the set-up or after the end."""
    if state.winners:
        return None
    if state.unlisted:
        return state.active
    if state.phase == "claim" and state.debt:
        return state.debt.creditor
    return None if state.phase in SET_UP else state.active


def chance(state: BelTrainState) -> Chance | None:
    if state.unlisted:
        return None
    match state.phase:
        case "roll":
            return Chance(ROLLS, state.active, prompt="roll")
        case "token":
            return Chance({f"token {colour}": 1 for colour in set_up.blind_tokens(state)})
        case "first":
            return Chance({f"first {seat}": 1 for seat in range(len(state.players))})
        case phase if phase in DRAWING:
            return Chance({f"draw {card}": n for card, n in state.deck.items()}, actor(state))
    return None


def legal(state: BelTrainState) -> list[str]:
    """Return the steps of the decision at hand. There is always one."""
    choices = _CHOICES.get(state.phase)
    return (choices(state) if choices and not state.unlisted else []) or [CONTINUE]


def take(state: BelTrainState, step: str) -> Events:
    """Change `state` by a legal step or a chance outcome."""
    verb, _, detail = step.partition(" ")
    return _WITH_DETAIL[verb](state, detail) if detail else _PLAIN[verb](state)


def debt_of(state: BelTrainState) -> Debt:
    assert state.debt, "only asked in the phases that have a debt"
    return state.debt


def _draw(state: BelTrainState, card: str) -> Events:
    if state.phase == "draw":
        yield from rounds.draw_for_sweep(state, card)
    else:
        yield from fill_gap(state, card)
        yield from set_up.open_row(state) if state.phase == "open" else turns.refill(state)


def _take(state: BelTrainState, colour: str) -> Events:
    if state.phase == "refund":
        return debts.take_refund(state, debt_of(state), colour)
    return turns.take_token(state, colour)


def _continue(state: BelTrainState) -> Events:
    if state.unlisted:
        cards, state.unlisted = state.unlisted, ()
        yield from (event("unlisted", card=card, warning=True) for card in cards)
    elif state.phase == "land":
        yield from turns.land(state)
    elif state.phase == "refund":
        yield from debts.offer_refund(state, debt_of(state))
    elif state.phase == "debt":
        yield from debts.demand(state, debt_of(state))
    else:
        yield from rounds.end_turn(state)


_CHOICES: dict[str, Callable[[BelTrainState], list[str]]] = {
    "enter": lambda state: ["enter near", "enter far"],
    "depot": lambda state: ["again", "stay"],
    "clock": lambda state: ["clock ahead", "clock behind"],
    "claim": lambda state: ["claim", "waive"],
    "station": stations.station_steps,
    "inspector": lambda state: [f"take {colour}" for colour, n in state.bank.items() if n],
    "debt": lambda state: debts.debt_steps(state.player, debt_of(state)),
    "refund": lambda state: [
        f"take {colour}" for colour in debts.refund_colours(state.bank, debt_of(state).taken)
    ],
    "lay": lambda state: [f"lay {card}" for card in dict.fromkeys(state.drawn)],
}
_PLAIN: dict[str, Callable[[BelTrainState], Events]] = {
    "again": turns.roll_again,
    "stay": turns.stay,
    "collect": stations.collect,
    "buy": stations.buy,
    "claim": lambda state: stations.charge_rent(state, debt_of(state)),
    "waive": lambda state: stations.waive_rent(state, debt_of(state)),
    "customs": lambda state: debts.play_customs(state, debt_of(state)),
    CONTINUE: _continue,
}
_WITH_DETAIL: dict[str, Callable[[BelTrainState, str], Events]] = {
    "token": set_up.deal_token,
    "first": set_up.choose_first,
    "draw": _draw,
    "roll": turns.roll,
    "enter": turns.enter,
    "take": _take,
    "clock": turns.pick_clock,
    "pay": lambda state, colour: debts.pay(state, debt_of(state), colour),
    "dissolve": lambda state, title: debts.dissolve(state, debt_of(state), title),
    "lay": rounds.lay,
}
