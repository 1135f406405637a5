"""What a screen or an AI is given: the whole state, which is public, and what follows from it."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import asdict

from tapete.engine.games.beltrain import steps
from tapete.engine.games.beltrain.cards import DIE, STATIONS, TITLES, Card, Counts, Row
from tapete.engine.games.beltrain.debts import TOLL
from tapete.engine.games.beltrain.movement import colours_held, nearest_clocks, travel, why_stopped
from tapete.engine.games.beltrain.state import BelTrainState, Player
from tapete.engine.games.beltrain.stations import deliver, route_on, station_value, verdict
from tapete.engine.games.beltrain.turns import stations_passed
from tapete.engine.messages import Json, Message


def view(state: BelTrainState) -> Json:
    return as_json(state) | extras(state)


def extras(state: BelTrainState) -> Json:
    """Return what follows from a state's own fields."""
    values, route = _of_the_row(state.options.payout_cap, *state.row)
    bank, asked, phase = state.bank, prompt(state), state.phase
    return {
        "seat": steps.actor(state),
        "prompt": {"key": asked.key, "values": asked.values},
        "bank": bank,
        "values": values.copy(),
        "route": route.copy(),
        "rolls": _previews(state, bank, state.row, DIE) if phase in ("roll", "depot") else [],
        "entries": _entries(state, bank) if phase == "enter" else None,
    }


@lru_cache(maxsize=1024)
def _of_the_row(cap: int, *row: Card) -> tuple[list[int | None], Counts]:
    """Return each station's value, and the route that a buyer would get."""
    values = [
        station_value(row, place, cap) if card in STATIONS else None
        for place, card in enumerate(row, 1)
    ]
    return values, route_on(row)


def as_json(state: BelTrainState) -> Json:
    """Return a state's own fields. Each step does this, so it copies only what can change."""
    debt = state.debt
    return {
        "options": asdict(state.options),
        "players": [_player_as_json(player) for player in state.players],
        "row": state.row.copy(),
        "deck": state.deck.copy(),
        "order": list(state.order),
        "active": state.active,
        "round": state.round,
        "phase": state.phase,
        "discard": list(state.discard),
        "drawn": list(state.drawn),
        "routes": state.routes,
        "die": state.die,
        "held_back": state.held_back,
        "debt": debt and asdict(debt) | {"taken": list(debt.taken)},
        "unlisted": list(state.unlisted),
        "winners": list(state.winners),
    }


def _player_as_json(player: Player) -> Json:
    return {
        "at": player.at,
        "tokens": player.tokens.copy(),
        "companies": list(player.companies),
        "pending": player.pending and asdict(player.pending),
        "customs": player.customs,
        "out": player.out,
    }


def prompt(state: BelTrainState) -> Message:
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


def _entries(state: BelTrainState, bank: Counts) -> Json:
    rows = {"near": state.row, "far": state.row[::-1]}
    return {end: _previews(state, bank, row, [state.die])[0] for end, row in rows.items()}


def _previews(state: BelTrainState, bank: Counts, row: Row, rolls: Sequence[int]) -> list[Json]:
    """Say where each roll would take the active train, and what would happen there."""
    player = state.player
    longest = travel(row, player.at, rolls[-1], colours_held(player))
    previews = []
    outcomes: dict[int, tuple[str, Json]] = {}  # By place: a train that rebounds meets some twice.
    for roll in rolls:
        path = longest[:roll]
        card = row[(place := path[-1]) - 1]
        if len(path) < roll:
            name, values = "signal", {"held": why_stopped(card, player)}
        else:
            if place not in outcomes or state.options.express:
                outcomes[place] = (_at_station if card in STATIONS else _at)(state, bank, row, path)
            name, values = outcomes[place]
        outcome = {"key": f"outcome.{name}", "values": {"seat": state.active, **values}}
        previews.append({"roll": roll, "path": path, "outcome": outcome})
    return previews


def _at(state: BelTrainState, bank: Counts, row: Row, path: Sequence[int]) -> tuple[str, Json]:
    match row[path[-1] - 1]:
        case "depot" | "reshuffle" | "customs" as card:
            return card, {}
        case "inspector" if any(bank.values()):
            return "inspector", {}
        case "clock" if clocks := nearest_clocks(row, path[-1]):
            return "clock", {"places": clocks}
        case "tunnel":
            return "ruin" if _ruins(state, TOLL) else "toll", {"count": TOLL}
    return "nothing", {}


def _at_station(
    state: BelTrainState, bank: Counts, row: Row, path: Sequence[int]
) -> tuple[str, Json]:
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
    count = min(value, bank[TITLES[title]])
    name = "buy" if found.may_buy else "collect" if count else "collect-none"
    return name, {"count": count, "colour": TITLES[title], "title": title}


def _ruins(state: BelTrainState, amount: int) -> bool:
    player = state.player
    return player.wealth < amount and not player.titles and not player.customs
