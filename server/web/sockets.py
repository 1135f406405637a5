"""Socket.IO: one connection for each table and token."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import msgspec
from engineio.payload import Payload
from flask import Flask
from flask_socketio import SocketIO
from msgspec import Raw, Struct, to_builtins
from socketio.exceptions import ConnectionRefusedError as ConnectionDenied
from socketio.packet import Packet

from tapete.engine.messages import Refusal
from tapete.engine.table.actions import Ref
from tapete.server import runtime
from tapete.server.decoding import decode
from tapete.server.rates import Rates
from tapete.server.rooms.commands import Command, Envelope
from tapete.server.tables import views
from tapete.server.tables.audience import Connection
from tapete.server.tables.live import Live
from tapete.server.tables.registry import Tables
from tapete.server.tables.table import Table
from tapete.server.web.failures import Refused, failure_of

MAX_TRANSPORT_BYTES = 1_000_000
"""Messages up to this size get a refusal that says why. Larger ones end the connection."""
PING_SECONDS = 15
ANY_EVENT = "message"

# Over long polling, a client sends all that has piled up as one batch, and the library drops
# without a word a batch of more than 16.
Payload.max_decode_packets = 2000


class Auth(Struct):
    table: Ref
    token: str = ""


class Link(NamedTuple):
    table: Table
    connection: Connection


class Codec:
    """Stands in for the library's JSON, and leaves what clients send for `decode` to check.

    Every event reaches one handler, which always answers. Otherwise a malformed message would get
    silence, and an event named `disconnect` would run that handler.
    """

    @staticmethod
    def dumps(content: object, **_: object) -> str:
        return msgspec.json.encode(content).decode()

    @staticmethod
    def loads(text: str, **_: object) -> object:
        data = text.encode(errors="replace")
        if text.startswith("{"):
            return data
        with suppress(ValueError, msgspec.DecodeError, RecursionError):
            name, *rest = msgspec.json.decode(data, type=list[Raw])
            return [
                ANY_EVENT,
                msgspec.json.decode(name, type=str),
                bytes(rest[0]) if rest else b"null",
            ]
        return [ANY_EVENT, "", b""]


class CheckedPacket(Packet):  # type: ignore[misc]  # The library has no types.
    json = Codec


class Sockets:
    def __init__(self, app: Flask, tables: Tables, rates: Rates) -> None:
        self._tables = tables
        self._rates = rates
        self._links: dict[str, Link] = {}
        self._handlers: dict[str, Callable[[str, Link, bytes], object]] = {
            "command": self._command,
            "live": self._live,
            "sync": self._sync,
        }
        self._server = SocketIO(
            app,
            async_mode=runtime.ASYNC_MODE,
            async_handlers=False,  # One connection's commands keep their order.
            cors_allowed_origins=[],  # `Guard` checks origins, for HTTP and sockets alike.
            serializer=CheckedPacket,
            max_http_buffer_size=MAX_TRANSPORT_BYTES,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
        ).server
        # Handlers on the server itself skip Flask's request context, which none of them needs.
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        self._server.on(ANY_EVENT, self._receive)

    def _connect(self, sid: str, environ: dict[str, Any], auth: object) -> None:
        try:
            self._rates.spend("request", environ.get("REMOTE_ADDR", ""))
            if not isinstance(auth, bytes):
                raise Refusal("no-token", "connect with auth: {table, token}")
            wish: Auth = decode(auth, Auth)
            table = self._tables.get(wish.table)
            caller = table.identify(wish.token)
            table.audience.check_room_for(caller)
        except Exception as error:
            failure = failure_of(error)
            raise ConnectionDenied(failure.message, to_builtins(failure)) from None
        send = partial(self._server.emit, to=sid)
        self._links[sid] = Link(
            table, Connection(wish.token, caller, send, partial(self._close, sid))
        )
        runtime.spawn(partial(self._welcome, sid))  # The library first confirms the connection.

    def _welcome(self, sid: str) -> None:
        if link := self._links.get(sid):
            try:
                link.table.connect(link.connection)
            except Exception as error:
                self._close(sid, error)

    def _disconnect(self, sid: str, _reason: object) -> None:
        if link := self._links.pop(sid, None):
            link.table.disconnect(link.connection)

    def _close(self, sid: str, error: Exception) -> None:
        self._disconnect(sid, None)
        self._server.emit("closed", failure_of(error), to=sid)
        # Not at once: the command that caused this may be this connection's, and is owed an answer.
        runtime.spawn(partial(self._server.disconnect, sid))

    def _receive(self, sid: str, event: str, data: bytes) -> object:
        try:
            if sid not in self._links:
                raise Refusal("bad-token", "this connection has been closed")
            if event not in self._handlers:
                known = ", ".join(self._handlers)
                raise Refusal(
                    "bad-input", f"the message is malformed, or its event is not: {known}"
                )
            return self._handlers[event](sid, self._links[sid], data)
        except Exception as error:
            return Refused(failure_of(error))

    def _command(self, sid: str, link: Link, data: bytes) -> object:
        envelope, command = decode(data, Envelope), decode(data, Command)
        return {"seq": link.table.submit(link.connection.credentials, envelope, command)}

    def _live(self, sid: str, link: Link, data: bytes) -> object:
        self._rates.spend("live", sid)
        link.table.hands.relay(link.connection, decode(data, Live), link.table.state)
        return {}

    def _sync(self, sid: str, link: Link, data: bytes) -> object:
        self._rates.spend("sync", sid)
        link.connection.send("view", views.view(link.table.state, link.connection.caller))
        return {}
