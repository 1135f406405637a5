"""Cuts off a client that does not take what it is sent, since Engine.IO would queue it for ever."""

import logging
from functools import partial
from typing import Any

from engineio.packet import MESSAGE

from tapete.server import metrics, runtime

log = logging.getLogger(__name__)

MAX_BACKLOG_BYTES = 2_000_000
PACKET_OVERHEAD_BYTES = 250


def bound_backlogs(engine: Any) -> None:
    """Give the clients of an Engine.IO server queues that are bounded."""

    loops_queue: Any = engine._async["queue"]

    class Backlog(loops_queue):  # type: ignore[misc]  # The libraries have no types.
        """Its reader takes all that has piled up at once, so an empty queue restarts the count."""

        size = 0
        overflowed = False
        websocket: Any = None
        """The client's WebSocket, which takes messages directly and has the same bound."""

        def put(self, packet: Any) -> None:
            if packet is None:  # The end of the connection.
                super().put(packet)
            elif self._may_pass(packet):
                self.websocket.send(packet.encode())
            elif not self.overflowed:
                waiting = self.size if self.qsize() else 0
                if waiting > MAX_BACKLOG_BYTES:
                    self.overflowed = True
                    runtime.spawn(partial(_cut_off, engine, self))
                self.size = waiting + len(packet.data or "") + PACKET_OVERHEAD_BYTES
                super().put(packet)

        def _may_pass(self, packet: Any) -> bool:
            """Pings are queued, since the reader of an idle queue ends the connection."""
            direct = self.websocket and self.websocket.upgraded
            return bool(direct and packet.packet_type == MESSAGE and not self.qsize())

        @property
        def all_sent(self) -> bool:
            return not self.qsize() and (self.websocket is None or self.websocket.all_sent)

    engine.create_queue = Backlog


def count_cut_off() -> None:
    metrics.SLOW_CLIENTS.inc()
    log.info("a client was cut off for falling behind")


def _cut_off(engine: Any, backlog: Any) -> None:
    count_cut_off()
    while backlog.qsize():
        backlog.get_nowait()
        backlog.task_done()
    backlog.put(None)
    for socket in [each for each in engine.sockets.values() if each.queue is backlog]:
        socket.close(wait=False, abort=True)
