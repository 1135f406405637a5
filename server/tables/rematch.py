"""A table's one successor: a rematch, or a branch, for the same people.

It has the same chairs and keys as its table, so every token of the one opens the other.
"""

from msgspec import Struct
from msgspec.structs import replace

from tapete.engine.match.turns import settings_of
from tapete.engine.messages import Refusal
from tapete.server.rooms.access import Caller
from tapete.server.rooms.commands import Seq
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.room import Chair
from tapete.server.rooms.state import TableState, new_match
from tapete.server.services import Services
from tapete.server.tables import copies, creation


class Sequel(Struct, frozen=True):
    """With `seq` the successor plays on from that moment. Without it, it is a new game."""

    seq: Seq | None = None


class Exists(Exception):
    """Somebody else was first."""


def successor_of(services: Services, state: TableState) -> str | None:
    """Return the id of a table's successor, unless it has none or that has been deleted."""
    successor = state.room.successor
    return successor if successor and services.store.seq(successor) is not None else None


def found(services: Services, state: TableState, caller: Caller, wish: Sequel) -> TableState:
    """Store the successor of a table that has none."""
    caller.require_member()
    if state.status != "over" and not caller.host:
        raise Refusal("forbidden", "until the game is over, only the host can move everybody on")
    afresh = wish.seq is None
    draft, founded = copies.lay_again(services, state, ["open"] * len(state.room.chairs), afresh)
    draft.room = replace(
        state.room,
        game=replace(draft.room.game, play_settings=settings_of(state.moment.turn_state)),
        chairs=tuple(_again(chair, afresh) for chair in state.room.chairs),
        paused=False,
        proposal=None,
        requests=(),
        successor=None,
        predecessor=state.id,
        unsigned=(),
    )
    draft.match = new_match(draft.match.module, draft.room)
    if wish.seq is None:
        return creation.begin(services, draft, founded).state
    return copies.play_on(services, state, caller, wish.seq, draft)


def record(draft: TableDraft, successor: TableState) -> None:
    draft.set_room(successor=successor.id)
    draft.tell("succeeded")


def _again(chair: Chair, afresh: bool) -> Chair:
    """Whoever had lent their chair, or resigned it, has it back."""
    if chair.kind == "open":
        return Chair("open", played=chair.played and not afresh)
    if chair.token_hash is None:
        return chair
    autoroll = chair.autoroll if chair.autoroll == "on" else "off"
    return replace(chair, kind="human", ai=None, delegate=None, late=False, autoroll=autoroll)
