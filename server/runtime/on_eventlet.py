"""The default event loop."""

import os
import socket
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from wsgiref.types import WSGIApplication, WSGIEnvironment

from tapete.server.runtime.interface import THREADS, Converse, Loop

os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")  # Slow to import, and no name is looked up.
with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # It announces its own retirement on import.
    import eventlet
    import eventlet.hubs.selects
    import eventlet.tpool
    import eventlet.wsgi

eventlet.tpool.set_num_threads(THREADS)

# On Windows eventlet has only `select`, and ends if it is given over 512 sockets. It passes one
# twice while it is both read and written, and the server has a few of its own.
SELECT_CONNECTIONS = 250


class Protocol(eventlet.wsgi.HttpProtocol):  # type: ignore[misc]  # The library has no types.
    # A WebSocket keeps these buffers for as long as it lasts, and never uses them.
    rbufsize = wbufsize = 2048

    def finish(self) -> None:
        self.environ = None  # It refers back to this, and would keep both until a collection.
        super().finish()

    # What is refused before the application sees it looks like any other refusal.
    error_content_type = "application/json"
    error_message_format = '{"error": {"code": "bad-input", "message": "%(explain)s"}}'

    def parse_request(self) -> bool:
        try:
            return bool(super().parse_request())
        except (eventlet.wsgi.HeaderLineTooLong, eventlet.wsgi.HeadersTooLarge):
            self.send_error(HTTPStatus.BAD_REQUEST, explain="the request's headers are too large")
            return False


def _http(listener: socket.socket, app: WSGIApplication) -> Converse:
    server = eventlet.wsgi.Server(
        listener,
        listener.getsockname(),
        app,
        protocol=Protocol,
        minimum_chunk_size=0,  # Or the lines of a streamed answer would wait for one another.
        log_output=False,
        debug=False,
    )
    return lambda client, peer: server.process_request([peer, client, eventlet.wsgi.STATE_IDLE])


@contextmanager
def _take_over(environ: WSGIEnvironment) -> Iterator[socket.socket]:
    yield environ["eventlet.input"].get_socket()
    eventlet.wsgi.WSGI_LOCAL.already_handled = True


def _most_connections() -> int | None:
    selects = isinstance(eventlet.hubs.get_hub(), eventlet.hubs.selects.Hub)
    return SELECT_CONNECTIONS if selects else None


LOOP = Loop(
    name="eventlet",
    new_signal=eventlet.Event,
    spawn=eventlet.spawn_n,
    later=eventlet.spawn_after,
    sleep=eventlet.sleep,
    in_thread=eventlet.tpool.execute,
    cooperative=eventlet.greenio.GreenSocket,
    http=_http,
    take_over=_take_over,
    most_connections=_most_connections,
)
