"""Routes of a person's private link, behind which their devices keep one keyring.

The link's secret comes in the header `Authorization`, as a token does, and never in an address.
"""

from typing import Annotated

from flask import Blueprint
from msgspec import Meta, Struct

from tapete.server.storage.keyrings import KeyringStore, LinkedKey, Word
from tapete.server.web.routing import route, services

blueprint = Blueprint("private_link", __name__)

MAX_KEYS = 1000
MAX_BYTES = 400_000


class NewLink(Struct):
    secret: str


class LinkedKeys(Struct):
    """Newest first."""

    keys: list[LinkedKey]


class DroppedKey(Struct):
    table: Word
    token: Word


class KeyChanges(Struct):
    add: Annotated[list[LinkedKey], Meta(max_length=MAX_KEYS)] = []
    drop: Annotated[list[DroppedKey], Meta(max_length=MAX_KEYS)] = []


@route(blueprint, "POST", "/api/links", answer=NewLink, status=201, rate="new-link")
def create_link() -> NewLink:
    """Make a private link that holds no game yet."""
    return NewLink(_store().create())


@route(blueprint, "GET", "/api/link", answer=LinkedKeys, rate="link")
def read_link(credentials: str) -> LinkedKeys:
    """List the tokens that a private link holds."""
    return LinkedKeys(_store().read(credentials))


@route(
    blueprint,
    "POST",
    "/api/link",
    body=KeyChanges,
    answer=LinkedKeys,
    max_bytes=MAX_BYTES,
    rate="link",
)
def change_link(credentials: str, body: KeyChanges) -> LinkedKeys:
    """Add tokens to a private link and drop others, and list those that it then holds."""

    def edit(held: list[LinkedKey]) -> list[LinkedKey]:
        known = {(key.table, key.token): key for key in held}
        added = {(key.table, key.token): key for key in body.add}
        merged = {name: key for name, key in added.items() if name not in known} | known | added
        for each in body.drop:
            merged.pop((each.table, each.token), None)
        gone = services().store.missing({table for table, _ in merged})
        return [key for key in merged.values() if key.table not in gone][:MAX_KEYS]

    return LinkedKeys(_store().change(credentials, edit))


@route(blueprint, "DELETE", "/api/link", status=204, rate="link")
def revoke_link(credentials: str) -> None:
    """Make a private link stop working. The tokens that it held still work."""
    _store().revoke(credentials)


def _store() -> KeyringStore:
    return KeyringStore(services().store.database)
