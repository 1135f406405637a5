"""All that clients get of a table, built field by field."""

import time
from collections.abc import Sequence
from operator import attrgetter
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from tapete.engine.match import Change, Moment, Viewer
from tapete.engine.match.moment import Departure
from tapete.engine.match.turns import TurnStateView
from tapete.engine.messages import Json, Message
from tapete.engine.modules.module import Level
from tapete.engine.rules import Choice
from tapete.engine.table.pieces import Readout
from tapete.server.rooms.access import Caller
from tapete.server.rooms.room import Autoroll, ChanceSource, Proposal, Request, Room, SeatKind
from tapete.server.rooms.state import Deadline, Status, TableState, awaited, status_of, viewer_of
from tapete.server.storage.schema import TableRow
from tapete.server.tables.records import Head

_shown = attrgetter("started", "winners", "amended", "idle", "failed", "deadline")
"""The fields of a table's progress on which its room's view depends."""


class SeatView(Struct, frozen=True):
    kind: SeatKind
    name: str
    ai: str | None
    autoroll: Autoroll
    played: bool
    host: bool


class RoomView(Struct, frozen=True, kw_only=True):
    module: str
    options: Json
    chance: ChanceSource
    ledger: bool
    status: Status
    idle: bool
    failed: bool
    seats: list[SeatView]
    code: str | None
    public: bool
    password: bool
    muted: bool
    hints: bool
    turn_seconds: int | None
    deadline: Deadline | None
    proposal: Proposal | None
    host_seat: int | None
    deserted: bool
    closed: bool
    barred: bool
    requests: Sequence[Request]
    predecessor: str | None
    successor: str | None
    secrets: bool


class PieceView(Struct):
    """A hidden piece has no `face`. Other fields are left out when they are at their default."""

    id: str
    zone: str
    face: str | None
    back: str | UnsetType = UNSET
    x: float = 0
    y: float = 0
    z: float = 0
    down: bool = False
    rotation: float = 0
    locked: bool = False
    value: int = 0
    label: str = ""
    levels: list[int] = []
    texts: list[str] = []
    """By layer, what the layers with a `text` say."""
    name: str = ""
    """Its name, if its face has a `title`."""
    concealed: bool = False
    """It is invisible to some seats."""


class View(Struct, frozen=True, kw_only=True):
    """A table as one token sees it."""

    id: str
    seq: int
    now: float
    you: int | None
    host: bool
    room: RoomView
    level: Level
    legal: list[str]
    choices: list[Choice]
    waiting: list[int]
    by_chance: bool
    winners: list[int]
    pieces: list[PieceView]
    game: Json | None
    stalled: Message | None
    departures: list[Departure]
    problem: Message | None
    undo: Literal["free", "consent"] | None
    redo: Literal["free", "consent"] | None
    turn_state: TurnStateView | UnsetType = UNSET
    position: Json | UnsetType = UNSET
    readouts: list[Readout] | UnsetType = UNSET


_PATH = {"type": "array", "items": {"anyOf": [{"type": "string"}, {"type": "integer"}]}}
_REMOVE = {"type": "array", "prefixItems": [_PATH], "minItems": 1, "maxItems": 1}
_SET = {"type": "array", "prefixItems": [_PATH, {}], "minItems": 2, "maxItems": 2}
_OFFER = Meta(extra_json_schema={"$ref": "#/components/schemas/Offer"})
_FRAME = Meta(extra_json_schema={"$ref": "#/components/schemas/FrameView"})


class FrameView(Struct):
    """One step or gesture: what happened, and how the view changed."""

    events: list[Message] = []
    pieces: dict[str, PieceView | None] = {}
    """Whole pieces by id, and null for one that is gone."""
    patch: list[Annotated[Any, Meta(extra_json_schema={"anyOf": [_REMOVE, _SET]})]] = []
    """Each edit is a path into the rest of the view and, unless it removes that, the new value."""


class Update(Struct, frozen=True, omit_defaults=True):
    """One stored change."""

    seq: int
    frames: list[Annotated[Json, _FRAME]]
    room: RoomView | None = None
    command: str | None = None
    names: Sequence[str | None] | None = None
    """Who sat in each chair then. Only an update from the past has it."""


class Offer(Struct):
    """The fields of a view that say what its seat may do."""

    legal: list[str]
    choices: list[Choice]
    undo: Literal["free", "consent"] | None
    redo: Literal["free", "consent"] | None
    stalled: Message | None


