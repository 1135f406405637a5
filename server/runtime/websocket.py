"""Engine.IO's WebSocket on gevent, with wsproto for the framing.

The library's own choice, simple-websocket, reads ahead without limit, so a client that sent faster
than its table could answer would fill the memory. This one reads only when it is asked to.
"""

import errno
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from wsproto import ConnectionType, WSConnection, events
from wsproto.frame_protocol import CloseReason
from wsproto.utilities import LocalProtocolError, RemoteProtocolError

from tapete.server import runtime

CLIENT_SOCKET = "tapete.socket"
READ_BYTES = 16_384


class WebSocket:
    def __init__(self, converse: Callable[["WebSocket"], object], engine: Any) -> None:
        self._converse = converse
        self._max_size: int = engine.max_http_buffer_size
        self._frames = WSConnection(ConnectionType.SERVER)
        self._sending = runtime.new_gate()

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        self.socket: socket.socket = environ[CLIENT_SOCKET]  # Engine.IO sets its timeout.
        headers = [
            (name[5:].replace("_", "-").lower().encode(), value.encode("latin-1"))
            for name, value in environ.items()
            if name.startswith("HTTP_")
        ]
        try:
            self._frames.initiate_upgrade_connection(headers, "/")
        except RemoteProtocolError:
            respond("400 Bad Request", [])
            return []
        next(self._frames.events())
        self._send(events.AcceptConnection())
        self._converse(self)
        # So that the HTTP server adds no answer of its own.
        raise ConnectionResetError(errno.ECONNRESET, "the WebSocket has ended")

    def wait(self) -> str | bytes | None:
        """Return the next message, or nothing once the connection has ended."""
        message, is_text = bytearray(), False
        while len(message) <= self._max_size:
            match next(self._frames.events(), None):
                case None:
                    self._frames.receive_data(self.socket.recv(READ_BYTES) or None)
                case events.Ping() as ping:
                    self._send(ping.response())
                case events.CloseConnection():
                    break
                case events.Message(data=data, message_finished=finished):
                    is_text = isinstance(data, str)
                    message += data.encode() if is_text else data
                    if finished:
                        return message.decode() if is_text else bytes(message)
        return None

    def send(self, message: Any) -> None:
        is_text = isinstance(message, str)
        self._send((events.TextMessage if is_text else events.BytesMessage)(message))

    def close(self) -> None:
        with suppress(OSError, LocalProtocolError):
            self._send(events.CloseConnection(CloseReason.NORMAL_CLOSURE))
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)

    def _send(self, event: events.Event) -> None:
        with self._sending:
            self.socket.sendall(self._frames.send(event))
