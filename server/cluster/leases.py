"""Which worker owns which table.

A worker renews one row, however many tables it has. Once that row has expired, by the database's
clock, others may take its leases. Nothing rests on timing: each commit checks its lease.
"""

from collections.abc import Collection, Sequence
from datetime import timedelta

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from tapete.server.storage.database import Database
from tapete.server.storage.schema import leases, tables, workers
from tapete.server.storage.store import Commit, Store, append_rows, is_key
from tapete.server.tables.registry import Moved

LEASE_SECONDS = 2.5
FORGET_AFTER = timedelta(hours=1)

_ALIVE = workers.c.expires > sa.func.now()
# Spelled out, because SQLAlchemy would not correlate it with the row that an upsert has met.
_HOLDER_ALIVE = sa.exists().where(workers.c.id == sa.literal_column("leases.worker"), _ALIVE)
_IS_HELD = sa.exists().where(leases.c.table_id == tables.c.id, _HOLDER_ALIVE)


class Leases:
    """One worker's statements about leases. They block."""

    def __init__(self, database: Database, worker: str) -> None:
        self.worker = worker
        self._database = database
        self._mine = leases.c.worker == worker

    def renew(self) -> set[str]:
        """Stay alive for another while, and return the workers that are."""
        until = {"expires": sa.func.now() + timedelta(seconds=LEASE_SECONDS)}
        row = insert(workers).values(id=self.worker, **until)
        self._run(row.on_conflict_do_update(index_elements=["id"], set_=until).returning(sa.true()))
        return set(self._run(sa.select(workers.c.id).where(_ALIVE)))

    def held(self) -> set[str]:
        return set(self._run(sa.select(leases.c.table_id).where(self._mine)))

    def holder(self, table_id: str) -> str | None:
        """Return the living worker that has a table, or this one for as long as none takes it."""
        query = sa.select(leases.c.worker).where(
            leases.c.table_id == table_id, self._mine | _HOLDER_ALIVE
        )
        return next(iter(self._run(query)), None) if is_key(table_id) else None

    def claim(self, table_id: str) -> bool:
        wish = sa.select(tables.c.id, sa.literal(self.worker)).where(tables.c.id == table_id)
        upsert = (
            insert(leases)
            .from_select(["table_id", "worker"], wish)
            .on_conflict_do_update(
                index_elements=["table_id"],
                set_={"worker": self.worker},
                where=self._mine | ~_HOLDER_ALIVE,
            )
        )
        return bool(self._run(upsert.returning(sa.true())))

    def release(self, table_ids: Collection[str]) -> None:
        delete = leases.delete().where(self._mine, leases.c.table_id.in_(table_ids))
        self._run(delete.returning(sa.true()))

    def unattended(self, now: float, but: Collection[str], limit: int) -> list[str]:
        """Return tables where an AI or a deadline is due, and that no living worker has."""
        query = sa.select(tables.c.id).where(tables.c.due <= now, ~_IS_HELD, ~tables.c.id.in_(but))
        return self._run(query.order_by(sa.func.random()).limit(limit))

    def resign(self) -> None:
        """Let the others take over at once, and clear away what dead workers have left."""
        long_dead = workers.c.expires < sa.func.now() - FORGET_AFTER
        gone = workers.delete().where((workers.c.id == self.worker) | long_dead)
        self._run(gone.returning(sa.true()))
        ownerless = ~leases.c.worker.in_(sa.select(workers.c.id))
        self._run(leases.delete().where(ownerless).returning(sa.true()))

    def _run(self, statement: sa.Executable) -> list[str]:
        """A single statement commits by itself, so a worker that freezes holds no lock by it."""
        return [row[0] for row in self._database.read(statement)]


class LeasedStore(Store):
    """Stores a change only if this worker still has the table's lease."""

    def __init__(self, database: Database, worker: str) -> None:
        super().__init__(database)
        # The lock makes a takeover wait for this commit, so that the new owner reads it. If this
        # worker freezes in between, the timeout ends its transaction.
        patience = f"{LEASE_SECONDS * 1000:.0f}"
        timeout = sa.func.set_config("idle_in_transaction_session_timeout", patience, True)
        self._lock_leases = (
            sa.select(leases.c.table_id, timeout)
            .where(leases.c.worker == worker, leases.c.table_id.in_(sa.bindparam("ids")))
            .with_for_update(read=True)
        )

    def _commit(self, commits: Sequence[Commit]) -> None:
        ids = {commit.table.id for commit in commits}

        def append(connection: sa.Connection) -> None:
            if set(connection.scalars(self._lock_leases, {"ids": list(ids)})) != ids:
                raise Moved
            append_rows(connection, commits)

        self.database.write(append)
