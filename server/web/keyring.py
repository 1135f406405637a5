"""Keeps a spare of a browser's keyring in a cookie, since Safari erases what scripts store.

The cookie authorises nothing. It is only ever handed back to a page of this server.
"""

from datetime import timedelta
from hashlib import sha256
from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Struct

from tapete.server.web.routing import reply, route

blueprint = Blueprint("keyring", __name__)

LIFETIME = timedelta(days=400)  # The longest that browsers allow.


class SpareKeyring(Struct):
    text: Annotated[str, Meta(max_length=3800, pattern=r"^[A-Za-z0-9_.:|-]*$(?!\n)")]


@route(blueprint, "GET", "/api/keyring/spare", answer=SpareKeyring)
def read_spare_keyring() -> SpareKeyring:
    """Return the text that this browser last left here, or an empty one."""
    return SpareKeyring(request.cookies.get(_cookie_name(), ""))


@route(blueprint, "POST", "/api/keyring/spare", body=SpareKeyring, status=204)
def write_spare_keyring(body: SpareKeyring) -> Response:
    """Have this browser keep a text in a cookie. The server stores nothing."""
    response = reply(None, 204)
    response.set_cookie(
        _cookie_name(),
        body.text,
        max_age=LIFETIME if body.text else 0,
        path=None,  # The browser takes this route's folder, under whatever prefix it sees.
        secure=request.is_secure or (request.origin or "").startswith("https:"),
        httponly=True,
        samesite="Strict",
    )
    return response


def _cookie_name() -> str:
    """Cookies ignore ports, and two servers on one machine must not share a keyring."""
    return f"tapete-{sha256(request.host.encode()).hexdigest()[:8]}"
