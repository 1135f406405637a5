"""Routes about the server itself."""

import io
import time
from functools import cache
from importlib.metadata import version
from typing import Annotated

import segno
from flask import Blueprint, Response, current_app
from msgspec import Meta, Struct
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tapete.engine.messages import Json, Refusal
from tapete.server import runtime
from tapete.server.storage.readiness import check_writable
from tapete.server.tables.registry import stopping
from tapete.server.web.context import reach, tables
from tapete.server.web.openapi import describe_api
from tapete.server.web.routing import came_by_proxy, may_upload, route, services, throttle

blueprint = Blueprint("service", __name__)

SVG = "image/svg+xml"


class Health(Struct):
    status: str
    open_tables: int


class ServerInfo(Struct):
    version: str
    now: float
    loopback: bool
    lan: str | None
    url: str | None
    uploads: bool


class QrText(Struct):
    text: Annotated[str, Meta(min_length=1, max_length=500)]


@cache
def _version() -> str:
    return version("tapete")


@route(blueprint, "GET", "/healthz", answer=Health)
def health() -> Health:
    """Say that the server can serve, and how many tables are in its memory."""
    return Health("ok", len(tables()))


@route(blueprint, "GET", "/readyz", answer=Health)
def readiness() -> Health:
    """Say that games can be played here now, or refuse with what stands in the way."""
    if not current_app.extensions["listener"].is_open:
        raise stopping()
    tables().check_ready()
    check_writable(services().store.database)
    return Health("ok", len(tables()))


@route(blueprint, "GET", "/metrics", answer="text/plain")
def prometheus_metrics() -> Response:
    """Report this process's metrics to Prometheus, which must ask it directly."""
    if came_by_proxy():
        raise Refusal("forbidden", "metrics are not served through a proxy")
    return Response(generate_latest(), content_type=CONTENT_TYPE_LATEST)


@route(blueprint, "GET", "/api/server", answer=ServerInfo)
def server_info() -> ServerInfo:
    """Say what time it is, and how others can reach this server."""
    settings = services().settings
    return ServerInfo(
        version=_version(),
        now=time.time(),
        loopback=reach().loopback and not settings.behind_proxy,
        lan=None if settings.behind_proxy else reach().lan,
        url=settings.url.rstrip("/") or None,
        uploads=may_upload(),
    )


@route(blueprint, "POST", "/api/qr", body=QrText, answer=SVG)
def qr_code(body: QrText) -> Response:
    """Draw a QR code. The text is in the body because it may hold a token."""
    throttle("qr")
    image = io.BytesIO()
    code = runtime.in_thread(segno.make_qr, body.text, error="m", encoding="utf-8")
    code.save(image, kind="svg", scale=6, light="white", xmldecl=False)
    return Response(image.getvalue(), mimetype=SVG)


@route(blueprint, "GET", "/api/openapi.json", answer=Json)
def openapi() -> Json:
    """Describe this API."""
    extensions = current_app.extensions
    if "openapi" not in extensions:
        extensions["openapi"] = describe_api(current_app.view_functions.values(), _version())
    description: Json = extensions["openapi"]
    return description
