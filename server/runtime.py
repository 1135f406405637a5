"""Cooperative tasks and the listener. No other file knows that they come from eventlet.

The standard library is not patched. A task runs until it waits on something from this file or on
a client, so code between two such waits needs no lock, and whatever blocks goes to `in_thread`.
"""

import os
import signal
import socket
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from types import TracebackType
from typing import Any, ParamSpec, Protocol, TypeVar, cast
from wsgiref.types import WSGIApplication

os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")  # Slow to import, and no name is looked up.
with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # It announces its own retirement on import.
    import eventlet
    import eventlet.tpool
    import eventlet.wsgi

ASYNC_MODE = "eventlet"
MAX_CONNECTIONS = 10_000
OTHER_FILES = 300
SILENT_CLIENT_SECONDS = 75

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Timer(Protocol):
    def cancel(self) -> None:
        """Stop it, unless it has already begun."""


class Signal(Protocol):
    """One task waits until another sends it a value."""

    def send(self, value: Any) -> None: ...
    def wait(self) -> Any: ...


class Gate(Protocol):
    """Lets a number of tasks in at once. The others wait in order of arrival."""

    def __enter__(self) -> object: ...
    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None: ...


def new_signal() -> Signal:
    return cast(Signal, eventlet.Event())


def new_gate(width: int = 1) -> Gate:
    return cast(Gate, eventlet.Semaphore(width))


def spawn(task: Callable[[], object]) -> None:
    eventlet.spawn_n(task)


def later(seconds: float, task: Callable[[], object]) -> Timer:
    return cast(Timer, eventlet.spawn_after(max(seconds, 0), task))


def sleep(seconds: float) -> None:
    eventlet.sleep(seconds)


def in_thread(
    work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """Do something that blocks, while the other tasks go on. It must not call into this file."""
    return cast(Result, eventlet.tpool.execute(work, *args, **kwargs))


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # With `reuse_port`, a second server would share a busy port instead of failing.
    listener = eventlet.listen((host, port), family, backlog=1024, reuse_port=False)
    # Without this, an update followed by an acknowledgement waits 40 ms for the peer's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return cast(socket.socket, listener)


def serve(listener: socket.socket, app: WSGIApplication, ready: Callable[[], None]) -> None:
    """Call `ready`, and serve until SIGINT or SIGTERM."""
    # A handler can interrupt any task, so it does nothing: Python's own write to this pair of
    # sockets is what wakes the wait below.
    heard, told = socket.socketpair()
    told.setblocking(False)
    signal.set_wakeup_fd(told.fileno())
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    eventlet.spawn_n(
        eventlet.wsgi.server,
        listener,
        app,
        max_size=_room_for_connections(),
        socket_timeout=SILENT_CLIENT_SECONDS,
        minimum_chunk_size=0,  # Or the lines of a streamed answer would wait for one another.
        log_output=False,
        debug=False,
    )
    ready()
    eventlet.greenio.GreenSocket(heard).recv(1)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)


def _room_for_connections() -> int:
    """Each connection is an open file, and running out of those would end the listener."""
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
