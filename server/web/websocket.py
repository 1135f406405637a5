"""Engine.IO's WebSocket, the same on both event loops, with `websockets` for the protocol.

The drivers that come with Engine.IO wake a task for every message that they send, compress with
300 kB a client or not at all and, on gevent, read ahead without limit.
"""

import logging
import socket
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import ClassVar
from wsgiref.types import StartResponse, WSGIEnvironment

from websockets.datastructures import Headers
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN, SERVER, Protocol
from websockets.server import ServerProtocol

from tapete.server import runtime
from tapete.server.monitoring import metrics
from tapete.server.web.compression import DEFLATE, Framer, SharedMessage

log = logging.getLogger(__name__)

MAX_BACKLOG_BYTES = 2_000_000
MAX_UNFRAMED_BYTES = 10 * MAX_BACKLOG_BYTES
READ_BYTES = 1024
"""Small, because a compressed message can inflate a thousandfold."""
WORTH_A_THREAD = 20_000
HANDSHAKE = (
    "Connection",
    "Upgrade",
    *(f"Sec-WebSocket-{n}" for n in ("Key", "Version", "Extensions")),
)

_compressing = runtime.new_gate(2)


def count_cut_off() -> None:
    metrics.SLOW_CLIENTS.inc()
    log.info("a client was cut off for falling behind")


class WebSocket:
    """Sending never waits. What one turn of the loop has for a client goes out in one write."""

    _due: ClassVar[list["WebSocket"]] = []

    def __init__(self, converse: Callable[["WebSocket"], None], max_size: int) -> None:
        self._converse = converse
        self._max_size = max_size
        self._frames: deque[Frame] = deque()
        self._unframed: deque[bytes] = deque()
        """A large message that a thread is compressing, and those that must follow it."""
        self._unframed_size = 0
        self._framing = runtime.new_gate()
        self._unsent = bytearray()
        self._draining = runtime.new_gate()
        self._ended = False
        self.intercept: Callable[[str], bool] | None = None
        """Gets each text message first, and says whether it has dealt with it."""

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        handshake = ServerProtocol(extensions=[DEFLATE])
        response = handshake.accept(Request("/", _handshake_headers(environ)))
        # A protocol and its parser hold each other, and would keep the compressor's memory.
        handshake.parser.close()
        if handshake.handshake_exc:
            respond(f"{response.status_code} {response.reason_phrase}", [])
            return []
        self._protocol = Protocol(SERVER, max_size=self._max_size)
        self._framer = Framer(handshake.extensions)
        self._protocol.extensions, handshake.extensions = self._framer.for_reading, []
        with runtime.loop.take_over(environ) as self.socket:
            # The same connection, in a form that fails where the loop's own would wait.
            self._impatient = socket.socket(fileno=self.socket.fileno())
            try:
                self._impatient.setblocking(False)
                self._write(response.serialize())
                self._converse(self)
            finally:
                self._end()
                self._impatient.detach()
                self._protocol.parser.close()
        return []

    @property
    def all_sent(self) -> bool:
        return not (self._unframed or self._unsent)

    def wait(self) -> str | bytes | None:
        """Return the next message for Engine.IO, or nothing once the connection has ended."""
        while type(message := self._next_message()) is str:
            if not (self.intercept and self.intercept(message)):
                break
        return message

    def _next_message(self) -> str | bytes | None:
        message, is_text = bytearray(), False
        while self._frames or self._read():
            if self._frames and (frame := self._frames.popleft()).opcode in DATA_OPCODES:
                message += frame.data  # Not the frames, each of which takes 200 bytes more.
                is_text |= frame.opcode is Opcode.TEXT
                if frame.fin:
                    return self._as_text(message) if is_text else bytes(message)
        return None

    def send(self, message: str) -> None:
        self.send_utf8(message.encode())

    def send_shared(self, message: SharedMessage) -> None:
        if self._unframed or len(message.text) >= WORTH_A_THREAD:
            self.send_utf8(message.text)
        elif self._protocol.state is OPEN:
            self._write(self._framer.frame_shared(message))

    def send_utf8(self, message: bytes) -> None:
        if self._protocol.state is not OPEN or self._ended:
            return
        if not self._unframed and len(message) < WORTH_A_THREAD:
            self._write(self._framer.frame(message))
        elif self._unframed_size > MAX_UNFRAMED_BYTES:
            self._cut_off()
        else:
            if not self._unframed:
                runtime.spawn(self._frame_all)
            self._unframed.append(message)
            self._unframed_size += len(message)

    def close(self) -> None:
        self._frame_all()
        if self._protocol.state is OPEN:
            self._protocol.send_close(CloseCode.NORMAL_CLOSURE)
        self._write(b"".join(self._protocol.data_to_send()))
        runtime.sleep(0)  # A write that is due goes first, so that no two run at once.
        self._drain()
        self._end()

    def _as_text(self, message: bytearray) -> str | None:
        try:
            return message.decode()
        except UnicodeDecodeError:
            self._protocol.fail(CloseCode.INVALID_DATA, "a text message must be UTF-8")
            self.close()
            return None

    def _frame_all(self) -> None:
        with self._framing:
            while self._unframed and self._protocol.state is OPEN and not self._ended:
                with _compressing:
                    data = runtime.in_thread(self._framer.frame, self._unframed[0])
                self._unframed_size -= len(self._unframed.popleft())
                if self._protocol.state is OPEN:
                    self._write(data)
            self._unframed.clear()

    def _read(self) -> bool:
        if self._protocol.state is not OPEN or not (data := self.socket.recv(READ_BYTES)):
            return False
        self._protocol.receive_data(data)
        self._frames += [each for each in self._protocol.events_received() if type(each) is Frame]
        for answer in self._protocol.data_to_send():  # To a ping, a goodbye or a faulty frame.
            self._write(answer)
        if len(data) == READ_BYTES:
            runtime.sleep(0)  # A client that never stops sending must not keep the loop.
        return True

    def _write(self, data: bytes) -> None:
        if self._ended or not data:
            return
        if len(self._unsent) > MAX_BACKLOG_BYTES:
            self._cut_off()
            return
        if not self._unsent:  # Otherwise it is due already, or being drained.
            if not self._due:
                runtime.spawn(self._flush_all)
            self._due.append(self)
        self._unsent += data

    @classmethod
    def _flush_all(cls) -> None:
        due, cls._due = cls._due, []
        for each in due:
            each._flush()

    def _flush(self) -> None:
        if self._unsent:
            with suppress(OSError):  # Full or broken. `_drain` tells which.
                del self._unsent[: self._impatient.send(self._unsent)]
        if self._unsent:
            runtime.spawn(self._drain)

    def _drain(self) -> None:
        """Wait for a slow client to take what is left."""
        with self._draining:
            try:
                while self._unsent:
                    sent = self.socket.send(self._unsent[:65_536])
                    del self._unsent[:sent]
            except OSError:
                self._end()

    def _cut_off(self) -> None:
        count_cut_off()
        self._end()

    def _end(self) -> None:
        """Drop the connection. The task that reads from it then tells Engine.IO."""
        if not self._ended:
            self._ended = True
            self._unsent.clear()
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_RDWR)


def _handshake_headers(environ: WSGIEnvironment) -> Headers:
    keys = {name: f"HTTP_{name.upper().replace('-', '_')}" for name in HANDSHAKE}
    given = {name: environ[key] for name, key in keys.items() if key in environ}
    return Headers({name: value for name, value in given.items() if value.isprintable()})
