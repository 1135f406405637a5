"""Socket.IO: one connection for each table and token."""

import logging
from functools import partial
from time import perf_counter
from typing import Any

from flask import Flask
from flask_socketio import SocketIO
from msgspec import to_builtins
from socketio.exceptions import ConnectionRefusedError as ConnectionDenied

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.jsonio.decoding import decode
from tapete.server.monitoring import metrics
from tapete.server.rate_limits import Rates
from tapete.server.tables.automation import PASSING_FAILURES
from tapete.server.tables.views import SharedUpdate
from tapete.server.web import engineio_internals, packets
from tapete.server.web.compression import SharedMessage
from tapete.server.web.engineio_internals import Send
from tapete.server.web.failures import Refused, failure_of
from tapete.server.web.links import Auth, Client, Dial, Link
from tapete.server.web.packets import ANY_EVENT, CheckedPacket

MAX_TRANSPORT_BYTES = 1_000_000
"""Messages up to this size get a refusal that says why. Larger ones end the connection."""
PING_SECONDS = 15
LAST_WORDS_SECONDS = 0.1

# Left to themselves, the libraries write to standard error in a format of their own.
_library_log = logging.getLogger("socketio")
_library_log.setLevel(logging.ERROR)


class Sockets:
    def __init__(self, app: Flask, dial: Dial, rates: Rates) -> None:
        self._dial = dial
        self._rates = rates
        self._links: dict[str, Link] = {}
        self._last_sender = ""
        self._last_shared: tuple[SharedUpdate, SharedMessage] | None = None
        self._server = SocketIO(
            app,
            async_mode=runtime.loop.name,
            async_handlers=False,  # One connection's commands keep their order.
            cors_allowed_origins=[],  # `Guard` checks origins, for HTTP and sockets alike.
            serializer=CheckedPacket,
            logger=_library_log,
            engineio_logger=_library_log,
            max_http_buffer_size=MAX_TRANSPORT_BYTES,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
        ).server
        engineio_internals.adapt(self._server.eio)
        metrics.SOCKETS.set_function(lambda: len(self._links))
        # Handlers on the server itself skip Flask's request context, which none of them needs.
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        self._server.on(ANY_EVENT, self._receive)

    @property
    def all_sent(self) -> bool:
        return engineio_internals.all_sent(self._server.eio)

    def _connect(self, sid: str, environ: dict[str, Any], auth: object) -> None:
        line = self._server.manager.eio_sid_from_sid(sid, "/")
        send = partial(self._emit, engineio_internals.sender(self._server.eio, line))
        client = Client(sid, send, partial(self._close, sid))
        try:
            self._rates.spend("request", environ.get("REMOTE_ADDR", ""))
            if not isinstance(auth, bytes):
                raise Refusal("no-token", "connect with auth: {table, token}")
            self._links[sid] = self._dial(decode(auth, Auth), client)
        except Exception as error:
            failure = failure_of(error)
            raise ConnectionDenied(failure.message, to_builtins(failure)) from None
        engineio_internals.set_shortcut(self._server.eio, line, partial(self._take, sid))
        runtime.spawn(partial(self._welcome, sid))  # The library first confirms the connection.

    def _emit(self, send: Send, event: str, data: object) -> None:
        """Do what `emit` does for one client of this process, at a fraction of the cost."""
        if type(data) is not SharedUpdate:
            send(packets.event(event, data))
            return
        if not self._last_shared or self._last_shared[0] is not data:
            self._last_shared = data, engineio_internals.shared(packets.event(event, data))
        send(self._last_shared[1])

    def _welcome(self, sid: str) -> None:
        if not self._server.manager.is_connected(sid, "/"):  # It left while its table was opened.
            self._disconnect(sid, None)
        elif link := self._links.get(sid):
            try:
                link.start()
            except Exception as error:
                self._close(sid, error)

    def _disconnect(self, sid: str, _reason: object) -> None:
        if link := self._links.pop(sid, None):
            link.end()

    def _close(self, sid: str, error: Exception) -> None:
        self._disconnect(sid, None)
        failure = failure_of(error)
        if failure.code in PASSING_FAILURES:
            # To the client this is a broken line, which every Socket.IO library takes up again.
            runtime.later(LAST_WORDS_SECONDS, partial(self._hang_up, sid))
            return
        self._server.emit("closed", failure, to=sid)
        # Not at once: the command that caused this may be this connection's, and is owed an answer.
        runtime.spawn(partial(self._server.disconnect, sid))

    def _hang_up(self, sid: str) -> None:
        line = self._server.manager.eio_sid_from_sid(sid, "/")
        engineio_internals.hang_up(self._server.eio, line)

    def _take(self, sid: str, message: str, send: Send) -> bool:
        """Answer an ordinary event without the libraries' dispatch, and leave them all else."""
        if sid not in self._links or not (found := packets.plain_event(message)):
            return False
        number, event, data = found
        answer = self._receive(sid, event, data)
        if number is not None:
            send(packets.acknowledgement(number, answer))
        return True

    def _receive(self, sid: str, event: str, data: bytes) -> object:
        if sid == self._last_sender:  # A batch of messages must not keep the loop.
            runtime.sleep(0)
        self._last_sender, began = sid, perf_counter()
        try:
            if sid not in self._links:
                raise Refusal("busy", "this connection has been closed; connect again")
            return self._links[sid].receive(event, data)
        except Exception as error:
            return Refused(failure_of(error))
        finally:
            if event == "command":
                metrics.COMMANDS.observe(perf_counter() - began)