class SharedUpdate(Update, frozen=True, omit_defaults=True):
    """An update that several connections get alike, and so is encoded and compressed once."""

    offers: dict[int, Annotated[Json, _OFFER]] = {}
    """By seat. Its choices end with the first frame, and this holds from the last."""


class Summary(Struct, frozen=True, kw_only=True):
    """A table in a list. `waiting` has the seats whose people must act or vote."""

    id: str
    module: str
    level: Level
    chance: ChanceSource
    ledger: bool
    status: Status
    seats: list[SeatView]
    password: bool
    closed: bool
    waiting: list[int]
    winners: Sequence[int]
    seq: int
    updated: float
    yours: list[int]
    host: bool
    successor: str | None


def view(state: TableState, caller: Caller) -> Json:
    """Return the table as it stands, in the shape of `View`."""
    shown = view_of_moment(state, caller, state.seq, state.moment)
    if state.room.paused:
        shown |= {"legal": [], "choices": [], "undo": None, "redo": None}
    return shown


def view_of_moment(state: TableState, caller: Caller, seq: int, moment: Moment) -> Json:
    shown: dict[str, Any] = {
        **state.match.view(moment, viewer_of(state.room, caller)),
        "id": state.id,
        "seq": seq,
        "now": time.time(),
        "you": caller.seat,
        "host": caller.host,
        "room": room_view(state, caller.spectator),
    }
    if not state.progress.started:
        shown["level"] = state.progress.level
    return shown


def room_view(state: TableState, spectator: bool) -> RoomView:
    room, progress, module = state.room, state.progress, state.match.module
    rules = module.ledger if room.game.ledger else module.rules
    return RoomView(
        module=room.game.module,
        options=room.game.options | progress.amended,
        chance=room.game.chance,
        ledger=room.game.ledger,
        status=state.status,
        idle=progress.idle,
        failed=progress.failed,
        seats=_seats(room, named=True),
        code=None if spectator else state.code,
        public=room.public,
        password=room.password_hash is not None,
        muted=room.muted,
        hints=room.hints,
        turn_seconds=room.turn_seconds,
        deadline=progress.deadline,
        proposal=room.proposal,
        host_seat=room.host_seat,
        deserted=progress.idle and room.deserted,
        closed=room.closed,
        barred=bool(room.barred),
        requests=room.requests,
        predecessor=room.predecessor,
        successor=room.successor,
        secrets=rules is not None and rules.has_secrets,
    )


def room_differs(before: TableState, state: TableState) -> bool:
    """Most commands leave alone all that `room_view` reads, so no view need be built."""
    if state.room is before.room and _shown(state.progress) == _shown(before.progress):
        return False
    return room_view(before, spectator=False) != room_view(state, spectator=False)


def frames(
    state: TableState, news: Sequence[Message], change: Change | None, viewer: Viewer
) -> list[Json]:
    told: list[Json] = [{"events": news}] if news else []
    return told + (state.match.frames(change, viewer) if change else [])


def update_for_seats(
    state: TableState, news: Sequence[Message], change: Change, room_changed: bool
) -> SharedUpdate | None:
    """Return one update for all the seats, if the change has no secrets."""
    if not (shared := state.match.shared_frames(change)):
        return None
    told = [{"events": news}, *shared.frames] if news else shared.frames
    room = room_view(state, spectator=False) if room_changed else None
    return SharedUpdate(state.seq, told, room, offers=shared.offers)


def summary(row: TableRow, head: Head, caller: Caller | None) -> Summary:
    room, progress = head.room, head.progress
    return Summary(
        id=row.id,
        module=room.game.module,
        level=progress.level,
        chance=room.game.chance,
        ledger=room.game.ledger,
        status=status_of(room, progress),
        seats=_seats(room, named=caller is not None or not (room.password_hash or room.closed)),
        password=room.password_hash is not None,
        closed=room.closed,
        waiting=awaited(room, progress),
        winners=progress.winners,
        seq=row.seq,
        updated=row.updated,
        yours=list(caller.chairs) if caller else [],
        host=caller is not None and caller.host,
        successor=room.successor if caller else None,
    )


def _seats(room: Room, *, named: bool) -> list[SeatView]:
    return [
        SeatView(c.kind, c.name if named else "", c.ai, c.autoroll, c.played, c.host)
        for c in room.chairs
    ]
