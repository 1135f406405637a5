"""The socket on which the server listens, and the signals that end its work."""

import faulthandler
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

from greenlet import GreenletExit, getcurrent, greenlet

from tapete.server import runtime
from tapete.server.runtime.interface import Converse

log = logging.getLogger(__name__)

MAX_CONNECTIONS = 10_000
CROWDED_SHARE = 0.9
OTHER_FILES = 300
SILENT_CLIENT_SECONDS = 75
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Listener:
    def __init__(self, host: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        plain = socket.socket(family)
        if os.name == "posix":  # Elsewhere it would let a second server take a busy port.
            plain.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        plain.bind((host, port))
        plain.listen(1024)
        # Without this, an update followed by an acknowledgement waits 40 ms for the peer's ACK.
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket = runtime.loop.cooperative(plain)
        self.is_open = True
        self.connections = 0
        self._most = min(_room_for_connections(), runtime.loop.most_connections() or sys.maxsize)
        self._acceptor: greenlet | None = None

    @property
    def crowded(self) -> bool:
        return self.connections >= CROWDED_SHARE * self._most

    def start(self, app: WSGIApplication) -> None:
        runtime.spawn(partial(self._accept, runtime.loop.http(self.socket, app)))

    def close(self) -> None:
        """Take no more connections. Those that exist go on."""
        self.is_open = False
        if self._acceptor:
            # From a task of its own: the one that throws never gets its turn back.
            runtime.spawn(self._acceptor.throw)

    def _accept(self, converse: Converse) -> None:
        self._acceptor = getcurrent()
        with suppress(GreenletExit), closing(self.socket):
            while self.is_open:
                while self.connections >= self._most:
                    runtime.sleep(0.05)
                try:
                    client, peer = self.socket.accept()
                except OSError as fault:
                    log.warning("cannot accept a connection: %s", fault)
                    runtime.sleep(0.05)
                else:
                    self.connections += 1
                    runtime.spawn(partial(self._attend, converse, client, peer))

    def _attend(self, converse: Converse, client: Any, peer: object) -> None:
        try:
            with suppress(OSError), closing(client):
                client.settimeout(SILENT_CLIENT_SECONDS)
                converse(client, peer)
        finally:
            self.connections -= 1


def wait_for_stop(ready: Callable[[], None], seconds: float) -> None:
    """Call `ready`, and return at SIGINT or SIGTERM.

    The process ends at a second signal, or `seconds` after the first, even if the loop is stuck.
    """

    def allow_no_more_delay(*_: object) -> None:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        faulthandler.dump_traceback_later(seconds, exit=True)

    # A handler can interrupt any task, so it wakes none: Python's own write to this pair of
    # sockets is what ends the wait below.
    heard, told = socket.socketpair()
    told.setblocking(False)
    signal.set_wakeup_fd(told.fileno())
    for number in STOP_SIGNALS:
        signal.signal(number, allow_no_more_delay)
    ready()
    waking = runtime.loop.cooperative(heard)
    while waking.recv(1)[0] not in STOP_SIGNALS:
        pass
    signal.set_wakeup_fd(-1)


def _room_for_connections() -> int:
    """Each connection is an open file, and some must be left for the database and the AI."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    wanted = MAX_CONNECTIONS + OTHER_FILES
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= allowed < wanted:
        with suppress(ValueError, OSError):
            raised = most if 0 <= most < wanted else wanted
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, most))
            allowed = raised
        return max(allowed - OTHER_FILES, allowed // 2)
    return MAX_CONNECTIONS
