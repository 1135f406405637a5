"""Keeps count of HTTP requests: for the metrics, for the log, and so that a stop can wait."""

import logging
from collections.abc import Iterable
from functools import partial
from itertools import count
from time import perf_counter
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Response, request
from werkzeug.wsgi import ClosingIterator

from tapete.server.monitoring import metrics

log = logging.getLogger(__name__)

BEGAN = "tapete.began"
PROBES = ("/healthz", "/readyz", "/metrics")


class Traffic:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._numbers = count()
        self.under_way: set[int] = set()

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        environ[BEGAN] = perf_counter()
        self.under_way.add(number := next(self._numbers))
        done = partial(self.under_way.discard, number)
        try:
            return ClosingIterator(self._app(environ, respond), done)
        except BaseException:
            done()
            raise


def record(response: Response) -> Response:
    if BEGAN not in request.environ:  # Another worker has forwarded it, and records it.
        return response
    seconds, status = perf_counter() - request.environ[BEGAN], response.status_code
    # The route and not the path: a table's id lets anybody join it, and labels must be few.
    method, route = (request.method, request.url_rule.rule) if request.url_rule else ("-", "-")
    metrics.REQUESTS.labels(method, route, status).observe(seconds)
    if log.isEnabledFor(logging.INFO) and route not in PROBES:
        fields = {
            "client": request.remote_addr,
            "method": method,
            "route": route,
            "status": status,
            "ms": round(seconds * 1000, 1),
        }
        log.info("%(client)s %(method)s %(route)s %(status)s %(ms)s ms", fields, extra=fields)
    return response
