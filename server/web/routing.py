"""Declares a route once, for Flask and for the OpenAPI description, and serves its needs."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any, NamedTuple, TypeVar, cast
from urllib.parse import urlsplit

import msgspec
from flask import Blueprint, Response, current_app, request
from werkzeug.exceptions import RequestEntityTooLarge

from tapete.engine.messages import Refusal
from tapete.engine.modules.json_faults import plainly
from tapete.server import runtime
from tapete.server.jsonio.decoding import MAX_BYTES, decode, too_large
from tapete.server.rooms.access import split_tokens
from tapete.server.services import Services
from tapete.server.web.network import is_loopback

JSON = "application/json"
FORM_READ_BYTES = 8192
FORWARDING_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")

View = TypeVar("View", bound=Callable[..., object])


class AllOf:
    """A body that is several types at once. The view gets a tuple of them."""

    def __init__(self, *shapes: Any) -> None:
        self.shapes = shapes


class Streamed(NamedTuple):
    """A JSON body that the view reads itself. Its type is only for the description."""

    shape: Any


class _InSmallReads:
    """A form's body. Other tasks get a turn between reads, each of which may hold many parts."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream

    def read(self, size: int) -> bytes:
        runtime.sleep(0)
        return self._stream.read(min(size, FORM_READ_BYTES))


@dataclass(frozen=True)
class Endpoint:
    """A route. `body` and `answer` are each a msgspec type, a media type or `None`."""

    method: str
    path: str
    view: Callable[..., object]
    answer: Any
    body: Any
    query: Any
    status: int
    max_bytes: int
    rate: str | None
    needs_token: bool

    def __call__(self, **arguments: object) -> Response:
        if self.rate:
            throttle(self.rate)
        request.max_content_length = self.max_bytes
        try:
            result = self.view(**arguments, **self._inputs())
        except RequestEntityTooLarge:
            raise too_large(self.max_bytes) from None
        return result if isinstance(result, Response) else reply(result, self.status)

    def _inputs(self) -> dict[str, object]:
        inputs: dict[str, object] = {}
        if self.needs_token:
            split_tokens(credentials())  # With no token at all, nothing else is worth reading.
            inputs["credentials"] = credentials()
        if self.query:
            try:
                inputs["query"] = msgspec.convert(request.args.to_dict(), self.query, strict=False)
            except msgspec.ValidationError as fault:
                raise Refusal("bad-input", f"in the query: {plainly(fault)}") from None
        if self.body == "multipart/form-data":
            request.environ["wsgi.input"] = _InSmallReads(request.environ["wsgi.input"])
        if self.body and not isinstance(self.body, str):
            # Werkzeug cuts a body of no stated length at the limit. One byte more shows the cut.
            request.max_content_length = self.max_bytes + 1
            if not isinstance(self.body, Streamed):
                inputs["body"] = self._decode(request.get_data() or b"{}", self.body)
        return inputs

    def _decode(self, data: bytes, shape: Any) -> object:
        if isinstance(shape, AllOf):
            return tuple(self._decode(data, each) for each in shape.shapes)
        if len(data) > MAX_BYTES:
            return runtime.in_thread(decode, data, shape, self.max_bytes)
        return decode(data, shape, self.max_bytes)


def route(
    blueprint: Blueprint,
    method: str,
    path: str,
    *,
    answer: Any = None,
    body: Any = None,
    query: Any = None,
    status: int = 200,
    max_bytes: int = MAX_BYTES,
    rate: str | None = None,
) -> Callable[[View], View]:
    """Register a view. It gets `body` and `query` decoded, and `credentials` if it names them."""

    def register(view: View) -> View:
        needs_token = "credentials" in inspect.signature(view).parameters
        endpoint = Endpoint(
            method, path, view, answer, body, query, status, max_bytes, rate, needs_token
        )
        blueprint.add_url_rule(path, view.__name__, endpoint, methods=[method])
        return view

    return register


def reply(content: object, status: int = 200) -> Response:
    data = b"" if content is None else msgspec.json.encode(content)
    return Response(data, status, mimetype=JSON)


def services() -> Services:
    return cast(Services, current_app.extensions["services"])


def credentials() -> str:
    """Return the request's tokens, which may be none."""
    scheme, _, tokens = request.headers.get("Authorization", "").partition(" ")
    return tokens.strip() if scheme.lower() == "bearer" else ""


def client_address() -> str:
    return request.remote_addr or ""


def throttle(kind: str) -> None:
    """Count this request against one of its address's rate limits."""
    services().rates.spend(kind, client_address())


def came_by_proxy() -> bool:
    return any(name.lower().startswith(FORWARDING_HEADERS) for name, _ in request.headers)


def may_upload() -> bool:
    settings = services().settings
    if settings.uploads != "local":
        return settings.uploads == "anyone"
    # A foreign page whose name was pointed at this machine comes from it too, but under that name.
    by_own_name = is_loopback(urlsplit(f"//{request.host}").hostname or "")
    proxied = came_by_proxy() or settings.behind_proxy
    return is_loopback(client_address()) and by_own_name and not proxied
