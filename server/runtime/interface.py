"""What the server needs from an event loop."""

import socket
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol
from wsgiref.types import WSGIApplication, WSGIEnvironment

THREADS = 32
"""Most of them only wait: for an AI, a module's job, the database or Redis."""

Converse = Callable[[socket.socket, Any], None]
"""Answers the HTTP requests of one client, given its socket and address, until it leaves."""


class Timer(Protocol):
    def cancel(self) -> None:
        """Stop it, unless it has already begun."""


class Signal(Protocol):
    """One task waits until another sends it a value."""

    def send(self, value: Any) -> None: ...
    def wait(self) -> Any: ...


class Loop(NamedTuple):
    name: str
    new_signal: Callable[[], Signal]
    spawn: Callable[[Callable[[], object]], object]
    later: Callable[[float, Callable[[], object]], Timer]
    sleep: Callable[[float], object]
    in_thread: Callable[[Callable[[], Any]], Any]
    cooperative: Callable[[socket.socket], socket.socket]
    """Takes a socket over, so that waiting on it lets the other tasks run."""
    http: Callable[[socket.socket, WSGIApplication], Converse]
    take_over: Callable[[WSGIEnvironment], AbstractContextManager[socket.socket]]
    """Gives a request's socket. The HTTP server then sends no answer, and ends the connection."""
    most_connections: Callable[[], int | None] = lambda: None
    """How many it can watch, if it has a limit of its own."""
