"""The event loop of `--loop gevent`."""

import errno
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast
from wsgiref.types import WSGIApplication, WSGIEnvironment

import gevent
import gevent.event
import gevent.pywsgi
import gevent.socket

from tapete.server.runtime.interface import THREADS, Converse, Loop

CLIENT_SOCKET = "tapete.socket"


class Signal(gevent.event.AsyncResult):  # type: ignore[misc]  # The library has no types.
    send = gevent.event.AsyncResult.set
    wait = gevent.event.AsyncResult.get


class Timer:
    def __init__(self, seconds: float, task: Callable[[], object]) -> None:
        self._timer = gevent.get_hub().loop.timer(seconds)
        self._task: Callable[[], object] | None = task
        self._timer.start(gevent.spawn_raw, self._begin, update=True)

    def cancel(self) -> None:
        self._task = None
        self._timer.close()

    def _begin(self) -> None:
        self._timer.close()
        if self._task:
            self._task()


class Handler(gevent.pywsgi.WSGIHandler):  # type: ignore[misc]
    def get_environ(self) -> Any:
        environ = super().get_environ()
        environ[CLIENT_SOCKET] = self.socket
        return environ

    def handle_error(self, kind: type[BaseException], error: BaseException, trace: object) -> None:
        if isinstance(error, TimeoutError | ConnectionError):  # The client's doing, so no news.
            self.close_connection = True
        else:
            super().handle_error(kind, error, trace)

    def log_request(self) -> None:
        pass

    def log_error(self, *_: object) -> None:
        """A malformed request gets a 400, and is not worth a line."""


def _http(listener: socket.socket, app: WSGIApplication) -> Converse:
    host, port = listener.getsockname()[:2]
    names = {"SERVER_NAME": host, "SERVER_PORT": str(port)}
    server = gevent.pywsgi.WSGIServer(listener, app, handler_class=Handler, environ=names)
    return cast(Converse, server.handle)


@contextmanager
def _take_over(environ: WSGIEnvironment) -> Iterator[socket.socket]:
    yield environ[CLIENT_SOCKET]
    raise ConnectionResetError(errno.ECONNRESET, "the connection has served its purpose")


gevent.config.track_greenlet_tree = False
gevent.get_hub().threadpool.maxsize = THREADS

LOOP = Loop(
    name="gevent",
    new_signal=Signal,
    spawn=gevent.spawn_raw,
    later=Timer,
    sleep=gevent.sleep,
    in_thread=gevent.get_hub().threadpool.apply,
    cooperative=lambda plain: gevent.socket.socket(fileno=plain.detach()),
    http=_http,
    take_over=_take_over,
)
