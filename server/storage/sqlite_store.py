"""The two queries that every command makes, written for SQLite's own driver.

Through SQLAlchemy they would cost several times as much.
"""

import sqlite3
from collections.abc import Sequence
from itertools import chain
from typing import cast

import sqlalchemy as sa

from tapete.server.storage.database import Conflict, Database
from tapete.server.storage.schema import EntryRow, SnapshotRow
from tapete.server.storage.store import Commit, Store

ROWS_A_STATEMENT = 32

_SEQ_OF_RECEIPT = "SELECT seq FROM entries WHERE table_id = ? AND receipt = ?"
_INSERT_ENTRIES = f"INSERT INTO entries ({', '.join(EntryRow._fields)}) VALUES {{}}"
_INSERT_SNAPSHOTS = f"INSERT INTO snapshots ({', '.join(SnapshotRow._fields)}) VALUES {{}}"
# The entries go first, and their foreign key keeps this from bringing a deleted table back.
_UPDATE_TABLES = (
    "INSERT INTO tables (id, code, seq, updated, due, listed, head) VALUES {} ON CONFLICT (id) "
    "DO UPDATE SET (seq, updated, due, listed, head) = "
    "(excluded.seq, excluded.updated, excluded.due, excluded.listed, excluded.head)"
)


class SqliteStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._reader = _own_connection(database.reader)
        self._writer = _own_connection(database.writer)

    def seq_of_receipt(self, table_id: str, receipt: bytes) -> int | None:
        try:
            rows = self._reader.execute(_SEQ_OF_RECEIPT, (table_id, receipt)).fetchall()
        except sqlite3.Error as fault:
            raise self.database.failure("read", fault) from None
        return rows[0][0] if rows else None

    def _commit(self, commits: Sequence[Commit]) -> None:
        try:
            with self._writer:  # It commits, or rolls back.
                self._writer.execute("BEGIN IMMEDIATE")
                self._write_rows(_INSERT_ENTRIES, [row for c in commits for row in c.entries])
                self._write_rows(_INSERT_SNAPSHOTS, [row for c in commits for row in c.snapshots])
                self._write_rows(_UPDATE_TABLES, [commit.table for commit in commits])
        except sqlite3.IntegrityError:
            raise Conflict from None
        except sqlite3.Error as fault:
            raise self.database.failure("store", fault) from None

    def _write_rows(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        # Many rows a statement, since this thread must win the interpreter back after each.
        for start in range(0, len(rows), ROWS_A_STATEMENT):
            some = rows[start : start + ROWS_A_STATEMENT]
            places = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
            self._writer.execute(statement.format(places), tuple(chain.from_iterable(some)))


def _own_connection(engine: sa.Engine) -> sqlite3.Connection:
    pooled = engine.raw_connection()
    connection = cast(sqlite3.Connection, pooled.driver_connection)
    pooled.detach()
    return connection
