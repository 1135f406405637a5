"""Puts the web application together."""

from wsgiref.types import WSGIApplication

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from tapete.server.library import routes as library_routes
from tapete.server.network import Reach
from tapete.server.services import Services
from tapete.server.tables.registry import Tables
from tapete.server.web import lobby, pages, service, table
from tapete.server.web.failures import refuse
from tapete.server.web.guard import Guard
from tapete.server.web.responses import finish
from tapete.server.web.sockets import Sockets


def make_app(services: Services, tables: Tables, reach: Reach) -> WSGIApplication:
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False  # Its redirect would lose a proxy's path prefix.
    app.extensions.update(services=services, tables=tables, reach=reach)
    for routes in (service, library_routes, lobby, table, pages):
        app.register_blueprint(routes.blueprint)
    app.register_error_handler(Exception, refuse)
    app.after_request(finish)
    Sockets(app, tables, services.rates)
    guarded = Guard(app, services, reach)
    hops = services.settings.proxies
    return ProxyFix(guarded, hops, hops, hops, x_prefix=hops) if hops else guarded
