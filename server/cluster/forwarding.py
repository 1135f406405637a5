"""Runs any route that has a `table_id` on the worker that owns that table."""

import sys
from collections.abc import Iterator
from contextvars import Context
from functools import partial
from io import BytesIO
from itertools import count
from typing import Any

from flask import Flask, Response, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.test import run_wsgi_app

from tapete.server import runtime
from tapete.server.cluster.bus import Bus, Unanswered
from tapete.server.cluster.messages import Abandon, More, Piece, Request
from tapete.server.cluster.ownership import LeasedTables
from tapete.server.jsonio.decoding import MAX_BYTES, too_large
from tapete.server.monitoring import metrics
from tapete.server.runtime.listener import SILENT_CLIENT_SECONDS
from tapete.server.tables.registry import Moved

PIECE_BYTES = 256_000
MOVES = "tapete.moves"
"""Marks a forwarded request, and takes word back that its table is not here after all."""


class Stream:
    """A response that the other worker fetches piece by piece, as fast as its client takes it."""

    def __init__(self, app: Flask, environ: dict[str, Any]) -> None:
        self._context = Context()  # Each piece is made by another task, and Flask must not notice.
        # Flask's own entrance: the request has passed the guard at the worker that it came to.
        body, self.status, self.headers = self._context.run(
            run_wsgi_app, partial(Flask.wsgi_app, app), environ
        )
        self._body, self._chunks, self._rest = body, iter(body), memoryview(b"")
        self._left = self.headers.get("Content-Length", sys.maxsize, int)

    def read(self) -> tuple[bytes, bool]:
        """Return the next piece, and whether there may be more."""
        if not self._rest:
            if (chunk := self._context.run(next, self._chunks, None)) is None:
                return b"", False
            self._rest = memoryview(chunk)
        piece, self._rest = bytes(self._rest[:PIECE_BYTES]), self._rest[PIECE_BYTES:]
        self._left -= len(piece)
        return piece, self._left > 0

    def close(self) -> None:
        if close := getattr(self._body, "close", None):
            self._context.run(close)


class Forwarding:
    def __init__(self, app: Flask, tables: LeasedTables, bus: Bus) -> None:
        self._app, self._tables, self._bus = app, tables, bus
        self._numbers = count()
        self._streams: dict[int, tuple[Stream, runtime.Timer]] = {}
        app.before_request(self._route)
        bus.handlers |= {Request: self._serve, More: self._serve_more, Abandon: self._abandon}

    def _route(self) -> ResponseReturnValue | None:
        table_id = (request.view_args or {}).get("table_id")
        if table_id is None:
            return None
        if MOVES in request.environ:
            return self._run_for_another(table_id)

        def attempt() -> ResponseReturnValue:
            owner = self._tables.owner(table_id)
            return self._forward(owner) if owner else self._app.dispatch_request()

        may_repeat = [Unanswered] if request.method == "GET" else []
        return self._tables.persist(attempt, *may_repeat)

    def _forward(self, owner: str) -> Response:
        metrics.FORWARDED.inc()
        view = self._app.view_functions[request.endpoint or ""]
        limit = getattr(view, "max_bytes", MAX_BYTES)
        request.max_content_length = limit + 1  # So that the owner sees a body that was cut.
        try:
            body = request.get_data()
        except RequestEntityTooLarge:
            raise too_large(limit) from None
        texts = {name: value for name, value in request.environ.items() if isinstance(value, str)}
        first: Piece = self._bus.call(owner, Request(texts, body), Piece)
        response = Response(self._pieces(owner, first), first.status, first.headers)
        if first.stream is not None:
            response.call_on_close(partial(self._bus.send, owner, Abandon(first.stream)))
        return response

    def _pieces(self, owner: str, piece: Piece) -> Iterator[bytes]:
        yield piece.data
        while piece.stream is not None:
            piece = self._bus.call(owner, More(piece.stream), Piece)
            if piece.data:
                yield piece.data

    def _serve(self, _sender: str, wish: Request) -> Piece:
        moves: list[str] = []
        environ: dict[str, Any] = wish.environ | {"CONTENT_LENGTH": str(len(wish.body))}
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        environ |= {"wsgi.input": BytesIO(wish.body), "wsgi.errors": sys.stderr, MOVES: moves}
        stream = Stream(self._app, environ)
        if moves:
            stream.close()
            raise Moved(*moves)
        piece = self._read(next(self._numbers), stream)
        return Piece(piece.data, piece.stream, stream.status, stream.headers.to_wsgi_list())

    def _run_for_another(self, table_id: str) -> ResponseReturnValue:
        try:
            if self._tables.owner(table_id):
                raise Moved
            return self._app.dispatch_request()
        except Moved as moved:
            request.environ[MOVES].append(str(moved))
            return ""

    def _serve_more(self, _sender: str, wish: More) -> Piece:
        if not (stream := self._take(wish.stream)):
            raise Unanswered
        return self._read(wish.stream, stream)

    def _read(self, number: int, stream: Stream) -> Piece:
        more = False
        try:
            data, more = stream.read()
        finally:
            if not more:
                stream.close()
        if more:
            forget = partial(self._abandon, "", Abandon(number))
            self._streams[number] = stream, runtime.later(SILENT_CLIENT_SECONDS, forget)
        return Piece(data, number if more else None)

    def _abandon(self, _sender: str, wish: Abandon) -> None:
        if stream := self._take(wish.stream):
            runtime.spawn(stream.close)

    def _take(self, number: int) -> Stream | None:
        if number not in self._streams:
            return None
        stream, timer = self._streams.pop(number)
        timer.cancel()
        return stream
