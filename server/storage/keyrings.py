"""The keyrings behind people's private links.

A keyring holds tokens, so it is encrypted with its link's secret, of which only a hash is stored.
"""

import hmac
import secrets
import time
from base64 import urlsafe_b64encode
from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

import msgspec
import sqlalchemy as sa
from msgspec import Meta, Struct

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.storage.database import Conflict, Database
from tapete.server.storage.schema import keyrings

DAY = 86_400
LIFETIME = 400 * DAY
ATTEMPTS = 5
REVOKED = b""
"""The row of a revoked link stays, so that restoring a backup does not bring the link back."""

Word = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
Role = Annotated[int, Meta(ge=0, le=999)] | Literal["host", "resigned", "spectator", "removed"]


class LinkedKey(Struct, frozen=True):
    table: Word
    token: Word
    role: Role


class _Contents(Struct):
    format: Literal[1]
    keys: list[LinkedKey]


class KeyringStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self) -> str:
        """Make an empty keyring, and return its secret."""
        secret, now = secrets.token_urlsafe(24), time.time()
        row = {"id": _id(secret), "used": now, "body": _seal(secret, [])}
        self._write(keyrings.delete().where(keyrings.c.used < now - LIFETIME))
        self._write(keyrings.insert().values(row))
        return secret

    def read(self, secret: str) -> list[LinkedKey]:
        return self.change(secret, lambda keys: keys)

    def change(
        self, secret: str, edit: Callable[[list[LinkedKey]], list[LinkedKey]]
    ) -> list[LinkedKey]:
        """Store what `edit` makes of a keyring. It runs again if another device was quicker."""
        own = keyrings.c.id == _id(secret)
        for _ in range(ATTEMPTS):
            rows, now = self._database.read(keyrings.select().where(own)), time.time()
            if not rows or rows[0].body == REVOKED or rows[0].used < now - LIFETIME:
                raise Refusal("bad-token", "this link is unknown, or was replaced or switched off")
            keys = edit(before := _open(secret, rows[0].body))
            if keys == before and rows[0].used > now - DAY:
                return keys
            unchanged = keyrings.update().where(own, keyrings.c.body == rows[0].body)
            if self._write(unchanged.values(used=now, body=_seal(secret, keys))):
                return keys
        raise Conflict("other devices keep changing this link's games; try again")

    def revoke(self, secret: str) -> None:
        own = keyrings.update().where(keyrings.c.id == _id(secret))
        self._write(own.values(used=time.time(), body=REVOKED))

    def _write(self, statement: sa.Executable) -> int:
        return runtime.in_thread(self._database.write, partial(_count_changed, statement))


def copy_missing_keyrings(source: sa.Connection, target: sa.Connection) -> None:
    present = set(target.scalars(sa.select(keyrings.c.id)))
    for row in source.execute(keyrings.select().execution_options(yield_per=100)).mappings():
        if row["id"] not in present:
            target.execute(keyrings.insert(), dict(row))


def _count_changed(statement: sa.Executable, connection: sa.Connection) -> int:
    return connection.execute(statement).rowcount


def _derive(secret: str, purpose: bytes) -> bytes:
    # The secret is long and random, so it needs no salt or slow hash.
    return hmac.digest(secret.encode(errors="replace"), purpose, "sha256")


def _id(secret: str) -> str:
    return _derive(secret, b"id").hex()


def _key(secret: str) -> bytes:
    return urlsafe_b64encode(_derive(secret, b"key"))


def _seal(secret: str, keys: list[LinkedKey]) -> bytes:
    from cryptography.fernet import Fernet  # It takes 7 MB, which most servers never need.

    return Fernet(_key(secret)).encrypt(msgspec.json.encode(_Contents(1, keys)))


def _open(secret: str, body: bytes) -> list[LinkedKey]:
    from cryptography.fernet import Fernet, InvalidToken

    try:
        return msgspec.json.decode(Fernet(_key(secret)).decrypt(body), type=_Contents).keys
    except InvalidToken:
        raise Refusal("damaged", "this link's stored games cannot be read; replace it") from None
