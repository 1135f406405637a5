"""Pointers and drags in progress. They are relayed, never stored."""

import time
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, to_builtins
from msgspec.structs import replace

from tapete.engine.messages import Refusal
from tapete.engine.table.actions import MAX_SELECTION, Ref, Tagged
from tapete.engine.table.components import Coordinate
from tapete.engine.table.texts import refusal
from tapete.server import runtime
from tapete.server.rooms.state import TableState
from tapete.server.tables.audience import Audience, Connection

SILENCE_SECONDS = 10


class Pointer(Tagged, frozen=True):
    """Where somebody's pointer is."""

    zone: Ref
    x: Coordinate
    y: Coordinate


class Point(Pointer, frozen=True):
    """Look here!"""


class Drag(Pointer, frozen=True):
    """Grab pieces, or carry them on."""

    pieces: Annotated[tuple[Ref, ...], Meta(min_length=1, max_length=MAX_SELECTION)]


class Release(Tagged, frozen=True):
    """Let go without dropping."""


Live = Pointer | Point | Drag | Release


@dataclass
class Grab:
    pieces: tuple[str, ...]
    until: float


class Hands:
    """Who holds which pieces at one table."""

    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._grabs: dict[Connection, Grab] = {}

    @property
    def held(self) -> dict[str, int | None]:
        return {
            piece: who.caller.seat for who, grab in self._grabs.items() for piece in grab.pieces
        }

    def relay(self, connection: Connection, message: Live, state: TableState) -> None:
        connection.caller.require_player()
        if isinstance(message, Release):
            self.release(connection)
            return
        if message.zone not in state.zones:
            raise Refusal("bad-input", f"there is no zone {message.zone!r}")
        if isinstance(message, Drag):
            self._grab(connection, message.pieces, state)
            if any(state.moment.pieces[piece].only_for for piece in message.pieces):
                return  # Where a concealed piece is carried is as secret as where it lies.
        if (screen := state.match.screen_of(message.zone)) != message.zone:
            message = replace(message, zone=screen, x=0, y=0)
        self._tell(connection, message)

    def release(self, connection: Connection) -> None:
        if self._grabs.pop(connection, None):
            self._tell(connection, Release())

    def release_all_of(self, sender: str) -> None:
        for connection in [each for each in self._grabs if each.caller.sender == sender]:
            self.release(connection)

    def _grab(self, connection: Connection, pieces: tuple[str, ...], state: TableState) -> None:
        seat, held = connection.caller.seat, self.held
        if state.status == "paused":
            raise Refusal("paused", "the host has paused the game")
        for piece in pieces:
            # One answer for every cause, or it would tell of a concealed piece.
            if not state.match.can_grab(state.moment, seat, piece):
                raise Refusal("out-of-reach", f"the piece {piece!r} is gone, locked or not yours")
            if held.get(piece, seat) != seat:
                raise refusal("held", seat=held[piece])
        until = time.monotonic() + SILENCE_SECONDS
        if grab := self._grabs.get(connection):
            grab.pieces, grab.until = pieces, until
        else:
            grab = self._grabs[connection] = Grab(pieces, until)
            self._watch(connection, grab)

    def _watch(self, connection: Connection, grab: Grab) -> None:
        if self._grabs.get(connection) is not grab:
            return
        if (left := grab.until - time.monotonic()) > 0:
            runtime.later(left, lambda: self._watch(connection, grab))
        else:
            self.release(connection)

    def _tell(self, connection: Connection, message: Live) -> None:
        relayed = {**to_builtins(message), "seat": connection.caller.seat}
        self._audience.send("live", relayed, but=connection)
