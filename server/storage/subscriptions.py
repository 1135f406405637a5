"""The browsers that want to be told of a turn, and the server's keys for Web Push."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from tapete.server import runtime
from tapete.server.storage.database import Conflict, Database
from tapete.server.storage.schema import push_keys, subscriptions

OWN_KEY = 1
"""The number of the key with which browsers subscribe. Any others came with backups."""

_OF_TABLE = (
    subscriptions.select()
    .where(subscriptions.c.table_id == sa.bindparam("key"))
    .order_by(subscriptions.c.created)
)


class ServerKey(NamedTuple):
    public: str
    private: bytes


class Subscription(NamedTuple):
    """One browser's wish to be told when a token's seat is awaited."""

    table_id: str
    device: str
    """The hash of the endpoint."""
    token_hash: str
    endpoint: str
    p256dh: str
    auth: str
    server_key: str
    language: str
    site: str
    """The address at which the browser knows this server."""
    told: bool
    """The seat's turn was taken back or interrupted, and is no news when it returns."""
    created: float


class SubscriptionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_table(self, table_id: str) -> list[Subscription]:
        return [Subscription(*row) for row in self._database.read(_OF_TABLE, key=table_id)]

    def replace(self, table_id: str, rows: Sequence[Subscription]) -> None:
        """Only the table's owner may call this."""

        def write(connection: sa.Connection) -> None:
            connection.execute(subscriptions.delete().where(subscriptions.c.table_id == table_id))
            if rows:
                connection.execute(subscriptions.insert(), [row._asdict() for row in rows])

        runtime.in_thread(self._database.write, write)

    def remove_device(self, device: str) -> None:
        gone = subscriptions.delete().where(subscriptions.c.device == device)
        runtime.in_thread(self._database.write, lambda connection: connection.execute(gone))

    def public_key(self, make: Callable[[], ServerKey]) -> str:
        """Return the server's key. Of the workers that find none, the first to store one wins."""
        own = sa.select(push_keys.c.public).where(push_keys.c.number == OWN_KEY)
        while not (rows := self._database.read(own)):
            with suppress(Conflict):
                runtime.in_thread(self._database.write, lambda link: _add(link, OWN_KEY, make()))
        return str(rows[0].public)

    def private_key(self, public: str) -> bytes:
        query = sa.select(push_keys.c.private).where(push_keys.c.public == public)
        return bytes(self._database.read(query)[0].private)


def copy_missing_keys(source: sa.Connection, target: sa.Connection) -> None:
    """A subscription works only with the key that it was made for, so none is ever replaced."""
    present = target.scalars(sa.select(push_keys.c.public)).all()
    missing = push_keys.select().where(push_keys.c.public.not_in(present))
    for number, row in enumerate(source.execute(missing.order_by("number")), len(present) + 1):
        _add(target, number, ServerKey(row.public, row.private))


def _add(connection: sa.Connection, number: int, key: ServerKey) -> None:
    connection.execute(push_keys.insert(), {"number": number, **key._asdict()})
