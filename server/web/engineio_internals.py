"""All that rests on Engine.IO's private parts. Check it when that library's bounds are raised.

It puts in our WebSocket driver, lets messages pass to and from it directly, and cuts off a client
that does not take what it is sent, since Engine.IO would queue that for ever.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from engineio.packet import MESSAGE, Packet
from engineio.payload import Payload

from tapete.server import runtime
from tapete.server.web.compression import SharedMessage
from tapete.server.web.websocket import MAX_BACKLOG_BYTES, WebSocket, count_cut_off

PACKET_OVERHEAD_BYTES = 250
MAX_BATCH = 2000
PREFIX = str(MESSAGE)
_PREFIX = PREFIX.encode()

Send = Callable[[bytes | SharedMessage], None]
Shortcut = Callable[[str, Send], bool]
"""Given a message and a way to answer, it says whether it has dealt with it."""


def adapt(engine: Any) -> None:
    """Give an Engine.IO server our driver, and queues that are bounded."""
    engine._async = engine._async | {"websocket": _driver}
    engine.create_queue = _bounded_queue(engine)
    # Over long polling, a client sends all that has piled up as one batch, and the library drops
    # without a word a batch of more than 16.
    Payload.max_decode_packets = MAX_BATCH


def all_sent(engine: Any) -> bool:
    """Has everything for the WebSocket clients been handed to the network?"""
    return all(each.queue.all_sent for each in engine.sockets.values() if each.upgraded)


def sender(engine: Any, line: str) -> Send:
    """Return what sends messages to one client, without the library's look-ups for each."""
    session = engine.sockets.get(line)
    return session.queue.send if session else lambda _: None


def shared(message: bytes) -> SharedMessage:
    """Prepare a message that goes to several clients."""
    return SharedMessage(_PREFIX + message)


def set_shortcut(engine: Any, line: str, shortcut: Shortcut) -> None:
    """Offer a client's WebSocket messages to `shortcut`, before the libraries read them."""
    if session := engine.sockets.get(line):
        session.queue.shortcut = shortcut


def hang_up(engine: Any, line: str) -> None:
    """Drop a connection as a broken line would, with no goodbye."""
    if session := engine.sockets.get(line):
        session.close(wait=False, abort=True)


def _driver(converse: Any, engine: Any) -> WebSocket:
    """Engine.IO gives a method of the client's session, which uses `wait`, `send` and `close`."""
    session = converse.__self__

    def intercept(text: str) -> bool:
        queue = session.queue
        is_offered = queue.shortcut and session.upgraded and text[:1] == PREFIX
        return bool(is_offered and queue.shortcut(text[1:], queue.send))

    def attach(websocket: WebSocket) -> None:
        session.queue.websocket, session.queue.session = websocket, session
        websocket.intercept = intercept
        try:
            converse(websocket)  # It sets the timeout of the attribute `socket`.
        finally:
            session.queue.websocket = session.queue.session = None

    return WebSocket(attach, engine.max_http_buffer_size)


def _bounded_queue(engine: Any) -> type:
    loops_queue: Any = engine._async["queue"]

    class Backlog(loops_queue):  # type: ignore[misc]  # The libraries have no types.
        """Its reader takes all that has piled up at once, so an empty queue restarts the count."""

        size = 0
        overflowed = False
        session: Any = None
        websocket: Any = None
        """The client's WebSocket, which takes messages directly and has the same bound."""
        shortcut: Shortcut | None = None

        def put(self, packet: Any) -> None:
            if packet is None:  # The end of the connection.
                super().put(packet)
            elif packet.packet_type == MESSAGE and self._may_pass():
                self.websocket.send(packet.encode())
            elif not self.overflowed:
                waiting = self.size if self.qsize() else 0
                if waiting > MAX_BACKLOG_BYTES:
                    self.overflowed = True
                    runtime.spawn(partial(_cut_off, engine, self))
                self.size = waiting + len(packet.data or "") + PACKET_OVERHEAD_BYTES
                super().put(packet)

        def send(self, message: bytes | SharedMessage) -> None:
            if self._may_pass():
                _pass(self.websocket, message)
            else:
                text = message if isinstance(message, bytes) else message.text[len(_PREFIX) :]
                self.put(Packet(MESSAGE, text.decode()))

        def _may_pass(self) -> bool:
            """Only messages may. Pings are queued: the reader of an idle queue ends the line."""
            return bool(self.websocket and self.session.upgraded and not self.qsize())

        @property
        def all_sent(self) -> bool:
            return not self.qsize() and (self.websocket is None or self.websocket.all_sent)

    return Backlog


def _pass(websocket: WebSocket, message: bytes | SharedMessage) -> None:
    if isinstance(message, bytes):
        websocket.send_utf8(_PREFIX + message)
    else:
        websocket.send_shared(message)


def _cut_off(engine: Any, backlog: Any) -> None:
    count_cut_off()
    while backlog.qsize():
        backlog.get_nowait()
        backlog.task_done()
    backlog.put(None)
    for line in [line for line, each in engine.sockets.items() if each.queue is backlog]:
        hang_up(engine, line)
