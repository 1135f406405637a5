"""How each step is offered: its label, and the drag that takes it."""

from tapete.engine.games.beltrain.cards import STATIONS, TITLES
from tapete.engine.games.beltrain.layout import place_zone
from tapete.engine.games.beltrain.movement import colours_held, travel
from tapete.engine.games.beltrain.state import BelTrainState
from tapete.engine.games.beltrain.stations import income_here
from tapete.engine.games.beltrain.steps import debt_of
from tapete.engine.games.beltrain.turns import chosen_clock, picks_the_end
from tapete.engine.messages import Message
from tapete.engine.rules import Choice


def describe(state: BelTrainState, step: str) -> Choice:
    verb, _, detail = step.partition(" ")
    return Choice(step, _label(state, verb, detail), *_drag(state, verb, detail))


def _label(state: BelTrainState, verb: str, detail: str) -> Message:
    key = f"step.{verb}"
    match verb:
        case "roll" if detail:
            return Message("step.rolled", {"roll": int(detail)})
        case "enter" | "clock":
            return Message(f"{key}-{detail}")
        case "token" | "first":
            seat = int(detail) if verb == "first" else state.active
            return Message(key, {"seat": seat, "colour": detail})
        case "collect" | "buy":
            title, count = STATIONS[state.card], income_here(state)
            key = key if count or verb == "buy" else "step.collect-none"
            return Message(key, {"title": title, "colour": TITLES[title], "count": count})
    name = _DETAILS.get(verb)
    return Message(key, {name: detail} if name else {})


_DETAILS = {"take": "colour", "pay": "colour", "dissolve": "title", "draw": "card", "lay": "card"}


def _drag(state: BelTrainState, verb: str, detail: str) -> tuple[str, str, str] | tuple[()]:
    """Return the face, source and target of the drag that stands for a step."""
    seat, player = state.active, state.player
    match verb:
        case "roll" if detail and not picks_the_end(state):
            end = travel(state.row, player.at, int(detail), colours_held(player))[-1]
            return f"train-{seat}", place_zone(player.at), place_zone(end)
        case "clock":
            return f"train-{seat}", place_zone(player.at), place_zone(chosen_clock(state, detail))
        case "draw" if state.phase == "draw":
            return detail, "deck", "sweep"
        case "draw":
            return detail, "deck", place_zone(state.row.index(None) + 1)
        case "lay":
            return detail, "sweep", place_zone(len(state.row) + 1)
    return _trade(state, verb, detail)


def _trade(state: BelTrainState, verb: str, detail: str) -> tuple[str, str, str] | tuple[()]:
    seat = state.active
    match verb:
        case "collect" if not income_here(state):
            return ()
        case "token" | "take" | "collect":
            colour = detail or TITLES[STATIONS[state.card]]
            return f"token-{colour}", f"bank-{colour}", f"tokens-{seat}"
        case "pay":
            creditor = debt_of(state).creditor
            target = f"bank-{detail}" if creditor is None else f"tokens-{creditor}"
            return f"token-{detail}", f"tokens-{seat}", target
        case "buy":
            return f"title-{STATIONS[state.card]}", "titles", f"pending-{seat}"
        case "dissolve":
            zone = "companies" if detail in state.player.companies else "pending"
            return f"title-{detail}", f"{zone}-{seat}", "titles"
        case "customs":
            return "customs", f"customs-{seat}", "discard"
    return ()
