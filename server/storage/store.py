"""The queries about tables. Reads answer at once; writes wait until they are durable."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import accumulate
from operator import methodcaller
from typing import Any, NamedTuple

import sqlalchemy as sa

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.monitoring import metrics
from tapete.server.storage.database import Conflict, Database, Rows, execute_rows
from tapete.server.storage.schema import EntryRow, SnapshotRow, TableRow, entries, snapshots, tables

BATCH_ROWS, BATCH_BYTES = 500, 1_000_000
"""A long log is read, written and deleted in batches, between which other tables have a turn."""

_ID, _SEQ = sa.bindparam("key", type_=sa.String), sa.bindparam("upto", type_=sa.BigInteger)
_SEQ_OF_TABLE = sa.select(tables.c.seq).where(tables.c.id == _ID)
_SEQ_OF_RECEIPT = sa.select(entries.c.seq).where(
    entries.c.table_id == _ID, entries.c.receipt == sa.bindparam("receipt")
)
_SNAPSHOT = (
    sa.select(snapshots)
    .where(snapshots.c.table_id == _ID, snapshots.c.seq <= _SEQ)
    .order_by(snapshots.c.seq.desc())
    .limit(1)
)
_INSERT_ENTRY, _INSERT_SNAPSHOT = entries.insert(), snapshots.insert()
_UPDATE_TABLE = tables.update().where(tables.c.id == _ID)


class Commit(NamedTuple):
    """What one change to a table stores."""

    table: TableRow
    entries: Sequence[EntryRow]
    snapshots: Sequence[SnapshotRow]


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._read = database.read
        self._waiting: list[tuple[Commit, runtime.Signal]] = []
        self._writing = runtime.new_gate()

    def tables(self, ids: Collection[str]) -> list[TableRow]:
        query = tables.select().where(tables.c.id.in_(list(filter(is_key, ids))))
        return [TableRow(*row) for row in self._read(query)]

    def missing(self, ids: Collection[str]) -> set[str]:
        found = self._read(sa.select(tables.c.id).where(tables.c.id.in_(ids)))
        return set(ids) - {row.id for row in found}

    def listed(self, limit: int) -> list[TableRow]:
        query = tables.select().where(tables.c.listed).order_by(tables.c.updated.desc())
        return [TableRow(*row) for row in self._read(query.limit(limit))]

    def id_of_code(self, code: str) -> str | None:
        rows = is_key(code) and self._read(sa.select(tables.c.id).where(tables.c.code == code))
        return rows[0].id if rows else None

    def due(self) -> dict[str, float]:
        """Return when the server must act on each table that waits for it."""
        rows = self._read(sa.select(tables.c.id, tables.c.due).where(tables.c.due.is_not(None)))
        return {row.id: row.due for row in rows}

    def unchanged_since(self, moment: float) -> list[str]:
        query = sa.select(tables.c.id).where(tables.c.updated < moment)  # It scans every table.
        return [row.id for row in runtime.in_thread(self._read, query)]

    def seq(self, table_id: str) -> int | None:
        rows = self._read(_SEQ_OF_TABLE, key=table_id)
        return rows[0].seq if rows else None

    def seq_of_receipt(self, table_id: str, receipt: bytes) -> int | None:
        rows = self._read(_SEQ_OF_RECEIPT, key=table_id, receipt=receipt)
        return rows[0].seq if rows else None

    def entries(
        self, table_id: str, after: int, upto: int, *, newest: bool = False, chat: bool = False
    ) -> Iterator[EntryRow]:
        """Yield the entries between two numbers, from the oldest or from the newest."""
        number, more = entries.c.chat if chat else entries.c.seq, after < upto
        while more:
            query = entries.select().order_by(number.desc() if newest else number)
            query = query.where(entries.c.table_id == table_id, number > after, number <= upto)
            batch, more = self._batch(entries, query)
            yield from (EntryRow(*row) for row in self._read(query.limit(len(batch))))
            if more:
                after, upto = (after, batch[-1] - 1) if newest else (batch[-1], upto)

    def snapshot(self, table_id: str, upto: int) -> SnapshotRow | None:
        """Return the last snapshot that is no later than `upto`."""
        rows = self._read(_SNAPSHOT, key=table_id, upto=upto)
        return SnapshotRow(*rows[0]) if rows else None

    def create(self, commit: Commit) -> None:
        def insert(connection: sa.Connection) -> None:
            connection.execute(tables.insert(), commit.table._asdict())
            execute_rows(connection, _log_rows([commit]))

        self._write(insert)

    def extend(self, commit: Commit) -> None:
        """Add to a table that has been created, but that nobody knows of yet."""
        self._write(lambda connection: append_rows(connection, [commit]))

    def delete(self, table_id: str) -> None:
        """Delete a long past first, so that a table still opens if this is cut short."""
        latest = sa.select(sa.func.max(snapshots.c.seq)).where(snapshots.c.table_id == table_id)
        needed_from = self._read(latest)[0][0] or 0
        for rows in (entries, snapshots):
            self._shorten(rows, sa.and_(rows.c.table_id == table_id, rows.c.seq < needed_from))
        self._write(lambda link: link.execute(tables.delete().where(tables.c.id == table_id)))

    def append(self, commit: Commit) -> None:
        """Store a change. All that arrive during one write share the next one's transaction."""
        stored = runtime.new_signal()
        if not self._waiting:
            runtime.spawn(self._flush)
        self._waiting.append((commit, stored))
        if failure := stored.wait():
            raise failure

    def _flush(self) -> None:
        with self._writing:
            batch, self._waiting = self._waiting, []
            failure = self._try([commit for commit, _ in batch])
            # One table's conflict is no reason to refuse the others.
            one_by_one = isinstance(failure, Conflict) and len(batch) > 1
            for commit, stored in batch:
                stored.send(self._try([commit]) if one_by_one else failure)

    def _try(self, commits: Sequence[Commit]) -> Refusal | None:
        try:
            with metrics.COMMITS.time():
                runtime.in_thread(self._commit, commits)
        except Refusal as failure:
            return failure
        return None

    def _commit(self, commits: Sequence[Commit]) -> None:
        """Store changes in one transaction. This runs in a thread."""
        self.database.write_rows(_rows_of(commits))

    def _write(self, work: Callable[[sa.Connection], object]) -> None:
        with self._writing:
            runtime.in_thread(self.database.write, work)

    def _batch(self, rows: sa.Table, query: sa.Select[Any]) -> tuple[list[int], bool]:
        """Return the numbers of the first rows that make a batch, and whether more follow."""
        sizes = query.with_only_columns(rows.c.seq, sa.func.length(rows.c.body))
        found = self._read(sizes.limit(BATCH_ROWS + 1))
        fitting = sum(total <= BATCH_BYTES for total in accumulate(size for _, size in found))
        batch = [seq for seq, _ in found[: min(max(fitting, 1), BATCH_ROWS)]]
        return batch, len(batch) < len(found)

    def _shorten(self, rows: sa.Table, which: sa.ColumnElement[bool]) -> None:
        """Delete these rows from the oldest, until no more than a batch is left."""
        while True:
            batch, more = self._batch(rows, rows.select().where(which).order_by(rows.c.seq))
            if not more:
                return
            self._write(
                methodcaller("execute", rows.delete().where(which, rows.c.seq <= batch[-1]))
            )


def is_key(text: str) -> bool:
    """Say whether a client's text could name a row. PostgreSQL fails on a NUL in a query."""
    return text.isprintable()


def append_rows(connection: sa.Connection, commits: Sequence[Commit]) -> None:
    execute_rows(connection, _rows_of(commits))


def _rows_of(commits: Sequence[Commit]) -> list[Rows]:
    changes = [commit.table._asdict() for commit in commits]
    for change in changes:
        change["key"] = change.pop("id")
        del change["code"]
    return [*_log_rows(commits), (_UPDATE_TABLE, changes)]


def _log_rows(commits: Sequence[Commit]) -> list[Rows]:
    logged = [row._asdict() for commit in commits for row in commit.entries]
    taken = [row._asdict() for commit in commits for row in commit.snapshots]
    return [(_INSERT_ENTRY, logged), *([(_INSERT_SNAPSHOT, taken)] if taken else [])]
