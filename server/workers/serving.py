"""A worker's side: it reads each request as a line of JSON, and writes lines in reply."""

import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Thread
from typing import IO, Any

import msgspec
import psutil
from msgspec import Struct

MEMORY_BYTES = 2 * 1024**3
JOBS_NICENESS = 5
WATCH_SECONDS = 0.25


class Reply(Struct, frozen=True, omit_defaults=True):
    result: Any = None
    error: str | None = None
    more: bool = False
    """The work goes on, and another line will follow."""


def serve(shape: Any, answer: Callable[[Any], object]) -> None:
    """Answer requests of a msgspec type until the server has no more, or has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us.
    _replies()
    Thread(target=_end_with_server, args=[int(sys.argv[1])], daemon=True).start()
    requests = msgspec.json.Decoder(shape)
    # Only this thread reads, and only between requests. On Windows, a thread that waits on the
    # pipe would hang any other that loads a compiled library, such as numpy.
    for line in sys.stdin.buffer:
        try:
            reply = msgspec.json.encode(Reply(answer(requests.decode(line))))
        except Exception:
            reply = msgspec.json.encode(Reply(error=traceback.format_exc()))
        _write(reply)
    os._exit(0)  # The server waits, and tidying the interpreter would gain nothing.


def tell(news: object) -> None:
    """Send the server something ahead of the answer."""
    _write(msgspec.json.encode(Reply(news, more=True)))


def storage() -> tuple[Path, str]:
    """Return the server's data folder and its PostgreSQL address, if its pool passes them on."""
    return Path(os.environ["TAPETE_DATA"]), os.environ["TAPETE_DATABASE"]


def give_way(niceness: int) -> None:
    if hasattr(os, "nice") and os.nice(0) < niceness:
        os.nice(niceness - os.nice(0))


def restrain() -> None:
    """Limit what a job on somebody's file can take from the machine."""
    # Ending by an exception removes a half-written draft.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    give_way(JOBS_NICENESS)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS refuses, and so does a system with a lower limit.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))


@cache
def _replies() -> IO[bytes]:
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb", buffering=0)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A plug-in's `print` is not a reply.
    return replies


def _write(line: bytes) -> None:
    rest = memoryview(line + b"\n")
    try:
        while rest:
            rest = rest[_replies().write(rest) :]
    except OSError:
        sys.exit(1)  # The server has gone, and nobody is left to tell.


def _end_with_server(pid: int) -> None:
    """Stop even in the middle of some work, if the server is killed."""
    with suppress(psutil.NoSuchProcess):
        server = psutil.Process(pid)
        while server.is_running() and server.status() != psutil.STATUS_ZOMBIE:
            time.sleep(WATCH_SECONDS)
    os.kill(os.getpid(), signal.SIGTERM)
