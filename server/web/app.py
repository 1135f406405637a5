"""Puts the web application together, and takes it down in good order."""

import logging
import time
from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from tapete.server import runtime
from tapete.server.monitoring import metrics
from tapete.server.runtime.listener import Listener
from tapete.server.services import Services
from tapete.server.tables.registry import Tables
from tapete.server.web import coaching, keyring, lobby, pages, private_link, push, service, table
from tapete.server.web.failures import refuse
from tapete.server.web.guard import Guard
from tapete.server.web.links import Dial
from tapete.server.web.modules import routes as module_routes
from tapete.server.web.network import reach_of
from tapete.server.web.responses import finish
from tapete.server.web.sockets import Sockets
from tapete.server.web.traffic import Traffic, record

log = logging.getLogger(__name__)

LAST_ANSWERS_SECONDS = 1


def add_routes(app: Flask) -> None:
    for routes in (
        service,
        module_routes,
        lobby,
        table,
        coaching,
        keyring,
        private_link,
        push,
        pages,
    ):
        app.register_blueprint(routes.blueprint)


class App:
    def __init__(self, services: Services, tables: Tables, listener: Listener, dial: Dial) -> None:
        self._settings, self._tables, self._listener = services.settings, tables, listener
        self._courier = services.courier
        self.reach = reach_of(listener.socket)
        self.flask = app = Flask(__name__, static_folder=None)
        app.url_map.merge_slashes = False  # Its redirect would lose a proxy's path prefix.
        app.extensions.update(services=services, tables=tables, reach=self.reach, listener=listener)
        add_routes(app)
        app.register_error_handler(Exception, refuse)
        app.after_request(record)
        app.after_request(finish)
        self._traffic = app.wsgi_app = Traffic(app.wsgi_app)  # type: ignore[assignment]
        self._sockets = Sockets(app, dial, services.rates)
        guarded = Guard(app, services, self.reach)
        hops = services.settings.proxies
        self._entrance: WSGIApplication = (
            ProxyFix(guarded, hops, hops, hops, x_prefix=hops) if hops else guarded
        )
        metrics.TABLES.set_function(tables.__len__)
        metrics.NOTICES_UNDER_WAY.set_function(self._courier.under_way)
        metrics.CONNECTIONS.set_function(lambda: listener.connections)

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        return self._entrance(environ, respond)

    def start(self) -> None:
        self._tables.start()
        self._listener.start(self)

    def stop(self) -> None:
        """Take no more connections, and answer what has been asked. Games go on meanwhile."""
        log.info("stopping")
        self._listener.close()
        under_way = self._traffic.under_way
        earlier = under_way.copy()
        _wait_until(lambda: earlier.isdisjoint(under_way), self._settings.stop_seconds)
        self._tables.stop()
        _wait_until(lambda: under_way <= earlier and self._sockets.all_sent, LAST_ANSWERS_SECONDS)
        _wait_until(lambda: not self._courier.under_way(), LAST_ANSWERS_SECONDS)
        log.info("stopped")


def _wait_until(condition: Callable[[], bool], seconds: float) -> None:
    give_up = time.monotonic() + seconds
    runtime.sleep(0.01)
    while not condition() and time.monotonic() < give_up:
        runtime.sleep(0.01)
