"""Positions, in the notation of `tapete referee`."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from tapete.engine.games.beltrain.cards import CARDS, COLOURS, ROW_LENGTH, TITLES, Card, Counts
from tapete.engine.games.beltrain.settings import Settings
from tapete.engine.games.beltrain.state import BelTrainState, Pending, Player, seats_in
from tapete.engine.games.beltrain.stations import MOST_GOODS
from tapete.engine.games.beltrain.wording import refusal
from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.json_faults import plainly
from tapete.engine.struct_rules import plain

MOST_CUSTOMS = 5000
Fault = tuple[str, Json]
"""The name of a reason, and its values."""


class Position(Struct, forbid_unknown_fields=True):
    row: list[Card]
    players: list[Player]
    order: tuple[int, ...] | UnsetType = UNSET
    active: int | UnsetType = UNSET
    round: Annotated[int, Meta(ge=1, le=2**53)] = 1
    discard: tuple[str, ...] = ()


def write(state: BelTrainState) -> Json:
    # A game can end with the mover going out, and a position's active seat must still be in.
    active = state.winners[0] if state.winners and state.player.out else state.active
    discard = tuple(sorted(state.discard))
    return dict(
        plain(Position(state.row, state.players, state.order, active, state.round, discard))
    )


def parse(data: object) -> Position:
    try:
        return msgspec.convert(data, Position)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("bad-input", f"position: {plainly(error)}") from error


def state_at(position: Position, settings: Settings) -> BelTrainState:
    """Return the moment before a roll, with no deck yet, or refuse an impossible position."""
    players = position.players
    seats = seats_in(players)
    order = tuple(seats) if position.order is UNSET else position.order
    first = next((seat for seat in order if seat in seats), 0)
    active = first if position.active is UNSET else position.active
    state = BelTrainState(settings, players, position.row, {}, order, active, position.round)
    state.discard = position.discard
    check(state, "bad-input")
    if active not in seats:
        raise refusal("bad-input", "active", active=active)
    state.players = [_tidy(player) for player in players]
    return state


def _tidy(player: Player) -> Player:
    pending = player.pending
    return replace(
        player,
        tokens={colour: player.tokens.get(colour, 0) for colour in COLOURS},
        companies=tuple(sorted(player.companies)),
        pending=pending and Pending(pending.company, by_colour(pending.route)),
    )


def by_colour(counts: Counts) -> Counts:
    return {colour: counts[colour] for colour in COLOURS if counts.get(colour)}


def check(state: BelTrainState, code: str) -> None:
    """Refuse a state that no game could hold, and name the first thing wrong with it."""
    for name, values in _faults(state):
        raise refusal(code, name, **values)


def _faults(state: BelTrainState) -> Iterator[Fault]:
    if len(state.row) not in range(1, ROW_LENGTH + 1):
        yield "row-length", {"cards": len(state.row)}
    for card in (*state.row, *state.discard, *state.drawn, *state.deck):
        if card is not None and card not in CARDS:
            yield "unknown-card", {"id": card[:60]}
    for seat, player in enumerate(state.players):
        for name, values in _player_faults(player, len(state.row)):
            yield name, {"seat": seat, **values}
    titles = Counter(title for player in state.players for title in player.titles)
    yield from (("two-owners", {"title": title}) for title, n in titles.items() if n > 1)
    for colour, left in state.bank.items():
        if left < 0:
            yield "too-many-tokens", {"colour": colour, "most": state.options.bank}
    yield from _order_faults(state)


def _order_faults(state: BelTrainState) -> Iterator[Fault]:
    listed, seats = set(state.order), seats_in(state.players)
    if not seats:
        yield "all-out", {}
    known = listed <= set(range(len(state.players)))
    if not known or len(listed) < len(state.order) or not listed.issuperset(seats):
        yield "order", {}


def _player_faults(player: Player, places: int) -> Iterator[Fault]:
    route = player.pending.route if player.pending else {}
    for colour in (*player.tokens, *route):
        if colour not in COLOURS:
            yield "unknown-colour", {"id": colour[:60]}
    yield from (("unknown-title", {"id": t[:60]}) for t in player.titles if t not in TITLES)
    if not 0 <= player.at <= places:
        yield "off-the-row", {"places": places}
    if min(player.customs, *player.tokens.values(), *route.values(), 0) < 0:
        yield "negative", {}
    if player.customs > MOST_CUSTOMS:
        yield "too-many-cards", {"card": "customs"}
    if player.pending and not 1 <= max(route.values(), default=0) <= MOST_GOODS:
        yield "route", {"most": MOST_GOODS}
    if player.out and (player.at or player.wealth or player.titles or player.customs):
        yield "out-with-things", {}
