"""Routes by which a browser asks to be told of its turns."""

import time
from hashlib import sha256
from typing import Annotated
from urllib.parse import urlsplit

from flask import Blueprint
from msgspec import Meta, Struct

from tapete.engine.messages import Refusal
from tapete.engine.texts import Language
from tapete.server.push.endpoints import is_allowed
from tapete.server.rooms.access import identify
from tapete.server.storage.subscriptions import Subscription
from tapete.server.web.context import enter, table_url, tables
from tapete.server.web.routing import route, services

blueprint = Blueprint("push", __name__)

TABLE = "/api/tables/<table_id>"


class PushInfo(Struct):
    key: str | None


class PushKeys(Struct):
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?\Z")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?\Z")]


class PushDevice(Struct):
    endpoint: Annotated[str, Meta(max_length=2000)]

    @property
    def id(self) -> str:
        return sha256(self.endpoint.encode(errors="replace")).hexdigest()


class PushWish(PushDevice):
    """What a browser's `PushSubscription.toJSON()` gives, and the language of the notices."""

    keys: PushKeys
    language: Language = "en"


@route(blueprint, "GET", "/api/push", answer=PushInfo)
def push_info() -> PushInfo:
    """Give the key with which a browser subscribes, or null if this server sends no notices."""
    from tapete.server.push.keys import new_server_key  # Its library takes 7 MB.

    is_off = services().settings.push_services == "off"
    return PushInfo(None if is_off else services().subscriptions.public_key(new_server_key))


@route(blueprint, "POST", f"{TABLE}/subscribe", body=PushWish, status=204, rate="subscribe")
def subscribe(table_id: str, credentials: str, body: PushWish) -> None:
    """Have a browser told whenever one of these tokens' seats is awaited."""
    from tapete.server.push.keys import check_browser_key

    table, _ = enter(table_id, credentials)
    if not (key := push_info().key):
        raise Refusal("push-off", "this server's operator has switched notices off")
    if not is_allowed(body.endpoint, services().settings.push_services):
        raise Refusal("push-service", "this server does not post to that browser's push service")
    check_browser_key(body.keys.p256dh)
    state = table.state
    if not (seats := sorted(set(identify(state.room, credentials).chairs))):
        raise Refusal("forbidden", "only somebody who has a chair has turns")
    site = f"https://{urlsplit(table_url(table_id)).hostname}"
    browser = body.endpoint, body.keys.p256dh, body.keys.auth, key, body.language, site
    hashes = (str(state.room.chairs[seat].token_hash) for seat in seats)
    rows = [Subscription(table_id, body.id, each, *browser, False, time.time()) for each in hashes]
    table.notices.subscribe(state, rows)


@route(blueprint, "POST", f"{TABLE}/unsubscribe", body=PushDevice, status=204, rate="subscribe")
def unsubscribe(table_id: str, body: PushDevice) -> None:
    """Tell a browser no more of this table. Only it knows its endpoint, so this needs no token."""
    tables().get(table_id).notices.unsubscribe(body.id)
