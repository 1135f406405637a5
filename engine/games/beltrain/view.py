"""What a screen or an AI is given: the whole state, which is public, and what follows from it."""

from collections.abc import Sequence
from typing import Any

import msgspec

from tapete.engine.games.beltrain import steps
from tapete.engine.games.beltrain.cards import DIE, SIGNALS, STATIONS, TITLES, Row
from tapete.engine.games.beltrain.debts import TOLL
from tapete.engine.games.beltrain.movement import colours_held, nearest_clocks, travel, why_stopped
from tapete.engine.games.beltrain.state import State
from tapete.engine.games.beltrain.stations import deliver, route_on, station_value, verdict
from tapete.engine.games.beltrain.turns import stations_passed
from tapete.engine.messages import Json, Message

_STATE_FIELDS = (
    *("options", "players", "row", "deck", "discard", "drawn", "order", "active", "round"),
    *("phase", "routes", "die", "held_back", "debt", "unlisted", "winners"),
)


def plain(data: object) -> Any:
    """Return data as JSON has it: lists and dicts alone, shared with nothing."""
    return msgspec.json.decode(msgspec.json.encode(data))


def view(state: State) -> Json:
    row, cap = state.row, state.options.payout_cap
    derived = {
        "seat": steps.actor(state),
        "prompt": prompt(state),
        "bank": state.bank,
        "values": [
            station_value(row, place, cap) if card in STATIONS else None
            for place, card in enumerate(row, 1)
        ],
        "route": route_on(row),
        "rolls": [preview(state, row, n) for n in DIE] if state.phase in ("roll", "depot") else [],
        "entries": _entries(state) if state.phase == "enter" else None,
    }
    return dict(plain({name: getattr(state, name) for name in _STATE_FIELDS} | derived))


def prompt(state: State) -> Message:
    """Say who has to do what."""
    values: Json = {"seat": state.active, "roll": state.die}
    if debt := state.debt:
        values |= {"count": debt.amount, "creditor": debt.creditor, "debtor": state.active}
        if state.phase == "claim":
            values["seat"] = debt.creditor
        elif state.phase == "debt" and state.player.wealth < debt.amount:
            return Message("prompt.short", values)
        elif state.phase == "debt" and debt.creditor is None:
            return Message("prompt.toll", values)
    return Message(f"prompt.{state.phase}", values)


def _entries(state: State) -> Json:
    rows = {"near": state.row, "far": state.row[::-1]}
    return {end: preview(state, row, state.die) for end, row in rows.items()}


def preview(state: State, row: Row, roll: int) -> Json:
    """Say where a roll would take the active train, and what would happen there."""
    path = travel(row, state.player.at, roll, colours_held(state.player))
    card = row[path[-1] - 1]
    name, values = _at_station(state, row, path) if card in STATIONS else _at(state, row, path)
    if card in SIGNALS and len(path) < roll:
        name, values = "signal", {"held": why_stopped(card, state.player)}
    outcome = Message(f"outcome.{name}", {"seat": state.active, **values})
    due = state.player.pending.stops if state.player.pending and state.options.express else []
    on_the_way = [title for title in due if title in stations_passed(row, path)]
    return {"roll": roll, "path": path, "card": card, "outcome": outcome, "express": on_the_way}


def _at(state: State, row: Row, path: Sequence[int]) -> tuple[str, Json]:
    match row[path[-1] - 1]:
        case "depot" | "reshuffle" | "customs" as card:
            return card, {}
        case "inspector" if any(state.bank.values()):
            return "inspector", {}
        case "clock" if clocks := nearest_clocks(row, path[-1]):
            return "clock", {"places": clocks}
        case "tunnel":
            return "ruin" if _ruins(state, TOLL) else "toll", {"count": TOLL}
    return "nothing", {}


def _at_station(state: State, row: Row, path: Sequence[int]) -> tuple[str, Json]:
    if state.options.express:
        state = state.copy()
        for passed in stations_passed(row, path):
            list(deliver(state.player, state.active, passed))
    title = STATIONS[row[path[-1] - 1]]
    found = verdict(state.players, state.active, title)
    value = station_value(row, path[-1], state.options.payout_cap)
    if found.delivers:
        return "complete" if found.completes else "deliver", {"title": title}
    if found.landlord is not None:
        name = "ruin" if _ruins(state, value) else "rent"
        return name, {"count": value, "creditor": found.landlord}
    count = min(value, state.bank[TITLES[title]])
    name = "buy" if found.may_buy else "collect" if count else "collect-none"
    return name, {"count": count, "colour": TITLES[title], "title": title}


def _ruins(state: State, amount: int) -> bool:
    player = state.player
    return player.wealth < amount and not player.titles and not player.customs
