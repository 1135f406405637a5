"""The connections to one table: who is present, and what each is told."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from msgspec import Raw, Struct, json

from tapete.engine.match import Change, Viewer
from tapete.engine.messages import Json, Message, Refusal
from tapete.server import runtime
from tapete.server.rooms.access import Caller, identify
from tapete.server.rooms.room import Room
from tapete.server.rooms.state import TableState, viewer_of
from tapete.server.tables import offloading, views

MAX_CONNECTIONS = 200
MAX_SPECTATORS = 150


@dataclass(eq=False)
class Connection:
    credentials: str
    caller: Caller
    send: Callable[[str, object], None]
    """Queues an event. It never waits for the client."""
    close: Callable[[Refusal], None]
    takes_offers: bool = False
    left: bool = False
    looking: bool = True
    """False while its page says that nobody is looking at it."""
    checked_in: Room | None = None
    """The room by which `caller` was last worked out."""

    def identify(self, room: Room) -> None:
        self.caller, self.checked_in = identify(room, self.credentials), room


class Presence(Struct, frozen=True):
    seats: list[int]
    spectators: int


class Origin(NamedTuple):
    """The command that caused a change."""

    sender: str
    id: str


class _EncodedFrames:
    """One change's frames as JSON, encoded once for all the viewers who get the same."""

    def __init__(self, state: TableState, build: Callable[[Viewer], list[Json]]) -> None:
        self._state, self._build = state, build
        self._is_large = offloading.is_large(state.match.module, state.moment)
        self._by_viewer: dict[Viewer, Any] = {}
        self._known: list[tuple[list[Json], Raw]] = []

    def of(self, viewer: Viewer) -> Any:
        if viewer not in self._by_viewer:
            self._by_viewer[viewer] = (
                offloading.render(self._state, self._build, viewer)
                if self._is_large
                else self._encoded(self._build(viewer))
            )
        return self._by_viewer[viewer]

    def _encoded(self, frames: list[Json]) -> Raw:
        for known, encoded in self._known:
            if known == frames:  # Their common parts are the same objects, so this is quick.
                return encoded
        self._known.append((frames, encoded := Raw(json.encode(frames))))
        return encoded


class Audience:
    def __init__(self) -> None:
        self._connections: list[Connection] = []
        self._presence = Presence([], 0)

    def check_room_for(self, caller: Caller) -> None:
        watching = sum(each.caller.spectator for each in self._connections)
        full = caller.spectator and watching >= MAX_SPECTATORS
        if full or len(self._connections) >= MAX_CONNECTIONS:
            raise Refusal("busy", "this table has no room for another connection")

    def add(self, connection: Connection, state: TableState) -> None:
        view = offloading.render(state, views.view, state, connection.caller)
        if connection.left:
            return
        self._connections.append(connection)
        connection.send("view", view)
        if not self._tell_presence():
            connection.send("presence", self._presence)

    def remove(self, connection: Connection) -> None:
        """Presence is worked out from those that remain, so a late goodbye harms nobody."""
        connection.left = True
        if connection in self._connections:
            self._connections.remove(connection)
            self._tell_presence()

    def is_present(self, seat: int) -> bool:
        return any(each.caller.seat == seat for each in self._connections)

    def is_looking(self, seat: int) -> bool:
        return any(each.looking and seat in each.caller.chairs for each in self._connections)

    def send(self, event: str, data: object, but: Connection | None = None) -> None:
        for connection in self._connections.copy():
            if connection is not but:
                connection.send(event, data)

    def dismiss(self, refusal: Refusal) -> None:
        leaving, self._connections = self._connections, []
        for connection in leaving:
            connection.close(refusal)

    def show(self, state: TableState) -> None:
        """Send everybody the whole view, as after a gap."""
        self._identify_again(state)
        shown: dict[tuple[Viewer, bool], object] = {}
        for connection in self._one_by_one(state, self._connections.copy()):
            caller = connection.caller
            if (key := (viewer_of(state.room, caller), caller.spectator)) not in shown:
                shown[key] = offloading.render(state, views.view, state, caller)
            connection.send("view", shown[key])

    def announce(
        self,
        before: TableState,
        state: TableState,
        news: Sequence[Message],
        change: Change | None,
        origin: Origin | None,
    ) -> None:
        """Tell each connection its own share of one stored change."""
        if not self._connections:
            return
        if before.room.paused != state.room.paused or before.status == "waiting" != state.status:
            self.show(state)
            return
        seen_as = {}
        if state.room is not before.room:
            seen_as = {each: viewer_of(before.room, each.caller) for each in self._connections}
            self._identify_again(state)
        room_changed = views.room_differs(before, state)
        larger = before if len(before.moment.pieces) > len(state.moment.pieces) else state
        rest = self._connections.copy()
        if change and not (seen_as or offloading.is_large(state.match.module, larger.moment)):
            rest = self._share(partial(views.update_for_seats, state, news, change, room_changed))
        if not rest:
            return
        frames = _EncodedFrames(larger, partial(views.frames, state, news, change))
        for connection in self._one_by_one(larger, rest):
            caller = connection.caller
            viewer = viewer_of(state.room, caller)
            if viewer != seen_as.get(connection, viewer):
                connection.send("view", offloading.render(state, views.view, state, caller))
                continue
            shown = views.room_view(state, caller.spectator) if room_changed else None
            own = origin.id if origin and origin.sender == caller.sender else None
            connection.send("update", views.Update(state.seq, frames.of(viewer), shown, own))

    def _share(self, build: Callable[[], object | None]) -> list[Connection]:
        """Send one update, if there is one, to the seats that take it. Return who has had none."""
        sharers, rest = [], []
        for each in self._connections:
            if each.takes_offers and each.caller.seat is not None:
                sharers.append(each)
            else:
                rest.append(each)
        if not (sharers and (update := build())):
            return self._connections.copy()
        for each in sharers:
            each.send("update", update)
        return rest

    @staticmethod
    def _one_by_one(state: TableState, connections: list[Connection]) -> Iterator[Connection]:
        """Yield the connections. At a large table, other tables get a turn after each."""
        large = offloading.is_large(state.match.module, state.moment)
        for connection in connections:
            if not connection.left:
                yield connection
            if large:
                runtime.sleep(0)

    def _identify_again(self, state: TableState) -> None:
        for connection in self._connections.copy():
            try:
                connection.identify(state.room)
            except Refusal as refusal:
                connection.close(refusal)
                self.remove(connection)
        self._tell_presence()

    def _tell_presence(self) -> bool:
        callers = [each.caller for each in self._connections]
        seats = sorted({seat for caller in callers for seat in caller.chairs})
        presence = Presence(seats, len({each.sender for each in callers if each.spectator}))
        if presence == self._presence:
            return False
        self._presence = presence
        self.send("presence", presence)
        return True
